#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Wn=Object.create;var zt=Object.defineProperty;var Xn=Object.getOwnPropertyDescriptor;var Vn=Object.getOwnPropertyNames;var Hn=Object.getPrototypeOf,Jn=Object.prototype.hasOwnProperty;var nt=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var Fe=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Zn=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Vn(t))!Jn.call(e,s)&&s!==n&&zt(e,s,{get:()=>t[s],enumerable:!(r=Xn(t,s))||r.enumerable});
return e};var F=(e,t,n)=>(n=e!=null?Wn(Hn(e)):{},Zn(t||!e||!e.__esModule?zt(n,"default",{value:e,enumerable:!0}):n,e));var te=Fe((As,Lt)=>{Lt.exports=nt("node:fs")});var Ae=Fe((Js,Yt)=>{Yt.exports=nt("node:path")});var en=Fe((ei,Qt)=>{Qt.exports=nt("node:child_process")});var Mn=Fe((Ui,Ke)=>{function wn(e){return Array.isArray(e)?e:[e]}var de=void 0,N="",be=" ",A="\\",qr=/[.*+?()[\]{}^$|\\/]/,En="\uFEFF",Ur=/^\/\*{2,}$/,Br=/^\\!/,
Wr=/^\\#/,Xr=/\r?\n/g,Vr="//",ve=47,dn=46,C="/",_n="node-ignore";typeof Symbol<"u"&&(_n=Symbol.for("node-ignore"));var An=_n,ie=(e,t,n)=>(Object.defineProperty(
e,t,{value:n}),n),Sn=()=>!1,vn={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"\
!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},Hr="\\]^-[",Xe=e=>Hr.indexOf(e)<0?e:A+e,Jr="(?!\\/)",Zr=(e,t)=>{if(e)return`[^\\/${t}]`;let n=`\
[${t}]`;return new RegExp(n).test("/")?Jr+n:n},Kr=(e,t)=>{let{length:n}=e,r=t+1,s=N,i=e[r];(i==="!"||i==="^")&&(s="^",r++);let o=N,u=N;for(;;){let c=e[r];if(c===
de)return null;if(c===A){let l=e[++r];o+=Xe(l),u=l}else if(c==="-"&&u&&r+1<n&&e[r+1]!=="]"){r++;let l=e[r];l===A&&(l=e[r+=1]),u<=l&&(o+=`-${Xe(l)}`),u=N}else if(c===
"["&&e[r+1]===":"){let l=r+2,a=l;for(;a<n&&e[a]!=="]";)a++;if(a===n)return null;if(a>l&&e[a-1]===":"){let p=e.slice(l,a-1);if(!Object.prototype.hasOwnProperty.call(
vn,p))return null;o+=vn[p],u=N,r=a}else o+=Xe("["),u="[",r=l-2}else o+=Xe(c),u=c;if(r++,e[r]==="]")return{end:r,source:Zr(s,o)}}},Pt="[]",Pe="\0",Yr=new RegExp(
`${Pe}(\\d+)${Pe}`,"g"),Je="\uE000",Ze="\uE001",bn=e=>e===Pe||e===Je||e===Ze,Qr=e=>{let t=[],n=o=>`${Pe}${t.push(o)-1}${Pe}`,{length:r}=e,s=N,i=0;for(;i<r;){let o=e[i];
if(o===A){let u=e[i+1];u===C&&i+2===r?s+=n(Pt):u==="*"||u==="["||u===be?s+=e.slice(i,i+2):s+=n(qr.test(u)?A+u:bn(u)?`[${u}]`:u),i+=2}else if(bn(o))s+=n(`[${o}]`),
i++;else if(o==="["){let u=Kr(e,i);u===null?(s+=n(Pt),i=r):(s+=n(u.source),i=u.end+1)}else s+=o,i++}return{source:s,sources:t}},It=null,es=/\/(?!$)/,$e="[^\\/]*",
ts=[[/(\\+)( ?)/g,(e,t,n)=>n?t.slice(0,t.length-t.length%2)+be:t,A+be],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,
()=>"[^/]","?"],[/^\//,()=>"^",C],[/\//g,()=>"\\/",C],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[It,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(es.test(t)?"^":"(?:\
^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,n)=>t+6<n.length?n.slice(t+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${Ze}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,
(e,t)=>t+$e,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,n)=>n===N?t+Je:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>A,A+A],[/\\\\/g,()=>A,A+A],[/\\\[([^\]/]*?)($|\])/g,(e,t,n)=>`\
\\[${t}${n}`,"["],[It,e=>{let t=e[e.length-1];return!t||t===Je||t===Ze?e:t===C?`${e}$`:`${e}(?=$|\\/$)`}]],ns=/(^|\\\/)?\uE000$/,Ve="regex",xn="checkRegex",kn="\
_",rs=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,ss=/\uE001$/,is=()=>"[\\s\\S]",os=(e,t)=>{let n=N;for(let r=t+1;r<e.length&&!e[r].wildcard;r++)n+=e[r].single;
return n},us=e=>{if(e.indexOf($e)<0)return e;let t=[],{length:n}=e,r=0;for(;r<n;){let u=e[r];if(e.startsWith($e,r))t.push({wildcard:!0}),r+=$e.length;else if(u===
"["){let c=r+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<n&&e[c]!=="]";)c+=e[c]===A?2:1;c++,t.push({single:e.slice(r,c)}),r=c}else if(u===A)t.push({single:e.slice(r,
r+2)}),r+=2;else if(u==="("){let c=0,l=r;do e[l]===A?l++:e[l]==="("?c++:e[l]===")"&&c--,l++;while(l<n&&c>0);"*+?".indexOf(e[l])>=0&&l++,t.push({boundary:e.slice(
r,l)}),r=l}else u==="^"||u==="$"?(t.push({boundary:u}),r++):(t.push({single:u}),r++)}let s=N,i=[],o=()=>{let u;i.forEach((c,l)=>{c.wildcard&&(u=l)}),i.forEach((c,l)=>{
if(!c.wildcard){s+=c.single;return}s+=l===u?$e:`(?:(?!${os(i,l)})[^\\/])*`}),i=[]};return t.forEach(u=>{if(u.boundary===void 0){i.push(u);return}o(),s+=u.boundary}),
o(),s},On=e=>{Ur.test(e)&&(e="**");let{source:t,sources:n}=Qr(e),r=ts.reduce((s,[i,o,u])=>i===It?o(s,e):u!==de&&s.indexOf(u)<0?s:i.test(s)?s.replace(i,o.bind(e)):
s,t);return n.length?r.replace(Yr,(s,i)=>n[i]):r},cs=(e,t)=>{e[e.length-1]===C&&(t=On(e.slice(0,-1)));let n=t.slice(0,-1),r=t[t.length-1];return r===Je?`${n}$`:
r===Ze?n:Pt},$n=e=>{let t=e.indexOf(C);return t<0||t===e.length-1},ls=e=>{let t=e.length-1,n=e.lastIndexOf(C,e[t]===C?t-1:t);return n<0?e:e.slice(n+1)},fs=e=>{if(e.
charCodeAt(0)===ve||e.indexOf(Vr)>=0){let r=e.split(C).filter(Boolean);return r.pop(),r.length?r.join(C)+C:N}let t=e.length-1,n=e.lastIndexOf(C,e.charCodeAt(t)===
ve?t-1:t);return n<0?N:e.slice(0,n+1)},Ie=e=>typeof e=="string",as=e=>e&&Ie(e),ps=e=>(e[e.length-1]==="\r"?e.slice(0,-1):e).split(Xr).filter(Boolean),Mt=class{constructor(t,n,r,s,i,o){
this.pattern=t,this.mark=n,this.negative=i,ie(this,"body",r),ie(this,"ignoreCase",s),ie(this,"regexPrefix",o)}get _basenameOnly(){return ie(this,"_basenameOnly",
$n(this.body))}get regex(){let t=kn+Ve;return this[t]?this[t]:this._make(Ve,t)}get checkRegex(){let t=kn+xn;return this[t]?this[t]:this._make(xn,t)}_make(t,n){let r=us(
t===Ve?this.regexPrefix.replace(ns,rs).replace(ss,is):cs(this.body,this.regexPrefix)),s=this.ignoreCase?new RegExp(r,"i"):new RegExp(r);return ie(this,n,s)}},hs=e=>{
let t=0;for(;e[e.length-t-1]===A;)t++;return t%2===1},ys=(e,t)=>{let n=e.length,r;for(;;){for(t&&e[n-1]==="\r"&&n--,r=n;e[r-1]===be;)r--;if(!t||e[r-1]!==`
`)break;n=r-1}if(r===n)return e.slice(0,n);let s=0;for(;e[r-s-1]===A;)s++;return s%2?e.slice(0,r-1)+be:e.slice(0,r)},ms=(e,t,n,r,s)=>{let i=s&&e[0]===En?e.slice(
1):e;if(i[0]==="#")return;let o=!1;i[0]==="!"&&(o=!0,i=i.slice(1));let u=i[i.length-1];if((u===be||r&&(u==="\r"||u===`
`))&&(i=ys(i,r)),!i||hs(i))return;i=i.replace(Br,"!").replace(Wr,"#");let c=On(i);return new Mt(e,t,i,n,o,c)},Rt=class{constructor(t){this._ignoreCase=t,this._rules=
[],this._basenameCount=0}_add(t,n){if(t&&t[An]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}
let r=Ie(t),s=r?t:t.pattern,i=as(s)&&ms(s,r?de:t.mark,this._ignoreCase,!this._split,this._stripBOM&&!n);i&&(this._added=!0,this._rules.push(i),$n(i.body)&&this.
_basenameCount++)}add(t){return this._added=!1,this._split=Ie(t),this._stripBOM=!this._split||t[0]===En,wn(this._split?ps(t):t).forEach(this._add,this),this._added&&
(this._literalRules=de),this._added}testLiteral(t){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:u})=>u[u.length-(u[u.length-1]===C?2:
1)]==="*")),r=!1,s=!1,i;for(let u=n.length-1;u>=0;u--){let c=n[u];if(c.checkRegex.test(t)){r=!c.negative,s=c.negative,i=c.negative?de:c;break}}let o={ignored:r,
unignored:s};return i&&(o.rule=i),o}test(t,n){let r=this._rules,{length:s}=r,i=this._basenameCount*2>=s,o=i?ls(t):t;for(let u=s-1;u>=0;u--){let c=r[u];if(c[n].test(
i&&c._basenameOnly?o:t)){let{negative:l}=c,a={ignored:!l,unignored:l};return l||(a.rule=c),a}}return{ignored:!1,unignored:!1}}},gs=(e,t)=>{throw new t(e)},ee=(e,t,n)=>Ie(
e)?e?ee.isNotRelative(e)?n(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:n("path must not be empty",TypeError):n(`path must be a\
 string, but got \`${t}\``,TypeError),Pn=e=>{let t=e.charCodeAt(0);if(t===ve)return!0;if(t!==dn)return!1;if(e.length===1)return!0;let n=e.charCodeAt(1);return n===
ve?!0:n!==dn?!1:e.length===2||e.charCodeAt(2)===ve};ee.isNotRelative=Pn;ee.convert=e=>e;var He=e=>Ie(e)&&ee.convert(e),Dt=class{constructor({ignorecase:t=!0,ignoreCase:n=t,
allowRelativePaths:r=!1}={}){ie(this,An,!0),this._rules=new Rt(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),
this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this._initCache(),this}addPattern(t){return this.add(t)}_test(t,n,r){return ee(r,t,this._strictPathCheck?
gs:Sn),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(t){let n=He(t);if(!n||n.charCodeAt(n.length-1)!==ve)return this._test(t,this._testCache,n);let r=this.
_t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(t,n){let r=n[t];if(r)return r;let s=fs(t),i=s?
this._t(s,n):de;return n[t]=i&&i.ignored?i:this._rules.test(t,Ve)}ignores(t){return this._test(t,this._ignoreCache,He(t)).ignored}createFilter(){return t=>!this.
ignores(t)}filter(t){return wn(t).filter(this.createFilter())}test(t){return this._test(t,this._testCache,He(t))}},Ct=e=>new Dt(e),ds=e=>ee(He(e),e,Sn),In=()=>{
let e=n=>/^\\\\\?\\/.test(n)||/["<>|\u0000-\u001F]+/u.test(n)?n:n.replace(/\\/g,"/");ee.convert=e;let t=/^[a-z]:\//i;ee.isNotRelative=n=>t.test(n)||Pn(n)};typeof process<
"u"&&process.platform==="win32"&&In();Ke.exports=Ct;Ct.default=Ct;Ke.exports.isPathValid=ds;ie(Ke.exports,Symbol.for("setupWindows"),In)});var Un=F(te(),1);var Kn=/\u001b\[[0-?]{0,32}[@-~]/g,Yn=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,rt=e=>e.replace(Kn,"").replace(Yn," ").trim(),Qn=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var st=e=>`"${Qn(rt(e.slice(0,400)),80)}"`;var Gt=(e,t)=>`${e} ${t}${e===1?"":"s"}`;var it=e=>rt(e instanceof Error?e.message:String(e));var ot=(e,t=8,n=e.length)=>e.slice(0,t).map(rt).join(", ")+(n>t?`, and ${n-t} more`:"");var qt={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},ut=e=>e?.code??/\bE[A-Z]{3,}$/.exec(it(e))?.[0],er=e=>ut(e)==="ENOEN\
T"||ut(e)==="ENOTDIR";function Ut(e){return t=>{if(er(t))return e;throw t}}function je(e){let t=ut(e)??"";return qt[t]?`${t}: ${qt[t]}`:it(e)}var tr=/^[A-Za-z]:\//;function lt(e=""){return e&&e.replace(/\\/g,"/").replace(tr,t=>t.toUpperCase())}var nr=/^[/\\]{2}/,rr=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/,
sr=/^[A-Za-z]:$/,Bt=/^\/([A-Za-z]:)?$/;var Ne=function(e){if(e.length===0)return".";e=lt(e);let t=e.match(nr),n=we(e),r=e[e.length-1]==="/";return e=ft(e,!n),e.length===0?n?"/":r?"./":".":(r&&(e+="/"),
sr.test(e)&&(e+="/"),t?n?`//${e}`:`//./${e}`:n&&!we(e)?`/${e}`:e)};function ir(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var ct=function(...e){e=e.map(r=>lt(r));let t="",n=!1;
for(let r=e.length-1;r>=-1&&!n;r--){let s=r>=0?e[r]:ir();!s||s.length===0||(t=`${s}/${t}`,n=we(s))}return t=ft(t,!n),n&&!we(t)?`/${t}`:t.length>0?t:"."};function ft(e,t){
let n="",r=0,s=-1,i=0,o=null;for(let u=0;u<=e.length;++u){if(u<e.length)o=e[u];else{if(o==="/")break;o="/"}if(o==="/"){if(!(s===u-1||i===1))if(i===2){if(n.length<
2||r!==2||n[n.length-1]!=="."||n[n.length-2]!=="."){if(n.length>2){let c=n.lastIndexOf("/");c===-1?(n="",r=0):(n=n.slice(0,c),r=n.length-1-n.lastIndexOf("/")),s=
u,i=0;continue}else if(n.length>0){n="",r=0,s=u,i=0;continue}}t&&(n+=n.length>0?"/..":"..",r=2)}else n.length>0?n+=`/${e.slice(s+1,u)}`:n=e.slice(s+1,u),r=u-s-1;
s=u,i=0}else o==="."&&i!==-1?++i:i=-1}return n}var we=function(e){return rr.test(e)};var at=function(e,t){let n=ct(e).replace(Bt,"$1").split("/"),r=ct(t).replace(Bt,"$1").split("/");if(r[0][1]===":"&&n[0][1]===":"&&n[0]!==r[0])return r.join("/");
let s=[...n];for(let i of s){if(r[0]!==i)break;n.shift(),r.shift()}return[...n.map(()=>".."),...r].join("/")};var oe=function(e,t){let n=lt(e).split("/"),r="";for(let s=n.length-1;s>=0;s--){let i=n[s];if(i){r=i;break}}return t&&r.endsWith(t)?r.slice(0,-t.length):r};function pt(e,t){let n=`${Wt(e).replace(/\/$/,"")}/`;return Wt(t).startsWith(n)?ht(t).slice(n.length):void 0}var ue=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),ht=e=>ue(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,Wt=e=>ue(e)?ht(e).toLowerCase():e;var q=e=>[...e.matchAll(/\//g)].map(({index:t})=>e.slice(0,t)),yt=e=>e.normalize().toLowerCase();function mt(e,t){let n=t.startsWith("/")||ue(t)?t:`${e}/${t}`;return ue(
n)?Ne(ht(n)):Ne(n.replaceAll("\\","\0")).replaceAll("\0","\\")}var ce=10*2**20,Xt=1e3,Vt=".reins-put-back.tmp";var Ht=({path:e})=>`${e}/ready`;var Jt=(e,t,n)=>({GIT_DIR:t,GIT_COMMON_DIR:n,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${t}/index`,GIT_OBJECT_DIRECTORY:`${n}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),U=({top:e,path:t},n,r={})=>({argv:["git",...n],cwd:e,env:{...Jt(e,t,t),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${t}/none`,...r}}),Ee=(e,t,n=[])=>U(e,t,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],n].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(ue(e.top)?";":":")}),K=({top:e,path:t,gitDir:n=t,commonDir:r=t},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:Jt(
e,n,r)});var Te=e=>e.split("\0").filter(Boolean),le=e=>e.map(t=>`${t}\0`).join("");var gt=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,_e="stash ",T="upstream ";var dt="unknown",Zt=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function Kt(e,t){if(!e||!t)return;let n=o=>[e,t].some(({refs:u})=>u.HEAD===o)||[e,t].every(
({elsewhere:u})=>!u.includes(o)),r=o=>e.refs[o]!==t.refs[o]&&n(o),s=o=>r(o)&&!(e.refs[o]&&t.refs[o]),i=Object.keys({...e.refs,...t.refs}).filter(o=>r(o)&&(!o.startsWith(
T)||s(o.slice(T.length)))).map(o=>[o,[e.refs[o]??"",t.refs[o]??""]]);if(!(!i.length&&e.staging===t.staging))return{head:[e.head,t.head],refs:i.length?Object.fromEntries(
i):void 0,staging:ur(e,t)}}var ur=(e,t)=>e&&t&&(e.staging||t.staging)?[e.staging,t.staging]:void 0;var E=F(te(),1),$=F(Ae(),1);var R=class{#e;#r=new Map;#t=new Map;constructor(t){this.#e=t}#n(t){try{return E.lstatSync((0,$.join)(this.#e,t))}catch(n){return Ut(void 0)(n)}}entryAt(t){let n=t.
lastIndexOf("/"),r=t.slice(0,Math.max(0,n));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?E.readdirSync((0,$.join)(this.#e,r)):[];this.#r.set(r,new Set(
s.flatMap(i=>[i,i.normalize()])))}return this.#t.has(t)||this.#t.set(t,this.#r.get(r)?.has(t.slice(n+1))?this.#n(t):void 0),this.#t.get(t)}isInRepository(t){return q(
t).some(n=>this.entryAt(`${n}/.git`))}occupants(t){let n=q(t).find(s=>this.#n(s)?.isDirectory()===!1);if(n)return[n];let r=this.#n(t);return r?.isDirectory()?E.readdirSync(
(0,$.join)(this.#e,t)).flatMap(s=>this.occupants(`${t}/${s}`)):r?[t]:[]}withOtherNames(t){let n=t.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),
r=new Map;for(let s of n)r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return n.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??
0))}permissionsOf(t){let n=new Map;for(let r of t){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&n.set(r,s.mode&511);let i=q(r).filter(o=>this.entryAt(
o)?.isDirectory());for(let o of i){let u=(this.entryAt(o)?.mode??0)&511;((u&45)!==45||!s&&o===i.at(-1))&&n.set(`${o}/`,u)}}return Object.fromEntries([...n].slice(
0,Xt))}make(t,n){this.#n(t)||this.occupants(t).length||(E.mkdirSync((0,$.join)(this.#e,(0,$.dirname)(t)),{recursive:!0}),E.mkdirSync((0,$.join)(this.#e,t),{mode:n|
448}))}remove(t,n=r=>!1){E.rmSync((0,$.join)(this.#e,t),{force:!0});for(let r of q(t).reverse()){if(n(r))return;try{E.rmdirSync((0,$.join)(this.#e,r))}catch{return}}}write(t,n,r,s){
let i=(0,$.join)(this.#e,t),o=(0,$.join)((0,$.dirname)(i),Vt),u=this.#n(t),c=n==="100755",l=u?.isFile()?u.mode&438:void 0,a=s??(l!==void 0&&c?l|(l&292)>>2:l);u?.
isDirectory()&&E.rmSync(i,{recursive:!0}),E.mkdirSync((0,$.dirname)(i),{recursive:!0});try{E.rmSync(o,{force:!0}),n==="120000"?E.symlinkSync(r,o):E.writeFileSync(
o,r,{flag:"wx",mode:a??(c?511:438)}),n!=="120000"&&a!==void 0&&(E.statSync(o).mode&511)!==a&&E.chmodSync(o,a),E.renameSync(o,i)}catch(p){throw E.rmSync(o,{force:!0}),
p}}};var rn=F(en(),1),ne=F(te(),1);var vt=2e4;var tn=["-c","core.ignorecase=false"];var nn=e=>`${e?.size} ${e?.mtimeMs}`;var fe=(e,{before:t})=>({version:t,isConflict:!0});function Y(e,t,n){let r=e.get(t)??[],s=r.at(-1);s&&s.after===n.before?r[r.length-1]={before:s.before,after:n.
after}:r.push(n),e.set(t,r)}var ae=(e,t)=>[...new Set([...e.keys(),...t.keys()])].flatMap(n=>e.get(n)===t.get(n)?[]:[[n,t.get(n)]]);function bt(e,t,n){for(let[r,
s]of ae(t,n))Y(e,r,{before:t.get(r),after:s})}function pe(e,t,n){let[r,s]=[t,!1];if(t===e[0]?.before)return{version:r,isConflict:s};for(let i of e.toReversed()){
if(i.before===i.after||r===i.before)continue;let o=r===i.after?{version:i.before,isConflict:!1}:n(r,i);r=o.version,s||=o.isConflict}return{version:r,isConflict:s}}var _=e=>e?.slice(7)??"",sn=({argv:e,cwd:t,env:n},r)=>(0,rn.spawnSync)("git",e.slice(1),{cwd:t,env:{...process.env,...n},input:r,maxBuffer:2**31});function D(e,t=""){
let{status:n,stdout:r,stderr:s,error:i}=sn(e,t);if(n===0)return r;let o=String(s??"").trim();throw new Error(o.split(`
`)[0]||`git failed (${je(i)})`)}function xt(e,t){let n=t.length?D(e(["cat-file","--batch-check"]),`${t.join(`
`)}
`).toString():"";return new Map([...n.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function ze(e,t,n){let r=xt(n,e),s=e.filter(o=>!r.has(o)),
i=[...xt(t,s)].flatMap(([o,u])=>u<=ce?`${o}
`:[]);i.length&&D(n(["unpack-objects","-q"]),D(t(["pack-objects","-q","--window=0","--stdout"]),i.join("")))}var z=class{#e;#r;#t=new Map;constructor(t,n){this.#e=
t,this.#r=n}#n(t,n){return D(Ee(this.#e,t,this.#r),n)}read(t){return this.#n(["cat-file","blob",t])}write(t){return D(U(this.#e,["hash-object","-w","--stdin"]),
t).toString().trim()}compare({from:t,to:n}){if(!t||!n||t===n)return new Map;let r=this.#t.get(t+n);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-\
submodules",t,n]).toString(),i=(u="",c="")=>/^1[02]0/.test(u)?`${u} ${c}`:void 0,o=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,
c,l,a,p=""])=>[p,[i(u,l),i(c,a)]]));return this.#t.set(t+n,o),o}filesOf(t){let n=this.#n(["ls-tree","-r","-z",t]).toString();return new Map([...n.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].
map(([,r,s,i=""])=>[i,`${r} ${s}`]))}treeOf(t,n,r=[]){let s=`${this.#e.path}/index-${process.pid}`,i=(o,u)=>D(U(this.#e,[...tn,...o],{GIT_INDEX_FILE:s}),u);try{
let o=t.filter(n).map(u=>`${n(u)}	${u}`);return o.length&&i(["update-index","-z","--index-info"],le(o)),r.length&&i(["update-index","--add","--replace","-z","--\
stdin"],le(r)),i(["write-tree","--missing-ok"]).toString().trim()}finally{(0,ne.rmSync)(s,{force:!0})}}sizesOf(t){return xt(n=>Ee(this.#e,n,this.#r),t)}onDisk(t,n,r){
let s=n.filter(i=>t.entryAt(i)?.isFile()||t.entryAt(i)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(t,n)=>{let r=[t,n.after,
n.before],s=r.map(_);if(!r.every(a=>/^100\d+ \w+$/.test(a??"")))return fe(t,n);let[i,o,u]=r.map(a=>a?.slice(0,6)),c=i===o?u:i;if(s[0]===s[1]||s[1]===s[2])return{
version:`${c} ${s[s[0]===s[1]?2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return fe(t,n);let l=(0,ne.mkdtempSync)(`${this.#e.path}/merge-`);try{
let a=s.map((d,h)=>((0,ne.writeFileSync)(`${l}/${h}`,this.read(d)),`${l}/${h}`)),p=(...d)=>sn(U(this.#e,["merge-file","-p",...d,...a]),""),m=p(),{status:g,stdout:k}=m.
status===0?m:p("--theirs");return g===0?{version:`${c} ${this.write(k)}`,isConflict:m.status!==0}:fe(t,n)}finally{(0,ne.rmSync)(l,{recursive:!0,force:!0})}};*contents(t){
let n=this.sizesOf(t);for(let r=0,s=0;r<t.length;r=s){for(let c=0;s<t.length&&c<2**26;s++)c+=n.get(t[s]??"")??0;let i=t.slice(r,s);if(!i.every(c=>n.has(c)))throw new Error(
"the repository has just lost the content of a file");let o=this.#n(["cat-file","--batch"],`${i.join(`
`)}
`),u=0;for(let c of i){let l=o.indexOf(`
`,u)+1;u=l+(n.get(c)??0)+1,yield o.subarray(l,u-1)}}}};var cr=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,he=class{#e;#r=new Map;constructor(t){this.#e=t}run(t,n){return D(
K(this.#e,t),n).toString()}#t(t,n){return this.run(t,n).split(`
`).filter(Boolean)}has(t){return!t||this.run(["cat-file","--batch-check"],`${t}
`).includes(" commit ")}subjectOf(t){return this.#t(["rev-list","-1","--format=%s",t,"--"])[1]??""}commitsOf(t,n){return this.#t(["rev-list","--stdin"],[t,...n.
map(r=>`^${r}`),""].join(`
`))}refsWith(t,...n){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${t}`,...n])}localTagsOn(t){let n="--format=%(objectname) %(*objectname) %\
(refname:lstrip=2)",r=new Set(t);return(t.length?this.#t(["for-each-ref",n,"refs/tags"]):[]).flatMap(s=>{let[i="",o,u=""]=s.split(" "),c=o||i;return r.has(c)&&!this.
refsWith(c,"refs/remotes").length?u:[]})}#n(t){return this.#t(["log","-g","--no-show-signature","--ignore-missing","--format=%H %gs",t,"--"]).map(r=>[r.slice(0,
r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(t,n,r){let[s]=n,i=s?this.#t(["for-each-ref","--format=%(refname)","refs/remotes"]):[];if(!s||!i.length)return!1;
let o=new Set(this.commitsOf(s,i)),u=new Set(n.filter(g=>!o.has(g)));if(!u.size)return!1;let l=i.filter(g=>g.endsWith(t.replace("refs/heads",""))).flatMap(g=>this.#n(
g)).filter(([,g])=>g==="update by push"),a=this.#n("HEAD"),p=new Set(this.commitsOf(s,r)),m=a.length?a.flatMap(([g,k])=>cr.test(k)?[]:g):n;return l.some(([g])=>u.
has(g))||m.some(g=>u.has(g)&&p.has(g))}differ(t,n,r){if(!this.has(t))return r.length>0;let[s,i]=[this.indexAt(t),this.indexAt(n)];return r.some(o=>s.get(o)!==i.
get(o))}indexAt(t,n){if(!this.#r.has(t)){let i=[...(t&&this.run(["ls-tree","-r","-z","--full-tree",t])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(t,
i.map(([,o,u,c=""])=>[c,`${o} ${u}`]))}let r=(n?.index??[]).map(([s,i])=>[s,i||void 0]);return new Map([...this.#r.get(t)??[],...r])}};var re=F(te(),1),Le=F(Ae(),1);var kt="",qe="intended",Ue=e=>/ \d$/.test(e??""),wt=({index:e})=>e.flatMap(([,t])=>t.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),lr=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/,
Ge=["CHERRY_PICK_HEAD","REVERT_HEAD"];function fr(e){let{gitDir:t=""}=e,n=o=>(0,re.lstatSync)((0,Le.join)(t,o)).isDirectory()?(0,re.readdirSync)((0,Le.join)(t,o)).
flatMap(u=>n(`${o}/${u}`)):[[o,(0,re.readFileSync)((0,Le.join)(t,o),"base64")]],r=(0,re.readdirSync)(t);if(!r.some(o=>gt.test(o)))return[];let s=Ge.flatMap(o=>{
let u=D(K(e,["rev-list","-1","--ignore-missing",o,"--"])).toString().trim();return u?[[o,u]]:[]}),i=r.filter(o=>(gt.test(o)||lr.test(o))&&!Ge.includes(o));return[
...s,...i.flatMap(n)]}function Et(e,t){let n=(...u)=>D(K(e,u)).toString(),r=t||n("hash-object","-t","tree","--stdin").trim(),s=(...u)=>n("diff-index","--cached",
"-z",...u,r,"--"),i=new Set(Te(s("--name-only","--ita-invisible-in-index"))),o=new Map;for(let[,u,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))
o.set(l,i.has(l)?u==="000000"?kt:`${u} ${c}`:qe);for(let[,u,c=""]of n("ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))o.set(c,[o.get(c),u].filter(
Boolean).join(`
`));return{index:[...o],inProgress:fr(e)}}function Se(e,{index:t,inProgress:n}){let r=i=>i.toSorted(([o],[u])=>o<u?-1:1),s=JSON.stringify({index:r(t),inProgress:r(
n)});return t.length||n.length?e.write(s):""}var B=(e,t)=>t?JSON.parse(e.read(t).toString()):{index:[],inProgress:[]},ye=(e,t="")=>new Map(B(e,t).inProgress),on=({
store:e,head:t})=>{let n=Et(e,t);return ze(wt(n),r=>K(e,r),r=>U(e,r)),Se(new z(e,[]),n)};var cn=({places:e,changes:t,wanted:n})=>{let r=t.flatMap((s,i)=>{let o=e.find(({store:u})=>u.top===s.folder);return o?{place:o,change:s,permissions:n[i]??{},objects:new z(
o.store,o.others)}:[]});for(let{place:s,change:i,objects:o}of r)if(!ar(s,i,o))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:i,objects:o,permissions:u}of r){if(pr(s,i,o,u),!i.head)continue;let c=new he(s.store);hr(s,i,o,c),yr(s,i,o,c),gr(c,i)}return null};function ar({store:e},t,n){
let{head:r,staging:s}=t,i=n.compare(t),o=n.onDisk(new R(e.top),[...i.keys()],u=>i.get(u)?.[0]);return[...i].some(([u,[c]])=>o.get(u)!==c)?!1:!r||Se(n,Et(e,r[0]??
""))===(s?.[0]??"")}function pr({store:e},t,n,r){let s=new R(e.top),i=new Map(Object.entries(r)),o=[...n.compare(t)],u=o.flatMap(([p,[,m]])=>m?{path:p,version:m}:
[]),c=n.contents(u.map(({version:p})=>_(p))),l=new Set(u.flatMap(({path:p})=>q(p))),a=p=>l.has(p)||i.has(`${p}/`);for(let[p,[,m]]of o)m||s.remove(p,a);for(let[p,
m]of o.length?[...i].sort():[])p.endsWith("/")&&s.make(p.slice(0,-1),m);for(let{path:p,version:m}of u)s.write(p,m.slice(0,6),c.next().value??Buffer.alloc(0),i.get(
p))}function hr({store:e,others:t},n,r,s){let{head:[i="",o=""]=[],staging:[u,c]=["",""]}=n,l=B(r,c),a=[...ae(s.indexAt(i,B(r,u)),s.indexAt(o,l))];if(!a.length)return;
ze(wt(l),f=>Ee(e,f,t),f=>K(e,f));let p=new R(e.top),m=new Set(Te(s.run(["ls-files","-z","-t"])).filter(f=>f.startsWith("S "))),g=s.run(["config","--bool","--def\
ault=false","core.sparseCheckout"]).trim()==="true",k=`0 ${"0".repeat((i||o||c||u).length)}`,d=a.filter(([,f])=>f&&f!==qe),h=[...a.map(([f])=>`${k}	${f}`),...d.
flatMap(([f,v=""])=>v.split(`
`).map(w=>`${w}	${f}`))];s.run(["update-index","-z","--index-info"],le(h));let y=f=>m.has(`S ${f}`)||g&&!p.entryAt(f),b=d.flatMap(([f,v])=>!Ue(v)&&y(f)?f:[]);b.
length&&s.run(["update-index","--skip-worktree","-z","--stdin"],le(b));let x=a.flatMap(([f,v])=>v===qe&&p.entryAt(f)?f:[]);x.length&&s.run(["--literal-pathspecs",
"add","-N","-f","--",...x])}function yr({store:e},{staging:t},n,r){let s=new R(e.gitDir??"");for(let[i,o]of ae(ye(n,t?.[0]),ye(n,t?.[1])))Ge.includes(i)?r.run([
"update-ref","--no-deref",...o?[i,o]:["-d",i]]):o===void 0?s.remove(i):s.write(i,"100644",Buffer.from(o,"base64"))}var un="refs/reins/kept/";function mr(e,t,n){
let r=t.replace("refs/heads/","branch."),[s="",i=""]=n.split(" ");for(let[o,u]of Object.entries({remote:s,merge:i})){let c=`${r}.${o}`;u?e.run(["config",c,u]):e.
run(["config","--local","--default=",c]).trim()&&e.run(["config","--unset-all",c])}}function gr(e,{refs:t={}}){let n=["-m","reins: revert"],r=Object.entries(t).
filter(([u])=>u.startsWith(T));for(let[u,[,c]]of r)mr(e,u.slice(T.length),c);let s=Object.entries(t).filter(([u])=>!u.startsWith(T)).map(([u,[c,l]])=>({name:u,now:c,
wanted:l})),i=u=>u!==""&&!u.startsWith("refs/");for(let{now:u}of s)i(u)&&e.run(["update-ref",un+u,u]);let o=({name:u,now:c})=>u==="HEAD"?1:c?2:0;for(let{name:u,
now:c,wanted:l}of s.toReversed().sort((a,p)=>o(a)-o(p)))if(u==="HEAD"&&i(l))e.run(["update-ref",...n,"--no-deref",u,l]);else if(u==="HEAD")e.run(["symbolic-ref",
...n,u,l]);else if(!u.startsWith(_e))e.run(["update-ref",...n,...l?[u,l]:["-d",u],c]);else if(l)e.run(["stash","store","-q","-m",e.subjectOf(l),l]);else{let a=e.
run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(c);a>=0&&e.run(["stash","drop","-q",`stash@{${a}}`])}for(let u of new Set(s.flatMap(({now:c,wanted:l})=>[c,l]).filter(i)))e.refsWith(u,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",un+u])}var Q=F(te(),1),se=F(Ae(),1);var dr=`* -text -filter -ident -working-tree-encoding !eol !diff
`,vr=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var ln=e=>({HEAD:`ref: refs/heads/none
`,config:vr+e,"info/attributes":dr,"objects/pack/.keep":"","refs/.keep":""});function _t({path:e}){if(!(0,Q.lstatSync)((0,se.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[t,n]of Object.entries(ln(`sharedRepository = 0600
`)))(0,Q.mkdirSync)((0,se.dirname)((0,se.join)(e,t)),{recursive:!0,mode:448}),(0,Q.writeFileSync)((0,se.join)(e,t),n,{mode:384})}var br=/\/(?:node_modules|__pycache__)$/,
fn=({store:e,roots:t,except:n,maxBytes:r})=>{let s=new R(e.top),i={},[o,u]=[new Map,[]];function c(d,h){let y=s.entryAt(d.replace(/\/$/,""));i[d]={why:h,...y?.isFile()&&
{size:y.size,mtimeMs:y.mtimeMs,stamp:nn(y)}}}function l(d,h){let y=s.entryAt(d);if(!(!y||br.test(d)||h.length>vt))if(y.isFile()||y.isSymbolicLink())h.push(d);else if(y.
isDirectory())if(s.entryAt(`${d}/.git`))c(`${d}/`,"a repository");else if(n.includes(`${d}/`))c(`${d}/`,"too large");else{let b=(0,Q.readdirSync)((0,se.join)(e.
top,d));b.length||u.push(`${d}/`);for(let x of b)l(`${d}/${x}`,h)}else return}let a=t.flatMap(d=>d.startsWith(e.top)?d.slice(e.top.length):[]);for(let d of a){let h=[];
if(l(d,h),o.size+h.length>vt)c(`${d}/`,"too large");else for(let y of h)o.set(y,s.entryAt(y)?.size??0)}let p=0,m=new Set(n);for(let[d,h]of[...o].sort(([,y],[,b])=>y-
b))h<=ce&&p+h<=r&&!m.has(d)?p+=h:o.delete(d)&&c(d,"too large");_t(e);let g=[...o.keys()];return{tree:new z(e,[]).treeOf([],()=>{},g),bytes:p,left:i,permissions:s.
permissionsOf([...a,...g,...u])}};function j({folder:e,base:t,isCopy:n},r){if(!t)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return n?pt(t,s)??s:`${at(t,e)}/${r}`}var an=({folder:e,base:t},n)=>n.
flatMap(r=>pt(e,mt(t??e,r))??[]);var Be,xr={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function kr(e){return!e&&!Be?xr:{lang:e?.lang??Be?.lang,message:e?.message,abortEarly:e?.abortEarly??Be?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Be?.abortPipeEarly}}var wr;function Er(e){return wr?.get(e)}var _r;function Ar(e){return _r?.get(e)}var Sr;function Or(e,t){return Sr?.get(e)?.get(t)}function pn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function W(e,t,n,r,s){let i=s&&"input"in s?s.input:n.value,o=s?.expected??e.expects??null,u=s?.received??pn(i),c={kind:e.kind,type:e.
type,input:i,expected:o,received:u,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",a=s?.message??e.message??Or(e.reference,c.lang)??(l?Ar(c.lang):null)??r.message??
Er(c.lang);a!==void 0&&(c.message=typeof a=="function"?a(c):a),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function $r(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Pr(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function X(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["\
~run"]({value:t},kr())},e}var Ci=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Ir(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function hn(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function me(e,t){return X({kind:"schema",type:"array",reference:me,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let i=0;i<s.length;i++){let o=s[i],u=this.item["~run"]({value:o},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:i,value:o};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(
u.value)}}else W(this,"type",n,r);return n}})}function At(e){return X({kind:"schema",type:"boolean",reference:At,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
W(this,"type",t,n),t}})}function V(e){return X({kind:"schema",type:"number",reference:V,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:W(this,"type",t,n),t}})}function ge(e,t){return X({kind:"schema",type:"object",reference:ge,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let i in this.entries){let o=this.entries[i],u=i in s;if(u||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let c=u?s[i]:hn(o),l=o["~run"]({value:c},r);if(l.issues){let a={type:"object",origin:"value",input:s,key:i,
value:c};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],n.issues?.push(p);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.
typed=!1),n.value[i]=l.value}else if(o.fallback!==void 0)n.value[i]=Ir(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(W(this,"k\
ey",n,r,{input:void 0,expected:`"${i}"`,path:[{type:"object",origin:"key",input:s,key:i,value:s[i]}]}),r.abortEarly))break}}else W(this,"type",n,r);return n}})}function P(e,t){return X({kind:"schema",type:"optional",reference:P,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===
void 0&&(this.default!==void 0&&(n.value=hn(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Oe(e,t){return X({kind:"schema",type:"picklist",reference:Oe,expects:Pr(e.map(pn),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(
n.value)?n.typed=!0:W(this,"type",n,r),n}})}function We(e,t,n){return X({kind:"schema",type:"record",reference:We,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,s){let i=r.value;if(i&&typeof i==
"object"){r.typed=!0,r.value={};for(let o in i)if($r(i,o)){let u=i[o],c=this.key["~run"]({value:o},s);if(c.issues){let a={type:"object",origin:"key",input:i,key:o,
value:u};for(let p of c.issues)p.path=[a],r.issues?.push(p);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:u},
s);if(l.issues){let a={type:"object",origin:"value",input:i,key:o,value:u};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],r.issues?.push(p);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else W(this,"type",r,s);return r}})}function St(e){return X({kind:"schema",type:"string",reference:St,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:W(this,
"type",t,n),t}})}function Ot(e,t){return X({kind:"schema",type:"tuple",reference:Ot,expects:"Array",async:!1,items:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let i=0;i<this.items.length;i++){let o=s[i],u=this.items[i]["~run"]({value:o},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:i,
value:o};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value.push(u.value)}}else W(this,"type",n,r);return n}})}var L=St(),G=P(L),$t=P(At()),yn=Ot([L,L]),Rr=We(L,V()),Dr=ge({path:L,why:Oe(["ignored","too large","a repository","outside the project"]),change:Oe(["new","chan\
ged","shrunk","deleted"]),size:P(V()),mtimeMs:P(V())}),Cr=ge({turn:V(),run:G,step:G,redo:P(V()),aside:G}),Fr=ge({owner:L,folder:L,base:G,isCopy:$t,from:G,to:G,permissions:P(
Rr),commit:G,head:P(me(L)),refs:P(We(L,yn)),staging:P(yn)}),jr=ge({id:V(),by:Oe(["edit","shell","other","restore"]),isUnsure:$t,...Cr.entries,n:P(V()),prompt:G,
call:G,...Fr.entries,fault:G,unkept:P(me(Dr)),isReverted:$t,except:P(me(L))}),Fi=me(jr);var Nr=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Tr=e=>Nr.test(e),mn=({path:e,why:t,change:n})=>t==="ignored"&&(Tr(e)||n==="new"&&e.endsWith("/"));function zr({place:e,at:t,objects:n,steps:r}){let s=new R(e.store.top),i=n.sizesOf([...r.values()].flatMap(({steps:[o]})=>_(o?.before)||[]));return[...r].map(([
o,{steps:u,isByShell:c}])=>{let[l,a]=[u[0]?.before,u.at(-1)?.after],p=a&&c?s.entryAt(o):void 0;return{path:j(t,o),before:l,after:a,stats:p,isKept:i.has(_(l))}})}
function Lr(e,t){let n=new Map;for(let{objects:s,changes:i}of e)for(let{turn:o=0,...u}of i)for(let[,c]of s.compare(u).values())n.set(_(c),Math.min(o,n.get(_(c))??
o));let r=new Set(t.flatMap(({before:s,isKept:i})=>i?_(s):[]));return t.filter(({after:s,stats:i})=>i?.birthtimeMs&&i.nlink===1&&Math.max(i.birthtimeMs,i.mtimeMs)<
(n.get(_(s))??0)&&!r.has(_(s)))}function Gr(e,t){let n=!e.path.endsWith("/")&&oe(e.path),r=t.filter(({path:s,before:i,stats:o})=>i?o?.size===e.size&&Math.abs((o?.
mtimeMs??0)-(e.mtimeMs??0))<1:o?.size===e.size||n&&oe(s).includes(n));return r.length||mn(e)?r:t.filter(({before:s})=>!s)}function gn(e,t){let n=e.flatMap(zr),r=new Map(
Lr(e,n).map(({path:o})=>[o,"was moved here, and may be the only copy"])),s=n.flatMap(({path:o,before:u,after:c,isKept:l})=>u&&!l&&!c?[{path:o,why:"too large",change:"\
deleted"}]:[]),i=n.filter(({stats:o})=>o);for(let o of[...t,...s].filter(({size:u})=>u!==0))for(let{path:u}of Gr(o,i))r.set(u,`may be all that is left of ${o.path}`);
return r}var Ft=F(Mn(),1);var vs="may be yours",jt="changed since";function Rn(e,t,n,{only:r,keep:s,saved:i}){let o=new Map,u=new Map,c=r&&new Set(r);for(let{by:a,isUnsure:p,except:m,...g}of n)
for(let[k,[d,h]]of e.compare(g)){if(m?.includes(j(t,k))||c?.has(j(t,k))===!1)continue;let y=u.get(k);u.set(k,{isUnsure:y?.isUnsure||p,isByShell:y?.isByShell||a===
"shell"}),p&&s||Y(o,k,{before:d,after:h})}let l=i?e.filesOf(i.tree):void 0;return new Map([...u].map(([a,p])=>{let m=o.get(a)??[];return[a,l?{steps:[{before:l.get(
a),after:m[0]?.before}]}:{...p,steps:m}]}))}function Dn({place:e,at:t,objects:n,steps:r},s,i){let o=new R(e.store.top),u=new Map;function c(f,v){let{size:w=0}=o.
entryAt(f)??{};return w>ce&&!(v&&n.sizesOf([_(v)]).get(_(v))===w)}let l=[...r].flatMap(([f,{steps:v,isUnsure:w}])=>{let S=s(j(t,f))??(c(f,v.at(-1)?.after)?"too \
large":void 0)??(!t.isCopy&&o.isInRepository(f)?"a repository":void 0),O=v.some(({before:J,after:Z})=>J!==Z);return w&&i&&u.set(f,vs),S&&O&&u.set(f,S),S||!O?[]:
f}),a=n.onDisk(o,l,f=>r.get(f)?.steps.at(-1)?.after),p=new Map,m=new Set;for(let f of l){let{version:v,isConflict:w}=pe(r.get(f)?.steps??[],a.get(f),n.merge);w&&
i?u.set(f,jt):v!==a.get(f)&&p.set(f,v),w&&m.add(f)}let g=new Set([...p].flatMap(([f,v])=>v?[]:yt(f))),k=n.sizesOf([...p.values()].flatMap(f=>_(f)||[]));function d(f){
return o.entryAt(f)?!(a.has(f)&&p.has(f)&&p.get(f)===void 0):!g.has(yt(f))}let h=(f,v)=>{p.delete(f)&&u.set(f,v)};for(let[f,v]of[...p])v&&!k.has(_(v))?h(f,"the \
repository no longer has its old content"):v&&!a.has(f)&&o.occupants(f).some(d)&&h(f,"something else is in its way");let y=[...p.keys()];for(let f of o.withOtherNames(
y))p.get(f)&&u.set(f,"its other hard links keep the change");let b=f=>({from:n.treeOf(f,v=>a.get(v)),to:n.treeOf(f,v=>p.get(v))}),x=y.filter(f=>m.has(f));return{
change:{...b(y),permissions:o.permissionsOf(y)},overwritten:x.length?b(x):void 0,changed:y,removed:y.filter(f=>!p.get(f)),conflicts:x,unsure:i?[]:y.filter(f=>r.
get(f)?.isUnsure),spared:u}}function Cn({objects:e,changes:t,steps:n}){let r=new Map,s=new Set;for(let{permissions:i={},...o}of t){for(let[u,c]of Object.entries(
i))!r.has(u)&&!s.has(u)&&r.set(u,c);for(let[u,[c]]of e.compare(o))if(!c&&n.has(u))for(let l of q(u))s.add(`${l}/`)}return Object.fromEntries(r)}function Fn({at:e,
objects:t},n,r){return[...t.compare(n)].flatMap(([s,i])=>{if(oe(s)!==".gitignore")return[];let[o,u]=i.map(l=>(0,Ft.default)().add(l?t.read(_(l)).toString():"")),
c=j(e,s.slice(0,-10));return r.filter(l=>{let a=l.startsWith(c)?l.slice(c.length):"";return Ft.default.isPathValid(a)&&o?.ignores(a)&&!u?.ignores(a)})})}var Ye=e=>e.slice(0,7),xe=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${Ye(e)}`;function jn(e,t){let n=t.slice(0,3).map(r=>st(e.subjectOf(r)));
return`${Gt(t.length,"commit")} (${ot(n,3,t.length)})`}function Nn(e,t,n,{isTaken:r,hasSpared:s,isRetry:i}){let o=new Map,u=new Map;for(let{refs:h={},head:[y,b]=[]}of n){
for(let[x,[f,v]]of Object.entries(h))Y(o,x,{before:f,after:v});b!==void 0&&Y(u,"",{before:y,after:b})}let c={refs:{...t.refs},done:[],left:[]},l=u.get("")?.at(-1)?.
after,a=Object.keys(t.refs).filter(h=>h.startsWith("refs/")&&!o.has(h));function p(h){let y=o.get(h)??[],[b="",x=""]=[y[0]?.before,t.refs[h]];if(!(y.every(f=>f.
before===f.after)||b===x))return{before:b,isTheirs:y.length>1||y[0]?.after!==x}}function m(){let h=p("HEAD");if(!h)return;let{before:y,isTheirs:b}=h,x=t.refs.HEAD??
"",[f,v]=u.get("")??[],w=!v&&[f?.after,o.get(x)?.[0]?.before].includes(t.head),O=y.startsWith("refs/")?t.refs[y]||o.get(y)?.[0]?.before:y,J=b&&"you have moved i\
t since"||!w&&"you have committed since"||t.elsewhere.includes(y)&&`${xe(y)} is checked out in another worktree`||(O?!e.has(O):f?.before!=="")&&`${xe(y)} is gon\
e`;if(J)return void c.left.push(`HEAD stays on ${xe(x)}: ${J}.`);c.refs.HEAD=y,c.done.push(`HEAD goes back to ${xe(y)}, from ${xe(x)}.`)}function g(h){let y=p(h);
if(!y||r(h))return;let{before:b,isTheirs:x}=y,f=t.refs[h]??"",v=`Branch ${xe(h)}`,w=b!==""&&!e.has(b),S=b?[b]:[...a,...[...o.keys()].filter(tt=>tt!==h).flatMap(
k)],O=f&&!w?e.commitsOf(f,S):[],J=x&&"you have committed to it or moved it since"||t.elsewhere.includes(h)&&"it is checked out in another worktree"||O.length>0&&
f===l&&t.head!==l&&!i&&"you have switched branch since"||w&&"the repository no longer has its old commit"||!b&&c.refs.HEAD===h&&u.get("")?.[0]?.before!==""&&"it\
 is checked out"||e.hasPushed(h,O,a)&&"a commit of that work has been pushed";if(J)return void c.left.push(`${v} stays as it is, and no commit leaves it: ${J}.`);
b?c.refs[h]=b:delete c.refs[h];let Z=f?void 0:o.get(T+h)?.[0]?.before;Z&&(c.refs[T+h]=Z),b||delete c.refs[T+h];let ke=e.localTagsOn(O);ke.length&&c.left.push(`T\
ags stay on those commits: ${ot(ke,3)}.`);let et=b?f?`goes back to ${Ye(b)}`:`comes back, at ${Ye(b)}`:"is removed",De=f&&b?e.commitsOf(b,[f]):[],Ce=[O.length>0&&
`${jn(e,O)} ${O.length>1?"leave":"leaves"} it`,De.length>0&&`it gets back ${jn(e,De)}`].filter(Boolean);c.done.push(`${v} ${et}${Ce.length?`: ${Ce.join(", and ")}`:
""}.`)}function k(h){let y=o.get(h)?.[0]?.before;return h.startsWith("refs/")&&y&&e.has(y)?[y]:[]}function d(h){let y=p(h);if(!y||r(h))return;let b=h.slice(_e.length);
if(!e.has(b))return void c.left.push(`The stash ${Ye(b)} is no longer in the repository.`);let x=`The stash ${st(e.subjectOf(b))}`;if(!y.before&&s)return void c.
left.push(`${x} stays, since it may hold what is left alone.`);y.before?c.refs[h]=b:delete c.refs[h],c.done.push(`${x} ${y.before?"comes back, on top of any tha\
t you have now":"is dropped"}.`)}m();for(let h of o.keys())h.startsWith(_e)?d(h):h.startsWith("refs/")&&g(h);return c}var Nt="The files go back as an uncommitted change.";function zn(e,{only:t,keep:n,saved:r,isRetry:s,unkept:i},{changed:o,spared:u},c){let{place:l,objects:a}=e,{
git:p,store:m}=l,g={done:[],left:[],conflicts:[],spared:new Map},k=r?[]:e.changes.filter(({head:M})=>M);if(m.gitDir&&(!p||p.staging===dt))throw new Error("the s\
tate of the repository could not be saved");if(!p||r)return g;if(!t&&k.some(({refs:M,staging:Bn})=>!M&&!Bn))return{...g,left:[`Its commits stay: an earlier Rein\
s recorded that work. ${Nt}`]};let d=k.filter(({isUnsure:M})=>!(M&&n));d.length<k.length&&g.left.push("What changed in git may be yours, and stays.");let h=new he(
m),y=M=>c.size===c.add(`${m.commonDir} ${M}`).size,b=u.size>0||i.length>0,{refs:x,done:f,left:v}=Nn(h,p,t?[]:d,{isTaken:y,hasSpared:b,isRetry:s});g.done.push(...f),
g.left.push(...v);let w=Zt(x),S=!t&&w===(d[0]?.head?.[0]??w),O=e.changes[0]?.commit??d[0]?.head?.[0]??w;if(!t&&O!==w&&h.differ(O,w,o)&&g.left.push(v.length?Nt:`\
You have committed or switched branch since. ${Nt}`),e.changes.flatMap(({staging:M=[]})=>M).includes(dt))return{...g,done:[],left:["Git stays as it is: what was\
 staged could not be saved."]};let Z=B(a,p.staging),ke=bs(e,h,d,{head:w,isBack:S,keep:n,only:t},g),[et=x.HEAD]=d.flatMap(M=>M.refs?.HEAD??[]),De=x.HEAD===et,Ce=t?
Z.inProgress:ks(e,d,Z,S,De,g),tt=Se(a,{index:ke,inProgress:Ce});JSON.stringify(ke.toSorted())!==JSON.stringify(Z.index.toSorted())&&!t&&g.done.push("What is sta\
ged goes back too.");let Tt=Kt(p,{...p,head:w,refs:x,staging:tt});return{...g,change:Tt,isUnsure:Tt&&d.some(({isUnsure:M})=>M)}}function bs({place:e,at:t,objects:n,
changes:r,steps:s},i,o,{head:u,isBack:c,keep:l,only:a},p){let{head:m="",staging:g=""}=e.git??{};if(!o.length&&!g)return[];let k=(f="",v="")=>i.indexAt(c&&i.has(
f)?f:u,B(n,v)),d=new Map;for(let{head:[f,v]=[],staging:[w,S]=["",""]}of o)Y(d,"",{before:`${f} ${w}`,after:`${v} ${S}`});let h=new Map;for(let{before:f="",after:v=""}of d.
get("")??[])bt(h,k(...f.split(" ")),k(...v.split(" ")));let y=k(m,g),b=a&&new Set(an(t,a));for(let[f,v]of h){let{version:w,isConflict:S}=pe(v,y.get(f),n.merge);
b?.has(f)===!1||!c&&Ue(w)||(S&&l?p.spared.set(f,jt):y.set(f,w),S&&!l&&p.conflicts.push(f))}let x=new Map(B(n,r.at(-1)?.staging?.[1]??"").index);for(let[f,v]of r.
at(-1)?.by?B(n,g).index:[]){if(h.has(f)||x.get(f)===v)continue;let{version:w,isConflict:S}=pe(s.get(f)?.steps??[],y.get(f),n.merge);(!S||!l)&&y.set(f,w)}return ae(
i.indexAt(u),y).map(([f,v=kt])=>[f,v])}var xs=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,"c\
herry-pick"],[/^BISECT_/,"bisection"]],Tn=e=>xs.find(([t])=>e.some(([n])=>t.test(n)))?.[1];function ks({objects:e},t,{inProgress:n},r,s,i){let o=new Map;for(let{
staging:m}of t)m&&bt(o,ye(e,m[0]),ye(e,m[1]));let u=new Map(n),c=!1;for(let[m,g]of o){let{version:k,isConflict:d}=pe(g,u.get(m),fe);u.set(m,k),c||=d}let l=[...u].
flatMap(([m,g])=>g===void 0?[]:[[m,g]]),[a,p]=[Tn(l),Tn(n)];return c||!s||a&&!r?(p&&o.size&&i.left.push(`The ${p} stays in progress: it has gone on since.`),n):
(p&&p!==a&&i.done.push(`The ${p} in progress is called off.`),a&&a!==p&&i.done.push(`The ${a} is in progress again.`),l)}var Me=e=>{let t=[...new Set(e)];return{first:t.slice(0,50),total:t.length}},Ln=e=>{let{only:t,keep:n}=e,r=e.places.map(m=>{let g=e.changes.filter(({folder:b})=>m.
folders.includes(b)),{base:k,isCopy:d}=g.at(-1)??{};d&&_t(m.store);let h=new z(m.store,m.others),y={owner:e.owner,folder:m.store.top,base:k,isCopy:d};return{place:m,
at:y,objects:h,changes:g,steps:Rn(h,y,g,e)}}),s=gn(r,e.lost),i={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[o,u,c,l]=[[],[],[],[]],a=new Map(t?[]:e.
unkept.map(({path:m,why:g})=>[m,g])),p=new Set;for(let m of r){let{at:g}=m,k=x=>x.map(f=>j(g,f)),d=Dn(m,x=>s.get(x)??a.get(x),n),h=zn(m,e,d,p);for(let x of t?[]:
Fn(m,d.change,e.output))a.set(x,"no longer ignored");let y=g.base?`In ${j(g,"")}: `:"";o.push(...k(d.changed)),u.push(...k(d.removed)),c.push(...k([...d.conflicts,
...h.conflicts])),l.push(...k(d.unsure),...h.isUnsure?[`the state of ${j(g,".git")}`]:[]);for(let[x,f]of[...d.spared,...h.spared])a.set(j(g,x),f);i.git.push(...h.
done.map(x=>y+x)),i.gitLeft.push(...h.left.map(x=>y+x));let b={...g,...d.change,...h.change};i.changes.push(b),i.wanted.push(e.saved?e.saved.permissions:Cn(m)),
(d.overwritten||h.conflicts.length)&&i.overwritten.push({...g,...d.overwritten,...h.conflicts.length>0&&h.change})}return{...i,changed:t?{first:o,total:o.length}:
Me(o),removed:Me(u),conflicts:Me(c),unsure:Me(l),spared:Me([...a].map(([m,g])=>`${m} (${g})`))}};var I=F(te(),1),H=F(Ae(),1);var Gn=336*60*60*1e3;function Qe(e){let t=(0,I.lstatSync)(e,{throwIfNoEntry:!1});if(!t?.isDirectory())return{bytes:t?.size??0,usedAt:t?.mtimeMs??0};let n=(0,I.readdirSync)(
e).map(r=>Qe((0,H.join)(e,r)));return{bytes:n.reduce((r,{bytes:s})=>r+s,0),usedAt:n.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var Re=e=>(0,I.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,I.readdirSync)(e).map(t=>(0,H.join)(e,t)):[];function qn({home:e,own:t,maxBytes:n,stores:r}){for(let c of Re((0,H.join)(e,"writers")).flatMap(Re))
Date.now()-Qe(c).usedAt>Gn&&(0,I.rmSync)(c,{force:!0});let s=Re((0,H.join)(e,"snapshots")).map(c=>({path:c,...Qe(c)})),i=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:a}of s.sort((p,m)=>p.usedAt-m.usedAt))c===(0,H.join)(t)||!l||i<=n&&Date.now()-a<Gn||((0,I.rmSync)(c,{recursive:!0,force:!0}),i-=l);let o=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;i>n&&o.length>1;){o=o.slice(Math.floor(o.length/2)),u=o[0]??0;for(let{store:c,
needs:l}of r){let a=new Set(l.flatMap(({id:p,object:m})=>p>=u?m:[]));ws(c,[...a])}i=Qe(t).bytes}return u}function ws(e,t){let n=(0,H.join)(e.path,"objects"),r=[
...Re(n).filter(a=>/[\\/]\w\w$/.test(a)),...Re((0,H.join)(n,"pack"))],s=(a,p)=>D(U(e,a),p).toString(),i=Ht(e),o=(0,I.existsSync)(i)&&JSON.parse((0,I.readFileSync)(
i,"utf8")).git?.staging,u=[...t,...o?[o]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ignore-missing","--std\
in"],`${u.join(`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,H.join)(n,"pack/pack")],c).trim();for(let a of r)a.includes(l)||(0,I.rmSync)(a,{recursive:!0,force:!0})}var Es={saveStaging:on,copy:fn,planRevert:Ln,applyRevert:cn,tidy:qn};try{process.stdout.write(JSON.stringify(Es[process.argv[2]](JSON.parse((0,Un.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(je(e)),process.exitCode=1}
