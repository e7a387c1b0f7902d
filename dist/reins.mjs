#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as ut,$a as Nt,Aa as ht,Ab as Wt,B as se,Ba as gt,C as xe,Cb as me,D as et,Db as pe,E as oe,Eb as Qt,F as re,Fa as wt,Fb as Ae,G as V,Ga as ve,Gb as Xt,
Ha as yt,Ib as Vt,J as tt,Jb as Yt,K as ie,Ka as kt,Kb as zt,L as nt,La as St,Lb as Ne,M as st,Ma as bt,Mb as Kt,N as ot,Na as xt,Nb as ce,O as Oe,Oa as Ot,Pa as $t,
Qa as te,Ra as Tt,Rb as fe,Sa as Rt,T as rt,U as it,Ub as le,V as N,Va as vt,Vb as Zt,W as at,Wa as Ct,X as $e,Xa as jt,Xb as en,Y as dt,Ya as Et,Yb as C,Za as At,
_ as J,_a as Ce,_b as he,a as Ln,aa as Y,ab as It,ac as k,b as Gn,ba as m,bb as de,bc as P,c as Fe,ca as S,cb as Pt,cc as L,d as O,da as f,db as je,dc as D,ea as b,
eb as Dt,f as w,fa as h,fb as Mt,g as Je,ga as I,gb as qt,h as X,ha as B,hb as _t,i as l,ia as ae,ib as ue,j as G,ja as x,jb as Lt,k as U,ka as $,kb as Ee,l as Be,
la as y,lb as Gt,m as He,ma as mt,mb as Ut,na as g,o as We,oa as j,p as Qe,pa as z,q as Xe,r as Ve,ra as K,rb as Ft,s as Se,sa as Te,sb as Jt,t as Ye,ta as Z,tb as Bt,
u as ze,ua as Re,ub as Ht,v as _,va as ee,w as Ke,wa as pt,x as F,xa as ct,y as be,ya as ft,yb as Un,z as Ze,za as lt}from"./reins-chunk.mjs";var nn=Gn((us,tn)=>{tn.exports=Ln("node:util")});var Dn=Fe(nn(),1);var sn={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function Jn(e,t,n){let{runtime:s}=e,{id:o}=s.session,i=N(s.session),r=at(t,n);!r&&$e(t)&&L(e,`Only the person can, with /${t} in the session.`);let d=await P(
s,{kind:"command",name:t,args:n});if(r!=="consult"&&d.answers.splice(1),d.text("refuse"))return d;r&&await dt(s.project,o,r);let p=ie(i,t);return(t==="intent"?p===
"budget":!r)&&ie(N(s.session),t)!==p&&y(`Only the file changed: this session stays ${p} until the person changes it with /${t}.`),d}function Bn({runtime:e,hasSession:t},n){
let s=N(e.session),o=t||st(s)?[]:it(s);return l(...n.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var ge=(e,t,n)=>({usage:`[${[...se[e],...t].join(
"|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let o=x(s.args),i=await k(s),{runtime:r}=i,d={kind:"command",name:e,
args:o},p=e==="coach"?Be(o)[0]:void 0,a=!o||p==="memory"||p==="forget"&&!i.isGuarded;if(!a&&!i.hasSession&&$e(e)){let T=e==="coach"?o.replace(/^level\s*/i,""):o;
p!=="pass"&&p!=="override"&&!oe(e,T)&&m(rt(e,T)),m(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispatch\`.`)}let u;a?u=await P(r,
d):i.isGuarded?u=await Jn(i,e,o):u=await r.handle(d);let c=N(r.session),R=p==="memory"?(await tt(r.project)).memory:void 0,v={value:ie(c,e),source:nt(c,e),memory:R};
return D(u,s.flags.json?JSON.stringify(v):Bn(i,u))}}),on={pace:ge("pace",[],"Sets how visible the work is, and saves it for the project."),posture:ge("posture",
[],"Sets how readily the agent of a session asks."),intent:ge("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ge("coach",
["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function Hn({project:e,records:t},n){let s=await Gt(e),o=await(n?t.byId(s?.session??Mt):t.newest(r=>Pt(de(r)))),i=o&&de(o);return i?.history?.some(r=>!n||
r.run===s?.id)?n?{...i,run:s}:i:s?qt(s):{}}var rn={usage:"[phase|turn <n>|all] [--file <path>]",flags:{file:f},about:"Prints what a phase or a turn changed, as \
a patch that `git apply` takes. The default is the latest change.",async run(e){let{runtime:t,hasSession:n,isGuarded:s}=await k(e),o=t.context(),i=x(e.args);!s&&
pt(It(o))&&await Dt(o);let r=n?de(o):await Hn(o,!/^(?:turn\b|$)/i.test(i)),d=h(e,"file"),p=d&&Vt(o,d),{entries:a,step:u,title:c,only:R}=await Yt(je(o),r,i,p).catch(
Q=>S(`${Je(G(Q))}.`)),v=vt(a);v&&S(`A snapshot is missing: ${v}.`);let{execFileSync:T}=await import("node:child_process"),q=await jt(je(o),a),E=(await Ct(o.project,
q,["--binary"],R)).map(({argv:Q,cwd:qn,env:_n})=>T("git",Q.slice(1),{cwd:qn,env:{...process.env,..._n},maxBuffer:2**30}));for(let Q of zt(a,q))y(Q);let A=Buffer.
concat(E);return e.flags.json?$(JSON.stringify({n:u?.n??null,title:u?.title??c,patch:A.toString()})):(mt(1,process.stdout.isTTY?U(A.toString()):A),0)}};var an={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:b,"print-prompt":b,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function Ie({steps:e=[]},t){return e.flatMap(({n,title:s,lines:[o,i],mandatory:r,gates:d,children:p=[],steps:a})=>[`${t}${n}. ${s} (${[`lines ${o}-${i}`,r&&"man\
datory",d.length&&X(d.length,"gate")].filter(Boolean).join(", ")})`,...Ie({steps:a},`${t}  `),...p.flatMap(u=>[`${t}  ${u.skill}:`,...Ie(u,`${t}    `)])])}var dn={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:b,"for-run":b},async run(e){
e.args.length||m("extract-steps needs the path or the name of a skill.");let n={depth:pe(h(e,"depth"))??m(me),workflow:B(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},s=he(await C(e)).skills,o=0;for(let i of e.args)try{let r=await s.load(i,e.flags["for-run"]?JSON.parse(ae()):n),d=`${r.skill} (${O(r.path)}): ${r.reason??r.
strategy}`;g(e,r,l(d,...Ie(r,"  "))),r.notes?.forEach(y),e.flags.json||r.gaps?.forEach(y)}catch(r){y(G(r)),o=J}return o}};function un(e){let{REINS_GUARDED:t,CLAUDECODE:n,CLAUDE_CODE_SESSION_ID:s}=process.env;(t||n||s)&&S(`Only the person can, with /reins ${e} in the session, or fro\
m a terminal of their own.`)}var mn=e=>e.catch(t=>He(t)?Promise.reject(t):S(t.message)),pn={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits for the p\
erson in this project, newest first. --all looks in every project.",flags:{all:b,limit:f},async run(e){e.args.length&&m("inbox takes no arguments.");let t=B(e,"\
limit");t===0&&m("--limit takes a number from 1.");let n=e.flags.all===!0,{items:s,warnings:o}=await(n?Jt:Ft)(await C(e),le);return o.forEach(y),g(e,s.slice(0,t),
Ut(s,Date.now(),{command:"reins",limit:t,withRoots:n}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for the pro\
ject's next session. Only the person can.",takesText:!0,async run(e){un("answer");let[t="",...n]=e.args,s=x(n)||m("answer needs an id and your words. `reins inb\
ox` has the ids."),{item:o}=await mn(Ht(await C(e),t,s,{isAlive:le}));return g(e,{...o,answer:s},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){un("dis\
miss");let[t,n]=e.args;return(t===void 0||n!==void 0)&&m("dismiss needs one id, or all."),$(await mn(Bt(await C(e),t,le)))}}};var cn={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?j(x(e.args),"The input"):e.flags,{runtime:n}=await k(e),s=D(
await P(n,{kind:"decide",input:t}),""),o=n.session.read(gt).unreported?.at(-1);return o&&!s&&g(e,o,o.kind==="decision"?lt(o):"Parked."),s}},remember:{usage:"<js\
on> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(j(
x(e.args),"The note")),n={remember:t.remember||t},{runtime:s}=await k(e);return D(await P(s,{kind:"mode",input:n}))}},decisions:{usage:"",about:"Prints the proj\
ect's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await ft(await C(e)),s=h(e,"session"),o=t.
filter(i=>s===void 0||i.session===s);return n.forEach(y),g(e,o,ht(o))}}};var M=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};function W(e){throw new M("refused",e)}function Pe(e){let t=new Set,n=new Set([void 0]);for(let{
id:s,parent:o,status:i,dependsOn:r=[]}of e.steps)n.has(o)&&r.every(d=>t.has(d))&&n.add(s),(i==="done"||i==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(
s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}var ln=e=>e.ended==="aborted"?void 0:Pe(e)[0];function hn({ended:e}){e==="aborted"&&W("The person aborted thi\
s run.")}function gn(e,t){t.isParent&&W(`${w(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&W(`${w(t.title)} is already ${t.
status==="open"?`claimed by ${t.agent||"a session"}`:t.status}.`);let n=Pe(e);n.includes(t)||W(`${w(t.title)} waits for earlier tasks. ${n[0]?`Next is ${w(n[0].
title)}.`:"None is ready."}`)}function wn(e,t,n){return hn(e),gn(e,t),Z(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function yn(e,t,n){let s=n?"reje\
cted":"done",o=ve(e,t.id).filter(a=>!Re(a));if(o.length)throw new M("unsettled-children",`${w(t.title)} still has ${X(o.length,"unsettled child task")}. Finish \
those first.`);if(t.status===s||t.isParent&&Re(t))return e;hn(e),t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&gn(e,t),n||Xn(e,t);let i=t.report?.
title.replace(`${t.title} \u2014 `," \u2014 ").replace(/^.*? — (?=.)/,"")||t.report?.title,r=i&&`reported by ${t.agent??"a worker"}: ${i}`,d=bt(Z(e,t,{status:s,
result:r}));return!Pe(d).length&&!d.steps.some(a=>a.status==="open"&&!a.isParent)?Te(d,{ended:d.steps.some(a=>a.status==="rejected")?"rejected":"done"}):d}function Xn(e,t){
let n=xt(t),s=Ot(e,t);s&&W(`In auto mode nobody can give the sign-off ${w(s.text)}. Finish the task with --rejected.`),n.length&&!t.report?.text.includes(te)&&W(
`The task has ${X(n.length,"gate")}. First send a report with a section "${te}" that accounts for each.`)}var ne="Role: parent",De="## Rules",fn=600;function H(e){
throw new M("bad-input",e)}function kn(e,t){let n=new Set(e.steps.map(({slug:a})=>a));new Set([...n,...t.map(({slug:a})=>a)]).size>1e3&&H(`The run would be over\
 ${ct()}.`);let s=new Map(t.map(({slug:a,title:u})=>[a,u])),o=t.find(({slug:a,title:u})=>s.get(a)!==u);o&&H(`Two different tasks have the slug ${w(o.slug)}.`);let i=new Set(
t.map(({parent:a})=>a)),r={...e,steps:[...e.steps]},d=new Map(r.steps.map(a=>[a.slug,a])),p=a=>d.get(a)??H(`${w(a)} is not the slug of an earlier task.`);for(let a of t){
let u=i.has(a.slug)||(a.body??"").split(`
`).includes(ne);if(u&&Vn(a),d.has(a.slug))continue;let c=a.parent===void 0?void 0:p(a.parent);c&&(!c.isParent||c.status==="done")&&H(`${w(c.title)} is not a par\
ent that can take more children.`),c&&kt(r,c)&&H(`Tasks nest at most ${5} deep.`);let R=ve(r,c?.id),v=c?St(r,c):r.steps.length,T=a.dependsOn?.map(p)??R.slice(-1),
q=T.find(A=>r.steps.indexOf(A)>=v||c&&[c,...yt(r,c)].includes(A));q&&H(`${w(a.slug)} cannot depend on ${w(q.title)}, which closes after it.`);let E={id:String(r.
steps.length+1),parent:c?.id,n:`${c?`${c.n}.`:""}${R.length+1}`,slug:a.slug,title:O(a.title)||a.slug,text:a.body,status:"pending",dependsOn:T.map(({id:A})=>A),mandatory:a.
mandatory,...u?{isParent:u}:{}};r.steps.splice(v,0,E),d.set(a.slug,E)}return r.steps.length===e.steps.length?e:Te(r,{ended:void 0})}function Vn({slug:e,body:t=""}){
if(t.length<=fn&&!t.includes(De)&&!t.includes("```"))return;let n=`A parent only groups: at most ${fn} characters, with no code and no rules. Put the work in a \
last child.`;throw new M("heavy-parent",`The body of ${w(e)} is too heavy. ${n}`)}var Yn={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function we(e,t,n=""){return e==="parent"?
K(ne,t.title,"This task only groups its children, and closes when they have."):K(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text??t.
title,l(...Xt(t)),De,l(`- ${Yn[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${te}".`,"- The\
re, give every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function Sn(e,t){let{skill:n}=e,s=t.isParent?
ne:`Mode: ${n?.mode}`;if(t.text?.split(`
`).some(d=>d.startsWith(s))&&!t.source)return t.text;if(t.isParent)return t.text?K(ne,t.text):we("parent",t);let o=t.text&&ee(e)?Ae(t.text,e,t.source):t.text,i=ee(
e)&&Ae(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return we(n?.mode??"assisted",{...t,text:o&&K(o,r)},n?.prompt)}var Me=be(F(),Ve(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),zn=Se(Ke({slug:Me,title:be(F(),Xe()),body:_(F()),parent:_(Me),dependsOn:_(Se(Me)),mandatory:_(Ye())})),
Kn=ze({queue:_(F()),mode:_(F()),tasks:zn}),bn=(e="assisted")=>V(e)??m(`--mode is one of: ${re.join(", ")}.`);async function xn(e,t){let n={prompt:h(e,"prompt")??
"",workdir:process.cwd()},s=h(e,"skill");if(s!==void 0){let a=B(e,"workflow")||void 0,u=await he(t).skills.load(s,{depth:pe(h(e,"depth"))??m(me),workflow:a});u.
gaps?.forEach(y),u.workflows&&!u.workflows[(a??0)-1]&&S(`${At(u.workflows)}
Name one with --workflow <N>.`),u.steps.length||S(`${u.skill} cannot be planned: ${u.reason}.`);let c=O(h(e,"queue")??"")||Nt(u,Date.now()),R=Ce(c,u,{...n,mode:bn(
h(e,"mode"))}),v=Et(u,R);return v&&S(v),{queue:c,apply(T){let q=new Set(T?.steps.map(({slug:E})=>E));return T&&!R.steps.every(({slug:E})=>q.has(E))&&S(`The queu\
e ${c} exists, with other tasks. Give another name.`),T??R}}}let o=j(z(h(e,"file")??e.args[1]??"-"),"The plan"),i=Ze(Kn,Array.isArray(o)?{tasks:o}:o,{abortEarly:!0});
i.success||m(`The plan is malformed at ${O(Qe(i.issues[0])??"its top")}: ${O(i.issues[0].message)}. See reins queue --help.`);let r=O(h(e,"queue")??i.output.queue??
"")||m("--queue is required."),d=bn(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.map(({body:a})=>a).join(`
`))?.[1]),p=Ce(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:d});return{queue:r,apply:a=>kn(a??p,i.output.tasks)}}var Zn={refused:J,"bad-input":ut,"heavy-parent":12,"unsettled-children":14},Ge=(e,t)=>`${_t(e.id)}.${t.id}`,ye=(e,t)=>({id:Ge(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),On=e=>e.steps.map(t=>ye(e,t)),$n=e=>l(...e.steps.map(t=>`${Ge(e,t)}	${t.status}	${t.slug??""}	${t.title}`)),qe=async(e,t)=>await ue(
e,t)??S(`There is no queue ${w(t)}. \`reins queue list\` shows them.`);function Tn(e){e?.session&&e.session===process.env.REINS_GUARDED&&S(`This session is runn\
ing that queue. Call the ${fe("phase")} tool instead.`)}async function _e(e,t,n){let s=I(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.exec(s)??[],r=u=>(u&&wt(u,i))??S(
`There is no task ${w(s)}. \`reins queue list --queue Q\` shows the ids.`),d=await ue(t,o);r(d),Tn(d);let p=await Ee(t,d,u=>n(u,r(u))),a=r(p);return g(e,ye(p,a),
`${s}	${a.status}`)}var Le={async"build-task-body"(e){let t=I(e,"mode"),n=t==="parent"?t:V(t)??m(`--mode is one of: parent, ${re.join(", ")}.`),s=h(e,"text-file"),
o=h(e,"prompt"),i=O(h(e,"title")??""),r=s&&Qt(z(s),{prompt:o??""}),d=we(n,{title:i,text:r},o);return g(e,{body:d},U(d))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await xn(
e,t),o=await ue(t,n);Tn(o);let i=await Ee(t,s(o),s),r=V(h(e,"mode")??"");return r&&r!==i.skill?.mode&&y(`The queue exists already, and keeps its mode. --mode ${r}\
 is ignored.`),g(e,{queue:i.id,tasks:On(i)},$n(i))},async next(e,t){let n=await qe(t,I(e,"queue")),s=ln(n);if(!s)return g(e,null,"");let o=Sn(n,s);return g(e,{...ye(
n,s),body:o},U(`${Ge(n,s)}
${o}`))},executing(e,t){let n=O(I(e,"agent"));return _e(e,t,(s,o)=>wn(s,o,n))},report(e,t){let n=O(I(e,"title")),s=U(z(I(e,"text-file")));return _e(e,t,(o,i)=>Z(
o,i,{report:{title:n,text:l(i.report?.text,s)}}))},finished:(e,t)=>_e(e,t,(n,s)=>yn(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await qe(t,I(e,"queue")),
s=n.steps.map(o=>({...ye(n,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return g(e,{queue:n.id,mode:n.skill?.mode,ended:n.ended??null,
tasks:s},ee(n)?Tt(n):Rt(n))},async list(e,t){let n=h(e,"queue");if(n!==void 0){let r=await qe(t,n);return g(e,On(r),$n(r))}let{runs:s,warnings:o}=await Lt(t);o.
forEach(y);let i=s.map(({id:r,skill:d,ended:p,steps:a})=>({queue:r,mode:d?.mode,ended:p??null,tasks:a.length}));return g(e,i,l(...s.map(r=>`${r.id}	${r.ended??"\
unfinished"}	${$t(r)}`)))}};function es({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(s)&&m(`${w(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&y(`${w(s)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function ts(e){let[t=""]=e.args,n=Object.hasOwn(Le,t)?Le[t]:void 0;n||m(`queue takes one of: ${Object.keys(Le).join(", ")}.`),es(e);try{
return await n(e,await C(e))}catch(s){throw s instanceof M?new Y(Zn[s.kind],s.message):s}}var Rn={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:b},
run:ts};function ns(e,t){let{text:n}=Object(j(e,`Line ${t}`));return typeof n=="string"?n:m(`Line ${t} has no "text" string.`)}var vn={get:{usage:`<${xe.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!et(t)&&m(
`get takes one of: ${xe.join(", ")}, may-ask.`);let n=N((await k(e)).runtime.session),s=t==="may-ask"?ot(n):Oe(n,t);return g(e,s,String(s))}},status:{usage:"",about:"\
Shows every axis with its source, and the run.",async run(e){let{session:t}=(await k(e)).runtime;return g(e,ce(t),Kt(t))}},doctor:{usage:"",about:"Says whether \
the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).runDoctor(
e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?oe("intent",e.args.join(" "))??m(`preamble takes one of: ${se.intent.join(", ")}.`):Oe(N((await k(e)).runtime.session),"intent"),n=Wt[t]??"";
return g(e,{intent:t,preamble:n},n)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads \
one {"text": \u2026} on each line.',flags:{jsonl:b},async run({args:e,flags:t}){let n=e.length&&e[0]!=="-"?e.join(" "):ae(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?ns(i,r+1):[]):[n],{requestedValues:o}=await import("./request-reader.mjs");return $(s.map(i=>JSON.stringify(o(i))).join(`
`))}}};function ss([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(j(x([e,...t]),"The input")):(e||m("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:x(t)})}var Cn=(e,t,n)=>JSON.stringify({shown:t.text("say")??
"",next:n,...ce(e)}),Ue=(e,t,n)=>({usage:t,about:n,async run(s){let o=await k(s);L(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:x(s.args)});return D(i,s.flags.json?Cn(o.runtime.session,i):void 0)}}),jn={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...ss(e.args)},n=await k(e);L(n,`Call the ${fe("phase")} tool instead.`);let{runtime:s}=n,o=await s.
handle({kind:"phase",input:t}),i=o.text("tell");return D(o,e.flags.json?Cn(s.session,o,i):l(o.text("say"),i))}},continue:Ue("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:Ue("skip","[phase]","Skips the next phase, or the one named."),abort:Ue("abort","","Ends the run. Nothing is deleted.")};var An=Fe(Un(),1);var os=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${en} or later, with mods on).`,En=()=>(0,An.default)(["node",Zt]),rs=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${En()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${En()} continue.`,Nn={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...n]=e.args,
s=Ne.find(p=>p===t)??m(`slash takes one of: ${Ne.join(", ")}.`),o=await k(e);if(o.isGuarded&&process.env.REINS_GUARDED)return $(`Only the person can use /${s}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&L(o,`Only the person can, with /${s} in the session.`);let i=await o.runtime.handle({
kind:"command",name:s,args:x(n)});await P(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),d=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return $(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,os,d?`
For you, the agent:
${d}

${rs()}`:void 0))}};var ke={...on,...vn,...jn,diff:rn,...pn,...cn,dispatch:an,"extract-steps":dn,queue:Rn,slash:Nn},is={dir:f,session:f,json:b,help:{...b,short:"h"}},Mn=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),In=()=>l("Usage: reins <command> [options]","",...Object.entries(ke).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",Mn),Pn="\0";function as(e,t){let n={...is,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,o=d=>/^-./s.test(d)&&d!=="-h"&&!Object.
hasOwn(n,/^--([a-z-]+)(?:=|$)/.exec(d)?.[1]??""),i=e.map((d,p)=>p<s&&o(d)&&(t.takesText||/\s/.test(d))?Pn+d:d),r=d=>typeof d=="string"?d.replace(Pn,""):d;try{let{
values:d,positionals:p}=(0,Dn.parseArgs)({args:i,options:n,allowPositionals:!0}),a=Object.fromEntries(Object.entries(d).map(([u,c])=>[u,r(c)]));return{args:p.map(
r),flags:a,passed:e.slice(s+1)}}catch(d){return m(G(d).replace(/\. To specify a positional.*/,". See --help."))}}async function ds(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return $(sn.version);if(n==="help"||n===void 0&&e.some(
i=>i==="--help"||i==="-h"))return $(In());n===void 0&&m(In());let s=Object.hasOwn(ke,n)?ke[n]:void 0;s||m(`There is no command ${w(n)}. The commands are: ${Object.
keys(ke).join(", ")}.`);let o=as(e.toSpliced(t,1),s);return o.flags.help?$(l(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",Mn)):(!s.usage&&o.args.length&&
m(`${n} takes no arguments.`),s.run(o))}try{process.exitCode=await ds(process.argv.slice(2))}catch(e){y(e instanceof Y?e.message:`reins failed: ${We(e)}`),process.
exitCode=e instanceof Y?e.code:J}
