#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{$ as rt,$a as d,A as q,Aa as St,Ab as Lt,B as Je,Ba as bt,Bb as Ut,C as G,Ca as xt,Cb as Gt,D as fe,Da as ge,Db as Ft,E as We,Ea as Ot,Eb as Bt,Fa as Tt,
G as z,Ga as $t,H as He,Ha as we,I as Qe,Ia as Rt,J as Xe,Ja as Et,K as le,Ka as vt,Kb as re,L as K,Lb as Jt,M as Ve,Na as Ct,Nb as Wt,Oa as ye,Ob as A,Pa as jt,
Q as Ye,Qb as ie,R as ze,Ra as te,S as Ke,Sa as se,Sb as S,T as Ze,Ta as ke,Tb as P,U as et,Ua as At,Ub as _,V as tt,Va as ne,Vb as M,W as st,Wa as Nt,Ya as w,Z as nt,
Za as Dt,_ as ot,_a as k,a as Ts,aa as it,ab as f,b as $s,ba as J,bb as b,c as Ce,ca as W,cb as h,d as $,da as at,db as I,eb as F,f as O,fb as oe,g as je,gb as x,
h as Ae,hb as R,i as l,ia as mt,ib as y,j as L,ja as ut,jb as It,k as U,kb as g,l as Ne,la as Z,lb as D,m as De,ma as H,mb as X,n as Ie,na as Q,nb as Pt,o as Y,
oa as dt,p as pe,pa as pt,q as Pe,qa as ct,qb as Rs,r as Me,ra as ft,rb as Se,s as qe,sa as lt,sb as Mt,t as _e,ta as ht,u as Le,ua as ee,v as Ue,va as gt,w as Ge,
wa as he,x as ce,xa as wt,y as Fe,ya as yt,yb as qt,z as Be,za as kt,zb as _t}from"./reins-chunk.mjs";var Qt=$s((Qs,Ht)=>{Ht.exports=Ts("node:util")});var Ss=Ce(Qt(),1);var Xt={name:"reins",version:"0.3.0",description:"Holds the agent to what you say: no code yet, stop after each step, do not ask me. Shows what really changed, \
and takes it back.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.claude/co\
mmands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts"};async function vs(e,t,s){let{runtime:n}=e,{id:o,modes:i}=n.session,r=$t(t,s);!r&&we(t)&&_(e,`Only the person can, with /${t} in the session.`);let m=await P(n,{
kind:"command",name:t,args:s});if(r!=="consult"&&m.answers.splice(1),m.text("refuse"))return m;r&&await Rt(n.project,o,r);let c=z(i,t);return(t==="intent"?c==="\
budget":!r)&&z(n.session.modes,t)!==c&&y(`Only the file changed: this session stays ${c} until the person changes it with /${t}.`),m}function Cs({runtime:e,hasSession:t},s){
let{modes:n}=e.session,o=t||Qe(n)?[]:ut(n);return l(...s.answers.map(({kind:i,text:r})=>i==="say"&&!o.includes(r)&&r))}var ae=(e,t,s)=>({usage:`[${[...Y[e],...t].
join("|")}]`,about:`${s} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let o=x(n.args),i=await S(n),{runtime:r}=i,m={kind:"comman\
d",name:e,args:o},c=e==="coach"?Ne(o)[0]:void 0,a=!o||c==="memory"||c==="forget"&&!i.isGuarded;if(!a&&!i.hasSession&&we(e)){let N=_e(Nt)(r.session,{...m,at:0}).
effects.find(T=>T.kind==="refuse"&&T.isBadUsage);N?.kind==="refuse"&&d(N.text),d(`${e} belongs to a session. Give --session <id>, or start one with \`reins dispa\
tch\`.`)}let u;a?u=await P(r,m):i.isGuarded?u=await vs(i,e,o):u=await r.handle(m);let{modes:p,live:E}=r.session,v=c==="memory"?E.memory:void 0,C={value:z(p,e),source:He(
p,e),memory:v};return M(u,n.flags.json?JSON.stringify(C):Cs(i,u))}}),Vt={pace:ae("pace",[],"Sets how visible the work is, and saves it for the project."),posture:ae(
"posture",[],"Sets how readily the agent of a session asks."),intent:ae("intent",["clear"],"Sets how much the agent spends, and saves it for 24 hours."),coach:ae(
"coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};async function js({project:e,sessions:t},s){let n=await wt(e),o=s?await t.byId(n?.session??Bt):await t.newest(it);return o?.history?.some(i=>!s||i.run===n?.id)?
s?{...o,run:n}:o:n?at(n):{}}var Yt={usage:"[phase|turn <n>|all] [--file <path>]",flags:{file:f},about:"Prints what a phase or a turn changed, as a patch that `g\
it apply` takes. The default is the latest change.",async run(e){let{runtime:t,hasSession:s,isGuarded:n}=await S(e),o=t.context(new Pt),i=x(e.args);!n&&qe(t.session)&&
await Mt(o);let r=s?t.session:await js(o,!/^(?:turn\b|$)/i.test(i)),m=h(e,"file"),{file:c}=mt(t.session,m?`--file ${m}`:""),{entries:a,step:u,title:p,only:E}=await Gt(
Se(o),r,i,c).catch(j=>Promise.reject(new k(w,`${je(L(j))}.`))),v=Ve(a);if(v)throw new k(w,`A snapshot is missing: ${v}.`);let{execFileSync:C}=await import("node:child_process"),
N=(await Ye(t.project,a,["--binary"],E)).map(({argv:j,cwd:xs,env:Os})=>C("git",j.slice(1),{cwd:xs,env:{...process.env,...Os},maxBuffer:2**30}));for(let j of await Ft(
Se(o),a))y(j);let T=Buffer.concat(N);return e.flags.json?R(JSON.stringify({n:u?.n??null,title:u?.title??p,patch:T.toString()})):(It(1,process.stdout.isTTY?U(T.toString()):
T),0)}};var zt={usage:"interactive [--posture watch|consult] <task> | headless [--wait] [--stop-after <amount>] <task> | list",about:l("Starts Claude Code on a task, wi\
th Reins loaded. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and f\
ails if the client or its run did","  list            the state of each headless job","  --stop-after    hold a headless job at a cost or a time: '$5', 2h","  -\
-print-prompt  print the prompt and start nothing",'Quote the task, or its words may be taken for options. A task of "-" is read from stdin. Arguments after -- \
go to the client.'),flags:{posture:f,wait:b,"print-prompt":b,"stop-after":f,job:f},takesText:!0,run:async e=>(await import("./reins-client-commands.mjs")).runDispatch(
e)};function be({steps:e=[]},t){return e.flatMap(({n:s,title:n,lines:[o,i],mandatory:r,gates:m,children:c=[],steps:a})=>[`${t}${s}. ${n} (${[`lines ${o}-${i}`,r&&"m\
andatory",m.length&&Ae(m.length,"gate")].filter(Boolean).join(", ")})`,...be({steps:a},`${t}  `),...c.flatMap(u=>[`${t}  ${u.skill}:`,...be(u,`${t}    `)])])}var Kt={
usage:"<skill>\u2026 [--depth N] [--workflow N] [--plan]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expa\
nds the skills that they invoke, --workflow picks one of several, and --plan takes any checklist for the steps.",flags:{depth:f,workflow:f,plan:b,"for-run":b},async run(e){
e.args.length||d("extract-steps needs the path or the name of a skill.");let s={depth:se(h(e,"depth"))??d(te),workflow:F(e,"workflow")||void 0,isPlan:e.flags.plan===
!0},n=ie(await A(e)).skills,o=0;for(let i of e.args)try{let r=await n.load(i,e.flags["for-run"]?JSON.parse(oe()):s),m=`${r.skill} (${$(r.path)}): ${r.reason??r.
strategy}`;g(e,r,l(m,...be(r,"  "))),r.notes?.forEach(y),e.flags.json||r.gaps?.forEach(y)}catch(r){y(L(r)),o=w}return o}};function Zt(e){let{REINS_GUARDED:t,CLAUDECODE:s,CLAUDE_CODE_SESSION_ID:n}=process.env;if(t||s||n)throw new k(w,`Only the person can, with /reins ${e} in the ses\
sion, or from a terminal of their own.`)}var es=e=>e.catch(t=>{throw De(t)?t:new k(w,t.message)}),ts={inbox:{usage:"[--all] [--limit N]",about:"Lists what waits\
 for the person in this project, newest first. --all looks in every project.",flags:{all:b,limit:f},async run(e){e.args.length&&d("inbox takes no arguments.");let t=F(
e,"limit");t===0&&d("--limit takes a number from 1.");let s=e.flags.all===!0,{items:n,warnings:o}=await(s?_t:qt)(await A(e),re);return o.forEach(y),g(e,n.slice(
0,t),Tt(n,Date.now(),{command:"reins",limit:t,withRoots:s}))}},answer:{usage:"<id> <words | ->",about:"Answers a parked question or overrules a decision, for th\
e project's next session. Only the person can.",takesText:!0,async run(e){Zt("answer");let[t="",...s]=e.args,n=x(s)||d("answer needs an id and your words. `rein\
s inbox` has the ids."),{item:o}=await es(Ut(await A(e),t,n,{isAlive:re}));return g(e,{...o,answer:n},`Answered: ${o.text}
The project's next session gets it.`)}},dismiss:{usage:"<id|all>",about:"Closes an item of the inbox, or all of them. Only the person can.",async run(e){Zt("dis\
miss");let[t,s]=e.args;return(t===void 0||s!==void 0)&&d("dismiss needs one id, or all."),R(await es(Lt(await A(e),t,re)))}}};var ss={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:f,over:f,because:f,risk:f,fix:f},async run(e){let t=e.args.length?D(x(e.args),"The input"):e.flags,{runtime:s}=await S(e),n=M(
await P(s,{kind:"decide",input:t}),""),o=s.session.unreported?.at(-1);return o&&!n&&g(e,o,o.kind==="decision"?yt(o):"Parked."),n}},remember:{usage:"<json> | -",
about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(D(x(e.args),
"The note")),s={remember:t.remember||t},{runtime:n}=await S(e);return M(await P(n,{kind:"mode",input:s}))}},decisions:{usage:"",about:"Prints the project's deci\
sions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:s}=await vt(await A(e)),n=h(e,"session"),o=t.filter(
i=>n===void 0||i.session===n);return s.forEach(y),g(e,o,kt(o))}}};var V="Role: parent",xe="## Rules",ns=600;function B(e){throw new Q("bad-input",e)}function os(e,t){let s=new Set(e.steps.map(({slug:a})=>a));new Set([...s,...t.
map(({slug:a})=>a)]).size>1e3&&B(`The run would be over ${ze()}.`);let n=new Map(t.map(({slug:a,title:u})=>[a,u])),o=t.find(({slug:a,title:u})=>n.get(a)!==u);o&&
B(`Two different tasks have the slug ${O(o.slug)}.`);let i=new Set(t.map(({parent:a})=>a)),r={...e,steps:[...e.steps]},m=new Map(r.steps.map(a=>[a.slug,a])),c=a=>m.
get(a)??B(`${O(a)} is not the slug of an earlier task.`);for(let a of t){let u=i.has(a.slug)||(a.body??"").split(`
`).includes(V);if(u&&Ds(a),m.has(a.slug))continue;let p=a.parent===void 0?void 0:c(a.parent);p&&(!p.isParent||p.status==="done")&&B(`${O(p.title)} is not a pare\
nt that can take more children.`),p&&nt(r,p)&&B(`Tasks nest at most ${5} deep.`);let E=tt(r,p?.id),v=p?ot(r,p):r.steps.length,C=a.dependsOn?.map(c)??E.slice(-1),
N=C.find(j=>r.steps.indexOf(j)>=v||p&&[p,...st(r,p)].includes(j));N&&B(`${O(a.slug)} cannot depend on ${O(N.title)}, which closes after it.`);let T={id:String(r.
steps.length+1),parent:p?.id,n:`${p?`${p.n}.`:""}${E.length+1}`,slug:a.slug,title:$(a.title)||a.slug,text:a.body,status:"pending",dependsOn:C.map(({id:j})=>j),mandatory:a.
mandatory,...u?{isParent:u}:{}};r.steps.splice(v,0,T),m.set(a.slug,T)}return r.steps.length===e.steps.length?e:Ke(r,{ended:void 0})}function Ds({slug:e,body:t=""}){
if(t.length<=ns&&!t.includes(xe)&&!t.includes("```"))return;let s=`A parent only groups: at most ${ns} characters, with no code and no rules. Put the work in a \
last child.`;throw new Q("heavy-parent",`The body of ${O(e)} is too heavy. ${s}`)}var Is={auto:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition,\
 reject the task.",assisted:"At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missin\
g precondition, ask the person.",guided:"Put every question to the person, and wait for them when the task is done."};function me(e,t,s=""){return e==="parent"?
W(V,t.title,"This task only groups its children, and closes when they have."):W(l(`Mode: ${e}`,t.mandatory&&"Mandatory: yes",s!==""&&`Prompt: ${s}`),t.text??t.title,
l(...jt(t)),xe,l(`- ${Is[e]}`,`- Report under the title "Step <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${ct}".`,"- There, gi\
ve every gate, the pick and the rule: skill-default, else precondition-match (say which), else minimal-scope."))}function rs(e,t){let{skill:s}=e,n=t.isParent?V:
`Mode: ${s?.mode}`;if(t.text?.split(`
`).some(m=>m.startsWith(n))&&!t.source)return t.text;if(t.isParent)return t.text?W(V,t.text):me("parent",t);let o=t.text&&J(e)?ye(t.text,e,t.source):t.text,i=J(
e)&&ye(e.skill.sources[t.source??""]?.shared??"",e,t.source),r=i&&`The skill's text outside its steps, which holds for this one too:
<skill-text>
${i}
</skill-text>`;return me(s?.mode??"assisted",{...t,text:o&&W(o,r)},s?.prompt)}var Oe=fe(G(),Ge(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),Ps=ce(Je({slug:Oe,title:fe(G(),Ue()),body:q(G()),parent:q(Oe),dependsOn:q(ce(Oe)),mandatory:q(Fe())})),
Ms=Be({queue:q(G()),mode:q(G()),tasks:Ps}),is=(e="assisted")=>H(e)??d(`--mode is one of: ${Z.join(", ")}.`);async function as(e,t){let s={prompt:h(e,"prompt")??
"",workdir:process.cwd()},n=h(e,"skill");if(n!==void 0){let a=F(e,"workflow")||void 0,u=await ie(t).skills.load(n,{depth:se(h(e,"depth"))??d(te),workflow:a});if(u.
gaps?.forEach(y),u.workflows&&!u.workflows[(a??0)-1])throw new k(w,`${xt(u.workflows)}
Name one with --workflow <N>.`);if(!u.steps.length)throw new k(w,`${u.skill} cannot be planned: ${u.reason}.`);let p=$(h(e,"queue")??"")||Ot(u,Date.now()),E=ge(
p,u,{...s,mode:is(h(e,"mode"))}),v=bt(u,E);if(v)throw new k(w,v);return{queue:p,apply(C){let N=new Set(C?.steps.map(({slug:T})=>T));if(C&&!E.steps.every(({slug:T})=>N.
has(T)))throw new k(w,`The queue ${p} exists, with other tasks. Give another name.`);return C??E}}}let o=D(X(h(e,"file")??e.args[1]??"-"),"The plan"),i=We(Ms,Array.
isArray(o)?{tasks:o}:o,{abortEarly:!0});i.success||d(`The plan is malformed at ${$(Le(i.issues[0])??"its top")}: ${$(i.issues[0].message)}. See reins queue --he\
lp.`);let r=$(h(e,"queue")??i.output.queue??"")||d("--queue is required."),m=is(h(e,"mode")??i.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(i.output.tasks.
map(({body:a})=>a).join(`
`))?.[1]),c=ge(r,{skill:r,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...s,mode:m});return{queue:r,apply:a=>os(a??c,i.output.tasks)}}var qs={refused:w,"bad-input":Dt,"heavy-parent":12,"unsettled-children":14},Ee=(e,t)=>`${ht(e.id)}.${t.id}`,ue=(e,t)=>({id:Ee(e,t),queue:e.id,slug:t.slug,n:t.n,
title:t.title,status:t.status,agent:t.agent}),ms=e=>e.steps.map(t=>ue(e,t)),us=e=>l(...e.steps.map(t=>`${Ee(e,t)}	${t.status}	${t.slug??""}	${t.title}`));async function Te(e,t){
let s=await ee(e,t);if(!s)throw new k(w,`There is no queue ${O(t)}. \`reins queue list\` shows them.`);return s}function ds(e){if(e?.session&&e.session===process.
env.REINS_GUARDED)throw new k(w,`This session is running that queue. Call the ${K("phase")} tool instead.`)}async function $e(e,t,s){let n=I(e,"task"),[,o="",i]=/^([^.]*)\.(.*)/s.
exec(n)??[],r=u=>{let p=u&&et(u,i);if(!p)throw new k(w,`There is no task ${O(n)}. \`reins queue list --queue Q\` shows the ids.`);return p},m=await ee(t,o);r(m),
ds(m);let c=await he(t,m,u=>s(u,r(u))),a=r(c);return g(e,ue(c,a),`${n}	${a.status}`)}var Re={async"build-task-body"(e){let t=I(e,"mode"),s=t==="parent"?t:H(t)??
d(`--mode is one of: parent, ${Z.join(", ")}.`),n=h(e,"text-file"),o=me(s,{title:$(h(e,"title")??""),text:n&&Ct(X(n),{prompt:h(e,"prompt")??""})},h(e,"prompt"));
return g(e,{body:o},U(o))},async"bulk-plan"(e,t){let{queue:s,apply:n}=await as(e,t),o=await ee(t,s);ds(o);let i=await he(t,n(o),n),r=H(h(e,"mode")??"");return r&&
r!==i.skill?.mode&&y(`The queue exists already, and keeps its mode. --mode ${r} is ignored.`),g(e,{queue:i.id,tasks:ms(i)},us(i))},async next(e,t){let s=await Te(
t,I(e,"queue")),n=dt(s);if(!n)return g(e,null,"");let o=rs(s,n);return g(e,{...ue(s,n),body:o},U(`${Ee(s,n)}
${o}`))},executing(e,t){let s=$(I(e,"agent"));return $e(e,t,(n,o)=>pt(n,o,s))},report(e,t){let s={title:$(I(e,"title")),text:U(X(I(e,"text-file")))};return $e(e,
t,(n,o)=>Ze(n,o,{report:{...s,text:l(o.report?.text,s.text)}}))},finished:(e,t)=>$e(e,t,(s,n)=>ft(s,n,e.flags.rejected===!0)),async summary(e,t){let s=await Te(
t,I(e,"queue")),n=s.steps.map(o=>({...ue(s,o),result:o.result,decisions:o.records??[],deviations:o.deviations??[]}));return g(e,{queue:s.id,mode:s.skill?.mode,ended:s.
ended??null,tasks:n},J(s)?lt(s):St(s,[]))},async list(e,t){let s=h(e,"queue");if(s!==void 0){let r=await Te(t,s);return g(e,ms(r),us(r))}let{runs:n,warnings:o}=await gt(
t);o.forEach(y);let i=n.map(({id:r,skill:m,ended:c,steps:a})=>({queue:r,mode:m?.mode,ended:c??null,tasks:a.length}));return g(e,i,l(...n.map(r=>`${r.id}	${r.ended??
"unfinished"}	${rt(r)}`)))}};function _s({args:[e,...t],flags:s}){let n=t.slice(e==="bulk-plan"&&!s.skill&&!s.file?1:0).join(" ");e==="finished"&&!s.rejected&&/^(?:reject|fail)(?:ed)?\b/i.
test(n)&&d(`${O(n)} is no option, so nothing changed. To reject the task, give --rejected.`),n&&y(`${O(n)} belongs to no option, and is ignored. Quote a value t\
hat has spaces.`)}async function Ls(e){let[t=""]=e.args,s=Object.hasOwn(Re,t)?Re[t]:void 0;s||d(`queue takes one of: ${Object.keys(Re).join(", ")}.`),_s(e);try{
return await s(e,await A(e))}catch(n){throw n instanceof Q?new k(qs[n.kind],n.message):n}}var ps={usage:"<subcommand> [options]",about:l("Drives skill runs from\
 scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [\
--mode M] [--prompt P] [--depth N] [--workflow N]","  bulk-plan --queue Q [--mode M] [--file F]    tasks as JSON, by default on stdin:",'      [{"slug", "title"\
, "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left alone. A heavy parent body exits 12.","  next --queue Q           \
                    the id and body of the next task, or nothing","  executing --task ID --agent NAME             claims it; of two claimers, one exits 1","  re\
port --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent with unsettled children exits 14","  summary --queue Q","  list\
 [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","mode","skill","prompt","depth","workflow"].map(e=>[e,f])),rejected:b},
run:Ls};function Us(e,t){let{text:s}=Object(D(e,`Line ${t}`));return typeof s=="string"?s:d(`Line ${t} has no "text" string.`)}var cs={get:{usage:`<${pe.join("|")}|may-\
ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!Pe(t)&&d(
`get takes one of: ${pe.join(", ")}, may-ask.`);let{modes:s}=(await S(e)).runtime.session,n=t==="may-ask"?Xe(s):le(s,t);return g(e,n,String(n))}},status:{usage:"",
about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await S(e)).runtime;return g(e,ne(t),At(t))}},doctor:{usage:"",about:"Says w\
hether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await import("./reins-client-commands.mjs")).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Me("intent",e.args.join(" "))??d(`preamble takes one of: ${Y.intent.join(", ")}.`):le((await S(e)).runtime.session.modes,"intent"),s=Et[t]??
"";return g(e,{intent:t,preamble:s},s)}},parse:{usage:"[--jsonl] < prompt",about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, rea\
ds one {"text": \u2026} on each line.',flags:{jsonl:b},async run({args:e,flags:t}){let s=e.length&&e[0]!=="-"?e.join(" "):oe(),n=t.jsonl?s.split(`
`).flatMap((i,r)=>i.trim()?Us(i,r+1):[]):[s],{requestedValues:o}=await import("./request-reader.mjs");return R(n.map(i=>JSON.stringify(o(i))).join(`
`))}}};function Gs([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(D(x([e,...t]),"The input")):(e||d("phase needs an action: plan <title>\u2026, done <res\
ult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(s=>({title:s}))}:{[e]:x(t)})}var fs=(e,t,s)=>JSON.stringify({shown:t.text("say")??
"",next:s,...ne(e)}),ve=(e,t,s)=>({usage:t,about:s,async run(n){let o=await S(n);_(o,`Only the person can, with /${e} in the session.`);let i=await o.runtime.handle(
{kind:"command",name:e,args:x(n.args)});return M(i,n.flags.json?fs(o.runtime.session,i):void 0)}}),ls={phase:{usage:"plan <title>\u2026 | done <result> | failed <rea\
son> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n names the \
phase being closed.",flags:{n:f},async run(e){let t={n:e.flags.n,...Gs(e.args)},s=await S(e);_(s,`Call the ${K("phase")} tool instead.`);let{runtime:n}=s,o=await n.
handle({kind:"phase",input:t}),i=o.text("tell");return M(o,e.flags.json?fs(n.session,o,i):l(o.text("say"),i))}},continue:ve("continue","[all | to <phase>]","Goe\
s on with a held run."),skip:ve("skip","[phase]","Skips the next phase, or the one named."),abort:ve("abort","","Ends the run. Nothing is deleted.")};var gs=Ce(Rs(),1);var Fs=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${Wt} or later, with mods on).`,hs=()=>(0,gs.default)(["node",Jt]),Bs=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${hs()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for \`reins decide\`. At a hold, end your turn; when the person says to go on, run ${hs()} continue.`,ws={usage:"<command> [arguments | -]",about:"An\
swers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){let[t,...s]=e.args,
n=ke.find(c=>c===t)??d(`slash takes one of: ${ke.join(", ")}.`),o=await S(e);if(o.isGuarded&&process.env.REINS_GUARDED)return R(`Only the person can use /${n}, \
by typing it.`);o.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&_(o,`Only the person can, with /${n} in the session.`);let i=await o.runtime.handle({
kind:"command",name:n,args:x(s)});await P(o.runtime,{kind:"context-lost"});let r=(await o.runtime.handle({kind:"can-brief"})).text("tell"),m=[i.text("tell"),r,i.
text("wake")].filter(Boolean).join(`

`);return R(l("For the person:",i.text("refuse")??i.text("patch")??i.text("pick")??i.shown,Fs,m?`
For you, the agent:
${m}

${Bs()}`:void 0))}};var de={...Vt,...cs,...ls,diff:Yt,...ts,...ss,dispatch:zt,"extract-steps":Kt,queue:ps,slash:ws},Js={dir:f,session:f,json:b,help:{...b,short:"h"}},bs=l("Options \
for every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON"," \
 --help          show the help of the command"),ys=()=>l("Usage: reins <command> [options]","",...Object.entries(de).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.
split(/(?<=\.)\s/)[0]}`),"",bs),ks="\0";function Ws(e,t){let s={...Js,...t.flags},n=e.includes("--")?e.indexOf("--"):e.length,o=m=>/^-./s.test(m)&&m!=="-h"&&!Object.
hasOwn(s,/^--([a-z-]+)(?:=|$)/.exec(m)?.[1]??""),i=e.map((m,c)=>c<n&&o(m)&&(t.takesText||/\s/.test(m))?ks+m:m),r=m=>typeof m=="string"?m.replace(ks,""):m;try{let{
values:m,positionals:c}=(0,Ss.parseArgs)({args:i,options:s,allowPositionals:!0}),a=Object.fromEntries(Object.entries(m).map(([u,p])=>[u,r(p)]));return{args:c.map(
r),flags:a,passed:e.slice(n+1)}}catch(m){return d(L(m).replace(/\. To specify a positional.*/,". See --help."))}}async function Hs(e){let t=e.findIndex((i,r)=>!i.
startsWith("-")&&!["--dir","--session"].includes(e[r-1]??"")),s=e[t];if(s===void 0&&e.includes("--version"))return R(Xt.version);if(s==="help"||s===void 0&&e.some(
i=>i==="--help"||i==="-h"))return R(ys());s===void 0&&d(ys());let n=Object.hasOwn(de,s)?de[s]:void 0;n||d(`There is no command ${O(s)}. The commands are: ${Object.
keys(de).join(", ")}.`);let o=Ws(e.toSpliced(t,1),n);return o.flags.help?R(l(`Usage: reins ${s} ${n.usage}`.trimEnd(),"",n.about,"",bs)):(!n.usage&&o.args.length&&
d(`${s} takes no arguments.`),n.run(o))}try{process.exitCode=await Hs(process.argv.slice(2))}catch(e){y(e instanceof k?e.message:`reins failed: ${Ie(e)}`),process.
exitCode=e instanceof k?e.code:w}
