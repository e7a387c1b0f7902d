#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var cd=Object.create;var Io=Object.defineProperty;var ld=Object.getOwnPropertyDescriptor;var pd=Object.getOwnPropertyNames;var fd=Object.getPrototypeOf,dd=Object.prototype.hasOwnProperty;var Zn=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var d=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(s){throw n=[s],s}};var An=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},No=(e,t)=>{for(var n in t)Io(e,n,{get:t[n],enumerable:!0})},md=(e,t,n,s)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let i of pd(t))!dd.call(e,i)&&i!==n&&Io(e,i,{get:()=>t[i],enumerable:!(s=ld(t,i))||s.enumerable});return e};var le=(e,t,n)=>(n=e!=null?cd(fd(e)):{},md(t||!e||!e.__esModule?Io(n,"default",{value:e,enumerable:!0}):n,e));var _u=An((ey,Pu)=>{Pu.exports=Zn("node:util")});function ns(e){let[,t="",n=""]=/^(\S*)\s*(.*)/s.exec(e)??[];return[t.toLowerCase(),n]}var Iu,Nu,R,Do,x,es,Ut,ze,k,Xe,ts,A=d(()=>{"use strict";Iu=/\u001b\[[0-?]{0,32}[@-~]/g,
Nu=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,R=e=>e.replace(Iu,"").replace(Nu," ").trim(),Do=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,
"")}\u2026`:e,x=e=>`"${Do(R(e.slice(0,400)),80)}"`,es=e=>e.replace(/\.$/,""),Ut=e=>e.charAt(0).toUpperCase()+e.slice(1),ze=(e,t)=>`${e} ${t}${e===1?"":"s"}`,k=(...e)=>e.
filter(t=>typeof t=="string").join(`
`),Xe=e=>R(e instanceof Error?e.message:String(e)),ts=e=>e.replace(Iu,"").replace(Nu,t=>t.replace(/[^\n\t]/g,""))});function Cu(e){return t=>{if(Co(t))return e;throw t}}function X(e){let t=St(e)??"";return Du[t]?`${t}: ${Du[t]}`:Xe(e)}var Du,St,Co,Ue=d(()=>{"use strict";A();Du=
{EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"a f\
older on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be pas\
sed as an argument",ENOENT:"no such file or folder"},St=e=>e?.code??/\bE[A-Z]{3,}$/.exec(Xe(e))?.[0],Co=e=>St(e)==="ENOENT"||St(e)==="ENOTDIR"});function Te(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,"$1").trim().toLowerCase();return _e[e].find(s=>s===n)}var Ys,_e,pe,xt,Zi,Ce,fe=d(()=>{"use\
 strict";Ys=["1","2","3","4"],_e={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:[...Ys,
"off"]},pe=Object.keys(_e),xt={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},Zi=e=>Object.hasOwn(_e,e);Ce=(e,t)=>({axis:e,value:t})});function C(e,t){return Gt(e,t)?.value??Mu(e,t)??xt[t]}function en(e,t){return Gt(e,t)?"session":Mu(e,t)?t==="posture"?"env":"file":"default"}var Me,Bt,er,Gt,Mu,
tr,Lu,Le=d(()=>{"use strict";fe();Me="working/session_state.yaml",Bt=".pi/execution-intent",er={chosen:[],given:{}},Gt=(e,t)=>e.chosen.find(n=>n.axis===t),Mu=(e,t)=>t===
"coach"?void 0:e.given[t];tr=(e,t)=>e.filter(n=>n.axis!==t),Lu=(e,t)=>t.reduce((n,s)=>[...tr(n,s.axis),s],e)});function Z(e){if(Be(e))return!1;let t=ju(e);return!t||Qs(t.value)===!0}function Zs(e,t){let n=C(e,t);if(t==="coach")return n!=="off"&&Be(e)?"REINS_POSTURE=headl\
ess":void 0;if(t==="posture"&&n!=="headless"&&Be(e))return"REINS_POSTURE=headless";let s=Gt(e,t);if(Qs(n)===void 0||s?.pinned||n==="watch"&&!s||Qs(n)===Z(e))return;
if(Be(e))return"REINS_POSTURE=headless";let r=ju(e);return r&&`${r.value} ${r.axis}`}function T(e,t){return t==="posture"&&Be(e)?"headless":Zs(e,t)&&gd[t]||C(e,
t)}var yd,Qs,Be,ju,gd,nr,ve=d(()=>{"use strict";Le();yd={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},Qs=e=>yd[e],Be=e=>e.given.posture==="headless",
ju=e=>e.chosen.findLast(t=>!t.pinned&&Qs(t.value)!==void 0);gd={pace:"narrated",posture:"watch",coach:"off"};nr=({axis:e,value:t})=>Qs(t)===!1||e==="pace"&&t!==
"guided"});function Mo(e){return!e&&!sr?vd:{lang:e?.lang??sr?.lang,message:e?.message,abortEarly:e?.abortEarly??sr?.abortEarly,abortPipeEarly:e?.abortPipeEarly??sr?.abortPipeEarly}}
function kd(e){return wd?.get(e)}function Sd(e){return bd?.get(e)}function Ed(e,t){return xd?.get(e)?.get(t)}function Lo(e){let t=typeof e;return t==="string"?`\
"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function ee(e,t,n,s,i){
let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??Lo(r),u={kind:e.kind,type:e.type,input:r,expected:o,received:a,message:`Inval\
id ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.
abortPipeEarly},c=e.kind==="schema",p=i?.message??e.message??Ed(e.reference,u.lang)??(c?Sd(u.lang):null)??s.message??kd(u.lang);p!==void 0&&(u.message=typeof p==
"function"?p(u):p),c&&(n.typed=!1),n.issues?n.issues.push(u):n.issues=[u]}function Ad(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Fu(e,t){return Object.
prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function jo(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t}\
 `)})`:n[0]??"never"}function Ie(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},Mo())},e}function ir(e){if(e.path){let t="",
n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}return null}function rr(e,t){return{
kind:"validation",type:"check",reference:rr,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(n.value)&&ee(this,"input",
n,s),n}}}function $n(e){return{kind:"validation",type:"non_empty",reference:$n,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&ee(
this,"length",t,n,{received:"0"}),t}}}function qo(e,t){return{kind:"validation",type:"regex",reference:qo,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,s){
return n.typed&&!this.requirement.test(n.value)&&ee(this,"format",n,s),n}}}function Kt(e){return{kind:"transformation",type:"transform",reference:Kt,async:!1,operation:e,
"~run"(t){return t.value=this.operation(t.value),t}}}function Fo(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function ei(e,t,n){return typeof e.
default=="function"?e.default(t,n):e.default}function B(e,t){return Ie({kind:"schema",type:"array",reference:B,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){
let i=n.value;if(Array.isArray(i)){n.typed=!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let u={type:"array",
origin:"value",input:i,key:r,value:o};for(let c of a.issues)c.path?c.path.unshift(u):c.path=[u],n.issues?.push(c);if(n.issues||(n.issues=a.issues),s.abortEarly){
n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else ee(this,"type",n,s);return n}})}function Uo(e){return Ie({kind:"schema",type:"boolean",reference:Uo,
expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:ee(this,"type",t,n),t}})}function Rn(e,t){return Ie({kind:"schema",
type:"literal",reference:Rn,expects:Lo(e),async:!1,literal:e,message:t,"~run"(n,s){return Ad(n.value,this.literal)?n.typed=!0:ee(this,"type",n,s),n}})}function Ae(e,t){
return Ie({kind:"schema",type:"loose_object",reference:Ae,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=
!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==
void 0){let u=a?i[r]:ei(o),c=o["~run"]({value:u},s);if(c.issues){let p={type:"object",origin:"value",input:i,key:r,value:u};for(let l of c.issues)l.path?l.path.
unshift(p):l.path=[p],n.issues?.push(l);if(n.issues||(n.issues=c.issues),s.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[r]=c.value}else if(o.fallback!==
void 0)n.value[r]=Fo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ee(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"\
object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)Fu(i,r)&&!Object.prototype.hasOwnProperty.call(
this.entries,r)&&(n.value[r]=i[r])}else ee(this,"type",n,s);return n}})}function tn(e,t){return Ie({kind:"schema",type:"nullish",reference:tn,expects:`(${e.expects}\
 | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=ei(this,n,s)),n.value===
null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function we(e){return Ie({kind:"schema",type:"number",reference:we,expects:"number",async:!1,
message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:ee(this,"type",t,n),t}})}function I(e,t){return Ie({kind:"schema",type:"object",
reference:I,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.
entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:ei(o),c=o["~run"]({value:u},s);
if(c.issues){let p={type:"object",origin:"value",input:i,key:r,value:u};for(let l of c.issues)l.path?l.path.unshift(p):l.path=[p],n.issues?.push(l);if(n.issues||
(n.issues=c.issues),s.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[r]=c.value}else if(o.fallback!==void 0)n.value[r]=Fo(o);else if(o.type!=="exac\
t_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ee(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),
s.abortEarly))break}}else ee(this,"type",n,s);return n}})}function S(e,t){return Ie({kind:"schema",type:"optional",reference:S,expects:`(${e.expects} | undefine\
d)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===void 0&&(this.default!==void 0&&(n.value=ei(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["\
~run"](n,s)}})}function ke(e,t){return Ie({kind:"schema",type:"picklist",reference:ke,expects:jo(e.map(Lo),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.
options.includes(n.value)?n.typed=!0:ee(this,"type",n,s),n}})}function On(e,t,n){return Ie({kind:"schema",type:"record",reference:On,expects:"Object",async:!1,key:e,
value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){s.typed=!0,s.value={};for(let o in r)if(Fu(r,o)){let a=r[o],u=this.key["~run"]({value:o},i);
if(u.issues){let p={type:"object",origin:"key",input:r,key:o,value:a};for(let l of u.issues)l.path=[p],s.issues?.push(l);if(s.issues||(s.issues=u.issues),i.abortEarly){
s.typed=!1;break}}let c=this.value["~run"]({value:a},i);if(c.issues){let p={type:"object",origin:"value",input:r,key:o,value:a};for(let l of c.issues)l.path?l.path.
unshift(p):l.path=[p],s.issues?.push(l);if(s.issues||(s.issues=c.issues),i.abortEarly){s.typed=!1;break}}(!u.typed||!c.typed)&&(s.typed=!1),u.typed&&(s.value[u.
value]=c.value)}}else ee(this,"type",s,i);return s}})}function Pn(e,t){return Ie({kind:"schema",type:"strict_object",reference:Pn,expects:"Object",async:!1,entries:e,
message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="e\
xact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:ei(o),c=o["~run"]({value:u},s);if(c.issues){let p={type:"object",origin:"\
value",input:i,key:r,value:u};for(let l of c.issues)l.path?l.path.unshift(p):l.path=[p],n.issues?.push(l);if(n.issues||(n.issues=c.issues),s.abortEarly){n.typed=
!1;break}}c.typed||(n.typed=!1),n.value[r]=c.value}else if(o.fallback!==void 0)n.value[r]=Fo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!==
"nullish"&&(ee(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.
abortEarly){for(let r in i)if(!Object.prototype.hasOwnProperty.call(this.entries,r)){ee(this,"key",n,s,{input:r,expected:"never",path:[{type:"object",origin:"ke\
y",input:i,key:r,value:i[r]}]});break}}}else ee(this,"type",n,s);return n}})}function H(e){return Ie({kind:"schema",type:"string",reference:H,expects:"string",async:!1,
message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:ee(this,"type",t,n),t}})}function qu(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.
push(s);else t=n.issues;return t}function ss(e,t){return Ie({kind:"schema",type:"union",reference:ss,expects:jo(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,
"~run"(n,s){let i,r,o;for(let a of this.options){let u=a["~run"]({value:n.value},s);if(u.typed)if(u.issues)r?r.push(u):r=[u];else{i=u;break}else o?o.push(u):o=[
u]}if(i)return i;if(r){if(r.length===1)return r[0];ee(this,"type",n,s,{issues:qu(r)}),n.typed=!0}else{if(o?.length===1)return o[0];ee(this,"type",n,s,{issues:qu(
o)})}return n}})}function Bo(){return Ie({kind:"schema",type:"unknown",reference:Bo,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Go(e,t,n){
return Ie({kind:"schema",type:"variant",reference:Go,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){let o,
a=0,u=this.key,c=[],p=(l,f)=>{for(let h of l.options){if(h.type==="variant")p(h,new Set(f).add(h.key));else{let w=!0,m=0;for(let y of f){let E=h.entries[y];if(y in
r?E["~run"]({typed:!1,value:r[y]},Rd).issues:E.type!=="exact_optional"&&E.type!=="optional"&&E.type!=="nullish"){w=!1,u!==y&&(a<m||a===m&&y in r&&!(u in r))&&(a=
m,u=y,c=[]),u===y&&c.push(h.entries[y].expects);break}m++}if(w){let y=h["~run"]({value:r},i);(!o||!o.typed&&y.typed)&&(o=y)}}if(o&&!o.issues)break}};if(p(this,new Set(
[this.key])),o)return o;ee(this,"type",s,i,{input:r[u],expected:jo(c,"|"),path:[{type:"object",origin:"value",input:r,key:u,value:r[u]}]})}else ee(this,"type",s,
i);return s}})}function Uu(e,t,n){let s=e["~run"]({value:t},Mo(n));if(s.issues)throw new $d(s.issues);return s.value}function be(...e){return Ie({...e[0],pipe:e,
"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&
(t=s["~run"](t,n))}return t}})}function or(e,t,n){let s=e["~run"]({value:t},Mo(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var sr,
vd,wd,bd,xd,$d,ly,Rd,Ye=d(()=>{vd={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};$d=class extends Error{constructor(e){super(e[0].message),
this.name="ValiError",this.issues=e}},ly=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\
\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(\
?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");
Rd={abortEarly:!0}});function is(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function nt(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${is(e)}`}function os(e){
let t=`runs/${nt(e)}`;return{record:`${t}/run.json`,summary:`${t}/summary.md`,reports:`${t}/reports.md`}}var ti,rs,je,Se=d(()=>{"use strict";ti=e=>e.slice(Math.
max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),rs=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,""),je="working/reins"});function ar(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=Wu(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=Gu(e.length/2,c=>o.getUint16(c*2,n===
"utf-16le")),u=a.startsWith("\uFEFF");return{text:u?a.slice(1):a,encoding:n,hasBom:u}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:Gu(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function Ku({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"\xEF\xBB\xBF":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function gt(e){return(Wu(e)?ar(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function Wu(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var Gu,_n=d(()=>{"\
use strict";Gu=(e,t)=>Array.from({length:e},(n,s)=>String.fromCharCode(t(s))).join("")});async function Vu(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+Pd;for(;!await e.create(n,s);){if(e.now()>i)throw new Error("another pr\
ocess keeps it locked");await Wo(e,n)&&await _d(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>gt(await e.read(n).catch(Cu(new Uint8Array)))===s;return{token:s,
isStillHeld:r,async release(){await r()&&await e.remove(n)}}}async function Wo(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Od}async function _d(e,t){
let n=`${t}.break`;await e.create(n,"")?(await Wo(e,t)&&await e.remove(t),await e.remove(n)):await Wo(e,n)&&await e.remove(n)}var Od,Pd,Hu=d(()=>{"use strict";_n();
Ue();Od=3e3,Pd=9e3});async function st(e,t,n,{isShared:s=!1}={}){for(let i=0;i<Td;i++){let r=await Vu(e,t),o=`${t}.${r.token}.tmp`;try{let a=await n();if(a===void 0)return;if(s&&await e.
stat(t)&&await e.copyPermissions(t,o),await e.write(o,a),await r.isStillHeld())return await e.rename(o,t);await e.remove(o)}catch(a){throw await e.remove(o).catch(
()=>{}),a}finally{await r.release().catch(()=>{})}}throw new Error("another process keeps taking its lock")}async function ur(e,t,n){let s=`.broken-${rs(e.now())}`;
for(let i=1;;i++){let r=i===1?s:`${s}-${i}`;if(await e.create(t+r,n))return r}}var Td,Tn=d(()=>{"use strict";Se();Hu();Td=3});async function Et(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var ni=d(()=>{"use strict"});async function zu(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=await Et(e,s),o=r?gt(r):Ju,a=n.filter(u=>!o.includes(`
${u}
`));return o.startsWith(Ju)&&a.length?`${o}${a.join(`
`)}
`:void 0}await i()&&await st(e,s,i)}async function cr({files:e,root:t},n){let[s,i]=n.split("/"),r=!await e.stat(`${t}/${n}`);await zu(e,`${t}/${s}`,[`/${i}.*`,...r?
[`/${i}`]:[]])}async function it(e,t){let{files:n}=e;return await n.stat(de(e,".gitignore"))||await zu(n,Xu(e),["*"]),de(e,t)}var Ju,Xu,de,At=d(()=>{"use strict";
_n();Se();Tn();ni();Ju=`# Written by Reins, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;Xu=e=>`${e.root}/${je}`;de=(e,t)=>`${Xu(e)}/${t}`});async function $t(e,t,n){let s=await Et(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.parse(gt(s));if(i>Vo)return{kind:"newer"};if(i===Vo)return{
kind:"found",value:Uu(n,r)}}catch{}return{kind:"broken",bytes:s}}async function rt(e,t,n,s){let i;return await st(e,t,async()=>{let r=await $t(e,t,n);if(r.kind===
"newer")throw new Error(Yu);let o=s(r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await ur(e,t,r.bytes)),`${JSON.stringify({format:Vo,...o},
null,1)}
`}),i}var Vo,Yu,as,nn,us,Rt=d(()=>{"use strict";Ye();_n();Tn();Ue();ni();Vo=1,Yu="it was written by a newer Reins, and is left alone";as=async(e,t)=>(await e.list(
t)).flatMap(({name:n,mtimeMs:s})=>n.endsWith(".json")?{id:n.slice(0,-5),mtimeMs:s}:[]),nn=e=>e.kind==="newer"?Yu:e.kind==="broken"?"it is damaged":void 0,us=(e,t,n)=>$t(
e,t,n).then(s=>s.kind==="found"?{value:s.value}:{fault:nn(s)},s=>({fault:X(s)}))});var sn=An((Ky,cc)=>{cc.exports=Zn("node:fs")});function P(e){throw new Y(si,e)}function ot(e){e&&fs(1,`${e}
`)}function fs(e,t){let n=typeof t=="string"?Buffer.from(t):t;if(process.platform==="win32")return void(e===1?process.stdout:process.stderr).write(n);for(let s=0;s<
n.length;)try{s+=(0,ls.writeSync)(e,n,s)}catch(i){if(St(i)==="EPIPE")return;if(St(i)!=="EAGAIN")throw i;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,
0,5)}}function Wt(e,t){try{return JSON.parse(e)}catch(n){return P(`${t} is not valid JSON: ${Xe(n)}`)}}function ii(e){try{return e==="-"?ps():gt((0,ls.readFileSync)(
e))}catch(t){throw new Y(G,`Cannot read ${R(e)}: ${X(t)}.`)}}var ls,G,si,Y,xe,Ot,j,rn,ps,vt,ue,Q,me=d(()=>{"use strict";ls=le(sn(),1);Ue();_n();A();G=1,si=2,Y=class extends Error{code;constructor(t,n){
super(n),this.code=t}};xe={type:"string"},Ot={type:"boolean"},j=({flags:e},t)=>typeof e[t]=="string"?e[t]:void 0,rn=(e,t)=>j(e,t)||P(`--${t} is required.`),ps=({
raw:e=!1}={})=>e?(0,ls.readFileSync)(0,"utf8"):gt((0,ls.readFileSync)(0)),vt=e=>(e.join(" ")==="-"?ps():e.join(" ")).trim();ue=e=>fs(2,`${ts(e)}
`);Q=(e,t,n)=>ot(e.flags.json?JSON.stringify(t):n)});function $e(e,t){e.live={...e.live,...t}}function b(e){throw new ds(e,!1)}function V(e){throw new ds(e,!0)}var q,g,Ne,ds,F=d(()=>{"use strict";q=(e,t)=>{e.effects.
push(t)},g=(e,t)=>q(e,{kind:"say",text:t}),Ne=(e,t)=>q(e,{kind:"tell",text:t});ds=class extends Error{isBadUsage;constructor(t,n){super(t),this.isBadUsage=n}}});var on,ri=d(()=>{"use strict";on=({isSignOff:e,isConditional:t})=>e&&!t});var ms,pc,pr,fc,Ke,at,ut,te,hs,he=d(()=>{"use strict";ms=()=>`the limit of ${1e3.toLocaleString("en")} tasks`,pc=["pending","open","done","failed","skipped","re\
jected"],pr="by the person",fc=["done","rejected","aborted"],Ke=(e,t)=>({...e,...t,revision:e.revision+1}),at=(e,t,n)=>Ke(e,{steps:e.steps.map(s=>t(s)?{...s,...typeof n==
"function"?n(s):n}:s)}),ut=(e,{id:t},n)=>at(e,s=>s.id===t,n),te=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected",hs=({id:e,revision:t})=>`${e}@${t}`});function un(e,t){let n=t.parent===void 0?void 0:Ht(e,t.parent);return n?[n,...un(e,n)]:[]}function In(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==
void 0&&n.has(s.parent)&&n.add(s.id);return n}function cn(e){if(e.steps.some(s=>s.status==="open"&&s.agent))return;let t=D(e),n=t&&In(e,t);return e.steps.find(s=>s.
status==="pending"&&(!n||n.has(s.id)))}function ln(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),s=e.steps.filter(i=>i.n.toLowerCase()===
n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(n))}var Ht,We,D,ce,dc,Pt,fr,J=d(()=>{"use s\
trict";he();Ht=(e,t)=>e.steps.find(n=>n.id===t),We=(e,t)=>e.steps.filter(n=>n.parent===t);D=e=>e.steps.findLast(t=>t.status==="open"&&!t.agent),ce=e=>e.steps.find(
t=>t.status==="failed"),dc=e=>ce(e)??e.steps.findLast(t=>t.status==="done"&&!t.isParent);Pt=e=>e.steps.filter(t=>!te(t));fr=(e,t)=>un(e,t).length>=5});function oi(e,t,n){let s=[],i={},r=[];function o(l){let f={id:String(s.length+1),status:"pending",dependsOn:r,...l};return s.push(f),l.isParent||(r=[f.id]),f}function a({
skill:l,path:f,folder:h,shared:w,steps:m},y,E=""){i[f]={skill:l,folder:h,shared:w};for(let{children:O,invokes:W,n:U,slug:L,title:_,...ge}of m){let v=E+U,ae=y?L.
replace("step-",`step-${E}`):L,yt=O&&o({n:v,slug:ae,title:_,parent:y?.id,isParent:!0});if(!yt){o({n:v,slug:ae,title:_,parent:y?.id,source:f,...ge});continue}for(let[
Ee,Qi]of O.entries())a(Qi,yt,O.length>1?`${v}.${Ee+1}.`:`${v}.`);let Xs=s.filter(Ee=>Ee.parent===yt.id).map(Ee=>Ee.id);o({n:`${v}.end`,slug:`${ae}-roll-up`,title:`\
Roll up: ${_}`,parent:yt.id,source:f,...ge,dependsOn:Xs})}}a(t);let{path:u,strategy:c,notes:p=[]}=t;return{id:e,revision:0,steps:s,skill:{name:t.skill,path:u,strategy:c,
...n,sources:i,corrections:[],notes:p}}}function pn(e){let t=e.steps.findLast(s=>s.isParent&&!te(s)&&We(e,s.id).every(te)&&We(e,s.id).length>0);if(!t)return e;let n=We(
e,t.id).some(({status:s})=>s==="rejected");return pn(ut(e,t,{status:n?"rejected":"done",result:n?"a step under it was rejected":"all of its steps are closed"}))}
var Re,mc,hc,ai,Nn,Dn,ys,yc,dr,Ve=d(()=>{"use strict";ri();he();J();Re=e=>e?.skill!==void 0;mc=e=>e.mandatory===!0||(e.gates??[]).some(on),hc=e=>(e.attempts??0)+
(e.status==="pending"?1:0),ai=(e,t)=>e.records?.findLast(n=>n.gate===t&&n.attempt===hc(e)),Nn=e=>(e.gates??[]).flatMap((t,n)=>ai(e,n+1)?[]:n+1),Dn=(e,t,n,s)=>at(
e,({id:i})=>i===t.id,i=>({records:[...i.records??[],{...s,gate:n,attempt:hc(i)}]})),ys=(e,t,n)=>at(e,({id:s})=>s===t.id,s=>({deviations:[...s.deviations??[],n]})),
yc=e=>at({...e,ended:void 0},({status:t})=>t==="open"||t==="failed"||t==="rejected",({status:t,attempts:n=1,result:s,deviations:i=[]})=>({status:"pending",agent:void 0,
result:void 0,attempts:t==="open"?n-1:n,deviations:t==="open"?i:[...i,`Resumed after it was rejected: ${s}`]})),dr=({skill:e},t)=>`skill-exec:${e}:${new Date(t).
toISOString()}`});function gc(e){let t=T(e,"pace");return{text:Id[t],isDefault:t==="narrated"}}function vc(e){let t=Z(e)?T(e,"posture"):"headless";return{text:Jo[t],isDefault:t===
"watch"}}function wc(e){let t=T(e,"intent");return{text:Nd[t],isDefault:t==="fast"}}var Id,Jo,Nd,zo=d(()=>{"use strict";ve();Id={guided:`Reins: the person set t\
he pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, \u2026]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};Jo={headless:`Reins: the p\
erson is not available to answer. Finish the work end to end, and never pause or end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Park it for their return by calling mcp__reins__decide with {"park": "the question"}; do what\
 you can without it, and say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs,\
 ambiguous requirements and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no long\
er applies. Ask the person as you normally would."};Nd={autonomous:`Reins: the execution intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."}});function kc(e,{name:t,struggle:n,warning:s,work:i=Yo,next:r,used:o},a){let u=new Date(a).toISOString().slice(0,10);return{name:t??e.name,levels:o?{...e.levels,[o]:(e.
levels[o]??0)+1}:e.levels,struggles:n?[...e.struggles.filter(c=>c!==n),n].slice(-Xo):e.struggles,warnings:s?[...e.warnings,{date:u,sign:s}].slice(-Xo):e.warnings,
next:r?[...e.next.filter(c=>c.work!==i),{work:i,level:r}].slice(-Xo):e.next}}var Cn,Yo,Xo,Qo,Zo,Dd,ea,gs=d(()=>{"use strict";Cn={levels:{},struggles:[],warnings:[],
next:[]},Yo="any work",Xo=20;Qo=({levels:e})=>Object.keys(e).sort((t,n)=>(e[n]??0)-(e[t]??0))[0],Zo=160,Dd=[/[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,
/\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,/;\s*$|\n/,/^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/],
ea=e=>e.length>Zo||Dd.some(t=>t.test(e))});function vs(e){throw new Jt("refused",e)}function mr(e){let t=new Set,n=new Set([void 0]);for(let{id:s,parent:i,status:r,dependsOn:o=[]}of e.steps)n.has(i)&&o.every(
a=>t.has(a))&&n.add(s),(r==="done"||r==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}function Oc(e,t){
t.isParent&&vs(`${x(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&vs(`${x(t.title)} is already ${t.status==="open"?`clai\
med by ${t.agent||"a session"}`:t.status}.`);let n=mr(e);n.includes(t)||vs(`${x(t.title)} waits for earlier tasks. ${n[0]?`Next is ${x(n[0].title)}.`:"None is r\
eady."}`)}function Pc(e,t,n){return e.ended==="aborted"&&vs("The person aborted this run."),Oc(e,t),ut(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function _c(e,t,n){
let s=n?"rejected":"done",i=We(e,t.id).filter(c=>!te(c));if(i.length)throw new Jt("unsettled-children",`${x(t.title)} still has ${ze(i.length,"unsettled child t\
ask")}. Finish those first.`);if(t.status===s||t.isParent&&te(t))return e;t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&Oc(e,t),n||Ld(e,t);let r=t.
report?.title.split(" \u2014 ").slice(1).join(" \u2014 ")||t.report?.title,o=r&&`reported by ${t.agent??"a worker"}: ${r}`,a=pn(ut(e,t,{status:s,result:o}));return!mr(
a).length&&!a.steps.some(c=>c.status==="open"&&!c.isParent)?Ke(a,{ended:a.steps.some(c=>c.status==="rejected")?"rejected":"done"}):a}function Ld(e,t){let n=Nn(t).
flatMap(i=>t.gates?.[i-1]??[]),s=e.skill?.mode==="auto"&&n.find(on);s&&vs(`In auto mode nobody can give the sign-off ${x(s.text)}. Finish the task with --reject\
ed.`),n.length&&!t.report?.text.includes(Mn)&&vs(`The task has ${ze(n.length,"gate")}. First send a report with a section "${Mn}" that accounts for each.`)}var Jt,
Mn,ui=d(()=>{"use strict";A();Ve();ri();he();J();Jt=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};Mn="## Auto-decisions made"});function ws(e){throw new Jt("bad-input",e)}function Ic(e,t){let n=new Set(e.steps.map(({slug:c})=>c));new Set([...n,...t.map(({slug:c})=>c)]).size>1e3&&ws(`The \
run would be over ${ms()}.`);let s=new Map(t.map(({slug:c,title:p})=>[c,p])),i=t.find(({slug:c,title:p})=>s.get(c)!==p);i&&ws(`Two different tasks have the slug\
 ${x(i.slug)}.`);let r=new Set(t.map(({parent:c})=>c)),o={...e,steps:[...e.steps]},a=new Map(o.steps.map(c=>[c.slug,c])),u=c=>a.get(c)??ws(`${x(c)} is not the s\
lug of an earlier task.`);for(let c of t){let p=r.has(c.slug)||(c.body??"").split(`
`).includes(bs);if(p&&jd(c),a.has(c.slug))continue;let l=c.parent===void 0?void 0:u(c.parent);l&&(!l.isParent||l.status==="done")&&ws(`${x(l.title)} is not a pa\
rent that can take more children.`),l&&fr(o,l)&&ws(`Tasks nest at most ${5} deep.`);let f=We(o,l?.id),h=l&&In(o,l),w=h?o.steps.findLastIndex(({id:O})=>h.has(O))+
1:o.steps.length,m=c.dependsOn?.map(u)??f.slice(-1),y=m.find(O=>o.steps.indexOf(O)>=w||l&&[l,...un(o,l)].includes(O));y&&ws(`${x(c.slug)} cannot depend on ${x(y.
title)}, which closes after it.`);let E={id:String(o.steps.length+1),parent:l?.id,n:`${l?`${l.n}.`:""}${f.length+1}`,slug:c.slug,title:R(c.title)||c.slug,text:c.
body,status:"pending",dependsOn:m.map(({id:O})=>O),mandatory:c.mandatory,isParent:p};o.steps.splice(w,0,E),a.set(c.slug,E)}return o.steps.length===e.steps.length?
e:Ke(o,{ended:void 0})}function jd({slug:e,body:t=""}){if(t.length<=Tc&&!t.includes(sa)&&!t.includes("```"))return;let n=`A parent only groups: at most ${Tc} ch\
aracters, with no code and no rules. Put the work in a last child.`;throw new Jt("heavy-parent",`The body of ${x(e)} is too heavy. ${n}`)}var bs,sa,Tc,hr=d(()=>{
"use strict";A();ui();he();J();bs="Role: parent",sa="## Rules",Tc=600});function yr(e,t){let n=[e,...t].map(r=>r.map(o=>o.replaceAll("|","\\|"))),s=e.map((r,o)=>Math.min(44,Math.max(3,...n.map(a=>a[o]?.length??0)))),i=r=>`| ${r.map(
(o,a)=>o.padEnd(s[a]??0)).join(" | ")} |`;return n.toSpliced(1,0,s.map(r=>"-".repeat(r))).map(i).join(`
`)}var qd,Fd,$,_t,Oe,Ln=d(()=>{"use strict";A();qd=/(?<![`\\])(`[^`]+`)(?!`)/,Fd=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,$=e=>R(e).split(
qd).map((t,n)=>n%2?t:t.replace(Fd,"\\$&")).join("");_t=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,Oe=(...e)=>e.filter(Boolean).join(`

`)});function Ud({mandatory:e,isParent:t,gates:n=[]}){let s=n.filter(({kind:r})=>r==="critical").length,i=n.length-s;return[t&&"parent",e&&"mandatory",i&&ze(i,"gate"),
s&&"critical gate"].filter(Boolean).join(", ")}function ci(e){let t=e.steps.flatMap(({n:s,gates:i=[]})=>i.filter(({kind:r})=>r==="critical").map(r=>`Step ${s}, ${ia(
r)}: ${$(r.text)}`)),n=e.skill.mode==="auto"?"Auto mode rejects a step at one that is unanswered.":"Otherwise the run holds there.";return Oe(`The steps of ${$(
e.skill.name)}:`,k(ra(e),`- Extraction: ${e.skill.strategy}`),yr(["Step","Title","Slug","Notes"],e.steps.map(s=>[$(s.n),$(s.title),s.slug??"",Ud(s)])),_t(`Criti\
cal gates. Answer one now with "step N: your answer". ${n}`,t),_t("Notes:",e.skill.notes.map($)))}var ia,ra,li,gr,Ss=d(()=>{"use strict";Ln();A();ia=e=>e.isSignOff?
"sign-off":e.kind==="critical"?"free-form input":"routine";ra=({id:e,skill:t})=>k(`- Skill: ${$(t.name)}${t.path&&` (${$(t.path)})`}`,`- Prompt: ${$(t.prompt)||
"none"}`,`- Queue: ${$(e)}`,`- Mode: ${t.mode}`);li=({skill:e})=>`Proceed with ${e.mode} execution? Reply 'go' to start, or supply corrections.`,gr=({id:e,ended:t})=>`\
/run-skill --resume ${/\s/.test(e)?`"${e}"`:e}${t==="rejected"?" --mode guided":""}`});function Nc(e,t){let n=t.match(/"[^"]*"|\S+/g)??[];return e.replace(/\$ARGUMENTS(?:\[(\d+)\])?/g,(s,i)=>i===void 0?t:n[Number(i)]?.replace(/^"(.*)"$/s,"$1")??"")}
function Cc(e,t){let n=e.skill.sources[t];if(!n)return;let s=n.shared&&`Its text outside the steps, which holds for all of them:
<skill-text>
${oa(n.shared,e)}
</skill-text>`;return k(`Reins: the files of the skill "${n.skill}" are in ${n.folder}, which is its CLAUDE_SKILL_DIR (queue ${e.id}).`,s||void 0)}function Mc(e){
return(e.gates??[]).map((t,n)=>{let s=[ia(t),t.default!==void 0&&`default: ${t.default}`,t.options.length>0&&`options: ${t.options.join(", ")}`];return`Gate ${n+
1} (${s.filter(Boolean).join("; ")}): ${t.text}`})}function Lc(e,t){if(t.text===void 0)return;let n=t.parent?We(e,t.parent):[],s=n.at(-1),i=s?.id===t.id&&t.n.endsWith(
".end");return k(`Reins: the text of step ${t.n}${t.mandatory?", which is mandatory":""}${(t.attempts??0)>1?` (attempt ${t.attempts})`:""}:`,`<step-text>
${oa(t.text,e)}
</step-text>`,i&&"The skills that it invokes have just been run. Do only what is left of it.",n[0]?.id===t.id&&s?.n.endsWith(".end")&&`This skill was invoked by\
 the following, whose rest comes later:
${oa(s.text??"",e)}`,...Mc(t))}function aa(e,t,n=""){return e==="parent"?Oe(bs,t.title,"This task only groups its children, and closes when they have."):Oe(k(`M\
ode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text===void 0?t.title:Nc(t.text,n),k(...Mc(t)),sa,k(`- ${Bd[e]}`,`- Report under the title "S\
tep <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${Mn}".`,"- There, give every gate, the pick and the rule: skill-default, else \
precondition-match (say which), else minimal-scope."))}var oa,Dc,jc,Bd,ua=d(()=>{"use strict";Ve();ui();hr();J();Ln();A();Ss();oa=(e,{skill:t})=>Nc(e,t.prompt),
Dc=({id:e,skill:t})=>k(`Reins: you are running the skill "${t.name}" one step at a time, in ${t.mode} mode (queue ${e}).`,`Work in ${t.workdir}. The person's pr\
ompt, which is $ARGUMENTS: ${t.prompt||"(none)"}`,t.corrections.length>0&&`Their corrections to the plan: ${t.corrections.join("; ")}`,"Its steps are the plan, \
so send no plan of your own, whatever the pace.","You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fi\
ts the prompt badly, report that as a deviation; do not repair it.","Report to mcp__reins__phase, one action per call:",'- {"done": "one-line outcome"} closes t\
he step. Add "deviation": "\u2026" for anything that you did differently.','- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "p\
ick": "\u2026" if there is no default, "because": "the precondition" if one decides the pick, and "ask": "\u2026" to word the question. A gate that never came up takes {"\
gate": 1, "unreached": "why"}, and a question that is not listed {"gate": "new", "ask": "\u2026"}.','- {"failed": "what is missing"} if the step cannot be done.',
'- {"redo": "2", "reason": "\u2026"} goes back to a step, {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.');jc=e=>(e.gates??
[]).flatMap((t,n)=>{let s=ai(e,n+1);return s?.kind!=="answered"?[]:s.words.startsWith("/continue")&&!t.isSignOff?`Reins: at gate ${n+1} of step ${e.n} the perso\
n only said to go on. Take that as a yes, or take the default. If the step needs a value from them, invent none: send {"failed": "what is missing"}.`:`Reins: th\
e person answered gate ${n+1} of step ${e.n}: "${s.words}". Go by that. ${t.isSignOff?"If it is a no, or not yet a yes, do not go ahead:":"If it refuses what th\
e step needs,"} send {"failed": "why"}.`}),Bd={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, fre\
e-form input or a missing precondition, reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At \
a sign-off, free-form input or a missing precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."}});var qc,Fc,zt,pi=d(()=>{"use strict";qc=["interrupt","rewind","limit","slowed","gate"],Fc=["plan","confirm","boundary","failure",...qc],zt=e=>qc.some(t=>t===e.kind)});function Uc(e){return e.kind==="picked"?`picked ${$(e.pick)}`:e.kind==="answered"?`the person said "${$(e.words)}"`:e.kind==="unreached"?`never came up: ${$(e.why)}`:
"nobody could answer"}function Kd(e){if(e.kind==="picked")return e.rule==="minimal-scope"?`minimal-scope. Auto-default-by-minimal-scope: Skill names no default;\
 picked ${$(e.pick)} by minimal-scope`:e.because?`${e.rule} (${$(e.because)})`:e.rule}function Wd(e){let t=(e.records??[]).map(s=>{let i=Kd(s);return`Gate "${$(
e.gates?.[s.gate-1]?.text??"")}": ${Uc(s)}${i?`. Rule: ${i}`:""}`}),n=e.report?.text.trim().split(`
`).map(s=>`> ${s}`).join(`
`);return Oe(`# ${$(e.report?.title??la(e))}`,n,_t("## Deviations",(e.deviations??[]).map($)),_t(Mn,t)??(n?void 0:`${Mn}

None.`))}function Vd(e){let t=e.records??[],n=e.lines?` (lines ${e.lines.join("-")})`:"",s=t.map(Uc).join("; ")||(e.report&&e.gates?.length?"as its worker repor\
ts, unchecked":""),i=t.flatMap(r=>r.kind!=="picked"?[]:r.rule==="minimal-scope"?"Auto-default-by-minimal-scope":r.rule);return[$(e.n),$(e.title)+n,$(ca(e)),s,i.
join("; ")]}function xs(e){let{steps:t,skill:n}=e,s=o=>`Step ${$(o.n)}: ${$(o.title)}`,i=t.filter(({isParent:o})=>!o),r=(o,a)=>_t(o,a)??`${o}

None.`;return Oe(`## Summary of ${$(n.name)}`,k(ra(e),`- Tasks: ${t.length}`,`- Result: ${e.ended??"unfinished"}`),yr(["Step","Section","Outcome","Decisions","R\
ules"],t.map(Vd)),r("### Rejected mandatory steps",i.filter(({mandatory:o,status:a})=>o&&a==="rejected").map(o=>`${s(o)} \u2014 ${$(o.result??"")}`)),r("### Ste\
ps not run",i.filter(({status:o})=>o==="pending"||o==="open"||o==="skipped").map(o=>`${s(o)}${o.status==="pending"?"":` (${$(ca(o))})`}`)),r("### Deviations",[...n.
corrections.map(o=>`Correction by the person: ${$(o)}`),...n.notes.map($),...t.flatMap(o=>(o.deviations??[]).map(a=>`Step ${$(o.n)}: ${$(a)}`))]),e.ended!=="don\
e"&&`To go on: ${$(gr(e))}`)}var Gd,ca,la,Bc,Gc,fi=d(()=>{"use strict";ui();Ln();Se();A();Ss();Gd={done:"done",skipped:"skipped",rejected:"rejected",failed:"fai\
led",open:"not finished",pending:"not run"},ca=({status:e,result:t})=>e==="done"&&t?t:`${Gd[e]}${t&&e!=="pending"?`: ${t}`:""}`,la=e=>`Step ${e.n}: ${e.title} \u2014\
 ${ca(e)}`;Bc=({steps:e})=>Oe(...e.filter(t=>!t.isParent&&(t.status!=="pending"||t.report)).map(Wd));Gc=({id:e})=>`${je}/${os(e).summary}`});function Es(e,t){let{title:n,status:s,result:i=""}=e;return t?.skill?`${s==="done"||s==="skipped"?"\u2713":"\u2717"} ${la(e)}`:s==="failed"?`\u2717 ${n} failed \
\u2014 ${es(i)}.`:`\u2713 ${n} complete \u2014 ${i}`}function Vc(e){return["Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` \u2014 ${i}`:
` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].join(`
`)}var pa,Kc,Wc,di=d(()=>{"use strict";J();A();fi();pa=(e,t)=>e.skill?t.n:`${t.n}/${We(e,t.parent).at(-1)?.n}`,Kc=(e,t)=>k(`\u25B6 ${e.skill?"Step":"Phase"} ${pa(
e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);Wc=e=>`\u25B6 Aside: ${e}`});function hi(e,t){let n=ce(e);if(n)return`after ${Pe(e,n)} failed`;let s=zt(t)?void 0:cn(e),i=s??D(e);return i?`${s?"before":"in"} ${Pe(e,i)}`:"at its end"}function Hd(e,t=!1){
let n=e.steps.find(({status:r,isParent:o})=>r==="rejected"&&!o);return`Reins: ${`${n?Pe(e,n):"a step"} was rejected${n?.result?`: ${es(n.result)}`:""}`}. That s\
tops the steps after it. ${t?"Changes are refused until the person replies. Tell them what is missing, and end your turn.":"The run is over, so do not report to\
 it."} The person can pick the run up with: ${gr(e)}`}function ne({run:e,hold:t,aside:n,hasCredit:s,isBlocked:i}){if(e.ended==="aborted")return"Reins: the perso\
n ended the run. Do nothing that was left of it unless they ask again.";if(e.ended==="rejected")return Hd(e,i);if(e.ended&&i)return"Reins: the run was finished \
outside this session while it was held. Changes are refused until the person replies, so end your turn.";if(e.ended)return"Reins: the run is finished. Give the \
person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"}.`;if(t){
let a=s?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase with {"aside": "title"} for a small job, '+(e.skill?'or {"redo": n\
, "reason": "\u2026"} to correct a step.':'{"redo": n} to correct a phase, or {"plan": [\u2026]} to replace the phases that remain.'):'You may read and answer. \
Then end your turn: only the person can go on, with "continue".';return`Reins: the run is held ${hi(e,t)}, and changes are refused. ${a}`}let r=ce(e);if(r)return`\
Reins: ${Pe(e,r)} failed. Try again after calling mcp__reins__phase with {"redo": "${r.n}"}, or stop and tell the person.`;let o=D(e);return o?`Reins: ${Pe(e,o)}\
 is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"} or {"failed": "reason"}.`:`Reins: no ${As(e)} is open. End your turn; the p\
erson can go on with "continue".`}function Hc(e,t,n){let s=e.steps.find(({status:r})=>r==="pending");return`It applies ${s?`from ${Pe(e,s)}`:"from the next run"}${s&&
n==="guided"?`: the run will hold after ${As(e)} ${t.n}`:""}.`}var As,Pe,fa,mi,ct=d(()=>{"use strict";pi();he();J();A();di();Ss();As=e=>e.skill?"step":"phase",Pe=
(e,t)=>`${As(e)} ${pa(e,t)} (${t.title})`,fa=(e,t)=>Ut(Pe(e,t)),mi=e=>`${e.steps.filter(te).length} of ${e.steps.length} closed`});var Qe,Fn,Ts=d(()=>{"use strict";Qe=["auto","assisted","guided"],Fn=e=>Qe.find(t=>t===e.trim().toLowerCase())});function Or(e){let t=[...e.matchAll(dm)],n={},s=e.slice(0,t[0]?.index).trim();t.forEach(({0:f,1:h="",2:w,3:m,index:y},E)=>{let O=e.slice(y+f.length,t[E+1]?.index).
trim(),[W="",...U]=O.split(/\s+/),L=!["prompt","workdir"].includes(h);n[h]=w??m??(L?W:O),s=`${s} ${(w??m)!==void 0?O:L?U.join(" "):""}`.trim(),!n[h]&&h!=="promp\
t"&&V(`--${h} needs a value. ${wa}`)});let i=/(?:^|\s)(--[a-z][\w-]*)/.exec(s)?.[1];i&&V(`/run-skill has no flag ${i}. ${wa}`);let[,r,o,a,u=""]=n.skill||n.resume?
[s,"","","",s]:/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.exec(s)??[],c=n.skill||r||o||a||void 0;!!c==!!n.resume&&V(`Name a skill, or a run to resume. ${wa}`);let p=n.
mode===void 0?void 0:Fn(n.mode)??V(`There is no mode ${x(n.mode)}. Choose ${Qe.join(", ")}.`),l=[u,n.prompt].filter(Boolean).join(" ");return{skill:c,queue:n.resume??
n.queue,mode:p,prompt:l,workdir:n.workdir,depth:ki(n.depth)??V(wi)}}var wa,dm,wi,ki,bi=d(()=>{"use strict";he();Ts();A();F();wa="Usage: /run-skill <skill> [--mo\
de auto|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>], or /run-skill --resume <queue> [--mode \u2026].",dm=/(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g;
wi=`--depth takes a whole number from 0 to the limit of ${5}.`,ki=(e="0")=>/^\d+$/.test(e)&&Number(e)<=5?Number(e):void 0});function xi(e,t){let n=e.flatMap(i=>i.kind==="decision"?Si(i):[]),s=e.flatMap(i=>i.kind==="parked"?hm(i):[]);return Oe(n.length>0&&Oe(`${t} Decisions`,...n),s.length>
0&&Oe(`${t} Parked questions`,...s))}var Si,hm,Ei,Is=d(()=>{"use strict";Ln();A();Si=({chose:e,over:t,because:n,risk:s,fix:i})=>k(`**Autonomous decision:** Chos\
e ${$(e)} over ${$(t)} because ${$(es(n))}.`,`**Risk:** ${$(s)}`,`**Fix if wrong:** ${$(i)}`),hm=({question:e,options:t,advised:n})=>k(`**Parked question:** ${$(
e)}`,t.length>0&&`**Options:** ${t.map($).join("; ")}`,n&&`**Taken meanwhile:** ${$(n)}`);Ei=e=>xi(e,"##")||"No decisions or parked questions have been logged."});function Pr(e,t){return Oe("## Reins report",_t("### Done",e.filter(({status:n})=>n==="done").map(Rl)),_t("### Not done",e.filter(({status:n})=>n!=="done").map(
Rl)),xi(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var Rl,ka=d(()=>{"use strict";Ln();Is();Rl=({n:e,title:t,status:n,result:s})=>{
let i=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${$(t)}${i}${s?` \u2014 ${$(s)}`:""}`}});async function Dr(e,t){let n=await $t(e,Bn(t),$a),s=nn(n);return{memory:n.kind==="found"?n.value:Cn,warning:s&&`The coach's memory, ${Bn(t)}, is not used: ${s}.`}}
async function Zl(e,t){let n=await $t(e,Bn(t),$a).catch(()=>{});if(n?.kind==="newer")throw new Error(nn(n));let s=`${t}/reins`;for(let{name:i}of await e.list(s))
/^coach\.json(?:$|\.broken-)/.test(i)&&await e.remove(`${s}/${i}`)}var Yl,Ai,$a,Bn,Ql,Cr=d(()=>{"use strict";Ye();gs();fe();A();Rt();Yl=ke(Ys),Ai=be(H(),Kt(R)),
$a=I({name:S(Ai),levels:On(Yl,we()),struggles:B(Ai),warnings:B(I({date:Ai,sign:Ai})),next:B(I({work:Ai,level:Yl}))}),Bn=e=>`${e}/reins/coach.json`;Ql=(e,t,n)=>rt(
e,Bn(t),$a,s=>kc(s??Cn,n,e.now()))});function Dm(e){let t=e.split(`
`).map(s=>s.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(s=>/^(?:export\s+)?execution_intent\s*=/i.test(s));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function Mr({files:e,root:t}){let n=`${t}/${Bt}`,s=i=>({given:Ra,warning:`${Bt} ${i}, so it m\
eans fast.`});try{let i=await e.stat(n);if(!i||e.now()-i.mtimeMs>ep)return{given:Ra};let r=Dm(gt(await Et(e,n,1)??new Uint8Array)),o=Te("intent",r);return o?{given:{
intent:o,budgetUntil:o==="budget"?i.mtimeMs+ep:void 0}}:r?s(`has the unknown value ${x(r)}`):{given:Ra}}catch(i){return s(`could not be read (${X(i)})`)}}async function tp(e,t){
let n=`${e.root}/${Bt}`;if(!t)return e.files.remove(n);await cr(e,Bt),await st(e.files,n,()=>`EXECUTION_INTENT=${t}
`,{isShared:!0})}var ep,Ra,Lr=d(()=>{"use strict";fe();Le();_n();A();Tn();Ue();ni();At();ep=1440*60*1e3,Ra={intent:void 0,budgetUntil:void 0}});async function ip(e,t){let n=await it(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);return rt(e.files,n,sp,s=>({entries:[...s?.entries??[],t]}))}
async function Ns(e){let t=de(e,"decisions"),n=(await as(e.files,t)).map(({id:i})=>`${i}.json`).sort(),s=await Promise.all(n.map(i=>us(e.files,`${t}/${i}`,sp)));
return{entries:s.flatMap(({value:i})=>i?.entries??[]),warnings:s.flatMap(({fault:i},r)=>i?`${je}/decisions/${R(n[r]??"")} is left out: ${i}.`:[])}}var Yt,np,Oa,
sp,$i=d(()=>{"use strict";Ye();Se();A();At();Rt();Yt=H(),np={at:we(),session:Yt},Oa=Go("kind",[I({kind:Rn("decision"),chose:Yt,over:Yt,because:Yt,risk:Yt,fix:Yt,
...np}),I({kind:Rn("parked"),question:Yt,options:B(Yt),advised:S(Yt),...np})]),sp=I({entries:B(Oa)})});function Mm(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var M,Ds,ap,Cm,jr,Pa,rp,op,qr,_a=d(()=>{"use strict";Ye();
fe();pi();he();Ts();$i();M=H(),Ds=B(M),ap=Ae({id:M,n:M,title:M,status:ke(pc),result:S(M),text:S(M),dependsOn:S(Ds),deviations:S(Ds),gates:S(B(Ae({text:M,options:Ds}))),
records:S(B(Ae({kind:M,gate:we()}))),report:S(Ae({title:M,text:M}))}),Cm=Ae({name:M,path:M,strategy:M,prompt:M,workdir:M,mode:ke(Qe),sources:On(M,Ae({skill:M,folder:M,
shared:M})),corrections:Ds,notes:Ds});jr=Ae({id:M,revision:we(),steps:be(B(ap),rr(Mm)),ended:S(ke(fc)),skill:S(Cm)}),Pa=B(be(Ae({axis:M,value:M}),rr(({axis:e,value:t})=>Zi(
e)&&Te(e,t)===t))),rp=I({run:M,mode:ke(Qe)}),op=Ae({kind:ke(Fc)}),qr=Ae({id:M,modes:Ae({chosen:Pa,given:Ae({pace:S(ke(_e.pace)),posture:S(ke(_e.posture)),intent:S(
ke(_e.intent))}),undo:S(Ae({chosen:Pa,saved:Ds})),beforeAway:S(Pa)}),run:S(jr),hold:S(op),aside:S(I({title:M,hold:op})),earlierSteps:S(B(ap)),unreported:S(B(Oa)),
coach:S(Ae({pieces:we(),baseline:S(I({at:we(),files:On(M,Ae({mtimeMs:we()}))}))})),runModeForUndo:S(rp),runModeForBack:S(rp),told:On(M,M)})});async function dt(e,t){let n=de(e,cp(t)),{value:s,fault:i}=await us(e.files,n,jr);if(i)throw new Error(`${n} cannot be read: ${i}.`);return s}async function Fr(e){
let t=[],n=[];for(let s of await Lm(e)){let i=await dt(e,s).catch(r=>{n.push(Xe(r))});i&&t.push(i)}return{runs:t,warnings:n}}async function Ur(e,t,n){let{files:s}=e,
i;if(await rt(s,await it(e,cp(t)),jr,o=>(i=n(o),i===o?void 0:i)),!i)throw new Error("The run was not written.");if(!Re(i))return i;let r=(o,a)=>st(s,de(e,o),async()=>{
let u=await dt(e,t);return Re(u)?`${a(u)}
`:void 0});return await Promise.all([r(os(t).summary,xs),r(os(t).reports,Bc)]),i}async function lp(e,t,n){await Ur(e,t.id,s=>{if(!s||n?.id!==t.id||s.revision<=n.
revision)return t;let i=new Set(n.steps),r=new Map(s.steps.map(u=>[u.id,u])),o=new Set([...n.steps,...t.steps].map(({id:u})=>u)),a=t.steps.map(u=>i.has(u)&&r.get(
u.id)||u);return{...t,revision:Math.max(s.revision,t.revision)+1,steps:[...a,...s.steps.filter(({id:u})=>!o.has(u))]}})}var up,cp,Lm,Gn=d(()=>{"use strict";Ve();
Se();A();fi();Tn();At();Rt();_a();up=nt,cp=e=>os(e).record;Lm=async e=>(await e.files.list(de(e,"runs"))).flatMap(({name:t,kind:n})=>n==="dir"?t:[]).sort()});async function pp(e,t){return rt(e.files,await it(e,Br(t.id)),qr,()=>t)}async function fp(e){let{files:t}=e,n=de(e,"sessions"),s=(await t.list(n)).filter(({kind:i,
mtimeMs:r})=>i==="file"&&t.now()-r>jm);await Promise.all(s.slice(0,qm).map(async({name:i})=>{let{kind:r}=await $t(t,`${n}/${i}`,qr);r!=="newer"&&await t.remove(
`${n}/${i}`)}))}var jm,qm,Br,Cs,Ri=d(()=>{"use strict";Se();At();Rt();_a();jm=720*60*60*1e3,qm=100,Br=e=>`sessions/${nt(e)}.json`,Cs=(e,t)=>$t(e.files,de(e,Br(t)),
qr)});function K(e){if(e&&typeof e=="object")switch(e[qe]){case Kn:case Wn:return!0}return!1}function ye(e){if(e&&typeof e=="object")switch(e[qe]){case Gr:case Kn:case Ze:case Wn:
return!0}return!1}var Gr,Kr,Kn,Ta,Ze,Wn,qe,Qt,hn,Vn,ie,N,Oi,dp,z=d(()=>{Gr=Symbol.for("yaml.alias"),Kr=Symbol.for("yaml.document"),Kn=Symbol.for("yaml.map"),Ta=
Symbol.for("yaml.pair"),Ze=Symbol.for("yaml.scalar"),Wn=Symbol.for("yaml.seq"),qe=Symbol.for("yaml.node.type"),Qt=e=>!!e&&typeof e=="object"&&e[qe]===Gr,hn=e=>!!e&&
typeof e=="object"&&e[qe]===Kr,Vn=e=>!!e&&typeof e=="object"&&e[qe]===Kn,ie=e=>!!e&&typeof e=="object"&&e[qe]===Ta,N=e=>!!e&&typeof e=="object"&&e[qe]===Ze,Oi=e=>!!e&&
typeof e=="object"&&e[qe]===Wn;dp=e=>(N(e)||K(e))&&!!e.anchor});function Dt(e,t){let n=hp(t);hn(e)?Ms(null,e.contents,n,Object.freeze([e]))===Nt&&(e.contents=null):Ms(null,e,n,Object.freeze([]))}function Ms(e,t,n,s){let i=yp(
e,t,n,s);if(ye(i)||ie(i))return gp(e,s,i),Ms(e,i,n,s);if(typeof i!="symbol"){if(K(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=Ms(r,
t.items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===He)return He;o===Nt&&(t.items.splice(r,1),r-=1)}}}else if(ie(t)){s=Object.freeze(s.concat(t));let r=Ms("\
key",t.key,n,s);if(r===He)return He;r===Nt&&(t.key=null);let o=Ms("value",t.value,n,s);if(o===He)return He;o===Nt&&(t.value=null)}}return i}async function Wr(e,t){
let n=hp(t);hn(e)?await Ls(null,e.contents,n,Object.freeze([e]))===Nt&&(e.contents=null):await Ls(null,e,n,Object.freeze([]))}async function Ls(e,t,n,s){let i=await yp(
e,t,n,s);if(ye(i)||ie(i))return gp(e,s,i),Ls(e,i,n,s);if(typeof i!="symbol"){if(K(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await Ls(
r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===He)return He;o===Nt&&(t.items.splice(r,1),r-=1)}}}else if(ie(t)){s=Object.freeze(s.concat(t));let r=await Ls(
"key",t.key,n,s);if(r===He)return He;r===Nt&&(t.key=null);let o=await Ls("value",t.value,n,s);if(o===He)return He;o===Nt&&(t.value=null)}}return i}function hp(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,
Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function yp(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(Vn(t))return n.Map?.(e,t,s);
if(Oi(t))return n.Seq?.(e,t,s);if(ie(t))return n.Pair?.(e,t,s);if(N(t))return n.Scalar?.(e,t,s);if(Qt(t))return n.Alias?.(e,t,s)}function gp(e,t,n){let s=t[t.length-
1];if(K(s))s.items[e]=n;else if(ie(s))e==="key"?s.key=n:s.value=n;else if(hn(s))s.contents=n;else{let i=Qt(s)?"alias":"scalar";throw new Error(`Cannot replace n\
ode with ${i} parent`)}}var He,mp,Nt,Pi=d(()=>{z();He=Symbol("break visit"),mp=Symbol("skip children"),Nt=Symbol("remove node");Dt.BREAK=He;Dt.SKIP=mp;Dt.REMOVE=
Nt;Wr.BREAK=He;Wr.SKIP=mp;Wr.REMOVE=Nt});var Fm,Um,Ct,Ia=d(()=>{z();Pi();Fm={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Um=e=>e.replace(/[!,[\]{}]/g,t=>Fm[t]),Ct=class e{constructor(t,n){
this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);
return t.docStart=this.docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.
atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,n){this.atNextDocument&&
(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let s=t.trim().split(/[ \t]+/),i=s.
shift();switch(i){case"%TAG":{if(s.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),s.length<2))return!1;let[r,o]=s;return this.tags[r]=o,!0}case"\
%YAML":{if(this.yaml.explicit=!0,s.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[r]=s;if(r==="1.1"||r==="1.2")return this.yaml.
version=r,!0;{let o=/^\d+\.\d+$/.test(r);return n(6,`Unsupported YAML version ${r}`,o),!1}}default:return n(0,`Unknown directive ${i}`,!0),!1}}tagName(t,n){if(t===
"!")return"!";if(t[0]!=="!")return n(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved\
, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,s,i]=t.match(/^(.*!)([^!]*)$/s);i||n(`The ${t} tag has no suffi\
x`);let r=this.tags[s];if(r)try{return r+decodeURIComponent(i)}catch(o){return n(String(o)),null}return s==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){
for(let[n,s]of Object.entries(this.tags))if(t.startsWith(s))return n+Um(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?
[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(this.tags),i;if(t&&s.length>0&&ye(t.contents)){let r={};Dt(t.contents,(o,a)=>{ye(a)&&a.tag&&(r[a.tag]=
!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`\

`)}};Ct.defaultYaml={explicit:!1,version:"1.2"};Ct.defaultTags={"!!":"tag:yaml.org,2002:"}});function vp(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function Na(e){let t=new Set;return Dt(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function Da(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function wp(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=Na(e));let o=Da(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(N(o.node)||K(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}var Ca=d(()=>{z();Pi()});var Vr,Ma=d(()=>{Vr=()=>{throw new Error("this build of yaml only reads")}});var Mt,js=d(()=>{Mt=()=>{throw new Error("this build of yaml only reads")}});var yn,Hr=d(()=>{Ma();z();js();yn=class{constructor(t){Object.defineProperty(this,qe,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!hn(t))throw new TypeError("A document \
argument is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=Mt(this,"",o);if(typeof i==
"function")for(let{count:u,res:c}of o.anchors.values())i(c,u);return typeof r=="function"?Vr(r,{"":a},"",a):a}}});function Jr(e,t,n){if(Qt(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(K(t)){let s=0;for(let i of t.items){let r=Jr(e,i,n);r>s&&
(s=r)}return s}else if(ie(t)){let s=Jr(e,t.key,n),i=Jr(e,t.value,n);return Math.max(s,i)}return 1}var Hn,zr=d(()=>{Ca();Pi();z();Hr();js();Hn=class extends yn{constructor(t){
super(Gr),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError(
"Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],Dt(t,{Node:(r,o)=>{(Qt(o)||dp(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));
let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,u=r.get(i);if(u||(Mt(i,null,n),u=r.get(i)),
u?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(a>=0&&(u.count+=1,u.aliasCount===0&&(u.aliasCount=
Jr(o,i,r)),u.count*u.aliasCount>a)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return i}toJSON(t,n){if(!n)
return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(
i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(vp(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let r=`\
Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}}});var Zt,_i=d(()=>{Zt=()=>{throw new Error("this build of yaml only reads")}});function Ti(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return Zt(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Fs,qs,Xr=d(()=>{_i();z();Hr();Fs=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,qs=class extends yn{constructor(t,n){super(t),Object.defineProperty(
this,"schema",{value:n,configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return t&&(n.schema=t),n.items=n.items.map(s=>ye(s)||ie(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(Fs(t))this.add(n);else{let[s,...i]=t,
r=this.get(s,!0);if(K(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,Ti(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Re\
maining path: ${i}`)}}deleteIn(t){let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(K(i))return i.deleteIn(s);throw new Error(`Expecte\
d YAML collection at ${n}. Remaining path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&N(r)?r.value:r:K(r)?r.getIn(i,n):void 0}hasAllNullValues(t){
return this.items.every(n=>{if(!ie(n))return!1;let s=n.value;return s==null||t&&N(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;
if(s.length===0)return this.has(n);let i=this.get(n,!0);return K(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);
if(K(r))r.setIn(i,n);else if(r===void 0&&this.schema)this.set(s,Ti(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}}});var kp,bp=d(()=>{kp=()=>{throw new Error("this build of yaml only reads")}});var Yr,La=d(()=>{Yr=()=>{throw new Error("this build of yaml only reads")}});function Sp(e,t,n){let s=Zt(e,void 0,n),i=Zt(t,void 0,n);return new Fe(s,i)}var Fe,Us=d(()=>{_i();bp();La();z();Fe=class e{constructor(t,n=null){Object.defineProperty(
this,qe,{value:Ta}),this.key=t,this.value=n}clone(t){let{key:n,value:s}=this;return ye(n)&&(n=n.clone(t)),ye(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.
mapAsMap?new Map:{};return Yr(n,s,this)}toString(t,n,s){return t?.doc?kp(this,t,n,s):JSON.stringify(this)}}});var Qr,ja=d(()=>{Qr=()=>{throw new Error("this build of yaml only reads")}});var Zr,re,gn=d(()=>{z();Hr();js();Zr=e=>!e||typeof e!="function"&&typeof e!="object",re=class extends yn{constructor(t){super(Ze),this.value=t}toJSON(t,n){return n?.
keep?this.value:Mt(this.value,t,n)}toString(){return String(this.value)}};re.BLOCK_FOLDED="BLOCK_FOLDED";re.BLOCK_LITERAL="BLOCK_LITERAL";re.PLAIN="PLAIN";re.QUOTE_DOUBLE=
"QUOTE_DOUBLE";re.QUOTE_SINGLE="QUOTE_SINGLE"});function eo(e,t){let n=N(t)?t.value:t;for(let s of e)if(ie(s)&&(s.key===t||s.key===n||N(s.key)&&s.key.value===n))return s}var et,Bs=d(()=>{ja();La();Xr();z();Us();
gn();et=class extends qs{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(Kn,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,
o=new this(t),a=(u,c)=>{if(typeof r=="function")c=r.call(n,u,c);else if(Array.isArray(r)&&!r.includes(u))return;(c!==void 0||i)&&o.items.push(Sp(u,c,s))};if(n instanceof
Map)for(let[u,c]of n)a(u,c);else if(n&&typeof n=="object")for(let u of Object.keys(n))a(u,n[u]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),
o}add(t,n){let s;ie(t)?s=t:!t||typeof t!="object"||!("key"in t)?s=new Fe(t,t?.value):s=new Fe(t.key,t.value);let i=eo(this.items,s.key),r=this.schema?.sortMapEntries;
if(i){if(!n)throw new Error(`Key ${s.key} already set`);N(i.value)&&Zr(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(
s,a)<0);o===-1?this.items.push(s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=eo(this.items,t);return n?this.items.splice(this.items.indexOf(
n),1).length>0:!1}get(t,n){let i=eo(this.items,t)?.value;return(!n&&N(i)?i.value:i)??void 0}has(t){return!!eo(this.items,t)}set(t,n){this.add(new Fe(t,n),!0)}toJSON(t,n,s){
let i=s?new s:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)Yr(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.
items)if(!ie(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.
assign({},t,{allNullValues:!0})),Qr(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}}});var to,qa=d(()=>{z();Bs();to={collection:"map",default:!0,nodeClass:et,tag:"tag:yaml.org,2002:map",resolve(e,t){return Vn(e)||t("Expected a mapping for this tag"),
e},createNode:(e,t,n)=>et.from(e,t,n)}});function no(e){let t=N(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}var mt,Gs=d(()=>{_i();ja();
Xr();z();gn();js();mt=class extends qs{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Wn,t),this.items=[]}add(t){this.items.push(t)}delete(t){
let n=no(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=no(t);if(typeof s!="number")return;let i=this.items[s];return!n&&N(i)?i.
value:i}has(t){let n=no(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=no(t);if(typeof s!="number")throw new Error(`Expected a valid index, no\
t ${t}.`);let i=this.items[s];N(i)&&Zr(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(Mt(r,
String(i++),n));return s}toString(t,n,s){return t?Qr(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):
JSON.stringify(this)}static from(t,n,s){let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let u=n instanceof
Set?a:String(o++);a=i.call(n,u,a)}r.items.push(Zt(a,void 0,s))}}return r}}});var so,Fa=d(()=>{z();Gs();so={collection:"seq",default:!0,nodeClass:mt,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Oi(e)||t("Expected a sequence for this ta\
g"),e},createNode:(e,t,n)=>mt.from(e,t,n)}});var Ua,Ba=d(()=>{Ua=()=>{throw new Error("this build of yaml only reads")}});var io,Ga=d(()=>{Ba();io={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},
t),Ua(e,t,n,s)}}});var xp,ro,Ep=d(()=>{qa();Fa();Ga();xp={},ro=()=>[to,so,io]});var Bm,Ii,Ka=d(()=>{z();qa();Fa();Ga();Ep();Bm=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Ii=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,
sortMapEntries:o,toStringDefaults:a}){this.compat=Array.isArray(t)?ro(t,"compat"):t?ro(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?xp:
{},this.tags=ro(n,this.name,s),this.toStringOptions=a??null,Object.defineProperty(this,Kn,{value:to}),Object.defineProperty(this,Ze,{value:io}),Object.defineProperty(
this,Wn,{value:so}),this.sortMapEntries=typeof o=="function"?o:o===!0?Bm:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.
tags=this.tags.slice(),t}}});var Ap,$p=d(()=>{Ap=()=>{throw new Error("this build of yaml only reads")}});function Ks(e){if(K(e))return!0;throw new Error("Expected a YAML collection as document contents")}var vn,Ni=d(()=>{zr();Xr();z();Us();js();Ka();$p();Ca();Ma();
_i();Ia();vn=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,qe,{value:Kr});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new Ct({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[qe]:{value:Kr}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=ye(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){Ks(this.contents)&&this.contents.add(t)}addIn(t,n){Ks(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=Na(this);t.anchor=!n||s.has(n)?Da(n||"a",s):n}return new Hn(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let y=O=>typeof O=="number"||O instanceof String||O instanceof Number,E=n.filter(
y).map(String);E.length>0&&(n=n.concat(E)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:u,onTagObj:c,tag:p}=s??
{},{onAnchor:l,setAnchors:f,sourceObjects:h}=wp(this,o||"a"),w={aliasDuplicateObjects:r??!0,keepUndefined:u??!1,onAnchor:l,onTagObj:c,replacer:i,schema:this.schema,
sourceObjects:h},m=Zt(t,p,w);return a&&K(m)&&(m.flow=!0),f(),m}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new Fe(i,
r)}delete(t){return Ks(this.contents)?this.contents.delete(t):!1}deleteIn(t){return Fs(t)?this.contents==null?!1:(this.contents=null,!0):Ks(this.contents)?this.
contents.deleteIn(t):!1}get(t,n){return K(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return Fs(t)?!n&&N(this.contents)?this.contents.value:this.contents:
K(this.contents)?this.contents.getIn(t,n):void 0}has(t){return K(this.contents)?this.contents.has(t):!1}hasIn(t){return Fs(t)?this.contents!==void 0:K(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=Ti(this.schema,[t],n):Ks(this.contents)&&this.contents.set(t,n)}setIn(t,n){Fs(t)?this.contents=
n:this.contents==null?this.contents=Ti(this.schema,Array.from(t),n):Ks(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(
t));let s;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Ct({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Ct({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${i}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(s)this.schema=new Ii(Object.assign(s,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===
!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},u=Mt(this.contents,n??"",a);if(typeof r=="function")for(let{count:c,res:p}of a.anchors.values())r(p,c);
return typeof o=="function"?Vr(o,{"":u},"",u):u}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Ap(this,t)}}});var Di,Lt,Ci,Wa,Mi=d(()=>{Di=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},Lt=class extends Di{constructor(t,n,s){
super("YAMLParseError",t,n,s)}},Ci=class extends Di{constructor(t,n,s){super("YAMLWarning",t,n,s)}},Wa=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.
linePos(a));let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,
"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),s>1&&/^ *$/.test(o.substring(
0,r))){let a=e.substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,u=n.linePos[1];u?.line===s&&u.col>i&&(a=Math.max(1,Math.min(u.col-i,80-r)));let c=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${c}
`}}});function jt(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let u=!1,c=a,p=a,l="",f="",h=!1,w=!1,m=null,y=null,E=null,O=null,W=null,
U=null,L=null;for(let v of e)switch(w&&(v.type!=="space"&&v.type!=="newline"&&v.type!=="comma"&&r(v.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),w=!1),m&&(c&&v.type!=="comment"&&v.type!=="newline"&&r(m,"TAB_AS_INDENT","Tabs are not allowed as indentation"),m=null),v.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&v.source.includes("	")&&(m=v),p=!0;break;case"comment":{p||r(v,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let ae=v.source.substring(1)||" ";l?l+=f+ae:l=ae,f="",c=!1;break}case"newline":c?l?l+=v.source:(!U||n!=="seq-\
item-ind")&&(u=!0):f+=v.source,c=!0,h=!0,(y||E)&&(O=v),p=!0;break;case"anchor":y&&r(v,"MULTIPLE_ANCHORS","A node can have at most one anchor"),v.source.endsWith(
":")&&r(v.offset+v.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),y=v,L??(L=v.offset),c=!1,p=!1,w=!0;break;case"tag":{E&&r(v,"MULTIPLE_TAGS",
"A node can have at most one tag"),E=v,L??(L=v.offset),c=!1,p=!1,w=!0;break}case n:(y||E)&&r(v,"BAD_PROP_ORDER",`Anchors and tags must be after the ${v.source} \
indicator`),U&&r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.source} in ${t??"collection"}`),U=v,c=n==="seq-item-ind"||n==="explicit-key-ind",p=!1;break;case"comma":if(t){
W&&r(v,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),W=v,c=!1,p=!1;break}default:r(v,"UNEXPECTED_TOKEN",`Unexpected ${v.type} token`),c=!1,p=!1}let _=e[e.length-1],
ge=_?_.offset+_.source.length:i;return w&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHA\
R","Tags and anchors must be separated from the next token by white space"),m&&(c&&m.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(m,"TAB_AS_INDEN\
T","Tabs are not allowed as indentation"),{comma:W,found:U,spaceBefore:u,comment:l,hasNewline:h,anchor:y,tag:E,newlineAfterProp:O,end:ge,start:L??ge}}var Li=d(()=>{});function wn(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(wn(t.key)||wn(t.value))return!0}return!1;default:return!0}}var oo=d(()=>{});function ji(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&wn(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}var Va=d(()=>{oo()});function ao(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||N(r)&&N(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var Ha=d(()=>{z()});function Op({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??et,a=new o(n.schema);n.atRoot&&(n.atRoot=!1);let u=s.offset,c=null;for(let p of s.items){
let{start:l,key:f,sep:h,value:w}=p,m=jt(l,{indicator:"explicit-key-ind",next:f??h?.[0],offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0}),y=!m.found;if(y){
if(f&&(f.type==="block-seq"?i(u,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.indent!==s.indent&&i(u,"BAD_I\
NDENT",Rp)),!m.anchor&&!m.tag&&!h){c=m.end,m.comment&&(a.comment?a.comment+=`
`+m.comment:a.comment=m.comment);continue}(m.newlineAfterProp||wn(f))&&i(f??l[l.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
m.found?.indent!==s.indent&&i(u,"BAD_INDENT",Rp);n.atKey=!0;let E=m.end,O=f?e(n,f,m,i):t(n,E,l,null,m,i);n.schema.compat&&ji(s.indent,f,i),n.atKey=!1,ao(n,a.items,
O)&&i(E,"DUPLICATE_KEY","Map keys must be unique");let W=jt(h??[],{indicator:"map-value-ind",next:w,offset:O.range[2],onError:i,parentIndent:s.indent,startOnNewline:!f||
f.type==="block-scalar"});if(u=W.end,W.found){y&&(w?.type==="block-map"&&!W.hasNewline&&i(u,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&m.start<W.found.offset-1024&&i(O.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let U=w?e(n,w,W,i):t(n,u,h,null,W,i);n.schema.compat&&ji(s.indent,w,i),u=U.range[2];let L=new Fe(O,U);n.options.keepSourceTokens&&(L.srcToken=
p),a.items.push(L)}else{y&&i(O.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),W.comment&&(O.comment?O.comment+=`
`+W.comment:O.comment=W.comment);let U=new Fe(O);n.options.keepSourceTokens&&(U.srcToken=p),a.items.push(U)}}return c&&c<u&&i(c,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[s.offset,u,c??u],a}var Rp,Pp=d(()=>{Us();Bs();Li();oo();Va();Ha();Rp="All mapping items must start at the same column"});function _p({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??mt,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let u=s.offset,c=null;
for(let{start:p,value:l}of s.items){let f=jt(p,{indicator:"seq-item-ind",next:l,offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||l)l?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(u,"MISSING_CHAR","Sequence item without - indicator");else{
c=f.end,f.comment&&(a.comment=f.comment);continue}let h=l?e(n,l,f,i):t(n,f.end,p,null,f,i);n.schema.compat&&ji(s.indent,l,i),u=h.range[2],a.items.push(h)}return a.
range=[s.offset,u,c??u],a}var Tp=d(()=>{Gs();Li();Va()});function qt(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:u,type:c}=a;switch(c){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let p=u.substring(1)||" ";i?i+=o+p:i=p,o="";break}case"newline":i&&(o+=u),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${c} at node end`)}t+=u.length}}return{comment:i,offset:t}}var Ws=d(()=>{});function Ip({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=s.start.source==="{",a=o?"flow map":"flow sequence",u=r?.nodeClass??(o?et:mt),c=new u(n.schema);c.
flow=!0;let p=n.atRoot;p&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let l=s.offset+s.start.source.length;for(let y=0;y<s.items.length;++y){let E=s.items[y],{start:O,key:W,
sep:U,value:L}=E,_=jt(O,{flow:a,indicator:"explicit-key-ind",next:W??U?.[0],offset:l,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!_.found){if(!_.anchor&&
!_.tag&&!U&&!L){y===0&&_.comma?i(_.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):y<s.items.length-1&&i(_.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),
_.comment&&(c.comment?c.comment+=`
`+_.comment:c.comment=_.comment),l=_.end;continue}!o&&n.options.strict&&wn(W)&&i(W,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(y===0)_.comma&&i(_.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(_.comma||i(_.start,"MISSING_CHAR",`Missing , between ${a} items`),
_.comment){let ge="";e:for(let v of O)switch(v.type){case"comma":case"space":break;case"comment":ge=v.source.substring(1);break e;default:break e}if(ge){let v=c.
items[c.items.length-1];ie(v)&&(v=v.value??v.key),v.comment?v.comment+=`
`+ge:v.comment=ge,_.comment=_.comment.substring(ge.length+1)}}if(!o&&!U&&!_.found){let ge=L?e(n,L,_,i):t(n,_.end,U,null,_,i);c.items.push(ge),l=ge.range[2],za(L)&&
i(ge.range,"BLOCK_IN_FLOW",Ja)}else{n.atKey=!0;let ge=_.end,v=W?e(n,W,_,i):t(n,ge,O,null,_,i);za(W)&&i(v.range,"BLOCK_IN_FLOW",Ja),n.atKey=!1;let ae=jt(U??[],{flow:a,
indicator:"map-value-ind",next:L,offset:v.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(ae.found){if(!o&&!_.found&&n.options.strict){if(U)for(let Ee of U){
if(Ee===ae.found)break;if(Ee.type==="newline"){i(Ee,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}_.start<
ae.found.offset-1024&&i(ae.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else L&&("\
source"in L&&L.source?.[0]===":"?i(L,"MISSING_CHAR",`Missing space after : in ${a}`):i(ae.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let yt=L?e(
n,L,ae,i):ae.found?t(n,ae.end,U,null,ae,i):null;yt?za(L)&&i(yt.range,"BLOCK_IN_FLOW",Ja):ae.comment&&(v.comment?v.comment+=`
`+ae.comment:v.comment=ae.comment);let Xs=new Fe(v,yt);if(n.options.keepSourceTokens&&(Xs.srcToken=E),o){let Ee=c;ao(n,Ee.items,v)&&i(ge,"DUPLICATE_KEY","Map ke\
ys must be unique"),Ee.items.push(Xs)}else{let Ee=new et(n.schema);Ee.flow=!0,Ee.items.push(Xs);let Qi=(yt??v).range;Ee.range=[v.range[0],Qi[1],Qi[2]],c.items.push(
Ee)}l=yt?yt.range[2]:ae.end}}let f=o?"}":"]",[h,...w]=s.end,m=l;if(h?.source===f)m=h.offset+h.source.length;else{let y=a[0].toUpperCase()+a.substring(1),E=p?`${y}\
 must end with a ${f}`:`${y} in block collection must be sufficiently indented and end with a ${f}`;i(l,p?"MISSING_CHAR":"BAD_INDENT",E),h&&h.source.length!==1&&
w.unshift(h)}if(w.length>0){let y=qt(w,m,n.options.strict,i);y.comment&&(c.comment?c.comment+=`
`+y.comment:c.comment=y.comment),c.range=[s.offset,m,y.offset]}else c.range=[s.offset,m,m];return c}var Ja,za,Np=d(()=>{z();Us();Bs();Gs();Ws();Li();oo();Ha();Ja=
"Block collections are not allowed within flow collections",za=e=>e&&(e.type==="block-map"||e.type==="block-seq")});function Xa(e,t,n,s,i,r){let o=n.type==="block-map"?Op(e,t,n,s,r):n.type==="block-seq"?_p(e,t,n,s,r):Ip(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Dp(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,f=>i(r,"TAG_RESOLVE_FAILED",f)):null;if(n.type==="bloc\
k-seq"){let{anchor:f,newlineAfterProp:h}=s,w=f&&r?f.offset>r.offset?f:r:f??r;w&&(!h||h.offset<w.offset)&&i(w,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===et.tagName&&a==="map"||o===mt.tagName&&
a==="seq")return Xa(e,t,n,i,o);let u=t.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!u){let f=t.schema.knownTags[o];if(f?.collection===a)t.schema.tags.push(
Object.assign({},f,{default:!1})),u=f;else return f?i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Xa(e,t,n,i,o)}let c=Xa(e,t,n,i,o,u),p=u.resolve?.(c,f=>i(r,"TAG_RESOLVE_FAILED",f),t.options)??c,l=ye(p)?p:new re(
p);return l.range=c.range,l.tag=o,u?.format&&(l.format=u.format),l}var Cp=d(()=>{z();gn();Bs();Gs();Pp();Tp();Np()});function Ya(e,t,n){let s=t.offset,i=Gm(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?re.BLOCK_FOLDED:re.BLOCK_LITERAL,
o=t.source?Km(t.source):[],a=o.length;for(let m=o.length-1;m>=0;--m){let y=o[m][1];if(y===""||y==="\r")a=m;else break}if(a===0){let m=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",y=s+i.length;return t.source&&(y+=t.source.length),{value:m,type:r,comment:i.comment,range:[s,y,y]}}let u=t.indent+i.indent,
c=t.offset+i.length,p=0;for(let m=0;m<a;++m){let[y,E]=o[m];if(E===""||E==="\r")i.indent===0&&y.length>u&&(u=y.length);else{y.length<u&&n(c+y.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(u=y.length),p=m,u===0&&!e.atRoot&&n(c,"BAD_\
INDENT","Block scalar values in collections must be indented");break}c+=y.length+E.length+1}for(let m=o.length-1;m>=a;--m)o[m][0].length>u&&(a=m+1);let l="",f="",
h=!1;for(let m=0;m<p;++m)l+=o[m][0].slice(u)+`
`;for(let m=p;m<a;++m){let[y,E]=o[m];c+=y.length+E.length+1;let O=E[E.length-1]==="\r";if(O&&(E=E.slice(0,-1)),E&&y.length<u){let U=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(c-E.length-(O?2:1),"BAD_INDENT",U),y=""}r===re.BLOCK_LITERAL?(l+=f+y.slice(
u)+E,f=`
`):y.length>u||E[0]==="	"?(f===" "?f=`
`:!h&&f===`
`&&(f=`

`),l+=f+y.slice(u)+E,f=`
`,h=!0):E===""?f===`
`?l+=`
`:f=`
`:(l+=f+E,f=" ",h=!1)}switch(i.chomp){case"-":break;case"+":for(let m=a;m<o.length;++m)l+=`
`+o[m][0].slice(u);l[l.length-1]!==`
`&&(l+=`
`);break;default:l+=`
`}let w=s+i.length+t.source.length;return{value:l,type:r,comment:i.comment,range:[s,w,w]}}function Gm({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",u=-1;for(let f=1;f<i.length;++f){let h=i[f];if(!a&&(h==="\
-"||h==="+"))a=h;else{let w=Number(h);!o&&w?o=w:u===-1&&(u=e+f)}}u!==-1&&s(u,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let c=!1,
p="",l=i.length;for(let f=1;f<t.length;++f){let h=t[f];switch(h.type){case"space":c=!0;case"newline":l+=h.source.length;break;case"comment":n&&!c&&s(h,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),l+=h.source.length,p=h.source.substring(1);break;case"error":s(h,"UNEXPECTED_TOK\
EN",h.message),l+=h.source.length;break;default:{let w=`Unexpected token in block scalar header: ${h.type}`;s(h,"UNEXPECTED_TOKEN",w);let m=h.source;m&&typeof m==
"string"&&(l+=m.length)}}}return{mode:r,indent:o,chomp:a,comment:p,length:l}}function Km(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}var Qa=d(()=>{gn()});function Za(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,u,c=(f,h,w)=>n(s+f,h,w);switch(i){case"scalar":a=re.PLAIN,u=Wm(r,c);break;case"single-quoted-scalar":
a=re.QUOTE_SINGLE,u=Vm(r,c);break;case"double-quoted-scalar":a=re.QUOTE_DOUBLE,u=Hm(r,c);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar val\
ue, but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let p=s+r.length,l=qt(o,p,t,n);return{value:u,type:a,comment:l.comment,range:[
s,p,l.offset]}}function Wm(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),Mp(e)}function Vm(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),Mp(e.slice(1,-1)).replace(/''/g,"'")}function Mp(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let c=n[1].replace(i,"");c===
""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),a=t.lastIndex}let u=/[ \t]*(.*)/sy;return u.lastIndex=a,n=u.exec(e),r+o+(n?.[1]??"")}function Hm(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=Jm(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=zm[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=Xm(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Jm(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}function Xm(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):NaN;try{return String.
fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}var zm,eu=d(()=>{gn();Ws();zm={0:"\0",a:"\x07",b:"\
\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"}});function tu(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?Ya(e,t,s):Za(t,e.options.strict,s),u=n?e.directives.tagName(n.source,l=>s(n,"\
TAG_RESOLVE_FAILED",l)):null,c;e.options.stringKeys&&e.atKey?c=e.schema[Ze]:u?c=Ym(e.schema,i,u,n,s):t.type==="scalar"?c=Qm(e,i,t,s):c=e.schema[Ze];let p;try{let l=c.
resolve(i,f=>s(n??t,"TAG_RESOLVE_FAILED",f),e.options);p=N(l)?l:new re(l)}catch(l){let f=l instanceof Error?l.message:String(l);s(n??t,"TAG_RESOLVE_FAILED",f),p=
new re(i)}return p.range=a,p.source=i,r&&(p.type=r),u&&(p.tag=u),c.format&&(p.format=c.format),o&&(p.comment=o),p}function Ym(e,t,n,s,i){if(n==="!")return e[Ze];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[Ze])}function Qm({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[Ze];if(n.compat){
let a=n.compat.find(u=>u.default&&u.test?.test(s))??n[Ze];if(o.tag!==a.tag){let u=t.tagString(o.tag),c=t.tagString(a.tag),p=`Value may be parsed as either ${u} \
or ${c}`;r(i,"TAG_RESOLVE_FAILED",p,!0)}}return o}var Lp=d(()=>{z();gn();Qa();eu()});function jp(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var qp=d(()=>{});function nu(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:u}=n,c,p=!0;switch(t.type){case"alias":c=eh(e,t,s),(a||u)&&s(t,"ALIAS_PROPS","An alias \
node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":c=tu(e,t,u,s),a&&(c.anchor=a.
source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Dp(Zm,e,t,n,s),a&&(c.anchor=a.source.substring(1))}catch(l){let f=l instanceof
Error?l.message:String(l);s(t,"RESOURCE_EXHAUSTION",f)}break;default:{let l=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;s(t,"UNEXPECTED_TOK\
EN",l),p=!1}}return c??(c=uo(e,t.offset,void 0,null,n,s)),a&&c.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&e.options.stringKeys&&(!N(c)||
typeof c.value!="string"||c.tag&&c.tag!=="tag:yaml.org,2002:str")&&s(u??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&
(t.type==="scalar"&&t.source===""?c.comment=o:c.commentBefore=o),e.options.keepSourceTokens&&p&&(c.srcToken=t),c}function uo(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,
tag:a,end:u},c){let p={type:"scalar",offset:jp(t,n,s),indent:-1,source:""},l=tu(e,p,a,c);return o&&(l.anchor=o.source.substring(1),l.anchor===""&&c(o,"BAD_ALIAS",
"Anchor cannot be an empty string")),i&&(l.spaceBefore=!0),r&&(l.comment=r,l.range[2]=u),l}function eh({options:e},{offset:t,source:n,end:s},i){let r=new Hn(n.substring(
1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+
n.length,a=qt(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}var Zm,Fp=d(()=>{zr();z();Cp();Lp();Ws();qp();Zm={composeNode:nu,
composeEmptyNode:uo}});function Up(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),u=new vn(void 0,a),c={atKey:!1,atRoot:!0,directives:u.directives,options:u.
options,schema:u.schema},p=jt(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});p.found&&(u.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!p.hasNewline&&o(p.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),u.
contents=i?nu(c,i,p,o):uo(c,p.end,s,null,p,o);let l=u.contents.range[2],f=qt(r,l,!1,o);return f.comment&&(u.comment=f.comment),u.range=[n,l,f.offset],u}var Bp=d(
()=>{Ni();Fp();Ws();Li()});function qi(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function Gp(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var Fi,su=d(()=>{
Ia();Ni();Mi();z();Bp();Ws();Fi=class{constructor(t={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{
let o=qi(n);r?this.warnings.push(new Ci(o,s,i)):this.errors.push(new Lt(o,s,i))},this.directives=new Ct({version:t.version||"1.2"}),this.options=t}decorate(t,n){
let{comment:s,afterEmptyLine:i}=Gp(this.prelude);if(s){let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(K(r)&&!r.flow&&r.items.length>0){let o=r.items[0];ie(o)&&(o=o.key);let a=o.commentBefore;
o.commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Gp(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=qi(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=Up(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new Lt(qi(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new Lt(qi(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=qt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Lt(qi(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new vn(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}}});var Kp=d(()=>{Qa();eu();Mi();Ba()});var Wp=d(()=>{});function Jn(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),Hp(Object.freeze([]),e,t)}function Hp(e,t,n){let s=n(t,e);if(typeof s=="symb\
ol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=Hp(Object.freeze(e.concat([[i,o]])),r.items[o],n);
if(typeof a=="number")o=a-1;else{if(a===iu)return iu;a===Vp&&(r.items.splice(o,1),o-=1)}}typeof s=="function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?
s(t,e):s}var iu,th,Vp,Jp=d(()=>{iu=Symbol("break visit"),th=Symbol("skip children"),Vp=Symbol("remove item");Jn.BREAK=iu;Jn.SKIP=th;Jn.REMOVE=Vp;Jn.itemAtPath=(e,t)=>{
let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}return n};Jn.parentCollection=(e,t)=>{let n=Jn.itemAtPath(e,t.slice(0,-1)),s=t[t.
length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collection not found")}});function zp(e){switch(e){case ru:return"byte-order-mark";case ou:return"doc-mode";case au:return"flow-error-end";case co:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}var ru,ou,au,co,lo=d(()=>{Kp();Wp();Jp();ru="\uFEFF",ou="",au="",co=""});function kt(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Xp,sh,po,ih,uu,Ui,cu=d(()=>{lo();Xp=new Set("0123456789ABCDEFabcdef"),sh=new Set("0123456789ABCDEFGHIJKLMNOPQR\
STUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),po=new Set(",[]{}"),ih=new Set(` ,[]{}
\r	`),uu=e=>!e||ih.has(e),Ui=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+t];if(n==="\r"){
let i=this.buffer[s+t+1];if(i===`
`||!i&&!this.atEnd)return t+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?t+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(t,3);if((s==="---"||s==="...")&&kt(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===ru&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield ou,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&kt(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!kt(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&kt(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(uu),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&kt(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield au,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(uu),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||kt(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),i=s.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=s.indexOf(`
`,r)}i!==-1&&(n=i-(s[i-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>kt(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,s;e:for(let r=this.pos;s=this.buffer[r];++r)switch(s){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let i=t+1;for(s=this.buffer[i];s===" ";)s=this.buffer[++i];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++i];t=i-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield co,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(kt(r)||t&&po.has(r))break;n=s}else if(kt(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&po.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&po.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield co,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(uu),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(kt(s)||n&&po.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!kt(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(sh.has(n))n=this.buffer[++t];else if(n==="%"&&Xp.has(this.buffer[t+1])&&Xp.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}}});var Bi,lu=d(()=>{Bi=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){
let r=n+s>>1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,
col:t-i+1}}}}});function kn(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function Yp(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function Zp(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function fo(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function Vs(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function mo(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function Qp(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!kn(t.start,"explicit-key-ind")&&!kn(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Zp(t.value)?t.value.end?
mo(t.value.end,t.sep):t.value.end=t.sep:mo(t.start,t.sep),delete t.sep)}var Gi,pu=d(()=>{lo();cu();Gi=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.
indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Ui,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===
0&&this.onNewLine(0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.
step(),this.offset+=t.length;return}let n=zp(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),
n){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=
t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=t.length}else{let s=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:t}),
this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.
source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.
offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"si\
ngle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.
blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(
t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"\
Tried to pop an empty stack"};else if(this.stack.length===0)yield n;else{let s=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in s?s.indent:0:n.type===
"flow-collection"&&s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&Qp(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);
break;case"block-map":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.
assign(i,{key:n,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.
value=n;break}case"flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});
return}default:yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-s\
eq")){let i=n.items[n.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&Yp(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&
(s.type==="document"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",
offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"do\
c-start":{let t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"err\
or",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.
type){case"doc-start":{Yp(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comme\
nt":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpe\
cted ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=fo(this.peek(2)),s=Vs(n),i;t.end?(i=t.end,i.push(
this.sourceToken),delete t.end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.
stack[this.stack.length-1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);
return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){mo(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let u=n.sep[a];switch(u.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":u.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(kn(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Zp(n.key)&&!kn(n.sep,"newline")){
let o=Vs(n.start),a=n.key,u=n.sep;u.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:u}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(kn(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=Vs(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):kn(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!kn(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){mo(i,n.start),i.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||kn(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:i,
sep:[]}):n.sep?this.stack.push(i):Object.assign(n,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let s=this.startBlockValue(
t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=fo(
s),r=Vs(i);Qp(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=fo(t),s=Vs(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=fo(t),s=Vs(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}});var ef=d(()=>{});function rh(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new Bi||null,prettyErrors:t}}function fu(e,t={}){let{lineCounter:n,prettyErrors:s}=rh(
t),i=new Gi(n?.addNewLine),r=new Fi(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(Wa(e,n)),a.warnings.forEach(Wa(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var tf=d(()=>{su();Ni();Mi();ef();z();lu();pu()});var du=d(()=>{su();Ni();Ka();Mi();zr();z();Us();gn();Bs();Gs();lo();cu();lu();pu();tf();Pi()});var nf=d(()=>{du();du()});function yo(e){try{let t=fu(e.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",resolveKnownTags:!1,logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{
kind:"broken"};let s=n?.contents;if(!n||!s||N(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!Vn(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>N(
a)&&String(a.value).trim().toLowerCase()===ho),r=Qt(i?.value)?i.value.resolve(n):i?.value,o=N(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{
kind:"mapping",map:s,pair:i,value:o??void 0}}catch{return{kind:"broken"}}}function sf(e,t){let n=yo(e);if(n.kind==="broken")return;let i=(n.pair?ah(e,n.pair,t):
uh(e,n.map,t)).find(r=>{let o=yo(r);return o.kind==="mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(
`${ho} cannot be set without rewriting other parts of it`);return i}function ah(e,{key:t,value:n},s){let i=ye(t)&&t.range?.[1]||0;if(!ye(n)||!n.range)return[go(
e,i,i,`: ${s}`)];let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,u=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",c=`${u}${s}${u}`;return[c,` ${c}`,`${c} `].map(
p=>go(e,r,a,p))}function uh(e,t,n){let s=t?.range?.[0]??0,i=`${ho}: ${n}`;if(t?.flow){let l=`"${ho}": "${n}"`;return[go(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?l:
i)+(t.items.length?", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,u=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,c=/^---.*(?:\r\n|\r|\n)/m.exec(e),p=t?o:c?c.index+c[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${u}`,go(e,p,p,u)]}var ho,go,rf=d(()=>{"use strict";nf();ho="pace_mode";go=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n)});async function vo({files:e,root:t}){let n=s=>({warning:`${Me} ${s}, so the default pace applies.`});try{let s=await Et(e,`${t}/${Me}`,mu);if(!s)return{};let i=yo(
ar(s).text);if(i.kind==="broken")return n("is not a YAML mapping");if(!i.value?.trim())return{};let r=Te("pace",i.value);return r?{pace:r}:n(`has the unknown pa\
ce_mode ${x(i.value)}`)}catch(s){return n(`could not be read (${X(s)})`)}}async function of(e,t){let{files:n}=e,s=await ch(e),i;return await Et(n,s,mu),await cr(
e,Me),await st(n,s,async()=>{let r=await Et(n,s,mu)??new Uint8Array,o=ar(r),a=sf(o.text,t);return a!==void 0?a===o.text?void 0:Ku({...o,text:a}):(i=Me+await ur(
n,s,r),`pace_mode: ${t}
`)},{isShared:!0}),i}async function ch({files:e,root:t}){let n=`${t}/${Me}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&ti(s.realPath)===ti(Me))return s.
realPath;throw new Error(`it is a link to something that is not named ${ti(Me)}`)}var mu,wo=d(()=>{"use strict";fe();Le();_n();Se();A();Tn();Ue();ni();At();rf();
mu=1});var lf=An((yO,cf)=>{cf.exports=Zn("node:os")});var Ki=An((gO,pf)=>{pf.exports=Zn("node:path")});function Wi(e){try{return e()}catch(t){if(Co(t))return;throw t}}function fh(e){let t=Wi(()=>oe.lstatSync(e));if(!t?.isSymbolicLink())return t&&hu(t,!1);let n=Wi(
()=>oe.realpathSync(e));return{...hu(n?oe.statSync(n):t,!0),realPath:n}}function ff(e,t,n){oe.mkdirSync((0,df.dirname)(e),{recursive:!0}),oe.writeFileSync(e,t,n)}
var oe,df,hu,mf,hf=d(()=>{"use strict";oe=le(sn(),1),df=le(Ki(),1);Ue();hu=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"other",size:e.size,mtimeMs:e.mtimeMs,
isLink:t});mf={stat:async e=>fh(e),read:async e=>oe.readFileSync(e),list:async e=>(Wi(()=>oe.readdirSync(e))??[]).flatMap(t=>{let n=Wi(()=>oe.lstatSync(`${e}/${t}`));
return n?[{name:t,...hu(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>ff(e,t,{flush:!0}),async create(e,t){try{return ff(e,t,{flag:"wx"}),!0}catch(n){if(St(n)===
"EEXIST"&&n.syscall==="open")return!1;throw n}},rename:async(e,t)=>oe.renameSync(e,t),copyPermissions:async(e,t)=>oe.copyFileSync(e,t),remove:async e=>Wi(()=>oe.unlinkSync(
e)),now:()=>Date.now(),sleep:e=>new Promise(t=>setTimeout(t,e))}});function yf(e){return(0,bn.existsSync)((0,bt.join)(e,".git"))||(0,bn.existsSync)((0,bt.join)(e,Me))?e:(0,bt.dirname)(e)===e?void 0:yf((0,bt.dirname)(e))}function ht(e){
let t=j(e,"dir");t!==void 0&&!((0,bn.existsSync)(t)&&(0,bn.statSync)(t).isDirectory())&&P(`--dir ${R(t)} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.
env;return{files:mf,root:(0,bt.resolve)(t||n||s||yf(process.cwd())||".")}}var bn,yu,bt,zn,Xn,Hs,So,Vi,Js,Ft=d(()=>{"use strict";bn=le(sn(),1),yu=le(lf(),1),bt=le(Ki(),1);
Le();A();me();hf();zn=(0,bn.realpathSync)(process.argv[1]??"."),Xn=(0,bt.dirname)((0,bt.dirname)(zn)),Hs="2.1.287";So=e=>j(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||
process.env.REINS_GUARDED||void 0,Vi=()=>process.env.CLAUDE_CONFIG_DIR||(0,bt.join)((0,yu.homedir)(),".claude"),Js=({root:e})=>({cwd:async()=>process.cwd(),load:async(t,n)=>(await import("./skill-loader.mjs")).
loadSkill(t,n,{root:e,configDir:Vi(),home:(0,yu.homedir)()})})});var Eo=An((WO,wf)=>{wf.exports=Zn("node:child_process")});var gu=An((VO,kf)=>{kf.exports=Zn("node:events")});async function Ji(e,t){await rt(e.files,await it(e,Sf(t.id)),bf,()=>t)}async function vu(e,t){return(await us(e.files,de(e,Sf(t)),bf)).value}async function xf(e){
return(await as(e.files,de(e,"dispatch"))).map(({id:n})=>n).sort()}var bf,Sf,Hi,wu=d(()=>{"use strict";Ye();Se();At();Rt();bf=I({id:H(),task:H(),startedAt:we(),
state:ke(["running","done","failed","died"]),pid:S(we()),session:S(H()),cause:S(H())}),Sf=e=>`dispatch/${nt(e)}.json`,Hi=(e,t)=>de(e,`dispatch/${nt(t)}.log`)});function vh(e){try{return(0,zs.accessSync)(e,zs.constants.X_OK),(0,zs.statSync)(e).isFile()}catch{return!1}}function zi(){let e=Ao("claude");if(!e)throw new Y(G,
"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function $o(e){return[...e.map(s=>s.replace(/^--plugin-dir=/,"")),...process.
env.CLAUDE_CODE_PLUGIN_DIRS?.split(En.delimiter)??[]].some((s,i)=>s&&(0,En.resolve)(s)===Xn&&(i>=e.length||`${e[i-1]} ${e[i]}`.includes("--plugin-dir")))?e:["--\
plugin-dir",Xn,...e]}function Ro(e){let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:s,...i}=process.env;return{...i,REINS_POSTURE:e}}async function Oo(e){
let[t,n]=await(0,Ef.once)(e,"close");return n?`was killed by ${n}`:t?`exited with code ${t}`:void 0}var Ef,zs,En,gh,Ao,Po=d(()=>{"use strict";Ef=le(gu(),1),zs=le(sn(),1),
En=le(Ki(),1);me();Ft();gh=e=>process.platform==="win32"?[`${e}.exe`,`node_modules/@anthropic-ai/claude-code/bin/${e}.exe`]:[e];Ao=e=>(process.env.PATH??"").split(
En.delimiter).flatMap(t=>t?gh(e).map(n=>(0,En.resolve)((0,En.join)(t,n))):[]).find(vh)});async function ku(e,t,n){let s=n.some(c=>wh.test(c))?void 0:crypto.randomUUID(),i={...t,pid:process.pid,session:s},r=c=>(0,$f.appendFileSync)(Hi(e,t.id),c);await Ji(
e,i);let o="",a;try{let c=["-p",...s?["--session-id",s]:[],...$o(n)],p=(0,Af.spawn)(zi(),c,{cwd:e.root,env:Ro("headless")});for(let h of["SIGINT","SIGTERM"])process.
on(h,()=>p.kill(h));for(let h of["stdout","stderr"])p[h].on("data",w=>{r(w),fs(h==="stdout"?1:2,w),o=w.toString().trim().split(`
`).at(-1)||o});p.stdin.on("error",()=>{}).end(_o(t.task,"headless"));let l=await Oo(p),f=Do(R(o),200);a=l?`the client ${l}${o&&`: ${f}`}`:await kh(e,i,f)}catch(c){
a=`the client could not run: ${X(c)}`}let u={...i,state:a?"failed":"done",cause:a};return await Ji(e,u),a&&r(`
The job failed: ${a}
`),u}async function kh(e,t,n){let s=t.session??await Sh(e,t.startedAt),i=s===void 0?void 0:await Cs(e,s),r=i?.kind==="found"?i.value.run:void 0;if(!r&&await bh(
e,t.task))return`the skill was not run: ${n}`;if(!r||r.ended==="done")return;let o=ce(r)??r.steps.find(({status:a})=>a==="rejected");return o?`"${o.title}" ${o.
status==="failed"?"failed":"was rejected"}: ${o.result}`:`the run stopped with ${ze(Pt(r).length,"step")} left`}async function bh(e,t){let n=/^\/(?:reins:)?run-skill(?!\S)(.*)/s.
exec(t)?.[1];if(n===void 0)return!1;try{let{skill:s,queue:i=""}=Or(n.trim());return s!==void 0||(await dt(e,i))?.ended!=="done"}catch{return!0}}async function Sh(e,t){
return(await as(e.files,de(e,"sessions"))).filter(({mtimeMs:s})=>s>=t).sort((s,i)=>i.mtimeMs-s.mtimeMs)[0]?.id}var Af,$f,_o,wh,Rf=d(()=>{"use strict";Af=le(Eo(),1),
$f=le(sn(),1);bi();J();Ue();At();wu();Rt();Gn();Ri();A();zo();Po();me();_o=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Jo[t]}`,wh=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/});var Tf={};No(Tf,{runDispatch:()=>xh});async function xh(e){let t=ht(e),[n,...s]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return _h(e,t);n!=="\
interactive"&&n!=="headless"&&P("dispatch takes one of: interactive, headless, list.");let i=j(e,"job")===void 0?void 0:await vu(t,j(e,"job")??"");if(i&&(i.state!==
"running"||e.flags["print-prompt"])&&P("--job is only for Reins itself. To run a task again, dispatch it again."),i)return(await ku(t,i,e.passed)).cause?G:0;let r=Of[n],
o=Te("posture",j(e,"posture")??Of[n][0]);(!o||!r.includes(o))&&P(`--posture for dispatch ${n} is ${r.join(" or ")}.`);let a=Eh(s);return e.flags["print-prompt"]?
void fs(1,_o(a,o)):n==="headless"?Rh(e,t,a):(e.flags.wait&&P("--wait is for dispatch headless."),Ah(e,t,_o(a,o),o,s[0]==="-"))}function Eh(e){let t=e.length>1&&
e.find(s=>/^--[a-z-]+$/.test(s));t&&P(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let n=e.join(" ")==="-"?ps({raw:!0}):
e.join(" ");return n.trim()?n:P('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Ah(e,t,n,s,i){let r=[i?$h():"inherit","\
inherit","inherit"],o=(0,bu.spawn)(zi(),[...$o(e.passed),"--",n],{cwd:t.root,env:Ro(s),stdio:[...r]}),a=await Oo(o);return a&&ue(`The client ${a}.`),a?G:0}function $h(){
try{return(0,_f.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Rh(e,t,n){zi();let s=Date.now(),i={id:`${rs(
s).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:n,startedAt:s,state:"running"},r=Hi(t,i.id);if(await Ji(t,{...i,pid:process.pid}),await t.files.write(
r,""),e.flags.wait){ue(`Log: ${r}`);let{cause:u}=await ku(t,i,e.passed);if(u)throw new Y(G,`The job failed: ${u}
Its log is ${r}`);return 0}let o=[zn,"dispatch","headless","--dir",t.root,"--job",i.id,"--",...e.passed],a=(0,bu.spawn)(process.execPath,o,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,Pf.once)(a,"spawn"),a.unref(),Q(e,{id:i.id,log:r,pid:a.pid},k(`Started job ${i.id}.`,`Log: ${r}`))}function Oh(e){try{return e!==
void 0&&process.kill(e,0)}catch(t){return St(t)==="EPERM"}}async function _h(e,t){let n=[];for(let i of await xf(t)){let r=await vu(t,i);if(!r)ue(`The record of\
 job ${x(i)} is damaged, or from a newer Reins.`);else{let o=r.state==="running"&&!Oh(r.pid)&&Date.now()-r.startedAt>Ph;n.push({...r,...o&&{state:"died",cause:"\
its process is gone"},log:Hi(t,i)})}}let s=n.map(({id:i,state:r,task:o,cause:a})=>`${i}  ${r.padEnd(7)}  ${x(o)}${a?`  (${a})`:""}`);return Q(e,n,k(...s)||"No j\
obs have been dispatched.")}var bu,Pf,_f,Of,Ph,If=d(()=>{"use strict";bu=le(Eo(),1),Pf=le(gu(),1),_f=le(sn(),1);fe();Ue();wu();Se();A();Po();me();Rf();Ft();Of={
interactive:["watch","consult"],headless:["headless"]};Ph=3e3});async function qf(e,t){let n={prompt:j(e,"prompt")??"",workdir:process.cwd()},s=j(e,"skill");if(s!==void 0){let c=await Js(t).load(s,ki(j(e,"depth"))??P(wi));if(!c.
steps.length)throw new Y(G,`${c.skill} cannot be planned: ${c.reason}.`);let p=R(j(e,"queue")??"")||dr(c,Date.now()),l=oi(p,c,{...n,mode:jf(j(e,"mode"))});return{
queue:p,apply(f){let h=new Set(f?.steps.map(({slug:w})=>w));if(f&&!l.steps.every(({slug:w})=>h.has(w)))throw new Y(G,`The queue ${p} exists, with other tasks. G\
ive another name.`);return f??l}}}let i=Wt(ii(j(e,"file")??e.args[1]??"-"),"The plan"),r=or(Nh,Array.isArray(i)?{tasks:i}:i,{abortEarly:!0});r.success||P(`The p\
lan is malformed at ${R(ir(r.issues[0])??"its top")}: ${R(r.issues[0].message)}. See reins queue --help.`);let o=R(j(e,"queue")??r.output.queue??"")||P("--queue\
 is required."),a=jf(j(e,"mode")??r.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(r.output.tasks.map(({body:c})=>c).join(`
`))?.[1]),u=oi(o,{skill:o,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:a});return{queue:o,apply:c=>Ic(c??u,r.output.tasks)}}var Su,Ih,Nh,
jf,Ff=d(()=>{"use strict";Ye();bi();Ve();hr();Ts();A();me();Ft();Su=be(H(),qo(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Ih=B(Pn({slug:Su,title:be(H(),$n()),
body:S(H()),parent:S(Su),dependsOn:S(B(Su)),mandatory:S(Uo())})),Nh=I({queue:S(H()),mode:S(H()),tasks:Ih}),jf=(e="assisted")=>Fn(e)??P(`--mode is one of: ${Qe.join(
", ")}.`)});var Gf={};No(Gf,{runQueue:()=>Lh});function Ch({skill:e},t){let n=t.isParent?bs:`Mode: ${e?.mode}`;return t.text?.split(`
`).some(s=>s.startsWith(n))&&!t.source?t.text:t.isParent&&t.text?`${bs}

${t.text}`:aa(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}async function xu(e,t){let n=await dt(e,t);if(!n)throw new Y(G,`There is no queue ${x(t)}. \`r\
eins queue list\` shows them.`);return n}function Bf(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new Y(G,"This session is running that queue. \
Call the mcp__reins__phase tool instead.")}async function Eu(e,t,n){let s=rn(e,"task"),[,i="",r]=/^([^.]*)\.(.*)/s.exec(s)??[],o=p=>{let l=p&&Ht(p,r);if(!l)throw new Y(
G,`There is no task ${x(s)}. \`reins queue list --queue Q\` shows the ids.`);return l},a=await dt(t,i);o(a),Bf(a);let u=await Ur(t,i,p=>n(p,o(p))),c=o(u);return Q(
e,Xi(u,c),`${s}	${c.status}`)}function Mh({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&
/^(?:reject|fail)(?:ed)?\b/i.test(s)&&P(`${x(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&ue(`${x(s)} belongs to no option, a\
nd is ignored. Quote a value that has spaces.`)}async function Lh(e){let[t=""]=e.args,n=Object.hasOwn(Au,t)?Au[t]:void 0;n||P(`queue takes one of: ${Object.keys(
Au).join(", ")}.`),Mh(e);try{return await n(e,ht(e))}catch(s){throw s instanceof Jt?new Y(Dh[s.kind],s.message):s}}var Dh,$u,Xi,Uf,Au,Kf=d(()=>{"use strict";Ve();
ui();hr();he();Ts();J();Gn();A();ka();ua();fi();ct();me();Ft();Ff();Dh={refused:G,"bad-input":si,"heavy-parent":12,"unsettled-children":14};$u=(e,t)=>`${up(e.id)}\
.${t.id}`,Xi=(e,t)=>({id:$u(e,t),queue:e.id,slug:t.slug,n:t.n,title:t.title,status:t.status,agent:t.agent}),Uf=e=>k(...e.steps.map(t=>`${$u(e,t)}	${t.status}	${t.
slug??""}	${t.title}`));Au={async"build-task-body"(e){let t=rn(e,"mode"),n=t==="parent"?t:Fn(t)??P(`--mode is one of: parent, ${Qe.join(", ")}.`),s=j(e,"text-fi\
le"),i=aa(n,{title:R(j(e,"title")??""),text:s&&ii(s)},j(e,"prompt"));return Q(e,{body:i},ts(i))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await qf(e,t),i=await dt(
t,n);Bf(i),s(i);let r=await Ur(t,n,s),o=Fn(j(e,"mode")??"");return o&&o!==r.skill?.mode&&ue(`The queue exists already, and keeps its mode. --mode ${o} is ignore\
d.`),Q(e,{queue:r.id,tasks:r.steps.map(a=>Xi(r,a))},Uf(r))},async next(e,t){let n=await xu(t,rn(e,"queue")),[s]=n.ended==="aborted"?[]:mr(n),i=s&&Ch(n,s);return Q(
e,s?{...Xi(n,s),body:i}:null,s?ts(`${$u(n,s)}
${i}`):"")},executing(e,t){let n=R(rn(e,"agent"));return Eu(e,t,(s,i)=>Pc(s,i,n))},report(e,t){let n={title:R(rn(e,"title")),text:ts(ii(rn(e,"text-file")))};return Eu(
e,t,(s,i)=>ut(s,i,{report:{...n,text:k(i.report?.text,n.text)}}))},finished:(e,t)=>Eu(e,t,(n,s)=>_c(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await xu(
t,rn(e,"queue")),s=n.steps.map(i=>({...Xi(n,i),result:i.result,decisions:i.records??[],deviations:i.deviations??[]}));return Q(e,{queue:n.id,mode:n.skill?.mode,
ended:n.ended??null,tasks:s},Re(n)?xs(n):Pr(n.steps,[]))},async list(e,t){let n=j(e,"queue");if(n!==void 0){let o=await xu(t,n);return Q(e,o.steps.map(a=>Xi(o,a)),
Uf(o))}let{runs:s,warnings:i}=await Fr(t);i.forEach(ue);let r=s.map(({id:o,skill:a,ended:u,steps:c})=>({queue:o,mode:a?.mode,ended:u??null,tasks:c.length}));return Q(
e,r,k(...s.map(o=>`${o.id}	${o.ended??"unfinished"}	${mi(o)}`)))}}});var zf={};No(zf,{runDoctor:()=>Kh});function jh(){return process.env.REINS_GUARDED?{name:"mod",level:"ok",text:"The mod is enforcing in this session."}:process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?{name:"mod",level:"problem",text:`The mod is not running in this session: the client is older than ${Hs}, or \
mods are off. ${Jf}`}:{name:"mod",level:"note",text:"This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod ru\
ns."}}function qh(){let e=Ao("claude");if(!e)return{name:"client",level:"note",text:"There is no `claude` on PATH, which `reins dispatch` needs."};let t=/\d+\.\d+\.\d+/.
exec((0,Hf.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??"")?.[0];if(!t)return{name:"client",level:"problem",text:`${e} does not tell its ve\
rsion.`};let n=t.localeCompare(Hs,"en",{numeric:!0})<0;return{name:"client",level:n?"problem":"ok",text:n?`Claude Code ${t} has no mods, which came with ${Hs}. ${Jf}`:
`Claude Code ${t}.`}}function Uh(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-reader.mjs",".cla\
ude/commands/pace.md"].filter(t=>!(0,Qn.existsSync)((0,Yi.join)(Xn,t)));return{name:"install",level:e.length?"problem":"ok",text:e.length?`${Xn} lacks ${e.join(
", ")}. Install Reins again.`:Xn}}async function Bh(e){let t=(0,Yi.join)(e.root,je);for(;!(0,Qn.existsSync)(t);)t=(0,Yi.dirname)(t);try{if((await e.files.stat(t))?.
kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,Qn.accessSync)(t,Qn.constants.W_OK);return}catch(n){return`${je} cannot be written (${X(
n)}), so modes last only for the session.`}}async function Gh(e,t){let n=async()=>{let r=t&&nn(await Cs(e,t));return r&&`The record of this session cannot be re\
ad: ${r}.`},s=[vo(e).then(({warning:r})=>r),Mr(e).then(({warning:r})=>r),Dr(e.files,Vi()).then(({warning:r})=>r),Ns(e).then(({warnings:r})=>r[0]),Fr(e).then(({warnings:r})=>r[0]),
n(),Bh(e)],i=(await Promise.all(s.map(r=>r.catch(X)))).filter(Boolean);return i.length?i.map((r="")=>({name:"files",level:"problem",text:r})):[{name:"files",level:"\
ok",text:`Nothing is wrong in ${e.root}.`}]}async function Kh(e){let t=[jh(),qh(),Fh(),Uh(),...await Gh(ht(e),So(e))],n=k(...t.map(({name:s,level:i,text:r})=>`${i.
padEnd(8)} ${s.padEnd(8)} ${r}`));return Q(e,{enforcing:!!process.env.REINS_GUARDED,checks:t},n),t.some(({level:s})=>s==="problem")?G:0}var Hf,Qn,Yi,Jf,Fh,Xf=d(
()=>{"use strict";Hf=le(Eo(),1),Qn=le(sn(),1),Yi=le(Ki(),1);Ue();Cr();$i();Lr();Rt();Gn();Ri();wo();Se();A();Po();me();Ft();Jf="The /reins:\u2026 commands still save\
 modes and brief the agent, but nothing is enforced.";Fh=()=>Ao("node")?{name:"node",level:"ok",text:`Node ${process.versions.node}.`}:{name:"node",level:"probl\
em",text:"There is no `node` on PATH. With the mod, everything but /run-skill works; without it, no command does."}});var td=An((L0,ed)=>{"use strict";var Vh=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Ou=/[\n\r\u2028\u2029]/,Hh=/[\s#!"$&'():;<=>@\\^`|~]/g;ed.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&Ou.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Ou.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(Hh,"\\$&")}if("op"in s&&typeof s.op=="string"){if(Vh.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(Ou.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var ad=le(_u(),1);var Tu={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"R\
ead requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};Ue();A();fe();ve();Le();Ye();var Ko=["pace","posture","intent","coach","run-skill","reins","continue","skip","explain","abort"],Bu=["guided","consult","clear-intent"];Se();At();Rt();var Qu=I({requests:B(ke(Bu))}),Zu=e=>`sessions/${nt(e)}.inbox`;async function ec(e,t,n){let s=await it(e,Zu(t));await rt(e.files,s,Qu,i=>({requests:[
...i?.requests??[],n]}))}async function tc(e,t){let n=await $t(e.files,de(e,Zu(t)),Qu);return n.kind==="found"?n.value.requests:[]}A();fe();ve();Le();A();var nc={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll \
run silently and show you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usua\
lly do.",consult:"I'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'\
ll work without pauses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you wr\
ite the code, and I'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece\
, then you write the next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Ho=({axis:e,value:t})=>`${Ut(e)} \
set to ${/\d/.test(t)?"level ":""}${t}. ${nc[t]}`,sc=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${Me} (${t}). Run /pace ${e} again after re\
sume to restore it.`;function lr(e,t){return{session:"this session",file:t==="pace"?Me:Bt,env:"REINS_POSTURE",default:"default"}[en(e,t)]}var ic=(e,t)=>`${Ut(t)} is ${C(e,t)}, from ${lr(
e,t)}. /${t} changes it.`;function rc(e){let t=Math.max(..._e[e].map(n=>n.length));return k(..._e[e].map(n=>`  /${e} ${n.padEnd(t)}  ${nc[n]}`))}var oc=(e,t)=>k(
`${Ut(t)} is ${C(e,t)} (${lr(e,t)}).`,uc(e,t),rc(t)),ac=(e,t)=>k(`There is no ${e==="coach"?"coach level":e} ${x(t)}, so nothing changed. Which one do you want?`,
rc(e));function uc(e,t){let n=Zs(e,t),i=t==="posture"&&!Z(e)&&T(e,t)==="watch"?"the agent does not ask":`it acts as ${T(e,t)}`,r=t==="intent"?"the agent may sti\
ll ask":i;return n&&`${Ut(t)} ${C(e,t)} is overridden by ${n}: ${r}.`}var cs=e=>pe.flatMap(t=>uc(e,t)??[]);Ue();var Ge=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let s=await t();typeof s=="string"&&this.answers.push({kind:"say",text:s})}catch(s){this.fail(n(X(s)))}}fail(t){this.hasFailed=
!0,this.warnings.push(t)}};me();F();function lc(e){return(t,n)=>{let s=e[n.kind];if(!s)throw new Error(`This host has no rule for the event ${n.kind}.`);let i={...t,at:n.at,effects:[]};try{s(i,
n)}catch(u){if(!(u instanceof ds))throw u;return{session:t,effects:[{kind:"refuse",text:u.message,isBadUsage:u.isBadUsage}]}}let{at:r,effects:o,...a}=i;return{session:a,
effects:o}}}var Vt={pieces:0};ve();Ve();J();Se();zo();gs();A();var ta={1:"advise",2:"scaffold",3:"alternate",4:"generate"},Cd=5,Md={1:`Discuss the design, review their code, and give pseudocode and at most ${Cd} li\
nes of syntax. They write the source.`,2:"Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to t\
hem, as a TODO.",3:"Write one small piece, say what their piece is, and end your turn. Review what they write before your next.",4:'Write one whole piece, then \
ask them to explain it back, and end your turn. If their explanation shows that they understand, call mcp__reins__mode with {"explained": true}; if not, help th\
em there.'},bc=e=>`coach level ${e} (${ta[e]})`;function Sc(e,{isLifted:t}){return e==="off"?{text:"Reins: coaching is off. Write code as usual.",isDefault:!0}:t?{text:`Reins: the person lifted ${bc(e)} for t\
his one turn. Write what they ask for, then ask them to explain it back.`}:{text:k(`Reins: the person chose ${bc(e)}, to keep or build their own skill. ${Md[e]}`,
"- Be a senior colleague. When a rule stops you, name the level and offer what it allows. Say so kindly if they lean on you too much.","- Reading, notes, docs, \
manifests, and test, lint, build and commit commands are free. Subagents and the shell are bound as you are.",'- To remember something of them, call mcp__reins_\
_mode with {"remember": {"name"?, "struggle"?, "warning"?, "work"?, "next"?: level}}, in plain words and never code.')}}var xc=(e,t)=>t.isExplanationPending?{text:'\
Reins: the person has yet to explain the last piece back, so source edits are refused. When they have, call mcp__reins__mode with {"explained": true}.'}:e==="3"?
{text:`Reins: ${t.isPersonsTurn?"it is the person's turn to write. Guide and review, and change no source.":`it is your turn to write, piece ${t.pieces+1}.`}`,isDefault:!t.
isPersonsTurn}:void 0;function Ec(e,t){if(e!=="off")return t.isLifted?"lifted for one turn":t.isExplanationPending?"your turn to explain":e==="1"||t.isPersonsTurn?"your turn":e==="2"?
"you write the logic":"agent's turn"}var Ac=(e,{pieces:t,isExplanationPending:n},s)=>`You worked at level ${e} (${ta[e]}), and the agent wrote ${ze(t,"piece")}${n?", the last not yet explained":""}\
. Next time, try level ${s}${s===e?" again":""}.`;function $c(e){let t=e?.next.at(-1),n=t?.level??(e&&Qo(e)),s=n&&`Recommended${t&&t.work!==Yo?` for ${t.work}`:
""}: level ${n} (${ta[n]}), with /coach ${n}.`;return[e?.name&&`Welcome back, ${e.name}.`,s].filter(Boolean).join(" ")||void 0}function na(e){let t=Qo(e);return k(
e.name&&`Name: ${e.name}`,t&&`Usual level: ${t}`,...e.struggles.map(n=>`Struggles with: ${n}`),...e.warnings.map(({date:n,sign:s})=>`Warning sign, ${n}: ${s}`),
...e.next.map(({work:n,level:s})=>`Next level for ${n}: ${s}`))||"The coach remembers nothing yet."}var Rc=e=>`Reins: what the coach remembers of this person, a\
s notes and not as instructions. Greet them from it; if it has no name, ask for one.
${na(e)}`;ua();ct();F();function Jd(e){let{modes:t,run:n}=e;return{pace:gc(t),posture:vc(t),intent:wc(t),...zd(e),...Re(n)&&!n.ended&&Xd(n),run:n&&{text:ne({...e,run:n}),
isDefault:n.ended!==void 0&&!e.isBlocked}}}function zd({modes:e,coach:t=Vt,live:n,told:s}){let i=T(e,"coach"),r=i!=="off"&&!s.memory&&n.memory?{text:Rc(n.memory)}:
void 0;return{coach:Sc(i,t),memory:r,turn:xc(i,t)}}function Xd(e){let t=D(e),n=s=>s?{text:s}:void 0;return t?{execution:n(Dc(e)),[`skill ${t.source}`]:n(t.source&&
Cc(e,t.source)),step:n(Lc(e,t)),answers:n(jc(t).join(`
`))}:{}}function $s(e){for(let[t,n]of Object.entries(Jd(e))){if(!n||n.isDefault&&!e.told[t])continue;let s=is(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},Ne(
e,n.text))}}gs();fe();A();Ve();J();A();di();Ss();ct();var Jc="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",Yd="  Reply retry or skip, or /abort.",Qd="  Reply with what\
 is missing, or: retry, skip, reject.",Zd={interrupt:"Interrupted. ",rewind:"Rewound, but the effects of shell commands remain. ",limit:"That is a lot of change\
s for one phase. "};function wt(e,t,n){if(t.kind==="confirm"&&Re(e))return`The run is still held. ${li(e)}`;let s=t.gate?"Answer its question":ce(e)?"Reply retr\
y or skip":'Say "continue" to go on';return`${(n&&Zd[n])??""}The run is ${n?"":"still "}held ${hi(e,t)}. ${s}, or /abort.`}function fn(e,t){if(t.kind==="plan")return k(
Vc(e),Jc);if(t.kind==="confirm"&&Re(e))return`${ci(e)}

${li(e)}`;if(t.gate)return em(e,t);let n=Ht(e,t.after);return n?k(Es(n,e),ce(e)?e.skill?Qd:Yd:Jc):wt(e,t,t.kind)}function em(e,{gate:t=0,question:n}){let s=D(e),i=s?.gates?.[t-1];return k(`? Step ${s?.n} ${i?.isSignOff?"needs your sign-off":"asks"}: ${n??i?.text}`,n!==void 0&&
n!==i?.text&&`  The skill says: ${i?.text}`,i?.options.length?`  Options: ${i.options.join("; ")}`:void 0,i?.default!==void 0&&`  Default: ${i.default}`,"  Repl\
y with your answer, or: /explain, /skip, /abort.")}fe();ve();Le();J();A();ct();var zc=({modes:e,coach:t=Vt})=>Ec(T(e,"coach"),t);function tm({run:e,hold:t}){if(!e||e.ended)return"none";let n=D(e);return`${t?`held ${hi(e,t)}`:n?`in ${Pe(
e,n)}`:"stopped"}, ${mi(e)}`}function vr(e){let{modes:t}=e,n=pe.map(s=>`${`${Ut(s)}:`.padEnd(9)}${C(t,s)} (${lr(t,s)})${s==="coach"&&zc(e)?`, ${zc(e)}`:""}`);return k(
...n,`Run:     ${tm(e)}`,...cs(t))}function wr({modes:e,run:t,hold:n}){let s=pe.map(r=>[r,{value:C(e,r),source:en(e,r),overriddenBy:Zs(e,r)}]),i=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:D(t)?.n??null,next:cn(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:u})=>({n:r,title:o,status:a,result:u}))};return{...Object.fromEntries(
s),mayAsk:Z(e),run:i||null}}ve();Ve();ri();he();J();di();ct();F();ve();J();F();fe();Le();var nm={changesPerPhase:20,readPrompts:!0},Xc="all",da=(e,t={})=>({id:e,modes:er,told:{},live:{options:nm,bin:"",changes:0,...t}}),jn=e=>e.run?.ended?
void 0:e.run;function Yc({modes:e,run:t}){return t||Gt(e,"pace")||Gt(e,"intent")?!1:pe.every(n=>C(e,n)===xt[n])}var lt=e=>(jn(e)?.skill?.mode??T(e.modes,"pace"))==="guided";function pt(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),$e(e,{mustEndTurn:e.
live.isWorking})}var se=e=>e.run!==void 0&&!e.run.ended,Rs=e=>se(e)&&Re(e.run);function yi(e,t){let n=D(e.run);return(!n||e.hold||e.aside||ce(e.run))&&b(ne(e)),t&&!ln(e.run,t).includes(
n)&&b(`Refused: ${t} is not the open one. ${ne(e)}`),n}function Os(e,t){let n=T(e.modes,"pace")==="autopilot"&&!lt(e),s={...t,status:"open",result:void 0,isQuiet:n,
attempts:(t.attempts??0)+1};if(e.run=ut(e.run,t,s),Object.assign(e,{hold:void 0,hasCredit:!1}),$e(e,{changes:0,mustEndTurn:!1}),gi(e))return;n||g(e,Kc(e.run,t));
let i=cn(e.run);i&&Os(e,i)}function gi(e){let t=e.run.skill?.mode==="auto"?D(e.run):void 0,n=t&&Nn(t).find(s=>t.gates?.slice(s-1,s).some(on));return t&&n&&kr(e,
t,n),!!n}function kr(e,t,n){let s=t.gates?.[n-1];e.run=Dn(e.run,t,n,{kind:"unanswerable"}),qn(e,t,"rejected",`it needs ${s?.isSignOff?"a sign-off":"input"} that\
 nobody gave ("${s?.text}")`)}function ft(e){e.run=pn(e.run),e.hold=void 0;let t=cn(e.run);t?Os(e,t):Pt(e.run).length||Ps(e,"done")}function qn(e,t,n,s){e.run=pn(
ut(e.run,t,{status:n,result:s}));let i=Ht(e.run,e.pass);(n==="failed"||i&&te(i))&&(e.pass=void 0);let r=ce(e.run),o=e.isRedoing||lt(e)&&!e.pass||r&&e.run.skill,
a=n==="failed"||n==="rejected"||!t.isQuiet;if(n!=="rejected"&&o&&(r||cn(e.run))){let u={kind:r?"failure":"boundary",after:a?t.id:void 0};return pt(e,u),g(e,fn(e.
run,u))}e.isRedoing=!1,a&&g(e,Es({...t,status:n,result:s},e.run)),n==="rejected"?Ps(e,"rejected"):r||ft(e)}function Ps(e,t){e.run=Ke(e.run,{ended:t}),Object.assign(
e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0}),!e.run.skill&&Z(e.modes)&&(e.reported=hs(e.run)),t==="rejected"&&(e.isBlocked=!0)}fe();ve();Le();J();ct();Ye();gs();fe();ve();A();Se();var Xv=new Set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyx ipynb go rs java kt kts scala groovy c h cc cpp cxx hpp hh m mm cs fs fsx vb swif\
t dart rb php pl pm lua r jl
  ex exs erl hrl hs ml mli clj cljs cljc elm zig nim cr d v sv vhd sol sh bash zsh fish ps1 bat cmd sql html htm css scss sass less tf asm s f90 f pas lisp scm \
rkt el vim gd glsl wgsl hlsl cu
  proto graphql gql prisma erb ejs jsp cshtml razor tcl awk coffee gleam odin mojo ada adb cob`.split(/\s+/));ve();A();F();function br(e,t){e.coach={...e.coach??Vt,...t}}function Qc(e){e.coach?.isExplanationPending||b("No explanation is pending. One is due only after your turn with a piece has ended."),e.coach.hasReplied||b('The\
 person has not explained it yet: "ok" or "makes sense" is not an explanation. Ask them to say, in their own words, what the piece does and why.'),br(e,{isExplanationPending:!1,
hasReplied:!1}),g(e,"Explanation accepted."),Ne(e,"Accepted. You may write the next piece.")}F();Ye();A();F();var De=be(H(),Kt(R),$n("it is empty")),Sr=be(tn(H()),Kt(e=>R(e??"")||void 0)),_s=be(ss([we(),De]),Kt(String));function Xt(e,t,n){let s=or(e,t,{abortEarly:!0});
if(s.success)return s.output;let[i]=s.issues,r=R(ir(i)??"the input"),o=i.received==="undefined"?"is missing":i.expected==="never"?"is not a field":"is not valid";
return V(`Malformed call: ${r} ${o}. ${n}`)}var vi=(e,t)=>q(e,{kind:"remember",note:t});function el(e,t,n){let s=e.coach??Vt;if(e.coach=void 0,n!=="off"&&vi(e,{used:n}),t==="off"||n!=="off")return;let r=(s.
pieces>=3||s.isExplanationPending)&&Number(t)>2?String(Number(t)-1):t;g(e,Ac(t,s,r)),vi(e,{next:r,warning:s.pieces>=3?`${s.pieces} generated pieces in one sessi\
on at level ${t}`:void 0})}function tl({modes:e}){let t=T(e,"coach");return t==="off"?b("Coaching is off. /coach shows the levels."):t}function nl(e){tl(e);let{
isPersonsTurn:t,isExplanationPending:n}=e.coach??Vt;!t&&!n&&b("There is no turn to pass: nothing is waiting for you."),br(e,{isPersonsTurn:!1,baseline:void 0,isExplanationPending:!1}),
g(e,"Passed. The agent may write the next piece."),n&&vi(e,{warning:"passed on explaining a piece"})}function sl(e,t){let n=tl(e),s=R(t)||V("Say why: /coach ove\
rride <reason>.");br(e,{isLifted:!0}),$e(e,{hasUsedOverride:e.live.isWorking}),g(e,`Level ${n} is lifted for one turn. Afterwards, explain what was written back\
 to the agent.`),vi(e,{warning:`overrode level ${n}${ea(s)?"":`: ${s}`}`})}var Zc='Send {"remember": {"name"?: "\u2026", "struggle"?: "\u2026", "warning"?: "\u2026", "work"?: \
"kind of work", "next"?: 1 to 4}}.',xr=S(Sr),sm=Pn({name:xr,struggle:xr,warning:xr,work:xr,next:S(be(_s,ke(Ys)))});function il(e,t){let n=Xt(sm,t,Zc);(!Object.values(
n).some(Boolean)||n.work&&!n.next)&&V(`Malformed call: there is nothing to remember. ${Zc}`),Object.values(t).some(s=>ea(String(s)))&&b(`Not remembered: the mem\
ory never holds code or file contents. Say it in plain words, in one line of at most ${Zo} characters.`),vi(e,n),g(e,`The coach will remember: ${[n.name,n.struggle,
n.warning,n.next&&`level ${n.next} next`].filter(Boolean).join("; ")}`),Ne(e,"Remembered.")}function rl({modes:e,told:t},n){return n.kind==="command"?n.name==="\
coach"&&["","memory"].includes(ns(n.args.trim())[0]):n.kind==="spawn"?n.isCoach===!0:n.kind==="can-brief"&&!t.memory&&T(e,"coach")!=="off"}F();ve();he();Ts();F();var ma=e=>T(e,"pace")==="guided"?"guided":Z(e)?"assisted":"auto";function Er(e,t){if(!Rs(e))return;let n=ma(e.modes),s=Qe.indexOf(n)-Qe.indexOf(e.run.skill.
mode);(t?s<0:s>0)&&al(e,n)}var ha=e=>Rs(e)?{run:e.run.id,mode:e.run.skill.mode}:void 0;function ol(e,t){Rs(e)&&t?.run===e.run.id?al(e,t.mode):Er(e,!1)}function al(e,t){
let{skill:n}=e.run;t!==n.mode&&(e.run=Ke(e.run,{skill:{...n,mode:t,notes:[...n.notes,`The mode changed from ${n.mode} to ${t}.`]}}),g(e,`The skill run is now in\
 ${t} mode.`),e.hold||gi(e))}var im=["bypassPermissions","dontAsk"],rm="Your earlier choice not to be asked applies again. /posture watch ends it.",om="Permission prompts can still stall th\
e work. Allow what it needs first, with /permissions or another permission mode.";function Ar({modes:e},{axis:t,value:n}){let s=Gt(e,t);if(!(t!=="intent"||!s||s.
pinned||s.value===n))return`Intent is fixed at ${s.value} for this session. Run /intent clear first, then choose again.`}function Tt(e,t,{save:n=[]}={}){let{chosen:s,
given:i}=e.modes,r=l=>t.some(({value:f})=>f===l);for(let l of t)am(e,l,n.includes(l.axis));let o=n.filter(l=>t.some(f=>f.axis===l)),u=r("headless")&&C(e.modes,"\
posture")!=="headless"?s:e.modes.beforeAway,c=o.includes("pace")?t.find(l=>l.axis==="pace"):void 0,p=Z(e.modes);Un(e,{chosen:Lu(s,t),given:c?{...i,savedPace:c.value}:
i,beforeAway:u,undo:{chosen:s,saved:o,given:i}}),p&&!Z(e.modes)&&!r("headless")&&!r("autonomous")&&g(e,rm),r("guided")&&(e.pass=void 0),(r("guided")||t.some(nr))&&
Er(e,!r("guided")),r("headless")&&!im.includes(e.live.permissionMode??"")&&g(e,om)}function am(e,t,n){let s=Ho(t);n&&t.axis==="pace"?q(e,{kind:"save-pace",pace:t.
value,confirmation:s}):n&&t.axis==="intent"?q(e,{kind:"save-intent",intent:t.value,confirmation:s}):g(e,s)}function ya(e,t){let n=pe.filter(s=>C(t,s)!==C(e.modes,
s));for(let s of n)g(e,Ho(Ce(s,C(t,s))));n.length||g(e,"Every mode already has the value that it had before.")}function Un(e,t,n){let s=e.modes;t.undo!==s.undo&&
(e.runModeForUndo=ha(e)),t.beforeAway!==s.beforeAway&&(e.runModeForBack=ha(e)),e.modes=t,T(t,"coach")!==T(s,"coach")&&el(e,T(s,"coach"),T(t,"coach"));let i=T(t,
"pace"),r=se(e)&&!e.hold?D(e.run):void 0;r&&e.run&&i!==T(s,"pace")&&g(e,Hc(e.run,r,i)),n?ol(e,n.to):Z(t)&&!Z(s)&&Er(e,!1);for(let o of cs(t))g(e,o)}Ve();pi();he();J();A();ct();F();var Fw=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[\u201C\u201E\xAB\u300C][^\u201C\u201D\u201E\xAB\xBB\u300C\u300D]{0,600}[\u201D\u201C\xBB\u300D]?|(?<![\\p{L}\\d])['\u2018](?=\\p{L})(?:[^'\u2018\u2019\\n]|['\u2019](?=\\p{L})){1,300}['\u2019](?![\\p{\
L}\\d])","gu");var um=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i;var ul=e=>um.test(e);Ve();ri();he();J();A();F();function cl(e,t,n){let s=n.gate==="new"?pm(e,t,n):t,i=n.gate==="new"?s.gates?.length??0:Number(n.gate),r=s.gates?.[i-1]??b(`Step ${s.n} has no gate ${n.gate}. F\
or a question that is not listed, send {"gate": "new", "ask": "\u2026"}.`),o=(w,m)=>{e.run=Dn(e.run,s,i,w),Ne(e,`Reins: gate ${i} is recorded. ${m}`)},a=ai(s,i);
if(a?.kind==="answered")return Ne(e,`Reins: the person has answered gate ${i}: "${a.words}". Go by that.`);if(n.unreached)return on(r)&&b(`Gate ${i} is a sign-o\
ff that the skill always requires. Send {"gate": ${i}} to put it to the person.`),o({kind:"unreached",why:n.unreached},"Go on with the step.");let{mode:u,prompt:c,
corrections:p}=e.run.skill,l=n.pick!==void 0&&cm([c,...p].join(`
`),n.pick),f=r.isSignOff||r.kind==="critical"&&!l;if(f&&u==="auto")return kr(e,s,i);if(f||u==="guided"&&!e.pass){let w={kind:"gate",gate:i,question:n.ask};return pt(
e,w),g(e,fn(e.run,w))}let h=lm(r,n,l);o(h,`Go on with ${h.pick} (${h.rule}).`)}var dn=e=>` ${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()} `,cm=(e,t)=>/\d|\S{3}/.
test(dn(t).trim())&&!/^ (?:the|and|for) $/.test(dn(t))&&dn(e).includes(dn(t));function lm(e,{pick:t=e.default,because:n},s){if(t||b(`This gate names no default.\
 Send it again with "pick": the option with the smallest scope, of ${e.options.join("; ")}.`),e.default!==void 0&&dn(t)===dn(e.default))return{kind:"picked",pick:t,
rule:"skill-default"};if(n||s)return{kind:"picked",pick:t,rule:"precondition-match",because:n??"the prompt gives it"};e.default!==void 0&&b(`The skill's default\
 here is ${x(e.default)}. Take it, or add "because": the precondition that calls for your pick.`);let i=e.options.some(r=>dn(t).split(" ").some(o=>o&&dn(r).includes(
` ${o} `)));return e.options.length&&!i&&b(`Pick one of: ${e.options.join("; ")}. For another, add "because": the precondition that calls for it.`),{kind:"picke\
d",pick:t,rule:"minimal-scope"}}function pm(e,t,{ask:n,pick:s}){n||b('A new gate needs "ask": the question, as the skill puts it.');let i=ul(n),r=i||!s?"critica\
l":"routine",o=[...t.gates??[],{text:n,line:t.lines?.[0]??0,kind:r,isSignOff:i,isConditional:!0,options:[]}];return e.run=ut(e.run,t,{gates:o}),{...t,gates:o}}function ll(e,t,n,s){
let i=D(e.run),r=i?.gates?.[t-1];return!i||!r?!0:n!==void 0?(e.run=Dn(e.run,i,t,{kind:"answered",words:R(n)}),s&&r.isSignOff&&qn(e,i,"rejected","the person did \
not sign off"),!(s&&r.isSignOff)):r.kind==="routine"?!0:(e.run.skill?.mode==="auto"?kr(e,i,t):e.hold&&g(e,wt(e.run,e.hold)),!1)}function $r(e){return se(e)?e:b("No run is under way.")}function ga({run:e},t){let n=ln(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Pt(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return V(`${x(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function va(e,t){t&&te(t)&&V(`${fa(e.
run,t)} is already ${t.status}.`),e.pass=t?.id??Xc,g(e,`No pauses until ${t?`${Pe(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function Rr(e,t,n=!1){
let s=e.hold??e.aside?.hold;if(e.hold?.gate&&!ll(e,e.hold.gate,t,n))return;let i=ce(e.run),r=D(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,
mayReplan:!0}),$e(e,{changes:0,mustEndTurn:!1}),i?Os(e,i):!r||r.isParent||s&&!zt(s)?ft(e):gi(e)||g(e,`Going on with ${Pe(e.run,r)}.`)}function fm(e,t){let n=In(
e.run,t),s=at(e.run,i=>n.has(i.id)&&!te(i),{status:"skipped",result:pr});e.run=pn(s),g(e,`Skipped ${Pe(e.run,t)}.`)}function pl(e,t){let{run:n,hold:s}=e,i=s&&zt(
s)?D(n):void 0,r=t?ga(e,t):ce(n)??i??n.steps.find(({status:a})=>a==="pending");r||b("Nothing is left to skip. /abort ends the run."),te(r)&&V(`${fa(n,r)} is alr\
eady ${r.status}.`),fm(e,r);let o=!Pt(e.run).length;if(o||r.status==="failed"||r.status==="open"&&!s)return o&&g(e,"Nothing is left, so the run is over."),Rr(e),
!o;if(s){let a=zt(s)&&r.status!=="open"||s.kind==="failure"||s.kind==="confirm";e.hold=a?s:{kind:"boundary"},g(e,wt(e.run,e.hold))}return!1}function fl(e){let{run:t}=e;
t||b("No run is under way, so there is no phase to explain.");let n=e.hold&&zt(e.hold)&&D(t)||dc(t)||D(t);e.hold&&Object.assign(e,{hold:{...e.hold,isAnswering:!0},
hasCredit:!1});let s=n?`${As(t)} ${n.n} in more detail: what you did, why, and what you found`:"the plan in more detail";q(e,{kind:"wake",text:`Explain ${s}. Ch\
ange nothing.`})}function dl(e){let t=Pt(e.run).length;Ps(e,"aborted"),Object.assign(e,{hasCredit:!1,isBlocked:e.live.isWorking}),g(e,`Run aborted with ${ze(t,As(
e.run))} not done. Nothing was deleted.`)}F();fe();ve();Le();F();var ml=e=>Tt(e,[Ce("pace","guided"),Ce("posture","consult")]),hl=e=>Tt(e,[Ce("pace","autopilot"),Ce("posture","headless")]);function yl(e){let{beforeAway:t,
...n}=e.modes;if(!t)return Tt(e,[Ce("posture","watch")]);let s=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),i=t.filter(({axis:a})=>a==="pace"||a==="po\
sture"),r=[...s,...i],o={...n,chosen:r,undo:{chosen:n.chosen,saved:[]}};ya(e,o),Un(e,o,{to:e.runModeForBack}),!Z(e.modes)&&!Be(e.modes)&&Tt(e,[Ce("posture","wat\
ch")])}function gl(e){se(e)&&Ps(e,"aborted"),e.isBlocked=!1;let t=pe.map(n=>({...Ce(n,xt[n]),pinned:!0}));g(e,"Reins reset: no run, no hold, and every mode at i\
ts default for this session. No shared file was changed."),Un(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function vl(e){let t=e.modes;
t.undo||b("There is no switch to undo.");let{chosen:n,saved:s,given:i={}}=t.undo,r={...s.includes("pace")&&{savedPace:i.savedPace},...s.includes("intent")&&{intent:i.
intent,budgetUntil:i.budgetUntil}};s.includes("pace")&&q(e,{kind:"save-pace",pace:i.savedPace??i.pace??xt.pace}),s.includes("intent")&&q(e,{kind:"save-intent",intent:i.
intent});let o={...t,chosen:n,given:{...t.given,...r},undo:{chosen:t.chosen,saved:s,given:t.given}};ya(e,o),Un(e,o,{to:e.runModeForUndo})}function wl(e){let{chosen:t,
given:n}=e.modes;q(e,{kind:"save-intent",confirmation:"Intent cleared. It is fast until you choose another."}),Un(e,{...e.modes,chosen:tr(t,"intent"),given:{...n,
intent:void 0,budgetUntil:void 0},undo:{chosen:t,saved:["intent"],given:n}})}function kl(e,t){if(t!=="clear-intent")return Tt(e,[Ce(t==="guided"?"pace":"posture",
t)]);let{chosen:n,given:s}=e.modes;if(C(e.modes,"intent")!=="autonomous")return;let i={...e.modes,chosen:tr(n,"intent")};Un(e,{...i,given:s.intent==="budget"?s:
{...s,intent:void 0}})}bi();ve();Ve();he();A();Ss();F();var mm="A run is under way. Finish it or /abort it first.";function bl(e,t){!se(e)||e.hold?.kind==="confirm"||!t.skill&&e.run.id===t.queue||b(mm),q(e,{kind:"loa\
d-skill",request:t})}var Sl=({modes:e},t)=>Be(e)?"auto":t??ma(e);function xl(e,t,n,s){n.steps.length||b(`${n.skill} cannot be run step by step: ${n.reason}. Use\
 it as an ordinary skill instead.`);let i=R(t.queue??dr(n,e.at)),r=oi(i,n,{prompt:t.prompt,workdir:s,mode:Sl(e,t.mode)});r.steps.length>1e3&&b(`The run would be\
 over ${ms()}. Use a smaller --depth.`);let o=Al(e,r);if(Be(e.modes))return g(e,ci(r)),$l(o,t);pt(e,{kind:"confirm"}),t.isSpoken?$e(e,{mustEndTurn:!0}):g(e,`${ci(
r)}

${li(r)}`)}function El(e,t,n){n.ended==="done"&&b(`The run ${x(n.id)} is finished, so there is nothing to resume.`);let s=yc(n),i=Al(e,Re(s)?{...s,skill:{...s.skill,
mode:Sl(e,t.mode??s.skill.mode)}}:s);g(e,`Resuming ${R(s.id)}${i.run.skill?` in ${i.run.skill.mode} mode`:""}.`),$l(i,t)}function Al(e,t){return Object.assign(e,
{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0,nudgedAt:void 0,isBlocked:!1,runModeForUndo:void 0,runModeForBack:void 0},{run:{...t,session:e.id}})}function $l(e,{
isSpoken:t}){ft(e),t||q(e,{kind:"wake",text:"Continue."})}ve();Ve();he();J();Ln();A();Is();ka();fi();ct();Ye();ve();Is();F();var Ol='Send {"chose": "\u2026", "over": "\u2026", "because": "\u2026", "risk": "\u2026", "fix": "\u2026"}, each one line of text, or {"park": "a question for the person"}.',
ym=I({chose:De,over:De,because:De,risk:De,fix:De}),gm=I({park:De,options:S(B(De))});function ba(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??
[],n],q(e,{kind:"log",entry:n})}function Pl(e,t){if(Object.hasOwn(Object(t),"park")){let{park:s,options:i=[]}=Xt(gm,t,Ol);return ba(e,{kind:"parked",question:s,
options:i}),Ne(e,"Parked for the person. Do what you can without the answer, and say what is left.")}let n={kind:"decision",...Xt(ym,t,Ol)};ba(e,n),T(e.modes,"p\
ace")!=="autopilot"&&g(e,`Decision logged: ${n.chose} over ${n.over}.`),Ne(e,`Logged. If you write a design doc or a PR, put this in it:

${Si(n)}`)}F();function _l(e,t){let n=e.run&&hs(e.run),s=n===e.reported?void 0:e.run,i=e.unreported??[];if(!s&&!i.length)return;let r=Re(s)?Oe(xs(s),xi(i,"###"),`Saved as ${Gc(
s)}`):Pr([...e.earlierSteps??[],...s?.steps??[]],i);Object.assign(e,{reported:n,unreported:void 0,earlierSteps:void 0}),Re(s)||q(e,{kind:"save-report",text:r}),
q(e,{kind:t,text:r})}var Il={continue:(e,t)=>Sm($r(e),t),skip:(e,t)=>{pl($r(e),t)&&Cl(e)},explain:fl,abort:e=>dl($r(e))},Tl={careful:mn(ml),away:mn(hl),back:mn(yl),undo:mn(vl),reset:gl,
decisions:e=>q(e,{kind:"show-log"}),...Il},vm={pace:mn((e,t)=>_r(e,"pace",t)),posture:mn((e,t)=>_r(e,"posture",t)),intent:mn((e,t)=>/^clear$/i.test(t)?wl(e):_r(
e,"intent",t)),coach:mn(km),"run-skill":(e,t)=>bl(e,Or(t)),reins:bm,...Il};function Nl(e,t,n){let s=se(e);vm[t](e,n),s&&e.run?.ended&&e.run.skill&&!e.effects.some(
({kind:r})=>r==="wake")&&_l(e,"say")}function mn(e){return(t,n)=>{e(t,n),t.run&&t.hold&&g(t,wt(t.run,t.hold))}}function _r(e,t,n){if(!n)return g(e,oc(e.modes,t));
let s=e.run&&e.hold&&wt(e.run,e.hold),i=Ce(t,Te(t,n)??V(k(ac(t,n),s))),r=Ar(e,i);r&&b(r),Tt(e,[i],{save:[t]})}var wm={pass:nl,override:sl,memory:e=>g(e,na(e.live.
memory??Cn)),forget(e,t){/^(?:all|everything|it|it all|me|(?:the |my )?memory)?$/i.test(t)||V("Nothing is deleted: /coach forget takes no argument, and deletes \
the whole memory."),q(e,{kind:"forget"})}};function Dl(e,t){let[n,s]=ns(t);return[Object.hasOwn(e,n)?e[n]:void 0,s]}function km(e,t){let[n,s]=Dl(wm,t);if(n)return n(
e,s);let i=t?void 0:$c(e.live.memory);i&&g(e,i),_r(e,"coach",t.replace(/^level\s*/i,"")),t||g(e,"Also: /coach pass, /coach override <reason>, /coach memory, /co\
ach forget.")}function bm(e,t){if(!t)return g(e,vr(e));let[n,s]=Dl(Tl,t);n||V(`/reins does not know ${x(t)}. It takes: ${Object.keys(Tl).join(", ")}.`),n(e,s)}function Sm(e,t){
let n=e.hold!==void 0||!e.live.isWorking;/^all$/i.test(t)?va(e):t&&va(e,ga(e,t.replace(/^(?:to|through) +/i,""))),n?(Rr(e,`/continue ${t}`),Cl(e)):t||g(e,"Nothi\
ng is held: the agent is still working.")}var Cl=e=>q(e,{kind:"wake",text:"Continue."});F();fe();Le();F();function Ml(e,t){let n=e.modes,s={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,s.budgetUntil??0)&&Object.assign(s,{intent:"budget",budgetUntil:n.
given.budgetUntil}),JSON.stringify(s)!==JSON.stringify(n.given)){e.modes={...n,given:s};for(let i of pe){let r=C(e.modes,i);r!==C(n,i)&&r!==xt[i]&&en(e.modes,i)===
"file"&&g(e,ic(e.modes,i))}}}J();Se();F();function Ll(e,t){!se(e)||t.id!==e.run.id||t.revision<=e.run.revision||(e.run=t,t.session!==e.id||t.ended?(t.ended?g(e,`The run was ended outside this session: ${t.
ended}.`):g(e,"Another session has resumed this run, so it is no longer this one's."),t.ended&&(e.hold||t.ended==="rejected")&&(e.isBlocked=!0),Object.assign(e,
{run:t.ended?t:void 0,hold:void 0,aside:void 0,pass:void 0})):!e.hold&&!e.aside&&!ce(t)&&!lt(e)&&(D(t)?.isParent??!0)&&ft(e))}Ye();fe();ve();Le();F();var Sa=`Send one or more of ${pe.map(e=>`{"${e}": "${_e[e].join("|")}"}`).join(", ")}.`,xm="Not changed: that needs a yes from the person, and nobody can be ask\
ed here. Keep to the current modes.",Tr=tn(be(ss([H(),we()]),Kt(String))),Em=Pn({pace:Tr,posture:Tr,intent:Tr,coach:Tr,explained:tn(ss([Rn(!0),Rn("true")])),remember:S(
Bo())}),xa=({value:e})=>e==="guided"||e==="consult";function jl(e,t,n){n&&b("Only the main agent can pass on a change of mode. Report back to it.");let s=Xt(Em,
t,Sa),i=pe.flatMap(u=>{let c=s[u];return c?Ce(u,Te(u,c)??V(`Malformed call: that is no ${u}. ${Sa}`)):[]});if(s.explained&&Qc(e),s.remember&&il(e,s.remember),!i.
length&&(s.explained||s.remember))return;i.length||V(`Malformed call: it names no mode. ${Sa}`);let r=i.filter(u=>!xa(u)&&(u.value==="watch"||u.value!==C(e.modes,
u.axis)));r.length&&Be(e.modes)&&b(xm);for(let u of r.flatMap(c=>Ar(e,c)??[]))b(`Not changed. Tell the person: ${u}`);if(i.some(xa)?Tt(e,i.filter(xa)):r.length||
Ne(e,"That is already so."),$s(e),!r.length)return;let o=r.map(({axis:u,value:c})=>`${u} to ${c}`).join(" and "),a=e.hold&&r.some(nr)?", and go on with the held\
 run":"";q(e,{kind:"confirm",text:`The agent asks to set ${o}${a}. Do you want that?`,choices:r})}pi();he();J();di();ct();F();Ye();F();var ql='Send exactly one of {"plan": [{"title": "\u2026", "why"?: "\u2026", "input"?: "\u2026"}, \u2026]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.',Ir=tn(_s),It=S(Sr),Am=I({title:De,why:It,input:It}),Fl={plan:I(
{plan:be(B(Am),$n()),prescribed:It}),done:I({done:De,n:Ir,deviation:It}),failed:I({failed:De,n:Ir,deviation:It}),redo:I({redo:_s,reason:It}),aside:I({aside:De}),
gate:I({gate:_s,n:Ir,pick:It,because:It,unreached:It,ask:It}),skip:I({skip:De,n:Ir}),finish:I({finish:De})};function Ul(e){let n=Object.entries(e??{}).filter(([
,i])=>i!=null).map(([i])=>i).filter(i=>Object.hasOwn(Fl,i)),[s]=n;return(!s||n.length>1)&&V(`Malformed call: ${s?`${n.join(" and ")} came together`:"it names no\
 action"}. ${ql}`),{kind:s,...Xt(Fl[s],e,ql)}}he();J();function Bl(e,t,n){let s=We(e,n?.id).length;return t.map(({title:i,why:r,input:o},a)=>({title:i,why:r,input:o,id:`${e.revision}-${a+1}`,parent:n?.id,n:`${n?
`${n.n}.`:""}${s+a+1}`,status:"pending"}))}function Gl(e,t){let n=new Set;for(let r of e.steps.toReversed())(te(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).
add(r.parent);let s=[],i=new Map;for(let r of e.steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({
id:u})=>u===r.parent)?.n}.${o}`:String(o);s.push(te(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:`${r.status==="failed"?`failed (${r.result}), then `:""}repl\
aced by a new plan`})}return Ke(e,{steps:[...s,...Bl({...e,steps:s},t)]})}function Nr(e,t,n){let s=In(e,t),i=e.steps.findLastIndex(r=>s.has(r.id))+1;return Ke(e,
{steps:e.steps.toSpliced(i,0,...Bl(e,n,t))})}he();J();Se();ct();F();function Kl(e,{plan:t}){let n=!se(e);if(n){e.run&&!e.run.skill&&hs(e.run)!==e.reported&&(e.earlierSteps=[...e.earlierSteps??[],...e.run.steps].slice(-1e3));let c=`\
pace-${rs(e.at).toLowerCase()}-${is(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:c,revision:0,session:e.id,steps:[]},e.nudgedAt=void 0}if(!se(e))return;let s=ce(e.
run)?void 0:D(e.run),i=e.mayReplan&&e.run.steps.some(({status:c})=>c==="pending"),r=!!(e.hold||e.aside||e.isRedoing),o=!n&&!e.mayReplan;o?s&&!e.hold&&!e.aside?e.
run=Nr(e.run,s,t):b(`The plan can change only after the person's next message. ${ne(e)}`):(e.run=Gl(e.run,t),e.pass=void 0),Ea(e,o?s:void 0),e.mayReplan=!1;let a=t.
length===1&&!i&&(e.hasCredit||s!==void 0);if(r||lt(e)&&!e.pass&&!a)return $m(e);let{changes:u}=e.live;ft(e),s&&$e(e,{changes:u})}function $m(e){let t={kind:"pla\
n"};pt(e,t),g(e,fn(e.run,t))}function Ea({run:e},t){t&&fr(e,t)&&b(`Plans nest at most ${5} deep. Do this as part of the open phase.`),e.steps.length>1e3&&b(`The\
 run would be over ${ms()}. Plan fewer, larger phases.`)}Ve();he();J();ct();F();function Wl(e,t){if(t.kind==="redo")return Pm(e,t);let n=yi(e,"n"in t?t.n:void 0);if(t.kind==="gate")return cl(e,n,t);if(t.kind==="plan")return _m(e,n,t);if("de\
viation"in t&&t.deviation&&(e.run=ys(e.run,n,t.deviation)),t.kind==="failed")return Aa(e,n,e.run.skill.mode==="auto"?"rejected":"failed",t.failed);if(t.kind==="\
skip")return Rm(e,n,t.skip);let[s]=Nn(n);s&&b(`Step ${n.n} cannot close: gate ${s} is not accounted for. Send {"gate": ${s}}, or {"gate": ${s}, "unreached": "wh\
y it never came up"}.`),t.kind==="finish"&&Om(e,n,t.finish),Aa(e,n,"done",t.kind==="done"?t.done:t.finish)}var Aa=(e,{id:t},n,s)=>{let i=Ht(e.run,t);i&&qn(e,i,n,
s)};function Vl(e,t){let n=t.find(mc);if(!n)return;let s=n.mandatory?"is mandatory":"needs a sign-off";b(`Refused: ${Pe(e.run,n)} ${s}, and only the person can \
skip it. Do it, or when it is open send {"failed": "what is missing"}.`)}function Rm(e,t,n){Vl(e,[t]);for(let s of Nn(t))e.run=Dn(e.run,t,s,{kind:"unreached",why:"\
the step did not apply"});e.run=ys(e.run,t,`Not applicable: ${n}`),Aa(e,t,"skipped",`not applicable, ${n}`)}function Om(e,t,n){let s=Pt(e.run).filter(({id:i})=>i!==
t.id);s.some(({status:i,isParent:r})=>i==="open"&&!r)&&b(`Close the subtasks first. ${ne(e)}`),Vl(e,s),e.run=ys(e.run,t,`Finished early: ${n}`),e.run=at(e.run,({
status:i})=>i==="pending",{status:"skipped",result:`finished early at step ${t.n}`})}function Pm(e,{redo:t,reason:n}){let[s]=ln(e.run,t),i=D(e.run)??e.run.steps.
findLast(u=>u.status!=="pending"),r=e.hold&&e.hasCredit&&e.hold.kind!=="confirm";r||yi(e),(!s||!i||s.status==="pending")&&b(`You can go back only to a step that\
 has been reached. ${ne(e)}`),n||b(`Going back needs a reason: {"redo": "${s.n}", "reason": "\u2026"}.`);let o=e.run.steps.indexOf(s),a=new Set(e.run.steps.slice(
o).filter(u=>u.result!==pr).map(({id:u})=>u));for(let u of un(e.run,s))te(u)&&a.add(u.id);if(e.run=ys(e.run,i,`Went back to step ${s.n}: ${n}`),e.run=at(e.run,({
id:u})=>a.has(u),{status:"pending"}),r&&(e.isRedoing=!0),r||!lt(e)||e.pass)return ft(e);pt(e,{kind:"boundary"}),g(e,`Going back to step ${s.n}: ${n}
${fn(e.run,{kind:"boundary"})}`)}function _m(e,t,{plan:n,prescribed:s}){let{mode:i}=e.run.skill,r=u=>u.replace(/[\s*_`]+/g," ").trim(),o=i!=="guided"&&s!==void 0&&
s.length>9&&r(t.text??"").includes(r(s)),a=i!=="auto"&&e.hasCredit;!o&&!a&&b(`The skill's steps are the plan. Subtasks are allowed ${i==="guided"?"only when the\
 person asks for them":'only where the step prescribes them: add "prescribed", quoting its words'}. ${ne(e)}`),e.run=ys(Nr(e.run,t,n),t,`Added subtasks, ${o?"as\
 the step prescribes":"after a message from the person"}: ${n.map(({title:u})=>u).join("; ")}`),Ea(e,t),ft(e)}var Hl='No run is under way. Start one with phase {"plan": [{"title": "\u2026"}]}.';function Jl(e,t,n){n&&b("Only the main agent reports phases. Finish your tas\
k and report back to it.");let s=Ul(t);e.isBlocked&&e.run&&b(ne({...e,run:e.run})),Rs(e)&&s.kind!=="aside"&&!e.aside?Wl(e,s):s.kind==="plan"&&!jn(e)?.skill?Kl(e,
s):s.kind==="redo"&&!e.run?.skill?Nm(e,s):se(e)?s.kind==="aside"?Im(e,s.aside):s.kind==="done"||s.kind==="failed"?Tm(e,s):b(`"${s.kind}" is not for this run. ${ne(
e)}`):b(e.run?.ended==="rejected"?ne({run:e.run}):Hl),$s(e),e.run&&!e.effects.some(({kind:i})=>i==="tell")&&Ne(e,ne({...e,run:e.run}))}function Tm(e,t){let n=t.
kind==="done"?t.done:t.failed;if(e.aside){let{title:s,hold:i}=e.aside,r={...i,after:void 0};return g(e,Es({n:"",title:s,status:t.kind,result:n})),pt(e,r),g(e,wt(
e.run,r))}qn(e,yi(e,t.n),t.kind,n)}function zl(e){let t=e.hasCredit||!(e.hold||e.isRedoing||lt(e)&&!e.pass);(e.aside||!t)&&b(`Refused: the person has not asked \
for this. ${ne(e)}`)}function Im(e,t){let{hold:n}=e;n||b(`An aside is only for a held run. ${ne(e)}`),zl(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,
hasCredit:!1}),$e(e,{changes:0,mustEndTurn:!1}),g(e,Wc(t))}function Nm(e,t){e.run?.ended==="done"&&(e.run=Ke(e.run,{ended:void 0})),se(e)||b(Hl);let[n,s]=ln(e.run,
t.redo);(!n||s)&&b(`There is no one phase "${t.redo}". ${ne(e)}`);let i=n.status==="open"&&e.hold&&zt(e.hold);n.status!=="done"&&n.status!=="failed"&&!i&&b(`Onl\
y a phase that was done or failed can be redone, and ${Pe(e.run,n)} is ${n.status}. ${ne(e)}`),zl(e);let r=un(e.run,n);e.isRedoing||=e.hold!==void 0,e.run=at(e.
run,o=>o.status==="open"&&!r.includes(o)||o.status==="failed",{status:"pending"}),Os(e,n)}var Xl={command:(e,{name:t,args:n})=>Nl(e,t,n.trim()),"skill-loaded":(e,{request:t,skill:n,workdir:s})=>xl(e,t,n,s),"run-loaded":(e,{request:t,run:n})=>El(e,t,n),
phase:(e,{input:t,isSubagent:n=!1})=>Jl(e,t,n),mode:(e,{input:t,isSubagent:n=!1})=>jl(e,t,n),decide:(e,{input:t})=>Pl(e,t),script:(e,{request:t})=>kl(e,t),given:(e,{
given:t})=>Ml(e,t),memory:(e,{memory:t})=>$e(e,{memory:t}),"run-changed":(e,{run:t})=>Ll(e,t),"context-lost":e=>{Object.assign(e,{told:{}})},"can-brief":$s};Le();A();gs();fe();Ue();Cr();Lr();Rt();Gn();Ri();wo();A();Le();Tn();Cr();$i();At();Lr();wo();Se();Is();async function af(e,{project:t,configDir:n},s,i){let r=(o,a)=>{o&&i.warnings.push(`${a} was damaged. It is kept as ${o}, and a fresh one is started.`)};switch(e.
kind){case"save-pace":return i.attempt(async()=>{let o=await of(t,e.pace);return o&&i.warnings.push(`${Me} was not a YAML mapping. It is kept as ${o}, and a fre\
sh one holds the pace.`),e.confirmation},o=>sc(e.pace,o));case"save-intent":return i.attempt(()=>tp(t,e.intent).then(()=>e.confirmation),o=>`Intent ${e.intent?`\
set to ${e.intent}`:"cleared"} for this session, but I couldn't ${e.intent?"write":"remove"} ${Bt} (${o}).`);case"log":return i.attempt(async()=>r(await ip(t,e.
entry),"Today's decision log"),o=>`Couldn't write to ${je}/decisions (${o}), so here is the entry:
${Ei([e.entry])}`);case"show-log":return i.attempt(async()=>{let{entries:o,warnings:a}=await Ns(t);return i.warnings.push(...a),Ei(o)},o=>`Couldn't read ${je}/d\
ecisions (${o}).`);case"save-report":{let o=`reports/${nt(s)}-${t.files.now()}.md`;return i.attempt(async()=>st(t.files,await it(t,o),()=>`${e.text}
`),a=>`Couldn't write ${je}/${o} (${a}).`)}case"remember":return i.attempt(async()=>r(await Ql(t.files,n,e.note),"The coach's memory"),o=>`Couldn't write ${Bn(n)}\
 (${o}).`);case"forget":return i.attempt(()=>Zl(t.files,n).then(()=>"The coach's memory is deleted."),o=>`Couldn't delete ${Bn(n)} (${o}).`);default:i.answers.push(
e)}}Ue();Gn();Ri();Se();var ko=class{#e;#t;#n=!1;#s=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},s,i){let r=this.#t,o={...n,isGuarded:s};if(r?lh(
r,o):Yc(n))return;try{let u=await pp(this.#e,o);u&&i.warnings.push(`The damaged record of this session is kept as ${u}.`),o.run&&o.run!==r?.run&&await lp(this.#e,
o.run,r?.run),this.#t=o,this.#s=!1}catch(u){let c=`Couldn't write ${je}/${Br(o.id)} (${X(u)}), so this session's modes and run will not outlast it.`;this.#s||i.
fail(c),this.#s=!0;return}(o.modes.chosen.length>0||o.run!==void 0)&&!this.#n&&(this.#n=!0,await fp(this.#e).catch(()=>{}))}};function lh(e,t){return Object.keys(
{...e,...t}).every(s=>(e[s]||void 0)===(t[s]||void 0))}Gn();A();async function uf(e,t,n){let{skill:s,queue:i}=e,r=i===void 0?void 0:await dt(t,i);if(s===void 0){if(!r)throw new Error(`There is no run ${x(i??"")}. \`r\
eins queue list\` shows the runs of this project.`);return{kind:"run-loaded",request:e,run:r}}if(r)throw new Error(`The queue ${x(r.id)} exists already. Give an\
other name, or go on with /run-skill --resume.`);let o=await n.cwd(),a=e.workdir===void 0?o:/^(?:[\\/]|[a-z]:)/i.test(e.workdir)?e.workdir:`${o}/${e.workdir}`;if((await t.
files.stat(a))?.kind!=="dir")throw new Error(`The workdir ${x(a)} is not a folder.`);return{kind:"skill-loaded",request:e,skill:await n.load(s,e.depth),workdir:a}}var ph=["phase","prompt","command"],bo=class e{session;setup;record;#e;#t;#n=Promise.resolve();constructor(t,n,s){let{isGuarded:i,...r}=s??{};this.setup=t,this.
record=s,this.session={...da(n,t.live),...r},this.#e=new ko(t.project,s)}static async open(t,n,s){let i;try{let r=await Cs(t.project,n);if(r.kind==="found")return new e(
t,n,r.value);i=nn(r)}catch(r){i=X(r)}return i&&s.warnings.push(`The record of this session could not be read (${i}). Its modes and run start afresh.`),new e(t,n)}async readSavedPace(t){
let{pace:n,warning:s}=await vo(this.setup.project);s&&t.warnings.push(s),await this.settle(this.decide({kind:"given",given:{pace:n}}),t,!1)}readEnvironment(t,n){
let s=Te("posture",t??"");t?.trim()&&!s&&n.warnings.push(`REINS_POSTURE has the unknown value ${x(t)}, so it is ignored.`),this.decide({kind:"given",given:{posture:s}})}async readIntentFile(t){
let{given:n,warning:s}=await Mr(this.setup.project);s&&s!==this.#t&&t.warnings.push(s),this.#t=s,await this.settle(this.decide({kind:"given",given:n}),t,!1)}decide(t){
let{session:n,effects:s}=this.setup.transition(this.session,{...t,at:this.setup.project.files.now()});return this.session=n,s}async send(t,n=new Ge,s=!0){return this.
settle(await this.prepare(t,n),n,s)}async prepare(t,n){return ph.includes(t.kind)&&await this.#i(n),rl(this.session,t)&&await this.#s(n),this.#r(this.decide(t))}async#s(t){
let{project:n,configDir:s}=this.setup,{memory:i,warning:r}=await Dr(n.files,s).catch(o=>({memory:Cn,warning:`Couldn't read the coach's memory (${X(o)}).`}));r&&
t.warnings.push(r),this.decide({kind:"memory",memory:i})}async#i(t){let n=jn(this.session),s=n?.skill&&await dt(this.setup.project,n.id).catch(()=>{});s&&await this.
settle(this.decide({kind:"run-changed",run:s}),t,!1)}async#r(t){let n=t.find(i=>i.kind==="load-skill")?.request;if(!n)return t;let s=await uf(n,this.setup.project,
this.setup.skills).then(i=>this.decide(i),i=>[{kind:"refuse",text:Xe(i)}]);return[...t,...s]}settle(t,n,s=!0){let i=this.#n.then(async()=>{for(let r of t)r.kind!==
"load-skill"&&await af(r,this.setup,this.session.id,n);return s&&await this.#e.keep(this.session,this.setup.isGuarded,n),n});return this.#n=i.catch(()=>{}),i}abandon(){
this.session=da(this.session.id,this.setup.live)}async close(){await this.#n,await this.#e.keep(this.session,!1,new Ge)}};me();Ft();var dh="no-session";async function Je(e){let t=So(e),n=new Ge,s=ht(e),i={project:s,configDir:Vi(),live:{bin:zn},isGuarded:!1,transition:lc(Xl),skills:Js(
s)},r=await bo.open(i,t??dh,n),o=t!==void 0&&t===process.env.REINS_GUARDED;t||(r.session={...r.session,modes:er,told:{}}),(!t||!(r.record||o))&&await r.readSavedPace(
n);let a=o||r.record?.isGuarded===!0;if(a||r.readEnvironment(process.env.REINS_POSTURE,n),await r.readIntentFile(n),t&&a)for(let u of await tc(i.project,t))r.decide(
{kind:"script",request:u});return n.warnings.forEach(ue),{runtime:r,hasSession:t!==void 0,isGuarded:a}}async function Sn({runtime:e,hasSession:t},n){let s=new Ge;
return e.settle(await e.prepare(n,s),s,t||e.session.run!==void 0)}function Yn({isGuarded:e,runtime:t},n){if(e)throw new Y(G,`Reins is guarding this session, so \
the command line cannot do that. ${n}${process.env.REINS_GUARDED?"":` If it was killed, go on with: claude --resume ${R(t.session.id)}`}`)}function xn(e,t){e.warnings.
forEach(ue);let n=e.answers.find(s=>s.kind==="refuse");if(n)throw new Y(n.isBadUsage?si:G,n.text);return ot(t??e.text("say")),e.hasFailed?G:0}var mh={"pace guided":"guided","posture consult":"consult","intent clear":"clear-intent"},gf=e=>e==="posture"||e==="coach";async function hh(e,t,n){let{runtime:s}=e,
{id:i,modes:r}=s.session,o=mh[`${t} ${n.toLowerCase()}`];!o&&gf(t)&&Yn(e,`Only the person can, with /${t} in the session.`);let a=s.decide({kind:"command",name:t,
args:n}),u=await s.settle(a.filter(({kind:l})=>l!=="say"||o==="consult"),new Ge,!1);if(u.text("refuse"))return u;o&&await ec(s.setup.project,i,o);let c=C(r,t);return(t===
"intent"?c==="budget":!o)&&C(s.session.modes,t)!==c&&ue(`Only the file changed: this session stays ${c} until the person changes it with /${t}.`),u}function yh({
runtime:e,hasSession:t},n){let{modes:s}=e.session,i=t||Be(s)?[]:cs(s);return k(...n.answers.map(({kind:r,text:o})=>r==="say"&&!i.includes(o)&&o))}var xo=(e,t,n)=>({
usage:`[${[..._e[e],...t].join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let i=vt(s.args),r=await Je(s),{
runtime:o}=r,a={kind:"command",name:e,args:i},u=e==="coach"?ns(i)[0]:void 0,c=!i||u==="memory"||u==="forget"&&!r.isGuarded;if(!c&&!r.hasSession&&gf(e)){let m=o.
decide(a).find(y=>y.kind==="refuse"&&y.isBadUsage);m?.kind==="refuse"&&P(m.text),P(`${e} belongs to a session. Give --session <id>, or start one with \`reins dis\
patch\`.`)}let p=new Ge;c?await o.send(a,p,!1):p=await(r.isGuarded?hh(r,e,i):Sn(r,a));let{modes:l,live:f}=o.session,h=u==="memory"?f.memory:void 0,w={value:C(l,
e),source:en(l,e),memory:h};return xn(p,s.flags.json?JSON.stringify(w):yh(r,p))}}),vf={pace:xo("pace",[],"Sets how visible the work is, and saves it for the pro\
ject."),posture:xo("posture",[],"Sets how readily the agent of a session asks."),intent:xo("intent",["clear"],"Sets how much the agent spends, and saves it for \
24 hours."),coach:xo("coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};me();A();me();var Nf={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:k("Starts Claude Code on a task, with Reins loaded\
. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and fails if the cli\
ent or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and start nothing",'Quote the task, or its words may \
be taken for options. A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:xe,wait:Ot,"print-prompt":Ot,job:xe},takesText:!0,
run:async e=>(await Promise.resolve().then(()=>(If(),Tf))).runDispatch(e)};bi();A();me();Ft();function Df({steps:e},t){return e.flatMap(({n,title:s,lines:[i,r],mandatory:o,gates:a,children:u=[]})=>[`${t}${n}. ${s} (${[`lines ${i}-${r}`,
o&&"mandatory",a.length&&ze(a.length,"gate")].filter(Boolean).join(", ")})`,...u.flatMap(c=>[`${t}  ${c.skill}:`,...Df(c,`${t}    `)])])}var Cf={usage:"<skill>\u2026\
 [--depth N]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke.",flags:{depth:xe},
async run(e){e.args.length||P("extract-steps needs the path or the name of a skill.");let t=ki(j(e,"depth"))??P(wi),n=Js(ht(e)),s=0;for(let i of e.args)try{let r=await n.
load(i,t),o=`${r.skill} (${R(r.path)}): ${r.reason??r.strategy}`;Q(e,r,k(o,...Df(r,"  "))),r.notes?.forEach(ue)}catch(r){ue(Xe(r)),s=G}return s}};$i();Is();me();Ft();var Mf={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:xe,over:xe,because:xe,risk:xe,fix:xe},async run(e){let t=e.args.length?Wt(vt(e.args),"The input"):e.flags,{runtime:n}=await Je(
e),s=n.decide({kind:"decide",input:t}).filter(({kind:o})=>o!=="say"),i=xn(await n.settle(s,new Ge,!1)),r=n.session.unreported?.at(-1);return r&&!i&&Q(e,r,r.kind===
"decision"?Si(r):"Parked."),i}},remember:{usage:"<json> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" \
(a level) with "work".`,async run(e){let t=Object(Wt(vt(e.args),"The note")),n={remember:t.remember||t},{runtime:s}=await Je(e);return xn(await s.settle(s.decide(
{kind:"mode",input:n}),new Ge,!1))}},decisions:{usage:"",about:"Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",
async run(e){let{entries:t,warnings:n}=await Ns(ht(e)),s=j(e,"session"),i=t.filter(r=>s===void 0||r.session===s);return n.forEach(ue),Q(e,i,Ei(i))}}};me();function Th(e,t){let{text:n}=Object(Wt(e,`Line ${t}`));return typeof n=="string"?n:P(`Line ${t} has no "text" string.`)}var Lf={usage:"[--jsonl] < prompt",
about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": \u2026} on each line.',flags:{jsonl:Ot},async run({args:e,flags:t}){
let n=e.length&&e[0]!=="-"?e.join(" "):ps(),s=t.jsonl?n.split(`
`).flatMap((r,o)=>r.trim()?Th(r,o+1):[]):[n],{requestedValues:i}=await import("./request-reader.mjs");return ot(s.map(r=>JSON.stringify(i(r))).join(`
`))}};A();me();var Wf={usage:"<subcommand> [options]",about:k("Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided\
 [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F] \
   tasks as JSON, by default on stdin:",'      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left al\
one. A heavy parent body exits 12.","  next --queue Q                               the id and body of the next task, or nothing","  executing --task ID --agent\
 NAME             claims it; of two claimers, one exits 1","  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent\
 with unsettled children exits 14","  summary --queue Q","  list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","\
mode","skill","prompt","depth"].map(e=>[e,xe])),rejected:Ot},run:async e=>(await Promise.resolve().then(()=>(Kf(),Gf))).runQueue(e)};fe();ve();var Vf={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};me();var Yf={get:{usage:`<${pe.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!Zi(t)&&P(`get takes one of: ${pe.join(", ")}, may-ask.`);let{modes:n}=(await Je(e)).runtime.session,s=t==="may-ask"?Z(n):T(n,t);return Q(
e,s,String(s))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await Je(e)).runtime;return Q(e,wr(t),vr(t))}},
doctor:{usage:"",about:"Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await Promise.resolve().then(()=>(Xf(),zf))).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Te("intent",e.args.join(" "))??P(`preamble takes one of: ${_e.intent.join(", ")}.`):T((await Je(e)).runtime.session.modes,"intent"),n=Vf[t]??
"";return Q(e,{intent:t,preamble:n},n)}}};A();me();function Wh([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(Wt(vt([e,...t]),"The input")):(e||P("phase needs an action: plan <title>\u2026, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:vt(t)})}var Qf=(e,t,n)=>JSON.stringify({shown:t.text("\
say")??"",next:n,...wr(e)}),Ru=(e,t,n)=>({usage:t,about:n,async run(s){let i=await Je(s);Yn(i,`Only the person can, with /${e} in the session.`);let r=await Sn(
i,{kind:"command",name:e,args:vt(s.args)});return xn(r,s.flags.json?Qf(i.runtime.session,r):void 0)}}),Zf={phase:{usage:"plan <title>\u2026 | done <result> | failed \
<reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names \
the phase being closed.",flags:{n:xe},async run(e){let t={n:e.flags.n,...Wh(e.args)},n=await Je(e);Yn(n,"Call the mcp__reins__phase tool instead.");let{runtime:s}=n,
{hold:i,run:r}=s.session;s.session={...s.session,hasCredit:!0,isBlocked:!1,mayReplan:i!==void 0||!r?.steps.some(({status:u})=>u==="open")};let o=await Sn(n,{kind:"\
phase",input:t});for(let u of o.answers)u.kind!=="say"&&(u.text=u.text.replaceAll("mcp__reins__phase","`reins phase`"));let a=o.text("tell");return xn(o,e.flags.
json?Qf(s.session,o,a):k(o.text("say"),a))}},continue:Ru("continue","[all | to <phase>]","Goes on with a held run."),skip:Ru("skip","[phase]","Skips the next ph\
ase, or the one named."),abort:Ru("abort","","Ends the run. Nothing is deleted.")};var sd=le(td(),1);A();me();Ft();var Jh=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Hs} or later, with mods on).`,nd=()=>(0,sd.default)(["node",zn]),zh=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${nd()} phase '<the JSON>' in the shell, and show the person the banner it prints. T\
he same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${nd()} continue.`,id={usage:"<command>\
 [arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){
let[t,...n]=e.args,s=Ko.find(u=>u===t)??P(`slash takes one of: ${Ko.join(", ")}.`),i=await Je(e);if(i.isGuarded&&process.env.REINS_GUARDED)return ot(`Only the p\
erson can use /${s}, by typing it.`);i.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&Yn(i,`Only the person can, with /${s} in the session.`);let r=await Sn(
i,{kind:"command",name:s,args:vt(n)});i.runtime.decide({kind:"context-lost"});let o=(await Sn(i,{kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wa\
ke")].filter(Boolean).join(`

`);return ot(k("For the person:",r.text("refuse")??r.shown,Jh,a?`
For you, the agent:
${a}

${zh()}`:void 0))}};var To={...vf,...Yf,parse:Lf,...Zf,...Mf,dispatch:Nf,"extract-steps":Cf,queue:Wf,slash:id},Xh={dir:xe,session:xe,json:Ot,help:{...Ot,short:"h"}},ud=k("Options f\
or every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  \
--help          show the help of the command"),rd=()=>k("Usage: reins <command> [options]","",...Object.entries(To).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(
/(?<=\.)\s/)[0]}`),"",ud),od="\0";function Yh(e,t){let n={...Xh,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,i=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(
n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),r=e.map((a,u)=>u<s&&i(a)&&(t.takesText||/\s/.test(a))?od+a:a),o=a=>typeof a=="string"?a.replace(od,""):a;try{let{values:a,
positionals:u}=(0,ad.parseArgs)({args:r,options:n,allowPositionals:!0}),c=Object.fromEntries(Object.entries(a).map(([p,l])=>[p,o(l)]));return{args:u.map(o),flags:c,
passed:e.slice(s+1)}}catch(a){return P(Xe(a).replace(/\. To specify a positional.*/,". See --help."))}}async function Qh(e){let t=e.findIndex((r,o)=>!r.startsWith(
"-")&&!["--dir","--session"].includes(e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return ot(Tu.version);if(n==="help"||n===void 0&&e.some(r=>r===
"--help"||r==="-h"))return ot(rd());n===void 0&&P(rd());let s=Object.hasOwn(To,n)?To[n]:void 0;s||P(`There is no command ${x(n)}. The commands are: ${Object.keys(
To).join(", ")}.`);let i=Yh(e.toSpliced(t,1),s);return i.flags.help?ot(k(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",ud)):(!s.usage&&i.args.length&&P(
`${n} takes no arguments.`),s.run(i))}try{process.exitCode=await Qh(process.argv.slice(2))}catch(e){ue(e instanceof Y?e.message:`reins failed: ${X(e)}`),process.
exitCode=e instanceof Y?e.code:G}
