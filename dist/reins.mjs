#!/usr/bin/env node
var mu=Object.create;var Lr=Object.defineProperty;var du=Object.getOwnPropertyDescriptor;var yu=Object.getOwnPropertyNames;var gu=Object.getPrototypeOf,vu=Object.prototype.hasOwnProperty;var yi=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var wu=(e,t,n,s)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of yu(t))!vu.call(e,i)&&i!==n&&Lr(e,i,{get:()=>t[i],enumerable:!(s=du(t,i))||s.enumerable});
return e};var Dr=(e,t,n)=>(n=e!=null?mu(gu(e)):{},wu(t||!e||!e.__esModule?Lr(n,"default",{value:e,enumerable:!0}):n,e));var _i=yi((hm,Do)=>{"use strict";var Ro="(?:"+["\\|\\|","\\&(?:\\&|>>?)",";;\\&?","[;|]\\&","\\<\\(","\\<\\<\\<","\\<\\<-","\\<\\<(?!\\()",">>",">[&|(]","<[&>]",
"[&;()|<>]"].join("|")+")",Io=new RegExp("^"+Ro+"$"),To="|&;()<> \\t",Fu="'([^']*?)'",Lo="(?:\\\\[\\s\\S]|[^\\\\'])*?",Po="\\$'"+Lo+"'",as=new RegExp("\\$'"+Lo+
"(?:(')|\\\\?$)","g"),qu="abeEfnrtv",Bu=`\x07\b\x1B\x1B\f
\r	\v`,Uu=/^#$/,$i="'",Co='"',mn="$",At="",Ku=4294967296;for(Ni=0;Ni<4;Ni++)At+=(Ku*Math.random()).toString(16);var Ni,Gu=new RegExp("^"+At);function Vu(e,t){for(var n=t.
lastIndex,s=[],i;i=t.exec(e);)s[s.length]=i,t.lastIndex===i.index&&(t.lastIndex+=1);return t.lastIndex=n,s}function Hu(e,t,n){var s=typeof e=="function"?e(n):e[n];
return typeof s>"u"&&n!=""?s="":typeof s>"u"&&(s="$"),typeof s=="object"?t+At+JSON.stringify(s)+At:t+s}var Ju=/\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
function Wu(e,t){var n=t.charAt(0);if(n==="c"){var s=t.charAt(1);return s==="?"?"":String.fromCharCode(s.charCodeAt(0)&31)}if(n==="x"||n==="u"||n==="U"){var i=parseInt(
t.slice(1),16);return i>1114111?e:String.fromCharCode.apply(null,i>65535?[55232+(i>>10),56320+(i&1023)]:[i])}if(n>="0"&&n<="7")return String.fromCharCode(parseInt(
t,8)&255);var r=qu.indexOf(t);return r<0?t:Bu.charAt(r)}function zu(e){return e.replace(Ju,Wu).split("\0")[0]}function Yu(e,t){return as.lastIndex=t,!!as.exec(e)[1]}
function Xu(e,t,n){n||(n={});var s=n.escape||"\\",i=n.splitUnquoted===!0?` 	
`:typeof n.splitUnquoted=="string"?n.splitUnquoted:"",r="(\\"+s+`['"$\\`+s+To+"]|\\$\\$|\\$(?!"+Po.slice(2)+`)|[^\\s'"$`+To+"])+",o='"(?:\\'+s+'[\\s\\S]|[^"\\'+
s+'])*"',a=new RegExp(["("+Ro+")","("+Po+"|"+r+"|"+o+"|"+Fu+")+"].join("|"),"g"),l=Vu(e,a);if(l.length===0)return[];t||(t={});var u=!1;return l.map(function(p){
var c=p[0];if(!c||u)return;if(Io.test(c))return{op:c};var f=!1,y=!1,m="",h=[],d=!1,v=null,g=!1,w;function x(){w+=1;var $,et,mi=c.charAt(w);if(mi==="{"){if(w+=1,
c.charAt(w)==="}")throw new Error("Bad substitution: "+c.slice(w-2,w+1));var Gn=1;for($=w;Gn>0&&$<c.length;)c.charAt($)==="{"&&c.charAt($-1)==="$"?Gn+=1:c.charAt(
$)==="}"&&(Gn-=1),$+=1;if(Gn!==0)throw new Error("Bad substitution: "+c.slice(w));$-=1,et=c.slice(w,$),w=$}else if(/[*@#?$!-]/.test(mi))et=mi;else{var di=c.slice(
w);$=di.match(/[^\w\d_]/),$?(et=di.slice(0,$.index),w+=$.index-1):(et=di,w=c.length)}return Hu(t,"",et)}function A(){if(v!==null){if(v===0)m!==""&&(h[h.length]=
m,m="");else{h[h.length]=m,m="";for(var $=1;$<v;$+=1)h[h.length]=""}v=null}}for(w=0;w<c.length;w++){var b=c.charAt(w);if(i&&b!==mn&&A(),g=g||!f&&(b==="*"||b==="\
?"),y)m+=b,y=!1;else if(f)b===f?f=!1:f==$i?m+=b:b===s?(w+=1,b=c.charAt(w),b===Co||b===s||b===mn?m+=b:m+=s+b):b===mn?m+=x():m+=b;else if(b===Co||b===$i)f=b,d=!0;else{
if(Io.test(b))return{op:c};if(Uu.test(b)){u=!0;var I={comment:e.slice(p.index+w+1)};return m.length?[m,I]:[I]}else if(b===s)y=!0;else if(b===mn&&c.charAt(w+1)===
$i&&Yu(c,w))A(),d=!0,m+=zu(c.slice(w+2,as.lastIndex-1)),w=as.lastIndex-1;else if(b===mn){var k=x();if(!i)m+=k;else for(var P=0;P<k.length;P+=1){var V=k.charAt(P);
i.indexOf(V)<0?(A(),m+=V):v===null?v=V===" "||V==="	"||V===`
`?0:1:V!==" "&&V!=="	"&&V!==`
`&&(v+=1)}}else m+=b}}if(g)return{op:"glob",pattern:m};if(i){if(v!==null&&v>0){h[h.length]=m,m="";for(var Ke=1;Ke<v;Ke+=1)h[h.length]=""}return(m!==""||d&&h.length===
0)&&(h[h.length]=m),h}return m}).reduce(function(p,c){return typeof c>"u"||[].concat(c).forEach(function(f){p[p.length]=f}),p},[])}Do.exports=function(t,n,s){var i=Xu(
t,n,s);return typeof n!="function"?i:i.reduce(function(r,o){if(typeof o=="object")return r[r.length]=o,r;var a=o.split(RegExp("("+At+".*?"+At+")","g"));return a.
length===1?(r[r.length]=a[0],r):(a.filter(Boolean).forEach(function(l){r[r.length]=Gu.test(l)?JSON.parse(l.split(At)[1]):l}),r)},[])}});var au=yi((X0,ou)=>{"use strict";var fp=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Pr=/[\n\r\u2028\u2029]/,pp=/[\s#!"$&'():;<=>@\\^`|~]/g;ou.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&Pr.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Pr.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(pp,"\\$&")}if("op"in s&&typeof s.op=="string"){if(fp.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(Pr.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var lu=yi(Cr=>{"use strict";Cr.quote=au();Cr.parse=_i()});import{parseArgs as dp}from"node:util";var jr={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",title:"Changes per phase",description:"\
In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"Read requests in prompts",description:'S\
witch modes when a prompt asks in words, such as "slow down".',default:!0}}};var ku=/\u001b\[[0-?]{0,32}[@-~]/g,Su=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,_t=e=>e.replace(ku,"").replace(Su," ").trim(),Au=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}…`:e,ve=e=>`"${Au(_t(e.slice(0,400)),80)}"`,Mr=e=>e.replace(/\.$/,""),Ge=e=>e.charAt(0).toUpperCase()+e.slice(1),Fr=(e,t)=>`${e}\
 ${t}${e===1?"":"s"}`,H=(...e)=>e.filter(t=>typeof t=="string").join(`
`),tn=e=>_t(e instanceof Error?e.message:String(e));var qr={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",ENOENT:"no such file or folder"},yt=e=>e?.
code??/\bE[A-Z]{3,}$/.exec(tn(e))?.[0];function Ie(e){let t=yt(e)??"";return qr[t]?`${t}: ${qr[t]}`:tn(e)}import{readFileSync as xu}from"node:fs";function Vn(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=Kr(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=Br(e.length/2,u=>o.getUint16(u*2,n===
"utf-16le")),l=a.startsWith("\uFEFF");return{text:l?a.slice(1):a,encoding:n,hasBom:l}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:Br(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function Ur({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"ï»¿":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function tt(e){return(Kr(e)?Vn(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function Kr(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var Br=(e,t)=>Array.
from({length:e},(n,s)=>String.fromCharCode(t(s))).join("");var gt=1,gi=2,Ve=class extends Error{code;constructor(t,n){super(n),this.code=t}};function ie(e){throw new Ve(gi,e)}var nn={type:"string"},vi={type:"boolean"},wi=({
flags:e},t)=>typeof e[t]=="string"?e[t]:void 0;var Eu=()=>tt(xu(0)),nt=e=>(e.join(" ")==="-"?Eu():e.join(" ")).trim();function re(e){e&&process.stdout.write(`${e}
`)}var vt=e=>{process.stderr.write(`${e}
`)},bi=(e,t,n)=>re(e.flags.json?JSON.stringify(t):n);function Gr(e,t){try{return JSON.parse(e)}catch(n){return ie(`${t} is not valid JSON: ${n.message}`)}}var oe={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:["1","2","3","4","off"]},G=Object.
keys(oe),fe={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},It=e=>Object.hasOwn(oe,e);function Tt(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,
"$1").trim().toLowerCase();return oe[e].find(s=>s===n)}var Te=(e,t)=>({axis:e,value:t});var Q="working/session_state.yaml",Vr=".pi/execution-intent",Hn={chosen:[],given:{}},wt=(e,t)=>e.chosen.find(n=>n.axis===t),Hr=(e,t)=>t==="coach"?void 0:e.given[t];
function j(e,t){return wt(e,t)?.value??Hr(e,t)??fe[t]}function st(e,t){return wt(e,t)?"session":Hr(e,t)?t==="posture"?"env":"file":"default"}var Ou=(e,t)=>e.filter(
n=>n.axis!==t),Jr=(e,t)=>t.reduce((n,s)=>[...Ou(n,s.axis),s],e);var $u={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},Pt=e=>$u[e],Jn=e=>e.given.posture==="headless",Wr=e=>e.chosen.findLast(t=>!t.pinned&&Pt(t.value)!==
void 0);function sn(e){if(Jn(e))return!1;let t=Wr(e);return!t||Pt(t.value)===!0}function rn(e,t){let n=j(e,t);if(t==="coach")return n!=="off"&&Jn(e)?"REINS_POST\
URE=headless":void 0;let s=wt(e,t);if(Pt(n)===void 0||s?.pinned||n==="watch"&&!s||Pt(n)===sn(e))return;if(Jn(e))return"REINS_POSTURE=headless";let r=Wr(e);return r&&
`${r.value} ${r.axis}`}var Nu={pace:"narrated",posture:"watch",coach:"off"};function ae(e,t){return t==="posture"&&Jn(e)?"headless":rn(e,t)&&Nu[t]||j(e,t)}var zr=["pending","open","done","failed","skipped","rejected"],Yr=["done","rejected","aborted"],it=(e,t)=>({...e,...t,revision:e.revision+1}),on=(e,t,n)=>it(e,{
steps:e.steps.map(s=>t(s)?{...s,...n}:s)}),ki=(e,{id:t},n)=>on(e,s=>s.id===t,n),Z=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected";var an=(e,t)=>e.steps.find(n=>n.id===t),Wn=(e,t)=>e.steps.filter(n=>n.parent===t);function ln(e,t){let n=t.parent===void 0?void 0:an(e,t.parent);return n?[n,...ln(
e,n)]:[]}function un(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==void 0&&n.has(s.parent)&&n.add(s.id);return n}var L=e=>e.steps.findLast(t=>t.status===
"open"),q=e=>e.steps.find(t=>t.status==="failed"),Xr=e=>q(e)??e.steps.findLast(t=>t.status==="done");function Pe(e){let t=L(e),n=t&&un(e,t);return e.steps.find(
s=>s.status==="pending"&&(!n||n.has(s.id)))}var Ct=e=>e.steps.filter(t=>!Z(t));function bt(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),
s=e.steps.filter(i=>i.n.toLowerCase()===n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(n))}var Qr={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"I'll run silently and sh\
ow you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I usually do.",consult:"I\
'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"I'll work without pau\
ses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you write the code, and I\
'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one piece, then you write th\
e next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Zr=({axis:e,value:t})=>`${Ge(e)} set to ${/\d/.test(
t)?"level ":""}${t}. ${Qr[t]}`,eo=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${Q} (${t}). Run /pace ${e} again after resume to restore it.`,
to=e=>`You said ${[...new Set(e)].map(ve).join(" and ")}. Not what you meant? /reins undo`;function zn(e,t){return{session:"this session",file:t==="pace"?Q:Vr,env:"\
REINS_POSTURE",default:"default"}[st(e,t)]}var no=(e,t)=>`${Ge(t)} is ${j(e,t)}, from ${zn(e,t)}. /${t} changes it.`;function so(e){let t=Math.max(...oe[e].map(
n=>n.length));return H(...oe[e].map(n=>`  /${e} ${n.padEnd(t)}  ${Qr[n]}`))}var io=(e,t)=>H(`${Ge(t)} is ${j(e,t)} (${zn(e,t)}).`,oo(e,t),so(t)),ro=(e,t)=>H(`Th\
ere is no ${e==="coach"?"coach level":e} ${ve(t)}, so nothing changed. Which one do you want?`,so(e));function oo(e,t){let n=rn(e,t),s=t==="intent"?"the agent m\
ay still ask":`it acts as ${ae(e,t)}`;return n&&`${Ge(t)} ${j(e,t)} is overridden by ${n}: ${s}.`}var Yn=e=>G.flatMap(t=>oo(e,t)??[]);var ao=["interrupt","rewind","limit","slowed"],lo=["plan","boundary","failure",...ao],rt=e=>ao.some(t=>t===e.kind);var Si=(e,t)=>`${t.n}/${Wn(e,t.parent).at(-1)?.n}`,uo=(e,t)=>H(`▶ Phase ${Si(e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);function Rt({
title:e,status:t,result:n=""}){return t==="failed"?`✗ ${e} failed — ${Mr(n)}.`:`✓ ${e} complete — ${n}`}var co=e=>`▶ Aside: ${e}`;function fo(e){return[
"Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` — ${i}`:` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].
join(`
`)}var ee=(e,t)=>`phase ${Si(e,t)} (${t.title})`,Ai=(e,t)=>Ge(ee(e,t)),xi=e=>`${e.steps.filter(Z).length} of ${e.steps.length} closed`;function cn(e,t){let n=q(e);
if(n)return`after ${ee(e,n)} failed`;let s=rt(t)?void 0:Pe(e),i=s??L(e);return i?`${s?"before":"in"} ${ee(e,i)}`:"at its end"}function te({run:e,hold:t,aside:n,
hasCredit:s}){if(e.ended==="aborted")return"Reins: the person ended the run. Do none of its remaining phases unless they ask again.";if(e.ended)return"Reins: th\
e run is finished. Give the person your final answer.";if(n)return`Reins: the aside "${n.title}" is open. Do only that, then call mcp__reins__phase with {"done"\
: "one-line result"}.`;if(t){let o=s?'Their reply was no go-ahead, so do not advance. To act on it, call mcp__reins__phase with {"aside": "title"} for a small j\
ob, {"redo": n} to correct a phase, or {"plan": […]} to replace the phases that remain.':'You may read and answer. Then end your turn: only the person can go \
on, with "continue".';return`Reins: the run is held ${cn(e,t)}, and changes are refused. ${o}`}let i=q(e);if(i)return`Reins: ${ee(e,i)} failed. Try again after \
calling mcp__reins__phase with {"redo": "${i.n}"}, or stop and tell the person.`;let r=L(e);return r?`Reins: ${ee(e,r)} is open. Do only that, then call mcp__re\
ins__phase with {"done": "one-line result"} or {"failed": "reason"}.`:'Reins: no phase is open. End your turn; the person can go on with "continue".'}function po(e,t,n){
let s=e.steps.find(({status:r})=>r==="pending");return`It applies ${s?`from ${ee(e,s)}`:"from the next run"}${s&&n==="guided"?`: the run will hold after phase ${t.
n}`:""}.`}function _u({run:e,hold:t}){if(!e||e.ended)return"none";let n=L(e);return`${t?`held ${cn(e,t)}`:n?`in ${ee(e,n)}`:"stopped"}, ${xi(e)}`}function Xn(e){let{modes:t}=e,
n=G.map(s=>`${`${Ge(s)}:`.padEnd(9)}${j(t,s)} (${zn(t,s)})`);return H(...n,`Run:     ${_u(e)}`,...Yn(t))}function ho({modes:e,run:t,hold:n}){let s=G.map(r=>[r,{value:j(e,r),source:st(e,r),overriddenBy:rn(e,r)}]),i=t&&!t.ended&&{id:t.id,held:n!==void 0,hold:n?.kind??
null,open:L(t)?.n??null,next:Pe(t)?.n??null,steps:t.steps.map(({n:r,title:o,status:a,result:l})=>({n:r,title:o,status:a,result:l}))};return{...Object.fromEntries(
s),mayAsk:sn(e),run:i||null}}var we=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}fail(t){this.hasFailed=!0,this.warnings.push(t)}};var Iu={changesPerPhase:20,readPrompts:!0},mo="all",yo=(e,t={})=>({id:e,modes:Hn,told:{},live:{options:Iu,bin:"",changes:0,...t}}),Qn=e=>e.run?.ended?void 0:e.run;
function go({modes:e,run:t}){return t||wt(e,"pace")||wt(e,"intent")?!1:G.every(n=>j(e,n)===fe[n])}function kt(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function Zn(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${kt(e)}`}var es=e=>e.
slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),ts=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,"");var Tu={guided:`Reins: the person set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call mcp__reins__phase with {"plan": [{"title", "why"}, …]}. A small job is one phase, and op\
ens at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:"Reins: the pace is now narrated. Report work of three or more phases with mcp__reins__phase, a\
nd go from one phase to the next without waiting.",autopilot:"Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes\
, and show only the final result, or a failure. Still report work of three or more phases with mcp__reins__phase; it draws nothing."};function vo(e){let t=ae(e,
"pace");return{text:Tu[t],isDefault:t==="narrated"}}var ye=(e,t)=>{e.effects.push(t)},_=(e,t)=>ye(e,{kind:"say",text:t}),ns=(e,t)=>ye(e,{kind:"tell",text:t});function B(e,t){e.live={...e.live,...t}}var Lt=class extends Error{isBadUsage;constructor(t,n){
super(t),this.isBadUsage=n}};function M(e){throw new Lt(e,!1)}function be(e){throw new Lt(e,!0)}function Pu(e){let{modes:t,run:n}=e;return{pace:vo(t),run:n&&{text:te({...e,run:n}),isDefault:n.ended!==void 0}}}function ss(e){for(let[t,n]of Object.entries(Pu(
e))){if(!n||n.isDefault&&!e.told[t])continue;let s=kt(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},ns(e,n.text))}}var wo="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",Cu="  Reply retry or skip, or /abort.",Ru={interrupt:"Interrupted. ",rewind:"Rewound, bu\
t the effects of shell commands remain. ",limit:"That is a lot of changes for one phase. "};function ke(e,t,n){let s=q(e)?"Reply retry or skip":'Say "continue" \
to go on';return`${(n&&Ru[n])??""}The run is ${n?"":"still "}held ${cn(e,t)}. ${s}, or /abort.`}function Dt(e,t){if(t.kind==="plan")return H(fo(e),wo);let n=an(
e,t.after);return n?H(Rt(n),q(e)?Cu:wo):ke(e,t,t.kind)}var ne=e=>ae(e.modes,"pace")==="guided";function St(e,t){Object.assign(e,{hold:t,aside:void 0,isRedoing:!1,hasCredit:!1}),B(e,{mustEndTurn:!0})}function jt(e,t){
let n=Qn(e);if(t==="rewind"&&(e.told={}),!n)return;let s=e.hold??e.aside?.hold??(ne(e)&&L(n)?{kind:t}:void 0);!s||e.hold&&t!=="rewind"||(St(e,s),e.pass=void 0,_(
e,ke(n,s,t)))}var U=e=>e.run!==void 0&&!e.run.ended;function Mt(e,t){let n=ae(e.modes,"pace")==="autopilot";e.run=ki(e.run,t,{status:"open",result:void 0,isQuiet:n,attempts:(t.
attempts??0)+1}),Object.assign(e,{hold:void 0,hasCredit:!1}),B(e,{changes:0,mustEndTurn:!1}),n||_(e,uo(e.run,t));let s=Pe(e.run);s&&Mt(e,s)}function fn(e){let t=Pe(
e.run);e.hold=void 0,t?Mt(e,t):L(e.run)||pn(e,"done")}function bo(e,t,n,s){e.run=ki(e.run,t,{status:n,result:s});let i=an(e.run,e.pass);(n==="failed"||i&&Z(i))&&
(e.pass=void 0);let r=e.isRedoing||ne(e)&&!e.pass,o=q(e.run),a=o?"failure":"boundary",l=r&&(o||Pe(e.run)),u=n==="failed"||!t.isQuiet;if(l){let p={kind:a,after:u?
t.id:void 0};return St(e,p),_(e,Dt(e.run,p))}e.isRedoing=!1,u&&_(e,Rt({...t,status:n,result:s})),o||fn(e)}function pn(e,t){e.run=it(e.run,{ended:t}),Object.assign(
e,{hold:void 0,aside:void 0,isRedoing:!1,pass:void 0})}var ko=e=>e?.id??mo;function is(e,t,{save:n=[]}={}){for(let i of t){let r=Zr(i);i.axis==="pace"&&n.includes("pace")?ye(e,{kind:"save-pace",pace:i.value,confirmation:r}):_(e,r)}let s={
chosen:e.modes.chosen,saved:n.filter(i=>t.some(r=>r.axis===i))};So(e,{...e.modes,chosen:Jr(e.modes.chosen,t),undo:s}),t.some(({value:i})=>i==="guided")&&(e.pass=
void 0)}function So(e,t){let n=e.modes;e.modes=t;let s=ae(t,"pace"),i=U(e)&&!e.hold?L(e.run):void 0;i&&e.run&&s!==ae(n,"pace")&&_(e,po(e.run,i,s));for(let r of Yn(
t))_(e,r)}function Ao(e){U(e)&&pn(e,"aborted");let t=G.map(n=>({...Te(n,fe[n]),pinned:!0}));_(e,"Reins reset: no run, no hold, and every mode at its default for\
 this session. No file was changed."),So(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function rs(e){return U(e)?e:M("No run is under way.")}function Ei({run:e},t){let n=bt(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Ct(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return be(`${ve(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function hn(e,t){t&&Z(t)&&be(`${Ai(
e.run,t)} is already ${t.status}.`),e.pass=ko(t),_(e,`No pauses until ${t?`${ee(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function Ce(e){
let t=e.hold??e.aside?.hold,n=q(e.run),s=L(e.run);Object.assign(e,{hold:void 0,aside:void 0,isRedoing:!1,hasCredit:!1,mayReplan:!0}),B(e,{changes:0,mustEndTurn:!1}),
n?Mt(e,n):s&&(!t||rt(t))?_(e,`Going on with ${ee(e.run,s)}.`):fn(e)}function os(e,t){let{run:n,hold:s}=e,i=s&&rt(s)?L(n):void 0,r=t?Ei(e,t):q(n)??i??n.steps.find(
({status:l})=>l==="pending");r||M("Nothing is left to skip. /abort ends the run."),Z(r)&&be(`${Ai(n,r)} is already ${r.status}.`);let o=un(n,r);e.run=on(n,l=>o.
has(l.id)&&!Z(l),{status:"skipped",result:"skipped by the person"}),_(e,`Skipped ${ee(n,r)}.`);let a=!Ct(e.run).length;if(a||r.status==="failed"||r.status==="op\
en"&&!s)return a&&_(e,"Nothing is left, so the run is over."),Ce(e),!a;if(s){let l=rt(s)&&r.status!=="open";e.hold=l||s.kind==="failure"?s:{kind:"boundary"},_(e,
ke(e.run,e.hold))}return!1}function xo(e){let{run:t}=e,n=t&&(Xr(t)??L(t));t||M("No run is under way, so there is no phase to explain."),e.hold&&Object.assign(e,
{hold:{...e.hold,isAnswering:!0},hasCredit:!1});let s=n?`${ee(t,n)} in more detail: what you did, why, and what you found`:"the plan in more detail";ye(e,{kind:"\
wake",text:`Explain ${s}. Change nothing.`})}function Eo(e){let t=Ct(e.run).length;pn(e,"aborted"),e.hasCredit=!1,_(e,`Run aborted with ${Fr(t,"phase")} not don\
e. Nothing was deleted.`)}var Oo={continue:(e,t)=>Mu(rs(e),t),skip:(e,t)=>{os(rs(e),t)&&No(e)},explain:xo,abort:e=>Eo(rs(e))},Oi={reset:Ao,...Oo},Lu={pace:(e,t)=>Du(e,"pace",t),reins:ju,
...Oo},$o=(e,t,n)=>Lu[t](e,n);function Du(e,t,n){let s=Tt(t,n),i=U(e)&&e.hold?ke(e.run,e.hold):void 0;n&&!s&&be(ro(t,n)+(i?`
${i}`:"")),s?is(e,[Te(t,s)],{save:[t]}):_(e,io(e.modes,t)),i&&_(e,i)}function ju(e,t){if(!t)return _(e,Xn(e));let[n="",...s]=t.split(/\s+/),i=n.toLowerCase(),r=Object.
hasOwn(Oi,i)?Oi[i]:void 0;r||be(`/reins does not know ${ve(n)}. It takes: ${Object.keys(Oi).join(", ")}.`),r(e,s.join(" "))}function Mu(e,t){let n=e.hold!==void 0||
!e.live.isWorking;/^all$/i.test(t)?hn(e):t&&hn(e,Ei(e,t.replace(/^(?:to|through) +/i,""))),n?(Ce(e),No(e)):t||_(e,"Nothing is held: the agent is still working.")}
var No=e=>ye(e,{kind:"wake",text:"Continue."});var _o=e=>e.kind==="shell"||e.kind==="edit"||e.kind==="other-change";var Mo=Dr(_i(),1);var Qu=/^(?:get|status|parse|extract-steps|preamble|decisions|doctor|coach memory|dispatch list|queue (?:list|summary|next|build-task-body))(?: |$)/,jo="$REINS_\
BIN";function Zu(e,t){let[n,s]=e;return n==="reins"||n===t||n===jo?e.slice(1):n==="node"&&(s===t||s===jo)?e.slice(2):void 0}function Fo(e,t){if(e.length>2e3||!/reins/i.
test(e)||/[\n\r`]|\$(?!REINS_BIN\b|\{REINS_BIN\})/.test(e.trim()))return!1;let n=(0,Mo.default)(e,o=>`$${o}`),s=n.every(o=>typeof o=="string")?Zu(n,t):void 0;if(!s)
return!1;let[i="",...r]=s;return Qu.test(s.join(" "))||["--help","--version"].includes(i)||r.join()==="--help"?!0:It(i)&&r.every(o=>o==="--json")}var ec='Refused: the pace is guided, so changes are made only inside an open phase. First call mcp__reins__phase with {"plan": [{"title": "…"}, …]}; a small job\
 is a plan of one phase. A subagent reports back instead. The person can lift this with /pace narrated.';function qo(e,{action:t}){t.kind==="load-skill"&&U(e)&&
!e.hold&&(e.mayReplan=!1),!(!_o(t)||t.kind==="shell"&&Fo(t.command,e.live.bin))&&tc(e,t)}function tc(e,t){if(!U(e)){ne(e)&&M(ec);return}if(e.hold?.isAnswering&&
t.kind==="shell")return ye(e,{kind:"ask",text:"Reins: the run is held, so this command needs the person's approval. Without it, answer from what you can read."});
(e.hold||ne(e)&&!e.aside&&!L(e.run))&&M(te(e)),!(!ne(e)||e.pass)&&(B(e,{changes:e.live.changes+1}),e.live.changes>=e.live.options.changesPerPhase&&jt(e,"limit"))}function Bo(e,t){let n=e.modes,s={...n.given,...t};if((n.given.budgetUntil??0)>Math.max(e.at,s.budgetUntil??0)&&Object.assign(s,{intent:"budget",budgetUntil:n.given.
budgetUntil}),JSON.stringify(s)!==JSON.stringify(n.given)){e.modes={...n,given:s};for(let i of G){let r=j(e.modes,i);r!==j(n,i)&&r!==fe[i]&&st(e.modes,i)==="fil\
e"&&_(e,no(e.modes,i))}}}function Uo(e,t,n){if(!n){e.modes=t.modes;return}let{id:s,live:i,...r}=t,o=Qn(t);Object.assign(e,r,{run:o&&{...o,id:`${o.id}-${kt(e.id)}`,session:e.id}})}var ls,nc={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Ii(e){return!e&&!ls?nc:{lang:e?.lang??ls?.lang,message:e?.message,abortEarly:e?.abortEarly??ls?.abortEarly,abortPipeEarly:e?.abortPipeEarly??ls?.abortPipeEarly}}var sc;function ic(e){return sc?.get(e)}var rc;function oc(e){return rc?.get(e)}var ac;function lc(e,t){return ac?.get(e)?.get(t)}function Go(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function pe(e,t,n,s,i){let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??Go(r),l={kind:e.kind,
type:e.type,input:r,expected:o,received:a,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,
lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},u=e.kind==="schema",p=i?.message??e.message??lc(e.reference,l.lang)??(u?oc(l.lang):null)??s.
message??ic(l.lang);p!==void 0&&(l.message=typeof p=="function"?p(l):p),u&&(n.typed=!1),n.issues?n.issues.push(l):n.issues=[l]}function Vo(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Ho(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function Se(e){return e["~standard"]={version:1,vendor:"valibot",
validate:t=>e["~run"]({value:t},Ii())},e}function Jo(e){if(e.path){let t="",n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}
return null}var uc=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var Pm=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function us(e,t){return{kind:"validation",type:"check",reference:us,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(
n.value)&&pe(this,"input",n,s),n}}}function dn(e){return{kind:"validation",type:"non_empty",reference:dn,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&pe(this,"l\
ength",t,n,{received:"0"}),t}}}function yn(e){return{kind:"transformation",type:"transform",reference:yn,async:!1,operation:e,"~run"(t){return t.value=this.operation(t.value),t}}}function Wo(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function cs(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function xt(e,t){return Se({kind:"schema",type:"array",reference:xt,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){let i=n.value;if(Array.isArray(i)){n.typed=
!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let l={type:"array",origin:"value",input:i,key:r,value:o};for(let u of a.
issues)u.path?u.path.unshift(l):u.path=[l],n.issues?.push(u);if(n.issues||(n.issues=a.issues),s.abortEarly){n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(
a.value)}}else pe(this,"type",n,s);return n}})}function He(e,t){return Se({kind:"schema",type:"loose_object",reference:He,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i==
"object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nulli\
sh")&&o.default!==void 0){let l=a?i[r]:cs(o),u=o["~run"]({value:l},s);if(u.issues){let p={type:"object",origin:"value",input:i,key:r,value:l};for(let c of u.issues)
c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value[r]=u.value}else if(o.
fallback!==void 0)n.value[r]=Wo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(pe(this,"key",n,s,{input:void 0,expected:`"${r}"`,
path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)Vo(i,r)&&!Object.prototype.hasOwnProperty.
call(this.entries,r)&&(n.value[r]=i[r])}else pe(this,"type",n,s);return n}})}function gn(e,t){return Se({kind:"schema",type:"nullish",reference:gn,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.
value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=cs(this,n,s)),n.value===null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function vn(e){return Se({kind:"schema",type:"number",reference:vn,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:pe(this,"type",t,n),t}})}function Ae(e,t){return Se({kind:"schema",type:"object",reference:Ae,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){
let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let l=a?i[r]:cs(o),u=o["~run"]({value:l},s);if(u.issues){let p={type:"object",origin:"value",input:i,key:r,
value:l};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],n.issues?.push(c);if(n.issues||(n.issues=u.issues),s.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value[r]=u.value}else if(o.fallback!==void 0)n.value[r]=Wo(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(pe(this,"\
key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}}else pe(this,"type",n,s);return n}})}function le(e,t){return Se({kind:"schema",type:"optional",reference:le,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===
void 0&&(this.default!==void 0&&(n.value=cs(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function ot(e,t){return Se({kind:"schema",type:"picklist",reference:ot,expects:Ho(e.map(Go),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.options.includes(
n.value)?n.typed=!0:pe(this,"type",n,s),n}})}function Ti(e,t,n){return Se({kind:"schema",type:"record",reference:Ti,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r==
"object"){s.typed=!0,s.value={};for(let o in r)if(Vo(r,o)){let a=r[o],l=this.key["~run"]({value:o},i);if(l.issues){let p={type:"object",origin:"key",input:r,key:o,
value:a};for(let c of l.issues)c.path=[p],s.issues?.push(c);if(s.issues||(s.issues=l.issues),i.abortEarly){s.typed=!1;break}}let u=this.value["~run"]({value:a},
i);if(u.issues){let p={type:"object",origin:"value",input:r,key:o,value:a};for(let c of u.issues)c.path?c.path.unshift(p):c.path=[p],s.issues?.push(c);if(s.issues||
(s.issues=u.issues),i.abortEarly){s.typed=!1;break}}(!l.typed||!u.typed)&&(s.typed=!1),l.typed&&(s.value[l.value]=u.value)}}else pe(this,"type",s,i);return s}})}function J(e){return Se({kind:"schema",type:"string",reference:J,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:pe(this,
"type",t,n),t}})}function Ko(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.push(s);else t=n.issues;return t}function Pi(e,t){return Se({kind:"schema",type:"union",reference:Pi,
expects:Ho(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,"~run"(n,s){let i,r,o;for(let a of this.options){let l=a["~run"]({value:n.value},s);if(l.typed)
if(l.issues)r?r.push(l):r=[l];else{i=l;break}else o?o.push(l):o=[l]}if(i)return i;if(r){if(r.length===1)return r[0];pe(this,"type",n,s,{issues:Ko(r)}),n.typed=!0}else{
if(o?.length===1)return o[0];pe(this,"type",n,s,{issues:Ko(o)})}return n}})}function zo(e,t,n){let s=e["~run"]({value:t},Ii(n));if(s.issues)throw new uc(s.issues);return s.value}function Je(...e){return Se({...e[0],pipe:e,"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=
!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&(t=s["~run"](t,n))}return t}})}function Yo(e,t,n){let s=e["~run"]({value:t},Ii(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var Ft=Je(J(),yn(_t),dn("it is empty")),Ci=Je(gn(J()),yn(e=>_t(e??"")||void 0)),Ri=Je(Pi([vn(),Ft]),yn(String));function Xo(e,t,n){let s=Yo(e,t,{abortEarly:!0});
if(s.success)return s.output;let[i]=s.issues,r=_t(Jo(i)??"the input"),o=i.received==="undefined"?"is missing":i.expected==="never"?"is not a field":"is not vali\
d";return be(`Malformed call: ${r} ${o}. ${n}`)}var Qo='Send exactly one of {"plan": [{"title": "…", "why"?: "…", "input"?: "…"}, …]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo": <phase number\
>} or {"aside": "title"}.',Zo=gn(Ri),cc=Ae({title:Ft,why:le(Ci),input:le(Ci)}),ea={plan:Ae({plan:Je(xt(cc),dn())}),done:Ae({done:Ft,n:Zo}),failed:Ae({failed:Ft,
n:Zo}),redo:Ae({redo:Ri}),aside:Ae({aside:Ft})};function ta(e){let n=Object.entries(e??{}).filter(([,i])=>i!=null).map(([i])=>i).filter(i=>Object.hasOwn(ea,i)),
[s]=n;return(!s||n.length>1)&&be(`Malformed call: ${s?`${n.join(" and ")} came together`:"it names no action"}. ${Qo}`),{kind:s,...Xo(ea[s],e,Qo)}}function na(e,t,n){let s=Wn(e,n?.id).length;return t.map((i,r)=>({...i,id:`${e.revision}-${r+1}`,parent:n?.id,n:`${n?`${n.n}.`:""}${s+r+1}`,status:"pending"}))}
function sa(e,t){let n=new Set;for(let r of e.steps.toReversed())(Z(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).add(r.parent);let s=[],i=new Map;for(let r of e.
steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({id:l})=>l===r.parent)?.n}.${o}`:String(o);s.push(
Z(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:"replaced by a new plan"})}return it(e,{steps:[...s,...na({...e,steps:s},t)]})}function ia(e,t,n){let s=un(e,t),
i=e.steps.findLastIndex(r=>s.has(r.id))+1;return it(e,{steps:e.steps.toSpliced(i,0,...na(e,n,t))})}function aa(e,{plan:t}){let n=!U(e);if(n){let a=`pace-${ts(e.at).toLowerCase()}-${kt(`${e.id}${e.at}${e.run?.id}`)}`;e.run={id:a,revision:0,session:e.id,steps:[]}}
if(!U(e))return;let s=q(e.run)?void 0:L(e.run),i=!!(e.hold||e.aside||e.isRedoing);n||e.mayReplan?(e.run=sa(e.run,t),e.pass=void 0):s&&!e.hold&&!e.aside?(ln(e.run,
s).length>=5&&M(`Plans nest at most ${5} deep. ${te(e)}`),e.run=ia(e.run,s,t)):M(`The plan can change only after the person's next message. ${te(e)}`),e.run.steps.
length>1e3&&M(`A run holds at most ${1e3.toLocaleString("en")} tasks. Plan fewer, larger phases.`),e.mayReplan=!1;let r=t.length===1&&(e.hasCredit||s!==void 0);
if(i||ne(e)&&!e.pass&&!r)return fc(e);let{changes:o}=e.live;fn(e),s&&B(e,{changes:o})}function fc(e){let t={kind:"plan"};St(e,t),_(e,Dt(e.run,t))}var la='No run is under way. Start one with phase {"plan": [{"title": "…"}]}.';function ua(e,t,n){n&&M("Only the main agent reports phases. Finish your task a\
nd report back to it.");let s=ta(t);s.kind==="plan"?aa(e,s):s.kind==="redo"?dc(e,s):U(e)?s.kind==="aside"?mc(e,s.aside):hc(e,s):M(la),ss(e),e.run&&!e.effects.some(
({kind:i})=>i==="tell")&&ns(e,te({...e,run:e.run}))}function pc(e,t){let n=L(e.run);return(!n||e.hold||e.aside||q(e.run))&&M(te(e)),t&&!bt(e.run,t).includes(n)&&
M(`Refused: ${t} is not the open one. ${te(e)}`),n}function hc(e,t){let n=t.kind==="done"?t.done:t.failed;if(e.aside){let{title:s,hold:i}=e.aside,r={...i,after:void 0};
return _(e,Rt({title:s,status:t.kind,result:n})),St(e,r),_(e,ke(e.run,r))}bo(e,pc(e,t.n),t.kind,n)}function ca(e){let t=e.hasCredit||!(e.hold||e.isRedoing||ne(e)&&
!e.pass);(e.aside||!t)&&M(`Refused: the person has not asked for this. ${te(e)}`)}function mc(e,t){let{hold:n}=e;n||M(`An aside is only for a held run. ${te(e)}`),
ca(e),Object.assign(e,{aside:{title:t,hold:n},hold:void 0,hasCredit:!1}),B(e,{changes:0,mustEndTurn:!1}),_(e,co(t))}function dc(e,t){e.run?.ended==="done"&&(e.run=
it(e.run,{ended:void 0})),U(e)||M(la);let[n,s]=bt(e.run,t.redo);(!n||s)&&M(`There is no one phase "${t.redo}". ${te(e)}`);let i=n.status==="open"&&e.hold&&rt(e.
hold);n.status!=="done"&&n.status!=="failed"&&!i&&M(`Only a phase that was done or failed can be redone, and ${ee(e.run,n)} is ${n.status}. ${te(e)}`),ca(e);let r=ln(
e.run,n);e.isRedoing||=e.hold!==void 0,e.run=on(e.run,o=>o.status==="open"&&!r.includes(o),{status:"pending"}),Mt(e,n)}var yc=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,gc=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,vc=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,wc=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|at \S+ \(|[0-9a-f]{7,40} )/,
bc=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[“„«「][^“”„«»「」]{0,600}[”“»」]?|(?<![\\p{L}\\d])['‘](?=\\p{L})(?:[^'‘’\\n]|['’](?=\\p{L})){1,300}['’](?![\\p{L}\\d\
])","gu");function fa(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(r=>vc.test(r)),s;return t.map(r=>{if(s)return r.includes(s)&&(s=void 0),"§";let o=r.slice(0,
300),a=gc.exec(o)?.[1];s=yc.exec(o)?.[1]??(a&&`</${a}`);let l=/^(?: {4}|\t)/.test(r)||n&&/^[- ]/.test(r);return s||l||wc.test(o.trimStart())?"§":r}).join(`
`).replace(bc," § ").split(`
`)}var We=new Uint32Array(65536),kc=(e,t)=>{let n=e.length,s=t.length,i=1<<n-1,r=-1,o=0,a=n,l=n;for(;l--;)We[e.charCodeAt(l)]|=1<<l;for(l=0;l<s;l++){let u=We[t.charCodeAt(
l)],p=u|o;u|=(u&r)+r^r,o|=~(u|r),r&=u,o&i&&a++,r&i&&a--,o=o<<1|1,r=r<<1|~(p|o),o&=p}for(l=n;l--;)We[e.charCodeAt(l)]=0;return a},Sc=(e,t)=>{let n=t.length,s=e.length,
i=[],r=[],o=Math.ceil(n/32),a=Math.ceil(s/32);for(let m=0;m<o;m++)r[m]=-1,i[m]=0;let l=0;for(;l<a-1;l++){let m=0,h=-1,d=l*32,v=Math.min(32,s)+d;for(let g=d;g<v;g++)
We[e.charCodeAt(g)]|=1<<g;for(let g=0;g<n;g++){let w=We[t.charCodeAt(g)],x=r[g/32|0]>>>g&1,A=i[g/32|0]>>>g&1,b=w|m,I=((w|A)&h)+h^h|w|A,k=m|~(I|h),P=h&I;k>>>31^x&&
(r[g/32|0]^=1<<g),P>>>31^A&&(i[g/32|0]^=1<<g),k=k<<1|x,P=P<<1|A,h=P|~(b|k),m=k&b}for(let g=d;g<v;g++)We[e.charCodeAt(g)]=0}let u=0,p=-1,c=l*32,f=Math.min(32,s-c)+
c;for(let m=c;m<f;m++)We[e.charCodeAt(m)]|=1<<m;let y=s;for(let m=0;m<n;m++){let h=We[t.charCodeAt(m)],d=r[m/32|0]>>>m&1,v=i[m/32|0]>>>m&1,g=h|u,w=((h|v)&p)+p^p|
h|v,x=u|~(w|p),A=p&w;y+=x>>>s-1&1,y-=A>>>s-1&1,x>>>31^d&&(r[m/32|0]^=1<<m),A>>>31^v&&(i[m/32|0]^=1<<m),x=x<<1|d,A=A<<1|v,p=A|~(g|x),u=x&g}for(let m=c;m<f;m++)We[e.
charCodeAt(m)]=0;return y},pa=(e,t)=>{if(e.length<t.length){let n=t;t=e,e=n}return t.length===0?e.length:e.length<=32?kc(e,t):Sc(e,t)};var ha={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"have to",
lemme:"let me",gimme:"give me",til:"until",till:"until",untill:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",ya:"you",nvm:"never\
 mind",judgement:"judgment",lvl:"level",teh:"the",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",evry:"every",eachtime:"each time",everytime:"eve\
ry time",whenver:"whenever",alot:"a lot"},Ac=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,"$1nt"],[/\bwill not\b/g,"wont"],[/\bcan not\b/g,"can\
t"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,"$1re"],[/\b(it|that|there) is\b/g,"$1s"],[/\blet us\b/g,"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,
"$1$2"],[/\b(level|lvl)(\d)\b/g,"level $2"]];function da(e){let t=e.toLowerCase().replace(/['’‘´]/g,"").replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu"),"\
 ").replace(/\s+/g," ");for(let[s,i]of Ac)t=t.replace(s,i);return(t.match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\d_/@]|\.(?=[\p{L}\d]))*/gu)??[]).flatMap(s=>Object.
hasOwn(ha,s)?ha[s]?.split(" ")??[]:s)}var wn=e=>e.map(t=>`${t} `).join(""),ma=e=>[...e].sort().join("");function xc(e,t){if(Math.abs(e.length-t.length)>1||e[0]!==
t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==t.at(-1))return!1;let n=pa(e,t);return e.length!==t.length?n===1&&t.length>=5:n===2&&ma(e)===
ma(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function ps(e){let t=new Set(e),n=new Map;for(let i of t)n.set(i.charAt(0),[...n.get(i.charAt(0))??[],i]);let s=new Map;
return i=>{if(i.length<4||i.length>16||t.has(i))return i;s.size>2e4&&s.clear();let r=s.get(i)??n.get(i.charAt(0))?.find(o=>xc(i,o))??i;return s.set(i,r),r}}var ya=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,Ec=new RegExp("(?<=[.!?…。])(?:\\s+|(?<=[!?。])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})","u"),Oc=/([,;—–()=]|:(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b)|then|because|or|plus)\b|&|\s\+\s)/i,
$c=400;function hs(e){let t=[],n=0;return fa(e).forEach((s,i)=>{let r=ya.test(s);for(let o of s.replace(ya,"").split(Ec)){let a=o.split(Oc),l=o.slice(-4).includes(
"?"),u="";n++,a.forEach((p,c)=>{if(c%2){u!==":"&&(u=/^[a-z:]+$/i.test(p)?p.toLowerCase():/[&+]/.test(p)?"and":u||",");return}let f=p.length>$c?["§"]:da(p);f.length&&
(t.push({source:p.trim(),words:f,link:u,sentence:n,line:i,isListItem:r,isAsked:l,isHeading:a[c+1]===":"}),u="")})}}),t}var bn="[the] (next|following) [one|step|phase|part|bit|stage|thing|task|up]",ga=`continue | proceed | resume | go [right] (ahead|on|for it|forth) | go | keep (\
going|on going|at it|it up|it going|it coming|them coming|em coming|moving|rolling|on|working|cooking|trucking) | carry on | move (on|along|forward|ahead) | mov\
ing on
  | (press|push|crack|roll|march) (on|ahead) | onwards? | ${bn} | (on|onto|move|go|off|over) [on] [to] ${bn} | (do|start|begin|run|take|tackle|hit|kick off|read\
y for|bring on) ${bn} | (do|ship|send|run|hit) it | start | begin | get (going|started|on with it|to it)
  | make it so | (fire|take it) away | off you go | have at it | (let|send) (it|er|her) rip | full (steam|speed) ahead | green light | (youre|were|its|all) (goo\
d|clear|free|ok) to (go|continue|proceed) | good to go | roll | as you were`,va=`ok | yes | yeah | yea | yep | yup | ya | y | aye | sure [thing] | alright | all\
 right | right | fine | good | great | nice | cool | perfect | excellent | awesome | lovely | sweet | neat | brilliant | beautiful | wonderful | fantastic | ama\
zing
  | lgtm | sgtm | approved? | i approve | agreed? | confirmed | correct | exactly | absolutely | definitely | of course | affirmative | roger [that] | ack | 1 $\
 | okie [dokie] | ok dokey | oki | go go | please do | why not | by all means
  | [that|this|it|all|everything|that all|it all|[the] (plan|diff|output|result|code|change|changes|schema|numbers)] (looks?|looking|sounds?|seems?|is|are) [all\
|really|very|pretty|about] (good|great|fine|right|ok|correct|perfect|reasonable|solid|clean|sensible|nice|like a plan) [to me|so far]
  | (thats|its|all|very|so far so) [all|really] (good|great|fine|right|ok|correct|perfect|nice|clear) [by me|with me] | (good|nice|great) (job|work|stuff|one|en\
ough) | well done | [that|it] works [for me] | [that] makes sense | love it | i like it | [im] happy [with (that|it|this)]
  | no (objections?|complaints|concerns|notes|issues|problems?|comments|changes [needed]|questions) [here|from me] | fine (by|with) me | checks out | thatll do`,
wa=`please | thanks [a lot] | thank you [very much] | cheers | now | then | just | lets | you (can|may) | (can|could|would|will) you | feel free to | we can | a\
head | on | man | dude | mate | buddy | friend | claude | lol | oh | ah | well | though | too
  | got it | understood | noted | i see | as planned | with (it|that|the plan|${bn}) | to ${bn} | when (ready|youre ready) | whenever youre ready | for now | fr\
om (here|there|where you left off) | anyway | already | all | i (guess|think) | sorry [for the (wait|delay)] | im back`,Li="(phase|step|part|stage) (#|one|two|t\
hree|four|five|six|seven|eight|nine|ten)",ba=`(finish|do|run|complete|finish off|go through|(continue|proceed|go ahead|carry on) with) [all] (the rest [of (it|t\
hem|the (phases|steps|plan))]|everything [else]|[all] the remaining [phases|steps|ones]|remaining (phases|steps)|them all|it all|all of (it|them)|all [the] (pha\
ses|steps))
  | continue all | finish (it|up|it off|it up|the (job|run|plan)) $ | (continue|go|run|proceed|carry on|keep going) [all the way|straight] (to|until|through to)\
 the end | go all the way`,ka="retry [it|that] | try [it|that] (again|once more|one more time) | (run|do) (it|that) again | rerun [it|that] | give it another (g\
o|try|shot) | again $ | one more (time|try)",Sa="no | nope | nah | stop | wait | hold (on|up|off|it) | hang on | not (yet|now) | pause | dont [continue|proceed|\
go on] | abort | cancel | halt | one (sec|second|moment) | give me a (sec|second|minute|moment)",Di=`what|whats|why|how|hows|which|who|where|wheres|when (did|do\
es|will|is|do)|(is|are|was|were|does|did|didnt|do|isnt|doesnt|should|shouldnt|shall|will|wont|would|wouldnt|has|have|can|could) (i|you|we|there|they)
  |(is|are|was|does|did|didnt|isnt|doesnt|should|will|wont|would|has) (it|that|this|the)|explain|tell me|show me|remind me|describe|(walk|talk) me through|any (\
idea|reason|chance)|i (wonder|dont (understand|get))|im (curious|confused|wondering)|question`,ji=`use | using | keep | make sure | be sure | ensure | remember \
| dont (touch|use|forget|change|add|break|modify|bother|worry|rename|delete|remove|overwrite|push|commit|hardcode|drop|edit|over) | avoid | prefer | stick (to|w\
ith) | go with | with | without
  | (call|name) (it|them|the) | leave | be (careful|gentle|quick|brief) | careful | mind | watch [out] | stay | only | no (new|more|need) | try to | go (easy|li\
ght) | put (it|them) | make (it|them) | in _ $ | target | default to | follow | limit | assume | pick | skip the`,Mi=`broken? | breaks | wrong | fail | fails | \
failed | failing | errors? (now|again) | crash | crashes | crashed | crashing | doesnt | didnt | isnt | arent | wasnt | wont | cant | not | missing | missed | f\
orgot | bug | buggy | worse
  | undo | revert | redo | roll back | rollback | go back | first | before | wait | hold | stop | until | later | tomorrow | after (i|you) | once (i|you) | let \
me | unless | if | hmm | maybe | never | you (deleted|removed|broke|changed)`;var Nc="(?!(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) )[^ ]+ ",_c={"(":"(?:","[":"(?:","]":")?",")":")","|":"|",$:"$",_:"[^ ]+ ","#":"\
\\d[^ ]* ","*":`(?:${Nc}){0,6}?`},Ic=/[a-z0-9/§]+\??|\S/g;function C(e){let t,n,s=()=>e.match(Ic)?.map(i=>_c[i]??`${i} `).join("");return{at(i,r){return t??=new RegExp(
`(?:${s()})`,"y"),t.lastIndex=r,t.exec(i)?.[0]||void 0},foundIn(i){return n??=new RegExp(`(?:^| )(?:${s()})`),n.test(i)}}}var kn=e=>(e.match(/[a-z]+\??/g)??[]).
flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var Sn=`(${Li}|#)`,Oa={all:ba,until:`(continue|go|proceed|run|carry on|keep going|go on) [up] (until|before) ${Sn} | (stop|pause) before ${Sn}`,through:`(contin\
ue|go|proceed|run|carry on|keep going|go on) [up|straight] (to|through|through to) ${Sn} | (stop|pause) after ${Sn}`,skip:`skip (${Sn}|(this|that|the next|next)\
 [one|step|phase]|it) | skip $`,retry:ka,go:`[(on|onto|move on|moving on) [to]|do|start [on|with]|begin|run|ready for|kick off|time for|with|go for] ${Li} | ${ga}`,
yes:va,no:Sa,filler:wa},Tc=Object.entries(Oa).map(([e,t])=>[e,C(t)]),$a=C(Di),Aa=C("(can|could|would|will) you"),Na=C(ji),Pc=C(Mi),xa=["zero","one","two","three",
"four","five","six","seven","eight","nine","ten"],Cc=600,Ea;function Fi(e){if(e.length>Cc)return{kind:"other"};Ea??=ps([...Object.values(Oa),Di,ji,Mi].flatMap(kn));
let t=Ea,n=new Map,s=[],i=hs(e.replace(/👍|✅|👌|🚀|▶|⏭|^\s*\+1\b/gu," ok ").replace(/👎|❌|🛑|✋|🤔/gu," no "));for(let{words:o,isAsked:a}of i){
let l=wn(o.map(p=>t(p.replace(/^(ok|yes|go|yep|sure)\1*?([ksop])\2+$/,"$1")))),u=Rc(l,n);u&&s.push({rest:u,isAsked:a&&!Aa.foundIn(l)})}let r=Aa.foundIn(wn(i.flatMap(
({words:o})=>o)));return s.some(({rest:o,isAsked:a})=>a||$a.at(o,0))||e.includes("?")&&!r?{kind:"question"}:n.has("no")?{kind:s.length||n.has("retry")?"other":"\
no"}:s.some(({rest:o})=>Pc.foundIn(o)||!Na.at(o,0))?{kind:"other"}:Lc(n)}function Rc(e,t){let n=0;for(;n<e.length;){let i=Tc.map(([o,a])=>({name:o,words:a.at(e,
n)??""})).reduce((o,a)=>a.words.length>o.words.length?a:o),r=Na.at(e,n)??$a.at(e,n)??"";if(!i.words||r.length>i.words.length)break;t.set(i.name,i.words),n+=i.words.
length}return e.slice(n)}function Lc(e){let t=n=>{let s=e.get(n)??"",i=/(?:phase|step|part|stage) (\S+) $/.exec(s)?.[1]??/(\d\S*) $/.exec(s)?.[1];return i&&xa.includes(
i)?String(xa.indexOf(i)):i};return e.has("skip")?{kind:"skip",step:t("skip"),goesOn:e.has("go")}:e.has("retry")?{kind:"retry"}:e.has("until")?{kind:"go",step:t(
"until"),stopsBefore:!0}:e.has("through")?{kind:"go",step:t("through")}:e.has("all")?{kind:"go",all:!0}:e.has("go")||e.has("yes")?{kind:"go"}:{kind:"other"}}function qi(e,t,n){let{run:s,hold:i}=e,[r,o]="step"in t&&t.step?bt(s,t.step):[],a=!("step"in t&&t.step)||r!==void 0&&!o&&!Z(r);if(t.kind==="retry"&&q(s))return Ce(
e);if(t.kind==="go"&&a){let u=Ct(s),p=r&&t.stopsBefore?u[u.indexOf(r)-1]:r;if((t.all||p&&p!==Pe(s))&&hn(e,p),p||!r)return Ce(e)}if(t.kind==="skip"&&a){!os(e,r?.
n??"")&&t.goesOn&&e.hold&&Ce(e),e.hasCredit=!1;return}if(!i)return;let l=t.kind==="question"||t.kind==="no";Object.assign(e,{hold:{...i,isAnswering:l},hasCredit:!l}),
_(e,ke(s,i))}var Dc=C("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),jc=C("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),Mc=C("that|which|if|when|says?|sai\
d|like|should|why|how|what|whether|they|he|she|users?|people");function Ia(e,t){let n=_a(e,0,t);if(n.cues.length||n.isPlain)return n;let s=t.cues.filter(i=>i.isTrailing&&
i.pattern.foundIn(e));for(let i=ms(e,0);i<e.length;i=ms(e,i))if(jc.at(e,i)){if(Mc.foundIn(e.slice(0,i)))break;return{cues:[...s,..._a(e,i,t).cues],isPlain:!1}}return{
cues:s,isPlain:!1}}var ms=(e,t)=>e.indexOf(" ",t)+1;function _a(e,t,{cues:n,leadIn:s,smallTalk:i,known:r}){let o=[],a=new Set([t]),l=new Set,u=[];for(let f=t;f<
e.length;f=ms(e,f)){let y=ms(e,f),m=e.slice(f,y-1);if(i.has(m)&&u.push([f,y]),l.has(f)&&i.has(m)&&!Dc.at(e,f)&&(a.add(y),l.add(y)),!a.has(f)||!(r.has(m)||/^[\d/]/.
test(m)))continue;let h=s.at(e,f);h&&(a.add(f+h.length),u.push([f,f+h.length]),l.has(f)&&l.add(f+h.length));for(let d of n){let v=d.pattern.at(e,f)?.length;v&&(o.
push({cue:d,end:f+v}),a.add(f+v),l.add(f+v),u.push([f,d.isOpen?e.length:f+v]))}}let p=new Set([e.length]);for(let[f,y]of u.reverse())p.has(y)&&p.add(f);return{cues:o.
filter(({cue:f,end:y})=>f.isOpen||p.has(y)).map(({cue:f})=>f),isPlain:p.has(t)}}var Fc=C("says|said|saying|wrote|writes|reads|told|tells|telling|asked|asks|replied|yelled"),qc=C(`prints|printed|quote|translate|rephrase|reword|rewrite|proofr\
ead|summarize|summarise|classify|typos?|grammar|wording
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript|example\
s?|lyrics|from`),Bc=C("[as|like] i [already|just] (said|told you) $"),Uc=C("if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|switch|switched|set)|sup\
pose|supposing|imagine|pretend|hypothetically|what if|lets say|in theory|(when|whenever) (i|people|users?|someone|they) (say|says|type|types|tell)|yesterday|las\
t (time|week|night)|used to|someday|some day|might|wish"),Kc=C("should|shall|must|(needs|has|supposed|meant|able) to|that|which|wants|likes|(make|have|get|let|t\
ell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)|(it|they|he|she) (will|can|would)"),Gc=C("what|whats|why|how|which|who|where|does|did|is|are|was\
|should|do (i|you|we)|can i|am i");function Ta(e,t){let n;return e.map((s,i)=>{let r=wn(s.words.map(t.spell));if(n?.(s))return{...s,text:r,cues:[],isPlain:!1};let o={
...s,text:r,...Ia(r,t)};return n=o.cues.length&&o.isPlain?void 0:Vc(o,e[i+1]),o})}function Vc(e,t){let{text:n,sentence:s,line:i}=e,r=l=>l.sentence===s,o=Fc.foundIn(
n)&&!Bc.at(n,0),a=o||qc.foundIn(n);if(e.isHeading&&(a||!e.isPlain)&&!Jc(e,t)){if(t?.line===i)return a?u=>u.line===i:r;let l=t?.line??i;return u=>{let p=u.line<=
l+1&&(a||u.isListItem||u.line===t?.line);return l=u.line,p}}if(o||Uc.foundIn(n))return l=>r(l)&&l.link!=="but"&&l.link!=="so";if(e.isAsked&&Gc.at(n,0))return r;
if(!e.isPlain&&Kc.foundIn(n))return l=>r(l)&&!(/^(?:but|so|,)$/.test(l.link)&&l.words.some(u=>/^(?:me|my|i|im|ill|you|lets)$/.test(u)))}var Hc=C("rules?|note|im\
portant|reminder|heads up|ps|fyi|btw|request|instructions?|constraints?|condition|preference|plan|warning|update|caveat|favor|favour"),Jc=({text:e,words:t},n)=>n!==
void 0&&t.length<=5&&Hc.foundIn(e)&&!/ (?:for (?:the|our|my)|of|from) /.test(e);var Bi=`
  (can|could|would|will) (you|we) [be able to] | (would|do) you mind | would you be (up for|ok with|willing to|open to) | are you up for
  | (i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to] | id rather (you|we) | (i want|id like|id p\
refer|i prefer) that you
  | id (appreciate|prefer|love|like) [it] if (you|we) [could|would] | (it would|itd) (be great|be good|be nice|help) if you [could|would]
  | (you|we) (can|should|must|may|will|need to|have to|ought to) | youre (meant|supposed|free|going|allowed) to | youll (need|have) to
  | (make sure|be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you) | shall we | time to | go ahead | from now [on] | from h\
ere [on] [out|in]
  | going forward | (for|in) (now|today|tonight|the future|future) | this time [around|round] | for (this|the rest of [this|the]) [one|session|task|job|run|day|\
part|bit|feature]
  | if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts? | as (always|usual|before) | change of plans?
  | please | kindly | just | simply | now | also | always | again | instead | still | really | actually | maybe | today | tonight | first
  | ok | yes | yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright | right | well | look | listen | seriously\
 | honestly
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`,Ui=`a about actually after again ahead all along already also am a\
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
  phase phases stage stages change changes blocked absolutely literally ffs damn whatsoever period afternoon evening onward onwards forward instead anyway hones\
t constantly always`,Pa=`(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|implement|refactor|migrate|port|convert|rename|update|u\
pgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|ship|knock|deal|drive|see|triage|doing|working|running|proceeding\
|finishing)`,at="(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole thing))",ue=`(dont \
[ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|shouldnt) | stop \
| quit | not [to]
  | without | no more | avoid | enough [with|of])`,ds=`(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|instal\
ler|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`;var Ca={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))",coach:"(coach|coaching)"},Wc={headless:"tests?|e2e|browsers?|chrome|chrom\
ium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui",watch:"tests?|jes\
t|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind",fast:"i2c|bus|clock|compression|encoder|build|scan|sc\
anner|charging|camera|sensor|ocr|flag|model|opus",autopilot:"drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship",guided:"dr\
one|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff",autonomous:"robot|drone|rover|vehicle|car|teleop|oracle"},ys=`((switch|change|go|move|f\
lip|shift|drop|return|revert|get|come|jump|bump|put|set|take|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] [to|into|on|in\
|onto]
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in\
|on|at|with) | (do|run|finish|handle) ${at} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on))`,Ki="[s\
et|change|switch|make|put|turn|reset|move|bump|drop|raise|lower] [the|your|my|our]",zc="(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|\
stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)";function Yc(e,t){
let n=Ca[e],s=`[the|a] [full|fully] ${t}`,i=`(${n} [mode]|mode)`,r=Wc[t],o=["fast","watch","budget"].includes(t)?`(switch|back|return|go back|switch back) to ${t}\
 $`:`${ys} ${s} | ${s} [please] $`;return{cues:{[`${t}-axis`]:`[${ys}] ${s} ${n} [mode] | ${Ki} ${n} [mode] [back] [to|is|should be] ${t} | /${e} ${t}`,[`${t}-m\
ode`]:{phrases:`[${ys}] ${s} mode [on] | turn ${t} [mode] [back] on | ${t} on $ | ${Ki} mode [back] to ${t} | ${o}`,notBeside:r},[`${t}-off`]:{phrases:`${zc} [t\
he] ${t} ${["fast","watch","budget"].includes(t)?i:`[${i}]`} | [turn|switch|take|shut] [the] ${t} [${i}] [back] off | ${ue} (use|be in|be on|want|need) ${t} [${i}\
] anymore`,notBeside:r}},meanings:[...t===fe[e]?[]:[{...Te(e,fe[e]),leaving:t,when:[`${t}-off`]}],{...Te(e,t),when:[`${t}-axis`,`${t}-mode`]}]}}function Xc(e){let t="\
(default|normal|usual|regular|standard)",n=e==="intent"?"([execution] intent|execution profile)":Ca[e],s=`[${ys}] [the|your] ${t} ${n} | ${Ki} ${n} [back] to [t\
he|its] ${t} | (reset|clear) [the|your] ${e==="intent"?"execution intent":n}`;return{cues:{[`${e}-default`]:s},meanings:[{...Te(e,fe[e]),when:[`${e}-default`]}]}}
var Ra=G.filter(e=>e==="pace").flatMap(e=>[Xc(e),...oe[e].map(t=>Yc(e,t))]);var W="(steps?|phases?|stages?|parts?|items?|tasks?|subtasks?|changes?|edits?|pieces?|chunks?|milestones?|files?|commits?|sections?|ones?|things?|fix|fixes|bits\
?)",z="(each|every) [single|little|major|individual|of (the|these|those)]",An="(ok|go ahead|go|approval|confirmation|sign off|signoff|reply|review|say so|green \
light|greenlight|signal|word|response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer)",gs="(i|ive|i have) [_] (say|said|tell|told|confirm|confi\
rmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond|review|reviewed|check|checked|type|sign|signed|look|looked|seen|read|had)",Et="(move on|mov\
ing on|continue|continuing|proceed|proceeding|go on|going on|go further|advance|carry on|go ahead|(start|starting|begin|do|doing|touch|go to|move to|moving to) \
[on] the next [_])",qt="(what (youre|your|you|youve|it is youre) [are] [currently] (doing|up to|working on|do|did|done|about to do|changing|trying|going to do)|\
whats (happening|going on)|where youre at|where you are|how its going|(which|what) (step|phase|stage) youre (on|in|at))",Qc="([the|your|any|all the|all that|all\
 this|all|those|these] [running|constant|step by step|intermediate|interim] (commentary|narration|narrating|play by play|blow by blow|chatter|chit chat|yapping|\
(progress|status|step|phase) (updates|reports|notes|messages|announcements|banners)|announcements))",Gi="[the|a|your|one] (final|end|finished) (results?|outputs\
?|summary|answer|diff|outcome|report|product|state|thing|version)",vs="(at the [very] end | (when|once|after|until) (youre|its|everythings|everything is|you|you\
ve|all is|the whole thing is|the _ is) [all|completely|fully] (done|finished|finish|complete|over|ready) | (when|once|until) [all] (done|finished) | until the e\
nd)",Zc="rate|limits?|429|throttled?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner",La={cues:{slowDown:{
phrases:"slow [way|right|the _] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)",notBeside:Zc},halt:"pause | stop | halt | hold [on\
] | wait $ | stopping | pausing | take a (pause|break) | checkpoint",each:`(after|between|in between|before|at|following|at the end of|(when|once|after) (you|yo\
uve)) [finish|finishing|finished|complete|completing|completed] ${z} (${W}|$) | [in] between [the] (steps|phases|stages|tasks|parts|items|changes|them) | (each|\
every) time you (finish|complete) (a|an|one) ${W}`,eachThing:`(after|between|before|at|for) ${z} _ [_] | (each|every) [single] time | in between | between _`,await:{
phrases:`(wait|waiting|hold|pause|stop|stopping|pausing) [there|here] [for] (me [to _ [_]] | (my|an|a) [explicit] ${An} | until ${gs} [_] [_]) | wait for (appro\
val|confirmation) | (get|getting|ask for|asking for) (my ${An}|approval|confirmation)
        | (check|checking) (in [with me]|back [in] [with me]|with me) | (let|letting) me (review|check|look|approve|confirm|inspect|verify|test|see|catch up|sig\
n off|ok) | (ask|confirm with) me (before|whether to|if you can) [you] ${Et}
        | ${ue} ${Et} [to the next _] (until ${gs} [_] [_]|unless ${gs} [_] [_]|without (my ${An}|me|asking|checking)) | only ${Et} (when|after|once) ${gs} [_] \
[_] | ill (tell you|say|let you know) when to ${Et}
        | (i want to|id like to|i need to|ill|i can) (review|check|approve|confirm|inspect|verify|sign off [on]|ok)`},waitBare:"wait | waiting",approveEach:`(le\
t me|i want to|id like to|i need to|i have to) (approve|sign off on|confirm|ok|greenlight) ${z} (step|phase|stage) | (let me|i want to|id like to|i need to) (re\
view|check|see|inspect|look at) ${z} ${W} before (you ${Et}|the next|${Et})
      | ${ue} (${Et} to the next|(start|begin) the next|go to the next) (step|phase|stage) (until|unless|without|before)`,oneAtATime:{phrases:`[only|just] (one|\
1|a single) [_] at a time | one by one | step by step | (phase|stage|piece|bit|file) by (phase|stage|piece|bit|file) | (in|with) (small|baby) steps | in (phases\
|stages|steps) | one ${W} per (turn|message|reply)`,isTrailing:!0},oneStep:"[do|hand me|give me|take|show me] [only|just|exactly] (one|a single) (step|phase|thi\
ng) [only] | (hand|give) me (just|only) one | (do|finish|complete) (a|one|each) (step|phase)",stepAtATime:"[go|do (it|this)|take (it|this|things)|work] one step\
 at a time",tooFast:`(youre|your|you) [going|moving|go] [way|much|far] too fast | ${ue} (racing|rushing|running|charging|race|rush|run|charge) ahead | i cant (k\
eep up|follow)`,narrate:`narrate [${qt}|${z} ${W}|[the|your] (steps|progress|work|phases)] | narrating | (announce|announcing|call out) (${z}|the|your) ${W} | (\
give me|keep|i want|id like|keep up) [a|the] (running commentary|play by play|narration)
      | (a running|running) commentary | think out loud | keep (narrating|talking|announcing)`,update:`[keep] (tell|telling|say|saying|explain|explaining|descri\
be|describing|show|showing|let|letting|report|mention|log|print|post) [me] [know] ${qt} | (keep|keeping) me (posted|updated|informed|in the loop) [on|about|with\
] [progress|${z} ${W}]
      | (talk|walk|talking|walking) me through (${at}|${qt}|${z} ${W}|(the|your) (steps|work|changes)) | [give me|send me|post|drop|i want|id like|keep giving m\
e|give|keep|print] [a|an|the] [short|brief|quick|little|regular|one line] [progress|status] (updates?|heads up|notes?|one liner|line) [coming] | update me
      | (tell me|say|let me know) (when|as) (you (start|begin|finish) ${z} ${W}|${z} ${W} (starts|begins|finishes)) | (explain|describe|report|tell me|show me|n\
ame) ${z} ${W} | report [your] progress | (i want|id like|i like) to (see|know|hear|follow) (${qt}|${z} ${W}|along|[your] progress)`,asYouGo:"(as|while) (you|yo\
ure) (go|work|going|working|do it|proceed|move|go along) | along the way | (at|for|on|per|before|after) [each|every] (step|phase|stage)",noPause:`${ue} (stop|st\
opping|pause|pausing|wait|waiting|halt|block|blocking|pauses|stops) [for (me|[my|a|an] ${An})|on me] [either] | no (pauses|pausing|stops|stopping|waiting|breaks\
) | (keep|keeping) (on going|going|moving|rolling|working) | carry on | (run|go|work|push|power|plow|plough|do) [${at}] (straight through|end to end|in one go|a\
ll the way through|through) | nonstop | non stop | move on | continue [automatically]`,quitPausing:`(stop|quit|no more|enough [with] [the]) (pausing|pauses) | (${ue}\
 (stop|stopping|pause|pausing|wait|waiting)|no (pauses|pausing|stopping)) [for (me|my ${An})] (after|between|at) [${z}] (steps?|phases?|stages?)`,workSilently:`\
(work|working|proceed|continue|carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${at} [done]) (silently|quietly|in silence) | (stay|be\
|keep|remain|go) (quiet|silent) (${vs}|(while|as) (you|youre) (work|working|go))`,silently:{phrases:`(run|go|execute) [${at}] (silently|quietly|silent) | (silen\
t|quiet) mode | (stay|be|keep|remain) (quiet|silent) | shut up | silently | quietly | (less|no) (talk|talking) | ${ue} (talk|talking|say anything|speak)`},runSilently:{
phrases:`(run|execute) [${at}] (silently|quietly) | (go|be|stay) silent`,notBeside:ds},taskSilently:`${Pa} * (silently|quietly)`,noChatter:`(no|skip|cut [out]|d\
rop|spare me|lose|ditch|zero|i dont (need|want|care about)|dont (give|send|show) me|id prefer no|i want no|${ue}) ${Qc} | ${ue} (narrate|narrating|announce|anno\
uncing) [${z} [_] ${W}|${qt}|everything|[the|your] ${W}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${z} [_] ${W}`,noUpdates:`(no|skip|cut|drop|spare me|i dont (need|want|care about)|dont\
 (give|send|show) me|${ue}) [the|any|all the] [intermediate] (updates|steps|explanations|details|progress|messages|output) | ${ue} (tell me|telling me|explain|e\
xplaining|update me|report|see|hear|know|show me) [about] [${qt}|${z} [_] ${W}|the steps]`,finalOnly:`[i] [only] [just] (show|give|send|tell|hand|want|need|care\
 about|print|report|present) [to see] [me] [only|just] ${Gi} [only] | [only] ${Gi} [only] | ill [just|only] (read|look at|check|review) ${Gi} | [only] (show|giv\
e|send) me [only|just] the (results?|outcome|diff|summary) | results? only | [i] [only|just] want the (results?|outcome)`,reportAtEnd:`[only] (report [back]|tel\
l me|let me know|ping me|come back|get back to me|summarize|summarise|speak [up]|talk [to me]|wake me|message me|(give me|one) [a] summary|summary) [only] ${vs}\
 | ${vs}`,nothingUntilEnd:`(i dont want to hear (from you|anything|a word|a peep)|not a (word|peep)|${ue} (say anything|talk [to me]|speak|message me|update me)\
|say nothing|no (output|updates|messages)|radio silence|silence) ${vs}`},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},{axis:"p\
ace",value:"guided",when:["slowDown","approveEach","halt each","waitBare each","await each","await eachThing","await oneAtATime","await oneStep","waitBare oneSt\
ep","halt oneStep","waitBare stepAtATime","halt stepAtATime","stepAtATime alone","tooFast oneAtATime","tooFast oneStep","tooFast await"]},{axis:"pace",value:"na\
rrated",when:["narrate noPause","narrate asYouGo","narrate quitPausing","narrate alone","update noPause","update quitPausing","update asYouGo alone"]},{axis:"pa\
ce",value:"autopilot",when:["workSilently","noChatter","nothingUntilEnd","runSilently alone","silently finalOnly","silently reportAtEnd","silently noUpdates","n\
oUpdates finalOnly","noUpdates reportAtEnd","taskSilently finalOnly","taskSilently reportAtEnd"]}]};function ef(e){let t=e.flatMap(s=>Object.entries(s.cues)).map(([s,i])=>({name:s,...typeof i=="string"?{phrases:i}:i})),n=new Set([...t.map(({phrases:s})=>s),Bi,
Ui].flatMap(kn));return{cues:t.map(s=>({...s,pattern:C(s.phrases),notBeside:s.notBeside?C(s.notBeside):void 0})),meanings:e.flatMap(({meanings:s})=>s),leadIn:C(
Bi),smallTalk:new Set(kn(Ui)),known:n,spell:ps(n)}}var Da;function Vi(){return Da??=ef([...Ra,La]),Da}var ja=4,tf=C("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),nf=C("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),sf=C("this (time|once|one|session|task|job|r\
un) | for (now|this|today|tonight) | (of|for) the (session|day)"),rf=C(ds),of=C("me|my|i|im|ill|id|you|your|youre|lets|mode|pace|posture|intent|autopilot|narrat\
e|narrating|narration|commentary");function Ma(e){let t=Ta(hs(e),Vi()),n=t.map(l=>l.text).join(""),s=t.every(({isPlain:l})=>l),i=nf.foundIn(n)?new Map:af(t,n),r=Vi().
meanings.flatMap(l=>{let u=lf(l,i,s);return u&&!(l.axis==="pace"&&rf.foundIn(n)&&!u?.some(c=>of.foundIn(t[c]?.text??"")))?[{meaning:l,clauses:u,rank:(l.leaving?
0:t.length)+Math.max(...u)}]:[]});r.sort((l,u)=>l.rank-u.rank);let a=r.filter(l=>G.some(u=>r.findLast(({meaning:p})=>p.axis===u)===l)).map(({meaning:{axis:l,value:u,
leaving:p},clauses:c})=>({...Te(l,u),leaving:p,words:uf(t,c)}));return{hits:a,isWholePrompt:s,isForNow:a.length>0&&sf.foundIn(n)}}function af(e,t){let n=[];e.forEach(
({text:r,cues:o},a)=>{let l=n.at(-1);tf.at(r,0)?l!==void 0&&a-l<=2&&n.pop():o.length&&n.push(a)});let s=new Map,i=new Map;for(let r of n)for(let{name:o,notBeside:a}of e[r]?.
cues??[])i.has(o)||i.set(o,a?.foundIn(t)??!1),i.get(o)||s.set(o,[...(s.get(o)??[]).slice(-7),r]);return s}function lf({when:e},t,n){let s=e.flatMap(r=>{let[o="",
...a]=r.split(" ");return(t.get(o)??[]).flatMap(l=>{let u=c=>c==="alone"&&n?l:t.get(c)?.findLast(f=>Math.abs(f-l)<=ja),p=[l,...a.map(u)];return p.every(c=>c!==void 0)?
[p]:[]})}),i=Math.max(...s.flat());return s.length?s.flat().filter(r=>i-r<=ja):void 0}function uf(e,t){let n=e.slice(Math.min(...t),Math.max(...t)+1),s=({link:i})=>/^[a-z]/.
test(i)?` ${i} `:`${i} `;return n.map((i,r)=>(r?s(i):"")+i.source).join("").replace(/[.!]+$/,"")}function Fa(e,t){if(!e.live.options.readPrompts)return;let n=Ma(t),s=n.hits.filter(({axis:r,leaving:o})=>!o||o===j(e.modes,r));if(!s.length)return;let i=s.map(({
words:r,leaving:o,...a})=>a);return is(e,i,{save:n.isWholePrompt&&!n.isForNow?["pace"]:[]}),_(e,to(s.map(({words:r})=>r))),{isWholePrompt:n.isWholePrompt,dropsPauses:s.
some(({axis:r,value:o})=>Pt(o)===!1||r==="pace"&&o!=="guided")}}function qa(e,t,n){let s=ne(e),i=Fa(e,t);Object.assign(e,{hasCredit:!0,mayReplan:!0}),n&&B(e,{hasUnreadPrompt:!0}),U(e)&&(e.hold||q(e.run)&&!e.aside&&!e.isRedoing)?
i?.dropsPauses&&!ne(e)?Ce(e):qi(e,i?.isWholePrompt?{kind:"no"}:Fi(t),t):n&&!s&&ne(e)&&(e.hasCredit=!i?.isWholePrompt,jt(e,"slowed"))}function Ba(e,t,n){if(!n.trim()||
(e.hasCredit=!0,!U(e)||!e.hold))return;let s=Fi(n.replace(/\(recommended\)/i,"")),i=/\b(?:continue|proceed|go on|go ahead|carry on|move on|next|start|begin|retry|ready)\b/i.
test(`${t} ${n}`);qi(e,s.kind==="go"&&!i?{kind:"other"}:s,n)}function Ua(e){Object.assign(e,{hasCredit:!0,mayReplan:!0}),U(e)&&e.hold&&Ce(e)}function Ka(e){let{mustEndTurn:t,hasUnreadPrompt:n}=e.live;if(n)return B(e,{hasUnreadPrompt:!1});t&&(B(e,{mustEndTurn:!1}),e.run&&e.hold&&ye(e,{kind:"end-turn",
text:Dt(e.run,e.hold)}))}function Ga(e){B(e,{isWorking:!1,mustEndTurn:!1})}function Va(e,t){let n={...e,at:t.at,effects:[]};try{cf(n,t)}catch(o){if(!(o instanceof Lt))throw o;return{session:e,effects:[{kind:"refuse",text:o.message,isBadUsage:o.
isBadUsage}]}}let{at:s,effects:i,...r}=n;return{session:r,effects:i}}function cf(e,t){switch(t.kind){case"prompt":return qa(e,t.text,t.isMidTurn===!0);case"comm\
and":return $o(e,t.name,t.args.trim());case"dialog-answer":return Ba(e,t.question,t.answer);case"plan-approved":return Ua(e);case"interrupt":case"rewind":return jt(
e,t.kind);case"action":return qo(e,t);case"phase":return ua(e,t.input,t.isSubagent===!0);case"given":return Bo(e,t.given);case"inherit":return Uo(e,t.from,t.keepsRun);case"\
turn-start":return B(e,{isWorking:!0,mustEndTurn:!1});case"before-request":return Ka(e);case"turn-end":return Ga(e);case"context-lost":e.told={};return;case"can\
-brief":return ss(e);default:}}async function Re(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var ff=3e3,pf=9e3;async function Ha(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+pf;for(;!await e.create(n,s);){if(e.now()>i)throw new Error(
"another process keeps it locked");await Hi(e,n)&&await hf(e,n),await e.sleep(5+Math.random()*25)}let r=async()=>tt(await Re(e,n)??new Uint8Array)===s;return{token:s,
isStillHeld:r,async release(){await r()&&await e.remove(n)}}}async function Hi(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>ff}async function hf(e,t){
let n=`${t}.break`;await e.create(n,"")?(await Hi(e,t)&&await e.remove(t),await e.remove(n)):await Hi(e,n)&&await e.remove(n)}var mf=3;async function Bt(e,t,n){for(let s=0;s<mf;s++){let i=await Ha(e,t),r=`${t}.${i.token}.tmp`;try{let o=await n();if(o===void 0)return;if(await e.write(r,
o),await i.isStillHeld())return await e.rename(r,t);await e.remove(r)}catch(o){throw await e.remove(r).catch(()=>{}),o}finally{await i.release().catch(()=>{})}}
throw new Error("another process keeps taking its lock")}async function ws(e,t,n){let s=`.broken-${ts(e.now())}`;for(let i=1;;i++){let r=i===1?s:`${s}-${i}`;if(await e.
create(t+r,n))return r}}var Ji=1,Ja="it was written by a newer Reins, and is left alone";async function bs(e,t,n){let s=await Re(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.
parse(tt(s));if(i>Ji)return{kind:"newer"};if(i===Ji)return{kind:"found",value:zo(n,r)}}catch{}return{kind:"broken",bytes:s}}var Wa=e=>e.kind==="newer"?Ja:e.kind===
"broken"?"it is damaged":void 0;async function ks(e,t,n,s){let i;return await Bt(e,t,async()=>{let r=await bs(e,t,n);if(r.kind==="newer")throw new Error(Ja);let o=s(
r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await ws(e,t,r.bytes)),`${JSON.stringify({format:Ji,...o},null,1)}
`}),i}var Wi="working/reins",za=`# Written by Reins, so that its files stay out of git status.
/.gitignore
/.gitignore.*
`;async function Ya(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=await Re(e,s),o=r?tt(r):za,a=n.filter(l=>!o.includes(`
${l}
`));return o.startsWith(za)&&a.length?`${o}${a.join(`
`)}
`:void 0}await i()&&await Bt(e,s,i)}async function Xa({files:e,root:t},n){let[s,i]=n.split("/"),r=!await e.stat(`${t}/${n}`);await Ya(e,`${t}/${s}`,[`/${i}.*`,...r?
[`/${i}`]:[]])}var Qa=e=>`${e.root}/${Wi}`;async function Ss(e,t){return await Ya(e.files,Qa(e),["*"]),As(e,t)}var As=(e,t)=>`${Qa(e)}/${t}`;var df=He({id:J(),n:J(),title:J(),status:ot(zr)});function yf(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var Yi=He(
{id:J(),revision:vn(),steps:Je(xt(df),us(yf)),ended:le(ot(Yr))}),zi=xt(Je(He({axis:J(),value:J()}),us(({axis:e,value:t})=>It(e)&&Tt(e,t)===t))),Za=He({kind:ot(lo)}),
xs=He({id:J(),modes:He({chosen:zi,given:He({pace:le(ot(oe.pace)),posture:le(ot(oe.posture)),intent:le(ot(oe.intent))}),undo:le(Ae({chosen:zi,saved:xt(J())})),beforeAway:le(
zi)}),run:le(Yi),hold:le(Za),aside:le(Ae({title:J(),hold:Za})),told:Ti(J(),J())});var gf=720*60*60*1e3,vf=100,Es=e=>`sessions/${Zn(e)}.json`,el=(e,t)=>bs(e.files,As(e,Es(t)),xs);async function tl(e,t){return ks(e.files,await Ss(e,Es(t.id)),xs,
()=>t)}async function nl(e){let{files:t}=e,n=As(e,"sessions"),s=(await t.list(n)).filter(({kind:i,mtimeMs:r})=>i==="file"&&t.now()-r>gf);await Promise.all(s.slice(
0,vf).map(async({name:i})=>{let{kind:r}=await bs(t,`${n}/${i}`,xs);r!=="newer"&&await t.remove(`${n}/${i}`)}))}var Os=Symbol.for("yaml.alias"),$s=Symbol.for("yaml.document"),xe=Symbol.for("yaml.map"),Xi=Symbol.for("yaml.pair"),he=Symbol.for("yaml.scalar"),ze=Symbol.for("\
yaml.seq"),se=Symbol.for("yaml.node.type"),me=e=>!!e&&typeof e=="object"&&e[se]===Os,Le=e=>!!e&&typeof e=="object"&&e[se]===$s,de=e=>!!e&&typeof e=="object"&&e[se]===
xe,N=e=>!!e&&typeof e=="object"&&e[se]===Xi,E=e=>!!e&&typeof e=="object"&&e[se]===he,Ee=e=>!!e&&typeof e=="object"&&e[se]===ze;function T(e){if(e&&typeof e=="ob\
ject")switch(e[se]){case xe:case ze:return!0}return!1}function O(e){if(e&&typeof e=="object")switch(e[se]){case Os:case xe:case he:case ze:return!0}return!1}var Ns=e=>(E(
e)||T(e))&&!!e.anchor;var ce=Symbol("break visit"),sl=Symbol("skip children"),De=Symbol("remove node");function je(e,t){let n=il(t);Le(e)?Ut(null,e.contents,n,Object.freeze([e]))===De&&
(e.contents=null):Ut(null,e,n,Object.freeze([]))}je.BREAK=ce;je.SKIP=sl;je.REMOVE=De;function Ut(e,t,n,s){let i=rl(e,t,n,s);if(O(i)||N(i))return ol(e,s,i),Ut(e,
i,n,s);if(typeof i!="symbol"){if(T(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=Ut(r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{
if(o===ce)return ce;o===De&&(t.items.splice(r,1),r-=1)}}}else if(N(t)){s=Object.freeze(s.concat(t));let r=Ut("key",t.key,n,s);if(r===ce)return ce;r===De&&(t.key=
null);let o=Ut("value",t.value,n,s);if(o===ce)return ce;o===De&&(t.value=null)}}return i}async function _s(e,t){let n=il(t);Le(e)?await Kt(null,e.contents,n,Object.
freeze([e]))===De&&(e.contents=null):await Kt(null,e,n,Object.freeze([]))}_s.BREAK=ce;_s.SKIP=sl;_s.REMOVE=De;async function Kt(e,t,n,s){let i=await rl(e,t,n,s);
if(O(i)||N(i))return ol(e,s,i),Kt(e,i,n,s);if(typeof i!="symbol"){if(T(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await Kt(r,t.items[r],
n,s);if(typeof o=="number")r=o-1;else{if(o===ce)return ce;o===De&&(t.items.splice(r,1),r-=1)}}}else if(N(t)){s=Object.freeze(s.concat(t));let r=await Kt("key",t.
key,n,s);if(r===ce)return ce;r===De&&(t.key=null);let o=await Kt("value",t.value,n,s);if(o===ce)return ce;o===De&&(t.value=null)}}return i}function il(e){return typeof e==
"object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&
{Map:e.Collection,Seq:e.Collection},e):e}function rl(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(de(t))return n.Map?.(e,t,s);if(Ee(t))return n.Seq?.(e,t,
s);if(N(t))return n.Pair?.(e,t,s);if(E(t))return n.Scalar?.(e,t,s);if(me(t))return n.Alias?.(e,t,s)}function ol(e,t,n){let s=t[t.length-1];if(T(s))s.items[e]=n;else if(N(
s))e==="key"?s.key=n:s.value=n;else if(Le(s))s.contents=n;else{let i=me(s)?"alias":"scalar";throw new Error(`Cannot replace node with ${i} parent`)}}var wf={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},bf=e=>e.replace(/[!,[\]{}]/g,t=>wf[t]),Me=class e{constructor(t,n){this.docStart=null,this.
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
s))return n+bf(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(
this.tags),i;if(t&&s.length>0&&O(t.contents)){let r={};je(t.contents,(o,a)=>{O(a)&&a.tag&&(r[a.tag]=!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&
o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`
`)}};Me.defaultYaml={explicit:!1,version:"1.2"};Me.defaultTags={"!!":"tag:yaml.org,2002:"};function Is(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function Qi(e){let t=new Set;return je(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function Zi(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function al(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=Qi(e));let o=Zi(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(E(o.node)||T(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}function lt(e,t,n,s){if(s&&typeof s=="object")if(Array.isArray(s))for(let i=0,r=s.length;i<r;++i){let o=s[i],a=lt(e,s,String(i),o);a===void 0?delete s[i]:a!==o&&
(s[i]=a)}else if(s instanceof Map)for(let i of Array.from(s.keys())){let r=s.get(i),o=lt(e,s,i,r);o===void 0?s.delete(i):o!==r&&s.set(i,o)}else if(s instanceof Set)
for(let i of Array.from(s)){let r=lt(e,s,i,i);r===void 0?s.delete(i):r!==i&&(s.delete(i),s.add(r))}else for(let[i,r]of Object.entries(s)){let o=lt(e,s,i,r);o===
void 0?delete s[i]:o!==r&&(s[i]=o)}return e.call(t,n,s)}function K(e,t,n){if(Array.isArray(e))return e.map((s,i)=>K(s,String(i),n));if(e&&typeof e.toJSON=="function"){if(!n||!Ns(e))return e.toJSON(t,n);let s={aliasCount:0,
count:1,res:void 0};n.anchors.set(e,s),n.onCreate=r=>{s.res=r,delete n.onCreate};let i=e.toJSON(t,n);return n.onCreate&&n.onCreate(i),i}return typeof e=="bigint"&&
!n?.keep?Number(e):e}var ut=class{constructor(t){Object.defineProperty(this,se,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!Le(t))throw new TypeError("A document argumen\
t is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=K(this,"",o);if(typeof i=="functi\
on")for(let{count:l,res:u}of o.anchors.values())i(u,l);return typeof r=="function"?lt(r,{"":a},"",a):a}};var Ye=class extends ut{constructor(t){super(Os),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){
if(n?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],je(t,{Node:(r,o)=>{(me(o)||
Ns(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,
l=r.get(i);if(l||(K(i,null,n),l=r.get(i)),l?.res===void 0){let u="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(u)}if(a>=0&&(l.
count+=1,l.aliasCount===0&&(l.aliasCount=Ts(o,i,r)),l.count*l.aliasCount>a)){let u="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(
u)}}return i}toJSON(t,n){if(!n)return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.
source}`;throw new ReferenceError(i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(Is(this.source),t.options.verifyAliasOrder&&!t.
anchors.has(this.source)){let r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}};
function Ts(e,t,n){if(me(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(T(t)){let s=0;for(let i of t.items){let r=Ts(e,i,n);r>s&&
(s=r)}return s}else if(N(t)){let s=Ts(e,t.key,n),i=Ts(e,t.value,n);return Math.max(s,i)}return 1}var Ps=e=>!e||typeof e!="function"&&typeof e!="object",S=class extends ut{constructor(t){super(he),this.value=t}toJSON(t,n){return n?.keep?this.value:K(this.value,
t,n)}toString(){return String(this.value)}};S.BLOCK_FOLDED="BLOCK_FOLDED";S.BLOCK_LITERAL="BLOCK_LITERAL";S.PLAIN="PLAIN";S.QUOTE_DOUBLE="QUOTE_DOUBLE";S.QUOTE_SINGLE=
"QUOTE_SINGLE";var kf="tag:yaml.org,2002:";function Sf(e,t,n){if(t){let s=n.filter(r=>r.tag===t),i=s.find(r=>!r.format)??s[0];if(!i)throw new Error(`Tag ${t} not found`);return i}
return n.find(s=>s.identify?.(e)&&!s.format)}function Xe(e,t,n){if(Le(e)&&(e=e.contents),O(e))return e;if(N(e)){let c=n.schema[xe].createNode?.(n.schema,null,n);
return c.items.push(e),c}(e instanceof String||e instanceof Number||e instanceof Boolean||typeof BigInt<"u"&&e instanceof BigInt)&&(e=e.valueOf());let{aliasDuplicateObjects:s,
onAnchor:i,onTagObj:r,schema:o,sourceObjects:a}=n,l;if(s&&e&&typeof e=="object"){if(l=a.get(e),l)return l.anchor??(l.anchor=i(e)),new Ye(l.anchor);l={anchor:null,
node:null},a.set(e,l)}t?.startsWith("!!")&&(t=kf+t.slice(2));let u=Sf(e,t,o.tags);if(!u){if(e&&typeof e.toJSON=="function"&&(e=e.toJSON()),!e||typeof e!="object"){
let c=new S(e);return l&&(l.node=c),c}u=e instanceof Map?o[xe]:Symbol.iterator in Object(e)?o[ze]:o[xe]}r&&(r(u),delete n.onTagObj);let p=u?.createNode?u.createNode(
n.schema,e,n):typeof u?.nodeClass?.from=="function"?u.nodeClass.from(n.schema,e,n):new S(e);return t?p.tag=t:u.default||(p.tag=u.tag),l&&(l.node=p),p}function xn(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return Xe(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var Vt=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,Gt=class extends ut{constructor(t,n){super(t),Object.defineProperty(this,"schema",{value:n,
configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return t&&(n.schema=
t),n.items=n.items.map(s=>O(s)||N(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(Vt(t))this.add(n);else{let[s,...i]=t,r=this.get(s,!0);
if(T(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,xn(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}deleteIn(t){
let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(T(i))return i.deleteIn(s);throw new Error(`Expected YAML collection at ${n}. Remaini\
ng path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&E(r)?r.value:r:T(r)?r.getIn(i,n):void 0}hasAllNullValues(t){return this.items.
every(n=>{if(!N(n))return!1;let s=n.value;return s==null||t&&E(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;if(s.length===0)
return this.has(n);let i=this.get(n,!0);return T(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);if(T(r))r.setIn(
i,n);else if(r===void 0&&this.schema)this.set(s,xn(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}};var ll=e=>e.replace(/^(?!$)(?: $)?/gm,"#");function ge(e,t){return/^\n+$/.test(e)?e.substring(1):t?e.replace(/^(?! *$)/gm,t):e}var Fe=(e,t,n)=>e.endsWith(`
`)?ge(n,t):n.includes(`
`)?`
`+ge(n,t):(e.endsWith(" ")?"":" ")+n;var er="flow",Cs="block",En="quoted";function On(e,t,n="flow",{indentAtStart:s,lineWidth:i=80,minContentWidth:r=20,onFold:o,onOverflow:a}={}){if(!i||i<0)return e;
i<r&&(r=0);let l=Math.max(1+r,1+i-t.length);if(e.length<=l)return e;let u=[],p={},c=i-t.length;typeof s=="number"&&(s>i-Math.max(2,r)?u.push(0):c=i-s);let f,y,m=!1,
h=-1,d=-1,v=-1;n===Cs&&(h=ul(e,h,t.length),h!==-1&&(c=h+l));for(let w;w=e[h+=1];){if(n===En&&w==="\\"){switch(d=h,e[h+1]){case"x":h+=3;break;case"u":h+=5;break;case"\
U":h+=9;break;default:h+=1}v=h}if(w===`
`)n===Cs&&(h=ul(e,h,t.length)),c=h+t.length+l,f=void 0;else{if(w===" "&&y&&y!==" "&&y!==`
`&&y!=="	"){let x=e[h+1];x&&x!==" "&&x!==`
`&&x!=="	"&&(f=h)}if(h>=c)if(f)u.push(f),c=f+l,f=void 0;else if(n===En){for(;y===" "||y==="	";)y=w,w=e[h+=1],m=!0;let x=h>v+1?h-2:d-1;if(p[x])return e;u.push(x),
p[x]=!0,c=x+l,f=void 0}else m=!0}y=w}if(m&&a&&a(),u.length===0)return e;o&&o();let g=e.slice(0,u[0]);for(let w=0;w<u.length;++w){let x=u[w],A=u[w+1]||e.length;x===
0?g=`
${t}${e.slice(0,A)}`:(n===En&&p[x]&&(g+=`${e[x]}\\`),g+=`
${t}${e.slice(x+1,A)}`)}return g}function ul(e,t,n){let s=t,i=t+1,r=e[i];for(;r===" "||r==="	";)if(t<i+n)r=e[++t];else{do r=e[++t];while(r&&r!==`
`);s=t,i=t+1,r=e[i]}return s}var Ls=(e,t)=>({indentAtStart:t?e.indent.length:e.indentAtStart,lineWidth:e.options.lineWidth,minContentWidth:e.options.minContentWidth}),Ds=e=>/^(%|---|\.\.\.)/m.
test(e);function Af(e,t,n){if(!t||t<0)return!1;let s=t-n,i=e.length;if(i<=s)return!1;for(let r=0,o=0;r<i;++r)if(e[r]===`
`){if(r-o>s)return!0;if(o=r+1,i-o<=s)return!1}return!0}function $n(e,t){let n=JSON.stringify(e);if(t.options.doubleQuotedAsJSON)return n;let{implicitKey:s}=t,i=t.
options.doubleQuotedMinMultiLineLength,r=t.indent||(Ds(e)?"  ":""),o="",a=0;for(let l=0,u=n[l];u;u=n[++l])if(u===" "&&n[l+1]==="\\"&&n[l+2]==="n"&&(o+=n.slice(a,
l)+"\\ ",l+=1,a=l,u="\\"),u==="\\")switch(n[l+1]){case"u":{o+=n.slice(a,l);let p=n.substr(l+2,4);switch(p){case"0000":o+="\\0";break;case"0007":o+="\\a";break;case"\
000b":o+="\\v";break;case"001b":o+="\\e";break;case"0085":o+="\\N";break;case"00a0":o+="\\_";break;case"2028":o+="\\L";break;case"2029":o+="\\P";break;default:p.
substr(0,2)==="00"?o+="\\x"+p.substr(2):o+=n.substr(l,6)}l+=5,a=l+1}break;case"n":if(s||n[l+2]==='"'||n.length<i)l+=1;else{for(o+=n.slice(a,l)+`

`;n[l+2]==="\\"&&n[l+3]==="n"&&n[l+4]!=='"';)o+=`
`,l+=2;o+=r,n[l+2]===" "&&(o+="\\"),l+=1,a=l+1}break;default:l+=1}return o=a?o+n.slice(a):n,s?o:On(o,r,En,Ls(t,!1))}function tr(e,t){if(t.options.singleQuote===
!1||t.implicitKey&&e.includes(`
`)||/[ \t]\n|\n[ \t]/.test(e))return $n(e,t);let n=t.indent||(Ds(e)?"  ":""),s="'"+e.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return t.implicitKey?s:On(s,n,er,Ls(t,!1))}function Ht(e,t){let{singleQuote:n}=t.options,s;if(n===!1)s=$n;else{let i=e.includes('"'),r=e.includes("'");
i&&!r?s=tr:r&&!i?s=$n:s=n?tr:$n}return s(e,t)}var nr;try{nr=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{nr=/\n+(?!\n|$)/g}function Rs({comment:e,type:t,value:n},s,i,r){let{blockQuote:o,commentString:a,lineWidth:l}=s.options;if(!o||/\n[\t ]+$/.test(
n))return Ht(n,s);let u=s.indent||(s.forceBlockIndent||Ds(n)?"  ":""),p=o==="literal"?!0:o==="folded"||t===S.BLOCK_FOLDED?!1:t===S.BLOCK_LITERAL?!0:!Af(n,l,u.length);
if(!n)return p?`|
`:`>
`;let c,f;for(f=n.length;f>0;--f){let A=n[f-1];if(A!==`
`&&A!=="	"&&A!==" ")break}let y=n.substring(f),m=y.indexOf(`
`);m===-1?c="-":n===y||m!==y.length-1?(c="+",r&&r()):c="",y&&(n=n.slice(0,-y.length),y[y.length-1]===`
`&&(y=y.slice(0,-1)),y=y.replace(nr,`$&${u}`));let h=!1,d,v=-1;for(d=0;d<n.length;++d){let A=n[d];if(A===" ")h=!0;else if(A===`
`)v=d;else break}let g=n.substring(0,v<d?v+1:d);g&&(n=n.substring(g.length),g=g.replace(/\n+/g,`$&${u}`));let x=(h?u?"2":"1":"")+c;if(e&&(x+=" "+a(e.replace(/ ?[\r\n]+/g,
" ")),i&&i()),!p){let A=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${u}`),b=!1,I=Ls(s,!0);o!=="folded"&&t!==S.BLOCK_FOLDED&&(I.onOverflow=()=>{
b=!0});let k=On(`${g}${A}${y}`,u,Cs,I);if(!b)return`>${x}
${u}${k}`}return n=n.replace(/\n+/g,`$&${u}`),`|${x}
${u}${g}${n}${y}`}function xf(e,t,n,s){let{type:i,value:r}=e,{actualString:o,implicitKey:a,indent:l,indentStep:u,inFlow:p}=t;if(a&&r.includes(`
`)||p&&/[[\]{},]/.test(r))return Ht(r,t);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(r))return a||p||!r.includes(
`
`)?Ht(r,t):Rs(e,t,n,s);if(!a&&!p&&i!==S.PLAIN&&r.includes(`
`))return Rs(e,t,n,s);if(Ds(r)){if(l==="")return t.forceBlockIndent=!0,Rs(e,t,n,s);if(a&&l===u)return Ht(r,t)}let c=r.replace(/\n+/g,`$&
${l}`);if(o){let f=h=>h.default&&h.tag!=="tag:yaml.org,2002:str"&&h.test?.test(c),{compat:y,tags:m}=t.doc.schema;if(m.some(f)||y?.some(f))return Ht(r,t)}return a?
c:On(c,l,er,Ls(t,!1))}function Ot(e,t,n,s){let{implicitKey:i,inFlow:r}=t,o=typeof e.value=="string"?e:Object.assign({},e,{value:String(e.value)}),{type:a}=e;a!==
S.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(o.value)&&(a=S.QUOTE_DOUBLE);let l=p=>{switch(p){case S.BLOCK_FOLDED:case S.BLOCK_LITERAL:
return i||r?Ht(o.value,t):Rs(o,t,n,s);case S.QUOTE_DOUBLE:return $n(o.value,t);case S.QUOTE_SINGLE:return tr(o.value,t);case S.PLAIN:return xf(o,t,n,s);default:
return null}},u=l(a);if(u===null){let{defaultKeyType:p,defaultStringType:c}=t.options,f=i&&p||c;if(u=l(f),u===null)throw new Error(`Unsupported default string t\
ype ${f}`)}return u}function js(e,t){let n=Object.assign({blockQuote:!0,commentString:ll,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,
falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"t\
rue",verifyAliasOrder:!0},e.schema.toStringOptions,t),s;switch(n.collectionStyle){case"block":s=!1;break;case"flow":s=!0;break;default:s=null}return{anchors:new Set,
doc:e,flowCollectionPadding:n.flowCollectionPadding?" ":"",indent:"",indentStep:typeof n.indent=="number"?" ".repeat(n.indent):"  ",inFlow:s,options:n}}function Ef(e,t){
if(t.tag){let i=e.filter(r=>r.tag===t.tag);if(i.length>0)return i.find(r=>r.format===t.format)??i[0]}let n,s;if(E(t)){s=t.value;let i=e.filter(r=>r.identify?.(s));
if(i.length>1){let r=i.filter(o=>o.test);r.length>0&&(i=r)}n=i.find(r=>r.format===t.format)??i.find(r=>!r.format)}else s=t,n=e.find(i=>i.nodeClass&&s instanceof
i.nodeClass);if(!n){let i=s?.constructor?.name??(s===null?"null":typeof s);throw new Error(`Tag not resolved for ${i} value`)}return n}function Of(e,t,{anchors:n,
doc:s}){if(!s.directives)return"";let i=[],r=(E(e)||T(e))&&e.anchor;r&&Is(r)&&(n.add(r),i.push(`&${r}`));let o=e.tag??(t.default?null:t.tag);return o&&i.push(s.
directives.tagString(o)),i.join(" ")}function Qe(e,t,n,s){if(N(e))return e.toString(t,n,s);if(me(e)){if(t.doc.directives)return e.toString(t);if(t.resolvedAliases?.
has(e))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(e):t.resolvedAliases=new Set([e]),
e=e.resolve(t.doc)}let i,r=O(e)?e:t.doc.createNode(e,{onTagObj:l=>i=l});i??(i=Ef(t.doc.schema.tags,r));let o=Of(r,i,t);o.length>0&&(t.indentAtStart=(t.indentAtStart??
0)+o.length+1);let a=typeof i.stringify=="function"?i.stringify(r,t,n,s):E(r)?Ot(r,t,n,s):r.toString(t,n,s);return o?E(r)||a[0]==="{"||a[0]==="["?`${o} ${a}`:`${o}\

${t.indent}${a}`:a}function cl({key:e,value:t},n,s,i){let{allNullValues:r,doc:o,indent:a,indentStep:l,options:{commentString:u,indentSeq:p,simpleKeys:c}}=n,f=O(e)&&e.comment||null;
if(c){if(f)throw new Error("With simple keys, key nodes cannot have comments");if(T(e)||!O(e)&&typeof e=="object"){let I="With simple keys, collection cannot be\
 used as a key value";throw new Error(I)}}let y=!c&&(!e||f&&t==null&&!n.inFlow||T(e)||(E(e)?e.type===S.BLOCK_FOLDED||e.type===S.BLOCK_LITERAL:typeof e=="object"));
n=Object.assign({},n,{allNullValues:!1,implicitKey:!y&&(c||!r),indent:a+l});let m=!1,h=!1,d=Qe(e,n,()=>m=!0,()=>h=!0);if(!y&&!n.inFlow&&d.length>1024){if(c)throw new Error(
"With simple keys, single line scalar must not span more than 1024 characters");y=!0}if(n.inFlow){if(r||t==null)return m&&s&&s(),d===""?"?":y?`? ${d}`:d}else if(r&&
!c||t==null&&y)return d=`? ${d}`,f&&!m?d+=Fe(d,n.indent,u(f)):h&&i&&i(),d;m&&(f=null),y?(f&&(d+=Fe(d,n.indent,u(f))),d=`? ${d}
${a}:`):(d=`${d}:`,f&&(d+=Fe(d,n.indent,u(f))));let v,g,w;O(t)?(v=!!t.spaceBefore,g=t.commentBefore,w=t.comment):(v=!1,g=null,w=null,t&&typeof t=="object"&&(t=o.
createNode(t))),n.implicitKey=!1,!y&&!f&&E(t)&&(n.indentAtStart=d.length+1),h=!1,!p&&l.length>=2&&!n.inFlow&&!y&&Ee(t)&&!t.flow&&!t.tag&&!t.anchor&&(n.indent=n.
indent.substring(2));let x=!1,A=Qe(t,n,()=>x=!0,()=>h=!0),b=" ";if(f||v||g){if(b=v?`
`:"",g){let I=u(g);b+=`
${ge(I,n.indent)}`}A===""&&!n.inFlow?b===`
`&&w&&(b=`

`):b+=`
${n.indent}`}else if(!y&&T(t)){let I=A[0],k=A.indexOf(`
`),P=k!==-1,V=n.inFlow??t.flow??t.items.length===0;if(P||!V){let Ke=!1;if(P&&(I==="&"||I==="!")){let $=A.indexOf(" ");I==="&"&&$!==-1&&$<k&&A[$+1]==="!"&&($=A.indexOf(
" ",$+1)),($===-1||k<$)&&(Ke=!0)}Ke||(b=`
${n.indent}`)}}else(A===""||A[0]===`
`)&&(b="");return d+=b+A,n.inFlow?x&&s&&s():w&&!x?d+=Fe(d,n.indent,u(w)):h&&i&&i(),d}function sr(e,t){(e==="debug"||e==="warn")&&console.warn(t)}var Ms="<<",Oe={identify:e=>e===Ms||typeof e=="symbol"&&e.description===Ms,default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new S(
Symbol(Ms)),{addToJSMap:rr}),stringify:()=>Ms},fl=(e,t)=>(Oe.identify(t)||E(t)&&(!t.type||t.type===S.PLAIN)&&Oe.identify(t.value))&&e?.doc.schema.tags.some(n=>n.
tag===Oe.tag&&n.default);function rr(e,t,n){let s=pl(e,n);if(Ee(s))for(let i of s.items)ir(e,t,i);else if(Array.isArray(s))for(let i of s)ir(e,t,i);else ir(e,t,
s)}function ir(e,t,n){let s=pl(e,n);if(!de(s))throw new Error("Merge sources must be maps or map aliases");let i=s.toJSON(null,e,Map);for(let[r,o]of i)t instanceof
Map?t.has(r)||t.set(r,o):t instanceof Set?t.add(r):Object.prototype.hasOwnProperty.call(t,r)||Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0});
return t}function pl(e,t){return e&&me(t)?t.resolve(e.doc,e):t}function Fs(e,t,{key:n,value:s}){if(O(n)&&n.addToJSMap)n.addToJSMap(e,t,s);else if(fl(e,n))rr(e,t,s);else{let i=K(n,"",e);if(t instanceof Map)t.set(i,K(s,i,e));else if(t instanceof
Set)t.add(i);else{let r=$f(n,i,e),o=K(s,r,e);r in t?Object.defineProperty(t,r,{value:o,writable:!0,enumerable:!0,configurable:!0}):t[r]=o}}return t}function $f(e,t,n){
if(t===null)return"";if(typeof t!="object")return String(t);if(O(e)&&n?.doc){let s=js(n.doc,{});s.anchors=new Set;for(let r of n.anchors.keys())s.anchors.add(r.
anchor);s.inFlow=!0,s.inStringifyKey=!0;let i=e.toString(s);if(!n.mapKeyWarned){let r=JSON.stringify(i);r.length>40&&(r=r.substring(0,36)+'..."'),sr(n.doc.options.
logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${r}. Set mapAsMap: true to use object keys.`),n.mapKeyWarned=!0}return i}
return JSON.stringify(t)}function Jt(e,t,n){let s=Xe(e,void 0,n),i=Xe(t,void 0,n);return new D(s,i)}var D=class e{constructor(t,n=null){Object.defineProperty(this,se,{value:Xi}),this.key=
t,this.value=n}clone(t){let{key:n,value:s}=this;return O(n)&&(n=n.clone(t)),O(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.mapAsMap?new Map:{};return Fs(n,
s,this)}toString(t,n,s){return t?.doc?cl(this,t,n,s):JSON.stringify(this)}};function Bs(e,t,n){return(t.inFlow??e.flow?_f:Nf)(e,t,n)}function Nf({comment:e,items:t},n,{blockItemPrefix:s,flowChars:i,itemIndent:r,onChompKeep:o,onComment:a}){
let{indent:l,options:{commentString:u}}=n,p=Object.assign({},n,{indent:r,type:null}),c=!1,f=[];for(let m=0;m<t.length;++m){let h=t[m],d=null;if(O(h))!c&&h.spaceBefore&&
f.push(""),qs(n,f,h.commentBefore,c),h.comment&&(d=h.comment);else if(N(h)){let g=O(h.key)?h.key:null;g&&(!c&&g.spaceBefore&&f.push(""),qs(n,f,g.commentBefore,c))}
c=!1;let v=Qe(h,p,()=>d=null,()=>c=!0);d&&(v+=Fe(v,r,u(d))),c&&d&&(c=!1),f.push(s+v)}let y;if(f.length===0)y=i.start+i.end;else{y=f[0];for(let m=1;m<f.length;++m){
let h=f[m];y+=h?`
${l}${h}`:`
`}}return e?(y+=`
`+ge(u(e),l),a&&a()):c&&o&&o(),y}function _f({items:e},t,{flowChars:n,itemIndent:s}){let{indent:i,indentStep:r,flowCollectionPadding:o,options:{commentString:a}}=t;
s+=r;let l=Object.assign({},t,{indent:s,inFlow:!0,type:null}),u=!1,p=0,c=[];for(let m=0;m<e.length;++m){let h=e[m],d=null;if(O(h))h.spaceBefore&&c.push(""),qs(t,
c,h.commentBefore,!1),h.comment&&(d=h.comment);else if(N(h)){let g=O(h.key)?h.key:null;g&&(g.spaceBefore&&c.push(""),qs(t,c,g.commentBefore,!1),g.comment&&(u=!0));
let w=O(h.value)?h.value:null;w?(w.comment&&(d=w.comment),w.commentBefore&&(u=!0)):h.value==null&&g?.comment&&(d=g.comment)}d&&(u=!0);let v=Qe(h,l,()=>d=null);u||
(u=c.length>p||v.includes(`
`)),m<e.length-1?v+=",":t.options.trailingComma&&(t.options.lineWidth>0&&(u||(u=c.reduce((g,w)=>g+w.length+2,2)+(v.length+2)>t.options.lineWidth)),u&&(v+=",")),
d&&(v+=Fe(v,s,a(d))),c.push(v),p=c.length}let{start:f,end:y}=n;if(c.length===0)return f+y;if(!u){let m=c.reduce((h,d)=>h+d.length+2,2);u=t.options.lineWidth>0&&
m>t.options.lineWidth}if(u){let m=f;for(let h of c)m+=h?`
${r}${i}${h}`:`
`;return`${m}
${i}${y}`}else return`${f}${o}${c.join(" ")}${o}${y}`}function qs({indent:e,options:{commentString:t}},n,s,i){if(s&&i&&(s=s.replace(/^\n+/,"")),s){let r=ge(t(s),
e);n.push(r.trimStart())}}function ct(e,t){let n=E(t)?t.value:t;for(let s of e)if(N(s)&&(s.key===t||s.key===n||E(s.key)&&s.key.value===n))return s}var F=class extends Gt{static get tagName(){
return"tag:yaml.org,2002:map"}constructor(t){super(xe,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,o=new this(t),a=(l,u)=>{if(typeof r==
"function")u=r.call(n,l,u);else if(Array.isArray(r)&&!r.includes(l))return;(u!==void 0||i)&&o.items.push(Jt(l,u,s))};if(n instanceof Map)for(let[l,u]of n)a(l,u);else if(n&&
typeof n=="object")for(let l of Object.keys(n))a(l,n[l]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),o}add(t,n){let s;N(t)?s=t:!t||
typeof t!="object"||!("key"in t)?s=new D(t,t?.value):s=new D(t.key,t.value);let i=ct(this.items,s.key),r=this.schema?.sortMapEntries;if(i){if(!n)throw new Error(
`Key ${s.key} already set`);E(i.value)&&Ps(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(s,a)<0);o===-1?this.items.push(
s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=ct(this.items,t);return n?this.items.splice(this.items.indexOf(n),1).length>0:!1}get(t,n){let i=ct(
this.items,t)?.value;return(!n&&E(i)?i.value:i)??void 0}has(t){return!!ct(this.items,t)}set(t,n){this.add(new D(t,n),!0)}toJSON(t,n,s){let i=s?new s:n?.mapAsMap?
new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)Fs(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.items)if(!N(
i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.assign({},t,{
allNullValues:!0})),Bs(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}};var $e={collection:"map",default:!0,nodeClass:F,tag:"tag:yaml.org,2002:map",resolve(e,t){return de(e)||t("Expected a mapping for this tag"),e},createNode:(e,t,n)=>F.
from(e,t,n)};var Y=class extends Gt{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(ze,t),this.items=[]}add(t){this.items.push(t)}delete(t){let n=Us(
t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=Us(t);if(typeof s!="number")return;let i=this.items[s];return!n&&E(i)?i.value:i}has(t){
let n=Us(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=Us(t);if(typeof s!="number")throw new Error(`Expected a valid index, not ${t}.`);let i=this.
items[s];E(i)&&Ps(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(K(r,String(i++),n));return s}toString(t,n,s){
return t?Bs(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):JSON.stringify(this)}static from(t,n,s){
let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let l=n instanceof Set?a:String(o++);a=i.call(
n,l,a)}r.items.push(Xe(a,void 0,s))}}return r}};function Us(e){let t=E(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(
t)&&t>=0?t:null}var Ne={collection:"seq",default:!0,nodeClass:Y,tag:"tag:yaml.org,2002:seq",resolve(e,t){return Ee(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,n)=>Y.
from(e,t,n)};var ft={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},t),Ot(e,t,
n,s)}};var $t={identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new S(null),stringify:({
source:e},t)=>typeof e=="string"&&$t.test.test(e)?e:t.options.nullStr};var Nn={identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:e=>new S(e[0]==="t"||e[0]==="T"),
stringify({source:e,value:t},n){if(e&&Nn.test.test(e)){let s=e[0]==="t"||e[0]==="T";if(t===s)return e}return t?n.options.trueStr:n.options.falseStr}};function X({format:e,minFractionDigits:t,tag:n,value:s}){if(typeof s=="bigint")return String(s);let i=typeof s=="number"?s:Number(s);if(!isFinite(i))return isNaN(
i)?".nan":i<0?"-.inf":".inf";let r=Object.is(s,-0)?"-0":JSON.stringify(s);if(!e&&t&&(!n||n==="tag:yaml.org,2002:float")&&/^-?\d/.test(r)&&!r.includes("e")){let o=r.
indexOf(".");o<0&&(o=r.length,r+=".");let a=t-(r.length-o-1);for(;a-- >0;)r+="0"}return r}var Ks={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:X},Gs={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e),stringify(e){let t=Number(e.value);return isFinite(t)?t.toExponential():
X(e)}},Vs={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(e){let t=new S(parseFloat(e)),
n=e.indexOf(".");return n!==-1&&e[e.length-1]==="0"&&(t.minFractionDigits=e.length-n-1),t},stringify:X};var Hs=e=>typeof e=="bigint"||Number.isInteger(e),or=(e,t,n,{intAsBigInt:s})=>s?BigInt(e):parseInt(e.substring(t),n);function hl(e,t,n){let{value:s}=e;return Hs(
s)&&s>=0?n+s.toString(t):X(e)}var Js={identify:e=>Hs(e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(e,t,n)=>or(e,2,8,n),
stringify:e=>hl(e,8,"0o")},Ws={identify:Hs,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(e,t,n)=>or(e,0,10,n),stringify:X},zs={identify:e=>Hs(
e)&&e>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(e,t,n)=>or(e,2,16,n),stringify:e=>hl(e,16,"0x")};var ml=[$e,Ne,ft,$t,Nn,Js,Ws,zs,Ks,Gs,Vs];function dl(e){return typeof e=="bigint"||Number.isInteger(e)}var Ys=({value:e})=>JSON.stringify(e),If=[{identify:e=>typeof e=="string",default:!0,tag:"tag:yaml\
.org,2002:str",resolve:e=>e,stringify:Ys},{identify:e=>e==null,createNode:()=>new S(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,
stringify:Ys},{identify:e=>typeof e=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:e=>e==="true",stringify:Ys},{identify:dl,default:!0,
tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(e,t,{intAsBigInt:n})=>n?BigInt(e):parseInt(e,10),stringify:({value:e})=>dl(e)?e.toString():JSON.
stringify(e)},{identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:e=>parseFloat(
e),stringify:Ys}],Tf={default:!0,tag:"",test:/^/,resolve(e,t){return t(`Unresolved plain scalar ${JSON.stringify(e)}`),e}},yl=[$e,Ne].concat(If,Tf);var _n={identify:e=>e instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(e,t){if(typeof atob=="function"){let n=atob(e.replace(/[\n\r]/g,"")),
s=new Uint8Array(n.length);for(let i=0;i<n.length;++i)s[i]=n.charCodeAt(i);return s}else return t("This environment does not support reading binary tags; either\
 Buffer or atob is required"),e},stringify({comment:e,type:t,value:n},s,i,r){if(!n)return"";let o=n,a;if(typeof btoa=="function"){let l="";for(let u=0;u<o.length;++u)
l+=String.fromCharCode(o[u]);a=btoa(l)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=
S.BLOCK_LITERAL),t!==S.QUOTE_DOUBLE){let l=Math.max(s.options.lineWidth-s.indent.length,s.options.minContentWidth),u=Math.ceil(a.length/l),p=new Array(u);for(let c=0,
f=0;c<u;++c,f+=l)p[c]=a.substr(f,l);a=p.join(t===S.BLOCK_LITERAL?`
`:" ")}return Ot({comment:e,type:t,value:a},s,i,r)}};function ar(e,t){if(Ee(e))for(let n=0;n<e.items.length;++n){let s=e.items[n];if(!N(s)){if(de(s)){s.items.length>1&&t("Each pair must have its own sequence indic\
ator");let i=s.items[0]||new D(new S(null));if(s.commentBefore&&(i.key.commentBefore=i.key.commentBefore?`${s.commentBefore}
${i.key.commentBefore}`:s.commentBefore),s.comment){let r=i.value??i.key;r.comment=r.comment?`${s.comment}
${r.comment}`:s.comment}s=i}e.items[n]=N(s)?s:new D(s)}}else t("Expected a sequence for this tag");return e}function lr(e,t,n){let{replacer:s}=n,i=new Y(e);i.tag=
"tag:yaml.org,2002:pairs";let r=0;if(t&&Symbol.iterator in Object(t))for(let o of t){typeof s=="function"&&(o=s.call(t,String(r++),o));let a,l;if(Array.isArray(
o))if(o.length===2)a=o[0],l=o[1];else throw new TypeError(`Expected [key, value] tuple: ${o}`);else if(o&&o instanceof Object){let u=Object.keys(o);if(u.length===
1)a=u[0],l=o[a];else throw new TypeError(`Expected tuple with one key, not ${u.length} keys`)}else a=o;i.items.push(Jt(a,l,n))}return i}var In={collection:"seq",
default:!1,tag:"tag:yaml.org,2002:pairs",resolve:ar,createNode:lr};var Wt=class e extends Y{constructor(){super(),this.add=F.prototype.add.bind(this),this.delete=F.prototype.delete.bind(this),this.get=F.prototype.get.bind(this),
this.has=F.prototype.has.bind(this),this.set=F.prototype.set.bind(this),this.tag=e.tag}toJSON(t,n){if(!n)return super.toJSON(t);let s=new Map;n?.onCreate&&n.onCreate(
s);for(let i of this.items){let r,o;if(N(i)?(r=K(i.key,"",n),o=K(i.value,r,n)):r=K(i,"",n),s.has(r))throw new Error("Ordered maps must not include duplicate key\
s");s.set(r,o)}return s}static from(t,n,s){let i=lr(t,n,s),r=new this;return r.items=i.items,r}};Wt.tag="tag:yaml.org,2002:omap";var Tn={collection:"seq",identify:e=>e instanceof
Map,nodeClass:Wt,default:!1,tag:"tag:yaml.org,2002:omap",resolve(e,t){let n=ar(e,t),s=[];for(let{key:i}of n.items)E(i)&&(s.includes(i.value)?t(`Ordered maps mus\
t not include duplicate keys: ${i.value}`):s.push(i.value));return Object.assign(new Wt,n)},createNode:(e,t,n)=>Wt.from(e,t,n)};function gl({value:e,source:t},n){return t&&(e?ur:cr).test.test(t)?t:e?n.options.trueStr:n.options.falseStr}var ur={identify:e=>e===!0,default:!0,tag:"tag:yaml.\
org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new S(!0),stringify:gl},cr={identify:e=>e===!1,default:!0,tag:"tag:yaml.org,2002:bo\
ol",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new S(!1),stringify:gl};var vl={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:e=>e.slice(-3).toLowerCase()===
"nan"?NaN:e[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:X},wl={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",
format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:e=>parseFloat(e.replace(/_/g,"")),stringify(e){let t=Number(e.value);return isFinite(
t)?t.toExponential():X(e)}},bl={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(e){let t=new S(
parseFloat(e.replace(/_/g,""))),n=e.indexOf(".");if(n!==-1){let s=e.substring(n+1).replace(/_/g,"");s[s.length-1]==="0"&&(t.minFractionDigits=s.length)}return t},
stringify:X};var Pn=e=>typeof e=="bigint"||Number.isInteger(e);function Xs(e,t,n,{intAsBigInt:s}){let i=e[0];if((i==="-"||i==="+")&&(t+=1),e=e.substring(t).replace(/_/g,""),
s){switch(n){case 2:e=`0b${e}`;break;case 8:e=`0o${e}`;break;case 16:e=`0x${e}`;break}let o=BigInt(e);return i==="-"?BigInt(-1)*o:o}let r=parseInt(e,n);return i===
"-"?-1*r:r}function fr(e,t,n){let{value:s}=e;if(Pn(s)){let i=s.toString(t);return s<0?"-"+n+i.substr(1):n+i}return X(e)}var kl={identify:Pn,default:!0,tag:"tag:\
yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(e,t,n)=>Xs(e,2,2,n),stringify:e=>fr(e,2,"0b")},Sl={identify:Pn,default:!0,tag:"tag:yaml.org,200\
2:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(e,t,n)=>Xs(e,1,8,n),stringify:e=>fr(e,8,"0")},Al={identify:Pn,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,
resolve:(e,t,n)=>Xs(e,0,10,n),stringify:X},xl={identify:Pn,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(e,t,n)=>Xs(
e,2,16,n),stringify:e=>fr(e,16,"0x")};var zt=class e extends F{constructor(t){super(t),this.tag=e.tag}add(t){let n;N(t)?n=t:t&&typeof t=="object"&&"key"in t&&"value"in t&&t.value===null?n=new D(t.key,
null):n=new D(t,null),ct(this.items,n.key)||this.items.push(n)}get(t,n){let s=ct(this.items,t);return!n&&N(s)?E(s.key)?s.key.value:s.key:s}set(t,n){if(typeof n!=
"boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof n}`);let s=ct(this.items,t);s&&!n?this.items.splice(this.items.
indexOf(s),1):!s&&n&&this.items.push(new D(t))}toJSON(t,n){return super.toJSON(t,n,Set)}toString(t,n,s){if(!t)return JSON.stringify(this);if(this.hasAllNullValues(
!0))return super.toString(Object.assign({},t,{allNullValues:!0}),n,s);throw new Error("Set items must all have null values")}static from(t,n,s){let{replacer:i}=s,
r=new this(t);if(n&&Symbol.iterator in Object(n))for(let o of n)typeof i=="function"&&(o=i.call(n,o,o)),r.items.push(Jt(o,null,s));return r}};zt.tag="tag:yaml.o\
rg,2002:set";var Cn={collection:"map",identify:e=>e instanceof Set,nodeClass:zt,default:!1,tag:"tag:yaml.org,2002:set",createNode:(e,t,n)=>zt.from(e,t,n),resolve(e,t){
if(de(e)){if(e.hasAllNullValues(!0))return Object.assign(new zt,e);t("Set items must all have null values")}else t("Expected a mapping for this tag");return e}};function pr(e,t){let n=e[0],s=n==="-"||n==="+"?e.substring(1):e,i=o=>t?BigInt(o):Number(o),r=s.replace(/_/g,"").split(":").reduce((o,a)=>o*i(60)+i(a),i(0));return n===
"-"?i(-1)*r:r}function El(e){let{value:t}=e,n=o=>o;if(typeof t=="bigint")n=o=>BigInt(o);else if(isNaN(t)||!isFinite(t))return X(e);let s="";t<0&&(s="-",t*=n(-1));
let i=n(60),r=[t%i];return t<60?r.unshift(0):(t=(t-r[0])/i,r.unshift(t%i),t>=60&&(t=(t-r[0])/i,r.unshift(t))),s+r.map(o=>String(o).padStart(2,"0")).join(":").replace(
/000000\d*$/,"")}var Qs={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
resolve:(e,t,{intAsBigInt:n})=>pr(e,n),stringify:El},Zs={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
resolve:e=>pr(e,!1),stringify:El},Yt={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,\
2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){let t=e.match(Yt.test);if(!t)
throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");let[,n,s,i,r,o,a]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0,u=Date.UTC(n,s-
1,i,r||0,o||0,a||0,l),p=t[8];if(p&&p!=="Z"){let c=pr(p,!1);Math.abs(c)<30&&(c*=60),u-=6e4*c}return new Date(u)},stringify:({value:e})=>e?.toISOString().replace(
/(T00:00:00)?\.000Z$/,"")??""};var hr=[$e,Ne,ft,$t,ur,cr,kl,Sl,Al,xl,vl,wl,bl,_n,Oe,Tn,In,Cn,Qs,Zs,Yt];var Ol=new Map([["core",ml],["failsafe",[$e,Ne,ft]],["json",yl],["yaml11",hr],["yaml-1.1",hr]]),$l={binary:_n,bool:Nn,float:Vs,floatExp:Gs,floatNaN:Ks,floatTime:Zs,
int:Ws,intHex:zs,intOct:Js,intTime:Qs,map:$e,merge:Oe,null:$t,omap:Tn,pairs:In,seq:Ne,set:Cn,timestamp:Yt},Nl={"tag:yaml.org,2002:binary":_n,"tag:yaml.org,2002:\
merge":Oe,"tag:yaml.org,2002:omap":Tn,"tag:yaml.org,2002:pairs":In,"tag:yaml.org,2002:set":Cn,"tag:yaml.org,2002:timestamp":Yt};function ei(e,t,n){let s=Ol.get(
t);if(s&&!e)return n&&!s.includes(Oe)?s.concat(Oe):s.slice();let i=s;if(!i)if(Array.isArray(e))i=[];else{let r=Array.from(Ol.keys()).filter(o=>o!=="yaml11").map(
o=>JSON.stringify(o)).join(", ");throw new Error(`Unknown schema "${t}"; use one of ${r} or define customTags array`)}if(Array.isArray(e))for(let r of e)i=i.concat(
r);else typeof e=="function"&&(i=e(i.slice()));return n&&(i=i.concat(Oe)),i.reduce((r,o)=>{let a=typeof o=="string"?$l[o]:o;if(!a){let l=JSON.stringify(o),u=Object.
keys($l).map(p=>JSON.stringify(p)).join(", ");throw new Error(`Unknown custom tag ${l}; use one of ${u}`)}return r.includes(a)||r.push(a),r},[])}var Pf=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,Rn=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,sortMapEntries:o,toStringDefaults:a}){
this.compat=Array.isArray(t)?ei(t,"compat"):t?ei(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?Nl:{},this.tags=ei(n,this.name,s),this.toStringOptions=
a??null,Object.defineProperty(this,xe,{value:$e}),Object.defineProperty(this,he,{value:ft}),Object.defineProperty(this,ze,{value:Ne}),this.sortMapEntries=typeof o==
"function"?o:o===!0?Pf:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};function _l(e,t){let n=[],s=t.directives===!0;if(t.directives!==!1&&e.directives){let l=e.directives.toString(e);l?(n.push(l),s=!0):e.directives.docStart&&(s=!0)}
s&&n.push("---");let i=js(e,t),{commentString:r}=i.options;if(e.commentBefore){n.length!==1&&n.unshift("");let l=r(e.commentBefore);n.unshift(ge(l,""))}let o=!1,
a=null;if(e.contents){if(O(e.contents)){if(e.contents.spaceBefore&&s&&n.push(""),e.contents.commentBefore){let p=r(e.contents.commentBefore);n.push(ge(p,""))}i.
forceBlockIndent=!!e.comment,a=e.contents.comment}let l=a?void 0:()=>o=!0,u=Qe(e.contents,i,()=>a=null,l);a&&(u+=Fe(u,"",r(a))),(u[0]==="|"||u[0]===">")&&n[n.length-
1]==="---"?n[n.length-1]=`--- ${u}`:n.push(u)}else n.push(Qe(e.contents,i));if(e.directives?.docEnd)if(e.comment){let l=r(e.comment);l.includes(`
`)?(n.push("..."),n.push(ge(l,""))):n.push(`... ${l}`)}else n.push("...");else{let l=e.comment;l&&o&&(l=l.replace(/^\n+/,"")),l&&((!o||a)&&n[n.length-1]!==""&&n.
push(""),n.push(ge(r(l),"")))}return n.join(`
`)+`
`}var pt=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,se,{value:$s});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new Me({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[se]:{value:$s}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=O(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){Xt(this.contents)&&this.contents.add(t)}addIn(t,n){Xt(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=Qi(this);t.anchor=!n||s.has(n)?Zi(n||"a",s):n}return new Ye(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let d=g=>typeof g=="number"||g instanceof String||g instanceof Number,v=n.filter(
d).map(String);v.length>0&&(n=n.concat(v)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:l,onTagObj:u,tag:p}=s??
{},{onAnchor:c,setAnchors:f,sourceObjects:y}=al(this,o||"a"),m={aliasDuplicateObjects:r??!0,keepUndefined:l??!1,onAnchor:c,onTagObj:u,replacer:i,schema:this.schema,
sourceObjects:y},h=Xe(t,p,m);return a&&T(h)&&(h.flow=!0),f(),h}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new D(i,r)}delete(t){
return Xt(this.contents)?this.contents.delete(t):!1}deleteIn(t){return Vt(t)?this.contents==null?!1:(this.contents=null,!0):Xt(this.contents)?this.contents.deleteIn(
t):!1}get(t,n){return T(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return Vt(t)?!n&&E(this.contents)?this.contents.value:this.contents:T(this.contents)?
this.contents.getIn(t,n):void 0}has(t){return T(this.contents)?this.contents.has(t):!1}hasIn(t){return Vt(t)?this.contents!==void 0:T(this.contents)?this.contents.
hasIn(t):!1}set(t,n){this.contents==null?this.contents=xn(this.schema,[t],n):Xt(this.contents)&&this.contents.set(t,n)}setIn(t,n){Vt(t)?this.contents=n:this.contents==
null?this.contents=xn(this.schema,Array.from(t),n):Xt(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(t));let s;switch(t){case"\
1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Me({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"n\
ext":this.directives?this.directives.yaml.version=t:this.directives=new Me({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.
directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${i}`)}}if(n.schema instanceof
Object)this.schema=n.schema;else if(s)this.schema=new Rn(Object.assign(s,n));else throw new Error("With a null YAML version, the { schema: Schema } option is re\
quired")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof i==
"number"?i:100},l=K(this.contents,n??"",a);if(typeof r=="function")for(let{count:u,res:p}of a.anchors.values())r(p,u);return typeof o=="function"?lt(o,{"":l},"",
l):l}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors canno\
t be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);throw new Error(`"indent" option must be \
a positive integer, not ${n}`)}return _l(this,t)}};function Xt(e){if(T(e))return!0;throw new Error("Expected a YAML collection as document contents")}var Ln=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},qe=class extends Ln{constructor(t,n,s){super("YAMLPa\
rseError",t,n,s)}},Dn=class extends Ln{constructor(t,n,s){super("YAMLWarning",t,n,s)}},mr=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.linePos(a));
let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,"");if(r>=60&&
o.length>80){let a=Math.min(r-39,o.length-79);o="…"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"…"),s>1&&/^ *$/.test(o.substring(0,r))){let a=e.
substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`…
`),o=a+o}if(/[^ ]/.test(o)){let a=1,l=n.linePos[1];l?.line===s&&l.col>i&&(a=Math.max(1,Math.min(l.col-i,80-r)));let u=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${u}
`}};function Be(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let l=!1,u=a,p=a,c="",f="",y=!1,m=!1,h=null,d=null,v=null,g=null,w=null,
x=null,A=null;for(let k of e)switch(m&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),m=!1),h&&(u&&k.type!=="comment"&&k.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),k.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&k.source.includes("	")&&(h=k),p=!0;break;case"comment":{p||r(k,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let P=k.source.substring(1)||" ";c?c+=f+P:c=P,f="",u=!1;break}case"newline":u?c?c+=k.source:(!x||n!=="seq-ite\
m-ind")&&(l=!0):f+=k.source,u=!0,y=!0,(d||v)&&(g=k),p=!0;break;case"anchor":d&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(":")&&
r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),d=k,A??(A=k.offset),u=!1,p=!1,m=!0;break;case"tag":{v&&r(k,"MULTIPLE_TAGS","A nod\
e can have at most one tag"),v=k,A??(A=k.offset),u=!1,p=!1,m=!0;break}case n:(d||v)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} indica\
tor`),x&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),x=k,u=n==="seq-item-ind"||n==="explicit-key-ind",p=!1;break;case"comma":if(t){w&&
r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),w=k,u=!1,p=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} token`),u=!1,p=!1}let b=e[e.length-1],I=b?
b.offset+b.source.length:i;return m&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHAR","T\
ags and anchors must be separated from the next token by white space"),h&&(u&&h.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(h,"TAB_AS_INDENT","T\
abs are not allowed as indentation"),{comma:w,found:x,spaceBefore:l,comment:c,hasNewline:y,anchor:d,tag:v,newlineAfterProp:g,end:I,start:A??I}}function ht(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(ht(t.key)||ht(t.value))return!0}return!1;default:return!0}}function jn(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&ht(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}function ti(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||E(r)&&E(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var Il="All mapping items must start at the same column";function Tl({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??F,a=new o(n.schema);n.atRoot&&
(n.atRoot=!1);let l=s.offset,u=null;for(let p of s.items){let{start:c,key:f,sep:y,value:m}=p,h=Be(c,{indicator:"explicit-key-ind",next:f??y?.[0],offset:l,onError:i,
parentIndent:s.indent,startOnNewline:!0}),d=!h.found;if(d){if(f&&(f.type==="block-seq"?i(l,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an impli\
cit map key"):"indent"in f&&f.indent!==s.indent&&i(l,"BAD_INDENT",Il)),!h.anchor&&!h.tag&&!y){u=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||ht(f))&&i(f??c[c.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
h.found?.indent!==s.indent&&i(l,"BAD_INDENT",Il);n.atKey=!0;let v=h.end,g=f?e(n,f,h,i):t(n,v,c,null,h,i);n.schema.compat&&jn(s.indent,f,i),n.atKey=!1,ti(n,a.items,
g)&&i(v,"DUPLICATE_KEY","Map keys must be unique");let w=Be(y??[],{indicator:"map-value-ind",next:m,offset:g.range[2],onError:i,parentIndent:s.indent,startOnNewline:!f||
f.type==="block-scalar"});if(l=w.end,w.found){d&&(m?.type==="block-map"&&!w.hasNewline&&i(l,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&h.start<w.found.offset-1024&&i(g.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let x=m?e(n,m,w,i):t(n,l,y,null,w,i);n.schema.compat&&jn(s.indent,m,i),l=x.range[2];let A=new D(g,x);n.options.keepSourceTokens&&(A.srcToken=
p),a.items.push(A)}else{d&&i(g.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),w.comment&&(g.comment?g.comment+=`
`+w.comment:g.comment=w.comment);let x=new D(g);n.options.keepSourceTokens&&(x.srcToken=p),a.items.push(x)}}return u&&u<l&&i(u,"IMPOSSIBLE","Map comment with tr\
ailing content"),a.range=[s.offset,l,u??l],a}function Pl({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??Y,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let l=s.offset,u=null;
for(let{start:p,value:c}of s.items){let f=Be(p,{indicator:"seq-item-ind",next:c,offset:l,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||c)c?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(l,"MISSING_CHAR","Sequence item without - indicator");else{
u=f.end,f.comment&&(a.comment=f.comment);continue}let y=c?e(n,c,f,i):t(n,f.end,p,null,f,i);n.schema.compat&&jn(s.indent,c,i),l=y.range[2],a.items.push(y)}return a.
range=[s.offset,l,u??l],a}function Ue(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:l,type:u}=a;switch(u){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let p=l.substring(1)||" ";i?i+=o+p:i=p,o="";break}case"newline":i&&(o+=l),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${u} at node end`)}t+=l.length}}return{comment:i,offset:t}}var dr="Block collections are not allowed within flow collections",yr=e=>e&&(e.type==="block-map"||e.type==="block-seq");function Cl({composeNode:e,composeEmptyNode:t},n,s,i,r){
let o=s.start.source==="{",a=o?"flow map":"flow sequence",l=r?.nodeClass??(o?F:Y),u=new l(n.schema);u.flow=!0;let p=n.atRoot;p&&(n.atRoot=!1),n.atKey&&(n.atKey=
!1);let c=s.offset+s.start.source.length;for(let d=0;d<s.items.length;++d){let v=s.items[d],{start:g,key:w,sep:x,value:A}=v,b=Be(g,{flow:a,indicator:"explicit-k\
ey-ind",next:w??x?.[0],offset:c,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!b.found){if(!b.anchor&&!b.tag&&!x&&!A){d===0&&b.comma?i(b.comma,"UNEXPEC\
TED_TOKEN",`Unexpected , in ${a}`):d<s.items.length-1&&i(b.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),b.comment&&(u.comment?u.comment+=`
`+b.comment:u.comment=b.comment),c=b.end;continue}!o&&n.options.strict&&ht(w)&&i(w,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(d===0)b.comma&&i(b.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(b.comma||i(b.start,"MISSING_CHAR",`Missing , between ${a} items`),
b.comment){let I="";e:for(let k of g)switch(k.type){case"comma":case"space":break;case"comment":I=k.source.substring(1);break e;default:break e}if(I){let k=u.items[u.
items.length-1];N(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+I:k.comment=I,b.comment=b.comment.substring(I.length+1)}}if(!o&&!x&&!b.found){let I=A?e(n,A,b,i):t(n,b.end,x,null,b,i);u.items.push(I),c=I.range[2],yr(A)&&i(I.
range,"BLOCK_IN_FLOW",dr)}else{n.atKey=!0;let I=b.end,k=w?e(n,w,b,i):t(n,I,g,null,b,i);yr(w)&&i(k.range,"BLOCK_IN_FLOW",dr),n.atKey=!1;let P=Be(x??[],{flow:a,indicator:"\
map-value-ind",next:A,offset:k.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(P.found){if(!o&&!b.found&&n.options.strict){if(x)for(let $ of x){
if($===P.found)break;if($.type==="newline"){i($,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}b.start<P.found.
offset-1024&&i(P.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else A&&("source"in
A&&A.source?.[0]===":"?i(A,"MISSING_CHAR",`Missing space after : in ${a}`):i(P.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let V=A?e(n,A,P,i):P.found?
t(n,P.end,x,null,P,i):null;V?yr(A)&&i(V.range,"BLOCK_IN_FLOW",dr):P.comment&&(k.comment?k.comment+=`
`+P.comment:k.comment=P.comment);let Ke=new D(k,V);if(n.options.keepSourceTokens&&(Ke.srcToken=v),o){let $=u;ti(n,$.items,k)&&i(I,"DUPLICATE_KEY","Map keys must\
 be unique"),$.items.push(Ke)}else{let $=new F(n.schema);$.flow=!0,$.items.push(Ke);let et=(V??k).range;$.range=[k.range[0],et[1],et[2]],u.items.push($)}c=V?V.range[2]:
P.end}}let f=o?"}":"]",[y,...m]=s.end,h=c;if(y?.source===f)h=y.offset+y.source.length;else{let d=a[0].toUpperCase()+a.substring(1),v=p?`${d} must end with a ${f}`:
`${d} in block collection must be sufficiently indented and end with a ${f}`;i(c,p?"MISSING_CHAR":"BAD_INDENT",v),y&&y.source.length!==1&&m.unshift(y)}if(m.length>
0){let d=Ue(m,h,n.options.strict,i);d.comment&&(u.comment?u.comment+=`
`+d.comment:u.comment=d.comment),u.range=[s.offset,h,d.offset]}else u.range=[s.offset,h,h];return u}function gr(e,t,n,s,i,r){let o=n.type==="block-map"?Tl(e,t,n,s,r):n.type==="block-seq"?Pl(e,t,n,s,r):Cl(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Rl(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,f=>i(r,"TAG_RESOLVE_FAILED",f)):null;if(n.type==="bloc\
k-seq"){let{anchor:f,newlineAfterProp:y}=s,m=f&&r?f.offset>r.offset?f:r:f??r;m&&(!y||y.offset<m.offset)&&i(m,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===F.tagName&&a==="map"||o===Y.tagName&&
a==="seq")return gr(e,t,n,i,o);let l=t.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!l){let f=t.schema.knownTags[o];if(f?.collection===a)t.schema.tags.push(
Object.assign({},f,{default:!1})),l=f;else return f?i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),gr(e,t,n,i,o)}let u=gr(e,t,n,i,o,l),p=l.resolve?.(u,f=>i(r,"TAG_RESOLVE_FAILED",f),t.options)??u,c=O(p)?p:new S(
p);return c.range=u.range,c.tag=o,l?.format&&(c.format=l.format),c}function vr(e,t,n){let s=t.offset,i=Cf(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?S.BLOCK_FOLDED:S.BLOCK_LITERAL,
o=t.source?Rf(t.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let d=o[h][1];if(d===""||d==="\r")a=h;else break}if(a===0){let h=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",d=s+i.length;return t.source&&(d+=t.source.length),{value:h,type:r,comment:i.comment,range:[s,d,d]}}let l=t.indent+i.indent,
u=t.offset+i.length,p=0;for(let h=0;h<a;++h){let[d,v]=o[h];if(v===""||v==="\r")i.indent===0&&d.length>l&&(l=d.length);else{d.length<l&&n(u+d.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(l=d.length),p=h,l===0&&!e.atRoot&&n(u,"BAD_\
INDENT","Block scalar values in collections must be indented");break}u+=d.length+v.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].length>l&&(a=h+1);let c="",f="",
y=!1;for(let h=0;h<p;++h)c+=o[h][0].slice(l)+`
`;for(let h=p;h<a;++h){let[d,v]=o[h];u+=d.length+v.length+1;let g=v[v.length-1]==="\r";if(g&&(v=v.slice(0,-1)),v&&d.length<l){let x=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(u-v.length-(g?2:1),"BAD_INDENT",x),d=""}r===S.BLOCK_LITERAL?(c+=f+d.slice(
l)+v,f=`
`):d.length>l||v[0]==="	"?(f===" "?f=`
`:!y&&f===`
`&&(f=`

`),c+=f+d.slice(l)+v,f=`
`,y=!0):v===""?f===`
`?c+=`
`:f=`
`:(c+=f+v,f=" ",y=!1)}switch(i.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)c+=`
`+o[h][0].slice(l);c[c.length-1]!==`
`&&(c+=`
`);break;default:c+=`
`}let m=s+i.length+t.source.length;return{value:c,type:r,comment:i.comment,range:[s,m,m]}}function Cf({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",l=-1;for(let f=1;f<i.length;++f){let y=i[f];if(!a&&(y==="\
-"||y==="+"))a=y;else{let m=Number(y);!o&&m?o=m:l===-1&&(l=e+f)}}l!==-1&&s(l,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let u=!1,
p="",c=i.length;for(let f=1;f<t.length;++f){let y=t[f];switch(y.type){case"space":u=!0;case"newline":c+=y.source.length;break;case"comment":n&&!u&&s(y,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),c+=y.source.length,p=y.source.substring(1);break;case"error":s(y,"UNEXPECTED_TOK\
EN",y.message),c+=y.source.length;break;default:{let m=`Unexpected token in block scalar header: ${y.type}`;s(y,"UNEXPECTED_TOKEN",m);let h=y.source;h&&typeof h==
"string"&&(c+=h.length)}}}return{mode:r,indent:o,chomp:a,comment:p,length:c}}function Rf(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}function wr(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,l,u=(f,y,m)=>n(s+f,y,m);switch(i){case"scalar":a=S.PLAIN,l=Lf(r,u);break;case"single-quoted-scalar":a=
S.QUOTE_SINGLE,l=Df(r,u);break;case"double-quoted-scalar":a=S.QUOTE_DOUBLE,l=jf(r,u);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, \
but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let p=s+r.length,c=Ue(o,p,t,n);return{value:l,type:a,comment:c.comment,range:[
s,p,c.offset]}}function Lf(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),Ll(e)}function Df(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),Ll(e.slice(1,-1)).replace(/''/g,"'")}function Ll(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let u=n[1].replace(i,"");u===
""?o===`
`?r+=o:o=`
`:(r+=o+u,o=" "),a=t.lastIndex}let l=/[ \t]*(.*)/sy;return l.lastIndex=a,n=l.exec(e),r+o+(n?.[1]??"")}function jf(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=Mf(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=Ff[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=qf(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function Mf(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}var Ff={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"",_:" ",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function qf(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.
test(i)?parseInt(i,16):NaN;try{return String.fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}function br(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?vr(e,t,s):wr(t,e.options.strict,s),l=n?e.directives.tagName(n.source,c=>s(n,"\
TAG_RESOLVE_FAILED",c)):null,u;e.options.stringKeys&&e.atKey?u=e.schema[he]:l?u=Bf(e.schema,i,l,n,s):t.type==="scalar"?u=Uf(e,i,t,s):u=e.schema[he];let p;try{let c=u.
resolve(i,f=>s(n??t,"TAG_RESOLVE_FAILED",f),e.options);p=E(c)?c:new S(c)}catch(c){let f=c instanceof Error?c.message:String(c);s(n??t,"TAG_RESOLVE_FAILED",f),p=
new S(i)}return p.range=a,p.source=i,r&&(p.type=r),l&&(p.tag=l),u.format&&(p.format=u.format),o&&(p.comment=o),p}function Bf(e,t,n,s,i){if(n==="!")return e[he];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[he])}function Uf({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[he];if(n.compat){
let a=n.compat.find(l=>l.default&&l.test?.test(s))??n[he];if(o.tag!==a.tag){let l=t.tagString(o.tag),u=t.tagString(a.tag),p=`Value may be parsed as either ${l} \
or ${u}`;r(i,"TAG_RESOLVE_FAILED",p,!0)}}return o}function Dl(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var Kf={composeNode:kr,composeEmptyNode:ni};function kr(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:l}=n,u,p=!0;switch(t.type){case"alias":u=Gf(
e,t,s),(a||l)&&s(t,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
block-scalar":u=br(e,t,l,s),a&&(u.anchor=a.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{u=Rl(Kf,e,t,n,s),a&&(u.anchor=a.
source.substring(1))}catch(c){let f=c instanceof Error?c.message:String(c);s(t,"RESOURCE_EXHAUSTION",f)}break;default:{let c=t.type==="error"?t.message:`Unsuppo\
rted token (type: ${t.type})`;s(t,"UNEXPECTED_TOKEN",c),p=!1}}return u??(u=ni(e,t.offset,void 0,null,n,s)),a&&u.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be a\
n empty string"),i&&e.options.stringKeys&&(!E(u)||typeof u.value!="string"||u.tag&&u.tag!=="tag:yaml.org,2002:str")&&s(l??t,"NON_STRING_KEY","With stringKeys, a\
ll keys must be strings"),r&&(u.spaceBefore=!0),o&&(t.type==="scalar"&&t.source===""?u.comment=o:u.commentBefore=o),e.options.keepSourceTokens&&p&&(u.srcToken=t),
u}function ni(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,tag:a,end:l},u){let p={type:"scalar",offset:Dl(t,n,s),indent:-1,source:""},c=br(e,p,a,u);return o&&(c.anchor=
o.source.substring(1),c.anchor===""&&u(o,"BAD_ALIAS","Anchor cannot be an empty string")),i&&(c.spaceBefore=!0),r&&(c.comment=r,c.range[2]=l),c}function Gf({options:e},{
offset:t,source:n,end:s},i){let r=new Ye(n.substring(1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-
1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+n.length,a=Ue(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}function jl(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),l=new pt(void 0,a),u={atKey:!1,atRoot:!0,directives:l.directives,options:l.
options,schema:l.schema},p=Be(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});p.found&&(l.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!p.hasNewline&&o(p.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),l.
contents=i?kr(u,i,p,o):ni(u,p.end,s,null,p,o);let c=l.contents.range[2],f=Ue(r,c,!1,o);return f.comment&&(l.comment=f.comment),l.range=[n,c,f.offset],l}function Mn(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function Ml(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var Fn=class{constructor(t={}){
this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{let o=Mn(n);r?this.warnings.push(new Dn(o,s,i)):this.
errors.push(new qe(o,s,i))},this.directives=new Me({version:t.version||"1.2"}),this.options=t}decorate(t,n){let{comment:s,afterEmptyLine:i}=Ml(this.prelude);if(s){
let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(T(r)&&!r.flow&&r.items.length>0){let o=r.items[0];N(o)&&(o=o.key);let a=o.commentBefore;o.
commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:Ml(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=Mn(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=jl(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new qe(Mn(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new qe(Mn(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=Ue(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new qe(Mn(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new pt(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}};var Sr=Symbol("break visit"),Vf=Symbol("skip children"),Fl=Symbol("remove item");function Nt(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),
ql(Object.freeze([]),e,t)}Nt.BREAK=Sr;Nt.SKIP=Vf;Nt.REMOVE=Fl;Nt.itemAtPath=(e,t)=>{let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}
return n};Nt.parentCollection=(e,t)=>{let n=Nt.itemAtPath(e,t.slice(0,-1)),s=t[t.length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collec\
tion not found")};function ql(e,t,n){let s=n(t,e);if(typeof s=="symbol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.
length;++o){let a=ql(Object.freeze(e.concat([[i,o]])),r.items[o],n);if(typeof a=="number")o=a-1;else{if(a===Sr)return Sr;a===Fl&&(r.items.splice(o,1),o-=1)}}typeof s==
"function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?s(t,e):s}var Ar="\uFEFF",xr="",Er="",si="";function Bl(e){switch(e){case Ar:return"byte-order-mark";case xr:return"doc-mode";case Er:return"flow-error-end";case si:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}function _e(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var Ul=new Set("0123456789ABCDEFabcdef"),Jf=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxy\
z-#;/?:@&=+$_.!~*'()"),ii=new Set(",[]{}"),Wf=new Set(` ,[]{}
\r	`),Or=e=>!e||Wf.has(e),qn=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+t];if(n==="\r"){
let i=this.buffer[s+t+1];if(i===`
`||!i&&!this.atEnd)return t+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?t+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(t,3);if((s==="---"||s==="...")&&_e(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Ar&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield xr,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&_e(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!_e(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&_e(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(Or),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&_e(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield Er,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(Or),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||_e(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),i=s.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=s.indexOf(`
`,r)}i!==-1&&(n=i-(s[i-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>_e(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,s;e:for(let r=this.pos;s=this.buffer[r];++r)switch(s){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let i=t+1;for(s=this.buffer[i];s===" ";)s=this.buffer[++i];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++i];t=i-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield si,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(_e(r)||t&&ii.has(r))break;n=s}else if(_e(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&ii.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&ii.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield si,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(Or),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(_e(s)||n&&ii.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!_e(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(Jf.has(n))n=this.buffer[++t];else if(n==="%"&&Ul.has(this.buffer[t+1])&&Ul.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}};var Bn=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){let r=n+s>>
1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,col:t-i+
1}}}};function mt(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function Kl(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function Vl(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function ri(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function Qt(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function oi(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function Gl(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!mt(t.start,"explicit-key-ind")&&!mt(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,Vl(t.value)?t.value.end?
oi(t.value.end,t.sep):t.value.end=t.sep:oi(t.start,t.sep),delete t.sep)}var Un=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=
0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new qn,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===0&&this.onNewLine(
0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=
t.length;return}let n=Bl(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),n){case"newline":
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
s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&Gl(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);break;case"block-m\
ap":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.assign(i,{key:n,
sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.value=n;break}case"\
flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});return}default:
yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-seq")){let i=n.items[n.
items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&Kl(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&(s.type==="doc\
ument"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,
source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{let t={type:"\
document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,
message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":{
Kl(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comment":case"newline":t.start.
push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in\
 YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=ri(this.peek(2)),s=Qt(n),i;t.end?(i=t.end,i.push(this.sourceToken),delete t.
end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.stack[this.stack.length-
1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.
source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){oi(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let l=n.sep[a];switch(l.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(mt(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(Vl(n.key)&&!mt(n.sep,"newline")){
let o=Qt(n.start),a=n.key,l=n.sep;l.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:l}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(mt(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=Qt(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):mt(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!mt(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){oi(i,n.start),i.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||mt(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:i,
sep:[]}):n.sep?this.stack.push(i):Object.assign(n,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let s=this.startBlockValue(
t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=ri(
s),r=Qt(i);Gl(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=ri(t),s=Qt(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=ri(t),s=Qt(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};function zf(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new Bn||null,prettyErrors:t}}function $r(e,t={}){let{lineCounter:n,prettyErrors:s}=zf(
t),i=new Un(n?.addNewLine),r=new Fn(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(mr(e,n)),a.warnings.forEach(mr(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var ai="pace_mode";function li(e){try{let t=$r(e.replace(/\r(?!\n)/g,`
`),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{kind:"broken"};let s=n?.contents;if(!n||!s||
E(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!de(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>E(a)&&String(a.value).trim().toLowerCase()===
ai),r=me(i?.value)?i.value.resolve(n):i?.value,o=E(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{kind:"mapping",map:s,pair:i,value:o??void 0}}catch{
return{kind:"broken"}}}function Hl(e,t){let n=li(e);if(n.kind==="broken")return;let i=(n.pair?Xf(e,n.pair,t):Qf(e,n.map,t)).find(r=>{let o=li(r);return o.kind===
"mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(`${ai} cannot be set without rewriting other\
 parts of it`);return i}var ui=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n);function Xf(e,{key:t,value:n},s){let i=O(t)&&t.range?.[1]||0;if(!O(n)||!n.range)return[ui(e,
i,i,`: ${s}`)];let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,l=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",u=`${l}${s}${l}`;return[u,` ${u}`,`${u} `].map(
p=>ui(e,r,a,p))}function Qf(e,t,n){let s=t?.range?.[0]??0,i=`${ai}: ${n}`;if(t?.flow){let c=`"${ai}": "${n}"`;return[ui(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?c:
i)+(t.items.length?", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,l=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,u=/^---.*(?:\r\n|\r|\n)/m.exec(e),p=t?o:u?u.index+u[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${l}`,ui(e,p,p,l)]}var Nr=1;async function Jl({files:e,root:t}){let n=s=>({warning:`${Q} ${s}, so the default pace applies.`});try{let s=await Re(e,`${t}/${Q}`,Nr);if(!s)return{};
let i=li(Vn(s).text);if(i.kind==="broken")return n("is not a YAML mapping");if(!i.value?.trim())return{};let r=Tt("pace",i.value);return r?{pace:r}:n(`has the u\
nknown pace_mode ${ve(i.value)}`)}catch(s){return n(`could not be read (${Ie(s)})`)}}async function Wl(e,t){let{files:n}=e,s=await Zf(e),i;return await Re(n,s,Nr),
await Xa(e,Q),await Bt(n,s,async()=>{let r=await Re(n,s,Nr)??new Uint8Array,o=Vn(r),a=Hl(o.text,t);return a!==void 0?a===o.text?void 0:Ur({...o,text:a}):(i=Q+await ws(
n,s,r),`pace_mode: ${t}
`)}),i}async function Zf({files:e,root:t}){let n=`${t}/${Q}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&es(s.realPath)===es(Q))return s.realPath;throw new Error(
`it is a link to something that is not named ${es(Q)}`)}async function zl(e,t,n){let s=i=>i&&n.answers.push({kind:"say",text:i});switch(e.kind){case"save-pace":try{let i=await Wl(t,e.pace);s(e.confirmation),i&&n.warnings.
push(`${Q} was not a YAML mapping. It is kept as ${i}, and a fresh one holds the pace.`)}catch(i){n.fail(eo(e.pace,Ie(i)))}return;default:n.answers.push(e)}}var ep=e=>`runs/${Zn(e)}`;async function Yl(e,t){await ks(e.files,await Ss(e,`${ep(t.id)}/run.json`),Yi,()=>t)}var ci=class{#e;#t;#s=!1;#n=!1;constructor(t,n){this.#e=t,this.#t=n}async keep({live:t,...n},s,i){let r=this.#t,o={...n,isGuarded:s};if(r?tp(r,o):go(n))return;try{
let l=await tl(this.#e,o);l&&i.warnings.push(`The damaged record of this session is kept as ${l}.`),o.run&&o.run!==r?.run&&await Yl(this.#e,o.run),this.#t=o,this.#n=
!1}catch(l){let u=`Couldn't write ${Wi}/${Es(o.id)} (${Ie(l)}), so this session's modes and run will not outlast it.`;this.#n||i.fail(u),this.#n=!0;return}(o.modes.
chosen.length>0||o.run!==void 0)&&!this.#s&&(this.#s=!0,await nl(this.#e).catch(()=>{}))}};function tp(e,t){return Object.keys({...e,...t}).every(s=>(e[s]||void 0)===
(t[s]||void 0))}var fi=class e{session;setup;record;#e;#t=Promise.resolve();constructor(t,n,s){let{isGuarded:i,...r}=s??{};this.setup=t,this.record=s,this.session={...yo(n,t.live),
...r},this.#e=new ci(t.project,s)}static async open(t,n,s){let i;try{let r=await el(t.project,n);if(r.kind==="found")return new e(t,n,r.value);i=Wa(r)}catch(r){
i=Ie(r)}return i&&s.warnings.push(`The record of this session could not be read (${i}). Its modes and run start afresh.`),new e(t,n)}async readSavedPace(t){let{
pace:n,warning:s}=await Jl(this.setup.project);s&&t.warnings.push(s),await this.settle(this.decide({kind:"given",given:{pace:n}}),t,!1)}decide(t){let{session:n,
effects:s}=Va(this.session,{...t,at:this.setup.project.files.now()});return this.session=n,s}send(t,n=new we){return this.settle(this.decide(t),n)}settle(t,n,s=!0){
let i=this.#t.then(async()=>{for(let r of t)await zl(r,this.setup.project,n);return s&&await this.#e.keep(this.session,this.setup.isGuarded,n),n});return this.#t=
i.catch(()=>{}),i}async close(){await this.#t,await this.#e.keep(this.session,!1,new we)}};import{existsSync as Zl,realpathSync as ip,statSync as rp}from"node:fs";import{dirname as pi,join as eu,resolve as op}from"node:path";import*as R from"node:fs";import{dirname as np}from"node:path";function Zt(e){try{return e()}catch(t){if(yt(t)==="ENOENT"||yt(t)==="ENOTDIR")return;throw t}}var _r=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"othe\
r",size:e.size,mtimeMs:e.mtimeMs,isLink:t});function sp(e){let t=Zt(()=>R.lstatSync(e));if(!t?.isSymbolicLink())return t&&_r(t,!1);let n=Zt(()=>R.realpathSync(e));
return{..._r(n?R.statSync(n):t,!0),realPath:n}}function Xl(e,t,n){R.mkdirSync(np(e),{recursive:!0}),R.writeFileSync(e,t,n)}var Ql={stat:async e=>sp(e),read:async e=>R.readFileSync(
e),list:async e=>(Zt(()=>R.readdirSync(e))??[]).flatMap(t=>{let n=Zt(()=>R.lstatSync(`${e}/${t}`));return n?[{name:t,..._r(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>Xl(
e,t,{flush:!0}),async create(e,t){try{return Xl(e,t,{flag:"wx"}),!0}catch(n){if(yt(n)==="EEXIST"&&n.syscall==="open")return!1;throw n}},async rename(e,t){let n=Zt(
()=>R.statSync(t));n&&(R.accessSync(t,R.constants.W_OK),R.chmodSync(e,n.mode)),R.renameSync(e,t)},remove:async e=>Zt(()=>R.unlinkSync(e)),now:()=>Date.now(),sleep:e=>new Promise(
t=>setTimeout(t,e))};var Kn=ip(process.argv[1]??"."),P0=pi(pi(Kn));function tu(e){return Zl(eu(e,".git"))||Zl(eu(e,Q))?e:pi(e)===e?void 0:tu(pi(e))}function nu(e){let t=wi(e,"dir");
t!==void 0&&!rp(t,{throwIfNoEntry:!1})?.isDirectory()&&ie(`--dir ${t} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,REINS_ROOT:s}=process.env;return{files:Ql,root:op(
t||n||s||tu(process.cwd())||".")}}var su=e=>wi(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||process.env.REINS_GUARDED||void 0;var ap="no-session";async function Ze(e){let t=su(e),n=new we,s={project:nu(e),live:{bin:Kn},isGuarded:!1},i=await fi.open(s,t??ap,n),r=t!==void 0&&t===process.
env.REINS_GUARDED;return t||(i.session={...i.session,modes:Hn,told:{}}),(!t||!(i.record||r))&&await i.readSavedPace(n),n.warnings.forEach(vt),{runtime:i,hasSession:t!==
void 0,isGuarded:r||i.record?.isGuarded===!0}}function dt({runtime:e,hasSession:t},n){let s=e.decide(n);return e.settle(s,new we,t||e.session.run!==void 0)}function Ir({
isGuarded:e},t){if(e)throw new Ve(gt,`Reins is guarding this session, so the command line cannot do that. ${t}`)}function en(e){e.warnings.forEach(vt);let t=e.answers.
find(n=>n.kind==="refuse");if(t)throw new Ve(t.isBadUsage?gi:gt,t.text);return re(e.text("say")),e.hasFailed?gt:0}async function lp({runtime:e},t,n){let s=j(e.session.modes,t),r=e.decide({kind:"command",name:t,args:n}).filter(({kind:o})=>o!=="say");return j(e.session.modes,
t)!==s&&vt(`Saved for new sessions only: this one stays ${s} until the person types /${t}.`),e.settle(r,new we,!1)}var up=(e,t)=>({usage:`[${oe[e].join("|")}]`,
about:`${t} With no argument, shows it. "-" reads the argument from stdin.`,async run(n){let s=nt(n.args),i=await Ze(n),{runtime:r}=i,o=()=>JSON.stringify({value:j(
r.session.modes,e),source:st(r.session.modes,e)});if(!s&&n.flags.json)return re(o());let a={kind:"command",name:e,args:s};return s?en(await(i.isGuarded?lp(i,e,s):
dt(i,a))):en(await r.settle(r.decide(a),new we,!1))}}),iu={pace:up("pace","Sets how visible the work is, and saves it for the project."),get:{usage:`<${G.join("\
|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").toLowerCase();t!=="may-ask"&&!It(
t)&&ie(`get takes one of: ${G.join(", ")}, may-ask.`);let{modes:n}=(await Ze(e)).runtime.session,s=t==="may-ask"?sn(n):ae(n,t);return bi(e,s,String(s))}},status:{
usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await Ze(e)).runtime;return bi(e,ho(t),Xn(t))}}};function cp([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(Gr(nt([e,...t]),"The input")):(e||ie("phase needs an action: plan <title>…, done <\
result>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:nt(t)})}var Tr=(e,t,n)=>({usage:t,about:n,async run(s){
let i=await Ze(s);return Ir(i,`Only the person can, with /${e} in the session.`),en(await dt(i,{kind:"command",name:e,args:nt(s.args)}))}}),ru={phase:{usage:"pl\
an <title>… | done <result> | failed <reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then w\
hat the agent is to do next. --n names the phase being closed.",flags:{n:nn},async run(e){let t={n:e.flags.n,...cp(e.args)},n=await Ze(e);Ir(n,"Call the mcp__re\
ins__phase tool instead.");let{runtime:s}=n,{hold:i,run:r}=s.session;s.session={...s.session,hasCredit:!0,mayReplan:i!==void 0||!r?.steps.some(({status:l})=>l===
"open")};let o=await dt(n,{kind:"phase",input:t}),a=en(o);return re(o.text("tell")?.replaceAll("mcp__reins__phase","`reins phase`")),a}},continue:Tr("continue",
"[all | to <phase>]","Goes on with a held run."),skip:Tr("skip","[phase]","Skips the next phase, or the one named."),abort:Tr("abort","","Ends the run. Nothing \
is deleted.")};var cu=Dr(lu(),1);var Rr=["pace","reins","continue","skip","explain","abort"];var hp="Nothing is enforced here: the Reins mod is not running (it needs Claude Code 2.1.287 or later, with mods on).",uu=()=>(0,cu.quote)(["node",Kn]),mp=()=>`\
This client has no Reins tools. Where the text names mcp__reins__phase, run ${uu()} phase '<the JSON>' in the shell, and show the person the banner it prints. A\
t a hold, end your turn; when the person says to go on, run ${uu()} continue.`,fu={usage:"<command> [arguments | -]",about:"Answers a slash command where the mo\
d is not running. The Markdown commands call it, and it always exits 0 so that its text is shown.",async run(e){let[t,...n]=e.args,s=Rr.find(l=>l===t)??ie(`slas\
h takes one of: ${Rr.join(", ")}.`),i=await Ze(e);if(i.isGuarded&&process.env.REINS_GUARDED)return re(`Only the person can use /${s}, by typing it.`);let r=await dt(
i,{kind:"command",name:s,args:nt(n)});i.runtime.decide({kind:"context-lost"});let o=(await dt(i,{kind:"can-brief"})).text("tell"),a=[r.text("tell"),o,r.text("wa\
ke")].filter(Boolean).join(`

`);return re(H("For the person:",r.text("refuse")??r.shown,hp,a?`
For you, the agent:
${a}

${mp()}`:void 0))}};var hi={...iu,...ru,slash:fu},yp={dir:nn,session:nn,json:vi,help:{...vi,short:"h"}},hu=H("Options for every command:","  --dir <path>    the project root","  --\
session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  --help          show the help of the command"),pu=()=>H("Usag\
e: reins <command> [options]","",...Object.entries(hi).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(/(?<=\.)\s/)[0]}`),"",hu);function gp(e,t){try{let{values:n,
positionals:s,tokens:i}=dp({args:e,options:{...yp,...t.flags},allowPositionals:!0,tokens:!0}),r=i.find(({kind:o})=>o==="option-terminator");return{args:s,flags:n,
passed:r?e.slice(r.index+1):[]}}catch(n){return ie(tn(n))}}async function vp(e){let t=e.findIndex((r,o)=>!r.startsWith("-")&&!["--dir","--session"].includes(e[o-
1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return re(jr.version);if(n==="help"||n===void 0&&e.some(r=>r==="--help"||r==="-h"))return re(pu());n===void 0&&
ie(pu());let s=Object.hasOwn(hi,n)?hi[n]:void 0;s||ie(`There is no command ${ve(n)}. The commands are: ${Object.keys(hi).join(", ")}.`);let i=gp(e.toSpliced(t,1),
s);return i.flags.help?re(H(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",hu)):(!s.usage&&i.args.length&&ie(`${n} takes no arguments.`),s.run(i))}process.
stdout.on("error",e=>process.exit(yt(e)==="EPIPE"?0:gt));try{process.exitCode=await vp(process.argv.slice(2))}catch(e){vt(e instanceof Ve?e.message:`reins faile\
d: ${Ie(e)}`),process.exitCode=e instanceof Ve?e.code:gt}
