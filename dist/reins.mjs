#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as Z,$a as O,A as ge,Aa as ne,Ab as Jt,B as We,Ba as be,C as Qe,Ca as Ot,Cb as pe,D as I,Db as ue,E as Xe,Ea as Et,F as M,Fa as Tt,Fb as Ht,G as we,Ga as $t,
Gb as $,H as ze,Hb as Wt,Ia as se,Ib as q,Ja as oe,K as Ve,Ka as xe,L as Ke,La as Rt,Ma as re,Na as ie,Oa as vt,Pa as jt,Q as Y,R as Ye,Ra as g,S as Ze,Sa as ae,
T as et,Ta as y,U as tt,Ua as p,V as nt,Va as w,W as st,Wa as T,Xa as h,Ya as C,Z as ot,Za as At,_ as rt,_a as x,a as Rn,aa as it,ab as l,b as Ne,ba as ee,bb as Ct,
c as Ie,ca as B,cb as k,d as b,da as ye,db as v,ea as at,eb as J,f as E,fb as me,g as _e,ga as mt,gb as Nt,h as f,ha as pt,i as X,ia as ut,j as P,ja as dt,jb as It,
k as De,ka as ct,kb as _t,l as Pe,la as ke,lb as Dt,m as Me,ma as ft,n as z,na as ht,o as he,oa as Se,p as qe,pa as lt,q as Le,qa as gt,r as V,rb as Pt,s as K,sa as F,
sb as Mt,t as Ue,ta as wt,tb as qt,u as Ge,ua as yt,ub as Lt,v as Be,va as kt,vb as Ut,w as le,wa as St,wb as Gt,x as Fe,xa as bt,xb as Bt,y as Je,ya as xt,yb as Ft,
z as He,za as te}from"./reins-chunk.mjs";var Xt=Ne((zn,Qt)=>{Qt.exports=Rn("node:util")});var kn=Ne((tr,yn)=>{"use strict";var Bn=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Ce=/[\n\r\u2028\u2029]/,Fn=/[\s#!"$&'():;<=>@\\^`|~]/g;yn.exports=function(t){var s=!1;return t.map(function(n){if(s&&typeof n=="string"&&Ce.test(n))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(n==="")return"''";if(n&&typeof n=="object"){if("op"in n&&n.op==="glob"){if(typeof n.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Ce.test(n.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return n.pattern===""?"''":n.pattern.replace(Fn,"\\$&")}if("op"in n&&typeof n.op=="string"){if(Bn.indexOf(n.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(n.op));return n.op.replace(/[\s\S]/g,"\\$&")}if("comment"in n&&typeof n.comment=="string"){if(Ce.test(n.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return s=!0,"#"+n.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(n)&&/!/.test(n)?"'"+n.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(n)&&!/'/.test(n)?"'"+n+"'":/["'\s]/.test(n)?'"'+n.replace(/(["\\$`])/g,"\\$1")+'"':String(n).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var Tn=Ie(Xt(),1);var zt={name:"reins",version:"0.2.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},judge_seconds:{type:"number",title:"S\
econds to wait for the judge",description:"A reply that the rules cannot settle goes to the client's small model, on your account. 0 turns that off.",default:3,
min:0},always_snapshot:{type:"boolean",title:"Receipts at every pace",description:"Snapshot the files around each phase at the default pace too, so that it can \
be shown and reverted.",default:!1},check_seconds:{type:"number",title:"Seconds for the check",description:"How long the command of /reins check may run.",default:300,
min:1,max:600},read_prompts:{type:"boolean",title:"Read requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};async function S(e){let t=Wt(e),s=t??Ft,n=new me,o=await $(e),r={project:o,ports:q(o),live:{bin:ue,folder:o.root,toolName:d=>`\`reins ${d}\``},isGuarding:!1,transition:V(
ie)},i=s===process.env.REINS_GUARDED,m=async()=>i?Nt(s):void 0,u=await Jt(r,{id:s,posture:process.env.REINS_POSTURE,origin:m},n),a=i||u.record?.isGuarded===!0;for(let d of a?
await jt(u.project,s):[])await j(u,{kind:"script",request:d});return n.warnings.forEach(l),{runtime:u,hasSession:t!==void 0,isGuarded:a}}var j=(e,t)=>e.handle(t,
void 0,{keep:!1});function _({isGuarded:e,runtime:t},s){if(e)throw new y(g,`Reins is guarding this session, so the command line cannot do that. ${s}${process.env.
REINS_GUARDED?"":` If it was killed, go on with: claude --resume ${b(t.session.id)}`}`)}function N(e,t){e.warnings.forEach(l);let s=e.answers.find(n=>n.kind==="\
refuse");if(s)throw new y(s.isBadUsage?ae:g,s.text);return O(t??e.text("say")),e.hasFailed?g:0}async function jn(e,t,s){let{runtime:n}=e,{id:o,modes:r}=n.session,i=ct(t,s);!i&&ke(t)&&_(e,`Only the person can, with /${t} in the session.`);let m=await j(n,{
kind:"command",name:t,args:s});if(i!=="consult"&&m.answers.splice(1),m.text("refuse"))return m;i&&await vt(n.project,o,i);let u=K(r,t);return(t==="intent"?u==="\
budget":!i)&&K(n.session.modes,t)!==u&&l(`Only the file changed: this session stays ${u} until the person changes it with /${t}.`),m}function An({runtime:e,hasSession:t},s){
let{modes:n}=e.session,o=t||Ge(n)?[]:Ke(n);return f(...s.answers.map(({kind:r,text:i})=>r==="say"&&!o.includes(i)&&i))}var de=(e,t,s)=>({usage:`[${[...z[e],...t].
join("|")}]`,about:`${s} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let o=x(n.args),r=await S(n),{runtime:i}=r,m={kind:"comman\
d",name:e,args:o},u=e==="coach"?De(o)[0]:void 0,a=!o||u==="memory"||u==="forget"&&!r.isGuarded;if(!a&&!r.hasSession&&ke(e)){let U=V(ie)(i.session,{...m,at:0}).effects.
find(G=>G.kind==="refuse"&&G.isBadUsage);U?.kind==="refuse"&&p(U.text),p(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)}
let d=await(a?j(i,m):r.isGuarded?jn(r,e,o):i.handle(m)),{modes:c,live:R}=i.session,D=u==="memory"?R.memory:void 0,A={value:K(c,e),source:Ue(c,e),memory:D};return N(
d,n.flags.json?JSON.stringify(A):An(r,d))}}),Vt={pace:de("pace",[],"Sets how visible the work is, and saves it for the project."),posture:de("posture",[],"Sets \
how readily the agent of a session asks."),intent:de("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:de("coach",["pass","\
override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function Cn(e){let{runs:t}=await ne(e);return t.filter(({trail:s})=>s).sort((s,n)=>(n.startedAt??0)-(s.startedAt??0))[0]}var Kt={usage:"[phase]",about:"Pr\
ints what a phase changed, as a patch that `git apply` takes. The default is the last phase.",async run(e){let{runtime:t,hasSession:s}=await S(e),n=s?t.session.
run:await Cn(t.project),o=lt(n,x(e.args));if(typeof o=="string"||!n?.trail)throw new y(g,String(o));let{owner:r}=n.trail,i=await Bt(t.context(new me),{owner:r,stretches:ht(
n,o)});if(Se(i))throw new y(g,`A snapshot is missing: ${Se(i)}.`);let{execFileSync:m}=await import("node:child_process"),u=(await It(t.project,r,i,"--binary")).
map(({argv:d,cwd:c,env:R})=>m("git",d.slice(1),{cwd:c,env:{...process.env,...R},maxBuffer:2**30}));for(let d of _t(i))l(`${d} changed too, but is over ${Dt} MB \
and is not in the patch.`);let a=Buffer.concat(u);return e.flags.json?O(JSON.stringify({n:o.n,title:o.title,patch:a.toString()})):(Ct(1,process.stdout.isTTY?P(a.
toString()):a),0)}};var Yt={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:f("Starts Claude Code on a task, with Reins loaded. It gran\
ts no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and fails if the client or it\
s run did","  list            the state of each headless job","  --print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken \
for options. A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:w,wait:T,"print-prompt":T,job:w},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).
runDispatch(e)};function Oe({steps:e=[]},t){return e.flatMap(({n:s,title:n,lines:[o,r],mandatory:i,gates:m,children:u=[],steps:a})=>[`${t}${s}. ${n} (${[`lines ${o}-${r}`,i&&"m\
andatory",m.length&&_e(m.length,"gate")].filter(Boolean).join(", ")})`,...Oe({steps:a},`${t}  `),...u.flatMap(d=>[`${t}  ${d.skill}:`,...Oe(d,`${t}    `)])])}var Zt={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:w,workflow:w,plan:T},async run(e){
e.args.length||p("extract-steps needs the path or the name of a skill.");let t=oe(h(e,"depth"))??p(se),s=q(await $(e)).skills,n=0;for(let o of e.args)try{let r=await s.
load(o,{depth:t,workflow:Number(h(e,"workflow"))||void 0,isPlan:e.flags.plan===!0}),i=`${r.skill} (${b(r.path)}): ${r.reason??r.strategy}`;k(e,r,f(i,...Oe(r,"  "))),
r.notes?.forEach(l),e.flags.json||r.gaps?.forEach(l)}catch(r){l(X(r)),n=g}return n}};function en(e){let{REINS_GUARDED:t,CLAUDECODE:s,CLAUDE_CODE_SESSION_ID:n}=process.env;if(t||s||n)throw new y(g,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var tn=e=>e.catch(t=>{throw Pe(t)?t:new y(g,t.message)}),nn={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:T,limit:w},async run(e){e.args.length&&p("inbox takes no arguments.");let t=h(
e,"limit"),s=t===void 0?void 0:Number(t)>0?Number(t):p("--limit takes a number."),n=e.flags.all===!0,{items:o,warnings:r}=await(n?qt:Mt)(await $(e),pe);return r.
forEach(l),k(e,o.slice(0,s),ut(o,Date.now(),{command:"reins",limit:s,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overr\
ules a decision, for the project's next session. Only the person can.",takesText:!0,async run(e){en("answer");let[t="",...s]=e.args,n=x(s)||p("answer needs an i\
d and your words. `reins inbox` has the ids."),o=await $(e),r=await tn(Lt(o,t,pe).then(Gt));return await Pt(await Ve(o.files,o,r.root),[r.id],dt(r,n)),k(e,{...r,
answer:n},`Answered: ${r.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){en("dis\
miss");let t=e.args[0]??p("dismiss needs an id, or all.");return O(await tn(Ut(await $(e),t,pe)))}}};var sn={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:w,over:w,because:w,risk:w,fix:w},async run(e){let t=e.args.length?v(x(e.args),"The input"):e.flags,{runtime:s}=await S(e),n=N(
await j(s,{kind:"decide",input:t}),""),o=s.session.unreported?.at(-1);return o&&!n&&k(e,o,o.kind==="decision"?mt(o):"Parked."),n}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(v(x(e.args),
"The note")),s={remember:t.remember||t},{runtime:n}=await S(e);return N(await j(n,{kind:"mode",input:s}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:s}=await gt(await $(e)),n=h(e,"session"),o=t.filter(
r=>n===void 0||r.session===n);return s.forEach(l),k(e,o,pt(o))}}};function Nn(e,t){let{text:s}=Object(v(e,`Line ${t}`));return typeof s=="string"?s:p(`Line ${t} has no "text" string.`)}var on={usage:"[--jsonl] < prompt",about:'\
Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": \u2026} on each line.',flags:{jsonl:T},async run({args:e,flags:t}){
let s=e.length&&e[0]!=="-"?e.join(" "):At(),n=t.jsonl?s.split(`
`).flatMap((r,i)=>r.trim()?Nn(r,i+1):[]):[s],{requestedValues:o}=await import("./request-reader.mjs");return O(n.map(r=>JSON.stringify(o(r))).join(`
`))}};var H="Role: parent",Ee="## Rules",rn=600;function L(e){throw new F("bad-input",e)}function an(e,t){let s=new Set(e.steps.map(({slug:a})=>a));new Set([...s,...t.
map(({slug:a})=>a)]).size>1e3&&L(`The run would be over ${Ye()}.`);let n=new Map(t.map(({slug:a,title:d})=>[a,d])),o=t.find(({slug:a,title:d})=>n.get(a)!==d);o&&
L(`Two different tasks have the slug ${E(o.slug)}.`);let r=new Set(t.map(({parent:a})=>a)),i={...e,steps:[...e.steps]},m=new Map(i.steps.map(a=>[a.slug,a])),u=a=>m.
get(a)??L(`${E(a)} is not the slug of an earlier task.`);for(let a of t){let d=r.has(a.slug)||(a.body??"").split(`
`).includes(H);if(d&&Dn(a),m.has(a.slug))continue;let c=a.parent===void 0?void 0:u(a.parent);c&&(!c.isParent||c.status==="done")&&L(`${E(c.title)} is not a pare\
nt that can take more children.`),c&&ot(i,c)&&L(`Tasks nest at most ${5} deep.`);let R=nt(i,c?.id),D=c?rt(i,c):i.steps.length,A=a.dependsOn?.map(u)??R.slice(-1),
U=A.find(Q=>i.steps.indexOf(Q)>=D||c&&[c,...st(i,c)].includes(Q));U&&L(`${E(a.slug)} cannot depend on ${E(U.title)}, which closes after it.`);let G={id:String(i.
steps.length+1),parent:c?.id,n:`${c?`${c.n}.`:""}${R.length+1}`,slug:a.slug,title:b(a.title)||a.slug,text:a.body,status:"pending",dependsOn:A.map(({id:Q})=>Q),mandatory:a.
mandatory,isParent:d};i.steps.splice(D,0,G),m.set(a.slug,G)}return i.steps.length===e.steps.length?e:Ze(i,{ended:void 0})}function Dn({slug:e,body:t=""}){if(t.length<=
rn&&!t.includes(Ee)&&!t.includes("```"))return;let s=`A parent only groups: at most ${rn} characters, with no code and no rules. Put the work in a last child.`;
throw new F("heavy-parent",`The body of ${E(e)} is too heavy. ${s}`)}var Pn={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function ce(e,t,s=""){return e==="parent"?
Y(H,t.title,"This task only groups its children, and closes when they have."):Y(f(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",s!==""&&`Prompt: ${s}`),t.text??t.title,
f(...$t(t)),Ee,f(`- ${Pn[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${kt}".`,"- There, gi\
ve every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function mn(e,t){let{skill:s}=e,n=t.isParent?H:
`Mode: ${s?.mode}`;if(t.text?.split(`
`).some(r=>r.startsWith(n))&&!t.source)return t.text;if(t.isParent)return t.text?Y(H,t.text):ce("parent",t);let o=t.text&&Z(e)?Tt(t.text,e,t.source):t.text;return ce(
s?.mode??"assisted",{...t,text:o},s?.prompt)}var Te=we(M(),He(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Mn=ge(Xe({slug:Te,title:we(M(),Je()),body:I(M()),parent:I(Te),dependsOn:I(ge(Te)),mandatory:I(We())})),
qn=Qe({queue:I(M()),mode:I(M()),tasks:Mn}),pn=(e="assisted")=>B(e)??p(`--mode is one of: ${ee.join(", ")}.`);async function un(e,t){let s={prompt:h(e,"prompt")??
"",workdir:process.cwd()},n=h(e,"skill");if(n!==void 0){let a=await q(t).skills.load(n,{depth:oe(h(e,"depth"))??p(se)});if(a.gaps?.forEach(l),!a.steps.length)throw new y(
g,`${a.skill} cannot be planned: ${a.reason}.`);let d=b(h(e,"queue")??"")||at(a,Date.now()),c=ye(d,a,{...s,mode:pn(h(e,"mode"))});return{queue:d,apply(R){let D=new Set(
R?.steps.map(({slug:A})=>A));if(R&&!c.steps.every(({slug:A})=>D.has(A)))throw new y(g,`The queue ${d} exists, with other tasks. Give another name.`);return R??c}}}
let o=v(J(h(e,"file")??e.args[1]??"-"),"The plan"),r=ze(qn,Array.isArray(o)?{tasks:o}:o,{abortEarly:!0});r.success||p(`The plan is malformed at ${b(Fe(r.issues[0])??
"its top")}: ${b(r.issues[0].message)}. See reins queue --help.`);let i=b(h(e,"queue")??r.output.queue??"")||p("--queue is required."),m=pn(h(e,"mode")??r.output.
mode??/^Mode: (auto|assisted|guided)$/m.exec(r.output.tasks.map(({body:a})=>a).join(`
`))?.[1]),u=ye(i,{skill:i,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...s,mode:m});return{queue:i,apply:a=>an(a??u,r.output.tasks)}}var Ln={refused:g,"bad-input":ae,"heavy-parent":12,"unsettled-children":14},je=(e,t)=>`${xt(e.id)}.${t.id}`,W=(e,t)=>({id:je(e,t),queue:e.id,slug:t.slug,n:t.n,title:t.
title,status:t.status,agent:t.agent}),dn=e=>f(...e.steps.map(t=>`${je(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function $e(e,t){let s=await te(e,t);if(!s)
throw new y(g,`There is no queue ${E(t)}. \`reins queue list\` shows them.`);return s}function cn(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new y(
g,"This session is running that queue. Call the mcp__reins__phase tool instead.")}async function Re(e,t,s){let n=C(e,"task"),[,o="",r]=/^([^.]*)\.(.*)/s.exec(n)??
[],i=d=>{let c=d&&tt(d,r);if(!c)throw new y(g,`There is no task ${E(n)}. \`reins queue list --queue Q\` shows the ids.`);return c},m=await te(t,o);i(m),cn(m);let u=await be(
t,m,d=>s(d,i(d))),a=i(u);return k(e,W(u,a),`${n}	${a.status}`)}var ve={async"build-task-body"(e){let t=C(e,"mode"),s=t==="parent"?t:B(t)??p(`--mode is one of: p\
arent, ${ee.join(", ")}.`),n=h(e,"text-file"),o=ce(s,{title:b(h(e,"title")??""),text:n&&Et(J(n),{prompt:h(e,"prompt")??""})},h(e,"prompt"));return k(e,{body:o},
P(o))},async"bulk-plan"(e,t){let{queue:s,apply:n}=await un(e,t),o=await te(t,s);cn(o);let r=await be(t,n(o),n),i=B(h(e,"mode")??"");return i&&i!==r.skill?.mode&&
l(`The queue exists already, and keeps its mode. --mode ${i} is ignored.`),k(e,{queue:r.id,tasks:r.steps.map(m=>W(r,m))},dn(r))},async next(e,t){let s=await $e(
t,C(e,"queue")),n=wt(s),o=n&&mn(s,n);return k(e,n?{...W(s,n),body:o}:null,n?P(`${je(s,n)}
${o}`):"")},executing(e,t){let s=b(C(e,"agent"));return Re(e,t,(n,o)=>yt(n,o,s))},report(e,t){let s={title:b(C(e,"title")),text:P(J(C(e,"text-file")))};return Re(
e,t,(n,o)=>et(n,o,{report:{...s,text:f(o.report?.text,s.text)}}))},finished:(e,t)=>Re(e,t,(s,n)=>St(s,n,e.flags.rejected===!0)),async summary(e,t){let s=await $e(
t,C(e,"queue")),n=s.steps.map(o=>({...W(s,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return k(e,{queue:s.id,mode:s.skill?.mode,ended:s.
ended??null,tasks:n},Z(s)?bt(s):Ot(s.steps,[]))},async list(e,t){let s=h(e,"queue");if(s!==void 0){let i=await $e(t,s);return k(e,i.steps.map(m=>W(i,m)),dn(i))}
let{runs:n,warnings:o}=await ne(t);o.forEach(l);let r=n.map(({id:i,skill:m,ended:u,steps:a})=>({queue:i,mode:m?.mode,ended:u??null,tasks:a.length}));return k(e,
r,f(...n.map(i=>`${i.id}	${i.ended??"unfinished"}	${it(i)}`)))}};function Un({args:[e,...t],flags:s}){let n=t.slice(e==="bulk-plan"&&!s.skill&&!s.file?1:0).join(
" ");e==="finished"&&!s.rejected&&/^(?:reject|fail)(?:ed)?\b/i.test(n)&&p(`${E(n)} is no option, so nothing changed. To reject the task, give --rejected.`),n&&l(
`${E(n)} belongs to no option, and is ignored. Quote a value that has spaces.`)}async function fn(e){let[t=""]=e.args,s=Object.hasOwn(ve,t)?ve[t]:void 0;s||p(`q\
ueue takes one of: ${Object.keys(ve).join(", ")}.`),Un(e);try{return await s(e,await $(e))}catch(n){throw n instanceof F?new y(Ln[n.kind],n.message):n}}var hn={usage:"<subcommand> [options]",about:f("Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title\
 T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks \
as JSON, by default on stdin:",'      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A he\
avy parent body exits 12.","  next --queue Q                               the id and body of the next task, or nothing","  executing --task ID --agent NAME    \
         claims it; of two claimers, one exits 1","  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with uns\
ettled children exits 14","  summary --queue Q","  list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","sk\
ill","prompt","depth"].map(e=>[e,w])),rejected:T},run:fn};var ln={get:{usage:`<${he.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!qe(t)&&p(`get takes one of: ${he.join(", ")}, may-ask.`);let{modes:s}=(await S(e)).runtime.session,n=t==="may-ask"?Be(s):le(s,t);return k(
e,n,String(n))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await S(e)).runtime;return k(e,re(t),Rt(t))}},
doctor:{usage:"",about:"Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Le("intent",e.args.join(" "))??p(`preamble takes one of: ${z.intent.join(", ")}.`):le((await S(e)).runtime.session.modes,"intent"),s=ft[t]??
"";return k(e,{intent:t,preamble:s},s)}}};function Gn([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(v(x([e,...t]),"The input")):(e||p("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(s=>({title:s}))}:{[e]:x(t)})}var gn=(e,t,s)=>JSON.stringify({shown:t.text("say")??
"",next:s,...re(e)}),Ae=(e,t,s)=>({usage:t,about:s,async run(n){let o=await S(n);_(o,`Only the person can, with /${e} in the session.`);let r=await o.runtime.handle(
{kind:"command",name:e,args:x(n.args)});return N(r,n.flags.json?gn(o.runtime.session,r):void 0)}}),wn={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:w},async run(e){let t={n:e.flags.n,...Gn(e.args)},s=await S(e);_(s,"Call the mcp__reins__phase tool instead.");let{runtime:n}=s,o=await n.
handle({kind:"phase",input:t,isUnseen:!0}),r=o.text("tell");return N(o,e.flags.json?gn(n.session,o,r):f(o.text("say"),r))}},continue:Ae("continue","[all | to <p\
hase>]","Goes on with a held run."),skip:Ae("skip","[phase]","Skips the next phase, or the one named."),abort:Ae("abort","","Ends the run. Nothing is deleted.")};var bn=Ie(kn(),1);var Jn=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Ht} or later, with mods on).`,Sn=()=>(0,bn.default)(["node",ue]),Hn=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${Sn()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${Sn()} continue.`,xn={usage:"<command> [\
arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){
let[t,...s]=e.args,n=xe.find(u=>u===t)??p(`slash takes one of: ${xe.join(", ")}.`),o=await S(e);if(o.isGuarded&&process.env.REINS_GUARDED)return O(`Only the per\
son can use /${n}, by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&_(o,`Only the person can, with /${n} in the session.`);let r=await o.
runtime.handle({kind:"command",name:n,args:x(s)});await j(o.runtime,{kind:"context-lost"});let i=(await o.runtime.handle({kind:"can-brief"})).text("tell"),m=[r.
text("tell"),i,r.text("wake")].filter(Boolean).join(`

`);return O(f("For the person:",r.text("refuse")??r.text("patch")??r.text("pick")??r.shown,Jn,m?`
For you, the agent:
${m}

${Hn()}`:void 0))}};var fe={...Vt,...ln,parse:on,...wn,diff:Kt,...nn,...sn,dispatch:Yt,"extract-steps":Zt,queue:hn,slash:xn},Wn={dir:w,session:w,json:T,help:{...T,short:"h"}},$n=f(
"Options for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as\
 JSON","  --help          show the help of the command"),On=()=>f("Usage: reins <command> [options]","",...Object.entries(fe).map(([e,{about:t}])=>`  ${e.padEnd(
15)}${t.split(/(?<=\.)\s/)[0]}`),"",$n),En="\0";function Qn(e,t){let s={...Wn,...t.flags},n=e.includes("--")?e.indexOf("--"):e.length,o=m=>/^-./s.test(m)&&m!=="\
-h"&&!Object.hasOwn(s,/^--([a-z-]+)(?:=|$)/.exec(m)?.[1]??""),r=e.map((m,u)=>u<n&&o(m)&&(t.takesText||/\s/.test(m))?En+m:m),i=m=>typeof m=="string"?m.replace(En,
""):m;try{let{values:m,positionals:u}=(0,Tn.parseArgs)({args:r,options:s,allowPositionals:!0}),a=Object.fromEntries(Object.entries(m).map(([d,c])=>[d,i(c)]));return{
args:u.map(i),flags:a,passed:e.slice(n+1)}}catch(m){return p(X(m).replace(/\. To specify a positional.*/,". See --help."))}}async function Xn(e){let t=e.findIndex(
(r,i)=>!r.startsWith("-")&&!["--dir","--session"].includes(e[i-1]??"")),s=e[t];if(s===void 0&&e.includes("--version"))return O(zt.version);if(s==="help"||s===void 0&&
e.some(r=>r==="--help"||r==="-h"))return O(On());s===void 0&&p(On());let n=Object.hasOwn(fe,s)?fe[s]:void 0;n||p(`There is no command ${E(s)}. The commands are:\
 ${Object.keys(fe).join(", ")}.`);let o=Qn(e.toSpliced(t,1),n);return o.flags.help?O(f(`Usage: reins ${s} ${n.usage}`.trimEnd(),"",n.about,"",$n)):(!n.usage&&o.
args.length&&p(`${s} takes no arguments.`),n.run(o))}try{process.exitCode=await Xn(process.argv.slice(2))}catch(e){l(e instanceof y?e.message:`reins failed: ${Me(
e)}`),process.exitCode=e instanceof y?e.code:g}
