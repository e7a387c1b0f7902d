#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$b as Xe,A as fe,Bb as Le,Ca as Pe,Da as be,E as pe,Ea as $e,H as le,Hb as Fe,I as Z,Ia as xe,J as me,Ja as Oe,Ob as Je,P as he,Pb as k,Q as ge,Qb as qe,
R as we,Rb as Me,S as Ee,Sb as Ue,Ta as _e,Tb as Be,Ua as Se,Ub as Ge,Vb as He,Wb as P,Xb as U,Yb as B,Z as I,Zb as We,_ as j,a as S,ab as Ce,b as x,ba as w,c as h,
ca as F,d as V,e as Y,f as ae,fa as R,h as de,i as C,ia as ve,ib as Ie,jb as je,k as ce,la as J,ma as q,n as ue,na as T,nb as M,o as O,ob as N,pb as Re,qa as ee,
qb as Te,vb as Ne,wb as ke,xb as Ae,ya as ye,zb as De}from"./reins-chunk.mjs";var G=x((ir,ze)=>{ze.exports=S("node:child_process")});var te=x((sr,Ke)=>{Ke.exports=S("node:events")});var re=x((ar,Qe)=>{Qe.exports=S("node:fs/promises")});var rt=x(f=>{"use strict";var ne=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),_t=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=I(),r=re(),i=async(a,s={})=>{let{ignoreErrors:d=!1}=s;try{return o(await(0,r.stat)(a),s)}catch(u){let p=u;if(d||p.code==="EACCES")return!1;
throw p}};e.isexe=i;var n=(a,s={})=>{let{ignoreErrors:d=!1}=s;try{return o((0,t.statSync)(a),s)}catch(u){let p=u;if(d||p.code==="EACCES")return!1;throw p}};e.sync=
n;var o=(a,s)=>a.isFile()&&c(a,s),c=(a,s)=>{let d=s.uid??process.getuid?.(),u=s.groups??process.getgroups?.()??[],p=s.gid??process.getgid?.()??u[0];if(d===void 0||
p===void 0)throw new Error("cannot get uid or gid");let l=new Set([p,...u]),g=a.mode,v=a.uid,L=a.gid,E=parseInt("100",8),m=parseInt("010",8),y=parseInt("001",8),
Ot=E|m;return!!(g&y||g&m&&l.has(L)||g&E&&v===d||g&Ot&&d===0)}}),St=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=I(),
r=re(),i=ee(),n=async(s,d={})=>{let{ignoreErrors:u=!1}=d;try{return a(await(0,r.stat)(s),s,d)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.isexe=
n;var o=(s,d={})=>{let{ignoreErrors:u=!1}=d;try{return a((0,t.statSync)(s),s,d)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.sync=o;var c=(s,d)=>{
let{pathExt:u=process.env.PATHEXT||""}=d,p=u.split(i.delimiter);if(p.indexOf("")!==-1)return!0;for(let l of p){let g=l.toLowerCase(),v=s.substring(s.length-g.length).
toLowerCase();if(g&&v===g)return!0}return!1},a=(s,d,u)=>s.isFile()&&c(d,u)}),Ct=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),Ve=f&&f.__createBinding||
(Object.create?(function(e,t,r,i){i===void 0&&(i=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,i,n)}):(function(e,t,r,i){i===void 0&&(i=r),e[i]=t[r]})),It=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),Ye=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var i=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(i[i.length]=n);return i},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var i=e(t),n=0;n<i.length;n++)i[n]!=="default"&&Ve(r,t,i[n]);return It(r,t),r}})(),jt=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&Ve(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var Ze=Ye(_t());
f.posix=Ze;var et=Ye(St());f.win32=et;jt(Ct(),f);var Rt=process.env._ISEXE_TEST_PLATFORM_||process.platform,tt=Rt==="win32"?et:Ze;f.isexe=tt.isexe;f.sync=tt.sync});var pt=x((cr,ft)=>{var{isexe:Tt,sync:Nt}=rt(),{join:kt,delimiter:At,sep:nt,posix:ot}=S("path"),it=process.platform==="win32",st=new RegExp(`[${ot.sep}${nt===ot.
sep?"":nt}]`.replace(/(\\)/g,"\\$1")),Dt=new RegExp(`^\\.${st.source}`),at=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),dt=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:i=At})=>{let n=e.match(st)?[""]:[...it?[process.cwd()]:[],...(t||"").split(i)];if(it){let o=r||[".EXE",".CMD","\
.BAT",".COM"].join(i),c=o.split(i).flatMap(a=>[a,a.toLowerCase()]);return e.includes(".")&&c[0]!==""&&c.unshift(""),{pathEnv:n,pathExt:c,pathExtExe:o}}return{pathEnv:n,
pathExt:[""]}},ct=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&Dt.test(t)?t.slice(0,2):"")+kt(r,t)},ut=async(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=dt(
e,t),o=[];for(let c of r){let a=ct(c,e);for(let s of i){let d=a+s;if(await Tt(d,{pathExt:n,ignoreErrors:!0})){if(!t.all)return d;o.push(d)}}}if(t.all&&o.length)
return o;if(t.nothrow)return null;throw at(e)},Lt=(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=dt(e,t),o=[];for(let c of r){let a=ct(c,e);for(let s of i){let d=a+
s;if(Nt(d,{pathExt:n,ignoreErrors:!0})){if(!t.all)return d;o.push(d)}}}if(t.all&&o.length)return o;if(t.nothrow)return null;throw at(e)};ft.exports=ut;ut.sync=Lt});var gt=x((lr,ht)=>{ht.exports=S("node:readline")});var ie=h(G(),1),bt=h(te(),1),$t=h(I(),1);var lt=h(te(),1),H=h(ee(),1),mt=h(pt(),1);var W=e=>mt.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe"),A=()=>W("claude")??F("There is no\
 `claude` on PATH. Install Claude Code, or add its folder to PATH.");function X(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.
split(H.delimiter)??[]].some((i,n)=>i&&(0,H.resolve)(i)===P&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-dir")))?e:["--plugin-dir",P,...e]}function z(e){
let t={...process.env,REINS_POSTURE:e};for(let r of["REINS_GUARDED","REINS_ROOT","REINS_JOB","CLAUDE_CODE_SESSION_ID"])delete t[r];return t}async function K(e){
let[t,r]=await(0,lt.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var Et=h(G(),1),vt=h(I(),1),yt=h(gt(),1);var Q=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${De(Me)[t]}`,Ft=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function oe(e,t,r){let i=r.some(u=>Ft.test(u))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:i},o=u=>(0,vt.appendFileSync)(M(e,t.id),u);await N(e,n);let c="",a,s;try{let u=!r.some(m=>/^--(?:output-format|verbose)\b/.test(m)),p=["-p",...u?["-\
-output-format","stream-json","--verbose"]:[],...i?["--session-id",i]:[],...X(r)],l=(0,Et.spawn)(A(),p,{cwd:e.root,env:{...z("headless"),REINS_JOB:t.stopAfter??
"unlimited"}});for(let m of["SIGINT","SIGTERM"])process.on(m,()=>l.kill(m));let g=(m,y)=>{q(m,y),c=y.toString().trim().split(`
`).at(-1)||c};u&&(0,yt.createInterface)({input:l.stdout}).on("line",qt(o,m=>g(1,`${m}
`)));for(let m of u?[2]:[1,2])l.stdio[m].on("data",y=>{o(y),g(m,y)});l.stdin.on("error",()=>{}).end(Q(t.task,"headless"));let v=await K(l),L=Y(V(c),200),E=await Jt(
e,n);a=v?{state:"failed",cause:`the client ${v}${c&&`: ${L}`}`}:await Mt(e,t.task,E,L),v&&E&&o(await wt(e,E,{kind:"cut-short"})),E&&(s=(await wt(e,E,{kind:"comm\
and",name:"reins",args:"report"})).trim())}catch(u){a={state:"failed",cause:`the client could not run: ${O(u)}`}}let d={...n,...a,report:s};return await N(e,d),
d.cause&&o(`
The job failed: ${d.cause}
`),d}async function wt(e,{id:t},r){let i=await qe(Xe(e),{id:t,posture:"headless"},new Je),{shown:n}=await i.handle(r);return n?`
${n}
`:""}var Jt=async(e,{session:t,startedAt:r})=>t?k(e).byId(t):k(e).newest(()=>!0,r);function qt(e,t){let r="",i=n=>{n&&n!==r&&e(`${ce(n)}
`),r=n??r};return n=>{let o;try{o=Object(JSON.parse(n))}catch{return i(n),t(n)}if(o.subtype==="ui_log"&&i(o.text),o.type==="result"&&(i(o.result),t(o.result??"")),
!(o.type!=="assistant"||o.parent_tool_use_id))for(let{text:c,name:a,input:s={}}of o.message?.content??[])a&&!a.startsWith("mcp__reins__")?i(`[${a}] ${Y(V(String(
s.command??s.file_path??s.description??"")),120)}`):i(c)}}async function Mt(e,t,r,i){let n=r&&Ce(r),o=r&&n&&($e(n)?.kind==="stop"||Ae(r)!==void 0),c=!o&&!r?.read(
Fe).hadNothingToDo&&await Bt(e,t,n?.run,i),a=r&&_e(r)&&Se(r,0),d=[c||a&&`its last check failed (${a})`,r&&Ut(r.read(Pe))].filter(Boolean).join("; ")||void 0;return{
state:d?"failed":o?"waiting":"done",cause:d}}var Ut=({denied:e,hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).join(", ")}, and changed nothing. Aft\
er --, add ${Ue(e.map(({rule:r})=>r))}`:void 0;async function Bt(e,t,r,i){if(!r&&await Gt(e,t))return`the skill was not run: ${i}`;if(!r||r.ended==="done")return r?.
lastCheck?.hasFailed?`its last check failed (${r.lastCheck.line})`:void 0;let n=xe(r)??r.steps.find(({status:o})=>o==="rejected");return n?`"${n.title}" ${n.status===
"failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped with ${de(Oe(r).length,"step")} left`}async function Gt(e,t){let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.
exec(t)?.[1];if(r===void 0)return!1;let i=Le(r.trim());return fe(i)||i.skill!==void 0?!0:(await Ie(e,i.queue??"").catch(()=>{}))?.ended!=="done"}var Pt={interactive:["watch","consult"],headless:["headless"]};async function Ht(e){let t=await B(e),[r,...i]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return Kt(e,t);r!=="interactive"&&r!=="headless"&&w("dispatch takes one of: interactive, headless, list.");let n=R(e,"job"),o=n===void 0?void 0:await Re(
t,n);if(o&&(o.state!=="running"||e.flags["print-prompt"])&&w("--job is only for Reins itself. To run a task again, dispatch it again."),o)return(await oe(t,o,e.
passed)).cause?j:0;let c=Pt[r],a=pe("posture",R(e,"posture")??Pt[r][0]);(!a||!c.includes(a))&&w(`--posture for dispatch ${r} is ${c.join(" or ")}.`);let s=R(e,"\
stop-after");s!==void 0&&r!=="headless"&&w("--stop-after is for dispatch headless."),s!==void 0&&!ke(s)&&w(`--stop-after: ${Ne} In a shell, quote it: '$5'.`);let d=Wt(
i);return e.flags["print-prompt"]?void q(1,Q(d,a)):r==="headless"?zt(e,t,d):(e.flags.wait&&w("--wait is for dispatch headless."),Xt(e,t,Q(d,a),a,i[0]==="-"))}function Wt(e){
let t=e.length>1&&e.find(i=>/^--[a-z-]+$/.test(i));t&&w(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?ve({raw:!0}):e.join(" ");return r.trim()?r:w('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Xt(e,t,r,i,n){let o=process.
platform==="win32"?"CONIN$":"/dev/tty",c=n?ue(()=>(0,$t.openSync)(o,"r")):void 0,a=(0,ie.spawn)(A(),[...X(e.passed),"--",r],{cwd:t.root,env:z(i),stdio:[c??"inhe\
rit","inherit","inherit"]}),s=await K(a);return s&&J(`The client ${s}.`),s?j:0}async function zt(e,t,r){A();let i=Date.now(),n={id:`${le(i).toLowerCase()}-${crypto.
randomUUID().slice(0,8)}`,task:r,startedAt:i,state:"running",stopAfter:R(e,"stop-after")},o=M(t,n.id);if(await N(t,{...n,pid:process.pid}),await t.files.write(o,
""),e.flags.wait){J(`Log: ${o}`);let{cause:s}=await oe(t,n,e.passed);return s&&F(`The job failed: ${s}
Its log is ${o}`),0}let c=[He,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],a=(0,ie.spawn)(process.execPath,c,{detached:!0,stdio:"ignore",
windowsHide:!0});return await(0,bt.once)(a,"spawn"),a.unref(),T(e,{id:n.id,log:o,pid:a.pid},C(`Started job ${n.id}.`,`Log: ${o}`))}async function Kt(e,t){let{jobs:r,
warnings:i}=await Te(t,Ge);i.forEach(J);let n=r.map(({id:o,state:c,task:a,cause:s})=>`${o}  ${c.padEnd(7)}  ${ae(a)}${s?`  (${s})`:""}`);return T(e,r,C(...n)||"\
No jobs have been dispatched.")}var xt=h(G(),1),$=h(I(),1),D=h(ee(),1);var _=e=>({level:"ok",text:e}),se=e=>({level:"note",text:e}),b=e=>({level:"problem",text:e}),Qt="The /reins:\u2026 commands still save modes and brief the agent, but\
 nothing is enforced.";function Vt(){return process.env.REINS_GUARDED?_("The mod is enforcing in this session."):process.env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?
b(`The mod is not running in this session: the client is older than ${U}, mods are off, or the plugin is disabled. ${Qt}`):se("This is not a Claude Code session\
, so nothing is enforced here. Inside one, /reins shows whether the mod runs.")}function Yt(){let e=W("claude");if(!e)return se("There is no `claude` on PATH, w\
hich `reins dispatch` needs.");let t=/\d+\.\d+\.\d+/.exec((0,xt.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??"")?.[0];return t?t.localeCompare(
U,"en",{numeric:!0})<0?b(`Claude Code ${t} is too old for the mod, which needs ${U} or later. Run \`claude update\`.`):_(`Claude Code ${t}.`):b(`${e} does not t\
ell its version.`)}var Zt=()=>W("node")?_(`Node ${process.versions.node}.`):b("There is no `node` on PATH. With the mod, everything but /run-skill and /reins re\
vert works; without it, no command does.");async function er(){try{return _((await he(Be,{argv:["git","--version"]})).trim())}catch(e){return se(`Nothing can be\
 measured or reverted: ${O(e)}.`)}}function tr(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-rea\
der.mjs","dist/history.mjs",".claude/commands/pace.md"].filter(t=>!(0,$.existsSync)((0,D.join)(P,t)));return e.length?b(`${P} lacks ${e.join(", ")}. Install Rei\
ns again.`):_(P)}async function rr(e){let t=(0,D.join)(e.root,Z);for(;!(0,$.existsSync)(t);)t=(0,D.dirname)(t);try{if((await e.files.stat(t))?.kind!=="dir")return`${t}\
 is a file, so nothing can be saved under it.`;(0,$.accessSync)(t,$.constants.W_OK);return}catch(r){return`${Z} cannot be written (${O(r)}), so modes last only \
for the session.`}}async function nr(e,t){let r=async()=>{let o=t&&(await k(e).read(t)).fault;return o&&`The record of this session cannot be read: ${o}.`},i=[Ee(
e).then(({warning:o})=>o),we(e).then(({warning:o})=>o),ge(e).then(({warnings:o})=>o.join(" ")),me(e).then(({warning:o})=>o),ye(e).then(({warnings:o})=>o[0]),je(
e).then(({warnings:o})=>o[0]),r(),rr(e)],n=(await Promise.all(i.map(o=>o.catch(O)))).filter(Boolean);return n.length?n.map((o="")=>b(o)):[_(`Nothing is wrong in\
 ${e.root}.`)]}async function or(e){let t=await B(e),r=await be(t),i={mod:Vt(),client:Yt(),node:Zt(),git:await er(),install:tr(),judge:r?b(r):[],files:await nr(
t,We(e))},n=Object.entries(i).flatMap(([c,a])=>[a].flat().map(s=>({name:c,...s}))),o=C(...n.map(({name:c,level:a,text:s})=>`${a.padEnd(8)} ${c.padEnd(8)} ${s}`));
return T(e,{enforcing:!!process.env.REINS_GUARDED,checks:n},o),n.some(({level:c})=>c==="problem")?j:0}export{Ht as runDispatch,or as runDoctor};
