#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as dt,$a as At,$b as k,Aa as lt,B as ne,Ba as ht,Bb as me,C as xe,Cb as pe,D as Ze,Db as Ht,E as se,Eb as Ee,F as oe,Fa as gt,Fb as Wt,G as X,Ga as ve,
Ha as wt,Hb as Qt,Ib as Xt,J as et,Jb as Vt,K as re,Ka as yt,Kb as Ae,L as tt,La as kt,Lb as Yt,M as nt,Ma as St,Mb as ce,N as st,Na as bt,O as Oe,Oa as xt,Pa as Ot,
Qa as ee,Qb as fe,Ra as $t,Sa as Tt,T as ot,Tb as le,U as rt,Ub as zt,V as N,Va as Rt,W as it,Wa as vt,Wb as Kt,X as $e,Xa as Ct,Xb as E,Y as at,Ya as jt,Za as Ce,
Zb as he,_ as J,_a as Et,a as qn,aa as V,ab as ae,ac as P,b as _n,ba as m,bb as Nt,bc as _,c as Ue,ca as S,cb as de,cc as D,d as O,da as f,db as It,ea as b,eb as Pt,
f as w,fa as h,fb as Dt,g as Fe,ga as I,gb as Mt,h as Q,ha as B,hb as ue,i as l,ia as ie,ib as qt,j as G,ja as x,jb as je,k as U,ka as $,kb as _t,l as Je,la as y,
lb as Lt,m as Be,ma as ut,na as g,o as He,oa as A,p as We,pa as Y,q as Qe,qb as Gt,r as Xe,ra as z,rb as Ut,s as Se,sa as Te,sb as Ft,t as Ve,ta as K,tb as Jt,u as Ye,
ua as Re,v as q,va as Z,w as ze,wa as mt,x as F,xa as pt,xb as Ln,y as be,ya as ct,z as Ke,za as ft,zb as Bt}from"./reins-chunk.mjs";var en=_n((as,Zt)=>{Zt.exports=qn("node:util")});var In=Ue(en(),1);var tn={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function Un(e,t,n){let{runtime:s}=e,{id:o}=s.session,i=N(s.session),r=it(t,n);!r&&$e(t)&&_(e,`Only the person can, with /${t} in the session.`);let d=await P(
s,{kind:"command",name:t,args:n});if(r!=="consult"&&d.answers.splice(1),d.text("refuse"))return d;r&&await at(s.project,o,r);let p=re(i,t);return(t==="intent"?p===
"budget":!r)&&re(N(s.session),t)!==p&&y(`Only the file changed: this session stays ${p} until the person changes it with /${t}.`),d}function Fn({runtime:e,hasSession:t},n){
let s=N(e.session),o=t||nt(s)?[]:rt(s);return l(...n.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var ge=(e,t,n)=>({usage:`[${[...ne[e],...t].join(
"|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let o=x(s.args),i=await k(s),{runtime:r}=i,d={kind:"command",name:e,
args:o},p=e==="coach"?Je(o)[0]:void 0,a=!o||p==="memory"||p==="forget"&&!i.isGuarded;if(!a&&!i.hasSession&&$e(e)){let T=e==="coach"?o.replace(/^level\s*/i,""):o;
p!=="pass"&&p!=="override"&&!se(e,T)&&m(ot(e,T)),m(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)}let u;a?u=await P(r,
d):i.isGuarded?u=await Un(i,e,o):u=await r.handle(d);let c=N(r.session),R=p==="memory"?(await et(r.project)).memory:void 0,v={value:re(c,e),source:tt(c,e),memory:R};
return D(u,s.flags.json?JSON.stringify(v):Fn(i,u))}}),nn={pace:ge("pace",[],"Sets how visible the work is, and saves it for the project."),posture:ge("posture",
[],"Sets how readily the agent of a session asks."),intent:ge("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ge("coach",
["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function Jn({project:e,records:t},n){let s=await _t(e),o=await(n?t.byId(s?.session??Pt):t.newest(r=>Nt(ae(r)))),i=o&&ae(o);return i?.history?.some(r=>!n||
r.run===s?.id)?n?{...i,run:s}:i:s?Dt(s):{}}var sn={usage:"[phase|turn <n>|all] [--file <path>]",flags:{file:f},about:"Prints what a phase or a turn changed, as \
a patch that `git apply` takes. The default is the latest change.",async run(e){let{runtime:t,hasSession:n,isGuarded:s}=await k(e),o=t.context(),i=x(e.args);!s&&
mt(At(o))&&await It(o);let r=n?ae(o):await Jn(o,!/^(?:turn\b|$)/i.test(i)),d=h(e,"file"),p=d&&Qt(o,d),{entries:a,step:u,title:c,only:R}=await Xt(de(o),r,i,p).catch(
j=>S(`${Fe(G(j))}.`)),v=Rt(a);v&&S(`A snapshot is missing: ${v}.`);let{execFileSync:T}=await import("node:child_process"),L=(await vt(de(o),a,["--binary"],R)).map(
({argv:j,cwd:Dn,env:Mn})=>T("git",j.slice(1),{cwd:Dn,env:{...process.env,...Mn},maxBuffer:2**30}));for(let j of await Vt(de(o),a))y(j);let C=Buffer.concat(L);return e.
flags.json?$(JSON.stringify({n:u?.n??null,title:u?.title??c,patch:C.toString()})):(ut(1,process.stdout.isTTY?U(C.toString()):C),0)}};var on={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:b,"print-prompt":b,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function Ne({steps:e=[]},t){return e.flatMap(({n,title:s,lines:[o,i],mandatory:r,gates:d,children:p=[],steps:a})=>[`${t}${n}. ${s} (${[`lines ${o}-${i}`,r&&"man\
datory",d.length&&Q(d.length,"gate")].filter(Boolean).join(", ")})`,...Ne({steps:a},`${t}  `),...p.flatMap(u=>[`${t}  ${u.skill}:`,...Ne(u,`${t}    `)])])}var rn={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:b,"for-run":b},async run(e){
e.args.length||m("extract-steps needs the path or the name of a skill.");let n={depth:pe(h(e,"depth"))??m(me),workflow:B(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},s=he(await E(e)).skills,o=0;for(let i of e.args)try{let r=await s.load(i,e.flags["for-run"]?JSON.parse(ie()):n),d=`${r.skill} (${O(r.path)}): ${r.reason??r.
strategy}`;g(e,r,l(d,...Ne(r,"  "))),r.notes?.forEach(y),e.flags.json||r.gaps?.forEach(y)}catch(r){y(G(r)),o=J}return o}};function an(e){let{REINS_GUARDED:t,CLAUDECODE:n,CLAUDE_CODE_SESSION_ID:s}=process.env;(t||n||s)&&S(`Only the person can, with /reins ${e} in the session, or fro\
m a terminal of their own.`)}var dn=e=>e.catch(t=>Be(t)?Promise.reject(t):S(t.message)),un={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits for the p\
erson in this project, newest first. --all looks in every project.",flags:{all:b,limit:f},async run(e){e.args.length&&m("inbox takes no arguments.");let t=B(e,"\
limit");t===0&&m("--limit takes a number from 1.");let n=e.flags.all===!0,{items:s,warnings:o}=await(n?Ut:Gt)(await E(e),le);return o.forEach(y),g(e,s.slice(0,t),
Lt(s,Date.now(),{command:"reins",limit:t,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for the pro\
ject's next session. Only the person can.",takesText:!0,async run(e){an("answer");let[t="",...n]=e.args,s=x(n)||m("answer needs an id and your words. `reins inb\
ox` has the ids."),{item:o}=await dn(Jt(await E(e),t,s,{isAlive:le}));return g(e,{...o,answer:s},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){an("dis\
miss");let[t,n]=e.args;return(t===void 0||n!==void 0)&&m("dismiss needs one id, or all."),$(await dn(Ft(await E(e),t,le)))}}};var mn={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?A(x(e.args),"The input"):e.flags,{runtime:n}=await k(e),s=D(
await P(n,{kind:"decide",input:t}),""),o=n.session.read(ht).unreported?.at(-1);return o&&!s&&g(e,o,o.kind==="decision"?ft(o):"Parked."),s}},remember:{usage:"<js\
on> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(A(
x(e.args),"The note")),n={remember:t.remember||t},{runtime:s}=await k(e);return D(await P(s,{kind:"mode",input:n}))}},decisions:{usage:"",about:"Prints the proj\
ect's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await ct(await E(e)),s=h(e,"session"),o=t.
filter(i=>s===void 0||i.session===s);return n.forEach(y),g(e,o,lt(o))}}};var M=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function W(e){throw new M("refused",e)}function Ie(e){let t=new Set,n=new Set([void 0]);for(let{
id:s,parent:o,status:i,dependsOn:r=[]}of e.steps)n.has(o)&&r.every(d=>t.has(d))&&n.add(s),(i==="done"||i==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(
s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}var cn=e=>e.ended==="aborted"?void 0:Ie(e)[0];function fn({ended:e}){e==="aborted"&&W("The person aborted thi\
s run.")}function ln(e,t){t.isParent&&W(`${w(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&W(`${w(t.title)} is already ${t.
status==="open"?`claimed by ${t.agent||"a session"}`:t.status}.`);let n=Ie(e);n.includes(t)||W(`${w(t.title)} waits for earlier tasks. ${n[0]?`Next is ${w(n[0].
title)}.`:"None is ready."}`)}function hn(e,t,n){return fn(e),ln(e,t),K(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function gn(e,t,n){let s=n?"reje\
cted":"done",o=ve(e,t.id).filter(a=>!Re(a));if(o.length)throw new M("unsettled-children",`${w(t.title)} still has ${Q(o.length,"unsettled child task")}. Finish \
those first.`);if(t.status===s||t.isParent&&Re(t))return e;fn(e),t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&ln(e,t),n||Wn(e,t);let i=t.report?.
title.replace(`${t.title} \u2014 `," \u2014 ").replace(/^.*? — (?=.)/,"")||t.report?.title,r=i&&`reported by ${t.agent??"a worker"}: ${i}`,d=St(K(e,t,{status:s,
result:r}));return!Ie(d).length&&!d.steps.some(a=>a.status==="open"&&!a.isParent)?Te(d,{ended:d.steps.some(a=>a.status==="rejected")?"rejected":"done"}):d}function Wn(e,t){
let n=bt(t),s=xt(e,t);s&&W(`In auto mode nobody can give the sign-off ${w(s.text)}. Finish the task with --rejected.`),n.length&&!t.report?.text.includes(ee)&&W(
`The task has ${Q(n.length,"gate")}. First send a report with a section "${ee}" that accounts for each.`)}var te="Role: parent",Pe="## Rules",pn=600;function H(e){
throw new M("bad-input",e)}function wn(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.map(({slug:a})=>a)]).size>1e3&&H(`The run would be over\
 ${pt()}.`);let s=new Map(t.map(({slug:a,title:u})=>[a,u])),o=t.find(({slug:a,title:u})=>s.get(a)!==u);o&&H(`Two different tasks have the slug ${w(o.slug)}.`);let i=new Set(
t.map(({parent:a})=>a)),r={...e,steps:[...e.steps]},d=new Map(r.steps.map(a=>[a.slug,a])),p=a=>d.get(a)??H(`${w(a)} is not the slug of an earlier task.`);for(let a of t){
let u=i.has(a.slug)||(a.body??"").split(`
`).includes(te);if(u&&Qn(a),d.has(a.slug))continue;let c=a.parent===void 0?void 0:p(a.parent);c&&(!c.isParent||c.status==="done")&&H(`${w(c.title)} is not a par\
ent that can take more children.`),c&&yt(r,c)&&H(`Tasks nest at most ${5} deep.`);let R=ve(r,c?.id),v=c?kt(r,c):r.steps.length,T=a.dependsOn?.map(p)??R.slice(-1),
L=T.find(j=>r.steps.indexOf(j)>=v||c&&[c,...wt(r,c)].includes(j));L&&H(`${w(a.slug)} cannot depend on ${w(L.title)}, which closes after it.`);let C={id:String(r.
steps.length+1),parent:c?.id,n:`${c?`${c.n}.`:""}${R.length+1}`,slug:a.slug,title:O(a.title)||a.slug,text:a.body,status:"pending",dependsOn:T.map(({id:j})=>j),mandatory:a.
mandatory,...u?{isParent:u}:{}};r.steps.splice(v,0,C),d.set(a.slug,C)}return r.steps.length===e.steps.length?e:Te(r,{ended:void 0})}function Qn({slug:e,body:t=""}){
if(t.length<=pn&&!t.includes(Pe)&&!t.includes("```"))return;let n=`A parent only groups: at most ${pn} characters, with no code and no rules. Put the work in a \
last child.`;throw new M("heavy-parent",`The body of ${w(e)} is too heavy. ${n}`)}var Xn={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function we(e,t,n=""){return e==="parent"?
z(te,t.title,"This task only groups its children, and closes when they have."):z(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text??t.
title,l(...Wt(t)),Pe,l(`- ${Xn[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${ee}".`,"- The\
re, give every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function yn(e,t){let{skill:n}=e,s=t.isParent?
te:`Mode: ${n?.mode}`;if(t.text?.split(`
`).some(d=>d.startsWith(s))&&!t.source)return t.text;if(t.isParent)return t.text?z(te,t.text):we("parent",t);let o=t.text&&Z(e)?Ee(t.text,e,t.source):t.text,i=Z(
e)&&Ee(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return we(n?.mode??"assisted",{...t,text:o&&z(o,r)},n?.prompt)}var De=be(F(),Xe(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Vn=Se(ze({slug:De,title:be(F(),Qe()),body:q(F()),parent:q(De),dependsOn:q(Se(De)),mandatory:q(Ve())})),
Yn=Ye({queue:q(F()),mode:q(F()),tasks:Vn}),kn=(e="assisted")=>X(e)??m(`--mode is one of: ${oe.join(", ")}.`);async function Sn(e,t){let n={prompt:h(e,"prompt")??
"",workdir:process.cwd()},s=h(e,"skill");if(s!==void 0){let a=B(e,"workflow")||void 0,u=await he(t).skills.load(s,{depth:pe(h(e,"depth"))??m(me),workflow:a});u.
gaps?.forEach(y),u.workflows&&!u.workflows[(a??0)-1]&&S(`${jt(u.workflows)}
Name one with --workflow <N>.`),u.steps.length||S(`${u.skill} cannot be planned: ${u.reason}.`);let c=O(h(e,"queue")??"")||Et(u,Date.now()),R=Ce(c,u,{...n,mode:kn(
h(e,"mode"))}),v=Ct(u,R);return v&&S(v),{queue:c,apply(T){let L=new Set(T?.steps.map(({slug:C})=>C));return T&&!R.steps.every(({slug:C})=>L.has(C))&&S(`The queu\
e ${c} exists, with other tasks. Give another name.`),T??R}}}let o=A(Y(h(e,"file")??e.args[1]??"-"),"The plan"),i=Ke(Yn,Array.isArray(o)?{tasks:o}:o,{abortEarly:!0});
i.success||m(`The plan is malformed at ${O(We(i.issues[0])??"its top")}: ${O(i.issues[0].message)}. See reins queue --help.`);let r=O(h(e,"queue")??i.output.queue??
"")||m("--queue is required."),d=kn(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.map(({body:a})=>a).join(`
`))?.[1]),p=Ce(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:d});return{queue:r,apply:a=>wn(a??p,i.output.tasks)}}var zn={refused:J,"bad-input":dt,"heavy-parent":12,"unsettled-children":14},Le=(e,t)=>`${Mt(e.id)}.${t.id}`,ye=(e,t)=>({id:Le(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),bn=e=>e.steps.map(t=>ye(e,t)),xn=e=>l(...e.steps.map(t=>`${Le(e,t)}	${t.status}	${t.slug??""}	${t.title}`)),Me=async(e,t)=>await ue(
e,t)??S(`There is no queue ${w(t)}. \`reins queue list\` shows them.`);function On(e){e?.session&&e.session===process.env.REINS_GUARDED&&S(`This session is runn\
ing that queue. Call the ${fe("phase")} tool instead.`)}async function qe(e,t,n){let s=I(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.exec(s)??[],r=u=>(u&&gt(u,i))??S(
`There is no task ${w(s)}. \`reins queue list --queue Q\` shows the ids.`),d=await ue(t,o);r(d),On(d);let p=await je(t,d,u=>n(u,r(u))),a=r(p);return g(e,ye(p,a),
`${s}	${a.status}`)}var _e={async"build-task-body"(e){let t=I(e,"mode"),n=t==="parent"?t:X(t)??m(`--mode is one of: parent, ${oe.join(", ")}.`),s=h(e,"text-file"),
o=h(e,"prompt"),i=O(h(e,"title")??""),r=s&&Ht(Y(s),{prompt:o??""}),d=we(n,{title:i,text:r},o);return g(e,{body:d},U(d))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await Sn(
e,t),o=await ue(t,n);On(o);let i=await je(t,s(o),s),r=X(h(e,"mode")??"");return r&&r!==i.skill?.mode&&y(`The queue exists already, and keeps its mode. --mode ${r}\
 is ignored.`),g(e,{queue:i.id,tasks:bn(i)},xn(i))},async next(e,t){let n=await Me(t,I(e,"queue")),s=cn(n);if(!s)return g(e,null,"");let o=yn(n,s);return g(e,{...ye(
n,s),body:o},U(`${Le(n,s)}
${o}`))},executing(e,t){let n=O(I(e,"agent"));return qe(e,t,(s,o)=>hn(s,o,n))},report(e,t){let n=O(I(e,"title")),s=U(Y(I(e,"text-file")));return qe(e,t,(o,i)=>K(
o,i,{report:{title:n,text:l(i.report?.text,s)}}))},finished:(e,t)=>qe(e,t,(n,s)=>gn(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await Me(t,I(e,"queue")),
s=n.steps.map(o=>({...ye(n,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return g(e,{queue:n.id,mode:n.skill?.mode,ended:n.ended??null,
tasks:s},Z(n)?$t(n):Tt(n))},async list(e,t){let n=h(e,"queue");if(n!==void 0){let r=await Me(t,n);return g(e,bn(r),xn(r))}let{runs:s,warnings:o}=await qt(t);o.forEach(
y);let i=s.map(({id:r,skill:d,ended:p,steps:a})=>({queue:r,mode:d?.mode,ended:p??null,tasks:a.length}));return g(e,i,l(...s.map(r=>`${r.id}	${r.ended??"unfinish\
ed"}	${Ot(r)}`)))}};function Kn({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(s)&&m(`${w(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&y(`${w(s)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Zn(e){let[t=""]=e.args,n=Object.hasOwn(_e,t)?_e[t]:void 0;n||m(`queue takes one of: ${Object.keys(_e).join(", ")}.`),Kn(e);try{
return await n(e,await E(e))}catch(s){throw s instanceof M?new V(zn[s.kind],s.message):s}}var $n={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:b},
run:Zn};function es(e,t){let{text:n}=Object(A(e,`Line ${t}`));return typeof n=="string"?n:m(`Line ${t} has no "text" string.`)}var Tn={get:{usage:`<${xe.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!Ze(t)&&m(
`get takes one of: ${xe.join(", ")}, may-ask.`);let n=N((await k(e)).runtime.session),s=t==="may-ask"?st(n):Oe(n,t);return g(e,s,String(s))}},status:{usage:"",about:"\
Shows every axis with its source, and the run.",async run(e){let{session:t}=(await k(e)).runtime;return g(e,ce(t),Yt(t))}},doctor:{usage:"",about:"Says whether \
the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).runDoctor(
e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?se("intent",e.args.join(" "))??m(`preamble takes one of: ${ne.intent.join(", ")}.`):Oe(N((await k(e)).runtime.session),"intent"),n=Bt[t]??"";
return g(e,{intent:t,preamble:n},n)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads \
one {"text": \u2026} on each line.',flags:{jsonl:b},async run({args:e,flags:t}){let n=e.length&&e[0]!=="-"?e.join(" "):ie(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?es(i,r+1):[]):[n],{requestedValues:o}=await import("./request-reader.mjs");return $(s.map(i=>JSON.stringify(o(i))).join(`
`))}}};function ts([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(A(x([e,...t]),"The input")):(e||m("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:x(t)})}var Rn=(e,t,n)=>JSON.stringify({shown:t.text("say")??
"",next:n,...ce(e)}),Ge=(e,t,n)=>({usage:t,about:n,async run(s){let o=await k(s);_(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:x(s.args)});return D(i,s.flags.json?Rn(o.runtime.session,i):void 0)}}),vn={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...ts(e.args)},n=await k(e);_(n,`Call the ${fe("phase")} tool instead.`);let{runtime:s}=n,o=await s.
handle({kind:"phase",input:t}),i=o.text("tell");return D(o,e.flags.json?Rn(s.session,o,i):l(o.text("say"),i))}},continue:Ge("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:Ge("skip","[phase]","Skips the next phase, or the one named."),abort:Ge("abort","","Ends the run. Nothing is deleted.")};var jn=Ue(Ln(),1);var ns=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Kt} or later, with mods on).`,Cn=()=>(0,jn.default)(["node",zt]),ss=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${Cn()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${Cn()} continue.`,En={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...n]=e.args,
s=Ae.find(p=>p===t)??m(`slash takes one of: ${Ae.join(", ")}.`),o=await k(e);if(o.isGuarded&&process.env.REINS_GUARDED)return $(`Only the person can use /${s}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&_(o,`Only the person can, with /${s} in the session.`);let i=await o.runtime.handle({
kind:"command",name:s,args:x(n)});await P(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),d=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return $(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,ns,d?`
For you, the agent:
${d}

${ss()}`:void 0))}};var ke={...nn,...Tn,...vn,diff:sn,...un,...mn,dispatch:on,"extract-steps":rn,queue:$n,slash:En},os={dir:f,session:f,json:b,help:{...b,short:"h"}},Pn=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),An=()=>l("Usage: reins <command> [options]","",...Object.entries(ke).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",Pn),Nn="\0";function rs(e,t){let n={...os,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,o=d=>/^-./s.test(d)&&d!=="-h"&&!Object.
hasOwn(n,/^--([a-z-]+)(?:=|$)/.exec(d)?.[1]??""),i=e.map((d,p)=>p<s&&o(d)&&(t.takesText||/\s/.test(d))?Nn+d:d),r=d=>typeof d=="string"?d.replace(Nn,""):d;try{let{
values:d,positionals:p}=(0,In.parseArgs)({args:i,options:n,allowPositionals:!0}),a=Object.fromEntries(Object.entries(d).map(([u,c])=>[u,r(c)]));return{args:p.map(
r),flags:a,passed:e.slice(s+1)}}catch(d){return m(G(d).replace(/\. To specify a positional.*/,". See --help."))}}async function is(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return $(tn.version);if(n==="help"||n===void 0&&e.some(
i=>i==="--help"||i==="-h"))return $(An());n===void 0&&m(An());let s=Object.hasOwn(ke,n)?ke[n]:void 0;s||m(`There is no command ${w(n)}. The commands are: ${Object.
keys(ke).join(", ")}.`);let o=rs(e.toSpliced(t,1),s);return o.flags.help?$(l(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",Pn)):(!s.usage&&o.args.length&&
m(`${n} takes no arguments.`),s.run(o))}try{process.exitCode=await is(process.argv.slice(2))}catch(e){y(e instanceof V?e.message:`reins failed: ${He(e)}`),process.
exitCode=e instanceof V?e.code:J}
