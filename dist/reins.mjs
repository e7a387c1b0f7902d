#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{A as Z,B as wu,b as mu,d as Ws,e as T,f as Hs,g as R,h as Js,i as Jt,j as Ge,k as O,l as fn,m as Vs,n as zs,o as Se,p as sa,q as hu,r as pt,s as Ye,t as uh,
u as gu,v as Xs,w as yu,x as _e,y as dt,z as Qe}from"./chunk.mjs";var Ya=mu((ME,jf)=>{"use strict";var Lf="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]",
"[&;()|<>]"].join("|")+")",Nf=new RegExp("^"+Lf+"$"),_f="|&;()<> \\t",Lg="'([^']*?)'",Df="(?:\\\\[\\s\\S]|[^\\\\'])*?",Pf="\\$'"+Df+"'",Ao=new RegExp("\\$'"+Df+
"(?:(')|\\\\?$)","g"),Dg="abeEfnrtv",jg=`\x07\b\x1B\x1B\f
\r	\v`,Mg=/^#$/,za="'",Cf='"',ss="$",Vn="",qg=4294967296;for(Xa=0;Xa<4;Xa++)Vn+=(qg*Math.random()).toString(16);var Xa,Fg=new RegExp("^"+Vn);function Bg(e,t){for(var n=t.
lastIndex,i=[],s;s=t.exec(e);)i[i.length]=s,t.lastIndex===s.index&&(t.lastIndex+=1);return t.lastIndex=n,i}function Ug(e,t,n){var i=typeof e=="function"?e(n):e[n];
return typeof i>"u"&&n!=""?i="":typeof i>"u"&&(i="$"),typeof i=="object"?t+Vn+JSON.stringify(i)+Vn:t+i}var Gg=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
function Kg(e,t){var n=t.charAt(0);if(n==="c"){var i=t.charAt(1);return i==="?"?"":String.fromCharCode(i.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var s=parseInt(
t.slice(1),16);return s>1114111?e:String.fromCharCode.apply(null,s>65535?[55232+(s>>10),56320+(s&1023)]:[s])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(
t,8)&255);var o=Dg.indexOf(t);return o<0?t:jg.charAt(o)}function Wg(e){return e.replace(Gg,Kg).split("\0")[0]}function Hg(e,t){return Ao.lastIndex=t,!!Ao.exec(e)[1]}
function Jg(e,t,n){n||(n={});var i=n.escape||"\\",s=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",o="(\\"+i+`['"$\\`+i+_f+"]|\\$\\$|\\$(?!"+Pf.slice(2)+`)|[^\\s'"$`+_f+"])+",r='"(?:\\'+i+'[\\s\\S]|[^"\\'+
i+'])*"',a=new RegExp(["("+Lf+")","("+Pf+"|"+o+"|"+r+"|"+Lg+")+"].join("|"),"g"),l=Bg(e,a);if(l.length===0)return[];t||(t={});var u=!1;return l.map(function(p){
var c=p[0];if(!c||u)return;if(Nf.test(c))return{op:c};var f=!1,m=!1,g="",d=[],h=!1,y=null,k=!1,w;function E(){w+=1;var _,$t,na=c.charAt(w);if(na==="{"){if(w+=1,
c.charAt(w)==="}")throw new Error("Bad substitution: "+c.slice(w-2,w+1));var Ks=1;for(_=w;Ks>0&&_<c.length;)c.charAt(_)==="{"&&c.charAt(_-1)==="$"?Ks+=1:c.charAt(
_)==="}"&&(Ks-=1),_+=1;if(Ks!==0)throw new Error("Bad substitution: "+c.slice(w));_-=1,$t=c.slice(w,_),w=_}else if(/[*@#?$!-]/.test(na))$t=na;else{var ia=c.slice(
w);_=ia.match(/[^\w\d_]/),_?($t=ia.slice(0,_.index),w+=_.index-1):($t=ia,w=c.length)}return Ug(t,"",$t)}function A(){if(y!==null){if(y===0)g!==""&&(d[d.length]=
g,g="");else{d[d.length]=g,g="";for(var _=1;_<y;_+=1)d[d.length]=""}y=null}}for(w=0;w<c.length;w++){var v=c.charAt(w);if(s&&v!==ss&&A(),k=k||!f&&(v==="*"||v==="\
?"),m)g+=v,m=!1;else if(f)v===f?f=!1:f==za?g+=v:v===i?(w+=1,v=c.charAt(w),v===Cf||v===i||v===ss?g+=v:g+=i+v):v===ss?g+=E():g+=v;else if(v===Cf||v===za)f=v,h=!0;else{
if(Nf.test(v))return{op:c};if(Mg.test(v)){u=!0;var U={comment:e.slice(p.index+w+1)};return g.length?[g,U]:[U]}else if(v===i)m=!0;else if(v===ss&&c.charAt(w+1)===
za&&Hg(c,w))A(),h=!0,g+=Wg(c.slice(w+2,Ao.lastIndex-1)),w=Ao.lastIndex-1;else if(v===ss){var S=E();if(!s)g+=S;else for(var V=0;V<S.length;V+=1){var te=S.charAt(
V);s.indexOf(te)<0?(A(),g+=te):y===null?y=te===" "||te==="	"||te===`
`?0:1:te!==" "&&te!=="	"&&te!==`
`&&(y+=1)}}else g+=v}}if(k)return{op:"glob",pattern:g};if(s){if(y!==null&&y>0){d[d.length]=g,g="";for(var ft=1;ft<y;ft+=1)d[d.length]=""}return(g!==""||h&&d.length===
0)&&(d[d.length]=g),d}return g}).reduce(function(p,c){return typeof c>"u"||[].concat(c).forEach(function(f){p[p.length]=f}),p},[])}jf.exports=function(t,n,i){var s=Jg(
t,n,i);return typeof n!="function"?s:s.reduce(function(o,r){if(typeof r=="object")return o[o.length]=r,o;var a=r.split(RegExp("("+Vn+".*?"+Vn+")","g"));return a.
length===1?(o[o.length]=a[0],o):(a.filter(Boolean).forEach(function(l){o[o.length]=Fg.test(l)?JSON.parse(l.split(Vn)[1]):l}),o)},[])}});var nh=mu((fj,th)=>{"use strict";var mv=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],du=/[\n\r\u2028\u2029]/,hv=/[\s#!"$&'():;<=>@\\^`|~]/g;th.exports=function(t){var n=!1;return t.map(function(i){if(n&&typeof i=="string"&&du.test(i))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(i==="")return"''";if(i&&typeof i=="object"){if("op"in i&&i.op==="glob"){if(typeof i.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(du.test(i.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return i.pattern===""?"''":i.pattern.replace(hv,"\\$&")}if("op"in i&&typeof i.op=="string"){if(mv.indexOf(i.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(i.op));return i.op.replace(/[\s\S]/g,"\\$&")}if("comment"in i&&typeof i.comment=="string"){if(du.test(i.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+i.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(i)&&/!/.test(i)?"'"+i.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(i)&&!/'/.test(i)?"'"+i+"'":/["'\s]/.test(i)?'"'+i.replace(/(["\\$`])/g,"\\$1")+'"':String(i).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});import{parseArgs as wv}from"node:util";var ku={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"R\
ead requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};var ye={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},re=Object.
keys(ye),Ke={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},ni=e=>Object.hasOwn(ye,e);function we(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,
"$1").trim().toLowerCase();return ye[e].find(i=>i===n)}var ae=(e,t)=>({axis:e,value:t});var Pe="working/session_state.yaml",Vt=".pi/execution-intent",Ys={chosen:[],given:{}},mt=(e,t)=>e.chosen.find(n=>n.axis===t),vu=(e,t)=>t==="coach"?void 0:e.given[t];
function W(e,t){return mt(e,t)?.value??vu(e,t)??Ke[t]}function pn(e,t){return mt(e,t)?"session":vu(e,t)?t==="posture"?"env":"file":"default"}var Qs=(e,t)=>e.filter(
n=>n.axis!==t),bu=(e,t)=>t.reduce((n,i)=>[...Qs(n,i.axis),i],e);var Zs,fh={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function oa(e){return!e&&!Zs?fh:{lang:e?.lang??Zs?.lang,message:e?.message,abortEarly:e?.abortEarly??Zs?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Zs?.abortPipeEarly}}var ph;function dh(e){return ph?.get(e)}var mh;function hh(e){return mh?.get(e)}var gh;function yh(e,t){return gh?.get(e)?.get(t)}function ra(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function le(e,t,n,i,s){let o=s&&"input"in s?s.input:n.value,r=s?.expected??e.expects??null,a=s?.received??ra(o),l={kind:e.kind,
type:e.type,input:o,expected:r,received:a,message:`Invalid ${t}: ${r?`Expected ${r} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:s?.path,issues:s?.issues,
lang:i.lang,abortEarly:i.abortEarly,abortPipeEarly:i.abortPipeEarly},u=e.kind==="schema",p=s?.message??e.message??yh(e.reference,l.lang)??(u?hh(l.lang):null)??i.
message??dh(l.lang);p!==void 0&&(l.message=typeof p=="function"?p(l):p),u&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function wh(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function xu(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototy\
pe"&&t!=="constructor"}function aa(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Ee(e){return e["~standard"]={version:1,vendor:"valibot",
validate:t=>e["~run"]({value:t},oa())},e}function eo(e){if(e.path){let t="",n="";for(let i of e.path)if(typeof i.key=="string"||typeof i.key=="number")t+=`${n}${i.key}`,n=".";else return null;return t}
return null}var kh=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var Av=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function to(e,t){return{kind:"validation",type:"check",reference:to,async:!1,expects:null,requirement:e,message:t,"~run"(n,i){return n.typed&&!this.requirement(
n.value)&&le(this,"input",n,i),n}}}function Cn(e){return{kind:"validation",type:"non_empty",reference:Cn,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&le(this,"l\
ength",t,n,{received:"0"}),t}}}function la(e,t){return{kind:"validation",type:"regex",reference:la,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,i){return n.typed&&!this.requirement.
test(n.value)&&le(this,"format",n,i),n}}}function zt(e){return{kind:"transformation",type:"transform",reference:zt,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var vh={abortEarly:!0};function ua(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function Li(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function ce(e,t){return Ee({kind:"schema",type:"array",reference:ce,expects:"Array",async:!1,item:e,message:t,"~run"(n,i){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let o=0;o<s.length;o++){let r=s[o],a=this.item["~run"]({value:r},i);if(a.issues){let l={type:"array",origin:"value",input:s,key:o,value:r};for(let u of a.
issues)u.path?u.path.unshift(l):u.path=[l],n.issues?.push(u);if(n.issues||(n.issues=a.issues),i.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(
a.value)}}else le(this,"type",n,i);return n}})}function ca(e){return Ee({kind:"schema",type:"boolean",reference:ca,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
le(this,"type",t,n),t}})}function Ln(e,t){return Ee({kind:"schema",type:"literal",reference:Ln,expects:ra(e),async:!1,literal:e,message:t,"~run"(n,i){return wh(n.value,this.literal)?n.typed=
!0:le(this,"type",n,i),n}})}function Ze(e,t){return Ee({kind:"schema",type:"loose_object",reference:Ze,expects:"Object",async:!1,entries:e,message:t,"~run"(n,i){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let o in this.entries){let r=this.entries[o],a=o in s;if(a||(r.type==="exact_optional"||r.type===
"optional"||r.type==="nullish")&&r.default!==void 0){let l=a?s[o]:Li(r),u=r["~run"]({value:l},i);if(u.issues){let p={type:"object",origin:"value",input:s,key:o,
value:l};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),i.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[o]=u.value}else if(r.fallback!==void 0)n.value[o]=ua(r);else if(r.type!=="exact_optional"&&r.type!=="optional"&&r.type!=="nullish"&&(le(this,"\
key",n,i,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),i.abortEarly))break}if(!n.issues||!i.abortEarly)for(let o in s)
xu(s,o)&&!Object.prototype.hasOwnProperty.call(this.entries,o)&&(n.value[o]=s[o])}else le(this,"type",n,i);return n}})}function dn(e,t){return Ee({kind:"schema",type:"nullish",reference:dn,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,i){return(n.
value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=Li(this,n,i)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,i)}})}function xe(e){return Ee({kind:"schema",type:"number",reference:xe,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:le(this,"type",t,n),t}})}function H(e,t){return Ee({kind:"schema",type:"object",reference:H,expects:"Object",async:!1,entries:e,message:t,"~run"(n,i){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let o in this.entries){let r=this.entries[o],a=o in s;if(a||(r.type==="exact_optional"||r.type===
"optional"||r.type==="nullish")&&r.default!==void 0){let l=a?s[o]:Li(r),u=r["~run"]({value:l},i);if(u.issues){let p={type:"object",origin:"value",input:s,key:o,
value:l};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),i.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[o]=u.value}else if(r.fallback!==void 0)n.value[o]=ua(r);else if(r.type!=="exact_optional"&&r.type!=="optional"&&r.type!=="nullish"&&(le(this,"\
key",n,i,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),i.abortEarly))break}}else le(this,"type",n,i);return n}})}function M(e,t){return Ee({kind:"schema",type:"optional",reference:M,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,i){return n.value===
void 0&&(this.default!==void 0&&(n.value=Li(this,n,i)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,i)}})}function Ae(e,t){return Ee({kind:"schema",type:"picklist",reference:Ae,expects:aa(e.map(ra),"|"),async:!1,options:e,message:t,"~run"(n,i){return this.options.includes(
n.value)?n.typed=!0:le(this,"type",n,i),n}})}function ii(e,t,n){return Ee({kind:"schema",type:"record",reference:ii,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(i,s){let o=i.value;if(o&&typeof o==
"object"){i.typed=!0,i.value={};for(let r in o)if(xu(o,r)){let a=o[r],l=this.key["~run"]({value:r},s);if(l.issues){let p={type:"object",origin:"key",input:o,key:r,
value:a};for(let c of l.issues)c.path=[p],i.issues?.push(c);if(i.issues||(i.issues=l.issues),s.abortEarly){i.typed=!1;break}}let u=this.value["~run"]({value:a},
s);if(u.issues){let p={type:"object",origin:"value",input:o,key:r,value:a};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],i.issues?.push(c);if(i.issues||
(i.issues=u.issues),s.abortEarly){i.typed=!1;break}}(!l.typed||!u.typed)&&(i.typed=!1),l.typed&&(i.value[l.value]=u.value)}}else le(this,"type",i,s);return i}})}function Dn(e,t){return Ee({kind:"schema",type:"strict_object",reference:Dn,expects:"Object",async:!1,entries:e,message:t,"~run"(n,i){let s=n.value;if(s&&typeof s==
"object"){n.typed=!0,n.value={};for(let o in this.entries){let r=this.entries[o],a=o in s;if(a||(r.type==="exact_optional"||r.type==="optional"||r.type==="nulli\
sh")&&r.default!==void 0){let l=a?s[o]:Li(r),u=r["~run"]({value:l},i);if(u.issues){let p={type:"object",origin:"value",input:s,key:o,value:l};for(let c of u.issues)
c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),i.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[o]=u.value}else if(r.
fallback!==void 0)n.value[o]=ua(r);else if(r.type!=="exact_optional"&&r.type!=="optional"&&r.type!=="nullish"&&(le(this,"key",n,i,{input:void 0,expected:`"${o}"`,
path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),i.abortEarly))break}if(!n.issues||!i.abortEarly){for(let o in s)if(!Object.prototype.hasOwnProperty.
call(this.entries,o)){le(this,"key",n,i,{input:o,expected:"never",path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]});break}}}else le(this,"type",n,i);
return n}})}function B(e){return Ee({kind:"schema",type:"string",reference:B,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:le(this,
"type",t,n),t}})}function Su(e){let t;if(e)for(let n of e)if(t)for(let i of n.issues)t.push(i);else t=n.issues;return t}function si(e,t){return Ee({kind:"schema",type:"union",reference:si,
expects:aa(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,i){let s,o,r;for(let a of this.options){let l=a["~run"]({value:n.value},i);if(l.typed)
if(l.issues)o?o.push(l):o=[l];else{s=l;break}else r?r.push(l):r=[l]}if(s)return s;if(o){if(o.length===1)return o[0];le(this,"type",n,i,{issues:Su(o)}),n.typed=!0}else{
if(r?.length===1)return r[0];le(this,"type",n,i,{issues:Su(r)})}return n}})}function fa(){return Ee({kind:"schema",type:"unknown",reference:fa,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function pa(e,t,n){return Ee({kind:"\
schema",type:"variant",reference:pa,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(i,s){let o=i.value;if(o&&typeof o=="object"){let r,a=0,l=this.key,
u=[],p=(c,f)=>{for(let m of c.options){if(m.type==="variant")p(m,new Set(f).add(m.key));else{let g=!0,d=0;for(let h of f){let y=m.entries[h];if(h in o?y["~run"](
{typed:!1,value:o[h]},vh).issues:y.type!=="exact_optional"&&y.type!=="optional"&&y.type!=="nullish"){g=!1,l!==h&&(a<d||a===d&&h in o&&!(l in o))&&(a=d,l=h,u=[]),
l===h&&u.push(m.entries[h].expects);break}d++}if(g){let h=m["~run"]({value:o},s);(!r||!r.typed&&h.typed)&&(r=h)}}if(r&&!r.issues)break}};if(p(this,new Set([this.
key])),r)return r;le(this,"type",i,s,{input:o[l],expected:aa(u,"|"),path:[{type:"object",origin:"value",input:o,key:l,value:o[l]}]})}else le(this,"type",i,s);return i}})}function $u(e,t,n){let i=e["~run"]({value:t},oa(n));if(i.issues)throw new kh(i.issues);return i.value}function ke(...e){return Ee({...e[0],pipe:e,"~run"(t,n){for(let i of e)if(i.kind!=="metadata"){if(t.issues&&(i.kind==="schema"||i.kind==="transformation")){t.typed=
!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=i["~run"](t,n))}return t}})}function no(e,t,n){let i=e["~run"]({value:t},oa(n));return{typed:i.typed,success:!i.issues,output:i.value,issues:i.issues}}var da=["pace","posture","intent","coach","run-skill","reins","continue","skip","explain","abort"],Eu=["guided","consult","clear-intent"];function mn(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function We(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${mn(e)}`}var Xt=e=>e.
slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),oi=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,""),tt="working/reins";var bh=3e3,Sh=9e3;async function Au(e,t){let n=`${t}.lock`,i=Math.random().toString(36).slice(2),s=e.now()+Sh;for(;!await e.create(n,i);){if(e.now()>s)throw new Error(
"another process keeps it locked");await ma(e,n)&&await xh(e,n),await e.sleep(5+Math.random()*25)}let o=async()=>pt(await Ye(e,n)??new Uint8Array)===i;return{token:i,
isStillHeld:o,async release(){await o()&&await e.remove(n)}}}async function ma(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>bh}async function xh(e,t){
let n=`${t}.break`;await e.create(n,"")?(await ma(e,t)&&await e.remove(t),await e.remove(n)):await ma(e,n)&&await e.remove(n)}var $h=3;async function nt(e,t,n){for(let i=0;i<$h;i++){let s=await Au(e,t),o=`${t}.${s.token}.tmp`;try{let r=await n();if(r===void 0)return;if(await e.write(o,
r),await s.isStillHeld())return await e.rename(o,t);await e.remove(o)}catch(r){throw await e.remove(o).catch(()=>{}),r}finally{await s.release().catch(()=>{})}}
throw new Error("another process keeps taking its lock")}async function io(e,t,n){let i=`.broken-${oi(e.now())}`;for(let s=1;;s++){let o=s===1?i:`${i}-${s}`;if(await e.
create(t+o,n))return o}}var Ou=`# Written by Reins, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;async function Ru(e,t,n){let i=`${t}/.gitignore`;async function s(){let o=await Ye(e,i),r=o?pt(o):Ou,a=n.filter(l=>!r.includes(`
${l}
`));return r.startsWith(Ou)&&a.length?`${r}${a.join(`
`)}
`:void 0}await s()&&await nt(e,i,s)}async function so({files:e,root:t},n){let[i,s]=n.split("/"),o=!await e.stat(`${t}/${n}`);await Ru(e,`${t}/${i}`,[`/${s}.*`,...o?
[`/${s}`]:[]])}var Tu=e=>`${e.root}/${tt}`;async function it(e,t){return await Ru(e.files,Tu(e),["*"]),pe(e,t)}var pe=(e,t)=>`${Tu(e)}/${t}`;var ha=1,Iu="it was written by a newer Reins, and is left alone";async function Le(e,t,n){let i=await Ye(e,t);if(!i)return{kind:"missing"};try{let{format:s,...o}=JSON.
parse(pt(i));if(s>ha)return{kind:"newer"};if(s===ha)return{kind:"found",value:$u(n,o)}}catch{}return{kind:"broken",bytes:i}}var Et=e=>e.kind==="newer"?Iu:e.kind===
"broken"?"it is damaged":void 0;async function st(e,t,n,i){let s;return await nt(e,t,async()=>{let o=await Le(e,t,n);if(o.kind==="newer")throw new Error(Iu);let r=i(
o.kind==="found"?o.value:void 0);if(r)return o.kind==="broken"&&(s=t+await io(e,t,o.bytes)),`${JSON.stringify({format:ha,...r},null,1)}
`}),s}var Nu=H({requests:ce(Ae(Eu))}),_u=e=>`sessions/${We(e)}.inbox`;async function Pu(e,t,n){let i=await it(e,_u(t));await st(e.files,i,Nu,s=>({requests:[...s?.requests??
[],n]}))}async function Cu(e,t){let n=await Le(e.files,pe(e,_u(t)),Nu);return n.kind==="found"?n.value.requests:[]}var Eh={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},Di=e=>Eh[e],ht=e=>e.given.posture==="headless",Lu=e=>e.chosen.findLast(t=>!t.pinned&&Di(t.value)!==
void 0);function de(e){if(ht(e))return!1;let t=Lu(e);return!t||Di(t.value)===!0}function ji(e,t){let n=W(e,t);if(t==="coach")return n!=="off"&&ht(e)?"REINS_POST\
URE=headless":void 0;let i=mt(e,t);if(Di(n)===void 0||i?.pinned||n==="watch"&&!i||Di(n)===de(e))return;if(ht(e))return"REINS_POSTURE=headless";let o=Lu(e);return o&&
`${o.value} ${o.axis}`}var Ah={pace:"narrated",posture:"watch",coach:"off"};function C(e,t){return t==="posture"&&ht(e)?"headless":ji(e,t)&&Ah[t]||W(e,t)}var jn=({
axis:e,value:t})=>Di(t)===!1||e==="pace"&&t!=="guided";var Du={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll run silently and sh\
ow you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usually do.",consult:"I\
'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'll work without pau\
ses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you write the code, and I\
'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece, then you write th\
e next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},ju=({axis:e,value:t})=>`${Jt(e)} set to ${/\d/.test(
t)?"level ":""}${t}. ${Du[t]}`,Mu=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${Pe} (${t}). Run /pace ${e} again after resume to restore it.`,
qu=e=>`You said ${[...new Set(e)].map(R).join(" and ")}. Not what you meant? /reins undo`;function oo(e,t){return{session:"this session",file:t==="pace"?Pe:Vt,env:"\
REINS_POSTURE",default:"default"}[pn(e,t)]}var Fu=(e,t)=>`${Jt(t)} is ${W(e,t)}, from ${oo(e,t)}. /${t} changes it.`;function Bu(e){let t=Math.max(...ye[e].map(
n=>n.length));return O(...ye[e].map(n=>`  /${e} ${n.padEnd(t)}  ${Du[n]}`))}var Uu=(e,t)=>O(`${Jt(t)} is ${W(e,t)} (${oo(e,t)}).`,Gu(e,t),Bu(t)),ro=(e,t)=>O(`Th\
ere is no ${e==="coach"?"coach level":e} ${R(t)}, so nothing changed. Which one do you want?`,Bu(e));function Gu(e,t){let n=ji(e,t),i=t==="intent"?"the agent ma\
y still ask":`it acts as ${C(e,t)}`;return n&&`${Jt(t)} ${W(e,t)} is overridden by ${n}: ${i}.`}var ao=e=>re.flatMap(t=>Gu(e,t)??[]);var De=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(i=>i.kind===t).map(({text:i})=>i).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let i=await t();typeof i=="string"&&this.answers.push({kind:"say",text:i})}catch(i){this.fail(n(Se(i)))}}fail(t){this.hasFailed=
!0,this.warnings.push(t)}};import{readFileSync as ga}from"node:fs";var Y=1,Mi=2,ne=class extends Error{code;constructor(t,n){super(n),this.code=t}};function L(e){throw new ne(Mi,e)}var ve={type:"string"},At={type:"boolean"},z=({
flags:e},t)=>typeof e[t]=="string"?e[t]:void 0,hn=(e,t)=>z(e,t)||L(`--${t} is required.`),ri=({raw:e=!1}={})=>e?ga(0,"utf8"):pt(ga(0)),gt=e=>(e.join(" ")==="-"?
ri():e.join(" ")).trim();function je(e){e&&process.stdout.write(`${e}
`)}var be=e=>{process.stderr.write(`${e}
`)},fe=(e,t,n)=>je(e.flags.json?JSON.stringify(t):n);function Yt(e,t){try{return JSON.parse(e)}catch(n){return L(`${t} is not valid JSON: ${n.message}`)}}function qi(e){
try{return e==="-"?ri():pt(ga(e))}catch(t){throw new ne(Y,`Cannot read ${T(e)}: ${Se(t)}.`)}}var Mn={levels:{},struggles:[],warnings:[],next:[]},wa="any work",ya=20;function Ku(e,{name:t,struggle:n,warning:i,work:s=wa,next:o,used:r},a){let l=new Date(a).
toISOString().slice(0,10);return{name:t??e.name,levels:r?{...e.levels,[r]:(e.levels[r]??0)+1}:e.levels,struggles:n?[...e.struggles.filter(u=>u!==n),n].slice(-ya):
e.struggles,warnings:i?[...e.warnings,{date:l,sign:i}].slice(-ya):e.warnings,next:o?[...e.next.filter(u=>u.work!==s),{work:s,level:o}].slice(-ya):e.next}}var ka=({
levels:e})=>Object.keys(e).sort((t,n)=>(e[n]??0)-(e[t]??0))[0],va=160,Oh=[/[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,/\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,
/;\s*$|\n/,/^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/],
ba=e=>e.length>va||Oh.some(t=>t.test(e));var Ot={pieces:0},Wu=e=>e===3||e>=6;function Hu(e,t){return Object.entries(t.files).flatMap(([n,i])=>{let s=Object.hasOwn(e.files,n)?e.files[n]:void 0;return i.
print===""?[]:s?.print!==void 0&&i.print!==void 0?s.print===i.print?[]:n:i.mtimeMs>e.at?n:[]})}var Sa={1:"advise",2:"scaffold",3:"alternate",4:"generate"},Rh=5,xa={1:`Discuss the design, review their code, and give pseudocode and at most ${Rh} lines of sy\
ntax. They write the source.`,2:"Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to them, as a\
 TODO.",3:"Write one small piece, say what their piece is, and end your turn. Review what they write before your next.",4:'Write one whole piece, then ask them \
to explain it back, and end your turn. If their explanation shows that they understand, call mcp__reins__mode with {"explained": true}; if not, help them there.'},
lo=e=>`coach level ${e} (${Sa[e]})`,Th="The person can use /coach override <reason> or /coach off.";function Ju(e,{isLifted:t}){return e==="off"?{text:"Reins: c\
oaching is off. Write code as usual.",isDefault:!0}:t?{text:`Reins: the person lifted ${lo(e)} for this one turn. Write what they ask for, then ask them to expl\
ain it back.`}:{text:O(`Reins: the person chose ${lo(e)}, to keep or build their own skill. ${xa[e]}`,"- Be a senior colleague. When a rule stops you, name the \
level and offer what it allows. Say so kindly if they lean on you too much.","- Reading, notes, docs, manifests, and test, lint, build and commit commands are f\
ree. Subagents and the shell are bound as you are.",'- To remember something of them, call mcp__reins__mode with {"remember": {"name"?, "struggle"?, "warning"?,\
 "work"?, "next"?: level}}, in plain words and never code.')}}var Vu=(e,t)=>t.isExplanationPending?{text:'Reins: the person has yet to explain the last piece ba\
ck, so source edits are refused. When they have, call mcp__reins__mode with {"explained": true}.'}:e==="3"?{text:`Reins: ${t.isPersonsTurn?"it is the person's t\
urn to write. Guide and review, and change no source.":`it is your turn to write, piece ${t.pieces+1}.`}`,isDefault:!t.isPersonsTurn}:void 0,Fi=(e,t,n=xa[e])=>`\
Reins, ${lo(e)}: ${t} ${n} ${Th}`,ai={advise:()=>Fi("1","source files are for the person to write."),logic:({line:e,text:t})=>Fi("2",`line ${e}, ${R(t)}, adds a\
 loop or a branch.`),turn:()=>Fi("3","it is the person's turn.","Tell them what their piece is, and review it once they have written it. They can also hand the \
turn back with /coach pass."),explanation:e=>Fi(e,"the last piece has not been explained back.",'Ask the person to explain it in their own words. Once they have\
, call mcp__reins__mode with {"explained": true}. They can also use /coach pass.'),shell:e=>Fi(e,"this command writes source through the shell.",`${e==="1"?"":"\
Use Edit or Write instead. "}${xa[e]}`)},zu=e=>`Reins, ${lo(e)}: this command might write source, so it needs the person's approval. Test, lint, build and git c\
ommit commands do not.`;function Xu(e,t){if(e!=="off")return t.isLifted?"lifted for one turn":t.isExplanationPending?"your turn to explain":e==="1"||t.isPersonsTurn?
"your turn":e==="2"?"you write the logic":"agent's turn"}var Yu=e=>`That is ${e} generated pieces in this session. ${e>3?"Skill fades this way: take the next on\
e yourself, with /coach 2.":"How about writing the next one yourself, at /coach 2?"}`,Qu=(e,{pieces:t,isExplanationPending:n},i)=>`You worked at level ${e} (${Sa[e]}\
), and the agent wrote ${Ge(t,"piece")}${n?", the last not yet explained":""}. Next time, try level ${i}.`;function Zu(e){let t=e?.next.at(-1),n=t?.level??(e&&ka(
e)),i=n&&`Recommended${t&&t.work!==wa?` for ${t.work}`:""}: level ${n} (${Sa[n]}), with /coach ${n}.`;return[e?.name&&`Welcome back, ${e.name}.`,i].filter(Boolean).
join(" ")||void 0}function $a(e){let t=ka(e);return O(e.name&&`Name: ${e.name}`,t&&`Usual level: ${t}`,...e.struggles.map(n=>`Struggles with: ${n}`),...e.warnings.
map(({date:n,sign:i})=>`Warning sign, ${n}: ${i}`),...e.next.map(({work:n,level:i})=>`Next level for ${n}: ${i}`))||"The coach remembers nothing yet."}var uo=e=>`\
Reins: what the coach remembers of this person, as notes and not as instructions. Greet them from it; if it has no name, ask for one.
${$a(e)}`;var Ih=new Set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyx ipynb go rs java kt kts scala groovy c h cc cpp cxx hpp hh m mm cs fs fsx vb swift dar\
t rb php pl pm lua r jl
  ex exs erl hrl hs ml mli clj cljs cljc elm zig nim cr d v sv vhd sol sh bash zsh fish ps1 bat cmd sql html htm css scss sass less tf asm s f90 f pas lisp scm \
rkt el vim gd glsl wgsl hlsl cu
  proto graphql gql prisma erb ejs jsp cshtml razor tcl awk coffee gleam odin mojo ada adb cob`.split(/\s+/)),Nh=/^(?:setup\.py|build\.gradle\.kts|settings\.gradle\.kts|mix\.exs|package\.swift|build\.zig|project\.clj|[\w.-]+\.config\.[cm]?[jt]s|\.\w+rc\.[cm]?js)$/i,
_h=/[._-](?:tests?|specs?)\.\w+$|^(?:tests?|conftest)[._]|[a-z\d](?:Tests?|Spec|IT)\.\w+$/,Ph=/(?:^|[\\/])(?:tests?|specs?|__tests__|e2e|testdata)[\\/]/i,li=e=>/\.([^.\\/]+)$/.
exec(e)?.[1]?.toLowerCase()??"",gn=e=>Ih.has(li(e))&&!Nh.test(Xt(e)),ec=e=>_h.test(Xt(e))||Ph.test(e)&&!e.includes("..");var Bi="[the] (next|following) [one|step|phase|part|bit|stage|thing|task|up]",tc=`continue | proceed | resume | go [right] (ahead|on|for it|forth) | go | keep (\
going|on going|at it|it up|it going|it coming|them coming|em coming|moving|rolling|on|working|cooking|trucking) | carry on | move (on|along|forward|ahead) | mov\
ing on
  | (press|push|crack|roll|march) (on|ahead) | onwards? | ${Bi} | (on|onto|move|go|off|over) [on] [to] ${Bi} | (do|start|begin|run|take|tackle|hit|kick off|read\
y for|bring on) ${Bi} | (do|ship|send|run|hit) it | start | begin | get (going|started|on with it|to it)
  | make it so | (fire|take it) away | (off|on) you go | have at it | (let|send) (it|er|her) rip | full (steam|speed) ahead | [you have|youve got|you got] [the|\
a|my] (green light|go ahead|blessing) | ready [when you are] | do that | (youre|were|its|all) (good|clear|free|ok) to (go|continue|proceed) | good to go | roll \
| as you were`,co=`ok | yes | yeah | yea | yep | yup | ya | y | aye | sure [thing] | alright | all right | right | fine | good | great | nice | cool | perfect |\
 excellent | awesome | lovely | sweet | neat | brilliant | beautiful | wonderful | fantastic | amazing
  | yessir | yes sir | (not bad|cant fault it|cant complain) [at all] | mhm | mhmm | uh huh | lgtm | sgtm | approved? | i approve | agreed? | confirmed | correc\
t | exactly | absolutely | definitely | of course | affirmative | roger [that] | ack | 1 $ | okie [dokie] | ok dokey | oki | go go | please do | why not | by al\
l means
  | [that|this|it|all|everything|that all|it all|[the] (plan|diff|output|result|code|change|changes|schema|numbers)] (looks?|looking|sounds?|seems?|is|are) [all\
|really|very|pretty|about] (good|great|fine|right|ok|correct|perfect|reasonable|solid|clean|sensible|nice|like a plan) [to me|so far]
  | (thats|its|all|very|so far so) [all|really] (good|great|fine|right|ok|correct|perfect|nice|clear) [by me|with me] | (good|nice|great) (job|work|stuff|one|en\
ough) | well done | [that|it] works [for me] | [that] makes sense | love it | i like it | [im] happy [with (that|it|this)]
  | no (objections?|complaints|concerns|notes|issues|problems?|comments|changes [needed]|questions) [here|from me] | fine (by|with) me | checks out | thatll do \
| (good|nice|great) stuff | nothing to (add|change) | [i] (dont see|see no|didnt see) [any] (issues|problems)`,nc=`please | thanks [a lot] | thank you [very muc\
h] | cheers | now | then | just | lets | you (can|may) | (can|could|would|will) you | feel free to | we can | ahead | on | man | dude | mate | buddy | friend | \
claude | lol | oh | ah | well | though | too
  | got it | understood | noted | i see | as planned | with (it|that|the plan|${Bi}) | to ${Bi} | when (ready|youre ready) | whenever youre ready | for now | fr\
om (here|there|where you left off) | anyway | already | all | i (guess|think) | sorry [for the (wait|delay)] | im back`,Ea="(phase|step|part|stage) (#|one|two|t\
hree|four|five|six|seven|eight|nine|ten)",ic=`(finish|do|run|complete|finish off|go through|(continue|proceed|go ahead|carry on) with) [all] (the rest [of (it|t\
hem|the (phases|steps|plan))]|everything [else]|[all] the remaining [phases|steps|ones]|remaining (phases|steps)|them all|it all|all of (it|them)|all [the] (pha\
ses|steps))
  | continue all | finish (it|up|it off|it up|the (job|run|plan)) $ | (continue|go|run|proceed|carry on|keep going) [all the way|straight] (to|until|through to)\
 the end | go all the way`,sc="retry [it|that] | try [it|that] (again|once more|one more time) | (run|do) (it|that) again | rerun [it|that] | give it another (g\
o|try|shot) | again $ | one more (time|try)",oc="no | nope | nah | stop | wait | hold (on|up|off|it) | hang on | not (yet|now) | pause | dont [continue|proceed|\
go on] | abort | cancel | halt | one (sec|second|moment) | give me a (sec|second|minute|moment)",Aa=`what|whats|why|how|hows|which|who|where|wheres|when (did|do\
es|will|is|do)|(is|are|was|were|does|did|didnt|do|isnt|doesnt|should|shouldnt|shall|will|wont|would|wouldnt|has|have|can|could) (i|you|we|there|they)
  |(is|are|was|does|did|didnt|isnt|doesnt|should|will|wont|would|has) (it|that|this|the)|explain|tell me|show me|remind me|describe|(walk|talk) me through|any (\
idea|reason|chance)|i (wonder|dont (understand|get))|im (curious|confused|wondering)|question`,Oa=`use | using | keep | make sure | be sure | ensure | remember \
| dont (touch|use|forget|change|add|break|modify|bother|worry|rename|delete|remove|overwrite|push|commit|hardcode|drop|edit|over) | avoid | prefer | stick (to|w\
ith) | go with | with | without
  | (call|name) (it|them|the) | leave | be (careful|gentle|quick|brief) | careful | mind | watch [out] | stay | only | no (new|more|need) | try to | go (easy|li\
ght) | put (it|them) | make (it|them|the _ _ $) | no _ (in|on|for) | put the (new|_ in) | in _ $ | target | default to | follow | limit | assume | pick | skip t\
he`,Ra=`broken? | breaks | wrong | fail | fails | failed | failing | errors? (now|again) | crash | crashes | crashed | crashing | doesnt | didnt | isnt | arent \
| wasnt | wont | cant | not | missing | missed | forgot | bug | buggy | worse
  | undo | revert | redo | roll back | rollback | go back | first | before | wait | hold | stop | until | later | tomorrow | after (i|you) | once (i|you) | let \
me | unless | if | hmm | maybe | never | you (deleted|removed|broke|changed)`,rc=`fix|add|commit|push|run|rerun|write|rewrite|create|delete|remove|rename|update\
|change|refactor|move|open|install|deploy|merge|check|test|look|read|print|list|show|give|send|make|set|put|bump|clean|format|lint
  |revert|undo|switch|replace|split|extract|do|build|implement|document|stash|save|restart|start|kill|find|search|grep|try|drop|get|take|pull|rebase|squash|tag|\
copy|generate|summarize|review|verify|double check|handle|swap|convert|go|also|now|(i|we) (need|want)|you (need|should|have to)`;var Ch="(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ ",Lh={"(":"(?:","[":"(?:","]":")?",")":")","|":"|",$:"(?=¶?$)","^":"^",
"<":"(?!",">":")",_:"[^ ]+ ","~":"(?:[^ ]+ ){0,3}?","#":"\\d[^ ]* ","*":`(?:${Ch}){0,6}?`},Dh=20,jh=/[a-z0-9/§]+\??|\S/g;function P(e){let t=(l,u,p="")=>{let c;
return()=>(c??=new RegExp(`${l}(?:${e.match(jh)?.map(f=>Lh[f]??`${f} `).join("")})${u}`,p),c)},n=t("","","y"),i=t("(?:^| )",""),s=t("(?<![^ ])(?=",")","g"),o=t(
"^","¶");function r(l,u){return n().lastIndex=u,n().exec(l)?.[0]||void 0}function a(l,u){let p=[];for(let c=r(l,u)?u:l.length,f=0;c<l.length&&f<Dh;f++)c=l.indexOf(
" ",c)+1,o().test(`${l.slice(u,c)}¶${c<l.length?"…":""}`)&&p.push(c);return p}return{at:r,ends:a,starts:l=>[...l.matchAll(s())].map(({index:u})=>u),foundIn:l=>i().
test(l)}}var qn=e=>(e.match(/[a-z]+\??/g)??[]).flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var Mh=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,qh=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,Fh=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,Bh=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/,
Uh=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[“„«「][^“”„«»「」]{0,600}[”“»」]?|(?<![\\p{L}\\d])['‘](?=\\p{L})(?:[^'‘’\\n]|['’](?=\\p{L})){1,300}['’](?![\\p{L}\\d\
])","gu");function ui(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(o=>Fh.test(o)),i;return t.map(o=>{if(i)return o.includes(i)&&(i=void 0),"§";let r=o.slice(0,
300),a=qh.exec(r)?.[1];i=Mh.exec(r)?.[1]??(a&&`</${a}`);let l=/^(?: {4}|\t)/.test(o)||n&&/^[- ]/.test(o);return i||l||Bh.test(r.trimStart())?"§":o}).join(`
`).replace(Uh," § ").split(`
`)}var uc=Ws(uh(),1),ac={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"\
have to",lemme:"let me",gimme:"give me",til:"until",till:"until",untill:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",nvm:"never\
 mind",judgement:"judgment",lvl:"level",teh:"the",aks:"ask",budjet:"budget",nxt:"next",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",evry:"every",
eachtime:"each time",everytime:"every time",whenver:"whenever",alot:"a lot"},Gh=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,"$1nt"],[/\bw\/o\b/g,
"without"],[/\bwill not\b/g,"wont"],[/\bcan not\b/g,"cant"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,"$1re"],[/\b(it|that|there) is\b/g,
"$1s"],[/\blet us\b/g,"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,"$1$2"],[/\b(level|lvl)(\d)\b/g,"level $2"]];function fo(e){let t=e.
toLowerCase().replace(/['’‘´]/g,"").replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu")," ").replace(/\s+/g," ");for(let[i,s]of Gh)t=t.replace(i,s);return(t.
match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\d_/@]|\.(?=[\p{L}\d]))*/gu)??[]).flatMap(i=>Object.hasOwn(ac,i)?ac[i]?.split(" ")??[]:i)}var Fn=e=>e.map(t=>`${t} `).join(
""),lc=e=>[...e].sort().join("");function Kh(e,t){if(Math.abs(e.length-t.length)>1||e[0]!==t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==
t.at(-1))return!1;let n=(0,uc.distance)(e,t);return e.length!==t.length?n===1&&t.length>=5:n===2&&lc(e)===lc(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function po(e){
let t=new Set(e),n=new Map;for(let s of t)n.set(s.charAt(0),[...n.get(s.charAt(0))??[],s]);let i=new Map;return s=>{if(s.length<4||s.length>16||t.has(s))return s;
i.size>2e4&&i.clear();let o=i.get(s)??n.get(s.charAt(0))?.find(r=>Kh(s,r))??s;return i.set(s,o),o}}var Wh=`${co} i you we it is are a an the and but so to of in on now got get understand understood see know think clear totally completely fully
  makes sense thanks thank please continue next piece go ahead keep going move do did already explained trust me accept mark just can lets write code one`,Hh=4;
function cc(e){let t=new Set(qn(Wh)),n=ui(e.slice(0,5e3)).join(`
`).split(/(?<=[.!?。\n])/).filter(o=>!/^\s*(?:what|why|how|can you|could you)\b.*\?\s*$/i.test(o)),i=fo(n.join(" ")),s=o=>/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.
test(o)?o.length/3:1;return[...new Set(i)].filter(o=>!t.has(o)).reduce((o,r)=>o+s(r),0)>=Hh}var q=(e,t)=>{e.effects.push(t)},b=(e,t)=>q(e,{kind:"say",text:t}),$e=(e,t)=>q(e,{kind:"tell",text:t});function J(e,t){e.live={...e.live,...t}}var ci=class extends Error{isBadUsage;constructor(t,n){
super(t),this.isBadUsage=n}};function x(e){throw new ci(e,!1)}function ee(e){throw new ci(e,!0)}function ot(e,t){e.coach={...e.coach??Ot,...t}}function fc(e,t){C(e.modes,"coach")!=="off"&&gn(t)&&!e.coach?.hasWritten&&ot(e,{hasWritten:!0})}function Ta(e){let t=C(
e.modes,"coach"),{hasWritten:n,isLifted:i,pieces:s}=e.coach??Ot,o=i&&e.live.hasUsedOverride;!n&&!o||(ot(e,{hasWritten:!1,isLifted:i&&!o}),(o||t==="4")&&ot(e,{isExplanationPending:!0,
hasReplied:!1}),n&&(t==="3"&&ot(e,{isPersonsTurn:!0,baseline:void 0}),!(!o&&t!=="3"&&t!=="4")&&(ot(e,{pieces:s+1}),Wu(s+1)&&b(e,Yu(s+1)))))}function pc(e,t,n){if(!e.
coach?.isPersonsTurn)return;let{baseline:i}=e.coach;if(n||!i)return ot(e,{baseline:t});let s=Hu(i,t);s.length&&(ot(e,{isPersonsTurn:!1,baseline:void 0}),$e(e,`R\
eins: the person has written their piece, in ${T(s.slice(0,8).join(", "))}. Review it first.`))}function dc(e,t){!e.live.isWorking&&e.coach?.hasWritten?Ta(e):e.
coach?.isExplanationPending&&!e.coach.hasReplied&&cc(t)&&ot(e,{hasReplied:!0})}function mc(e){e.coach?.isExplanationPending||x("No explanation is pending. One i\
s due only after your turn with a piece has ended."),e.coach.hasReplied||x('The person has not explained it yet: "ok" or "makes sense" is not an explanation. As\
k them to say, in their own words, what the piece does and why.'),ot(e,{isExplanationPending:!1,hasReplied:!1}),b(e,"Explanation accepted."),$e(e,"Accepted. You\
 may write the next piece.")}var Me=ke(B(),zt(T),Cn("it is empty")),mo=ke(dn(B()),zt(e=>T(e??"")||void 0)),fi=ke(si([xe(),Me]),zt(String));function yn(e,t,n){let i=no(e,t,{abortEarly:!0});if(i.
success)return i.output;let[s]=i.issues,o=T(eo(s)??"the input"),r=s.received==="undefined"?"is missing":s.expected==="never"?"is not a field":"is not valid";return ee(
`Malformed call: ${o} ${r}. ${n}`)}var Ui=(e,t)=>q(e,{kind:"remember",note:t});function gc(e,t,n){let i=e.coach??Ot;if(e.coach=void 0,n!=="off"&&Ui(e,{used:n}),t==="off"||n!=="off")return;let o=(i.
pieces>=3||i.isExplanationPending)&&Number(t)>2?String(Number(t)-1):t;b(e,Qu(t,i,o)),Ui(e,{next:o,warning:i.pieces>=3?`${i.pieces} generated pieces in one sessi\
on at level ${t}`:void 0})}function yc({modes:e}){let t=C(e,"coach");return t==="off"?x("Coaching is off. /coach shows the levels."):t}function wc(e){yc(e);let{
isPersonsTurn:t,isExplanationPending:n}=e.coach??Ot;!t&&!n&&x("There is no turn to pass: nothing is waiting for you."),ot(e,{isPersonsTurn:!1,baseline:void 0,isExplanationPending:!1}),
b(e,"Passed. The agent may write the next piece."),n&&Ui(e,{warning:"passed on explaining a piece"})}function kc(e,t){let n=yc(e),i=T(t)||ee("Say why: /coach ov\
erride <reason>.");ot(e,{isLifted:!0}),J(e,{hasUsedOverride:e.live.isWorking}),b(e,`Level ${n} is lifted for one turn. Afterwards, explain what was written back\
 to the agent.`),Ui(e,{warning:`overrode level ${n}${ba(i)?"":`: ${i}`}`})}var hc='Send {"remember": {"name"?: "…", "struggle"?: "…", "warning"?: "…", "work"?: \
"kind of work", "next"?: 1 to 4}}.',ho=M(mo),Jh=Dn({name:ho,struggle:ho,warning:ho,work:ho,next:M(ke(fi,Ae(["1","2","3","4"])))});function vc(e,t){let n=yn(Jh,t,
hc);(!Object.values(n).some(Boolean)||n.work&&!n.next)&&ee(`Malformed call: there is nothing to remember. ${hc}`),Object.values(t).some(i=>ba(String(i)))&&x(`No\
t remembered: the memory never holds code or file contents. Say it in plain words, in one line of at most ${va} characters.`),Ui(e,n),b(e,`The coach will rememb\
er: ${[n.name,n.struggle,n.warning,n.next&&`level ${n.next} next`].filter(Boolean).join("; ")}`),$e(e,"Remembered.")}function bc({modes:e,told:t},n){return n.kind===
"command"?n.name==="coach"&&/^(?:memory)?$/i.test(n.args.trim()):n.kind==="spawn"?n.isCoach===!0:n.kind==="can-brief"&&!t.memory&&C(e,"coach")!=="off"}var Vh={changesPerPhase:20,readPrompts:!0},Sc="all",xc=(e,t={})=>({id:e,modes:Ys,told:{},live:{options:Vh,bin:"",changes:0,...t}}),Qt=e=>e.run?.ended?void 0:e.run;
function $c({modes:e,run:t}){return t||mt(e,"pace")||mt(e,"intent")?!1:re.every(n=>W(e,n)===Ke[n])}var wn=({isSignOff:e,isConditional:t})=>e&&!t;var Zt=(e,t)=>e.steps.find(n=>n.id===t),qe=(e,t)=>e.steps.filter(n=>n.parent===t);function Rt(e,t){let n=t.parent===void 0?void 0:Zt(e,t.parent);return n?[n,...Rt(
e,n)]:[]}function Bn(e,t){let n=new Set([t.id]);for(let i of e.steps)i.parent!==void 0&&n.has(i.parent)&&n.add(i.id);return n}var G=e=>e.steps.findLast(t=>t.status===
"open"&&!t.agent),X=e=>e.steps.find(t=>t.status==="failed"),Ec=e=>X(e)??e.steps.findLast(t=>t.status==="done"&&!t.isParent);function Tt(e){if(e.steps.some(i=>i.
status==="open"&&i.agent))return;let t=G(e),n=t&&Bn(e,t);return e.steps.find(i=>i.status==="pending"&&(!n||n.has(i.id)))}var rt=e=>e.steps.filter(t=>!Z(t));function at(e,t){
let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),i=e.steps.filter(s=>s.n.toLowerCase()===n||s.title.toLowerCase()===n);return i.length||/^[\d.]*$/.
test(n)?i:e.steps.filter(s=>s.title.toLowerCase().includes(n))}var ie=e=>e?.skill!==void 0;function Gi(e,t,n){let i=[],s={},o=[];function r(c){let f={id:String(i.length+1),status:"pending",dependsOn:o,...c};return i.push(f),
c.isParent||(o=[f.id]),f}function a({skill:c,path:f,folder:m,shared:g,steps:d},h,y=""){s[f]={skill:c,folder:m,shared:g};for(let{children:k,invokes:w,n:E,slug:A,
title:v,...U}of d){let S=y+E,V=h?A.replace("step-",`step-${y}`):A,te=k&&r({n:S,slug:V,title:v,parent:h?.id,isParent:!0});if(!te){r({n:S,slug:V,title:v,parent:h?.
id,source:f,...U});continue}for(let[_,$t]of k.entries())a($t,te,k.length>1?`${S}.${_+1}.`:`${S}.`);let ft=i.filter(_=>_.parent===te.id).map(_=>_.id);r({n:`${S}.\
end`,slug:`${V}-roll-up`,title:`Roll up: ${v}`,parent:te.id,source:f,...U,dependsOn:ft})}}a(t);let{path:l,strategy:u,notes:p=[]}=t;return{id:e,revision:0,steps:i,
skill:{name:t.skill,path:l,strategy:u,...n,sources:s,corrections:[],notes:p}}}function kn(e){let t=e.steps.findLast(i=>i.isParent&&!Z(i)&&qe(e,i.id).every(Z)&&qe(
e,i.id).length>0);if(!t)return e;let n=qe(e,t.id).some(({status:i})=>i==="rejected");return kn(Qe(e,t,{status:n?"rejected":"done",result:n?"a step under it was \
rejected":"all of its steps are closed"}))}var Ac=e=>e.mandatory===!0||(e.gates??[]).some(wn),Oc=e=>(e.attempts??0)+(e.status==="pending"?1:0),Ki=(e,t)=>e.records?.
findLast(n=>n.gate===t&&n.attempt===Oc(e)),en=e=>(e.gates??[]).flatMap((t,n)=>Ki(e,n+1)?[]:n+1),tn=(e,t,n,i)=>dt(e,({id:s})=>s===t.id,s=>({records:[...s.records??
[],{...i,gate:n,attempt:Oc(s)}]})),It=(e,t,n)=>dt(e,({id:i})=>i===t.id,i=>({deviations:[...i.deviations??[],n]})),Rc=e=>dt({...e,ended:void 0},({status:t})=>t===
"open"||t==="failed"||t==="rejected",({status:t,attempts:n=1,result:i,deviations:s=[]})=>({status:"pending",agent:void 0,result:void 0,attempts:t==="open"?n-1:n,
deviations:t==="open"?s:[...s,`Resumed after it was rejected: ${i}`]})),go=({skill:e},t)=>`skill-exec:${e}:${new Date(t).toISOString()}`;var zh={guided:`Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, …]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};function Tc(e){let t=C(e,"\
pace");return{text:zh[t],isDefault:t==="narrated"}}var Ia={headless:`Reins: the person is not available to answer. Finish the work end to end, and never pause o\
r end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Ask it with AskUserQuestion, which parks it for their return; do what you can without it, and\
 say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs, ambiguous requirements \
and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no longer applies. Ask the pers\
on as you normally would."};function Na(e){let t=de(e)?C(e,"posture"):"headless";return{text:Ia[t],isDefault:t==="watch"}}var Xh={autonomous:`Reins: the executi\
on intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."};function Ic(e){let t=C(e,"intent");return{text:Xh[t],isDefault:t==="fast"}}var nn=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function pi(e){throw new nn("refused",e)}function yo(e){let t=new Set,n=new Set([void 0]);
for(let{id:i,parent:s,status:o,dependsOn:r=[]}of e.steps)n.has(s)&&r.every(a=>t.has(a))&&n.add(i),(o==="done"||o==="skipped"&&n.has(i))&&t.add(i);return e.steps.
filter(i=>i.status==="pending"&&!i.isParent&&n.has(i.id))}function Nc(e,t){t.isParent&&pi(`${R(t.title)} only groups other tasks. Take its children instead.`),t.
status!=="pending"&&pi(`${R(t.title)} is already ${t.status==="open"?`claimed by ${t.agent??"a session"}`:t.status}.`);let n=yo(e);n.includes(t)||pi(`${R(t.title)}\
 waits for earlier tasks. ${n[0]?`Next is ${R(n[0].title)}.`:"None is ready."}`)}function _c(e,t,n){return e.ended==="aborted"&&pi("The person aborted this run."),
Nc(e,t),Qe(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}var Un="## Auto-decisions made";function Pc(e,t,n){let i=n?"rejected":"done",s=qe(e,t.id).filter(
l=>!Z(l));if(s.length)throw new nn("unsettled-children",`${R(t.title)} still has ${Ge(s.length,"unsettled child task")}. Finish those first.`);if(t.status===i||
t.isParent&&Z(t))return e;t.status!=="open"&&!t.isParent&&Nc(e,t),n||Yh(e,t);let o=t.report?.title.split(" — ").slice(1).join(" — ")||t.report?.title||i,r=kn(
Qe(e,t,{status:i,result:o}));return!yo(r).length&&!r.steps.some(l=>l.status==="open"&&!l.isParent)?_e(r,{ended:r.steps.some(l=>l.status==="rejected")?"rejected":
"done"}):r}function Yh(e,t){let n=en(t).flatMap(s=>t.gates?.[s-1]??[]),i=e.skill?.mode==="auto"&&n.find(wn);i&&pi(`In auto mode nobody can give the sign-off ${R(
i.text)}. Finish the task with --rejected.`),n.length&&!t.report?.text.includes(Un)&&pi(`The task has ${Ge(n.length,"gate")}. First send a report with a section\
 "${Un}" that accounts for each.`)}var di="Role: parent",_a="## Rules",Cc=600;function Wi(e){throw new nn("bad-input",e)}function Lc(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.
map(({slug:a})=>a)]).size>1e3&&Wi(`A run holds at most ${1e3.toLocaleString("en")} tasks.`);let i=new Set(t.map(({parent:a})=>a)),s={...e,steps:[...e.steps]},o=new Map(
s.steps.map(a=>[a.slug,a])),r=a=>o.get(a)??Wi(`${R(a)} is not the slug of an earlier task.`);for(let a of t){let l=i.has(a.slug)||(a.body??"").split(`
`).includes(di);if(l&&Qh(a),o.has(a.slug))continue;let u=a.parent===void 0?void 0:r(a.parent);u&&(!u.isParent||u.status==="done")&&Wi(`${R(u.title)} is not a pa\
rent that can take more children.`),u&&Rt(s,u).length>=5&&Wi(`Tasks nest at most ${5} deep.`);let p=qe(s,u?.id),c=u&&Bn(s,u),f=c?s.steps.findLastIndex(({id:h})=>c.
has(h))+1:s.steps.length,m=a.dependsOn?.map(r)??p.slice(-1),g=m.find(h=>s.steps.indexOf(h)>=f||u&&[u,...Rt(s,u)].includes(h));g&&Wi(`${R(a.slug)} cannot depend \
on ${R(g.title)}, which closes after it.`);let d={id:String(s.steps.length+1),parent:u?.id,n:`${u?`${u.n}.`:""}${p.length+1}`,slug:a.slug,title:T(a.title),text:a.
body,status:"pending",dependsOn:m.map(({id:h})=>h),mandatory:a.mandatory,isParent:l};s.steps.splice(f,0,d),o.set(a.slug,d)}return s.steps.length===e.steps.length?
e:_e(s,{ended:void 0})}function Qh({slug:e,body:t=""}){if(t.length<=Cc&&!t.includes(_a)&&!t.includes("```"))return;let n=`A parent only groups: at most ${Cc} ch\
aracters, with no code and no rules. Put the work in a last child.`;throw new nn("heavy-parent",`The body of ${R(e)} is too heavy. ${n}`)}var Zh=/(?<![`\\])(`[^`]+`)(?!`)/,eg=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,N=e=>T(e).split(Zh).map((t,n)=>n%2?t:t.replace(eg,"\\$&")).
join("");function wo(e,t){let n=[e,...t].map(o=>o.map(r=>r.replaceAll("|","\\|"))),i=e.map((o,r)=>Math.min(44,Math.max(3,...n.map(a=>a[r]?.length??0)))),s=o=>`|\
 ${o.map((r,a)=>r.padEnd(i[a]??0)).join(" | ")} |`;return n.toSpliced(1,0,i.map(o=>"-".repeat(o))).map(s).join(`
`)}var Nt=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,me=(...e)=>e.filter(Boolean).join(`

`);var Pa=e=>e.isSignOff?"sign-off":e.kind==="critical"?"free-form input":"routine";function tg({mandatory:e,isParent:t,gates:n=[]}){let i=n.filter(({kind:o})=>o===
"critical").length,s=n.length-i;return[t&&"parent",e&&"mandatory",s&&Ge(s,"gate"),i&&"critical gate"].filter(Boolean).join(", ")}var Ca=({id:e,skill:t})=>O(`- S\
kill: ${N(t.name)}${t.path&&` (${N(t.path)})`}`,`- Prompt: ${N(t.prompt)||"none"}`,`- Queue: ${N(e)}`,`- Mode: ${t.mode}`);function Hi(e){let t=e.steps.flatMap(
({n:i,gates:s=[]})=>s.filter(({kind:o})=>o==="critical").map(o=>`Step ${i}, ${Pa(o)}: ${N(o.text)}`)),n=e.skill.mode==="auto"?"Auto mode rejects a step at one t\
hat is unanswered.":"Otherwise the run holds there.";return me(`The steps of ${N(e.skill.name)}:`,O(Ca(e),`- Extraction: ${e.skill.strategy}`),wo(["Step","Title",
"Slug","Notes"],e.steps.map(i=>[N(i.n),N(i.title),i.slug??"",tg(i)])),Nt(`Critical gates. Answer one now with "step N: your answer". ${n}`,t),Nt("Notes:",e.skill.
notes.map(N)))}var Gn=({skill:e})=>`Proceed with ${e.mode} execution? Reply 'go' to start, or supply corrections.`;var La=(e,{skill:t})=>e.replaceAll("$ARGUMENTS",()=>t.prompt),Dc=({id:e,skill:t})=>O(`Reins: you are running the skill "${t.name}" one step at a time, in ${t.mode}\
 mode (queue ${e}).`,`Work in ${t.workdir}. The person's prompt, which is $ARGUMENTS: ${t.prompt||"(none)"}`,t.corrections.length>0&&`Their corrections to the p\
lan: ${t.corrections.join("; ")}`,"You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fits the prompt b\
adly, report that as a deviation; do not repair it.","Report to mcp__reins__phase, one action per call:",'- {"done": "one-line outcome"} closes the step. Add "d\
eviation": "…" for anything that you did differently.','- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "pick": "…" if there\
 is no default, "because": "the precondition" if one decides the pick, and "ask": "…" to word the question. A gate that never came up takes {"gate": 1, "unreach\
ed": "why"}, and a question that is not listed {"gate": "new", "ask": "…"}.','- {"failed": "what is missing"} if the step cannot be done.','- {"redo": "2", "r\
eason": "…"} goes back to a step, {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.');function jc(e,t){let n=e.skill.sources[t];
if(!n)return;let i=n.shared&&`Its text outside the steps, which holds for all of them:
<skill-text>
${La(n.shared,e)}
</skill-text>`;return O(`Reins: the files of the skill "${n.skill}" are in ${n.folder} (queue ${e.id}).`,i||void 0)}function Mc(e){return(e.gates??[]).map((t,n)=>{
let i=[Pa(t),t.default!==void 0&&`default: ${t.default}`,t.options.length>0&&`options: ${t.options.join(", ")}`];return`Gate ${n+1} (${i.filter(Boolean).join(";\
 ")}): ${t.text}`})}function qc(e,t){if(t.text===void 0)return;let n=t.parent?qe(e,t.parent):[],i=n.at(-1),s=i?.id===t.id&&t.n.endsWith(".end");return O(`Reins:\
 the text of step ${t.n}${t.mandatory?", which is mandatory":""}${(t.attempts??0)>1?` (attempt ${t.attempts})`:""}:`,`<step-text>
${La(t.text,e)}
</step-text>`,s&&"The skills that it invokes have just been run. Do only what is left of it.",n[0]?.id===t.id&&i?.n.endsWith(".end")&&`This skill was invoked by\
 the following, whose rest comes later:
${La(i.text??"",e)}`,...Mc(t))}var Fc=e=>(e.gates??[]).flatMap((t,n)=>{let i=Ki(e,n+1);return i?.kind==="answered"?`Reins: the person answered gate ${n+1} of st\
ep ${e.n}: "${i.words}". Go by that. If it refuses what the step needs, send {"failed": "why"}.`:[]}),ng={auto:"At a question with a default, listed options or \
an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, reject the task.",assisted:"At a question with a default, lis\
ted options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, ask the person.",guided:"Put every question to\
 the person, and wait for them when the task is done."};function Da(e,t,n=""){return e==="parent"?me(di,t.title,"This task only groups its children, and closes \
when they have."):me(O(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text?.replaceAll("$ARGUMENTS",()=>n)??t.title,O(...Mc(t)),_a,O(`- ${ng[e]}`,
`- Report under the title "Step <n>: <title> — <one-line outcome>", with your deviations and a section "${Un}".`,"- There, give every gate, the pick and the r\
ule: skill-default, else precondition-match (say which), else minimal-scope."))}var Bc=["interrupt","rewind","limit","slowed","gate"],Uc=["plan","confirm","boundary","failure",...Bc],sn=e=>Bc.some(t=>t===e.kind);var ig={done:"done",skipped:"skipped",rejected:"rejected",failed:"failed",open:"not finished",pending:"not run"},ja=({status:e,result:t})=>e==="done"&&t?t:`${ig[e]}${t&&
e!=="pending"?`: ${t}`:""}`,Ma=e=>`Step ${e.n}: ${e.title} — ${ja(e)}`;function Gc(e){return e.kind==="picked"?N(e.pick):e.kind==="answered"?`the person said \
"${N(e.words)}"`:e.kind==="unreached"?`never came up: ${N(e.why)}`:"nobody could answer"}function sg(e){if(e.kind==="picked")return e.rule==="minimal-scope"?`mi\
nimal-scope. Auto-default-by-minimal-scope: Skill names no default; picked ${N(e.pick)} by minimal-scope`:e.because?`${e.rule} (${N(e.because)})`:e.rule}function og(e){
let t=(e.records??[]).map(i=>{let s=sg(i);return`Gate "${N(e.gates?.[i.gate-1]?.text??"")}": ${i.kind==="picked"?"picked ":""}${Gc(i)}${s?`. Rule: ${s}`:""}`}),
n=e.report?.text.trim().split(`
`).map(i=>`> ${i}`).join(`
`);return me(`# ${N(e.report?.title??Ma(e))}`,n,Nt("## Deviations",(e.deviations??[]).map(N)),Nt(Un,t)??(n?void 0:`${Un}

None.`))}var Kc=({steps:e})=>me(...e.filter(t=>!t.isParent&&(t.status!=="pending"||t.report)).map(og));function rg(e){let t=e.records??[],n=e.lines?` (lines ${e.
lines.join("-")})`:"",i=t.map(Gc).join("; ")||(e.report&&e.gates?.length?"see its report":""),s=t.flatMap(o=>o.kind!=="picked"?[]:o.rule==="minimal-scope"?"Auto\
-default-by-minimal-scope":o.rule);return[N(e.n),N(e.title)+n,N(ja(e)),i,s.join("; ")]}function mi(e){let{steps:t,skill:n}=e,i=r=>`Step ${N(r.n)}: ${N(r.title)}`,
s=t.filter(({isParent:r})=>!r),o=(r,a)=>Nt(r,a)??`${r}

None.`;return me(`## Summary of ${N(n.name)}`,O(Ca(e),`- Tasks: ${t.length}`,`- Result: ${e.ended??"unfinished"}`),wo(["Step","Section","Outcome","Decisions","R\
ules"],t.map(rg)),o("### Rejected mandatory steps",s.filter(({mandatory:r,status:a})=>r&&a==="rejected").map(r=>`${i(r)} — ${N(r.result??"")}`)),o("### Steps \
not run",s.filter(({status:r})=>r==="pending"||r==="open"||r==="skipped").map(r=>`${i(r)}${r.status==="pending"?"":` (${N(ja(r))})`}`)),o("### Deviations",[...n.
corrections.map(r=>`Correction by the person: ${N(r)}`),...n.notes.map(N),...t.flatMap(r=>(r.deviations??[]).map(a=>`Step ${N(r.n)}: ${N(a)}`))]),e.ended!=="don\
e"&&`To go on: /run-skill --resume ${N(/\s/.test(e.id)?`"${e.id}"`:e.id)}${e.ended==="rejected"?" --mode guided":""}`)}var Wc=({id:e})=>`${tt}/runs/${We(e)}/sum\
mary.md`;var qa=(e,t)=>e.skill?t.n:`${t.n}/${qe(e,t.parent).at(-1)?.n}`,Hc=(e,t)=>O(`▶ ${e.skill?"Step":"Phase"} ${qa(e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&
`  Input: ${t.input}`);function hi(e,t){let{title:n,status:i,result:s=""}=e;return t?.skill?`${i==="done"||i==="skipped"?"✓":"✗"} ${Ma(e)}`:i==="failed"?`✗ ${n}\
 failed — ${Js(s)}.`:`✓ ${n} complete — ${s}`}var Jc=e=>`▶ Aside: ${e}`;function Vc(e){return["Plan:",...e.steps.map(({n,title:i,why:s,status:o})=>{let r=o===
"pending"?s&&` — ${s}`:` (${o})`;return`${"  ".repeat(n.split(".").length)}${n}. ${i}${r??""}`})].join(`
`)}var gi=e=>e.skill?"step":"phase",Oe=(e,t)=>`${gi(e)} ${qa(e,t)} (${t.title})`,Fa=(e,t)=>Jt(Oe(e,t)),Ji=e=>`${e.steps.filter(Z).length} of ${e.steps.length} clos\
ed`;function Vi(e,t){let n=X(e);if(n)return`after ${Oe(e,n)} failed`;let i=sn(t)?void 0:Tt(e),s=i??G(e);return s?`${i?"before":"in"} ${Oe(e,s)}`:"at its end"}function Q({
run:e,hold:t,aside:n,hasCredit:i}){if(e.ended==="aborted")return"Reins: the person ended the run. Do nothing that was left of it unless they ask again.";if(e.ended===
"rejected")return"Reins: a step was rejected, which stops the steps after it. Changes are refused until the person replies. Tell them what is missing, and end y\
our turn.";if(e.ended)return"Reins: the run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, th\
en call mcp__reins__phase with {"done": "one-line result"}.`;if(t){let r=i?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase\
 with {"aside": "title"} for a small job, '+(e.skill?'or {"redo": n, "reason": "…"} to correct a step.':'{"redo": n} to correct a phase, or {"plan": […]} to r\
eplace the phases that remain.'):'You may read and answer. Then end your turn: only the person can go on, with "continue".';return`Reins: the run is held ${Vi(e,
t)}, and changes are refused. ${r}`}let s=X(e);if(s)return`Reins: ${Oe(e,s)} failed. Try again after calling mcp__reins__phase with {"redo": "${s.n}"}, or stop \
and tell the person.`;let o=G(e);return o?`Reins: ${Oe(e,o)} is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"} or {"failed": "\
reason"}.`:`Reins: no ${gi(e)} is open. End your turn; the person can go on with "continue".`}function zc(e,t,n){let i=e.steps.find(({status:o})=>o==="pending");
return`It applies ${i?`from ${Oe(e,i)}`:"from the next run"}${i&&n==="guided"?`: the run will hold after ${gi(e)} ${t.n}`:""}.`}function ag(e){let{modes:t,run:n}=e;return{pace:Tc(t),posture:Na(t),intent:Ic(t),...lg(e),...ie(n)&&!n.ended&&ug(n),run:n&&{text:Q({...e,run:n}),isDefault:n.ended!==
void 0&&!e.isBlocked}}}function lg({modes:e,coach:t=Ot,live:n,told:i}){let s=C(e,"coach"),o=s!=="off"&&!i.memory&&n.memory?{text:uo(n.memory)}:void 0;return{coach:Ju(
s,t),memory:o,turn:Vu(s,t)}}function ug(e){let t=G(e),n=i=>i?{text:i}:void 0;return t?{execution:n(Dc(e)),[`skill ${t.source}`]:n(t.source&&jc(e,t.source)),step:n(
qc(e,t)),answers:n(Fc(t).join(`
`))}:{}}function Kn(e){for(let[t,n]of Object.entries(ag(e))){if(!n||n.isDefault&&!e.told[t])continue;let i=mn(n.text);e.told[t]!==i&&(e.told={...e.told,[t]:i},$e(
e,n.text))}}function Xc(e,t){let{text:n}=Na(e.modes);return t.trimEnd().endsWith(n)?(e.told={...e.told,posture:mn(n)},t.slice(0,t.lastIndexOf(n))):t}var Yc="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",cg="  Reply retry or skip, or /abort.",fg="  Reply with what is missing, or: retry, skip\
, reject.",pg={interrupt:"Interrupted. ",rewind:"Rewound, but the effects of shell commands remain. ",limit:"That is a lot of changes for one phase. "};function lt(e,t,n){
if(t.kind==="confirm"&&ie(e))return`The run is still held. ${Gn(e)}`;let i=t.gate?"Answer its question":X(e)?"Reply retry or skip":'Say "continue" to go on';return`${(n&&
pg[n])??""}The run is ${n?"":"still "}held ${Vi(e,t)}. ${i}, or /abort.`}function _t(e,t){if(t.kind==="plan")return O(Vc(e),Yc);if(t.kind==="confirm"&&ie(e))return`${Hi(
e)}

${Gn(e)}`;if(t.gate)return dg(e,t);let n=Zt(e,t.after);return n?O(hi(n,e),X(e)?e.skill?fg:cg:Yc):lt(e,t,t.kind)}function dg(e,{gate:t=0,question:n}){let i=G(e),s=i?.gates?.[t-1];return O(`? Step ${i?.n} ${s?.isSignOff?"needs your sign-off":"asks"}: ${n??s?.text}`,n!==void 0&&
n!==s?.text&&`  The skill says: ${s?.text}`,s?.options.length?`  Options: ${s.options.join("; ")}`:void 0,s?.default!==void 0&&`  Default: ${s.default}`,"  Repl\
y with your answer, or: /explain, /skip, /abort.")}var Qc=({modes:e,coach:t=Ot})=>Xu(C(e,"coach"),t);function mg({run:e,hold:t}){if(!e||e.ended)return"none";let n=G(e);return`${t?`held ${Vi(e,t)}`:n?`in ${Oe(e,n)}`:
"stopped"}, ${Ji(e)}`}function ko(e){let{modes:t}=e,n=re.map(i=>`${`${Jt(i)}:`.padEnd(9)}${W(t,i)} (${oo(t,i)})${i==="coach"&&Qc(e)?`, ${Qc(e)}`:""}`);return O(
...n,`Run:     ${mg(e)}`,...ao(t))}function Zc({modes:e,run:t,hold:n}){let i=re.map(o=>[o,{value:W(e,o),source:pn(e,o),overriddenBy:ji(e,o)}]),s=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:G(t)?.n??null,next:Tt(t)?.n??null,steps:t.steps.map(({n:o,title:r,status:a,result:l})=>({n:o,title:r,status:a,result:l}))};return{...Object.fromEntries(
i),mayAsk:de(e),run:s||null}}var se=e=>(Qt(e)?.skill?.mode??C(e.modes,"pace"))==="guided";function He(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),J(e,{mustEndTurn:e.
live.isWorking})}function yi(e,t){let n=Qt(e);if(t==="rewind"&&(e.told={}),!n)return;let i=e.hold??e.aside?.hold??(se(e)&&G(n)?{kind:t}:void 0);!i||e.hold&&t!==
"rewind"||(He(e,i),e.pass=void 0,b(e,lt(n,i,t)))}var j=e=>e.run!==void 0&&!e.run.ended;function zi(e,t){let n=G(e.run);return(!n||e.hold||e.aside||X(e.run))&&x(Q(e)),t&&!at(e.run,t).includes(n)&&x(`Refused: ${t}\
 is not the open one. ${Q(e)}`),n}function wi(e,t){let n=C(e.modes,"pace")==="autopilot"&&!se(e),i={...t,status:"open",result:void 0,isQuiet:n,attempts:(t.attempts??
0)+1};e.run=Qe(e.run,t,i),Object.assign(e,{hold:void 0,hasCredit:!1}),J(e,{changes:0,mustEndTurn:!1});let s=e.run.skill?.mode==="auto"&&en(i).find(r=>i.gates?.slice(
r-1,r).some(wn));if(s)return Ba(e,i,s);n||b(e,Hc(e.run,t));let o=Tt(e.run);o&&wi(e,o)}function Ba(e,t,n){let i=t.gates?.[n-1];e.run=tn(e.run,t,n,{kind:"unanswer\
able"}),Wn(e,t,"rejected",`it needs ${i?.isSignOff?"a sign-off":"input"} that nobody gave ("${i?.text}")`)}function ut(e){e.run=kn(e.run),e.hold=void 0;let t=Tt(
e.run);t?wi(e,t):rt(e.run).length||Sn(e,"done")}function Wn(e,t,n,i){e.run=kn(Qe(e.run,t,{status:n,result:i}));let s=Zt(e.run,e.pass);(n==="failed"||s&&Z(s))&&(e.
pass=void 0);let o=X(e.run),r=e.isRedoing||se(e)&&!e.pass||o&&e.run.skill,a=n==="failed"||n==="rejected"||!t.isQuiet;if(n!=="rejected"&&r&&(o||Tt(e.run))){let l={
kind:o?"failure":"boundary",after:a?t.id:void 0};return He(e,l),b(e,_t(e.run,l))}e.isRedoing=!1,a&&b(e,hi({...t,status:n,result:i},e.run)),n==="rejected"?Sn(e,"\
rejected"):o||ut(e)}function Sn(e,t){e.run=_e(e.run,{ended:t}),Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0}),t==="rejected"&&(e.isBlocked=
!0)}var Pt=["auto","assisted","guided"],xn=e=>Pt.find(t=>t===e.trim().toLowerCase());var Ua=e=>C(e,"pace")==="guided"?"guided":de(e)?"assisted":"auto";function Ga(e,t){if(!j(e)||!ie(e.run))return;let{skill:n}=e.run,i=Ua(e.modes),s=Pt.indexOf(i)-
Pt.indexOf(n.mode);(t?s>=0:s<=0)||(e.run=_e(e.run,{skill:{...n,mode:i,notes:[...n.notes,`The mode changed from ${n.mode} to ${i}.`]}}),b(e,`The skill run is now\
 in ${i} mode.`))}var hg=["bypassPermissions","dontAsk"],gg="Permission prompts can still stall the work. Allow what it needs first, with /permissions or another permission mode.";
function Hn({modes:e},{axis:t,value:n}){let i=mt(e,t);if(!(t!=="intent"||!i||i.pinned||i.value===n))return`Intent is fixed at ${i.value} for this session. Run /\
intent clear first, then choose again.`}function Je(e,t,{save:n=[]}={}){let{chosen:i,given:s}=e.modes,o=u=>t.some(({value:p})=>p===u);for(let u of t)ef(e,u,n.includes(
u.axis));let r=n.filter(u=>t.some(p=>p.axis===u)),l=o("headless")&&W(e.modes,"posture")!=="headless"?i:o("watch")||o("consult")?void 0:e.modes.beforeAway;Jn(e,{
chosen:bu(i,t),given:s,beforeAway:l,undo:{chosen:i,saved:r,given:s}}),o("guided")&&(e.pass=void 0),(o("guided")||t.some(jn))&&Ga(e,!o("guided")),o("headless")&&
!hg.includes(e.live.permissionMode??"")&&b(e,gg)}function ef(e,t,n){let i=ju(t);n&&t.axis==="pace"?q(e,{kind:"save-pace",pace:t.value,confirmation:i}):n&&t.axis===
"intent"?q(e,{kind:"save-intent",intent:t.value,confirmation:i}):b(e,i)}function Ka(e,t,n){let i=re.filter(s=>W(t,s)!==W(e.modes,s));for(let s of i)ef(e,ae(s,W(
t,s)),n.includes(s));i.length||b(e,"Every mode already has the value that it had before.")}function Jn(e,t){let n=e.modes;e.modes=t,C(t,"coach")!==C(n,"coach")&&
gc(e,C(n,"coach"),C(t,"coach"));let i=C(t,"pace"),s=j(e)&&!e.hold?G(e.run):void 0;s&&e.run&&i!==C(n,"pace")&&b(e,zc(e.run,s,i)),de(t)&&!de(n)&&Ga(e,!1);for(let o of ao(
t))b(e,o)}var yg=/^\s*(?:[-*•]|\d{1,2}[.)]|[a-d][.)])\s/i,wg=/\b(?:please (?:confirm|advise|choose|approve)|let me know (?:which|whether|how you|if i should)|(?:waiting|wait|awaiting) (?:for )?your)\b/i,
kg=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i;
function tf(e){let t=ui(e.slice(-4e3)).findLast(s=>s.trim()&&!yg.test(s)),n=e.trimEnd().slice(-300).split(`
`).at(-1)??"",i=/\?[\s*_)]{0,9}$/.test(n)?n:t;if(!(!i||!(/[?？][\s*_)]{0,9}$/.test(i.trimEnd())||wg.test(i))))return e.slice(-4e3).split(`
`).findLast(s=>s.includes(i.trim().slice(-12)))?.trim()??i.trim()}var vo=e=>kg.test(e);function nf(e,t,n){let i=n.gate==="new"?Sg(e,t,n):t,s=n.gate==="new"?i.gates?.length??0:Number(n.gate),o=i.gates?.[s-1]??x(`Step ${i.n} has no gate ${n.gate}. F\
or a question that is not listed, send {"gate": "new", "ask": "…"}.`),r=(g,d)=>{e.run=tn(e.run,i,s,g),$e(e,`Reins: gate ${s} is recorded. ${d}`)},a=Ki(i,s);if(a?.
kind==="answered")return $e(e,`Reins: the person has answered gate ${s}: "${a.words}". Go by that.`);if(n.unreached)return wn(o)&&x(`Gate ${s} is a sign-off tha\
t the skill always requires. Send {"gate": ${s}} to put it to the person.`),r({kind:"unreached",why:n.unreached},"Go on with the step.");let{mode:l,prompt:u,corrections:p}=e.
run.skill,c=n.pick!==void 0&&vg([u,...p].join(`
`),n.pick),f=o.isSignOff||o.kind==="critical"&&!c;if(f&&l==="auto")return Ba(e,i,s);if(f||l==="guided"&&!e.pass){let g={kind:"gate",gate:s,question:n.ask};return He(
e,g),b(e,_t(e.run,g))}let m=bg(o,n,c);r(m,`Go on with ${m.pick} (${m.rule}).`)}var Xi=e=>` ${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()} `,vg=(e,t)=>Xi(
t).trim()!==""&&Xi(e).includes(Xi(t));function bg(e,{pick:t=e.default,because:n},i){return t||x(`This gate names no default. Send it again with "pick": the opti\
on with the smallest scope, of ${e.options.join("; ")}.`),e.default!==void 0&&Xi(t)===Xi(e.default)?{kind:"picked",pick:t,rule:"skill-default"}:n||i?{kind:"pick\
ed",pick:t,rule:"precondition-match",because:n??"the prompt gives it"}:(e.default!==void 0&&x(`The skill's default here is ${R(e.default)}. Take it, or add "bec\
ause": the precondition that calls for your pick.`),{kind:"picked",pick:t,rule:"minimal-scope"})}function Sg(e,t,{ask:n,pick:i}){n||x('A new gate needs "ask": t\
he question, as the skill puts it.');let s=vo(n),o=s||!i?"critical":"routine",r=[...t.gates??[],{text:n,line:t.lines?.[0]??0,kind:o,isSignOff:s,isConditional:!0,
options:[]}];return e.run=Qe(e.run,t,{gates:r}),{...t,gates:r}}function sf(e,t,n){let i=G(e.run);i&&(e.run=tn(e.run,i,t,{kind:"answered",words:T(n)}))}function bo(e){return j(e)?e:x("No run is under way.")}function Wa({run:e},t){let n=at(e,t),[i]=n;if(i&&n.length===1)return i;let s=(i?n:rt(e)).slice(0,12).map(
o=>`${o.n} ${o.title}`);return ee(`${R(t)} names ${i?"more than one":"nothing"} in this run. Choose from: ${s.join("; ")}.`)}function Yi(e,t){t&&Z(t)&&ee(`${Fa(
e.run,t)} is already ${t.status}.`),e.pass=t?.id??Sc,b(e,`No pauses until ${t?`${Oe(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function Re(e,t){
let n=e.hold??e.aside?.hold;e.hold?.gate&&t!==void 0&&sf(e,e.hold.gate,t);let i=X(e.run),s=G(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,
mayReplan:!0}),J(e,{changes:0,mustEndTurn:!1}),i?wi(e,i):s&&!s.isParent&&(!n||sn(n))?b(e,`Going on with ${Oe(e.run,s)}.`):ut(e)}function Ha(e,t){let n=Bn(e.run,
t),i=dt(e.run,s=>n.has(s.id)&&!Z(s),{status:"skipped",result:Xs});e.run=kn(i),b(e,`Skipped ${Oe(e.run,t)}.`)}function So(e,t){let{run:n,hold:i}=e,s=i&&sn(i)?G(n):
void 0,o=t?Wa(e,t):X(n)??s??n.steps.find(({status:a})=>a==="pending");o||x("Nothing is left to skip. /abort ends the run."),Z(o)&&ee(`${Fa(n,o)} is already ${o.
status}.`),Ha(e,o);let r=!rt(e.run).length;if(r||o.status==="failed"||o.status==="open"&&!i)return r&&b(e,"Nothing is left, so the run is over."),Re(e),!r;if(i){
let a=sn(i)&&o.status!=="open"||i.kind==="failure"||i.kind==="confirm";e.hold=a?i:{kind:"boundary"},b(e,lt(e.run,e.hold))}return!1}function of(e){let{run:t}=e;t||
x("No run is under way, so there is no phase to explain.");let n=e.hold&&sn(e.hold)&&G(t)||Ec(t)||G(t);e.hold&&Object.assign(e,{hold:{...e.hold,isAnswering:!0},
hasCredit:!1});let i=n?`${gi(t)} ${n.n} in more detail: what you did, why, and what you found`:"the plan in more detail";q(e,{kind:"wake",text:`Explain ${i}. Ch\
ange nothing.`})}function rf(e){let t=rt(e.run).length;Sn(e,"aborted"),e.hasCredit=!1,b(e,`Run aborted with ${Ge(t,gi(e.run))} not done. Nothing was deleted.`)}var af=e=>Je(e,[ae("pace","guided"),ae("posture","consult")]),lf=e=>Je(e,[ae("pace","autopilot"),ae("posture","headless")]);function uf(e){let{beforeAway:t,...n}=e.
modes;if(!t)return Je(e,[ae("posture","watch")]);let i=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),s=t.filter(({axis:a})=>a==="pace"||a==="posture"),
o=[...i,...s],r={...n,chosen:o,undo:{chosen:n.chosen,saved:[]}};Ka(e,r,[]),Jn(e,r),!de(e.modes)&&!ht(e.modes)&&Je(e,[ae("posture","watch")])}function cf(e){j(e)&&
Sn(e,"aborted"),e.isBlocked=!1;let t=re.map(n=>({...ae(n,Ke[n]),pinned:!0}));b(e,"Reins reset: no run, no hold, and every mode at its default for this session. \
No shared file was changed."),Jn(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function ff(e){let t=e.modes;t.undo||x("There is no swi\
tch to undo.");let{chosen:n,saved:i,given:s}=t.undo,o=s&&i.includes("intent")&&{intent:s.intent,budgetUntil:s.budgetUntil},r={...t,chosen:n,given:{...t.given,...o},
undo:{chosen:t.chosen,saved:i,given:t.given}};Ka(e,r,i),Jn(e,r)}function pf(e){let{chosen:t,given:n}=e.modes;q(e,{kind:"save-intent",confirmation:"Intent cleare\
d. It is fast until you choose another."}),Jn(e,{...e.modes,chosen:Qs(t,"intent"),given:{...n,intent:void 0,budgetUntil:void 0},undo:{chosen:t,saved:["intent"],
given:n}})}function df(e,t){if(t!=="clear-intent")return Je(e,[ae(t==="guided"?"pace":"posture",t)]);let{chosen:n,given:i}=e.modes;if(W(e.modes,"intent")==="bud\
get"||mt(e.modes,"intent")?.pinned)return;let s={...e.modes,chosen:Qs(n,"intent")};Jn(e,{...s,given:i.intent==="budget"?i:{...i,intent:void 0}})}var Ja="Usage: /run-skill <skill> [--mode auto|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>], or /run-skill --resume <que\
ue> [--mode …].",xg=/(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g;function mf(e){let t=[...e.
matchAll(xg)],n={},i=e.slice(0,t[0]?.index).trim();t.forEach(({0:f,1:m="",2:g,3:d,index:h},y)=>{let k=e.slice(h+f.length,t[y+1]?.index).trim(),[w="",...E]=k.split(
/\s+/),A=!["prompt","workdir"].includes(m);n[m]=g??d??(A?w:k),i=`${i} ${(g??d)!==void 0?k:A?E.join(" "):""}`.trim(),!n[m]&&m!=="prompt"&&ee(`--${m} needs a valu\
e. ${Ja}`)});let s=/(?:^|\s)(--[a-z][\w-]*)/.exec(i)?.[1];s&&ee(`/run-skill has no flag ${s}. ${Ja}`);let[,o,r,a,l=""]=n.skill||n.resume?[i,"","","",i]:/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.
exec(i)??[],u=n.skill||o||r||a||void 0;!!u==!!n.resume&&ee(`Name a skill, or a run to resume. ${Ja}`);let p=n.mode===void 0?void 0:xn(n.mode)??ee(`There is no m\
ode ${R(n.mode)}. Choose ${Pt.join(", ")}.`),c=[l,n.prompt].filter(Boolean).join(" ");return{skill:u,queue:n.resume??n.queue,mode:p,prompt:c,workdir:n.workdir,depth:Zi(
n.depth)??ee(Qi)}}var Qi=`--depth takes a whole number from 0 to the limit of ${5}.`,Zi=(e="0")=>/^\d+$/.test(e)&&Number(e)<=5?Number(e):void 0;function xo(e,t){!j(e)||e.hold?.kind==="confirm"||!t.skill&&e.run.id===t.queue||x("A run is under way. Finish it or /abort it first."),q(e,{kind:"load-skill",request:t})}
var hf=({modes:e},t)=>ht(e)?"auto":t??Ua(e);function gf(e,t,n,i){n.steps.length||x(`${n.skill} cannot be run step by step: ${n.reason}. Use it as an ordinary sk\
ill instead.`);let s=T(t.queue??go(n,e.at)),o=Gi(s,n,{prompt:t.prompt,workdir:i,mode:hf(e,t.mode)});o.steps.length>1e3&&x(`The run would be over the limit of ${1e3.
toLocaleString("en")} tasks. Use a smaller --depth.`);let r=wf(e,o);if(ht(e.modes))return b(e,Hi(o)),kf(r,t);He(e,{kind:"confirm"}),t.isSpoken?J(e,{mustEndTurn:!0}):
b(e,`${Hi(o)}

${Gn(o)}`)}function yf(e,t,n){n.ended==="done"&&x(`The run ${R(n.id)} is finished, so there is nothing to resume.`);let i=Rc(n),s=wf(e,ie(i)?{...i,skill:{...i.skill,
mode:hf(e,t.mode??i.skill.mode)}}:i);b(e,`Resuming ${T(i.id)}${s.run.skill?` in ${s.run.skill.mode} mode`:""}.`),kf(s,t)}function wf(e,t){return Object.assign(e,
{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0,nudgedAt:void 0,isBlocked:!1},{run:{...t,session:e.id}})}function kf(e,{isSpoken:t}){ut(e),t||q(e,{kind:"wake",
text:"Continue."})}var es=({chose:e,over:t,because:n,risk:i,fix:s})=>O(`**Autonomous decision:** Chose ${N(e)} over ${N(t)} because ${N(Js(n))}.`,`**Risk:** ${N(i)}`,`**Fix if wro\
ng:** ${N(s)}`),$g=({question:e,options:t,advised:n})=>O(`**Parked question:** ${N(e)}`,t.length>0&&`**Options:** ${t.map(N).join("; ")}`,n&&`**Taken meanwhile:\
** ${N(n)}`);function ts(e,t){let n=e.flatMap(s=>s.kind==="decision"?es(s):[]),i=e.flatMap(s=>s.kind==="parked"?$g(s):[]);return me(n.length>0&&me(`${t} Decisio\
ns`,...n),i.length>0&&me(`${t} Parked questions`,...i))}var ns=e=>ts(e,"##")||"No decisions or parked questions have been logged.";var vf=({n:e,title:t,status:n,result:i})=>{let s=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${N(t)}${s}${i?` \
— ${N(i)}`:""}`};function $o(e,t){let n=e?.steps??[];return me("## Reins report",Nt("### Done",n.filter(({status:i})=>i==="done").map(vf)),Nt("### Not done",n.
filter(({status:i})=>i!=="done").map(vf)),ts(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var Eg='Send {"chose": "…", "over": "…", "because": "…", "risk": "…", "fix": "…"}, each one line of text.',Ag=H({chose:Me,over:Me,because:Me,risk:Me,fix:Me});
function is(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??[],n],q(e,{kind:"log",entry:n})}function bf(e,t){let n={kind:"decision",...yn(
Ag,t,Eg)};is(e,n),C(e.modes,"pace")!=="autopilot"&&b(e,`Decision logged: ${n.chose} over ${n.over}.`),$e(e,`Logged. If you write a design doc or a PR, put this \
in it:

${es(n)}`)}var Og="Reins: the person is not available to answer that. Take the recommended option, else the smallest reversible one, log it with mcp__reins__decide, and fi\
nish. If it is a sign-off or cannot be undone, leave that part undone and say so.",Rg=({modes:e,run:t,reported:n})=>!de(e)||ie(t)&&Sf(t)!==n,Sf=({id:e,revision:t})=>`${e}\
@${t}`;function xf(e,t){if(e.hold||!Rg(e))return;let n=de(e.modes)?void 0:tf(t),i=Tg(e,n!==void 0);J(e,{sendBack:i}),!i&&(n&&is(e,{kind:"parked",question:T(n),options:[]}),
Va(e,"append"))}function Tg(e,t){let n=e.run?.revision??0,i=j(e)&&!X(e.run)&&e.nudgedAt!==n;return[t&&e.live.sentBackAt!==n&&Og,i&&j(e)&&`The run is not finishe\
d, so do not stop yet. ${Q(e)}`].filter(Boolean).join(`
`)||void 0}function $f(e,t){let{sendBack:n}=e.live;if(!n||(J(e,{sendBack:void 0}),t))return;let i=e.run?.revision??0;j(e)&&(e.nudgedAt=i),J(e,{sentBackAt:i}),q(
e,{kind:"send-back",text:n})}function Va(e,t){let n=e.run&&Sf(e.run),i=n===e.reported?void 0:e.run,s=e.unreported??[];if(!i&&!s.length)return;let o=ie(i)?me(mi(
i),ts(s,"###"),`Saved as ${Wc(i)}`):$o(i,s);Object.assign(e,{reported:n,unreported:void 0}),ie(i)||q(e,{kind:"save-report",text:o}),q(e,{kind:t,text:o})}var Af={continue:(e,t)=>Cg(bo(e),t),skip:(e,t)=>{So(bo(e),t)&&Tf(e)},explain:of,abort:e=>rf(bo(e))},Ef={careful:$n(af),away:$n(lf),back:$n(uf),undo:$n(ff),reset:cf,
decisions:e=>q(e,{kind:"show-log"}),...Af},Ig={pace:$n((e,t)=>Eo(e,"pace",t)),posture:$n((e,t)=>Eo(e,"posture",t)),intent:$n((e,t)=>/^clear$/i.test(t)?pf(e):Eo(
e,"intent",t)),coach:$n(_g),"run-skill":(e,t)=>xo(e,mf(t)),reins:Pg,...Af};function Of(e,t,n){let i=j(e);Ig[t](e,n),i&&e.run?.ended&&e.run.skill&&!e.effects.some(
({kind:o})=>o==="wake")&&Va(e,"say")}function $n(e){return(t,n)=>{e(t,n),t.run&&t.hold&&b(t,lt(t.run,t.hold))}}function Eo(e,t,n){if(!n)return b(e,Uu(e.modes,t));
let i=e.run&&e.hold&&lt(e.run,e.hold),s=ae(t,we(t,n)??ee(O(ro(t,n),i))),o=Hn(e,s);o&&x(o),Je(e,[s],{save:[t]})}var Ng={pass:wc,override:kc,memory:e=>b(e,$a(e.live.
memory??Mn)),forget:e=>q(e,{kind:"forget"})};function Rf(e,t){let[,n="",i=""]=/^(\S*)\s*(.*)/s.exec(t)??[];return[Object.hasOwn(e,n.toLowerCase())?e[n.toLowerCase()]:
void 0,i]}function _g(e,t){let[n,i]=Rf(Ng,t);if(n)return n(e,i);let s=t?void 0:Zu(e.live.memory);s&&b(e,s),Eo(e,"coach",t.replace(/^level\s*/i,"")),t||b(e,"Also\
: /coach pass, /coach override <reason>, /coach memory, /coach forget.")}function Pg(e,t){if(!t)return b(e,ko(e));let[n,i]=Rf(Ef,t);n||ee(`/reins does not know ${R(
t)}. It takes: ${Object.keys(Ef).join(", ")}.`),n(e,i)}function Cg(e,t){let n=e.hold!==void 0||!e.live.isWorking;/^all$/i.test(t)?Yi(e):t&&Yi(e,Wa(e,t.replace(/^(?:to|through) +/i,
""))),n?(Re(e,`/continue ${t}`),Tf(e)):t||b(e,"Nothing is held: the agent is still working.")}var Tf=e=>q(e,{kind:"wake",text:"Continue."});var If=e=>e.kind==="shell"||e.kind==="edit"||e.kind==="other-change";var qf=Ws(Ya(),1);var Vg=/^(?:get|status|parse|extract-steps|preamble|decisions|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/,Mf="$REINS_\
BIN";function Qa(e,t){let[n,i]=e;return n==="reins"||n===t||n===Mf?e.slice(1):n==="node"&&(i===t||i===Mf)?e.slice(2):void 0}function Ff(e,t){if(e.length>2e3||!/reins/i.
test(e)||/[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/.test(e.trim()))return!1;let n=(0,qf.default)(e,r=>`$${r}`),i=n.every(r=>typeof r=="string")?Qa(n,t):void 0;if(!i)
return!1;let[s="",...o]=i;return Vg.test(i.join(" "))||["--help","--version"].includes(s)||o.join()==="--help"?!0:ni(s)&&o.every(r=>r==="--json")}var Bf=/\(recommended\)/i;function Uf(e,t){if(de(e.modes))return;let n=t.map(({text:i,options:s})=>{let o=vo(i)?void 0:s.find(r=>Bf.test(r))?.replace(Bf,"").trim();
return is(e,{kind:"parked",question:T(i),options:s.map(T),advised:o&&T(o)}),o?`For ${R(i)}, take the recommended option: ${T(o)}.`:`For ${R(i)}: if it is a sign\
-off or cannot be undone, leave that part undone and say so. Otherwise take the smallest reversible option.`});q(e,{kind:"refuse",text:O("Reins: the person is n\
ot available, so the question is parked for their return.",...n,"Log any choice with mcp__reins__decide, and go on.")})}var Oo=({tokens:e,at:t},n,i)=>e.slice(Math.max(0,t+n),t+i).map(({text:s})=>s),rs=({tokens:e,at:t})=>e[t+1]?.text??"",Za=({tokens:e,at:t})=>e[t-1]?.text??"",Fe=()=>!0,
os=e=>rs(e)!=="("?rs(e)==="await"||/^(?:\} else )?(?:if|for|while|switch) [^:=].* \{ $/.test(e.line):!/^(?:async|static|public|private|protected|abstract|function)$/.
test(Za(e))&&!/^\( (?:\)|\w+ (?:\? )?: [^;]*?\) [:;])/.test(Oo(e,1,40).join(" ")),zg=e=>{if(Za(e)==="<"||/^(?:[:),=>;\]]|extends|super|)$/.test(rs(e)))return!1;
let t=Oo(e,-60,0),n=t.findLastIndex(l=>["return","const","let","var","type",";"].includes(l)),i=t.slice(Math.max(0,n)),s=/^\w+ \? [(<]/.test(e.line),o=i.some(l=>[
"=","return","(","=>","->","{"].includes(l)),r=Oo(e,1,80),a=r.indexOf(":");return o&&!s&&!i.includes("extends")&&a>0&&!r.slice(0,a).includes(";")},Xg=e=>!/\bimpl\b/.
test(e.line)&&rs(e)!=="<"&&Oo(e,1,30).includes("in"),Yg=e=>![":","(","?",","].includes(rs(e)),Qg=({line:e})=>/^case [^:].* (?::|->) /.test(e),Gf=e=>({line:t})=>t.
startsWith(`${e} `)&&t.endsWith(": ")&&!/^\w+ [=.,:]/.test(t),Kf={if:os,for:os,while:os,switch:os,else:Yg,case:Qg,"?":zg},Wf={js:Kf,"c-like":{...Kf,foreach:os,when:({
line:e})=>/\bwhen (?:\(.*\) )?\{ /.test(e)},python:{if:({line:e})=>!/^if (?:__name__ = = |(?:typing \. )?TYPE_CHECKING )/.test(e),elif:Fe,for:Fe,while:Fe,match:Gf(
"match"),case:Gf("case")},go:{if:Fe,else:Fe,for:Fe,switch:Fe,select:Fe,case:Fe},rust:{if:Fe,else:Fe,while:Fe,loop:Fe,match:Fe,for:Xg}},Hf=e=>e in Wf;function Jf(e,t){
let n=t.tokens[t.at],i=Wf[e];return!n||n.kind==="literal"||!i||!Object.hasOwn(i,n.text)?!1:![".","?.","::"].includes(Za(t))&&i[n.text]?.(t)===!0}var Vf,Ro,To,Io,No,_o,as,el,us,Po,zf,Co,ls,Lo,Do,jo,zn,Xf,Mo,qo,Yf;Lo=/\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
ls=/--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;Ro=/(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
jo=/(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;Co=/(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
zn=/[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;qo=/[\t\v\f\ufeff\p{Zs}]+/yu;us=/\r?\n|[\r\u2028\u2029]/y;Po=/\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;Do=/\/\/.*/y;Vf=/^#!.*/;
Io=/[<>.:={}]|\/(?![\/*])/y;To=/[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;No=/(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;_o=/[^<>{}]+/y;Mo=/^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
Xf=/^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;as=/^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
el=/^(?:break|continue|debugger|return|throw|yield)$/;zf=RegExp(us.source);Yf=function*(e,{jsx:t=!1}={}){var n,i,s,o,r,a,l,u,p,c,f,m,g,d;for({length:a}=e,o=0,r=
"",d=[{tag:"JS"}],n=[],f=0,m=!1,(l=Vf.exec(e))&&(yield{type:"HashbangComment",value:l[0]},o=l[0].length);o<a;){switch(u=d[d.length-1],u.tag){case"JS":case"JSNon\
ExpressionParen":case"InterpolationInTemplate":case"InterpolationInJSX":if(e[o]==="/"&&(Mo.test(r)||as.test(r))&&(Lo.lastIndex=o,l=Lo.exec(e))){o=Lo.lastIndex,r=
l[0],m=!0,yield{type:"RegularExpressionLiteral",value:l[0],closed:l[1]!==void 0&&l[1]!=="\\"};continue}if(ls.lastIndex=o,l=ls.exec(e)){switch(g=l[0],p=ls.lastIndex,
c=g,g){case"(":r==="?NonExpressionParenKeyword"&&d.push({tag:"JSNonExpressionParen",nesting:f}),f++,m=!1;break;case")":f--,m=!0,u.tag==="JSNonExpressionParen"&&
f===u.nesting&&(d.pop(),c="?NonExpressionParenEnd",m=!1);break;case"{":ls.lastIndex=0,s=!Xf.test(r)&&(Mo.test(r)||as.test(r)),n.push(s),m=!1;break;case"}":switch(u.
tag){case"InterpolationInTemplate":if(n.length===u.nesting){zn.lastIndex=o,l=zn.exec(e),o=zn.lastIndex,r=l[0],l[1]==="${"?(r="?InterpolationInTemplate",m=!1,yield{
type:"TemplateMiddle",value:l[0]}):(d.pop(),m=!0,yield{type:"TemplateTail",value:l[0],closed:l[1]==="`"});continue}break;case"InterpolationInJSX":if(n.length===
u.nesting){d.pop(),o+=1,r="}",yield{type:"JSXPunctuator",value:"}"};continue}}m=n.pop(),c=m?"?ExpressionBraceEnd":"}";break;case"]":m=!0;break;case"++":case"--":
c=m?"?PostfixIncDec":"?UnaryIncDec";break;case"<":if(t&&(Mo.test(r)||as.test(r))){d.push({tag:"JSXTag"}),o+=1,r="<",yield{type:"JSXPunctuator",value:g};continue}
m=!1;break;default:m=!1}o=p,r=c,yield{type:"Punctuator",value:g};continue}if(Ro.lastIndex=o,l=Ro.exec(e)){if(o=Ro.lastIndex,r==="."||r==="?.")c="?PropertyName",
m=!0;else if(r==="break"||r==="continue")c=r,m=!0;else{switch(c=l[0],l[0]){case"for":case"if":case"while":case"with":c="?NonExpressionParenKeyword";break;case"a\
wait":r==="?NonExpressionParenKeyword"&&(c="?NonExpressionParenKeyword")}m=!as.test(l[0])}r=c,yield{type:l[1]==="#"?"PrivateIdentifier":"IdentifierName",value:l[0]};
continue}if(jo.lastIndex=o,l=jo.exec(e)){o=jo.lastIndex,r=l[0],m=!0,yield{type:"StringLiteral",value:l[0],closed:l[2]!==void 0};continue}if(Co.lastIndex=o,l=Co.
exec(e)){o=Co.lastIndex,r=l[0],m=!0,yield{type:"NumericLiteral",value:l[0]};continue}if(zn.lastIndex=o,l=zn.exec(e)){o=zn.lastIndex,r=l[0],l[1]==="${"?(r="?Inte\
rpolationInTemplate",d.push({tag:"InterpolationInTemplate",nesting:n.length}),m=!1,yield{type:"TemplateHead",value:l[0]}):(m=!0,yield{type:"NoSubstitutionTempla\
te",value:l[0],closed:l[1]==="`"});continue}break;case"JSXTag":case"JSXTagEnd":if(Io.lastIndex=o,l=Io.exec(e)){switch(o=Io.lastIndex,c=l[0],l[0]){case"<":d.push(
{tag:"JSXTag"});break;case">":d.pop(),r==="/"||u.tag==="JSXTagEnd"?(c="?JSX",m=!0):d.push({tag:"JSXChildren"});break;case"{":d.push({tag:"InterpolationInJSX",nesting:n.
length}),c="?InterpolationInJSX",m=!1;break;case"/":r==="<"&&(d.pop(),d[d.length-1].tag==="JSXChildren"&&d.pop(),d.push({tag:"JSXTagEnd"}))}r=c,yield{type:"JSXP\
unctuator",value:l[0]};continue}if(To.lastIndex=o,l=To.exec(e)){o=To.lastIndex,r=l[0],yield{type:"JSXIdentifier",value:l[0]};continue}if(No.lastIndex=o,l=No.exec(
e)){o=No.lastIndex,r=l[0],yield{type:"JSXString",value:l[0],closed:l[2]!==void 0};continue}break;case"JSXChildren":if(_o.lastIndex=o,l=_o.exec(e)){o=_o.lastIndex,
r=l[0],yield{type:"JSXText",value:l[0]};continue}switch(e[o]){case"<":d.push({tag:"JSXTag"}),o++,r="<",yield{type:"JSXPunctuator",value:"<"};continue;case"{":d.
push({tag:"InterpolationInJSX",nesting:n.length}),o++,r="?InterpolationInJSX",m=!1,yield{type:"JSXPunctuator",value:"{"};continue}}if(qo.lastIndex=o,l=qo.exec(e)){
o=qo.lastIndex,yield{type:"WhiteSpace",value:l[0]};continue}if(us.lastIndex=o,l=us.exec(e)){o=us.lastIndex,m=!1,el.test(r)&&(r="?NoLineTerminatorHere"),yield{type:"\
LineTerminatorSequence",value:l[0]};continue}if(Po.lastIndex=o,l=Po.exec(e)){o=Po.lastIndex,zf.test(l[0])&&(m=!1,el.test(r)&&(r="?NoLineTerminatorHere")),yield{
type:"MultiLineComment",value:l[0],closed:l[1]!==void 0};continue}if(Do.lastIndex=o,l=Do.exec(e)){o=Do.lastIndex,m=!1,yield{type:"SingleLineComment",value:l[0]};
continue}i=String.fromCodePoint(e.codePointAt(o)),o+=i.length,r=i,m=!1,yield{type:u.tag.startsWith("JSX")?"JSXInvalid":"Invalid",value:i}}};var tl=Yf;var Zg=[["js",/^[cm]?[jt]sx?$/],["python",/^(?:pyi?|ipynb)$/],["go",/^go$/],["rust",/^rs$/],["c-like",/^(?:java|kts?|scala|c|h|cc|cpp|cxx|hpp|cs|swift|dart)$/],
["hash-comments",/^(?:rb|sh|bash|zsh|r|pl|exs?|jl|ps1|tf|gd|nim|cr)$/]],il=e=>Zg.find(([,t])=>t.test(e))?.[0],nl=String.raw`//.*|/\*[^]*?(?:\*/|$(?![^]))`,Xn=(e,t=String.
raw`[^\\\n]`)=>String.raw`${e}(?:\\[^]|${t})*?(?:${e}|$)`,Fo=e=>String.raw`${e}(?:\\[^]|[^\\])*?(?:${e}|$(?![^]))`,ey=String.raw`/\*(?:(?!\*/|/\*)[^]){0,2000}/\*[^]{0,2000}?\*/[^]{0,2000}?\*/`,
Qf=String.raw`'(?:\\.[^'\n]{0,8}|[^\\\n])'`,ty={python:["#.*",[Fo('"""'),Fo("'''"),Xn('"'),Xn("'")].join("|")],go:[nl,["`[^`]*`?",Xn('"'),Qf].join("|")],rust:[`${ey}\
|${nl}`,[String.raw`\bb?r(?<hashes>#{0,8})"[^]*?(?:"\k<hashes>|$(?![^]))`,Fo('"'),Qf].join("|")],"c-like":[String.raw`${nl}|^[ \t]*#.*`,[Fo('"""'),Xn('"'),Xn("'")].
join("|")],"hash-comments":["#.*",[Xn('"'),Xn("'")].join("|")]};function*ny(e,t,n){if(t==="js"){for(let{type:r,value:a}of n?tl(e,{jsx:!0}):tl(e))yield[/Comment|WhiteSpace|LineTerminator/.
test(r)?void 0:r==="IdentifierName"?"word":r.endsWith("Punctuator")?"mark":"literal",a];return}let[i,s]=ty[t],o=new RegExp(String.raw`(?<silent>${i}|\n|[^\S\n]+)|(?<literal>${s})|(?<word>(?:r#)?\w+)|->|=>|::|[^]`,
"gm");for(let{0:r,groups:a}of e.matchAll(o))yield[a?.silent?void 0:a?.literal?"literal":a?.word?"word":"mark",r]}function Zf(e,t){let n=[],i=1;for(let[s,o]of ny(
e,il(t)??"c-like",/^(?:[jt]sx|js)$/.test(t))){s&&n.push({kind:s,text:o,line:i});for(let r=o.indexOf(`
`);r>=0;r=o.indexOf(`
`,r+1))i++}return n}var ep=256*1024;function Bo(e,t,n){let i=il(n);if(!i||!Hf(i)||t.length>ep||t.includes("\0"))return;let s=tp(t,n,i);if(!s.length)return;let o=new Map;for(let{key:a}of tp(
e.slice(0,ep),n,i))o.set(a,(o.get(a)??0)+1);let r=s.find(({key:a})=>(o.set(a,(o.get(a)??0)-1).get(a)??0)<0);return r&&{line:r.line,text:t.split(`
`)[r.line-1]?.trim()??""}}function tp(e,t,n){let i=Zf(e,t),s=n==="rust"?iy(i):i,o=new Map;for(let{line:a,text:l}of s)o.set(a,`${o.get(a)??""}${l} `.slice(0,400));
return[...new Set(s.filter(({line:a},l)=>Jf(n,{tokens:s,at:l,line:o.get(a)??""})).map(({line:a})=>a))].map(a=>({line:a,key:o.get(a)??""}))}function iy(e){let t;
return e.filter(({text:n},i)=>(t===void 0&&n==="#"&&/^#\[(?:cfg\(test\)|(?:\w+::)?test)\]/.test(e.slice(i,i+8).map(s=>s.text).join(""))&&(t=0),t===void 0?!0:(n===
"{"&&t++,(n==="}"&&--t===0||n===";"&&t===0)&&(t=void 0),!1)))}var np=Ws(Ya(),1);var ki=e=>new Set(e.split(/\s+/)),sy=ki("cd pwd ls cat head tail wc grep rg echo printf true false test [ which diff stat file tree cut tr jq date sleep mkdir e\
xport set du df basename dirname"),oy=ki("pytest tox nox jest vitest mocha playwright tsc eslint biome prettier ruff black isort flake8 pylint mypy pyright gofm\
t goimports golangci-lint rustfmt rspec rubocop phpunit javac gcc g++ clang clang-format cmake ctest ninja shellcheck unittest stylelint"),ry=ki("npm pnpm yarn \
bun deno cargo go make just task mvn mvnw gradle gradlew dotnet swift mix rake flutter dart zig sbt composer"),ay=/^(?:t|test|tests|lint|format|fmt|build|check|typecheck|vet|clippy|compile|verify|package|bench|coverage|ci|install|i|all|analyze|mod|doc|clean)(?:[:_-].*)?$/i,
ly=ki("status diff log show add commit push fetch branch tag blame remote rev-parse ls-files grep describe shortlog"),uy=/^(?:\w+=.*|time|env|command|npx|bunx|-y|--yes|--no-install)$/s,
cy=/^(?:g?sed|perl|ruby)$/,fy=ki("tee touch rm truncate patch"),py=ki("cp mv install ln rsync"),dy=64*1024,my=/<<-?[ \t]*(['"]?)(\w+)\1([^\n]*)\n[\s\S]*?(?:\n[ \t]*\2(?=\n|$)|$)/g,
hy=/'[^']*'?|"(?:\\[\s\S]|[^"\\])*"?|\\[\s\S]|(?<=^|\s)#[^\n]*|\n/g,gy=/\$\(cat <<-?'(\w+)'\n[\s\S]*?\n\s*\1\s*\)/g;function ip(e,t){if(e.length>dy)return"unkno\
wn";let n=e.replace(gy,"text"),i=n.replace(my," $3").replace(hy,a=>a===`
`?" ; ":a===`\\
`||a.startsWith("#")?" ":a),s=/`|\$\(/.test(n.replace(/<<-?'(\w+)'[\s\S]*?\n\1|'[^']*'/g,""))?["unknown"]:[],o=[],r;for(let a of yy(`${i} ;`)){let{word:l,op:u=""}=wy(
a);l!==void 0&&r?(r.includes(">")&&!/^(?:\d|-|\/dev\/(?:null|std\w+))$/.test(l)&&s.push(Uo([l])),r=void 0):l!==void 0?o.push(l):/^&?[<>]/.test(u)&&u!=="<("?r=u:
r&&u==="|"||(s.push(sl(o,t)),o=[])}return o.length&&s.push("unknown"),s.includes("writes-source")?"writes-source":s.includes("unknown")?"unknown":"free"}function yy(e){
try{return(0,np.default)(e,t=>`$${t}`)}catch{return["?",{op:";"}]}}function wy(e){return typeof e=="string"?{word:e}:"comment"in e?{word:"?"}:e.op==="glob"?{word:e.
pattern}:{op:e.op}}function Uo(e){return e.some(gn)?"writes-source":e.length&&e.every(t=>li(t)&&!/[$*?{]/.test(li(t)))?"free":"unknown"}function sl(e,t){let n=e.
findIndex(l=>!uy.test(l));if(n<0)return"free";let[i="",...s]=e.slice(n),o=Qa([i,...s],t);if(o)return o[0]==="dispatch"&&o[1]!=="list"?"unknown":"free";let r=Xt(
i).replace(/\.(?:exe|cmd|bat)$/,""),a=s.filter(l=>!/^-|^\d$/.test(l));return sy.has(r)||oy.has(r)?"free":r==="git"?ly.has(s[0]==="-C"?s[2]??"":a[0]??"")&&!s.some(
l=>l.startsWith("--output"))?"free":"unknown":/^(?:uv|poetry|pipenv|bundle|pnpm|yarn|npm)$/.test(r)&&/^(?:run|exec)$/.test(s[0]??"")&&sl(s.slice(1),t)==="free"?
"free":ry.has(r)?ay.test((a[0]==="run"&&!/^(?:go|cargo|dotnet|deno)$/.test(r)?a[1]:a[0])??"all")?"free":"unknown":/^python[\d.]*$/.test(r)&&s[0]==="-m"?sl(s.slice(
1),t):r==="node"&&/^--(?:test|check)$/.test(s[0]??"")?"free":cy.test(r)&&s.some(l=>/^-[a-z]*i|^--in-place/.test(l))?a.some(gn)?"writes-source":r.endsWith("sed")?
Uo(a.slice(1)):"unknown":fy.has(r)?Uo(a):py.has(r)?Uo(a.slice(-1)):"unknown"}function ky({modes:e,coach:t}){let n=C(e,"coach");return n==="off"||t?.isLifted?void 0:n}function sp(e,t){let n=ky(e);if(!n)return;let i=()=>q(e,{kind:"ask",text:zu(
n)});if(t.kind==="other-change")t.path&&gn(t.path)&&i();else if(t.kind==="shell"){let s=ip(t.command,e.live.bin);s==="writes-source"&&x(ai.shell(n)),s==="unknow\
n"&&i()}else gn(t.path)&&vy(e,n,t)}function vy({coach:e},t,n){t==="1"&&x(ai.advise()),e?.isExplanationPending&&x(ai.explanation(t)),e?.isPersonsTurn&&x(ai.turn());
let i=t==="2"?by(n):void 0;i&&x(ai.logic(i))}function by({path:e,text:t,replaces:n,current:i}){if(ec(e))return;let s=li(e);if(n===void 0)return Bo(i??"",t,s);let o=i?.
replaceAll(`\r
`,`
`);return o?.includes(n)?Bo(o,o.replace(n,()=>t),s):Bo(n,t,s)}var Sy='Refused: the pace is guided, so changes are made only inside an open phase. First call mcp__reins__phase with {"plan": [{"title": "…"}, …]}; a small job\
 is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.';function op(e,{action:t}){t.kind==="load-skill"&&j(e)&&
!e.hold&&(e.mayReplan=!1),t.kind==="ask-person"&&Uf(e,t.questions),!(!If(t)||t.kind==="shell"&&Ff(t.command,e.live.bin))&&(xy(e,t),sp(e,t))}function xy(e,t){if(!j(
e)){e.isBlocked&&e.run&&x(Q({run:e.run})),se(e)&&x(Sy);return}if(e.hold?.isAnswering&&t.kind==="shell")return q(e,{kind:"ask",text:"Reins: the run is held, so t\
his command needs the person's approval. Without it, answer from what you can read."});(e.hold||se(e)&&!e.aside&&!G(e.run))&&x(Q(e)),!(!se(e)||e.pass)&&(J(e,{changes:e.
live.changes+1}),e.live.changes>=e.live.options.changesPerPhase&&yi(e,"limit"))}function rp(e,t){let n=e.modes,i={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,i.budgetUntil??0)&&Object.assign(i,{intent:"budget",budgetUntil:n.given.
budgetUntil}),JSON.stringify(i)!==JSON.stringify(n.given)){e.modes={...n,given:i};for(let s of re){let o=W(e.modes,s);o!==W(n,s)&&o!==Ke[s]&&pn(e.modes,s)==="fi\
le"&&b(e,Fu(e.modes,s))}}}function ap(e,t,n){if(!n){e.modes=t.modes;return}let{id:i,live:s,...o}=t,r=Qt(t);Object.assign(e,o,{run:r&&{...r,id:`${r.id}-${mn(e.id)}`,session:e.id}})}function lp(e,t){
!j(e)||t.id!==e.run.id||t.revision<=e.run.revision||(e.run=t,t.session!==e.id||t.ended?(t.ended||b(e,"Another session has resumed this run, so it is no longer t\
his one's."),Object.assign(e,{run:t.ended?t:void 0,hold:void 0,aside:void 0,pass:void 0})):!e.hold&&!e.aside&&!X(t)&&!se(e)&&(G(t)?.isParent??!0)&&ut(e))}var ol=`Send one or more of ${re.map(e=>`{"${e}": "${ye[e].join("|")}"}`).join(", ")}.`,$y="Not changed: that needs a yes from the person, and nobody can be ask\
ed here. Keep to the current modes.",Go=dn(ke(si([B(),xe()]),zt(String))),Ey=Dn({pace:Go,posture:Go,intent:Go,coach:Go,explained:dn(si([Ln(!0),Ln("true")])),remember:M(
fa())}),rl=({value:e})=>e==="guided"||e==="consult";function up(e,t,n){n&&x("Only the main agent can pass on a change of mode. Report back to it.");let i=yn(Ey,
t,ol),s=re.flatMap(l=>{let u=i[l];return u?ae(l,we(l,u)??ee(`Malformed call: that is no ${l}. ${ol}`)):[]});if(i.explained&&mc(e),i.remember&&vc(e,i.remember),!s.
length&&(i.explained||i.remember))return;s.length||ee(`Malformed call: it names no mode. ${ol}`);let o=s.filter(l=>!rl(l)&&(l.value==="watch"||l.value!==W(e.modes,
l.axis)));o.length&&ht(e.modes)&&x($y);for(let l of o.flatMap(u=>Hn(e,u)??[]))x(`Not changed. Tell the person: ${l}`);if(s.some(rl)?Je(e,s.filter(rl)):o.length||
$e(e,"That is already so."),Kn(e),!o.length)return;let r=o.map(({axis:l,value:u})=>`${l} to ${u}`).join(" and "),a=e.hold&&o.some(jn)?", and go on with the held\
 run":"";q(e,{kind:"confirm",text:`The agent asks to set ${r}${a}. Do you want that?`,choices:o})}function cp(e,t){Je(e,t),j(e)&&e.hold&&t.some(jn)&&!se(e)&&Re(
e),$e(e,"The person said yes."),Kn(e)}var fp='Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.',Ko=dn(fi),Ct=M(mo),Ay=H({title:Me,why:Ct,input:Ct}),pp={plan:H(
{plan:ke(ce(Ay),Cn()),prescribed:Ct}),done:H({done:Me,n:Ko,deviation:Ct}),failed:H({failed:Me,n:Ko,deviation:Ct}),redo:H({redo:fi,reason:Ct}),aside:H({aside:Me}),
gate:H({gate:fi,n:Ko,pick:Ct,because:Ct,unreached:Ct,ask:Ct}),skip:H({skip:Me,n:Ko}),finish:H({finish:Me})};function dp(e){let n=Object.entries(e??{}).filter(([
,s])=>s!=null).map(([s])=>s).filter(s=>Object.hasOwn(pp,s)),[i]=n;return(!i||n.length>1)&&ee(`Malformed call: ${i?`${n.join(" and ")} came together`:"it names n\
o action"}. ${fp}`),{kind:i,...yn(pp[i],e,fp)}}function mp(e,t,n){let i=qe(e,n?.id).length;return t.map((s,o)=>({...s,id:`${e.revision}-${o+1}`,parent:n?.id,n:`${n?`${n.n}.`:""}${i+o+1}`,status:"pending"}))}
function hp(e,t){let n=new Set;for(let o of e.steps.toReversed())(Z(o)||o.status==="failed"||n.has(o.id))&&n.add(o.id).add(o.parent);let i=[],s=new Map;for(let o of e.
steps.filter(({id:r})=>n.has(r))){let r=(s.get(o.parent)??0)+1;s.set(o.parent,r);let a=o.parent?`${i.findLast(({id:l})=>l===o.parent)?.n}.${r}`:String(r);i.push(
Z(o)?{...o,n:a}:{...o,n:a,status:"skipped",result:"replaced by a new plan"})}return _e(e,{steps:[...i,...mp({...e,steps:i},t)]})}function Wo(e,t,n){let i=Bn(e,t),
s=e.steps.findLastIndex(o=>i.has(o.id))+1;return _e(e,{steps:e.steps.toSpliced(s,0,...mp(e,n,t))})}function gp(e,{plan:t}){let n=!j(e);if(n){let l=`pace-${oi(e.at).toLowerCase()}-${mn(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:l,revision:0,session:e.id,steps:[]},
e.nudgedAt=void 0}if(!j(e))return;let i=X(e.run)?void 0:G(e.run),s=!!(e.hold||e.aside||e.isRedoing),o=!n&&!e.mayReplan;o?i&&!e.hold&&!e.aside?e.run=Wo(e.run,i,t):
x(`The plan can change only after the person's next message. ${Q(e)}`):(e.run=hp(e.run,t),e.pass=void 0),al(e,o?i:void 0),e.mayReplan=!1;let r=t.length===1&&(e.
hasCredit||i!==void 0);if(s||se(e)&&!e.pass&&!r)return Oy(e);let{changes:a}=e.live;ut(e),i&&J(e,{changes:a})}function Oy(e){let t={kind:"plan"};He(e,t),b(e,_t(e.
run,t))}function al({run:e},t){t&&Rt(e,t).length>=5&&x(`Plans nest at most ${5} deep. Do this as part of the open phase.`),e.steps.length>1e3&&x(`A run holds at\
 most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`)}function yp(e,t){if(t.kind==="redo")return Iy(e,t);let n=zi(e,"n"in t?t.n:void 0);if(t.kind==="gate")return nf(e,n,t);if(t.kind==="plan")return Ny(e,n,t);if("de\
viation"in t&&t.deviation&&(e.run=It(e.run,n,t.deviation)),t.kind==="failed")return ll(e,n,e.run.skill.mode==="auto"?"rejected":"failed",t.failed);if(t.kind==="\
skip")return Ry(e,n,t.skip);let[i]=en(n);i&&x(`Step ${n.n} cannot close: gate ${i} is not accounted for. Send {"gate": ${i}}, or {"gate": ${i}, "unreached": "wh\
y it never came up"}.`),t.kind==="finish"&&Ty(e,n,t.finish),ll(e,n,"done",t.kind==="done"?t.done:t.finish)}var ll=(e,{id:t},n,i)=>{let s=Zt(e.run,t);s&&Wn(e,s,n,
i)};function wp(e,t){let n=t.find(Ac);if(!n)return;let i=n.mandatory?"is mandatory":"needs a sign-off";x(`Refused: ${Oe(e.run,n)} ${i}, and only the person can \
skip it. Do it, or when it is open send {"failed": "what is missing"}.`)}function Ry(e,t,n){wp(e,[t]);for(let i of en(t))e.run=tn(e.run,t,i,{kind:"unreached",why:"\
the step did not apply"});e.run=It(e.run,t,`Not applicable: ${n}`),ll(e,t,"skipped",`not applicable, ${n}`)}function Ty(e,t,n){let i=rt(e.run).filter(({id:s})=>s!==
t.id);i.some(({status:s,isParent:o})=>s==="open"&&!o)&&x(`Close the subtasks first. ${Q(e)}`),wp(e,i),e.run=It(e.run,t,`Finished early: ${n}`),e.run=dt(e.run,({
status:s})=>s==="pending",{status:"skipped",result:`finished early at step ${t.n}`})}function Iy(e,{redo:t,reason:n}){let[i]=at(e.run,t),s=G(e.run)??e.run.steps.
findLast(l=>l.status!=="pending"),o=e.hold&&e.hasCredit&&e.hold.kind!=="confirm";o||zi(e),(!i||!s||i.status==="pending")&&x(`You can go back only to a step that\
 has been reached. ${Q(e)}`),n||x(`Going back needs a reason: {"redo": "${i.n}", "reason": "…"}.`);let r=e.run.steps.indexOf(i),a=new Set(e.run.steps.slice(r).
filter(l=>l.result!==Xs).map(({id:l})=>l));for(let l of Rt(e.run,i))Z(l)&&a.add(l.id);if(e.run=It(e.run,s,`Went back to step ${i.n}: ${n}`),e.run=dt(e.run,({id:l})=>a.
has(l),{status:"pending"}),o&&(e.isRedoing=!0),o||!se(e)||e.pass)return ut(e);He(e,{kind:"boundary"}),b(e,`Going back to step ${i.n}: ${n}
${_t(e.run,{kind:"boundary"})}`)}function Ny(e,t,{plan:n,prescribed:i}){let{mode:s}=e.run.skill,o=l=>l.replace(/[\s*_`]+/g," ").trim(),r=s!=="guided"&&i!==void 0&&
i.length>9&&o(t.text??"").includes(o(i)),a=s!=="auto"&&e.hasCredit;!r&&!a&&x(`The skill's steps are the plan. Subtasks are allowed ${s==="guided"?"only when the\
 person asks for them":'only where the step prescribes them: add "prescribed", quoting its words'}. ${Q(e)}`),e.run=It(Wo(e.run,t,n),t,`Added subtasks, ${r?"as \
the step prescribes":"at the person's request"}: ${n.map(({title:l})=>l).join("; ")}`),al(e,t),ut(e)}var kp='No run is under way. Start one with phase {"plan": [{"title": "…"}]}.';function vp(e,t,n){n&&x("Only the main agent reports phases. Finish your task a\
nd report back to it.");let i=dp(t);e.isBlocked&&e.run&&x(Q({...e,run:e.run})),j(e)&&ie(e.run)&&i.kind!=="aside"&&!e.aside?yp(Object.assign(e,{run:e.run}),i):i.
kind==="plan"&&!Qt(e)?.skill?gp(e,i):i.kind==="redo"&&!e.run?.skill?Cy(e,i):j(e)?i.kind==="aside"?Py(e,i.aside):i.kind==="done"||i.kind==="failed"?_y(e,i):x(`"${i.
kind}" is not for this run. ${Q(e)}`):x(kp),Kn(e),e.run&&!e.effects.some(({kind:s})=>s==="tell")&&$e(e,Q({...e,run:e.run}))}function _y(e,t){let n=t.kind==="don\
e"?t.done:t.failed;if(e.aside){let{title:i,hold:s}=e.aside,o={...s,after:void 0};return b(e,hi({n:"",title:i,status:t.kind,result:n})),He(e,o),b(e,lt(e.run,o))}
Wn(e,zi(e,t.n),t.kind,n)}function bp(e){let t=e.hasCredit||!(e.hold||e.isRedoing||se(e)&&!e.pass);(e.aside||!t)&&x(`Refused: the person has not asked for this. ${Q(
e)}`)}function Py(e,t){let{hold:n}=e;n||x(`An aside is only for a held run. ${Q(e)}`),bp(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),J(
e,{changes:0,mustEndTurn:!1}),b(e,Jc(t))}function Cy(e,t){e.run?.ended==="done"&&(e.run=_e(e.run,{ended:void 0})),j(e)||x(kp);let[n,i]=at(e.run,t.redo);(!n||i)&&
x(`There is no one phase "${t.redo}". ${Q(e)}`);let s=n.status==="open"&&e.hold&&sn(e.hold);n.status!=="done"&&n.status!=="failed"&&!s&&x(`Only a phase that was\
 done or failed can be redone, and ${Oe(e.run,n)} is ${n.status}. ${Q(e)}`),bp(e);let o=Rt(e.run,n);e.isRedoing||=e.hold!==void 0,e.run=dt(e.run,r=>r.status==="\
open"&&!o.includes(r),{status:"pending"}),wi(e,n)}var Sp=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,Ly=new RegExp("(?<=[.!?…。])(?:\\s+|(?<=[!?。])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})","u"),Dy=/([,;—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i,
jy=400,ul=1e4;function Ho(e){let t=[],n=0;return My(ui(e)).forEach((i,s)=>{let o=Sp.test(i);for(let r of i.replace(Sp,"").split(Ly)){let a=r.split(Dy),l=r.slice(
-4).includes("?"),u="";n++,a.forEach((p,c)=>{if(c%2){u!==":"&&(u=/^[a-z:]+$/i.test(p)?p.toLowerCase():/[&+]/.test(p)?"and":u||",");return}let f=p.length>jy?["§"]:
fo(p);f.length&&(t.push({source:p.trim(),words:f,link:u,sentence:n,line:s,isListItem:o,isAsked:l,isHeading:a[c+1]===":"}),u="")})}}),t}function My(e){let t=e.join(
`
`).replace(/(?:\n§)+/g,`
§`);return(t.length>2*ul?`${t.slice(0,ul)} §
§ ${t.slice(-ul)}`:t).split(`
`)}var cs=`(${Ea}|#)`,Ap={all:ic,until:`(continue|go|proceed|run|carry on|keep going|go on) [up] (until|before) ${cs} | (stop|pause) before ${cs}`,through:`(contin\
ue|go|proceed|run|carry on|keep going|go on) [up|straight] (to|through|through to) ${cs} | (stop|pause) after ${cs}`,skip:`skip (${cs}|(this|that|the next|next)\
 [one|step|phase]|it) | skip $`,retry:sc,go:`[(on|onto|move on|moving on) [to]|do|start [on|with]|begin|run|ready for|kick off|time for|with|go for] ${Ea} | ${tc}`,
yes:co,no:oc,filler:nc},qy=Object.entries(Ap).map(([e,t])=>[e,P(t)]),Op=P(Aa),xp=P("(can|could|would|will) you"),Rp=P(Oa),Fy=P(rc),By=P(Ra),$p=["zero","one","tw\
o","three","four","five","six","seven","eight","nine","ten"],Uy=600,Ep;function vi(e){if(e.length>Uy)return{kind:"other"};Ep??=po([...Object.values(Ap),Aa,Oa,Ra].
flatMap(qn));let t=Ep,n=new Map,i=[],s=Ho(e.replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu," ok ").replace(/👎|❌|🛑|✋|🤔/gu," no "));for(let{words:a,
isAsked:l,link:u}of s){let p=Fn(a.map(g=>t(g.replace(/^(ok)k+$|^(yes)s+$|^(go)o+$|^(yep)p+$/,"$1$2$3$4")))),c=n.has("go"),f=Gy(p,n).replace(/^(?:for|in|on) the next \w+ (?=.)/,
""),m=!c&&!n.has("go")&&u!=="but"&&!Fy.at(f,0);f&&i.push({rest:f,isRemark:m,isAsked:l&&!xp.foundIn(p)})}let o=xp.foundIn(Fn(s.flatMap(({words:a})=>a)));if(i.some(
({rest:a,isAsked:l})=>l||Op.at(a.replace(/^(?:with|to) /,""),0))||e.includes("?")&&!o)return{kind:"question"};if(n.has("no"))return{kind:i.length||n.has("retry")?
"other":"no"};let r=({rest:a,isRemark:l})=>!By.foundIn(a)&&(Rp.at(a,0)||l&&n.has("go"));return i.every(r)?Ky(n):{kind:"other"}}function Gy(e,t){let n=0;for(;n<e.
length;){let s=qy.map(([r,a])=>({name:r,words:e.slice(n,a.ends(e,n).at(-1)??n)})).reduce((r,a)=>a.words.length>r.words.length?a:r),o=Rp.at(e,n)??Op.at(e,n)??"";
if(!s.words||o.length>s.words.length)break;t.set(s.name,s.words),n+=s.words.length}return e.slice(n)}function Ky(e){let t=n=>{let i=e.get(n)??"",s=/(?:phase|step|part|stage) (\S+) $/.
exec(i)?.[1]??/(\d\S*) $/.exec(i)?.[1];return s&&$p.includes(s)?String($p.indexOf(s)):s};return e.has("skip")?{kind:"skip",step:t("skip"),goesOn:e.has("go")}:e.
has("retry")?{kind:"retry"}:e.has("until")?{kind:"go",step:t("until"),stopsBefore:!0}:e.has("through")?{kind:"go",step:t("through")}:e.has("all")?{kind:"go",all:!0}:
e.has("go")||e.has("yes")?{kind:"go"}:{kind:"other"}}var Wy="^(?:(?:please|ok|okay|now|can you|could you|let[’']?s),? +){0,3}",Tp="[`\"']?([^\\s`\"',;]*[^\\s`\"',;.:?!])[`\"']?",fs=`(?:(?:the )?skill ${Tp}|the ${Tp}\
 skill\\b)`,Hy=[["auto",`auto[- ]?(?:run|execute) ${fs}`],["auto",`(?:run|execute) ${fs},? (?:without (?:any )?(?:prompts|prompting|asking|questions)(?: me)?|au\
tomatically|in auto mode)`],["guided",`step through ${fs}`],["guided",`(?:run|execute) ${fs},? (?:step[- ]by[- ]step|one step at a time|in guided mode)`],["assi\
sted",`(?:run|execute) ${fs},? in assisted mode`]];function Ip(e){let t=e.trimStart();if(/skill/i.test(t.slice(0,400)))for(let[n,i]of Hy){let s=new RegExp(Wy+i,
"i").exec(t.slice(0,400)),o=s?.[1]??s?.[2];if(s&&o)return{name:o,mode:n,prompt:t.slice(s[0].length).replace(/^[\s,.:;!?]*(?:(?:with the prompt|with|on|for)\b:?)?/i,
"").trim()}}}var ps=String.raw`\d+(?:\.\d+)*[a-z]?\b`,Jy=new RegExp(`^(?:skip|drop|omit|remove|leave out|without|don['’]?t (?:do|run)) (?:steps? )?(${ps}(?:(?:,| and| &)+ \
(?:step )?${ps})*)$`,"i"),Vy=new RegExp(`^(?:(?:for|in|at|on) )?(?:step|gate) (${ps})[\\s:=,–—-]*(.+)`,"is"),zy=new RegExp(`^(?:i )?(?:approve|sign off on|o\
k|okay) step (${ps})$`,"i"),Xy=/^(?:is |i )?(?:approved?|signed off|sign off|you have my (?:approval|sign-?off))\b(?!.*\b(?:not|if|only|unless|after|once)\b)/i,
Yy=/^(?:(?:use|in|switch to|make it|run it in) )?(?:mode:? (\w+)|(\w+) mode)$/i,Qy=/^(?:use|don['’]?t|do not|never|only|add|also|change|replace|make|keep|set|put|name|call|skip|leave|target|prefer|run|include|exclude|write|the \w+(?: \w+)? (?:is|should))\s+\S|\binstead\b|\bsteps? \d/i,
Zy=/\n|;|\.\s+|(?:,|\s(?:and|but|then))\s+(?:(?:and|but|then)\s+)?(?=(?:go|start|proceed)\W*$|skip |step \d+\w? ?:)|(?<=^(?:go|ok|okay|yes)),?\s+(?:but|and)\s+/i;
function Np(e){return e.length>2e4?[{kind:"advice",words:e}]:e.trim().split(Zy).flatMap(t=>ew(t.trim().replace(/^(?:no|please|just),?\s+|[.!,]$/gi,"")))}function ew(e){
let t=vi(e).kind;if(!e||t==="question")return[];let n=Jy.exec(e)?.[1];if(n)return[{kind:"skip",steps:n.match(new RegExp(ps,"gi"))??[]}];let i=xn(Yy.exec(e)?.slice(
1).find(Boolean)??"");if(i)return[{kind:"mode",mode:i}];let s=zy.exec(e)?.[1];if(s)return[{kind:"about",step:s,words:e,approves:!0}];let[,o,r]=Vy.exec(e)??[];return o&&
r?[{kind:"about",step:o,words:r,approves:Xy.test(r)||vi(r).kind==="go"}]:t==="go"?e.split(/\s+/).length>3?[{kind:"advice",words:e},{kind:"go"}]:[{kind:"go"}]:t!==
"no"&&Qy.test(e)?[{kind:"advice",words:e}]:[]}function _p(e,t){let n=Np(t);if(!n.length&&e.hold?.hasMissed)return Sn(e,"aborted"),b(e,"That was neither a go nor a correction, so the run is aborted. Nothing \
was done.");if(n.map(s=>tw(e,s)).every(Boolean)&&n.some(({kind:s})=>s==="go"))return Re(e,t);j(e)&&(Object.assign(e,{hold:{kind:"confirm",hasMissed:!n.length},hasCredit:!1}),
b(e,Gn(e.run)))}function tw(e,t){let n=(i,s={})=>{let{skill:o}=e.run;e.run=_e(e.run,{skill:{...o,...s,corrections:[...o.corrections,T(i)]}})};return t.kind==="g\
o"?!0:t.kind==="advice"||t.kind==="mode"?(n(t.kind==="mode"?`mode ${t.mode}`:t.words,t.kind==="mode"?{mode:t.mode}:{}),b(e,"Correction logged."),!0):(t.kind==="\
skip"?t.steps:[t.step]).every(i=>{let[s]=at(e.run,i);if(!s)b(e,`There is no step ${i}.`);else if(t.kind==="skip")n(`skip step ${s.n}`),Ha(e,s);else{let o=en(s).
filter(l=>t.approves===s.gates?.[l-1]?.isSignOff||!s.gates?.some(({isSignOff:u})=>u)),r=o.find(l=>s.gates?.[l-1]?.kind==="critical")??o[0],a=T(t.words);e.run=r?
tn(e.run,s,r,{kind:"answered",words:a}):It(e.run,s,`The person said: ${a}`),n(`step ${s.n}: ${a}`),b(e,r?`Recorded as your answer in step ${s.n}.`:`Logged for s\
tep ${s.n}.`)}return s!==void 0})}function ds(e,t,n){let{run:i,hold:s}=e;if(ie(i)&&nw(Object.assign(e,{run:i}),t,n))return;let[o,r]="step"in t&&t.step?at(i,t.step):[],a=!("step"in t&&t.step)||o!==
void 0&&!r&&!Z(o);if(t.kind==="retry"&&X(i))return Re(e);if(t.kind==="go"&&a){let u=rt(i),p=o&&t.stopsBefore?u[u.indexOf(o)-1]:o;if((t.all||p&&p!==Tt(i))&&Yi(e,
p),p||!o)return Re(e)}if(t.kind==="skip"&&a){!So(e,o?.n??"")&&t.goesOn&&e.hold&&Re(e),e.hasCredit=!1;return}if(!s)return;let l=t.kind==="question"||t.kind==="no";
Object.assign(e,{hold:{...s,isAnswering:l},hasCredit:!l}),b(e,lt(i,s))}function nw(e,t,n){let i=X(e.run);if(e.hold?.kind==="confirm")_p(e,n);else if(e.hold?.gate&&
t.kind!=="question")Re(e,n);else if(i&&/^\W*reject\b/i.test(n))Wn(e,i,"rejected",i.result??n);else if(i&&t.kind==="other"&&n)e.run=It(e.run,i,`The person suppli\
ed what was missing (${i.result}): ${Hs(T(n),500)}`),Re(e);else return!1;return!0}var iw=P("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),Cp=P("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),sw=P("(while|whilst) (you|we|youre\
|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)"),ow=P("that|which|if|when|says?|said|saying|like|should|why|how|what|whether|t\
hey|he|she|users?|people");function Lp(e,t){let n=Pp(e,0,t);if(n.cues.length||n.isPlain)return n;for(let i=Jo(e,0);i<e.length;i=Jo(e,i))if(Cp.at(e,i)){if(ow.foundIn(
e.slice(0,i)))break;return{cues:Pp(e,i,t).cues,isPlain:!1}}return n}var Jo=(e,t)=>e.indexOf(" ",t)+1;function Pp(e,t,{orders:n,leadIn:i,smallTalk:s,known:o}){let r=[],
a=new Set([t]),l=new Set,u=[];for(let f=t;f<e.length;f=Jo(e,f)){let m=Jo(e,f),g=e.slice(f,m-1);if(s.has(g)&&u.push([f,m]),l.has(f)&&s.has(g)&&!iw.at(e,f)&&(a.add(
m),l.add(m)),!(!a.has(f)||!(o.has(g)||/^[\d/]/.test(g)))){for(let d of i.ends(e,f))a.add(d),u.push([f,d]),l.has(f)&&l.add(d);for(let d of n)for(let h of d.pattern.
ends(e,f))r.push({cue:d,end:h}),a.add(h),l.add(h),u.push([f,d.isOpen?e.length:h])}}let p=new Set([e.length]);for(let[f,m]of u.reverse())p.has(m)&&p.add(f);let c=r.
filter(({cue:f,end:m})=>f.isOpen||p.has(m)||Cp.at(e,m)||sw.at(e,m)).map(({cue:f})=>f);return{cues:[...new Set(c)],isPlain:p.has(t)}}var rw=P("users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their"),aw=P(`(the|our|my|this|that|a|an\
|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont\
|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|c\
onfigure|force|allow|set up) ((the|our|my|a|an) <input|opinion|take> _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|\
tell|need) _ to`),lw=P("was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not say\
ing|were|id have|says|said|told|tells|wrote|asked|suggested|recommends"),uw=P("(the|my|our|a|an|that|this) _ _ | (someone|somebody|something|theyre|nobody _ _) \
| [before] i (left|tried|noticed|added|made|found|saw|ran|wrote|thought|spent|forgot|used|built|asked|started)"),Dp=P("(you|i|we) (should|must|keep)|(want|need|\
like|ask) (you|us) to|^ this (time|one)"),cw=P("(dont|not|isnt|never|no|without|cant|neednt|than|instead of) [need|have|want|necessary|you|ever|even|more] [to] \
[you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | (dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|e\
nter|set) ~ $"),fw=P("(stop|quit) $");function jp(e,t){if(rw.foundIn(e))return[];let n=i=>{let s=e.slice(0,i);return cw.foundIn(s)||lw.foundIn(s)||uw.at(s,0)&&!Dp.
foundIn(s)||fw.foundIn(s)&&/^\w+ing /.test(e.slice(i))?!1:!aw.foundIn(s)||Dp.foundIn(s)};return t.filter(({pattern:i})=>i.starts(e).some(n))}var dw=P("says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|everyone)|asked (me|us|you|for)|asks|replied|yelled|claims"),mw=P("[as|lik\
e] i [already|just] (said|told you) $"),hw=P(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wordi\
ng|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`),gw=P("(output|log|logs|\
prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $"),Mp=P(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|\
switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |if (this|it|that) (were|was)|what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (ti\
me|week|night)|used to|someday|some day|might|wish`),yw=P("should|shall|must|(needs|has|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (wil\
l|can|would)"),ww=P("(make|have|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)"),qp=P(`what|whats|why|how (do|does|did|can|would|shoul\
d|many|much|is|to|come)|which|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`),kw=P("me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level");
function Fp(e,t){let n;return e.map((i,s)=>{let o=Fn(i.words.map(t.spell));if(n?.(i))return{...i,text:o,cues:[],signs:[],isPlain:!1};let r=Mp.foundIn(o)||qp.at(
o,0)&&(i.isAsked||!i.link),a={...i,text:o,...Lp(o,t),signs:r?[]:jp(o,t.signs)};return n=a.cues.length&&a.isPlain?void 0:vw(a,e[s+1]),a})}var Vo=({words:e})=>kw.
foundIn(Fn(e));function vw(e,t){let n=Fn(e.words),i=r=>r.sentence===e.sentence,s=dw.foundIn(n)&&!mw.at(n,0),o=t&&t.line>e.line&&!/[.!?]$/.test(e.source)&&(s||gw.
foundIn(n));if(t&&(o||e.isHeading&&(s||hw.foundIn(n))))return bw(e,t);if(s||Mp.foundIn(n))return r=>i(r)&&r.link!=="but"&&r.link!=="so";if(e.isAsked&&qp.at(n,0))
return i;if(!(e.isPlain||e.signs.length&&Vo(e))){if(e.isHeading&&!Vo(e)&&!e.signs.length)return r=>r.isListItem&&!Vo(r);if(yw.foundIn(n))return r=>i(r)&&!(/^(?:but|so|,)$/.
test(r.link)&&Vo(r));if(ww.foundIn(n))return r=>i(r)&&/^(?:and|or|then)$/.test(r.link)}}function bw(e,t){if(t.line===e.line)return i=>i.line===e.line;if(t.words[0]===
"§")return i=>i.line===t.line;let n=t.line;return i=>{let s=i.line<=n+1;return n=i.line,s}}var cl=`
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
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`,fl=`a about actually after again ahead all along already also am a\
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
ning onward onwards forward instead anyway honest constantly always`,Yn=`(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|impleme\
nt|refactor|migrate|port|convert|rename|update|upgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|clear|close|burn|ship|knock|deal|drive|see|triage|doing|working|r\
unning|proceeding|finishing)`,yt="(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole th\
ing))",he=`(dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|\
shouldnt) | stop | quit | not [to]
  | without | no more | avoid | enough [with|of])`,ms=`(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|instal\
ler|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`;var Bp={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))",coach:"(coach|coaching)"},pl={headless:"tests?|e2e|browsers?|chrome|chrom\
ium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui",watch:"tests?|jes\
t|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind",fast:"i2c|bus|clock|compression|encoder|build|scan|sc\
anner|charging|camera|sensor|ocr|flag|model|opus",autopilot:"drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship",guided:"dr\
one|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff",autonomous:"robot|drone|rover|vehicle|car|teleop|oracle"},on=`((go|going) [back|with] |\
 (switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to | (switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|t\
ake|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in\
|on|at|with) | (do|run|finish|handle) ${yt} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on) | (want|\
need) you (in|on))`,Up="(set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep)",zo=`[${Up}] [the|your|my|our]`,Sw="is <fine|enough|ok|good\
|what i>|isnt|was|does|doesnt|do|means?|has|seems|keeps|works|vs|docs?|option|flag|file|setting|section|value|tests?|feature|support|code|field|to <me>|off",dl="\
[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]",xw="(have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets)",
$w="(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take\
 (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)";function Ew(e,t){let n=Bp[e],i=`[the|a] [full|fully] ${t}`,s=`(${n} [mode]|mode)`,o=pl[t],r=[
"fast","watch","budget"].includes(t),a=r?`(switch|change|back|return|go back|switch back) to ${t}`:`${on} ${i}`,l=`[${on}|do|have] (${i} mode|mode ${t}) [on] | ${a}`;
return{orders:{[`${t}-mode`]:{phrases:`(${l}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough|what i\
)|this|the rest|here|on (this|that|it)) | turn ${t} [mode] [back] on | ${t} on $ | ${zo} mode [back] to ${t}`,isOpen:!0,notBeside:o},[`${t}-bare`]:{phrases:`${t}\
 [please] $`,notBeside:o},[`${t}-please`]:{phrases:`${t} (please|it is|from (here|now)|for (now|this|the rest))`,notBeside:o},[`${t}-correction`]:`${dl} ${t}`,[`${t}\
-off`]:{phrases:`${$w} [the] ${t} ${r?s:`[${s}]`} | [turn|switch|take|shut] [the] ${t} [${s}] [back] off | ${he} (use|be in|be on|want|need) ${t} [${s}] anymore`,
notBeside:o}},signs:{[`${t}-axis`]:`(^|${on}|${xw}) [plain] ${i} ${n} <${Sw}> | (^|${Up}|${on}) [the|your|my] ${n} [mode|level] [back|over] [to|is|on|at|in|shou\
ld be] ${t} | /${e} ${t}`},meanings:[...t===Ke[e]?[]:[{...ae(e,Ke[e]),leaving:t,when:[`${t}-off`]}],{...ae(e,t),when:[`${t}-axis named`,`${t}-mode`,`${t}-correc\
tion again`,...r?[]:[`${t}-bare alone`,`${t}-please`]]}]}}function Aw(e){let t="(default|normal|usual|regular|standard)",n=e==="intent"?"([execution] intent|exe\
cution profile)":Bp[e],i=`[${on}] [the|your] ${t} ${n} | ${zo} ${n} [back] [to|on] [the|its] ${t} | (reset|clear) [the|your] ${e==="intent"?"execution intent":n}`;
return{orders:{[`${e}-default`]:i},meanings:[{...ae(e,Ke[e]),when:[`${e}-default`]}]}}var Gp=re.filter(e=>e!=="coach").flatMap(e=>[Aw(e),...ye[e].map(t=>Ew(e,t))]);var Lt="(i|ill|id|im|let me)",hs="(write|code|implement|build|program|type|solve|writing|coding|implementing|building|typing|programming)",gs="(myself|on my own\
|by hand|my own hands|alone|solo)",Kp="(logic|bodies|body|implementations?|internals|insides?|guts|details|rest|blanks|gaps|todos|algorithms?|meat|hard parts?|r\
eal (work|code))",Wp="(coach (mode|level|thing)|coaching|the coach|tutoring|tutor mode|mentoring|teaching mode|training wheels|pair programming|pairing)",Hp=`bo\
ss|player|enemy|enemies|heading|headings|cache|gzip|zstd|compression|zoom|log|logging|verbosity|phpstan|support|wcag|maze|spawns?
  |tilemap|puzzle|dungeon|optimization|nesting|warning|raid|difficulty|of the game|tier|driving`,Ow="marks?|table|model|athletes?|team|fitness|sports?|feature|t\
ab|page|screen|bluetooth|ble|devices?|notifications?|emails?|widget|button|bus",Rw={1:"one",2:"two",3:"three",4:"four"};function Xo(e){let t=`(${e}|${Rw[e]})`,n="\
(coach|coaching)";return{[`coach${e}`]:{phrases:`[${on}|do] ${n} [me] [mode] [at|on|in] [level] ${t} | ${zo} ${n} [level|mode] [back|up|down] [to|at|on|in] [lev\
el] ${t} | [${on}|do] level ${t} ${n} | /coach ${e}`,isOpen:!0},[`level${e}`]:{phrases:`(${on}|do) level ${t} ($|on|for|while|with|please|now|today|this|from|ag\
ain|instead)`,isOpen:!0,notBeside:Hp},[`bareLevel${e}`]:{phrases:`level ${t}`,notBeside:Hp},[`number${e}`]:`${dl} [level] ${t}`}}var Yo=e=>[`coach${e}`,`level${e}`,
`bareLevel${e} alone`,`bareLevel${e} heading`,`number${e} again`],Jp={orders:{...Xo("1"),...Xo("2"),...Xo("3"),...Xo("4"),writeItMyself:`(i want to|id like to|i\
d rather|id prefer to|let me) [try [to]] ${hs} (${yt}|[all] the code) [all] [by] ${gs} [from scratch]`,pair:{phrases:`[(i|id) [really] (want|like|love) [to] [do\
|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|that|the|through|for|to\
gether|today|please|time|style|mode)
        | [(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on) | [we|(i want|id like) to] (take turns|taking turns|alternate|trade off|tradeoff\
|swap) [with (me|you)] (writing|coding|implementing) | we take turns $`,isOpen:!0},coachOff:"[turn|switch|set] [the] (coach|coaching) [mode|level] [to] off | /c\
oach off | (turn off|disable|exit|stop) coach"},signs:{mine:`${Lt} ~ ${hs} ~ [_] ${gs} | ${Lt} ~ (do|doing|write|writing|type|typing) [all] (the [actual] (code|\
coding|typing|implementation|programming)|every line|all of it) | (i|let me [try]) (code (the|it|$)|write it|writing it|implement it|code it)
      | (code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build) | all the implementation is mine | ${Lt} ${hs} all ~ [_] [_] ${gs}\
 | im the one ~ (codes?|coding|writes?|writing|typing) | ${Lt} ~ (do|figure|work) (it|this) [out] ${gs}`,advice:`advise|advice|advices|advisor|advising|hints?|p\
ointers|guidance|(guide|orient|steer|nudge|mentor|coach) me|nudges|pseudocode|tips|right direction|direction|feedback|(my|the|a) (mentor|tutor|rubber duck|revie\
wer)|sounding board
      | (you|only|just|yourself to) ~ (review <mine>|reviewing|explain|explaining|discuss|guide|critique) | review (what i write|my code)`,noCode:`${he} (write|\
writing|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (code|solutions?|implementation|answer) ($|for|from|let|just|at all) | (dont \
want|want no|no) [any] code ($|from|please|at all)
      | ${he} (write|implement|solve|code) (it|this|anything) for me | (never|dont) (touch|touches|edit) ~ (code|files|source) | hands off`,learning:"to (learn|\
practice|practise)|(im|for) (learning|practicing|practising|learn|practice)|i learn|as (practice|an exercise)|homework",frame:"skeletons? ($|of|for|only|code|wi\
th|files?|first)|scaffold|scaffolding|stubs?|stubbed|signatures|outline|bare bones|shells?|boilerplate|todos?|failing tests|placeholders?|unimplemented|(empty|b\
lank) [_] (functions?|methods?|class|classes|bodies|handlers?)|(the|file|project) structure|interfaces",iFill:`${Lt} ~ (fill|flesh) | ${Lt} ~ (${hs}|add|do|hand\
le|complete|finish|take|supply|provide|put) ~ ${Kp} | ${Lt} [to] (implement|complete) (them|those|it|each|$) | ${Lt} (write|implement) the ~ ${gs} | ${Kp} ~ (to\
 me|for me|from me|mine|my job|${Lt} ~ ${hs})
      | for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me) | ${Lt} ~ make ~ (pass|green)`,turns:"take turns|taking turns|(by|in) t\
urns|alternate|alternating|trade off|tradeoff|ping pong|back and forth|swap|switch off",youOne:"you (write|do|code|implement|take|add) (a|an|one|the first|first\
)|(one|a) _ you|you (a _|first)|your (function|method|piece|turn|part)|you (and me|$)",iNext:"(i|ill) (write|do|code|implement|take|add) (the next|one|a|the fol\
lowing|another|the second|the other|next)|(one|a) _ me|^ me (a _|next|$)|my (function|method|piece|turn|part)|then (me|i do)",explainBack:"(i|ive|ill|me) ~ (exp\
lain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|before|correctly|after|afterwards|when|until) | (i|me) ~ explain ~ [_] [_] (my own wo\
rds|to you) | (make|making|have|having|force) me [to] explain",quiz:"(quiz|test|grill|question|examine) me|(check|test|verify|sure) [that] (i understand|i under\
stood|i get it|my understanding)|ask me to explain|i (have to|need to|must) explain (it|how it|what it|each|the code)",youWrite:"(write|generate|implement|build\
|code|written|generated)",endCoaching:{phrases:`((turn|switch|shut) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|e\
nough|done|cut|skip|forget|ditch|lose|out of|dont (want|need)) [with|of|more|anymore] [the|this|your|all] [whole] (${Wp}|(teaching|quizzing) me|taking turns) ($\
|for|now|please|today|mode|stuff|thing|session|altogether|entirely|completely|anymore|i|im|just|me|already|until|from|this|here|you)
        | ${Wp} (off|is over) | dont want to (pair program|pair|take turns|be coached)`,notBeside:Ow}},meanings:[{axis:"coach",value:"1",when:[...Yo("1"),"write\
ItMyself","mine advice","mine noCode","mine learning","noCode advice","noCode learning"]},{axis:"coach",value:"2",when:[...Yo("2"),"frame iFill"]},{axis:"coach",
value:"3",when:[...Yo("3"),"pair","youOne iNext","turns iNext","turns youOne"]},{axis:"coach",value:"4",when:[...Yo("4"),"explainBack","youWrite quiz"]},{axis:"\
coach",value:"off",when:["coachOff","endCoaching named"]}]};var ml="[fully|completely|totally|entirely]",zp="(tokens?|credits?|quota|usage)",Qo=`[the|your|my|our] ${zp} [use|usage|spend|spending|count|cost|costs|consumpt\
ion|burn|budget]`,Tw="(subagents?|(parallel|extra|background|helper|other|more) agents)",Vp=`jwt|oauth|cookies?|localstorage|wallet|csrf|lexer|tokenizer|chatbot\
|openai|refresh|bearer|keychain|erc20|stripe|embeddings?|rag|cpu|disk|ram
  |aws|gcp|azure|twilio|llm|wrapper|system prompt|users?|customers?|players?|(memory|battery|data|gpu|heap) usage|(design|auth|access|api|session|color) tokens?\
|ci|actions|storage`,Xp={orders:{autonomous:{phrases:`[you] ${Yn} [on|through|with|out|up|ahead|going|working] * ${ml} (autonomously|in [an] autonomous (way|man\
ner|fashion)|with (full|complete|total) autonomy) | (go|be|run|act|operate|stay|work) [full] ${ml} autonomous ($|on|for|from|here|now|until|with|this|please)
        | (you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy | (full|complete|total) autonomy ($|on|for|from) | ${ml} aut\
onomously (${Yn}|$)`,isOpen:!0,notBeside:"robots?|drones?|rovers?|vehicles?|npcs?"},frugal:{phrases:`(save|conserve|spare|watch|mind|ration|minimize|minimise|ec\
onomize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] ${Qo}
        | keep ${Qo} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as) | ${he} (waste|wasting|burn|burning|blow|blowing|eat|\
eating|drain) [through|up] [so many|too many|all|any|more] ${Qo}
        | (use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) ${zp} | be token (efficient|frugal|conscious) | minimal ${Qo}`,
notBeside:Vp}},signs:{fuel:{phrases:"tokens|credits?|quota|usage|token (budget|spend|use|cost|count|bill|burn)|(my|our|the) (claude|weekly|daily|monthly|plan|ho\
ur|pro|max) ~ (limit|cap|spend|bill|allowance)|my (limit|plan|cap|allowance)|out of [my own] pocket|cant afford|(cost|costs|costing) me",notBeside:Vp},thrift:`(\
cheap|cheaply|cheapest|frugal|frugally|thrifty|economical|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration) | (go|take it) (easy|l\
ight) | (spend|use|using|burn) ~ (as little|as few|less|fewer|minimum|least|too many|so many)
      | keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more | ${he} (waste|wasting|burn|burning|blow) | (save|saving)\
 (me|my|on|some|money) | cut ~ (down|back) | (minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)`,noAgents:`(${he}|no|skip|zero|rather than|instead of) \
~ ${Tw} | (stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)`,onItsOwn:`${yt} (on your own|by yourself|unsupervised)`,fixAll:"fix (everythin\
g|all [the] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)"},meanings:[{axis:"intent",value:"autonomous",when:["autonomou\
s","onItsOwn fixAll"]},{axis:"intent",value:"budget",when:["frugal","fuel thrift","fuel noAgents","noAgents thrift"]}]};var Te="(steps?|phases?|stages?|milestones?|subtasks?)",bi=`(${Te}|parts?|items?|tasks?|changes?|edits?|pieces?|chunks?|files?|commits?|sections?|ones?|things?|\
fix|moves?)`,Dt="(each|every) [single|little|major|individual|of (the|these|those)]",Zo=`(ok|go ahead|go|approval|confirmation|confirm|sign off|signoff|reply|re\
view|say so|green light|greenlight|signal|word
  |response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer|blessing|command|instruction)`,Yp=`(i|ive) [_] [_] (say|said|tell|told|confirm|confi\
rmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond
  |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|test|tested|answer|allow|nod)`,hl="(stop|stopping|pause|pausing|ha\
lt|halting|wait|waiting|hold|holding|freeze|sit tight|stand by|check in|checking in)",er="(move on|moving on|continue|continuing|proceed|proceeding|go on|going \
on|go further|advance|carry on|go ahead|resume)",tr=`(what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)|\
whats (happening|going on)
  |where (youre|you are|things (are|stand))|how its going|(which|what) (${Te}|one) (youre|you))`,gl=`(commentary|narration|narrating|narrate|play by play|blow b\
y blow|chatter|chit chat|yapping|announcements?|announcing|announce
  |banners|(progress|status|step|phase|running|intermediate|interim) (updates?|reports?|notes|messages|output|talk))`,Qp=`(no|skip|cut|drop|spare me|lose|ditch|\
zero|kill|mute|hide|sick of|tired of|dont (need|want|care)|${he})`,Iw="(done|finished|finish|complete|completed|over|ready|green)",Nw="rate|limits?|429|throttle\
d?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner",Zp={orders:{slowDown:{phrases:"slow [way|right|the (\
hell|fuck|heck|f)] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)",notBeside:Nw},stepAtATime:"[go|do (it|this)|take (it|this|thing\
s)|work] one step at a time",pauseAfterEach:{phrases:"(pause|stop|halt) (after|between|at) [each|every] (steps?|phases?) $",notBeside:ms},quitPausing:`(stop|qui\
t|no more|enough [with] [the]) (pausing|pauses) | (${he} ${hl}|no (pauses|pausing|stopping)) [for (me|my ${Zo})] (after|between|at) [${Dt}] ${Te}`,narrate:`narr\
ate [${tr}|${Dt} ${bi}|[the|your] (steps|progress|work|phases)] | (give me|keep|i want|id like) a running commentary`,workSilently:{phrases:`(work|working|proce\
ed|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${yt} [done]) (silently|quietly|in silence)
        | (stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you) | ${Yn} [through] the (whole|entire|rest) * (silently|quietly) | autopilot (it|t\
his|the rest)`,isOpen:!0},runSilently:{phrases:`(run|execute) [${yt}] (silently|quietly) | (go|be|stay) silent | silent mode`,notBeside:ms},noChatter:`${Qp} [to\
] [out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step by step] ${gl} [${Dt} [_] ${bi}|${tr}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${Dt} [_] ${bi}`},signs:{boundary:`(after|between|before|at|in|following|of|for) [you] \
[finish|finishing|complete|completing] ${Dt} (${bi}|$) | between ~ (${Te}|them|each|tasks|parts|items|changes) | in between | ${Dt} ${Te}
      | (each|every) time you (finish|complete) | per ${Te} | (a new|the next|another|no) ${Te} | the next (one|$) | (a|one) ${Te} [only] $ | at a time | ${Te} \
by ${Te}`,inTurn:`(after|between|before) (each|every) | at a time | one by one | (${bi}|bit) by (${bi}|bit) | (in|with) [small|baby] (steps|phases|stages) | (on\
e|a single|first) ${Te} | (just|only) one | (each|every) time $`,halt:"(stop|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give \
me) a (pause|break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)",awaitMe:`${hl} ~ (for me|on me|until ${Yp}) | (wait|waitin\
g) me | (for|need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] ${Zo} | ${Zo} from me | until i ~ (told you|tell you|say \
so) | (only|until|unless) [${er}] [when|after|once|if] ${Yp}
      | (wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off) | (check|checking|confirm) [in|back] with me | (let me|i [want|need|ha\
ve] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)
      | (ask|asking) [me] (before|whether to|if you can) [you] ${er} | (let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before\
 (you ${er}|the next|${er}|you (start|do|move)) | ill (tell you|say|let you know) when`,tooFast:"(youre|your|you) [going|moving|go] [way|much|far] too fast | (r\
acing|rushing|running|charging|race|rush|charge) ahead | i cant (keep up|follow) | slow down",tell:`narrate|narrating|narration|narate|running commentary|play b\
y play|commentary|commentate|(talk|explain) (while|as) you|out loud|(keep|keeping) me (posted|updated|informed|in the loop)|announce (each|every|them|the ${Te}|\
what|${Te})|announcing|call out ${Dt}
      | (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|update|note|log|post|flag|nam\
e|comment|talk|talking|walk) ~ [_] (${tr}|${Dt} ${Te}|[your] progress|as you (go|work))
      | (updates?|a line|a note|a sentence|liner|heads up|status|update) ~ ((each|every|per) ${Te}|as you (go|work)|along the way|coming) | (progress|status) (u\
pdates|notes) | (talk|walk) me through ~ (as|while) you | (want|like) to follow along`,asYouGo:"(as|while) (you|youre) (go|work|going|working|do it|proceed)|alo\
ng the way",noPause:`(dont|never|no|not|isnt|without|neednt|zero) ~ (${hl}|pauses|stops|breaks|block|blocking) | (dont|never) ~ (my ${Zo}|type continue|say cont\
inue|approve) | (keep|keeping) (on going|going|moving|rolling|working|on) | (carry|push|press|roll|plow|plough|move|straight) (on|ahead|through)
      | end to end | in one go | nonstop | non stop | continue (automatically|until|by yourself|on your own|$) | (stop|quit) (pausing|stopping|waiting)`,onAutopilot:{
phrases:"^ [please|just] _ (the|all|every|this|these|those|it|them|everything) * on autopilot ($|please|for|while)",notBeside:`i was|${pl.autopilot}`},quiet:`si\
lently|quietly|in silence|(stay|be|keep|remain|go|work|run) (quiet|silent)|shut up|radio silence|heads? down|(not a|without a|want to hear a) (word|peep)|(dont|\
never) ~ (hear from you|say anything|talk|speak|message me|update me|tell me ${Dt})
      | ${Qp} ~ (${gl}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progress)|${tr}|${Dt} ${Te}) | (${gl}|updates) ~ (noise|anno\
ying|exhausting|distracting|too much) | say nothing`,onlyEnd:`(only|just|all i) ~ [_] (final|end|finished|results?|outcome|summary|diff) | (final|end|finished) \
(thing|results?|summary|output|answer|diff) | results? only | (when|once|until) ~ [_] ${Iw} | ill ~ (the|your) (results?|summary|diff|outcome) | (at|until) the \
[very] end`},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},{axis:"pace",value:"guided",when:["slowDown","pauseAfterEach","stepA\
tATime alone","halt boundary","awaitMe boundary","awaitMe inTurn","tooFast inTurn","tooFast awaitMe","stepAtATime halt"]},{axis:"pace",value:"narrated",when:["n\
arrate alone","narrate asYouGo","tell noPause","tell asYouGo alone"]},{axis:"pace",value:"autopilot",when:["workSilently","onAutopilot named","noChatter","runSi\
lently alone","quiet onlyEnd"]}]};var ed="(ask|asking|bother|bothering|bug|bugging|ping|pinging|interrupt|interrupting|prompt|prompting|pester|pestering|disturb|wake|message|text|call)",nr="(dec\
isions?|choices?|calls|tradeoffs?|judgment calls?)",yl="(yourself|on your own|alone|unilaterally|by your own)",td="(normal|normally|usual|usually|regular|defaul\
t|ordinary|like before|as before|standard)",nd=`(away|afk|offline|out|off|gone|unavailable|unreachable|asleep|ooo|driving|travelling|traveling|camping|flying|sl\
eeping|leaving|commuting
  |not (around|here|available|reachable|at my|watching|going to be)|(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|cla\
ss|dentist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport))`,id={orders:{neverAsk:{phrases:`${he} [stop to|stopping to] ${ed} \
[to] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|\
nothing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)
        | ask me nothing | (no|zero) [more] questions (for|to) me | ${he} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $ | ${he}\
 (come|coming) [back] to me with questions | never [stop to] ask [me] $ | (stop|quit) (asking|bugging|pestering) me $`,isOpen:!0},unattended:`${Yn} [${yt}] unat\
tended`,imBack:"im back [now|again|at (my|the) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $",quitConsulting:{phrases:"(you dont (have\
|need) to|no need to|stop|quit) ((consult|consulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|p\
ast|to) me|consulting me)",isOpen:!0}},signs:{noAsk:`(${he}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] (${ed}|asked|(check|checking) (i\
n|back|with me)|consult|consulting) | (no|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)
      | (dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$) | (dont|never) wait (for|on) answers | no asking | (nobody|no one) ~ (to ans\
wer|to ask) | (answer|settle|resolve) ~ (questions?|it|them) yourself`,noAskAtAll:{phrases:"without (asking|prompting|consulting|bothering|checking with) me ($|\
[on|about] anything|[any] questions|a single) | without asking (anything|[any] questions)",notBeside:"(dont|never|nothing) ~ ~ ~ without"},away:`(im|ill be|i go\
|i have to be|i (have|need) to|were|ill) ~ ${nd} | (going|heading|headed|stepping|logging|signing|off|leaving|boarding) ~ (${nd}|home) | me as (unreachable|away\
|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend | unattended | (til|until) (morning|tomorrow|monday) | while i sleep | no (signa\
l|internet|wifi|reception)
      | back (at|in|by|around) # | (^|i) (wont|cant) ~ (around|here|available|reachable|at my|answer|reply|respond|watching|checking|online|see) | (nobody|no on\
e|no human) ~ [_] (here|around|watching|there|keyboard|answer|available) | good night | goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|work\
shop|exam)`,youDecide:`^ choose $ | (decide|choose|pick|figure|settle|answer|resolve|handle|sort|${nr}) ~ ${yl} | (you|just) (decide|pick|choose) | ${nr} ~ (is \
yours|are yours|without me) | assume (whatever|something|the) | decide $ | decide everything | your [own] [best] (judgment|discretion|gut|call|guess|instincts?)\
 | (make|take) (all|every|any|the|your own) [_] (${nr}|call) | make [_] assumptions
      | (pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|something) | (youre|your) on your\
 own | figure it out`,back:"im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the) (desk|keyboard|computer|laptop)\
) | back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished) | [just] landed | i [have] returned | im out of ~ meetings?",
mayAsk:"(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in) | ask (me|away) ~ again | questions ~ (fine|ok|welcome|al\
lowed|again) | ask (away|me [things|stuff|questions|anything]) $",asUsual:`(ask|asking|questions?|check in|checking in|check ins) ~ [_] ${td} | ${td} ~ (asking|\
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
ng|deciding|picking) between | (doubt|torn) between`,dontDecide:`(${he}|rather than|instead of) [just] (decide|deciding|pick|picking|choose|choosing) (things|st\
uff|everything|for me|${yl}|$) | ${he} (make|making|take|taking) ~ ${nr} ~ (${yl}|without|for me)`},meanings:[{axis:"posture",value:"watch",leaving:"consult",when:[
"quitConsulting"]},{axis:"posture",value:"consult",when:["askMe choice","askMe dontDecide","dontDecide choice"]},{axis:"posture",value:"watch",when:["asUsual","\
back mayAsk","imBack alone"]},{axis:"posture",value:"headless",when:["neverAsk","noAskAtAll","unattended","noAsk away","noAsk youDecide","away youDecide","noAsk\
 autonomous"]}]};var sd=e=>e.flatMap(t=>Object.entries(t??{})).map(([t,n])=>({name:t,...typeof n=="string"?{phrases:n}:n})),od=({name:e,phrases:t,isOpen:n,notBeside:i})=>({name:e,
isOpen:n,pattern:P(t),notBeside:i?P(i):void 0});function _w(e){let t=sd(e.map(s=>s.orders)),n=sd(e.map(s=>s.signs)),i=new Set([...[...t,...n].map(({phrases:s})=>s),
cl,fl].flatMap(qn));return{orders:t.map(od),signs:n.map(od),meanings:e.flatMap(({meanings:s})=>s),leadIn:P(cl),smallTalk:new Set(qn(fl)),known:i,spell:po(i)}}var rd;
function ir(){return rd??=_w([...Gp,Zp,id,Xp,Jp]),rd}var ad=4,Pw=P("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),Cw=P("me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk"),Lw=P(ms),wl=({text:e},{
known:t})=>e.split(" ").every(n=>!n||t.has(n));function ld(e,t,n){let i=e.map(({text:l})=>l).join(""),s=Mw(e,i),o=l=>n.orders.some(u=>u.name===l),r=l=>{let u=e.
slice(Math.min(...l),Math.max(...l)+2),p=u.filter((f,m)=>l.includes(Math.min(...l)+m)),c=p.at(-1);return u.some(f=>Cw.foundIn(f.text)&&(p.includes(f)||f.sentence===
c?.sentence))?!0:p.every(f=>wl(f,n))&&!Lw.foundIn(i)};function a(l){return n.meanings.flatMap(u=>{let p=(m,g)=>m==="named"||m==="alone"&&t||m==="heading"&&g===0&&
e[0]?.isHeading===!0||m==="again"&&l.some(d=>qw(d,u,g)),c=u.when.flatMap(m=>{let[g="",...d]=m.split(" ");return(s.get(g)??[]).flatMap(h=>{let y=E=>p(E,h)?h:Dw(s.
get(E)??[],h),k=[h,...d.map(y)];if(!k.every(E=>E!==void 0))return[];let w=k.map(E=>e[E]?.sentence??0);return Math.max(...w)-Math.min(...w)>1?[]:o(g)||d.includes(
"named")||r(k)?k:[]})}),f=Math.max(...c);return c.length?{meaning:u,clauses:c.filter(m=>f-m<=ad)}:[]})}return a(a([])).filter(({clauses:l})=>!jw(e,Math.max(...l)))}
var Dw=(e,t)=>e.filter(n=>Math.abs(n-t)<=ad).sort((n,i)=>Math.abs(n-t)-Math.abs(i-t))[0],jw=(e,t)=>e.slice(t+1,t+3).some(({text:n})=>Pw.at(n,0));function Mw(e,t){
let n=new Map,i=new Map;return e.forEach(({cues:s,signs:o},r)=>{for(let{name:a,notBeside:l}of[...s,...o])i.has(a)||i.set(a,l?.foundIn(t)??!1),i.get(a)||n.set(a,
[...(n.get(a)??[]).slice(-7),r])}),n}function qw(e,{axis:t},n){let i=Math.max(...e.clauses);return e.meaning.axis===t?i<n:t!=="coach"&&Math.abs(i-n)===1}var Fw=P("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),Bw=P("this (time|once|one|session|task|job|run) | for (now|this|toda\
y|tonight) | (of|for) the (session|day)");function kl(e){let t=Fp(Ho(e),ir()),n=t.map(a=>a.text).join(""),i=t.every(a=>a.isPlain||a.signs.length>0&&wl(a,ir())),
s=Fw.foundIn(n)?[]:ld(t,i,ir()),o=({meaning:a,clauses:l})=>(a.leaving?0:t.length)+Math.max(...l);s.sort((a,l)=>o(a)-o(l));let r=s.filter(a=>s.findLast(({meaning:l})=>l.
axis===a.meaning.axis)===a).map(({meaning:{axis:a,value:l,leaving:u},clauses:p})=>({...ae(a,l),leaving:u,words:Uw(t,p)}));return{hits:r,isWholePrompt:i,isForNow:r.
length>0&&Bw.foundIn(n)}}function Uw(e,t){let n=e.slice(Math.min(...t),Math.max(...t)+1),i=({link:s})=>/^[a-z]/.test(s)?` ${s} `:`${s} `;return n.map((s,o)=>(o?
i(s):"")+s.source).join("").replace(/[.!]+$/,"")}var ud=e=>Object.fromEntries(kl(e).hits.map(({axis:t,value:n})=>[t,n]));function cd(e,t){if(!e.live.options.readPrompts)return;let n=kl(t),i=n.hits.filter(({axis:r,leaving:a})=>!a||a===W(e.modes,r));for(let r of i.flatMap(a=>Hn(e,a)??
[]))b(e,r);let s=i.filter(r=>!Hn(e,r));if(!s.length)return;let o=s.map(({words:r,leaving:a,...l})=>l);return Je(e,o,{save:n.isWholePrompt&&!n.isForNow?["pace"]:
[]}),b(e,qu(s.map(({words:r})=>r))),{isWholePrompt:n.isWholePrompt,dropsPauses:s.some(jn)}}function fd(e,t,n){let i=Xc(e,t);dc(e,i);let s=se(e),o=cd(e,i);Object.assign(e,{hasCredit:!0,mayReplan:!0,isBlocked:!1}),n&&J(e,{hasUnreadPrompt:!0});let r=e.live.
options.readPrompts&&!j(e)?Ip(i):void 0;r?xo(e,{skill:r.name,mode:r.mode,prompt:r.prompt,depth:0,isSpoken:!0}):j(e)&&(e.hold||X(e.run)&&!e.aside&&!e.isRedoing)?
o?.dropsPauses&&!se(e)?Re(e):ds(e,o?.isWholePrompt?{kind:"question"}:vi(i),i):n&&!s&&se(e)&&(e.hasCredit=!o?.isWholePrompt,yi(e,"slowed"))}function pd(e,t,n){if(!n.
trim()||(e.hasCredit=!0,!j(e)||!e.hold))return;let i=vi(n.replace(/\(recommended\)/i,"")),s=/\b(?:continue|proceed|go on|go ahead|carry on|move on|next|start|begin|retry|ready)\b/i.
test(`${t} ${n}`);e.hold.gate?ds(e,i,`${n} (to "${t}")`):i.kind!=="go"||s?ds(e,i,n):e.hold.kind!=="confirm"&&ds(e,{kind:"other"},"")}function dd(e){Object.assign(
e,{hasCredit:!0,mayReplan:!0}),j(e)&&e.hold&&Re(e,"approved the plan in plan mode")}var ys={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};var Gw="Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.";function md(e,{prompt:t,
description:n,isCoach:i}){let s=C(e.modes,"intent"),o=ys[s],r=o?Object.values(ys).reduce((l,u)=>l.replaceAll(`${u}

`,"").replaceAll(u,""),t):t;s==="budget"&&!/\bmigrat(?:e|es|ing|ions?)\b/i.test(`${n} ${r}`)&&x(Gw);let a=i&&e.live.memory&&`${uo(e.live.memory)}
The level now: ${C(e.modes,"coach")}`;(o||a)&&q(e,{kind:"rewrite",text:me(o,r,a)})}function hd(e){let{mustEndTurn:t,hasUnreadPrompt:n}=e.live;if(n)return J(e,{hasUnreadPrompt:!1});t&&(J(e,{mustEndTurn:!1}),e.run&&e.hold&&q(e,{kind:"end-turn",text:_t(
e.run,e.hold)}))}function gd(e){J(e,{isWorking:!0,sentBackAt:void 0,hasUsedOverride:e.coach?.isLifted})}function yd(e){Ta(e),J(e,{isWorking:!1,mustEndTurn:!1,hasUsedOverride:!1})}function wd(e,t){let n={...e,at:t.at,effects:[]};try{Kw(n,t)}catch(r){if(!(r instanceof ci))throw r;return{session:e,effects:[{kind:"refuse",text:r.message,isBadUsage:r.
isBadUsage}]}}let{at:i,effects:s,...o}=n;return{session:o,effects:s}}function Kw(e,t){switch(t.kind){case"prompt":return fd(e,t.text,t.isMidTurn===!0);case"comm\
and":return Of(e,t.name,t.args.trim());case"dialog-answer":return pd(e,t.question,t.answer);case"plan-approved":return dd(e);case"interrupt":case"rewind":return yi(
e,t.kind);case"action":return op(e,t);case"phase":return vp(e,t.input,t.isSubagent===!0);case"mode":return up(e,t.input,t.isSubagent===!0);case"mode-approved":return cp(
e,t.choices);case"decide":return bf(e,t.input);case"spawn":return md(e,t);case"script":return df(e,t.request);case"answer":return xf(e,t.text);case"stop":return $f(
e,t.isBusy);case"permission-mode":return J(e,{permissionMode:t.mode});case"skill-loaded":return gf(e,t.request,t.skill,t.workdir);case"run-loaded":return yf(e,t.
request,t.run);case"run-changed":return lp(e,t.run);case"edited":return fc(e,t.path);case"sources":return pc(e,t.snapshot,t.isAgents);case"memory":return J(e,{memory:t.
memory});case"given":return rp(e,t.given);case"inherit":return ap(e,t.from,t.keepsRun);case"turn-start":return gd(e);case"before-request":return hd(e);case"turn\
-end":return yd(e);case"context-lost":e.told={};return;case"can-brief":return Kn(e);default:}}var kd=Ae(["1","2","3","4"]),ws=ke(B(),zt(T)),vd=H({name:M(ws),levels:ii(kd,xe()),struggles:ce(ws),warnings:ce(H({date:ws,sign:ws})),next:ce(H({work:ws,level:kd}))}),
Si=e=>`${e}/reins/coach.json`;async function bd(e,t){let n=await Le(e,Si(t),vd),i=Et(n);return{memory:n.kind==="found"?n.value:Mn,warning:i&&`The coach's memory\
, ${Si(t)}, is not used: ${i}.`}}var Sd=(e,t,n)=>st(e,Si(t),vd,i=>Ku(i??Mn,n,e.now()));async function xd(e,t){let n=`${t}/reins`;for(let{name:i}of await e.list(
n))/^coach\.json(?:$|\.broken-)/.test(i)&&await e.remove(`${n}/${i}`)}var $d=1440*60*1e3,vl={intent:void 0,budgetUntil:void 0};function Ww(e){let t=e.split(`
`).map(i=>i.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(i=>/^(?:export\s+)?execution_intent\s*=/i.test(i));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function Ed({files:e,root:t}){let n=`${t}/${Vt}`,i=s=>({given:vl,warning:`${Vt} ${s}, so it m\
eans fast.`});try{let s=await e.stat(n);if(!s||e.now()-s.mtimeMs>$d)return{given:vl};let o=Ww(pt(await Ye(e,n,1)??new Uint8Array)),r=we("intent",o);return r?{given:{
intent:r,budgetUntil:r==="budget"?s.mtimeMs+$d:void 0}}:o?i(`has the unknown value ${R(o)}`):{given:vl}}catch(s){return i(`could not be read (${Se(s)})`)}}async function Ad(e,t){
let n=`${e.root}/${Vt}`;if(!t)return e.files.remove(n);await so(e,Vt),await nt(e.files,n,()=>`EXECUTION_INTENT=${t}
`)}var rn=B(),Od={at:xe(),session:rn},bl=pa("kind",[H({kind:Ln("decision"),chose:rn,over:rn,because:rn,risk:rn,fix:rn,...Od}),H({kind:Ln("parked"),question:rn,options:ce(
rn),advised:M(rn),...Od})]),Rd=H({entries:ce(bl)});async function Td(e,t){let n=await it(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);await st(
e.files,n,Rd,i=>({entries:[...i?.entries??[],t]}))}async function sr(e){let t=pe(e,"decisions"),n=(await e.files.list(t)).map(({name:s})=>s).filter(s=>s.endsWith(
".json")).sort(),i=await Promise.all(n.map(s=>Le(e.files,`${t}/${s}`,Rd)));return{entries:i.flatMap(s=>s.kind==="found"?s.value.entries:[]),warnings:i.flatMap((s,o)=>Et(
s)?`${tt}/decisions/${n[o]} is left out: ${Et(s)}.`:[])}}var Hw=Ze({id:B(),n:B(),title:B(),status:Ae(gu)});function Jw(e){let t=new Set([void 0]);return e.every(({id:n,parent:i})=>t.has(i)&&!t.has(n)&&t.add(n))}var or=Ze(
{id:B(),revision:xe(),steps:ke(ce(Hw),to(Jw)),ended:M(Ae(yu))}),Sl=ce(ke(Ze({axis:B(),value:B()}),to(({axis:e,value:t})=>ni(e)&&we(e,t)===t))),Id=Ze({kind:Ae(Uc)}),
rr=Ze({id:B(),modes:Ze({chosen:Sl,given:Ze({pace:M(Ae(ye.pace)),posture:M(Ae(ye.posture)),intent:M(Ae(ye.intent))}),undo:M(Ze({chosen:Sl,saved:ce(B())})),beforeAway:M(
Sl)}),run:M(or),hold:M(Id),aside:M(H({title:B(),hold:Id})),unreported:M(ce(bl)),coach:M(Ze({pieces:xe(),baseline:M(H({at:xe(),files:ii(B(),Ze({mtimeMs:xe()}))}))})),
told:ii(B(),B())});var ks=We,xl=e=>`runs/${ks(e)}/run.json`;async function jt(e,t){let n=await Le(e.files,pe(e,xl(t)),or);if(Et(n))throw new Error(`${pe(e,xl(t))} cannot be read: ${Et(
n)}.`);return n.kind==="found"?n.value:void 0}var Nd=async e=>(await e.files.list(pe(e,"runs"))).flatMap(({name:t,kind:n})=>n==="dir"?t:[]).sort();async function ar(e,t,n){
let{files:i}=e,s;if(await st(i,await it(e,xl(t)),or,r=>(s=n(r),s===r?void 0:s)),!s)throw new Error("The run was not written.");if(!ie(s))return s;let o=(r,a)=>nt(
i,pe(e,r),async()=>{let l=await jt(e,t);return ie(l)?`${a(l)}
`:void 0});return await Promise.all([o(`runs/${ks(t)}/summary.md`,mi),o(`runs/${ks(t)}/reports.md`,Kc)]),s}async function _d(e,t,n){await ar(e,t.id,i=>{if(!i||n?.
id!==t.id||i.revision<=n.revision)return t;let s=new Set(n.steps),o=new Map(i.steps.map(l=>[l.id,l])),r=new Set([...n.steps,...t.steps].map(({id:l})=>l)),a=t.steps.
map(l=>s.has(l)&&o.get(l.id)||l);return{...t,revision:Math.max(i.revision,t.revision)+1,steps:[...a,...i.steps.filter(({id:l})=>!r.has(l))]}})}var Vw=720*60*60*1e3,zw=100,lr=e=>`sessions/${We(e)}.json`,ur=(e,t)=>Le(e.files,pe(e,lr(t)),rr);async function Pd(e,t){return st(e.files,await it(e,lr(t.id)),rr,
()=>t)}async function Cd(e){let{files:t}=e,n=pe(e,"sessions"),i=(await t.list(n)).filter(({kind:s,mtimeMs:o})=>s==="file"&&t.now()-o>Vw);await Promise.all(i.slice(
0,zw).map(async({name:s})=>{let{kind:o}=await Le(t,`${n}/${s}`,rr);o!=="newer"&&await t.remove(`${n}/${s}`)}))}var cr=Symbol.for("yaml.alias"),fr=Symbol.for("yaml.document"),wt=Symbol.for("yaml.map"),$l=Symbol.for("yaml.pair"),Ve=Symbol.for("yaml.scalar"),an=Symbol.for("\
yaml.seq"),Ce=Symbol.for("yaml.node.type"),ze=e=>!!e&&typeof e=="object"&&e[Ce]===cr,Mt=e=>!!e&&typeof e=="object"&&e[Ce]===fr,Xe=e=>!!e&&typeof e=="object"&&e[Ce]===
wt,F=e=>!!e&&typeof e=="object"&&e[Ce]===$l,I=e=>!!e&&typeof e=="object"&&e[Ce]===Ve,kt=e=>!!e&&typeof e=="object"&&e[Ce]===an;function K(e){if(e&&typeof e=="ob\
ject")switch(e[Ce]){case wt:case an:return!0}return!1}function D(e){if(e&&typeof e=="object")switch(e[Ce]){case cr:case wt:case Ve:case an:return!0}return!1}var pr=e=>(I(
e)||K(e))&&!!e.anchor;var Be=Symbol("break visit"),Ld=Symbol("skip children"),qt=Symbol("remove node");function Ft(e,t){let n=Dd(t);Mt(e)?xi(null,e.contents,n,Object.freeze([e]))===qt&&
(e.contents=null):xi(null,e,n,Object.freeze([]))}Ft.BREAK=Be;Ft.SKIP=Ld;Ft.REMOVE=qt;function xi(e,t,n,i){let s=jd(e,t,n,i);if(D(s)||F(s))return Md(e,i,s),xi(e,
s,n,i);if(typeof s!="symbol"){if(K(t)){i=Object.freeze(i.concat(t));for(let o=0;o<t.items.length;++o){let r=xi(o,t.items[o],n,i);if(typeof r=="number")o=r-1;else{
if(r===Be)return Be;r===qt&&(t.items.splice(o,1),o-=1)}}}else if(F(t)){i=Object.freeze(i.concat(t));let o=xi("key",t.key,n,i);if(o===Be)return Be;o===qt&&(t.key=
null);let r=xi("value",t.value,n,i);if(r===Be)return Be;r===qt&&(t.value=null)}}return s}async function dr(e,t){let n=Dd(t);Mt(e)?await $i(null,e.contents,n,Object.
freeze([e]))===qt&&(e.contents=null):await $i(null,e,n,Object.freeze([]))}dr.BREAK=Be;dr.SKIP=Ld;dr.REMOVE=qt;async function $i(e,t,n,i){let s=await jd(e,t,n,i);
if(D(s)||F(s))return Md(e,i,s),$i(e,s,n,i);if(typeof s!="symbol"){if(K(t)){i=Object.freeze(i.concat(t));for(let o=0;o<t.items.length;++o){let r=await $i(o,t.items[o],
n,i);if(typeof r=="number")o=r-1;else{if(r===Be)return Be;r===qt&&(t.items.splice(o,1),o-=1)}}}else if(F(t)){i=Object.freeze(i.concat(t));let o=await $i("key",t.
key,n,i);if(o===Be)return Be;o===qt&&(t.key=null);let r=await $i("value",t.value,n,i);if(r===Be)return Be;r===qt&&(t.value=null)}}return s}function Dd(e){return typeof e==
"object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&
{Map:e.Collection,Seq:e.Collection},e):e}function jd(e,t,n,i){if(typeof n=="function")return n(e,t,i);if(Xe(t))return n.Map?.(e,t,i);if(kt(t))return n.Seq?.(e,t,
i);if(F(t))return n.Pair?.(e,t,i);if(I(t))return n.Scalar?.(e,t,i);if(ze(t))return n.Alias?.(e,t,i)}function Md(e,t,n){let i=t[t.length-1];if(K(i))i.items[e]=n;else if(F(
i))e==="key"?i.key=n:i.value=n;else if(Mt(i))i.contents=n;else{let s=ze(i)?"alias":"scalar";throw new Error(`Cannot replace node with ${s} parent`)}}var Xw={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Yw=e=>e.replace(/[!,[\]{}]/g,t=>Xw[t]),Bt=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.
docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.
yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.
defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let i=t.trim().split(/[ \t]+/),s=i.shift();switch(s){case"\
%TAG":{if(i.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;let[o,r]=i;return this.tags[o]=r,!0}case"%YAML":{if(this.yaml.
explicit=!0,i.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[o]=i;if(o==="1.1"||o==="1.2")return this.yaml.version=o,!0;{let r=/^\d+\.\d+$/.
test(o);return n(6,`Unsupported YAML version ${o}`,r),!1}}default:return n(0,`Unknown directive ${s}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(
`Not a valid tag: ${t}`),null;if(t[1]==="<"){let r=t.slice(2,-1);return r==="!"||r==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-
1]!==">"&&n("Verbatim tags must end with a >"),r)}let[,i,s]=t.match(/^(.*!)([^!]*)$/s);s||n(`The ${t} tag has no suffix`);let o=this.tags[i];if(o)try{return o+decodeURIComponent(
s)}catch(r){return n(String(r)),null}return i==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,i]of Object.entries(this.tags))if(t.startsWith(
i))return n+Yw(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(
this.tags),s;if(t&&i.length>0&&D(t.contents)){let o={};Ft(t.contents,(r,a)=>{D(a)&&a.tag&&(o[a.tag]=!0)}),s=Object.keys(o)}else s=[];for(let[o,r]of i)o==="!!"&&
r==="tag:yaml.org,2002:"||(!t||s.some(a=>a.startsWith(r)))&&n.push(`%TAG ${o} ${r}`);return n.join(`
`)}};Bt.defaultYaml={explicit:!1,version:"1.2"};Bt.defaultTags={"!!":"tag:yaml.org,2002:"};function mr(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function El(e){let t=new Set;return Ft(e,{Value(n,i){i.anchor&&t.add(i.anchor)}}),t}function Al(e,t){for(let n=1;;++n){let i=`${e}${n}`;if(!t.has(i))return i}}function qd(e,t){
let n=[],i=new Map,s=null;return{onAnchor:o=>{n.push(o),s??(s=El(e));let r=Al(t,s);return s.add(r),r},setAnchors:()=>{for(let o of n){let r=i.get(o);if(typeof r==
"object"&&r.anchor&&(I(r.node)||K(r.node)))r.node.anchor=r.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
o,a}}},sourceObjects:i}}function En(e,t,n,i){if(i&&typeof i=="object")if(Array.isArray(i))for(let s=0,o=i.length;s<o;++s){let r=i[s],a=En(e,i,String(s),r);a===void 0?delete i[s]:a!==r&&
(i[s]=a)}else if(i instanceof Map)for(let s of Array.from(i.keys())){let o=i.get(s),r=En(e,i,s,o);r===void 0?i.delete(s):r!==o&&i.set(s,r)}else if(i instanceof Set)
for(let s of Array.from(i)){let o=En(e,i,s,s);o===void 0?i.delete(s):o!==s&&(i.delete(s),i.add(o))}else for(let[s,o]of Object.entries(i)){let r=En(e,i,s,o);r===
void 0?delete i[s]:r!==o&&(i[s]=r)}return e.call(t,n,i)}function ge(e,t,n){if(Array.isArray(e))return e.map((i,s)=>ge(i,String(s),n));if(e&&typeof e.toJSON=="function"){if(!n||!pr(e))return e.toJSON(t,n);let i={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,i),n.onCreate=o=>{i.res=o,delete n.onCreate};let s=e.toJSON(t,n);return n.onCreate&&n.onCreate(s),s}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var An=class{constructor(t){Object.defineProperty(this,Ce,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:i,onAnchor:s,reviver:o}={}){if(!Mt(t))throw new TypeError("A document argumen\
t is required");let r={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},a=ge(this,"",r);if(typeof s=="funct\
ion")for(let{count:l,res:u}of r.anchors.values())s(u,l);return typeof o=="function"?En(o,{"":a},"",a):a}};var ln=class extends An{constructor(t){super(cr),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){
if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let i;n?.aliasResolveCache?i=n.aliasResolveCache:(i=[],Ft(t,{Node:(o,r)=>{(ze(r)||
pr(r))&&i.push(r)}}),n&&(n.aliasResolveCache=i));let s;for(let o of i){if(o===this)break;o.anchor===this.source&&(s=o)}if(s&&n){let{anchors:o,doc:r,maxAliasCount:a}=n,
l=o.get(s);if(l||(ge(s,null,n),l=o.get(s)),l?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(a>=0&&
(l.count+=1,l.aliasCount===0&&(l.aliasCount=hr(r,s,o)),l.count*l.aliasCount>a)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return s}toJSON(t,n){if(!n)return{source:this.source};let i=this.resolve(n.doc,n);if(!i){let s=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(s)}return n.anchors.get(i).res}toString(t,n,i){let s=`*${this.source}`;if(t){if(mr(this.source),t.options.verifyAliasOrder&&!t.
anchors.has(this.source)){let o=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(o)}if(t.implicitKey)return`${s} `}return s}};
function hr(e,t,n){if(ze(t)){let i=t.resolve(e),s=n&&i&&n.get(i);return s?s.count*s.aliasCount:0}else if(K(t)){let i=0;for(let s of t.items){let o=hr(e,s,n);o>i&&
(i=o)}return i}else if(F(t)){let i=hr(e,t.key,n),s=hr(e,t.value,n);return Math.max(i,s)}return 1}var gr=e=>!e||typeof e!="function"&&typeof e!="object",$=class extends An{constructor(t){super(Ve),this.value=t}toJSON(t,n){return n?.keep?this.value:ge(this.value,
t,n)}toString(){return String(this.value)}};$.BLOCK_FOLDED="BLOCK_FOLDED";$.BLOCK_LITERAL="BLOCK_LITERAL";$.PLAIN="PLAIN";$.QUOTE_DOUBLE="QUOTE_DOUBLE";$.QUOTE_SINGLE=
"QUOTE_SINGLE";var Qw="tag:yaml.org,2002:";function Zw(e,t,n){if(t){let i=n.filter(o=>o.tag===t),s=i.find(o=>!o.format)??i[0];if(!s)throw new Error(`Tag ${t} not found`);return s}
return n.find(i=>i.identify?.(e)&&!i.format)}function un(e,t,n){if(Mt(e)&&(e=e.contents),D(e))return e;if(F(e)){let c=n.schema[wt].createNode?.(n.schema,null,n);
return c.items.push(e),c}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:i,
onAnchor:s,onTagObj:o,schema:r,sourceObjects:a}=n,l;if(i&&e&&typeof e=="object"){if(l=a.get(e),l)return l.anchor??(l.anchor=s(e)),new ln(l.anchor);l={anchor:null,
node:null},a.set(e,l)}t?.startsWith("!!")&&(t=Qw+t.slice(2));let u=Zw(e,t,r.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){
let c=new $(e);return l&&(l.node=c),c}u=e instanceof Map?r[wt]:Symbol.iterator in Object(e)?r[an]:r[wt]}o&&(o(u),delete n.onTagObj);let p=u?.createNode?u.createNode(
n.schema,e,n):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(n.schema,e,n):new $(e);return t?p.tag=t:u.default||(p.tag=u.tag),l&&(l.node=p),p}function vs(e,t,n){let i=n;for(let s=t.length-1;s>=0;--s){let o=t[s];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){let r=[];r[o]=i,i=r}else i=new Map([[o,i]])}
return un(i,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Ai=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Ei=class extends An{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,
configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=
t),n.items=n.items.map(i=>D(i)||F(i)?i.clone(t):i),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(Ai(t))this.add(n);else{let[i,...s]=t,o=this.get(i,!0);
if(K(o))o.addIn(s,n);else if(o===void 0&&this.schema)this.set(i,vs(this.schema,s,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${s}`)}}deleteIn(t){
let[n,...i]=t;if(i.length===0)return this.delete(n);let s=this.get(n,!0);if(K(s))return s.deleteIn(i);throw new Error(`Expected YAML collection at ${n}. Remaini\
ng path: ${i}`)}getIn(t,n){let[i,...s]=t,o=this.get(i,!0);return s.length===0?!n&&I(o)?o.value:o:K(o)?o.getIn(s,n):void 0}hasAllNullValues(t){return this.items.
every(n=>{if(!F(n))return!1;let i=n.value;return i==null||t&&I(i)&&i.value==null&&!i.commentBefore&&!i.comment&&!i.tag})}hasIn(t){let[n,...i]=t;if(i.length===0)
return this.has(n);let s=this.get(n,!0);return K(s)?s.hasIn(i):!1}setIn(t,n){let[i,...s]=t;if(s.length===0)this.set(i,n);else{let o=this.get(i,!0);if(K(o))o.setIn(
s,n);else if(o===void 0&&this.schema)this.set(i,vs(this.schema,s,n));else throw new Error(`Expected YAML collection at ${i}. Remaining path: ${s}`)}}};var Fd=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function ct(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var Ut=(e,t,n)=>e.endsWith(`
`)?ct(n,t):n.includes(`
`)?`
`+ct(n,t):(e.endsWith(" ")?"":" ")+n;var Ol="flow",yr="block",bs="quoted";function Ss(e,t,n="flow",{indentAtStart:i,lineWidth:s=80,minContentWidth:o=20,onFold:r,onOverflow:a}={}){if(!s||s<0)return e;
s<o&&(o=0);let l=Math.max(1+o,1+s-t.length);if(e.length<=l)return e;let u=[],p={},c=s-t.length;typeof i=="number"&&(i>s-Math.max(2,o)?u.push(0):c=s-i);let f,m,g=!1,
d=-1,h=-1,y=-1;n===yr&&(d=Bd(e,d,t.length),d!==-1&&(c=d+l));for(let w;w=e[d+=1];){if(n===bs&&w==="\\"){switch(h=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"\
U":d+=9;break;default:d+=1}y=d}if(w===`
`)n===yr&&(d=Bd(e,d,t.length)),c=d+t.length+l,f=void 0;else{if(w===" "&&m&&m!==" "&&m!==`
`&&m!=="	"){let E=e[d+1];E&&E!==" "&&E!==`
`&&E!=="	"&&(f=d)}if(d>=c)if(f)u.push(f),c=f+l,f=void 0;else if(n===bs){for(;m===" "||m==="	";)m=w,w=e[d+=1],g=!0;let E=d>y+1?d-2:h-1;if(p[E])return e;u.push(E),
p[E]=!0,c=E+l,f=void 0}else g=!0}m=w}if(g&&a&&a(),u.length===0)return e;r&&r();let k=e.slice(0,u[0]);for(let w=0;w<u.length;++w){let E=u[w],A=u[w+1]||e.length;E===
0?k=`
${t}${e.slice(0,A)}`:(n===bs&&p[E]&&(k+=`${e[E]}\\`),k+=`
${t}${e.slice(E+1,A)}`)}return k}function Bd(e,t,n){let i=t,s=t+1,o=e[s];for(;o===" "||o==="	";)if(t<s+n)o=e[++t];else{do o=e[++t];while(o&&o!==`
`);i=t,s=t+1,o=e[s]}return i}var kr=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),vr=e=>/^(%|---|\.\.\.)/m.
test(e);function ek(e,t,n){if(!t||t<0)return!1;let i=t-n,s=e.length;if(s<=i)return!1;for(let o=0,r=0;o<s;++o)if(e[o]===`
`){if(o-r>i)return!0;if(r=o+1,s-r<=i)return!1}return!0}function xs(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:i}=t,s=t.
options.doubleQuotedMinMultiLineLength,o=t.indent||(vr(e)?"  ":""),r="",a=0;for(let l=0,u=n[l];u;u=n[++l])if(u===" "&&n[l+1]==="\\"&&n[l+2]==="n"&&(r+=n.slice(a,
l)+"\\ ",l+=1,a=l,u="\\"),u==="\\")switch(n[l+1]){case"u":{r+=n.slice(a,l);let p=n.substr(l+2,4);switch(p){case"0000":r+="\\0";break;case"0007":r+="\\a";break;case"\
000b":r+="\\v";break;case"001b":r+="\\e";break;case"0085":r+="\\N";break;case"00a0":r+="\\_";break;case"2028":r+="\\L";break;case"2029":r+="\\P";break;default:p.
substr(0,2)==="00"?r+="\\x"+p.substr(2):r+=n.substr(l,6)}l+=5,a=l+1}break;case"n":if(i||n[l+2]==='"'||n.length<s)l+=1;else{for(r+=n.slice(a,l)+`

`;n[l+2]==="\\"&&n[l+3]==="n"&&n[l+4]!=='"';)r+=`
`,l+=2;r+=o,n[l+2]===" "&&(r+="\\"),l+=1,a=l+1}break;default:l+=1}return r=a?r+n.slice(a):n,i?r:Ss(r,o,bs,kr(t,!1))}function Rl(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return xs(e,t);let n=t.indent||(vr(e)?"  ":""),i="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?i:Ss(i,n,Ol,kr(t,!1))}function Oi(e,t){let{singleQuote:n}=t.options,i;if(n===!1)i=xs;else{let s=e.includes('"'),o=e.includes("'");
s&&!o?i=Rl:o&&!s?i=xs:i=n?Rl:xs}return i(e,t)}var Tl;try{Tl=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Tl=/\n+(?!\n|$)/g}function wr({comment:e,type:t,value:n},i,s,o){let{blockQuote:r,commentString:a,lineWidth:l}=i.options;if(!r||/\n[\t ]+$/.test(
n))return Oi(n,i);let u=i.indent||(i.forceBlockIndent||vr(n)?"  ":""),p=r==="literal"?!0:r==="folded"||t===$.BLOCK_FOLDED?!1:t===$.BLOCK_LITERAL?!0:!ek(n,l,u.length);
if(!n)return p?`|
`:`>
`;let c,f;for(f=n.length;f>0;--f){let A=n[f-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let m=n.substring(f),g=m.indexOf(`
`);g===-1?c="-":n===m||g!==m.length-1?(c="+",o&&o()):c="",m&&(n=n.slice(0,-m.length),m[m.length-1]===`
`&&(m=m.slice(0,-1)),m=m.replace(Tl,`$&${u}`));let d=!1,h,y=-1;for(h=0;h<n.length;++h){let A=n[h];if(A===" ")d=!0;else if(A===`
`)y=h;else break}let k=n.substring(0,y<h?y+1:h);k&&(n=n.substring(k.length),k=k.replace(/\n+/g,`$&${u}`));let E=(d?u?"2":"1":"")+c;if(e&&(E+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),s&&s()),!p){let A=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),v=!1,U=kr(i,!0);r!=="folded"&&t!==$.BLOCK_FOLDED&&(U.onOverflow=()=>{
v=!0});let S=Ss(`${k}${A}${m}`,u,yr,U);if(!v)return`>${E}
${u}${S}`}return n=n.replace(/\n+/g,`$&${u}`),`|${E}
${u}${k}${n}${m}`}function tk(e,t,n,i){let{type:s,value:o}=e,{actualString:r,implicitKey:a,indent:l,indentStep:u,inFlow:p}=t;if(a&&o.includes(`
`)||p&&/[[\]{},]/.test(o))return Oi(o,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(o))return a||p||!o.includes(
`
`)?Oi(o,t):wr(e,t,n,i);if(!a&&!p&&s!==$.PLAIN&&o.includes(`
`))return wr(e,t,n,i);if(vr(o)){if(l==="")return t.forceBlockIndent=!0,wr(e,t,n,i);if(a&&l===u)return Oi(o,t)}let c=o.replace(/\n+/g,`$&
${l}`);if(r){let f=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(c),{compat:m,tags:g}=t.doc.schema;if(g.some(f)||m?.some(f))return Oi(o,t)}return a?
c:Ss(c,l,Ol,kr(t,!1))}function Qn(e,t,n,i){let{implicitKey:s,inFlow:o}=t,r=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
$.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(r.value)&&(a=$.QUOTE_DOUBLE);let l=p=>{switch(p){case $.BLOCK_FOLDED:case $.BLOCK_LITERAL:
return s||o?Oi(r.value,t):wr(r,t,n,i);case $.QUOTE_DOUBLE:return xs(r.value,t);case $.QUOTE_SINGLE:return Rl(r.value,t);case $.PLAIN:return tk(r,t,n,i);default:
return null}},u=l(a);if(u===null){let{defaultKeyType:p,defaultStringType:c}=t.options,f=s&&p||c;if(u=l(f),u===null)throw new Error(`Unsupported default string t\
ype ${f}`)}return u}function br(e,t){let n=Object.assign({blockQuote:!0,commentString:Fd,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),i;switch(n.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:i,options:n}}function nk(e,t){
if(t.tag){let s=e.filter(o=>o.tag===t.tag);if(s.length>0)return s.find(o=>o.format===t.format)??s[0]}let n,i;if(I(t)){i=t.value;let s=e.filter(o=>o.identify?.(i));
if(s.length>1){let o=s.filter(r=>r.test);o.length>0&&(s=o)}n=s.find(o=>o.format===t.format)??s.find(o=>!o.format)}else i=t,n=e.find(s=>s.nodeClass&&i instanceof
s.nodeClass);if(!n){let s=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${s} value`)}return n}function ik(e,t,{anchors:n,
doc:i}){if(!i.directives)return"";let s=[],o=(I(e)||K(e))&&e.anchor;o&&mr(o)&&(n.add(o),s.push(`&${o}`));let r=e.tag??(t.default?null:t.tag);return r&&s.push(i.
directives.tagString(r)),s.join(" ")}function cn(e,t,n,i){if(F(e))return e.toString(t,n,i);if(ze(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let s,o=D(e)?e:t.doc.createNode(e,{onTagObj:l=>s=l});s??(s=nk(t.doc.schema.tags,o));let r=ik(o,s,t);r.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+r.length+1);let a=typeof s.stringify=="function"?s.stringify(o,t,n,i):I(o)?Qn(o,t,n,i):o.toString(t,n,i);return r?I(o)||a[0]==="{"||a[0]==="["?`${r} ${a}`:`${r}\

${t.indent}${a}`:a}function Ud({key:e,value:t},n,i,s){let{allNullValues:o,doc:r,indent:a,indentStep:l,options:{commentString:u,indentSeq:p,simpleKeys:c}}=n,f=D(e)&&e.comment||null;
if(c){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(K(e)||!D(e)&&typeof e=="object"){let U="With simple keys, collection cannot be\
 used as a key value";throw new Error(U)}}let m=!c&&(!e||f&&t==null&&!n.inFlow||K(e)||(I(e)?e.type===$.BLOCK_FOLDED||e.type===$.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!m&&(c||!o),indent:a+l});let g=!1,d=!1,h=cn(e,n,()=>g=!0,()=>d=!0);if(!m&&!n.inFlow&&h.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");m=!0}if(n.inFlow){if(o||t==null)return g&&i&&i(),h===""?"?":m?`? ${h}`:h}else if(o&&
!c||t==null&&m)return h=`? ${h}`,f&&!g?h+=Ut(h,n.indent,u(f)):d&&s&&s(),h;g&&(f=null),m?(f&&(h+=Ut(h,n.indent,u(f))),h=`? ${h}
${a}:`):(h=`${h}:`,f&&(h+=Ut(h,n.indent,u(f))));let y,k,w;D(t)?(y=!!t.spaceBefore,k=t.commentBefore,w=t.comment):(y=!1,k=null,w=null,t&&typeof t=="object"&&(t=r.
createNode(t))),n.implicitKey=!1,!m&&!f&&I(t)&&(n.indentAtStart=h.length+1),d=!1,!p&&l.length>=2&&!n.inFlow&&!m&&kt(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let E=!1,A=cn(t,n,()=>E=!0,()=>d=!0),v=" ";if(f||y||k){if(v=y?`
`:"",k){let U=u(k);v+=`
${ct(U,n.indent)}`}A===""&&!n.inFlow?v===`
`&&w&&(v=`

`):v+=`
${n.indent}`}else if(!m&&K(t)){let U=A[0],S=A.indexOf(`
`),V=S!==-1,te=n.inFlow??t.flow??t.items.length===0;if(V||!te){let ft=!1;if(V&&(U==="&"||U==="!")){let _=A.indexOf(" ");U==="&"&&_!==-1&&_<S&&A[_+1]==="!"&&(_=A.
indexOf(" ",_+1)),(_===-1||S<_)&&(ft=!0)}ft||(v=`
${n.indent}`)}}else(A===""||A[0]===`
`)&&(v="");return h+=v+A,n.inFlow?E&&i&&i():w&&!E?h+=Ut(h,n.indent,u(w)):d&&s&&s(),h}function Il(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var Sr="<<",vt={identify:e=>e===Sr||typeof e=="symbol"&&e.description===Sr,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new $(
Symbol(Sr)),{addToJSMap:_l}),stringify:()=>Sr},Gd=(e,t)=>(vt.identify(t)||I(t)&&(!t.type||t.type===$.PLAIN)&&vt.identify(t.value))&&e?.doc.schema.tags.some(n=>n.
tag===vt.tag&&n.default);function _l(e,t,n){let i=Kd(e,n);if(kt(i))for(let s of i.items)Nl(e,t,s);else if(Array.isArray(i))for(let s of i)Nl(e,t,s);else Nl(e,t,
i)}function Nl(e,t,n){let i=Kd(e,n);if(!Xe(i))throw new Error("Merge sources must be maps or map aliases");let s=i.toJSON(null,e,Map);for(let[o,r]of s)t instanceof
Map?t.has(o)||t.set(o,r):t instanceof Set?t.add(o):Object.prototype.hasOwnProperty.call(t,o)||Object.defineProperty(t,o,{value:r,writable:!0,enumerable:!0,configurable:!0});
return t}function Kd(e,t){return e&&ze(t)?t.resolve(e.doc,e):t}function xr(e,t,{key:n,value:i}){if(D(n)&&n.addToJSMap)n.addToJSMap(e,t,i);else if(Gd(e,n))_l(e,t,i);else{let s=ge(n,"",e);if(t instanceof Map)t.set(s,ge(i,s,e));else if(t instanceof
Set)t.add(s);else{let o=sk(n,s,e),r=ge(i,o,e);o in t?Object.defineProperty(t,o,{value:r,writable:!0,enumerable:!0,configurable:!0}):t[o]=r}}return t}function sk(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(D(e)&&n?.doc){let i=br(n.doc,{});i.anchors=new Set;for(let o of n.anchors.keys())i.anchors.add(o.
anchor);i.inFlow=!0,i.inStringifyKey=!0;let s=e.toString(i);if(!n.mapKeyWarned){let o=JSON.stringify(s);o.length>40&&(o=o.substring(0,36)+'..."'),Il(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${o}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return s}
return JSON.stringify(t)}function Ri(e,t,n){let i=un(e,void 0,n),s=un(t,void 0,n);return new oe(i,s)}var oe=class e{constructor(t,n=null){Object.defineProperty(this,Ce,{value:$l}),this.
key=t,this.value=n}clone(t){let{key:n,value:i}=this;return D(n)&&(n=n.clone(t)),D(i)&&(i=i.clone(t)),new e(n,i)}toJSON(t,n){let i=n?.mapAsMap?new Map:{};return xr(
n,i,this)}toString(t,n,i){return t?.doc?Ud(this,t,n,i):JSON.stringify(this)}};function Er(e,t,n){return(t.inFlow??e.flow?rk:ok)(e,t,n)}function ok({comment:e,items:t},n,{blockItemPrefix:i,flowChars:s,itemIndent:o,onChompKeep:r,onComment:a}){
let{indent:l,options:{commentString:u}}=n,p=Object.assign({},n,{indent:o,type:null}),c=!1,f=[];for(let g=0;g<t.length;++g){let d=t[g],h=null;if(D(d))!c&&d.spaceBefore&&
f.push(""),$r(n,f,d.commentBefore,c),d.comment&&(h=d.comment);else if(F(d)){let k=D(d.key)?d.key:null;k&&(!c&&k.spaceBefore&&f.push(""),$r(n,f,k.commentBefore,c))}
c=!1;let y=cn(d,p,()=>h=null,()=>c=!0);h&&(y+=Ut(y,o,u(h))),c&&h&&(c=!1),f.push(i+y)}let m;if(f.length===0)m=s.start+s.end;else{m=f[0];for(let g=1;g<f.length;++g){
let d=f[g];m+=d?`
${l}${d}`:`
`}}return e?(m+=`
`+ct(u(e),l),a&&a()):c&&r&&r(),m}function rk({items:e},t,{flowChars:n,itemIndent:i}){let{indent:s,indentStep:o,flowCollectionPadding:r,options:{commentString:a}}=t;
i+=o;let l=Object.assign({},t,{indent:i,inFlow:!0,type:null}),u=!1,p=0,c=[];for(let g=0;g<e.length;++g){let d=e[g],h=null;if(D(d))d.spaceBefore&&c.push(""),$r(t,
c,d.commentBefore,!1),d.comment&&(h=d.comment);else if(F(d)){let k=D(d.key)?d.key:null;k&&(k.spaceBefore&&c.push(""),$r(t,c,k.commentBefore,!1),k.comment&&(u=!0));
let w=D(d.value)?d.value:null;w?(w.comment&&(h=w.comment),w.commentBefore&&(u=!0)):d.value==null&&k?.comment&&(h=k.comment)}h&&(u=!0);let y=cn(d,l,()=>h=null);u||
(u=c.length>p||y.includes(`
`)),g<e.length-1?y+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=c.reduce((k,w)=>k+w.length+2,2)+(y.length+2)>t.options.lineWidth)),u&&(y+=",")),
h&&(y+=Ut(y,i,a(h))),c.push(y),p=c.length}let{start:f,end:m}=n;if(c.length===0)return f+m;if(!u){let g=c.reduce((d,h)=>d+h.length+2,2);u=t.options.lineWidth>0&&
g>t.options.lineWidth}if(u){let g=f;for(let d of c)g+=d?`
${o}${s}${d}`:`
`;return`${g}
${s}${m}`}else return`${f}${r}${c.join(" ")}${r}${m}`}function $r({indent:e,options:{commentString:t}},n,i,s){if(i&&s&&(i=i.replace(/^\n+/,"")),i){let o=ct(t(i),
e);n.push(o.trimStart())}}function On(e,t){let n=I(t)?t.value:t;for(let i of e)if(F(i)&&(i.key===t||i.key===n||I(i.key)&&i.key.value===n))return i}var ue=class extends Ei{static get tagName(){
return"tag:yaml.org,2002:map"}constructor(t){super(wt,t),this.items=[]}static from(t,n,i){let{keepUndefined:s,replacer:o}=i,r=new this(t),a=(l,u)=>{if(typeof o==
"function")u=o.call(n,l,u);else if(Array.isArray(o)&&!o.includes(l))return;(u!==void 0||s)&&r.items.push(Ri(l,u,i))};if(n instanceof Map)for(let[l,u]of n)a(l,u);else if(n&&
typeof n=="object")for(let l of Object.keys(n))a(l,n[l]);return typeof t.sortMapEntries=="function"&&r.items.sort(t.sortMapEntries),r}add(t,n){let i;F(t)?i=t:!t||
typeof t!="object"||!("key"in t)?i=new oe(t,t?.value):i=new oe(t.key,t.value);let s=On(this.items,i.key),o=this.schema?.sortMapEntries;if(s){if(!n)throw new Error(
`Key ${i.key} already set`);I(s.value)&&gr(i.value)?s.value.value=i.value:s.value=i.value}else if(o){let r=this.items.findIndex(a=>o(i,a)<0);r===-1?this.items.push(
i):this.items.splice(r,0,i)}else this.items.push(i)}delete(t){let n=On(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let s=On(
this.items,t)?.value;return(!n&&I(s)?s.value:s)??void 0}has(t){return!!On(this.items,t)}set(t,n){this.add(new oe(t,n),!0)}toJSON(t,n,i){let s=i?new i:n?.mapAsMap?
new Map:{};n?.onCreate&&n.onCreate(s);for(let o of this.items)xr(n,s,o);return s}toString(t,n,i){if(!t)return JSON.stringify(this);for(let s of this.items)if(!F(
s))throw new Error(`Map items must all be pairs; found ${JSON.stringify(s)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign({},t,{
allNullValues:!0})),Er(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:i,onComment:n})}};var bt={collection:"map",default:!0,nodeClass:ue,tag:"tag:yaml.org,2002:map",resolve(e,t){return Xe(e)||t("Expected a mapping for this tag"),e},createNode:(e,t,n)=>ue.
from(e,t,n)};var Ie=class extends Ei{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(an,t),this.items=[]}add(t){this.items.push(t)}delete(t){let n=Ar(
t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let i=Ar(t);if(typeof i!="number")return;let s=this.items[i];return!n&&I(s)?s.value:s}has(t){
let n=Ar(t);return typeof n=="number"&&n<this.items.length}set(t,n){let i=Ar(t);if(typeof i!="number")throw new Error(`Expected a valid index, not ${t}.`);let s=this.
items[i];I(s)&&gr(n)?s.value=n:this.items[i]=n}toJSON(t,n){let i=[];n?.onCreate&&n.onCreate(i);let s=0;for(let o of this.items)i.push(ge(o,String(s++),n));return i}toString(t,n,i){
return t?Er(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:i,onComment:n}):JSON.stringify(this)}static from(t,n,i){
let{replacer:s}=i,o=new this(t);if(n&&Symbol.iterator in Object(n)){let r=0;for(let a of n){if(typeof s=="function"){let l=n instanceof Set?a:String(r++);a=s.call(
n,l,a)}o.items.push(un(a,void 0,i))}}return o}};function Ar(e){let t=I(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(
t)&&t>=0?t:null}var St={collection:"seq",default:!0,nodeClass:Ie,tag:"tag:yaml.org,2002:seq",resolve(e,t){return kt(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,n)=>Ie.
from(e,t,n)};var Rn={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,i){return t=Object.assign({actualString:!0},t),Qn(e,t,
n,i)}};var Zn={identify:e=>e==null,createNode:()=>new $(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new $(null),stringify:({
source:e},t)=>typeof e=="string"&&Zn.test.test(e)?e:t.options.nullStr};var $s={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new $(e[0]==="t"||e[0]==="T"),
stringify({source:e,value:t},n){if(e&&$s.test.test(e)){let i=e[0]==="t"||e[0]==="T";if(t===i)return e}return t?n.options.trueStr:n.options.falseStr}};function Ne({format:e,minFractionDigits:t,tag:n,value:i}){if(typeof i=="bigint")return String(i);let s=typeof i=="number"?i:Number(i);if(!isFinite(s))return isNaN(
s)?".nan":s<0?"-.inf":".inf";let o=Object.is(i,-0)?"-0":JSON.stringify(i);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(o)&&!o.includes("e")){let r=o.
indexOf(".");r<0&&(r=o.length,o+=".");let a=t-(o.length-r-1);for(;a-- >0;)o+="0"}return o}var Or={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ne},Rr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():
Ne(e)}},Tr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new $(parseFloat(
e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:Ne};var Ir=e=>typeof e=="bigint"||Number.isInteger(e),Pl=(e,t,n,{intAsBigInt:i})=>i?BigInt(e):parseInt(e.substring(t),n);function Wd(e,t,n){let{value:i}=e;return Ir(
i)&&i>=0?n+i.toString(t):Ne(e)}var Nr={identify:e=>Ir(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Pl(e,2,8,n),
stringify:e=>Wd(e,8,"0o")},_r={identify:Ir,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Pl(e,0,10,n),stringify:Ne},Pr={identify:e=>Ir(
e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Pl(e,2,16,n),stringify:e=>Wd(e,16,"0x")};var Hd=[bt,St,Rn,Zn,$s,Nr,_r,Pr,Or,Rr,Tr];function Jd(e){return typeof e=="bigint"||Number.isInteger(e)}var Cr=({value:e})=>JSON.stringify(e),ak=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml\
.org,2002:str",resolve:e=>e,stringify:Cr},{identify:e=>e==null,createNode:()=>new $(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,
stringify:Cr},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Cr},{identify:Jd,default:!0,
tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>Jd(e)?e.toString():JSON.
stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(
e),stringify:Cr}],lk={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},Vd=[bt,St].concat(ak,lk);var Es={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),
i=new Uint8Array(n.length);for(let s=0;s<n.length;++s)i[s]=n.charCodeAt(s);return i}else return t("This environment does not support reading binary tags; either\
 Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},i,s,o){if(!n)return"";let r=n,a;if(typeof btoa=="function"){let l="";for(let u=0;u<r.length;++u)
l+=String.fromCharCode(r[u]);a=btoa(l)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=
$.BLOCK_LITERAL),t!==$.QUOTE_DOUBLE){let l=Math.max(i.options.lineWidth-i.indent.length,i.options.minContentWidth),u=Math.ceil(a.length/l),p=new Array(u);for(let c=0,
f=0;c<u;++c,f+=l)p[c]=a.substr(f,l);a=p.join(t===$.BLOCK_LITERAL?`
`:" ")}return Qn({comment:e,type:t,value:a},i,s,o)}};function Cl(e,t){if(kt(e))for(let n=0;n<e.items.length;++n){let i=e.items[n];if(!F(i)){if(Xe(i)){i.items.length>1&&t("Each pair must have its own sequence indic\
ator");let s=i.items[0]||new oe(new $(null));if(i.commentBefore&&(s.key.commentBefore=s.key.commentBefore?`${i.commentBefore}
${s.key.commentBefore}`:i.commentBefore),i.comment){let o=s.value??s.key;o.comment=o.comment?`${i.comment}
${o.comment}`:i.comment}i=s}e.items[n]=F(i)?i:new oe(i)}}else t("Expected a sequence for this tag");return e}function Ll(e,t,n){let{replacer:i}=n,s=new Ie(e);s.
tag="tag:yaml.org,2002:pairs";let o=0;if(t&&Symbol.iterator in Object(t))for(let r of t){typeof i=="function"&&(r=i.call(t,String(o++),r));let a,l;if(Array.isArray(
r))if(r.length===2)a=r[0],l=r[1];else throw new TypeError(`Expected [key, value] tuple: ${r}`);else if(r&&r instanceof Object){let u=Object.keys(r);if(u.length===
1)a=u[0],l=r[a];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else a=r;s.items.push(Ri(a,l,n))}return s}var As={collection:"seq",
default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Cl,createNode:Ll};var Ti=class e extends Ie{constructor(){super(),this.add=ue.prototype.add.bind(this),this.delete=ue.prototype.delete.bind(this),this.get=ue.prototype.get.bind(this),
this.has=ue.prototype.has.bind(this),this.set=ue.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(t);let i=new Map;n?.onCreate&&n.onCreate(
i);for(let s of this.items){let o,r;if(F(s)?(o=ge(s.key,"",n),r=ge(s.value,o,n)):o=ge(s,"",n),i.has(o))throw new Error("Ordered maps must not include duplicate \
keys");i.set(o,r)}return i}static from(t,n,i){let s=Ll(t,n,i),o=new this;return o.items=s.items,o}};Ti.tag="tag:yaml.org,2002:omap";var Os={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Ti,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=Cl(e,t),i=[];for(let{key:s}of n.items)I(s)&&(i.includes(s.value)?t(`Ordered maps mus\
t not include duplicate keys: ${s.value}`):i.push(s.value));return Object.assign(new Ti,n)},createNode:(e,t,n)=>Ti.from(e,t,n)};function zd({value:e,source:t},n){return t&&(e?Dl:jl).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var Dl={identify:e=>e===!0,default:!0,tag:"tag:yaml.\
org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new $(!0),stringify:zd},jl={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bo\
ol",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new $(!1),stringify:zd};var Xd={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Ne},Yd={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(
t)?t.toExponential():Ne(e)}},Qd={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new $(
parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let i=e.substring(n+1).replace(/_/g,"");i[i.length-1]==="0"&&(t.minFractionDigits=i.length)}return t},
stringify:Ne};var Rs=e=>typeof e=="bigint"||Number.isInteger(e);function Lr(e,t,n,{intAsBigInt:i}){let s=e[0];if((s==="-"||s==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),
i){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let r=BigInt(e);return s==="-"?BigInt(-1)*r:r}let o=parseInt(e,n);return s===
"-"?-1*o:o}function Ml(e,t,n){let{value:i}=e;if(Rs(i)){let s=i.toString(t);return i<0?"-"+n+s.substr(1):n+s}return Ne(e)}var Zd={identify:Rs,default:!0,tag:"tag\
:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Lr(e,2,2,n),stringify:e=>Ml(e,2,"0b")},em={identify:Rs,default:!0,tag:"tag:yaml.org,20\
02:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Lr(e,1,8,n),stringify:e=>Ml(e,8,"0")},tm={identify:Rs,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,
resolve:(e,t,n)=>Lr(e,0,10,n),stringify:Ne},nm={identify:Rs,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>Lr(
e,2,16,n),stringify:e=>Ml(e,16,"0x")};var Ii=class e extends ue{constructor(t){super(t),this.tag=e.tag}add(t){let n;F(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?n=new oe(t.
key,null):n=new oe(t,null),On(this.items,n.key)||this.items.push(n)}get(t,n){let i=On(this.items,t);return!n&&F(i)?I(i.key)?i.key.value:i.key:i}set(t,n){if(typeof n!=
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let i=On(this.items,t);i&&!n?this.items.splice(this.items.
indexOf(i),1):!i&&n&&this.items.push(new oe(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,i){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(
!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,i);throw new Error("Set items must all have null values")}static from(t,n,i){let{replacer:s}=i,
o=new this(t);if(n&&Symbol.iterator in Object(n))for(let r of n)typeof s=="function"&&(r=s.call(n,r,r)),o.items.push(Ri(r,null,i));return o}};Ii.tag="tag:yaml.o\
rg,2002:set";var Ts={collection:"map",identify:e=>e instanceof Set,nodeClass:Ii,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>Ii.from(e,t,n),resolve(e,t){
if(Xe(e)){if(e.hasAllNullValues(!0))return Object.assign(new Ii,e);t("Set items must all have null values")}else t("Expected a mapping for this tag");return e}};function ql(e,t){let n=e[0],i=n==="-"||n==="+"?e.substring(1):e,s=r=>t?BigInt(r):Number(r),o=i.replace(/_/g,"").split(":").reduce((r,a)=>r*s(60)+s(a),s(0));return n===
"-"?s(-1)*o:o}function im(e){let{value:t}=e,n=r=>r;if(typeof t=="bigint")n=r=>BigInt(r);else if(isNaN(t)||!isFinite(t))return Ne(e);let i="";t<0&&(i="-",t*=n(-1));
let s=n(60),o=[t%s];return t<60?o.unshift(0):(t=(t-o[0])/s,o.unshift(t%s),t>=60&&(t=(t-o[0])/s,o.unshift(t))),i+o.map(r=>String(r).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var Dr={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>ql(e,n),stringify:im},jr={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>ql(e,!1),stringify:im},Ni={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(Ni.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,i,s,o,r,a]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(n,i-
1,s,o||0,r||0,a||0,l),p=t[8];if(p&&p!=="Z"){let c=ql(p,!1);Math.abs(c)<30&&(c*=60),u-=6e4*c}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""};var Fl=[bt,St,Rn,Zn,Dl,jl,Zd,em,tm,nm,Xd,Yd,Qd,Es,vt,Os,As,Ts,Dr,jr,Ni];var sm=new Map([["core",Hd],["failsafe",[bt,St,Rn]],["json",Vd],["yaml11",Fl],["yaml-1.1",Fl]]),om={binary:Es,bool:$s,float:Tr,floatExp:Rr,floatNaN:Or,floatTime:jr,
int:_r,intHex:Pr,intOct:Nr,intTime:Dr,map:bt,merge:vt,null:Zn,omap:Os,pairs:As,seq:St,set:Ts,timestamp:Ni},rm={"tag:yaml.org,2002:binary":Es,"tag:yaml.org,2002:\
merge":vt,"tag:yaml.org,2002:omap":Os,"tag:yaml.org,2002:pairs":As,"tag:yaml.org,2002:set":Ts,"tag:yaml.org,2002:timestamp":Ni};function Mr(e,t,n){let i=sm.get(
t);if(i&&!e)return n&&!i.includes(vt)?i.concat(vt):i.slice();let s=i;if(!s)if(Array.isArray(e))s=[];else{let o=Array.from(sm.keys()).filter(r=>r!=="yaml11").map(
r=>JSON.stringify(r)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${o} or define customTags array`)}if(Array.isArray(e))for(let o of e)s=s.concat(
o);else typeof e=="function"&&(s=e(s.slice()));return n&&(s=s.concat(vt)),s.reduce((o,r)=>{let a=typeof r=="string"?om[r]:r;if(!a){let l=JSON.stringify(r),u=Object.
keys(om).map(p=>JSON.stringify(p)).join(", ");throw new Error(`Unknown custom tag ${l}; use one of ${u}`)}return o.includes(a)||o.push(a),o},[])}var uk=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Is=class e{constructor({compat:t,customTags:n,merge:i,resolveKnownTags:s,schema:o,sortMapEntries:r,toStringDefaults:a}){
this.compat=Array.isArray(t)?Mr(t,"compat"):t?Mr(null,t):null,this.name=typeof o=="string"&&o||"core",this.knownTags=s?rm:{},this.tags=Mr(n,this.name,i),this.toStringOptions=
a??null,Object.defineProperty(this,wt,{value:bt}),Object.defineProperty(this,Ve,{value:Rn}),Object.defineProperty(this,an,{value:St}),this.sortMapEntries=typeof r==
"function"?r:r===!0?uk:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};function am(e,t){let n=[],i=t.directives===!0;if(t.directives!==!1&&e.directives){let l=e.directives.toString(e);l?(n.push(l),i=!0):e.directives.docStart&&(i=!0)}
i&&n.push("---");let s=br(e,t),{commentString:o}=s.options;if(e.commentBefore){n.length!==1&&n.unshift("");let l=o(e.commentBefore);n.unshift(ct(l,""))}let r=!1,
a=null;if(e.contents){if(D(e.contents)){if(e.contents.spaceBefore&&i&&n.push(""),e.contents.commentBefore){let p=o(e.contents.commentBefore);n.push(ct(p,""))}s.
forceBlockIndent=!!e.comment,a=e.contents.comment}let l=a?void 0:()=>r=!0,u=cn(e.contents,s,()=>a=null,l);a&&(u+=Ut(u,"",o(a))),(u[0]==="|"||u[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${u}`:n.push(u)}else n.push(cn(e.contents,s));if(e.directives?.docEnd)if(e.comment){let l=o(e.comment);l.includes(`
`)?(n.push("..."),n.push(ct(l,""))):n.push(`... ${l}`)}else n.push("...");else{let l=e.comment;l&&r&&(l=l.replace(/^\n+/,"")),l&&((!r||a)&&n[n.length-1]!==""&&n.
push(""),n.push(ct(o(l),"")))}return n.join(`
`)+`
`}var Tn=class e{constructor(t,n,i){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,Ce,{value:fr});let s=null;
typeof n=="function"||Array.isArray(n)?s=n:i===void 0&&n&&(i=n,n=void 0);let o=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},i);this.options=o;let{version:r}=o;i?._directives?(this.directives=i._directives.atDocument(),this.directives.
yaml.explicit&&(r=this.directives.yaml.version)):this.directives=new Bt({version:r}),this.setSchema(r,i),this.contents=t===void 0?null:this.createNode(t,s,i)}clone(){
let t=Object.create(e.prototype,{[Ce]:{value:fr}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=D(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){_i(this.contents)&&this.contents.add(t)}addIn(t,n){_i(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let i=El(this);t.anchor=!n||i.has(n)?Al(n||"a",i):n}return new ln(t.anchor)}createNode(t,n,i){
let s;if(typeof n=="function")t=n.call({"":t},"",t),s=n;else if(Array.isArray(n)){let h=k=>typeof k=="number"||k instanceof String||k instanceof Number,y=n.filter(
h).map(String);y.length>0&&(n=n.concat(y)),s=n}else i===void 0&&n&&(i=n,n=void 0);let{aliasDuplicateObjects:o,anchorPrefix:r,flow:a,keepUndefined:l,onTagObj:u,tag:p}=i??
{},{onAnchor:c,setAnchors:f,sourceObjects:m}=qd(this,r||"a"),g={aliasDuplicateObjects:o??!0,keepUndefined:l??!1,onAnchor:c,onTagObj:u,replacer:s,schema:this.schema,
sourceObjects:m},d=un(t,p,g);return a&&K(d)&&(d.flow=!0),f(),d}createPair(t,n,i={}){let s=this.createNode(t,null,i),o=this.createNode(n,null,i);return new oe(s,
o)}delete(t){return _i(this.contents)?this.contents.delete(t):!1}deleteIn(t){return Ai(t)?this.contents==null?!1:(this.contents=null,!0):_i(this.contents)?this.
contents.deleteIn(t):!1}get(t,n){return K(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return Ai(t)?!n&&I(this.contents)?this.contents.value:this.contents:
K(this.contents)?this.contents.getIn(t,n):void 0}has(t){return K(this.contents)?this.contents.has(t):!1}hasIn(t){return Ai(t)?this.contents!==void 0:K(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=vs(this.schema,[t],n):_i(this.contents)&&this.contents.set(t,n)}setIn(t,n){Ai(t)?this.contents=
n:this.contents==null?this.contents=vs(this.schema,Array.from(t),n):_i(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(
t));let i;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Bt({version:"1.1"}),i={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Bt({version:t}),i={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,i=null;break;default:{let s=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${s}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(i)this.schema=new Is(Object.assign(i,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:i,maxAliasCount:s,onAnchor:o,reviver:r}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:i===
!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},l=ge(this.contents,n??"",a);if(typeof o=="function")for(let{count:u,res:p}of a.anchors.values())o(p,u);
return typeof r=="function"?En(r,{"":l},"",l):l}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return am(this,t)}};function _i(e){if(K(e))return!0;throw new Error("Expected a YAML col\
lection as document contents")}var Ns=class extends Error{constructor(t,n,i,s){super(),this.name=t,this.code=i,this.message=s,this.pos=n}},Gt=class extends Ns{constructor(t,n,i){super("YAMLPa\
rseError",t,n,i)}},_s=class extends Ns{constructor(t,n,i){super("YAMLWarning",t,n,i)}},Bl=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));
let{line:i,col:s}=n.linePos[0];n.message+=` at line ${i}, column ${s}`;let o=s-1,r=e.substring(t.lineStarts[i-1],t.lineStarts[i]).replace(/[\n\r]+$/,"");if(o>=60&&
r.length>80){let a=Math.min(o-39,r.length-79);r="…"+r.substring(a),o-=a-1}if(r.length>80&&(r=r.substring(0,79)+"…"),i>1&&/^ *$/.test(r.substring(0,o))){let a=e.
substring(t.lineStarts[i-2],t.lineStarts[i-1]);a.length>80&&(a=a.substring(0,79)+`…
`),r=a+r}if(/[^ ]/.test(r)){let a=1,l=n.linePos[1];l?.line===i&&l.col>s&&(a=Math.max(1,Math.min(l.col-s,80-o)));let u=" ".repeat(o)+"^".repeat(a);n.message+=`:

${r}
${u}
`}};function Kt(e,{flow:t,indicator:n,next:i,offset:s,onError:o,parentIndent:r,startOnNewline:a}){let l=!1,u=a,p=a,c="",f="",m=!1,g=!1,d=null,h=null,y=null,k=null,w=null,
E=null,A=null;for(let S of e)switch(g&&(S.type!=="space"&&S.type!=="newline"&&S.type!=="comma"&&o(S.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),g=!1),d&&(u&&S.type!=="comment"&&S.type!=="newline"&&o(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),S.type){case"\
space":!t&&(n!=="doc-start"||i?.type!=="flow-collection")&&S.source.includes("	")&&(d=S),p=!0;break;case"comment":{p||o(S,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let V=S.source.substring(1)||" ";c?c+=f+V:c=V,f="",u=!1;break}case"newline":u?c?c+=S.source:(!E||n!=="seq-ite\
m-ind")&&(l=!0):f+=S.source,u=!0,m=!0,(h||y)&&(k=S),p=!0;break;case"anchor":h&&o(S,"MULTIPLE_ANCHORS","A node can have at most one anchor"),S.source.endsWith(":")&&
o(S.offset+S.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),h=S,A??(A=S.offset),u=!1,p=!1,g=!0;break;case"tag":{y&&o(S,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),y=S,A??(A=S.offset),u=!1,p=!1,g=!0;break}case n:(h||y)&&o(S,"BAD_PROP_ORDER",`Anchors and tags must be after the ${S.source} indica\
tor`),E&&o(S,"UNEXPECTED_TOKEN",`Unexpected ${S.source} in ${t??"collection"}`),E=S,u=n==="seq-item-ind"||n==="explicit-key-ind",p=!1;break;case"comma":if(t){w&&
o(S,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),w=S,u=!1,p=!1;break}default:o(S,"UNEXPECTED_TOKEN",`Unexpected ${S.type} token`),u=!1,p=!1}let v=e[e.length-1],U=v?
v.offset+v.source.length:s;return g&&i&&i.type!=="space"&&i.type!=="newline"&&i.type!=="comma"&&(i.type!=="scalar"||i.source!=="")&&o(i.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),d&&(u&&d.indent<=r||i?.type==="block-map"||i?.type==="block-seq")&&o(d,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:w,found:E,spaceBefore:l,comment:c,hasNewline:m,anchor:h,tag:y,newlineAfterProp:k,end:U,start:A??U}}function In(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(In(t.key)||In(t.value))return!0}return!1;default:return!0}}function Ps(e,t,n){if(t?.type==="flow-collection"){let i=t.end[0];i.indent===e&&(i.source==="]"||i.source==="}")&&In(t)&&n(i,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}function qr(e,t,n){let{uniqueKeys:i}=e.options;if(i===!1)return!1;let s=typeof i=="function"?i:(o,r)=>o===r||I(o)&&I(r)&&o.value===r.value;return t.some(o=>s(o.
key,n))}var lm="All mapping items must start at the same column";function um({composeNode:e,composeEmptyNode:t},n,i,s,o){let r=o?.nodeClass??ue,a=new r(n.schema);n.atRoot&&
(n.atRoot=!1);let l=i.offset,u=null;for(let p of i.items){let{start:c,key:f,sep:m,value:g}=p,d=Kt(c,{indicator:"explicit-key-ind",next:f??m?.[0],offset:l,onError:s,
parentIndent:i.indent,startOnNewline:!0}),h=!d.found;if(h){if(f&&(f.type==="block-seq"?s(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in f&&f.indent!==i.indent&&s(l,"BAD_INDENT",lm)),!d.anchor&&!d.tag&&!m){u=d.end,d.comment&&(a.comment?a.comment+=`
`+d.comment:a.comment=d.comment);continue}(d.newlineAfterProp||In(f))&&s(f??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
d.found?.indent!==i.indent&&s(l,"BAD_INDENT",lm);n.atKey=!0;let y=d.end,k=f?e(n,f,d,s):t(n,y,c,null,d,s);n.schema.compat&&Ps(i.indent,f,s),n.atKey=!1,qr(n,a.items,
k)&&s(y,"DUPLICATE_KEY","Map keys must be unique");let w=Kt(m??[],{indicator:"map-value-ind",next:g,offset:k.range[2],onError:s,parentIndent:i.indent,startOnNewline:!f||
f.type==="block-scalar"});if(l=w.end,w.found){h&&(g?.type==="block-map"&&!w.hasNewline&&s(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&d.start<w.found.offset-1024&&s(k.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let E=g?e(n,g,w,s):t(n,l,m,null,w,s);n.schema.compat&&Ps(i.indent,g,s),l=E.range[2];let A=new oe(k,E);n.options.keepSourceTokens&&(A.srcToken=
p),a.items.push(A)}else{h&&s(k.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),w.comment&&(k.comment?k.comment+=`
`+w.comment:k.comment=w.comment);let E=new oe(k);n.options.keepSourceTokens&&(E.srcToken=p),a.items.push(E)}}return u&&u<l&&s(u,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[i.offset,l,u??l],a}function cm({composeNode:e,composeEmptyNode:t},n,i,s,o){let r=o?.nodeClass??Ie,a=new r(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let l=i.offset,u=null;
for(let{start:p,value:c}of i.items){let f=Kt(p,{indicator:"seq-item-ind",next:c,offset:l,onError:s,parentIndent:i.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||c)c?.type==="block-seq"?s(f.end,"BAD_INDENT","All sequence items must start at the same column"):s(l,"MISSING_CHAR","Sequence item without - indicator");else{
u=f.end,f.comment&&(a.comment=f.comment);continue}let m=c?e(n,c,f,s):t(n,f.end,p,null,f,s);n.schema.compat&&Ps(i.indent,c,s),l=m.range[2],a.items.push(m)}return a.
range=[i.offset,l,u??l],a}function Wt(e,t,n,i){let s="";if(e){let o=!1,r="";for(let a of e){let{source:l,type:u}=a;switch(u){case"space":o=!0;break;case"comment":{n&&!o&&i(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let p=l.substring(1)||" ";s?s+=r+p:s=p,r="";break}case"newline":s&&(r+=l),o=!0;break;default:
i(a,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}t+=l.length}}return{comment:s,offset:t}}var Ul="Block collections are not allowed within flow collections",Gl=e=>e&&(e.type==="block-map"||e.type==="block-seq");function fm({composeNode:e,composeEmptyNode:t},n,i,s,o){
let r=i.start.source==="{",a=r?"flow map":"flow sequence",l=o?.nodeClass??(r?ue:Ie),u=new l(n.schema);u.flow=!0;let p=n.atRoot;p&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=i.offset+i.start.source.length;for(let h=0;h<i.items.length;++h){let y=i.items[h],{start:k,key:w,sep:E,value:A}=y,v=Kt(k,{flow:a,indicator:"explicit-k\
ey-ind",next:w??E?.[0],offset:c,onError:s,parentIndent:i.indent,startOnNewline:!1});if(!v.found){if(!v.anchor&&!v.tag&&!E&&!A){h===0&&v.comma?s(v.comma,"UNEXPEC\
TED_TOKEN",`Unexpected , in ${a}`):h<i.items.length-1&&s(v.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),v.comment&&(u.comment?u.comment+=`
`+v.comment:u.comment=v.comment),c=v.end;continue}!r&&n.options.strict&&In(w)&&s(w,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(h===0)v.comma&&s(v.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(v.comma||s(v.start,"MISSING_CHAR",`Missing , between ${a} items`),
v.comment){let U="";e:for(let S of k)switch(S.type){case"comma":case"space":break;case"comment":U=S.source.substring(1);break e;default:break e}if(U){let S=u.items[u.
items.length-1];F(S)&&(S=S.value??S.key),S.comment?S.comment+=`
`+U:S.comment=U,v.comment=v.comment.substring(U.length+1)}}if(!r&&!E&&!v.found){let U=A?e(n,A,v,s):t(n,v.end,E,null,v,s);u.items.push(U),c=U.range[2],Gl(A)&&s(U.
range,"BLOCK_IN_FLOW",Ul)}else{n.atKey=!0;let U=v.end,S=w?e(n,w,v,s):t(n,U,k,null,v,s);Gl(w)&&s(S.range,"BLOCK_IN_FLOW",Ul),n.atKey=!1;let V=Kt(E??[],{flow:a,indicator:"\
map-value-ind",next:A,offset:S.range[2],onError:s,parentIndent:i.indent,startOnNewline:!1});if(V.found){if(!r&&!v.found&&n.options.strict){if(E)for(let _ of E){
if(_===V.found)break;if(_.type==="newline"){s(_,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}v.start<V.found.
offset-1024&&s(V.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else A&&("source"in
A&&A.source?.[0]===":"?s(A,"MISSING_CHAR",`Missing space after : in ${a}`):s(V.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let te=A?e(n,A,V,s):V.
found?t(n,V.end,E,null,V,s):null;te?Gl(A)&&s(te.range,"BLOCK_IN_FLOW",Ul):V.comment&&(S.comment?S.comment+=`
`+V.comment:S.comment=V.comment);let ft=new oe(S,te);if(n.options.keepSourceTokens&&(ft.srcToken=y),r){let _=u;qr(n,_.items,S)&&s(U,"DUPLICATE_KEY","Map keys mu\
st be unique"),_.items.push(ft)}else{let _=new ue(n.schema);_.flow=!0,_.items.push(ft);let $t=(te??S).range;_.range=[S.range[0],$t[1],$t[2]],u.items.push(_)}c=te?
te.range[2]:V.end}}let f=r?"}":"]",[m,...g]=i.end,d=c;if(m?.source===f)d=m.offset+m.source.length;else{let h=a[0].toUpperCase()+a.substring(1),y=p?`${h} must en\
d with a ${f}`:`${h} in block collection must be sufficiently indented and end with a ${f}`;s(c,p?"MISSING_CHAR":"BAD_INDENT",y),m&&m.source.length!==1&&g.unshift(
m)}if(g.length>0){let h=Wt(g,d,n.options.strict,s);h.comment&&(u.comment?u.comment+=`
`+h.comment:u.comment=h.comment),u.range=[i.offset,d,h.offset]}else u.range=[i.offset,d,d];return u}function Kl(e,t,n,i,s,o){let r=n.type==="block-map"?um(e,t,n,i,o):n.type==="block-seq"?cm(e,t,n,i,o):fm(e,t,n,i,o),a=r.constructor;return s==="!"||s===a.tagName?
(r.tag=a.tagName,r):(s&&(r.tag=s),r)}function pm(e,t,n,i,s){let o=i.tag,r=o?t.directives.tagName(o.source,f=>s(o,"TAG_RESOLVE_FAILED",f)):null;if(n.type==="bloc\
k-seq"){let{anchor:f,newlineAfterProp:m}=i,g=f&&o?f.offset>o.offset?f:o:f??o;g&&(!m||m.offset<g.offset)&&s(g,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!o||!r||r==="!"||r===ue.tagName&&a==="map"||r===Ie.tagName&&
a==="seq")return Kl(e,t,n,s,r);let l=t.schema.tags.find(f=>f.tag===r&&f.collection===a);if(!l){let f=t.schema.knownTags[r];if(f?.collection===a)t.schema.tags.push(
Object.assign({},f,{default:!1})),l=f;else return f?s(o,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):s(o,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${r}`,!0),Kl(e,t,n,s,r)}let u=Kl(e,t,n,s,r,l),p=l.resolve?.(u,f=>s(o,"TAG_RESOLVE_FAILED",f),t.options)??u,c=D(p)?p:new $(
p);return c.range=u.range,c.tag=r,l?.format&&(c.format=l.format),c}function Wl(e,t,n){let i=t.offset,s=ck(t,e.options.strict,n);if(!s)return{value:"",type:null,comment:"",range:[i,i,i]};let o=s.mode===">"?$.BLOCK_FOLDED:$.BLOCK_LITERAL,
r=t.source?fk(t.source):[],a=r.length;for(let d=r.length-1;d>=0;--d){let h=r[d][1];if(h===""||h==="\r")a=d;else break}if(a===0){let d=s.chomp==="+"&&r.length>0?
`
`.repeat(Math.max(1,r.length-1)):"",h=i+s.length;return t.source&&(h+=t.source.length),{value:d,type:o,comment:s.comment,range:[i,h,h]}}let l=t.indent+s.indent,
u=t.offset+s.length,p=0;for(let d=0;d<a;++d){let[h,y]=r[d];if(y===""||y==="\r")s.indent===0&&h.length>l&&(l=h.length);else{h.length<l&&n(u+h.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),s.indent===0&&(l=h.length),p=d,l===0&&!e.atRoot&&n(u,"BAD_\
INDENT","Block scalar values in collections must be indented");break}u+=h.length+y.length+1}for(let d=r.length-1;d>=a;--d)r[d][0].length>l&&(a=d+1);let c="",f="",
m=!1;for(let d=0;d<p;++d)c+=r[d][0].slice(l)+`
`;for(let d=p;d<a;++d){let[h,y]=r[d];u+=h.length+y.length+1;let k=y[y.length-1]==="\r";if(k&&(y=y.slice(0,-1)),y&&h.length<l){let E=`Block scalar lines must not\
 be less indented than their ${s.indent?"explicit indentation indicator":"first line"}`;n(u-y.length-(k?2:1),"BAD_INDENT",E),h=""}o===$.BLOCK_LITERAL?(c+=f+h.slice(
l)+y,f=`
`):h.length>l||y[0]==="	"?(f===" "?f=`
`:!m&&f===`
`&&(f=`

`),c+=f+h.slice(l)+y,f=`
`,m=!0):y===""?f===`
`?c+=`
`:f=`
`:(c+=f+y,f=" ",m=!1)}switch(s.chomp){case"-":break;case"+":for(let d=a;d<r.length;++d)c+=`
`+r[d][0].slice(l);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let g=i+s.length+t.source.length;return{value:c,type:o,comment:s.comment,range:[i,g,g]}}function ck({offset:e,props:t},n,i){if(t[0].type!=="block-scalar-heade\
r")return i(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:s}=t[0],o=s[0],r=0,a="",l=-1;for(let f=1;f<s.length;++f){let m=s[f];if(!a&&(m==="\
-"||m==="+"))a=m;else{let g=Number(m);!r&&g?r=g:l===-1&&(l=e+f)}}l!==-1&&i(l,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${s}`);let u=!1,
p="",c=s.length;for(let f=1;f<t.length;++f){let m=t[f];switch(m.type){case"space":u=!0;case"newline":c+=m.source.length;break;case"comment":n&&!u&&i(m,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=m.source.length,p=m.source.substring(1);break;case"error":i(m,"UNEXPECTED_TOK\
EN",m.message),c+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;i(m,"UNEXPECTED_TOKEN",g);let d=m.source;d&&typeof d==
"string"&&(c+=d.length)}}}return{mode:o,indent:r,chomp:a,comment:p,length:c}}function fk(e){let t=e.split(/\n( *)/),n=t[0],i=n.match(/^( *)/),o=[i?.[1]?[i[1],n.
slice(i[1].length)]:["",n]];for(let r=1;r<t.length;r+=2)o.push([t[r],t[r+1]]);return o}function Hl(e,t,n){let{offset:i,type:s,source:o,end:r}=e,a,l,u=(f,m,g)=>n(i+f,m,g);switch(s){case"scalar":a=$.PLAIN,l=pk(o,u);break;case"single-quoted-scalar":a=
$.QUOTE_SINGLE,l=dk(o,u);break;case"double-quoted-scalar":a=$.QUOTE_DOUBLE,l=mk(o,u);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${s}`),{value:"",type:null,comment:"",range:[i,i+o.length,i+o.length]}}let p=i+o.length,c=Wt(r,p,t,n);return{value:l,type:a,comment:c.comment,range:[
i,p,c.offset]}}function pk(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),dm(e)}function dk(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),dm(e.slice(1,-1)).replace(/''/g,"'")}function dm(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let i,s;try{i=new RegExp("(?<![ 	])[ 	]+$"),s=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{i=/[ \t]+$/,s=/^[ \t]+|[ \t]+$/g}let o=n[1].replace(i,""),r=" ",a=t.lastIndex;for(;n=t.exec(e);){let u=n[1].replace(s,"");u===
""?r===`
`?o+=r:r=`
`:(o+=r+u,r=" "),a=t.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,n=l.exec(e),o+r+(n?.[1]??"")}function mk(e,t){let n="";for(let i=1;i<e.length-1;++i){let s=e[i];
if(!(s==="\r"&&e[i+1]===`
`))if(s===`
`){let{fold:o,offset:r}=hk(e,i);n+=o,i=r}else if(s==="\\"){let o=e[++i],r=gk[o];if(r)n+=r;else if(o===`
`)for(o=e[i+1];o===" "||o==="	";)o=e[++i+1];else if(o==="\r"&&e[i+1]===`
`)for(o=e[++i+1];o===" "||o==="	";)o=e[++i+1];else if(o==="x"||o==="u"||o==="U"){let a=o==="x"?2:o==="u"?4:8;n+=yk(e,i+1,a,t),i+=a}else{let a=e.substr(i-1,2);t(
i-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(s===" "||s==="	"){let o=i,r=e[i+1];for(;r===" "||r==="	";)r=e[++i+1];r!==`
`&&!(r==="\r"&&e[i+2]===`
`)&&(n+=i>o?e.slice(o,i+1):s)}else n+=s}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function hk(e,t){let n="",
i=e[t+1];for(;(i===" "||i==="	"||i===`
`||i==="\r")&&!(i==="\r"&&e[t+2]!==`
`);)i===`
`&&(n+=`
`),t+=1,i=e[t+1];return n||(n=" "),{fold:n,offset:t}}var gk={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function yk(e,t,n,i){let s=e.substr(t,n),r=s.length===n&&/^[0-9a-fA-F]+$/.
test(s)?parseInt(s,16):NaN;try{return String.fromCodePoint(r)}catch{let a=e.substr(t-2,n+2);return i(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}function Jl(e,t,n,i){let{value:s,type:o,comment:r,range:a}=t.type==="block-scalar"?Wl(e,t,i):Hl(t,e.options.strict,i),l=n?e.directives.tagName(n.source,c=>i(n,"\
TAG_RESOLVE_FAILED",c)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[Ve]:l?u=wk(e.schema,s,l,n,i):t.type==="scalar"?u=kk(e,s,t,i):u=e.schema[Ve];let p;try{let c=u.
resolve(s,f=>i(n??t,"TAG_RESOLVE_FAILED",f),e.options);p=I(c)?c:new $(c)}catch(c){let f=c instanceof Error?c.message:String(c);i(n??t,"TAG_RESOLVE_FAILED",f),p=
new $(s)}return p.range=a,p.source=s,o&&(p.type=o),l&&(p.tag=l),u.format&&(p.format=u.format),r&&(p.comment=r),p}function wk(e,t,n,i,s){if(n==="!")return e[Ve];
let o=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)o.push(a);else return a;for(let a of o)if(a.test?.test(t))return a;let r=e.knownTags[n];
return r&&!r.collection?(e.tags.push(Object.assign({},r,{default:!1,test:void 0})),r):(s(i,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[Ve])}function kk({atKey:e,directives:t,schema:n},i,s,o){let r=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(i))||n[Ve];if(n.compat){
let a=n.compat.find(l=>l.default&&l.test?.test(i))??n[Ve];if(r.tag!==a.tag){let l=t.tagString(r.tag),u=t.tagString(a.tag),p=`Value may be parsed as either ${l} \
or ${u}`;o(s,"TAG_RESOLVE_FAILED",p,!0)}}return r}function mm(e,t,n){if(t){n??(n=t.length);for(let i=n-1;i>=0;--i){let s=t[i];switch(s.type){case"space":case"comment":case"newline":e-=s.source.length;continue}for(s=
t[++i];s?.type==="space";)e+=s.source.length,s=t[++i];break}}return e}var vk={composeNode:Vl,composeEmptyNode:Fr};function Vl(e,t,n,i){let s=e.atKey,{spaceBefore:o,comment:r,anchor:a,tag:l}=n,u,p=!0;switch(t.type){case"alias":u=bk(
e,t,i),(a||l)&&i(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
block-scalar":u=Jl(e,t,l,i),a&&(u.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=pm(vk,e,t,n,i),a&&(u.anchor=a.
source.substring(1))}catch(c){let f=c instanceof Error?c.message:String(c);i(t,"RESOURCE_EXHAUSTION",f)}break;default:{let c=t.type==="error"?t.message:`Unsuppo\
rted token (type: ${t.type})`;i(t,"UNEXPECTED_TOKEN",c),p=!1}}return u??(u=Fr(e,t.offset,void 0,null,n,i)),a&&u.anchor===""&&i(a,"BAD_ALIAS","Anchor cannot be a\
n empty string"),s&&e.options.stringKeys&&(!I(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&i(l??t,"NON_STRING_KEY","With stringKeys, a\
ll keys must be strings"),o&&(u.spaceBefore=!0),r&&(t.type==="scalar"&&t.source===""?u.comment=r:u.commentBefore=r),e.options.keepSourceTokens&&p&&(u.srcToken=t),
u}function Fr(e,t,n,i,{spaceBefore:s,comment:o,anchor:r,tag:a,end:l},u){let p={type:"scalar",offset:mm(t,n,i),indent:-1,source:""},c=Jl(e,p,a,u);return r&&(c.anchor=
r.source.substring(1),c.anchor===""&&u(r,"BAD_ALIAS","Anchor cannot be an empty string")),s&&(c.spaceBefore=!0),o&&(c.comment=o,c.range[2]=l),c}function bk({options:e},{
offset:t,source:n,end:i},s){let o=new ln(n.substring(1));o.source===""&&s(t,"BAD_ALIAS","Alias cannot be an empty string"),o.source.endsWith(":")&&s(t+n.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let r=t+n.length,a=Wt(i,r,e.strict,s);return o.range=[t,r,a.offset],a.comment&&(o.comment=a.comment),o}function hm(e,t,{offset:n,start:i,value:s,end:o},r){let a=Object.assign({_directives:t},e),l=new Tn(void 0,a),u={atKey:!1,atRoot:!0,directives:l.directives,options:l.
options,schema:l.schema},p=Kt(i,{indicator:"doc-start",next:s??o?.[0],offset:n,onError:r,parentIndent:0,startOnNewline:!0});p.found&&(l.directives.docStart=!0,s&&
(s.type==="block-map"||s.type==="block-seq")&&!p.hasNewline&&r(p.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.
contents=s?Vl(u,s,p,r):Fr(u,p.end,i,null,p,r);let c=l.contents.range[2],f=Wt(o,c,!1,r);return f.comment&&(l.comment=f.comment),l.range=[n,c,f.offset],l}function Cs(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function gm(e){let t="",n=!1,i=!1;for(let s=0;s<e.length;++s){let o=e[s];switch(o[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(o.substring(1)||" "),n=!0,i=!1;break;case"%":e[s+1]?.[0]!=="#"&&(s+=1),n=!1;break;default:n||(i=!0),n=!1}}return{comment:t,afterEmptyLine:i}}var Ls=class{constructor(t={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,i,s,o)=>{let r=Cs(n);o?this.warnings.push(new _s(r,i,s)):this.
errors.push(new Gt(r,i,s))},this.directives=new Bt({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:i,afterEmptyLine:s}=gm(this.prelude);if(i){
let o=t.contents;if(n)t.comment=t.comment?`${t.comment}
${i}`:i;else if(s||t.directives.docStart||!o)t.commentBefore=i;else if(K(o)&&!o.flow&&o.items.length>0){let r=o.items[0];F(r)&&(r=r.key);let a=r.commentBefore;r.
commentBefore=a?`${i}
${a}`:i}else{let r=o.commentBefore;o.commentBefore=r?`${i}
${r}`:i}}if(n){for(let o=0;o<this.errors.length;++o)t.errors.push(this.errors[o]);for(let o=0;o<this.warnings.length;++o)t.warnings.push(this.warnings[o])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:gm(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,i=-1){for(let s of t)yield*this.next(s);yield*this.end(n,i)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,i,s)=>{let o=Cs(t);o[0]+=n,this.onError(o,"BAD_DIRECTIVE",i,s)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=hm(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,i=new Gt(Cs(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(i):this.doc.errors.push(i);break}case"doc-end":{if(!this.doc){let i="Unexpected doc-end without pre\
ceding document";this.errors.push(new Gt(Cs(t),"UNEXPECTED_TOKEN",i));break}this.doc.directives.docEnd=!0;let n=Wt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let i=this.doc.comment;this.doc.comment=i?`${i}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Gt(Cs(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let i=Object.assign({_directives:this.directives},this.options),s=new Tn(void 0,i);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),s.range=[0,n,n],this.decorate(s,!1),yield s}}};var zl=Symbol("break visit"),Sk=Symbol("skip children"),ym=Symbol("remove item");function ei(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),
wm(Object.freeze([]),e,t)}ei.BREAK=zl;ei.SKIP=Sk;ei.REMOVE=ym;ei.itemAtPath=(e,t)=>{let n=e;for(let[i,s]of t){let o=n?.[i];if(o&&"items"in o)n=o.items[s];else return}
return n};ei.parentCollection=(e,t)=>{let n=ei.itemAtPath(e,t.slice(0,-1)),i=t[t.length-1][0],s=n?.[i];if(s&&"items"in s)return s;throw new Error("Parent collec\
tion not found")};function wm(e,t,n){let i=n(t,e);if(typeof i=="symbol")return i;for(let s of["key","value"]){let o=t[s];if(o&&"items"in o){for(let r=0;r<o.items.
length;++r){let a=wm(Object.freeze(e.concat([[s,r]])),o.items[r],n);if(typeof a=="number")r=a-1;else{if(a===zl)return zl;a===ym&&(o.items.splice(r,1),r-=1)}}typeof i==
"function"&&s==="key"&&(i=i(t,e))}}return typeof i=="function"?i(t,e):i}var Xl="\uFEFF",Yl="",Ql="",Br="";function km(e){switch(e){case Xl:return"byte-order-mark";case Yl:return"doc-mode";case Ql:return"flow-error-end";case Br:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}function xt(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var vm=new Set("0123456789ABCDEFabcdef"),$k=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),Ur=new Set(",[]{}"),Ek=new Set(` ,[]{}
\r	`),Zl=e=>!e||Ek.has(e),Ds=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let i=this.next??"stream";for(;i&&(n||this.hasChars(1));)i=yield*this.parseNext(
i)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let i=0;for(;n===" ";)n=this.buffer[++i+t];if(n==="\r"){
let s=this.buffer[i+t+1];if(s===`
`||!s&&!this.atEnd)return t+i+1}return n===`
`||i>=this.indentNext||!n&&!this.atEnd?t+i:-1}if(n==="-"||n==="."){let i=this.buffer.substr(t,3);if((i==="---"||i==="...")&&xt(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Xl&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,i=t.indexOf("#");for(;i!==-1;){let o=t[i-
1];if(o===" "||o==="	"){n=i-1;break}else i=t.indexOf("#",i+1)}for(;;){let o=t[n-1];if(o===" "||o==="	")n-=1;else break}let s=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-s),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield Yl,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&xt(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!xt(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&xt(n)){let i=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=i,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(Zl),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,i=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=i=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let s=this.getLine();
if(s===null)return this.setNext("flow");if((i!==-1&&i<this.indentNext&&s[0]!=="#"||i===0&&(s.startsWith("---")||s.startsWith("..."))&&xt(s[3]))&&!(i===this.indentNext-
1&&this.flowLevel===1&&(s[0]==="]"||s[0]==="}")))return this.flowLevel=0,yield Ql,yield*this.parseLineStart();let o=0;for(;s[o]===",";)o+=yield*this.pushCount(1),
o+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(o+=yield*this.pushIndicators(),s[o]){case void 0:return"flow";case"#":return yield*this.pushCount(s.length-o),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Zl),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let r=this.charAt(1);if(this.flowKey||xt(r)||r===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let o=0;for(;this.buffer[n-1-o]==="\\";)o+=1;if(o%2===0)break;n=this.buffer.indexOf('"',n+1)}let i=this.buffer.
substring(0,n),s=i.indexOf(`
`,this.pos);if(s!==-1){for(;s!==-1;){let o=this.continueScalar(s+1);if(o===-1)break;s=i.indexOf(`
`,o)}s!==-1&&(n=s-(i[s-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>xt(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,i;e:for(let o=this.pos;i=this.buffer[o];++o)switch(i){case" ":n+=1;break;case`
`:t=o,n=0;break;case"\r":{let r=this.buffer[o+1];if(!r&&!this.atEnd)return this.setNext("block-scalar");if(r===`
`)break}default:break e}if(!i&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let o=this.continueScalar(t+1);if(o===-1)break;t=this.buffer.indexOf(`
`,o)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let s=t+1;for(i=this.buffer[s];i===" ";)i=this.buffer[++s];
if(i==="	"){for(;i==="	"||i===" "||i==="\r"||i===`
`;)i=this.buffer[++s];t=s-1}else if(!this.blockScalarKeep)do{let o=t-1,r=this.buffer[o];r==="\r"&&(r=this.buffer[--o]);let a=o;for(;r===" ";)r=this.buffer[--o];
if(r===`
`&&o>=this.pos&&o+1+n>a)t=o;else break}while(!0);return yield Br,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,i=this.pos-1,s;for(;s=this.buffer[++i];)if(s===":"){let o=this.buffer[i+1];if(xt(o)||t&&Ur.has(o))break;n=i}else if(xt(s)){let o=this.buffer[i+1];
if(s==="\r"&&(o===`
`?(i+=1,s=`
`,o=this.buffer[i+1]):n=i),o==="#"||t&&Ur.has(o))break;if(s===`
`){let r=this.continueScalar(i+1);if(r===-1)break;i=Math.max(i,r-2)}}else{if(t&&Ur.has(s))break;n=i}return!s&&!this.atEnd?this.setNext("plain-scalar"):(yield Br,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let i=this.buffer.
slice(this.pos,t);return i?(yield i,this.pos+=i.length,i.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Zl),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,i=this.charAt(1);if(xt(i)||n&&Ur.has(i)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!xt(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if($k.has(n))n=this.buffer[++t];else if(n==="%"&&vm.has(this.buffer[t+1])&&vm.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,i;do i=this.buffer[++n];while(i===" "||t&&i==="	");let s=n-this.pos;return s>0&&(yield this.buffer.substr(
this.pos,s),this.pos=n),s}*pushUntil(t){let n=this.pos,i=this.buffer[n];for(;!t(i);)i=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};var js=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,i=this.lineStarts.length;for(;n<i;){let o=n+i>>
1;this.lineStarts[o]<t?n=o+1:i=o}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let s=this.lineStarts[n-1];return{line:n,col:t-s+
1}}}};function Nn(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function bm(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function xm(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function Gr(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function Pi(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function Kr(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function Sm(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!Nn(t.start,"explicit-key-ind")&&!Nn(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,xm(t.value)?t.value.end?
Kr(t.value.end,t.sep):t.value.end=t.sep:Kr(t.start,t.sep),delete t.sep)}var Ms=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=
0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Ds,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(
0);for(let i of this.lexer.lex(t,n))yield*this.next(i);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=
t.length;return}let n=km(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":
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
i.type==="document"&&(n.indent=0),n.type==="flow-collection"&&Sm(n),i.type){case"document":i.value=n;break;case"block-scalar":i.props.push(n);break;case"block-m\
ap":{let s=i.items[i.items.length-1];if(s.value){i.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(s.sep)s.value=n;else{Object.assign(s,{key:n,
sep:[]}),this.onKeyLine=!s.explicitKey;return}break}case"block-seq":{let s=i.items[i.items.length-1];s.value?i.items.push({start:[],value:n}):s.value=n;break}case"\
flow-collection":{let s=i.items[i.items.length-1];!s||s.value?i.items.push({start:[],key:n,sep:[]}):s.sep?s.value=n:Object.assign(s,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((i.type==="document"||i.type==="block-map"||i.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let s=n.items[n.
items.length-1];s&&!s.sep&&!s.value&&s.start.length>0&&bm(s.start)===-1&&(n.indent===0||s.start.every(o=>o.type!=="comment"||o.indent<n.indent))&&(i.type==="doc\
ument"?i.end=s.start:i.items.push({start:s.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,
source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{
bm(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.
push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in\
 YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=Gr(this.peek(2)),i=Pi(n),s;t.end?(s=t.end,s.push(this.sourceToken),delete t.
end):s=[this.sourceToken];let o={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=o}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let i="end"in n.value?n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){Kr(s,n.start),
s.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let i=!this.onKeyLine&&this.indent===t.indent,s=i&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",o=[];if(s&&n.sep&&!n.value){let r=[];for(let a=0;a<n.sep.length;++a){let l=n.sep[a];switch(l.type){case"newli\
ne":r.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(r.length=0);break;default:r.length=0}}r.length>=2&&(o=n.sep.splice(r[1]))}switch(this.type){case"\
anchor":case"tag":s||n.value?(o.push(this.sourceToken),t.items.push({start:o}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):s||n.value?(o.push(this.sourceToken),t.items.push({start:o,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Nn(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]});else if(xm(n.key)&&!Nn(n.sep,"newline")){
let r=Pi(n.start),a=n.key,l=n.sep;l.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:r,key:a,sep:l}]})}else o.length>0?n.sep=n.sep.concat(o,this.sourceToken):n.sep.push(this.sourceToken);else if(Nn(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let r=Pi(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||s?t.items.push({start:o,key:null,sep:[this.sourceToken]}):Nn(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let r=this.flowScalar(this.type);s||n.value?(t.items.push({start:o,key:r,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(r):(Object.assign(n,{key:r,sep:[]}),this.onKeyLine=!0);return}default:{let r=this.startBlockValue(t);if(r){if(r.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!Nn(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else i&&t.items.push({start:o});this.stack.push(r);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let i="end"in n.value?n.value.end:void 0;(Array.isArray(i)?i[i.length-1]:void 0)?.type==="comment"?i?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){Kr(s,n.start),s.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||Nn(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let i=this.startBlockValue(t);if(i){this.stack.push(i);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let i;do yield*this.pop(),i=this.peek(1);while(i?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let s=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:s,
sep:[]}):n.sep?this.stack.push(s):Object.assign(n,{key:s,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let i=this.startBlockValue(
t);i?this.stack.push(i):(yield*this.pop(),yield*this.step())}else{let i=this.peek(2);if(i.type==="block-map"&&(this.type==="map-value-ind"&&i.indent===t.indent||
this.type==="newline"&&!i.items[i.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&i.type!=="flow-collection"){let s=Gr(
i),o=Pi(s);Sm(t);let r=t.end.splice(1,t.end.length);r.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:o,key:t,sep:r}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=Gr(t),i=Pi(n);return i.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=Gr(t),i=Pi(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(i=>i.type==="newline"||i.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function Ak(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new js||null,prettyErrors:t}}function eu(e,t={}){let{lineCounter:n,prettyErrors:i}=Ak(
t),s=new Ms(n?.addNewLine),o=new Ls(t),r=Array.from(o.compose(s.parse(e)));if(i&&n)for(let a of r)a.errors.forEach(Bl(e,n)),a.warnings.forEach(Bl(e,n));return r.
length>0?r:Object.assign([],{empty:!0},o.streamInfo())}var Wr="pace_mode";function Hr(e){try{let t=eu(e.replace(/\r(?!\n)/g,`
`),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let i=n?.contents;if(!n||!i||
I(i)&&i.range[0]===i.range[1])return{kind:"mapping"};if(!Xe(i))return{kind:"broken"};let s=i.items.findLast(({key:a})=>I(a)&&String(a.value).trim().toLowerCase()===
Wr),o=ze(s?.value)?s.value.resolve(n):s?.value,r=I(o)?String(o.value??""):o?.range&&e.slice(o.range[0],o.range[1]);return{kind:"mapping",map:i,pair:s,value:r??void 0}}catch{
return{kind:"broken"}}}function $m(e,t){let n=Hr(e);if(n.kind==="broken")return;let s=(n.pair?Rk(e,n.pair,t):Tk(e,n.map,t)).find(o=>{let r=Hr(o);return r.kind===
"mapping"&&r.value===t&&r.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(s===void 0)throw new Error(`${Wr} cannot be set without rewriting other\
 parts of it`);return s}var Jr=(e,t,n,i)=>e.slice(0,t)+i+e.slice(n);function Rk(e,{key:t,value:n},i){let s=D(t)&&t.range?.[1]||0;if(!D(n)||!n.range)return[Jr(e,
s,s,`: ${i}`)];let[o,r]=n.range,a=o+e.slice(o,r).trimEnd().length,l=/["']/.exec(e.slice(o,a).charAt(0))?.[0]??"",u=`${l}${i}${l}`;return[u,` ${u}`,`${u} `].map(
p=>Jr(e,o,a,p))}function Tk(e,t,n){let i=t?.range?.[0]??0,s=`${Wr}: ${n}`;if(t?.flow){let c=`"${Wr}": "${n}"`;return[Jr(e,i+1,i+1,(/^\{\s*"/.test(e.slice(i))?c:
s)+(t.items.length?", ":""))]}let o=/\r\n|\r|\n/.exec(e)?.[0]??`
`,r=Math.max(e.lastIndexOf(`
`,i-1),e.lastIndexOf("\r",i-1))+1,l=`${t?/^ */.exec(e.slice(r,i))?.[0]??"":""}${s}${o}`,u=/^---.*(?:\r\n|\r|\n)/m.exec(e),p=t?r:u?u.index+u[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?o:""}${l}`,Jr(e,p,p,l)]}var tu=1;async function Em({files:e,root:t}){let n=i=>({warning:`${Pe} ${i}, so the default pace applies.`});try{let i=await Ye(e,`${t}/${Pe}`,tu);if(!i)return{};
let s=Hr(sa(i).text);if(s.kind==="broken")return n("is not a YAML mapping");if(!s.value?.trim())return{};let o=we("pace",s.value);return o?{pace:o}:n(`has the u\
nknown pace_mode ${R(s.value)}`)}catch(i){return n(`could not be read (${Se(i)})`)}}async function Am(e,t){let{files:n}=e,i=await Ik(e),s;return await Ye(n,i,tu),
await so(e,Pe),await nt(n,i,async()=>{let o=await Ye(n,i,tu)??new Uint8Array,r=sa(o),a=$m(r.text,t);return a!==void 0?a===r.text?void 0:hu({...r,text:a}):(s=Pe+
await io(n,i,o),`pace_mode: ${t}
`)}),s}async function Ik({files:e,root:t}){let n=`${t}/${Pe}`,i=await e.stat(n);if(!i?.isLink)return n;if(i.realPath&&Xt(i.realPath)===Xt(Pe))return i.realPath;
throw new Error(`it is a link to something that is not named ${Xt(Pe)}`)}async function Om(e,{project:t,configDir:n},i,s){switch(e.kind){case"save-pace":return s.attempt(async()=>{let o=await Am(t,e.pace);return o&&s.warnings.push(`${Pe}\
 was not a YAML mapping. It is kept as ${o}, and a fresh one holds the pace.`),e.confirmation},o=>Mu(e.pace,o));case"save-intent":return s.attempt(()=>Ad(t,e.intent).
then(()=>e.confirmation),o=>`Intent ${e.intent?`set to ${e.intent}`:"cleared"} for this session, but I couldn't ${e.intent?"write":"remove"} ${Vt} (${o}).`);case"\
log":return s.attempt(()=>Td(t,e.entry),o=>`Couldn't write to ${tt}/decisions (${o}), so here is the entry:
${ns([e.entry])}`);case"show-log":return s.attempt(async()=>{let{entries:o,warnings:r}=await sr(t);return s.warnings.push(...r),ns(o)},o=>`Couldn't read ${tt}/d\
ecisions (${o}).`);case"save-report":{let o=`reports/${We(i)}-${t.files.now()}.md`;return s.attempt(async()=>nt(t.files,await it(t,o),()=>`${e.text}
`),r=>`Couldn't write ${tt}/${o} (${r}).`)}case"remember":return s.attempt(async()=>{let o=await Sd(t.files,n,e.note);o&&s.warnings.push(`The coach's memory was\
 damaged. It is kept as ${o}, and a fresh one is started.`)},o=>`Couldn't write ${Si(n)} (${o}).`);case"forget":return s.attempt(()=>xd(t.files,n).then(()=>"The\
 coach's memory is deleted."),o=>`Couldn't delete ${Si(n)} (${o}).`);default:s.answers.push(e)}}var Vr=class{#e;#t;#n=!1;#i=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},i,s){let o=this.#t,r={...n,isGuarded:i};if(o?Nk(o,r):$c(n))return;try{
let l=await Pd(this.#e,r);l&&s.warnings.push(`The damaged record of this session is kept as ${l}.`),r.run&&r.run!==o?.run&&await _d(this.#e,r.run,o?.run),this.#t=
r,this.#i=!1}catch(l){let u=`Couldn't write ${tt}/${lr(r.id)} (${Se(l)}), so this session's modes and run will not outlast it.`;this.#i||s.fail(u),this.#i=!0;return}
(r.modes.chosen.length>0||r.run!==void 0)&&!this.#n&&(this.#n=!0,await Cd(this.#e).catch(()=>{}))}};function Nk(e,t){return Object.keys({...e,...t}).every(i=>(e[i]||
void 0)===(t[i]||void 0))}async function Rm(e,t,n){let{skill:i,queue:s}=e,o=s===void 0?void 0:await jt(t,s);if(i===void 0){if(!o)throw new Error(`There is no run ${R(s??"")}. \`reins queu\
e list\` shows the runs of this project.`);return{kind:"run-loaded",request:e,run:o}}if(o)throw new Error(`The queue ${R(o.id)} exists already. Give another nam\
e, or go on with /run-skill --resume.`);let r=await n.cwd(),a=e.workdir===void 0?r:/^(?:[\\/]|[a-z]:)/i.test(e.workdir)?e.workdir:`${r}/${e.workdir}`;if((await t.
files.stat(a))?.kind!=="dir")throw new Error(`The workdir ${R(a)} is not a folder.`);return{kind:"skill-loaded",request:e,skill:await n.load(i,e.depth),workdir:a}}var _k=["phase","prompt","command"],zr=class e{session;setup;record;#e;#t;#n=Promise.resolve();constructor(t,n,i){let{isGuarded:s,...o}=i??{};this.setup=t,this.
record=i,this.session={...xc(n,t.live),...o},this.#e=new Vr(t.project,i)}static async open(t,n,i){let s;try{let o=await ur(t.project,n);if(o.kind==="found")return new e(
t,n,o.value);s=Et(o)}catch(o){s=Se(o)}return s&&i.warnings.push(`The record of this session could not be read (${s}). Its modes and run start afresh.`),new e(t,
n)}async readSavedPace(t){let{pace:n,warning:i}=await Em(this.setup.project);i&&t.warnings.push(i),await this.settle(this.decide({kind:"given",given:{pace:n}}),
t,!1)}readEnvironment(t,n){let i=we("posture",t??"");t?.trim()&&!i&&n.warnings.push(`REINS_POSTURE has the unknown value ${R(t)}, so it is ignored.`),this.decide(
{kind:"given",given:{posture:i}})}async readIntentFile(t){let{given:n,warning:i}=await Ed(this.setup.project);i&&i!==this.#t&&t.warnings.push(i),this.#t=i,await this.
settle(this.decide({kind:"given",given:n}),t,!1)}decide(t){let{session:n,effects:i}=wd(this.session,{...t,at:this.setup.project.files.now()});return this.session=
n,i}async send(t,n=new De){return this.settle(await this.prepare(t,n),n)}async prepare(t,n){return _k.includes(t.kind)&&await this.#s(n),bc(this.session,t)&&await this.#i(
n),this.#o(this.decide(t))}async#i(t){let{project:n,configDir:i}=this.setup,{memory:s,warning:o}=await bd(n.files,i).catch(r=>({memory:Mn,warning:`Couldn't read\
 the coach's memory (${Se(r)}).`}));o&&t.warnings.push(o),this.decide({kind:"memory",memory:s})}async#s(t){let n=Qt(this.session),i=n?.skill&&await jt(this.setup.
project,n.id).catch(()=>{});i&&await this.settle(this.decide({kind:"run-changed",run:i}),t,!1)}async#o(t){let n=t.find(s=>s.kind==="load-skill")?.request;if(!n)
return t;let i=await Rm(n,this.setup.project,this.setup.skills).then(s=>this.decide(s),s=>[{kind:"refuse",text:fn(s)}]);return[...t,...i]}settle(t,n,i=!0){let s=this.#n.
then(async()=>{for(let o of t)o.kind!=="load-skill"&&await Om(o,this.setup,this.session.id,n);return i&&await this.#e.keep(this.session,this.setup.isGuarded,n),
n});return this.#n=s.catch(()=>{}),s}async close(){await this.#n,await this.#e.keep(this.session,!1,new De)}};import{existsSync as Tm,realpathSync as Pk,statSync as Ck}from"node:fs";import{homedir as Im}from"node:os";import{dirname as Xr,join as nu,resolve as Lk}from"node:path";var ti=Pk(process.argv[1]??"."),iu=Xr(Xr(ti));function Nm(e){return Tm(nu(e,".git"))||Tm(nu(e,Pe))?e:Xr(e)===e?void 0:Nm(Xr(e))}function Ht(e){let t=z(e,"dir");
t!==void 0&&!Ck(t,{throwIfNoEntry:!1})?.isDirectory()&&L(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:i}=process.env;return{files:wu,root:Lk(
t||n||i||Nm(process.cwd())||".")}}var _m=e=>z(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.env.REINS_GUARDED||void 0,su=()=>process.env.CLAUDE_CONFIG_DIR||
nu(Im(),".claude"),Ci=({root:e})=>({cwd:async()=>process.cwd(),load:async(t,n)=>(await import("./skill-loader.mjs")).loadSkill(t,n,{root:e,configDir:su(),
home:Im()})});var Dk="no-session";async function Ue(e){let t=_m(e),n=new De,i=Ht(e),s={project:i,configDir:su(),live:{bin:ti},isGuarded:!1,skills:Ci(i)},o=await zr.open(s,t??
Dk,n),r=t!==void 0&&t===process.env.REINS_GUARDED;t||(o.session={...o.session,modes:Ys,told:{}}),(!t||!(o.record||r))&&await o.readSavedPace(n);let a=r||o.record?.
isGuarded===!0;if(a||o.readEnvironment(process.env.REINS_POSTURE,n),await o.readIntentFile(n),t&&a)for(let l of await Cu(s.project,t))o.decide({kind:"script",request:l});
return n.warnings.forEach(be),{runtime:o,hasSession:t!==void 0,isGuarded:a}}async function _n({runtime:e,hasSession:t},n){let i=new De;return e.settle(await e.prepare(
n,i),i,t||e.session.run!==void 0)}function qs({isGuarded:e},t){if(e)throw new ne(Y,`Reins is guarding this session, so the command line cannot do that. ${t}`)}function Pn(e,t){
e.warnings.forEach(be);let n=e.answers.find(i=>i.kind==="refuse");if(n)throw new ne(n.isBadUsage?Mi:Y,n.text);return je(t??e.text("say")),e.hasFailed?Y:0}var jk={"pace guided":"guided","posture consult":"consult","intent clear":"clear-intent"},Pm=e=>e==="posture"||e==="coach";async function Mk(e,t,n){let{runtime:i}=e,
{id:s,modes:o}=i.session,r=jk[`${t} ${n.toLowerCase()}`];!r&&Pm(t)&&qs(e,`Only the person can, with /${t} in the session.`);let a=i.decide({kind:"command",name:t,
args:n}),l=await i.settle(a.filter(({kind:c})=>c!=="say"||r==="consult"),new De,!1);if(l.text("refuse"))return l;r&&await Pu(i.setup.project,s,r);let u=W(o,t);return(t===
"intent"?u==="budget":!r)&&W(i.session.modes,t)!==u&&be(`Only the file changed: this session stays ${u} until the person changes it with /${t}.`),l}var Yr=(e,t,n)=>({
usage:`[${[...ye[e],...t].join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(i){let s=gt(i.args),o=await Ue(i),{
runtime:r}=o,a={kind:"command",name:e,args:s},l=!s||e==="coach"&&(/^memory$/i.test(s)||/^forget$/i.test(s)&&!o.isGuarded);!l&&!o.hasSession&&Pm(e)&&(!we(e,s)&&!/^(?:pass|override)\b/.
test(s)&&L(ro(e,s)),L(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`));let u=new De;l?await r.settle(await r.prepare(a,
u),u,!1):u=await(o.isGuarded?Mk(o,e,s):_n(o,a));let{modes:p}=r.session;return Pn(u,i.flags.json?JSON.stringify({value:W(p,e),source:pn(p,e)}):void 0)}}),Cm={pace:Yr(
"pace",[],"Sets how visible the work is, and saves it for the project."),posture:Yr("posture",[],"Sets how readily the agent of a session asks."),intent:Yr("int\
ent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:Yr("coach",["pass","override <reason>","memory","forget"],"Sets how much of t\
he code in a session is the person's.")};import{spawn as Bm}from"node:child_process";import{randomUUID as Zk}from"node:crypto";import{once as Um}from"node:events";import{openSync as ev}from"node:fs";var Lm=H({id:B(),task:B(),startedAt:xe(),state:Ae(["running","done","failed","died"]),pid:M(xe()),session:M(B()),cause:M(B())}),Dm=e=>`dispatch/${We(e)}.json`,Fs=(e,t)=>pe(
e,`dispatch/${We(t)}.log`);async function Bs(e,t){await st(e.files,await it(e,Dm(t.id)),Lm,()=>t)}async function ou(e,t){let n=await Le(e.files,pe(e,Dm(t)),Lm);
return n.kind==="found"?n.value:void 0}async function jm(e){return(await e.files.list(pe(e,"dispatch"))).flatMap(({name:n})=>n.endsWith(".json")?n.slice(0,-5):[]).
sort()}import{accessSync as qk,constants as Fk,statSync as Bk}from"node:fs";import{delimiter as Mm,join as Uk,resolve as qm}from"node:path";var Gk=process.platform==="win32"?["claude.exe","node_modules/@anthropic-ai/claude-code/bin/claude.exe"]:["claude"];function Kk(e){try{return qk(e,Fk.X_OK),Bk(e).
isFile()}catch{return!1}}var Wk=()=>(process.env.PATH??"").split(Mm).flatMap(e=>e?Gk.map(t=>qm(Uk(e,t))):[]).find(Kk);function Us(){let e=Wk();if(!e)throw new ne(
Y,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function Qr(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,"")),...process.
env.CLAUDE_CODE_PLUGIN_DIRS?.split(Mm)??[]].some((i,s)=>i&&qm(i)===iu&&(s>=e.length||`${e[s-1]} ${e[s]}`.includes("--plugin-dir")))?e:["--plugin-dir",iu,...e]}function Zr(e){
let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:i,...s}=process.env;return{...s,REINS_POSTURE:e}}import{spawn as Hk}from"node:child_process";import{randomUUID as Jk}from"node:crypto";import{once as Vk}from"node:events";import{appendFileSync as zk}from"node:fs";var ea=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Ia[t]}`,Xk=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function ru(e,t,n){let i=n.some(u=>Xk.test(u))?void 0:Jk(),s={...t,pid:process.pid,session:i},
o=u=>zk(Fs(e,t.id),u);await Bs(e,s);let r="",a;try{let u=["-p",...i?["--session-id",i]:[],...Qr(n)],p=Hk(Us(),u,{cwd:e.root,env:Zr("headless")});for(let g of["S\
IGINT","SIGTERM"])process.on(g,()=>p.kill(g));for(let g of["stdout","stderr"])p[g].on("data",d=>{o(d),process[g].write(d),r=d.toString().trim().split(`
`).at(-1)||r});p.stdin.on("error",()=>{}).end(ea(t.task,"headless"));let[c,f]=await Vk(p,"close"),m=f?`was killed by ${f}`:c?`exited with code ${c}`:void 0;a=m?
`the client ${m}${r&&`: ${Hs(T(r),200)}`}`:await Yk(e,s)}catch(u){a=`the client could not run: ${Se(u)}`}let l={...s,state:a?"failed":"done",cause:a};return await Bs(
e,l),a&&o(`
The job failed: ${a}
`),l}async function Yk(e,t){let n=t.session??await Qk(e,t.startedAt),i=n===void 0?void 0:await ur(e,n),s=i?.kind==="found"?i.value.run:void 0;if(!s||s.ended==="\
done")return;let o=X(s)??s.steps.find(({status:r})=>r==="rejected");return o?`"${o.title}" ${o.status==="failed"?"failed":"was rejected"}: ${o.result}`:`the run\
 stopped with ${Ge(rt(s).length,"step")} left`}async function Qk(e,t){return(await e.files.list(pe(e,"sessions"))).filter(({name:i,mtimeMs:s})=>i.endsWith(".jso\
n")&&s>=t).sort((i,s)=>s.mtimeMs-i.mtimeMs)[0]?.name.slice(0,-5)}var Fm={interactive:["watch","consult"],headless:["headless"]},Gm={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:O(
"Starts Claude Code on a task, with Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a \
log; --wait stays attached, and fails if the client or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and s\
tart nothing",'A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:ve,wait:At,"print-prompt":At,job:ve},takesText:!0,async run(e){
let t=Ht(e),[n,...i]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return av(e,t);n!=="interactive"&&n!=="headless"&&L("dispatch takes one of: int\
eractive, headless, list.");let s=z(e,"job")===void 0?void 0:await ou(t,z(e,"job")??"");if(s)return(await ru(t,s,e.passed)).cause?Y:0;let o=Fm[n],r=we("posture",
z(e,"posture")??Fm[n][0]);(!r||!o.includes(r))&&L(`--posture for dispatch ${n} is ${o.join(" or ")}.`);let a=tv(i);return e.flags["print-prompt"]?void process.stdout.
write(ea(a,r)):n==="headless"?sv(e,t,a):(e.flags.wait&&L("--wait is for dispatch headless."),nv(e,t,ea(a,r),r,i[0]==="-"))}};function tv(e){let t=e.length>1&&e.
find(i=>/^--[a-z-]+$/.test(i));t&&L(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let n=e.join(" ")==="-"?ri({raw:!0}):
e.join(" ");return n.trim()?n:L('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function nv(e,t,n,i,s){let o=[s?iv():"inherit","\
inherit","inherit"],r=Bm(Us(),[...Qr(e.passed),"--",n],{cwd:t.root,env:Zr(i),stdio:[...o]}),[a,l]=await Um(r,"close");return a!==0&&be(`The client ${l?`was kill\
ed by ${l}`:`exited with code ${a}`}.`),a===0?0:Y}function iv(){try{return ev(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function sv(e,t,n){
Us();let i=Date.now(),s={id:`${oi(i).toLowerCase()}-${Zk().slice(0,8)}`,task:n,startedAt:i,state:"running"},o=Fs(t,s.id);if(await Bs(t,{...s,pid:process.pid}),await t.
files.write(o,""),e.flags.wait){be(`Log: ${o}`);let{cause:l}=await ru(t,s,e.passed);if(l)throw new ne(Y,`The job failed: ${l}
Its log is ${o}`);return 0}let r=[ti,"dispatch","headless","--dir",t.root,"--job",s.id,"--",...e.passed],a=Bm(process.execPath,r,{detached:!0,stdio:"ignore",windowsHide:!0});
return await Um(a,"spawn"),a.unref(),fe(e,{id:s.id,log:o,pid:a.pid},O(`Started job ${s.id}.`,`Log: ${o}`))}function ov(e){try{return e!==void 0&&process.kill(e,
0)}catch(t){return zs(t)==="EPERM"}}var rv=3e3;async function av(e,t){let n=[];for(let s of await jm(t)){let o=await ou(t,s);if(!o)be(`The record of job ${R(s)}\
 is damaged, or from a newer Reins.`);else{let r=o.state==="running"&&!ov(o.pid)&&Date.now()-o.startedAt>rv;n.push({...o,...r&&{state:"died",cause:"its process \
is gone"},log:Fs(t,s)})}}let i=n.map(({id:s,state:o,task:r,cause:a})=>`${s}  ${o.padEnd(7)}  ${R(r)}${a?`  (${a})`:""}`);return fe(e,n,O(...i)||"No jobs have be\
en dispatched.")}function Km({steps:e},t){return e.flatMap(({n,title:i,lines:[s,o],mandatory:r,gates:a,children:l=[]})=>[`${t}${n}. ${i} (${[`lines ${s}-${o}`,r&&"mandatory",a.length&&
Ge(a.length,"gate")].filter(Boolean).join(", ")})`,...l.flatMap(u=>[`${t}  ${u.skill}:`,...Km(u,`${t}    `)])])}var Wm={usage:"<skill>… [--depth N]",about:"Pr\
ints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke.",flags:{depth:ve},async run(e){e.args.
length||L("extract-steps needs the path or the name of a skill.");let t=Zi(z(e,"depth"))??L(Qi),n=Ci(Ht(e)),i=0;for(let s of e.args)try{let o=await n.load(s,t),
r=`${o.skill} (${T(o.path)}): ${o.reason??o.strategy}`;fe(e,o,O(r,...Km(o,"  "))),o.notes?.forEach(be)}catch(o){be(fn(o)),i=Y}return i}};var Hm={decide:{usage:"--chose X --over Y --because … --risk … --fix … | <json> | -",about:"The decide tool, for hosts without it. Logs a choice, and prin\
ts its entry.",flags:{chose:ve,over:ve,because:ve,risk:ve,fix:ve},async run(e){let t=e.args.length?Yt(gt(e.args),"The input"):e.flags,{runtime:n}=await Ue(e),i=n.
decide({kind:"decide",input:t}).filter(({kind:r})=>r!=="say"),s=Pn(await n.settle(i,new De,!1)),o=n.session.unreported?.at(-1);return o?.kind==="decision"&&!s&&
fe(e,o,es(o)),s}},remember:{usage:"<json> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with\
 "work".`,async run(e){let t={remember:Yt(gt(e.args),"The note")},{runtime:n}=await Ue(e);return Pn(await n.settle(n.decide({kind:"mode",input:t}),new De,!1))}},
decisions:{usage:"",about:"Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await sr(
Ht(e)),i=z(e,"session"),s=t.filter(o=>i===void 0||o.session===i);return n.forEach(be),fe(e,s,ns(s))}}};function lv(e,t){let{text:n}=Object(Yt(e,`Line ${t}`));return typeof n=="string"?n:L(`Line ${t} has no "text" string.`)}var Jm={usage:"[--jsonl] < prompt",about:'\
Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": …} on each line.',flags:{jsonl:At},async run({args:e,flags:t}){let n=e.
length&&e[0]!=="-"?e.join(" "):ri(),i=t.jsonl?n.split(`
`).flatMap((s,o)=>s.trim()?lv(s,o+1):[]):[n];return je(i.map(s=>JSON.stringify(ud(s))).join(`
`))}};var au=ke(B(),la(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),uv=ce(Dn({slug:au,title:ke(B(),Cn()),body:M(B()),parent:M(au),dependsOn:M(ce(au)),mandatory:M(ca())})),
cv=H({queue:M(B()),mode:M(B()),tasks:uv}),Vm=(e="assisted")=>xn(e)??L(`--mode is one of: ${Pt.join(", ")}.`);async function zm(e,t){let n={prompt:z(e,"prompt")??
"",workdir:process.cwd()},i=z(e,"skill");if(i!==void 0){let u=await Ci(t).load(i,Zi(z(e,"depth"))??L(Qi));if(!u.steps.length)throw new ne(Y,`${u.skill} cannot b\
e planned: ${u.reason}.`);let p=T(z(e,"queue")??go(u,Date.now())),c=Gi(p,u,{...n,mode:Vm(z(e,"mode"))});return{queue:p,apply(f){let m=new Set(f?.steps.map(({slug:g})=>g));
if(f&&!c.steps.every(({slug:g})=>m.has(g)))throw new ne(Y,`The queue ${p} exists, with other tasks. Give another name.`);return f??c}}}let s=Yt(qi(z(e,"file")??
e.args[1]??"-"),"The plan"),o=no(cv,Array.isArray(s)?{tasks:s}:s,{abortEarly:!0});o.success||L(`The plan is malformed at ${T(eo(o.issues[0])??"its top")}: ${T(o.
issues[0].message)}. See reins queue --help.`);let r=T(z(e,"queue")??o.output.queue??"")||L("--queue is required."),a=Vm(z(e,"mode")??o.output.mode),l=Gi(r,{skill:r,
path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:a});return{queue:r,apply:u=>Lc(u??l,o.output.tasks)}}var fv={refused:Y,"bad-input":Mi,"heavy-parent":12,"unsettled-children":14};function pv({skill:e},t){let n=t.isParent?di:"Mode: ";return t.text?.split(`
`).some(i=>i.startsWith(n))&&!t.source?t.text:t.isParent&&t.text?`${di}

${t.text}`:Da(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}var fu=(e,t)=>`${ks(e.id)}.${t.id}`,Gs=(e,t)=>({id:fu(e,t),queue:e.id,slug:t.slug,n:t.n,title:t.
title,status:t.status,agent:t.agent}),Xm=e=>O(...e.steps.map(t=>`${fu(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function lu(e,t){let n=await jt(e,t);if(!n)
throw new ne(Y,`There is no queue ${R(t)}. \`reins queue list\` shows them.`);return n}function Ym(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new ne(
Y,"This session is running that queue. Call the mcp__reins__phase tool instead.")}async function uu(e,t,n){let i=hn(e,"task"),[s="",o]=i.split("."),r=p=>{let c=p&&
Zt(p,o);if(!c)throw new ne(Y,`There is no task ${R(i)}. \`reins queue list --queue Q\` shows the ids.`);return c},a=await jt(t,s);r(a),Ym(a);let l=await ar(t,s,
p=>n(p,r(p))),u=r(l);return fe(e,Gs(l,u),`${i}	${u.status}`)}var cu={async"build-task-body"(e){let t=hn(e,"mode"),n=t==="parent"?t:xn(t)??L(`--mode is one of: p\
arent, ${Pt.join(", ")}.`),i=z(e,"text-file"),s=Da(n,{title:T(z(e,"title")??""),text:i&&qi(i)},z(e,"prompt"));return fe(e,{body:s},Vs(s))},async"bulk-plan"(e,t){
let{queue:n,apply:i}=await zm(e,t),s=await jt(t,n);Ym(s),i(s);let o=await ar(t,n,i);return fe(e,{queue:o.id,tasks:o.steps.map(r=>Gs(o,r))},Xm(o))},async next(e,t){
let n=await lu(t,hn(e,"queue")),[i]=n.ended==="aborted"?[]:yo(n),s=i&&pv(n,i);return fe(e,i?{...Gs(n,i),body:s}:null,i?Vs(`${fu(n,i)}
${s}`):"")},executing(e,t){let n=T(hn(e,"agent"));return uu(e,t,(i,s)=>_c(i,s,n))},report(e,t){let n={title:T(hn(e,"title")),text:Vs(qi(hn(e,"text-file")))};return uu(
e,t,(i,s)=>Qe(i,s,{report:{...n,text:O(s.report?.text,n.text)}}))},finished:(e,t)=>uu(e,t,(n,i)=>Pc(n,i,e.flags.rejected===!0)),async summary(e,t){let n=await lu(
t,hn(e,"queue")),i=n.steps.map(s=>({...Gs(n,s),result:s.result,decisions:s.records??[],deviations:s.deviations??[]}));return fe(e,{queue:n.id,mode:n.skill?.mode,
ended:n.ended??null,tasks:i},ie(n)?mi(n):$o(n,[]))},async list(e,t){let n=z(e,"queue");if(n!==void 0){let o=await lu(t,n);return fe(e,o.steps.map(r=>Gs(o,r)),Xm(
o))}let i=[];for(let o of await Nd(t))i.push(...[await jt(t,o).catch(r=>be(fn(r)))].filter(r=>r!==void 0));let s=i.map(({id:o,skill:r,ended:a,steps:l})=>({queue:o,
mode:r?.mode,ended:a??null,tasks:l.length}));return fe(e,s,O(...i.map(o=>`${o.id}	${o.ended??"unfinished"}	${Ji(o)}`)))}},Qm={usage:"<subcommand> [options]",about:O(
"Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan \
--skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug",\
 "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, …]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q      \
                         the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1",
"  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q"," \
 list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth"].map(e=>[e,ve])),rejected:At},
async run(e){let[t=""]=e.args,n=Object.hasOwn(cu,t)?cu[t]:void 0;n||L(`queue takes one of: ${Object.keys(cu).join(", ")}.`);try{return await n(e,Ht(e))}catch(i){
throw i instanceof nn?new ne(fv[i.kind],i.message):i}}};var Zm={get:{usage:`<${re.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!ni(t)&&L(`get takes one of: ${re.join(", ")}, may-ask.`);let{modes:n}=(await Ue(e)).runtime.session,i=t==="may-ask"?de(n):C(n,t);return fe(
e,i,String(i))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await Ue(e)).runtime;return fe(e,Zc(t),ko(
t))}},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?we("intent",e.args.join(" "))??L(`preamble takes one of: ${ye.intent.join(", ")}.`):C((await Ue(e)).runtime.session.modes,"intent"),n=ys[t]??
"";return fe(e,{intent:t,preamble:n},n)}}};function dv([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(Yt(gt([e,...t]),"The input")):(e||L("phase needs an action: plan <title>…, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:gt(t)})}var pu=(e,t,n)=>({usage:t,about:n,async run(i){
let s=await Ue(i);return qs(s,`Only the person can, with /${e} in the session.`),Pn(await _n(s,{kind:"command",name:e,args:gt(i.args)}))}}),eh={phase:{usage:"pl\
an <title>… | done <result> | failed <reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then w\
hat the agent is to do next. --n names the phase being closed.",flags:{n:ve},async run(e){let t={n:e.flags.n,...dv(e.args)},n=await Ue(e);qs(n,"Call the mcp__re\
ins__phase tool instead.");let{runtime:i}=n,{hold:s,run:o}=i.session;i.session={...i.session,hasCredit:!0,mayReplan:s!==void 0||!o?.steps.some(({status:l})=>l===
"open")};let r=await _n(n,{kind:"phase",input:t}),a=Pn(r);return je(r.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`")),a}},continue:pu("continue",
"[all | to <phase>]","Goes on with a held run."),skip:pu("skip","[phase]","Skips the next phase, or the one named."),abort:pu("abort","","Ends the run. Nothing \
is deleted.")};var sh=Ws(nh(),1);var gv="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",ih=()=>(0,sh.default)(["node",ti]),yv=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${ih()} phase '<the JSON>' in the shell, and show the person the banner it prints. T\
he same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${ih()} continue.`,oh={usage:"<command>\
 [arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",
async run(e){let[t,...n]=e.args,i=da.find(l=>l===t)??L(`slash takes one of: ${da.join(", ")}.`),s=await Ue(e);if(s.isGuarded&&process.env.REINS_GUARDED)return je(
`Only the person can use /${i}, by typing it.`);let o=await _n(s,{kind:"command",name:i,args:gt(n)});s.runtime.decide({kind:"context-lost"});let r=(await _n(s,{
kind:"can-brief"})).text("tell"),a=[o.text("tell"),r,o.text("wake")].filter(Boolean).join(`

`);return je(O("For the person:",o.text("refuse")??o.shown,gv,a?`
For you, the agent:
${a}

${yv()}`:void 0))}};var ta={...Cm,...Zm,parse:Jm,...eh,...Hm,dispatch:Gm,"extract-steps":Wm,queue:Qm,slash:oh},kv={dir:ve,session:ve,json:At,help:{...At,short:"h"}},lh=O("Options f\
or every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  \
--help          show the help of the command"),rh=()=>O("Usage: reins <command> [options]","",...Object.entries(ta).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(
/(?<=\.)\s/)[0]}`),"",lh),ah="\0";function vv(e,t){let n={...kv,...t.flags},i=e.includes("--")?e.indexOf("--"):e.length,s=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(
n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),o=e.map((a,l)=>l<i&&s(a)&&(t.takesText||/\s/.test(a))?ah+a:a),r=a=>typeof a=="string"?a.replace(ah,""):a;try{let{values:a,
positionals:l}=wv({args:o,options:n,allowPositionals:!0}),u=Object.fromEntries(Object.entries(a).map(([p,c])=>[p,r(c)]));return{args:l.map(r),flags:u,passed:e.slice(
i+1)}}catch(a){return L(fn(a).replace(/\. To specify a positional.*/,". See --help."))}}async function bv(e){let t=e.findIndex((o,r)=>!o.startsWith("-")&&!["--d\
ir","--session"].includes(e[r-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return je(ku.version);if(n==="help"||n===void 0&&e.some(o=>o==="--help"||o===
"-h"))return je(rh());n===void 0&&L(rh());let i=Object.hasOwn(ta,n)?ta[n]:void 0;i||L(`There is no command ${R(n)}. The commands are: ${Object.keys(ta).join(", ")}\
.`);let s=vv(e.toSpliced(t,1),i);return s.flags.help?je(O(`Usage: reins ${n} ${i.usage}`.trimEnd(),"",i.about,"",lh)):(!i.usage&&s.args.length&&L(`${n} takes no\
 arguments.`),i.run(s))}process.stdout.on("error",e=>process.exit(zs(e)==="EPIPE"?0:Y));try{process.exitCode=await bv(process.argv.slice(2))}catch(e){be(e instanceof
ne?e.message:`reins failed: ${Se(e)}`),process.exitCode=e instanceof ne?e.code:Y}
