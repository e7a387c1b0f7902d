#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Wn=Object.create;var en=Object.defineProperty;var Vn=Object.getOwnPropertyDescriptor;var Xn=Object.getOwnPropertyNames;var Hn=Object.getPrototypeOf,Zn=Object.prototype.hasOwnProperty;var $e=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(n,t)=>(typeof require<"u"?require:n)[t]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var Me=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}};var Kn=(e,n,t,r)=>{if(n&&typeof n=="object"||typeof n=="function")for(let s of Xn(n))!Zn.call(e,s)&&s!==t&&en(e,s,{get:()=>n[s],enumerable:!(r=Vn(n,s))||r.enumerable});
return e};var D=(e,n,t)=>(t=e!=null?Wn(Hn(e)):{},Kn(n||!e||!e.__esModule?en(t,"default",{value:e,enumerable:!0}):t,e));var X=Me((Ut,nn)=>{nn.exports=$e("node:fs")});var ae=Me((nr,yn)=>{yn.exports=$e("node:path")});var mn=Me((or,hn)=>{hn.exports=$e("node:child_process")});var Bn=D(X(),1);var Yn=/\u001b\[[0-?]{0,32}[@-~]/g,Qn=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,Ie=e=>e.replace(Yn,"").replace(Qn," ").trim(),et=(e,n)=>e.length>n?`${e.
slice(0,n-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var Pe=e=>`"${et(Ie(e.slice(0,400)),80)}"`;var tn=(e,n)=>`${e} ${n}${e===1?"":"s"}`;var De=e=>Ie(e instanceof Error?e.message:String(e));var rn=(e,n=8,t=e.length)=>e.slice(0,n).map(Ie).join(", ")+(t>n?`, and ${t-n} more`:"");var sn={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},je=e=>e?.code??/\bE[A-Z]{3,}$/.exec(De(e))?.[0],nt=e=>je(e)==="ENOEN\
T"||je(e)==="ENOTDIR";function on(e){return n=>{if(nt(n))return e;throw n}}function ge(e){let n=je(e)??"";return sn[n]?`${n}: ${sn[n]}`:De(e)}var Fe=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1);function de(e,n){let t=`${un(e).replace(/\/$/,"")}/`;return un(n).startsWith(t)?Re(n).slice(t.length):void 0}var ce=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),Re=e=>ce(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,un=e=>ce(e)?Re(e).toLowerCase():e;function Ce(e,n){let t=Re(n.startsWith("/")||ce(n)?n:`${e}/${n}`),r=[];for(let s of t.split("/"))s===".."&&r.length>1?r.pop():s!=="."&&r.push(s);return r.join("\
/")}var T=e=>[...e.matchAll(/\//g)].map(({index:n})=>e.slice(0,n)),Ne=e=>e.normalize().toLowerCase();var Q=10*2**20,cn=1e3,ln=".reins-put-back.tmp";var fn=(e,n,t)=>({GIT_DIR:n,GIT_COMMON_DIR:t,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${n}/index`,GIT_OBJECT_DIRECTORY:`${t}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),z=({top:e,path:n},t,r={})=>({argv:["git",...t],cwd:e,env:{...fn(e,n,n),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${n}/none`,...r}}),le=(e,n,t=[])=>z(e,n,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],t].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(ce(e.top)?";":":")}),H=({top:e,path:n,gitDir:t=n,commonDir:r=n},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:fn(
e,t,r)});var ve=e=>e.split("\0").filter(Boolean),ee=e=>e.map(n=>`${n}\0`).join("");var Te=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,fe="stash ";var ze="unknown",an=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function pn(e,n){if(!e||!n)return;let t=s=>[e,n].some(({refs:o})=>o.HEAD===s)||[e,n].every(
({elsewhere:o})=>!o.includes(s)),r=Object.keys({...e.refs,...n.refs}).filter(s=>e.refs[s]!==n.refs[s]&&t(s)).map(s=>[s,[e.refs[s]??"",n.refs[s]??""]]);if(!(!r.length&&
e.staging===n.staging))return{head:[e.head,n.head],refs:r.length?Object.fromEntries(r):void 0,staging:tt(e,n)}}var tt=(e,n)=>e&&n&&(e.staging||n.staging)?[e.staging,
n.staging]:void 0;var A=D(X(),1),O=D(ae(),1);var I=class{#e;#r=new Map;#t=new Map;constructor(n){this.#e=n}#n(n){try{return A.lstatSync((0,O.join)(this.#e,n))}catch(t){return on(void 0)(t)}}entryAt(n){let t=n.
lastIndexOf("/"),r=n.slice(0,Math.max(0,t));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?A.readdirSync((0,O.join)(this.#e,r)):[];this.#r.set(r,new Set(
s.flatMap(o=>[o,o.normalize()])))}return this.#t.has(n)||this.#t.set(n,this.#r.get(r)?.has(n.slice(t+1))?this.#n(n):void 0),this.#t.get(n)}isInRepository(n){return T(
n).some(t=>this.entryAt(`${t}/.git`))}occupants(n){let t=T(n).find(s=>this.#n(s)?.isDirectory()===!1);if(t)return[t];let r=this.#n(n);return r?.isDirectory()?A.readdirSync(
(0,O.join)(this.#e,n)).flatMap(s=>this.occupants(`${n}/${s}`)):r?[n]:[]}withOtherNames(n){let t=n.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),
r=new Map;for(let s of t)r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return t.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??
0))}permissionsOf(n){let t=new Map;for(let r of n){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&t.set(r,s.mode&511);let o=T(r).filter(i=>this.entryAt(
i)?.isDirectory());for(let i of o){let u=(this.entryAt(i)?.mode??0)&511;((u&45)!==45||!s&&i===o.at(-1))&&t.set(`${i}/`,u)}}return Object.fromEntries([...t].slice(
0,cn))}make(n,t){this.#n(n)||this.occupants(n).length||(A.mkdirSync((0,O.join)(this.#e,(0,O.dirname)(n)),{recursive:!0}),A.mkdirSync((0,O.join)(this.#e,n),{mode:t|
448}))}remove(n,t=r=>!1){A.rmSync((0,O.join)(this.#e,n),{force:!0});for(let r of T(n).reverse()){if(t(r))return;try{A.rmdirSync((0,O.join)(this.#e,r))}catch{return}}}write(n,t,r,s){
let o=(0,O.join)(this.#e,n),i=(0,O.join)((0,O.dirname)(o),ln),u=this.#n(n),c=t==="100755",l=u?.isFile()?u.mode&438:void 0,f=s??(l!==void 0&&c?l|(l&292)>>2:l);u?.
isDirectory()&&A.rmSync(o,{recursive:!0}),A.mkdirSync((0,O.dirname)(o),{recursive:!0});try{A.rmSync(i,{force:!0}),t==="120000"?A.symlinkSync(r,i):A.writeFileSync(
i,r,{flag:"wx",mode:f??(c?511:438)}),t!=="120000"&&f!==void 0&&(A.statSync(i).mode&511)!==f&&A.chmodSync(i,f),A.renameSync(i,o)}catch(p){throw A.rmSync(i,{force:!0}),
p}}};var vn=D(mn(),1),Z=D(X(),1);var Ge=2e4;var gn=["-c","core.ignorecase=false"];var dn=e=>`${e?.size} ${e?.mtimeMs}`;var ne=(e,{before:n})=>({version:n,isConflict:!0});function te(e,n,t){let r=e.get(n)??[],s=r.at(-1);s&&s.after===t.before?r[r.length-1]={...s,...t,before:s.before}:
r.push(t),e.set(n,r)}function W(e,n,t){for(let r of new Set([...n.keys(),...t.keys()]))n.get(r)!==t.get(r)&&te(e,r,{before:n.get(r),after:t.get(r)})}function re(e,n,t){
let[r,s]=[n,!1];if(n===e[0]?.before)return{version:r,isConflict:s};for(let o of e.toReversed()){if(o.before===o.after||r===o.before)continue;let i=r===o.after?{
version:o.before,isConflict:!1}:t(r,o);r=i.version,s||=i.isConflict}return{version:r,isConflict:s}}var F=e=>e?.slice(7)??"",bn=({argv:e,cwd:n,env:t},r)=>(0,vn.spawnSync)("git",e.slice(1),{cwd:n,env:{...process.env,...t},input:r,maxBuffer:2**31});function P(e,n=""){
let{status:t,stdout:r,stderr:s,error:o}=bn(e,n);if(t===0)return r;let i=String(s??"").trim();throw new Error(i.split(`
`)[0]||`git failed (${ge(o)})`)}function qe(e,n){let t=n.length?P(e(["cat-file","--batch-check"]),`${n.join(`
`)}
`).toString():"";return new Map([...t.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function be(e,n,t){let r=qe(t,e),s=e.filter(i=>!r.has(i)),
o=[...qe(n,s)].flatMap(([i,u])=>u<=Q?`${i}
`:[]);o.length&&P(t(["unpack-objects","-q"]),P(n(["pack-objects","-q","--window=0","--stdout"]),o.join("")))}var j=class{#e;#r;#t=new Map;constructor(n,t){this.#e=
n,this.#r=t}#n(n,t){return P(le(this.#e,n,this.#r),t)}read(n){return this.#n(["cat-file","blob",n])}write(n){return P(z(this.#e,["hash-object","-w","--stdin"]),
n).toString().trim()}compare(n,t){let r=this.#t.get(n+t);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-submodules",n,t]).toString(),o=(u="",c="")=>/^1[02]0/.
test(u)?`${u} ${c}`:void 0,i=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,c,l,f,p=""])=>[p,[o(u,l),o(c,f)]]));return this.#t.set(
n+t,i),i}filesOf(n){let t=this.#n(["ls-tree","-r","-z",n]).toString();return new Map([...t.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].map(([,r,s,o=""])=>[o,`${r}\
 ${s}`]))}treeOf(n,t,r=[]){let s=`${this.#e.path}/index-${process.pid}`,o=(i,u)=>P(z(this.#e,[...gn,...i],{GIT_INDEX_FILE:s}),u);try{let i=n.filter(t).map(u=>`${t(
u)}	${u}`);return i.length&&o(["update-index","-z","--index-info"],ee(i)),r.length&&o(["update-index","--add","--replace","-z","--stdin"],ee(r)),o(["write-tree",
"--missing-ok"]).toString().trim()}finally{(0,Z.rmSync)(s,{force:!0})}}sizesOf(n){return qe(t=>le(this.#e,t,this.#r),n)}onDisk(n,t,r){let s=t.filter(o=>n.entryAt(
o)?.isFile()||n.entryAt(o)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(n,t)=>{let r=[n,t.after,t.before],s=r.map(F);if(!r.
every(f=>/^100\d+ \w+$/.test(f??"")))return ne(n,t);let[o,i,u]=r.map(f=>f?.slice(0,6)),c=o===i?u:o;if(s[0]===s[1]||s[1]===s[2])return{version:`${c} ${s[s[0]===s[1]?
2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return ne(n,t);let l=(0,Z.mkdtempSync)(`${this.#e.path}/merge-`);try{let f=s.map((y,g)=>((0,Z.writeFileSync)(
`${l}/${g}`,this.read(y)),`${l}/${g}`)),p=(...y)=>bn(z(this.#e,["merge-file","-p",...y,...f]),""),h=p(),{status:a,stdout:m}=h.status===0?h:p("--theirs");return a===
0?{version:`${c} ${this.write(m)}`,isConflict:h.status!==0}:ne(n,t)}finally{(0,Z.rmSync)(l,{recursive:!0,force:!0})}};*contents(n){let t=this.sizesOf(n);for(let r=0,
s=0;r<n.length;r=s){for(let c=0;s<n.length&&c<2**26;s++)c+=t.get(n[s]??"")??0;let o=n.slice(r,s);if(!o.every(c=>t.has(c)))throw new Error("the repository has ju\
st lost the content of a file");let i=this.#n(["cat-file","--batch"],`${o.join(`
`)}
`),u=0;for(let c of o){let l=i.indexOf(`
`,u)+1;u=l+(t.get(c)??0)+1,yield i.subarray(l,u-1)}}}};var rt=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,se=class{#e;#r=new Map;constructor(n){this.#e=n}run(n,t){return P(
H(this.#e,n),t).toString()}#t(n,t){return this.run(n,t).split(`
`).filter(Boolean)}has(n){return!n||this.run(["cat-file","--batch-check"],`${n}
`).includes(" commit ")}subjectOf(n){return this.#t(["rev-list","-1","--format=%s",n,"--"])[1]??""}commitsOf(n,t){return this.#t(["rev-list","--stdin"],[n,...t.
map(r=>`^${r}`),""].join(`
`))}refsWith(n,...t){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${n}`,...t])}#n(n){return this.#t(["log","-g","--no-show-signature","--ign\
ore-missing","--format=%H %gs",n,"--"]).map(r=>[r.slice(0,r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(n,t,r){let[s]=t,o=s?this.#t(["for-each-ref","--f\
ormat=%(refname)","refs/remotes"]):[];if(!s||!o.length)return!1;let i=new Set(this.commitsOf(s,o)),u=new Set(t.filter(a=>!i.has(a)));if(!u.size)return!1;let l=o.
filter(a=>a.endsWith(n.replace("refs/heads",""))).flatMap(a=>this.#n(a)).filter(([,a])=>a==="update by push"),f=this.#n("HEAD"),p=new Set(this.commitsOf(s,r)),h=f.
length?f.flatMap(([a,m])=>rt.test(m)?[]:a):t;return l.some(([a])=>u.has(a))||h.some(a=>u.has(a)&&p.has(a))}indexAt(n,t){if(!this.#r.has(n)){let o=[...(n&&this.run(
["ls-tree","-r","-z","--full-tree",n])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(n,o.map(([,i,u,c=""])=>[c,`${i} ${u}`]))}let r=(t?.index??[]).map(
([s,o])=>[s,o||void 0]);return new Map([...this.#r.get(n)??[],...r])}};var K=D(X(),1),ke=D(ae(),1);var Le="",pe="intended",xe=e=>/ \d$/.test(e??""),Ue=e=>e.flatMap(n=>n.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),st=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/;function it(e){
let n=r=>(0,K.lstatSync)((0,ke.join)(e,r)).isDirectory()?(0,K.readdirSync)((0,ke.join)(e,r)).flatMap(s=>n(`${r}/${s}`)):[[r,(0,K.readFileSync)((0,ke.join)(e,r),
"base64")]],t=(0,K.readdirSync)(e);return t.some(r=>Te.test(r))?t.filter(r=>Te.test(r)||st.test(r)).flatMap(n):[]}function Be(e,n){let t=(...u)=>P(H(e,u)).toString(),
r=n||t("hash-object","-t","tree","--stdin").trim(),s=(...u)=>t("diff-index","--cached","-z",...u,r,"--"),o=new Set(ve(s("--name-only","--ita-invisible-in-index"))),
i=new Map;for(let[,u,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))i.set(l,o.has(l)?u==="000000"?Le:`${u} ${c}`:pe);for(let[,u,c=""]of t(
"ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))i.set(c,[i.get(c),u].filter(Boolean).join(`
`));return{index:[...i],inProgress:it(e.gitDir??"")}}function ye(e,{index:n,inProgress:t}){let r=o=>o.toSorted(([i],[u])=>i<u?-1:1),s=JSON.stringify({index:r(n),
inProgress:r(t)});return n.length||t.length?e.write(s):""}var G=(e,n)=>n?JSON.parse(e.read(n).toString()):{index:[],inProgress:[]},kn=({store:e,head:n})=>{let t=Be(
e,n),r=Ue(t.index.map(([,s])=>s));return be(r,s=>H(e,s),s=>z(e,s)),ye(new j(e,[]),t)};var wn=({places:e,changes:n,wanted:t})=>{let r=n.flatMap((s,o)=>{let i=e.find(({store:u})=>u.top===s.folder);return i?{place:i,change:s,permissions:t[o]??{},objects:new j(
i.store,i.others)}:[]});for(let{place:s,change:o,objects:i}of r)if(!ot(s,o,i))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:o,objects:i,permissions:u}of r){if(ut(s,o,i,u),!o.head)continue;let c=new se(s.store);ct(s,o,i,c),lt(c,o)}return null};function ot({store:e},{from:n="",to:t="",
head:r,staging:s},o){let i=o.compare(n,t),u=o.onDisk(new I(e.top),[...i.keys()],c=>i.get(c)?.[0]);return[...i].some(([c,[l]])=>u.get(c)!==l)?!1:!r||ye(o,Be(e,r[0]??
""))===(s?.[0]??"")}function ut({store:e},{from:n="",to:t=""},r,s){let o=new I(e.top),i=new Map(Object.entries(s)),u=[...r.compare(n,t)],c=u.flatMap(([h,[,a]])=>a?
{path:h,version:a}:[]),l=r.contents(c.map(({version:h})=>F(h))),f=new Set(c.flatMap(({path:h})=>T(h))),p=h=>f.has(h)||i.has(`${h}/`);for(let[h,[,a]]of u)a||o.remove(
h,p);for(let[h,a]of u.length?[...i].sort():[])h.endsWith("/")&&o.make(h.slice(0,-1),a);for(let{path:h,version:a}of c)o.write(h,a.slice(0,6),l.next().value??Buffer.
alloc(0),i.get(h))}function ct({store:e,others:n},t,r,s){let{head:[o="",i=""]=[],staging:[u,c]=["",""]}=t,[l,f]=[G(r,u),G(r,c)],p=new Map;W(p,s.indexAt(o,l),s.indexAt(
i,f));let h=[...p].map(([y,[g]])=>({path:y,entry:g?.after}));if(h.length){be(Ue(f.index.map(([,x])=>x)),x=>le(e,x,n),x=>H(e,x));let y=new I(e.top),g=new Set(ve(
s.run(["ls-files","-z","-t"])).flatMap(x=>x[0]==="S"?x.slice(2):[])),v=s.run(["config","--bool","--default=false","core.sparseCheckout"]).trim()==="true",b=`0 ${"\
0".repeat((o||i||c||u).length)}`,d=h.flatMap(({path:x,entry:S})=>[b,...S&&S!==pe?S.split(`
`):[]].map(J=>`${J}	${x}`)),w=x=>Number(x.startsWith(b));s.run(["update-index","-z","--index-info"],ee(d.sort((x,S)=>w(S)-w(x))));let k=h.flatMap(({path:x,entry:S})=>S&&
!xe(S)&&S!==pe&&(g.has(x)||v&&!y.entryAt(x))?x:[]);k.length&&s.run(["update-index","--skip-worktree","-z","--stdin"],ee(k));let E=h.flatMap(({path:x,entry:S})=>S===
pe&&y.entryAt(x)?x:[]);E.length&&s.run(["--literal-pathspecs","add","-N","-f","--",...E])}let a=new I(e.gitDir??""),m=new Map;W(m,new Map(l.inProgress),new Map(
f.inProgress));for(let[y,[g]]of m)g?.after===void 0?a.remove(y):a.write(y,"100644",Buffer.from(g.after,"base64"))}var xn="refs/reins/kept/";function lt(e,{refs:n={}}){
let t=["-m","reins: revert"],r=Object.entries(n).map(([i,[u,c]])=>({name:i,now:u,wanted:c})),s=i=>i!==""&&!i.startsWith("refs/");for(let{now:i}of r)s(i)&&e.run(
["update-ref",xn+i,i]);let o=({name:i,now:u})=>i==="HEAD"?1:u?2:0;for(let{name:i,now:u,wanted:c}of r.toReversed().sort((l,f)=>o(l)-o(f)))if(i==="HEAD"&&s(c))e.run(
["update-ref",...t,"--no-deref",i,c]);else if(i==="HEAD")e.run(["symbolic-ref",...t,i,c]);else if(!i.startsWith(fe))e.run(["update-ref",...t,...c?[i,c]:["-d",i],
u]);else if(c)e.run(["stash","store","-q","-m",e.subjectOf(c),c]);else{let l=e.run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(u);l>=0&&e.run(["stash","drop","-q",`stash@{${l}}`])}for(let i of new Set(r.flatMap(({now:u,wanted:c})=>[u,c]).filter(s)))e.refsWith(i,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",xn+i])}var V=D(X(),1),Y=D(ae(),1);var ft=`* -text -filter -ident -working-tree-encoding !eol !diff
`,at=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var En=e=>({HEAD:`ref: refs/heads/none
`,config:at+e,"info/attributes":ft,"objects/pack/.keep":"","refs/.keep":""});function Je({path:e}){if(!(0,V.lstatSync)((0,Y.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[n,t]of Object.entries(En(`sharedRepository = 0600
`)))(0,V.mkdirSync)((0,Y.dirname)((0,Y.join)(e,n)),{recursive:!0,mode:448}),(0,V.writeFileSync)((0,Y.join)(e,n),t,{mode:384})}var pt=/\/(?:node_modules|__pycache__)$/,
An=({store:e,roots:n,except:t,maxBytes:r})=>{let s=new I(e.top),o={},[i,u]=[new Map,[]];function c(y,g){let v=s.entryAt(y.replace(/\/$/,""));o[y]={why:g,...v?.isFile()&&
{size:v.size,mtimeMs:v.mtimeMs,stamp:dn(v)}}}function l(y,g){let v=s.entryAt(y);if(!(!v||pt.test(y)||g.length>Ge))if(v.isFile()||v.isSymbolicLink())g.push(y);else if(v.
isDirectory())if(s.entryAt(`${y}/.git`))c(`${y}/`,"a repository");else if(t.includes(`${y}/`))c(`${y}/`,"too large");else{let b=(0,V.readdirSync)((0,Y.join)(e.top,
y));b.length||u.push(`${y}/`);for(let d of b)l(`${y}/${d}`,g)}else return}let f=n.flatMap(y=>y.startsWith(e.top)?y.slice(e.top.length):[]);for(let y of f){let g=[];
if(l(y,g),i.size+g.length>Ge)c(`${y}/`,"too large");else for(let v of g)i.set(v,s.entryAt(v)?.size??0)}let p=0,h=new Set(t);for(let[y,g]of[...i].sort(([,v],[,b])=>v-
b))g<=Q&&p+g<=r&&!h.has(y)?p+=g:i.delete(y)&&c(y,"too large");Je(e);let a=[...i.keys()];return{tree:new j(e,[]).treeOf([],()=>{},a),bytes:p,left:o,permissions:s.
permissionsOf([...f,...a,...u])}};var yt=/^[A-Za-z]:\//;function ht(e=""){return e&&e.replace(/\\/g,"/").replace(yt,n=>n.toUpperCase())}var mt=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/;var Sn=/^\/([A-Za-z]:)?$/;function gt(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var We=function(...e){e=e.map(r=>ht(r));let n="",t=!1;
for(let r=e.length-1;r>=-1&&!t;r--){let s=r>=0?e[r]:gt();!s||s.length===0||(n=`${s}/${n}`,t=Ve(s))}return n=_n(n,!t),t&&!Ve(n)?`/${n}`:n.length>0?n:"."};function _n(e,n){
let t="",r=0,s=-1,o=0,i=null;for(let u=0;u<=e.length;++u){if(u<e.length)i=e[u];else{if(i==="/")break;i="/"}if(i==="/"){if(!(s===u-1||o===1))if(o===2){if(t.length<
2||r!==2||t[t.length-1]!=="."||t[t.length-2]!=="."){if(t.length>2){let c=t.lastIndexOf("/");c===-1?(t="",r=0):(t=t.slice(0,c),r=t.length-1-t.lastIndexOf("/")),s=
u,o=0;continue}else if(t.length>0){t="",r=0,s=u,o=0;continue}}n&&(t+=t.length>0?"/..":"..",r=2)}else t.length>0?t+=`/${e.slice(s+1,u)}`:t=e.slice(s+1,u),r=u-s-1;
s=u,o=0}else i==="."&&o!==-1?++o:o=-1}return t}var Ve=function(e){return mt.test(e)};var Xe=function(e,n){let t=We(e).replace(Sn,"$1").split("/"),r=We(n).replace(Sn,"$1").split("/");if(r[0][1]===":"&&t[0][1]===":"&&t[0]!==r[0])return r.join("/");
let s=[...t];for(let o of s){if(r[0]!==o)break;t.shift(),r.shift()}return[...t.map(()=>".."),...r].join("/")};function R({folder:e,base:n,isCopy:t},r){if(!n)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return t?de(n,s)??s:`${Xe(n,e)}/${r}`}var On=({folder:e,base:n},t)=>t.
flatMap(r=>de(e,Ce(n??e,r))??[]);var we,dt={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function vt(e){return!e&&!we?dt:{lang:e?.lang??we?.lang,message:e?.message,abortEarly:e?.abortEarly??we?.abortEarly,abortPipeEarly:e?.abortPipeEarly??we?.abortPipeEarly}}var bt;function kt(e){return bt?.get(e)}var xt;function wt(e){return xt?.get(e)}var Et;function At(e,n){return Et?.get(e)?.get(n)}function $n(e){let n=typeof e;return n==="string"?`"${e}"`:n==="number"||n==="bigint"||n==="boolean"?`${e}`:n==="object"||n==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":n}function q(e,n,t,r,s){let o=s&&"input"in s?s.input:t.value,i=s?.expected??e.expects??null,u=s?.received??$n(o),c={kind:e.kind,type:e.
type,input:o,expected:i,received:u,message:`Invalid ${n}: ${i?`Expected ${i} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",f=s?.message??e.message??At(e.reference,c.lang)??(l?wt(c.lang):null)??r.message??
kt(c.lang);f!==void 0&&(c.message=typeof f=="function"?f(c):f),l&&(t.typed=!1),t.issues?t.issues.push(c):t.issues=[c]}function St(e,n){return Object.prototype.hasOwnProperty.call(e,n)&&n!=="__proto__"&&n!=="prototype"&&n!=="constructor"}function _t(e,n){let t=[...new Set(e)];return t.length>1?`(${t.join(` ${n} `)})`:t[0]??"never"}function L(e){return e["~standard"]={version:1,vendor:"valibot",validate:n=>e["\
~run"]({value:n},vt())},e}var Qr=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Ot(e,n,t){return typeof e.fallback=="function"?e.fallback(n,t):e.fallback}function Mn(e,n,t){return typeof e.default=="function"?e.default(n,t):e.default}function ie(e,n){return L({kind:"schema",type:"array",reference:ie,expects:"Array",async:!1,item:e,message:n,"~run"(t,r){let s=t.value;if(Array.isArray(s)){t.typed=
!0,t.value=[];for(let o=0;o<s.length;o++){let i=s[o],u=this.item["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,value:i};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],t.issues?.push(l);if(t.issues||(t.issues=u.issues),r.abortEarly){t.typed=!1;break}}u.typed||(t.typed=!1),t.value.push(
u.value)}}else q(this,"type",t,r);return t}})}function He(e){return L({kind:"schema",type:"boolean",reference:He,expects:"boolean",async:!1,message:e,"~run"(n,t){return typeof n.value=="boolean"?n.typed=!0:
q(this,"type",n,t),n}})}function U(e){return L({kind:"schema",type:"number",reference:U,expects:"number",async:!1,message:e,"~run"(n,t){return typeof n.value=="number"&&!isNaN(n.value)?
n.typed=!0:q(this,"type",n,t),n}})}function oe(e,n){return L({kind:"schema",type:"object",reference:oe,expects:"Object",async:!1,entries:e,message:n,"~run"(t,r){
let s=t.value;if(s&&typeof s=="object"){t.typed=!0,t.value={};for(let o in this.entries){let i=this.entries[o],u=o in s;if(u||(i.type==="exact_optional"||i.type===
"optional"||i.type==="nullish")&&i.default!==void 0){let c=u?s[o]:Mn(i),l=i["~run"]({value:c},r);if(l.issues){let f={type:"object",origin:"value",input:s,key:o,
value:c};for(let p of l.issues)p.path?p.path.unshift(f):p.path=[f],t.issues?.push(p);if(t.issues||(t.issues=l.issues),r.abortEarly){t.typed=!1;break}}l.typed||(t.
typed=!1),t.value[o]=l.value}else if(i.fallback!==void 0)t.value[o]=Ot(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(q(this,"k\
ey",t,r,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),r.abortEarly))break}}else q(this,"type",t,r);return t}})}function $(e,n){return L({kind:"schema",type:"optional",reference:$,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:n,"~run"(t,r){return t.value===
void 0&&(this.default!==void 0&&(t.value=Mn(this,t,r)),t.value===void 0)?(t.typed=!0,t):this.wrapped["~run"](t,r)}})}function he(e,n){return L({kind:"schema",type:"picklist",reference:he,expects:_t(e.map($n),"|"),async:!1,options:e,message:n,"~run"(t,r){return this.options.includes(
t.value)?t.typed=!0:q(this,"type",t,r),t}})}function Ee(e,n,t){return L({kind:"schema",type:"record",reference:Ee,expects:"Object",async:!1,key:e,value:n,message:t,"~run"(r,s){let o=r.value;if(o&&typeof o==
"object"){r.typed=!0,r.value={};for(let i in o)if(St(o,i)){let u=o[i],c=this.key["~run"]({value:i},s);if(c.issues){let f={type:"object",origin:"key",input:o,key:i,
value:u};for(let p of c.issues)p.path=[f],r.issues?.push(p);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:u},
s);if(l.issues){let f={type:"object",origin:"value",input:o,key:i,value:u};for(let p of l.issues)p.path?p.path.unshift(f):p.path=[f],r.issues?.push(p);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else q(this,"type",r,s);return r}})}function Ze(e){return L({kind:"schema",type:"string",reference:Ze,expects:"string",async:!1,message:e,"~run"(n,t){return typeof n.value=="string"?n.typed=!0:q(this,
"type",n,t),n}})}function Ke(e,n){return L({kind:"schema",type:"tuple",reference:Ke,expects:"Array",async:!1,items:e,message:n,"~run"(t,r){let s=t.value;if(Array.isArray(s)){t.typed=
!0,t.value=[];for(let o=0;o<this.items.length;o++){let i=s[o],u=this.items[o]["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,
value:i};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],t.issues?.push(l);if(t.issues||(t.issues=u.issues),r.abortEarly){t.typed=!1;break}}u.typed||(t.
typed=!1),t.value.push(u.value)}}else q(this,"type",t,r);return t}})}var C=Ze(),B=$(C),Ye=$(He()),In=Ke([C,C]),Mt=Ee(C,U()),It=oe({path:C,why:he(["ignored","too large","a repository","outside the project"]),change:he(["new","chan\
ged","shrunk","deleted"]),size:$(U()),mtimeMs:$(U())}),Pt=oe({turn:U(),run:B,step:B,redo:$(U()),aside:B}),Dt=oe({owner:C,folder:C,base:B,isCopy:Ye,from:B,to:B,permissions:$(
Mt),head:$(ie(C)),refs:$(Ee(C,In)),staging:$(In)}),jt=oe({id:U(),by:he(["edit","shell","other","restore"]),isUnsure:Ye,...Pt.entries,n:$(U()),prompt:B,call:B,...Dt.
entries,fault:B,unkept:$(ie(It)),isReverted:Ye,except:$(ie(C))}),es=ie(jt);var Ft=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Rt=e=>Ft.test(e),Pn=({path:e,why:n,change:t})=>n==="ignored"&&(Rt(e)||t==="new"&&e.endsWith("/"));var Ct="may be yours",Qe="changed since";function Dn(e,n,t,{only:r,keep:s,saved:o}){let i=new Map,u=new Map,c=r&&new Set(r);for(let{from:f,to:p,by:h,turn:a,isUnsure:m,
except:y}of t)for(let[g,[v,b]]of f&&p&&f!==p?e.compare(f,p):[]){if(y?.includes(R(n,g))||c?.has(R(n,g))===!1)continue;let d=u.get(g),w=d?.shellTurn??(h==="shell"?
a:void 0);u.set(g,{isUnsure:d?.isUnsure||m,shellTurn:w}),m&&s||te(i,g,{before:v,after:b})}let l=o?e.filesOf(o.tree):void 0;return new Map([...u].map(([f,p])=>{let h=i.
get(f)??[];return[f,l?{steps:[{before:l.get(f),after:h[0]?.before}]}:{...p,steps:h}]}))}function jn(e,n){let t=e.flatMap(({place:u,at:c,objects:l,steps:f})=>{let p=new I(
u.store.top),h=l.sizesOf([...f.values()].flatMap(({steps:[a]})=>F(a?.before)||[]));return[...f].map(([a,{steps:m,shellTurn:y}])=>{let[g,v]=[m[0]?.before,m.at(-1)?.
after],b=v&&y!==void 0?p.entryAt(a):void 0;return{path:R(c,a),before:g,after:v,shellTurn:y,stats:b,isKept:h.has(F(g))}})}),r=t.filter(({stats:u})=>u),s=new Map,
o=new Set(t.flatMap(({before:u,isKept:c})=>c?F(u):[]));for(let{path:u,after:c,shellTurn:l=0,stats:f}of r)f?.birthtimeMs&&f.nlink===1&&Math.max(f.birthtimeMs,f.mtimeMs)<
l&&!o.has(F(c))&&s.set(u,"was moved here, and may be the only copy");let i=t.flatMap(({path:u,before:c,after:l,isKept:f})=>c&&!f&&!l?[{path:u,why:"too large",change:"\
deleted"}]:[]);for(let u of[...n,...i].filter(({size:c})=>c!==0)){let c=Fe(u.path),l=r.filter(({path:f,before:p,stats:h})=>p?h?.size===u.size&&Math.abs((h?.mtimeMs??
0)-(u.mtimeMs??0))<1:h?.size===u.size||c&&Fe(f).includes(c));for(let{path:f}of l.length||Pn(u)?l:r.filter(({before:p})=>!p))s.set(f,`may be all that is left of ${u.
path}`)}return s}function Fn({place:e,at:n,objects:t,steps:r},s,o){let i=new I(e.store.top),u=new Map,c=[...r].flatMap(([d,{steps:w,isUnsure:k}])=>{let E=s(R(n,
d))??((i.entryAt(d)?.size??0)>Q?"too large":void 0)??(!n.isCopy&&i.isInRepository(d)?"a repository":void 0),x=w.some(({before:S,after:J})=>S!==J);return k&&o&&u.
set(d,Ct),E&&x&&u.set(d,E),E||!x?[]:d}),l=t.onDisk(i,c,d=>r.get(d)?.steps.at(-1)?.after),f=new Map,p=new Set;for(let d of c){let{version:w,isConflict:k}=re(r.get(
d)?.steps??[],l.get(d),t.merge);k&&o?u.set(d,Qe):w!==l.get(d)&&f.set(d,w),k&&p.add(d)}let h=new Set([...f].flatMap(([d,w])=>w?[]:Ne(d))),a=t.sizesOf([...f.values()].
flatMap(d=>F(d)||[]));function m(d){return i.entryAt(d)?!(l.has(d)&&f.has(d)&&f.get(d)===void 0):!h.has(Ne(d))}let y=(d,w)=>{f.delete(d)&&u.set(d,w)};for(let[d,
w]of[...f])w&&!a.has(F(w))?y(d,"the repository no longer has its old content"):w&&!l.has(d)&&i.occupants(d).some(m)&&y(d,"something else is in its way");let g=[
...f.keys()];for(let d of i.withOtherNames(g))f.get(d)&&u.set(d,"its other hard links keep the change");let v=d=>({from:t.treeOf(d,w=>l.get(w)),to:t.treeOf(d,w=>f.
get(w))}),b=g.filter(d=>p.has(d));return{change:{...v(g),permissions:i.permissionsOf(g)},overwritten:b.length?v(b):void 0,changed:g,conflicts:b,unsure:o?[]:g.filter(
d=>r.get(d)?.isUnsure),spared:u}}function Rn({objects:e,changes:n,steps:t}){let r=new Map,s=new Set;for(let{from:o,to:i,permissions:u={}}of n){for(let[c,l]of Object.
entries(u))!r.has(c)&&!s.has(c)&&r.set(c,l);for(let[c,[l]]of o&&i&&o!==i?e.compare(o,i):[])if(!l&&t.has(c))for(let f of T(c))s.add(`${f}/`)}return Object.fromEntries(
r)}var Ae=e=>e.slice(0,7),ue=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${Ae(e)}`;function Cn(e,n){let t=n.slice(0,3).map(r=>Pe(e.subjectOf(r)));
return`${tn(n.length,"commit")} (${rn(t,3,n.length)})`}function Nn(e,n,t,r){let s=new Map,o=new Map;for(let{refs:a={},head:[m,y]=[]}of t){for(let[g,[v,b]]of Object.
entries(a))te(s,g,{before:v,after:b});y!==void 0&&te(o,"",{before:m,after:y})}let i={refs:{...n.refs},done:[],left:[]},u=Object.keys(n.refs).filter(a=>a.startsWith(
"refs/")&&!s.has(a));function c(a){let m=s.get(a)??[],[y="",g=""]=[m[0]?.before,n.refs[a]];if(!(m.every(v=>v.before===v.after)||y===g))return{before:y,isTheirs:m.
length>1||m[0]?.after!==g}}function l(){let a=c("HEAD");if(!a)return;let{before:m,isTheirs:y}=a,g=n.refs.HEAD??"",[v,b]=o.get("")??[],d=!b&&[v?.after,s.get(g)?.[0]?.
before].includes(n.head),k=m.startsWith("refs/")?n.refs[m]||s.get(m)?.[0]?.before:m,E=y&&"you have moved it since"||!d&&"you have committed since"||n.elsewhere.
includes(m)&&`${ue(m)} is checked out in another worktree`||(k?!e.has(k):v?.before!=="")&&`${ue(m)} is gone`;if(E)return void i.left.push(`HEAD stays on ${ue(g)}\
: ${E}.`);i.refs.HEAD=m,i.done.push(`HEAD goes back to ${ue(m)}, from ${ue(g)}.`)}function f(a){let m=c(a);if(!m||r(a))return;let{before:y,isTheirs:g}=m,v=n.refs[a]??
"",b=`Branch ${ue(a)}`,d=y!==""&&!e.has(y),w=y?[y]:[...u,...[...s.keys()].filter(Oe=>Oe!==a).flatMap(p)],k=v&&!d?e.commitsOf(v,w):[],E=g&&"you have committed to\
 it or moved it since"||n.elsewhere.includes(a)&&"it is checked out in another worktree"||d&&"the repository no longer has its old commit"||!y&&i.refs.HEAD===a&&
o.get("")?.[0]?.before!==""&&"it is checked out"||e.hasPushed(a,k,u)&&"a commit of that work has been pushed";if(E)return void i.left.push(`${b} stays as it is,\
 and no commit leaves it: ${E}.`);y?i.refs[a]=y:delete i.refs[a];let x=y?v?`goes back to ${Ae(y)}`:`comes back, at ${Ae(y)}`:"is removed",S=v&&y?e.commitsOf(y,[
v]):[],J=[k.length>0&&`${Cn(e,k)} ${k.length>1?"leave":"leaves"} it`,S.length>0&&`it gets back ${Cn(e,S)}`].filter(Boolean);i.done.push(`${b} ${x}${J.length?`: ${J.
join(", and ")}`:""}.`)}function p(a){let m=s.get(a)?.[0]?.before;return a.startsWith("refs/")&&m&&e.has(m)?[m]:[]}function h(a){let m=c(a);if(!m||r(a))return;let y=a.
slice(fe.length);if(!e.has(y))return void i.left.push(`The stash ${Ae(y)} is no longer in the repository.`);m.before?i.refs[a]=y:delete i.refs[a],i.done.push(`T\
he stash ${Pe(e.subjectOf(y))} ${m.before?"comes back":"is dropped"}.`)}l();for(let a of s.keys())a.startsWith(fe)?h(a):a!=="HEAD"&&f(a);return i}var Tn="The files go back as an uncommitted change.";function Gn(e,{only:n,keep:t,saved:r},s){let{place:o,objects:i}=e,{git:u,store:c}=o,l={done:[],left:[],conflicts:[],
spared:new Map},f=r?[]:e.changes.filter(({head:_})=>_);if(c.gitDir&&(!u||u.staging===ze))throw new Error("the state of the repository could not be saved");if(!u||
r)return l;if(!n&&f.some(({refs:_,staging:Jn})=>!_&&!Jn))return{...l,left:[`Its commits stay: an earlier Reins recorded that work. ${Tn}`]};let p=f.filter(({isUnsure:_})=>!(_&&
t));p.length<f.length&&l.left.push("What changed in git may be yours, and stays.");let h=new se(c),a=_=>s.size===s.add(`${c.commonDir} ${_}`).size,{refs:m,done:y,
left:g}=Nn(h,u,n?[]:p,a);l.done.push(...y),l.left.push(...g);let v=an(m),[b=v,d=v]=[p[0]?.head?.[0],p.at(-1)?.head?.[1]],w=!n&&v===b;if(!n&&!w&&g.length&&b!==d&&
l.left.push(Tn),e.changes.flatMap(({staging:_=[]})=>_).includes(ze))return{...l,done:[],left:["Git stays as it is: what was staged could not be saved."]};let E=G(
i,u.staging),x=Nt(e,h,p,{head:v,isBack:w,keep:t,only:n},l),S=p.every(_=>!_.refs?.HEAD)||m.HEAD===p.find(_=>_.refs?.HEAD)?.refs?.HEAD?.[0],J=n?E.inProgress:zt(e,
p,E,w,S,l),Oe=ye(i,{index:x,inProgress:J});return JSON.stringify(x.toSorted())!==JSON.stringify(E.index.toSorted())&&!n&&l.done.push("What is staged goes back t\
oo."),l.change=pn(u,{...u,head:v,refs:m,staging:Oe}),{...l,isUnsure:l.change&&p.some(({isUnsure:_})=>_)}}function Nt({place:e,at:n,objects:t,changes:r,steps:s},o,i,{
head:u,isBack:c,keep:l,only:f},p){let{head:h="",staging:a=""}=e.git??{};if(!i.length&&!a)return[];let m=(k="",E="")=>o.indexAt(c&&o.has(k)?k:u,G(t,E)),y=new Map;
for(let{head:[k,E]=[],staging:[x,S]=["",""]}of i)W(y,new Map([["",`${k} ${x}`]]),new Map([["",`${E} ${S}`]]));let g=new Map;for(let{before:k="",after:E=""}of y.
get("")??[])W(g,m(...k.split(" ")),m(...E.split(" ")));let v=m(h,a),b=f&&new Set(On(n,f));for(let[k,E]of g){let{version:x,isConflict:S}=re(E,v.get(k),t.merge);b?.
has(k)===!1||!c&&xe(x)||(S&&l?p.spared.set(k,Qe):v.set(k,x),S&&!l&&p.conflicts.push(k))}let d=new Map(G(t,r.at(-1)?.staging?.[1]??"").index);for(let[k,E]of G(t,
a).index){if(g.has(k)||d.get(k)===E)continue;let{version:x,isConflict:S}=re(s.get(k)?.steps??[],v.get(k),t.merge);(!S||!l)&&v.set(k,x)}let w=new Map;return W(w,
o.indexAt(u),v),[...w].map(([k,[E]])=>[k,E?.after??Le])}var Tt=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,
"cherry-pick"],[/^BISECT_/,"bisection"]],zn=e=>Tt.find(([n])=>e.some(([t])=>n.test(t)))?.[1];function zt({objects:e},n,{inProgress:t},r,s,o){let i=a=>new Map(G(
e,a).inProgress),u=new Map;for(let{staging:a}of n)a&&W(u,i(a[0]),i(a[1]));let c=new Map(t),l=!1;for(let[a,m]of u){let{version:y,isConflict:g}=re(m,c.get(a),ne);
c.set(a,y),l||=g}let f=[...c].flatMap(([a,m])=>m===void 0?[]:[[a,m]]),[p,h]=[zn(f),zn(t)];return l||!s||p&&!r?(h&&u.size&&o.left.push(`The ${h} stays in progres\
s: it has gone on since.`),t):(h&&h!==p&&o.done.push(`The ${h} in progress is called off.`),p&&p!==h&&o.done.push(`The ${p} is in progress again.`),f)}var Se=e=>{let n=[...new Set(e)];return{first:n.slice(0,50),total:n.length}},qn=e=>{let{only:n,keep:t}=e,r=e.places.map(p=>{let h=e.changes.filter(({folder:v})=>p.
folders.includes(v)),{base:a,isCopy:m}=h.at(-1)??{};m&&Je(p.store);let y=new j(p.store,p.others),g={owner:e.owner,folder:p.store.top,base:a,isCopy:m};return{place:p,
at:g,objects:y,changes:h,steps:Dn(y,g,h,e)}}),s=jn(r,e.lost),o={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[i,u,c]=[[],[],[]],l=new Map(n?[]:e.unkept.
map(({path:p,why:h})=>[p,h])),f=new Set;for(let p of r){let{at:h}=p,a=b=>b.map(d=>R(h,d)),m=Fn(p,b=>s.get(b)??l.get(b),t),y=Gn(p,e,f),g=h.base?`In ${R(h,"")}: `:
"";i.push(...a(m.changed)),u.push(...a([...m.conflicts,...y.conflicts])),c.push(...a(m.unsure),...y.isUnsure?[`the state of ${R(h,".git")}`]:[]);for(let[b,d]of[
...m.spared,...y.spared])l.set(R(h,b),d);o.git.push(...y.done.map(b=>g+b)),o.gitLeft.push(...y.left.map(b=>g+b));let v={...h,...m.change,...y.change};o.changes.
push(v),o.wanted.push(e.saved?e.saved.permissions:Rn(p)),(m.overwritten||y.conflicts.length)&&o.overwritten.push({...h,...m.overwritten,...y.conflicts.length>0&&
y.change})}return{...o,changed:n?{first:i,total:i.length}:Se(i),conflicts:Se(u),unsure:Se(c),spared:Se([...l].map(([p,h])=>`${p} (${h})`))}};var M=D(X(),1),N=D(ae(),1);var Ln=336*60*60*1e3;function _e(e){let n=(0,M.lstatSync)(e,{throwIfNoEntry:!1});if(!n?.isDirectory())return{bytes:n?.size??0,usedAt:n?.mtimeMs??0};let t=(0,M.readdirSync)(
e).map(r=>_e((0,N.join)(e,r)));return{bytes:t.reduce((r,{bytes:s})=>r+s,0),usedAt:t.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var me=e=>(0,M.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,M.readdirSync)(e).map(n=>(0,N.join)(e,n)):[];function Un({home:e,own:n,maxBytes:t,stores:r}){for(let c of me((0,N.join)(e,"writers")).flatMap(me))
Date.now()-_e(c).usedAt>Ln&&(0,M.rmSync)(c,{force:!0});let s=me((0,N.join)(e,"snapshots")).map(c=>({path:c,..._e(c)})),o=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:f}of s.sort((p,h)=>p.usedAt-h.usedAt))c===(0,N.join)(n)||!l||o<=t&&Date.now()-f<Ln||((0,M.rmSync)(c,{recursive:!0,force:!0}),o-=l);let i=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;o>t&&i.length>1;){i=i.slice(Math.floor(i.length/2)),u=i[0]??0;for(let{store:c,
needs:l}of r){let f=new Set(l.flatMap(({id:p,object:h})=>p>=u?h:[]));Gt(c,[...f])}o=_e(n).bytes}return u}function Gt(e,n){let t=(0,N.join)(e.path,"objects"),r=[
...me(t).filter(f=>/[\\/]\w\w$/.test(f)),...me((0,N.join)(t,"pack"))],s=(f,p)=>P(z(e,f),p).toString(),o=(0,N.join)(e.path,"ready"),i=(0,M.existsSync)(o)&&JSON.parse(
(0,M.readFileSync)(o,"utf8")).git?.staging,u=[...n,...i?[i]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ign\
ore-missing","--stdin"],`${u.join(`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,N.join)(t,"pack/pack")],c).trim();for(let f of r)f.includes(l)||(0,M.rmSync)(f,{recursive:!0,force:!0})}var qt={saveStaging:kn,copy:An,planRevert:qn,applyRevert:wn,tidy:Un};try{process.stdout.write(JSON.stringify(qt[process.argv[2]](JSON.parse((0,Bn.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(ge(e)),process.exitCode=1}
