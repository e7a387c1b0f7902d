#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as nt,$a as b,A as Be,Aa as St,B as G,Ba as ye,Bb as Ut,C as fe,Ca as bt,Cb as Gt,D as Je,Da as xt,Db as Ft,Ea as Ot,Eb as Bt,F as z,Fa as Tt,Fb as Jt,
G as We,Ga as $t,H as He,Ha as Rt,Hb as Wt,I as Qe,Ia as Et,J as he,K,La as vt,Lb as re,Ma as ke,Mb as Ht,N as Xe,Na as Ct,Ob as Qt,P as J,Pa as te,Pb as A,Q as Ve,
Qa as se,R as le,Ra as Se,Rb as ie,S as Ye,Sa as At,T as ze,Ta as ne,Tb as S,U as Ke,Ua as jt,Ub as P,V as Ze,Vb as q,W as et,Wa as g,Wb as I,X as tt,Xa as Nt,Ya as y,
Za as p,_ as st,_a as f,a as $s,aa as W,ab as l,b as Rs,ba as ot,bb as D,c as Ce,ca as Z,cb as F,d as $,da as H,db as oe,ea as Q,eb as x,f as O,fa as rt,fb as R,
g as Ae,ga as it,gb as k,h,ha as at,hb as Dt,i as L,ia as mt,ib as w,j as U,ja as ut,jb as N,k as je,ka as pt,kb as X,l as Ne,la as ee,lb as Pt,m as De,ma as dt,
n as Y,na as ge,o as de,oa as ct,p as Pe,q as Ie,qb as It,r as Me,rb as Mt,s as qe,sa as ft,sb as Es,t as _e,ta as ht,tb as qt,u as Le,ua as lt,ub as _t,v as Ue,
va as gt,vb as Lt,w as ce,wa as wt,x as Ge,xa as we,y as Fe,ya as yt,z as M,za as kt}from"./reins-chunk.mjs";var Vt=Rs((Xs,Xt)=>{Xt.exports=$s("node:util")});var xs=Ce(Vt(),1);var Yt={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function Cs(e,t,s){let{runtime:n}=e,{id:o,modes:i}=n.session,r=St(t,s);!r&&ye(t)&&q(e,`Only the person can, with /${t} in the session.`);let a=await P(n,{
kind:"command",name:t,args:s});if(r!=="consult"&&a.answers.splice(1),a.text("refuse"))return a;r&&await bt(n.project,o,r);let c=z(i,t);return(t==="intent"?c==="\
budget":!r)&&z(n.session.modes,t)!==c&&k(`Only the file changed: this session stays ${c} until the person changes it with /${t}.`),a}function As({runtime:e,hasSession:t},s){
let{modes:n}=e.session,o=t||He(n)?[]:Xe(n);return h(...s.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var ae=(e,t,s)=>({usage:`[${[...Y[e],...t].
join("|")}]`,about:`${s} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let o=x(n.args),i=await S(n),{runtime:r}=i,a={kind:"comman\
d",name:e,args:o},c=e==="coach"?je(o)[0]:void 0,m=!o||c==="memory"||c==="forget"&&!i.isGuarded;if(!m&&!i.hasSession&&ye(e)){let E=qe(jt)(r.session,{...a,at:0}).
effects.find(T=>T.kind==="refuse"&&T.isBadUsage);E?.kind==="refuse"&&p(E.text),p(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispa\
tch\`.`)}let u;m?u=await P(r,a):i.isGuarded?u=await Cs(i,e,o):u=await r.handle(a);let{modes:d,live:v}=r.session,j=c==="memory"?v.memory:void 0,C={value:z(d,e),source:We(
d,e),memory:j};return I(u,n.flags.json?JSON.stringify(C):As(i,u))}}),zt={pace:ae("pace",[],"Sets how visible the work is, and saves it for the project."),posture:ae(
"posture",[],"Sets how readily the agent of a session asks."),intent:ae("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ae(
"coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function js({project:e,otherSession:t},s){let n=await ct(e),o=s?await t(n?.session??Jt):await Wt(e,Tt);return o?.history?.some(i=>!s||i.run===n?.id)?s?{...o,
run:n}:o:n?Ot(n):{}}var Kt={usage:"[phase|all] [--file <path>]",flags:{file:f},about:"Prints what a phase changed, as a patch that `git apply` takes. The defaul\
t is the latest change.",async run(e){let{runtime:t,hasSession:s,isGuarded:n}=await S(e),o=t.context(new Pt),i=x(e.args);!n&&Me(t.session)&&await _t(o);let r=$t(
s?t.session:await js(o,i!==""),i);if(typeof r=="string")throw new y(g,r);let{entries:a,step:c,title:m}=r;if(le(a)&&!Ve(a).length)throw new y(g,`A snapshot is mi\
ssing: ${le(a)}.`);let u=l(e,"file"),{file:d}=Rt(t.session,u?`--file ${u}`:""),v=d?await Mt(qt(o),a,d).catch(T=>Promise.reject(new y(g,`${L(T)}.`))):[],{execFileSync:j}=await import("node:child_process"),
C=(await It(t.project,a,["--binary"],v)).map(({argv:T,cwd:_,env:Ts})=>j("git",T.slice(1),{cwd:_,env:{...process.env,...Ts},maxBuffer:2**30}));Lt(a).forEach(k);let E=Buffer.
concat(C);return e.flags.json?R(JSON.stringify({n:c?.n??null,title:c?.title??m,patch:E.toString()})):(Dt(1,process.stdout.isTTY?U(E.toString()):E),0)}};var Zt={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:h("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:b,"print-prompt":b,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function be({steps:e=[]},t){return e.flatMap(({n:s,title:n,lines:[o,i],mandatory:r,gates:a,children:c=[],steps:m})=>[`${t}${s}. ${n} (${[`lines ${o}-${i}`,r&&"m\
andatory",a.length&&Ae(a.length,"gate")].filter(Boolean).join(", ")})`,...be({steps:m},`${t}  `),...c.flatMap(u=>[`${t}  ${u.skill}:`,...be(u,`${t}    `)])])}var es={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:b,"for-run":b},async run(e){
e.args.length||p("extract-steps needs the path or the name of a skill.");let s={depth:se(l(e,"depth"))??p(te),workflow:F(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},n=ie(await A(e)).skills,o=0;for(let i of e.args)try{let r=await n.load(i,e.flags["for-run"]?JSON.parse(oe()):s),a=`${r.skill} (${$(r.path)}): ${r.reason??r.
strategy}`;w(e,r,h(a,...be(r,"  "))),r.notes?.forEach(k),e.flags.json||r.gaps?.forEach(k)}catch(r){k(L(r)),o=g}return o}};function ts(e){let{REINS_GUARDED:t,CLAUDECODE:s,CLAUDE_CODE_SESSION_ID:n}=process.env;if(t||s||n)throw new y(g,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var ss=e=>e.catch(t=>{throw Ne(t)?t:new y(g,t.message)}),ns={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:b,limit:f},async run(e){e.args.length&&p("inbox takes no arguments.");let t=F(
e,"limit");t===0&&p("--limit takes a number from 1.");let s=e.flags.all===!0,{items:n,warnings:o}=await(s?Gt:Ut)(await A(e),re);return o.forEach(k),w(e,n.slice(
0,t),kt(n,Date.now(),{command:"reins",limit:t,withRoots:s}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for th\
e project's next session. Only the person can.",takesText:!0,async run(e){ts("answer");let[t="",...s]=e.args,n=x(s)||p("answer needs an id and your words. `rein\
s inbox` has the ids."),{item:o}=await ss(Bt(await A(e),t,n,{isAlive:re}));return w(e,{...o,answer:n},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){ts("dis\
miss");let[t,s]=e.args;return(t===void 0||s!==void 0)&&p("dismiss needs one id, or all."),R(await ss(Ft(await A(e),t,re)))}}};var os={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?N(x(e.args),"The input"):e.flags,{runtime:s}=await S(e),n=I(
await P(s,{kind:"decide",input:t}),""),o=s.session.unreported?.at(-1);return o&&!n&&w(e,o,o.kind==="decision"?ft(o):"Parked."),n}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(N(x(e.args),
"The note")),s={remember:t.remember||t},{runtime:n}=await S(e);return I(await P(n,{kind:"mode",input:s}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:s}=await Et(await A(e)),n=l(e,"session"),o=t.filter(
i=>n===void 0||i.session===n);return s.forEach(k),w(e,o,ht(o))}}};var V="Role: parent",xe="## Rules",rs=600;function B(e){throw new Q("bad-input",e)}function is(e,t){let s=new Set(e.steps.map(({slug:m})=>m));new Set([...s,...t.
map(({slug:m})=>m)]).size>1e3&&B(`The run would be over ${Ye()}.`);let n=new Map(t.map(({slug:m,title:u})=>[m,u])),o=t.find(({slug:m,title:u})=>n.get(m)!==u);o&&
B(`Two different tasks have the slug ${O(o.slug)}.`);let i=new Set(t.map(({parent:m})=>m)),r={...e,steps:[...e.steps]},a=new Map(r.steps.map(m=>[m.slug,m])),c=m=>a.
get(m)??B(`${O(m)} is not the slug of an earlier task.`);for(let m of t){let u=i.has(m.slug)||(m.body??"").split(`
`).includes(V);if(u&&Ps(m),a.has(m.slug))continue;let d=m.parent===void 0?void 0:c(m.parent);d&&(!d.isParent||d.status==="done")&&B(`${O(d.title)} is not a pare\
nt that can take more children.`),d&&st(r,d)&&B(`Tasks nest at most ${5} deep.`);let v=et(r,d?.id),j=d?nt(r,d):r.steps.length,C=m.dependsOn?.map(c)??v.slice(-1),
E=C.find(_=>r.steps.indexOf(_)>=j||d&&[d,...tt(r,d)].includes(_));E&&B(`${O(m.slug)} cannot depend on ${O(E.title)}, which closes after it.`);let T={id:String(r.
steps.length+1),parent:d?.id,n:`${d?`${d.n}.`:""}${v.length+1}`,slug:m.slug,title:$(m.title)||m.slug,text:m.body,status:"pending",dependsOn:C.map(({id:_})=>_),mandatory:m.
mandatory,...u?{isParent:u}:{}};r.steps.splice(j,0,T),a.set(m.slug,T)}return r.steps.length===e.steps.length?e:ze(r,{ended:void 0})}function Ps({slug:e,body:t=""}){
if(t.length<=rs&&!t.includes(xe)&&!t.includes("```"))return;let s=`A parent only groups: at most ${rs} characters, with no code and no rules. Put the work in a \
last child.`;throw new Q("heavy-parent",`The body of ${O(e)} is too heavy. ${s}`)}var Is={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function me(e,t,s=""){return e==="parent"?
J(V,t.title,"This task only groups its children, and closes when they have."):J(h(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",s!==""&&`Prompt: ${s}`),t.text??t.title,
h(...Ct(t)),xe,h(`- ${Is[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${at}".`,"- There, gi\
ve every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function as(e,t){let{skill:s}=e,n=t.isParent?V:
`Mode: ${s?.mode}`;if(t.text?.split(`
`).some(a=>a.startsWith(n))&&!t.source)return t.text;if(t.isParent)return t.text?J(V,t.text):me("parent",t);let o=t.text&&W(e)?ke(t.text,e,t.source):t.text,i=W(
e)&&ke(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return me(s?.mode??"assisted",{...t,text:o&&J(o,r)},s?.prompt)}var Oe=fe(G(),Ue(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Ms=ce(Be({slug:Oe,title:fe(G(),Le()),body:M(G()),parent:M(Oe),dependsOn:M(ce(Oe)),mandatory:M(Ge())})),
qs=Fe({queue:M(G()),mode:M(G()),tasks:Ms}),ms=(e="assisted")=>H(e)??p(`--mode is one of: ${Z.join(", ")}.`);async function us(e,t){let s={prompt:l(e,"prompt")??
"",workdir:process.cwd()},n=l(e,"skill");if(n!==void 0){let m=F(e,"workflow")||void 0,u=await ie(t).skills.load(n,{depth:se(l(e,"depth"))??p(te),workflow:m});if(u.
gaps?.forEach(k),u.workflows&&!u.workflows[(m??0)-1])throw new y(g,`${wt(u.workflows)}
Name one with --workflow <N>.`);if(!u.steps.length)throw new y(g,`${u.skill} cannot be planned: ${u.reason}.`);let d=$(l(e,"queue")??"")||yt(u,Date.now()),v=we(
d,u,{...s,mode:ms(l(e,"mode"))}),j=gt(u,v);if(j)throw new y(g,j);return{queue:d,apply(C){let E=new Set(C?.steps.map(({slug:T})=>T));if(C&&!v.steps.every(({slug:T})=>E.
has(T)))throw new y(g,`The queue ${d} exists, with other tasks. Give another name.`);return C??v}}}let o=N(X(l(e,"file")??e.args[1]??"-"),"The plan"),i=Je(qs,Array.
isArray(o)?{tasks:o}:o,{abortEarly:!0});i.success||p(`The plan is malformed at ${$(_e(i.issues[0])??"its top")}: ${$(i.issues[0].message)}. See reins queue --he\
lp.`);let r=$(l(e,"queue")??i.output.queue??"")||p("--queue is required."),a=ms(l(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.
map(({body:m})=>m).join(`
`))?.[1]),c=we(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...s,mode:a});return{queue:r,apply:m=>is(m??c,i.output.tasks)}}var _s={refused:g,"bad-input":Nt,"heavy-parent":12,"unsettled-children":14},Ee=(e,t)=>`${pt(e.id)}.${t.id}`,ue=(e,t)=>({id:Ee(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),ps=e=>e.steps.map(t=>ue(e,t)),ds=e=>h(...e.steps.map(t=>`${Ee(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function Te(e,t){
let s=await ee(e,t);if(!s)throw new y(g,`There is no queue ${O(t)}. \`reins queue list\` shows them.`);return s}function cs(e){if(e?.session&&e.session===process.
env.REINS_GUARDED)throw new y(g,`This session is running that queue. Call the ${K("phase")} tool instead.`)}async function $e(e,t,s){let n=D(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.
exec(n)??[],r=u=>{let d=u&&Ze(u,i);if(!d)throw new y(g,`There is no task ${O(n)}. \`reins queue list --queue Q\` shows the ids.`);return d},a=await ee(t,o);r(a),
cs(a);let c=await ge(t,a,u=>s(u,r(u))),m=r(c);return w(e,ue(c,m),`${n}	${m.status}`)}var Re={async"build-task-body"(e){let t=D(e,"mode"),s=t==="parent"?t:H(t)??
p(`--mode is one of: parent, ${Z.join(", ")}.`),n=l(e,"text-file"),o=me(s,{title:$(l(e,"title")??""),text:n&&vt(X(n),{prompt:l(e,"prompt")??""})},l(e,"prompt"));
return w(e,{body:o},U(o))},async"bulk-plan"(e,t){let{queue:s,apply:n}=await us(e,t),o=await ee(t,s);cs(o);let i=await ge(t,n(o),n),r=H(l(e,"mode")??"");return r&&
r!==i.skill?.mode&&k(`The queue exists already, and keeps its mode. --mode ${r} is ignored.`),w(e,{queue:i.id,tasks:ps(i)},ds(i))},async next(e,t){let s=await Te(
t,D(e,"queue")),n=rt(s);if(!n)return w(e,null,"");let o=as(s,n);return w(e,{...ue(s,n),body:o},U(`${Ee(s,n)}
${o}`))},executing(e,t){let s=$(D(e,"agent"));return $e(e,t,(n,o)=>it(n,o,s))},report(e,t){let s={title:$(D(e,"title")),text:U(X(D(e,"text-file")))};return $e(e,
t,(n,o)=>Ke(n,o,{report:{...s,text:h(o.report?.text,s.text)}}))},finished:(e,t)=>$e(e,t,(s,n)=>mt(s,n,e.flags.rejected===!0)),async summary(e,t){let s=await Te(
t,D(e,"queue")),n=s.steps.map(o=>({...ue(s,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return w(e,{queue:s.id,mode:s.skill?.mode,ended:s.
ended??null,tasks:n},W(s)?ut(s):lt(s,[]))},async list(e,t){let s=l(e,"queue");if(s!==void 0){let r=await Te(t,s);return w(e,ps(r),ds(r))}let{runs:n,warnings:o}=await dt(
t);o.forEach(k);let i=n.map(({id:r,skill:a,ended:c,steps:m})=>({queue:r,mode:a?.mode,ended:c??null,tasks:m.length}));return w(e,i,h(...n.map(r=>`${r.id}	${r.ended??
"unfinished"}	${ot(r)}`)))}};function Ls({args:[e,...t],flags:s}){let n=t.slice(e==="bulk-plan"&&!s.skill&&!s.file?1:0).join(" ");e==="finished"&&!s.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(n)&&p(`${O(n)} is no option, so nothing changed. To reject the task, give --rejected.`),n&&k(`${O(n)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Us(e){let[t=""]=e.args,s=Object.hasOwn(Re,t)?Re[t]:void 0;s||p(`queue takes one of: ${Object.keys(Re).join(", ")}.`),Ls(e);try{
return await s(e,await A(e))}catch(n){throw n instanceof Q?new y(_s[n.kind],n.message):n}}var fs={usage:"<subcommand> [options]",about:h("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:b},
run:Us};function Gs(e,t){let{text:s}=Object(N(e,`Line ${t}`));return typeof s=="string"?s:p(`Line ${t} has no "text" string.`)}var hs={get:{usage:`<${de.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!Pe(t)&&p(
`get takes one of: ${de.join(", ")}, may-ask.`);let{modes:s}=(await S(e)).runtime.session,n=t==="may-ask"?Qe(s):he(s,t);return w(e,n,String(n))}},status:{usage:"",
about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await S(e)).runtime;return w(e,ne(t),At(t))}},doctor:{usage:"",about:"Says w\
hether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Ie("intent",e.args.join(" "))??p(`preamble takes one of: ${Y.intent.join(", ")}.`):he((await S(e)).runtime.session.modes,"intent"),s=xt[t]??
"";return w(e,{intent:t,preamble:s},s)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, rea\
ds one {"text": \u2026} on each line.',flags:{jsonl:b},async run({args:e,flags:t}){let s=e.length&&e[0]!=="-"?e.join(" "):oe(),n=t.jsonl?s.split(`
`).flatMap((i,r)=>i.trim()?Gs(i,r+1):[]):[s],{requestedValues:o}=await import("./request-reader.mjs");return R(n.map(i=>JSON.stringify(o(i))).join(`
`))}}};function Fs([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(N(x([e,...t]),"The input")):(e||p("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(s=>({title:s}))}:{[e]:x(t)})}var ls=(e,t,s)=>JSON.stringify({shown:t.text("say")??
"",next:s,...ne(e)}),ve=(e,t,s)=>({usage:t,about:s,async run(n){let o=await S(n);q(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:x(n.args)});return I(i,n.flags.json?ls(o.runtime.session,i):void 0)}}),gs={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...Fs(e.args)},s=await S(e);q(s,`Call the ${K("phase")} tool instead.`);let{runtime:n}=s,o=await n.
handle({kind:"phase",input:t}),i=o.text("tell");return I(o,e.flags.json?ls(n.session,o,i):h(o.text("say"),i))}},continue:ve("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:ve("skip","[phase]","Skips the next phase, or the one named."),abort:ve("abort","","Ends the run. Nothing is deleted.")};var ys=Ce(Es(),1);var Bs=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Qt} or later, with mods on).`,ws=()=>(0,ys.default)(["node",Ht]),Js=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${ws()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${ws()} continue.`,ks={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...s]=e.args,
n=Se.find(c=>c===t)??p(`slash takes one of: ${Se.join(", ")}.`),o=await S(e);if(o.isGuarded&&process.env.REINS_GUARDED)return R(`Only the person can use /${n}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&q(o,`Only the person can, with /${n} in the session.`);let i=await o.runtime.handle({
kind:"command",name:n,args:x(s)});await P(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),a=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return R(h("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,Bs,a?`
For you, the agent:
${a}

${Js()}`:void 0))}};var pe={...zt,...hs,...gs,diff:Kt,...ns,...os,dispatch:Zt,"extract-steps":es,queue:fs,slash:ks},Ws={dir:f,session:f,json:b,help:{...b,short:"h"}},Os=h("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),Ss=()=>h("Usage: reins <command> [options]","",...Object.entries(pe).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",Os),bs="\0";function Hs(e,t){let s={...Ws,...t.flags},n=e.includes("--")?e.indexOf("--"):e.length,o=a=>/^-./s.test(a)&&a!=="-h"&&!Object.
hasOwn(s,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),i=e.map((a,c)=>c<n&&o(a)&&(t.takesText||/\s/.test(a))?bs+a:a),r=a=>typeof a=="string"?a.replace(bs,""):a;try{let{
values:a,positionals:c}=(0,xs.parseArgs)({args:i,options:s,allowPositionals:!0}),m=Object.fromEntries(Object.entries(a).map(([u,d])=>[u,r(d)]));return{args:c.map(
r),flags:m,passed:e.slice(n+1)}}catch(a){return p(L(a).replace(/\. To specify a positional.*/,". See --help."))}}async function Qs(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),s=e[t];if(s===void 0&&e.includes("--version"))return R(Yt.version);if(s==="help"||s===void 0&&e.some(
i=>i==="--help"||i==="-h"))return R(Ss());s===void 0&&p(Ss());let n=Object.hasOwn(pe,s)?pe[s]:void 0;n||p(`There is no command ${O(s)}. The commands are: ${Object.
keys(pe).join(", ")}.`);let o=Hs(e.toSpliced(t,1),n);return o.flags.help?R(h(`Usage: reins ${s} ${n.usage}`.trimEnd(),"",n.about,"",Os)):(!n.usage&&o.args.length&&
p(`${s} takes no arguments.`),n.run(o))}try{process.exitCode=await Qs(process.argv.slice(2))}catch(e){k(e instanceof y?e.message:`reins failed: ${De(e)}`),process.
exitCode=e instanceof y?e.code:g}
