#!/usr/bin/env node
var Nf=Object.create;var Xo=Object.defineProperty;var If=Object.getOwnPropertyDescriptor;var _f=Object.getOwnPropertyNames;var Tf=Object.getPrototypeOf,Pf=Object.prototype.hasOwnProperty;var cr=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Cf=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of _f(t))!Pf.call(e,i)&&i!==n&&Xo(e,i,{get:()=>t[i],enumerable:!(s=If(t,i))||s.enumerable});
return e};var Yo=(e,t,n)=>(n=e!=null?Nf(Tf(e)):{},Cf(t||!e||!e.__esModule?Xo(n,"default",{value:e,enumerable:!0}):n,e));var Fr=cr((ww,gl)=>{"use strict";var dl="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]",
"[&;()|<>]"].join("|")+")",fl=new RegExp("^"+dl+"$"),pl="|&;()<> \\t",yp="'([^']*?)'",yl="(?:\\\\[\\s\\S]|[^\\\\'])*?",hl="\\$'"+yl+"'",Ys=new RegExp("\\$'"+yl+
"(?:(')|\\\\?$)","g"),gp="abeEfnrtv",wp=`\x07\b\x1B\x1B\f
\r	\v`,vp=/^#$/,jr="'",ml='"',ts="$",sn="",bp=4294967296;for(Mr=0;Mr<4;Mr++)sn+=(bp*Math.random()).toString(16);var Mr,kp=new RegExp("^"+sn);function Sp(e,t){for(var n=t.
lastIndex,s=[],i;i=t.exec(e);)s[s.length]=i,t.lastIndex===i.index&&(t.lastIndex+=1);return t.lastIndex=n,s}function xp(e,t,n){var s=typeof e=="function"?e(n):e[n];
return typeof s>"u"&&n!=""?s="":typeof s>"u"&&(s="$"),typeof s=="object"?t+sn+JSON.stringify(s)+sn:t+s}var Ep=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
function Ap(e,t){var n=t.charAt(0);if(n==="c"){var s=t.charAt(1);return s==="?"?"":String.fromCharCode(s.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var i=parseInt(
t.slice(1),16);return i>1114111?e:String.fromCharCode.apply(null,i>65535?[55232+(i>>10),56320+(i&1023)]:[i])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(
t,8)&255);var r=gp.indexOf(t);return r<0?t:wp.charAt(r)}function $p(e){return e.replace(Ep,Ap).split("\0")[0]}function Op(e,t){return Ys.lastIndex=t,!!Ys.exec(e)[1]}
function Np(e,t,n){n||(n={});var s=n.escape||"\\",i=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",r="(\\"+s+`['"$\\`+s+pl+"]|\\$\\$|\\$(?!"+hl.slice(2)+`)|[^\\s'"$`+pl+"])+",o='"(?:\\'+s+'[\\s\\S]|[^"\\'+
s+'])*"',a=new RegExp(["("+dl+")","("+hl+"|"+r+"|"+o+"|"+yp+")+"].join("|"),"g"),l=Sp(e,a);if(l.length===0)return[];t||(t={});var u=!1;return l.map(function(f){
var c=f[0];if(!c||u)return;if(fl.test(c))return{op:c};var p=!1,d=!1,m="",h=[],y=!1,v=null,g=!1,w;function E(){w+=1;var I,Pt,lr=c.charAt(w);if(lr==="{"){if(w+=1,
c.charAt(w)==="}")throw new Error("Bad substitution: "+c.slice(w-2,w+1));var Ps=1;for(I=w;Ps>0&&I<c.length;)c.charAt(I)==="{"&&c.charAt(I-1)==="$"?Ps+=1:c.charAt(
I)==="}"&&(Ps-=1),I+=1;if(Ps!==0)throw new Error("Bad substitution: "+c.slice(w));I-=1,Pt=c.slice(w,I),w=I}else if(/[*@#?$!-]/.test(lr))Pt=lr;else{var ur=c.slice(
w);I=ur.match(/[^\w\d_]/),I?(Pt=ur.slice(0,I.index),w+=I.index-1):(Pt=ur,w=c.length)}return xp(t,"",Pt)}function x(){if(v!==null){if(v===0)m!==""&&(h[h.length]=
m,m="");else{h[h.length]=m,m="";for(var I=1;I<v;I+=1)h[h.length]=""}v=null}}for(w=0;w<c.length;w++){var b=c.charAt(w);if(i&&b!==ts&&x(),g=g||!p&&(b==="*"||b==="\
?"),d)m+=b,d=!1;else if(p)b===p?p=!1:p==jr?m+=b:b===s?(w+=1,b=c.charAt(w),b===ml||b===s||b===ts?m+=b:m+=s+b):b===ts?m+=E():m+=b;else if(b===ml||b===jr)p=b,y=!0;else{
if(fl.test(b))return{op:c};if(vp.test(b)){u=!0;var T={comment:e.slice(f.index+w+1)};return m.length?[m,T]:[T]}else if(b===s)d=!0;else if(b===ts&&c.charAt(w+1)===
jr&&Op(c,w))x(),y=!0,m+=$p(c.slice(w+2,Ys.lastIndex-1)),w=Ys.lastIndex-1;else if(b===ts){var k=E();if(!i)m+=k;else for(var D=0;D<k.length;D+=1){var se=k.charAt(
D);i.indexOf(se)<0?(x(),m+=se):v===null?v=se===" "||se==="	"||se===`
`?0:1:se!==" "&&se!=="	"&&se!==`
`&&(v+=1)}}else m+=b}}if(g)return{op:"glob",pattern:m};if(i){if(v!==null&&v>0){h[h.length]=m,m="";for(var gt=1;gt<v;gt+=1)h[h.length]=""}return(m!==""||y&&h.length===
0)&&(h[h.length]=m),h}return m}).reduce(function(f,c){return typeof c>"u"||[].concat(c).forEach(function(p){f[f.length]=p}),f},[])}gl.exports=function(t,n,s){var i=Np(
t,n,s);return typeof n!="function"?i:i.reduce(function(r,o){if(typeof o=="object")return r[r.length]=o,r;var a=o.split(RegExp("("+sn+".*?"+sn+")","g"));return a.
length===1?(r[r.length]=a[0],r):(a.filter(Boolean).forEach(function(l){r[r.length]=kp.test(l)?JSON.parse(l.split(sn)[1]):l}),r)},[])}});var bf=cr((uI,vf)=>{"use strict";var $d=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Wo=/[\n\r\u2028\u2029]/,Od=/[\s#!"$&'():;<=>@\\^`|~]/g;vf.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&Wo.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Wo.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(Od,"\\$&")}if("op"in s&&typeof s.op=="string"){if($d.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(Wo.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var kf=cr(zo=>{"use strict";zo.quote=bf();zo.parse=Fr()});import{parseArgs as _d}from"node:util";var Qo={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",title:"Changes per phase",description:"\
In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"Read requests in prompts",description:'S\
witch modes when a prompt asks in words, such as "slow down".',default:!0}}};var Df=/\u001b\[[0-?]{0,32}[@-~]/g,Lf=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,ie=e=>e.replace(Df,"").replace(Lf," ").trim(),fr=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}…`:e,H=e=>`"${fr(ie(e.slice(0,400)),80)}"`,Cs=e=>e.replace(/\.$/,""),wt=e=>e.charAt(0).toUpperCase()+e.slice(1),Rs=(e,t)=>`${e}\
 ${t}${e===1?"":"s"}`,L=(...e)=>e.filter(t=>typeof t=="string").join(`
`),Dn=e=>ie(e instanceof Error?e.message:String(e));var Zo={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",ENOENT:"no such file or folder"},vt=e=>e?.
code??/\bE[A-Z]{3,}$/.exec(Dn(e))?.[0];function de(e){let t=vt(e)??"";return Zo[t]?`${t}: ${Zo[t]}`:Dn(e)}var ne={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},J=Object.
keys(ne),Ee={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},fn=e=>Object.hasOwn(ne,e);function ae(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,
"$1").trim().toLowerCase();return ne[e].find(s=>s===n)}var W=(e,t)=>({axis:e,value:t});var fe="working/session_state.yaml",bt=".pi/execution-intent",Ds={chosen:[],given:{}},Ge=(e,t)=>e.chosen.find(n=>n.axis===t),ea=(e,t)=>t==="coach"?void 0:e.given[t];
function R(e,t){return Ge(e,t)?.value??ea(e,t)??Ee[t]}function Ct(e,t){return Ge(e,t)?"session":ea(e,t)?t==="posture"?"env":"file":"default"}var Ls=(e,t)=>e.filter(
n=>n.axis!==t),ta=(e,t)=>t.reduce((n,s)=>[...Ls(n,s.axis),s],e);var js,jf={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function pr(e){return!e&&!js?jf:{lang:e?.lang??js?.lang,message:e?.message,abortEarly:e?.abortEarly??js?.abortEarly,abortPipeEarly:e?.abortPipeEarly??js?.abortPipeEarly}}var Mf;function Ff(e){return Mf?.get(e)}var qf;function Bf(e){return qf?.get(e)}var Uf;function Gf(e,t){return Uf?.get(e)?.get(t)}function hr(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function Z(e,t,n,s,i){let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??hr(r),l={kind:e.kind,type:e.
type,input:r,expected:o,received:a,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,lang:s.
lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},u=e.kind==="schema",f=i?.message??e.message??Gf(e.reference,l.lang)??(u?Bf(l.lang):null)??s.message??
Ff(l.lang);f!==void 0&&(l.message=typeof f=="function"?f(l):f),u&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function Kf(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function sa(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototy\
pe"&&t!=="constructor"}function mr(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function ye(e){return e["~standard"]={version:1,vendor:"valibot",
validate:t=>e["~run"]({value:t},pr())},e}function ia(e){if(e.path){let t="",n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}
return null}var Vf=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var Ud=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Ms(e,t){return{kind:"validation",type:"check",reference:Ms,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(
n.value)&&Z(this,"input",n,s),n}}}function Ln(e){return{kind:"validation",type:"non_empty",reference:Ln,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&Z(this,"le\
ngth",t,n,{received:"0"}),t}}}function zt(e){return{kind:"transformation",type:"transform",reference:zt,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}var Hf={abortEarly:!0};function dr(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function jn(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Ae(e,t){return ye({kind:"schema",type:"array",reference:Ae,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){let i=n.value;if(Array.isArray(i)){n.typed=
!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let l={type:"array",origin:"value",input:i,key:r,value:o};for(let u of a.
issues)u.path?u.path.unshift(l):u.path=[l],n.issues?.push(u);if(n.issues||(n.issues=a.issues),s.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(
a.value)}}else Z(this,"type",n,s);return n}})}function Fs(e,t){return ye({kind:"schema",type:"literal",reference:Fs,expects:hr(e),async:!1,literal:e,message:t,"~run"(n,s){return Kf(n.value,this.literal)?n.typed=
!0:Z(this,"type",n,s),n}})}function Ze(e,t){return ye({kind:"schema",type:"loose_object",reference:Ze,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){
let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let l=a?i[r]:jn(o),u=o["~run"]({value:l},s);if(u.issues){let f={type:"object",origin:"value",input:i,key:r,
value:l};for(let c of u.issues)c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[r]=u.value}else if(o.fallback!==void 0)n.value[r]=dr(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Z(this,"k\
ey",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)
sa(i,r)&&!Object.prototype.hasOwnProperty.call(this.entries,r)&&(n.value[r]=i[r])}else Z(this,"type",n,s);return n}})}function Xt(e,t){return ye({kind:"schema",type:"nullish",reference:Xt,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.
value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=jn(this,n,s)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function Re(e){return ye({kind:"schema",type:"number",reference:Re,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:Z(this,"type",t,n),t}})}function Q(e,t){return ye({kind:"schema",type:"object",reference:Q,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){
let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let l=a?i[r]:jn(o),u=o["~run"]({value:l},s);if(u.issues){let f={type:"object",origin:"value",input:i,key:r,
value:l};for(let c of u.issues)c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[r]=u.value}else if(o.fallback!==void 0)n.value[r]=dr(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Z(this,"k\
ey",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}}else Z(this,"type",n,s);return n}})}function z(e,t){return ye({kind:"schema",type:"optional",reference:z,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===
void 0&&(this.default!==void 0&&(n.value=jn(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function De(e,t){return ye({kind:"schema",type:"picklist",reference:De,expects:mr(e.map(hr),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.options.includes(
n.value)?n.typed=!0:Z(this,"type",n,s),n}})}function yr(e,t,n){return ye({kind:"schema",type:"record",reference:yr,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r==
"object"){s.typed=!0,s.value={};for(let o in r)if(sa(r,o)){let a=r[o],l=this.key["~run"]({value:o},i);if(l.issues){let f={type:"object",origin:"key",input:r,key:o,
value:a};for(let c of l.issues)c.path=[f],s.issues?.push(c);if(s.issues||(s.issues=l.issues),i.abortEarly){s.typed=!1;break}}let u=this.value["~run"]({value:a},
i);if(u.issues){let f={type:"object",origin:"value",input:r,key:o,value:a};for(let c of u.issues)c.path?c.path.unshift(f):c.path=[f],s.issues?.push(c);if(s.issues||
(s.issues=u.issues),i.abortEarly){s.typed=!1;break}}(!l.typed||!u.typed)&&(s.typed=!1),l.typed&&(s.value[l.value]=u.value)}}else Z(this,"type",s,i);return s}})}function gr(e,t){return ye({kind:"schema",type:"strict_object",reference:gr,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i==
"object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nulli\
sh")&&o.default!==void 0){let l=a?i[r]:jn(o),u=o["~run"]({value:l},s);if(u.issues){let f={type:"object",origin:"value",input:i,key:r,value:l};for(let c of u.issues)
c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[r]=u.value}else if(o.
fallback!==void 0)n.value[r]=dr(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Z(this,"key",n,s,{input:void 0,expected:`"${r}"`,
path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly){for(let r in i)if(!Object.prototype.hasOwnProperty.
call(this.entries,r)){Z(this,"key",n,s,{input:r,expected:"never",path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]});break}}}else Z(this,"type",n,s);
return n}})}function F(e){return ye({kind:"schema",type:"string",reference:F,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:Z(this,
"type",t,n),t}})}function na(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.push(s);else t=n.issues;return t}function Mn(e,t){return ye({kind:"schema",type:"union",reference:Mn,
expects:mr(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,s){let i,r,o;for(let a of this.options){let l=a["~run"]({value:n.value},s);if(l.typed)
if(l.issues)r?r.push(l):r=[l];else{i=l;break}else o?o.push(l):o=[l]}if(i)return i;if(r){if(r.length===1)return r[0];Z(this,"type",n,s,{issues:na(r)}),n.typed=!0}else{
if(o?.length===1)return o[0];Z(this,"type",n,s,{issues:na(o)})}return n}})}function wr(e,t,n){return ye({kind:"schema",type:"variant",reference:wr,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r==
"object"){let o,a=0,l=this.key,u=[],f=(c,p)=>{for(let d of c.options){if(d.type==="variant")f(d,new Set(p).add(d.key));else{let m=!0,h=0;for(let y of p){let v=d.
entries[y];if(y in r?v["~run"]({typed:!1,value:r[y]},Hf).issues:v.type!=="exact_optional"&&v.type!=="optional"&&v.type!=="nullish"){m=!1,l!==y&&(a<h||a===h&&y in
r&&!(l in r))&&(a=h,l=y,u=[]),l===y&&u.push(d.entries[y].expects);break}h++}if(m){let y=d["~run"]({value:r},i);(!o||!o.typed&&y.typed)&&(o=y)}}if(o&&!o.issues)break}};
if(f(this,new Set([this.key])),o)return o;Z(this,"type",s,i,{input:r[l],expected:mr(u,"|"),path:[{type:"object",origin:"value",input:r,key:l,value:r[l]}]})}else
Z(this,"type",s,i);return s}})}function ra(e,t,n){let s=e["~run"]({value:t},pr(n));if(s.issues)throw new Vf(s.issues);return s.value}function Ke(...e){return ye({...e[0],pipe:e,"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=
!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=s["~run"](t,n))}return t}})}function oa(e,t,n){let s=e["~run"]({value:t},pr(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var vr=["pace","posture","intent","reins","continue","skip","explain","abort"],aa=["guided","consult","clear-intent"];function Rt(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function Ve(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${Rt(e)}`}var qs=e=>e.
slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),pn=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,"");function Bs(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=ca(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=la(e.length/2,u=>o.getUint16(u*2,n===
"utf-16le")),l=a.startsWith("\uFEFF");return{text:l?a.slice(1):a,encoding:n,hasBom:l}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:la(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function ua({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"ï»¿":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function et(e){return(ca(e)?Bs(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function ca(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var la=(e,t)=>Array.
from({length:e},(n,s)=>String.fromCharCode(t(s))).join("");async function Le(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var Jf=3e3,Wf=9e3;async function fa(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+Wf;for(;!await e.create(n,s);){if(e.now()>i)throw new Error(
"another process keeps it locked");await br(e,n)&&await zf(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>et(await Le(e,n)??new Uint8Array)===s;return{token:s,
isStillHeld:r,async release(){await r()&&await e.remove(n)}}}async function br(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Jf}async function zf(e,t){
let n=`${t}.break`;await e.create(n,"")?(await br(e,t)&&await e.remove(t),await e.remove(n)):await br(e,n)&&await e.remove(n)}var Xf=3;async function tt(e,t,n){for(let s=0;s<Xf;s++){let i=await fa(e,t),r=`${t}.${i.token}.tmp`;try{let o=await n();if(o===void 0)return;if(await e.write(r,
o),await i.isStillHeld())return await e.rename(r,t);await e.remove(r)}catch(o){throw await e.remove(r).catch(()=>{}),o}finally{await i.release().catch(()=>{})}}
throw new Error("another process keeps taking its lock")}async function Us(e,t,n){let s=`.broken-${pn(e.now())}`;for(let i=1;;i++){let r=i===1?s:`${s}-${i}`;if(await e.
create(t+r,n))return r}}var St="working/reins",pa=`# Written by Reins, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;async function ha(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=await Le(e,s),o=r?et(r):pa,a=n.filter(l=>!o.includes(`
${l}
`));return o.startsWith(pa)&&a.length?`${o}${a.join(`
`)}
`:void 0}await i()&&await tt(e,s,i)}async function Gs({files:e,root:t},n){let[s,i]=n.split("/"),r=!await e.stat(`${t}/${n}`);await ha(e,`${t}/${s}`,[`/${i}.*`,...r?
[`/${i}`]:[]])}var ma=e=>`${e.root}/${St}`;async function je(e,t){return await ha(e.files,ma(e),["*"]),ge(e,t)}var ge=(e,t)=>`${ma(e)}/${t}`;var kr=1,da="it was written by a newer Reins, and is left alone";async function nt(e,t,n){let s=await Le(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.
parse(et(s));if(i>kr)return{kind:"newer"};if(i===kr)return{kind:"found",value:ra(n,r)}}catch{}return{kind:"broken",bytes:s}}var Fn=e=>e.kind==="newer"?da:e.kind===
"broken"?"it is damaged":void 0;async function st(e,t,n,s){let i;return await tt(e,t,async()=>{let r=await nt(e,t,n);if(r.kind==="newer")throw new Error(da);let o=s(
r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await Us(e,t,r.bytes)),`${JSON.stringify({format:kr,...o},null,1)}
`}),i}var ya=Q({requests:Ae(De(aa))}),ga=e=>`sessions/${Ve(e)}.inbox`;async function wa(e,t,n){let s=await je(e,ga(t));await st(e.files,s,ya,i=>({requests:[...i?.requests??
[],n]}))}async function va(e,t){let n=await nt(e.files,ge(e,ga(t)),ya);return n.kind==="found"?n.value.requests:[]}var we=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let s=await t();typeof s=="string"&&this.answers.push({kind:"say",text:s})}catch(s){this.fail(n(de(s)))}}fail(t){this.hasFailed=
!0,this.warnings.push(t)}};import{readFileSync as ba}from"node:fs";var Oe=1,Sr=2,$e=class extends Error{code;constructor(t,n){super(n),this.code=t}};function q(e){throw new $e(Sr,e)}var ve={type:"string"},Dt={type:"boolean"},xt=({
flags:e},t)=>typeof e[t]=="string"?e[t]:void 0;var qn=({raw:e=!1}={})=>e?ba(0,"utf8"):et(ba(0)),it=e=>(e.join(" ")==="-"?qn():e.join(" ")).trim();function be(e){e&&process.stdout.write(`${e}
`)}var Ne=e=>{process.stderr.write(`${e}
`)},rt=(e,t,n)=>be(e.flags.json?JSON.stringify(t):n);function hn(e,t){try{return JSON.parse(e)}catch(n){return q(`${t} is not valid JSON: ${n.message}`)}}var Yf={changesPerPhase:20,readPrompts:!0},ka="all",Sa=(e,t={})=>({id:e,modes:Ds,told:{},live:{options:Yf,bin:"",changes:0,...t}}),Ks=e=>e.run?.ended?void 0:e.run;
function xa({modes:e,run:t}){return t||Ge(e,"pace")||Ge(e,"intent")?!1:J.every(n=>R(e,n)===Ee[n])}var Qf={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},Bn=e=>Qf[e],Lt=e=>e.given.posture==="headless",Ea=e=>e.chosen.findLast(t=>!t.pinned&&Bn(t.value)!==
void 0);function ke(e){if(Lt(e))return!1;let t=Ea(e);return!t||Bn(t.value)===!0}function Un(e,t){let n=R(e,t);if(t==="coach")return n!=="off"&&Lt(e)?"REINS_POST\
URE=headless":void 0;let s=Ge(e,t);if(Bn(n)===void 0||s?.pinned||n==="watch"&&!s||Bn(n)===ke(e))return;if(Lt(e))return"REINS_POSTURE=headless";let r=Ea(e);return r&&
`${r.value} ${r.axis}`}var Zf={pace:"narrated",posture:"watch",coach:"off"};function X(e,t){return t==="posture"&&Lt(e)?"headless":Un(e,t)&&Zf[t]||R(e,t)}var Gn=({
axis:e,value:t})=>Bn(t)===!1||e==="pace"&&t!=="guided";var ep={guided:`Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, …]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};function Aa(e){let t=X(e,"\
pace");return{text:ep[t],isDefault:t==="narrated"}}var xr={headless:`Reins: the person is not available to answer. Finish the work end to end, and never pause o\
r end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Ask it with AskUserQuestion, which parks it for their return; do what you can without it, and\
 say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs, ambiguous requirements \
and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no longer applies. Ask the pers\
on as you normally would."};function Er(e){let t=ke(e)?X(e,"posture"):"headless";return{text:xr[t],isDefault:t==="watch"}}var tp={autonomous:`Reins: the executi\
on intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."};function $a(e){let t=X(e,"intent");return{text:tp[t],isDefault:t==="fast"}}var Oa=["interrupt","rewind","limit","slowed"],Na=["plan","boundary","failure",...Oa],jt=e=>Oa.some(t=>t===e.kind);var Ia=["pending","open","done","failed","skipped","rejected"],_a=["done","rejected","aborted"],Mt=(e,t)=>({...e,...t,revision:e.revision+1}),Kn=(e,t,n)=>Mt(e,{
steps:e.steps.map(s=>t(s)?{...s,...n}:s)}),Ar=(e,{id:t},n)=>Kn(e,s=>s.id===t,n),pe=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected";var Vn=(e,t)=>e.steps.find(n=>n.id===t),Vs=(e,t)=>e.steps.filter(n=>n.parent===t);function Hn(e,t){let n=t.parent===void 0?void 0:Vn(e,t.parent);return n?[n,...Hn(
e,n)]:[]}function Jn(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==void 0&&n.has(s.parent)&&n.add(s.id);return n}var K=e=>e.steps.findLast(t=>t.status===
"open"),G=e=>e.steps.find(t=>t.status==="failed"),Ta=e=>G(e)??e.steps.findLast(t=>t.status==="done");function ot(e){let t=K(e),n=t&&Jn(e,t);return e.steps.find(
s=>s.status==="pending"&&(!n||n.has(s.id)))}var Ft=e=>e.steps.filter(t=>!pe(t));function Yt(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,
""),s=e.steps.filter(i=>i.n.toLowerCase()===n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(
n))}var $r=(e,t)=>`${t.n}/${Vs(e,t.parent).at(-1)?.n}`,Pa=(e,t)=>L(`▶ Phase ${$r(e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);function mn({
title:e,status:t,result:n=""}){return t==="failed"?`✗ ${e} failed — ${Cs(n)}.`:`✓ ${e} complete — ${n}`}var Ca=e=>`▶ Aside: ${e}`;function Ra(e){return[
"Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` — ${i}`:` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].
join(`
`)}var he=(e,t)=>`phase ${$r(e,t)} (${t.title})`,Or=(e,t)=>wt(he(e,t)),Nr=e=>`${e.steps.filter(pe).length} of ${e.steps.length} closed`;function Wn(e,t){let n=G(e);
if(n)return`after ${he(e,n)} failed`;let s=jt(t)?void 0:ot(e),i=s??K(e);return i?`${s?"before":"in"} ${he(e,i)}`:"at its end"}function re({run:e,hold:t,aside:n,
hasCredit:s}){if(e.ended==="aborted")return"Reins: the person ended the run. Do none of its remaining phases unless they ask again.";if(e.ended)return"Reins: th\
e run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, then call mcp__reins__phase with {"done"\
: "one-line result"}.`;if(t){let o=s?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase with {"aside": "title"} for a small j\
ob, {"redo": n} to correct a phase, or {"plan": […]} to replace the phases that remain.':'You may read and answer. Then end your turn: only the person can go \
on, with "continue".';return`Reins: the run is held ${Wn(e,t)}, and changes are refused. ${o}`}let i=G(e);if(i)return`Reins: ${he(e,i)} failed. Try again after \
calling mcp__reins__phase with {"redo": "${i.n}"}, or stop and tell the person.`;let r=K(e);return r?`Reins: ${he(e,r)} is open. Do only that, then call mcp__re\
ins__phase with {"done": "one-line result"} or {"failed": "reason"}.`:'Reins: no phase is open. End your turn; the person can go on with "continue".'}function Da(e,t,n){
let s=e.steps.find(({status:r})=>r==="pending");return`It applies ${s?`from ${he(e,s)}`:"from the next run"}${s&&n==="guided"?`: the run will hold after phase ${t.
n}`:""}.`}var j=(e,t)=>{e.effects.push(t)},$=(e,t)=>j(e,{kind:"say",text:t}),Et=(e,t)=>j(e,{kind:"tell",text:t});function B(e,t){e.live={...e.live,...t}}var dn=class extends Error{isBadUsage;constructor(t,n){
super(t),this.isBadUsage=n}};function P(e){throw new dn(e,!1)}function Se(e){throw new dn(e,!0)}function np(e){let{modes:t,run:n}=e;return{pace:Aa(t),posture:Er(t),intent:$a(t),run:n&&{text:re({...e,run:n}),isDefault:n.ended!==void 0}}}function Qt(e){for(let[
t,n]of Object.entries(np(e))){if(!n||n.isDefault&&!e.told[t])continue;let s=Rt(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},Et(e,n.text))}}function La(e,t){
let{text:n}=Er(e.modes);return t.trimEnd().endsWith(n)?(e.told={...e.told,posture:Rt(n)},t.slice(0,t.lastIndexOf(n))):t}var ja="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",sp="  Reply retry or skip, or /abort.",ip={interrupt:"Interrupted. ",rewind:"Rewound, bu\
t the effects of shell commands remain. ",limit:"That is a lot of changes for one phase. "};function Me(e,t,n){let s=G(e)?"Reply retry or skip":'Say "continue" \
to go on';return`${(n&&ip[n])??""}The run is ${n?"":"still "}held ${Wn(e,t)}. ${s}, or /abort.`}function yn(e,t){if(t.kind==="plan")return L(Ra(e),ja);let n=Vn(
e,t.after);return n?L(mn(n),G(e)?sp:ja):Me(e,t,t.kind)}var Ma={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll run silently and sh\
ow you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usually do.",consult:"I\
'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'll work without pau\
ses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you write the code, and I\
'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece, then you write th\
e next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Fa=({axis:e,value:t})=>`${wt(e)} set to ${/\d/.test(
t)?"level ":""}${t}. ${Ma[t]}`,qa=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${fe} (${t}). Run /pace ${e} again after resume to restore it.`,
Ba=e=>`You said ${[...new Set(e)].map(H).join(" and ")}. Not what you meant? /reins undo`;function Hs(e,t){return{session:"this session",file:t==="pace"?fe:bt,env:"\
REINS_POSTURE",default:"default"}[Ct(e,t)]}var Ua=(e,t)=>`${wt(t)} is ${R(e,t)}, from ${Hs(e,t)}. /${t} changes it.`;function Ga(e){let t=Math.max(...ne[e].map(
n=>n.length));return L(...ne[e].map(n=>`  /${e} ${n.padEnd(t)}  ${Ma[n]}`))}var Ka=(e,t)=>L(`${wt(t)} is ${R(e,t)} (${Hs(e,t)}).`,Ha(e,t),Ga(t)),Va=(e,t)=>L(`Th\
ere is no ${e==="coach"?"coach level":e} ${H(t)}, so nothing changed. Which one do you want?`,Ga(e));function Ha(e,t){let n=Un(e,t),s=t==="intent"?"the agent ma\
y still ask":`it acts as ${X(e,t)}`;return n&&`${wt(t)} ${R(e,t)} is overridden by ${n}: ${s}.`}var Js=e=>J.flatMap(t=>Ha(e,t)??[]);function rp({run:e,hold:t}){if(!e||e.ended)return"none";let n=K(e);return`${t?`held ${Wn(e,t)}`:n?`in ${he(e,n)}`:"stopped"}, ${Nr(e)}`}function Ws(e){let{modes:t}=e,
n=J.map(s=>`${`${wt(s)}:`.padEnd(9)}${R(t,s)} (${Hs(t,s)})`);return L(...n,`Run:     ${rp(e)}`,...Js(t))}function Ja({modes:e,run:t,hold:n}){let s=J.map(r=>[r,{value:R(e,r),source:Ct(e,r),overriddenBy:Un(e,r)}]),i=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:K(t)?.n??null,next:ot(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:l})=>({n:r,title:o,status:a,result:l}))};return{...Object.fromEntries(
s),mayAsk:ke(e),run:i||null}}var oe=e=>X(e.modes,"pace")==="guided";function Zt(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),B(e,{mustEndTurn:!0})}function gn(e,t){
let n=Ks(e);if(t==="rewind"&&(e.told={}),!n)return;let s=e.hold??e.aside?.hold??(oe(e)&&K(n)?{kind:t}:void 0);!s||e.hold&&t!=="rewind"||(Zt(e,s),e.pass=void 0,$(
e,Me(n,s,t)))}var U=e=>e.run!==void 0&&!e.run.ended;function wn(e,t){let n=X(e.modes,"pace")==="autopilot";e.run=Ar(e.run,t,{status:"open",result:void 0,isQuiet:n,attempts:(t.
attempts??0)+1}),Object.assign(e,{hold:void 0,hasCredit:!1}),B(e,{changes:0,mustEndTurn:!1}),n||$(e,Pa(e.run,t));let s=ot(e.run);s&&wn(e,s)}function zn(e){let t=ot(
e.run);e.hold=void 0,t?wn(e,t):K(e.run)||Xn(e,"done")}function Wa(e,t,n,s){e.run=Ar(e.run,t,{status:n,result:s});let i=Vn(e.run,e.pass);(n==="failed"||i&&pe(i))&&
(e.pass=void 0);let r=e.isRedoing||oe(e)&&!e.pass,o=G(e.run),a=o?"failure":"boundary",l=r&&(o||ot(e.run)),u=n==="failed"||!t.isQuiet;if(l){let f={kind:a,after:u?
t.id:void 0};return Zt(e,f),$(e,yn(e.run,f))}e.isRedoing=!1,u&&$(e,mn({...t,status:n,result:s})),o||zn(e)}function Xn(e,t){e.run=Mt(e.run,{ended:t}),Object.assign(
e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0})}var za=e=>e?.id??ka;var op=["bypassPermissions","dontAsk"],ap="Permission prompts can still stall the work. Allow what it needs first, with /permissions or another permission mode.";
function en({modes:e},{axis:t,value:n}){let s=Ge(e,t);if(!(t!=="intent"||!s||s.pinned||s.value===n))return`Intent is fixed at ${s.value} for this session. Run /\
intent clear first, then choose again.`}function Ie(e,t,{save:n=[]}={}){let{chosen:s,given:i}=e.modes,r=u=>t.some(({value:f})=>f===u);for(let u of t)Xa(e,u,n.includes(
u.axis));let o=n.filter(u=>t.some(f=>f.axis===u)),l=r("headless")&&R(e.modes,"posture")!=="headless"?s:r("watch")||r("consult")?void 0:e.modes.beforeAway;tn(e,{
chosen:ta(s,t),given:i,beforeAway:l,undo:{chosen:s,saved:o,given:i}}),r("guided")&&(e.pass=void 0),r("headless")&&!op.includes(e.live.permissionMode??"")&&$(e,ap)}
function Xa(e,t,n){let s=Fa(t);n&&t.axis==="pace"?j(e,{kind:"save-pace",pace:t.value,confirmation:s}):n&&t.axis==="intent"?j(e,{kind:"save-intent",intent:t.value,
confirmation:s}):$(e,s)}function Ir(e,t,n){let s=J.filter(i=>R(t,i)!==R(e.modes,i));for(let i of s)Xa(e,W(i,R(t,i)),n.includes(i));s.length||$(e,"Every mode alr\
eady has the value that it had before.")}function tn(e,t){let n=e.modes;e.modes=t;let s=X(t,"pace"),i=U(e)&&!e.hold?K(e.run):void 0;i&&e.run&&s!==X(n,"pace")&&$(
e,Da(e.run,i,s));for(let r of Js(t))$(e,r)}function zs(e){return U(e)?e:P("No run is under way.")}function _r({run:e},t){let n=Yt(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Ft(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return Se(`${H(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function Yn(e,t){t&&pe(t)&&Se(`${Or(
e.run,t)} is already ${t.status}.`),e.pass=za(t),$(e,`No pauses until ${t?`${he(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function Fe(e){
let t=e.hold??e.aside?.hold,n=G(e.run),s=K(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,mayReplan:!0}),B(e,{changes:0,mustEndTurn:!1}),
n?wn(e,n):s&&(!t||jt(t))?$(e,`Going on with ${he(e.run,s)}.`):zn(e)}function Xs(e,t){let{run:n,hold:s}=e,i=s&&jt(s)?K(n):void 0,r=t?_r(e,t):G(n)??i??n.steps.find(
({status:l})=>l==="pending");r||P("Nothing is left to skip. /abort ends the run."),pe(r)&&Se(`${Or(n,r)} is already ${r.status}.`);let o=Jn(n,r);e.run=Kn(n,l=>o.
has(l.id)&&!pe(l),{status:"skipped",result:"skipped by the person"}),$(e,`Skipped ${he(n,r)}.`);let a=!Ft(e.run).length;if(a||r.status==="failed"||r.status==="o\
pen"&&!s)return a&&$(e,"Nothing is left, so the run is over."),Fe(e),!a;if(s){let l=jt(s)&&r.status!=="open";e.hold=l||s.kind==="failure"?s:{kind:"boundary"},$(
e,Me(e.run,e.hold))}return!1}function Ya(e){let{run:t}=e,n=t&&(Ta(t)??K(t));t||P("No run is under way, so there is no phase to explain."),e.hold&&Object.assign(
e,{hold:{...e.hold,isAnswering:!0},hasCredit:!1});let s=n?`${he(t,n)} in more detail: what you did, why, and what you found`:"the plan in more detail";j(e,{kind:"\
wake",text:`Explain ${s}. Change nothing.`})}function Qa(e){let t=Ft(e.run).length;Xn(e,"aborted"),e.hasCredit=!1,$(e,`Run aborted with ${Rs(t,"phase")} not don\
e. Nothing was deleted.`)}var Za=e=>Ie(e,[W("pace","guided"),W("posture","consult")]),el=e=>Ie(e,[W("pace","autopilot"),W("posture","headless")]);function tl(e){let{beforeAway:t,...n}=e.
modes;if(!t)return Ie(e,[W("posture","watch")]);let s=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),i=t.filter(({axis:a})=>a==="pace"||a==="posture"),r=[
...s,...i],o={...n,chosen:r,undo:{chosen:n.chosen,saved:[]}};Ir(e,o,[]),tn(e,o),!ke(e.modes)&&!Lt(e.modes)&&Ie(e,[W("posture","watch")])}function nl(e){U(e)&&Xn(
e,"aborted");let t=J.map(n=>({...W(n,Ee[n]),pinned:!0}));$(e,"Reins reset: no run, no hold, and every mode at its default for this session. No shared file was c\
hanged."),tn(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function sl(e){let t=e.modes;t.undo||P("There is no switch to undo.");let{chosen:n,
saved:s,given:i}=t.undo,r=i&&s.includes("intent")&&{intent:i.intent,budgetUntil:i.budgetUntil},o={...t,chosen:n,given:{...t.given,...r},undo:{chosen:t.chosen,saved:s,
given:t.given}};Ir(e,o,s),tn(e,o)}function il(e){let{chosen:t,given:n}=e.modes;j(e,{kind:"save-intent",confirmation:"Intent cleared. It is fast until you choose\
 another."}),tn(e,{...e.modes,chosen:Ls(t,"intent"),given:{...n,intent:void 0,budgetUntil:void 0},undo:{chosen:t,saved:["intent"],given:n}})}function rl(e,t){if(t!==
"clear-intent")return Ie(e,[W(t==="guided"?"pace":"posture",t)]);let{chosen:n,given:s}=e.modes;if(R(e.modes,"intent")==="budget"||Ge(e.modes,"intent")?.pinned)return;
let i={...e.modes,chosen:Ls(n,"intent")};tn(e,{...i,given:s.intent==="budget"?s:{...s,intent:void 0}})}var ol={continue:(e,t)=>cp(zs(e),t),skip:(e,t)=>{Xs(zs(e),t)&&ll(e)},explain:Ya,abort:e=>Qa(zs(e))},Tr={careful:nn(Za),away:nn(el),back:nn(tl),undo:nn(sl),reset:nl,
decisions:e=>j(e,{kind:"show-log"}),...ol},lp={pace:nn((e,t)=>Pr(e,"pace",t)),posture:nn((e,t)=>Pr(e,"posture",t)),intent:nn((e,t)=>/^clear$/i.test(t)?il(e):Pr(
e,"intent",t)),reins:up,...ol},al=(e,t,n)=>lp[t](e,n);function nn(e){return(t,n)=>{e(t,n),t.run&&t.hold&&$(t,Me(t.run,t.hold))}}function Pr(e,t,n){if(!n)return $(
e,Ka(e.modes,t));let s=e.run&&e.hold&&Me(e.run,e.hold),i=W(t,ae(t,n)??Se(L(Va(t,n),s))),r=en(e,i);r&&P(r),Ie(e,[i],{save:[t]})}function up(e,t){if(!t)return $(e,
Ws(e));let[n="",...s]=t.split(/\s+/),i=n.toLowerCase(),r=Object.hasOwn(Tr,i)?Tr[i]:void 0;r||Se(`/reins does not know ${H(n)}. It takes: ${Object.keys(Tr).join(
", ")}.`),r(e,s.join(" "))}function cp(e,t){let n=e.hold!==void 0||!e.live.isWorking;/^all$/i.test(t)?Yn(e):t&&Yn(e,_r(e,t.replace(/^(?:to|through) +/i,""))),n?
(Fe(e),ll(e)):t||$(e,"Nothing is held: the agent is still working.")}var ll=e=>j(e,{kind:"wake",text:"Continue."});var fp=/(?<![`\\])(`[^`]+`)(?!`)/,pp=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,qe=e=>ie(e).split(fp).map((t,n)=>n%2?t:t.replace(pp,"\\$&")).
join("");var Cr=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,vn=(...e)=>e.filter(Boolean).join(`

`);var Qn=({chose:e,over:t,because:n,risk:s,fix:i})=>L(`**Autonomous decision:** Chose ${qe(e)} over ${qe(t)} because ${qe(Cs(n))}.`,`**Risk:** ${qe(s)}`,`**Fix if\
 wrong:** ${qe(i)}`),hp=({question:e,options:t,advised:n})=>L(`**Parked question:** ${qe(e)}`,t.length>0&&`**Options:** ${t.map(qe).join("; ")}`,n&&`**Taken mea\
nwhile:** ${qe(n)}`);function Rr(e,t){let n=e.flatMap(i=>i.kind==="decision"?Qn(i):[]),s=e.flatMap(i=>i.kind==="parked"?hp(i):[]);return vn(n.length>0&&vn(`${t}\
 Decisions`,...n),s.length>0&&vn(`${t} Parked questions`,...s))}var Zn=e=>Rr(e,"##")||"No decisions or parked questions have been logged.";var Be=Ke(F(),zt(ie),Ln("it is empty")),Dr=Ke(Xt(F()),zt(e=>ie(e??"")||void 0)),Lr=Ke(Mn([Re(),Be]),zt(String));function bn(e,t,n){let s=oa(e,t,{abortEarly:!0});
if(s.success)return s.output;let[i]=s.issues,r=ie(ia(i)??"the input"),o=i.received==="undefined"?"is missing":i.expected==="never"?"is not a field":"is not vali\
d";return Se(`Malformed call: ${r} ${o}. ${n}`)}var mp='Send {"chose": "…", "over": "…", "because": "…", "risk": "…", "fix": "…"}, each one line of text.',dp=Q({chose:Be,over:Be,because:Be,risk:Be,fix:Be});
function es(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??[],n],j(e,{kind:"log",entry:n})}function ul(e,t){let n={kind:"decision",...bn(
dp,t,mp)};es(e,n),X(e.modes,"pace")!=="autopilot"&&$(e,`Decision logged: ${n.chose} over ${n.over}.`),Et(e,`Logged. If you write a design doc or a PR, put this \
in it:

${Qn(n)}`)}var cl=e=>e.kind==="shell"||e.kind==="edit"||e.kind==="other-change";var vl=Yo(Fr(),1);var Ip=/^(?:get|status|parse|extract-steps|preamble|decisions|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/,wl="$REINS_\
BIN";function _p(e,t){let[n,s]=e;return n==="reins"||n===t||n===wl?e.slice(1):n==="node"&&(s===t||s===wl)?e.slice(2):void 0}function bl(e,t){if(e.length>2e3||!/reins/i.
test(e)||/[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/.test(e.trim()))return!1;let n=(0,vl.default)(e,o=>`$${o}`),s=n.every(o=>typeof o=="string")?_p(n,t):void 0;if(!s)
return!1;let[i="",...r]=s;return Ip.test(s.join(" "))||["--help","--version"].includes(i)||r.join()==="--help"?!0:fn(i)&&r.every(o=>o==="--json")}var Tp=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,Pp=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,Cp=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,Rp=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/,
Dp=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[“„«「][^“”„«»「」]{0,600}[”“»」]?|(?<![\\p{L}\\d])['‘](?=\\p{L})(?:[^'‘’\\n]|['’](?=\\p{L})){1,300}['’](?![\\p{L}\\d\
])","gu");function Qs(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(r=>Cp.test(r)),s;return t.map(r=>{if(s)return r.includes(s)&&(s=void 0),"§";let o=r.slice(0,
300),a=Pp.exec(o)?.[1];s=Tp.exec(o)?.[1]??(a&&`</${a}`);let l=/^(?: {4}|\t)/.test(r)||n&&/^[- ]/.test(r);return s||l||Rp.test(o.trimStart())?"§":r}).join(`
`).replace(Dp," § ").split(`
`)}var Lp=/^\s*(?:[-*•]|\d{1,2}[.)]|[a-d][.)])\s/i,jp=/\b(?:please (?:confirm|advise|choose|approve)|let me know (?:which|whether|how you|if i should)|(?:waiting|wait|awaiting) (?:for )?your)\b/i,
Mp=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i;
function kl(e){let t=Qs(e.slice(-4e3)).findLast(i=>i.trim()&&!Lp.test(i)),n=e.trimEnd().slice(-300).split(`
`).at(-1)??"",s=/\?[\s*_)]{0,9}$/.test(n)?n:t;if(!(!s||!(/[?？][\s*_)]{0,9}$/.test(s.trimEnd())||jp.test(s))))return e.slice(-4e3).split(`
`).findLast(i=>i.includes(s.trim().slice(-12)))?.trim()??s.trim()}var Sl=e=>Mp.test(e);var xl=/\(recommended\)/i;function El(e,t){if(ke(e.modes))return;let n=t.map(({text:s,options:i})=>{let r=Sl(s)?void 0:i.find(o=>xl.test(o))?.replace(xl,"").trim();
return es(e,{kind:"parked",question:ie(s),options:i.map(ie),advised:r&&ie(r)}),r?`For ${H(s)}, take the recommended option: ${ie(r)}.`:`For ${H(s)}: if it is a \
sign-off or cannot be undone, leave that part undone and say so. Otherwise take the smallest reversible option.`});j(e,{kind:"refuse",text:L("Reins: the person \
is not available, so the question is parked for their return.",...n,"Log any choice with mcp__reins__decide, and go on.")})}var Fp='Refused: the pace is guided, so changes are made only inside an open phase. First call mcp__reins__phase with {"plan": [{"title": "…"}, …]}; a small job\
 is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.';function Al(e,{action:t}){t.kind==="load-skill"&&U(e)&&
!e.hold&&(e.mayReplan=!1),t.kind==="ask-person"&&El(e,t.questions),!(!cl(t)||t.kind==="shell"&&bl(t.command,e.live.bin))&&qp(e,t)}function qp(e,t){if(!U(e)){oe(
e)&&P(Fp);return}if(e.hold?.isAnswering&&t.kind==="shell")return j(e,{kind:"ask",text:"Reins: the run is held, so this command needs the person's approval. With\
out it, answer from what you can read."});(e.hold||oe(e)&&!e.aside&&!K(e.run))&&P(re(e)),!(!oe(e)||e.pass)&&(B(e,{changes:e.live.changes+1}),e.live.changes>=e.live.
options.changesPerPhase&&gn(e,"limit"))}function $l(e,t){let n=e.modes,s={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,s.budgetUntil??0)&&Object.assign(s,{intent:"budget",budgetUntil:n.given.
budgetUntil}),JSON.stringify(s)!==JSON.stringify(n.given)){e.modes={...n,given:s};for(let i of J){let r=R(e.modes,i);r!==R(n,i)&&r!==Ee[i]&&Ct(e.modes,i)==="fil\
e"&&$(e,Ua(e.modes,i))}}}function Ol(e,t,n){if(!n){e.modes=t.modes;return}let{id:s,live:i,...r}=t,o=Ks(t);Object.assign(e,r,{run:o&&{...o,id:`${o.id}-${Rt(e.id)}`,session:e.id}})}var qr=`Send one or more of ${J.map(e=>`{"${e}": "${ne[e].join("|")}"}`).join(", ")}.`,Bp="Not changed: that needs a yes from the person, and nobody can be aske\
d here. Keep to the current modes.",Zs=Xt(Ke(Mn([F(),Re()]),zt(String))),Up=gr({pace:Zs,posture:Zs,intent:Zs,coach:Zs}),Br=({value:e})=>e==="guided"||e==="consu\
lt";function Nl(e,t,n){n&&P("Only the main agent can pass on a change of mode. Report back to it.");let s=bn(Up,t,qr),i=J.flatMap(l=>{let u=s[l];return u?W(l,ae(
l,u)??Se(`Malformed call: that is no ${l}. ${qr}`)):[]});i.length||Se(`Malformed call: it names no mode. ${qr}`);let r=i.filter(l=>!Br(l)&&(l.value==="watch"||l.
value!==R(e.modes,l.axis)));r.length&&Lt(e.modes)&&P(Bp);for(let l of r.flatMap(u=>en(e,u)??[]))P(`Not changed. Tell the person: ${l}`);if(i.some(Br)?Ie(e,i.filter(
Br)):r.length||Et(e,"That is already so."),Qt(e),!r.length)return;let o=r.map(({axis:l,value:u})=>`${l} to ${u}`).join(" and "),a=e.hold&&r.some(Gn)?", and go o\
n with the held run":"";j(e,{kind:"confirm",text:`The agent asks to set ${o}${a}. Do you want that?`,choices:r})}function Il(e,t){Ie(e,t),U(e)&&e.hold&&t.some(Gn)&&
!oe(e)&&Fe(e),Et(e,"The person said yes."),Qt(e)}var _l='Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}.',Tl=Xt(Lr),Gp=Q({title:Be,why:z(Dr),input:z(Dr)}),Pl={plan:Q({plan:Ke(Ae(Gp),Ln())}),done:Q({done:Be,n:Tl}),failed:Q({failed:Be,n:Tl}),
redo:Q({redo:Lr}),aside:Q({aside:Be})};function Cl(e){let n=Object.entries(e??{}).filter(([,i])=>i!=null).map(([i])=>i).filter(i=>Object.hasOwn(Pl,i)),[s]=n;return(!s||
n.length>1)&&Se(`Malformed call: ${s?`${n.join(" and ")} came together`:"it names no action"}. ${_l}`),{kind:s,...bn(Pl[s],e,_l)}}function Rl(e,t,n){let s=Vs(e,n?.id).length;return t.map((i,r)=>({...i,id:`${e.revision}-${r+1}`,parent:n?.id,n:`${n?`${n.n}.`:""}${s+r+1}`,status:"pending"}))}
function Dl(e,t){let n=new Set;for(let r of e.steps.toReversed())(pe(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).add(r.parent);let s=[],i=new Map;for(let r of e.
steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({id:l})=>l===r.parent)?.n}.${o}`:String(o);s.push(
pe(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:"replaced by a new plan"})}return Mt(e,{steps:[...s,...Rl({...e,steps:s},t)]})}function Ll(e,t,n){let s=Jn(e,
t),i=e.steps.findLastIndex(r=>s.has(r.id))+1;return Mt(e,{steps:e.steps.toSpliced(i,0,...Rl(e,n,t))})}function Fl(e,{plan:t}){let n=!U(e);if(n){let a=`pace-${pn(e.at).toLowerCase()}-${Rt(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:a,revision:0,session:e.id,steps:[]},
e.nudgedAt=void 0}if(!U(e))return;let s=G(e.run)?void 0:K(e.run),i=!!(e.hold||e.aside||e.isRedoing);n||e.mayReplan?(e.run=Dl(e.run,t),e.pass=void 0):s&&!e.hold&&
!e.aside?(Hn(e.run,s).length>=5&&P(`Plans nest at most ${5} deep. ${re(e)}`),e.run=Ll(e.run,s,t)):P(`The plan can change only after the person's next message. ${re(
e)}`),e.run.steps.length>1e3&&P(`A run holds at most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`),e.mayReplan=!1;let r=t.length===1&&(e.hasCredit||
s!==void 0);if(i||oe(e)&&!e.pass&&!r)return Kp(e);let{changes:o}=e.live;zn(e),s&&B(e,{changes:o})}function Kp(e){let t={kind:"plan"};Zt(e,t),$(e,yn(e.run,t))}var ql='No run is under way. Start one with phase {"plan": [{"title": "…"}]}.';function Bl(e,t,n){n&&P("Only the main agent reports phases. Finish your task a\
nd report back to it.");let s=Cl(t);s.kind==="plan"?Fl(e,s):s.kind==="redo"?Wp(e,s):U(e)?s.kind==="aside"?Jp(e,s.aside):Hp(e,s):P(ql),Qt(e),e.run&&!e.effects.some(
({kind:i})=>i==="tell")&&Et(e,re({...e,run:e.run}))}function Vp(e,t){let n=K(e.run);return(!n||e.hold||e.aside||G(e.run))&&P(re(e)),t&&!Yt(e.run,t).includes(n)&&
P(`Refused: ${t} is not the open one. ${re(e)}`),n}function Hp(e,t){let n=t.kind==="done"?t.done:t.failed;if(e.aside){let{title:s,hold:i}=e.aside,r={...i,after:void 0};
return $(e,mn({title:s,status:t.kind,result:n})),Zt(e,r),$(e,Me(e.run,r))}Wa(e,Vp(e,t.n),t.kind,n)}function Ul(e){let t=e.hasCredit||!(e.hold||e.isRedoing||oe(e)&&
!e.pass);(e.aside||!t)&&P(`Refused: the person has not asked for this. ${re(e)}`)}function Jp(e,t){let{hold:n}=e;n||P(`An aside is only for a held run. ${re(e)}`),
Ul(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),B(e,{changes:0,mustEndTurn:!1}),$(e,Ca(t))}function Wp(e,t){e.run?.ended==="done"&&(e.run=
Mt(e.run,{ended:void 0})),U(e)||P(ql);let[n,s]=Yt(e.run,t.redo);(!n||s)&&P(`There is no one phase "${t.redo}". ${re(e)}`);let i=n.status==="open"&&e.hold&&jt(e.
hold);n.status!=="done"&&n.status!=="failed"&&!i&&P(`Only a phase that was done or failed can be redone, and ${he(e.run,n)} is ${n.status}. ${re(e)}`),Ul(e);let r=Hn(
e.run,n);e.isRedoing||=e.hold!==void 0,e.run=Kn(e.run,o=>o.status==="open"&&!r.includes(o),{status:"pending"}),wn(e,n)}var At=new Uint32Array(65536),zp=(e,t)=>{let n=e.length,s=t.length,i=1<<n-1,r=-1,o=0,a=n,l=n;for(;l--;)At[e.charCodeAt(l)]|=1<<l;for(l=0;l<s;l++){let u=At[t.charCodeAt(
l)],f=u|o;u|=(u&r)+r^r,o|=~(u|r),r&=u,o&i&&a++,r&i&&a--,o=o<<1|1,r=r<<1|~(f|o),o&=f}for(l=n;l--;)At[e.charCodeAt(l)]=0;return a},Xp=(e,t)=>{let n=t.length,s=e.length,
i=[],r=[],o=Math.ceil(n/32),a=Math.ceil(s/32);for(let m=0;m<o;m++)r[m]=-1,i[m]=0;let l=0;for(;l<a-1;l++){let m=0,h=-1,y=l*32,v=Math.min(32,s)+y;for(let g=y;g<v;g++)
At[e.charCodeAt(g)]|=1<<g;for(let g=0;g<n;g++){let w=At[t.charCodeAt(g)],E=r[g/32|0]>>>g&1,x=i[g/32|0]>>>g&1,b=w|m,T=((w|x)&h)+h^h|w|x,k=m|~(T|h),D=h&T;k>>>31^E&&
(r[g/32|0]^=1<<g),D>>>31^x&&(i[g/32|0]^=1<<g),k=k<<1|E,D=D<<1|x,h=D|~(b|k),m=k&b}for(let g=y;g<v;g++)At[e.charCodeAt(g)]=0}let u=0,f=-1,c=l*32,p=Math.min(32,s-c)+
c;for(let m=c;m<p;m++)At[e.charCodeAt(m)]|=1<<m;let d=s;for(let m=0;m<n;m++){let h=At[t.charCodeAt(m)],y=r[m/32|0]>>>m&1,v=i[m/32|0]>>>m&1,g=h|u,w=((h|v)&f)+f^f|
h|v,E=u|~(w|f),x=f&w;d+=E>>>s-1&1,d-=x>>>s-1&1,E>>>31^y&&(r[m/32|0]^=1<<m),x>>>31^v&&(i[m/32|0]^=1<<m),E=E<<1|y,x=x<<1|v,f=x|~(g|E),u=E&g}for(let m=c;m<p;m++)At[e.
charCodeAt(m)]=0;return d},Gl=(e,t)=>{if(e.length<t.length){let n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?zp(e,t):Xp(e,t)};var Kl={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"have to",
lemme:"let me",gimme:"give me",til:"until",till:"until",untill:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",nvm:"never mind",judgement:"\
judgment",lvl:"level",teh:"the",aks:"ask",budjet:"budget",nxt:"next",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",evry:"every",eachtime:"each t\
ime",everytime:"every time",whenver:"whenever",alot:"a lot"},Yp=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,"$1nt"],[/\bw\/o\b/g,"without"],[/\bwill not\b/g,
"wont"],[/\bcan not\b/g,"cant"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,"$1re"],[/\b(it|that|there) is\b/g,"$1s"],[/\blet us\b/g,
"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,"$1$2"],[/\b(level|lvl)(\d)\b/g,"level $2"]];function Hl(e){let t=e.toLowerCase().replace(
/['’‘´]/g,"").replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu")," ").replace(/\s+/g," ");for(let[s,i]of Yp)t=t.replace(s,i);return(t.match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\d_/@]|\.(?=[\p{L}\d]))*/gu)??
[]).flatMap(s=>Object.hasOwn(Kl,s)?Kl[s]?.split(" ")??[]:s)}var rn=e=>e.map(t=>`${t} `).join(""),Vl=e=>[...e].sort().join("");function Qp(e,t){if(Math.abs(e.length-
t.length)>1||e[0]!==t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==t.at(-1))return!1;let n=Gl(e,t);return e.length!==t.length?n===1&&t.length>=
5:n===2&&Vl(e)===Vl(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function ei(e){let t=new Set(e),n=new Map;for(let i of t)n.set(i.charAt(0),[...n.get(i.charAt(0))??
[],i]);let s=new Map;return i=>{if(i.length<4||i.length>16||t.has(i))return i;s.size>2e4&&s.clear();let r=s.get(i)??n.get(i.charAt(0))?.find(o=>Qp(i,o))??i;return s.
set(i,r),r}}var Jl=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,Zp=new RegExp("(?<=[.!?…。])(?:\\s+|(?<=[!?。])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})","u"),eh=/([,;—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i,
th=400,Ur=1e4;function ti(e){let t=[],n=0;return nh(Qs(e)).forEach((s,i)=>{let r=Jl.test(s);for(let o of s.replace(Jl,"").split(Zp)){let a=o.split(eh),l=o.slice(
-4).includes("?"),u="";n++,a.forEach((f,c)=>{if(c%2){u!==":"&&(u=/^[a-z:]+$/i.test(f)?f.toLowerCase():/[&+]/.test(f)?"and":u||",");return}let p=f.length>th?["§"]:
Hl(f);p.length&&(t.push({source:f.trim(),words:p,link:u,sentence:n,line:i,isListItem:r,isAsked:l,isHeading:a[c+1]===":"}),u="")})}}),t}function nh(e){let t=e.join(
`
`).replace(/(?:\n§)+/g,`
§`);return(t.length>2*Ur?`${t.slice(0,Ur)} §
§ ${t.slice(-Ur)}`:t).split(`
`)}var ns="[the] (next|following) [one|step|phase|part|bit|stage|thing|task|up]",Wl=`continue | proceed | resume | go [right] (ahead|on|for it|forth) | go | keep (\
going|on going|at it|it up|it going|it coming|them coming|em coming|moving|rolling|on|working|cooking|trucking) | carry on | move (on|along|forward|ahead) | mov\
ing on
  | (press|push|crack|roll|march) (on|ahead) | onwards? | ${ns} | (on|onto|move|go|off|over) [on] [to] ${ns} | (do|start|begin|run|take|tackle|hit|kick off|read\
y for|bring on) ${ns} | (do|ship|send|run|hit) it | start | begin | get (going|started|on with it|to it)
  | make it so | (fire|take it) away | (off|on) you go | have at it | (let|send) (it|er|her) rip | full (steam|speed) ahead | [you have|youve got|you got] [the|\
a|my] (green light|go ahead|blessing) | ready [when you are] | do that | (youre|were|its|all) (good|clear|free|ok) to (go|continue|proceed) | good to go | roll \
| as you were`,zl=`ok | yes | yeah | yea | yep | yup | ya | y | aye | sure [thing] | alright | all right | right | fine | good | great | nice | cool | perfect |\
 excellent | awesome | lovely | sweet | neat | brilliant | beautiful | wonderful | fantastic | amazing
  | yessir | yes sir | (not bad|cant fault it|cant complain) [at all] | mhm | mhmm | uh huh | lgtm | sgtm | approved? | i approve | agreed? | confirmed | correc\
t | exactly | absolutely | definitely | of course | affirmative | roger [that] | ack | 1 $ | okie [dokie] | ok dokey | oki | go go | please do | why not | by al\
l means
  | [that|this|it|all|everything|that all|it all|[the] (plan|diff|output|result|code|change|changes|schema|numbers)] (looks?|looking|sounds?|seems?|is|are) [all\
|really|very|pretty|about] (good|great|fine|right|ok|correct|perfect|reasonable|solid|clean|sensible|nice|like a plan) [to me|so far]
  | (thats|its|all|very|so far so) [all|really] (good|great|fine|right|ok|correct|perfect|nice|clear) [by me|with me] | (good|nice|great) (job|work|stuff|one|en\
ough) | well done | [that|it] works [for me] | [that] makes sense | love it | i like it | [im] happy [with (that|it|this)]
  | no (objections?|complaints|concerns|notes|issues|problems?|comments|changes [needed]|questions) [here|from me] | fine (by|with) me | checks out | thatll do \
| (good|nice|great) stuff | nothing to (add|change) | [i] (dont see|see no|didnt see) [any] (issues|problems)`,Xl=`please | thanks [a lot] | thank you [very muc\
h] | cheers | now | then | just | lets | you (can|may) | (can|could|would|will) you | feel free to | we can | ahead | on | man | dude | mate | buddy | friend | \
claude | lol | oh | ah | well | though | too
  | got it | understood | noted | i see | as planned | with (it|that|the plan|${ns}) | to ${ns} | when (ready|youre ready) | whenever youre ready | for now | fr\
om (here|there|where you left off) | anyway | already | all | i (guess|think) | sorry [for the (wait|delay)] | im back`,Gr="(phase|step|part|stage) (#|one|two|t\
hree|four|five|six|seven|eight|nine|ten)",Yl=`(finish|do|run|complete|finish off|go through|(continue|proceed|go ahead|carry on) with) [all] (the rest [of (it|t\
hem|the (phases|steps|plan))]|everything [else]|[all] the remaining [phases|steps|ones]|remaining (phases|steps)|them all|it all|all of (it|them)|all [the] (pha\
ses|steps))
  | continue all | finish (it|up|it off|it up|the (job|run|plan)) $ | (continue|go|run|proceed|carry on|keep going) [all the way|straight] (to|until|through to)\
 the end | go all the way`,Ql="retry [it|that] | try [it|that] (again|once more|one more time) | (run|do) (it|that) again | rerun [it|that] | give it another (g\
o|try|shot) | again $ | one more (time|try)",Zl="no | nope | nah | stop | wait | hold (on|up|off|it) | hang on | not (yet|now) | pause | dont [continue|proceed|\
go on] | abort | cancel | halt | one (sec|second|moment) | give me a (sec|second|minute|moment)",Kr=`what|whats|why|how|hows|which|who|where|wheres|when (did|do\
es|will|is|do)|(is|are|was|were|does|did|didnt|do|isnt|doesnt|should|shouldnt|shall|will|wont|would|wouldnt|has|have|can|could) (i|you|we|there|they)
  |(is|are|was|does|did|didnt|isnt|doesnt|should|will|wont|would|has) (it|that|this|the)|explain|tell me|show me|remind me|describe|(walk|talk) me through|any (\
idea|reason|chance)|i (wonder|dont (understand|get))|im (curious|confused|wondering)|question`,Vr=`use | using | keep | make sure | be sure | ensure | remember \
| dont (touch|use|forget|change|add|break|modify|bother|worry|rename|delete|remove|overwrite|push|commit|hardcode|drop|edit|over) | avoid | prefer | stick (to|w\
ith) | go with | with | without
  | (call|name) (it|them|the) | leave | be (careful|gentle|quick|brief) | careful | mind | watch [out] | stay | only | no (new|more|need) | try to | go (easy|li\
ght) | put (it|them) | make (it|them|the _ _ $) | no _ (in|on|for) | put the (new|_ in) | in _ $ | target | default to | follow | limit | assume | pick | skip t\
he`,Hr=`broken? | breaks | wrong | fail | fails | failed | failing | errors? (now|again) | crash | crashes | crashed | crashing | doesnt | didnt | isnt | arent \
| wasnt | wont | cant | not | missing | missed | forgot | bug | buggy | worse
  | undo | revert | redo | roll back | rollback | go back | first | before | wait | hold | stop | until | later | tomorrow | after (i|you) | once (i|you) | let \
me | unless | if | hmm | maybe | never | you (deleted|removed|broke|changed)`,eu=`fix|add|commit|push|run|rerun|write|rewrite|create|delete|remove|rename|update\
|change|refactor|move|open|install|deploy|merge|check|test|look|read|print|list|show|give|send|make|set|put|bump|clean|format|lint
  |revert|undo|switch|replace|split|extract|do|build|implement|document|stash|save|restart|start|kill|find|search|grep|try|drop|get|take|pull|rebase|squash|tag|\
copy|generate|summarize|review|verify|double check|handle|swap|convert|go|also|now|(i|we) (need|want)|you (need|should|have to)`;var sh="(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ ",ih={"(":"(?:","[":"(?:","]":")?",")":")","|":"|",$:"(?=¶?$)","^":"^",
"<":"(?!",">":")",_:"[^ ]+ ","~":"(?:[^ ]+ ){0,3}?","#":"\\d[^ ]* ","*":`(?:${sh}){0,6}?`},rh=20,oh=/[a-z0-9/§]+\??|\S/g;function O(e){let t=(l,u,f="")=>{let c;
return()=>(c??=new RegExp(`${l}(?:${e.match(oh)?.map(p=>ih[p]??`${p} `).join("")})${u}`,f),c)},n=t("","","y"),s=t("(?:^| )",""),i=t("(?<![^ ])(?=",")","g"),r=t(
"^","¶");function o(l,u){return n().lastIndex=u,n().exec(l)?.[0]||void 0}function a(l,u){let f=[];for(let c=o(l,u)?u:l.length,p=0;c<l.length&&p<rh;p++)c=l.indexOf(
" ",c)+1,r().test(`${l.slice(u,c)}¶${c<l.length?"…":""}`)&&f.push(c);return f}return{at:o,ends:a,starts:l=>[...l.matchAll(i())].map(({index:u})=>u),foundIn:l=>s().
test(l)}}var ss=e=>(e.match(/[a-z]+\??/g)??[]).flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var is=`(${Gr}|#)`,iu={all:Yl,until:`(continue|go|proceed|run|carry on|keep going|go on) [up] (until|before) ${is} | (stop|pause) before ${is}`,through:`(contin\
ue|go|proceed|run|carry on|keep going|go on) [up|straight] (to|through|through to) ${is} | (stop|pause) after ${is}`,skip:`skip (${is}|(this|that|the next|next)\
 [one|step|phase]|it) | skip $`,retry:Ql,go:`[(on|onto|move on|moving on) [to]|do|start [on|with]|begin|run|ready for|kick off|time for|with|go for] ${Gr} | ${Wl}`,
yes:zl,no:Zl,filler:Xl},ah=Object.entries(iu).map(([e,t])=>[e,O(t)]),ru=O(Kr),tu=O("(can|could|would|will) you"),ou=O(Vr),lh=O(eu),uh=O(Hr),nu=["zero","one","tw\
o","three","four","five","six","seven","eight","nine","ten"],ch=600,su;function Jr(e){if(e.length>ch)return{kind:"other"};su??=ei([...Object.values(iu),Kr,Vr,Hr].
flatMap(ss));let t=su,n=new Map,s=[],i=ti(e.replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu," ok ").replace(/👎|❌|🛑|✋|🤔/gu," no "));for(let{words:a,
isAsked:l,link:u}of i){let f=rn(a.map(m=>t(m.replace(/^(ok)k+$|^(yes)s+$|^(go)o+$|^(yep)p+$/,"$1$2$3$4")))),c=n.has("go"),p=fh(f,n).replace(/^(?:for|in|on) the next \w+ (?=.)/,
""),d=!c&&!n.has("go")&&u!=="but"&&!lh.at(p,0);p&&s.push({rest:p,isRemark:d,isAsked:l&&!tu.foundIn(f)})}let r=tu.foundIn(rn(i.flatMap(({words:a})=>a)));if(s.some(
({rest:a,isAsked:l})=>l||ru.at(a.replace(/^(?:with|to) /,""),0))||e.includes("?")&&!r)return{kind:"question"};if(n.has("no"))return{kind:s.length||n.has("retry")?
"other":"no"};let o=({rest:a,isRemark:l})=>!uh.foundIn(a)&&(ou.at(a,0)||l&&n.has("go"));return s.every(o)?ph(n):{kind:"other"}}function fh(e,t){let n=0;for(;n<e.
length;){let i=ah.map(([o,a])=>({name:o,words:e.slice(n,a.ends(e,n).at(-1)??n)})).reduce((o,a)=>a.words.length>o.words.length?a:o),r=ou.at(e,n)??ru.at(e,n)??"";
if(!i.words||r.length>i.words.length)break;t.set(i.name,i.words),n+=i.words.length}return e.slice(n)}function ph(e){let t=n=>{let s=e.get(n)??"",i=/(?:phase|step|part|stage) (\S+) $/.
exec(s)?.[1]??/(\d\S*) $/.exec(s)?.[1];return i&&nu.includes(i)?String(nu.indexOf(i)):i};return e.has("skip")?{kind:"skip",step:t("skip"),goesOn:e.has("go")}:e.
has("retry")?{kind:"retry"}:e.has("until")?{kind:"go",step:t("until"),stopsBefore:!0}:e.has("through")?{kind:"go",step:t("through")}:e.has("all")?{kind:"go",all:!0}:
e.has("go")||e.has("yes")?{kind:"go"}:{kind:"other"}}function Wr(e,t,n){let{run:s,hold:i}=e,[r,o]="step"in t&&t.step?Yt(s,t.step):[],a=!("step"in t&&t.step)||r!==void 0&&!o&&!pe(r);if(t.kind==="retry"&&G(s))return Fe(
e);if(t.kind==="go"&&a){let u=Ft(s),f=r&&t.stopsBefore?u[u.indexOf(r)-1]:r;if((t.all||f&&f!==ot(s))&&Yn(e,f),f||!r)return Fe(e)}if(t.kind==="skip"&&a){!Xs(e,r?.
n??"")&&t.goesOn&&e.hold&&Fe(e),e.hasCredit=!1;return}if(!i)return;let l=t.kind==="question"||t.kind==="no";Object.assign(e,{hold:{...i,isAnswering:l},hasCredit:!l}),
$(e,Me(s,i))}var hh=O("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),lu=O("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),mh=O("(while|whilst) (you|we|youre\
|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)"),dh=O("that|which|if|when|says?|said|saying|like|should|why|how|what|whether|t\
hey|he|she|users?|people");function uu(e,t){let n=au(e,0,t);if(n.cues.length||n.isPlain)return n;for(let s=ni(e,0);s<e.length;s=ni(e,s))if(lu.at(e,s)){if(dh.foundIn(
e.slice(0,s)))break;return{cues:au(e,s,t).cues,isPlain:!1}}return n}var ni=(e,t)=>e.indexOf(" ",t)+1;function au(e,t,{orders:n,leadIn:s,smallTalk:i,known:r}){let o=[],
a=new Set([t]),l=new Set,u=[];for(let p=t;p<e.length;p=ni(e,p)){let d=ni(e,p),m=e.slice(p,d-1);if(i.has(m)&&u.push([p,d]),l.has(p)&&i.has(m)&&!hh.at(e,p)&&(a.add(
d),l.add(d)),!(!a.has(p)||!(r.has(m)||/^[\d/]/.test(m)))){for(let h of s.ends(e,p))a.add(h),u.push([p,h]),l.has(p)&&l.add(h);for(let h of n)for(let y of h.pattern.
ends(e,p))o.push({cue:h,end:y}),a.add(y),l.add(y),u.push([p,h.isOpen?e.length:y])}}let f=new Set([e.length]);for(let[p,d]of u.reverse())f.has(d)&&f.add(p);let c=o.
filter(({cue:p,end:d})=>p.isOpen||f.has(d)||lu.at(e,d)||mh.at(e,d)).map(({cue:p})=>p);return{cues:[...new Set(c)],isPlain:f.has(t)}}var yh=O("users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their"),gh=O(`(the|our|my|this|that|a|an\
|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont\
|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|c\
onfigure|force|allow|set up) ((the|our|my|a|an) _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|tell|need) _ to`),wh=O(
"was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not saying|says|said|told|tell\
s|wrote|asked|suggested|recommends"),vh=O("(you|i|we) (should|must|keep)|(want|need|like|ask) (you|us) to"),bh=O("(dont|not|isnt|never|no|without|cant|neednt|th\
an|instead of) [need|have|want|necessary|you|ever|even|more] [to] [you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | \
(dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|enter|set) ~ $"),kh=O("(stop|quit) $");function cu(e,t){if(yh.foundIn(e))return[];let n=s=>{let i=e.
slice(0,s);return bh.foundIn(i)||wh.foundIn(i)||kh.foundIn(i)&&/^\w+ing /.test(e.slice(s))?!1:!gh.foundIn(i)||vh.foundIn(i)};return t.filter(({pattern:s})=>s.starts(
e).some(n))}var xh=O("says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|everyone)|asked (me|us|you|for)|asks|replied|yelled|claims"),Eh=O("[as|lik\
e] i [already|just] (said|told you) $"),Ah=O(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wordi\
ng|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`),$h=O("(output|log|logs|\
prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $"),fu=O(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|\
switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (time|week|night)|used to|someda\
y|some day|might|wish`),Oh=O("should|shall|must|(needs|has|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (will|can|would)"),Nh=O("(make|ha\
ve|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)"),pu=O(`what|whats|why|how (do|does|did|can|would|should|many|much|is|to|come)|which\
|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`),Ih=O("me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level");
function hu(e,t){let n;return e.map((s,i)=>{let r=rn(s.words.map(t.spell));if(n?.(s))return{...s,text:r,cues:[],signs:[],isPlain:!1};let o=fu.foundIn(r)||pu.at(
r,0)&&(s.isAsked||!s.link),a={...s,text:r,...uu(r,t),signs:o?[]:cu(r,t.signs)};return n=a.cues.length&&a.isPlain?void 0:_h(a,e[i+1]),a})}var si=({words:e})=>Ih.
foundIn(rn(e));function _h(e,t){let n=rn(e.words),s=o=>o.sentence===e.sentence,i=xh.foundIn(n)&&!Eh.at(n,0),r=t&&t.line>e.line&&!/[.!?]$/.test(e.source)&&(i||$h.
foundIn(n));if(t&&(r||e.isHeading&&(i||Ah.foundIn(n))))return Th(e,t);if(i||fu.foundIn(n))return o=>s(o)&&o.link!=="but"&&o.link!=="so";if(e.isAsked&&pu.at(n,0))
return s;if(!(e.isPlain||e.signs.length&&si(e))){if(e.isHeading&&!si(e)&&!e.signs.length)return o=>o.isListItem&&!si(o);if(Oh.foundIn(n))return o=>s(o)&&!(/^(?:but|so|,)$/.
test(o.link)&&si(o));if(Nh.foundIn(n))return o=>s(o)&&/^(?:and|or|then)$/.test(o.link)}}function Th(e,t){if(t.line===e.line)return s=>s.line===e.line;if(t.words[0]===
"§")return s=>s.line===t.line;let n=t.line;return s=>{let i=s.line<=n+1;return n=s.line,i}}var zr=`
  (can|could|would|will) (you|we) [be able to] | (would|do) you mind | would you be (up for|ok with|willing to|open to) | are you up for
  | (i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to] | id rather (you|we) | (i want|id like|id p\
refer|i prefer) that you
  | id (appreciate|prefer|love|like) [it] if (you|we) [could|would] | (it would|itd) (be great|be good|be nice|help) if you [could|would]
  | (you|we) (can|should|must|may|will|need to|have to|ought to) | youre (meant|supposed|free|going|allowed) to | youll (need|have) to
  | (make sure|be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you) | shall we | time to | go ahead | from now [on] | from h\
ere [on] [out|in]
  | going forward | (for|in) (now|today|tonight|the future|future) | this time [around|round] | for (this|the rest of [this|the]) [one|session|task|job|run|day|\
part|bit|feature]
  | mind | if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts? | as (always|usual|before) | change of plans?
  | please [to] | kindly | just | simply | now | also | always | again | instead | still | really | actually | maybe | today | tonight | first
  | ok | yes | yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright | right | well | look | listen | seriously\
 | honestly
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`,Xr=`a about actually after again ahead all along already also am a\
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
ning onward onwards forward instead anyway honest constantly always`,on=`(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|impleme\
nt|refactor|migrate|port|convert|rename|update|upgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|clear|close|burn|ship|knock|deal|drive|see|triage|doing|working|r\
unning|proceeding|finishing)`,He="(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole th\
ing))",ee=`(dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|\
shouldnt) | stop | quit | not [to]
  | without | no more | avoid | enough [with|of])`,rs=`(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|instal\
ler|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`;var mu={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))",coach:"(coach|coaching)"},Yr={headless:"tests?|e2e|browsers?|chrome|chrom\
ium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui",watch:"tests?|jes\
t|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind",fast:"i2c|bus|clock|compression|encoder|build|scan|sc\
anner|charging|camera|sensor|ocr|flag|model|opus",autopilot:"drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship",guided:"dr\
one|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff",autonomous:"robot|drone|rover|vehicle|car|teleop|oracle"},$t=`((go|going) [back|with] |\
 (switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to | (switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|t\
ake|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in\
|on|at|with) | (do|run|finish|handle) ${He} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on) | (want|\
need) you (in|on))`,du="(set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep)",ii=`[${du}] [the|your|my|our]`,Ph="is <fine|enough|ok|good\
|what i>|isnt|was|does|doesnt|do|means?|has|seems|keeps|works|vs|docs?|option|flag|file|setting|section|value|tests?|feature|support|code|field|to <me>|off",Qr="\
[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]",Ch="(have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets)",
Rh="(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take\
 (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)";function Dh(e,t){let n=mu[e],s=`[the|a] [full|fully] ${t}`,i=`(${n} [mode]|mode)`,r=Yr[t],o=[
"fast","watch","budget"].includes(t),a=o?`(switch|change|back|return|go back|switch back) to ${t}`:`${$t} ${s}`,l=`[${$t}|do|have] (${s} mode|mode ${t}) [on] | ${a}`;
return{orders:{[`${t}-mode`]:{phrases:`(${l}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough)|this|\
the rest|here|on (this|that|it)) | turn ${t} [mode] [back] on | ${t} on $ | ${ii} mode [back] to ${t}`,isOpen:!0,notBeside:r},[`${t}-bare`]:{phrases:`${t} [plea\
se] $`,notBeside:r},[`${t}-please`]:{phrases:`${t} (please|it is|from (here|now)|for (now|this|the rest))`,notBeside:r},[`${t}-correction`]:`${Qr} ${t}`,[`${t}-\
off`]:{phrases:`${Rh} [the] ${t} ${o?i:`[${i}]`} | [turn|switch|take|shut] [the] ${t} [${i}] [back] off | ${ee} (use|be in|be on|want|need) ${t} [${i}] anymore`,
notBeside:r}},signs:{[`${t}-axis`]:`(^|${$t}|${Ch}) [plain] ${s} ${n} <${Ph}> | (^|${du}|${$t}) [the|your|my] ${n} [mode|level] [back|over] [to|is|on|at|in|shou\
ld be] ${t} | /${e} ${t}`},meanings:[...t===Ee[e]?[]:[{...W(e,Ee[e]),leaving:t,when:[`${t}-off`]}],{...W(e,t),when:[`${t}-axis named`,`${t}-mode`,`${t}-correcti\
on again`,...o?[]:[`${t}-bare alone`,`${t}-please`]]}]}}function Lh(e){let t="(default|normal|usual|regular|standard)",n=e==="intent"?"([execution] intent|execu\
tion profile)":mu[e],s=`[${$t}] [the|your] ${t} ${n} | ${ii} ${n} [back] [to|on] [the|its] ${t} | (reset|clear) [the|your] ${e==="intent"?"execution intent":n}`;
return{orders:{[`${e}-default`]:s},meanings:[{...W(e,Ee[e]),when:[`${e}-default`]}]}}var yu=J.filter(e=>e!=="coach").flatMap(e=>[Lh(e),...ne[e].map(t=>Dh(e,t))]);var at="(i|ill|id|im|let me)",os="(write|code|implement|build|program|type|solve|writing|coding|implementing|building|typing|programming)",as="(myself|on my own\
|by hand|my own hands|alone|solo)",gu="(logic|bodies|body|implementations?|internals|insides?|guts|details|rest|blanks|gaps|todos|algorithms?|meat|hard parts?|r\
eal (work|code))",wu="(coach (mode|level|thing)|coaching|the coach|tutoring|tutor mode|mentoring|teaching mode|training wheels|pair programming|pairing)",vu=`bo\
ss|player|enemy|enemies|heading|headings|cache|gzip|zstd|compression|zoom|log|logging|verbosity|phpstan|support|wcag|maze|spawns?
  |tilemap|puzzle|dungeon|optimization|nesting|warning|raid|difficulty|of the game|tier|driving`,jh="marks?|table|model|athletes?|team|fitness|sports?|feature|t\
ab|page|screen|bluetooth|ble|devices?|notifications?|emails?|widget|button|bus",Mh={1:"one",2:"two",3:"three",4:"four"};function ri(e){let t=`(${e}|${Mh[e]})`,n="\
(coach|coaching)";return{[`coach${e}`]:{phrases:`[${$t}|do] ${n} [me] [mode] [at|on|in] [level] ${t} | ${ii} ${n} [level|mode] [back|up|down] [to|at|on|in] [lev\
el] ${t} | [${$t}|do] level ${t} ${n} | /coach ${e}`,isOpen:!0},[`level${e}`]:{phrases:`(${$t}|do) level ${t} ($|on|for|while|with|please|now|today|this|from|ag\
ain|instead)`,isOpen:!0,notBeside:vu},[`bareLevel${e}`]:{phrases:`level ${t}`,notBeside:vu},[`number${e}`]:`${Qr} [level] ${t}`}}var oi=e=>[`coach${e}`,`level${e}`,
`bareLevel${e} alone`,`bareLevel${e} heading`,`number${e} again`],bu={orders:{...ri("1"),...ri("2"),...ri("3"),...ri("4"),writeItMyself:`(i want to|id like to|i\
d rather|id prefer to|let me) [try [to]] ${os} (${He}|[all] the code) [all] [by] ${as} [from scratch]`,pair:{phrases:`[(i|id) [really] (want|like|love) [to] [do\
|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|that|the|through|for|to\
gether|today|please|time|style|mode)
        | [(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on) | [we|(i want|id like) to] (take turns|taking turns|alternate|trade off|tradeoff\
|swap) [with (me|you)] (writing|coding|implementing) | we take turns $`,isOpen:!0},coachOff:"[turn|switch|set] [the] (coach|coaching) [mode|level] [to] off | /c\
oach off | (turn off|disable|exit|stop) coach"},signs:{mine:`${at} ~ ${os} ~ [_] ${as} | ${at} ~ (do|doing|write|writing|type|typing) [all] (the [actual] (code|\
coding|typing|implementation|programming)|every line|all of it) | (i|let me [try]) (code (the|it|$)|write it|writing it|implement it|code it)
      | (code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build) | all the implementation is mine | ${at} ${os} all ~ [_] [_] ${as}\
 | im the one ~ (codes?|coding|writes?|writing|typing) | ${at} ~ (do|figure|work) (it|this) [out] ${as}`,advice:`advise|advice|advices|advisor|advising|hints?|p\
ointers|guidance|(guide|orient|steer|nudge|mentor|coach) me|nudges|pseudocode|tips|right direction|direction|feedback|(my|the|a) (mentor|tutor|rubber duck|revie\
wer)|sounding board
      | (you|only|just|yourself to) ~ (review|reviewing|explain|explaining|discuss|guide|critique) | review (what i write|mine|my code)`,noCode:`${ee} (write|wr\
iting|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (code|solutions?|implementation|answer) ($|for|from|let|just|at all) | (dont wa\
nt|want no|no) [any] code ($|from|please|at all)
      | ${ee} (write|implement|solve|code) (it|this|anything) for me | (never|dont) (touch|touches|edit) ~ (code|files|source) | hands off`,learning:"to (learn|\
practice|practise)|(im|for) (learning|practicing|practising|learn|practice)|i learn|as (practice|an exercise)|homework",frame:"skeletons? ($|of|for|only|code|wi\
th|files?|first)|scaffold|scaffolding|stubs?|stubbed|signatures|outline|bare bones|shells?|boilerplate|todos?|failing tests|placeholders?|unimplemented|(empty|b\
lank) [_] (functions?|methods?|class|classes|bodies|handlers?)|(the|file|project) structure|interfaces",iFill:`${at} ~ (fill|flesh) | ${at} ~ (${os}|add|do|hand\
le|complete|finish|take|supply|provide|put) ~ ${gu} | ${at} [to] (implement|complete) (them|those|it|each|$) | ${at} (write|implement) the ~ ${as} | ${gu} ~ (to\
 me|for me|from me|mine|my job|${at} ~ ${os})
      | for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me) | ${at} ~ make ~ (pass|green)`,turns:"take turns|taking turns|(by|in) t\
urns|alternate|alternating|trade off|tradeoff|ping pong|back and forth|swap|switch off",youOne:"you (write|do|code|implement|take|add) (a|an|one|the first|first\
)|(one|a) _ you|you (a _|first)|your (function|method|piece|turn|part)|you (and me|$)",iNext:"(i|ill) (write|do|code|implement|take|add) (the next|one|a|the fol\
lowing|another|the second|the other|next)|(one|a) _ me|^ me (a _|next|$)|my (function|method|piece|turn|part)|then (me|i do)",explainBack:"(i|ive|ill|me) ~ (exp\
lain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|before|correctly|after|afterwards|when|until) | (i|me) ~ explain ~ [_] [_] (my own wo\
rds|to you) | (make|making|have|having|force) me [to] explain",quiz:"(quiz|test|grill|question|examine) me|(check|test|verify|sure) [that] (i understand|i under\
stood|i get it|my understanding)|ask me to explain|i (have|need) to explain|i must explain",youWrite:"(write|generate|implement|build|code|written|generated)",endCoaching:{
phrases:`((turn|switch|shut) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|enough|done|cut|skip|forget|ditch|lose|o\
ut of|dont (want|need)) [with|of|more|anymore] [the|this|your|all] [whole] (${wu}|(teaching|quizzing) me|taking turns) ($|for|now|please|today|mode|stuff|thing|\
session|altogether|entirely|completely|anymore|i|im|just|me|already|until|from|this|here|you)
        | ${wu} (off|is over) | dont want to (pair program|pair|take turns|be coached)`,notBeside:jh}},meanings:[{axis:"coach",value:"1",when:[...oi("1"),"write\
ItMyself","mine advice","mine noCode","mine learning","noCode advice","noCode learning"]},{axis:"coach",value:"2",when:[...oi("2"),"frame iFill"]},{axis:"coach",
value:"3",when:[...oi("3"),"pair","youOne iNext","turns iNext","turns youOne"]},{axis:"coach",value:"4",when:[...oi("4"),"explainBack","youWrite quiz"]},{axis:"\
coach",value:"off",when:["coachOff","endCoaching named"]}]};var Zr="[fully|completely|totally|entirely]",Su="(tokens?|credits?|quota|usage)",ai=`[the|your|my|our] ${Su} [use|usage|spend|spending|count|cost|costs|consumpt\
ion|burn|budget]`,Fh="(subagents?|(parallel|extra|background|helper|other|more) agents)",ku=`jwt|oauth|cookies?|localstorage|wallet|csrf|lexer|tokenizer|chatbot\
|openai|refresh|bearer|keychain|erc20|stripe|embeddings?|rag|cpu|disk|ram
  |aws|gcp|azure|twilio|llm|wrapper|system prompt|users?|customers?|players?|(memory|battery|data|gpu|heap) usage|(design|auth|access|api|session|color) tokens?\
|ci|actions|storage`,xu={orders:{autonomous:{phrases:`[you] ${on} [on|through|with|out|up|ahead|going|working] * ${Zr} (autonomously|in [an] autonomous (way|man\
ner|fashion)|with (full|complete|total) autonomy) | (go|be|run|act|operate|stay|work) [full] ${Zr} autonomous ($|on|for|from|here|now|until|with|this|please)
        | (you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy | (full|complete|total) autonomy ($|on|for|from) | ${Zr} aut\
onomously (${on}|$)`,isOpen:!0,notBeside:"robots?|drones?|rovers?|vehicles?|npcs?"},frugal:{phrases:`(save|conserve|spare|watch|mind|ration|minimize|minimise|ec\
onomize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] ${ai}
        | keep ${ai} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as) | ${ee} (waste|wasting|burn|burning|blow|blowing|eat|\
eating|drain) [through|up] [so many|too many|all|any|more] ${ai}
        | (use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) ${Su} | be token (efficient|frugal|conscious) | minimal ${ai}`,
notBeside:ku}},signs:{fuel:{phrases:"tokens|credits?|quota|usage|token (budget|spend|use|cost|count|bill|burn)|(my|our|the) (claude|weekly|daily|monthly|plan|ho\
ur|pro|max) ~ (limit|cap|spend|bill|allowance)|my (limit|plan|cap|allowance)|out of [my own] pocket|cant afford|(cost|costs|costing) me",notBeside:ku},thrift:`(\
cheap|cheaply|cheapest|frugal|frugally|thrifty|economical|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration) | (go|take it) (easy|l\
ight) | (spend|use|using|burn) ~ (as little|as few|less|fewer|minimum|least|too many|so many)
      | keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more | ${ee} (waste|wasting|burn|burning|blow) | (save|saving)\
 (me|my|on|some|money) | cut ~ (down|back) | (minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)`,noAgents:`(${ee}|no|skip|zero|rather than|instead of) \
~ ${Fh} | (stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)`,onItsOwn:`${He} (on your own|by yourself|unsupervised)`,fixAll:"fix (everythin\
g|all [the] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)"},meanings:[{axis:"intent",value:"autonomous",when:["autonomou\
s","onItsOwn fixAll"]},{axis:"intent",value:"budget",when:["frugal","fuel thrift","fuel noAgents","noAgents thrift"]}]};var le="(steps?|phases?|stages?|milestones?|subtasks?)",kn=`(${le}|parts?|items?|tasks?|changes?|edits?|pieces?|chunks?|files?|commits?|sections?|ones?|things?|\
fix|moves?)`,lt="(each|every) [single|little|major|individual|of (the|these|those)]",li=`(ok|go ahead|go|approval|confirmation|confirm|sign off|signoff|reply|re\
view|say so|green light|greenlight|signal|word
  |response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer|blessing|command|instruction)`,Eu=`(i|ive) [_] [_] (say|said|tell|told|confirm|confi\
rmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond
  |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|test|tested|answer|allow|nod)`,eo="(stop|stopping|pause|pausing|ha\
lt|halting|wait|waiting|hold|holding|freeze|sit tight|stand by|check in|checking in)",ui="(move on|moving on|continue|continuing|proceed|proceeding|go on|going \
on|go further|advance|carry on|go ahead|resume)",ci=`(what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)|\
whats (happening|going on)
  |where (youre|you are|things (are|stand))|how its going|(which|what) (${le}|one) (youre|you))`,to=`(commentary|narration|narrating|narrate|play by play|blow b\
y blow|chatter|chit chat|yapping|announcements?|announcing|announce
  |banners|(progress|status|step|phase|running|intermediate|interim) (updates?|reports?|notes|messages|output|talk))`,Au=`(no|skip|cut|drop|spare me|lose|ditch|\
zero|kill|mute|hide|sick of|tired of|dont (need|want|care)|${ee})`,qh="(done|finished|finish|complete|completed|over|ready|green)",Bh="rate|limits?|429|throttle\
d?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner",$u={orders:{slowDown:{phrases:"slow [way|right|the (\
hell|fuck|heck|f)] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)",notBeside:Bh},stepAtATime:"[go|do (it|this)|take (it|this|thing\
s)|work] one step at a time",pauseAfterEach:{phrases:"(pause|stop|halt) (after|between|at) [each|every] (steps?|phases?) $",notBeside:rs},quitPausing:`(stop|qui\
t|no more|enough [with] [the]) (pausing|pauses) | (${ee} ${eo}|no (pauses|pausing|stopping)) [for (me|my ${li})] (after|between|at) [${lt}] ${le}`,narrate:`narr\
ate [${ci}|${lt} ${kn}|[the|your] (steps|progress|work|phases)] | (give me|keep|i want|id like) a running commentary`,workSilently:{phrases:`(work|working|proce\
ed|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${He} [done]) (silently|quietly|in silence)
        | (stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you) | ${on} [through] the (whole|entire|rest) * (silently|quietly) | autopilot (it|t\
his|the rest)`,isOpen:!0},runSilently:{phrases:`(run|execute) [${He}] (silently|quietly) | (go|be|stay) silent | silent mode`,notBeside:rs},noChatter:`${Au} [to\
] [out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step by step] ${to} [${lt} [_] ${kn}|${ci}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${lt} [_] ${kn}`},signs:{boundary:`(after|between|before|at|in|following|of|for) [you] \
[finish|finishing|complete|completing] ${lt} (${kn}|$) | between ~ (${le}|them|each|tasks|parts|items|changes) | in between | ${lt} ${le}
      | (each|every) time you (finish|complete) | per ${le} | (a new|the next|another|no) ${le} | the next (one|$) | (a|one) ${le} [only] $ | at a time | ${le} \
by ${le}`,inTurn:`(after|between|before) (each|every) | at a time | one by one | (${kn}|bit) by (${kn}|bit) | (in|with) [small|baby] (steps|phases|stages) | (on\
e|a single|first) ${le} | (just|only) one | (each|every) time $`,halt:"(stop|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give \
me) a (pause|break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)",awaitMe:`${eo} ~ (for me|on me|until ${Eu}) | (wait|waitin\
g) me | (for|need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] ${li} | ${li} from me | until i ~ (told you|tell you|say \
so) | (only|until|unless) [${ui}] [when|after|once|if] ${Eu}
      | (wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off) | (check|checking|confirm) [in|back] with me | (let me|i [want|need|ha\
ve] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)
      | (ask|asking) [me] (before|whether to|if you can) [you] ${ui} | (let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before\
 (you ${ui}|the next|${ui}|you (start|do|move)) | ill (tell you|say|let you know) when`,tooFast:"(youre|your|you) [going|moving|go] [way|much|far] too fast | (r\
acing|rushing|running|charging|race|rush|charge) ahead | i cant (keep up|follow) | slow down",tell:`narrate|narrating|narration|narate|running commentary|play b\
y play|commentary|commentate|(talk|explain) (while|as) you|out loud|(keep|keeping) me (posted|updated|informed|in the loop)|announce (each|every|them|the ${le}|\
what|${le})|announcing|call out ${lt}
      | (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|update|note|log|post|flag|nam\
e|comment|talk|talking|walk) ~ [_] (${ci}|${lt} ${le}|[your] progress|as you (go|work))
      | (updates?|a line|a note|a sentence|liner|heads up|status|update) ~ ((each|every|per) ${le}|as you (go|work)|along the way|coming) | (progress|status) (u\
pdates|notes) | (talk|walk) me through ~ (as|while) you | (want|like) to follow along`,asYouGo:"(as|while) (you|youre) (go|work|going|working|do it|proceed)|alo\
ng the way",noPause:`(dont|never|no|not|isnt|without|neednt|zero) ~ (${eo}|pauses|stops|breaks|block|blocking) | (dont|never) ~ (my ${li}|type continue|say cont\
inue|approve) | (keep|keeping) (on going|going|moving|rolling|working|on) | (carry|push|press|roll|plow|plough|move|straight) (on|ahead|through)
      | end to end | in one go | nonstop | non stop | continue (automatically|until|by yourself|on your own|$) | (stop|quit) (pausing|stopping|waiting)`,onAutopilot:{
phrases:"^ [please|just] _ (the|all|every|this|these|those|it|them|everything) * on autopilot ($|please|for|while)",notBeside:`i was|${Yr.autopilot}`},quiet:`si\
lently|quietly|in silence|(stay|be|keep|remain|go|work|run) (quiet|silent)|shut up|radio silence|heads? down|(not a|without a|want to hear a) (word|peep)|(dont|\
never) ~ (hear from you|say anything|talk|speak|message me|update me|tell me ${lt})
      | ${Au} ~ (${to}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progress)|${ci}|${lt} ${le}) | (${to}|updates) ~ (noise|anno\
ying|exhausting|distracting|too much) | say nothing`,onlyEnd:`(only|just|all i) ~ [_] (final|end|finished|results?|outcome|summary|diff) | (final|end|finished) \
(thing|results?|summary|output|answer|diff) | results? only | (when|once|until) ~ [_] ${qh} | ill ~ (the|your) (results?|summary|diff|outcome) | (at|until) the \
[very] end`},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},{axis:"pace",value:"guided",when:["slowDown","pauseAfterEach","stepA\
tATime alone","halt boundary","awaitMe boundary","awaitMe inTurn","tooFast inTurn","tooFast awaitMe","stepAtATime halt"]},{axis:"pace",value:"narrated",when:["n\
arrate alone","narrate asYouGo","tell noPause","tell asYouGo alone"]},{axis:"pace",value:"autopilot",when:["workSilently","onAutopilot named","noChatter","runSi\
lently alone","quiet onlyEnd"]}]};var Ou="(ask|asking|bother|bothering|bug|bugging|ping|pinging|interrupt|interrupting|prompt|prompting|pester|pestering|disturb|wake|message|text|call)",fi="(dec\
isions?|choices?|calls|tradeoffs?|judgment calls?)",no="(yourself|on your own|alone|unilaterally|by your own)",Nu="(normal|normally|usual|usually|regular|defaul\
t|ordinary|like before|as before|standard)",Iu=`(away|afk|offline|out|off|gone|unavailable|unreachable|asleep|ooo|driving|travelling|traveling|camping|flying|sl\
eeping|leaving|commuting
  |not (around|here|available|reachable|at my|watching|going to be)|(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|cla\
ss|dentist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport))`,_u={orders:{neverAsk:{phrases:`${ee} [stop to|stopping to] ${Ou} \
[to] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|\
nothing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)
        | ask me nothing | (no|zero) [more] questions (for|to) me | ${ee} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $ | ${ee}\
 (come|coming) [back] to me with questions | never [stop to] ask [me] $ | (stop|quit) (asking|bugging|pestering) me $`,isOpen:!0},unattended:`${on} [${He}] unat\
tended`,imBack:"im back [now|again|at (my|the) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $",quitConsulting:{phrases:"(you dont (have\
|need) to|no need to|stop|quit) ((consult|consulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|p\
ast|to) me|consulting me)",isOpen:!0}},signs:{noAsk:`(${ee}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] (${Ou}|asked|(check|checking) (i\
n|back|with me)|consult|consulting) | (no|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)
      | (dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$) | (dont|never) wait (for|on) answers | no asking | (nobody|no one) ~ (to ans\
wer|to ask) | (answer|settle|resolve) ~ (questions?|it|them) yourself`,noAskAtAll:{phrases:"without (asking|prompting|consulting|bothering|checking with) me ($|\
[on|about] anything|[any] questions|a single) | without asking (anything|[any] questions)",notBeside:"(dont|never|nothing) ~ ~ ~ without"},away:`(im|ill be|i go\
|i have to be|i (have|need) to|were|ill) ~ ${Iu} | (going|heading|headed|stepping|logging|signing|off|leaving|boarding) ~ (${Iu}|home) | me as (unreachable|away\
|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend | unattended | (til|until) (morning|tomorrow|monday) | while i sleep | no (signa\
l|internet|wifi|reception)
      | back (at|in|by|around) # | (^|i) (wont|cant) ~ (around|here|available|reachable|at my|answer|reply|respond|watching|checking|online|see) | (nobody|no on\
e|no human) ~ [_] (here|around|watching|there|keyboard|answer|available) | good night | goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|work\
shop|exam)`,youDecide:`^ choose $ | (decide|choose|pick|figure|settle|answer|resolve|handle|sort|${fi}) ~ ${no} | (you|just) (decide|pick|choose) | ${fi} ~ (is \
yours|are yours|without me) | assume (whatever|something|the) | decide $ | decide everything | your [own] [best] (judgment|discretion|gut|call|guess|instincts?)\
 | (make|take) (all|every|any|the|your own) [_] (${fi}|call) | make [_] assumptions
      | (pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|something) | (youre|your) on your\
 own | figure it out`,back:"im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the) (desk|keyboard|computer|laptop)\
) | back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished) | [just] landed | i [have] returned | im out of ~ meetings?",
mayAsk:"(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in) | ask (me|away) ~ again | questions ~ (fine|ok|welcome|al\
lowed|again) | ask (away|me [things|stuff|questions|anything]) $",asUsual:`(ask|asking|questions?|check in|checking in|check ins) ~ [_] ${Nu} | ${Nu} ~ (asking|\
questions|questioning|check ins)`,askMe:`(ask|asking|consult|ping|involve|include) [to|with] (me|us) | (check|checking|checked|confirm|talk|discuss|speak|sync|c\
lear|raise) ~ with me | (by|past|through) me | (to|for) me ($|too|first|before|instead|rather) | my (way|input|opinion|take|view|say|preference) | get mine | (l\
oop|pull|bring|rope) me in
      | (which way|what) i (want|prefer|think) | let me (decide|choose|pick|weigh in|make|have) | i ~ (a say|weigh in|be (consulted|asked|involved|looped)) | (i\
 (want|get)|id like) to (make|decide|choose|pick) | ask [first] $ | (are|is) mine | i (make|decide)`,choice:`(decisions|choices|tradeoffs?|judgment calls?|judgm\
ent) | (a|any|every|each|real|big|major|design|important) ~ (decision|choice|call|fork|crossroads) | (big|design|important|hard|tough|close|architecture|archite\
ctural) calls
      | (when|whenever|time|where|wherever|anything|if) ~ [_] [_] ((more than one|multiple|several|two) ~ (ways?|options?|approach|approaches)|torn|(choose|pick\
|decide) between|either way|matter of (opinion|taste)|debatable|subjective|toss up|non obvious) | (ambiguous|tricky|debatable) (stuff|bits|parts|things|ones|cas\
es)
      | (whenever|any time|anytime|every time) ~ (unsure|not sure|in doubt|ambiguous|unclear|uncertain) | before (you decide|deciding) anything | before (choosi\
ng|deciding|picking) between | (doubt|torn) between`,dontDecide:`(${ee}|rather than|instead of) [just] (decide|deciding|pick|picking|choose|choosing) (things|st\
uff|everything|for me|${no}|$) | ${ee} (make|making|take|taking) ~ ${fi} ~ (${no}|without|for me)`},meanings:[{axis:"posture",value:"watch",leaving:"consult",when:[
"quitConsulting"]},{axis:"posture",value:"consult",when:["askMe choice","askMe dontDecide","dontDecide choice"]},{axis:"posture",value:"watch",when:["asUsual","\
back mayAsk","imBack alone"]},{axis:"posture",value:"headless",when:["neverAsk","noAskAtAll","unattended","noAsk away","noAsk youDecide","away youDecide","noAsk\
 autonomous"]}]};var Tu=e=>e.flatMap(t=>Object.entries(t??{})).map(([t,n])=>({name:t,...typeof n=="string"?{phrases:n}:n})),Pu=({name:e,phrases:t,isOpen:n,notBeside:s})=>({name:e,
isOpen:n,pattern:O(t),notBeside:s?O(s):void 0});function Uh(e){let t=Tu(e.map(i=>i.orders)),n=Tu(e.map(i=>i.signs)),s=new Set([...[...t,...n].map(({phrases:i})=>i),
zr,Xr].flatMap(ss));return{orders:t.map(Pu),signs:n.map(Pu),meanings:e.flatMap(({meanings:i})=>i),leadIn:O(zr),smallTalk:new Set(ss(Xr)),known:s,spell:ei(s)}}var Cu;
function pi(){return Cu??=Uh([...yu,$u,_u,xu,bu]),Cu}var Ru=4,Gh=O("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),Kh=O("me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk"),Vh=O(rs),so=({text:e},{
known:t})=>e.split(" ").every(n=>!n||t.has(n));function Du(e,t,n){let s=e.map(({text:l})=>l).join(""),i=Wh(e,s),r=l=>n.orders.some(u=>u.name===l),o=l=>{let u=e.
slice(Math.min(...l),Math.max(...l)+2),f=u.filter((p,d)=>l.includes(Math.min(...l)+d)),c=f.at(-1);return u.some(p=>Kh.foundIn(p.text)&&(f.includes(p)||p.sentence===
c?.sentence))?!0:f.every(p=>so(p,n))&&!Vh.foundIn(s)};function a(l){return n.meanings.flatMap(u=>{let f=(d,m)=>d==="named"||d==="alone"&&t||d==="heading"&&m===0&&
e[0]?.isHeading===!0||d==="again"&&l.some(h=>zh(h,u,m)),c=u.when.flatMap(d=>{let[m="",...h]=d.split(" ");return(i.get(m)??[]).flatMap(y=>{let v=w=>f(w,y)?y:Hh(i.
get(w)??[],y),g=[y,...h.map(v)];return g.every(w=>w!==void 0)?r(m)||h.includes("named")||o(g)?g:[]:[]})}),p=Math.max(...c);return c.length?{meaning:u,clauses:c.
filter(d=>p-d<=Ru)}:[]})}return a(a([])).filter(({clauses:l})=>!Jh(e,Math.max(...l)))}var Hh=(e,t)=>e.filter(n=>Math.abs(n-t)<=Ru).sort((n,s)=>Math.abs(n-t)-Math.
abs(s-t))[0],Jh=(e,t)=>e.slice(t+1,t+3).some(({text:n})=>Gh.at(n,0));function Wh(e,t){let n=new Map,s=new Map;return e.forEach(({cues:i,signs:r},o)=>{for(let{name:a,
notBeside:l}of[...i,...r])s.has(a)||s.set(a,l?.foundIn(t)??!1),s.get(a)||n.set(a,[...(n.get(a)??[]).slice(-7),o])}),n}function zh(e,{axis:t},n){let s=Math.max(...e.
clauses);return e.meaning.axis===t?s<n:t!=="coach"&&Math.abs(s-n)===1}var Xh=O("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),Yh=O("this (time|once|one|session|task|job|run) | for (now|this|toda\
y|tonight) | (of|for) the (session|day)");function io(e){let t=hu(ti(e),pi()),n=t.map(a=>a.text).join(""),s=t.every(a=>a.isPlain||a.signs.length>0&&so(a,pi())),
i=Xh.foundIn(n)?[]:Du(t,s,pi()),r=({meaning:a,clauses:l})=>(a.leaving?0:t.length)+Math.max(...l);i.sort((a,l)=>r(a)-r(l));let o=i.filter(a=>i.findLast(({meaning:l})=>l.
axis===a.meaning.axis)===a).map(({meaning:{axis:a,value:l,leaving:u},clauses:f})=>({...W(a,l),leaving:u,words:Qh(t,f)}));return{hits:o,isWholePrompt:s,isForNow:o.
length>0&&Yh.foundIn(n)}}function Qh(e,t){let n=e.slice(Math.min(...t),Math.max(...t)+1),s=({link:i})=>/^[a-z]/.test(i)?` ${i} `:`${i} `;return n.map((i,r)=>(r?
s(i):"")+i.source).join("").replace(/[.!]+$/,"")}var Lu=e=>Object.fromEntries(io(e).hits.map(({axis:t,value:n})=>[t,n]));function ju(e,t){if(!e.live.options.readPrompts)return;let n=io(t),s=n.hits.filter(({axis:o,leaving:a})=>!a||a===R(e.modes,o));for(let o of s.flatMap(a=>en(e,a)??
[]))$(e,o);let i=s.filter(o=>!en(e,o));if(!i.length)return;let r=i.map(({words:o,leaving:a,...l})=>l);return Ie(e,r,{save:n.isWholePrompt&&!n.isForNow?["pace"]:
[]}),$(e,Ba(i.map(({words:o})=>o))),{isWholePrompt:n.isWholePrompt,dropsPauses:i.some(Gn)}}function Mu(e,t,n){let s=La(e,t),i=oe(e),r=ju(e,s);Object.assign(e,{hasCredit:!0,mayReplan:!0}),n&&B(e,{hasUnreadPrompt:!0}),U(e)&&(e.hold||G(e.run)&&!e.aside&&
!e.isRedoing)?r?.dropsPauses&&!oe(e)?Fe(e):Wr(e,r?.isWholePrompt?{kind:"no"}:Jr(s),s):n&&!i&&oe(e)&&(e.hasCredit=!r?.isWholePrompt,gn(e,"slowed"))}function Fu(e,t,n){
if(!n.trim()||(e.hasCredit=!0,!U(e)||!e.hold))return;let s=Jr(n.replace(/\(recommended\)/i,"")),i=/\b(?:continue|proceed|go on|go ahead|carry on|move on|next|start|begin|retry|ready)\b/i.
test(`${t} ${n}`);Wr(e,s.kind==="go"&&!i?{kind:"other"}:s,n)}function qu(e){Object.assign(e,{hasCredit:!0,mayReplan:!0}),U(e)&&e.hold&&Fe(e)}var ls={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};var Zh="Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.";function Bu(e,t,n){
let s=X(e.modes,"intent"),i=ls[s];if(!i)return;let r=Object.values(ls).reduce((o,a)=>o.replaceAll(`${a}

`,"").replaceAll(a,""),t);s==="budget"&&!/\bmigrat(?:e|es|ing|ions?)\b/i.test(`${n} ${r}`)&&P(Zh),j(e,{kind:"rewrite",text:`${i}

${r}`})}var Uu=({n:e,title:t,status:n,result:s})=>{let i=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${qe(t)}${i}${s?`\
 — ${qe(s)}`:""}`};function Gu(e,t){let n=e?.steps??[];return vn("## Reins report",Cr("### Done",n.filter(({status:s})=>s==="done").map(Uu)),Cr("### Not done",
n.filter(({status:s})=>s!=="done").map(Uu)),Rr(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var em="Reins: the person is not available to answer that. Take the recommended option, else the smallest reversible one, log it with mcp__reins__decide, and fi\
nish. If it is a sign-off or cannot be undone, leave that part undone and say so.",tm=({modes:e})=>!ke(e);function Ku(e,t){if(e.hold||!tm(e))return;let n=ke(e.modes)?
void 0:kl(t),s=nm(e,n!==void 0);B(e,{sendBack:s}),!s&&(n&&es(e,{kind:"parked",question:ie(n),options:[]}),sm(e))}function nm(e,t){let n=e.run?.revision??0,s=U(e)&&
!G(e.run)&&e.nudgedAt!==n;return[t&&e.live.sentBackAt!==n&&em,s&&U(e)&&`The run is not finished, so do not stop yet. ${re(e)}`].filter(Boolean).join(`
`)||void 0}function Vu(e,t){let{sendBack:n}=e.live;if(!n||(B(e,{sendBack:void 0}),t))return;let s=e.run?.revision??0;U(e)&&(e.nudgedAt=s),B(e,{sentBackAt:s}),j(
e,{kind:"send-back",text:n})}function sm(e){let t=e.run&&`${e.run.id}@${e.run.revision}`,n=t===e.reported?void 0:e.run,s=e.unreported??[];if(!n&&!s.length)return;
let i=Gu(n,s);Object.assign(e,{reported:t,unreported:void 0}),j(e,{kind:"save-report",text:i}),j(e,{kind:"append",text:i})}function Hu(e){let{mustEndTurn:t,hasUnreadPrompt:n}=e.live;if(n)return B(e,{hasUnreadPrompt:!1});t&&(B(e,{mustEndTurn:!1}),e.run&&e.hold&&j(e,{kind:"end-turn",text:yn(
e.run,e.hold)}))}function Ju(e){B(e,{isWorking:!1,mustEndTurn:!1})}function Wu(e,t){let n={...e,at:t.at,effects:[]};try{im(n,t)}catch(o){if(!(o instanceof dn))throw o;return{session:e,effects:[{kind:"refuse",text:o.message,isBadUsage:o.
isBadUsage}]}}let{at:s,effects:i,...r}=n;return{session:r,effects:i}}function im(e,t){switch(t.kind){case"prompt":return Mu(e,t.text,t.isMidTurn===!0);case"comm\
and":return al(e,t.name,t.args.trim());case"dialog-answer":return Fu(e,t.question,t.answer);case"plan-approved":return qu(e);case"interrupt":case"rewind":return gn(
e,t.kind);case"action":return Al(e,t);case"phase":return Bl(e,t.input,t.isSubagent===!0);case"mode":return Nl(e,t.input,t.isSubagent===!0);case"mode-approved":return Il(
e,t.choices);case"decide":return ul(e,t.input);case"spawn":return Bu(e,t.prompt,t.description);case"script":return rl(e,t.request);case"answer":return Ku(e,t.text);case"\
stop":return Vu(e,t.isBusy);case"permission-mode":return B(e,{permissionMode:t.mode});case"given":return $l(e,t.given);case"inherit":return Ol(e,t.from,t.keepsRun);case"\
turn-start":return B(e,{isWorking:!0,mustEndTurn:!1,sentBackAt:void 0});case"before-request":return Hu(e);case"turn-end":return Ju(e);case"context-lost":e.told=
{};return;case"can-brief":return Qt(e);default:}}var zu=1440*60*1e3,ro={intent:void 0,budgetUntil:void 0};function rm(e){let t=e.split(`
`).map(s=>s.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(s=>/^(?:export\s+)?execution_intent\s*=/i.test(s));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function Xu({files:e,root:t}){let n=`${t}/${bt}`,s=i=>({given:ro,warning:`${bt} ${i}, so it m\
eans fast.`});try{let i=await e.stat(n);if(!i||e.now()-i.mtimeMs>zu)return{given:ro};let r=rm(et(await Le(e,n,1)??new Uint8Array)),o=ae("intent",r);return o?{given:{
intent:o,budgetUntil:o==="budget"?i.mtimeMs+zu:void 0}}:r?s(`has the unknown value ${H(r)}`):{given:ro}}catch(i){return s(`could not be read (${de(i)})`)}}async function Yu(e,t){
let n=`${e.root}/${bt}`;if(!t)return e.files.remove(n);await Gs(e,bt),await tt(e.files,n,()=>`EXECUTION_INTENT=${t}
`)}var Ot=F(),Qu={at:Re(),session:Ot},oo=wr("kind",[Q({kind:Fs("decision"),chose:Ot,over:Ot,because:Ot,risk:Ot,fix:Ot,...Qu}),Q({kind:Fs("parked"),question:Ot,options:Ae(
Ot),advised:z(Ot),...Qu})]),Zu=Q({entries:Ae(oo)});async function ec(e,t){let n=await je(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);await st(
e.files,n,Zu,s=>({entries:[...s?.entries??[],t]}))}async function hi(e){let t=ge(e,"decisions"),n=(await e.files.list(t)).map(({name:i})=>i).filter(i=>i.endsWith(
".json")).sort(),s=await Promise.all(n.map(i=>nt(e.files,`${t}/${i}`,Zu)));return{entries:s.flatMap(i=>i.kind==="found"?i.value.entries:[]),warnings:s.flatMap((i,r)=>Fn(
i)?`${St}/decisions/${n[r]} is left out: ${Fn(i)}.`:[])}}var om=Ze({id:F(),n:F(),title:F(),status:De(Ia)});function am(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var lo=Ze(
{id:F(),revision:Re(),steps:Ke(Ae(om),Ms(am)),ended:z(De(_a))}),ao=Ae(Ke(Ze({axis:F(),value:F()}),Ms(({axis:e,value:t})=>fn(e)&&ae(e,t)===t))),tc=Ze({kind:De(Na)}),
mi=Ze({id:F(),modes:Ze({chosen:ao,given:Ze({pace:z(De(ne.pace)),posture:z(De(ne.posture)),intent:z(De(ne.intent))}),undo:z(Ze({chosen:ao,saved:Ae(F())})),beforeAway:z(
ao)}),run:z(lo),hold:z(tc),aside:z(Q({title:F(),hold:tc})),unreported:z(Ae(oo)),told:yr(F(),F())});var lm=720*60*60*1e3,um=100,di=e=>`sessions/${Ve(e)}.json`,yi=(e,t)=>nt(e.files,ge(e,di(t)),mi);async function nc(e,t){return st(e.files,await je(e,di(t.id)),mi,
()=>t)}async function sc(e){let{files:t}=e,n=ge(e,"sessions"),s=(await t.list(n)).filter(({kind:i,mtimeMs:r})=>i==="file"&&t.now()-r>lm);await Promise.all(s.slice(
0,um).map(async({name:i})=>{let{kind:r}=await nt(t,`${n}/${i}`,mi);r!=="newer"&&await t.remove(`${n}/${i}`)}))}var gi=Symbol.for("yaml.alias"),wi=Symbol.for("yaml.document"),Je=Symbol.for("yaml.map"),uo=Symbol.for("yaml.pair"),_e=Symbol.for("yaml.scalar"),Nt=Symbol.for("\
yaml.seq"),me=Symbol.for("yaml.node.type"),Te=e=>!!e&&typeof e=="object"&&e[me]===gi,ut=e=>!!e&&typeof e=="object"&&e[me]===wi,Pe=e=>!!e&&typeof e=="object"&&e[me]===
Je,_=e=>!!e&&typeof e=="object"&&e[me]===uo,A=e=>!!e&&typeof e=="object"&&e[me]===_e,We=e=>!!e&&typeof e=="object"&&e[me]===Nt;function C(e){if(e&&typeof e=="ob\
ject")switch(e[me]){case Je:case Nt:return!0}return!1}function N(e){if(e&&typeof e=="object")switch(e[me]){case gi:case Je:case _e:case Nt:return!0}return!1}var vi=e=>(A(
e)||C(e))&&!!e.anchor;var xe=Symbol("break visit"),ic=Symbol("skip children"),ct=Symbol("remove node");function ft(e,t){let n=rc(t);ut(e)?Sn(null,e.contents,n,Object.freeze([e]))===ct&&
(e.contents=null):Sn(null,e,n,Object.freeze([]))}ft.BREAK=xe;ft.SKIP=ic;ft.REMOVE=ct;function Sn(e,t,n,s){let i=oc(e,t,n,s);if(N(i)||_(i))return ac(e,s,i),Sn(e,
i,n,s);if(typeof i!="symbol"){if(C(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=Sn(r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{
if(o===xe)return xe;o===ct&&(t.items.splice(r,1),r-=1)}}}else if(_(t)){s=Object.freeze(s.concat(t));let r=Sn("key",t.key,n,s);if(r===xe)return xe;r===ct&&(t.key=
null);let o=Sn("value",t.value,n,s);if(o===xe)return xe;o===ct&&(t.value=null)}}return i}async function bi(e,t){let n=rc(t);ut(e)?await xn(null,e.contents,n,Object.
freeze([e]))===ct&&(e.contents=null):await xn(null,e,n,Object.freeze([]))}bi.BREAK=xe;bi.SKIP=ic;bi.REMOVE=ct;async function xn(e,t,n,s){let i=await oc(e,t,n,s);
if(N(i)||_(i))return ac(e,s,i),xn(e,i,n,s);if(typeof i!="symbol"){if(C(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await xn(r,t.items[r],
n,s);if(typeof o=="number")r=o-1;else{if(o===xe)return xe;o===ct&&(t.items.splice(r,1),r-=1)}}}else if(_(t)){s=Object.freeze(s.concat(t));let r=await xn("key",t.
key,n,s);if(r===xe)return xe;r===ct&&(t.key=null);let o=await xn("value",t.value,n,s);if(o===xe)return xe;o===ct&&(t.value=null)}}return i}function rc(e){return typeof e==
"object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&
{Map:e.Collection,Seq:e.Collection},e):e}function oc(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(Pe(t))return n.Map?.(e,t,s);if(We(t))return n.Seq?.(e,t,
s);if(_(t))return n.Pair?.(e,t,s);if(A(t))return n.Scalar?.(e,t,s);if(Te(t))return n.Alias?.(e,t,s)}function ac(e,t,n){let s=t[t.length-1];if(C(s))s.items[e]=n;else if(_(
s))e==="key"?s.key=n:s.value=n;else if(ut(s))s.contents=n;else{let i=Te(s)?"alias":"scalar";throw new Error(`Cannot replace node with ${i} parent`)}}var cm={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},fm=e=>e.replace(/[!,[\]{}]/g,t=>cm[t]),pt=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.
docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.
yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.
defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let s=t.trim().split(/[ \t]+/),i=s.shift();switch(i){case"\
%TAG":{if(s.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),s.length<2))return!1;let[r,o]=s;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,s.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[r]=s;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.
test(r);return n(6,`Unsupported YAML version ${r}`,o),!1}}default:return n(0,`Unknown directive ${i}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(
`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-
1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,s,i]=t.match(/^(.*!)([^!]*)$/s);i||n(`The ${t} tag has no suffix`);let r=this.tags[s];if(r)try{return r+decodeURIComponent(
i)}catch(o){return n(String(o)),null}return s==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,s]of Object.entries(this.tags))if(t.startsWith(
s))return n+fm(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(
this.tags),i;if(t&&s.length>0&&N(t.contents)){let r={};ft(t.contents,(o,a)=>{N(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&
o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};pt.defaultYaml={explicit:!1,version:"1.2"};pt.defaultTags={"!!":"tag:yaml.org,2002:"};function ki(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function co(e){let t=new Set;return ft(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function fo(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function lc(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=co(e));let o=fo(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(A(o.node)||C(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}function qt(e,t,n,s){if(s&&typeof s=="object")if(Array.isArray(s))for(let i=0,r=s.length;i<r;++i){let o=s[i],a=qt(e,s,String(i),o);a===void 0?delete s[i]:a!==o&&
(s[i]=a)}else if(s instanceof Map)for(let i of Array.from(s.keys())){let r=s.get(i),o=qt(e,s,i,r);o===void 0?s.delete(i):o!==r&&s.set(i,o)}else if(s instanceof Set)
for(let i of Array.from(s)){let r=qt(e,s,i,i);r===void 0?s.delete(i):r!==i&&(s.delete(i),s.add(r))}else for(let[i,r]of Object.entries(s)){let o=qt(e,s,i,r);o===
void 0?delete s[i]:o!==r&&(s[i]=o)}return e.call(t,n,s)}function te(e,t,n){if(Array.isArray(e))return e.map((s,i)=>te(s,String(i),n));if(e&&typeof e.toJSON=="function"){if(!n||!vi(e))return e.toJSON(t,n);let s={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,s),n.onCreate=r=>{s.res=r,delete n.onCreate};let i=e.toJSON(t,n);return n.onCreate&&n.onCreate(i),i}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var Bt=class{constructor(t){Object.defineProperty(this,me,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!ut(t))throw new TypeError("A document argumen\
t is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=te(this,"",o);if(typeof i=="funct\
ion")for(let{count:l,res:u}of o.anchors.values())i(u,l);return typeof r=="function"?qt(r,{"":a},"",a):a}};var It=class extends Bt{constructor(t){super(gi),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){
if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],ft(t,{Node:(r,o)=>{(Te(o)||
vi(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,
l=r.get(i);if(l||(te(i,null,n),l=r.get(i)),l?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(a>=0&&
(l.count+=1,l.aliasCount===0&&(l.aliasCount=Si(o,i,r)),l.count*l.aliasCount>a)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return i}toJSON(t,n){if(!n)return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(ki(this.source),t.options.verifyAliasOrder&&!t.
anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}};
function Si(e,t,n){if(Te(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(C(t)){let s=0;for(let i of t.items){let r=Si(e,i,n);r>s&&
(s=r)}return s}else if(_(t)){let s=Si(e,t.key,n),i=Si(e,t.value,n);return Math.max(s,i)}return 1}var xi=e=>!e||typeof e!="function"&&typeof e!="object",S=class extends Bt{constructor(t){super(_e),this.value=t}toJSON(t,n){return n?.keep?this.value:te(this.value,
t,n)}toString(){return String(this.value)}};S.BLOCK_FOLDED="BLOCK_FOLDED";S.BLOCK_LITERAL="BLOCK_LITERAL";S.PLAIN="PLAIN";S.QUOTE_DOUBLE="QUOTE_DOUBLE";S.QUOTE_SINGLE=
"QUOTE_SINGLE";var pm="tag:yaml.org,2002:";function hm(e,t,n){if(t){let s=n.filter(r=>r.tag===t),i=s.find(r=>!r.format)??s[0];if(!i)throw new Error(`Tag ${t} not found`);return i}
return n.find(s=>s.identify?.(e)&&!s.format)}function _t(e,t,n){if(ut(e)&&(e=e.contents),N(e))return e;if(_(e)){let c=n.schema[Je].createNode?.(n.schema,null,n);
return c.items.push(e),c}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:s,
onAnchor:i,onTagObj:r,schema:o,sourceObjects:a}=n,l;if(s&&e&&typeof e=="object"){if(l=a.get(e),l)return l.anchor??(l.anchor=i(e)),new It(l.anchor);l={anchor:null,
node:null},a.set(e,l)}t?.startsWith("!!")&&(t=pm+t.slice(2));let u=hm(e,t,o.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){
let c=new S(e);return l&&(l.node=c),c}u=e instanceof Map?o[Je]:Symbol.iterator in Object(e)?o[Nt]:o[Je]}r&&(r(u),delete n.onTagObj);let f=u?.createNode?u.createNode(
n.schema,e,n):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(n.schema,e,n):new S(e);return t?f.tag=t:u.default||(f.tag=u.tag),l&&(l.node=f),f}function us(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return _t(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var An=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,En=class extends Bt{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,
configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=
t),n.items=n.items.map(s=>N(s)||_(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(An(t))this.add(n);else{let[s,...i]=t,r=this.get(s,!0);
if(C(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,us(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}deleteIn(t){
let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(C(i))return i.deleteIn(s);throw new Error(`Expected YAML collection at ${n}. Remaini\
ng path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&A(r)?r.value:r:C(r)?r.getIn(i,n):void 0}hasAllNullValues(t){return this.items.
every(n=>{if(!_(n))return!1;let s=n.value;return s==null||t&&A(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;if(s.length===0)
return this.has(n);let i=this.get(n,!0);return C(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);if(C(r))r.setIn(
i,n);else if(r===void 0&&this.schema)this.set(s,us(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}};var uc=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function Ue(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var ht=(e,t,n)=>e.endsWith(`
`)?Ue(n,t):n.includes(`
`)?`
`+Ue(n,t):(e.endsWith(" ")?"":" ")+n;var po="flow",Ei="block",cs="quoted";function fs(e,t,n="flow",{indentAtStart:s,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return e;
i<r&&(r=0);let l=Math.max(1+r,1+i-t.length);if(e.length<=l)return e;let u=[],f={},c=i-t.length;typeof s=="number"&&(s>i-Math.max(2,r)?u.push(0):c=i-s);let p,d,m=!1,
h=-1,y=-1,v=-1;n===Ei&&(h=cc(e,h,t.length),h!==-1&&(c=h+l));for(let w;w=e[h+=1];){if(n===cs&&w==="\\"){switch(y=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"\
U":h+=9;break;default:h+=1}v=h}if(w===`
`)n===Ei&&(h=cc(e,h,t.length)),c=h+t.length+l,p=void 0;else{if(w===" "&&d&&d!==" "&&d!==`
`&&d!=="	"){let E=e[h+1];E&&E!==" "&&E!==`
`&&E!=="	"&&(p=h)}if(h>=c)if(p)u.push(p),c=p+l,p=void 0;else if(n===cs){for(;d===" "||d==="	";)d=w,w=e[h+=1],m=!0;let E=h>v+1?h-2:y-1;if(f[E])return e;u.push(E),
f[E]=!0,c=E+l,p=void 0}else m=!0}d=w}if(m&&a&&a(),u.length===0)return e;o&&o();let g=e.slice(0,u[0]);for(let w=0;w<u.length;++w){let E=u[w],x=u[w+1]||e.length;E===
0?g=`
${t}${e.slice(0,x)}`:(n===cs&&f[E]&&(g+=`${e[E]}\\`),g+=`
${t}${e.slice(E+1,x)}`)}return g}function cc(e,t,n){let s=t,i=t+1,r=e[i];for(;r===" "||r==="	";)if(t<i+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);s=t,i=t+1,r=e[i]}return s}var $i=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Oi=e=>/^(%|---|\.\.\.)/m.
test(e);function mm(e,t,n){if(!t||t<0)return!1;let s=t-n,i=e.length;if(i<=s)return!1;for(let r=0,o=0;r<i;++r)if(e[r]===`
`){if(r-o>s)return!0;if(o=r+1,i-o<=s)return!1}return!0}function ps(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:s}=t,i=t.
options.doubleQuotedMinMultiLineLength,r=t.indent||(Oi(e)?"  ":""),o="",a=0;for(let l=0,u=n[l];u;u=n[++l])if(u===" "&&n[l+1]==="\\"&&n[l+2]==="n"&&(o+=n.slice(a,
l)+"\\ ",l+=1,a=l,u="\\"),u==="\\")switch(n[l+1]){case"u":{o+=n.slice(a,l);let f=n.substr(l+2,4);switch(f){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"\
000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";break;case"2029":o+="\\P";break;default:f.
substr(0,2)==="00"?o+="\\x"+f.substr(2):o+=n.substr(l,6)}l+=5,a=l+1}break;case"n":if(s||n[l+2]==='"'||n.length<i)l+=1;else{for(o+=n.slice(a,l)+`

`;n[l+2]==="\\"&&n[l+3]==="n"&&n[l+4]!=='"';)o+=`
`,l+=2;o+=r,n[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+n.slice(a):n,s?o:fs(o,r,cs,$i(t,!1))}function ho(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return ps(e,t);let n=t.indent||(Oi(e)?"  ":""),s="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?s:fs(s,n,po,$i(t,!1))}function $n(e,t){let{singleQuote:n}=t.options,s;if(n===!1)s=ps;else{let i=e.includes('"'),r=e.includes("'");
i&&!r?s=ho:r&&!i?s=ps:s=n?ho:ps}return s(e,t)}var mo;try{mo=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{mo=/\n+(?!\n|$)/g}function Ai({comment:e,type:t,value:n},s,i,r){let{blockQuote:o,commentString:a,lineWidth:l}=s.options;if(!o||/\n[\t ]+$/.test(
n))return $n(n,s);let u=s.indent||(s.forceBlockIndent||Oi(n)?"  ":""),f=o==="literal"?!0:o==="folded"||t===S.BLOCK_FOLDED?!1:t===S.BLOCK_LITERAL?!0:!mm(n,l,u.length);
if(!n)return f?`|
`:`>
`;let c,p;for(p=n.length;p>0;--p){let x=n[p-1];if(x!==`
`&&x!=="	"&&x!==" ")break}let d=n.substring(p),m=d.indexOf(`
`);m===-1?c="-":n===d||m!==d.length-1?(c="+",r&&r()):c="",d&&(n=n.slice(0,-d.length),d[d.length-1]===`
`&&(d=d.slice(0,-1)),d=d.replace(mo,`$&${u}`));let h=!1,y,v=-1;for(y=0;y<n.length;++y){let x=n[y];if(x===" ")h=!0;else if(x===`
`)v=y;else break}let g=n.substring(0,v<y?v+1:y);g&&(n=n.substring(g.length),g=g.replace(/\n+/g,`$&${u}`));let E=(h?u?"2":"1":"")+c;if(e&&(E+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),i&&i()),!f){let x=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),b=!1,T=$i(s,!0);o!=="folded"&&t!==S.BLOCK_FOLDED&&(T.onOverflow=()=>{
b=!0});let k=fs(`${g}${x}${d}`,u,Ei,T);if(!b)return`>${E}
${u}${k}`}return n=n.replace(/\n+/g,`$&${u}`),`|${E}
${u}${g}${n}${d}`}function dm(e,t,n,s){let{type:i,value:r}=e,{actualString:o,implicitKey:a,indent:l,indentStep:u,inFlow:f}=t;if(a&&r.includes(`
`)||f&&/[[\]{},]/.test(r))return $n(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||f||!r.includes(
`
`)?$n(r,t):Ai(e,t,n,s);if(!a&&!f&&i!==S.PLAIN&&r.includes(`
`))return Ai(e,t,n,s);if(Oi(r)){if(l==="")return t.forceBlockIndent=!0,Ai(e,t,n,s);if(a&&l===u)return $n(r,t)}let c=r.replace(/\n+/g,`$&
${l}`);if(o){let p=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(c),{compat:d,tags:m}=t.doc.schema;if(m.some(p)||d?.some(p))return $n(r,t)}return a?
c:fs(c,l,po,$i(t,!1))}function an(e,t,n,s){let{implicitKey:i,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
S.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(a=S.QUOTE_DOUBLE);let l=f=>{switch(f){case S.BLOCK_FOLDED:case S.BLOCK_LITERAL:
return i||r?$n(o.value,t):Ai(o,t,n,s);case S.QUOTE_DOUBLE:return ps(o.value,t);case S.QUOTE_SINGLE:return ho(o.value,t);case S.PLAIN:return dm(o,t,n,s);default:
return null}},u=l(a);if(u===null){let{defaultKeyType:f,defaultStringType:c}=t.options,p=i&&f||c;if(u=l(p),u===null)throw new Error(`Unsupported default string t\
ype ${p}`)}return u}function Ni(e,t){let n=Object.assign({blockQuote:!0,commentString:uc,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),s;switch(n.collectionStyle){case"block":s=!1;break;case"flow":s=!0;break;default:s=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:s,options:n}}function ym(e,t){
if(t.tag){let i=e.filter(r=>r.tag===t.tag);if(i.length>0)return i.find(r=>r.format===t.format)??i[0]}let n,s;if(A(t)){s=t.value;let i=e.filter(r=>r.identify?.(s));
if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}n=i.find(r=>r.format===t.format)??i.find(r=>!r.format)}else s=t,n=e.find(i=>i.nodeClass&&s instanceof
i.nodeClass);if(!n){let i=s?.constructor?.name??(s===null?"null":typeof s);throw new Error(`Tag not resolved for ${i} value`)}return n}function gm(e,t,{anchors:n,
doc:s}){if(!s.directives)return"";let i=[],r=(A(e)||C(e))&&e.anchor;r&&ki(r)&&(n.add(r),i.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&i.push(s.
directives.tagString(o)),i.join(" ")}function Tt(e,t,n,s){if(_(e))return e.toString(t,n,s);if(Te(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let i,r=N(e)?e:t.doc.createNode(e,{onTagObj:l=>i=l});i??(i=ym(t.doc.schema.tags,r));let o=gm(r,i,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,t,n,s):A(r)?an(r,t,n,s):r.toString(t,n,s);return o?A(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}\

${t.indent}${a}`:a}function fc({key:e,value:t},n,s,i){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:u,indentSeq:f,simpleKeys:c}}=n,p=N(e)&&e.comment||null;
if(c){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(C(e)||!N(e)&&typeof e=="object"){let T="With simple keys, collection cannot be\
 used as a key value";throw new Error(T)}}let d=!c&&(!e||p&&t==null&&!n.inFlow||C(e)||(A(e)?e.type===S.BLOCK_FOLDED||e.type===S.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!d&&(c||!r),indent:a+l});let m=!1,h=!1,y=Tt(e,n,()=>m=!0,()=>h=!0);if(!d&&!n.inFlow&&y.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");d=!0}if(n.inFlow){if(r||t==null)return m&&s&&s(),y===""?"?":d?`? ${y}`:y}else if(r&&
!c||t==null&&d)return y=`? ${y}`,p&&!m?y+=ht(y,n.indent,u(p)):h&&i&&i(),y;m&&(p=null),d?(p&&(y+=ht(y,n.indent,u(p))),y=`? ${y}
${a}:`):(y=`${y}:`,p&&(y+=ht(y,n.indent,u(p))));let v,g,w;N(t)?(v=!!t.spaceBefore,g=t.commentBefore,w=t.comment):(v=!1,g=null,w=null,t&&typeof t=="object"&&(t=o.
createNode(t))),n.implicitKey=!1,!d&&!p&&A(t)&&(n.indentAtStart=y.length+1),h=!1,!f&&l.length>=2&&!n.inFlow&&!d&&We(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let E=!1,x=Tt(t,n,()=>E=!0,()=>h=!0),b=" ";if(p||v||g){if(b=v?`
`:"",g){let T=u(g);b+=`
${Ue(T,n.indent)}`}x===""&&!n.inFlow?b===`
`&&w&&(b=`

`):b+=`
${n.indent}`}else if(!d&&C(t)){let T=x[0],k=x.indexOf(`
`),D=k!==-1,se=n.inFlow??t.flow??t.items.length===0;if(D||!se){let gt=!1;if(D&&(T==="&"||T==="!")){let I=x.indexOf(" ");T==="&"&&I!==-1&&I<k&&x[I+1]==="!"&&(I=x.
indexOf(" ",I+1)),(I===-1||k<I)&&(gt=!0)}gt||(b=`
${n.indent}`)}}else(x===""||x[0]===`
`)&&(b="");return y+=b+x,n.inFlow?E&&s&&s():w&&!E?y+=ht(y,n.indent,u(w)):h&&i&&i(),y}function yo(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var Ii="<<",ze={identify:e=>e===Ii||typeof e=="symbol"&&e.description===Ii,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new S(
Symbol(Ii)),{addToJSMap:wo}),stringify:()=>Ii},pc=(e,t)=>(ze.identify(t)||A(t)&&(!t.type||t.type===S.PLAIN)&&ze.identify(t.value))&&e?.doc.schema.tags.some(n=>n.
tag===ze.tag&&n.default);function wo(e,t,n){let s=hc(e,n);if(We(s))for(let i of s.items)go(e,t,i);else if(Array.isArray(s))for(let i of s)go(e,t,i);else go(e,t,
s)}function go(e,t,n){let s=hc(e,n);if(!Pe(s))throw new Error("Merge sources must be maps or map aliases");let i=s.toJSON(null,e,Map);for(let[r,o]of i)t instanceof
Map?t.has(r)||t.set(r,o):t instanceof Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});
return t}function hc(e,t){return e&&Te(t)?t.resolve(e.doc,e):t}function _i(e,t,{key:n,value:s}){if(N(n)&&n.addToJSMap)n.addToJSMap(e,t,s);else if(pc(e,n))wo(e,t,s);else{let i=te(n,"",e);if(t instanceof Map)t.set(i,te(s,i,e));else if(t instanceof
Set)t.add(i);else{let r=wm(n,i,e),o=te(s,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function wm(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(N(e)&&n?.doc){let s=Ni(n.doc,{});s.anchors=new Set;for(let r of n.anchors.keys())s.anchors.add(r.
anchor);s.inFlow=!0,s.inStringifyKey=!0;let i=e.toString(s);if(!n.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),yo(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return i}
return JSON.stringify(t)}function On(e,t,n){let s=_t(e,void 0,n),i=_t(t,void 0,n);return new V(s,i)}var V=class e{constructor(t,n=null){Object.defineProperty(this,me,{value:uo}),this.key=
t,this.value=n}clone(t){let{key:n,value:s}=this;return N(n)&&(n=n.clone(t)),N(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.mapAsMap?new Map:{};return _i(n,
s,this)}toString(t,n,s){return t?.doc?fc(this,t,n,s):JSON.stringify(this)}};function Pi(e,t,n){return(t.inFlow??e.flow?bm:vm)(e,t,n)}function vm({comment:e,items:t},n,{blockItemPrefix:s,flowChars:i,itemIndent:r,onChompKeep:o,onComment:a}){
let{indent:l,options:{commentString:u}}=n,f=Object.assign({},n,{indent:r,type:null}),c=!1,p=[];for(let m=0;m<t.length;++m){let h=t[m],y=null;if(N(h))!c&&h.spaceBefore&&
p.push(""),Ti(n,p,h.commentBefore,c),h.comment&&(y=h.comment);else if(_(h)){let g=N(h.key)?h.key:null;g&&(!c&&g.spaceBefore&&p.push(""),Ti(n,p,g.commentBefore,c))}
c=!1;let v=Tt(h,f,()=>y=null,()=>c=!0);y&&(v+=ht(v,r,u(y))),c&&y&&(c=!1),p.push(s+v)}let d;if(p.length===0)d=i.start+i.end;else{d=p[0];for(let m=1;m<p.length;++m){
let h=p[m];d+=h?`
${l}${h}`:`
`}}return e?(d+=`
`+Ue(u(e),l),a&&a()):c&&o&&o(),d}function bm({items:e},t,{flowChars:n,itemIndent:s}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=t;
s+=r;let l=Object.assign({},t,{indent:s,inFlow:!0,type:null}),u=!1,f=0,c=[];for(let m=0;m<e.length;++m){let h=e[m],y=null;if(N(h))h.spaceBefore&&c.push(""),Ti(t,
c,h.commentBefore,!1),h.comment&&(y=h.comment);else if(_(h)){let g=N(h.key)?h.key:null;g&&(g.spaceBefore&&c.push(""),Ti(t,c,g.commentBefore,!1),g.comment&&(u=!0));
let w=N(h.value)?h.value:null;w?(w.comment&&(y=w.comment),w.commentBefore&&(u=!0)):h.value==null&&g?.comment&&(y=g.comment)}y&&(u=!0);let v=Tt(h,l,()=>y=null);u||
(u=c.length>f||v.includes(`
`)),m<e.length-1?v+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=c.reduce((g,w)=>g+w.length+2,2)+(v.length+2)>t.options.lineWidth)),u&&(v+=",")),
y&&(v+=ht(v,s,a(y))),c.push(v),f=c.length}let{start:p,end:d}=n;if(c.length===0)return p+d;if(!u){let m=c.reduce((h,y)=>h+y.length+2,2);u=t.options.lineWidth>0&&
m>t.options.lineWidth}if(u){let m=p;for(let h of c)m+=h?`
${r}${i}${h}`:`
`;return`${m}
${i}${d}`}else return`${p}${o}${c.join(" ")}${o}${d}`}function Ti({indent:e,options:{commentString:t}},n,s,i){if(s&&i&&(s=s.replace(/^\n+/,"")),s){let r=Ue(t(s),
e);n.push(r.trimStart())}}function Ut(e,t){let n=A(t)?t.value:t;for(let s of e)if(_(s)&&(s.key===t||s.key===n||A(s.key)&&s.key.value===n))return s}var Y=class extends En{static get tagName(){
return"tag:yaml.org,2002:map"}constructor(t){super(Je,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,o=new this(t),a=(l,u)=>{if(typeof r==
"function")u=r.call(n,l,u);else if(Array.isArray(r)&&!r.includes(l))return;(u!==void 0||i)&&o.items.push(On(l,u,s))};if(n instanceof Map)for(let[l,u]of n)a(l,u);else if(n&&
typeof n=="object")for(let l of Object.keys(n))a(l,n[l]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),o}add(t,n){let s;_(t)?s=t:!t||
typeof t!="object"||!("key"in t)?s=new V(t,t?.value):s=new V(t.key,t.value);let i=Ut(this.items,s.key),r=this.schema?.sortMapEntries;if(i){if(!n)throw new Error(
`Key ${s.key} already set`);A(i.value)&&xi(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(s,a)<0);o===-1?this.items.push(
s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=Ut(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let i=Ut(
this.items,t)?.value;return(!n&&A(i)?i.value:i)??void 0}has(t){return!!Ut(this.items,t)}set(t,n){this.add(new V(t,n),!0)}toJSON(t,n,s){let i=s?new s:n?.mapAsMap?
new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)_i(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.items)if(!_(
i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign({},t,{
allNullValues:!0})),Pi(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}};var Xe={collection:"map",default:!0,nodeClass:Y,tag:"tag:yaml.org,2002:map",resolve(e,t){return Pe(e)||t("Expected a mapping for this tag"),e},createNode:(e,t,n)=>Y.
from(e,t,n)};var ue=class extends En{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Nt,t),this.items=[]}add(t){this.items.push(t)}delete(t){let n=Ci(
t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=Ci(t);if(typeof s!="number")return;let i=this.items[s];return!n&&A(i)?i.value:i}has(t){
let n=Ci(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=Ci(t);if(typeof s!="number")throw new Error(`Expected a valid index, not ${t}.`);let i=this.
items[s];A(i)&&xi(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(te(r,String(i++),n));return s}toString(t,n,s){
return t?Pi(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):JSON.stringify(this)}static from(t,n,s){
let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let l=n instanceof Set?a:String(o++);a=i.call(
n,l,a)}r.items.push(_t(a,void 0,s))}}return r}};function Ci(e){let t=A(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(
t)&&t>=0?t:null}var Ye={collection:"seq",default:!0,nodeClass:ue,tag:"tag:yaml.org,2002:seq",resolve(e,t){return We(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,n)=>ue.
from(e,t,n)};var Gt={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},t),an(e,t,
n,s)}};var ln={identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new S(null),stringify:({
source:e},t)=>typeof e=="string"&&ln.test.test(e)?e:t.options.nullStr};var hs={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new S(e[0]==="t"||e[0]==="T"),
stringify({source:e,value:t},n){if(e&&hs.test.test(e)){let s=e[0]==="t"||e[0]==="T";if(t===s)return e}return t?n.options.trueStr:n.options.falseStr}};function ce({format:e,minFractionDigits:t,tag:n,value:s}){if(typeof s=="bigint")return String(s);let i=typeof s=="number"?s:Number(s);if(!isFinite(i))return isNaN(
i)?".nan":i<0?"-.inf":".inf";let r=Object.is(s,-0)?"-0":JSON.stringify(s);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.
indexOf(".");o<0&&(o=r.length,r+=".");let a=t-(r.length-o-1);for(;a-- >0;)r+="0"}return r}var Ri={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ce},Di={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():
ce(e)}},Li={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new S(parseFloat(
e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:ce};var ji=e=>typeof e=="bigint"||Number.isInteger(e),vo=(e,t,n,{intAsBigInt:s})=>s?BigInt(e):parseInt(e.substring(t),n);function mc(e,t,n){let{value:s}=e;return ji(
s)&&s>=0?n+s.toString(t):ce(e)}var Mi={identify:e=>ji(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>vo(e,2,8,n),
stringify:e=>mc(e,8,"0o")},Fi={identify:ji,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>vo(e,0,10,n),stringify:ce},qi={identify:e=>ji(
e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>vo(e,2,16,n),stringify:e=>mc(e,16,"0x")};var dc=[Xe,Ye,Gt,ln,hs,Mi,Fi,qi,Ri,Di,Li];function yc(e){return typeof e=="bigint"||Number.isInteger(e)}var Bi=({value:e})=>JSON.stringify(e),km=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml\
.org,2002:str",resolve:e=>e,stringify:Bi},{identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,
stringify:Bi},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Bi},{identify:yc,default:!0,
tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>yc(e)?e.toString():JSON.
stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(
e),stringify:Bi}],Sm={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},gc=[Xe,Ye].concat(km,Sm);var ms={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),
s=new Uint8Array(n.length);for(let i=0;i<n.length;++i)s[i]=n.charCodeAt(i);return s}else return t("This environment does not support reading binary tags; either\
 Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},s,i,r){if(!n)return"";let o=n,a;if(typeof btoa=="function"){let l="";for(let u=0;u<o.length;++u)
l+=String.fromCharCode(o[u]);a=btoa(l)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=
S.BLOCK_LITERAL),t!==S.QUOTE_DOUBLE){let l=Math.max(s.options.lineWidth-s.indent.length,s.options.minContentWidth),u=Math.ceil(a.length/l),f=new Array(u);for(let c=0,
p=0;c<u;++c,p+=l)f[c]=a.substr(p,l);a=f.join(t===S.BLOCK_LITERAL?`
`:" ")}return an({comment:e,type:t,value:a},s,i,r)}};function bo(e,t){if(We(e))for(let n=0;n<e.items.length;++n){let s=e.items[n];if(!_(s)){if(Pe(s)){s.items.length>1&&t("Each pair must have its own sequence indic\
ator");let i=s.items[0]||new V(new S(null));if(s.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${s.commentBefore}
${i.key.commentBefore}`:s.commentBefore),s.comment){let r=i.value??i.key;r.comment=r.comment?`${s.comment}
${r.comment}`:s.comment}s=i}e.items[n]=_(s)?s:new V(s)}}else t("Expected a sequence for this tag");return e}function ko(e,t,n){let{replacer:s}=n,i=new ue(e);i.tag=
"tag:yaml.org,2002:pairs";let r=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof s=="function"&&(o=s.call(t,String(r++),o));let a,l;if(Array.isArray(
o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let u=Object.keys(o);if(u.length===
1)a=u[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else a=o;i.items.push(On(a,l,n))}return i}var ds={collection:"seq",
default:!1,tag:"tag:yaml.org,2002:pairs",resolve:bo,createNode:ko};var Nn=class e extends ue{constructor(){super(),this.add=Y.prototype.add.bind(this),this.delete=Y.prototype.delete.bind(this),this.get=Y.prototype.get.bind(this),
this.has=Y.prototype.has.bind(this),this.set=Y.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(t);let s=new Map;n?.onCreate&&n.onCreate(
s);for(let i of this.items){let r,o;if(_(i)?(r=te(i.key,"",n),o=te(i.value,r,n)):r=te(i,"",n),s.has(r))throw new Error("Ordered maps must not include duplicate \
keys");s.set(r,o)}return s}static from(t,n,s){let i=ko(t,n,s),r=new this;return r.items=i.items,r}};Nn.tag="tag:yaml.org,2002:omap";var ys={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Nn,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=bo(e,t),s=[];for(let{key:i}of n.items)A(i)&&(s.includes(i.value)?t(`Ordered maps mus\
t not include duplicate keys: ${i.value}`):s.push(i.value));return Object.assign(new Nn,n)},createNode:(e,t,n)=>Nn.from(e,t,n)};function wc({value:e,source:t},n){return t&&(e?So:xo).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var So={identify:e=>e===!0,default:!0,tag:"tag:yaml.\
org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new S(!0),stringify:wc},xo={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bo\
ol",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new S(!1),stringify:wc};var vc={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ce},bc={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(
t)?t.toExponential():ce(e)}},kc={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new S(
parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let s=e.substring(n+1).replace(/_/g,"");s[s.length-1]==="0"&&(t.minFractionDigits=s.length)}return t},
stringify:ce};var gs=e=>typeof e=="bigint"||Number.isInteger(e);function Ui(e,t,n,{intAsBigInt:s}){let i=e[0];if((i==="-"||i==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),
s){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let o=BigInt(e);return i==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return i===
"-"?-1*r:r}function Eo(e,t,n){let{value:s}=e;if(gs(s)){let i=s.toString(t);return s<0?"-"+n+i.substr(1):n+i}return ce(e)}var Sc={identify:gs,default:!0,tag:"tag\
:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Ui(e,2,2,n),stringify:e=>Eo(e,2,"0b")},xc={identify:gs,default:!0,tag:"tag:yaml.org,20\
02:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Ui(e,1,8,n),stringify:e=>Eo(e,8,"0")},Ec={identify:gs,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,
resolve:(e,t,n)=>Ui(e,0,10,n),stringify:ce},Ac={identify:gs,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>Ui(
e,2,16,n),stringify:e=>Eo(e,16,"0x")};var In=class e extends Y{constructor(t){super(t),this.tag=e.tag}add(t){let n;_(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?n=new V(t.key,
null):n=new V(t,null),Ut(this.items,n.key)||this.items.push(n)}get(t,n){let s=Ut(this.items,t);return!n&&_(s)?A(s.key)?s.key.value:s.key:s}set(t,n){if(typeof n!=
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let s=Ut(this.items,t);s&&!n?this.items.splice(this.items.
indexOf(s),1):!s&&n&&this.items.push(new V(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,s){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(
!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,s);throw new Error("Set items must all have null values")}static from(t,n,s){let{replacer:i}=s,
r=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)typeof i=="function"&&(o=i.call(n,o,o)),r.items.push(On(o,null,s));return r}};In.tag="tag:yaml.o\
rg,2002:set";var ws={collection:"map",identify:e=>e instanceof Set,nodeClass:In,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>In.from(e,t,n),resolve(e,t){
if(Pe(e)){if(e.hasAllNullValues(!0))return Object.assign(new In,e);t("Set items must all have null values")}else t("Expected a mapping for this tag");return e}};function Ao(e,t){let n=e[0],s=n==="-"||n==="+"?e.substring(1):e,i=o=>t?BigInt(o):Number(o),r=s.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return n===
"-"?i(-1)*r:r}function $c(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return ce(e);let s="";t<0&&(s="-",t*=n(-1));
let i=n(60),r=[t%i];return t<60?r.unshift(0):(t=(t-r[0])/i,r.unshift(t%i),t>=60&&(t=(t-r[0])/i,r.unshift(t))),s+r.map(o=>String(o).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var Gi={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>Ao(e,n),stringify:$c},Ki={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>Ao(e,!1),stringify:$c},_n={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(_n.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,s,i,r,o,a]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(n,s-
1,i,r||0,o||0,a||0,l),f=t[8];if(f&&f!=="Z"){let c=Ao(f,!1);Math.abs(c)<30&&(c*=60),u-=6e4*c}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""};var $o=[Xe,Ye,Gt,ln,So,xo,Sc,xc,Ec,Ac,vc,bc,kc,ms,ze,ys,ds,ws,Gi,Ki,_n];var Oc=new Map([["core",dc],["failsafe",[Xe,Ye,Gt]],["json",gc],["yaml11",$o],["yaml-1.1",$o]]),Nc={binary:ms,bool:hs,float:Li,floatExp:Di,floatNaN:Ri,floatTime:Ki,
int:Fi,intHex:qi,intOct:Mi,intTime:Gi,map:Xe,merge:ze,null:ln,omap:ys,pairs:ds,seq:Ye,set:ws,timestamp:_n},Ic={"tag:yaml.org,2002:binary":ms,"tag:yaml.org,2002:\
merge":ze,"tag:yaml.org,2002:omap":ys,"tag:yaml.org,2002:pairs":ds,"tag:yaml.org,2002:set":ws,"tag:yaml.org,2002:timestamp":_n};function Vi(e,t,n){let s=Oc.get(
t);if(s&&!e)return n&&!s.includes(ze)?s.concat(ze):s.slice();let i=s;if(!i)if(Array.isArray(e))i=[];else{let r=Array.from(Oc.keys()).filter(o=>o!=="yaml11").map(
o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(e))for(let r of e)i=i.concat(
r);else typeof e=="function"&&(i=e(i.slice()));return n&&(i=i.concat(ze)),i.reduce((r,o)=>{let a=typeof o=="string"?Nc[o]:o;if(!a){let l=JSON.stringify(o),u=Object.
keys(Nc).map(f=>JSON.stringify(f)).join(", ");throw new Error(`Unknown custom tag ${l}; use one of ${u}`)}return r.includes(a)||r.push(a),r},[])}var xm=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,vs=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,sortMapEntries:o,toStringDefaults:a}){
this.compat=Array.isArray(t)?Vi(t,"compat"):t?Vi(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?Ic:{},this.tags=Vi(n,this.name,s),this.toStringOptions=
a??null,Object.defineProperty(this,Je,{value:Xe}),Object.defineProperty(this,_e,{value:Gt}),Object.defineProperty(this,Nt,{value:Ye}),this.sortMapEntries=typeof o==
"function"?o:o===!0?xm:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};function _c(e,t){let n=[],s=t.directives===!0;if(t.directives!==!1&&e.directives){let l=e.directives.toString(e);l?(n.push(l),s=!0):e.directives.docStart&&(s=!0)}
s&&n.push("---");let i=Ni(e,t),{commentString:r}=i.options;if(e.commentBefore){n.length!==1&&n.unshift("");let l=r(e.commentBefore);n.unshift(Ue(l,""))}let o=!1,
a=null;if(e.contents){if(N(e.contents)){if(e.contents.spaceBefore&&s&&n.push(""),e.contents.commentBefore){let f=r(e.contents.commentBefore);n.push(Ue(f,""))}i.
forceBlockIndent=!!e.comment,a=e.contents.comment}let l=a?void 0:()=>o=!0,u=Tt(e.contents,i,()=>a=null,l);a&&(u+=ht(u,"",r(a))),(u[0]==="|"||u[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${u}`:n.push(u)}else n.push(Tt(e.contents,i));if(e.directives?.docEnd)if(e.comment){let l=r(e.comment);l.includes(`
`)?(n.push("..."),n.push(Ue(l,""))):n.push(`... ${l}`)}else n.push("...");else{let l=e.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&n[n.length-1]!==""&&n.
push(""),n.push(Ue(r(l),"")))}return n.join(`
`)+`
`}var Kt=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,me,{value:wi});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new pt({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[me]:{value:wi}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=N(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){Tn(this.contents)&&this.contents.add(t)}addIn(t,n){Tn(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=co(this);t.anchor=!n||s.has(n)?fo(n||"a",s):n}return new It(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let y=g=>typeof g=="number"||g instanceof String||g instanceof Number,v=n.filter(
y).map(String);v.length>0&&(n=n.concat(v)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:u,tag:f}=s??
{},{onAnchor:c,setAnchors:p,sourceObjects:d}=lc(this,o||"a"),m={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:c,onTagObj:u,replacer:i,schema:this.schema,
sourceObjects:d},h=_t(t,f,m);return a&&C(h)&&(h.flow=!0),p(),h}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new V(i,r)}delete(t){
return Tn(this.contents)?this.contents.delete(t):!1}deleteIn(t){return An(t)?this.contents==null?!1:(this.contents=null,!0):Tn(this.contents)?this.contents.deleteIn(
t):!1}get(t,n){return C(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return An(t)?!n&&A(this.contents)?this.contents.value:this.contents:C(this.contents)?
this.contents.getIn(t,n):void 0}has(t){return C(this.contents)?this.contents.has(t):!1}hasIn(t){return An(t)?this.contents!==void 0:C(this.contents)?this.contents.
hasIn(t):!1}set(t,n){this.contents==null?this.contents=us(this.schema,[t],n):Tn(this.contents)&&this.contents.set(t,n)}setIn(t,n){An(t)?this.contents=n:this.contents==
null?this.contents=us(this.schema,Array.from(t),n):Tn(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let s;switch(t){case"\
1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new pt({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"n\
ext":this.directives?this.directives.yaml.version=t:this.directives=new pt({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.
directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(n.schema instanceof
Object)this.schema=n.schema;else if(s)this.schema=new vs(Object.assign(s,n));else throw new Error("With a null YAML version, the { schema: Schema } option is re\
quired")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof i==
"number"?i:100},l=te(this.contents,n??"",a);if(typeof r=="function")for(let{count:u,res:f}of a.anchors.values())r(f,u);return typeof o=="function"?qt(o,{"":l},"",
l):l}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors canno\
t be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);throw new Error(`"indent" option must be \
a positive integer, not ${n}`)}return _c(this,t)}};function Tn(e){if(C(e))return!0;throw new Error("Expected a YAML collection as document contents")}var bs=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},mt=class extends bs{constructor(t,n,s){super("YAMLPa\
rseError",t,n,s)}},ks=class extends bs{constructor(t,n,s){super("YAMLWarning",t,n,s)}},Oo=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));
let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,"");if(r>=60&&
o.length>80){let a=Math.min(r-39,o.length-79);o="…"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"…"),s>1&&/^ *$/.test(o.substring(0,r))){let a=e.
substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`…
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=n.linePos[1];l?.line===s&&l.col>i&&(a=Math.max(1,Math.min(l.col-i,80-r)));let u=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${u}
`}};function dt(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,u=a,f=a,c="",p="",d=!1,m=!1,h=null,y=null,v=null,g=null,w=null,
E=null,x=null;for(let k of e)switch(m&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),m=!1),h&&(u&&k.type!=="comment"&&k.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),k.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&k.source.includes("	")&&(h=k),f=!0;break;case"comment":{f||r(k,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let D=k.source.substring(1)||" ";c?c+=p+D:c=D,p="",u=!1;break}case"newline":u?c?c+=k.source:(!E||n!=="seq-ite\
m-ind")&&(l=!0):p+=k.source,u=!0,d=!0,(y||v)&&(g=k),f=!0;break;case"anchor":y&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),y=k,x??(x=k.offset),u=!1,f=!1,m=!0;break;case"tag":{v&&r(k,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),v=k,x??(x=k.offset),u=!1,f=!1,m=!0;break}case n:(y||v)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indica\
tor`),E&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),E=k,u=n==="seq-item-ind"||n==="explicit-key-ind",f=!1;break;case"comma":if(t){w&&
r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),w=k,u=!1,f=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} token`),u=!1,f=!1}let b=e[e.length-1],T=b?
b.offset+b.source.length:i;return m&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),h&&(u&&h.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(h,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:w,found:E,spaceBefore:l,comment:c,hasNewline:d,anchor:y,tag:v,newlineAfterProp:g,end:T,start:x??T}}function Vt(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(Vt(t.key)||Vt(t.value))return!0}return!1;default:return!0}}function Ss(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&Vt(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}function Hi(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||A(r)&&A(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var Tc="All mapping items must start at the same column";function Pc({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??Y,a=new o(n.schema);n.atRoot&&
(n.atRoot=!1);let l=s.offset,u=null;for(let f of s.items){let{start:c,key:p,sep:d,value:m}=f,h=dt(c,{indicator:"explicit-key-ind",next:p??d?.[0],offset:l,onError:i,
parentIndent:s.indent,startOnNewline:!0}),y=!h.found;if(y){if(p&&(p.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in p&&p.indent!==s.indent&&i(l,"BAD_INDENT",Tc)),!h.anchor&&!h.tag&&!d){u=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||Vt(p))&&i(p??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
h.found?.indent!==s.indent&&i(l,"BAD_INDENT",Tc);n.atKey=!0;let v=h.end,g=p?e(n,p,h,i):t(n,v,c,null,h,i);n.schema.compat&&Ss(s.indent,p,i),n.atKey=!1,Hi(n,a.items,
g)&&i(v,"DUPLICATE_KEY","Map keys must be unique");let w=dt(d??[],{indicator:"map-value-ind",next:m,offset:g.range[2],onError:i,parentIndent:s.indent,startOnNewline:!p||
p.type==="block-scalar"});if(l=w.end,w.found){y&&(m?.type==="block-map"&&!w.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&h.start<w.found.offset-1024&&i(g.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let E=m?e(n,m,w,i):t(n,l,d,null,w,i);n.schema.compat&&Ss(s.indent,m,i),l=E.range[2];let x=new V(g,E);n.options.keepSourceTokens&&(x.srcToken=
f),a.items.push(x)}else{y&&i(g.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),w.comment&&(g.comment?g.comment+=`
`+w.comment:g.comment=w.comment);let E=new V(g);n.options.keepSourceTokens&&(E.srcToken=f),a.items.push(E)}}return u&&u<l&&i(u,"IMPOSSIBLE","Map comment with tr\
ailing content"),a.range=[s.offset,l,u??l],a}function Cc({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??ue,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let l=s.offset,u=null;
for(let{start:f,value:c}of s.items){let p=dt(f,{indicator:"seq-item-ind",next:c,offset:l,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||c)c?.type==="block-seq"?i(p.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{
u=p.end,p.comment&&(a.comment=p.comment);continue}let d=c?e(n,c,p,i):t(n,p.end,f,null,p,i);n.schema.compat&&Ss(s.indent,c,i),l=d.range[2],a.items.push(d)}return a.
range=[s.offset,l,u??l],a}function yt(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:l,type:u}=a;switch(u){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let f=l.substring(1)||" ";i?i+=o+f:i=f,o="";break}case"newline":i&&(o+=l),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}t+=l.length}}return{comment:i,offset:t}}var No="Block collections are not allowed within flow collections",Io=e=>e&&(e.type==="block-map"||e.type==="block-seq");function Rc({composeNode:e,composeEmptyNode:t},n,s,i,r){
let o=s.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?Y:ue),u=new l(n.schema);u.flow=!0;let f=n.atRoot;f&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=s.offset+s.start.source.length;for(let y=0;y<s.items.length;++y){let v=s.items[y],{start:g,key:w,sep:E,value:x}=v,b=dt(g,{flow:a,indicator:"explicit-k\
ey-ind",next:w??E?.[0],offset:c,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!b.found){if(!b.anchor&&!b.tag&&!E&&!x){y===0&&b.comma?i(b.comma,"UNEXPEC\
TED_TOKEN",`Unexpected , in ${a}`):y<s.items.length-1&&i(b.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),b.comment&&(u.comment?u.comment+=`
`+b.comment:u.comment=b.comment),c=b.end;continue}!o&&n.options.strict&&Vt(w)&&i(w,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(y===0)b.comma&&i(b.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(b.comma||i(b.start,"MISSING_CHAR",`Missing , between ${a} items`),
b.comment){let T="";e:for(let k of g)switch(k.type){case"comma":case"space":break;case"comment":T=k.source.substring(1);break e;default:break e}if(T){let k=u.items[u.
items.length-1];_(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+T:k.comment=T,b.comment=b.comment.substring(T.length+1)}}if(!o&&!E&&!b.found){let T=x?e(n,x,b,i):t(n,b.end,E,null,b,i);u.items.push(T),c=T.range[2],Io(x)&&i(T.
range,"BLOCK_IN_FLOW",No)}else{n.atKey=!0;let T=b.end,k=w?e(n,w,b,i):t(n,T,g,null,b,i);Io(w)&&i(k.range,"BLOCK_IN_FLOW",No),n.atKey=!1;let D=dt(E??[],{flow:a,indicator:"\
map-value-ind",next:x,offset:k.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(D.found){if(!o&&!b.found&&n.options.strict){if(E)for(let I of E){
if(I===D.found)break;if(I.type==="newline"){i(I,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}b.start<D.found.
offset-1024&&i(D.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else x&&("source"in
x&&x.source?.[0]===":"?i(x,"MISSING_CHAR",`Missing space after : in ${a}`):i(D.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let se=x?e(n,x,D,i):D.
found?t(n,D.end,E,null,D,i):null;se?Io(x)&&i(se.range,"BLOCK_IN_FLOW",No):D.comment&&(k.comment?k.comment+=`
`+D.comment:k.comment=D.comment);let gt=new V(k,se);if(n.options.keepSourceTokens&&(gt.srcToken=v),o){let I=u;Hi(n,I.items,k)&&i(T,"DUPLICATE_KEY","Map keys mus\
t be unique"),I.items.push(gt)}else{let I=new Y(n.schema);I.flow=!0,I.items.push(gt);let Pt=(se??k).range;I.range=[k.range[0],Pt[1],Pt[2]],u.items.push(I)}c=se?
se.range[2]:D.end}}let p=o?"}":"]",[d,...m]=s.end,h=c;if(d?.source===p)h=d.offset+d.source.length;else{let y=a[0].toUpperCase()+a.substring(1),v=f?`${y} must en\
d with a ${p}`:`${y} in block collection must be sufficiently indented and end with a ${p}`;i(c,f?"MISSING_CHAR":"BAD_INDENT",v),d&&d.source.length!==1&&m.unshift(
d)}if(m.length>0){let y=yt(m,h,n.options.strict,i);y.comment&&(u.comment?u.comment+=`
`+y.comment:u.comment=y.comment),u.range=[s.offset,h,y.offset]}else u.range=[s.offset,h,h];return u}function _o(e,t,n,s,i,r){let o=n.type==="block-map"?Pc(e,t,n,s,r):n.type==="block-seq"?Cc(e,t,n,s,r):Rc(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Dc(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,p=>i(r,"TAG_RESOLVE_FAILED",p)):null;if(n.type==="bloc\
k-seq"){let{anchor:p,newlineAfterProp:d}=s,m=p&&r?p.offset>r.offset?p:r:p??r;m&&(!d||d.offset<m.offset)&&i(m,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===Y.tagName&&a==="map"||o===ue.tagName&&
a==="seq")return _o(e,t,n,i,o);let l=t.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!l){let p=t.schema.knownTags[o];if(p?.collection===a)t.schema.tags.push(
Object.assign({},p,{default:!1})),l=p;else return p?i(r,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),_o(e,t,n,i,o)}let u=_o(e,t,n,i,o,l),f=l.resolve?.(u,p=>i(r,"TAG_RESOLVE_FAILED",p),t.options)??u,c=N(f)?f:new S(
f);return c.range=u.range,c.tag=o,l?.format&&(c.format=l.format),c}function To(e,t,n){let s=t.offset,i=Em(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?S.BLOCK_FOLDED:S.BLOCK_LITERAL,
o=t.source?Am(t.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let y=o[h][1];if(y===""||y==="\r")a=h;else break}if(a===0){let h=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",y=s+i.length;return t.source&&(y+=t.source.length),{value:h,type:r,comment:i.comment,range:[s,y,y]}}let l=t.indent+i.indent,
u=t.offset+i.length,f=0;for(let h=0;h<a;++h){let[y,v]=o[h];if(v===""||v==="\r")i.indent===0&&y.length>l&&(l=y.length);else{y.length<l&&n(u+y.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(l=y.length),f=h,l===0&&!e.atRoot&&n(u,"BAD_\
INDENT","Block scalar values in collections must be indented");break}u+=y.length+v.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].length>l&&(a=h+1);let c="",p="",
d=!1;for(let h=0;h<f;++h)c+=o[h][0].slice(l)+`
`;for(let h=f;h<a;++h){let[y,v]=o[h];u+=y.length+v.length+1;let g=v[v.length-1]==="\r";if(g&&(v=v.slice(0,-1)),v&&y.length<l){let E=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(u-v.length-(g?2:1),"BAD_INDENT",E),y=""}r===S.BLOCK_LITERAL?(c+=p+y.slice(
l)+v,p=`
`):y.length>l||v[0]==="	"?(p===" "?p=`
`:!d&&p===`
`&&(p=`

`),c+=p+y.slice(l)+v,p=`
`,d=!0):v===""?p===`
`?c+=`
`:p=`
`:(c+=p+v,p=" ",d=!1)}switch(i.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)c+=`
`+o[h][0].slice(l);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let m=s+i.length+t.source.length;return{value:c,type:r,comment:i.comment,range:[s,m,m]}}function Em({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",l=-1;for(let p=1;p<i.length;++p){let d=i[p];if(!a&&(d==="\
-"||d==="+"))a=d;else{let m=Number(d);!o&&m?o=m:l===-1&&(l=e+p)}}l!==-1&&s(l,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let u=!1,
f="",c=i.length;for(let p=1;p<t.length;++p){let d=t[p];switch(d.type){case"space":u=!0;case"newline":c+=d.source.length;break;case"comment":n&&!u&&s(d,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=d.source.length,f=d.source.substring(1);break;case"error":s(d,"UNEXPECTED_TOK\
EN",d.message),c+=d.source.length;break;default:{let m=`Unexpected token in block scalar header: ${d.type}`;s(d,"UNEXPECTED_TOKEN",m);let h=d.source;h&&typeof h==
"string"&&(c+=h.length)}}}return{mode:r,indent:o,chomp:a,comment:f,length:c}}function Am(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}function Po(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,l,u=(p,d,m)=>n(s+p,d,m);switch(i){case"scalar":a=S.PLAIN,l=$m(r,u);break;case"single-quoted-scalar":a=
S.QUOTE_SINGLE,l=Om(r,u);break;case"double-quoted-scalar":a=S.QUOTE_DOUBLE,l=Nm(r,u);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let f=s+r.length,c=yt(o,f,t,n);return{value:l,type:a,comment:c.comment,range:[
s,f,c.offset]}}function $m(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),Lc(e)}function Om(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),Lc(e.slice(1,-1)).replace(/''/g,"'")}function Lc(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let u=n[1].replace(i,"");u===
""?o===`
`?r+=o:o=`
`:(r+=o+u,o=" "),a=t.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,n=l.exec(e),r+o+(n?.[1]??"")}function Nm(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=Im(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=_m[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=Tm(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Im(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}var _m={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Tm(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.
test(i)?parseInt(i,16):NaN;try{return String.fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}function Co(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?To(e,t,s):Po(t,e.options.strict,s),l=n?e.directives.tagName(n.source,c=>s(n,"\
TAG_RESOLVE_FAILED",c)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[_e]:l?u=Pm(e.schema,i,l,n,s):t.type==="scalar"?u=Cm(e,i,t,s):u=e.schema[_e];let f;try{let c=u.
resolve(i,p=>s(n??t,"TAG_RESOLVE_FAILED",p),e.options);f=A(c)?c:new S(c)}catch(c){let p=c instanceof Error?c.message:String(c);s(n??t,"TAG_RESOLVE_FAILED",p),f=
new S(i)}return f.range=a,f.source=i,r&&(f.type=r),l&&(f.tag=l),u.format&&(f.format=u.format),o&&(f.comment=o),f}function Pm(e,t,n,s,i){if(n==="!")return e[_e];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[_e])}function Cm({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[_e];if(n.compat){
let a=n.compat.find(l=>l.default&&l.test?.test(s))??n[_e];if(o.tag!==a.tag){let l=t.tagString(o.tag),u=t.tagString(a.tag),f=`Value may be parsed as either ${l} \
or ${u}`;r(i,"TAG_RESOLVE_FAILED",f,!0)}}return o}function jc(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var Rm={composeNode:Ro,composeEmptyNode:Ji};function Ro(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=n,u,f=!0;switch(t.type){case"alias":u=Dm(
e,t,s),(a||l)&&s(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
block-scalar":u=Co(e,t,l,s),a&&(u.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=Dc(Rm,e,t,n,s),a&&(u.anchor=a.
source.substring(1))}catch(c){let p=c instanceof Error?c.message:String(c);s(t,"RESOURCE_EXHAUSTION",p)}break;default:{let c=t.type==="error"?t.message:`Unsuppo\
rted token (type: ${t.type})`;s(t,"UNEXPECTED_TOKEN",c),f=!1}}return u??(u=Ji(e,t.offset,void 0,null,n,s)),a&&u.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be a\
n empty string"),i&&e.options.stringKeys&&(!A(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&s(l??t,"NON_STRING_KEY","With stringKeys, a\
ll keys must be strings"),r&&(u.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?u.comment=o:u.commentBefore=o),e.options.keepSourceTokens&&f&&(u.srcToken=t),
u}function Ji(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,tag:a,end:l},u){let f={type:"scalar",offset:jc(t,n,s),indent:-1,source:""},c=Co(e,f,a,u);return o&&(c.anchor=
o.source.substring(1),c.anchor===""&&u(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(c.spaceBefore=!0),r&&(c.comment=r,c.range[2]=l),c}function Dm({options:e},{
offset:t,source:n,end:s},i){let r=new It(n.substring(1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,a=yt(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}function Mc(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),l=new Kt(void 0,a),u={atKey:!1,atRoot:!0,directives:l.directives,options:l.
options,schema:l.schema},f=dt(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});f.found&&(l.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!f.hasNewline&&o(f.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.
contents=i?Ro(u,i,f,o):Ji(u,f.end,s,null,f,o);let c=l.contents.range[2],p=yt(r,c,!1,o);return p.comment&&(l.comment=p.comment),l.range=[n,c,p.offset],l}function xs(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function Fc(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var Es=class{constructor(t={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{let o=xs(n);r?this.warnings.push(new ks(o,s,i)):this.
errors.push(new mt(o,s,i))},this.directives=new pt({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:s,afterEmptyLine:i}=Fc(this.prelude);if(s){
let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(C(r)&&!r.flow&&r.items.length>0){let o=r.items[0];_(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Fc(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=xs(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=Mc(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new mt(xs(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new mt(xs(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=yt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new mt(xs(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new Kt(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}};var Do=Symbol("break visit"),Lm=Symbol("skip children"),qc=Symbol("remove item");function un(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),
Bc(Object.freeze([]),e,t)}un.BREAK=Do;un.SKIP=Lm;un.REMOVE=qc;un.itemAtPath=(e,t)=>{let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}
return n};un.parentCollection=(e,t)=>{let n=un.itemAtPath(e,t.slice(0,-1)),s=t[t.length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collec\
tion not found")};function Bc(e,t,n){let s=n(t,e);if(typeof s=="symbol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.
length;++o){let a=Bc(Object.freeze(e.concat([[i,o]])),r.items[o],n);if(typeof a=="number")o=a-1;else{if(a===Do)return Do;a===qc&&(r.items.splice(o,1),o-=1)}}typeof s==
"function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?s(t,e):s}var Lo="\uFEFF",jo="",Mo="",Wi="";function Uc(e){switch(e){case Lo:return"byte-order-mark";case jo:return"doc-mode";case Mo:return"flow-error-end";case Wi:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}function Qe(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Gc=new Set("0123456789ABCDEFabcdef"),Mm=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),zi=new Set(",[]{}"),Fm=new Set(` ,[]{}
\r	`),Fo=e=>!e||Fm.has(e),As=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+t];if(n==="\r"){
let i=this.buffer[s+t+1];if(i===`
`||!i&&!this.atEnd)return t+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?t+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(t,3);if((s==="---"||s==="...")&&Qe(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Lo&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield jo,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&Qe(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!Qe(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&Qe(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(Fo),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&Qe(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield Mo,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Fo),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||Qe(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),i=s.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=s.indexOf(`
`,r)}i!==-1&&(n=i-(s[i-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>Qe(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,s;e:for(let r=this.pos;s=this.buffer[r];++r)switch(s){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let i=t+1;for(s=this.buffer[i];s===" ";)s=this.buffer[++i];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++i];t=i-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield Wi,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(Qe(r)||t&&zi.has(r))break;n=s}else if(Qe(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&zi.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&zi.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield Wi,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Fo),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(Qe(s)||n&&zi.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!Qe(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(Mm.has(n))n=this.buffer[++t];else if(n==="%"&&Gc.has(this.buffer[t+1])&&Gc.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};var $s=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){let r=n+s>>
1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,col:t-i+
1}}}};function Ht(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function Kc(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function Hc(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function Xi(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function Pn(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function Yi(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function Vc(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!Ht(t.start,"explicit-key-ind")&&!Ht(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Hc(t.value)?t.value.end?
Yi(t.value.end,t.sep):t.value.end=t.sep:Yi(t.start,t.sep),delete t.sep)}var Os=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=
0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new As,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(
0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=
t.length;return}let n=Uc(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":
this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"\
explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=
!1}this.offset+=t.length}else{let s=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:t}),this.offset+=t.length}}*end(){
for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.
peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.
source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-s\
eq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){
return this.stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty st\
ack"};else if(this.stack.length===0)yield n;else{let s=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in s?s.indent:0:n.type==="flow-collection"&&
s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&Vc(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);break;case"block-m\
ap":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.assign(i,{key:n,
sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.value=n;break}case"\
flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let i=n.items[n.
items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&Kc(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&(s.type==="doc\
ument"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,
source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{
Kc(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.
push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in\
 YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=Xi(this.peek(2)),s=Pn(n),i;t.end?(i=t.end,i.push(this.sourceToken),delete t.
end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Yi(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let l=n.sep[a];switch(l.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Ht(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Hc(n.key)&&!Ht(n.sep,"newline")){
let o=Pn(n.start),a=n.key,l=n.sep;l.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:l}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(Ht(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=Pn(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):Ht(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!Ht(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Yi(i,n.start),i.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||Ht(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:i,
sep:[]}):n.sep?this.stack.push(i):Object.assign(n,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let s=this.startBlockValue(
t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=Xi(
s),r=Pn(i);Vc(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=Xi(t),s=Pn(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=Xi(t),s=Pn(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function qm(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new $s||null,prettyErrors:t}}function qo(e,t={}){let{lineCounter:n,prettyErrors:s}=qm(
t),i=new Os(n?.addNewLine),r=new Es(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(Oo(e,n)),a.warnings.forEach(Oo(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var Qi="pace_mode";function Zi(e){try{let t=qo(e.replace(/\r(?!\n)/g,`
`),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let s=n?.contents;if(!n||!s||
A(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!Pe(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>A(a)&&String(a.value).trim().toLowerCase()===
Qi),r=Te(i?.value)?i.value.resolve(n):i?.value,o=A(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{kind:"mapping",map:s,pair:i,value:o??void 0}}catch{
return{kind:"broken"}}}function Jc(e,t){let n=Zi(e);if(n.kind==="broken")return;let i=(n.pair?Um(e,n.pair,t):Gm(e,n.map,t)).find(r=>{let o=Zi(r);return o.kind===
"mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(`${Qi} cannot be set without rewriting other\
 parts of it`);return i}var er=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n);function Um(e,{key:t,value:n},s){let i=N(t)&&t.range?.[1]||0;if(!N(n)||!n.range)return[er(e,
i,i,`: ${s}`)];let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,l=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",u=`${l}${s}${l}`;return[u,` ${u}`,`${u} `].map(
f=>er(e,r,a,f))}function Gm(e,t,n){let s=t?.range?.[0]??0,i=`${Qi}: ${n}`;if(t?.flow){let c=`"${Qi}": "${n}"`;return[er(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?c:
i)+(t.items.length?", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,l=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,u=/^---.*(?:\r\n|\r|\n)/m.exec(e),f=t?o:u?u.index+u[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${l}`,er(e,f,f,l)]}var Bo=1;async function Wc({files:e,root:t}){let n=s=>({warning:`${fe} ${s}, so the default pace applies.`});try{let s=await Le(e,`${t}/${fe}`,Bo);if(!s)return{};
let i=Zi(Bs(s).text);if(i.kind==="broken")return n("is not a YAML mapping");if(!i.value?.trim())return{};let r=ae("pace",i.value);return r?{pace:r}:n(`has the u\
nknown pace_mode ${H(i.value)}`)}catch(s){return n(`could not be read (${de(s)})`)}}async function zc(e,t){let{files:n}=e,s=await Km(e),i;return await Le(n,s,Bo),
await Gs(e,fe),await tt(n,s,async()=>{let r=await Le(n,s,Bo)??new Uint8Array,o=Bs(r),a=Jc(o.text,t);return a!==void 0?a===o.text?void 0:ua({...o,text:a}):(i=fe+
await Us(n,s,r),`pace_mode: ${t}
`)}),i}async function Km({files:e,root:t}){let n=`${t}/${fe}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&qs(s.realPath)===qs(fe))return s.realPath;
throw new Error(`it is a link to something that is not named ${qs(fe)}`)}async function Xc(e,t,n,s){switch(e.kind){case"save-pace":return s.attempt(async()=>{let i=await zc(t,e.pace);return i&&s.warnings.push(`${fe} was not a YAML ma\
pping. It is kept as ${i}, and a fresh one holds the pace.`),e.confirmation},i=>qa(e.pace,i));case"save-intent":return s.attempt(()=>Yu(t,e.intent).then(()=>e.confirmation),
i=>`Intent ${e.intent?`set to ${e.intent}`:"cleared"} for this session, but I couldn't ${e.intent?"write":"remove"} ${bt} (${i}).`);case"log":return s.attempt(()=>ec(
t,e.entry),i=>`Couldn't write to ${St}/decisions (${i}), so here is the entry:
${Zn([e.entry])}`);case"show-log":return s.attempt(async()=>{let{entries:i,warnings:r}=await hi(t);return s.warnings.push(...r),Zn(i)},i=>`Couldn't read ${St}/d\
ecisions (${i}).`);case"save-report":{let i=`reports/${Ve(n)}-${t.files.now()}.md`;return s.attempt(async()=>tt(t.files,await je(t,i),()=>`${e.text}
`),r=>`Couldn't write ${St}/${i} (${r}).`)}default:s.answers.push(e)}}var Vm=e=>`runs/${Ve(e)}`;async function Yc(e,t){await st(e.files,await je(e,`${Vm(t.id)}/run.json`),lo,()=>t)}var tr=class{#e;#t;#n=!1;#s=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},s,i){let r=this.#t,o={...n,isGuarded:s};if(r?Hm(r,o):xa(n))return;try{
let l=await nc(this.#e,o);l&&i.warnings.push(`The damaged record of this session is kept as ${l}.`),o.run&&o.run!==r?.run&&await Yc(this.#e,o.run),this.#t=o,this.#s=
!1}catch(l){let u=`Couldn't write ${St}/${di(o.id)} (${de(l)}), so this session's modes and run will not outlast it.`;this.#s||i.fail(u),this.#s=!0;return}(o.modes.
chosen.length>0||o.run!==void 0)&&!this.#n&&(this.#n=!0,await sc(this.#e).catch(()=>{}))}};function Hm(e,t){return Object.keys({...e,...t}).every(s=>(e[s]||void 0)===
(t[s]||void 0))}var nr=class e{session;setup;record;#e;#t;#n=Promise.resolve();constructor(t,n,s){let{isGuarded:i,...r}=s??{};this.setup=t,this.record=s,this.session={...Sa(n,t.
live),...r},this.#e=new tr(t.project,s)}static async open(t,n,s){let i;try{let r=await yi(t.project,n);if(r.kind==="found")return new e(t,n,r.value);i=Fn(r)}catch(r){
i=de(r)}return i&&s.warnings.push(`The record of this session could not be read (${i}). Its modes and run start afresh.`),new e(t,n)}async readSavedPace(t){let{
pace:n,warning:s}=await Wc(this.setup.project);s&&t.warnings.push(s),await this.settle(this.decide({kind:"given",given:{pace:n}}),t,!1)}readEnvironment(t,n){let s=ae(
"posture",t??"");t?.trim()&&!s&&n.warnings.push(`REINS_POSTURE has the unknown value ${H(t)}, so it is ignored.`),this.decide({kind:"given",given:{posture:s}})}async readIntentFile(t){
let{given:n,warning:s}=await Xu(this.setup.project);s&&s!==this.#t&&t.warnings.push(s),this.#t=s,await this.settle(this.decide({kind:"given",given:n}),t,!1)}decide(t){
let{session:n,effects:s}=Wu(this.session,{...t,at:this.setup.project.files.now()});return this.session=n,s}send(t,n=new we){return this.settle(this.decide(t),n)}settle(t,n,s=!0){
let i=this.#n.then(async()=>{for(let r of t)await Xc(r,this.setup.project,this.session.id,n);return s&&await this.#e.keep(this.session,this.setup.isGuarded,n),n});
return this.#n=i.catch(()=>{}),i}async close(){await this.#n,await this.#e.keep(this.session,!1,new we)}};import{existsSync as ef,realpathSync as zm,statSync as Xm}from"node:fs";import{dirname as sr,join as tf,resolve as Ym}from"node:path";import*as M from"node:fs";import{dirname as Jm}from"node:path";function Cn(e){try{return e()}catch(t){if(vt(t)==="ENOENT"||vt(t)==="ENOTDIR")return;throw t}}var Uo=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"othe\
r",size:e.size,mtimeMs:e.mtimeMs,isLink:t});function Wm(e){let t=Cn(()=>M.lstatSync(e));if(!t?.isSymbolicLink())return t&&Uo(t,!1);let n=Cn(()=>M.realpathSync(e));
return{...Uo(n?M.statSync(n):t,!0),realPath:n}}function Qc(e,t,n){M.mkdirSync(Jm(e),{recursive:!0}),M.writeFileSync(e,t,n)}var Zc={stat:async e=>Wm(e),read:async e=>M.readFileSync(
e),list:async e=>(Cn(()=>M.readdirSync(e))??[]).flatMap(t=>{let n=Cn(()=>M.lstatSync(`${e}/${t}`));return n?[{name:t,...Uo(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>Qc(
e,t,{flush:!0}),async create(e,t){try{return Qc(e,t,{flag:"wx"}),!0}catch(n){if(vt(n)==="EEXIST"&&n.syscall==="open")return!1;throw n}},async rename(e,t){let n=Cn(
()=>M.statSync(t));n&&(M.accessSync(t,M.constants.W_OK),M.chmodSync(e,n.mode)),M.renameSync(e,t)},remove:async e=>Cn(()=>M.unlinkSync(e)),now:()=>Date.now(),sleep:e=>new Promise(
t=>setTimeout(t,e))};var cn=zm(process.argv[1]??"."),Go=sr(sr(cn));function nf(e){return ef(tf(e,".git"))||ef(tf(e,fe))?e:sr(e)===e?void 0:nf(sr(e))}function Rn(e){let t=xt(e,"dir");
t!==void 0&&!Xm(t,{throwIfNoEntry:!1})?.isDirectory()&&q(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.env;return{files:Zc,root:Ym(
t||n||s||nf(process.cwd())||".")}}var sf=e=>xt(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.env.REINS_GUARDED||void 0;var Qm="no-session";async function Ce(e){let t=sf(e),n=new we,s={project:Rn(e),live:{bin:cn},isGuarded:!1},i=await nr.open(s,t??Qm,n),r=t!==void 0&&t===process.
env.REINS_GUARDED;t||(i.session={...i.session,modes:Ds,told:{}}),(!t||!(i.record||r))&&await i.readSavedPace(n);let o=r||i.record?.isGuarded===!0;if(o||i.readEnvironment(
process.env.REINS_POSTURE,n),await i.readIntentFile(n),t&&o)for(let a of await va(s.project,t))i.decide({kind:"script",request:a});return n.warnings.forEach(Ne),
{runtime:i,hasSession:t!==void 0,isGuarded:o}}function Jt({runtime:e,hasSession:t},n){let s=e.decide(n);return e.settle(s,new we,t||e.session.run!==void 0)}function Ns({
isGuarded:e},t){if(e)throw new $e(Oe,`Reins is guarding this session, so the command line cannot do that. ${t}`)}function Wt(e,t){e.warnings.forEach(Ne);let n=e.
answers.find(s=>s.kind==="refuse");if(n)throw new $e(n.isBadUsage?Sr:Oe,n.text);return be(t??e.text("say")),e.hasFailed?Oe:0}var Zm={"pace guided":"guided","posture consult":"consult","intent clear":"clear-intent"};async function ed(e,t,n){let{runtime:s}=e,{id:i,modes:r}=s.session,o=Zm[`${t}\
 ${n.toLowerCase()}`],a=s.decide({kind:"command",name:t,args:n}),l=await s.settle(a.filter(({kind:c})=>c!=="say"||o==="consult"),new we,!1);if(l.text("refuse"))
return l;o?await wa(s.setup.project,i,o):t==="posture"&&Ns(e,`Only the person can, with /${t} in the session.`);let u=R(r,t);return(t==="intent"?u==="budget":!o)&&
R(s.session.modes,t)!==u&&Ne(`Only the file changed: this session stays ${u} until the person changes it with /${t}.`),l}var Ko=(e,t,n)=>({usage:`[${[...ne[e],...t].
join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let i=it(s.args),r=await Ce(s),{runtime:o}=r,a={kind:"comm\
and",name:e,args:i};i&&!r.hasSession&&e==="posture"&&(Wt(await o.settle(o.decide(a).filter(({kind:f})=>f==="refuse"),new we,!1)),q(`${e} belongs to a session. G\
ive --session <id>, or start one with \`reins dispatch\`.`));let l=await(i?r.isGuarded?ed(r,e,i):Jt(r,a):o.settle(o.decide(a),new we,!1)),{modes:u}=o.session;return Wt(
l,s.flags.json?JSON.stringify({value:R(u,e),source:Ct(u,e)}):void 0)}}),rf={pace:Ko("pace",[],"Sets how visible the work is, and saves it for the project."),posture:Ko(
"posture",[],"Sets how readily the agent of a session asks."),intent:Ko("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours.")};import{spawn as pf}from"node:child_process";import{randomUUID as dd}from"node:crypto";import{once as hf}from"node:events";import{openSync as yd}from"node:fs";var of=Q({id:F(),task:F(),startedAt:Re(),state:De(["running","done","failed","died"]),pid:z(Re()),session:z(F()),cause:z(F())}),af=e=>`dispatch/${Ve(e)}.json`,Is=(e,t)=>ge(
e,`dispatch/${Ve(t)}.log`);async function _s(e,t){await st(e.files,await je(e,af(t.id)),of,()=>t)}async function Vo(e,t){let n=await nt(e.files,ge(e,af(t)),of);
return n.kind==="found"?n.value:void 0}async function lf(e){return(await e.files.list(ge(e,"dispatch"))).flatMap(({name:n})=>n.endsWith(".json")?n.slice(0,-5):[]).
sort()}import{accessSync as td,constants as nd,statSync as sd}from"node:fs";import{delimiter as uf,join as id,resolve as cf}from"node:path";var rd=process.platform==="win32"?["claude.exe","node_modules/@anthropic-ai/claude-code/bin/claude.exe"]:["claude"];function od(e){try{return td(e,nd.X_OK),sd(e).
isFile()}catch{return!1}}var ad=()=>(process.env.PATH??"").split(uf).flatMap(e=>e?rd.map(t=>cf(id(e,t))):[]).find(od);function Ts(){let e=ad();if(!e)throw new $e(
Oe,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function ir(e){return[...e.map(s=>s.replace(/^--plugin-dir=/,"")),...process.
env.CLAUDE_CODE_PLUGIN_DIRS?.split(uf)??[]].some((s,i)=>s&&cf(s)===Go&&(i>=e.length||`${e[i-1]} ${e[i]}`.includes("--plugin-dir")))?e:["--plugin-dir",Go,...e]}function rr(e){
let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:s,...i}=process.env;return{...i,REINS_POSTURE:e}}import{spawn as ld}from"node:child_process";import{randomUUID as ud}from"node:crypto";import{once as cd}from"node:events";import{appendFileSync as fd}from"node:fs";var or=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${xr[t]}`,pd=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function Ho(e,t,n){let s=n.some(u=>pd.test(u))?void 0:ud(),i={...t,pid:process.pid,session:s},
r=u=>fd(Is(e,t.id),u);await _s(e,i);let o="",a;try{let u=["-p",...s?["--session-id",s]:[],...ir(n)],f=ld(Ts(),u,{cwd:e.root,env:rr("headless")});for(let m of["S\
IGINT","SIGTERM"])process.on(m,()=>f.kill(m));for(let m of["stdout","stderr"])f[m].on("data",h=>{r(h),process[m].write(h),o=h.toString().trim().split(`
`).at(-1)||o});f.stdin.on("error",()=>{}).end(or(t.task,"headless"));let[c,p]=await cd(f,"close"),d=p?`was killed by ${p}`:c?`exited with code ${c}`:void 0;a=d?
`the client ${d}${o&&`: ${fr(ie(o),200)}`}`:await hd(e,i)}catch(u){a=`the client could not run: ${de(u)}`}let l={...i,state:a?"failed":"done",cause:a};return await _s(
e,l),a&&r(`
The job failed: ${a}
`),l}async function hd(e,t){let n=t.session??await md(e,t.startedAt),s=n===void 0?void 0:await yi(e,n),i=s?.kind==="found"?s.value.run:void 0;if(!i||i.ended==="\
done")return;let r=G(i)??i.steps.find(({status:o})=>o==="rejected");return r?`"${r.title}" ${r.status==="failed"?"failed":"was rejected"}: ${r.result}`:`the run\
 stopped with ${Rs(Ft(i).length,"step")} left`}async function md(e,t){return(await e.files.list(ge(e,"sessions"))).filter(({name:s,mtimeMs:i})=>s.endsWith(".jso\
n")&&i>=t).sort((s,i)=>i.mtimeMs-s.mtimeMs)[0]?.name.slice(0,-5)}var ff={interactive:["watch","consult"],headless:["headless"]},mf={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:L(
"Starts Claude Code on a task, with Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a \
log; --wait stays attached, and fails if the client or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and s\
tart nothing",'A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:ve,wait:Dt,"print-prompt":Dt,job:ve},takesText:!0,async run(e){
let t=Rn(e),[n,...s]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return xd(e,t);n!=="interactive"&&n!=="headless"&&q("dispatch takes one of: int\
eractive, headless, list.");let i=xt(e,"job")===void 0?void 0:await Vo(t,xt(e,"job")??"");if(i)return(await Ho(t,i,e.passed)).cause?Oe:0;let r=ff[n],o=ae("postu\
re",xt(e,"posture")??ff[n][0]);(!o||!r.includes(o))&&q(`--posture for dispatch ${n} is ${r.join(" or ")}.`);let a=gd(s);return e.flags["print-prompt"]?void process.
stdout.write(or(a,o)):n==="headless"?bd(e,t,a):(e.flags.wait&&q("--wait is for dispatch headless."),wd(e,t,or(a,o),o,s[0]==="-"))}};function gd(e){let t=e.length>
1&&e.find(s=>/^--[a-z-]+$/.test(s));t&&q(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let n=e.join(" ")==="-"?qn(
{raw:!0}):e.join(" ");return n.trim()?n:q('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function wd(e,t,n,s,i){let r=[i?vd():"\
inherit","inherit","inherit"],o=pf(Ts(),[...ir(e.passed),"--",n],{cwd:t.root,env:rr(s),stdio:[...r]}),[a,l]=await hf(o,"close");return a!==0&&Ne(`The client ${l?
`was killed by ${l}`:`exited with code ${a}`}.`),a===0?0:Oe}function vd(){try{return yd(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}
async function bd(e,t,n){Ts();let s=Date.now(),i={id:`${pn(s).toLowerCase()}-${dd().slice(0,8)}`,task:n,startedAt:s,state:"running"},r=Is(t,i.id);if(await _s(t,
{...i,pid:process.pid}),await t.files.write(r,""),e.flags.wait){Ne(`Log: ${r}`);let{cause:l}=await Ho(t,i,e.passed);if(l)throw new $e(Oe,`The job failed: ${l}
Its log is ${r}`);return 0}let o=[cn,"dispatch","headless","--dir",t.root,"--job",i.id,"--",...e.passed],a=pf(process.execPath,o,{detached:!0,stdio:"ignore",windowsHide:!0});
return await hf(a,"spawn"),a.unref(),rt(e,{id:i.id,log:r,pid:a.pid},L(`Started job ${i.id}.`,`Log: ${r}`))}function kd(e){try{return e!==void 0&&process.kill(e,
0)}catch(t){return vt(t)==="EPERM"}}var Sd=3e3;async function xd(e,t){let n=[];for(let i of await lf(t)){let r=await Vo(t,i);if(!r)Ne(`The record of job ${H(i)}\
 is damaged, or from a newer Reins.`);else{let o=r.state==="running"&&!kd(r.pid)&&Date.now()-r.startedAt>Sd;n.push({...r,...o&&{state:"died",cause:"its process \
is gone"},log:Is(t,i)})}}let s=n.map(({id:i,state:r,task:o,cause:a})=>`${i}  ${r.padEnd(7)}  ${H(o)}${a?`  (${a})`:""}`);return rt(e,n,L(...s)||"No jobs have be\
en dispatched.")}var df={decide:{usage:"--chose X --over Y --because … --risk … --fix … | <json> | -",about:"The decide tool, for hosts without it. Logs a choice, and prin\
ts its entry.",flags:{chose:ve,over:ve,because:ve,risk:ve,fix:ve},async run(e){let t=e.args.length?hn(it(e.args),"The input"):e.flags,{runtime:n}=await Ce(e),s=n.
decide({kind:"decide",input:t}).filter(({kind:o})=>o!=="say"),i=Wt(await n.settle(s,new we,!1)),r=n.session.unreported?.at(-1);return r?.kind==="decision"&&!i&&
rt(e,r,Qn(r)),i}},decisions:{usage:"",about:"Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,
warnings:n}=await hi(Rn(e)),s=xt(e,"session"),i=t.filter(r=>s===void 0||r.session===s);return n.forEach(Ne),rt(e,i,Zn(i))}}};function Ed(e,t){let{text:n}=Object(hn(e,`Line ${t}`));return typeof n=="string"?n:q(`Line ${t} has no "text" string.`)}var yf={usage:"[--jsonl] < prompt",about:'\
Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": …} on each line.',flags:{jsonl:Dt},async run({args:e,flags:t}){let n=e.
length&&e[0]!=="-"?e.join(" "):qn(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?Ed(i,r+1):[]):[n];return be(s.map(i=>JSON.stringify(Lu(i))).join(`
`))}};var gf={get:{usage:`<${J.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!fn(t)&&q(`get takes one of: ${J.join(", ")}, may-ask.`);let{modes:n}=(await Ce(e)).runtime.session,s=t==="may-ask"?ke(n):X(n,t);return rt(
e,s,String(s))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await Ce(e)).runtime;return rt(e,Ja(t),Ws(
t))}},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?ae("intent",e.args.join(" "))??q(`preamble takes one of: ${ne.intent.join(", ")}.`):X((await Ce(e)).runtime.session.modes,"intent"),n=ls[t]??
"";return rt(e,{intent:t,preamble:n},n)}}};function Ad([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(hn(it([e,...t]),"The input")):(e||q("phase needs an action: plan <title>…, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:it(t)})}var Jo=(e,t,n)=>({usage:t,about:n,async run(s){
let i=await Ce(s);return Ns(i,`Only the person can, with /${e} in the session.`),Wt(await Jt(i,{kind:"command",name:e,args:it(s.args)}))}}),wf={phase:{usage:"pl\
an <title>… | done <result> | failed <reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then w\
hat the agent is to do next. --n names the phase being closed.",flags:{n:ve},async run(e){let t={n:e.flags.n,...Ad(e.args)},n=await Ce(e);Ns(n,"Call the mcp__re\
ins__phase tool instead.");let{runtime:s}=n,{hold:i,run:r}=s.session;s.session={...s.session,hasCredit:!0,mayReplan:i!==void 0||!r?.steps.some(({status:l})=>l===
"open")};let o=await Jt(n,{kind:"phase",input:t}),a=Wt(o);return be(o.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`")),a}},continue:Jo("continue",
"[all | to <phase>]","Goes on with a held run."),skip:Jo("skip","[phase]","Skips the next phase, or the one named."),abort:Jo("abort","","Ends the run. Nothing \
is deleted.")};var xf=Yo(kf(),1);var Nd="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",Sf=()=>(0,xf.quote)(["node",cn]),Id=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${Sf()} phase '<the JSON>' in the shell, and show the person the banner it prints. T\
he same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${Sf()} continue.`,Ef={usage:"<command>\
 [arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",
async run(e){let[t,...n]=e.args,s=vr.find(l=>l===t)??q(`slash takes one of: ${vr.join(", ")}.`),i=await Ce(e);if(i.isGuarded&&process.env.REINS_GUARDED)return be(
`Only the person can use /${s}, by typing it.`);let r=await Jt(i,{kind:"command",name:s,args:it(n)});i.runtime.decide({kind:"context-lost"});let o=(await Jt(i,{
kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wake")].filter(Boolean).join(`

`);return be(L("For the person:",r.text("refuse")??r.shown,Nd,a?`
For you, the agent:
${a}

${Id()}`:void 0))}};var ar={...rf,...gf,parse:yf,...wf,...df,dispatch:mf,slash:Ef},Td={dir:ve,session:ve,json:Dt,help:{...Dt,short:"h"}},Of=L("Options for every command:","  --dir \
<path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  --help          show the hel\
p of the command"),Af=()=>L("Usage: reins <command> [options]","",...Object.entries(ar).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(/(?<=\.)\s/)[0]}`),"",Of),
$f="\0";function Pd(e,t){let n={...Td,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,i=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(n,/^--([a-z-]+)(?:=|$)/.
exec(a)?.[1]??""),r=e.map((a,l)=>l<s&&i(a)&&(t.takesText||/\s/.test(a))?$f+a:a),o=a=>typeof a=="string"?a.replace($f,""):a;try{let{values:a,positionals:l}=_d({args:r,
options:n,allowPositionals:!0}),u=Object.fromEntries(Object.entries(a).map(([f,c])=>[f,o(c)]));return{args:l.map(o),flags:u,passed:e.slice(s+1)}}catch(a){return q(
Dn(a).replace(/\. To specify a positional.*/,". See --help."))}}async function Cd(e){let t=e.findIndex((r,o)=>!r.startsWith("-")&&!["--dir","--session"].includes(
e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return be(Qo.version);if(n==="help"||n===void 0&&e.some(r=>r==="--help"||r==="-h"))return be(Af());n===
void 0&&q(Af());let s=Object.hasOwn(ar,n)?ar[n]:void 0;s||q(`There is no command ${H(n)}. The commands are: ${Object.keys(ar).join(", ")}.`);let i=Pd(e.toSpliced(
t,1),s);return i.flags.help?be(L(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",Of)):(!s.usage&&i.args.length&&q(`${n} takes no arguments.`),s.run(i))}process.
stdout.on("error",e=>process.exit(vt(e)==="EPIPE"?0:Oe));try{process.exitCode=await Cd(process.argv.slice(2))}catch(e){Ne(e instanceof $e?e.message:`reins faile\
d: ${de(e)}`),process.exitCode=e instanceof $e?e.code:Oe}
