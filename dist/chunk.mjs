#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var W=Object.create;var U=Object.defineProperty;var X=Object.getOwnPropertyDescriptor;var Q=Object.getOwnPropertyNames;var _=Object.getPrototypeOf,K=Object.prototype.hasOwnProperty;var se=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,r)=>(typeof require<"u"?require:t)[r]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var V=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(r){throw t=0,r}},ae=(e,t)=>{for(var r in t)U(e,r,{get:t[r],enumerable:!0})},H=(e,t,r,i)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let o of Q(t))!K.call(e,o)&&o!==r&&U(e,o,{get:()=>t[o],enumerable:!(i=X(t,o))||i.enumerable});return e};var ce=(e,t,r)=>(r=e!=null?W(_(e)):{},H(t||!e||!e.__esModule?U(r,"default",{value:e,enumerable:!0}):r,e));var oe=V(E=>{"use strict";E.__esModule=!0;E.distance=E.closest=void 0;var m=new Uint32Array(65536),re=function(e,t){for(var r=e.length,i=t.length,o=1<<r-1,s=-1,
f=0,u=r,n=r;n--;)m[e.charCodeAt(n)]|=1<<n;for(n=0;n<i;n++){var d=m[t.charCodeAt(n)],h=d|f;d|=(d&s)+s^s,f|=~(d|s),s&=d,f&o&&u++,s&o&&u--,f=f<<1|1,s=s<<1|~(h|f),f&=
h}for(n=r;n--;)m[e.charCodeAt(n)]=0;return u},ne=function(e,t){for(var r=t.length,i=e.length,o=[],s=[],f=Math.ceil(r/32),u=Math.ceil(i/32),n=0;n<f;n++)s[n]=-1,o[n]=
0;for(var d=0;d<u-1;d++){for(var h=0,x=-1,R=d*32,D=Math.min(32,i)+R,c=R;c<D;c++)m[e.charCodeAt(c)]|=1<<c;for(var n=0;n<r;n++){var v=m[t.charCodeAt(n)],w=s[n/32|
0]>>>n&1,p=o[n/32|0]>>>n&1,A=v|h,P=((v|p)&x)+x^x|v|p,l=h|~(P|x),g=x&P;l>>>31^w&&(s[n/32|0]^=1<<n),g>>>31^p&&(o[n/32|0]^=1<<n),l=l<<1|w,g=g<<1|p,x=g|~(A|l),h=l&A}
for(var c=R;c<D;c++)m[e.charCodeAt(c)]=0}for(var b=0,y=-1,O=d*32,I=Math.min(32,i-O)+O,c=O;c<I;c++)m[e.charCodeAt(c)]|=1<<c;for(var T=i,n=0;n<r;n++){var v=m[t.charCodeAt(
n)],w=s[n/32|0]>>>n&1,p=o[n/32|0]>>>n&1,A=v|b,P=((v|p)&y)+y^y|v|p,l=b|~(P|y),g=y&P;T+=l>>>i-1&1,T-=g>>>i-1&1,l>>>31^w&&(s[n/32|0]^=1<<n),g>>>31^p&&(o[n/32|0]^=1<<
n),l=l<<1|w,g=g<<1|p,y=g|~(A|l),b=l&A}for(var c=O;c<I;c++)m[e.charCodeAt(c)]=0;return T},L=function(e,t){if(e.length<t.length){var r=t;t=e,e=r}return t.length===
0?e.length:e.length<=32?re(e,t):ne(e,t)};E.distance=L;var ie=function(e,t){for(var r=1/0,i=0,o=0;o<t.length;o++){var s=L(e,t[o]);s<r&&(r=s,i=o)}return t[i]};E.closest=
ie});var M=/\u001b\[[0-?]{0,32}[@-~]/g,N=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,$=e=>e.replace(M,"").replace(N," ").trim(),J=(e,t)=>e.length>t?`${e.slice(
0,t-1).replace(/[\ud800-\udbff]$/,"")}…`:e,de=e=>`"${J($(e.slice(0,400)),80)}"`,le=e=>e.replace(/\.$/,""),ue=e=>e.charAt(0).toUpperCase()+e.slice(1),ge=(e,t)=>`${e}\
 ${t}${e===1?"":"s"}`,pe=(...e)=>e.filter(t=>typeof t=="string").join(`
`),k=e=>$(e instanceof Error?e.message:String(e)),me=e=>e.replace(M,"").replace(N,t=>t.replace(/[^\n\t]/g,""));var B={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",ENOENT:"no such file or folder"},C=e=>e?.
code??/\bE[A-Z]{3,}$/.exec(k(e))?.[0];function xe(e){let t=C(e)??"";return B[t]?`${t}: ${B[t]}`:k(e)}async function Se(e,t,r=64){let i=await e.stat(t);if(i){if(i.kind!=="file")throw new Error(i.kind==="dir"?"it is a folder":"it is not a regular file");if(i.size>
r*2**20)throw new Error(`it is over the limit of ${r} MB`);try{return await e.read(t)}catch(o){if(await e.stat(t))throw o;return}}}var we=["pending","open","done","failed","skipped","rejected"],Ae="by the person",Pe=["done","rejected","aborted"],Y=(e,t)=>({...e,...t,revision:e.revision+1}),
Z=(e,t,r)=>Y(e,{steps:e.steps.map(i=>t(i)?{...i,...typeof r=="function"?r(i):r}:i)}),Ce=(e,{id:t},r)=>Z(e,i=>i.id===t,r),Oe=e=>e.status==="done"||e.status==="sk\
ipped"||e.status==="rejected";import*as a from"node:fs";import{dirname as q}from"node:path";function S(e){try{return e()}catch(t){if(C(t)==="ENOENT"||C(t)==="ENOTDIR")return;throw t}}var F=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"other",size:e.
size,mtimeMs:e.mtimeMs,isLink:t});function ee(e){let t=S(()=>a.lstatSync(e));if(!t?.isSymbolicLink())return t&&F(t,!1);let r=S(()=>a.realpathSync(e));return{...F(
r?a.statSync(r):t,!0),realPath:r}}function j(e,t,r){a.mkdirSync(q(e),{recursive:!0}),a.writeFileSync(e,t,r)}var Ue={stat:async e=>ee(e),read:async e=>a.readFileSync(
e),list:async e=>(S(()=>a.readdirSync(e))??[]).flatMap(t=>{let r=S(()=>a.lstatSync(`${e}/${t}`));return r?[{name:t,...F(r,r.isSymbolicLink())}]:[]}),write:async(e,t)=>j(
e,t,{flush:!0}),async create(e,t){try{return j(e,t,{flag:"wx"}),!0}catch(r){if(C(r)==="EEXIST"&&r.syscall==="open")return!1;throw r}},async rename(e,t){let r=S(
()=>a.statSync(t));r&&(a.accessSync(t,a.constants.W_OK),a.chmodSync(e,r.mode)),a.renameSync(e,t)},remove:async e=>S(()=>a.unlinkSync(e)),now:()=>Date.now(),sleep:e=>new Promise(
t=>setTimeout(t,e))};function te(e){let t=e[0]===239&&e[1]===187&&e[2]===191,r=G(e);if(r){let f=new DataView(e.buffer,e.byteOffset,e.length),u=z(e.length/2,d=>f.getUint16(d*2,r==="u\
tf-16le")),n=u.startsWith("\uFEFF");return{text:n?u.slice(1):u,encoding:r,hasBom:n}}let i=e.subarray(t?3:0),o=new TextDecoder().decode(i),s=new TextEncoder().encode(
o);return s.length===i.length&&s.every((f,u)=>f===i[u])?{text:o,encoding:"utf-8",hasBom:t}:{text:z(i.length,f=>i[f]??0),encoding:"latin1",hasBom:t}}function Fe({
text:e,encoding:t,hasBom:r}){if(t==="latin1")return Uint8Array.from((r?"ï»¿":"")+e,s=>s.charCodeAt(0));let i=(r?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(i);let o=new DataView(new ArrayBuffer(i.length*2));for(let s=0;s<i.length;s++)o.setUint16(s*2,i.charCodeAt(s),t==="utf-16le");return new Uint8Array(o.buffer)}
function De(e){return(G(e)?te(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function G(e){let[t,r]=e;if(!(e.length%2)){if(t===255&&r===254||t&&r===0)return"utf-16le";if(t===254&&r===255||t===0&&r)return"utf-16be"}}var z=(e,t)=>Array.
from({length:e},(r,i)=>String.fromCharCode(t(i))).join("");export{se as a,V as b,ae as c,ce as d,$ as e,J as f,de as g,le as h,ue as i,ge as j,pe as k,k as l,me as m,C as n,xe as o,te as p,Fe as q,De as r,Se as s,oe as t,
we as u,Ae as v,Pe as w,Y as x,Z as y,Ce as z,Oe as A,Ue as B};
