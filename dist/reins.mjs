#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as S,$a as Nt,A as te,Ab as Ce,B as Se,Bb as Ht,C as Ke,D as ne,Da as ht,Db as Wt,E as se,Ea as Te,Eb as Qt,F as X,Fa as gt,Fb as Xt,Gb as je,Hb as Vt,
I as Ze,Ia as wt,Ib as me,J as oe,Ja as yt,K as et,Ka as kt,L as tt,La as St,M as nt,Ma as bt,Mb as pe,N as be,Na as xt,Oa as Z,Pa as Ot,Pb as ce,Qa as $t,Qb as Yt,
Ra as Tt,S as st,Sa as Rt,Sb as zt,T as ot,Ta as vt,Tb as A,U as I,Ua as Et,V as rt,Va as Re,Vb as fe,W as xe,Wa as Ct,X as it,Xa as jt,Xb as b,Ya as ie,Yb as P,
Z as y,Za as At,Zb as L,_ as at,_a as ve,_b as M,a as Mn,aa as m,ab as It,b as qn,ba as f,bb as Dt,c as Ge,ca as x,cb as Pt,d as $,da as h,db as ae,ea as D,eb as Mt,
f as w,fa as B,fb as Ee,g as Ue,ga as re,gb as qt,h as Q,ha as O,hb as _t,i as l,ia as T,j as U,ja as k,k as F,ka as dt,l as Fe,la as g,m as Je,ma as N,mb as Lt,
n as Be,na as V,nb as Gt,o as He,ob as Ut,p as We,pa as Y,pb as Ft,q as Qe,qa as Oe,r as ye,ra as z,s as Xe,sa as $e,t as Ve,ta as K,tb as _n,u as _,ua as ut,v as Ye,
va as mt,vb as Jt,w as J,wa as pt,x as ke,xa as ct,xb as de,y as ze,ya as ft,yb as ue,za as lt,zb as Bt}from"./reins-chunk.mjs";var Zt=qn((is,Kt)=>{Kt.exports=Mn("node:util")});var Nn=Ge(Zt(),1);var en={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function Gn(e,t,n){let{runtime:s}=e,{id:o}=s.session,i=I(s.session),r=rt(t,n);!r&&xe(t)&&L(e,`Only the person can, with /${t} in the session.`);let d=await P(
s,{kind:"command",name:t,args:n});if(r!=="consult"&&d.answers.splice(1),d.text("refuse"))return d;r&&await it(s.project,o,r);let p=oe(i,t);return(t==="intent"?p===
"budget":!r)&&oe(I(s.session),t)!==p&&k(`Only the file changed: this session stays ${p} until the person changes it with /${t}.`),d}function Un({runtime:e,hasSession:t},n){
let s=I(e.session),o=t||tt(s)?[]:ot(s);return l(...n.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var le=(e,t,n)=>({usage:`[${[...te[e],...t].join(
"|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let o=O(s.args),i=await b(s),{runtime:r}=i,d={kind:"command",name:e,
args:o},p=e==="coach"?Fe(o)[0]:void 0,a=!o||p==="memory"||p==="forget"&&!i.isGuarded;if(!a&&!i.hasSession&&xe(e)){let R=e==="coach"?o.replace(/^level\s*/i,""):o;
p!=="pass"&&p!=="override"&&!ne(e,R)&&m(st(e,R)),m(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)}let u;a?u=await P(r,
d):i.isGuarded?u=await Gn(i,e,o):u=await r.handle(d);let c=I(r.session),v=p==="memory"?(await Ze(r.project)).memory:void 0,E={value:oe(c,e),source:et(c,e),memory:v};
return M(u,s.flags.json?JSON.stringify(E):Un(i,u))}}),tn={pace:le("pace",[],"Sets how visible the work is, and saves it for the project."),posture:le("posture",
[],"Sets how readily the agent of a session asks."),intent:le("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:le("coach",
["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function Fn({project:e,records:t},n){let s=await qt(e),o=await(n?t.byId(s?.session??It):t.newest(r=>At(ie(r)))),i=o&&ie(o);return i?.history?.some(r=>!n||
r.run===s?.id)?n?{...i,run:s}:i:s?Dt(s):{}}var nn={usage:"[phase|turn <n>|all] [--file <path>]",flags:{file:f},about:"Prints what a phase or a turn changed, as \
a patch that `git apply` takes. The default is the latest change.",async run(e){let{runtime:t,hasSession:n,isGuarded:s}=await b(e),o=t.context(),i=O(e.args);!s&&
ut(jt(o))&&await Nt(o);let r=n?ie(o):await Fn(o,!/^(?:turn\b|$)/i.test(i)),d=h(e,"file"),p=d&&Wt(o,d),{entries:a,step:u,title:c,only:v}=await Qt(ve(o),r,i,p).catch(
j=>Promise.reject(new S(y,`${Ue(U(j))}.`))),E=Tt(a);if(E)throw new S(y,`A snapshot is missing: ${E}.`);let{execFileSync:R}=await import("node:child_process"),G=(await Rt(
t.project,a,["--binary"],v)).map(({argv:j,cwd:Dn,env:Pn})=>R("git",j.slice(1),{cwd:Dn,env:{...process.env,...Pn},maxBuffer:2**30}));for(let j of await Xt(ve(o),
a))k(j);let C=Buffer.concat(G);return e.flags.json?T(JSON.stringify({n:u?.n??null,title:u?.title??c,patch:C.toString()})):(dt(1,process.stdout.isTTY?F(C.toString()):
C),0)}};var sn={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:x,"print-prompt":x,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function Ae({steps:e=[]},t){return e.flatMap(({n,title:s,lines:[o,i],mandatory:r,gates:d,children:p=[],steps:a})=>[`${t}${n}. ${s} (${[`lines ${o}-${i}`,r&&"man\
datory",d.length&&Q(d.length,"gate")].filter(Boolean).join(", ")})`,...Ae({steps:a},`${t}  `),...p.flatMap(u=>[`${t}  ${u.skill}:`,...Ae(u,`${t}    `)])])}var on={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:x,"for-run":x},async run(e){
e.args.length||m("extract-steps needs the path or the name of a skill.");let n={depth:ue(h(e,"depth"))??m(de),workflow:B(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},s=fe(await A(e)).skills,o=0;for(let i of e.args)try{let r=await s.load(i,e.flags["for-run"]?JSON.parse(re()):n),d=`${r.skill} (${$(r.path)}): ${r.reason??r.
strategy}`;g(e,r,l(d,...Ae(r,"  "))),r.notes?.forEach(k),e.flags.json||r.gaps?.forEach(k)}catch(r){k(U(r)),o=y}return o}};function rn(e){let{REINS_GUARDED:t,CLAUDECODE:n,CLAUDE_CODE_SESSION_ID:s}=process.env;if(t||n||s)throw new S(y,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var an=e=>e.catch(t=>{throw Je(t)?t:new S(y,t.message)}),dn={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:x,limit:f},async run(e){e.args.length&&m("inbox takes no arguments.");let t=B(
e,"limit");t===0&&m("--limit takes a number from 1.");let n=e.flags.all===!0,{items:s,warnings:o}=await(n?Gt:Lt)(await A(e),ce);return o.forEach(k),g(e,s.slice(
0,t),_t(s,Date.now(),{command:"reins",limit:t,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for th\
e project's next session. Only the person can.",takesText:!0,async run(e){rn("answer");let[t="",...n]=e.args,s=O(n)||m("answer needs an id and your words. `rein\
s inbox` has the ids."),{item:o}=await an(Ft(await A(e),t,s,{isAlive:ce}));return g(e,{...o,answer:s},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){rn("dis\
miss");let[t,n]=e.args;return(t===void 0||n!==void 0)&&m("dismiss needs one id, or all."),T(await an(Ut(await A(e),t,ce)))}}};var un={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?N(O(e.args),"The input"):e.flags,{runtime:n}=await b(e),s=M(
await P(n,{kind:"decide",input:t}),""),o=n.session.read(lt).unreported?.at(-1);return o&&!s&&g(e,o,o.kind==="decision"?ct(o):"Parked."),s}},remember:{usage:"<js\
on> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(N(
O(e.args),"The note")),n={remember:t.remember||t},{runtime:s}=await b(e);return M(await P(s,{kind:"mode",input:n}))}},decisions:{usage:"",about:"Prints the proj\
ect's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await pt(await A(e)),s=h(e,"session"),o=t.
filter(i=>s===void 0||i.session===s);return n.forEach(k),g(e,o,ft(o))}}};var q=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function W(e){throw new q("refused",e)}function Ne(e){let t=new Set,n=new Set([void 0]);for(let{
id:s,parent:o,status:i,dependsOn:r=[]}of e.steps)n.has(o)&&r.every(d=>t.has(d))&&n.add(s),(i==="done"||i==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(
s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}var pn=e=>e.ended==="aborted"?void 0:Ne(e)[0];function cn({ended:e}){e==="aborted"&&W("The person aborted thi\
s run.")}function fn(e,t){t.isParent&&W(`${w(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&W(`${w(t.title)} is already ${t.
status==="open"?`claimed by ${t.agent||"a session"}`:t.status}.`);let n=Ne(e);n.includes(t)||W(`${w(t.title)} waits for earlier tasks. ${n[0]?`Next is ${w(n[0].
title)}.`:"None is ready."}`)}function ln(e,t,n){return cn(e),fn(e,t),z(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function hn(e,t,n){let s=n?"reje\
cted":"done",o=Te(e,t.id).filter(a=>!$e(a));if(o.length)throw new q("unsettled-children",`${w(t.title)} still has ${Q(o.length,"unsettled child task")}. Finish \
those first.`);if(t.status===s||t.isParent&&$e(t))return e;cn(e),t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&fn(e,t),n||Hn(e,t);let i=t.report?.
title.replace(`${t.title} \u2014 `," \u2014 ").replace(/^.*? — (?=.)/,"")||t.report?.title,r=i&&`reported by ${t.agent??"a worker"}: ${i}`,d=kt(z(e,t,{status:s,
result:r}));return!Ne(d).length&&!d.steps.some(a=>a.status==="open"&&!a.isParent)?Oe(d,{ended:d.steps.some(a=>a.status==="rejected")?"rejected":"done"}):d}function Hn(e,t){
let n=St(t),s=bt(e,t);s&&W(`In auto mode nobody can give the sign-off ${w(s.text)}. Finish the task with --rejected.`),n.length&&!t.report?.text.includes(Z)&&W(
`The task has ${Q(n.length,"gate")}. First send a report with a section "${Z}" that accounts for each.`)}var ee="Role: parent",Ie="## Rules",mn=600;function H(e){
throw new q("bad-input",e)}function gn(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.map(({slug:a})=>a)]).size>1e3&&H(`The run would be over\
 ${mt()}.`);let s=new Map(t.map(({slug:a,title:u})=>[a,u])),o=t.find(({slug:a,title:u})=>s.get(a)!==u);o&&H(`Two different tasks have the slug ${w(o.slug)}.`);let i=new Set(
t.map(({parent:a})=>a)),r={...e,steps:[...e.steps]},d=new Map(r.steps.map(a=>[a.slug,a])),p=a=>d.get(a)??H(`${w(a)} is not the slug of an earlier task.`);for(let a of t){
let u=i.has(a.slug)||(a.body??"").split(`
`).includes(ee);if(u&&Wn(a),d.has(a.slug))continue;let c=a.parent===void 0?void 0:p(a.parent);c&&(!c.isParent||c.status==="done")&&H(`${w(c.title)} is not a par\
ent that can take more children.`),c&&wt(r,c)&&H(`Tasks nest at most ${5} deep.`);let v=Te(r,c?.id),E=c?yt(r,c):r.steps.length,R=a.dependsOn?.map(p)??v.slice(-1),
G=R.find(j=>r.steps.indexOf(j)>=E||c&&[c,...gt(r,c)].includes(j));G&&H(`${w(a.slug)} cannot depend on ${w(G.title)}, which closes after it.`);let C={id:String(r.
steps.length+1),parent:c?.id,n:`${c?`${c.n}.`:""}${v.length+1}`,slug:a.slug,title:$(a.title)||a.slug,text:a.body,status:"pending",dependsOn:R.map(({id:j})=>j),mandatory:a.
mandatory,...u?{isParent:u}:{}};r.steps.splice(E,0,C),d.set(a.slug,C)}return r.steps.length===e.steps.length?e:Oe(r,{ended:void 0})}function Wn({slug:e,body:t=""}){
if(t.length<=mn&&!t.includes(Ie)&&!t.includes("```"))return;let n=`A parent only groups: at most ${mn} characters, with no code and no rules. Put the work in a \
last child.`;throw new q("heavy-parent",`The body of ${w(e)} is too heavy. ${n}`)}var Qn={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function he(e,t,n=""){return e==="parent"?
Y(ee,t.title,"This task only groups its children, and closes when they have."):Y(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text??t.
title,l(...Ht(t)),Ie,l(`- ${Qn[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${Z}".`,"- Ther\
e, give every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function wn(e,t){let{skill:n}=e,s=t.isParent?
ee:`Mode: ${n?.mode}`;if(t.text?.split(`
`).some(d=>d.startsWith(s))&&!t.source)return t.text;if(t.isParent)return t.text?Y(ee,t.text):he("parent",t);let o=t.text&&K(e)?Ce(t.text,e,t.source):t.text,i=K(
e)&&Ce(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return he(n?.mode??"assisted",{...t,text:o&&Y(o,r)},n?.prompt)}var De=ke(J(),Qe(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Xn=ye(Ye({slug:De,title:ke(J(),We()),body:_(J()),parent:_(De),dependsOn:_(ye(De)),mandatory:_(Xe())})),
Vn=Ve({queue:_(J()),mode:_(J()),tasks:Xn}),yn=(e="assisted")=>X(e)??m(`--mode is one of: ${se.join(", ")}.`);async function kn(e,t){let n={prompt:h(e,"prompt")??
"",workdir:process.cwd()},s=h(e,"skill");if(s!==void 0){let a=B(e,"workflow")||void 0,u=await fe(t).skills.load(s,{depth:ue(h(e,"depth"))??m(de),workflow:a});if(u.
gaps?.forEach(k),u.workflows&&!u.workflows[(a??0)-1])throw new S(y,`${Et(u.workflows)}
Name one with --workflow <N>.`);if(!u.steps.length)throw new S(y,`${u.skill} cannot be planned: ${u.reason}.`);let c=$(h(e,"queue")??"")||Ct(u,Date.now()),v=Re(
c,u,{...n,mode:yn(h(e,"mode"))}),E=vt(u,v);if(E)throw new S(y,E);return{queue:c,apply(R){let G=new Set(R?.steps.map(({slug:C})=>C));if(R&&!v.steps.every(({slug:C})=>G.
has(C)))throw new S(y,`The queue ${c} exists, with other tasks. Give another name.`);return R??v}}}let o=N(V(h(e,"file")??e.args[1]??"-"),"The plan"),i=ze(Vn,Array.
isArray(o)?{tasks:o}:o,{abortEarly:!0});i.success||m(`The plan is malformed at ${$(He(i.issues[0])??"its top")}: ${$(i.issues[0].message)}. See reins queue --he\
lp.`);let r=$(h(e,"queue")??i.output.queue??"")||m("--queue is required."),d=yn(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.
map(({body:a})=>a).join(`
`))?.[1]),p=Re(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:d});return{queue:r,apply:a=>gn(a??p,i.output.tasks)}}var Yn={refused:y,"bad-input":at,"heavy-parent":12,"unsettled-children":14},_e=(e,t)=>`${Pt(e.id)}.${t.id}`,ge=(e,t)=>({id:_e(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),Sn=e=>e.steps.map(t=>ge(e,t)),bn=e=>l(...e.steps.map(t=>`${_e(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function Pe(e,t){
let n=await ae(e,t);if(!n)throw new S(y,`There is no queue ${w(t)}. \`reins queue list\` shows them.`);return n}function xn(e){if(e?.session&&e.session===process.
env.REINS_GUARDED)throw new S(y,`This session is running that queue. Call the ${pe("phase")} tool instead.`)}async function Me(e,t,n){let s=D(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.
exec(s)??[],r=u=>{let c=u&&ht(u,i);if(!c)throw new S(y,`There is no task ${w(s)}. \`reins queue list --queue Q\` shows the ids.`);return c},d=await ae(t,o);r(d),
xn(d);let p=await Ee(t,d,u=>n(u,r(u))),a=r(p);return g(e,ge(p,a),`${s}	${a.status}`)}var qe={async"build-task-body"(e){let t=D(e,"mode"),n=t==="parent"?t:X(t)??
m(`--mode is one of: parent, ${se.join(", ")}.`),s=h(e,"text-file"),o=he(n,{title:$(h(e,"title")??""),text:s&&Bt(V(s),{prompt:h(e,"prompt")??""})},h(e,"prompt"));
return g(e,{body:o},F(o))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await kn(e,t),o=await ae(t,n);xn(o);let i=await Ee(t,s(o),s),r=X(h(e,"mode")??"");return r&&
r!==i.skill?.mode&&k(`The queue exists already, and keeps its mode. --mode ${r} is ignored.`),g(e,{queue:i.id,tasks:Sn(i)},bn(i))},async next(e,t){let n=await Pe(
t,D(e,"queue")),s=pn(n);if(!s)return g(e,null,"");let o=wn(n,s);return g(e,{...ge(n,s),body:o},F(`${_e(n,s)}
${o}`))},executing(e,t){let n=$(D(e,"agent"));return Me(e,t,(s,o)=>ln(s,o,n))},report(e,t){let n={title:$(D(e,"title")),text:F(V(D(e,"text-file")))};return Me(e,
t,(s,o)=>z(s,o,{report:{...n,text:l(o.report?.text,n.text)}}))},finished:(e,t)=>Me(e,t,(n,s)=>hn(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await Pe(t,
D(e,"queue")),s=n.steps.map(o=>({...ge(n,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return g(e,{queue:n.id,mode:n.skill?.mode,ended:n.
ended??null,tasks:s},K(n)?Ot(n):$t(n))},async list(e,t){let n=h(e,"queue");if(n!==void 0){let r=await Pe(t,n);return g(e,Sn(r),bn(r))}let{runs:s,warnings:o}=await Mt(
t);o.forEach(k);let i=s.map(({id:r,skill:d,ended:p,steps:a})=>({queue:r,mode:d?.mode,ended:p??null,tasks:a.length}));return g(e,i,l(...s.map(r=>`${r.id}	${r.ended??
"unfinished"}	${xt(r)}`)))}};function zn({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(s)&&m(`${w(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&k(`${w(s)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Kn(e){let[t=""]=e.args,n=Object.hasOwn(qe,t)?qe[t]:void 0;n||m(`queue takes one of: ${Object.keys(qe).join(", ")}.`),zn(e);try{
return await n(e,await A(e))}catch(s){throw s instanceof q?new S(Yn[s.kind],s.message):s}}var On={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:x},
run:Kn};function Zn(e,t){let{text:n}=Object(N(e,`Line ${t}`));return typeof n=="string"?n:m(`Line ${t} has no "text" string.`)}var $n={get:{usage:`<${Se.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!Ke(t)&&m(
`get takes one of: ${Se.join(", ")}, may-ask.`);let n=I((await b(e)).runtime.session),s=t==="may-ask"?nt(n):be(n,t);return g(e,s,String(s))}},status:{usage:"",about:"\
Shows every axis with its source, and the run.",async run(e){let{session:t}=(await b(e)).runtime;return g(e,me(t),Vt(t))}},doctor:{usage:"",about:"Says whether \
the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).runDoctor(
e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?ne("intent",e.args.join(" "))??m(`preamble takes one of: ${te.intent.join(", ")}.`):be(I((await b(e)).runtime.session),"intent"),n=Jt[t]??"";
return g(e,{intent:t,preamble:n},n)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads \
one {"text": \u2026} on each line.',flags:{jsonl:x},async run({args:e,flags:t}){let n=e.length&&e[0]!=="-"?e.join(" "):re(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?Zn(i,r+1):[]):[n],{requestedValues:o}=await import("./request-reader.mjs");return T(s.map(i=>JSON.stringify(o(i))).join(`
`))}}};function es([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(N(O([e,...t]),"The input")):(e||m("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:O(t)})}var Tn=(e,t,n)=>JSON.stringify({shown:t.text("say")??
"",next:n,...me(e)}),Le=(e,t,n)=>({usage:t,about:n,async run(s){let o=await b(s);L(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:O(s.args)});return M(i,s.flags.json?Tn(o.runtime.session,i):void 0)}}),Rn={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...es(e.args)},n=await b(e);L(n,`Call the ${pe("phase")} tool instead.`);let{runtime:s}=n,o=await s.
handle({kind:"phase",input:t}),i=o.text("tell");return M(o,e.flags.json?Tn(s.session,o,i):l(o.text("say"),i))}},continue:Le("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:Le("skip","[phase]","Skips the next phase, or the one named."),abort:Le("abort","","Ends the run. Nothing is deleted.")};var En=Ge(_n(),1);var ts=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${zt} or later, with mods on).`,vn=()=>(0,En.default)(["node",Yt]),ns=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${vn()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${vn()} continue.`,Cn={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...n]=e.args,
s=je.find(p=>p===t)??m(`slash takes one of: ${je.join(", ")}.`),o=await b(e);if(o.isGuarded&&process.env.REINS_GUARDED)return T(`Only the person can use /${s}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&L(o,`Only the person can, with /${s} in the session.`);let i=await o.runtime.handle({
kind:"command",name:s,args:O(n)});await P(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),d=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return T(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,ts,d?`
For you, the agent:
${d}

${ns()}`:void 0))}};var we={...tn,...$n,...Rn,diff:nn,...dn,...un,dispatch:sn,"extract-steps":on,queue:On,slash:Cn},ss={dir:f,session:f,json:x,help:{...x,short:"h"}},In=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),jn=()=>l("Usage: reins <command> [options]","",...Object.entries(we).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",In),An="\0";function os(e,t){let n={...ss,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,o=d=>/^-./s.test(d)&&d!=="-h"&&!Object.
hasOwn(n,/^--([a-z-]+)(?:=|$)/.exec(d)?.[1]??""),i=e.map((d,p)=>p<s&&o(d)&&(t.takesText||/\s/.test(d))?An+d:d),r=d=>typeof d=="string"?d.replace(An,""):d;try{let{
values:d,positionals:p}=(0,Nn.parseArgs)({args:i,options:n,allowPositionals:!0}),a=Object.fromEntries(Object.entries(d).map(([u,c])=>[u,r(c)]));return{args:p.map(
r),flags:a,passed:e.slice(s+1)}}catch(d){return m(U(d).replace(/\. To specify a positional.*/,". See --help."))}}async function rs(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return T(en.version);if(n==="help"||n===void 0&&e.some(
i=>i==="--help"||i==="-h"))return T(jn());n===void 0&&m(jn());let s=Object.hasOwn(we,n)?we[n]:void 0;s||m(`There is no command ${w(n)}. The commands are: ${Object.
keys(we).join(", ")}.`);let o=os(e.toSpliced(t,1),s);return o.flags.help?T(l(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",In)):(!s.usage&&o.args.length&&
m(`${n} takes no arguments.`),s.run(o))}try{process.exitCode=await rs(process.argv.slice(2))}catch(e){k(e instanceof S?e.message:`reins failed: ${Be(e)}`),process.
exitCode=e instanceof S?e.code:y}
