#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as ze,A as ae,Aa as V,B as Le,Ba as he,C as Ue,Ca as ft,D as N,Da as z,E as Ge,Ea as K,F as D,Fa as ht,G as me,Ga as lt,H as Be,Ia as f,Ja as Y,K as Fe,
Ka as w,L as Je,La as m,Ma as l,Na as O,Oa as h,Pa as C,Q as We,Qa as gt,R as Qe,Ra as S,Sa as b,Ta as c,U as He,Ua as wt,V as Xe,Va as y,W,Wa as T,X as q,Xa as L,
Y as pe,Ya as Z,Z as Ve,Za as yt,a as dn,aa as Ke,ab as kt,b as je,ba as Ye,bb as St,c as Te,ca as Ze,cb as bt,d as x,da as et,ea as tt,f as A,fa as nt,g as $e,
ga as ue,h as g,ha as st,i as G,ia as ot,ib as Ot,j as _,jb as xt,k as Ce,ka as rt,kb as Et,l as ve,la as it,lb as jt,m as Re,ma as at,mb as Tt,n as B,na as mt,
nb as $t,o as re,oa as pt,ob as Ct,p as Ae,pa as ut,pb as vt,q as Ne,qa as Q,r as F,ra as H,rb as Rt,s as J,sa as de,t as Ie,ta as dt,tb as ee,u as _e,ub as te,
v as De,va as ce,w as ie,wa as ct,wb as At,x as Pe,xa as fe,xb as j,y as Me,yb as Nt,z as qe,za as X,zb as P}from"./reins-chunk.mjs";var _t=je((Rn,It)=>{It.exports=dn("node:util")});var nn=je((xo,tn)=>{"use strict";var xn=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Oe=/[\n\r\u2028\u2029]/,En=/[\s#!"$&'():;<=>@\\^`|~]/g;tn.exports=function(t){var s=!1;return t.map(function(n){if(s&&typeof n=="string"&&Oe.test(n))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(n==="")return"''";if(n&&typeof n=="object"){if("op"in n&&n.op==="glob"){if(typeof n.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Oe.test(n.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return n.pattern===""?"''":n.pattern.replace(En,"\\$&")}if("op"in n&&typeof n.op=="string"){if(xn.indexOf(n.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(n.op));return n.op.replace(/[\s\S]/g,"\\$&")}if("comment"in n&&typeof n.comment=="string"){if(Oe.test(n.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return s=!0,"#"+n.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(n)&&/!/.test(n)?"'"+n.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(n)&&!/'/.test(n)?"'"+n+"'":/["'\s]/.test(n)?'"'+n.replace(/(["\\$`])/g,"\\$1")+'"':String(n).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var pn=Te(_t(),1);var Dt={name:"reins",version:"0.2.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},judge_seconds:{type:"number",title:"S\
econds to wait for the judge",description:"A reply that the rules cannot settle goes to the client's small model, on your account. 0 turns that off.",default:3,
min:0},always_snapshot:{type:"boolean",title:"Receipts at every pace",description:"Snapshot the files around each phase at the default pace too, so that it can \
be shown and reverted.",default:!1},check_seconds:{type:"number",title:"Seconds for the check",description:"How long the command of /reins check may run.",default:300,
min:1,max:600},read_prompts:{type:"boolean",title:"Read requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};async function k(e){let t=Nt(e),s=t??vt,n=new Z,o=await j(e),r={project:o,ports:P(o),live:{bin:te,folder:o.root,toolName:d=>`\`reins ${d}\``},isGuarding:!1,transition:F(
K)},i=s===process.env.REINS_GUARDED,a=async()=>i?yt(s):void 0,u=await Rt(r,{id:s,posture:process.env.REINS_POSTURE,origin:a},n),p=i||u.record?.isGuarded===!0;for(let d of p?
await lt(u.project,s):[])await $(u,{kind:"script",request:d});return n.warnings.forEach(c),{runtime:u,hasSession:t!==void 0,isGuarded:p}}var $=(e,t)=>e.handle(t,
void 0,{keep:!1});function I({isGuarded:e,runtime:t},s){if(e)throw new w(f,`Reins is guarding this session, so the command line cannot do that. ${s}${process.env.
REINS_GUARDED?"":` If it was killed, go on with: claude --resume ${x(t.session.id)}`}`)}function v(e,t){e.warnings.forEach(c);let s=e.answers.find(n=>n.kind==="\
refuse");if(s)throw new w(s.isBadUsage?Y:f,s.text);return b(t??e.text("say")),e.hasFailed?f:0}var Pt=e=>e==="posture"||e==="coach";async function fn(e,t,s){let{runtime:n}=e,{id:o,modes:r}=n.session,i=et(t,s);!i&&Pt(t)&&I(e,`Only the person can, with /${t}\
 in the session.`);let a=await $(n,{kind:"command",name:t,args:s});if(i!=="consult"&&a.answers.splice(1),a.text("refuse"))return a;i&&await ht(n.project,o,i);let u=J(
r,t);return(t==="intent"?u==="budget":!i)&&J(n.session.modes,t)!==u&&c(`Only the file changed: this session stays ${u} until the person changes it with /${t}.`),
a}function hn({runtime:e,hasSession:t},s){let{modes:n}=e.session,o=t||_e(n)?[]:Je(n);return g(...s.answers.map(({kind:r,text:i})=>r==="say"&&!o.includes(i)&&i))}
var ne=(e,t,s)=>({usage:`[${[...B[e],...t].join("|")}]`,about:`${s} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let o=S(n.args),
r=await k(n),{runtime:i}=r,a={kind:"command",name:e,args:o},u=e==="coach"?Ce(o)[0]:void 0,p=!o||u==="memory"||u==="forget"&&!r.isGuarded;if(!p&&!r.hasSession&&Pt(
e)){let xe=F(K)(i.session,{...a,at:0}).effects.find(Ee=>Ee.kind==="refuse"&&Ee.isBadUsage);xe?.kind==="refuse"&&m(xe.text),m(`${e} belongs to a session. Give --\
session <id>, or start one with \`reins dispatch\`.`)}let d=await(p?$(i,a):r.isGuarded?fn(r,e,o):i.handle(a)),{modes:E,live:R}=i.session,oe=u==="memory"?R.memory:
void 0,M={value:J(E,e),source:Ie(E,e),memory:oe};return v(d,n.flags.json?JSON.stringify(M):hn(r,d))}}),Mt={pace:ne("pace",[],"Sets how visible the work is, and \
saves it for the project."),posture:ne("posture",[],"Sets how readily the agent of a session asks."),intent:ne("intent",["clear"],"Sets how much the agent spend\
s, and saves it for 24 hours."),coach:ne("coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function ln(e){let{runs:t}=await H(e);return t.filter(({trail:s})=>s).sort((s,n)=>(n.startedAt??0)-(s.startedAt??0))[0]}var qt={usage:"[phase]",about:"Pri\
nts what a phase changed, as a patch that `git apply` takes. The default is the last phase.",async run(e){let{runtime:t,hasSession:s}=await k(e),n=s?t.session.run:
await ln(t.project),o=st(n,S(e.args));if(typeof o=="string"||!n?.trail)throw new w(f,String(o));let{owner:r}=n.trail,i=await Ct(t.context(new Z),{owner:r,stretches:nt(
n,o)});if(ue(i))throw new w(f,`A snapshot is missing: ${ue(i)}.`);let{execFileSync:a}=await import("node:child_process"),u=(await kt(t.project,r,i,"--binary")).
map(({argv:d,cwd:E,env:R})=>a("git",d.slice(1),{cwd:E,env:{...process.env,...R},maxBuffer:2**30}));for(let d of St(i))c(`${d} changed too, but is over ${bt} MB \
and is not in the patch.`);let p=Buffer.concat(u);return e.flags.json?b(JSON.stringify({n:o.n,title:o.title,patch:p.toString()})):(wt(1,process.stdout.isTTY?_(p.
toString()):p),0)}};var Lt={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:g("Starts Claude Code on a task, with Reins loaded. It gran\
ts no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and fails if the client or it\
s run did","  list            the state of each headless job","  --print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken \
for options. A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:l,wait:O,"print-prompt":O,job:l},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).
runDispatch(e)};function le({steps:e=[]},t){return e.flatMap(({n:s,title:n,lines:[o,r],mandatory:i,gates:a,children:u=[],steps:p})=>[`${t}${s}. ${n} (${[`lines ${o}-${r}`,i&&"m\
andatory",a.length&&$e(a.length,"gate")].filter(Boolean).join(", ")})`,...le({steps:p},`${t}  `),...u.flatMap(d=>[`${t}  ${d.skill}:`,...le(d,`${t}    `)])])}var Ut={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:l,workflow:l,plan:O},async run(e){
e.args.length||m("extract-steps needs the path or the name of a skill.");let t=V(h(e,"depth"))??m(X),s=P(await j(e)).skills,n=0;for(let o of e.args)try{let r=await s.
load(o,{depth:t,workflow:Number(h(e,"workflow"))||void 0,isPlan:e.flags.plan===!0}),i=`${r.skill} (${x(r.path)}): ${r.reason??r.strategy}`;y(e,r,g(i,...le(r,"  "))),
r.notes?.forEach(c),e.flags.json||r.gaps?.forEach(c)}catch(r){c(G(r)),n=f}return n}};function Gt(e){let{REINS_GUARDED:t,CLAUDECODE:s,CLAUDE_CODE_SESSION_ID:n}=process.env;if(t||s||n)throw new w(f,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var Bt=e=>e.catch(t=>{throw ve(t)?t:new w(f,t.message)}),Ft={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:O,limit:l},async run(e){e.args.length&&m("inbox takes no arguments.");let t=h(
e,"limit"),s=t===void 0?void 0:Number(t)>0?Number(t):m("--limit takes a number."),n=e.flags.all===!0,{items:o,warnings:r}=await(n?Et:xt)(await j(e),ee);return r.
forEach(c),y(e,o.slice(0,s),Ye(o,Date.now(),{command:"reins",limit:s,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overr\
ules a decision, for the project's next session. Only the person can.",takesText:!0,async run(e){Gt("answer");let[t="",...s]=e.args,n=S(s)||m("answer needs an i\
d and your words. `reins inbox` has the ids."),o=await j(e),r=await Bt(jt(o,t,ee).then($t));return await Ot(await Fe(o.files,o,r.root),[r.id],Ze(r,n)),y(e,{...r,
answer:n},`Answered: ${r.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){Gt("dis\
miss");let t=e.args[0]??m("dismiss needs an id, or all.");return b(await Bt(Tt(await j(e),t,ee)))}}};var Jt={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:l,over:l,because:l,risk:l,fix:l},async run(e){let t=e.args.length?T(S(e.args),"The input"):e.flags,{runtime:s}=await k(e),n=v(
await $(s,{kind:"decide",input:t}),""),o=s.session.unreported?.at(-1);return o&&!n&&y(e,o,o.kind==="decision"?ze(o):"Parked."),n}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(T(S(e.args),
"The note")),s={remember:t.remember||t},{runtime:n}=await k(e);return v(await $(n,{kind:"mode",input:s}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:s}=await ot(await j(e)),n=h(e,"session"),o=t.filter(
r=>n===void 0||r.session===n);return s.forEach(c),y(e,o,Ke(o))}}};function gn(e,t){let{text:s}=Object(T(e,`Line ${t}`));return typeof s=="string"?s:m(`Line ${t} has no "text" string.`)}var Wt={usage:"[--jsonl] < prompt",about:'\
Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": \u2026} on each line.',flags:{jsonl:O},async run({args:e,flags:t}){
let s=e.length&&e[0]!=="-"?e.join(" "):gt(),n=t.jsonl?s.split(`
`).flatMap((r,i)=>r.trim()?gn(r,i+1):[]):[s],{requestedValues:o}=await import("./request-reader.mjs");return b(n.map(r=>JSON.stringify(o(r))).join(`
`))}};var ge=me(D(),qe(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),wn=ae(Ge({slug:ge,title:me(D(),Me()),body:N(D()),parent:N(ge),dependsOn:N(ae(ge)),mandatory:N(Le())})),
yn=Ue({queue:N(D()),mode:N(D()),tasks:wn}),Qt=(e="assisted")=>q(e)??m(`--mode is one of: ${W.join(", ")}.`);async function Ht(e,t){let s={prompt:h(e,"prompt")??
"",workdir:process.cwd()},n=h(e,"skill");if(n!==void 0){let p=await P(t).skills.load(n,{depth:V(h(e,"depth"))??m(X)});if(p.gaps?.forEach(c),!p.steps.length)throw new w(
f,`${p.skill} cannot be planned: ${p.reason}.`);let d=x(h(e,"queue")??"")||Ve(p,Date.now()),E=pe(d,p,{...s,mode:Qt(h(e,"mode"))});return{queue:d,apply(R){let oe=new Set(
R?.steps.map(({slug:M})=>M));if(R&&!E.steps.every(({slug:M})=>oe.has(M)))throw new w(f,`The queue ${d} exists, with other tasks. Give another name.`);return R??
E}}}let o=T(L(h(e,"file")??e.args[1]??"-"),"The plan"),r=Be(yn,Array.isArray(o)?{tasks:o}:o,{abortEarly:!0});r.success||m(`The plan is malformed at ${x(Pe(r.issues[0])??
"its top")}: ${x(r.issues[0].message)}. See reins queue --help.`);let i=x(h(e,"queue")??r.output.queue??"")||m("--queue is required."),a=Qt(h(e,"mode")??r.output.
mode??/^Mode: (auto|assisted|guided)$/m.exec(r.output.tasks.map(({body:p})=>p).join(`
`))?.[1]),u=pe(i,{skill:i,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...s,mode:a});return{queue:i,apply:p=>ct(p??u,r.output.tasks)}}var kn={refused:f,"bad-input":Y,"heavy-parent":12,"unsettled-children":14};function Sn({skill:e},t){let s=t.isParent?ce:`Mode: ${e?.mode}`;return t.text?.split(
`
`).some(n=>n.startsWith(s))&&!t.source?t.text:t.isParent&&t.text?`${ce}

${t.text}`:fe(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}var Se=(e,t)=>`${ut(e.id)}.${t.id}`,U=(e,t)=>({id:Se(e,t),queue:e.id,slug:t.slug,n:t.n,title:t.
title,status:t.status,agent:t.agent}),Xt=e=>g(...e.steps.map(t=>`${Se(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function we(e,t){let s=await Q(e,t);if(!s)
throw new w(f,`There is no queue ${A(t)}. \`reins queue list\` shows them.`);return s}function Vt(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new w(
f,"This session is running that queue. Call the mcp__reins__phase tool instead.")}async function ye(e,t,s){let n=C(e,"task"),[,o="",r]=/^([^.]*)\.(.*)/s.exec(n)??
[],i=d=>{let E=d&&Qe(d,r);if(!E)throw new w(f,`There is no task ${A(n)}. \`reins queue list --queue Q\` shows the ids.`);return E},a=await Q(t,o);i(a),Vt(a);let u=await de(
t,a,d=>s(d,i(d))),p=i(u);return y(e,U(u,p),`${n}	${p.status}`)}var ke={async"build-task-body"(e){let t=C(e,"mode"),s=t==="parent"?t:q(t)??m(`--mode is one of: p\
arent, ${W.join(", ")}.`),n=h(e,"text-file"),o=fe(s,{title:x(h(e,"title")??""),text:n&&L(n)},h(e,"prompt"));return y(e,{body:o},_(o))},async"bulk-plan"(e,t){let{
queue:s,apply:n}=await Ht(e,t),o=await Q(t,s);Vt(o);let r=await de(t,n(o),n),i=q(h(e,"mode")??"");return i&&i!==r.skill?.mode&&c(`The queue exists already, and \
keeps its mode. --mode ${i} is ignored.`),y(e,{queue:r.id,tasks:r.steps.map(a=>U(r,a))},Xt(r))},async next(e,t){let s=await we(t,C(e,"queue")),[n]=s.ended==="ab\
orted"?[]:it(s),o=n&&Sn(s,n);return y(e,n?{...U(s,n),body:o}:null,n?_(`${Se(s,n)}
${o}`):"")},executing(e,t){let s=x(C(e,"agent"));return ye(e,t,(n,o)=>at(n,o,s))},report(e,t){let s={title:x(C(e,"title")),text:_(L(C(e,"text-file")))};return ye(
e,t,(n,o)=>We(n,o,{report:{...s,text:g(o.report?.text,s.text)}}))},finished:(e,t)=>ye(e,t,(s,n)=>mt(s,n,e.flags.rejected===!0)),async summary(e,t){let s=await we(
t,C(e,"queue")),n=s.steps.map(o=>({...U(s,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return y(e,{queue:s.id,mode:s.skill?.mode,ended:s.
ended??null,tasks:n},He(s)?pt(s):dt(s.steps,[]))},async list(e,t){let s=h(e,"queue");if(s!==void 0){let i=await we(t,s);return y(e,i.steps.map(a=>U(i,a)),Xt(i))}
let{runs:n,warnings:o}=await H(t);o.forEach(c);let r=n.map(({id:i,skill:a,ended:u,steps:p})=>({queue:i,mode:a?.mode,ended:u??null,tasks:p.length}));return y(e,r,
g(...n.map(i=>`${i.id}	${i.ended??"unfinished"}	${Xe(i)}`)))}};function bn({args:[e,...t],flags:s}){let n=t.slice(e==="bulk-plan"&&!s.skill&&!s.file?1:0).join("\
 ");e==="finished"&&!s.rejected&&/^(?:reject|fail)(?:ed)?\b/i.test(n)&&m(`${A(n)} is no option, so nothing changed. To reject the task, give --rejected.`),n&&c(
`${A(n)} belongs to no option, and is ignored. Quote a value that has spaces.`)}async function zt(e){let[t=""]=e.args,s=Object.hasOwn(ke,t)?ke[t]:void 0;s||m(`q\
ueue takes one of: ${Object.keys(ke).join(", ")}.`),bn(e);try{return await s(e,await j(e))}catch(n){throw n instanceof rt?new w(kn[n.kind],n.message):n}}var Kt={usage:"<subcommand> [options]",about:g("Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title\
 T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks \
as JSON, by default on stdin:",'      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A he\
avy parent body exits 12.","  next --queue Q                               the id and body of the next task, or nothing","  executing --task ID --agent NAME    \
         claims it; of two claimers, one exits 1","  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with uns\
ettled children exits 14","  summary --queue Q","  list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","sk\
ill","prompt","depth"].map(e=>[e,l])),rejected:O},run:zt};var Yt={get:{usage:`<${re.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!Ae(t)&&m(`get takes one of: ${re.join(", ")}, may-ask.`);let{modes:s}=(await k(e)).runtime.session,n=t==="may-ask"?De(s):ie(s,t);return y(
e,n,String(n))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await k(e)).runtime;return y(e,z(t),ft(t))}},
doctor:{usage:"",about:"Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Ne("intent",e.args.join(" "))??m(`preamble takes one of: ${B.intent.join(", ")}.`):ie((await k(e)).runtime.session.modes,"intent"),s=tt[t]??
"";return y(e,{intent:t,preamble:s},s)}}};function On([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(T(S([e,...t]),"The input")):(e||m("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(s=>({title:s}))}:{[e]:S(t)})}var Zt=(e,t,s)=>JSON.stringify({shown:t.text("say")??
"",next:s,...z(e)}),be=(e,t,s)=>({usage:t,about:s,async run(n){let o=await k(n);I(o,`Only the person can, with /${e} in the session.`);let r=await o.runtime.handle(
{kind:"command",name:e,args:S(n.args)});return v(r,n.flags.json?Zt(o.runtime.session,r):void 0)}}),en={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:l},async run(e){let t={n:e.flags.n,...On(e.args)},s=await k(e);I(s,"Call the mcp__reins__phase tool instead.");let{runtime:n}=s,o=await n.
handle({kind:"phase",input:t,isUnseen:!0}),r=o.text("tell");return v(o,e.flags.json?Zt(n.session,o,r):g(o.text("say"),r))}},continue:be("continue","[all | to <p\
hase>]","Goes on with a held run."),skip:be("skip","[phase]","Skips the next phase, or the one named."),abort:be("abort","","Ends the run. Nothing is deleted.")};var on=Te(nn(),1);var jn=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${At} or later, with mods on).`,sn=()=>(0,on.default)(["node",te]),Tn=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${sn()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${sn()} continue.`,rn={usage:"<command> [\
arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){
let[t,...s]=e.args,n=he.find(u=>u===t)??m(`slash takes one of: ${he.join(", ")}.`),o=await k(e);if(o.isGuarded&&process.env.REINS_GUARDED)return b(`Only the per\
son can use /${n}, by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&I(o,`Only the person can, with /${n} in the session.`);let r=await o.
runtime.handle({kind:"command",name:n,args:S(s)});await $(o.runtime,{kind:"context-lost"});let i=(await o.runtime.handle({kind:"can-brief"})).text("tell"),a=[r.
text("tell"),i,r.text("wake")].filter(Boolean).join(`

`);return b(g("For the person:",r.text("refuse")??r.text("patch")??r.text("pick")??r.shown,jn,a?`
For you, the agent:
${a}

${Tn()}`:void 0))}};var se={...Mt,...Yt,parse:Wt,...en,diff:qt,...Ft,...Jt,dispatch:Lt,"extract-steps":Ut,queue:Kt,slash:rn},$n={dir:l,session:l,json:O,help:{...O,short:"h"}},un=g(
"Options for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as\
 JSON","  --help          show the help of the command"),an=()=>g("Usage: reins <command> [options]","",...Object.entries(se).map(([e,{about:t}])=>`  ${e.padEnd(
15)}${t.split(/(?<=\.)\s/)[0]}`),"",un),mn="\0";function Cn(e,t){let s={...$n,...t.flags},n=e.includes("--")?e.indexOf("--"):e.length,o=a=>/^-./s.test(a)&&a!=="\
-h"&&!Object.hasOwn(s,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),r=e.map((a,u)=>u<n&&o(a)&&(t.takesText||/\s/.test(a))?mn+a:a),i=a=>typeof a=="string"?a.replace(mn,
""):a;try{let{values:a,positionals:u}=(0,pn.parseArgs)({args:r,options:s,allowPositionals:!0}),p=Object.fromEntries(Object.entries(a).map(([d,E])=>[d,i(E)]));return{
args:u.map(i),flags:p,passed:e.slice(n+1)}}catch(a){return m(G(a).replace(/\. To specify a positional.*/,". See --help."))}}async function vn(e){let t=e.findIndex(
(r,i)=>!r.startsWith("-")&&!["--dir","--session"].includes(e[i-1]??"")),s=e[t];if(s===void 0&&e.includes("--version"))return b(Dt.version);if(s==="help"||s===void 0&&
e.some(r=>r==="--help"||r==="-h"))return b(an());s===void 0&&m(an());let n=Object.hasOwn(se,s)?se[s]:void 0;n||m(`There is no command ${A(s)}. The commands are:\
 ${Object.keys(se).join(", ")}.`);let o=Cn(e.toSpliced(t,1),n);return o.flags.help?b(g(`Usage: reins ${s} ${n.usage}`.trimEnd(),"",n.about,"",un)):(!n.usage&&o.
args.length&&m(`${s} takes no arguments.`),n.run(o))}try{process.exitCode=await vn(process.argv.slice(2))}catch(e){c(e instanceof w?e.message:`reins failed: ${Re(
e)}`),process.exitCode=e instanceof w?e.code:f}
