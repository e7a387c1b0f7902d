#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Wn=Object.create;var nn=Object.defineProperty;var Xn=Object.getOwnPropertyDescriptor;var Hn=Object.getOwnPropertyNames;var Zn=Object.getPrototypeOf,Kn=Object.prototype.hasOwnProperty;var $e=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(n,t)=>(typeof require<"u"?require:n)[t]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var Me=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}};var Yn=(e,n,t,r)=>{if(n&&typeof n=="object"||typeof n=="function")for(let s of Hn(n))!Kn.call(e,s)&&s!==t&&nn(e,s,{get:()=>n[s],enumerable:!(r=Xn(n,s))||r.enumerable});
return e};var j=(e,n,t)=>(t=e!=null?Wn(Zn(e)):{},Yn(n||!e||!e.__esModule?nn(t,"default",{value:e,enumerable:!0}):t,e));var X=Me((Wt,tn)=>{tn.exports=$e("node:fs")});var ae=Me((ir,hn)=>{hn.exports=$e("node:path")});var gn=Me((fr,mn)=>{mn.exports=$e("node:child_process")});var Jn=j(X(),1);var Qn=/\u001b\[[0-?]{0,32}[@-~]/g,et=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,Ie=e=>e.replace(Qn,"").replace(et," ").trim(),nt=(e,n)=>e.length>n?`${e.
slice(0,n-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var Pe=e=>`"${nt(Ie(e.slice(0,400)),80)}"`;var rn=(e,n)=>`${e} ${n}${e===1?"":"s"}`;var De=e=>Ie(e instanceof Error?e.message:String(e));var sn=(e,n=8,t=e.length)=>e.slice(0,n).map(Ie).join(", ")+(t>n?`, and ${t-n} more`:"");var on={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},je=e=>e?.code??/\bE[A-Z]{3,}$/.exec(De(e))?.[0],tt=e=>je(e)==="ENOEN\
T"||je(e)==="ENOTDIR";function un(e){return n=>{if(tt(n))return e;throw n}}function ge(e){let n=je(e)??"";return on[n]?`${n}: ${on[n]}`:De(e)}var Fe=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1);function de(e,n){let t=`${cn(e).replace(/\/$/,"")}/`;return cn(n).startsWith(t)?Re(n).slice(t.length):void 0}var ce=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),Re=e=>ce(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,cn=e=>ce(e)?Re(e).toLowerCase():e;function Ce(e,n){let t=Re(n.startsWith("/")||ce(n)?n:`${e}/${n}`),r=[];for(let s of t.split("/"))s===".."&&r.length>1?r.pop():s!=="."&&r.push(s);return r.join("\
/")}var T=e=>[...e.matchAll(/\//g)].map(({index:n})=>e.slice(0,n)),Ne=e=>e.normalize().toLowerCase();var Q=10*2**20,ln=1e3,fn=".reins-put-back.tmp";var an=(e,n,t)=>({GIT_DIR:n,GIT_COMMON_DIR:t,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${n}/index`,GIT_OBJECT_DIRECTORY:`${t}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),z=({top:e,path:n},t,r={})=>({argv:["git",...t],cwd:e,env:{...an(e,n,n),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${n}/none`,...r}}),le=(e,n,t=[])=>z(e,n,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],t].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(ce(e.top)?";":":")}),H=({top:e,path:n,gitDir:t=n,commonDir:r=n},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:an(
e,t,r)});var ve=e=>e.split("\0").filter(Boolean),ee=e=>e.map(n=>`${n}\0`).join("");var Te=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,fe="stash ";var ze="unknown",pn=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function yn(e,n){if(!e||!n)return;let t=s=>[e,n].some(({refs:o})=>o.HEAD===s)||[e,n].every(
({elsewhere:o})=>!o.includes(s)),r=Object.keys({...e.refs,...n.refs}).filter(s=>e.refs[s]!==n.refs[s]&&t(s)).map(s=>[s,[e.refs[s]??"",n.refs[s]??""]]);if(!(!r.length&&
e.staging===n.staging))return{head:[e.head,n.head],refs:r.length?Object.fromEntries(r):void 0,staging:rt(e,n)}}var rt=(e,n)=>e&&n&&(e.staging||n.staging)?[e.staging,
n.staging]:void 0;var S=j(X(),1),O=j(ae(),1);var P=class{#e;#r=new Map;#t=new Map;constructor(n){this.#e=n}#n(n){try{return S.lstatSync((0,O.join)(this.#e,n))}catch(t){return un(void 0)(t)}}entryAt(n){let t=n.
lastIndexOf("/"),r=n.slice(0,Math.max(0,t));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?S.readdirSync((0,O.join)(this.#e,r)):[];this.#r.set(r,new Set(
s.flatMap(o=>[o,o.normalize()])))}return this.#t.has(n)||this.#t.set(n,this.#r.get(r)?.has(n.slice(t+1))?this.#n(n):void 0),this.#t.get(n)}isInRepository(n){return T(
n).some(t=>this.entryAt(`${t}/.git`))}occupants(n){let t=T(n).find(s=>this.#n(s)?.isDirectory()===!1);if(t)return[t];let r=this.#n(n);return r?.isDirectory()?S.readdirSync(
(0,O.join)(this.#e,n)).flatMap(s=>this.occupants(`${n}/${s}`)):r?[n]:[]}withOtherNames(n){let t=n.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),
r=new Map;for(let s of t)r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return t.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??
0))}permissionsOf(n){let t=new Map;for(let r of n){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&t.set(r,s.mode&511);let o=T(r).filter(i=>this.entryAt(
i)?.isDirectory());for(let i of o){let u=(this.entryAt(i)?.mode??0)&511;((u&45)!==45||!s&&i===o.at(-1))&&t.set(`${i}/`,u)}}return Object.fromEntries([...t].slice(
0,ln))}make(n,t){this.#n(n)||this.occupants(n).length||(S.mkdirSync((0,O.join)(this.#e,(0,O.dirname)(n)),{recursive:!0}),S.mkdirSync((0,O.join)(this.#e,n),{mode:t|
448}))}remove(n,t=r=>!1){S.rmSync((0,O.join)(this.#e,n),{force:!0});for(let r of T(n).reverse()){if(t(r))return;try{S.rmdirSync((0,O.join)(this.#e,r))}catch{return}}}write(n,t,r,s){
let o=(0,O.join)(this.#e,n),i=(0,O.join)((0,O.dirname)(o),fn),u=this.#n(n),c=t==="100755",l=u?.isFile()?u.mode&438:void 0,p=s??(l!==void 0&&c?l|(l&292)>>2:l);u?.
isDirectory()&&S.rmSync(o,{recursive:!0}),S.mkdirSync((0,O.dirname)(o),{recursive:!0});try{S.rmSync(i,{force:!0}),t==="120000"?S.symlinkSync(r,i):S.writeFileSync(
i,r,{flag:"wx",mode:p??(c?511:438)}),t!=="120000"&&p!==void 0&&(S.statSync(i).mode&511)!==p&&S.chmodSync(i,p),S.renameSync(i,o)}catch(y){throw S.rmSync(i,{force:!0}),
y}}};var bn=j(gn(),1),Z=j(X(),1);var Ge=2e4;var dn=["-c","core.ignorecase=false"];var vn=e=>`${e?.size} ${e?.mtimeMs}`;var ne=(e,{before:n})=>({version:n,isConflict:!0});function te(e,n,t){let r=e.get(n)??[],s=r.at(-1);s&&s.after===t.before?r[r.length-1]={...s,...t,before:s.before}:
r.push(t),e.set(n,r)}function V(e,n,t){for(let r of new Set([...n.keys(),...t.keys()]))n.get(r)!==t.get(r)&&te(e,r,{before:n.get(r),after:t.get(r)})}function re(e,n,t){
let[r,s]=[n,!1];if(n===e[0]?.before)return{version:r,isConflict:s};for(let o of e.toReversed()){if(o.before===o.after||r===o.before)continue;let i=r===o.after?{
version:o.before,isConflict:!1}:t(r,o);r=i.version,s||=i.isConflict}return{version:r,isConflict:s}}var $=e=>e?.slice(7)??"",kn=({argv:e,cwd:n,env:t},r)=>(0,bn.spawnSync)("git",e.slice(1),{cwd:n,env:{...process.env,...t},input:r,maxBuffer:2**31});function D(e,n=""){
let{status:t,stdout:r,stderr:s,error:o}=kn(e,n);if(t===0)return r;let i=String(s??"").trim();throw new Error(i.split(`
`)[0]||`git failed (${ge(o)})`)}function qe(e,n){let t=n.length?D(e(["cat-file","--batch-check"]),`${n.join(`
`)}
`).toString():"";return new Map([...t.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function be(e,n,t){let r=qe(t,e),s=e.filter(i=>!r.has(i)),
o=[...qe(n,s)].flatMap(([i,u])=>u<=Q?`${i}
`:[]);o.length&&D(t(["unpack-objects","-q"]),D(n(["pack-objects","-q","--window=0","--stdout"]),o.join("")))}var R=class{#e;#r;#t=new Map;constructor(n,t){this.#e=
n,this.#r=t}#n(n,t){return D(le(this.#e,n,this.#r),t)}read(n){return this.#n(["cat-file","blob",n])}write(n){return D(z(this.#e,["hash-object","-w","--stdin"]),
n).toString().trim()}compare(n,t){let r=this.#t.get(n+t);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-submodules",n,t]).toString(),o=(u="",c="")=>/^1[02]0/.
test(u)?`${u} ${c}`:void 0,i=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,c,l,p,y=""])=>[y,[o(u,l),o(c,p)]]));return this.#t.set(
n+t,i),i}filesOf(n){let t=this.#n(["ls-tree","-r","-z",n]).toString();return new Map([...t.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].map(([,r,s,o=""])=>[o,`${r}\
 ${s}`]))}treeOf(n,t,r=[]){let s=`${this.#e.path}/index-${process.pid}`,o=(i,u)=>D(z(this.#e,[...dn,...i],{GIT_INDEX_FILE:s}),u);try{let i=n.filter(t).map(u=>`${t(
u)}	${u}`);return i.length&&o(["update-index","-z","--index-info"],ee(i)),r.length&&o(["update-index","--add","--replace","-z","--stdin"],ee(r)),o(["write-tree",
"--missing-ok"]).toString().trim()}finally{(0,Z.rmSync)(s,{force:!0})}}sizesOf(n){return qe(t=>le(this.#e,t,this.#r),n)}onDisk(n,t,r){let s=t.filter(o=>n.entryAt(
o)?.isFile()||n.entryAt(o)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(n,t)=>{let r=[n,t.after,t.before],s=r.map($);if(!r.
every(p=>/^100\d+ \w+$/.test(p??"")))return ne(n,t);let[o,i,u]=r.map(p=>p?.slice(0,6)),c=o===i?u:o;if(s[0]===s[1]||s[1]===s[2])return{version:`${c} ${s[s[0]===s[1]?
2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return ne(n,t);let l=(0,Z.mkdtempSync)(`${this.#e.path}/merge-`);try{let p=s.map((a,d)=>((0,Z.writeFileSync)(
`${l}/${d}`,this.read(a)),`${l}/${d}`)),y=(...a)=>kn(z(this.#e,["merge-file","-p",...a,...p]),""),h=y(),{status:f,stdout:m}=h.status===0?h:y("--theirs");return f===
0?{version:`${c} ${this.write(m)}`,isConflict:h.status!==0}:ne(n,t)}finally{(0,Z.rmSync)(l,{recursive:!0,force:!0})}};*contents(n){let t=this.sizesOf(n);for(let r=0,
s=0;r<n.length;r=s){for(let c=0;s<n.length&&c<2**26;s++)c+=t.get(n[s]??"")??0;let o=n.slice(r,s);if(!o.every(c=>t.has(c)))throw new Error("the repository has ju\
st lost the content of a file");let i=this.#n(["cat-file","--batch"],`${o.join(`
`)}
`),u=0;for(let c of o){let l=i.indexOf(`
`,u)+1;u=l+(t.get(c)??0)+1,yield i.subarray(l,u-1)}}}};var st=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,se=class{#e;#r=new Map;constructor(n){this.#e=n}run(n,t){return D(
H(this.#e,n),t).toString()}#t(n,t){return this.run(n,t).split(`
`).filter(Boolean)}has(n){return!n||this.run(["cat-file","--batch-check"],`${n}
`).includes(" commit ")}subjectOf(n){return this.#t(["rev-list","-1","--format=%s",n,"--"])[1]??""}commitsOf(n,t){return this.#t(["rev-list","--stdin"],[n,...t.
map(r=>`^${r}`),""].join(`
`))}refsWith(n,...t){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${n}`,...t])}#n(n){return this.#t(["log","-g","--no-show-signature","--ign\
ore-missing","--format=%H %gs",n,"--"]).map(r=>[r.slice(0,r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(n,t,r){let[s]=t,o=s?this.#t(["for-each-ref","--f\
ormat=%(refname)","refs/remotes"]):[];if(!s||!o.length)return!1;let i=new Set(this.commitsOf(s,o)),u=new Set(t.filter(f=>!i.has(f)));if(!u.size)return!1;let l=o.
filter(f=>f.endsWith(n.replace("refs/heads",""))).flatMap(f=>this.#n(f)).filter(([,f])=>f==="update by push"),p=this.#n("HEAD"),y=new Set(this.commitsOf(s,r)),h=p.
length?p.flatMap(([f,m])=>st.test(m)?[]:f):t;return l.some(([f])=>u.has(f))||h.some(f=>u.has(f)&&y.has(f))}indexAt(n,t){if(!this.#r.has(n)){let o=[...(n&&this.run(
["ls-tree","-r","-z","--full-tree",n])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(n,o.map(([,i,u,c=""])=>[c,`${i} ${u}`]))}let r=(t?.index??[]).map(
([s,o])=>[s,o||void 0]);return new Map([...this.#r.get(n)??[],...r])}};var K=j(X(),1),ke=j(ae(),1);var Le="",pe="intended",xe=e=>/ \d$/.test(e??""),Ue=e=>e.flatMap(n=>n.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),it=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/;function ot(e){
let n=r=>(0,K.lstatSync)((0,ke.join)(e,r)).isDirectory()?(0,K.readdirSync)((0,ke.join)(e,r)).flatMap(s=>n(`${r}/${s}`)):[[r,(0,K.readFileSync)((0,ke.join)(e,r),
"base64")]],t=(0,K.readdirSync)(e);return t.some(r=>Te.test(r))?t.filter(r=>Te.test(r)||it.test(r)).flatMap(n):[]}function Be(e,n){let t=(...u)=>D(H(e,u)).toString(),
r=n||t("hash-object","-t","tree","--stdin").trim(),s=(...u)=>t("diff-index","--cached","-z",...u,r,"--"),o=new Set(ve(s("--name-only","--ita-invisible-in-index"))),
i=new Map;for(let[,u,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))i.set(l,o.has(l)?u==="000000"?Le:`${u} ${c}`:pe);for(let[,u,c=""]of t(
"ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))i.set(c,[i.get(c),u].filter(Boolean).join(`
`));return{index:[...i],inProgress:ot(e.gitDir??"")}}function ye(e,{index:n,inProgress:t}){let r=o=>o.toSorted(([i],[u])=>i<u?-1:1),s=JSON.stringify({index:r(n),
inProgress:r(t)});return n.length||t.length?e.write(s):""}var G=(e,n)=>n?JSON.parse(e.read(n).toString()):{index:[],inProgress:[]},xn=({store:e,head:n})=>{let t=Be(
e,n),r=Ue(t.index.map(([,s])=>s));return be(r,s=>H(e,s),s=>z(e,s)),ye(new R(e,[]),t)};var En=({places:e,changes:n,wanted:t})=>{let r=n.flatMap((s,o)=>{let i=e.find(({store:u})=>u.top===s.folder);return i?{place:i,change:s,permissions:t[o]??{},objects:new R(
i.store,i.others)}:[]});for(let{place:s,change:o,objects:i}of r)if(!ut(s,o,i))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:o,objects:i,permissions:u}of r){if(ct(s,o,i,u),!o.head)continue;let c=new se(s.store);lt(s,o,i,c),ft(c,o)}return null};function ut({store:e},{from:n="",to:t="",
head:r,staging:s},o){let i=o.compare(n,t),u=o.onDisk(new P(e.top),[...i.keys()],c=>i.get(c)?.[0]);return[...i].some(([c,[l]])=>u.get(c)!==l)?!1:!r||ye(o,Be(e,r[0]??
""))===(s?.[0]??"")}function ct({store:e},{from:n="",to:t=""},r,s){let o=new P(e.top),i=new Map(Object.entries(s)),u=[...r.compare(n,t)],c=u.flatMap(([h,[,f]])=>f?
{path:h,version:f}:[]),l=r.contents(c.map(({version:h})=>$(h))),p=new Set(c.flatMap(({path:h})=>T(h))),y=h=>p.has(h)||i.has(`${h}/`);for(let[h,[,f]]of u)f||o.remove(
h,y);for(let[h,f]of u.length?[...i].sort():[])h.endsWith("/")&&o.make(h.slice(0,-1),f);for(let{path:h,version:f}of c)o.write(h,f.slice(0,6),l.next().value??Buffer.
alloc(0),i.get(h))}function lt({store:e,others:n},t,r,s){let{head:[o="",i=""]=[],staging:[u,c]=["",""]}=t,[l,p]=[G(r,u),G(r,c)],y=new Map;V(y,s.indexAt(o,l),s.indexAt(
i,p));let h=[...y].map(([a,[d]])=>({path:a,entry:d?.after}));if(h.length){be(Ue(p.index.map(([,x])=>x)),x=>le(e,x,n),x=>H(e,x));let a=new P(e.top),d=new Set(ve(
s.run(["ls-files","-z","-t"])).flatMap(x=>x[0]==="S"?x.slice(2):[])),v=s.run(["config","--bool","--default=false","core.sparseCheckout"]).trim()==="true",b=`0 ${"\
0".repeat((o||i||c||u).length)}`,g=h.flatMap(({path:x,entry:A})=>[b,...A&&A!==pe?A.split(`
`):[]].map(J=>`${J}	${x}`)),w=x=>Number(x.startsWith(b));s.run(["update-index","-z","--index-info"],ee(g.sort((x,A)=>w(A)-w(x))));let k=h.flatMap(({path:x,entry:A})=>A&&
!xe(A)&&A!==pe&&(d.has(x)||v&&!a.entryAt(x))?x:[]);k.length&&s.run(["update-index","--skip-worktree","-z","--stdin"],ee(k));let E=h.flatMap(({path:x,entry:A})=>A===
pe&&a.entryAt(x)?x:[]);E.length&&s.run(["--literal-pathspecs","add","-N","-f","--",...E])}let f=new P(e.gitDir??""),m=new Map;V(m,new Map(l.inProgress),new Map(
p.inProgress));for(let[a,[d]]of m)d?.after===void 0?f.remove(a):f.write(a,"100644",Buffer.from(d.after,"base64"))}var wn="refs/reins/kept/";function ft(e,{refs:n={}}){
let t=["-m","reins: revert"],r=Object.entries(n).map(([i,[u,c]])=>({name:i,now:u,wanted:c})),s=i=>i!==""&&!i.startsWith("refs/");for(let{now:i}of r)s(i)&&e.run(
["update-ref",wn+i,i]);let o=({name:i,now:u})=>i==="HEAD"?1:u?2:0;for(let{name:i,now:u,wanted:c}of r.toReversed().sort((l,p)=>o(l)-o(p)))if(i==="HEAD"&&s(c))e.run(
["update-ref",...t,"--no-deref",i,c]);else if(i==="HEAD")e.run(["symbolic-ref",...t,i,c]);else if(!i.startsWith(fe))e.run(["update-ref",...t,...c?[i,c]:["-d",i],
u]);else if(c)e.run(["stash","store","-q","-m",e.subjectOf(c),c]);else{let l=e.run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(u);l>=0&&e.run(["stash","drop","-q",`stash@{${l}}`])}for(let i of new Set(r.flatMap(({now:u,wanted:c})=>[u,c]).filter(s)))e.refsWith(i,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",wn+i])}var W=j(X(),1),Y=j(ae(),1);var at=`* -text -filter -ident -working-tree-encoding !eol !diff
`,pt=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var Sn=e=>({HEAD:`ref: refs/heads/none
`,config:pt+e,"info/attributes":at,"objects/pack/.keep":"","refs/.keep":""});function Je({path:e}){if(!(0,W.lstatSync)((0,Y.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[n,t]of Object.entries(Sn(`sharedRepository = 0600
`)))(0,W.mkdirSync)((0,Y.dirname)((0,Y.join)(e,n)),{recursive:!0,mode:448}),(0,W.writeFileSync)((0,Y.join)(e,n),t,{mode:384})}var yt=/\/(?:node_modules|__pycache__)$/,
An=({store:e,roots:n,except:t,maxBytes:r})=>{let s=new P(e.top),o={},[i,u]=[new Map,[]];function c(a,d){let v=s.entryAt(a.replace(/\/$/,""));o[a]={why:d,...v?.isFile()&&
{size:v.size,mtimeMs:v.mtimeMs,stamp:vn(v)}}}function l(a,d){let v=s.entryAt(a);if(!(!v||yt.test(a)||d.length>Ge))if(v.isFile()||v.isSymbolicLink())d.push(a);else if(v.
isDirectory())if(s.entryAt(`${a}/.git`))c(`${a}/`,"a repository");else if(t.includes(`${a}/`))c(`${a}/`,"too large");else{let b=(0,W.readdirSync)((0,Y.join)(e.top,
a));b.length||u.push(`${a}/`);for(let g of b)l(`${a}/${g}`,d)}else return}let p=n.flatMap(a=>a.startsWith(e.top)?a.slice(e.top.length):[]);for(let a of p){let d=[];
if(l(a,d),i.size+d.length>Ge)c(`${a}/`,"too large");else for(let v of d)i.set(v,s.entryAt(v)?.size??0)}let y=0,h=new Set(t);for(let[a,d]of[...i].sort(([,v],[,b])=>v-
b))d<=Q&&y+d<=r&&!h.has(a)?y+=d:i.delete(a)&&c(a,"too large");Je(e);let f=[...i.keys()];return{tree:new R(e,[]).treeOf([],()=>{},f),bytes:y,left:o,permissions:s.
permissionsOf([...p,...f,...u])}};var ht=/^[A-Za-z]:\//;function mt(e=""){return e&&e.replace(/\\/g,"/").replace(ht,n=>n.toUpperCase())}var gt=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/;var _n=/^\/([A-Za-z]:)?$/;function dt(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var Ve=function(...e){e=e.map(r=>mt(r));let n="",t=!1;
for(let r=e.length-1;r>=-1&&!t;r--){let s=r>=0?e[r]:dt();!s||s.length===0||(n=`${s}/${n}`,t=We(s))}return n=On(n,!t),t&&!We(n)?`/${n}`:n.length>0?n:"."};function On(e,n){
let t="",r=0,s=-1,o=0,i=null;for(let u=0;u<=e.length;++u){if(u<e.length)i=e[u];else{if(i==="/")break;i="/"}if(i==="/"){if(!(s===u-1||o===1))if(o===2){if(t.length<
2||r!==2||t[t.length-1]!=="."||t[t.length-2]!=="."){if(t.length>2){let c=t.lastIndexOf("/");c===-1?(t="",r=0):(t=t.slice(0,c),r=t.length-1-t.lastIndexOf("/")),s=
u,o=0;continue}else if(t.length>0){t="",r=0,s=u,o=0;continue}}n&&(t+=t.length>0?"/..":"..",r=2)}else t.length>0?t+=`/${e.slice(s+1,u)}`:t=e.slice(s+1,u),r=u-s-1;
s=u,o=0}else i==="."&&o!==-1?++o:o=-1}return t}var We=function(e){return gt.test(e)};var Xe=function(e,n){let t=Ve(e).replace(_n,"$1").split("/"),r=Ve(n).replace(_n,"$1").split("/");if(r[0][1]===":"&&t[0][1]===":"&&t[0]!==r[0])return r.join("/");
let s=[...t];for(let o of s){if(r[0]!==o)break;t.shift(),r.shift()}return[...t.map(()=>".."),...r].join("/")};function F({folder:e,base:n,isCopy:t},r){if(!n)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return t?de(n,s)??s:`${Xe(n,e)}/${r}`}var $n=({folder:e,base:n},t)=>t.
flatMap(r=>de(e,Ce(n??e,r))??[]);var we,vt={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function bt(e){return!e&&!we?vt:{lang:e?.lang??we?.lang,message:e?.message,abortEarly:e?.abortEarly??we?.abortEarly,abortPipeEarly:e?.abortPipeEarly??we?.abortPipeEarly}}var kt;function xt(e){return kt?.get(e)}var wt;function Et(e){return wt?.get(e)}var St;function At(e,n){return St?.get(e)?.get(n)}function Mn(e){let n=typeof e;return n==="string"?`"${e}"`:n==="number"||n==="bigint"||n==="boolean"?`${e}`:n==="object"||n==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":n}function q(e,n,t,r,s){let o=s&&"input"in s?s.input:t.value,i=s?.expected??e.expects??null,u=s?.received??Mn(o),c={kind:e.kind,type:e.
type,input:o,expected:i,received:u,message:`Invalid ${n}: ${i?`Expected ${i} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",p=s?.message??e.message??At(e.reference,c.lang)??(l?Et(c.lang):null)??r.message??
xt(c.lang);p!==void 0&&(c.message=typeof p=="function"?p(c):p),l&&(t.typed=!1),t.issues?t.issues.push(c):t.issues=[c]}function _t(e,n){return Object.prototype.hasOwnProperty.call(e,n)&&n!=="__proto__"&&n!=="prototype"&&n!=="constructor"}function Ot(e,n){let t=[...new Set(e)];return t.length>1?`(${t.join(` ${n} `)})`:t[0]??"never"}function L(e){return e["~standard"]={version:1,vendor:"valibot",validate:n=>e["\
~run"]({value:n},bt())},e}var rs=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function $t(e,n,t){return typeof e.fallback=="function"?e.fallback(n,t):e.fallback}function In(e,n,t){return typeof e.default=="function"?e.default(n,t):e.default}function ie(e,n){return L({kind:"schema",type:"array",reference:ie,expects:"Array",async:!1,item:e,message:n,"~run"(t,r){let s=t.value;if(Array.isArray(s)){t.typed=
!0,t.value=[];for(let o=0;o<s.length;o++){let i=s[o],u=this.item["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,value:i};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],t.issues?.push(l);if(t.issues||(t.issues=u.issues),r.abortEarly){t.typed=!1;break}}u.typed||(t.typed=!1),t.value.push(
u.value)}}else q(this,"type",t,r);return t}})}function He(e){return L({kind:"schema",type:"boolean",reference:He,expects:"boolean",async:!1,message:e,"~run"(n,t){return typeof n.value=="boolean"?n.typed=!0:
q(this,"type",n,t),n}})}function U(e){return L({kind:"schema",type:"number",reference:U,expects:"number",async:!1,message:e,"~run"(n,t){return typeof n.value=="number"&&!isNaN(n.value)?
n.typed=!0:q(this,"type",n,t),n}})}function oe(e,n){return L({kind:"schema",type:"object",reference:oe,expects:"Object",async:!1,entries:e,message:n,"~run"(t,r){
let s=t.value;if(s&&typeof s=="object"){t.typed=!0,t.value={};for(let o in this.entries){let i=this.entries[o],u=o in s;if(u||(i.type==="exact_optional"||i.type===
"optional"||i.type==="nullish")&&i.default!==void 0){let c=u?s[o]:In(i),l=i["~run"]({value:c},r);if(l.issues){let p={type:"object",origin:"value",input:s,key:o,
value:c};for(let y of l.issues)y.path?y.path.unshift(p):y.path=[p],t.issues?.push(y);if(t.issues||(t.issues=l.issues),r.abortEarly){t.typed=!1;break}}l.typed||(t.
typed=!1),t.value[o]=l.value}else if(i.fallback!==void 0)t.value[o]=$t(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(q(this,"k\
ey",t,r,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),r.abortEarly))break}}else q(this,"type",t,r);return t}})}function M(e,n){return L({kind:"schema",type:"optional",reference:M,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:n,"~run"(t,r){return t.value===
void 0&&(this.default!==void 0&&(t.value=In(this,t,r)),t.value===void 0)?(t.typed=!0,t):this.wrapped["~run"](t,r)}})}function he(e,n){return L({kind:"schema",type:"picklist",reference:he,expects:Ot(e.map(Mn),"|"),async:!1,options:e,message:n,"~run"(t,r){return this.options.includes(
t.value)?t.typed=!0:q(this,"type",t,r),t}})}function Ee(e,n,t){return L({kind:"schema",type:"record",reference:Ee,expects:"Object",async:!1,key:e,value:n,message:t,"~run"(r,s){let o=r.value;if(o&&typeof o==
"object"){r.typed=!0,r.value={};for(let i in o)if(_t(o,i)){let u=o[i],c=this.key["~run"]({value:i},s);if(c.issues){let p={type:"object",origin:"key",input:o,key:i,
value:u};for(let y of c.issues)y.path=[p],r.issues?.push(y);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:u},
s);if(l.issues){let p={type:"object",origin:"value",input:o,key:i,value:u};for(let y of l.issues)y.path?y.path.unshift(p):y.path=[p],r.issues?.push(y);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else q(this,"type",r,s);return r}})}function Ze(e){return L({kind:"schema",type:"string",reference:Ze,expects:"string",async:!1,message:e,"~run"(n,t){return typeof n.value=="string"?n.typed=!0:q(this,
"type",n,t),n}})}function Ke(e,n){return L({kind:"schema",type:"tuple",reference:Ke,expects:"Array",async:!1,items:e,message:n,"~run"(t,r){let s=t.value;if(Array.isArray(s)){t.typed=
!0,t.value=[];for(let o=0;o<this.items.length;o++){let i=s[o],u=this.items[o]["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,
value:i};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],t.issues?.push(l);if(t.issues||(t.issues=u.issues),r.abortEarly){t.typed=!1;break}}u.typed||(t.
typed=!1),t.value.push(u.value)}}else q(this,"type",t,r);return t}})}var C=Ze(),B=M(C),Ye=M(He()),Pn=Ke([C,C]),It=Ee(C,U()),Pt=oe({path:C,why:he(["ignored","too large","a repository","outside the project"]),change:he(["new","chan\
ged","shrunk","deleted"]),size:M(U()),mtimeMs:M(U())}),Dt=oe({turn:U(),run:B,step:B,redo:M(U()),aside:B}),jt=oe({owner:C,folder:C,base:B,isCopy:Ye,from:B,to:B,permissions:M(
It),head:M(ie(C)),refs:M(Ee(C,Pn)),staging:M(Pn)}),Ft=oe({id:U(),by:he(["edit","shell","other","restore"]),isUnsure:Ye,...Dt.entries,n:M(U()),prompt:B,call:B,...jt.
entries,fault:B,unkept:M(ie(Pt)),isReverted:Ye,except:M(ie(C))}),ss=ie(Ft);var Rt=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Ct=e=>Rt.test(e),Dn=({path:e,why:n,change:t})=>n==="ignored"&&(Ct(e)||t==="new"&&e.endsWith("/"));function Nt({place:e,at:n,objects:t,steps:r}){let s=new P(e.store.top),o=t.sizesOf([...r.values()].flatMap(({steps:[i]})=>$(i?.before)||[]));return[...r].map(([
i,{steps:u,isByShell:c}])=>{let[l,p]=[u[0]?.before,u.at(-1)?.after],y=p&&c?s.entryAt(i):void 0;return{path:F(n,i),before:l,after:p,stats:y,isKept:o.has($(l))}})}
function Tt(e,n){let t=new Map;for(let{objects:s,changes:o}of e)for(let{from:i,to:u,turn:c=0}of o)for(let[,l]of i&&u&&i!==u?s.compare(i,u).values():[])t.set($(l),
Math.min(c,t.get($(l))??c));let r=new Set(n.flatMap(({before:s,isKept:o})=>o?$(s):[]));return n.filter(({after:s,stats:o})=>o?.birthtimeMs&&o.nlink===1&&Math.max(
o.birthtimeMs,o.mtimeMs)<(t.get($(s))??0)&&!r.has($(s)))}function zt(e,n){let t=Fe(e.path),r=n.filter(({path:s,before:o,stats:i})=>o?i?.size===e.size&&Math.abs(
(i?.mtimeMs??0)-(e.mtimeMs??0))<1:i?.size===e.size||t&&Fe(s).includes(t));return r.length||Dn(e)?r:n.filter(({before:s})=>!s)}function jn(e,n){let t=e.flatMap(Nt),
r=new Map(Tt(e,t).map(({path:i})=>[i,"was moved here, and may be the only copy"])),s=t.flatMap(({path:i,before:u,after:c,isKept:l})=>u&&!l&&!c?[{path:i,why:"too\
 large",change:"deleted"}]:[]),o=t.filter(({stats:i})=>i);for(let i of[...n,...s].filter(({size:u})=>u!==0))for(let{path:u}of zt(i,o))r.set(u,`may be all that i\
s left of ${i.path}`);return r}var Gt="may be yours",Qe="changed since";function Fn(e,n,t,{only:r,keep:s,saved:o}){let i=new Map,u=new Map,c=r&&new Set(r);for(let{from:p,to:y,by:h,isUnsure:f,
except:m}of t)for(let[a,[d,v]]of p&&y&&p!==y?e.compare(p,y):[]){if(m?.includes(F(n,a))||c?.has(F(n,a))===!1)continue;let b=u.get(a);u.set(a,{isUnsure:b?.isUnsure||
f,isByShell:b?.isByShell||h==="shell"}),f&&s||te(i,a,{before:d,after:v})}let l=o?e.filesOf(o.tree):void 0;return new Map([...u].map(([p,y])=>{let h=i.get(p)??[];
return[p,l?{steps:[{before:l.get(p),after:h[0]?.before}]}:{...y,steps:h}]}))}function Rn({place:e,at:n,objects:t,steps:r},s,o){let i=new P(e.store.top),u=new Map,
c=[...r].flatMap(([g,{steps:w,isUnsure:k}])=>{let E=s(F(n,g))??((i.entryAt(g)?.size??0)>Q?"too large":void 0)??(!n.isCopy&&i.isInRepository(g)?"a repository":void 0),
x=w.some(({before:A,after:J})=>A!==J);return k&&o&&u.set(g,Gt),E&&x&&u.set(g,E),E||!x?[]:g}),l=t.onDisk(i,c,g=>r.get(g)?.steps.at(-1)?.after),p=new Map,y=new Set;
for(let g of c){let{version:w,isConflict:k}=re(r.get(g)?.steps??[],l.get(g),t.merge);k&&o?u.set(g,Qe):w!==l.get(g)&&p.set(g,w),k&&y.add(g)}let h=new Set([...p].
flatMap(([g,w])=>w?[]:Ne(g))),f=t.sizesOf([...p.values()].flatMap(g=>$(g)||[]));function m(g){return i.entryAt(g)?!(l.has(g)&&p.has(g)&&p.get(g)===void 0):!h.has(
Ne(g))}let a=(g,w)=>{p.delete(g)&&u.set(g,w)};for(let[g,w]of[...p])w&&!f.has($(w))?a(g,"the repository no longer has its old content"):w&&!l.has(g)&&i.occupants(
g).some(m)&&a(g,"something else is in its way");let d=[...p.keys()];for(let g of i.withOtherNames(d))p.get(g)&&u.set(g,"its other hard links keep the change");let v=g=>({
from:t.treeOf(g,w=>l.get(w)),to:t.treeOf(g,w=>p.get(w))}),b=d.filter(g=>y.has(g));return{change:{...v(d),permissions:i.permissionsOf(d)},overwritten:b.length?v(
b):void 0,changed:d,conflicts:b,unsure:o?[]:d.filter(g=>r.get(g)?.isUnsure),spared:u}}function Cn({objects:e,changes:n,steps:t}){let r=new Map,s=new Set;for(let{
from:o,to:i,permissions:u={}}of n){for(let[c,l]of Object.entries(u))!r.has(c)&&!s.has(c)&&r.set(c,l);for(let[c,[l]]of o&&i&&o!==i?e.compare(o,i):[])if(!l&&t.has(
c))for(let p of T(c))s.add(`${p}/`)}return Object.fromEntries(r)}var Se=e=>e.slice(0,7),ue=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${Se(e)}`;function Nn(e,n){let t=n.slice(0,3).map(r=>Pe(e.subjectOf(r)));
return`${rn(n.length,"commit")} (${sn(t,3,n.length)})`}function Tn(e,n,t,r){let s=new Map,o=new Map;for(let{refs:f={},head:[m,a]=[]}of t){for(let[d,[v,b]]of Object.
entries(f))te(s,d,{before:v,after:b});a!==void 0&&te(o,"",{before:m,after:a})}let i={refs:{...n.refs},done:[],left:[]},u=Object.keys(n.refs).filter(f=>f.startsWith(
"refs/")&&!s.has(f));function c(f){let m=s.get(f)??[],[a="",d=""]=[m[0]?.before,n.refs[f]];if(!(m.every(v=>v.before===v.after)||a===d))return{before:a,isTheirs:m.
length>1||m[0]?.after!==d}}function l(){let f=c("HEAD");if(!f)return;let{before:m,isTheirs:a}=f,d=n.refs.HEAD??"",[v,b]=o.get("")??[],g=!b&&[v?.after,s.get(d)?.[0]?.
before].includes(n.head),k=m.startsWith("refs/")?n.refs[m]||s.get(m)?.[0]?.before:m,E=a&&"you have moved it since"||!g&&"you have committed since"||n.elsewhere.
includes(m)&&`${ue(m)} is checked out in another worktree`||(k?!e.has(k):v?.before!=="")&&`${ue(m)} is gone`;if(E)return void i.left.push(`HEAD stays on ${ue(d)}\
: ${E}.`);i.refs.HEAD=m,i.done.push(`HEAD goes back to ${ue(m)}, from ${ue(d)}.`)}function p(f){let m=c(f);if(!m||r(f))return;let{before:a,isTheirs:d}=m,v=n.refs[f]??
"",b=`Branch ${ue(f)}`,g=a!==""&&!e.has(a),w=a?[a]:[...u,...[...s.keys()].filter(Oe=>Oe!==f).flatMap(y)],k=v&&!g?e.commitsOf(v,w):[],E=d&&"you have committed to\
 it or moved it since"||n.elsewhere.includes(f)&&"it is checked out in another worktree"||g&&"the repository no longer has its old commit"||!a&&i.refs.HEAD===f&&
o.get("")?.[0]?.before!==""&&"it is checked out"||e.hasPushed(f,k,u)&&"a commit of that work has been pushed";if(E)return void i.left.push(`${b} stays as it is,\
 and no commit leaves it: ${E}.`);a?i.refs[f]=a:delete i.refs[f];let x=a?v?`goes back to ${Se(a)}`:`comes back, at ${Se(a)}`:"is removed",A=v&&a?e.commitsOf(a,[
v]):[],J=[k.length>0&&`${Nn(e,k)} ${k.length>1?"leave":"leaves"} it`,A.length>0&&`it gets back ${Nn(e,A)}`].filter(Boolean);i.done.push(`${b} ${x}${J.length?`: ${J.
join(", and ")}`:""}.`)}function y(f){let m=s.get(f)?.[0]?.before;return f.startsWith("refs/")&&m&&e.has(m)?[m]:[]}function h(f){let m=c(f);if(!m||r(f))return;let a=f.
slice(fe.length);if(!e.has(a))return void i.left.push(`The stash ${Se(a)} is no longer in the repository.`);m.before?i.refs[f]=a:delete i.refs[f],i.done.push(`T\
he stash ${Pe(e.subjectOf(a))} ${m.before?"comes back":"is dropped"}.`)}l();for(let f of s.keys())f.startsWith(fe)?h(f):f!=="HEAD"&&p(f);return i}var zn="The files go back as an uncommitted change.";function qn(e,{only:n,keep:t,saved:r},s){let{place:o,objects:i}=e,{git:u,store:c}=o,l={done:[],left:[],conflicts:[],
spared:new Map},p=r?[]:e.changes.filter(({head:_})=>_);if(c.gitDir&&(!u||u.staging===ze))throw new Error("the state of the repository could not be saved");if(!u||
r)return l;if(!n&&p.some(({refs:_,staging:Vn})=>!_&&!Vn))return{...l,left:[`Its commits stay: an earlier Reins recorded that work. ${zn}`]};let y=p.filter(({isUnsure:_})=>!(_&&
t));y.length<p.length&&l.left.push("What changed in git may be yours, and stays.");let h=new se(c),f=_=>s.size===s.add(`${c.commonDir} ${_}`).size,{refs:m,done:a,
left:d}=Tn(h,u,n?[]:y,f);l.done.push(...a),l.left.push(...d);let v=pn(m),[b=v,g=v]=[y[0]?.head?.[0],y.at(-1)?.head?.[1]],w=!n&&v===b;if(!n&&!w&&d.length&&b!==g&&
l.left.push(zn),e.changes.flatMap(({staging:_=[]})=>_).includes(ze))return{...l,done:[],left:["Git stays as it is: what was staged could not be saved."]};let E=G(
i,u.staging),x=qt(e,h,y,{head:v,isBack:w,keep:t,only:n},l),A=y.every(_=>!_.refs?.HEAD)||m.HEAD===y.find(_=>_.refs?.HEAD)?.refs?.HEAD?.[0],J=n?E.inProgress:Ut(e,
y,E,w,A,l),Oe=ye(i,{index:x,inProgress:J});JSON.stringify(x.toSorted())!==JSON.stringify(E.index.toSorted())&&!n&&l.done.push("What is staged goes back too.");let en=yn(
u,{...u,head:v,refs:m,staging:Oe});return{...l,change:en,isUnsure:en&&y.some(({isUnsure:_})=>_)}}function qt({place:e,at:n,objects:t,changes:r,steps:s},o,i,{head:u,
isBack:c,keep:l,only:p},y){let{head:h="",staging:f=""}=e.git??{};if(!i.length&&!f)return[];let m=(k="",E="")=>o.indexAt(c&&o.has(k)?k:u,G(t,E)),a=new Map;for(let{
head:[k,E]=[],staging:[x,A]=["",""]}of i)V(a,new Map([["",`${k} ${x}`]]),new Map([["",`${E} ${A}`]]));let d=new Map;for(let{before:k="",after:E=""}of a.get("")??
[])V(d,m(...k.split(" ")),m(...E.split(" ")));let v=m(h,f),b=p&&new Set($n(n,p));for(let[k,E]of d){let{version:x,isConflict:A}=re(E,v.get(k),t.merge);b?.has(k)===
!1||!c&&xe(x)||(A&&l?y.spared.set(k,Qe):v.set(k,x),A&&!l&&y.conflicts.push(k))}let g=new Map(G(t,r.at(-1)?.staging?.[1]??"").index);for(let[k,E]of r.at(-1)?.by?
G(t,f).index:[]){if(d.has(k)||g.get(k)===E)continue;let{version:x,isConflict:A}=re(s.get(k)?.steps??[],v.get(k),t.merge);(!A||!l)&&v.set(k,x)}let w=new Map;return V(
w,o.indexAt(u),v),[...w].map(([k,[E]])=>[k,E?.after??Le])}var Lt=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,
"cherry-pick"],[/^BISECT_/,"bisection"]],Gn=e=>Lt.find(([n])=>e.some(([t])=>n.test(t)))?.[1];function Ut({objects:e},n,{inProgress:t},r,s,o){let i=f=>new Map(G(
e,f).inProgress),u=new Map;for(let{staging:f}of n)f&&V(u,i(f[0]),i(f[1]));let c=new Map(t),l=!1;for(let[f,m]of u){let{version:a,isConflict:d}=re(m,c.get(f),ne);
c.set(f,a),l||=d}let p=[...c].flatMap(([f,m])=>m===void 0?[]:[[f,m]]),[y,h]=[Gn(p),Gn(t)];return l||!s||y&&!r?(h&&u.size&&o.left.push(`The ${h} stays in progres\
s: it has gone on since.`),t):(h&&h!==y&&o.done.push(`The ${h} in progress is called off.`),y&&y!==h&&o.done.push(`The ${y} is in progress again.`),p)}var Ae=e=>{let n=[...new Set(e)];return{first:n.slice(0,50),total:n.length}},Ln=e=>{let{only:n,keep:t}=e,r=e.places.map(y=>{let h=e.changes.filter(({folder:v})=>y.
folders.includes(v)),{base:f,isCopy:m}=h.at(-1)??{};m&&Je(y.store);let a=new R(y.store,y.others),d={owner:e.owner,folder:y.store.top,base:f,isCopy:m};return{place:y,
at:d,objects:a,changes:h,steps:Fn(a,d,h,e)}}),s=jn(r,e.lost),o={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[i,u,c]=[[],[],[]],l=new Map(n?[]:e.unkept.
map(({path:y,why:h})=>[y,h])),p=new Set;for(let y of r){let{at:h}=y,f=b=>b.map(g=>F(h,g)),m=Rn(y,b=>s.get(b)??l.get(b),t),a=qn(y,e,p),d=h.base?`In ${F(h,"")}: `:
"";i.push(...f(m.changed)),u.push(...f([...m.conflicts,...a.conflicts])),c.push(...f(m.unsure),...a.isUnsure?[`the state of ${F(h,".git")}`]:[]);for(let[b,g]of[
...m.spared,...a.spared])l.set(F(h,b),g);o.git.push(...a.done.map(b=>d+b)),o.gitLeft.push(...a.left.map(b=>d+b));let v={...h,...m.change,...a.change};o.changes.
push(v),o.wanted.push(e.saved?e.saved.permissions:Cn(y)),(m.overwritten||a.conflicts.length)&&o.overwritten.push({...h,...m.overwritten,...a.conflicts.length>0&&
a.change})}return{...o,changed:n?{first:i,total:i.length}:Ae(i),conflicts:Ae(u),unsure:Ae(c),spared:Ae([...l].map(([y,h])=>`${y} (${h})`))}};var I=j(X(),1),N=j(ae(),1);var Un=336*60*60*1e3;function _e(e){let n=(0,I.lstatSync)(e,{throwIfNoEntry:!1});if(!n?.isDirectory())return{bytes:n?.size??0,usedAt:n?.mtimeMs??0};let t=(0,I.readdirSync)(
e).map(r=>_e((0,N.join)(e,r)));return{bytes:t.reduce((r,{bytes:s})=>r+s,0),usedAt:t.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var me=e=>(0,I.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,I.readdirSync)(e).map(n=>(0,N.join)(e,n)):[];function Bn({home:e,own:n,maxBytes:t,stores:r}){for(let c of me((0,N.join)(e,"writers")).flatMap(me))
Date.now()-_e(c).usedAt>Un&&(0,I.rmSync)(c,{force:!0});let s=me((0,N.join)(e,"snapshots")).map(c=>({path:c,..._e(c)})),o=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:p}of s.sort((y,h)=>y.usedAt-h.usedAt))c===(0,N.join)(n)||!l||o<=t&&Date.now()-p<Un||((0,I.rmSync)(c,{recursive:!0,force:!0}),o-=l);let i=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;o>t&&i.length>1;){i=i.slice(Math.floor(i.length/2)),u=i[0]??0;for(let{store:c,
needs:l}of r){let p=new Set(l.flatMap(({id:y,object:h})=>y>=u?h:[]));Bt(c,[...p])}o=_e(n).bytes}return u}function Bt(e,n){let t=(0,N.join)(e.path,"objects"),r=[
...me(t).filter(p=>/[\\/]\w\w$/.test(p)),...me((0,N.join)(t,"pack"))],s=(p,y)=>D(z(e,p),y).toString(),o=(0,N.join)(e.path,"ready"),i=(0,I.existsSync)(o)&&JSON.parse(
(0,I.readFileSync)(o,"utf8")).git?.staging,u=[...n,...i?[i]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ign\
ore-missing","--stdin"],`${u.join(`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,N.join)(t,"pack/pack")],c).trim();for(let p of r)p.includes(l)||(0,I.rmSync)(p,{recursive:!0,force:!0})}var Jt={saveStaging:xn,copy:An,planRevert:Ln,applyRevert:En,tidy:Bn};try{process.stdout.write(JSON.stringify(Jt[process.argv[2]](JSON.parse((0,Jn.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(ge(e)),process.exitCode=1}
