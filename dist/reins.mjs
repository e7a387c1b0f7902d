#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Nm=Object.create;var wa=Object.defineProperty;var Pm=Object.getOwnPropertyDescriptor;var _m=Object.getOwnPropertyNames;var Tm=Object.getPrototypeOf,Im=Object.prototype.hasOwnProperty;var ps=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(s){throw n=[s],s}};var Kn=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},ka=(e,t)=>{for(var n in t)wa(e,n,{get:t[n],enumerable:!0})},Dm=(e,t,n,s)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let i of _m(t))!Im.call(e,i)&&i!==n&&wa(e,i,{get:()=>t[i],enumerable:!(s=Pm(t,i))||s.enumerable});return e};var de=(e,t,n)=>(n=e!=null?Nm(Tm(e)):{},Dm(t||!e||!e.__esModule?wa(n,"default",{value:e,enumerable:!0}):n,e));var Il=Kn((Eg,Tl)=>{Tl.exports=ps("node:util")});var Cl,Ll,D,ba,N,br,en,Qe,x,bt,Sr,T=m(()=>{"use strict";Cl=/\u001b\[[0-?]{0,32}[@-~]/g,Ll=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,D=e=>e.replace(Cl,
"").replace(Ll," ").trim(),ba=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,N=e=>`"${ba(D(e.slice(0,400)),80)}"`,br=e=>e.replace(
/\.$/,""),en=e=>e.charAt(0).toUpperCase()+e.slice(1),Qe=(e,t)=>`${e} ${t}${e===1?"":"s"}`,x=(...e)=>e.filter(t=>typeof t=="string").join(`
`),bt=e=>D(e instanceof Error?e.message:String(e)),Sr=e=>e.replace(Cl,"").replace(Ll,t=>t.replace(/[^\n\t]/g,""))});function le(e){let t=It(e)??"";return jl[t]?`${t}: ${jl[t]}`:bt(e)}var jl,It,it=m(()=>{"use strict";T();jl={EACCES:"permission denied",EPERM:"permission denied",
EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"a folder on its path is a file",EEXIST:"a folder on its p\
ath is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",ENOENT:"no such file or folder"},It=e=>e?.code??/\bE[A-Z]{3,}$/.exec(bt(e))?.[0]});function ke(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,"$1").trim().toLowerCase();return _e[e].find(s=>s===n)}var _e,me,Dt,xr,Fe,$e=m(()=>{"use st\
rict";_e={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},me=
Object.keys(_e),Dt={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},xr=e=>Object.hasOwn(_e,e);Fe=(e,t)=>({axis:e,value:t})});function W(e,t){return nn(e,t)?.value??Ml(e,t)??Dt[t]}function vn(e,t){return nn(e,t)?"session":Ml(e,t)?t==="posture"?"env":"file":"default"}var qe,tn,Er,nn,Ml,
$r,Fl,Be=m(()=>{"use strict";$e();qe="working/session_state.yaml",tn=".pi/execution-intent",Er={chosen:[],given:{}},nn=(e,t)=>e.chosen.find(n=>n.axis===t),Ml=(e,t)=>t===
"coach"?void 0:e.given[t];$r=(e,t)=>e.filter(n=>n.axis!==t),Fl=(e,t)=>t.reduce((n,s)=>[...$r(n,s.axis),s],e)});function Sa(e){return!e&&!Ar?Lm:{lang:e?.lang??Ar?.lang,message:e?.message,abortEarly:e?.abortEarly??Ar?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Ar?.abortPipeEarly}}
function Mm(e){return jm?.get(e)}function qm(e){return Fm?.get(e)}function Um(e,t){return Bm?.get(e)?.get(t)}function xa(e){let t=typeof e;return t==="string"?`\
"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function ie(e,t,n,s,i){
let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??xa(r),u={kind:e.kind,type:e.type,input:r,expected:o,received:a,message:`Inval\
id ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.
abortPipeEarly},l=e.kind==="schema",f=i?.message??e.message??Um(e.reference,u.lang)??(l?qm(u.lang):null)??s.message??Mm(u.lang);f!==void 0&&(u.message=typeof f==
"function"?f(u):f),l&&(n.typed=!1),n.issues?n.issues.push(u):n.issues=[u]}function Gm(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Bl(e,t){return Object.
prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Ea(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t}\
 `)})`:n[0]??"never"}function Te(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},Sa())},e}function Or(e){if(e.path){let t="",
n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}return null}function Rr(e,t){return{
kind:"validation",type:"check",reference:Rr,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(n.value)&&ie(this,"input",
n,s),n}}}function Wn(e){return{kind:"validation",type:"non_empty",reference:Wn,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&ie(
this,"length",t,n,{received:"0"}),t}}}function $a(e,t){return{kind:"validation",type:"regex",reference:$a,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,s){
return n.typed&&!this.requirement.test(n.value)&&ie(this,"format",n,s),n}}}function sn(e){return{kind:"transformation",type:"transform",reference:sn,async:!1,operation:e,
"~run"(t){return t.value=this.operation(t.value),t}}}function Aa(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function ii(e,t,n){return typeof e.
default=="function"?e.default(t,n):e.default}function Q(e,t){return Te({kind:"schema",type:"array",reference:Q,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){
let i=n.value;if(Array.isArray(i)){n.typed=!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let u={type:"array",
origin:"value",input:i,key:r,value:o};for(let l of a.issues)l.path?l.path.unshift(u):l.path=[u],n.issues?.push(l);if(n.issues||(n.issues=a.issues),s.abortEarly){
n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else ie(this,"type",n,s);return n}})}function Oa(e){return Te({kind:"schema",type:"boolean",reference:Oa,
expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:ie(this,"type",t,n),t}})}function Vn(e,t){return Te({kind:"schema",
type:"literal",reference:Vn,expects:xa(e),async:!1,literal:e,message:t,"~run"(n,s){return Gm(n.value,this.literal)?n.typed=!0:ie(this,"type",n,s),n}})}function rt(e,t){
return Te({kind:"schema",type:"loose_object",reference:rt,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=
!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==
void 0){let u=a?i[r]:ii(o),l=o["~run"]({value:u},s);if(l.issues){let f={type:"object",origin:"value",input:i,key:r,value:u};for(let c of l.issues)c.path?c.path.
unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=l.issues),s.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[r]=l.value}else if(o.fallback!==
void 0)n.value[r]=Aa(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ie(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"\
object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)Bl(i,r)&&!Object.prototype.hasOwnProperty.call(
this.entries,r)&&(n.value[r]=i[r])}else ie(this,"type",n,s);return n}})}function wn(e,t){return Te({kind:"schema",type:"nullish",reference:wn,expects:`(${e.expects}\
 | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=ii(this,n,s)),n.value===
null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function Ae(e){return Te({kind:"schema",type:"number",reference:Ae,expects:"number",async:!1,
message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:ie(this,"type",t,n),t}})}function B(e,t){return Te({kind:"schema",type:"object",
reference:B,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.
entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:ii(o),l=o["~run"]({value:u},s);
if(l.issues){let f={type:"object",origin:"value",input:i,key:r,value:u};for(let c of l.issues)c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||
(n.issues=l.issues),s.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[r]=l.value}else if(o.fallback!==void 0)n.value[r]=Aa(o);else if(o.type!=="exac\
t_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(ie(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),
s.abortEarly))break}}else ie(this,"type",n,s);return n}})}function I(e,t){return Te({kind:"schema",type:"optional",reference:I,expects:`(${e.expects} | undefine\
d)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===void 0&&(this.default!==void 0&&(n.value=ii(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["\
~run"](n,s)}})}function Ie(e,t){return Te({kind:"schema",type:"picklist",reference:Ie,expects:Ea(e.map(xa),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.
options.includes(n.value)?n.typed=!0:ie(this,"type",n,s),n}})}function ds(e,t,n){return Te({kind:"schema",type:"record",reference:ds,expects:"Object",async:!1,key:e,
value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){s.typed=!0,s.value={};for(let o in r)if(Bl(r,o)){let a=r[o],u=this.key["~run"]({value:o},i);
if(u.issues){let f={type:"object",origin:"key",input:r,key:o,value:a};for(let c of u.issues)c.path=[f],s.issues?.push(c);if(s.issues||(s.issues=u.issues),i.abortEarly){
s.typed=!1;break}}let l=this.value["~run"]({value:a},i);if(l.issues){let f={type:"object",origin:"value",input:r,key:o,value:a};for(let c of l.issues)c.path?c.path.
unshift(f):c.path=[f],s.issues?.push(c);if(s.issues||(s.issues=l.issues),i.abortEarly){s.typed=!1;break}}(!u.typed||!l.typed)&&(s.typed=!1),u.typed&&(s.value[u.
value]=l.value)}}else ie(this,"type",s,i);return s}})}function Jn(e,t){return Te({kind:"schema",type:"strict_object",reference:Jn,expects:"Object",async:!1,entries:e,
message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="e\
xact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:ii(o),l=o["~run"]({value:u},s);if(l.issues){let f={type:"object",origin:"\
value",input:i,key:r,value:u};for(let c of l.issues)c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=l.issues),s.abortEarly){n.typed=
!1;break}}l.typed||(n.typed=!1),n.value[r]=l.value}else if(o.fallback!==void 0)n.value[r]=Aa(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!==
"nullish"&&(ie(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.
abortEarly){for(let r in i)if(!Object.prototype.hasOwnProperty.call(this.entries,r)){ie(this,"key",n,s,{input:r,expected:"never",path:[{type:"object",origin:"ke\
y",input:i,key:r,value:i[r]}]});break}}}else ie(this,"type",n,s);return n}})}function M(e){return Te({kind:"schema",type:"string",reference:M,expects:"string",async:!1,
message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:ie(this,"type",t,n),t}})}function ql(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.
push(s);else t=n.issues;return t}function ms(e,t){return Te({kind:"schema",type:"union",reference:ms,expects:Ea(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,
"~run"(n,s){let i,r,o;for(let a of this.options){let u=a["~run"]({value:n.value},s);if(u.typed)if(u.issues)r?r.push(u):r=[u];else{i=u;break}else o?o.push(u):o=[
u]}if(i)return i;if(r){if(r.length===1)return r[0];ie(this,"type",n,s,{issues:ql(r)}),n.typed=!0}else{if(o?.length===1)return o[0];ie(this,"type",n,s,{issues:ql(
o)})}return n}})}function Ra(){return Te({kind:"schema",type:"unknown",reference:Ra,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Na(e,t,n){
return Te({kind:"schema",type:"variant",reference:Na,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){let o,
a=0,u=this.key,l=[],f=(c,p)=>{for(let h of c.options){if(h.type==="variant")f(h,new Set(p).add(h.key));else{let g=!0,d=0;for(let y of p){let w=h.entries[y];if(y in
r?w["~run"]({typed:!1,value:r[y]},Wm).issues:w.type!=="exact_optional"&&w.type!=="optional"&&w.type!=="nullish"){g=!1,u!==y&&(a<d||a===d&&y in r&&!(u in r))&&(a=
d,u=y,l=[]),u===y&&l.push(h.entries[y].expects);break}d++}if(g){let y=h["~run"]({value:r},i);(!o||!o.typed&&y.typed)&&(o=y)}}if(o&&!o.issues)break}};if(f(this,new Set(
[this.key])),o)return o;ie(this,"type",s,i,{input:r[u],expected:Ea(l,"|"),path:[{type:"object",origin:"value",input:r,key:u,value:r[u]}]})}else ie(this,"type",s,
i);return s}})}function Ul(e,t,n){let s=e["~run"]({value:t},Sa(n));if(s.issues)throw new Km(s.issues);return s.value}function be(...e){return Te({...e[0],pipe:e,
"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&
(t=s["~run"](t,n))}return t}})}function Nr(e,t,n){let s=e["~run"]({value:t},Sa(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var Ar,
Lm,jm,Fm,Bm,Km,Tg,Wm,Ze=m(()=>{Lm={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};Km=class extends Error{constructor(e){super(e[0].message),
this.name="ValiError",this.issues=e}},Tg=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\
\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(\
?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");
Wm={abortEarly:!0}});function hs(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function et(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${hs(e)}`}var ri,ys,
Ue,Se=m(()=>{"use strict";ri=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),ys=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,""),Ue="workin\
g/reins"});function Pr(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=Vl(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=Kl(e.length/2,l=>o.getUint16(l*2,n===
"utf-16le")),u=a.startsWith("\uFEFF");return{text:u?a.slice(1):a,encoding:n,hasBom:u}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:Kl(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function Wl({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"\xEF\xBB\xBF":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function St(e){return(Vl(e)?Pr(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function Vl(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var Kl,Hn=m(()=>{"\
use strict";Kl=(e,t)=>Array.from({length:e},(n,s)=>String.fromCharCode(t(s))).join("")});async function at(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var gs=m(()=>{"use strict"});async function Jl(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+Jm;for(;!await e.create(n,s);){if(e.now()>i)throw new Error("another pr\
ocess keeps it locked");await _a(e,n)&&await Hm(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>St(await at(e,n)??new Uint8Array)===s;return{token:s,isStillHeld:r,
async release(){await r()&&await e.remove(n)}}}async function _a(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Vm}async function Hm(e,t){
let n=`${t}.break`;await e.create(n,"")?(await _a(e,t)&&await e.remove(t),await e.remove(n)):await _a(e,n)&&await e.remove(n)}var Vm,Jm,Hl=m(()=>{"use strict";Hn();
gs();Vm=3e3,Jm=9e3});async function ut(e,t,n,{isShared:s=!1}={}){for(let i=0;i<Ym;i++){let r=await Jl(e,t),o=`${t}.${r.token}.tmp`;try{let a=await n();if(a===void 0)return;if(s&&await e.
stat(t)&&await e.copyPermissions(t,o),await e.write(o,a),await r.isStillHeld())return await e.rename(o,t);await e.remove(o)}catch(a){throw await e.remove(o).catch(
()=>{}),a}finally{await r.release().catch(()=>{})}}throw new Error("another process keeps taking its lock")}async function _r(e,t,n){let s=`.broken-${ys(e.now())}`;
for(let i=1;;i++){let r=i===1?s:`${s}-${i}`;if(await e.create(t+r,n))return r}}var Ym,Yn=m(()=>{"use strict";Se();Hl();Ym=3});async function zl(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=await at(e,s),o=r?St(r):Yl,a=n.filter(u=>!o.includes(`
${u}
`));return o.startsWith(Yl)&&a.length?`${o}${a.join(`
`)}
`:void 0}await i()&&await ut(e,s,i)}async function Tr({files:e,root:t},n){let[s,i]=n.split("/"),r=!await e.stat(`${t}/${n}`);await zl(e,`${t}/${s}`,[`/${i}.*`,...r?
[`/${i}`]:[]])}async function lt(e,t){return await zl(e.files,Xl(e),["*"]),he(e,t)}var Yl,Xl,he,Ct=m(()=>{"use strict";Hn();Se();Yn();gs();Yl=`# Written by Rein\
s, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;Xl=e=>`${e.root}/${Ue}`;he=(e,t)=>`${Xl(e)}/${t}`});async function Ke(e,t,n){let s=await at(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.parse(St(s));if(i>Ta)return{kind:"newer"};if(i===Ta)return{
kind:"found",value:Ul(n,r)}}catch{}return{kind:"broken",bytes:s}}async function ft(e,t,n,s){let i;return await ut(e,t,async()=>{let r=await Ke(e,t,n);if(r.kind===
"newer")throw new Error(Ql);let o=s(r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await _r(e,t,r.bytes)),`${JSON.stringify({format:Ta,...o},
null,1)}
`}),i}var Ta,Ql,vs,ct,Lt=m(()=>{"use strict";Ze();Hn();Yn();gs();Ta=1,Ql="it was written by a newer Reins, and is left alone";vs=async(e,t)=>(await e.list(t)).flatMap(
({name:n,mtimeMs:s})=>n.endsWith(".json")?{id:n.slice(0,-5),mtimeMs:s}:[]),ct=e=>e.kind==="newer"?Ql:e.kind==="broken"?"it is damaged":void 0});function ye(e){if(xt(e))return!1;let t=sc(e);return!t||oi(t.value)===!0}function ai(e,t){let n=W(e,t);if(t==="coach")return n!=="off"&&xt(e)?"REINS_POSTURE=head\
less":void 0;let s=nn(e,t);if(oi(n)===void 0||s?.pinned||n==="watch"&&!s||oi(n)===ye(e))return;if(xt(e))return"REINS_POSTURE=headless";let r=sc(e);return r&&`${r.
value} ${r.axis}`}function q(e,t){return t==="posture"&&xt(e)?"headless":ai(e,t)&&Xm[t]||W(e,t)}var zm,oi,xt,sc,Xm,Ir,Oe=m(()=>{"use strict";Be();zm={guided:!0,
consult:!0,watch:!0,headless:!1,autonomous:!1},oi=e=>zm[e],xt=e=>e.given.posture==="headless",sc=e=>e.chosen.findLast(t=>!t.pinned&&oi(t.value)!==void 0);Xm={pace:"\
narrated",posture:"watch",coach:"off"};Ir=({axis:e,value:t})=>oi(t)===!1||e==="pace"&&t!=="guided"});var kn=Kn((dv,cc)=>{cc.exports=ps("node:fs")});function C(e){throw new te(ui,e)}function pt(e){e&&bs(1,`${e}
`)}function bs(e,t){let n=typeof t=="string"?Buffer.from(t):t;if(process.platform==="win32")return void(e===1?process.stdout:process.stderr).write(n);for(let s=0;s<
n.length;)try{s+=(0,ws.writeSync)(e,n,s)}catch(i){if(It(i)==="EPIPE")return;if(It(i)!=="EAGAIN")throw i;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,
0,5)}}function rn(e,t){try{return JSON.parse(e)}catch(n){return C(`${t} is not valid JSON: ${n.message}`)}}function li(e){try{return e==="-"?ks():St((0,ws.readFileSync)(
e))}catch(t){throw new te(z,`Cannot read ${D(e)}: ${le(t)}.`)}}var ws,z,ui,te,xe,jt,J,bn,ks,Et,Ee,ne,ge=m(()=>{"use strict";ws=de(kn(),1);it();Hn();T();z=1,ui=2,
te=class extends Error{code;constructor(t,n){super(n),this.code=t}};xe={type:"string"},jt={type:"boolean"},J=({flags:e},t)=>typeof e[t]=="string"?e[t]:void 0,bn=
(e,t)=>J(e,t)||C(`--${t} is required.`),ks=({raw:e=!1}={})=>e?(0,ws.readFileSync)(0,"utf8"):St((0,ws.readFileSync)(0)),Et=e=>(e.join(" ")==="-"?ks():e.join(" ")).
trim();Ee=e=>bs(2,`${e}
`);ne=(e,t,n)=>pt(e.flags.json?JSON.stringify(t):n)});function Re(e,t){e.live={...e.live,...t}}function E(e){throw new Ss(e,!1)}function Z(e){throw new Ss(e,!0)}var V,S,De,Ss,H=m(()=>{"use strict";V=(e,t)=>{e.effects.
push(t)},S=(e,t)=>V(e,{kind:"say",text:t}),De=(e,t)=>V(e,{kind:"tell",text:t});Ss=class extends Error{isBadUsage;constructor(t,n){super(t),this.isBadUsage=n}}});var Sn,ci=m(()=>{"use strict";Sn=({isSignOff:e,isConditional:t})=>e&&!t});var pc,jr,dc,Ve,dt,mt,re,xs,ve=m(()=>{"use strict";pc=["pending","open","done","failed","skipped","rejected"],jr="by the person",dc=["done","rejected","aborted"],
Ve=(e,t)=>({...e,...t,revision:e.revision+1}),dt=(e,t,n)=>Ve(e,{steps:e.steps.map(s=>t(s)?{...s,...typeof n=="function"?n(s):n}:s)}),mt=(e,{id:t},n)=>dt(e,s=>s.
id===t,n),re=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected",xs=({id:e,revision:t})=>`${e}@${t}`});function Mt(e,t){let n=t.parent===void 0?void 0:an(e,t.parent);return n?[n,...Mt(e,n)]:[]}function zn(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==
void 0&&n.has(s.parent)&&n.add(s.id);return n}function xn(e){if(e.steps.some(s=>s.status==="open"&&s.agent))return;let t=G(e),n=t&&zn(e,t);return e.steps.find(s=>s.
status==="pending"&&(!n||n.has(s.id)))}function En(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),s=e.steps.filter(i=>i.n.toLowerCase()===
n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(n))}var an,Je,G,ce,mc,Ft,ee=m(()=>{"use str\
ict";ve();an=(e,t)=>e.steps.find(n=>n.id===t),Je=(e,t)=>e.steps.filter(n=>n.parent===t);G=e=>e.steps.findLast(t=>t.status==="open"&&!t.agent),ce=e=>e.steps.find(
t=>t.status==="failed"),mc=e=>ce(e)??e.steps.findLast(t=>t.status==="done"&&!t.isParent);Ft=e=>e.steps.filter(t=>!re(t))});function fi(e,t,n){let s=[],i={},r=[];function o(c){let p={id:String(s.length+1),status:"pending",dependsOn:r,...c};return s.push(p),c.isParent||(r=[p.id]),p}function a({
skill:c,path:p,folder:h,shared:g,steps:d},y,w=""){i[p]={skill:c,folder:h,shared:g};for(let{children:v,invokes:$,n:O,slug:A,title:R,...K}of d){let k=w+O,X=y?A.replace(
"step-",`step-${w}`):A,Xe=v&&o({n:k,slug:X,title:R,parent:y?.id,isParent:!0});if(!Xe){o({n:k,slug:X,title:R,parent:y?.id,source:p,...K});continue}for(let[Y,kr]of v.
entries())a(kr,Xe,v.length>1?`${k}.${Y+1}.`:`${k}.`);let gn=s.filter(Y=>Y.parent===Xe.id).map(Y=>Y.id);o({n:`${k}.end`,slug:`${X}-roll-up`,title:`Roll up: ${R}`,
parent:Xe.id,source:p,...K,dependsOn:gn})}}a(t);let{path:u,strategy:l,notes:f=[]}=t;return{id:e,revision:0,steps:s,skill:{name:t.skill,path:u,strategy:l,...n,sources:i,
corrections:[],notes:f}}}function $n(e){let t=e.steps.findLast(s=>s.isParent&&!re(s)&&Je(e,s.id).every(re)&&Je(e,s.id).length>0);if(!t)return e;let n=Je(e,t.id).
some(({status:s})=>s==="rejected");return $n(mt(e,t,{status:n?"rejected":"done",result:n?"a step under it was rejected":"all of its steps are closed"}))}var Ne,
hc,yc,pi,Xn,Qn,Es,gc,Mr,He=m(()=>{"use strict";ci();ve();ee();Ne=e=>e?.skill!==void 0;hc=e=>e.mandatory===!0||(e.gates??[]).some(Sn),yc=e=>(e.attempts??0)+(e.status===
"pending"?1:0),pi=(e,t)=>e.records?.findLast(n=>n.gate===t&&n.attempt===yc(e)),Xn=e=>(e.gates??[]).flatMap((t,n)=>pi(e,n+1)?[]:n+1),Qn=(e,t,n,s)=>dt(e,({id:i})=>i===
t.id,i=>({records:[...i.records??[],{...s,gate:n,attempt:yc(i)}]})),Es=(e,t,n)=>dt(e,({id:s})=>s===t.id,s=>({deviations:[...s.deviations??[],n]})),gc=e=>dt({...e,
ended:void 0},({status:t})=>t==="open"||t==="failed"||t==="rejected",({status:t,attempts:n=1,result:s,deviations:i=[]})=>({status:"pending",agent:void 0,result:void 0,
attempts:t==="open"?n-1:n,deviations:t==="open"?i:[...i,`Resumed after it was rejected: ${s}`]})),Mr=({skill:e},t)=>`skill-exec:${e}:${new Date(t).toISOString()}`});function vc(e){let t=q(e,"pace");return{text:Qm[t],isDefault:t==="narrated"}}function wc(e){let t=ye(e)?q(e,"posture"):"headless";return{text:Da[t],isDefault:t===
"watch"}}function kc(e){let t=q(e,"intent");return{text:Zm[t],isDefault:t==="fast"}}var Qm,Da,Zm,Ca=m(()=>{"use strict";Oe();Qm={guided:`Reins: the person set t\
he pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, \u2026]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};Da={headless:`Reins: the p\
erson is not available to answer. Finish the work end to end, and never pause or end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Park it for their return by calling mcp__reins__decide with {"park": "the question"}; do what\
 you can without it, and say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs,\
 ambiguous requirements and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no long\
er applies. Ask the person as you normally would."};Zm={autonomous:`Reins: the execution intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."}});function bc(e,{name:t,struggle:n,warning:s,work:i=ja,next:r,used:o},a){let u=new Date(a).toISOString().slice(0,10);return{name:t??e.name,levels:o?{...e.levels,[o]:(e.
levels[o]??0)+1}:e.levels,struggles:n?[...e.struggles.filter(l=>l!==n),n].slice(-La):e.struggles,warnings:s?[...e.warnings,{date:u,sign:s}].slice(-La):e.warnings,
next:r?[...e.next.filter(l=>l.work!==i),{work:i,level:r}].slice(-La):e.next}}var Zn,ja,La,Ma,Fa,eh,qa,$s=m(()=>{"use strict";Zn={levels:{},struggles:[],warnings:[],
next:[]},ja="any work",La=20;Ma=({levels:e})=>Object.keys(e).sort((t,n)=>(e[n]??0)-(e[t]??0))[0],Fa=160,eh=[/[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,
/\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,/;\s*$|\n/,/^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/],
qa=e=>e.length>Fa||eh.some(t=>t.test(e))});function As(e){throw new un("refused",e)}function Fr(e){let t=new Set,n=new Set([void 0]);for(let{id:s,parent:i,status:r,dependsOn:o=[]}of e.steps)n.has(i)&&o.every(
a=>t.has(a))&&n.add(s),(r==="done"||r==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}function Nc(e,t){
t.isParent&&As(`${N(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&As(`${N(t.title)} is already ${t.status==="open"?`clai\
med by ${t.agent??"a session"}`:t.status}.`);let n=Fr(e);n.includes(t)||As(`${N(t.title)} waits for earlier tasks. ${n[0]?`Next is ${N(n[0].title)}.`:"None is r\
eady."}`)}function Pc(e,t,n){return e.ended==="aborted"&&As("The person aborted this run."),Nc(e,t),mt(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function _c(e,t,n){
let s=n?"rejected":"done",i=Je(e,t.id).filter(l=>!re(l));if(i.length)throw new un("unsettled-children",`${N(t.title)} still has ${Qe(i.length,"unsettled child t\
ask")}. Finish those first.`);if(t.status===s||t.isParent&&re(t))return e;t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&Nc(e,t),n||sh(e,t);let r=t.
report?.title.split(" \u2014 ").slice(1).join(" \u2014 ")||t.report?.title,o=r&&`reported by ${t.agent??"a worker"}: ${r}`,a=$n(mt(e,t,{status:s,result:o}));return!Fr(
a).length&&!a.steps.some(l=>l.status==="open"&&!l.isParent)?Ve(a,{ended:a.steps.some(l=>l.status==="rejected")?"rejected":"done"}):a}function sh(e,t){let n=Xn(t).
flatMap(i=>t.gates?.[i-1]??[]),s=e.skill?.mode==="auto"&&n.find(Sn);s&&As(`In auto mode nobody can give the sign-off ${N(s.text)}. Finish the task with --reject\
ed.`),n.length&&!t.report?.text.includes(es)&&As(`The task has ${Qe(n.length,"gate")}. First send a report with a section "${es}" that accounts for each.`)}var un,
es,di=m(()=>{"use strict";T();He();ci();ve();ee();un=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};es="## Auto-decisions made"});function Os(e){throw new un("bad-input",e)}function Ic(e,t){let n=new Set(e.steps.map(({slug:l})=>l));new Set([...n,...t.map(({slug:l})=>l)]).size>1e3&&Os(`A ru\
n holds at most ${1e3.toLocaleString("en")} tasks.`);let s=new Map(t.map(({slug:l,title:f})=>[l,f])),i=t.find(({slug:l,title:f})=>s.get(l)!==f);i&&Os(`Two diffe\
rent tasks have the slug ${N(i.slug)}.`);let r=new Set(t.map(({parent:l})=>l)),o={...e,steps:[...e.steps]},a=new Map(o.steps.map(l=>[l.slug,l])),u=l=>a.get(l)??
Os(`${N(l)} is not the slug of an earlier task.`);for(let l of t){let f=r.has(l.slug)||(l.body??"").split(`
`).includes(Rs);if(f&&ih(l),a.has(l.slug))continue;let c=l.parent===void 0?void 0:u(l.parent);c&&(!c.isParent||c.status==="done")&&Os(`${N(c.title)} is not a pa\
rent that can take more children.`),c&&Mt(o,c).length>=5&&Os(`Tasks nest at most ${5} deep.`);let p=Je(o,c?.id),h=c&&zn(o,c),g=h?o.steps.findLastIndex(({id:v})=>h.
has(v))+1:o.steps.length,d=l.dependsOn?.map(u)??p.slice(-1),y=d.find(v=>o.steps.indexOf(v)>=g||c&&[c,...Mt(o,c)].includes(v));y&&Os(`${N(l.slug)} cannot depend \
on ${N(y.title)}, which closes after it.`);let w={id:String(o.steps.length+1),parent:c?.id,n:`${c?`${c.n}.`:""}${p.length+1}`,slug:l.slug,title:D(l.title),text:l.
body,status:"pending",dependsOn:d.map(({id:v})=>v),mandatory:l.mandatory,isParent:f};o.steps.splice(g,0,w),a.set(l.slug,w)}return o.steps.length===e.steps.length?
e:Ve(o,{ended:void 0})}function ih({slug:e,body:t=""}){if(t.length<=Tc&&!t.includes(Ga)&&!t.includes("```"))return;let n=`A parent only groups: at most ${Tc} ch\
aracters, with no code and no rules. Put the work in a last child.`;throw new un("heavy-parent",`The body of ${N(e)} is too heavy. ${n}`)}var Rs,Ga,Tc,qr=m(()=>{
"use strict";T();di();ve();ee();Rs="Role: parent",Ga="## Rules",Tc=600});function Br(e,t){let n=[e,...t].map(r=>r.map(o=>o.replaceAll("|","\\|"))),s=e.map((r,o)=>Math.min(44,Math.max(3,...n.map(a=>a[o]?.length??0)))),i=r=>`| ${r.map(
(o,a)=>o.padEnd(s[a]??0)).join(" | ")} |`;return n.toSpliced(1,0,s.map(r=>"-".repeat(r))).map(i).join(`
`)}var rh,oh,_,qt,Pe,ts=m(()=>{"use strict";T();rh=/(?<![`\\])(`[^`]+`)(?!`)/,oh=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,_=e=>D(e).split(
rh).map((t,n)=>n%2?t:t.replace(oh,"\\$&")).join("");qt=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,Pe=(...e)=>e.filter(Boolean).join(`

`)});function ah({mandatory:e,isParent:t,gates:n=[]}){let s=n.filter(({kind:r})=>r==="critical").length,i=n.length-s;return[t&&"parent",e&&"mandatory",i&&Qe(i,"gate"),
s&&"critical gate"].filter(Boolean).join(", ")}function mi(e){let t=e.steps.flatMap(({n:s,gates:i=[]})=>i.filter(({kind:r})=>r==="critical").map(r=>`Step ${s}, ${Ka(
r)}: ${_(r.text)}`)),n=e.skill.mode==="auto"?"Auto mode rejects a step at one that is unanswered.":"Otherwise the run holds there.";return Pe(`The steps of ${_(
e.skill.name)}:`,x(Wa(e),`- Extraction: ${e.skill.strategy}`),Br(["Step","Title","Slug","Notes"],e.steps.map(s=>[_(s.n),_(s.title),s.slug??"",ah(s)])),qt(`Criti\
cal gates. Answer one now with "step N: your answer". ${n}`,t),qt("Notes:",e.skill.notes.map(_)))}var Ka,Wa,hi,yi=m(()=>{"use strict";ts();T();Ka=e=>e.isSignOff?
"sign-off":e.kind==="critical"?"free-form input":"routine";Wa=({id:e,skill:t})=>x(`- Skill: ${_(t.name)}${t.path&&` (${_(t.path)})`}`,`- Prompt: ${_(t.prompt)||
"none"}`,`- Queue: ${_(e)}`,`- Mode: ${t.mode}`);hi=({skill:e})=>`Proceed with ${e.mode} execution? Reply 'go' to start, or supply corrections.`});function Cc(e,t){let n=e.skill.sources[t];if(!n)return;let s=n.shared&&`Its text outside the steps, which holds for all of them:
<skill-text>
${Va(n.shared,e)}
</skill-text>`;return x(`Reins: the files of the skill "${n.skill}" are in ${n.folder} (queue ${e.id}).`,s||void 0)}function Lc(e){return(e.gates??[]).map((t,n)=>{
let s=[Ka(t),t.default!==void 0&&`default: ${t.default}`,t.options.length>0&&`options: ${t.options.join(", ")}`];return`Gate ${n+1} (${s.filter(Boolean).join(";\
 ")}): ${t.text}`})}function jc(e,t){if(t.text===void 0)return;let n=t.parent?Je(e,t.parent):[],s=n.at(-1),i=s?.id===t.id&&t.n.endsWith(".end");return x(`Reins:\
 the text of step ${t.n}${t.mandatory?", which is mandatory":""}${(t.attempts??0)>1?` (attempt ${t.attempts})`:""}:`,`<step-text>
${Va(t.text,e)}
</step-text>`,i&&"The skills that it invokes have just been run. Do only what is left of it.",n[0]?.id===t.id&&s?.n.endsWith(".end")&&`This skill was invoked by\
 the following, whose rest comes later:
${Va(s.text??"",e)}`,...Lc(t))}function Ja(e,t,n=""){return e==="parent"?Pe(Rs,t.title,"This task only groups its children, and closes when they have."):Pe(x(`M\
ode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text?.replaceAll("$ARGUMENTS",()=>n)??t.title,x(...Lc(t)),Ga,x(`- ${uh[e]}`,`- Report under t\
he title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${es}".`,"- There, give every gate, the pick and the rule: skill-def\
ault, else precondition-match (say which), else minimal-scope."))}var Va,Dc,Mc,uh,Ha=m(()=>{"use strict";He();di();qr();ee();ts();T();yi();Va=(e,{skill:t})=>e.replaceAll(
"$ARGUMENTS",()=>t.prompt),Dc=({id:e,skill:t})=>x(`Reins: you are running the skill "${t.name}" one step at a time, in ${t.mode} mode (queue ${e}).`,`Work in ${t.
workdir}. The person's prompt, which is $ARGUMENTS: ${t.prompt||"(none)"}`,t.corrections.length>0&&`Their corrections to the plan: ${t.corrections.join("; ")}`,
"You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fits the prompt badly, report that as a deviation; \
do not repair it.","Report to mcp__reins__phase, one action per call:",'- {"done": "one-line outcome"} closes the step. Add "deviation": "\u2026" for anything that y\
ou did differently.','- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "pick": "\u2026" if there is no default, "because": "the prec\
ondition" if one decides the pick, and "ask": "\u2026" to word the question. A gate that never came up takes {"gate": 1, "unreached": "why"}, and a question that is \
not listed {"gate": "new", "ask": "\u2026"}.','- {"failed": "what is missing"} if the step cannot be done.','- {"redo": "2", "reason": "\u2026"} goes back to a step,\
 {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.');Mc=e=>(e.gates??[]).flatMap((t,n)=>{let s=pi(e,n+1);return s?.kind===
"answered"?`Reins: the person answered gate ${n+1} of step ${e.n}: "${s.words}". Go by that. If it refuses what the step needs, send {"failed": "why"}.`:[]}),uh=
{auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, reject\
 the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing preco\
ndition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."}});var Fc,qc,cn,gi=m(()=>{"use strict";Fc=["interrupt","rewind","limit","slowed","gate"],qc=["plan","confirm","boundary","failure",...Fc],cn=e=>Fc.some(t=>t===e.kind)});function Bc(e){return e.kind==="picked"?`picked ${_(e.pick)}`:e.kind==="answered"?`the person said "${_(e.words)}"`:e.kind==="unreached"?`never came up: ${_(e.why)}`:
"nobody could answer"}function ch(e){if(e.kind==="picked")return e.rule==="minimal-scope"?`minimal-scope. Auto-default-by-minimal-scope: Skill names no default;\
 picked ${_(e.pick)} by minimal-scope`:e.because?`${e.rule} (${_(e.because)})`:e.rule}function fh(e){let t=(e.records??[]).map(s=>{let i=ch(s);return`Gate "${_(
e.gates?.[s.gate-1]?.text??"")}": ${Bc(s)}${i?`. Rule: ${i}`:""}`}),n=e.report?.text.trim().split(`
`).map(s=>`> ${s}`).join(`
`);return Pe(`# ${_(e.report?.title??za(e))}`,n,qt("## Deviations",(e.deviations??[]).map(_)),qt(es,t)??(n?void 0:`${es}

None.`))}function ph(e){let t=e.records??[],n=e.lines?` (lines ${e.lines.join("-")})`:"",s=t.map(Bc).join("; ")||(e.report&&e.gates?.length?"as its worker repor\
ts, unchecked":""),i=t.flatMap(r=>r.kind!=="picked"?[]:r.rule==="minimal-scope"?"Auto-default-by-minimal-scope":r.rule);return[_(e.n),_(e.title)+n,_(Ya(e)),s,i.
join("; ")]}function Ns(e){let{steps:t,skill:n}=e,s=o=>`Step ${_(o.n)}: ${_(o.title)}`,i=t.filter(({isParent:o})=>!o),r=(o,a)=>qt(o,a)??`${o}

None.`;return Pe(`## Summary of ${_(n.name)}`,x(Wa(e),`- Tasks: ${t.length}`,`- Result: ${e.ended??"unfinished"}`),Br(["Step","Section","Outcome","Decisions","R\
ules"],t.map(ph)),r("### Rejected mandatory steps",i.filter(({mandatory:o,status:a})=>o&&a==="rejected").map(o=>`${s(o)} \u2014 ${_(o.result??"")}`)),r("### Ste\
ps not run",i.filter(({status:o})=>o==="pending"||o==="open"||o==="skipped").map(o=>`${s(o)}${o.status==="pending"?"":` (${_(Ya(o))})`}`)),r("### Deviations",[...n.
corrections.map(o=>`Correction by the person: ${_(o)}`),...n.notes.map(_),...t.flatMap(o=>(o.deviations??[]).map(a=>`Step ${_(o.n)}: ${_(a)}`))]),e.ended!=="don\
e"&&`To go on: /run-skill --resume ${_(/\s/.test(e.id)?`"${e.id}"`:e.id)}${e.ended==="rejected"?" --mode guided":""}`)}var lh,Ya,za,Uc,Gc,vi=m(()=>{"use strict";
di();ts();Se();T();yi();lh={done:"done",skipped:"skipped",rejected:"rejected",failed:"failed",open:"not finished",pending:"not run"},Ya=({status:e,result:t})=>e===
"done"&&t?t:`${lh[e]}${t&&e!=="pending"?`: ${t}`:""}`,za=e=>`Step ${e.n}: ${e.title} \u2014 ${Ya(e)}`;Uc=({steps:e})=>Pe(...e.filter(t=>!t.isParent&&(t.status!==
"pending"||t.report)).map(fh));Gc=({id:e})=>`${Ue}/runs/${et(e)}/summary.md`});function Ps(e,t){let{title:n,status:s,result:i=""}=e;return t?.skill?`${s==="done"||s==="skipped"?"\u2713":"\u2717"} ${za(e)}`:s==="failed"?`\u2717 ${n} failed \
\u2014 ${br(i)}.`:`\u2713 ${n} complete \u2014 ${i}`}function Vc(e){return["Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` \u2014 ${i}`:
` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].join(`
`)}var Xa,Kc,Wc,wi=m(()=>{"use strict";ee();T();vi();Xa=(e,t)=>e.skill?t.n:`${t.n}/${Je(e,t.parent).at(-1)?.n}`,Kc=(e,t)=>x(`\u25B6 ${e.skill?"Step":"Phase"} ${Xa(
e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);Wc=e=>`\u25B6 Aside: ${e}`});function bi(e,t){let n=ce(e);if(n)return`after ${Ce(e,n)} failed`;let s=cn(t)?void 0:xn(e),i=s??G(e);return i?`${s?"before":"in"} ${Ce(e,i)}`:"at its end"}function fe({
run:e,hold:t,aside:n,hasCredit:s}){if(e.ended==="aborted")return"Reins: the person ended the run. Do nothing that was left of it unless they ask again.";if(e.ended===
"rejected")return"Reins: a step was rejected, which stops the steps after it. Changes are refused until the person replies. Tell them what is missing, and end y\
our turn.";if(e.ended)return"Reins: the run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, th\
en call mcp__reins__phase with {"done": "one-line result"}.`;if(t){let o=s?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase\
 with {"aside": "title"} for a small job, '+(e.skill?'or {"redo": n, "reason": "\u2026"} to correct a step.':'{"redo": n} to correct a phase, or {"plan": [\u2026]} t\
o replace the phases that remain.'):'You may read and answer. Then end your turn: only the person can go on, with "continue".';return`Reins: the run is held ${bi(
e,t)}, and changes are refused. ${o}`}let i=ce(e);if(i)return`Reins: ${Ce(e,i)} failed. Try again after calling mcp__reins__phase with {"redo": "${i.n}"}, or st\
op and tell the person.`;let r=G(e);return r?`Reins: ${Ce(e,r)} is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"} or {"failed"\
: "reason"}.`:`Reins: no ${_s(e)} is open. End your turn; the person can go on with "continue".`}function Jc(e,t,n){let s=e.steps.find(({status:r})=>r==="pendin\
g");return`It applies ${s?`from ${Ce(e,s)}`:"from the next run"}${s&&n==="guided"?`: the run will hold after ${_s(e)} ${t.n}`:""}.`}var _s,Ce,Qa,ki,ht=m(()=>{"u\
se strict";gi();ve();ee();T();wi();_s=e=>e.skill?"step":"phase",Ce=(e,t)=>`${_s(e)} ${Xa(e,t)} (${t.title})`,Qa=(e,t)=>en(Ce(e,t)),ki=e=>`${e.steps.filter(re).length}\
 of ${e.steps.length} closed`});var Bt,Ls,$i=m(()=>{"use strict";Bt=["auto","assisted","guided"],Ls=e=>Bt.find(t=>t===e.trim().toLowerCase())});function kf(e){let t=[...e.matchAll(Th)],n={},s=e.slice(0,t[0]?.index).trim();t.forEach(({0:p,1:h="",2:g,3:d,index:y},w)=>{let v=e.slice(y+p.length,t[w+1]?.index).
trim(),[$="",...O]=v.split(/\s+/),A=!["prompt","workdir"].includes(h);n[h]=g??d??(A?$:v),s=`${s} ${(g??d)!==void 0?v:A?O.join(" "):""}`.trim(),!n[h]&&h!=="promp\
t"&&Z(`--${h} needs a value. ${ru}`)});let i=/(?:^|\s)(--[a-z][\w-]*)/.exec(s)?.[1];i&&Z(`/run-skill has no flag ${i}. ${ru}`);let[,r,o,a,u=""]=n.skill||n.resume?
[s,"","","",s]:/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.exec(s)??[],l=n.skill||r||o||a||void 0;!!l==!!n.resume&&Z(`Name a skill, or a run to resume. ${ru}`);let f=n.
mode===void 0?void 0:Ls(n.mode)??Z(`There is no mode ${N(n.mode)}. Choose ${Bt.join(", ")}.`),c=[u,n.prompt].filter(Boolean).join(" ");return{skill:l,queue:n.resume??
n.queue,mode:f,prompt:c,workdir:n.workdir,depth:Oi(n.depth)??Z(Ai)}}var ru,Th,Ai,Oi,Qr=m(()=>{"use strict";ve();$i();T();H();ru="Usage: /run-skill <skill> [--mo\
de auto|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>], or /run-skill --resume <queue> [--mode \u2026].",Th=/(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g;
Ai=`--depth takes a whole number from 0 to the limit of ${5}.`,Oi=(e="0")=>/^\d+$/.test(e)&&Number(e)<=5?Number(e):void 0});function Ni(e,t){let n=e.flatMap(i=>i.kind==="decision"?Ri(i):[]),s=e.flatMap(i=>i.kind==="parked"?Ih(i):[]);return Pe(n.length>0&&Pe(`${t} Decisions`,...n),s.length>
0&&Pe(`${t} Parked questions`,...s))}var Ri,Ih,Pi,js=m(()=>{"use strict";ts();T();Ri=({chose:e,over:t,because:n,risk:s,fix:i})=>x(`**Autonomous decision:** Chos\
e ${_(e)} over ${_(t)} because ${_(br(n))}.`,`**Risk:** ${_(s)}`,`**Fix if wrong:** ${_(i)}`),Ih=({question:e,options:t,advised:n})=>x(`**Parked question:** ${_(
e)}`,t.length>0&&`**Options:** ${t.map(_).join("; ")}`,n&&`**Taken meanwhile:** ${_(n)}`);Pi=e=>Ni(e,"##")||"No decisions or parked questions have been logged."});function Zr(e,t){return Pe("## Reins report",qt("### Done",e.filter(({status:n})=>n==="done").map(Of)),qt("### Not done",e.filter(({status:n})=>n!=="done").map(
Of)),Ni(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var Of,ou=m(()=>{"use strict";ts();js();Of=({n:e,title:t,status:n,result:s})=>{
let i=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${_(t)}${i}${s?` \u2014 ${_(s)}`:""}`}});async function io(e,t){let n=await Ke(e,Ms(t),Qf),s=ct(n);return{memory:n.kind==="found"?n.value:Zn,warning:s&&`The coach's memory, ${Ms(t)}, is not used: ${s}.`}}
async function ep(e,t){let n=`${t}/reins`;for(let{name:s}of await e.list(n))/^coach\.json(?:$|\.broken-)/.test(s)&&await e.remove(`${n}/${s}`)}var Xf,_i,Qf,Ms,Zf,
ro=m(()=>{"use strict";Ze();$s();T();Lt();Xf=Ie(["1","2","3","4"]),_i=be(M(),sn(D)),Qf=B({name:I(_i),levels:ds(Xf,Ae()),struggles:Q(_i),warnings:Q(B({date:_i,sign:_i})),
next:Q(B({work:_i,level:Xf}))}),Ms=e=>`${e}/reins/coach.json`;Zf=(e,t,n)=>ft(e,Ms(t),Qf,s=>bc(s??Zn,n,e.now()))});function Qh(e){let t=e.split(`
`).map(s=>s.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(s=>/^(?:export\s+)?execution_intent\s*=/i.test(s));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function oo({files:e,root:t}){let n=`${t}/${tn}`,s=i=>({given:pu,warning:`${tn} ${i}, so it m\
eans fast.`});try{let i=await e.stat(n);if(!i||e.now()-i.mtimeMs>tp)return{given:pu};let r=Qh(St(await at(e,n,1)??new Uint8Array)),o=ke("intent",r);return o?{given:{
intent:o,budgetUntil:o==="budget"?i.mtimeMs+tp:void 0}}:r?s(`has the unknown value ${N(r)}`):{given:pu}}catch(i){return s(`could not be read (${le(i)})`)}}async function np(e,t){
let n=`${e.root}/${tn}`;if(!t)return e.files.remove(n);await Tr(e,tn),await ut(e.files,n,()=>`EXECUTION_INTENT=${t}
`,{isShared:!0})}var tp,pu,ao=m(()=>{"use strict";$e();Be();Hn();T();Yn();it();gs();Ct();tp=1440*60*1e3,pu={intent:void 0,budgetUntil:void 0}});async function rp(e,t){let n=await lt(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);return ft(e.files,n,ip,s=>({entries:[...s?.entries??[],t]}))}
async function Fs(e){let t=he(e,"decisions"),n=(await vs(e.files,t)).map(({id:i})=>`${i}.json`).sort(),s=await Promise.all(n.map(i=>Ke(e.files,`${t}/${i}`,ip)));
return{entries:s.flatMap(i=>i.kind==="found"?i.value.entries:[]),warnings:s.flatMap((i,r)=>ct(i)?`${Ue}/decisions/${n[r]} is left out: ${ct(i)}.`:[])}}var pn,sp,
du,ip,Ti=m(()=>{"use strict";Ze();Se();Ct();Lt();pn=M(),sp={at:Ae(),session:pn},du=Na("kind",[B({kind:Vn("decision"),chose:pn,over:pn,because:pn,risk:pn,fix:pn,
...sp}),B({kind:Vn("parked"),question:pn,options:Q(pn),advised:I(pn),...sp})]),ip=B({entries:Q(du)})});function Zh(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var ap,uo,mu,op,lo,hu=m(()=>{"use strict";Ze();$e();gi();
ve();Ti();ap=rt({id:M(),n:M(),title:M(),status:Ie(pc)});uo=rt({id:M(),revision:Ae(),steps:be(Q(ap),Rr(Zh)),ended:I(Ie(dc))}),mu=Q(be(rt({axis:M(),value:M()}),Rr(
({axis:e,value:t})=>xr(e)&&ke(e,t)===t))),op=rt({kind:Ie(qc)}),lo=rt({id:M(),modes:rt({chosen:mu,given:rt({pace:I(Ie(_e.pace)),posture:I(Ie(_e.posture)),intent:I(
Ie(_e.intent))}),undo:I(rt({chosen:mu,saved:Q(M())})),beforeAway:I(mu)}),run:I(uo),hold:I(op),aside:I(B({title:M(),hold:op})),earlierSteps:I(Q(ap)),unreported:I(
Q(du)),coach:I(rt({pieces:Ae(),baseline:I(B({at:Ae(),files:ds(M(),rt({mtimeMs:Ae()}))}))})),told:ds(M(),M())})});async function Kt(e,t){let n=await Ke(e.files,he(e,yu(t)),uo);if(ct(n))throw new Error(`${he(e,yu(t))} cannot be read: ${ct(n)}.`);return n.kind==="found"?n.value:
void 0}async function co(e,t,n){let{files:s}=e,i;if(await ft(s,await lt(e,yu(t)),uo,o=>(i=n(o),i===o?void 0:i)),!i)throw new Error("The run was not written.");if(!Ne(
i))return i;let r=(o,a)=>ut(s,he(e,o),async()=>{let u=await Kt(e,t);return Ne(u)?`${a(u)}
`:void 0});return await Promise.all([r(`runs/${Ii(t)}/summary.md`,Ns),r(`runs/${Ii(t)}/reports.md`,Uc)]),i}async function lp(e,t,n){await co(e,t.id,s=>{if(!s||n?.
id!==t.id||s.revision<=n.revision)return t;let i=new Set(n.steps),r=new Map(s.steps.map(u=>[u.id,u])),o=new Set([...n.steps,...t.steps].map(({id:u})=>u)),a=t.steps.
map(u=>i.has(u)&&r.get(u.id)||u);return{...t,revision:Math.max(s.revision,t.revision)+1,steps:[...a,...s.steps.filter(({id:u})=>!o.has(u))]}})}var Ii,yu,up,Di=m(
()=>{"use strict";He();Se();vi();Yn();Ct();Lt();hu();Ii=et,yu=e=>`runs/${Ii(e)}/run.json`;up=async e=>(await e.files.list(he(e,"runs"))).flatMap(({name:t,kind:n})=>n===
"dir"?t:[]).sort()});async function cp(e,t){return ft(e.files,await lt(e,fo(t.id)),lo,()=>t)}async function fp(e){let{files:t}=e,n=he(e,"sessions"),s=(await t.list(n)).filter(({kind:i,
mtimeMs:r})=>i==="file"&&t.now()-r>ey);await Promise.all(s.slice(0,ty).map(async({name:i})=>{let{kind:r}=await Ke(t,`${n}/${i}`,lo);r!=="newer"&&await t.remove(
`${n}/${i}`)}))}var ey,ty,fo,qs,Ci=m(()=>{"use strict";Se();Ct();Lt();hu();ey=720*60*60*1e3,ty=100,fo=e=>`sessions/${et(e)}.json`,qs=(e,t)=>Ke(e.files,he(e,fo(t)),
lo)});function U(e){if(e&&typeof e=="object")switch(e[Ge]){case At:case dn:return!0}return!1}function L(e){if(e&&typeof e=="object")switch(e[Ge]){case po:case At:case tt:case dn:
return!0}return!1}var po,mo,At,gu,tt,dn,Ge,nt,Wt,st,j,P,Ot,ho,F=m(()=>{po=Symbol.for("yaml.alias"),mo=Symbol.for("yaml.document"),At=Symbol.for("yaml.map"),gu=Symbol.
for("yaml.pair"),tt=Symbol.for("yaml.scalar"),dn=Symbol.for("yaml.seq"),Ge=Symbol.for("yaml.node.type"),nt=e=>!!e&&typeof e=="object"&&e[Ge]===po,Wt=e=>!!e&&typeof e==
"object"&&e[Ge]===mo,st=e=>!!e&&typeof e=="object"&&e[Ge]===At,j=e=>!!e&&typeof e=="object"&&e[Ge]===gu,P=e=>!!e&&typeof e=="object"&&e[Ge]===tt,Ot=e=>!!e&&typeof e==
"object"&&e[Ge]===dn;ho=e=>(P(e)||U(e))&&!!e.anchor});function Jt(e,t){let n=dp(t);Wt(e)?Bs(null,e.contents,n,Object.freeze([e]))===Vt&&(e.contents=null):Bs(null,e,n,Object.freeze([]))}function Bs(e,t,n,s){let i=mp(
e,t,n,s);if(L(i)||j(i))return hp(e,s,i),Bs(e,i,n,s);if(typeof i!="symbol"){if(U(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=Bs(r,t.
items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===Ye)return Ye;o===Vt&&(t.items.splice(r,1),r-=1)}}}else if(j(t)){s=Object.freeze(s.concat(t));let r=Bs("key",
t.key,n,s);if(r===Ye)return Ye;r===Vt&&(t.key=null);let o=Bs("value",t.value,n,s);if(o===Ye)return Ye;o===Vt&&(t.value=null)}}return i}async function yo(e,t){let n=dp(
t);Wt(e)?await Us(null,e.contents,n,Object.freeze([e]))===Vt&&(e.contents=null):await Us(null,e,n,Object.freeze([]))}async function Us(e,t,n,s){let i=await mp(e,
t,n,s);if(L(i)||j(i))return hp(e,s,i),Us(e,i,n,s);if(typeof i!="symbol"){if(U(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await Us(
r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===Ye)return Ye;o===Vt&&(t.items.splice(r,1),r-=1)}}}else if(j(t)){s=Object.freeze(s.concat(t));let r=await Us(
"key",t.key,n,s);if(r===Ye)return Ye;r===Vt&&(t.key=null);let o=await Us("value",t.value,n,s);if(o===Ye)return Ye;o===Vt&&(t.value=null)}}return i}function dp(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,
Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function mp(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(st(t))return n.Map?.(e,t,s);
if(Ot(t))return n.Seq?.(e,t,s);if(j(t))return n.Pair?.(e,t,s);if(P(t))return n.Scalar?.(e,t,s);if(nt(t))return n.Alias?.(e,t,s)}function hp(e,t,n){let s=t[t.length-
1];if(U(s))s.items[e]=n;else if(j(s))e==="key"?s.key=n:s.value=n;else if(Wt(s))s.contents=n;else{let i=nt(s)?"alias":"scalar";throw new Error(`Cannot replace no\
de with ${i} parent`)}}var Ye,pp,Vt,Li=m(()=>{F();Ye=Symbol("break visit"),pp=Symbol("skip children"),Vt=Symbol("remove node");Jt.BREAK=Ye;Jt.SKIP=pp;Jt.REMOVE=
Vt;yo.BREAK=Ye;yo.SKIP=pp;yo.REMOVE=Vt});var ny,sy,Ht,vu=m(()=>{F();Li();ny={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},sy=e=>e.replace(/[!,[\]{}]/g,t=>ny[t]),Ht=class e{constructor(t,n){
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
for(let[n,s]of Object.entries(this.tags))if(t.startsWith(s))return n+sy(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?
[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(this.tags),i;if(t&&s.length>0&&L(t.contents)){let r={};Jt(t.contents,(o,a)=>{L(a)&&a.tag&&(r[a.tag]=!0)}),
i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};Ht.defaultYaml={explicit:!1,version:"1.2"};Ht.defaultTags={"!!":"tag:yaml.org,2002:"}});function go(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function wu(e){let t=new Set;return Jt(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function ku(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function yp(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=wu(e));let o=ku(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(P(o.node)||U(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}var vo=m(()=>{F();Li()});function Pn(e,t,n,s){if(s&&typeof s=="object")if(Array.isArray(s))for(let i=0,r=s.length;i<r;++i){let o=s[i],a=Pn(e,s,String(i),o);a===void 0?delete s[i]:a!==o&&
(s[i]=a)}else if(s instanceof Map)for(let i of Array.from(s.keys())){let r=s.get(i),o=Pn(e,s,i,r);o===void 0?s.delete(i):o!==r&&s.set(i,o)}else if(s instanceof Set)
for(let i of Array.from(s)){let r=Pn(e,s,i,i);r===void 0?s.delete(i):r!==i&&(s.delete(i),s.add(r))}else for(let[i,r]of Object.entries(s)){let o=Pn(e,s,i,r);o===
void 0?delete s[i]:o!==r&&(s[i]=o)}return e.call(t,n,s)}var bu=m(()=>{});function we(e,t,n){if(Array.isArray(e))return e.map((s,i)=>we(s,String(i),n));if(e&&typeof e.toJSON=="function"){if(!n||!ho(e))return e.toJSON(t,n);let s={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,s),n.onCreate=r=>{s.res=r,delete n.onCreate};let i=e.toJSON(t,n);return n.onCreate&&n.onCreate(i),i}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var _n=m(()=>{F()});var Tn,wo=m(()=>{bu();F();_n();Tn=class{constructor(t){Object.defineProperty(this,Ge,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!Wt(t))throw new TypeError("A document \
argument is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=we(this,"",o);if(typeof i==
"function")for(let{count:u,res:l}of o.anchors.values())i(l,u);return typeof r=="function"?Pn(r,{"":a},"",a):a}}});function ko(e,t,n){if(nt(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(U(t)){let s=0;for(let i of t.items){let r=ko(e,i,n);r>s&&
(s=r)}return s}else if(j(t)){let s=ko(e,t.key,n),i=ko(e,t.value,n);return Math.max(s,i)}return 1}var mn,ji=m(()=>{vo();Li();F();wo();_n();mn=class extends Tn{constructor(t){
super(po),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError(
"Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],Jt(t,{Node:(r,o)=>{(nt(o)||ho(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));
let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,u=r.get(i);if(u||(we(i,null,n),u=r.get(i)),
u?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(u.count+=1,u.aliasCount===0&&(u.aliasCount=
ko(o,i,r)),u.count*u.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return i}toJSON(t,n){if(!n)
return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(
i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(go(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let r=`\
Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}}});var bo,b,pe=m(()=>{F();wo();_n();bo=e=>!e||typeof e!="function"&&typeof e!="object",b=class extends Tn{constructor(t){super(tt),this.value=t}toJSON(t,n){return n?.
keep?this.value:we(this.value,t,n)}toString(){return String(this.value)}};b.BLOCK_FOLDED="BLOCK_FOLDED";b.BLOCK_LITERAL="BLOCK_LITERAL";b.PLAIN="PLAIN";b.QUOTE_DOUBLE=
"QUOTE_DOUBLE";b.QUOTE_SINGLE="QUOTE_SINGLE"});function ry(e,t,n){if(t){let s=n.filter(r=>r.tag===t),i=s.find(r=>!r.format)??s[0];if(!i)throw new Error(`Tag ${t} not found`);return i}return n.find(s=>s.identify?.(
e)&&!s.format)}function hn(e,t,n){if(Wt(e)&&(e=e.contents),L(e))return e;if(j(e)){let c=n.schema[At].createNode?.(n.schema,null,n);return c.items.push(e),c}(e instanceof
String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:s,onAnchor:i,onTagObj:r,schema:o,
sourceObjects:a}=n,u;if(s&&e&&typeof e=="object"){if(u=a.get(e),u)return u.anchor??(u.anchor=i(e)),new mn(u.anchor);u={anchor:null,node:null},a.set(e,u)}t?.startsWith(
"!!")&&(t=iy+t.slice(2));let l=ry(e,t,o.tags);if(!l){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let c=new b(e);return u&&(u.node=
c),c}l=e instanceof Map?o[At]:Symbol.iterator in Object(e)?o[dn]:o[At]}r&&(r(l),delete n.onTagObj);let f=l?.createNode?l.createNode(n.schema,e,n):typeof l?.nodeClass?.
from=="function"?l.nodeClass.from(n.schema,e,n):new b(e);return t?f.tag=t:l.default||(f.tag=l.tag),u&&(u.node=f),f}var iy,Mi=m(()=>{ji();F();pe();iy="tag:yaml.o\
rg,2002:"});function Fi(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return hn(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Ks,Gs,So=m(()=>{Mi();F();wo();Ks=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Gs=class extends Tn{constructor(t,n){super(t),Object.defineProperty(
this,"schema",{value:n,configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return t&&(n.schema=t),n.items=n.items.map(s=>L(s)||j(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(Ks(t))this.add(n);else{let[s,...i]=t,
r=this.get(s,!0);if(U(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,Fi(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Re\
maining path: ${i}`)}}deleteIn(t){let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(U(i))return i.deleteIn(s);throw new Error(`Expecte\
d YAML collection at ${n}. Remaining path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&P(r)?r.value:r:U(r)?r.getIn(i,n):void 0}hasAllNullValues(t){
return this.items.every(n=>{if(!j(n))return!1;let s=n.value;return s==null||t&&P(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;
if(s.length===0)return this.has(n);let i=this.get(n,!0);return U(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);
if(U(r))r.setIn(i,n);else if(r===void 0&&this.schema)this.set(s,Fi(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}}});function wt(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var gp,Yt,qi=m(()=>{gp=e=>e.replace(/^(?!$)(?: $)?/gm,"#");Yt=(e,t,n)=>e.endsWith(
`
`)?wt(n,t):n.includes(`
`)?`
`+wt(n,t):(e.endsWith(" ")?"":" ")+n});function Ui(e,t,n="flow",{indentAtStart:s,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return e;i<r&&(r=0);let u=Math.max(1+r,1+i-t.
length);if(e.length<=u)return e;let l=[],f={},c=i-t.length;typeof s=="number"&&(s>i-Math.max(2,r)?l.push(0):c=i-s);let p,h,g=!1,d=-1,y=-1,w=-1;n===xo&&(d=vp(e,d,
t.length),d!==-1&&(c=d+u));for(let $;$=e[d+=1];){if(n===Bi&&$==="\\"){switch(y=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}w=
d}if($===`
`)n===xo&&(d=vp(e,d,t.length)),c=d+t.length+u,p=void 0;else{if($===" "&&h&&h!==" "&&h!==`
`&&h!=="	"){let O=e[d+1];O&&O!==" "&&O!==`
`&&O!=="	"&&(p=d)}if(d>=c)if(p)l.push(p),c=p+u,p=void 0;else if(n===Bi){for(;h===" "||h==="	";)h=$,$=e[d+=1],g=!0;let O=d>w+1?d-2:y-1;if(f[O])return e;l.push(O),
f[O]=!0,c=O+u,p=void 0}else g=!0}h=$}if(g&&a&&a(),l.length===0)return e;o&&o();let v=e.slice(0,l[0]);for(let $=0;$<l.length;++$){let O=l[$],A=l[$+1]||e.length;O===
0?v=`
${t}${e.slice(0,A)}`:(n===Bi&&f[O]&&(v+=`${e[O]}\\`),v+=`
${t}${e.slice(O+1,A)}`)}return v}function vp(e,t,n){let s=t,i=t+1,r=e[i];for(;r===" "||r==="	";)if(t<i+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);s=t,i=t+1,r=e[i]}return s}var Su,xo,Bi,wp=m(()=>{Su="flow",xo="block",Bi="quoted"});function oy(e,t,n){if(!t||t<0)return!1;let s=t-n,i=e.length;if(i<=s)return!1;for(let r=0,o=0;r<i;++r)if(e[r]===`
`){if(r-o>s)return!0;if(o=r+1,i-o<=s)return!1}return!0}function Gi(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:s}=t,i=t.
options.doubleQuotedMinMultiLineLength,r=t.indent||(Ao(e)?"  ":""),o="",a=0;for(let u=0,l=n[u];l;l=n[++u])if(l===" "&&n[u+1]==="\\"&&n[u+2]==="n"&&(o+=n.slice(a,
u)+"\\ ",u+=1,a=u,l="\\"),l==="\\")switch(n[u+1]){case"u":{o+=n.slice(a,u);let f=n.substr(u+2,4);switch(f){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"\
000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";break;case"2029":o+="\\P";break;default:f.
substr(0,2)==="00"?o+="\\x"+f.substr(2):o+=n.substr(u,6)}u+=5,a=u+1}break;case"n":if(s||n[u+2]==='"'||n.length<i)u+=1;else{for(o+=n.slice(a,u)+`

`;n[u+2]==="\\"&&n[u+3]==="n"&&n[u+4]!=='"';)o+=`
`,u+=2;o+=r,n[u+2]===" "&&(o+="\\"),u+=1,a=u+1}break;default:u+=1}return o=a?o+n.slice(a):n,s?o:Ui(o,r,Bi,$o(t,!1))}function xu(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Gi(e,t);let n=t.indent||(Ao(e)?"  ":""),s="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?s:Ui(s,n,Su,$o(t,!1))}function Ws(e,t){let{singleQuote:n}=t.options,s;if(n===!1)s=Gi;else{let i=e.includes('"'),r=e.includes("'");
i&&!r?s=xu:r&&!i?s=Gi:s=n?xu:Gi}return s(e,t)}function Eo({comment:e,type:t,value:n},s,i,r){let{blockQuote:o,commentString:a,lineWidth:u}=s.options;if(!o||/\n[\t ]+$/.
test(n))return Ws(n,s);let l=s.indent||(s.forceBlockIndent||Ao(n)?"  ":""),f=o==="literal"?!0:o==="folded"||t===b.BLOCK_FOLDED?!1:t===b.BLOCK_LITERAL?!0:!oy(n,u,
l.length);if(!n)return f?`|
`:`>
`;let c,p;for(p=n.length;p>0;--p){let A=n[p-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let h=n.substring(p),g=h.indexOf(`
`);g===-1?c="-":n===h||g!==h.length-1?(c="+",r&&r()):c="",h&&(n=n.slice(0,-h.length),h[h.length-1]===`
`&&(h=h.slice(0,-1)),h=h.replace(Eu,`$&${l}`));let d=!1,y,w=-1;for(y=0;y<n.length;++y){let A=n[y];if(A===" ")d=!0;else if(A===`
`)w=y;else break}let v=n.substring(0,w<y?w+1:y);v&&(n=n.substring(v.length),v=v.replace(/\n+/g,`$&${l}`));let O=(d?l?"2":"1":"")+c;if(e&&(O+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),i&&i()),!f){let A=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),R=!1,K=$o(s,!0);o!=="folded"&&t!==b.BLOCK_FOLDED&&(K.onOverflow=()=>{
R=!0});let k=Ui(`${v}${A}${h}`,l,xo,K);if(!R)return`>${O}
${l}${k}`}return n=n.replace(/\n+/g,`$&${l}`),`|${O}
${l}${v}${n}${h}`}function ay(e,t,n,s){let{type:i,value:r}=e,{actualString:o,implicitKey:a,indent:u,indentStep:l,inFlow:f}=t;if(a&&r.includes(`
`)||f&&/[[\]{},]/.test(r))return Ws(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||f||!r.includes(
`
`)?Ws(r,t):Eo(e,t,n,s);if(!a&&!f&&i!==b.PLAIN&&r.includes(`
`))return Eo(e,t,n,s);if(Ao(r)){if(u==="")return t.forceBlockIndent=!0,Eo(e,t,n,s);if(a&&u===l)return Ws(r,t)}let c=r.replace(/\n+/g,`$&
${u}`);if(o){let p=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(c),{compat:h,tags:g}=t.doc.schema;if(g.some(p)||h?.some(p))return Ws(r,t)}return a?
c:Ui(c,u,Su,$o(t,!1))}function rs(e,t,n,s){let{implicitKey:i,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
b.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(a=b.QUOTE_DOUBLE);let u=f=>{switch(f){case b.BLOCK_FOLDED:case b.BLOCK_LITERAL:
return i||r?Ws(o.value,t):Eo(o,t,n,s);case b.QUOTE_DOUBLE:return Gi(o.value,t);case b.QUOTE_SINGLE:return xu(o.value,t);case b.PLAIN:return ay(o,t,n,s);default:
return null}},l=u(a);if(l===null){let{defaultKeyType:f,defaultStringType:c}=t.options,p=i&&f||c;if(l=u(p),l===null)throw new Error(`Unsupported default string t\
ype ${p}`)}return l}var $o,Ao,Eu,Ki=m(()=>{pe();wp();$o=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.
options.minContentWidth}),Ao=e=>/^(%|---|\.\.\.)/m.test(e);try{Eu=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Eu=/\n+(?!\n|$)/g}});function Oo(e,t){let n=Object.assign({blockQuote:!0,commentString:gp,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),s;switch(n.collectionStyle){case"block":s=!1;break;case"flow":s=!0;break;default:s=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:s,options:n}}function uy(e,t){
if(t.tag){let i=e.filter(r=>r.tag===t.tag);if(i.length>0)return i.find(r=>r.format===t.format)??i[0]}let n,s;if(P(t)){s=t.value;let i=e.filter(r=>r.identify?.(s));
if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}n=i.find(r=>r.format===t.format)??i.find(r=>!r.format)}else s=t,n=e.find(i=>i.nodeClass&&s instanceof
i.nodeClass);if(!n){let i=s?.constructor?.name??(s===null?"null":typeof s);throw new Error(`Tag not resolved for ${i} value`)}return n}function ly(e,t,{anchors:n,
doc:s}){if(!s.directives)return"";let i=[],r=(P(e)||U(e))&&e.anchor;r&&go(r)&&(n.add(r),i.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&i.push(s.
directives.tagString(o)),i.join(" ")}function yn(e,t,n,s){if(j(e))return e.toString(t,n,s);if(nt(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let i,r=L(e)?e:t.doc.createNode(e,{onTagObj:u=>i=u});i??(i=uy(t.doc.schema.tags,r));let o=ly(r,i,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,t,n,s):P(r)?rs(r,t,n,s):r.toString(t,n,s);return o?P(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}\

${t.indent}${a}`:a}var Wi=m(()=>{vo();F();qi();Ki()});function kp({key:e,value:t},n,s,i){let{allNullValues:r,doc:o,indent:a,indentStep:u,options:{commentString:l,indentSeq:f,simpleKeys:c}}=n,p=L(e)&&e.comment||null;
if(c){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(U(e)||!L(e)&&typeof e=="object"){let K="With simple keys, collection cannot be\
 used as a key value";throw new Error(K)}}let h=!c&&(!e||p&&t==null&&!n.inFlow||U(e)||(P(e)?e.type===b.BLOCK_FOLDED||e.type===b.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!h&&(c||!r),indent:a+u});let g=!1,d=!1,y=yn(e,n,()=>g=!0,()=>d=!0);if(!h&&!n.inFlow&&y.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");h=!0}if(n.inFlow){if(r||t==null)return g&&s&&s(),y===""?"?":h?`? ${y}`:y}else if(r&&
!c||t==null&&h)return y=`? ${y}`,p&&!g?y+=Yt(y,n.indent,l(p)):d&&i&&i(),y;g&&(p=null),h?(p&&(y+=Yt(y,n.indent,l(p))),y=`? ${y}
${a}:`):(y=`${y}:`,p&&(y+=Yt(y,n.indent,l(p))));let w,v,$;L(t)?(w=!!t.spaceBefore,v=t.commentBefore,$=t.comment):(w=!1,v=null,$=null,t&&typeof t=="object"&&(t=o.
createNode(t))),n.implicitKey=!1,!h&&!p&&P(t)&&(n.indentAtStart=y.length+1),d=!1,!f&&u.length>=2&&!n.inFlow&&!h&&Ot(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let O=!1,A=yn(t,n,()=>O=!0,()=>d=!0),R=" ";if(p||w||v){if(R=w?`
`:"",v){let K=l(v);R+=`
${wt(K,n.indent)}`}A===""&&!n.inFlow?R===`
`&&$&&(R=`

`):R+=`
${n.indent}`}else if(!h&&U(t)){let K=A[0],k=A.indexOf(`
`),X=k!==-1,Xe=n.inFlow??t.flow??t.items.length===0;if(X||!Xe){let gn=!1;if(X&&(K==="&"||K==="!")){let Y=A.indexOf(" ");K==="&"&&Y!==-1&&Y<k&&A[Y+1]==="!"&&(Y=A.
indexOf(" ",Y+1)),(Y===-1||k<Y)&&(gn=!0)}gn||(R=`
${n.indent}`)}}else(A===""||A[0]===`
`)&&(R="");return y+=R+A,n.inFlow?O&&s&&s():$&&!O?y+=Yt(y,n.indent,l($)):d&&i&&i(),y}var bp=m(()=>{F();pe();Wi();qi()});function $u(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var Au=m(()=>{});function Ru(e,t,n){let s=xp(e,n);if(Ot(s))for(let i of s.items)Ou(e,t,i);else if(Array.isArray(s))for(let i of s)Ou(e,t,i);else Ou(e,t,s)}function Ou(e,t,n){let s=xp(
e,n);if(!st(s))throw new Error("Merge sources must be maps or map aliases");let i=s.toJSON(null,e,Map);for(let[r,o]of i)t instanceof Map?t.has(r)||t.set(r,o):t instanceof
Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return t}function xp(e,t){
return e&&nt(t)?t.resolve(e.doc,e):t}var Ro,Rt,Sp,No=m(()=>{F();pe();Ro="<<",Rt={identify:e=>e===Ro||typeof e=="symbol"&&e.description===Ro,default:"key",tag:"t\
ag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new b(Symbol(Ro)),{addToJSMap:Ru}),stringify:()=>Ro},Sp=(e,t)=>(Rt.identify(t)||P(t)&&(!t.type||t.
type===b.PLAIN)&&Rt.identify(t.value))&&e?.doc.schema.tags.some(n=>n.tag===Rt.tag&&n.default)});function Po(e,t,{key:n,value:s}){if(L(n)&&n.addToJSMap)n.addToJSMap(e,t,s);else if(Sp(e,n))Ru(e,t,s);else{let i=we(n,"",e);if(t instanceof Map)t.set(i,we(s,i,e));else if(t instanceof
Set)t.add(i);else{let r=cy(n,i,e),o=we(s,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function cy(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(L(e)&&n?.doc){let s=Oo(n.doc,{});s.anchors=new Set;for(let r of n.anchors.keys())s.anchors.add(r.
anchor);s.inFlow=!0,s.inStringifyKey=!0;let i=e.toString(s);if(!n.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),$u(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return i}
return JSON.stringify(t)}var Nu=m(()=>{Au();No();Wi();F();_n()});function Vs(e,t,n){let s=hn(e,void 0,n),i=hn(t,void 0,n);return new se(s,i)}var se,In=m(()=>{Mi();bp();Nu();F();se=class e{constructor(t,n=null){Object.defineProperty(
this,Ge,{value:gu}),this.key=t,this.value=n}clone(t){let{key:n,value:s}=this;return L(n)&&(n=n.clone(t)),L(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.mapAsMap?
new Map:{};return Po(n,s,this)}toString(t,n,s){return t?.doc?kp(this,t,n,s):JSON.stringify(this)}}});function To(e,t,n){return(t.inFlow??e.flow?py:fy)(e,t,n)}function fy({comment:e,items:t},n,{blockItemPrefix:s,flowChars:i,itemIndent:r,onChompKeep:o,onComment:a}){
let{indent:u,options:{commentString:l}}=n,f=Object.assign({},n,{indent:r,type:null}),c=!1,p=[];for(let g=0;g<t.length;++g){let d=t[g],y=null;if(L(d))!c&&d.spaceBefore&&
p.push(""),_o(n,p,d.commentBefore,c),d.comment&&(y=d.comment);else if(j(d)){let v=L(d.key)?d.key:null;v&&(!c&&v.spaceBefore&&p.push(""),_o(n,p,v.commentBefore,c))}
c=!1;let w=yn(d,f,()=>y=null,()=>c=!0);y&&(w+=Yt(w,r,l(y))),c&&y&&(c=!1),p.push(s+w)}let h;if(p.length===0)h=i.start+i.end;else{h=p[0];for(let g=1;g<p.length;++g){
let d=p[g];h+=d?`
${u}${d}`:`
`}}return e?(h+=`
`+wt(l(e),u),a&&a()):c&&o&&o(),h}function py({items:e},t,{flowChars:n,itemIndent:s}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=t;
s+=r;let u=Object.assign({},t,{indent:s,inFlow:!0,type:null}),l=!1,f=0,c=[];for(let g=0;g<e.length;++g){let d=e[g],y=null;if(L(d))d.spaceBefore&&c.push(""),_o(t,
c,d.commentBefore,!1),d.comment&&(y=d.comment);else if(j(d)){let v=L(d.key)?d.key:null;v&&(v.spaceBefore&&c.push(""),_o(t,c,v.commentBefore,!1),v.comment&&(l=!0));
let $=L(d.value)?d.value:null;$?($.comment&&(y=$.comment),$.commentBefore&&(l=!0)):d.value==null&&v?.comment&&(y=v.comment)}y&&(l=!0);let w=yn(d,u,()=>y=null);l||
(l=c.length>f||w.includes(`
`)),g<e.length-1?w+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(l||(l=c.reduce((v,$)=>v+$.length+2,2)+(w.length+2)>t.options.lineWidth)),l&&(w+=",")),
y&&(w+=Yt(w,s,a(y))),c.push(w),f=c.length}let{start:p,end:h}=n;if(c.length===0)return p+h;if(!l){let g=c.reduce((d,y)=>d+y.length+2,2);l=t.options.lineWidth>0&&
g>t.options.lineWidth}if(l){let g=p;for(let d of c)g+=d?`
${r}${i}${d}`:`
`;return`${g}
${i}${h}`}else return`${p}${o}${c.join(" ")}${o}${h}`}function _o({indent:e,options:{commentString:t}},n,s,i){if(s&&i&&(s=s.replace(/^\n+/,"")),s){let r=wt(t(s),
e);n.push(r.trimStart())}}var Pu=m(()=>{F();Wi();qi()});function Dn(e,t){let n=P(t)?t.value:t;for(let s of e)if(j(s)&&(s.key===t||s.key===n||P(s.key)&&s.key.value===n))return s}var ae,Cn=m(()=>{Pu();Nu();So();F();In();
pe();ae=class extends Gs{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(At,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,
o=new this(t),a=(u,l)=>{if(typeof r=="function")l=r.call(n,u,l);else if(Array.isArray(r)&&!r.includes(u))return;(l!==void 0||i)&&o.items.push(Vs(u,l,s))};if(n instanceof
Map)for(let[u,l]of n)a(u,l);else if(n&&typeof n=="object")for(let u of Object.keys(n))a(u,n[u]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),
o}add(t,n){let s;j(t)?s=t:!t||typeof t!="object"||!("key"in t)?s=new se(t,t?.value):s=new se(t.key,t.value);let i=Dn(this.items,s.key),r=this.schema?.sortMapEntries;
if(i){if(!n)throw new Error(`Key ${s.key} already set`);P(i.value)&&bo(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(
s,a)<0);o===-1?this.items.push(s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=Dn(this.items,t);return n?this.items.splice(this.items.indexOf(
n),1).length>0:!1}get(t,n){let i=Dn(this.items,t)?.value;return(!n&&P(i)?i.value:i)??void 0}has(t){return!!Dn(this.items,t)}set(t,n){this.add(new se(t,n),!0)}toJSON(t,n,s){
let i=s?new s:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)Po(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.
items)if(!j(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign(
{},t,{allNullValues:!0})),To(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}}});var Nt,Js=m(()=>{F();Cn();Nt={collection:"map",default:!0,nodeClass:ae,tag:"tag:yaml.org,2002:map",resolve(e,t){return st(e)||t("Expected a mapping for this tag"),
e},createNode:(e,t,n)=>ae.from(e,t,n)}});function Io(e){let t=P(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}var je,Ln=m(()=>{Mi();Pu();
So();F();pe();_n();je=class extends Gs{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(dn,t),this.items=[]}add(t){this.items.push(t)}delete(t){
let n=Io(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=Io(t);if(typeof s!="number")return;let i=this.items[s];return!n&&P(i)?i.
value:i}has(t){let n=Io(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=Io(t);if(typeof s!="number")throw new Error(`Expected a valid index, no\
t ${t}.`);let i=this.items[s];P(i)&&bo(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(we(r,
String(i++),n));return s}toString(t,n,s){return t?To(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):
JSON.stringify(this)}static from(t,n,s){let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let u=n instanceof
Set?a:String(o++);a=i.call(n,u,a)}r.items.push(hn(a,void 0,s))}}return r}}});var Pt,Hs=m(()=>{F();Ln();Pt={collection:"seq",default:!0,nodeClass:je,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Ot(e)||t("Expected a sequence for this ta\
g"),e},createNode:(e,t,n)=>je.from(e,t,n)}});var jn,Vi=m(()=>{Ki();jn={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},
t),rs(e,t,n,s)}}});var os,Do=m(()=>{pe();os={identify:e=>e==null,createNode:()=>new b(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new b(
null),stringify:({source:e},t)=>typeof e=="string"&&os.test.test(e)?e:t.options.nullStr}});var Ji,_u=m(()=>{pe();Ji={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new b(e[0]===
"t"||e[0]==="T"),stringify({source:e,value:t},n){if(e&&Ji.test.test(e)){let s=e[0]==="t"||e[0]==="T";if(t===s)return e}return t?n.options.trueStr:n.options.falseStr}}});function Me({format:e,minFractionDigits:t,tag:n,value:s}){if(typeof s=="bigint")return String(s);let i=typeof s=="number"?s:Number(s);if(!isFinite(i))return isNaN(
i)?".nan":i<0?"-.inf":".inf";let r=Object.is(s,-0)?"-0":JSON.stringify(s);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.
indexOf(".");o<0&&(o=r.length,r+=".");let a=t-(r.length-o-1);for(;a-- >0;)r+="0"}return r}var Ys=m(()=>{});var Co,Lo,jo,Tu=m(()=>{pe();Ys();Co={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Me},Lo={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);
return isFinite(t)?t.toExponential():Me(e)}},jo={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(e){let t=new b(parseFloat(e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:Me}});function Ep(e,t,n){let{value:s}=e;return Mo(s)&&s>=0?n+s.toString(t):Me(e)}var Mo,Iu,Fo,qo,Bo,Du=m(()=>{Ys();Mo=e=>typeof e=="bigint"||Number.isInteger(e),Iu=(e,t,n,{
intAsBigInt:s})=>s?BigInt(e):parseInt(e.substring(t),n);Fo={identify:e=>Mo(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Iu(
e,2,8,n),stringify:e=>Ep(e,8,"0o")},qo={identify:Mo,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Iu(e,0,10,n),stringify:Me},Bo={
identify:e=>Mo(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Iu(e,2,16,n),stringify:e=>Ep(e,16,"0x")}});var $p,Ap=m(()=>{Js();Do();Hs();Vi();_u();Tu();Du();$p=[Nt,Pt,jn,os,Ji,Fo,qo,Bo,Co,Lo,jo]});function Op(e){return typeof e=="bigint"||Number.isInteger(e)}var Uo,dy,my,Rp,Np=m(()=>{pe();Js();Hs();Uo=({value:e})=>JSON.stringify(e),dy=[{identify:e=>typeof e==
"string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:Uo},{identify:e=>e==null,createNode:()=>new b(null),default:!0,tag:"tag:yaml.org,2002:nul\
l",test:/^null$/,resolve:()=>null,stringify:Uo},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="t\
rue",stringify:Uo},{identify:Op,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({
value:e})=>Op(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:Uo}],my={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},Rp=[Nt,Pt].concat(
dy,my)});var Hi,Cu=m(()=>{pe();Ki();Hi={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(
e.replace(/[\n\r]/g,"")),s=new Uint8Array(n.length);for(let i=0;i<n.length;++i)s[i]=n.charCodeAt(i);return s}else return t("This environment does not support re\
ading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},s,i,r){if(!n)return"";let o=n,a;if(typeof btoa=="function"){let u="";
for(let l=0;l<o.length;++l)u+=String.fromCharCode(o[l]);a=btoa(u)}else throw new Error("This environment does not support writing binary tags; either Buffer or \
btoa is required");if(t??(t=b.BLOCK_LITERAL),t!==b.QUOTE_DOUBLE){let u=Math.max(s.options.lineWidth-s.indent.length,s.options.minContentWidth),l=Math.ceil(a.length/
u),f=new Array(l);for(let c=0,p=0;c<l;++c,p+=u)f[c]=a.substr(p,u);a=f.join(t===b.BLOCK_LITERAL?`
`:" ")}return rs({comment:e,type:t,value:a},s,i,r)}}});function Lu(e,t){if(Ot(e))for(let n=0;n<e.items.length;++n){let s=e.items[n];if(!j(s)){if(st(s)){s.items.length>1&&t("Each pair must have its own sequence indic\
ator");let i=s.items[0]||new se(new b(null));if(s.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${s.commentBefore}
${i.key.commentBefore}`:s.commentBefore),s.comment){let r=i.value??i.key;r.comment=r.comment?`${s.comment}
${r.comment}`:s.comment}s=i}e.items[n]=j(s)?s:new se(s)}}else t("Expected a sequence for this tag");return e}function ju(e,t,n){let{replacer:s}=n,i=new je(e);i.
tag="tag:yaml.org,2002:pairs";let r=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof s=="function"&&(o=s.call(t,String(r++),o));let a,u;if(Array.isArray(
o))if(o.length===2)a=o[0],u=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===
1)a=l[0],u=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else a=o;i.items.push(Vs(a,u,n))}return i}var Yi,Go=m(()=>{F();In();
pe();Ln();Yi={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Lu,createNode:ju}});var zs,zi,Mu=m(()=>{F();_n();Cn();Ln();Go();zs=class e extends je{constructor(){super(),this.add=ae.prototype.add.bind(this),this.delete=ae.prototype.delete.bind(
this),this.get=ae.prototype.get.bind(this),this.has=ae.prototype.has.bind(this),this.set=ae.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.
toJSON(t);let s=new Map;n?.onCreate&&n.onCreate(s);for(let i of this.items){let r,o;if(j(i)?(r=we(i.key,"",n),o=we(i.value,r,n)):r=we(i,"",n),s.has(r))throw new Error(
"Ordered maps must not include duplicate keys");s.set(r,o)}return s}static from(t,n,s){let i=ju(t,n,s),r=new this;return r.items=i.items,r}};zs.tag="tag:yaml.or\
g,2002:omap";zi={collection:"seq",identify:e=>e instanceof Map,nodeClass:zs,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=Lu(e,t),s=[];for(let{key:i}of n.
items)P(i)&&(s.includes(i.value)?t(`Ordered maps must not include duplicate keys: ${i.value}`):s.push(i.value));return Object.assign(new zs,n)},createNode:(e,t,n)=>zs.
from(e,t,n)}});function Pp({value:e,source:t},n){return t&&(e?Fu:qu).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var Fu,qu,_p=m(()=>{pe();Fu={identify:e=>e===!0,default:!0,
tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new b(!0),stringify:Pp},qu={identify:e=>e===!1,default:!0,tag:"tag:ya\
ml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new b(!1),stringify:Pp}});var Tp,Ip,Dp,Cp=m(()=>{pe();Ys();Tp={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Me},Ip={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(
e.value);return isFinite(t)?t.toExponential():Me(e)}},Dp={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
resolve(e){let t=new b(parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let s=e.substring(n+1).replace(/_/g,"");s[s.length-1]==="0"&&(t.minFractionDigits=
s.length)}return t},stringify:Me}});function Ko(e,t,n,{intAsBigInt:s}){let i=e[0];if((i==="-"||i==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),s){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;
break;case 16:e=`0x${e}`;break}let o=BigInt(e);return i==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return i==="-"?-1*r:r}function Bu(e,t,n){let{value:s}=e;if(Xi(s)){
let i=s.toString(t);return s<0?"-"+n+i.substr(1):n+i}return Me(e)}var Xi,Lp,jp,Mp,Fp,qp=m(()=>{Ys();Xi=e=>typeof e=="bigint"||Number.isInteger(e);Lp={identify:Xi,
default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Ko(e,2,2,n),stringify:e=>Bu(e,2,"0b")},jp={identify:Xi,default:!0,tag:"\
tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Ko(e,1,8,n),stringify:e=>Bu(e,8,"0")},Mp={identify:Xi,default:!0,tag:"tag:yaml.org,2\
002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,n)=>Ko(e,0,10,n),stringify:Me},Fp={identify:Xi,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,
resolve:(e,t,n)=>Ko(e,2,16,n),stringify:e=>Bu(e,16,"0x")}});var Xs,Qi,Uu=m(()=>{F();In();Cn();Xs=class e extends ae{constructor(t){super(t),this.tag=e.tag}add(t){let n;j(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in
t&&t.value===null?n=new se(t.key,null):n=new se(t,null),Dn(this.items,n.key)||this.items.push(n)}get(t,n){let s=Dn(this.items,t);return!n&&j(s)?P(s.key)?s.key.value:
s.key:s}set(t,n){if(typeof n!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let s=Dn(this.items,t);s&&!n?
this.items.splice(this.items.indexOf(s),1):!s&&n&&this.items.push(new se(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,s){if(!t)return JSON.stringify(
this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,s);throw new Error("Set items must all have null values")}static from(t,n,s){
let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)typeof i=="function"&&(o=i.call(n,o,o)),r.items.push(Vs(o,null,s));return r}};
Xs.tag="tag:yaml.org,2002:set";Qi={collection:"map",identify:e=>e instanceof Set,nodeClass:Xs,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>Xs.from(
e,t,n),resolve(e,t){if(st(e)){if(e.hasAllNullValues(!0))return Object.assign(new Xs,e);t("Set items must all have null values")}else t("Expected a mapping for t\
his tag");return e}}});function Gu(e,t){let n=e[0],s=n==="-"||n==="+"?e.substring(1):e,i=o=>t?BigInt(o):Number(o),r=s.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return n===
"-"?i(-1)*r:r}function Bp(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return Me(e);let s="";t<0&&(s="-",t*=n(-1));
let i=n(60),r=[t%i];return t<60?r.unshift(0):(t=(t-r[0])/i,r.unshift(t%i),t>=60&&(t=(t-r[0])/i,r.unshift(t))),s+r.map(o=>String(o).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var Wo,Vo,Qs,Ku=m(()=>{Ys();Wo={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>Gu(e,n),stringify:Bp},Vo={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>Gu(e,!1),stringify:Bp},Qs={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(Qs.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,s,i,r,o,a]=t.map(Number),u=t[7]?Number((t[7]+"00").substr(1,3)):0,l=Date.UTC(n,s-
1,i,r||0,o||0,a||0,u),f=t[8];if(f&&f!=="Z"){let c=Gu(f,!1);Math.abs(c)<30&&(c*=60),l-=6e4*c}return new Date(l)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""}});var Wu,Up=m(()=>{Js();Do();Hs();Vi();Cu();_p();Cp();qp();No();Mu();Go();Uu();Ku();Wu=[Nt,Pt,jn,os,Fu,qu,Lp,jp,Mp,Fp,Tp,Ip,Dp,Hi,Rt,zi,Yi,Qi,Wo,Vo,Qs]});function Jo(e,t,n){let s=Gp.get(t);if(s&&!e)return n&&!s.includes(Rt)?s.concat(Rt):s.slice();let i=s;if(!i)if(Array.isArray(e))i=[];else{let r=Array.from(Gp.keys()).
filter(o=>o!=="yaml11").map(o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(
e))for(let r of e)i=i.concat(r);else typeof e=="function"&&(i=e(i.slice()));return n&&(i=i.concat(Rt)),i.reduce((r,o)=>{let a=typeof o=="string"?Kp[o]:o;if(!a){
let u=JSON.stringify(o),l=Object.keys(Kp).map(f=>JSON.stringify(f)).join(", ");throw new Error(`Unknown custom tag ${u}; use one of ${l}`)}return r.includes(a)||
r.push(a),r},[])}var Gp,Kp,Wp,Vp=m(()=>{Js();Do();Hs();Vi();_u();Tu();Du();Ap();Np();Cu();No();Mu();Go();Up();Uu();Ku();Gp=new Map([["core",$p],["failsafe",[Nt,
Pt,jn]],["json",Rp],["yaml11",Wu],["yaml-1.1",Wu]]),Kp={binary:Hi,bool:Ji,float:jo,floatExp:Lo,floatNaN:Co,floatTime:Vo,int:qo,intHex:Bo,intOct:Fo,intTime:Wo,map:Nt,
merge:Rt,null:os,omap:zi,pairs:Yi,seq:Pt,set:Qi,timestamp:Qs},Wp={"tag:yaml.org,2002:binary":Hi,"tag:yaml.org,2002:merge":Rt,"tag:yaml.org,2002:omap":zi,"tag:ya\
ml.org,2002:pairs":Yi,"tag:yaml.org,2002:set":Qi,"tag:yaml.org,2002:timestamp":Qs}});var hy,Zi,Vu=m(()=>{F();Js();Hs();Vi();Vp();hy=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Zi=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,
sortMapEntries:o,toStringDefaults:a}){this.compat=Array.isArray(t)?Jo(t,"compat"):t?Jo(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?Wp:
{},this.tags=Jo(n,this.name,s),this.toStringOptions=a??null,Object.defineProperty(this,At,{value:Nt}),Object.defineProperty(this,tt,{value:jn}),Object.defineProperty(
this,dn,{value:Pt}),this.sortMapEntries=typeof o=="function"?o:o===!0?hy:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.
tags=this.tags.slice(),t}}});function Jp(e,t){let n=[],s=t.directives===!0;if(t.directives!==!1&&e.directives){let u=e.directives.toString(e);u?(n.push(u),s=!0):e.directives.docStart&&(s=!0)}
s&&n.push("---");let i=Oo(e,t),{commentString:r}=i.options;if(e.commentBefore){n.length!==1&&n.unshift("");let u=r(e.commentBefore);n.unshift(wt(u,""))}let o=!1,
a=null;if(e.contents){if(L(e.contents)){if(e.contents.spaceBefore&&s&&n.push(""),e.contents.commentBefore){let f=r(e.contents.commentBefore);n.push(wt(f,""))}i.
forceBlockIndent=!!e.comment,a=e.contents.comment}let u=a?void 0:()=>o=!0,l=yn(e.contents,i,()=>a=null,u);a&&(l+=Yt(l,"",r(a))),(l[0]==="|"||l[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${l}`:n.push(l)}else n.push(yn(e.contents,i));if(e.directives?.docEnd)if(e.comment){let u=r(e.comment);u.includes(`
`)?(n.push("..."),n.push(wt(u,""))):n.push(`... ${u}`)}else n.push("...");else{let u=e.comment;u&&o&&(u=u.replace(/^\n+/,"")),u&&((!o||a)&&n[n.length-1]!==""&&n.
push(""),n.push(wt(r(u),"")))}return n.join(`
`)+`
`}var Hp=m(()=>{F();Wi();qi()});function Zs(e){if(U(e))return!0;throw new Error("Expected a YAML collection as document contents")}var Mn,er=m(()=>{ji();So();F();In();_n();Vu();Hp();vo();bu();
Mi();vu();Mn=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,Ge,{value:mo});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new Ht({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[Ge]:{value:mo}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=L(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){Zs(this.contents)&&this.contents.add(t)}addIn(t,n){Zs(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=wu(this);t.anchor=!n||s.has(n)?ku(n||"a",s):n}return new mn(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let y=v=>typeof v=="number"||v instanceof String||v instanceof Number,w=n.filter(
y).map(String);w.length>0&&(n=n.concat(w)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:u,onTagObj:l,tag:f}=s??
{},{onAnchor:c,setAnchors:p,sourceObjects:h}=yp(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:u??!1,onAnchor:c,onTagObj:l,replacer:i,schema:this.schema,
sourceObjects:h},d=hn(t,f,g);return a&&U(d)&&(d.flow=!0),p(),d}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new se(i,
r)}delete(t){return Zs(this.contents)?this.contents.delete(t):!1}deleteIn(t){return Ks(t)?this.contents==null?!1:(this.contents=null,!0):Zs(this.contents)?this.
contents.deleteIn(t):!1}get(t,n){return U(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return Ks(t)?!n&&P(this.contents)?this.contents.value:this.contents:
U(this.contents)?this.contents.getIn(t,n):void 0}has(t){return U(this.contents)?this.contents.has(t):!1}hasIn(t){return Ks(t)?this.contents!==void 0:U(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=Fi(this.schema,[t],n):Zs(this.contents)&&this.contents.set(t,n)}setIn(t,n){Ks(t)?this.contents=
n:this.contents==null?this.contents=Fi(this.schema,Array.from(t),n):Zs(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(
t));let s;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Ht({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Ht({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${i}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(s)this.schema=new Zi(Object.assign(s,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===
!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},u=we(this.contents,n??"",a);if(typeof r=="function")for(let{count:l,res:f}of a.anchors.values())r(f,l);
return typeof o=="function"?Pn(o,{"":u},"",u):u}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Jp(this,t)}}});var tr,zt,nr,Ju,sr=m(()=>{tr=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},zt=class extends tr{constructor(t,n,s){
super("YAMLParseError",t,n,s)}},nr=class extends tr{constructor(t,n,s){super("YAMLWarning",t,n,s)}},Ju=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.
linePos(a));let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,
"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),s>1&&/^ *$/.test(o.substring(
0,r))){let a=e.substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,u=n.linePos[1];u?.line===s&&u.col>i&&(a=Math.max(1,Math.min(u.col-i,80-r)));let l=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${l}
`}}});function Xt(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let u=!1,l=a,f=a,c="",p="",h=!1,g=!1,d=null,y=null,w=null,v=null,$=null,
O=null,A=null;for(let k of e)switch(g&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),g=!1),d&&(l&&k.type!=="comment"&&k.type!=="newline"&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),k.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&k.source.includes("	")&&(d=k),f=!0;break;case"comment":{f||r(k,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let X=k.source.substring(1)||" ";c?c+=p+X:c=X,p="",l=!1;break}case"newline":l?c?c+=k.source:(!O||n!=="seq-ite\
m-ind")&&(u=!0):p+=k.source,l=!0,h=!0,(y||w)&&(v=k),f=!0;break;case"anchor":y&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),y=k,A??(A=k.offset),l=!1,f=!1,g=!0;break;case"tag":{w&&r(k,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),w=k,A??(A=k.offset),l=!1,f=!1,g=!0;break}case n:(y||w)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indica\
tor`),O&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),O=k,l=n==="seq-item-ind"||n==="explicit-key-ind",f=!1;break;case"comma":if(t){$&&
r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),$=k,l=!1,f=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} token`),l=!1,f=!1}let R=e[e.length-1],K=R?
R.offset+R.source.length:i;return g&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),d&&(l&&d.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(d,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:$,found:O,spaceBefore:u,comment:c,hasNewline:h,anchor:y,tag:w,newlineAfterProp:v,end:K,start:A??K}}var ir=m(()=>{});function Fn(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(Fn(t.key)||Fn(t.value))return!0}return!1;default:return!0}}var Ho=m(()=>{});function rr(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&Fn(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}var Hu=m(()=>{Ho()});function Yo(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||P(r)&&P(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var Yu=m(()=>{F()});function zp({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??ae,a=new o(n.schema);n.atRoot&&(n.atRoot=!1);let u=s.offset,l=null;for(let f of s.items){
let{start:c,key:p,sep:h,value:g}=f,d=Xt(c,{indicator:"explicit-key-ind",next:p??h?.[0],offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0}),y=!d.found;if(y){
if(p&&(p.type==="block-seq"?i(u,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.indent!==s.indent&&i(u,"BAD_I\
NDENT",Yp)),!d.anchor&&!d.tag&&!h){l=d.end,d.comment&&(a.comment?a.comment+=`
`+d.comment:a.comment=d.comment);continue}(d.newlineAfterProp||Fn(p))&&i(p??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
d.found?.indent!==s.indent&&i(u,"BAD_INDENT",Yp);n.atKey=!0;let w=d.end,v=p?e(n,p,d,i):t(n,w,c,null,d,i);n.schema.compat&&rr(s.indent,p,i),n.atKey=!1,Yo(n,a.items,
v)&&i(w,"DUPLICATE_KEY","Map keys must be unique");let $=Xt(h??[],{indicator:"map-value-ind",next:g,offset:v.range[2],onError:i,parentIndent:s.indent,startOnNewline:!p||
p.type==="block-scalar"});if(u=$.end,$.found){y&&(g?.type==="block-map"&&!$.hasNewline&&i(u,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&d.start<$.found.offset-1024&&i(v.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let O=g?e(n,g,$,i):t(n,u,h,null,$,i);n.schema.compat&&rr(s.indent,g,i),u=O.range[2];let A=new se(v,O);n.options.keepSourceTokens&&(A.srcToken=
f),a.items.push(A)}else{y&&i(v.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(v.comment?v.comment+=`
`+$.comment:v.comment=$.comment);let O=new se(v);n.options.keepSourceTokens&&(O.srcToken=f),a.items.push(O)}}return l&&l<u&&i(l,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[s.offset,u,l??u],a}var Yp,Xp=m(()=>{In();Cn();ir();Ho();Hu();Yu();Yp="All mapping items must start at the same column"});function Qp({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??je,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let u=s.offset,l=null;
for(let{start:f,value:c}of s.items){let p=Xt(f,{indicator:"seq-item-ind",next:c,offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||c)c?.type==="block-seq"?i(p.end,"BAD_INDENT","All sequence items must start at the same column"):i(u,"MISSING_CHAR","Sequence item without - indicator");else{
l=p.end,p.comment&&(a.comment=p.comment);continue}let h=c?e(n,c,p,i):t(n,p.end,f,null,p,i);n.schema.compat&&rr(s.indent,c,i),u=h.range[2],a.items.push(h)}return a.
range=[s.offset,u,l??u],a}var Zp=m(()=>{Ln();ir();Hu()});function Qt(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:u,type:l}=a;switch(l){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let f=u.substring(1)||" ";i?i+=o+f:i=f,o="";break}case"newline":i&&(o+=u),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at node end`)}t+=u.length}}return{comment:i,offset:t}}var ei=m(()=>{});function ed({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=s.start.source==="{",a=o?"flow map":"flow sequence",u=r?.nodeClass??(o?ae:je),l=new u(n.schema);l.
flow=!0;let f=n.atRoot;f&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let c=s.offset+s.start.source.length;for(let y=0;y<s.items.length;++y){let w=s.items[y],{start:v,key:$,
sep:O,value:A}=w,R=Xt(v,{flow:a,indicator:"explicit-key-ind",next:$??O?.[0],offset:c,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!R.found){if(!R.anchor&&
!R.tag&&!O&&!A){y===0&&R.comma?i(R.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):y<s.items.length-1&&i(R.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),
R.comment&&(l.comment?l.comment+=`
`+R.comment:l.comment=R.comment),c=R.end;continue}!o&&n.options.strict&&Fn($)&&i($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(y===0)R.comma&&i(R.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(R.comma||i(R.start,"MISSING_CHAR",`Missing , between ${a} items`),
R.comment){let K="";e:for(let k of v)switch(k.type){case"comma":case"space":break;case"comment":K=k.source.substring(1);break e;default:break e}if(K){let k=l.items[l.
items.length-1];j(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+K:k.comment=K,R.comment=R.comment.substring(K.length+1)}}if(!o&&!O&&!R.found){let K=A?e(n,A,R,i):t(n,R.end,O,null,R,i);l.items.push(K),c=K.range[2],Xu(A)&&i(K.
range,"BLOCK_IN_FLOW",zu)}else{n.atKey=!0;let K=R.end,k=$?e(n,$,R,i):t(n,K,v,null,R,i);Xu($)&&i(k.range,"BLOCK_IN_FLOW",zu),n.atKey=!1;let X=Xt(O??[],{flow:a,indicator:"\
map-value-ind",next:A,offset:k.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(X.found){if(!o&&!R.found&&n.options.strict){if(O)for(let Y of O){
if(Y===X.found)break;if(Y.type==="newline"){i(Y,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}R.start<X.found.
offset-1024&&i(X.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else A&&("source"in
A&&A.source?.[0]===":"?i(A,"MISSING_CHAR",`Missing space after : in ${a}`):i(X.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let Xe=A?e(n,A,X,i):X.
found?t(n,X.end,O,null,X,i):null;Xe?Xu(A)&&i(Xe.range,"BLOCK_IN_FLOW",zu):X.comment&&(k.comment?k.comment+=`
`+X.comment:k.comment=X.comment);let gn=new se(k,Xe);if(n.options.keepSourceTokens&&(gn.srcToken=w),o){let Y=l;Yo(n,Y.items,k)&&i(K,"DUPLICATE_KEY","Map keys mu\
st be unique"),Y.items.push(gn)}else{let Y=new ae(n.schema);Y.flow=!0,Y.items.push(gn);let kr=(Xe??k).range;Y.range=[k.range[0],kr[1],kr[2]],l.items.push(Y)}c=Xe?
Xe.range[2]:X.end}}let p=o?"}":"]",[h,...g]=s.end,d=c;if(h?.source===p)d=h.offset+h.source.length;else{let y=a[0].toUpperCase()+a.substring(1),w=f?`${y} must en\
d with a ${p}`:`${y} in block collection must be sufficiently indented and end with a ${p}`;i(c,f?"MISSING_CHAR":"BAD_INDENT",w),h&&h.source.length!==1&&g.unshift(
h)}if(g.length>0){let y=Qt(g,d,n.options.strict,i);y.comment&&(l.comment?l.comment+=`
`+y.comment:l.comment=y.comment),l.range=[s.offset,d,y.offset]}else l.range=[s.offset,d,d];return l}var zu,Xu,td=m(()=>{F();In();Cn();Ln();ei();ir();Ho();Yu();zu=
"Block collections are not allowed within flow collections",Xu=e=>e&&(e.type==="block-map"||e.type==="block-seq")});function Qu(e,t,n,s,i,r){let o=n.type==="block-map"?zp(e,t,n,s,r):n.type==="block-seq"?Qp(e,t,n,s,r):ed(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function nd(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,p=>i(r,"TAG_RESOLVE_FAILED",p)):null;if(n.type==="bloc\
k-seq"){let{anchor:p,newlineAfterProp:h}=s,g=p&&r?p.offset>r.offset?p:r:p??r;g&&(!h||h.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===ae.tagName&&a==="map"||o===je.tagName&&
a==="seq")return Qu(e,t,n,i,o);let u=t.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!u){let p=t.schema.knownTags[o];if(p?.collection===a)t.schema.tags.push(
Object.assign({},p,{default:!1})),u=p;else return p?i(r,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Qu(e,t,n,i,o)}let l=Qu(e,t,n,i,o,u),f=u.resolve?.(l,p=>i(r,"TAG_RESOLVE_FAILED",p),t.options)??l,c=L(f)?f:new b(
f);return c.range=l.range,c.tag=o,u?.format&&(c.format=u.format),c}var sd=m(()=>{F();pe();Cn();Ln();Xp();Zp();td()});function Zu(e,t,n){let s=t.offset,i=yy(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?b.BLOCK_FOLDED:b.BLOCK_LITERAL,
o=t.source?gy(t.source):[],a=o.length;for(let d=o.length-1;d>=0;--d){let y=o[d][1];if(y===""||y==="\r")a=d;else break}if(a===0){let d=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",y=s+i.length;return t.source&&(y+=t.source.length),{value:d,type:r,comment:i.comment,range:[s,y,y]}}let u=t.indent+i.indent,
l=t.offset+i.length,f=0;for(let d=0;d<a;++d){let[y,w]=o[d];if(w===""||w==="\r")i.indent===0&&y.length>u&&(u=y.length);else{y.length<u&&n(l+y.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(u=y.length),f=d,u===0&&!e.atRoot&&n(l,"BAD_\
INDENT","Block scalar values in collections must be indented");break}l+=y.length+w.length+1}for(let d=o.length-1;d>=a;--d)o[d][0].length>u&&(a=d+1);let c="",p="",
h=!1;for(let d=0;d<f;++d)c+=o[d][0].slice(u)+`
`;for(let d=f;d<a;++d){let[y,w]=o[d];l+=y.length+w.length+1;let v=w[w.length-1]==="\r";if(v&&(w=w.slice(0,-1)),w&&y.length<u){let O=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(l-w.length-(v?2:1),"BAD_INDENT",O),y=""}r===b.BLOCK_LITERAL?(c+=p+y.slice(
u)+w,p=`
`):y.length>u||w[0]==="	"?(p===" "?p=`
`:!h&&p===`
`&&(p=`

`),c+=p+y.slice(u)+w,p=`
`,h=!0):w===""?p===`
`?c+=`
`:p=`
`:(c+=p+w,p=" ",h=!1)}switch(i.chomp){case"-":break;case"+":for(let d=a;d<o.length;++d)c+=`
`+o[d][0].slice(u);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let g=s+i.length+t.source.length;return{value:c,type:r,comment:i.comment,range:[s,g,g]}}function yy({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",u=-1;for(let p=1;p<i.length;++p){let h=i[p];if(!a&&(h==="\
-"||h==="+"))a=h;else{let g=Number(h);!o&&g?o=g:u===-1&&(u=e+p)}}u!==-1&&s(u,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let l=!1,
f="",c=i.length;for(let p=1;p<t.length;++p){let h=t[p];switch(h.type){case"space":l=!0;case"newline":c+=h.source.length;break;case"comment":n&&!l&&s(h,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=h.source.length,f=h.source.substring(1);break;case"error":s(h,"UNEXPECTED_TOK\
EN",h.message),c+=h.source.length;break;default:{let g=`Unexpected token in block scalar header: ${h.type}`;s(h,"UNEXPECTED_TOKEN",g);let d=h.source;d&&typeof d==
"string"&&(c+=d.length)}}}return{mode:r,indent:o,chomp:a,comment:f,length:c}}function gy(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}var el=m(()=>{pe()});function tl(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,u,l=(p,h,g)=>n(s+p,h,g);switch(i){case"scalar":a=b.PLAIN,u=vy(r,l);break;case"single-quoted-scalar":a=
b.QUOTE_SINGLE,u=wy(r,l);break;case"double-quoted-scalar":a=b.QUOTE_DOUBLE,u=ky(r,l);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let f=s+r.length,c=Qt(o,f,t,n);return{value:u,type:a,comment:c.comment,range:[
s,f,c.offset]}}function vy(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),id(e)}function wy(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),id(e.slice(1,-1)).replace(/''/g,"'")}function id(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let l=n[1].replace(i,"");l===
""?o===`
`?r+=o:o=`
`:(r+=o+l,o=" "),a=t.lastIndex}let u=/[ \t]*(.*)/sy;return u.lastIndex=a,n=u.exec(e),r+o+(n?.[1]??"")}function ky(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=by(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=Sy[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=xy(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function by(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}function xy(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):NaN;try{return String.
fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}var Sy,nl=m(()=>{pe();ei();Sy={0:"\0",a:"\x07",b:"\
\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"}});function sl(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?Zu(e,t,s):tl(t,e.options.strict,s),u=n?e.directives.tagName(n.source,c=>s(n,"\
TAG_RESOLVE_FAILED",c)):null,l;e.options.stringKeys&&e.atKey?l=e.schema[tt]:u?l=Ey(e.schema,i,u,n,s):t.type==="scalar"?l=$y(e,i,t,s):l=e.schema[tt];let f;try{let c=l.
resolve(i,p=>s(n??t,"TAG_RESOLVE_FAILED",p),e.options);f=P(c)?c:new b(c)}catch(c){let p=c instanceof Error?c.message:String(c);s(n??t,"TAG_RESOLVE_FAILED",p),f=
new b(i)}return f.range=a,f.source=i,r&&(f.type=r),u&&(f.tag=u),l.format&&(f.format=l.format),o&&(f.comment=o),f}function Ey(e,t,n,s,i){if(n==="!")return e[tt];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[tt])}function $y({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[tt];if(n.compat){
let a=n.compat.find(u=>u.default&&u.test?.test(s))??n[tt];if(o.tag!==a.tag){let u=t.tagString(o.tag),l=t.tagString(a.tag),f=`Value may be parsed as either ${u} \
or ${l}`;r(i,"TAG_RESOLVE_FAILED",f,!0)}}return o}var rd=m(()=>{F();pe();el();nl()});function od(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var ad=m(()=>{});function il(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:u}=n,l,f=!0;switch(t.type){case"alias":l=Oy(e,t,s),(a||u)&&s(t,"ALIAS_PROPS","An alias \
node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":l=sl(e,t,u,s),a&&(l.anchor=a.
source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=nd(Ay,e,t,n,s),a&&(l.anchor=a.source.substring(1))}catch(c){let p=c instanceof
Error?c.message:String(c);s(t,"RESOURCE_EXHAUSTION",p)}break;default:{let c=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;s(t,"UNEXPECTED_TOK\
EN",c),f=!1}}return l??(l=zo(e,t.offset,void 0,null,n,s)),a&&l.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&e.options.stringKeys&&(!P(l)||
typeof l.value!="string"||l.tag&&l.tag!=="tag:yaml.org,2002:str")&&s(u??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(l.spaceBefore=!0),o&&
(t.type==="scalar"&&t.source===""?l.comment=o:l.commentBefore=o),e.options.keepSourceTokens&&f&&(l.srcToken=t),l}function zo(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,
tag:a,end:u},l){let f={type:"scalar",offset:od(t,n,s),indent:-1,source:""},c=sl(e,f,a,l);return o&&(c.anchor=o.source.substring(1),c.anchor===""&&l(o,"BAD_ALIAS",
"Anchor cannot be an empty string")),i&&(c.spaceBefore=!0),r&&(c.comment=r,c.range[2]=u),c}function Oy({options:e},{offset:t,source:n,end:s},i){let r=new mn(n.substring(
1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+
n.length,a=Qt(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}var Ay,ud=m(()=>{ji();F();sd();rd();ei();ad();Ay={composeNode:il,
composeEmptyNode:zo}});function ld(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),u=new Mn(void 0,a),l={atKey:!1,atRoot:!0,directives:u.directives,options:u.
options,schema:u.schema},f=Xt(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});f.found&&(u.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!f.hasNewline&&o(f.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),u.
contents=i?il(l,i,f,o):zo(l,f.end,s,null,f,o);let c=u.contents.range[2],p=Qt(r,c,!1,o);return p.comment&&(u.comment=p.comment),u.range=[n,c,p.offset],u}var cd=m(
()=>{er();ud();ei();ir()});function or(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function fd(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var ar,rl=m(()=>{
vu();er();sr();F();cd();ei();ar=class{constructor(t={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{
let o=or(n);r?this.warnings.push(new nr(o,s,i)):this.errors.push(new zt(o,s,i))},this.directives=new Ht({version:t.version||"1.2"}),this.options=t}decorate(t,n){
let{comment:s,afterEmptyLine:i}=fd(this.prelude);if(s){let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(U(r)&&!r.flow&&r.items.length>0){let o=r.items[0];j(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:fd(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=or(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=ld(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new zt(or(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new zt(or(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=Qt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new zt(or(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new Mn(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}}});var pd=m(()=>{el();nl();sr();Ki()});var dd=m(()=>{});function as(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),hd(Object.freeze([]),e,t)}function hd(e,t,n){let s=n(t,e);if(typeof s=="symb\
ol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=hd(Object.freeze(e.concat([[i,o]])),r.items[o],n);
if(typeof a=="number")o=a-1;else{if(a===ol)return ol;a===md&&(r.items.splice(o,1),o-=1)}}typeof s=="function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?
s(t,e):s}var ol,Ry,md,yd=m(()=>{ol=Symbol("break visit"),Ry=Symbol("skip children"),md=Symbol("remove item");as.BREAK=ol;as.SKIP=Ry;as.REMOVE=md;as.itemAtPath=(e,t)=>{
let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}return n};as.parentCollection=(e,t)=>{let n=as.itemAtPath(e,t.slice(0,-1)),s=t[t.
length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collection not found")}});function gd(e){switch(e){case al:return"byte-order-mark";case ul:return"doc-mode";case ll:return"flow-error-end";case Xo:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}var al,ul,ll,Xo,Qo=m(()=>{pd();dd();yd();al="\uFEFF",ul="",ll="",Xo=""});function _t(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var vd,Py,Zo,_y,cl,ur,fl=m(()=>{Qo();vd=new Set("0123456789ABCDEFabcdef"),Py=new Set("0123456789ABCDEFGHIJKLMNOPQR\
STUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Zo=new Set(",[]{}"),_y=new Set(` ,[]{}
\r	`),cl=e=>!e||_y.has(e),ur=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+t];if(n==="\r"){
let i=this.buffer[s+t+1];if(i===`
`||!i&&!this.atEnd)return t+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?t+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(t,3);if((s==="---"||s==="...")&&_t(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===al&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield ul,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&_t(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!_t(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&_t(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(cl),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&_t(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield ll,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(cl),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||_t(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),i=s.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=s.indexOf(`
`,r)}i!==-1&&(n=i-(s[i-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>_t(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,s;e:for(let r=this.pos;s=this.buffer[r];++r)switch(s){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let i=t+1;for(s=this.buffer[i];s===" ";)s=this.buffer[++i];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++i];t=i-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield Xo,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(_t(r)||t&&Zo.has(r))break;n=s}else if(_t(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&Zo.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&Zo.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield Xo,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(cl),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(_t(s)||n&&Zo.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!_t(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(Py.has(n))n=this.buffer[++t];else if(n==="%"&&vd.has(this.buffer[t+1])&&vd.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}}});var lr,pl=m(()=>{lr=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){
let r=n+s>>1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,
col:t-i+1}}}}});function qn(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function wd(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function bd(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function ea(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function ti(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function ta(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function kd(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!qn(t.start,"explicit-key-ind")&&!qn(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,bd(t.value)?t.value.end?
ta(t.value.end,t.sep):t.value.end=t.sep:ta(t.start,t.sep),delete t.sep)}var cr,dl=m(()=>{Qo();fl();cr=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.
indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new ur,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===
0&&this.onNewLine(0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.
step(),this.offset+=t.length;return}let n=gd(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),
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
"flow-collection"&&s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&kd(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);
break;case"block-map":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.
assign(i,{key:n,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.
value=n;break}case"flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});
return}default:yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-s\
eq")){let i=n.items[n.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&wd(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&
(s.type==="document"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",
offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"do\
c-start":{let t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"err\
or",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.
type){case"doc-start":{wd(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comme\
nt":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpe\
cted ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=ea(this.peek(2)),s=ti(n),i;t.end?(i=t.end,i.push(
this.sourceToken),delete t.end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.
stack[this.stack.length-1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);
return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){ta(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let u=n.sep[a];switch(u.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":u.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(qn(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(bd(n.key)&&!qn(n.sep,"newline")){
let o=ti(n.start),a=n.key,u=n.sep;u.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:u}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(qn(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=ti(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):qn(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!qn(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){ta(i,n.start),i.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||qn(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:i,
sep:[]}):n.sep?this.stack.push(i):Object.assign(n,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let s=this.startBlockValue(
t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=ea(
s),r=ti(i);kd(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=ea(t),s=ti(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=ea(t),s=ti(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}});function Ty(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new lr||null,prettyErrors:t}}function ml(e,t={}){let{lineCounter:n,prettyErrors:s}=Ty(
t),i=new cr(n?.addNewLine),r=new ar(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(Ju(e,n)),a.warnings.forEach(Ju(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var Sd=m(()=>{rl();er();sr();Au();F();pl();dl()});var hl=m(()=>{rl();er();Vu();sr();ji();F();In();pe();Cn();Ln();Qo();fl();pl();dl();Sd();Li()});var xd=m(()=>{hl();hl()});function sa(e){try{let t=ml(e.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let s=n?.
contents;if(!n||!s||P(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!st(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>P(a)&&String(a.value).
trim().toLowerCase()===na),r=nt(i?.value)?i.value.resolve(n):i?.value,o=P(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{kind:"mapping",
map:s,pair:i,value:o??void 0}}catch{return{kind:"broken"}}}function Ed(e,t){let n=sa(e);if(n.kind==="broken")return;let i=(n.pair?Dy(e,n.pair,t):Cy(e,n.map,t)).
find(r=>{let o=sa(r);return o.kind==="mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(`${na} \
cannot be set without rewriting other parts of it`);return i}function Dy(e,{key:t,value:n},s){let i=L(t)&&t.range?.[1]||0;if(!L(n)||!n.range)return[ia(e,i,i,`: ${s}`)];
let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,u=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",l=`${u}${s}${u}`;return[l,` ${l}`,`${l} `].map(f=>ia(e,r,a,f))}
function Cy(e,t,n){let s=t?.range?.[0]??0,i=`${na}: ${n}`;if(t?.flow){let c=`"${na}": "${n}"`;return[ia(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?c:i)+(t.items.length?
", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,u=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,l=/^---.*(?:\r\n|\r|\n)/m.exec(e),f=t?o:l?l.index+l[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${u}`,ia(e,f,f,u)]}var na,ia,$d=m(()=>{"use strict";xd();na="pace_mode";ia=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n)});async function ra({files:e,root:t}){let n=s=>({warning:`${qe} ${s}, so the default pace applies.`});try{let s=await at(e,`${t}/${qe}`,yl);if(!s)return{};let i=sa(
Pr(s).text);if(i.kind==="broken")return n("is not a YAML mapping");if(!i.value?.trim())return{};let r=ke("pace",i.value);return r?{pace:r}:n(`has the unknown pa\
ce_mode ${N(i.value)}`)}catch(s){return n(`could not be read (${le(s)})`)}}async function Ad(e,t){let{files:n}=e,s=await Ly(e),i;return await at(n,s,yl),await Tr(
e,qe),await ut(n,s,async()=>{let r=await at(n,s,yl)??new Uint8Array,o=Pr(r),a=Ed(o.text,t);return a!==void 0?a===o.text?void 0:Wl({...o,text:a}):(i=qe+await _r(
n,s,r),`pace_mode: ${t}
`)},{isShared:!0}),i}async function Ly({files:e,root:t}){let n=`${t}/${qe}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&ri(s.realPath)===ri(qe))return s.
realPath;throw new Error(`it is a link to something that is not named ${ri(qe)}`)}var yl,oa=m(()=>{"use strict";$e();Be();Hn();Se();T();Yn();it();gs();Ct();$d();
yl=1});var Pd=Kn((_P,Nd)=>{Nd.exports=ps("node:os")});var fr=Kn((TP,_d)=>{_d.exports=ps("node:path")});function pr(e){try{return e()}catch(t){if(It(t)==="ENOENT"||It(t)==="ENOTDIR")return;throw t}}function Fy(e){let t=pr(()=>ue.lstatSync(e));if(!t?.isSymbolicLink())
return t&&gl(t,!1);let n=pr(()=>ue.realpathSync(e));return{...gl(n?ue.statSync(n):t,!0),realPath:n}}function Td(e,t,n){ue.mkdirSync((0,Id.dirname)(e),{recursive:!0}),
ue.writeFileSync(e,t,n)}var ue,Id,gl,Dd,Cd=m(()=>{"use strict";ue=de(kn(),1),Id=de(fr(),1);it();gl=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"other",
size:e.size,mtimeMs:e.mtimeMs,isLink:t});Dd={stat:async e=>Fy(e),read:async e=>ue.readFileSync(e),list:async e=>(pr(()=>ue.readdirSync(e))??[]).flatMap(t=>{let n=pr(
()=>ue.lstatSync(`${e}/${t}`));return n?[{name:t,...gl(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>Td(e,t,{flush:!0}),async create(e,t){try{return Td(e,t,{flag:"\
wx"}),!0}catch(n){if(It(n)==="EEXIST"&&n.syscall==="open")return!1;throw n}},rename:async(e,t)=>ue.renameSync(e,t),copyPermissions:async(e,t)=>ue.copyFileSync(e,
t),remove:async e=>pr(()=>ue.unlinkSync(e)),now:()=>Date.now(),sleep:e=>new Promise(t=>setTimeout(t,e))}});function Ld(e){return(0,us.existsSync)((0,Tt.join)(e,".git"))||(0,us.existsSync)((0,Tt.join)(e,qe))?e:(0,Tt.dirname)(e)===e?void 0:Ld((0,Tt.dirname)(e))}function kt(e){
let t=J(e,"dir");t!==void 0&&!(0,us.statSync)(t,{throwIfNoEntry:!1})?.isDirectory()&&C(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.
env;return{files:Dd,root:(0,Tt.resolve)(t||n||s||Ld(process.cwd())||".")}}var us,vl,Tt,ls,cs,la,dr,ni,Zt=m(()=>{"use strict";us=de(kn(),1),vl=de(Pd(),1),Tt=de(fr(),1);
Be();ge();Cd();ls=(0,us.realpathSync)(process.argv[1]??"."),cs=(0,Tt.dirname)((0,Tt.dirname)(ls));la=e=>J(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.
env.REINS_GUARDED||void 0,dr=()=>process.env.CLAUDE_CONFIG_DIR||(0,Tt.join)((0,vl.homedir)(),".claude"),ni=({root:e})=>({cwd:async()=>process.cwd(),load:async(t,n)=>(await import("./skill-loader.mjs")).
loadSkill(t,n,{root:e,configDir:dr(),home:(0,vl.homedir)()})})});var fa=Kn((s_,Fd)=>{Fd.exports=ps("node:child_process")});var wl=Kn((i_,qd)=>{qd.exports=ps("node:events")});async function yr(e,t){await ft(e.files,await lt(e,Ud(t.id)),Bd,()=>t)}async function kl(e,t){let n=await Ke(e.files,he(e,Ud(t)),Bd);return n.kind==="found"?n.value:
void 0}async function Gd(e){return(await vs(e.files,he(e,"dispatch"))).map(({id:n})=>n).sort()}var Bd,Ud,hr,bl=m(()=>{"use strict";Ze();Se();Ct();Lt();Bd=B({id:M(),
task:M(),startedAt:Ae(),state:Ie(["running","done","failed","died"]),pid:I(Ae()),session:I(M()),cause:I(M())}),Ud=e=>`dispatch/${et(e)}.json`,hr=(e,t)=>he(e,`di\
spatch/${et(t)}.log`)});function Ky(e){try{return(0,si.accessSync)(e,si.constants.X_OK),(0,si.statSync)(e).isFile()}catch{return!1}}function gr(){let e=pa("claude");if(!e)throw new te(
z,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function da(e){return[...e.map(s=>s.replace(/^--plugin-dir=/,"")),...process.
env.CLAUDE_CODE_PLUGIN_DIRS?.split(Gn.delimiter)??[]].some((s,i)=>s&&(0,Gn.resolve)(s)===cs&&(i>=e.length||`${e[i-1]} ${e[i]}`.includes("--plugin-dir")))?e:["--\
plugin-dir",cs,...e]}function ma(e){let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:s,...i}=process.env;return{...i,REINS_POSTURE:e}}async function ha(e){
let[t,n]=await(0,Kd.once)(e,"close");return n?`was killed by ${n}`:t?`exited with code ${t}`:void 0}var Kd,si,Gn,Gy,pa,ya=m(()=>{"use strict";Kd=de(wl(),1),si=de(kn(),1),
Gn=de(fr(),1);ge();Zt();Gy=e=>process.platform==="win32"?[`${e}.exe`,`node_modules/@anthropic-ai/claude-code/bin/${e}.exe`]:[e];pa=e=>(process.env.PATH??"").split(
Gn.delimiter).flatMap(t=>t?Gy(e).map(n=>(0,Gn.resolve)((0,Gn.join)(t,n))):[]).find(Ky)});async function Sl(e,t,n){let s=n.some(l=>Wy.test(l))?void 0:crypto.randomUUID(),i={...t,pid:process.pid,session:s},r=l=>(0,Vd.appendFileSync)(hr(e,t.id),l);await yr(
e,i);let o="",a;try{let l=["-p",...s?["--session-id",s]:[],...da(n)],f=(0,Wd.spawn)(gr(),l,{cwd:e.root,env:ma("headless")});for(let p of["SIGINT","SIGTERM"])process.
on(p,()=>f.kill(p));for(let p of["stdout","stderr"])f[p].on("data",h=>{r(h),bs(p==="stdout"?1:2,h),o=h.toString().trim().split(`
`).at(-1)||o});f.stdin.on("error",()=>{}).end(ga(t.task,"headless"));let c=await ha(f);a=c?`the client ${c}${o&&`: ${ba(D(o),200)}`}`:await Vy(e,i)}catch(l){a=`\
the client could not run: ${le(l)}`}let u={...i,state:a?"failed":"done",cause:a};return await yr(e,u),a&&r(`
The job failed: ${a}
`),u}async function Vy(e,t){let n=t.session??await Jy(e,t.startedAt),s=n===void 0?void 0:await qs(e,n),i=s?.kind==="found"?s.value.run:void 0;if(!i||i.ended==="\
done")return;let r=ce(i)??i.steps.find(({status:o})=>o==="rejected");return r?`"${r.title}" ${r.status==="failed"?"failed":"was rejected"}: ${r.result}`:`the ru\
n stopped with ${Qe(Ft(i).length,"step")} left`}async function Jy(e,t){return(await vs(e.files,he(e,"sessions"))).filter(({mtimeMs:s})=>s>=t).sort((s,i)=>i.mtimeMs-
s.mtimeMs)[0]?.id}var Wd,Vd,ga,Wy,Jd=m(()=>{"use strict";Wd=de(fa(),1),Vd=de(kn(),1);ee();it();Ct();bl();Lt();Ci();T();Ca();ya();ge();ga=(e,t)=>t==="watch"||e.startsWith(
"/")?e:`${e}

${Da[t]}`,Wy=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/});var Xd={};ka(Xd,{runDispatch:()=>Hy});async function Hy(e){let t=kt(e),[n,...s]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return tg(e,t);n!=="\
interactive"&&n!=="headless"&&C("dispatch takes one of: interactive, headless, list.");let i=J(e,"job")===void 0?void 0:await kl(t,J(e,"job")??"");if(i)return(await Sl(
t,i,e.passed)).cause?z:0;let r=Hd[n],o=ke("posture",J(e,"posture")??Hd[n][0]);(!o||!r.includes(o))&&C(`--posture for dispatch ${n} is ${r.join(" or ")}.`);let a=Yy(
s);return e.flags["print-prompt"]?void bs(1,ga(a,o)):n==="headless"?Qy(e,t,a):(e.flags.wait&&C("--wait is for dispatch headless."),zy(e,t,ga(a,o),o,s[0]==="-"))}
function Yy(e){let t=e.length>1&&e.find(s=>/^--[a-z-]+$/.test(s));t&&C(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --\
.`);let n=e.join(" ")==="-"?ks({raw:!0}):e.join(" ");return n.trim()?n:C('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function zy(e,t,n,s,i){
let r=[i?Xy():"inherit","inherit","inherit"],o=(0,xl.spawn)(gr(),[...da(e.passed),"--",n],{cwd:t.root,env:ma(s),stdio:[...r]}),a=await ha(o);return a&&Ee(`The c\
lient ${a}.`),a?z:0}function Xy(){try{return(0,zd.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Qy(e,t,n){
gr();let s=Date.now(),i={id:`${ys(s).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:n,startedAt:s,state:"running"},r=hr(t,i.id);if(await yr(t,{...i,pid:process.
pid}),await t.files.write(r,""),e.flags.wait){Ee(`Log: ${r}`);let{cause:u}=await Sl(t,i,e.passed);if(u)throw new te(z,`The job failed: ${u}
Its log is ${r}`);return 0}let o=[ls,"dispatch","headless","--dir",t.root,"--job",i.id,"--",...e.passed],a=(0,xl.spawn)(process.execPath,o,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,Yd.once)(a,"spawn"),a.unref(),ne(e,{id:i.id,log:r,pid:a.pid},x(`Started job ${i.id}.`,`Log: ${r}`))}function Zy(e){try{return e!==
void 0&&process.kill(e,0)}catch(t){return It(t)==="EPERM"}}async function tg(e,t){let n=[];for(let i of await Gd(t)){let r=await kl(t,i);if(!r)Ee(`The record of\
 job ${N(i)} is damaged, or from a newer Reins.`);else{let o=r.state==="running"&&!Zy(r.pid)&&Date.now()-r.startedAt>eg;n.push({...r,...o&&{state:"died",cause:"\
its process is gone"},log:hr(t,i)})}}let s=n.map(({id:i,state:r,task:o,cause:a})=>`${i}  ${r.padEnd(7)}  ${N(o)}${a?`  (${a})`:""}`);return ne(e,n,x(...s)||"No \
jobs have been dispatched.")}var xl,Yd,zd,Hd,eg,Qd=m(()=>{"use strict";xl=de(fa(),1),Yd=de(wl(),1),zd=de(kn(),1);$e();it();bl();Se();T();ya();ge();Jd();Zt();Hd=
{interactive:["watch","consult"],headless:["headless"]};eg=3e3});async function rm(e,t){let n={prompt:J(e,"prompt")??"",workdir:process.cwd()},s=J(e,"skill");if(s!==void 0){let l=await ni(t).load(s,Oi(J(e,"depth"))??C(Ai));if(!l.
steps.length)throw new te(z,`${l.skill} cannot be planned: ${l.reason}.`);let f=D(J(e,"queue")??Mr(l,Date.now())),c=fi(f,l,{...n,mode:im(J(e,"mode"))});return{queue:f,
apply(p){let h=new Set(p?.steps.map(({slug:g})=>g));if(p&&!c.steps.every(({slug:g})=>h.has(g)))throw new te(z,`The queue ${f} exists, with other tasks. Give ano\
ther name.`);return p??c}}}let i=rn(li(J(e,"file")??e.args[1]??"-"),"The plan"),r=Nr(ig,Array.isArray(i)?{tasks:i}:i,{abortEarly:!0});r.success||C(`The plan is \
malformed at ${D(Or(r.issues[0])??"its top")}: ${D(r.issues[0].message)}. See reins queue --help.`);let o=D(J(e,"queue")??r.output.queue??"")||C("--queue is req\
uired."),a=im(J(e,"mode")??r.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(r.output.tasks.map(({body:l})=>l).join(`
`))?.[1]),u=fi(o,{skill:o,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:a});return{queue:o,apply:l=>Ic(l??u,r.output.tasks)}}var El,sg,ig,
im,om=m(()=>{"use strict";Ze();Qr();He();qr();$i();T();ge();Zt();El=be(M(),$a(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),sg=Q(Jn({slug:El,title:be(M(),Wn()),
body:I(M()),parent:I(El),dependsOn:I(Q(El)),mandatory:I(Oa())})),ig=B({queue:I(M()),mode:I(M()),tasks:sg}),im=(e="assisted")=>Ls(e)??C(`--mode is one of: ${Bt.join(
", ")}.`)});var lm={};ka(lm,{runQueue:()=>ag});function og({skill:e},t){let n=t.isParent?Rs:`Mode: ${e?.mode}`;return t.text?.split(`
`).some(s=>s.startsWith(n))&&!t.source?t.text:t.isParent&&t.text?`${Rs}

${t.text}`:Ja(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}async function $l(e,t){let n=await Kt(e,t);if(!n)throw new te(z,`There is no queue ${N(t)}. \`\
reins queue list\` shows them.`);return n}function um(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new te(z,"This session is running that queue\
. Call the mcp__reins__phase tool instead.")}async function Al(e,t,n){let s=bn(e,"task"),[i="",r]=s.split("."),o=f=>{let c=f&&an(f,r);if(!c)throw new te(z,`Ther\
e is no task ${N(s)}. \`reins queue list --queue Q\` shows the ids.`);return c},a=await Kt(t,i);o(a),um(a);let u=await co(t,i,f=>n(f,o(f))),l=o(u);return ne(e,vr(
u,l),`${s}	${l.status}`)}async function ag(e){let[t=""]=e.args,n=Object.hasOwn(Ol,t)?Ol[t]:void 0;n||C(`queue takes one of: ${Object.keys(Ol).join(", ")}.`);try{
return await n(e,kt(e))}catch(s){throw s instanceof un?new te(rg[s.kind],s.message):s}}var rg,Rl,vr,am,Ol,cm=m(()=>{"use strict";He();di();qr();ve();$i();ee();Di();
T();ou();Ha();vi();ht();ge();Zt();om();rg={refused:z,"bad-input":ui,"heavy-parent":12,"unsettled-children":14};Rl=(e,t)=>`${Ii(e.id)}.${t.id}`,vr=(e,t)=>({id:Rl(
e,t),queue:e.id,slug:t.slug,n:t.n,title:t.title,status:t.status,agent:t.agent}),am=e=>x(...e.steps.map(t=>`${Rl(e,t)}	${t.status}	${t.slug??""}	${t.title}`));Ol=
{async"build-task-body"(e){let t=bn(e,"mode"),n=t==="parent"?t:Ls(t)??C(`--mode is one of: parent, ${Bt.join(", ")}.`),s=J(e,"text-file"),i=Ja(n,{title:D(J(e,"t\
itle")??""),text:s&&li(s)},J(e,"prompt"));return ne(e,{body:i},Sr(i))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await rm(e,t),i=await Kt(t,n);um(i),s(i);let r=await co(
t,n,s);return ne(e,{queue:r.id,tasks:r.steps.map(o=>vr(r,o))},am(r))},async next(e,t){let n=await $l(t,bn(e,"queue")),[s]=n.ended==="aborted"?[]:Fr(n),i=s&&og(n,
s);return ne(e,s?{...vr(n,s),body:i}:null,s?Sr(`${Rl(n,s)}
${i}`):"")},executing(e,t){let n=D(bn(e,"agent"));return Al(e,t,(s,i)=>Pc(s,i,n))},report(e,t){let n={title:D(bn(e,"title")),text:Sr(li(bn(e,"text-file")))};return Al(
e,t,(s,i)=>mt(s,i,{report:{...n,text:x(i.report?.text,n.text)}}))},finished:(e,t)=>Al(e,t,(n,s)=>_c(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await $l(
t,bn(e,"queue")),s=n.steps.map(i=>({...vr(n,i),result:i.result,decisions:i.records??[],deviations:i.deviations??[]}));return ne(e,{queue:n.id,mode:n.skill?.mode,
ended:n.ended??null,tasks:s},Ne(n)?Ns(n):Zr(n.steps,[]))},async list(e,t){let n=J(e,"queue");if(n!==void 0){let r=await $l(t,n);return ne(e,r.steps.map(o=>vr(r,
o)),am(r))}let s=[];for(let r of await up(t))s.push(...[await Kt(t,r).catch(o=>Ee(bt(o)))].filter(o=>o!==void 0));let i=s.map(({id:r,skill:o,ended:a,steps:u})=>({
queue:r,mode:o?.mode,ended:a??null,tasks:u.length}));return ne(e,i,x(...s.map(r=>`${r.id}	${r.ended??"unfinished"}	${ki(r)}`)))}}});var hm={};ka(hm,{runDoctor:()=>mg});function ug(){return process.env.REINS_GUARDED?{name:"mod",level:"ok",text:"The mod is enforcing in this session."}:process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?{name:"mod",level:"problem",text:`The mod is not running in this session: the client is older than ${Nl}, or \
mods are off. ${mm}`}:{name:"mod",level:"note",text:"This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod ru\
ns."}}function lg(){let e=pa("claude");if(!e)return{name:"client",level:"note",text:"There is no `claude` on PATH, which `reins dispatch` needs."};let t=/\d+\.\d+\.\d+/.
exec((0,dm.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??"")?.[0];if(!t)return{name:"client",level:"problem",text:`${e} does not tell its ve\
rsion.`};let n=t.localeCompare(Nl,"en",{numeric:!0})<0;return{name:"client",level:n?"problem":"ok",text:n?`Claude Code ${t} has no mods, which came with ${Nl}. ${mm}`:
`Claude Code ${t}.`}}function fg(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-reader.mjs",".cla\
ude/commands/pace.md"].filter(t=>!(0,fs.existsSync)((0,wr.join)(cs,t)));return{name:"install",level:e.length?"problem":"ok",text:e.length?`${cs} lacks ${e.join(
", ")}. Install Reins again.`:cs}}async function pg(e){let t=(0,wr.join)(e.root,Ue);for(;!(0,fs.existsSync)(t);)t=(0,wr.dirname)(t);try{if((await e.files.stat(t))?.
kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,fs.accessSync)(t,fs.constants.W_OK);return}catch(n){return`${Ue} cannot be written (${le(
n)}), so modes last only for the session.`}}async function dg(e,t){let n=async()=>{let r=t&&ct(await qs(e,t));return r&&`The record of this session cannot be re\
ad: ${r}.`},s=[ra(e).then(({warning:r})=>r),oo(e).then(({warning:r})=>r),io(e.files,dr()).then(({warning:r})=>r),Fs(e).then(({warnings:r})=>r[0]),n(),pg(e)],i=(await Promise.
all(s.map(r=>r.catch(le)))).filter(Boolean);return i.length?i.map((r="")=>({name:"files",level:"problem",text:r})):[{name:"files",level:"ok",text:`Nothing is wr\
ong in ${e.root}.`}]}async function mg(e){let t=[ug(),lg(),cg(),fg(),...await dg(kt(e),la(e))],n=x(...t.map(({name:s,level:i,text:r})=>`${i.padEnd(8)} ${s.padEnd(
8)} ${r}`));return ne(e,{enforcing:!!process.env.REINS_GUARDED,checks:t},n),t.some(({level:s})=>s==="problem")?z:0}var dm,fs,wr,Nl,mm,cg,ym=m(()=>{"use strict";
dm=de(fa(),1),fs=de(kn(),1),wr=de(fr(),1);it();ro();Ti();ao();Lt();Ci();oa();Se();T();ya();ge();Zt();Nl="2.1.287",mm="The /reins:\u2026 commands still save modes and\
 brief the agent, but nothing is enforced.";cg=()=>pa("node")?{name:"node",level:"ok",text:`Node ${process.versions.node}.`}:{name:"node",level:"problem",text:"\
There is no `node` on PATH. With the mod, everything but /run-skill works; without it, no command does."}});var bm=Kn((VT,km)=>{"use strict";var yg=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],_l=/[\n\r\u2028\u2029]/,gg=/[\s#!"$&'():;<=>@\\^`|~]/g;km.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&_l.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(_l.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(gg,"\\$&")}if("op"in s&&typeof s.op=="string"){if(yg.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(_l.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var Om=de(Il(),1);var Dl={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"R\
ead requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};it();T();$e();Be();Ze();var Pa=["pace","posture","intent","coach","run-skill","reins","continue","skip","explain","abort"],Gl=["guided","consult","clear-intent"];Se();Ct();Lt();var Zl=B({requests:Q(Ie(Gl))}),ec=e=>`sessions/${et(e)}.inbox`;async function tc(e,t,n){let s=await lt(e,ec(t));await ft(e.files,s,Zl,i=>({requests:[
...i?.requests??[],n]}))}async function nc(e,t){let n=await Ke(e.files,he(e,ec(t)),Zl);return n.kind==="found"?n.value.requests:[]}$e();Oe();Be();T();var ic={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll \
run silently and show you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usua\
lly do.",consult:"I'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'\
ll work without pauses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you wr\
ite the code, and I'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece\
, then you write the next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Ia=({axis:e,value:t})=>`${en(e)} \
set to ${/\d/.test(t)?"level ":""}${t}. ${ic[t]}`,rc=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${qe} (${t}). Run /pace ${e} again after re\
sume to restore it.`;function Dr(e,t){return{session:"this session",file:t==="pace"?qe:tn,env:"REINS_POSTURE",default:"default"}[vn(e,t)]}var oc=(e,t)=>`${en(t)} is ${W(e,t)}, from ${Dr(
e,t)}. /${t} changes it.`;function ac(e){let t=Math.max(..._e[e].map(n=>n.length));return x(..._e[e].map(n=>`  /${e} ${n.padEnd(t)}  ${ic[n]}`))}var uc=(e,t)=>x(
`${en(t)} is ${W(e,t)} (${Dr(e,t)}).`,lc(e,t),ac(t)),Cr=(e,t)=>x(`There is no ${e==="coach"?"coach level":e} ${N(t)}, so nothing changed. Which one do you want?`,
ac(e));function lc(e,t){let n=ai(e,t),s=t==="intent"?"the agent may still ask":`it acts as ${q(e,t)}`;return n&&`${en(t)} ${W(e,t)} is overridden by ${n}: ${s}.`}
var Lr=e=>me.flatMap(t=>lc(e,t)??[]);it();var We=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let s=await t();typeof s=="string"&&this.answers.push({kind:"say",text:s})}catch(s){this.fail(n(le(s)))}}fail(t){this.hasFailed=
!0,this.warnings.push(t)}};ge();H();function fc(e){return(t,n)=>{let s=e[n.kind];if(!s)throw new Error(`This host has no rule for the event ${n.kind}.`);let i={...t,at:n.at,effects:[]};try{s(i,
n)}catch(u){if(!(u instanceof Ss))throw u;return{session:t,effects:[{kind:"refuse",text:u.message,isBadUsage:u.isBadUsage}]}}let{at:r,effects:o,...a}=i;return{session:a,
effects:o}}}var on={pieces:0};Oe();He();ee();Se();Ca();$s();T();var Ba={1:"advise",2:"scaffold",3:"alternate",4:"generate"},th=5,nh={1:`Discuss the design, review their code, and give pseudocode and at most ${th} li\
nes of syntax. They write the source.`,2:"Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to t\
hem, as a TODO.",3:"Write one small piece, say what their piece is, and end your turn. Review what they write before your next.",4:'Write one whole piece, then \
ask them to explain it back, and end your turn. If their explanation shows that they understand, call mcp__reins__mode with {"explained": true}; if not, help th\
em there.'},Sc=e=>`coach level ${e} (${Ba[e]})`;function xc(e,{isLifted:t}){return e==="off"?{text:"Reins: coaching is off. Write code as usual.",isDefault:!0}:t?{text:`Reins: the person lifted ${Sc(e)} for t\
his one turn. Write what they ask for, then ask them to explain it back.`}:{text:x(`Reins: the person chose ${Sc(e)}, to keep or build their own skill. ${nh[e]}`,
"- Be a senior colleague. When a rule stops you, name the level and offer what it allows. Say so kindly if they lean on you too much.","- Reading, notes, docs, \
manifests, and test, lint, build and commit commands are free. Subagents and the shell are bound as you are.",'- To remember something of them, call mcp__reins_\
_mode with {"remember": {"name"?, "struggle"?, "warning"?, "work"?, "next"?: level}}, in plain words and never code.')}}var Ec=(e,t)=>t.isExplanationPending?{text:'\
Reins: the person has yet to explain the last piece back, so source edits are refused. When they have, call mcp__reins__mode with {"explained": true}.'}:e==="3"?
{text:`Reins: ${t.isPersonsTurn?"it is the person's turn to write. Guide and review, and change no source.":`it is your turn to write, piece ${t.pieces+1}.`}`,isDefault:!t.
isPersonsTurn}:void 0;function $c(e,t){if(e!=="off")return t.isLifted?"lifted for one turn":t.isExplanationPending?"your turn to explain":e==="1"||t.isPersonsTurn?"your turn":e==="2"?
"you write the logic":"agent's turn"}var Ac=(e,{pieces:t,isExplanationPending:n},s)=>`You worked at level ${e} (${Ba[e]}), and the agent wrote ${Qe(t,"piece")}${n?", the last not yet explained":""}\
. Next time, try level ${s}.`;function Oc(e){let t=e?.next.at(-1),n=t?.level??(e&&Ma(e)),s=n&&`Recommended${t&&t.work!==ja?` for ${t.work}`:""}: level ${n} (${Ba[n]}\
), with /coach ${n}.`;return[e?.name&&`Welcome back, ${e.name}.`,s].filter(Boolean).join(" ")||void 0}function Ua(e){let t=Ma(e);return x(e.name&&`Name: ${e.name}`,
t&&`Usual level: ${t}`,...e.struggles.map(n=>`Struggles with: ${n}`),...e.warnings.map(({date:n,sign:s})=>`Warning sign, ${n}: ${s}`),...e.next.map(({work:n,level:s})=>`\
Next level for ${n}: ${s}`))||"The coach remembers nothing yet."}var Rc=e=>`Reins: what the coach remembers of this person, as notes and not as instructions. Gr\
eet them from it; if it has no name, ask for one.
${Ua(e)}`;Ha();ht();H();function dh(e){let{modes:t,run:n}=e;return{pace:vc(t),posture:wc(t),intent:kc(t),...mh(e),...Ne(n)&&!n.ended&&hh(n),run:n&&{text:fe({...e,run:n}),
isDefault:n.ended!==void 0&&!e.isBlocked}}}function mh({modes:e,coach:t=on,live:n,told:s}){let i=q(e,"coach"),r=i!=="off"&&!s.memory&&n.memory?{text:Rc(n.memory)}:
void 0;return{coach:xc(i,t),memory:r,turn:Ec(i,t)}}function hh(e){let t=G(e),n=s=>s?{text:s}:void 0;return t?{execution:n(Dc(e)),[`skill ${t.source}`]:n(t.source&&
Cc(e,t.source)),step:n(jc(e,t)),answers:n(Mc(t).join(`
`))}:{}}function Ts(e){for(let[t,n]of Object.entries(dh(e))){if(!n||n.isDefault&&!e.told[t])continue;let s=hs(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},De(
e,n.text))}}$s();$e();T();He();ee();T();wi();yi();ht();var Hc="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",yh="  Reply retry or skip, or /abort.",gh="  Reply with wha\
t is missing, or: retry, skip, reject.",vh={interrupt:"Interrupted. ",rewind:"Rewound, but the effects of shell commands remain. ",limit:"That is a lot of chang\
es for one phase. "};function $t(e,t,n){if(t.kind==="confirm"&&Ne(e))return`The run is still held. ${hi(e)}`;let s=t.gate?"Answer its question":ce(e)?"Reply ret\
ry or skip":'Say "continue" to go on';return`${(n&&vh[n])??""}The run is ${n?"":"still "}held ${bi(e,t)}. ${s}, or /abort.`}function On(e,t){if(t.kind==="plan")
return x(Vc(e),Hc);if(t.kind==="confirm"&&Ne(e))return`${mi(e)}

${hi(e)}`;if(t.gate)return wh(e,t);let n=an(e,t.after);return n?x(Ps(n,e),ce(e)?e.skill?gh:yh:Hc):$t(e,t,t.kind)}function wh(e,{gate:t=0,question:n}){let s=G(e),i=s?.gates?.[t-1];return x(`? Step ${s?.n} ${i?.isSignOff?"needs your sign-off":"asks"}: ${n??i?.text}`,n!==void 0&&
n!==i?.text&&`  The skill says: ${i?.text}`,i?.options.length?`  Options: ${i.options.join("; ")}`:void 0,i?.default!==void 0&&`  Default: ${i.default}`,"  Repl\
y with your answer, or: /explain, /skip, /abort.")}$e();Oe();Be();ee();T();ht();var Yc=({modes:e,coach:t=on})=>$c(q(e,"coach"),t);function kh({run:e,hold:t}){if(!e||e.ended)return"none";let n=G(e);return`${t?`held ${bi(e,t)}`:n?`in ${Ce(
e,n)}`:"stopped"}, ${ki(e)}`}function Ur(e){let{modes:t}=e,n=me.map(s=>`${`${en(s)}:`.padEnd(9)}${W(t,s)} (${Dr(t,s)})${s==="coach"&&Yc(e)?`, ${Yc(e)}`:""}`);return x(
...n,`Run:     ${kh(e)}`,...Lr(t))}function Gr({modes:e,run:t,hold:n}){let s=me.map(r=>[r,{value:W(e,r),source:vn(e,r),overriddenBy:ai(e,r)}]),i=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:G(t)?.n??null,next:xn(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:u})=>({n:r,title:o,status:a,result:u}))};return{...Object.fromEntries(
s),mayAsk:ye(e),run:i||null}}Oe();He();ci();ve();ee();wi();ht();H();Oe();ee();H();$e();Be();var bh={changesPerPhase:20,readPrompts:!0},zc="all",Za=(e,t={})=>({id:e,modes:Er,told:{},live:{options:bh,bin:"",changes:0,...t}}),ns=e=>e.run?.ended?
void 0:e.run;function Xc({modes:e,run:t}){return t||nn(e,"pace")||nn(e,"intent")?!1:me.every(n=>W(e,n)===Dt[n])}var yt=e=>(ns(e)?.skill?.mode??q(e.modes,"pace"))==="guided";function gt(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),Re(e,{mustEndTurn:e.
live.isWorking})}var oe=e=>e.run!==void 0&&!e.run.ended,Kr=e=>oe(e)&&Ne(e.run);function Si(e,t){let n=G(e.run);return(!n||e.hold||e.aside||ce(e.run))&&E(fe(e)),t&&!En(e.run,t).includes(
n)&&E(`Refused: ${t} is not the open one. ${fe(e)}`),n}function Is(e,t){let n=q(e.modes,"pace")==="autopilot"&&!yt(e),s={...t,status:"open",result:void 0,isQuiet:n,
attempts:(t.attempts??0)+1};if(e.run=mt(e.run,t,s),Object.assign(e,{hold:void 0,hasCredit:!1}),Re(e,{changes:0,mustEndTurn:!1}),xi(e))return;n||S(e,Kc(e.run,t));
let i=xn(e.run);i&&Is(e,i)}function xi(e){let t=e.run.skill?.mode==="auto"?G(e.run):void 0,n=t&&Xn(t).find(s=>t.gates?.slice(s-1,s).some(Sn));return t&&n&&Wr(e,
t,n),!!n}function Wr(e,t,n){let s=t.gates?.[n-1];e.run=Qn(e.run,t,n,{kind:"unanswerable"}),ss(e,t,"rejected",`it needs ${s?.isSignOff?"a sign-off":"input"} that\
 nobody gave ("${s?.text}")`)}function vt(e){e.run=$n(e.run),e.hold=void 0;let t=xn(e.run);t?Is(e,t):Ft(e.run).length||Ds(e,"done")}function ss(e,t,n,s){e.run=$n(
mt(e.run,t,{status:n,result:s}));let i=an(e.run,e.pass);(n==="failed"||i&&re(i))&&(e.pass=void 0);let r=ce(e.run),o=e.isRedoing||yt(e)&&!e.pass||r&&e.run.skill,
a=n==="failed"||n==="rejected"||!t.isQuiet;if(n!=="rejected"&&o&&(r||xn(e.run))){let u={kind:r?"failure":"boundary",after:a?t.id:void 0};return gt(e,u),S(e,On(e.
run,u))}e.isRedoing=!1,a&&S(e,Ps({...t,status:n,result:s},e.run)),n==="rejected"?Ds(e,"rejected"):r||vt(e)}function Ds(e,t){e.run=Ve(e.run,{ended:t}),Object.assign(
e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0}),!e.run.skill&&ye(e.modes)&&(e.reported=xs(e.run)),t==="rejected"&&(e.isBlocked=!0)}$e();Oe();Be();ee();ht();Ze();$s();Oe();T();Se();var vk=new Set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyx ipynb go rs java kt kts scala groovy c h cc cpp cxx hpp hh m mm cs fs fsx vb swif\
t dart rb php pl pm lua r jl
  ex exs erl hrl hs ml mli clj cljs cljc elm zig nim cr d v sv vhd sol sh bash zsh fish ps1 bat cmd sql html htm css scss sass less tf asm s f90 f pas lisp scm \
rkt el vim gd glsl wgsl hlsl cu
  proto graphql gql prisma erb ejs jsp cshtml razor tcl awk coffee gleam odin mojo ada adb cob`.split(/\s+/));Oe();T();H();function Vr(e,t){e.coach={...e.coach??on,...t}}function Qc(e){e.coach?.isExplanationPending||E("No explanation is pending. One is due only after your turn with a piece has ended."),e.coach.hasReplied||E('The\
 person has not explained it yet: "ok" or "makes sense" is not an explanation. Ask them to say, in their own words, what the piece does and why.'),Vr(e,{isExplanationPending:!1,
hasReplied:!1}),S(e,"Explanation accepted."),De(e,"Accepted. You may write the next piece.")}H();Ze();T();H();var Le=be(M(),sn(D),Wn("it is empty")),Jr=be(wn(M()),sn(e=>D(e??"")||void 0)),Cs=be(ms([Ae(),Le]),sn(String));function fn(e,t,n){let s=Nr(e,t,{abortEarly:!0});
if(s.success)return s.output;let[i]=s.issues,r=D(Or(i)??"the input"),o=i.received==="undefined"?"is missing":i.expected==="never"?"is not a field":"is not valid";
return Z(`Malformed call: ${r} ${o}. ${n}`)}var Ei=(e,t)=>V(e,{kind:"remember",note:t});function ef(e,t,n){let s=e.coach??on;if(e.coach=void 0,n!=="off"&&Ei(e,{used:n}),t==="off"||n!=="off")return;let r=(s.
pieces>=3||s.isExplanationPending)&&Number(t)>2?String(Number(t)-1):t;S(e,Ac(t,s,r)),Ei(e,{next:r,warning:s.pieces>=3?`${s.pieces} generated pieces in one sessi\
on at level ${t}`:void 0})}function tf({modes:e}){let t=q(e,"coach");return t==="off"?E("Coaching is off. /coach shows the levels."):t}function nf(e){tf(e);let{
isPersonsTurn:t,isExplanationPending:n}=e.coach??on;!t&&!n&&E("There is no turn to pass: nothing is waiting for you."),Vr(e,{isPersonsTurn:!1,baseline:void 0,isExplanationPending:!1}),
S(e,"Passed. The agent may write the next piece."),n&&Ei(e,{warning:"passed on explaining a piece"})}function sf(e,t){let n=tf(e),s=D(t)||Z("Say why: /coach ove\
rride <reason>.");Vr(e,{isLifted:!0}),Re(e,{hasUsedOverride:e.live.isWorking}),S(e,`Level ${n} is lifted for one turn. Afterwards, explain what was written back\
 to the agent.`),Ei(e,{warning:`overrode level ${n}${qa(s)?"":`: ${s}`}`})}var Zc='Send {"remember": {"name"?: "\u2026", "struggle"?: "\u2026", "warning"?: "\u2026", "work"?: \
"kind of work", "next"?: 1 to 4}}.',Hr=I(Jr),Sh=Jn({name:Hr,struggle:Hr,warning:Hr,work:Hr,next:I(be(Cs,Ie(["1","2","3","4"])))});function rf(e,t){let n=fn(Sh,t,
Zc);(!Object.values(n).some(Boolean)||n.work&&!n.next)&&Z(`Malformed call: there is nothing to remember. ${Zc}`),Object.values(t).some(s=>qa(String(s)))&&E(`Not\
 remembered: the memory never holds code or file contents. Say it in plain words, in one line of at most ${Fa} characters.`),Ei(e,n),S(e,`The coach will remembe\
r: ${[n.name,n.struggle,n.warning,n.next&&`level ${n.next} next`].filter(Boolean).join("; ")}`),De(e,"Remembered.")}function of({modes:e,told:t},n){return n.kind===
"command"?n.name==="coach"&&/^(?:memory)?$/i.test(n.args.trim()):n.kind==="spawn"?n.isCoach===!0:n.kind==="can-brief"&&!t.memory&&q(e,"coach")!=="off"}H();Oe();ve();$i();H();var eu=e=>q(e,"pace")==="guided"?"guided":ye(e)?"assisted":"auto";function tu(e,t){if(!Kr(e))return;let{skill:n}=e.run,s=eu(e.modes),i=Bt.indexOf(s)-Bt.indexOf(
n.mode);(t?i>=0:i<=0)||(e.run=Ve(e.run,{skill:{...n,mode:s,notes:[...n.notes,`The mode changed from ${n.mode} to ${s}.`]}}),S(e,`The skill run is now in ${s} mo\
de.`),e.hold||xi(e))}var xh=["bypassPermissions","dontAsk"],Eh="Your earlier choice not to be asked applies again. /posture watch ends it.",$h="Permission prompts can still stall th\
e work. Allow what it needs first, with /permissions or another permission mode.";function Yr({modes:e},{axis:t,value:n}){let s=nn(e,t);if(!(t!=="intent"||!s||s.
pinned||s.value===n))return`Intent is fixed at ${s.value} for this session. Run /intent clear first, then choose again.`}function Ut(e,t,{save:n=[]}={}){let{chosen:s,
given:i}=e.modes,r=c=>t.some(({value:p})=>p===c);for(let c of t)Ah(e,c,n.includes(c.axis));let o=n.filter(c=>t.some(p=>p.axis===c)),u=r("headless")&&W(e.modes,"\
posture")!=="headless"?s:e.modes.beforeAway,l=o.includes("pace")?t.find(c=>c.axis==="pace"):void 0,f=ye(e.modes);is(e,{chosen:Fl(s,t),given:l?{...i,savedPace:l.
value}:i,beforeAway:u,undo:{chosen:s,saved:o,given:i}}),f&&!ye(e.modes)&&!r("headless")&&!r("autonomous")&&S(e,Eh),r("guided")&&(e.pass=void 0),(r("guided")||t.
some(Ir))&&tu(e,!r("guided")),r("headless")&&!xh.includes(e.live.permissionMode??"")&&S(e,$h)}function Ah(e,t,n){let s=Ia(t);n&&t.axis==="pace"?V(e,{kind:"save-\
pace",pace:t.value,confirmation:s}):n&&t.axis==="intent"?V(e,{kind:"save-intent",intent:t.value,confirmation:s}):S(e,s)}function nu(e,t){let n=me.filter(s=>W(t,
s)!==W(e.modes,s));for(let s of n)S(e,Ia(Fe(s,W(t,s))));n.length||S(e,"Every mode already has the value that it had before.")}function is(e,t){let n=e.modes;e.modes=
t,q(t,"coach")!==q(n,"coach")&&ef(e,q(n,"coach"),q(t,"coach"));let s=q(t,"pace"),i=oe(e)&&!e.hold?G(e.run):void 0;i&&e.run&&s!==q(n,"pace")&&S(e,Jc(e.run,i,s)),
ye(t)&&!ye(n)&&tu(e,!1);for(let r of Lr(t))S(e,r)}He();gi();ve();ee();T();ht();H();var ab=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[\u201C\u201E\xAB\u300C][^\u201C\u201D\u201E\xAB\xBB\u300C\u300D]{0,600}[\u201D\u201C\xBB\u300D]?|(?<![\\p{L}\\d])['\u2018](?=\\p{L})(?:[^'\u2018\u2019\\n]|['\u2019](?=\\p{L})){1,300}['\u2019](?![\\p{\
L}\\d])","gu");var Oh=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i;var af=e=>Oh.test(e);He();ci();ve();ee();T();H();function uf(e,t,n){let s=n.gate==="new"?Ph(e,t,n):t,i=n.gate==="new"?s.gates?.length??0:Number(n.gate),r=s.gates?.[i-1]??E(`Step ${s.n} has no gate ${n.gate}. F\
or a question that is not listed, send {"gate": "new", "ask": "\u2026"}.`),o=(g,d)=>{e.run=Qn(e.run,s,i,g),De(e,`Reins: gate ${i} is recorded. ${d}`)},a=pi(s,i);
if(a?.kind==="answered")return De(e,`Reins: the person has answered gate ${i}: "${a.words}". Go by that.`);if(n.unreached)return Sn(r)&&E(`Gate ${i} is a sign-o\
ff that the skill always requires. Send {"gate": ${i}} to put it to the person.`),o({kind:"unreached",why:n.unreached},"Go on with the step.");let{mode:u,prompt:l,
corrections:f}=e.run.skill,c=n.pick!==void 0&&Rh([l,...f].join(`
`),n.pick),p=r.isSignOff||r.kind==="critical"&&!c;if(p&&u==="auto")return Wr(e,s,i);if(p||u==="guided"&&!e.pass){let g={kind:"gate",gate:i,question:n.ask};return gt(
e,g),S(e,On(e.run,g))}let h=Nh(r,n,c);o(h,`Go on with ${h.pick} (${h.rule}).`)}var Rn=e=>` ${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()} `,Rh=(e,t)=>/\d|\S{3}/.
test(Rn(t).trim())&&!/^ (?:the|and|for) $/.test(Rn(t))&&Rn(e).includes(Rn(t));function Nh(e,{pick:t=e.default,because:n},s){if(t||E(`This gate names no default.\
 Send it again with "pick": the option with the smallest scope, of ${e.options.join("; ")}.`),e.default!==void 0&&Rn(t)===Rn(e.default))return{kind:"picked",pick:t,
rule:"skill-default"};if(n||s)return{kind:"picked",pick:t,rule:"precondition-match",because:n??"the prompt gives it"};e.default!==void 0&&E(`The skill's default\
 here is ${N(e.default)}. Take it, or add "because": the precondition that calls for your pick.`);let i=e.options.some(r=>Rn(t).split(" ").some(o=>o&&Rn(r).includes(
` ${o} `)));return e.options.length&&!i&&E(`Pick one of: ${e.options.join("; ")}. For another, add "because": the precondition that calls for it.`),{kind:"picke\
d",pick:t,rule:"minimal-scope"}}function Ph(e,t,{ask:n,pick:s}){n||E('A new gate needs "ask": the question, as the skill puts it.');let i=af(n),r=i||!s?"critica\
l":"routine",o=[...t.gates??[],{text:n,line:t.lines?.[0]??0,kind:r,isSignOff:i,isConditional:!0,options:[]}];return e.run=mt(e.run,t,{gates:o}),{...t,gates:o}}function lf(e,t,n,s){
let i=G(e.run),r=i?.gates?.[t-1];return!i||!r?!0:n!==void 0?(e.run=Qn(e.run,i,t,{kind:"answered",words:D(n)}),s&&r.isSignOff&&ss(e,i,"rejected","the person did \
not sign off"),!(s&&r.isSignOff)):r.kind==="routine"?!0:(e.run.skill?.mode==="auto"?Wr(e,i,t):e.hold&&S(e,$t(e.run,e.hold)),!1)}function zr(e){return oe(e)?e:E("No run is under way.")}function su({run:e},t){let n=En(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Ft(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return Z(`${N(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function iu(e,t){t&&re(t)&&Z(`${Qa(e.
run,t)} is already ${t.status}.`),e.pass=t?.id??zc,S(e,`No pauses until ${t?`${Ce(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function Xr(e,t,n=!1){
let s=e.hold??e.aside?.hold;if(e.hold?.gate&&!lf(e,e.hold.gate,t,n))return;let i=ce(e.run),r=G(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,
mayReplan:!0}),Re(e,{changes:0,mustEndTurn:!1}),i?Is(e,i):!r||r.isParent||s&&!cn(s)?vt(e):xi(e)||S(e,`Going on with ${Ce(e.run,r)}.`)}function _h(e,t){let n=zn(
e.run,t),s=dt(e.run,i=>n.has(i.id)&&!re(i),{status:"skipped",result:jr});e.run=$n(s),S(e,`Skipped ${Ce(e.run,t)}.`)}function cf(e,t){let{run:n,hold:s}=e,i=s&&cn(
s)?G(n):void 0,r=t?su(e,t):ce(n)??i??n.steps.find(({status:a})=>a==="pending");r||E("Nothing is left to skip. /abort ends the run."),re(r)&&Z(`${Qa(n,r)} is alr\
eady ${r.status}.`),_h(e,r);let o=!Ft(e.run).length;if(o||r.status==="failed"||r.status==="open"&&!s)return o&&S(e,"Nothing is left, so the run is over."),Xr(e),
!o;if(s){let a=cn(s)&&r.status!=="open"||s.kind==="failure"||s.kind==="confirm";e.hold=a?s:{kind:"boundary"},S(e,$t(e.run,e.hold))}return!1}function ff(e){let{run:t}=e;
t||E("No run is under way, so there is no phase to explain.");let n=e.hold&&cn(e.hold)&&G(t)||mc(t)||G(t);e.hold&&Object.assign(e,{hold:{...e.hold,isAnswering:!0},
hasCredit:!1});let s=n?`${_s(t)} ${n.n} in more detail: what you did, why, and what you found`:"the plan in more detail";V(e,{kind:"wake",text:`Explain ${s}. Ch\
ange nothing.`})}function pf(e){let t=Ft(e.run).length;Ds(e,"aborted"),Object.assign(e,{hasCredit:!1,isBlocked:e.live.isWorking}),S(e,`Run aborted with ${Qe(t,_s(
e.run))} not done. Nothing was deleted.`)}H();$e();Oe();Be();H();var df=e=>Ut(e,[Fe("pace","guided"),Fe("posture","consult")]),mf=e=>Ut(e,[Fe("pace","autopilot"),Fe("posture","headless")]);function hf(e){let{beforeAway:t,
...n}=e.modes;if(!t)return Ut(e,[Fe("posture","watch")]);let s=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),i=t.filter(({axis:a})=>a==="pace"||a==="po\
sture"),r=[...s,...i],o={...n,chosen:r,undo:{chosen:n.chosen,saved:[]}};nu(e,o),is(e,o),!ye(e.modes)&&!xt(e.modes)&&Ut(e,[Fe("posture","watch")])}function yf(e){
oe(e)&&Ds(e,"aborted"),e.isBlocked=!1;let t=me.map(n=>({...Fe(n,Dt[n]),pinned:!0}));S(e,"Reins reset: no run, no hold, and every mode at its default for this se\
ssion. No shared file was changed."),is(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function gf(e){let t=e.modes;t.undo||E("There is\
 no switch to undo.");let{chosen:n,saved:s,given:i={}}=t.undo,r={...s.includes("pace")&&{savedPace:i.savedPace},...s.includes("intent")&&{intent:i.intent,budgetUntil:i.
budgetUntil}};s.includes("pace")&&V(e,{kind:"save-pace",pace:i.savedPace??i.pace??Dt.pace}),s.includes("intent")&&V(e,{kind:"save-intent",intent:i.intent});let o={
...t,chosen:n,given:{...t.given,...r},undo:{chosen:t.chosen,saved:s,given:t.given}};nu(e,o),is(e,o)}function vf(e){let{chosen:t,given:n}=e.modes;V(e,{kind:"save\
-intent",confirmation:"Intent cleared. It is fast until you choose another."}),is(e,{...e.modes,chosen:$r(t,"intent"),given:{...n,intent:void 0,budgetUntil:void 0},
undo:{chosen:t,saved:["intent"],given:n}})}function wf(e,t){if(t!=="clear-intent")return Ut(e,[Fe(t==="guided"?"pace":"posture",t)]);let{chosen:n,given:s}=e.modes;
if(W(e.modes,"intent")!=="autonomous")return;let i={...e.modes,chosen:$r(n,"intent")};is(e,{...i,given:s.intent==="budget"?s:{...s,intent:void 0}})}Qr();Oe();He();ve();T();yi();H();function bf(e,t){!oe(e)||e.hold?.kind==="confirm"||!t.skill&&e.run.id===t.queue||E("A run is under way. Finish it or /abort it first."),V(e,{kind:"load-skill",request:t})}
var Sf=({modes:e},t)=>xt(e)?"auto":t??eu(e);function xf(e,t,n,s){n.steps.length||E(`${n.skill} cannot be run step by step: ${n.reason}. Use it as an ordinary sk\
ill instead.`);let i=D(t.queue??Mr(n,e.at)),r=fi(i,n,{prompt:t.prompt,workdir:s,mode:Sf(e,t.mode)});r.steps.length>1e3&&E(`The run would be over the limit of ${1e3.
toLocaleString("en")} tasks. Use a smaller --depth.`);let o=$f(e,r);if(xt(e.modes))return S(e,mi(r)),Af(o,t);gt(e,{kind:"confirm"}),t.isSpoken?Re(e,{mustEndTurn:!0}):
S(e,`${mi(r)}

${hi(r)}`)}function Ef(e,t,n){n.ended==="done"&&E(`The run ${N(n.id)} is finished, so there is nothing to resume.`);let s=gc(n),i=$f(e,Ne(s)?{...s,skill:{...s.skill,
mode:Sf(e,t.mode??s.skill.mode)}}:s);S(e,`Resuming ${D(s.id)}${i.run.skill?` in ${i.run.skill.mode} mode`:""}.`),Af(i,t)}function $f(e,t){return Object.assign(e,
{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0,nudgedAt:void 0,isBlocked:!1},{run:{...t,session:e.id}})}function Af(e,{isSpoken:t}){vt(e),t||V(e,{kind:"wake",
text:"Continue."})}Oe();He();ve();ee();ts();T();js();ou();vi();ht();Ze();Oe();js();H();var Rf='Send {"chose": "\u2026", "over": "\u2026", "because": "\u2026", "risk": "\u2026", "fix": "\u2026"}, each one line of text, or {"park": "a question for the person"}.',
Dh=B({chose:Le,over:Le,because:Le,risk:Le,fix:Le}),Ch=B({park:Le,options:I(Q(Le))});function au(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??
[],n],V(e,{kind:"log",entry:n})}function Nf(e,t){if(Object.hasOwn(Object(t),"park")){let{park:s,options:i=[]}=fn(Ch,t,Rf);return au(e,{kind:"parked",question:s,
options:i}),De(e,"Parked for the person. Do what you can without the answer, and say what is left.")}let n={kind:"decision",...fn(Dh,t,Rf)};au(e,n),q(e.modes,"p\
ace")!=="autopilot"&&S(e,`Decision logged: ${n.chose} over ${n.over}.`),De(e,`Logged. If you write a design doc or a PR, put this in it:

${Ri(n)}`)}H();function Pf(e,t){let n=e.run&&xs(e.run),s=n===e.reported?void 0:e.run,i=e.unreported??[];if(!s&&!i.length)return;let r=Ne(s)?Pe(Ns(s),Ni(i,"###"),`Saved as ${Gc(
s)}`):Zr([...e.earlierSteps??[],...s?.steps??[]],i);Object.assign(e,{reported:n,unreported:void 0,earlierSteps:void 0}),Ne(s)||V(e,{kind:"save-report",text:r}),
V(e,{kind:t,text:r})}var Tf={continue:(e,t)=>qh(zr(e),t),skip:(e,t)=>{cf(zr(e),t)&&Cf(e)},explain:ff,abort:e=>pf(zr(e))},_f={careful:Nn(df),away:Nn(mf),back:Nn(hf),undo:Nn(gf),reset:yf,
decisions:e=>V(e,{kind:"show-log"}),...Tf},Lh={pace:Nn((e,t)=>eo(e,"pace",t)),posture:Nn((e,t)=>eo(e,"posture",t)),intent:Nn((e,t)=>/^clear$/i.test(t)?vf(e):eo(
e,"intent",t)),coach:Nn(Mh),"run-skill":(e,t)=>bf(e,kf(t)),reins:Fh,...Tf};function If(e,t,n){let s=oe(e);Lh[t](e,n),s&&e.run?.ended&&e.run.skill&&!e.effects.some(
({kind:r})=>r==="wake")&&Pf(e,"say")}function Nn(e){return(t,n)=>{e(t,n),t.run&&t.hold&&S(t,$t(t.run,t.hold))}}function eo(e,t,n){if(!n)return S(e,uc(e.modes,t));
let s=e.run&&e.hold&&$t(e.run,e.hold),i=Fe(t,ke(t,n)??Z(x(Cr(t,n),s))),r=Yr(e,i);r&&E(r),Ut(e,[i],{save:[t]})}var jh={pass:nf,override:sf,memory:e=>S(e,Ua(e.live.
memory??Zn)),forget:e=>V(e,{kind:"forget"})};function Df(e,t){let[,n="",s=""]=/^(\S*)\s*(.*)/s.exec(t)??[];return[Object.hasOwn(e,n.toLowerCase())?e[n.toLowerCase()]:
void 0,s]}function Mh(e,t){let[n,s]=Df(jh,t);if(n)return n(e,s);let i=t?void 0:Oc(e.live.memory);i&&S(e,i),eo(e,"coach",t.replace(/^level\s*/i,"")),t||S(e,"Also\
: /coach pass, /coach override <reason>, /coach memory, /coach forget.")}function Fh(e,t){if(!t)return S(e,Ur(e));let[n,s]=Df(_f,t);n||Z(`/reins does not know ${N(
t)}. It takes: ${Object.keys(_f).join(", ")}.`),n(e,s)}function qh(e,t){let n=e.hold!==void 0||!e.live.isWorking;/^all$/i.test(t)?iu(e):t&&iu(e,su(e,t.replace(/^(?:to|through) +/i,
""))),n?(Xr(e,`/continue ${t}`),Cf(e)):t||S(e,"Nothing is held: the agent is still working.")}var Cf=e=>V(e,{kind:"wake",text:"Continue."});H();$e();Be();H();function Lf(e,t){let n=e.modes,s={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,s.budgetUntil??0)&&Object.assign(s,{intent:"budget",budgetUntil:n.
given.budgetUntil}),JSON.stringify(s)!==JSON.stringify(n.given)){e.modes={...n,given:s};for(let i of me){let r=W(e.modes,i);r!==W(n,i)&&r!==Dt[i]&&vn(e.modes,i)===
"file"&&S(e,oc(e.modes,i))}}}ee();Se();H();function jf(e,t){!oe(e)||t.id!==e.run.id||t.revision<=e.run.revision||(e.run=t,t.session!==e.id||t.ended?(t.ended||S(e,"Another session has resumed this run, so\
 it is no longer this one's."),Object.assign(e,{run:t.ended?t:void 0,hold:void 0,aside:void 0,pass:void 0})):!e.hold&&!e.aside&&!ce(t)&&!yt(e)&&(G(t)?.isParent??
!0)&&vt(e))}Ze();$e();Oe();Be();H();var uu=`Send one or more of ${me.map(e=>`{"${e}": "${_e[e].join("|")}"}`).join(", ")}.`,Bh="Not changed: that needs a yes from the person, and nobody can be ask\
ed here. Keep to the current modes.",to=wn(be(ms([M(),Ae()]),sn(String))),Uh=Jn({pace:to,posture:to,intent:to,coach:to,explained:wn(ms([Vn(!0),Vn("true")])),remember:I(
Ra())}),lu=({value:e})=>e==="guided"||e==="consult";function Mf(e,t,n){n&&E("Only the main agent can pass on a change of mode. Report back to it.");let s=fn(Uh,
t,uu),i=me.flatMap(u=>{let l=s[u];return l?Fe(u,ke(u,l)??Z(`Malformed call: that is no ${u}. ${uu}`)):[]});if(s.explained&&Qc(e),s.remember&&rf(e,s.remember),!i.
length&&(s.explained||s.remember))return;i.length||Z(`Malformed call: it names no mode. ${uu}`);let r=i.filter(u=>!lu(u)&&(u.value==="watch"||u.value!==W(e.modes,
u.axis)));r.length&&xt(e.modes)&&E(Bh);for(let u of r.flatMap(l=>Yr(e,l)??[]))E(`Not changed. Tell the person: ${u}`);if(i.some(lu)?Ut(e,i.filter(lu)):r.length||
De(e,"That is already so."),Ts(e),!r.length)return;let o=r.map(({axis:u,value:l})=>`${u} to ${l}`).join(" and "),a=e.hold&&r.some(Ir)?", and go on with the held\
 run":"";V(e,{kind:"confirm",text:`The agent asks to set ${o}${a}. Do you want that?`,choices:r})}gi();ve();ee();wi();ht();H();Ze();H();var Ff='Send exactly one of {"plan": [{"title": "\u2026", "why"?: "\u2026", "input"?: "\u2026"}, \u2026]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.',no=wn(Cs),Gt=I(Jr),Gh=B({title:Le,why:Gt,input:Gt}),qf={plan:B(
{plan:be(Q(Gh),Wn()),prescribed:Gt}),done:B({done:Le,n:no,deviation:Gt}),failed:B({failed:Le,n:no,deviation:Gt}),redo:B({redo:Cs,reason:Gt}),aside:B({aside:Le}),
gate:B({gate:Cs,n:no,pick:Gt,because:Gt,unreached:Gt,ask:Gt}),skip:B({skip:Le,n:no}),finish:B({finish:Le})};function Bf(e){let n=Object.entries(e??{}).filter(([
,i])=>i!=null).map(([i])=>i).filter(i=>Object.hasOwn(qf,i)),[s]=n;return(!s||n.length>1)&&Z(`Malformed call: ${s?`${n.join(" and ")} came together`:"it names no\
 action"}. ${Ff}`),{kind:s,...fn(qf[s],e,Ff)}}ve();ee();function Uf(e,t,n){let s=Je(e,n?.id).length;return t.map(({title:i,why:r,input:o},a)=>({title:i,why:r,input:o,id:`${e.revision}-${a+1}`,parent:n?.id,n:`${n?
`${n.n}.`:""}${s+a+1}`,status:"pending"}))}function Gf(e,t){let n=new Set;for(let r of e.steps.toReversed())(re(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).
add(r.parent);let s=[],i=new Map;for(let r of e.steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({
id:u})=>u===r.parent)?.n}.${o}`:String(o);s.push(re(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:`${r.status==="failed"?`failed (${r.result}), then `:""}repl\
aced by a new plan`})}return Ve(e,{steps:[...s,...Uf({...e,steps:s},t)]})}function so(e,t,n){let s=zn(e,t),i=e.steps.findLastIndex(r=>s.has(r.id))+1;return Ve(e,
{steps:e.steps.toSpliced(i,0,...Uf(e,n,t))})}ve();ee();Se();ht();H();function Kf(e,{plan:t}){let n=!oe(e);if(n){e.run&&!e.run.skill&&xs(e.run)!==e.reported&&(e.earlierSteps=[...e.earlierSteps??[],...e.run.steps].slice(-1e3));let l=`\
pace-${ys(e.at).toLowerCase()}-${hs(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:l,revision:0,session:e.id,steps:[]},e.nudgedAt=void 0}if(!oe(e))return;let s=ce(e.
run)?void 0:G(e.run),i=e.mayReplan&&e.run.steps.some(({status:l})=>l==="pending"),r=!!(e.hold||e.aside||e.isRedoing),o=!n&&!e.mayReplan;o?s&&!e.hold&&!e.aside?e.
run=so(e.run,s,t):E(`The plan can change only after the person's next message. ${fe(e)}`):(e.run=Gf(e.run,t),e.pass=void 0),cu(e,o?s:void 0),e.mayReplan=!1;let a=t.
length===1&&!i&&(e.hasCredit||s!==void 0);if(r||yt(e)&&!e.pass&&!a)return Kh(e);let{changes:u}=e.live;vt(e),s&&Re(e,{changes:u})}function Kh(e){let t={kind:"pla\
n"};gt(e,t),S(e,On(e.run,t))}function cu({run:e},t){t&&Mt(e,t).length>=5&&E(`Plans nest at most ${5} deep. Do this as part of the open phase.`),e.steps.length>1e3&&
E(`A run holds at most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`)}He();ve();ee();ht();H();function Wf(e,t){if(t.kind==="redo")return Jh(e,t);let n=Si(e,"n"in t?t.n:void 0);if(t.kind==="gate")return uf(e,n,t);if(t.kind==="plan")return Hh(e,n,t);if("de\
viation"in t&&t.deviation&&(e.run=Es(e.run,n,t.deviation)),t.kind==="failed")return fu(e,n,e.run.skill.mode==="auto"?"rejected":"failed",t.failed);if(t.kind==="\
skip")return Wh(e,n,t.skip);let[s]=Xn(n);s&&E(`Step ${n.n} cannot close: gate ${s} is not accounted for. Send {"gate": ${s}}, or {"gate": ${s}, "unreached": "wh\
y it never came up"}.`),t.kind==="finish"&&Vh(e,n,t.finish),fu(e,n,"done",t.kind==="done"?t.done:t.finish)}var fu=(e,{id:t},n,s)=>{let i=an(e.run,t);i&&ss(e,i,n,
s)};function Vf(e,t){let n=t.find(hc);if(!n)return;let s=n.mandatory?"is mandatory":"needs a sign-off";E(`Refused: ${Ce(e.run,n)} ${s}, and only the person can \
skip it. Do it, or when it is open send {"failed": "what is missing"}.`)}function Wh(e,t,n){Vf(e,[t]);for(let s of Xn(t))e.run=Qn(e.run,t,s,{kind:"unreached",why:"\
the step did not apply"});e.run=Es(e.run,t,`Not applicable: ${n}`),fu(e,t,"skipped",`not applicable, ${n}`)}function Vh(e,t,n){let s=Ft(e.run).filter(({id:i})=>i!==
t.id);s.some(({status:i,isParent:r})=>i==="open"&&!r)&&E(`Close the subtasks first. ${fe(e)}`),Vf(e,s),e.run=Es(e.run,t,`Finished early: ${n}`),e.run=dt(e.run,({
status:i})=>i==="pending",{status:"skipped",result:`finished early at step ${t.n}`})}function Jh(e,{redo:t,reason:n}){let[s]=En(e.run,t),i=G(e.run)??e.run.steps.
findLast(u=>u.status!=="pending"),r=e.hold&&e.hasCredit&&e.hold.kind!=="confirm";r||Si(e),(!s||!i||s.status==="pending")&&E(`You can go back only to a step that\
 has been reached. ${fe(e)}`),n||E(`Going back needs a reason: {"redo": "${s.n}", "reason": "\u2026"}.`);let o=e.run.steps.indexOf(s),a=new Set(e.run.steps.slice(
o).filter(u=>u.result!==jr).map(({id:u})=>u));for(let u of Mt(e.run,s))re(u)&&a.add(u.id);if(e.run=Es(e.run,i,`Went back to step ${s.n}: ${n}`),e.run=dt(e.run,({
id:u})=>a.has(u),{status:"pending"}),r&&(e.isRedoing=!0),r||!yt(e)||e.pass)return vt(e);gt(e,{kind:"boundary"}),S(e,`Going back to step ${s.n}: ${n}
${On(e.run,{kind:"boundary"})}`)}function Hh(e,t,{plan:n,prescribed:s}){let{mode:i}=e.run.skill,r=u=>u.replace(/[\s*_`]+/g," ").trim(),o=i!=="guided"&&s!==void 0&&
s.length>9&&r(t.text??"").includes(r(s)),a=i!=="auto"&&e.hasCredit;!o&&!a&&E(`The skill's steps are the plan. Subtasks are allowed ${i==="guided"?"only when the\
 person asks for them":'only where the step prescribes them: add "prescribed", quoting its words'}. ${fe(e)}`),e.run=Es(so(e.run,t,n),t,`Added subtasks, ${o?"as\
 the step prescribes":"after a message from the person"}: ${n.map(({title:u})=>u).join("; ")}`),cu(e,t),vt(e)}var Jf='No run is under way. Start one with phase {"plan": [{"title": "\u2026"}]}.';function Hf(e,t,n){n&&E("Only the main agent reports phases. Finish your tas\
k and report back to it.");let s=Bf(t);e.isBlocked&&e.run&&E(fe({...e,run:e.run})),Kr(e)&&s.kind!=="aside"&&!e.aside?Wf(e,s):s.kind==="plan"&&!ns(e)?.skill?Kf(e,
s):s.kind==="redo"&&!e.run?.skill?Xh(e,s):oe(e)?s.kind==="aside"?zh(e,s.aside):s.kind==="done"||s.kind==="failed"?Yh(e,s):E(`"${s.kind}" is not for this run. ${fe(
e)}`):E(Jf),Ts(e),e.run&&!e.effects.some(({kind:i})=>i==="tell")&&De(e,fe({...e,run:e.run}))}function Yh(e,t){let n=t.kind==="done"?t.done:t.failed;if(e.aside){
let{title:s,hold:i}=e.aside,r={...i,after:void 0};return S(e,Ps({n:"",title:s,status:t.kind,result:n})),gt(e,r),S(e,$t(e.run,r))}ss(e,Si(e,t.n),t.kind,n)}function Yf(e){
let t=e.hasCredit||!(e.hold||e.isRedoing||yt(e)&&!e.pass);(e.aside||!t)&&E(`Refused: the person has not asked for this. ${fe(e)}`)}function zh(e,t){let{hold:n}=e;
n||E(`An aside is only for a held run. ${fe(e)}`),Yf(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),Re(e,{changes:0,mustEndTurn:!1}),S(e,
Wc(t))}function Xh(e,t){e.run?.ended==="done"&&(e.run=Ve(e.run,{ended:void 0})),oe(e)||E(Jf);let[n,s]=En(e.run,t.redo);(!n||s)&&E(`There is no one phase "${t.redo}\
". ${fe(e)}`);let i=n.status==="open"&&e.hold&&cn(e.hold);n.status!=="done"&&n.status!=="failed"&&!i&&E(`Only a phase that was done or failed can be redone, and\
 ${Ce(e.run,n)} is ${n.status}. ${fe(e)}`),Yf(e);let r=Mt(e.run,n);e.isRedoing||=e.hold!==void 0,e.run=dt(e.run,o=>o.status==="open"&&!r.includes(o)||o.status===
"failed",{status:"pending"}),Is(e,n)}var zf={command:(e,{name:t,args:n})=>If(e,t,n.trim()),"skill-loaded":(e,{request:t,skill:n,workdir:s})=>xf(e,t,n,s),"run-loaded":(e,{request:t,run:n})=>Ef(e,t,n),
phase:(e,{input:t,isSubagent:n=!1})=>Hf(e,t,n),mode:(e,{input:t,isSubagent:n=!1})=>Mf(e,t,n),decide:(e,{input:t})=>Nf(e,t),script:(e,{request:t})=>wf(e,t),given:(e,{
given:t})=>Lf(e,t),memory:(e,{memory:t})=>Re(e,{memory:t}),"run-changed":(e,{run:t})=>jf(e,t),"context-lost":e=>{Object.assign(e,{told:{}})},"can-brief":Ts};Be();T();$s();$e();it();ro();ao();Lt();Di();Ci();oa();T();Be();Yn();ro();Ti();Ct();ao();oa();Se();js();async function Od(e,{project:t,configDir:n},s,i){let r=(o,a)=>{o&&i.warnings.push(`${a} was damaged. It is kept as ${o}, and a fresh one is started.`)};switch(e.
kind){case"save-pace":return i.attempt(async()=>{let o=await Ad(t,e.pace);return o&&i.warnings.push(`${qe} was not a YAML mapping. It is kept as ${o}, and a fre\
sh one holds the pace.`),e.confirmation},o=>rc(e.pace,o));case"save-intent":return i.attempt(()=>np(t,e.intent).then(()=>e.confirmation),o=>`Intent ${e.intent?`\
set to ${e.intent}`:"cleared"} for this session, but I couldn't ${e.intent?"write":"remove"} ${tn} (${o}).`);case"log":return i.attempt(async()=>r(await rp(t,e.
entry),"Today's decision log"),o=>`Couldn't write to ${Ue}/decisions (${o}), so here is the entry:
${Pi([e.entry])}`);case"show-log":return i.attempt(async()=>{let{entries:o,warnings:a}=await Fs(t);return i.warnings.push(...a),Pi(o)},o=>`Couldn't read ${Ue}/d\
ecisions (${o}).`);case"save-report":{let o=`reports/${et(s)}-${t.files.now()}.md`;return i.attempt(async()=>ut(t.files,await lt(t,o),()=>`${e.text}
`),a=>`Couldn't write ${Ue}/${o} (${a}).`)}case"remember":return i.attempt(async()=>r(await Zf(t.files,n,e.note),"The coach's memory"),o=>`Couldn't write ${Ms(n)}\
 (${o}).`);case"forget":return i.attempt(()=>ep(t.files,n).then(()=>"The coach's memory is deleted."),o=>`Couldn't delete ${Ms(n)} (${o}).`);default:i.answers.push(
e)}}it();Di();Ci();Se();var aa=class{#e;#t;#n=!1;#s=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},s,i){let r=this.#t,o={...n,isGuarded:s};if(r?jy(
r,o):Xc(n))return;try{let u=await cp(this.#e,o);u&&i.warnings.push(`The damaged record of this session is kept as ${u}.`),o.run&&o.run!==r?.run&&await lp(this.#e,
o.run,r?.run),this.#t=o,this.#s=!1}catch(u){let l=`Couldn't write ${Ue}/${fo(o.id)} (${le(u)}), so this session's modes and run will not outlast it.`;this.#s||i.
fail(l),this.#s=!0;return}(o.modes.chosen.length>0||o.run!==void 0)&&!this.#n&&(this.#n=!0,await fp(this.#e).catch(()=>{}))}};function jy(e,t){return Object.keys(
{...e,...t}).every(s=>(e[s]||void 0)===(t[s]||void 0))}Di();T();async function Rd(e,t,n){let{skill:s,queue:i}=e,r=i===void 0?void 0:await Kt(t,i);if(s===void 0){if(!r)throw new Error(`There is no run ${N(i??"")}. \`r\
eins queue list\` shows the runs of this project.`);return{kind:"run-loaded",request:e,run:r}}if(r)throw new Error(`The queue ${N(r.id)} exists already. Give an\
other name, or go on with /run-skill --resume.`);let o=await n.cwd(),a=e.workdir===void 0?o:/^(?:[\\/]|[a-z]:)/i.test(e.workdir)?e.workdir:`${o}/${e.workdir}`;if((await t.
files.stat(a))?.kind!=="dir")throw new Error(`The workdir ${N(a)} is not a folder.`);return{kind:"skill-loaded",request:e,skill:await n.load(s,e.depth),workdir:a}}var My=["phase","prompt","command"],ua=class e{session;setup;record;#e;#t;#n=Promise.resolve();constructor(t,n,s){let{isGuarded:i,...r}=s??{};this.setup=t,this.
record=s,this.session={...Za(n,t.live),...r},this.#e=new aa(t.project,s)}static async open(t,n,s){let i;try{let r=await qs(t.project,n);if(r.kind==="found")return new e(
t,n,r.value);i=ct(r)}catch(r){i=le(r)}return i&&s.warnings.push(`The record of this session could not be read (${i}). Its modes and run start afresh.`),new e(t,
n)}async readSavedPace(t){let{pace:n,warning:s}=await ra(this.setup.project);s&&t.warnings.push(s),await this.settle(this.decide({kind:"given",given:{pace:n}}),
t,!1)}readEnvironment(t,n){let s=ke("posture",t??"");t?.trim()&&!s&&n.warnings.push(`REINS_POSTURE has the unknown value ${N(t)}, so it is ignored.`),this.decide(
{kind:"given",given:{posture:s}})}async readIntentFile(t){let{given:n,warning:s}=await oo(this.setup.project);s&&s!==this.#t&&t.warnings.push(s),this.#t=s,await this.
settle(this.decide({kind:"given",given:n}),t,!1)}decide(t){let{session:n,effects:s}=this.setup.transition(this.session,{...t,at:this.setup.project.files.now()});
return this.session=n,s}async send(t,n=new We){return this.settle(await this.prepare(t,n),n)}async prepare(t,n){return My.includes(t.kind)&&await this.#i(n),of(
this.session,t)&&await this.#s(n),this.#r(this.decide(t))}async#s(t){let{project:n,configDir:s}=this.setup,{memory:i,warning:r}=await io(n.files,s).catch(o=>({memory:Zn,
warning:`Couldn't read the coach's memory (${le(o)}).`}));r&&t.warnings.push(r),this.decide({kind:"memory",memory:i})}async#i(t){let n=ns(this.session),s=n?.skill&&
await Kt(this.setup.project,n.id).catch(()=>{});s&&await this.settle(this.decide({kind:"run-changed",run:s}),t,!1)}async#r(t){let n=t.find(i=>i.kind==="load-ski\
ll")?.request;if(!n)return t;let s=await Rd(n,this.setup.project,this.setup.skills).then(i=>this.decide(i),i=>[{kind:"refuse",text:bt(i)}]);return[...t,...s]}settle(t,n,s=!0){
let i=this.#n.then(async()=>{for(let r of t)r.kind!=="load-skill"&&await Od(r,this.setup,this.session.id,n);return s&&await this.#e.keep(this.session,this.setup.
isGuarded,n),n});return this.#n=i.catch(()=>{}),i}abandon(){this.session=Za(this.session.id,this.setup.live)}async close(){await this.#n,await this.#e.keep(this.
session,!1,new We)}};ge();Zt();var qy="no-session";async function ze(e){let t=la(e),n=new We,s=kt(e),i={project:s,configDir:dr(),live:{bin:ls},isGuarded:!1,transition:fc(zf),skills:ni(
s)},r=await ua.open(i,t??qy,n),o=t!==void 0&&t===process.env.REINS_GUARDED;t||(r.session={...r.session,modes:Er,told:{}}),(!t||!(r.record||o))&&await r.readSavedPace(
n);let a=o||r.record?.isGuarded===!0;if(a||r.readEnvironment(process.env.REINS_POSTURE,n),await r.readIntentFile(n),t&&a)for(let u of await nc(i.project,t))r.decide(
{kind:"script",request:u});return n.warnings.forEach(Ee),{runtime:r,hasSession:t!==void 0,isGuarded:a}}async function Bn({runtime:e,hasSession:t},n){let s=new We;
return e.settle(await e.prepare(n,s),s,t||e.session.run!==void 0)}function mr({isGuarded:e,runtime:t},n){if(e)throw new te(z,`Reins is guarding this session, so\
 the command line cannot do that. ${n}${process.env.REINS_GUARDED?"":` If it was killed, go on with: claude --resume ${D(t.session.id)}`}`)}function Un(e,t){e.warnings.
forEach(Ee);let n=e.answers.find(s=>s.kind==="refuse");if(n)throw new te(n.isBadUsage?ui:z,n.text);return pt(t??e.text("say")),e.hasFailed?z:0}var By={"pace guided":"guided","posture consult":"consult","intent clear":"clear-intent"},jd=e=>e==="posture"||e==="coach";async function Uy(e,t,n){let{runtime:s}=e,
{id:i,modes:r}=s.session,o=By[`${t} ${n.toLowerCase()}`];!o&&jd(t)&&mr(e,`Only the person can, with /${t} in the session.`);let a=s.decide({kind:"command",name:t,
args:n}),u=await s.settle(a.filter(({kind:c})=>c!=="say"||o==="consult"),new We,!1);if(u.text("refuse"))return u;o&&await tc(s.setup.project,i,o);let l=W(r,t);return(t===
"intent"?l==="budget":!o)&&W(s.session.modes,t)!==l&&Ee(`Only the file changed: this session stays ${l} until the person changes it with /${t}.`),u}var ca=(e,t,n)=>({
usage:`[${[..._e[e],...t].join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let i=Et(s.args),r=await ze(s),{
runtime:o}=r,a={kind:"command",name:e,args:i},u=!i||e==="coach"&&(/^memory$/i.test(i)||/^forget$/i.test(i)&&!r.isGuarded);!u&&!r.hasSession&&jd(e)&&(!ke(e,i)&&!/^(?:pass|override)\b/.
test(i)&&C(Cr(e,i)),C(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`));let l=new We;u?await o.settle(await o.prepare(a,
l),l,!1):l=await(r.isGuarded?Uy(r,e,i):Bn(r,a));let{modes:f}=o.session;return Un(l,s.flags.json?JSON.stringify({value:W(f,e),source:vn(f,e)}):void 0)}}),Md={pace:ca(
"pace",[],"Sets how visible the work is, and saves it for the project."),posture:ca("posture",[],"Sets how readily the agent of a session asks."),intent:ca("int\
ent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ca("coach",["pass","override <reason>","memory","forget"],"Sets how much of t\
he code in a session is the person's.")};ge();T();ge();var Zd={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:x("Starts Claude Code on a task, with Reins loaded\
. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and fails if the cli\
ent or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and start nothing",'Quote the task, or its words may \
be taken for options. A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:xe,wait:jt,"print-prompt":jt,job:xe},takesText:!0,
run:async e=>(await Promise.resolve().then(()=>(Qd(),Xd))).runDispatch(e)};Qr();T();ge();Zt();function em({steps:e},t){return e.flatMap(({n,title:s,lines:[i,r],mandatory:o,gates:a,children:u=[]})=>[`${t}${n}. ${s} (${[`lines ${i}-${r}`,
o&&"mandatory",a.length&&Qe(a.length,"gate")].filter(Boolean).join(", ")})`,...u.flatMap(l=>[`${t}  ${l.skill}:`,...em(l,`${t}    `)])])}var tm={usage:"<skill>\u2026\
 [--depth N]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke.",flags:{depth:xe},
async run(e){e.args.length||C("extract-steps needs the path or the name of a skill.");let t=Oi(J(e,"depth"))??C(Ai),n=ni(kt(e)),s=0;for(let i of e.args)try{let r=await n.
load(i,t),o=`${r.skill} (${D(r.path)}): ${r.reason??r.strategy}`;ne(e,r,x(o,...em(r,"  "))),r.notes?.forEach(Ee)}catch(r){Ee(bt(r)),s=z}return s}};Ti();js();ge();Zt();var nm={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:xe,over:xe,because:xe,risk:xe,fix:xe},async run(e){let t=e.args.length?rn(Et(e.args),"The input"):e.flags,{runtime:n}=await ze(
e),s=n.decide({kind:"decide",input:t}).filter(({kind:o})=>o!=="say"),i=Un(await n.settle(s,new We,!1)),r=n.session.unreported?.at(-1);return r&&!i&&ne(e,r,r.kind===
"decision"?Ri(r):"Parked."),i}},remember:{usage:"<json> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" \
(a level) with "work".`,async run(e){let t={remember:rn(Et(e.args),"The note")},{runtime:n}=await ze(e);return Un(await n.settle(n.decide({kind:"mode",input:t}),
new We,!1))}},decisions:{usage:"",about:"Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,
warnings:n}=await Fs(kt(e)),s=J(e,"session"),i=t.filter(r=>s===void 0||r.session===s);return n.forEach(Ee),ne(e,i,Pi(i))}}};ge();function ng(e,t){let{text:n}=Object(rn(e,`Line ${t}`));return typeof n=="string"?n:C(`Line ${t} has no "text" string.`)}var sm={usage:"[--jsonl] < prompt",
about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": \u2026} on each line.',flags:{jsonl:jt},async run({args:e,flags:t}){
let n=e.length&&e[0]!=="-"?e.join(" "):ks(),s=t.jsonl?n.split(`
`).flatMap((r,o)=>r.trim()?ng(r,o+1):[]):[n],{requestedValues:i}=await import("./request-reader.mjs");return pt(s.map(r=>JSON.stringify(i(r))).join(`
`))}};T();ge();var fm={usage:"<subcommand> [options]",about:x("Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided\
 [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F] \
   tasks as JSON, by default on stdin:",'      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left al\
one. A heavy parent body exits 12.","  next --queue Q                               the id and body of the next task, or nothing","  executing --task ID --agent\
 NAME             claims it; of two claimers, one exits 1","  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent\
 with unsettled children exits 14","  summary --queue Q","  list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","\
mode","skill","prompt","depth"].map(e=>[e,xe])),rejected:jt},run:async e=>(await Promise.resolve().then(()=>(cm(),lm))).runQueue(e)};$e();Oe();var pm={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};ge();var gm={get:{usage:`<${me.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!xr(t)&&C(`get takes one of: ${me.join(", ")}, may-ask.`);let{modes:n}=(await ze(e)).runtime.session,s=t==="may-ask"?ye(n):q(n,t);return ne(
e,s,String(s))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await ze(e)).runtime;return ne(e,Gr(t),Ur(
t))}},doctor:{usage:"",about:"Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await Promise.resolve().then(()=>(ym(),hm))).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?ke("intent",e.args.join(" "))??C(`preamble takes one of: ${_e.intent.join(", ")}.`):q((await ze(e)).runtime.session.modes,"intent"),n=pm[t]??
"";return ne(e,{intent:t,preamble:n},n)}}};T();ge();function hg([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(rn(Et([e,...t]),"The input")):(e||C("phase needs an action: plan <title>\u2026, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:Et(t)})}var vm=(e,t,n)=>JSON.stringify({shown:t.text("\
say")??"",next:n,...Gr(e)}),Pl=(e,t,n)=>({usage:t,about:n,async run(s){let i=await ze(s);mr(i,`Only the person can, with /${e} in the session.`);let r=await Bn(
i,{kind:"command",name:e,args:Et(s.args)});return Un(r,s.flags.json?vm(i.runtime.session,r):void 0)}}),wm={phase:{usage:"plan <title>\u2026 | done <result> | failed \
<reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names \
the phase being closed.",flags:{n:xe},async run(e){let t={n:e.flags.n,...hg(e.args)},n=await ze(e);mr(n,"Call the mcp__reins__phase tool instead.");let{runtime:s}=n,
{hold:i,run:r}=s.session;s.session={...s.session,hasCredit:!0,mayReplan:i!==void 0||!r?.steps.some(({status:u})=>u==="open")};let o=await Bn(n,{kind:"phase",input:t}),
a=o.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`");return Un(o,e.flags.json?vm(s.session,o,a):x(o.text("say"),a))}},continue:Pl("continue","[all \
| to <phase>]","Goes on with a held run."),skip:Pl("skip","[phase]","Skips the next phase, or the one named."),abort:Pl("abort","","Ends the run. Nothing is del\
eted.")};var xm=de(bm(),1);T();ge();Zt();var vg="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",Sm=()=>(0,xm.default)(["node",ls]),wg=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${Sm()} phase '<the JSON>' in the shell, and show the person the banner it prints. T\
he same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${Sm()} continue.`,Em={usage:"<command>\
 [arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",
async run(e){let[t,...n]=e.args,s=Pa.find(u=>u===t)??C(`slash takes one of: ${Pa.join(", ")}.`),i=await ze(e);if(i.isGuarded&&process.env.REINS_GUARDED)return pt(
`Only the person can use /${s}, by typing it.`);let r=await Bn(i,{kind:"command",name:s,args:Et(n)});i.runtime.decide({kind:"context-lost"});let o=(await Bn(i,{
kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wake")].filter(Boolean).join(`

`);return pt(x("For the person:",r.text("refuse")??r.shown,vg,a?`
For you, the agent:
${a}

${wg()}`:void 0))}};var va={...Md,...gm,parse:sm,...wm,...nm,dispatch:Zd,"extract-steps":tm,queue:fm,slash:Em},kg={dir:xe,session:xe,json:jt,help:{...jt,short:"h"}},Rm=x("Options f\
or every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  \
--help          show the help of the command"),$m=()=>x("Usage: reins <command> [options]","",...Object.entries(va).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(
/(?<=\.)\s/)[0]}`),"",Rm),Am="\0";function bg(e,t){let n={...kg,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,i=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(
n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),r=e.map((a,u)=>u<s&&i(a)&&(t.takesText||/\s/.test(a))?Am+a:a),o=a=>typeof a=="string"?a.replace(Am,""):a;try{let{values:a,
positionals:u}=(0,Om.parseArgs)({args:r,options:n,allowPositionals:!0}),l=Object.fromEntries(Object.entries(a).map(([f,c])=>[f,o(c)]));return{args:u.map(o),flags:l,
passed:e.slice(s+1)}}catch(a){return C(bt(a).replace(/\. To specify a positional.*/,". See --help."))}}async function Sg(e){let t=e.findIndex((r,o)=>!r.startsWith(
"-")&&!["--dir","--session"].includes(e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return pt(Dl.version);if(n==="help"||n===void 0&&e.some(r=>r===
"--help"||r==="-h"))return pt($m());n===void 0&&C($m());let s=Object.hasOwn(va,n)?va[n]:void 0;s||C(`There is no command ${N(n)}. The commands are: ${Object.keys(
va).join(", ")}.`);let i=bg(e.toSpliced(t,1),s);return i.flags.help?pt(x(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",Rm)):(!s.usage&&i.args.length&&C(
`${n} takes no arguments.`),s.run(i))}try{process.exitCode=await Sg(process.argv.slice(2))}catch(e){Ee(e instanceof te?e.message:`reins failed: ${le(e)}`),process.
exitCode=e instanceof te?e.code:z}
