#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Se=Object.create;var z=Object.defineProperty;var Ae=Object.getOwnPropertyDescriptor;var Te=Object.getOwnPropertyNames;var Oe=Object.getPrototypeOf,Ie=Object.prototype.hasOwnProperty;var $e=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var xe=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of Te(t))!Ie.call(e,i)&&i!==n&&z(e,i,{get:()=>t[i],enumerable:!(o=Ae(t,i))||o.enumerable});
return e};var Le=(e,t,n)=>(n=e!=null?Se(Oe(e)):{},xe(t||!e||!e.__esModule?z(n,"default",{value:e,enumerable:!0}):n,e));var Y=$e(x=>{"use strict";x.__esModule=!0;x.distance=x.closest=void 0;var E=new Uint32Array(65536),Ce=function(e,t){for(var n=e.length,o=t.length,i=1<<n-1,s=-1,
a=0,l=n,r=n;r--;)E[e.charCodeAt(r)]|=1<<r;for(r=0;r<o;r++){var u=E[t.charCodeAt(r)],h=u|a;u|=(u&s)+s^s,a|=~(u|s),s&=u,a&i&&l++,s&i&&l--,a=a<<1|1,s=s<<1|~(h|a),a&=
h}for(r=n;r--;)E[e.charCodeAt(r)]=0;return l},_e=function(e,t){for(var n=t.length,o=e.length,i=[],s=[],a=Math.ceil(n/32),l=Math.ceil(o/32),r=0;r<a;r++)s[r]=-1,i[r]=
0;for(var u=0;u<l-1;u++){for(var h=0,p=-1,c=u*32,m=Math.min(32,o)+c,g=c;g<m;g++)E[e.charCodeAt(g)]|=1<<g;for(var r=0;r<n;r++){var f=E[t.charCodeAt(r)],w=s[r/32|
0]>>>r&1,b=i[r/32|0]>>>r&1,k=f|h,S=((f|b)&p)+p^p|f|b,y=h|~(S|p),v=p&S;y>>>31^w&&(s[r/32|0]^=1<<r),v>>>31^b&&(i[r/32|0]^=1<<r),y=y<<1|w,v=v<<1|b,p=v|~(k|y),h=y&k}
for(var g=c;g<m;g++)E[e.charCodeAt(g)]=0}for(var F=0,I=-1,C=u*32,B=Math.min(32,o-C)+C,g=C;g<B;g++)E[e.charCodeAt(g)]|=1<<g;for(var U=o,r=0;r<n;r++){var f=E[t.charCodeAt(
r)],w=s[r/32|0]>>>r&1,b=i[r/32|0]>>>r&1,k=f|F,S=((f|b)&I)+I^I|f|b,y=F|~(S|I),v=I&S;U+=y>>>o-1&1,U-=v>>>o-1&1,y>>>31^w&&(s[r/32|0]^=1<<r),v>>>31^b&&(i[r/32|0]^=1<<
r),y=y<<1|w,v=v<<1|b,I=v|~(k|y),F=y&k}for(var g=C;g<B;g++)E[e.charCodeAt(g)]=0;return U},V=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return t.length===
0?e.length:e.length<=32?Ce(e,t):_e(e,t)};x.distance=V;var Re=function(e,t){for(var n=1/0,o=0,i=0;i<t.length;i++){var s=V(e,t[i]);s<n&&(n=s,o=i)}return t[o]};x.closest=
Re});var Ne=["1","2","3","4"],W={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:[...Ne,"of\
f"]},Bt=Object.keys(W),_={pace:"narrated",posture:"watch",intent:"fast",coach:"off"};var $=(e,t)=>({axis:e,value:t});var Q=Le(Y(),1),K={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"\
have to",lemme:"let me",gimme:"give me",til:"until",till:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",nvm:"never mind",judgement:"\
judgment",lvl:"level",nxt:"next",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",eachtime:"each time",everytime:"every time",alot:"a lot"},Me=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,
"$1nt"],[/\bw\/o\b/g,"without"],[/\bwill not\b/g,"wont"],[/\bcan not\b/g,"cant"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,
"$1re"],[/\b(it|that|there) is\b/g,"$1s"],[/\blet us\b/g,"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,"$1$2"],[/\b(level|lvl)(\d)\b/g,
"level $2"]],R=e=>/[^\0-\x7f]/.test(e)?e.normalize("NFKD").replace(new RegExp("(?<=[a-z])\\p{M}+","giu"),"").normalize("NFC"):e;function J(e){let t=R(e.replace(
/['’‘´]/g,"")).toLowerCase().replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu")," ").replace(/\s+/g," ");for(let[o,i]of Me)t=t.replace(o,i);return(t.match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\p{M}\d_/@]|\.(?=[\p{L}\d]))*/gu)??
[]).flatMap(o=>Object.hasOwn(K,o)?K[o]?.split(" ")??[]:o)}var T=e=>e.map(t=>`${t} `).join(""),X=e=>[...e].sort().join("");function De(e,t){if(Math.abs(e.length-
t.length)>1||e[0]!==t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==t.at(-1))return!1;let n=(0,Q.distance)(e,t);return e.length!==t.length?
n===1&&t.length>=5:n===2&&X(e)===X(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function Z(e){let t=new Set(e),n=new Map;for(let i of t)n.get(i.charAt(0))?.push(
i)||n.set(i.charAt(0),[i]);let o=new Map;return i=>{if(i.length<4||i.length>16||t.has(i))return i;o.size>2e4&&o.clear();let s=o.get(i)??n.get(i.charAt(0))?.find(
a=>De(i,a))??i;return o.set(i,s),s}}var Pe=/[\p{L}\p{M}\d/§]+\??|\S/gu,ee=/(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) /y;function Fe(e){let t={bracket:"(",choices:[[]]},
n=[t];for(let o of R(e).match(Pe)??[]){let i=n.at(-1)??t,s=i.choices.at(-1)??[];if("([<".includes(o)){let a={bracket:o,choices:[[]]};s.push(a),n.push(a)}else")]\
>".includes(o)?n.pop():o==="|"?i.choices.push([]):o.endsWith("?")?s.push({bracket:"(",choices:[[`${o.slice(0,-1)} `],[`${o.slice(0,-2)} `]]}):s.push("_#~*^$".includes(
o)?o:`${o} `)}return t}function L(e,t,n,o,i){let s=e[t];if(s===void 0)return i(o);if(typeof s=="string"&&s.length>1)return n.startsWith(s,o)&&L(e,t+1,n,o+s.length,
i);let a=u=>L(e,t+1,n,u,i);if(typeof s=="string")return Ue(s,n,o,a);if(s.bracket==="<")return!s.choices.some(u=>L(u,0,n,o,()=>!0))&&a(o);let l=u=>L(u,0,n,o,a),r=te(
s);return r.get(n.slice(o,A(n,o))||" ")?.some(l)||r.get("")?.some(l)?!0:s.bracket==="["&&a(o)}function te(e){if(e.index)return e.index;e.index=new Map;for(let t of e.
choices)for(let n of ne(t))e.index.get(n)?.push(t)||e.index.set(n,[t]);return e.index}function ne([e,...t]){if(typeof e!="object"||e.bracket==="<")return[typeof e==
"string"&&e.length>1?e:""];let n=new Set([...te(e).keys(),...e.bracket==="["?ne(t):[]]);return n.has("")?[""]:n}function Ue(e,t,n,o){if(e==="^"||e==="$")return n===
(e==="^"?0:t.length)&&o(n);let i=e==="~"||e==="*";if(i&&o(n))return!0;for(let s=n,a=e==="*"?6:i?3:1;a>0&&s<t.length;a--){if(ee.lastIndex=s,e==="*"&&ee.test(t)||
e==="#"&&!/\d/.test(t.charAt(s)))return!1;if(s=A(t,s),o(s))return!0}return!1}var A=(e,t)=>e.indexOf(" ",t)+1||e.length;function d(e,t){let n;function o(a,l,r){return t&&
!t.test(a)?!1:(n??=[Fe(e)],L(n,0,a,l,u=>u>l&&r(u)))}function i(a,l){let r=new Set;return o(a,l,u=>!r.add(u)),[...r].sort((u,h)=>u-h)}function s(a,l=Number.POSITIVE_INFINITY){
let r=[];for(let u=0;u<a.length&&r.length<l;u=A(a,u))o(a,u,()=>!0)&&r.push(u);return r}return{ends:i,starts:s,at:(a,l)=>a.slice(l,i(a,l).at(-1)??l)||void 0,foundIn:a=>s(
a,1).length>0}}var H=e=>[...new Set(R(e).match(/[\p{L}\p{M}]+\??/gu))].flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var We=d("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),ie=d("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),He=d("(while|whilst) (you|we|youre\
|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)"),je=d("that|which|if|when|says?|said|saying|like|should|must|(has|needs) to|wh\
y|how|what|whether|they|he|she|users?|people");function se(e,t){let n=oe(e,0,t);if(n.orders.length||n.isPlain)return n;for(let o=A(e,0);o<e.length;o=A(e,o))if(ie.
at(e,o)){if(je.foundIn(e.slice(0,o)))break;return{orders:oe(e,o,t).orders,isPlain:!1}}return n}function oe(e,t,{orders:n,leadIn:o,smallTalk:i,known:s}){let a=[],
l=new Set([t]),r=new Set,u=[];for(let c=t;c<e.length;c=A(e,c)){let m=A(e,c),g=e.slice(c,m-1);if(i.has(g)&&u.push([c,m]),r.has(c)&&i.has(g)&&!We.at(e,c)&&(l.add(
m),r.add(m)),!(!l.has(c)||!(s.has(g)||/^[\d/]/.test(g)))){for(let f of o.ends(e,c))l.add(f),u.push([c,f]),r.has(c)&&r.add(f);for(let f of n)for(let w of f.pattern.
ends(e,c))a.push({order:f,end:w}),l.add(w),r.add(w),u.push([c,f.isOpen?e.length:w])}}let h=new Set([e.length]);for(let[c,m]of u.reverse())h.has(m)&&h.add(c);let p=a.
filter(({order:c,end:m})=>c.isOpen||h.has(m)||ie.at(e,m)||He.at(e,m)).map(({order:c})=>c);return{orders:[...new Set(p)],isPlain:h.has(t)}}var qe=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,Ge=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,Be=[[/^<{7}/,">>>>>>>"],[/^Traceback \(most recent/,"Error"]],
ze=/^\s*[\w.-]+ ?[:=] ?\S+\s*$/,Ve=/^\s*(?!pace|posture|intent|coach)[\w.-]+ ?[:=]\s*\S*\s*$|^={7}|^\s*[\^~]+\s*$|^\s*File "|(?:Error|Exception)\b.*:/i,Ye=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,
Ke=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/,
Xe=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[\u201C\u201E\xAB\u300C][^\u201C\u201D\u201E\xAB\xBB\u300C\u300D]{0,600}[\u201D\u201C\xBB\u300D]?|(?<![\\p{L}\\d])['\u2018](?=\\p{L})(?:[^'\u2018\u2019\\n]|['\u2019](?=\\p{L})){1,300}['\u2019](?![\\p{L}\\d\
])","gu");function ae(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(s=>Ye.test(s)),o,i=t.map((s,a)=>{if(o)return s.includes(o)&&(o=void 0),"\xA7";let l=s.slice(0,
300),r=Ge.exec(l)?.[1];o=qe.exec(l)?.[1]??(r&&`</${r}`)??Be.find(([p])=>p.test(l))?.[1];let u=(p="")=>Ve.test(p.slice(0,300));if(ze.test(l)&&(u(t[a-1])||u(t[a+1])))
return"\xA7";let h=/^(?: {4}|\t)/.test(s)||n&&/^[- ]/.test(s);return o||h||Ke.test(l.trimStart())?"\xA7":s});return Qe(i.filter((s,a)=>s!=="\xA7"||i[a-1]!=="\xA7").
join(`
`)).flatMap(s=>s.replace(Xe," \xA7 ").split(`
`))}var j=4e3;function Qe(e){return e.length<=2*j?[e]:[`${e.slice(0,j)} \xA7`,`\xA7 ${e.slice(-j)}`]}var Je=d("users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their"),Ze=d(`(the|our|my|this|that|a|an\
|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont\
|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|c\
onfigure|force|allow|set up) ((the|our|my|a|an) <input|opinion|take> _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|\
tell|need) _ to`),et=d("^ if $|was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|\
not saying|(they|you|it|this|that) were|id have|says|said|told|tells|wrote|asked|suggested|recommends"),tt=d("(the|my|our|a|an|that|this) _ _ | (someone|somebod\
y|something|theyre|nobody _ _) | [before] i (left|tried|noticed|added|made|found|saw|ran|wrote|thought|spent|forgot|used|built|asked|started)"),nt=d("(the|my|ou\
r|a|an|that|this) _ (has|needs|must)"),re=d("(you|i|we) (should|must|keep)|(want|need|like|ask) (you|us) to|^ this (time|one)"),ot=d("(dont|not|isnt|never|no|wi\
thout|cant|neednt|than|instead of) [need|have|want|necessary|you|ever|even|more] [to] [you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | \
done with [the] $ | (dont|never|not|no need) ~ (switch|go|use|change|turn|put|enable|enter|set) ~ $"),it=d("(stop|quit) $");function st(e,t){if(Je.foundIn(e))return[];
let n=o=>{let i=e.slice(0,o);return ot.foundIn(i)||et.foundIn(i)||(tt.at(i,0)||nt.at(i,0))&&!re.foundIn(i)||it.foundIn(i)&&/^\w+ing /.test(e.slice(o))?!1:!Ze.foundIn(
i)||re.foundIn(i)};return t.filter(({pattern:o})=>o.starts(e).some(n))}var at=d("says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|eve\
ryone)|asked (me|us|you|for)|asks|replied|yelled|claims"),rt=d("[as|like] i [already|just] (said|told you) $"),lt=d(`prints|printed|quote|translate|rephrase|rew\
ord|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wording|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`),ut=d("(output|log|logs|\
prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $"),le=d(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|\
switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |if (this|it|that) (were|was)|what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (ti\
me|week|night)|used to|someday|some day|might|wish`),ct=d("(anything|everything|any _|all|whatever) $"),dt=d("^ as (a|an) _"),ht=d("should|shall|must|(needs|has\
|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (will|can|would)"),gt=d("(make|have|get|let|tell|teach|configure|want|need) (the|it|our|my|\
a|an|them|users?)"),ue=d(`what|whats|why|how (do|does|did|can|would|should|many|much|is|to|come)|which|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`),mt=d("me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level");
function ce(e,t){let n;return e.map((o,i)=>{let s=T(o.words.map(t.spell));if(n?.(o))return{...o,text:s,orders:[],hints:[],isPlain:!1};let a=le.foundIn(s)||ue.at(
s,0)&&(o.isAsked||!o.link),l={...o,text:s,...se(s,t),hints:a?[]:st(s,t.hints)};return n=l.orders.length&&l.isPlain?void 0:pt(l,e[i+1]),l})}var M=({words:e})=>mt.
foundIn(T(e));function pt(e,t){let n=T(e.words),o=a=>a.sentence===e.sentence,i=at.foundIn(n)&&!rt.at(n,0),s=t&&t.line>e.line&&!/[.!?]$/.test(e.source)&&(i||ut.foundIn(
n));if(t&&(s||e.isHeading&&(i||lt.foundIn(n))))return ft(e,t);if(i||le.foundIn(n))return a=>o(a)&&a.link!=="but"&&a.link!=="so";if(e.isAsked&&ue.at(n,0)||dt.at(
n,0)&&/^i (?:want|need) /.test(T(t?.words??[])))return o;if(t?.link==="but"&&t.words.length<3&&ct.foundIn(n))return a=>a===t;if(!(e.isPlain||e.hints.length&&M(e))){
if(e.isHeading&&!M(e)&&!e.hints.length)return a=>a.isListItem&&!M(a);if(ht.foundIn(n))return a=>o(a)&&!(/^(?:but|so|,)$/.test(a.link)&&M(a));if(gt.foundIn(n))return a=>o(
a)&&/^(?:and|or|then)$/.test(a.link)}}function ft(e,t){if(t.line===e.line)return o=>o.line===e.line;if(t.words[0]==="\xA7")return o=>o.line===t.line;let n=t.line;
return o=>{let i=o.line<=n+1;return n=o.line,i}}var de=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,yt=new RegExp("(?<=[.!?\u2026\u3002\uFF01\uFF1F])(?:\\s+|(?<=[!?\u3002\uFF01\uFF1F])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})",
"u"),wt=/([,;，、；—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i,
bt=400;function kt(e){return/[&+]/.test(e)?"and":/^[a-z:]+$/i.test(e)?e.toLowerCase():void 0}function he(e){let t=[],n=0;return ae(e).forEach((o,i)=>{let s=de.test(
o);for(let a of o.replace(de,"").split(yt)){let l=a.split(wt),r=/[?？؟]/.test(a.slice(-4)),u="";n++,l.forEach((h,p)=>{if(p%2){u!==":"&&(u=kt(h)??(u||","));return}
let c=h.length>bt?["\xA7"]:J(h);if(!c.length)return;let m=l[p+1]===":";t.push({source:h.trim(),words:c,link:u,sentence:n,line:i,isListItem:s,isAsked:r,isHeading:m}),
u=""})}}),t}var ge={terms:{LEAD_IN:["(can|could|would|will) (you|we) [be able to] | (would|do) you mind","would you be (up for|ok with|willing to|open to) | are you up for",
"(i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to]","id rather (you|we) | (i want|id like|id pref\
er|i prefer) that you","id (appreciate|prefer|love|like) [it] if (you|we) [could|would]","(it would|itd) (be great|be good|be nice|help) if you [could|would]","\
(you|we) (can|should|must|may|will|need to|have to|ought to)","youre (meant|supposed|free|going|allowed|cleared|ok|good) to | youll (need|have) to","(make sure|\
be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you)","shall we | time to | go ahead | from now [on] | from here [on] [out|i\
n] | going forward","(for|in) (now|today|tonight|the future|future) | this time [around|round]","for (this|the rest of [this|the]) [one|session|task|job|run|day\
|part|bit|feature] | mind","if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts?","as (always|usual|before) | \
change of plans? | please [to] | kindly | just | simply | now | also","always | again | instead | still | really | actually | maybe | today | tonight | first | \
ok | yes","yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright","right | well | look | listen | seriously | h\
onestly | sorry | thanks | thank you | btw | fyi | great","good | cool | fine | anyway | nah | lol"],SMALL_TALK:["a about actually after again ahead all along a\
lready also am an any anymore anything approve are","around as at away back be because been before being between bit both by can carefully catch chance","check \
completely confirm continue continuing cool could day days did diff diffs do does doing done","dude during each else end entirely ever every everything except f\
ar fast few fine finish finished","first follow following for from fully further get give go goes going good great had happening has","have here hour hours how \
i id if ill im in inspect into is it its itself ive job just keep kind know","last later learn learning least less let lets like little ll lol look lot make man\
 me minute minutes","moment month more morning move moving much my myself need needed next night no not now of off ok on","once one ones only onto or other our \
out over own part please point possible proceed proceeding","properly quick quickly rather read ready really reply rest result results review right run say see",
"seriously session should so some something sorry start starting step steps still stuck stuff sure","task test than thank thanks that thats the them then there \
these thing things think this those","though through time times to today together tomorrow tonight too truly try understand unless until","up us verify very wan\
t was way we week well were what whatever whats when whenever where while whole","why will with without work working would yes yet you youre your yourself youve\
 almost nearly said","stop stops pause pauses wait phase phases stage stages change changes blocked absolutely literally","ffs damn whatsoever period afternoon \
evening onward onwards forward instead anyway honest constantly","always"],TASK:["do | handle | fix | finish | complete | work | run | proceed | continue | go |\
 carry | keep | take","get | implement | refactor | migrate | port | convert | rename | update | upgrade | check | review","audit | resolve | address | tackle |\
 clean | sort | execute | operate | act | rewrite | investigate","debug | apply | clear | close | burn | ship | knock | deal | drive | see | triage | doing | wo\
rking","running | proceeding | finishing"],IT:["it all | it | this one | this | that | these | those | them | things | everything","all of (it|this|them) | (the\
|this) (rest|work|job|task|whole thing)"],DONT:["dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to","(you|i) dont (ne\
ed|have|want) [you] to | you (neednt|shouldnt) | stop | quit | not [to] | without","no more | avoid | enough [with|of]"],ARTEFACT:["(write|build|create|add|make\
|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|installer|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|d\
ebugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)","(it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)"],ENTER:[
"(go|going) [back|with] | (switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to","(switch|change|go|move|flip|shift|drop|return|revert|get\
|come|jump|bump|put|set|take|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)","back (to|on|in|into) | \
use | using | enable | activate | engage | enter | start | try | turn on","(stay|be|work|run|continue|proceed|operate|keep going) (in|on|at|with)","(do|run|fini\
sh|handle) {IT} (in|on|at|with) | make (it|that) | i meant?","(i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)]",
"youre [now] (in|on) | (want|need) you (in|on)"],SET_VERB:"set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep",SET:"[{SET_VERB}] [the|yo\
ur|my|our]",CORRECTS:"[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]",TALKED_ABOUT:["is <fine|enough|ok|good|what i> | isnt | was | do\
es | doesnt | do | means? | has | seems | keeps","works | vs | docs? | option | flag | file | setting | section | value | tests? | feature | support","code | fi\
eld | to <me> | off"],LINKS:"have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets",QUIT:["turn off | switch off | disable | deactivate\
 | exit | leave | drop | end | cancel | quit","stop [using|being] | no more | enough [of|with] | kill | clear","(get|come|go|drop|switch|take (me|us|yourself)) \
(off [of]|out of) | (im|were) done with | done with"],SOFTWARE_HEADLESS:["tests? | e2e | browsers? | chrome | chromium | firefox | playwright | puppeteer | sele\
nium | cypress","ci | server | display | screenshots? | blender | unity | godot | emulator | window | gui | cms","scraper | pi | vm | ui"],SOFTWARE_WATCH:["test\
s? | jest | vitest | webpack | vite | tsc | build | compiler | rebuilds? | files? | nodemon | save","reload | cargo | esbuild | sass | tailwind"],SOFTWARE_FAST:[
"i2c | bus | clock | compression | encoder | build | scan | scanner | charging | camera | sensor | ocr","flag | model | opus"],SOFTWARE_AUTOPILOT:["drone | px4 \
| ardupilot | gke | cluster | tesla | vehicle | car | plane | aircraft | intune","waypoints? | ship"],SOFTWARE_GUIDED:"drone | px4 | ardupilot | mavlink | copte\
r | vehicle | waypoints? | tour | wizard | takeoff",SOFTWARE_AUTONOMOUS:"robot | drone | rover | vehicle | car | teleop | oracle"}};function O(e,t={}){return[e].flat().join(" | ").replace(/\{(\w+)\}/g,(n,o)=>{let i=t[o]??ge.terms[o];if(!i)throw new Error(`The phrases have no term ${o}.`);return`\
(${O(i,t)})`})}var D={terms:{I:"i | ill | id | im | let me",WRITE:["write | code | implement | build | program | type | solve | writing | coding | implementing | building","ty\
ping | programming"],MYSELF:"myself | on my own | by hand | my own hands | alone | solo",LOGIC:["logic | bodies | body | implementations? | internals | insides?\
 | guts | details | rest | blanks","gaps | todos | algorithms? | meat | hard parts? | real (work|code)"],COACHING:["coach (mode|level|thing) | coaching | the co\
ach | tutoring | tutor mode | mentoring | teaching mode","training wheels | pair programming | pairing"],OTHER_LEVELS:["boss | player | enemy | enemies | headin\
g | headings | cache | gzip | zstd | compression | zoom | log","logging | verbosity | phpstan | support | wcag | maze | spawns? | tilemap | puzzle | dungeon","o\
ptimization | nesting | warning | raid | difficulty | of the game | tier | driving"],OTHER_COACHES:["marks? | table | model | athletes? | team | fitness | sport\
s? | feature | tab | page | screen","bluetooth | ble | devices? | notifications? | emails? | widget | button | bus"]},orders:{writeItMyself:"(i want to|id like \
to|id rather|id prefer to|let me) [try [to]] {WRITE} ({IT}|[all] the code) [all] [by] {MYSELF} [from scratch]",pair:{phrases:["[(i|id) [really] (want|like|love)\
 [to] [do|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|that|the|throu\
gh|for|together|today|please|time|style|mode)","[(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on)","[we|(i want|id like) to] (take turns|tak\
ing turns|alternate|trade off|tradeoff|swap) [with (me|you)] (writing|coding|implementing)","we take turns $"],isOpen:!0},coachOff:["[turn|switch|set] [the] (co\
ach|coaching) [mode|level] [to] off | /coach off","(turn off|disable|exit|stop) coach"]},hints:{mine:["{I} ~ {WRITE} ~ [_] {MYSELF}","{I} ~ (do|doing|write|writ\
ing|type|typing) [all] (the [actual] (code|coding|typing|implementation|programming)|every line|all of it)","(i|let me [try]) (code (the|it|$)|write it|writing \
it|implement it|code it)","(code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build)","all the implementation is mine | {I} {WRITE}\
 all ~ [_] [_] {MYSELF}","im the one ~ (codes?|coding|writes?|writing|typing) | {I} ~ (do|figure|work) (it|this) [out] {MYSELF}"],advice:["advise | advice | adv\
ices | advisor | advising | hints? | pointers | guidance","(guide|orient|steer|nudge|mentor|coach) me | nudges | pseudocode | tips | right direction | direction",
"feedback | (my|the|a) (mentor|tutor|rubber duck|reviewer) | sounding board","(you|only|just|yourself to) ~ (review <mine>|reviewing|explain|explaining|discuss|\
guide|critique)","review (what i write|my code)"],noCode:["{DONT} (write|writing|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (cod\
e|solutions?|implementation|answer) ($|for|from|let|just|at all)","(dont want|want no|no) [any] code ($|from|please|at all)","{DONT} (write|implement|solve|code\
) (it|this|anything) for me","(never|dont) (touch|touches|edit) ~ (code|files|source) | hands off"],learning:["to (learn|practice|practise) | (im|for) (learning\
|practicing|practising|learn|practice) | i learn","as (practice|an exercise) | homework"],frame:["skeletons? ($|of|for|only|code|with|files?|first) | scaffold |\
 scaffolding | stubs? | stubbed","signatures | outline | bare bones | shells? | boilerplate | todos? | failing tests | placeholders?","unimplemented | (empty|bl\
ank) [_] (functions?|methods?|class|classes|bodies|handlers?)","(the|file|project) structure | interfaces"],iFill:["{I} ~ (fill|flesh) | {I} ~ ({WRITE}|add|do|h\
andle|complete|finish|take|supply|provide|put) ~ {LOGIC}","{I} [to] (implement|complete) (them|those|it|each|$) | {I} (write|implement) the ~ {MYSELF}","{LOGIC}\
 ~ (to me|for me|from me|mine|my job|{I} ~ {WRITE})","for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me)","{I} ~ make ~ (pass|gree\
n)"],turns:["take turns | taking turns | (by|in) turns | alternate | alternating | trade off | tradeoff | ping pong","back and forth | swap | switch off"],youOne:[
"you (write|do|code|implement|take|add) (a|an|one|the first|first) | (one|a) _ you | you (a _|first)","your (function|method|piece|turn|part) | you (and me|$)"],
iNext:["(i|ill) (write|do|code|implement|take|add) (the next|one|a|the following|another|the second|the other|next)","(one|a) _ me | ^ me (a _|next|$) | my (fun\
ction|method|piece|turn|part) | then (me|i do)"],explainBack:["(i|ive|ill|me) ~ (explain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|b\
efore|correctly|after|afterwards|when|until)","(i|me) ~ explain ~ [_] [_] (my own words|to you) | (make|making|have|having|force) me [to] explain"],quiz:["(quiz\
|test|grill|question|examine) me","(check|test|verify|sure) [that] (i understand|i understood|i get it|my understanding)","ask me to explain | i (have to|need t\
o|must) explain (it|how it|what it|each|the code)"],youWrite:"(write|generate|implement|build|code|written|generated)",endCoaching:{phrases:["((turn|switch|shut\
) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|enough|done|cut|skip|forget|ditch|lose|out of|dont (want|need)) [wi\
th|of|more|anymore] [the|this|your|all] [whole] ({COACHING}|(teaching|quizzing) me|taking turns) ($|for|now|please|today|mode|stuff|thing|session|altogether|ent\
irely|completely|anymore|i|im|just|me|already|until|from|this|here|you)","{COACHING} (off|is over) | dont want to (pair program|pair|take turns|be coached)"],notBeside:"\
{OTHER_COACHES}"}},meanings:[{axis:"coach",value:"1",when:["coach1","level1","bareLevel1 alone","bareLevel1 heading","number1 again","writeItMyself","mine advic\
e","mine noCode","mine learning","noCode advice","noCode learning"]},{axis:"coach",value:"2",when:["coach2","level2","bareLevel2 alone","bareLevel2 heading","nu\
mber2 again","frame iFill"]},{axis:"coach",value:"3",when:["coach3","level3","bareLevel3 alone","bareLevel3 heading","number3 again","pair","youOne iNext","turn\
s iNext","turns youOne"]},{axis:"coach",value:"4",when:["coach4","level4","bareLevel4 alone","bareLevel4 heading","number4 again","explainBack","youWrite quiz"]},
{axis:"coach",value:"off",when:["coachOff","endCoaching named"]}]};var G={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))"};function St(e,t){let n=G[e],o=`[the|a] [full|fully] ${t}`,i=`(${n} [mode]\
|mode)`,s=["narrated","consult","budget"].includes(t)?void 0:`{SOFTWARE_${t.toUpperCase()}}`,a=["fast","watch","budget"].includes(t),l=a?`(switch|change|back|re\
turn|go back|switch back) to ${t}`:`{ENTER} ${o}`,r=`[{ENTER}|do|have] (${o} mode|mode ${t}) [on] | ${l}`,u=t===_[e],h=`{QUIT} [the] ${t} ${a?i:`[${i}]`} | [tur\
n|switch|take|shut] [the] ${t} [${i}] [back] off | ({DONT}|i dont) (use|be in|be on|want|need) ${t} [${i}] anymore`;return{mentions:new RegExp(t),orders:{[`${t}\
-mode`]:{phrases:`(${r}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is (fine|ok|enough|what i)|this|the rest|here|\
on (this|that|it)) | turn ${t} [mode] [back] on | ${t} on $ | {SET} mode [back] to ${t}`,isOpen:!0,notBeside:s},[`${t}-correction`]:`{CORRECTS} ${t}`,...!a&&{[`${t}\
-bare`]:{phrases:`${t} [please] $`,notBeside:s},[`${t}-please`]:{phrases:`${t} (please|it is|from (here|now)|for (now|this|the rest))`,notBeside:s}},...!u&&{[`${t}\
-off`]:{phrases:h,notBeside:s}}},hints:{[`${t}-axis`]:`(^|{ENTER}|{LINKS}) [plain] ${o} ${n} <{TALKED_ABOUT}> | (^|{SET_VERB}|{ENTER}) [the|your|my] ${n} [mode|\
level] [back|over] [to|is|on|at|in|should be] ${t} | /${e} ${t}`},meanings:[...u?[]:[{...$(e,_[e]),leaving:t,when:[`${t}-off`]}],{...$(e,t),when:[`${t}-axis nam\
ed`,`${t}-mode`,`${t}-correction again`,...a?[]:[`${t}-bare alone`,`${t}-please`]]}]}}function At(e){let t="(default|normal|usual|regular|standard)",n=e==="inte\
nt"?"([execution] intent|execution profile)":G[e],o=`[{ENTER}] [the|your] ${t} ${n} | {SET} ${n} [back] [to|on] [the|its] ${t} | (reset|clear) [the|your] ${e===
"intent"?"execution intent":n}`;return{mentions:/pac(?:e|ing)|posture|intent|profile/,orders:{[`${e}-default`]:o},meanings:[{...$(e,_[e]),when:[`${e}-default`]}]}}
function Tt(e,t){let n=`(${e}|${t})`,o="(coach|coaching)",i="{OTHER_LEVELS}";return{terms:D.terms,mentions:new RegExp(n),orders:{[`coach${e}`]:{phrases:`[{ENTER\
}|do] ${o} [me] [mode] [at|on|in] [level] ${n} | {SET} ${o} [level|mode] [back|up|down] [to|at|on|in] [level] ${n} | [{ENTER}|do] level ${n} ${o} | /coach ${e}`,
isOpen:!0},[`level${e}`]:{phrases:`({ENTER}|do) level ${n} ($|on|for|while|with|please|now|today|this|from|again|instead)`,isOpen:!0,notBeside:i},[`bareLevel${e}`]:{
phrases:`level ${n}`,notBeside:i},[`number${e}`]:`{CORRECTS} [level] ${n}`},meanings:[]}}var me=()=>[...Object.keys(G).flatMap(e=>[At(e),...W[e].map(t=>St(e,t))]),
...["one","two","three","four"].map((e,t)=>Tt(String(t+1),e))];var pe={terms:{FULLY:"[fully|completely|totally|entirely]",FUEL:"tokens? | credits? | quota | usage",SPEND:"[the|your|my|our] {FUEL} [use|usage|spend|spending|c\
ount|cost|costs|consumption|burn|budget]",AGENTS:"subagents? | (parallel|extra|background|helper|other|more) agents",SOFTWARE_FUEL:["jwt | oauth | cookies? | lo\
calstorage | wallet | csrf | lexer | tokenizer | chatbot | openai | refresh","bearer | keychain | erc20 | stripe | embeddings? | rag | cpu | disk | ram | aws | \
gcp | azure | twilio","llm | wrapper | system prompt | users? | customers? | players? | (memory|battery|data|gpu|heap) usage","(design|auth|access|api|session|c\
olor) tokens? | ci | actions | storage"]},orders:{autonomous:{phrases:["[you] {TASK} [on|through|with|out|up|ahead|going|working] * {FULLY} (autonomously|in [an\
] autonomous (way|manner|fashion)|with (full|complete|total) autonomy)","(go|be|run|act|operate|stay|work) [full] {FULLY} autonomous ($|on|for|from|here|now|unt\
il|with|this|please)","(you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy","(full|complete|total) autonomy ($|on|for|from\
) | {FULLY} autonomously ({TASK}|$)"],isOpen:!0,notBeside:"robots? | drones? | rovers? | vehicles? | npcs?"},frugal:{phrases:["(save|conserve|spare|watch|mind|r\
ation|minimize|minimise|economize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] {SPEND}","keep {S\
PEND} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as)","{DONT} (waste|wasting|burn|burning|blow|blowing|eat|eating|drain) \
[through|up] [so many|too many|all|any|more] {SPEND}","(use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) {FUEL}","be to\
ken (efficient|frugal|conscious) | minimal {SPEND}"],notBeside:"{SOFTWARE_FUEL}"}},hints:{fuel:{phrases:["tokens | credits? | quota | usage | token (budget|spen\
d|use|cost|count|bill|burn)","(my|our|the) (claude|weekly|daily|monthly|plan|hour|pro|max) ~ (limit|cap|spend|bill|allowance)","my (limit|plan|cap|allowance) | \
out of [my own] pocket | cant afford | (cost|costs|costing) me"],notBeside:"{SOFTWARE_FUEL}"},thrift:["(cheap|cheaply|cheapest|frugal|frugally|thrifty|economica\
l|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration)","(go|take it) (easy|light)","(spend|use|using|burn) ~ (as little|as few|less|\
fewer|minimum|least|too many|so many)","keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more","{DONT} (waste|wasting|b\
urn|burning|blow) | (save|saving) (me|my|on|some|money) | cut ~ (down|back)","(minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)"],noAgents:["({DONT}|n\
o|skip|zero|rather than|instead of) ~ {AGENTS}","(stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)"],onItsOwn:"{IT} (on your own|by yoursel\
f|unsupervised)",fixAll:"fix (everything|all [the] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)"},meanings:[{axis:"inte\
nt",value:"autonomous",when:["autonomous","onItsOwn fixAll"]},{axis:"intent",value:"budget",when:["frugal","fuel thrift","fuel noAgents","noAgents thrift"]}]};var fe={terms:{STEP:"steps? | phases? | stages? | milestones? | subtasks?",UNIT:["{STEP} | parts? | items? | tasks? | changes? | edits? | pieces? | chunks? | fi\
les? | commits?","sections? | ones? | things? | fix | moves?"],EACH:"(each|every) [single|little|major|individual|of (the|these|those)]",LEAVE:["ok | go ahead |\
 go | approval | confirmation | confirm | sign off | signoff | reply | review | say so","green light | greenlight | signal | word | response | input | feedback \
| thumbs up | permission | nod","yes | cue | continue | answer | blessing | command | instruction"],I_SAY:"(i|ive) [_] [_] (say|said|tell|told|confirm|confirmed\
|approve|approved|reply|replied|give|given|ok|okd|okayed|respond |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|tes\
t|tested|answer|allow|nod)",HALT:["stop | stopping | pause | pausing | halt | halting | wait | waiting | hold | holding | freeze","sit tight | stand by | check \
in | checking in"],GO_ON:["move on | moving on | continue | continuing | proceed | proceeding | go on | going on | go further","advance | carry on | go ahead | \
resume"],DOING:["what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)","whats (happening|going on) | where \
(youre|you are|things (are|stand)) | how its going","(which|what) ({STEP}|one) (youre|you)"],CHATTER:["commentary | narration | narrating | narrate | play by pl\
ay | blow by blow | chatter | chit chat","yapping | announcements? | announcing | announce | banners","(progress|status|step|phase|running|intermediate|interim)\
 (updates?|reports?|notes|messages|output|talk)"],CUT:["no | skip | cut | drop | spare me | lose | ditch | zero | kill | mute | hide | sick of | tired of","dont\
 (need|want|care) | {DONT}"],FINISHED:"done | finished | finish | complete | completed | over | ready | green",SPEED:["rate | limits? | 429 | throttled? | throt\
tling | animation | polling | requests | scroll | video","playback | fps | motor | speed | transition | carousel | spinner"]},orders:{slowDown:{phrases:["slow [\
way|right|the (hell|fuck|heck|f)] down","(go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)"],notBeside:"{SPEED}"},stepAtATime:"[go|do (it|th\
is)|take (it|this|things)|work] one step at a time",goStepByStep:"(go|take (it|this|things)) step by step",pauseAfterEach:{phrases:"(pause|stop|halt) (after|bet\
ween|at) [each|every] (steps?|phases?) $",notBeside:"{ARTEFACT}"},quitPausing:["(stop|quit|no more|enough [with] [the]) (pausing|pauses)","({DONT} {HALT}|no (pa\
uses|pausing|stopping)) [for (me|my {LEAVE})] (after|between|at) [{EACH}] {STEP}"],narrate:["narrate [{DOING}|{EACH} {UNIT}|[the|your] (steps|progress|work|phas\
es)]","(give me|keep|i want|id like) a running commentary"],workSilently:{phrases:["(work|working|proceed|continue|carry on|keep going|operate|get on with it|(d\
o|finish|handle|get|complete) {IT} [done]) (silently|quietly|in silence)","(stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you)","{TASK} [throu\
gh] the (whole|entire|rest) * (silently|quietly) | autopilot (it|this|the rest)"],isOpen:!0},runSilently:{phrases:"(run|execute) [{IT}] (silently|quietly) | (go\
|be|stay) silent | silent mode",notBeside:"{ARTEFACT}"},noChatter:["{CUT} [to] [out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step\
 by step] {CHATTER} [{EACH} [_] {UNIT}|{DOING}]","(stop|quit) (telling me|explaining|describing|reporting) [about] {EACH} [_] {UNIT}"]},hints:{boundary:["(after\
|between|before|at|in|following|of|for) [you] [finish|finishing|complete|completing] {EACH} ({UNIT}|$)","between ~ ({STEP}|them|each|tasks|parts|items|changes) \
| in between | {EACH} {STEP}","(each|every) time you (finish|complete) | per {STEP} | (a new|the next|another|no) {STEP}","the next (one|$) | (a|one) {STEP} [on\
ly] $ | at a time | {STEP} by {STEP}"],inTurn:["(after|between|before) (each|every) | at a time | one by one | ({UNIT}|bit) by ({UNIT}|bit)","(in|with) [small|b\
aby] (steps|phases|stages) | (one|a single|first) {STEP} | (just|only) one","(each|every) time $"],halt:"(stop <running|rerunning|using|committing|pushing|insta\
lling|building|rebuilding|linting|testing|formatting|deploying|restarting>|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give me\
) a (pause|break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)",awaitMe:["{HALT} ~ (for me|on me|until {I_SAY}) | (wait|wait\
ing) me","(for|need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] {LEAVE}","{LEAVE} from me | until i ~ (told you|tell yo\
u|say so)","(only|until|unless) [{GO_ON}] [when|after|once|if] {I_SAY}","(wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off)","(ch\
eck|checking|confirm) [in|back] with me","(let me|i [want|need|have] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)","(ask|asking) [me] (before|w\
hether to|if you can) [you] {GO_ON}","(let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before (you {GO_ON}|the next|{GO_ON}|yo\
u (start|do|move))","ill (tell you|say|let you know) when"],tooFast:["(youre|your|you) [going|moving|go] [way|much|far] too fast","(racing|rushing|running|charg\
ing|race|rush|charge) ahead | i cant (keep up|follow) | slow down"],tell:["narrate | narrating | narration | running commentary | play by play | commentary | co\
mmentate","(talk|explain) (while|as) you | out loud | (keep|keeping) me (posted|updated|informed|in the loop)","announce (each|every|them|the {STEP}|what|{STEP}\
) | announcing | call out {EACH}","(tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|up\
date|note|log|post|flag|name|comment|talk|talking|walk) ~ [_] ({DOING}|{EACH} {STEP}|[your] progress|as you (go|work))","(updates?|a line|a note|a sentence|line\
r|heads up|status|update) ~ ((each|every|per) {STEP}|as you (go|work)|along the way|coming)","(progress|status) (updates|notes) | (talk|walk) me through ~ (as|w\
hile) you","(want|like) to follow along"],asYouGo:"(as|while) (you|youre) (go|work|going|working|do it|proceed) | along the way",noPause:["(dont|never|no|not|is\
nt|without|neednt|zero) ~ ({HALT}|pauses|stops|breaks|block|blocking)","(dont|never) ~ (my {LEAVE}|type continue|say continue|approve)","(keep|keeping) (on goin\
g|going|moving|rolling|working|on)","(carry|push|press|roll|plow|plough|move|straight) (on|ahead|through) | end to end | in one go","nonstop | non stop | contin\
ue (automatically|until|by yourself|on your own|$)","(stop|quit) (pausing|stopping|waiting)"],onAutopilot:{phrases:"^ [please|just] _ (the|all|every|this|these|\
those|it|them|everything) * on autopilot ($|please|for|while)",notBeside:"i was | {SOFTWARE_AUTOPILOT}"},quiet:["silently | quietly | in silence | (stay|be|keep\
|remain|go|work|run) (quiet|silent) | shut up","radio silence | heads? down | (not a|without a|want to hear a) (word|peep)","(dont|never) ~ (hear from you|say a\
nything|talk|speak|message me|update me|tell me {EACH})","{CUT} ~ ({CHATTER}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progre\
ss)|{DOING}|{EACH} {STEP})","({CHATTER}|updates) ~ (noise|annoying|exhausting|distracting|too much) | say nothing"],onlyEnd:["(only|just|all i) ~ [_] (final|end\
|finished|results?|outcome|summary|diff)","(final|end|finished) (thing|results?|summary|output|answer|diff) | results? only","(when|once|until) ~ [_] {FINISHED}\
 | ill ~ (the|your) (results?|summary|diff|outcome)","(at|until) the [very] end"]},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},
{axis:"pace",value:"guided",when:["slowDown","pauseAfterEach","goStepByStep","stepAtATime alone","halt boundary","awaitMe boundary","awaitMe inTurn","tooFast in\
Turn","tooFast awaitMe","stepAtATime halt"]},{axis:"pace",value:"narrated",when:["narrate alone","narrate asYouGo","tell noPause","tell asYouGo alone"]},{axis:"\
pace",value:"autopilot",when:["workSilently","onAutopilot named","noChatter","runSilently alone","quiet onlyEnd"]}]};var ye={terms:{BOTHER:["ask | asking | bother | bothering | bug | bugging | ping | pinging | interrupt | interrupting | prompt","prompting | pester | pestering \
| disturb | wake | message | text | call"],DECISION:"decisions? | choices? | calls | tradeoffs? | judgment calls?",ALONE:"yourself | on your own | alone | unila\
terally | by your own",USUAL:["normal | normally | usual | usually | regular | default | ordinary | like before | as before","standard"],GONE:["away | afk | off\
line | out | off | gone | unavailable | unreachable | asleep | ooo | driving","travelling | traveling | camping | flying | sleeping | leaving | commuting","not \
(around|here|available|reachable|at my|watching|going to be)","(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|class|de\
ntist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport)"]},orders:{neverAsk:{phrases:["{DONT} [stop to|stopping to] {BOTHER} [to\
] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|not\
hing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)","ask me nothing | (no|zero) [more] quest\
ions (for|to) me","{DONT} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $","{DONT} (come|coming) [back] to me with questions | n\
ever [stop to] ask [me] $","(stop|quit) (asking|bugging|pestering) me $"],isOpen:!0},unattended:"{TASK} [{IT}] unattended",imBack:"im back [now|again|at (my|the\
) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $",quitConsulting:{phrases:"(you dont (have|need) to|no need to|stop|quit) ((consult|con\
sulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|past|to) me|consulting me)",isOpen:!0}},hints:{
noAsk:["({DONT}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] ({BOTHER}|asked|(check|checking) (in|back|with me)|consult|consulting)","(no\
|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)","(dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$)","(dont|ne\
ver) wait (for|on) answers | no asking | (nobody|no one) ~ (to answer|to ask)","(answer|settle|resolve) ~ (questions?|it|them) yourself"],noAskAtAll:{phrases:["\
without (asking|prompting|consulting|bothering|checking with) me ($|[on|about] anything|[any] questions|a single)","without asking (anything|[any] questions)"],
notBeside:"(dont|never|nothing) ~ ~ ~ without"},away:["(im|ill be|i go|i have to be|i (have|need) to|were|ill) ~ {GONE}","(going|heading|headed|stepping|logging\
|signing|off|leaving|boarding) ~ ({GONE}|home)","me as (unreachable|away|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend","unatte\
nded | (til|until) (morning|tomorrow|monday) | while i sleep","no (signal|internet|wifi|reception) | back (at|in|by|around) #","(^|i) (wont|cant) ~ (around|here\
|available|reachable|at my|answer|reply|respond|watching|checking|online|see)","(nobody|no one|no human) ~ [_] (here|around|watching|there|keyboard|answer|avail\
able) | good night","goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|workshop|exam)"],youDecide:["^ choose $ | (decide|choose|pick|figure|se\
ttle|answer|resolve|handle|sort|{DECISION}) ~ {ALONE}","(you|just) (decide|pick|choose) | {DECISION} ~ (is yours|are yours|without me)","assume (whatever|someth\
ing|the) | decide $ | decide everything","your [own] [best] (judgment|discretion|gut|call|guess|instincts?)","(make|take) (all|every|any|the|your own) [_] ({DEC\
ISION}|call) | make [_] assumptions","(pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|som\
ething)","(youre|your) on your own | figure it out"],back:["im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the)\
 (desk|keyboard|computer|laptop))","back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished)","[just] landed | i [have] r\
eturned | im out of ~ meetings?"],mayAsk:["(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in)","ask (me|away) ~ agai\
n | questions ~ (fine|ok|welcome|allowed|again)","ask (away|me [things|stuff|questions|anything]) $"],asUsual:["(ask|asking|questions?|check in|checking in|chec\
k ins) ~ [_] {USUAL}","{USUAL} ~ (asking|questions|questioning|check ins)"],askMe:["(ask|asking|consult|ping|involve|include) [to|with] (me|us)","(check|checkin\
g|checked|confirm|talk|discuss|speak|sync|clear|raise) ~ with me | (by|past|through) me","to me ($|too|first|before|instead|rather) | my (way|input|opinion|take\
|view|say|preference) | get mine","(loop|pull|bring|rope) me in | (which way|what) i (want|prefer|think)","let me (decide|choose|pick|weigh in|make|have)","i ~ \
(a say|weigh in|be (consulted|asked|involved|looped))","(i (want|get)|id like) to (make|decide|choose|pick) | ask [first] $ | (are|is) mine | i (make|decide)"],
choice:["(decisions|choices|tradeoffs?|judgment calls?|judgment)","(a|any|every|each|real|big|major|design|important) ~ (decision|choice|call|fork|crossroads)",
"(big|design|important|hard|tough|close|architecture|architectural) calls","(when|whenever|time|where|wherever|anything|if) ~ [_] [_] ((more than one|multiple|s\
everal|two) ~ (ways?|options?|approach|approaches)|torn|(choose|pick|decide) between|either way|matter of (opinion|taste)|debatable|subjective|toss up|non obvio\
us)","(ambiguous|tricky|debatable) (stuff|bits|parts|things|ones|cases)","(whenever|any time|anytime|every time) ~ (unsure|not sure|in doubt|ambiguous|unclear|u\
ncertain)","before (you decide|deciding) anything | before (choosing|deciding|picking) between","(doubt|torn) between"],dontDecide:["({DONT}|rather than|instead\
 of) [just] (decide|deciding|pick|picking|choose|choosing) (things|stuff|everything|for me|{ALONE}|$)","{DONT} (make|making|take|taking) ~ {DECISION} ~ ({ALONE}\
|without|for me)"]},meanings:[{axis:"posture",value:"watch",leaving:"headless",when:["imBack"]},{axis:"posture",value:"watch",leaving:"consult",when:["quitConsu\
lting"]},{axis:"posture",value:"consult",when:["askMe choice","askMe dontDecide","dontDecide choice"]},{axis:"posture",value:"watch",when:["asUsual","back mayAs\
k","imBack alone"]},{axis:"posture",value:"headless",when:["neverAsk","noAskAtAll","unattended","noAsk away","noAsk youDecide","away youDecide","noAsk autonomou\
s"]}]};var we=(e,t)=>e.flatMap(({mentions:n,terms:o,[t]:i={}})=>Object.entries(i).map(([s,a])=>{let{phrases:l,isOpen:r,notBeside:u}=typeof a=="string"||Array.isArray(a)?
{phrases:a}:a;return{name:s,mentions:n,isOpen:r,phrases:O(l,o),notBeside:u&&O(u,o)}})),xt=()=>[...me(),fe,ye,pe,D],be=({name:e,phrases:t,isOpen:n,notBeside:o,mentions:i})=>({
name:e,isOpen:n,pattern:d(t,i),notBeside:o?d(o):void 0});function Lt(e){let t=we(e,"orders"),n=we(e,"hints"),[o="",i=""]=["{LEAD_IN}","{SMALL_TALK}"].map(a=>O(a)),
s=new Set(H([...[...t,...n].map(({phrases:a})=>a),o,i].join(" ")));return{orders:t.map(be),hints:n.map(be),meanings:e.flatMap(({meanings:a})=>a),leadIn:d(o),smallTalk:new Set(
H(i)),known:s,spell:Z(s)}}var ke;function N(){return ke??=Lt(xt()),ke}var ve=4,Nt=d("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),Ct=d("me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk"),_t=d(O("{ARTEFACT\
}")),P=({text:e},{known:t})=>e.split(" ").every(n=>!n||t.has(n));function Ee(e,t,n){let o=e.map(({text:r})=>r).join(""),i=Dt(e,o),s=r=>n.orders.some(u=>u.name===
r),a=r=>{let u=e.slice(Math.min(...r),Math.max(...r)+2),h=u.filter((c,m)=>r.includes(Math.min(...r)+m));return u.filter(c=>h.includes(c)||c.sentence===h.at(-1)?.
sentence).some(({text:c})=>Ct.foundIn(c))?!0:h.every(c=>P(c,n))&&!_t.foundIn(o)};function l(r){return n.meanings.flatMap(u=>{let h=(m,g)=>m==="named"||m==="alon\
e"&&t||m==="heading"&&g===0&&e[0]?.isHeading===!0||m==="again"&&r.some(f=>Pt(f,u,g)),p=u.when.flatMap(m=>{let[g="",...f]=m.split(" ");return(i.get(g)??[]).flatMap(
w=>{let b=y=>h(y,w)?w:Rt(i.get(y)??[],w),k=[w,...f.map(b)];if(!k.every(y=>y!==void 0))return[];let S=k.map(y=>e[y]?.sentence??0);return Math.max(...S)-Math.min(
...S)>1?[]:s(g)||f.includes("named")||a(k)?k:[]})}),c=Math.max(...p);return p.length?{meaning:u,clauses:p.filter(m=>c-m<=ve)}:[]})}return l(l([])).filter(({clauses:r})=>!Mt(
e,Math.max(...r)))}var Rt=(e,t)=>e.filter(n=>Math.abs(n-t)<=ve).sort((n,o)=>Math.abs(n-t)-Math.abs(o-t))[0],Mt=(e,t)=>e.slice(t+1,t+3).some(({text:n})=>Nt.at(n,
0));function Dt(e,t){let n=new Map,o=new Map;return e.forEach(({orders:i,hints:s},a)=>{for(let{name:l,notBeside:r}of[...i,...s])o.has(l)||o.set(l,r?.foundIn(t)??
!1),o.get(l)||n.set(l,[...(n.get(l)??[]).slice(-7),a])}),n}function Pt(e,{axis:t},n){let o=Math.max(...e.clauses);return e.meaning.axis===t?o<n:t!=="coach"&&Math.
abs(o-n)===1}var Ft=d("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),Ut=d("this (time|once|one|session|task|job|run) | for (now|this|toda\
y|tonight) | (of|for) the (session|day)");function Wt(e){let t=ce(he(e),N()),n=t.map(l=>l.text).join(""),o=t.every(l=>l.isPlain||l.hints.length>0&&P(l,N())),i=Ft.
foundIn(n)?[]:Ee(t,o,N()),s=({meaning:l,clauses:r})=>(l.leaving?0:t.length)+Math.max(...r);i.sort((l,r)=>s(l)-s(r));let a=i.filter(l=>i.findLast(({meaning:r})=>r.
axis===l.meaning.axis)===l).map(({meaning:{axis:l,value:r,leaving:u},clauses:h})=>({...$(l,r),leaving:u,words:jt(t,h),isCertain:Ht(t,h)}));return{hits:a,isWholePrompt:o,
isForNow:a.length>0&&Ut.foundIn(n)}}function Ht(e,t){let n=new Set(t.map(s=>e[s]?.sentence)),o=e.filter(({sentence:s})=>n.has(s)),i=s=>s.text===T(s.words)&&P(s,
N());return e.some(({words:s})=>s[0]==="\xA7")||!o.every(i)?!1:o.every(({isPlain:s})=>s)||e.every(s=>s.isPlain||s.hints.length>0&&i(s))}function jt(e,t){let n=e.
slice(Math.min(...t),Math.max(...t)+1),o=({link:i})=>/^[a-z]/.test(i)?` ${i} `:`${i} `;return n.map((i,s)=>(s?o(i):"")+i.source).join("").replace(/[.!]+$/,"")}var qt=e=>Object.
fromEntries(Wt(e).hits.map(({axis:t,value:n})=>[t,n]));export{qt as requestedValues};
