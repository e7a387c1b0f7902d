#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Qn=Object.create;var Ut=Object.defineProperty;var er=Object.getOwnPropertyDescriptor;var tr=Object.getOwnPropertyNames;var nr=Object.getPrototypeOf,rr=Object.prototype.hasOwnProperty;var ut=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var ze=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var sr=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of tr(t))!rr.call(e,s)&&s!==n&&Ut(e,s,{get:()=>t[s],enumerable:!(r=er(t,s))||r.enumerable});
return e};var F=(e,t,n)=>(n=e!=null?Qn(nr(e)):{},sr(t||!e||!e.__esModule?Ut(n,"default",{value:e,enumerable:!0}):n,e));var ne=ze((Cs,Wt)=>{Wt.exports=ut("node:fs")});var $e=ze((si,rn)=>{rn.exports=ut("node:path")});var on=ze((li,sn)=>{sn.exports=ut("node:child_process")});var Tn=ze((to,nt)=>{function $n(e){return Array.isArray(e)?e:[e]}var be=void 0,z="",ke=" ",O="\\",Kr=/[.*+?()[\]{}^$|\\/]/,Pn="\uFEFF",Yr=/^\/\*{2,}$/,Qr=/^\\!/,
es=/^\\#/,ts=/\r?\n/g,ns="//",xe=47,En=46,C="/",In="node-ignore";typeof Symbol<"u"&&(In=Symbol.for("node-ignore"));var Mn=In,ce=(e,t,n)=>(Object.defineProperty(
e,t,{value:n}),n),Rn=()=>!1,_n={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"\
!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},rs="\\]^-[",Ke=e=>rs.indexOf(e)<0?e:O+e,ss="(?!\\/)",is=(e,t)=>{if(e)return`[^\\/${t}]`;let n=`\
[${t}]`;return new RegExp(n).test("/")?ss+n:n},os=(e,t)=>{let{length:n}=e,r=t+1,s=z,i=e[r];(i==="!"||i==="^")&&(s="^",r++);let u=z,o=z;for(;;){let c=e[r];if(c===
be)return null;if(c===O){let l=e[++r];u+=Ke(l),o=l}else if(c==="-"&&o&&r+1<n&&e[r+1]!=="]"){r++;let l=e[r];l===O&&(l=e[r+=1]),o<=l&&(u+=`-${Ke(l)}`),o=z}else if(c===
"["&&e[r+1]===":"){let l=r+2,a=l;for(;a<n&&e[a]!=="]";)a++;if(a===n)return null;if(a>l&&e[a-1]===":"){let p=e.slice(l,a-1);if(!Object.prototype.hasOwnProperty.call(
_n,p))return null;u+=_n[p],o=z,r=a}else u+=Ke("["),o="[",r=l-2}else u+=Ke(c),o=c;if(r++,e[r]==="]")return{end:r,source:is(s,u)}}},Ct="[]",De="\0",us=new RegExp(
`${De}(\\d+)${De}`,"g"),et="\uE000",tt="\uE001",An=e=>e===De||e===et||e===tt,cs=e=>{let t=[],n=u=>`${De}${t.push(u)-1}${De}`,{length:r}=e,s=z,i=0;for(;i<r;){let u=e[i];
if(u===O){let o=e[i+1];o===C&&i+2===r?s+=n(Ct):o==="*"||o==="["||o===ke?s+=e.slice(i,i+2):s+=n(Kr.test(o)?O+o:An(o)?`[${o}]`:o),i+=2}else if(An(u))s+=n(`[${u}]`),
i++;else if(u==="["){let o=os(e,i);o===null?(s+=n(Ct),i=r):(s+=n(o.source),i=o.end+1)}else s+=u,i++}return{source:s,sources:t}},Ft=null,ls=/\/(?!$)/,Re="[^\\/]*",
fs=[[/(\\+)( ?)/g,(e,t,n)=>n?t.slice(0,t.length-t.length%2)+ke:t,O+ke],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,
()=>"[^/]","?"],[/^\//,()=>"^",C],[/\//g,()=>"\\/",C],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[Ft,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(ls.test(t)?"^":"(?:\
^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,n)=>t+6<n.length?n.slice(t+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${tt}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,
(e,t)=>t+Re,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,n)=>n===z?t+et:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>O,O+O],[/\\\\/g,()=>O,O+O],[/\\\[([^\]/]*?)($|\])/g,(e,t,n)=>`\
\\[${t}${n}`,"["],[Ft,e=>{let t=e[e.length-1];return!t||t===et||t===tt?e:t===C?`${e}$`:`${e}(?=$|\\/$)`}]],as=/(^|\\\/)?\uE000$/,Ye="regex",Sn="checkRegex",On="\
_",ps=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,hs=/\uE001$/,ys=()=>"[\\s\\S]",ms=(e,t)=>{let n=z;for(let r=t+1;r<e.length&&!e[r].wildcard;r++)n+=e[r].single;
return n},gs=e=>{if(e.indexOf(Re)<0)return e;let t=[],{length:n}=e,r=0;for(;r<n;){let o=e[r];if(e.startsWith(Re,r))t.push({wildcard:!0}),r+=Re.length;else if(o===
"["){let c=r+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<n&&e[c]!=="]";)c+=e[c]===O?2:1;c++,t.push({single:e.slice(r,c)}),r=c}else if(o===O)t.push({single:e.slice(r,
r+2)}),r+=2;else if(o==="("){let c=0,l=r;do e[l]===O?l++:e[l]==="("?c++:e[l]===")"&&c--,l++;while(l<n&&c>0);"*+?".indexOf(e[l])>=0&&l++,t.push({boundary:e.slice(
r,l)}),r=l}else o==="^"||o==="$"?(t.push({boundary:o}),r++):(t.push({single:o}),r++)}let s=z,i=[],u=()=>{let o;i.forEach((c,l)=>{c.wildcard&&(o=l)}),i.forEach((c,l)=>{
if(!c.wildcard){s+=c.single;return}s+=l===o?Re:`(?:(?!${ms(i,l)})[^\\/])*`}),i=[]};return t.forEach(o=>{if(o.boundary===void 0){i.push(o);return}u(),s+=o.boundary}),
u(),s},Dn=e=>{Yr.test(e)&&(e="**");let{source:t,sources:n}=cs(e),r=fs.reduce((s,[i,u,o])=>i===Ft?u(s,e):o!==be&&s.indexOf(o)<0?s:i.test(s)?s.replace(i,u.bind(e)):
s,t);return n.length?r.replace(us,(s,i)=>n[i]):r},ds=(e,t)=>{e[e.length-1]===C&&(t=Dn(e.slice(0,-1)));let n=t.slice(0,-1),r=t[t.length-1];return r===et?`${n}$`:
r===tt?n:Ct},Cn=e=>{let t=e.indexOf(C);return t<0||t===e.length-1},vs=e=>{let t=e.length-1,n=e.lastIndexOf(C,e[t]===C?t-1:t);return n<0?e:e.slice(n+1)},bs=e=>{if(e.
charCodeAt(0)===xe||e.indexOf(ns)>=0){let r=e.split(C).filter(Boolean);return r.pop(),r.length?r.join(C)+C:z}let t=e.length-1,n=e.lastIndexOf(C,e.charCodeAt(t)===
xe?t-1:t);return n<0?z:e.slice(0,n+1)},Ce=e=>typeof e=="string",xs=e=>e&&Ce(e),ks=e=>(e[e.length-1]==="\r"?e.slice(0,-1):e).split(ts).filter(Boolean),jt=class{constructor(t,n,r,s,i,u){
this.pattern=t,this.mark=n,this.negative=i,ce(this,"body",r),ce(this,"ignoreCase",s),ce(this,"regexPrefix",u)}get _basenameOnly(){return ce(this,"_basenameOnly",
Cn(this.body))}get regex(){let t=On+Ye;return this[t]?this[t]:this._make(Ye,t)}get checkRegex(){let t=On+Sn;return this[t]?this[t]:this._make(Sn,t)}_make(t,n){let r=gs(
t===Ye?this.regexPrefix.replace(as,ps).replace(hs,ys):ds(this.body,this.regexPrefix)),s=this.ignoreCase?new RegExp(r,"i"):new RegExp(r);return ce(this,n,s)}},ws=e=>{
let t=0;for(;e[e.length-t-1]===O;)t++;return t%2===1},Es=(e,t)=>{let n=e.length,r;for(;;){for(t&&e[n-1]==="\r"&&n--,r=n;e[r-1]===ke;)r--;if(!t||e[r-1]!==`
`)break;n=r-1}if(r===n)return e.slice(0,n);let s=0;for(;e[r-s-1]===O;)s++;return s%2?e.slice(0,r-1)+ke:e.slice(0,r)},_s=(e,t,n,r,s)=>{let i=s&&e[0]===Pn?e.slice(
1):e;if(i[0]==="#")return;let u=!1;i[0]==="!"&&(u=!0,i=i.slice(1));let o=i[i.length-1];if((o===ke||r&&(o==="\r"||o===`
`))&&(i=Es(i,r)),!i||ws(i))return;i=i.replace(Qr,"!").replace(es,"#");let c=Dn(i);return new jt(e,t,i,n,u,c)},Tt=class{constructor(t){this._ignoreCase=t,this._rules=
[],this._basenameCount=0}_add(t,n){if(t&&t[Mn]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}
let r=Ce(t),s=r?t:t.pattern,i=xs(s)&&_s(s,r?be:t.mark,this._ignoreCase,!this._split,this._stripBOM&&!n);i&&(this._added=!0,this._rules.push(i),Cn(i.body)&&this.
_basenameCount++)}add(t){return this._added=!1,this._split=Ce(t),this._stripBOM=!this._split||t[0]===Pn,$n(this._split?ks(t):t).forEach(this._add,this),this._added&&
(this._literalRules=be),this._added}testLiteral(t){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:o})=>o[o.length-(o[o.length-1]===C?2:
1)]==="*")),r=!1,s=!1,i;for(let o=n.length-1;o>=0;o--){let c=n[o];if(c.checkRegex.test(t)){r=!c.negative,s=c.negative,i=c.negative?be:c;break}}let u={ignored:r,
unignored:s};return i&&(u.rule=i),u}test(t,n){let r=this._rules,{length:s}=r,i=this._basenameCount*2>=s,u=i?vs(t):t;for(let o=s-1;o>=0;o--){let c=r[o];if(c[n].test(
i&&c._basenameOnly?u:t)){let{negative:l}=c,a={ignored:!l,unignored:l};return l||(a.rule=c),a}}return{ignored:!1,unignored:!1}}},As=(e,t)=>{throw new t(e)},ee=(e,t,n)=>Ce(
e)?e?ee.isNotRelative(e)?n(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:n("path must not be empty",TypeError):n(`path must be a\
 string, but got \`${t}\``,TypeError),Fn=e=>{let t=e.charCodeAt(0);if(t===xe)return!0;if(t!==En)return!1;if(e.length===1)return!0;let n=e.charCodeAt(1);return n===
xe?!0:n!==En?!1:e.length===2||e.charCodeAt(2)===xe};ee.isNotRelative=Fn;ee.convert=e=>e;var Qe=e=>Ce(e)&&ee.convert(e),Nt=class{constructor({ignorecase:t=!0,ignoreCase:n=t,
allowRelativePaths:r=!1}={}){ce(this,Mn,!0),this._rules=new Tt(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),
this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this._initCache(),this}addPattern(t){return this.add(t)}_test(t,n,r){return ee(r,t,this._strictPathCheck?
As:Rn),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(t){let n=Qe(t);if(!n||n.charCodeAt(n.length-1)!==xe)return this._test(t,this._testCache,n);let r=this.
_t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(t,n){let r=n[t];if(r)return r;let s=bs(t),i=s?
this._t(s,n):be;return n[t]=i&&i.ignored?i:this._rules.test(t,Ye)}ignores(t){return this._test(t,this._ignoreCache,Qe(t)).ignored}createFilter(){return t=>!this.
ignores(t)}filter(t){return $n(t).filter(this.createFilter())}test(t){return this._test(t,this._testCache,Qe(t))}},Lt=e=>new Nt(e),Ss=e=>ee(Qe(e),e,Rn),jn=()=>{
let e=n=>/^\\\\\?\\/.test(n)||/["<>|\u0000-\u001F]+/u.test(n)?n:n.replace(/\\/g,"/");ee.convert=e;let t=/^[a-z]:\//i;ee.isNotRelative=n=>t.test(n)||Fn(n)};typeof process<
"u"&&process.platform==="win32"&&jn();nt.exports=Lt;Lt.default=Lt;nt.exports.isPathValid=Ss;ce(nt.exports,Symbol.for("setupWindows"),jn)});var Kn=F(ne(),1);var ir=/\u001b\[[0-?]{0,32}[@-~]/g,or=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,ct=e=>e.replace(ir,"").replace(or," ").trim(),ur=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var lt=e=>`"${ur(ct(e.slice(0,400)),80)}"`;var Ht=(e,t)=>`${e} ${t}${e===1?"":"s"}`;var ft=e=>ct(e instanceof Error?e.message:String(e));var _e=(e,t=8,n=e.length)=>e.slice(0,t).map(ct).join(", ")+(n>t?`, and ${n-t} more`:"");var Xt={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},at=e=>e?.code??/\bE[A-Z]{3,}$/.exec(ft(e))?.[0],cr=e=>at(e)==="ENOEN\
T"||at(e)==="ENOTDIR";function lr(e){return t=>{if(cr(t))return e;throw t}}function Vt(e){try{return e()}catch(t){return lr(void 0)(t)}}function Ge(e){let t=at(e)??"";return Xt[t]?`${t}: ${Xt[t]}`:ft(e)}var fr=/^[A-Za-z]:\//;function ht(e=""){return e&&e.replace(/\\/g,"/").replace(fr,t=>t.toUpperCase())}var ar=/^[/\\]{2}/,pr=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/,
hr=/^[A-Za-z]:$/,Jt=/^\/([A-Za-z]:)?$/;var qe=function(e){if(e.length===0)return".";e=ht(e);let t=e.match(ar),n=Ae(e),r=e[e.length-1]==="/";return e=yt(e,!n),e.length===0?n?"/":r?"./":".":(r&&(e+="/"),
hr.test(e)&&(e+="/"),t?n?`//${e}`:`//./${e}`:n&&!Ae(e)?`/${e}`:e)};function yr(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var pt=function(...e){e=e.map(r=>ht(r));let t="",n=!1;
for(let r=e.length-1;r>=-1&&!n;r--){let s=r>=0?e[r]:yr();!s||s.length===0||(t=`${s}/${t}`,n=Ae(s))}return t=yt(t,!n),n&&!Ae(t)?`/${t}`:t.length>0?t:"."};function yt(e,t){
let n="",r=0,s=-1,i=0,u=null;for(let o=0;o<=e.length;++o){if(o<e.length)u=e[o];else{if(u==="/")break;u="/"}if(u==="/"){if(!(s===o-1||i===1))if(i===2){if(n.length<
2||r!==2||n[n.length-1]!=="."||n[n.length-2]!=="."){if(n.length>2){let c=n.lastIndexOf("/");c===-1?(n="",r=0):(n=n.slice(0,c),r=n.length-1-n.lastIndexOf("/")),s=
o,i=0;continue}else if(n.length>0){n="",r=0,s=o,i=0;continue}}t&&(n+=n.length>0?"/..":"..",r=2)}else n.length>0?n+=`/${e.slice(s+1,o)}`:n=e.slice(s+1,o),r=o-s-1;
s=o,i=0}else u==="."&&i!==-1?++i:i=-1}return n}var Ae=function(e){return pr.test(e)};var mt=function(e,t){let n=pt(e).replace(Jt,"$1").split("/"),r=pt(t).replace(Jt,"$1").split("/");if(r[0][1]===":"&&n[0][1]===":"&&n[0]!==r[0])return r.join("/");
let s=[...n];for(let i of s){if(r[0]!==i)break;n.shift(),r.shift()}return[...n.map(()=>".."),...r].join("/")};var fe=function(e,t){let n=ht(e).split("/"),r="";for(let s=n.length-1;s>=0;s--){let i=n[s];if(i){r=i;break}}return t&&r.endsWith(t)?r.slice(0,-t.length):r};function gt(e,t){let n=`${Zt(e).replace(/\/$/,"")}/`;return Zt(t).startsWith(n)?dt(t).slice(n.length):void 0}var ae=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),dt=e=>ae(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,Zt=e=>ae(e)?dt(e).toLowerCase():e;var U=e=>[...e.matchAll(/\//g)].map(({index:t})=>e.slice(0,t)),vt=e=>e.normalize().toLowerCase();function bt(e,t){let n=t.startsWith("/")||ae(t)?t:`${e}/${t}`;return ae(
n)?qe(dt(n)):qe(n.replaceAll("\\","\0")).replaceAll("\0","\\")}var pe=10*2**20,Kt=1e3,Yt=".reins-put-back.tmp";var Qt=({path:e})=>`${e}/ready`;var en=(e,t,n)=>({GIT_DIR:t,GIT_COMMON_DIR:n,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${t}/index`,GIT_OBJECT_DIRECTORY:`${n}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),W=({top:e,path:t},n,r={})=>({argv:["git",...n],cwd:e,env:{...en(e,t,t),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${t}/none`,...r}}),Se=(e,t,n=[])=>W(e,t,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],n].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(ae(e.top)?";":":")}),K=({top:e,path:t,gitDir:n=t,commonDir:r=t},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:en(
e,n,r)});var Be=e=>e.split("\0").filter(Boolean),he=e=>e.map(t=>`${t}\0`).join("");var xt=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,Oe="stash ",q="upstream ";var kt="unknown",tn=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function nn(e,t,n={}){if(!e||!t)return;let r=o=>[e,t].some(({refs:c})=>c.HEAD===o)||[e,
t].every(({elsewhere:c})=>!c.includes(o)),s=o=>e.refs[o]!==t.refs[o]&&r(o),i=o=>s(o)&&!(e.refs[o]&&t.refs[o]),u=Object.keys({...e.refs,...t.refs}).filter(o=>s(o)&&
(!o.startsWith(q)||i(o.slice(q.length)))).map(o=>[o,[e.refs[o]??"",t.refs[o]??""]]).concat(Object.entries(n));if(!(!u.length&&e.staging===t.staging))return{head:[
e.head,t.head],refs:u.length?Object.fromEntries(u):void 0,staging:gr(e,t)}}var gr=(e,t)=>e&&t&&(e.staging||t.staging)?[e.staging,t.staging]:void 0;var E=F(ne(),1),I=F($e(),1);var D=class{#e;#r=new Map;#t=new Map;constructor(t){this.#e=t}#n(t){return Vt(()=>E.lstatSync((0,I.join)(this.#e,t)))}entryAt(t){let n=t.lastIndexOf("/"),r=t.slice(
0,Math.max(0,n));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?E.readdirSync((0,I.join)(this.#e,r)):[];this.#r.set(r,new Set(s.flatMap(i=>[i,i.normalize()])))}
return this.#t.has(t)||this.#t.set(t,this.#r.get(r)?.has(t.slice(n+1))?this.#n(t):void 0),this.#t.get(t)}isInRepository(t){return U(t).some(n=>this.entryAt(`${n}\
/.git`))}occupants(t){let n=U(t).find(s=>this.#n(s)?.isDirectory()===!1);if(n)return[n];let r=this.#n(t);return r?.isDirectory()?E.readdirSync((0,I.join)(this.#e,
t)).flatMap(s=>this.occupants(`${t}/${s}`)):r?[t]:[]}withOtherNames(t){let n=t.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),r=new Map;for(let s of n)
r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return n.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??0))}permissionsOf(t){
let n=new Map;for(let r of t){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&n.set(r,s.mode&511);let i=U(r).filter(u=>this.entryAt(u)?.isDirectory());for(let u of i){
let o=(this.entryAt(u)?.mode??0)&511;((o&45)!==45||!s&&u===i.at(-1))&&n.set(`${u}/`,o)}}return Object.fromEntries([...n].slice(0,Kt))}make(t,n){this.#n(t)||this.
occupants(t).length||(E.mkdirSync((0,I.join)(this.#e,(0,I.dirname)(t)),{recursive:!0}),E.mkdirSync((0,I.join)(this.#e,t),{mode:n|448}))}remove(t,n=r=>!1){E.rmSync(
(0,I.join)(this.#e,t),{force:!0});for(let r of U(t).reverse()){if(n(r))return;try{E.rmdirSync((0,I.join)(this.#e,r))}catch{return}}}write(t,n,r,s){let i=(0,I.join)(
this.#e,t),u=(0,I.join)((0,I.dirname)(i),Yt),o=this.#n(t),c=n==="100755",l=o?.isFile()?o.mode&438:void 0,a=s??(l!==void 0&&c?l|(l&292)>>2:l);o?.isDirectory()&&E.rmSync(
i,{recursive:!0}),E.mkdirSync((0,I.dirname)(i),{recursive:!0});try{E.rmSync(u,{force:!0}),n==="120000"?E.symlinkSync(r,u):E.writeFileSync(u,r,{flag:"wx",mode:a??
(c?511:438)}),n!=="120000"&&a!==void 0&&(E.statSync(u).mode&511)!==a&&E.chmodSync(u,a),E.renameSync(u,i)}catch(p){throw E.rmSync(u,{force:!0}),p}}};var ln=F(on(),1),se=F(ne(),1);var wt=2e4;var un=["-c","core.ignorecase=false"];var cn=e=>`${e?.size} ${e?.mtimeMs}`;var ye=(e,{before:t})=>({version:t,isConflict:!0});function re(e,t){let n=e.at(-1);n&&n.after===t.before?e[e.length-1]={before:n.before,after:t.after}:e.push(t)}
function Pe(e,t,n){let r=e.get(t)??[];re(r,n),e.set(t,r)}var me=(e,t)=>[...new Set([...e.keys(),...t.keys()])].flatMap(n=>e.get(n)===t.get(n)?[]:[[n,t.get(n)]]);
function Et(e,t,n){for(let[r,s]of me(t,n))Pe(e,r,{before:t.get(r),after:s})}function Y(e,t,n){let[r,s]=[t,!1];if(t===e[0]?.before)return{version:r,isConflict:s};
for(let i of e.toReversed()){if(i.before===i.after||r===i.before)continue;let u=r===i.after?{version:i.before,isConflict:!1}:n(r,i);r=u.version,s||=u.isConflict}
return{version:r,isConflict:s}}var S=e=>e?.slice(7)??"",fn=({argv:e,cwd:t,env:n},r)=>(0,ln.spawnSync)("git",e.slice(1),{cwd:t,env:{...process.env,...n},input:r,maxBuffer:2**31});function At(e,t=""){
let{status:n,stdout:r,stderr:s,error:i}=fn(e,t);if(n===0)return r;let u=String(s??"").trim();throw new Error(u.split(`
`)[0]||`git failed (${Ge(i)})`)}var N=(e,t)=>At(e,t).toString();function _t(e,t){let n=t.length?N(e(["cat-file","--batch-check"]),`${t.join(`
`)}
`):"";return new Map([...n.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function Ue(e,t,n){let r=_t(n,e),s=e.filter(u=>!r.has(u)),i=[..._t(
t,s)].flatMap(([u,o])=>o<=pe?`${u}
`:[]);i.length&&N(n(["unpack-objects","-q"]),At(t(["pack-objects","-q","--window=0","--stdout"]),i.join("")))}var j=class{#e;#r;#t=new Map;constructor(t,n){this.#e=
t,this.#r=n}#n(t,n){return At(Se(this.#e,t,this.#r),n)}read(t){return this.#n(["cat-file","blob",t])}write(t){return N(W(this.#e,["hash-object","-w","--stdin"]),
t).trim()}compare({from:t,to:n}){if(!t||!n||t===n)return new Map;let r=this.#t.get(t+n);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-submodules",
t,n]).toString(),i=(o="",c="")=>/^1[02]0/.test(o)?`${o} ${c}`:void 0,u=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,o,c,l,a,p=""])=>[
p,[i(o,l),i(c,a)]]));return this.#t.set(t+n,u),u}filesOf(t){let n=this.#n(["ls-tree","-r","-z",t]).toString();return new Map([...n.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].
map(([,r,s,i=""])=>[i,`${r} ${s}`]))}treeOf(t,n,r=[]){let s=`${this.#e.path}/index-${process.pid}`,i=(u,o)=>N(W(this.#e,[...un,...u],{GIT_INDEX_FILE:s}),o);try{
let u=t.filter(n).map(o=>`${n(o)}	${o}`);return u.length&&i(["update-index","-z","--index-info"],he(u)),r.length&&i(["update-index","--add","--replace","-z","--\
stdin"],he(r)),i(["write-tree","--missing-ok"]).trim()}finally{(0,se.rmSync)(s,{force:!0})}}sizesOf(t){return _t(n=>Se(this.#e,n,this.#r),t)}onDisk(t,n,r){let s=n.
filter(i=>t.entryAt(i)?.isFile()||t.entryAt(i)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(t,n)=>{let r=[t,n.after,n.before],
s=r.map(S);if(!r.every(a=>/^100\d+ \w+$/.test(a??"")))return ye(t,n);let[i,u,o]=r.map(a=>a?.slice(0,6)),c=i===u?o:i;if(s[0]===s[1]||s[1]===s[2])return{version:`${c}\
 ${s[s[0]===s[1]?2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return ye(t,n);let l=(0,se.mkdtempSync)(`${this.#e.path}/merge-`);try{let a=s.map(
(m,b)=>((0,se.writeFileSync)(`${l}/${b}`,this.read(m)),`${l}/${b}`)),p=(...m)=>fn(W(this.#e,["merge-file","-p",...m,...a]),""),g=p(),{status:y,stdout:k}=g.status===
0?g:p("--theirs");return y===0?{version:`${c} ${this.write(k)}`,isConflict:g.status!==0}:ye(t,n)}finally{(0,se.rmSync)(l,{recursive:!0,force:!0})}};*contents(t){
let n=this.sizesOf(t);for(let r=0,s=0;r<t.length;r=s){for(let c=0;s<t.length&&c<2**26;s++)c+=n.get(t[s]??"")??0;let i=t.slice(r,s);if(!i.every(c=>n.has(c)))throw new Error(
"the repository has just lost the content of a file");let u=this.#n(["cat-file","--batch"],`${i.join(`
`)}
`),o=0;for(let c of i){let l=u.indexOf(`
`,o)+1;o=l+(n.get(c)??0)+1,yield u.subarray(l,o-1)}}}};var dr=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,ge=class{#e;#r=new Map;constructor(t){this.#e=t}run(t,n){return N(
K(this.#e,t),n)}#t(t,n){return this.run(t,n).split(`
`).filter(Boolean)}has(t){return!t||/ (?:commit|tag) /.test(this.run(["cat-file","--batch-check"],`${t}
`))}subjectOf(t){return this.#t(["rev-list","-1","--format=%s",t,"--"])[1]??""}commitsOf(t,n){return this.#t(["rev-list","--stdin"],[t,...n.map(r=>`^${r}`),""].
join(`
`))}refsWith(t,...n){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${t}`,...n])}localTagsOn(t){let n="--format=%(objectname) %(*objectname) %\
(refname:lstrip=2)",r=new Set(t);return(t.length?this.#t(["for-each-ref",n,"refs/tags"]):[]).flatMap(s=>{let[i="",u,o=""]=s.split(" "),c=u||i;return r.has(c)&&!this.
refsWith(c,"refs/remotes").length?o:[]})}#n(t){return this.#t(["log","-g","--no-show-signature","--ignore-missing","--format=%H %gs",t,"--"]).map(r=>[r.slice(0,
r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(t,n,r){let[s]=n,i=s?this.#t(["for-each-ref","--format=%(refname)","refs/remotes"]):[];if(!s||!i.length)return!1;
let u=new Set(this.commitsOf(s,i)),o=new Set(n.filter(y=>!u.has(y)));if(!o.size)return!1;let l=i.filter(y=>y.endsWith(t.replace("refs/heads",""))).flatMap(y=>this.#n(
y)).filter(([,y])=>y==="update by push"),a=this.#n("HEAD"),p=new Set(this.commitsOf(s,r)),g=a.length?a.flatMap(([y,k])=>dr.test(k)?[]:y):n;return l.some(([y])=>o.
has(y))||g.some(y=>o.has(y)&&p.has(y))}differ(t,n,r){if(!this.has(t))return r.length>0;let[s,i]=[this.indexAt(t),this.indexAt(n)];return r.some(u=>s.get(u)!==i.
get(u))}indexAt(t,n){if(!this.#r.has(t)){let i=[...(t&&this.run(["ls-tree","-r","-z","--full-tree",t])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(t,
new Map(i.map(([,u,o,c=""])=>[c,`${u} ${o}`])))}let r=(n?.index??[]).map(([s,i])=>[s,i||void 0]);return new Map([...this.#r.get(t)??[],...r])}};var ie=F(ne(),1),We=F($e(),1);var St="",Xe="intended",Ve=e=>/ \d$/.test(e??""),Ot=({index:e})=>e.flatMap(([,t])=>t.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),vr=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/,
He=["CHERRY_PICK_HEAD","REVERT_HEAD"];function br(e){let{gitDir:t=""}=e,n=u=>(0,ie.lstatSync)((0,We.join)(t,u)).isDirectory()?(0,ie.readdirSync)((0,We.join)(t,u)).
flatMap(o=>n(`${u}/${o}`)):[[u,(0,ie.readFileSync)((0,We.join)(t,u),"base64")]],r=(0,ie.readdirSync)(t);if(!r.some(u=>xt.test(u)))return[];let s=He.flatMap(u=>{
let o=N(K(e,["rev-list","-1","--ignore-missing",u,"--"])).trim();return o?[[u,o]]:[]}),i=r.filter(u=>(xt.test(u)||vr.test(u))&&!He.includes(u));return[...s,...i.
flatMap(n)]}function $t(e,t){let n=(...o)=>N(K(e,o)),r=t||n("hash-object","-t","tree","--stdin").trim(),s=(...o)=>n("diff-index","--cached","-z",...o,r,"--"),i=new Set(
Be(s("--name-only","--ita-invisible-in-index"))),u=new Map;for(let[,o,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))u.set(l,i.has(l)?o===
"000000"?St:`${o} ${c}`:Xe);for(let[,o,c=""]of n("ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))u.set(c,[u.get(c),o].filter(Boolean).join(`
`));return{index:[...u],inProgress:br(e)}}function Ie(e,{index:t,inProgress:n}){let r=i=>i.toSorted(([u],[o])=>u<o?-1:1),s=JSON.stringify({index:r(t),inProgress:r(
n)});return t.length||n.length?e.write(s):""}var H=(e,t)=>t?JSON.parse(e.read(t).toString()):{index:[],inProgress:[]},de=(e,t="")=>new Map(H(e,t).inProgress),an=({
store:e,head:t})=>{let n=$t(e,t);return Ue(Ot(n),r=>K(e,r),r=>W(e,r)),Ie(new j(e,[]),n)};var hn=({places:e,changes:t,wanted:n})=>{let r=t.flatMap((s,i)=>{let u=e.find(({store:o})=>o.top===s.folder);return u?{place:u,change:s,permissions:n[i]??{},objects:new j(
u.store,u.others)}:[]});for(let{place:s,change:i,objects:u}of r)if(!xr(s,i,u))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:i,objects:u,permissions:o}of r){if(kr(s,i,u,o),!i.head)continue;let c=new ge(s.store);wr(s,i,u,c),Er(s,i,u,c),Ar(c,i)}return null};function xr({store:e},t,n){
let{head:r,staging:s}=t,i=n.compare(t),u=n.onDisk(new D(e.top),[...i.keys()],o=>i.get(o)?.[0]);return[...i].some(([o,[c]])=>u.get(o)!==c)?!1:!r||Ie(n,$t(e,r[0]??
""))===(s?.[0]??"")}function kr({store:e},t,n,r){let s=new D(e.top),i=new Map(Object.entries(r)),u=[...n.compare(t)],o=u.flatMap(([p,[,g]])=>g?{path:p,version:g}:
[]),c=n.contents(o.map(({version:p})=>S(p))),l=new Set(o.flatMap(({path:p})=>U(p))),a=p=>l.has(p)||i.has(`${p}/`);for(let[p,[,g]]of u)g||s.remove(p,a);for(let[p,
g]of u.length?[...i].sort():[])p.endsWith("/")&&s.make(p.slice(0,-1),g);for(let{path:p,version:g}of o)s.write(p,g.slice(0,6),c.next().value??Buffer.alloc(0),i.get(
p))}function wr({store:e,others:t},n,r,s){let{head:[i="",u=""]=[],staging:[o,c]=["",""]}=n,l=H(r,c),a=[...me(s.indexAt(i,H(r,o)),s.indexAt(u,l))];if(!a.length)return;
Ue(Ot(l),f=>Se(e,f,t),f=>K(e,f));let p=new D(e.top),g=new Set(Be(s.run(["ls-files","-z","-t"])).filter(f=>f.startsWith("S "))),y=s.run(["config","--bool","--def\
ault=false","core.sparseCheckout"]).trim()==="true",k=`0 ${"0".repeat((i||u||c||o).length)}`,m=a.filter(([,f])=>f&&f!==Xe),b=[...a.map(([f])=>`${k}	${f}`),...m.
flatMap(([f,d=""])=>d.split(`
`).map(w=>`${w}	${f}`))];s.run(["update-index","-z","--index-info"],he(b));let h=f=>g.has(`S ${f}`)||y&&!p.entryAt(f),v=m.flatMap(([f,d])=>!Ve(d)&&h(f)?f:[]);v.
length&&s.run(["update-index","--skip-worktree","-z","--stdin"],he(v));let x=a.flatMap(([f,d])=>d===Xe&&p.entryAt(f)?f:[]);x.length&&s.run(["--literal-pathspecs",
"add","-N","-f","--",...x])}function Er({store:e},{staging:t},n,r){let s=new D(e.gitDir??"");for(let[i,u]of me(de(n,t?.[0]),de(n,t?.[1])))He.includes(i)?r.run([
"update-ref","--no-deref",...u?[i,u]:["-d",i]]):u===void 0?s.remove(i):s.write(i,"100644",Buffer.from(u,"base64"))}var pn="refs/reins/kept/";function _r(e,t,n){
let r=t.replace("refs/heads/","branch."),[s="",i=""]=n.split(" ");for(let[u,o]of Object.entries({remote:s,merge:i})){let c=`${r}.${u}`;o?e.run(["config",c,o]):e.
run(["config","--local","--default=",c]).trim()&&e.run(["config","--unset-all",c])}}function Ar(e,{refs:t={}}){let n=["-m","reins: revert"],r=Object.entries(t).
filter(([o])=>o.startsWith(q));for(let[o,[,c]]of r)_r(e,o.slice(q.length),c);let s=Object.entries(t).filter(([o])=>!o.startsWith(q)).map(([o,[c,l]])=>({name:o,now:c,
wanted:l})),i=o=>o!==""&&!o.startsWith("refs/");for(let{now:o}of s)i(o)&&e.run(["update-ref",pn+o,o]);let u=({name:o,now:c})=>o==="HEAD"?1:c?2:0;for(let{name:o,
now:c,wanted:l}of s.toReversed().sort((a,p)=>u(a)-u(p)))if(o==="HEAD"&&i(l))e.run(["update-ref",...n,"--no-deref",o,l]);else if(o==="HEAD")e.run(["symbolic-ref",
...n,o,l]);else if(!o.startsWith(Oe))e.run(["update-ref",...n,...l?[o,l]:["-d",o],c]);else if(l)e.run(["stash","store","-q","-m",e.subjectOf(l),l]);else{let a=e.
run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(c);a>=0&&e.run(["stash","drop","-q",`stash@{${a}}`])}for(let o of new Set(s.flatMap(({now:c,wanted:l})=>[c,l]).filter(i)))e.refsWith(o,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",pn+o])}var Q=F(ne(),1),oe=F($e(),1);var Sr=`* -text -filter -ident -working-tree-encoding !eol !diff
`,Or=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var yn=e=>({HEAD:`ref: refs/heads/none
`,config:Or+e,"info/attributes":Sr,"objects/pack/.keep":"","refs/.keep":""});function Pt({path:e}){if(!(0,Q.lstatSync)((0,oe.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[t,n]of Object.entries(yn(`sharedRepository = 0600
`)))(0,Q.mkdirSync)((0,oe.dirname)((0,oe.join)(e,t)),{recursive:!0,mode:448}),(0,Q.writeFileSync)((0,oe.join)(e,t),n,{mode:384})}var $r=/\/(?:node_modules|__pycache__)$/,
mn=({store:e,roots:t,except:n,maxBytes:r})=>{let s=new D(e.top),i={},[u,o]=[new Map,[]];function c(m,b){let h=s.entryAt(m.replace(/\/$/,""));i[m]={why:b,...h?.isFile()&&
{size:h.size,mtimeMs:h.mtimeMs,stamp:cn(h)}}}function l(m,b){let h=s.entryAt(m);if(!(!h||$r.test(m)||b.length>wt))if(h.isFile()||h.isSymbolicLink())b.push(m);else if(h.
isDirectory())if(s.entryAt(`${m}/.git`))c(`${m}/`,"a repository");else if(n.includes(`${m}/`))c(`${m}/`,"too large");else{let v=(0,Q.readdirSync)((0,oe.join)(e.
top,m));v.length||o.push(`${m}/`);for(let x of v)l(`${m}/${x}`,b)}else return}let a=t.flatMap(m=>m.startsWith(e.top)?m.slice(e.top.length):[]);for(let m of a){let b=[];
if(l(m,b),u.size+b.length>wt)c(`${m}/`,"too large");else for(let h of b)u.set(h,s.entryAt(h)?.size??0)}let p=0,g=new Set(n);for(let[m,b]of[...u].sort(([,h],[,v])=>h-
v))b<=pe&&p+b<=r&&!g.has(m)?p+=b:u.delete(m)&&c(m,"too large");Pt(e);let y=[...u.keys()];return{tree:new j(e,[]).treeOf([],()=>{},y),bytes:p,left:i,permissions:s.
permissionsOf([...a,...y,...o])}};var gn=({store:e,others:t,changes:n})=>{let r=new j(e,t),s=new Map;for(let{except:c=[],...l}of n)for(let[a,[p,g]]of r.compare(l))c.includes(a)||Pe(s,a,{before:p,
after:g});let i=[...s.keys()],u=new Map(i.map(c=>[c,s.get(c)?.at(-1)?.after])),o=new Map(i.map(c=>[c,Y(s.get(c)??[],u.get(c),r.merge).version]));return{from:r.treeOf(
i,c=>o.get(c)),to:r.treeOf(i,c=>u.get(c))}};function T({folder:e,base:t,isCopy:n},r){if(!t)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return n?gt(t,s)??s:`${mt(t,e)}/${r}`}var dn=({folder:e,base:t},n)=>n.
flatMap(r=>gt(e,bt(t??e,r))??[]);var Je,Pr={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Ir(e){return!e&&!Je?Pr:{lang:e?.lang??Je?.lang,message:e?.message,abortEarly:e?.abortEarly??Je?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Je?.abortPipeEarly}}var Mr;function Rr(e){return Mr?.get(e)}var Dr;function Cr(e){return Dr?.get(e)}var Fr;function jr(e,t){return Fr?.get(e)?.get(t)}function vn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function X(e,t,n,r,s){let i=s&&"input"in s?s.input:n.value,u=s?.expected??e.expects??null,o=s?.received??vn(i),c={kind:e.kind,type:e.
type,input:i,expected:u,received:o,message:`Invalid ${t}: ${u?`Expected ${u} but r`:"R"}eceived ${o}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",a=s?.message??e.message??jr(e.reference,c.lang)??(l?Cr(c.lang):null)??r.message??
Rr(c.lang);a!==void 0&&(c.message=typeof a=="function"?a(c):a),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function Tr(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Nr(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function V(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["\
~run"]({value:t},Ir())},e}var Hi=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Lr(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function bn(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function ue(e,t){return V({kind:"schema",type:"array",reference:ue,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let i=0;i<s.length;i++){let u=s[i],o=this.item["~run"]({value:u},r);if(o.issues){let c={type:"array",origin:"value",input:s,key:i,value:u};for(let l of o.
issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=o.issues),r.abortEarly){n.typed=!1;break}}o.typed||(n.typed=!1),n.value.push(
o.value)}}else X(this,"type",n,r);return n}})}function It(e){return V({kind:"schema",type:"boolean",reference:It,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
X(this,"type",t,n),t}})}function J(e){return V({kind:"schema",type:"number",reference:J,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:X(this,"type",t,n),t}})}function ve(e,t){return V({kind:"schema",type:"object",reference:ve,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let i in this.entries){let u=this.entries[i],o=i in s;if(o||(u.type==="exact_optional"||u.type===
"optional"||u.type==="nullish")&&u.default!==void 0){let c=o?s[i]:bn(u),l=u["~run"]({value:c},r);if(l.issues){let a={type:"object",origin:"value",input:s,key:i,
value:c};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],n.issues?.push(p);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.
typed=!1),n.value[i]=l.value}else if(u.fallback!==void 0)n.value[i]=Lr(u);else if(u.type!=="exact_optional"&&u.type!=="optional"&&u.type!=="nullish"&&(X(this,"k\
ey",n,r,{input:void 0,expected:`"${i}"`,path:[{type:"object",origin:"key",input:s,key:i,value:s[i]}]}),r.abortEarly))break}}else X(this,"type",n,r);return n}})}function $(e,t){return V({kind:"schema",type:"optional",reference:$,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===
void 0&&(this.default!==void 0&&(n.value=bn(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Me(e,t){return V({kind:"schema",type:"picklist",reference:Me,expects:Nr(e.map(vn),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(
n.value)?n.typed=!0:X(this,"type",n,r),n}})}function Ze(e,t,n){return V({kind:"schema",type:"record",reference:Ze,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,s){let i=r.value;if(i&&typeof i==
"object"){r.typed=!0,r.value={};for(let u in i)if(Tr(i,u)){let o=i[u],c=this.key["~run"]({value:u},s);if(c.issues){let a={type:"object",origin:"key",input:i,key:u,
value:o};for(let p of c.issues)p.path=[a],r.issues?.push(p);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:o},
s);if(l.issues){let a={type:"object",origin:"value",input:i,key:u,value:o};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],r.issues?.push(p);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else X(this,"type",r,s);return r}})}function Mt(e){return V({kind:"schema",type:"string",reference:Mt,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:X(this,
"type",t,n),t}})}function Rt(e,t){return V({kind:"schema",type:"tuple",reference:Rt,expects:"Array",async:!1,items:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let i=0;i<this.items.length;i++){let u=s[i],o=this.items[i]["~run"]({value:u},r);if(o.issues){let c={type:"array",origin:"value",input:s,key:i,
value:u};for(let l of o.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=o.issues),r.abortEarly){n.typed=!1;break}}o.typed||(n.
typed=!1),n.value.push(o.value)}}else X(this,"type",n,r);return n}})}var L=Mt(),B=$(L),Dt=$(It()),xn=Rt([L,L]),Gr=Ze(L,J()),qr=ve({path:L,why:Me(["ignored","too large","a repository","outside the project"]),change:Me(["new","chan\
ged","shrunk","deleted"]),size:$(J()),mtimeMs:$(J())}),Br=ve({turn:J(),run:B,step:B,redo:$(J()),aside:B}),Ur=ve({owner:L,folder:L,base:B,isCopy:Dt,from:B,to:B,permissions:$(
Gr),commit:B,head:$(ue(L)),refs:$(Ze(L,xn)),staging:$(xn)}),Wr=ve({id:J(),by:Me(["edit","shell","other","restore"]),isUnsure:Dt,...Br.entries,n:$(J()),prompt:B,
call:B,...Ur.entries,gitLog:$(ue(L)),fault:B,unkept:$(ue(qr)),isReverted:Dt,except:$(ue(L))}),Xi=ue(Wr);var Hr=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Xr=e=>Hr.test(e),kn=({path:e,why:t,change:n})=>t==="ignored"&&(Xr(e)||n==="new"&&e.endsWith("/"));function Vr({place:e,at:t,objects:n,steps:r}){let s=new D(e.store.top),i=n.sizesOf([...r.values()].flatMap(({steps:[u]})=>S(u?.before)||[]));return[...r].map(([
u,{steps:o,isByShell:c}])=>{let[l,a]=[o[0]?.before,o.at(-1)?.after],p=a&&c?s.entryAt(u):void 0;return{path:T(t,u),before:l,after:a,stats:p,isKept:i.has(S(l))}})}
function Jr(e,t){let n=new Map;for(let{objects:s,changes:i}of e)for(let{turn:u=0,...o}of i)for(let[,c]of s.compare(o).values())n.set(S(c),Math.min(u,n.get(S(c))??
u));let r=new Set(t.flatMap(({before:s,isKept:i})=>i?S(s):[]));return t.filter(({after:s,stats:i})=>i?.birthtimeMs&&i.nlink===1&&Math.max(i.birthtimeMs,i.mtimeMs)<
(n.get(S(s))??0)&&!r.has(S(s)))}function Zr(e,t){let n=!e.path.endsWith("/")&&fe(e.path),r=t.filter(({path:s,before:i,stats:u})=>i?u?.size===e.size&&Math.abs((u?.
mtimeMs??0)-(e.mtimeMs??0))<1:u?.size===e.size||n&&fe(s).includes(n));return r.length||kn(e)?r:t.filter(({before:s})=>!s)}function wn(e,t){let n=e.flatMap(Vr),r=new Map(
Jr(e,n).map(({path:u})=>[u,"was moved here, and may be the only copy"])),s=n.flatMap(({path:u,before:o,after:c,isKept:l})=>o&&!l&&!c?[{path:u,why:"too large",change:"\
deleted"}]:[]),i=n.filter(({stats:u})=>u);for(let u of[...t,...s].filter(({size:o})=>o!==0))for(let{path:o}of Zr(u,i))r.set(o,`may be all that is left of ${u.path}`);
return r}var zt=F(Tn(),1);var Os="may be yours",Gt="changed since";function Nn(e,t,n,{only:r,keep:s,saved:i}){let u=new Map,o=r&&new Set(r);for(let{by:l,isUnsure:a,except:p,...g}of n)for(let[
y,[k,m]]of e.compare(g)){if(p?.includes(T(t,y))||o?.has(T(t,y))===!1)continue;let b=u.get(y)??{steps:[]};b.isUnsure||=a,b.isByShell||=l==="shell",a&&s||re(b.steps,
{before:k,after:m}),u.set(y,b)}if(!i)return u;let c=e.filesOf(i.tree);for(let[l,{steps:a}]of u)u.set(l,{steps:[{before:c.get(l),after:a[0]?.before}]});return u}
function Ln({place:e,at:t,objects:n,steps:r},s,i){let u=new D(e.store.top),o=new Map;function c(f,d){let{size:w=0}=u.entryAt(f)??{};return w>pe&&!(d&&n.sizesOf(
[S(d)]).get(S(d))===w)}let l=[...r].flatMap(([f,{steps:d,isUnsure:w}])=>{let _=s(T(t,f))??(c(f,d.at(-1)?.after)?"too large":void 0)??(!t.isCopy&&u.isInRepository(
f)?"a repository":void 0),R=d.some(({before:P,after:G})=>P!==G);return w&&i&&o.set(f,Os),_&&R&&o.set(f,_),_||!R?[]:f}),a=n.onDisk(u,l,f=>r.get(f)?.steps.at(-1)?.
after),p=new Map,g=new Set;for(let f of l){let{version:d,isConflict:w}=Y(r.get(f)?.steps??[],a.get(f),n.merge);w&&i?o.set(f,Gt):d!==a.get(f)&&p.set(f,d),w&&g.add(
f)}let y=new Set([...p].flatMap(([f,d])=>d?[]:vt(f))),k=n.sizesOf([...p.values()].flatMap(f=>S(f)||[]));function m(f){return u.entryAt(f)?!(a.has(f)&&p.has(f)&&
p.get(f)===void 0):!y.has(vt(f))}let b=(f,d)=>{p.delete(f)&&o.set(f,d)};for(let[f,d]of[...p])d&&!k.has(S(d))?b(f,"the repository no longer has its old content"):
d&&!a.has(f)&&u.occupants(f).some(m)&&b(f,"something else is in its way");let h=[...p.keys()];for(let f of u.withOtherNames(h))p.get(f)&&o.set(f,"its other hard\
 links keep the change");let v=f=>({from:n.treeOf(f,d=>a.get(d)),to:n.treeOf(f,d=>p.get(d))}),x=h.filter(f=>g.has(f));return{change:{...v(h),permissions:u.permissionsOf(
h)},overwritten:x.length?v(x):void 0,changed:h,removed:h.filter(f=>!p.get(f)),conflicts:x,unsure:i?[]:h.filter(f=>r.get(f)?.isUnsure),spared:o}}function zn({objects:e,
changes:t,steps:n}){let r=new Map,s=new Set;for(let{permissions:i={},...u}of t){for(let[o,c]of Object.entries(i))!r.has(o)&&!s.has(o)&&r.set(o,c);for(let[o,[c]]of e.
compare(u))if(!c&&n.has(o))for(let l of U(o))s.add(`${l}/`)}return Object.fromEntries(r)}function Gn({at:e,objects:t},n,r){return[...t.compare(n)].flatMap(([s,i])=>{
if(fe(s)!==".gitignore")return[];let[u,o]=i.map(l=>(0,zt.default)().add(l?t.read(S(l)).toString():"")),c=T(e,s.slice(0,-10));return r.filter(l=>{let a=l.startsWith(
c)?l.slice(c.length):"";return zt.default.isPathValid(a)&&u?.ignores(a)&&!o?.ignores(a)})})}var te="refs/tags/",qn=["for-each-ref","--format=%(refname) %(objectname)",te],Bn=e=>new Map([...e.matchAll(/^(\S+) (\w+)$/gm)].map(([,t="",n=""])=>[t,n]));var rt=e=>e.slice(0,7),we=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${rt(e)}`;function Un(e,t){let n=t.slice(0,3).map(r=>lt(e.subjectOf(r)));
return`${Ht(t.length,"commit")} (${_e(n,3,t.length)})`}function Wn(e,t,n,{isTaken:r,hasSpared:s,isRetry:i}){let u=new Map,o=[];for(let{refs:h={},head:[v,x]=[]}of n){
for(let[f,[d,w]]of Object.entries(h))Pe(u,f,{before:d,after:w});x!==void 0&&re(o,{before:v,after:x})}let c={refs:{...t.refs},done:[],left:[]},l=o.at(-1)?.after,
a=Object.keys(t.refs).filter(h=>h.startsWith("refs/")&&!u.has(h));function p(h){let v=u.get(h)??[],[x="",f=""]=[v[0]?.before,t.refs[h]];if(!(v.every(d=>d.before===
d.after)||x===f))return{before:x,isTheirs:v.length>1||v[0]?.after!==f}}function g(){let h=p("HEAD");if(!h)return;let{before:v,isTheirs:x}=h,f=t.refs.HEAD??"",[d,
w]=o,_=!w&&[d?.after,u.get(f)?.[0]?.before].includes(t.head),P=v.startsWith("refs/")?t.refs[v]||u.get(v)?.[0]?.before:v,G=x&&"you have moved it since"||!_&&"you\
 have committed since"||t.elsewhere.includes(v)&&`${we(v)} is checked out in another worktree`||(P?!e.has(P):d?.before!=="")&&`${we(v)} is gone`;if(G)return void c.
left.push(`HEAD stays on ${we(f)}: ${G}.`);c.refs.HEAD=v,c.done.push(`HEAD goes back to ${we(v)}, from ${we(f)}.`)}function y(h){let v=p(h);if(!v||r(h))return;let{
before:x,isTheirs:f}=v,d=t.refs[h]??"",w=`Branch ${we(h)}`,_=x!==""&&!e.has(x),R=x?[x]:[...a,...[...u.keys()].filter(Ee=>Ee!==h).flatMap(k)],P=d&&!_?e.commitsOf(
d,R):[],G=f&&"you have committed to it or moved it since"||t.elsewhere.includes(h)&&"it is checked out in another worktree"||P.length>0&&d===l&&t.head!==l&&!i&&
"you have switched branch since"||_&&"the repository no longer has its old commit"||!x&&c.refs.HEAD===h&&o[0]?.before!==""&&"it is checked out"||e.hasPushed(h,P,
a)&&"a commit of that work has been pushed";if(G)return void c.left.push(`${w} stays as it is, and no commit leaves it: ${G}.`);x?c.refs[h]=x:delete c.refs[h];let it=d?
void 0:u.get(q+h)?.[0]?.before;it&&(c.refs[q+h]=it),x||delete c.refs[q+h];let le=e.localTagsOn(P).filter(Ee=>!u.has(te+Ee));le.length&&c.left.push(`Tags stay on\
 those commits: ${_e(le,3)}.`);let Te=x?d?`goes back to ${rt(x)}`:`comes back, at ${rt(x)}`:"is removed",Ne=d&&x?e.commitsOf(x,[d]):[],Le=[P.length>0&&`${Un(e,P)}\
 ${P.length>1?"leave":"leaves"} it`,Ne.length>0&&`it gets back ${Un(e,Ne)}`].filter(Boolean);c.done.push(`${w} ${Te}${Le.length?`: ${Le.join(", and ")}`:""}.`)}
function k(h){let v=u.get(h)?.[0]?.before;return h.startsWith("refs/heads/")&&v&&e.has(v)?[v]:[]}function m(h){let v=p(h);if(!v||r(h))return;let x=h.slice(Oe.length);
if(!e.has(x))return void c.left.push(`The stash ${rt(x)} is no longer in the repository.`);let f=`The stash ${lt(e.subjectOf(x))}`;if(!v.before&&s)return void c.
left.push(`${f} stays, since it may hold what is left alone.`);v.before?c.refs[h]=x:delete c.refs[h],c.done.push(`${f} ${v.before?"comes back, on top of any tha\
t you have now":"is dropped"}.`)}function b(){let[h,v]=[[],[]];for(let x of[...u.keys()].filter(f=>f.startsWith(te))){let f=p(x);if(!f||r(x))continue;let d=f.isTheirs&&
"changed since"||!f.before&&n.some(({by:w})=>w)&&"new, and may have been pushed"||!e.has(f.before)&&"no longer in the repository";d?v.push(`${x.slice(te.length)}\
 (${d})`):(c.refs[x]=f.before,h.push(x.slice(te.length)))}h.length&&c.done.push(`Tags go back: ${_e(h,3)}.`),v.length&&c.left.push(`Tags stay as they are: ${_e(
v,3)}.`)}g();for(let h of u.keys())h.startsWith(Oe)?m(h):h.startsWith("refs/heads/")&&y(h);return b(),c}var qt="The files go back as an uncommitted change.";function Xn(e,{only:t,keep:n,saved:r,isRetry:s,unrestorable:i},{changed:u,spared:o},c){let{place:l,objects:a}=e,
{git:p,store:g}=l,y={done:[],left:[],conflicts:[],spared:new Map},k=r?[]:e.changes.filter(({head:A})=>A);if(g.gitDir&&(!p||p.staging===kt))throw new Error("the \
state of the repository could not be saved");if(!p||r)return y;if(!t&&k.some(({refs:A,staging:ot})=>!A&&!ot))return{...y,left:[`Its commits stay: an earlier Rei\
ns recorded that work. ${qt}`]};let m=k.filter(({isUnsure:A})=>!(A&&n));m.length<k.length&&y.left.push("What changed in git may be yours, and stays.");let b=new ge(
g),h=A=>c.size===c.add(`${g.commonDir} ${A}`).size,v=o.size>0||i.length>0,x=m.flatMap(({refs:A={}})=>Object.keys(A).filter(ot=>ot.startsWith(te))),f=Bn(x.length?
b.run(qn):"");for(let A of x)p.refs[A]=f.get(A)??"";let{refs:d,done:w,left:_}=Wn(b,p,t?[]:m,{isTaken:h,hasSpared:v,isRetry:s});y.done.push(...w),y.left.push(..._);
let R=tn(d),P=!t&&R===(m[0]?.head?.[0]??R),G=e.changes[0]?.commit??m[0]?.head?.[0]??R;if(!t&&G!==R&&b.differ(G,R,u)&&y.left.push(_.length?qt:`You have committed\
 or switched branch since. ${qt}`),e.changes.flatMap(({staging:A=[]})=>A).includes(kt))return{...y,done:[],left:["Git stays as it is: what was staged could not \
be saved."]};let le=H(a,p.staging),Te=$s(e,b,m,{head:R,isBack:P,keep:n,only:t},y),[Ne=d.HEAD]=m.flatMap(A=>A.refs?.HEAD??[]),Le=d.HEAD===Ne,Ee=t?le.inProgress:Is(
e,m,le,P,Le,y),Yn=Ie(a,{index:Te,inProgress:Ee});JSON.stringify(Te.toSorted())!==JSON.stringify(le.index.toSorted())&&!t&&y.done.push("What is staged goes back \
too.");let Bt=nn(p,{...p,head:R,refs:d,staging:Yn});return{...y,change:Bt,isUnsure:Bt&&m.some(({isUnsure:A})=>A)}}function $s({place:e,at:t,objects:n,changes:r,
steps:s},i,u,{head:o,isBack:c,keep:l,only:a},p){let{head:g="",staging:y=""}=e.git??{};if(!u.length&&!y)return[];let k=(f="",d="")=>i.indexAt(c&&i.has(f)?f:o,H(n,
d)),m=[];for(let{head:[f,d]=[],staging:[w,_]=["",""]}of u)re(m,{before:`${f} ${w}`,after:`${d} ${_}`});let b=new Map;for(let{before:f="",after:d=""}of m)Et(b,k(
...f.split(" ")),k(...d.split(" ")));let h=k(g,y),v=a&&new Set(dn(t,a));for(let[f,d]of b){let{version:w,isConflict:_}=Y(d,h.get(f),n.merge);v?.has(f)===!1||!c&&
Ve(w)||(_&&l?p.spared.set(f,Gt):h.set(f,w),_&&!l&&p.conflicts.push(f))}let x=new Map(H(n,r.at(-1)?.staging?.[1]??"").index);for(let[f,d]of r.at(-1)?.by?H(n,y).index:
[]){if(b.has(f)||x.get(f)===d)continue;let{version:w,isConflict:_}=Y(s.get(f)?.steps??[],h.get(f),n.merge);(!_||!l)&&h.set(f,w)}return me(i.indexAt(o),h).map(([
f,d=St])=>[f,d])}var Ps=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,"cherry-pick"],[/^BISECT_/,
"bisection"]],Hn=e=>Ps.find(([t])=>e.some(([n])=>t.test(n)))?.[1];function Is({objects:e},t,{inProgress:n},r,s,i){let u=new Map;for(let{staging:g}of t)g&&Et(u,de(
e,g[0]),de(e,g[1]));let o=new Map(n),c=!1;for(let[g,y]of u){let{version:k,isConflict:m}=Y(y,o.get(g),ye);o.set(g,k),c||=m}let l=[...o].flatMap(([g,y])=>y===void 0?
[]:[[g,y]]),[a,p]=[Hn(l),Hn(n)];return c||!s||a&&!r?(p&&u.size&&i.left.push(`The ${p} stays in progress: it has gone on since.`),n):(p&&p!==a&&i.done.push(`The ${p}\
 in progress is called off.`),a&&a!==p&&i.done.push(`The ${a} is in progress again.`),l)}var Fe=e=>{let t=[...new Set(e)];return{first:t.slice(0,50),total:t.length}},Vn=e=>{let{only:t,keep:n}=e,r=e.places.map(g=>{let y=e.changes.filter(({folder:v})=>g.
folders.includes(v)),{base:k,isCopy:m}=y.at(-1)??{};m&&Pt(g.store);let b=new j(g.store,g.others),h={owner:e.owner,folder:g.store.top,base:k,isCopy:m};return{place:g,
at:h,objects:b,changes:y,steps:Nn(b,h,y,e)}}),s=wn(r,e.lost),i={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[u,o,c,l]=[[],[],[],[]],a=new Map(t?[]:e.
unrestorable.map(({path:g,why:y})=>[g,y])),p=new Set;for(let g of r){let{at:y}=g,k=v=>v.map(x=>T(y,x)),m=Ln(g,v=>s.get(v)??a.get(v),n),b=Xn(g,e,m,p);for(let v of t?
[]:Gn(g,m.change,e.output))a.set(v,"no longer ignored");let h=y.base?`In ${T(y,"")}: `:"";u.push(...k(m.changed)),o.push(...k(m.removed)),c.push(...k([...m.conflicts,
...b.conflicts])),l.push(...k(m.unsure),...b.isUnsure?[`the state of ${T(y,".git")}`]:[]);for(let[v,x]of[...m.spared,...b.spared])a.set(T(y,v),x);i.git.push(...b.
done.map(v=>h+v)),i.gitLeft.push(...b.left.map(v=>h+v)),i.changes.push({...y,...m.change,...b.change}),i.wanted.push(e.saved?e.saved.permissions:zn(g)),(m.overwritten||
b.conflicts.length)&&i.overwritten.push({...y,...m.overwritten,...b.conflicts.length>0&&b.change})}return{...i,changed:t?{first:u,total:u.length}:Fe(u),removed:Fe(
o),conflicts:Fe(c),unsure:Fe(l),spared:Fe([...a].map(([g,y])=>`${g} (${y})`))}};var M=F(ne(),1),Z=F($e(),1);var Jn=336*60*60*1e3;function st(e){let t=(0,M.lstatSync)(e,{throwIfNoEntry:!1});if(!t?.isDirectory())return{bytes:t?.size??0,usedAt:t?.mtimeMs??0};let n=(0,M.readdirSync)(
e).map(r=>st((0,Z.join)(e,r)));return{bytes:n.reduce((r,{bytes:s})=>r+s,0),usedAt:n.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var je=e=>(0,M.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,M.readdirSync)(e).map(t=>(0,Z.join)(e,t)):[];function Zn({home:e,own:t,maxBytes:n,stores:r}){for(let c of je((0,Z.join)(e,"writers")).flatMap(je))
Date.now()-st(c).usedAt>Jn&&(0,M.rmSync)(c,{force:!0});let s=je((0,Z.join)(e,"snapshots")).map(c=>({path:c,...st(c)})),i=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:a}of s.sort((p,g)=>p.usedAt-g.usedAt))c===(0,Z.join)(t)||!l||i<=n&&Date.now()-a<Jn||((0,M.rmSync)(c,{recursive:!0,force:!0}),i-=l);let u=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),o=0;for(;i>n&&u.length>1;){u=u.slice(Math.floor(u.length/2)),o=u[0]??0;for(let{store:c,
needs:l}of r){let a=new Set(l.flatMap(({id:p,object:g})=>p>=o?g:[]));Ms(c,[...a])}i=st(t).bytes}return o}function Ms(e,t){let n=(0,Z.join)(e.path,"objects"),r=[
...je(n).filter(a=>/[\\/]\w\w$/.test(a)),...je((0,Z.join)(n,"pack"))],s=(a,p)=>N(W(e,a),p),i=Qt(e),u=(0,M.existsSync)(i)&&JSON.parse((0,M.readFileSync)(i,"utf8")).
git?.staging,o=[...t,...u?[u]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ignore-missing","--stdin"],`${o.join(
`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,Z.join)(n,"pack/pack")],c).trim();for(let a of r)a.includes(l)||(0,M.rmSync)(a,{recursive:!0,force:!0})}var Rs={saveStaging:an,copy:mn,netChange:gn,planRevert:Vn,applyRevert:hn,tidy:Zn};try{process.stdout.write(JSON.stringify(Rs[process.argv[2]](JSON.parse((0,Kn.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(Ge(e)),process.exitCode=1}
