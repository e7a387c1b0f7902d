#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Zn=Object.create;var sn=Object.defineProperty;var Kn=Object.getOwnPropertyDescriptor;var Yn=Object.getOwnPropertyNames;var Qn=Object.getPrototypeOf,et=Object.prototype.hasOwnProperty;var Me=(n=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(n,{get:(e,t)=>(typeof require<"u"?require:e)[t]}):n)(function(n){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+n+'" is not supported')});var Ie=(n,e)=>()=>{try{return e||n((e={exports:{}}).exports,e),e.exports}catch(t){throw e=0,t}};var nt=(n,e,t,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of Yn(e))!et.call(n,r)&&r!==t&&sn(n,r,{get:()=>e[r],enumerable:!(s=Kn(e,r))||s.enumerable});
return n};var D=(n,e,t)=>(t=n!=null?Zn(Qn(n)):{},nt(e||!n||!n.__esModule?sn(t,"default",{value:n,enumerable:!0}):t,n));var W=Ie((Kt,on)=>{on.exports=Me("node:fs")});var ae=Ie((lr,dn)=>{dn.exports=Me("node:path")});var bn=Ie((hr,vn)=>{vn.exports=Me("node:child_process")});var Wn=D(W(),1);var tt=/\u001b\[[0-?]{0,32}[@-~]/g,rt=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,Pe=n=>n.replace(tt,"").replace(rt," ").trim(),st=(n,e)=>n.length>e?`${n.
slice(0,e-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:n;var De=n=>`"${st(Pe(n.slice(0,400)),80)}"`;var un=(n,e)=>`${n} ${e}${n===1?"":"s"}`;var je=n=>Pe(n instanceof Error?n.message:String(n));var cn=(n,e=8,t=n.length)=>n.slice(0,e).map(Pe).join(", ")+(t>e?`, and ${t-e} more`:"");var ln={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},Fe=n=>n?.code??/\bE[A-Z]{3,}$/.exec(je(n))?.[0],it=n=>Fe(n)==="ENOEN\
T"||Fe(n)==="ENOTDIR";function fn(n){return e=>{if(it(e))return n;throw e}}function me(n){let e=Fe(n)??"";return ln[e]?`${e}: ${ln[e]}`:je(n)}var Re=n=>n.slice(Math.max(n.lastIndexOf("/"),n.lastIndexOf("\\"))+1);function ge(n,e){let t=`${an(n).replace(/\/$/,"")}/`;return an(e).startsWith(t)?Ce(e).slice(t.length):void 0}var ce=n=>/^(?:[a-z]:[\\/]|\\\\)/i.test(n),Ce=n=>ce(n)?n.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):n,an=n=>ce(n)?Ce(n).toLowerCase():n;function Ne(n,e){let t=Ce(e.startsWith("/")||ce(e)?e:`${n}/${e}`),s=[];for(let r of t.split("/"))r===".."&&s.length>1?s.pop():r!=="."&&s.push(r);return s.join("\
/")}var z=n=>[...n.matchAll(/\//g)].map(({index:e})=>n.slice(0,e)),Te=n=>n.normalize().toLowerCase();var Q=10*2**20,pn=1e3,yn=".reins-put-back.tmp";var hn=(n,e,t)=>({GIT_DIR:e,GIT_COMMON_DIR:t,GIT_WORK_TREE:n,GIT_INDEX_FILE:`${e}/index`,GIT_OBJECT_DIRECTORY:`${t}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),G=({top:n,path:e},t,s={})=>({argv:["git",...t],cwd:n,env:{...hn(n,e,e),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${e}/none`,...s}}),le=(n,e,t=[])=>G(n,e,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[n.commonDir??[],t].flat().map(s=>JSON.stringify(`${s}/objects`)).
join(ce(n.top)?";":":")}),B=({top:n,path:e,gitDir:t=e,commonDir:s=e},r)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...r],cwd:n,env:hn(
n,t,s)});var de=n=>n.split("\0").filter(Boolean),ee=n=>n.map(e=>`${e}\0`).join("");var ze=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,fe="stash ";var Ge="unknown",mn=n=>(n.HEAD?.startsWith("refs/")?n[n.HEAD]:n.HEAD)??"";function gn(n,e){if(!n||!e)return;let t=r=>[n,e].some(({refs:o})=>o.HEAD===r)||[n,e].every(
({elsewhere:o})=>!o.includes(r)),s=Object.keys({...n.refs,...e.refs}).filter(r=>n.refs[r]!==e.refs[r]&&t(r)).map(r=>[r,[n.refs[r]??"",e.refs[r]??""]]);if(!(!s.length&&
n.staging===e.staging))return{head:[n.head,e.head],refs:s.length?Object.fromEntries(s):void 0,staging:ot(n,e)}}var ot=(n,e)=>n&&e&&(n.staging||e.staging)?[n.staging,
e.staging]:void 0;var w=D(W(),1),A=D(ae(),1);var I=class{#e;#r=new Map;#t=new Map;constructor(e){this.#e=e}#n(e){try{return w.lstatSync((0,A.join)(this.#e,e))}catch(t){return fn(void 0)(t)}}entryAt(e){let t=e.
lastIndexOf("/"),s=e.slice(0,Math.max(0,t));if(!this.#r.has(s)){let r=!s||this.entryAt(s)?.isDirectory()?w.readdirSync((0,A.join)(this.#e,s)):[];this.#r.set(s,new Set(
r.flatMap(o=>[o,o.normalize()])))}return this.#t.has(e)||this.#t.set(e,this.#r.get(s)?.has(e.slice(t+1))?this.#n(e):void 0),this.#t.get(e)}isInRepository(e){return z(
e).some(t=>this.entryAt(`${t}/.git`))}occupants(e){let t=z(e).find(r=>this.#n(r)?.isDirectory()===!1);if(t)return[t];let s=this.#n(e);return s?.isDirectory()?w.readdirSync(
(0,A.join)(this.#e,e)).flatMap(r=>this.occupants(`${e}/${r}`)):s?[e]:[]}withOtherNames(e){let t=e.filter(r=>(this.entryAt(r)?.nlink??0)>1&&this.entryAt(r)?.isFile()),
s=new Map;for(let r of t)s.set(this.entryAt(r)?.ino,(s.get(this.entryAt(r)?.ino)??0)+1);return t.filter(r=>(this.entryAt(r)?.nlink??0)>(s.get(this.entryAt(r)?.ino)??
0))}permissionsOf(e){let t=new Map;for(let s of e){let r=this.entryAt(s);r?.isFile()&&(r.mode&164)!==164&&t.set(s,r.mode&511);let o=z(s).filter(i=>this.entryAt(
i)?.isDirectory());for(let i of o){let u=(this.entryAt(i)?.mode??0)&511;((u&45)!==45||!r&&i===o.at(-1))&&t.set(`${i}/`,u)}}return Object.fromEntries([...t].slice(
0,pn))}make(e,t){this.#n(e)||this.occupants(e).length||(w.mkdirSync((0,A.join)(this.#e,(0,A.dirname)(e)),{recursive:!0}),w.mkdirSync((0,A.join)(this.#e,e),{mode:t|
448}))}remove(e,t=s=>!1){w.rmSync((0,A.join)(this.#e,e),{force:!0});for(let s of z(e).reverse()){if(t(s))return;try{w.rmdirSync((0,A.join)(this.#e,s))}catch{return}}}write(e,t,s,r){
let o=(0,A.join)(this.#e,e),i=(0,A.join)((0,A.dirname)(o),yn),u=this.#n(e),c=t==="100755",l=u?.isFile()?u.mode&438:void 0,f=r??(l!==void 0&&c?l|(l&292)>>2:l);u?.
isDirectory()&&w.rmSync(o,{recursive:!0}),w.mkdirSync((0,A.dirname)(o),{recursive:!0});try{w.rmSync(i,{force:!0}),t==="120000"?w.symlinkSync(s,i):w.writeFileSync(
i,s,{flag:"wx",mode:f??(c?511:438)}),t!=="120000"&&f!==void 0&&(w.statSync(i).mode&511)!==f&&w.chmodSync(i,f),w.renameSync(i,o)}catch(y){throw w.rmSync(i,{force:!0}),
y}}};var wn=D(bn(),1),X=D(W(),1);var qe=2e4;var kn=["-c","core.ignorecase=false"];var xn=n=>`${n?.size} ${n?.mtimeMs}`;var ne=(n,{before:e})=>({version:e,isConflict:!0});function V(n,e,t){let s=n.get(e)??[],r=s.at(-1);r&&r.after===t.before?s[s.length-1]={before:r.before,after:t.
after}:s.push(t),n.set(e,s)}var te=(n,e)=>[...new Set([...n.keys(),...e.keys()])].flatMap(t=>n.get(t)===e.get(t)?[]:[[t,e.get(t)]]);function Le(n,e,t){for(let[s,
r]of te(e,t))V(n,s,{before:e.get(s),after:r})}function re(n,e,t){let[s,r]=[e,!1];if(e===n[0]?.before)return{version:s,isConflict:r};for(let o of n.toReversed()){
if(o.before===o.after||s===o.before)continue;let i=s===o.after?{version:o.before,isConflict:!1}:t(s,o);s=i.version,r||=i.isConflict}return{version:s,isConflict:r}}var _=n=>n?.slice(7)??"",En=({argv:n,cwd:e,env:t},s)=>(0,wn.spawnSync)("git",n.slice(1),{cwd:e,env:{...process.env,...t},input:s,maxBuffer:2**31});function P(n,e=""){
let{status:t,stdout:s,stderr:r,error:o}=En(n,e);if(t===0)return s;let i=String(r??"").trim();throw new Error(i.split(`
`)[0]||`git failed (${me(o)})`)}function Ue(n,e){let t=e.length?P(n(["cat-file","--batch-check"]),`${e.join(`
`)}
`).toString():"";return new Map([...t.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,s="",r])=>[s,Number(r)]))}function ve(n,e,t){let s=Ue(t,n),r=n.filter(i=>!s.has(i)),
o=[...Ue(e,r)].flatMap(([i,u])=>u<=Q?`${i}
`:[]);o.length&&P(t(["unpack-objects","-q"]),P(e(["pack-objects","-q","--window=0","--stdout"]),o.join("")))}var F=class{#e;#r;#t=new Map;constructor(e,t){this.#e=
e,this.#r=t}#n(e,t){return P(le(this.#e,e,this.#r),t)}read(e){return this.#n(["cat-file","blob",e])}write(e){return P(G(this.#e,["hash-object","-w","--stdin"]),
e).toString().trim()}compare(e,t){let s=this.#t.get(e+t);if(s)return s;let r=this.#n(["diff-tree","-r","-z","--ignore-submodules",e,t]).toString(),o=(u="",c="")=>/^1[02]0/.
test(u)?`${u} ${c}`:void 0,i=new Map([...r.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,c,l,f,y=""])=>[y,[o(u,l),o(c,f)]]));return this.#t.set(
e+t,i),i}filesOf(e){let t=this.#n(["ls-tree","-r","-z",e]).toString();return new Map([...t.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].map(([,s,r,o=""])=>[o,`${s}\
 ${r}`]))}treeOf(e,t,s=[]){let r=`${this.#e.path}/index-${process.pid}`,o=(i,u)=>P(G(this.#e,[...kn,...i],{GIT_INDEX_FILE:r}),u);try{let i=e.filter(t).map(u=>`${t(
u)}	${u}`);return i.length&&o(["update-index","-z","--index-info"],ee(i)),s.length&&o(["update-index","--add","--replace","-z","--stdin"],ee(s)),o(["write-tree",
"--missing-ok"]).toString().trim()}finally{(0,X.rmSync)(r,{force:!0})}}sizesOf(e){return Ue(t=>le(this.#e,t,this.#r),e)}onDisk(e,t,s){let r=t.filter(o=>e.entryAt(
o)?.isFile()||e.entryAt(o)?.isSymbolicLink());return r.length?this.filesOf(this.treeOf(r,s,r)):new Map}merge=(e,t)=>{let s=[e,t.after,t.before],r=s.map(_);if(!s.
every(f=>/^100\d+ \w+$/.test(f??"")))return ne(e,t);let[o,i,u]=s.map(f=>f?.slice(0,6)),c=o===i?u:o;if(r[0]===r[1]||r[1]===r[2])return{version:`${c} ${r[r[0]===r[1]?
2:0]}`,isConflict:!1};if(this.sizesOf(r).size<new Set(r).size)return ne(e,t);let l=(0,X.mkdtempSync)(`${this.#e.path}/merge-`);try{let f=r.map((p,v)=>((0,X.writeFileSync)(
`${l}/${v}`,this.read(p)),`${l}/${v}`)),y=(...p)=>En(G(this.#e,["merge-file","-p",...p,...f]),""),h=y(),{status:a,stdout:d}=h.status===0?h:y("--theirs");return a===
0?{version:`${c} ${this.write(d)}`,isConflict:h.status!==0}:ne(e,t)}finally{(0,X.rmSync)(l,{recursive:!0,force:!0})}};*contents(e){let t=this.sizesOf(e);for(let s=0,
r=0;s<e.length;s=r){for(let c=0;r<e.length&&c<2**26;r++)c+=t.get(e[r]??"")??0;let o=e.slice(s,r);if(!o.every(c=>t.has(c)))throw new Error("the repository has ju\
st lost the content of a file");let i=this.#n(["cat-file","--batch"],`${o.join(`
`)}
`),u=0;for(let c of o){let l=i.indexOf(`
`,u)+1;u=l+(t.get(c)??0)+1,yield i.subarray(l,u-1)}}}};var ut=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,se=class{#e;#r=new Map;constructor(e){this.#e=e}run(e,t){return P(
B(this.#e,e),t).toString()}#t(e,t){return this.run(e,t).split(`
`).filter(Boolean)}has(e){return!e||this.run(["cat-file","--batch-check"],`${e}
`).includes(" commit ")}subjectOf(e){return this.#t(["rev-list","-1","--format=%s",e,"--"])[1]??""}commitsOf(e,t){return this.#t(["rev-list","--stdin"],[e,...t.
map(s=>`^${s}`),""].join(`
`))}refsWith(e,...t){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${e}`,...t])}#n(e){return this.#t(["log","-g","--no-show-signature","--ign\
ore-missing","--format=%H %gs",e,"--"]).map(s=>[s.slice(0,s.indexOf(" ")),s.slice(s.indexOf(" ")+1)])}hasPushed(e,t,s){let[r]=t,o=r?this.#t(["for-each-ref","--f\
ormat=%(refname)","refs/remotes"]):[];if(!r||!o.length)return!1;let i=new Set(this.commitsOf(r,o)),u=new Set(t.filter(a=>!i.has(a)));if(!u.size)return!1;let l=o.
filter(a=>a.endsWith(e.replace("refs/heads",""))).flatMap(a=>this.#n(a)).filter(([,a])=>a==="update by push"),f=this.#n("HEAD"),y=new Set(this.commitsOf(r,s)),h=f.
length?f.flatMap(([a,d])=>ut.test(d)?[]:a):t;return l.some(([a])=>u.has(a))||h.some(a=>u.has(a)&&y.has(a))}differ(e,t,s){if(!this.has(e))return s.length>0;let[r,
o]=[this.indexAt(e),this.indexAt(t)];return s.some(i=>r.get(i)!==o.get(i))}indexAt(e,t){if(!this.#r.has(e)){let o=[...(e&&this.run(["ls-tree","-r","-z","--full-\
tree",e])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(e,o.map(([,i,u,c=""])=>[c,`${i} ${u}`]))}let s=(t?.index??[]).map(([r,o])=>[r,o||void 0]);return new Map(
[...this.#r.get(e)??[],...s])}};var H=D(W(),1),be=D(ae(),1);var Be="",xe="intended",we=n=>/ \d$/.test(n??""),Ve=n=>n.flatMap(e=>e.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),ct=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/,ke=["CHERRY\
_PICK_HEAD","REVERT_HEAD"];function lt(n){let{gitDir:e=""}=n,t=i=>(0,H.lstatSync)((0,be.join)(e,i)).isDirectory()?(0,H.readdirSync)((0,be.join)(e,i)).flatMap(u=>t(
`${i}/${u}`)):[[i,(0,H.readFileSync)((0,be.join)(e,i),"base64")]],s=(0,H.readdirSync)(e);if(!s.some(i=>ze.test(i)))return[];let r=ke.flatMap(i=>{let u=P(B(n,["r\
ev-list","-1","--ignore-missing",i,"--"])).toString().trim();return u?[[i,u]]:[]}),o=s.filter(i=>(ze.test(i)||ct.test(i))&&!ke.includes(i));return[...r,...o.flatMap(
t)]}function Je(n,e){let t=(...u)=>P(B(n,u)).toString(),s=e||t("hash-object","-t","tree","--stdin").trim(),r=(...u)=>t("diff-index","--cached","-z",...u,s,"--"),
o=new Set(de(r("--name-only","--ita-invisible-in-index"))),i=new Map;for(let[,u,c,l=""]of r("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))i.set(l,o.
has(l)?u==="000000"?Be:`${u} ${c}`:xe);for(let[,u,c=""]of t("ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))i.set(c,[i.get(c),u].filter(Boolean).
join(`
`));return{index:[...i],inProgress:lt(n)}}function pe(n,{index:e,inProgress:t}){let s=o=>o.toSorted(([i],[u])=>i<u?-1:1),r=JSON.stringify({index:s(e),inProgress:s(
t)});return e.length||t.length?n.write(r):""}var R=(n,e)=>e?JSON.parse(n.read(e).toString()):{index:[],inProgress:[]},Sn=({store:n,head:e})=>{let t=Je(n,e),s=Ve(
t.index.map(([,r])=>r));return ve(s,r=>B(n,r),r=>G(n,r)),pe(new F(n,[]),t)};var _n=({places:n,changes:e,wanted:t})=>{let s=e.flatMap((r,o)=>{let i=n.find(({store:u})=>u.top===r.folder);return i?{place:i,change:r,permissions:t[o]??{},objects:new F(
i.store,i.others)}:[]});for(let{place:r,change:o,objects:i}of s)if(!ft(r,o,i))throw new Error("the files changed just now, and none was touched");for(let{place:r,
change:o,objects:i,permissions:u}of s){if(at(r,o,i,u),!o.head)continue;let c=new se(r.store);pt(r,o,i,c),yt(r,o,i,c),ht(c,o)}return null};function ft({store:n},{
from:e="",to:t="",head:s,staging:r},o){let i=o.compare(e,t),u=o.onDisk(new I(n.top),[...i.keys()],c=>i.get(c)?.[0]);return[...i].some(([c,[l]])=>u.get(c)!==l)?!1:
!s||pe(o,Je(n,s[0]??""))===(r?.[0]??"")}function at({store:n},{from:e="",to:t=""},s,r){let o=new I(n.top),i=new Map(Object.entries(r)),u=[...s.compare(e,t)],c=u.
flatMap(([h,[,a]])=>a?{path:h,version:a}:[]),l=s.contents(c.map(({version:h})=>_(h))),f=new Set(c.flatMap(({path:h})=>z(h))),y=h=>f.has(h)||i.has(`${h}/`);for(let[
h,[,a]]of u)a||o.remove(h,y);for(let[h,a]of u.length?[...i].sort():[])h.endsWith("/")&&o.make(h.slice(0,-1),a);for(let{path:h,version:a}of c)o.write(h,a.slice(0,
6),l.next().value??Buffer.alloc(0),i.get(h))}function pt({store:n,others:e},t,s,r){let{head:[o="",i=""]=[],staging:[u,c]=["",""]}=t,l=R(s,c),f=[...te(r.indexAt(
o,R(s,u)),r.indexAt(i,l))];if(!f.length)return;ve(Ve(l.index.map(([,m])=>m)),m=>le(n,m,e),m=>B(n,m));let y=new I(n.top),h=new Set(de(r.run(["ls-files","-z","-t"])).
filter(m=>m.startsWith("S "))),a=r.run(["config","--bool","--default=false","core.sparseCheckout"]).trim()==="true",d=`0 ${"0".repeat((o||i||c||u).length)}`,p=f.
filter(([,m])=>m&&m!==xe),v=[...f.map(([m])=>`${d}	${m}`),...p.flatMap(([m,x=""])=>x.split(`
`).map(E=>`${E}	${m}`))];r.run(["update-index","-z","--index-info"],ee(v));let b=m=>h.has(`S ${m}`)||a&&!y.entryAt(m),k=p.flatMap(([m,x])=>!we(x)&&b(m)?m:[]);k.
length&&r.run(["update-index","--skip-worktree","-z","--stdin"],ee(k));let g=f.flatMap(([m,x])=>x===xe&&y.entryAt(m)?m:[]);g.length&&r.run(["--literal-pathspecs",
"add","-N","-f","--",...g])}function yt({store:n},{staging:e},t,s){let r=(i="")=>new Map(R(t,i).inProgress),o=new I(n.gitDir??"");for(let[i,u]of te(r(e?.[0]),r(
e?.[1])))ke.includes(i)?s.run(["update-ref","--no-deref",...u?[i,u]:["-d",i]]):u===void 0?o.remove(i):o.write(i,"100644",Buffer.from(u,"base64"))}var An="refs/r\
eins/kept/";function ht(n,{refs:e={}}){let t=["-m","reins: revert"],s=Object.entries(e).map(([i,[u,c]])=>({name:i,now:u,wanted:c})),r=i=>i!==""&&!i.startsWith("\
refs/");for(let{now:i}of s)r(i)&&n.run(["update-ref",An+i,i]);let o=({name:i,now:u})=>i==="HEAD"?1:u?2:0;for(let{name:i,now:u,wanted:c}of s.toReversed().sort((l,f)=>o(
l)-o(f)))if(i==="HEAD"&&r(c))n.run(["update-ref",...t,"--no-deref",i,c]);else if(i==="HEAD")n.run(["symbolic-ref",...t,i,c]);else if(!i.startsWith(fe))n.run(["u\
pdate-ref",...t,...c?[i,c]:["-d",i],u]);else if(c)n.run(["stash","store","-q","-m",n.subjectOf(c),c]);else{let l=n.run(["rev-list","-g","refs/stash","--"]).split(
`
`).indexOf(u);l>=0&&n.run(["stash","drop","-q",`stash@{${l}}`])}for(let i of new Set(s.flatMap(({now:u,wanted:c})=>[u,c]).filter(r)))n.refsWith(i,"refs/heads","\
refs/remotes").length&&n.run(["update-ref","-d",An+i])}var J=D(W(),1),Z=D(ae(),1);var mt=`* -text -filter -ident -working-tree-encoding !eol !diff
`,gt=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var On=n=>({HEAD:`ref: refs/heads/none
`,config:gt+n,"info/attributes":mt,"objects/pack/.keep":"","refs/.keep":""});function We({path:n}){if(!(0,J.lstatSync)((0,Z.join)(n,"refs/.keep"),{throwIfNoEntry:!1}))for(let[e,t]of Object.entries(On(`sharedRepository = 0600
`)))(0,J.mkdirSync)((0,Z.dirname)((0,Z.join)(n,e)),{recursive:!0,mode:448}),(0,J.writeFileSync)((0,Z.join)(n,e),t,{mode:384})}var dt=/\/(?:node_modules|__pycache__)$/,
$n=({store:n,roots:e,except:t,maxBytes:s})=>{let r=new I(n.top),o={},[i,u]=[new Map,[]];function c(p,v){let b=r.entryAt(p.replace(/\/$/,""));o[p]={why:v,...b?.isFile()&&
{size:b.size,mtimeMs:b.mtimeMs,stamp:xn(b)}}}function l(p,v){let b=r.entryAt(p);if(!(!b||dt.test(p)||v.length>qe))if(b.isFile()||b.isSymbolicLink())v.push(p);else if(b.
isDirectory())if(r.entryAt(`${p}/.git`))c(`${p}/`,"a repository");else if(t.includes(`${p}/`))c(`${p}/`,"too large");else{let k=(0,J.readdirSync)((0,Z.join)(n.top,
p));k.length||u.push(`${p}/`);for(let g of k)l(`${p}/${g}`,v)}else return}let f=e.flatMap(p=>p.startsWith(n.top)?p.slice(n.top.length):[]);for(let p of f){let v=[];
if(l(p,v),i.size+v.length>qe)c(`${p}/`,"too large");else for(let b of v)i.set(b,r.entryAt(b)?.size??0)}let y=0,h=new Set(t);for(let[p,v]of[...i].sort(([,b],[,k])=>b-
k))v<=Q&&y+v<=s&&!h.has(p)?y+=v:i.delete(p)&&c(p,"too large");We(n);let a=[...i.keys()];return{tree:new F(n,[]).treeOf([],()=>{},a),bytes:y,left:o,permissions:r.
permissionsOf([...f,...a,...u])}};var vt=/^[A-Za-z]:\//;function bt(n=""){return n&&n.replace(/\\/g,"/").replace(vt,e=>e.toUpperCase())}var kt=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/;var Mn=/^\/([A-Za-z]:)?$/;function xt(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var Xe=function(...n){n=n.map(s=>bt(s));let e="",t=!1;
for(let s=n.length-1;s>=-1&&!t;s--){let r=s>=0?n[s]:xt();!r||r.length===0||(e=`${r}/${e}`,t=He(r))}return e=In(e,!t),t&&!He(e)?`/${e}`:e.length>0?e:"."};function In(n,e){
let t="",s=0,r=-1,o=0,i=null;for(let u=0;u<=n.length;++u){if(u<n.length)i=n[u];else{if(i==="/")break;i="/"}if(i==="/"){if(!(r===u-1||o===1))if(o===2){if(t.length<
2||s!==2||t[t.length-1]!=="."||t[t.length-2]!=="."){if(t.length>2){let c=t.lastIndexOf("/");c===-1?(t="",s=0):(t=t.slice(0,c),s=t.length-1-t.lastIndexOf("/")),r=
u,o=0;continue}else if(t.length>0){t="",s=0,r=u,o=0;continue}}e&&(t+=t.length>0?"/..":"..",s=2)}else t.length>0?t+=`/${n.slice(r+1,u)}`:t=n.slice(r+1,u),s=u-r-1;
r=u,o=0}else i==="."&&o!==-1?++o:o=-1}return t}var He=function(n){return kt.test(n)};var Ze=function(n,e){let t=Xe(n).replace(Mn,"$1").split("/"),s=Xe(e).replace(Mn,"$1").split("/");if(s[0][1]===":"&&t[0][1]===":"&&t[0]!==s[0])return s.join("/");
let r=[...t];for(let o of r){if(s[0]!==o)break;t.shift(),s.shift()}return[...t.map(()=>".."),...s].join("/")};function j({folder:n,base:e,isCopy:t},s){if(!e)return s;let r=`${n.replace(/\/$/,"")}/${s}`;return t?ge(e,r)??r:`${Ze(e,n)}/${s}`}var Pn=({folder:n,base:e},t)=>t.
flatMap(s=>ge(n,Ne(e??n,s))??[]);var Ee,wt={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Et(n){return!n&&!Ee?wt:{lang:n?.lang??Ee?.lang,message:n?.message,abortEarly:n?.abortEarly??Ee?.abortEarly,abortPipeEarly:n?.abortPipeEarly??Ee?.abortPipeEarly}}var St;function At(n){return St?.get(n)}var _t;function Ot(n){return _t?.get(n)}var $t;function Mt(n,e){return $t?.get(n)?.get(e)}function Dn(n){let e=typeof n;return e==="string"?`"${n}"`:e==="number"||e==="bigint"||e==="boolean"?`${n}`:e==="object"||e==="function"?(n&&Object.getPrototypeOf(
n)?.constructor?.name)??"null":e}function q(n,e,t,s,r){let o=r&&"input"in r?r.input:t.value,i=r?.expected??n.expects??null,u=r?.received??Dn(o),c={kind:n.kind,type:n.
type,input:o,expected:i,received:u,message:`Invalid ${e}: ${i?`Expected ${i} but r`:"R"}eceived ${u}`,requirement:n.requirement,path:r?.path,issues:r?.issues,lang:s.
lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},l=n.kind==="schema",f=r?.message??n.message??Mt(n.reference,c.lang)??(l?Ot(c.lang):null)??s.message??
At(c.lang);f!==void 0&&(c.message=typeof f=="function"?f(c):f),l&&(t.typed=!1),t.issues?t.issues.push(c):t.issues=[c]}function It(n,e){return Object.prototype.hasOwnProperty.call(n,e)&&e!=="__proto__"&&e!=="prototype"&&e!=="constructor"}function Pt(n,e){let t=[...new Set(n)];return t.length>1?`(${t.join(` ${e} `)})`:t[0]??"never"}function L(n){return n["~standard"]={version:1,vendor:"valibot",validate:e=>n["\
~run"]({value:e},Et())},n}var us=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Dt(n,e,t){return typeof n.fallback=="function"?n.fallback(e,t):n.fallback}function jn(n,e,t){return typeof n.default=="function"?n.default(e,t):n.default}function ie(n,e){return L({kind:"schema",type:"array",reference:ie,expects:"Array",async:!1,item:n,message:e,"~run"(t,s){let r=t.value;if(Array.isArray(r)){t.typed=
!0,t.value=[];for(let o=0;o<r.length;o++){let i=r[o],u=this.item["~run"]({value:i},s);if(u.issues){let c={type:"array",origin:"value",input:r,key:o,value:i};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],t.issues?.push(l);if(t.issues||(t.issues=u.issues),s.abortEarly){t.typed=!1;break}}u.typed||(t.typed=!1),t.value.push(
u.value)}}else q(this,"type",t,s);return t}})}function Ke(n){return L({kind:"schema",type:"boolean",reference:Ke,expects:"boolean",async:!1,message:n,"~run"(e,t){return typeof e.value=="boolean"?e.typed=!0:
q(this,"type",e,t),e}})}function U(n){return L({kind:"schema",type:"number",reference:U,expects:"number",async:!1,message:n,"~run"(e,t){return typeof e.value=="number"&&!isNaN(e.value)?
e.typed=!0:q(this,"type",e,t),e}})}function oe(n,e){return L({kind:"schema",type:"object",reference:oe,expects:"Object",async:!1,entries:n,message:e,"~run"(t,s){
let r=t.value;if(r&&typeof r=="object"){t.typed=!0,t.value={};for(let o in this.entries){let i=this.entries[o],u=o in r;if(u||(i.type==="exact_optional"||i.type===
"optional"||i.type==="nullish")&&i.default!==void 0){let c=u?r[o]:jn(i),l=i["~run"]({value:c},s);if(l.issues){let f={type:"object",origin:"value",input:r,key:o,
value:c};for(let y of l.issues)y.path?y.path.unshift(f):y.path=[f],t.issues?.push(y);if(t.issues||(t.issues=l.issues),s.abortEarly){t.typed=!1;break}}l.typed||(t.
typed=!1),t.value[o]=l.value}else if(i.fallback!==void 0)t.value[o]=Dt(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(q(this,"k\
ey",t,s,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:r,key:o,value:r[o]}]}),s.abortEarly))break}}else q(this,"type",t,s);return t}})}function O(n,e){return L({kind:"schema",type:"optional",reference:O,expects:`(${n.expects} | undefined)`,async:!1,wrapped:n,default:e,"~run"(t,s){return t.value===
void 0&&(this.default!==void 0&&(t.value=jn(this,t,s)),t.value===void 0)?(t.typed=!0,t):this.wrapped["~run"](t,s)}})}function ye(n,e){return L({kind:"schema",type:"picklist",reference:ye,expects:Pt(n.map(Dn),"|"),async:!1,options:n,message:e,"~run"(t,s){return this.options.includes(
t.value)?t.typed=!0:q(this,"type",t,s),t}})}function Se(n,e,t){return L({kind:"schema",type:"record",reference:Se,expects:"Object",async:!1,key:n,value:e,message:t,"~run"(s,r){let o=s.value;if(o&&typeof o==
"object"){s.typed=!0,s.value={};for(let i in o)if(It(o,i)){let u=o[i],c=this.key["~run"]({value:i},r);if(c.issues){let f={type:"object",origin:"key",input:o,key:i,
value:u};for(let y of c.issues)y.path=[f],s.issues?.push(y);if(s.issues||(s.issues=c.issues),r.abortEarly){s.typed=!1;break}}let l=this.value["~run"]({value:u},
r);if(l.issues){let f={type:"object",origin:"value",input:o,key:i,value:u};for(let y of l.issues)y.path?y.path.unshift(f):y.path=[f],s.issues?.push(y);if(s.issues||
(s.issues=l.issues),r.abortEarly){s.typed=!1;break}}(!c.typed||!l.typed)&&(s.typed=!1),c.typed&&(s.value[c.value]=l.value)}}else q(this,"type",s,r);return s}})}function Ye(n){return L({kind:"schema",type:"string",reference:Ye,expects:"string",async:!1,message:n,"~run"(e,t){return typeof e.value=="string"?e.typed=!0:q(this,
"type",e,t),e}})}function Qe(n,e){return L({kind:"schema",type:"tuple",reference:Qe,expects:"Array",async:!1,items:n,message:e,"~run"(t,s){let r=t.value;if(Array.isArray(r)){t.typed=
!0,t.value=[];for(let o=0;o<this.items.length;o++){let i=r[o],u=this.items[o]["~run"]({value:i},s);if(u.issues){let c={type:"array",origin:"value",input:r,key:o,
value:i};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],t.issues?.push(l);if(t.issues||(t.issues=u.issues),s.abortEarly){t.typed=!1;break}}u.typed||(t.
typed=!1),t.value.push(u.value)}}else q(this,"type",t,s);return t}})}var C=Ye(),N=O(C),en=O(Ke()),Fn=Qe([C,C]),Ft=Se(C,U()),Rt=oe({path:C,why:ye(["ignored","too large","a repository","outside the project"]),change:ye(["new","chan\
ged","shrunk","deleted"]),size:O(U()),mtimeMs:O(U())}),Ct=oe({turn:U(),run:N,step:N,redo:O(U()),aside:N}),Nt=oe({owner:C,folder:C,base:N,isCopy:en,from:N,to:N,permissions:O(
Ft),commit:N,head:O(ie(C)),refs:O(Se(C,Fn)),staging:O(Fn)}),Tt=oe({id:U(),by:ye(["edit","shell","other","restore"]),isUnsure:en,...Ct.entries,n:O(U()),prompt:N,
call:N,...Nt.entries,fault:N,unkept:O(ie(Rt)),isReverted:en,except:O(ie(C))}),cs=ie(Tt);var zt=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Gt=n=>zt.test(n),Rn=({path:n,why:e,change:t})=>e==="ignored"&&(Gt(n)||t==="new"&&n.endsWith("/"));function qt({place:n,at:e,objects:t,steps:s}){let r=new I(n.store.top),o=t.sizesOf([...s.values()].flatMap(({steps:[i]})=>_(i?.before)||[]));return[...s].map(([
i,{steps:u,isByShell:c}])=>{let[l,f]=[u[0]?.before,u.at(-1)?.after],y=f&&c?r.entryAt(i):void 0;return{path:j(e,i),before:l,after:f,stats:y,isKept:o.has(_(l))}})}
function Lt(n,e){let t=new Map;for(let{objects:r,changes:o}of n)for(let{from:i,to:u,turn:c=0}of o)for(let[,l]of i&&u&&i!==u?r.compare(i,u).values():[])t.set(_(l),
Math.min(c,t.get(_(l))??c));let s=new Set(e.flatMap(({before:r,isKept:o})=>o?_(r):[]));return e.filter(({after:r,stats:o})=>o?.birthtimeMs&&o.nlink===1&&Math.max(
o.birthtimeMs,o.mtimeMs)<(t.get(_(r))??0)&&!s.has(_(r)))}function Ut(n,e){let t=Re(n.path),s=e.filter(({path:r,before:o,stats:i})=>o?i?.size===n.size&&Math.abs(
(i?.mtimeMs??0)-(n.mtimeMs??0))<1:i?.size===n.size||t&&Re(r).includes(t));return s.length||Rn(n)?s:e.filter(({before:r})=>!r)}function Cn(n,e){let t=n.flatMap(qt),
s=new Map(Lt(n,t).map(({path:i})=>[i,"was moved here, and may be the only copy"])),r=t.flatMap(({path:i,before:u,after:c,isKept:l})=>u&&!l&&!c?[{path:i,why:"too\
 large",change:"deleted"}]:[]),o=t.filter(({stats:i})=>i);for(let i of[...e,...r].filter(({size:u})=>u!==0))for(let{path:u}of Ut(i,o))s.set(u,`may be all that i\
s left of ${i.path}`);return s}var Bt="may be yours",nn="changed since";function Nn(n,e,t,{only:s,keep:r,saved:o}){let i=new Map,u=new Map,c=s&&new Set(s);for(let{from:f,to:y,by:h,isUnsure:a,
except:d}of t)for(let[p,[v,b]]of f&&y&&f!==y?n.compare(f,y):[]){if(d?.includes(j(e,p))||c?.has(j(e,p))===!1)continue;let k=u.get(p);u.set(p,{isUnsure:k?.isUnsure||
a,isByShell:k?.isByShell||h==="shell"}),a&&r||V(i,p,{before:v,after:b})}let l=o?n.filesOf(o.tree):void 0;return new Map([...u].map(([f,y])=>{let h=i.get(f)??[];
return[f,l?{steps:[{before:l.get(f),after:h[0]?.before}]}:{...y,steps:h}]}))}function Tn({place:n,at:e,objects:t,steps:s},r,o){let i=new I(n.store.top),u=new Map,
c=[...s].flatMap(([g,{steps:m,isUnsure:x}])=>{let E=r(j(e,g))??((i.entryAt(g)?.size??0)>Q?"too large":void 0)??(!e.isCopy&&i.isInRepository(g)?"a repository":void 0),
S=m.some(({before:K,after:Y})=>K!==Y);return x&&o&&u.set(g,Bt),E&&S&&u.set(g,E),E||!S?[]:g}),l=t.onDisk(i,c,g=>s.get(g)?.steps.at(-1)?.after),f=new Map,y=new Set;
for(let g of c){let{version:m,isConflict:x}=re(s.get(g)?.steps??[],l.get(g),t.merge);x&&o?u.set(g,nn):m!==l.get(g)&&f.set(g,m),x&&y.add(g)}let h=new Set([...f].
flatMap(([g,m])=>m?[]:Te(g))),a=t.sizesOf([...f.values()].flatMap(g=>_(g)||[]));function d(g){return i.entryAt(g)?!(l.has(g)&&f.has(g)&&f.get(g)===void 0):!h.has(
Te(g))}let p=(g,m)=>{f.delete(g)&&u.set(g,m)};for(let[g,m]of[...f])m&&!a.has(_(m))?p(g,"the repository no longer has its old content"):m&&!l.has(g)&&i.occupants(
g).some(d)&&p(g,"something else is in its way");let v=[...f.keys()];for(let g of i.withOtherNames(v))f.get(g)&&u.set(g,"its other hard links keep the change");let b=g=>({
from:t.treeOf(g,m=>l.get(m)),to:t.treeOf(g,m=>f.get(m))}),k=v.filter(g=>y.has(g));return{change:{...b(v),permissions:i.permissionsOf(v)},overwritten:k.length?b(
k):void 0,changed:v,conflicts:k,unsure:o?[]:v.filter(g=>s.get(g)?.isUnsure),spared:u}}function zn({objects:n,changes:e,steps:t}){let s=new Map,r=new Set;for(let{
from:o,to:i,permissions:u={}}of e){for(let[c,l]of Object.entries(u))!s.has(c)&&!r.has(c)&&s.set(c,l);for(let[c,[l]]of o&&i&&o!==i?n.compare(o,i):[])if(!l&&t.has(
c))for(let f of z(c))r.add(`${f}/`)}return Object.fromEntries(s)}var Ae=n=>n.slice(0,7),ue=n=>n.startsWith("refs/")?n.replace("refs/heads/",""):`commit ${Ae(n)}`;function Gn(n,e){let t=e.slice(0,3).map(s=>De(n.subjectOf(s)));
return`${un(e.length,"commit")} (${cn(t,3,e.length)})`}function qn(n,e,t,s){let r=new Map,o=new Map;for(let{refs:a={},head:[d,p]=[]}of t){for(let[v,[b,k]]of Object.
entries(a))V(r,v,{before:b,after:k});p!==void 0&&V(o,"",{before:d,after:p})}let i={refs:{...e.refs},done:[],left:[]},u=Object.keys(e.refs).filter(a=>a.startsWith(
"refs/")&&!r.has(a));function c(a){let d=r.get(a)??[],[p="",v=""]=[d[0]?.before,e.refs[a]];if(!(d.every(b=>b.before===b.after)||p===v))return{before:p,isTheirs:d.
length>1||d[0]?.after!==v}}function l(){let a=c("HEAD");if(!a)return;let{before:d,isTheirs:p}=a,v=e.refs.HEAD??"",[b,k]=o.get("")??[],g=!k&&[b?.after,r.get(v)?.[0]?.
before].includes(e.head),x=d.startsWith("refs/")?e.refs[d]||r.get(d)?.[0]?.before:d,E=p&&"you have moved it since"||!g&&"you have committed since"||e.elsewhere.
includes(d)&&`${ue(d)} is checked out in another worktree`||(x?!n.has(x):b?.before!=="")&&`${ue(d)} is gone`;if(E)return void i.left.push(`HEAD stays on ${ue(v)}\
: ${E}.`);i.refs.HEAD=d,i.done.push(`HEAD goes back to ${ue(d)}, from ${ue(v)}.`)}function f(a){let d=c(a);if(!d||s(a))return;let{before:p,isTheirs:v}=d,b=e.refs[a]??
"",k=`Branch ${ue(a)}`,g=p!==""&&!n.has(p),m=p?[p]:[...u,...[...r.keys()].filter($e=>$e!==a).flatMap(y)],x=b&&!g?n.commitsOf(b,m):[],E=v&&"you have committed to\
 it or moved it since"||e.elsewhere.includes(a)&&"it is checked out in another worktree"||g&&"the repository no longer has its old commit"||!p&&i.refs.HEAD===a&&
o.get("")?.[0]?.before!==""&&"it is checked out"||n.hasPushed(a,x,u)&&"a commit of that work has been pushed";if(E)return void i.left.push(`${k} stays as it is,\
 and no commit leaves it: ${E}.`);p?i.refs[a]=p:delete i.refs[a];let S=p?b?`goes back to ${Ae(p)}`:`comes back, at ${Ae(p)}`:"is removed",K=b&&p?n.commitsOf(p,[
b]):[],Y=[x.length>0&&`${Gn(n,x)} ${x.length>1?"leave":"leaves"} it`,K.length>0&&`it gets back ${Gn(n,K)}`].filter(Boolean);i.done.push(`${k} ${S}${Y.length?`: ${Y.
join(", and ")}`:""}.`)}function y(a){let d=r.get(a)?.[0]?.before;return a.startsWith("refs/")&&d&&n.has(d)?[d]:[]}function h(a){let d=c(a);if(!d||s(a))return;let p=a.
slice(fe.length);if(!n.has(p))return void i.left.push(`The stash ${Ae(p)} is no longer in the repository.`);d.before?i.refs[a]=p:delete i.refs[a],i.done.push(`T\
he stash ${De(n.subjectOf(p))} ${d.before?"comes back":"is dropped"}.`)}l();for(let a of r.keys())a.startsWith(fe)?h(a):a!=="HEAD"&&f(a);return i}var tn="The files go back as an uncommitted change.";function Un(n,{only:e,keep:t,saved:s},r,o){let{place:i,objects:u}=n,{git:c,store:l}=i,f={done:[],left:[],conflicts:[],
spared:new Map},y=s?[]:n.changes.filter(({head:M})=>M);if(l.gitDir&&(!c||c.staging===Ge))throw new Error("the state of the repository could not be saved");if(!c||
s)return f;if(!e&&y.some(({refs:M,staging:Hn})=>!M&&!Hn))return{...f,left:[`Its commits stay: an earlier Reins recorded that work. ${tn}`]};let h=y.filter(({isUnsure:M})=>!(M&&
t));h.length<y.length&&f.left.push("What changed in git may be yours, and stays.");let a=new se(l),d=M=>o.size===o.add(`${l.commonDir} ${M}`).size,{refs:p,done:v,
left:b}=qn(a,c,e?[]:h,d);f.done.push(...v),f.left.push(...b);let k=mn(p),g=!e&&k===(h[0]?.head?.[0]??k),m=n.changes[0]?.commit??h[0]?.head?.[0]??k;if(!e&&m!==k&&
a.differ(m,k,r)&&f.left.push(b.length?tn:`You have committed or switched branch since. ${tn}`),n.changes.flatMap(({staging:M=[]})=>M).includes(Ge))return{...f,done:[],
left:["Git stays as it is: what was staged could not be saved."]};let E=R(u,c.staging),S=Vt(n,a,h,{head:k,isBack:g,keep:t,only:e},f),[K=p.HEAD]=h.flatMap(M=>M.refs?.
HEAD??[]),Y=p.HEAD===K,$e=e?E.inProgress:Wt(n,h,E,g,Y,f),Xn=pe(u,{index:S,inProgress:$e});JSON.stringify(S.toSorted())!==JSON.stringify(E.index.toSorted())&&!e&&
f.done.push("What is staged goes back too.");let rn=gn(c,{...c,head:k,refs:p,staging:Xn});return{...f,change:rn,isUnsure:rn&&h.some(({isUnsure:M})=>M)}}function Vt({
place:n,at:e,objects:t,changes:s,steps:r},o,i,{head:u,isBack:c,keep:l,only:f},y){let{head:h="",staging:a=""}=n.git??{};if(!i.length&&!a)return[];let d=(m="",x="")=>o.
indexAt(c&&o.has(m)?m:u,R(t,x)),p=new Map;for(let{head:[m,x]=[],staging:[E,S]=["",""]}of i)V(p,"",{before:`${m} ${E}`,after:`${x} ${S}`});let v=new Map;for(let{
before:m="",after:x=""}of p.get("")??[])Le(v,d(...m.split(" ")),d(...x.split(" ")));let b=d(h,a),k=f&&new Set(Pn(e,f));for(let[m,x]of v){let{version:E,isConflict:S}=re(
x,b.get(m),t.merge);k?.has(m)===!1||!c&&we(E)||(S&&l?y.spared.set(m,nn):b.set(m,E),S&&!l&&y.conflicts.push(m))}let g=new Map(R(t,s.at(-1)?.staging?.[1]??"").index);
for(let[m,x]of s.at(-1)?.by?R(t,a).index:[]){if(v.has(m)||g.get(m)===x)continue;let{version:E,isConflict:S}=re(r.get(m)?.steps??[],b.get(m),t.merge);(!S||!l)&&b.
set(m,E)}return te(o.indexAt(u),b).map(([m,x=Be])=>[m,x])}var Jt=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,
"cherry-pick"],[/^BISECT_/,"bisection"]],Ln=n=>Jt.find(([e])=>n.some(([t])=>e.test(t)))?.[1];function Wt({objects:n},e,{inProgress:t},s,r,o){let i=a=>new Map(R(
n,a).inProgress),u=new Map;for(let{staging:a}of e)a&&Le(u,i(a[0]),i(a[1]));let c=new Map(t),l=!1;for(let[a,d]of u){let{version:p,isConflict:v}=re(d,c.get(a),ne);
c.set(a,p),l||=v}let f=[...c].flatMap(([a,d])=>d===void 0?[]:[[a,d]]),[y,h]=[Ln(f),Ln(t)];return l||!r||y&&!s?(h&&u.size&&o.left.push(`The ${h} stays in progres\
s: it has gone on since.`),t):(h&&h!==y&&o.done.push(`The ${h} in progress is called off.`),y&&y!==h&&o.done.push(`The ${y} is in progress again.`),f)}var _e=n=>{let e=[...new Set(n)];return{first:e.slice(0,50),total:e.length}},Bn=n=>{let{only:e,keep:t}=n,s=n.places.map(y=>{let h=n.changes.filter(({folder:b})=>y.
folders.includes(b)),{base:a,isCopy:d}=h.at(-1)??{};d&&We(y.store);let p=new F(y.store,y.others),v={owner:n.owner,folder:y.store.top,base:a,isCopy:d};return{place:y,
at:v,objects:p,changes:h,steps:Nn(p,v,h,n)}}),r=Cn(s,n.lost),o={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[i,u,c]=[[],[],[]],l=new Map(e?[]:n.unkept.
map(({path:y,why:h})=>[y,h])),f=new Set;for(let y of s){let{at:h}=y,a=k=>k.map(g=>j(h,g)),d=Tn(y,k=>r.get(k)??l.get(k),t),p=Un(y,n,d.changed,f),v=h.base?`In ${j(
h,"")}: `:"";i.push(...a(d.changed)),u.push(...a([...d.conflicts,...p.conflicts])),c.push(...a(d.unsure),...p.isUnsure?[`the state of ${j(h,".git")}`]:[]);for(let[
k,g]of[...d.spared,...p.spared])l.set(j(h,k),g);o.git.push(...p.done.map(k=>v+k)),o.gitLeft.push(...p.left.map(k=>v+k));let b={...h,...d.change,...p.change};o.changes.
push(b),o.wanted.push(n.saved?n.saved.permissions:zn(y)),(d.overwritten||p.conflicts.length)&&o.overwritten.push({...h,...d.overwritten,...p.conflicts.length>0&&
p.change})}return{...o,changed:e?{first:i,total:i.length}:_e(i),conflicts:_e(u),unsure:_e(c),spared:_e([...l].map(([y,h])=>`${y} (${h})`))}};var $=D(W(),1),T=D(ae(),1);var Vn=336*60*60*1e3;function Oe(n){let e=(0,$.lstatSync)(n,{throwIfNoEntry:!1});if(!e?.isDirectory())return{bytes:e?.size??0,usedAt:e?.mtimeMs??0};let t=(0,$.readdirSync)(
n).map(s=>Oe((0,T.join)(n,s)));return{bytes:t.reduce((s,{bytes:r})=>s+r,0),usedAt:t.reduce((s,{usedAt:r})=>Math.max(s,r),0)}}var he=n=>(0,$.lstatSync)(n,{throwIfNoEntry:!1})?.
isDirectory()?(0,$.readdirSync)(n).map(e=>(0,T.join)(n,e)):[];function Jn({home:n,own:e,maxBytes:t,stores:s}){for(let c of he((0,T.join)(n,"writers")).flatMap(he))
Date.now()-Oe(c).usedAt>Vn&&(0,$.rmSync)(c,{force:!0});let r=he((0,T.join)(n,"snapshots")).map(c=>({path:c,...Oe(c)})),o=r.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:f}of r.sort((y,h)=>y.usedAt-h.usedAt))c===(0,T.join)(e)||!l||o<=t&&Date.now()-f<Vn||((0,$.rmSync)(c,{recursive:!0,force:!0}),o-=l);let i=[
...new Set(s.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;o>t&&i.length>1;){i=i.slice(Math.floor(i.length/2)),u=i[0]??0;for(let{store:c,
needs:l}of s){let f=new Set(l.flatMap(({id:y,object:h})=>y>=u?h:[]));Xt(c,[...f])}o=Oe(e).bytes}return u}function Xt(n,e){let t=(0,T.join)(n.path,"objects"),s=[
...he(t).filter(f=>/[\\/]\w\w$/.test(f)),...he((0,T.join)(t,"pack"))],r=(f,y)=>P(G(n,f),y).toString(),o=(0,T.join)(n.path,"ready"),i=(0,$.existsSync)(o)&&JSON.parse(
(0,$.readFileSync)(o,"utf8")).git?.staging,u=[...e,...i?[i]:[],r(["write-tree","--missing-ok"]).trim()],c=r(["rev-list","--objects","--missing=allow-any","--ign\
ore-missing","--stdin"],`${u.join(`
`)}
`),l=r(["pack-objects","-q","--window=0",(0,T.join)(t,"pack/pack")],c).trim();for(let f of s)f.includes(l)||(0,$.rmSync)(f,{recursive:!0,force:!0})}var Ht={saveStaging:Sn,copy:$n,planRevert:Bn,applyRevert:_n,tidy:Jn};try{process.stdout.write(JSON.stringify(Ht[process.argv[2]](JSON.parse((0,Wn.readFileSync)(
0,"utf8")))))}catch(n){process.stderr.write(me(n)),process.exitCode=1}
