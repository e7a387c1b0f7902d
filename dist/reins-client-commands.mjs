#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{A as fe,Ca as Pe,Da as be,E as pe,Ea as xe,Eb as De,H as le,I as Z,Ia as $e,J as me,Ja as Oe,Lb as Le,Mb as A,Nb as Fe,Ob as Je,P as he,Pb as qe,Q as ge,
Qb as Me,R as we,Rb as Ue,S as Ee,Sb as Be,Tb as P,Ub as U,Vb as B,Wb as Ge,Yb as He,Z as I,Za as _e,_ as j,a as S,b as $,ba as w,c as h,ca as F,d as V,e as Y,f as ae,
fa as T,fb as Se,gb as Ce,h as de,i as C,ia as ve,k as ce,kb as M,la as J,lb as N,ma as q,mb as Ie,n as ue,na as R,nb as je,o as O,qa as ee,sb as Te,tb as Re,ub as Ne,
wb as Ae,ya as ye,yb as ke}from"./reins-chunk.mjs";var G=$((nr,We)=>{We.exports=S("node:child_process")});var te=$((or,Xe)=>{Xe.exports=S("node:events")});var re=$((ir,ze)=>{ze.exports=S("node:fs/promises")});var et=$(f=>{"use strict";var ne=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),$t=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=I(),r=re(),i=async(a,s={})=>{let{ignoreErrors:c=!1}=s;try{return o(await(0,r.stat)(a),s)}catch(u){let p=u;if(c||p.code==="EACCES")return!1;
throw p}};e.isexe=i;var n=(a,s={})=>{let{ignoreErrors:c=!1}=s;try{return o((0,t.statSync)(a),s)}catch(u){let p=u;if(c||p.code==="EACCES")return!1;throw p}};e.sync=
n;var o=(a,s)=>a.isFile()&&d(a,s),d=(a,s)=>{let c=s.uid??process.getuid?.(),u=s.groups??process.getgroups?.()??[],p=s.gid??process.getgid?.()??u[0];if(c===void 0||
p===void 0)throw new Error("cannot get uid or gid");let l=new Set([p,...u]),g=a.mode,v=a.uid,L=a.gid,E=parseInt("100",8),m=parseInt("010",8),y=parseInt("001",8),
xt=E|m;return!!(g&y||g&m&&l.has(L)||g&E&&v===c||g&xt&&c===0)}}),Ot=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=I(),
r=re(),i=ee(),n=async(s,c={})=>{let{ignoreErrors:u=!1}=c;try{return a(await(0,r.stat)(s),s,c)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.isexe=
n;var o=(s,c={})=>{let{ignoreErrors:u=!1}=c;try{return a((0,t.statSync)(s),s,c)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.sync=o;var d=(s,c)=>{
let{pathExt:u=process.env.PATHEXT||""}=c,p=u.split(i.delimiter);if(p.indexOf("")!==-1)return!0;for(let l of p){let g=l.toLowerCase(),v=s.substring(s.length-g.length).
toLowerCase();if(g&&v===g)return!0}return!1},a=(s,c,u)=>s.isFile()&&d(c,u)}),_t=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),Ke=f&&f.__createBinding||
(Object.create?(function(e,t,r,i){i===void 0&&(i=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,i,n)}):(function(e,t,r,i){i===void 0&&(i=r),e[i]=t[r]})),St=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Qe=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var i=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(i[i.length]=n);return i},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var i=e(t),n=0;n<i.length;n++)i[n]!=="default"&&Ke(r,t,i[n]);return St(r,t),r}})(),Ct=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&Ke(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var Ve=Qe($t());
f.posix=Ve;var Ye=Qe(Ot());f.win32=Ye;Ct(_t(),f);var It=process.env._ISEXE_TEST_PLATFORM_||process.platform,Ze=It==="win32"?Ye:Ve;f.isexe=Ze.isexe;f.sync=Ze.sync});var ut=$((ar,ct)=>{var{isexe:jt,sync:Tt}=et(),{join:Rt,delimiter:Nt,sep:tt,posix:rt}=S("path"),nt=process.platform==="win32",ot=new RegExp(`[${rt.sep}${tt===rt.
sep?"":tt}]`.replace(/(\\)/g,"\\$1")),At=new RegExp(`^\\.${ot.source}`),it=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),st=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:i=Nt})=>{let n=e.match(ot)?[""]:[...nt?[process.cwd()]:[],...(t||"").split(i)];if(nt){let o=r||[".EXE",".CMD","\
.BAT",".COM"].join(i),d=o.split(i).flatMap(a=>[a,a.toLowerCase()]);return e.includes(".")&&d[0]!==""&&d.unshift(""),{pathEnv:n,pathExt:d,pathExtExe:o}}return{pathEnv:n,
pathExt:[""]}},at=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&At.test(t)?t.slice(0,2):"")+Rt(r,t)},dt=async(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=st(
e,t),o=[];for(let d of r){let a=at(d,e);for(let s of i){let c=a+s;if(await jt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)
return o;if(t.nothrow)return null;throw it(e)},kt=(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=st(e,t),o=[];for(let d of r){let a=at(d,e);for(let s of i){let c=a+
s;if(Tt(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)return o;if(t.nothrow)return null;throw it(e)};ct.exports=dt;dt.sync=kt});var mt=$((fr,lt)=>{lt.exports=S("node:readline")});var ie=h(G(),1),yt=h(te(),1),Pt=h(I(),1);var ft=h(te(),1),H=h(ee(),1),pt=h(ut(),1);var W=e=>pt.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe"),k=()=>W("claude")??F("There is no\
 `claude` on PATH. Install Claude Code, or add its folder to PATH.");function X(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.
split(H.delimiter)??[]].some((i,n)=>i&&(0,H.resolve)(i)===P&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-dir")))?e:["--plugin-dir",P,...e]}function z(e){
let t={...process.env,REINS_POSTURE:e};for(let r of["REINS_GUARDED","REINS_ROOT","REINS_JOB","CLAUDE_CODE_SESSION_ID"])delete t[r];return t}async function K(e){
let[t,r]=await(0,ft.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var gt=h(G(),1),wt=h(I(),1),Et=h(mt(),1);var Q=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Ae(Je)[t]}`,Dt=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function oe(e,t,r){let i=r.some(u=>Dt.test(u))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:i},o=u=>(0,wt.appendFileSync)(M(e,t.id),u);await N(e,n);let d="",a,s;try{let u=!r.some(m=>/^--(?:output-format|verbose)\b/.test(m)),p=["-p",...u?["-\
-output-format","stream-json","--verbose"]:[],...i?["--session-id",i]:[],...X(r)],l=(0,gt.spawn)(k(),p,{cwd:e.root,env:{...z("headless"),REINS_JOB:t.stopAfter??
"unlimited"}});for(let m of["SIGINT","SIGTERM"])process.on(m,()=>l.kill(m));let g=(m,y)=>{q(m,y),d=y.toString().trim().split(`
`).at(-1)||d};u&&(0,Et.createInterface)({input:l.stdout}).on("line",Ft(o,m=>g(1,`${m}
`)));for(let m of u?[2]:[1,2])l.stdio[m].on("data",y=>{o(y),g(m,y)});l.stdin.on("error",()=>{}).end(Q(t.task,"headless"));let v=await K(l),L=Y(V(d),200),E=await Lt(
e,n);a=v?{state:"failed",cause:`the client ${v}${d&&`: ${L}`}`}:await Jt(e,t.task,E,L),v&&E&&o(await ht(e,E,{kind:"cut-short"})),E&&(s=(await ht(e,E,{kind:"comm\
and",name:"reins",args:"report"})).trim())}catch(u){a={state:"failed",cause:`the client could not run: ${O(u)}`}}let c={...n,...a,report:s};return await N(e,c),
c.cause&&o(`
The job failed: ${c.cause}
`),c}async function ht(e,{id:t},r){let i=await Fe(He(e),{id:t,posture:"headless"},new Le),{shown:n}=await i.handle(r);return n?`
${n}
`:""}var Lt=async(e,{session:t,startedAt:r})=>t?A(e).byId(t):A(e).newest(()=>!0,r);function Ft(e,t){let r="",i=n=>{n&&n!==r&&e(`${ce(n)}
`),r=n??r};return n=>{let o;try{o=Object(JSON.parse(n))}catch{return i(n),t(n)}if(o.subtype==="ui_log"&&i(o.text),o.type==="result"&&(i(o.result),t(o.result??"")),
!(o.type!=="assistant"||o.parent_tool_use_id))for(let{text:d,name:a,input:s={}}of o.message?.content??[])a&&!a.startsWith("mcp__reins__")?i(`[${a}] ${Y(V(String(
s.command??s.file_path??s.description??"")),120)}`):i(d)}}async function Jt(e,t,r,i){let n=r&&_e(r),o=r&&n&&(xe(n)?.kind==="stop"||Ne(r)!==void 0),a=[!o&&!r?.read(
De).hadNothingToDo&&await Mt(e,t,n?.run,i),r&&qt(r.read(Pe))].filter(Boolean).join("; ")||void 0;return{state:a?"failed":o?"waiting":"done",cause:a}}var qt=({denied:e,
hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).join(", ")}, and changed nothing. After --, add ${qe(e.map(({rule:r})=>r))}`:void 0;async function Mt(e,t,r,i){
if(!r&&await Ut(e,t))return`the skill was not run: ${i}`;if(!r||r.ended==="done")return r?.lastCheck?.hasFailed?`its last check failed (${r.lastCheck.line})`:void 0;
let n=$e(r)??r.steps.find(({status:o})=>o==="rejected");return n?`"${n.title}" ${n.status==="failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped wit\
h ${de(Oe(r).length,"step")} left`}async function Ut(e,t){let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.exec(t)?.[1];if(r===void 0)return!1;let i=ke(r.trim());
return fe(i)||i.skill!==void 0?!0:(await Se(e,i.queue??"").catch(()=>{}))?.ended!=="done"}var vt={interactive:["watch","consult"],headless:["headless"]};async function Bt(e){let t=await B(e),[r,...i]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return Xt(e,t);r!=="interactive"&&r!=="headless"&&w("dispatch takes one of: interactive, headless, list.");let n=T(e,"job"),o=n===void 0?void 0:await Ie(
t,n);if(o&&(o.state!=="running"||e.flags["print-prompt"])&&w("--job is only for Reins itself. To run a task again, dispatch it again."),o)return(await oe(t,o,e.
passed)).cause?j:0;let d=vt[r],a=pe("posture",T(e,"posture")??vt[r][0]);(!a||!d.includes(a))&&w(`--posture for dispatch ${r} is ${d.join(" or ")}.`);let s=T(e,"\
stop-after");s!==void 0&&r!=="headless"&&w("--stop-after is for dispatch headless."),s!==void 0&&!Re(s)&&w(`--stop-after: ${Te} In a shell, quote it: '$5'.`);let c=Gt(
i);return e.flags["print-prompt"]?void q(1,Q(c,a)):r==="headless"?Wt(e,t,c):(e.flags.wait&&w("--wait is for dispatch headless."),Ht(e,t,Q(c,a),a,i[0]==="-"))}function Gt(e){
let t=e.length>1&&e.find(i=>/^--[a-z-]+$/.test(i));t&&w(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?ve({raw:!0}):e.join(" ");return r.trim()?r:w('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Ht(e,t,r,i,n){let o=process.
platform==="win32"?"CONIN$":"/dev/tty",d=n?ue(()=>(0,Pt.openSync)(o,"r")):void 0,a=(0,ie.spawn)(k(),[...X(e.passed),"--",r],{cwd:t.root,env:z(i),stdio:[d??"inhe\
rit","inherit","inherit"]}),s=await K(a);return s&&J(`The client ${s}.`),s?j:0}async function Wt(e,t,r){k();let i=Date.now(),n={id:`${le(i).toLowerCase()}-${crypto.
randomUUID().slice(0,8)}`,task:r,startedAt:i,state:"running",stopAfter:T(e,"stop-after")},o=M(t,n.id);if(await N(t,{...n,pid:process.pid}),await t.files.write(o,
""),e.flags.wait){J(`Log: ${o}`);let{cause:s}=await oe(t,n,e.passed);return s&&F(`The job failed: ${s}
Its log is ${o}`),0}let d=[Be,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],a=(0,ie.spawn)(process.execPath,d,{detached:!0,stdio:"ignore",
windowsHide:!0});return await(0,yt.once)(a,"spawn"),a.unref(),R(e,{id:n.id,log:o,pid:a.pid},C(`Started job ${n.id}.`,`Log: ${o}`))}async function Xt(e,t){let{jobs:r,
warnings:i}=await je(t,Ue);i.forEach(J);let n=r.map(({id:o,state:d,task:a,cause:s})=>`${o}  ${d.padEnd(7)}  ${ae(a)}${s?`  (${s})`:""}`);return R(e,r,C(...n)||"\
No jobs have been dispatched.")}var bt=h(G(),1),x=h(I(),1),D=h(ee(),1);var _=e=>({level:"ok",text:e}),se=e=>({level:"note",text:e}),b=e=>({level:"problem",text:e}),zt="The /reins:\u2026 commands still save modes and brief the agent, but\
 nothing is enforced.";function Kt(){return process.env.REINS_GUARDED?_("The mod is enforcing in this session."):process.env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?
b(`The mod is not running in this session: the client is older than ${U}, mods are off, or the plugin is disabled. ${zt}`):se("This is not a Claude Code session\
, so nothing is enforced here. Inside one, /reins shows whether the mod runs.")}function Qt(){let e=W("claude");if(!e)return se("There is no `claude` on PATH, w\
hich `reins dispatch` needs.");let t=/\d+\.\d+\.\d+/.exec((0,bt.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??"")?.[0];return t?t.localeCompare(
U,"en",{numeric:!0})<0?b(`Claude Code ${t} is too old for the mod, which needs ${U} or later. Run \`claude update\`.`):_(`Claude Code ${t}.`):b(`${e} does not t\
ell its version.`)}var Vt=()=>W("node")?_(`Node ${process.versions.node}.`):b("There is no `node` on PATH. With the mod, everything but /run-skill and /reins re\
vert works; without it, no command does.");async function Yt(){try{return _((await he(Me,{argv:["git","--version"]})).trim())}catch(e){return se(`Nothing can be\
 measured or reverted: ${O(e)}.`)}}function Zt(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-rea\
der.mjs","dist/history.mjs",".claude/commands/pace.md"].filter(t=>!(0,x.existsSync)((0,D.join)(P,t)));return e.length?b(`${P} lacks ${e.join(", ")}. Install Rei\
ns again.`):_(P)}async function er(e){let t=(0,D.join)(e.root,Z);for(;!(0,x.existsSync)(t);)t=(0,D.dirname)(t);try{if((await e.files.stat(t))?.kind!=="dir")return`${t}\
 is a file, so nothing can be saved under it.`;(0,x.accessSync)(t,x.constants.W_OK);return}catch(r){return`${Z} cannot be written (${O(r)}), so modes last only \
for the session.`}}async function tr(e,t){let r=async()=>{let o=t&&(await A(e).read(t)).fault;return o&&`The record of this session cannot be read: ${o}.`},i=[Ee(
e).then(({warning:o})=>o),we(e).then(({warning:o})=>o),ge(e).then(({warnings:o})=>o.join(" ")),me(e).then(({warning:o})=>o),ye(e).then(({warnings:o})=>o[0]),Ce(
e).then(({warnings:o})=>o[0]),r(),er(e)],n=(await Promise.all(i.map(o=>o.catch(O)))).filter(Boolean);return n.length?n.map((o="")=>b(o)):[_(`Nothing is wrong in\
 ${e.root}.`)]}async function rr(e){let t=await B(e),r=await be(t),i={mod:Kt(),client:Qt(),node:Vt(),git:await Yt(),install:Zt(),judge:r?b(r):[],files:await tr(
t,Ge(e))},n=Object.entries(i).flatMap(([d,a])=>[a].flat().map(s=>({name:d,...s}))),o=C(...n.map(({name:d,level:a,text:s})=>`${a.padEnd(8)} ${d.padEnd(8)} ${s}`));
return R(e,{enforcing:!!process.env.REINS_GUARDED,checks:n},o),n.some(({level:d})=>d==="problem")?j:0}export{Bt as runDispatch,rr as runDoctor};
