#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Vn=Object.create;var Gt=Object.defineProperty;var Jn=Object.getOwnPropertyDescriptor;var Zn=Object.getOwnPropertyNames;var Kn=Object.getPrototypeOf,Yn=Object.prototype.hasOwnProperty;var rt=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var je=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Qn=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Zn(t))!Yn.call(e,s)&&s!==n&&Gt(e,s,{get:()=>t[s],enumerable:!(r=Jn(t,s))||r.enumerable});
return e};var C=(e,t,n)=>(n=e!=null?Vn(Kn(e)):{},Qn(t||!e||!e.__esModule?Gt(n,"default",{value:e,enumerable:!0}):n,e));var te=je((Ps,qt)=>{qt.exports=rt("node:fs")});var Ae=je((Qs,en)=>{en.exports=rt("node:path")});var nn=je((si,tn)=>{tn.exports=rt("node:child_process")});var Cn=je((Zi,Ye)=>{function An(e){return Array.isArray(e)?e:[e]}var de=void 0,z="",be=" ",A="\\",Hr=/[.*+?()[\]{}^$|\\/]/,Sn="\uFEFF",Xr=/^\/\*{2,}$/,Vr=/^\\!/,
Jr=/^\\#/,Zr=/\r?\n/g,Kr="//",ve=47,xn=46,D="/",On="node-ignore";typeof Symbol<"u"&&(On=Symbol.for("node-ignore"));var $n=On,ue=(e,t,n)=>(Object.defineProperty(
e,t,{value:n}),n),Pn=()=>!1,kn={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"\
!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},Yr="\\]^-[",Xe=e=>Yr.indexOf(e)<0?e:A+e,Qr="(?!\\/)",es=(e,t)=>{if(e)return`[^\\/${t}]`;let n=`\
[${t}]`;return new RegExp(n).test("/")?Qr+n:n},ts=(e,t)=>{let{length:n}=e,r=t+1,s=z,i=e[r];(i==="!"||i==="^")&&(s="^",r++);let o=z,u=z;for(;;){let c=e[r];if(c===
de)return null;if(c===A){let l=e[++r];o+=Xe(l),u=l}else if(c==="-"&&u&&r+1<n&&e[r+1]!=="]"){r++;let l=e[r];l===A&&(l=e[r+=1]),u<=l&&(o+=`-${Xe(l)}`),u=z}else if(c===
"["&&e[r+1]===":"){let l=r+2,a=l;for(;a<n&&e[a]!=="]";)a++;if(a===n)return null;if(a>l&&e[a-1]===":"){let p=e.slice(l,a-1);if(!Object.prototype.hasOwnProperty.call(
kn,p))return null;o+=kn[p],u=z,r=a}else o+=Xe("["),u="[",r=l-2}else o+=Xe(c),u=c;if(r++,e[r]==="]")return{end:r,source:es(s,o)}}},Mt="[]",Ie="\0",ns=new RegExp(
`${Ie}(\\d+)${Ie}`,"g"),Ze="\uE000",Ke="\uE001",wn=e=>e===Ie||e===Ze||e===Ke,rs=e=>{let t=[],n=o=>`${Ie}${t.push(o)-1}${Ie}`,{length:r}=e,s=z,i=0;for(;i<r;){let o=e[i];
if(o===A){let u=e[i+1];u===D&&i+2===r?s+=n(Mt):u==="*"||u==="["||u===be?s+=e.slice(i,i+2):s+=n(Hr.test(u)?A+u:wn(u)?`[${u}]`:u),i+=2}else if(wn(o))s+=n(`[${o}]`),
i++;else if(o==="["){let u=ts(e,i);u===null?(s+=n(Mt),i=r):(s+=n(u.source),i=u.end+1)}else s+=o,i++}return{source:s,sources:t}},Rt=null,ss=/\/(?!$)/,Pe="[^\\/]*",
is=[[/(\\+)( ?)/g,(e,t,n)=>n?t.slice(0,t.length-t.length%2)+be:t,A+be],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,
()=>"[^/]","?"],[/^\//,()=>"^",D],[/\//g,()=>"\\/",D],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[Rt,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(ss.test(t)?"^":"(?:\
^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,n)=>t+6<n.length?n.slice(t+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${Ke}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,
(e,t)=>t+Pe,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,n)=>n===z?t+Ze:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>A,A+A],[/\\\\/g,()=>A,A+A],[/\\\[([^\]/]*?)($|\])/g,(e,t,n)=>`\
\\[${t}${n}`,"["],[Rt,e=>{let t=e[e.length-1];return!t||t===Ze||t===Ke?e:t===D?`${e}$`:`${e}(?=$|\\/$)`}]],os=/(^|\\\/)?\uE000$/,Ve="regex",En="checkRegex",_n="\
_",us=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,cs=/\uE001$/,ls=()=>"[\\s\\S]",fs=(e,t)=>{let n=z;for(let r=t+1;r<e.length&&!e[r].wildcard;r++)n+=e[r].single;
return n},as=e=>{if(e.indexOf(Pe)<0)return e;let t=[],{length:n}=e,r=0;for(;r<n;){let u=e[r];if(e.startsWith(Pe,r))t.push({wildcard:!0}),r+=Pe.length;else if(u===
"["){let c=r+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<n&&e[c]!=="]";)c+=e[c]===A?2:1;c++,t.push({single:e.slice(r,c)}),r=c}else if(u===A)t.push({single:e.slice(r,
r+2)}),r+=2;else if(u==="("){let c=0,l=r;do e[l]===A?l++:e[l]==="("?c++:e[l]===")"&&c--,l++;while(l<n&&c>0);"*+?".indexOf(e[l])>=0&&l++,t.push({boundary:e.slice(
r,l)}),r=l}else u==="^"||u==="$"?(t.push({boundary:u}),r++):(t.push({single:u}),r++)}let s=z,i=[],o=()=>{let u;i.forEach((c,l)=>{c.wildcard&&(u=l)}),i.forEach((c,l)=>{
if(!c.wildcard){s+=c.single;return}s+=l===u?Pe:`(?:(?!${fs(i,l)})[^\\/])*`}),i=[]};return t.forEach(u=>{if(u.boundary===void 0){i.push(u);return}o(),s+=u.boundary}),
o(),s},In=e=>{Xr.test(e)&&(e="**");let{source:t,sources:n}=rs(e),r=is.reduce((s,[i,o,u])=>i===Rt?o(s,e):u!==de&&s.indexOf(u)<0?s:i.test(s)?s.replace(i,o.bind(e)):
s,t);return n.length?r.replace(ns,(s,i)=>n[i]):r},ps=(e,t)=>{e[e.length-1]===D&&(t=In(e.slice(0,-1)));let n=t.slice(0,-1),r=t[t.length-1];return r===Ze?`${n}$`:
r===Ke?n:Mt},Mn=e=>{let t=e.indexOf(D);return t<0||t===e.length-1},hs=e=>{let t=e.length-1,n=e.lastIndexOf(D,e[t]===D?t-1:t);return n<0?e:e.slice(n+1)},ys=e=>{if(e.
charCodeAt(0)===ve||e.indexOf(Kr)>=0){let r=e.split(D).filter(Boolean);return r.pop(),r.length?r.join(D)+D:z}let t=e.length-1,n=e.lastIndexOf(D,e.charCodeAt(t)===
ve?t-1:t);return n<0?z:e.slice(0,n+1)},Me=e=>typeof e=="string",ms=e=>e&&Me(e),gs=e=>(e[e.length-1]==="\r"?e.slice(0,-1):e).split(Zr).filter(Boolean),Dt=class{constructor(t,n,r,s,i,o){
this.pattern=t,this.mark=n,this.negative=i,ue(this,"body",r),ue(this,"ignoreCase",s),ue(this,"regexPrefix",o)}get _basenameOnly(){return ue(this,"_basenameOnly",
Mn(this.body))}get regex(){let t=_n+Ve;return this[t]?this[t]:this._make(Ve,t)}get checkRegex(){let t=_n+En;return this[t]?this[t]:this._make(En,t)}_make(t,n){let r=as(
t===Ve?this.regexPrefix.replace(os,us).replace(cs,ls):ps(this.body,this.regexPrefix)),s=this.ignoreCase?new RegExp(r,"i"):new RegExp(r);return ue(this,n,s)}},ds=e=>{
let t=0;for(;e[e.length-t-1]===A;)t++;return t%2===1},vs=(e,t)=>{let n=e.length,r;for(;;){for(t&&e[n-1]==="\r"&&n--,r=n;e[r-1]===be;)r--;if(!t||e[r-1]!==`
`)break;n=r-1}if(r===n)return e.slice(0,n);let s=0;for(;e[r-s-1]===A;)s++;return s%2?e.slice(0,r-1)+be:e.slice(0,r)},bs=(e,t,n,r,s)=>{let i=s&&e[0]===Sn?e.slice(
1):e;if(i[0]==="#")return;let o=!1;i[0]==="!"&&(o=!0,i=i.slice(1));let u=i[i.length-1];if((u===be||r&&(u==="\r"||u===`
`))&&(i=vs(i,r)),!i||ds(i))return;i=i.replace(Vr,"!").replace(Jr,"#");let c=In(i);return new Dt(e,t,i,n,o,c)},Ct=class{constructor(t){this._ignoreCase=t,this._rules=
[],this._basenameCount=0}_add(t,n){if(t&&t[$n]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}
let r=Me(t),s=r?t:t.pattern,i=ms(s)&&bs(s,r?de:t.mark,this._ignoreCase,!this._split,this._stripBOM&&!n);i&&(this._added=!0,this._rules.push(i),Mn(i.body)&&this.
_basenameCount++)}add(t){return this._added=!1,this._split=Me(t),this._stripBOM=!this._split||t[0]===Sn,An(this._split?gs(t):t).forEach(this._add,this),this._added&&
(this._literalRules=de),this._added}testLiteral(t){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:u})=>u[u.length-(u[u.length-1]===D?2:
1)]==="*")),r=!1,s=!1,i;for(let u=n.length-1;u>=0;u--){let c=n[u];if(c.checkRegex.test(t)){r=!c.negative,s=c.negative,i=c.negative?de:c;break}}let o={ignored:r,
unignored:s};return i&&(o.rule=i),o}test(t,n){let r=this._rules,{length:s}=r,i=this._basenameCount*2>=s,o=i?hs(t):t;for(let u=s-1;u>=0;u--){let c=r[u];if(c[n].test(
i&&c._basenameOnly?o:t)){let{negative:l}=c,a={ignored:!l,unignored:l};return l||(a.rule=c),a}}return{ignored:!1,unignored:!1}}},xs=(e,t)=>{throw new t(e)},ee=(e,t,n)=>Me(
e)?e?ee.isNotRelative(e)?n(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:n("path must not be empty",TypeError):n(`path must be a\
 string, but got \`${t}\``,TypeError),Rn=e=>{let t=e.charCodeAt(0);if(t===ve)return!0;if(t!==xn)return!1;if(e.length===1)return!0;let n=e.charCodeAt(1);return n===
ve?!0:n!==xn?!1:e.length===2||e.charCodeAt(2)===ve};ee.isNotRelative=Rn;ee.convert=e=>e;var Je=e=>Me(e)&&ee.convert(e),Ft=class{constructor({ignorecase:t=!0,ignoreCase:n=t,
allowRelativePaths:r=!1}={}){ue(this,$n,!0),this._rules=new Ct(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),
this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this._initCache(),this}addPattern(t){return this.add(t)}_test(t,n,r){return ee(r,t,this._strictPathCheck?
xs:Pn),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(t){let n=Je(t);if(!n||n.charCodeAt(n.length-1)!==ve)return this._test(t,this._testCache,n);let r=this.
_t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(t,n){let r=n[t];if(r)return r;let s=ys(t),i=s?
this._t(s,n):de;return n[t]=i&&i.ignored?i:this._rules.test(t,Ve)}ignores(t){return this._test(t,this._ignoreCache,Je(t)).ignored}createFilter(){return t=>!this.
ignores(t)}filter(t){return An(t).filter(this.createFilter())}test(t){return this._test(t,this._testCache,Je(t))}},jt=e=>new Ft(e),ks=e=>ee(Je(e),e,Pn),Dn=()=>{
let e=n=>/^\\\\\?\\/.test(n)||/["<>|\u0000-\u001F]+/u.test(n)?n:n.replace(/\\/g,"/");ee.convert=e;let t=/^[a-z]:\//i;ee.isNotRelative=n=>t.test(n)||Rn(n)};typeof process<
"u"&&process.platform==="win32"&&Dn();Ye.exports=jt;jt.default=jt;Ye.exports.isPathValid=ks;ue(Ye.exports,Symbol.for("setupWindows"),Dn)});var Hn=C(te(),1);var er=/\u001b\[[0-?]{0,32}[@-~]/g,tr=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,st=e=>e.replace(er,"").replace(tr," ").trim(),nr=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var it=e=>`"${nr(st(e.slice(0,400)),80)}"`;var Bt=(e,t)=>`${e} ${t}${e===1?"":"s"}`;var ot=e=>st(e instanceof Error?e.message:String(e));var ut=(e,t=8,n=e.length)=>e.slice(0,t).map(st).join(", ")+(n>t?`, and ${n-t} more`:"");var Ut={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},ct=e=>e?.code??/\bE[A-Z]{3,}$/.exec(ot(e))?.[0],rr=e=>ct(e)==="ENOEN\
T"||ct(e)==="ENOTDIR";function sr(e){return t=>{if(rr(t))return e;throw t}}function Wt(e){try{return e()}catch(t){return sr(void 0)(t)}}function Te(e){let t=ct(e)??"";return Ut[t]?`${t}: ${Ut[t]}`:ot(e)}var ir=/^[A-Za-z]:\//;function ft(e=""){return e&&e.replace(/\\/g,"/").replace(ir,t=>t.toUpperCase())}var or=/^[/\\]{2}/,ur=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/,
cr=/^[A-Za-z]:$/,Ht=/^\/([A-Za-z]:)?$/;var Ne=function(e){if(e.length===0)return".";e=ft(e);let t=e.match(or),n=we(e),r=e[e.length-1]==="/";return e=at(e,!n),e.length===0?n?"/":r?"./":".":(r&&(e+="/"),
cr.test(e)&&(e+="/"),t?n?`//${e}`:`//./${e}`:n&&!we(e)?`/${e}`:e)};function lr(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var lt=function(...e){e=e.map(r=>ft(r));let t="",n=!1;
for(let r=e.length-1;r>=-1&&!n;r--){let s=r>=0?e[r]:lr();!s||s.length===0||(t=`${s}/${t}`,n=we(s))}return t=at(t,!n),n&&!we(t)?`/${t}`:t.length>0?t:"."};function at(e,t){
let n="",r=0,s=-1,i=0,o=null;for(let u=0;u<=e.length;++u){if(u<e.length)o=e[u];else{if(o==="/")break;o="/"}if(o==="/"){if(!(s===u-1||i===1))if(i===2){if(n.length<
2||r!==2||n[n.length-1]!=="."||n[n.length-2]!=="."){if(n.length>2){let c=n.lastIndexOf("/");c===-1?(n="",r=0):(n=n.slice(0,c),r=n.length-1-n.lastIndexOf("/")),s=
u,i=0;continue}else if(n.length>0){n="",r=0,s=u,i=0;continue}}t&&(n+=n.length>0?"/..":"..",r=2)}else n.length>0?n+=`/${e.slice(s+1,u)}`:n=e.slice(s+1,u),r=u-s-1;
s=u,i=0}else o==="."&&i!==-1?++i:i=-1}return n}var we=function(e){return ur.test(e)};var pt=function(e,t){let n=lt(e).replace(Ht,"$1").split("/"),r=lt(t).replace(Ht,"$1").split("/");if(r[0][1]===":"&&n[0][1]===":"&&n[0]!==r[0])return r.join("/");
let s=[...n];for(let i of s){if(r[0]!==i)break;n.shift(),r.shift()}return[...n.map(()=>".."),...r].join("/")};var ce=function(e,t){let n=ft(e).split("/"),r="";for(let s=n.length-1;s>=0;s--){let i=n[s];if(i){r=i;break}}return t&&r.endsWith(t)?r.slice(0,-t.length):r};function ht(e,t){let n=`${Xt(e).replace(/\/$/,"")}/`;return Xt(t).startsWith(n)?yt(t).slice(n.length):void 0}var le=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),yt=e=>le(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,Xt=e=>le(e)?yt(e).toLowerCase():e;var q=e=>[...e.matchAll(/\//g)].map(({index:t})=>e.slice(0,t)),mt=e=>e.normalize().toLowerCase();function gt(e,t){let n=t.startsWith("/")||le(t)?t:`${e}/${t}`;return le(
n)?Ne(yt(n)):Ne(n.replaceAll("\\","\0")).replaceAll("\0","\\")}var fe=10*2**20,Vt=1e3,Jt=".reins-put-back.tmp";var Zt=({path:e})=>`${e}/ready`;var Kt=(e,t,n)=>({GIT_DIR:t,GIT_COMMON_DIR:n,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${t}/index`,GIT_OBJECT_DIRECTORY:`${n}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),B=({top:e,path:t},n,r={})=>({argv:["git",...n],cwd:e,env:{...Kt(e,t,t),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${t}/none`,...r}}),Ee=(e,t,n=[])=>B(e,t,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],n].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(le(e.top)?";":":")}),K=({top:e,path:t,gitDir:n=t,commonDir:r=t},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:Kt(
e,n,r)});var ze=e=>e.split("\0").filter(Boolean),ae=e=>e.map(t=>`${t}\0`).join("");var dt=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,_e="stash ",L="upstream ";var vt="unknown",Yt=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function Qt(e,t){if(!e||!t)return;let n=o=>[e,t].some(({refs:u})=>u.HEAD===o)||[e,t].every(
({elsewhere:u})=>!u.includes(o)),r=o=>e.refs[o]!==t.refs[o]&&n(o),s=o=>r(o)&&!(e.refs[o]&&t.refs[o]),i=Object.keys({...e.refs,...t.refs}).filter(o=>r(o)&&(!o.startsWith(
L)||s(o.slice(L.length)))).map(o=>[o,[e.refs[o]??"",t.refs[o]??""]]);if(!(!i.length&&e.staging===t.staging))return{head:[e.head,t.head],refs:i.length?Object.fromEntries(
i):void 0,staging:ar(e,t)}}var ar=(e,t)=>e&&t&&(e.staging||t.staging)?[e.staging,t.staging]:void 0;var E=C(te(),1),P=C(Ae(),1);var R=class{#e;#r=new Map;#t=new Map;constructor(t){this.#e=t}#n(t){return Wt(()=>E.lstatSync((0,P.join)(this.#e,t)))}entryAt(t){let n=t.lastIndexOf("/"),r=t.slice(
0,Math.max(0,n));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?E.readdirSync((0,P.join)(this.#e,r)):[];this.#r.set(r,new Set(s.flatMap(i=>[i,i.normalize()])))}
return this.#t.has(t)||this.#t.set(t,this.#r.get(r)?.has(t.slice(n+1))?this.#n(t):void 0),this.#t.get(t)}isInRepository(t){return q(t).some(n=>this.entryAt(`${n}\
/.git`))}occupants(t){let n=q(t).find(s=>this.#n(s)?.isDirectory()===!1);if(n)return[n];let r=this.#n(t);return r?.isDirectory()?E.readdirSync((0,P.join)(this.#e,
t)).flatMap(s=>this.occupants(`${t}/${s}`)):r?[t]:[]}withOtherNames(t){let n=t.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),r=new Map;for(let s of n)
r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return n.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??0))}permissionsOf(t){
let n=new Map;for(let r of t){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&n.set(r,s.mode&511);let i=q(r).filter(o=>this.entryAt(o)?.isDirectory());for(let o of i){
let u=(this.entryAt(o)?.mode??0)&511;((u&45)!==45||!s&&o===i.at(-1))&&n.set(`${o}/`,u)}}return Object.fromEntries([...n].slice(0,Vt))}make(t,n){this.#n(t)||this.
occupants(t).length||(E.mkdirSync((0,P.join)(this.#e,(0,P.dirname)(t)),{recursive:!0}),E.mkdirSync((0,P.join)(this.#e,t),{mode:n|448}))}remove(t,n=r=>!1){E.rmSync(
(0,P.join)(this.#e,t),{force:!0});for(let r of q(t).reverse()){if(n(r))return;try{E.rmdirSync((0,P.join)(this.#e,r))}catch{return}}}write(t,n,r,s){let i=(0,P.join)(
this.#e,t),o=(0,P.join)((0,P.dirname)(i),Jt),u=this.#n(t),c=n==="100755",l=u?.isFile()?u.mode&438:void 0,a=s??(l!==void 0&&c?l|(l&292)>>2:l);u?.isDirectory()&&E.rmSync(
i,{recursive:!0}),E.mkdirSync((0,P.dirname)(i),{recursive:!0});try{E.rmSync(o,{force:!0}),n==="120000"?E.symlinkSync(r,o):E.writeFileSync(o,r,{flag:"wx",mode:a??
(c?511:438)}),n!=="120000"&&a!==void 0&&(E.statSync(o).mode&511)!==a&&E.chmodSync(o,a),E.renameSync(o,i)}catch(p){throw E.rmSync(o,{force:!0}),p}}};var on=C(nn(),1),re=C(te(),1);var bt=2e4;var rn=["-c","core.ignorecase=false"];var sn=e=>`${e?.size} ${e?.mtimeMs}`;var pe=(e,{before:t})=>({version:t,isConflict:!0});function ne(e,t){let n=e.at(-1);n&&n.after===t.before?e[e.length-1]={before:n.before,after:t.after}:e.push(t)}
function Se(e,t,n){let r=e.get(t)??[];ne(r,n),e.set(t,r)}var he=(e,t)=>[...new Set([...e.keys(),...t.keys()])].flatMap(n=>e.get(n)===t.get(n)?[]:[[n,t.get(n)]]);
function xt(e,t,n){for(let[r,s]of he(t,n))Se(e,r,{before:t.get(r),after:s})}function Y(e,t,n){let[r,s]=[t,!1];if(t===e[0]?.before)return{version:r,isConflict:s};
for(let i of e.toReversed()){if(i.before===i.after||r===i.before)continue;let o=r===i.after?{version:i.before,isConflict:!1}:n(r,i);r=o.version,s||=o.isConflict}
return{version:r,isConflict:s}}var _=e=>e?.slice(7)??"",un=({argv:e,cwd:t,env:n},r)=>(0,on.spawnSync)("git",e.slice(1),{cwd:t,env:{...process.env,...n},input:r,maxBuffer:2**31});function wt(e,t=""){
let{status:n,stdout:r,stderr:s,error:i}=un(e,t);if(n===0)return r;let o=String(s??"").trim();throw new Error(o.split(`
`)[0]||`git failed (${Te(i)})`)}var T=(e,t)=>wt(e,t).toString();function kt(e,t){let n=t.length?T(e(["cat-file","--batch-check"]),`${t.join(`
`)}
`):"";return new Map([...n.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function Le(e,t,n){let r=kt(n,e),s=e.filter(o=>!r.has(o)),i=[...kt(
t,s)].flatMap(([o,u])=>u<=fe?`${o}
`:[]);i.length&&T(n(["unpack-objects","-q"]),wt(t(["pack-objects","-q","--window=0","--stdout"]),i.join("")))}var F=class{#e;#r;#t=new Map;constructor(t,n){this.#e=
t,this.#r=n}#n(t,n){return wt(Ee(this.#e,t,this.#r),n)}read(t){return this.#n(["cat-file","blob",t])}write(t){return T(B(this.#e,["hash-object","-w","--stdin"]),
t).trim()}compare({from:t,to:n}){if(!t||!n||t===n)return new Map;let r=this.#t.get(t+n);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-submodules",
t,n]).toString(),i=(u="",c="")=>/^1[02]0/.test(u)?`${u} ${c}`:void 0,o=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,c,l,a,p=""])=>[
p,[i(u,l),i(c,a)]]));return this.#t.set(t+n,o),o}filesOf(t){let n=this.#n(["ls-tree","-r","-z",t]).toString();return new Map([...n.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].
map(([,r,s,i=""])=>[i,`${r} ${s}`]))}treeOf(t,n,r=[]){let s=`${this.#e.path}/index-${process.pid}`,i=(o,u)=>T(B(this.#e,[...rn,...o],{GIT_INDEX_FILE:s}),u);try{
let o=t.filter(n).map(u=>`${n(u)}	${u}`);return o.length&&i(["update-index","-z","--index-info"],ae(o)),r.length&&i(["update-index","--add","--replace","-z","--\
stdin"],ae(r)),i(["write-tree","--missing-ok"]).trim()}finally{(0,re.rmSync)(s,{force:!0})}}sizesOf(t){return kt(n=>Ee(this.#e,n,this.#r),t)}onDisk(t,n,r){let s=n.
filter(i=>t.entryAt(i)?.isFile()||t.entryAt(i)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(t,n)=>{let r=[t,n.after,n.before],
s=r.map(_);if(!r.every(a=>/^100\d+ \w+$/.test(a??"")))return pe(t,n);let[i,o,u]=r.map(a=>a?.slice(0,6)),c=i===o?u:i;if(s[0]===s[1]||s[1]===s[2])return{version:`${c}\
 ${s[s[0]===s[1]?2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return pe(t,n);let l=(0,re.mkdtempSync)(`${this.#e.path}/merge-`);try{let a=s.map(
(g,h)=>((0,re.writeFileSync)(`${l}/${h}`,this.read(g)),`${l}/${h}`)),p=(...g)=>un(B(this.#e,["merge-file","-p",...g,...a]),""),d=p(),{status:y,stdout:k}=d.status===
0?d:p("--theirs");return y===0?{version:`${c} ${this.write(k)}`,isConflict:d.status!==0}:pe(t,n)}finally{(0,re.rmSync)(l,{recursive:!0,force:!0})}};*contents(t){
let n=this.sizesOf(t);for(let r=0,s=0;r<t.length;r=s){for(let c=0;s<t.length&&c<2**26;s++)c+=n.get(t[s]??"")??0;let i=t.slice(r,s);if(!i.every(c=>n.has(c)))throw new Error(
"the repository has just lost the content of a file");let o=this.#n(["cat-file","--batch"],`${i.join(`
`)}
`),u=0;for(let c of i){let l=o.indexOf(`
`,u)+1;u=l+(n.get(c)??0)+1,yield o.subarray(l,u-1)}}}};var pr=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,ye=class{#e;#r=new Map;constructor(t){this.#e=t}run(t,n){return T(
K(this.#e,t),n)}#t(t,n){return this.run(t,n).split(`
`).filter(Boolean)}has(t){return!t||this.run(["cat-file","--batch-check"],`${t}
`).includes(" commit ")}subjectOf(t){return this.#t(["rev-list","-1","--format=%s",t,"--"])[1]??""}commitsOf(t,n){return this.#t(["rev-list","--stdin"],[t,...n.
map(r=>`^${r}`),""].join(`
`))}refsWith(t,...n){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${t}`,...n])}localTagsOn(t){let n="--format=%(objectname) %(*objectname) %\
(refname:lstrip=2)",r=new Set(t);return(t.length?this.#t(["for-each-ref",n,"refs/tags"]):[]).flatMap(s=>{let[i="",o,u=""]=s.split(" "),c=o||i;return r.has(c)&&!this.
refsWith(c,"refs/remotes").length?u:[]})}#n(t){return this.#t(["log","-g","--no-show-signature","--ignore-missing","--format=%H %gs",t,"--"]).map(r=>[r.slice(0,
r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(t,n,r){let[s]=n,i=s?this.#t(["for-each-ref","--format=%(refname)","refs/remotes"]):[];if(!s||!i.length)return!1;
let o=new Set(this.commitsOf(s,i)),u=new Set(n.filter(y=>!o.has(y)));if(!u.size)return!1;let l=i.filter(y=>y.endsWith(t.replace("refs/heads",""))).flatMap(y=>this.#n(
y)).filter(([,y])=>y==="update by push"),a=this.#n("HEAD"),p=new Set(this.commitsOf(s,r)),d=a.length?a.flatMap(([y,k])=>pr.test(k)?[]:y):n;return l.some(([y])=>u.
has(y))||d.some(y=>u.has(y)&&p.has(y))}differ(t,n,r){if(!this.has(t))return r.length>0;let[s,i]=[this.indexAt(t),this.indexAt(n)];return r.some(o=>s.get(o)!==i.
get(o))}indexAt(t,n){if(!this.#r.has(t)){let i=[...(t&&this.run(["ls-tree","-r","-z","--full-tree",t])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(t,
new Map(i.map(([,o,u,c=""])=>[c,`${o} ${u}`])))}let r=(n?.index??[]).map(([s,i])=>[s,i||void 0]);return new Map([...this.#r.get(t)??[],...r])}};var se=C(te(),1),Ge=C(Ae(),1);var Et="",Be="intended",Ue=e=>/ \d$/.test(e??""),_t=({index:e})=>e.flatMap(([,t])=>t.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),hr=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/,
qe=["CHERRY_PICK_HEAD","REVERT_HEAD"];function yr(e){let{gitDir:t=""}=e,n=o=>(0,se.lstatSync)((0,Ge.join)(t,o)).isDirectory()?(0,se.readdirSync)((0,Ge.join)(t,o)).
flatMap(u=>n(`${o}/${u}`)):[[o,(0,se.readFileSync)((0,Ge.join)(t,o),"base64")]],r=(0,se.readdirSync)(t);if(!r.some(o=>dt.test(o)))return[];let s=qe.flatMap(o=>{
let u=T(K(e,["rev-list","-1","--ignore-missing",o,"--"])).trim();return u?[[o,u]]:[]}),i=r.filter(o=>(dt.test(o)||hr.test(o))&&!qe.includes(o));return[...s,...i.
flatMap(n)]}function At(e,t){let n=(...u)=>T(K(e,u)),r=t||n("hash-object","-t","tree","--stdin").trim(),s=(...u)=>n("diff-index","--cached","-z",...u,r,"--"),i=new Set(
ze(s("--name-only","--ita-invisible-in-index"))),o=new Map;for(let[,u,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))o.set(l,i.has(l)?u===
"000000"?Et:`${u} ${c}`:Be);for(let[,u,c=""]of n("ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))o.set(c,[o.get(c),u].filter(Boolean).join(`
`));return{index:[...o],inProgress:yr(e)}}function Oe(e,{index:t,inProgress:n}){let r=i=>i.toSorted(([o],[u])=>o<u?-1:1),s=JSON.stringify({index:r(t),inProgress:r(
n)});return t.length||n.length?e.write(s):""}var U=(e,t)=>t?JSON.parse(e.read(t).toString()):{index:[],inProgress:[]},me=(e,t="")=>new Map(U(e,t).inProgress),cn=({
store:e,head:t})=>{let n=At(e,t);return Le(_t(n),r=>K(e,r),r=>B(e,r)),Oe(new F(e,[]),n)};var fn=({places:e,changes:t,wanted:n})=>{let r=t.flatMap((s,i)=>{let o=e.find(({store:u})=>u.top===s.folder);return o?{place:o,change:s,permissions:n[i]??{},objects:new F(
o.store,o.others)}:[]});for(let{place:s,change:i,objects:o}of r)if(!mr(s,i,o))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:i,objects:o,permissions:u}of r){if(gr(s,i,o,u),!i.head)continue;let c=new ye(s.store);dr(s,i,o,c),vr(s,i,o,c),xr(c,i)}return null};function mr({store:e},t,n){
let{head:r,staging:s}=t,i=n.compare(t),o=n.onDisk(new R(e.top),[...i.keys()],u=>i.get(u)?.[0]);return[...i].some(([u,[c]])=>o.get(u)!==c)?!1:!r||Oe(n,At(e,r[0]??
""))===(s?.[0]??"")}function gr({store:e},t,n,r){let s=new R(e.top),i=new Map(Object.entries(r)),o=[...n.compare(t)],u=o.flatMap(([p,[,d]])=>d?{path:p,version:d}:
[]),c=n.contents(u.map(({version:p})=>_(p))),l=new Set(u.flatMap(({path:p})=>q(p))),a=p=>l.has(p)||i.has(`${p}/`);for(let[p,[,d]]of o)d||s.remove(p,a);for(let[p,
d]of o.length?[...i].sort():[])p.endsWith("/")&&s.make(p.slice(0,-1),d);for(let{path:p,version:d}of u)s.write(p,d.slice(0,6),c.next().value??Buffer.alloc(0),i.get(
p))}function dr({store:e,others:t},n,r,s){let{head:[i="",o=""]=[],staging:[u,c]=["",""]}=n,l=U(r,c),a=[...he(s.indexAt(i,U(r,u)),s.indexAt(o,l))];if(!a.length)return;
Le(_t(l),f=>Ee(e,f,t),f=>K(e,f));let p=new R(e.top),d=new Set(ze(s.run(["ls-files","-z","-t"])).filter(f=>f.startsWith("S "))),y=s.run(["config","--bool","--def\
ault=false","core.sparseCheckout"]).trim()==="true",k=`0 ${"0".repeat((i||o||c||u).length)}`,g=a.filter(([,f])=>f&&f!==Be),h=[...a.map(([f])=>`${k}	${f}`),...g.
flatMap(([f,b=""])=>b.split(`
`).map(w=>`${w}	${f}`))];s.run(["update-index","-z","--index-info"],ae(h));let m=f=>d.has(`S ${f}`)||y&&!p.entryAt(f),v=g.flatMap(([f,b])=>!Ue(b)&&m(f)?f:[]);v.
length&&s.run(["update-index","--skip-worktree","-z","--stdin"],ae(v));let x=a.flatMap(([f,b])=>b===Be&&p.entryAt(f)?f:[]);x.length&&s.run(["--literal-pathspecs",
"add","-N","-f","--",...x])}function vr({store:e},{staging:t},n,r){let s=new R(e.gitDir??"");for(let[i,o]of he(me(n,t?.[0]),me(n,t?.[1])))qe.includes(i)?r.run([
"update-ref","--no-deref",...o?[i,o]:["-d",i]]):o===void 0?s.remove(i):s.write(i,"100644",Buffer.from(o,"base64"))}var ln="refs/reins/kept/";function br(e,t,n){
let r=t.replace("refs/heads/","branch."),[s="",i=""]=n.split(" ");for(let[o,u]of Object.entries({remote:s,merge:i})){let c=`${r}.${o}`;u?e.run(["config",c,u]):e.
run(["config","--local","--default=",c]).trim()&&e.run(["config","--unset-all",c])}}function xr(e,{refs:t={}}){let n=["-m","reins: revert"],r=Object.entries(t).
filter(([u])=>u.startsWith(L));for(let[u,[,c]]of r)br(e,u.slice(L.length),c);let s=Object.entries(t).filter(([u])=>!u.startsWith(L)).map(([u,[c,l]])=>({name:u,now:c,
wanted:l})),i=u=>u!==""&&!u.startsWith("refs/");for(let{now:u}of s)i(u)&&e.run(["update-ref",ln+u,u]);let o=({name:u,now:c})=>u==="HEAD"?1:c?2:0;for(let{name:u,
now:c,wanted:l}of s.toReversed().sort((a,p)=>o(a)-o(p)))if(u==="HEAD"&&i(l))e.run(["update-ref",...n,"--no-deref",u,l]);else if(u==="HEAD")e.run(["symbolic-ref",
...n,u,l]);else if(!u.startsWith(_e))e.run(["update-ref",...n,...l?[u,l]:["-d",u],c]);else if(l)e.run(["stash","store","-q","-m",e.subjectOf(l),l]);else{let a=e.
run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(c);a>=0&&e.run(["stash","drop","-q",`stash@{${a}}`])}for(let u of new Set(s.flatMap(({now:c,wanted:l})=>[c,l]).filter(i)))e.refsWith(u,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",ln+u])}var Q=C(te(),1),ie=C(Ae(),1);var kr=`* -text -filter -ident -working-tree-encoding !eol !diff
`,wr=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var an=e=>({HEAD:`ref: refs/heads/none
`,config:wr+e,"info/attributes":kr,"objects/pack/.keep":"","refs/.keep":""});function St({path:e}){if(!(0,Q.lstatSync)((0,ie.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[t,n]of Object.entries(an(`sharedRepository = 0600
`)))(0,Q.mkdirSync)((0,ie.dirname)((0,ie.join)(e,t)),{recursive:!0,mode:448}),(0,Q.writeFileSync)((0,ie.join)(e,t),n,{mode:384})}var Er=/\/(?:node_modules|__pycache__)$/,
pn=({store:e,roots:t,except:n,maxBytes:r})=>{let s=new R(e.top),i={},[o,u]=[new Map,[]];function c(g,h){let m=s.entryAt(g.replace(/\/$/,""));i[g]={why:h,...m?.isFile()&&
{size:m.size,mtimeMs:m.mtimeMs,stamp:sn(m)}}}function l(g,h){let m=s.entryAt(g);if(!(!m||Er.test(g)||h.length>bt))if(m.isFile()||m.isSymbolicLink())h.push(g);else if(m.
isDirectory())if(s.entryAt(`${g}/.git`))c(`${g}/`,"a repository");else if(n.includes(`${g}/`))c(`${g}/`,"too large");else{let v=(0,Q.readdirSync)((0,ie.join)(e.
top,g));v.length||u.push(`${g}/`);for(let x of v)l(`${g}/${x}`,h)}else return}let a=t.flatMap(g=>g.startsWith(e.top)?g.slice(e.top.length):[]);for(let g of a){let h=[];
if(l(g,h),o.size+h.length>bt)c(`${g}/`,"too large");else for(let m of h)o.set(m,s.entryAt(m)?.size??0)}let p=0,d=new Set(n);for(let[g,h]of[...o].sort(([,m],[,v])=>m-
v))h<=fe&&p+h<=r&&!d.has(g)?p+=h:o.delete(g)&&c(g,"too large");St(e);let y=[...o.keys()];return{tree:new F(e,[]).treeOf([],()=>{},y),bytes:p,left:i,permissions:s.
permissionsOf([...a,...y,...u])}};var hn=({store:e,others:t,changes:n})=>{let r=new F(e,t),s=new Map;for(let{except:c=[],...l}of n)for(let[a,[p,d]]of r.compare(l))c.includes(a)||Se(s,a,{before:p,
after:d});let i=[...s.keys()],o=new Map(i.map(c=>[c,s.get(c)?.at(-1)?.after])),u=new Map(i.map(c=>[c,Y(s.get(c)??[],o.get(c),r.merge).version]));return{from:r.treeOf(
i,c=>u.get(c)),to:r.treeOf(i,c=>o.get(c))}};function j({folder:e,base:t,isCopy:n},r){if(!t)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return n?ht(t,s)??s:`${pt(t,e)}/${r}`}var yn=({folder:e,base:t},n)=>n.
flatMap(r=>ht(e,gt(t??e,r))??[]);var We,_r={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Ar(e){return!e&&!We?_r:{lang:e?.lang??We?.lang,message:e?.message,abortEarly:e?.abortEarly??We?.abortEarly,abortPipeEarly:e?.abortPipeEarly??We?.abortPipeEarly}}var Sr;function Or(e){return Sr?.get(e)}var $r;function Pr(e){return $r?.get(e)}var Ir;function Mr(e,t){return Ir?.get(e)?.get(t)}function mn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function W(e,t,n,r,s){let i=s&&"input"in s?s.input:n.value,o=s?.expected??e.expects??null,u=s?.received??mn(i),c={kind:e.kind,type:e.
type,input:i,expected:o,received:u,message:`Invalid ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",a=s?.message??e.message??Mr(e.reference,c.lang)??(l?Pr(c.lang):null)??r.message??
Or(c.lang);a!==void 0&&(c.message=typeof a=="function"?a(c):a),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function Rr(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Dr(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function H(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["\
~run"]({value:t},Ar())},e}var Gi=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Cr(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function gn(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function oe(e,t){return H({kind:"schema",type:"array",reference:oe,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let i=0;i<s.length;i++){let o=s[i],u=this.item["~run"]({value:o},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:i,value:o};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(
u.value)}}else W(this,"type",n,r);return n}})}function Ot(e){return H({kind:"schema",type:"boolean",reference:Ot,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
W(this,"type",t,n),t}})}function X(e){return H({kind:"schema",type:"number",reference:X,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:W(this,"type",t,n),t}})}function ge(e,t){return H({kind:"schema",type:"object",reference:ge,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let i in this.entries){let o=this.entries[i],u=i in s;if(u||(o.type==="exact_optional"||o.type===
"optional"||o.type==="nullish")&&o.default!==void 0){let c=u?s[i]:gn(o),l=o["~run"]({value:c},r);if(l.issues){let a={type:"object",origin:"value",input:s,key:i,
value:c};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],n.issues?.push(p);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.
typed=!1),n.value[i]=l.value}else if(o.fallback!==void 0)n.value[i]=Cr(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(W(this,"k\
ey",n,r,{input:void 0,expected:`"${i}"`,path:[{type:"object",origin:"key",input:s,key:i,value:s[i]}]}),r.abortEarly))break}}else W(this,"type",n,r);return n}})}function $(e,t){return H({kind:"schema",type:"optional",reference:$,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===
void 0&&(this.default!==void 0&&(n.value=gn(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function $e(e,t){return H({kind:"schema",type:"picklist",reference:$e,expects:Dr(e.map(mn),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(
n.value)?n.typed=!0:W(this,"type",n,r),n}})}function He(e,t,n){return H({kind:"schema",type:"record",reference:He,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,s){let i=r.value;if(i&&typeof i==
"object"){r.typed=!0,r.value={};for(let o in i)if(Rr(i,o)){let u=i[o],c=this.key["~run"]({value:o},s);if(c.issues){let a={type:"object",origin:"key",input:i,key:o,
value:u};for(let p of c.issues)p.path=[a],r.issues?.push(p);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:u},
s);if(l.issues){let a={type:"object",origin:"value",input:i,key:o,value:u};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],r.issues?.push(p);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else W(this,"type",r,s);return r}})}function $t(e){return H({kind:"schema",type:"string",reference:$t,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:W(this,
"type",t,n),t}})}function Pt(e,t){return H({kind:"schema",type:"tuple",reference:Pt,expects:"Array",async:!1,items:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let i=0;i<this.items.length;i++){let o=s[i],u=this.items[i]["~run"]({value:o},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:i,
value:o};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value.push(u.value)}}else W(this,"type",n,r);return n}})}var N=$t(),G=$(N),It=$(Ot()),dn=Pt([N,N]),jr=He(N,X()),Tr=ge({path:N,why:$e(["ignored","too large","a repository","outside the project"]),change:$e(["new","chan\
ged","shrunk","deleted"]),size:$(X()),mtimeMs:$(X())}),Nr=ge({turn:X(),run:G,step:G,redo:$(X()),aside:G}),zr=ge({owner:N,folder:N,base:G,isCopy:It,from:G,to:G,permissions:$(
jr),commit:G,head:$(oe(N)),refs:$(He(N,dn)),staging:$(dn)}),Lr=ge({id:X(),by:$e(["edit","shell","other","restore"]),isUnsure:It,...Nr.entries,n:$(X()),prompt:G,
call:G,...zr.entries,gitLog:$(oe(N)),fault:G,unkept:$(oe(Tr)),isReverted:It,except:$(oe(N))}),qi=oe(Lr);var Gr=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
qr=e=>Gr.test(e),vn=({path:e,why:t,change:n})=>t==="ignored"&&(qr(e)||n==="new"&&e.endsWith("/"));function Br({place:e,at:t,objects:n,steps:r}){let s=new R(e.store.top),i=n.sizesOf([...r.values()].flatMap(({steps:[o]})=>_(o?.before)||[]));return[...r].map(([
o,{steps:u,isByShell:c}])=>{let[l,a]=[u[0]?.before,u.at(-1)?.after],p=a&&c?s.entryAt(o):void 0;return{path:j(t,o),before:l,after:a,stats:p,isKept:i.has(_(l))}})}
function Ur(e,t){let n=new Map;for(let{objects:s,changes:i}of e)for(let{turn:o=0,...u}of i)for(let[,c]of s.compare(u).values())n.set(_(c),Math.min(o,n.get(_(c))??
o));let r=new Set(t.flatMap(({before:s,isKept:i})=>i?_(s):[]));return t.filter(({after:s,stats:i})=>i?.birthtimeMs&&i.nlink===1&&Math.max(i.birthtimeMs,i.mtimeMs)<
(n.get(_(s))??0)&&!r.has(_(s)))}function Wr(e,t){let n=!e.path.endsWith("/")&&ce(e.path),r=t.filter(({path:s,before:i,stats:o})=>i?o?.size===e.size&&Math.abs((o?.
mtimeMs??0)-(e.mtimeMs??0))<1:o?.size===e.size||n&&ce(s).includes(n));return r.length||vn(e)?r:t.filter(({before:s})=>!s)}function bn(e,t){let n=e.flatMap(Br),r=new Map(
Ur(e,n).map(({path:o})=>[o,"was moved here, and may be the only copy"])),s=n.flatMap(({path:o,before:u,after:c,isKept:l})=>u&&!l&&!c?[{path:o,why:"too large",change:"\
deleted"}]:[]),i=n.filter(({stats:o})=>o);for(let o of[...t,...s].filter(({size:u})=>u!==0))for(let{path:u}of Wr(o,i))r.set(u,`may be all that is left of ${o.path}`);
return r}var Tt=C(Cn(),1);var ws="may be yours",Nt="changed since";function Fn(e,t,n,{only:r,keep:s,saved:i}){let o=new Map,u=r&&new Set(r);for(let{by:l,isUnsure:a,except:p,...d}of n)for(let[
y,[k,g]]of e.compare(d)){if(p?.includes(j(t,y))||u?.has(j(t,y))===!1)continue;let h=o.get(y)??{steps:[]};h.isUnsure||=a,h.isByShell||=l==="shell",a&&s||ne(h.steps,
{before:k,after:g}),o.set(y,h)}if(!i)return o;let c=e.filesOf(i.tree);for(let[l,{steps:a}]of o)o.set(l,{steps:[{before:c.get(l),after:a[0]?.before}]});return o}
function jn({place:e,at:t,objects:n,steps:r},s,i){let o=new R(e.store.top),u=new Map;function c(f,b){let{size:w=0}=o.entryAt(f)??{};return w>fe&&!(b&&n.sizesOf(
[_(b)]).get(_(b))===w)}let l=[...r].flatMap(([f,{steps:b,isUnsure:w}])=>{let S=s(j(t,f))??(c(f,b.at(-1)?.after)?"too large":void 0)??(!t.isCopy&&o.isInRepository(
f)?"a repository":void 0),O=b.some(({before:J,after:Z})=>J!==Z);return w&&i&&u.set(f,ws),S&&O&&u.set(f,S),S||!O?[]:f}),a=n.onDisk(o,l,f=>r.get(f)?.steps.at(-1)?.
after),p=new Map,d=new Set;for(let f of l){let{version:b,isConflict:w}=Y(r.get(f)?.steps??[],a.get(f),n.merge);w&&i?u.set(f,Nt):b!==a.get(f)&&p.set(f,b),w&&d.add(
f)}let y=new Set([...p].flatMap(([f,b])=>b?[]:mt(f))),k=n.sizesOf([...p.values()].flatMap(f=>_(f)||[]));function g(f){return o.entryAt(f)?!(a.has(f)&&p.has(f)&&
p.get(f)===void 0):!y.has(mt(f))}let h=(f,b)=>{p.delete(f)&&u.set(f,b)};for(let[f,b]of[...p])b&&!k.has(_(b))?h(f,"the repository no longer has its old content"):
b&&!a.has(f)&&o.occupants(f).some(g)&&h(f,"something else is in its way");let m=[...p.keys()];for(let f of o.withOtherNames(m))p.get(f)&&u.set(f,"its other hard\
 links keep the change");let v=f=>({from:n.treeOf(f,b=>a.get(b)),to:n.treeOf(f,b=>p.get(b))}),x=m.filter(f=>d.has(f));return{change:{...v(m),permissions:o.permissionsOf(
m)},overwritten:x.length?v(x):void 0,changed:m,removed:m.filter(f=>!p.get(f)),conflicts:x,unsure:i?[]:m.filter(f=>r.get(f)?.isUnsure),spared:u}}function Tn({objects:e,
changes:t,steps:n}){let r=new Map,s=new Set;for(let{permissions:i={},...o}of t){for(let[u,c]of Object.entries(i))!r.has(u)&&!s.has(u)&&r.set(u,c);for(let[u,[c]]of e.
compare(o))if(!c&&n.has(u))for(let l of q(u))s.add(`${l}/`)}return Object.fromEntries(r)}function Nn({at:e,objects:t},n,r){return[...t.compare(n)].flatMap(([s,i])=>{
if(ce(s)!==".gitignore")return[];let[o,u]=i.map(l=>(0,Tt.default)().add(l?t.read(_(l)).toString():"")),c=j(e,s.slice(0,-10));return r.filter(l=>{let a=l.startsWith(
c)?l.slice(c.length):"";return Tt.default.isPathValid(a)&&o?.ignores(a)&&!u?.ignores(a)})})}var Qe=e=>e.slice(0,7),xe=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${Qe(e)}`;function zn(e,t){let n=t.slice(0,3).map(r=>it(e.subjectOf(r)));
return`${Bt(t.length,"commit")} (${ut(n,3,t.length)})`}function Ln(e,t,n,{isTaken:r,hasSpared:s,isRetry:i}){let o=new Map,u=[];for(let{refs:h={},head:[m,v]=[]}of n){
for(let[x,[f,b]]of Object.entries(h))Se(o,x,{before:f,after:b});v!==void 0&&ne(u,{before:m,after:v})}let c={refs:{...t.refs},done:[],left:[]},l=u.at(-1)?.after,
a=Object.keys(t.refs).filter(h=>h.startsWith("refs/")&&!o.has(h));function p(h){let m=o.get(h)??[],[v="",x=""]=[m[0]?.before,t.refs[h]];if(!(m.every(f=>f.before===
f.after)||v===x))return{before:v,isTheirs:m.length>1||m[0]?.after!==x}}function d(){let h=p("HEAD");if(!h)return;let{before:m,isTheirs:v}=h,x=t.refs.HEAD??"",[f,
b]=u,w=!b&&[f?.after,o.get(x)?.[0]?.before].includes(t.head),O=m.startsWith("refs/")?t.refs[m]||o.get(m)?.[0]?.before:m,J=v&&"you have moved it since"||!w&&"you\
 have committed since"||t.elsewhere.includes(m)&&`${xe(m)} is checked out in another worktree`||(O?!e.has(O):f?.before!=="")&&`${xe(m)} is gone`;if(J)return void c.
left.push(`HEAD stays on ${xe(x)}: ${J}.`);c.refs.HEAD=m,c.done.push(`HEAD goes back to ${xe(m)}, from ${xe(x)}.`)}function y(h){let m=p(h);if(!m||r(h))return;let{
before:v,isTheirs:x}=m,f=t.refs[h]??"",b=`Branch ${xe(h)}`,w=v!==""&&!e.has(v),S=v?[v]:[...a,...[...o.keys()].filter(nt=>nt!==h).flatMap(k)],O=f&&!w?e.commitsOf(
f,S):[],J=x&&"you have committed to it or moved it since"||t.elsewhere.includes(h)&&"it is checked out in another worktree"||O.length>0&&f===l&&t.head!==l&&!i&&
"you have switched branch since"||w&&"the repository no longer has its old commit"||!v&&c.refs.HEAD===h&&u[0]?.before!==""&&"it is checked out"||e.hasPushed(h,O,
a)&&"a commit of that work has been pushed";if(J)return void c.left.push(`${b} stays as it is, and no commit leaves it: ${J}.`);v?c.refs[h]=v:delete c.refs[h];let Z=f?
void 0:o.get(L+h)?.[0]?.before;Z&&(c.refs[L+h]=Z),v||delete c.refs[L+h];let ke=e.localTagsOn(O);ke.length&&c.left.push(`Tags stay on those commits: ${ut(ke,3)}.`);
let tt=v?f?`goes back to ${Qe(v)}`:`comes back, at ${Qe(v)}`:"is removed",Ce=f&&v?e.commitsOf(v,[f]):[],Fe=[O.length>0&&`${zn(e,O)} ${O.length>1?"leave":"leaves"}\
 it`,Ce.length>0&&`it gets back ${zn(e,Ce)}`].filter(Boolean);c.done.push(`${b} ${tt}${Fe.length?`: ${Fe.join(", and ")}`:""}.`)}function k(h){let m=o.get(h)?.[0]?.
before;return h.startsWith("refs/")&&m&&e.has(m)?[m]:[]}function g(h){let m=p(h);if(!m||r(h))return;let v=h.slice(_e.length);if(!e.has(v))return void c.left.push(
`The stash ${Qe(v)} is no longer in the repository.`);let x=`The stash ${it(e.subjectOf(v))}`;if(!m.before&&s)return void c.left.push(`${x} stays, since it may \
hold what is left alone.`);m.before?c.refs[h]=v:delete c.refs[h],c.done.push(`${x} ${m.before?"comes back, on top of any that you have now":"is dropped"}.`)}d();
for(let h of o.keys())h.startsWith(_e)?g(h):h.startsWith("refs/")&&y(h);return c}var zt="The files go back as an uncommitted change.";function qn(e,{only:t,keep:n,saved:r,isRetry:s,unrestorable:i},{changed:o,spared:u},c){let{place:l,objects:a}=e,
{git:p,store:d}=l,y={done:[],left:[],conflicts:[],spared:new Map},k=r?[]:e.changes.filter(({head:M})=>M);if(d.gitDir&&(!p||p.staging===vt))throw new Error("the \
state of the repository could not be saved");if(!p||r)return y;if(!t&&k.some(({refs:M,staging:Xn})=>!M&&!Xn))return{...y,left:[`Its commits stay: an earlier Rei\
ns recorded that work. ${zt}`]};let g=k.filter(({isUnsure:M})=>!(M&&n));g.length<k.length&&y.left.push("What changed in git may be yours, and stays.");let h=new ye(
d),m=M=>c.size===c.add(`${d.commonDir} ${M}`).size,v=u.size>0||i.length>0,{refs:x,done:f,left:b}=Ln(h,p,t?[]:g,{isTaken:m,hasSpared:v,isRetry:s});y.done.push(...f),
y.left.push(...b);let w=Yt(x),S=!t&&w===(g[0]?.head?.[0]??w),O=e.changes[0]?.commit??g[0]?.head?.[0]??w;if(!t&&O!==w&&h.differ(O,w,o)&&y.left.push(b.length?zt:`\
You have committed or switched branch since. ${zt}`),e.changes.flatMap(({staging:M=[]})=>M).includes(vt))return{...y,done:[],left:["Git stays as it is: what was\
 staged could not be saved."]};let Z=U(a,p.staging),ke=Es(e,h,g,{head:w,isBack:S,keep:n,only:t},y),[tt=x.HEAD]=g.flatMap(M=>M.refs?.HEAD??[]),Ce=x.HEAD===tt,Fe=t?
Z.inProgress:As(e,g,Z,S,Ce,y),nt=Oe(a,{index:ke,inProgress:Fe});JSON.stringify(ke.toSorted())!==JSON.stringify(Z.index.toSorted())&&!t&&y.done.push("What is sta\
ged goes back too.");let Lt=Qt(p,{...p,head:w,refs:x,staging:nt});return{...y,change:Lt,isUnsure:Lt&&g.some(({isUnsure:M})=>M)}}function Es({place:e,at:t,objects:n,
changes:r,steps:s},i,o,{head:u,isBack:c,keep:l,only:a},p){let{head:d="",staging:y=""}=e.git??{};if(!o.length&&!y)return[];let k=(f="",b="")=>i.indexAt(c&&i.has(
f)?f:u,U(n,b)),g=[];for(let{head:[f,b]=[],staging:[w,S]=["",""]}of o)ne(g,{before:`${f} ${w}`,after:`${b} ${S}`});let h=new Map;for(let{before:f="",after:b=""}of g)
xt(h,k(...f.split(" ")),k(...b.split(" ")));let m=k(d,y),v=a&&new Set(yn(t,a));for(let[f,b]of h){let{version:w,isConflict:S}=Y(b,m.get(f),n.merge);v?.has(f)===!1||
!c&&Ue(w)||(S&&l?p.spared.set(f,Nt):m.set(f,w),S&&!l&&p.conflicts.push(f))}let x=new Map(U(n,r.at(-1)?.staging?.[1]??"").index);for(let[f,b]of r.at(-1)?.by?U(n,
y).index:[]){if(h.has(f)||x.get(f)===b)continue;let{version:w,isConflict:S}=Y(s.get(f)?.steps??[],m.get(f),n.merge);(!S||!l)&&m.set(f,w)}return he(i.indexAt(u),
m).map(([f,b=Et])=>[f,b])}var _s=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,"cherry-pick"],
[/^BISECT_/,"bisection"]],Gn=e=>_s.find(([t])=>e.some(([n])=>t.test(n)))?.[1];function As({objects:e},t,{inProgress:n},r,s,i){let o=new Map;for(let{staging:d}of t)
d&&xt(o,me(e,d[0]),me(e,d[1]));let u=new Map(n),c=!1;for(let[d,y]of o){let{version:k,isConflict:g}=Y(y,u.get(d),pe);u.set(d,k),c||=g}let l=[...u].flatMap(([d,y])=>y===
void 0?[]:[[d,y]]),[a,p]=[Gn(l),Gn(n)];return c||!s||a&&!r?(p&&o.size&&i.left.push(`The ${p} stays in progress: it has gone on since.`),n):(p&&p!==a&&i.done.push(
`The ${p} in progress is called off.`),a&&a!==p&&i.done.push(`The ${a} is in progress again.`),l)}var Re=e=>{let t=[...new Set(e)];return{first:t.slice(0,50),total:t.length}},Bn=e=>{let{only:t,keep:n}=e,r=e.places.map(d=>{let y=e.changes.filter(({folder:v})=>d.
folders.includes(v)),{base:k,isCopy:g}=y.at(-1)??{};g&&St(d.store);let h=new F(d.store,d.others),m={owner:e.owner,folder:d.store.top,base:k,isCopy:g};return{place:d,
at:m,objects:h,changes:y,steps:Fn(h,m,y,e)}}),s=bn(r,e.lost),i={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[o,u,c,l]=[[],[],[],[]],a=new Map(t?[]:e.
unrestorable.map(({path:d,why:y})=>[d,y])),p=new Set;for(let d of r){let{at:y}=d,k=v=>v.map(x=>j(y,x)),g=jn(d,v=>s.get(v)??a.get(v),n),h=qn(d,e,g,p);for(let v of t?
[]:Nn(d,g.change,e.output))a.set(v,"no longer ignored");let m=y.base?`In ${j(y,"")}: `:"";o.push(...k(g.changed)),u.push(...k(g.removed)),c.push(...k([...g.conflicts,
...h.conflicts])),l.push(...k(g.unsure),...h.isUnsure?[`the state of ${j(y,".git")}`]:[]);for(let[v,x]of[...g.spared,...h.spared])a.set(j(y,v),x);i.git.push(...h.
done.map(v=>m+v)),i.gitLeft.push(...h.left.map(v=>m+v)),i.changes.push({...y,...g.change,...h.change}),i.wanted.push(e.saved?e.saved.permissions:Tn(d)),(g.overwritten||
h.conflicts.length)&&i.overwritten.push({...y,...g.overwritten,...h.conflicts.length>0&&h.change})}return{...i,changed:t?{first:o,total:o.length}:Re(o),removed:Re(
u),conflicts:Re(c),unsure:Re(l),spared:Re([...a].map(([d,y])=>`${d} (${y})`))}};var I=C(te(),1),V=C(Ae(),1);var Un=336*60*60*1e3;function et(e){let t=(0,I.lstatSync)(e,{throwIfNoEntry:!1});if(!t?.isDirectory())return{bytes:t?.size??0,usedAt:t?.mtimeMs??0};let n=(0,I.readdirSync)(
e).map(r=>et((0,V.join)(e,r)));return{bytes:n.reduce((r,{bytes:s})=>r+s,0),usedAt:n.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var De=e=>(0,I.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,I.readdirSync)(e).map(t=>(0,V.join)(e,t)):[];function Wn({home:e,own:t,maxBytes:n,stores:r}){for(let c of De((0,V.join)(e,"writers")).flatMap(De))
Date.now()-et(c).usedAt>Un&&(0,I.rmSync)(c,{force:!0});let s=De((0,V.join)(e,"snapshots")).map(c=>({path:c,...et(c)})),i=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:a}of s.sort((p,d)=>p.usedAt-d.usedAt))c===(0,V.join)(t)||!l||i<=n&&Date.now()-a<Un||((0,I.rmSync)(c,{recursive:!0,force:!0}),i-=l);let o=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;i>n&&o.length>1;){o=o.slice(Math.floor(o.length/2)),u=o[0]??0;for(let{store:c,
needs:l}of r){let a=new Set(l.flatMap(({id:p,object:d})=>p>=u?d:[]));Ss(c,[...a])}i=et(t).bytes}return u}function Ss(e,t){let n=(0,V.join)(e.path,"objects"),r=[
...De(n).filter(a=>/[\\/]\w\w$/.test(a)),...De((0,V.join)(n,"pack"))],s=(a,p)=>T(B(e,a),p),i=Zt(e),o=(0,I.existsSync)(i)&&JSON.parse((0,I.readFileSync)(i,"utf8")).
git?.staging,u=[...t,...o?[o]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ignore-missing","--stdin"],`${u.join(
`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,V.join)(n,"pack/pack")],c).trim();for(let a of r)a.includes(l)||(0,I.rmSync)(a,{recursive:!0,force:!0})}var Os={saveStaging:cn,copy:pn,netChange:hn,planRevert:Bn,applyRevert:fn,tidy:Wn};try{process.stdout.write(JSON.stringify(Os[process.argv[2]](JSON.parse((0,Hn.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(Te(e)),process.exitCode=1}
