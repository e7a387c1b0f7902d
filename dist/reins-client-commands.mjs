#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$a as Se,Ea as _e,Ha as C,I as ue,Ia as v,J as V,Ka as M,La as x,M as fe,N as le,O as pe,Oa as U,P as me,Qa as $e,S as he,T as ge,Ta as q,Ua as F,Va as T,
Ya as Y,_ as we,_a as Oe,a as $,b as _,c as h,d as N,db as Ce,e as L,eb as J,f as se,fb as I,g as ie,gb as Te,h as O,hb as Ie,ia as ve,j as ae,ja as Ee,m as S,q as ce,
qa as ye,qb as R,r as de,ra as xe,rb as Re,sb as Z,tb as ke,ua as Pe,ub as je,vb as P,wb as H,xb as G,ya as be,yb as De,zb as Ae}from"./reins-chunk.mjs";var B=_((zt,Ne)=>{Ne.exports=$("node:child_process")});var ee=_((Kt,Le)=>{Le.exports=$("node:events")});var te=_((Qt,Me)=>{Me.exports=$("node:fs/promises")});var Ge=_(f=>{"use strict";var re=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),ht=re(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=C(),r=te(),o=async(i,a={})=>{let{ignoreErrors:d=!1}=a;try{return s(await(0,r.stat)(i),a)}catch(u){let l=u;if(d||l.code==="EACCES")return!1;
throw l}};e.isexe=o;var n=(i,a={})=>{let{ignoreErrors:d=!1}=a;try{return s((0,t.statSync)(i),a)}catch(u){let l=u;if(d||l.code==="EACCES")return!1;throw l}};e.sync=
n;var s=(i,a)=>i.isFile()&&c(i,a),c=(i,a)=>{let d=a.uid??process.getuid?.(),u=a.groups??process.getgroups?.()??[],l=a.gid??process.getgid?.()??u[0];if(d===void 0||
l===void 0)throw new Error("cannot get uid or gid");let p=new Set([l,...u]),g=i.mode,E=i.uid,A=i.gid,w=parseInt("100",8),m=parseInt("010",8),y=parseInt("001",8),
mt=w|m;return!!(g&y||g&m&&p.has(A)||g&w&&E===d||g&mt&&d===0)}}),gt=re(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=C(),
r=te(),o=Z(),n=async(a,d={})=>{let{ignoreErrors:u=!1}=d;try{return i(await(0,r.stat)(a),a,d)}catch(l){let p=l;if(u||p.code==="EACCES")return!1;throw p}};e.isexe=
n;var s=(a,d={})=>{let{ignoreErrors:u=!1}=d;try{return i((0,t.statSync)(a),a,d)}catch(l){let p=l;if(u||p.code==="EACCES")return!1;throw p}};e.sync=s;var c=(a,d)=>{
let{pathExt:u=process.env.PATHEXT||""}=d,l=u.split(o.delimiter);if(l.indexOf("")!==-1)return!0;for(let p of l){let g=p.toLowerCase(),E=a.substring(a.length-g.length).
toLowerCase();if(g&&E===g)return!0}return!1},i=(a,d,u)=>a.isFile()&&c(d,u)}),wt=re(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),Ue=f&&f.__createBinding||
(Object.create?(function(e,t,r,o){o===void 0&&(o=r);var n=Object.getOwnPropertyDescriptor(t,r);(!n||("get"in n?!t.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,
get:function(){return t[r]}}),Object.defineProperty(e,o,n)}):(function(e,t,r,o){o===void 0&&(o=r),e[o]=t[r]})),vt=f&&f.__setModuleDefault||(Object.create?(function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),qe=f&&f.__importStar||(function(){var e=function(t){return e=Object.getOwnPropertyNames||
function(r){var o=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(o[o.length]=n);return o},e(t)};return function(t){if(t&&t.__esModule)return t;var r={};
if(t!=null)for(var o=e(t),n=0;n<o.length;n++)o[n]!=="default"&&Ue(r,t,o[n]);return vt(r,t),r}})(),Et=f&&f.__exportStar||function(e,t){for(var r in e)r!=="defaul\
t"&&!Object.prototype.hasOwnProperty.call(t,r)&&Ue(t,e,r)};Object.defineProperty(f,"__esModule",{value:!0});f.sync=f.isexe=f.posix=f.win32=void 0;var Fe=qe(ht());
f.posix=Fe;var Je=qe(gt());f.win32=Je;Et(wt(),f);var yt=process.env._ISEXE_TEST_PLATFORM_||process.platform,He=yt==="win32"?Je:Fe;f.isexe=He.isexe;f.sync=He.sync});var et=_((Yt,Ze)=>{var{isexe:xt,sync:Pt}=Ge(),{join:bt,delimiter:_t,sep:Be,posix:We}=$("path"),Xe=process.platform==="win32",ze=new RegExp(`[${We.sep}${Be===We.
sep?"":Be}]`.replace(/(\\)/g,"\\$1")),$t=new RegExp(`^\\.${ze.source}`),Ke=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),Qe=(e,{path:t=process.
env.PATH,pathExt:r=process.env.PATHEXT,delimiter:o=_t})=>{let n=e.match(ze)?[""]:[...Xe?[process.cwd()]:[],...(t||"").split(o)];if(Xe){let s=r||[".EXE",".CMD","\
.BAT",".COM"].join(o),c=s.split(o).flatMap(i=>[i,i.toLowerCase()]);return e.includes(".")&&c[0]!==""&&c.unshift(""),{pathEnv:n,pathExt:c,pathExtExe:s}}return{pathEnv:n,
pathExt:[""]}},Ve=(e,t)=>{let r=/^".*"$/.test(e)?e.slice(1,-1):e;return(!r&&$t.test(t)?t.slice(0,2):"")+bt(r,t)},Ye=async(e,t={})=>{let{pathEnv:r,pathExt:o,pathExtExe:n}=Qe(
e,t),s=[];for(let c of r){let i=Ve(c,e);for(let a of o){let d=i+a;if(await xt(d,{pathExt:n,ignoreErrors:!0})){if(!t.all)return d;s.push(d)}}}if(t.all&&s.length)
return s;if(t.nothrow)return null;throw Ke(e)},Ot=(e,t={})=>{let{pathEnv:r,pathExt:o,pathExtExe:n}=Qe(e,t),s=[];for(let c of r){let i=Ve(c,e);for(let a of o){let d=i+
a;if(Pt(d,{pathExt:n,ignoreErrors:!0})){if(!t.all)return d;s.push(d)}}}if(t.all&&s.length)return s;if(t.nothrow)return null;throw Ke(e)};Ze.exports=Ye;Ye.sync=Ot});var ot=_((rr,nt)=>{nt.exports=$("node:readline")});var oe=h(B(),1),ut=h(ee(),1),ft=h(C(),1);var tt=h(ee(),1),W=h(Z(),1),rt=h(et(),1);var k=e=>rt.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe");function j(){let e=k("claude");if(!e)
throw new M(v,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function X(e){return[...e.map(o=>o.replace(/^--plugin-dir=/,
"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(W.delimiter)??[]].some((o,n)=>o&&(0,W.resolve)(o)===P&&(n>=e.length||`${e[n-1]} ${e[n]}`.includes("--plugin-d\
ir")))?e:["--plugin-dir",P,...e]}function z(e){let{REINS_GUARDED:t,REINS_ROOT:r,CLAUDE_CODE_SESSION_ID:o,...n}=process.env;return{...n,REINS_POSTURE:e}}async function K(e){
let[t,r]=await(0,tt.once)(e,"close");return r?`was killed by ${r}`:t?`exited with code ${t}`:void 0}var it=h(B(),1),at=h(C(),1),ct=h(ot(),1);function st(e,t){let r="",o=n=>{n&&n!==r&&e(`${ae(n)}
`),r=n??r};return n=>{let s;try{s=Object(JSON.parse(n))}catch{return o(n),t(n)}s.subtype==="ui_log"&&o(s.text),s.type==="result"&&(o(s.result),t(s.result??""));
for(let{text:c,name:i,input:a={}}of s.type==="assistant"&&!s.parent_tool_use_id?s.message?.content??[]:[])i&&!i.startsWith("mcp__reins__")?o(`[${i}] ${L(N(String(
a.command??a.file_path??a.description??"")),120)}`):o(c)}}var Q=(e,t)=>t==="watch"||e.startsWith("/")?e:`${e}

${Pe[t]}`,St=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/;async function ne(e,t,r){let o=r.some(u=>St.test(u))?void 0:crypto.randomUUID(),n={...t,pid:process.
pid,session:o},s=u=>(0,at.appendFileSync)(J(e,t.id),u);await I(e,n);let c="",i,a=!1;try{let u=!r.some(m=>/^--(?:output-format|verbose)\b/.test(m)),l=["-p",...u?
["--output-format","stream-json","--verbose"]:[],...o?["--session-id",o]:[],...X(r)],p=(0,it.spawn)(j(),l,{cwd:e.root,env:z("headless")});for(let m of["SIGINT",
"SIGTERM"])process.on(m,()=>p.kill(m));let g=(m,y)=>{F(m,y),c=y.toString().trim().split(`
`).at(-1)||c};u&&(0,ct.createInterface)({input:p.stdout}).on("line",st(s,m=>g(1,`${m}
`)));for(let m of u?[2]:[1,2])p.stdio[m].on("data",y=>{s(y),g(m,y)});p.stdin.on("error",()=>{}).end(Q(t.task,"headless"));let E=await K(p),A=L(N(c),200),w=await It(
e,n);a=w!==void 0&&me(w)?.kind==="stop",E?i=`the client ${E}${c&&`: ${A}`}`:i=[!a&&await Rt(e,n,w?.run,A),w&&Ct(w)].filter(Boolean).join("; ")||void 0,E&&w&&s(await Tt(
e,w))}catch(u){i=`the client could not run: ${S(u)}`}let d={...n,state:i?"failed":a?"waiting":"done",cause:i};return await I(e,d),i&&s(`
The job failed: ${i}
`),d}var Ct=({denied:e,hasChanged:t})=>e&&!t?`it was denied ${e.map(({call:r})=>r).join(", ")}, and changed nothing. After --, add ${Ee(e)}`:void 0;async function Tt(e,{
id:t}){let r=new Y,o={project:e,ports:Ae(e),live:{},isGuarding:!1,transition:de(_e)};return await(await Re(o,{id:t,posture:"headless"},new Y)).handle({kind:"cut\
-short"},r),r.shown?`
${r.shown}
`:""}async function It(e,t){let r=t.session??await jt(e,t.startedAt);return r===void 0?void 0:(await R(e,r)).record}async function Rt(e,t,r,o){if(!r&&!o.includes(
we)&&await kt(e,t.task))return`the skill was not run: ${o}`;if(!r||r.ended==="done")return;let n=he(r)??r.steps.find(({status:s})=>s==="rejected");return n?`"${n.
title}" ${n.status==="failed"?"failed":"was rejected"}: ${n.result}`:`the run stopped with ${ie(ge(r).length,"step")} left`}async function kt(e,t){let r=/^\/(?:reins:)?run-(?:skill|plan)(?!\S)(.*)/s.
exec(t)?.[1];if(r===void 0)return!1;try{let{skill:o,queue:n=""}=be(r.trim());return o!==void 0||(await ye(e,n))?.ended!=="done"}catch{return!0}}async function jt(e,t){
let r=await le(e.files,fe(e,"sessions"));for(let{id:o}of r.filter(({mtimeMs:n})=>n>=t).sort((n,s)=>s.mtimeMs-n.mtimeMs))if((await R(e,o)).record?.root===e.root)
return o}var dt={interactive:["watch","consult"],headless:["headless"]};async function Dt(e){let t=await G(e),[r,...o]=e.args.slice(0,e.args.length-e.passed.length);if(r===
"list")return Ut(e,t);r!=="interactive"&&r!=="headless"&&x("dispatch takes one of: interactive, headless, list.");let n=U(e,"job")===void 0?void 0:await Te(t,U(
e,"job")??"");if(n&&(n.state!=="running"||e.flags["print-prompt"])&&x("--job is only for Reins itself. To run a task again, dispatch it again."),n)return(await ne(
t,n,e.passed)).cause?v:0;let s=dt[r],c=ce("posture",U(e,"posture")??dt[r][0]);(!c||!s.includes(c))&&x(`--posture for dispatch ${r} is ${s.join(" or ")}.`);let i=At(
o);return e.flags["print-prompt"]?void F(1,Q(i,c)):r==="headless"?Mt(e,t,i):(e.flags.wait&&x("--wait is for dispatch headless."),Nt(e,t,Q(i,c),c,o[0]==="-"))}function At(e){
let t=e.length>1&&e.find(o=>/^--[a-z-]+$/.test(o));t&&x(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let r=e.join(
" ")==="-"?$e({raw:!0}):e.join(" ");return r.trim()?r:x('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Nt(e,t,r,o,n){let s=[
n?Lt():"inherit","inherit","inherit"],c=(0,oe.spawn)(j(),[...X(e.passed),"--",r],{cwd:t.root,env:z(o),stdio:[...s]}),i=await K(c);return i&&q(`The client ${i}.`),
i?v:0}function Lt(){try{return(0,ft.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function Mt(e,t,r){j();let o=Date.
now(),n={id:`${ue(o).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:r,startedAt:o,state:"running"},s=J(t,n.id);if(await I(t,{...n,pid:process.pid}),await t.
files.write(s,""),e.flags.wait){q(`Log: ${s}`);let{cause:a}=await ne(t,n,e.passed);if(a)throw new M(v,`The job failed: ${a}
Its log is ${s}`);return 0}let c=[je,"dispatch","headless","--dir",t.root,"--job",n.id,"--",...e.passed],i=(0,oe.spawn)(process.execPath,c,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,ut.once)(i,"spawn"),i.unref(),T(e,{id:n.id,log:s,pid:i.pid},O(`Started job ${n.id}.`,`Log: ${s}`))}async function Ut(e,t){
let{jobs:r,warnings:o}=await Ie(t,ke);o.forEach(q);let n=r.map(({id:s,state:c,task:i,cause:a})=>`${s}  ${c.padEnd(7)}  ${se(i)}${a?`  (${a})`:""}`);return T(e,r,
O(...n)||"No jobs have been dispatched.")}var lt=h(B(),1),b=h(C(),1),D=h(Z(),1);var pt="The /reins:\u2026 commands still save modes and brief the agent, but nothing is enforced.";function qt(){return process.env.REINS_GUARDED?{name:"mod",level:"\
ok",text:"The mod is enforcing in this session."}:process.env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?{name:"mod",level:"problem",text:`The mod is not ru\
nning in this session: the client is older than ${H}, mods are off, or the plugin is disabled. ${pt}`}:{name:"mod",level:"note",text:"This is not a Claude Code \
session, so nothing is enforced here. Inside one, /reins shows whether the mod runs."}}function Ft(){let e=k("claude");if(!e)return{name:"client",level:"note",text:"\
There is no `claude` on PATH, which `reins dispatch` needs."};let t=/\d+\.\d+\.\d+/.exec((0,lt.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??
"")?.[0];if(!t)return{name:"client",level:"problem",text:`${e} does not tell its version.`};let r=t.localeCompare(H,"en",{numeric:!0})<0;return{name:"client",level:r?
"problem":"ok",text:r?`Claude Code ${t} has no mods, which came with ${H}. ${pt}`:`Claude Code ${t}.`}}var Jt=()=>k("node")?{name:"node",level:"ok",text:`Node ${process.
versions.node}.`}:{name:"node",level:"problem",text:"There is no `node` on PATH. With the mod, everything but /run-skill and /reins revert works; without it, no\
 command does."},Ht=()=>k("git")?{name:"git",level:"ok",text:"It is on PATH."}:{name:"git",level:"note",text:"There is no `git` on PATH, so phases have no recei\
pt and cannot be reverted."};function Gt(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loader.mjs","dist/request-reader.mj\
s","dist/put-back.mjs",".claude/commands/pace.md"].filter(t=>!(0,b.existsSync)((0,D.join)(P,t)));return{name:"install",level:e.length?"problem":"ok",text:e.length?
`${P} lacks ${e.join(", ")}. Install Reins again.`:P}}async function Bt(e){let t=(0,D.join)(e.root,V);for(;!(0,b.existsSync)(t);)t=(0,D.dirname)(t);try{if((await e.
files.stat(t))?.kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,b.accessSync)(t,b.constants.W_OK);return}catch(r){return`${V} cannot b\
e written (${S(r)}), so modes last only for the session.`}}async function Wt(e,t){let r=async()=>{let s=t&&(await R(e,t)).fault;return s&&`The record of this se\
ssion cannot be read: ${s}.`},o=[Se(e).then(({warning:s})=>s),Oe(e).then(({warning:s})=>s),pe(e).then(({warnings:s})=>s.join(" ")),Ce(e).then(({warning:s})=>s),
ve(e).then(({warnings:s})=>s[0]),xe(e).then(({warnings:s})=>s[0]),r(),Bt(e)],n=(await Promise.all(o.map(s=>s.catch(S)))).filter(Boolean);return n.length?n.map((s="")=>({
name:"files",level:"problem",text:s})):[{name:"files",level:"ok",text:`Nothing is wrong in ${e.root}.`}]}async function Xt(e){let t=[qt(),Ft(),Jt(),Ht(),Gt(),...await Wt(
await G(e),De(e))],r=O(...t.map(({name:o,level:n,text:s})=>`${n.padEnd(8)} ${o.padEnd(8)} ${s}`));return T(e,{enforcing:!!process.env.REINS_GUARDED,checks:t},r),
t.some(({level:o})=>o==="problem")?v:0}export{Dt as runDispatch,Xt as runDoctor};
