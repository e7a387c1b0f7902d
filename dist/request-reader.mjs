#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var rt=Object.create;var pe=Object.defineProperty;var lt=Object.getOwnPropertyDescriptor;var ut=Object.getOwnPropertyNames;var ct=Object.getPrototypeOf,ht=Object.prototype.hasOwnProperty;var dt=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var mt=(e,t,n,o)=>{if(t&&typeof t=="object"||typeof t=="function")for(let i of ut(t))!ht.call(e,i)&&i!==n&&pe(e,i,{get:()=>t[i],enumerable:!(o=lt(t,i))||o.enumerable});
return e};var pt=(e,t,n)=>(n=e!=null?rt(ct(e)):{},mt(t||!e||!e.__esModule?pe(n,"default",{value:e,enumerable:!0}):n,e));var Se=dt(M=>{"use strict";M.__esModule=!0;M.distance=M.closest=void 0;var I=new Uint32Array(65536),Nt=function(e,t){for(var n=e.length,o=t.length,i=1<<n-1,s=-1,
r=0,l=n,a=n;a--;)I[e.charCodeAt(a)]|=1<<a;for(a=0;a<o;a++){var u=I[t.charCodeAt(a)],d=u|r;u|=(u&s)+s^s,r|=~(u|s),s&=u,r&i&&l++,s&i&&l--,r=r<<1|1,s=s<<1|~(d|r),r&=
d}for(a=n;a--;)I[e.charCodeAt(a)]=0;return l},Mt=function(e,t){for(var n=t.length,o=e.length,i=[],s=[],r=Math.ceil(n/32),l=Math.ceil(o/32),a=0;a<r;a++)s[a]=-1,i[a]=
0;for(var u=0;u<l-1;u++){for(var d=0,w=-1,c=u*32,p=Math.min(32,o)+c,m=c;m<p;m++)I[e.charCodeAt(m)]|=1<<m;for(var a=0;a<n;a++){var g=I[t.charCodeAt(a)],k=s[a/32|
0]>>>a&1,v=i[a/32|0]>>>a&1,A=g|d,C=((g|v)&w)+w^w|g|v,f=d|~(C|w),x=w&C;f>>>31^k&&(s[a/32|0]^=1<<a),x>>>31^v&&(i[a/32|0]^=1<<a),f=f<<1|k,x=x<<1|v,w=x|~(A|f),d=f&A}
for(var m=c;m<p;m++)I[e.charCodeAt(m)]=0}for(var Q=0,_=-1,z=u*32,me=Math.min(32,o-z)+z,m=z;m<me;m++)I[e.charCodeAt(m)]|=1<<m;for(var Z=o,a=0;a<n;a++){var g=I[t.
charCodeAt(a)],k=s[a/32|0]>>>a&1,v=i[a/32|0]>>>a&1,A=g|Q,C=((g|v)&_)+_^_|g|v,f=Q|~(C|_),x=_&C;Z+=f>>>o-1&1,Z-=x>>>o-1&1,f>>>31^k&&(s[a/32|0]^=1<<a),x>>>31^v&&(i[a/
32|0]^=1<<a),f=f<<1|k,x=x<<1|v,_=x|~(A|f),Q=f&A}for(var m=z;m<me;m++)I[e.charCodeAt(m)]=0;return Z},Ee=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return t.
length===0?e.length:e.length<=32?Nt(e,t):Mt(e,t)};M.distance=Ee;var Rt=function(e,t){for(var n=1/0,o=0,i=0;i<t.length;i++){var s=Ee(e,t[i]);s<n&&(n=s,o=i)}return t[o]};
M.closest=Rt});var ee=["1","2","3","4"],te={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:[...ee,"o\
ff"]},ge=Object.keys(te),F={pace:"narrated",posture:"watch",intent:"fast",coach:"off"};var N=(e,t)=>({axis:e,value:t});var gt=/[a-z0-9/§]+\??|\S/g,fe=/(?:that|which|who|to|so|if|when|can|should|will|is|are|not|dont|never) /y;function ft(e){let t={bracket:"(",choices:[[]]},n=[t];
for(let o of e.match(gt)??[]){let i=n.at(-1)??t,s=i.choices.at(-1)??[];if("([<".includes(o)){let r={bracket:o,choices:[[]]};s.push(r),n.push(r)}else")]>".includes(
o)?n.pop():o==="|"?i.choices.push([]):o.endsWith("?")?s.push({bracket:"(",choices:[[`${o.slice(0,-1)} `],[`${o.slice(0,-2)} `]]}):s.push("_#~*^$".includes(o)?o:
`${o} `)}return t}function D(e,t,n,o,i){let s=e[t];if(s===void 0)return i(o);if(typeof s=="string"&&s.length>1)return n.startsWith(s,o)&&D(e,t+1,n,o+s.length,i);
let r=u=>D(e,t+1,n,u,i);if(typeof s=="string")return yt(s,n,o,r);if(s.bracket==="<")return!s.choices.some(u=>D(u,0,n,o,()=>!0))&&r(o);let l=u=>D(u,0,n,o,r),a=ye(
s);return a.get(n.slice(o,L(n,o))||" ")?.some(l)||a.get("")?.some(l)?!0:s.bracket==="["&&r(o)}function ye(e){if(e.index)return e.index;e.index=new Map;for(let t of e.
choices)for(let n of we(t))e.index.get(n)?.push(t)||e.index.set(n,[t]);return e.index}function we([e,...t]){if(typeof e!="object"||e.bracket==="<")return[typeof e==
"string"&&e.length>1?e:""];let n=new Set([...ye(e).keys(),...e.bracket==="["?we(t):[]]);return n.has("")?[""]:n}function yt(e,t,n,o){if(e==="^"||e==="$")return n===
(e==="^"?0:t.length)&&o(n);let i=e==="~"||e==="*";if(i&&o(n))return!0;for(let s=n,r=e==="*"?6:i?3:1;r>0&&s<t.length;r--){if(fe.lastIndex=s,e==="*"&&fe.test(t)||
e==="#"&&!/\d/.test(t.charAt(s)))return!1;if(s=L(t,s),o(s))return!0}return!1}var L=(e,t)=>e.indexOf(" ",t)+1||e.length;function h(e,t){let n;function o(r,l,a){return t&&
!t.test(r)?!1:(n??=[ft(e)],D(n,0,r,l,u=>u>l&&a(u)))}function i(r,l){let a=new Set;return o(r,l,u=>!a.add(u)),[...a].sort((u,d)=>u-d)}function s(r,l=Number.POSITIVE_INFINITY){
let a=[];for(let u=0;u<r.length&&a.length<l;u=L(r,u))o(r,u,()=>!0)&&a.push(u);return a}return{ends:i,starts:s,at:(r,l)=>r.slice(l,i(r,l).at(-1)??l)||void 0,foundIn:r=>s(
r,1).length>0}}var ne=e=>[...new Set(e.match(/[a-z]+\??/g))].flatMap(t=>t.endsWith("?")?[t.slice(0,-1),t.slice(0,-2)]:t);var wt=h("not|no|if|to|why|how|what|whether|would|should|did|was|is|does|think|say|like|than|unless|instead"),ke=h("im|ill|lets|please|i (want|need|wont|dont)|d\
ont (ask|bother|bug|ping|narrate|waste|burn)|no (questions|subagents|commentary)|without (asking|stopping|pausing)|while im"),bt=h("(while|whilst) (you|we|youre\
|were|i|im)|for the (rest|remainder)|since (i|im|its|my|we)|until (i|im|further)"),kt=h("that|which|if|when|says?|said|saying|like|should|why|how|what|whether|t\
hey|he|she|users?|people");function ve(e,t){let n=be(e,0,t);if(n.cues.length||n.isPlain)return n;for(let o=L(e,0);o<e.length;o=L(e,o))if(ke.at(e,o)){if(kt.foundIn(
e.slice(0,o)))break;return{cues:be(e,o,t).cues,isPlain:!1}}return n}function be(e,t,{orders:n,leadIn:o,smallTalk:i,known:s}){let r=[],l=new Set([t]),a=new Set,u=[];
for(let c=t;c<e.length;c=L(e,c)){let p=L(e,c),m=e.slice(c,p-1);if(i.has(m)&&u.push([c,p]),a.has(c)&&i.has(m)&&!wt.at(e,c)&&(l.add(p),a.add(p)),!(!l.has(c)||!(s.
has(m)||/^[\d/]/.test(m)))){for(let g of o.ends(e,c))l.add(g),u.push([c,g]),a.has(c)&&a.add(g);for(let g of n)for(let k of g.pattern.ends(e,c))r.push({cue:g,end:k}),
l.add(k),a.add(k),u.push([c,g.isOpen?e.length:k])}}let d=new Set([e.length]);for(let[c,p]of u.reverse())d.has(p)&&d.add(c);let w=r.filter(({cue:c,end:p})=>c.isOpen||
d.has(p)||ke.at(e,p)||bt.at(e,p)).map(({cue:c})=>c);return{cues:[...new Set(w)],isPlain:d.has(t)}}var vt=/^\s*(`{3,}|~{3,}|"""|''')(?!.*\1)/,$t=/^\s*<([a-z][\w-]{0,30})(?: [^>]{0,200})?>(?!.*<\/)/i,At=/^(?:diff --git |@@ |--- \S|\+\+\+ \S|\+ )/,xt=/^(?:>|[$#%] |\/\/|\/\*|--|[+-][^\s-]|\+|[✓✔✕✗×●⏺⎿|{<]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d|\[[\w :.-]{1,30}\]|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL|FAIL|PASS|TODO|FIXME)\b|(?:remote|fatal|error|warning|hint|npm|std(?:out|err)):|.{0,24}\d\d:\d\d:\d\d|at \S+ \(|[0-9a-f]{7,40} )/,
Et=new RegExp("`{1,3}[^`]{0,600}`{0,3}|\"[^\"]{0,600}\"?|[\u201C\u201E\xAB\u300C][^\u201C\u201D\u201E\xAB\xBB\u300C\u300D]{0,600}[\u201D\u201C\xBB\u300D]?|(?<![\\p{L}\\d])['\u2018](?=\\p{L})(?:[^'\u2018\u2019\\n]|['\u2019](?=\\p{L})){1,300}['\u2019](?![\\p{L}\\d\
])","gu");function $e(e){let t=e.trim().split(/\r\n?|\n/),n=t.some(s=>At.test(s)),o,i=t.map(s=>{if(o)return s.includes(o)&&(o=void 0),"\xA7";let r=s.slice(0,300),
l=$t.exec(r)?.[1];o=vt.exec(r)?.[1]??(l&&`</${l}`);let a=/^(?: {4}|\t)/.test(s)||n&&/^[- ]/.test(s);return o||a||xt.test(r.trimStart())?"\xA7":s});return St(i.filter(
(s,r)=>s!=="\xA7"||i[r-1]!=="\xA7").join(`
`)).flatMap(s=>s.replace(Et," \xA7 ").split(`
`))}var oe=4e3;function St(e){return e.length<=2*oe?[e]:[`${e.slice(0,oe)} \xA7`,`\xA7 ${e.slice(-oe)}`]}var It=h("users?|operators?|customers?|players?|students?|visitors?|admins?|developers|employees?|people|he|she|his|her|their"),Tt=h(`(the|our|my|this|that|a|an\
|each|every) ~ (should|shouldnt|must|shall|will|can|has to|needs to|is supposed to|keeps|likes to|wants?) | (it|they) (should|must|will|can|keeps|needs|has|wont\
|doesnt)
  | _ (should|keeps) | ^ (it|they) _ | (which|who|whose) | _ that (_ [_] (to|me)|will|can|lets|tells|asks|shows|has|_ $) | (make|makes|have|get|let|tell|teach|c\
onfigure|force|allow|set up) ((the|our|my|a|an) <input|opinion|take> _ |it|them) ~ $ | (want|need|get|tell|like|ask) (the|it|our|my|a|an|them) ~ to | (get|want|\
tell|need) _ to`),Ct=h("was|were told|had|did|used to|should have|shouldve|if (i|we) (had|were)|not asking|never said|didnt|how to|whether|about how|why|not say\
ing|(they|you|it|this|that) were|id have|says|said|told|tells|wrote|asked|suggested|recommends"),Lt=h("(the|my|our|a|an|that|this) _ _ | (someone|somebody|somet\
hing|theyre|nobody _ _) | [before] i (left|tried|noticed|added|made|found|saw|ran|wrote|thought|spent|forgot|used|built|asked|started)"),Ae=h("(you|i|we) (shoul\
d|must|keep)|(want|need|like|ask) (you|us) to|^ this (time|one)"),Ot=h("(dont|not|isnt|never|no|without|cant|neednt|than|instead of) [need|have|want|necessary|y\
ou|ever|even|more] [to] [you to] [wait|waiting|stop|stopping|pause|ask|asking|check|checking] $ | done with [the] $ | (dont|never|not|no need) ~ (switch|go|use|\
change|turn|put|enable|enter|set) ~ $"),_t=h("(stop|quit) $");function xe(e,t){if(It.foundIn(e))return[];let n=o=>{let i=e.slice(0,o);return Ot.foundIn(i)||Ct.foundIn(
i)||Lt.at(i,0)&&!Ae.foundIn(i)||_t.foundIn(i)&&/^\w+ing /.test(e.slice(o))?!1:!Tt.foundIn(i)||Ae.foundIn(i)};return t.filter(({pattern:o})=>o.starts(e).some(n))}var Ce=pt(Se(),1),Ie={u:"you",ur:"your",pls:"please",plz:"please",thx:"thanks",ty:"thanks",okay:"ok",okey:"ok",k:"ok",kk:"ok",wanna:"want to",gonna:"going to",gotta:"\
have to",lemme:"let me",gimme:"give me",til:"until",till:"until",untill:"until",cannot:"cant",thru:"through",b4:"before",abt:"about",w:"with",n:"and",nvm:"never\
 mind",judgement:"judgment",lvl:"level",teh:"the",aks:"ask",budjet:"budget",nxt:"next",wat:"what",wen:"when",tho:"though",cuz:"because",bc:"because",evry:"every",
eachtime:"each time",everytime:"every time",whenver:"whenever",alot:"a lot"},Dt=[[/\b(do|does|did|is|are|was|should|would|could|have) not\b/g,"$1nt"],[/\bw\/o\b/g,
"without"],[/\bwill not\b/g,"wont"],[/\bcan not\b/g,"cant"],[/\bi am\b/g,"im"],[/\bi will\b/g,"ill"],[/\bi would\b/g,"id"],[/\b(you|we) are\b/g,"$1re"],[/\b(it|that|there) is\b/g,
"$1s"],[/\blet us\b/g,"lets"],[/\b(sub|trade|auto|any|my|your) (agents?|offs?|pilot|more|self)\b/g,"$1$2"],[/\b(level|lvl)(\d)\b/g,"level $2"]];function Le(e){let t=e.
toLowerCase().replace(/['’‘´]/g,"").replace(new RegExp("(?<=\\p{L})-(?=\\p{L})","gu")," ").replace(/\s+/g," ");for(let[o,i]of Dt)t=t.replace(o,i);return(t.
match(/(?:--|[/@$])?[\p{L}\d§](?:[\p{L}\d_/@]|\.(?=[\p{L}\d]))*/gu)??[]).flatMap(o=>Object.hasOwn(Ie,o)?Ie[o]?.split(" ")??[]:o)}var U=e=>e.map(t=>`${t} `).join(
""),Te=e=>[...e].sort().join("");function Pt(e,t){if(Math.abs(e.length-t.length)>1||e[0]!==t[0]||/^[sdr]$/.test(e.slice(t.length))&&e.startsWith(t)&&e.at(-1)!==
t.at(-1))return!1;let n=(0,Ce.distance)(e,t);return e.length!==t.length?n===1&&t.length>=5:n===2&&Te(e)===Te(t)||n===1&&e.length>=7&&e.at(-1)===t.at(-1)}function Oe(e){
let t=new Set(e),n=new Map;for(let i of t)n.get(i.charAt(0))?.push(i)||n.set(i.charAt(0),[i]);let o=new Map;return i=>{if(i.length<4||i.length>16||t.has(i))return i;
o.size>2e4&&o.clear();let s=o.get(i)??n.get(i.charAt(0))?.find(r=>Pt(i,r))??i;return o.set(i,s),s}}var jt=h("says|said|saying|wrote|writes|reads|told|tells|telling (the|them|him|her|my|everyone)|asked (me|us|you|for)|asks|replied|yelled|claims"),qt=h("[as|lik\
e] i [already|just] (said|told you) $"),zt=h(`prints|printed|quote|translate|rephrase|reword|rewrite|proofread|summarize|summarise|classify|typos?|grammar|wordi\
ng|draft|write ~ [_] [_] (note|post|bio|status)
  |message|text|label|copy|prompt|error|output|log|comment|title|subject|email|ticket|sentence|phrases?|lines?|string|slogan|tagline|feedback|transcript
  |examples?|lyrics|(note|notes|review) from|requirements?|spec|criteria|story|headings?|options|cases?|toast|tooltip|banner|rules for`),Ft=h("(output|log|logs|\
prints|shows|error|terminal|console|stdout|trace) ~ $ | (get|got|see|seeing|getting) this $"),_e=h(`if (i|we) (told|said|asked|were|had|typed|say|tell|ask|type|\
switch|switched|set)|suppose|supposing|imagine|pretend|hypothetically
  |if (this|it|that) (were|was)|what if|lets say|in theory|(when|whenever) (i|people|[the|a] users?|someone|they) (say|says|type|types) [_] $|yesterday|last (ti\
me|week|night)|used to|someday|some day|might|wish`),Ut=h("should|shall|must|(needs|has|supposed|meant|able) to|that _ _|which|wants|likes|(it|they|he|she) (wil\
l|can|would)"),Gt=h("(make|have|get|let|tell|teach|configure|want|need) (the|it|our|my|a|an|them|users?)"),Ne=h(`what|whats|why|how (do|does|did|can|would|shoul\
d|many|much|is|to|come)|which|who|where (is|do|did|are)|does|did
  |is (it|this|that|there|the|_ mode)|are (you|we|there)|was|should|do (i|you|we)|can i|am i`),Ht=h("me|my|i|im|ill|you|your|lets|mode|pace|posture|intent|level");
function Me(e,t){let n;return e.map((o,i)=>{let s=U(o.words.map(t.spell));if(n?.(o))return{...o,text:s,cues:[],signs:[],isPlain:!1};let r=_e.foundIn(s)||Ne.at(s,
0)&&(o.isAsked||!o.link),l={...o,text:s,...ve(s,t),signs:r?[]:xe(s,t.signs)};return n=l.cues.length&&l.isPlain?void 0:Vt(l,e[i+1]),l})}var G=({words:e})=>Ht.foundIn(
U(e));function Vt(e,t){let n=U(e.words),o=r=>r.sentence===e.sentence,i=jt.foundIn(n)&&!qt.at(n,0),s=t&&t.line>e.line&&!/[.!?]$/.test(e.source)&&(i||Ft.foundIn(n));
if(t&&(s||e.isHeading&&(i||zt.foundIn(n))))return Bt(e,t);if(i||_e.foundIn(n))return r=>o(r)&&r.link!=="but"&&r.link!=="so";if(e.isAsked&&Ne.at(n,0))return o;if(!(e.
isPlain||e.signs.length&&G(e))){if(e.isHeading&&!G(e)&&!e.signs.length)return r=>r.isListItem&&!G(r);if(Ut.foundIn(n))return r=>o(r)&&!(/^(?:but|so|,)$/.test(r.
link)&&G(r));if(Gt.foundIn(n))return r=>o(r)&&/^(?:and|or|then)$/.test(r.link)}}function Bt(e,t){if(t.line===e.line)return o=>o.line===e.line;if(t.words[0]==="\xA7")
return o=>o.line===t.line;let n=t.line;return o=>{let i=o.line<=n+1;return n=o.line,i}}var Re=/^\s{0,3}(?:[-*•]|\d{1,3}[.)])\s+/,Wt=new RegExp("(?<=[.!?\u2026\u3002])(?:\\s+|(?<=[!?\u3002])(?=\\p{L}))|(?<=\\.\\.)(?=\\p{L})","u"),Kt=/([,;—–()]|(?<!pace|posture|intent|coach|level|mode|profile):(?!\d\d|\/)| --? |\b(?:and|but|so(?! far| much| many| on\b|\W*$)|then|because|or|plus)\b|&|\s\+\s)/i,
Yt=400;function De(e){let t=[],n=0;return $e(e).forEach((o,i)=>{let s=Re.test(o);for(let r of o.replace(Re,"").split(Wt)){let l=r.split(Kt),a=r.slice(-4).includes(
"?"),u="";n++,l.forEach((d,w)=>{if(w%2){u!==":"&&(u=/^[a-z:]+$/i.test(d)?d.toLowerCase():/[&+]/.test(d)?"and":u||",");return}let c=d.length>Yt?["\xA7"]:Le(d);c.
length&&(t.push({source:d.trim(),words:c,link:u,sentence:n,line:i,isListItem:s,isAsked:a,isHeading:l[w+1]===":"}),u="")})}}),t}var ie=`
  (can|could|would|will) (you|we) [be able to] | (would|do) you mind | would you be (up for|ok with|willing to|open to) | are you up for
  | (i want|i need|id like|id love|id prefer|i prefer|i expect|im asking|i would like|we want|we need) (you|us) [to] | id rather (you|we) | (i want|id like|id p\
refer|i prefer) that you
  | id (appreciate|prefer|love|like) [it] if (you|we) [could|would] | (it would|itd) (be great|be good|be nice|help) if you [could|would]
  | (you|we) (can|should|must|may|will|need to|have to|ought to) | youre (meant|supposed|free|going|allowed|cleared|ok|good) to | youll (need|have) to
  | (make sure|be sure|remember|try|feel free) [to|you] | lets | how about [we|you] | why dont (we|you) | shall we | time to | go ahead | from now [on] | from h\
ere [on] [out|in]
  | going forward | (for|in) (now|today|tonight|the future|future) | this time [around|round] | for (this|the rest of [this|the]) [one|session|task|job|run|day|\
part|bit|feature]
  | mind | if you dont mind | if possible | by the way | (from|at) this point [on] | (on second|second) thoughts? | as (always|usual|before) | change of plans?
  | please [to] | kindly | just | simply | now | also | always | again | instead | still | really | actually | maybe | today | tonight | first
  | ok | yes | yeah | yep | no $ | hey | hi | oh | um | hmm | ugh | whoa | woah | dude | bro | man | claude | alright | right | well | look | listen | seriously\
 | honestly
  | sorry | thanks | thank you | btw | fyi | great | good | cool | fine | anyway | nah | lol`,se=`a about actually after again ahead all along already also am a\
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
ning onward onwards forward instead anyway honest constantly always`,O=`(do|handle|fix|finish|complete|work|run|proceed|continue|go|carry|keep|take|get|implemen\
t|refactor|migrate|port|convert|rename|update|upgrade|check|review
  |audit|resolve|address|tackle|clean|sort|execute|operate|act|rewrite|investigate|debug|apply|clear|close|burn|ship|knock|deal|drive|see|triage|doing|working|r\
unning|proceeding|finishing)`,$="(it all|it|this one|this|that|these|those|them|things|everything|all of (it|this|them)|(the|this) (rest|work|job|task|whole thi\
ng))",y=`(dont [ever|even] [bother|keep] | never | no need (to|for [you to]) | (you|theres) no need to | (you|i) dont (need|have|want) [you] to | you (neednt|sh\
ouldnt) | stop | quit | not [to]
  | without | no more | avoid | enough [with|of])`,P=`(write|build|create|add|make|implement|generate|design|want|need) * (script|wizard|cli|bot|chatbot|install\
er|runner|tool|program|app|daemon|agent|assistant|tour|tutorial|animation|player|debugger|playbook|macro|workflow|pipeline|job|flag|option|visualizer|stepper)
  | (it|script|wizard|cli|bot|tool|program|app) (should|must|needs to|has to)`;var Pe={pace:"(pace|pacing)",posture:"posture",intent:"([execution] (intent|profile))",coach:"(coach|coaching)"},ae={headless:"tests?|e2e|browsers?|chrome|chrom\
ium|firefox|playwright|puppeteer|selenium|cypress|ci|server|display|screenshots?|blender|unity|godot|emulator|window|gui|cms|scraper|pi|vm|ui",watch:"tests?|jes\
t|vitest|webpack|vite|tsc|build|compiler|rebuilds?|files?|nodemon|save|reload|cargo|esbuild|sass|tailwind",fast:"i2c|bus|clock|compression|encoder|build|scan|sc\
anner|charging|camera|sensor|ocr|flag|model|opus",autopilot:"drone|px4|ardupilot|gke|cluster|tesla|vehicle|car|plane|aircraft|intune|waypoints?|ship",guided:"dr\
one|px4|ardupilot|mavlink|copter|vehicle|waypoints?|tour|wizard|takeoff",autonomous:"robot|drone|rover|vehicle|car|teleop|oracle"},T=`((go|going) [back|with] | \
(switch|change|go|move) from _ [mode|pace|posture|intent|profile] [back] to | (switch|change|go|move|flip|shift|drop|return|revert|get|come|jump|bump|put|set|ta\
ke|kick|reset|switching|going|dial|step) [me|us|yourself|it|things] [back|over|up|down] (to|into|on|in|onto)
  | back (to|on|in|into) | use | using | enable | activate | engage | enter | start | try | turn on | (stay|be|work|run|continue|proceed|operate|keep going) (in\
|on|at|with) | (do|run|finish|handle) ${$} (in|on|at|with)
  | make (it|that) | i meant? | (i want|i need|id like|id prefer|give me) [to (use|try|be in|work (in|at)|(go|switch) [back] to)] | youre [now] (in|on) | (want|\
need) you (in|on))`,je="(set|change|switch|flip|make|put|turn|reset|move|bump|drop|raise|lower|keep)",H=`[${je}] [the|your|my|our]`,Xt="is <fine|enough|ok|good|\
what i>|isnt|was|does|doesnt|do|means?|has|seems|keeps|works|vs|docs?|option|flag|file|setting|section|value|tests?|feature|support|code|field|to <me>|off",re="\
[no|oops|er|eh|uh|wait] [sorry] [make (it|that)|[i] meant?|rather|to|go]",Jt="(have|under|with|on|in|to|you|pick|choose|select|take|adopt|do|please|just|lets)",
Qt="(turn off|switch off|disable|deactivate|exit|leave|drop|end|cancel|quit|stop [using|being]|no more|enough [of|with]|kill|clear|(get|come|go|drop|switch|take\
 (me|us|yourself)) (off [of]|out of)|(im|were) done with|done with)";function Zt(e,t){let n=Pe[e],o=`[the|a] [full|fully] ${t}`,i=`(${n} [mode]|mode)`,s=ae[t],r=[
"fast","watch","budget"].includes(t),l=r?`(switch|change|back|return|go back|switch back) to ${t}`:`${T} ${o}`,a=`[${T}|do|have] (${o} mode|mode ${t}) [on] | ${l}`;
return{mentions:new RegExp(t),orders:{[`${t}-mode`]:{phrases:`(${a}) ($|for|while|until|from|please|im|now|today|tonight|again|before|during|instead|both|too|is\
 (fine|ok|enough|what i)|this|the rest|here|on (this|that|it)) | turn ${t} [mode] [back] on | ${t} on $ | ${H} mode [back] to ${t}`,isOpen:!0,notBeside:s},[`${t}\
-bare`]:{phrases:`${t} [please] $`,notBeside:s},[`${t}-please`]:{phrases:`${t} (please|it is|from (here|now)|for (now|this|the rest))`,notBeside:s},[`${t}-corre\
ction`]:`${re} ${t}`,[`${t}-off`]:{phrases:`${Qt} [the] ${t} ${r?i:`[${i}]`} | [turn|switch|take|shut] [the] ${t} [${i}] [back] off | ${y} (use|be in|be on|want\
|need) ${t} [${i}] anymore`,notBeside:s}},signs:{[`${t}-axis`]:`(^|${T}|${Jt}) [plain] ${o} ${n} <${Xt}> | (^|${je}|${T}) [the|your|my] ${n} [mode|level] [back|\
over] [to|is|on|at|in|should be] ${t} | /${e} ${t}`},meanings:[...t===F[e]?[]:[{...N(e,F[e]),leaving:t,when:[`${t}-off`]}],{...N(e,t),when:[`${t}-axis named`,`${t}\
-mode`,`${t}-correction again`,...r?[]:[`${t}-bare alone`,`${t}-please`]]}]}}function en(e){let t="(default|normal|usual|regular|standard)",n=e==="intent"?"([ex\
ecution] intent|execution profile)":Pe[e],o=`[${T}] [the|your] ${t} ${n} | ${H} ${n} [back] [to|on] [the|its] ${t} | (reset|clear) [the|your] ${e==="intent"?"ex\
ecution intent":n}`;return{mentions:/pac(?:e|ing)|posture|intent|profile/,orders:{[`${e}-default`]:o},meanings:[{...N(e,F[e]),when:[`${e}-default`]}]}}var qe=ge.
filter(e=>e!=="coach").flatMap(e=>[en(e),...te[e].map(t=>Zt(e,t))]);var E="(i|ill|id|im|let me)",j="(write|code|implement|build|program|type|solve|writing|coding|implementing|building|typing|programming)",q="(myself|on my own|by\
 hand|my own hands|alone|solo)",ze="(logic|bodies|body|implementations?|internals|insides?|guts|details|rest|blanks|gaps|todos|algorithms?|meat|hard parts?|real\
 (work|code))",Fe="(coach (mode|level|thing)|coaching|the coach|tutoring|tutor mode|mentoring|teaching mode|training wheels|pair programming|pairing)",Ue=`boss|\
player|enemy|enemies|heading|headings|cache|gzip|zstd|compression|zoom|log|logging|verbosity|phpstan|support|wcag|maze|spawns?
  |tilemap|puzzle|dungeon|optimization|nesting|warning|raid|difficulty|of the game|tier|driving`,tn="marks?|table|model|athletes?|team|fitness|sports?|feature|t\
ab|page|screen|bluetooth|ble|devices?|notifications?|emails?|widget|button|bus",Ge={1:"one",2:"two",3:"three",4:"four"};function nn(e){let t=`(${e}|${Ge[e]})`,n="\
(coach|coaching)";return{[`coach${e}`]:{phrases:`[${T}|do] ${n} [me] [mode] [at|on|in] [level] ${t} | ${H} ${n} [level|mode] [back|up|down] [to|at|on|in] [level\
] ${t} | [${T}|do] level ${t} ${n} | /coach ${e}`,isOpen:!0},[`level${e}`]:{phrases:`(${T}|do) level ${t} ($|on|for|while|with|please|now|today|this|from|again|\
instead)`,isOpen:!0,notBeside:Ue},[`bareLevel${e}`]:{phrases:`level ${t}`,notBeside:Ue},[`number${e}`]:`${re} [level] ${t}`}}var V=e=>[`coach${e}`,`level${e}`,`\
bareLevel${e} alone`,`bareLevel${e} heading`,`number${e} again`],He=ee.map(e=>({mentions:new RegExp(`${e}|${Ge[e]}`),orders:nn(e),meanings:[]})),Ve={orders:{writeItMyself:`\
(i want to|id like to|id rather|id prefer to|let me) [try [to]] ${j} (${$}|[all] the code) [all] [by] ${q} [from scratch]`,pair:{phrases:`[(i|id) [really] (want\
|like|love) [to] [do|make]|want to|do [some]|make|we] (pair program|pair programming|pairprogram|ping pong (pair|pairing|style)) ($|on|with (me|you)|this|it|tha\
t|the|through|for|together|today|please|time|style|mode)
        | [(i want|id like) to] pair (up $|with me|on (this|it|that|the)|up on) | [we|(i want|id like) to] (take turns|taking turns|alternate|trade off|tradeoff\
|swap) [with (me|you)] (writing|coding|implementing) | we take turns $`,isOpen:!0},coachOff:"[turn|switch|set] [the] (coach|coaching) [mode|level] [to] off | /c\
oach off | (turn off|disable|exit|stop) coach"},signs:{mine:`${E} ~ ${j} ~ [_] ${q} | ${E} ~ (do|doing|write|writing|type|typing) [all] (the [actual] (code|codi\
ng|typing|implementation|programming)|every line|all of it) | (i|let me [try]) (code (the|it|$)|write it|writing it|implement it|code it)
      | (code|keyboard|typing|coding) (is mine|from me) | mine to (write|code|implement|build) | all the implementation is mine | ${E} ${j} all ~ [_] [_] ${q} |\
 im the one ~ (codes?|coding|writes?|writing|typing) | ${E} ~ (do|figure|work) (it|this) [out] ${q}`,advice:`advise|advice|advices|advisor|advising|hints?|point\
ers|guidance|(guide|orient|steer|nudge|mentor|coach) me|nudges|pseudocode|tips|right direction|direction|feedback|(my|the|a) (mentor|tutor|rubber duck|reviewer)\
|sounding board
      | (you|only|just|yourself to) ~ (review <mine>|reviewing|explain|explaining|discuss|guide|critique) | review (what i write|my code)`,noCode:`${y} (write|w\
riting|give|giving|show|showing|generate|generating|hand) [me] [any|the] [of the] (code|solutions?|implementation|answer) ($|for|from|let|just|at all) | (dont w\
ant|want no|no) [any] code ($|from|please|at all)
      | ${y} (write|implement|solve|code) (it|this|anything) for me | (never|dont) (touch|touches|edit) ~ (code|files|source) | hands off`,learning:"to (learn|p\
ractice|practise)|(im|for) (learning|practicing|practising|learn|practice)|i learn|as (practice|an exercise)|homework",frame:"skeletons? ($|of|for|only|code|wit\
h|files?|first)|scaffold|scaffolding|stubs?|stubbed|signatures|outline|bare bones|shells?|boilerplate|todos?|failing tests|placeholders?|unimplemented|(empty|bl\
ank) [_] (functions?|methods?|class|classes|bodies|handlers?)|(the|file|project) structure|interfaces",iFill:`${E} ~ (fill|flesh) | ${E} ~ (${j}|add|do|handle|c\
omplete|finish|take|supply|provide|put) ~ ${ze} | ${E} [to] (implement|complete) (them|those|it|each|$) | ${E} (write|implement) the ~ ${q} | ${ze} ~ (to me|for\
 me|from me|mine|my job|${E} ~ ${j})
      | for me to (fill|implement|complete|write|finish) | filling ~ (my job|mine|on me) | ${E} ~ make ~ (pass|green)`,turns:"take turns|taking turns|(by|in) tu\
rns|alternate|alternating|trade off|tradeoff|ping pong|back and forth|swap|switch off",youOne:"you (write|do|code|implement|take|add) (a|an|one|the first|first)\
|(one|a) _ you|you (a _|first)|your (function|method|piece|turn|part)|you (and me|$)",iNext:"(i|ill) (write|do|code|implement|take|add) (the next|one|a|the foll\
owing|another|the second|the other|next)|(one|a) _ me|^ me (a _|next|$)|my (function|method|piece|turn|part)|then (me|i do)",explainBack:"(i|ive|ill|me) ~ (expl\
ain|explained|explaining|teach|walk you|say) ~ back ($|to|how|what|why|in|before|correctly|after|afterwards|when|until) | (i|me) ~ explain ~ [_] [_] (my own wor\
ds|to you) | (make|making|have|having|force) me [to] explain",quiz:"(quiz|test|grill|question|examine) me|(check|test|verify|sure) [that] (i understand|i unders\
tood|i get it|my understanding)|ask me to explain|i (have to|need to|must) explain (it|how it|what it|each|the code)",youWrite:"(write|generate|implement|build|\
code|written|generated)",endCoaching:{phrases:`((turn|switch|shut) (off|of)|disable|deactivate|finish|exit|leave|end|stop|quit|drop|cancel|kill|close|no more|en\
ough|done|cut|skip|forget|ditch|lose|out of|dont (want|need)) [with|of|more|anymore] [the|this|your|all] [whole] (${Fe}|(teaching|quizzing) me|taking turns) ($|\
for|now|please|today|mode|stuff|thing|session|altogether|entirely|completely|anymore|i|im|just|me|already|until|from|this|here|you)
        | ${Fe} (off|is over) | dont want to (pair program|pair|take turns|be coached)`,notBeside:tn}},meanings:[{axis:"coach",value:"1",when:[...V("1"),"writeI\
tMyself","mine advice","mine noCode","mine learning","noCode advice","noCode learning"]},{axis:"coach",value:"2",when:[...V("2"),"frame iFill"]},{axis:"coach",value:"\
3",when:[...V("3"),"pair","youOne iNext","turns iNext","turns youOne"]},{axis:"coach",value:"4",when:[...V("4"),"explainBack","youWrite quiz"]},{axis:"coach",value:"\
off",when:["coachOff","endCoaching named"]}]};var le="[fully|completely|totally|entirely]",We="(tokens?|credits?|quota|usage)",B=`[the|your|my|our] ${We} [use|usage|spend|spending|count|cost|costs|consumpti\
on|burn|budget]`,on="(subagents?|(parallel|extra|background|helper|other|more) agents)",Be=`jwt|oauth|cookies?|localstorage|wallet|csrf|lexer|tokenizer|chatbot|\
openai|refresh|bearer|keychain|erc20|stripe|embeddings?|rag|cpu|disk|ram
  |aws|gcp|azure|twilio|llm|wrapper|system prompt|users?|customers?|players?|(memory|battery|data|gpu|heap) usage|(design|auth|access|api|session|color) tokens?\
|ci|actions|storage`,Ke={orders:{autonomous:{phrases:`[you] ${O} [on|through|with|out|up|ahead|going|working] * ${le} (autonomously|in [an] autonomous (way|mann\
er|fashion)|with (full|complete|total) autonomy) | (go|be|run|act|operate|stay|work) [full] ${le} autonomous ($|on|for|from|here|now|until|with|this|please)
        | (you have|take|youve got|i give you|im giving you|you get) (full|complete|total) autonomy | (full|complete|total) autonomy ($|on|for|from) | ${le} aut\
onomously (${O}|$)`,isOpen:!0,notBeside:"robots?|drones?|rovers?|vehicles?|npcs?"},frugal:{phrases:`(save|conserve|spare|watch|mind|ration|minimize|minimise|eco\
nomize|go (easy|light|cheap|sparingly) on|(be|stay) _ (with|on|of|about)|ease up on|cut (down|back) on) [on] [some] ${B}
        | keep ${B} [way|really|very] (low|down|minimal|to a minimum|small|tight|in check|lean|as low as) | ${y} (waste|wasting|burn|burning|blow|blowing|eat|ea\
ting|drain) [through|up] [so many|too many|all|any|more] ${B}
        | (use|spend|using) (as few|as little|fewer|less|minimal|minimum|the (fewest|minimum|least)) ${We} | be token (efficient|frugal|conscious) | minimal ${B}`,
notBeside:Be}},signs:{fuel:{phrases:"tokens|credits?|quota|usage|token (budget|spend|use|cost|count|bill|burn)|(my|our|the) (claude|weekly|daily|monthly|plan|ho\
ur|pro|max) ~ (limit|cap|spend|bill|allowance)|my (limit|plan|cap|allowance)|out of [my own] pocket|cant afford|(cost|costs|costing) me",notBeside:Be},thrift:`(\
cheap|cheaply|cheapest|frugal|frugally|thrifty|economical|economic|economy|economize|sparing|sparingly|stingy|conserve|conserving|ration) | (go|take it) (easy|l\
ight) | (spend|use|using|burn) ~ (as little|as few|less|fewer|minimum|least|too many|so many)
      | keep ~ (low|down|lean|minimal|minimum) | (minimize|minimise) how | make ~ last | dont use more | ${y} (waste|wasting|burn|burning|blow) | (save|saving) \
(me|my|on|some|money) | cut ~ (down|back) | (minimal|minimum) (spend|cost) | spend ~ (wisely|carefully)`,noAgents:`(${y}|no|skip|zero|rather than|instead of) ~ ${on}\
 | (stay|keep|do) ~ in (this|the|the main|one) (chat|thread|conversation)`,onItsOwn:`${$} (on your own|by yourself|unsupervised)`,fixAll:"fix (everything|all [t\
he] (issues|findings)|every (issue|finding)|whatever) (you find|the review|that comes up)"},meanings:[{axis:"intent",value:"autonomous",when:["autonomous","onIt\
sOwn fixAll"]},{axis:"intent",value:"budget",when:["frugal","fuel thrift","fuel noAgents","noAgents thrift"]}]};var b="(steps?|phases?|stages?|milestones?|subtasks?)",R=`(${b}|parts?|items?|tasks?|changes?|edits?|pieces?|chunks?|files?|commits?|sections?|ones?|things?|fix\
|moves?)`,S="(each|every) [single|little|major|individual|of (the|these|those)]",W=`(ok|go ahead|go|approval|confirmation|confirm|sign off|signoff|reply|review|\
say so|green light|greenlight|signal|word
  |response|input|feedback|thumbs up|permission|nod|yes|cue|continue|answer|blessing|command|instruction)`,Ye=`(i|ive) [_] [_] (say|said|tell|told|confirm|confi\
rmed|approve|approved|reply|replied|give|given|ok|okd|okayed|respond
  |review|reviewed|check|checked|type|write|sign|signed|look|looked|seen|read|verify|verified|test|tested|answer|allow|nod)`,ue="(stop|stopping|pause|pausing|ha\
lt|halting|wait|waiting|hold|holding|freeze|sit tight|stand by|check in|checking in)",K="(move on|moving on|continue|continuing|proceed|proceeding|go on|going o\
n|go further|advance|carry on|go ahead|resume)",Y=`(what (youre|your|you) [are] [currently] (doing|up to|working on|do|make|about to do|changing|going to do)|wh\
ats (happening|going on)
  |where (youre|you are|things (are|stand))|how its going|(which|what) (${b}|one) (youre|you))`,ce=`(commentary|narration|narrating|narrate|play by play|blow by\
 blow|chatter|chit chat|yapping|announcements?|announcing|announce
  |banners|(progress|status|step|phase|running|intermediate|interim) (updates?|reports?|notes|messages|output|talk))`,Xe=`(no|skip|cut|drop|spare me|lose|ditch|\
zero|kill|mute|hide|sick of|tired of|dont (need|want|care)|${y})`,sn="(done|finished|finish|complete|completed|over|ready|green)",an="rate|limits?|429|throttled\
?|throttling|animation|polling|requests|scroll|video|playback|fps|motor|speed|transition|carousel|spinner",Je={orders:{slowDown:{phrases:"slow [way|right|the (h\
ell|fuck|heck|f)] down | (go|take (it|things|this)) [a bit|a little|more] (slower|slowly|slow)",notBeside:an},stepAtATime:"[go|do (it|this)|take (it|this|things\
)|work] one step at a time",pauseAfterEach:{phrases:"(pause|stop|halt) (after|between|at) [each|every] (steps?|phases?) $",notBeside:P},quitPausing:`(stop|quit|\
no more|enough [with] [the]) (pausing|pauses) | (${y} ${ue}|no (pauses|pausing|stopping)) [for (me|my ${W})] (after|between|at) [${S}] ${b}`,narrate:`narrate [${Y}\
|${S} ${R}|[the|your] (steps|progress|work|phases)] | (give me|keep|i want|id like) a running commentary`,workSilently:{phrases:`(work|working|proceed|continue|\
carry on|keep going|operate|get on with it|(do|finish|handle|get|complete) ${$} [done]) (silently|quietly|in silence)
        | (stay|be|keep|remain|go|work) (quiet|silent) (until|while you|as you) | ${O} [through] the (whole|entire|rest) * (silently|quietly) | autopilot (it|th\
is|the rest)`,isOpen:!0},runSilently:{phrases:`(run|execute) [${$}] (silently|quietly) | (go|be|stay) silent | silent mode`,notBeside:P},noChatter:`${Xe} [to] [\
out|with] [the|your|any|all the|all that|all|those|these] [running|constant|step by step] ${ce} [${S} [_] ${R}|${Y}]
      | (stop|quit) (telling me|explaining|describing|reporting) [about] ${S} [_] ${R}`},signs:{boundary:`(after|between|before|at|in|following|of|for) [you] [f\
inish|finishing|complete|completing] ${S} (${R}|$) | between ~ (${b}|them|each|tasks|parts|items|changes) | in between | ${S} ${b}
      | (each|every) time you (finish|complete) | per ${b} | (a new|the next|another|no) ${b} | the next (one|$) | (a|one) ${b} [only] $ | at a time | ${b} by ${b}`,
inTurn:`(after|between|before) (each|every) | at a time | one by one | (${R}|bit) by (${R}|bit) | (in|with) [small|baby] (steps|phases|stages) | (one|a single|f\
irst) ${b} | (just|only) one | (each|every) time $`,halt:"(stop|stopping|pause|pausing|halt|halting|freeze|wait|waiting|checkpoint|(take|make|give me) a (pause|\
break|stop)|(break|hold) (after|between|at)|check in|hand [control] back|end your turn)",awaitMe:`${ue} ~ (for me|on me|until ${Ye}) | (wait|waiting) me | (for|\
need|needs|get|getting|await|expect|wait|waiting|requires?|have|without|on) my [explicit] ${W} | ${W} from me | until i ~ (told you|tell you|say so) | (only|unt\
il|unless) [${K}] [when|after|once|if] ${Ye}
      | (wait|waiting|ask|asking) for [a|an] (approval|confirmation|go ahead|ok|sign off) | (check|checking|confirm) [in|back] with me | (let me|i [want|need|ha\
ve] [to]|ill|id like to) (approve|sign off|confirm|ok|greenlight)
      | (ask|asking) [me] (before|whether to|if you can) [you] ${K} | (let me|i (want|need) to|id like to) (review|check|see|inspect|look|verify|test) ~ before \
(you ${K}|the next|${K}|you (start|do|move)) | ill (tell you|say|let you know) when`,tooFast:"(youre|your|you) [going|moving|go] [way|much|far] too fast | (raci\
ng|rushing|running|charging|race|rush|charge) ahead | i cant (keep up|follow) | slow down",tell:`narrate|narrating|narration|narate|running commentary|play by p\
lay|commentary|commentate|(talk|explain) (while|as) you|out loud|(keep|keeping) me (posted|updated|informed|in the loop)|announce (each|every|them|the ${b}|what\
|${b})|announcing|call out ${S}
      | (tell|telling|say|saying|explain|explaining|describe|describing|show|showing|know|report|reporting|mention|see|hear|inform|update|note|log|post|flag|nam\
e|comment|talk|talking|walk) ~ [_] (${Y}|${S} ${b}|[your] progress|as you (go|work))
      | (updates?|a line|a note|a sentence|liner|heads up|status|update) ~ ((each|every|per) ${b}|as you (go|work)|along the way|coming) | (progress|status) (up\
dates|notes) | (talk|walk) me through ~ (as|while) you | (want|like) to follow along`,asYouGo:"(as|while) (you|youre) (go|work|going|working|do it|proceed)|alon\
g the way",noPause:`(dont|never|no|not|isnt|without|neednt|zero) ~ (${ue}|pauses|stops|breaks|block|blocking) | (dont|never) ~ (my ${W}|type continue|say contin\
ue|approve) | (keep|keeping) (on going|going|moving|rolling|working|on) | (carry|push|press|roll|plow|plough|move|straight) (on|ahead|through)
      | end to end | in one go | nonstop | non stop | continue (automatically|until|by yourself|on your own|$) | (stop|quit) (pausing|stopping|waiting)`,onAutopilot:{
phrases:"^ [please|just] _ (the|all|every|this|these|those|it|them|everything) * on autopilot ($|please|for|while)",notBeside:`i was|${ae.autopilot}`},quiet:`si\
lently|quietly|in silence|(stay|be|keep|remain|go|work|run) (quiet|silent)|shut up|radio silence|heads? down|(not a|without a|want to hear a) (word|peep)|(dont|\
never) ~ (hear from you|say anything|talk|speak|message me|update me|tell me ${S})
      | ${Xe} ~ (${ce}|updates|talking|noise|step by step|the [intermediate] (steps|process|details|progress)|${Y}|${S} ${b}) | (${ce}|updates) ~ (noise|annoyin\
g|exhausting|distracting|too much) | say nothing`,onlyEnd:`(only|just|all i) ~ [_] (final|end|finished|results?|outcome|summary|diff) | (final|end|finished) (th\
ing|results?|summary|output|answer|diff) | results? only | (when|once|until) ~ [_] ${sn} | ill ~ (the|your) (results?|summary|diff|outcome) | (at|until) the [ve\
ry] end`},meanings:[{axis:"pace",value:"narrated",leaving:"guided",when:["quitPausing"]},{axis:"pace",value:"guided",when:["slowDown","pauseAfterEach","stepAtAT\
ime alone","halt boundary","awaitMe boundary","awaitMe inTurn","tooFast inTurn","tooFast awaitMe","stepAtATime halt"]},{axis:"pace",value:"narrated",when:["narr\
ate alone","narrate asYouGo","tell noPause","tell asYouGo alone"]},{axis:"pace",value:"autopilot",when:["workSilently","onAutopilot named","noChatter","runSilen\
tly alone","quiet onlyEnd"]}]};var Qe="(ask|asking|bother|bothering|bug|bugging|ping|pinging|interrupt|interrupting|prompt|prompting|pester|pestering|disturb|wake|message|text|call)",X="(deci\
sions?|choices?|calls|tradeoffs?|judgment calls?)",he="(yourself|on your own|alone|unilaterally|by your own)",Ze="(normal|normally|usual|usually|regular|default\
|ordinary|like before|as before|standard)",et=`(away|afk|offline|out|off|gone|unavailable|unreachable|asleep|ooo|driving|travelling|traveling|camping|flying|sle\
eping|leaving|commuting
  |not (around|here|available|reachable|at my|watching|going to be)|(in|into|on|at|to|for) ~ (meetings?|calls?|flight|plane|train|lunch|dinner|gym|bed|sleep|cla\
ss|dentist|doctor|vacation|holiday|road|workshop|interviews|conference|wedding|exam|airport))`,tt={orders:{neverAsk:{phrases:`${y} [stop to|stopping to] ${Qe} [\
to] (me|us) (anything|a [single] thing|(any|anymore) [more|further] [clarifying] questions|[with] [more|clarifying] questions|at all|(for|about|with) anything|n\
othing) ($|at|for|until|while|today|tonight|from|else|just|im|ill|i|please|again|unless|not|ever|anymore|during|this|ok)
        | ask me nothing | (no|zero) [more] questions (for|to) me | ${y} [stop to] (ask|asking) (anything|[any] [more|clarifying|follow up] questions) $ | ${y} \
(come|coming) [back] to me with questions | never [stop to] ask [me] $ | (stop|quit) (asking|bugging|pestering) me $`,isOpen:!0},unattended:`${O} [${$}] unatten\
ded`,imBack:"im back [now|again|at (my|the) (desk|keyboard|computer)|online|from (lunch|dinner|my _|the meeting)] $",quitConsulting:{phrases:"(you dont (have|ne\
ed) to|no need to|stop|quit) ((consult|consulting|(check|checking) with) me (on|about) (every|each|all)|(run|running|bring|bringing) (every|each|all) ~ (by|past\
|to) me|consulting me)",isOpen:!0}},signs:{noAsk:`(${y}|no|dont want to be|rather than|instead of) [stop to|stopping to|to] (${Qe}|asked|(check|checking) (in|ba\
ck|with me)|consult|consulting) | (no|zero|without|enough|dont|never) ~ (questions?|check ins|interruptions)
      | (dont|never) ~ (for|on) (my|an|any|me) (input|answer|reply|clarification|$) | (dont|never) wait (for|on) answers | no asking | (nobody|no one) ~ (to ans\
wer|to ask) | (answer|settle|resolve) ~ (questions?|it|them) yourself`,noAskAtAll:{phrases:"without (asking|prompting|consulting|bothering|checking with) me ($|\
[on|about] anything|[any] questions|a single) | without asking (anything|[any] questions)",notBeside:"(dont|never|nothing) ~ ~ ~ without"},away:`(im|ill be|i go\
|i have to be|i (have|need) to|were|ill) ~ ${et} | (going|heading|headed|stepping|logging|signing|off|leaving|boarding) ~ (${et}|home) | me as (unreachable|away\
|offline|gone) | wont get ~ answers? | afk | brb | overnight | over the weekend | unattended | (til|until) (morning|tomorrow|monday) | while i sleep | no (signa\
l|internet|wifi|reception)
      | back (at|in|by|around) # | (^|i) (wont|cant) ~ (around|here|available|reachable|at my|answer|reply|respond|watching|checking|online|see) | (nobody|no on\
e|no human) ~ [_] (here|around|watching|there|keyboard|answer|available) | good night | goodnight | about to board | (ive|i have) [got] a ~ (meeting|flight|work\
shop|exam)`,youDecide:`^ choose $ | (decide|choose|pick|figure|settle|answer|resolve|handle|sort|${X}) ~ ${he} | (you|just) (decide|pick|choose) | ${X} ~ (is yo\
urs|are yours|without me) | assume (whatever|something|the) | decide $ | decide everything | your [own] [best] (judgment|discretion|gut|call|guess|instincts?) |\
 (make|take) (all|every|any|the|your own) [_] (${X}|call) | make [_] assumptions
      | (pick|choose|take|use|go with) ~ (defaults?|safest|safer|sensible|reasonable|recommended|best option|whatever|simplest|something) | (youre|your) on your\
 own | figure it out`,back:"im [finally|right|now] (back|here|around|available|reachable|online|awake|returned|again|at (my|the) (desk|keyboard|computer|laptop)\
) | back (now|online|at (my|the)|from) | (meeting|meetings|call|lunch) ~ (over|done|ended|finished) | [just] landed | i [have] returned | im out of ~ meetings?",
mayAsk:"(can|may|free to|fine to|ok to|go back to|resume|start) ~ (ask|asking|questions|ping|check in) | ask (me|away) ~ again | questions ~ (fine|ok|welcome|al\
lowed|again) | ask (away|me [things|stuff|questions|anything]) $",asUsual:`(ask|asking|questions?|check in|checking in|check ins) ~ [_] ${Ze} | ${Ze} ~ (asking|\
questions|questioning|check ins)`,askMe:`(ask|asking|consult|ping|involve|include) [to|with] (me|us) | (check|checking|checked|confirm|talk|discuss|speak|sync|c\
lear|raise) ~ with me | (by|past|through) me | to me ($|too|first|before|instead|rather) | my (way|input|opinion|take|view|say|preference) | get mine | (loop|pu\
ll|bring|rope) me in
      | (which way|what) i (want|prefer|think) | let me (decide|choose|pick|weigh in|make|have) | i ~ (a say|weigh in|be (consulted|asked|involved|looped)) | (i\
 (want|get)|id like) to (make|decide|choose|pick) | ask [first] $ | (are|is) mine | i (make|decide)`,choice:`(decisions|choices|tradeoffs?|judgment calls?|judgm\
ent) | (a|any|every|each|real|big|major|design|important) ~ (decision|choice|call|fork|crossroads) | (big|design|important|hard|tough|close|architecture|archite\
ctural) calls
      | (when|whenever|time|where|wherever|anything|if) ~ [_] [_] ((more than one|multiple|several|two) ~ (ways?|options?|approach|approaches)|torn|(choose|pick\
|decide) between|either way|matter of (opinion|taste)|debatable|subjective|toss up|non obvious) | (ambiguous|tricky|debatable) (stuff|bits|parts|things|ones|cas\
es)
      | (whenever|any time|anytime|every time) ~ (unsure|not sure|in doubt|ambiguous|unclear|uncertain) | before (you decide|deciding) anything | before (choosi\
ng|deciding|picking) between | (doubt|torn) between`,dontDecide:`(${y}|rather than|instead of) [just] (decide|deciding|pick|picking|choose|choosing) (things|stu\
ff|everything|for me|${he}|$) | ${y} (make|making|take|taking) ~ ${X} ~ (${he}|without|for me)`},meanings:[{axis:"posture",value:"watch",leaving:"consult",when:[
"quitConsulting"]},{axis:"posture",value:"consult",when:["askMe choice","askMe dontDecide","dontDecide choice"]},{axis:"posture",value:"watch",when:["asUsual","\
back mayAsk","imBack alone"]},{axis:"posture",value:"headless",when:["neverAsk","noAskAtAll","unattended","noAsk away","noAsk youDecide","away youDecide","noAsk\
 autonomous"]}]};var nt=(e,t)=>e.flatMap(({mentions:n,[t]:o={}})=>Object.entries(o).map(([i,s])=>({name:i,mentions:n,...typeof s=="string"?{phrases:s}:s}))),ot=({name:e,phrases:t,
isOpen:n,notBeside:o,mentions:i})=>({name:e,isOpen:n,pattern:h(t,i),notBeside:o?h(o):void 0});function rn(e){let t=nt(e,"orders"),n=nt(e,"signs"),o=new Set(ne([
...[...t,...n].map(({phrases:i})=>i),ie,se].join(" ")));return{orders:t.map(ot),signs:n.map(ot),meanings:e.flatMap(({meanings:i})=>i),leadIn:h(ie),smallTalk:new Set(
ne(se)),known:o,spell:Oe(o)}}var it;function J(){return it??=rn([...qe,Je,tt,Ke,...He,Ve]),it}var st=4,ln=h("[actually|oh|hmm|no|sorry] ((scratch|forget|ignore|cancel) that|never mind|just kidding|jk|wait no|no wait|actually (no|dont)|not really|not (yet\
|now|today)) [actually] $"),un=h("me|my|mine|myself|i|im|ill|id|ive|you|your|youre|yourself|lets|narrate|narrating|commentary|subagents?|afk"),cn=h(P),de=({text:e},{
known:t})=>e.split(" ").every(n=>!n||t.has(n));function at(e,t,n){let o=e.map(({text:a})=>a).join(""),i=mn(e,o),s=a=>n.orders.some(u=>u.name===a),r=a=>{let u=e.
slice(Math.min(...a),Math.max(...a)+2),d=u.filter((c,p)=>a.includes(Math.min(...a)+p)),w=d.at(-1);return u.some(c=>un.foundIn(c.text)&&(d.includes(c)||c.sentence===
w?.sentence))?!0:d.every(c=>de(c,n))&&!cn.foundIn(o)};function l(a){return n.meanings.flatMap(u=>{let d=(p,m)=>p==="named"||p==="alone"&&t||p==="heading"&&m===0&&
e[0]?.isHeading===!0||p==="again"&&a.some(g=>pn(g,u,m)),w=u.when.flatMap(p=>{let[m="",...g]=p.split(" ");return(i.get(m)??[]).flatMap(k=>{let v=f=>d(f,k)?k:hn(i.
get(f)??[],k),A=[k,...g.map(v)];if(!A.every(f=>f!==void 0))return[];let C=A.map(f=>e[f]?.sentence??0);return Math.max(...C)-Math.min(...C)>1?[]:s(m)||g.includes(
"named")||r(A)?A:[]})}),c=Math.max(...w);return w.length?{meaning:u,clauses:w.filter(p=>c-p<=st)}:[]})}return l(l([])).filter(({clauses:a})=>!dn(e,Math.max(...a)))}
var hn=(e,t)=>e.filter(n=>Math.abs(n-t)<=st).sort((n,o)=>Math.abs(n-t)-Math.abs(o-t))[0],dn=(e,t)=>e.slice(t+1,t+3).some(({text:n})=>ln.at(n,0));function mn(e,t){
let n=new Map,o=new Map;return e.forEach(({cues:i,signs:s},r)=>{for(let{name:l,notBeside:a}of[...i,...s])o.has(l)||o.set(l,a?.foundIn(t)??!1),o.get(l)||n.set(l,
[...(n.get(l)??[]).slice(-7),r])}),n}function pn(e,{axis:t},n){let o=Math.max(...e.clauses);return e.meaning.axis===t?o<n:t!=="coach"&&Math.abs(o-n)===1}var gn=h("[im] (just|only) (asking|curious|wondering) | out of curiosity | hypothetically"),fn=h("this (time|once|one|session|task|job|run) | for (now|this|toda\
y|tonight) | (of|for) the (session|day)");function yn(e){let t=Me(De(e),J()),n=t.map(l=>l.text).join(""),o=t.every(l=>l.isPlain||l.signs.length>0&&de(l,J())),i=gn.
foundIn(n)?[]:at(t,o,J()),s=({meaning:l,clauses:a})=>(l.leaving?0:t.length)+Math.max(...a);i.sort((l,a)=>s(l)-s(a));let r=i.filter(l=>i.findLast(({meaning:a})=>a.
axis===l.meaning.axis)===l).map(({meaning:{axis:l,value:a,leaving:u},clauses:d})=>({...N(l,a),leaving:u,words:wn(t,d)}));return{hits:r,isWholePrompt:o,isForNow:r.
length>0&&fn.foundIn(n)}}function wn(e,t){let n=e.slice(Math.min(...t),Math.max(...t)+1),o=({link:i})=>/^[a-z]/.test(i)?` ${i} `:`${i} `;return n.map((i,s)=>(s?
o(i):"")+i.source).join("").replace(/[.!]+$/,"")}var bn=e=>Object.fromEntries(yn(e).hits.map(({axis:t,value:n})=>[t,n]));export{bn as requestedValues};
