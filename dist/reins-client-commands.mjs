#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as he,Aa as Pe,F as ue,Fb as B,G as Z,Gb as Ae,H as fe,Hb as De,Ia as xe,Ib as ee,Ja as be,Jb as Ne,Ka as $e,Kb as Le,L as pe,Lb as Je,Mb as x,Nb as G,
Oa as Se,Ob as H,Pb as qe,Rb as Me,Va as k,Wa as E,Y as le,Ya as q,Z as me,Za as w,a as C,ab as I,b as S,c as h,d as L,db as _e,e as J,ea as ge,f as ae,fa as we,
gb as M,h as ce,hb as U,i as j,ib as T,k as de,lb as Oe,mb as Ce,n as _,nb as je,pb as ke,qb as Ie,tb as F,ua as ye,ub as R,va as Ee,vb as Te,wa as ve,wb as Re}from"./reins-chunk.mjs";var W=S((er,Ue)=>{Ue.exports=C("node:child_process")});var te=S((tr,Fe)=>{Fe.exports=C("node:events")});var re=S((rr,Be)=>{Be.exports=C("node:fs/promises")});var Ke=S(f=>{"use strict";var ne=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),Pt=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=k(),r=re(),i=async(s,a={})=>{let{ignoreErrors:c=!1}=a;try{return o(await(0,r.stat)(s),a)}catch(u){let p=u;if(c||p.code==="EACCES")return!1;
throw p}};e.isexe=i;var n=(s,a={})=>{let{ignoreErrors:c=!1}=a;try{return o((0,t.statSync)(s),a)}catch(u){let p=u;if(c||p.code==="EACCES")return!1;throw p}};e.sync=
n;var o=(s,a)=>s.isFile()&&d(s,a),d=(s,a)=>{let c=a.uid??process.getuid?.(),u=a.groups??process.getgroups?.()??[],p=a.gid??process.getgid?.()??u[0];if(c===void 0||
p===void 0)throw new Error("cannot get uid or gid");let l=new Set([p,...u]),g=s.mode,v=s.uid,N=s.gid,y=parseInt("100",8),m=parseInt("010",8),P=parseInt("001",8),
vt=y|m;return!!(g&P||g&m&&l.has(N)||g&y&&v===c||g&vt&&c===0)}}),xt=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=k(),
r=re(),i=ee(),n=async(a,c={})=>{let{ignoreErrors:u=!1}=c;try{return s(await(0,r.stat)(a),a,c)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.isexe=
n;var o=(a,c={})=>{let{ignoreErrors:u=!1}=c;try{return s((0,t.statSync)(a),a,c)}catch(p){let l=p;if(u||l.code==="EACCES")return!1;throw l}};e.sync=o;var d=(a,c)=>{
let{pathExt:u=process.env.PATHEXT||""}=c,p=u.split(i.delimiter);if(p.indexOf("")!==-1)return!0;for(let l of p){let g=l.toLowerCase(),v=a.substring(a.length-g.length).
toLowerCase();if(g&&v===g)return!0}return!1},s=(a,c,u)=>a.isFile()&&d(c,u)}),bt=ne(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),Ge=f&&f.__createBinding||
(Object.create?(function(e,t,r,i){i===void 0&&(i=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,i,n)}):(function(e,t,r,i){i===void 0&&(i=r),e[i]=t[r]})),$t=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),He=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var i=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(i[i.length]=n);return i},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var i=e(t),n=0;n<i.length;n++)i[n]!=="default"&&Ge(r,t,i[n]);return $t(r,t),r}})(),St=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&Ge(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var We=He(Pt());
f.posix=We;var Xe=He(xt());f.win32=Xe;St(bt(),f);var _t=process.env._ISEXE_TEST_PLATFORM_||process.platform,ze=_t==="win32"?Xe:We;f.isexe=ze.isexe;f.sync=ze.sync});var it=S((or,ot)=>{var{isexe:Ot,sync:Ct}=Ke(),{join:jt,delimiter:kt,sep:Qe,posix:Ve}=C("path"),Ye=process.platform==="win32",Ze=new RegExp(`[${Ve.sep}${Qe===Ve.
sep?"":Qe}]`.replace(/(\\)/g,"\\$1")),It=new RegExp(`^\\.${Ze.source}`),et=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),tt=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:i=kt})=>{let n=e.match(Ze)?[""]:[...Ye?[process.cwd()]:[],...(t||"").split(i)];if(Ye){let o=r||[".EXE",".CMD","\
.BAT",".COM"].join(i),d=o.split(i).flatMap(s=>[s,s.toLowerCase()]);return e.includes(".")&&d[0]!==""&&d.unshift(""),{pathEnv:n,pathExt:d,pathExtExe:o}}return{pathEnv:n,
pathExt:[""]}},rt=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&It.test(t)?t.slice(0,2):"")+jt(r,t)},nt=async(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=tt(
e,t),o=[];for(let d of r){let s=rt(d,e);for(let a of i){let c=s+a;if(await Ot(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)
return o;if(t.nothrow)return null;throw et(e)},Tt=(e,t={})=>{let{pathEnv:r,pathExt:i,pathExtExe:n}=tt(e,t),o=[];for(let d of r){let s=rt(d,e);for(let a of i){let c=s+
a;if(Ct(c,{pathExt:n,ignoreErrors:!0})){if(!t.all)return c;o.push(c)}}}if(t.all&&o.length)return o;if(t.nothrow)return null;throw et(e)};ot.exports=nt;nt.sync=Tt});var dt=S((cr,ct)=>{ct.exports=C("node:readline")});var ie=h(W(),1),wt=h(te(),1),yt=h(k(),1);var st=h(te(),1),X=h(ee(),1),at=h(it(),1);var z=e=>at.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe");function A(){let e=z("claude");if(!e)
throw new q(E,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function K(e){return[...e.map(i=>i.replace(/^--plugin-dir=/,
"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(X.delimiter)??[]].some((i,n)=>i&&(0,X.resolve)(i)===x&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-d\
ir")))?e:["--plugin-dir",x,...e]}function Q(e){let{REINS_GUARDED:t,REINS_ROOT:r,REINS_JOB:i,CLAUDE_CODE_SESSION_ID:n,...o}=process.env;return{...o,REINS_POSTURE:e}}
async function V(e){let[t,r]=await(0,st.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var lt=h(W(),1),mt=h(k(),1),ht=h(dt(),1);async function ut(e,t,r,i){let n=r!==void 0&&(he(r)?.kind==="stop"||ve(r)!==void 0),d=[!n&&!r?.hadNothingToDo&&await At(e,t,r?.run,i),r&&Rt(r)].filter(Boolean).
join("; ")||void 0;return{state:d?"failed":n?"waiting":"done",cause:d}}var Rt=({denied:e,hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).join(", ")}\
, and changed nothing. After --, add ${be(e)}`:void 0;async function At(e,t,r,i){if(!r&&await Dt(e,t))return`the skill was not run: ${i}`;if(!r||r.ended==="done")
return r?.lastCheck?.hasFailed?`its last check failed (${r.lastCheck.line})`:void 0;let n=ge(r)??r.steps.find(({status:o})=>o==="rejected");return n?`"${n.title}\
" ${n.status==="failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped with ${ce(we(r).length,"step")} left`}async function Dt(e,t){let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.
exec(t)?.[1];if(r===void 0)return!1;try{let{skill:i,queue:n=""}=Se(r.trim());return i!==void 0||(await ke(e,n))?.ended!=="done"}catch{return!0}}function ft(e,t){let r="",i=n=>{n&&n!==r&&e(`${de(n)}
`),r=n??r};return n=>{let o;try{o=Object(JSON.parse(n))}catch{return i(n),t(n)}if(o.subtype==="ui_log"&&i(o.text),o.type==="result"&&(i(o.result),t(o.result??"")),
!(o.type!=="assistant"||o.parent_tool_use_id))for(let{text:d,name:s,input:a={}}of o.message?.content??[])s&&!s.startsWith("mcp__reins__")?i(`[${s}] ${J(L(String(
a.command??a.file_path??a.description??"")),120)}`):i(d)}}var Y=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${$e()[t]}`,Nt=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function oe(e,t,r){let i=r.some(u=>Nt.test(u))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:i},o=u=>(0,mt.appendFileSync)(F(e,t.id),u);await R(e,n);let d="",s,a;try{let u=!r.some(m=>/^--(?:output-format|verbose)\b/.test(m)),p=["-p",...u?["-\
-output-format","stream-json","--verbose"]:[],...i?["--session-id",i]:[],...K(r)],l=(0,lt.spawn)(A(),p,{cwd:e.root,env:{...Q("headless"),REINS_JOB:t.stopAfter??
"unlimited"}});for(let m of["SIGINT","SIGTERM"])process.on(m,()=>l.kill(m));let g=(m,P)=>{U(m,P),d=P.toString().trim().split(`
`).at(-1)||d};u&&(0,ht.createInterface)({input:l.stdout}).on("line",ft(o,m=>g(1,`${m}
`)));for(let m of u?[2]:[1,2])l.stdio[m].on("data",P=>{o(P),g(m,P)});l.stdin.on("error",()=>{}).end(Y(t.task,"headless"));let v=await V(l),N=J(L(d),200),y=await Lt(
e,n);s=v?{state:"failed",cause:`the client ${v}${d&&`: ${N}`}`}:await ut(e,t.task,y,N),v&&y&&o(await pt(e,y,{kind:"cut-short"})),y&&(a=(await pt(e,y,{kind:"comm\
and",name:"reins",args:"report"})).trim())}catch(u){s={state:"failed",cause:`the client could not run: ${_(u)}`}}let c={...n,...s,report:a};return await R(e,c),
c.cause&&o(`
The job failed: ${c.cause}
`),c}async function pt(e,{id:t},r){let i=await De(Me(e),{id:t,posture:"headless"},new Oe),{shown:n}=await i.handle(r);return n?`
${n}
`:""}var Lt=async(e,{session:t,startedAt:r})=>t?(await B(e,t)).record:Ae(e,()=>!0,r);var gt={interactive:["watch","consult"],headless:["headless"]};async function Jt(e){let t=await H(e),[r,...i]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return Bt(e,t);r!=="interactive"&&r!=="headless"&&w("dispatch takes one of: interactive, headless, list.");let n=I(e,"job"),o=n===void 0?void 0:await Te(
t,n);if(o&&(o.state!=="running"||e.flags["print-prompt"])&&w("--job is only for Reins itself. To run a task again, dispatch it again."),o)return(await oe(t,o,e.
passed)).cause?E:0;let d=gt[r],s=pe("posture",I(e,"posture")??gt[r][0]);(!s||!d.includes(s))&&w(`--posture for dispatch ${r} is ${d.join(" or ")}.`);let a=I(e,"\
stop-after");a!==void 0&&r!=="headless"&&w("--stop-after is for dispatch headless."),a!==void 0&&!Ee(a)&&w(`--stop-after: ${ye} In a shell, quote it: '$5'.`);let c=qt(
i);return e.flags["print-prompt"]?void U(1,Y(c,s)):r==="headless"?Ft(e,t,c):(e.flags.wait&&w("--wait is for dispatch headless."),Mt(e,t,Y(c,s),s,i[0]==="-"))}function qt(e){
let t=e.length>1&&e.find(i=>/^--[a-z-]+$/.test(i));t&&w(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?_e({raw:!0}):e.join(" ");return r.trim()?r:w('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Mt(e,t,r,i,n){let o=n?
Ut():"inherit",d=(0,ie.spawn)(A(),[...K(e.passed),"--",r],{cwd:t.root,env:Q(i),stdio:[o,"inherit","inherit"]}),s=await V(d);return s&&M(`The client ${s}.`),s?E:
0}function Ut(){try{return(0,yt.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Ft(e,t,r){A();let i=Date.now(),
n={id:`${ue(i).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:r,startedAt:i,state:"running",stopAfter:I(e,"stop-after")},o=F(t,n.id);if(await R(t,{...n,
pid:process.pid}),await t.files.write(o,""),e.flags.wait){M(`Log: ${o}`);let{cause:a}=await oe(t,n,e.passed);if(a)throw new q(E,`The job failed: ${a}
Its log is ${o}`);return 0}let d=[Je,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],s=(0,ie.spawn)(process.execPath,d,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,wt.once)(s,"spawn"),s.unref(),T(e,{id:n.id,log:o,pid:s.pid},j(`Started job ${n.id}.`,`Log: ${o}`))}async function Bt(e,t){
let{jobs:r,warnings:i}=await Re(t,Le);i.forEach(M);let n=r.map(({id:o,state:d,task:s,cause:a})=>`${o}  ${d.padEnd(7)}  ${ae(s)}${a?`  (${a})`:""}`);return T(e,r,
j(...n)||"No jobs have been dispatched.")}var Et=h(W(),1),$=h(k(),1),D=h(ee(),1);var O=(e,t)=>({name:e,level:"ok",text:t}),se=(e,t)=>({name:e,level:"note",text:t}),b=(e,t)=>({name:e,level:"problem",text:t}),Gt="The /reins:\u2026 commands still sa\
ve modes and brief the agent, but nothing is enforced.";function Ht(){return process.env.REINS_GUARDED?O("mod","The mod is enforcing in this session."):process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?b("mod",`The mod is not running in this session: the client is older than ${G}, mods are off, or the plugin i\
s disabled. ${Gt}`):se("mod","This is not a Claude Code session, so nothing is enforced here. Inside one, /reins shows whether the mod runs.")}function Wt(){let e=z(
"claude");if(!e)return se("client","There is no `claude` on PATH, which `reins dispatch` needs.");let t=/\d+\.\d+\.\d+/.exec((0,Et.spawnSync)(e,["--version"],{encoding:"\
utf8",timeout:1e4}).stdout??"")?.[0];return t?t.localeCompare(G,"en",{numeric:!0})<0?b("client",`Claude Code ${t} is too old for the mod, which needs ${G} or la\
ter. Run \`claude update\`.`):O("client",`Claude Code ${t}.`):b("client",`${e} does not tell its version.`)}var Xt=()=>z("node")?O("node",`Node ${process.versions.
node}.`):b("node","There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no command does.");async function zt(){
try{return O("git",(await me(Ne,{argv:["git","--version"]})).trim())}catch(e){return se("git",`Nothing can be measured or reverted: ${_(e)}.`)}}async function Kt(e){
let t=await fe(e);return t?[b("judge",t)]:[]}function Qt(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/r\
equest-reader.mjs","dist/history.mjs",".claude/commands/pace.md"].filter(t=>!(0,$.existsSync)((0,D.join)(x,t)));return e.length?b("install",`${x} lacks ${e.join(
", ")}. Install Reins again.`):O("install",x)}async function Vt(e){let t=(0,D.join)(e.root,Z);for(;!(0,$.existsSync)(t);)t=(0,D.dirname)(t);try{if((await e.files.
stat(t))?.kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,$.accessSync)(t,$.constants.W_OK);return}catch(r){return`${Z} cannot be writ\
ten (${_(r)}), so modes last only for the session.`}}async function Yt(e,t){let r=async()=>{let o=t&&(await B(e,t)).fault;return o&&`The record of this session \
cannot be read: ${o}.`},i=[je(e).then(({warning:o})=>o),Ce(e).then(({warning:o})=>o),Pe(e).then(({warnings:o})=>o.join(" ")),le(e).then(({warning:o})=>o),xe(e).
then(({warnings:o})=>o[0]),Ie(e).then(({warnings:o})=>o[0]),r(),Vt(e)],n=(await Promise.all(i.map(o=>o.catch(_)))).filter(Boolean);return n.length?n.map((o="")=>b(
"files",o)):[O("files",`Nothing is wrong in ${e.root}.`)]}async function Zt(e){let t=await H(e),r=[Ht(),Wt(),Xt(),await zt(),Qt(),...await Kt(t),...await Yt(t,qe(
e))],i=j(...r.map(({name:n,level:o,text:d})=>`${o.padEnd(8)} ${n.padEnd(8)} ${d}`));return T(e,{enforcing:!!process.env.REINS_GUARDED,checks:r},i),r.some(({level:n})=>n===
"problem")?E:0}export{Jt as runDispatch,Zt as runDoctor};
