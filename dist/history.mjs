#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Ne=Object.create;var ue=Object.defineProperty;var Re=Object.getOwnPropertyDescriptor;var Ce=Object.getOwnPropertyNames;var Te=Object.getPrototypeOf,ze=Object.prototype.hasOwnProperty;var B=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(n,r)=>(typeof require<"u"?require:n)[r]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var U=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(r){throw n=0,r}};var qe=(e,n,r,t)=>{if(n&&typeof n=="object"||typeof n=="function")for(let s of Ce(n))!ze.call(e,s)&&s!==r&&ue(e,s,{get:()=>n[s],enumerable:!(t=Re(n,s))||t.enumerable});
return e};var w=(e,n,r)=>(r=e!=null?Ne(Te(e)):{},qe(n||!e||!e.__esModule?ue(r,"default",{value:e,enumerable:!0}):r,e));var S=U((yn,oe)=>{oe.exports=B("node:fs")});var ee=U((Rn,ke)=>{ke.exports=B("node:path")});var xe=U((Ln,be)=>{be.exports=B("node:child_process")});var Ie=w(S(),1);var Le=/\u001b\[[0-?]{0,32}[@-~]/g,Ge=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,Xe=e=>e.replace(Le,"").replace(Ge," ").trim();var W=e=>Xe(e instanceof Error?e.message:String(e));var le={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},J=e=>e?.code??/\bE[A-Z]{3,}$/.exec(W(e))?.[0],Be=e=>J(e)==="ENOENT"||
J(e)==="ENOTDIR";function ce(e){return n=>{if(Be(n))return e;throw n}}function j(e){let n=J(e)??"";return le[n]?`${n}: ${le[n]}`:W(e)}var $,Ue={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function We(e){return!e&&!$?Ue:{lang:e?.lang??$?.lang,message:e?.message,abortEarly:e?.abortEarly??$?.abortEarly,abortPipeEarly:e?.abortPipeEarly??$?.abortPipeEarly}}var Je;function Ve(e){return Je?.get(e)}var Ze;function Ke(e){return Ze?.get(e)}var He;function Ye(e,n){return He?.get(e)?.get(n)}function fe(e){let n=typeof e;return n==="string"?`"${e}"`:n==="number"||n==="bigint"||n==="boolean"?`${e}`:n==="object"||n==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":n}function k(e,n,r,t,s){let i=s&&"input"in s?s.input:r.value,o=s?.expected??e.expects??null,c=s?.received??fe(i),l={kind:e.kind,type:e.
type,input:i,expected:o,received:c,message:`Invalid ${n}: ${o?`Expected ${o} but r`:"R"}eceived ${c}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:t.
lang,abortEarly:t.abortEarly,abortPipeEarly:t.abortPipeEarly},f=e.kind==="schema",p=s?.message??e.message??Ye(e.reference,l.lang)??(f?Ke(l.lang):null)??t.message??
Ve(l.lang);p!==void 0&&(l.message=typeof p=="function"?p(l):p),f&&(r.typed=!1),r.issues?r.issues.push(l):r.issues=[l]}function Qe(e,n){return Object.prototype.hasOwnProperty.call(e,n)&&n!=="__proto__"&&n!=="prototype"&&n!=="constructor"}function en(e,n){let r=[...new Set(e)];return r.length>1?`(${r.join(` ${n} `)})`:r[0]??"never"}function b(e){return e["~standard"]={version:1,vendor:"valibot",validate:n=>e["\
~run"]({value:n},We())},e}var gn=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function nn(e,n,r){return typeof e.fallback=="function"?e.fallback(n,r):e.fallback}function ae(e,n,r){return typeof e.default=="function"?e.default(n,r):e.default}function A(e,n){return b({kind:"schema",type:"array",reference:A,expects:"Array",async:!1,item:e,message:n,"~run"(r,t){let s=r.value;if(Array.isArray(s)){r.typed=
!0,r.value=[];for(let i=0;i<s.length;i++){let o=s[i],c=this.item["~run"]({value:o},t);if(c.issues){let l={type:"array",origin:"value",input:s,key:i,value:o};for(let f of c.
issues)f.path?f.path.unshift(l):f.path=[l],r.issues?.push(f);if(r.issues||(r.issues=c.issues),t.abortEarly){r.typed=!1;break}}c.typed||(r.typed=!1),r.value.push(
c.value)}}else k(this,"type",r,t);return r}})}function V(e){return b({kind:"schema",type:"boolean",reference:V,expects:"boolean",async:!1,message:e,"~run"(n,r){return typeof n.value=="boolean"?n.typed=!0:k(
this,"type",n,r),n}})}function x(e){return b({kind:"schema",type:"number",reference:x,expects:"number",async:!1,message:e,"~run"(n,r){return typeof n.value=="number"&&!isNaN(n.value)?
n.typed=!0:k(this,"type",n,r),n}})}function I(e,n){return b({kind:"schema",type:"object",reference:I,expects:"Object",async:!1,entries:e,message:n,"~run"(r,t){let s=r.
value;if(s&&typeof s=="object"){r.typed=!0,r.value={};for(let i in this.entries){let o=this.entries[i],c=i in s;if(c||(o.type==="exact_optional"||o.type==="opti\
onal"||o.type==="nullish")&&o.default!==void 0){let l=c?s[i]:ae(o),f=o["~run"]({value:l},t);if(f.issues){let p={type:"object",origin:"value",input:s,key:i,value:l};
for(let h of f.issues)h.path?h.path.unshift(p):h.path=[p],r.issues?.push(h);if(r.issues||(r.issues=f.issues),t.abortEarly){r.typed=!1;break}}f.typed||(r.typed=!1),
r.value[i]=f.value}else if(o.fallback!==void 0)r.value[i]=nn(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(k(this,"key",r,t,{input:void 0,
expected:`"${i}"`,path:[{type:"object",origin:"key",input:s,key:i,value:s[i]}]}),t.abortEarly))break}}else k(this,"type",r,t);return r}})}function m(e,n){return b({kind:"schema",type:"optional",reference:m,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:n,"~run"(r,t){return r.value===
void 0&&(this.default!==void 0&&(r.value=ae(this,r,t)),r.value===void 0)?(r.typed=!0,r):this.wrapped["~run"](r,t)}})}function P(e,n){return b({kind:"schema",type:"picklist",reference:P,expects:en(e.map(fe),"|"),async:!1,options:e,message:n,"~run"(r,t){return this.options.includes(
r.value)?r.typed=!0:k(this,"type",r,t),r}})}function Z(e,n,r){return b({kind:"schema",type:"record",reference:Z,expects:"Object",async:!1,key:e,value:n,message:r,"~run"(t,s){let i=t.value;if(i&&typeof i==
"object"){t.typed=!0,t.value={};for(let o in i)if(Qe(i,o)){let c=i[o],l=this.key["~run"]({value:o},s);if(l.issues){let p={type:"object",origin:"key",input:i,key:o,
value:c};for(let h of l.issues)h.path=[p],t.issues?.push(h);if(t.issues||(t.issues=l.issues),s.abortEarly){t.typed=!1;break}}let f=this.value["~run"]({value:c},
s);if(f.issues){let p={type:"object",origin:"value",input:i,key:o,value:c};for(let h of f.issues)h.path?h.path.unshift(p):h.path=[p],t.issues?.push(h);if(t.issues||
(t.issues=f.issues),s.abortEarly){t.typed=!1;break}}(!l.typed||!f.typed)&&(t.typed=!1),l.typed&&(t.value[l.value]=f.value)}}else k(this,"type",t,s);return t}})}function K(e){return b({kind:"schema",type:"string",reference:K,expects:"string",async:!1,message:e,"~run"(n,r){return typeof n.value=="string"?n.typed=!0:k(this,
"type",n,r),n}})}var E=K(),_=m(E),tn=Z(E,x()),sn=I({path:E,why:P(["ignored","too large","a repository","outside the project"]),change:P(["new","changed","shrunk","deleted"]),size:m(
x()),mtimeMs:m(x())}),un=I({turn:x(),run:_,step:_,redo:m(x()),aside:_}),on=I({id:x(),by:P(["edit","shell","other","restore"]),...un.entries,owner:E,folder:E,from:_,
to:_,fault:_,head:m(A(E)),unkept:m(A(sn)),permissions:m(tn),isReverted:m(V()),except:m(A(E))}),dn=A(on);var ln=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.\w+_cache|\.next)\//,
N=({path:e,why:n,change:r})=>n==="ignored"&&(ln.test(e)||r==="new"&&e.endsWith("/"));var H=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1);var pe=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e);var R=e=>[...e.matchAll(/\//g)].map(({index:n})=>e.slice(0,n)),Y=e=>e.normalize().toLowerCase();var ye=10*2**20,he=".reins-put-back.tmp";var cn=(e,n,r)=>({GIT_DIR:n,GIT_COMMON_DIR:r,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${n}/index`,GIT_OBJECT_DIRECTORY:`${r}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),D=({top:e,path:n},r,t={})=>({argv:["git",...r],cwd:e,env:{...cn(e,n,n),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${n}/none`,...t}}),me=(e,n,r=[])=>D(e,n,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],r].flat().map(t=>JSON.stringify(`${t}/objects`)).
join(pe(e.top)?";":":")});var Q=e=>e.map(n=>`${n}\0`).join("");function fn(e){let n=new Map;for(let r of e.flatMap(({unkept:t=[]})=>t)){let t=n.get(r.path)?.change==="new";t&&r.change==="deleted"?n.delete(r.path):t||n.set(r.
path,r)}return[...n.values()]}var ve=e=>fn(e).filter(n=>!N(n));function ge(e,n){let r=new Map;for(let{from:t,to:s,by:i,except:o}of e)for(let[c,[l,f]]of t&&s&&t!==s?n(t,s):[]){if(o?.includes(c))continue;let p=r.get(c);r.set(
c,{before:p?p.before:l,after:f,isInterleaved:p&&(p.isInterleaved||p.after!==l),isByShell:p?.isByShell||i==="shell"})}return r}function de(e,n,r){if(e.size===0)return[];
let t=[...n].filter(([,{after:o,isByShell:c}])=>o&&c),s=H(e.path),i=t.filter(([o,{before:c}])=>{let{size:l=-1,mtimeMs:f=0}=r(o)??{};return c?l===e.size&&Math.abs(
f-(e.mtimeMs??0))<1:l===e.size||s&&H(o).includes(s)});return(i.length||N(e)?i:t.filter(([,{before:o}])=>!o)).map(([o])=>o)}var y=w(S(),1),v=w(ee(),1);var C=class{#e;#r=new Map;constructor(n){this.#e=n}#n(n){try{return y.lstatSync((0,v.join)(this.#e,n))}catch(r){return ce(void 0)(r)}}entryAt(n){let r=n.lastIndexOf(
"/"),t=n.slice(0,Math.max(0,r));if(!this.#r.has(t)){let s=!t||this.entryAt(t)?.isDirectory()?y.readdirSync((0,v.join)(this.#e,t)):[];this.#r.set(t,new Set(s.flatMap(
i=>[i,i.normalize()])))}return this.#r.get(t)?.has(n.slice(r+1))?this.#n(n):void 0}isInRepository(n){return R(n).some(r=>this.entryAt(`${r}/.git`))}occupants(n){
let r=R(n).find(s=>this.#n(s)?.isDirectory()===!1);if(r)return[r];let t=this.#n(n);return t?.isDirectory()?y.readdirSync((0,v.join)(this.#e,n)).flatMap(s=>this.
occupants(`${n}/${s}`)):t?[n]:[]}remove(n){y.rmSync((0,v.join)(this.#e,n),{force:!0});for(let r of R(n).reverse())try{y.rmdirSync((0,v.join)(this.#e,r))}catch{return}}write(n,r,t,s){
let i=(0,v.join)(this.#e,n),o=(0,v.join)((0,v.dirname)(i),he),c=this.#n(n),l=r==="100755",f=c?.isFile()?c.mode&438:void 0,p=s??(f!==void 0&&l?f|(f&292)>>2:f);c?.
isDirectory()&&y.rmSync(i,{recursive:!0}),y.mkdirSync((0,v.dirname)(i),{recursive:!0});try{y.rmSync(o,{force:!0}),r==="120000"?y.symlinkSync(t,o):y.writeFileSync(
o,t,{flag:"wx",mode:p??(l?511:438)}),r!=="120000"&&p!==void 0&&(y.statSync(o).mode&511)!==p&&y.chmodSync(o,p),y.renameSync(o,i)}catch(h){throw y.rmSync(o,{force:!0}),
h}}};var Ee=w(xe(),1),Ae=w(S(),1);var we=["-c","core.ignorecase=false"];function T({argv:e,cwd:n,env:r},t=""){let s={cwd:n,env:{...process.env,...r},input:t,maxBuffer:2147483648},{status:i,stdout:o,stderr:c,error:l}=(0,Ee.spawnSync)(
"git",e.slice(1),s);if(i===0)return o;let f=String(c??"").trim();throw new Error(f.split(`
`)[0]||`git failed (${j(l)})`)}var z=class{#e;#r;constructor(n,r){this.#e=n,this.#r=r}#n(n,r){return T(me(this.#e,n,this.#r),r)}compare(n,r){let t=this.#n(["dif\
f-tree","-r","-z","--ignore-submodules",n,r]).toString(),s=(i="",o="")=>/^1[02]0/.test(i)?`${i} ${o}`:void 0;return new Map([...t.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].
map(([,i,o,c,l,f=""])=>[f,[s(i,c),s(o,l)]]))}filesOf(n){let r=this.#n(["ls-tree","-r","-z",n]).toString();return new Map([...r.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].
map(([,t,s,i=""])=>[i,`${t} ${s}`]))}treeOf(n,r,t=[]){let s=`${this.#e.path}/index-${process.pid}`,i=(o,c)=>T(D(this.#e,[...we,...o],{GIT_INDEX_FILE:s}),c);try{
let o=n.filter(r).map(c=>`${r(c)}	${c}`);return i(["update-index","-z","--index-info"],Q(o)),t.length&&i(["update-index","--add","--replace","-z","--stdin"],Q(t)),
i(["write-tree","--missing-ok"]).toString().trim()}finally{(0,Ae.rmSync)(s,{force:!0})}}sizesOf(n){let r=this.#n(["cat-file","--batch-check"],n.map(t=>`${t}
`).join("")).toString();return new Map([...r.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,t="",s])=>[t,Number(s)]))}*contents(n,r){for(let t=0,s=0;t<n.length;t=s){for(let l=0;s<
n.length&&l<2**26;s++)l+=r.get(n[s]??"")??0;let i=n.slice(t,s),o=this.#n(["cat-file","--batch"],`${i.join(`
`)}
`),c=0;for(let l of i){let f=o.indexOf(`
`,c)+1;c=f+(r.get(l)??0)+1,yield o.subarray(f,c-1)}}}};var ne=e=>({first:e.slice(0,50),total:e.length}),re=e=>e?.slice(7)??"";function _e(e){let n=new z(e.store,e.others),r=new C(e.store.top),t=ge(e.entries,(u,a)=>n.
compare(u,a)),s=e.saved&&n.filesOf(e.saved.tree),i=new Map;for(let[u,{before:a,after:G}]of t){let X=e.isRestore?{wanted:s?.get(u),expected:a}:{wanted:a,expected:G};
X.wanted!==X.expected&&(e.only?.includes(u)??!0)&&i.set(u,X)}let o=new Map,c=(u,a)=>{i.delete(u)&&o.set(u,a)};if(!e.isRestore&&!e.only)for(let{path:u,why:a}of ve(
e.entries))o.set(u,a);for(let u of e.isRestore?[]:e.lost)for(let a of de(u,t,G=>r.entryAt(G)))c(a,`may be all that is left of ${u.path}`);for(let u of[...i.keys()])
o.has(u)?i.delete(u):(r.entryAt(u)?.size??0)>ye?c(u,"too large"):r.isInRepository(u)&&c(u,"a repository");let l=u=>r.entryAt(u)?.isFile()||r.entryAt(u)?.isSymbolicLink(),
f=[...i.keys()].filter(l),p=n.filesOf(n.treeOf(f,u=>i.get(u)?.expected,f));for(let[u,{wanted:a}]of i)p.get(u)===a&&i.delete(u);let h=[...i].flatMap(([u,{wanted:a}])=>a?
[]:u),O=new Set(h.map(Y)),te=n.sizesOf([...i.values()].flatMap(({wanted:u})=>re(u)||[]));function Pe(u){return r.entryAt(u)?!(p.has(u)&&i.has(u)&&i.get(u)?.wanted===
void 0):!O.has(Y(u))}for(let[u,{wanted:a}]of[...i])a&&!te.has(re(a))?c(u,"the repository no longer has its old content"):a&&!p.has(u)&&r.occupants(u).some(Pe)&&
c(u,"something else is in its way");let F=[...i].flatMap(([u,{expected:a}])=>p.get(u)!==a||!e.isRestore&&t.get(u)?.isInterleaved?u:[]),ie=n.treeOf([...t.keys()],
u=>i.has(u)?p.get(u):s?s.get(u):t.get(u)?.before),De=[...i.keys()].flatMap(u=>{let a=r.entryAt(u);return a?.isFile()&&(a.mode&164)!==164?[[u,a.mode&511]]:[]}),L={
tree:ie,permissions:{...e.saved?.permissions,...Object.fromEntries(De.slice(0,1e3))},changed:e.only?{first:[...i.keys()],total:i.size}:ne([...i.keys()]),conflicts:ne(
F),spared:ne([...o].map(([u,a])=>`${u} (${a})`))};if(e.isRestore&&F.length){let u=n.treeOf(F,a=>p.get(a));L.overwritten={from:u,to:n.treeOf(F,a=>i.get(a)?.wanted)}}
if(!e.planned)return L;if(e.planned!==ie)throw new Error("the files changed just now, and none was touched");let Me=e.isRestore?[e.saved?.permissions]:e.entries.
map(u=>u.permissions).reverse(),Fe=new Map(Me.flatMap(u=>Object.entries(u??{}))),se=[...i].flatMap(([u,{wanted:a}])=>a?{path:u,wanted:a}:[]),je=se.map(({wanted:u})=>re(
u)),$e=n.contents(je,te);for(let u of h)r.remove(u);for(let{path:u,wanted:a}of se)r.write(u,a.slice(0,6),$e.next().value??Buffer.alloc(0),Fe.get(u));return L}var g=w(S(),1),d=w(ee(),1);var Oe=336*60*60*1e3;function q(e){let n=(0,g.lstatSync)(e,{throwIfNoEntry:!1});if(!n?.isDirectory())return{bytes:n?.size??0,usedAt:n?.mtimeMs??0};let r=(0,g.readdirSync)(
e).map(t=>q((0,d.join)(e,t)));return{bytes:r.reduce((t,{bytes:s})=>t+s,0),usedAt:r.reduce((t,{usedAt:s})=>Math.max(t,s),0)}}var M=e=>(0,g.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,g.readdirSync)(e).map(n=>(0,d.join)(e,n)):[];function Se({home:e,own:n,maxBytes:r,stores:t}){for(let l of M((0,d.join)(e,"writers")).flatMap(M))
Date.now()-q(l).usedAt>Oe&&(0,g.rmSync)(l,{force:!0});let s=M((0,d.join)(e,"snapshots")).map(l=>({path:l,...q(l)})),i=s.reduce((l,{bytes:f})=>l+f,0);for(let{path:l,
bytes:f,usedAt:p}of s.sort((h,O)=>h.usedAt-O.usedAt))l===(0,d.join)(n)||!f||i<=r&&Date.now()-p<Oe||((0,g.rmSync)(l,{recursive:!0,force:!0}),i-=f);let o=[...new Set(
t.flatMap(({trees:l})=>l.map(({id:f})=>f)))].sort((l,f)=>l-f),c=0;for(;i>r&&o.length>1;){o=o.slice(Math.floor(o.length/2)),c=o[0]??0;for(let{store:l,trees:f}of t){
let p=new Set(f.flatMap(({id:h,tree:O})=>h>=c?O:[]));an(l,[...p])}i=q(n).bytes}return c}function an(e,n){let r=(0,d.join)(e.path,"objects"),t=[...M(r).filter(l=>/[\\/]\w\w$/.
test(l)),...M((0,d.join)(r,"pack"))],s=(l,f)=>T(D(e,l),f).toString(),i=[...n,s(["write-tree","--missing-ok"]).trim()],o=s(["rev-list","--objects","--missing=all\
ow-any","--stdin"],`${i.join(`
`)}
`),c=s(["pack-objects","-q","--window=0",(0,d.join)(r,"pack/pack")],o).trim();for(let l of t)l.includes(c)||(0,g.rmSync)(l,{recursive:!0,force:!0})}try{let e=JSON.parse((0,Ie.readFileSync)(0,"utf8"));process.stdout.write(JSON.stringify("entries"in e?_e(e):Se(e)))}catch(e){process.stderr.write(j(e)),process.
exitCode=1}
