#!/usr/bin/env node
var lc=Object.create;var ao=Object.defineProperty;var uc=Object.getOwnPropertyDescriptor;var cc=Object.getOwnPropertyNames;var fc=Object.getPrototypeOf,pc=Object.prototype.hasOwnProperty;var Ci=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var hc=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of cc(t))!pc.call(e,i)&&i!==n&&ao(e,i,{get:()=>t[i],enumerable:!(s=uc(t,i))||s.enumerable});
return e};var lo=(e,t,n)=>(n=e!=null?lc(fc(e)):{},hc(t||!e||!e.__esModule?ao(n,"default",{value:e,enumerable:!0}):n,e));var Hi=Ci((Ed,la)=>{"use strict";var oa="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]",
"[&;()|<>]"].join("|")+")",na=new RegExp("^"+oa+"$"),sa="|&;()<> \\t",Cc="'([^']*?)'",aa="(?:\\\\[\\s\\S]|[^\\\\'])*?",ia="\\$'"+aa+"'",gs=new RegExp("\\$'"+aa+
"(?:(')|\\\\?$)","g"),Pc="abeEfnrtv",Rc=`\x07\b\x1B\x1B\f
\r	\v`,Lc=/^#$/,Gi="'",ra='"',$n="$",_t="",Dc=4294967296;for(Vi=0;Vi<4;Vi++)_t+=(Dc*Math.random()).toString(16);var Vi,jc=new RegExp("^"+_t);function Mc(e,t){for(var n=t.
lastIndex,s=[],i;i=t.exec(e);)s[s.length]=i,t.lastIndex===i.index&&(t.lastIndex+=1);return t.lastIndex=n,s}function Fc(e,t,n){var s=typeof e=="function"?e(n):e[n];
return typeof s>"u"&&n!=""?s="":typeof s>"u"&&(s="$"),typeof s=="object"?t+_t+JSON.stringify(s)+_t:t+s}var qc=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
function Bc(e,t){var n=t.charAt(0);if(n==="c"){var s=t.charAt(1);return s==="?"?"":String.fromCharCode(s.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var i=parseInt(
t.slice(1),16);return i>1114111?e:String.fromCharCode.apply(null,i>65535?[55232+(i>>10),56320+(i&1023)]:[i])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(
t,8)&255);var r=Pc.indexOf(t);return r<0?t:Rc.charAt(r)}function Uc(e){return e.replace(qc,Bc).split("\0")[0]}function Kc(e,t){return gs.lastIndex=t,!!gs.exec(e)[1]}
function Gc(e,t,n){n||(n={});var s=n.escape||"\\",i=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",r="(\\"+s+`['"$\\`+s+sa+"]|\\$\\$|\\$(?!"+ia.slice(2)+`)|[^\\s'"$`+sa+"])+",o='"(?:\\'+s+'[\\s\\S]|[^"\\'+
s+'])*"',a=new RegExp(["("+oa+")","("+ia+"|"+r+"|"+o+"|"+Cc+")+"].join("|"),"g"),l=Mc(e,a);if(l.length===0)return[];t||(t={});var u=!1;return l.map(function(p){
var c=p[0];if(!c||u)return;if(na.test(c))return{op:c};var f=!1,d=!1,m="",h=[],y=!1,v=null,g=!1,w;function A(){w+=1;var N,st,Ii=c.charAt(w);if(Ii==="{"){if(w+=1,
c.charAt(w)==="}")throw new Error("Bad substitution: "+c.slice(w-2,w+1));var ss=1;for(N=w;ss>0&&N<c.length;)c.charAt(N)==="{"&&c.charAt(N-1)==="$"?ss+=1:c.charAt(
N)==="}"&&(ss-=1),N+=1;if(ss!==0)throw new Error("Bad substitution: "+c.slice(w));N-=1,st=c.slice(w,N),w=N}else if(/[*@#?$!-]/.test(Ii))st=Ii;else{var Ti=c.slice(
w);N=Ti.match(/[^\w\d_]/),N?(st=Ti.slice(0,N.index),w+=N.index-1):(st=Ti,w=c.length)}return Fc(t,"",st)}function x(){if(v!==null){if(v===0)m!==""&&(h[h.length]=
m,m="");else{h[h.length]=m,m="";for(var N=1;N<v;N+=1)h[h.length]=""}v=null}}for(w=0;w<c.length;w++){var b=c.charAt(w);if(i&&b!==$n&&x(),g=g||!f&&(b==="*"||b==="\
?"),d)m+=b,d=!1;else if(f)b===f?f=!1:f==Gi?m+=b:b===s?(w+=1,b=c.charAt(w),b===ra||b===s||b===$n?m+=b:m+=s+b):b===$n?m+=A():m+=b;else if(b===ra||b===Gi)f=b,y=!0;else{
if(na.test(b))return{op:c};if(Lc.test(b)){u=!0;var T={comment:e.slice(p.index+w+1)};return m.length?[m,T]:[T]}else if(b===s)d=!0;else if(b===$n&&c.charAt(w+1)===
Gi&&Kc(c,w))x(),y=!0,m+=Uc(c.slice(w+2,gs.lastIndex-1)),w=gs.lastIndex-1;else if(b===$n){var k=A();if(!i)m+=k;else for(var P=0;P<k.length;P+=1){var z=k.charAt(P);
i.indexOf(z)<0?(x(),m+=z):v===null?v=z===" "||z==="	"||z===`
`?0:1:z!==" "&&z!=="	"&&z!==`
`&&(v+=1)}}else m+=b}}if(g)return{op:"glob",pattern:m};if(i){if(v!==null&&v>0){h[h.length]=m,m="";for(var He=1;He<v;He+=1)h[h.length]=""}return(m!==""||y&&h.length===
0)&&(h[h.length]=m),h}return m}).reduce(function(p,c){return typeof c>"u"||[].concat(c).forEach(function(f){p[p.length]=f}),p},[])}la.exports=function(t,n,s){var i=Gc(
t,n,s);return typeof n!="function"?i:i.reduce(function(r,o){if(typeof o=="object")return r[r.length]=o,r;var a=o.split(RegExp("("+_t+".*?"+_t+")","g"));return a.
length===1?(r[r.length]=a[0],r):(a.filter(Boolean).forEach(function(l){r[r.length]=jc.test(l)?JSON.parse(l.split(_t)[1]):l}),r)},[])}});var tc=Ci((UA,ec)=>{"use strict";var xh=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],io=/[\n\r\u2028\u2029]/,Ah=/[\s#!"$&'():;<=>@\\^`|~]/g;ec.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&io.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(io.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(Ah,"\\$&")}if("op"in s&&typeof s.op=="string"){if(xh.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(io.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var nc=Ci(ro=>{"use strict";ro.quote=tc();ro.parse=Hi()});import{parseArgs as Oh}from"node:util";var uo={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",title:"Changes per phase",description:"\
In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"Read requests in prompts",description:'S\
witch modes when a prompt asks in words, such as "slow down".',default:!0}}};var dc=/\u001b\[[0-?]{0,32}[@-~]/g,yc=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,Ft=e=>e.replace(dc,"").replace(yc," ").trim(),gc=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}…`:e,ke=e=>`"${gc(Ft(e.slice(0,400)),80)}"`,co=e=>e.replace(/\.$/,""),ze=e=>e.charAt(0).toUpperCase()+e.slice(1),fo=(e,t)=>`${e}\
 ${t}${e===1?"":"s"}`,W=(...e)=>e.filter(t=>typeof t=="string").join(`
`),fn=e=>Ft(e instanceof Error?e.message:String(e));var po={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",ENOENT:"no such file or folder"},vt=e=>e?.
code??/\bE[A-Z]{3,}$/.exec(fn(e))?.[0];function Pe(e){let t=vt(e)??"";return po[t]?`${t}: ${po[t]}`:fn(e)}import{readFileSync as wc}from"node:fs";function is(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=yo(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=ho(e.length/2,u=>o.getUint16(u*2,n===
"utf-16le")),l=a.startsWith("\uFEFF");return{text:l?a.slice(1):a,encoding:n,hasBom:l}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:ho(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function mo({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"ï»¿":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function it(e){return(yo(e)?is(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function yo(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var ho=(e,t)=>Array.
from({length:e},(n,s)=>String.fromCharCode(t(s))).join("");var bt=1,Pi=2,We=class extends Error{code;constructor(t,n){super(n),this.code=t}};function Y(e){throw new We(Pi,e)}var pn={type:"string"},hn={type:"boolean"},Ri=({
flags:e},t)=>typeof e[t]=="string"?e[t]:void 0;var Li=()=>it(wc(0)),rt=e=>(e.join(" ")==="-"?Li():e.join(" ")).trim();function X(e){e&&process.stdout.write(`${e}
`)}var kt=e=>{process.stderr.write(`${e}
`)},Di=(e,t,n)=>X(e.flags.json?JSON.stringify(t):n);function rs(e,t){try{return JSON.parse(e)}catch(n){return Y(`${t} is not valid JSON: ${n.message}`)}}var Q={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},B=Object.
keys(Q),he={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},qt=e=>Object.hasOwn(Q,e);function ot(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,
"$1").trim().toLowerCase();return Q[e].find(s=>s===n)}var me=(e,t)=>({axis:e,value:t});var se="working/session_state.yaml",go=".pi/execution-intent",os={chosen:[],given:{}},St=(e,t)=>e.chosen.find(n=>n.axis===t),wo=(e,t)=>t==="coach"?void 0:e.given[t];
function R(e,t){return St(e,t)?.value??wo(e,t)??he[t]}function at(e,t){return St(e,t)?"session":wo(e,t)?t==="posture"?"env":"file":"default"}var vc=(e,t)=>e.filter(
n=>n.axis!==t),vo=(e,t)=>t.reduce((n,s)=>[...vc(n,s.axis),s],e);var bc={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},mn=e=>bc[e],Bt=e=>e.given.posture==="headless",bo=e=>e.chosen.findLast(t=>!t.pinned&&mn(t.value)!==
void 0);function dn(e){if(Bt(e))return!1;let t=bo(e);return!t||mn(t.value)===!0}function yn(e,t){let n=R(e,t);if(t==="coach")return n!=="off"&&Bt(e)?"REINS_POST\
URE=headless":void 0;let s=St(e,t);if(mn(n)===void 0||s?.pinned||n==="watch"&&!s||mn(n)===dn(e))return;if(Bt(e))return"REINS_POSTURE=headless";let r=bo(e);return r&&
`${r.value} ${r.axis}`}var kc={pace:"narrated",posture:"watch",coach:"off"};function le(e,t){return t==="posture"&&Bt(e)?"headless":yn(e,t)&&kc[t]||R(e,t)}var gn=({
axis:e,value:t})=>mn(t)===!1||e==="pace"&&t!=="guided";var ko=["pending","open","done","failed","skipped","rejected"],So=["done","rejected","aborted"],lt=(e,t)=>({...e,...t,revision:e.revision+1}),wn=(e,t,n)=>lt(e,{
steps:e.steps.map(s=>t(s)?{...s,...n}:s)}),ji=(e,{id:t},n)=>wn(e,s=>s.id===t,n),ie=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected";var vn=(e,t)=>e.steps.find(n=>n.id===t),as=(e,t)=>e.steps.filter(n=>n.parent===t);function bn(e,t){let n=t.parent===void 0?void 0:vn(e,t.parent);return n?[n,...bn(
e,n)]:[]}function kn(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==void 0&&n.has(s.parent)&&n.add(s.id);return n}var j=e=>e.steps.findLast(t=>t.status===
"open"),U=e=>e.steps.find(t=>t.status==="failed"),xo=e=>U(e)??e.steps.findLast(t=>t.status==="done");function Re(e){let t=j(e),n=t&&kn(e,t);return e.steps.find(
s=>s.status==="pending"&&(!n||n.has(s.id)))}var Ut=e=>e.steps.filter(t=>!ie(t));function xt(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,
""),s=e.steps.filter(i=>i.n.toLowerCase()===n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(
n))}var Ao={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll run silently and sh\
ow you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usually do.",consult:"I\
'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'll work without pau\
ses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you write the code, and I\
'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece, then you write th\
e next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Eo=({axis:e,value:t})=>`${ze(e)} set to ${/\d/.test(
t)?"level ":""}${t}. ${Ao[t]}`,$o=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${se} (${t}). Run /pace ${e} again after resume to restore it.`,
Oo=e=>`You said ${[...new Set(e)].map(ke).join(" and ")}. Not what you meant? /reins undo`;function ls(e,t){return{session:"this session",file:t==="pace"?se:go,
env:"REINS_POSTURE",default:"default"}[at(e,t)]}var No=(e,t)=>`${ze(t)} is ${R(e,t)}, from ${ls(e,t)}. /${t} changes it.`;function _o(e){let t=Math.max(...Q[e].
map(n=>n.length));return W(...Q[e].map(n=>`  /${e} ${n.padEnd(t)}  ${Ao[n]}`))}var Io=(e,t)=>W(`${ze(t)} is ${R(e,t)} (${ls(e,t)}).`,Co(e,t),_o(t)),To=(e,t)=>W(
`There is no ${e==="coach"?"coach level":e} ${ke(t)}, so nothing changed. Which one do you want?`,_o(e));function Co(e,t){let n=yn(e,t),s=t==="intent"?"the agen\
t may still ask":`it acts as ${le(e,t)}`;return n&&`${ze(t)} ${R(e,t)} is overridden by ${n}: ${s}.`}var us=e=>B.flatMap(t=>Co(e,t)??[]);var Po=["interrupt","rewind","limit","slowed"],Ro=["plan","boundary","failure",...Po],ut=e=>Po.some(t=>t===e.kind);var Mi=(e,t)=>`${t.n}/${as(e,t.parent).at(-1)?.n}`,Lo=(e,t)=>W(`▶ Phase ${Mi(e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);function Kt({
title:e,status:t,result:n=""}){return t==="failed"?`✗ ${e} failed — ${co(n)}.`:`✓ ${e} complete — ${n}`}var Do=e=>`▶ Aside: ${e}`;function jo(e){return[
"Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` — ${i}`:` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].
join(`
`)}var re=(e,t)=>`phase ${Mi(e,t)} (${t.title})`,Fi=(e,t)=>ze(re(e,t)),qi=e=>`${e.steps.filter(ie).length} of ${e.steps.length} closed`;function Sn(e,t){let n=U(e);
if(n)return`after ${re(e,n)} failed`;let s=ut(t)?void 0:Re(e),i=s??j(e);return i?`${s?"before":"in"} ${re(e,i)}`:"at its end"}function oe({run:e,hold:t,aside:n,
hasCredit:s}){if(e.ended==="aborted")return"Reins: the person ended the run. Do none of its remaining phases unless they ask again.";if(e.ended)return"Reins: th\
e run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, then call mcp__reins__phase with {"done"\
: "one-line result"}.`;if(t){let o=s?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase with {"aside": "title"} for a small j\
ob, {"redo": n} to correct a phase, or {"plan": […]} to replace the phases that remain.':'You may read and answer. Then end your turn: only the person can go \
on, with "continue".';return`Reins: the run is held ${Sn(e,t)}, and changes are refused. ${o}`}let i=U(e);if(i)return`Reins: ${re(e,i)} failed. Try again after \
calling mcp__reins__phase with {"redo": "${i.n}"}, or stop and tell the person.`;let r=j(e);return r?`Reins: ${re(e,r)} is open. Do only that, then call mcp__re\
ins__phase with {"done": "one-line result"} or {"failed": "reason"}.`:'Reins: no phase is open. End your turn; the person can go on with "continue".'}function Mo(e,t,n){
let s=e.steps.find(({status:r})=>r==="pending");return`It applies ${s?`from ${re(e,s)}`:"from the next run"}${s&&n==="guided"?`: the run will hold after phase ${t.
n}`:""}.`}function Sc({run:e,hold:t}){if(!e||e.ended)return"none";let n=j(e);return`${t?`held ${Sn(e,t)}`:n?`in ${re(e,n)}`:"stopped"}, ${qi(e)}`}function cs(e){let{modes:t}=e,
n=B.map(s=>`${`${ze(s)}:`.padEnd(9)}${R(t,s)} (${ls(t,s)})`);return W(...n,`Run:     ${Sc(e)}`,...us(t))}function Fo({modes:e,run:t,hold:n}){let s=B.map(r=>[r,{value:R(e,r),source:at(e,r),overriddenBy:yn(e,r)}]),i=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:j(t)?.n??null,next:Re(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:l})=>({n:r,title:o,status:a,result:l}))};return{...Object.fromEntries(
s),mayAsk:dn(e),run:i||null}}var Se=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}fail(t){this.hasFailed=!0,this.warnings.push(t)}};var xc={changesPerPhase:20,readPrompts:!0},qo="all",Bo=(e,t={})=>({id:e,modes:os,told:{},live:{options:xc,bin:"",changes:0,...t}}),fs=e=>e.run?.ended?void 0:e.run;
function Uo({modes:e,run:t}){return t||St(e,"pace")||St(e,"intent")?!1:B.every(n=>R(e,n)===he[n])}function At(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function ps(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${At(e)}`}var hs=e=>e.
slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),ms=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,"");var Ac={guided:`Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, …]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};function Ko(e){let t=le(e,
"pace");return{text:Ac[t],isDefault:t==="narrated"}}var ue=(e,t)=>{e.effects.push(t)},_=(e,t)=>ue(e,{kind:"say",text:t}),Et=(e,t)=>ue(e,{kind:"tell",text:t});function K(e,t){e.live={...e.live,...t}}var Gt=class extends Error{isBadUsage;constructor(t,n){
super(t),this.isBadUsage=n}};function L(e){throw new Gt(e,!1)}function ce(e){throw new Gt(e,!0)}function Ec(e){let{modes:t,run:n}=e;return{pace:Ko(t),run:n&&{text:oe({...e,run:n}),isDefault:n.ended!==void 0}}}function $t(e){for(let[t,n]of Object.entries(Ec(
e))){if(!n||n.isDefault&&!e.told[t])continue;let s=At(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},Et(e,n.text))}}var Go="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",$c="  Reply retry or skip, or /abort.",Oc={interrupt:"Interrupted. ",rewind:"Rewound, bu\
t the effects of shell commands remain. ",limit:"That is a lot of changes for one phase. "};function xe(e,t,n){let s=U(e)?"Reply retry or skip":'Say "continue" \
to go on';return`${(n&&Oc[n])??""}The run is ${n?"":"still "}held ${Sn(e,t)}. ${s}, or /abort.`}function Vt(e,t){if(t.kind==="plan")return W(jo(e),Go);let n=vn(
e,t.after);return n?W(Kt(n),U(e)?$c:Go):xe(e,t,t.kind)}var J=e=>le(e.modes,"pace")==="guided";function Ot(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),K(e,{mustEndTurn:!0})}function Ht(e,t){
let n=fs(e);if(t==="rewind"&&(e.told={}),!n)return;let s=e.hold??e.aside?.hold??(J(e)&&j(n)?{kind:t}:void 0);!s||e.hold&&t!=="rewind"||(Ot(e,s),e.pass=void 0,_(
e,xe(n,s,t)))}var M=e=>e.run!==void 0&&!e.run.ended;function zt(e,t){let n=le(e.modes,"pace")==="autopilot";e.run=ji(e.run,t,{status:"open",result:void 0,isQuiet:n,attempts:(t.
attempts??0)+1}),Object.assign(e,{hold:void 0,hasCredit:!1}),K(e,{changes:0,mustEndTurn:!1}),n||_(e,Lo(e.run,t));let s=Re(e.run);s&&zt(e,s)}function xn(e){let t=Re(
e.run);e.hold=void 0,t?zt(e,t):j(e.run)||An(e,"done")}function Vo(e,t,n,s){e.run=ji(e.run,t,{status:n,result:s});let i=vn(e.run,e.pass);(n==="failed"||i&&ie(i))&&
(e.pass=void 0);let r=e.isRedoing||J(e)&&!e.pass,o=U(e.run),a=o?"failure":"boundary",l=r&&(o||Re(e.run)),u=n==="failed"||!t.isQuiet;if(l){let p={kind:a,after:u?
t.id:void 0};return Ot(e,p),_(e,Vt(e.run,p))}e.isRedoing=!1,u&&_(e,Kt({...t,status:n,result:s})),o||xn(e)}function An(e,t){e.run=lt(e.run,{ended:t}),Object.assign(
e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0})}var Ho=e=>e?.id??qo;function Nt(e,t,{save:n=[]}={}){for(let i of t)Jo(e,i,n.includes(i.axis));let s={chosen:e.modes.chosen,saved:n.filter(i=>t.some(r=>r.axis===i))};Bi(e,{...e.modes,
chosen:vo(e.modes.chosen,t),undo:s}),t.some(({value:i})=>i==="guided")&&(e.pass=void 0)}function Bi(e,t){let n=e.modes;e.modes=t;let s=le(t,"pace"),i=M(e)&&!e.hold?
j(e.run):void 0;i&&e.run&&s!==le(n,"pace")&&_(e,Mo(e.run,i,s));for(let r of us(t))_(e,r)}function zo(e){M(e)&&An(e,"aborted");let t=B.map(n=>({...me(n,he[n]),pinned:!0}));
_(e,"Reins reset: no run, no hold, and every mode at its default for this session. No file was changed."),Bi(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.
chosen,saved:[]}})}function Wo(e){let t=e.modes;t.undo||L("There is no switch to undo.");let{chosen:n,saved:s}=t.undo,i={...t,chosen:n,undo:{chosen:t.chosen,saved:s}},
r=B.filter(o=>R(i,o)!==R(t,o));for(let o of r)Jo(e,me(o,R(i,o)),s.includes(o));r.length||_(e,"Undone. Every mode has the value that it had."),Bi(e,i)}function Jo(e,t,n){
let s=Eo(t);n&&t.axis==="pace"?ue(e,{kind:"save-pace",pace:t.value,confirmation:s}):_(e,s)}function ds(e){return M(e)?e:L("No run is under way.")}function Ui({run:e},t){let n=xt(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Ut(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return ce(`${ke(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function En(e,t){t&&ie(t)&&ce(`${Fi(
e.run,t)} is already ${t.status}.`),e.pass=Ho(t),_(e,`No pauses until ${t?`${re(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function we(e){
let t=e.hold??e.aside?.hold,n=U(e.run),s=j(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,mayReplan:!0}),K(e,{changes:0,mustEndTurn:!1}),
n?zt(e,n):s&&(!t||ut(t))?_(e,`Going on with ${re(e.run,s)}.`):xn(e)}function ys(e,t){let{run:n,hold:s}=e,i=s&&ut(s)?j(n):void 0,r=t?Ui(e,t):U(n)??i??n.steps.find(
({status:l})=>l==="pending");r||L("Nothing is left to skip. /abort ends the run."),ie(r)&&ce(`${Fi(n,r)} is already ${r.status}.`);let o=kn(n,r);e.run=wn(n,l=>o.
has(l.id)&&!ie(l),{status:"skipped",result:"skipped by the person"}),_(e,`Skipped ${re(n,r)}.`);let a=!Ut(e.run).length;if(a||r.status==="failed"||r.status==="o\
pen"&&!s)return a&&_(e,"Nothing is left, so the run is over."),we(e),!a;if(s){let l=ut(s)&&r.status!=="open";e.hold=l||s.kind==="failure"?s:{kind:"boundary"},_(
e,xe(e.run,e.hold))}return!1}function Yo(e){let{run:t}=e,n=t&&(xo(t)??j(t));t||L("No run is under way, so there is no phase to explain."),e.hold&&Object.assign(
e,{hold:{...e.hold,isAnswering:!0},hasCredit:!1});let s=n?`${re(t,n)} in more detail: what you did, why, and what you found`:"the plan in more detail";ue(e,{kind:"\
wake",text:`Explain ${s}. Change nothing.`})}function Xo(e){let t=Ut(e.run).length;An(e,"aborted"),e.hasCredit=!1,_(e,`Run aborted with ${fo(t,"phase")} not don\
e. Nothing was deleted.`)}var Qo={continue:(e,t)=>Tc(ds(e),t),skip:(e,t)=>{ys(ds(e),t)&&ea(e)},explain:Yo,abort:e=>Xo(ds(e))},Ki={reset:zo,undo:Wo,...Qo},Nc={pace:(e,t)=>_c(e,"pace",t),reins:Ic,
...Qo},Zo=(e,t,n)=>Nc[t](e,n);function _c(e,t,n){let s=ot(t,n),i=M(e)&&e.hold?xe(e.run,e.hold):void 0;n&&!s&&ce(To(t,n)+(i?`
${i}`:"")),s?Nt(e,[me(t,s)],{save:[t]}):_(e,Io(e.modes,t)),i&&_(e,i)}function Ic(e,t){if(!t)return _(e,cs(e));let[n="",...s]=t.split(/\s+/),i=n.toLowerCase(),r=Object.
hasOwn(Ki,i)?Ki[i]:void 0;r||ce(`/reins does not know ${ke(n)}. It takes: ${Object.keys(Ki).join(", ")}.`),r(e,s.join(" "))}function Tc(e,t){let n=e.hold!==void 0||
!e.live.isWorking;/^all$/i.test(t)?En(e):t&&En(e,Ui(e,t.replace(/^(?:to|through) +/i,""))),n?(we(e),ea(e)):t||_(e,"Nothing is held: the agent is still working.")}
var ea=e=>ue(e,{kind:"wake",text:"Continue."});var ta=e=>e.kind==="shell"||e.kind==="edit"||e.kind==="other-change";var ca=lo(Hi(),1);var Vc=/^(?:get|status|parse|extract-steps|preamble|decisions|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/,ua="$REINS_\
BIN";function Hc(e,t){let[n,s]=e;return n==="reins"||n===t||n===ua?e.slice(1):n==="node"&&(s===t||s===ua)?e.slice(2):void 0}function fa(e,t){if(e.length>2e3||!/reins/i.
test(e)||/[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/.test(e.trim()))return!1;let n=(0,ca.default)(e,o=>`$${o}`),s=n.every(o=>typeof o=="string")?Hc(n,t):void 0;if(!s)
return!1;let[i="",...r]=s;return Vc.test(s.join(" "))||["--help","--version"].includes(i)||r.join()==="--help"?!0:qt(i)&&r.every(o=>o==="--json")}var zc='Refused: the pace is guided, so changes are made only inside an open phase. First call mcp__reins__phase with {"plan": [{"title": "…"}, …]}; a small job\
 is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.';function pa(e,{action:t}){t.kind==="load-skill"&&M(e)&&
!e.hold&&(e.mayReplan=!1),!(!ta(t)||t.kind==="shell"&&fa(t.command,e.live.bin))&&Wc(e,t)}function Wc(e,t){if(!M(e)){J(e)&&L(zc);return}if(e.hold?.isAnswering&&t.
kind==="shell")return ue(e,{kind:"ask",text:"Reins: the run is held, so this command needs the person's approval. Without it, answer from what you can read."});
(e.hold||J(e)&&!e.aside&&!j(e.run))&&L(oe(e)),!(!J(e)||e.pass)&&(K(e,{changes:e.live.changes+1}),e.live.changes>=e.live.options.changesPerPhase&&Ht(e,"limit"))}function ha(e,t){let n=e.modes,s={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,s.budgetUntil??0)&&Object.assign(s,{intent:"budget",budgetUntil:n.given.
budgetUntil}),JSON.stringify(s)!==JSON.stringify(n.given)){e.modes={...n,given:s};for(let i of B){let r=R(e.modes,i);r!==R(n,i)&&r!==he[i]&&at(e.modes,i)==="fil\
e"&&_(e,No(e.modes,i))}}}function ma(e,t,n){if(!n){e.modes=t.modes;return}let{id:s,live:i,...r}=t,o=fs(t);Object.assign(e,r,{run:o&&{...o,id:`${o.id}-${At(e.id)}`,session:e.id}})}var ws,Jc={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function zi(e){return!e&&!ws?Jc:{lang:e?.lang??ws?.lang,message:e?.message,abortEarly:e?.abortEarly??ws?.abortEarly,abortPipeEarly:e?.abortPipeEarly??ws?.abortPipeEarly}}var Yc;function Xc(e){return Yc?.get(e)}var Qc;function Zc(e){return Qc?.get(e)}var ef;function tf(e,t){return ef?.get(e)?.get(t)}function ya(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function Z(e,t,n,s,i){let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??ya(r),l={kind:e.kind,type:e.
type,input:r,expected:o,received:a,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,lang:s.
lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},u=e.kind==="schema",p=i?.message??e.message??tf(e.reference,l.lang)??(u?Zc(l.lang):null)??s.message??
Xc(l.lang);p!==void 0&&(l.message=typeof p=="function"?p(l):p),u&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function ga(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function wa(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function ve(e){return e["~standard"]={version:1,vendor:"valibot",
validate:t=>e["~run"]({value:t},zi())},e}function va(e){if(e.path){let t="",n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}
return null}var nf=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var Gd=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function vs(e,t){return{kind:"validation",type:"check",reference:vs,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(
n.value)&&Z(this,"input",n,s),n}}}function On(e){return{kind:"validation",type:"non_empty",reference:On,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&Z(this,"le\
ngth",t,n,{received:"0"}),t}}}function It(e){return{kind:"transformation",type:"transform",reference:It,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}function Wi(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function Nn(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function Tt(e,t){return ve({kind:"schema",type:"array",reference:Tt,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){let i=n.value;if(Array.isArray(i)){n.typed=
!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let l={type:"array",origin:"value",input:i,key:r,value:o};for(let u of a.
issues)u.path?u.path.unshift(l):u.path=[l],n.issues?.push(u);if(n.issues||(n.issues=a.issues),s.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(
a.value)}}else Z(this,"type",n,s);return n}})}function Je(e,t){return ve({kind:"schema",type:"loose_object",reference:Je,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i==
"object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nulli\
sh")&&o.default!==void 0){let l=a?i[r]:Nn(o),u=o["~run"]({value:l},s);if(u.issues){let p={type:"object",origin:"value",input:i,key:r,value:l};for(let c of u.issues)
c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[r]=u.value}else if(o.
fallback!==void 0)n.value[r]=Wi(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Z(this,"key",n,s,{input:void 0,expected:`"${r}"`,
path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)ga(i,r)&&!Object.prototype.hasOwnProperty.
call(this.entries,r)&&(n.value[r]=i[r])}else Z(this,"type",n,s);return n}})}function Ct(e,t){return ve({kind:"schema",type:"nullish",reference:Ct,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.
value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=Nn(this,n,s)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function Pt(e){return ve({kind:"schema",type:"number",reference:Pt,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:Z(this,"type",t,n),t}})}function Ae(e,t){return ve({kind:"schema",type:"object",reference:Ae,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){
let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let l=a?i[r]:Nn(o),u=o["~run"]({value:l},s);if(u.issues){let p={type:"object",origin:"value",input:i,key:r,
value:l};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[r]=u.value}else if(o.fallback!==void 0)n.value[r]=Wi(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Z(this,"k\
ey",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}}else Z(this,"type",n,s);return n}})}function fe(e,t){return ve({kind:"schema",type:"optional",reference:fe,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===
void 0&&(this.default!==void 0&&(n.value=Nn(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function ct(e,t){return ve({kind:"schema",type:"picklist",reference:ct,expects:wa(e.map(ya),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.options.includes(
n.value)?n.typed=!0:Z(this,"type",n,s),n}})}function Ji(e,t,n){return ve({kind:"schema",type:"record",reference:Ji,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r==
"object"){s.typed=!0,s.value={};for(let o in r)if(ga(r,o)){let a=r[o],l=this.key["~run"]({value:o},i);if(l.issues){let p={type:"object",origin:"key",input:r,key:o,
value:a};for(let c of l.issues)c.path=[p],s.issues?.push(c);if(s.issues||(s.issues=l.issues),i.abortEarly){s.typed=!1;break}}let u=this.value["~run"]({value:a},
i);if(u.issues){let p={type:"object",origin:"value",input:r,key:o,value:a};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],s.issues?.push(c);if(s.issues||
(s.issues=u.issues),i.abortEarly){s.typed=!1;break}}(!l.typed||!u.typed)&&(s.typed=!1),l.typed&&(s.value[l.value]=u.value)}}else Z(this,"type",s,i);return s}})}function Yi(e,t){return ve({kind:"schema",type:"strict_object",reference:Yi,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i==
"object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nulli\
sh")&&o.default!==void 0){let l=a?i[r]:Nn(o),u=o["~run"]({value:l},s);if(u.issues){let p={type:"object",origin:"value",input:i,key:r,value:l};for(let c of u.issues)
c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[r]=u.value}else if(o.
fallback!==void 0)n.value[r]=Wi(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(Z(this,"key",n,s,{input:void 0,expected:`"${r}"`,
path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly){for(let r in i)if(!Object.prototype.hasOwnProperty.
call(this.entries,r)){Z(this,"key",n,s,{input:r,expected:"never",path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]});break}}}else Z(this,"type",n,s);
return n}})}function H(e){return ve({kind:"schema",type:"string",reference:H,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:Z(this,
"type",t,n),t}})}function da(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.push(s);else t=n.issues;return t}function _n(e,t){return ve({kind:"schema",type:"union",reference:_n,
expects:wa(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,s){let i,r,o;for(let a of this.options){let l=a["~run"]({value:n.value},s);if(l.typed)
if(l.issues)r?r.push(l):r=[l];else{i=l;break}else o?o.push(l):o=[l]}if(i)return i;if(r){if(r.length===1)return r[0];Z(this,"type",n,s,{issues:da(r)}),n.typed=!0}else{
if(o?.length===1)return o[0];Z(this,"type",n,s,{issues:da(o)})}return n}})}function ba(e,t,n){let s=e["~run"]({value:t},zi(n));if(s.issues)throw new nf(s.issues);return s.value}function Ee(...e){return ve({...e[0],pipe:e,"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=
!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=s["~run"](t,n))}return t}})}function ka(e,t,n){let s=e["~run"]({value:t},zi(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var Wt=Ee(H(),It(Ft),On("it is empty")),Xi=Ee(Ct(H()),It(e=>Ft(e??"")||void 0)),Qi=Ee(_n([Pt(),Wt]),It(String));function bs(e,t,n){let s=ka(e,t,{abortEarly:!0});
if(s.success)return s.output;let[i]=s.issues,r=Ft(va(i)??"the input"),o=i.received==="undefined"?"is missing":i.expected==="never"?"is not a field":"is not vali\
d";return ce(`Malformed call: ${r} ${o}. ${n}`)}var Zi=`Send one or more of ${B.map(e=>`{"${e}": "${Q[e].join("|")}"}`).join(", ")}.`,sf="Not changed: that needs a yes from the person, and nobody can be asked\
 here. Keep to the current modes.",ks=Ct(Ee(_n([H(),Pt()]),It(String))),rf=Yi({pace:ks,posture:ks,intent:ks,coach:ks}),er=({value:e})=>e==="guided"||e==="consul\
t";function Sa(e,t,n){n&&L("Only the main agent can pass on a change of mode. Report back to it.");let s=bs(rf,t,Zi),i=B.flatMap(l=>{let u=s[l];return u?me(l,ot(
l,u)??ce(`Malformed call: that is no ${l}. ${Zi}`)):[]});i.length||ce(`Malformed call: it names no mode. ${Zi}`);let r=i.filter(l=>!er(l)&&(l.value==="watch"||l.
value!==R(e.modes,l.axis)));if(r.length&&Bt(e.modes)&&L(sf),i.some(er)?Nt(e,i.filter(er)):r.length||Et(e,"That is already so."),$t(e),!r.length)return;let o=r.map(
({axis:l,value:u})=>`${l} to ${u}`).join(" and "),a=e.hold&&r.some(gn)?", and go on with the held run":"";ue(e,{kind:"confirm",text:`The agent asks to set ${o}${a}\
. Do you want that?`,choices:r})}function xa(e,t){Nt(e,t),M(e)&&e.hold&&t.some(gn)&&!J(e)&&we(e),Et(e,"The person said yes."),$t(e)}var Aa='Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}.',Ea=Ct(Qi),of=Ae({title:Wt,why:fe(Xi),input:fe(Xi)}),$a={plan:Ae({plan:Ee(Tt(of),On())}),done:Ae({done:Wt,n:Ea}),failed:Ae({failed:Wt,
n:Ea}),redo:Ae({redo:Qi}),aside:Ae({aside:Wt})};function Oa(e){let n=Object.entries(e??{}).filter(([,i])=>i!=null).map(([i])=>i).filter(i=>Object.hasOwn($a,i)),
[s]=n;return(!s||n.length>1)&&ce(`Malformed call: ${s?`${n.join(" and ")} came together`:"it names no action"}. ${Aa}`),{kind:s,...bs($a[s],e,Aa)}}function Na(e,t,n){let s=as(e,n?.id).length;return t.map((i,r)=>({...i,id:`${e.revision}-${r+1}`,parent:n?.id,n:`${n?`${n.n}.`:""}${s+r+1}`,status:"pending"}))}
function _a(e,t){let n=new Set;for(let r of e.steps.toReversed())(ie(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).add(r.parent);let s=[],i=new Map;for(let r of e.
steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({id:l})=>l===r.parent)?.n}.${o}`:String(o);s.push(
ie(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:"replaced by a new plan"})}return lt(e,{steps:[...s,...Na({...e,steps:s},t)]})}function Ia(e,t,n){let s=kn(e,
t),i=e.steps.findLastIndex(r=>s.has(r.id))+1;return lt(e,{steps:e.steps.toSpliced(i,0,...Na(e,n,t))})}function Pa(e,{plan:t}){let n=!M(e);if(n){let a=`pace-${ms(e.at).toLowerCase()}-${At(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:a,revision:0,session:e.id,steps:[]}}
if(!M(e))return;let s=U(e.run)?void 0:j(e.run),i=!!(e.hold||e.aside||e.isRedoing);n||e.mayReplan?(e.run=_a(e.run,t),e.pass=void 0):s&&!e.hold&&!e.aside?(bn(e.run,
s).length>=5&&L(`Plans nest at most ${5} deep. ${oe(e)}`),e.run=Ia(e.run,s,t)):L(`The plan can change only after the person's next message. ${oe(e)}`),e.run.steps.
length>1e3&&L(`A run holds at most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`),e.mayReplan=!1;let r=t.length===1&&(e.hasCredit||s!==void 0);
if(i||J(e)&&!e.pass&&!r)return af(e);let{changes:o}=e.live;xn(e),s&&K(e,{changes:o})}function af(e){let t={kind:"plan"};Ot(e,t),_(e,Vt(e.run,t))}var Ra='No run is under way. Start one with phase {"plan": [{"title": "…"}]}.';function La(e,t,n){n&&L("Only the main agent reports phases. Finish your task a\
nd report back to it.");let s=Oa(t);s.kind==="plan"?Pa(e,s):s.kind==="redo"?ff(e,s):M(e)?s.kind==="aside"?cf(e,s.aside):uf(e,s):L(Ra),$t(e),e.run&&!e.effects.some(
({kind:i})=>i==="tell")&&Et(e,oe({...e,run:e.run}))}function lf(e,t){let n=j(e.run);return(!n||e.hold||e.aside||U(e.run))&&L(oe(e)),t&&!xt(e.run,t).includes(n)&&
L(`Refused: ${t} is not the open one. ${oe(e)}`),n}function uf(e,t){let n=t.kind==="done"?t.done:t.failed;if(e.aside){let{title:s,hold:i}=e.aside,r={...i,after:void 0};
return _(e,Kt({title:s,status:t.kind,result:n})),Ot(e,r),_(e,xe(e.run,r))}Vo(e,lf(e,t.n),t.kind,n)}function Da(e){let t=e.hasCredit||!(e.hold||e.isRedoing||J(e)&&
!e.pass);(e.aside||!t)&&L(`Refused: the person has not asked for this. ${oe(e)}`)}function cf(e,t){let{hold:n}=e;n||L(`An aside is only for a held run. ${oe(e)}`),
Da(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),K(e,{changes:0,mustEndTurn:!1}),_(e,Do(t))}function ff(e,t){e.run?.ended==="done"&&(e.run=
lt(e.run,{ended:void 0})),M(e)||L(Ra);let[n,s]=xt(e.run,t.redo);(!n||s)&&L(`There is no one phase "${t.redo}". ${oe(e)}`);let i=n.status==="open"&&e.hold&&ut(e.
hold);n.status!=="done"&&n.status!=="failed"&&!i&&L(`Only a phase that was done or failed can be redone, and ${re(e.run,n)} is ${n.status}. ${oe(e)}`),Da(e);let r=bn(
e.run,n);e.isRedoing||=e.hold!==void 0,e.run=wn(e.run,o=>o.status==="open"&&!r.includes(o),{status:"pending"}),zt(e,n)}var pf=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,hf=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,mf=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,df=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/,
yf=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[“„«「][^“”„«»「」]{0,600}[”“»」]?|(?<![\\p{L}\\d])['‘](?=\\p{L})(?:[^'‘’\\n]|['’](?=\\p{L})){1,300}['’](?![\\p{L}\\d\
])","gu");function ja(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(r=>mf.test(r)),s;return t.map(r=>{if(s)return r.includes(s)&&(s=void 0),"§";let o=r.slice(0,
300),a=hf.exec(o)?.[1];s=pf.exec(o)?.[1]??(a&&`</${a}`);let l=/^(?: {4}|\t)/.test(r)||n&&/^[- ]/.test(r);return s||l||df.test(o.trimStart())?"§":r}).join(`
`).replace(yf," § ").split(`
`)}var Ye=new Uint32Array(65536),gf=(e,t)=>{let n=e.length,s=t.length,i=1<<n-1,r=-1,o=0,a=n,l=n;for(;l--;)Ye[e.charCodeAt(l)]|=1<<l;for(l=0;l<s;l++){let u=Ye[t.charCodeAt(
l)],p=u|o;u|=(u&r)+r^r,o|=~(u|r),r&=u,o&i&&a++,r&i&&a--,o=o<<1|1,r=r<<1|~(p|o),o&=p}for(l=n;l--;)Ye[e.charCodeAt(l)]=0;return a},wf=(e,t)=>{let n=t.length,s=e.length,
i=[],r=[],o=Math.ceil(n/32),a=Math.ceil(s/32);for(let m=0;m<o;m++)r[m]=-1,i[m]=0;let l=0;for(;l<a-1;l++){let m=0,h=-1,y=l*32,v=Math.min(32,s)+y;for(let g=y;g<v;g++)
Ye[e.charCodeAt(g)]|=1<<g;for(let g=0;g<n;g++){let w=Ye[t.charCodeAt(g)],A=r[g/32|0]>>>g&1,x=i[g/32|0]>>>g&1,b=w|m,T=((w|x)&h)+h^h|w|x,k=m|~(T|h),P=h&T;k>>>31^A&&
(r[g/32|0]^=1<<g),P>>>31^x&&(i[g/32|0]^=1<<g),k=k<<1|A,P=P<<1|x,h=P|~(b|k),m=k&b}for(let g=y;g<v;g++)Ye[e.charCodeAt(g)]=0}let u=0,p=-1,c=l*32,f=Math.min(32,s-c)+
c;for(let m=c;m<f;m++)Ye[e.charCodeAt(m)]|=1<<m;let d=s;for(let m=0;m<n;m++){let h=Ye[t.charCodeAt(m)],y=r[m/32|0]>>>m&1,v=i[m/32|0]>>>m&1,g=h|u,w=((h|v)&p)+p^p|
h|v,A=u|~(w|p),x=p&w;d+=A>>>s-1&1,d-=x>>>s-1&1,A>>>31^y&&(r[m/32|0]^=1<<m),x>>>31^v&&(i[m/32|0]^=1<<m),A=A<<1|y,x=x<<1|v,p=x|~(g|A),u=A&g}for(let m=c;m<f;m++)Ye[e.
charCodeAt(m)]=0;return d},Ma=(e,t)=>{if(e.length<t.length){let n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?gf(e,t):wf(e,t)};var Fa={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"have to",
lemme:"let me",gimme:"give me",til:"until",till:"until",untill:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",nvm:"never mind",judgement:"\
judgment",lvl:"level",teh:"the",aks:"ask",budjet:"budget",nxt:"next",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",evry:"every",eachtime:"each t\
ime",everytime:"every time",whenver:"whenever",alot:"a lot"},vf=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,"$1nt"],[/\bw\/o\b/g,"without"],[/\bwill not\b/g,
"wont"],[/\bcan not\b/g,"cant"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,"$1re"],[/\b(it|that|there) is\b/g,"$1s"],[/\blet us\b/g,
"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,"$1$2"],[/\b(level|lvl)(\d)\b/g,"level $2"]];function Ba(e){let t=e.toLowerCase().replace(
/['’‘´]/g,"").replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu")," ").replace(/\s+/g," ");for(let[s,i]of vf)t=t.replace(s,i);return(t.match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\d_/@]|\.(?=[\p{L}\d]))*/gu)??
[]).flatMap(s=>Object.hasOwn(Fa,s)?Fa[s]?.split(" ")??[]:s)}var Rt=e=>e.map(t=>`${t} `).join(""),qa=e=>[...e].sort().join("");function bf(e,t){if(Math.abs(e.length-
t.length)>1||e[0]!==t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==t.at(-1))return!1;let n=Ma(e,t);return e.length!==t.length?n===1&&t.length>=
5:n===2&&qa(e)===qa(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function Ss(e){let t=new Set(e),n=new Map;for(let i of t)n.set(i.charAt(0),[...n.get(i.charAt(0))??
[],i]);let s=new Map;return i=>{if(i.length<4||i.length>16||t.has(i))return i;s.size>2e4&&s.clear();let r=s.get(i)??n.get(i.charAt(0))?.find(o=>bf(i,o))??i;return s.
set(i,r),r}}var Ua=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,kf=new RegExp("(?<=[.!?…。])(?:\\s+|(?<=[!?。])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})","u"),Sf=/([,;—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i,
xf=400,tr=1e4;function xs(e){let t=[],n=0;return Af(ja(e)).forEach((s,i)=>{let r=Ua.test(s);for(let o of s.replace(Ua,"").split(kf)){let a=o.split(Sf),l=o.slice(
-4).includes("?"),u="";n++,a.forEach((p,c)=>{if(c%2){u!==":"&&(u=/^[a-z:]+$/i.test(p)?p.toLowerCase():/[&+]/.test(p)?"and":u||",");return}let f=p.length>xf?["§"]:
Ba(p);f.length&&(t.push({source:p.trim(),words:f,link:u,sentence:n,line:i,isListItem:r,isAsked:l,isHeading:a[c+1]===":"}),u="")})}}),t}function Af(e){let t=e.join(
`
`).replace(/(?:\n§)+/g,`
§`);return(t.length>2*tr?`${t.slice(0,tr)} §
§ ${t.slice(-tr)}`:t).split(`
`)}var Tn="[the] (next|following) [one|step|phase|part|bit|stage|thing|task|up]",Ka=`continue | proceed | resume | go [right] (ahead|on|for it|forth) | go | keep (\
going|on going|at it|it up|it going|it coming|them coming|em coming|moving|rolling|on|working|cooking|trucking) | carry on | move (on|along|forward|ahead) | mov\
ing on
  | (press|push|crack|roll|march) (on|ahead) | onwards? | ${Tn} | (on|onto|move|go|off|over) [on] [to] ${Tn} | (do|start|begin|run|take|tackle|hit|kick off|read\
y for|bring on) ${Tn} | (do|ship|send|run|hit) it | start | begin | get (going|started|on with it|to it)
  | make it so | (fire|take it) away | (off|on) you go | have at it | (let|send) (it|er|her) rip | full (steam|speed) ahead | [you have|youve got|you got] [the|\
a|my] (green light|go ahead|blessing) | ready [when you are] | do that | (youre|were|its|all) (good|clear|free|ok) to (go|continue|proceed) | good to go | roll \
| as you were`,Ga=`ok | yes | yeah | yea | yep | yup | ya | y | aye | sure [thing] | alright | all right | right | fine | good | great | nice | cool | perfect |\
 excellent | awesome | lovely | sweet | neat | brilliant | beautiful | wonderful | fantastic | amazing
  | yessir | yes sir | (not bad|cant fault it|cant complain) [at all] | mhm | mhmm | uh huh | lgtm | sgtm | approved? | i approve | agreed? | confirmed | correc\
t | exactly | absolutely | definitely | of course | affirmative | roger [that] | ack | 1 $ | okie [dokie] | ok dokey | oki | go go | please do | why not | by al\
l means
  | [that|this|it|all|everything|that all|it all|[the] (plan|diff|output|result|code|change|changes|schema|numbers)] (looks?|looking|sounds?|seems?|is|are) [all\
|really|very|pretty|about] (good|great|fine|right|ok|correct|perfect|reasonable|solid|clean|sensible|nice|like a plan) [to me|so far]
  | (thats|its|all|very|so far so) [all|really] (good|great|fine|right|ok|correct|perfect|nice|clear) [by me|with me] | (good|nice|great) (job|work|stuff|one|en\
ough) | well done | [that|it] works [for me] | [that] makes sense | love it | i like it | [im] happy [with (that|it|this)]
  | no (objections?|complaints|concerns|notes|issues|problems?|comments|changes [needed]|questions) [here|from me] | fine (by|with) me | checks out | thatll do \
| (good|nice|great) stuff | nothing to (add|change) | [i] (dont see|see no|didnt see) [any] (issues|problems)`,Va=`please | thanks [a lot] | thank you [very muc\
h] | cheers | now | then | just | lets | you (can|may) | (can|could|would|will) you | feel free to | we can | ahead | on | man | dude | mate | buddy | friend | \
claude | lol | oh | ah | well | though | too
  | got it | understood | noted | i see | as planned | with (it|that|the plan|${Tn}) | to ${Tn} | when (ready|youre ready) | whenever youre ready | for now | fr\
om (here|there|where you left off) | anyway | already | all | i (guess|think) | sorry [for the (wait|delay)] | im back`,nr="(phase|step|part|stage) (#|one|two|t\
hree|four|five|six|seven|eight|nine|ten)",Ha=`(finish|do|run|complete|finish off|go through|(continue|proceed|go ahead|carry on) with) [all] (the rest [of (it|t\
hem|the (phases|steps|plan))]|everything [else]|[all] the remaining [phases|steps|ones]|remaining (phases|steps)|them all|it all|all of (it|them)|all [the] (pha\
ses|steps))
  | continue all | finish (it|up|it off|it up|the (job|run|plan)) $ | (continue|go|run|proceed|carry on|keep going) [all the way|straight] (to|until|through to)\
 the end | go all the way`,za="retry [it|that] | try [it|that] (again|once more|one more time) | (run|do) (it|that) again | rerun [it|that] | give it another (g\
o|try|shot) | again $ | one more (time|try)",Wa="no | nope | nah | stop | wait | hold (on|up|off|it) | hang on | not (yet|now) | pause | dont [continue|proceed|\
go on] | abort | cancel | halt | one (sec|second|moment) | give me a (sec|second|minute|moment)",sr=`what|whats|why|how|hows|which|who|where|wheres|when (did|do\
es|will|is|do)|(is|are|was|were|does|did|didnt|do|isnt|doesnt|should|shouldnt|shall|will|wont|would|wouldnt|has|have|can|could) (i|you|we|there|they)
  |(is|are|was|does|did|didnt|isnt|doesnt|should|will|wont|would|has) (it|that|this|the)|explain|tell me|show me|remind me|describe|(walk|talk) me through|any (\
idea|reason|chance)|i (wonder|dont (understand|get))|im (curious|confused|wondering)|question`,ir=`use | using | keep | make sure | be sure | ensure | remember \
| dont (touch|use|forget|change|add|break|modify|bother|worry|rename|delete|remove|overwrite|push|commit|hardcode|drop|edit|over) | avoid | prefer | stick (to|w\
ith) | go with | with | without
  | (call|name) (it|them|the) | leave | be (careful|gentle|quick|brief) | careful | mind | watch [out] | stay | only | no (new|more|need) | try to | go (easy|li\
ght) | put (it|them) | make (it|them|the _ _ $) | no _ (in|on|for) | put the (new|_ in) | in _ $ | target | default to | follow | limit | assume | pick | skip t\
he`,rr=`broken? | breaks | wrong | fail | fails | failed | failing | errors? (now|again) | crash | crashes | crashed | crashing | doesnt | didnt | isnt | arent \
| wasnt | wont | cant | not | missing | missed | forgot | bug | buggy | worse
  | undo | revert | redo | roll back | rollback | go back | first | before | wait | hold | stop | until | later | tomorrow | after (i|you) | once (i|you) | let \
me | unless | if | hmm | maybe | never | you (deleted|removed|broke|changed)`,Ja=`fix|add|commit|push|run|rerun|write|rewrite|create|delete|remove|rename|update\
|change|refactor|move|open|install|deploy|merge|check|test|look|read|print|list|show|give|send|make|set|put|bump|clean|format|lint
  |revert|undo|switch|replace|split|extract|do|build|implement|document|stash|save|restart|start|kill|find|search|grep|try|drop|get|take|pull|rebase|squash|tag|\
copy|generate|summarize|review|verify|double check|handle|swap|convert|go|also|now|(i|we) (need|want)|you (need|should|have to)`;var Ef="(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ ",$f={"(":"(?:","[":"(?:","]":")?",")":")","|":"|",$:"(?=¶?$)","^":"^",
"<":"(?!",">":")",_:"[^ ]+ ","~":"(?:[^ ]+ ){0,3}?","#":"\\d[^ ]* ","*":`(?:${Ef}){0,6}?`},Of=20,Nf=/[a-z0-9/§]+\??|\S/g;function $(e){let t=(l,u,p="")=>{let c;
return()=>(c??=new RegExp(`${l}(?:${e.match(Nf)?.map(f=>$f[f]??`${f} `).join("")})${u}`,p),c)},n=t("","","y"),s=t("(?:^| )",""),i=t("(?<![^ ])(?=",")","g"),r=t(
"^","¶");function o(l,u){return n().lastIndex=u,n().exec(l)?.[0]||void 0}function a(l,u){let p=[];for(let c=o(l,u)?u:l.length,f=0;c<l.length&&f<Of;f++)c=l.indexOf(
" ",c)+1,r().test(`${l.slice(u,c)}¶${c<l.length?"…":""}`)&&p.push(c);return p}return{at:o,ends:a,starts:l=>[...l.matchAll(i())].map(({index:u})=>u),foundIn:l=>s().
test(l)}}var Cn=e=>(e.match(/[a-z]+\??/g)??[]).flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var Pn=`(${nr}|#)`,Za={all:Ha,until:`(continue|go|proceed|run|carry on|keep going|go on) [up] (until|before) ${Pn} | (stop|pause) before ${Pn}`,through:`(contin\
ue|go|proceed|run|carry on|keep going|go on) [up|straight] (to|through|through to) ${Pn} | (stop|pause) after ${Pn}`,skip:`skip (${Pn}|(this|that|the next|next)\
 [one|step|phase]|it) | skip $`,retry:za,go:`[(on|onto|move on|moving on) [to]|do|start [on|with]|begin|run|ready for|kick off|time for|with|go for] ${nr} | ${Ka}`,
yes:Ga,no:Wa,filler:Va},_f=Object.entries(Za).map(([e,t])=>[e,$(t)]),el=$(sr),Ya=$("(can|could|would|will) you"),tl=$(ir),If=$(Ja),Tf=$(rr),Xa=["zero","one","tw\
o","three","four","five","six","seven","eight","nine","ten"],Cf=600,Qa;function or(e){if(e.length>Cf)return{kind:"other"};Qa??=Ss([...Object.values(Za),sr,ir,rr].
flatMap(Cn));let t=Qa,n=new Map,s=[],i=xs(e.replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu," ok ").replace(/👎|❌|🛑|✋|🤔/gu," no "));for(let{words:a,
isAsked:l,link:u}of i){let p=Rt(a.map(m=>t(m.replace(/^(ok)k+$|^(yes)s+$|^(go)o+$|^(yep)p+$/,"$1$2$3$4")))),c=n.has("go"),f=Pf(p,n).replace(/^(?:for|in|on) the next \w+ (?=.)/,
""),d=!c&&!n.has("go")&&u!=="but"&&!If.at(f,0);f&&s.push({rest:f,isRemark:d,isAsked:l&&!Ya.foundIn(p)})}let r=Ya.foundIn(Rt(i.flatMap(({words:a})=>a)));if(s.some(
({rest:a,isAsked:l})=>l||el.at(a.replace(/^(?:with|to) /,""),0))||e.includes("?")&&!r)return{kind:"question"};if(n.has("no"))return{kind:s.length||n.has("retry")?
"other":"no"};let o=({rest:a,isRemark:l})=>!Tf.foundIn(a)&&(tl.at(a,0)||l&&n.has("go"));return s.every(o)?Rf(n):{kind:"other"}}function Pf(e,t){let n=0;for(;n<e.
length;){let i=_f.map(([o,a])=>({name:o,words:e.slice(n,a.ends(e,n).at(-1)??n)})).reduce((o,a)=>a.words.length>o.words.length?a:o),r=tl.at(e,n)??el.at(e,n)??"";
if(!i.words||r.length>i.words.length)break;t.set(i.name,i.words),n+=i.words.length}return e.slice(n)}function Rf(e){let t=n=>{let s=e.get(n)??"",i=/(?:phase|step|part|stage) (\S+) $/.
exec(s)?.[1]??/(\d\S*) $/.exec(s)?.[1];return i&&Xa.includes(i)?String(Xa.indexOf(i)):i};return e.has("skip")?{kind:"skip",step:t("skip"),goesOn:e.has("go")}:e.
has("retry")?{kind:"retry"}:e.has("until")?{kind:"go",step:t("until"),stopsBefore:!0}:e.has("through")?{kind:"go",step:t("through")}:e.has("all")?{kind:"go",all:!0}:
e.has("go")||e.has("yes")?{kind:"go"}:{kind:"other"}}function ar(e,t,n){let{run:s,hold:i}=e,[r,o]="step"in t&&t.step?xt(s,t.step):[],a=!("step"in t&&t.step)||r!==void 0&&!o&&!ie(r);if(t.kind==="retry"&&U(s))return we(
e);if(t.kind==="go"&&a){let u=Ut(s),p=r&&t.stopsBefore?u[u.indexOf(r)-1]:r;if((t.all||p&&p!==Re(s))&&En(e,p),p||!r)return we(e)}if(t.kind==="skip"&&a){!ys(e,r?.
n??"")&&t.goesOn&&e.hold&&we(e),e.hasCredit=!1;return}if(!i)return;let l=t.kind==="question"||t.kind==="no";Object.assign(e,{hold:{...i,isAnswering:l},hasCredit:!l}),
_(e,xe(s,i))}var Lf=$("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),sl=$("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),Df=$("(while|whilst) (you|we|youre\
|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)"),jf=$("that|which|if|when|says?|said|saying|like|should|why|how|what|whether|t\
hey|he|she|users?|people");function il(e,t){let n=nl(e,0,t);if(n.cues.length||n.isPlain)return n;for(let s=As(e,0);s<e.length;s=As(e,s))if(sl.at(e,s)){if(jf.foundIn(
e.slice(0,s)))break;return{cues:nl(e,s,t).cues,isPlain:!1}}return n}var As=(e,t)=>e.indexOf(" ",t)+1;function nl(e,t,{orders:n,leadIn:s,smallTalk:i,known:r}){let o=[],
a=new Set([t]),l=new Set,u=[];for(let f=t;f<e.length;f=As(e,f)){let d=As(e,f),m=e.slice(f,d-1);if(i.has(m)&&u.push([f,d]),l.has(f)&&i.has(m)&&!Lf.at(e,f)&&(a.add(
d),l.add(d)),!(!a.has(f)||!(r.has(m)||/^[\d/]/.test(m)))){for(let h of s.ends(e,f))a.add(h),u.push([f,h]),l.has(f)&&l.add(h);for(let h of n)for(let y of h.pattern.
ends(e,f))o.push({cue:h,end:y}),a.add(y),l.add(y),u.push([f,h.isOpen?e.length:y])}}let p=new Set([e.length]);for(let[f,d]of u.reverse())p.has(d)&&p.add(f);let c=o.
filter(({cue:f,end:d})=>f.isOpen||p.has(d)||sl.at(e,d)||Df.at(e,d)).map(({cue:f})=>f);return{cues:[...new Set(c)],isPlain:p.has(t)}}var Mf=$("users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their"),Ff=$(`(the|our|my|this|that|a|an\
|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont\
|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|c\
onfigure|force|allow|set up) ((the|our|my|a|an) _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|tell|need) _ to`),qf=$(
"was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not saying|says|said|told|tell\
s|wrote|asked|suggested|recommends"),Bf=$("(you|i|we) (should|must|keep)|(want|need|like|ask) (you|us) to"),Uf=$("(dont|not|isnt|never|no|without|cant|neednt|th\
an|instead of) [need|have|want|necessary|you|ever|even|more] [to] [you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | \
(dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|enter|set) ~ $"),Kf=$("(stop|quit) $");function rl(e,t){if(Mf.foundIn(e))return[];let n=s=>{let i=e.
slice(0,s);return Uf.foundIn(i)||qf.foundIn(i)||Kf.foundIn(i)&&/^\w+ing /.test(e.slice(s))?!1:!Ff.foundIn(i)||Bf.foundIn(i)};return t.filter(({pattern:s})=>s.starts(
e).some(n))}var Vf=$("says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|everyone)|asked (me|us|you|for)|asks|replied|yelled|claims"),Hf=$("[as|lik\
e] i [already|just] (said|told you) $"),zf=$(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wordi\
ng|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`),Wf=$("(output|log|logs|\
prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $"),ol=$(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|\
switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (time|week|night)|used to|someda\
y|some day|might|wish`),Jf=$("should|shall|must|(needs|has|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (will|can|would)"),Yf=$("(make|ha\
ve|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)"),al=$(`what|whats|why|how (do|does|did|can|would|should|many|much|is|to|come)|which\
|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`),Xf=$("me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level");
function ll(e,t){let n;return e.map((s,i)=>{let r=Rt(s.words.map(t.spell));if(n?.(s))return{...s,text:r,cues:[],signs:[],isPlain:!1};let o=ol.foundIn(r)||al.at(
r,0)&&(s.isAsked||!s.link),a={...s,text:r,...il(r,t),signs:o?[]:rl(r,t.signs)};return n=a.cues.length&&a.isPlain?void 0:Qf(a,e[i+1]),a})}var Es=({words:e})=>Xf.
foundIn(Rt(e));function Qf(e,t){let n=Rt(e.words),s=o=>o.sentence===e.sentence,i=Vf.foundIn(n)&&!Hf.at(n,0),r=t&&t.line>e.line&&!/[.!?]$/.test(e.source)&&(i||Wf.
foundIn(n));if(t&&(r||e.isHeading&&(i||zf.foundIn(n))))return Zf(e,t);if(i||ol.foundIn(n))return o=>s(o)&&o.link!=="but"&&o.link!=="so";if(e.isAsked&&al.at(n,0))
return s;if(!(e.isPlain||e.signs.length&&Es(e))){if(e.isHeading&&!Es(e)&&!e.signs.length)return o=>o.isListItem&&!Es(o);if(Jf.foundIn(n))return o=>s(o)&&!(/^(?:but|so|,)$/.
test(o.link)&&Es(o));if(Yf.foundIn(n))return o=>s(o)&&/^(?:and|or|then)$/.test(o.link)}}function Zf(e,t){if(t.line===e.line)return s=>s.line===e.line;if(t.words[0]===
"§")return s=>s.line===t.line;let n=t.line;return s=>{let i=s.line<=n+1;return n=s.line,i}}var lr=`
  (can|could|would|will) (you|we) [be able to] | (would|do) you mind | would you be (up for|ok with|willing to|open to) | are you up for
  | (i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to] | id rather (you|we) | (i want|id like|id p\
refer|i prefer) that you
  | id (appreciate|prefer|love|like) [it] if (you|we) [could|would] | (it would|itd) (be great|be good|be nice|help) if you [could|would]
  | (you|we) (can|should|must|may|will|need to|have to|ought to) | youre (meant|supposed|free|going|allowed) to | youll (need|have) to
  | (make sure|be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you) | shall we | time to | go ahead | from now [on] | from h\
ere [on] [out|in]
  | going forward | (for|in) (now|today|tonight|the future|future) | this time [around|round] | for (this|the rest of [this|the]) [one|session|task|job|run|day|\
part|bit|feature]
  | mind | if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts? | as (always|usual|before) | change of plans?
  | please [to] | kindly | just | simply | now | also | always | again | instead | still | really | actually | maybe | today | tonight | first
  | ok | yes | yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright | right | well | look | listen | seriously\
 | honestly
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`,ur=`a about actually after again ahead all along already also am a\
n any anymore anything approve are around as at away
  back be because been before being between bit both by can carefully catch chance check completely confirm continue continuing cool could day days did diff dif\
fs do does
  doing done dude during each else end entirely ever every everything except far fast few fine finish finished first follow following for from fully further get\
 give go goes going good great
  had happening has have here hour hours how i id if ill im in inspect into is it its itself ive job just keep kind know last later learn learning least less le\
t lets like little ll lol look lot
  make man me minute minutes moment month more morning move moving much my myself need needed next night no not now of off ok on once one ones only onto or othe\
r our out over own part
  please point possible proceed proceeding properly quick quickly rather read ready really reply rest result results review right run say see seriously session \
should so some something sorry
  start starting step steps still stuck stuff sure task test than thank thanks that thats the them then there these thing things think this those though through\
 time times to today together tomorrow tonight too
  truly try understand unless until up us verify very want was way we week well were what whatever whats when whenever where while whole why will with without w\
ork working would yes yet you youre your yourself youve
  almost nearly said stop stops pause pauses wait phase phases stage stages change changes blocked absolutely literally ffs damn whatsoever period afternoon eve\
ning onward onwards forward instead anyway honest constantly always`,Lt=`(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|impleme\
nt|refactor|migrate|port|convert|rename|update|upgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|clear|close|burn|ship|knock|deal|drive|see|triage|doing|working|r\
unning|proceeding|finishing)`,$e="(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole th\
ing))",G=`(dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|s\
houldnt) | stop | quit | not [to]
  | without | no more | avoid | enough [with|of])`,Rn=`(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|instal\
ler|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`;var ul={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))",coach:"(coach|coaching)"},cr={headless:"tests?|e2e|browsers?|chrome|chrom\
ium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui",watch:"tests?|jes\
t|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind",fast:"i2c|bus|clock|compression|encoder|build|scan|sc\
anner|charging|camera|sensor|ocr|flag|model|opus",autopilot:"drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship",guided:"dr\
one|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff",autonomous:"robot|drone|rover|vehicle|car|teleop|oracle"},Xe=`((go|going) [back|with] |\
 (switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to | (switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|t\
ake|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in\
|on|at|with) | (do|run|finish|handle) ${$e} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on) | (want|\
need) you (in|on))`,cl="(set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep)",$s=`[${cl}] [the|your|my|our]`,ep="is <fine|enough|ok|good\
|what i>|isnt|was|does|doesnt|do|means?|has|seems|keeps|works|vs|docs?|option|flag|file|setting|section|value|tests?|feature|support|code|field|to <me>|off",fr="\
[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]",tp="(have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets)",
np="(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take\
 (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)";function sp(e,t){let n=ul[e],s=`[the|a] [full|fully] ${t}`,i=`(${n} [mode]|mode)`,r=cr[t],o=[
"fast","watch","budget"].includes(t),a=o?`(switch|change|back|return|go back|switch back) to ${t}`:`${Xe} ${s}`,l=`[${Xe}|do|have] (${s} mode|mode ${t}) [on] | ${a}`;
return{orders:{[`${t}-mode`]:{phrases:`(${l}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough)|this|\
the rest|here|on (this|that|it)) | turn ${t} [mode] [back] on | ${t} on $ | ${$s} mode [back] to ${t}`,isOpen:!0,notBeside:r},[`${t}-bare`]:{phrases:`${t} [plea\
se] $`,notBeside:r},[`${t}-please`]:{phrases:`${t} (please|it is|from (here|now)|for (now|this|the rest))`,notBeside:r},[`${t}-correction`]:`${fr} ${t}`,[`${t}-\
off`]:{phrases:`${np} [the] ${t} ${o?i:`[${i}]`} | [turn|switch|take|shut] [the] ${t} [${i}] [back] off | ${G} (use|be in|be on|want|need) ${t} [${i}] anymore`,
notBeside:r}},signs:{[`${t}-axis`]:`(^|${Xe}|${tp}) [plain] ${s} ${n} <${ep}> | (^|${cl}|${Xe}) [the|your|my] ${n} [mode|level] [back|over] [to|is|on|at|in|shou\
ld be] ${t} | /${e} ${t}`},meanings:[...t===he[e]?[]:[{...me(e,he[e]),leaving:t,when:[`${t}-off`]}],{...me(e,t),when:[`${t}-axis named`,`${t}-mode`,`${t}-correc\
tion again`,...o?[]:[`${t}-bare alone`,`${t}-please`]]}]}}function ip(e){let t="(default|normal|usual|regular|standard)",n=e==="intent"?"([execution] intent|exe\
cution profile)":ul[e],s=`[${Xe}] [the|your] ${t} ${n} | ${$s} ${n} [back] [to|on] [the|its] ${t} | (reset|clear) [the|your] ${e==="intent"?"execution intent":n}`;
return{orders:{[`${e}-default`]:s},meanings:[{...me(e,he[e]),when:[`${e}-default`]}]}}var fl=B.filter(e=>e!=="coach").flatMap(e=>[ip(e),...Q[e].map(t=>sp(e,t))]);var Le="(i|ill|id|im|let me)",Ln="(write|code|implement|build|program|type|solve|writing|coding|implementing|building|typing|programming)",Dn="(myself|on my own\
|by hand|my own hands|alone|solo)",pl="(logic|bodies|body|implementations?|internals|insides?|guts|details|rest|blanks|gaps|todos|algorithms?|meat|hard parts?|r\
eal (work|code))",hl="(coach (mode|level|thing)|coaching|the coach|tutoring|tutor mode|mentoring|teaching mode|training wheels|pair programming|pairing)",ml=`bo\
ss|player|enemy|enemies|heading|headings|cache|gzip|zstd|compression|zoom|log|logging|verbosity|phpstan|support|wcag|maze|spawns?
  |tilemap|puzzle|dungeon|optimization|nesting|warning|raid|difficulty|of the game|tier|driving`,rp="marks?|table|model|athletes?|team|fitness|sports?|feature|t\
ab|page|screen|bluetooth|ble|devices?|notifications?|emails?|widget|button|bus",op={1:"one",2:"two",3:"three",4:"four"};function Os(e){let t=`(${e}|${op[e]})`,n="\
(coach|coaching)";return{[`coach${e}`]:{phrases:`[${Xe}|do] ${n} [me] [mode] [at|on|in] [level] ${t} | ${$s} ${n} [level|mode] [back|up|down] [to|at|on|in] [lev\
el] ${t} | [${Xe}|do] level ${t} ${n} | /coach ${e}`,isOpen:!0},[`level${e}`]:{phrases:`(${Xe}|do) level ${t} ($|on|for|while|with|please|now|today|this|from|ag\
ain|instead)`,isOpen:!0,notBeside:ml},[`bareLevel${e}`]:{phrases:`level ${t}`,notBeside:ml},[`number${e}`]:`${fr} [level] ${t}`}}var Ns=e=>[`coach${e}`,`level${e}`,
`bareLevel${e} alone`,`bareLevel${e} heading`,`number${e} again`],dl={orders:{...Os("1"),...Os("2"),...Os("3"),...Os("4"),writeItMyself:`(i want to|id like to|i\
d rather|id prefer to|let me) [try [to]] ${Ln} (${$e}|[all] the code) [all] [by] ${Dn} [from scratch]`,pair:{phrases:`[(i|id) [really] (want|like|love) [to] [do\
|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|that|the|through|for|to\
gether|today|please|time|style|mode)
        | [(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on) | [we|(i want|id like) to] (take turns|taking turns|alternate|trade off|tradeoff\
|swap) [with (me|you)] (writing|coding|implementing) | we take turns $`,isOpen:!0},coachOff:"[turn|switch|set] [the] (coach|coaching) [mode|level] [to] off | /c\
oach off | (turn off|disable|exit|stop) coach"},signs:{mine:`${Le} ~ ${Ln} ~ [_] ${Dn} | ${Le} ~ (do|doing|write|writing|type|typing) [all] (the [actual] (code|\
coding|typing|implementation|programming)|every line|all of it) | (i|let me [try]) (code (the|it|$)|write it|writing it|implement it|code it)
      | (code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build) | all the implementation is mine | ${Le} ${Ln} all ~ [_] [_] ${Dn}\
 | im the one ~ (codes?|coding|writes?|writing|typing) | ${Le} ~ (do|figure|work) (it|this) [out] ${Dn}`,advice:`advise|advice|advices|advisor|advising|hints?|p\
ointers|guidance|(guide|orient|steer|nudge|mentor|coach) me|nudges|pseudocode|tips|right direction|direction|feedback|(my|the|a) (mentor|tutor|rubber duck|revie\
wer)|sounding board
      | (you|only|just|yourself to) ~ (review|reviewing|explain|explaining|discuss|guide|critique) | review (what i write|mine|my code)`,noCode:`${G} (write|wri\
ting|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (code|solutions?|implementation|answer) ($|for|from|let|just|at all) | (dont wan\
t|want no|no) [any] code ($|from|please|at all)
      | ${G} (write|implement|solve|code) (it|this|anything) for me | (never|dont) (touch|touches|edit) ~ (code|files|source) | hands off`,learning:"to (learn|p\
ractice|practise)|(im|for) (learning|practicing|practising|learn|practice)|i learn|as (practice|an exercise)|homework",frame:"skeletons? ($|of|for|only|code|wit\
h|files?|first)|scaffold|scaffolding|stubs?|stubbed|signatures|outline|bare bones|shells?|boilerplate|todos?|failing tests|placeholders?|unimplemented|(empty|bl\
ank) [_] (functions?|methods?|class|classes|bodies|handlers?)|(the|file|project) structure|interfaces",iFill:`${Le} ~ (fill|flesh) | ${Le} ~ (${Ln}|add|do|handl\
e|complete|finish|take|supply|provide|put) ~ ${pl} | ${Le} [to] (implement|complete) (them|those|it|each|$) | ${Le} (write|implement) the ~ ${Dn} | ${pl} ~ (to \
me|for me|from me|mine|my job|${Le} ~ ${Ln})
      | for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me) | ${Le} ~ make ~ (pass|green)`,turns:"take turns|taking turns|(by|in) t\
urns|alternate|alternating|trade off|tradeoff|ping pong|back and forth|swap|switch off",youOne:"you (write|do|code|implement|take|add) (a|an|one|the first|first\
)|(one|a) _ you|you (a _|first)|your (function|method|piece|turn|part)|you (and me|$)",iNext:"(i|ill) (write|do|code|implement|take|add) (the next|one|a|the fol\
lowing|another|the second|the other|next)|(one|a) _ me|^ me (a _|next|$)|my (function|method|piece|turn|part)|then (me|i do)",explainBack:"(i|ive|ill|me) ~ (exp\
lain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|before|correctly|after|afterwards|when|until) | (i|me) ~ explain ~ [_] [_] (my own wo\
rds|to you) | (make|making|have|having|force) me [to] explain",quiz:"(quiz|test|grill|question|examine) me|(check|test|verify|sure) [that] (i understand|i under\
stood|i get it|my understanding)|ask me to explain|i (have|need) to explain|i must explain",youWrite:"(write|generate|implement|build|code|written|generated)",endCoaching:{
phrases:`((turn|switch|shut) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|enough|done|cut|skip|forget|ditch|lose|o\
ut of|dont (want|need)) [with|of|more|anymore] [the|this|your|all] [whole] (${hl}|(teaching|quizzing) me|taking turns) ($|for|now|please|today|mode|stuff|thing|\
session|altogether|entirely|completely|anymore|i|im|just|me|already|until|from|this|here|you)
        | ${hl} (off|is over) | dont want to (pair program|pair|take turns|be coached)`,notBeside:rp}},meanings:[{axis:"coach",value:"1",when:[...Ns("1"),"write\
ItMyself","mine advice","mine noCode","mine learning","noCode advice","noCode learning"]},{axis:"coach",value:"2",when:[...Ns("2"),"frame iFill"]},{axis:"coach",
value:"3",when:[...Ns("3"),"pair","youOne iNext","turns iNext","turns youOne"]},{axis:"coach",value:"4",when:[...Ns("4"),"explainBack","youWrite quiz"]},{axis:"\
coach",value:"off",when:["coachOff","endCoaching named"]}]};var pr="[fully|completely|totally|entirely]",gl="(tokens?|credits?|quota|usage)",_s=`[the|your|my|our] ${gl} [use|usage|spend|spending|count|cost|costs|consumpt\
ion|burn|budget]`,ap="(subagents?|(parallel|extra|background|helper|other|more) agents)",yl=`jwt|oauth|cookies?|localstorage|wallet|csrf|lexer|tokenizer|chatbot\
|openai|refresh|bearer|keychain|erc20|stripe|embeddings?|rag|cpu|disk|ram
  |aws|gcp|azure|twilio|llm|wrapper|system prompt|users?|customers?|players?|(memory|battery|data|gpu|heap) usage|(design|auth|access|api|session|color) tokens?\
|ci|actions|storage`,wl={orders:{autonomous:{phrases:`[you] ${Lt} [on|through|with|out|up|ahead|going|working] * ${pr} (autonomously|in [an] autonomous (way|man\
ner|fashion)|with (full|complete|total) autonomy) | (go|be|run|act|operate|stay|work) [full] ${pr} autonomous ($|on|for|from|here|now|until|with|this|please)
        | (you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy | (full|complete|total) autonomy ($|on|for|from) | ${pr} aut\
onomously (${Lt}|$)`,isOpen:!0,notBeside:"robots?|drones?|rovers?|vehicles?|npcs?"},frugal:{phrases:`(save|conserve|spare|watch|mind|ration|minimize|minimise|ec\
onomize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] ${_s}
        | keep ${_s} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as) | ${G} (waste|wasting|burn|burning|blow|blowing|eat|e\
ating|drain) [through|up] [so many|too many|all|any|more] ${_s}
        | (use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) ${gl} | be token (efficient|frugal|conscious) | minimal ${_s}`,
notBeside:yl}},signs:{fuel:{phrases:"tokens|credits?|quota|usage|token (budget|spend|use|cost|count|bill|burn)|(my|our|the) (claude|weekly|daily|monthly|plan|ho\
ur|pro|max) ~ (limit|cap|spend|bill|allowance)|my (limit|plan|cap|allowance)|out of [my own] pocket|cant afford|(cost|costs|costing) me",notBeside:yl},thrift:`(\
cheap|cheaply|cheapest|frugal|frugally|thrifty|economical|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration) | (go|take it) (easy|l\
ight) | (spend|use|using|burn) ~ (as little|as few|less|fewer|minimum|least|too many|so many)
      | keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more | ${G} (waste|wasting|burn|burning|blow) | (save|saving) \
(me|my|on|some|money) | cut ~ (down|back) | (minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)`,noAgents:`(${G}|no|skip|zero|rather than|instead of) ~ ${ap}\
 | (stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)`,onItsOwn:`${$e} (on your own|by yourself|unsupervised)`,fixAll:"fix (everything|all [\
the] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)"},meanings:[{axis:"intent",value:"autonomous",when:["autonomous","onI\
tsOwn fixAll"]},{axis:"intent",value:"budget",when:["frugal","fuel thrift","fuel noAgents","noAgents thrift"]}]};var ee="(steps?|phases?|stages?|milestones?|subtasks?)",Jt=`(${ee}|parts?|items?|tasks?|changes?|edits?|pieces?|chunks?|files?|commits?|sections?|ones?|things?|\
fix|moves?)`,De="(each|every) [single|little|major|individual|of (the|these|those)]",Is=`(ok|go ahead|go|approval|confirmation|confirm|sign off|signoff|reply|re\
view|say so|green light|greenlight|signal|word
  |response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer|blessing|command|instruction)`,vl=`(i|ive) [_] [_] (say|said|tell|told|confirm|confi\
rmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond
  |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|test|tested|answer|allow|nod)`,hr="(stop|stopping|pause|pausing|ha\
lt|halting|wait|waiting|hold|holding|freeze|sit tight|stand by|check in|checking in)",Ts="(move on|moving on|continue|continuing|proceed|proceeding|go on|going \
on|go further|advance|carry on|go ahead|resume)",Cs=`(what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)|\
whats (happening|going on)
  |where (youre|you are|things (are|stand))|how its going|(which|what) (${ee}|one) (youre|you))`,mr=`(commentary|narration|narrating|narrate|play by play|blow b\
y blow|chatter|chit chat|yapping|announcements?|announcing|announce
  |banners|(progress|status|step|phase|running|intermediate|interim) (updates?|reports?|notes|messages|output|talk))`,bl=`(no|skip|cut|drop|spare me|lose|ditch|\
zero|kill|mute|hide|sick of|tired of|dont (need|want|care)|${G})`,lp="(done|finished|finish|complete|completed|over|ready|green)",up="rate|limits?|429|throttled\
?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner",kl={orders:{slowDown:{phrases:"slow [way|right|the (h\
ell|fuck|heck|f)] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)",notBeside:up},stepAtATime:"[go|do (it|this)|take (it|this|things\
)|work] one step at a time",pauseAfterEach:{phrases:"(pause|stop|halt) (after|between|at) [each|every] (steps?|phases?) $",notBeside:Rn},quitPausing:`(stop|quit\
|no more|enough [with] [the]) (pausing|pauses) | (${G} ${hr}|no (pauses|pausing|stopping)) [for (me|my ${Is})] (after|between|at) [${De}] ${ee}`,narrate:`narrat\
e [${Cs}|${De} ${Jt}|[the|your] (steps|progress|work|phases)] | (give me|keep|i want|id like) a running commentary`,workSilently:{phrases:`(work|working|proceed\
|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${$e} [done]) (silently|quietly|in silence)
        | (stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you) | ${Lt} [through] the (whole|entire|rest) * (silently|quietly) | autopilot (it|t\
his|the rest)`,isOpen:!0},runSilently:{phrases:`(run|execute) [${$e}] (silently|quietly) | (go|be|stay) silent | silent mode`,notBeside:Rn},noChatter:`${bl} [to\
] [out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step by step] ${mr} [${De} [_] ${Jt}|${Cs}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${De} [_] ${Jt}`},signs:{boundary:`(after|between|before|at|in|following|of|for) [you] \
[finish|finishing|complete|completing] ${De} (${Jt}|$) | between ~ (${ee}|them|each|tasks|parts|items|changes) | in between | ${De} ${ee}
      | (each|every) time you (finish|complete) | per ${ee} | (a new|the next|another|no) ${ee} | the next (one|$) | (a|one) ${ee} [only] $ | at a time | ${ee} \
by ${ee}`,inTurn:`(after|between|before) (each|every) | at a time | one by one | (${Jt}|bit) by (${Jt}|bit) | (in|with) [small|baby] (steps|phases|stages) | (on\
e|a single|first) ${ee} | (just|only) one | (each|every) time $`,halt:"(stop|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give \
me) a (pause|break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)",awaitMe:`${hr} ~ (for me|on me|until ${vl}) | (wait|waitin\
g) me | (for|need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] ${Is} | ${Is} from me | until i ~ (told you|tell you|say \
so) | (only|until|unless) [${Ts}] [when|after|once|if] ${vl}
      | (wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off) | (check|checking|confirm) [in|back] with me | (let me|i [want|need|ha\
ve] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)
      | (ask|asking) [me] (before|whether to|if you can) [you] ${Ts} | (let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before\
 (you ${Ts}|the next|${Ts}|you (start|do|move)) | ill (tell you|say|let you know) when`,tooFast:"(youre|your|you) [going|moving|go] [way|much|far] too fast | (r\
acing|rushing|running|charging|race|rush|charge) ahead | i cant (keep up|follow) | slow down",tell:`narrate|narrating|narration|narate|running commentary|play b\
y play|commentary|commentate|(talk|explain) (while|as) you|out loud|(keep|keeping) me (posted|updated|informed|in the loop)|announce (each|every|them|the ${ee}|\
what|${ee})|announcing|call out ${De}
      | (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|update|note|log|post|flag|nam\
e|comment|talk|talking|walk) ~ [_] (${Cs}|${De} ${ee}|[your] progress|as you (go|work))
      | (updates?|a line|a note|a sentence|liner|heads up|status|update) ~ ((each|every|per) ${ee}|as you (go|work)|along the way|coming) | (progress|status) (u\
pdates|notes) | (talk|walk) me through ~ (as|while) you | (want|like) to follow along`,asYouGo:"(as|while) (you|youre) (go|work|going|working|do it|proceed)|alo\
ng the way",noPause:`(dont|never|no|not|isnt|without|neednt|zero) ~ (${hr}|pauses|stops|breaks|block|blocking) | (dont|never) ~ (my ${Is}|type continue|say cont\
inue|approve) | (keep|keeping) (on going|going|moving|rolling|working|on) | (carry|push|press|roll|plow|plough|move|straight) (on|ahead|through)
      | end to end | in one go | nonstop | non stop | continue (automatically|until|by yourself|on your own|$) | (stop|quit) (pausing|stopping|waiting)`,onAutopilot:{
phrases:"^ [please|just] _ (the|all|every|this|these|those|it|them|everything) * on autopilot ($|please|for|while)",notBeside:`i was|${cr.autopilot}`},quiet:`si\
lently|quietly|in silence|(stay|be|keep|remain|go|work|run) (quiet|silent)|shut up|radio silence|heads? down|(not a|without a|want to hear a) (word|peep)|(dont|\
never) ~ (hear from you|say anything|talk|speak|message me|update me|tell me ${De})
      | ${bl} ~ (${mr}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progress)|${Cs}|${De} ${ee}) | (${mr}|updates) ~ (noise|anno\
ying|exhausting|distracting|too much) | say nothing`,onlyEnd:`(only|just|all i) ~ [_] (final|end|finished|results?|outcome|summary|diff) | (final|end|finished) \
(thing|results?|summary|output|answer|diff) | results? only | (when|once|until) ~ [_] ${lp} | ill ~ (the|your) (results?|summary|diff|outcome) | (at|until) the \
[very] end`},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},{axis:"pace",value:"guided",when:["slowDown","pauseAfterEach","stepA\
tATime alone","halt boundary","awaitMe boundary","awaitMe inTurn","tooFast inTurn","tooFast awaitMe","stepAtATime halt"]},{axis:"pace",value:"narrated",when:["n\
arrate alone","narrate asYouGo","tell noPause","tell asYouGo alone"]},{axis:"pace",value:"autopilot",when:["workSilently","onAutopilot named","noChatter","runSi\
lently alone","quiet onlyEnd"]}]};var Sl="(ask|asking|bother|bothering|bug|bugging|ping|pinging|interrupt|interrupting|prompt|prompting|pester|pestering|disturb|wake|message|text|call)",Ps="(dec\
isions?|choices?|calls|tradeoffs?|judgment calls?)",dr="(yourself|on your own|alone|unilaterally|by your own)",xl="(normal|normally|usual|usually|regular|defaul\
t|ordinary|like before|as before|standard)",Al=`(away|afk|offline|out|off|gone|unavailable|unreachable|asleep|ooo|driving|travelling|traveling|camping|flying|sl\
eeping|leaving|commuting
  |not (around|here|available|reachable|at my|watching|going to be)|(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|cla\
ss|dentist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport))`,El={orders:{neverAsk:{phrases:`${G} [stop to|stopping to] ${Sl} [\
to] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|n\
othing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)
        | ask me nothing | (no|zero) [more] questions (for|to) me | ${G} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $ | ${G} \
(come|coming) [back] to me with questions | never [stop to] ask [me] $ | (stop|quit) (asking|bugging|pestering) me $`,isOpen:!0},unattended:`${Lt} [${$e}] unatt\
ended`,imBack:"im back [now|again|at (my|the) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $",quitConsulting:{phrases:"(you dont (have|\
need) to|no need to|stop|quit) ((consult|consulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|pa\
st|to) me|consulting me)",isOpen:!0}},signs:{noAsk:`(${G}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] (${Sl}|asked|(check|checking) (in|\
back|with me)|consult|consulting) | (no|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)
      | (dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$) | (dont|never) wait (for|on) answers | no asking | (nobody|no one) ~ (to ans\
wer|to ask) | (answer|settle|resolve) ~ (questions?|it|them) yourself`,noAskAtAll:{phrases:"without (asking|prompting|consulting|bothering|checking with) me ($|\
[on|about] anything|[any] questions|a single) | without asking (anything|[any] questions)",notBeside:"(dont|never|nothing) ~ ~ ~ without"},away:`(im|ill be|i go\
|i have to be|i (have|need) to|were|ill) ~ ${Al} | (going|heading|headed|stepping|logging|signing|off|leaving|boarding) ~ (${Al}|home) | me as (unreachable|away\
|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend | unattended | (til|until) (morning|tomorrow|monday) | while i sleep | no (signa\
l|internet|wifi|reception)
      | back (at|in|by|around) # | (^|i) (wont|cant) ~ (around|here|available|reachable|at my|answer|reply|respond|watching|checking|online|see) | (nobody|no on\
e|no human) ~ [_] (here|around|watching|there|keyboard|answer|available) | good night | goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|work\
shop|exam)`,youDecide:`^ choose $ | (decide|choose|pick|figure|settle|answer|resolve|handle|sort|${Ps}) ~ ${dr} | (you|just) (decide|pick|choose) | ${Ps} ~ (is \
yours|are yours|without me) | assume (whatever|something|the) | decide $ | decide everything | your [own] [best] (judgment|discretion|gut|call|guess|instincts?)\
 | (make|take) (all|every|any|the|your own) [_] (${Ps}|call) | make [_] assumptions
      | (pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|something) | (youre|your) on your\
 own | figure it out`,back:"im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the) (desk|keyboard|computer|laptop)\
) | back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished) | [just] landed | i [have] returned | im out of ~ meetings?",
mayAsk:"(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in) | ask (me|away) ~ again | questions ~ (fine|ok|welcome|al\
lowed|again) | ask (away|me [things|stuff|questions|anything]) $",asUsual:`(ask|asking|questions?|check in|checking in|check ins) ~ [_] ${xl} | ${xl} ~ (asking|\
questions|questioning|check ins)`,askMe:`(ask|asking|consult|ping|involve|include) [to|with] (me|us) | (check|checking|checked|confirm|talk|discuss|speak|sync|c\
lear|raise) ~ with me | (by|past|through) me | (to|for) me ($|too|first|before|instead|rather) | my (way|input|opinion|take|view|say|preference) | get mine | (l\
oop|pull|bring|rope) me in
      | (which way|what) i (want|prefer|think) | let me (decide|choose|pick|weigh in|make|have) | i ~ (a say|weigh in|be (consulted|asked|involved|looped)) | (i\
 (want|get)|id like) to (make|decide|choose|pick) | ask [first] $ | (are|is) mine | i (make|decide)`,choice:`(decisions|choices|tradeoffs?|judgment calls?|judgm\
ent) | (a|any|every|each|real|big|major|design|important) ~ (decision|choice|call|fork|crossroads) | (big|design|important|hard|tough|close|architecture|archite\
ctural) calls
      | (when|whenever|time|where|wherever|anything|if) ~ [_] [_] ((more than one|multiple|several|two) ~ (ways?|options?|approach|approaches)|torn|(choose|pick\
|decide) between|either way|matter of (opinion|taste)|debatable|subjective|toss up|non obvious) | (ambiguous|tricky|debatable) (stuff|bits|parts|things|ones|cas\
es)
      | (whenever|any time|anytime|every time) ~ (unsure|not sure|in doubt|ambiguous|unclear|uncertain) | before (you decide|deciding) anything | before (choosi\
ng|deciding|picking) between | (doubt|torn) between`,dontDecide:`(${G}|rather than|instead of) [just] (decide|deciding|pick|picking|choose|choosing) (things|stu\
ff|everything|for me|${dr}|$) | ${G} (make|making|take|taking) ~ ${Ps} ~ (${dr}|without|for me)`},meanings:[{axis:"posture",value:"watch",leaving:"consult",when:[
"quitConsulting"]},{axis:"posture",value:"consult",when:["askMe choice","askMe dontDecide","dontDecide choice"]},{axis:"posture",value:"watch",when:["asUsual","\
back mayAsk","imBack alone"]},{axis:"posture",value:"headless",when:["neverAsk","noAskAtAll","unattended","noAsk away","noAsk youDecide","away youDecide","noAsk\
 autonomous"]}]};var $l=e=>e.flatMap(t=>Object.entries(t??{})).map(([t,n])=>({name:t,...typeof n=="string"?{phrases:n}:n})),Ol=({name:e,phrases:t,isOpen:n,notBeside:s})=>({name:e,
isOpen:n,pattern:$(t),notBeside:s?$(s):void 0});function cp(e){let t=$l(e.map(i=>i.orders)),n=$l(e.map(i=>i.signs)),s=new Set([...[...t,...n].map(({phrases:i})=>i),
lr,ur].flatMap(Cn));return{orders:t.map(Ol),signs:n.map(Ol),meanings:e.flatMap(({meanings:i})=>i),leadIn:$(lr),smallTalk:new Set(Cn(ur)),known:s,spell:Ss(s)}}var Nl;
function Rs(){return Nl??=cp([...fl,kl,El,wl,dl]),Nl}var _l=4,fp=$("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),pp=$("me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk"),hp=$(Rn),yr=({text:e},{
known:t})=>e.split(" ").every(n=>!n||t.has(n));function Il(e,t,n){let s=e.map(({text:l})=>l).join(""),i=yp(e,s),r=l=>n.orders.some(u=>u.name===l),o=l=>{let u=e.
slice(Math.min(...l),Math.max(...l)+2),p=u.filter((f,d)=>l.includes(Math.min(...l)+d)),c=p.at(-1);return u.some(f=>pp.foundIn(f.text)&&(p.includes(f)||f.sentence===
c?.sentence))?!0:p.every(f=>yr(f,n))&&!hp.foundIn(s)};function a(l){return n.meanings.flatMap(u=>{let p=(d,m)=>d==="named"||d==="alone"&&t||d==="heading"&&m===0&&
e[0]?.isHeading===!0||d==="again"&&l.some(h=>gp(h,u,m)),c=u.when.flatMap(d=>{let[m="",...h]=d.split(" ");return(i.get(m)??[]).flatMap(y=>{let v=w=>p(w,y)?y:mp(i.
get(w)??[],y),g=[y,...h.map(v)];return g.every(w=>w!==void 0)?r(m)||h.includes("named")||o(g)?g:[]:[]})}),f=Math.max(...c);return c.length?{meaning:u,clauses:c.
filter(d=>f-d<=_l)}:[]})}return a(a([])).filter(({clauses:l})=>!dp(e,Math.max(...l)))}var mp=(e,t)=>e.filter(n=>Math.abs(n-t)<=_l).sort((n,s)=>Math.abs(n-t)-Math.
abs(s-t))[0],dp=(e,t)=>e.slice(t+1,t+3).some(({text:n})=>fp.at(n,0));function yp(e,t){let n=new Map,s=new Map;return e.forEach(({cues:i,signs:r},o)=>{for(let{name:a,
notBeside:l}of[...i,...r])s.has(a)||s.set(a,l?.foundIn(t)??!1),s.get(a)||n.set(a,[...(n.get(a)??[]).slice(-7),o])}),n}function gp(e,{axis:t},n){let s=Math.max(...e.
clauses);return e.meaning.axis===t?s<n:t!=="coach"&&Math.abs(s-n)===1}var wp=$("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),vp=$("this (time|once|one|session|task|job|run) | for (now|this|toda\
y|tonight) | (of|for) the (session|day)");function gr(e){let t=ll(xs(e),Rs()),n=t.map(a=>a.text).join(""),s=t.every(a=>a.isPlain||a.signs.length>0&&yr(a,Rs())),
i=wp.foundIn(n)?[]:Il(t,s,Rs()),r=({meaning:a,clauses:l})=>(a.leaving?0:t.length)+Math.max(...l);i.sort((a,l)=>r(a)-r(l));let o=i.filter(a=>i.findLast(({meaning:l})=>l.
axis===a.meaning.axis)===a).map(({meaning:{axis:a,value:l,leaving:u},clauses:p})=>({...me(a,l),leaving:u,words:bp(t,p)}));return{hits:o,isWholePrompt:s,isForNow:o.
length>0&&vp.foundIn(n)}}function bp(e,t){let n=e.slice(Math.min(...t),Math.max(...t)+1),s=({link:i})=>/^[a-z]/.test(i)?` ${i} `:`${i} `;return n.map((i,r)=>(r?
s(i):"")+i.source).join("").replace(/[.!]+$/,"")}var Tl=e=>Object.fromEntries(gr(e).hits.map(({axis:t,value:n})=>[t,n]));function Cl(e,t){if(!e.live.options.readPrompts)return;let n=gr(t),s=n.hits.filter(({axis:r,leaving:o})=>!o||o===R(e.modes,r));if(!s.length)return;let i=s.map(({
words:r,leaving:o,...a})=>a);return Nt(e,i,{save:n.isWholePrompt&&!n.isForNow?["pace"]:[]}),_(e,Oo(s.map(({words:r})=>r))),{isWholePrompt:n.isWholePrompt,dropsPauses:s.
some(gn)}}function Pl(e,t,n){let s=J(e),i=Cl(e,t);Object.assign(e,{hasCredit:!0,mayReplan:!0}),n&&K(e,{hasUnreadPrompt:!0}),M(e)&&(e.hold||U(e.run)&&!e.aside&&!e.isRedoing)?
i?.dropsPauses&&!J(e)?we(e):ar(e,i?.isWholePrompt?{kind:"no"}:or(t),t):n&&!s&&J(e)&&(e.hasCredit=!i?.isWholePrompt,Ht(e,"slowed"))}function Rl(e,t,n){if(!n.trim()||
(e.hasCredit=!0,!M(e)||!e.hold))return;let s=or(n.replace(/\(recommended\)/i,"")),i=/\b(?:continue|proceed|go on|go ahead|carry on|move on|next|start|begin|retry|ready)\b/i.
test(`${t} ${n}`);ar(e,s.kind==="go"&&!i?{kind:"other"}:s,n)}function Ll(e){Object.assign(e,{hasCredit:!0,mayReplan:!0}),M(e)&&e.hold&&we(e)}function Dl(e){let{mustEndTurn:t,hasUnreadPrompt:n}=e.live;if(n)return K(e,{hasUnreadPrompt:!1});t&&(K(e,{mustEndTurn:!1}),e.run&&e.hold&&ue(e,{kind:"end-turn",
text:Vt(e.run,e.hold)}))}function jl(e){K(e,{isWorking:!1,mustEndTurn:!1})}function Ml(e,t){let n={...e,at:t.at,effects:[]};try{kp(n,t)}catch(o){if(!(o instanceof Gt))throw o;return{session:e,effects:[{kind:"refuse",text:o.message,isBadUsage:o.
isBadUsage}]}}let{at:s,effects:i,...r}=n;return{session:r,effects:i}}function kp(e,t){switch(t.kind){case"prompt":return Pl(e,t.text,t.isMidTurn===!0);case"comm\
and":return Zo(e,t.name,t.args.trim());case"dialog-answer":return Rl(e,t.question,t.answer);case"plan-approved":return Ll(e);case"interrupt":case"rewind":return Ht(
e,t.kind);case"action":return pa(e,t);case"phase":return La(e,t.input,t.isSubagent===!0);case"mode":return Sa(e,t.input,t.isSubagent===!0);case"mode-approved":return xa(
e,t.choices);case"given":return ha(e,t.given);case"inherit":return ma(e,t.from,t.keepsRun);case"turn-start":return K(e,{isWorking:!0,mustEndTurn:!1});case"befor\
e-request":return Dl(e);case"turn-end":return jl(e);case"context-lost":e.told={};return;case"can-brief":return $t(e);default:}}async function je(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var Sp=3e3,xp=9e3;async function Fl(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+xp;for(;!await e.create(n,s);){if(e.now()>i)throw new Error(
"another process keeps it locked");await wr(e,n)&&await Ap(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>it(await je(e,n)??new Uint8Array)===s;return{token:s,
isStillHeld:r,async release(){await r()&&await e.remove(n)}}}async function wr(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Sp}async function Ap(e,t){
let n=`${t}.break`;await e.create(n,"")?(await wr(e,t)&&await e.remove(t),await e.remove(n)):await wr(e,n)&&await e.remove(n)}var Ep=3;async function Yt(e,t,n){for(let s=0;s<Ep;s++){let i=await Fl(e,t),r=`${t}.${i.token}.tmp`;try{let o=await n();if(o===void 0)return;if(await e.write(r,
o),await i.isStillHeld())return await e.rename(r,t);await e.remove(r)}catch(o){throw await e.remove(r).catch(()=>{}),o}finally{await i.release().catch(()=>{})}}
throw new Error("another process keeps taking its lock")}async function Ls(e,t,n){let s=`.broken-${ms(e.now())}`;for(let i=1;;i++){let r=i===1?s:`${s}-${i}`;if(await e.
create(t+r,n))return r}}var vr=1,ql="it was written by a newer Reins, and is left alone";async function Ds(e,t,n){let s=await je(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.
parse(it(s));if(i>vr)return{kind:"newer"};if(i===vr)return{kind:"found",value:ba(n,r)}}catch{}return{kind:"broken",bytes:s}}var Bl=e=>e.kind==="newer"?ql:e.kind===
"broken"?"it is damaged":void 0;async function js(e,t,n,s){let i;return await Yt(e,t,async()=>{let r=await Ds(e,t,n);if(r.kind==="newer")throw new Error(ql);let o=s(
r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await Ls(e,t,r.bytes)),`${JSON.stringify({format:vr,...o},null,1)}
`}),i}var br="working/reins",Ul=`# Written by Reins, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;async function Kl(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=await je(e,s),o=r?it(r):Ul,a=n.filter(l=>!o.includes(`
${l}
`));return o.startsWith(Ul)&&a.length?`${o}${a.join(`
`)}
`:void 0}await i()&&await Yt(e,s,i)}async function Gl({files:e,root:t},n){let[s,i]=n.split("/"),r=!await e.stat(`${t}/${n}`);await Kl(e,`${t}/${s}`,[`/${i}.*`,...r?
[`/${i}`]:[]])}var Vl=e=>`${e.root}/${br}`;async function Ms(e,t){return await Kl(e.files,Vl(e),["*"]),Fs(e,t)}var Fs=(e,t)=>`${Vl(e)}/${t}`;var $p=Je({id:H(),n:H(),title:H(),status:ct(ko)});function Op(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var Sr=Je(
{id:H(),revision:Pt(),steps:Ee(Tt($p),vs(Op)),ended:fe(ct(So))}),kr=Tt(Ee(Je({axis:H(),value:H()}),vs(({axis:e,value:t})=>qt(e)&&ot(e,t)===t))),Hl=Je({kind:ct(Ro)}),
qs=Je({id:H(),modes:Je({chosen:kr,given:Je({pace:fe(ct(Q.pace)),posture:fe(ct(Q.posture)),intent:fe(ct(Q.intent))}),undo:fe(Ae({chosen:kr,saved:Tt(H())})),beforeAway:fe(
kr)}),run:fe(Sr),hold:fe(Hl),aside:fe(Ae({title:H(),hold:Hl})),told:Ji(H(),H())});var Np=720*60*60*1e3,_p=100,Bs=e=>`sessions/${ps(e)}.json`,zl=(e,t)=>Ds(e.files,Fs(e,Bs(t)),qs);async function Wl(e,t){return js(e.files,await Ms(e,Bs(t.id)),qs,
()=>t)}async function Jl(e){let{files:t}=e,n=Fs(e,"sessions"),s=(await t.list(n)).filter(({kind:i,mtimeMs:r})=>i==="file"&&t.now()-r>Np);await Promise.all(s.slice(
0,_p).map(async({name:i})=>{let{kind:r}=await Ds(t,`${n}/${i}`,qs);r!=="newer"&&await t.remove(`${n}/${i}`)}))}var Us=Symbol.for("yaml.alias"),Ks=Symbol.for("yaml.document"),Oe=Symbol.for("yaml.map"),xr=Symbol.for("yaml.pair"),de=Symbol.for("yaml.scalar"),Qe=Symbol.for("\
yaml.seq"),ae=Symbol.for("yaml.node.type"),ye=e=>!!e&&typeof e=="object"&&e[ae]===Us,Me=e=>!!e&&typeof e=="object"&&e[ae]===Ks,ge=e=>!!e&&typeof e=="object"&&e[ae]===
Oe,I=e=>!!e&&typeof e=="object"&&e[ae]===xr,E=e=>!!e&&typeof e=="object"&&e[ae]===de,Ne=e=>!!e&&typeof e=="object"&&e[ae]===Qe;function C(e){if(e&&typeof e=="ob\
ject")switch(e[ae]){case Oe:case Qe:return!0}return!1}function O(e){if(e&&typeof e=="object")switch(e[ae]){case Us:case Oe:case de:case Qe:return!0}return!1}var Gs=e=>(E(
e)||C(e))&&!!e.anchor;var pe=Symbol("break visit"),Yl=Symbol("skip children"),Fe=Symbol("remove node");function qe(e,t){let n=Xl(t);Me(e)?Xt(null,e.contents,n,Object.freeze([e]))===Fe&&
(e.contents=null):Xt(null,e,n,Object.freeze([]))}qe.BREAK=pe;qe.SKIP=Yl;qe.REMOVE=Fe;function Xt(e,t,n,s){let i=Ql(e,t,n,s);if(O(i)||I(i))return Zl(e,s,i),Xt(e,
i,n,s);if(typeof i!="symbol"){if(C(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=Xt(r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{
if(o===pe)return pe;o===Fe&&(t.items.splice(r,1),r-=1)}}}else if(I(t)){s=Object.freeze(s.concat(t));let r=Xt("key",t.key,n,s);if(r===pe)return pe;r===Fe&&(t.key=
null);let o=Xt("value",t.value,n,s);if(o===pe)return pe;o===Fe&&(t.value=null)}}return i}async function Vs(e,t){let n=Xl(t);Me(e)?await Qt(null,e.contents,n,Object.
freeze([e]))===Fe&&(e.contents=null):await Qt(null,e,n,Object.freeze([]))}Vs.BREAK=pe;Vs.SKIP=Yl;Vs.REMOVE=Fe;async function Qt(e,t,n,s){let i=await Ql(e,t,n,s);
if(O(i)||I(i))return Zl(e,s,i),Qt(e,i,n,s);if(typeof i!="symbol"){if(C(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await Qt(r,t.items[r],
n,s);if(typeof o=="number")r=o-1;else{if(o===pe)return pe;o===Fe&&(t.items.splice(r,1),r-=1)}}}else if(I(t)){s=Object.freeze(s.concat(t));let r=await Qt("key",t.
key,n,s);if(r===pe)return pe;r===Fe&&(t.key=null);let o=await Qt("value",t.value,n,s);if(o===pe)return pe;o===Fe&&(t.value=null)}}return i}function Xl(e){return typeof e==
"object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&
{Map:e.Collection,Seq:e.Collection},e):e}function Ql(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(ge(t))return n.Map?.(e,t,s);if(Ne(t))return n.Seq?.(e,t,
s);if(I(t))return n.Pair?.(e,t,s);if(E(t))return n.Scalar?.(e,t,s);if(ye(t))return n.Alias?.(e,t,s)}function Zl(e,t,n){let s=t[t.length-1];if(C(s))s.items[e]=n;else if(I(
s))e==="key"?s.key=n:s.value=n;else if(Me(s))s.contents=n;else{let i=ye(s)?"alias":"scalar";throw new Error(`Cannot replace node with ${i} parent`)}}var Ip={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Tp=e=>e.replace(/[!,[\]{}]/g,t=>Ip[t]),Be=class e{constructor(t,n){this.docStart=null,this.
docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);return t.docStart=this.
docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.
yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,n){this.atNextDocument&&(this.yaml={explicit:e.
defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let s=t.trim().split(/[ \t]+/),i=s.shift();switch(i){case"\
%TAG":{if(s.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),s.length<2))return!1;let[r,o]=s;return this.tags[r]=o,!0}case"%YAML":{if(this.yaml.
explicit=!0,s.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[r]=s;if(r==="1.1"||r==="1.2")return this.yaml.version=r,!0;{let o=/^\d+\.\d+$/.
test(r);return n(6,`Unsupported YAML version ${r}`,o),!1}}default:return n(0,`Unknown directive ${i}`,!0),!1}}tagName(t,n){if(t==="!")return"!";if(t[0]!=="!")return n(
`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-
1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,s,i]=t.match(/^(.*!)([^!]*)$/s);i||n(`The ${t} tag has no suffix`);let r=this.tags[s];if(r)try{return r+decodeURIComponent(
i)}catch(o){return n(String(o)),null}return s==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){for(let[n,s]of Object.entries(this.tags))if(t.startsWith(
s))return n+Tp(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(
this.tags),i;if(t&&s.length>0&&O(t.contents)){let r={};qe(t.contents,(o,a)=>{O(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&
o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};Be.defaultYaml={explicit:!1,version:"1.2"};Be.defaultTags={"!!":"tag:yaml.org,2002:"};function Hs(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function Ar(e){let t=new Set;return qe(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function Er(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function eu(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=Ar(e));let o=Er(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(E(o.node)||C(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}function ft(e,t,n,s){if(s&&typeof s=="object")if(Array.isArray(s))for(let i=0,r=s.length;i<r;++i){let o=s[i],a=ft(e,s,String(i),o);a===void 0?delete s[i]:a!==o&&
(s[i]=a)}else if(s instanceof Map)for(let i of Array.from(s.keys())){let r=s.get(i),o=ft(e,s,i,r);o===void 0?s.delete(i):o!==r&&s.set(i,o)}else if(s instanceof Set)
for(let i of Array.from(s)){let r=ft(e,s,i,i);r===void 0?s.delete(i):r!==i&&(s.delete(i),s.add(r))}else for(let[i,r]of Object.entries(s)){let o=ft(e,s,i,r);o===
void 0?delete s[i]:o!==r&&(s[i]=o)}return e.call(t,n,s)}function V(e,t,n){if(Array.isArray(e))return e.map((s,i)=>V(s,String(i),n));if(e&&typeof e.toJSON=="function"){if(!n||!Gs(e))return e.toJSON(t,n);let s={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,s),n.onCreate=r=>{s.res=r,delete n.onCreate};let i=e.toJSON(t,n);return n.onCreate&&n.onCreate(i),i}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var pt=class{constructor(t){Object.defineProperty(this,ae,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!Me(t))throw new TypeError("A document argumen\
t is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=V(this,"",o);if(typeof i=="functi\
on")for(let{count:l,res:u}of o.anchors.values())i(u,l);return typeof r=="function"?ft(r,{"":a},"",a):a}};var Ze=class extends pt{constructor(t){super(Us),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){
if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],qe(t,{Node:(r,o)=>{(ye(o)||
Gs(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,
l=r.get(i);if(l||(V(i,null,n),l=r.get(i)),l?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(a>=0&&(l.
count+=1,l.aliasCount===0&&(l.aliasCount=zs(o,i,r)),l.count*l.aliasCount>a)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return i}toJSON(t,n){if(!n)return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(Hs(this.source),t.options.verifyAliasOrder&&!t.
anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}};
function zs(e,t,n){if(ye(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(C(t)){let s=0;for(let i of t.items){let r=zs(e,i,n);r>s&&
(s=r)}return s}else if(I(t)){let s=zs(e,t.key,n),i=zs(e,t.value,n);return Math.max(s,i)}return 1}var Ws=e=>!e||typeof e!="function"&&typeof e!="object",S=class extends pt{constructor(t){super(de),this.value=t}toJSON(t,n){return n?.keep?this.value:V(this.value,
t,n)}toString(){return String(this.value)}};S.BLOCK_FOLDED="BLOCK_FOLDED";S.BLOCK_LITERAL="BLOCK_LITERAL";S.PLAIN="PLAIN";S.QUOTE_DOUBLE="QUOTE_DOUBLE";S.QUOTE_SINGLE=
"QUOTE_SINGLE";var Cp="tag:yaml.org,2002:";function Pp(e,t,n){if(t){let s=n.filter(r=>r.tag===t),i=s.find(r=>!r.format)??s[0];if(!i)throw new Error(`Tag ${t} not found`);return i}
return n.find(s=>s.identify?.(e)&&!s.format)}function et(e,t,n){if(Me(e)&&(e=e.contents),O(e))return e;if(I(e)){let c=n.schema[Oe].createNode?.(n.schema,null,n);
return c.items.push(e),c}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:s,
onAnchor:i,onTagObj:r,schema:o,sourceObjects:a}=n,l;if(s&&e&&typeof e=="object"){if(l=a.get(e),l)return l.anchor??(l.anchor=i(e)),new Ze(l.anchor);l={anchor:null,
node:null},a.set(e,l)}t?.startsWith("!!")&&(t=Cp+t.slice(2));let u=Pp(e,t,o.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){
let c=new S(e);return l&&(l.node=c),c}u=e instanceof Map?o[Oe]:Symbol.iterator in Object(e)?o[Qe]:o[Oe]}r&&(r(u),delete n.onTagObj);let p=u?.createNode?u.createNode(
n.schema,e,n):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(n.schema,e,n):new S(e);return t?p.tag=t:u.default||(p.tag=u.tag),l&&(l.node=p),p}function jn(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return et(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var en=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Zt=class extends pt{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,
configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=
t),n.items=n.items.map(s=>O(s)||I(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(en(t))this.add(n);else{let[s,...i]=t,r=this.get(s,!0);
if(C(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,jn(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}deleteIn(t){
let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(C(i))return i.deleteIn(s);throw new Error(`Expected YAML collection at ${n}. Remaini\
ng path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&E(r)?r.value:r:C(r)?r.getIn(i,n):void 0}hasAllNullValues(t){return this.items.
every(n=>{if(!I(n))return!1;let s=n.value;return s==null||t&&E(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;if(s.length===0)
return this.has(n);let i=this.get(n,!0);return C(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);if(C(r))r.setIn(
i,n);else if(r===void 0&&this.schema)this.set(s,jn(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}};var tu=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function be(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var Ue=(e,t,n)=>e.endsWith(`
`)?be(n,t):n.includes(`
`)?`
`+be(n,t):(e.endsWith(" ")?"":" ")+n;var $r="flow",Js="block",Mn="quoted";function Fn(e,t,n="flow",{indentAtStart:s,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return e;
i<r&&(r=0);let l=Math.max(1+r,1+i-t.length);if(e.length<=l)return e;let u=[],p={},c=i-t.length;typeof s=="number"&&(s>i-Math.max(2,r)?u.push(0):c=i-s);let f,d,m=!1,
h=-1,y=-1,v=-1;n===Js&&(h=nu(e,h,t.length),h!==-1&&(c=h+l));for(let w;w=e[h+=1];){if(n===Mn&&w==="\\"){switch(y=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"\
U":h+=9;break;default:h+=1}v=h}if(w===`
`)n===Js&&(h=nu(e,h,t.length)),c=h+t.length+l,f=void 0;else{if(w===" "&&d&&d!==" "&&d!==`
`&&d!=="	"){let A=e[h+1];A&&A!==" "&&A!==`
`&&A!=="	"&&(f=h)}if(h>=c)if(f)u.push(f),c=f+l,f=void 0;else if(n===Mn){for(;d===" "||d==="	";)d=w,w=e[h+=1],m=!0;let A=h>v+1?h-2:y-1;if(p[A])return e;u.push(A),
p[A]=!0,c=A+l,f=void 0}else m=!0}d=w}if(m&&a&&a(),u.length===0)return e;o&&o();let g=e.slice(0,u[0]);for(let w=0;w<u.length;++w){let A=u[w],x=u[w+1]||e.length;A===
0?g=`
${t}${e.slice(0,x)}`:(n===Mn&&p[A]&&(g+=`${e[A]}\\`),g+=`
${t}${e.slice(A+1,x)}`)}return g}function nu(e,t,n){let s=t,i=t+1,r=e[i];for(;r===" "||r==="	";)if(t<i+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);s=t,i=t+1,r=e[i]}return s}var Xs=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Qs=e=>/^(%|---|\.\.\.)/m.
test(e);function Rp(e,t,n){if(!t||t<0)return!1;let s=t-n,i=e.length;if(i<=s)return!1;for(let r=0,o=0;r<i;++r)if(e[r]===`
`){if(r-o>s)return!0;if(o=r+1,i-o<=s)return!1}return!0}function qn(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:s}=t,i=t.
options.doubleQuotedMinMultiLineLength,r=t.indent||(Qs(e)?"  ":""),o="",a=0;for(let l=0,u=n[l];u;u=n[++l])if(u===" "&&n[l+1]==="\\"&&n[l+2]==="n"&&(o+=n.slice(a,
l)+"\\ ",l+=1,a=l,u="\\"),u==="\\")switch(n[l+1]){case"u":{o+=n.slice(a,l);let p=n.substr(l+2,4);switch(p){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"\
000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";break;case"2029":o+="\\P";break;default:p.
substr(0,2)==="00"?o+="\\x"+p.substr(2):o+=n.substr(l,6)}l+=5,a=l+1}break;case"n":if(s||n[l+2]==='"'||n.length<i)l+=1;else{for(o+=n.slice(a,l)+`

`;n[l+2]==="\\"&&n[l+3]==="n"&&n[l+4]!=='"';)o+=`
`,l+=2;o+=r,n[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+n.slice(a):n,s?o:Fn(o,r,Mn,Xs(t,!1))}function Or(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return qn(e,t);let n=t.indent||(Qs(e)?"  ":""),s="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?s:Fn(s,n,$r,Xs(t,!1))}function tn(e,t){let{singleQuote:n}=t.options,s;if(n===!1)s=qn;else{let i=e.includes('"'),r=e.includes("'");
i&&!r?s=Or:r&&!i?s=qn:s=n?Or:qn}return s(e,t)}var Nr;try{Nr=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{Nr=/\n+(?!\n|$)/g}function Ys({comment:e,type:t,value:n},s,i,r){let{blockQuote:o,commentString:a,lineWidth:l}=s.options;if(!o||/\n[\t ]+$/.test(
n))return tn(n,s);let u=s.indent||(s.forceBlockIndent||Qs(n)?"  ":""),p=o==="literal"?!0:o==="folded"||t===S.BLOCK_FOLDED?!1:t===S.BLOCK_LITERAL?!0:!Rp(n,l,u.length);
if(!n)return p?`|
`:`>
`;let c,f;for(f=n.length;f>0;--f){let x=n[f-1];if(x!==`
`&&x!=="	"&&x!==" ")break}let d=n.substring(f),m=d.indexOf(`
`);m===-1?c="-":n===d||m!==d.length-1?(c="+",r&&r()):c="",d&&(n=n.slice(0,-d.length),d[d.length-1]===`
`&&(d=d.slice(0,-1)),d=d.replace(Nr,`$&${u}`));let h=!1,y,v=-1;for(y=0;y<n.length;++y){let x=n[y];if(x===" ")h=!0;else if(x===`
`)v=y;else break}let g=n.substring(0,v<y?v+1:y);g&&(n=n.substring(g.length),g=g.replace(/\n+/g,`$&${u}`));let A=(h?u?"2":"1":"")+c;if(e&&(A+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),i&&i()),!p){let x=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),b=!1,T=Xs(s,!0);o!=="folded"&&t!==S.BLOCK_FOLDED&&(T.onOverflow=()=>{
b=!0});let k=Fn(`${g}${x}${d}`,u,Js,T);if(!b)return`>${A}
${u}${k}`}return n=n.replace(/\n+/g,`$&${u}`),`|${A}
${u}${g}${n}${d}`}function Lp(e,t,n,s){let{type:i,value:r}=e,{actualString:o,implicitKey:a,indent:l,indentStep:u,inFlow:p}=t;if(a&&r.includes(`
`)||p&&/[[\]{},]/.test(r))return tn(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||p||!r.includes(
`
`)?tn(r,t):Ys(e,t,n,s);if(!a&&!p&&i!==S.PLAIN&&r.includes(`
`))return Ys(e,t,n,s);if(Qs(r)){if(l==="")return t.forceBlockIndent=!0,Ys(e,t,n,s);if(a&&l===u)return tn(r,t)}let c=r.replace(/\n+/g,`$&
${l}`);if(o){let f=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(c),{compat:d,tags:m}=t.doc.schema;if(m.some(f)||d?.some(f))return tn(r,t)}return a?
c:Fn(c,l,$r,Xs(t,!1))}function Dt(e,t,n,s){let{implicitKey:i,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
S.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(a=S.QUOTE_DOUBLE);let l=p=>{switch(p){case S.BLOCK_FOLDED:case S.BLOCK_LITERAL:
return i||r?tn(o.value,t):Ys(o,t,n,s);case S.QUOTE_DOUBLE:return qn(o.value,t);case S.QUOTE_SINGLE:return Or(o.value,t);case S.PLAIN:return Lp(o,t,n,s);default:
return null}},u=l(a);if(u===null){let{defaultKeyType:p,defaultStringType:c}=t.options,f=i&&p||c;if(u=l(f),u===null)throw new Error(`Unsupported default string t\
ype ${f}`)}return u}function Zs(e,t){let n=Object.assign({blockQuote:!0,commentString:tu,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),s;switch(n.collectionStyle){case"block":s=!1;break;case"flow":s=!0;break;default:s=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:s,options:n}}function Dp(e,t){
if(t.tag){let i=e.filter(r=>r.tag===t.tag);if(i.length>0)return i.find(r=>r.format===t.format)??i[0]}let n,s;if(E(t)){s=t.value;let i=e.filter(r=>r.identify?.(s));
if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}n=i.find(r=>r.format===t.format)??i.find(r=>!r.format)}else s=t,n=e.find(i=>i.nodeClass&&s instanceof
i.nodeClass);if(!n){let i=s?.constructor?.name??(s===null?"null":typeof s);throw new Error(`Tag not resolved for ${i} value`)}return n}function jp(e,t,{anchors:n,
doc:s}){if(!s.directives)return"";let i=[],r=(E(e)||C(e))&&e.anchor;r&&Hs(r)&&(n.add(r),i.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&i.push(s.
directives.tagString(o)),i.join(" ")}function tt(e,t,n,s){if(I(e))return e.toString(t,n,s);if(ye(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let i,r=O(e)?e:t.doc.createNode(e,{onTagObj:l=>i=l});i??(i=Dp(t.doc.schema.tags,r));let o=jp(r,i,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,t,n,s):E(r)?Dt(r,t,n,s):r.toString(t,n,s);return o?E(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}\

${t.indent}${a}`:a}function su({key:e,value:t},n,s,i){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:u,indentSeq:p,simpleKeys:c}}=n,f=O(e)&&e.comment||null;
if(c){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(C(e)||!O(e)&&typeof e=="object"){let T="With simple keys, collection cannot be\
 used as a key value";throw new Error(T)}}let d=!c&&(!e||f&&t==null&&!n.inFlow||C(e)||(E(e)?e.type===S.BLOCK_FOLDED||e.type===S.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!d&&(c||!r),indent:a+l});let m=!1,h=!1,y=tt(e,n,()=>m=!0,()=>h=!0);if(!d&&!n.inFlow&&y.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");d=!0}if(n.inFlow){if(r||t==null)return m&&s&&s(),y===""?"?":d?`? ${y}`:y}else if(r&&
!c||t==null&&d)return y=`? ${y}`,f&&!m?y+=Ue(y,n.indent,u(f)):h&&i&&i(),y;m&&(f=null),d?(f&&(y+=Ue(y,n.indent,u(f))),y=`? ${y}
${a}:`):(y=`${y}:`,f&&(y+=Ue(y,n.indent,u(f))));let v,g,w;O(t)?(v=!!t.spaceBefore,g=t.commentBefore,w=t.comment):(v=!1,g=null,w=null,t&&typeof t=="object"&&(t=o.
createNode(t))),n.implicitKey=!1,!d&&!f&&E(t)&&(n.indentAtStart=y.length+1),h=!1,!p&&l.length>=2&&!n.inFlow&&!d&&Ne(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let A=!1,x=tt(t,n,()=>A=!0,()=>h=!0),b=" ";if(f||v||g){if(b=v?`
`:"",g){let T=u(g);b+=`
${be(T,n.indent)}`}x===""&&!n.inFlow?b===`
`&&w&&(b=`

`):b+=`
${n.indent}`}else if(!d&&C(t)){let T=x[0],k=x.indexOf(`
`),P=k!==-1,z=n.inFlow??t.flow??t.items.length===0;if(P||!z){let He=!1;if(P&&(T==="&"||T==="!")){let N=x.indexOf(" ");T==="&"&&N!==-1&&N<k&&x[N+1]==="!"&&(N=x.indexOf(
" ",N+1)),(N===-1||k<N)&&(He=!0)}He||(b=`
${n.indent}`)}}else(x===""||x[0]===`
`)&&(b="");return y+=b+x,n.inFlow?A&&s&&s():w&&!A?y+=Ue(y,n.indent,u(w)):h&&i&&i(),y}function _r(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var ei="<<",_e={identify:e=>e===ei||typeof e=="symbol"&&e.description===ei,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new S(
Symbol(ei)),{addToJSMap:Tr}),stringify:()=>ei},iu=(e,t)=>(_e.identify(t)||E(t)&&(!t.type||t.type===S.PLAIN)&&_e.identify(t.value))&&e?.doc.schema.tags.some(n=>n.
tag===_e.tag&&n.default);function Tr(e,t,n){let s=ru(e,n);if(Ne(s))for(let i of s.items)Ir(e,t,i);else if(Array.isArray(s))for(let i of s)Ir(e,t,i);else Ir(e,t,
s)}function Ir(e,t,n){let s=ru(e,n);if(!ge(s))throw new Error("Merge sources must be maps or map aliases");let i=s.toJSON(null,e,Map);for(let[r,o]of i)t instanceof
Map?t.has(r)||t.set(r,o):t instanceof Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});
return t}function ru(e,t){return e&&ye(t)?t.resolve(e.doc,e):t}function ti(e,t,{key:n,value:s}){if(O(n)&&n.addToJSMap)n.addToJSMap(e,t,s);else if(iu(e,n))Tr(e,t,s);else{let i=V(n,"",e);if(t instanceof Map)t.set(i,V(s,i,e));else if(t instanceof
Set)t.add(i);else{let r=Mp(n,i,e),o=V(s,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function Mp(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(O(e)&&n?.doc){let s=Zs(n.doc,{});s.anchors=new Set;for(let r of n.anchors.keys())s.anchors.add(r.
anchor);s.inFlow=!0,s.inStringifyKey=!0;let i=e.toString(s);if(!n.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),_r(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return i}
return JSON.stringify(t)}function nn(e,t,n){let s=et(e,void 0,n),i=et(t,void 0,n);return new F(s,i)}var F=class e{constructor(t,n=null){Object.defineProperty(this,ae,{value:xr}),this.key=
t,this.value=n}clone(t){let{key:n,value:s}=this;return O(n)&&(n=n.clone(t)),O(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.mapAsMap?new Map:{};return ti(n,
s,this)}toString(t,n,s){return t?.doc?su(this,t,n,s):JSON.stringify(this)}};function si(e,t,n){return(t.inFlow??e.flow?qp:Fp)(e,t,n)}function Fp({comment:e,items:t},n,{blockItemPrefix:s,flowChars:i,itemIndent:r,onChompKeep:o,onComment:a}){
let{indent:l,options:{commentString:u}}=n,p=Object.assign({},n,{indent:r,type:null}),c=!1,f=[];for(let m=0;m<t.length;++m){let h=t[m],y=null;if(O(h))!c&&h.spaceBefore&&
f.push(""),ni(n,f,h.commentBefore,c),h.comment&&(y=h.comment);else if(I(h)){let g=O(h.key)?h.key:null;g&&(!c&&g.spaceBefore&&f.push(""),ni(n,f,g.commentBefore,c))}
c=!1;let v=tt(h,p,()=>y=null,()=>c=!0);y&&(v+=Ue(v,r,u(y))),c&&y&&(c=!1),f.push(s+v)}let d;if(f.length===0)d=i.start+i.end;else{d=f[0];for(let m=1;m<f.length;++m){
let h=f[m];d+=h?`
${l}${h}`:`
`}}return e?(d+=`
`+be(u(e),l),a&&a()):c&&o&&o(),d}function qp({items:e},t,{flowChars:n,itemIndent:s}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=t;
s+=r;let l=Object.assign({},t,{indent:s,inFlow:!0,type:null}),u=!1,p=0,c=[];for(let m=0;m<e.length;++m){let h=e[m],y=null;if(O(h))h.spaceBefore&&c.push(""),ni(t,
c,h.commentBefore,!1),h.comment&&(y=h.comment);else if(I(h)){let g=O(h.key)?h.key:null;g&&(g.spaceBefore&&c.push(""),ni(t,c,g.commentBefore,!1),g.comment&&(u=!0));
let w=O(h.value)?h.value:null;w?(w.comment&&(y=w.comment),w.commentBefore&&(u=!0)):h.value==null&&g?.comment&&(y=g.comment)}y&&(u=!0);let v=tt(h,l,()=>y=null);u||
(u=c.length>p||v.includes(`
`)),m<e.length-1?v+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=c.reduce((g,w)=>g+w.length+2,2)+(v.length+2)>t.options.lineWidth)),u&&(v+=",")),
y&&(v+=Ue(v,s,a(y))),c.push(v),p=c.length}let{start:f,end:d}=n;if(c.length===0)return f+d;if(!u){let m=c.reduce((h,y)=>h+y.length+2,2);u=t.options.lineWidth>0&&
m>t.options.lineWidth}if(u){let m=f;for(let h of c)m+=h?`
${r}${i}${h}`:`
`;return`${m}
${i}${d}`}else return`${f}${o}${c.join(" ")}${o}${d}`}function ni({indent:e,options:{commentString:t}},n,s,i){if(s&&i&&(s=s.replace(/^\n+/,"")),s){let r=be(t(s),
e);n.push(r.trimStart())}}function ht(e,t){let n=E(t)?t.value:t;for(let s of e)if(I(s)&&(s.key===t||s.key===n||E(s.key)&&s.key.value===n))return s}var q=class extends Zt{static get tagName(){
return"tag:yaml.org,2002:map"}constructor(t){super(Oe,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,o=new this(t),a=(l,u)=>{if(typeof r==
"function")u=r.call(n,l,u);else if(Array.isArray(r)&&!r.includes(l))return;(u!==void 0||i)&&o.items.push(nn(l,u,s))};if(n instanceof Map)for(let[l,u]of n)a(l,u);else if(n&&
typeof n=="object")for(let l of Object.keys(n))a(l,n[l]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),o}add(t,n){let s;I(t)?s=t:!t||
typeof t!="object"||!("key"in t)?s=new F(t,t?.value):s=new F(t.key,t.value);let i=ht(this.items,s.key),r=this.schema?.sortMapEntries;if(i){if(!n)throw new Error(
`Key ${s.key} already set`);E(i.value)&&Ws(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(s,a)<0);o===-1?this.items.push(
s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=ht(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let i=ht(
this.items,t)?.value;return(!n&&E(i)?i.value:i)??void 0}has(t){return!!ht(this.items,t)}set(t,n){this.add(new F(t,n),!0)}toJSON(t,n,s){let i=s?new s:n?.mapAsMap?
new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)ti(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.items)if(!I(
i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign({},t,{
allNullValues:!0})),si(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}};var Ie={collection:"map",default:!0,nodeClass:q,tag:"tag:yaml.org,2002:map",resolve(e,t){return ge(e)||t("Expected a mapping for this tag"),e},createNode:(e,t,n)=>q.
from(e,t,n)};var te=class extends Zt{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(Qe,t),this.items=[]}add(t){this.items.push(t)}delete(t){let n=ii(
t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=ii(t);if(typeof s!="number")return;let i=this.items[s];return!n&&E(i)?i.value:i}has(t){
let n=ii(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=ii(t);if(typeof s!="number")throw new Error(`Expected a valid index, not ${t}.`);let i=this.
items[s];E(i)&&Ws(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(V(r,String(i++),n));return s}toString(t,n,s){
return t?si(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):JSON.stringify(this)}static from(t,n,s){
let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let l=n instanceof Set?a:String(o++);a=i.call(
n,l,a)}r.items.push(et(a,void 0,s))}}return r}};function ii(e){let t=E(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(
t)&&t>=0?t:null}var Te={collection:"seq",default:!0,nodeClass:te,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Ne(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,n)=>te.
from(e,t,n)};var mt={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},t),Dt(e,t,
n,s)}};var jt={identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new S(null),stringify:({
source:e},t)=>typeof e=="string"&&jt.test.test(e)?e:t.options.nullStr};var Bn={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new S(e[0]==="t"||e[0]==="T"),
stringify({source:e,value:t},n){if(e&&Bn.test.test(e)){let s=e[0]==="t"||e[0]==="T";if(t===s)return e}return t?n.options.trueStr:n.options.falseStr}};function ne({format:e,minFractionDigits:t,tag:n,value:s}){if(typeof s=="bigint")return String(s);let i=typeof s=="number"?s:Number(s);if(!isFinite(i))return isNaN(
i)?".nan":i<0?"-.inf":".inf";let r=Object.is(s,-0)?"-0":JSON.stringify(s);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.
indexOf(".");o<0&&(o=r.length,r+=".");let a=t-(r.length-o-1);for(;a-- >0;)r+="0"}return r}var ri={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ne},oi={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():
ne(e)}},ai={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new S(parseFloat(
e)),n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:ne};var li=e=>typeof e=="bigint"||Number.isInteger(e),Cr=(e,t,n,{intAsBigInt:s})=>s?BigInt(e):parseInt(e.substring(t),n);function ou(e,t,n){let{value:s}=e;return li(
s)&&s>=0?n+s.toString(t):ne(e)}var ui={identify:e=>li(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>Cr(e,2,8,n),
stringify:e=>ou(e,8,"0o")},ci={identify:li,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>Cr(e,0,10,n),stringify:ne},fi={identify:e=>li(
e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>Cr(e,2,16,n),stringify:e=>ou(e,16,"0x")};var au=[Ie,Te,mt,jt,Bn,ui,ci,fi,ri,oi,ai];function lu(e){return typeof e=="bigint"||Number.isInteger(e)}var pi=({value:e})=>JSON.stringify(e),Bp=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml\
.org,2002:str",resolve:e=>e,stringify:pi},{identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,
stringify:pi},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:pi},{identify:lu,default:!0,
tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>lu(e)?e.toString():JSON.
stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(
e),stringify:pi}],Up={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},uu=[Ie,Te].concat(Bp,Up);var Un={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),
s=new Uint8Array(n.length);for(let i=0;i<n.length;++i)s[i]=n.charCodeAt(i);return s}else return t("This environment does not support reading binary tags; either\
 Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},s,i,r){if(!n)return"";let o=n,a;if(typeof btoa=="function"){let l="";for(let u=0;u<o.length;++u)
l+=String.fromCharCode(o[u]);a=btoa(l)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=
S.BLOCK_LITERAL),t!==S.QUOTE_DOUBLE){let l=Math.max(s.options.lineWidth-s.indent.length,s.options.minContentWidth),u=Math.ceil(a.length/l),p=new Array(u);for(let c=0,
f=0;c<u;++c,f+=l)p[c]=a.substr(f,l);a=p.join(t===S.BLOCK_LITERAL?`
`:" ")}return Dt({comment:e,type:t,value:a},s,i,r)}};function Pr(e,t){if(Ne(e))for(let n=0;n<e.items.length;++n){let s=e.items[n];if(!I(s)){if(ge(s)){s.items.length>1&&t("Each pair must have its own sequence indic\
ator");let i=s.items[0]||new F(new S(null));if(s.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${s.commentBefore}
${i.key.commentBefore}`:s.commentBefore),s.comment){let r=i.value??i.key;r.comment=r.comment?`${s.comment}
${r.comment}`:s.comment}s=i}e.items[n]=I(s)?s:new F(s)}}else t("Expected a sequence for this tag");return e}function Rr(e,t,n){let{replacer:s}=n,i=new te(e);i.tag=
"tag:yaml.org,2002:pairs";let r=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof s=="function"&&(o=s.call(t,String(r++),o));let a,l;if(Array.isArray(
o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let u=Object.keys(o);if(u.length===
1)a=u[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else a=o;i.items.push(nn(a,l,n))}return i}var Kn={collection:"seq",
default:!1,tag:"tag:yaml.org,2002:pairs",resolve:Pr,createNode:Rr};var sn=class e extends te{constructor(){super(),this.add=q.prototype.add.bind(this),this.delete=q.prototype.delete.bind(this),this.get=q.prototype.get.bind(this),
this.has=q.prototype.has.bind(this),this.set=q.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(t);let s=new Map;n?.onCreate&&n.onCreate(
s);for(let i of this.items){let r,o;if(I(i)?(r=V(i.key,"",n),o=V(i.value,r,n)):r=V(i,"",n),s.has(r))throw new Error("Ordered maps must not include duplicate key\
s");s.set(r,o)}return s}static from(t,n,s){let i=Rr(t,n,s),r=new this;return r.items=i.items,r}};sn.tag="tag:yaml.org,2002:omap";var Gn={collection:"seq",identify:e=>e instanceof
Map,nodeClass:sn,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=Pr(e,t),s=[];for(let{key:i}of n.items)E(i)&&(s.includes(i.value)?t(`Ordered maps mus\
t not include duplicate keys: ${i.value}`):s.push(i.value));return Object.assign(new sn,n)},createNode:(e,t,n)=>sn.from(e,t,n)};function cu({value:e,source:t},n){return t&&(e?Lr:Dr).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var Lr={identify:e=>e===!0,default:!0,tag:"tag:yaml.\
org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new S(!0),stringify:cu},Dr={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bo\
ol",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new S(!1),stringify:cu};var fu={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:ne},pu={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(
t)?t.toExponential():ne(e)}},hu={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new S(
parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let s=e.substring(n+1).replace(/_/g,"");s[s.length-1]==="0"&&(t.minFractionDigits=s.length)}return t},
stringify:ne};var Vn=e=>typeof e=="bigint"||Number.isInteger(e);function hi(e,t,n,{intAsBigInt:s}){let i=e[0];if((i==="-"||i==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),
s){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let o=BigInt(e);return i==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return i===
"-"?-1*r:r}function jr(e,t,n){let{value:s}=e;if(Vn(s)){let i=s.toString(t);return s<0?"-"+n+i.substr(1):n+i}return ne(e)}var mu={identify:Vn,default:!0,tag:"tag\
:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>hi(e,2,2,n),stringify:e=>jr(e,2,"0b")},du={identify:Vn,default:!0,tag:"tag:yaml.org,20\
02:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>hi(e,1,8,n),stringify:e=>jr(e,8,"0")},yu={identify:Vn,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,
resolve:(e,t,n)=>hi(e,0,10,n),stringify:ne},gu={identify:Vn,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>hi(
e,2,16,n),stringify:e=>jr(e,16,"0x")};var rn=class e extends q{constructor(t){super(t),this.tag=e.tag}add(t){let n;I(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?n=new F(t.key,
null):n=new F(t,null),ht(this.items,n.key)||this.items.push(n)}get(t,n){let s=ht(this.items,t);return!n&&I(s)?E(s.key)?s.key.value:s.key:s}set(t,n){if(typeof n!=
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let s=ht(this.items,t);s&&!n?this.items.splice(this.items.
indexOf(s),1):!s&&n&&this.items.push(new F(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,s){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(
!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,s);throw new Error("Set items must all have null values")}static from(t,n,s){let{replacer:i}=s,
r=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)typeof i=="function"&&(o=i.call(n,o,o)),r.items.push(nn(o,null,s));return r}};rn.tag="tag:yaml.o\
rg,2002:set";var Hn={collection:"map",identify:e=>e instanceof Set,nodeClass:rn,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>rn.from(e,t,n),resolve(e,t){
if(ge(e)){if(e.hasAllNullValues(!0))return Object.assign(new rn,e);t("Set items must all have null values")}else t("Expected a mapping for this tag");return e}};function Mr(e,t){let n=e[0],s=n==="-"||n==="+"?e.substring(1):e,i=o=>t?BigInt(o):Number(o),r=s.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return n===
"-"?i(-1)*r:r}function wu(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return ne(e);let s="";t<0&&(s="-",t*=n(-1));
let i=n(60),r=[t%i];return t<60?r.unshift(0):(t=(t-r[0])/i,r.unshift(t%i),t>=60&&(t=(t-r[0])/i,r.unshift(t))),s+r.map(o=>String(o).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var mi={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>Mr(e,n),stringify:wu},di={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>Mr(e,!1),stringify:wu},on={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(on.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,s,i,r,o,a]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(n,s-
1,i,r||0,o||0,a||0,l),p=t[8];if(p&&p!=="Z"){let c=Mr(p,!1);Math.abs(c)<30&&(c*=60),u-=6e4*c}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""};var Fr=[Ie,Te,mt,jt,Lr,Dr,mu,du,yu,gu,fu,pu,hu,Un,_e,Gn,Kn,Hn,mi,di,on];var vu=new Map([["core",au],["failsafe",[Ie,Te,mt]],["json",uu],["yaml11",Fr],["yaml-1.1",Fr]]),bu={binary:Un,bool:Bn,float:ai,floatExp:oi,floatNaN:ri,floatTime:di,
int:ci,intHex:fi,intOct:ui,intTime:mi,map:Ie,merge:_e,null:jt,omap:Gn,pairs:Kn,seq:Te,set:Hn,timestamp:on},ku={"tag:yaml.org,2002:binary":Un,"tag:yaml.org,2002:\
merge":_e,"tag:yaml.org,2002:omap":Gn,"tag:yaml.org,2002:pairs":Kn,"tag:yaml.org,2002:set":Hn,"tag:yaml.org,2002:timestamp":on};function yi(e,t,n){let s=vu.get(
t);if(s&&!e)return n&&!s.includes(_e)?s.concat(_e):s.slice();let i=s;if(!i)if(Array.isArray(e))i=[];else{let r=Array.from(vu.keys()).filter(o=>o!=="yaml11").map(
o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(e))for(let r of e)i=i.concat(
r);else typeof e=="function"&&(i=e(i.slice()));return n&&(i=i.concat(_e)),i.reduce((r,o)=>{let a=typeof o=="string"?bu[o]:o;if(!a){let l=JSON.stringify(o),u=Object.
keys(bu).map(p=>JSON.stringify(p)).join(", ");throw new Error(`Unknown custom tag ${l}; use one of ${u}`)}return r.includes(a)||r.push(a),r},[])}var Kp=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,zn=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,sortMapEntries:o,toStringDefaults:a}){
this.compat=Array.isArray(t)?yi(t,"compat"):t?yi(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?ku:{},this.tags=yi(n,this.name,s),this.toStringOptions=
a??null,Object.defineProperty(this,Oe,{value:Ie}),Object.defineProperty(this,de,{value:mt}),Object.defineProperty(this,Qe,{value:Te}),this.sortMapEntries=typeof o==
"function"?o:o===!0?Kp:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};function Su(e,t){let n=[],s=t.directives===!0;if(t.directives!==!1&&e.directives){let l=e.directives.toString(e);l?(n.push(l),s=!0):e.directives.docStart&&(s=!0)}
s&&n.push("---");let i=Zs(e,t),{commentString:r}=i.options;if(e.commentBefore){n.length!==1&&n.unshift("");let l=r(e.commentBefore);n.unshift(be(l,""))}let o=!1,
a=null;if(e.contents){if(O(e.contents)){if(e.contents.spaceBefore&&s&&n.push(""),e.contents.commentBefore){let p=r(e.contents.commentBefore);n.push(be(p,""))}i.
forceBlockIndent=!!e.comment,a=e.contents.comment}let l=a?void 0:()=>o=!0,u=tt(e.contents,i,()=>a=null,l);a&&(u+=Ue(u,"",r(a))),(u[0]==="|"||u[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${u}`:n.push(u)}else n.push(tt(e.contents,i));if(e.directives?.docEnd)if(e.comment){let l=r(e.comment);l.includes(`
`)?(n.push("..."),n.push(be(l,""))):n.push(`... ${l}`)}else n.push("...");else{let l=e.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&n[n.length-1]!==""&&n.
push(""),n.push(be(r(l),"")))}return n.join(`
`)+`
`}var dt=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,ae,{value:Ks});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new Be({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[ae]:{value:Ks}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=O(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){an(this.contents)&&this.contents.add(t)}addIn(t,n){an(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=Ar(this);t.anchor=!n||s.has(n)?Er(n||"a",s):n}return new Ze(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let y=g=>typeof g=="number"||g instanceof String||g instanceof Number,v=n.filter(
y).map(String);v.length>0&&(n=n.concat(v)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:u,tag:p}=s??
{},{onAnchor:c,setAnchors:f,sourceObjects:d}=eu(this,o||"a"),m={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:c,onTagObj:u,replacer:i,schema:this.schema,
sourceObjects:d},h=et(t,p,m);return a&&C(h)&&(h.flow=!0),f(),h}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new F(i,r)}delete(t){
return an(this.contents)?this.contents.delete(t):!1}deleteIn(t){return en(t)?this.contents==null?!1:(this.contents=null,!0):an(this.contents)?this.contents.deleteIn(
t):!1}get(t,n){return C(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return en(t)?!n&&E(this.contents)?this.contents.value:this.contents:C(this.contents)?
this.contents.getIn(t,n):void 0}has(t){return C(this.contents)?this.contents.has(t):!1}hasIn(t){return en(t)?this.contents!==void 0:C(this.contents)?this.contents.
hasIn(t):!1}set(t,n){this.contents==null?this.contents=jn(this.schema,[t],n):an(this.contents)&&this.contents.set(t,n)}setIn(t,n){en(t)?this.contents=n:this.contents==
null?this.contents=jn(this.schema,Array.from(t),n):an(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let s;switch(t){case"\
1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Be({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"n\
ext":this.directives?this.directives.yaml.version=t:this.directives=new Be({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.
directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(n.schema instanceof
Object)this.schema=n.schema;else if(s)this.schema=new zn(Object.assign(s,n));else throw new Error("With a null YAML version, the { schema: Schema } option is re\
quired")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof i==
"number"?i:100},l=V(this.contents,n??"",a);if(typeof r=="function")for(let{count:u,res:p}of a.anchors.values())r(p,u);return typeof o=="function"?ft(o,{"":l},"",
l):l}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors canno\
t be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);throw new Error(`"indent" option must be \
a positive integer, not ${n}`)}return Su(this,t)}};function an(e){if(C(e))return!0;throw new Error("Expected a YAML collection as document contents")}var Wn=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},Ke=class extends Wn{constructor(t,n,s){super("YAMLPa\
rseError",t,n,s)}},Jn=class extends Wn{constructor(t,n,s){super("YAMLWarning",t,n,s)}},qr=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));
let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,"");if(r>=60&&
o.length>80){let a=Math.min(r-39,o.length-79);o="…"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"…"),s>1&&/^ *$/.test(o.substring(0,r))){let a=e.
substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`…
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=n.linePos[1];l?.line===s&&l.col>i&&(a=Math.max(1,Math.min(l.col-i,80-r)));let u=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${u}
`}};function Ge(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,u=a,p=a,c="",f="",d=!1,m=!1,h=null,y=null,v=null,g=null,w=null,
A=null,x=null;for(let k of e)switch(m&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),m=!1),h&&(u&&k.type!=="comment"&&k.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),k.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&k.source.includes("	")&&(h=k),p=!0;break;case"comment":{p||r(k,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let P=k.source.substring(1)||" ";c?c+=f+P:c=P,f="",u=!1;break}case"newline":u?c?c+=k.source:(!A||n!=="seq-ite\
m-ind")&&(l=!0):f+=k.source,u=!0,d=!0,(y||v)&&(g=k),p=!0;break;case"anchor":y&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),y=k,x??(x=k.offset),u=!1,p=!1,m=!0;break;case"tag":{v&&r(k,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),v=k,x??(x=k.offset),u=!1,p=!1,m=!0;break}case n:(y||v)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indica\
tor`),A&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),A=k,u=n==="seq-item-ind"||n==="explicit-key-ind",p=!1;break;case"comma":if(t){w&&
r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),w=k,u=!1,p=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} token`),u=!1,p=!1}let b=e[e.length-1],T=b?
b.offset+b.source.length:i;return m&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),h&&(u&&h.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(h,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:w,found:A,spaceBefore:l,comment:c,hasNewline:d,anchor:y,tag:v,newlineAfterProp:g,end:T,start:x??T}}function yt(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(yt(t.key)||yt(t.value))return!0}return!1;default:return!0}}function Yn(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&yt(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}function gi(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||E(r)&&E(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var xu="All mapping items must start at the same column";function Au({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??q,a=new o(n.schema);n.atRoot&&
(n.atRoot=!1);let l=s.offset,u=null;for(let p of s.items){let{start:c,key:f,sep:d,value:m}=p,h=Ge(c,{indicator:"explicit-key-ind",next:f??d?.[0],offset:l,onError:i,
parentIndent:s.indent,startOnNewline:!0}),y=!h.found;if(y){if(f&&(f.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in f&&f.indent!==s.indent&&i(l,"BAD_INDENT",xu)),!h.anchor&&!h.tag&&!d){u=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||yt(f))&&i(f??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
h.found?.indent!==s.indent&&i(l,"BAD_INDENT",xu);n.atKey=!0;let v=h.end,g=f?e(n,f,h,i):t(n,v,c,null,h,i);n.schema.compat&&Yn(s.indent,f,i),n.atKey=!1,gi(n,a.items,
g)&&i(v,"DUPLICATE_KEY","Map keys must be unique");let w=Ge(d??[],{indicator:"map-value-ind",next:m,offset:g.range[2],onError:i,parentIndent:s.indent,startOnNewline:!f||
f.type==="block-scalar"});if(l=w.end,w.found){y&&(m?.type==="block-map"&&!w.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&h.start<w.found.offset-1024&&i(g.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let A=m?e(n,m,w,i):t(n,l,d,null,w,i);n.schema.compat&&Yn(s.indent,m,i),l=A.range[2];let x=new F(g,A);n.options.keepSourceTokens&&(x.srcToken=
p),a.items.push(x)}else{y&&i(g.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),w.comment&&(g.comment?g.comment+=`
`+w.comment:g.comment=w.comment);let A=new F(g);n.options.keepSourceTokens&&(A.srcToken=p),a.items.push(A)}}return u&&u<l&&i(u,"IMPOSSIBLE","Map comment with tr\
ailing content"),a.range=[s.offset,l,u??l],a}function Eu({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??te,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let l=s.offset,u=null;
for(let{start:p,value:c}of s.items){let f=Ge(p,{indicator:"seq-item-ind",next:c,offset:l,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||c)c?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{
u=f.end,f.comment&&(a.comment=f.comment);continue}let d=c?e(n,c,f,i):t(n,f.end,p,null,f,i);n.schema.compat&&Yn(s.indent,c,i),l=d.range[2],a.items.push(d)}return a.
range=[s.offset,l,u??l],a}function Ve(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:l,type:u}=a;switch(u){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let p=l.substring(1)||" ";i?i+=o+p:i=p,o="";break}case"newline":i&&(o+=l),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}t+=l.length}}return{comment:i,offset:t}}var Br="Block collections are not allowed within flow collections",Ur=e=>e&&(e.type==="block-map"||e.type==="block-seq");function $u({composeNode:e,composeEmptyNode:t},n,s,i,r){
let o=s.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?q:te),u=new l(n.schema);u.flow=!0;let p=n.atRoot;p&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=s.offset+s.start.source.length;for(let y=0;y<s.items.length;++y){let v=s.items[y],{start:g,key:w,sep:A,value:x}=v,b=Ge(g,{flow:a,indicator:"explicit-k\
ey-ind",next:w??A?.[0],offset:c,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!b.found){if(!b.anchor&&!b.tag&&!A&&!x){y===0&&b.comma?i(b.comma,"UNEXPEC\
TED_TOKEN",`Unexpected , in ${a}`):y<s.items.length-1&&i(b.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),b.comment&&(u.comment?u.comment+=`
`+b.comment:u.comment=b.comment),c=b.end;continue}!o&&n.options.strict&&yt(w)&&i(w,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(y===0)b.comma&&i(b.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(b.comma||i(b.start,"MISSING_CHAR",`Missing , between ${a} items`),
b.comment){let T="";e:for(let k of g)switch(k.type){case"comma":case"space":break;case"comment":T=k.source.substring(1);break e;default:break e}if(T){let k=u.items[u.
items.length-1];I(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+T:k.comment=T,b.comment=b.comment.substring(T.length+1)}}if(!o&&!A&&!b.found){let T=x?e(n,x,b,i):t(n,b.end,A,null,b,i);u.items.push(T),c=T.range[2],Ur(x)&&i(T.
range,"BLOCK_IN_FLOW",Br)}else{n.atKey=!0;let T=b.end,k=w?e(n,w,b,i):t(n,T,g,null,b,i);Ur(w)&&i(k.range,"BLOCK_IN_FLOW",Br),n.atKey=!1;let P=Ge(A??[],{flow:a,indicator:"\
map-value-ind",next:x,offset:k.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(P.found){if(!o&&!b.found&&n.options.strict){if(A)for(let N of A){
if(N===P.found)break;if(N.type==="newline"){i(N,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}b.start<P.found.
offset-1024&&i(P.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else x&&("source"in
x&&x.source?.[0]===":"?i(x,"MISSING_CHAR",`Missing space after : in ${a}`):i(P.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let z=x?e(n,x,P,i):P.found?
t(n,P.end,A,null,P,i):null;z?Ur(x)&&i(z.range,"BLOCK_IN_FLOW",Br):P.comment&&(k.comment?k.comment+=`
`+P.comment:k.comment=P.comment);let He=new F(k,z);if(n.options.keepSourceTokens&&(He.srcToken=v),o){let N=u;gi(n,N.items,k)&&i(T,"DUPLICATE_KEY","Map keys must\
 be unique"),N.items.push(He)}else{let N=new q(n.schema);N.flow=!0,N.items.push(He);let st=(z??k).range;N.range=[k.range[0],st[1],st[2]],u.items.push(N)}c=z?z.range[2]:
P.end}}let f=o?"}":"]",[d,...m]=s.end,h=c;if(d?.source===f)h=d.offset+d.source.length;else{let y=a[0].toUpperCase()+a.substring(1),v=p?`${y} must end with a ${f}`:
`${y} in block collection must be sufficiently indented and end with a ${f}`;i(c,p?"MISSING_CHAR":"BAD_INDENT",v),d&&d.source.length!==1&&m.unshift(d)}if(m.length>
0){let y=Ve(m,h,n.options.strict,i);y.comment&&(u.comment?u.comment+=`
`+y.comment:u.comment=y.comment),u.range=[s.offset,h,y.offset]}else u.range=[s.offset,h,h];return u}function Kr(e,t,n,s,i,r){let o=n.type==="block-map"?Au(e,t,n,s,r):n.type==="block-seq"?Eu(e,t,n,s,r):$u(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Ou(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,f=>i(r,"TAG_RESOLVE_FAILED",f)):null;if(n.type==="bloc\
k-seq"){let{anchor:f,newlineAfterProp:d}=s,m=f&&r?f.offset>r.offset?f:r:f??r;m&&(!d||d.offset<m.offset)&&i(m,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===q.tagName&&a==="map"||o===te.tagName&&
a==="seq")return Kr(e,t,n,i,o);let l=t.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!l){let f=t.schema.knownTags[o];if(f?.collection===a)t.schema.tags.push(
Object.assign({},f,{default:!1})),l=f;else return f?i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Kr(e,t,n,i,o)}let u=Kr(e,t,n,i,o,l),p=l.resolve?.(u,f=>i(r,"TAG_RESOLVE_FAILED",f),t.options)??u,c=O(p)?p:new S(
p);return c.range=u.range,c.tag=o,l?.format&&(c.format=l.format),c}function Gr(e,t,n){let s=t.offset,i=Gp(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?S.BLOCK_FOLDED:S.BLOCK_LITERAL,
o=t.source?Vp(t.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let y=o[h][1];if(y===""||y==="\r")a=h;else break}if(a===0){let h=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",y=s+i.length;return t.source&&(y+=t.source.length),{value:h,type:r,comment:i.comment,range:[s,y,y]}}let l=t.indent+i.indent,
u=t.offset+i.length,p=0;for(let h=0;h<a;++h){let[y,v]=o[h];if(v===""||v==="\r")i.indent===0&&y.length>l&&(l=y.length);else{y.length<l&&n(u+y.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(l=y.length),p=h,l===0&&!e.atRoot&&n(u,"BAD_\
INDENT","Block scalar values in collections must be indented");break}u+=y.length+v.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].length>l&&(a=h+1);let c="",f="",
d=!1;for(let h=0;h<p;++h)c+=o[h][0].slice(l)+`
`;for(let h=p;h<a;++h){let[y,v]=o[h];u+=y.length+v.length+1;let g=v[v.length-1]==="\r";if(g&&(v=v.slice(0,-1)),v&&y.length<l){let A=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(u-v.length-(g?2:1),"BAD_INDENT",A),y=""}r===S.BLOCK_LITERAL?(c+=f+y.slice(
l)+v,f=`
`):y.length>l||v[0]==="	"?(f===" "?f=`
`:!d&&f===`
`&&(f=`

`),c+=f+y.slice(l)+v,f=`
`,d=!0):v===""?f===`
`?c+=`
`:f=`
`:(c+=f+v,f=" ",d=!1)}switch(i.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)c+=`
`+o[h][0].slice(l);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let m=s+i.length+t.source.length;return{value:c,type:r,comment:i.comment,range:[s,m,m]}}function Gp({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",l=-1;for(let f=1;f<i.length;++f){let d=i[f];if(!a&&(d==="\
-"||d==="+"))a=d;else{let m=Number(d);!o&&m?o=m:l===-1&&(l=e+f)}}l!==-1&&s(l,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let u=!1,
p="",c=i.length;for(let f=1;f<t.length;++f){let d=t[f];switch(d.type){case"space":u=!0;case"newline":c+=d.source.length;break;case"comment":n&&!u&&s(d,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=d.source.length,p=d.source.substring(1);break;case"error":s(d,"UNEXPECTED_TOK\
EN",d.message),c+=d.source.length;break;default:{let m=`Unexpected token in block scalar header: ${d.type}`;s(d,"UNEXPECTED_TOKEN",m);let h=d.source;h&&typeof h==
"string"&&(c+=h.length)}}}return{mode:r,indent:o,chomp:a,comment:p,length:c}}function Vp(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}function Vr(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,l,u=(f,d,m)=>n(s+f,d,m);switch(i){case"scalar":a=S.PLAIN,l=Hp(r,u);break;case"single-quoted-scalar":a=
S.QUOTE_SINGLE,l=zp(r,u);break;case"double-quoted-scalar":a=S.QUOTE_DOUBLE,l=Wp(r,u);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let p=s+r.length,c=Ve(o,p,t,n);return{value:l,type:a,comment:c.comment,range:[
s,p,c.offset]}}function Hp(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),Nu(e)}function zp(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),Nu(e.slice(1,-1)).replace(/''/g,"'")}function Nu(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let u=n[1].replace(i,"");u===
""?o===`
`?r+=o:o=`
`:(r+=o+u,o=" "),a=t.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,n=l.exec(e),r+o+(n?.[1]??"")}function Wp(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=Jp(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=Yp[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=Xp(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Jp(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}var Yp={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function Xp(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.
test(i)?parseInt(i,16):NaN;try{return String.fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}function Hr(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?Gr(e,t,s):Vr(t,e.options.strict,s),l=n?e.directives.tagName(n.source,c=>s(n,"\
TAG_RESOLVE_FAILED",c)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[de]:l?u=Qp(e.schema,i,l,n,s):t.type==="scalar"?u=Zp(e,i,t,s):u=e.schema[de];let p;try{let c=u.
resolve(i,f=>s(n??t,"TAG_RESOLVE_FAILED",f),e.options);p=E(c)?c:new S(c)}catch(c){let f=c instanceof Error?c.message:String(c);s(n??t,"TAG_RESOLVE_FAILED",f),p=
new S(i)}return p.range=a,p.source=i,r&&(p.type=r),l&&(p.tag=l),u.format&&(p.format=u.format),o&&(p.comment=o),p}function Qp(e,t,n,s,i){if(n==="!")return e[de];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[de])}function Zp({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[de];if(n.compat){
let a=n.compat.find(l=>l.default&&l.test?.test(s))??n[de];if(o.tag!==a.tag){let l=t.tagString(o.tag),u=t.tagString(a.tag),p=`Value may be parsed as either ${l} \
or ${u}`;r(i,"TAG_RESOLVE_FAILED",p,!0)}}return o}function _u(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var eh={composeNode:zr,composeEmptyNode:wi};function zr(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=n,u,p=!0;switch(t.type){case"alias":u=th(
e,t,s),(a||l)&&s(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
block-scalar":u=Hr(e,t,l,s),a&&(u.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=Ou(eh,e,t,n,s),a&&(u.anchor=a.
source.substring(1))}catch(c){let f=c instanceof Error?c.message:String(c);s(t,"RESOURCE_EXHAUSTION",f)}break;default:{let c=t.type==="error"?t.message:`Unsuppo\
rted token (type: ${t.type})`;s(t,"UNEXPECTED_TOKEN",c),p=!1}}return u??(u=wi(e,t.offset,void 0,null,n,s)),a&&u.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be a\
n empty string"),i&&e.options.stringKeys&&(!E(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&s(l??t,"NON_STRING_KEY","With stringKeys, a\
ll keys must be strings"),r&&(u.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?u.comment=o:u.commentBefore=o),e.options.keepSourceTokens&&p&&(u.srcToken=t),
u}function wi(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,tag:a,end:l},u){let p={type:"scalar",offset:_u(t,n,s),indent:-1,source:""},c=Hr(e,p,a,u);return o&&(c.anchor=
o.source.substring(1),c.anchor===""&&u(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(c.spaceBefore=!0),r&&(c.comment=r,c.range[2]=l),c}function th({options:e},{
offset:t,source:n,end:s},i){let r=new Ze(n.substring(1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,a=Ve(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}function Iu(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),l=new dt(void 0,a),u={atKey:!1,atRoot:!0,directives:l.directives,options:l.
options,schema:l.schema},p=Ge(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});p.found&&(l.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!p.hasNewline&&o(p.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.
contents=i?zr(u,i,p,o):wi(u,p.end,s,null,p,o);let c=l.contents.range[2],f=Ve(r,c,!1,o);return f.comment&&(l.comment=f.comment),l.range=[n,c,f.offset],l}function Xn(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function Tu(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var Qn=class{constructor(t={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{let o=Xn(n);r?this.warnings.push(new Jn(o,s,i)):this.
errors.push(new Ke(o,s,i))},this.directives=new Be({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:s,afterEmptyLine:i}=Tu(this.prelude);if(s){
let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(C(r)&&!r.flow&&r.items.length>0){let o=r.items[0];I(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Tu(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=Xn(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=Iu(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new Ke(Xn(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new Ke(Xn(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=Ve(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Ke(Xn(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new dt(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}};var Wr=Symbol("break visit"),nh=Symbol("skip children"),Cu=Symbol("remove item");function Mt(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),
Pu(Object.freeze([]),e,t)}Mt.BREAK=Wr;Mt.SKIP=nh;Mt.REMOVE=Cu;Mt.itemAtPath=(e,t)=>{let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}
return n};Mt.parentCollection=(e,t)=>{let n=Mt.itemAtPath(e,t.slice(0,-1)),s=t[t.length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collec\
tion not found")};function Pu(e,t,n){let s=n(t,e);if(typeof s=="symbol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.
length;++o){let a=Pu(Object.freeze(e.concat([[i,o]])),r.items[o],n);if(typeof a=="number")o=a-1;else{if(a===Wr)return Wr;a===Cu&&(r.items.splice(o,1),o-=1)}}typeof s==
"function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?s(t,e):s}var Jr="\uFEFF",Yr="",Xr="",vi="";function Ru(e){switch(e){case Jr:return"byte-order-mark";case Yr:return"doc-mode";case Xr:return"flow-error-end";case vi:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}function Ce(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Lu=new Set("0123456789ABCDEFabcdef"),ih=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),bi=new Set(",[]{}"),rh=new Set(` ,[]{}
\r	`),Qr=e=>!e||rh.has(e),Zn=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+t];if(n==="\r"){
let i=this.buffer[s+t+1];if(i===`
`||!i&&!this.atEnd)return t+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?t+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(t,3);if((s==="---"||s==="...")&&Ce(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Jr&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield Yr,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&Ce(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!Ce(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&Ce(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(Qr),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&Ce(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield Xr,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Qr),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||Ce(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),i=s.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=s.indexOf(`
`,r)}i!==-1&&(n=i-(s[i-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>Ce(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,s;e:for(let r=this.pos;s=this.buffer[r];++r)switch(s){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let i=t+1;for(s=this.buffer[i];s===" ";)s=this.buffer[++i];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++i];t=i-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield vi,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(Ce(r)||t&&bi.has(r))break;n=s}else if(Ce(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&bi.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&bi.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield vi,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Qr),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(Ce(s)||n&&bi.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!Ce(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(ih.has(n))n=this.buffer[++t];else if(n==="%"&&Lu.has(this.buffer[t+1])&&Lu.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};var es=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){let r=n+s>>
1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,col:t-i+
1}}}};function gt(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function Du(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function Mu(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function ki(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function ln(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function Si(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function ju(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!gt(t.start,"explicit-key-ind")&&!gt(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Mu(t.value)?t.value.end?
Si(t.value.end,t.sep):t.value.end=t.sep:Si(t.start,t.sep),delete t.sep)}var ts=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=
0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Zn,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(
0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=
t.length;return}let n=Ru(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":
this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"\
explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=
!1}this.offset+=t.length}else{let s=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:t}),this.offset+=t.length}}*end(){
for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){let t=this.
peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.
source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"single-quoted-scalar":case"\
double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-s\
eq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){
return this.stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty st\
ack"};else if(this.stack.length===0)yield n;else{let s=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in s?s.indent:0:n.type==="flow-collection"&&
s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&ju(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);break;case"block-m\
ap":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.assign(i,{key:n,
sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.value=n;break}case"\
flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let i=n.items[n.
items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&Du(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&(s.type==="doc\
ument"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,
source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{
Du(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.
push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in\
 YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=ki(this.peek(2)),s=ln(n),i;t.end?(i=t.end,i.push(this.sourceToken),delete t.
end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Si(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let l=n.sep[a];switch(l.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(gt(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Mu(n.key)&&!gt(n.sep,"newline")){
let o=ln(n.start),a=n.key,l=n.sep;l.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:l}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(gt(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=ln(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):gt(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!gt(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Si(i,n.start),i.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||gt(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:i,
sep:[]}):n.sep?this.stack.push(i):Object.assign(n,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let s=this.startBlockValue(
t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=ki(
s),r=ln(i);ju(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=ki(t),s=ln(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=ki(t),s=ln(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function oh(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new es||null,prettyErrors:t}}function Zr(e,t={}){let{lineCounter:n,prettyErrors:s}=oh(
t),i=new ts(n?.addNewLine),r=new Qn(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(qr(e,n)),a.warnings.forEach(qr(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var xi="pace_mode";function Ai(e){try{let t=Zr(e.replace(/\r(?!\n)/g,`
`),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let s=n?.contents;if(!n||!s||
E(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!ge(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>E(a)&&String(a.value).trim().toLowerCase()===
xi),r=ye(i?.value)?i.value.resolve(n):i?.value,o=E(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{kind:"mapping",map:s,pair:i,value:o??void 0}}catch{
return{kind:"broken"}}}function Fu(e,t){let n=Ai(e);if(n.kind==="broken")return;let i=(n.pair?lh(e,n.pair,t):uh(e,n.map,t)).find(r=>{let o=Ai(r);return o.kind===
"mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(`${xi} cannot be set without rewriting other\
 parts of it`);return i}var Ei=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n);function lh(e,{key:t,value:n},s){let i=O(t)&&t.range?.[1]||0;if(!O(n)||!n.range)return[Ei(e,
i,i,`: ${s}`)];let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,l=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",u=`${l}${s}${l}`;return[u,` ${u}`,`${u} `].map(
p=>Ei(e,r,a,p))}function uh(e,t,n){let s=t?.range?.[0]??0,i=`${xi}: ${n}`;if(t?.flow){let c=`"${xi}": "${n}"`;return[Ei(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?c:
i)+(t.items.length?", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,l=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,u=/^---.*(?:\r\n|\r|\n)/m.exec(e),p=t?o:u?u.index+u[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${l}`,Ei(e,p,p,l)]}var eo=1;async function qu({files:e,root:t}){let n=s=>({warning:`${se} ${s}, so the default pace applies.`});try{let s=await je(e,`${t}/${se}`,eo);if(!s)return{};
let i=Ai(is(s).text);if(i.kind==="broken")return n("is not a YAML mapping");if(!i.value?.trim())return{};let r=ot("pace",i.value);return r?{pace:r}:n(`has the u\
nknown pace_mode ${ke(i.value)}`)}catch(s){return n(`could not be read (${Pe(s)})`)}}async function Bu(e,t){let{files:n}=e,s=await ch(e),i;return await je(n,s,eo),
await Gl(e,se),await Yt(n,s,async()=>{let r=await je(n,s,eo)??new Uint8Array,o=is(r),a=Fu(o.text,t);return a!==void 0?a===o.text?void 0:mo({...o,text:a}):(i=se+
await Ls(n,s,r),`pace_mode: ${t}
`)}),i}async function ch({files:e,root:t}){let n=`${t}/${se}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&hs(s.realPath)===hs(se))return s.realPath;
throw new Error(`it is a link to something that is not named ${hs(se)}`)}async function Uu(e,t,n){let s=i=>i&&n.answers.push({kind:"say",text:i});switch(e.kind){case"save-pace":try{let i=await Bu(t,e.pace);s(e.confirmation),i&&n.warnings.
push(`${se} was not a YAML mapping. It is kept as ${i}, and a fresh one holds the pace.`)}catch(i){n.fail($o(e.pace,Pe(i)))}return;default:n.answers.push(e)}}var fh=e=>`runs/${ps(e)}`;async function Ku(e,t){await js(e.files,await Ms(e,`${fh(t.id)}/run.json`),Sr,()=>t)}var $i=class{#e;#t;#s=!1;#n=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},s,i){let r=this.#t,o={...n,isGuarded:s};if(r?ph(r,o):Uo(n))return;try{
let l=await Wl(this.#e,o);l&&i.warnings.push(`The damaged record of this session is kept as ${l}.`),o.run&&o.run!==r?.run&&await Ku(this.#e,o.run),this.#t=o,this.#n=
!1}catch(l){let u=`Couldn't write ${br}/${Bs(o.id)} (${Pe(l)}), so this session's modes and run will not outlast it.`;this.#n||i.fail(u),this.#n=!0;return}(o.modes.
chosen.length>0||o.run!==void 0)&&!this.#s&&(this.#s=!0,await Jl(this.#e).catch(()=>{}))}};function ph(e,t){return Object.keys({...e,...t}).every(s=>(e[s]||void 0)===
(t[s]||void 0))}var Oi=class e{session;setup;record;#e;#t=Promise.resolve();constructor(t,n,s){let{isGuarded:i,...r}=s??{};this.setup=t,this.record=s,this.session={...Bo(n,t.live),
...r},this.#e=new $i(t.project,s)}static async open(t,n,s){let i;try{let r=await zl(t.project,n);if(r.kind==="found")return new e(t,n,r.value);i=Bl(r)}catch(r){
i=Pe(r)}return i&&s.warnings.push(`The record of this session could not be read (${i}). Its modes and run start afresh.`),new e(t,n)}async readSavedPace(t){let{
pace:n,warning:s}=await qu(this.setup.project);s&&t.warnings.push(s),await this.settle(this.decide({kind:"given",given:{pace:n}}),t,!1)}decide(t){let{session:n,
effects:s}=Ml(this.session,{...t,at:this.setup.project.files.now()});return this.session=n,s}send(t,n=new Se){return this.settle(this.decide(t),n)}settle(t,n,s=!0){
let i=this.#t.then(async()=>{for(let r of t)await Uu(r,this.setup.project,n);return s&&await this.#e.keep(this.session,this.setup.isGuarded,n),n});return this.#t=
i.catch(()=>{}),i}async close(){await this.#t,await this.#e.keep(this.session,!1,new Se)}};import{existsSync as Hu,realpathSync as dh,statSync as yh}from"node:fs";import{dirname as Ni,join as zu,resolve as gh}from"node:path";import*as D from"node:fs";import{dirname as hh}from"node:path";function un(e){try{return e()}catch(t){if(vt(t)==="ENOENT"||vt(t)==="ENOTDIR")return;throw t}}var to=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"othe\
r",size:e.size,mtimeMs:e.mtimeMs,isLink:t});function mh(e){let t=un(()=>D.lstatSync(e));if(!t?.isSymbolicLink())return t&&to(t,!1);let n=un(()=>D.realpathSync(e));
return{...to(n?D.statSync(n):t,!0),realPath:n}}function Gu(e,t,n){D.mkdirSync(hh(e),{recursive:!0}),D.writeFileSync(e,t,n)}var Vu={stat:async e=>mh(e),read:async e=>D.readFileSync(
e),list:async e=>(un(()=>D.readdirSync(e))??[]).flatMap(t=>{let n=un(()=>D.lstatSync(`${e}/${t}`));return n?[{name:t,...to(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>Gu(
e,t,{flush:!0}),async create(e,t){try{return Gu(e,t,{flag:"wx"}),!0}catch(n){if(vt(n)==="EEXIST"&&n.syscall==="open")return!1;throw n}},async rename(e,t){let n=un(
()=>D.statSync(t));n&&(D.accessSync(t,D.constants.W_OK),D.chmodSync(e,n.mode)),D.renameSync(e,t)},remove:async e=>un(()=>D.unlinkSync(e)),now:()=>Date.now(),sleep:e=>new Promise(
t=>setTimeout(t,e))};var ns=dh(process.argv[1]??"."),bA=Ni(Ni(ns));function Wu(e){return Hu(zu(e,".git"))||Hu(zu(e,se))?e:Ni(e)===e?void 0:Wu(Ni(e))}function Ju(e){let t=Ri(e,"dir");
t!==void 0&&!yh(t,{throwIfNoEntry:!1})?.isDirectory()&&Y(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.env;return{files:Vu,root:gh(
t||n||s||Wu(process.cwd())||".")}}var Yu=e=>Ri(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.env.REINS_GUARDED||void 0;var wh="no-session";async function nt(e){let t=Yu(e),n=new Se,s={project:Ju(e),live:{bin:ns},isGuarded:!1},i=await Oi.open(s,t??wh,n),r=t!==void 0&&t===process.
env.REINS_GUARDED;return t||(i.session={...i.session,modes:os,told:{}}),(!t||!(i.record||r))&&await i.readSavedPace(n),n.warnings.forEach(kt),{runtime:i,hasSession:t!==
void 0,isGuarded:r||i.record?.isGuarded===!0}}function wt({runtime:e,hasSession:t},n){let s=e.decide(n);return e.settle(s,new Se,t||e.session.run!==void 0)}function no({
isGuarded:e},t){if(e)throw new We(bt,`Reins is guarding this session, so the command line cannot do that. ${t}`)}function cn(e){e.warnings.forEach(kt);let t=e.answers.
find(n=>n.kind==="refuse");if(t)throw new We(t.isBadUsage?Pi:bt,t.text);return X(e.text("say")),e.hasFailed?bt:0}async function vh({runtime:e},t,n){let s=R(e.session.modes,t),r=e.decide({kind:"command",name:t,args:n}).filter(({kind:o})=>o!=="say");return R(e.session.modes,
t)!==s&&kt(`Saved for new sessions only: this one stays ${s} until the person types /${t}.`),e.settle(r,new Se,!1)}var bh=(e,t)=>({usage:`[${Q[e].join("|")}]`,about:`${t}\
 With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let s=rt(n.args),i=await nt(n),{runtime:r}=i,o=()=>JSON.stringify({value:R(r.session.
modes,e),source:at(r.session.modes,e)});if(!s&&n.flags.json)return X(o());let a={kind:"command",name:e,args:s};return s?cn(await(i.isGuarded?vh(i,e,s):wt(i,a))):
cn(await r.settle(r.decide(a),new Se,!1))}}),Xu={pace:bh("pace","Sets how visible the work is, and saves it for the project."),get:{usage:`<${B.join("|")}|may-a\
sk>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!qt(t)&&Y(`\
get takes one of: ${B.join(", ")}, may-ask.`);let{modes:n}=(await nt(e)).runtime.session,s=t==="may-ask"?dn(n):le(n,t);return Di(e,s,String(s))}},status:{usage:"",
about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await nt(e)).runtime;return Di(e,Fo(t),cs(t))}}};function kh(e,t){let{text:n}=Object(rs(e,`Line ${t}`));return typeof n=="string"?n:Y(`Line ${t} has no "text" string.`)}var Qu={usage:"[--jsonl] < prompt",about:'\
Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": …} on each line.',flags:{jsonl:hn},async run({args:e,flags:t}){let n=e.
length&&e[0]!=="-"?e.join(" "):Li(),s=t.jsonl?n.split(`
`).flatMap((i,r)=>i.trim()?kh(i,r+1):[]):[n];return X(s.map(i=>JSON.stringify(Tl(i))).join(`
`))}};function Sh([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(rs(rt([e,...t]),"The input")):(e||Y("phase needs an action: plan <title>…, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:rt(t)})}var so=(e,t,n)=>({usage:t,about:n,async run(s){
let i=await nt(s);return no(i,`Only the person can, with /${e} in the session.`),cn(await wt(i,{kind:"command",name:e,args:rt(s.args)}))}}),Zu={phase:{usage:"pl\
an <title>… | done <result> | failed <reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then w\
hat the agent is to do next. --n names the phase being closed.",flags:{n:pn},async run(e){let t={n:e.flags.n,...Sh(e.args)},n=await nt(e);no(n,"Call the mcp__re\
ins__phase tool instead.");let{runtime:s}=n,{hold:i,run:r}=s.session;s.session={...s.session,hasCredit:!0,mayReplan:i!==void 0||!r?.steps.some(({status:l})=>l===
"open")};let o=await wt(n,{kind:"phase",input:t}),a=cn(o);return X(o.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`")),a}},continue:so("continue","\
[all | to <phase>]","Goes on with a held run."),skip:so("skip","[phase]","Skips the next phase, or the one named."),abort:so("abort","","Ends the run. Nothing i\
s deleted.")};var ic=lo(nc(),1);var oo=["pace","reins","continue","skip","explain","abort"];var Eh="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",sc=()=>(0,ic.quote)(["node",ns]),$h=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${sc()} phase '<the JSON>' in the shell, and show the person the banner it prints. A\
t a hold, end your turn; when the person says to go on, run ${sc()} continue.`,rc={usage:"<command> [arguments | -]",about:"Answers a slash command where the mo\
d is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",async run(e){let[t,...n]=e.args,s=oo.find(l=>l===t)??Y(`slash\
 takes one of: ${oo.join(", ")}.`),i=await nt(e);if(i.isGuarded&&process.env.REINS_GUARDED)return X(`Only the person can use /${s}, by typing it.`);let r=await wt(
i,{kind:"command",name:s,args:rt(n)});i.runtime.decide({kind:"context-lost"});let o=(await wt(i,{kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wa\
ke")].filter(Boolean).join(`

`);return X(W("For the person:",r.text("refuse")??r.shown,Eh,a?`
For you, the agent:
${a}

${$h()}`:void 0))}};var _i={...Xu,parse:Qu,...Zu,slash:rc},Nh={dir:pn,session:pn,json:hn,help:{...hn,short:"h"}},ac=W("Options for every command:","  --dir <path>    the project ro\
ot","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  --help          show the help of the command"),oc=()=>W(
"Usage: reins <command> [options]","",...Object.entries(_i).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(/(?<=\.)\s/)[0]}`),"",ac);function _h(e,t){try{let{
values:n,positionals:s,tokens:i}=Oh({args:e,options:{...Nh,...t.flags},allowPositionals:!0,tokens:!0}),r=i.find(({kind:o})=>o==="option-terminator");return{args:s,
flags:n,passed:r?e.slice(r.index+1):[]}}catch(n){return Y(fn(n))}}async function Ih(e){let t=e.findIndex((r,o)=>!r.startsWith("-")&&!["--dir","--session"].includes(
e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return X(uo.version);if(n==="help"||n===void 0&&e.some(r=>r==="--help"||r==="-h"))return X(oc());n===
void 0&&Y(oc());let s=Object.hasOwn(_i,n)?_i[n]:void 0;s||Y(`There is no command ${ke(n)}. The commands are: ${Object.keys(_i).join(", ")}.`);let i=_h(e.toSpliced(
t,1),s);return i.flags.help?X(W(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",ac)):(!s.usage&&i.args.length&&Y(`${n} takes no arguments.`),s.run(i))}process.
stdout.on("error",e=>process.exit(vt(e)==="EPIPE"?0:bt));try{process.exitCode=await Ih(process.argv.slice(2))}catch(e){kt(e instanceof We?e.message:`reins faile\
d: ${Pe(e)}`),process.exitCode=e instanceof We?e.code:bt}
