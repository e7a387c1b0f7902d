#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as W,$a as h,A as Fe,Aa as we,Ab as Lt,B as G,Ba as St,Bb as Ut,C as fe,Ca as bt,Cb as Gt,D as Be,Da as xt,Db as Ft,Ea as Ot,Eb as Bt,F as z,Fa as Tt,G as Je,
Ga as $t,Gb as Jt,H as We,Ha as Rt,I as He,J as le,K,Ka as Et,Kb as re,La as ye,Lb as Wt,Ma as vt,N as Qe,Nb as Ht,Oa as te,Ob as C,P as J,Pa as se,Q as Xe,Qa as ke,
Qb as ie,R as Ve,Ra as Ct,S as Ye,Sa as ne,Sb as S,T as ze,Ta as At,Tb as I,U as Ke,Ub as _,V as Ze,Va as g,Vb as M,W as et,Wa as jt,Xa as y,Ya as d,Z as tt,Za as f,
_ as st,_a as b,a as $s,aa as nt,ab as P,b as Rs,ba as Z,bb as F,c as ve,ca as H,cb as oe,d as $,da as Q,db as x,ea as ot,eb as R,f as O,fa as rt,fb as k,g as Ce,
ga as it,gb as Nt,h as l,ha as at,hb as w,i as L,ia as mt,ib as N,j as U,ja as ut,jb as X,k as Ae,ka as ee,kb as Dt,l as je,la as dt,m as Ne,ma as he,n as Y,na as pt,
o as pe,p as De,pb as Pt,q as Pe,qb as It,r as Ie,ra as ct,rb as Es,s as Me,sa as ft,sb as Mt,t as qe,ta as lt,tb as qt,u as _e,ua as ht,ub as _t,v as Le,va as gt,
w as ce,wa as ge,x as Ue,xa as wt,y as Ge,ya as yt,z as q,za as kt}from"./reins-chunk.mjs";var Xt=Rs((Xs,Qt)=>{Qt.exports=$s("node:util")});var bs=ve(Xt(),1);var Vt={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function Cs(e,t,s){let{runtime:n}=e,{id:o,modes:i}=n.session,r=kt(t,s);!r&&we(t)&&_(e,`Only the person can, with /${t} in the session.`);let a=await I(n,{
kind:"command",name:t,args:s});if(r!=="consult"&&a.answers.splice(1),a.text("refuse"))return a;r&&await St(n.project,o,r);let c=z(i,t);return(t==="intent"?c==="\
budget":!r)&&z(n.session.modes,t)!==c&&k(`Only the file changed: this session stays ${c} until the person changes it with /${t}.`),a}function As({runtime:e,hasSession:t},s){
let{modes:n}=e.session,o=t||We(n)?[]:Qe(n);return l(...s.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var ae=(e,t,s)=>({usage:`[${[...Y[e],...t].
join("|")}]`,about:`${s} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let o=x(n.args),i=await S(n),{runtime:r}=i,a={kind:"comman\
d",name:e,args:o},c=e==="coach"?Ae(o)[0]:void 0,m=!o||c==="memory"||c==="forget"&&!i.isGuarded;if(!m&&!i.hasSession&&we(e)){let j=Me(At)(r.session,{...a,at:0}).
effects.find(T=>T.kind==="refuse"&&T.isBadUsage);j?.kind==="refuse"&&d(j.text),d(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispa\
tch\`.`)}let u;m?u=await I(r,a):i.isGuarded?u=await Cs(i,e,o):u=await r.handle(a);let{modes:p,live:E}=r.session,A=c==="memory"?E.memory:void 0,v={value:z(p,e),source:Je(
p,e),memory:A};return M(u,n.flags.json?JSON.stringify(v):As(i,u))}}),Yt={pace:ae("pace",[],"Sets how visible the work is, and saves it for the project."),posture:ae(
"posture",[],"Sets how readily the agent of a session asks."),intent:ae("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ae(
"coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function js({project:e,otherSession:t},s){let n=await pt(e),o=s?await t(n?.session??Bt):await Jt(e,Ot);return o?.history?.some(i=>!s||i.run===n?.id)?s?{...o,
run:n}:o:n?xt(n):{}}var zt={usage:"[phase|all] [--file <path>]",flags:{file:f},about:"Prints what a phase changed, as a patch that `git apply` takes. The defaul\
t is the latest change.",async run(e){let{runtime:t,hasSession:s,isGuarded:n}=await S(e),o=t.context(new Dt),i=x(e.args);!n&&Ie(t.session)&&await qt(o);let r=Tt(
s?t.session:await js(o,i!==""),i);if(typeof r=="string")throw new y(g,r);let{entries:a,step:c,title:m}=r,u=Xe(a);if(u)throw new y(g,`A snapshot is missing: ${u}\
.`);let p=h(e,"file"),{file:E}=$t(t.session,p?`--file ${p}`:""),A=E?await It(Mt(o),a,E).catch(D=>Promise.reject(new y(g,`${L(D)}.`))):[],{execFileSync:v}=await import("node:child_process"),
j=(await Pt(t.project,a,["--binary"],A)).map(({argv:D,cwd:Os,env:Ts})=>v("git",D.slice(1),{cwd:Os,env:{...process.env,...Ts},maxBuffer:2**30}));_t(a).forEach(k);
let T=Buffer.concat(j);return e.flags.json?R(JSON.stringify({n:c?.n??null,title:c?.title??m,patch:T.toString()})):(Nt(1,process.stdout.isTTY?U(T.toString()):T),
0)}};var Kt={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:b,"print-prompt":b,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function Se({steps:e=[]},t){return e.flatMap(({n:s,title:n,lines:[o,i],mandatory:r,gates:a,children:c=[],steps:m})=>[`${t}${s}. ${n} (${[`lines ${o}-${i}`,r&&"m\
andatory",a.length&&Ce(a.length,"gate")].filter(Boolean).join(", ")})`,...Se({steps:m},`${t}  `),...c.flatMap(u=>[`${t}  ${u.skill}:`,...Se(u,`${t}    `)])])}var Zt={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:b,"for-run":b},async run(e){
e.args.length||d("extract-steps needs the path or the name of a skill.");let s={depth:se(h(e,"depth"))??d(te),workflow:F(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},n=ie(await C(e)).skills,o=0;for(let i of e.args)try{let r=await n.load(i,e.flags["for-run"]?JSON.parse(oe()):s),a=`${r.skill} (${$(r.path)}): ${r.reason??r.
strategy}`;w(e,r,l(a,...Se(r,"  "))),r.notes?.forEach(k),e.flags.json||r.gaps?.forEach(k)}catch(r){k(L(r)),o=g}return o}};function es(e){let{REINS_GUARDED:t,CLAUDECODE:s,CLAUDE_CODE_SESSION_ID:n}=process.env;if(t||s||n)throw new y(g,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var ts=e=>e.catch(t=>{throw je(t)?t:new y(g,t.message)}),ss={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:b,limit:f},async run(e){e.args.length&&d("inbox takes no arguments.");let t=F(
e,"limit");t===0&&d("--limit takes a number from 1.");let s=e.flags.all===!0,{items:n,warnings:o}=await(s?Ut:Lt)(await C(e),re);return o.forEach(k),w(e,n.slice(
0,t),yt(n,Date.now(),{command:"reins",limit:t,withRoots:s}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for th\
e project's next session. Only the person can.",takesText:!0,async run(e){es("answer");let[t="",...s]=e.args,n=x(s)||d("answer needs an id and your words. `rein\
s inbox` has the ids."),{item:o}=await ts(Ft(await C(e),t,n,{isAlive:re}));return w(e,{...o,answer:n},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){es("dis\
miss");let[t,s]=e.args;return(t===void 0||s!==void 0)&&d("dismiss needs one id, or all."),R(await ts(Gt(await C(e),t,re)))}}};var ns={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?N(x(e.args),"The input"):e.flags,{runtime:s}=await S(e),n=M(
await I(s,{kind:"decide",input:t}),""),o=s.session.unreported?.at(-1);return o&&!n&&w(e,o,o.kind==="decision"?ct(o):"Parked."),n}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(N(x(e.args),
"The note")),s={remember:t.remember||t},{runtime:n}=await S(e);return M(await I(n,{kind:"mode",input:s}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:s}=await Rt(await C(e)),n=h(e,"session"),o=t.filter(
i=>n===void 0||i.session===n);return s.forEach(k),w(e,o,ft(o))}}};var V="Role: parent",be="## Rules",os=600;function B(e){throw new Q("bad-input",e)}function rs(e,t){let s=new Set(e.steps.map(({slug:m})=>m));new Set([...s,...t.
map(({slug:m})=>m)]).size>1e3&&B(`The run would be over ${Ve()}.`);let n=new Map(t.map(({slug:m,title:u})=>[m,u])),o=t.find(({slug:m,title:u})=>n.get(m)!==u);o&&
B(`Two different tasks have the slug ${O(o.slug)}.`);let i=new Set(t.map(({parent:m})=>m)),r={...e,steps:[...e.steps]},a=new Map(r.steps.map(m=>[m.slug,m])),c=m=>a.
get(m)??B(`${O(m)} is not the slug of an earlier task.`);for(let m of t){let u=i.has(m.slug)||(m.body??"").split(`
`).includes(V);if(u&&Ps(m),a.has(m.slug))continue;let p=m.parent===void 0?void 0:c(m.parent);p&&(!p.isParent||p.status==="done")&&B(`${O(p.title)} is not a pare\
nt that can take more children.`),p&&tt(r,p)&&B(`Tasks nest at most ${5} deep.`);let E=Ze(r,p?.id),A=p?st(r,p):r.steps.length,v=m.dependsOn?.map(c)??E.slice(-1),
j=v.find(D=>r.steps.indexOf(D)>=A||p&&[p,...et(r,p)].includes(D));j&&B(`${O(m.slug)} cannot depend on ${O(j.title)}, which closes after it.`);let T={id:String(r.
steps.length+1),parent:p?.id,n:`${p?`${p.n}.`:""}${E.length+1}`,slug:m.slug,title:$(m.title)||m.slug,text:m.body,status:"pending",dependsOn:v.map(({id:D})=>D),mandatory:m.
mandatory,...u?{isParent:u}:{}};r.steps.splice(A,0,T),a.set(m.slug,T)}return r.steps.length===e.steps.length?e:Ye(r,{ended:void 0})}function Ps({slug:e,body:t=""}){
if(t.length<=os&&!t.includes(be)&&!t.includes("```"))return;let s=`A parent only groups: at most ${os} characters, with no code and no rules. Put the work in a \
last child.`;throw new Q("heavy-parent",`The body of ${O(e)} is too heavy. ${s}`)}var Is={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function me(e,t,s=""){return e==="parent"?
J(V,t.title,"This task only groups its children, and closes when they have."):J(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",s!==""&&`Prompt: ${s}`),t.text??t.title,
l(...vt(t)),be,l(`- ${Is[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${it}".`,"- There, gi\
ve every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function is(e,t){let{skill:s}=e,n=t.isParent?V:
`Mode: ${s?.mode}`;if(t.text?.split(`
`).some(a=>a.startsWith(n))&&!t.source)return t.text;if(t.isParent)return t.text?J(V,t.text):me("parent",t);let o=t.text&&W(e)?ye(t.text,e,t.source):t.text,i=W(
e)&&ye(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return me(s?.mode??"assisted",{...t,text:o&&J(o,r)},s?.prompt)}var xe=fe(G(),Le(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Ms=ce(Fe({slug:xe,title:fe(G(),_e()),body:q(G()),parent:q(xe),dependsOn:q(ce(xe)),mandatory:q(Ue())})),
qs=Ge({queue:q(G()),mode:q(G()),tasks:Ms}),as=(e="assisted")=>H(e)??d(`--mode is one of: ${Z.join(", ")}.`);async function ms(e,t){let s={prompt:h(e,"prompt")??
"",workdir:process.cwd()},n=h(e,"skill");if(n!==void 0){let m=F(e,"workflow")||void 0,u=await ie(t).skills.load(n,{depth:se(h(e,"depth"))??d(te),workflow:m});if(u.
gaps?.forEach(k),u.workflows&&!u.workflows[(m??0)-1])throw new y(g,`${gt(u.workflows)}
Name one with --workflow <N>.`);if(!u.steps.length)throw new y(g,`${u.skill} cannot be planned: ${u.reason}.`);let p=$(h(e,"queue")??"")||wt(u,Date.now()),E=ge(
p,u,{...s,mode:as(h(e,"mode"))}),A=ht(u,E);if(A)throw new y(g,A);return{queue:p,apply(v){let j=new Set(v?.steps.map(({slug:T})=>T));if(v&&!E.steps.every(({slug:T})=>j.
has(T)))throw new y(g,`The queue ${p} exists, with other tasks. Give another name.`);return v??E}}}let o=N(X(h(e,"file")??e.args[1]??"-"),"The plan"),i=Be(qs,Array.
isArray(o)?{tasks:o}:o,{abortEarly:!0});i.success||d(`The plan is malformed at ${$(qe(i.issues[0])??"its top")}: ${$(i.issues[0].message)}. See reins queue --he\
lp.`);let r=$(h(e,"queue")??i.output.queue??"")||d("--queue is required."),a=as(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.
map(({body:m})=>m).join(`
`))?.[1]),c=ge(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...s,mode:a});return{queue:r,apply:m=>rs(m??c,i.output.tasks)}}var _s={refused:g,"bad-input":jt,"heavy-parent":12,"unsettled-children":14},Re=(e,t)=>`${ut(e.id)}.${t.id}`,ue=(e,t)=>({id:Re(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),us=e=>e.steps.map(t=>ue(e,t)),ds=e=>l(...e.steps.map(t=>`${Re(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function Oe(e,t){
let s=await ee(e,t);if(!s)throw new y(g,`There is no queue ${O(t)}. \`reins queue list\` shows them.`);return s}function ps(e){if(e?.session&&e.session===process.
env.REINS_GUARDED)throw new y(g,`This session is running that queue. Call the ${K("phase")} tool instead.`)}async function Te(e,t,s){let n=P(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.
exec(n)??[],r=u=>{let p=u&&Ke(u,i);if(!p)throw new y(g,`There is no task ${O(n)}. \`reins queue list --queue Q\` shows the ids.`);return p},a=await ee(t,o);r(a),
ps(a);let c=await he(t,a,u=>s(u,r(u))),m=r(c);return w(e,ue(c,m),`${n}	${m.status}`)}var $e={async"build-task-body"(e){let t=P(e,"mode"),s=t==="parent"?t:H(t)??
d(`--mode is one of: parent, ${Z.join(", ")}.`),n=h(e,"text-file"),o=me(s,{title:$(h(e,"title")??""),text:n&&Et(X(n),{prompt:h(e,"prompt")??""})},h(e,"prompt"));
return w(e,{body:o},U(o))},async"bulk-plan"(e,t){let{queue:s,apply:n}=await ms(e,t),o=await ee(t,s);ps(o);let i=await he(t,n(o),n),r=H(h(e,"mode")??"");return r&&
r!==i.skill?.mode&&k(`The queue exists already, and keeps its mode. --mode ${r} is ignored.`),w(e,{queue:i.id,tasks:us(i)},ds(i))},async next(e,t){let s=await Oe(
t,P(e,"queue")),n=ot(s);if(!n)return w(e,null,"");let o=is(s,n);return w(e,{...ue(s,n),body:o},U(`${Re(s,n)}
${o}`))},executing(e,t){let s=$(P(e,"agent"));return Te(e,t,(n,o)=>rt(n,o,s))},report(e,t){let s={title:$(P(e,"title")),text:U(X(P(e,"text-file")))};return Te(e,
t,(n,o)=>ze(n,o,{report:{...s,text:l(o.report?.text,s.text)}}))},finished:(e,t)=>Te(e,t,(s,n)=>at(s,n,e.flags.rejected===!0)),async summary(e,t){let s=await Oe(
t,P(e,"queue")),n=s.steps.map(o=>({...ue(s,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return w(e,{queue:s.id,mode:s.skill?.mode,ended:s.
ended??null,tasks:n},W(s)?mt(s):lt(s,[]))},async list(e,t){let s=h(e,"queue");if(s!==void 0){let r=await Oe(t,s);return w(e,us(r),ds(r))}let{runs:n,warnings:o}=await dt(
t);o.forEach(k);let i=n.map(({id:r,skill:a,ended:c,steps:m})=>({queue:r,mode:a?.mode,ended:c??null,tasks:m.length}));return w(e,i,l(...n.map(r=>`${r.id}	${r.ended??
"unfinished"}	${nt(r)}`)))}};function Ls({args:[e,...t],flags:s}){let n=t.slice(e==="bulk-plan"&&!s.skill&&!s.file?1:0).join(" ");e==="finished"&&!s.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(n)&&d(`${O(n)} is no option, so nothing changed. To reject the task, give --rejected.`),n&&k(`${O(n)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Us(e){let[t=""]=e.args,s=Object.hasOwn($e,t)?$e[t]:void 0;s||d(`queue takes one of: ${Object.keys($e).join(", ")}.`),Ls(e);try{
return await s(e,await C(e))}catch(n){throw n instanceof Q?new y(_s[n.kind],n.message):n}}var cs={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:b},
run:Us};function Gs(e,t){let{text:s}=Object(N(e,`Line ${t}`));return typeof s=="string"?s:d(`Line ${t} has no "text" string.`)}var fs={get:{usage:`<${pe.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!De(t)&&d(
`get takes one of: ${pe.join(", ")}, may-ask.`);let{modes:s}=(await S(e)).runtime.session,n=t==="may-ask"?He(s):le(s,t);return w(e,n,String(n))}},status:{usage:"",
about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await S(e)).runtime;return w(e,ne(t),Ct(t))}},doctor:{usage:"",about:"Says w\
hether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Pe("intent",e.args.join(" "))??d(`preamble takes one of: ${Y.intent.join(", ")}.`):le((await S(e)).runtime.session.modes,"intent"),s=bt[t]??
"";return w(e,{intent:t,preamble:s},s)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, rea\
ds one {"text": \u2026} on each line.',flags:{jsonl:b},async run({args:e,flags:t}){let s=e.length&&e[0]!=="-"?e.join(" "):oe(),n=t.jsonl?s.split(`
`).flatMap((i,r)=>i.trim()?Gs(i,r+1):[]):[s],{requestedValues:o}=await import("./request-reader.mjs");return R(n.map(i=>JSON.stringify(o(i))).join(`
`))}}};function Fs([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(N(x([e,...t]),"The input")):(e||d("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(s=>({title:s}))}:{[e]:x(t)})}var ls=(e,t,s)=>JSON.stringify({shown:t.text("say")??
"",next:s,...ne(e)}),Ee=(e,t,s)=>({usage:t,about:s,async run(n){let o=await S(n);_(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:x(n.args)});return M(i,n.flags.json?ls(o.runtime.session,i):void 0)}}),hs={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...Fs(e.args)},s=await S(e);_(s,`Call the ${K("phase")} tool instead.`);let{runtime:n}=s,o=await n.
handle({kind:"phase",input:t}),i=o.text("tell");return M(o,e.flags.json?ls(n.session,o,i):l(o.text("say"),i))}},continue:Ee("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:Ee("skip","[phase]","Skips the next phase, or the one named."),abort:Ee("abort","","Ends the run. Nothing is deleted.")};var ws=ve(Es(),1);var Bs=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Ht} or later, with mods on).`,gs=()=>(0,ws.default)(["node",Wt]),Js=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${gs()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${gs()} continue.`,ys={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...s]=e.args,
n=ke.find(c=>c===t)??d(`slash takes one of: ${ke.join(", ")}.`),o=await S(e);if(o.isGuarded&&process.env.REINS_GUARDED)return R(`Only the person can use /${n}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&_(o,`Only the person can, with /${n} in the session.`);let i=await o.runtime.handle({
kind:"command",name:n,args:x(s)});await I(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),a=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return R(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,Bs,a?`
For you, the agent:
${a}

${Js()}`:void 0))}};var de={...Yt,...fs,...hs,diff:zt,...ss,...ns,dispatch:Kt,"extract-steps":Zt,queue:cs,slash:ys},Ws={dir:f,session:f,json:b,help:{...b,short:"h"}},xs=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),ks=()=>l("Usage: reins <command> [options]","",...Object.entries(de).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",xs),Ss="\0";function Hs(e,t){let s={...Ws,...t.flags},n=e.includes("--")?e.indexOf("--"):e.length,o=a=>/^-./s.test(a)&&a!=="-h"&&!Object.
hasOwn(s,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),i=e.map((a,c)=>c<n&&o(a)&&(t.takesText||/\s/.test(a))?Ss+a:a),r=a=>typeof a=="string"?a.replace(Ss,""):a;try{let{
values:a,positionals:c}=(0,bs.parseArgs)({args:i,options:s,allowPositionals:!0}),m=Object.fromEntries(Object.entries(a).map(([u,p])=>[u,r(p)]));return{args:c.map(
r),flags:m,passed:e.slice(n+1)}}catch(a){return d(L(a).replace(/\. To specify a positional.*/,". See --help."))}}async function Qs(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),s=e[t];if(s===void 0&&e.includes("--version"))return R(Vt.version);if(s==="help"||s===void 0&&e.some(
i=>i==="--help"||i==="-h"))return R(ks());s===void 0&&d(ks());let n=Object.hasOwn(de,s)?de[s]:void 0;n||d(`There is no command ${O(s)}. The commands are: ${Object.
keys(de).join(", ")}.`);let o=Hs(e.toSpliced(t,1),n);return o.flags.help?R(l(`Usage: reins ${s} ${n.usage}`.trimEnd(),"",n.about,"",xs)):(!n.usage&&o.args.length&&
d(`${s} takes no arguments.`),n.run(o))}try{process.exitCode=await Qs(process.argv.slice(2))}catch(e){k(e instanceof y?e.message:`reins failed: ${Ne(e)}`),process.
exitCode=e instanceof y?e.code:g}
