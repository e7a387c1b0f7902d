#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as J,Aa as ve,Ba as Pe,Ca as be,Cb as De,D as fe,G as le,Ga as xe,H as Z,Ha as $e,I as pe,Jb as Ne,Kb as A,Lb as Le,Mb as Je,Nb as qe,O as me,Ob as Me,
P as he,Pb as Ue,Q as ge,Qb as Fe,R as we,Rb as b,Sb as F,Tb as B,Ub as Be,Wb as Ge,Xa as _e,Y as k,Z as y,a as S,aa as w,b as _,c as h,d as V,da as j,db as Oe,
e as Y,eb as Ce,f as ae,ga as Ee,h as ce,i as I,ib as U,ja as q,jb as R,k as de,ka as M,kb as Se,la as T,lb as Ie,n as O,oa as ee,qb as ke,rb as je,sb as Te,ub as Re,
wa as ye,wb as Ae,z as ue}from"./reins-chunk.mjs";var G=_((or,He)=>{He.exports=S("node:child_process")});var te=_((ir,We)=>{We.exports=S("node:events")});var re=_((sr,Xe)=>{Xe.exports=S("node:fs/promises")});var Ze=_(f=>{"use strict";var ne=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),xt=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=k(),r=re(),i=async(s,a={})=>{let{ignoreErrors:c=!1}=a;try{return o(await(0,r.stat)(s),a)}catch(u){let l=u;if(c||l.code==="EACCES")return!1;
throw l}};e.isexe=i;var n=(s,a={})=>{let{ignoreErrors:c=!1}=a;try{return o((0,t.statSync)(s),a)}catch(u){let l=u;if(c||l.code==="EACCES")return!1;throw l}};e.sync=
n;var o=(s,a)=>s.isFile()&&d(s,a),d=(s,a)=>{let c=a.uid??process.getuid?.(),u=a.groups??process.getgroups?.()??[],l=a.gid??process.getgid?.()??u[0];if(c===void 0||
l===void 0)throw new Error("cannot get uid or gid");let p=new Set([l,...u]),g=s.mode,v=s.uid,L=s.gid,E=parseInt("100",8),m=parseInt("010",8),P=parseInt("001",8),
bt=E|m;return!!(g&P||g&m&&p.has(L)||g&E&&v===c||g&bt&&c===0)}}),$t=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=k(),
r=re(),i=ee(),n=async(a,c={})=>{let{ignoreErrors:u=!1}=c;try{return s(await(0,r.stat)(a),a,c)}catch(l){let p=l;if(u||p.code==="EACCES")return!1;throw p}};e.isexe=
n;var o=(a,c={})=>{let{ignoreErrors:u=!1}=c;try{return s((0,t.statSync)(a),a,c)}catch(l){let p=l;if(u||p.code==="EACCES")return!1;throw p}};e.sync=o;var d=(a,c)=>{
let{pathExt:u=process.env.PATHEXT||""}=c,l=u.split(i.delimiter);if(l.indexOf("")!==-1)return!0;for(let p of l){let g=p.toLowerCase(),v=a.substring(a.length-g.length).
toLowerCase();if(g&&v===g)return!0}return!1},s=(a,c,u)=>a.isFile()&&d(c,u)}),_t=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),ze=f&&f.__createBinding||
(Object.create?(function(e,t,r,i){i===void 0&&(i=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,i,n)}):(function(e,t,r,i){i===void 0&&(i=r),e[i]=t[r]})),Ot=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ke=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var i=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(i[i.length]=n);return i},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var i=e(t),n=0;n<i.length;n++)i[n]!=="default"&&ze(r,t,i[n]);return Ot(r,t),r}})(),Ct=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&ze(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var Qe=Ke(xt());
f.posix=Qe;var Ve=Ke($t());f.win32=Ve;Ct(_t(),f);var St=process.env._ISEXE_TEST_PLATFORM_||process.platform,Ye=St==="win32"?Ve:Qe;f.isexe=Ye.isexe;f.sync=Ye.sync});var dt=_((cr,ct)=>{var{isexe:It,sync:kt}=Ze(),{join:jt,delimiter:Tt,sep:et,posix:tt}=S("path"),rt=process.platform==="win32",nt=new RegExp(`[${tt.sep}${et===tt.
sep?"":et}]`.replace(/(\\)/g,"\\$1")),Rt=new RegExp(`^\\.${nt.source}`),ot=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),it=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:i=Tt})=>{let n=e.match(nt)?[""]:[...rt?[process.cwd()]:[],...(t||"").split(i)];if(rt){let o=r||[".EXE",".CMD","\
.BAT",".COM"].join(i),d=o.split(i).flatMap(s=>[s,s.toLowerCase()]);return e.includes(".")&&d[0]!==""&&d.unshift(""),{pathEnv:n,pathExt:d,pathExtExe:o}}return{pathEnv:n,
pathExt:[""]}},st=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&Rt.test(t)?t.slice(0,2):"")+jt(r,t)},at=async(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=it(
e,t),o=[];for(let d of r){let s=st(d,e);for(let a of i){let c=s+a;if(await It(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)
return o;if(t.nothrow)return null;throw ot(e)},At=(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=it(e,t),o=[];for(let d of r){let s=st(d,e);for(let a of i){let c=s+
a;if(kt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)return o;if(t.nothrow)return null;throw ot(e)};ct.exports=at;at.sync=At});var pt=_((lr,lt)=>{lt.exports=S("node:readline")});var ie=h(G(),1),yt=h(te(),1),vt=h(k(),1);var ut=h(te(),1),H=h(ee(),1),ft=h(dt(),1);var W=e=>ft.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe");function D(){let e=W("claude");if(!e)
throw new J(y,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function X(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,
"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(H.delimiter)??[]].some((i,n)=>i&&(0,H.resolve)(i)===b&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-d\
ir")))?e:["--plugin-dir",b,...e]}function z(e){let{REINS_GUARDED:t,REINS_ROOT:r,REINS_JOB:i,CLAUDE_CODE_SESSION_ID:n,...o}=process.env;return{...o,REINS_POSTURE:e}}
async function K(e){let[t,r]=await(0,ut.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var ht=h(G(),1),gt=h(k(),1),wt=h(pt(),1);var Q=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Re(Je)[t]}`,Dt=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function oe(e,t,r){let i=r.some(u=>Dt.test(u))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:i},o=u=>(0,gt.appendFileSync)(U(e,t.id),u);await R(e,n);let d="",s,a;try{let u=!r.some(m=>/^--(?:output-format|verbose)\b/.test(m)),l=["-p",...u?["-\
-output-format","stream-json","--verbose"]:[],...i?["--session-id",i]:[],...X(r)],p=(0,ht.spawn)(D(),l,{cwd:e.root,env:{...z("headless"),REINS_JOB:t.stopAfter??
"unlimited"}});for(let m of["SIGINT","SIGTERM"])process.on(m,()=>p.kill(m));let g=(m,P)=>{M(m,P),d=P.toString().trim().split(`
`).at(-1)||d};u&&(0,wt.createInterface)({input:p.stdout}).on("line",Lt(o,m=>g(1,`${m}
`)));for(let m of u?[2]:[1,2])p.stdio[m].on("data",P=>{o(P),g(m,P)});p.stdin.on("error",()=>{}).end(Q(t.task,"headless"));let v=await K(p),L=Y(V(d),200),E=await Nt(
e,n);s=v?{state:"failed",cause:`the client ${v}${d&&`: ${L}`}`}:await Jt(e,t.task,E,L),v&&E&&o(await mt(e,E,{kind:"cut-short"})),E&&(a=(await mt(e,E,{kind:"comm\
and",name:"reins",args:"report"})).trim())}catch(u){s={state:"failed",cause:`the client could not run: ${O(u)}`}}let c={...n,...s,report:a};return await R(e,c),
c.cause&&o(`
The job failed: ${c.cause}
`),c}async function mt(e,{id:t},r){let i=await Le(Ge(e),{id:t,posture:"headless"},new Ne),{shown:n}=await i.handle(r);return n?`
${n}
`:""}var Nt=async(e,{session:t,startedAt:r})=>t?A(e).byId(t):A(e).newest(()=>!0,r);function Lt(e,t){let r="",i=n=>{n&&n!==r&&e(`${de(n)}
`),r=n??r};return n=>{let o;try{o=Object(JSON.parse(n))}catch{return i(n),t(n)}if(o.subtype==="ui_log"&&i(o.text),o.type==="result"&&(i(o.result),t(o.result??"")),
!(o.type!=="assistant"||o.parent_tool_use_id))for(let{text:d,name:s,input:a={}}of o.message?.content??[])s&&!s.startsWith("mcp__reins__")?i(`[${s}] ${Y(V(String(
a.command??a.file_path??a.description??"")),120)}`):i(d)}}async function Jt(e,t,r,i){let n=r&&_e(r),o=r&&n&&(be(n)?.kind==="stop"||Te(r)!==void 0),s=[!o&&!r?.read(
De).hadNothingToDo&&await Mt(e,t,n?.run,i),r&&qt(r.read(ve))].filter(Boolean).join("; ")||void 0;return{state:s?"failed":o?"waiting":"done",cause:s}}var qt=({denied:e,
hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).join(", ")}, and changed nothing. After --, add ${qe(e.map(({rule:r})=>r))}`:void 0;async function Mt(e,t,r,i){
if(!r&&await Ut(e,t))return`the skill was not run: ${i}`;if(!r||r.ended==="done")return r?.lastCheck?.hasFailed?`its last check failed (${r.lastCheck.line})`:void 0;
let n=xe(r)??r.steps.find(({status:o})=>o==="rejected");return n?`"${n.title}" ${n.status==="failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped wit\
h ${ce($e(r).length,"step")} left`}async function Ut(e,t){let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.exec(t)?.[1];if(r===void 0)return!1;let i=Ae(r.trim());
return ue(i)||i.skill!==void 0?!0:(await Oe(e,i.queue??"").catch(()=>{}))?.ended!=="done"}var Et={interactive:["watch","consult"],headless:["headless"]};async function Ft(e){let t=await B(e),[r,...i]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return Xt(e,t);r!=="interactive"&&r!=="headless"&&w("dispatch takes one of: interactive, headless, list.");let n=j(e,"job"),o=n===void 0?void 0:await Se(
t,n);if(o&&(o.state!=="running"||e.flags["print-prompt"])&&w("--job is only for Reins itself. To run a task again, dispatch it again."),o)return(await oe(t,o,e.
passed)).cause?y:0;let d=Et[r],s=fe("posture",j(e,"posture")??Et[r][0]);(!s||!d.includes(s))&&w(`--posture for dispatch ${r} is ${d.join(" or ")}.`);let a=j(e,"\
stop-after");a!==void 0&&r!=="headless"&&w("--stop-after is for dispatch headless."),a!==void 0&&!je(a)&&w(`--stop-after: ${ke} In a shell, quote it: '$5'.`);let c=Bt(
i);return e.flags["print-prompt"]?void M(1,Q(c,s)):r==="headless"?Wt(e,t,c):(e.flags.wait&&w("--wait is for dispatch headless."),Gt(e,t,Q(c,s),s,i[0]==="-"))}function Bt(e){
let t=e.length>1&&e.find(i=>/^--[a-z-]+$/.test(i));t&&w(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?Ee({raw:!0}):e.join(" ");return r.trim()?r:w('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Gt(e,t,r,i,n){let o=n?
Ht():"inherit",d=(0,ie.spawn)(D(),[...X(e.passed),"--",r],{cwd:t.root,env:z(i),stdio:[o,"inherit","inherit"]}),s=await K(d);return s&&q(`The client ${s}.`),s?y:
0}function Ht(){try{return(0,vt.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Wt(e,t,r){D();let i=Date.now(),
n={id:`${le(i).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:r,startedAt:i,state:"running",stopAfter:j(e,"stop-after")},o=U(t,n.id);if(await R(t,{...n,
pid:process.pid}),await t.files.write(o,""),e.flags.wait){q(`Log: ${o}`);let{cause:a}=await oe(t,n,e.passed);if(a)throw new J(y,`The job failed: ${a}
Its log is ${o}`);return 0}let d=[Fe,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],s=(0,ie.spawn)(process.execPath,d,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,yt.once)(s,"spawn"),s.unref(),T(e,{id:n.id,log:o,pid:s.pid},I(`Started job ${n.id}.`,`Log: ${o}`))}async function Xt(e,t){
let{jobs:r,warnings:i}=await Ie(t,Ue);i.forEach(q);let n=r.map(({id:o,state:d,task:s,cause:a})=>`${o}  ${d.padEnd(7)}  ${ae(s)}${a?`  (${a})`:""}`);return T(e,r,
I(...n)||"No jobs have been dispatched.")}var Pt=h(G(),1),$=h(k(),1),N=h(ee(),1);var C=(e,t)=>({name:e,level:"ok",text:t}),se=(e,t)=>({name:e,level:"note",text:t}),x=(e,t)=>({name:e,level:"problem",text:t}),zt="The /reins:\u2026 commands still sa\
ve modes and brief the agent, but nothing is enforced.";function Kt(){return process.env.REINS_GUARDED?C("mod","The mod is enforcing in this session."):process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?x("mod",`The mod is not running in this session: the client is older than ${F}, mods are off, or the plugin i\
s disabled. ${zt}`):se("mod","This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod runs.")}function Qt(){let e=W(
"claude");if(!e)return se("client","There is no `claude` on PATH, which `reins dispatch` needs.");let t=/\d+\.\d+\.\d+/.exec((0,Pt.spawnSync)(e,["--version"],{encoding:"\
utf8",timeout:1e4}).stdout??"")?.[0];return t?t.localeCompare(F,"en",{numeric:!0})<0?x("client",`Claude Code ${t} is too old for the mod, which needs ${F} or la\
ter. Run \`claude update\`.`):C("client",`Claude Code ${t}.`):x("client",`${e} does not tell its version.`)}var Vt=()=>W("node")?C("node",`Node ${process.versions.
node}.`):x("node","There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no command does.");async function Yt(){
try{return C("git",(await me(Me,{argv:["git","--version"]})).trim())}catch(e){return se("git",`Nothing can be measured or reverted: ${O(e)}.`)}}async function Zt(e){
let t=await Pe(e);return t?[x("judge",t)]:[]}function er(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/r\
equest-reader.mjs","dist/history.mjs",".claude/commands/pace.md"].filter(t=>!(0,$.existsSync)((0,N.join)(b,t)));return e.length?x("install",`${b} lacks ${e.join(
", ")}. Install Reins again.`):C("install",b)}async function tr(e){let t=(0,N.join)(e.root,Z);for(;!(0,$.existsSync)(t);)t=(0,N.dirname)(t);try{if((await e.files.
stat(t))?.kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,$.accessSync)(t,$.constants.W_OK);return}catch(r){return`${Z} cannot be writ\
ten (${O(r)}), so modes last only for the session.`}}async function rr(e,t){let r=async()=>{let o=t&&(await A(e).read(t)).fault;return o&&`The record of this se\
ssion cannot be read: ${o}.`},i=[we(e).then(({warning:o})=>o),ge(e).then(({warning:o})=>o),he(e).then(({warnings:o})=>o.join(" ")),pe(e).then(({warning:o})=>o),
ye(e).then(({warnings:o})=>o[0]),Ce(e).then(({warnings:o})=>o[0]),r(),tr(e)],n=(await Promise.all(i.map(o=>o.catch(O)))).filter(Boolean);return n.length?n.map((o="")=>x(
"files",o)):[C("files",`Nothing is wrong in ${e.root}.`)]}async function nr(e){let t=await B(e),r=[Kt(),Qt(),Vt(),await Yt(),er(),...await Zt(t),...await rr(t,Be(
e))],i=I(...r.map(({name:n,level:o,text:d})=>`${o.padEnd(8)} ${n.padEnd(8)} ${d}`));return T(e,{enforcing:!!process.env.REINS_GUARDED,checks:r},i),r.some(({level:n})=>n===
"problem")?y:0}export{Ft as runDispatch,nr as runDoctor};
