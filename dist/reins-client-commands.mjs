#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{Aa as Ee,Ab as Ie,Bb as Y,Cb as je,Da as xe,Db as ke,Eb as E,Fb as F,Gb as H,Ha as Pe,Hb as Re,I as de,Ib as De,J as Q,M as ue,N as fe,Na as be,O as le,P as pe,
Qa as C,Ra as v,Ta as L,Ua as y,X as me,Xa as M,Y as he,Za as Se,a as _,ab as U,b,bb as q,c as g,cb as T,d as A,e as N,f as oe,fa as ge,fb as V,g as se,h as $,hb as _e,
ib as $e,j as ie,m as O,mb as Oe,nb as J,ob as I,pb as Ce,q as ae,qa as we,qb as Te,r as ce,ra as ve,za as ye,zb as j}from"./reins-chunk.mjs";var G=b((Kt,Ae)=>{Ae.exports=_("node:child_process")});var Z=b((Qt,Ne)=>{Ne.exports=_("node:events")});var ee=b((Vt,Le)=>{Le.exports=_("node:fs/promises")});var He=b(f=>{"use strict";var te=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),gt=te(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=C(),r=ee(),o=async(i,a={})=>{let{ignoreErrors:c=!1}=a;try{return s(await(0,r.stat)(i),a)}catch(l){let u=l;if(c||u.code==="EACCES")return!1;
throw u}};e.isexe=o;var n=(i,a={})=>{let{ignoreErrors:c=!1}=a;try{return s((0,t.statSync)(i),a)}catch(l){let u=l;if(c||u.code==="EACCES")return!1;throw u}};e.sync=
n;var s=(i,a)=>i.isFile()&&d(i,a),d=(i,a)=>{let c=a.uid??process.getuid?.(),l=a.groups??process.getgroups?.()??[],u=a.gid??process.getgid?.()??l[0];if(c===void 0||
u===void 0)throw new Error("cannot get uid or gid");let m=new Set([u,...l]),h=i.mode,P=i.uid,S=i.gid,p=parseInt("100",8),w=parseInt("010",8),mt=parseInt("001",8),
ht=p|w;return!!(h&mt||h&w&&m.has(S)||h&p&&P===c||h&ht&&c===0)}}),wt=te(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=C(),
r=ee(),o=Y(),n=async(a,c={})=>{let{ignoreErrors:l=!1}=c;try{return i(await(0,r.stat)(a),a,c)}catch(u){let m=u;if(l||m.code==="EACCES")return!1;throw m}};e.isexe=
n;var s=(a,c={})=>{let{ignoreErrors:l=!1}=c;try{return i((0,t.statSync)(a),a,c)}catch(u){let m=u;if(l||m.code==="EACCES")return!1;throw m}};e.sync=s;var d=(a,c)=>{
let{pathExt:l=process.env.PATHEXT||""}=c,u=l.split(o.delimiter);if(u.indexOf("")!==-1)return!0;for(let m of u){let h=m.toLowerCase(),P=a.substring(a.length-h.length).
toLowerCase();if(h&&P===h)return!0}return!1},i=(a,c,l)=>a.isFile()&&d(c,l)}),vt=te(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),Me=f&&f.__createBinding||
(Object.create?(function(e,t,r,o){o===void 0&&(o=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,o,n)}):(function(e,t,r,o){o===void 0&&(o=r),e[o]=t[r]})),yt=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ue=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var o=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(o[o.length]=n);return o},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var o=e(t),n=0;n<o.length;n++)o[n]!=="default"&&Me(r,t,o[n]);return yt(r,t),r}})(),Et=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&Me(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var qe=Ue(gt());
f.posix=qe;var Je=Ue(wt());f.win32=Je;Et(vt(),f);var xt=process.env._ISEXE_TEST_PLATFORM_||process.platform,Fe=xt==="win32"?Je:qe;f.isexe=Fe.isexe;f.sync=Fe.sync});var Ze=b((Zt,Ye)=>{var{isexe:Pt,sync:bt}=He(),{join:St,delimiter:_t,sep:Ge,posix:Be}=_("path"),We=process.platform==="win32",Xe=new RegExp(`[${Be.sep}${Ge===Be.
sep?"":Ge}]`.replace(/(\\)/g,"\\$1")),$t=new RegExp(`^\\.${Xe.source}`),ze=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),Ke=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:o=_t})=>{let n=e.match(Xe)?[""]:[...We?[process.cwd()]:[],...(t||"").split(o)];if(We){let s=r||[".EXE",".CMD","\
.BAT",".COM"].join(o),d=s.split(o).flatMap(i=>[i,i.toLowerCase()]);return e.includes(".")&&d[0]!==""&&d.unshift(""),{pathEnv:n,pathExt:d,pathExtExe:s}}return{pathEnv:n,
pathExt:[""]}},Qe=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&$t.test(t)?t.slice(0,2):"")+St(r,t)},Ve=async(e,t={})=>{let{pathEnv:r,pathExt:o,pathExtExe:n}=Ke(
e,t),s=[];for(let d of r){let i=Qe(d,e);for(let a of o){let c=i+a;if(await Pt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;s.push(c)}}}if(t.all&&s.length)
return s;if(t.nothrow)return null;throw ze(e)},Ot=(e,t={})=>{let{pathEnv:r,pathExt:o,pathExtExe:n}=Ke(e,t),s=[];for(let d of r){let i=Qe(d,e);for(let a of o){let c=i+
a;if(bt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;s.push(c)}}}if(t.all&&s.length)return s;if(t.nothrow)return null;throw ze(e)};Ye.exports=Ve;Ve.sync=Ot});var nt=b((nr,rt)=>{rt.exports=_("node:readline")});var ne=g(G(),1),ut=g(Z(),1),ft=g(C(),1);var et=g(Z(),1),B=g(Y(),1),tt=g(Ze(),1);var k=e=>tt.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe");function R(){let e=k("claude");if(!e)
throw new L(v,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function W(e){return[...e.map(o=>o.replace(/^--plugin-dir=/,
"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(B.delimiter)??[]].some((o,n)=>o&&(0,B.resolve)(o)===E&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-d\
ir")))?e:["--plugin-dir",E,...e]}function X(e){let{REINS_GUARDED:t,REINS_ROOT:r,CLAUDE_CODE_SESSION_ID:o,...n}=process.env;return{...n,REINS_POSTURE:e}}async function z(e){
let[t,r]=await(0,et.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var it=g(G(),1),at=g(C(),1),ct=g(nt(),1);async function ot(e,t,r,o){let n=r!==void 0&&pe(r)?.kind==="stop",d=[!n&&await Tt(e,t,r?.run,o),r&&Ct(r)].filter(Boolean).join("; ")||void 0;return{state:d?"fai\
led":n?"waiting":"done",cause:d}}var Ct=({denied:e,hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).join(", ")}, and changed nothing. After --, add ${ve(
e)}`:void 0;async function Tt(e,t,r,o){if(!r&&!o.includes(ge)&&await It(e,t))return`the skill was not run: ${o}`;if(!r||r.ended==="done")return;let n=me(r)??r.steps.
find(({status:s})=>s==="rejected");return n?`"${n.title}" ${n.status==="failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped with ${se(he(r).length,"\
step")} left`}async function It(e,t){let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.exec(t)?.[1];if(r===void 0)return!1;try{let{skill:o,queue:n=""}=Pe(r.trim());
return o!==void 0||(await ye(e,n))?.ended!=="done"}catch{return!0}}function st(e,t){let r="",o=n=>{n&&n!==r&&e(`${ie(n)}
`),r=n??r};return n=>{let s;try{s=Object(JSON.parse(n))}catch{return o(n),t(n)}s.subtype==="ui_log"&&o(s.text),s.type==="result"&&(o(s.result),t(s.result??""));
for(let{text:d,name:i,input:a={}}of s.type==="assistant"&&!s.parent_tool_use_id?s.message?.content??[]:[])i&&!i.startsWith("mcp__reins__")?o(`[${i}] ${N(A(String(
a.command??a.file_path??a.description??"")),120)}`):o(d)}}var K=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${xe[t]}`,jt=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function re(e,t,r){let o=r.some(c=>jt.test(c))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:o},s=c=>(0,at.appendFileSync)(J(e,t.id),c);await I(e,n);let d="",i;try{let c=!r.some(p=>/^--(?:output-format|verbose)\b/.test(p)),l=["-p",...c?["--o\
utput-format","stream-json","--verbose"]:[],...o?["--session-id",o]:[],...W(r)],u=(0,it.spawn)(R(),l,{cwd:e.root,env:X("headless")});for(let p of["SIGINT","SIGT\
ERM"])process.on(p,()=>u.kill(p));let m=(p,w)=>{q(p,w),d=w.toString().trim().split(`
`).at(-1)||d};c&&(0,ct.createInterface)({input:u.stdout}).on("line",st(s,p=>m(1,`${p}
`)));for(let p of c?[2]:[1,2])u.stdio[p].on("data",w=>{s(w),m(p,w)});u.stdin.on("error",()=>{}).end(K(t.task,"headless"));let h=await z(u),P=N(A(d),200),S=await Rt(
e,n);i=h?{state:"failed",cause:`the client ${h}${d&&`: ${P}`}`}:await ot(e,t.task,S,P),h&&S&&s(await kt(e,S))}catch(c){i={state:"failed",cause:`the client could\
 not run: ${O(c)}`}}let a={...n,...i};return await I(e,a),a.cause&&s(`
The job failed: ${a.cause}
`),a}async function kt(e,{id:t}){let r=new V,o={project:e,ports:De(e),live:{},isGuarding:!1,transition:ce(be)};return await(await Ie(o,{id:t,posture:"headless"},
new V)).handle({kind:"cut-short"},r),r.shown?`
${r.shown}
`:""}async function Rt(e,t){let r=t.session??await Dt(e,t.startedAt);return r===void 0?void 0:(await j(e,r)).record}async function Dt(e,t){let r=await fe(e.files,
ue(e,"sessions"));for(let{id:o}of r.filter(({mtimeMs:n})=>n>=t).sort((n,s)=>s.mtimeMs-n.mtimeMs))if((await j(e,o)).record?.root===e.root)return o}var dt={interactive:["watch","consult"],headless:["headless"]};async function At(e){let t=await H(e),[r,...o]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return qt(e,t);r!=="interactive"&&r!=="headless"&&y("dispatch takes one of: interactive, headless, list.");let n=M(e,"job")===void 0?void 0:await Ce(t,M(
e,"job")??"");if(n&&(n.state!=="running"||e.flags["print-prompt"])&&y("--job is only for Reins itself. To run a task again, dispatch it again."),n)return(await re(
t,n,e.passed)).cause?v:0;let s=dt[r],d=ae("posture",M(e,"posture")??dt[r][0]);(!d||!s.includes(d))&&y(`--posture for dispatch ${r} is ${s.join(" or ")}.`);let i=Nt(
o);return e.flags["print-prompt"]?void q(1,K(i,d)):r==="headless"?Ut(e,t,i):(e.flags.wait&&y("--wait is for dispatch headless."),Lt(e,t,K(i,d),d,o[0]==="-"))}function Nt(e){
let t=e.length>1&&e.find(o=>/^--[a-z-]+$/.test(o));t&&y(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?Se({raw:!0}):e.join(" ");return r.trim()?r:y('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Lt(e,t,r,o,n){let s=[
n?Mt():"inherit","inherit","inherit"],d=(0,ne.spawn)(R(),[...W(e.passed),"--",r],{cwd:t.root,env:X(o),stdio:[...s]}),i=await z(d);return i&&U(`The client ${i}.`),
i?v:0}function Mt(){try{return(0,ft.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Ut(e,t,r){R();let o=Date.
now(),n={id:`${de(o).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:r,startedAt:o,state:"running"},s=J(t,n.id);if(await I(t,{...n,pid:process.pid}),await t.
files.write(s,""),e.flags.wait){U(`Log: ${s}`);let{cause:a}=await re(t,n,e.passed);if(a)throw new L(v,`The job failed: ${a}
Its log is ${s}`);return 0}let d=[ke,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],i=(0,ne.spawn)(process.execPath,d,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,ut.once)(i,"spawn"),i.unref(),T(e,{id:n.id,log:s,pid:i.pid},$(`Started job ${n.id}.`,`Log: ${s}`))}async function qt(e,t){
let{jobs:r,warnings:o}=await Te(t,je);o.forEach(U);let n=r.map(({id:s,state:d,task:i,cause:a})=>`${s}  ${d.padEnd(7)}  ${oe(i)}${a?`  (${a})`:""}`);return T(e,r,
$(...n)||"No jobs have been dispatched.")}var lt=g(G(),1),x=g(C(),1),D=g(Y(),1);var pt="The /reins:\u2026 commands still save modes and brief the agent, but nothing is enforced.";function Jt(){return process.env.REINS_GUARDED?{name:"mod",level:"\
ok",text:"The mod is enforcing in this session."}:process.env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?{name:"mod",level:"problem",text:`The mod is not ru\
nning in this session: the client is older than ${F}, mods are off, or the plugin is disabled. ${pt}`}:{name:"mod",level:"note",text:"This is not a Claude Code \
session, so nothing is enforced here. Inside one, /reins shows whether the mod runs."}}function Ft(){let e=k("claude");if(!e)return{name:"client",level:"note",text:"\
There is no `claude` on PATH, which `reins dispatch` needs."};let t=/\d+\.\d+\.\d+/.exec((0,lt.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??
"")?.[0];if(!t)return{name:"client",level:"problem",text:`${e} does not tell its version.`};let r=t.localeCompare(F,"en",{numeric:!0})<0;return{name:"client",level:r?
"problem":"ok",text:r?`Claude Code ${t} has no mods, which came with ${F}. ${pt}`:`Claude Code ${t}.`}}var Ht=()=>k("node")?{name:"node",level:"ok",text:`Node ${process.
versions.node}.`}:{name:"node",level:"problem",text:"There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no\
 command does."},Gt=()=>k("git")?{name:"git",level:"ok",text:"It is on PATH."}:{name:"git",level:"note",text:"There is no `git` on PATH, so phases have no recei\
pt and cannot be reverted."};function Bt(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-reader.mj\
s","dist/put-back.mjs",".claude/commands/pace.md"].filter(t=>!(0,x.existsSync)((0,D.join)(E,t)));return{name:"install",level:e.length?"problem":"ok",text:e.length?
`${E} lacks ${e.join(", ")}. Install Reins again.`:E}}async function Wt(e){let t=(0,D.join)(e.root,Q);for(;!(0,x.existsSync)(t);)t=(0,D.dirname)(t);try{if((await e.
files.stat(t))?.kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,x.accessSync)(t,x.constants.W_OK);return}catch(r){return`${Q} cannot b\
e written (${O(r)}), so modes last only for the session.`}}async function Xt(e,t){let r=async()=>{let s=t&&(await j(e,t)).fault;return s&&`The record of this se\
ssion cannot be read: ${s}.`},o=[$e(e).then(({warning:s})=>s),_e(e).then(({warning:s})=>s),le(e).then(({warnings:s})=>s.join(" ")),Oe(e).then(({warning:s})=>s),
we(e).then(({warnings:s})=>s[0]),Ee(e).then(({warnings:s})=>s[0]),r(),Wt(e)],n=(await Promise.all(o.map(s=>s.catch(O)))).filter(Boolean);return n.length?n.map((s="")=>({
name:"files",level:"problem",text:s})):[{name:"files",level:"ok",text:`Nothing is wrong in ${e.root}.`}]}async function zt(e){let t=[Jt(),Ft(),Ht(),Gt(),Bt(),...await Xt(
await H(e),Re(e))],r=$(...t.map(({name:o,level:n,text:s})=>`${n.padEnd(8)} ${o.padEnd(8)} ${s}`));return T(e,{enforcing:!!process.env.REINS_GUARDED,checks:t},r),
t.some(({level:o})=>o==="problem")?v:0}export{At as runDispatch,zt as runDoctor};
