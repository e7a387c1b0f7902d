#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$a as x,A as _,Ab as Bt,B as Ve,Ba as Ot,Bb as Jt,C as F,Ca as $t,Cb as Wt,D as ke,Da as Tt,Db as Ht,E as Ye,Ea as Rt,Eb as Qt,Fa as $e,Ga as vt,Ha as Et,
I as te,Ia as Ct,J as Se,K as ze,Kb as pe,L as Ke,La as jt,Lb as Xt,M as ne,Ma as Te,N as V,Na as At,Nb as Vt,O as se,Ob as A,P as Ze,Pa as ie,Q as et,Qa as ae,
Qb as ce,R as tt,Ra as Re,S as be,Sa as Nt,Sb as b,T as nt,Ta as de,Tb as M,U as xe,Ua as Dt,Ub as L,V as Y,Vb as q,W as Mn,Wa as y,X as oe,Xa as It,Y as st,Ya as S,
Za as u,_ as ot,_a as f,a as In,aa as rt,ab as h,b as Pn,ba as it,bb as P,c as qe,ca as re,cb as B,d as $,da as at,db as me,eb as O,f as g,fb as T,g as _e,ga as dt,
gb as k,h as H,ha as mt,hb as Pt,i as l,ia as ut,ib as w,j as U,ja as pt,jb as D,k as G,ka as ct,kb as K,l as Le,la as ft,lb as Mt,m as Ue,ma as z,n as Ge,na as lt,
o as ee,oa as ht,ob as qt,p as Q,pa as gt,pb as ue,q as we,qa as wt,qb as _t,r as X,ra as yt,rb as ve,s as Fe,sa as Oe,sb as Lt,t as Be,ta as kt,u as Je,v as We,
w as He,x as ye,xa as St,xb as Ut,y as Qe,ya as bt,yb as Gt,z as Xe,za as xt,zb as Ft}from"./reins-chunk.mjs";var zt=Pn((os,Yt)=>{Yt.exports=In("node:util")});var jn=qe(zt(),1);var Kt={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function _n(e,t,n){let{runtime:s}=e,{id:o,modes:i}=s.session,r=Rt(t,n);!r&&$e(t)&&L(e,`Only the person can, with /${t} in the session.`);let d=await M(s,{
kind:"command",name:t,args:n});if(r!=="consult"&&d.answers.splice(1),d.text("refuse"))return d;r&&await vt(s.project,o,r);let c=se(i,t);return(t==="intent"?c===
"budget":!r)&&se(s.session.modes,t)!==c&&k(`Only the file changed: this session stays ${c} until the person changes it with /${t}.`),d}function Ln({runtime:e,hasSession:t},n){
let{modes:s}=e.session,o=t||et(s)?[]:gt(s);return l(...n.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var fe=(e,t,n)=>({usage:`[${[...te[e],...t].
join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let o=O(s.args),i=await b(s),{runtime:r}=i,d={kind:"comman\
d",name:e,args:o},c=e==="coach"?Le(o)[0]:void 0,a=!o||c==="memory"||c==="forget"&&!i.isGuarded;if(!a&&!i.hasSession&&$e(e)){let R=Be(Dt)(r.session,{...d,at:0}).
effects.find(N=>N.kind==="refuse"&&N.isBadUsage);R?.kind==="refuse"&&u(R.text),u(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispa\
tch\`.`)}let m;a?m=await M(r,d):i.isGuarded?m=await _n(i,e,o):m=await r.handle(d);let{modes:p}=r.session,v=c==="memory"?(await st(r.project)).memory:void 0,E={value:se(
p,e),source:Ze(p,e),memory:v};return q(m,s.flags.json?JSON.stringify(E):Ln(i,m))}}),Zt={pace:fe("pace",[],"Sets how visible the work is, and saves it for the pr\
oject."),posture:fe("posture",[],"Sets how readily the agent of a session asks."),intent:fe("intent",["clear"],"Sets how much the agent spends, and saves it for\
 24 hours."),coach:fe("coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function Un({project:e,sessions:t},n){let s=await Lt(e),o=n?await t.byId(s?.session??Qt):await t.newest(Ot);return o?.history?.some(i=>!n||i.run===s?.id)?
n?{...o,run:s}:o:s?$t(s):{}}var en={usage:"[phase|turn <n>|all] [--file <path>]",flags:{file:f},about:"Prints what a phase or a turn changed, as a patch that `g\
it apply` takes. The default is the latest change.",async run(e){let{runtime:t,hasSession:n,isGuarded:s}=await b(e),o=t.context(new Mt),i=O(e.args);!s&&Fe(t.session)&&
await Jt(o);let r=n?t.session:await Un(o,!/^(?:turn\b|$)/i.test(i)),d=h(e,"file"),{file:c}=Tt(t.session,d?`--file ${d}`:""),{entries:a,step:m,title:p,only:v}=await Wt(
xe(o),r,i,c).catch(j=>Promise.reject(new S(y,`${_e(U(j))}.`))),E=nt(a);if(E)throw new S(y,`A snapshot is missing: ${E}.`);let{execFileSync:R}=await import("node:child_process"),
N=(await ot(t.project,a,["--binary"],v)).map(({argv:j,cwd:Nn,env:Dn})=>R("git",j.slice(1),{cwd:Nn,env:{...process.env,...Dn},maxBuffer:2**30}));for(let j of await Ht(
xe(o),a))k(j);let C=Buffer.concat(N);return e.flags.json?T(JSON.stringify({n:m?.n??null,title:m?.title??p,patch:C.toString()})):(Pt(1,process.stdout.isTTY?G(C.toString()):
C),0)}};var tn={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:x,"print-prompt":x,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function Ee({steps:e=[]},t){return e.flatMap(({n,title:s,lines:[o,i],mandatory:r,gates:d,children:c=[],steps:a})=>[`${t}${n}. ${s} (${[`lines ${o}-${i}`,r&&"man\
datory",d.length&&H(d.length,"gate")].filter(Boolean).join(", ")})`,...Ee({steps:a},`${t}  `),...c.flatMap(m=>[`${t}  ${m.skill}:`,...Ee(m,`${t}    `)])])}var nn={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:x,"for-run":x},async run(e){
e.args.length||u("extract-steps needs the path or the name of a skill.");let n={depth:ae(h(e,"depth"))??u(ie),workflow:B(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},s=ce(await A(e)).skills,o=0;for(let i of e.args)try{let r=await s.load(i,e.flags["for-run"]?JSON.parse(me()):n),d=`${r.skill} (${$(r.path)}): ${r.reason??r.
strategy}`;w(e,r,l(d,...Ee(r,"  "))),r.notes?.forEach(k),e.flags.json||r.gaps?.forEach(k)}catch(r){k(U(r)),o=y}return o}};function sn(e){let{REINS_GUARDED:t,CLAUDECODE:n,CLAUDE_CODE_SESSION_ID:s}=process.env;if(t||n||s)throw new S(y,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var on=e=>e.catch(t=>{throw Ue(t)?t:new S(y,t.message)}),rn={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:x,limit:f},async run(e){e.args.length&&u("inbox takes no arguments.");let t=B(
e,"limit");t===0&&u("--limit takes a number from 1.");let n=e.flags.all===!0,{items:s,warnings:o}=await(n?Gt:Ut)(await A(e),pe);return o.forEach(k),w(e,s.slice(
0,t),xt(s,Date.now(),{command:"reins",limit:t,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for th\
e project's next session. Only the person can.",takesText:!0,async run(e){sn("answer");let[t="",...n]=e.args,s=O(n)||u("answer needs an id and your words. `rein\
s inbox` has the ids."),{item:o}=await on(Bt(await A(e),t,s,{isAlive:pe}));return w(e,{...o,answer:s},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){sn("dis\
miss");let[t,n]=e.args;return(t===void 0||n!==void 0)&&u("dismiss needs one id, or all."),T(await on(Ft(await A(e),t,pe)))}}};var an={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?D(O(e.args),"The input"):e.flags,{runtime:n}=await b(e),s=q(
await M(n,{kind:"decide",input:t}),""),o=n.session.unreported?.at(-1);return o&&!s&&w(e,o,o.kind==="decision"?St(o):"Parked."),s}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(D(O(e.args),
"The note")),n={remember:t.remember||t},{runtime:s}=await b(e);return q(await M(s,{kind:"mode",input:n}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await Ct(await A(e)),s=h(e,"session"),o=t.filter(
i=>s===void 0||i.session===s);return n.forEach(k),w(e,o,bt(o))}}};var I=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function J(e){throw new I("refused",e)}function Ce(e){let t=new Set,n=new Set([void 0]);for(let{
id:s,parent:o,status:i,dependsOn:r=[]}of e.steps)n.has(o)&&r.every(d=>t.has(d))&&n.add(s),(i==="done"||i==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(
s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}var dn=e=>e.ended==="aborted"?void 0:Ce(e)[0];function mn({ended:e}){e==="aborted"&&J("The person aborted thi\
s run.")}function un(e,t){t.isParent&&J(`${g(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&J(`${g(t.title)} is already ${t.
status==="open"?`claimed by ${t.agent||"a session"}`:t.status}.`);let n=Ce(e);n.includes(t)||J(`${g(t.title)} waits for earlier tasks. ${n[0]?`Next is ${g(n[0].
title)}.`:"None is ready."}`)}function pn(e,t,n){return mn(e),un(e,t),Q(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function cn(e,t,n){let s=n?"reje\
cted":"done",o=re(e,t.id).filter(a=>!we(a));if(o.length)throw new I("unsettled-children",`${g(t.title)} still has ${H(o.length,"unsettled child task")}. Finish \
those first.`);if(t.status===s||t.isParent&&we(t))return e;mn(e),t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&un(e,t),n||Gn(e,t);let i=t.report?.
title.replace(`${t.title} \u2014 `," \u2014 ").replace(/^.*? — (?=.)/,"")||t.report?.title,r=i&&`reported by ${t.agent??"a worker"}: ${i}`,d=ut(Q(e,t,{status:s,
result:r}));return!Ce(d).length&&!d.steps.some(a=>a.status==="open"&&!a.isParent)?ee(d,{ended:d.steps.some(a=>a.status==="rejected")?"rejected":"done"}):d}function Gn(e,t){
let n=ct(t).flatMap(o=>t.gates?.[o-1]??[]),s=t.gates?.[(ft(e,t)??0)-1];s&&J(`In auto mode nobody can give the sign-off ${g(s.text)}. Finish the task with --reje\
cted.`),n.length&&!t.report?.text.includes(z)&&J(`The task has ${H(n.length,"gate")}. First send a report with a section "${z}" that accounts for each.`)}var Z="Role: parent",je="## Rules",fn=600;function W(e){throw new I("bad-input",e)}function ln(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.
map(({slug:a})=>a)]).size>1e3&&W(`The run would be over ${rt()}.`);let s=new Map(t.map(({slug:a,title:m})=>[a,m])),o=t.find(({slug:a,title:m})=>s.get(a)!==m);o&&
W(`Two different tasks have the slug ${g(o.slug)}.`);let i=new Set(t.map(({parent:a})=>a)),r={...e,steps:[...e.steps]},d=new Map(r.steps.map(a=>[a.slug,a])),c=a=>d.
get(a)??W(`${g(a)} is not the slug of an earlier task.`);for(let a of t){let m=i.has(a.slug)||(a.body??"").split(`
`).includes(Z);if(m&&Jn(a),d.has(a.slug))continue;let p=a.parent===void 0?void 0:c(a.parent);p&&(!p.isParent||p.status==="done")&&W(`${g(p.title)} is not a pare\
nt that can take more children.`),p&&dt(r,p)&&W(`Tasks nest at most ${5} deep.`);let v=re(r,p?.id),E=p?mt(r,p):r.steps.length,R=a.dependsOn?.map(c)??v.slice(-1),
N=R.find(j=>r.steps.indexOf(j)>=E||p&&[p,...at(r,p)].includes(j));N&&W(`${g(a.slug)} cannot depend on ${g(N.title)}, which closes after it.`);let C={id:String(r.
steps.length+1),parent:p?.id,n:`${p?`${p.n}.`:""}${v.length+1}`,slug:a.slug,title:$(a.title)||a.slug,text:a.body,status:"pending",dependsOn:R.map(({id:j})=>j),mandatory:a.
mandatory,...m?{isParent:m}:{}};r.steps.splice(E,0,C),d.set(a.slug,C)}return r.steps.length===e.steps.length?e:ee(r,{ended:void 0})}function Jn({slug:e,body:t=""}){
if(t.length<=fn&&!t.includes(je)&&!t.includes("```"))return;let n=`A parent only groups: at most ${fn} characters, with no code and no rules. Put the work in a \
last child.`;throw new I("heavy-parent",`The body of ${g(e)} is too heavy. ${n}`)}var Wn={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function le(e,t,n=""){return e==="parent"?
Y(Z,t.title,"This task only groups its children, and closes when they have."):Y(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text??t.title,
l(...At(t)),je,l(`- ${Wn[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${z}".`,"- There, giv\
e every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function hn(e,t){let{skill:n}=e,s=t.isParent?Z:`\
Mode: ${n?.mode}`;if(t.text?.split(`
`).some(d=>d.startsWith(s))&&!t.source)return t.text;if(t.isParent)return t.text?Y(Z,t.text):le("parent",t);let o=t.text&&X(e)?Te(t.text,e,t.source):t.text,i=X(
e)&&Te(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return le(n?.mode??"assisted",{...t,text:o&&Y(o,r)},n?.prompt)}var Ae=ke(F(),He(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Hn=ye(Ve({slug:Ae,title:ke(F(),We()),body:_(F()),parent:_(Ae),dependsOn:_(ye(Ae)),mandatory:_(Qe())})),
Qn=Xe({queue:_(F()),mode:_(F()),tasks:Hn}),gn=(e="assisted")=>V(e)??u(`--mode is one of: ${ne.join(", ")}.`);async function wn(e,t){let n={prompt:h(e,"prompt")??
"",workdir:process.cwd()},s=h(e,"skill");if(s!==void 0){let a=B(e,"workflow")||void 0,m=await ce(t).skills.load(s,{depth:ae(h(e,"depth"))??u(ie),workflow:a});if(m.
gaps?.forEach(k),m.workflows&&!m.workflows[(a??0)-1])throw new S(y,`${yt(m.workflows)}
Name one with --workflow <N>.`);if(!m.steps.length)throw new S(y,`${m.skill} cannot be planned: ${m.reason}.`);let p=$(h(e,"queue")??"")||kt(m,Date.now()),v=Oe(
p,m,{...n,mode:gn(h(e,"mode"))}),E=wt(m,v);if(E)throw new S(y,E);return{queue:p,apply(R){let N=new Set(R?.steps.map(({slug:C})=>C));if(R&&!v.steps.every(({slug:C})=>N.
has(C)))throw new S(y,`The queue ${p} exists, with other tasks. Give another name.`);return R??v}}}let o=D(K(h(e,"file")??e.args[1]??"-"),"The plan"),i=Ye(Qn,Array.
isArray(o)?{tasks:o}:o,{abortEarly:!0});i.success||u(`The plan is malformed at ${$(Je(i.issues[0])??"its top")}: ${$(i.issues[0].message)}. See reins queue --he\
lp.`);let r=$(h(e,"queue")??i.output.queue??"")||u("--queue is required."),d=gn(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.
map(({body:a})=>a).join(`
`))?.[1]),c=Oe(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:d});return{queue:r,apply:a=>ln(a??c,i.output.tasks)}}var Xn={refused:y,"bad-input":It,"heavy-parent":12,"unsettled-children":14},Pe=(e,t)=>`${qt(e.id)}.${t.id}`,he=(e,t)=>({id:Pe(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),yn=e=>e.steps.map(t=>he(e,t)),kn=e=>l(...e.steps.map(t=>`${Pe(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function Ne(e,t){
let n=await ue(e,t);if(!n)throw new S(y,`There is no queue ${g(t)}. \`reins queue list\` shows them.`);return n}function Sn(e){if(e?.session&&e.session===process.
env.REINS_GUARDED)throw new S(y,`This session is running that queue. Call the ${oe("phase")} tool instead.`)}async function De(e,t,n){let s=P(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.
exec(s)??[],r=m=>{let p=m&&it(m,i);if(!p)throw new S(y,`There is no task ${g(s)}. \`reins queue list --queue Q\` shows the ids.`);return p},d=await ue(t,o);r(d),
Sn(d);let c=await ve(t,d,m=>n(m,r(m))),a=r(c);return w(e,he(c,a),`${s}	${a.status}`)}var Ie={async"build-task-body"(e){let t=P(e,"mode"),n=t==="parent"?t:V(t)??
u(`--mode is one of: parent, ${ne.join(", ")}.`),s=h(e,"text-file"),o=le(n,{title:$(h(e,"title")??""),text:s&&jt(K(s),{prompt:h(e,"prompt")??""})},h(e,"prompt"));
return w(e,{body:o},G(o))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await wn(e,t),o=await ue(t,n);Sn(o);let i=await ve(t,s(o),s),r=V(h(e,"mode")??"");return r&&
r!==i.skill?.mode&&k(`The queue exists already, and keeps its mode. --mode ${r} is ignored.`),w(e,{queue:i.id,tasks:yn(i)},kn(i))},async next(e,t){let n=await Ne(
t,P(e,"queue")),s=dn(n);if(!s)return w(e,null,"");let o=hn(n,s);return w(e,{...he(n,s),body:o},G(`${Pe(n,s)}
${o}`))},executing(e,t){let n=$(P(e,"agent"));return De(e,t,(s,o)=>pn(s,o,n))},report(e,t){let n={title:$(P(e,"title")),text:G(K(P(e,"text-file")))};return De(e,
t,(s,o)=>Q(s,o,{report:{...n,text:l(o.report?.text,n.text)}}))},finished:(e,t)=>De(e,t,(n,s)=>cn(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await Ne(t,
P(e,"queue")),s=n.steps.map(o=>({...he(n,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return w(e,{queue:n.id,mode:n.skill?.mode,ended:n.
ended??null,tasks:s},X(n)?lt(n):ht(n))},async list(e,t){let n=h(e,"queue");if(n!==void 0){let r=await Ne(t,n);return w(e,yn(r),kn(r))}let{runs:s,warnings:o}=await _t(
t);o.forEach(k);let i=s.map(({id:r,skill:d,ended:c,steps:a})=>({queue:r,mode:d?.mode,ended:c??null,tasks:a.length}));return w(e,i,l(...s.map(r=>`${r.id}	${r.ended??
"unfinished"}	${pt(r)}`)))}};function Vn({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(s)&&u(`${g(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&k(`${g(s)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Yn(e){let[t=""]=e.args,n=Object.hasOwn(Ie,t)?Ie[t]:void 0;n||u(`queue takes one of: ${Object.keys(Ie).join(", ")}.`),Vn(e);try{
return await n(e,await A(e))}catch(s){throw s instanceof I?new S(Xn[s.kind],s.message):s}}var bn={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:x},
run:Yn};function zn(e,t){let{text:n}=Object(D(e,`Line ${t}`));return typeof n=="string"?n:u(`Line ${t} has no "text" string.`)}var xn={get:{usage:`<${Se.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!ze(t)&&u(
`get takes one of: ${Se.join(", ")}, may-ask.`);let{modes:n}=(await b(e)).runtime.session,s=t==="may-ask"?tt(n):be(n,t);return w(e,s,String(s))}},status:{usage:"",
about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await b(e)).runtime;return w(e,de(t),Nt(t))}},doctor:{usage:"",about:"Says w\
hether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Ke("intent",e.args.join(" "))??u(`preamble takes one of: ${te.intent.join(", ")}.`):be((await b(e)).runtime.session.modes,"intent"),n=Et[t]??
"";return w(e,{intent:t,preamble:n},n)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, rea\
ds one {"text": \u2026} on each line.',flags:{jsonl:x},async run({args:e,flags:t}){let n=e.length&&e[0]!=="-"?e.join(" "):me(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?zn(i,r+1):[]):[n],{requestedValues:o}=await import("./request-reader.mjs");return T(s.map(i=>JSON.stringify(o(i))).join(`
`))}}};function Kn([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(D(O([e,...t]),"The input")):(e||u("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:O(t)})}var On=(e,t,n)=>JSON.stringify({shown:t.text("say")??
"",next:n,...de(e)}),Me=(e,t,n)=>({usage:t,about:n,async run(s){let o=await b(s);L(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:O(s.args)});return q(i,s.flags.json?On(o.runtime.session,i):void 0)}}),$n={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...Kn(e.args)},n=await b(e);L(n,`Call the ${oe("phase")} tool instead.`);let{runtime:s}=n,o=await s.
handle({kind:"phase",input:t}),i=o.text("tell");return q(o,e.flags.json?On(s.session,o,i):l(o.text("say"),i))}},continue:Me("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:Me("skip","[phase]","Skips the next phase, or the one named."),abort:Me("abort","","Ends the run. Nothing is deleted.")};var Rn=qe(Mn(),1);var Zn=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Vt} or later, with mods on).`,Tn=()=>(0,Rn.default)(["node",Xt]),es=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${Tn()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${Tn()} continue.`,vn={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...n]=e.args,
s=Re.find(c=>c===t)??u(`slash takes one of: ${Re.join(", ")}.`),o=await b(e);if(o.isGuarded&&process.env.REINS_GUARDED)return T(`Only the person can use /${s}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&L(o,`Only the person can, with /${s} in the session.`);let i=await o.runtime.handle({
kind:"command",name:s,args:O(n)});await M(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),d=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return T(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,Zn,d?`
For you, the agent:
${d}

${es()}`:void 0))}};var ge={...Zt,...xn,...$n,diff:en,...rn,...an,dispatch:tn,"extract-steps":nn,queue:bn,slash:vn},ts={dir:f,session:f,json:x,help:{...x,short:"h"}},An=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),En=()=>l("Usage: reins <command> [options]","",...Object.entries(ge).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",An),Cn="\0";function ns(e,t){let n={...ts,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,o=d=>/^-./s.test(d)&&d!=="-h"&&!Object.
hasOwn(n,/^--([a-z-]+)(?:=|$)/.exec(d)?.[1]??""),i=e.map((d,c)=>c<s&&o(d)&&(t.takesText||/\s/.test(d))?Cn+d:d),r=d=>typeof d=="string"?d.replace(Cn,""):d;try{let{
values:d,positionals:c}=(0,jn.parseArgs)({args:i,options:n,allowPositionals:!0}),a=Object.fromEntries(Object.entries(d).map(([m,p])=>[m,r(p)]));return{args:c.map(
r),flags:a,passed:e.slice(s+1)}}catch(d){return u(U(d).replace(/\. To specify a positional.*/,". See --help."))}}async function ss(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return T(Kt.version);if(n==="help"||n===void 0&&e.some(
i=>i==="--help"||i==="-h"))return T(En());n===void 0&&u(En());let s=Object.hasOwn(ge,n)?ge[n]:void 0;s||u(`There is no command ${g(n)}. The commands are: ${Object.
keys(ge).join(", ")}.`);let o=ns(e.toSpliced(t,1),s);return o.flags.help?T(l(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",An)):(!s.usage&&o.args.length&&
u(`${n} takes no arguments.`),s.run(o))}try{process.exitCode=await ss(process.argv.slice(2))}catch(e){k(e instanceof S?e.message:`reins failed: ${Ge(e)}`),process.
exitCode=e instanceof S?e.code:y}
