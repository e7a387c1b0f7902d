#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Am=Object.create;var ya=Object.defineProperty;var Om=Object.getOwnPropertyDescriptor;var Rm=Object.getOwnPropertyNames;var Nm=Object.getPrototypeOf,Pm=Object.prototype.hasOwnProperty;var ps=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var m=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(s){throw n=[s],s}};var Kn=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},ga=(e,t)=>{for(var n in t)ya(e,n,{get:t[n],enumerable:!0})},_m=(e,t,n,s)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let i of Rm(t))!Pm.call(e,i)&&i!==n&&ya(e,i,{get:()=>t[i],enumerable:!(s=Om(t,i))||s.enumerable});return e};var de=(e,t,n)=>(n=e!=null?Am(Nm(e)):{},_m(t||!e||!e.__esModule?ya(n,"default",{value:e,enumerable:!0}):n,e));var _l=Kn((bg,Pl)=>{Pl.exports=ps("node:util")});var Il,Dl,D,va,N,kr,Zt,Qe,x,bt,br,T=m(()=>{"use strict";Il=/\u001b\[[0-?]{0,32}[@-~]/g,Dl=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,D=e=>e.replace(Il,
"").replace(Dl," ").trim(),va=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,N=e=>`"${va(D(e.slice(0,400)),80)}"`,kr=e=>e.replace(
/\.$/,""),Zt=e=>e.charAt(0).toUpperCase()+e.slice(1),Qe=(e,t)=>`${e} ${t}${e===1?"":"s"}`,x=(...e)=>e.filter(t=>typeof t=="string").join(`
`),bt=e=>D(e instanceof Error?e.message:String(e)),br=e=>e.replace(Il,"").replace(Dl,t=>t.replace(/[^\n\t]/g,""))});function le(e){let t=It(e)??"";return Cl[t]?`${t}: ${Cl[t]}`:bt(e)}var Cl,It,it=m(()=>{"use strict";T();Cl={EACCES:"permission denied",EPERM:"permission denied",
EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"a folder on its path is a file",EEXIST:"a folder on its p\
ath is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",ENOENT:"no such file or folder"},It=e=>e?.code??/\bE[A-Z]{3,}$/.exec(bt(e))?.[0]});function be(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,"$1").trim().toLowerCase();return _e[e].find(s=>s===n)}var _e,me,Dt,Sr,qe,Ae=m(()=>{"use st\
rict";_e={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},me=
Object.keys(_e),Dt={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},Sr=e=>Object.hasOwn(_e,e);qe=(e,t)=>({axis:e,value:t})});function W(e,t){return tn(e,t)?.value??Ll(e,t)??Dt[t]}function vn(e,t){return tn(e,t)?"session":Ll(e,t)?t==="posture"?"env":"file":"default"}var Be,en,xr,tn,Ll,
Er,jl,Ue=m(()=>{"use strict";Ae();Be="working/session_state.yaml",en=".pi/execution-intent",xr={chosen:[],given:{}},tn=(e,t)=>e.chosen.find(n=>n.axis===t),Ll=(e,t)=>t===
"coach"?void 0:e.given[t];Er=(e,t)=>e.filter(n=>n.axis!==t),jl=(e,t)=>t.reduce((n,s)=>[...Er(n,s.axis),s],e)});function wa(e){return!e&&!$r?Im:{lang:e?.lang??$r?.lang,message:e?.message,abortEarly:e?.abortEarly??$r?.abortEarly,abortPipeEarly:e?.abortPipeEarly??$r?.abortPipeEarly}}
function Cm(e){return Dm?.get(e)}function jm(e){return Lm?.get(e)}function Fm(e,t){return Mm?.get(e)?.get(t)}function ka(e){let t=typeof e;return t==="string"?`\
"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function re(e,t,n,s,i){
let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??ka(r),u={kind:e.kind,type:e.type,input:r,expected:o,received:a,message:`Inval\
id ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.
abortPipeEarly},l=e.kind==="schema",f=i?.message??e.message??Fm(e.reference,u.lang)??(l?jm(u.lang):null)??s.message??Cm(u.lang);f!==void 0&&(u.message=typeof f==
"function"?f(u):f),l&&(n.typed=!1),n.issues?n.issues.push(u):n.issues=[u]}function qm(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function Fl(e,t){return Object.
prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function ba(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t}\
 `)})`:n[0]??"never"}function Te(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},wa())},e}function Ar(e){if(e.path){let t="",
n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}return null}function Or(e,t){return{
kind:"validation",type:"check",reference:Or,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(n.value)&&re(this,"input",
n,s),n}}}function Wn(e){return{kind:"validation",type:"non_empty",reference:Wn,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&re(
this,"length",t,n,{received:"0"}),t}}}function Sa(e,t){return{kind:"validation",type:"regex",reference:Sa,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,s){
return n.typed&&!this.requirement.test(n.value)&&re(this,"format",n,s),n}}}function nn(e){return{kind:"transformation",type:"transform",reference:nn,async:!1,operation:e,
"~run"(t){return t.value=this.operation(t.value),t}}}function xa(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function si(e,t,n){return typeof e.
default=="function"?e.default(t,n):e.default}function Q(e,t){return Te({kind:"schema",type:"array",reference:Q,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){
let i=n.value;if(Array.isArray(i)){n.typed=!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let u={type:"array",
origin:"value",input:i,key:r,value:o};for(let l of a.issues)l.path?l.path.unshift(u):l.path=[u],n.issues?.push(l);if(n.issues||(n.issues=a.issues),s.abortEarly){
n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else re(this,"type",n,s);return n}})}function Ea(e){return Te({kind:"schema",type:"boolean",reference:Ea,
expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:re(this,"type",t,n),t}})}function Vn(e,t){return Te({kind:"schema",
type:"literal",reference:Vn,expects:ka(e),async:!1,literal:e,message:t,"~run"(n,s){return qm(n.value,this.literal)?n.typed=!0:re(this,"type",n,s),n}})}function rt(e,t){
return Te({kind:"schema",type:"loose_object",reference:rt,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=
!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==
void 0){let u=a?i[r]:si(o),l=o["~run"]({value:u},s);if(l.issues){let f={type:"object",origin:"value",input:i,key:r,value:u};for(let c of l.issues)c.path?c.path.
unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=l.issues),s.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[r]=l.value}else if(o.fallback!==
void 0)n.value[r]=xa(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(re(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"\
object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)Fl(i,r)&&!Object.prototype.hasOwnProperty.call(
this.entries,r)&&(n.value[r]=i[r])}else re(this,"type",n,s);return n}})}function wn(e,t){return Te({kind:"schema",type:"nullish",reference:wn,expects:`(${e.expects}\
 | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=si(this,n,s)),n.value===
null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function Oe(e){return Te({kind:"schema",type:"number",reference:Oe,expects:"number",async:!1,
message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:re(this,"type",t,n),t}})}function B(e,t){return Te({kind:"schema",type:"object",
reference:B,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.
entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:si(o),l=o["~run"]({value:u},s);
if(l.issues){let f={type:"object",origin:"value",input:i,key:r,value:u};for(let c of l.issues)c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||
(n.issues=l.issues),s.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value[r]=l.value}else if(o.fallback!==void 0)n.value[r]=xa(o);else if(o.type!=="exac\
t_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(re(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),
s.abortEarly))break}}else re(this,"type",n,s);return n}})}function I(e,t){return Te({kind:"schema",type:"optional",reference:I,expects:`(${e.expects} | undefine\
d)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===void 0&&(this.default!==void 0&&(n.value=si(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["\
~run"](n,s)}})}function Ie(e,t){return Te({kind:"schema",type:"picklist",reference:Ie,expects:ba(e.map(ka),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.
options.includes(n.value)?n.typed=!0:re(this,"type",n,s),n}})}function ds(e,t,n){return Te({kind:"schema",type:"record",reference:ds,expects:"Object",async:!1,key:e,
value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){s.typed=!0,s.value={};for(let o in r)if(Fl(r,o)){let a=r[o],u=this.key["~run"]({value:o},i);
if(u.issues){let f={type:"object",origin:"key",input:r,key:o,value:a};for(let c of u.issues)c.path=[f],s.issues?.push(c);if(s.issues||(s.issues=u.issues),i.abortEarly){
s.typed=!1;break}}let l=this.value["~run"]({value:a},i);if(l.issues){let f={type:"object",origin:"value",input:r,key:o,value:a};for(let c of l.issues)c.path?c.path.
unshift(f):c.path=[f],s.issues?.push(c);if(s.issues||(s.issues=l.issues),i.abortEarly){s.typed=!1;break}}(!u.typed||!l.typed)&&(s.typed=!1),u.typed&&(s.value[u.
value]=l.value)}}else re(this,"type",s,i);return s}})}function Jn(e,t){return Te({kind:"schema",type:"strict_object",reference:Jn,expects:"Object",async:!1,entries:e,
message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="e\
xact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:si(o),l=o["~run"]({value:u},s);if(l.issues){let f={type:"object",origin:"\
value",input:i,key:r,value:u};for(let c of l.issues)c.path?c.path.unshift(f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=l.issues),s.abortEarly){n.typed=
!1;break}}l.typed||(n.typed=!1),n.value[r]=l.value}else if(o.fallback!==void 0)n.value[r]=xa(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!==
"nullish"&&(re(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.
abortEarly){for(let r in i)if(!Object.prototype.hasOwnProperty.call(this.entries,r)){re(this,"key",n,s,{input:r,expected:"never",path:[{type:"object",origin:"ke\
y",input:i,key:r,value:i[r]}]});break}}}else re(this,"type",n,s);return n}})}function M(e){return Te({kind:"schema",type:"string",reference:M,expects:"string",async:!1,
message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:re(this,"type",t,n),t}})}function Ml(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.
push(s);else t=n.issues;return t}function ms(e,t){return Te({kind:"schema",type:"union",reference:ms,expects:ba(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,
"~run"(n,s){let i,r,o;for(let a of this.options){let u=a["~run"]({value:n.value},s);if(u.typed)if(u.issues)r?r.push(u):r=[u];else{i=u;break}else o?o.push(u):o=[
u]}if(i)return i;if(r){if(r.length===1)return r[0];re(this,"type",n,s,{issues:Ml(r)}),n.typed=!0}else{if(o?.length===1)return o[0];re(this,"type",n,s,{issues:Ml(
o)})}return n}})}function $a(){return Te({kind:"schema",type:"unknown",reference:$a,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Aa(e,t,n){
return Te({kind:"schema",type:"variant",reference:Aa,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){let o,
a=0,u=this.key,l=[],f=(c,p)=>{for(let y of c.options){if(y.type==="variant")f(y,new Set(p).add(y.key));else{let g=!0,d=0;for(let h of p){let w=y.entries[h];if(h in
r?w["~run"]({typed:!1,value:r[h]},Um).issues:w.type!=="exact_optional"&&w.type!=="optional"&&w.type!=="nullish"){g=!1,u!==h&&(a<d||a===d&&h in r&&!(u in r))&&(a=
d,u=h,l=[]),u===h&&l.push(y.entries[h].expects);break}d++}if(g){let h=y["~run"]({value:r},i);(!o||!o.typed&&h.typed)&&(o=h)}}if(o&&!o.issues)break}};if(f(this,new Set(
[this.key])),o)return o;re(this,"type",s,i,{input:r[u],expected:ba(l,"|"),path:[{type:"object",origin:"value",input:r,key:u,value:r[u]}]})}else re(this,"type",s,
i);return s}})}function ql(e,t,n){let s=e["~run"]({value:t},wa(n));if(s.issues)throw new Bm(s.issues);return s.value}function Se(...e){return Te({...e[0],pipe:e,
"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&
(t=s["~run"](t,n))}return t}})}function Rr(e,t,n){let s=e["~run"]({value:t},wa(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var $r,
Im,Dm,Lm,Mm,Bm,Ng,Um,Ze=m(()=>{Im={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};Bm=class extends Error{constructor(e){super(e[0].message),
this.name="ValiError",this.issues=e}},Ng=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\
\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(\
?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");
Um={abortEarly:!0}});function hs(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function et(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${hs(e)}`}var ii,ys,
Ge,xe=m(()=>{"use strict";ii=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),ys=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,""),Ge="workin\
g/reins"});function Nr(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=Kl(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=Ul(e.length/2,l=>o.getUint16(l*2,n===
"utf-16le")),u=a.startsWith("\uFEFF");return{text:u?a.slice(1):a,encoding:n,hasBom:u}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:Ul(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function Gl({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"\xEF\xBB\xBF":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function St(e){return(Kl(e)?Nr(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function Kl(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var Ul,Hn=m(()=>{"\
use strict";Ul=(e,t)=>Array.from({length:e},(n,s)=>String.fromCharCode(t(s))).join("")});async function at(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var gs=m(()=>{"use strict"});async function Wl(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+Km;for(;!await e.create(n,s);){if(e.now()>i)throw new Error("another pr\
ocess keeps it locked");await Ra(e,n)&&await Wm(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>St(await at(e,n)??new Uint8Array)===s;return{token:s,isStillHeld:r,
async release(){await r()&&await e.remove(n)}}}async function Ra(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Gm}async function Wm(e,t){
let n=`${t}.break`;await e.create(n,"")?(await Ra(e,t)&&await e.remove(t),await e.remove(n)):await Ra(e,n)&&await e.remove(n)}var Gm,Km,Vl=m(()=>{"use strict";Hn();
gs();Gm=3e3,Km=9e3});async function ut(e,t,n,{isShared:s=!1}={}){for(let i=0;i<Vm;i++){let r=await Wl(e,t),o=`${t}.${r.token}.tmp`;try{let a=await n();if(a===void 0)return;if(s&&await e.
stat(t)&&await e.copyPermissions(t,o),await e.write(o,a),await r.isStillHeld())return await e.rename(o,t);await e.remove(o)}catch(a){throw await e.remove(o).catch(
()=>{}),a}finally{await r.release().catch(()=>{})}}throw new Error("another process keeps taking its lock")}async function Pr(e,t,n){let s=`.broken-${ys(e.now())}`;
for(let i=1;;i++){let r=i===1?s:`${s}-${i}`;if(await e.create(t+r,n))return r}}var Vm,Yn=m(()=>{"use strict";xe();Vl();Vm=3});async function Hl(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=await at(e,s),o=r?St(r):Jl,a=n.filter(u=>!o.includes(`
${u}
`));return o.startsWith(Jl)&&a.length?`${o}${a.join(`
`)}
`:void 0}await i()&&await ut(e,s,i)}async function _r({files:e,root:t},n){let[s,i]=n.split("/"),r=!await e.stat(`${t}/${n}`);await Hl(e,`${t}/${s}`,[`/${i}.*`,...r?
[`/${i}`]:[]])}async function lt(e,t){return await Hl(e.files,Yl(e),["*"]),he(e,t)}var Jl,Yl,he,Ct=m(()=>{"use strict";Hn();xe();Yn();gs();Jl=`# Written by Rein\
s, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;Yl=e=>`${e.root}/${Ge}`;he=(e,t)=>`${Yl(e)}/${t}`});async function We(e,t,n){let s=await at(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.parse(St(s));if(i>Na)return{kind:"newer"};if(i===Na)return{
kind:"found",value:ql(n,r)}}catch{}return{kind:"broken",bytes:s}}async function ft(e,t,n,s){let i;return await ut(e,t,async()=>{let r=await We(e,t,n);if(r.kind===
"newer")throw new Error(zl);let o=s(r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await Pr(e,t,r.bytes)),`${JSON.stringify({format:Na,...o},
null,1)}
`}),i}var Na,zl,ct,sn=m(()=>{"use strict";Ze();Hn();Yn();gs();Na=1,zl="it was written by a newer Reins, and is left alone";ct=e=>e.kind==="newer"?zl:e.kind==="b\
roken"?"it is damaged":void 0});function ye(e){if(xt(e))return!1;let t=tc(e);return!t||ri(t.value)===!0}function oi(e,t){let n=W(e,t);if(t==="coach")return n!=="off"&&xt(e)?"REINS_POSTURE=head\
less":void 0;let s=tn(e,t);if(ri(n)===void 0||s?.pinned||n==="watch"&&!s||ri(n)===ye(e))return;if(xt(e))return"REINS_POSTURE=headless";let r=tc(e);return r&&`${r.
value} ${r.axis}`}function q(e,t){return t==="posture"&&xt(e)?"headless":oi(e,t)&&Hm[t]||W(e,t)}var Jm,ri,xt,tc,Hm,Tr,Re=m(()=>{"use strict";Ue();Jm={guided:!0,
consult:!0,watch:!0,headless:!1,autonomous:!1},ri=e=>Jm[e],xt=e=>e.given.posture==="headless",tc=e=>e.chosen.findLast(t=>!t.pinned&&ri(t.value)!==void 0);Hm={pace:"\
narrated",posture:"watch",coach:"off"};Tr=({axis:e,value:t})=>ri(t)===!1||e==="pace"&&t!=="guided"});var kn=Kn((cv,uc)=>{uc.exports=ps("node:fs")});function C(e){throw new ne(ai,e)}function pt(e){e&&ks(1,`${e}
`)}function ks(e,t){let n=typeof t=="string"?Buffer.from(t):t;if(process.platform==="win32")return void(e===1?process.stdout:process.stderr).write(n);for(let s=0;s<
n.length;)try{s+=(0,vs.writeSync)(e,n,s)}catch(i){if(It(i)==="EPIPE")return;if(It(i)!=="EAGAIN")throw i;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,
0,5)}}function rn(e,t){try{return JSON.parse(e)}catch(n){return C(`${t} is not valid JSON: ${n.message}`)}}function ui(e){try{return e==="-"?ws():St((0,vs.readFileSync)(
e))}catch(t){throw new ne(z,`Cannot read ${D(e)}: ${le(t)}.`)}}var vs,z,ai,ne,Ee,Lt,J,bn,ws,Et,$e,se,ge=m(()=>{"use strict";vs=de(kn(),1);it();Hn();T();z=1,ai=2,
ne=class extends Error{code;constructor(t,n){super(n),this.code=t}};Ee={type:"string"},Lt={type:"boolean"},J=({flags:e},t)=>typeof e[t]=="string"?e[t]:void 0,bn=
(e,t)=>J(e,t)||C(`--${t} is required.`),ws=({raw:e=!1}={})=>e?(0,vs.readFileSync)(0,"utf8"):St((0,vs.readFileSync)(0)),Et=e=>(e.join(" ")==="-"?ws():e.join(" ")).
trim();$e=e=>ks(2,`${e}
`);se=(e,t,n)=>pt(e.flags.json?JSON.stringify(t):n)});function Ne(e,t){e.live={...e.live,...t}}function E(e){throw new bs(e,!1)}function Z(e){throw new bs(e,!0)}var V,S,De,bs,H=m(()=>{"use strict";V=(e,t)=>{e.effects.
push(t)},S=(e,t)=>V(e,{kind:"say",text:t}),De=(e,t)=>V(e,{kind:"tell",text:t});bs=class extends Error{isBadUsage;constructor(t,n){super(t),this.isBadUsage=n}}});var Sn,li=m(()=>{"use strict";Sn=({isSignOff:e,isConditional:t})=>e&&!t});var cc,Lr,fc,Je,dt,mt,oe,Ss,ve=m(()=>{"use strict";cc=["pending","open","done","failed","skipped","rejected"],Lr="by the person",fc=["done","rejected","aborted"],
Je=(e,t)=>({...e,...t,revision:e.revision+1}),dt=(e,t,n)=>Je(e,{steps:e.steps.map(s=>t(s)?{...s,...typeof n=="function"?n(s):n}:s)}),mt=(e,{id:t},n)=>dt(e,s=>s.
id===t,n),oe=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected",Ss=({id:e,revision:t})=>`${e}@${t}`});function jt(e,t){let n=t.parent===void 0?void 0:an(e,t.parent);return n?[n,...jt(e,n)]:[]}function zn(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==
void 0&&n.has(s.parent)&&n.add(s.id);return n}function xn(e){if(e.steps.some(s=>s.status==="open"&&s.agent))return;let t=G(e),n=t&&zn(e,t);return e.steps.find(s=>s.
status==="pending"&&(!n||n.has(s.id)))}function En(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),s=e.steps.filter(i=>i.n.toLowerCase()===
n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(n))}var an,He,G,ce,pc,Mt,ee=m(()=>{"use str\
ict";ve();an=(e,t)=>e.steps.find(n=>n.id===t),He=(e,t)=>e.steps.filter(n=>n.parent===t);G=e=>e.steps.findLast(t=>t.status==="open"&&!t.agent),ce=e=>e.steps.find(
t=>t.status==="failed"),pc=e=>ce(e)??e.steps.findLast(t=>t.status==="done"&&!t.isParent);Mt=e=>e.steps.filter(t=>!oe(t))});function ci(e,t,n){let s=[],i={},r=[];function o(c){let p={id:String(s.length+1),status:"pending",dependsOn:r,...c};return s.push(p),c.isParent||(r=[p.id]),p}function a({
skill:c,path:p,folder:y,shared:g,steps:d},h,w=""){i[p]={skill:c,folder:y,shared:g};for(let{children:v,invokes:$,n:O,slug:A,title:R,...K}of d){let k=w+O,X=h?A.replace(
"step-",`step-${w}`):A,Xe=v&&o({n:k,slug:X,title:R,parent:h?.id,isParent:!0});if(!Xe){o({n:k,slug:X,title:R,parent:h?.id,source:p,...K});continue}for(let[Y,wr]of v.
entries())a(wr,Xe,v.length>1?`${k}.${Y+1}.`:`${k}.`);let gn=s.filter(Y=>Y.parent===Xe.id).map(Y=>Y.id);o({n:`${k}.end`,slug:`${X}-roll-up`,title:`Roll up: ${R}`,
parent:Xe.id,source:p,...K,dependsOn:gn})}}a(t);let{path:u,strategy:l,notes:f=[]}=t;return{id:e,revision:0,steps:s,skill:{name:t.skill,path:u,strategy:l,...n,sources:i,
corrections:[],notes:f}}}function $n(e){let t=e.steps.findLast(s=>s.isParent&&!oe(s)&&He(e,s.id).every(oe)&&He(e,s.id).length>0);if(!t)return e;let n=He(e,t.id).
some(({status:s})=>s==="rejected");return $n(mt(e,t,{status:n?"rejected":"done",result:n?"a step under it was rejected":"all of its steps are closed"}))}var we,
dc,mc,fi,Xn,Qn,xs,hc,jr,Ce=m(()=>{"use strict";li();ve();ee();we=e=>e?.skill!==void 0;dc=e=>e.mandatory===!0||(e.gates??[]).some(Sn),mc=e=>(e.attempts??0)+(e.status===
"pending"?1:0),fi=(e,t)=>e.records?.findLast(n=>n.gate===t&&n.attempt===mc(e)),Xn=e=>(e.gates??[]).flatMap((t,n)=>fi(e,n+1)?[]:n+1),Qn=(e,t,n,s)=>dt(e,({id:i})=>i===
t.id,i=>({records:[...i.records??[],{...s,gate:n,attempt:mc(i)}]})),xs=(e,t,n)=>dt(e,({id:s})=>s===t.id,s=>({deviations:[...s.deviations??[],n]})),hc=e=>dt({...e,
ended:void 0},({status:t})=>t==="open"||t==="failed"||t==="rejected",({status:t,attempts:n=1,result:s,deviations:i=[]})=>({status:"pending",agent:void 0,result:void 0,
attempts:t==="open"?n-1:n,deviations:t==="open"?i:[...i,`Resumed after it was rejected: ${s}`]})),jr=({skill:e},t)=>`skill-exec:${e}:${new Date(t).toISOString()}`});function yc(e){let t=q(e,"pace");return{text:Ym[t],isDefault:t==="narrated"}}function gc(e){let t=ye(e)?q(e,"posture"):"headless";return{text:_a[t],isDefault:t===
"watch"}}function vc(e){let t=q(e,"intent");return{text:zm[t],isDefault:t==="fast"}}var Ym,_a,zm,Ta=m(()=>{"use strict";Re();Ym={guided:`Reins: the person set t\
he pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, \u2026]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};_a={headless:`Reins: the p\
erson is not available to answer. Finish the work end to end, and never pause or end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Park it for their return by calling mcp__reins__decide with {"park": "the question"}; do what\
 you can without it, and say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs,\
 ambiguous requirements and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no long\
er applies. Ask the person as you normally would."};zm={autonomous:`Reins: the execution intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."}});function wc(e,{name:t,struggle:n,warning:s,work:i=Da,next:r,used:o},a){let u=new Date(a).toISOString().slice(0,10);return{name:t??e.name,levels:o?{...e.levels,[o]:(e.
levels[o]??0)+1}:e.levels,struggles:n?[...e.struggles.filter(l=>l!==n),n].slice(-Ia):e.struggles,warnings:s?[...e.warnings,{date:u,sign:s}].slice(-Ia):e.warnings,
next:r?[...e.next.filter(l=>l.work!==i),{work:i,level:r}].slice(-Ia):e.next}}var Zn,Da,Ia,Ca,La,Xm,ja,Es=m(()=>{"use strict";Zn={levels:{},struggles:[],warnings:[],
next:[]},Da="any work",Ia=20;Ca=({levels:e})=>Object.keys(e).sort((t,n)=>(e[n]??0)-(e[t]??0))[0],La=160,Xm=[/[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,
/\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,/;\s*$|\n/,/^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/],
ja=e=>e.length>La||Xm.some(t=>t.test(e))});function $s(e){throw new un("refused",e)}function Mr(e){let t=new Set,n=new Set([void 0]);for(let{id:s,parent:i,status:r,dependsOn:o=[]}of e.steps)n.has(i)&&o.every(
a=>t.has(a))&&n.add(s),(r==="done"||r==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}function Oc(e,t){
t.isParent&&$s(`${N(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&$s(`${N(t.title)} is already ${t.status==="open"?`clai\
med by ${t.agent??"a session"}`:t.status}.`);let n=Mr(e);n.includes(t)||$s(`${N(t.title)} waits for earlier tasks. ${n[0]?`Next is ${N(n[0].title)}.`:"None is r\
eady."}`)}function Rc(e,t,n){return e.ended==="aborted"&&$s("The person aborted this run."),Oc(e,t),mt(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function Nc(e,t,n){
let s=n?"rejected":"done",i=He(e,t.id).filter(l=>!oe(l));if(i.length)throw new un("unsettled-children",`${N(t.title)} still has ${Qe(i.length,"unsettled child t\
ask")}. Finish those first.`);if(t.status===s||t.isParent&&oe(t))return e;t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&Oc(e,t),n||eh(e,t);let r=t.
report?.title.split(" \u2014 ").slice(1).join(" \u2014 ")||t.report?.title,o=r&&`reported by ${t.agent??"a worker"}: ${r}`,a=$n(mt(e,t,{status:s,result:o}));return!Mr(
a).length&&!a.steps.some(l=>l.status==="open"&&!l.isParent)?Je(a,{ended:a.steps.some(l=>l.status==="rejected")?"rejected":"done"}):a}function eh(e,t){let n=Xn(t).
flatMap(i=>t.gates?.[i-1]??[]),s=e.skill?.mode==="auto"&&n.find(Sn);s&&$s(`In auto mode nobody can give the sign-off ${N(s.text)}. Finish the task with --reject\
ed.`),n.length&&!t.report?.text.includes(es)&&$s(`The task has ${Qe(n.length,"gate")}. First send a report with a section "${es}" that accounts for each.`)}var un,
es,pi=m(()=>{"use strict";T();Ce();li();ve();ee();un=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};es="## Auto-decisions made"});function As(e){throw new un("bad-input",e)}function _c(e,t){let n=new Set(e.steps.map(({slug:l})=>l));new Set([...n,...t.map(({slug:l})=>l)]).size>1e3&&As(`A ru\
n holds at most ${1e3.toLocaleString("en")} tasks.`);let s=new Map(t.map(({slug:l,title:f})=>[l,f])),i=t.find(({slug:l,title:f})=>s.get(l)!==f);i&&As(`Two diffe\
rent tasks have the slug ${N(i.slug)}.`);let r=new Set(t.map(({parent:l})=>l)),o={...e,steps:[...e.steps]},a=new Map(o.steps.map(l=>[l.slug,l])),u=l=>a.get(l)??
As(`${N(l)} is not the slug of an earlier task.`);for(let l of t){let f=r.has(l.slug)||(l.body??"").split(`
`).includes(Os);if(f&&th(l),a.has(l.slug))continue;let c=l.parent===void 0?void 0:u(l.parent);c&&(!c.isParent||c.status==="done")&&As(`${N(c.title)} is not a pa\
rent that can take more children.`),c&&jt(o,c).length>=5&&As(`Tasks nest at most ${5} deep.`);let p=He(o,c?.id),y=c&&zn(o,c),g=y?o.steps.findLastIndex(({id:v})=>y.
has(v))+1:o.steps.length,d=l.dependsOn?.map(u)??p.slice(-1),h=d.find(v=>o.steps.indexOf(v)>=g||c&&[c,...jt(o,c)].includes(v));h&&As(`${N(l.slug)} cannot depend \
on ${N(h.title)}, which closes after it.`);let w={id:String(o.steps.length+1),parent:c?.id,n:`${c?`${c.n}.`:""}${p.length+1}`,slug:l.slug,title:D(l.title),text:l.
body,status:"pending",dependsOn:d.map(({id:v})=>v),mandatory:l.mandatory,isParent:f};o.steps.splice(g,0,w),a.set(l.slug,w)}return o.steps.length===e.steps.length?
e:Je(o,{ended:void 0})}function th({slug:e,body:t=""}){if(t.length<=Pc&&!t.includes(qa)&&!t.includes("```"))return;let n=`A parent only groups: at most ${Pc} ch\
aracters, with no code and no rules. Put the work in a last child.`;throw new un("heavy-parent",`The body of ${N(e)} is too heavy. ${n}`)}var Os,qa,Pc,Fr=m(()=>{
"use strict";T();pi();ve();ee();Os="Role: parent",qa="## Rules",Pc=600});function qr(e,t){let n=[e,...t].map(r=>r.map(o=>o.replaceAll("|","\\|"))),s=e.map((r,o)=>Math.min(44,Math.max(3,...n.map(a=>a[o]?.length??0)))),i=r=>`| ${r.map(
(o,a)=>o.padEnd(s[a]??0)).join(" | ")} |`;return n.toSpliced(1,0,s.map(r=>"-".repeat(r))).map(i).join(`
`)}var nh,sh,_,Ft,Pe,ts=m(()=>{"use strict";T();nh=/(?<![`\\])(`[^`]+`)(?!`)/,sh=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,_=e=>D(e).split(
nh).map((t,n)=>n%2?t:t.replace(sh,"\\$&")).join("");Ft=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,Pe=(...e)=>e.filter(Boolean).join(`

`)});function ih({mandatory:e,isParent:t,gates:n=[]}){let s=n.filter(({kind:r})=>r==="critical").length,i=n.length-s;return[t&&"parent",e&&"mandatory",i&&Qe(i,"gate"),
s&&"critical gate"].filter(Boolean).join(", ")}function di(e){let t=e.steps.flatMap(({n:s,gates:i=[]})=>i.filter(({kind:r})=>r==="critical").map(r=>`Step ${s}, ${Ba(
r)}: ${_(r.text)}`)),n=e.skill.mode==="auto"?"Auto mode rejects a step at one that is unanswered.":"Otherwise the run holds there.";return Pe(`The steps of ${_(
e.skill.name)}:`,x(Ua(e),`- Extraction: ${e.skill.strategy}`),qr(["Step","Title","Slug","Notes"],e.steps.map(s=>[_(s.n),_(s.title),s.slug??"",ih(s)])),Ft(`Criti\
cal gates. Answer one now with "step N: your answer". ${n}`,t),Ft("Notes:",e.skill.notes.map(_)))}var Ba,Ua,mi,hi=m(()=>{"use strict";ts();T();Ba=e=>e.isSignOff?
"sign-off":e.kind==="critical"?"free-form input":"routine";Ua=({id:e,skill:t})=>x(`- Skill: ${_(t.name)}${t.path&&` (${_(t.path)})`}`,`- Prompt: ${_(t.prompt)||
"none"}`,`- Queue: ${_(e)}`,`- Mode: ${t.mode}`);mi=({skill:e})=>`Proceed with ${e.mode} execution? Reply 'go' to start, or supply corrections.`});function Ic(e,t){let n=e.skill.sources[t];if(!n)return;let s=n.shared&&`Its text outside the steps, which holds for all of them:
<skill-text>
${Ga(n.shared,e)}
</skill-text>`;return x(`Reins: the files of the skill "${n.skill}" are in ${n.folder} (queue ${e.id}).`,s||void 0)}function Dc(e){return(e.gates??[]).map((t,n)=>{
let s=[Ba(t),t.default!==void 0&&`default: ${t.default}`,t.options.length>0&&`options: ${t.options.join(", ")}`];return`Gate ${n+1} (${s.filter(Boolean).join(";\
 ")}): ${t.text}`})}function Cc(e,t){if(t.text===void 0)return;let n=t.parent?He(e,t.parent):[],s=n.at(-1),i=s?.id===t.id&&t.n.endsWith(".end");return x(`Reins:\
 the text of step ${t.n}${t.mandatory?", which is mandatory":""}${(t.attempts??0)>1?` (attempt ${t.attempts})`:""}:`,`<step-text>
${Ga(t.text,e)}
</step-text>`,i&&"The skills that it invokes have just been run. Do only what is left of it.",n[0]?.id===t.id&&s?.n.endsWith(".end")&&`This skill was invoked by\
 the following, whose rest comes later:
${Ga(s.text??"",e)}`,...Dc(t))}function Ka(e,t,n=""){return e==="parent"?Pe(Os,t.title,"This task only groups its children, and closes when they have."):Pe(x(`M\
ode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text?.replaceAll("$ARGUMENTS",()=>n)??t.title,x(...Dc(t)),qa,x(`- ${rh[e]}`,`- Report under t\
he title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${es}".`,"- There, give every gate, the pick and the rule: skill-def\
ault, else precondition-match (say which), else minimal-scope."))}var Ga,Tc,Lc,rh,Wa=m(()=>{"use strict";Ce();pi();Fr();ee();ts();T();hi();Ga=(e,{skill:t})=>e.replaceAll(
"$ARGUMENTS",()=>t.prompt),Tc=({id:e,skill:t})=>x(`Reins: you are running the skill "${t.name}" one step at a time, in ${t.mode} mode (queue ${e}).`,`Work in ${t.
workdir}. The person's prompt, which is $ARGUMENTS: ${t.prompt||"(none)"}`,t.corrections.length>0&&`Their corrections to the plan: ${t.corrections.join("; ")}`,
"You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fits the prompt badly, report that as a deviation; \
do not repair it.","Report to mcp__reins__phase, one action per call:",'- {"done": "one-line outcome"} closes the step. Add "deviation": "\u2026" for anything that y\
ou did differently.','- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "pick": "\u2026" if there is no default, "because": "the prec\
ondition" if one decides the pick, and "ask": "\u2026" to word the question. A gate that never came up takes {"gate": 1, "unreached": "why"}, and a question that is \
not listed {"gate": "new", "ask": "\u2026"}.','- {"failed": "what is missing"} if the step cannot be done.','- {"redo": "2", "reason": "\u2026"} goes back to a step,\
 {"skip": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.');Lc=e=>(e.gates??[]).flatMap((t,n)=>{let s=fi(e,n+1);return s?.kind===
"answered"?`Reins: the person answered gate ${n+1} of step ${e.n}: "${s.words}". Go by that. If it refuses what the step needs, send {"failed": "why"}.`:[]}),rh=
{auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, reject\
 the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing preco\
ndition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."}});var jc,Mc,cn,yi=m(()=>{"use strict";jc=["interrupt","rewind","limit","slowed","gate"],Mc=["plan","confirm","boundary","failure",...jc],cn=e=>jc.some(t=>t===e.kind)});function Fc(e){return e.kind==="picked"?`picked ${_(e.pick)}`:e.kind==="answered"?`the person said "${_(e.words)}"`:e.kind==="unreached"?`never came up: ${_(e.why)}`:
"nobody could answer"}function ah(e){if(e.kind==="picked")return e.rule==="minimal-scope"?`minimal-scope. Auto-default-by-minimal-scope: Skill names no default;\
 picked ${_(e.pick)} by minimal-scope`:e.because?`${e.rule} (${_(e.because)})`:e.rule}function uh(e){let t=(e.records??[]).map(s=>{let i=ah(s);return`Gate "${_(
e.gates?.[s.gate-1]?.text??"")}": ${Fc(s)}${i?`. Rule: ${i}`:""}`}),n=e.report?.text.trim().split(`
`).map(s=>`> ${s}`).join(`
`);return Pe(`# ${_(e.report?.title??Ja(e))}`,n,Ft("## Deviations",(e.deviations??[]).map(_)),Ft(es,t)??(n?void 0:`${es}

None.`))}function lh(e){let t=e.records??[],n=e.lines?` (lines ${e.lines.join("-")})`:"",s=t.map(Fc).join("; ")||(e.report&&e.gates?.length?"as its worker repor\
ts, unchecked":""),i=t.flatMap(r=>r.kind!=="picked"?[]:r.rule==="minimal-scope"?"Auto-default-by-minimal-scope":r.rule);return[_(e.n),_(e.title)+n,_(Va(e)),s,i.
join("; ")]}function Rs(e){let{steps:t,skill:n}=e,s=o=>`Step ${_(o.n)}: ${_(o.title)}`,i=t.filter(({isParent:o})=>!o),r=(o,a)=>Ft(o,a)??`${o}

None.`;return Pe(`## Summary of ${_(n.name)}`,x(Ua(e),`- Tasks: ${t.length}`,`- Result: ${e.ended??"unfinished"}`),qr(["Step","Section","Outcome","Decisions","R\
ules"],t.map(lh)),r("### Rejected mandatory steps",i.filter(({mandatory:o,status:a})=>o&&a==="rejected").map(o=>`${s(o)} \u2014 ${_(o.result??"")}`)),r("### Ste\
ps not run",i.filter(({status:o})=>o==="pending"||o==="open"||o==="skipped").map(o=>`${s(o)}${o.status==="pending"?"":` (${_(Va(o))})`}`)),r("### Deviations",[...n.
corrections.map(o=>`Correction by the person: ${_(o)}`),...n.notes.map(_),...t.flatMap(o=>(o.deviations??[]).map(a=>`Step ${_(o.n)}: ${_(a)}`))]),e.ended!=="don\
e"&&`To go on: /run-skill --resume ${_(/\s/.test(e.id)?`"${e.id}"`:e.id)}${e.ended==="rejected"?" --mode guided":""}`)}var oh,Va,Ja,qc,Bc,gi=m(()=>{"use strict";
pi();ts();xe();T();hi();oh={done:"done",skipped:"skipped",rejected:"rejected",failed:"failed",open:"not finished",pending:"not run"},Va=({status:e,result:t})=>e===
"done"&&t?t:`${oh[e]}${t&&e!=="pending"?`: ${t}`:""}`,Ja=e=>`Step ${e.n}: ${e.title} \u2014 ${Va(e)}`;qc=({steps:e})=>Pe(...e.filter(t=>!t.isParent&&(t.status!==
"pending"||t.report)).map(uh));Bc=({id:e})=>`${Ge}/runs/${et(e)}/summary.md`});function Ns(e,t){let{title:n,status:s,result:i=""}=e;return t?.skill?`${s==="done"||s==="skipped"?"\u2713":"\u2717"} ${Ja(e)}`:s==="failed"?`\u2717 ${n} failed \
\u2014 ${kr(i)}.`:`\u2713 ${n} complete \u2014 ${i}`}function Kc(e){return["Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` \u2014 ${i}`:
` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].join(`
`)}var Ha,Uc,Gc,vi=m(()=>{"use strict";ee();T();gi();Ha=(e,t)=>e.skill?t.n:`${t.n}/${He(e,t.parent).at(-1)?.n}`,Uc=(e,t)=>x(`\u25B6 ${e.skill?"Step":"Phase"} ${Ha(
e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);Gc=e=>`\u25B6 Aside: ${e}`});function ki(e,t){let n=ce(e);if(n)return`after ${Le(e,n)} failed`;let s=cn(t)?void 0:xn(e),i=s??G(e);return i?`${s?"before":"in"} ${Le(e,i)}`:"at its end"}function fe({
run:e,hold:t,aside:n,hasCredit:s}){if(e.ended==="aborted")return"Reins: the person ended the run. Do nothing that was left of it unless they ask again.";if(e.ended===
"rejected")return"Reins: a step was rejected, which stops the steps after it. Changes are refused until the person replies. Tell them what is missing, and end y\
our turn.";if(e.ended)return"Reins: the run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, th\
en call mcp__reins__phase with {"done": "one-line result"}.`;if(t){let o=s?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase\
 with {"aside": "title"} for a small job, '+(e.skill?'or {"redo": n, "reason": "\u2026"} to correct a step.':'{"redo": n} to correct a phase, or {"plan": [\u2026]} t\
o replace the phases that remain.'):'You may read and answer. Then end your turn: only the person can go on, with "continue".';return`Reins: the run is held ${ki(
e,t)}, and changes are refused. ${o}`}let i=ce(e);if(i)return`Reins: ${Le(e,i)} failed. Try again after calling mcp__reins__phase with {"redo": "${i.n}"}, or st\
op and tell the person.`;let r=G(e);return r?`Reins: ${Le(e,r)} is open. Do only that, then call mcp__reins__phase with {"done": "one-line result"} or {"failed"\
: "reason"}.`:`Reins: no ${Ps(e)} is open. End your turn; the person can go on with "continue".`}function Wc(e,t,n){let s=e.steps.find(({status:r})=>r==="pendin\
g");return`It applies ${s?`from ${Le(e,s)}`:"from the next run"}${s&&n==="guided"?`: the run will hold after ${Ps(e)} ${t.n}`:""}.`}var Ps,Le,Ya,wi,ht=m(()=>{"u\
se strict";yi();ve();ee();T();vi();Ps=e=>e.skill?"step":"phase",Le=(e,t)=>`${Ps(e)} ${Ha(e,t)} (${t.title})`,Ya=(e,t)=>Zt(Le(e,t)),wi=e=>`${e.steps.filter(oe).length}\
 of ${e.steps.length} closed`});var qt,Cs,Ei=m(()=>{"use strict";qt=["auto","assisted","guided"],Cs=e=>qt.find(t=>t===e.trim().toLowerCase())});function vf(e){let t=[...e.matchAll(Nh)],n={},s=e.slice(0,t[0]?.index).trim();t.forEach(({0:p,1:y="",2:g,3:d,index:h},w)=>{let v=e.slice(h+p.length,t[w+1]?.index).
trim(),[$="",...O]=v.split(/\s+/),A=!["prompt","workdir"].includes(y);n[y]=g??d??(A?$:v),s=`${s} ${(g??d)!==void 0?v:A?O.join(" "):""}`.trim(),!n[y]&&y!=="promp\
t"&&Z(`--${y} needs a value. ${nu}`)});let i=/(?:^|\s)(--[a-z][\w-]*)/.exec(s)?.[1];i&&Z(`/run-skill has no flag ${i}. ${nu}`);let[,r,o,a,u=""]=n.skill||n.resume?
[s,"","","",s]:/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.exec(s)??[],l=n.skill||r||o||a||void 0;!!l==!!n.resume&&Z(`Name a skill, or a run to resume. ${nu}`);let f=n.
mode===void 0?void 0:Cs(n.mode)??Z(`There is no mode ${N(n.mode)}. Choose ${qt.join(", ")}.`),c=[u,n.prompt].filter(Boolean).join(" ");return{skill:l,queue:n.resume??
n.queue,mode:f,prompt:c,workdir:n.workdir,depth:Ai(n.depth)??Z($i)}}var nu,Nh,$i,Ai,zr=m(()=>{"use strict";ve();Ei();T();H();nu="Usage: /run-skill <skill> [--mo\
de auto|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>], or /run-skill --resume <queue> [--mode \u2026].",Nh=/(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g;
$i=`--depth takes a whole number from 0 to the limit of ${5}.`,Ai=(e="0")=>/^\d+$/.test(e)&&Number(e)<=5?Number(e):void 0});function Ri(e,t){let n=e.flatMap(i=>i.kind==="decision"?Oi(i):[]),s=e.flatMap(i=>i.kind==="parked"?Ph(i):[]);return Pe(n.length>0&&Pe(`${t} Decisions`,...n),s.length>
0&&Pe(`${t} Parked questions`,...s))}var Oi,Ph,Ni,Ls=m(()=>{"use strict";ts();T();Oi=({chose:e,over:t,because:n,risk:s,fix:i})=>x(`**Autonomous decision:** Chos\
e ${_(e)} over ${_(t)} because ${_(kr(n))}.`,`**Risk:** ${_(s)}`,`**Fix if wrong:** ${_(i)}`),Ph=({question:e,options:t,advised:n})=>x(`**Parked question:** ${_(
e)}`,t.length>0&&`**Options:** ${t.map(_).join("; ")}`,n&&`**Taken meanwhile:** ${_(n)}`);Ni=e=>Ri(e,"##")||"No decisions or parked questions have been logged."});function Xr(e,t){return Pe("## Reins report",Ft("### Done",e.filter(({status:n})=>n==="done").map($f)),Ft("### Not done",e.filter(({status:n})=>n!=="done").map(
$f)),Ri(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var $f,su=m(()=>{"use strict";ts();Ls();$f=({n:e,title:t,status:n,result:s})=>{
let i=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${_(t)}${i}${s?` \u2014 ${_(s)}`:""}`}});async function no(e,t){let n=await We(e,js(t),zf),s=ct(n);return{memory:n.kind==="found"?n.value:Zn,warning:s&&`The coach's memory, ${js(t)}, is not used: ${s}.`}}
async function Qf(e,t){let n=`${t}/reins`;for(let{name:s}of await e.list(n))/^coach\.json(?:$|\.broken-)/.test(s)&&await e.remove(`${n}/${s}`)}var Yf,Pi,zf,js,Xf,
so=m(()=>{"use strict";Ze();Es();T();sn();Yf=Ie(["1","2","3","4"]),Pi=Se(M(),nn(D)),zf=B({name:I(Pi),levels:ds(Yf,Oe()),struggles:Q(Pi),warnings:Q(B({date:Pi,sign:Pi})),
next:Q(B({work:Pi,level:Yf}))}),js=e=>`${e}/reins/coach.json`;Xf=(e,t,n)=>ft(e,js(t),zf,s=>wc(s??Zn,n,e.now()))});function Yh(e){let t=e.split(`
`).map(s=>s.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(s=>/^(?:export\s+)?execution_intent\s*=/i.test(s));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function io({files:e,root:t}){let n=`${t}/${en}`,s=i=>({given:lu,warning:`${en} ${i}, so it m\
eans fast.`});try{let i=await e.stat(n);if(!i||e.now()-i.mtimeMs>Zf)return{given:lu};let r=Yh(St(await at(e,n,1)??new Uint8Array)),o=be("intent",r);return o?{given:{
intent:o,budgetUntil:o==="budget"?i.mtimeMs+Zf:void 0}}:r?s(`has the unknown value ${N(r)}`):{given:lu}}catch(i){return s(`could not be read (${le(i)})`)}}async function ep(e,t){
let n=`${e.root}/${en}`;if(!t)return e.files.remove(n);await _r(e,en),await ut(e.files,n,()=>`EXECUTION_INTENT=${t}
`,{isShared:!0})}var Zf,lu,ro=m(()=>{"use strict";Ae();Ue();Hn();T();Yn();it();gs();Ct();Zf=1440*60*1e3,lu={intent:void 0,budgetUntil:void 0}});async function sp(e,t){let n=await lt(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);return ft(e.files,n,np,s=>({entries:[...s?.entries??[],t]}))}
async function Ms(e){let t=he(e,"decisions"),n=(await e.files.list(t)).map(({name:i})=>i).filter(i=>i.endsWith(".json")).sort(),s=await Promise.all(n.map(i=>We(
e.files,`${t}/${i}`,np)));return{entries:s.flatMap(i=>i.kind==="found"?i.value.entries:[]),warnings:s.flatMap((i,r)=>ct(i)?`${Ge}/decisions/${n[r]} is left out:\
 ${ct(i)}.`:[])}}var pn,tp,cu,np,_i=m(()=>{"use strict";Ze();xe();Ct();sn();pn=M(),tp={at:Oe(),session:pn},cu=Aa("kind",[B({kind:Vn("decision"),chose:pn,over:pn,
because:pn,risk:pn,fix:pn,...tp}),B({kind:Vn("parked"),question:pn,options:Q(pn),advised:I(pn),...tp})]),np=B({entries:Q(cu)})});function zh(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var rp,oo,fu,ip,ao,pu=m(()=>{"use strict";Ze();Ae();yi();
ve();_i();rp=rt({id:M(),n:M(),title:M(),status:Ie(cc)});oo=rt({id:M(),revision:Oe(),steps:Se(Q(rp),Or(zh)),ended:I(Ie(fc))}),fu=Q(Se(rt({axis:M(),value:M()}),Or(
({axis:e,value:t})=>Sr(e)&&be(e,t)===t))),ip=rt({kind:Ie(Mc)}),ao=rt({id:M(),modes:rt({chosen:fu,given:rt({pace:I(Ie(_e.pace)),posture:I(Ie(_e.posture)),intent:I(
Ie(_e.intent))}),undo:I(rt({chosen:fu,saved:Q(M())})),beforeAway:I(fu)}),run:I(oo),hold:I(ip),aside:I(B({title:M(),hold:ip})),earlierSteps:I(Q(rp)),unreported:I(
Q(cu)),coach:I(rt({pieces:Oe(),baseline:I(B({at:Oe(),files:ds(M(),rt({mtimeMs:Oe()}))}))})),told:ds(M(),M())})});async function Gt(e,t){let n=await We(e.files,he(e,du(t)),oo);if(ct(n))throw new Error(`${he(e,du(t))} cannot be read: ${ct(n)}.`);return n.kind==="found"?n.value:
void 0}async function uo(e,t,n){let{files:s}=e,i;if(await ft(s,await lt(e,du(t)),oo,o=>(i=n(o),i===o?void 0:i)),!i)throw new Error("The run was not written.");if(!we(
i))return i;let r=(o,a)=>ut(s,he(e,o),async()=>{let u=await Gt(e,t);return we(u)?`${a(u)}
`:void 0});return await Promise.all([r(`runs/${Ti(t)}/summary.md`,Rs),r(`runs/${Ti(t)}/reports.md`,qc)]),i}async function ap(e,t,n){await uo(e,t.id,s=>{if(!s||n?.
id!==t.id||s.revision<=n.revision)return t;let i=new Set(n.steps),r=new Map(s.steps.map(u=>[u.id,u])),o=new Set([...n.steps,...t.steps].map(({id:u})=>u)),a=t.steps.
map(u=>i.has(u)&&r.get(u.id)||u);return{...t,revision:Math.max(s.revision,t.revision)+1,steps:[...a,...s.steps.filter(({id:u})=>!o.has(u))]}})}var Ti,du,op,Ii=m(
()=>{"use strict";Ce();xe();gi();Yn();Ct();sn();pu();Ti=et,du=e=>`runs/${Ti(e)}/run.json`;op=async e=>(await e.files.list(he(e,"runs"))).flatMap(({name:t,kind:n})=>n===
"dir"?t:[]).sort()});async function up(e,t){return ft(e.files,await lt(e,lo(t.id)),ao,()=>t)}async function lp(e){let{files:t}=e,n=he(e,"sessions"),s=(await t.list(n)).filter(({kind:i,
mtimeMs:r})=>i==="file"&&t.now()-r>Xh);await Promise.all(s.slice(0,Qh).map(async({name:i})=>{let{kind:r}=await We(t,`${n}/${i}`,ao);r!=="newer"&&await t.remove(
`${n}/${i}`)}))}var Xh,Qh,lo,Fs,Di=m(()=>{"use strict";xe();Ct();sn();pu();Xh=720*60*60*1e3,Qh=100,lo=e=>`sessions/${et(e)}.json`,Fs=(e,t)=>We(e.files,he(e,lo(t)),
ao)});function U(e){if(e&&typeof e=="object")switch(e[Ke]){case At:case dn:return!0}return!1}function L(e){if(e&&typeof e=="object")switch(e[Ke]){case co:case At:case tt:case dn:
return!0}return!1}var co,fo,At,mu,tt,dn,Ke,nt,Kt,st,j,P,Ot,po,F=m(()=>{co=Symbol.for("yaml.alias"),fo=Symbol.for("yaml.document"),At=Symbol.for("yaml.map"),mu=Symbol.
for("yaml.pair"),tt=Symbol.for("yaml.scalar"),dn=Symbol.for("yaml.seq"),Ke=Symbol.for("yaml.node.type"),nt=e=>!!e&&typeof e=="object"&&e[Ke]===co,Kt=e=>!!e&&typeof e==
"object"&&e[Ke]===fo,st=e=>!!e&&typeof e=="object"&&e[Ke]===At,j=e=>!!e&&typeof e=="object"&&e[Ke]===mu,P=e=>!!e&&typeof e=="object"&&e[Ke]===tt,Ot=e=>!!e&&typeof e==
"object"&&e[Ke]===dn;po=e=>(P(e)||U(e))&&!!e.anchor});function Vt(e,t){let n=fp(t);Kt(e)?qs(null,e.contents,n,Object.freeze([e]))===Wt&&(e.contents=null):qs(null,e,n,Object.freeze([]))}function qs(e,t,n,s){let i=pp(
e,t,n,s);if(L(i)||j(i))return dp(e,s,i),qs(e,i,n,s);if(typeof i!="symbol"){if(U(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=qs(r,t.
items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===Ye)return Ye;o===Wt&&(t.items.splice(r,1),r-=1)}}}else if(j(t)){s=Object.freeze(s.concat(t));let r=qs("key",
t.key,n,s);if(r===Ye)return Ye;r===Wt&&(t.key=null);let o=qs("value",t.value,n,s);if(o===Ye)return Ye;o===Wt&&(t.value=null)}}return i}async function mo(e,t){let n=fp(
t);Kt(e)?await Bs(null,e.contents,n,Object.freeze([e]))===Wt&&(e.contents=null):await Bs(null,e,n,Object.freeze([]))}async function Bs(e,t,n,s){let i=await pp(e,
t,n,s);if(L(i)||j(i))return dp(e,s,i),Bs(e,i,n,s);if(typeof i!="symbol"){if(U(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await Bs(
r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===Ye)return Ye;o===Wt&&(t.items.splice(r,1),r-=1)}}}else if(j(t)){s=Object.freeze(s.concat(t));let r=await Bs(
"key",t.key,n,s);if(r===Ye)return Ye;r===Wt&&(t.key=null);let o=await Bs("value",t.value,n,s);if(o===Ye)return Ye;o===Wt&&(t.value=null)}}return i}function fp(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,
Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function pp(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(st(t))return n.Map?.(e,t,s);
if(Ot(t))return n.Seq?.(e,t,s);if(j(t))return n.Pair?.(e,t,s);if(P(t))return n.Scalar?.(e,t,s);if(nt(t))return n.Alias?.(e,t,s)}function dp(e,t,n){let s=t[t.length-
1];if(U(s))s.items[e]=n;else if(j(s))e==="key"?s.key=n:s.value=n;else if(Kt(s))s.contents=n;else{let i=nt(s)?"alias":"scalar";throw new Error(`Cannot replace no\
de with ${i} parent`)}}var Ye,cp,Wt,Ci=m(()=>{F();Ye=Symbol("break visit"),cp=Symbol("skip children"),Wt=Symbol("remove node");Vt.BREAK=Ye;Vt.SKIP=cp;Vt.REMOVE=
Wt;mo.BREAK=Ye;mo.SKIP=cp;mo.REMOVE=Wt});var Zh,ey,Jt,hu=m(()=>{F();Ci();Zh={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},ey=e=>e.replace(/[!,[\]{}]/g,t=>Zh[t]),Jt=class e{constructor(t,n){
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
for(let[n,s]of Object.entries(this.tags))if(t.startsWith(s))return n+ey(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?
[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(this.tags),i;if(t&&s.length>0&&L(t.contents)){let r={};Vt(t.contents,(o,a)=>{L(a)&&a.tag&&(r[a.tag]=!0)}),
i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};Jt.defaultYaml={explicit:!1,version:"1.2"};Jt.defaultTags={"!!":"tag:yaml.org,2002:"}});function ho(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function yu(e){let t=new Set;return Vt(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function gu(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function mp(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=yu(e));let o=gu(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(P(o.node)||U(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}var yo=m(()=>{F();Ci()});function Pn(e,t,n,s){if(s&&typeof s=="object")if(Array.isArray(s))for(let i=0,r=s.length;i<r;++i){let o=s[i],a=Pn(e,s,String(i),o);a===void 0?delete s[i]:a!==o&&
(s[i]=a)}else if(s instanceof Map)for(let i of Array.from(s.keys())){let r=s.get(i),o=Pn(e,s,i,r);o===void 0?s.delete(i):o!==r&&s.set(i,o)}else if(s instanceof Set)
for(let i of Array.from(s)){let r=Pn(e,s,i,i);r===void 0?s.delete(i):r!==i&&(s.delete(i),s.add(r))}else for(let[i,r]of Object.entries(s)){let o=Pn(e,s,i,r);o===
void 0?delete s[i]:o!==r&&(s[i]=o)}return e.call(t,n,s)}var vu=m(()=>{});function ke(e,t,n){if(Array.isArray(e))return e.map((s,i)=>ke(s,String(i),n));if(e&&typeof e.toJSON=="function"){if(!n||!po(e))return e.toJSON(t,n);let s={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,s),n.onCreate=r=>{s.res=r,delete n.onCreate};let i=e.toJSON(t,n);return n.onCreate&&n.onCreate(i),i}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var _n=m(()=>{F()});var Tn,go=m(()=>{vu();F();_n();Tn=class{constructor(t){Object.defineProperty(this,Ke,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!Kt(t))throw new TypeError("A document \
argument is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=ke(this,"",o);if(typeof i==
"function")for(let{count:u,res:l}of o.anchors.values())i(l,u);return typeof r=="function"?Pn(r,{"":a},"",a):a}}});function vo(e,t,n){if(nt(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(U(t)){let s=0;for(let i of t.items){let r=vo(e,i,n);r>s&&
(s=r)}return s}else if(j(t)){let s=vo(e,t.key,n),i=vo(e,t.value,n);return Math.max(s,i)}return 1}var mn,Li=m(()=>{yo();Ci();F();go();_n();mn=class extends Tn{constructor(t){
super(co),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError(
"Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],Vt(t,{Node:(r,o)=>{(nt(o)||po(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));
let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,u=r.get(i);if(u||(ke(i,null,n),u=r.get(i)),
u?.res===void 0){let l="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(l)}if(a>=0&&(u.count+=1,u.aliasCount===0&&(u.aliasCount=
vo(o,i,r)),u.count*u.aliasCount>a)){let l="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(l)}}return i}toJSON(t,n){if(!n)
return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(
i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(ho(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let r=`\
Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}}});var wo,b,pe=m(()=>{F();go();_n();wo=e=>!e||typeof e!="function"&&typeof e!="object",b=class extends Tn{constructor(t){super(tt),this.value=t}toJSON(t,n){return n?.
keep?this.value:ke(this.value,t,n)}toString(){return String(this.value)}};b.BLOCK_FOLDED="BLOCK_FOLDED";b.BLOCK_LITERAL="BLOCK_LITERAL";b.PLAIN="PLAIN";b.QUOTE_DOUBLE=
"QUOTE_DOUBLE";b.QUOTE_SINGLE="QUOTE_SINGLE"});function ny(e,t,n){if(t){let s=n.filter(r=>r.tag===t),i=s.find(r=>!r.format)??s[0];if(!i)throw new Error(`Tag ${t} not found`);return i}return n.find(s=>s.identify?.(
e)&&!s.format)}function hn(e,t,n){if(Kt(e)&&(e=e.contents),L(e))return e;if(j(e)){let c=n.schema[At].createNode?.(n.schema,null,n);return c.items.push(e),c}(e instanceof
String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:s,onAnchor:i,onTagObj:r,schema:o,
sourceObjects:a}=n,u;if(s&&e&&typeof e=="object"){if(u=a.get(e),u)return u.anchor??(u.anchor=i(e)),new mn(u.anchor);u={anchor:null,node:null},a.set(e,u)}t?.startsWith(
"!!")&&(t=ty+t.slice(2));let l=ny(e,t,o.tags);if(!l){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){let c=new b(e);return u&&(u.node=
c),c}l=e instanceof Map?o[At]:Symbol.iterator in Object(e)?o[dn]:o[At]}r&&(r(l),delete n.onTagObj);let f=l?.createNode?l.createNode(n.schema,e,n):typeof l?.nodeClass?.
from=="function"?l.nodeClass.from(n.schema,e,n):new b(e);return t?f.tag=t:l.default||(f.tag=l.tag),u&&(u.node=f),f}var ty,ji=m(()=>{Li();F();pe();ty="tag:yaml.o\
rg,2002:"});function Mi(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return hn(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Gs,Us,ko=m(()=>{ji();F();go();Gs=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Us=class extends Tn{constructor(t,n){super(t),Object.defineProperty(
this,"schema",{value:n,configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return t&&(n.schema=t),n.items=n.items.map(s=>L(s)||j(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(Gs(t))this.add(n);else{let[s,...i]=t,
r=this.get(s,!0);if(U(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,Mi(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Re\
maining path: ${i}`)}}deleteIn(t){let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(U(i))return i.deleteIn(s);throw new Error(`Expecte\
d YAML collection at ${n}. Remaining path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&P(r)?r.value:r:U(r)?r.getIn(i,n):void 0}hasAllNullValues(t){
return this.items.every(n=>{if(!j(n))return!1;let s=n.value;return s==null||t&&P(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;
if(s.length===0)return this.has(n);let i=this.get(n,!0);return U(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);
if(U(r))r.setIn(i,n);else if(r===void 0&&this.schema)this.set(s,Mi(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}}});function wt(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var hp,Ht,Fi=m(()=>{hp=e=>e.replace(/^(?!$)(?: $)?/gm,"#");Ht=(e,t,n)=>e.endsWith(
`
`)?wt(n,t):n.includes(`
`)?`
`+wt(n,t):(e.endsWith(" ")?"":" ")+n});function Bi(e,t,n="flow",{indentAtStart:s,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return e;i<r&&(r=0);let u=Math.max(1+r,1+i-t.
length);if(e.length<=u)return e;let l=[],f={},c=i-t.length;typeof s=="number"&&(s>i-Math.max(2,r)?l.push(0):c=i-s);let p,y,g=!1,d=-1,h=-1,w=-1;n===bo&&(d=yp(e,d,
t.length),d!==-1&&(c=d+u));for(let $;$=e[d+=1];){if(n===qi&&$==="\\"){switch(h=d,e[d+1]){case"x":d+=3;break;case"u":d+=5;break;case"U":d+=9;break;default:d+=1}w=
d}if($===`
`)n===bo&&(d=yp(e,d,t.length)),c=d+t.length+u,p=void 0;else{if($===" "&&y&&y!==" "&&y!==`
`&&y!=="	"){let O=e[d+1];O&&O!==" "&&O!==`
`&&O!=="	"&&(p=d)}if(d>=c)if(p)l.push(p),c=p+u,p=void 0;else if(n===qi){for(;y===" "||y==="	";)y=$,$=e[d+=1],g=!0;let O=d>w+1?d-2:h-1;if(f[O])return e;l.push(O),
f[O]=!0,c=O+u,p=void 0}else g=!0}y=$}if(g&&a&&a(),l.length===0)return e;o&&o();let v=e.slice(0,l[0]);for(let $=0;$<l.length;++$){let O=l[$],A=l[$+1]||e.length;O===
0?v=`
${t}${e.slice(0,A)}`:(n===qi&&f[O]&&(v+=`${e[O]}\\`),v+=`
${t}${e.slice(O+1,A)}`)}return v}function yp(e,t,n){let s=t,i=t+1,r=e[i];for(;r===" "||r==="	";)if(t<i+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);s=t,i=t+1,r=e[i]}return s}var wu,bo,qi,gp=m(()=>{wu="flow",bo="block",qi="quoted"});function sy(e,t,n){if(!t||t<0)return!1;let s=t-n,i=e.length;if(i<=s)return!1;for(let r=0,o=0;r<i;++r)if(e[r]===`
`){if(r-o>s)return!0;if(o=r+1,i-o<=s)return!1}return!0}function Ui(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:s}=t,i=t.
options.doubleQuotedMinMultiLineLength,r=t.indent||(Eo(e)?"  ":""),o="",a=0;for(let u=0,l=n[u];l;l=n[++u])if(l===" "&&n[u+1]==="\\"&&n[u+2]==="n"&&(o+=n.slice(a,
u)+"\\ ",u+=1,a=u,l="\\"),l==="\\")switch(n[u+1]){case"u":{o+=n.slice(a,u);let f=n.substr(u+2,4);switch(f){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"\
000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";break;case"2029":o+="\\P";break;default:f.
substr(0,2)==="00"?o+="\\x"+f.substr(2):o+=n.substr(u,6)}u+=5,a=u+1}break;case"n":if(s||n[u+2]==='"'||n.length<i)u+=1;else{for(o+=n.slice(a,u)+`

`;n[u+2]==="\\"&&n[u+3]==="n"&&n[u+4]!=='"';)o+=`
`,u+=2;o+=r,n[u+2]===" "&&(o+="\\"),u+=1,a=u+1}break;default:u+=1}return o=a?o+n.slice(a):n,s?o:Bi(o,r,qi,xo(t,!1))}function ku(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return Ui(e,t);let n=t.indent||(Eo(e)?"  ":""),s="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?s:Bi(s,n,wu,xo(t,!1))}function Ks(e,t){let{singleQuote:n}=t.options,s;if(n===!1)s=Ui;else{let i=e.includes('"'),r=e.includes("'");
i&&!r?s=ku:r&&!i?s=Ui:s=n?ku:Ui}return s(e,t)}function So({comment:e,type:t,value:n},s,i,r){let{blockQuote:o,commentString:a,lineWidth:u}=s.options;if(!o||/\n[\t ]+$/.
test(n))return Ks(n,s);let l=s.indent||(s.forceBlockIndent||Eo(n)?"  ":""),f=o==="literal"?!0:o==="folded"||t===b.BLOCK_FOLDED?!1:t===b.BLOCK_LITERAL?!0:!sy(n,u,
l.length);if(!n)return f?`|
`:`>
`;let c,p;for(p=n.length;p>0;--p){let A=n[p-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let y=n.substring(p),g=y.indexOf(`
`);g===-1?c="-":n===y||g!==y.length-1?(c="+",r&&r()):c="",y&&(n=n.slice(0,-y.length),y[y.length-1]===`
`&&(y=y.slice(0,-1)),y=y.replace(bu,`$&${l}`));let d=!1,h,w=-1;for(h=0;h<n.length;++h){let A=n[h];if(A===" ")d=!0;else if(A===`
`)w=h;else break}let v=n.substring(0,w<h?w+1:h);v&&(n=n.substring(v.length),v=v.replace(/\n+/g,`$&${l}`));let O=(d?l?"2":"1":"")+c;if(e&&(O+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),i&&i()),!f){let A=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${l}`),R=!1,K=xo(s,!0);o!=="folded"&&t!==b.BLOCK_FOLDED&&(K.onOverflow=()=>{
R=!0});let k=Bi(`${v}${A}${y}`,l,bo,K);if(!R)return`>${O}
${l}${k}`}return n=n.replace(/\n+/g,`$&${l}`),`|${O}
${l}${v}${n}${y}`}function iy(e,t,n,s){let{type:i,value:r}=e,{actualString:o,implicitKey:a,indent:u,indentStep:l,inFlow:f}=t;if(a&&r.includes(`
`)||f&&/[[\]{},]/.test(r))return Ks(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||f||!r.includes(
`
`)?Ks(r,t):So(e,t,n,s);if(!a&&!f&&i!==b.PLAIN&&r.includes(`
`))return So(e,t,n,s);if(Eo(r)){if(u==="")return t.forceBlockIndent=!0,So(e,t,n,s);if(a&&u===l)return Ks(r,t)}let c=r.replace(/\n+/g,`$&
${u}`);if(o){let p=d=>d.default&&d.tag!=="tag:yaml.org,2002:str"&&d.test?.test(c),{compat:y,tags:g}=t.doc.schema;if(g.some(p)||y?.some(p))return Ks(r,t)}return a?
c:Bi(c,u,wu,xo(t,!1))}function rs(e,t,n,s){let{implicitKey:i,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
b.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(a=b.QUOTE_DOUBLE);let u=f=>{switch(f){case b.BLOCK_FOLDED:case b.BLOCK_LITERAL:
return i||r?Ks(o.value,t):So(o,t,n,s);case b.QUOTE_DOUBLE:return Ui(o.value,t);case b.QUOTE_SINGLE:return ku(o.value,t);case b.PLAIN:return iy(o,t,n,s);default:
return null}},l=u(a);if(l===null){let{defaultKeyType:f,defaultStringType:c}=t.options,p=i&&f||c;if(l=u(p),l===null)throw new Error(`Unsupported default string t\
ype ${p}`)}return l}var xo,Eo,bu,Gi=m(()=>{pe();gp();xo=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.
options.minContentWidth}),Eo=e=>/^(%|---|\.\.\.)/m.test(e);try{bu=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{bu=/\n+(?!\n|$)/g}});function $o(e,t){let n=Object.assign({blockQuote:!0,commentString:hp,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),s;switch(n.collectionStyle){case"block":s=!1;break;case"flow":s=!0;break;default:s=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:s,options:n}}function ry(e,t){
if(t.tag){let i=e.filter(r=>r.tag===t.tag);if(i.length>0)return i.find(r=>r.format===t.format)??i[0]}let n,s;if(P(t)){s=t.value;let i=e.filter(r=>r.identify?.(s));
if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}n=i.find(r=>r.format===t.format)??i.find(r=>!r.format)}else s=t,n=e.find(i=>i.nodeClass&&s instanceof
i.nodeClass);if(!n){let i=s?.constructor?.name??(s===null?"null":typeof s);throw new Error(`Tag not resolved for ${i} value`)}return n}function oy(e,t,{anchors:n,
doc:s}){if(!s.directives)return"";let i=[],r=(P(e)||U(e))&&e.anchor;r&&ho(r)&&(n.add(r),i.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&i.push(s.
directives.tagString(o)),i.join(" ")}function yn(e,t,n,s){if(j(e))return e.toString(t,n,s);if(nt(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let i,r=L(e)?e:t.doc.createNode(e,{onTagObj:u=>i=u});i??(i=ry(t.doc.schema.tags,r));let o=oy(r,i,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,t,n,s):P(r)?rs(r,t,n,s):r.toString(t,n,s);return o?P(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}\

${t.indent}${a}`:a}var Ki=m(()=>{yo();F();Fi();Gi()});function vp({key:e,value:t},n,s,i){let{allNullValues:r,doc:o,indent:a,indentStep:u,options:{commentString:l,indentSeq:f,simpleKeys:c}}=n,p=L(e)&&e.comment||null;
if(c){if(p)throw new Error("With simple keys, key nodes cannot have comments");if(U(e)||!L(e)&&typeof e=="object"){let K="With simple keys, collection cannot be\
 used as a key value";throw new Error(K)}}let y=!c&&(!e||p&&t==null&&!n.inFlow||U(e)||(P(e)?e.type===b.BLOCK_FOLDED||e.type===b.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!y&&(c||!r),indent:a+u});let g=!1,d=!1,h=yn(e,n,()=>g=!0,()=>d=!0);if(!y&&!n.inFlow&&h.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");y=!0}if(n.inFlow){if(r||t==null)return g&&s&&s(),h===""?"?":y?`? ${h}`:h}else if(r&&
!c||t==null&&y)return h=`? ${h}`,p&&!g?h+=Ht(h,n.indent,l(p)):d&&i&&i(),h;g&&(p=null),y?(p&&(h+=Ht(h,n.indent,l(p))),h=`? ${h}
${a}:`):(h=`${h}:`,p&&(h+=Ht(h,n.indent,l(p))));let w,v,$;L(t)?(w=!!t.spaceBefore,v=t.commentBefore,$=t.comment):(w=!1,v=null,$=null,t&&typeof t=="object"&&(t=o.
createNode(t))),n.implicitKey=!1,!y&&!p&&P(t)&&(n.indentAtStart=h.length+1),d=!1,!f&&u.length>=2&&!n.inFlow&&!y&&Ot(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let O=!1,A=yn(t,n,()=>O=!0,()=>d=!0),R=" ";if(p||w||v){if(R=w?`
`:"",v){let K=l(v);R+=`
${wt(K,n.indent)}`}A===""&&!n.inFlow?R===`
`&&$&&(R=`

`):R+=`
${n.indent}`}else if(!y&&U(t)){let K=A[0],k=A.indexOf(`
`),X=k!==-1,Xe=n.inFlow??t.flow??t.items.length===0;if(X||!Xe){let gn=!1;if(X&&(K==="&"||K==="!")){let Y=A.indexOf(" ");K==="&"&&Y!==-1&&Y<k&&A[Y+1]==="!"&&(Y=A.
indexOf(" ",Y+1)),(Y===-1||k<Y)&&(gn=!0)}gn||(R=`
${n.indent}`)}}else(A===""||A[0]===`
`)&&(R="");return h+=R+A,n.inFlow?O&&s&&s():$&&!O?h+=Ht(h,n.indent,l($)):d&&i&&i(),h}var wp=m(()=>{F();pe();Ki();Fi()});function Su(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var xu=m(()=>{});function $u(e,t,n){let s=bp(e,n);if(Ot(s))for(let i of s.items)Eu(e,t,i);else if(Array.isArray(s))for(let i of s)Eu(e,t,i);else Eu(e,t,s)}function Eu(e,t,n){let s=bp(
e,n);if(!st(s))throw new Error("Merge sources must be maps or map aliases");let i=s.toJSON(null,e,Map);for(let[r,o]of i)t instanceof Map?t.has(r)||t.set(r,o):t instanceof
Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});return t}function bp(e,t){
return e&&nt(t)?t.resolve(e.doc,e):t}var Ao,Rt,kp,Oo=m(()=>{F();pe();Ao="<<",Rt={identify:e=>e===Ao||typeof e=="symbol"&&e.description===Ao,default:"key",tag:"t\
ag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new b(Symbol(Ao)),{addToJSMap:$u}),stringify:()=>Ao},kp=(e,t)=>(Rt.identify(t)||P(t)&&(!t.type||t.
type===b.PLAIN)&&Rt.identify(t.value))&&e?.doc.schema.tags.some(n=>n.tag===Rt.tag&&n.default)});function Ro(e,t,{key:n,value:s}){if(L(n)&&n.addToJSMap)n.addToJSMap(e,t,s);else if(kp(e,n))$u(e,t,s);else{let i=ke(n,"",e);if(t instanceof Map)t.set(i,ke(s,i,e));else if(t instanceof
Set)t.add(i);else{let r=ay(n,i,e),o=ke(s,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function ay(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(L(e)&&n?.doc){let s=$o(n.doc,{});s.anchors=new Set;for(let r of n.anchors.keys())s.anchors.add(r.
anchor);s.inFlow=!0,s.inStringifyKey=!0;let i=e.toString(s);if(!n.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),Su(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return i}
return JSON.stringify(t)}var Au=m(()=>{xu();Oo();Ki();F();_n()});function Ws(e,t,n){let s=hn(e,void 0,n),i=hn(t,void 0,n);return new ie(s,i)}var ie,In=m(()=>{ji();wp();Au();F();ie=class e{constructor(t,n=null){Object.defineProperty(
this,Ke,{value:mu}),this.key=t,this.value=n}clone(t){let{key:n,value:s}=this;return L(n)&&(n=n.clone(t)),L(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.mapAsMap?
new Map:{};return Ro(n,s,this)}toString(t,n,s){return t?.doc?vp(this,t,n,s):JSON.stringify(this)}}});function Po(e,t,n){return(t.inFlow??e.flow?ly:uy)(e,t,n)}function uy({comment:e,items:t},n,{blockItemPrefix:s,flowChars:i,itemIndent:r,onChompKeep:o,onComment:a}){
let{indent:u,options:{commentString:l}}=n,f=Object.assign({},n,{indent:r,type:null}),c=!1,p=[];for(let g=0;g<t.length;++g){let d=t[g],h=null;if(L(d))!c&&d.spaceBefore&&
p.push(""),No(n,p,d.commentBefore,c),d.comment&&(h=d.comment);else if(j(d)){let v=L(d.key)?d.key:null;v&&(!c&&v.spaceBefore&&p.push(""),No(n,p,v.commentBefore,c))}
c=!1;let w=yn(d,f,()=>h=null,()=>c=!0);h&&(w+=Ht(w,r,l(h))),c&&h&&(c=!1),p.push(s+w)}let y;if(p.length===0)y=i.start+i.end;else{y=p[0];for(let g=1;g<p.length;++g){
let d=p[g];y+=d?`
${u}${d}`:`
`}}return e?(y+=`
`+wt(l(e),u),a&&a()):c&&o&&o(),y}function ly({items:e},t,{flowChars:n,itemIndent:s}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=t;
s+=r;let u=Object.assign({},t,{indent:s,inFlow:!0,type:null}),l=!1,f=0,c=[];for(let g=0;g<e.length;++g){let d=e[g],h=null;if(L(d))d.spaceBefore&&c.push(""),No(t,
c,d.commentBefore,!1),d.comment&&(h=d.comment);else if(j(d)){let v=L(d.key)?d.key:null;v&&(v.spaceBefore&&c.push(""),No(t,c,v.commentBefore,!1),v.comment&&(l=!0));
let $=L(d.value)?d.value:null;$?($.comment&&(h=$.comment),$.commentBefore&&(l=!0)):d.value==null&&v?.comment&&(h=v.comment)}h&&(l=!0);let w=yn(d,u,()=>h=null);l||
(l=c.length>f||w.includes(`
`)),g<e.length-1?w+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(l||(l=c.reduce((v,$)=>v+$.length+2,2)+(w.length+2)>t.options.lineWidth)),l&&(w+=",")),
h&&(w+=Ht(w,s,a(h))),c.push(w),f=c.length}let{start:p,end:y}=n;if(c.length===0)return p+y;if(!l){let g=c.reduce((d,h)=>d+h.length+2,2);l=t.options.lineWidth>0&&
g>t.options.lineWidth}if(l){let g=p;for(let d of c)g+=d?`
${r}${i}${d}`:`
`;return`${g}
${i}${y}`}else return`${p}${o}${c.join(" ")}${o}${y}`}function No({indent:e,options:{commentString:t}},n,s,i){if(s&&i&&(s=s.replace(/^\n+/,"")),s){let r=wt(t(s),
e);n.push(r.trimStart())}}var Ou=m(()=>{F();Ki();Fi()});function Dn(e,t){let n=P(t)?t.value:t;for(let s of e)if(j(s)&&(s.key===t||s.key===n||P(s.key)&&s.key.value===n))return s}var ae,Cn=m(()=>{Ou();Au();ko();F();In();
pe();ae=class extends Us{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(At,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,
o=new this(t),a=(u,l)=>{if(typeof r=="function")l=r.call(n,u,l);else if(Array.isArray(r)&&!r.includes(u))return;(l!==void 0||i)&&o.items.push(Ws(u,l,s))};if(n instanceof
Map)for(let[u,l]of n)a(u,l);else if(n&&typeof n=="object")for(let u of Object.keys(n))a(u,n[u]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),
o}add(t,n){let s;j(t)?s=t:!t||typeof t!="object"||!("key"in t)?s=new ie(t,t?.value):s=new ie(t.key,t.value);let i=Dn(this.items,s.key),r=this.schema?.sortMapEntries;
if(i){if(!n)throw new Error(`Key ${s.key} already set`);P(i.value)&&wo(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(
s,a)<0);o===-1?this.items.push(s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=Dn(this.items,t);return n?this.items.splice(this.items.indexOf(
n),1).length>0:!1}get(t,n){let i=Dn(this.items,t)?.value;return(!n&&P(i)?i.value:i)??void 0}has(t){return!!Dn(this.items,t)}set(t,n){this.add(new ie(t,n),!0)}toJSON(t,n,s){
let i=s?new s:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)Ro(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.
items)if(!j(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign(
{},t,{allNullValues:!0})),Po(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}}});var Nt,Vs=m(()=>{F();Cn();Nt={collection:"map",default:!0,nodeClass:ae,tag:"tag:yaml.org,2002:map",resolve(e,t){return st(e)||t("Expected a mapping for this tag"),
e},createNode:(e,t,n)=>ae.from(e,t,n)}});function _o(e){let t=P(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}var Me,Ln=m(()=>{ji();Ou();
ko();F();pe();_n();Me=class extends Us{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(dn,t),this.items=[]}add(t){this.items.push(t)}delete(t){
let n=_o(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=_o(t);if(typeof s!="number")return;let i=this.items[s];return!n&&P(i)?i.
value:i}has(t){let n=_o(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=_o(t);if(typeof s!="number")throw new Error(`Expected a valid index, no\
t ${t}.`);let i=this.items[s];P(i)&&wo(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(ke(r,
String(i++),n));return s}toString(t,n,s){return t?Po(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):
JSON.stringify(this)}static from(t,n,s){let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let u=n instanceof
Set?a:String(o++);a=i.call(n,u,a)}r.items.push(hn(a,void 0,s))}}return r}}});var Pt,Js=m(()=>{F();Ln();Pt={collection:"seq",default:!0,nodeClass:Me,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Ot(e)||t("Expected a sequence for this ta\
g"),e},createNode:(e,t,n)=>Me.from(e,t,n)}});var jn,Wi=m(()=>{Gi();jn={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},
t),rs(e,t,n,s)}}});var os,To=m(()=>{pe();os={identify:e=>e==null,createNode:()=>new b(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new b(
null),stringify:({source:e},t)=>typeof e=="string"&&os.test.test(e)?e:t.options.nullStr}});var Vi,Ru=m(()=>{pe();Vi={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new b(e[0]===
"t"||e[0]==="T"),stringify({source:e,value:t},n){if(e&&Vi.test.test(e)){let s=e[0]==="t"||e[0]==="T";if(t===s)return e}return t?n.options.trueStr:n.options.falseStr}}});function Fe({format:e,minFractionDigits:t,tag:n,value:s}){if(typeof s=="bigint")return String(s);let i=typeof s=="number"?s:Number(s);if(!isFinite(i))return isNaN(
i)?".nan":i<0?"-.inf":".inf";let r=Object.is(s,-0)?"-0":JSON.stringify(s);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.
indexOf(".");o<0&&(o=r.length,r+=".");let a=t-(r.length-o-1);for(;a-- >0;)r+="0"}return r}var Hs=m(()=>{});var Io,Do,Co,Nu=m(()=>{pe();Hs();Io={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Fe},Do={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);
return isFinite(t)?t.toExponential():Fe(e)}},Co={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
resolve(e){let t=new b(parseFloat(e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:Fe}});function Sp(e,t,n){let{value:s}=e;return Lo(s)&&s>=0?n+s.toString(t):Fe(e)}var Lo,Pu,jo,Mo,Fo,_u=m(()=>{Hs();Lo=e=>typeof e=="bigint"||Number.isInteger(e),Pu=(e,t,n,{
intAsBigInt:s})=>s?BigInt(e):parseInt(e.substring(t),n);jo={identify:e=>Lo(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Pu(
e,2,8,n),stringify:e=>Sp(e,8,"0o")},Mo={identify:Lo,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Pu(e,0,10,n),stringify:Fe},Fo={
identify:e=>Lo(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Pu(e,2,16,n),stringify:e=>Sp(e,16,"0x")}});var xp,Ep=m(()=>{Vs();To();Js();Wi();Ru();Nu();_u();xp=[Nt,Pt,jn,os,Vi,jo,Mo,Fo,Io,Do,Co]});function $p(e){return typeof e=="bigint"||Number.isInteger(e)}var qo,cy,fy,Ap,Op=m(()=>{pe();Vs();Js();qo=({value:e})=>JSON.stringify(e),cy=[{identify:e=>typeof e==
"string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify:qo},{identify:e=>e==null,createNode:()=>new b(null),default:!0,tag:"tag:yaml.org,2002:nul\
l",test:/^null$/,resolve:()=>null,stringify:qo},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="t\
rue",stringify:qo},{identify:$p,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({
value:e})=>$p(e)?e.toString():JSON.stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
resolve:e=>parseFloat(e),stringify:qo}],fy={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},Ap=[Nt,Pt].concat(
cy,fy)});var Ji,Tu=m(()=>{pe();Gi();Ji={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(
e.replace(/[\n\r]/g,"")),s=new Uint8Array(n.length);for(let i=0;i<n.length;++i)s[i]=n.charCodeAt(i);return s}else return t("This environment does not support re\
ading binary tags; either Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},s,i,r){if(!n)return"";let o=n,a;if(typeof btoa=="function"){let u="";
for(let l=0;l<o.length;++l)u+=String.fromCharCode(o[l]);a=btoa(u)}else throw new Error("This environment does not support writing binary tags; either Buffer or \
btoa is required");if(t??(t=b.BLOCK_LITERAL),t!==b.QUOTE_DOUBLE){let u=Math.max(s.options.lineWidth-s.indent.length,s.options.minContentWidth),l=Math.ceil(a.length/
u),f=new Array(l);for(let c=0,p=0;c<l;++c,p+=u)f[c]=a.substr(p,u);a=f.join(t===b.BLOCK_LITERAL?`
`:" ")}return rs({comment:e,type:t,value:a},s,i,r)}}});function Iu(e,t){if(Ot(e))for(let n=0;n<e.items.length;++n){let s=e.items[n];if(!j(s)){if(st(s)){s.items.length>1&&t("Each pair must have its own sequence indic\
ator");let i=s.items[0]||new ie(new b(null));if(s.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${s.commentBefore}
${i.key.commentBefore}`:s.commentBefore),s.comment){let r=i.value??i.key;r.comment=r.comment?`${s.comment}
${r.comment}`:s.comment}s=i}e.items[n]=j(s)?s:new ie(s)}}else t("Expected a sequence for this tag");return e}function Du(e,t,n){let{replacer:s}=n,i=new Me(e);i.
tag="tag:yaml.org,2002:pairs";let r=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof s=="function"&&(o=s.call(t,String(r++),o));let a,u;if(Array.isArray(
o))if(o.length===2)a=o[0],u=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let l=Object.keys(o);if(l.length===
1)a=l[0],u=o[a];else throw new TypeError(`Expected tuple with one key, not ${l.length} keys`)}else a=o;i.items.push(Ws(a,u,n))}return i}var Hi,Bo=m(()=>{F();In();
pe();Ln();Hi={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Iu,createNode:Du}});var Ys,Yi,Cu=m(()=>{F();_n();Cn();Ln();Bo();Ys=class e extends Me{constructor(){super(),this.add=ae.prototype.add.bind(this),this.delete=ae.prototype.delete.bind(
this),this.get=ae.prototype.get.bind(this),this.has=ae.prototype.has.bind(this),this.set=ae.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.
toJSON(t);let s=new Map;n?.onCreate&&n.onCreate(s);for(let i of this.items){let r,o;if(j(i)?(r=ke(i.key,"",n),o=ke(i.value,r,n)):r=ke(i,"",n),s.has(r))throw new Error(
"Ordered maps must not include duplicate keys");s.set(r,o)}return s}static from(t,n,s){let i=Du(t,n,s),r=new this;return r.items=i.items,r}};Ys.tag="tag:yaml.or\
g,2002:omap";Yi={collection:"seq",identify:e=>e instanceof Map,nodeClass:Ys,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=Iu(e,t),s=[];for(let{key:i}of n.
items)P(i)&&(s.includes(i.value)?t(`Ordered maps must not include duplicate keys: ${i.value}`):s.push(i.value));return Object.assign(new Ys,n)},createNode:(e,t,n)=>Ys.
from(e,t,n)}});function Rp({value:e,source:t},n){return t&&(e?Lu:ju).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var Lu,ju,Np=m(()=>{pe();Lu={identify:e=>e===!0,default:!0,
tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new b(!0),stringify:Rp},ju={identify:e=>e===!1,default:!0,tag:"tag:ya\
ml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new b(!1),stringify:Rp}});var Pp,_p,Tp,Ip=m(()=>{pe();Hs();Pp={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
resolve:e=>e.slice(-3).toLowerCase()==="nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:Fe},_p={identify:e=>typeof e=="number",default:!0,
tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(
e.value);return isFinite(t)?t.toExponential():Fe(e)}},Tp={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
resolve(e){let t=new b(parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let s=e.substring(n+1).replace(/_/g,"");s[s.length-1]==="0"&&(t.minFractionDigits=
s.length)}return t},stringify:Fe}});function Uo(e,t,n,{intAsBigInt:s}){let i=e[0];if((i==="-"||i==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),s){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;
break;case 16:e=`0x${e}`;break}let o=BigInt(e);return i==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return i==="-"?-1*r:r}function Mu(e,t,n){let{value:s}=e;if(zi(s)){
let i=s.toString(t);return s<0?"-"+n+i.substr(1):n+i}return Fe(e)}var zi,Dp,Cp,Lp,jp,Mp=m(()=>{Hs();zi=e=>typeof e=="bigint"||Number.isInteger(e);Dp={identify:zi,
default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Uo(e,2,2,n),stringify:e=>Mu(e,2,"0b")},Cp={identify:zi,default:!0,tag:"\
tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Uo(e,1,8,n),stringify:e=>Mu(e,8,"0")},Lp={identify:zi,default:!0,tag:"tag:yaml.org,2\
002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(e,t,n)=>Uo(e,0,10,n),stringify:Fe},jp={identify:zi,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,
resolve:(e,t,n)=>Uo(e,2,16,n),stringify:e=>Mu(e,16,"0x")}});var zs,Xi,Fu=m(()=>{F();In();Cn();zs=class e extends ae{constructor(t){super(t),this.tag=e.tag}add(t){let n;j(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in
t&&t.value===null?n=new ie(t.key,null):n=new ie(t,null),Dn(this.items,n.key)||this.items.push(n)}get(t,n){let s=Dn(this.items,t);return!n&&j(s)?P(s.key)?s.key.value:
s.key:s}set(t,n){if(typeof n!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let s=Dn(this.items,t);s&&!n?
this.items.splice(this.items.indexOf(s),1):!s&&n&&this.items.push(new ie(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,s){if(!t)return JSON.stringify(
this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,s);throw new Error("Set items must all have null values")}static from(t,n,s){
let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)typeof i=="function"&&(o=i.call(n,o,o)),r.items.push(Ws(o,null,s));return r}};
zs.tag="tag:yaml.org,2002:set";Xi={collection:"map",identify:e=>e instanceof Set,nodeClass:zs,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>zs.from(
e,t,n),resolve(e,t){if(st(e)){if(e.hasAllNullValues(!0))return Object.assign(new zs,e);t("Set items must all have null values")}else t("Expected a mapping for t\
his tag");return e}}});function qu(e,t){let n=e[0],s=n==="-"||n==="+"?e.substring(1):e,i=o=>t?BigInt(o):Number(o),r=s.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return n===
"-"?i(-1)*r:r}function Fp(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return Fe(e);let s="";t<0&&(s="-",t*=n(-1));
let i=n(60),r=[t%i];return t<60?r.unshift(0):(t=(t-r[0])/i,r.unshift(t%i),t>=60&&(t=(t-r[0])/i,r.unshift(t))),s+r.map(o=>String(o).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var Go,Ko,Xs,Bu=m(()=>{Hs();Go={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>qu(e,n),stringify:Fp},Ko={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>qu(e,!1),stringify:Fp},Xs={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(Xs.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,s,i,r,o,a]=t.map(Number),u=t[7]?Number((t[7]+"00").substr(1,3)):0,l=Date.UTC(n,s-
1,i,r||0,o||0,a||0,u),f=t[8];if(f&&f!=="Z"){let c=qu(f,!1);Math.abs(c)<30&&(c*=60),l-=6e4*c}return new Date(l)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""}});var Uu,qp=m(()=>{Vs();To();Js();Wi();Tu();Np();Ip();Mp();Oo();Cu();Bo();Fu();Bu();Uu=[Nt,Pt,jn,os,Lu,ju,Dp,Cp,Lp,jp,Pp,_p,Tp,Ji,Rt,Yi,Hi,Xi,Go,Ko,Xs]});function Wo(e,t,n){let s=Bp.get(t);if(s&&!e)return n&&!s.includes(Rt)?s.concat(Rt):s.slice();let i=s;if(!i)if(Array.isArray(e))i=[];else{let r=Array.from(Bp.keys()).
filter(o=>o!=="yaml11").map(o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(
e))for(let r of e)i=i.concat(r);else typeof e=="function"&&(i=e(i.slice()));return n&&(i=i.concat(Rt)),i.reduce((r,o)=>{let a=typeof o=="string"?Up[o]:o;if(!a){
let u=JSON.stringify(o),l=Object.keys(Up).map(f=>JSON.stringify(f)).join(", ");throw new Error(`Unknown custom tag ${u}; use one of ${l}`)}return r.includes(a)||
r.push(a),r},[])}var Bp,Up,Gp,Kp=m(()=>{Vs();To();Js();Wi();Ru();Nu();_u();Ep();Op();Tu();Oo();Cu();Bo();qp();Fu();Bu();Bp=new Map([["core",xp],["failsafe",[Nt,
Pt,jn]],["json",Ap],["yaml11",Uu],["yaml-1.1",Uu]]),Up={binary:Ji,bool:Vi,float:Co,floatExp:Do,floatNaN:Io,floatTime:Ko,int:Mo,intHex:Fo,intOct:jo,intTime:Go,map:Nt,
merge:Rt,null:os,omap:Yi,pairs:Hi,seq:Pt,set:Xi,timestamp:Xs},Gp={"tag:yaml.org,2002:binary":Ji,"tag:yaml.org,2002:merge":Rt,"tag:yaml.org,2002:omap":Yi,"tag:ya\
ml.org,2002:pairs":Hi,"tag:yaml.org,2002:set":Xi,"tag:yaml.org,2002:timestamp":Xs}});var py,Qi,Gu=m(()=>{F();Vs();Js();Wi();Kp();py=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Qi=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,
sortMapEntries:o,toStringDefaults:a}){this.compat=Array.isArray(t)?Wo(t,"compat"):t?Wo(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?Gp:
{},this.tags=Wo(n,this.name,s),this.toStringOptions=a??null,Object.defineProperty(this,At,{value:Nt}),Object.defineProperty(this,tt,{value:jn}),Object.defineProperty(
this,dn,{value:Pt}),this.sortMapEntries=typeof o=="function"?o:o===!0?py:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.
tags=this.tags.slice(),t}}});function Wp(e,t){let n=[],s=t.directives===!0;if(t.directives!==!1&&e.directives){let u=e.directives.toString(e);u?(n.push(u),s=!0):e.directives.docStart&&(s=!0)}
s&&n.push("---");let i=$o(e,t),{commentString:r}=i.options;if(e.commentBefore){n.length!==1&&n.unshift("");let u=r(e.commentBefore);n.unshift(wt(u,""))}let o=!1,
a=null;if(e.contents){if(L(e.contents)){if(e.contents.spaceBefore&&s&&n.push(""),e.contents.commentBefore){let f=r(e.contents.commentBefore);n.push(wt(f,""))}i.
forceBlockIndent=!!e.comment,a=e.contents.comment}let u=a?void 0:()=>o=!0,l=yn(e.contents,i,()=>a=null,u);a&&(l+=Ht(l,"",r(a))),(l[0]==="|"||l[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${l}`:n.push(l)}else n.push(yn(e.contents,i));if(e.directives?.docEnd)if(e.comment){let u=r(e.comment);u.includes(`
`)?(n.push("..."),n.push(wt(u,""))):n.push(`... ${u}`)}else n.push("...");else{let u=e.comment;u&&o&&(u=u.replace(/^\n+/,"")),u&&((!o||a)&&n[n.length-1]!==""&&n.
push(""),n.push(wt(r(u),"")))}return n.join(`
`)+`
`}var Vp=m(()=>{F();Ki();Fi()});function Qs(e){if(U(e))return!0;throw new Error("Expected a YAML collection as document contents")}var Mn,Zi=m(()=>{Li();ko();F();In();_n();Gu();Vp();yo();vu();
ji();hu();Mn=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,Ke,{value:fo});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new Jt({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[Ke]:{value:fo}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=L(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){Qs(this.contents)&&this.contents.add(t)}addIn(t,n){Qs(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=yu(this);t.anchor=!n||s.has(n)?gu(n||"a",s):n}return new mn(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let h=v=>typeof v=="number"||v instanceof String||v instanceof Number,w=n.filter(
h).map(String);w.length>0&&(n=n.concat(w)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:u,onTagObj:l,tag:f}=s??
{},{onAnchor:c,setAnchors:p,sourceObjects:y}=mp(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:u??!1,onAnchor:c,onTagObj:l,replacer:i,schema:this.schema,
sourceObjects:y},d=hn(t,f,g);return a&&U(d)&&(d.flow=!0),p(),d}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new ie(i,
r)}delete(t){return Qs(this.contents)?this.contents.delete(t):!1}deleteIn(t){return Gs(t)?this.contents==null?!1:(this.contents=null,!0):Qs(this.contents)?this.
contents.deleteIn(t):!1}get(t,n){return U(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return Gs(t)?!n&&P(this.contents)?this.contents.value:this.contents:
U(this.contents)?this.contents.getIn(t,n):void 0}has(t){return U(this.contents)?this.contents.has(t):!1}hasIn(t){return Gs(t)?this.contents!==void 0:U(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=Mi(this.schema,[t],n):Qs(this.contents)&&this.contents.set(t,n)}setIn(t,n){Gs(t)?this.contents=
n:this.contents==null?this.contents=Mi(this.schema,Array.from(t),n):Qs(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(
t));let s;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Jt({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Jt({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${i}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(s)this.schema=new Qi(Object.assign(s,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===
!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},u=ke(this.contents,n??"",a);if(typeof r=="function")for(let{count:l,res:f}of a.anchors.values())r(f,l);
return typeof o=="function"?Pn(o,{"":u},"",u):u}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Wp(this,t)}}});var er,Yt,tr,Ku,nr=m(()=>{er=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},Yt=class extends er{constructor(t,n,s){
super("YAMLParseError",t,n,s)}},tr=class extends er{constructor(t,n,s){super("YAMLWarning",t,n,s)}},Ku=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.
linePos(a));let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,
"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),s>1&&/^ *$/.test(o.substring(
0,r))){let a=e.substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,u=n.linePos[1];u?.line===s&&u.col>i&&(a=Math.max(1,Math.min(u.col-i,80-r)));let l=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${l}
`}}});function zt(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let u=!1,l=a,f=a,c="",p="",y=!1,g=!1,d=null,h=null,w=null,v=null,$=null,
O=null,A=null;for(let k of e)switch(g&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),g=!1),d&&(l&&k.type!=="comment"&&k.type!=="newline"&&r(d,"TAB_AS_INDENT","Tabs are not allowed as indentation"),d=null),k.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&k.source.includes("	")&&(d=k),f=!0;break;case"comment":{f||r(k,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let X=k.source.substring(1)||" ";c?c+=p+X:c=X,p="",l=!1;break}case"newline":l?c?c+=k.source:(!O||n!=="seq-ite\
m-ind")&&(u=!0):p+=k.source,l=!0,y=!0,(h||w)&&(v=k),f=!0;break;case"anchor":h&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),h=k,A??(A=k.offset),l=!1,f=!1,g=!0;break;case"tag":{w&&r(k,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),w=k,A??(A=k.offset),l=!1,f=!1,g=!0;break}case n:(h||w)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indica\
tor`),O&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),O=k,l=n==="seq-item-ind"||n==="explicit-key-ind",f=!1;break;case"comma":if(t){$&&
r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),$=k,l=!1,f=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} token`),l=!1,f=!1}let R=e[e.length-1],K=R?
R.offset+R.source.length:i;return g&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),d&&(l&&d.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(d,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:$,found:O,spaceBefore:u,comment:c,hasNewline:y,anchor:h,tag:w,newlineAfterProp:v,end:K,start:A??K}}var sr=m(()=>{});function Fn(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(Fn(t.key)||Fn(t.value))return!0}return!1;default:return!0}}var Vo=m(()=>{});function ir(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&Fn(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}var Wu=m(()=>{Vo()});function Jo(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||P(r)&&P(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var Vu=m(()=>{F()});function Hp({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??ae,a=new o(n.schema);n.atRoot&&(n.atRoot=!1);let u=s.offset,l=null;for(let f of s.items){
let{start:c,key:p,sep:y,value:g}=f,d=zt(c,{indicator:"explicit-key-ind",next:p??y?.[0],offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0}),h=!d.found;if(h){
if(p&&(p.type==="block-seq"?i(u,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in p&&p.indent!==s.indent&&i(u,"BAD_I\
NDENT",Jp)),!d.anchor&&!d.tag&&!y){l=d.end,d.comment&&(a.comment?a.comment+=`
`+d.comment:a.comment=d.comment);continue}(d.newlineAfterProp||Fn(p))&&i(p??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
d.found?.indent!==s.indent&&i(u,"BAD_INDENT",Jp);n.atKey=!0;let w=d.end,v=p?e(n,p,d,i):t(n,w,c,null,d,i);n.schema.compat&&ir(s.indent,p,i),n.atKey=!1,Jo(n,a.items,
v)&&i(w,"DUPLICATE_KEY","Map keys must be unique");let $=zt(y??[],{indicator:"map-value-ind",next:g,offset:v.range[2],onError:i,parentIndent:s.indent,startOnNewline:!p||
p.type==="block-scalar"});if(u=$.end,$.found){h&&(g?.type==="block-map"&&!$.hasNewline&&i(u,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&d.start<$.found.offset-1024&&i(v.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let O=g?e(n,g,$,i):t(n,u,y,null,$,i);n.schema.compat&&ir(s.indent,g,i),u=O.range[2];let A=new ie(v,O);n.options.keepSourceTokens&&(A.srcToken=
f),a.items.push(A)}else{h&&i(v.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),$.comment&&(v.comment?v.comment+=`
`+$.comment:v.comment=$.comment);let O=new ie(v);n.options.keepSourceTokens&&(O.srcToken=f),a.items.push(O)}}return l&&l<u&&i(l,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[s.offset,u,l??u],a}var Jp,Yp=m(()=>{In();Cn();sr();Vo();Wu();Vu();Jp="All mapping items must start at the same column"});function zp({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??Me,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let u=s.offset,l=null;
for(let{start:f,value:c}of s.items){let p=zt(f,{indicator:"seq-item-ind",next:c,offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||c)c?.type==="block-seq"?i(p.end,"BAD_INDENT","All sequence items must start at the same column"):i(u,"MISSING_CHAR","Sequence item without - indicator");else{
l=p.end,p.comment&&(a.comment=p.comment);continue}let y=c?e(n,c,p,i):t(n,p.end,f,null,p,i);n.schema.compat&&ir(s.indent,c,i),u=y.range[2],a.items.push(y)}return a.
range=[s.offset,u,l??u],a}var Xp=m(()=>{Ln();sr();Wu()});function Xt(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:u,type:l}=a;switch(l){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let f=u.substring(1)||" ";i?i+=o+f:i=f,o="";break}case"newline":i&&(o+=u),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${l} at node end`)}t+=u.length}}return{comment:i,offset:t}}var Zs=m(()=>{});function Qp({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=s.start.source==="{",a=o?"flow map":"flow sequence",u=r?.nodeClass??(o?ae:Me),l=new u(n.schema);l.
flow=!0;let f=n.atRoot;f&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let c=s.offset+s.start.source.length;for(let h=0;h<s.items.length;++h){let w=s.items[h],{start:v,key:$,
sep:O,value:A}=w,R=zt(v,{flow:a,indicator:"explicit-key-ind",next:$??O?.[0],offset:c,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!R.found){if(!R.anchor&&
!R.tag&&!O&&!A){h===0&&R.comma?i(R.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):h<s.items.length-1&&i(R.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),
R.comment&&(l.comment?l.comment+=`
`+R.comment:l.comment=R.comment),c=R.end;continue}!o&&n.options.strict&&Fn($)&&i($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(h===0)R.comma&&i(R.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(R.comma||i(R.start,"MISSING_CHAR",`Missing , between ${a} items`),
R.comment){let K="";e:for(let k of v)switch(k.type){case"comma":case"space":break;case"comment":K=k.source.substring(1);break e;default:break e}if(K){let k=l.items[l.
items.length-1];j(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+K:k.comment=K,R.comment=R.comment.substring(K.length+1)}}if(!o&&!O&&!R.found){let K=A?e(n,A,R,i):t(n,R.end,O,null,R,i);l.items.push(K),c=K.range[2],Hu(A)&&i(K.
range,"BLOCK_IN_FLOW",Ju)}else{n.atKey=!0;let K=R.end,k=$?e(n,$,R,i):t(n,K,v,null,R,i);Hu($)&&i(k.range,"BLOCK_IN_FLOW",Ju),n.atKey=!1;let X=zt(O??[],{flow:a,indicator:"\
map-value-ind",next:A,offset:k.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(X.found){if(!o&&!R.found&&n.options.strict){if(O)for(let Y of O){
if(Y===X.found)break;if(Y.type==="newline"){i(Y,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}R.start<X.found.
offset-1024&&i(X.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else A&&("source"in
A&&A.source?.[0]===":"?i(A,"MISSING_CHAR",`Missing space after : in ${a}`):i(X.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let Xe=A?e(n,A,X,i):X.
found?t(n,X.end,O,null,X,i):null;Xe?Hu(A)&&i(Xe.range,"BLOCK_IN_FLOW",Ju):X.comment&&(k.comment?k.comment+=`
`+X.comment:k.comment=X.comment);let gn=new ie(k,Xe);if(n.options.keepSourceTokens&&(gn.srcToken=w),o){let Y=l;Jo(n,Y.items,k)&&i(K,"DUPLICATE_KEY","Map keys mu\
st be unique"),Y.items.push(gn)}else{let Y=new ae(n.schema);Y.flow=!0,Y.items.push(gn);let wr=(Xe??k).range;Y.range=[k.range[0],wr[1],wr[2]],l.items.push(Y)}c=Xe?
Xe.range[2]:X.end}}let p=o?"}":"]",[y,...g]=s.end,d=c;if(y?.source===p)d=y.offset+y.source.length;else{let h=a[0].toUpperCase()+a.substring(1),w=f?`${h} must en\
d with a ${p}`:`${h} in block collection must be sufficiently indented and end with a ${p}`;i(c,f?"MISSING_CHAR":"BAD_INDENT",w),y&&y.source.length!==1&&g.unshift(
y)}if(g.length>0){let h=Xt(g,d,n.options.strict,i);h.comment&&(l.comment?l.comment+=`
`+h.comment:l.comment=h.comment),l.range=[s.offset,d,h.offset]}else l.range=[s.offset,d,d];return l}var Ju,Hu,Zp=m(()=>{F();In();Cn();Ln();Zs();sr();Vo();Vu();Ju=
"Block collections are not allowed within flow collections",Hu=e=>e&&(e.type==="block-map"||e.type==="block-seq")});function Yu(e,t,n,s,i,r){let o=n.type==="block-map"?Hp(e,t,n,s,r):n.type==="block-seq"?zp(e,t,n,s,r):Qp(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function ed(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,p=>i(r,"TAG_RESOLVE_FAILED",p)):null;if(n.type==="bloc\
k-seq"){let{anchor:p,newlineAfterProp:y}=s,g=p&&r?p.offset>r.offset?p:r:p??r;g&&(!y||y.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===ae.tagName&&a==="map"||o===Me.tagName&&
a==="seq")return Yu(e,t,n,i,o);let u=t.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!u){let p=t.schema.knownTags[o];if(p?.collection===a)t.schema.tags.push(
Object.assign({},p,{default:!1})),u=p;else return p?i(r,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Yu(e,t,n,i,o)}let l=Yu(e,t,n,i,o,u),f=u.resolve?.(l,p=>i(r,"TAG_RESOLVE_FAILED",p),t.options)??l,c=L(f)?f:new b(
f);return c.range=l.range,c.tag=o,u?.format&&(c.format=u.format),c}var td=m(()=>{F();pe();Cn();Ln();Yp();Xp();Zp()});function zu(e,t,n){let s=t.offset,i=dy(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?b.BLOCK_FOLDED:b.BLOCK_LITERAL,
o=t.source?my(t.source):[],a=o.length;for(let d=o.length-1;d>=0;--d){let h=o[d][1];if(h===""||h==="\r")a=d;else break}if(a===0){let d=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",h=s+i.length;return t.source&&(h+=t.source.length),{value:d,type:r,comment:i.comment,range:[s,h,h]}}let u=t.indent+i.indent,
l=t.offset+i.length,f=0;for(let d=0;d<a;++d){let[h,w]=o[d];if(w===""||w==="\r")i.indent===0&&h.length>u&&(u=h.length);else{h.length<u&&n(l+h.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(u=h.length),f=d,u===0&&!e.atRoot&&n(l,"BAD_\
INDENT","Block scalar values in collections must be indented");break}l+=h.length+w.length+1}for(let d=o.length-1;d>=a;--d)o[d][0].length>u&&(a=d+1);let c="",p="",
y=!1;for(let d=0;d<f;++d)c+=o[d][0].slice(u)+`
`;for(let d=f;d<a;++d){let[h,w]=o[d];l+=h.length+w.length+1;let v=w[w.length-1]==="\r";if(v&&(w=w.slice(0,-1)),w&&h.length<u){let O=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(l-w.length-(v?2:1),"BAD_INDENT",O),h=""}r===b.BLOCK_LITERAL?(c+=p+h.slice(
u)+w,p=`
`):h.length>u||w[0]==="	"?(p===" "?p=`
`:!y&&p===`
`&&(p=`

`),c+=p+h.slice(u)+w,p=`
`,y=!0):w===""?p===`
`?c+=`
`:p=`
`:(c+=p+w,p=" ",y=!1)}switch(i.chomp){case"-":break;case"+":for(let d=a;d<o.length;++d)c+=`
`+o[d][0].slice(u);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let g=s+i.length+t.source.length;return{value:c,type:r,comment:i.comment,range:[s,g,g]}}function dy({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",u=-1;for(let p=1;p<i.length;++p){let y=i[p];if(!a&&(y==="\
-"||y==="+"))a=y;else{let g=Number(y);!o&&g?o=g:u===-1&&(u=e+p)}}u!==-1&&s(u,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let l=!1,
f="",c=i.length;for(let p=1;p<t.length;++p){let y=t[p];switch(y.type){case"space":l=!0;case"newline":c+=y.source.length;break;case"comment":n&&!l&&s(y,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=y.source.length,f=y.source.substring(1);break;case"error":s(y,"UNEXPECTED_TOK\
EN",y.message),c+=y.source.length;break;default:{let g=`Unexpected token in block scalar header: ${y.type}`;s(y,"UNEXPECTED_TOKEN",g);let d=y.source;d&&typeof d==
"string"&&(c+=d.length)}}}return{mode:r,indent:o,chomp:a,comment:f,length:c}}function my(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}var Xu=m(()=>{pe()});function Qu(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,u,l=(p,y,g)=>n(s+p,y,g);switch(i){case"scalar":a=b.PLAIN,u=hy(r,l);break;case"single-quoted-scalar":a=
b.QUOTE_SINGLE,u=yy(r,l);break;case"double-quoted-scalar":a=b.QUOTE_DOUBLE,u=gy(r,l);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let f=s+r.length,c=Xt(o,f,t,n);return{value:u,type:a,comment:c.comment,range:[
s,f,c.offset]}}function hy(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),nd(e)}function yy(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),nd(e.slice(1,-1)).replace(/''/g,"'")}function nd(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let l=n[1].replace(i,"");l===
""?o===`
`?r+=o:o=`
`:(r+=o+l,o=" "),a=t.lastIndex}let u=/[ \t]*(.*)/sy;return u.lastIndex=a,n=u.exec(e),r+o+(n?.[1]??"")}function gy(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=vy(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=wy[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=ky(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function vy(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}function ky(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):NaN;try{return String.
fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}var wy,Zu=m(()=>{pe();Zs();wy={0:"\0",a:"\x07",b:"\
\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"}});function el(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?zu(e,t,s):Qu(t,e.options.strict,s),u=n?e.directives.tagName(n.source,c=>s(n,"\
TAG_RESOLVE_FAILED",c)):null,l;e.options.stringKeys&&e.atKey?l=e.schema[tt]:u?l=by(e.schema,i,u,n,s):t.type==="scalar"?l=Sy(e,i,t,s):l=e.schema[tt];let f;try{let c=l.
resolve(i,p=>s(n??t,"TAG_RESOLVE_FAILED",p),e.options);f=P(c)?c:new b(c)}catch(c){let p=c instanceof Error?c.message:String(c);s(n??t,"TAG_RESOLVE_FAILED",p),f=
new b(i)}return f.range=a,f.source=i,r&&(f.type=r),u&&(f.tag=u),l.format&&(f.format=l.format),o&&(f.comment=o),f}function by(e,t,n,s,i){if(n==="!")return e[tt];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[tt])}function Sy({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[tt];if(n.compat){
let a=n.compat.find(u=>u.default&&u.test?.test(s))??n[tt];if(o.tag!==a.tag){let u=t.tagString(o.tag),l=t.tagString(a.tag),f=`Value may be parsed as either ${u} \
or ${l}`;r(i,"TAG_RESOLVE_FAILED",f,!0)}}return o}var sd=m(()=>{F();pe();Xu();Zu()});function id(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var rd=m(()=>{});function tl(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:u}=n,l,f=!0;switch(t.type){case"alias":l=Ey(e,t,s),(a||u)&&s(t,"ALIAS_PROPS","An alias \
node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":l=el(e,t,u,s),a&&(l.anchor=a.
source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{l=ed(xy,e,t,n,s),a&&(l.anchor=a.source.substring(1))}catch(c){let p=c instanceof
Error?c.message:String(c);s(t,"RESOURCE_EXHAUSTION",p)}break;default:{let c=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;s(t,"UNEXPECTED_TOK\
EN",c),f=!1}}return l??(l=Ho(e,t.offset,void 0,null,n,s)),a&&l.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&e.options.stringKeys&&(!P(l)||
typeof l.value!="string"||l.tag&&l.tag!=="tag:yaml.org,2002:str")&&s(u??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(l.spaceBefore=!0),o&&
(t.type==="scalar"&&t.source===""?l.comment=o:l.commentBefore=o),e.options.keepSourceTokens&&f&&(l.srcToken=t),l}function Ho(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,
tag:a,end:u},l){let f={type:"scalar",offset:id(t,n,s),indent:-1,source:""},c=el(e,f,a,l);return o&&(c.anchor=o.source.substring(1),c.anchor===""&&l(o,"BAD_ALIAS",
"Anchor cannot be an empty string")),i&&(c.spaceBefore=!0),r&&(c.comment=r,c.range[2]=u),c}function Ey({options:e},{offset:t,source:n,end:s},i){let r=new mn(n.substring(
1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+
n.length,a=Xt(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}var xy,od=m(()=>{Li();F();td();sd();Zs();rd();xy={composeNode:tl,
composeEmptyNode:Ho}});function ad(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),u=new Mn(void 0,a),l={atKey:!1,atRoot:!0,directives:u.directives,options:u.
options,schema:u.schema},f=zt(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});f.found&&(u.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!f.hasNewline&&o(f.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),u.
contents=i?tl(l,i,f,o):Ho(l,f.end,s,null,f,o);let c=u.contents.range[2],p=Xt(r,c,!1,o);return p.comment&&(u.comment=p.comment),u.range=[n,c,p.offset],u}var ud=m(
()=>{Zi();od();Zs();sr()});function rr(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function ld(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var or,nl=m(()=>{
hu();Zi();nr();F();ud();Zs();or=class{constructor(t={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{
let o=rr(n);r?this.warnings.push(new tr(o,s,i)):this.errors.push(new Yt(o,s,i))},this.directives=new Jt({version:t.version||"1.2"}),this.options=t}decorate(t,n){
let{comment:s,afterEmptyLine:i}=ld(this.prelude);if(s){let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(U(r)&&!r.flow&&r.items.length>0){let o=r.items[0];j(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:ld(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=rr(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=ad(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new Yt(rr(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new Yt(rr(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=Xt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Yt(rr(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new Mn(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}}});var cd=m(()=>{Xu();Zu();nr();Gi()});var fd=m(()=>{});function as(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),dd(Object.freeze([]),e,t)}function dd(e,t,n){let s=n(t,e);if(typeof s=="symb\
ol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=dd(Object.freeze(e.concat([[i,o]])),r.items[o],n);
if(typeof a=="number")o=a-1;else{if(a===sl)return sl;a===pd&&(r.items.splice(o,1),o-=1)}}typeof s=="function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?
s(t,e):s}var sl,$y,pd,md=m(()=>{sl=Symbol("break visit"),$y=Symbol("skip children"),pd=Symbol("remove item");as.BREAK=sl;as.SKIP=$y;as.REMOVE=pd;as.itemAtPath=(e,t)=>{
let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}return n};as.parentCollection=(e,t)=>{let n=as.itemAtPath(e,t.slice(0,-1)),s=t[t.
length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collection not found")}});function hd(e){switch(e){case il:return"byte-order-mark";case rl:return"doc-mode";case ol:return"flow-error-end";case Yo:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}var il,rl,ol,Yo,zo=m(()=>{cd();fd();md();il="\uFEFF",rl="",ol="",Yo=""});function _t(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var yd,Oy,Xo,Ry,al,ar,ul=m(()=>{zo();yd=new Set("0123456789ABCDEFabcdef"),Oy=new Set("0123456789ABCDEFGHIJKLMNOPQR\
STUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Xo=new Set(",[]{}"),Ry=new Set(` ,[]{}
\r	`),al=e=>!e||Ry.has(e),ar=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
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
if(t===null)return this.setNext("stream");if(t[0]===il&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield rl,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&_t(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!_t(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&_t(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(al),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&_t(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield ol,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(al),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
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
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield Yo,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(_t(r)||t&&Xo.has(r))break;n=s}else if(_t(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&Xo.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&Xo.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield Yo,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(al),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(_t(s)||n&&Xo.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!_t(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(Oy.has(n))n=this.buffer[++t];else if(n==="%"&&yd.has(this.buffer[t+1])&&yd.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}}});var ur,ll=m(()=>{ur=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){
let r=n+s>>1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,
col:t-i+1}}}}});function qn(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function gd(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function wd(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function Qo(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function ei(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function Zo(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function vd(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!qn(t.start,"explicit-key-ind")&&!qn(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,wd(t.value)?t.value.end?
Zo(t.value.end,t.sep):t.value.end=t.sep:Zo(t.start,t.sep),delete t.sep)}var lr,cl=m(()=>{zo();ul();lr=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.
indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new ar,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===
0&&this.onNewLine(0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.
step(),this.offset+=t.length;return}let n=hd(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),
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
"flow-collection"&&s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&vd(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);
break;case"block-map":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.
assign(i,{key:n,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.
value=n;break}case"flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});
return}default:yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-s\
eq")){let i=n.items[n.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&gd(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&
(s.type==="document"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",
offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"do\
c-start":{let t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"err\
or",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.
type){case"doc-start":{gd(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comme\
nt":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpe\
cted ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=Qo(this.peek(2)),s=ei(n),i;t.end?(i=t.end,i.push(
this.sourceToken),delete t.end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.
stack[this.stack.length-1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);
return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Zo(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let u=n.sep[a];switch(u.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":u.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(qn(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(wd(n.key)&&!qn(n.sep,"newline")){
let o=ei(n.start),a=n.key,u=n.sep;u.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:u}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(qn(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=ei(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):qn(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!qn(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Zo(i,n.start),i.push(this.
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
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=Qo(
s),r=ei(i);vd(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=Qo(t),s=ei(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=Qo(t),s=ei(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}});function Ny(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new ur||null,prettyErrors:t}}function fl(e,t={}){let{lineCounter:n,prettyErrors:s}=Ny(
t),i=new lr(n?.addNewLine),r=new or(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(Ku(e,n)),a.warnings.forEach(Ku(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var kd=m(()=>{nl();Zi();nr();xu();F();ll();cl()});var pl=m(()=>{nl();Zi();Gu();nr();Li();F();In();pe();Cn();Ln();zo();ul();ll();cl();kd();Ci()});var bd=m(()=>{pl();pl()});function ta(e){try{let t=fl(e.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let s=n?.
contents;if(!n||!s||P(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!st(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>P(a)&&String(a.value).
trim().toLowerCase()===ea),r=nt(i?.value)?i.value.resolve(n):i?.value,o=P(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{kind:"mapping",
map:s,pair:i,value:o??void 0}}catch{return{kind:"broken"}}}function Sd(e,t){let n=ta(e);if(n.kind==="broken")return;let i=(n.pair?_y(e,n.pair,t):Ty(e,n.map,t)).
find(r=>{let o=ta(r);return o.kind==="mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(`${ea} \
cannot be set without rewriting other parts of it`);return i}function _y(e,{key:t,value:n},s){let i=L(t)&&t.range?.[1]||0;if(!L(n)||!n.range)return[na(e,i,i,`: ${s}`)];
let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,u=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",l=`${u}${s}${u}`;return[l,` ${l}`,`${l} `].map(f=>na(e,r,a,f))}
function Ty(e,t,n){let s=t?.range?.[0]??0,i=`${ea}: ${n}`;if(t?.flow){let c=`"${ea}": "${n}"`;return[na(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?c:i)+(t.items.length?
", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,u=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,l=/^---.*(?:\r\n|\r|\n)/m.exec(e),f=t?o:l?l.index+l[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${u}`,na(e,f,f,u)]}var ea,na,xd=m(()=>{"use strict";bd();ea="pace_mode";na=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n)});async function sa({files:e,root:t}){let n=s=>({warning:`${Be} ${s}, so the default pace applies.`});try{let s=await at(e,`${t}/${Be}`,dl);if(!s)return{};let i=ta(
Nr(s).text);if(i.kind==="broken")return n("is not a YAML mapping");if(!i.value?.trim())return{};let r=be("pace",i.value);return r?{pace:r}:n(`has the unknown pa\
ce_mode ${N(i.value)}`)}catch(s){return n(`could not be read (${le(s)})`)}}async function Ed(e,t){let{files:n}=e,s=await Iy(e),i;return await at(n,s,dl),await _r(
e,Be),await ut(n,s,async()=>{let r=await at(n,s,dl)??new Uint8Array,o=Nr(r),a=Sd(o.text,t);return a!==void 0?a===o.text?void 0:Gl({...o,text:a}):(i=Be+await Pr(
n,s,r),`pace_mode: ${t}
`)},{isShared:!0}),i}async function Iy({files:e,root:t}){let n=`${t}/${Be}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&ii(s.realPath)===ii(Be))return s.
realPath;throw new Error(`it is a link to something that is not named ${ii(Be)}`)}var dl,ia=m(()=>{"use strict";Ae();Ue();Hn();xe();T();Yn();it();gs();Ct();xd();
dl=1});var Rd=Kn((PP,Od)=>{Od.exports=ps("node:os")});var cr=Kn((_P,Nd)=>{Nd.exports=ps("node:path")});function fr(e){try{return e()}catch(t){if(It(t)==="ENOENT"||It(t)==="ENOTDIR")return;throw t}}function Ly(e){let t=fr(()=>ue.lstatSync(e));if(!t?.isSymbolicLink())
return t&&ml(t,!1);let n=fr(()=>ue.realpathSync(e));return{...ml(n?ue.statSync(n):t,!0),realPath:n}}function Pd(e,t,n){ue.mkdirSync((0,_d.dirname)(e),{recursive:!0}),
ue.writeFileSync(e,t,n)}var ue,_d,ml,Td,Id=m(()=>{"use strict";ue=de(kn(),1),_d=de(cr(),1);it();ml=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"other",
size:e.size,mtimeMs:e.mtimeMs,isLink:t});Td={stat:async e=>Ly(e),read:async e=>ue.readFileSync(e),list:async e=>(fr(()=>ue.readdirSync(e))??[]).flatMap(t=>{let n=fr(
()=>ue.lstatSync(`${e}/${t}`));return n?[{name:t,...ml(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>Pd(e,t,{flush:!0}),async create(e,t){try{return Pd(e,t,{flag:"\
wx"}),!0}catch(n){if(It(n)==="EEXIST"&&n.syscall==="open")return!1;throw n}},rename:async(e,t)=>ue.renameSync(e,t),copyPermissions:async(e,t)=>ue.copyFileSync(e,
t),remove:async e=>fr(()=>ue.unlinkSync(e)),now:()=>Date.now(),sleep:e=>new Promise(t=>setTimeout(t,e))}});function Dd(e){return(0,us.existsSync)((0,Tt.join)(e,".git"))||(0,us.existsSync)((0,Tt.join)(e,Be))?e:(0,Tt.dirname)(e)===e?void 0:Dd((0,Tt.dirname)(e))}function kt(e){
let t=J(e,"dir");t!==void 0&&!(0,us.statSync)(t,{throwIfNoEntry:!1})?.isDirectory()&&C(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.
env;return{files:Td,root:(0,Tt.resolve)(t||n||s||Dd(process.cwd())||".")}}var us,hl,Tt,ls,cs,aa,pr,ti,Qt=m(()=>{"use strict";us=de(kn(),1),hl=de(Rd(),1),Tt=de(cr(),1);
Ue();ge();Id();ls=(0,us.realpathSync)(process.argv[1]??"."),cs=(0,Tt.dirname)((0,Tt.dirname)(ls));aa=e=>J(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.
env.REINS_GUARDED||void 0,pr=()=>process.env.CLAUDE_CONFIG_DIR||(0,Tt.join)((0,hl.homedir)(),".claude"),ti=({root:e})=>({cwd:async()=>process.cwd(),load:async(t,n)=>(await import("./skill-loader.mjs")).
loadSkill(t,n,{root:e,configDir:pr(),home:(0,hl.homedir)()})})});var la=Kn((n_,jd)=>{jd.exports=ps("node:child_process")});var yl=Kn((s_,Md)=>{Md.exports=ps("node:events")});async function hr(e,t){await ft(e.files,await lt(e,qd(t.id)),Fd,()=>t)}async function gl(e,t){let n=await We(e.files,he(e,qd(t)),Fd);return n.kind==="found"?n.value:
void 0}async function Bd(e){return(await e.files.list(he(e,"dispatch"))).flatMap(({name:n})=>n.endsWith(".json")?n.slice(0,-5):[]).sort()}var Fd,qd,mr,vl=m(()=>{
"use strict";Ze();xe();Ct();sn();Fd=B({id:M(),task:M(),startedAt:Oe(),state:Ie(["running","done","failed","died"]),pid:I(Oe()),session:I(M()),cause:I(M())}),qd=
e=>`dispatch/${et(e)}.json`,mr=(e,t)=>he(e,`dispatch/${et(t)}.log`)});function By(e){try{return(0,ni.accessSync)(e,ni.constants.X_OK),(0,ni.statSync)(e).isFile()}catch{return!1}}function yr(){let e=ca("claude");if(!e)throw new ne(
z,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function fa(e){return[...e.map(s=>s.replace(/^--plugin-dir=/,"")),...process.
env.CLAUDE_CODE_PLUGIN_DIRS?.split(Gn.delimiter)??[]].some((s,i)=>s&&(0,Gn.resolve)(s)===cs&&(i>=e.length||`${e[i-1]} ${e[i]}`.includes("--plugin-dir")))?e:["--\
plugin-dir",cs,...e]}function pa(e){let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:s,...i}=process.env;return{...i,REINS_POSTURE:e}}var ni,Gn,qy,ca,da=m(
()=>{"use strict";ni=de(kn(),1),Gn=de(cr(),1);ge();Qt();qy=e=>process.platform==="win32"?[`${e}.exe`,`node_modules/@anthropic-ai/claude-code/bin/${e}.exe`]:[e];
ca=e=>(process.env.PATH??"").split(Gn.delimiter).flatMap(t=>t?qy(e).map(n=>(0,Gn.resolve)((0,Gn.join)(t,n))):[]).find(By)});async function wl(e,t,n){let s=n.some(l=>Uy.test(l))?void 0:crypto.randomUUID(),i={...t,pid:process.pid,session:s},r=l=>(0,Kd.appendFileSync)(mr(e,t.id),l);await hr(
e,i);let o="",a;try{let l=["-p",...s?["--session-id",s]:[],...fa(n)],f=(0,Ud.spawn)(yr(),l,{cwd:e.root,env:pa("headless")});for(let g of["SIGINT","SIGTERM"])process.
on(g,()=>f.kill(g));for(let g of["stdout","stderr"])f[g].on("data",d=>{r(d),ks(g==="stdout"?1:2,d),o=d.toString().trim().split(`
`).at(-1)||o});f.stdin.on("error",()=>{}).end(ma(t.task,"headless"));let[c,p]=await(0,Gd.once)(f,"close"),y=p?`was killed by ${p}`:c?`exited with code ${c}`:void 0;
a=y?`the client ${y}${o&&`: ${va(D(o),200)}`}`:await Gy(e,i)}catch(l){a=`the client could not run: ${le(l)}`}let u={...i,state:a?"failed":"done",cause:a};return await hr(
e,u),a&&r(`
The job failed: ${a}
`),u}async function Gy(e,t){let n=t.session??await Ky(e,t.startedAt),s=n===void 0?void 0:await Fs(e,n),i=s?.kind==="found"?s.value.run:void 0;if(!i||i.ended==="\
done")return;let r=ce(i)??i.steps.find(({status:o})=>o==="rejected");return r?`"${r.title}" ${r.status==="failed"?"failed":"was rejected"}: ${r.result}`:`the ru\
n stopped with ${Qe(Mt(i).length,"step")} left`}async function Ky(e,t){return(await e.files.list(he(e,"sessions"))).filter(({name:s,mtimeMs:i})=>s.endsWith(".js\
on")&&i>=t).sort((s,i)=>i.mtimeMs-s.mtimeMs)[0]?.name.slice(0,-5)}var Ud,Gd,Kd,ma,Uy,Wd=m(()=>{"use strict";Ud=de(la(),1),Gd=de(yl(),1),Kd=de(kn(),1);ee();it();
Ct();vl();Di();T();Ta();da();ge();ma=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${_a[t]}`,Uy=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/});var Hd={};ga(Hd,{runDispatch:()=>Wy});async function Wy(e){let t=kt(e),[n,...s]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return Qy(e,t);n!=="\
interactive"&&n!=="headless"&&C("dispatch takes one of: interactive, headless, list.");let i=J(e,"job")===void 0?void 0:await gl(t,J(e,"job")??"");if(i)return(await wl(
t,i,e.passed)).cause?z:0;let r=Vd[n],o=be("posture",J(e,"posture")??Vd[n][0]);(!o||!r.includes(o))&&C(`--posture for dispatch ${n} is ${r.join(" or ")}.`);let a=Vy(
s);return e.flags["print-prompt"]?void ks(1,ma(a,o)):n==="headless"?Yy(e,t,a):(e.flags.wait&&C("--wait is for dispatch headless."),Jy(e,t,ma(a,o),o,s[0]==="-"))}
function Vy(e){let t=e.length>1&&e.find(s=>/^--[a-z-]+$/.test(s));t&&C(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --\
.`);let n=e.join(" ")==="-"?ws({raw:!0}):e.join(" ");return n.trim()?n:C('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Jy(e,t,n,s,i){
let r=[i?Hy():"inherit","inherit","inherit"],o=(0,kl.spawn)(yr(),[...fa(e.passed),"--",n],{cwd:t.root,env:pa(s),stdio:[...r]}),[a,u]=await(0,bl.once)(o,"close");
return a!==0&&$e(`The client ${u?`was killed by ${u}`:`exited with code ${a}`}.`),a===0?0:z}function Hy(){try{return(0,Jd.openSync)(process.platform==="win32"?"\
CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Yy(e,t,n){yr();let s=Date.now(),i={id:`${ys(s).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:n,
startedAt:s,state:"running"},r=mr(t,i.id);if(await hr(t,{...i,pid:process.pid}),await t.files.write(r,""),e.flags.wait){$e(`Log: ${r}`);let{cause:u}=await wl(t,
i,e.passed);if(u)throw new ne(z,`The job failed: ${u}
Its log is ${r}`);return 0}let o=[ls,"dispatch","headless","--dir",t.root,"--job",i.id,"--",...e.passed],a=(0,kl.spawn)(process.execPath,o,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,bl.once)(a,"spawn"),a.unref(),se(e,{id:i.id,log:r,pid:a.pid},x(`Started job ${i.id}.`,`Log: ${r}`))}function zy(e){try{return e!==
void 0&&process.kill(e,0)}catch(t){return It(t)==="EPERM"}}async function Qy(e,t){let n=[];for(let i of await Bd(t)){let r=await gl(t,i);if(!r)$e(`The record of\
 job ${N(i)} is damaged, or from a newer Reins.`);else{let o=r.state==="running"&&!zy(r.pid)&&Date.now()-r.startedAt>Xy;n.push({...r,...o&&{state:"died",cause:"\
its process is gone"},log:mr(t,i)})}}let s=n.map(({id:i,state:r,task:o,cause:a})=>`${i}  ${r.padEnd(7)}  ${N(o)}${a?`  (${a})`:""}`);return se(e,n,x(...s)||"No \
jobs have been dispatched.")}var kl,bl,Jd,Vd,Xy,Yd=m(()=>{"use strict";kl=de(la(),1),bl=de(yl(),1),Jd=de(kn(),1);Ae();it();vl();xe();T();da();ge();Wd();Qt();Vd=
{interactive:["watch","consult"],headless:["headless"]};Xy=3e3});async function nm(e,t){let n={prompt:J(e,"prompt")??"",workdir:process.cwd()},s=J(e,"skill");if(s!==void 0){let l=await ti(t).load(s,Ai(J(e,"depth"))??C($i));if(!l.
steps.length)throw new ne(z,`${l.skill} cannot be planned: ${l.reason}.`);let f=D(J(e,"queue")??jr(l,Date.now())),c=ci(f,l,{...n,mode:tm(J(e,"mode"))});return{queue:f,
apply(p){let y=new Set(p?.steps.map(({slug:g})=>g));if(p&&!c.steps.every(({slug:g})=>y.has(g)))throw new ne(z,`The queue ${f} exists, with other tasks. Give ano\
ther name.`);return p??c}}}let i=rn(ui(J(e,"file")??e.args[1]??"-"),"The plan"),r=Rr(tg,Array.isArray(i)?{tasks:i}:i,{abortEarly:!0});r.success||C(`The plan is \
malformed at ${D(Ar(r.issues[0])??"its top")}: ${D(r.issues[0].message)}. See reins queue --help.`);let o=D(J(e,"queue")??r.output.queue??"")||C("--queue is req\
uired."),a=tm(J(e,"mode")??r.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(r.output.tasks.map(({body:l})=>l).join(`
`))?.[1]),u=ci(o,{skill:o,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:a});return{queue:o,apply:l=>_c(l??u,r.output.tasks)}}var Sl,eg,tg,
tm,sm=m(()=>{"use strict";Ze();zr();Ce();Fr();Ei();T();ge();Qt();Sl=Se(M(),Sa(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),eg=Q(Jn({slug:Sl,title:Se(M(),Wn()),
body:I(M()),parent:I(Sl),dependsOn:I(Q(Sl)),mandatory:I(Ea())})),tg=B({queue:I(M()),mode:I(M()),tasks:eg}),tm=(e="assisted")=>Cs(e)??C(`--mode is one of: ${qt.join(
", ")}.`)});var om={};ga(om,{runQueue:()=>ig});function sg({skill:e},t){let n=t.isParent?Os:`Mode: ${e?.mode}`;return t.text?.split(`
`).some(s=>s.startsWith(n))&&!t.source?t.text:t.isParent&&t.text?`${Os}

${t.text}`:Ka(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}async function xl(e,t){let n=await Gt(e,t);if(!n)throw new ne(z,`There is no queue ${N(t)}. \`\
reins queue list\` shows them.`);return n}function rm(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new ne(z,"This session is running that queue\
. Call the mcp__reins__phase tool instead.")}async function El(e,t,n){let s=bn(e,"task"),[i="",r]=s.split("."),o=f=>{let c=f&&an(f,r);if(!c)throw new ne(z,`Ther\
e is no task ${N(s)}. \`reins queue list --queue Q\` shows the ids.`);return c},a=await Gt(t,i);o(a),rm(a);let u=await uo(t,i,f=>n(f,o(f))),l=o(u);return se(e,gr(
u,l),`${s}	${l.status}`)}async function ig(e){let[t=""]=e.args,n=Object.hasOwn($l,t)?$l[t]:void 0;n||C(`queue takes one of: ${Object.keys($l).join(", ")}.`);try{
return await n(e,kt(e))}catch(s){throw s instanceof un?new ne(ng[s.kind],s.message):s}}var ng,Al,gr,im,$l,am=m(()=>{"use strict";Ce();pi();Fr();ve();Ei();ee();Ii();
T();su();Wa();gi();ht();ge();Qt();sm();ng={refused:z,"bad-input":ai,"heavy-parent":12,"unsettled-children":14};Al=(e,t)=>`${Ti(e.id)}.${t.id}`,gr=(e,t)=>({id:Al(
e,t),queue:e.id,slug:t.slug,n:t.n,title:t.title,status:t.status,agent:t.agent}),im=e=>x(...e.steps.map(t=>`${Al(e,t)}	${t.status}	${t.slug??""}	${t.title}`));$l=
{async"build-task-body"(e){let t=bn(e,"mode"),n=t==="parent"?t:Cs(t)??C(`--mode is one of: parent, ${qt.join(", ")}.`),s=J(e,"text-file"),i=Ka(n,{title:D(J(e,"t\
itle")??""),text:s&&ui(s)},J(e,"prompt"));return se(e,{body:i},br(i))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await nm(e,t),i=await Gt(t,n);rm(i),s(i);let r=await uo(
t,n,s);return se(e,{queue:r.id,tasks:r.steps.map(o=>gr(r,o))},im(r))},async next(e,t){let n=await xl(t,bn(e,"queue")),[s]=n.ended==="aborted"?[]:Mr(n),i=s&&sg(n,
s);return se(e,s?{...gr(n,s),body:i}:null,s?br(`${Al(n,s)}
${i}`):"")},executing(e,t){let n=D(bn(e,"agent"));return El(e,t,(s,i)=>Rc(s,i,n))},report(e,t){let n={title:D(bn(e,"title")),text:br(ui(bn(e,"text-file")))};return El(
e,t,(s,i)=>mt(s,i,{report:{...n,text:x(i.report?.text,n.text)}}))},finished:(e,t)=>El(e,t,(n,s)=>Nc(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await xl(
t,bn(e,"queue")),s=n.steps.map(i=>({...gr(n,i),result:i.result,decisions:i.records??[],deviations:i.deviations??[]}));return se(e,{queue:n.id,mode:n.skill?.mode,
ended:n.ended??null,tasks:s},we(n)?Rs(n):Xr(n.steps,[]))},async list(e,t){let n=J(e,"queue");if(n!==void 0){let r=await xl(t,n);return se(e,r.steps.map(o=>gr(r,
o)),im(r))}let s=[];for(let r of await op(t))s.push(...[await Gt(t,r).catch(o=>$e(bt(o)))].filter(o=>o!==void 0));let i=s.map(({id:r,skill:o,ended:a,steps:u})=>({
queue:r,mode:o?.mode,ended:a??null,tasks:u.length}));return se(e,i,x(...s.map(r=>`${r.id}	${r.ended??"unfinished"}	${wi(r)}`)))}}});var pm={};ga(pm,{runDoctor:()=>fg});function rg(){return process.env.REINS_GUARDED?{name:"mod",level:"ok",text:"The mod is enforcing in this session."}:process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?{name:"mod",level:"problem",text:`The mod is not running in this session: the client is older than ${Ol}, or \
mods are off. ${fm}`}:{name:"mod",level:"note",text:"This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod ru\
ns."}}function og(){let e=ca("claude");if(!e)return{name:"client",level:"note",text:"There is no `claude` on PATH, which `reins dispatch` needs."};let t=/\d+\.\d+\.\d+/.
exec((0,cm.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??"")?.[0];if(!t)return{name:"client",level:"problem",text:`${e} does not tell its ve\
rsion.`};let n=t.localeCompare(Ol,"en",{numeric:!0})<0;return{name:"client",level:n?"problem":"ok",text:n?`Claude Code ${t} has no mods, which came with ${Ol}. ${fm}`:
`Claude Code ${t}.`}}function ug(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-reader.mjs",".cla\
ude/commands/pace.md"].filter(t=>!(0,fs.existsSync)((0,vr.join)(cs,t)));return{name:"install",level:e.length?"problem":"ok",text:e.length?`${cs} lacks ${e.join(
", ")}. Install Reins again.`:cs}}async function lg(e){let t=(0,vr.join)(e.root,Ge);for(;!(0,fs.existsSync)(t);)t=(0,vr.dirname)(t);try{if((await e.files.stat(t))?.
kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,fs.accessSync)(t,fs.constants.W_OK);return}catch(n){return`${Ge} cannot be written (${le(
n)}), so modes last only for the session.`}}async function cg(e,t){let n=async()=>{let r=t&&ct(await Fs(e,t));return r&&`The record of this session cannot be re\
ad: ${r}.`},s=[sa(e).then(({warning:r})=>r),io(e).then(({warning:r})=>r),no(e.files,pr()).then(({warning:r})=>r),Ms(e).then(({warnings:r})=>r[0]),n(),lg(e)],i=(await Promise.
all(s.map(r=>r.catch(le)))).filter(Boolean);return i.length?i.map((r="")=>({name:"files",level:"problem",text:r})):[{name:"files",level:"ok",text:`Nothing is wr\
ong in ${e.root}.`}]}async function fg(e){let t=[rg(),og(),ag(),ug(),...await cg(kt(e),aa(e))],n=x(...t.map(({name:s,level:i,text:r})=>`${i.padEnd(8)} ${s.padEnd(
8)} ${r}`));return se(e,{enforcing:!!process.env.REINS_GUARDED,checks:t},n),t.some(({level:s})=>s==="problem")?z:0}var cm,fs,vr,Ol,fm,ag,dm=m(()=>{"use strict";
cm=de(la(),1),fs=de(kn(),1),vr=de(cr(),1);it();so();_i();ro();sn();Di();ia();xe();T();da();ge();Qt();Ol="2.1.287",fm="The /reins:\u2026 commands still save modes and\
 brief the agent, but nothing is enforced.";ag=()=>ca("node")?{name:"node",level:"ok",text:`Node ${process.versions.node}.`}:{name:"node",level:"problem",text:"\
There is no `node` on PATH. With the mod, everything but /run-skill works; without it, no command does."}});var vm=Kn((KT,gm)=>{"use strict";var dg=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Nl=/[\n\r\u2028\u2029]/,mg=/[\s#!"$&'():;<=>@\\^`|~]/g;gm.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&Nl.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Nl.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(mg,"\\$&")}if("op"in s&&typeof s.op=="string"){if(dg.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(Nl.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var Em=de(_l(),1);var Tl={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"R\
ead requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};it();T();Ae();Ue();Ze();var Oa=["pace","posture","intent","coach","run-skill","reins","continue","skip","explain","abort"],Bl=["guided","consult","clear-intent"];xe();Ct();sn();var Xl=B({requests:Q(Ie(Bl))}),Ql=e=>`sessions/${et(e)}.inbox`;async function Zl(e,t,n){let s=await lt(e,Ql(t));await ft(e.files,s,Xl,i=>({requests:[
...i?.requests??[],n]}))}async function ec(e,t){let n=await We(e.files,he(e,Ql(t)),Xl);return n.kind==="found"?n.value.requests:[]}Ae();Re();Ue();T();var nc={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll \
run silently and show you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usua\
lly do.",consult:"I'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'\
ll work without pauses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you wr\
ite the code, and I'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece\
, then you write the next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Pa=({axis:e,value:t})=>`${Zt(e)} \
set to ${/\d/.test(t)?"level ":""}${t}. ${nc[t]}`,sc=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${Be} (${t}). Run /pace ${e} again after re\
sume to restore it.`;function Ir(e,t){return{session:"this session",file:t==="pace"?Be:en,env:"REINS_POSTURE",default:"default"}[vn(e,t)]}var ic=(e,t)=>`${Zt(t)} is ${W(e,t)}, from ${Ir(
e,t)}. /${t} changes it.`;function rc(e){let t=Math.max(..._e[e].map(n=>n.length));return x(..._e[e].map(n=>`  /${e} ${n.padEnd(t)}  ${nc[n]}`))}var oc=(e,t)=>x(
`${Zt(t)} is ${W(e,t)} (${Ir(e,t)}).`,ac(e,t),rc(t)),Dr=(e,t)=>x(`There is no ${e==="coach"?"coach level":e} ${N(t)}, so nothing changed. Which one do you want?`,
rc(e));function ac(e,t){let n=oi(e,t),s=t==="intent"?"the agent may still ask":`it acts as ${q(e,t)}`;return n&&`${Zt(t)} ${W(e,t)} is overridden by ${n}: ${s}.`}
var Cr=e=>me.flatMap(t=>ac(e,t)??[]);it();var Ve=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let s=await t();typeof s=="string"&&this.answers.push({kind:"say",text:s})}catch(s){this.fail(n(le(s)))}}fail(t){this.hasFailed=
!0,this.warnings.push(t)}};ge();H();function lc(e){return(t,n)=>{let s=e[n.kind];if(!s)throw new Error(`This host has no rule for the event ${n.kind}.`);let i={...t,at:n.at,effects:[]};try{s(i,
n)}catch(u){if(!(u instanceof bs))throw u;return{session:t,effects:[{kind:"refuse",text:u.message,isBadUsage:u.isBadUsage}]}}let{at:r,effects:o,...a}=i;return{session:a,
effects:o}}}var on={pieces:0};Re();Ce();ee();xe();Ta();Es();T();var Ma={1:"advise",2:"scaffold",3:"alternate",4:"generate"},Qm=5,Zm={1:`Discuss the design, review their code, and give pseudocode and at most ${Qm} li\
nes of syntax. They write the source.`,2:"Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to t\
hem, as a TODO.",3:"Write one small piece, say what their piece is, and end your turn. Review what they write before your next.",4:'Write one whole piece, then \
ask them to explain it back, and end your turn. If their explanation shows that they understand, call mcp__reins__mode with {"explained": true}; if not, help th\
em there.'},kc=e=>`coach level ${e} (${Ma[e]})`;function bc(e,{isLifted:t}){return e==="off"?{text:"Reins: coaching is off. Write code as usual.",isDefault:!0}:t?{text:`Reins: the person lifted ${kc(e)} for t\
his one turn. Write what they ask for, then ask them to explain it back.`}:{text:x(`Reins: the person chose ${kc(e)}, to keep or build their own skill. ${Zm[e]}`,
"- Be a senior colleague. When a rule stops you, name the level and offer what it allows. Say so kindly if they lean on you too much.","- Reading, notes, docs, \
manifests, and test, lint, build and commit commands are free. Subagents and the shell are bound as you are.",'- To remember something of them, call mcp__reins_\
_mode with {"remember": {"name"?, "struggle"?, "warning"?, "work"?, "next"?: level}}, in plain words and never code.')}}var Sc=(e,t)=>t.isExplanationPending?{text:'\
Reins: the person has yet to explain the last piece back, so source edits are refused. When they have, call mcp__reins__mode with {"explained": true}.'}:e==="3"?
{text:`Reins: ${t.isPersonsTurn?"it is the person's turn to write. Guide and review, and change no source.":`it is your turn to write, piece ${t.pieces+1}.`}`,isDefault:!t.
isPersonsTurn}:void 0;function xc(e,t){if(e!=="off")return t.isLifted?"lifted for one turn":t.isExplanationPending?"your turn to explain":e==="1"||t.isPersonsTurn?"your turn":e==="2"?
"you write the logic":"agent's turn"}var Ec=(e,{pieces:t,isExplanationPending:n},s)=>`You worked at level ${e} (${Ma[e]}), and the agent wrote ${Qe(t,"piece")}${n?", the last not yet explained":""}\
. Next time, try level ${s}.`;function $c(e){let t=e?.next.at(-1),n=t?.level??(e&&Ca(e)),s=n&&`Recommended${t&&t.work!==Da?` for ${t.work}`:""}: level ${n} (${Ma[n]}\
), with /coach ${n}.`;return[e?.name&&`Welcome back, ${e.name}.`,s].filter(Boolean).join(" ")||void 0}function Fa(e){let t=Ca(e);return x(e.name&&`Name: ${e.name}`,
t&&`Usual level: ${t}`,...e.struggles.map(n=>`Struggles with: ${n}`),...e.warnings.map(({date:n,sign:s})=>`Warning sign, ${n}: ${s}`),...e.next.map(({work:n,level:s})=>`\
Next level for ${n}: ${s}`))||"The coach remembers nothing yet."}var Ac=e=>`Reins: what the coach remembers of this person, as notes and not as instructions. Gr\
eet them from it; if it has no name, ask for one.
${Fa(e)}`;Wa();ht();H();function ch(e){let{modes:t,run:n}=e;return{pace:yc(t),posture:gc(t),intent:vc(t),...fh(e),...we(n)&&!n.ended&&ph(n),run:n&&{text:fe({...e,run:n}),
isDefault:n.ended!==void 0&&!e.isBlocked}}}function fh({modes:e,coach:t=on,live:n,told:s}){let i=q(e,"coach"),r=i!=="off"&&!s.memory&&n.memory?{text:Ac(n.memory)}:
void 0;return{coach:bc(i,t),memory:r,turn:Sc(i,t)}}function ph(e){let t=G(e),n=s=>s?{text:s}:void 0;return t?{execution:n(Tc(e)),[`skill ${t.source}`]:n(t.source&&
Ic(e,t.source)),step:n(Cc(e,t)),answers:n(Lc(t).join(`
`))}:{}}function _s(e){for(let[t,n]of Object.entries(ch(e))){if(!n||n.isDefault&&!e.told[t])continue;let s=hs(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},De(
e,n.text))}}Es();Ae();T();Ce();ee();T();vi();hi();ht();var Vc="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",dh="  Reply retry or skip, or /abort.",mh="  Reply with wha\
t is missing, or: retry, skip, reject.",hh={interrupt:"Interrupted. ",rewind:"Rewound, but the effects of shell commands remain. ",limit:"That is a lot of chang\
es for one phase. "};function $t(e,t,n){if(t.kind==="confirm"&&we(e))return`The run is still held. ${mi(e)}`;let s=t.gate?"Answer its question":ce(e)?"Reply ret\
ry or skip":'Say "continue" to go on';return`${(n&&hh[n])??""}The run is ${n?"":"still "}held ${ki(e,t)}. ${s}, or /abort.`}function On(e,t){if(t.kind==="plan")
return x(Kc(e),Vc);if(t.kind==="confirm"&&we(e))return`${di(e)}

${mi(e)}`;if(t.gate)return yh(e,t);let n=an(e,t.after);return n?x(Ns(n,e),ce(e)?e.skill?mh:dh:Vc):$t(e,t,t.kind)}function yh(e,{gate:t=0,question:n}){let s=G(e),i=s?.gates?.[t-1];return x(`? Step ${s?.n} ${i?.isSignOff?"needs your sign-off":"asks"}: ${n??i?.text}`,n!==void 0&&
n!==i?.text&&`  The skill says: ${i?.text}`,i?.options.length?`  Options: ${i.options.join("; ")}`:void 0,i?.default!==void 0&&`  Default: ${i.default}`,"  Repl\
y with your answer, or: /explain, /skip, /abort.")}Ae();Re();Ue();ee();T();ht();var Jc=({modes:e,coach:t=on})=>xc(q(e,"coach"),t);function gh({run:e,hold:t}){if(!e||e.ended)return"none";let n=G(e);return`${t?`held ${ki(e,t)}`:n?`in ${Le(
e,n)}`:"stopped"}, ${wi(e)}`}function Br(e){let{modes:t}=e,n=me.map(s=>`${`${Zt(s)}:`.padEnd(9)}${W(t,s)} (${Ir(t,s)})${s==="coach"&&Jc(e)?`, ${Jc(e)}`:""}`);return x(
...n,`Run:     ${gh(e)}`,...Cr(t))}function Ur({modes:e,run:t,hold:n}){let s=me.map(r=>[r,{value:W(e,r),source:vn(e,r),overriddenBy:oi(e,r)}]),i=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:G(t)?.n??null,next:xn(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:u})=>({n:r,title:o,status:a,result:u}))};return{...Object.fromEntries(
s),mayAsk:ye(e),run:i||null}}Re();Ce();li();ve();ee();vi();ht();H();Re();ee();H();Ae();Ue();var vh={changesPerPhase:20,readPrompts:!0},Hc="all",za=(e,t={})=>({id:e,modes:xr,told:{},live:{options:vh,bin:"",changes:0,...t}}),ns=e=>e.run?.ended?
void 0:e.run;function Yc({modes:e,run:t}){return t||tn(e,"pace")||tn(e,"intent")?!1:me.every(n=>W(e,n)===Dt[n])}var yt=e=>(ns(e)?.skill?.mode??q(e.modes,"pace"))==="guided";function gt(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),Ne(e,{mustEndTurn:e.
live.isWorking})}var te=e=>e.run!==void 0&&!e.run.ended;function bi(e,t){let n=G(e.run);return(!n||e.hold||e.aside||ce(e.run))&&E(fe(e)),t&&!En(e.run,t).includes(n)&&E(`Refused:\
 ${t} is not the open one. ${fe(e)}`),n}function Ts(e,t){let n=q(e.modes,"pace")==="autopilot"&&!yt(e),s={...t,status:"open",result:void 0,isQuiet:n,attempts:(t.
attempts??0)+1};if(e.run=mt(e.run,t,s),Object.assign(e,{hold:void 0,hasCredit:!1}),Ne(e,{changes:0,mustEndTurn:!1}),Si(e))return;n||S(e,Uc(e.run,t));let i=xn(e.
run);i&&Ts(e,i)}function Si(e){let t=e.run.skill?.mode==="auto"?G(e.run):void 0,n=t&&Xn(t).find(s=>t.gates?.slice(s-1,s).some(Sn));return t&&n&&Gr(e,t,n),!!n}function Gr(e,t,n){
let s=t.gates?.[n-1];e.run=Qn(e.run,t,n,{kind:"unanswerable"}),ss(e,t,"rejected",`it needs ${s?.isSignOff?"a sign-off":"input"} that nobody gave ("${s?.text}")`)}
function vt(e){e.run=$n(e.run),e.hold=void 0;let t=xn(e.run);t?Ts(e,t):Mt(e.run).length||Is(e,"done")}function ss(e,t,n,s){e.run=$n(mt(e.run,t,{status:n,result:s}));
let i=an(e.run,e.pass);(n==="failed"||i&&oe(i))&&(e.pass=void 0);let r=ce(e.run),o=e.isRedoing||yt(e)&&!e.pass||r&&e.run.skill,a=n==="failed"||n==="rejected"||!t.
isQuiet;if(n!=="rejected"&&o&&(r||xn(e.run))){let u={kind:r?"failure":"boundary",after:a?t.id:void 0};return gt(e,u),S(e,On(e.run,u))}e.isRedoing=!1,a&&S(e,Ns({
...t,status:n,result:s},e.run)),n==="rejected"?Is(e,"rejected"):r||vt(e)}function Is(e,t){e.run=Je(e.run,{ended:t}),Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,
pass:void 0}),!e.run.skill&&ye(e.modes)&&(e.reported=Ss(e.run)),t==="rejected"&&(e.isBlocked=!0)}Ae();Re();Ue();ee();ht();Ze();Es();Re();T();xe();var hk=new Set(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi pyx ipynb go rs java kt kts scala groovy c h cc cpp cxx hpp hh m mm cs fs fsx vb swif\
t dart rb php pl pm lua r jl
  ex exs erl hrl hs ml mli clj cljs cljc elm zig nim cr d v sv vhd sol sh bash zsh fish ps1 bat cmd sql html htm css scss sass less tf asm s f90 f pas lisp scm \
rkt el vim gd glsl wgsl hlsl cu
  proto graphql gql prisma erb ejs jsp cshtml razor tcl awk coffee gleam odin mojo ada adb cob`.split(/\s+/));Re();T();H();function Kr(e,t){e.coach={...e.coach??on,...t}}function zc(e){e.coach?.isExplanationPending||E("No explanation is pending. One is due only after your turn with a piece has ended."),e.coach.hasReplied||E('The\
 person has not explained it yet: "ok" or "makes sense" is not an explanation. Ask them to say, in their own words, what the piece does and why.'),Kr(e,{isExplanationPending:!1,
hasReplied:!1}),S(e,"Explanation accepted."),De(e,"Accepted. You may write the next piece.")}H();Ze();T();H();var je=Se(M(),nn(D),Wn("it is empty")),Wr=Se(wn(M()),nn(e=>D(e??"")||void 0)),Ds=Se(ms([Oe(),je]),nn(String));function fn(e,t,n){let s=Rr(e,t,{abortEarly:!0});
if(s.success)return s.output;let[i]=s.issues,r=D(Ar(i)??"the input"),o=i.received==="undefined"?"is missing":i.expected==="never"?"is not a field":"is not valid";
return Z(`Malformed call: ${r} ${o}. ${n}`)}var xi=(e,t)=>V(e,{kind:"remember",note:t});function Qc(e,t,n){let s=e.coach??on;if(e.coach=void 0,n!=="off"&&xi(e,{used:n}),t==="off"||n!=="off")return;let r=(s.
pieces>=3||s.isExplanationPending)&&Number(t)>2?String(Number(t)-1):t;S(e,Ec(t,s,r)),xi(e,{next:r,warning:s.pieces>=3?`${s.pieces} generated pieces in one sessi\
on at level ${t}`:void 0})}function Zc({modes:e}){let t=q(e,"coach");return t==="off"?E("Coaching is off. /coach shows the levels."):t}function ef(e){Zc(e);let{
isPersonsTurn:t,isExplanationPending:n}=e.coach??on;!t&&!n&&E("There is no turn to pass: nothing is waiting for you."),Kr(e,{isPersonsTurn:!1,baseline:void 0,isExplanationPending:!1}),
S(e,"Passed. The agent may write the next piece."),n&&xi(e,{warning:"passed on explaining a piece"})}function tf(e,t){let n=Zc(e),s=D(t)||Z("Say why: /coach ove\
rride <reason>.");Kr(e,{isLifted:!0}),Ne(e,{hasUsedOverride:e.live.isWorking}),S(e,`Level ${n} is lifted for one turn. Afterwards, explain what was written back\
 to the agent.`),xi(e,{warning:`overrode level ${n}${ja(s)?"":`: ${s}`}`})}var Xc='Send {"remember": {"name"?: "\u2026", "struggle"?: "\u2026", "warning"?: "\u2026", "work"?: \
"kind of work", "next"?: 1 to 4}}.',Vr=I(Wr),wh=Jn({name:Vr,struggle:Vr,warning:Vr,work:Vr,next:I(Se(Ds,Ie(["1","2","3","4"])))});function nf(e,t){let n=fn(wh,t,
Xc);(!Object.values(n).some(Boolean)||n.work&&!n.next)&&Z(`Malformed call: there is nothing to remember. ${Xc}`),Object.values(t).some(s=>ja(String(s)))&&E(`Not\
 remembered: the memory never holds code or file contents. Say it in plain words, in one line of at most ${La} characters.`),xi(e,n),S(e,`The coach will remembe\
r: ${[n.name,n.struggle,n.warning,n.next&&`level ${n.next} next`].filter(Boolean).join("; ")}`),De(e,"Remembered.")}function sf({modes:e,told:t},n){return n.kind===
"command"?n.name==="coach"&&/^(?:memory)?$/i.test(n.args.trim()):n.kind==="spawn"?n.isCoach===!0:n.kind==="can-brief"&&!t.memory&&q(e,"coach")!=="off"}H();Re();Ce();ve();Ei();H();var Xa=e=>q(e,"pace")==="guided"?"guided":ye(e)?"assisted":"auto";function Qa(e,t){if(!te(e)||!we(e.run))return;let{skill:n}=e.run,s=Xa(e.modes),i=qt.indexOf(
s)-qt.indexOf(n.mode);(t?i>=0:i<=0)||(e.run=Je(e.run,{skill:{...n,mode:s,notes:[...n.notes,`The mode changed from ${n.mode} to ${s}.`]}}),S(e,`The skill run is \
now in ${s} mode.`),e.hold||Si(e))}var kh=["bypassPermissions","dontAsk"],bh="Your earlier choice not to be asked applies again. /posture watch ends it.",Sh="Permission prompts can still stall th\
e work. Allow what it needs first, with /permissions or another permission mode.";function Jr({modes:e},{axis:t,value:n}){let s=tn(e,t);if(!(t!=="intent"||!s||s.
pinned||s.value===n))return`Intent is fixed at ${s.value} for this session. Run /intent clear first, then choose again.`}function Bt(e,t,{save:n=[]}={}){let{chosen:s,
given:i}=e.modes,r=c=>t.some(({value:p})=>p===c);for(let c of t)xh(e,c,n.includes(c.axis));let o=n.filter(c=>t.some(p=>p.axis===c)),u=r("headless")&&W(e.modes,"\
posture")!=="headless"?s:e.modes.beforeAway,l=o.includes("pace")?t.find(c=>c.axis==="pace"):void 0,f=ye(e.modes);is(e,{chosen:jl(s,t),given:l?{...i,savedPace:l.
value}:i,beforeAway:u,undo:{chosen:s,saved:o,given:i}}),f&&!ye(e.modes)&&!r("headless")&&!r("autonomous")&&S(e,bh),r("guided")&&(e.pass=void 0),(r("guided")||t.
some(Tr))&&Qa(e,!r("guided")),r("headless")&&!kh.includes(e.live.permissionMode??"")&&S(e,Sh)}function xh(e,t,n){let s=Pa(t);n&&t.axis==="pace"?V(e,{kind:"save-\
pace",pace:t.value,confirmation:s}):n&&t.axis==="intent"?V(e,{kind:"save-intent",intent:t.value,confirmation:s}):S(e,s)}function Za(e,t){let n=me.filter(s=>W(t,
s)!==W(e.modes,s));for(let s of n)S(e,Pa(qe(s,W(t,s))));n.length||S(e,"Every mode already has the value that it had before.")}function is(e,t){let n=e.modes;e.modes=
t,q(t,"coach")!==q(n,"coach")&&Qc(e,q(n,"coach"),q(t,"coach"));let s=q(t,"pace"),i=te(e)&&!e.hold?G(e.run):void 0;i&&e.run&&s!==q(n,"pace")&&S(e,Wc(e.run,i,s)),
ye(t)&&!ye(n)&&Qa(e,!1);for(let r of Cr(t))S(e,r)}Ce();yi();ve();ee();T();ht();H();var rb=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[\u201C\u201E\xAB\u300C][^\u201C\u201D\u201E\xAB\xBB\u300C\u300D]{0,600}[\u201D\u201C\xBB\u300D]?|(?<![\\p{L}\\d])['\u2018](?=\\p{L})(?:[^'\u2018\u2019\\n]|['\u2019](?=\\p{L})){1,300}['\u2019](?![\\p{\
L}\\d])","gu");var Eh=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i;var rf=e=>Eh.test(e);Ce();li();ve();ee();T();H();function of(e,t,n){let s=n.gate==="new"?Oh(e,t,n):t,i=n.gate==="new"?s.gates?.length??0:Number(n.gate),r=s.gates?.[i-1]??E(`Step ${s.n} has no gate ${n.gate}. F\
or a question that is not listed, send {"gate": "new", "ask": "\u2026"}.`),o=(g,d)=>{e.run=Qn(e.run,s,i,g),De(e,`Reins: gate ${i} is recorded. ${d}`)},a=fi(s,i);
if(a?.kind==="answered")return De(e,`Reins: the person has answered gate ${i}: "${a.words}". Go by that.`);if(n.unreached)return Sn(r)&&E(`Gate ${i} is a sign-o\
ff that the skill always requires. Send {"gate": ${i}} to put it to the person.`),o({kind:"unreached",why:n.unreached},"Go on with the step.");let{mode:u,prompt:l,
corrections:f}=e.run.skill,c=n.pick!==void 0&&$h([l,...f].join(`
`),n.pick),p=r.isSignOff||r.kind==="critical"&&!c;if(p&&u==="auto")return Gr(e,s,i);if(p||u==="guided"&&!e.pass){let g={kind:"gate",gate:i,question:n.ask};return gt(
e,g),S(e,On(e.run,g))}let y=Ah(r,n,c);o(y,`Go on with ${y.pick} (${y.rule}).`)}var Rn=e=>` ${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()} `,$h=(e,t)=>/\d|\S{3}/.
test(Rn(t).trim())&&!/^ (?:the|and|for) $/.test(Rn(t))&&Rn(e).includes(Rn(t));function Ah(e,{pick:t=e.default,because:n},s){if(t||E(`This gate names no default.\
 Send it again with "pick": the option with the smallest scope, of ${e.options.join("; ")}.`),e.default!==void 0&&Rn(t)===Rn(e.default))return{kind:"picked",pick:t,
rule:"skill-default"};if(n||s)return{kind:"picked",pick:t,rule:"precondition-match",because:n??"the prompt gives it"};e.default!==void 0&&E(`The skill's default\
 here is ${N(e.default)}. Take it, or add "because": the precondition that calls for your pick.`);let i=e.options.some(r=>Rn(t).split(" ").some(o=>o&&Rn(r).includes(
` ${o} `)));return e.options.length&&!i&&E(`Pick one of: ${e.options.join("; ")}. For another, add "because": the precondition that calls for it.`),{kind:"picke\
d",pick:t,rule:"minimal-scope"}}function Oh(e,t,{ask:n,pick:s}){n||E('A new gate needs "ask": the question, as the skill puts it.');let i=rf(n),r=i||!s?"critica\
l":"routine",o=[...t.gates??[],{text:n,line:t.lines?.[0]??0,kind:r,isSignOff:i,isConditional:!0,options:[]}];return e.run=mt(e.run,t,{gates:o}),{...t,gates:o}}function af(e,t,n,s){
let i=G(e.run),r=i?.gates?.[t-1];return!i||!r?!0:n!==void 0?(e.run=Qn(e.run,i,t,{kind:"answered",words:D(n)}),s&&r.isSignOff&&ss(e,i,"rejected","the person did \
not sign off"),!(s&&r.isSignOff)):r.kind==="routine"?!0:(e.run.skill?.mode==="auto"?Gr(e,i,t):e.hold&&S(e,$t(e.run,e.hold)),!1)}function Hr(e){return te(e)?e:E("No run is under way.")}function eu({run:e},t){let n=En(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Mt(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return Z(`${N(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function tu(e,t){t&&oe(t)&&Z(`${Ya(e.
run,t)} is already ${t.status}.`),e.pass=t?.id??Hc,S(e,`No pauses until ${t?`${Le(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function Yr(e,t,n=!1){
let s=e.hold??e.aside?.hold;if(e.hold?.gate&&!af(e,e.hold.gate,t,n))return;let i=ce(e.run),r=G(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,
mayReplan:!0}),Ne(e,{changes:0,mustEndTurn:!1}),i?Ts(e,i):!r||r.isParent||s&&!cn(s)?vt(e):Si(e)||S(e,`Going on with ${Le(e.run,r)}.`)}function Rh(e,t){let n=zn(
e.run,t),s=dt(e.run,i=>n.has(i.id)&&!oe(i),{status:"skipped",result:Lr});e.run=$n(s),S(e,`Skipped ${Le(e.run,t)}.`)}function uf(e,t){let{run:n,hold:s}=e,i=s&&cn(
s)?G(n):void 0,r=t?eu(e,t):ce(n)??i??n.steps.find(({status:a})=>a==="pending");r||E("Nothing is left to skip. /abort ends the run."),oe(r)&&Z(`${Ya(n,r)} is alr\
eady ${r.status}.`),Rh(e,r);let o=!Mt(e.run).length;if(o||r.status==="failed"||r.status==="open"&&!s)return o&&S(e,"Nothing is left, so the run is over."),Yr(e),
!o;if(s){let a=cn(s)&&r.status!=="open"||s.kind==="failure"||s.kind==="confirm";e.hold=a?s:{kind:"boundary"},S(e,$t(e.run,e.hold))}return!1}function lf(e){let{run:t}=e;
t||E("No run is under way, so there is no phase to explain.");let n=e.hold&&cn(e.hold)&&G(t)||pc(t)||G(t);e.hold&&Object.assign(e,{hold:{...e.hold,isAnswering:!0},
hasCredit:!1});let s=n?`${Ps(t)} ${n.n} in more detail: what you did, why, and what you found`:"the plan in more detail";V(e,{kind:"wake",text:`Explain ${s}. Ch\
ange nothing.`})}function cf(e){let t=Mt(e.run).length;Is(e,"aborted"),Object.assign(e,{hasCredit:!1,isBlocked:e.live.isWorking}),S(e,`Run aborted with ${Qe(t,Ps(
e.run))} not done. Nothing was deleted.`)}H();Ae();Re();Ue();H();var ff=e=>Bt(e,[qe("pace","guided"),qe("posture","consult")]),pf=e=>Bt(e,[qe("pace","autopilot"),qe("posture","headless")]);function df(e){let{beforeAway:t,
...n}=e.modes;if(!t)return Bt(e,[qe("posture","watch")]);let s=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),i=t.filter(({axis:a})=>a==="pace"||a==="po\
sture"),r=[...s,...i],o={...n,chosen:r,undo:{chosen:n.chosen,saved:[]}};Za(e,o),is(e,o),!ye(e.modes)&&!xt(e.modes)&&Bt(e,[qe("posture","watch")])}function mf(e){
te(e)&&Is(e,"aborted"),e.isBlocked=!1;let t=me.map(n=>({...qe(n,Dt[n]),pinned:!0}));S(e,"Reins reset: no run, no hold, and every mode at its default for this se\
ssion. No shared file was changed."),is(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function hf(e){let t=e.modes;t.undo||E("There is\
 no switch to undo.");let{chosen:n,saved:s,given:i={}}=t.undo,r={...s.includes("pace")&&{savedPace:i.savedPace},...s.includes("intent")&&{intent:i.intent,budgetUntil:i.
budgetUntil}};s.includes("pace")&&V(e,{kind:"save-pace",pace:i.savedPace??i.pace??Dt.pace}),s.includes("intent")&&V(e,{kind:"save-intent",intent:i.intent});let o={
...t,chosen:n,given:{...t.given,...r},undo:{chosen:t.chosen,saved:s,given:t.given}};Za(e,o),is(e,o)}function yf(e){let{chosen:t,given:n}=e.modes;V(e,{kind:"save\
-intent",confirmation:"Intent cleared. It is fast until you choose another."}),is(e,{...e.modes,chosen:Er(t,"intent"),given:{...n,intent:void 0,budgetUntil:void 0},
undo:{chosen:t,saved:["intent"],given:n}})}function gf(e,t){if(t!=="clear-intent")return Bt(e,[qe(t==="guided"?"pace":"posture",t)]);let{chosen:n,given:s}=e.modes;
if(W(e.modes,"intent")!=="autonomous")return;let i={...e.modes,chosen:Er(n,"intent")};is(e,{...i,given:s.intent==="budget"?s:{...s,intent:void 0}})}zr();Re();Ce();ve();T();hi();H();function wf(e,t){!te(e)||e.hold?.kind==="confirm"||!t.skill&&e.run.id===t.queue||E("A run is under way. Finish it or /abort it first."),V(e,{kind:"load-skill",request:t})}
var kf=({modes:e},t)=>xt(e)?"auto":t??Xa(e);function bf(e,t,n,s){n.steps.length||E(`${n.skill} cannot be run step by step: ${n.reason}. Use it as an ordinary sk\
ill instead.`);let i=D(t.queue??jr(n,e.at)),r=ci(i,n,{prompt:t.prompt,workdir:s,mode:kf(e,t.mode)});r.steps.length>1e3&&E(`The run would be over the limit of ${1e3.
toLocaleString("en")} tasks. Use a smaller --depth.`);let o=xf(e,r);if(xt(e.modes))return S(e,di(r)),Ef(o,t);gt(e,{kind:"confirm"}),t.isSpoken?Ne(e,{mustEndTurn:!0}):
S(e,`${di(r)}

${mi(r)}`)}function Sf(e,t,n){n.ended==="done"&&E(`The run ${N(n.id)} is finished, so there is nothing to resume.`);let s=hc(n),i=xf(e,we(s)?{...s,skill:{...s.skill,
mode:kf(e,t.mode??s.skill.mode)}}:s);S(e,`Resuming ${D(s.id)}${i.run.skill?` in ${i.run.skill.mode} mode`:""}.`),Ef(i,t)}function xf(e,t){return Object.assign(e,
{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0,nudgedAt:void 0,isBlocked:!1},{run:{...t,session:e.id}})}function Ef(e,{isSpoken:t}){vt(e),t||V(e,{kind:"wake",
text:"Continue."})}Re();Ce();ve();ee();ts();T();Ls();su();gi();ht();Ze();Re();Ls();H();var Af='Send {"chose": "\u2026", "over": "\u2026", "because": "\u2026", "risk": "\u2026", "fix": "\u2026"}, each one line of text, or {"park": "a question for the person"}.',
_h=B({chose:je,over:je,because:je,risk:je,fix:je}),Th=B({park:je,options:I(Q(je))});function iu(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??
[],n],V(e,{kind:"log",entry:n})}function Of(e,t){if(Object.hasOwn(Object(t),"park")){let{park:s,options:i=[]}=fn(Th,t,Af);return iu(e,{kind:"parked",question:s,
options:i}),De(e,"Parked for the person. Do what you can without the answer, and say what is left.")}let n={kind:"decision",...fn(_h,t,Af)};iu(e,n),q(e.modes,"p\
ace")!=="autopilot"&&S(e,`Decision logged: ${n.chose} over ${n.over}.`),De(e,`Logged. If you write a design doc or a PR, put this in it:

${Oi(n)}`)}H();function Rf(e,t){let n=e.run&&Ss(e.run),s=n===e.reported?void 0:e.run,i=e.unreported??[];if(!s&&!i.length)return;let r=we(s)?Pe(Rs(s),Ri(i,"###"),`Saved as ${Bc(
s)}`):Xr([...e.earlierSteps??[],...s?.steps??[]],i);Object.assign(e,{reported:n,unreported:void 0,earlierSteps:void 0}),we(s)||V(e,{kind:"save-report",text:r}),
V(e,{kind:t,text:r})}var Pf={continue:(e,t)=>jh(Hr(e),t),skip:(e,t)=>{uf(Hr(e),t)&&If(e)},explain:lf,abort:e=>cf(Hr(e))},Nf={careful:Nn(ff),away:Nn(pf),back:Nn(df),undo:Nn(hf),reset:mf,
decisions:e=>V(e,{kind:"show-log"}),...Pf},Ih={pace:Nn((e,t)=>Qr(e,"pace",t)),posture:Nn((e,t)=>Qr(e,"posture",t)),intent:Nn((e,t)=>/^clear$/i.test(t)?yf(e):Qr(
e,"intent",t)),coach:Nn(Ch),"run-skill":(e,t)=>wf(e,vf(t)),reins:Lh,...Pf};function _f(e,t,n){let s=te(e);Ih[t](e,n),s&&e.run?.ended&&e.run.skill&&!e.effects.some(
({kind:r})=>r==="wake")&&Rf(e,"say")}function Nn(e){return(t,n)=>{e(t,n),t.run&&t.hold&&S(t,$t(t.run,t.hold))}}function Qr(e,t,n){if(!n)return S(e,oc(e.modes,t));
let s=e.run&&e.hold&&$t(e.run,e.hold),i=qe(t,be(t,n)??Z(x(Dr(t,n),s))),r=Jr(e,i);r&&E(r),Bt(e,[i],{save:[t]})}var Dh={pass:ef,override:tf,memory:e=>S(e,Fa(e.live.
memory??Zn)),forget:e=>V(e,{kind:"forget"})};function Tf(e,t){let[,n="",s=""]=/^(\S*)\s*(.*)/s.exec(t)??[];return[Object.hasOwn(e,n.toLowerCase())?e[n.toLowerCase()]:
void 0,s]}function Ch(e,t){let[n,s]=Tf(Dh,t);if(n)return n(e,s);let i=t?void 0:$c(e.live.memory);i&&S(e,i),Qr(e,"coach",t.replace(/^level\s*/i,"")),t||S(e,"Also\
: /coach pass, /coach override <reason>, /coach memory, /coach forget.")}function Lh(e,t){if(!t)return S(e,Br(e));let[n,s]=Tf(Nf,t);n||Z(`/reins does not know ${N(
t)}. It takes: ${Object.keys(Nf).join(", ")}.`),n(e,s)}function jh(e,t){let n=e.hold!==void 0||!e.live.isWorking;/^all$/i.test(t)?tu(e):t&&tu(e,eu(e,t.replace(/^(?:to|through) +/i,
""))),n?(Yr(e,`/continue ${t}`),If(e)):t||S(e,"Nothing is held: the agent is still working.")}var If=e=>V(e,{kind:"wake",text:"Continue."});H();Ae();Ue();H();function Df(e,t){let n=e.modes,s={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,s.budgetUntil??0)&&Object.assign(s,{intent:"budget",budgetUntil:n.
given.budgetUntil}),JSON.stringify(s)!==JSON.stringify(n.given)){e.modes={...n,given:s};for(let i of me){let r=W(e.modes,i);r!==W(n,i)&&r!==Dt[i]&&vn(e.modes,i)===
"file"&&S(e,ic(e.modes,i))}}}ee();xe();H();function Cf(e,t){!te(e)||t.id!==e.run.id||t.revision<=e.run.revision||(e.run=t,t.session!==e.id||t.ended?(t.ended||S(e,"Another session has resumed this run, so\
 it is no longer this one's."),Object.assign(e,{run:t.ended?t:void 0,hold:void 0,aside:void 0,pass:void 0})):!e.hold&&!e.aside&&!ce(t)&&!yt(e)&&(G(t)?.isParent??
!0)&&vt(e))}Ze();Ae();Re();Ue();H();var ru=`Send one or more of ${me.map(e=>`{"${e}": "${_e[e].join("|")}"}`).join(", ")}.`,Mh="Not changed: that needs a yes from the person, and nobody can be ask\
ed here. Keep to the current modes.",Zr=wn(Se(ms([M(),Oe()]),nn(String))),Fh=Jn({pace:Zr,posture:Zr,intent:Zr,coach:Zr,explained:wn(ms([Vn(!0),Vn("true")])),remember:I(
$a())}),ou=({value:e})=>e==="guided"||e==="consult";function Lf(e,t,n){n&&E("Only the main agent can pass on a change of mode. Report back to it.");let s=fn(Fh,
t,ru),i=me.flatMap(u=>{let l=s[u];return l?qe(u,be(u,l)??Z(`Malformed call: that is no ${u}. ${ru}`)):[]});if(s.explained&&zc(e),s.remember&&nf(e,s.remember),!i.
length&&(s.explained||s.remember))return;i.length||Z(`Malformed call: it names no mode. ${ru}`);let r=i.filter(u=>!ou(u)&&(u.value==="watch"||u.value!==W(e.modes,
u.axis)));r.length&&xt(e.modes)&&E(Mh);for(let u of r.flatMap(l=>Jr(e,l)??[]))E(`Not changed. Tell the person: ${u}`);if(i.some(ou)?Bt(e,i.filter(ou)):r.length||
De(e,"That is already so."),_s(e),!r.length)return;let o=r.map(({axis:u,value:l})=>`${u} to ${l}`).join(" and "),a=e.hold&&r.some(Tr)?", and go on with the held\
 run":"";V(e,{kind:"confirm",text:`The agent asks to set ${o}${a}. Do you want that?`,choices:r})}Ce();yi();ve();ee();vi();ht();H();Ze();H();var jf='Send exactly one of {"plan": [{"title": "\u2026", "why"?: "\u2026", "input"?: "\u2026"}, \u2026]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.',eo=wn(Ds),Ut=I(Wr),qh=B({title:je,why:Ut,input:Ut}),Mf={plan:B(
{plan:Se(Q(qh),Wn()),prescribed:Ut}),done:B({done:je,n:eo,deviation:Ut}),failed:B({failed:je,n:eo,deviation:Ut}),redo:B({redo:Ds,reason:Ut}),aside:B({aside:je}),
gate:B({gate:Ds,n:eo,pick:Ut,because:Ut,unreached:Ut,ask:Ut}),skip:B({skip:je,n:eo}),finish:B({finish:je})};function Ff(e){let n=Object.entries(e??{}).filter(([
,i])=>i!=null).map(([i])=>i).filter(i=>Object.hasOwn(Mf,i)),[s]=n;return(!s||n.length>1)&&Z(`Malformed call: ${s?`${n.join(" and ")} came together`:"it names no\
 action"}. ${jf}`),{kind:s,...fn(Mf[s],e,jf)}}ve();ee();function qf(e,t,n){let s=He(e,n?.id).length;return t.map(({title:i,why:r,input:o},a)=>({title:i,why:r,input:o,id:`${e.revision}-${a+1}`,parent:n?.id,n:`${n?
`${n.n}.`:""}${s+a+1}`,status:"pending"}))}function Bf(e,t){let n=new Set;for(let r of e.steps.toReversed())(oe(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).
add(r.parent);let s=[],i=new Map;for(let r of e.steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({
id:u})=>u===r.parent)?.n}.${o}`:String(o);s.push(oe(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:`${r.status==="failed"?`failed (${r.result}), then `:""}repl\
aced by a new plan`})}return Je(e,{steps:[...s,...qf({...e,steps:s},t)]})}function to(e,t,n){let s=zn(e,t),i=e.steps.findLastIndex(r=>s.has(r.id))+1;return Je(e,
{steps:e.steps.toSpliced(i,0,...qf(e,n,t))})}ve();ee();xe();ht();H();function Uf(e,{plan:t}){let n=!te(e);if(n){e.run&&!e.run.skill&&Ss(e.run)!==e.reported&&(e.earlierSteps=[...e.earlierSteps??[],...e.run.steps].slice(-1e3));let l=`\
pace-${ys(e.at).toLowerCase()}-${hs(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:l,revision:0,session:e.id,steps:[]},e.nudgedAt=void 0}if(!te(e))return;let s=ce(e.
run)?void 0:G(e.run),i=e.mayReplan&&e.run.steps.some(({status:l})=>l==="pending"),r=!!(e.hold||e.aside||e.isRedoing),o=!n&&!e.mayReplan;o?s&&!e.hold&&!e.aside?e.
run=to(e.run,s,t):E(`The plan can change only after the person's next message. ${fe(e)}`):(e.run=Bf(e.run,t),e.pass=void 0),au(e,o?s:void 0),e.mayReplan=!1;let a=t.
length===1&&!i&&(e.hasCredit||s!==void 0);if(r||yt(e)&&!e.pass&&!a)return Bh(e);let{changes:u}=e.live;vt(e),s&&Ne(e,{changes:u})}function Bh(e){let t={kind:"pla\
n"};gt(e,t),S(e,On(e.run,t))}function au({run:e},t){t&&jt(e,t).length>=5&&E(`Plans nest at most ${5} deep. Do this as part of the open phase.`),e.steps.length>1e3&&
E(`A run holds at most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`)}Ce();ve();ee();ht();H();function Gf(e,t){if(t.kind==="redo")return Kh(e,t);let n=bi(e,"n"in t?t.n:void 0);if(t.kind==="gate")return of(e,n,t);if(t.kind==="plan")return Wh(e,n,t);if("de\
viation"in t&&t.deviation&&(e.run=xs(e.run,n,t.deviation)),t.kind==="failed")return uu(e,n,e.run.skill.mode==="auto"?"rejected":"failed",t.failed);if(t.kind==="\
skip")return Uh(e,n,t.skip);let[s]=Xn(n);s&&E(`Step ${n.n} cannot close: gate ${s} is not accounted for. Send {"gate": ${s}}, or {"gate": ${s}, "unreached": "wh\
y it never came up"}.`),t.kind==="finish"&&Gh(e,n,t.finish),uu(e,n,"done",t.kind==="done"?t.done:t.finish)}var uu=(e,{id:t},n,s)=>{let i=an(e.run,t);i&&ss(e,i,n,
s)};function Kf(e,t){let n=t.find(dc);if(!n)return;let s=n.mandatory?"is mandatory":"needs a sign-off";E(`Refused: ${Le(e.run,n)} ${s}, and only the person can \
skip it. Do it, or when it is open send {"failed": "what is missing"}.`)}function Uh(e,t,n){Kf(e,[t]);for(let s of Xn(t))e.run=Qn(e.run,t,s,{kind:"unreached",why:"\
the step did not apply"});e.run=xs(e.run,t,`Not applicable: ${n}`),uu(e,t,"skipped",`not applicable, ${n}`)}function Gh(e,t,n){let s=Mt(e.run).filter(({id:i})=>i!==
t.id);s.some(({status:i,isParent:r})=>i==="open"&&!r)&&E(`Close the subtasks first. ${fe(e)}`),Kf(e,s),e.run=xs(e.run,t,`Finished early: ${n}`),e.run=dt(e.run,({
status:i})=>i==="pending",{status:"skipped",result:`finished early at step ${t.n}`})}function Kh(e,{redo:t,reason:n}){let[s]=En(e.run,t),i=G(e.run)??e.run.steps.
findLast(u=>u.status!=="pending"),r=e.hold&&e.hasCredit&&e.hold.kind!=="confirm";r||bi(e),(!s||!i||s.status==="pending")&&E(`You can go back only to a step that\
 has been reached. ${fe(e)}`),n||E(`Going back needs a reason: {"redo": "${s.n}", "reason": "\u2026"}.`);let o=e.run.steps.indexOf(s),a=new Set(e.run.steps.slice(
o).filter(u=>u.result!==Lr).map(({id:u})=>u));for(let u of jt(e.run,s))oe(u)&&a.add(u.id);if(e.run=xs(e.run,i,`Went back to step ${s.n}: ${n}`),e.run=dt(e.run,({
id:u})=>a.has(u),{status:"pending"}),r&&(e.isRedoing=!0),r||!yt(e)||e.pass)return vt(e);gt(e,{kind:"boundary"}),S(e,`Going back to step ${s.n}: ${n}
${On(e.run,{kind:"boundary"})}`)}function Wh(e,t,{plan:n,prescribed:s}){let{mode:i}=e.run.skill,r=u=>u.replace(/[\s*_`]+/g," ").trim(),o=i!=="guided"&&s!==void 0&&
s.length>9&&r(t.text??"").includes(r(s)),a=i!=="auto"&&e.hasCredit;!o&&!a&&E(`The skill's steps are the plan. Subtasks are allowed ${i==="guided"?"only when the\
 person asks for them":'only where the step prescribes them: add "prescribed", quoting its words'}. ${fe(e)}`),e.run=xs(to(e.run,t,n),t,`Added subtasks, ${o?"as\
 the step prescribes":"after a message from the person"}: ${n.map(({title:u})=>u).join("; ")}`),au(e,t),vt(e)}var Wf='No run is under way. Start one with phase {"plan": [{"title": "\u2026"}]}.';function Vf(e,t,n){n&&E("Only the main agent reports phases. Finish your tas\
k and report back to it.");let s=Ff(t);e.isBlocked&&e.run&&E(fe({...e,run:e.run})),te(e)&&we(e.run)&&s.kind!=="aside"&&!e.aside?Gf(Object.assign(e,{run:e.run}),
s):s.kind==="plan"&&!ns(e)?.skill?Uf(e,s):s.kind==="redo"&&!e.run?.skill?Hh(e,s):te(e)?s.kind==="aside"?Jh(e,s.aside):s.kind==="done"||s.kind==="failed"?Vh(e,s):
E(`"${s.kind}" is not for this run. ${fe(e)}`):E(Wf),_s(e),e.run&&!e.effects.some(({kind:i})=>i==="tell")&&De(e,fe({...e,run:e.run}))}function Vh(e,t){let n=t.kind===
"done"?t.done:t.failed;if(e.aside){let{title:s,hold:i}=e.aside,r={...i,after:void 0};return S(e,Ns({n:"",title:s,status:t.kind,result:n})),gt(e,r),S(e,$t(e.run,
r))}ss(e,bi(e,t.n),t.kind,n)}function Jf(e){let t=e.hasCredit||!(e.hold||e.isRedoing||yt(e)&&!e.pass);(e.aside||!t)&&E(`Refused: the person has not asked for th\
is. ${fe(e)}`)}function Jh(e,t){let{hold:n}=e;n||E(`An aside is only for a held run. ${fe(e)}`),Jf(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),
Ne(e,{changes:0,mustEndTurn:!1}),S(e,Gc(t))}function Hh(e,t){e.run?.ended==="done"&&(e.run=Je(e.run,{ended:void 0})),te(e)||E(Wf);let[n,s]=En(e.run,t.redo);(!n||
s)&&E(`There is no one phase "${t.redo}". ${fe(e)}`);let i=n.status==="open"&&e.hold&&cn(e.hold);n.status!=="done"&&n.status!=="failed"&&!i&&E(`Only a phase tha\
t was done or failed can be redone, and ${Le(e.run,n)} is ${n.status}. ${fe(e)}`),Jf(e);let r=jt(e.run,n);e.isRedoing||=e.hold!==void 0,e.run=dt(e.run,o=>o.status===
"open"&&!r.includes(o)||o.status==="failed",{status:"pending"}),Ts(e,n)}var Hf={command:(e,{name:t,args:n})=>_f(e,t,n.trim()),"skill-loaded":(e,{request:t,skill:n,workdir:s})=>bf(e,t,n,s),"run-loaded":(e,{request:t,run:n})=>Sf(e,t,n),
phase:(e,{input:t,isSubagent:n=!1})=>Vf(e,t,n),mode:(e,{input:t,isSubagent:n=!1})=>Lf(e,t,n),decide:(e,{input:t})=>Of(e,t),script:(e,{request:t})=>gf(e,t),given:(e,{
given:t})=>Df(e,t),memory:(e,{memory:t})=>Ne(e,{memory:t}),"run-changed":(e,{run:t})=>Cf(e,t),"context-lost":e=>{Object.assign(e,{told:{}})},"can-brief":_s};Ue();T();Es();Ae();it();so();ro();sn();Ii();Di();ia();T();Ue();Yn();so();_i();Ct();ro();ia();xe();Ls();async function $d(e,{project:t,configDir:n},s,i){let r=(o,a)=>{o&&i.warnings.push(`${a} was damaged. It is kept as ${o}, and a fresh one is started.`)};switch(e.
kind){case"save-pace":return i.attempt(async()=>{let o=await Ed(t,e.pace);return o&&i.warnings.push(`${Be} was not a YAML mapping. It is kept as ${o}, and a fre\
sh one holds the pace.`),e.confirmation},o=>sc(e.pace,o));case"save-intent":return i.attempt(()=>ep(t,e.intent).then(()=>e.confirmation),o=>`Intent ${e.intent?`\
set to ${e.intent}`:"cleared"} for this session, but I couldn't ${e.intent?"write":"remove"} ${en} (${o}).`);case"log":return i.attempt(async()=>r(await sp(t,e.
entry),"Today's decision log"),o=>`Couldn't write to ${Ge}/decisions (${o}), so here is the entry:
${Ni([e.entry])}`);case"show-log":return i.attempt(async()=>{let{entries:o,warnings:a}=await Ms(t);return i.warnings.push(...a),Ni(o)},o=>`Couldn't read ${Ge}/d\
ecisions (${o}).`);case"save-report":{let o=`reports/${et(s)}-${t.files.now()}.md`;return i.attempt(async()=>ut(t.files,await lt(t,o),()=>`${e.text}
`),a=>`Couldn't write ${Ge}/${o} (${a}).`)}case"remember":return i.attempt(async()=>r(await Xf(t.files,n,e.note),"The coach's memory"),o=>`Couldn't write ${js(n)}\
 (${o}).`);case"forget":return i.attempt(()=>Qf(t.files,n).then(()=>"The coach's memory is deleted."),o=>`Couldn't delete ${js(n)} (${o}).`);default:i.answers.push(
e)}}it();Ii();Di();xe();var ra=class{#e;#t;#n=!1;#s=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},s,i){let r=this.#t,o={...n,isGuarded:s};if(r?Dy(
r,o):Yc(n))return;try{let u=await up(this.#e,o);u&&i.warnings.push(`The damaged record of this session is kept as ${u}.`),o.run&&o.run!==r?.run&&await ap(this.#e,
o.run,r?.run),this.#t=o,this.#s=!1}catch(u){let l=`Couldn't write ${Ge}/${lo(o.id)} (${le(u)}), so this session's modes and run will not outlast it.`;this.#s||i.
fail(l),this.#s=!0;return}(o.modes.chosen.length>0||o.run!==void 0)&&!this.#n&&(this.#n=!0,await lp(this.#e).catch(()=>{}))}};function Dy(e,t){return Object.keys(
{...e,...t}).every(s=>(e[s]||void 0)===(t[s]||void 0))}Ii();T();async function Ad(e,t,n){let{skill:s,queue:i}=e,r=i===void 0?void 0:await Gt(t,i);if(s===void 0){if(!r)throw new Error(`There is no run ${N(i??"")}. \`r\
eins queue list\` shows the runs of this project.`);return{kind:"run-loaded",request:e,run:r}}if(r)throw new Error(`The queue ${N(r.id)} exists already. Give an\
other name, or go on with /run-skill --resume.`);let o=await n.cwd(),a=e.workdir===void 0?o:/^(?:[\\/]|[a-z]:)/i.test(e.workdir)?e.workdir:`${o}/${e.workdir}`;if((await t.
files.stat(a))?.kind!=="dir")throw new Error(`The workdir ${N(a)} is not a folder.`);return{kind:"skill-loaded",request:e,skill:await n.load(s,e.depth),workdir:a}}var Cy=["phase","prompt","command"],oa=class e{session;setup;record;#e;#t;#n=Promise.resolve();constructor(t,n,s){let{isGuarded:i,...r}=s??{};this.setup=t,this.
record=s,this.session={...za(n,t.live),...r},this.#e=new ra(t.project,s)}static async open(t,n,s){let i;try{let r=await Fs(t.project,n);if(r.kind==="found")return new e(
t,n,r.value);i=ct(r)}catch(r){i=le(r)}return i&&s.warnings.push(`The record of this session could not be read (${i}). Its modes and run start afresh.`),new e(t,
n)}async readSavedPace(t){let{pace:n,warning:s}=await sa(this.setup.project);s&&t.warnings.push(s),await this.settle(this.decide({kind:"given",given:{pace:n}}),
t,!1)}readEnvironment(t,n){let s=be("posture",t??"");t?.trim()&&!s&&n.warnings.push(`REINS_POSTURE has the unknown value ${N(t)}, so it is ignored.`),this.decide(
{kind:"given",given:{posture:s}})}async readIntentFile(t){let{given:n,warning:s}=await io(this.setup.project);s&&s!==this.#t&&t.warnings.push(s),this.#t=s,await this.
settle(this.decide({kind:"given",given:n}),t,!1)}decide(t){let{session:n,effects:s}=this.setup.transition(this.session,{...t,at:this.setup.project.files.now()});
return this.session=n,s}async send(t,n=new Ve){return this.settle(await this.prepare(t,n),n)}async prepare(t,n){return Cy.includes(t.kind)&&await this.#i(n),sf(
this.session,t)&&await this.#s(n),this.#r(this.decide(t))}async#s(t){let{project:n,configDir:s}=this.setup,{memory:i,warning:r}=await no(n.files,s).catch(o=>({memory:Zn,
warning:`Couldn't read the coach's memory (${le(o)}).`}));r&&t.warnings.push(r),this.decide({kind:"memory",memory:i})}async#i(t){let n=ns(this.session),s=n?.skill&&
await Gt(this.setup.project,n.id).catch(()=>{});s&&await this.settle(this.decide({kind:"run-changed",run:s}),t,!1)}async#r(t){let n=t.find(i=>i.kind==="load-ski\
ll")?.request;if(!n)return t;let s=await Ad(n,this.setup.project,this.setup.skills).then(i=>this.decide(i),i=>[{kind:"refuse",text:bt(i)}]);return[...t,...s]}settle(t,n,s=!0){
let i=this.#n.then(async()=>{for(let r of t)r.kind!=="load-skill"&&await $d(r,this.setup,this.session.id,n);return s&&await this.#e.keep(this.session,this.setup.
isGuarded,n),n});return this.#n=i.catch(()=>{}),i}abandon(){this.session=za(this.session.id,this.setup.live)}async close(){await this.#n,await this.#e.keep(this.
session,!1,new Ve)}};ge();Qt();var jy="no-session";async function ze(e){let t=aa(e),n=new Ve,s=kt(e),i={project:s,configDir:pr(),live:{bin:ls},isGuarded:!1,transition:lc(Hf),skills:ti(
s)},r=await oa.open(i,t??jy,n),o=t!==void 0&&t===process.env.REINS_GUARDED;t||(r.session={...r.session,modes:xr,told:{}}),(!t||!(r.record||o))&&await r.readSavedPace(
n);let a=o||r.record?.isGuarded===!0;if(a||r.readEnvironment(process.env.REINS_POSTURE,n),await r.readIntentFile(n),t&&a)for(let u of await ec(i.project,t))r.decide(
{kind:"script",request:u});return n.warnings.forEach($e),{runtime:r,hasSession:t!==void 0,isGuarded:a}}async function Bn({runtime:e,hasSession:t},n){let s=new Ve;
return e.settle(await e.prepare(n,s),s,t||e.session.run!==void 0)}function dr({isGuarded:e,runtime:t},n){if(e)throw new ne(z,`Reins is guarding this session, so\
 the command line cannot do that. ${n}${process.env.REINS_GUARDED?"":` If it was killed, go on with: claude --resume ${D(t.session.id)}`}`)}function Un(e,t){e.warnings.
forEach($e);let n=e.answers.find(s=>s.kind==="refuse");if(n)throw new ne(n.isBadUsage?ai:z,n.text);return pt(t??e.text("say")),e.hasFailed?z:0}var My={"pace guided":"guided","posture consult":"consult","intent clear":"clear-intent"},Cd=e=>e==="posture"||e==="coach";async function Fy(e,t,n){let{runtime:s}=e,
{id:i,modes:r}=s.session,o=My[`${t} ${n.toLowerCase()}`];!o&&Cd(t)&&dr(e,`Only the person can, with /${t} in the session.`);let a=s.decide({kind:"command",name:t,
args:n}),u=await s.settle(a.filter(({kind:c})=>c!=="say"||o==="consult"),new Ve,!1);if(u.text("refuse"))return u;o&&await Zl(s.setup.project,i,o);let l=W(r,t);return(t===
"intent"?l==="budget":!o)&&W(s.session.modes,t)!==l&&$e(`Only the file changed: this session stays ${l} until the person changes it with /${t}.`),u}var ua=(e,t,n)=>({
usage:`[${[..._e[e],...t].join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let i=Et(s.args),r=await ze(s),{
runtime:o}=r,a={kind:"command",name:e,args:i},u=!i||e==="coach"&&(/^memory$/i.test(i)||/^forget$/i.test(i)&&!r.isGuarded);!u&&!r.hasSession&&Cd(e)&&(!be(e,i)&&!/^(?:pass|override)\b/.
test(i)&&C(Dr(e,i)),C(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`));let l=new Ve;u?await o.settle(await o.prepare(a,
l),l,!1):l=await(r.isGuarded?Fy(r,e,i):Bn(r,a));let{modes:f}=o.session;return Un(l,s.flags.json?JSON.stringify({value:W(f,e),source:vn(f,e)}):void 0)}}),Ld={pace:ua(
"pace",[],"Sets how visible the work is, and saves it for the project."),posture:ua("posture",[],"Sets how readily the agent of a session asks."),intent:ua("int\
ent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ua("coach",["pass","override <reason>","memory","forget"],"Sets how much of t\
he code in a session is the person's.")};ge();T();ge();var zd={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:x("Starts Claude Code on a task, with Reins loaded\
. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and fails if the cli\
ent or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and start nothing",'Quote the task, or its words may \
be taken for options. A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:Ee,wait:Lt,"print-prompt":Lt,job:Ee},takesText:!0,
run:async e=>(await Promise.resolve().then(()=>(Yd(),Hd))).runDispatch(e)};zr();T();ge();Qt();function Xd({steps:e},t){return e.flatMap(({n,title:s,lines:[i,r],mandatory:o,gates:a,children:u=[]})=>[`${t}${n}. ${s} (${[`lines ${i}-${r}`,
o&&"mandatory",a.length&&Qe(a.length,"gate")].filter(Boolean).join(", ")})`,...u.flatMap(l=>[`${t}  ${l.skill}:`,...Xd(l,`${t}    `)])])}var Qd={usage:"<skill>\u2026\
 [--depth N]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke.",flags:{depth:Ee},
async run(e){e.args.length||C("extract-steps needs the path or the name of a skill.");let t=Ai(J(e,"depth"))??C($i),n=ti(kt(e)),s=0;for(let i of e.args)try{let r=await n.
load(i,t),o=`${r.skill} (${D(r.path)}): ${r.reason??r.strategy}`;se(e,r,x(o,...Xd(r,"  "))),r.notes?.forEach($e)}catch(r){$e(bt(r)),s=z}return s}};_i();Ls();ge();Qt();var Zd={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:Ee,over:Ee,because:Ee,risk:Ee,fix:Ee},async run(e){let t=e.args.length?rn(Et(e.args),"The input"):e.flags,{runtime:n}=await ze(
e),s=n.decide({kind:"decide",input:t}).filter(({kind:o})=>o!=="say"),i=Un(await n.settle(s,new Ve,!1)),r=n.session.unreported?.at(-1);return r&&!i&&se(e,r,r.kind===
"decision"?Oi(r):"Parked."),i}},remember:{usage:"<json> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" \
(a level) with "work".`,async run(e){let t={remember:rn(Et(e.args),"The note")},{runtime:n}=await ze(e);return Un(await n.settle(n.decide({kind:"mode",input:t}),
new Ve,!1))}},decisions:{usage:"",about:"Prints the project's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,
warnings:n}=await Ms(kt(e)),s=J(e,"session"),i=t.filter(r=>s===void 0||r.session===s);return n.forEach($e),se(e,i,Ni(i))}}};ge();function Zy(e,t){let{text:n}=Object(rn(e,`Line ${t}`));return typeof n=="string"?n:C(`Line ${t} has no "text" string.`)}var em={usage:"[--jsonl] < prompt",
about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": \u2026} on each line.',flags:{jsonl:Lt},async run({args:e,flags:t}){
let n=e.length&&e[0]!=="-"?e.join(" "):ws(),s=t.jsonl?n.split(`
`).flatMap((r,o)=>r.trim()?Zy(r,o+1):[]):[n],{requestedValues:i}=await import("./request-reader.mjs");return pt(s.map(r=>JSON.stringify(i(r))).join(`
`))}};T();ge();var um={usage:"<subcommand> [options]",about:x("Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided\
 [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F] \
   tasks as JSON, by default on stdin:",'      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left al\
one. A heavy parent body exits 12.","  next --queue Q                               the id and body of the next task, or nothing","  executing --task ID --agent\
 NAME             claims it; of two claimers, one exits 1","  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent\
 with unsettled children exits 14","  summary --queue Q","  list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","\
mode","skill","prompt","depth"].map(e=>[e,Ee])),rejected:Lt},run:async e=>(await Promise.resolve().then(()=>(am(),om))).runQueue(e)};Ae();Re();var lm={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};ge();var mm={get:{usage:`<${me.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!Sr(t)&&C(`get takes one of: ${me.join(", ")}, may-ask.`);let{modes:n}=(await ze(e)).runtime.session,s=t==="may-ask"?ye(n):q(n,t);return se(
e,s,String(s))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await ze(e)).runtime;return se(e,Ur(t),Br(
t))}},doctor:{usage:"",about:"Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await Promise.resolve().then(()=>(dm(),pm))).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?be("intent",e.args.join(" "))??C(`preamble takes one of: ${_e.intent.join(", ")}.`):q((await ze(e)).runtime.session.modes,"intent"),n=lm[t]??
"";return se(e,{intent:t,preamble:n},n)}}};T();ge();function pg([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(rn(Et([e,...t]),"The input")):(e||C("phase needs an action: plan <title>\u2026, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:Et(t)})}var hm=(e,t,n)=>JSON.stringify({shown:t.text("\
say")??"",next:n,...Ur(e)}),Rl=(e,t,n)=>({usage:t,about:n,async run(s){let i=await ze(s);dr(i,`Only the person can, with /${e} in the session.`);let r=await Bn(
i,{kind:"command",name:e,args:Et(s.args)});return Un(r,s.flags.json?hm(i.runtime.session,r):void 0)}}),ym={phase:{usage:"plan <title>\u2026 | done <result> | failed \
<reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names \
the phase being closed.",flags:{n:Ee},async run(e){let t={n:e.flags.n,...pg(e.args)},n=await ze(e);dr(n,"Call the mcp__reins__phase tool instead.");let{runtime:s}=n,
{hold:i,run:r}=s.session;s.session={...s.session,hasCredit:!0,mayReplan:i!==void 0||!r?.steps.some(({status:u})=>u==="open")};let o=await Bn(n,{kind:"phase",input:t}),
a=o.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`");return Un(o,e.flags.json?hm(s.session,o,a):x(o.text("say"),a))}},continue:Rl("continue","[all \
| to <phase>]","Goes on with a held run."),skip:Rl("skip","[phase]","Skips the next phase, or the one named."),abort:Rl("abort","","Ends the run. Nothing is del\
eted.")};var km=de(vm(),1);T();ge();Qt();var hg="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",wm=()=>(0,km.default)(["node",ls]),yg=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${wm()} phase '<the JSON>' in the shell, and show the person the banner it prints. T\
he same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${wm()} continue.`,bm={usage:"<command>\
 [arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",
async run(e){let[t,...n]=e.args,s=Oa.find(u=>u===t)??C(`slash takes one of: ${Oa.join(", ")}.`),i=await ze(e);if(i.isGuarded&&process.env.REINS_GUARDED)return pt(
`Only the person can use /${s}, by typing it.`);let r=await Bn(i,{kind:"command",name:s,args:Et(n)});i.runtime.decide({kind:"context-lost"});let o=(await Bn(i,{
kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wake")].filter(Boolean).join(`

`);return pt(x("For the person:",r.text("refuse")??r.shown,hg,a?`
For you, the agent:
${a}

${yg()}`:void 0))}};var ha={...Ld,...mm,parse:em,...ym,...Zd,dispatch:zd,"extract-steps":Qd,queue:um,slash:bm},gg={dir:Ee,session:Ee,json:Lt,help:{...Lt,short:"h"}},$m=x("Options f\
or every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  \
--help          show the help of the command"),Sm=()=>x("Usage: reins <command> [options]","",...Object.entries(ha).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(
/(?<=\.)\s/)[0]}`),"",$m),xm="\0";function vg(e,t){let n={...gg,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,i=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(
n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),r=e.map((a,u)=>u<s&&i(a)&&(t.takesText||/\s/.test(a))?xm+a:a),o=a=>typeof a=="string"?a.replace(xm,""):a;try{let{values:a,
positionals:u}=(0,Em.parseArgs)({args:r,options:n,allowPositionals:!0}),l=Object.fromEntries(Object.entries(a).map(([f,c])=>[f,o(c)]));return{args:u.map(o),flags:l,
passed:e.slice(s+1)}}catch(a){return C(bt(a).replace(/\. To specify a positional.*/,". See --help."))}}async function wg(e){let t=e.findIndex((r,o)=>!r.startsWith(
"-")&&!["--dir","--session"].includes(e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return pt(Tl.version);if(n==="help"||n===void 0&&e.some(r=>r===
"--help"||r==="-h"))return pt(Sm());n===void 0&&C(Sm());let s=Object.hasOwn(ha,n)?ha[n]:void 0;s||C(`There is no command ${N(n)}. The commands are: ${Object.keys(
ha).join(", ")}.`);let i=vg(e.toSpliced(t,1),s);return i.flags.help?pt(x(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",$m)):(!s.usage&&i.args.length&&C(
`${n} takes no arguments.`),s.run(i))}try{process.exitCode=await wg(process.argv.slice(2))}catch(e){$e(e instanceof ne?e.message:`reins failed: ${le(e)}`),process.
exitCode=e instanceof ne?e.code:z}
