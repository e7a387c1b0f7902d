#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{A as dd,B as pl,b as ll,d as fo,e as P,f as bs,g as R,h as Ss,i as Gt,j as ot,k as O,l as sn,m as $s,n as xs,o as ke,p as po,q as ul,r as at,s as Ve,t as cl,
u as Es,v as fl,w as Oe,x as lt,y as He,z as Q}from"./chunk.mjs";var Qu=ll((yS,Xu)=>{"use strict";var zu="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]",
"[&;()|<>]"].join("|")+")",Vu=new RegExp("^"+zu+"$"),Hu="|&;()<> \\t",vm="'([^']*?)'",Yu="(?:\\\\[\\s\\S]|[^\\\\'])*?",Wu="\\$'"+Yu+"'",zs=new RegExp("\\$'"+Yu+
"(?:(')|\\\\?$)","g"),bm="abeEfnrtv",Sm=`\x07\b\x1B\x1B\f
\r	\v`,$m=/^#$/,Wo="'",Ju='"',Mi="$",jn="",xm=4294967296;for(Jo=0;Jo<4;Jo++)jn+=(xm*Math.random()).toString(16);var Jo,Em=new RegExp("^"+jn);function Am(e,t){for(var n=t.
lastIndex,i=[],s;s=t.exec(e);)i[i.length]=s,t.lastIndex===s.index&&(t.lastIndex+=1);return t.lastIndex=n,i}function Om(e,t,n){var i=typeof e=="function"?e(n):e[n];
return typeof i>"u"&&n!=""?i="":typeof i>"u"&&(i="$"),typeof i=="object"?t+jn+JSON.stringify(i)+jn:t+i}var Rm=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
function Nm(e,t){var n=t.charAt(0);if(n==="c"){var i=t.charAt(1);return i==="?"?"":String.fromCharCode(i.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var s=parseInt(
t.slice(1),16);return s>1114111?e:String.fromCharCode.apply(null,s>65535?[55232+(s>>10),56320+(s&1023)]:[s])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(
t,8)&255);var r=bm.indexOf(t);return r<0?t:Sm.charAt(r)}function _m(e){return e.replace(Rm,Nm).split("\0")[0]}function Im(e,t){return zs.lastIndex=t,!!zs.exec(e)[1]}
function Tm(e,t,n){n||(n={});var i=n.escape||"\\",s=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",r="(\\"+i+`['"$\\`+i+Hu+"]|\\$\\$|\\$(?!"+Wu.slice(2)+`)|[^\\s'"$`+Hu+"])+",o='"(?:\\'+i+'[\\s\\S]|[^"\\'+
i+'])*"',a=new RegExp(["("+zu+")","("+Wu+"|"+r+"|"+o+"|"+vm+")+"].join("|"),"g"),l=Am(e,a);if(l.length===0)return[];t||(t={});var u=!1;return l.map(function(p){
var c=p[0];if(!c||u)return;if(Vu.test(c))return{op:c};var f=!1,m=!1,g="",d=[],h=!1,y=null,k=!1,w;function x(){w+=1;var I,wt,uo=c.charAt(w);if(uo==="{"){if(w+=1,
c.charAt(w)==="}")throw new Error("Bad substitution: "+c.slice(w-2,w+1));var vs=1;for(I=w;vs>0&&I<c.length;)c.charAt(I)==="{"&&c.charAt(I-1)==="$"?vs+=1:c.charAt(
I)==="}"&&(vs-=1),I+=1;if(vs!==0)throw new Error("Bad substitution: "+c.slice(w));I-=1,wt=c.slice(w,I),w=I}else if(/[*@#?$!-]/.test(uo))wt=uo;else{var co=c.slice(
w);I=co.match(/[^\w\d_]/),I?(wt=co.slice(0,I.index),w+=I.index-1):(wt=co,w=c.length)}return Om(t,"",wt)}function E(){if(y!==null){if(y===0)g!==""&&(d[d.length]=
g,g="");else{d[d.length]=g,g="";for(var I=1;I<y;I+=1)d[d.length]=""}y=null}}for(w=0;w<c.length;w++){var v=c.charAt(w);if(s&&v!==Mi&&E(),k=k||!f&&(v==="*"||v==="\
?"),m)g+=v,m=!1;else if(f)v===f?f=!1:f==Wo?g+=v:v===i?(w+=1,v=c.charAt(w),v===Ju||v===i||v===Mi?g+=v:g+=i+v):v===Mi?g+=x():g+=v;else if(v===Ju||v===Wo)f=v,h=!0;else{
if(Vu.test(v))return{op:c};if($m.test(v)){u=!0;var M={comment:e.slice(p.index+w+1)};return g.length?[g,M]:[M]}else if(v===i)m=!0;else if(v===Mi&&c.charAt(w+1)===
Wo&&Im(c,w))E(),h=!0,g+=_m(c.slice(w+2,zs.lastIndex-1)),w=zs.lastIndex-1;else if(v===Mi){var b=x();if(!s)g+=b;else for(var K=0;K<b.length;K+=1){var ee=b.charAt(
K);s.indexOf(ee)<0?(E(),g+=ee):y===null?y=ee===" "||ee==="	"||ee===`
`?0:1:ee!==" "&&ee!=="	"&&ee!==`
`&&(y+=1)}}else g+=v}}if(k)return{op:"glob",pattern:g};if(s){if(y!==null&&y>0){d[d.length]=g,g="";for(var rt=1;rt<y;rt+=1)d[d.length]=""}return(g!==""||h&&d.length===
0)&&(d[d.length]=g),d}return g}).reduce(function(p,c){return typeof c>"u"||[].concat(c).forEach(function(f){p[p.length]=f}),p},[])}Xu.exports=function(t,n,i){var s=Tm(
t,n,i);return typeof n!="function"?s:s.reduce(function(r,o){if(typeof o=="object")return r[r.length]=o,r;var a=o.split(RegExp("("+jn+".*?"+jn+")","g"));return a.
length===1?(r[r.length]=a[0],r):(a.filter(Boolean).forEach(function(l){r[r.length]=Em.test(l)?JSON.parse(l.split(jn)[1]):l}),r)},[])}});var od=ll((p1,rd)=>{"use strict";var Cy=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],al=/[\n\r\u2028\u2029]/,Dy=/[\s#!"$&'():;<=>@\\^`|~]/g;rd.exports=function(t){var n=!1;return t.map(function(i){if(n&&typeof i=="string"&&al.test(i))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(i==="")return"''";if(i&&typeof i=="object"){if("op"in i&&i.op==="glob"){if(typeof i.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(al.test(i.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return i.pattern===""?"''":i.pattern.replace(Dy,"\\$&")}if("op"in i&&typeof i.op=="string"){if(Cy.indexOf(i.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(i.op));return i.op.replace(/[\s\S]/g,"\\$&")}if("comment"in i&&typeof i.comment=="string"){if(al.test(i.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+i.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(i)&&/!/.test(i)?"'"+i.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(i)&&!/'/.test(i)?"'"+i+"'":/["'\s]/.test(i)?'"'+i.replace(/(["\\$`])/g,"\\$1")+'"':String(i).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});import{parseArgs as My}from"node:util";var dl={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",title:"Changes per phase",description:"\
In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"Read requests in prompts",description:'S\
witch modes when a prompt asks in words, such as "slow down".',default:!0}}};var he={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},re=Object.
keys(he),je={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},Kn=e=>Object.hasOwn(he,e);function ve(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,
"$1").trim().toLowerCase();return he[e].find(i=>i===n)}var oe=(e,t)=>({axis:e,value:t});var Re="working/session_state.yaml",Kt=".pi/execution-intent",As={chosen:[],given:{}},ut=(e,t)=>e.chosen.find(n=>n.axis===t),ml=(e,t)=>t==="coach"?void 0:e.given[t];
function G(e,t){return ut(e,t)?.value??ml(e,t)??je[t]}function rn(e,t){return ut(e,t)?"session":ml(e,t)?t==="posture"?"env":"file":"default"}var Os=(e,t)=>e.filter(
n=>n.axis!==t),hl=(e,t)=>t.reduce((n,i)=>[...Os(n,i.axis),i],e);var Rs,hd={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function mo(e){return!e&&!Rs?hd:{lang:e?.lang??Rs?.lang,message:e?.message,abortEarly:e?.abortEarly??Rs?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Rs?.abortPipeEarly}}var gd;function yd(e){return gd?.get(e)}var wd;function kd(e){return wd?.get(e)}var vd;function bd(e,t){return vd?.get(e)?.get(t)}function ho(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function ae(e,t,n,i,s){let r=s&&"input"in s?s.input:n.value,o=s?.expected??e.expects??null,a=s?.received??ho(r),l={kind:e.kind,
type:e.type,input:r,expected:o,received:a,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:s?.path,issues:s?.issues,
lang:i.lang,abortEarly:i.abortEarly,abortPipeEarly:i.abortPipeEarly},u=e.kind==="schema",p=s?.message??e.message??bd(e.reference,l.lang)??(u?kd(l.lang):null)??i.
message??yd(l.lang);p!==void 0&&(l.message=typeof p=="function"?p(l):p),u&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function Sd(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function yl(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototy\
pe"&&t!=="constructor"}function go(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Ne(e){return e["~standard"]={version:1,vendor:"valibot",
validate:t=>e["~run"]({value:t},mo())},e}function Ns(e){if(e.path){let t="",n="";for(let i of e.path)if(typeof i.key=="string"||typeof i.key=="number")t+=`${n}${i.key}`,n=".";else return null;return t}
return null}var $d=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var Hy=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function _s(e,t){return{kind:"validation",type:"check",reference:_s,async:!1,expects:null,requirement:e,message:t,"~run"(n,i){return n.typed&&!this.requirement(
n.value)&&ae(this,"input",n,i),n}}}function En(e){return{kind:"validation",type:"non_empty",reference:En,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&ae(this,"l\
ength",t,n,{received:"0"}),t}}}function yo(e,t){return{kind:"validation",type:"regex",reference:yo,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,i){return n.typed&&!this.requirement.
test(n.value)&&ae(this,"format",n,i),n}}}function An(e){return{kind:"transformation",type:"transform",reference:An,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var xd={abortEarly:!0};function wo(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function gi(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function be(e,t){return Ne({kind:"schema",type:"array",reference:be,expects:"Array",async:!1,item:e,message:t,"~run"(n,i){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let r=0;r<s.length;r++){let o=s[r],a=this.item["~run"]({value:o},i);if(a.issues){let l={type:"array",origin:"value",input:s,key:r,value:o};for(let u of a.
issues)u.path?u.path.unshift(l):u.path=[l],n.issues?.push(u);if(n.issues||(n.issues=a.issues),i.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(
a.value)}}else ae(this,"type",n,i);return n}})}function ko(e){return Ne({kind:"schema",type:"boolean",reference:ko,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
ae(this,"type",t,n),t}})}function Is(e,t){return Ne({kind:"schema",type:"literal",reference:Is,expects:ho(e),async:!1,literal:e,message:t,"~run"(n,i){return Sd(n.value,this.literal)?n.typed=
!0:ae(this,"type",n,i),n}})}function kt(e,t){return Ne({kind:"schema",type:"loose_object",reference:kt,expects:"Object",async:!1,entries:e,message:t,"~run"(n,i){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in s;if(a||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let l=a?s[r]:gi(o),u=o["~run"]({value:l},i);if(u.issues){let p={type:"object",origin:"value",input:s,key:r,
value:l};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),i.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[r]=u.value}else if(o.fallback!==void 0)n.value[r]=wo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ae(this,"\
key",n,i,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:s,key:r,value:s[r]}]}),i.abortEarly))break}if(!n.issues||!i.abortEarly)for(let r in s)
yl(s,r)&&!Object.prototype.hasOwnProperty.call(this.entries,r)&&(n.value[r]=s[r])}else ae(this,"type",n,i);return n}})}function On(e,t){return Ne({kind:"schema",type:"nullish",reference:On,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,i){return(n.
value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=gi(this,n,i)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,i)}})}function We(e){return Ne({kind:"schema",type:"number",reference:We,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:ae(this,"type",t,n),t}})}function z(e,t){return Ne({kind:"schema",type:"object",reference:z,expects:"Object",async:!1,entries:e,message:t,"~run"(n,i){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in s;if(a||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let l=a?s[r]:gi(o),u=o["~run"]({value:l},i);if(u.issues){let p={type:"object",origin:"value",input:s,key:r,
value:l};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),i.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[r]=u.value}else if(o.fallback!==void 0)n.value[r]=wo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ae(this,"\
key",n,i,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:s,key:r,value:s[r]}]}),i.abortEarly))break}}else ae(this,"type",n,i);return n}})}function V(e,t){return Ne({kind:"schema",type:"optional",reference:V,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,i){return n.value===
void 0&&(this.default!==void 0&&(n.value=gi(this,n,i)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,i)}})}function Je(e,t){return Ne({kind:"schema",type:"picklist",reference:Je,expects:go(e.map(ho),"|"),async:!1,options:e,message:t,"~run"(n,i){return this.options.includes(
n.value)?n.typed=!0:ae(this,"type",n,i),n}})}function vo(e,t,n){return Ne({kind:"schema",type:"record",reference:vo,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(i,s){let r=i.value;if(r&&typeof r==
"object"){i.typed=!0,i.value={};for(let o in r)if(yl(r,o)){let a=r[o],l=this.key["~run"]({value:o},s);if(l.issues){let p={type:"object",origin:"key",input:r,key:o,
value:a};for(let c of l.issues)c.path=[p],i.issues?.push(c);if(i.issues||(i.issues=l.issues),s.abortEarly){i.typed=!1;break}}let u=this.value["~run"]({value:a},
s);if(u.issues){let p={type:"object",origin:"value",input:r,key:o,value:a};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],i.issues?.push(c);if(i.issues||
(i.issues=u.issues),s.abortEarly){i.typed=!1;break}}(!l.typed||!u.typed)&&(i.typed=!1),l.typed&&(i.value[l.value]=u.value)}}else ae(this,"type",i,s);return i}})}function yi(e,t){return Ne({kind:"schema",type:"strict_object",reference:yi,expects:"Object",async:!1,entries:e,message:t,"~run"(n,i){let s=n.value;if(s&&typeof s==
"object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in s;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nulli\
sh")&&o.default!==void 0){let l=a?s[r]:gi(o),u=o["~run"]({value:l},i);if(u.issues){let p={type:"object",origin:"value",input:s,key:r,value:l};for(let c of u.issues)
c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),i.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[r]=u.value}else if(o.
fallback!==void 0)n.value[r]=wo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ae(this,"key",n,i,{input:void 0,expected:`"${r}"`,
path:[{type:"object",origin:"key",input:s,key:r,value:s[r]}]}),i.abortEarly))break}if(!n.issues||!i.abortEarly){for(let r in s)if(!Object.prototype.hasOwnProperty.
call(this.entries,r)){ae(this,"key",n,i,{input:r,expected:"never",path:[{type:"object",origin:"key",input:s,key:r,value:s[r]}]});break}}}else ae(this,"type",n,i);
return n}})}function F(e){return Ne({kind:"schema",type:"string",reference:F,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:ae(this,
"type",t,n),t}})}function gl(e){let t;if(e)for(let n of e)if(t)for(let i of n.issues)t.push(i);else t=n.issues;return t}function wi(e,t){return Ne({kind:"schema",type:"union",reference:wi,
expects:go(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,i){let s,r,o;for(let a of this.options){let l=a["~run"]({value:n.value},i);if(l.typed)
if(l.issues)r?r.push(l):r=[l];else{s=l;break}else o?o.push(l):o=[l]}if(s)return s;if(r){if(r.length===1)return r[0];ae(this,"type",n,i,{issues:gl(r)}),n.typed=!0}else{
if(o?.length===1)return o[0];ae(this,"type",n,i,{issues:gl(o)})}return n}})}function bo(e,t,n){return Ne({kind:"schema",type:"variant",reference:bo,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(i,s){let r=i.value;if(r&&typeof r==
"object"){let o,a=0,l=this.key,u=[],p=(c,f)=>{for(let m of c.options){if(m.type==="variant")p(m,new Set(f).add(m.key));else{let g=!0,d=0;for(let h of f){let y=m.
entries[h];if(h in r?y["~run"]({typed:!1,value:r[h]},xd).issues:y.type!=="exact_optional"&&y.type!=="optional"&&y.type!=="nullish"){g=!1,l!==h&&(a<d||a===d&&h in
r&&!(l in r))&&(a=d,l=h,u=[]),l===h&&u.push(m.entries[h].expects);break}d++}if(g){let h=m["~run"]({value:r},s);(!o||!o.typed&&h.typed)&&(o=h)}}if(o&&!o.issues)break}};
if(p(this,new Set([this.key])),o)return o;ae(this,"type",i,s,{input:r[l],expected:go(u,"|"),path:[{type:"object",origin:"value",input:r,key:l,value:r[l]}]})}else
ae(this,"type",i,s);return i}})}function wl(e,t,n){let i=e["~run"]({value:t},mo(n));if(i.issues)throw new $d(i.issues);return i.value}function Ie(...e){return Ne({...e[0],pipe:e,"~run"(t,n){for(let i of e)if(i.kind!=="metadata"){if(t.issues&&(i.kind==="schema"||i.kind==="transformation")){t.typed=
!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=i["~run"](t,n))}return t}})}function Ts(e,t,n){let i=e["~run"]({value:t},mo(n));return{typed:i.typed,success:!i.issues,output:i.value,issues:i.issues}}var So=["pace","posture","intent","run-skill","reins","continue","skip","explain","abort"],kl=["guided","consult","clear-intent"];function on(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function Me(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${on(e)}`}var Ps=e=>e.
slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),Vn=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,""),ze="working/reins";var Ed=3e3,Ad=9e3;async function vl(e,t){let n=`${t}.lock`,i=Math.random().toString(36).slice(2),s=e.now()+Ad;for(;!await e.create(n,i);){if(e.now()>s)throw new Error(
"another process keeps it locked");await $o(e,n)&&await Od(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>at(await Ve(e,n)??new Uint8Array)===i;return{token:i,
isStillHeld:r,async release(){await r()&&await e.remove(n)}}}async function $o(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Ed}async function Od(e,t){
let n=`${t}.break`;await e.create(n,"")?(await $o(e,t)&&await e.remove(t),await e.remove(n)):await $o(e,n)&&await e.remove(n)}var Rd=3;async function Ye(e,t,n){for(let i=0;i<Rd;i++){let s=await vl(e,t),r=`${t}.${s.token}.tmp`;try{let o=await n();if(o===void 0)return;if(await e.write(r,
o),await s.isStillHeld())return await e.rename(r,t);await e.remove(r)}catch(o){throw await e.remove(r).catch(()=>{}),o}finally{await s.release().catch(()=>{})}}
throw new Error("another process keeps taking its lock")}async function Cs(e,t,n){let i=`.broken-${Vn(e.now())}`;for(let s=1;;s++){let r=s===1?i:`${i}-${s}`;if(await e.
create(t+r,n))return r}}var bl=`# Written by Reins, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;async function Sl(e,t,n){let i=`${t}/.gitignore`;async function s(){let r=await Ve(e,i),o=r?at(r):bl,a=n.filter(l=>!o.includes(`
${l}
`));return o.startsWith(bl)&&a.length?`${o}${a.join(`
`)}
`:void 0}await s()&&await Ye(e,i,s)}async function Ds({files:e,root:t},n){let[i,s]=n.split("/"),r=!await e.stat(`${t}/${n}`);await Sl(e,`${t}/${i}`,[`/${s}.*`,...r?
[`/${s}`]:[]])}var $l=e=>`${e.root}/${ze}`;async function Xe(e,t){return await Sl(e.files,$l(e),["*"]),fe(e,t)}var fe=(e,t)=>`${$l(e)}/${t}`;var xo=1,xl="it was written by a newer Reins, and is left alone";async function Qe(e,t,n){let i=await Ve(e,t);if(!i)return{kind:"missing"};try{let{format:s,...r}=JSON.
parse(at(i));if(s>xo)return{kind:"newer"};if(s===xo)return{kind:"found",value:wl(n,r)}}catch{}return{kind:"broken",bytes:i}}var an=e=>e.kind==="newer"?xl:e.kind===
"broken"?"it is damaged":void 0;async function bt(e,t,n,i){let s;return await Ye(e,t,async()=>{let r=await Qe(e,t,n);if(r.kind==="newer")throw new Error(xl);let o=i(
r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(s=t+await Cs(e,t,r.bytes)),`${JSON.stringify({format:xo,...o},null,1)}
`}),s}var El=z({requests:be(Je(kl))}),Al=e=>`sessions/${Me(e)}.inbox`;async function Ol(e,t,n){let i=await Xe(e,Al(t));await bt(e.files,i,El,s=>({requests:[...s?.requests??
[],n]}))}async function Rl(e,t){let n=await Qe(e.files,fe(e,Al(t)),El);return n.kind==="found"?n.value.requests:[]}var Te=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(i=>i.kind===t).map(({text:i})=>i).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let i=await t();typeof i=="string"&&this.answers.push({kind:"say",text:i})}catch(i){this.fail(n(ke(i)))}}fail(t){this.hasFailed=
!0,this.warnings.push(t)}};import{readFileSync as Eo}from"node:fs";var Y=1,ki=2,te=class extends Error{code;constructor(t,n){super(n),this.code=t}};function D(e){throw new te(ki,e)}var ge={type:"string"},St={type:"boolean"},W=({
flags:e},t)=>typeof e[t]=="string"?e[t]:void 0,ln=(e,t)=>W(e,t)||D(`--${t} is required.`),Hn=({raw:e=!1}={})=>e?Eo(0,"utf8"):at(Eo(0)),$t=e=>(e.join(" ")==="-"?
Hn():e.join(" ")).trim();function Pe(e){e&&process.stdout.write(`${e}
`)}var ye=e=>{process.stderr.write(`${e}
`)},ue=(e,t,n)=>Pe(e.flags.json?JSON.stringify(t):n);function un(e,t){try{return JSON.parse(e)}catch(n){return D(`${t} is not valid JSON: ${n.message}`)}}function vi(e){
try{return e==="-"?Hn():at(Eo(e))}catch(t){throw new te(Y,`Cannot read ${P(e)}: ${ke(t)}.`)}}var Nd={changesPerPhase:20,readPrompts:!0},Nl="all",_l=(e,t={})=>({id:e,modes:As,told:{},live:{options:Nd,bin:"",changes:0,...t}}),Vt=e=>e.run?.ended?void 0:e.run;
function Il({modes:e,run:t}){return t||ut(e,"pace")||ut(e,"intent")?!1:re.every(n=>G(e,n)===je[n])}var cn=({isSignOff:e,isConditional:t})=>e&&!t;var Ht=(e,t)=>e.steps.find(n=>n.id===t),Ce=(e,t)=>e.steps.filter(n=>n.parent===t);function xt(e,t){let n=t.parent===void 0?void 0:Ht(e,t.parent);return n?[n,...xt(
e,n)]:[]}function Rn(e,t){let n=new Set([t.id]);for(let i of e.steps)i.parent!==void 0&&n.has(i.parent)&&n.add(i.id);return n}var q=e=>e.steps.findLast(t=>t.status===
"open"&&!t.agent),J=e=>e.steps.find(t=>t.status==="failed"),Tl=e=>J(e)??e.steps.findLast(t=>t.status==="done"&&!t.isParent);function Et(e){if(e.steps.some(i=>i.
status==="open"&&i.agent))return;let t=q(e),n=t&&Rn(e,t);return e.steps.find(i=>i.status==="pending"&&(!n||n.has(i.id)))}var Ze=e=>e.steps.filter(t=>!Q(t));function et(e,t){
let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),i=e.steps.filter(s=>s.n.toLowerCase()===n||s.title.toLowerCase()===n);return i.length||/^[\d.]*$/.
test(n)?i:e.steps.filter(s=>s.title.toLowerCase().includes(n))}var ne=e=>e?.skill!==void 0;function bi(e,t,n){let i=[],s={},r=[];function o(c){let f={id:String(i.length+1),status:"pending",dependsOn:r,...c};return i.push(f),
c.isParent||(r=[f.id]),f}function a({skill:c,path:f,folder:m,shared:g,steps:d},h,y=""){s[f]={skill:c,folder:m,shared:g};for(let{children:k,invokes:w,n:x,slug:E,
title:v,...M}of d){let b=y+x,K=h?E.replace("step-",`step-${y}`):E,ee=k&&o({n:b,slug:K,title:v,parent:h?.id,isParent:!0});if(!ee){o({n:b,slug:K,title:v,parent:h?.
id,source:f,...M});continue}for(let[I,wt]of k.entries())a(wt,ee,k.length>1?`${b}.${I+1}.`:`${b}.`);let rt=i.filter(I=>I.parent===ee.id).map(I=>I.id);o({n:`${b}.\
end`,slug:`${K}-roll-up`,title:`Roll up: ${v}`,parent:ee.id,source:f,...M,dependsOn:rt})}}a(t);let{path:l,strategy:u,notes:p=[]}=t;return{id:e,revision:0,steps:i,
skill:{name:t.skill,path:l,strategy:u,...n,sources:s,corrections:[],notes:p}}}function fn(e){let t=e.steps.findLast(i=>i.isParent&&!Q(i)&&Ce(e,i.id).every(Q)&&Ce(
e,i.id).length>0);if(!t)return e;let n=Ce(e,t.id).some(({status:i})=>i==="rejected");return fn(He(e,t,{status:n?"rejected":"done",result:n?"a step under it was \
rejected":"all of its steps are closed"}))}var Pl=e=>e.mandatory===!0||(e.gates??[]).some(cn),Cl=e=>(e.attempts??0)+(e.status==="pending"?1:0),Si=(e,t)=>e.records?.
findLast(n=>n.gate===t&&n.attempt===Cl(e)),Wt=e=>(e.gates??[]).flatMap((t,n)=>Si(e,n+1)?[]:n+1),Jt=(e,t,n,i)=>lt(e,({id:s})=>s===t.id,s=>({records:[...s.records??
[],{...i,gate:n,attempt:Cl(s)}]})),At=(e,t,n)=>lt(e,({id:i})=>i===t.id,i=>({deviations:[...i.deviations??[],n]})),Dl=e=>lt({...e,ended:void 0},({status:t})=>t===
"open"||t==="failed"||t==="rejected",({status:t,attempts:n=1,result:i,deviations:s=[]})=>({status:"pending",agent:void 0,result:void 0,attempts:t==="open"?n-1:n,
deviations:t==="open"?s:[...s,`Resumed after it was rejected: ${i}`]})),Ls=({skill:e},t)=>`skill-exec:${e}:${new Date(t).toISOString()}`;var _d={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},$i=e=>_d[e],ct=e=>e.given.posture==="headless",Ll=e=>e.chosen.findLast(t=>!t.pinned&&$i(t.value)!==
void 0);function pe(e){if(ct(e))return!1;let t=Ll(e);return!t||$i(t.value)===!0}function xi(e,t){let n=G(e,t);if(t==="coach")return n!=="off"&&ct(e)?"REINS_POST\
URE=headless":void 0;let i=ut(e,t);if($i(n)===void 0||i?.pinned||n==="watch"&&!i||$i(n)===pe(e))return;if(ct(e))return"REINS_POSTURE=headless";let r=Ll(e);return r&&
`${r.value} ${r.axis}`}var Id={pace:"narrated",posture:"watch",coach:"off"};function Z(e,t){return t==="posture"&&ct(e)?"headless":xi(e,t)&&Id[t]||G(e,t)}var Nn=({
axis:e,value:t})=>$i(t)===!1||e==="pace"&&t!=="guided";var Td={guided:`Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, …]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};function jl(e){let t=Z(e,"\
pace");return{text:Td[t],isDefault:t==="narrated"}}var Ao={headless:`Reins: the person is not available to answer. Finish the work end to end, and never pause o\
r end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Ask it with AskUserQuestion, which parks it for their return; do what you can without it, and\
 say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs, ambiguous requirements \
and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no longer applies. Ask the pers\
on as you normally would."};function Oo(e){let t=pe(e)?Z(e,"posture"):"headless";return{text:Ao[t],isDefault:t==="watch"}}var Pd={autonomous:`Reins: the executi\
on intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."};function Ml(e){let t=Z(e,"intent");return{text:Pd[t],isDefault:t==="fast"}}var zt=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function Wn(e){throw new zt("refused",e)}function js(e){let t=new Set,n=new Set([void 0]);
for(let{id:i,parent:s,status:r,dependsOn:o=[]}of e.steps)n.has(s)&&o.every(a=>t.has(a))&&n.add(i),(r==="done"||r==="skipped"&&n.has(i))&&t.add(i);return e.steps.
filter(i=>i.status==="pending"&&!i.isParent&&n.has(i.id))}function ql(e,t){t.isParent&&Wn(`${R(t.title)} only groups other tasks. Take its children instead.`),t.
status!=="pending"&&Wn(`${R(t.title)} is already ${t.status==="open"?`claimed by ${t.agent??"a session"}`:t.status}.`);let n=js(e);n.includes(t)||Wn(`${R(t.title)}\
 waits for earlier tasks. ${n[0]?`Next is ${R(n[0].title)}.`:"None is ready."}`)}function Fl(e,t,n){return e.ended==="aborted"&&Wn("The person aborted this run."),
ql(e,t),He(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}var _n="## Auto-decisions made";function Bl(e,t,n){let i=n?"rejected":"done",s=Ce(e,t.id).filter(
l=>!Q(l));if(s.length)throw new zt("unsettled-children",`${R(t.title)} still has ${ot(s.length,"unsettled child task")}. Finish those first.`);if(t.status===i||
t.isParent&&Q(t))return e;t.status!=="open"&&!t.isParent&&ql(e,t),n||Cd(e,t);let r=t.report?.title.split(" — ").slice(1).join(" — ")||t.report?.title||i,o=fn(
He(e,t,{status:i,result:r}));return!js(o).length&&!o.steps.some(l=>l.status==="open"&&!l.isParent)?Oe(o,{ended:o.steps.some(l=>l.status==="rejected")?"rejected":
"done"}):o}function Cd(e,t){let n=Wt(t).flatMap(s=>t.gates?.[s-1]??[]),i=e.skill?.mode==="auto"&&n.find(cn);i&&Wn(`In auto mode nobody can give the sign-off ${R(
i.text)}. Finish the task with --rejected.`),n.length&&!t.report?.text.includes(_n)&&Wn(`The task has ${ot(n.length,"gate")}. First send a report with a section\
 "${_n}" that accounts for each.`)}var Jn="Role: parent",Ro="## Rules",Ul=600;function Ei(e){throw new zt("bad-input",e)}function Gl(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.
map(({slug:a})=>a)]).size>1e3&&Ei(`A run holds at most ${1e3.toLocaleString("en")} tasks.`);let i=new Set(t.map(({parent:a})=>a)),s={...e,steps:[...e.steps]},r=new Map(
s.steps.map(a=>[a.slug,a])),o=a=>r.get(a)??Ei(`${R(a)} is not the slug of an earlier task.`);for(let a of t){let l=i.has(a.slug)||(a.body??"").split(`
`).includes(Jn);if(l&&Dd(a),r.has(a.slug))continue;let u=a.parent===void 0?void 0:o(a.parent);u&&(!u.isParent||u.status==="done")&&Ei(`${R(u.title)} is not a pa\
rent that can take more children.`),u&&xt(s,u).length>=5&&Ei(`Tasks nest at most ${5} deep.`);let p=Ce(s,u?.id),c=u&&Rn(s,u),f=c?s.steps.findLastIndex(({id:h})=>c.
has(h))+1:s.steps.length,m=a.dependsOn?.map(o)??p.slice(-1),g=m.find(h=>s.steps.indexOf(h)>=f||u&&[u,...xt(s,u)].includes(h));g&&Ei(`${R(a.slug)} cannot depend \
on ${R(g.title)}, which closes after it.`);let d={id:String(s.steps.length+1),parent:u?.id,n:`${u?`${u.n}.`:""}${p.length+1}`,slug:a.slug,title:P(a.title),text:a.
body,status:"pending",dependsOn:m.map(({id:h})=>h),mandatory:a.mandatory,isParent:l};s.steps.splice(f,0,d),r.set(a.slug,d)}return s.steps.length===e.steps.length?
e:Oe(s,{ended:void 0})}function Dd({slug:e,body:t=""}){if(t.length<=Ul&&!t.includes(Ro)&&!t.includes("```"))return;let n=`A parent only groups: at most ${Ul} ch\
aracters, with no code and no rules. Put the work in a last child.`;throw new zt("heavy-parent",`The body of ${R(e)} is too heavy. ${n}`)}var Ld=/(?<![`\\])(`[^`]+`)(?!`)/,jd=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,_=e=>P(e).split(Ld).map((t,n)=>n%2?t:t.replace(jd,"\\$&")).
join("");function Ms(e,t){let n=[e,...t].map(r=>r.map(o=>o.replaceAll("|","\\|"))),i=e.map((r,o)=>Math.min(44,Math.max(3,...n.map(a=>a[o]?.length??0)))),s=r=>`|\
 ${r.map((o,a)=>o.padEnd(i[a]??0)).join(" | ")} |`;return n.toSpliced(1,0,i.map(r=>"-".repeat(r))).map(s).join(`
`)}var Ot=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,we=(...e)=>e.filter(Boolean).join(`

`);var No=e=>e.isSignOff?"sign-off":e.kind==="critical"?"free-form input":"routine";function Md({mandatory:e,isParent:t,gates:n=[]}){let i=n.filter(({kind:r})=>r===
"critical").length,s=n.length-i;return[t&&"parent",e&&"mandatory",s&&ot(s,"gate"),i&&"critical gate"].filter(Boolean).join(", ")}var _o=({id:e,skill:t})=>O(`- S\
kill: ${_(t.name)}${t.path&&` (${_(t.path)})`}`,`- Prompt: ${_(t.prompt)||"none"}`,`- Queue: ${_(e)}`,`- Mode: ${t.mode}`);function Ai(e){let t=e.steps.flatMap(
({n:i,gates:s=[]})=>s.filter(({kind:r})=>r==="critical").map(r=>`Step ${i}, ${No(r)}: ${_(r.text)}`)),n=e.skill.mode==="auto"?"Auto mode rejects a step at one t\
hat is unanswered.":"Otherwise the run holds there.";return we(`The steps of ${_(e.skill.name)}:`,O(_o(e),`- Extraction: ${e.skill.strategy}`),Ms(["Step","Title",
"Slug","Notes"],e.steps.map(i=>[_(i.n),_(i.title),i.slug??"",Md(i)])),Ot(`Critical gates. Answer one now with "step N: your answer". ${n}`,t),Ot("Notes:",e.skill.
notes.map(_)))}var In=({skill:e})=>`Proceed with ${e.mode} execution? Reply 'go' to start, or supply corrections.`;var Io=(e,{skill:t})=>e.replaceAll("$ARGUMENTS",()=>t.prompt),Kl=({id:e,skill:t})=>O(`Reins: you are running the skill "${t.name}" one step at a time, in ${t.mode}\
 mode (queue ${e}).`,`Work in ${t.workdir}. The person's prompt, which is $ARGUMENTS: ${t.prompt||"(none)"}`,t.corrections.length>0&&`Their corrections to the p\
lan: ${t.corrections.join("; ")}`,"You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fits the prompt b\
adly, report that as a deviation; do not repair it.","Report to mcp__reins__phase, one action per call:",'- {"done": "one-line outcome"} closes the step. Add "d\
eviation": "…" for anything that you did differently.','- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "pick": "…" if there\
 is no default, "because": "the precondition" if one decides the pick, and "ask": "…" to word the question. A gate that never came up takes {"gate": 1, "unreach\
ed": "why"}, and a question that is not listed {"gate": "new", "ask": "…"}.','- {"failed": "what is missing"} if the step cannot be done.','- {"redo": "2", "r\
eason": "…"} goes back to a step, {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.');function Vl(e,t){let n=e.skill.sources[t];
if(!n)return;let i=n.shared&&`Its text outside the steps, which holds for all of them:
<skill-text>
${Io(n.shared,e)}
</skill-text>`;return O(`Reins: the files of the skill "${n.skill}" are in ${n.folder} (queue ${e.id}).`,i||void 0)}function Hl(e){return(e.gates??[]).map((t,n)=>{
let i=[No(t),t.default!==void 0&&`default: ${t.default}`,t.options.length>0&&`options: ${t.options.join(", ")}`];return`Gate ${n+1} (${i.filter(Boolean).join(";\
 ")}): ${t.text}`})}function Wl(e,t){if(t.text===void 0)return;let n=t.parent?Ce(e,t.parent):[],i=n.at(-1),s=i?.id===t.id&&t.n.endsWith(".end");return O(`Reins:\
 the text of step ${t.n}${t.mandatory?", which is mandatory":""}${(t.attempts??0)>1?` (attempt ${t.attempts})`:""}:`,`<step-text>
${Io(t.text,e)}
</step-text>`,s&&"The skills that it invokes have just been run. Do only what is left of it.",n[0]?.id===t.id&&i?.n.endsWith(".end")&&`This skill was invoked by\
 the following, whose rest comes later:
${Io(i.text??"",e)}`,...Hl(t))}var Jl=e=>(e.gates??[]).flatMap((t,n)=>{let i=Si(e,n+1);return i?.kind==="answered"?`Reins: the person answered gate ${n+1} of st\
ep ${e.n}: "${i.words}". Go by that. If it refuses what the step needs, send {"failed": "why"}.`:[]}),qd={auto:"At a question with a default, listed options or \
an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, reject the task.",assisted:"At a question with a default, lis\
ted options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, ask the person.",guided:"Put every question to\
 the person, and wait for them when the task is done."};function To(e,t,n=""){return e==="parent"?we(Jn,t.title,"This task only groups its children, and closes \
when they have."):we(O(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text?.replaceAll("$ARGUMENTS",()=>n)??t.title,O(...Hl(t)),Ro,O(`- ${qd[e]}`,
`- Report under the title "Step <n>: <title> — <one-line outcome>", with your deviations and a section "${_n}".`,"- There, give every gate, the pick and the r\
ule: skill-default, else precondition-match (say which), else minimal-scope."))}var zl=["interrupt","rewind","limit","slowed","gate"],Yl=["plan","confirm","boundary","failure",...zl],Yt=e=>zl.some(t=>t===e.kind);var Fd={done:"done",skipped:"skipped",rejected:"rejected",failed:"failed",open:"not finished",pending:"not run"},Po=({status:e,result:t})=>e==="done"&&t?t:`${Fd[e]}${t&&
e!=="pending"?`: ${t}`:""}`,Co=e=>`Step ${e.n}: ${e.title} — ${Po(e)}`;function Xl(e){return e.kind==="picked"?_(e.pick):e.kind==="answered"?`the person said \
"${_(e.words)}"`:e.kind==="unreached"?`never came up: ${_(e.why)}`:"nobody could answer"}function Bd(e){if(e.kind==="picked")return e.rule==="minimal-scope"?`mi\
nimal-scope. Auto-default-by-minimal-scope: Skill names no default; picked ${_(e.pick)} by minimal-scope`:e.because?`${e.rule} (${_(e.because)})`:e.rule}function Ud(e){
let t=(e.records??[]).map(i=>{let s=Bd(i);return`Gate "${_(e.gates?.[i.gate-1]?.text??"")}": ${i.kind==="picked"?"picked ":""}${Xl(i)}${s?`. Rule: ${s}`:""}`}),
n=e.report?.text.trim().split(`
`).map(i=>`> ${i}`).join(`
`);return we(`# ${_(e.report?.title??Co(e))}`,n,Ot("## Deviations",(e.deviations??[]).map(_)),Ot(_n,t)??(n?void 0:`${_n}

None.`))}var Ql=({steps:e})=>we(...e.filter(t=>!t.isParent&&(t.status!=="pending"||t.report)).map(Ud));function Gd(e){let t=e.records??[],n=e.lines?` (lines ${e.
lines.join("-")})`:"",i=t.map(Xl).join("; ")||(e.report&&e.gates?.length?"see its report":""),s=t.flatMap(r=>r.kind!=="picked"?[]:r.rule==="minimal-scope"?"Auto\
-default-by-minimal-scope":r.rule);return[_(e.n),_(e.title)+n,_(Po(e)),i,s.join("; ")]}function zn(e){let{steps:t,skill:n}=e,i=o=>`Step ${_(o.n)}: ${_(o.title)}`,
s=t.filter(({isParent:o})=>!o),r=(o,a)=>Ot(o,a)??`${o}

None.`;return we(`## Summary of ${_(n.name)}`,O(_o(e),`- Tasks: ${t.length}`,`- Result: ${e.ended??"unfinished"}`),Ms(["Step","Section","Outcome","Decisions","R\
ules"],t.map(Gd)),r("### Rejected mandatory steps",s.filter(({mandatory:o,status:a})=>o&&a==="rejected").map(o=>`${i(o)} — ${_(o.result??"")}`)),r("### Steps \
not run",s.filter(({status:o})=>o==="pending"||o==="open"||o==="skipped").map(o=>`${i(o)}${o.status==="pending"?"":` (${_(Po(o))})`}`)),r("### Deviations",[...n.
corrections.map(o=>`Correction by the person: ${_(o)}`),...n.notes.map(_),...t.flatMap(o=>(o.deviations??[]).map(a=>`Step ${_(o.n)}: ${_(a)}`))]),e.ended!=="don\
e"&&`To go on: /run-skill --resume ${_(/\s/.test(e.id)?`"${e.id}"`:e.id)}${e.ended==="rejected"?" --mode guided":""}`)}var Zl=({id:e})=>`${ze}/runs/${Me(e)}/sum\
mary.md`;var Do=(e,t)=>e.skill?t.n:`${t.n}/${Ce(e,t.parent).at(-1)?.n}`,eu=(e,t)=>O(`▶ ${e.skill?"Step":"Phase"} ${Do(e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&
`  Input: ${t.input}`);function Yn(e,t){let{title:n,status:i,result:s=""}=e;return t?.skill?`${i==="done"||i==="skipped"?"✓":"✗"} ${Co(e)}`:i==="failed"?`✗ ${n}\
 failed — ${Ss(s)}.`:`✓ ${n} complete — ${s}`}var tu=e=>`▶ Aside: ${e}`;function nu(e){return["Plan:",...e.steps.map(({n,title:i,why:s,status:r})=>{let o=r===
"pending"?s&&` — ${s}`:` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${i}${o??""}`})].join(`
`)}var Xn=e=>e.skill?"step":"phase",Se=(e,t)=>`${Xn(e)} ${Do(e,t)} (${t.title})`,Lo=(e,t)=>Gt(Se(e,t)),Oi=e=>`${e.steps.filter(Q).length} of ${e.steps.length} clos\
ed`;function Ri(e,t){let n=J(e);if(n)return`after ${Se(e,n)} failed`;let i=Yt(t)?void 0:Et(e),s=i??q(e);return s?`${i?"before":"in"} ${Se(e,s)}`:"at its end"}function X({
run:e,hold:t,aside:n,hasCredit:i}){if(e.ended==="aborted")return"Reins: the person ended the run. Do nothing that was left of it unless they ask again.";if(e.ended===
"rejected")return"Reins: a step was rejected, which stops the steps after it. Changes are refused until the person replies. Tell them what is missing, and end y\
our turn.";if(e.ended)return"Reins: the run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, th\
en call mcp__reins__phase with {"done": "one-line result"}.`;if(t){let o=i?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase\
 with {"aside": "title"} for a small job, '+(e.skill?'or {"redo": n, "reason": "…"} to correct a step.':'{"redo": n} to correct a phase, or {"plan": […]} to r\
eplace the phases that remain.'):'You may read and answer. Then end your turn: only the person can go on, with "continue".';return`Reins: the run is held ${Ri(e,
t)}, and changes are refused. ${o}`}let s=J(e);if(s)return`Reins: ${Se(e,s)} failed. Try again after calling mcp__reins__phase with {"redo": "${s.n}"}, or stop \
and tell the person.`;let r=q(e);return r?`Reins: ${Se(e,r)} is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"} or {"failed": "\
reason"}.`:`Reins: no ${Xn(e)} is open. End your turn; the person can go on with "continue".`}function iu(e,t,n){let i=e.steps.find(({status:r})=>r==="pending");
return`It applies ${i?`from ${Se(e,i)}`:"from the next run"}${i&&n==="guided"?`: the run will hold after ${Xn(e)} ${t.n}`:""}.`}var B=(e,t)=>{e.effects.push(t)},$=(e,t)=>B(e,{kind:"say",text:t}),tt=(e,t)=>B(e,{kind:"tell",text:t});function H(e,t){e.live={...e.live,...t}}var Qn=class extends Error{isBadUsage;constructor(t,n){
super(t),this.isBadUsage=n}};function A(e){throw new Qn(e,!1)}function ce(e){throw new Qn(e,!0)}function Kd(e){let{modes:t,run:n}=e;return{pace:jl(t),posture:Oo(t),intent:Ml(t),...ne(n)&&!n.ended&&Vd(n),run:n&&{text:X({...e,run:n}),isDefault:n.ended!==void 0&&
!e.isBlocked}}}function Vd(e){let t=q(e),n=i=>i?{text:i}:void 0;return t?{execution:n(Kl(e)),[`skill ${t.source}`]:n(t.source&&Vl(e,t.source)),step:n(Wl(e,t)),answers:n(
Jl(t).join(`
`))}:{}}function Tn(e){for(let[t,n]of Object.entries(Kd(e))){if(!n||n.isDefault&&!e.told[t])continue;let i=on(n.text);e.told[t]!==i&&(e.told={...e.told,[t]:i},tt(
e,n.text))}}function su(e,t){let{text:n}=Oo(e.modes);return t.trimEnd().endsWith(n)?(e.told={...e.told,posture:on(n)},t.slice(0,t.lastIndexOf(n))):t}var ru="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",Hd="  Reply retry or skip, or /abort.",Wd="  Reply with what is missing, or: retry, skip\
, reject.",Jd={interrupt:"Interrupted. ",rewind:"Rewound, but the effects of shell commands remain. ",limit:"That is a lot of changes for one phase. "};function nt(e,t,n){
if(t.kind==="confirm"&&ne(e))return`The run is still held. ${In(e)}`;let i=t.gate?"Answer its question":J(e)?"Reply retry or skip":'Say "continue" to go on';return`${(n&&
Jd[n])??""}The run is ${n?"":"still "}held ${Ri(e,t)}. ${i}, or /abort.`}function Rt(e,t){if(t.kind==="plan")return O(nu(e),ru);if(t.kind==="confirm"&&ne(e))return`${Ai(
e)}

${In(e)}`;if(t.gate)return zd(e,t);let n=Ht(e,t.after);return n?O(Yn(n,e),J(e)?e.skill?Wd:Hd:ru):nt(e,t,t.kind)}function zd(e,{gate:t=0,question:n}){let i=q(e),s=i?.gates?.[t-1];return O(`? Step ${i?.n} ${s?.isSignOff?"needs your sign-off":"asks"}: ${n??s?.text}`,n!==void 0&&
n!==s?.text&&`  The skill says: ${s?.text}`,s?.options.length?`  Options: ${s.options.join("; ")}`:void 0,s?.default!==void 0&&`  Default: ${s.default}`,"  Repl\
y with your answer, or: /explain, /skip, /abort.")}var ou={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll run silently and sh\
ow you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usually do.",consult:"I\
'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'll work without pau\
ses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you write the code, and I\
'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece, then you write th\
e next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},au=({axis:e,value:t})=>`${Gt(e)} set to ${/\d/.test(
t)?"level ":""}${t}. ${ou[t]}`,lu=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${Re} (${t}). Run /pace ${e} again after resume to restore it.`,
uu=e=>`You said ${[...new Set(e)].map(R).join(" and ")}. Not what you meant? /reins undo`;function qs(e,t){return{session:"this session",file:t==="pace"?Re:Kt,env:"\
REINS_POSTURE",default:"default"}[rn(e,t)]}var cu=(e,t)=>`${Gt(t)} is ${G(e,t)}, from ${qs(e,t)}. /${t} changes it.`;function fu(e){let t=Math.max(...he[e].map(
n=>n.length));return O(...he[e].map(n=>`  /${e} ${n.padEnd(t)}  ${ou[n]}`))}var pu=(e,t)=>O(`${Gt(t)} is ${G(e,t)} (${qs(e,t)}).`,mu(e,t),fu(t)),du=(e,t)=>O(`Th\
ere is no ${e==="coach"?"coach level":e} ${R(t)}, so nothing changed. Which one do you want?`,fu(e));function mu(e,t){let n=xi(e,t),i=t==="intent"?"the agent ma\
y still ask":`it acts as ${Z(e,t)}`;return n&&`${Gt(t)} ${G(e,t)} is overridden by ${n}: ${i}.`}var Fs=e=>re.flatMap(t=>mu(e,t)??[]);function Yd({run:e,hold:t}){if(!e||e.ended)return"none";let n=q(e);return`${t?`held ${Ri(e,t)}`:n?`in ${Se(e,n)}`:"stopped"}, ${Oi(e)}`}function Bs(e){let{modes:t}=e,
n=re.map(i=>`${`${Gt(i)}:`.padEnd(9)}${G(t,i)} (${qs(t,i)})`);return O(...n,`Run:     ${Yd(e)}`,...Fs(t))}function hu({modes:e,run:t,hold:n}){let i=re.map(r=>[r,{value:G(e,r),source:rn(e,r),overriddenBy:xi(e,r)}]),s=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:q(t)?.n??null,next:Et(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:l})=>({n:r,title:o,status:a,result:l}))};return{...Object.fromEntries(
i),mayAsk:pe(e),run:s||null}}var ie=e=>(Vt(e)?.skill?.mode??Z(e.modes,"pace"))==="guided";function qe(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),H(e,{mustEndTurn:e.
live.isWorking})}function Zn(e,t){let n=Vt(e);if(t==="rewind"&&(e.told={}),!n)return;let i=e.hold??e.aside?.hold??(ie(e)&&q(n)?{kind:t}:void 0);!i||e.hold&&t!==
"rewind"||(qe(e,i),e.pass=void 0,$(e,nt(n,i,t)))}var L=e=>e.run!==void 0&&!e.run.ended;function Ni(e,t){let n=q(e.run);return(!n||e.hold||e.aside||J(e.run))&&A(X(e)),t&&!et(e.run,t).includes(n)&&A(`Refused: ${t}\
 is not the open one. ${X(e)}`),n}function ei(e,t){let n=Z(e.modes,"pace")==="autopilot"&&!ie(e),i={...t,status:"open",result:void 0,isQuiet:n,attempts:(t.attempts??
0)+1};e.run=He(e.run,t,i),Object.assign(e,{hold:void 0,hasCredit:!1}),H(e,{changes:0,mustEndTurn:!1});let s=e.run.skill?.mode==="auto"&&Wt(i).find(o=>i.gates?.slice(
o-1,o).some(cn));if(s)return jo(e,i,s);n||$(e,eu(e.run,t));let r=Et(e.run);r&&ei(e,r)}function jo(e,t,n){let i=t.gates?.[n-1];e.run=Jt(e.run,t,n,{kind:"unanswer\
able"}),Pn(e,t,"rejected",`it needs ${i?.isSignOff?"a sign-off":"input"} that nobody gave ("${i?.text}")`)}function it(e){e.run=fn(e.run),e.hold=void 0;let t=Et(
e.run);t?ei(e,t):Ze(e.run).length||mn(e,"done")}function Pn(e,t,n,i){e.run=fn(He(e.run,t,{status:n,result:i}));let s=Ht(e.run,e.pass);(n==="failed"||s&&Q(s))&&(e.
pass=void 0);let r=J(e.run),o=e.isRedoing||ie(e)&&!e.pass||r&&e.run.skill,a=n==="failed"||n==="rejected"||!t.isQuiet;if(n!=="rejected"&&o&&(r||Et(e.run))){let l={
kind:r?"failure":"boundary",after:a?t.id:void 0};return qe(e,l),$(e,Rt(e.run,l))}e.isRedoing=!1,a&&$(e,Yn({...t,status:n,result:i},e.run)),n==="rejected"?mn(e,"\
rejected"):r||it(e)}function mn(e,t){e.run=Oe(e.run,{ended:t}),Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0}),t==="rejected"&&(e.isBlocked=
!0)}var Nt=["auto","assisted","guided"],hn=e=>Nt.find(t=>t===e.trim().toLowerCase());var Mo=e=>Z(e,"pace")==="guided"?"guided":pe(e)?"assisted":"auto";function qo(e,t){if(!L(e)||!ne(e.run))return;let{skill:n}=e.run,i=Mo(e.modes),s=Nt.indexOf(i)-
Nt.indexOf(n.mode);(t?s>=0:s<=0)||(e.run=Oe(e.run,{skill:{...n,mode:i,notes:[...n.notes,`The mode changed from ${n.mode} to ${i}.`]}}),$(e,`The skill run is now\
 in ${i} mode.`))}var Xd=["bypassPermissions","dontAsk"],Qd="Permission prompts can still stall the work. Allow what it needs first, with /permissions or another permission mode.";
function Cn({modes:e},{axis:t,value:n}){let i=ut(e,t);if(!(t!=="intent"||!i||i.pinned||i.value===n))return`Intent is fixed at ${i.value} for this session. Run /\
intent clear first, then choose again.`}function Fe(e,t,{save:n=[]}={}){let{chosen:i,given:s}=e.modes,r=u=>t.some(({value:p})=>p===u);for(let u of t)gu(e,u,n.includes(
u.axis));let o=n.filter(u=>t.some(p=>p.axis===u)),l=r("headless")&&G(e.modes,"posture")!=="headless"?i:r("watch")||r("consult")?void 0:e.modes.beforeAway;Dn(e,{
chosen:hl(i,t),given:s,beforeAway:l,undo:{chosen:i,saved:o,given:s}}),r("guided")&&(e.pass=void 0),(r("guided")||t.some(Nn))&&qo(e,!r("guided")),r("headless")&&
!Xd.includes(e.live.permissionMode??"")&&$(e,Qd)}function gu(e,t,n){let i=au(t);n&&t.axis==="pace"?B(e,{kind:"save-pace",pace:t.value,confirmation:i}):n&&t.axis===
"intent"?B(e,{kind:"save-intent",intent:t.value,confirmation:i}):$(e,i)}function Fo(e,t,n){let i=re.filter(s=>G(t,s)!==G(e.modes,s));for(let s of i)gu(e,oe(s,G(
t,s)),n.includes(s));i.length||$(e,"Every mode already has the value that it had before.")}function Dn(e,t){let n=e.modes;e.modes=t;let i=Z(t,"pace"),s=L(e)&&!e.
hold?q(e.run):void 0;s&&e.run&&i!==Z(n,"pace")&&$(e,iu(e.run,s,i)),pe(t)&&!pe(n)&&qo(e,!1);for(let r of Fs(t))$(e,r)}var Zd=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,em=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,tm=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,nm=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/,
im=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[“„«「][^“”„«»「」]{0,600}[”“»」]?|(?<![\\p{L}\\d])['‘](?=\\p{L})(?:[^'‘’\\n]|['’](?=\\p{L})){1,300}['’](?![\\p{L}\\d\
])","gu");function Us(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(r=>tm.test(r)),i;return t.map(r=>{if(i)return r.includes(i)&&(i=void 0),"§";let o=r.slice(0,
300),a=em.exec(o)?.[1];i=Zd.exec(o)?.[1]??(a&&`</${a}`);let l=/^(?: {4}|\t)/.test(r)||n&&/^[- ]/.test(r);return i||l||nm.test(o.trimStart())?"§":r}).join(`
`).replace(im," § ").split(`
`)}var sm=/^\s*(?:[-*•]|\d{1,2}[.)]|[a-d][.)])\s/i,rm=/\b(?:please (?:confirm|advise|choose|approve)|let me know (?:which|whether|how you|if i should)|(?:waiting|wait|awaiting) (?:for )?your)\b/i,
om=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i;
function yu(e){let t=Us(e.slice(-4e3)).findLast(s=>s.trim()&&!sm.test(s)),n=e.trimEnd().slice(-300).split(`
`).at(-1)??"",i=/\?[\s*_)]{0,9}$/.test(n)?n:t;if(!(!i||!(/[?？][\s*_)]{0,9}$/.test(i.trimEnd())||rm.test(i))))return e.slice(-4e3).split(`
`).findLast(s=>s.includes(i.trim().slice(-12)))?.trim()??i.trim()}var Gs=e=>om.test(e);function wu(e,t,n){let i=n.gate==="new"?um(e,t,n):t,s=n.gate==="new"?i.gates?.length??0:Number(n.gate),r=i.gates?.[s-1]??A(`Step ${i.n} has no gate ${n.gate}. F\
or a question that is not listed, send {"gate": "new", "ask": "…"}.`),o=(g,d)=>{e.run=Jt(e.run,i,s,g),tt(e,`Reins: gate ${s} is recorded. ${d}`)},a=Si(i,s);if(a?.
kind==="answered")return tt(e,`Reins: the person has answered gate ${s}: "${a.words}". Go by that.`);if(n.unreached)return cn(r)&&A(`Gate ${s} is a sign-off tha\
t the skill always requires. Send {"gate": ${s}} to put it to the person.`),o({kind:"unreached",why:n.unreached},"Go on with the step.");let{mode:l,prompt:u,corrections:p}=e.
run.skill,c=n.pick!==void 0&&am([u,...p].join(`
`),n.pick),f=r.isSignOff||r.kind==="critical"&&!c;if(f&&l==="auto")return jo(e,i,s);if(f||l==="guided"&&!e.pass){let g={kind:"gate",gate:s,question:n.ask};return qe(
e,g),$(e,Rt(e.run,g))}let m=lm(r,n,c);o(m,`Go on with ${m.pick} (${m.rule}).`)}var _i=e=>` ${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()} `,am=(e,t)=>_i(
t).trim()!==""&&_i(e).includes(_i(t));function lm(e,{pick:t=e.default,because:n},i){return t||A(`This gate names no default. Send it again with "pick": the opti\
on with the smallest scope, of ${e.options.join("; ")}.`),e.default!==void 0&&_i(t)===_i(e.default)?{kind:"picked",pick:t,rule:"skill-default"}:n||i?{kind:"pick\
ed",pick:t,rule:"precondition-match",because:n??"the prompt gives it"}:(e.default!==void 0&&A(`The skill's default here is ${R(e.default)}. Take it, or add "bec\
ause": the precondition that calls for your pick.`),{kind:"picked",pick:t,rule:"minimal-scope"})}function um(e,t,{ask:n,pick:i}){n||A('A new gate needs "ask": t\
he question, as the skill puts it.');let s=Gs(n),r=s||!i?"critical":"routine",o=[...t.gates??[],{text:n,line:t.lines?.[0]??0,kind:r,isSignOff:s,isConditional:!0,
options:[]}];return e.run=He(e.run,t,{gates:o}),{...t,gates:o}}function ku(e,t,n){let i=q(e.run);i&&(e.run=Jt(e.run,i,t,{kind:"answered",words:P(n)}))}function Ks(e){return L(e)?e:A("No run is under way.")}function Bo({run:e},t){let n=et(e,t),[i]=n;if(i&&n.length===1)return i;let s=(i?n:Ze(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return ce(`${R(t)} names ${i?"more than one":"nothing"} in this run. Choose from: ${s.join("; ")}.`)}function Ii(e,t){t&&Q(t)&&ce(`${Lo(
e.run,t)} is already ${t.status}.`),e.pass=t?.id??Nl,$(e,`No pauses until ${t?`${Se(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function $e(e,t){
let n=e.hold??e.aside?.hold;e.hold?.gate&&t!==void 0&&ku(e,e.hold.gate,t);let i=J(e.run),s=q(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,
mayReplan:!0}),H(e,{changes:0,mustEndTurn:!1}),i?ei(e,i):s&&!s.isParent&&(!n||Yt(n))?$(e,`Going on with ${Se(e.run,s)}.`):it(e)}function Uo(e,t){let n=Rn(e.run,
t),i=lt(e.run,s=>n.has(s.id)&&!Q(s),{status:"skipped",result:Es});e.run=fn(i),$(e,`Skipped ${Se(e.run,t)}.`)}function Vs(e,t){let{run:n,hold:i}=e,s=i&&Yt(i)?q(n):
void 0,r=t?Bo(e,t):J(n)??s??n.steps.find(({status:a})=>a==="pending");r||A("Nothing is left to skip. /abort ends the run."),Q(r)&&ce(`${Lo(n,r)} is already ${r.
status}.`),Uo(e,r);let o=!Ze(e.run).length;if(o||r.status==="failed"||r.status==="open"&&!i)return o&&$(e,"Nothing is left, so the run is over."),$e(e),!o;if(i){
let a=Yt(i)&&r.status!=="open"||i.kind==="failure"||i.kind==="confirm";e.hold=a?i:{kind:"boundary"},$(e,nt(e.run,e.hold))}return!1}function vu(e){let{run:t}=e;t||
A("No run is under way, so there is no phase to explain.");let n=e.hold&&Yt(e.hold)&&q(t)||Tl(t)||q(t);e.hold&&Object.assign(e,{hold:{...e.hold,isAnswering:!0},
hasCredit:!1});let i=n?`${Xn(t)} ${n.n} in more detail: what you did, why, and what you found`:"the plan in more detail";B(e,{kind:"wake",text:`Explain ${i}. Ch\
ange nothing.`})}function bu(e){let t=Ze(e.run).length;mn(e,"aborted"),e.hasCredit=!1,$(e,`Run aborted with ${ot(t,Xn(e.run))} not done. Nothing was deleted.`)}var Su=e=>Fe(e,[oe("pace","guided"),oe("posture","consult")]),$u=e=>Fe(e,[oe("pace","autopilot"),oe("posture","headless")]);function xu(e){let{beforeAway:t,...n}=e.
modes;if(!t)return Fe(e,[oe("posture","watch")]);let i=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),s=t.filter(({axis:a})=>a==="pace"||a==="posture"),
r=[...i,...s],o={...n,chosen:r,undo:{chosen:n.chosen,saved:[]}};Fo(e,o,[]),Dn(e,o),!pe(e.modes)&&!ct(e.modes)&&Fe(e,[oe("posture","watch")])}function Eu(e){L(e)&&
mn(e,"aborted"),e.isBlocked=!1;let t=re.map(n=>({...oe(n,je[n]),pinned:!0}));$(e,"Reins reset: no run, no hold, and every mode at its default for this session. \
No shared file was changed."),Dn(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function Au(e){let t=e.modes;t.undo||A("There is no swi\
tch to undo.");let{chosen:n,saved:i,given:s}=t.undo,r=s&&i.includes("intent")&&{intent:s.intent,budgetUntil:s.budgetUntil},o={...t,chosen:n,given:{...t.given,...r},
undo:{chosen:t.chosen,saved:i,given:t.given}};Fo(e,o,i),Dn(e,o)}function Ou(e){let{chosen:t,given:n}=e.modes;B(e,{kind:"save-intent",confirmation:"Intent cleare\
d. It is fast until you choose another."}),Dn(e,{...e.modes,chosen:Os(t,"intent"),given:{...n,intent:void 0,budgetUntil:void 0},undo:{chosen:t,saved:["intent"],
given:n}})}function Ru(e,t){if(t!=="clear-intent")return Fe(e,[oe(t==="guided"?"pace":"posture",t)]);let{chosen:n,given:i}=e.modes;if(G(e.modes,"intent")==="bud\
get"||ut(e.modes,"intent")?.pinned)return;let s={...e.modes,chosen:Os(n,"intent")};Dn(e,{...s,given:i.intent==="budget"?i:{...i,intent:void 0}})}var Go="Usage: /run-skill <skill> [--mode auto|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>], or /run-skill --resume <que\
ue> [--mode …].",cm=/(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g;function Nu(e){let t=[...e.
matchAll(cm)],n={},i=e.slice(0,t[0]?.index).trim();t.forEach(({0:f,1:m="",2:g,3:d,index:h},y)=>{let k=e.slice(h+f.length,t[y+1]?.index).trim(),[w="",...x]=k.split(
/\s+/),E=!["prompt","workdir"].includes(m);n[m]=g??d??(E?w:k),i=`${i} ${(g??d)!==void 0?k:E?x.join(" "):""}`.trim(),!n[m]&&m!=="prompt"&&ce(`--${m} needs a valu\
e. ${Go}`)});let s=/(?:^|\s)(--[a-z][\w-]*)/.exec(i)?.[1];s&&ce(`/run-skill has no flag ${s}. ${Go}`);let[,r,o,a,l=""]=n.skill||n.resume?[i,"","","",i]:/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.
exec(i)??[],u=n.skill||r||o||a||void 0;!!u==!!n.resume&&ce(`Name a skill, or a run to resume. ${Go}`);let p=n.mode===void 0?void 0:hn(n.mode)??ce(`There is no m\
ode ${R(n.mode)}. Choose ${Nt.join(", ")}.`),c=[l,n.prompt].filter(Boolean).join(" ");return{skill:u,queue:n.resume??n.queue,mode:p,prompt:c,workdir:n.workdir,depth:Pi(
n.depth)??ce(Ti)}}var Ti=`--depth takes a whole number from 0 to the limit of ${5}.`,Pi=(e="0")=>/^\d+$/.test(e)&&Number(e)<=5?Number(e):void 0;function Hs(e,t){!L(e)||e.hold?.kind==="confirm"||!t.skill&&e.run.id===t.queue||A("A run is under way. Finish it or /abort it first."),B(e,{kind:"load-skill",request:t})}
var _u=({modes:e},t)=>ct(e)?"auto":t??Mo(e);function Iu(e,t,n,i){n.steps.length||A(`${n.skill} cannot be run step by step: ${n.reason}. Use it as an ordinary sk\
ill instead.`);let s=P(t.queue??Ls(n,e.at)),r=bi(s,n,{prompt:t.prompt,workdir:i,mode:_u(e,t.mode)});r.steps.length>1e3&&A(`The run would be over the limit of ${1e3.
toLocaleString("en")} tasks. Use a smaller --depth.`);let o=Pu(e,r);if(ct(e.modes))return $(e,Ai(r)),Cu(o,t);qe(e,{kind:"confirm"}),t.isSpoken?H(e,{mustEndTurn:!0}):
$(e,`${Ai(r)}

${In(r)}`)}function Tu(e,t,n){n.ended==="done"&&A(`The run ${R(n.id)} is finished, so there is nothing to resume.`);let i=Dl(n),s=Pu(e,ne(i)?{...i,skill:{...i.skill,
mode:_u(e,t.mode??i.skill.mode)}}:i);$(e,`Resuming ${P(i.id)}${s.run.skill?` in ${s.run.skill.mode} mode`:""}.`),Cu(s,t)}function Pu(e,t){return Object.assign(e,
{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0,nudgedAt:void 0,isBlocked:!1},{run:{...t,session:e.id}})}function Cu(e,{isSpoken:t}){it(e),t||B(e,{kind:"wake",
text:"Continue."})}var Ci=({chose:e,over:t,because:n,risk:i,fix:s})=>O(`**Autonomous decision:** Chose ${_(e)} over ${_(t)} because ${_(Ss(n))}.`,`**Risk:** ${_(i)}`,`**Fix if wro\
ng:** ${_(s)}`),fm=({question:e,options:t,advised:n})=>O(`**Parked question:** ${_(e)}`,t.length>0&&`**Options:** ${t.map(_).join("; ")}`,n&&`**Taken meanwhile:\
** ${_(n)}`);function Di(e,t){let n=e.flatMap(s=>s.kind==="decision"?Ci(s):[]),i=e.flatMap(s=>s.kind==="parked"?fm(s):[]);return we(n.length>0&&we(`${t} Decisio\
ns`,...n),i.length>0&&we(`${t} Parked questions`,...i))}var Li=e=>Di(e,"##")||"No decisions or parked questions have been logged.";var Du=({n:e,title:t,status:n,result:i})=>{let s=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${_(t)}${s}${i?` \
— ${_(i)}`:""}`};function Ws(e,t){let n=e?.steps??[];return we("## Reins report",Ot("### Done",n.filter(({status:i})=>i==="done").map(Du)),Ot("### Not done",n.
filter(({status:i})=>i!=="done").map(Du)),Di(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var De=Ie(F(),An(P),En("it is empty")),Lu=Ie(On(F()),An(e=>P(e??"")||void 0)),Js=Ie(wi([We(),De]),An(String));function ti(e,t,n){let i=Ts(e,t,{abortEarly:!0});if(i.
success)return i.output;let[s]=i.issues,r=P(Ns(s)??"the input"),o=s.received==="undefined"?"is missing":s.expected==="never"?"is not a field":"is not valid";return ce(
`Malformed call: ${r} ${o}. ${n}`)}var pm='Send {"chose": "…", "over": "…", "because": "…", "risk": "…", "fix": "…"}, each one line of text.',dm=z({chose:De,over:De,because:De,risk:De,fix:De});
function ji(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??[],n],B(e,{kind:"log",entry:n})}function ju(e,t){let n={kind:"decision",...ti(
dm,t,pm)};ji(e,n),Z(e.modes,"pace")!=="autopilot"&&$(e,`Decision logged: ${n.chose} over ${n.over}.`),tt(e,`Logged. If you write a design doc or a PR, put this \
in it:

${Ci(n)}`)}var mm="Reins: the person is not available to answer that. Take the recommended option, else the smallest reversible one, log it with mcp__reins__decide, and fi\
nish. If it is a sign-off or cannot be undone, leave that part undone and say so.",hm=({modes:e,run:t,reported:n})=>!pe(e)||ne(t)&&Mu(t)!==n,Mu=({id:e,revision:t})=>`${e}\
@${t}`;function qu(e,t){if(e.hold||!hm(e))return;let n=pe(e.modes)?void 0:yu(t),i=gm(e,n!==void 0);H(e,{sendBack:i}),!i&&(n&&ji(e,{kind:"parked",question:P(n),options:[]}),
Ko(e,"append"))}function gm(e,t){let n=e.run?.revision??0,i=L(e)&&!J(e.run)&&e.nudgedAt!==n;return[t&&e.live.sentBackAt!==n&&mm,i&&L(e)&&`The run is not finishe\
d, so do not stop yet. ${X(e)}`].filter(Boolean).join(`
`)||void 0}function Fu(e,t){let{sendBack:n}=e.live;if(!n||(H(e,{sendBack:void 0}),t))return;let i=e.run?.revision??0;L(e)&&(e.nudgedAt=i),H(e,{sentBackAt:i}),B(
e,{kind:"send-back",text:n})}function Ko(e,t){let n=e.run&&Mu(e.run),i=n===e.reported?void 0:e.run,s=e.unreported??[];if(!i&&!s.length)return;let r=ne(i)?we(zn(
i),Di(s,"###"),`Saved as ${Zl(i)}`):Ws(i,s);Object.assign(e,{reported:n,unreported:void 0}),ne(i)||B(e,{kind:"save-report",text:r}),B(e,{kind:t,text:r})}var Bu={continue:(e,t)=>km(Ks(e),t),skip:(e,t)=>{Vs(Ks(e),t)&&Gu(e)},explain:vu,abort:e=>bu(Ks(e))},Vo={careful:Ln(Su),away:Ln($u),back:Ln(xu),undo:Ln(Au),reset:Eu,
decisions:e=>B(e,{kind:"show-log"}),...Bu},ym={pace:Ln((e,t)=>Ho(e,"pace",t)),posture:Ln((e,t)=>Ho(e,"posture",t)),intent:Ln((e,t)=>/^clear$/i.test(t)?Ou(e):Ho(
e,"intent",t)),"run-skill":(e,t)=>Hs(e,Nu(t)),reins:wm,...Bu};function Uu(e,t,n){let i=L(e);ym[t](e,n),i&&e.run?.ended&&e.run.skill&&!e.effects.some(({kind:r})=>r===
"wake")&&Ko(e,"say")}function Ln(e){return(t,n)=>{e(t,n),t.run&&t.hold&&$(t,nt(t.run,t.hold))}}function Ho(e,t,n){if(!n)return $(e,pu(e.modes,t));let i=e.run&&e.
hold&&nt(e.run,e.hold),s=oe(t,ve(t,n)??ce(O(du(t,n),i))),r=Cn(e,s);r&&A(r),Fe(e,[s],{save:[t]})}function wm(e,t){if(!t)return $(e,Bs(e));let[n="",...i]=t.split(
/\s+/),s=n.toLowerCase(),r=Object.hasOwn(Vo,s)?Vo[s]:void 0;r||ce(`/reins does not know ${R(n)}. It takes: ${Object.keys(Vo).join(", ")}.`),r(e,i.join(" "))}function km(e,t){
let n=e.hold!==void 0||!e.live.isWorking;/^all$/i.test(t)?Ii(e):t&&Ii(e,Bo(e,t.replace(/^(?:to|through) +/i,""))),n?($e(e,`/continue ${t}`),Gu(e)):t||$(e,"Nothi\
ng is held: the agent is still working.")}var Gu=e=>B(e,{kind:"wake",text:"Continue."});var Ku=e=>e.kind==="shell"||e.kind==="edit"||e.kind==="other-change";var ec=fo(Qu(),1);var Pm=/^(?:get|status|parse|extract-steps|preamble|decisions|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/,Zu="$REINS_\
BIN";function Cm(e,t){let[n,i]=e;return n==="reins"||n===t||n===Zu?e.slice(1):n==="node"&&(i===t||i===Zu)?e.slice(2):void 0}function tc(e,t){if(e.length>2e3||!/reins/i.
test(e)||/[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/.test(e.trim()))return!1;let n=(0,ec.default)(e,o=>`$${o}`),i=n.every(o=>typeof o=="string")?Cm(n,t):void 0;if(!i)
return!1;let[s="",...r]=i;return Pm.test(i.join(" "))||["--help","--version"].includes(s)||r.join()==="--help"?!0:Kn(s)&&r.every(o=>o==="--json")}var nc=/\(recommended\)/i;function ic(e,t){if(pe(e.modes))return;let n=t.map(({text:i,options:s})=>{let r=Gs(i)?void 0:s.find(o=>nc.test(o))?.replace(nc,"").trim();
return ji(e,{kind:"parked",question:P(i),options:s.map(P),advised:r&&P(r)}),r?`For ${R(i)}, take the recommended option: ${P(r)}.`:`For ${R(i)}: if it is a sign\
-off or cannot be undone, leave that part undone and say so. Otherwise take the smallest reversible option.`});B(e,{kind:"refuse",text:O("Reins: the person is n\
ot available, so the question is parked for their return.",...n,"Log any choice with mcp__reins__decide, and go on.")})}var Dm='Refused: the pace is guided, so changes are made only inside an open phase. First call mcp__reins__phase with {"plan": [{"title": "…"}, …]}; a small job\
 is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.';function sc(e,{action:t}){t.kind==="load-skill"&&L(e)&&
!e.hold&&(e.mayReplan=!1),t.kind==="ask-person"&&ic(e,t.questions),!(!Ku(t)||t.kind==="shell"&&tc(t.command,e.live.bin))&&Lm(e,t)}function Lm(e,t){if(!L(e)){e.isBlocked&&
e.run&&A(X({run:e.run})),ie(e)&&A(Dm);return}if(e.hold?.isAnswering&&t.kind==="shell")return B(e,{kind:"ask",text:"Reins: the run is held, so this command needs\
 the person's approval. Without it, answer from what you can read."});(e.hold||ie(e)&&!e.aside&&!q(e.run))&&A(X(e)),!(!ie(e)||e.pass)&&(H(e,{changes:e.live.changes+
1}),e.live.changes>=e.live.options.changesPerPhase&&Zn(e,"limit"))}function rc(e,t){let n=e.modes,i={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,i.budgetUntil??0)&&Object.assign(i,{intent:"budget",budgetUntil:n.given.
budgetUntil}),JSON.stringify(i)!==JSON.stringify(n.given)){e.modes={...n,given:i};for(let s of re){let r=G(e.modes,s);r!==G(n,s)&&r!==je[s]&&rn(e.modes,s)==="fi\
le"&&$(e,cu(e.modes,s))}}}function oc(e,t,n){if(!n){e.modes=t.modes;return}let{id:i,live:s,...r}=t,o=Vt(t);Object.assign(e,r,{run:o&&{...o,id:`${o.id}-${on(e.id)}`,session:e.id}})}function ac(e,t){
!L(e)||t.id!==e.run.id||t.revision<=e.run.revision||(e.run=t,t.session!==e.id||t.ended?(t.ended||$(e,"Another session has resumed this run, so it is no longer t\
his one's."),Object.assign(e,{run:t.ended?t:void 0,hold:void 0,aside:void 0,pass:void 0})):!e.hold&&!e.aside&&!J(t)&&!ie(e)&&(q(t)?.isParent??!0)&&it(e))}var zo=`Send one or more of ${re.map(e=>`{"${e}": "${he[e].join("|")}"}`).join(", ")}.`,jm="Not changed: that needs a yes from the person, and nobody can be ask\
ed here. Keep to the current modes.",Ys=On(Ie(wi([F(),We()]),An(String))),Mm=yi({pace:Ys,posture:Ys,intent:Ys,coach:Ys}),Yo=({value:e})=>e==="guided"||e==="cons\
ult";function lc(e,t,n){n&&A("Only the main agent can pass on a change of mode. Report back to it.");let i=ti(Mm,t,zo),s=re.flatMap(l=>{let u=i[l];return u?oe(l,
ve(l,u)??ce(`Malformed call: that is no ${l}. ${zo}`)):[]});s.length||ce(`Malformed call: it names no mode. ${zo}`);let r=s.filter(l=>!Yo(l)&&(l.value==="watch"||
l.value!==G(e.modes,l.axis)));r.length&&ct(e.modes)&&A(jm);for(let l of r.flatMap(u=>Cn(e,u)??[]))A(`Not changed. Tell the person: ${l}`);if(s.some(Yo)?Fe(e,s.filter(
Yo)):r.length||tt(e,"That is already so."),Tn(e),!r.length)return;let o=r.map(({axis:l,value:u})=>`${l} to ${u}`).join(" and "),a=e.hold&&r.some(Nn)?", and go o\
n with the held run":"";B(e,{kind:"confirm",text:`The agent asks to set ${o}${a}. Do you want that?`,choices:r})}function uc(e,t){Fe(e,t),L(e)&&e.hold&&t.some(Nn)&&
!ie(e)&&$e(e),tt(e,"The person said yes."),Tn(e)}var cc='Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.',Xs=On(Js),_t=V(Lu),qm=z({title:De,why:_t,input:_t}),fc={plan:z(
{plan:Ie(be(qm),En()),prescribed:_t}),done:z({done:De,n:Xs,deviation:_t}),failed:z({failed:De,n:Xs,deviation:_t}),redo:z({redo:Js,reason:_t}),aside:z({aside:De}),
gate:z({gate:Js,n:Xs,pick:_t,because:_t,unreached:_t,ask:_t}),skip:z({skip:De,n:Xs}),finish:z({finish:De})};function pc(e){let n=Object.entries(e??{}).filter(([
,s])=>s!=null).map(([s])=>s).filter(s=>Object.hasOwn(fc,s)),[i]=n;return(!i||n.length>1)&&ce(`Malformed call: ${i?`${n.join(" and ")} came together`:"it names n\
o action"}. ${cc}`),{kind:i,...ti(fc[i],e,cc)}}function dc(e,t,n){let i=Ce(e,n?.id).length;return t.map((s,r)=>({...s,id:`${e.revision}-${r+1}`,parent:n?.id,n:`${n?`${n.n}.`:""}${i+r+1}`,status:"pending"}))}
function mc(e,t){let n=new Set;for(let r of e.steps.toReversed())(Q(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).add(r.parent);let i=[],s=new Map;for(let r of e.
steps.filter(({id:o})=>n.has(o))){let o=(s.get(r.parent)??0)+1;s.set(r.parent,o);let a=r.parent?`${i.findLast(({id:l})=>l===r.parent)?.n}.${o}`:String(o);i.push(
Q(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:"replaced by a new plan"})}return Oe(e,{steps:[...i,...dc({...e,steps:i},t)]})}function Qs(e,t,n){let i=Rn(e,t),
s=e.steps.findLastIndex(r=>i.has(r.id))+1;return Oe(e,{steps:e.steps.toSpliced(s,0,...dc(e,n,t))})}function hc(e,{plan:t}){let n=!L(e);if(n){let l=`pace-${Vn(e.at).toLowerCase()}-${on(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:l,revision:0,session:e.id,steps:[]},
e.nudgedAt=void 0}if(!L(e))return;let i=J(e.run)?void 0:q(e.run),s=!!(e.hold||e.aside||e.isRedoing),r=!n&&!e.mayReplan;r?i&&!e.hold&&!e.aside?e.run=Qs(e.run,i,t):
A(`The plan can change only after the person's next message. ${X(e)}`):(e.run=mc(e.run,t),e.pass=void 0),Xo(e,r?i:void 0),e.mayReplan=!1;let o=t.length===1&&(e.
hasCredit||i!==void 0);if(s||ie(e)&&!e.pass&&!o)return Fm(e);let{changes:a}=e.live;it(e),i&&H(e,{changes:a})}function Fm(e){let t={kind:"plan"};qe(e,t),$(e,Rt(e.
run,t))}function Xo({run:e},t){t&&xt(e,t).length>=5&&A(`Plans nest at most ${5} deep. Do this as part of the open phase.`),e.steps.length>1e3&&A(`A run holds at\
 most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`)}function gc(e,t){if(t.kind==="redo")return Gm(e,t);let n=Ni(e,"n"in t?t.n:void 0);if(t.kind==="gate")return wu(e,n,t);if(t.kind==="plan")return Km(e,n,t);if("de\
viation"in t&&t.deviation&&(e.run=At(e.run,n,t.deviation)),t.kind==="failed")return Qo(e,n,e.run.skill.mode==="auto"?"rejected":"failed",t.failed);if(t.kind==="\
skip")return Bm(e,n,t.skip);let[i]=Wt(n);i&&A(`Step ${n.n} cannot close: gate ${i} is not accounted for. Send {"gate": ${i}}, or {"gate": ${i}, "unreached": "wh\
y it never came up"}.`),t.kind==="finish"&&Um(e,n,t.finish),Qo(e,n,"done",t.kind==="done"?t.done:t.finish)}var Qo=(e,{id:t},n,i)=>{let s=Ht(e.run,t);s&&Pn(e,s,n,
i)};function yc(e,t){let n=t.find(Pl);if(!n)return;let i=n.mandatory?"is mandatory":"needs a sign-off";A(`Refused: ${Se(e.run,n)} ${i}, and only the person can \
skip it. Do it, or when it is open send {"failed": "what is missing"}.`)}function Bm(e,t,n){yc(e,[t]);for(let i of Wt(t))e.run=Jt(e.run,t,i,{kind:"unreached",why:"\
the step did not apply"});e.run=At(e.run,t,`Not applicable: ${n}`),Qo(e,t,"skipped",`not applicable, ${n}`)}function Um(e,t,n){let i=Ze(e.run).filter(({id:s})=>s!==
t.id);i.some(({status:s,isParent:r})=>s==="open"&&!r)&&A(`Close the subtasks first. ${X(e)}`),yc(e,i),e.run=At(e.run,t,`Finished early: ${n}`),e.run=lt(e.run,({
status:s})=>s==="pending",{status:"skipped",result:`finished early at step ${t.n}`})}function Gm(e,{redo:t,reason:n}){let[i]=et(e.run,t),s=q(e.run)??e.run.steps.
findLast(l=>l.status!=="pending"),r=e.hold&&e.hasCredit&&e.hold.kind!=="confirm";r||Ni(e),(!i||!s||i.status==="pending")&&A(`You can go back only to a step that\
 has been reached. ${X(e)}`),n||A(`Going back needs a reason: {"redo": "${i.n}", "reason": "…"}.`);let o=e.run.steps.indexOf(i),a=new Set(e.run.steps.slice(o).
filter(l=>l.result!==Es).map(({id:l})=>l));for(let l of xt(e.run,i))Q(l)&&a.add(l.id);if(e.run=At(e.run,s,`Went back to step ${i.n}: ${n}`),e.run=lt(e.run,({id:l})=>a.
has(l),{status:"pending"}),r&&(e.isRedoing=!0),r||!ie(e)||e.pass)return it(e);qe(e,{kind:"boundary"}),$(e,`Going back to step ${i.n}: ${n}
${Rt(e.run,{kind:"boundary"})}`)}function Km(e,t,{plan:n,prescribed:i}){let{mode:s}=e.run.skill,r=l=>l.replace(/[\s*_`]+/g," ").trim(),o=s!=="guided"&&i!==void 0&&
i.length>9&&r(t.text??"").includes(r(i)),a=s!=="auto"&&e.hasCredit;!o&&!a&&A(`The skill's steps are the plan. Subtasks are allowed ${s==="guided"?"only when the\
 person asks for them":'only where the step prescribes them: add "prescribed", quoting its words'}. ${X(e)}`),e.run=At(Qs(e.run,t,n),t,`Added subtasks, ${o?"as \
the step prescribes":"at the person's request"}: ${n.map(({title:l})=>l).join("; ")}`),Xo(e,t),it(e)}var wc='No run is under way. Start one with phase {"plan": [{"title": "…"}]}.';function kc(e,t,n){n&&A("Only the main agent reports phases. Finish your task a\
nd report back to it.");let i=pc(t);e.isBlocked&&e.run&&A(X({...e,run:e.run})),L(e)&&ne(e.run)&&i.kind!=="aside"&&!e.aside?gc(Object.assign(e,{run:e.run}),i):i.
kind==="plan"&&!Vt(e)?.skill?hc(e,i):i.kind==="redo"&&!e.run?.skill?Wm(e,i):L(e)?i.kind==="aside"?Hm(e,i.aside):i.kind==="done"||i.kind==="failed"?Vm(e,i):A(`"${i.
kind}" is not for this run. ${X(e)}`):A(wc),Tn(e),e.run&&!e.effects.some(({kind:s})=>s==="tell")&&tt(e,X({...e,run:e.run}))}function Vm(e,t){let n=t.kind==="don\
e"?t.done:t.failed;if(e.aside){let{title:i,hold:s}=e.aside,r={...s,after:void 0};return $(e,Yn({n:"",title:i,status:t.kind,result:n})),qe(e,r),$(e,nt(e.run,r))}
Pn(e,Ni(e,t.n),t.kind,n)}function vc(e){let t=e.hasCredit||!(e.hold||e.isRedoing||ie(e)&&!e.pass);(e.aside||!t)&&A(`Refused: the person has not asked for this. ${X(
e)}`)}function Hm(e,t){let{hold:n}=e;n||A(`An aside is only for a held run. ${X(e)}`),vc(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),H(
e,{changes:0,mustEndTurn:!1}),$(e,tu(t))}function Wm(e,t){e.run?.ended==="done"&&(e.run=Oe(e.run,{ended:void 0})),L(e)||A(wc);let[n,i]=et(e.run,t.redo);(!n||i)&&
A(`There is no one phase "${t.redo}". ${X(e)}`);let s=n.status==="open"&&e.hold&&Yt(e.hold);n.status!=="done"&&n.status!=="failed"&&!s&&A(`Only a phase that was\
 done or failed can be redone, and ${Se(e.run,n)} is ${n.status}. ${X(e)}`),vc(e);let r=xt(e.run,n);e.isRedoing||=e.hold!==void 0,e.run=lt(e.run,o=>o.status==="\
open"&&!r.includes(o),{status:"pending"}),ei(e,n)}var $c=fo(dd(),1),bc={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"\
have to",lemme:"let me",gimme:"give me",til:"until",till:"until",untill:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",nvm:"never\
 mind",judgement:"judgment",lvl:"level",teh:"the",aks:"ask",budjet:"budget",nxt:"next",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",evry:"every",
eachtime:"each time",everytime:"every time",whenver:"whenever",alot:"a lot"},Jm=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,"$1nt"],[/\bw\/o\b/g,
"without"],[/\bwill not\b/g,"wont"],[/\bcan not\b/g,"cant"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,"$1re"],[/\b(it|that|there) is\b/g,
"$1s"],[/\blet us\b/g,"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,"$1$2"],[/\b(level|lvl)(\d)\b/g,"level $2"]];function xc(e){let t=e.
toLowerCase().replace(/['’‘´]/g,"").replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu")," ").replace(/\s+/g," ");for(let[i,s]of Jm)t=t.replace(i,s);return(t.
match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\d_/@]|\.(?=[\p{L}\d]))*/gu)??[]).flatMap(i=>Object.hasOwn(bc,i)?bc[i]?.split(" ")??[]:i)}var Mn=e=>e.map(t=>`${t} `).join(
""),Sc=e=>[...e].sort().join("");function zm(e,t){if(Math.abs(e.length-t.length)>1||e[0]!==t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==
t.at(-1))return!1;let n=(0,$c.distance)(e,t);return e.length!==t.length?n===1&&t.length>=5:n===2&&Sc(e)===Sc(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function Zs(e){
let t=new Set(e),n=new Map;for(let s of t)n.set(s.charAt(0),[...n.get(s.charAt(0))??[],s]);let i=new Map;return s=>{if(s.length<4||s.length>16||t.has(s))return s;
i.size>2e4&&i.clear();let r=i.get(s)??n.get(s.charAt(0))?.find(o=>zm(s,o))??s;return i.set(s,r),r}}var Ec=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,Ym=new RegExp("(?<=[.!?…。])(?:\\s+|(?<=[!?。])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})","u"),Xm=/([,;—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i,
Qm=400,Zo=1e4;function er(e){let t=[],n=0;return Zm(Us(e)).forEach((i,s)=>{let r=Ec.test(i);for(let o of i.replace(Ec,"").split(Ym)){let a=o.split(Xm),l=o.slice(
-4).includes("?"),u="";n++,a.forEach((p,c)=>{if(c%2){u!==":"&&(u=/^[a-z:]+$/i.test(p)?p.toLowerCase():/[&+]/.test(p)?"and":u||",");return}let f=p.length>Qm?["§"]:
xc(p);f.length&&(t.push({source:p.trim(),words:f,link:u,sentence:n,line:s,isListItem:r,isAsked:l,isHeading:a[c+1]===":"}),u="")})}}),t}function Zm(e){let t=e.join(
`
`).replace(/(?:\n§)+/g,`
§`);return(t.length>2*Zo?`${t.slice(0,Zo)} §
§ ${t.slice(-Zo)}`:t).split(`
`)}var qi="[the] (next|following) [one|step|phase|part|bit|stage|thing|task|up]",Ac=`continue | proceed | resume | go [right] (ahead|on|for it|forth) | go | keep (\
going|on going|at it|it up|it going|it coming|them coming|em coming|moving|rolling|on|working|cooking|trucking) | carry on | move (on|along|forward|ahead) | mov\
ing on
  | (press|push|crack|roll|march) (on|ahead) | onwards? | ${qi} | (on|onto|move|go|off|over) [on] [to] ${qi} | (do|start|begin|run|take|tackle|hit|kick off|read\
y for|bring on) ${qi} | (do|ship|send|run|hit) it | start | begin | get (going|started|on with it|to it)
  | make it so | (fire|take it) away | (off|on) you go | have at it | (let|send) (it|er|her) rip | full (steam|speed) ahead | [you have|youve got|you got] [the|\
a|my] (green light|go ahead|blessing) | ready [when you are] | do that | (youre|were|its|all) (good|clear|free|ok) to (go|continue|proceed) | good to go | roll \
| as you were`,Oc=`ok | yes | yeah | yea | yep | yup | ya | y | aye | sure [thing] | alright | all right | right | fine | good | great | nice | cool | perfect |\
 excellent | awesome | lovely | sweet | neat | brilliant | beautiful | wonderful | fantastic | amazing
  | yessir | yes sir | (not bad|cant fault it|cant complain) [at all] | mhm | mhmm | uh huh | lgtm | sgtm | approved? | i approve | agreed? | confirmed | correc\
t | exactly | absolutely | definitely | of course | affirmative | roger [that] | ack | 1 $ | okie [dokie] | ok dokey | oki | go go | please do | why not | by al\
l means
  | [that|this|it|all|everything|that all|it all|[the] (plan|diff|output|result|code|change|changes|schema|numbers)] (looks?|looking|sounds?|seems?|is|are) [all\
|really|very|pretty|about] (good|great|fine|right|ok|correct|perfect|reasonable|solid|clean|sensible|nice|like a plan) [to me|so far]
  | (thats|its|all|very|so far so) [all|really] (good|great|fine|right|ok|correct|perfect|nice|clear) [by me|with me] | (good|nice|great) (job|work|stuff|one|en\
ough) | well done | [that|it] works [for me] | [that] makes sense | love it | i like it | [im] happy [with (that|it|this)]
  | no (objections?|complaints|concerns|notes|issues|problems?|comments|changes [needed]|questions) [here|from me] | fine (by|with) me | checks out | thatll do \
| (good|nice|great) stuff | nothing to (add|change) | [i] (dont see|see no|didnt see) [any] (issues|problems)`,Rc=`please | thanks [a lot] | thank you [very muc\
h] | cheers | now | then | just | lets | you (can|may) | (can|could|would|will) you | feel free to | we can | ahead | on | man | dude | mate | buddy | friend | \
claude | lol | oh | ah | well | though | too
  | got it | understood | noted | i see | as planned | with (it|that|the plan|${qi}) | to ${qi} | when (ready|youre ready) | whenever youre ready | for now | fr\
om (here|there|where you left off) | anyway | already | all | i (guess|think) | sorry [for the (wait|delay)] | im back`,ea="(phase|step|part|stage) (#|one|two|t\
hree|four|five|six|seven|eight|nine|ten)",Nc=`(finish|do|run|complete|finish off|go through|(continue|proceed|go ahead|carry on) with) [all] (the rest [of (it|t\
hem|the (phases|steps|plan))]|everything [else]|[all] the remaining [phases|steps|ones]|remaining (phases|steps)|them all|it all|all of (it|them)|all [the] (pha\
ses|steps))
  | continue all | finish (it|up|it off|it up|the (job|run|plan)) $ | (continue|go|run|proceed|carry on|keep going) [all the way|straight] (to|until|through to)\
 the end | go all the way`,_c="retry [it|that] | try [it|that] (again|once more|one more time) | (run|do) (it|that) again | rerun [it|that] | give it another (g\
o|try|shot) | again $ | one more (time|try)",Ic="no | nope | nah | stop | wait | hold (on|up|off|it) | hang on | not (yet|now) | pause | dont [continue|proceed|\
go on] | abort | cancel | halt | one (sec|second|moment) | give me a (sec|second|minute|moment)",ta=`what|whats|why|how|hows|which|who|where|wheres|when (did|do\
es|will|is|do)|(is|are|was|were|does|did|didnt|do|isnt|doesnt|should|shouldnt|shall|will|wont|would|wouldnt|has|have|can|could) (i|you|we|there|they)
  |(is|are|was|does|did|didnt|isnt|doesnt|should|will|wont|would|has) (it|that|this|the)|explain|tell me|show me|remind me|describe|(walk|talk) me through|any (\
idea|reason|chance)|i (wonder|dont (understand|get))|im (curious|confused|wondering)|question`,na=`use | using | keep | make sure | be sure | ensure | remember \
| dont (touch|use|forget|change|add|break|modify|bother|worry|rename|delete|remove|overwrite|push|commit|hardcode|drop|edit|over) | avoid | prefer | stick (to|w\
ith) | go with | with | without
  | (call|name) (it|them|the) | leave | be (careful|gentle|quick|brief) | careful | mind | watch [out] | stay | only | no (new|more|need) | try to | go (easy|li\
ght) | put (it|them) | make (it|them|the _ _ $) | no _ (in|on|for) | put the (new|_ in) | in _ $ | target | default to | follow | limit | assume | pick | skip t\
he`,ia=`broken? | breaks | wrong | fail | fails | failed | failing | errors? (now|again) | crash | crashes | crashed | crashing | doesnt | didnt | isnt | arent \
| wasnt | wont | cant | not | missing | missed | forgot | bug | buggy | worse
  | undo | revert | redo | roll back | rollback | go back | first | before | wait | hold | stop | until | later | tomorrow | after (i|you) | once (i|you) | let \
me | unless | if | hmm | maybe | never | you (deleted|removed|broke|changed)`,Tc=`fix|add|commit|push|run|rerun|write|rewrite|create|delete|remove|rename|update\
|change|refactor|move|open|install|deploy|merge|check|test|look|read|print|list|show|give|send|make|set|put|bump|clean|format|lint
  |revert|undo|switch|replace|split|extract|do|build|implement|document|stash|save|restart|start|kill|find|search|grep|try|drop|get|take|pull|rebase|squash|tag|\
copy|generate|summarize|review|verify|double check|handle|swap|convert|go|also|now|(i|we) (need|want)|you (need|should|have to)`;var eh="(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ ",th={"(":"(?:","[":"(?:","]":")?",")":")","|":"|",$:"(?=¶?$)","^":"^",
"<":"(?!",">":")",_:"[^ ]+ ","~":"(?:[^ ]+ ){0,3}?","#":"\\d[^ ]* ","*":`(?:${eh}){0,6}?`},nh=20,ih=/[a-z0-9/§]+\??|\S/g;function T(e){let t=(l,u,p="")=>{let c;
return()=>(c??=new RegExp(`${l}(?:${e.match(ih)?.map(f=>th[f]??`${f} `).join("")})${u}`,p),c)},n=t("","","y"),i=t("(?:^| )",""),s=t("(?<![^ ])(?=",")","g"),r=t(
"^","¶");function o(l,u){return n().lastIndex=u,n().exec(l)?.[0]||void 0}function a(l,u){let p=[];for(let c=o(l,u)?u:l.length,f=0;c<l.length&&f<nh;f++)c=l.indexOf(
" ",c)+1,r().test(`${l.slice(u,c)}¶${c<l.length?"…":""}`)&&p.push(c);return p}return{at:o,ends:a,starts:l=>[...l.matchAll(s())].map(({index:u})=>u),foundIn:l=>i().
test(l)}}var Fi=e=>(e.match(/[a-z]+\??/g)??[]).flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var Bi=`(${ea}|#)`,Lc={all:Nc,until:`(continue|go|proceed|run|carry on|keep going|go on) [up] (until|before) ${Bi} | (stop|pause) before ${Bi}`,through:`(contin\
ue|go|proceed|run|carry on|keep going|go on) [up|straight] (to|through|through to) ${Bi} | (stop|pause) after ${Bi}`,skip:`skip (${Bi}|(this|that|the next|next)\
 [one|step|phase]|it) | skip $`,retry:_c,go:`[(on|onto|move on|moving on) [to]|do|start [on|with]|begin|run|ready for|kick off|time for|with|go for] ${ea} | ${Ac}`,
yes:Oc,no:Ic,filler:Rc},sh=Object.entries(Lc).map(([e,t])=>[e,T(t)]),jc=T(ta),Pc=T("(can|could|would|will) you"),Mc=T(na),rh=T(Tc),oh=T(ia),Cc=["zero","one","tw\
o","three","four","five","six","seven","eight","nine","ten"],ah=600,Dc;function ni(e){if(e.length>ah)return{kind:"other"};Dc??=Zs([...Object.values(Lc),ta,na,ia].
flatMap(Fi));let t=Dc,n=new Map,i=[],s=er(e.replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu," ok ").replace(/👎|❌|🛑|✋|🤔/gu," no "));for(let{words:a,
isAsked:l,link:u}of s){let p=Mn(a.map(g=>t(g.replace(/^(ok)k+$|^(yes)s+$|^(go)o+$|^(yep)p+$/,"$1$2$3$4")))),c=n.has("go"),f=lh(p,n).replace(/^(?:for|in|on) the next \w+ (?=.)/,
""),m=!c&&!n.has("go")&&u!=="but"&&!rh.at(f,0);f&&i.push({rest:f,isRemark:m,isAsked:l&&!Pc.foundIn(p)})}let r=Pc.foundIn(Mn(s.flatMap(({words:a})=>a)));if(i.some(
({rest:a,isAsked:l})=>l||jc.at(a.replace(/^(?:with|to) /,""),0))||e.includes("?")&&!r)return{kind:"question"};if(n.has("no"))return{kind:i.length||n.has("retry")?
"other":"no"};let o=({rest:a,isRemark:l})=>!oh.foundIn(a)&&(Mc.at(a,0)||l&&n.has("go"));return i.every(o)?uh(n):{kind:"other"}}function lh(e,t){let n=0;for(;n<e.
length;){let s=sh.map(([o,a])=>({name:o,words:e.slice(n,a.ends(e,n).at(-1)??n)})).reduce((o,a)=>a.words.length>o.words.length?a:o),r=Mc.at(e,n)??jc.at(e,n)??"";
if(!s.words||r.length>s.words.length)break;t.set(s.name,s.words),n+=s.words.length}return e.slice(n)}function uh(e){let t=n=>{let i=e.get(n)??"",s=/(?:phase|step|part|stage) (\S+) $/.
exec(i)?.[1]??/(\d\S*) $/.exec(i)?.[1];return s&&Cc.includes(s)?String(Cc.indexOf(s)):s};return e.has("skip")?{kind:"skip",step:t("skip"),goesOn:e.has("go")}:e.
has("retry")?{kind:"retry"}:e.has("until")?{kind:"go",step:t("until"),stopsBefore:!0}:e.has("through")?{kind:"go",step:t("through")}:e.has("all")?{kind:"go",all:!0}:
e.has("go")||e.has("yes")?{kind:"go"}:{kind:"other"}}var ch="^(?:(?:please|ok|okay|now|can you|could you|let[’']?s),? +){0,3}",qc="[`\"']?([^\\s`\"',;]*[^\\s`\"',;.:?!])[`\"']?",Ui=`(?:(?:the )?skill ${qc}|the ${qc}\
 skill\\b)`,fh=[["auto",`auto[- ]?(?:run|execute) ${Ui}`],["auto",`(?:run|execute) ${Ui},? (?:without (?:any )?(?:prompts|prompting|asking|questions)(?: me)?|au\
tomatically|in auto mode)`],["guided",`step through ${Ui}`],["guided",`(?:run|execute) ${Ui},? (?:step[- ]by[- ]step|one step at a time|in guided mode)`],["assi\
sted",`(?:run|execute) ${Ui},? in assisted mode`]];function Fc(e){let t=e.trimStart();if(/skill/i.test(t.slice(0,400)))for(let[n,i]of fh){let s=new RegExp(ch+i,
"i").exec(t.slice(0,400)),r=s?.[1]??s?.[2];if(s&&r)return{name:r,mode:n,prompt:t.slice(s[0].length).replace(/^[\s,.:;!?]*(?:(?:with the prompt|with|on|for)\b:?)?/i,
"").trim()}}}var Gi=String.raw`\d+(?:\.\d+)*[a-z]?\b`,ph=new RegExp(`^(?:skip|drop|omit|remove|leave out|without|don['’]?t (?:do|run)) (?:steps? )?(${Gi}(?:(?:,| and| &)+ \
(?:step )?${Gi})*)$`,"i"),dh=new RegExp(`^(?:(?:for|in|at|on) )?(?:step|gate) (${Gi})[\\s:=,–—-]*(.+)`,"is"),mh=new RegExp(`^(?:i )?(?:approve|sign off on|o\
k|okay) step (${Gi})$`,"i"),hh=/^(?:is |i )?(?:approved?|signed off|sign off|you have my (?:approval|sign-?off))\b(?!.*\b(?:not|if|only|unless|after|once)\b)/i,
gh=/^(?:(?:use|in|switch to|make it|run it in) )?(?:mode:? (\w+)|(\w+) mode)$/i,yh=/^(?:use|don['’]?t|do not|never|only|add|also|change|replace|make|keep|set|put|name|call|skip|leave|target|prefer|run|include|exclude|write|the \w+(?: \w+)? (?:is|should))\s+\S|\binstead\b|\bsteps? \d/i,
wh=/\n|;|\.\s+|(?:,|\s(?:and|but|then))\s+(?:(?:and|but|then)\s+)?(?=(?:go|start|proceed)\W*$|skip |step \d+\w? ?:)|(?<=^(?:go|ok|okay|yes)),?\s+(?:but|and)\s+/i;
function Bc(e){return e.length>2e4?[{kind:"advice",words:e}]:e.trim().split(wh).flatMap(t=>kh(t.trim().replace(/^(?:no|please|just),?\s+|[.!,]$/gi,"")))}function kh(e){
let t=ni(e).kind;if(!e||t==="question")return[];let n=ph.exec(e)?.[1];if(n)return[{kind:"skip",steps:n.match(new RegExp(Gi,"gi"))??[]}];let i=hn(gh.exec(e)?.slice(
1).find(Boolean)??"");if(i)return[{kind:"mode",mode:i}];let s=mh.exec(e)?.[1];if(s)return[{kind:"about",step:s,words:e,approves:!0}];let[,r,o]=dh.exec(e)??[];return r&&
o?[{kind:"about",step:r,words:o,approves:hh.test(o)||ni(o).kind==="go"}]:t==="go"?e.split(/\s+/).length>3?[{kind:"advice",words:e},{kind:"go"}]:[{kind:"go"}]:t!==
"no"&&yh.test(e)?[{kind:"advice",words:e}]:[]}function Uc(e,t){let n=Bc(t);if(!n.length&&e.hold?.hasMissed)return mn(e,"aborted"),$(e,"That was neither a go nor a correction, so the run is aborted. Nothing \
was done.");if(n.map(s=>vh(e,s)).every(Boolean)&&n.some(({kind:s})=>s==="go"))return $e(e,t);L(e)&&(Object.assign(e,{hold:{kind:"confirm",hasMissed:!n.length},hasCredit:!1}),
$(e,In(e.run)))}function vh(e,t){let n=(i,s={})=>{let{skill:r}=e.run;e.run=Oe(e.run,{skill:{...r,...s,corrections:[...r.corrections,P(i)]}})};return t.kind==="g\
o"?!0:t.kind==="advice"||t.kind==="mode"?(n(t.kind==="mode"?`mode ${t.mode}`:t.words,t.kind==="mode"?{mode:t.mode}:{}),$(e,"Correction logged."),!0):(t.kind==="\
skip"?t.steps:[t.step]).every(i=>{let[s]=et(e.run,i);if(!s)$(e,`There is no step ${i}.`);else if(t.kind==="skip")n(`skip step ${s.n}`),Uo(e,s);else{let r=Wt(s).
filter(l=>t.approves===s.gates?.[l-1]?.isSignOff||!s.gates?.some(({isSignOff:u})=>u)),o=r.find(l=>s.gates?.[l-1]?.kind==="critical")??r[0],a=P(t.words);e.run=o?
Jt(e.run,s,o,{kind:"answered",words:a}):At(e.run,s,`The person said: ${a}`),n(`step ${s.n}: ${a}`),$(e,o?`Recorded as your answer in step ${s.n}.`:`Logged for s\
tep ${s.n}.`)}return s!==void 0})}function Ki(e,t,n){let{run:i,hold:s}=e;if(ne(i)&&bh(Object.assign(e,{run:i}),t,n))return;let[r,o]="step"in t&&t.step?et(i,t.step):[],a=!("step"in t&&t.step)||r!==
void 0&&!o&&!Q(r);if(t.kind==="retry"&&J(i))return $e(e);if(t.kind==="go"&&a){let u=Ze(i),p=r&&t.stopsBefore?u[u.indexOf(r)-1]:r;if((t.all||p&&p!==Et(i))&&Ii(e,
p),p||!r)return $e(e)}if(t.kind==="skip"&&a){!Vs(e,r?.n??"")&&t.goesOn&&e.hold&&$e(e),e.hasCredit=!1;return}if(!s)return;let l=t.kind==="question"||t.kind==="no";
Object.assign(e,{hold:{...s,isAnswering:l},hasCredit:!l}),$(e,nt(i,s))}function bh(e,t,n){let i=J(e.run);if(e.hold?.kind==="confirm")Uc(e,n);else if(e.hold?.gate&&
t.kind!=="question")$e(e,n);else if(i&&/^\W*reject\b/i.test(n))Pn(e,i,"rejected",i.result??n);else if(i&&t.kind==="other"&&n)e.run=At(e.run,i,`The person suppli\
ed what was missing (${i.result}): ${bs(P(n),500)}`),$e(e);else return!1;return!0}var Sh=T("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),Kc=T("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),$h=T("(while|whilst) (you|we|youre\
|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)"),xh=T("that|which|if|when|says?|said|saying|like|should|why|how|what|whether|t\
hey|he|she|users?|people");function Vc(e,t){let n=Gc(e,0,t);if(n.cues.length||n.isPlain)return n;for(let i=tr(e,0);i<e.length;i=tr(e,i))if(Kc.at(e,i)){if(xh.foundIn(
e.slice(0,i)))break;return{cues:Gc(e,i,t).cues,isPlain:!1}}return n}var tr=(e,t)=>e.indexOf(" ",t)+1;function Gc(e,t,{orders:n,leadIn:i,smallTalk:s,known:r}){let o=[],
a=new Set([t]),l=new Set,u=[];for(let f=t;f<e.length;f=tr(e,f)){let m=tr(e,f),g=e.slice(f,m-1);if(s.has(g)&&u.push([f,m]),l.has(f)&&s.has(g)&&!Sh.at(e,f)&&(a.add(
m),l.add(m)),!(!a.has(f)||!(r.has(g)||/^[\d/]/.test(g)))){for(let d of i.ends(e,f))a.add(d),u.push([f,d]),l.has(f)&&l.add(d);for(let d of n)for(let h of d.pattern.
ends(e,f))o.push({cue:d,end:h}),a.add(h),l.add(h),u.push([f,d.isOpen?e.length:h])}}let p=new Set([e.length]);for(let[f,m]of u.reverse())p.has(m)&&p.add(f);let c=o.
filter(({cue:f,end:m})=>f.isOpen||p.has(m)||Kc.at(e,m)||$h.at(e,m)).map(({cue:f})=>f);return{cues:[...new Set(c)],isPlain:p.has(t)}}var Eh=T("users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their"),Ah=T(`(the|our|my|this|that|a|an\
|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont\
|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|c\
onfigure|force|allow|set up) ((the|our|my|a|an) <input|opinion|take> _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|\
tell|need) _ to`),Oh=T("was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not say\
ing|were|id have|says|said|told|tells|wrote|asked|suggested|recommends"),Rh=T("(the|my|our|a|an|that|this) _ _ | (someone|somebody|something|theyre|nobody _ _) \
| [before] i (left|tried|noticed|added|made|found|saw|ran|wrote|thought|spent|forgot|used|built|asked|started)"),Hc=T("(you|i|we) (should|must|keep)|(want|need|\
like|ask) (you|us) to|^ this (time|one)"),Nh=T("(dont|not|isnt|never|no|without|cant|neednt|than|instead of) [need|have|want|necessary|you|ever|even|more] [to] \
[you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | (dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|e\
nter|set) ~ $"),_h=T("(stop|quit) $");function Wc(e,t){if(Eh.foundIn(e))return[];let n=i=>{let s=e.slice(0,i);return Nh.foundIn(s)||Oh.foundIn(s)||Rh.at(s,0)&&!Hc.
foundIn(s)||_h.foundIn(s)&&/^\w+ing /.test(e.slice(i))?!1:!Ah.foundIn(s)||Hc.foundIn(s)};return t.filter(({pattern:i})=>i.starts(e).some(n))}var Th=T("says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|everyone)|asked (me|us|you|for)|asks|replied|yelled|claims"),Ph=T("[as|lik\
e] i [already|just] (said|told you) $"),Ch=T(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wordi\
ng|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`),Dh=T("(output|log|logs|\
prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $"),Jc=T(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|\
switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |if (this|it|that) (were|was)|what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (ti\
me|week|night)|used to|someday|some day|might|wish`),Lh=T("should|shall|must|(needs|has|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (wil\
l|can|would)"),jh=T("(make|have|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)"),zc=T(`what|whats|why|how (do|does|did|can|would|shoul\
d|many|much|is|to|come)|which|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`),Mh=T("me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level");
function Yc(e,t){let n;return e.map((i,s)=>{let r=Mn(i.words.map(t.spell));if(n?.(i))return{...i,text:r,cues:[],signs:[],isPlain:!1};let o=Jc.foundIn(r)||zc.at(
r,0)&&(i.isAsked||!i.link),a={...i,text:r,...Vc(r,t),signs:o?[]:Wc(r,t.signs)};return n=a.cues.length&&a.isPlain?void 0:qh(a,e[s+1]),a})}var nr=({words:e})=>Mh.
foundIn(Mn(e));function qh(e,t){let n=Mn(e.words),i=o=>o.sentence===e.sentence,s=Th.foundIn(n)&&!Ph.at(n,0),r=t&&t.line>e.line&&!/[.!?]$/.test(e.source)&&(s||Dh.
foundIn(n));if(t&&(r||e.isHeading&&(s||Ch.foundIn(n))))return Fh(e,t);if(s||Jc.foundIn(n))return o=>i(o)&&o.link!=="but"&&o.link!=="so";if(e.isAsked&&zc.at(n,0))
return i;if(!(e.isPlain||e.signs.length&&nr(e))){if(e.isHeading&&!nr(e)&&!e.signs.length)return o=>o.isListItem&&!nr(o);if(Lh.foundIn(n))return o=>i(o)&&!(/^(?:but|so|,)$/.
test(o.link)&&nr(o));if(jh.foundIn(n))return o=>i(o)&&/^(?:and|or|then)$/.test(o.link)}}function Fh(e,t){if(t.line===e.line)return i=>i.line===e.line;if(t.words[0]===
"§")return i=>i.line===t.line;let n=t.line;return i=>{let s=i.line<=n+1;return n=i.line,s}}var sa=`
  (can|could|would|will) (you|we) [be able to] | (would|do) you mind | would you be (up for|ok with|willing to|open to) | are you up for
  | (i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to] | id rather (you|we) | (i want|id like|id p\
refer|i prefer) that you
  | id (appreciate|prefer|love|like) [it] if (you|we) [could|would] | (it would|itd) (be great|be good|be nice|help) if you [could|would]
  | (you|we) (can|should|must|may|will|need to|have to|ought to) | youre (meant|supposed|free|going|allowed|cleared|ok|good) to | youll (need|have) to
  | (make sure|be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you) | shall we | time to | go ahead | from now [on] | from h\
ere [on] [out|in]
  | going forward | (for|in) (now|today|tonight|the future|future) | this time [around|round] | for (this|the rest of [this|the]) [one|session|task|job|run|day|\
part|bit|feature]
  | mind | if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts? | as (always|usual|before) | change of plans?
  | please [to] | kindly | just | simply | now | also | always | again | instead | still | really | actually | maybe | today | tonight | first
  | ok | yes | yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright | right | well | look | listen | seriously\
 | honestly
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`,ra=`a about actually after again ahead all along already also am a\
n any anymore anything approve are around as at away
  back be because been before being between bit both by can carefully catch chance check completely confirm continue continuing cool could day days did diff dif\
fs do does
  doing done dude during each else end entirely ever every everything except far fast few fine finish finished first follow following for from fully further get\
 give go goes going good great
  had happening has have here hour hours how i id if ill im in inspect into is it its itself ive job just keep kind know last later learn learning least less le\
t lets like little ll lol look lot
  make man me minute minutes moment month more morning move moving much my myself need needed next night no not now of off ok on once one ones only onto or othe\
r our out over own part
  please point possible proceed proceeding properly quick quickly rather read ready really reply rest result results review right run say see seriously session \
should so some something sorry
  start starting step steps still stuck stuff sure task test than thank thanks that thats the them then there these thing things think this those though through\
 time times to today together tomorrow tonight too
  truly try understand unless until up us verify very want was way we week well were what whatever whats when whenever where while whole why will with without w\
ork working would yes yet you youre your yourself youve
  almost nearly said stop stops pause pauses wait phase phases stage stages change changes blocked absolutely literally ffs damn whatsoever period afternoon eve\
ning onward onwards forward instead anyway honest constantly always`,qn=`(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|impleme\
nt|refactor|migrate|port|convert|rename|update|upgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|clear|close|burn|ship|knock|deal|drive|see|triage|doing|working|r\
unning|proceeding|finishing)`,ft="(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole th\
ing))",de=`(dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|\
shouldnt) | stop | quit | not [to]
  | without | no more | avoid | enough [with|of])`,Vi=`(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|instal\
ler|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`;var Xc={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))",coach:"(coach|coaching)"},oa={headless:"tests?|e2e|browsers?|chrome|chrom\
ium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui",watch:"tests?|jes\
t|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind",fast:"i2c|bus|clock|compression|encoder|build|scan|sc\
anner|charging|camera|sensor|ocr|flag|model|opus",autopilot:"drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship",guided:"dr\
one|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff",autonomous:"robot|drone|rover|vehicle|car|teleop|oracle"},Xt=`((go|going) [back|with] |\
 (switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to | (switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|t\
ake|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in\
|on|at|with) | (do|run|finish|handle) ${ft} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on) | (want|\
need) you (in|on))`,Qc="(set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep)",ir=`[${Qc}] [the|your|my|our]`,Bh="is <fine|enough|ok|good\
|what i>|isnt|was|does|doesnt|do|means?|has|seems|keeps|works|vs|docs?|option|flag|file|setting|section|value|tests?|feature|support|code|field|to <me>|off",aa="\
[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]",Uh="(have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets)",
Gh="(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take\
 (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)";function Kh(e,t){let n=Xc[e],i=`[the|a] [full|fully] ${t}`,s=`(${n} [mode]|mode)`,r=oa[t],o=[
"fast","watch","budget"].includes(t),a=o?`(switch|change|back|return|go back|switch back) to ${t}`:`${Xt} ${i}`,l=`[${Xt}|do|have] (${i} mode|mode ${t}) [on] | ${a}`;
return{orders:{[`${t}-mode`]:{phrases:`(${l}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough|what i\
)|this|the rest|here|on (this|that|it)) | turn ${t} [mode] [back] on | ${t} on $ | ${ir} mode [back] to ${t}`,isOpen:!0,notBeside:r},[`${t}-bare`]:{phrases:`${t}\
 [please] $`,notBeside:r},[`${t}-please`]:{phrases:`${t} (please|it is|from (here|now)|for (now|this|the rest))`,notBeside:r},[`${t}-correction`]:`${aa} ${t}`,[`${t}\
-off`]:{phrases:`${Gh} [the] ${t} ${o?s:`[${s}]`} | [turn|switch|take|shut] [the] ${t} [${s}] [back] off | ${de} (use|be in|be on|want|need) ${t} [${s}] anymore`,
notBeside:r}},signs:{[`${t}-axis`]:`(^|${Xt}|${Uh}) [plain] ${i} ${n} <${Bh}> | (^|${Qc}|${Xt}) [the|your|my] ${n} [mode|level] [back|over] [to|is|on|at|in|shou\
ld be] ${t} | /${e} ${t}`},meanings:[...t===je[e]?[]:[{...oe(e,je[e]),leaving:t,when:[`${t}-off`]}],{...oe(e,t),when:[`${t}-axis named`,`${t}-mode`,`${t}-correc\
tion again`,...o?[]:[`${t}-bare alone`,`${t}-please`]]}]}}function Vh(e){let t="(default|normal|usual|regular|standard)",n=e==="intent"?"([execution] intent|exe\
cution profile)":Xc[e],i=`[${Xt}] [the|your] ${t} ${n} | ${ir} ${n} [back] [to|on] [the|its] ${t} | (reset|clear) [the|your] ${e==="intent"?"execution intent":n}`;
return{orders:{[`${e}-default`]:i},meanings:[{...oe(e,je[e]),when:[`${e}-default`]}]}}var Zc=re.filter(e=>e!=="coach").flatMap(e=>[Vh(e),...he[e].map(t=>Kh(e,t))]);var It="(i|ill|id|im|let me)",Hi="(write|code|implement|build|program|type|solve|writing|coding|implementing|building|typing|programming)",Wi="(myself|on my own\
|by hand|my own hands|alone|solo)",ef="(logic|bodies|body|implementations?|internals|insides?|guts|details|rest|blanks|gaps|todos|algorithms?|meat|hard parts?|r\
eal (work|code))",tf="(coach (mode|level|thing)|coaching|the coach|tutoring|tutor mode|mentoring|teaching mode|training wheels|pair programming|pairing)",nf=`bo\
ss|player|enemy|enemies|heading|headings|cache|gzip|zstd|compression|zoom|log|logging|verbosity|phpstan|support|wcag|maze|spawns?
  |tilemap|puzzle|dungeon|optimization|nesting|warning|raid|difficulty|of the game|tier|driving`,Hh="marks?|table|model|athletes?|team|fitness|sports?|feature|t\
ab|page|screen|bluetooth|ble|devices?|notifications?|emails?|widget|button|bus",Wh={1:"one",2:"two",3:"three",4:"four"};function sr(e){let t=`(${e}|${Wh[e]})`,n="\
(coach|coaching)";return{[`coach${e}`]:{phrases:`[${Xt}|do] ${n} [me] [mode] [at|on|in] [level] ${t} | ${ir} ${n} [level|mode] [back|up|down] [to|at|on|in] [lev\
el] ${t} | [${Xt}|do] level ${t} ${n} | /coach ${e}`,isOpen:!0},[`level${e}`]:{phrases:`(${Xt}|do) level ${t} ($|on|for|while|with|please|now|today|this|from|ag\
ain|instead)`,isOpen:!0,notBeside:nf},[`bareLevel${e}`]:{phrases:`level ${t}`,notBeside:nf},[`number${e}`]:`${aa} [level] ${t}`}}var rr=e=>[`coach${e}`,`level${e}`,
`bareLevel${e} alone`,`bareLevel${e} heading`,`number${e} again`],sf={orders:{...sr("1"),...sr("2"),...sr("3"),...sr("4"),writeItMyself:`(i want to|id like to|i\
d rather|id prefer to|let me) [try [to]] ${Hi} (${ft}|[all] the code) [all] [by] ${Wi} [from scratch]`,pair:{phrases:`[(i|id) [really] (want|like|love) [to] [do\
|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|that|the|through|for|to\
gether|today|please|time|style|mode)
        | [(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on) | [we|(i want|id like) to] (take turns|taking turns|alternate|trade off|tradeoff\
|swap) [with (me|you)] (writing|coding|implementing) | we take turns $`,isOpen:!0},coachOff:"[turn|switch|set] [the] (coach|coaching) [mode|level] [to] off | /c\
oach off | (turn off|disable|exit|stop) coach"},signs:{mine:`${It} ~ ${Hi} ~ [_] ${Wi} | ${It} ~ (do|doing|write|writing|type|typing) [all] (the [actual] (code|\
coding|typing|implementation|programming)|every line|all of it) | (i|let me [try]) (code (the|it|$)|write it|writing it|implement it|code it)
      | (code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build) | all the implementation is mine | ${It} ${Hi} all ~ [_] [_] ${Wi}\
 | im the one ~ (codes?|coding|writes?|writing|typing) | ${It} ~ (do|figure|work) (it|this) [out] ${Wi}`,advice:`advise|advice|advices|advisor|advising|hints?|p\
ointers|guidance|(guide|orient|steer|nudge|mentor|coach) me|nudges|pseudocode|tips|right direction|direction|feedback|(my|the|a) (mentor|tutor|rubber duck|revie\
wer)|sounding board
      | (you|only|just|yourself to) ~ (review <mine>|reviewing|explain|explaining|discuss|guide|critique) | review (what i write|my code)`,noCode:`${de} (write|\
writing|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (code|solutions?|implementation|answer) ($|for|from|let|just|at all) | (dont \
want|want no|no) [any] code ($|from|please|at all)
      | ${de} (write|implement|solve|code) (it|this|anything) for me | (never|dont) (touch|touches|edit) ~ (code|files|source) | hands off`,learning:"to (learn|\
practice|practise)|(im|for) (learning|practicing|practising|learn|practice)|i learn|as (practice|an exercise)|homework",frame:"skeletons? ($|of|for|only|code|wi\
th|files?|first)|scaffold|scaffolding|stubs?|stubbed|signatures|outline|bare bones|shells?|boilerplate|todos?|failing tests|placeholders?|unimplemented|(empty|b\
lank) [_] (functions?|methods?|class|classes|bodies|handlers?)|(the|file|project) structure|interfaces",iFill:`${It} ~ (fill|flesh) | ${It} ~ (${Hi}|add|do|hand\
le|complete|finish|take|supply|provide|put) ~ ${ef} | ${It} [to] (implement|complete) (them|those|it|each|$) | ${It} (write|implement) the ~ ${Wi} | ${ef} ~ (to\
 me|for me|from me|mine|my job|${It} ~ ${Hi})
      | for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me) | ${It} ~ make ~ (pass|green)`,turns:"take turns|taking turns|(by|in) t\
urns|alternate|alternating|trade off|tradeoff|ping pong|back and forth|swap|switch off",youOne:"you (write|do|code|implement|take|add) (a|an|one|the first|first\
)|(one|a) _ you|you (a _|first)|your (function|method|piece|turn|part)|you (and me|$)",iNext:"(i|ill) (write|do|code|implement|take|add) (the next|one|a|the fol\
lowing|another|the second|the other|next)|(one|a) _ me|^ me (a _|next|$)|my (function|method|piece|turn|part)|then (me|i do)",explainBack:"(i|ive|ill|me) ~ (exp\
lain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|before|correctly|after|afterwards|when|until) | (i|me) ~ explain ~ [_] [_] (my own wo\
rds|to you) | (make|making|have|having|force) me [to] explain",quiz:"(quiz|test|grill|question|examine) me|(check|test|verify|sure) [that] (i understand|i under\
stood|i get it|my understanding)|ask me to explain|i (have to|need to|must) explain (it|how it|what it|each|the code)",youWrite:"(write|generate|implement|build\
|code|written|generated)",endCoaching:{phrases:`((turn|switch|shut) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|e\
nough|done|cut|skip|forget|ditch|lose|out of|dont (want|need)) [with|of|more|anymore] [the|this|your|all] [whole] (${tf}|(teaching|quizzing) me|taking turns) ($\
|for|now|please|today|mode|stuff|thing|session|altogether|entirely|completely|anymore|i|im|just|me|already|until|from|this|here|you)
        | ${tf} (off|is over) | dont want to (pair program|pair|take turns|be coached)`,notBeside:Hh}},meanings:[{axis:"coach",value:"1",when:[...rr("1"),"write\
ItMyself","mine advice","mine noCode","mine learning","noCode advice","noCode learning"]},{axis:"coach",value:"2",when:[...rr("2"),"frame iFill"]},{axis:"coach",
value:"3",when:[...rr("3"),"pair","youOne iNext","turns iNext","turns youOne"]},{axis:"coach",value:"4",when:[...rr("4"),"explainBack","youWrite quiz"]},{axis:"\
coach",value:"off",when:["coachOff","endCoaching named"]}]};var la="[fully|completely|totally|entirely]",of="(tokens?|credits?|quota|usage)",or=`[the|your|my|our] ${of} [use|usage|spend|spending|count|cost|costs|consumpt\
ion|burn|budget]`,Jh="(subagents?|(parallel|extra|background|helper|other|more) agents)",rf=`jwt|oauth|cookies?|localstorage|wallet|csrf|lexer|tokenizer|chatbot\
|openai|refresh|bearer|keychain|erc20|stripe|embeddings?|rag|cpu|disk|ram
  |aws|gcp|azure|twilio|llm|wrapper|system prompt|users?|customers?|players?|(memory|battery|data|gpu|heap) usage|(design|auth|access|api|session|color) tokens?\
|ci|actions|storage`,af={orders:{autonomous:{phrases:`[you] ${qn} [on|through|with|out|up|ahead|going|working] * ${la} (autonomously|in [an] autonomous (way|man\
ner|fashion)|with (full|complete|total) autonomy) | (go|be|run|act|operate|stay|work) [full] ${la} autonomous ($|on|for|from|here|now|until|with|this|please)
        | (you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy | (full|complete|total) autonomy ($|on|for|from) | ${la} aut\
onomously (${qn}|$)`,isOpen:!0,notBeside:"robots?|drones?|rovers?|vehicles?|npcs?"},frugal:{phrases:`(save|conserve|spare|watch|mind|ration|minimize|minimise|ec\
onomize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] ${or}
        | keep ${or} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as) | ${de} (waste|wasting|burn|burning|blow|blowing|eat|\
eating|drain) [through|up] [so many|too many|all|any|more] ${or}
        | (use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) ${of} | be token (efficient|frugal|conscious) | minimal ${or}`,
notBeside:rf}},signs:{fuel:{phrases:"tokens|credits?|quota|usage|token (budget|spend|use|cost|count|bill|burn)|(my|our|the) (claude|weekly|daily|monthly|plan|ho\
ur|pro|max) ~ (limit|cap|spend|bill|allowance)|my (limit|plan|cap|allowance)|out of [my own] pocket|cant afford|(cost|costs|costing) me",notBeside:rf},thrift:`(\
cheap|cheaply|cheapest|frugal|frugally|thrifty|economical|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration) | (go|take it) (easy|l\
ight) | (spend|use|using|burn) ~ (as little|as few|less|fewer|minimum|least|too many|so many)
      | keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more | ${de} (waste|wasting|burn|burning|blow) | (save|saving)\
 (me|my|on|some|money) | cut ~ (down|back) | (minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)`,noAgents:`(${de}|no|skip|zero|rather than|instead of) \
~ ${Jh} | (stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)`,onItsOwn:`${ft} (on your own|by yourself|unsupervised)`,fixAll:"fix (everythin\
g|all [the] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)"},meanings:[{axis:"intent",value:"autonomous",when:["autonomou\
s","onItsOwn fixAll"]},{axis:"intent",value:"budget",when:["frugal","fuel thrift","fuel noAgents","noAgents thrift"]}]};var xe="(steps?|phases?|stages?|milestones?|subtasks?)",ii=`(${xe}|parts?|items?|tasks?|changes?|edits?|pieces?|chunks?|files?|commits?|sections?|ones?|things?|\
fix|moves?)`,Tt="(each|every) [single|little|major|individual|of (the|these|those)]",ar=`(ok|go ahead|go|approval|confirmation|confirm|sign off|signoff|reply|re\
view|say so|green light|greenlight|signal|word
  |response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer|blessing|command|instruction)`,lf=`(i|ive) [_] [_] (say|said|tell|told|confirm|confi\
rmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond
  |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|test|tested|answer|allow|nod)`,ua="(stop|stopping|pause|pausing|ha\
lt|halting|wait|waiting|hold|holding|freeze|sit tight|stand by|check in|checking in)",lr="(move on|moving on|continue|continuing|proceed|proceeding|go on|going \
on|go further|advance|carry on|go ahead|resume)",ur=`(what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)|\
whats (happening|going on)
  |where (youre|you are|things (are|stand))|how its going|(which|what) (${xe}|one) (youre|you))`,ca=`(commentary|narration|narrating|narrate|play by play|blow b\
y blow|chatter|chit chat|yapping|announcements?|announcing|announce
  |banners|(progress|status|step|phase|running|intermediate|interim) (updates?|reports?|notes|messages|output|talk))`,uf=`(no|skip|cut|drop|spare me|lose|ditch|\
zero|kill|mute|hide|sick of|tired of|dont (need|want|care)|${de})`,zh="(done|finished|finish|complete|completed|over|ready|green)",Yh="rate|limits?|429|throttle\
d?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner",cf={orders:{slowDown:{phrases:"slow [way|right|the (\
hell|fuck|heck|f)] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)",notBeside:Yh},stepAtATime:"[go|do (it|this)|take (it|this|thing\
s)|work] one step at a time",pauseAfterEach:{phrases:"(pause|stop|halt) (after|between|at) [each|every] (steps?|phases?) $",notBeside:Vi},quitPausing:`(stop|qui\
t|no more|enough [with] [the]) (pausing|pauses) | (${de} ${ua}|no (pauses|pausing|stopping)) [for (me|my ${ar})] (after|between|at) [${Tt}] ${xe}`,narrate:`narr\
ate [${ur}|${Tt} ${ii}|[the|your] (steps|progress|work|phases)] | (give me|keep|i want|id like) a running commentary`,workSilently:{phrases:`(work|working|proce\
ed|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${ft} [done]) (silently|quietly|in silence)
        | (stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you) | ${qn} [through] the (whole|entire|rest) * (silently|quietly) | autopilot (it|t\
his|the rest)`,isOpen:!0},runSilently:{phrases:`(run|execute) [${ft}] (silently|quietly) | (go|be|stay) silent | silent mode`,notBeside:Vi},noChatter:`${uf} [to\
] [out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step by step] ${ca} [${Tt} [_] ${ii}|${ur}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${Tt} [_] ${ii}`},signs:{boundary:`(after|between|before|at|in|following|of|for) [you] \
[finish|finishing|complete|completing] ${Tt} (${ii}|$) | between ~ (${xe}|them|each|tasks|parts|items|changes) | in between | ${Tt} ${xe}
      | (each|every) time you (finish|complete) | per ${xe} | (a new|the next|another|no) ${xe} | the next (one|$) | (a|one) ${xe} [only] $ | at a time | ${xe} \
by ${xe}`,inTurn:`(after|between|before) (each|every) | at a time | one by one | (${ii}|bit) by (${ii}|bit) | (in|with) [small|baby] (steps|phases|stages) | (on\
e|a single|first) ${xe} | (just|only) one | (each|every) time $`,halt:"(stop|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give \
me) a (pause|break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)",awaitMe:`${ua} ~ (for me|on me|until ${lf}) | (wait|waitin\
g) me | (for|need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] ${ar} | ${ar} from me | until i ~ (told you|tell you|say \
so) | (only|until|unless) [${lr}] [when|after|once|if] ${lf}
      | (wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off) | (check|checking|confirm) [in|back] with me | (let me|i [want|need|ha\
ve] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)
      | (ask|asking) [me] (before|whether to|if you can) [you] ${lr} | (let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before\
 (you ${lr}|the next|${lr}|you (start|do|move)) | ill (tell you|say|let you know) when`,tooFast:"(youre|your|you) [going|moving|go] [way|much|far] too fast | (r\
acing|rushing|running|charging|race|rush|charge) ahead | i cant (keep up|follow) | slow down",tell:`narrate|narrating|narration|narate|running commentary|play b\
y play|commentary|commentate|(talk|explain) (while|as) you|out loud|(keep|keeping) me (posted|updated|informed|in the loop)|announce (each|every|them|the ${xe}|\
what|${xe})|announcing|call out ${Tt}
      | (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|update|note|log|post|flag|nam\
e|comment|talk|talking|walk) ~ [_] (${ur}|${Tt} ${xe}|[your] progress|as you (go|work))
      | (updates?|a line|a note|a sentence|liner|heads up|status|update) ~ ((each|every|per) ${xe}|as you (go|work)|along the way|coming) | (progress|status) (u\
pdates|notes) | (talk|walk) me through ~ (as|while) you | (want|like) to follow along`,asYouGo:"(as|while) (you|youre) (go|work|going|working|do it|proceed)|alo\
ng the way",noPause:`(dont|never|no|not|isnt|without|neednt|zero) ~ (${ua}|pauses|stops|breaks|block|blocking) | (dont|never) ~ (my ${ar}|type continue|say cont\
inue|approve) | (keep|keeping) (on going|going|moving|rolling|working|on) | (carry|push|press|roll|plow|plough|move|straight) (on|ahead|through)
      | end to end | in one go | nonstop | non stop | continue (automatically|until|by yourself|on your own|$) | (stop|quit) (pausing|stopping|waiting)`,onAutopilot:{
phrases:"^ [please|just] _ (the|all|every|this|these|those|it|them|everything) * on autopilot ($|please|for|while)",notBeside:`i was|${oa.autopilot}`},quiet:`si\
lently|quietly|in silence|(stay|be|keep|remain|go|work|run) (quiet|silent)|shut up|radio silence|heads? down|(not a|without a|want to hear a) (word|peep)|(dont|\
never) ~ (hear from you|say anything|talk|speak|message me|update me|tell me ${Tt})
      | ${uf} ~ (${ca}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progress)|${ur}|${Tt} ${xe}) | (${ca}|updates) ~ (noise|anno\
ying|exhausting|distracting|too much) | say nothing`,onlyEnd:`(only|just|all i) ~ [_] (final|end|finished|results?|outcome|summary|diff) | (final|end|finished) \
(thing|results?|summary|output|answer|diff) | results? only | (when|once|until) ~ [_] ${zh} | ill ~ (the|your) (results?|summary|diff|outcome) | (at|until) the \
[very] end`},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},{axis:"pace",value:"guided",when:["slowDown","pauseAfterEach","stepA\
tATime alone","halt boundary","awaitMe boundary","awaitMe inTurn","tooFast inTurn","tooFast awaitMe","stepAtATime halt"]},{axis:"pace",value:"narrated",when:["n\
arrate alone","narrate asYouGo","tell noPause","tell asYouGo alone"]},{axis:"pace",value:"autopilot",when:["workSilently","onAutopilot named","noChatter","runSi\
lently alone","quiet onlyEnd"]}]};var ff="(ask|asking|bother|bothering|bug|bugging|ping|pinging|interrupt|interrupting|prompt|prompting|pester|pestering|disturb|wake|message|text|call)",cr="(dec\
isions?|choices?|calls|tradeoffs?|judgment calls?)",fa="(yourself|on your own|alone|unilaterally|by your own)",pf="(normal|normally|usual|usually|regular|defaul\
t|ordinary|like before|as before|standard)",df=`(away|afk|offline|out|off|gone|unavailable|unreachable|asleep|ooo|driving|travelling|traveling|camping|flying|sl\
eeping|leaving|commuting
  |not (around|here|available|reachable|at my|watching|going to be)|(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|cla\
ss|dentist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport))`,mf={orders:{neverAsk:{phrases:`${de} [stop to|stopping to] ${ff} \
[to] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|\
nothing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)
        | ask me nothing | (no|zero) [more] questions (for|to) me | ${de} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $ | ${de}\
 (come|coming) [back] to me with questions | never [stop to] ask [me] $ | (stop|quit) (asking|bugging|pestering) me $`,isOpen:!0},unattended:`${qn} [${ft}] unat\
tended`,imBack:"im back [now|again|at (my|the) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $",quitConsulting:{phrases:"(you dont (have\
|need) to|no need to|stop|quit) ((consult|consulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|p\
ast|to) me|consulting me)",isOpen:!0}},signs:{noAsk:`(${de}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] (${ff}|asked|(check|checking) (i\
n|back|with me)|consult|consulting) | (no|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)
      | (dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$) | (dont|never) wait (for|on) answers | no asking | (nobody|no one) ~ (to ans\
wer|to ask) | (answer|settle|resolve) ~ (questions?|it|them) yourself`,noAskAtAll:{phrases:"without (asking|prompting|consulting|bothering|checking with) me ($|\
[on|about] anything|[any] questions|a single) | without asking (anything|[any] questions)",notBeside:"(dont|never|nothing) ~ ~ ~ without"},away:`(im|ill be|i go\
|i have to be|i (have|need) to|were|ill) ~ ${df} | (going|heading|headed|stepping|logging|signing|off|leaving|boarding) ~ (${df}|home) | me as (unreachable|away\
|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend | unattended | (til|until) (morning|tomorrow|monday) | while i sleep | no (signa\
l|internet|wifi|reception)
      | back (at|in|by|around) # | (^|i) (wont|cant) ~ (around|here|available|reachable|at my|answer|reply|respond|watching|checking|online|see) | (nobody|no on\
e|no human) ~ [_] (here|around|watching|there|keyboard|answer|available) | good night | goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|work\
shop|exam)`,youDecide:`^ choose $ | (decide|choose|pick|figure|settle|answer|resolve|handle|sort|${cr}) ~ ${fa} | (you|just) (decide|pick|choose) | ${cr} ~ (is \
yours|are yours|without me) | assume (whatever|something|the) | decide $ | decide everything | your [own] [best] (judgment|discretion|gut|call|guess|instincts?)\
 | (make|take) (all|every|any|the|your own) [_] (${cr}|call) | make [_] assumptions
      | (pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|something) | (youre|your) on your\
 own | figure it out`,back:"im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the) (desk|keyboard|computer|laptop)\
) | back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished) | [just] landed | i [have] returned | im out of ~ meetings?",
mayAsk:"(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in) | ask (me|away) ~ again | questions ~ (fine|ok|welcome|al\
lowed|again) | ask (away|me [things|stuff|questions|anything]) $",asUsual:`(ask|asking|questions?|check in|checking in|check ins) ~ [_] ${pf} | ${pf} ~ (asking|\
questions|questioning|check ins)`,askMe:`(ask|asking|consult|ping|involve|include) [to|with] (me|us) | (check|checking|checked|confirm|talk|discuss|speak|sync|c\
lear|raise) ~ with me | (by|past|through) me | to me ($|too|first|before|instead|rather) | my (way|input|opinion|take|view|say|preference) | get mine | (loop|pu\
ll|bring|rope) me in
      | (which way|what) i (want|prefer|think) | let me (decide|choose|pick|weigh in|make|have) | i ~ (a say|weigh in|be (consulted|asked|involved|looped)) | (i\
 (want|get)|id like) to (make|decide|choose|pick) | ask [first] $ | (are|is) mine | i (make|decide)`,choice:`(decisions|choices|tradeoffs?|judgment calls?|judgm\
ent) | (a|any|every|each|real|big|major|design|important) ~ (decision|choice|call|fork|crossroads) | (big|design|important|hard|tough|close|architecture|archite\
ctural) calls
      | (when|whenever|time|where|wherever|anything|if) ~ [_] [_] ((more than one|multiple|several|two) ~ (ways?|options?|approach|approaches)|torn|(choose|pick\
|decide) between|either way|matter of (opinion|taste)|debatable|subjective|toss up|non obvious) | (ambiguous|tricky|debatable) (stuff|bits|parts|things|ones|cas\
es)
      | (whenever|any time|anytime|every time) ~ (unsure|not sure|in doubt|ambiguous|unclear|uncertain) | before (you decide|deciding) anything | before (choosi\
ng|deciding|picking) between | (doubt|torn) between`,dontDecide:`(${de}|rather than|instead of) [just] (decide|deciding|pick|picking|choose|choosing) (things|st\
uff|everything|for me|${fa}|$) | ${de} (make|making|take|taking) ~ ${cr} ~ (${fa}|without|for me)`},meanings:[{axis:"posture",value:"watch",leaving:"consult",when:[
"quitConsulting"]},{axis:"posture",value:"consult",when:["askMe choice","askMe dontDecide","dontDecide choice"]},{axis:"posture",value:"watch",when:["asUsual","\
back mayAsk","imBack alone"]},{axis:"posture",value:"headless",when:["neverAsk","noAskAtAll","unattended","noAsk away","noAsk youDecide","away youDecide","noAsk\
 autonomous"]}]};var hf=e=>e.flatMap(t=>Object.entries(t??{})).map(([t,n])=>({name:t,...typeof n=="string"?{phrases:n}:n})),gf=({name:e,phrases:t,isOpen:n,notBeside:i})=>({name:e,
isOpen:n,pattern:T(t),notBeside:i?T(i):void 0});function Xh(e){let t=hf(e.map(s=>s.orders)),n=hf(e.map(s=>s.signs)),i=new Set([...[...t,...n].map(({phrases:s})=>s),
sa,ra].flatMap(Fi));return{orders:t.map(gf),signs:n.map(gf),meanings:e.flatMap(({meanings:s})=>s),leadIn:T(sa),smallTalk:new Set(Fi(ra)),known:i,spell:Zs(i)}}var yf;
function fr(){return yf??=Xh([...Zc,cf,mf,af,sf]),yf}var wf=4,Qh=T("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),Zh=T("me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk"),eg=T(Vi),pa=({text:e},{
known:t})=>e.split(" ").every(n=>!n||t.has(n));function kf(e,t,n){let i=e.map(({text:l})=>l).join(""),s=ig(e,i),r=l=>n.orders.some(u=>u.name===l),o=l=>{let u=e.
slice(Math.min(...l),Math.max(...l)+2),p=u.filter((f,m)=>l.includes(Math.min(...l)+m)),c=p.at(-1);return u.some(f=>Zh.foundIn(f.text)&&(p.includes(f)||f.sentence===
c?.sentence))?!0:p.every(f=>pa(f,n))&&!eg.foundIn(i)};function a(l){return n.meanings.flatMap(u=>{let p=(m,g)=>m==="named"||m==="alone"&&t||m==="heading"&&g===0&&
e[0]?.isHeading===!0||m==="again"&&l.some(d=>sg(d,u,g)),c=u.when.flatMap(m=>{let[g="",...d]=m.split(" ");return(s.get(g)??[]).flatMap(h=>{let y=x=>p(x,h)?h:tg(s.
get(x)??[],h),k=[h,...d.map(y)];if(!k.every(x=>x!==void 0))return[];let w=k.map(x=>e[x]?.sentence??0);return Math.max(...w)-Math.min(...w)>1?[]:r(g)||d.includes(
"named")||o(k)?k:[]})}),f=Math.max(...c);return c.length?{meaning:u,clauses:c.filter(m=>f-m<=wf)}:[]})}return a(a([])).filter(({clauses:l})=>!ng(e,Math.max(...l)))}
var tg=(e,t)=>e.filter(n=>Math.abs(n-t)<=wf).sort((n,i)=>Math.abs(n-t)-Math.abs(i-t))[0],ng=(e,t)=>e.slice(t+1,t+3).some(({text:n})=>Qh.at(n,0));function ig(e,t){
let n=new Map,i=new Map;return e.forEach(({cues:s,signs:r},o)=>{for(let{name:a,notBeside:l}of[...s,...r])i.has(a)||i.set(a,l?.foundIn(t)??!1),i.get(a)||n.set(a,
[...(n.get(a)??[]).slice(-7),o])}),n}function sg(e,{axis:t},n){let i=Math.max(...e.clauses);return e.meaning.axis===t?i<n:t!=="coach"&&Math.abs(i-n)===1}var rg=T("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),og=T("this (time|once|one|session|task|job|run) | for (now|this|toda\
y|tonight) | (of|for) the (session|day)");function da(e){let t=Yc(er(e),fr()),n=t.map(a=>a.text).join(""),i=t.every(a=>a.isPlain||a.signs.length>0&&pa(a,fr())),
s=rg.foundIn(n)?[]:kf(t,i,fr()),r=({meaning:a,clauses:l})=>(a.leaving?0:t.length)+Math.max(...l);s.sort((a,l)=>r(a)-r(l));let o=s.filter(a=>s.findLast(({meaning:l})=>l.
axis===a.meaning.axis)===a).map(({meaning:{axis:a,value:l,leaving:u},clauses:p})=>({...oe(a,l),leaving:u,words:ag(t,p)}));return{hits:o,isWholePrompt:i,isForNow:o.
length>0&&og.foundIn(n)}}function ag(e,t){let n=e.slice(Math.min(...t),Math.max(...t)+1),i=({link:s})=>/^[a-z]/.test(s)?` ${s} `:`${s} `;return n.map((s,r)=>(r?
i(s):"")+s.source).join("").replace(/[.!]+$/,"")}var vf=e=>Object.fromEntries(da(e).hits.map(({axis:t,value:n})=>[t,n]));function bf(e,t){if(!e.live.options.readPrompts)return;let n=da(t),i=n.hits.filter(({axis:o,leaving:a})=>!a||a===G(e.modes,o));for(let o of i.flatMap(a=>Cn(e,a)??
[]))$(e,o);let s=i.filter(o=>!Cn(e,o));if(!s.length)return;let r=s.map(({words:o,leaving:a,...l})=>l);return Fe(e,r,{save:n.isWholePrompt&&!n.isForNow?["pace"]:
[]}),$(e,uu(s.map(({words:o})=>o))),{isWholePrompt:n.isWholePrompt,dropsPauses:s.some(Nn)}}function Sf(e,t,n){let i=su(e,t),s=ie(e),r=bf(e,i);Object.assign(e,{hasCredit:!0,mayReplan:!0,isBlocked:!1}),n&&H(e,{hasUnreadPrompt:!0});let o=e.live.options.readPrompts&&
!L(e)?Fc(i):void 0;o?Hs(e,{skill:o.name,mode:o.mode,prompt:o.prompt,depth:0,isSpoken:!0}):L(e)&&(e.hold||J(e.run)&&!e.aside&&!e.isRedoing)?r?.dropsPauses&&!ie(e)?
$e(e):Ki(e,r?.isWholePrompt?{kind:"question"}:ni(i),i):n&&!s&&ie(e)&&(e.hasCredit=!r?.isWholePrompt,Zn(e,"slowed"))}function $f(e,t,n){if(!n.trim()||(e.hasCredit=
!0,!L(e)||!e.hold))return;let i=ni(n.replace(/\(recommended\)/i,"")),s=/\b(?:continue|proceed|go on|go ahead|carry on|move on|next|start|begin|retry|ready)\b/i.
test(`${t} ${n}`);e.hold.gate?Ki(e,i,`${n} (to "${t}")`):i.kind!=="go"||s?Ki(e,i,n):e.hold.kind!=="confirm"&&Ki(e,{kind:"other"},"")}function xf(e){Object.assign(
e,{hasCredit:!0,mayReplan:!0}),L(e)&&e.hold&&$e(e,"approved the plan in plan mode")}var Ji={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};var lg="Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.";function Ef(e,t,n){
let i=Z(e.modes,"intent"),s=Ji[i];if(!s)return;let r=Object.values(Ji).reduce((o,a)=>o.replaceAll(`${a}

`,"").replaceAll(a,""),t);i==="budget"&&!/\bmigrat(?:e|es|ing|ions?)\b/i.test(`${n} ${r}`)&&A(lg),B(e,{kind:"rewrite",text:`${s}

${r}`})}function Af(e){let{mustEndTurn:t,hasUnreadPrompt:n}=e.live;if(n)return H(e,{hasUnreadPrompt:!1});t&&(H(e,{mustEndTurn:!1}),e.run&&e.hold&&B(e,{kind:"end-turn",text:Rt(
e.run,e.hold)}))}function Of(e){H(e,{isWorking:!1,mustEndTurn:!1})}function Rf(e,t){let n={...e,at:t.at,effects:[]};try{ug(n,t)}catch(o){if(!(o instanceof Qn))throw o;return{session:e,effects:[{kind:"refuse",text:o.message,isBadUsage:o.
isBadUsage}]}}let{at:i,effects:s,...r}=n;return{session:r,effects:s}}function ug(e,t){switch(t.kind){case"prompt":return Sf(e,t.text,t.isMidTurn===!0);case"comm\
and":return Uu(e,t.name,t.args.trim());case"dialog-answer":return $f(e,t.question,t.answer);case"plan-approved":return xf(e);case"interrupt":case"rewind":return Zn(
e,t.kind);case"action":return sc(e,t);case"phase":return kc(e,t.input,t.isSubagent===!0);case"mode":return lc(e,t.input,t.isSubagent===!0);case"mode-approved":return uc(
e,t.choices);case"decide":return ju(e,t.input);case"spawn":return Ef(e,t.prompt,t.description);case"script":return Ru(e,t.request);case"answer":return qu(e,t.text);case"\
stop":return Fu(e,t.isBusy);case"permission-mode":return H(e,{permissionMode:t.mode});case"skill-loaded":return Iu(e,t.request,t.skill,t.workdir);case"run-loade\
d":return Tu(e,t.request,t.run);case"run-changed":return ac(e,t.run);case"given":return rc(e,t.given);case"inherit":return oc(e,t.from,t.keepsRun);case"turn-sta\
rt":return H(e,{isWorking:!0,sentBackAt:void 0});case"before-request":return Af(e);case"turn-end":return Of(e);case"context-lost":e.told={};return;case"can-brie\
f":return Tn(e);default:}}var Nf=1440*60*1e3,ma={intent:void 0,budgetUntil:void 0};function cg(e){let t=e.split(`
`).map(i=>i.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(i=>/^(?:export\s+)?execution_intent\s*=/i.test(i));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function _f({files:e,root:t}){let n=`${t}/${Kt}`,i=s=>({given:ma,warning:`${Kt} ${s}, so it m\
eans fast.`});try{let s=await e.stat(n);if(!s||e.now()-s.mtimeMs>Nf)return{given:ma};let r=cg(at(await Ve(e,n,1)??new Uint8Array)),o=ve("intent",r);return o?{given:{
intent:o,budgetUntil:o==="budget"?s.mtimeMs+Nf:void 0}}:r?i(`has the unknown value ${R(r)}`):{given:ma}}catch(s){return i(`could not be read (${ke(s)})`)}}async function If(e,t){
let n=`${e.root}/${Kt}`;if(!t)return e.files.remove(n);await Ds(e,Kt),await Ye(e.files,n,()=>`EXECUTION_INTENT=${t}
`)}var Qt=F(),Tf={at:We(),session:Qt},ha=bo("kind",[z({kind:Is("decision"),chose:Qt,over:Qt,because:Qt,risk:Qt,fix:Qt,...Tf}),z({kind:Is("parked"),question:Qt,options:be(
Qt),advised:V(Qt),...Tf})]),Pf=z({entries:be(ha)});async function Cf(e,t){let n=await Xe(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);await bt(
e.files,n,Pf,i=>({entries:[...i?.entries??[],t]}))}async function pr(e){let t=fe(e,"decisions"),n=(await e.files.list(t)).map(({name:s})=>s).filter(s=>s.endsWith(
".json")).sort(),i=await Promise.all(n.map(s=>Qe(e.files,`${t}/${s}`,Pf)));return{entries:i.flatMap(s=>s.kind==="found"?s.value.entries:[]),warnings:i.flatMap((s,r)=>an(
s)?`${ze}/decisions/${n[r]} is left out: ${an(s)}.`:[])}}var fg=kt({id:F(),n:F(),title:F(),status:Je(cl)});function pg(e){let t=new Set([void 0]);return e.every(({id:n,parent:i})=>t.has(i)&&!t.has(n)&&t.add(n))}var dr=kt(
{id:F(),revision:We(),steps:Ie(be(fg),_s(pg)),ended:V(Je(fl))}),ga=be(Ie(kt({axis:F(),value:F()}),_s(({axis:e,value:t})=>Kn(e)&&ve(e,t)===t))),Df=kt({kind:Je(Yl)}),
mr=kt({id:F(),modes:kt({chosen:ga,given:kt({pace:V(Je(he.pace)),posture:V(Je(he.posture)),intent:V(Je(he.intent))}),undo:V(kt({chosen:ga,saved:be(F())})),beforeAway:V(
ga)}),run:V(dr),hold:V(Df),aside:V(z({title:F(),hold:Df})),unreported:V(be(ha)),told:vo(F(),F())});var zi=Me,ya=e=>`runs/${zi(e)}/run.json`;async function Pt(e,t){let n=await Qe(e.files,fe(e,ya(t)),dr);if(an(n))throw new Error(`${fe(e,ya(t))} cannot be read: ${an(
n)}.`);return n.kind==="found"?n.value:void 0}var Lf=async e=>(await e.files.list(fe(e,"runs"))).flatMap(({name:t,kind:n})=>n==="dir"?t:[]).sort();async function hr(e,t,n){
let{files:i}=e,s;if(await bt(i,await Xe(e,ya(t)),dr,o=>(s=n(o),s===o?void 0:s)),!s)throw new Error("The run was not written.");if(!ne(s))return s;let r=(o,a)=>Ye(
i,fe(e,o),async()=>{let l=await Pt(e,t);return ne(l)?`${a(l)}
`:void 0});return await Promise.all([r(`runs/${zi(t)}/summary.md`,zn),r(`runs/${zi(t)}/reports.md`,Ql)]),s}async function jf(e,t,n){await hr(e,t.id,i=>{if(!i||n?.
id!==t.id||i.revision<=n.revision)return t;let s=new Set(n.steps),r=new Map(i.steps.map(l=>[l.id,l])),o=new Set([...n.steps,...t.steps].map(({id:l})=>l)),a=t.steps.
map(l=>s.has(l)&&r.get(l.id)||l);return{...t,revision:Math.max(i.revision,t.revision)+1,steps:[...a,...i.steps.filter(({id:l})=>!o.has(l))]}})}var dg=720*60*60*1e3,mg=100,gr=e=>`sessions/${Me(e)}.json`,yr=(e,t)=>Qe(e.files,fe(e,gr(t)),mr);async function Mf(e,t){return bt(e.files,await Xe(e,gr(t.id)),mr,
()=>t)}async function qf(e){let{files:t}=e,n=fe(e,"sessions"),i=(await t.list(n)).filter(({kind:s,mtimeMs:r})=>s==="file"&&t.now()-r>dg);await Promise.all(i.slice(
0,mg).map(async({name:s})=>{let{kind:r}=await Qe(t,`${n}/${s}`,mr);r!=="newer"&&await t.remove(`${n}/${s}`)}))}var wr=Symbol.for("yaml.alias"),kr=Symbol.for("yaml.document"),pt=Symbol.for("yaml.map"),wa=Symbol.for("yaml.pair"),Be=Symbol.for("yaml.scalar"),Zt=Symbol.for("\
yaml.seq"),_e=Symbol.for("yaml.node.type"),Ue=e=>!!e&&typeof e=="object"&&e[_e]===wr,Ct=e=>!!e&&typeof e=="object"&&e[_e]===kr,Ge=e=>!!e&&typeof e=="object"&&e[_e]===
pt,j=e=>!!e&&typeof e=="object"&&e[_e]===wa,N=e=>!!e&&typeof e=="object"&&e[_e]===Be,dt=e=>!!e&&typeof e=="object"&&e[_e]===Zt;function U(e){if(e&&typeof e=="ob\
ject")switch(e[_e]){case pt:case Zt:return!0}return!1}function C(e){if(e&&typeof e=="object")switch(e[_e]){case wr:case pt:case Be:case Zt:return!0}return!1}var vr=e=>(N(
e)||U(e))&&!!e.anchor;var Le=Symbol("break visit"),Ff=Symbol("skip children"),Dt=Symbol("remove node");function Lt(e,t){let n=Bf(t);Ct(e)?si(null,e.contents,n,Object.freeze([e]))===Dt&&
(e.contents=null):si(null,e,n,Object.freeze([]))}Lt.BREAK=Le;Lt.SKIP=Ff;Lt.REMOVE=Dt;function si(e,t,n,i){let s=Uf(e,t,n,i);if(C(s)||j(s))return Gf(e,i,s),si(e,
s,n,i);if(typeof s!="symbol"){if(U(t)){i=Object.freeze(i.concat(t));for(let r=0;r<t.items.length;++r){let o=si(r,t.items[r],n,i);if(typeof o=="number")r=o-1;else{
if(o===Le)return Le;o===Dt&&(t.items.splice(r,1),r-=1)}}}else if(j(t)){i=Object.freeze(i.concat(t));let r=si("key",t.key,n,i);if(r===Le)return Le;r===Dt&&(t.key=
null);let o=si("value",t.value,n,i);if(o===Le)return Le;o===Dt&&(t.value=null)}}return s}async function br(e,t){let n=Bf(t);Ct(e)?await ri(null,e.contents,n,Object.
freeze([e]))===Dt&&(e.contents=null):await ri(null,e,n,Object.freeze([]))}br.BREAK=Le;br.SKIP=Ff;br.REMOVE=Dt;async function ri(e,t,n,i){let s=await Uf(e,t,n,i);
if(C(s)||j(s))return Gf(e,i,s),ri(e,s,n,i);if(typeof s!="symbol"){if(U(t)){i=Object.freeze(i.concat(t));for(let r=0;r<t.items.length;++r){let o=await ri(r,t.items[r],
n,i);if(typeof o=="number")r=o-1;else{if(o===Le)return Le;o===Dt&&(t.items.splice(r,1),r-=1)}}}else if(j(t)){i=Object.freeze(i.concat(t));let r=await ri("key",t.
key,n,i);if(r===Le)return Le;r===Dt&&(t.key=null);let o=await ri("value",t.value,n,i);if(o===Le)return Le;o===Dt&&(t.value=null)}}return s}function Bf(e){return typeof e==
"object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&
{Map:e.Collection,Seq:e.Collection},e):e}function Uf(e,t,n,i){if(typeof n=="function")return n(e,t,i);if(Ge(t))return n.Map?.(e,t,i);if(dt(t))return n.Seq?.(e,t,
i);if(j(t))return n.Pair?.(e,t,i);if(N(t))return n.Scalar?.(e,t,i);if(Ue(t))return n.Alias?.(e,t,i)}function Gf(e,t,n){let i=t[t.length-1];if(U(i))i.items[e]=n;else if(j(
i))e==="key"?i.key=n:i.value=n;else if(Ct(i))i.contents=n;else{let s=Ue(i)?"alias":"scalar";throw new Error(`Cannot replace node with ${s} parent`)}}var hg={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},gg=e=>e.replace(/[!,[\]{}]/g,t=>hg[t]),jt=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.
docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.
yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.
defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let i=t.trim().split(/[ \t]+/),s=i.shift();switch(s){case"\
%TAG":{if(i.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[r,o]=i;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[r]=i;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.
test(r);return n(6,`Unsupported YAML version ${r}`,o),!1}}default:return n(0,`Unknown directive ${s}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(
`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-
1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,i,s]=t.match(/^(.*!)([^!]*)$/s);s||n(`The ${t} tag has no suffix`);let r=this.tags[i];if(r)try{return r+decodeURIComponent(
s)}catch(o){return n(String(o)),null}return i==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,i]of Object.entries(this.tags))if(t.startsWith(
i))return n+gg(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(
this.tags),s;if(t&&i.length>0&&C(t.contents)){let r={};Lt(t.contents,(o,a)=>{C(a)&&a.tag&&(r[a.tag]=!0)}),s=Object.keys(r)}else s=[];for(let[r,o]of i)r==="!!"&&
o==="tag:yaml.org,2002:"||(!t||s.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};jt.defaultYaml={explicit:!1,version:"1.2"};jt.defaultTags={"!!":"tag:yaml.org,2002:"};function Sr(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function ka(e){let t=new Set;return Lt(e,{Value(n,i){i.anchor&&t.add(i.anchor)}}),t}function va(e,t){for(let n=1;;++n){let i=`${e}${n}`;if(!t.has(i))return i}}function Kf(e,t){
let n=[],i=new Map,s=null;return{onAnchor:r=>{n.push(r),s??(s=ka(e));let o=va(t,s);return s.add(o),o},setAnchors:()=>{for(let r of n){let o=i.get(r);if(typeof o==
"object"&&o.anchor&&(N(o.node)||U(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:i}}function gn(e,t,n,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let s=0,r=i.length;s<r;++s){let o=i[s],a=gn(e,i,String(s),o);a===void 0?delete i[s]:a!==o&&
(i[s]=a)}else if(i instanceof Map)for(let s of Array.from(i.keys())){let r=i.get(s),o=gn(e,i,s,r);o===void 0?i.delete(s):o!==r&&i.set(s,o)}else if(i instanceof Set)
for(let s of Array.from(i)){let r=gn(e,i,s,s);r===void 0?i.delete(s):r!==s&&(i.delete(s),i.add(r))}else for(let[s,r]of Object.entries(i)){let o=gn(e,i,s,r);o===
void 0?delete i[s]:o!==r&&(i[s]=o)}return e.call(t,n,i)}function me(e,t,n){if(Array.isArray(e))return e.map((i,s)=>me(i,String(s),n));if(e&&typeof e.toJSON=="function"){if(!n||!vr(e))return e.toJSON(t,n);let i={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,i),n.onCreate=r=>{i.res=r,delete n.onCreate};let s=e.toJSON(t,n);return n.onCreate&&n.onCreate(s),s}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var yn=class{constructor(t){Object.defineProperty(this,_e,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:i,onAnchor:s,reviver:r}={}){if(!Ct(t))throw new TypeError("A document argumen\
t is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},a=me(this,"",o);if(typeof s=="funct\
ion")for(let{count:l,res:u}of o.anchors.values())s(u,l);return typeof r=="function"?gn(r,{"":a},"",a):a}};var en=class extends yn{constructor(t){super(wr),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){
if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;n?.aliasResolveCache?i=n.aliasResolveCache:(i=[],Lt(t,{Node:(r,o)=>{(Ue(o)||
vr(o))&&i.push(o)}}),n&&(n.aliasResolveCache=i));let s;for(let r of i){if(r===this)break;r.anchor===this.source&&(s=r)}if(s&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,
l=r.get(s);if(l||(me(s,null,n),l=r.get(s)),l?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(a>=0&&
(l.count+=1,l.aliasCount===0&&(l.aliasCount=$r(o,s,r)),l.count*l.aliasCount>a)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return s}toJSON(t,n){if(!n)return{source:this.source};let i=this.resolve(n.doc,n);if(!i){let s=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(s)}return n.anchors.get(i).res}toString(t,n,i){let s=`*${this.source}`;if(t){if(Sr(this.source),t.options.verifyAliasOrder&&!t.
anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${s} `}return s}};
function $r(e,t,n){if(Ue(t)){let i=t.resolve(e),s=n&&i&&n.get(i);return s?s.count*s.aliasCount:0}else if(U(t)){let i=0;for(let s of t.items){let r=$r(e,s,n);r>i&&
(i=r)}return i}else if(j(t)){let i=$r(e,t.key,n),s=$r(e,t.value,n);return Math.max(i,s)}return 1}var xr=e=>!e||typeof e!="function"&&typeof e!="object",S=class extends yn{constructor(t){super(Be),this.value=t}toJSON(t,n){return n?.keep?this.value:me(this.value,
t,n)}toString(){return String(this.value)}};S.BLOCK_FOLDED="BLOCK_FOLDED";S.BLOCK_LITERAL="BLOCK_LITERAL";S.PLAIN="PLAIN";S.QUOTE_DOUBLE="QUOTE_DOUBLE";S.QUOTE_SINGLE=
"QUOTE_SINGLE";var yg="tag:yaml.org,2002:";function wg(e,t,n){if(t){let i=n.filter(r=>r.tag===t),s=i.find(r=>!r.format)??i[0];if(!s)throw new Error(`Tag ${t} not found`);return s}
return n.find(i=>i.identify?.(e)&&!i.format)}function tn(e,t,n){if(Ct(e)&&(e=e.contents),C(e))return e;if(j(e)){let c=n.schema[pt].createNode?.(n.schema,null,n);
return c.items.push(e),c}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:i,
onAnchor:s,onTagObj:r,schema:o,sourceObjects:a}=n,l;if(i&&e&&typeof e=="object"){if(l=a.get(e),l)return l.anchor??(l.anchor=s(e)),new en(l.anchor);l={anchor:null,
node:null},a.set(e,l)}t?.startsWith("!!")&&(t=yg+t.slice(2));let u=wg(e,t,o.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){
let c=new S(e);return l&&(l.node=c),c}u=e instanceof Map?o[pt]:Symbol.iterator in Object(e)?o[Zt]:o[pt]}r&&(r(u),delete n.onTagObj);let p=u?.createNode?u.createNode(
n.schema,e,n):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(n.schema,e,n):new S(e);return t?p.tag=t:u.default||(p.tag=u.tag),l&&(l.node=p),p}function Yi(e,t,n){let i=n;for(let s=t.length-1;s>=0;--s){let r=t[s];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=i,i=o}else i=new Map([[r,i]])}
return tn(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var ai=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,oi=class extends yn{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,
configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=
t),n.items=n.items.map(i=>C(i)||j(i)?i.clone(t):i),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(ai(t))this.add(n);else{let[i,...s]=t,r=this.get(i,!0);
if(U(r))r.addIn(s,n);else if(r===void 0&&this.schema)this.set(i,Yi(this.schema,s,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${s}`)}}deleteIn(t){
let[n,...i]=t;if(i.length===0)return this.delete(n);let s=this.get(n,!0);if(U(s))return s.deleteIn(i);throw new Error(`Expected YAML collection at ${n}. Remaini\
ng path: ${i}`)}getIn(t,n){let[i,...s]=t,r=this.get(i,!0);return s.length===0?!n&&N(r)?r.value:r:U(r)?r.getIn(s,n):void 0}hasAllNullValues(t){return this.items.
every(n=>{if(!j(n))return!1;let i=n.value;return i==null||t&&N(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(t){let[n,...i]=t;if(i.length===0)
return this.has(n);let s=this.get(n,!0);return U(s)?s.hasIn(i):!1}setIn(t,n){let[i,...s]=t;if(s.length===0)this.set(i,n);else{let r=this.get(i,!0);if(U(r))r.setIn(
s,n);else if(r===void 0&&this.schema)this.set(i,Yi(this.schema,s,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${s}`)}}};var Vf=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function st(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var Mt=(e,t,n)=>e.endsWith(`
`)?st(n,t):n.includes(`
`)?`
`+st(n,t):(e.endsWith(" ")?"":" ")+n;var ba="flow",Er="block",Xi="quoted";function Qi(e,t,n="flow",{indentAtStart:i,lineWidth:s=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!s||s<0)return e;
s<r&&(r=0);let l=Math.max(1+r,1+s-t.length);if(e.length<=l)return e;let u=[],p={},c=s-t.length;typeof i=="number"&&(i>s-Math.max(2,r)?u.push(0):c=s-i);let f,m,g=!1,
d=-1,h=-1,y=-1;n===Er&&(d=Hf(e,d,t.length),d!==-1&&(c=d+l));for(let w;w=e[d+=1];){if(n===Xi&&w==="\\"){switch(h=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"\
U":d+=9;break;default:d+=1}y=d}if(w===`
`)n===Er&&(d=Hf(e,d,t.length)),c=d+t.length+l,f=void 0;else{if(w===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let x=e[d+1];x&&x!==" "&&x!==`
`&&x!=="	"&&(f=d)}if(d>=c)if(f)u.push(f),c=f+l,f=void 0;else if(n===Xi){for(;m===" "||m==="	";)m=w,w=e[d+=1],g=!0;let x=d>y+1?d-2:h-1;if(p[x])return e;u.push(x),
p[x]=!0,c=x+l,f=void 0}else g=!0}m=w}if(g&&a&&a(),u.length===0)return e;o&&o();let k=e.slice(0,u[0]);for(let w=0;w<u.length;++w){let x=u[w],E=u[w+1]||e.length;x===
0?k=`
${t}${e.slice(0,E)}`:(n===Xi&&p[x]&&(k+=`${e[x]}\\`),k+=`
${t}${e.slice(x+1,E)}`)}return k}function Hf(e,t,n){let i=t,s=t+1,r=e[s];for(;r===" "||r==="	";)if(t<s+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);i=t,s=t+1,r=e[s]}return i}var Or=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Rr=e=>/^(%|---|\.\.\.)/m.
test(e);function kg(e,t,n){if(!t||t<0)return!1;let i=t-n,s=e.length;if(s<=i)return!1;for(let r=0,o=0;r<s;++r)if(e[r]===`
`){if(r-o>i)return!0;if(o=r+1,s-o<=i)return!1}return!0}function Zi(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:i}=t,s=t.
options.doubleQuotedMinMultiLineLength,r=t.indent||(Rr(e)?"  ":""),o="",a=0;for(let l=0,u=n[l];u;u=n[++l])if(u===" "&&n[l+1]==="\\"&&n[l+2]==="n"&&(o+=n.slice(a,
l)+"\\ ",l+=1,a=l,u="\\"),u==="\\")switch(n[l+1]){case"u":{o+=n.slice(a,l);let p=n.substr(l+2,4);switch(p){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"\
000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";break;case"2029":o+="\\P";break;default:p.
substr(0,2)==="00"?o+="\\x"+p.substr(2):o+=n.substr(l,6)}l+=5,a=l+1}break;case"n":if(i||n[l+2]==='"'||n.length<s)l+=1;else{for(o+=n.slice(a,l)+`

`;n[l+2]==="\\"&&n[l+3]==="n"&&n[l+4]!=='"';)o+=`
`,l+=2;o+=r,n[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+n.slice(a):n,i?o:Qi(o,r,Xi,Or(t,!1))}function Sa(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Zi(e,t);let n=t.indent||(Rr(e)?"  ":""),i="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?i:Qi(i,n,ba,Or(t,!1))}function li(e,t){let{singleQuote:n}=t.options,i;if(n===!1)i=Zi;else{let s=e.includes('"'),r=e.includes("'");
s&&!r?i=Sa:r&&!s?i=Zi:i=n?Sa:Zi}return i(e,t)}var $a;try{$a=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{$a=/\n+(?!\n|$)/g}function Ar({comment:e,type:t,value:n},i,s,r){let{blockQuote:o,commentString:a,lineWidth:l}=i.options;if(!o||/\n[\t ]+$/.test(
n))return li(n,i);let u=i.indent||(i.forceBlockIndent||Rr(n)?"  ":""),p=o==="literal"?!0:o==="folded"||t===S.BLOCK_FOLDED?!1:t===S.BLOCK_LITERAL?!0:!kg(n,l,u.length);
if(!n)return p?`|
`:`>
`;let c,f;for(f=n.length;f>0;--f){let E=n[f-1];if(E!==`
`&&E!=="	"&&E!==" ")break}let m=n.substring(f),g=m.indexOf(`
`);g===-1?c="-":n===m||g!==m.length-1?(c="+",r&&r()):c="",m&&(n=n.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace($a,`$&${u}`));let d=!1,h,y=-1;for(h=0;h<n.length;++h){let E=n[h];if(E===" ")d=!0;else if(E===`
`)y=h;else break}let k=n.substring(0,y<h?y+1:h);k&&(n=n.substring(k.length),k=k.replace(/\n+/g,`$&${u}`));let x=(d?u?"2":"1":"")+c;if(e&&(x+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),s&&s()),!p){let E=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),v=!1,M=Or(i,!0);o!=="folded"&&t!==S.BLOCK_FOLDED&&(M.onOverflow=()=>{
v=!0});let b=Qi(`${k}${E}${m}`,u,Er,M);if(!v)return`>${x}
${u}${b}`}return n=n.replace(/\n+/g,`$&${u}`),`|${x}
${u}${k}${n}${m}`}function vg(e,t,n,i){let{type:s,value:r}=e,{actualString:o,implicitKey:a,indent:l,indentStep:u,inFlow:p}=t;if(a&&r.includes(`
`)||p&&/[[\]{},]/.test(r))return li(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||p||!r.includes(
`
`)?li(r,t):Ar(e,t,n,i);if(!a&&!p&&s!==S.PLAIN&&r.includes(`
`))return Ar(e,t,n,i);if(Rr(r)){if(l==="")return t.forceBlockIndent=!0,Ar(e,t,n,i);if(a&&l===u)return li(r,t)}let c=r.replace(/\n+/g,`$&
${l}`);if(o){let f=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(c),{compat:m,tags:g}=t.doc.schema;if(g.some(f)||m?.some(f))return li(r,t)}return a?
c:Qi(c,l,ba,Or(t,!1))}function Fn(e,t,n,i){let{implicitKey:s,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
S.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(a=S.QUOTE_DOUBLE);let l=p=>{switch(p){case S.BLOCK_FOLDED:case S.BLOCK_LITERAL:
return s||r?li(o.value,t):Ar(o,t,n,i);case S.QUOTE_DOUBLE:return Zi(o.value,t);case S.QUOTE_SINGLE:return Sa(o.value,t);case S.PLAIN:return vg(o,t,n,i);default:
return null}},u=l(a);if(u===null){let{defaultKeyType:p,defaultStringType:c}=t.options,f=s&&p||c;if(u=l(f),u===null)throw new Error(`Unsupported default string t\
ype ${f}`)}return u}function Nr(e,t){let n=Object.assign({blockQuote:!0,commentString:Vf,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),i;switch(n.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:i,options:n}}function bg(e,t){
if(t.tag){let s=e.filter(r=>r.tag===t.tag);if(s.length>0)return s.find(r=>r.format===t.format)??s[0]}let n,i;if(N(t)){i=t.value;let s=e.filter(r=>r.identify?.(i));
if(s.length>1){let r=s.filter(o=>o.test);r.length>0&&(s=r)}n=s.find(r=>r.format===t.format)??s.find(r=>!r.format)}else i=t,n=e.find(s=>s.nodeClass&&i instanceof
s.nodeClass);if(!n){let s=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${s} value`)}return n}function Sg(e,t,{anchors:n,
doc:i}){if(!i.directives)return"";let s=[],r=(N(e)||U(e))&&e.anchor;r&&Sr(r)&&(n.add(r),s.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&s.push(i.
directives.tagString(o)),s.join(" ")}function nn(e,t,n,i){if(j(e))return e.toString(t,n,i);if(Ue(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let s,r=C(e)?e:t.doc.createNode(e,{onTagObj:l=>s=l});s??(s=bg(t.doc.schema.tags,r));let o=Sg(r,s,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let a=typeof s.stringify=="function"?s.stringify(r,t,n,i):N(r)?Fn(r,t,n,i):r.toString(t,n,i);return o?N(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}\

${t.indent}${a}`:a}function Wf({key:e,value:t},n,i,s){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:u,indentSeq:p,simpleKeys:c}}=n,f=C(e)&&e.comment||null;
if(c){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(U(e)||!C(e)&&typeof e=="object"){let M="With simple keys, collection cannot be\
 used as a key value";throw new Error(M)}}let m=!c&&(!e||f&&t==null&&!n.inFlow||U(e)||(N(e)?e.type===S.BLOCK_FOLDED||e.type===S.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!m&&(c||!r),indent:a+l});let g=!1,d=!1,h=nn(e,n,()=>g=!0,()=>d=!0);if(!m&&!n.inFlow&&h.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");m=!0}if(n.inFlow){if(r||t==null)return g&&i&&i(),h===""?"?":m?`? ${h}`:h}else if(r&&
!c||t==null&&m)return h=`? ${h}`,f&&!g?h+=Mt(h,n.indent,u(f)):d&&s&&s(),h;g&&(f=null),m?(f&&(h+=Mt(h,n.indent,u(f))),h=`? ${h}
${a}:`):(h=`${h}:`,f&&(h+=Mt(h,n.indent,u(f))));let y,k,w;C(t)?(y=!!t.spaceBefore,k=t.commentBefore,w=t.comment):(y=!1,k=null,w=null,t&&typeof t=="object"&&(t=o.
createNode(t))),n.implicitKey=!1,!m&&!f&&N(t)&&(n.indentAtStart=h.length+1),d=!1,!p&&l.length>=2&&!n.inFlow&&!m&&dt(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let x=!1,E=nn(t,n,()=>x=!0,()=>d=!0),v=" ";if(f||y||k){if(v=y?`
`:"",k){let M=u(k);v+=`
${st(M,n.indent)}`}E===""&&!n.inFlow?v===`
`&&w&&(v=`

`):v+=`
${n.indent}`}else if(!m&&U(t)){let M=E[0],b=E.indexOf(`
`),K=b!==-1,ee=n.inFlow??t.flow??t.items.length===0;if(K||!ee){let rt=!1;if(K&&(M==="&"||M==="!")){let I=E.indexOf(" ");M==="&"&&I!==-1&&I<b&&E[I+1]==="!"&&(I=E.
indexOf(" ",I+1)),(I===-1||b<I)&&(rt=!0)}rt||(v=`
${n.indent}`)}}else(E===""||E[0]===`
`)&&(v="");return h+=v+E,n.inFlow?x&&i&&i():w&&!x?h+=Mt(h,n.indent,u(w)):d&&s&&s(),h}function xa(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var _r="<<",mt={identify:e=>e===_r||typeof e=="symbol"&&e.description===_r,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new S(
Symbol(_r)),{addToJSMap:Aa}),stringify:()=>_r},Jf=(e,t)=>(mt.identify(t)||N(t)&&(!t.type||t.type===S.PLAIN)&&mt.identify(t.value))&&e?.doc.schema.tags.some(n=>n.
tag===mt.tag&&n.default);function Aa(e,t,n){let i=zf(e,n);if(dt(i))for(let s of i.items)Ea(e,t,s);else if(Array.isArray(i))for(let s of i)Ea(e,t,s);else Ea(e,t,
i)}function Ea(e,t,n){let i=zf(e,n);if(!Ge(i))throw new Error("Merge sources must be maps or map aliases");let s=i.toJSON(null,e,Map);for(let[r,o]of s)t instanceof
Map?t.has(r)||t.set(r,o):t instanceof Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});
return t}function zf(e,t){return e&&Ue(t)?t.resolve(e.doc,e):t}function Ir(e,t,{key:n,value:i}){if(C(n)&&n.addToJSMap)n.addToJSMap(e,t,i);else if(Jf(e,n))Aa(e,t,i);else{let s=me(n,"",e);if(t instanceof Map)t.set(s,me(i,s,e));else if(t instanceof
Set)t.add(s);else{let r=$g(n,s,e),o=me(i,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function $g(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(C(e)&&n?.doc){let i=Nr(n.doc,{});i.anchors=new Set;for(let r of n.anchors.keys())i.anchors.add(r.
anchor);i.inFlow=!0,i.inStringifyKey=!0;let s=e.toString(i);if(!n.mapKeyWarned){let r=JSON.stringify(s);r.length>40&&(r=r.substring(0,36)+'..."'),xa(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return s}
return JSON.stringify(t)}function ui(e,t,n){let i=tn(e,void 0,n),s=tn(t,void 0,n);return new se(i,s)}var se=class e{constructor(t,n=null){Object.defineProperty(this,_e,{value:wa}),this.
key=t,this.value=n}clone(t){let{key:n,value:i}=this;return C(n)&&(n=n.clone(t)),C(i)&&(i=i.clone(t)),new e(n,i)}toJSON(t,n){let i=n?.mapAsMap?new Map:{};return Ir(
n,i,this)}toString(t,n,i){return t?.doc?Wf(this,t,n,i):JSON.stringify(this)}};function Pr(e,t,n){return(t.inFlow??e.flow?Eg:xg)(e,t,n)}function xg({comment:e,items:t},n,{blockItemPrefix:i,flowChars:s,itemIndent:r,onChompKeep:o,onComment:a}){
let{indent:l,options:{commentString:u}}=n,p=Object.assign({},n,{indent:r,type:null}),c=!1,f=[];for(let g=0;g<t.length;++g){let d=t[g],h=null;if(C(d))!c&&d.spaceBefore&&
f.push(""),Tr(n,f,d.commentBefore,c),d.comment&&(h=d.comment);else if(j(d)){let k=C(d.key)?d.key:null;k&&(!c&&k.spaceBefore&&f.push(""),Tr(n,f,k.commentBefore,c))}
c=!1;let y=nn(d,p,()=>h=null,()=>c=!0);h&&(y+=Mt(y,r,u(h))),c&&h&&(c=!1),f.push(i+y)}let m;if(f.length===0)m=s.start+s.end;else{m=f[0];for(let g=1;g<f.length;++g){
let d=f[g];m+=d?`
${l}${d}`:`
`}}return e?(m+=`
`+st(u(e),l),a&&a()):c&&o&&o(),m}function Eg({items:e},t,{flowChars:n,itemIndent:i}){let{indent:s,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=t;
i+=r;let l=Object.assign({},t,{indent:i,inFlow:!0,type:null}),u=!1,p=0,c=[];for(let g=0;g<e.length;++g){let d=e[g],h=null;if(C(d))d.spaceBefore&&c.push(""),Tr(t,
c,d.commentBefore,!1),d.comment&&(h=d.comment);else if(j(d)){let k=C(d.key)?d.key:null;k&&(k.spaceBefore&&c.push(""),Tr(t,c,k.commentBefore,!1),k.comment&&(u=!0));
let w=C(d.value)?d.value:null;w?(w.comment&&(h=w.comment),w.commentBefore&&(u=!0)):d.value==null&&k?.comment&&(h=k.comment)}h&&(u=!0);let y=nn(d,l,()=>h=null);u||
(u=c.length>p||y.includes(`
`)),g<e.length-1?y+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=c.reduce((k,w)=>k+w.length+2,2)+(y.length+2)>t.options.lineWidth)),u&&(y+=",")),
h&&(y+=Mt(y,i,a(h))),c.push(y),p=c.length}let{start:f,end:m}=n;if(c.length===0)return f+m;if(!u){let g=c.reduce((d,h)=>d+h.length+2,2);u=t.options.lineWidth>0&&
g>t.options.lineWidth}if(u){let g=f;for(let d of c)g+=d?`
${r}${s}${d}`:`
`;return`${g}
${s}${m}`}else return`${f}${o}${c.join(" ")}${o}${m}`}function Tr({indent:e,options:{commentString:t}},n,i,s){if(i&&s&&(i=i.replace(/^\n+/,"")),i){let r=st(t(i),
e);n.push(r.trimStart())}}function wn(e,t){let n=N(t)?t.value:t;for(let i of e)if(j(i)&&(i.key===t||i.key===n||N(i.key)&&i.key.value===n))return i}var le=class extends oi{static get tagName(){
return"tag:yaml.org,2002:map"}constructor(t){super(pt,t),this.items=[]}static from(t,n,i){let{keepUndefined:s,replacer:r}=i,o=new this(t),a=(l,u)=>{if(typeof r==
"function")u=r.call(n,l,u);else if(Array.isArray(r)&&!r.includes(l))return;(u!==void 0||s)&&o.items.push(ui(l,u,i))};if(n instanceof Map)for(let[l,u]of n)a(l,u);else if(n&&
typeof n=="object")for(let l of Object.keys(n))a(l,n[l]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),o}add(t,n){let i;j(t)?i=t:!t||
typeof t!="object"||!("key"in t)?i=new se(t,t?.value):i=new se(t.key,t.value);let s=wn(this.items,i.key),r=this.schema?.sortMapEntries;if(s){if(!n)throw new Error(
`Key ${i.key} already set`);N(s.value)&&xr(i.value)?s.value.value=i.value:s.value=i.value}else if(r){let o=this.items.findIndex(a=>r(i,a)<0);o===-1?this.items.push(
i):this.items.splice(o,0,i)}else this.items.push(i)}delete(t){let n=wn(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let s=wn(
this.items,t)?.value;return(!n&&N(s)?s.value:s)??void 0}has(t){return!!wn(this.items,t)}set(t,n){this.add(new se(t,n),!0)}toJSON(t,n,i){let s=i?new i:n?.mapAsMap?
new Map:{};n?.onCreate&&n.onCreate(s);for(let r of this.items)Ir(n,s,r);return s}toString(t,n,i){if(!t)return JSON.stringify(this);for(let s of this.items)if(!j(
s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign({},t,{
allNullValues:!0})),Pr(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:i,onComment:n})}};var ht={collection:"map",default:!0,nodeClass:le,tag:"tag:yaml.org,2002:map",resolve(e,t){return Ge(e)||t("Expected a mapping for this tag"),e},createNode:(e,t,n)=>le.
from(e,t,n)};var Ee=class extends oi{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Zt,t),this.items=[]}add(t){this.items.push(t)}delete(t){let n=Cr(
t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let i=Cr(t);if(typeof i!="number")return;let s=this.items[i];return!n&&N(s)?s.value:s}has(t){
let n=Cr(t);return typeof n=="number"&&n<this.items.length}set(t,n){let i=Cr(t);if(typeof i!="number")throw new Error(`Expected a valid index, not ${t}.`);let s=this.
items[i];N(s)&&xr(n)?s.value=n:this.items[i]=n}toJSON(t,n){let i=[];n?.onCreate&&n.onCreate(i);let s=0;for(let r of this.items)i.push(me(r,String(s++),n));return i}toString(t,n,i){
return t?Pr(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:i,onComment:n}):JSON.stringify(this)}static from(t,n,i){
let{replacer:s}=i,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof s=="function"){let l=n instanceof Set?a:String(o++);a=s.call(
n,l,a)}r.items.push(tn(a,void 0,i))}}return r}};function Cr(e){let t=N(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(
t)&&t>=0?t:null}var gt={collection:"seq",default:!0,nodeClass:Ee,tag:"tag:yaml.org,2002:seq",resolve(e,t){return dt(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,n)=>Ee.
from(e,t,n)};var kn={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,i){return t=Object.assign({actualString:!0},t),Fn(e,t,
n,i)}};var Bn={identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new S(null),stringify:({
source:e},t)=>typeof e=="string"&&Bn.test.test(e)?e:t.options.nullStr};var es={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new S(e[0]==="t"||e[0]==="T"),
stringify({source:e,value:t},n){if(e&&es.test.test(e)){let i=e[0]==="t"||e[0]==="T";if(t===i)return e}return t?n.options.trueStr:n.options.falseStr}};function Ae({format:e,minFractionDigits:t,tag:n,value:i}){if(typeof i=="bigint")return String(i);let s=typeof i=="number"?i:Number(i);if(!isFinite(s))return isNaN(
s)?".nan":s<0?"-.inf":".inf";let r=Object.is(i,-0)?"-0":JSON.stringify(i);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.
indexOf(".");o<0&&(o=r.length,r+=".");let a=t-(r.length-o-1);for(;a-- >0;)r+="0"}return r}var Dr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ae},Lr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():
Ae(e)}},jr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new S(parseFloat(
e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:Ae};var Mr=e=>typeof e=="bigint"||Number.isInteger(e),Oa=(e,t,n,{intAsBigInt:i})=>i?BigInt(e):parseInt(e.substring(t),n);function Yf(e,t,n){let{value:i}=e;return Mr(
i)&&i>=0?n+i.toString(t):Ae(e)}var qr={identify:e=>Mr(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Oa(e,2,8,n),
stringify:e=>Yf(e,8,"0o")},Fr={identify:Mr,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Oa(e,0,10,n),stringify:Ae},Br={identify:e=>Mr(
e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Oa(e,2,16,n),stringify:e=>Yf(e,16,"0x")};var Xf=[ht,gt,kn,Bn,es,qr,Fr,Br,Dr,Lr,jr];function Qf(e){return typeof e=="bigint"||Number.isInteger(e)}var Ur=({value:e})=>JSON.stringify(e),Ag=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml\
.org,2002:str",resolve:e=>e,stringify:Ur},{identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,
stringify:Ur},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Ur},{identify:Qf,default:!0,
tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>Qf(e)?e.toString():JSON.
stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(
e),stringify:Ur}],Og={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},Zf=[ht,gt].concat(Ag,Og);var ts={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),
i=new Uint8Array(n.length);for(let s=0;s<n.length;++s)i[s]=n.charCodeAt(s);return i}else return t("This environment does not support reading binary tags; either\
 Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},i,s,r){if(!n)return"";let o=n,a;if(typeof btoa=="function"){let l="";for(let u=0;u<o.length;++u)
l+=String.fromCharCode(o[u]);a=btoa(l)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=
S.BLOCK_LITERAL),t!==S.QUOTE_DOUBLE){let l=Math.max(i.options.lineWidth-i.indent.length,i.options.minContentWidth),u=Math.ceil(a.length/l),p=new Array(u);for(let c=0,
f=0;c<u;++c,f+=l)p[c]=a.substr(f,l);a=p.join(t===S.BLOCK_LITERAL?`
`:" ")}return Fn({comment:e,type:t,value:a},i,s,r)}};function Ra(e,t){if(dt(e))for(let n=0;n<e.items.length;++n){let i=e.items[n];if(!j(i)){if(Ge(i)){i.items.length>1&&t("Each pair must have its own sequence indic\
ator");let s=i.items[0]||new se(new S(null));if(i.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${i.commentBefore}
${s.key.commentBefore}`:i.commentBefore),i.comment){let r=s.value??s.key;r.comment=r.comment?`${i.comment}
${r.comment}`:i.comment}i=s}e.items[n]=j(i)?i:new se(i)}}else t("Expected a sequence for this tag");return e}function Na(e,t,n){let{replacer:i}=n,s=new Ee(e);s.
tag="tag:yaml.org,2002:pairs";let r=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof i=="function"&&(o=i.call(t,String(r++),o));let a,l;if(Array.isArray(
o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let u=Object.keys(o);if(u.length===
1)a=u[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else a=o;s.items.push(ui(a,l,n))}return s}var ns={collection:"seq",
default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Ra,createNode:Na};var ci=class e extends Ee{constructor(){super(),this.add=le.prototype.add.bind(this),this.delete=le.prototype.delete.bind(this),this.get=le.prototype.get.bind(this),
this.has=le.prototype.has.bind(this),this.set=le.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(t);let i=new Map;n?.onCreate&&n.onCreate(
i);for(let s of this.items){let r,o;if(j(s)?(r=me(s.key,"",n),o=me(s.value,r,n)):r=me(s,"",n),i.has(r))throw new Error("Ordered maps must not include duplicate \
keys");i.set(r,o)}return i}static from(t,n,i){let s=Na(t,n,i),r=new this;return r.items=s.items,r}};ci.tag="tag:yaml.org,2002:omap";var is={collection:"seq",identify:e=>e instanceof
Map,nodeClass:ci,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=Ra(e,t),i=[];for(let{key:s}of n.items)N(s)&&(i.includes(s.value)?t(`Ordered maps mus\
t not include duplicate keys: ${s.value}`):i.push(s.value));return Object.assign(new ci,n)},createNode:(e,t,n)=>ci.from(e,t,n)};function ep({value:e,source:t},n){return t&&(e?_a:Ia).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var _a={identify:e=>e===!0,default:!0,tag:"tag:yaml.\
org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new S(!0),stringify:ep},Ia={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bo\
ol",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new S(!1),stringify:ep};var tp={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ae},np={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(
t)?t.toExponential():Ae(e)}},ip={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new S(
parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let i=e.substring(n+1).replace(/_/g,"");i[i.length-1]==="0"&&(t.minFractionDigits=i.length)}return t},
stringify:Ae};var ss=e=>typeof e=="bigint"||Number.isInteger(e);function Gr(e,t,n,{intAsBigInt:i}){let s=e[0];if((s==="-"||s==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),
i){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let o=BigInt(e);return s==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return s===
"-"?-1*r:r}function Ta(e,t,n){let{value:i}=e;if(ss(i)){let s=i.toString(t);return i<0?"-"+n+s.substr(1):n+s}return Ae(e)}var sp={identify:ss,default:!0,tag:"tag\
:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Gr(e,2,2,n),stringify:e=>Ta(e,2,"0b")},rp={identify:ss,default:!0,tag:"tag:yaml.org,20\
02:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Gr(e,1,8,n),stringify:e=>Ta(e,8,"0")},op={identify:ss,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,
resolve:(e,t,n)=>Gr(e,0,10,n),stringify:Ae},ap={identify:ss,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>Gr(
e,2,16,n),stringify:e=>Ta(e,16,"0x")};var fi=class e extends le{constructor(t){super(t),this.tag=e.tag}add(t){let n;j(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?n=new se(t.
key,null):n=new se(t,null),wn(this.items,n.key)||this.items.push(n)}get(t,n){let i=wn(this.items,t);return!n&&j(i)?N(i.key)?i.key.value:i.key:i}set(t,n){if(typeof n!=
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let i=wn(this.items,t);i&&!n?this.items.splice(this.items.
indexOf(i),1):!i&&n&&this.items.push(new se(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,i){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(
!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,i);throw new Error("Set items must all have null values")}static from(t,n,i){let{replacer:s}=i,
r=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)typeof s=="function"&&(o=s.call(n,o,o)),r.items.push(ui(o,null,i));return r}};fi.tag="tag:yaml.o\
rg,2002:set";var rs={collection:"map",identify:e=>e instanceof Set,nodeClass:fi,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>fi.from(e,t,n),resolve(e,t){
if(Ge(e)){if(e.hasAllNullValues(!0))return Object.assign(new fi,e);t("Set items must all have null values")}else t("Expected a mapping for this tag");return e}};function Pa(e,t){let n=e[0],i=n==="-"||n==="+"?e.substring(1):e,s=o=>t?BigInt(o):Number(o),r=i.replace(/_/g,"").split(":").reduce((o,a)=>o*s(60)+s(a),s(0));return n===
"-"?s(-1)*r:r}function lp(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return Ae(e);let i="";t<0&&(i="-",t*=n(-1));
let s=n(60),r=[t%s];return t<60?r.unshift(0):(t=(t-r[0])/s,r.unshift(t%s),t>=60&&(t=(t-r[0])/s,r.unshift(t))),i+r.map(o=>String(o).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var Kr={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>Pa(e,n),stringify:lp},Vr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>Pa(e,!1),stringify:lp},pi={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(pi.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,i,s,r,o,a]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(n,i-
1,s,r||0,o||0,a||0,l),p=t[8];if(p&&p!=="Z"){let c=Pa(p,!1);Math.abs(c)<30&&(c*=60),u-=6e4*c}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""};var Ca=[ht,gt,kn,Bn,_a,Ia,sp,rp,op,ap,tp,np,ip,ts,mt,is,ns,rs,Kr,Vr,pi];var up=new Map([["core",Xf],["failsafe",[ht,gt,kn]],["json",Zf],["yaml11",Ca],["yaml-1.1",Ca]]),cp={binary:ts,bool:es,float:jr,floatExp:Lr,floatNaN:Dr,floatTime:Vr,
int:Fr,intHex:Br,intOct:qr,intTime:Kr,map:ht,merge:mt,null:Bn,omap:is,pairs:ns,seq:gt,set:rs,timestamp:pi},fp={"tag:yaml.org,2002:binary":ts,"tag:yaml.org,2002:\
merge":mt,"tag:yaml.org,2002:omap":is,"tag:yaml.org,2002:pairs":ns,"tag:yaml.org,2002:set":rs,"tag:yaml.org,2002:timestamp":pi};function Hr(e,t,n){let i=up.get(
t);if(i&&!e)return n&&!i.includes(mt)?i.concat(mt):i.slice();let s=i;if(!s)if(Array.isArray(e))s=[];else{let r=Array.from(up.keys()).filter(o=>o!=="yaml11").map(
o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(e))for(let r of e)s=s.concat(
r);else typeof e=="function"&&(s=e(s.slice()));return n&&(s=s.concat(mt)),s.reduce((r,o)=>{let a=typeof o=="string"?cp[o]:o;if(!a){let l=JSON.stringify(o),u=Object.
keys(cp).map(p=>JSON.stringify(p)).join(", ");throw new Error(`Unknown custom tag ${l}; use one of ${u}`)}return r.includes(a)||r.push(a),r},[])}var Rg=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,os=class e{constructor({compat:t,customTags:n,merge:i,resolveKnownTags:s,schema:r,sortMapEntries:o,toStringDefaults:a}){
this.compat=Array.isArray(t)?Hr(t,"compat"):t?Hr(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=s?fp:{},this.tags=Hr(n,this.name,i),this.toStringOptions=
a??null,Object.defineProperty(this,pt,{value:ht}),Object.defineProperty(this,Be,{value:kn}),Object.defineProperty(this,Zt,{value:gt}),this.sortMapEntries=typeof o==
"function"?o:o===!0?Rg:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};function pp(e,t){let n=[],i=t.directives===!0;if(t.directives!==!1&&e.directives){let l=e.directives.toString(e);l?(n.push(l),i=!0):e.directives.docStart&&(i=!0)}
i&&n.push("---");let s=Nr(e,t),{commentString:r}=s.options;if(e.commentBefore){n.length!==1&&n.unshift("");let l=r(e.commentBefore);n.unshift(st(l,""))}let o=!1,
a=null;if(e.contents){if(C(e.contents)){if(e.contents.spaceBefore&&i&&n.push(""),e.contents.commentBefore){let p=r(e.contents.commentBefore);n.push(st(p,""))}s.
forceBlockIndent=!!e.comment,a=e.contents.comment}let l=a?void 0:()=>o=!0,u=nn(e.contents,s,()=>a=null,l);a&&(u+=Mt(u,"",r(a))),(u[0]==="|"||u[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${u}`:n.push(u)}else n.push(nn(e.contents,s));if(e.directives?.docEnd)if(e.comment){let l=r(e.comment);l.includes(`
`)?(n.push("..."),n.push(st(l,""))):n.push(`... ${l}`)}else n.push("...");else{let l=e.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&n[n.length-1]!==""&&n.
push(""),n.push(st(r(l),"")))}return n.join(`
`)+`
`}var vn=class e{constructor(t,n,i){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,_e,{value:kr});let s=null;
typeof n=="function"||Array.isArray(n)?s=n:i===void 0&&n&&(i=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=r;let{version:o}=r;i?._directives?(this.directives=i._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new jt({version:o}),this.setSchema(o,i),this.contents=t===void 0?null:this.createNode(t,s,i)}clone(){
let t=Object.create(e.prototype,{[_e]:{value:kr}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=C(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){di(this.contents)&&this.contents.add(t)}addIn(t,n){di(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let i=ka(this);t.anchor=!n||i.has(n)?va(n||"a",i):n}return new en(t.anchor)}createNode(t,n,i){
let s;if(typeof n=="function")t=n.call({"":t},"",t),s=n;else if(Array.isArray(n)){let h=k=>typeof k=="number"||k instanceof String||k instanceof Number,y=n.filter(
h).map(String);y.length>0&&(n=n.concat(y)),s=n}else i===void 0&&n&&(i=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:u,tag:p}=i??
{},{onAnchor:c,setAnchors:f,sourceObjects:m}=Kf(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:c,onTagObj:u,replacer:s,schema:this.schema,
sourceObjects:m},d=tn(t,p,g);return a&&U(d)&&(d.flow=!0),f(),d}createPair(t,n,i={}){let s=this.createNode(t,null,i),r=this.createNode(n,null,i);return new se(s,
r)}delete(t){return di(this.contents)?this.contents.delete(t):!1}deleteIn(t){return ai(t)?this.contents==null?!1:(this.contents=null,!0):di(this.contents)?this.
contents.deleteIn(t):!1}get(t,n){return U(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return ai(t)?!n&&N(this.contents)?this.contents.value:this.contents:
U(this.contents)?this.contents.getIn(t,n):void 0}has(t){return U(this.contents)?this.contents.has(t):!1}hasIn(t){return ai(t)?this.contents!==void 0:U(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=Yi(this.schema,[t],n):di(this.contents)&&this.contents.set(t,n)}setIn(t,n){ai(t)?this.contents=
n:this.contents==null?this.contents=Yi(this.schema,Array.from(t),n):di(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(
t));let i;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new jt({version:"1.1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new jt({version:t}),i={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,i=null;break;default:{let s=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${s}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(i)this.schema=new os(Object.assign(i,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:i,maxAliasCount:s,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:i===
!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},l=me(this.contents,n??"",a);if(typeof r=="function")for(let{count:u,res:p}of a.anchors.values())r(p,u);
return typeof o=="function"?gn(o,{"":l},"",l):l}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return pp(this,t)}};function di(e){if(U(e))return!0;throw new Error("Expected a YAML col\
lection as document contents")}var as=class extends Error{constructor(t,n,i,s){super(),this.name=t,this.code=i,this.message=s,this.pos=n}},qt=class extends as{constructor(t,n,i){super("YAMLPa\
rseError",t,n,i)}},ls=class extends as{constructor(t,n,i){super("YAMLWarning",t,n,i)}},Da=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));
let{line:i,col:s}=n.linePos[0];n.message+=` at line ${i}, column ${s}`;let r=s-1,o=e.substring(t.lineStarts[i-1],t.lineStarts[i]).replace(/[\n\r]+$/,"");if(r>=60&&
o.length>80){let a=Math.min(r-39,o.length-79);o="…"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"…"),i>1&&/^ *$/.test(o.substring(0,r))){let a=e.
substring(t.lineStarts[i-2],t.lineStarts[i-1]);a.length>80&&(a=a.substring(0,79)+`…
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=n.linePos[1];l?.line===i&&l.col>s&&(a=Math.max(1,Math.min(l.col-s,80-r)));let u=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${u}
`}};function Ft(e,{flow:t,indicator:n,next:i,offset:s,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,u=a,p=a,c="",f="",m=!1,g=!1,d=null,h=null,y=null,k=null,w=null,
x=null,E=null;for(let b of e)switch(g&&(b.type!=="space"&&b.type!=="newline"&&b.type!=="comma"&&r(b.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),g=!1),d&&(u&&b.type!=="comment"&&b.type!=="newline"&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),b.type){case"\
space":!t&&(n!=="doc-start"||i?.type!=="flow-collection")&&b.source.includes("	")&&(d=b),p=!0;break;case"comment":{p||r(b,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let K=b.source.substring(1)||" ";c?c+=f+K:c=K,f="",u=!1;break}case"newline":u?c?c+=b.source:(!x||n!=="seq-ite\
m-ind")&&(l=!0):f+=b.source,u=!0,m=!0,(h||y)&&(k=b),p=!0;break;case"anchor":h&&r(b,"MULTIPLE_ANCHORS","A node can have at most one anchor"),b.source.endsWith(":")&&
r(b.offset+b.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),h=b,E??(E=b.offset),u=!1,p=!1,g=!0;break;case"tag":{y&&r(b,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),y=b,E??(E=b.offset),u=!1,p=!1,g=!0;break}case n:(h||y)&&r(b,"BAD_PROP_ORDER",`Anchors and tags must be after the ${b.source} indica\
tor`),x&&r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.source} in ${t??"collection"}`),x=b,u=n==="seq-item-ind"||n==="explicit-key-ind",p=!1;break;case"comma":if(t){w&&
r(b,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),w=b,u=!1,p=!1;break}default:r(b,"UNEXPECTED_TOKEN",`Unexpected ${b.type} token`),u=!1,p=!1}let v=e[e.length-1],M=v?
v.offset+v.source.length:s;return g&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&r(i.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),d&&(u&&d.indent<=o||i?.type==="block-map"||i?.type==="block-seq")&&r(d,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:w,found:x,spaceBefore:l,comment:c,hasNewline:m,anchor:h,tag:y,newlineAfterProp:k,end:M,start:E??M}}function bn(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(bn(t.key)||bn(t.value))return!0}return!1;default:return!0}}function us(e,t,n){if(t?.type==="flow-collection"){let i=t.end[0];i.indent===e&&(i.source==="]"||i.source==="}")&&bn(t)&&n(i,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}function Wr(e,t,n){let{uniqueKeys:i}=e.options;if(i===!1)return!1;let s=typeof i=="function"?i:(r,o)=>r===o||N(r)&&N(o)&&r.value===o.value;return t.some(r=>s(r.
key,n))}var dp="All mapping items must start at the same column";function mp({composeNode:e,composeEmptyNode:t},n,i,s,r){let o=r?.nodeClass??le,a=new o(n.schema);n.atRoot&&
(n.atRoot=!1);let l=i.offset,u=null;for(let p of i.items){let{start:c,key:f,sep:m,value:g}=p,d=Ft(c,{indicator:"explicit-key-ind",next:f??m?.[0],offset:l,onError:s,
parentIndent:i.indent,startOnNewline:!0}),h=!d.found;if(h){if(f&&(f.type==="block-seq"?s(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in f&&f.indent!==i.indent&&s(l,"BAD_INDENT",dp)),!d.anchor&&!d.tag&&!m){u=d.end,d.comment&&(a.comment?a.comment+=`
`+d.comment:a.comment=d.comment);continue}(d.newlineAfterProp||bn(f))&&s(f??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
d.found?.indent!==i.indent&&s(l,"BAD_INDENT",dp);n.atKey=!0;let y=d.end,k=f?e(n,f,d,s):t(n,y,c,null,d,s);n.schema.compat&&us(i.indent,f,s),n.atKey=!1,Wr(n,a.items,
k)&&s(y,"DUPLICATE_KEY","Map keys must be unique");let w=Ft(m??[],{indicator:"map-value-ind",next:g,offset:k.range[2],onError:s,parentIndent:i.indent,startOnNewline:!f||
f.type==="block-scalar"});if(l=w.end,w.found){h&&(g?.type==="block-map"&&!w.hasNewline&&s(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&d.start<w.found.offset-1024&&s(k.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let x=g?e(n,g,w,s):t(n,l,m,null,w,s);n.schema.compat&&us(i.indent,g,s),l=x.range[2];let E=new se(k,x);n.options.keepSourceTokens&&(E.srcToken=
p),a.items.push(E)}else{h&&s(k.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),w.comment&&(k.comment?k.comment+=`
`+w.comment:k.comment=w.comment);let x=new se(k);n.options.keepSourceTokens&&(x.srcToken=p),a.items.push(x)}}return u&&u<l&&s(u,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[i.offset,l,u??l],a}function hp({composeNode:e,composeEmptyNode:t},n,i,s,r){let o=r?.nodeClass??Ee,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let l=i.offset,u=null;
for(let{start:p,value:c}of i.items){let f=Ft(p,{indicator:"seq-item-ind",next:c,offset:l,onError:s,parentIndent:i.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||c)c?.type==="block-seq"?s(f.end,"BAD_INDENT","All sequence items must start at the same column"):s(l,"MISSING_CHAR","Sequence item without - indicator");else{
u=f.end,f.comment&&(a.comment=f.comment);continue}let m=c?e(n,c,f,s):t(n,f.end,p,null,f,s);n.schema.compat&&us(i.indent,c,s),l=m.range[2],a.items.push(m)}return a.
range=[i.offset,l,u??l],a}function Bt(e,t,n,i){let s="";if(e){let r=!1,o="";for(let a of e){let{source:l,type:u}=a;switch(u){case"space":r=!0;break;case"comment":{n&&!r&&i(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let p=l.substring(1)||" ";s?s+=o+p:s=p,o="";break}case"newline":s&&(o+=l),r=!0;break;default:
i(a,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}t+=l.length}}return{comment:s,offset:t}}var La="Block collections are not allowed within flow collections",ja=e=>e&&(e.type==="block-map"||e.type==="block-seq");function gp({composeNode:e,composeEmptyNode:t},n,i,s,r){
let o=i.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?le:Ee),u=new l(n.schema);u.flow=!0;let p=n.atRoot;p&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=i.offset+i.start.source.length;for(let h=0;h<i.items.length;++h){let y=i.items[h],{start:k,key:w,sep:x,value:E}=y,v=Ft(k,{flow:a,indicator:"explicit-k\
ey-ind",next:w??x?.[0],offset:c,onError:s,parentIndent:i.indent,startOnNewline:!1});if(!v.found){if(!v.anchor&&!v.tag&&!x&&!E){h===0&&v.comma?s(v.comma,"UNEXPEC\
TED_TOKEN",`Unexpected , in ${a}`):h<i.items.length-1&&s(v.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),v.comment&&(u.comment?u.comment+=`
`+v.comment:u.comment=v.comment),c=v.end;continue}!o&&n.options.strict&&bn(w)&&s(w,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(h===0)v.comma&&s(v.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(v.comma||s(v.start,"MISSING_CHAR",`Missing , between ${a} items`),
v.comment){let M="";e:for(let b of k)switch(b.type){case"comma":case"space":break;case"comment":M=b.source.substring(1);break e;default:break e}if(M){let b=u.items[u.
items.length-1];j(b)&&(b=b.value??b.key),b.comment?b.comment+=`
`+M:b.comment=M,v.comment=v.comment.substring(M.length+1)}}if(!o&&!x&&!v.found){let M=E?e(n,E,v,s):t(n,v.end,x,null,v,s);u.items.push(M),c=M.range[2],ja(E)&&s(M.
range,"BLOCK_IN_FLOW",La)}else{n.atKey=!0;let M=v.end,b=w?e(n,w,v,s):t(n,M,k,null,v,s);ja(w)&&s(b.range,"BLOCK_IN_FLOW",La),n.atKey=!1;let K=Ft(x??[],{flow:a,indicator:"\
map-value-ind",next:E,offset:b.range[2],onError:s,parentIndent:i.indent,startOnNewline:!1});if(K.found){if(!o&&!v.found&&n.options.strict){if(x)for(let I of x){
if(I===K.found)break;if(I.type==="newline"){s(I,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}v.start<K.found.
offset-1024&&s(K.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else E&&("source"in
E&&E.source?.[0]===":"?s(E,"MISSING_CHAR",`Missing space after : in ${a}`):s(K.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let ee=E?e(n,E,K,s):K.
found?t(n,K.end,x,null,K,s):null;ee?ja(E)&&s(ee.range,"BLOCK_IN_FLOW",La):K.comment&&(b.comment?b.comment+=`
`+K.comment:b.comment=K.comment);let rt=new se(b,ee);if(n.options.keepSourceTokens&&(rt.srcToken=y),o){let I=u;Wr(n,I.items,b)&&s(M,"DUPLICATE_KEY","Map keys mu\
st be unique"),I.items.push(rt)}else{let I=new le(n.schema);I.flow=!0,I.items.push(rt);let wt=(ee??b).range;I.range=[b.range[0],wt[1],wt[2]],u.items.push(I)}c=ee?
ee.range[2]:K.end}}let f=o?"}":"]",[m,...g]=i.end,d=c;if(m?.source===f)d=m.offset+m.source.length;else{let h=a[0].toUpperCase()+a.substring(1),y=p?`${h} must en\
d with a ${f}`:`${h} in block collection must be sufficiently indented and end with a ${f}`;s(c,p?"MISSING_CHAR":"BAD_INDENT",y),m&&m.source.length!==1&&g.unshift(
m)}if(g.length>0){let h=Bt(g,d,n.options.strict,s);h.comment&&(u.comment?u.comment+=`
`+h.comment:u.comment=h.comment),u.range=[i.offset,d,h.offset]}else u.range=[i.offset,d,d];return u}function Ma(e,t,n,i,s,r){let o=n.type==="block-map"?mp(e,t,n,i,r):n.type==="block-seq"?hp(e,t,n,i,r):gp(e,t,n,i,r),a=o.constructor;return s==="!"||s===a.tagName?
(o.tag=a.tagName,o):(s&&(o.tag=s),o)}function yp(e,t,n,i,s){let r=i.tag,o=r?t.directives.tagName(r.source,f=>s(r,"TAG_RESOLVE_FAILED",f)):null;if(n.type==="bloc\
k-seq"){let{anchor:f,newlineAfterProp:m}=i,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!m||m.offset<g.offset)&&s(g,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===le.tagName&&a==="map"||o===Ee.tagName&&
a==="seq")return Ma(e,t,n,s,o);let l=t.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!l){let f=t.schema.knownTags[o];if(f?.collection===a)t.schema.tags.push(
Object.assign({},f,{default:!1})),l=f;else return f?s(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):s(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Ma(e,t,n,s,o)}let u=Ma(e,t,n,s,o,l),p=l.resolve?.(u,f=>s(r,"TAG_RESOLVE_FAILED",f),t.options)??u,c=C(p)?p:new S(
p);return c.range=u.range,c.tag=o,l?.format&&(c.format=l.format),c}function qa(e,t,n){let i=t.offset,s=Ng(t,e.options.strict,n);if(!s)return{value:"",type:null,comment:"",range:[i,i,i]};let r=s.mode===">"?S.BLOCK_FOLDED:S.BLOCK_LITERAL,
o=t.source?_g(t.source):[],a=o.length;for(let d=o.length-1;d>=0;--d){let h=o[d][1];if(h===""||h==="\r")a=d;else break}if(a===0){let d=s.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",h=i+s.length;return t.source&&(h+=t.source.length),{value:d,type:r,comment:s.comment,range:[i,h,h]}}let l=t.indent+s.indent,
u=t.offset+s.length,p=0;for(let d=0;d<a;++d){let[h,y]=o[d];if(y===""||y==="\r")s.indent===0&&h.length>l&&(l=h.length);else{h.length<l&&n(u+h.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),s.indent===0&&(l=h.length),p=d,l===0&&!e.atRoot&&n(u,"BAD_\
INDENT","Block scalar values in collections must be indented");break}u+=h.length+y.length+1}for(let d=o.length-1;d>=a;--d)o[d][0].length>l&&(a=d+1);let c="",f="",
m=!1;for(let d=0;d<p;++d)c+=o[d][0].slice(l)+`
`;for(let d=p;d<a;++d){let[h,y]=o[d];u+=h.length+y.length+1;let k=y[y.length-1]==="\r";if(k&&(y=y.slice(0,-1)),y&&h.length<l){let x=`Block scalar lines must not\
 be less indented than their ${s.indent?"explicit indentation indicator":"first line"}`;n(u-y.length-(k?2:1),"BAD_INDENT",x),h=""}r===S.BLOCK_LITERAL?(c+=f+h.slice(
l)+y,f=`
`):h.length>l||y[0]==="	"?(f===" "?f=`
`:!m&&f===`
`&&(f=`

`),c+=f+h.slice(l)+y,f=`
`,m=!0):y===""?f===`
`?c+=`
`:f=`
`:(c+=f+y,f=" ",m=!1)}switch(s.chomp){case"-":break;case"+":for(let d=a;d<o.length;++d)c+=`
`+o[d][0].slice(l);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let g=i+s.length+t.source.length;return{value:c,type:r,comment:s.comment,range:[i,g,g]}}function Ng({offset:e,props:t},n,i){if(t[0].type!=="block-scalar-heade\
r")return i(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:s}=t[0],r=s[0],o=0,a="",l=-1;for(let f=1;f<s.length;++f){let m=s[f];if(!a&&(m==="\
-"||m==="+"))a=m;else{let g=Number(m);!o&&g?o=g:l===-1&&(l=e+f)}}l!==-1&&i(l,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${s}`);let u=!1,
p="",c=s.length;for(let f=1;f<t.length;++f){let m=t[f];switch(m.type){case"space":u=!0;case"newline":c+=m.source.length;break;case"comment":n&&!u&&i(m,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=m.source.length,p=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),c+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",g);let d=m.source;d&&typeof d==
"string"&&(c+=d.length)}}}return{mode:r,indent:o,chomp:a,comment:p,length:c}}function _g(e){let t=e.split(/\n( *)/),n=t[0],i=n.match(/^( *)/),r=[i?.[1]?[i[1],n.
slice(i[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}function Fa(e,t,n){let{offset:i,type:s,source:r,end:o}=e,a,l,u=(f,m,g)=>n(i+f,m,g);switch(s){case"scalar":a=S.PLAIN,l=Ig(r,u);break;case"single-quoted-scalar":a=
S.QUOTE_SINGLE,l=Tg(r,u);break;case"double-quoted-scalar":a=S.QUOTE_DOUBLE,l=Pg(r,u);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${s}`),{value:"",type:null,comment:"",range:[i,i+r.length,i+r.length]}}let p=i+r.length,c=Bt(o,p,t,n);return{value:l,type:a,comment:c.comment,range:[
i,p,c.offset]}}function Ig(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),wp(e)}function Tg(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),wp(e.slice(1,-1)).replace(/''/g,"'")}function wp(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let i,s;try{i=new RegExp("(?<![ 	])[ 	]+$"),s=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,s=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(i,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let u=n[1].replace(s,"");u===
""?o===`
`?r+=o:o=`
`:(r+=o+u,o=" "),a=t.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,n=l.exec(e),r+o+(n?.[1]??"")}function Pg(e,t){let n="";for(let i=1;i<e.length-1;++i){let s=e[i];
if(!(s==="\r"&&e[i+1]===`
`))if(s===`
`){let{fold:r,offset:o}=Cg(e,i);n+=r,i=o}else if(s==="\\"){let r=e[++i],o=Dg[r];if(o)n+=o;else if(r===`
`)for(r=e[i+1];r===" "||r==="	";)r=e[++i+1];else if(r==="\r"&&e[i+1]===`
`)for(r=e[++i+1];r===" "||r==="	";)r=e[++i+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=Lg(e,i+1,a,t),i+=a}else{let a=e.substr(i-1,2);t(
i-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(s===" "||s==="	"){let r=i,o=e[i+1];for(;o===" "||o==="	";)o=e[++i+1];o!==`
`&&!(o==="\r"&&e[i+2]===`
`)&&(n+=i>r?e.slice(r,i+1):s)}else n+=s}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Cg(e,t){let n="",
i=e[t+1];for(;(i===" "||i==="	"||i===`
`||i==="\r")&&!(i==="\r"&&e[t+2]!==`
`);)i===`
`&&(n+=`
`),t+=1,i=e[t+1];return n||(n=" "),{fold:n,offset:t}}var Dg={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Lg(e,t,n,i){let s=e.substr(t,n),o=s.length===n&&/^[0-9a-fA-F]+$/.
test(s)?parseInt(s,16):NaN;try{return String.fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return i(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}function Ba(e,t,n,i){let{value:s,type:r,comment:o,range:a}=t.type==="block-scalar"?qa(e,t,i):Fa(t,e.options.strict,i),l=n?e.directives.tagName(n.source,c=>i(n,"\
TAG_RESOLVE_FAILED",c)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[Be]:l?u=jg(e.schema,s,l,n,i):t.type==="scalar"?u=Mg(e,s,t,i):u=e.schema[Be];let p;try{let c=u.
resolve(s,f=>i(n??t,"TAG_RESOLVE_FAILED",f),e.options);p=N(c)?c:new S(c)}catch(c){let f=c instanceof Error?c.message:String(c);i(n??t,"TAG_RESOLVE_FAILED",f),p=
new S(s)}return p.range=a,p.source=s,r&&(p.type=r),l&&(p.tag=l),u.format&&(p.format=u.format),o&&(p.comment=o),p}function jg(e,t,n,i,s){if(n==="!")return e[Be];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(s(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[Be])}function Mg({atKey:e,directives:t,schema:n},i,s,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(i))||n[Be];if(n.compat){
let a=n.compat.find(l=>l.default&&l.test?.test(i))??n[Be];if(o.tag!==a.tag){let l=t.tagString(o.tag),u=t.tagString(a.tag),p=`Value may be parsed as either ${l} \
or ${u}`;r(s,"TAG_RESOLVE_FAILED",p,!0)}}return o}function kp(e,t,n){if(t){n??(n=t.length);for(let i=n-1;i>=0;--i){let s=t[i];switch(s.type){case"space":case"comment":case"newline":e-=s.source.length;continue}for(s=
t[++i];s?.type==="space";)e+=s.source.length,s=t[++i];break}}return e}var qg={composeNode:Ua,composeEmptyNode:Jr};function Ua(e,t,n,i){let s=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=n,u,p=!0;switch(t.type){case"alias":u=Fg(
e,t,i),(a||l)&&i(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
block-scalar":u=Ba(e,t,l,i),a&&(u.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=yp(qg,e,t,n,i),a&&(u.anchor=a.
source.substring(1))}catch(c){let f=c instanceof Error?c.message:String(c);i(t,"RESOURCE_EXHAUSTION",f)}break;default:{let c=t.type==="error"?t.message:`Unsuppo\
rted token (type: ${t.type})`;i(t,"UNEXPECTED_TOKEN",c),p=!1}}return u??(u=Jr(e,t.offset,void 0,null,n,i)),a&&u.anchor===""&&i(a,"BAD_ALIAS","Anchor cannot be a\
n empty string"),s&&e.options.stringKeys&&(!N(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&i(l??t,"NON_STRING_KEY","With stringKeys, a\
ll keys must be strings"),r&&(u.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?u.comment=o:u.commentBefore=o),e.options.keepSourceTokens&&p&&(u.srcToken=t),
u}function Jr(e,t,n,i,{spaceBefore:s,comment:r,anchor:o,tag:a,end:l},u){let p={type:"scalar",offset:kp(t,n,i),indent:-1,source:""},c=Ba(e,p,a,u);return o&&(c.anchor=
o.source.substring(1),c.anchor===""&&u(o,"BAD_ALIAS","Anchor cannot be an empty string")),s&&(c.spaceBefore=!0),r&&(c.comment=r,c.range[2]=l),c}function Fg({options:e},{
offset:t,source:n,end:i},s){let r=new en(n.substring(1));r.source===""&&s(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&s(t+n.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,a=Bt(i,o,e.strict,s);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}function vp(e,t,{offset:n,start:i,value:s,end:r},o){let a=Object.assign({_directives:t},e),l=new vn(void 0,a),u={atKey:!1,atRoot:!0,directives:l.directives,options:l.
options,schema:l.schema},p=Ft(i,{indicator:"doc-start",next:s??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});p.found&&(l.directives.docStart=!0,s&&
(s.type==="block-map"||s.type==="block-seq")&&!p.hasNewline&&o(p.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.
contents=s?Ua(u,s,p,o):Jr(u,p.end,i,null,p,o);let c=l.contents.range[2],f=Bt(r,c,!1,o);return f.comment&&(l.comment=f.comment),l.range=[n,c,f.offset],l}function cs(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function bp(e){let t="",n=!1,i=!1;for(let s=0;s<e.length;++s){let r=e[s];switch(r[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(r.substring(1)||" "),n=!0,i=!1;break;case"%":e[s+1]?.[0]!=="#"&&(s+=1),n=!1;break;default:n||(i=!0),n=!1}}return{comment:t,afterEmptyLine:i}}var fs=class{constructor(t={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,i,s,r)=>{let o=cs(n);r?this.warnings.push(new ls(o,i,s)):this.
errors.push(new qt(o,i,s))},this.directives=new jt({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:i,afterEmptyLine:s}=bp(this.prelude);if(i){
let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${i}`:i;else if(s||t.directives.docStart||!r)t.commentBefore=i;else if(U(r)&&!r.flow&&r.items.length>0){let o=r.items[0];j(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${i}
${a}`:i}else{let o=r.commentBefore;r.commentBefore=o?`${i}
${o}`:i}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:bp(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,i=-1){for(let s of t)yield*this.next(s);yield*this.end(n,i)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,i,s)=>{let r=cs(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",i,s)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=vp(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,i=new qt(cs(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without pre\
ceding document";this.errors.push(new qt(cs(t),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let n=Bt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let i=this.doc.comment;this.doc.comment=i?`${i}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new qt(cs(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let i=Object.assign({_directives:this.directives},this.options),s=new vn(void 0,i);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),s.range=[0,n,n],this.decorate(s,!1),yield s}}};var Ga=Symbol("break visit"),Bg=Symbol("skip children"),Sp=Symbol("remove item");function Un(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),
$p(Object.freeze([]),e,t)}Un.BREAK=Ga;Un.SKIP=Bg;Un.REMOVE=Sp;Un.itemAtPath=(e,t)=>{let n=e;for(let[i,s]of t){let r=n?.[i];if(r&&"items"in r)n=r.items[s];else return}
return n};Un.parentCollection=(e,t)=>{let n=Un.itemAtPath(e,t.slice(0,-1)),i=t[t.length-1][0],s=n?.[i];if(s&&"items"in s)return s;throw new Error("Parent collec\
tion not found")};function $p(e,t,n){let i=n(t,e);if(typeof i=="symbol")return i;for(let s of["key","value"]){let r=t[s];if(r&&"items"in r){for(let o=0;o<r.items.
length;++o){let a=$p(Object.freeze(e.concat([[s,o]])),r.items[o],n);if(typeof a=="number")o=a-1;else{if(a===Ga)return Ga;a===Sp&&(r.items.splice(o,1),o-=1)}}typeof i==
"function"&&s==="key"&&(i=i(t,e))}}return typeof i=="function"?i(t,e):i}var Ka="\uFEFF",Va="",Ha="",zr="";function xp(e){switch(e){case Ka:return"byte-order-mark";case Va:return"doc-mode";case Ha:return"flow-error-end";case zr:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}function yt(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Ep=new Set("0123456789ABCDEFabcdef"),Gg=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),Yr=new Set(",[]{}"),Kg=new Set(` ,[]{}
\r	`),Wa=e=>!e||Kg.has(e),ps=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let i=this.next??"stream";for(;i&&(n||this.hasChars(1));)i=yield*this.parseNext(
i)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let i=0;for(;n===" ";)n=this.buffer[++i+t];if(n==="\r"){
let s=this.buffer[i+t+1];if(s===`
`||!s&&!this.atEnd)return t+i+1}return n===`
`||i>=this.indentNext||!n&&!this.atEnd?t+i:-1}if(n==="-"||n==="."){let i=this.buffer.substr(t,3);if((i==="---"||i==="...")&&yt(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Ka&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,i=t.indexOf("#");for(;i!==-1;){let r=t[i-
1];if(r===" "||r==="	"){n=i-1;break}else i=t.indexOf("#",i+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let s=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-s),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield Va,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&yt(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!yt(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&yt(n)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(Wa),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,i=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=i=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let s=this.getLine();
if(s===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&s[0]!=="#"||i===0&&(s.startsWith("---")||s.startsWith("..."))&&yt(s[3]))&&!(i===this.indentNext-
1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield Ha,yield*this.parseLineStart();let r=0;for(;s[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),s[r]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Wa),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||yt(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let i=this.buffer.
substring(0,n),s=i.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){let r=this.continueScalar(s+1);if(r===-1)break;s=i.indexOf(`
`,r)}s!==-1&&(n=s-(i[s-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>yt(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,i;e:for(let r=this.pos;i=this.buffer[r];++r)switch(i){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let s=t+1;for(i=this.buffer[s];i===" ";)i=this.buffer[++s];
if(i==="	"){for(;i==="	"||i===" "||i==="\r"||i===`
`;)i=this.buffer[++s];t=s-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield zr,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,i=this.pos-1,s;for(;s=this.buffer[++i];)if(s===":"){let r=this.buffer[i+1];if(yt(r)||t&&Yr.has(r))break;n=i}else if(yt(s)){let r=this.buffer[i+1];
if(s==="\r"&&(r===`
`?(i+=1,s=`
`,r=this.buffer[i+1]):n=i),r==="#"||t&&Yr.has(r))break;if(s===`
`){let o=this.continueScalar(i+1);if(o===-1)break;i=Math.max(i,o-2)}}else{if(t&&Yr.has(s))break;n=i}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield zr,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let i=this.buffer.
slice(this.pos,t);return i?(yield i,this.pos+=i.length,i.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Wa),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,i=this.charAt(1);if(yt(i)||n&&Yr.has(i)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!yt(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(Gg.has(n))n=this.buffer[++t];else if(n==="%"&&Ep.has(this.buffer[t+1])&&Ep.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,i;do i=this.buffer[++n];while(i===" "||t&&i==="	");let s=n-this.pos;return s>0&&(yield this.buffer.substr(
this.pos,s),this.pos=n),s}*pushUntil(t){let n=this.pos,i=this.buffer[n];for(;!t(i);)i=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};var ds=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,i=this.lineStarts.length;for(;n<i;){let r=n+i>>
1;this.lineStarts[r]<t?n=r+1:i=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let s=this.lineStarts[n-1];return{line:n,col:t-s+
1}}}};function Sn(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function Ap(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function Rp(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function Xr(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function mi(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function Qr(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function Op(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!Sn(t.start,"explicit-key-ind")&&!Sn(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Rp(t.value)?t.value.end?
Qr(t.value.end,t.sep):t.value.end=t.sep:Qr(t.start,t.sep),delete t.sep)}var ms=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=
0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new ps,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(
0);for(let i of this.lexer.lex(t,n))yield*this.next(i);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=
t.length;return}let n=xp(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":
this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"\
explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=
!1}this.offset+=t.length}else{let i=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:i,source:t}),this.offset+=t.length}}*end(){
for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.
peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.
source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-s\
eq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){
return this.stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty st\
ack"};else if(this.stack.length===0)yield n;else{let i=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in i?i.indent:0:n.type==="flow-collection"&&
i.type==="document"&&(n.indent=0),n.type==="flow-collection"&&Op(n),i.type){case"document":i.value=n;break;case"block-scalar":i.props.push(n);break;case"block-m\
ap":{let s=i.items[i.items.length-1];if(s.value){i.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(s.sep)s.value=n;else{Object.assign(s,{key:n,
sep:[]}),this.onKeyLine=!s.explicitKey;return}break}case"block-seq":{let s=i.items[i.items.length-1];s.value?i.items.push({start:[],value:n}):s.value=n;break}case"\
flow-collection":{let s=i.items[i.items.length-1];!s||s.value?i.items.push({start:[],key:n,sep:[]}):s.sep?s.value=n:Object.assign(s,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((i.type==="document"||i.type==="block-map"||i.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let s=n.items[n.
items.length-1];s&&!s.sep&&!s.value&&s.start.length>0&&Ap(s.start)===-1&&(n.indent===0||s.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&(i.type==="doc\
ument"?i.end=s.start:i.items.push({start:s.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,
source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{
Ap(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.
push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in\
 YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=Xr(this.peek(2)),i=mi(n),s;t.end?(s=t.end,s.push(this.sourceToken),delete t.
end):s=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let i="end"in n.value?n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){Qr(s,n.start),
s.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let i=!this.onKeyLine&&this.indent===t.indent,s=i&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(s&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let l=n.sep[a];switch(l.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":s||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):s||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Sn(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Rp(n.key)&&!Sn(n.sep,"newline")){
let o=mi(n.start),a=n.key,l=n.sep;l.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:l}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(Sn(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=mi(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||s?t.items.push({start:r,key:null,sep:[this.sourceToken]}):Sn(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);s||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!Sn(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else i&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let i="end"in n.value?n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){Qr(s,n.start),s.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||Sn(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let i=this.startBlockValue(t);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let i;do yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let s=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:s,
sep:[]}):n.sep?this.stack.push(s):Object.assign(n,{key:s,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let i=this.startBlockValue(
t);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===t.indent||
this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&i.type!=="flow-collection"){let s=Xr(
i),r=mi(s);Op(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=Xr(t),i=mi(n);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=Xr(t),i=mi(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function Vg(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new ds||null,prettyErrors:t}}function Ja(e,t={}){let{lineCounter:n,prettyErrors:i}=Vg(
t),s=new ms(n?.addNewLine),r=new fs(t),o=Array.from(r.compose(s.parse(e)));if(i&&n)for(let a of o)a.errors.forEach(Da(e,n)),a.warnings.forEach(Da(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var Zr="pace_mode";function eo(e){try{let t=Ja(e.replace(/\r(?!\n)/g,`
`),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let i=n?.contents;if(!n||!i||
N(i)&&i.range[0]===i.range[1])return{kind:"mapping"};if(!Ge(i))return{kind:"broken"};let s=i.items.findLast(({key:a})=>N(a)&&String(a.value).trim().toLowerCase()===
Zr),r=Ue(s?.value)?s.value.resolve(n):s?.value,o=N(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{kind:"mapping",map:i,pair:s,value:o??void 0}}catch{
return{kind:"broken"}}}function Np(e,t){let n=eo(e);if(n.kind==="broken")return;let s=(n.pair?Wg(e,n.pair,t):Jg(e,n.map,t)).find(r=>{let o=eo(r);return o.kind===
"mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(s===void 0)throw new Error(`${Zr} cannot be set without rewriting other\
 parts of it`);return s}var to=(e,t,n,i)=>e.slice(0,t)+i+e.slice(n);function Wg(e,{key:t,value:n},i){let s=C(t)&&t.range?.[1]||0;if(!C(n)||!n.range)return[to(e,
s,s,`: ${i}`)];let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,l=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",u=`${l}${i}${l}`;return[u,` ${u}`,`${u} `].map(
p=>to(e,r,a,p))}function Jg(e,t,n){let i=t?.range?.[0]??0,s=`${Zr}: ${n}`;if(t?.flow){let c=`"${Zr}": "${n}"`;return[to(e,i+1,i+1,(/^\{\s*"/.test(e.slice(i))?c:
s)+(t.items.length?", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,i-1),e.lastIndexOf("\r",i-1))+1,l=`${t?/^ */.exec(e.slice(o,i))?.[0]??"":""}${s}${r}`,u=/^---.*(?:\r\n|\r|\n)/m.exec(e),p=t?o:u?u.index+u[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${l}`,to(e,p,p,l)]}var za=1;async function _p({files:e,root:t}){let n=i=>({warning:`${Re} ${i}, so the default pace applies.`});try{let i=await Ve(e,`${t}/${Re}`,za);if(!i)return{};
let s=eo(po(i).text);if(s.kind==="broken")return n("is not a YAML mapping");if(!s.value?.trim())return{};let r=ve("pace",s.value);return r?{pace:r}:n(`has the u\
nknown pace_mode ${R(s.value)}`)}catch(i){return n(`could not be read (${ke(i)})`)}}async function Ip(e,t){let{files:n}=e,i=await zg(e),s;return await Ve(n,i,za),
await Ds(e,Re),await Ye(n,i,async()=>{let r=await Ve(n,i,za)??new Uint8Array,o=po(r),a=Np(o.text,t);return a!==void 0?a===o.text?void 0:ul({...o,text:a}):(s=Re+
await Cs(n,i,r),`pace_mode: ${t}
`)}),s}async function zg({files:e,root:t}){let n=`${t}/${Re}`,i=await e.stat(n);if(!i?.isLink)return n;if(i.realPath&&Ps(i.realPath)===Ps(Re))return i.realPath;
throw new Error(`it is a link to something that is not named ${Ps(Re)}`)}async function Tp(e,t,n,i){switch(e.kind){case"save-pace":return i.attempt(async()=>{let s=await Ip(t,e.pace);return s&&i.warnings.push(`${Re} was not a YAML ma\
pping. It is kept as ${s}, and a fresh one holds the pace.`),e.confirmation},s=>lu(e.pace,s));case"save-intent":return i.attempt(()=>If(t,e.intent).then(()=>e.confirmation),
s=>`Intent ${e.intent?`set to ${e.intent}`:"cleared"} for this session, but I couldn't ${e.intent?"write":"remove"} ${Kt} (${s}).`);case"log":return i.attempt(()=>Cf(
t,e.entry),s=>`Couldn't write to ${ze}/decisions (${s}), so here is the entry:
${Li([e.entry])}`);case"show-log":return i.attempt(async()=>{let{entries:s,warnings:r}=await pr(t);return i.warnings.push(...r),Li(s)},s=>`Couldn't read ${ze}/d\
ecisions (${s}).`);case"save-report":{let s=`reports/${Me(n)}-${t.files.now()}.md`;return i.attempt(async()=>Ye(t.files,await Xe(t,s),()=>`${e.text}
`),r=>`Couldn't write ${ze}/${s} (${r}).`)}default:i.answers.push(e)}}var no=class{#e;#t;#n=!1;#i=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},i,s){let r=this.#t,o={...n,isGuarded:i};if(r?Yg(r,o):Il(n))return;try{
let l=await Mf(this.#e,o);l&&s.warnings.push(`The damaged record of this session is kept as ${l}.`),o.run&&o.run!==r?.run&&await jf(this.#e,o.run,r?.run),this.#t=
o,this.#i=!1}catch(l){let u=`Couldn't write ${ze}/${gr(o.id)} (${ke(l)}), so this session's modes and run will not outlast it.`;this.#i||s.fail(u),this.#i=!0;return}
(o.modes.chosen.length>0||o.run!==void 0)&&!this.#n&&(this.#n=!0,await qf(this.#e).catch(()=>{}))}};function Yg(e,t){return Object.keys({...e,...t}).every(i=>(e[i]||
void 0)===(t[i]||void 0))}async function Pp(e,t,n){let{skill:i,queue:s}=e,r=s===void 0?void 0:await Pt(t,s);if(i===void 0){if(!r)throw new Error(`There is no run ${R(s??"")}. \`reins queu\
e list\` shows the runs of this project.`);return{kind:"run-loaded",request:e,run:r}}if(r)throw new Error(`The queue ${R(r.id)} exists already. Give another nam\
e, or go on with /run-skill --resume.`);let o=await n.cwd(),a=e.workdir===void 0?o:/^(?:[\\/]|[a-z]:)/i.test(e.workdir)?e.workdir:`${o}/${e.workdir}`;if((await t.
files.stat(a))?.kind!=="dir")throw new Error(`The workdir ${R(a)} is not a folder.`);return{kind:"skill-loaded",request:e,skill:await n.load(i,e.depth),workdir:a}}var Xg=["phase","prompt","command"],io=class e{session;setup;record;#e;#t;#n=Promise.resolve();constructor(t,n,i){let{isGuarded:s,...r}=i??{};this.setup=t,this.
record=i,this.session={..._l(n,t.live),...r},this.#e=new no(t.project,i)}static async open(t,n,i){let s;try{let r=await yr(t.project,n);if(r.kind==="found")return new e(
t,n,r.value);s=an(r)}catch(r){s=ke(r)}return s&&i.warnings.push(`The record of this session could not be read (${s}). Its modes and run start afresh.`),new e(t,
n)}async readSavedPace(t){let{pace:n,warning:i}=await _p(this.setup.project);i&&t.warnings.push(i),await this.settle(this.decide({kind:"given",given:{pace:n}}),
t,!1)}readEnvironment(t,n){let i=ve("posture",t??"");t?.trim()&&!i&&n.warnings.push(`REINS_POSTURE has the unknown value ${R(t)}, so it is ignored.`),this.decide(
{kind:"given",given:{posture:i}})}async readIntentFile(t){let{given:n,warning:i}=await _f(this.setup.project);i&&i!==this.#t&&t.warnings.push(i),this.#t=i,await this.
settle(this.decide({kind:"given",given:n}),t,!1)}decide(t){let{session:n,effects:i}=Rf(this.session,{...t,at:this.setup.project.files.now()});return this.session=
n,i}async send(t,n=new Te){return Xg.includes(t.kind)&&await this.#i(n),this.settle(await this.fetchFor(this.decide(t)),n)}async#i(t){let n=Vt(this.session),i=n?.
skill&&await Pt(this.setup.project,n.id).catch(()=>{});i&&await this.settle(this.decide({kind:"run-changed",run:i}),t,!1)}async fetchFor(t){let n=t.find(s=>s.kind===
"load-skill")?.request;if(!n)return t;let i=await Pp(n,this.setup.project,this.setup.skills).then(s=>this.decide(s),s=>[{kind:"refuse",text:sn(s)}]);return[...t,
...i]}settle(t,n,i=!0){let s=this.#n.then(async()=>{for(let r of t)r.kind!=="load-skill"&&await Tp(r,this.setup.project,this.session.id,n);return i&&await this.#e.
keep(this.session,this.setup.isGuarded,n),n});return this.#n=s.catch(()=>{}),s}async close(){await this.#n,await this.#e.keep(this.session,!1,new Te)}};import{existsSync as Cp,realpathSync as Qg,statSync as Zg}from"node:fs";import{homedir as Dp}from"node:os";import{dirname as so,join as Ya,resolve as ey}from"node:path";var Gn=Qg(process.argv[1]??"."),Xa=so(so(Gn));function Lp(e){return Cp(Ya(e,".git"))||Cp(Ya(e,Re))?e:so(e)===e?void 0:Lp(so(e))}function Ut(e){let t=W(e,"dir");
t!==void 0&&!Zg(t,{throwIfNoEntry:!1})?.isDirectory()&&D(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:i}=process.env;return{files:pl,root:ey(
t||n||i||Lp(process.cwd())||".")}}var jp=e=>W(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.env.REINS_GUARDED||void 0,ty=()=>process.env.CLAUDE_CONFIG_DIR||
Ya(Dp(),".claude"),hi=({root:e})=>({cwd:async()=>process.cwd(),load:async(t,n)=>(await import("./skill-loader.mjs")).loadSkill(t,n,{root:e,configDir:ty(),
home:Dp()})});var ny="no-session";async function Ke(e){let t=jp(e),n=new Te,i=Ut(e),s={project:i,live:{bin:Gn},isGuarded:!1,skills:hi(i)},r=await io.open(s,t??ny,n),o=t!==void 0&&
t===process.env.REINS_GUARDED;t||(r.session={...r.session,modes:As,told:{}}),(!t||!(r.record||o))&&await r.readSavedPace(n);let a=o||r.record?.isGuarded===!0;if(a||
r.readEnvironment(process.env.REINS_POSTURE,n),await r.readIntentFile(n),t&&a)for(let l of await Rl(s.project,t))r.decide({kind:"script",request:l});return n.warnings.
forEach(ye),{runtime:r,hasSession:t!==void 0,isGuarded:a}}async function $n({runtime:e,hasSession:t},n){let i=await e.fetchFor(e.decide(n));return e.settle(i,new Te,
t||e.session.run!==void 0)}function hs({isGuarded:e},t){if(e)throw new te(Y,`Reins is guarding this session, so the command line cannot do that. ${t}`)}function xn(e,t){
e.warnings.forEach(ye);let n=e.answers.find(i=>i.kind==="refuse");if(n)throw new te(n.isBadUsage?ki:Y,n.text);return Pe(t??e.text("say")),e.hasFailed?Y:0}var iy={"pace guided":"guided","posture consult":"consult","intent clear":"clear-intent"};async function sy(e,t,n){let{runtime:i}=e,{id:s,modes:r}=i.session,o=iy[`${t}\
 ${n.toLowerCase()}`],a=i.decide({kind:"command",name:t,args:n}),l=await i.settle(a.filter(({kind:c})=>c!=="say"||o==="consult"),new Te,!1);if(l.text("refuse"))
return l;o?await Ol(i.setup.project,s,o):t==="posture"&&hs(e,`Only the person can, with /${t} in the session.`);let u=G(r,t);return(t==="intent"?u==="budget":!o)&&
G(i.session.modes,t)!==u&&ye(`Only the file changed: this session stays ${u} until the person changes it with /${t}.`),l}var Qa=(e,t,n)=>({usage:`[${[...he[e],...t].
join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(i){let s=$t(i.args),r=await Ke(i),{runtime:o}=r,a={kind:"comm\
and",name:e,args:s};s&&!r.hasSession&&e==="posture"&&(xn(await o.settle(o.decide(a).filter(({kind:p})=>p==="refuse"),new Te,!1)),D(`${e} belongs to a session. G\
ive --session <id>, or start one with \`reins dispatch\`.`));let l=await(s?r.isGuarded?sy(r,e,s):$n(r,a):o.settle(o.decide(a),new Te,!1)),{modes:u}=o.session;return xn(
l,i.flags.json?JSON.stringify({value:G(u,e),source:rn(u,e)}):void 0)}}),Mp={pace:Qa("pace",[],"Sets how visible the work is, and saves it for the project."),posture:Qa(
"posture",[],"Sets how readily the agent of a session asks."),intent:Qa("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours.")};import{spawn as Vp}from"node:child_process";import{randomUUID as ky}from"node:crypto";import{once as Hp}from"node:events";import{openSync as vy}from"node:fs";var qp=z({id:F(),task:F(),startedAt:We(),state:Je(["running","done","failed","died"]),pid:V(We()),session:V(F()),cause:V(F())}),Fp=e=>`dispatch/${Me(e)}.json`,gs=(e,t)=>fe(
e,`dispatch/${Me(t)}.log`);async function ys(e,t){await bt(e.files,await Xe(e,Fp(t.id)),qp,()=>t)}async function Za(e,t){let n=await Qe(e.files,fe(e,Fp(t)),qp);
return n.kind==="found"?n.value:void 0}async function Bp(e){return(await e.files.list(fe(e,"dispatch"))).flatMap(({name:n})=>n.endsWith(".json")?n.slice(0,-5):[]).
sort()}import{accessSync as ry,constants as oy,statSync as ay}from"node:fs";import{delimiter as Up,join as ly,resolve as Gp}from"node:path";var uy=process.platform==="win32"?["claude.exe","node_modules/@anthropic-ai/claude-code/bin/claude.exe"]:["claude"];function cy(e){try{return ry(e,oy.X_OK),ay(e).
isFile()}catch{return!1}}var fy=()=>(process.env.PATH??"").split(Up).flatMap(e=>e?uy.map(t=>Gp(ly(e,t))):[]).find(cy);function ws(){let e=fy();if(!e)throw new te(
Y,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function ro(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,"")),...process.
env.CLAUDE_CODE_PLUGIN_DIRS?.split(Up)??[]].some((i,s)=>i&&Gp(i)===Xa&&(s>=e.length||`${e[s-1]} ${e[s]}`.includes("--plugin-dir")))?e:["--plugin-dir",Xa,...e]}function oo(e){
let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:i,...s}=process.env;return{...s,REINS_POSTURE:e}}import{spawn as py}from"node:child_process";import{randomUUID as dy}from"node:crypto";import{once as my}from"node:events";import{appendFileSync as hy}from"node:fs";var ao=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Ao[t]}`,gy=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function el(e,t,n){let i=n.some(u=>gy.test(u))?void 0:dy(),s={...t,pid:process.pid,session:i},
r=u=>hy(gs(e,t.id),u);await ys(e,s);let o="",a;try{let u=["-p",...i?["--session-id",i]:[],...ro(n)],p=py(ws(),u,{cwd:e.root,env:oo("headless")});for(let g of["S\
IGINT","SIGTERM"])process.on(g,()=>p.kill(g));for(let g of["stdout","stderr"])p[g].on("data",d=>{r(d),process[g].write(d),o=d.toString().trim().split(`
`).at(-1)||o});p.stdin.on("error",()=>{}).end(ao(t.task,"headless"));let[c,f]=await my(p,"close"),m=f?`was killed by ${f}`:c?`exited with code ${c}`:void 0;a=m?
`the client ${m}${o&&`: ${bs(P(o),200)}`}`:await yy(e,s)}catch(u){a=`the client could not run: ${ke(u)}`}let l={...s,state:a?"failed":"done",cause:a};return await ys(
e,l),a&&r(`
The job failed: ${a}
`),l}async function yy(e,t){let n=t.session??await wy(e,t.startedAt),i=n===void 0?void 0:await yr(e,n),s=i?.kind==="found"?i.value.run:void 0;if(!s||s.ended==="\
done")return;let r=J(s)??s.steps.find(({status:o})=>o==="rejected");return r?`"${r.title}" ${r.status==="failed"?"failed":"was rejected"}: ${r.result}`:`the run\
 stopped with ${ot(Ze(s).length,"step")} left`}async function wy(e,t){return(await e.files.list(fe(e,"sessions"))).filter(({name:i,mtimeMs:s})=>i.endsWith(".jso\
n")&&s>=t).sort((i,s)=>s.mtimeMs-i.mtimeMs)[0]?.name.slice(0,-5)}var Kp={interactive:["watch","consult"],headless:["headless"]},Wp={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:O(
"Starts Claude Code on a task, with Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a \
log; --wait stays attached, and fails if the client or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and s\
tart nothing",'A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:ge,wait:St,"print-prompt":St,job:ge},takesText:!0,async run(e){
let t=Ut(e),[n,...i]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return Oy(e,t);n!=="interactive"&&n!=="headless"&&D("dispatch takes one of: int\
eractive, headless, list.");let s=W(e,"job")===void 0?void 0:await Za(t,W(e,"job")??"");if(s)return(await el(t,s,e.passed)).cause?Y:0;let r=Kp[n],o=ve("posture",
W(e,"posture")??Kp[n][0]);(!o||!r.includes(o))&&D(`--posture for dispatch ${n} is ${r.join(" or ")}.`);let a=by(i);return e.flags["print-prompt"]?void process.stdout.
write(ao(a,o)):n==="headless"?xy(e,t,a):(e.flags.wait&&D("--wait is for dispatch headless."),Sy(e,t,ao(a,o),o,i[0]==="-"))}};function by(e){let t=e.length>1&&e.
find(i=>/^--[a-z-]+$/.test(i));t&&D(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let n=e.join(" ")==="-"?Hn({raw:!0}):
e.join(" ");return n.trim()?n:D('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Sy(e,t,n,i,s){let r=[s?$y():"inherit","\
inherit","inherit"],o=Vp(ws(),[...ro(e.passed),"--",n],{cwd:t.root,env:oo(i),stdio:[...r]}),[a,l]=await Hp(o,"close");return a!==0&&ye(`The client ${l?`was kill\
ed by ${l}`:`exited with code ${a}`}.`),a===0?0:Y}function $y(){try{return vy(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function xy(e,t,n){
ws();let i=Date.now(),s={id:`${Vn(i).toLowerCase()}-${ky().slice(0,8)}`,task:n,startedAt:i,state:"running"},r=gs(t,s.id);if(await ys(t,{...s,pid:process.pid}),await t.
files.write(r,""),e.flags.wait){ye(`Log: ${r}`);let{cause:l}=await el(t,s,e.passed);if(l)throw new te(Y,`The job failed: ${l}
Its log is ${r}`);return 0}let o=[Gn,"dispatch","headless","--dir",t.root,"--job",s.id,"--",...e.passed],a=Vp(process.execPath,o,{detached:!0,stdio:"ignore",windowsHide:!0});
return await Hp(a,"spawn"),a.unref(),ue(e,{id:s.id,log:r,pid:a.pid},O(`Started job ${s.id}.`,`Log: ${r}`))}function Ey(e){try{return e!==void 0&&process.kill(e,
0)}catch(t){return xs(t)==="EPERM"}}var Ay=3e3;async function Oy(e,t){let n=[];for(let s of await Bp(t)){let r=await Za(t,s);if(!r)ye(`The record of job ${R(s)}\
 is damaged, or from a newer Reins.`);else{let o=r.state==="running"&&!Ey(r.pid)&&Date.now()-r.startedAt>Ay;n.push({...r,...o&&{state:"died",cause:"its process \
is gone"},log:gs(t,s)})}}let i=n.map(({id:s,state:r,task:o,cause:a})=>`${s}  ${r.padEnd(7)}  ${R(o)}${a?`  (${a})`:""}`);return ue(e,n,O(...i)||"No jobs have be\
en dispatched.")}function Jp({steps:e},t){return e.flatMap(({n,title:i,lines:[s,r],mandatory:o,gates:a,children:l=[]})=>[`${t}${n}. ${i} (${[`lines ${s}-${r}`,o&&"mandatory",a.length&&
ot(a.length,"gate")].filter(Boolean).join(", ")})`,...l.flatMap(u=>[`${t}  ${u.skill}:`,...Jp(u,`${t}    `)])])}var zp={usage:"<skill>… [--depth N]",about:"Pr\
ints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke.",flags:{depth:ge},async run(e){e.args.
length||D("extract-steps needs the path or the name of a skill.");let t=Pi(W(e,"depth"))??D(Ti),n=hi(Ut(e)),i=0;for(let s of e.args)try{let r=await n.load(s,t),
o=`${r.skill} (${P(r.path)}): ${r.reason??r.strategy}`;ue(e,r,O(o,...Jp(r,"  "))),r.notes?.forEach(ye)}catch(r){ye(sn(r)),i=Y}return i}};var Yp={decide:{usage:"--chose X --over Y --because … --risk … --fix … | <json> | -",about:"The decide tool, for hosts without it. Logs a choice, and prin\
ts its entry.",flags:{chose:ge,over:ge,because:ge,risk:ge,fix:ge},async run(e){let t=e.args.length?un($t(e.args),"The input"):e.flags,{runtime:n}=await Ke(e),i=n.
decide({kind:"decide",input:t}).filter(({kind:o})=>o!=="say"),s=xn(await n.settle(i,new Te,!1)),r=n.session.unreported?.at(-1);return r?.kind==="decision"&&!s&&
ue(e,r,Ci(r)),s}},decisions:{usage:"",about:"Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,
warnings:n}=await pr(Ut(e)),i=W(e,"session"),s=t.filter(r=>i===void 0||r.session===i);return n.forEach(ye),ue(e,s,Li(s))}}};function Ry(e,t){let{text:n}=Object(un(e,`Line ${t}`));return typeof n=="string"?n:D(`Line ${t} has no "text" string.`)}var Xp={usage:"[--jsonl] < prompt",about:'\
Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": …} on each line.',flags:{jsonl:St},async run({args:e,flags:t}){let n=e.
length&&e[0]!=="-"?e.join(" "):Hn(),i=t.jsonl?n.split(`
`).flatMap((s,r)=>s.trim()?Ry(s,r+1):[]):[n];return Pe(i.map(s=>JSON.stringify(vf(s))).join(`
`))}};var tl=Ie(F(),yo(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Ny=be(yi({slug:tl,title:Ie(F(),En()),body:V(F()),parent:V(tl),dependsOn:V(be(tl)),mandatory:V(ko())})),
_y=z({queue:V(F()),mode:V(F()),tasks:Ny}),Qp=(e="assisted")=>hn(e)??D(`--mode is one of: ${Nt.join(", ")}.`);async function Zp(e,t){let n={prompt:W(e,"prompt")??
"",workdir:process.cwd()},i=W(e,"skill");if(i!==void 0){let u=await hi(t).load(i,Pi(W(e,"depth"))??D(Ti));if(!u.steps.length)throw new te(Y,`${u.skill} cannot b\
e planned: ${u.reason}.`);let p=P(W(e,"queue")??Ls(u,Date.now())),c=bi(p,u,{...n,mode:Qp(W(e,"mode"))});return{queue:p,apply(f){let m=new Set(f?.steps.map(({slug:g})=>g));
if(f&&!c.steps.every(({slug:g})=>m.has(g)))throw new te(Y,`The queue ${p} exists, with other tasks. Give another name.`);return f??c}}}let s=un(vi(W(e,"file")??
e.args[1]??"-"),"The plan"),r=Ts(_y,Array.isArray(s)?{tasks:s}:s,{abortEarly:!0});r.success||D(`The plan is malformed at ${P(Ns(r.issues[0])??"its top")}: ${P(r.
issues[0].message)}. See reins queue --help.`);let o=P(W(e,"queue")??r.output.queue??"")||D("--queue is required."),a=Qp(W(e,"mode")??r.output.mode),l=bi(o,{skill:o,
path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:a});return{queue:o,apply:u=>Gl(u??l,r.output.tasks)}}var Iy={refused:Y,"bad-input":ki,"heavy-parent":12,"unsettled-children":14};function Ty({skill:e},t){let n=t.isParent?Jn:"Mode: ";return t.text?.split(`
`).some(i=>i.startsWith(n))&&!t.source?t.text:t.isParent&&t.text?`${Jn}

${t.text}`:To(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}var rl=(e,t)=>`${zi(e.id)}.${t.id}`,ks=(e,t)=>({id:rl(e,t),queue:e.id,slug:t.slug,n:t.n,title:t.
title,status:t.status,agent:t.agent}),ed=e=>O(...e.steps.map(t=>`${rl(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function nl(e,t){let n=await Pt(e,t);if(!n)
throw new te(Y,`There is no queue ${R(t)}. \`reins queue list\` shows them.`);return n}function td(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new te(
Y,"This session is running that queue. Call the mcp__reins__phase tool instead.")}async function il(e,t,n){let i=ln(e,"task"),[s="",r]=i.split("."),o=p=>{let c=p&&
Ht(p,r);if(!c)throw new te(Y,`There is no task ${R(i)}. \`reins queue list --queue Q\` shows the ids.`);return c},a=await Pt(t,s);o(a),td(a);let l=await hr(t,s,
p=>n(p,o(p))),u=o(l);return ue(e,ks(l,u),`${i}	${u.status}`)}var sl={async"build-task-body"(e){let t=ln(e,"mode"),n=t==="parent"?t:hn(t)??D(`--mode is one of: p\
arent, ${Nt.join(", ")}.`),i=W(e,"text-file"),s=To(n,{title:P(W(e,"title")??""),text:i&&vi(i)},W(e,"prompt"));return ue(e,{body:s},$s(s))},async"bulk-plan"(e,t){
let{queue:n,apply:i}=await Zp(e,t),s=await Pt(t,n);td(s),i(s);let r=await hr(t,n,i);return ue(e,{queue:r.id,tasks:r.steps.map(o=>ks(r,o))},ed(r))},async next(e,t){
let n=await nl(t,ln(e,"queue")),[i]=n.ended==="aborted"?[]:js(n),s=i&&Ty(n,i);return ue(e,i?{...ks(n,i),body:s}:null,i?$s(`${rl(n,i)}
${s}`):"")},executing(e,t){let n=P(ln(e,"agent"));return il(e,t,(i,s)=>Fl(i,s,n))},report(e,t){let n={title:P(ln(e,"title")),text:$s(vi(ln(e,"text-file")))};return il(
e,t,(i,s)=>He(i,s,{report:{...n,text:O(s.report?.text,n.text)}}))},finished:(e,t)=>il(e,t,(n,i)=>Bl(n,i,e.flags.rejected===!0)),async summary(e,t){let n=await nl(
t,ln(e,"queue")),i=n.steps.map(s=>({...ks(n,s),result:s.result,decisions:s.records??[],deviations:s.deviations??[]}));return ue(e,{queue:n.id,mode:n.skill?.mode,
ended:n.ended??null,tasks:i},ne(n)?zn(n):Ws(n,[]))},async list(e,t){let n=W(e,"queue");if(n!==void 0){let r=await nl(t,n);return ue(e,r.steps.map(o=>ks(r,o)),ed(
r))}let i=[];for(let r of await Lf(t))i.push(...[await Pt(t,r).catch(o=>ye(sn(o)))].filter(o=>o!==void 0));let s=i.map(({id:r,skill:o,ended:a,steps:l})=>({queue:r,
mode:o?.mode,ended:a??null,tasks:l.length}));return ue(e,s,O(...i.map(r=>`${r.id}	${r.ended??"unfinished"}	${Oi(r)}`)))}},nd={usage:"<subcommand> [options]",about:O(
"Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan \
--skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug",\
 "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, …]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q      \
                         the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1",
"  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q"," \
 list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth"].map(e=>[e,ge])),rejected:St},
async run(e){let[t=""]=e.args,n=Object.hasOwn(sl,t)?sl[t]:void 0;n||D(`queue takes one of: ${Object.keys(sl).join(", ")}.`);try{return await n(e,Ut(e))}catch(i){
throw i instanceof zt?new te(Iy[i.kind],i.message):i}}};var id={get:{usage:`<${re.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!Kn(t)&&D(`get takes one of: ${re.join(", ")}, may-ask.`);let{modes:n}=(await Ke(e)).runtime.session,i=t==="may-ask"?pe(n):Z(n,t);return ue(
e,i,String(i))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await Ke(e)).runtime;return ue(e,hu(t),Bs(
t))}},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?ve("intent",e.args.join(" "))??D(`preamble takes one of: ${he.intent.join(", ")}.`):Z((await Ke(e)).runtime.session.modes,"intent"),n=Ji[t]??
"";return ue(e,{intent:t,preamble:n},n)}}};function Py([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(un($t([e,...t]),"The input")):(e||D("phase needs an action: plan <title>…, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:$t(t)})}var ol=(e,t,n)=>({usage:t,about:n,async run(i){
let s=await Ke(i);return hs(s,`Only the person can, with /${e} in the session.`),xn(await $n(s,{kind:"command",name:e,args:$t(i.args)}))}}),sd={phase:{usage:"pl\
an <title>… | done <result> | failed <reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then w\
hat the agent is to do next. --n names the phase being closed.",flags:{n:ge},async run(e){let t={n:e.flags.n,...Py(e.args)},n=await Ke(e);hs(n,"Call the mcp__re\
ins__phase tool instead.");let{runtime:i}=n,{hold:s,run:r}=i.session;i.session={...i.session,hasCredit:!0,mayReplan:s!==void 0||!r?.steps.some(({status:l})=>l===
"open")};let o=await $n(n,{kind:"phase",input:t}),a=xn(o);return Pe(o.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`")),a}},continue:ol("continue",
"[all | to <phase>]","Goes on with a held run."),skip:ol("skip","[phase]","Skips the next phase, or the one named."),abort:ol("abort","","Ends the run. Nothing \
is deleted.")};var ld=fo(od(),1);var Ly="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",ad=()=>(0,ld.default)(["node",Gn]),jy=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${ad()} phase '<the JSON>' in the shell, and show the person the banner it prints. T\
he same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${ad()} continue.`,ud={usage:"<command>\
 [arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",
async run(e){let[t,...n]=e.args,i=So.find(l=>l===t)??D(`slash takes one of: ${So.join(", ")}.`),s=await Ke(e);if(s.isGuarded&&process.env.REINS_GUARDED)return Pe(
`Only the person can use /${i}, by typing it.`);let r=await $n(s,{kind:"command",name:i,args:$t(n)});s.runtime.decide({kind:"context-lost"});let o=(await $n(s,{
kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wake")].filter(Boolean).join(`

`);return Pe(O("For the person:",r.text("refuse")??r.shown,Ly,a?`
For you, the agent:
${a}

${jy()}`:void 0))}};var lo={...Mp,...id,parse:Xp,...sd,...Yp,dispatch:Wp,"extract-steps":zp,queue:nd,slash:ud},qy={dir:ge,session:ge,json:St,help:{...St,short:"h"}},pd=O("Options f\
or every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  \
--help          show the help of the command"),cd=()=>O("Usage: reins <command> [options]","",...Object.entries(lo).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(
/(?<=\.)\s/)[0]}`),"",pd),fd="\0";function Fy(e,t){let n={...qy,...t.flags},i=e.includes("--")?e.indexOf("--"):e.length,s=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(
n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),r=e.map((a,l)=>l<i&&s(a)&&(t.takesText||/\s/.test(a))?fd+a:a),o=a=>typeof a=="string"?a.replace(fd,""):a;try{let{values:a,
positionals:l}=My({args:r,options:n,allowPositionals:!0}),u=Object.fromEntries(Object.entries(a).map(([p,c])=>[p,o(c)]));return{args:l.map(o),flags:u,passed:e.slice(
i+1)}}catch(a){return D(sn(a).replace(/\. To specify a positional.*/,". See --help."))}}async function By(e){let t=e.findIndex((r,o)=>!r.startsWith("-")&&!["--d\
ir","--session"].includes(e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return Pe(dl.version);if(n==="help"||n===void 0&&e.some(r=>r==="--help"||r===
"-h"))return Pe(cd());n===void 0&&D(cd());let i=Object.hasOwn(lo,n)?lo[n]:void 0;i||D(`There is no command ${R(n)}. The commands are: ${Object.keys(lo).join(", ")}\
.`);let s=Fy(e.toSpliced(t,1),i);return s.flags.help?Pe(O(`Usage: reins ${n} ${i.usage}`.trimEnd(),"",i.about,"",pd)):(!i.usage&&s.args.length&&D(`${n} takes no\
 arguments.`),i.run(s))}process.stdout.on("error",e=>process.exit(xs(e)==="EPIPE"?0:Y));try{process.exitCode=await By(process.argv.slice(2))}catch(e){ye(e instanceof
te?e.message:`reins failed: ${ke(e)}`),process.exitCode=e instanceof te?e.code:Y}
