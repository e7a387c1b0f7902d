#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as re,$a as P,A as _,Aa as Ot,Ab as Ft,B as Ve,Ba as $t,Bb as Bt,C as F,Ca as Tt,Cb as Jt,D as ke,Da as Oe,Db as Ht,E as Ye,Ea as Rt,Eb as Wt,F as te,Fa as vt,
G as Se,Ga as Et,H as ze,I as Ke,J as ne,Ja as Ct,K as V,Ka as $e,Kb as pe,L as se,La as At,Lb as Qt,M as Ze,N as et,Na as ie,Nb as Xt,O as tt,Oa as ae,Ob as j,
P as be,Pa as Te,Q as oe,Qa as jt,Qb as ce,Ra as de,Sa as Nt,Sb as b,Tb as M,U as nt,Ua as y,Ub as L,Va as Dt,Vb as q,W as st,Wa as S,Xa as m,Y as ot,Ya as f,Z as rt,
Za as x,_ as it,_a as h,a as Dn,aa as at,ab as B,b as In,bb as ue,c as qe,cb as O,d as T,da as dt,db as R,ea as ut,eb as k,f as g,fa as mt,fb as It,g as _e,ga as pt,
gb as w,h as W,ha as ct,hb as D,i as l,ia as ft,ib as K,j as U,ja as lt,jb as Pt,k as G,ka as Y,l as Le,la as z,m as Ue,ma as ht,mb as Re,n as Ge,na as gt,nb as Mt,
o as ee,oa as Pn,p as Q,pa as wt,pb as qt,q as we,qb as me,r as X,rb as _t,s as Fe,sb as ve,t as Be,tb as Lt,u as Je,ua as yt,v as He,va as kt,w as We,wa as St,
x as ye,xa as xe,y as Qe,ya as bt,yb as Ut,z as Xe,za as xt,zb as Gt}from"./reins-chunk.mjs";var Yt=In((ss,Vt)=>{Vt.exports=Dn("node:util")});var Cn=qe(Yt(),1);var zt={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function qn(e,t,n){let{runtime:s}=e,{id:o,modes:i}=s.session,r=Tt(t,n);!r&&Oe(t)&&L(e,`Only the person can, with /${t} in the session.`);let d=await M(s,{
kind:"command",name:t,args:n});if(r!=="consult"&&d.answers.splice(1),d.text("refuse"))return d;r&&await Rt(s.project,o,r);let c=se(i,t);return(t==="intent"?c===
"budget":!r)&&se(s.session.modes,t)!==c&&k(`Only the file changed: this session stays ${c} until the person changes it with /${t}.`),d}function _n({runtime:e,hasSession:t},n){
let{modes:s}=e.session,o=t||et(s)?[]:nt(s);return l(...n.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var fe=(e,t,n)=>({usage:`[${[...te[e],...t].
join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let o=O(s.args),i=await b(s),{runtime:r}=i,d={kind:"comman\
d",name:e,args:o},c=e==="coach"?Le(o)[0]:void 0,a=!o||c==="memory"||c==="forget"&&!i.isGuarded;if(!a&&!i.hasSession&&Oe(e)){let N=Be(Nt)(r.session,{...d,at:0}).
effects.find($=>$.kind==="refuse"&&$.isBadUsage);N?.kind==="refuse"&&m(N.text),m(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispa\
tch\`.`)}let u;a?u=await M(r,d):i.isGuarded?u=await qn(i,e,o):u=await r.handle(d);let{modes:p,live:v}=r.session,E=c==="memory"?v.memory:void 0,C={value:se(p,e),
source:Ze(p,e),memory:E};return q(u,s.flags.json?JSON.stringify(C):_n(i,u))}}),Kt={pace:fe("pace",[],"Sets how visible the work is, and saves it for the project\
."),posture:fe("posture",[],"Sets how readily the agent of a session asks."),intent:fe("intent",["clear"],"Sets how much the agent spends, and saves it for 24 h\
ours."),coach:fe("coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function Ln({project:e,sessions:t},n){let s=await Lt(e),o=n?await t.byId(s?.session??Wt):await t.newest(ct);return o?.history?.some(i=>!n||i.run===s?.id)?
n?{...o,run:s}:o:s?wt(s):{}}var Zt={usage:"[phase|turn <n>|all] [--file <path>]",flags:{file:f},about:"Prints what a phase or a turn changed, as a patch that `g\
it apply` takes. The default is the latest change.",async run(e){let{runtime:t,hasSession:n,isGuarded:s}=await b(e),o=t.context(new Pt),i=O(e.args);!s&&Fe(t.session)&&
await Mt(o);let r=n?t.session:await Ln(o,!/^(?:turn\b|$)/i.test(i)),d=h(e,"file"),{file:c}=yt(t.session,d?`--file ${d}`:""),{entries:a,step:u,title:p,only:v}=await Jt(
Re(o),r,i,c).catch(A=>Promise.reject(new S(y,`${_e(U(A))}.`))),E=st(a);if(E)throw new S(y,`A snapshot is missing: ${E}.`);let{execFileSync:C}=await import("node:child_process"),
N=(await ot(t.project,a,["--binary"],v)).map(({argv:A,cwd:jn,env:Nn})=>C("git",A.slice(1),{cwd:jn,env:{...process.env,...Nn},maxBuffer:2**30}));for(let A of await Ht(
Re(o),a))k(A);let $=Buffer.concat(N);return e.flags.json?R(JSON.stringify({n:u?.n??null,title:u?.title??p,patch:$.toString()})):(It(1,process.stdout.isTTY?G($.toString()):
$),0)}};var en={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:x,"print-prompt":x,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function Ee({steps:e=[]},t){return e.flatMap(({n,title:s,lines:[o,i],mandatory:r,gates:d,children:c=[],steps:a})=>[`${t}${n}. ${s} (${[`lines ${o}-${i}`,r&&"man\
datory",d.length&&W(d.length,"gate")].filter(Boolean).join(", ")})`,...Ee({steps:a},`${t}  `),...c.flatMap(u=>[`${t}  ${u.skill}:`,...Ee(u,`${t}    `)])])}var tn={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:x,"for-run":x},async run(e){
e.args.length||m("extract-steps needs the path or the name of a skill.");let n={depth:ae(h(e,"depth"))??m(ie),workflow:B(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},s=ce(await j(e)).skills,o=0;for(let i of e.args)try{let r=await s.load(i,e.flags["for-run"]?JSON.parse(ue()):n),d=`${r.skill} (${T(r.path)}): ${r.reason??r.
strategy}`;w(e,r,l(d,...Ee(r,"  "))),r.notes?.forEach(k),e.flags.json||r.gaps?.forEach(k)}catch(r){k(U(r)),o=y}return o}};function nn(e){let{REINS_GUARDED:t,CLAUDECODE:n,CLAUDE_CODE_SESSION_ID:s}=process.env;if(t||n||s)throw new S(y,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var sn=e=>e.catch(t=>{throw Ue(t)?t:new S(y,t.message)}),on={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:x,limit:f},async run(e){e.args.length&&m("inbox takes no arguments.");let t=B(
e,"limit");t===0&&m("--limit takes a number from 1.");let n=e.flags.all===!0,{items:s,warnings:o}=await(n?Gt:Ut)(await j(e),pe);return o.forEach(k),w(e,s.slice(
0,t),$t(s,Date.now(),{command:"reins",limit:t,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for th\
e project's next session. Only the person can.",takesText:!0,async run(e){nn("answer");let[t="",...n]=e.args,s=O(n)||m("answer needs an id and your words. `rein\
s inbox` has the ids."),{item:o}=await sn(Bt(await j(e),t,s,{isAlive:pe}));return w(e,{...o,answer:s},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){nn("dis\
miss");let[t,n]=e.args;return(t===void 0||n!==void 0)&&m("dismiss needs one id, or all."),R(await sn(Ft(await j(e),t,pe)))}}};var rn={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?D(O(e.args),"The input"):e.flags,{runtime:n}=await b(e),s=q(
await M(n,{kind:"decide",input:t}),""),o=n.session.unreported?.at(-1);return o&&!s&&w(e,o,o.kind==="decision"?xt(o):"Parked."),s}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(D(O(e.args),
"The note")),n={remember:t.remember||t},{runtime:s}=await b(e);return q(await M(s,{kind:"mode",input:n}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await Et(await j(e)),s=h(e,"session"),o=t.filter(
i=>s===void 0||i.session===s);return n.forEach(k),w(e,o,Ot(o))}}};var I=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function J(e){throw new I("refused",e)}function Ce(e){let t=new Set,n=new Set([void 0]);for(let{
id:s,parent:o,status:i,dependsOn:r=[]}of e.steps)n.has(o)&&r.every(d=>t.has(d))&&n.add(s),(i==="done"||i==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(
s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}var an=e=>e.ended==="aborted"?void 0:Ce(e)[0];function dn({ended:e}){e==="aborted"&&J("The person aborted thi\
s run.")}function un(e,t){t.isParent&&J(`${g(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&J(`${g(t.title)} is already ${t.
status==="open"?`claimed by ${t.agent||"a session"}`:t.status}.`);let n=Ce(e);n.includes(t)||J(`${g(t.title)} waits for earlier tasks. ${n[0]?`Next is ${g(n[0].
title)}.`:"None is ready."}`)}function mn(e,t,n){return dn(e),un(e,t),Q(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function pn(e,t,n){let s=n?"reje\
cted":"done",o=re(e,t.id).filter(a=>!we(a));if(o.length)throw new I("unsettled-children",`${g(t.title)} still has ${W(o.length,"unsettled child task")}. Finish \
those first.`);if(t.status===s||t.isParent&&we(t))return e;dn(e),t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&un(e,t),n||Un(e,t);let i=t.report?.
title.replace(`${t.title} \u2014 `," \u2014 ").replace(/^.*? — (?=.)/,"")||t.report?.title,r=i&&`reported by ${t.agent??"a worker"}: ${i}`,d=mt(Q(e,t,{status:s,
result:r}));return!Ce(d).length&&!d.steps.some(a=>a.status==="open"&&!a.isParent)?ee(d,{ended:d.steps.some(a=>a.status==="rejected")?"rejected":"done"}):d}function Un(e,t){
let n=ft(t).flatMap(o=>t.gates?.[o-1]??[]),s=t.gates?.[(lt(e,t)??0)-1];s&&J(`In auto mode nobody can give the sign-off ${g(s.text)}. Finish the task with --reje\
cted.`),n.length&&!t.report?.text.includes(z)&&J(`The task has ${W(n.length,"gate")}. First send a report with a section "${z}" that accounts for each.`)}var Z="Role: parent",Ae="## Rules",cn=600;function H(e){throw new I("bad-input",e)}function fn(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.
map(({slug:a})=>a)]).size>1e3&&H(`The run would be over ${rt()}.`);let s=new Map(t.map(({slug:a,title:u})=>[a,u])),o=t.find(({slug:a,title:u})=>s.get(a)!==u);o&&
H(`Two different tasks have the slug ${g(o.slug)}.`);let i=new Set(t.map(({parent:a})=>a)),r={...e,steps:[...e.steps]},d=new Map(r.steps.map(a=>[a.slug,a])),c=a=>d.
get(a)??H(`${g(a)} is not the slug of an earlier task.`);for(let a of t){let u=i.has(a.slug)||(a.body??"").split(`
`).includes(Z);if(u&&Bn(a),d.has(a.slug))continue;let p=a.parent===void 0?void 0:c(a.parent);p&&(!p.isParent||p.status==="done")&&H(`${g(p.title)} is not a pare\
nt that can take more children.`),p&&dt(r,p)&&H(`Tasks nest at most ${5} deep.`);let v=re(r,p?.id),E=p?ut(r,p):r.steps.length,C=a.dependsOn?.map(c)??v.slice(-1),
N=C.find(A=>r.steps.indexOf(A)>=E||p&&[p,...at(r,p)].includes(A));N&&H(`${g(a.slug)} cannot depend on ${g(N.title)}, which closes after it.`);let $={id:String(r.
steps.length+1),parent:p?.id,n:`${p?`${p.n}.`:""}${v.length+1}`,slug:a.slug,title:T(a.title)||a.slug,text:a.body,status:"pending",dependsOn:C.map(({id:A})=>A),mandatory:a.
mandatory,...u?{isParent:u}:{}};r.steps.splice(E,0,$),d.set(a.slug,$)}return r.steps.length===e.steps.length?e:ee(r,{ended:void 0})}function Bn({slug:e,body:t=""}){
if(t.length<=cn&&!t.includes(Ae)&&!t.includes("```"))return;let n=`A parent only groups: at most ${cn} characters, with no code and no rules. Put the work in a \
last child.`;throw new I("heavy-parent",`The body of ${g(e)} is too heavy. ${n}`)}var Jn={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function le(e,t,n=""){return e==="parent"?
Y(Z,t.title,"This task only groups its children, and closes when they have."):Y(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text??t.title,
l(...At(t)),Ae,l(`- ${Jn[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${z}".`,"- There, giv\
e every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function ln(e,t){let{skill:n}=e,s=t.isParent?Z:`\
Mode: ${n?.mode}`;if(t.text?.split(`
`).some(d=>d.startsWith(s))&&!t.source)return t.text;if(t.isParent)return t.text?Y(Z,t.text):le("parent",t);let o=t.text&&X(e)?$e(t.text,e,t.source):t.text,i=X(
e)&&$e(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return le(n?.mode??"assisted",{...t,text:o&&Y(o,r)},n?.prompt)}var je=ke(F(),We(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Hn=ye(Ve({slug:je,title:ke(F(),He()),body:_(F()),parent:_(je),dependsOn:_(ye(je)),mandatory:_(Qe())})),
Wn=Xe({queue:_(F()),mode:_(F()),tasks:Hn}),hn=(e="assisted")=>V(e)??m(`--mode is one of: ${ne.join(", ")}.`);async function gn(e,t){let n={prompt:h(e,"prompt")??
"",workdir:process.cwd()},s=h(e,"skill");if(s!==void 0){let a=B(e,"workflow")||void 0,u=await ce(t).skills.load(s,{depth:ae(h(e,"depth"))??m(ie),workflow:a});if(u.
gaps?.forEach(k),u.workflows&&!u.workflows[(a??0)-1])throw new S(y,`${St(u.workflows)}
Name one with --workflow <N>.`);if(!u.steps.length)throw new S(y,`${u.skill} cannot be planned: ${u.reason}.`);let p=T(h(e,"queue")??"")||bt(u,Date.now()),v=xe(
p,u,{...n,mode:hn(h(e,"mode"))}),E=kt(u,v);if(E)throw new S(y,E);return{queue:p,apply(C){let N=new Set(C?.steps.map(({slug:$})=>$));if(C&&!v.steps.every(({slug:$})=>N.
has($)))throw new S(y,`The queue ${p} exists, with other tasks. Give another name.`);return C??v}}}let o=D(K(h(e,"file")??e.args[1]??"-"),"The plan"),i=Ye(Wn,Array.
isArray(o)?{tasks:o}:o,{abortEarly:!0});i.success||m(`The plan is malformed at ${T(Je(i.issues[0])??"its top")}: ${T(i.issues[0].message)}. See reins queue --he\
lp.`);let r=T(h(e,"queue")??i.output.queue??"")||m("--queue is required."),d=hn(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.
map(({body:a})=>a).join(`
`))?.[1]),c=xe(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:d});return{queue:r,apply:a=>fn(a??c,i.output.tasks)}}var Qn={refused:y,"bad-input":Dt,"heavy-parent":12,"unsettled-children":14},Pe=(e,t)=>`${qt(e.id)}.${t.id}`,he=(e,t)=>({id:Pe(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),wn=e=>e.steps.map(t=>he(e,t)),yn=e=>l(...e.steps.map(t=>`${Pe(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function Ne(e,t){
let n=await me(e,t);if(!n)throw new S(y,`There is no queue ${g(t)}. \`reins queue list\` shows them.`);return n}function kn(e){if(e?.session&&e.session===process.
env.REINS_GUARDED)throw new S(y,`This session is running that queue. Call the ${oe("phase")} tool instead.`)}async function De(e,t,n){let s=P(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.
exec(s)??[],r=u=>{let p=u&&it(u,i);if(!p)throw new S(y,`There is no task ${g(s)}. \`reins queue list --queue Q\` shows the ids.`);return p},d=await me(t,o);r(d),
kn(d);let c=await ve(t,d,u=>n(u,r(u))),a=r(c);return w(e,he(c,a),`${s}	${a.status}`)}var Ie={async"build-task-body"(e){let t=P(e,"mode"),n=t==="parent"?t:V(t)??
m(`--mode is one of: parent, ${ne.join(", ")}.`),s=h(e,"text-file"),o=le(n,{title:T(h(e,"title")??""),text:s&&Ct(K(s),{prompt:h(e,"prompt")??""})},h(e,"prompt"));
return w(e,{body:o},G(o))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await gn(e,t),o=await me(t,n);kn(o);let i=await ve(t,s(o),s),r=V(h(e,"mode")??"");return r&&
r!==i.skill?.mode&&k(`The queue exists already, and keeps its mode. --mode ${r} is ignored.`),w(e,{queue:i.id,tasks:wn(i)},yn(i))},async next(e,t){let n=await Ne(
t,P(e,"queue")),s=an(n);if(!s)return w(e,null,"");let o=ln(n,s);return w(e,{...he(n,s),body:o},G(`${Pe(n,s)}
${o}`))},executing(e,t){let n=T(P(e,"agent"));return De(e,t,(s,o)=>mn(s,o,n))},report(e,t){let n={title:T(P(e,"title")),text:G(K(P(e,"text-file")))};return De(e,
t,(s,o)=>Q(s,o,{report:{...n,text:l(o.report?.text,n.text)}}))},finished:(e,t)=>De(e,t,(n,s)=>pn(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await Ne(t,
P(e,"queue")),s=n.steps.map(o=>({...he(n,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return w(e,{queue:n.id,mode:n.skill?.mode,ended:n.
ended??null,tasks:s},X(n)?ht(n):gt(n))},async list(e,t){let n=h(e,"queue");if(n!==void 0){let r=await Ne(t,n);return w(e,wn(r),yn(r))}let{runs:s,warnings:o}=await _t(
t);o.forEach(k);let i=s.map(({id:r,skill:d,ended:c,steps:a})=>({queue:r,mode:d?.mode,ended:c??null,tasks:a.length}));return w(e,i,l(...s.map(r=>`${r.id}	${r.ended??
"unfinished"}	${pt(r)}`)))}};function Xn({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(s)&&m(`${g(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&k(`${g(s)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Vn(e){let[t=""]=e.args,n=Object.hasOwn(Ie,t)?Ie[t]:void 0;n||m(`queue takes one of: ${Object.keys(Ie).join(", ")}.`),Xn(e);try{
return await n(e,await j(e))}catch(s){throw s instanceof I?new S(Qn[s.kind],s.message):s}}var Sn={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:x},
run:Vn};function Yn(e,t){let{text:n}=Object(D(e,`Line ${t}`));return typeof n=="string"?n:m(`Line ${t} has no "text" string.`)}var bn={get:{usage:`<${Se.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!ze(t)&&m(
`get takes one of: ${Se.join(", ")}, may-ask.`);let{modes:n}=(await b(e)).runtime.session,s=t==="may-ask"?tt(n):be(n,t);return w(e,s,String(s))}},status:{usage:"",
about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await b(e)).runtime;return w(e,de(t),jt(t))}},doctor:{usage:"",about:"Says w\
hether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Ke("intent",e.args.join(" "))??m(`preamble takes one of: ${te.intent.join(", ")}.`):be((await b(e)).runtime.session.modes,"intent"),n=vt[t]??
"";return w(e,{intent:t,preamble:n},n)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, rea\
ds one {"text": \u2026} on each line.',flags:{jsonl:x},async run({args:e,flags:t}){let n=e.length&&e[0]!=="-"?e.join(" "):ue(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?Yn(i,r+1):[]):[n],{requestedValues:o}=await import("./request-reader.mjs");return R(s.map(i=>JSON.stringify(o(i))).join(`
`))}}};function zn([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(D(O([e,...t]),"The input")):(e||m("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:O(t)})}var xn=(e,t,n)=>JSON.stringify({shown:t.text("say")??
"",next:n,...de(e)}),Me=(e,t,n)=>({usage:t,about:n,async run(s){let o=await b(s);L(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:O(s.args)});return q(i,s.flags.json?xn(o.runtime.session,i):void 0)}}),On={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...zn(e.args)},n=await b(e);L(n,`Call the ${oe("phase")} tool instead.`);let{runtime:s}=n,o=await s.
handle({kind:"phase",input:t}),i=o.text("tell");return q(o,e.flags.json?xn(s.session,o,i):l(o.text("say"),i))}},continue:Me("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:Me("skip","[phase]","Skips the next phase, or the one named."),abort:Me("abort","","Ends the run. Nothing is deleted.")};var Tn=qe(Pn(),1);var Kn=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Xt} or later, with mods on).`,$n=()=>(0,Tn.default)(["node",Qt]),Zn=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${$n()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${$n()} continue.`,Rn={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...n]=e.args,
s=Te.find(c=>c===t)??m(`slash takes one of: ${Te.join(", ")}.`),o=await b(e);if(o.isGuarded&&process.env.REINS_GUARDED)return R(`Only the person can use /${s}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&L(o,`Only the person can, with /${s} in the session.`);let i=await o.runtime.handle({
kind:"command",name:s,args:O(n)});await M(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),d=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return R(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,Kn,d?`
For you, the agent:
${d}

${Zn()}`:void 0))}};var ge={...Kt,...bn,...On,diff:Zt,...on,...rn,dispatch:en,"extract-steps":tn,queue:Sn,slash:Rn},es={dir:f,session:f,json:x,help:{...x,short:"h"}},An=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),vn=()=>l("Usage: reins <command> [options]","",...Object.entries(ge).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",An),En="\0";function ts(e,t){let n={...es,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,o=d=>/^-./s.test(d)&&d!=="-h"&&!Object.
hasOwn(n,/^--([a-z-]+)(?:=|$)/.exec(d)?.[1]??""),i=e.map((d,c)=>c<s&&o(d)&&(t.takesText||/\s/.test(d))?En+d:d),r=d=>typeof d=="string"?d.replace(En,""):d;try{let{
values:d,positionals:c}=(0,Cn.parseArgs)({args:i,options:n,allowPositionals:!0}),a=Object.fromEntries(Object.entries(d).map(([u,p])=>[u,r(p)]));return{args:c.map(
r),flags:a,passed:e.slice(s+1)}}catch(d){return m(U(d).replace(/\. To specify a positional.*/,". See --help."))}}async function ns(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return R(zt.version);if(n==="help"||n===void 0&&e.some(
i=>i==="--help"||i==="-h"))return R(vn());n===void 0&&m(vn());let s=Object.hasOwn(ge,n)?ge[n]:void 0;s||m(`There is no command ${g(n)}. The commands are: ${Object.
keys(ge).join(", ")}.`);let o=ts(e.toSpliced(t,1),s);return o.flags.help?R(l(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",An)):(!s.usage&&o.args.length&&
m(`${n} takes no arguments.`),s.run(o))}try{process.exitCode=await ns(process.argv.slice(2))}catch(e){k(e instanceof S?e.message:`reins failed: ${Ge(e)}`),process.
exitCode=e instanceof S?e.code:y}
