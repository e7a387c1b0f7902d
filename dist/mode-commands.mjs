#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Ya=Object.create;var Tr=Object.defineProperty;var Za=Object.getOwnPropertyDescriptor;var Qa=Object.getOwnPropertyNames;var ec=Object.getPrototypeOf,tc=Object.prototype.hasOwnProperty;var Mt=(t=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(t,{get:(e,n)=>(typeof require<"u"?require:e)[n]}):t)(function(t){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+t+'" is not supported')});var mt=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}};var nc=(t,e,n,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of Qa(e))!tc.call(t,r)&&r!==n&&Tr(t,r,{get:()=>e[r],enumerable:!(s=Za(e,r))||s.enumerable});
return t};var ye=(t,e,n)=>(n=t!=null?Ya(ec(t)):{},nc(e||!t||!t.__esModule?Tr(n,"default",{value:t,enumerable:!0}):n,t));var Is=mt((Ff,ui)=>{"use strict";var Tc=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Cs=/[\n\r\u2028\u2029]/,Cc=/[\s#!"$&'():;<=>@\\^`|~]/g;ui.exports=function(e){var n=!1;return e.map(function(s){if(n&&typeof s=="string"&&Cs.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Cs.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(Cc,"\\$&")}if("op"in s&&typeof s.op=="string"){if(Tc.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(Cs.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var ns=mt((gg,Uo)=>{Uo.exports=Mt("node:fs")});var Ho=mt((xg,Wo)=>{Wo.exports=Mt("node:os")});var hr=mt((Sg,zo)=>{zo.exports=Mt("node:path")});var Ra=mt((rw,$a)=>{$a.exports=Mt("node:child_process")});var Ua=mt((Iw,Ba)=>{Ba.exports=Mt("node:util")});var Cr=/\u001b\[[0-?]{0,32}[@-~]/g,Ir=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,G=t=>t.replace(Cr,"").replace(Ir," ").trim(),fn=(t,e)=>t.length>e?`${t.
slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:t;var re=t=>`"${fn(G(t.slice(0,400)),80)}"`;var Ye=t=>t.charAt(0).toUpperCase()+t.slice(1),fs=(t,e)=>`${t} ${e}${t===1?"":"s"}`,q=(...t)=>t.filter(e=>typeof e=="string").join(`
`),ge=t=>G(t instanceof Error?t.message:String(t)),Lt=t=>t.replace(Cr,"").replace(Ir,e=>e.replace(/[^\n\t]/g,""));function Nr(t){let[,e="",n=""]=/^(\S*)\s*(.*)/s.
exec(t)??[];return[e.toLowerCase(),n]}var ps=(t,e=8,n=t.length)=>t.slice(0,e).map(G).join(", ")+(n>e?`, and ${n-e} more`:"");var _r={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},je=t=>t?.code??/\bE[A-Z]{3,}$/.exec(ge(t))?.[0],sc=t=>je(t)==="ENOEN\
T"||je(t)==="ENOTDIR";function ds(t){return e=>{if(sc(e))return t;throw e}}function Ze(t){try{return t()}catch(e){return ds(void 0)(e)}}function I(t){let e=je(t)??"";return _r[e]?`${e}: ${_r[e]}`:ge(t)}function pn(t){return e=>{if(["EACCES","EPERM","EROFS","ENOTDIR","EEXIST","ENOENT"].includes(je(
e)??""))return t();throw e}}var rc=/^[A-Za-z]:\//;function jr(t=""){return t&&t.replace(/\\/g,"/").replace(rc,e=>e.toUpperCase())}var ic=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/,oc=/^[A-Za-z]:$/;var Dr=function(t){return ic.test(t)};var hs=function(t){let e=jr(t).replace(/\/$/,"").split("/").slice(0,-1);return e.length===1&&oc.test(e[0])&&(e[0]+="/"),e.join("/")||(Dr(t)?"/":".")};var De=function(t,e){let n=jr(t).split("/"),s="";for(let r=n.length-1;r>=0;r--){let i=n[r];if(i){s=i;break}}return e&&s.endsWith(e)?s.slice(0,-e.length):s};var Lr=t=>/^(?:[a-z]:[\\/]|\\\\)/i.test(t),cc=t=>Lr(t)?t.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):t,Mr=t=>Lr(t)?cc(t).toLowerCase():t,ms=(t,e)=>Mr(t)===
Mr(e);function Ft(t){let e=t.slice(0,hs(t).replace(/^\.$|\/$/,"").length);return[t,...e&&e!==t?Ft(e):[]]}function dn(t){let e=2166136261;for(let n=0;n<t.length;n++)e=
Math.imul(e^t.charCodeAt(n),16777619);return(e>>>0).toString(16).padStart(8,"0")}function ve(t){return/^[a-z0-9][a-z0-9-]{0,79}$/.test(t)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.
test(t)?t:`${t.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${dn(t)}`}var Fr=t=>new Date(t).toISOString().replace(/[-:]|\.\d+/g,
"");var we=t=>new TextDecoder().decode(t);async function J(t,e,n=64){let s=await t.stat(e);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":
"it is not a regular file");if(s.size>n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await t.read(e)}catch(r){if(await t.stat(e))throw r;
return}}}var ke=(t,e)=>t.stat(e).catch(()=>{});var uc=3;async function be(t,e,n,{isShared:s=!1}={}){for(let r=0;r<uc;r++){let i=await pc(t,e),o=Br(e,i);try{let a=await n();if(a===void 0)return;if(s&&await t.
stat(e)&&await t.copyPermissions(e,o),await t.write(o,a),await qr(t,e,i))return await t.rename(o,e);await t.remove(o)}catch(a){throw await t.remove(o).catch(()=>{}),
a}finally{await dc(t,e,i).catch(()=>{})}}throw new Error("another process keeps taking its lock")}async function hn(t,e,n){let s=`.broken-${Fr(t.now())}`;for(let r=1;;r++){
let i=r===1?s:`${s}-${r}`;if(await t.create(e+i,n))return i}}var lc=3e3,fc=9e3;async function pc(t,e){let n=`${e}.lock`,s=Math.random().toString(36).slice(2),r=t.
now()+fc;for(;!await hc(t,n,s);){if(t.now()>r)throw new Error("another process keeps it locked");await ys(t,n)&&await mc(t,e),await t.sleep(5+Math.random()*25)}
return s}var qr=async(t,e,n)=>await gs(t,`${e}.lock`)===n;async function dc(t,e,n){await qr(t,e,n)&&await t.remove(`${e}.lock`)}var Br=(t,e)=>`${t}.${e}.tmp`,gs=async(t,e)=>we(
await t.read(e).catch(ds(void 0))),hc=(t,e,n)=>t.create(e,n).catch(async s=>{throw n.startsWith(await gs(t,e).catch(()=>"?"))&&await t.remove(e).catch(()=>{}),s});
async function ys(t,e){let n=await t.stat(e);return n!==void 0&&Math.abs(t.now()-n.mtimeMs)>lc}async function mc(t,e){let n=`${e}.lock`,s=`${n}.break`;if(await t.
create(s,"")){if(await ys(t,n)){let r=await gs(t,n);/^\w+$/.test(r)&&await t.remove(Br(e,r)),await t.remove(n)}await t.remove(s)}else await ys(t,s)&&await t.remove(
s)}var K="working/session_state.yaml",Se=".pi/execution-intent",Qe=".claude/reins.json",vs="working/reins",yc=[[".git",K,vs],[Qe,Se]];async function Gr(t,e,n){for(let s of yc)
for(let r of Ft(n)){if(r!==n&&ms(r,e.home))break;let i=await Promise.all(s.map(o=>ke(t,`${r}/${o}`)));if(i[0]?.kind==="file")return qt(t,e,r);if(i.some(Boolean))
return{...e,files:t,root:r}}return{...e,files:t,root:n}}async function qt(t,e,n){let s=we(await J(t,`${n}/.git`,1).catch(()=>{})),r=/^gitdir: (.*)\/\.git\/worktrees\/[^/\n]+\s*$/.
exec(s)?.[1];return{...e,files:t,root:n,mainRoot:r?.startsWith(".")?`${n}/${r}`:r}}var Kr=(t,e)=>ms(t.mainRoot??t.root,e.mainRoot??e.root),Ur=`# Written by Reins, so that its files stay out of git status.
`,Vr=t=>["lock","lock.break","*.tmp","broken-*"].map(e=>`/${t}.${e}`);async function Wr(t,e,n){let s=`${e}/.gitignore`;async function r(){let i=we(await J(t,s))||
Ur,o=i.split(`
`).filter(c=>c&&!/^\/.*\.\*$/.test(c)),a=`${[...new Set([...o,"/.gitignore",...Vr(".gitignore"),...n])].join(`
`)}
`;return i.startsWith(Ur)&&a!==i?a:void 0}await r()&&await be(t,s,r)}async function mn({files:t,root:e},n){let[s,r=""]=n.split("/"),i=!await t.stat(`${e}/${n}`);
await Wr(t,`${e}/${s}`,[...Vr(r),...i?[`/${r}`]:[]])}async function yt(t,e){let{files:n}=t;return await n.stat(xe(t,".gitignore"))||await Promise.all([Wr(n,`${t.
root}/${vs}`,["*"]),ws(t)]),xe(t,e)}var xe=(t,e)=>`${t.root}/${vs}/${e}`,et=({configDir:t},e)=>`${t}/reins/${e}`;function tt(t,e){let n=(t.mainRoot??t.root).replaceAll("\\","/");return et(t,`projects/${ve(`${De(n)} ${dn(n)}`)}/${e}`)}var ws=t=>t.files.create(et(t,`roots/${dn(
t.root)}`),t.root).catch(()=>!1);var yn,gc={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Hr(t){return!t&&!yn?gc:{lang:t?.lang??yn?.lang,message:t?.message,abortEarly:t?.abortEarly??yn?.abortEarly,abortPipeEarly:t?.abortPipeEarly??yn?.abortPipeEarly}}var vc;function wc(t){return vc?.get(t)}var kc;function bc(t){return kc?.get(t)}var xc;function Sc(t,e){return xc?.get(t)?.get(e)}function ks(t){let e=typeof t;return e==="string"?`"${t}"`:e==="number"||e==="bigint"||e==="boolean"?`${t}`:e==="object"||e==="function"?(t&&Object.getPrototypeOf(
t)?.constructor?.name)??"null":e}function X(t,e,n,s,r){let i=r&&"input"in r?r.input:n.value,o=r?.expected??t.expects??null,a=r?.received??ks(i),c={kind:t.kind,type:t.
type,input:i,expected:o,received:a,message:`Invalid ${e}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:t.requirement,path:r?.path,issues:r?.issues,lang:s.
lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},u=t.kind==="schema",f=r?.message??t.message??Sc(t.reference,c.lang)??(u?bc(c.lang):null)??s.message??
wc(c.lang);f!==void 0&&(c.message=typeof f=="function"?f(c):f),u&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function Ac(t,e){return t===e||Number.isNaN(t)&&Number.isNaN(e)}function zr(t,e){return Object.prototype.hasOwnProperty.call(t,e)&&e!=="__proto__"&&e!=="prototy\
pe"&&e!=="constructor"}function Jr(t,e){let n=[...new Set(t)];return n.length>1?`(${n.join(` ${e} `)})`:n[0]??"never"}function Z(t){return t["~standard"]={version:1,vendor:"valibot",validate:e=>t["\
~run"]({value:e},Hr())},t}var Ec=class extends Error{constructor(t){super(t[0].message),this.name="ValiError",this.issues=t}};var xf=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Bt(t,e){return{kind:"validation",type:"check",reference:Bt,async:!1,expects:null,requirement:t,message:e,"~run"(n,s){return n.typed&&!this.requirement(
n.value)&&X(this,"input",n,s),n}}}function bs(t){return{kind:"validation",type:"non_empty",reference:bs,async:!1,expects:"!0",message:t,"~run"(e,n){return e.typed&&e.value.length===0&&X(this,"le\
ngth",e,n,{received:"0"}),e}}}function W(t){return{kind:"transformation",type:"transform",reference:W,async:!1,operation:t,"~run"(e){return e.value=this.operation(e.value),e}}}var Oc={abortEarly:!0};function Xr(t,e,n){return typeof t.fallback=="function"?t.fallback(e,n):t.fallback}function xs(t,e,n){return typeof t.default=="function"?t.default(e,n):t.default}function gn(){return Z({kind:"schema",type:"any",reference:gn,expects:"any",async:!1,"~run"(t){return t.typed=!0,t}})}function k(t,e){return Z({kind:"schema",type:"\
array",reference:k,expects:"Array",async:!1,item:t,message:e,"~run"(n,s){let r=n.value;if(Array.isArray(r)){n.typed=!0,n.value=[];for(let i=0;i<r.length;i++){let o=r[i],
a=this.item["~run"]({value:o},s);if(a.issues){let c={type:"array",origin:"value",input:r,key:i,value:o};for(let u of a.issues)u.path?u.path.unshift(c):u.path=[c],
n.issues?.push(u);if(n.issues||(n.issues=a.issues),s.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else X(this,"type",n,s);return n}})}function ue(t){return Z({kind:"schema",type:"boolean",reference:ue,expects:"boolean",async:!1,message:t,"~run"(e,n){return typeof e.value=="boolean"?e.typed=!0:
X(this,"type",e,n),e}})}function Be(t,e){return Z({kind:"schema",type:"literal",reference:Be,expects:ks(t),async:!1,literal:t,message:e,"~run"(n,s){return Ac(n.value,this.literal)?n.typed=
!0:X(this,"type",n,s),n}})}function S(t,e){return Z({kind:"schema",type:"loose_object",reference:S,expects:"Object",async:!1,entries:t,message:e,"~run"(n,s){let r=n.
value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(let i in this.entries){let o=this.entries[i],a=i in r;if(a||(o.type==="exact_optional"||o.type==="opti\
onal"||o.type==="nullish")&&o.default!==void 0){let c=a?r[i]:xs(o),u=o["~run"]({value:c},s);if(u.issues){let f={type:"object",origin:"value",input:r,key:i,value:c};
for(let l of u.issues)l.path?l.path.unshift(f):l.path=[f],n.issues?.push(l);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),
n.value[i]=u.value}else if(o.fallback!==void 0)n.value[i]=Xr(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(X(this,"key",n,s,{input:void 0,
expected:`"${i}"`,path:[{type:"object",origin:"key",input:r,key:i,value:r[i]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let i in r)zr(r,i)&&!Object.
prototype.hasOwnProperty.call(this.entries,i)&&(n.value[i]=r[i])}else X(this,"type",n,s);return n}})}function M(t){return Z({kind:"schema",type:"number",reference:M,expects:"number",async:!1,message:t,"~run"(e,n){return typeof e.value=="number"&&!isNaN(e.value)?
e.typed=!0:X(this,"type",e,n),e}})}function A(t,e){return Z({kind:"schema",type:"object",reference:A,expects:"Object",async:!1,entries:t,message:e,"~run"(n,s){let r=n.
value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(let i in this.entries){let o=this.entries[i],a=i in r;if(a||(o.type==="exact_optional"||o.type==="opti\
onal"||o.type==="nullish")&&o.default!==void 0){let c=a?r[i]:xs(o),u=o["~run"]({value:c},s);if(u.issues){let f={type:"object",origin:"value",input:r,key:i,value:c};
for(let l of u.issues)l.path?l.path.unshift(f):l.path=[f],n.issues?.push(l);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),
n.value[i]=u.value}else if(o.fallback!==void 0)n.value[i]=Xr(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(X(this,"key",n,s,{input:void 0,
expected:`"${i}"`,path:[{type:"object",origin:"key",input:r,key:i,value:r[i]}]}),s.abortEarly))break}}else X(this,"type",n,s);return n}})}function h(t,e){return Z({kind:"schema",type:"optional",reference:h,expects:`(${t.expects} | undefined)`,async:!1,wrapped:t,default:e,"~run"(n,s){return n.value===
void 0&&(this.default!==void 0&&(n.value=xs(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function T(t,e){return Z({kind:"schema",type:"picklist",reference:T,expects:Jr(t.map(ks),"|"),async:!1,options:t,message:e,"~run"(n,s){return this.options.includes(
n.value)?n.typed=!0:X(this,"type",n,s),n}})}function ie(t,e,n){return Z({kind:"schema",type:"record",reference:ie,expects:"Object",async:!1,key:t,value:e,message:n,"~run"(s,r){let i=s.value;if(i&&typeof i==
"object"){s.typed=!0,s.value={};for(let o in i)if(zr(i,o)){let a=i[o],c=this.key["~run"]({value:o},r);if(c.issues){let f={type:"object",origin:"key",input:i,key:o,
value:a};for(let l of c.issues)l.path=[f],s.issues?.push(l);if(s.issues||(s.issues=c.issues),r.abortEarly){s.typed=!1;break}}let u=this.value["~run"]({value:a},
r);if(u.issues){let f={type:"object",origin:"value",input:i,key:o,value:a};for(let l of u.issues)l.path?l.path.unshift(f):l.path=[f],s.issues?.push(l);if(s.issues||
(s.issues=u.issues),r.abortEarly){s.typed=!1;break}}(!c.typed||!u.typed)&&(s.typed=!1),c.typed&&(s.value[c.value]=u.value)}}else X(this,"type",s,r);return s}})}function x(t){return Z({kind:"schema",type:"string",reference:x,expects:"string",async:!1,message:t,"~run"(e,n){return typeof e.value=="string"?e.typed=!0:X(this,
"type",e,n),e}})}function Ss(t,e){return Z({kind:"schema",type:"tuple",reference:Ss,expects:"Array",async:!1,items:t,message:e,"~run"(n,s){let r=n.value;if(Array.isArray(r)){n.typed=
!0,n.value=[];for(let i=0;i<this.items.length;i++){let o=r[i],a=this.items[i]["~run"]({value:o},s);if(a.issues){let c={type:"array",origin:"value",input:r,key:i,
value:o};for(let u of a.issues)u.path?u.path.unshift(c):u.path=[c],n.issues?.push(u);if(n.issues||(n.issues=a.issues),s.abortEarly){n.typed=!1;break}}a.typed||(n.
typed=!1),n.value.push(a.value)}}else X(this,"type",n,s);return n}})}function nt(){return Z({kind:"schema",type:"unknown",reference:nt,expects:"unknown",async:!1,"~run"(t){return t.typed=!0,t}})}function As(t,e,n){return Z({kind:"\
schema",type:"variant",reference:As,expects:"Object",async:!1,key:t,options:e,message:n,"~run"(s,r){let i=s.value;if(i&&typeof i=="object"){let o,a=0,c=this.key,
u=[],f=(l,p)=>{for(let m of l.options){if(m.type==="variant")f(m,new Set(p).add(m.key));else{let w=!0,y=0;for(let d of p){let v=m.entries[d];if(d in i?v["~run"](
{typed:!1,value:i[d]},Oc).issues:v.type!=="exact_optional"&&v.type!=="optional"&&v.type!=="nullish"){w=!1,c!==d&&(a<y||a===y&&d in i&&!(c in i))&&(a=y,c=d,u=[]),
c===d&&u.push(m.entries[d].expects);break}y++}if(w){let d=m["~run"]({value:i},r);(!o||!o.typed&&d.typed)&&(o=d)}}if(o&&!o.issues)break}};if(f(this,new Set([this.
key])),o)return o;X(this,"type",s,r,{input:i[c],expected:Jr(u,"|"),path:[{type:"object",origin:"value",input:i,key:c,value:i[c]}]})}else X(this,"type",s,r);return s}})}function vn(t,e,n){let s=t["~run"]({value:e},Hr(n));if(s.issues)throw new Ec(s.issues);return s.value}function j(...t){return Z({...t[0],pipe:t,"~run"(e,n){for(let s of t)if(s.kind!=="metadata"){if(e.issues&&(s.kind==="schema"||s.kind==="transformation")){e.typed=
!1;break}(!e.issues||!n.abortEarly&&!n.abortPipeEarly)&&(e=s["~run"](e,n))}return e}})}var Es=t=>Array.isArray(t)?t:[t],Yr="it was written by a newer Reins, and is left alone";async function Ue(t,e,n,{last:s}={}){let r=await J(t,e);if(!r)return{kind:"\
missing"};let i=we(r);if(i===s?.text)return{kind:"found",value:s.value};try{let{format:o,...a}=JSON.parse(i);if(o>Es(n).length)return{kind:"newer"};let c=Es(n)[o-
1];if(c)return{kind:"found",value:vn(c,a)}}catch{}return{kind:"broken",bytes:r}}var Zr=async(t,e)=>(await t.list(e)).flatMap(({name:n,mtimeMs:s})=>n.endsWith(".\
json")?{id:n.slice(0,-5),mtimeMs:s}:[]),Os=t=>t.kind==="newer"?Yr:t.kind==="broken"?"it is damaged":void 0,gt=(...t)=>Ue(...t).then(e=>e.kind==="found"?{value:e.
value}:{fault:Os(e)},e=>({fault:I(e)}));async function Ge(t,e,n,s,r={}){let i;return await be(t,e,async()=>{let o=await Ue(t,e,n,r);if(o.kind==="newer")throw new Error(
Yr);let a=await s(o.kind==="found"?o.value:void 0);if(a)return o.kind==="broken"&&(i=e+await hn(t,e,o.bytes)),r.last={text:`${JSON.stringify({format:Es(n).length,
...a},null,1)}
`,value:a},r.last.text}),i}var Me=t=>({id:t.id,read:e=>e.fields?t:e.initial}),Ke="no-session",Pc=720*60*60*1e3,$c=100,Ps=t=>`sessions/${ve(t)}.json`,Qr=t=>[et(t,"sessions"),xe(t,"sessions")];
function vt(t,e){let n=xe(t,Ps(e));return e===Ke?[n]:[et(t,Ps(e)),n]}var pe=class{#e;#n;#t;constructor(e,n,s={}){this.#t=s,this.#e=e,this.#n=n}async read(e,n=vt(
this.#e,e)){let s=await Promise.all(n.map(i=>gt(this.#e.files,i,this.#n,this.#t))),[r]=s.flatMap(({value:i})=>i??[]).sort((i,o)=>o.revision-i.revision);return{record:r,
fault:s.find(({fault:i})=>i)?.fault}}async byId(e){let n=e?(await this.read(e)).record:void 0;return n&&Me(n)}async newest(e,n=0){let{files:s,root:r}=this.#e,i=(await Promise.
all(Qr(this.#e).map(o=>Zr(s,o)))).flat();for(let{id:o}of i.filter(({mtimeMs:a})=>a>=n).sort((a,c)=>c.mtimeMs-a.mtimeMs)){let{record:a}=await this.read(o);if(a?.
root===r&&e(Me(a)))return Me(a)}}async save(e){let n=this.#e,s=vt(n,e.id),r,i=c=>{let u=async f=>{let l=s.filter(m=>m!==c),{record:p}=await this.read(e.id,l);return r=
[f,p].find(m=>m&&m.revision>=e.revision),r?void 0:e};return Ge(n.files,c,this.#n,u,this.#t)},o=async()=>i(await yt(n,Ps(e.id))),a=await(s.length>1?i(s[0]??"").catch(
pn(o)):o());return{theirs:r,backup:a}}async change(e,n){let{record:s}=await this.read(e);for(;s;){let r=n(Me(s));s=r&&(await this.save({...s,...r,revision:s.revision+
1})).theirs}}async prune(){let{files:e}=this.#e;for(let n of Qr(this.#e)){let s=(await e.list(n)).filter(({kind:r,mtimeMs:i})=>r==="file"&&e.now()-i>Pc);await Promise.
all(s.slice(0,$c).map(async({name:r})=>{let{kind:i}=await Ue(e,`${n}/${r}`,this.#n);i!=="newer"&&await e.remove(`${n}/${r}`)}))}}};var Ae=(t,e={})=>({initial:{},fields:t,...e}),wn=t=>({initial:t});var Ut=(t,e)=>({kind:"refuse",text:t,forPerson:e&&`Not yet: ${e}.`}),ei=t=>({kind:"refuse",text:t,isBadUsage:!0}),ti=t=>Object(t).kind==="refuse";var wt=["1","2","3","4"],V={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:[...wt,"of\
f"]},Ee=Object.keys(V),Gt={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},st=t=>Object.hasOwn(V,t);function ee(t,e){let n=e.trim().replace(/^["'“‘](.*)["'”’]$/,
"$1").trim().toLowerCase();return V[t].find(s=>s===n)}var kn=(t,e)=>({axis:t,value:e}),bn=["auto","assisted","guided"];var rt=["check","before-commit"],xn={chosen:[],configured:{}},kt=(t,e)=>t.chosen.find(n=>n.axis===e);function ni(t,e){let{configured:n}=t;return[["session",kt(t,
e)?.value],[e==="posture"?"env":"file",e==="coach"?void 0:n[e]],["project",e==="intent"?void 0:n.project?.[e]],["user",e==="intent"?void 0:n.user?.[e]]].find(r=>r[1]!==
void 0)??["default",Gt[e]]}var B=(t,e)=>ni(t,e)[1],bt=(t,e)=>ni(t,e)[0],Rs=(t,e)=>t.filter(n=>n.axis!==e),si=(t,e)=>e.reduce((n,s)=>[...Rs(n,s.axis),s],t),ri=t=>!kt(
t,"pace")&&!kt(t,"intent")&&Ee.every(e=>B(t,e)===Gt[e]),$s=k(j(S({axis:x(),value:x()}),Bt(({axis:t,value:e})=>st(t)&&ee(t,e)===e))),ii=S({chosen:$s,configured:S(
{pace:h(T(V.pace)),posture:h(T(V.posture)),intent:h(T(V.intent))}),undo:h(S({chosen:$s,saved:k(x())})),beforeAway:h($s)}),Kt={guided:!0,consult:!0,watch:!0,headless:!1,
autonomous:!1},xt=t=>t.configured.posture==="headless",oi=t=>t.chosen.findLast(e=>!e.pinned&&Kt[e.value]!==void 0);function Ve(t){if(xt(t))return!1;let e=oi(t);
return!e||Kt[e.value]===!0}function Ts(t,e){let n=B(t,e),s=xt(t)?"REINS_POSTURE=headless":void 0;if(e==="coach")return n==="off"?void 0:s;if(e==="posture"&&n!==
"headless"&&s)return s;let r=kt(t,e);if(Kt[n]===void 0||r?.pinned||n==="watch"&&!r||Kt[n]===Ve(t))return;let o=oi(t);return s??(o&&`${o.value} ${o.axis}`)}var Rc={
pace:"narrated",posture:"watch",coach:"off"};function Vt(t,e){return e==="posture"&&xt(t)?"headless":Ts(t,e)&&Rc[e]||B(t,e)}var ai=({axis:t,value:e})=>Kt[e]===!1||
t==="pace"&&e!=="guided";function ci(t){let e=ee("posture",t??""),n=t?.trim()&&!e?`REINS_POSTURE has the unknown value ${re(t)}, so it is ignored.`:void 0;return{configured:{posture:e},
warning:n}}var uu=ye(Is(),1);var Sn=class extends Error{};async function li(t,e,n=[0]){let[s]=e.argv,{exitCode:r,stdout:i,stderr:o,isStdoutTruncated:a}=await t({timeoutMs:6e4,...e}).catch(c=>{
throw/ENOENT|not found/.test(I(c))&&!e.cwd?new Sn(`${s} could not be run (it is not on PATH)`):new Error(`${s} could not be run (${I(c)})`)});if(r&&/xcode-select|xcrun: error/.
test(o))throw new Sn(`${s} is only the stub of macOS. \`xcode-select --install\` installs it`);if(!n.includes(r))throw new Error(o.trim().split(`
`).at(-1)||`${s} exited with code ${r}`);if(a)throw new Error(`${s} printed more than can be handed over`);return i}function An(t){let e=t[0]===239&&t[1]===187&&t[2]===191,n=di(t);if(n){let o=new DataView(t.buffer,t.byteOffset,t.length),a=fi(t.length/2,u=>o.getUint16(u*2,n===
"utf-16le")),c=a.startsWith("\uFEFF");return{text:c?a.slice(1):a,encoding:n,hasBom:c}}let s=t.subarray(e?3:0),r=new TextDecoder().decode(s),i=new TextEncoder().
encode(r);return i.length===s.length&&i.every((o,a)=>o===s[a])?{text:r,encoding:"utf-8",hasBom:e}:{text:fi(s.length,o=>s[o]??0),encoding:"latin1",hasBom:e}}function pi({
text:t,encoding:e,hasBom:n}){if(e==="latin1")return Uint8Array.from((n?"\xEF\xBB\xBF":"")+t,i=>i.charCodeAt(0));let s=(n?"\uFEFF":"")+t;if(e==="utf-8")return new TextEncoder().
encode(s);let r=new DataView(new ArrayBuffer(s.length*2));for(let i=0;i<s.length;i++)r.setUint16(i*2,s.charCodeAt(i),e==="utf-16le");return new Uint8Array(r.buffer)}
function St(t){return(di(t)?An(t).text:new TextDecoder().decode(t)).replace(/\r\n?/g,`
`)}function di(t){let[e,n]=t;if(!(t.length%2)){if(e===255&&n===254||e&&n===0)return"utf-16le";if(e===254&&n===255||e===0&&n)return"utf-16be"}}var fi=(t,e)=>Array.
from({length:t},(n,s)=>String.fromCharCode(e(s))).join("");var En="forbid",Ic=t=>Object.entries(t).flatMap(([e,n])=>gi(e)===En?n??[]:[]),hi=["pace","posture","coach",...rt],yi={user:{pace:[...V.pace],posture:["watch","c\
onsult"],coach:[...V.coach]},project:{pace:["guided"],posture:["consult"],coach:[...wt]}},Nc=(t,e,n)=>yi[t][e]?.includes(n)===!0,Ns=({configDir:t,root:e},n)=>n===
"user"?`${t}/reins.json`:`${e}/${Qe}`;async function _c(t,e){let n=St(await J(t,e,1)??new Uint8Array).trim(),s=await(async()=>JSON.parse(n||"{}"))().catch(r=>{throw new Error(
`it is not valid JSON: ${ge(r)}`)});if(!s||typeof s!="object"||Array.isArray(s))throw new Error("it is not a JSON object");if(n.split(`"${En}":`).length>2)throw new Error(
`it has the key "${En}" twice`);return s}var gi=t=>t.trim().toLowerCase();function jc(t,e,n){if(!st(e))return typeof n=="string"&&G(n)===n.trim()?n.trim():void 0;
let s=ee(e,String(n));return s&&Nc(t,e,s)?s:void 0}async function mi(t,e){let n=Ns(t,e),s={},r=[];try{let i=await _c(t.files,n);for(let[a,c]of Object.entries(i)){
let u=gi(a);if(u===En)continue;let f=hi.includes(u)?jc(e,u,c):void 0,l=st(u)?yi[e][u]?.join(" or "):"a command on one line";f!==void 0?s[u]=f:hi.includes(u)?r.push(
`${u} cannot be ${re(String(c))} there, only ${l}`):r.push(`the key ${re(a)} is unknown`)}let o=r.length?`In ${n}, ${r.join("; ")}. That part is ignored.`:void 0;
return{values:Object.keys(s).length?s:void 0,rules:Ic(i),warning:o}}catch(i){return{warning:`${n} is ignored: ${I(i)}. No rule in it is held.`}}}var Dc=A({checks:k(
x())}),Mc=t=>tt(t,"approved.json");async function vi(t){let e=Ns(t,"user")===Ns(t,"project"),[n,s]=await Promise.all([mi(t,"user"),e?void 0:mi(t,"project")]),{coach:r}=s?.values??{},i=rt.filter(l=>s?.
values?.[l]),a=(i.length?await gt(t.files,Mc(t),Dc):void 0)?.value?.checks??[],c=i.filter(l=>!a.includes(s?.values?.[l]??"")),u=n.values?.coach,f=s?.values&&{...s.
values,...Object.fromEntries(rt.map(l=>[l,!c.includes(l)&&s.values?.[l]||void 0])),coach:r&&u&&u<r?void 0:r};return{configured:{user:n.values,project:f},unapproved:Object.
fromEntries(c.map(l=>[l,s?.values?.[l]])),rules:{user:n.rules??[],project:s?.rules??[]},warnings:[n.warning,s?.warning].filter(l=>l!==void 0)}}var wi=1440*60*1e3,_s={intent:void 0,budgetUntil:void 0};function Lc(t){let e=t.split(`
`).map(r=>r.split("#")[0]?.trim()??"").filter(Boolean),n=e.findLast(r=>/^(?:export\s+)?execution_intent\s*=/i.test(r));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():e[0]?`${e[0]} (no EXECUTION_INTENT=)`:""}async function ki({files:t,root:e}){let n=`${e}/${Se}`,s=r=>({configured:_s,warning:`${Se} ${r}, so it \
means fast.`});try{let r=await t.stat(n);if(!r||t.now()-r.mtimeMs>wi)return{configured:_s};let i=Lc(St(await J(t,n,1)??new Uint8Array)),o=ee("intent",i);return o?
{configured:{intent:o,budgetUntil:o==="budget"?r.mtimeMs+wi:void 0}}:i?s(`has the unknown value ${re(i)}`):{configured:_s}}catch(r){return s(`could not be read \
(${I(r)})`)}}async function bi(t,e){let n=`${t.root}/${Se}`;if(!e)return t.files.remove(n);await mn(t,Se),await be(t.files,n,()=>`EXECUTION_INTENT=${e}
`,{isShared:!0})}var On=Symbol.for("yaml.alias"),Pn=Symbol.for("yaml.document"),it=Symbol.for("yaml.map"),js=Symbol.for("yaml.pair"),ae=Symbol.for("yaml.scalar"),ot=Symbol.for("\
yaml.seq"),te=Symbol.for("yaml.node.type"),Le=t=>!!t&&typeof t=="object"&&t[te]===On,We=t=>!!t&&typeof t=="object"&&t[te]===Pn,at=t=>!!t&&typeof t=="object"&&t[te]===
it,L=t=>!!t&&typeof t=="object"&&t[te]===js,P=t=>!!t&&typeof t=="object"&&t[te]===ae,Wt=t=>!!t&&typeof t=="object"&&t[te]===ot;function N(t){if(t&&typeof t=="ob\
ject")switch(t[te]){case it:case ot:return!0}return!1}function U(t){if(t&&typeof t=="object")switch(t[te]){case On:case it:case ae:case ot:return!0}return!1}var xi=t=>(P(
t)||N(t))&&!!t.anchor;var oe=Symbol("break visit"),Si=Symbol("skip children"),Oe=Symbol("remove node");function Pe(t,e){let n=Ai(e);We(t)?At(null,t.contents,n,Object.freeze([t]))===Oe&&
(t.contents=null):At(null,t,n,Object.freeze([]))}Pe.BREAK=oe;Pe.SKIP=Si;Pe.REMOVE=Oe;function At(t,e,n,s){let r=Ei(t,e,n,s);if(U(r)||L(r))return Oi(t,s,r),At(t,
r,n,s);if(typeof r!="symbol"){if(N(e)){s=Object.freeze(s.concat(e));for(let i=0;i<e.items.length;++i){let o=At(i,e.items[i],n,s);if(typeof o=="number")i=o-1;else{
if(o===oe)return oe;o===Oe&&(e.items.splice(i,1),i-=1)}}}else if(L(e)){s=Object.freeze(s.concat(e));let i=At("key",e.key,n,s);if(i===oe)return oe;i===Oe&&(e.key=
null);let o=At("value",e.value,n,s);if(o===oe)return oe;o===Oe&&(e.value=null)}}return r}async function $n(t,e){let n=Ai(e);We(t)?await Et(null,t.contents,n,Object.
freeze([t]))===Oe&&(t.contents=null):await Et(null,t,n,Object.freeze([]))}$n.BREAK=oe;$n.SKIP=Si;$n.REMOVE=Oe;async function Et(t,e,n,s){let r=await Ei(t,e,n,s);
if(U(r)||L(r))return Oi(t,s,r),Et(t,r,n,s);if(typeof r!="symbol"){if(N(e)){s=Object.freeze(s.concat(e));for(let i=0;i<e.items.length;++i){let o=await Et(i,e.items[i],
n,s);if(typeof o=="number")i=o-1;else{if(o===oe)return oe;o===Oe&&(e.items.splice(i,1),i-=1)}}}else if(L(e)){s=Object.freeze(s.concat(e));let i=await Et("key",e.
key,n,s);if(i===oe)return oe;i===Oe&&(e.key=null);let o=await Et("value",e.value,n,s);if(o===oe)return oe;o===Oe&&(e.value=null)}}return r}function Ai(t){return typeof t==
"object"&&(t.Collection||t.Node||t.Value)?Object.assign({Alias:t.Node,Map:t.Node,Scalar:t.Node,Seq:t.Node},t.Value&&{Map:t.Value,Scalar:t.Value,Seq:t.Value},t.Collection&&
{Map:t.Collection,Seq:t.Collection},t):t}function Ei(t,e,n,s){if(typeof n=="function")return n(t,e,s);if(at(e))return n.Map?.(t,e,s);if(Wt(e))return n.Seq?.(t,e,
s);if(L(e))return n.Pair?.(t,e,s);if(P(e))return n.Scalar?.(t,e,s);if(Le(e))return n.Alias?.(t,e,s)}function Oi(t,e,n){let s=e[e.length-1];if(N(s))s.items[t]=n;else if(L(
s))t==="key"?s.key=n:s.value=n;else if(We(s))s.contents=n;else{let r=Le(s)?"alias":"scalar";throw new Error(`Cannot replace node with ${r} parent`)}}var Fc={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},qc=t=>t.replace(/[!,[\]{}]/g,e=>Fc[e]),$e=class t{constructor(e,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},t.defaultYaml,e),this.tags=Object.assign({},t.defaultTags,n)}clone(){let e=new t(this.yaml,this.tags);return e.docStart=this.
docStart,e}atDocument(){let e=new t(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.
yaml={explicit:t.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},t.defaultTags);break}return e}add(e,n){this.atNextDocument&&(this.yaml={explicit:t.
defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},t.defaultTags),this.atNextDocument=!1);let s=e.trim().split(/[ \t]+/),r=s.shift();switch(r){case"\
%TAG":{if(s.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),s.length<2))return!1;let[i,o]=s;return this.tags[i]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,s.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[i]=s;if(i==="1.1"||i==="1.2")return this.yaml.version=i,!0;{let o=/^\d+\.\d+$/.
test(i);return n(6,`Unsupported YAML version ${i}`,o),!1}}default:return n(0,`Unknown directive ${r}`,!0),!1}}tagName(e,n){if(e==="!")return"!";if(e[0]!=="!")return n(
`Not a valid tag: ${e}`),null;if(e[1]==="<"){let o=e.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${e} is invalid.`),null):(e[e.length-
1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,s,r]=e.match(/^(.*!)([^!]*)$/s);r||n(`The ${e} tag has no suffix`);let i=this.tags[s];if(i)try{return i+decodeURIComponent(
r)}catch(o){return n(String(o)),null}return s==="!"?e:(n(`Could not resolve tag: ${e}`),null)}tagString(e){for(let[n,s]of Object.entries(this.tags))if(e.startsWith(
s))return n+qc(e.substring(s.length));return e[0]==="!"?e:`!<${e}>`}toString(e){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(
this.tags),r;if(e&&s.length>0&&U(e.contents)){let i={};Pe(e.contents,(o,a)=>{U(a)&&a.tag&&(i[a.tag]=!0)}),r=Object.keys(i)}else r=[];for(let[i,o]of s)i==="!!"&&
o==="tag:yaml.org,2002:"||(!e||r.some(a=>a.startsWith(o)))&&n.push(`%TAG ${i} ${o}`);return n.join(`
`)}};$e.defaultYaml={explicit:!1,version:"1.2"};$e.defaultTags={"!!":"tag:yaml.org,2002:"};function Pi(t){if(/[\x00-\x19\s,[\]{}]/.test(t)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(t)}`;throw new Error(n)}return!0}
function Ds(t){let e=new Set;return Pe(t,{Value(n,s){s.anchor&&e.add(s.anchor)}}),e}function Ms(t,e){for(let n=1;;++n){let s=`${t}${n}`;if(!e.has(s))return s}}function $i(t,e){
let n=[],s=new Map,r=null;return{onAnchor:i=>{n.push(i),r??(r=Ds(t));let o=Ms(e,r);return r.add(o),o},setAnchors:()=>{for(let i of n){let o=s.get(i);if(typeof o==
"object"&&o.anchor&&(P(o.node)||N(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
i,a}}},sourceObjects:s}}var Rn=()=>{throw new Error("this build of yaml only reads")};var Re=()=>{throw new Error("this build of yaml only reads")};var He=class{constructor(e){Object.defineProperty(this,te,{value:e})}clone(){let e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:n,maxAliasCount:s,onAnchor:r,reviver:i}={}){if(!We(e))throw new TypeError("A document argumen\
t is required");let o={anchors:new Map,doc:e,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=Re(this,"",o);if(typeof r=="funct\
ion")for(let{count:c,res:u}of o.anchors.values())r(u,c);return typeof i=="function"?Rn(i,{"":a},"",a):a}};var ct=class extends He{constructor(e){super(On),this.source=e,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(e,n){
if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],Pe(e,{Node:(i,o)=>{(Le(o)||
xi(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));let r;for(let i of s){if(i===this)break;i.anchor===this.source&&(r=i)}if(r&&n){let{anchors:i,doc:o,maxAliasCount:a}=n,
c=i.get(r);if(c||(Re(r,null,n),c=i.get(r)),c?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(a>=0&&
(c.count+=1,c.aliasCount===0&&(c.aliasCount=Tn(o,r,i)),c.count*c.aliasCount>a)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return r}toJSON(e,n){if(!n)return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let r=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(r)}return n.anchors.get(s).res}toString(e,n,s){let r=`*${this.source}`;if(e){if(Pi(this.source),e.options.verifyAliasOrder&&!e.
anchors.has(this.source)){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(i)}if(e.implicitKey)return`${r} `}return r}};
function Tn(t,e,n){if(Le(e)){let s=e.resolve(t),r=n&&s&&n.get(s);return r?r.count*r.aliasCount:0}else if(N(e)){let s=0;for(let r of e.items){let i=Tn(t,r,n);i>s&&
(s=i)}return s}else if(L(e)){let s=Tn(t,e.key,n),r=Tn(t,e.value,n);return Math.max(s,r)}return 1}var Fe=()=>{throw new Error("this build of yaml only reads")};function Ht(t,e,n){let s=n;for(let r=e.length-1;r>=0;--r){let i=e[r];if(typeof i=="number"&&Number.isInteger(i)&&i>=0){let o=[];o[i]=s,s=o}else s=new Map([[i,s]])}
return Fe(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:t,sourceObjects:new Map})}
var Pt=t=>t==null||typeof t=="object"&&!!t[Symbol.iterator]().next().done,Ot=class extends He{constructor(e,n){super(e),Object.defineProperty(this,"schema",{value:n,
configurable:!0,enumerable:!1,writable:!0})}clone(e){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return e&&(n.schema=
e),n.items=n.items.map(s=>U(s)||L(s)?s.clone(e):s),this.range&&(n.range=this.range.slice()),n}addIn(e,n){if(Pt(e))this.add(n);else{let[s,...r]=e,i=this.get(s,!0);
if(N(i))i.addIn(r,n);else if(i===void 0&&this.schema)this.set(s,Ht(this.schema,r,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${r}`)}}deleteIn(e){
let[n,...s]=e;if(s.length===0)return this.delete(n);let r=this.get(n,!0);if(N(r))return r.deleteIn(s);throw new Error(`Expected YAML collection at ${n}. Remaini\
ng path: ${s}`)}getIn(e,n){let[s,...r]=e,i=this.get(s,!0);return r.length===0?!n&&P(i)?i.value:i:N(i)?i.getIn(r,n):void 0}hasAllNullValues(e){return this.items.
every(n=>{if(!L(n))return!1;let s=n.value;return s==null||e&&P(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(e){let[n,...s]=e;if(s.length===0)
return this.has(n);let r=this.get(n,!0);return N(r)?r.hasIn(s):!1}setIn(e,n){let[s,...r]=e;if(r.length===0)this.set(s,n);else{let i=this.get(s,!0);if(N(i))i.setIn(
r,n);else if(i===void 0&&this.schema)this.set(s,Ht(this.schema,r,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${r}`)}}};var Ri=()=>{throw new Error("this build of yaml only reads")};var Cn=()=>{throw new Error("this build of yaml only reads")};function Ti(t,e,n){let s=Fe(t,void 0,n),r=Fe(e,void 0,n);return new ne(s,r)}var ne=class t{constructor(e,n=null){Object.defineProperty(this,te,{value:js}),this.
key=e,this.value=n}clone(e){let{key:n,value:s}=this;return U(n)&&(n=n.clone(e)),U(s)&&(s=s.clone(e)),new t(n,s)}toJSON(e,n){let s=n?.mapAsMap?new Map:{};return Cn(
n,s,this)}toString(e,n,s){return e?.doc?Ri(this,e,n,s):JSON.stringify(this)}};var In=()=>{throw new Error("this build of yaml only reads")};var Nn=t=>!t||typeof t!="function"&&typeof t!="object",F=class extends He{constructor(e){super(ae),this.value=e}toJSON(e,n){return n?.keep?this.value:Re(this.value,
e,n)}toString(){return String(this.value)}};F.BLOCK_FOLDED="BLOCK_FOLDED";F.BLOCK_LITERAL="BLOCK_LITERAL";F.PLAIN="PLAIN";F.QUOTE_DOUBLE="QUOTE_DOUBLE";F.QUOTE_SINGLE=
"QUOTE_SINGLE";function _n(t,e){let n=P(e)?e.value:e;for(let s of t)if(L(s)&&(s.key===e||s.key===n||P(s.key)&&s.key.value===n))return s}var ce=class extends Ot{static get tagName(){
return"tag:yaml.org,2002:map"}constructor(e){super(it,e),this.items=[]}static from(e,n,s){let{keepUndefined:r,replacer:i}=s,o=new this(e),a=(c,u)=>{if(typeof i==
"function")u=i.call(n,c,u);else if(Array.isArray(i)&&!i.includes(c))return;(u!==void 0||r)&&o.items.push(Ti(c,u,s))};if(n instanceof Map)for(let[c,u]of n)a(c,u);else if(n&&
typeof n=="object")for(let c of Object.keys(n))a(c,n[c]);return typeof e.sortMapEntries=="function"&&o.items.sort(e.sortMapEntries),o}add(e,n){let s;L(e)?s=e:!e||
typeof e!="object"||!("key"in e)?s=new ne(e,e?.value):s=new ne(e.key,e.value);let r=_n(this.items,s.key),i=this.schema?.sortMapEntries;if(r){if(!n)throw new Error(
`Key ${s.key} already set`);P(r.value)&&Nn(s.value)?r.value.value=s.value:r.value=s.value}else if(i){let o=this.items.findIndex(a=>i(s,a)<0);o===-1?this.items.push(
s):this.items.splice(o,0,s)}else this.items.push(s)}delete(e){let n=_n(this.items,e);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(e,n){let r=_n(
this.items,e)?.value;return(!n&&P(r)?r.value:r)??void 0}has(e){return!!_n(this.items,e)}set(e,n){this.add(new ne(e,n),!0)}toJSON(e,n,s){let r=s?new s:n?.mapAsMap?
new Map:{};n?.onCreate&&n.onCreate(r);for(let i of this.items)Cn(n,r,i);return r}toString(e,n,s){if(!e)return JSON.stringify(this);for(let r of this.items)if(!L(
r))throw new Error(`Map items must all be pairs; found ${JSON.stringify(r)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.assign({},e,{
allNullValues:!0})),In(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:s,onComment:n})}};var jn={collection:"map",default:!0,nodeClass:ce,tag:"tag:yaml.org,2002:map",resolve(t,e){return at(t)||e("Expected a mapping for this tag"),t},createNode:(t,e,n)=>ce.
from(t,e,n)};var le=class extends Ot{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(ot,e),this.items=[]}add(e){this.items.push(e)}delete(e){let n=Dn(
e);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(e,n){let s=Dn(e);if(typeof s!="number")return;let r=this.items[s];return!n&&P(r)?r.value:r}has(e){
let n=Dn(e);return typeof n=="number"&&n<this.items.length}set(e,n){let s=Dn(e);if(typeof s!="number")throw new Error(`Expected a valid index, not ${e}.`);let r=this.
items[s];P(r)&&Nn(n)?r.value=n:this.items[s]=n}toJSON(e,n){let s=[];n?.onCreate&&n.onCreate(s);let r=0;for(let i of this.items)s.push(Re(i,String(r++),n));return s}toString(e,n,s){
return e?In(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:s,onComment:n}):JSON.stringify(this)}static from(e,n,s){
let{replacer:r}=s,i=new this(e);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof r=="function"){let c=n instanceof Set?a:String(o++);a=r.call(
n,c,a)}i.items.push(Fe(a,void 0,s))}}return i}};function Dn(t){let e=P(t)?t.value:t;return e&&typeof e=="string"&&(e=Number(e)),typeof e=="number"&&Number.isInteger(
e)&&e>=0?e:null}var Mn={collection:"seq",default:!0,nodeClass:le,tag:"tag:yaml.org,2002:seq",resolve(t,e){return Wt(t)||e("Expected a sequence for this tag"),t},createNode:(t,e,n)=>le.
from(t,e,n)};var Ls=()=>{throw new Error("this build of yaml only reads")};var Ln={identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify(t,e,n,s){return e=Object.assign({actualString:!0},e),Ls(t,e,
n,s)}};var Ci={},Fn=()=>[jn,Mn,Ln];var Bc=(t,e)=>t.key<e.key?-1:t.key>e.key?1:0,zt=class t{constructor({compat:e,customTags:n,merge:s,resolveKnownTags:r,schema:i,sortMapEntries:o,toStringDefaults:a}){
this.compat=Array.isArray(e)?Fn(e,"compat"):e?Fn(null,e):null,this.name=typeof i=="string"&&i||"core",this.knownTags=r?Ci:{},this.tags=Fn(n,this.name,s),this.toStringOptions=
a??null,Object.defineProperty(this,it,{value:jn}),Object.defineProperty(this,ae,{value:Ln}),Object.defineProperty(this,ot,{value:Mn}),this.sortMapEntries=typeof o==
"function"?o:o===!0?Bc:null}clone(){let e=Object.create(t.prototype,Object.getOwnPropertyDescriptors(this));return e.tags=this.tags.slice(),e}};var Ii=()=>{throw new Error("this build of yaml only reads")};var ze=class t{constructor(e,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,te,{value:Pn});let r=null;
typeof n=="function"||Array.isArray(n)?r=n:s===void 0&&n&&(s=n,n=void 0);let i=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=i;let{version:o}=i;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new $e({version:o}),this.setSchema(o,s),this.contents=e===void 0?null:this.createNode(e,r,s)}clone(){
let e=Object.create(t.prototype,{[te]:{value:Pn}});return e.commentBefore=this.commentBefore,e.comment=this.comment,e.errors=this.errors.slice(),e.warnings=this.
warnings.slice(),e.options=Object.assign({},this.options),this.directives&&(e.directives=this.directives.clone()),e.schema=this.schema.clone(),e.contents=U(this.
contents)?this.contents.clone(e.schema):this.contents,this.range&&(e.range=this.range.slice()),e}add(e){$t(this.contents)&&this.contents.add(e)}addIn(e,n){$t(this.
contents)&&this.contents.addIn(e,n)}createAlias(e,n){if(!e.anchor){let s=Ds(this);e.anchor=!n||s.has(n)?Ms(n||"a",s):n}return new ct(e.anchor)}createNode(e,n,s){
let r;if(typeof n=="function")e=n.call({"":e},"",e),r=n;else if(Array.isArray(n)){let d=E=>typeof E=="number"||E instanceof String||E instanceof Number,v=n.filter(
d).map(String);v.length>0&&(n=n.concat(v)),r=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:i,anchorPrefix:o,flow:a,keepUndefined:c,onTagObj:u,tag:f}=s??
{},{onAnchor:l,setAnchors:p,sourceObjects:m}=$i(this,o||"a"),w={aliasDuplicateObjects:i??!0,keepUndefined:c??!1,onAnchor:l,onTagObj:u,replacer:r,schema:this.schema,
sourceObjects:m},y=Fe(e,f,w);return a&&N(y)&&(y.flow=!0),p(),y}createPair(e,n,s={}){let r=this.createNode(e,null,s),i=this.createNode(n,null,s);return new ne(r,
i)}delete(e){return $t(this.contents)?this.contents.delete(e):!1}deleteIn(e){return Pt(e)?this.contents==null?!1:(this.contents=null,!0):$t(this.contents)?this.
contents.deleteIn(e):!1}get(e,n){return N(this.contents)?this.contents.get(e,n):void 0}getIn(e,n){return Pt(e)?!n&&P(this.contents)?this.contents.value:this.contents:
N(this.contents)?this.contents.getIn(e,n):void 0}has(e){return N(this.contents)?this.contents.has(e):!1}hasIn(e){return Pt(e)?this.contents!==void 0:N(this.contents)?
this.contents.hasIn(e):!1}set(e,n){this.contents==null?this.contents=Ht(this.schema,[e],n):$t(this.contents)&&this.contents.set(e,n)}setIn(e,n){Pt(e)?this.contents=
n:this.contents==null?this.contents=Ht(this.schema,Array.from(e),n):$t(this.contents)&&this.contents.setIn(e,n)}setSchema(e,n={}){typeof e=="number"&&(e=String(
e));let s;switch(e){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new $e({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=e:this.directives=new $e({version:e}),s={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,s=null;break;default:{let r=JSON.stringify(e);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${r}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(s)this.schema=new zt(Object.assign(s,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:e,jsonArg:n,mapAsMap:s,maxAliasCount:r,onAnchor:i,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!e,mapAsMap:s===
!0,mapKeyWarned:!1,maxAliasCount:typeof r=="number"?r:100},c=Re(this.contents,n??"",a);if(typeof i=="function")for(let{count:u,res:f}of a.anchors.values())i(f,u);
return typeof o=="function"?Rn(o,{"":c},"",c):c}toJSON(e,n){return this.toJS({json:!0,jsonArg:e,mapAsMap:!1,onAnchor:n})}toString(e={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in e&&(!Number.isInteger(e.indent)||Number(e.indent)<=0)){let n=JSON.stringify(e.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Ii(this,e)}};function $t(t){if(N(t))return!0;throw new Error("Expected a YAML col\
lection as document contents")}var Jt=class extends Error{constructor(e,n,s,r){super(),this.name=e,this.code=s,this.message=r,this.pos=n}},Te=class extends Jt{constructor(e,n,s){super("YAMLPa\
rseError",e,n,s)}},Xt=class extends Jt{constructor(e,n,s){super("YAMLWarning",e,n,s)}},Fs=(t,e)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>e.linePos(a));
let{line:s,col:r}=n.linePos[0];n.message+=` at line ${s}, column ${r}`;let i=r-1,o=t.substring(e.lineStarts[s-1],e.lineStarts[s]).replace(/[\n\r]+$/,"");if(i>=60&&
o.length>80){let a=Math.min(i-39,o.length-79);o="\u2026"+o.substring(a),i-=a-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),s>1&&/^ *$/.test(o.substring(0,i))){
let a=t.substring(e.lineStarts[s-2],e.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,c=n.linePos[1];c?.line===s&&c.col>r&&(a=Math.max(1,Math.min(c.col-r,80-i)));let u=" ".repeat(i)+"^".repeat(a);n.message+=`:

${o}
${u}
`}};function Ce(t,{flow:e,indicator:n,next:s,offset:r,onError:i,parentIndent:o,startOnNewline:a}){let c=!1,u=a,f=a,l="",p="",m=!1,w=!1,y=null,d=null,v=null,E=null,b=null,
C=null,R=null;for(let g of t)switch(w&&(g.type!=="space"&&g.type!=="newline"&&g.type!=="comma"&&i(g.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),w=!1),y&&(u&&g.type!=="comment"&&g.type!=="newline"&&i(y,"TAB_AS_INDENT","Tabs are not allowed as indentation"),y=null),g.type){case"\
space":!e&&(n!=="doc-start"||s?.type!=="flow-collection")&&g.source.includes("	")&&(y=g),f=!0;break;case"comment":{f||i(g,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let z=g.source.substring(1)||" ";l?l+=p+z:l=z,p="",u=!1;break}case"newline":u?l?l+=g.source:(!C||n!=="seq-ite\
m-ind")&&(c=!0):p+=g.source,u=!0,m=!0,(d||v)&&(E=g),f=!0;break;case"anchor":d&&i(g,"MULTIPLE_ANCHORS","A node can have at most one anchor"),g.source.endsWith(":")&&
i(g.offset+g.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=g,R??(R=g.offset),u=!1,f=!1,w=!0;break;case"tag":{v&&i(g,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),v=g,R??(R=g.offset),u=!1,f=!1,w=!0;break}case n:(d||v)&&i(g,"BAD_PROP_ORDER",`Anchors and tags must be after the ${g.source} indica\
tor`),C&&i(g,"UNEXPECTED_TOKEN",`Unexpected ${g.source} in ${e??"collection"}`),C=g,u=n==="seq-item-ind"||n==="explicit-key-ind",f=!1;break;case"comma":if(e){b&&
i(g,"UNEXPECTED_TOKEN",`Unexpected , in ${e}`),b=g,u=!1,f=!1;break}default:i(g,"UNEXPECTED_TOKEN",`Unexpected ${g.type} token`),u=!1,f=!1}let $=t[t.length-1],Y=$?
$.offset+$.source.length:r;return w&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&i(s.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),y&&(u&&y.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&i(y,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:b,found:C,spaceBefore:c,comment:l,hasNewline:m,anchor:d,tag:v,newlineAfterProp:E,end:Y,start:R??Y}}function Je(t){if(!t)return null;switch(t.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(t.source.includes(`
`))return!0;if(t.end){for(let e of t.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(let e of t.items){for(let n of e.start)if(n.type==="n\
ewline")return!0;if(e.sep){for(let n of e.sep)if(n.type==="newline")return!0}if(Je(e.key)||Je(e.value))return!0}return!1;default:return!0}}function Yt(t,e,n){if(e?.type==="flow-collection"){let s=e.end[0];s.indent===t&&(s.source==="]"||s.source==="}")&&Je(e)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}function qn(t,e,n){let{uniqueKeys:s}=t.options;if(s===!1)return!1;let r=typeof s=="function"?s:(i,o)=>i===o||P(i)&&P(o)&&i.value===o.value;return e.some(i=>r(i.
key,n))}var Ni="All mapping items must start at the same column";function _i({composeNode:t,composeEmptyNode:e},n,s,r,i){let o=i?.nodeClass??ce,a=new o(n.schema);n.atRoot&&
(n.atRoot=!1);let c=s.offset,u=null;for(let f of s.items){let{start:l,key:p,sep:m,value:w}=f,y=Ce(l,{indicator:"explicit-key-ind",next:p??m?.[0],offset:c,onError:r,
parentIndent:s.indent,startOnNewline:!0}),d=!y.found;if(d){if(p&&(p.type==="block-seq"?r(c,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in p&&p.indent!==s.indent&&r(c,"BAD_INDENT",Ni)),!y.anchor&&!y.tag&&!m){u=y.end,y.comment&&(a.comment?a.comment+=`
`+y.comment:a.comment=y.comment);continue}(y.newlineAfterProp||Je(p))&&r(p??l[l.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
y.found?.indent!==s.indent&&r(c,"BAD_INDENT",Ni);n.atKey=!0;let v=y.end,E=p?t(n,p,y,r):e(n,v,l,null,y,r);n.schema.compat&&Yt(s.indent,p,r),n.atKey=!1,qn(n,a.items,
E)&&r(v,"DUPLICATE_KEY","Map keys must be unique");let b=Ce(m??[],{indicator:"map-value-ind",next:w,offset:E.range[2],onError:r,parentIndent:s.indent,startOnNewline:!p||
p.type==="block-scalar"});if(c=b.end,b.found){d&&(w?.type==="block-map"&&!b.hasNewline&&r(c,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&y.start<b.found.offset-1024&&r(E.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let C=w?t(n,w,b,r):e(n,c,m,null,b,r);n.schema.compat&&Yt(s.indent,w,r),c=C.range[2];let R=new ne(E,C);n.options.keepSourceTokens&&(R.srcToken=
f),a.items.push(R)}else{d&&r(E.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),b.comment&&(E.comment?E.comment+=`
`+b.comment:E.comment=b.comment);let C=new ne(E);n.options.keepSourceTokens&&(C.srcToken=f),a.items.push(C)}}return u&&u<c&&r(u,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[s.offset,c,u??c],a}function ji({composeNode:t,composeEmptyNode:e},n,s,r,i){let o=i?.nodeClass??le,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let c=s.offset,u=null;
for(let{start:f,value:l}of s.items){let p=Ce(f,{indicator:"seq-item-ind",next:l,offset:c,onError:r,parentIndent:s.indent,startOnNewline:!0});if(!p.found)if(p.anchor||
p.tag||l)l?.type==="block-seq"?r(p.end,"BAD_INDENT","All sequence items must start at the same column"):r(c,"MISSING_CHAR","Sequence item without - indicator");else{
u=p.end,p.comment&&(a.comment=p.comment);continue}let m=l?t(n,l,p,r):e(n,p.end,f,null,p,r);n.schema.compat&&Yt(s.indent,l,r),c=m.range[2],a.items.push(m)}return a.
range=[s.offset,c,u??c],a}function Ie(t,e,n,s){let r="";if(t){let i=!1,o="";for(let a of t){let{source:c,type:u}=a;switch(u){case"space":i=!0;break;case"comment":{n&&!i&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let f=c.substring(1)||" ";r?r+=o+f:r=f,o="";break}case"newline":r&&(o+=c),i=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}e+=c.length}}return{comment:r,offset:e}}var qs="Block collections are not allowed within flow collections",Bs=t=>t&&(t.type==="block-map"||t.type==="block-seq");function Di({composeNode:t,composeEmptyNode:e},n,s,r,i){
let o=s.start.source==="{",a=o?"flow map":"flow sequence",c=i?.nodeClass??(o?ce:le),u=new c(n.schema);u.flow=!0;let f=n.atRoot;f&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let l=s.offset+s.start.source.length;for(let d=0;d<s.items.length;++d){let v=s.items[d],{start:E,key:b,sep:C,value:R}=v,$=Ce(E,{flow:a,indicator:"explicit-k\
ey-ind",next:b??C?.[0],offset:l,onError:r,parentIndent:s.indent,startOnNewline:!1});if(!$.found){if(!$.anchor&&!$.tag&&!C&&!R){d===0&&$.comma?r($.comma,"UNEXPEC\
TED_TOKEN",`Unexpected , in ${a}`):d<s.items.length-1&&r($.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),$.comment&&(u.comment?u.comment+=`
`+$.comment:u.comment=$.comment),l=$.end;continue}!o&&n.options.strict&&Je(b)&&r(b,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(d===0)$.comma&&r($.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if($.comma||r($.start,"MISSING_CHAR",`Missing , between ${a} items`),
$.comment){let Y="";e:for(let g of E)switch(g.type){case"comma":case"space":break;case"comment":Y=g.source.substring(1);break e;default:break e}if(Y){let g=u.items[u.
items.length-1];L(g)&&(g=g.value??g.key),g.comment?g.comment+=`
`+Y:g.comment=Y,$.comment=$.comment.substring(Y.length+1)}}if(!o&&!C&&!$.found){let Y=R?t(n,R,$,r):e(n,$.end,C,null,$,r);u.items.push(Y),l=Y.range[2],Bs(R)&&r(Y.
range,"BLOCK_IN_FLOW",qs)}else{n.atKey=!0;let Y=$.end,g=b?t(n,b,$,r):e(n,Y,E,null,$,r);Bs(b)&&r(g.range,"BLOCK_IN_FLOW",qs),n.atKey=!1;let z=Ce(C??[],{flow:a,indicator:"\
map-value-ind",next:R,offset:g.range[2],onError:r,parentIndent:s.indent,startOnNewline:!1});if(z.found){if(!o&&!$.found&&n.options.strict){if(C)for(let fe of C){
if(fe===z.found)break;if(fe.type==="newline"){r(fe,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}$.start<z.
found.offset-1024&&r(z.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else R&&("sou\
rce"in R&&R.source?.[0]===":"?r(R,"MISSING_CHAR",`Missing space after : in ${a}`):r(z.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let ht=R?t(n,R,
z,r):z.found?e(n,z.end,C,null,z,r):null;ht?Bs(R)&&r(ht.range,"BLOCK_IN_FLOW",qs):z.comment&&(g.comment?g.comment+=`
`+z.comment:g.comment=z.comment);let ls=new ne(g,ht);if(n.options.keepSourceTokens&&(ls.srcToken=v),o){let fe=u;qn(n,fe.items,g)&&r(Y,"DUPLICATE_KEY","Map keys \
must be unique"),fe.items.push(ls)}else{let fe=new ce(n.schema);fe.flow=!0,fe.items.push(ls);let Rr=(ht??g).range;fe.range=[g.range[0],Rr[1],Rr[2]],u.items.push(
fe)}l=ht?ht.range[2]:z.end}}let p=o?"}":"]",[m,...w]=s.end,y=l;if(m?.source===p)y=m.offset+m.source.length;else{let d=a[0].toUpperCase()+a.substring(1),v=f?`${d}\
 must end with a ${p}`:`${d} in block collection must be sufficiently indented and end with a ${p}`;r(l,f?"MISSING_CHAR":"BAD_INDENT",v),m&&m.source.length!==1&&
w.unshift(m)}if(w.length>0){let d=Ie(w,y,n.options.strict,r);d.comment&&(u.comment?u.comment+=`
`+d.comment:u.comment=d.comment),u.range=[s.offset,y,d.offset]}else u.range=[s.offset,y,y];return u}function Us(t,e,n,s,r,i){let o=n.type==="block-map"?_i(t,e,n,s,i):n.type==="block-seq"?ji(t,e,n,s,i):Di(t,e,n,s,i),a=o.constructor;return r==="!"||r===a.tagName?
(o.tag=a.tagName,o):(r&&(o.tag=r),o)}function Mi(t,e,n,s,r){let i=s.tag,o=i?e.directives.tagName(i.source,p=>r(i,"TAG_RESOLVE_FAILED",p)):null;if(n.type==="bloc\
k-seq"){let{anchor:p,newlineAfterProp:m}=s,w=p&&i?p.offset>i.offset?p:i:p??i;w&&(!m||m.offset<w.offset)&&r(w,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!i||!o||o==="!"||o===ce.tagName&&a==="map"||o===le.tagName&&
a==="seq")return Us(t,e,n,r,o);let c=e.schema.tags.find(p=>p.tag===o&&p.collection===a);if(!c){let p=e.schema.knownTags[o];if(p?.collection===a)e.schema.tags.push(
Object.assign({},p,{default:!1})),c=p;else return p?r(i,"BAD_COLLECTION_TYPE",`${p.tag} used for ${a} collection, but expects ${p.collection??"scalar"}`,!0):r(i,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Us(t,e,n,r,o)}let u=Us(t,e,n,r,o,c),f=c.resolve?.(u,p=>r(i,"TAG_RESOLVE_FAILED",p),e.options)??u,l=U(f)?f:new F(
f);return l.range=u.range,l.tag=o,c?.format&&(l.format=c.format),l}function Gs(t,e,n){let s=e.offset,r=Uc(e,t.options.strict,n);if(!r)return{value:"",type:null,comment:"",range:[s,s,s]};let i=r.mode===">"?F.BLOCK_FOLDED:F.BLOCK_LITERAL,
o=e.source?Gc(e.source):[],a=o.length;for(let y=o.length-1;y>=0;--y){let d=o[y][1];if(d===""||d==="\r")a=y;else break}if(a===0){let y=r.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",d=s+r.length;return e.source&&(d+=e.source.length),{value:y,type:i,comment:r.comment,range:[s,d,d]}}let c=e.indent+r.indent,
u=e.offset+r.length,f=0;for(let y=0;y<a;++y){let[d,v]=o[y];if(v===""||v==="\r")r.indent===0&&d.length>c&&(c=d.length);else{d.length<c&&n(u+d.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),r.indent===0&&(c=d.length),f=y,c===0&&!t.atRoot&&n(u,"BAD_\
INDENT","Block scalar values in collections must be indented");break}u+=d.length+v.length+1}for(let y=o.length-1;y>=a;--y)o[y][0].length>c&&(a=y+1);let l="",p="",
m=!1;for(let y=0;y<f;++y)l+=o[y][0].slice(c)+`
`;for(let y=f;y<a;++y){let[d,v]=o[y];u+=d.length+v.length+1;let E=v[v.length-1]==="\r";if(E&&(v=v.slice(0,-1)),v&&d.length<c){let C=`Block scalar lines must not\
 be less indented than their ${r.indent?"explicit indentation indicator":"first line"}`;n(u-v.length-(E?2:1),"BAD_INDENT",C),d=""}i===F.BLOCK_LITERAL?(l+=p+d.slice(
c)+v,p=`
`):d.length>c||v[0]==="	"?(p===" "?p=`
`:!m&&p===`
`&&(p=`

`),l+=p+d.slice(c)+v,p=`
`,m=!0):v===""?p===`
`?l+=`
`:p=`
`:(l+=p+v,p=" ",m=!1)}switch(r.chomp){case"-":break;case"+":for(let y=a;y<o.length;++y)l+=`
`+o[y][0].slice(c);l[l.length-1]!==`
`&&(l+=`
`);break;default:l+=`
`}let w=s+r.length+e.source.length;return{value:l,type:i,comment:r.comment,range:[s,w,w]}}function Uc({offset:t,props:e},n,s){if(e[0].type!=="block-scalar-heade\
r")return s(e[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:r}=e[0],i=r[0],o=0,a="",c=-1;for(let p=1;p<r.length;++p){let m=r[p];if(!a&&(m==="\
-"||m==="+"))a=m;else{let w=Number(m);!o&&w?o=w:c===-1&&(c=t+p)}}c!==-1&&s(c,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${r}`);let u=!1,
f="",l=r.length;for(let p=1;p<e.length;++p){let m=e[p];switch(m.type){case"space":u=!0;case"newline":l+=m.source.length;break;case"comment":n&&!u&&s(m,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),l+=m.source.length,f=m.source.substring(1);break;case"error":s(m,"UNEXPECTED_TOK\
EN",m.message),l+=m.source.length;break;default:{let w=`Unexpected token in block scalar header: ${m.type}`;s(m,"UNEXPECTED_TOKEN",w);let y=m.source;y&&typeof y==
"string"&&(l+=y.length)}}}return{mode:i,indent:o,chomp:a,comment:f,length:l}}function Gc(t){let e=t.split(/\n( *)/),n=e[0],s=n.match(/^( *)/),i=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<e.length;o+=2)i.push([e[o],e[o+1]]);return i}function Ks(t,e,n){let{offset:s,type:r,source:i,end:o}=t,a,c,u=(p,m,w)=>n(s+p,m,w);switch(r){case"scalar":a=F.PLAIN,c=Kc(i,u);break;case"single-quoted-scalar":a=
F.QUOTE_SINGLE,c=Vc(i,u);break;case"double-quoted-scalar":a=F.QUOTE_DOUBLE,c=Wc(i,u);break;default:return n(t,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${r}`),{value:"",type:null,comment:"",range:[s,s+i.length,s+i.length]}}let f=s+i.length,l=Ie(o,f,e,n);return{value:c,type:a,comment:l.comment,range:[
s,f,l.offset]}}function Kc(t,e){let n="";switch(t[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${t[0]}`;break}case"@":case"`":{n=`reserved character ${t[0]}`;break}}return n&&e(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),Li(t)}function Vc(t,e){return(t[t.length-1]!=="'"||t.length===1)&&e(t.length,"MISSING_CHAR","Missing closing 'quo\
te"),Li(t.slice(1,-1)).replace(/''/g,"'")}function Li(t){let e=/(.*?)\r?\n/sy,n=e.exec(t);if(!n)return t;let s,r;try{s=new RegExp("(?<![ 	])[ 	]+$"),r=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,r=/^[ \t]+|[ \t]+$/g}let i=n[1].replace(s,""),o=" ",a=e.lastIndex;for(;n=e.exec(t);){let u=n[1].replace(r,"");u===
""?o===`
`?i+=o:o=`
`:(i+=o+u,o=" "),a=e.lastIndex}let c=/[ \t]*(.*)/sy;return c.lastIndex=a,n=c.exec(t),i+o+(n?.[1]??"")}function Wc(t,e){let n="";for(let s=1;s<t.length-1;++s){let r=t[s];
if(!(r==="\r"&&t[s+1]===`
`))if(r===`
`){let{fold:i,offset:o}=Hc(t,s);n+=i,s=o}else if(r==="\\"){let i=t[++s],o=zc[i];if(o)n+=o;else if(i===`
`)for(i=t[s+1];i===" "||i==="	";)i=t[++s+1];else if(i==="\r"&&t[s+1]===`
`)for(i=t[++s+1];i===" "||i==="	";)i=t[++s+1];else if(i==="x"||i==="u"||i==="U"){let a=i==="x"?2:i==="u"?4:8;n+=Jc(t,s+1,a,e),s+=a}else{let a=t.substr(s-1,2);e(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(r===" "||r==="	"){let i=s,o=t[s+1];for(;o===" "||o==="	";)o=t[++s+1];o!==`
`&&!(o==="\r"&&t[s+2]===`
`)&&(n+=s>i?t.slice(i,s+1):r)}else n+=r}return(t[t.length-1]!=='"'||t.length===1)&&e(t.length,"MISSING_CHAR",'Missing closing "quote'),n}function Hc(t,e){let n="",
s=t[e+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&t[e+2]!==`
`);)s===`
`&&(n+=`
`),e+=1,s=t[e+1];return n||(n=" "),{fold:n,offset:e}}var zc={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Jc(t,e,n,s){let r=t.substr(e,n),o=r.length===n&&
/^[0-9a-fA-F]+$/.test(r)?parseInt(r,16):NaN;try{return String.fromCodePoint(o)}catch{let a=t.substr(e-2,n+2);return s(e-2,"BAD_DQ_ESCAPE",`Invalid escape sequen\
ce ${a}`),a}}function Vs(t,e,n,s){let{value:r,type:i,comment:o,range:a}=e.type==="block-scalar"?Gs(t,e,s):Ks(e,t.options.strict,s),c=n?t.directives.tagName(n.source,l=>s(n,"\
TAG_RESOLVE_FAILED",l)):null,u;t.options.stringKeys&&t.atKey?u=t.schema[ae]:c?u=Xc(t.schema,r,c,n,s):e.type==="scalar"?u=Yc(t,r,e,s):u=t.schema[ae];let f;try{let l=u.
resolve(r,p=>s(n??e,"TAG_RESOLVE_FAILED",p),t.options);f=P(l)?l:new F(l)}catch(l){let p=l instanceof Error?l.message:String(l);s(n??e,"TAG_RESOLVE_FAILED",p),f=
new F(r)}return f.range=a,f.source=r,i&&(f.type=i),c&&(f.tag=c),u.format&&(f.format=u.format),o&&(f.comment=o),f}function Xc(t,e,n,s,r){if(n==="!")return t[ae];
let i=[];for(let a of t.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)i.push(a);else return a;for(let a of i)if(a.test?.test(e))return a;let o=t.knownTags[n];
return o&&!o.collection?(t.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(r(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),t[ae])}function Yc({atKey:t,directives:e,schema:n},s,r,i){let o=n.tags.find(a=>(a.default===!0||t&&a.default==="key")&&a.test?.test(s))||n[ae];if(n.compat){
let a=n.compat.find(c=>c.default&&c.test?.test(s))??n[ae];if(o.tag!==a.tag){let c=e.tagString(o.tag),u=e.tagString(a.tag),f=`Value may be parsed as either ${c} \
or ${u}`;i(r,"TAG_RESOLVE_FAILED",f,!0)}}return o}function Fi(t,e,n){if(e){n??(n=e.length);for(let s=n-1;s>=0;--s){let r=e[s];switch(r.type){case"space":case"comment":case"newline":t-=r.source.length;continue}for(r=
e[++s];r?.type==="space";)t+=r.source.length,r=e[++s];break}}return t}var Zc={composeNode:Ws,composeEmptyNode:Bn};function Ws(t,e,n,s){let r=t.atKey,{spaceBefore:i,comment:o,anchor:a,tag:c}=n,u,f=!0;switch(e.type){case"alias":u=Qc(
t,e,s),(a||c)&&s(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
block-scalar":u=Vs(t,e,c,s),a&&(u.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=Mi(Zc,t,e,n,s),a&&(u.anchor=a.
source.substring(1))}catch(l){let p=l instanceof Error?l.message:String(l);s(e,"RESOURCE_EXHAUSTION",p)}break;default:{let l=e.type==="error"?e.message:`Unsuppo\
rted token (type: ${e.type})`;s(e,"UNEXPECTED_TOKEN",l),f=!1}}return u??(u=Bn(t,e.offset,void 0,null,n,s)),a&&u.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be a\
n empty string"),r&&t.options.stringKeys&&(!P(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&s(c??e,"NON_STRING_KEY","With stringKeys, a\
ll keys must be strings"),i&&(u.spaceBefore=!0),o&&(e.type==="scalar"&&e.source===""?u.comment=o:u.commentBefore=o),t.options.keepSourceTokens&&f&&(u.srcToken=e),
u}function Bn(t,e,n,s,{spaceBefore:r,comment:i,anchor:o,tag:a,end:c},u){let f={type:"scalar",offset:Fi(e,n,s),indent:-1,source:""},l=Vs(t,f,a,u);return o&&(l.anchor=
o.source.substring(1),l.anchor===""&&u(o,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(l.spaceBefore=!0),i&&(l.comment=i,l.range[2]=c),l}function Qc({options:t},{
offset:e,source:n,end:s},r){let i=new ct(n.substring(1));i.source===""&&r(e,"BAD_ALIAS","Alias cannot be an empty string"),i.source.endsWith(":")&&r(e+n.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=e+n.length,a=Ie(s,o,t.strict,r);return i.range=[e,o,a.offset],a.comment&&(i.comment=a.comment),i}function qi(t,e,{offset:n,start:s,value:r,end:i},o){let a=Object.assign({_directives:e},t),c=new ze(void 0,a),u={atKey:!1,atRoot:!0,directives:c.directives,options:c.
options,schema:c.schema},f=Ce(s,{indicator:"doc-start",next:r??i?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});f.found&&(c.directives.docStart=!0,r&&
(r.type==="block-map"||r.type==="block-seq")&&!f.hasNewline&&o(f.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),c.
contents=r?Ws(u,r,f,o):Bn(u,f.end,s,null,f,o);let l=c.contents.range[2],p=Ie(i,l,!1,o);return p.comment&&(c.comment=p.comment),c.range=[n,l,p.offset],c}function Zt(t){if(typeof t=="number")return[t,t+1];if(Array.isArray(t))return t.length===2?t:[t[0],t[1]];let{offset:e,source:n}=t;return[e,e+(typeof n=="string"?
n.length:1)]}function Bi(t){let e="",n=!1,s=!1;for(let r=0;r<t.length;++r){let i=t[r];switch(i[0]){case"#":e+=(e===""?"":s?`

`:`
`)+(i.substring(1)||" "),n=!0,s=!1;break;case"%":t[r+1]?.[0]!=="#"&&(r+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:e,afterEmptyLine:s}}var Qt=class{constructor(e={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,r,i)=>{let o=Zt(n);i?this.warnings.push(new Xt(o,s,r)):this.
errors.push(new Te(o,s,r))},this.directives=new $e({version:e.version||"1.2"}),this.options=e}decorate(e,n){let{comment:s,afterEmptyLine:r}=Bi(this.prelude);if(s){
let i=e.contents;if(n)e.comment=e.comment?`${e.comment}
${s}`:s;else if(r||e.directives.docStart||!i)e.commentBefore=s;else if(N(i)&&!i.flow&&i.items.length>0){let o=i.items[0];L(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${s}
${a}`:s}else{let o=i.commentBefore;i.commentBefore=o?`${s}
${o}`:s}}if(n){for(let i=0;i<this.errors.length;++i)e.errors.push(this.errors[i]);for(let i=0;i<this.warnings.length;++i)e.warnings.push(this.warnings[i])}else e.
errors=this.errors,e.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Bi(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(e,n=!1,s=-1){for(let r of e)yield*this.next(r);yield*this.end(n,s)}*next(e){switch(e.type){case"d\
irective":this.directives.add(e.source,(n,s,r)=>{let i=Zt(e);i[0]+=n,this.onError(i,"BAD_DIRECTIVE",s,r)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"\
document":{let n=qi(this.options,this.directives,e,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(e,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(e.source);break;case"error":{let n=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,s=new Te(Zt(e),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new Te(Zt(e),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=Ie(e.end,e.offset+e.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Te(Zt(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(e){let s=Object.assign({_directives:this.directives},this.options),r=new ze(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),r.range=[0,n,n],this.decorate(r,!1),yield r}}};var Hs=Symbol("break visit"),eu=Symbol("skip children"),Ui=Symbol("remove item");function ut(t,e){"type"in t&&t.type==="document"&&(t={start:t.start,value:t.value}),
Gi(Object.freeze([]),t,e)}ut.BREAK=Hs;ut.SKIP=eu;ut.REMOVE=Ui;ut.itemAtPath=(t,e)=>{let n=t;for(let[s,r]of e){let i=n?.[s];if(i&&"items"in i)n=i.items[r];else return}
return n};ut.parentCollection=(t,e)=>{let n=ut.itemAtPath(t,e.slice(0,-1)),s=e[e.length-1][0],r=n?.[s];if(r&&"items"in r)return r;throw new Error("Parent collec\
tion not found")};function Gi(t,e,n){let s=n(e,t);if(typeof s=="symbol")return s;for(let r of["key","value"]){let i=e[r];if(i&&"items"in i){for(let o=0;o<i.items.
length;++o){let a=Gi(Object.freeze(t.concat([[r,o]])),i.items[o],n);if(typeof a=="number")o=a-1;else{if(a===Hs)return Hs;a===Ui&&(i.items.splice(o,1),o-=1)}}typeof s==
"function"&&r==="key"&&(s=s(e,t))}}return typeof s=="function"?s(e,t):s}var zs="\uFEFF",Js="",Xs="",Un="";function Ki(t){switch(t){case zs:return"byte-order-mark";case Js:return"doc-mode";case Xs:return"flow-error-end";case Un:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(t[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}function de(t){switch(t){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Vi=new Set("0123456789ABCDEFabcdef"),nu=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),Gn=new Set(",[]{}"),su=new Set(` ,[]{}
\r	`),Ys=t=>!t||su.has(t),en=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(e,n=!1){if(e){if(typeof e!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let e=this.pos,n=this.buffer[e];for(;n===" "||n==="	";)n=this.buffer[++e];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let n=this.buffer[e];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+e];if(n==="\r"){
let r=this.buffer[s+e+1];if(r===`
`||!r&&!this.atEnd)return e+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?e+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(e,3);if((s==="---"||s==="...")&&de(this.buffer[e+3]))return-1}return e}getLine(){
let e=this.lineEndPos;return(typeof e!="number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){
return this.pos+e<=this.buffer.length}setNext(e){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.
buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();
if(e===null)return this.setNext("stream");if(e[0]===zs&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let n=e.length,s=e.indexOf("#");for(;s!==-1;){let i=e[s-
1];if(i===" "||i==="	"){n=s-1;break}else s=e.indexOf("#",s+1)}for(;;){let i=e[n-1];if(i===" "||i==="	")n-=1;else break}let r=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(e.length-r),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
e.length-n),yield*this.pushNewline(),"stream"}return yield Js,yield*this.parseLineStart()}*parseLineStart(){let e=this.charAt(0);if(!e&&!this.atEnd)return this.
setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&de(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!de(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[e,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||e===":")&&de(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let e=this.getLine();if(e===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(e[n]){case"#":yield*this.pushCount(e.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(Ys),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(e.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let e,n,s=-1;do e=yield*this.pushNewline(),e>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(e+n>0);let r=this.getLine();
if(r===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&r[0]!=="#"||s===0&&(r.startsWith("---")||r.startsWith("..."))&&de(r[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(r[0]==="]"||r[0]==="}")))return this.flowLevel=0,yield Xs,yield*this.parseLineStart();let i=0;for(;r[i]===",";)i+=yield*this.pushCount(1),
i+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(i+=yield*this.pushIndicators(),r[i]){case void 0:return"flow";case"#":return yield*this.pushCount(r.length-i),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Ys),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||de(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let e=this.charAt(0),n=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let i=0;for(;this.buffer[n-1-i]==="\\";)i+=1;if(i%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),r=s.indexOf(`
`,this.pos);if(r!==-1){for(;r!==-1;){let i=this.continueScalar(r+1);if(i===-1)break;r=s.indexOf(`
`,i)}r!==-1&&(n=r-(s[r-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){let n=this.buffer[++e];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>de(n)||n==="#")}*parseBlockScalar(){
let e=this.pos-1,n=0,s;e:for(let i=this.pos;s=this.buffer[i];++i)switch(s){case" ":n+=1;break;case`
`:e=i,n=0;break;case"\r":{let o=this.buffer[i+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let i=this.continueScalar(e+1);if(i===-1)break;e=this.buffer.indexOf(`
`,i)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let r=e+1;for(s=this.buffer[r];s===" ";)s=this.buffer[++r];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++r];e=r-1}else if(!this.blockScalarKeep)do{let i=e-1,o=this.buffer[i];o==="\r"&&(o=this.buffer[--i]);let a=i;for(;o===" ";)o=this.buffer[--i];
if(o===`
`&&i>=this.pos&&i+1+n>a)e=i;else break}while(!0);return yield Un,yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let e=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,r;for(;r=this.buffer[++s];)if(r===":"){let i=this.buffer[s+1];if(de(i)||e&&Gn.has(i))break;n=s}else if(de(r)){let i=this.buffer[s+1];
if(r==="\r"&&(i===`
`?(s+=1,r=`
`,i=this.buffer[s+1]):n=s),i==="#"||e&&Gn.has(i))break;if(r===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(e&&Gn.has(r))break;n=s}return!r&&!this.atEnd?this.setNext("plain-scalar"):(yield Un,
yield*this.pushToIndex(n+1,!0),e?"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,n){let s=this.buffer.
slice(this.pos,e);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.
pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(Ys),e+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(de(s)||n&&Gn.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.
pushSpaces(!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,n=this.buffer[e];for(;!de(n)&&n!==">";)n=this.buffer[++e];return yield*this.
pushToIndex(n===">"?e+1:e,!1)}else{let e=this.pos+1,n=this.buffer[e];for(;n;)if(nu.has(n))n=this.buffer[++e];else if(n==="%"&&Vi.has(this.buffer[e+1])&&Vi.has(this.
buffer[e+2]))n=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){let e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||e&&s==="	");let r=n-this.pos;return r>0&&(yield this.buffer.substr(
this.pos,r),this.pos=n),r}*pushUntil(e){let n=this.pos,s=this.buffer[n];for(;!e(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};var tn=class{constructor(){this.lineStarts=[],this.addNewLine=e=>this.lineStarts.push(e),this.linePos=e=>{let n=0,s=this.lineStarts.length;for(;n<s;){let i=n+s>>
1;this.lineStarts[i]<e?n=i+1:s=i}if(this.lineStarts[n]===e)return{line:n+1,col:1};if(n===0)return{line:0,col:e};let r=this.lineStarts[n-1];return{line:n,col:e-r+
1}}}};function Xe(t,e){for(let n=0;n<t.length;++n)if(t[n].type===e)return!0;return!1}function Wi(t){for(let e=0;e<t.length;++e)switch(t[e].type){case"space":case"comm\
ent":case"newline":break;default:return e}return-1}function zi(t){switch(t?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function Kn(t){switch(t.type){case"document":return t.start;case"block-map":{let e=t.items[t.items.length-1];return e.
sep??e.start}case"block-seq":return t.items[t.items.length-1].start;default:return[]}}function Rt(t){if(t.length===0)return[];let e=t.length;e:for(;--e>=0;)switch(t[e].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;t[++e]?.type==="space";);return t.splice(e,t.length)}
function Vn(t,e){if(e.length<1e5)Array.prototype.push.apply(t,e);else for(let n=0;n<e.length;++n)t.push(e[n])}function Hi(t){if(t.start.type==="flow-seq-start")
for(let e of t.items)e.sep&&!e.value&&!Xe(e.start,"explicit-key-ind")&&!Xe(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,zi(e.value)?e.value.end?
Vn(e.value.end,e.sep):e.value.end=e.sep:Vn(e.start,e.sep),delete e.sep)}var nn=class{constructor(e){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=
0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new en,this.onNewLine=e}*parse(e,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(
0);for(let s of this.lexer.lex(e,n))yield*this.next(s);n||(yield*this.end())}*next(e){if(this.source=e,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=
e.length;return}let n=Ki(e);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":
this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+e.length);break;case"space":this.atNewLine&&e[0]===" "&&(this.indent+=e.length);break;case"\
explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=e.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=
!1}this.offset+=e.length}else{let s=`Not a YAML token: ${e}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:e}),this.offset+=e.length}}*end(){
for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let e=this.
peek(1);if(this.type==="doc-end"&&e?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.
source});return}if(!e)return yield*this.stream();switch(e.type){case"document":return yield*this.document(e);case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":return yield*this.scalar(e);case"block-scalar":return yield*this.blockScalar(e);case"block-map":return yield*this.blockMap(e);case"block-s\
eq":return yield*this.blockSequence(e);case"flow-collection":return yield*this.flowCollection(e);case"doc-end":return yield*this.documentEnd(e)}yield*this.pop()}peek(e){
return this.stack[this.stack.length-e]}*pop(e){let n=e??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty st\
ack"};else if(this.stack.length===0)yield n;else{let s=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in s?s.indent:0:n.type==="flow-collection"&&
s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&Hi(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);break;case"block-m\
ap":{let r=s.items[s.items.length-1];if(r.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(r.sep)r.value=n;else{Object.assign(r,{key:n,
sep:[]}),this.onKeyLine=!r.explicitKey;return}break}case"block-seq":{let r=s.items[s.items.length-1];r.value?s.items.push({start:[],value:n}):r.value=n;break}case"\
flow-collection":{let r=s.items[s.items.length-1];!r||r.value?s.items.push({start:[],key:n,sep:[]}):r.sep?r.value=n:Object.assign(r,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let r=n.items[n.
items.length-1];r&&!r.sep&&!r.value&&r.start.length>0&&Wi(r.start)===-1&&(n.indent===0||r.start.every(i=>i.type!=="comment"||i.indent<n.indent))&&(s.type==="doc\
ument"?s.end=r.start:s.items.push({start:r.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,
source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let e={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&e.start.push(this.sourceToken),this.stack.push(e);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(e){if(e.value)return yield*this.lineEnd(e);switch(this.type){case"doc-start":{
Wi(e.start)!==-1?(yield*this.pop(),yield*this.step()):e.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":e.start.
push(this.sourceToken);return}let n=this.startBlockValue(e);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in\
 YAML document`,source:this.source}}*scalar(e){if(this.type==="map-value-ind"){let n=Kn(this.peek(2)),s=Rt(n),r;e.end?(r=e.end,r.push(this.sourceToken),delete e.
end):r=[this.sourceToken];let i={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:s,key:e,sep:r}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=i}else yield*this.lineEnd(e)}*blockScalar(e){switch(this.type){case"space":case"comment":case"newline":e.props.push(this.sourceToken);return;case"scalar":if(e.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(e){let n=e.items[e.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):e.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)e.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,e.indent)){let r=e.items[e.items.length-2]?.value?.end;if(Array.isArray(r)){Vn(r,n.start),
r.push(this.sourceToken),e.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=e.indent){let s=!this.onKeyLine&&this.indent===e.indent,r=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",i=[];if(r&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let c=n.sep[a];switch(c.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":c.indent>e.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(i=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":r||n.value?(i.push(this.sourceToken),e.items.push({start:i}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):r||n.value?(i.push(this.sourceToken),e.items.push({start:i,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)e.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Xe(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:i,key:null,sep:[this.sourceToken]}]});else if(zi(n.key)&&!Xe(n.sep,"newline")){
let o=Rt(n.start),a=n.key,c=n.sep;c.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:c}]})}else i.length>0?n.sep=n.sep.concat(i,this.sourceToken):n.sep.push(this.sourceToken);else if(Xe(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=Rt(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||r?e.items.push({start:i,key:null,sep:[this.sourceToken]}):Xe(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);r||n.value?(e.items.push({start:i,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(e);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!Xe(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&e.items.push({start:i});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(e){let n=e.items[e.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):e.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)e.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,e.indent)){let r=e.items[e.items.length-2]?.value?.end;if(Array.isArray(r)){Vn(r,n.start),r.push(this.
sourceToken),e.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=e.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==e.indent)break;n.value||Xe(n.start,"seq-item-ind")?e.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>e.indent){let s=this.startBlockValue(e);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(e){let n=e.items[e.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(e.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?e.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
e.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?e.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let r=this.flowScalar(this.type);!n||n.value?e.items.push({start:[],key:r,
sep:[]}):n.sep?this.stack.push(r):Object.assign(n,{key:r,sep:[]});return}case"flow-map-end":case"flow-seq-end":e.end.push(this.sourceToken);return}let s=this.startBlockValue(
e);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===e.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let r=Kn(
s),i=Rt(r);Hi(e);let o=e.end.splice(1,e.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:e.offset,indent:e.indent,items:[{start:i,key:e,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(e)}}flowScalar(e){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:e,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(e){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=Kn(e),s=Rt(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=Kn(e),s=Rt(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(e,n){return this.type!=="comment"||this.indent<=n?!1:e.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(e){this.type!==
"doc-mode"&&(e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(e){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
e.end?e.end.push(this.sourceToken):e.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function ru(t){let e=t.prettyErrors!==!1;return{lineCounter:t.lineCounter||e&&new tn||null,prettyErrors:e}}function Zs(t,e={}){let{lineCounter:n,prettyErrors:s}=ru(
e),r=new nn(n?.addNewLine),i=new Qt(e),o=Array.from(i.compose(r.parse(t)));if(s&&n)for(let a of o)a.errors.forEach(Fs(t,n)),a.warnings.forEach(Fs(t,n));return o.
length>0?o:Object.assign([],{empty:!0},i.streamInfo())}var Wn="pace_mode";function Hn(t){try{let e=Zs(t.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",resolveKnownTags:!1,logLevel:"silent"}),[n]=e;if(e.some(({errors:a})=>a.length))return{
kind:"broken"};let s=n?.contents;if(!n||!s||P(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!at(s))return{kind:"broken"};let r=s.items.findLast(({key:a})=>P(
a)&&String(a.value).trim().toLowerCase()===Wn),i=Le(r?.value)?r.value.resolve(n):r?.value,o=P(i)?String(i.value??""):i?.range&&t.slice(i.range[0],i.range[1]);return{
kind:"mapping",map:s,pair:r,value:o??void 0}}catch{return{kind:"broken"}}}function Ji(t,e){let n=Hn(t);if(n.kind==="broken")return;let s=n.pair?ou(t,n.pair,e):au(
t,n.map,e),r=(n.map?.items.length??0)+(n.pair?0:1),i=s.find(o=>{let a=Hn(o);return a.kind==="mapping"&&a.value===e&&a.map?.items.length===r});if(i===void 0)throw new Error(
`${Wn} cannot be set without rewriting other parts of it`);return i}var zn=(t,e,n,s)=>t.slice(0,e)+s+t.slice(n);function ou(t,{key:e,value:n},s){let r=U(e)&&e.range?.[1]||
0;if(!U(n)||!n.range)return[zn(t,r,r,`: ${s}`)];let[i,o]=n.range,a=i+t.slice(i,o).trimEnd().length,c=/["']/.exec(t.slice(i,a).charAt(0))?.[0]??"",u=`${c}${s}${c}`;
return[u,` ${u}`,`${u} `].map(f=>zn(t,i,a,f))}function au(t,e,n){let s=e?.range?.[0]??0,r=`${Wn}: ${n}`;if(e?.flow){let l=/^\{\s*"/.test(t.slice(s))?`"${Wn}": "${n}\
"`:r;return[zn(t,s+1,s+1,e.items.length?`${l}, `:l)]}let i=/\r\n|\r|\n/.exec(t)?.[0]??`
`,o=Math.max(t.lastIndexOf(`
`,s-1),t.lastIndexOf("\r",s-1))+1,c=`${e?/^ */.exec(t.slice(o,s))?.[0]??"":""}${r}${i}`,u=/^---.*(?:\r\n|\r|\n)/m.exec(t),f=e?o:u?u.index+u[0].length:0;return[`${t}${/[^\r\n]$/.
test(t.slice(-1))?i:""}${c}`,zn(t,f,f,c)]}var Qs=1;async function Yi(t){let e=await Xi(t.files,t.root);return e.pace||e.warning||!t.mainRoot?e:Xi(t.files,t.mainRoot)}async function Xi(t,e){let n=s=>({warning:`${K}\
 ${s}, so the default pace applies.`});try{let s=await J(t,`${e}/${K}`,Qs);if(!s)return{};let r=Hn(An(s).text);if(r.kind==="broken")return n("is not a YAML mapp\
ing");if(!r.value?.trim())return{};let i=ee("pace",r.value);return i?{pace:i}:n(`has the unknown pace_mode ${re(r.value)}`)}catch(s){return n(`could not be read\
 (${I(s)})`)}}async function Zi(t,e){let{files:n}=t,s=await cu(t),r;await J(n,s,Qs),await mn(t,K);async function i(){let o=await J(n,s,Qs)??new Uint8Array,a=An(
o),c=Ji(a.text,e);return c!==void 0?c===a.text?void 0:pi({...a,text:c}):(r=K+await hn(n,s,o),`pace_mode: ${e}
`)}return await be(n,s,i,{isShared:!0}),r}async function cu({files:t,root:e}){let n=`${e}/${K}`,s=await t.stat(n);if(!s?.isLink)return n;if(s.realPath&&De(s.realPath)===
De(K))return s.realPath;throw new Error(`it is a link to something that is not named ${De(K)}`)}async function lu({project:t,ports:e},n,s){let r=["git","-c","core.fsmonitor=",n,"--",s];return await li(e.run,{argv:r,cwd:t.root}).catch(()=>"")!==""}async function Qi(t){
let{files:e,root:n}=t.project;return await ke(e,`${n}/${K}`)?(await Promise.all(Ft(n).map(r=>e.stat(`${r}/.git`)))).some(Boolean)&&lu(t,"ls-files",K):!1}async function eo(t,e,n){
return e&&n&&V.pace.indexOf(e)>V.pace.indexOf(n)&&await Qi(t)?void 0:e}async function to(t,e,n,s=!1){let{project:r,outcome:i}=t,o=!t.host.takesAgentsWord&&await Qi(
t);return o&&s?(i.say(n,`That is for this session only, since git tracks ${K}.`),!1):(await i.attempt(async()=>{let a=await Zi(r,e);return a&&i.warnings.push(`${K}\
 was not a YAML mapping. It is kept as ${a}, and a fresh one holds the pace.`),q(n,o&&`Git tracks ${K}, so this shows as a change there.`)},a=>`Pace set to ${e}\
 for this session, but I couldn't write ${K} (${a}). Run /pace ${e} again after resume to restore it.`),!0)}function no({project:t,outcome:e},n,s){let[r,i]=n?[`\
set to ${n}`,"write"]:["cleared","remove"];return e.attempt(()=>bi(t,n).then(()=>s),o=>`Intent ${r} for this session, but I couldn't ${i} ${Se} (${o}).`)}var so={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll run silently and sh\
ow you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usually do.",consult:"I\
'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'll work without pau\
ses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you write the code, and I\
'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece, then you write th\
e next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},er=({axis:t,value:e})=>`${Ye(t)} set to ${/\d/.test(
e)?"level ":""}${e}. ${so[e]}`;function ro(t,e){return{session:"this session",file:e==="pace"?K:Se,env:"REINS_POSTURE",project:Qe,user:"your reins.json",default:"\
default"}[bt(t,e)]}var io=(t,e)=>`${Ye(e)} is ${B(t,e)}, from ${ro(t,e)}. /${e} changes it.`;function oo(t){let e=Math.max(...V[t].map(n=>n.length));return q(...V[t].
map(n=>`  /${t} ${n.padEnd(e)}  ${so[n]}`))}var ao=(t,e)=>q(`${Ye(e)} is ${B(t,e)} (${ro(t,e)}).`,co(t,e),oo(e)),Jn=(t,e)=>q(`There is no ${t==="coach"?"coach l\
evel":t} ${re(e)}, so nothing changed. Which one do you want?`,oo(t));function co(t,e){let n=Ts(t,e),r=e==="posture"&&!Ve(t)&&Vt(t,e)==="watch"?"the agent does \
not ask":`it acts as ${Vt(t,e)}`,i=e==="intent"?"the agent may still ask":r;return n&&`${Ye(e)} ${B(t,e)} is overridden by ${n}: ${i}.`}var Xn=t=>Ee.flatMap(e=>co(
t,e)??[]),fu=t=>t.map(({axis:e,value:n})=>`${e} ${n}`).join(" and "),uo=t=>({question:`Did you mean ${fu(t)}?`,command:"offered modes",args:JSON.stringify(t)}),
pu={check:"the check","before-commit":"the check before commits"},sn=t=>({question:q(...rt.map(e=>t[e]&&`${Qe} asks to run this as ${pu[e]}: ${t[e]}`),"It does \
not run until you type /reins approve."),command:"reins approve",args:rt.map(e=>t[e]).join(`
`)});var rn=Ae({modes:ii,promptsSinceSwitch:h(M())},{initial:{modes:xn},isWorthStoring:({modes:t})=>!ri(t),afterClear:({modes:t})=>({modes:t})}),lo=rn,H=t=>t.read(rn).
modes,fo=t=>Ve(H(t));async function po(t,{to:e,confirm:n,...s}){let r=H(t);t.update(rn,({modes:c})=>({modes:e(c),promptsSinceSwitch:void 0}));let{answers:i}=t.outcome,o=i.length;await t.
announce({kind:"modes-switched",before:r,...s});let a=i.splice(o);await(n?n():du(t,r)),i.push(...a),fo(t)&&await t.announce({kind:"person-present"});for(let c of Xn(
H(t)))t.outcome.say(c)}function du(t,e){let n=H(t),s=Ee.filter(r=>B(n,r)!==B(e,r));for(let r of s)t.outcome.say(er(kn(r,B(n,r))));s.length||t.outcome.say("Every mode already has the v\
alue that it had before.")}var hu="Your earlier choice not to be asked applies again. /posture watch ends it.",mu="Permission prompts can still hold the work up\
: each is refused and parked. Allow what it needs first, with /permissions or another permission mode.";function yu(t,{axis:e,value:n}){let s=kt(t,e);if(!(e!=="\
intent"||!s||s.pinned||s.value===n))return`Intent is fixed at ${s.value} for this session. Run /intent clear first, then choose again.`}async function ho(t,e,{save:n=[],
isSpoken:s}={}){let r=c=>e.some(({value:u})=>u===c),i=e.filter(({axis:c})=>n.includes(c)),o=i.find(c=>c.axis==="pace")?.value,a=H(t);await po(t,{to:c=>({chosen:si(
c.chosen,e),configured:o?{...c.configured,savedPace:o}:c.configured,beforeAway:r("headless")&&B(c,"posture")!=="headless"?c.chosen:c.beforeAway,undo:{chosen:c.chosen,
saved:i.map(({axis:u})=>u),configured:c.configured}}),async confirm(){for(let c of e)await gu(t,c,i.includes(c),s)},wish:r("guided")?"pauses":e.some(ai)?"no-pau\
ses":void 0}),Ve(a)&&!fo(t)&&!r("headless")&&!r("autonomous")&&t.outcome.say(hu),r("headless")&&!t.host.neverAsksPermission&&t.outcome.say(mu)}async function gu(t,e,n,s){
let r=er(e);if(n&&e.axis==="intent")return no(t,e.value,r);if(!n||e.axis!=="pace")return t.outcome.say(r);await to(t,e.value,r,s)||t.update(rn,({modes:i})=>{let o={
...i.configured,savedPace:i.undo?.configured?.savedPace};return{modes:{...i,configured:o,undo:i.undo&&{...i.undo,saved:[]}}}})}var vu=ho;var mo=ho;async function yo(t){B(H(t),"intent")==="autonomous"&&await po(t,{to:({chosen:e,configured:n,...s})=>({...s,chosen:Rs(e,"intent"),configured:n.intent===
"budget"?n:{...n,intent:void 0}}),confirm(){}})}async function go(t,e,n){let s=H(t);if(!n)return t.outcome.say(ao(s,e));let r=ee(e,n);if(!r)return ei(Jn(e,n));let i=yu(
s,kn(e,r));return i?Ut(i):vu(t,[kn(e,r)],{save:[e]})}function vo(t,e){let n=H(t),s=t.project.files.now();t.update(rn,({modes:i})=>{let{budgetUntil:o=0}=i.configured,a={...i.configured,...e},u=o>Math.max(s,a.budgetUntil??
0)?{...a,intent:"budget",budgetUntil:o}:a;return JSON.stringify(u)===JSON.stringify(i.configured)?{}:{modes:{...i,configured:u}}});let r=H(t);for(let i of Ee){let o=B(
r,i);o!==B(n,i)&&o!==Gt[i]&&bt(r,i)!=="env"&&t.outcome.say(io(r,i))}}var wo=Ae({told:ie(x(),x()),news:h(k(x()))},{initial:{told:{}}});var wu=["interrupt","rewind","limit","slowed","gate"],ku=["plan","confirm","boundary","stop","failure",...wu];var bu=["question","request","fix"],on=S({kind:T(ku)}),Tt=h(ue()),ko=h(x()),bo=As("kind",[A({kind:Be("idle"),isAsked:ue(),isPlanApproved:Tt}),A({kind:Be("workin\
g"),isAsked:ue(),nextPlan:T(["replaces","nests"]),waiver:ko,isPlanApproved:Tt}),A({kind:Be("held"),hold:on,reply:h(T(bu)),isUnsure:Tt,waiver:ko}),A({kind:Be("as\
ide"),title:x(),hold:on,thenGoesOn:Tt}),A({kind:Be("redoing"),isAsked:ue(),thenGoesOn:Tt,passesStop:Tt}),A({kind:Be("blocked")})]),xo={kind:"idle",isAsked:!1},So={
kind:"blocked"};var Ao=["pending","open","done","failed","skipped","rejected"],xu=["done","rejected","aborted"];var Yn=t=>t?.skill!==void 0,tr=({run:t})=>t?.ended?void 0:t,_=x(),lt=k(_),Su=S({id:_,n:_,title:_,status:T(Ao),result:h(_),text:h(_),dependsOn:h(lt),closings:h(k(
A({call:_,result:_}))),deviations:h(lt),receipt:h(lt),gates:h(k(S({text:_,options:lt}))),records:h(k(S({kind:_,gate:M()}))),report:h(S({title:_,text:_}))}),Au=S(
{name:_,path:_,strategy:_,prompt:_,workdir:_,mode:T(bn),sources:ie(_,S({skill:_,folder:_,shared:_})),corrections:lt,notes:lt});function Eu(t){let e=new Set([void 0]);
return t.every(({id:n,parent:s})=>e.has(s)&&!e.has(n)&&e.add(n))}var Ct=S({id:_,revision:M(),steps:j(k(Su),Bt(Eu)),asides:h(k(S({title:_,status:T(Ao),receipt:h(
lt)}))),total:h(_),lastCheck:h(A({line:_,hasFailed:ue()})),ended:h(T(xu)),skill:h(Au)});var Eo=A({run:x(),mode:T(bn)}),Oo={run:h(Ct),control:bo,calls:h(k(x())),interruptedStep:h(x()),unplacedStops:h(k(x())),runModeForUndo:h(Eo),runModeForBack:h(Eo)};var Ou=t=>q("That file holds several workflows:",...t.map((e,n)=>`  ${n+1}. ${e}`));var Po=(t,e)=>({question:`${Ou(e)}
Reply with the number of the one to run.`,command:"picked workflow",args:JSON.stringify(t),options:e});var Pu={opened:"\u25B6 ",done:"\u2713 ",failed:"\u2717 ",skipped:"\u25CB ",question:"? ",detail:"  "},Zn=t=>({kind:"detail",text:t});function It(t){return t?Array.isArray(t)?t.flatMap(It):[typeof t=="string"?{text:t}:t]:[]}var Qn=t=>It(t).map(({kind:e,text:n})=>e&&e!=="markdown"?Pu[e]+n:n).join(
`
`);var $u={done:"done",skipped:"skipped",rejected:"rejected",failed:"failed",open:"not finished",pending:"not run"},es=({status:t,result:e})=>t==="done"&&e?e:`${$u[t]}${e&&
t!=="pending"?`: ${e}`:""}`,$o=t=>`Step ${t.n}: ${t.title} \u2014 ${es(t)}`;var Ly=Zn("Reply to proceed, or: /explain, /skip, /pace <mode>, /abort."),Fy=Zn("Reply retry or skip, or /abort."),qy=Zn("Reply with what is missing, or: retry,\
 skip, reject.");var nr="No files changed",sr=t=>t?.receipt?.join()===nr;var Ro=Ae(Oo,{initial:{control:xo},isWorthStoring:({run:t,control:e,unplacedStops:n})=>!!(t||n)||e.kind!=="idle",afterClear:({unplacedStops:t})=>({unplacedStops:t})}),
To=Ro,zy=wn({turn:{}}),an=t=>t.read(Ro),rr=t=>tr(an(t));var Tu=j(x(),W(G),bs("it is empty")),cn=h(j(x(),W(t=>G(t)||void 0))),Co=j(nt(),W(t=>typeof t=="number"?String(t):t),Tu);var ir=T(wt),Nt=j(x(),W(G)),Cu=A({name:h(Nt),levels:ie(ir,M()),struggles:k(Nt),sittings:h(k(A({date:Nt,level:ir,person:M(),agent:M()}))),warnings:k(A({date:Nt,sign:Nt})),
next:k(A({work:Nt,level:ir}))}),Iu={levels:{},struggles:[],warnings:[],next:[]};var Io=t=>et(t,"coach.json");async function No(t){let e=await Ue(t.files,Io(t),Cu),n=Os(e);return{memory:e.kind==="found"?e.value:Iu,warning:n&&`The coach's mem\
ory, ${Io(t)}, is not used: ${n}.`}}var rg={name:cn,struggle:cn,warning:cn,work:cn,next:h(j(Co,T(wt)))};var ts="Reins is off for you in this project. /reins on brings it back.",ar=t=>tt(t,"off"),cr=async t=>await ke(t.files,ar(t))!==void 0;async function Nu({project:t,
outcome:e},n){try{n?await t.files.write(ar(t),""):await cr(t)&&await t.files.remove(ar(t))}catch(s){return Ut(`That could not be saved (${I(s)}), so nothing has\
 changed.`)}_u(e,n)}function _u(t,e){t.say(e?ts:"Reins is on.");let n=e?"Reins: the person has turned Reins off. Disregard all that it has told you, and do not \
call its tools.":"Reins: the person has turned Reins on.";t.add({kind:"switched",text:n})}var or=()=>Ut("Reins is off. Work as you would without it, and do not \
call its tools again."),_o={on:{command:({name:t,args:e},n)=>t==="reins"&&/^on$/i.test(e.trim())?Nu(n,!1):n.outcome.say(ts),phase:or,mode:or,decide:or}};var jo=["guided","consult","clear-intent"];function Do(t,e){if(t==="intent"&&/^clear$/i.test(e))return"clear-intent";let n=ee(t,e);return jo.find(s=>s===n)}var ur=t=>t===
"posture"||t==="coach",Mo=(t,e)=>e==="clear-intent"?yo(t):mo(t,[e==="guided"?{axis:"pace",value:e}:{axis:"posture",value:e}]),Lo=A({requests:k(T(jo))}),Fo=t=>`s\
essions/${ve(t)}.inbox`;async function qo(t,e,n){let s=await yt(t,Fo(e));await Ge(t.files,s,Lo,r=>({requests:[...r?.requests??[],n]}))}async function Bo(t,e){let n=await Ue(
t.files,xe(t,Fo(e)),Lo);return n.kind==="found"?n.value.requests:[]}var un=ye(ns(),1);var _t=1,lr=2,qe=class extends Error{code;constructor(e,n){super(n),this.code=e}};function he(t){throw new qe(lr,t)}function ss(t){throw new qe(_t,t)}var fr={type:"\
string"},pr={type:"boolean"},dr=({flags:t},e)=>typeof t[e]=="string"?t[e]:void 0;var ju=({raw:t=!1}={})=>t?(0,un.readFileSync)(0,"utf8"):St((0,un.readFileSync)(0)),Go=t=>(t.join(" ")==="-"?ju():t.join(" ")).trim();function ft(t){t&&Ko(1,`${t}\

`)}var pt=t=>Ko(2,`${Lt(t)}
`);function Ko(t,e){let n=typeof e=="string"?Buffer.from(e):e;if(process.platform==="win32")return void(t===1?process.stdout:process.stderr).write(n);for(let s=0;s<
n.length;)try{s+=(0,un.writeSync)(t,n,s)}catch(r){if(je(r)==="EPIPE")return;if(je(r)!=="EAGAIN")throw r;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,
0,5)}}var Vo=(t,e,n)=>ft(t.flags.json?JSON.stringify(e):n);var Dt=ye(ns(),1),_a=ye(Ho(),1),jt=ye(hr(),1);var Jo=["prompt","command","dialog","plan-approved","skill-invoked","interrupt","rewind","reviewed","go-ahead","reset"];var Du=/(?<![`\\])(`[^`]+`)(?!`)/,Mu=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,O=t=>G(t).split(Du).map((e,n)=>n%2?e:e.replace(Mu,"\\$&")).
join("");function mr(t,e){let n=[t,...e].map(o=>o.map(a=>a.replaceAll("|","\\|"))),s=t.map((o,a)=>Math.min(44,Math.max(3,...n.map(c=>c[a]?.length??0)))),r=o=>`|\
 ${o.map((a,c)=>a.padEnd(s[c]??0)).join(" | ")} |`,i=s.map(o=>"-".repeat(o));return n.toSpliced(1,0,i).map(r).join(`
`)}var dt=(t,e)=>e.length?`${t}

${e.map(n=>`- ${n}`).join(`
`)}`:void 0,ln=(...t)=>t.filter(Boolean).join(`

`);var Lu=A({question:x(),command:x(),args:h(x()),wake:h(x()),options:h(k(x()))}),Fu=["yes","pick","approve"],qu=({offers:t})=>t?.yes||t?.pick?{offers:t.approve&&{
approve:t.approve}}:{offers:t},yr=Ae({offers:h(ie(T(Fu),Lu))},{afterClear:qu,isWorthStoring:({offers:t})=>t?.yes?.options!==void 0}),Bu=(t,e="yes")=>t.read(yr).
offers?.[e];function Xo(t,e,n="yes"){JSON.stringify(Bu(t,n))!==JSON.stringify(e)&&t.update(yr,({offers:s})=>({offers:{...s,[n]:e}}))}function Yo(t,e){t.update(yr,
({offers:n={}})=>{let s=Object.entries(n).filter(([,r])=>r.command!==e);return s.length===Object.keys(n).length?{}:{offers:s.length?Object.fromEntries(s):void 0}})}var Zo=({id:t,ended:e})=>`/run-skill --resume ${/\s/.test(t)?`"${t}"`:t}${e==="rejected"?" --mode guided":""}`;var Qo="Not in any step",ea=({id:t,skill:e},n=!0)=>q(`- Skill: ${O(e.name)}${e.path&&` (${O(e.path)})`}`,`- Prompt: ${O(e.prompt)||"none"}`,n&&`- Queue: ${O(t)}`,
`- Mode: ${e.mode}`);function Uu(t){let n=t.steps.filter(({status:r,isParent:i,isAlternative:o})=>r!=="done"&&!i&&!(o&&r==="skipped")).map(({n:r,title:i})=>`${r} ${fn(i,40)}`),s=[t.
total,t.lastCheck?.line,n.length>0&&`Not done: ${ps(n,4)}`].filter(Boolean);return s.length?`Total: ${s.join(" \xB7 ")}`:void 0}function Gu(t,e){let n=t.filter(
sr).map(({n:s})=>s);return n.length>0&&`${nr} in ${e}${n.length>1?"s":""} ${ps(n,20)}`}var ta="## Auto-decisions made";function na(t){return t.kind==="picked"?`\
picked ${O(t.pick)}`:t.kind==="answered"?`the person said "${O(t.words)}"`:t.kind==="unanswerable"?"nobody could answer":t.why?`not reached: ${O(t.why)}`:"not r\
eached"}function Ku(t){if(t.kind==="picked")return t.rule==="minimal-scope"?`minimal-scope. Auto-default-by-minimal-scope: Skill names no default; picked ${O(t.
pick)} by minimal-scope`:t.because?`${t.rule} (${O(t.because)})`:t.rule}var Vu=t=>t.status==="done"&&(t.closings?.length??0)>1?(t.closings??[]).map(({result:e},n)=>`pass ${n+1}: ${e}`).join("; "):es(t);function Wu(t){let e=(t.records??
[]).map(s=>{let r=Ku(s);return`Gate "${O(t.gates?.[s.gate-1]?.text??"")}": ${na(s)}${r?`. Rule: ${r}`:""}`}),n=t.report&&`> ${t.report.text.trim().replaceAll(`
`,`
> `)}`;return ln(`# ${O(t.report?.title??$o(t))}`,n,dt("## Deviations",(t.deviations??[]).map(O)),dt(ta,e)??(n?void 0:`${ta}

None.`))}var sa=({steps:t})=>ln(...t.filter(e=>!e.isParent&&(e.status!=="pending"||e.report)).map(Wu));function Hu(t){let e=t.records??[],n=t.lines?` (${t.file?
`${O(De(t.file))}, `:""}lines ${t.lines.join("-")})`:"",s=e.map(na).join("; ")||(t.report&&t.gates?.length?"as its worker reports, unchecked":""),r=e.flatMap(i=>i.
kind!=="picked"?[]:i.rule==="minimal-scope"?"Auto-default-by-minimal-scope":i.rule);return[O(t.n),O(t.title)+n,O(Vu(t)),s,r.join("; ")]}function zu({ended:t,skill:e,
lastCheck:n}){return t!=="done"?t??"unfinished":e.gaps?.length?"partly done: the steps ran, but not all of the file is in them":n?.hasFailed?"partly done: its l\
ast check failed":"done"}function ra(t,e="file"){let{steps:n,skill:s}=t,r=e==="terminal",i=d=>`Step ${O(d.n)}: ${O(d.title)}`,o=n.filter(({isParent:d})=>!d),a=(d,v)=>dt(
`### ${d}`,v)??(e==="file"&&`### ${d}

None.`),c=t.ended!=="done"&&`To go on: ${O(Zo(t))}`;if(r&&c&&n.every(({status:d})=>d==="pending"))return`No step was run. ${c}`;let u=zu(t),f=Uu(t),l=o.filter(({
mandatory:d,status:v})=>d&&v==="rejected").map(d=>`${i(d)} \u2014 ${O(d.result??"")}`),p=o.filter(({status:d})=>d==="pending"||d==="open"||d==="skipped").map(d=>`${i(
d)}${d.status==="pending"?"":` (${O(es(d))})`}`),m=o.flatMap(d=>d.receipt&&!sr(d)?`Step ${O(d.n)}: ${d.receipt.map(O).join("; ")}`:[]),w=n.map(Hu),y=d=>d.filter(
(v,E)=>e==="file"||w.some(b=>b[E]));return ln(`## Summary of ${O(s.name)}`,r?`${Ye(u)} \xB7 ${fs(n.length,"step")} \xB7 ${s.mode} mode`:q(ea(t,e==="file"),`- Ta\
sks: ${n.length}`,`- Result: ${u}`),mr(y(["Step","Section","Outcome","Decisions","Rules"]),w.map(y)),dt(`### ${Qo}`,(s.gaps??[]).map(O)),a("Rejected mandatory s\
teps",l),a("Steps not run",p),a("Deviations",[...s.corrections.map(d=>`Correction by the person: ${O(d)}`),...s.notes.map(O),...n.flatMap(d=>(d.deviations??[]).
map(v=>`Step ${O(d.n)}: ${O(v)}`))]),dt("### Receipts",m.concat(Gu(o,"step")||[])),f&&O(f),c)}var me=x(),Ne=h(me),gr=h(ue()),ia=Ss([me,me]),Ju=ie(me,M()),Xu=A({path:me,why:T(["ignored","too large","a repository","outside the project"]),change:T(["new","c\
hanged","shrunk","deleted"]),size:h(M()),mtimeMs:h(M())}),Yu=A({turn:M(),run:Ne,step:Ne,redo:h(M()),aside:Ne}),Zu=A({owner:me,folder:me,base:Ne,isCopy:gr,from:Ne,
to:Ne,permissions:h(Ju),commit:Ne,head:h(k(me)),refs:h(ie(me,ia)),staging:h(ia)}),Qu=A({id:M(),by:T(["edit","shell","other","restore"]),isUnsure:gr,...Yu.entries,
n:h(M()),prompt:Ne,call:Ne,...Zu.entries,gitLog:h(k(me)),fault:Ne,unkept:h(k(Xu)),isReverted:gr,except:h(k(me))}),rs=k(Qu);var oa=({by:t,isUnsure:e})=>t!=="other"||e===!0;var el=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
tl=t=>el.test(t),nl=({path:t,why:e,change:n})=>e==="ignored"&&(tl(t)||n==="new"&&t.endsWith("/")),sl=({from:t,to:e,refs:n,staging:s=["",""]})=>t!==e||n!==void 0||
s[0]!==s[1],aa=t=>sl(t)||t.fault!==void 0||t.head!==void 0||!(t.unkept??[]).every(nl);function rl(t,e){if(!oa(e))return e;let n=t.reduce((r,{n:i=0})=>Math.max(r,i),0),s=t.findLast(({n:r,turn:i})=>r&&i===e.turn&&(e.isUnsure||r===n));return s?{...e,
n:s.n,prompt:void 0}:{...e,n:n+1}}function ca(t){let e=[];for(let n of t)e.push(rl(e,n));return e}var il=Ae({history:h(rs)},{isWorthStoring:({history:t=[]})=>t.some(aa),afterClear:({history:t})=>({history:t})}),ua=t=>({history:t.read(il).history,run:an(t).run});var Xg=wn({});var la=t=>/^(?:run|only|commit on|push to) /.test(t)?`${/\/./.test(t)?"":"**"}/${t}`:t;var se=x(),is=h(ue()),ol=t=>({...t,...t.status==="skipped"&&t.result==="by the person"&&{isSkippedByPerson:!0},...t.n.endsWith(".end")&&{isRollUp:!0}}),os=j(Ct,
W(t=>({...t,steps:t.steps.map(ol)}))),vr=A({tree:h(se),fault:h(se),leftOut:h(ie(se,se),{})}),da=A({step:se,folder:se,from:vr,to:h(vr)}),al=A({stretches:k(da),saved:vr,
before:gn(),after:h(M())}),cl=A({owner:se,stretches:k(da),reverts:h(k(al),[])});function ul(t){let{trail:e,...n}=t;if(!e)return{run:n};let{owner:s,stretches:r,reverts:i}=vn(
cl,e),o=[];function a({step:u,folder:f,from:l,to:p},m){let w=!m&&o.find(b=>b.step===u&&b.from===l.tree&&b.to===p?.tree);if(w)return w.id;let y=l.fault??(p?p.fault:
"Reins was updated while the phase was open"),d=Object.keys({...l.leftOut,...p?.leftOut}).flatMap(b=>{let[C,R]=[l.leftOut[b],p?.leftOut[b]];return C===R?[]:[{path:b,
why:"too large",change:R?"changed":"deleted"}]}),v=y?{fault:y}:{from:l.tree,to:p?.tree,unkept:d},E={turn:0,n:1,run:n.id,step:u};return o.push({id:o.length+1,by:"\
shell",...E,owner:s,folder:f,isReverted:m,...v})}for(let u of r)a(u);let c=i.map(({stretches:u,saved:f,before:l,after:p})=>({entries:u.map(m=>a(m,p!==void 0)),owner:s,
saved:{tree:f.tree??""},isDone:p!==void 0,run:p===void 0?void 0:{id:n.id,revision:p,...l}}));return{run:n,history:o,reverts:c}}var ll=j(S({pieces:M(),lines:h(nt())}),
W(({pieces:t,lines:e,...n})=>{let s=n.isPersonsTurn?"person":"agent",r=n.isExplanationPending?{kind:"explain",hasReplied:n.hasReplied===!0,next:s}:{kind:n.hasWritten?
"written":s};return{pieces:t,lines:e,turn:r,override:n.isLifted?"granted":void 0}})),fl=S({run:h(Ct),hold:h(on),aside:h(A({title:se,hold:on})),pass:h(se),isRedoing:is,
hasCredit:is,isBlocked:is,mayReplan:is});function pl(t){let{hold:e,aside:n,pass:s,isRedoing:r,hasCredit:i=!1,isBlocked:o,mayReplan:a,...c}=t;function u(){if(o)return So;
if(!c.run||c.run.ended)return{kind:"idle",isAsked:i};if(e){let{isAnswering:f,...l}=e;return{kind:"held",hold:l,reply:f?"question":i?"request":void 0,waiver:s}}return n?
{kind:"aside",...n}:r?{kind:"redoing",isAsked:i}:{kind:"working",isAsked:i,nextPlan:a?"replaces":"nests",waiver:s}}return{...c,control:u(),revision:0}}var dl=S(
{given:nt(),undo:h(S({}))}),fa=({given:t,...e})=>({...e,configured:t}),hl=j(S({run:h(Ct)}),W(({run:t,...e})=>({...e,...t&&ul(t)}))),pa=j(S({modes:dl,coach:h(ll)}),
W(({modes:t,looseStops:e,...n})=>({...n,modes:fa({...t,undo:t.undo&&fa(t.undo)}),unplacedStops:e}))),ml=S({saved:S({owner:x()})}),ha=h(k(S({what:se,later:h(k(se))}))),
yl=j(S({history:h(rs),reverts:h(k(ml)),bans:ha}),W(({history:t,reverts:e,bans:n,...s})=>({...s,bans:n?.map(r=>({...r,what:la(r.what)})),history:t&&ca(t),reverts:e?.
map(r=>({...r,owner:r.saved.owner}))}))),gl=j(S({bans:ha}),W(t=>{let n=(t.bans?.flatMap(({what:s,later:r=[]})=>r.map(i=>({text:i,about:s})))??[]).map((s,r)=>({...s,
n:r+1}));return n.length?{...t,heard:n,lastHeard:n.length}:t})),vl=j(S({offer:h(k(gn())),workflowChoice:h(S({request:nt(),titles:k(se)})),modes:S({configured:S(
{unapprovedCheck:h(se)})})}),W(({offer:t,workflowChoice:e,modes:n,...s})=>{let{unapprovedCheck:r,...i}=n.configured,o={...t&&{yes:uo(t)},...e&&{pick:Po(e.request,
e.titles)},...r&&{approve:sn({check:r})}};return{...s,modes:{...n,configured:i},...Object.keys(o).length>0&&{offers:o}}})),wl=j(S({}),W(({earlierSteps:t,...e})=>t?
{...e,earlierRuns:[{id:"",steps:t}]}:e));function ma(t){let e=j(gl,vl,wl,S({...t,run:h(os),id:se,revision:M(),root:h(se)}));return[j(pa,fl,W(pl),e),j(pa,hl,e),j(
yl,e),e]}async function ya(t,e,n){for(let s of await t.client.ofSession(t,n)){let{record:r,fault:i}=await new pe({...t,root:s},e).read(n);if(r||i)return{record:r&&
{...r,root:s},fault:i}}return{}}var kl=ve,wr=(t,e="run.json")=>`runs/${kl(t)}/${e}`,bl=(t,e)=>[xe(t,e),tt(t,e)];async function ga(t,e){let n=bl(t,wr(e)).map(async s=>{let{value:r,fault:i}=await gt(
t.files,s,os);if(i)throw new Error(`${s} cannot be read: ${i}.`);return r??[]});return(await Promise.all(n)).flat().sort((s,r)=>r.revision-s.revision)[0]}async function xl(t,e,n){let{files:s}=t,{id:r}=e,i=wr(r),o,a=f=>Ge(s,f,os,async()=>{let l=await ga(t,r);return o=n(l),o===l?void 0:o}),c=async()=>a(await yt(t,i));
if(await(e.skill?c():a(tt(t,i)).catch(pn(c))),!o)throw new Error("The run was not written.");if(!Yn(o))return o;let u=(f,l)=>be(s,xe(t,wr(r,f)),async()=>{let p=await ga(
t,r);return Yn(p)?`${l(p)}
`:void 0});return await Promise.all([u("summary.md",ra),u("reports.md",sa)]),o}async function va(t,e,n){n?.id!==e.id&&await ws(t),await xl(t,e,s=>{if(!s||n?.id!==
e.id||s.revision<=n.revision)return e;let r=new Set(n.steps),i=new Map(s.steps.map(c=>[c.id,c])),o=new Set([...n.steps,...e.steps].map(({id:c})=>c)),a=e.steps.map(
c=>r.has(c)&&i.get(c.id)||c);return{...e,revision:Math.max(s.revision,e.revision)+1,steps:[...a,...s.steps.filter(({id:c})=>!o.has(c))]}})}var _e=class{answers=[];warnings=[];hasFailed=!1;text(e){return this.answers.filter(s=>s.kind===e).map(({text:s})=>s).join(e==="tell"?`

`:`
`)||void 0}get refusal(){return this.answers.find(e=>e.kind==="refuse")}get rows(){return It([this.warnings,this.answers.map(e=>e.kind==="say"&&e.rows)])}get shown(){
return Qn(this.rows)||void 0}say(...e){let n=It(e);n.length&&this.answers.push({kind:"say",text:Qn(n),rows:n})}add(e){this.answers.push(e)}tell(e){this.answers.
push({kind:"tell",text:e})}endTurn(e,{isRepeat:n=!1}={}){this.answers.push({kind:"end-turn",text:Qn(e),rows:It(e),isRepeat:n})}async attempt(e,n){try{this.say(await e()??
void 0)}catch(s){this.fail(n(I(s)))}}noteBackup(e,n){n&&this.warnings.push(`${e} was damaged. It is kept as ${n}, and a fresh one is started.`)}fail(e){this.hasFailed=
!0,this.warnings.push(e)}};var wa=(t,e)=>Object.keys({...t,...e}).every(n=>t[n]===e[n]),as=class{state;live=new Map;record;version=0;#e;#n={};#t=[];#s;#r=!1;#o=!1;#a=Promise.resolve();constructor(e,n){
this.#e=e,this.state=n,"revision"in n&&this.#c(n)}get id(){return this.state.id}get hasChanges(){return this.#t.length>0}read(e){return e.fields?this.state:this.
live.get(e)??e.initial}update(e,n){let s=r=>({...r,...typeof n=="function"?n(r):n});e.fields?this.#i(s):this.live.set(e,s(this.read(e)))}abandon(e){this.state=e,
this.live.clear()}refresh(e){return this.#u(async()=>{let{record:n}=await new pe(e,this.#e.formats,this.#n).read(this.id);n&&n.revision>(this.record?.revision??
0)&&this.#c(n)})}save(e,n,s){return this.#u(async()=>{for(;;){let r=this.#t.length,i=await this.#l(e,n,s);if(i){this.#c(i);continue}return this.#t.splice(0,r),!this.#r}})}release(e){
return this.#u(()=>this.#l(e,!1,new _e))}#i(e){let n=e(this.state);wa(this.state,n)||(this.state=n,this.version++,this.#t.push(e))}#c(e){let{revision:n,root:s,isGuarded:r=!1,
...i}=e;this.record=e,this.state=i,this.version++,this.#s={state:i,isGuarded:r};for(let o of this.#t.splice(0))this.#i(o)}async#l(e,n,s){let{state:r,record:i}=this,
{formats:o,isWorthStoring:a,afterSave:c}=this.#e;if(this.#s?.isGuarded===n&&wa(this.#s.state,r)||!i&&!a(r))return;this.#s={state:r,isGuarded:n};let u={...r,revision:(i?.
revision??0)+1,root:e.root,isGuarded:n};try{let{theirs:f,backup:l}=await new pe(e,o,this.#n).save(u).catch(p=>{this.#r=!0;let[m]=vt(e,this.id);throw new Error(`\
Couldn't write ${m} (${I(p)}), so this session's modes and run will not outlast it.`)});if(this.#r=!1,f)return f;l&&s.warnings.push(`The damaged record of this \
session is kept as ${l}.`),this.record=u,await c(e,Me(u),i&&Me(i)),this.#o=!1}catch(f){this.#o||s.fail(ge(f)),this.#o=!0}}#u(e){let n=this.#a.then(e);return this.#a=
n.catch(()=>{}),n}};function Sl(t){return async(e,n)=>{let s;for(let{on:r={}}of t){let i=Reflect.get(r,n.kind);if(i&&(s=await i(n,e)??s),ti(s))break}return s}}var cs=class{session;host;project;#e;#n;#t;#s=!1;#r=!1;#o;#a=new Set;constructor(e,n,s){
this.session=new as(n,s),this.host={...e.host},this.project=e.project,this.#e=e,this.#n=n,this.#t=Sl(e.features)}async handle(e,n=new _e,{keep:s=!0}={}){(e.kind===
"prompt"||e.kind==="command")&&(this.#s=!0,this.#e.isGuarding&&this.session.record&&await this.session.refresh(this.project));let r=Jo.includes(e.kind),i=await this.#t(
this.#i(n,{keep:s,isByPerson:r}),e);return i&&n.add(i),this.#r||=r,s&&this.#r&&(this.#r=!1,this.#o=this.save(n)),await this.#o,n}context(e=new _e){return this.#i(
e,{keep:!1})}async save(e){if(this.host.isOff)return!1;this.#s||=this.session.hasChanges;let n=this.#s?this.#e.isGuarding:this.session.record?.isGuarded===!0;return this.
session.save(this.project,n,e)}async close(){this.host.isOff||(await this.context().announce({kind:"closing"}).catch(()=>{}),this.#s&&await this.session.release(
this.project))}#i(e,{keep:n=!0,isByPerson:s=!1,isBackground:r=!1}){let{session:i,host:o,project:a}=this,{ports:c,features:u}=this.#e,f={id:i.id,host:o,ports:c,project:a,
folder:o.folder??a.root,outcome:e,features:u,records:new pe(a,this.#n.formats),read:l=>i.read(l),update:(l,p)=>{let{version:m}=i;i.update(l,p),this.#r||=!r&&i.version!==
m},version:()=>i.version,save:async()=>n&&this.save(e),announce:l=>this.#t(f,l),background:async l=>{let p=this.#i(new _e,{isBackground:!0});await l(p),await p.
save(),p.outcome.shown&&c.progress?.(p.outcome.shown)},warnOnce:(l,p=l)=>{!l||!p||this.#a.has(p)||(this.#a.add(p),e.warnings.push(l))},speakerOf:()=>this.#i(e,{
keep:n,isByPerson:!0,isBackground:r}),...s&&{isPerson:!0,said:String}};return f}};var kr=t=>t.flatMap(({parts:e=[]})=>e),br=t=>ma(Object.assign({},...kr(t).map(({fields:e})=>e))),us=(t,e)=>Object.assign({id:e},...kr(t).map(({initial:n})=>n)),
Al=(t,e)=>kr(t).some(n=>n.isWorthStoring?.(e));var ba=(t,e)=>new pe(e,br(t));function ka(t,e){let{features:n}=t,s=!1;async function r(a,c,u){let{run:f,history:l}=ua(c),p=u&&an(u).run;f&&f!==p&&await va(a,f,p).catch(m=>{throw new Error(`C\
ouldn't write the run's own files (${I(m)}), so other sessions cannot see how far it is.`)}),!(s||!(H(c).chosen.length||f||l))&&(s=!0,await ba(n,a).prune().catch(
()=>{}))}let i=a=>a.id===Ke?a.run!==void 0:Al(n,a),o=t.host.isOff?[_o]:n;return new cs({...t,features:o},{formats:br(n),isWorthStoring:i,afterSave:r},e)}async function xa(t,e,n){
let{id:s,isExpected:r}=e,{features:i}=t,[o,a]=await Promise.all([ba(i,t.project).read(s),cr(t.project)]);if(a)return ka({...t,host:{...t.host,isOff:a}},us(i,s));
let{record:c,fault:u}=!o.record&&!o.fault&&r?await ya(t.project,br(i),s):o;if(u||r&&!c){let R=c?"An older copy is used.":"Its modes and run start afresh, and an\
y hold is lost.";n.warnings.push(`The record of this session could not be read (${u??"it is gone"}). ${R}`)}let f=s===Ke,l=f&&c?{...c,modes:xn,...wo.initial}:c??
await e.origin?.(),p=await Ol(t.project,c),m=ka({...t,project:p},l??us(i,s)),w=!l||f,[y,d,v]=await Promise.all([w?Yi(p):void 0,w||t.isGuarding?vi(p):void 0,ki(p)]);
n.warnings.push(...d?.warnings??[]);let E=t.isGuarding||!c?.isGuarded?ci(e.posture):void 0,b=m.context(n);for(let R of[y,E,v])b.warnOnce(R?.warning);let C=y&&{pace:await eo(
b,y.pace,d?.configured.user?.pace)};return vo(b,{...C,...w&&d?.configured,...E?.configured,...v.configured}),d&&w&&El(b,d.unapproved),d&&await b.announce({kind:"\
opened",...d}),m}function El(t,e){if(!Object.keys(e).length)return Yo(t,"reins approve");Xo(t,sn(e),"approve"),t.outcome.say(sn(e).question)}async function Ol(t,e){if(!e?.root||
e.root===t.root||!await ke(t.files,e.root))return t;let n=await qt(t.files,t,e.root);return Pl(n,t,Me(e))?n:t}var Pl=(t,e,n)=>Kr(t,e)||rr(n)?.skill!==void 0;var Sa={changesPerPhase:20,readPrompts:!0,judgeSeconds:3,alwaysSnapshot:!0,snapshotMegabytes:1e3,checkSeconds:300};var Aa=ye(Is(),1);var xr=3e3,$l=585,Rl="trap : TERM; kill -TERM -- -$$ 2>/dev/null; true";function Tl(t,e,n,s){let r=o=>`'${o.replace(/['‘’‚‛]/g,"$&$&")}'`,i=`printf '\\n${s}\
 %s\\n'`;return{bash:`{ ( (cd ${(0,Aa.default)([e])} || exit
${t}
); ${i} $? ) & (sleep ${n}; ${i} late) & } </dev/null 2>&1 |
LC_ALL=C command sed '/^${s} /q' | command tail -c ${xr} | command tail -c "\${BASH_MAX_OUTPUT_LENGTH:-${xr}}"`,powerShell:`Push-Location -LiteralPath ${r(e)}; \
$global:LASTEXITCODE = 0; $ok = $false
try { Invoke-Expression (${r(t)} + "\`n" + '$ok = $?') 2>&1 | Select-Object -Last 60 | Out-String } catch { "$_" }
Pop-Location; "\`n${s} $(if ($LASTEXITCODE) { $LASTEXITCODE } elseif ($ok) { 0 } else { 1 })"`}}async function Ea(t,{command:e,folder:n,limit:s}){let r=Math.min(
Math.ceil(s),$l),i=Date.now(),o=`reins-check-${i}`,a=Tl(e,n,r,o),c=u=>t({...a,bash:u},(r+15)*1e3);try{let{text:u,ending:f}=await c(`${a.bash}
${Rl}`).catch(()=>c(a.bash)),[,l=u,p]=new RegExp(`^(|.*\\n)${o} (\\S+)`,"s").exec(u)??[],m=Lt(l.trim().slice(-xr)),w=Math.min(r,Math.round((Date.now()-i)/1e3));
return f==="interrupted"?{command:e,kind:"interrupted",detail:"it has no result"}:f==="late"||p==="late"?{command:e,kind:"timed out",detail:`${w} s`,output:m}:p?
p==="0"?{command:e,kind:"passed"}:{command:e,kind:"failed",detail:`exit ${p}`,output:m}:{command:e,kind:"could not run",detail:m||"it gave no result",output:m}}catch(u){
return{command:e,kind:"could not run",detail:I(u),output:Lt(I(u))}}}var Cl={worktrees:".claude/worktrees/",scratch:/^(?:\/private)?(?:\/var)?\/tmp\/claude[^/]*\//,bookkeeping:/^(?:projects|plans|todos|tasks|teams|sessions|session-env|shell-snapshots|file-history|backups|debug|ide|statsig|telemetry|history\.jsonl|(?:\w+-)?cache(?:\.json)?|\.(?:credentials|claude)\.json.*)$/,
async startedIn({files:t,home:e,configDir:n}){let s=[e,n].map(r=>J(t,`${r}/.claude.json`).then(i=>Object.keys(JSON.parse(we(i)).projects)).catch(()=>[]));return(await Promise.
all(s)).flat()},async ofSession({files:t,configDir:e},n){let s=(await t.list(`${e}/projects`)).map(({name:o})=>J(t,`${e}/projects/${o}/${ve(n)}.jsonl`).catch(()=>{})),
r=(await Promise.all(s)).map(we).join("");return[...new Set([...r.matchAll(/"cwd":("(?:[^"\\]|\\.)*")/g)].map(([,o=""])=>o))].map(o=>JSON.parse(o))}},Oa=(t,e)=>({
home:t,configDir:e||`${t}/.claude`,client:Cl});var Pa=t=>`mcp__reins__${t}`;var D=ye(ns(),1),Ca=ye(hr(),1);var Sr=(t,e)=>({kind:t.isFile()?"file":t.isDirectory()?"dir":"other",size:t.size,mtimeMs:t.mtimeMs,isLink:e});function Il(t){let e=Ze(()=>D.lstatSync(t,{throwIfNoEntry:!1}));
if(!e?.isSymbolicLink())return e&&Sr(e,!1);let n=Ze(()=>D.realpathSync(t));return{...Sr(n?D.statSync(n):e,!0),realPath:n}}function Ta(t,e,n){D.mkdirSync((0,Ca.dirname)(
t),{recursive:!0}),D.writeFileSync(t,e,n)}var Ar={stat:async t=>Il(t),realPath:async t=>Ze(()=>D.realpathSync(t)),read:async t=>D.readFileSync(t),list:async t=>(Ze(
()=>D.readdirSync(t))??[]).flatMap(e=>{let n=Ze(()=>D.lstatSync(`${t}/${e}`));return n?[{name:e,...Sr(n,n.isSymbolicLink())}]:[]}),write:async(t,e)=>Ta(t,e,{flush:!0}),
async create(t,e){try{return Ta(t,e,{flag:"wx"}),!0}catch(n){if(je(n)==="EEXIST"&&n.syscall==="open")return!1;throw n}},rename:async(t,e)=>D.renameSync(t,e),copyPermissions:async(t,e)=>D.copyFileSync(
t,e),remove:async t=>Ze(()=>D.unlinkSync(t)),removeFolder:async t=>D.rmSync(t,{recursive:!0,force:!0}),now:()=>Date.now(),sleep:t=>new Promise(e=>setTimeout(e,t))},
Er=async({argv:[t="",...e],cwd:n,env:s,stdin:r,timeoutMs:i})=>{let{execFile:o}=await Promise.resolve().then(()=>ye(Ra(),1)),a={cwd:n,env:{...process.env,...s},timeout:i,
maxBuffer:2**28};return new Promise((c,u)=>{let f=o(t,e,a,(l,p,m)=>{l&&(l.killed||typeof l.code=="string")?u(l):c({exitCode:f.exitCode??1,stdout:p,stderr:m})});
f.stdin?.on("error",()=>{}).end(r)})};var Ia=async({bash:t},e)=>{let{stdout:n}=await Er({argv:["bash","-c",'set -m; bash -c "$0" & wait',t],timeoutMs:e});return{text:n}};var ja=(0,Dt.realpathSync)(process.argv[1]??"."),ww=(0,jt.dirname)((0,jt.dirname)(ja));var Na=()=>Oa((0,_a.homedir)(),process.env.CLAUDE_CONFIG_DIR);function Or(t){let e=dr(t,"dir");e!==void 0&&!((0,Dt.existsSync)(e)&&(0,Dt.statSync)(e).isDirectory())&&
he(`--dir ${G(e)} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.env,r=e||!n&&s;return r?qt(Ar,Na(),(0,jt.resolve)(r)):Gr(Ar,Na(),(0,jt.resolve)(
n||"."))}var Pr=t=>dr(t,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.env.REINS_GUARDED||void 0,Nl=t=>({run:Er,check:e=>Ea(Ia,e),skills:{cwd:async()=>process.
cwd(),load:async(e,n)=>(await import("./skill-loader.mjs")).loadSkill(e,n,t)}}),_l=(t,e,n={})=>({project:e,ports:Nl(e),host:{options:Sa,bin:ja,toolName:Pa,...n},
isGuarding:!1,features:t});async function Da(t,e){let n=Pr(e),s=n??Ke,r=new _e,i=await Or(e),o=_l(t,i,{folder:i.root,takesAgentsWord:!0,toolName:l=>`\`reins ${l}\``}),a=s===process.env.REINS_GUARDED,
c=async()=>a?us(t,s):void 0,u=await xa(o,{id:s,posture:process.env.REINS_POSTURE,origin:c},r),f=a||u.session.record?.isGuarded===!0;for(let l of f?await Bo(u.project,
s):[])await Mo(u.context(),l);return r.warnings.forEach(pt),{runtime:u,hasSession:n!==void 0,isGuarded:f}}var $r=(t,e)=>t.handle(e,void 0,{keep:!1});function Ma({
isGuarded:t,runtime:e},n){if(!t)return;let s=` If it was killed, go on with: claude --resume ${G(e.session.id)}`,r=process.env.REINS_GUARDED?"":s;ss(`Reins is g\
uarding this session, so the command line cannot do that. ${n}${r}`)}function La(t,e){t.warnings.forEach(pt);let{refusal:n}=t;if(n)throw new qe(n.isBadUsage?lr:
_t,n.text);return ft(e??t.text("say")),t.hasFailed?_t:0}async function jl(t,e,n){let{runtime:s}=t,{id:r}=s.session,i=H(s.session),o=Do(e,n);!o&&ur(e)&&Ma(t,`Only the person can, with /${e} in the session.`);let a=await $r(
s,{kind:"command",name:e,args:n});if(o!=="consult"&&a.answers.splice(1),a.text("refuse"))return a;o&&await qo(s.project,r,o);let c=B(i,e);return(e==="intent"?c===
"budget":!o)&&B(H(s.session),e)!==c&&pt(`Only the file changed: this session stays ${c} until the person changes it with /${e}.`),a}function Dl({runtime:t,hasSession:e},n){
let s=H(t.session),r=e||xt(s)?[]:Xn(s);return q(...n.answers.map(({kind:i,text:o})=>i==="say"&&!r.includes(o)&&o))}var Ml={pace:"Sets how visible the work is, a\
nd saves it for the project.",posture:"Sets how readily the agent of a session asks.",intent:"Sets how much the agent spends, and saves it for 24 hours.",coach:"\
Sets how much of the code in a session is the person's."},Ll={intent:["clear"],coach:["pass","override <reason>","memory","forget"]},Fa=(t,e)=>({usage:`[${[...V[t],
...Ll[t]??[]].join("|")}]`,about:`${Ml[t]} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let s=Go(n.args),r=await e(n),{runtime:i}=r;
i.host.isOff&&s&&ss(ts);let o={kind:"command",name:t,args:s},a=t==="coach"?Nr(s)[0]:void 0,c=!s||a==="memory"||a==="forget"&&!r.isGuarded;if(!c&&!r.hasSession&&
ur(t)){let m=t==="coach"?s.replace(/^level\s*/i,""):s;a!=="pass"&&a!=="override"&&!ee(t,m)&&he(Jn(t,m)),he(`${t} belongs to a session. Give --session <id>, or s\
tart one with \`reins dispatch\`.`)}let u;c?u=await $r(i,o):r.isGuarded?u=await jl(r,t,s):u=await i.handle(o);let f=H(i.session),l=a==="memory"?(await No(i.project)).
memory:void 0,p={value:B(f,t),source:bt(f,t),memory:l};return La(u,n.flags.json?JSON.stringify(p):Dl(r,u))}}),qa=t=>({usage:`<${Ee.join("|")}|may-ask>`,about:"P\
rints the bare value in force. Inside a session it is that session's.",async run(e){let n=e.args.join(" ").toLowerCase();n!=="may-ask"&&!st(n)&&he(`get takes on\
e of: ${Ee.join(", ")}, may-ask.`);let s=H((await t(e)).runtime.session),r=n==="may-ask"?Ve(s):Vt(s,n);return Vo(e,r,String(r))}});var Wa=ye(Ua(),1);var Ga={name:"reins",version:"0.4.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};var ql={dir:fr,session:fr,json:pr,help:{...pr,short:"h"}},Ha=q("Options for every command:","  --dir <path>    the project root","  --session <id>  the session \
(default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  --help          show the help of the command"),Ka=t=>q("Usage: reins <command> [options\
]","",...Object.entries(t).map(([e,{about:n}])=>`  ${e.padEnd(15)}${n.split(/(?<=\.)\s/)[0]}`),"",Ha),Va="\0";function Bl(t,e){let n={...ql,...e.flags},s=t.includes(
"--")?t.indexOf("--"):t.length,r=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),i=t.map((a,c)=>c<s&&r(a)&&(e.takesText||/\s/.
test(a))?Va+a:a),o=a=>typeof a=="string"?a.replace(Va,""):a;try{let{values:a,positionals:c}=(0,Wa.parseArgs)({args:i,options:n,allowPositionals:!0}),u=Object.fromEntries(
Object.entries(a).map(([f,l])=>[f,o(l)]));return{args:c.map(o),flags:u,passed:t.slice(s+1)}}catch(a){return he(ge(a).replace(/\. To specify a positional.*/,". S\
ee --help."))}}async function Ul(t,e){let n=e.findIndex((o,a)=>!o.startsWith("-")&&!["--dir","--session"].includes(e[a-1]??"")),s=e[n];if(s===void 0&&e.includes(
"--version"))return ft(Ga.version);if(s==="help"||s===void 0&&e.some(o=>o==="--help"||o==="-h"))return ft(Ka(t));s===void 0&&he(Ka(t));let r=Object.hasOwn(t,s)?
t[s]:void 0;r||he(`There is no command ${re(s)}. The commands are: ${Object.keys(t).join(", ")}.`);let i=Bl(e.toSpliced(n,1),r);return i.flags.help?ft(q(`Usage:\
 reins ${s} ${r.usage}`.trimEnd(),"",r.about,"",Ha)):(!r.usage&&i.args.length&&he(`${s} takes no arguments.`),r.run(i))}var za=t=>Ul(t,process.argv.slice(2)).catch(
e=>(pt(e instanceof qe?e.message:`reins failed: ${I(e)}`),e instanceof qe?e.code:_t));var Gl={parts:[lo,To],on:{command:({args:t},e)=>go(e,"pace",t)}},Ja=t=>Da([Gl],t),Xa=Fa("pace",Ja);async function Kl(t){let e=await Or(t),[n=""]=vt(e,Ke);return Pr(
t)||await ke(e.files,n)?(await import("./commands.mjs")).run():Xa.run(t)}var Ww=()=>za({get:qa(Ja),pace:{...Xa,run:Kl}});export{Ww as run};
