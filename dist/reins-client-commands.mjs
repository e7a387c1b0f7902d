#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as M,Aa as Pe,Ba as be,Bb as De,D as fe,Fa as xe,G as pe,Ga as $e,H as Z,I as le,Ib as Ne,Jb as A,Kb as Le,Lb as Je,Mb as qe,Nb as ee,O as me,Ob as Me,
P as he,Pb as Ue,Q as ge,Qb as Fe,R as we,Rb as b,Sb as G,Tb as H,Ub as Be,Wa as Oe,Wb as Ge,Y as j,Z as E,a as S,aa as w,b as O,c as h,cb as _e,d as J,da as k,
db as Ce,e as q,f as ae,ga as ye,h as ce,hb as B,i as I,ib as T,ja as U,jb as Se,k as de,ka as F,kb as Ie,la as R,n as _,pb as je,qb as ke,rb as Re,tb as Te,va as Ee,
vb as Ae,z as ue,za as ve}from"./reins-chunk.mjs";var W=O((or,He)=>{He.exports=S("node:child_process")});var te=O((ir,We)=>{We.exports=S("node:events")});var re=O((sr,Xe)=>{Xe.exports=S("node:fs/promises")});var Ze=O(f=>{"use strict";var ne=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),Ot=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=j(),r=re(),i=async(s,a={})=>{let{ignoreErrors:c=!1}=a;try{return o(await(0,r.stat)(s),a)}catch(u){let p=u;if(c||p.code==="EACCES")return!1;
throw p}};e.isexe=i;var n=(s,a={})=>{let{ignoreErrors:c=!1}=a;try{return o((0,t.statSync)(s),a)}catch(u){let p=u;if(c||p.code==="EACCES")return!1;throw p}};e.sync=
n;var o=(s,a)=>s.isFile()&&d(s,a),d=(s,a)=>{let c=a.uid??process.getuid?.(),u=a.groups??process.getgroups?.()??[],p=a.gid??process.getgid?.()??u[0];if(c===void 0||
p===void 0)throw new Error("cannot get uid or gid");let l=new Set([p,...u]),g=s.mode,v=s.uid,L=s.gid,y=parseInt("100",8),m=parseInt("010",8),P=parseInt("001",8),
$t=y|m;return!!(g&P||g&m&&l.has(L)||g&y&&v===c||g&$t&&c===0)}}),_t=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=j(),
r=re(),i=ee(),n=async(a,c={})=>{let{ignoreErrors:u=!1}=c;try{return s(await(0,r.stat)(a),a,c)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.isexe=
n;var o=(a,c={})=>{let{ignoreErrors:u=!1}=c;try{return s((0,t.statSync)(a),a,c)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.sync=o;var d=(a,c)=>{
let{pathExt:u=process.env.PATHEXT||""}=c,p=u.split(i.delimiter);if(p.indexOf("")!==-1)return!0;for(let l of p){let g=l.toLowerCase(),v=a.substring(a.length-g.length).
toLowerCase();if(g&&v===g)return!0}return!1},s=(a,c,u)=>a.isFile()&&d(c,u)}),Ct=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),ze=f&&f.__createBinding||
(Object.create?(function(e,t,r,i){i===void 0&&(i=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,i,n)}):(function(e,t,r,i){i===void 0&&(i=r),e[i]=t[r]})),St=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ke=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var i=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(i[i.length]=n);return i},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var i=e(t),n=0;n<i.length;n++)i[n]!=="default"&&ze(r,t,i[n]);return St(r,t),r}})(),It=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&ze(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var Qe=Ke(Ot());
f.posix=Qe;var Ve=Ke(_t());f.win32=Ve;It(Ct(),f);var jt=process.env._ISEXE_TEST_PLATFORM_||process.platform,Ye=jt==="win32"?Ve:Qe;f.isexe=Ye.isexe;f.sync=Ye.sync});var dt=O((cr,ct)=>{var{isexe:kt,sync:Rt}=Ze(),{join:Tt,delimiter:At,sep:et,posix:tt}=S("path"),rt=process.platform==="win32",nt=new RegExp(`[${tt.sep}${et===tt.
sep?"":et}]`.replace(/(\\)/g,"\\$1")),Dt=new RegExp(`^\\.${nt.source}`),ot=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),it=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:i=At})=>{let n=e.match(nt)?[""]:[...rt?[process.cwd()]:[],...(t||"").split(i)];if(rt){let o=r||[".EXE",".CMD","\
.BAT",".COM"].join(i),d=o.split(i).flatMap(s=>[s,s.toLowerCase()]);return e.includes(".")&&d[0]!==""&&d.unshift(""),{pathEnv:n,pathExt:d,pathExtExe:o}}return{pathEnv:n,
pathExt:[""]}},st=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&Dt.test(t)?t.slice(0,2):"")+Tt(r,t)},at=async(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=it(
e,t),o=[];for(let d of r){let s=st(d,e);for(let a of i){let c=s+a;if(await kt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)
return o;if(t.nothrow)return null;throw ot(e)},Nt=(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=it(e,t),o=[];for(let d of r){let s=st(d,e);for(let a of i){let c=s+
a;if(Rt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)return o;if(t.nothrow)return null;throw ot(e)};ct.exports=at;at.sync=Nt});var lt=O((pr,pt)=>{pt.exports=S("node:readline")});var ie=h(W(),1),Pt=h(te(),1),bt=h(j(),1);var ut=h(te(),1),X=h(ee(),1),ft=h(dt(),1);var z=e=>ft.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe");function D(){let e=z("claude");if(!e)
throw new M(E,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function K(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,
"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(X.delimiter)??[]].some((i,n)=>i&&(0,X.resolve)(i)===b&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-d\
ir")))?e:["--plugin-dir",b,...e]}function Q(e){let{REINS_GUARDED:t,REINS_ROOT:r,REINS_JOB:i,CLAUDE_CODE_SESSION_ID:n,...o}=process.env;return{...o,REINS_POSTURE:e}}
async function V(e){let[t,r]=await(0,ut.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var wt=h(W(),1),yt=h(j(),1),Et=h(lt(),1);async function mt(e,t,r,i){let n=r&&Oe(r),o=r&&n&&(be(n)?.kind==="stop"||Re(r)!==void 0),s=[!o&&!r?.read(De).hadNothingToDo&&await Jt(e,t,n?.run,i),r&&Lt(r.read(
ve))].filter(Boolean).join("; ")||void 0;return{state:s?"failed":o?"waiting":"done",cause:s}}var Lt=({denied:e,hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).
join(", ")}, and changed nothing. After --, add ${qe(e.map(({rule:r})=>r))}`:void 0;async function Jt(e,t,r,i){if(!r&&await qt(e,t))return`the skill was not run\
: ${i}`;if(!r||r.ended==="done")return r?.lastCheck?.hasFailed?`its last check failed (${r.lastCheck.line})`:void 0;let n=xe(r)??r.steps.find(({status:o})=>o===
"rejected");return n?`"${n.title}" ${n.status==="failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped with ${ce($e(r).length,"step")} left`}async function qt(e,t){
let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.exec(t)?.[1];if(r===void 0)return!1;let i=Ae(r.trim());return ue(i)||i.skill!==void 0?!0:(await _e(e,i.queue??
"").catch(()=>{}))?.ended!=="done"}function ht(e,t){let r="",i=n=>{n&&n!==r&&e(`${de(n)}
`),r=n??r};return n=>{let o;try{o=Object(JSON.parse(n))}catch{return i(n),t(n)}if(o.subtype==="ui_log"&&i(o.text),o.type==="result"&&(i(o.result),t(o.result??"")),
!(o.type!=="assistant"||o.parent_tool_use_id))for(let{text:d,name:s,input:a={}}of o.message?.content??[])s&&!s.startsWith("mcp__reins__")?i(`[${s}] ${q(J(String(
a.command??a.file_path??a.description??"")),120)}`):i(d)}}var Y=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Te(Je)[t]}`,Mt=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function oe(e,t,r){let i=r.some(u=>Mt.test(u))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:i},o=u=>(0,yt.appendFileSync)(B(e,t.id),u);await T(e,n);let d="",s,a;try{let u=!r.some(m=>/^--(?:output-format|verbose)\b/.test(m)),p=["-p",...u?["-\
-output-format","stream-json","--verbose"]:[],...i?["--session-id",i]:[],...K(r)],l=(0,wt.spawn)(D(),p,{cwd:e.root,env:{...Q("headless"),REINS_JOB:t.stopAfter??
"unlimited"}});for(let m of["SIGINT","SIGTERM"])process.on(m,()=>l.kill(m));let g=(m,P)=>{F(m,P),d=P.toString().trim().split(`
`).at(-1)||d};u&&(0,Et.createInterface)({input:l.stdout}).on("line",ht(o,m=>g(1,`${m}
`)));for(let m of u?[2]:[1,2])l.stdio[m].on("data",P=>{o(P),g(m,P)});l.stdin.on("error",()=>{}).end(Y(t.task,"headless"));let v=await V(l),L=q(J(d),200),y=await Ut(
e,n);s=v?{state:"failed",cause:`the client ${v}${d&&`: ${L}`}`}:await mt(e,t.task,y,L),v&&y&&o(await gt(e,y,{kind:"cut-short"})),y&&(a=(await gt(e,y,{kind:"comm\
and",name:"reins",args:"report"})).trim())}catch(u){s={state:"failed",cause:`the client could not run: ${_(u)}`}}let c={...n,...s,report:a};return await T(e,c),
c.cause&&o(`
The job failed: ${c.cause}
`),c}async function gt(e,{id:t},r){let i=await Le(Ge(e),{id:t,posture:"headless"},new Ne),{shown:n}=await i.handle(r);return n?`
${n}
`:""}var Ut=async(e,{session:t,startedAt:r})=>t?A(e).byId(t):A(e).newest(()=>!0,r);var vt={interactive:["watch","consult"],headless:["headless"]};async function Ft(e){let t=await H(e),[r,...i]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return Xt(e,t);r!=="interactive"&&r!=="headless"&&w("dispatch takes one of: interactive, headless, list.");let n=k(e,"job"),o=n===void 0?void 0:await Se(
t,n);if(o&&(o.state!=="running"||e.flags["print-prompt"])&&w("--job is only for Reins itself. To run a task again, dispatch it again."),o)return(await oe(t,o,e.
passed)).cause?E:0;let d=vt[r],s=fe("posture",k(e,"posture")??vt[r][0]);(!s||!d.includes(s))&&w(`--posture for dispatch ${r} is ${d.join(" or ")}.`);let a=k(e,"\
stop-after");a!==void 0&&r!=="headless"&&w("--stop-after is for dispatch headless."),a!==void 0&&!ke(a)&&w(`--stop-after: ${je} In a shell, quote it: '$5'.`);let c=Bt(
i);return e.flags["print-prompt"]?void F(1,Y(c,s)):r==="headless"?Wt(e,t,c):(e.flags.wait&&w("--wait is for dispatch headless."),Gt(e,t,Y(c,s),s,i[0]==="-"))}function Bt(e){
let t=e.length>1&&e.find(i=>/^--[a-z-]+$/.test(i));t&&w(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?ye({raw:!0}):e.join(" ");return r.trim()?r:w('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Gt(e,t,r,i,n){let o=n?
Ht():"inherit",d=(0,ie.spawn)(D(),[...K(e.passed),"--",r],{cwd:t.root,env:Q(i),stdio:[o,"inherit","inherit"]}),s=await V(d);return s&&U(`The client ${s}.`),s?E:
0}function Ht(){try{return(0,bt.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Wt(e,t,r){D();let i=Date.now(),
n={id:`${pe(i).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:r,startedAt:i,state:"running",stopAfter:k(e,"stop-after")},o=B(t,n.id);if(await T(t,{...n,
pid:process.pid}),await t.files.write(o,""),e.flags.wait){U(`Log: ${o}`);let{cause:a}=await oe(t,n,e.passed);if(a)throw new M(E,`The job failed: ${a}
Its log is ${o}`);return 0}let d=[Fe,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],s=(0,ie.spawn)(process.execPath,d,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,Pt.once)(s,"spawn"),s.unref(),R(e,{id:n.id,log:o,pid:s.pid},I(`Started job ${n.id}.`,`Log: ${o}`))}async function Xt(e,t){
let{jobs:r,warnings:i}=await Ie(t,Ue);i.forEach(U);let n=r.map(({id:o,state:d,task:s,cause:a})=>`${o}  ${d.padEnd(7)}  ${ae(s)}${a?`  (${a})`:""}`);return R(e,r,
I(...n)||"No jobs have been dispatched.")}var xt=h(W(),1),$=h(j(),1),N=h(ee(),1);var C=(e,t)=>({name:e,level:"ok",text:t}),se=(e,t)=>({name:e,level:"note",text:t}),x=(e,t)=>({name:e,level:"problem",text:t}),zt="The /reins:\u2026 commands still sa\
ve modes and brief the agent, but nothing is enforced.";function Kt(){return process.env.REINS_GUARDED?C("mod","The mod is enforcing in this session."):process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?x("mod",`The mod is not running in this session: the client is older than ${G}, mods are off, or the plugin i\
s disabled. ${zt}`):se("mod","This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod runs.")}function Qt(){let e=z(
"claude");if(!e)return se("client","There is no `claude` on PATH, which `reins dispatch` needs.");let t=/\d+\.\d+\.\d+/.exec((0,xt.spawnSync)(e,["--version"],{encoding:"\
utf8",timeout:1e4}).stdout??"")?.[0];return t?t.localeCompare(G,"en",{numeric:!0})<0?x("client",`Claude Code ${t} is too old for the mod, which needs ${G} or la\
ter. Run \`claude update\`.`):C("client",`Claude Code ${t}.`):x("client",`${e} does not tell its version.`)}var Vt=()=>z("node")?C("node",`Node ${process.versions.
node}.`):x("node","There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no command does.");async function Yt(){
try{return C("git",(await me(Me,{argv:["git","--version"]})).trim())}catch(e){return se("git",`Nothing can be measured or reverted: ${_(e)}.`)}}async function Zt(e){
let t=await Pe(e);return t?[x("judge",t)]:[]}function er(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/r\
equest-reader.mjs","dist/history.mjs",".claude/commands/pace.md"].filter(t=>!(0,$.existsSync)((0,N.join)(b,t)));return e.length?x("install",`${b} lacks ${e.join(
", ")}. Install Reins again.`):C("install",b)}async function tr(e){let t=(0,N.join)(e.root,Z);for(;!(0,$.existsSync)(t);)t=(0,N.dirname)(t);try{if((await e.files.
stat(t))?.kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,$.accessSync)(t,$.constants.W_OK);return}catch(r){return`${Z} cannot be writ\
ten (${_(r)}), so modes last only for the session.`}}async function rr(e,t){let r=async()=>{let o=t&&(await A(e).read(t)).fault;return o&&`The record of this se\
ssion cannot be read: ${o}.`},i=[we(e).then(({warning:o})=>o),ge(e).then(({warning:o})=>o),he(e).then(({warnings:o})=>o.join(" ")),le(e).then(({warning:o})=>o),
Ee(e).then(({warnings:o})=>o[0]),Ce(e).then(({warnings:o})=>o[0]),r(),tr(e)],n=(await Promise.all(i.map(o=>o.catch(_)))).filter(Boolean);return n.length?n.map((o="")=>x(
"files",o)):[C("files",`Nothing is wrong in ${e.root}.`)]}async function nr(e){let t=await H(e),r=[Kt(),Qt(),Vt(),await Yt(),er(),...await Zt(t),...await rr(t,Be(
e))],i=I(...r.map(({name:n,level:o,text:d})=>`${o.padEnd(8)} ${n.padEnd(8)} ${d}`));return R(e,{enforcing:!!process.env.REINS_GUARDED,checks:r},i),r.some(({level:n})=>n===
"problem")?E:0}export{Ft as runDispatch,nr as runDoctor};
