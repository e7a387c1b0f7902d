#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Vn=Object.create;var Gt=Object.defineProperty;var Hn=Object.getOwnPropertyDescriptor;var Jn=Object.getOwnPropertyNames;var Zn=Object.getPrototypeOf,Kn=Object.prototype.hasOwnProperty;var nt=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var Fe=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Yn=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Jn(t))!Kn.call(e,s)&&s!==n&&Gt(e,s,{get:()=>t[s],enumerable:!(r=Hn(t,s))||r.enumerable});
return e};var C=(e,t,n)=>(n=e!=null?Vn(Zn(e)):{},Yn(t||!e||!e.__esModule?Gt(n,"default",{value:e,enumerable:!0}):n,e));var ee=Fe(($s,qt)=>{qt.exports=nt("node:fs")});var Ae=Fe((Ys,en)=>{en.exports=nt("node:path")});var nn=Fe((ri,tn)=>{tn.exports=nt("node:child_process")});var Dn=Fe((Xi,Ke)=>{function _n(e){return Array.isArray(e)?e:[e]}var de=void 0,T="",be=" ",A="\\",Wr=/[.*+?()[\]{}^$|\\/]/,An="\uFEFF",Xr=/^\/\*{2,}$/,Vr=/^\\!/,
Hr=/^\\#/,Jr=/\r?\n/g,Zr="//",ve=47,bn=46,D="/",Sn="node-ignore";typeof Symbol<"u"&&(Sn=Symbol.for("node-ignore"));var On=Sn,ie=(e,t,n)=>(Object.defineProperty(
e,t,{value:n}),n),$n=()=>!1,xn={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"\
!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},Kr="\\]^-[",Xe=e=>Kr.indexOf(e)<0?e:A+e,Yr="(?!\\/)",Qr=(e,t)=>{if(e)return`[^\\/${t}]`;let n=`\
[${t}]`;return new RegExp(n).test("/")?Yr+n:n},es=(e,t)=>{let{length:n}=e,r=t+1,s=T,o=e[r];(o==="!"||o==="^")&&(s="^",r++);let i=T,u=T;for(;;){let c=e[r];if(c===
de)return null;if(c===A){let l=e[++r];i+=Xe(l),u=l}else if(c==="-"&&u&&r+1<n&&e[r+1]!=="]"){r++;let l=e[r];l===A&&(l=e[r+=1]),u<=l&&(i+=`-${Xe(l)}`),u=T}else if(c===
"["&&e[r+1]===":"){let l=r+2,a=l;for(;a<n&&e[a]!=="]";)a++;if(a===n)return null;if(a>l&&e[a-1]===":"){let p=e.slice(l,a-1);if(!Object.prototype.hasOwnProperty.call(
xn,p))return null;i+=xn[p],u=T,r=a}else i+=Xe("["),u="[",r=l-2}else i+=Xe(c),u=c;if(r++,e[r]==="]")return{end:r,source:Qr(s,i)}}},Rt="[]",Pe="\0",ts=new RegExp(
`${Pe}(\\d+)${Pe}`,"g"),Je="\uE000",Ze="\uE001",kn=e=>e===Pe||e===Je||e===Ze,ns=e=>{let t=[],n=i=>`${Pe}${t.push(i)-1}${Pe}`,{length:r}=e,s=T,o=0;for(;o<r;){let i=e[o];
if(i===A){let u=e[o+1];u===D&&o+2===r?s+=n(Rt):u==="*"||u==="["||u===be?s+=e.slice(o,o+2):s+=n(Wr.test(u)?A+u:kn(u)?`[${u}]`:u),o+=2}else if(kn(i))s+=n(`[${i}]`),
o++;else if(i==="["){let u=es(e,o);u===null?(s+=n(Rt),o=r):(s+=n(u.source),o=u.end+1)}else s+=i,o++}return{source:s,sources:t}},Mt=null,rs=/\/(?!$)/,$e="[^\\/]*",
ss=[[/(\\+)( ?)/g,(e,t,n)=>n?t.slice(0,t.length-t.length%2)+be:t,A+be],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,
()=>"[^/]","?"],[/^\//,()=>"^",D],[/\//g,()=>"\\/",D],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[Mt,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(rs.test(t)?"^":"(?:\
^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,n)=>t+6<n.length?n.slice(t+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${Ze}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,
(e,t)=>t+$e,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,n)=>n===T?t+Je:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>A,A+A],[/\\\\/g,()=>A,A+A],[/\\\[([^\]/]*?)($|\])/g,(e,t,n)=>`\
\\[${t}${n}`,"["],[Mt,e=>{let t=e[e.length-1];return!t||t===Je||t===Ze?e:t===D?`${e}$`:`${e}(?=$|\\/$)`}]],is=/(^|\\\/)?\uE000$/,Ve="regex",wn="checkRegex",En="\
_",os=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,us=/\uE001$/,cs=()=>"[\\s\\S]",ls=(e,t)=>{let n=T;for(let r=t+1;r<e.length&&!e[r].wildcard;r++)n+=e[r].single;
return n},fs=e=>{if(e.indexOf($e)<0)return e;let t=[],{length:n}=e,r=0;for(;r<n;){let u=e[r];if(e.startsWith($e,r))t.push({wildcard:!0}),r+=$e.length;else if(u===
"["){let c=r+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<n&&e[c]!=="]";)c+=e[c]===A?2:1;c++,t.push({single:e.slice(r,c)}),r=c}else if(u===A)t.push({single:e.slice(r,
r+2)}),r+=2;else if(u==="("){let c=0,l=r;do e[l]===A?l++:e[l]==="("?c++:e[l]===")"&&c--,l++;while(l<n&&c>0);"*+?".indexOf(e[l])>=0&&l++,t.push({boundary:e.slice(
r,l)}),r=l}else u==="^"||u==="$"?(t.push({boundary:u}),r++):(t.push({single:u}),r++)}let s=T,o=[],i=()=>{let u;o.forEach((c,l)=>{c.wildcard&&(u=l)}),o.forEach((c,l)=>{
if(!c.wildcard){s+=c.single;return}s+=l===u?$e:`(?:(?!${ls(o,l)})[^\\/])*`}),o=[]};return t.forEach(u=>{if(u.boundary===void 0){o.push(u);return}i(),s+=u.boundary}),
i(),s},Pn=e=>{Xr.test(e)&&(e="**");let{source:t,sources:n}=ns(e),r=ss.reduce((s,[o,i,u])=>o===Mt?i(s,e):u!==de&&s.indexOf(u)<0?s:o.test(s)?s.replace(o,i.bind(e)):
s,t);return n.length?r.replace(ts,(s,o)=>n[o]):r},as=(e,t)=>{e[e.length-1]===D&&(t=Pn(e.slice(0,-1)));let n=t.slice(0,-1),r=t[t.length-1];return r===Je?`${n}$`:
r===Ze?n:Rt},In=e=>{let t=e.indexOf(D);return t<0||t===e.length-1},ps=e=>{let t=e.length-1,n=e.lastIndexOf(D,e[t]===D?t-1:t);return n<0?e:e.slice(n+1)},hs=e=>{if(e.
charCodeAt(0)===ve||e.indexOf(Zr)>=0){let r=e.split(D).filter(Boolean);return r.pop(),r.length?r.join(D)+D:T}let t=e.length-1,n=e.lastIndexOf(D,e.charCodeAt(t)===
ve?t-1:t);return n<0?T:e.slice(0,n+1)},Ie=e=>typeof e=="string",ys=e=>e&&Ie(e),ms=e=>(e[e.length-1]==="\r"?e.slice(0,-1):e).split(Jr).filter(Boolean),Dt=class{constructor(t,n,r,s,o,i){
this.pattern=t,this.mark=n,this.negative=o,ie(this,"body",r),ie(this,"ignoreCase",s),ie(this,"regexPrefix",i)}get _basenameOnly(){return ie(this,"_basenameOnly",
In(this.body))}get regex(){let t=En+Ve;return this[t]?this[t]:this._make(Ve,t)}get checkRegex(){let t=En+wn;return this[t]?this[t]:this._make(wn,t)}_make(t,n){let r=fs(
t===Ve?this.regexPrefix.replace(is,os).replace(us,cs):as(this.body,this.regexPrefix)),s=this.ignoreCase?new RegExp(r,"i"):new RegExp(r);return ie(this,n,s)}},gs=e=>{
let t=0;for(;e[e.length-t-1]===A;)t++;return t%2===1},ds=(e,t)=>{let n=e.length,r;for(;;){for(t&&e[n-1]==="\r"&&n--,r=n;e[r-1]===be;)r--;if(!t||e[r-1]!==`
`)break;n=r-1}if(r===n)return e.slice(0,n);let s=0;for(;e[r-s-1]===A;)s++;return s%2?e.slice(0,r-1)+be:e.slice(0,r)},vs=(e,t,n,r,s)=>{let o=s&&e[0]===An?e.slice(
1):e;if(o[0]==="#")return;let i=!1;o[0]==="!"&&(i=!0,o=o.slice(1));let u=o[o.length-1];if((u===be||r&&(u==="\r"||u===`
`))&&(o=ds(o,r)),!o||gs(o))return;o=o.replace(Vr,"!").replace(Hr,"#");let c=Pn(o);return new Dt(e,t,o,n,i,c)},Ct=class{constructor(t){this._ignoreCase=t,this._rules=
[],this._basenameCount=0}_add(t,n){if(t&&t[On]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}
let r=Ie(t),s=r?t:t.pattern,o=ys(s)&&vs(s,r?de:t.mark,this._ignoreCase,!this._split,this._stripBOM&&!n);o&&(this._added=!0,this._rules.push(o),In(o.body)&&this.
_basenameCount++)}add(t){return this._added=!1,this._split=Ie(t),this._stripBOM=!this._split||t[0]===An,_n(this._split?ms(t):t).forEach(this._add,this),this._added&&
(this._literalRules=de),this._added}testLiteral(t){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:u})=>u[u.length-(u[u.length-1]===D?2:
1)]==="*")),r=!1,s=!1,o;for(let u=n.length-1;u>=0;u--){let c=n[u];if(c.checkRegex.test(t)){r=!c.negative,s=c.negative,o=c.negative?de:c;break}}let i={ignored:r,
unignored:s};return o&&(i.rule=o),i}test(t,n){let r=this._rules,{length:s}=r,o=this._basenameCount*2>=s,i=o?ps(t):t;for(let u=s-1;u>=0;u--){let c=r[u];if(c[n].test(
o&&c._basenameOnly?i:t)){let{negative:l}=c,a={ignored:!l,unignored:l};return l||(a.rule=c),a}}return{ignored:!1,unignored:!1}}},bs=(e,t)=>{throw new t(e)},Q=(e,t,n)=>Ie(
e)?e?Q.isNotRelative(e)?n(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:n("path must not be empty",TypeError):n(`path must be a \
string, but got \`${t}\``,TypeError),Rn=e=>{let t=e.charCodeAt(0);if(t===ve)return!0;if(t!==bn)return!1;if(e.length===1)return!0;let n=e.charCodeAt(1);return n===
ve?!0:n!==bn?!1:e.length===2||e.charCodeAt(2)===ve};Q.isNotRelative=Rn;Q.convert=e=>e;var He=e=>Ie(e)&&Q.convert(e),Ft=class{constructor({ignorecase:t=!0,ignoreCase:n=t,
allowRelativePaths:r=!1}={}){ie(this,On,!0),this._rules=new Ct(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),
this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this._initCache(),this}addPattern(t){return this.add(t)}_test(t,n,r){return Q(r,t,this._strictPathCheck?
bs:$n),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(t){let n=He(t);if(!n||n.charCodeAt(n.length-1)!==ve)return this._test(t,this._testCache,n);let r=this.
_t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(t,n){let r=n[t];if(r)return r;let s=hs(t),o=s?
this._t(s,n):de;return n[t]=o&&o.ignored?o:this._rules.test(t,Ve)}ignores(t){return this._test(t,this._ignoreCache,He(t)).ignored}createFilter(){return t=>!this.
ignores(t)}filter(t){return _n(t).filter(this.createFilter())}test(t){return this._test(t,this._testCache,He(t))}},jt=e=>new Ft(e),xs=e=>Q(He(e),e,$n),Mn=()=>{let e=n=>/^\\\\\?\\/.
test(n)||/["<>|\u0000-\u001F]+/u.test(n)?n:n.replace(/\\/g,"/");Q.convert=e;let t=/^[a-z]:\//i;Q.isNotRelative=n=>t.test(n)||Rn(n)};typeof process<"u"&&process.
platform==="win32"&&Mn();Ke.exports=jt;jt.default=jt;Ke.exports.isPathValid=xs;ie(Ke.exports,Symbol.for("setupWindows"),Mn)});var Wn=C(ee(),1);var Qn=/\u001b\[[0-?]{0,32}[@-~]/g,er=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,rt=e=>e.replace(Qn,"").replace(er," ").trim(),tr=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var st=e=>`"${tr(rt(e.slice(0,400)),80)}"`;var Bt=(e,t)=>`${e} ${t}${e===1?"":"s"}`;var it=e=>rt(e instanceof Error?e.message:String(e));var ot=(e,t=8,n=e.length)=>e.slice(0,t).map(rt).join(", ")+(n>t?`, and ${n-t} more`:"");var Ut={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},ut=e=>e?.code??/\bE[A-Z]{3,}$/.exec(it(e))?.[0],nr=e=>ut(e)==="ENOEN\
T"||ut(e)==="ENOTDIR";function rr(e){return t=>{if(nr(t))return e;throw t}}function Wt(e){try{return e()}catch(t){return rr(void 0)(t)}}function je(e){let t=ut(e)??"";return Ut[t]?`${t}: ${Ut[t]}`:it(e)}var sr=/^[A-Za-z]:\//;function lt(e=""){return e&&e.replace(/\\/g,"/").replace(sr,t=>t.toUpperCase())}var ir=/^[/\\]{2}/,or=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/,
ur=/^[A-Za-z]:$/,Xt=/^\/([A-Za-z]:)?$/;var Te=function(e){if(e.length===0)return".";e=lt(e);let t=e.match(ir),n=we(e),r=e[e.length-1]==="/";return e=ft(e,!n),e.length===0?n?"/":r?"./":".":(r&&(e+="/"),
ur.test(e)&&(e+="/"),t?n?`//${e}`:`//./${e}`:n&&!we(e)?`/${e}`:e)};function cr(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var ct=function(...e){e=e.map(r=>lt(r));let t="",n=!1;
for(let r=e.length-1;r>=-1&&!n;r--){let s=r>=0?e[r]:cr();!s||s.length===0||(t=`${s}/${t}`,n=we(s))}return t=ft(t,!n),n&&!we(t)?`/${t}`:t.length>0?t:"."};function ft(e,t){
let n="",r=0,s=-1,o=0,i=null;for(let u=0;u<=e.length;++u){if(u<e.length)i=e[u];else{if(i==="/")break;i="/"}if(i==="/"){if(!(s===u-1||o===1))if(o===2){if(n.length<
2||r!==2||n[n.length-1]!=="."||n[n.length-2]!=="."){if(n.length>2){let c=n.lastIndexOf("/");c===-1?(n="",r=0):(n=n.slice(0,c),r=n.length-1-n.lastIndexOf("/")),s=
u,o=0;continue}else if(n.length>0){n="",r=0,s=u,o=0;continue}}t&&(n+=n.length>0?"/..":"..",r=2)}else n.length>0?n+=`/${e.slice(s+1,u)}`:n=e.slice(s+1,u),r=u-s-1;
s=u,o=0}else i==="."&&o!==-1?++o:o=-1}return n}var we=function(e){return or.test(e)};var at=function(e,t){let n=ct(e).replace(Xt,"$1").split("/"),r=ct(t).replace(Xt,"$1").split("/");if(r[0][1]===":"&&n[0][1]===":"&&n[0]!==r[0])return r.join("/");
let s=[...n];for(let o of s){if(r[0]!==o)break;n.shift(),r.shift()}return[...n.map(()=>".."),...r].join("/")};var oe=function(e,t){let n=lt(e).split("/"),r="";for(let s=n.length-1;s>=0;s--){let o=n[s];if(o){r=o;break}}return t&&r.endsWith(t)?r.slice(0,-t.length):r};function pt(e,t){let n=`${Vt(e).replace(/\/$/,"")}/`;return Vt(t).startsWith(n)?ht(t).slice(n.length):void 0}var ue=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),ht=e=>ue(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,Vt=e=>ue(e)?ht(e).toLowerCase():e;var q=e=>[...e.matchAll(/\//g)].map(({index:t})=>e.slice(0,t)),yt=e=>e.normalize().toLowerCase();function mt(e,t){let n=t.startsWith("/")||ue(t)?t:`${e}/${t}`;return ue(
n)?Te(ht(n)):Te(n.replaceAll("\\","\0")).replaceAll("\0","\\")}var ce=10*2**20,Ht=1e3,Jt=".reins-put-back.tmp";var Zt=({path:e})=>`${e}/ready`;var Kt=(e,t,n)=>({GIT_DIR:t,GIT_COMMON_DIR:n,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${t}/index`,GIT_OBJECT_DIRECTORY:`${n}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),B=({top:e,path:t},n,r={})=>({argv:["git",...n],cwd:e,env:{...Kt(e,t,t),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${t}/none`,...r}}),Ee=(e,t,n=[])=>B(e,t,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],n].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(ue(e.top)?";":":")}),K=({top:e,path:t,gitDir:n=t,commonDir:r=t},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:Kt(
e,n,r)});var Ne=e=>e.split("\0").filter(Boolean),le=e=>e.map(t=>`${t}\0`).join("");var gt=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,_e="stash ",N="upstream ";var dt="unknown",Yt=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function Qt(e,t){if(!e||!t)return;let n=i=>[e,t].some(({refs:u})=>u.HEAD===i)||[e,t].every(
({elsewhere:u})=>!u.includes(i)),r=i=>e.refs[i]!==t.refs[i]&&n(i),s=i=>r(i)&&!(e.refs[i]&&t.refs[i]),o=Object.keys({...e.refs,...t.refs}).filter(i=>r(i)&&(!i.startsWith(
N)||s(i.slice(N.length)))).map(i=>[i,[e.refs[i]??"",t.refs[i]??""]]);if(!(!o.length&&e.staging===t.staging))return{head:[e.head,t.head],refs:o.length?Object.fromEntries(
o):void 0,staging:fr(e,t)}}var fr=(e,t)=>e&&t&&(e.staging||t.staging)?[e.staging,t.staging]:void 0;var E=C(ee(),1),$=C(Ae(),1);var M=class{#e;#r=new Map;#t=new Map;constructor(t){this.#e=t}#n(t){return Wt(()=>E.lstatSync((0,$.join)(this.#e,t)))}entryAt(t){let n=t.lastIndexOf("/"),r=t.slice(
0,Math.max(0,n));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?E.readdirSync((0,$.join)(this.#e,r)):[];this.#r.set(r,new Set(s.flatMap(o=>[o,o.normalize()])))}
return this.#t.has(t)||this.#t.set(t,this.#r.get(r)?.has(t.slice(n+1))?this.#n(t):void 0),this.#t.get(t)}isInRepository(t){return q(t).some(n=>this.entryAt(`${n}\
/.git`))}occupants(t){let n=q(t).find(s=>this.#n(s)?.isDirectory()===!1);if(n)return[n];let r=this.#n(t);return r?.isDirectory()?E.readdirSync((0,$.join)(this.#e,
t)).flatMap(s=>this.occupants(`${t}/${s}`)):r?[t]:[]}withOtherNames(t){let n=t.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),r=new Map;for(let s of n)
r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return n.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??0))}permissionsOf(t){
let n=new Map;for(let r of t){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&n.set(r,s.mode&511);let o=q(r).filter(i=>this.entryAt(i)?.isDirectory());for(let i of o){
let u=(this.entryAt(i)?.mode??0)&511;((u&45)!==45||!s&&i===o.at(-1))&&n.set(`${i}/`,u)}}return Object.fromEntries([...n].slice(0,Ht))}make(t,n){this.#n(t)||this.
occupants(t).length||(E.mkdirSync((0,$.join)(this.#e,(0,$.dirname)(t)),{recursive:!0}),E.mkdirSync((0,$.join)(this.#e,t),{mode:n|448}))}remove(t,n=r=>!1){E.rmSync(
(0,$.join)(this.#e,t),{force:!0});for(let r of q(t).reverse()){if(n(r))return;try{E.rmdirSync((0,$.join)(this.#e,r))}catch{return}}}write(t,n,r,s){let o=(0,$.join)(
this.#e,t),i=(0,$.join)((0,$.dirname)(o),Jt),u=this.#n(t),c=n==="100755",l=u?.isFile()?u.mode&438:void 0,a=s??(l!==void 0&&c?l|(l&292)>>2:l);u?.isDirectory()&&E.rmSync(
o,{recursive:!0}),E.mkdirSync((0,$.dirname)(o),{recursive:!0});try{E.rmSync(i,{force:!0}),n==="120000"?E.symlinkSync(r,i):E.writeFileSync(i,r,{flag:"wx",mode:a??
(c?511:438)}),n!=="120000"&&a!==void 0&&(E.statSync(i).mode&511)!==a&&E.chmodSync(i,a),E.renameSync(i,o)}catch(p){throw E.rmSync(i,{force:!0}),p}}};var on=C(nn(),1),ne=C(ee(),1);var vt=2e4;var rn=["-c","core.ignorecase=false"];var sn=e=>`${e?.size} ${e?.mtimeMs}`;var fe=(e,{before:t})=>({version:t,isConflict:!0});function te(e,t){let n=e.at(-1);n&&n.after===t.before?e[e.length-1]={before:n.before,after:t.after}:e.push(t)}
function bt(e,t,n){let r=e.get(t)??[];te(r,n),e.set(t,r)}var ae=(e,t)=>[...new Set([...e.keys(),...t.keys()])].flatMap(n=>e.get(n)===t.get(n)?[]:[[n,t.get(n)]]);
function xt(e,t,n){for(let[r,s]of ae(t,n))bt(e,r,{before:t.get(r),after:s})}function pe(e,t,n){let[r,s]=[t,!1];if(t===e[0]?.before)return{version:r,isConflict:s};
for(let o of e.toReversed()){if(o.before===o.after||r===o.before)continue;let i=r===o.after?{version:o.before,isConflict:!1}:n(r,o);r=i.version,s||=i.isConflict}
return{version:r,isConflict:s}}var _=e=>e?.slice(7)??"",un=({argv:e,cwd:t,env:n},r)=>(0,on.spawnSync)("git",e.slice(1),{cwd:t,env:{...process.env,...n},input:r,maxBuffer:2**31});function wt(e,t=""){
let{status:n,stdout:r,stderr:s,error:o}=un(e,t);if(n===0)return r;let i=String(s??"").trim();throw new Error(i.split(`
`)[0]||`git failed (${je(o)})`)}var j=(e,t)=>wt(e,t).toString();function kt(e,t){let n=t.length?j(e(["cat-file","--batch-check"]),`${t.join(`
`)}
`):"";return new Map([...n.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function ze(e,t,n){let r=kt(n,e),s=e.filter(i=>!r.has(i)),o=[...kt(
t,s)].flatMap(([i,u])=>u<=ce?`${i}
`:[]);o.length&&j(n(["unpack-objects","-q"]),wt(t(["pack-objects","-q","--window=0","--stdout"]),o.join("")))}var z=class{#e;#r;#t=new Map;constructor(t,n){this.#e=
t,this.#r=n}#n(t,n){return wt(Ee(this.#e,t,this.#r),n)}read(t){return this.#n(["cat-file","blob",t])}write(t){return j(B(this.#e,["hash-object","-w","--stdin"]),
t).trim()}compare({from:t,to:n}){if(!t||!n||t===n)return new Map;let r=this.#t.get(t+n);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-submodules",
t,n]).toString(),o=(u="",c="")=>/^1[02]0/.test(u)?`${u} ${c}`:void 0,i=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,c,l,a,p=""])=>[
p,[o(u,l),o(c,a)]]));return this.#t.set(t+n,i),i}filesOf(t){let n=this.#n(["ls-tree","-r","-z",t]).toString();return new Map([...n.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].
map(([,r,s,o=""])=>[o,`${r} ${s}`]))}treeOf(t,n,r=[]){let s=`${this.#e.path}/index-${process.pid}`,o=(i,u)=>j(B(this.#e,[...rn,...i],{GIT_INDEX_FILE:s}),u);try{
let i=t.filter(n).map(u=>`${n(u)}	${u}`);return i.length&&o(["update-index","-z","--index-info"],le(i)),r.length&&o(["update-index","--add","--replace","-z","--\
stdin"],le(r)),o(["write-tree","--missing-ok"]).trim()}finally{(0,ne.rmSync)(s,{force:!0})}}sizesOf(t){return kt(n=>Ee(this.#e,n,this.#r),t)}onDisk(t,n,r){let s=n.
filter(o=>t.entryAt(o)?.isFile()||t.entryAt(o)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(t,n)=>{let r=[t,n.after,n.before],
s=r.map(_);if(!r.every(a=>/^100\d+ \w+$/.test(a??"")))return fe(t,n);let[o,i,u]=r.map(a=>a?.slice(0,6)),c=o===i?u:o;if(s[0]===s[1]||s[1]===s[2])return{version:`${c}\
 ${s[s[0]===s[1]?2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return fe(t,n);let l=(0,ne.mkdtempSync)(`${this.#e.path}/merge-`);try{let a=s.map(
(g,h)=>((0,ne.writeFileSync)(`${l}/${h}`,this.read(g)),`${l}/${h}`)),p=(...g)=>un(B(this.#e,["merge-file","-p",...g,...a]),""),d=p(),{status:y,stdout:k}=d.status===
0?d:p("--theirs");return y===0?{version:`${c} ${this.write(k)}`,isConflict:d.status!==0}:fe(t,n)}finally{(0,ne.rmSync)(l,{recursive:!0,force:!0})}};*contents(t){
let n=this.sizesOf(t);for(let r=0,s=0;r<t.length;r=s){for(let c=0;s<t.length&&c<2**26;s++)c+=n.get(t[s]??"")??0;let o=t.slice(r,s);if(!o.every(c=>n.has(c)))throw new Error(
"the repository has just lost the content of a file");let i=this.#n(["cat-file","--batch"],`${o.join(`
`)}
`),u=0;for(let c of o){let l=i.indexOf(`
`,u)+1;u=l+(n.get(c)??0)+1,yield i.subarray(l,u-1)}}}};var ar=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,he=class{#e;#r=new Map;constructor(t){this.#e=t}run(t,n){return j(
K(this.#e,t),n)}#t(t,n){return this.run(t,n).split(`
`).filter(Boolean)}has(t){return!t||this.run(["cat-file","--batch-check"],`${t}
`).includes(" commit ")}subjectOf(t){return this.#t(["rev-list","-1","--format=%s",t,"--"])[1]??""}commitsOf(t,n){return this.#t(["rev-list","--stdin"],[t,...n.
map(r=>`^${r}`),""].join(`
`))}refsWith(t,...n){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${t}`,...n])}localTagsOn(t){let n="--format=%(objectname) %(*objectname) %\
(refname:lstrip=2)",r=new Set(t);return(t.length?this.#t(["for-each-ref",n,"refs/tags"]):[]).flatMap(s=>{let[o="",i,u=""]=s.split(" "),c=i||o;return r.has(c)&&!this.
refsWith(c,"refs/remotes").length?u:[]})}#n(t){return this.#t(["log","-g","--no-show-signature","--ignore-missing","--format=%H %gs",t,"--"]).map(r=>[r.slice(0,
r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(t,n,r){let[s]=n,o=s?this.#t(["for-each-ref","--format=%(refname)","refs/remotes"]):[];if(!s||!o.length)return!1;
let i=new Set(this.commitsOf(s,o)),u=new Set(n.filter(y=>!i.has(y)));if(!u.size)return!1;let l=o.filter(y=>y.endsWith(t.replace("refs/heads",""))).flatMap(y=>this.#n(
y)).filter(([,y])=>y==="update by push"),a=this.#n("HEAD"),p=new Set(this.commitsOf(s,r)),d=a.length?a.flatMap(([y,k])=>ar.test(k)?[]:y):n;return l.some(([y])=>u.
has(y))||d.some(y=>u.has(y)&&p.has(y))}differ(t,n,r){if(!this.has(t))return r.length>0;let[s,o]=[this.indexAt(t),this.indexAt(n)];return r.some(i=>s.get(i)!==o.
get(i))}indexAt(t,n){if(!this.#r.has(t)){let o=[...(t&&this.run(["ls-tree","-r","-z","--full-tree",t])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(t,
new Map(o.map(([,i,u,c=""])=>[c,`${i} ${u}`])))}let r=(n?.index??[]).map(([s,o])=>[s,o||void 0]);return new Map([...this.#r.get(t)??[],...r])}};var re=C(ee(),1),Le=C(Ae(),1);var Et="",qe="intended",Be=e=>/ \d$/.test(e??""),_t=({index:e})=>e.flatMap(([,t])=>t.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),pr=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/,
Ge=["CHERRY_PICK_HEAD","REVERT_HEAD"];function hr(e){let{gitDir:t=""}=e,n=i=>(0,re.lstatSync)((0,Le.join)(t,i)).isDirectory()?(0,re.readdirSync)((0,Le.join)(t,i)).
flatMap(u=>n(`${i}/${u}`)):[[i,(0,re.readFileSync)((0,Le.join)(t,i),"base64")]],r=(0,re.readdirSync)(t);if(!r.some(i=>gt.test(i)))return[];let s=Ge.flatMap(i=>{
let u=j(K(e,["rev-list","-1","--ignore-missing",i,"--"])).trim();return u?[[i,u]]:[]}),o=r.filter(i=>(gt.test(i)||pr.test(i))&&!Ge.includes(i));return[...s,...o.
flatMap(n)]}function At(e,t){let n=(...u)=>j(K(e,u)),r=t||n("hash-object","-t","tree","--stdin").trim(),s=(...u)=>n("diff-index","--cached","-z",...u,r,"--"),o=new Set(
Ne(s("--name-only","--ita-invisible-in-index"))),i=new Map;for(let[,u,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))i.set(l,o.has(l)?u===
"000000"?Et:`${u} ${c}`:qe);for(let[,u,c=""]of n("ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))i.set(c,[i.get(c),u].filter(Boolean).join(`
`));return{index:[...i],inProgress:hr(e)}}function Se(e,{index:t,inProgress:n}){let r=o=>o.toSorted(([i],[u])=>i<u?-1:1),s=JSON.stringify({index:r(t),inProgress:r(
n)});return t.length||n.length?e.write(s):""}var U=(e,t)=>t?JSON.parse(e.read(t).toString()):{index:[],inProgress:[]},ye=(e,t="")=>new Map(U(e,t).inProgress),cn=({
store:e,head:t})=>{let n=At(e,t);return ze(_t(n),r=>K(e,r),r=>B(e,r)),Se(new z(e,[]),n)};var fn=({places:e,changes:t,wanted:n})=>{let r=t.flatMap((s,o)=>{let i=e.find(({store:u})=>u.top===s.folder);return i?{place:i,change:s,permissions:n[o]??{},objects:new z(
i.store,i.others)}:[]});for(let{place:s,change:o,objects:i}of r)if(!yr(s,o,i))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:o,objects:i,permissions:u}of r){if(mr(s,o,i,u),!o.head)continue;let c=new he(s.store);gr(s,o,i,c),dr(s,o,i,c),br(c,o)}return null};function yr({store:e},t,n){
let{head:r,staging:s}=t,o=n.compare(t),i=n.onDisk(new M(e.top),[...o.keys()],u=>o.get(u)?.[0]);return[...o].some(([u,[c]])=>i.get(u)!==c)?!1:!r||Se(n,At(e,r[0]??
""))===(s?.[0]??"")}function mr({store:e},t,n,r){let s=new M(e.top),o=new Map(Object.entries(r)),i=[...n.compare(t)],u=i.flatMap(([p,[,d]])=>d?{path:p,version:d}:
[]),c=n.contents(u.map(({version:p})=>_(p))),l=new Set(u.flatMap(({path:p})=>q(p))),a=p=>l.has(p)||o.has(`${p}/`);for(let[p,[,d]]of i)d||s.remove(p,a);for(let[p,
d]of i.length?[...o].sort():[])p.endsWith("/")&&s.make(p.slice(0,-1),d);for(let{path:p,version:d}of u)s.write(p,d.slice(0,6),c.next().value??Buffer.alloc(0),o.get(
p))}function gr({store:e,others:t},n,r,s){let{head:[o="",i=""]=[],staging:[u,c]=["",""]}=n,l=U(r,c),a=[...ae(s.indexAt(o,U(r,u)),s.indexAt(i,l))];if(!a.length)return;
ze(_t(l),f=>Ee(e,f,t),f=>K(e,f));let p=new M(e.top),d=new Set(Ne(s.run(["ls-files","-z","-t"])).filter(f=>f.startsWith("S "))),y=s.run(["config","--bool","--def\
ault=false","core.sparseCheckout"]).trim()==="true",k=`0 ${"0".repeat((o||i||c||u).length)}`,g=a.filter(([,f])=>f&&f!==qe),h=[...a.map(([f])=>`${k}	${f}`),...g.
flatMap(([f,b=""])=>b.split(`
`).map(w=>`${w}	${f}`))];s.run(["update-index","-z","--index-info"],le(h));let m=f=>d.has(`S ${f}`)||y&&!p.entryAt(f),v=g.flatMap(([f,b])=>!Be(b)&&m(f)?f:[]);v.
length&&s.run(["update-index","--skip-worktree","-z","--stdin"],le(v));let x=a.flatMap(([f,b])=>b===qe&&p.entryAt(f)?f:[]);x.length&&s.run(["--literal-pathspecs",
"add","-N","-f","--",...x])}function dr({store:e},{staging:t},n,r){let s=new M(e.gitDir??"");for(let[o,i]of ae(ye(n,t?.[0]),ye(n,t?.[1])))Ge.includes(o)?r.run([
"update-ref","--no-deref",...i?[o,i]:["-d",o]]):i===void 0?s.remove(o):s.write(o,"100644",Buffer.from(i,"base64"))}var ln="refs/reins/kept/";function vr(e,t,n){
let r=t.replace("refs/heads/","branch."),[s="",o=""]=n.split(" ");for(let[i,u]of Object.entries({remote:s,merge:o})){let c=`${r}.${i}`;u?e.run(["config",c,u]):e.
run(["config","--local","--default=",c]).trim()&&e.run(["config","--unset-all",c])}}function br(e,{refs:t={}}){let n=["-m","reins: revert"],r=Object.entries(t).
filter(([u])=>u.startsWith(N));for(let[u,[,c]]of r)vr(e,u.slice(N.length),c);let s=Object.entries(t).filter(([u])=>!u.startsWith(N)).map(([u,[c,l]])=>({name:u,now:c,
wanted:l})),o=u=>u!==""&&!u.startsWith("refs/");for(let{now:u}of s)o(u)&&e.run(["update-ref",ln+u,u]);let i=({name:u,now:c})=>u==="HEAD"?1:c?2:0;for(let{name:u,
now:c,wanted:l}of s.toReversed().sort((a,p)=>i(a)-i(p)))if(u==="HEAD"&&o(l))e.run(["update-ref",...n,"--no-deref",u,l]);else if(u==="HEAD")e.run(["symbolic-ref",
...n,u,l]);else if(!u.startsWith(_e))e.run(["update-ref",...n,...l?[u,l]:["-d",u],c]);else if(l)e.run(["stash","store","-q","-m",e.subjectOf(l),l]);else{let a=e.
run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(c);a>=0&&e.run(["stash","drop","-q",`stash@{${a}}`])}for(let u of new Set(s.flatMap(({now:c,wanted:l})=>[c,l]).filter(o)))e.refsWith(u,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",ln+u])}var Y=C(ee(),1),se=C(Ae(),1);var xr=`* -text -filter -ident -working-tree-encoding !eol !diff
`,kr=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var an=e=>({HEAD:`ref: refs/heads/none
`,config:kr+e,"info/attributes":xr,"objects/pack/.keep":"","refs/.keep":""});function St({path:e}){if(!(0,Y.lstatSync)((0,se.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[t,n]of Object.entries(an(`sharedRepository = 0600
`)))(0,Y.mkdirSync)((0,se.dirname)((0,se.join)(e,t)),{recursive:!0,mode:448}),(0,Y.writeFileSync)((0,se.join)(e,t),n,{mode:384})}var wr=/\/(?:node_modules|__pycache__)$/,
pn=({store:e,roots:t,except:n,maxBytes:r})=>{let s=new M(e.top),o={},[i,u]=[new Map,[]];function c(g,h){let m=s.entryAt(g.replace(/\/$/,""));o[g]={why:h,...m?.isFile()&&
{size:m.size,mtimeMs:m.mtimeMs,stamp:sn(m)}}}function l(g,h){let m=s.entryAt(g);if(!(!m||wr.test(g)||h.length>vt))if(m.isFile()||m.isSymbolicLink())h.push(g);else if(m.
isDirectory())if(s.entryAt(`${g}/.git`))c(`${g}/`,"a repository");else if(n.includes(`${g}/`))c(`${g}/`,"too large");else{let v=(0,Y.readdirSync)((0,se.join)(e.
top,g));v.length||u.push(`${g}/`);for(let x of v)l(`${g}/${x}`,h)}else return}let a=t.flatMap(g=>g.startsWith(e.top)?g.slice(e.top.length):[]);for(let g of a){let h=[];
if(l(g,h),i.size+h.length>vt)c(`${g}/`,"too large");else for(let m of h)i.set(m,s.entryAt(m)?.size??0)}let p=0,d=new Set(n);for(let[g,h]of[...i].sort(([,m],[,v])=>m-
v))h<=ce&&p+h<=r&&!d.has(g)?p+=h:i.delete(g)&&c(g,"too large");St(e);let y=[...i.keys()];return{tree:new z(e,[]).treeOf([],()=>{},y),bytes:p,left:o,permissions:s.
permissionsOf([...a,...y,...u])}};function F({folder:e,base:t,isCopy:n},r){if(!t)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return n?pt(t,s)??s:`${at(t,e)}/${r}`}var hn=({folder:e,base:t},n)=>n.
flatMap(r=>pt(e,mt(t??e,r))??[]);var Ue,Er={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function _r(e){return!e&&!Ue?Er:{lang:e?.lang??Ue?.lang,message:e?.message,abortEarly:e?.abortEarly??Ue?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Ue?.abortPipeEarly}}var Ar;function Sr(e){return Ar?.get(e)}var Or;function $r(e){return Or?.get(e)}var Pr;function Ir(e,t){return Pr?.get(e)?.get(t)}function yn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function W(e,t,n,r,s){let o=s&&"input"in s?s.input:n.value,i=s?.expected??e.expects??null,u=s?.received??yn(o),c={kind:e.kind,type:e.
type,input:o,expected:i,received:u,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",a=s?.message??e.message??Ir(e.reference,c.lang)??(l?$r(c.lang):null)??r.message??
Sr(c.lang);a!==void 0&&(c.message=typeof a=="function"?a(c):a),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function Rr(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Mr(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function X(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["\
~run"]({value:t},_r())},e}var Ti=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function Dr(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function mn(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function me(e,t){return X({kind:"schema",type:"array",reference:me,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let o=0;o<s.length;o++){let i=s[o],u=this.item["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,value:i};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(
u.value)}}else W(this,"type",n,r);return n}})}function Ot(e){return X({kind:"schema",type:"boolean",reference:Ot,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
W(this,"type",t,n),t}})}function V(e){return X({kind:"schema",type:"number",reference:V,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:W(this,"type",t,n),t}})}function ge(e,t){return X({kind:"schema",type:"object",reference:ge,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let o in this.entries){let i=this.entries[o],u=o in s;if(u||(i.type==="exact_optional"||i.type===
"optional"||i.type==="nullish")&&i.default!==void 0){let c=u?s[o]:mn(i),l=i["~run"]({value:c},r);if(l.issues){let a={type:"object",origin:"value",input:s,key:o,
value:c};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],n.issues?.push(p);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.
typed=!1),n.value[o]=l.value}else if(i.fallback!==void 0)n.value[o]=Dr(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(W(this,"k\
ey",n,r,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),r.abortEarly))break}}else W(this,"type",n,r);return n}})}function P(e,t){return X({kind:"schema",type:"optional",reference:P,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===
void 0&&(this.default!==void 0&&(n.value=mn(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Oe(e,t){return X({kind:"schema",type:"picklist",reference:Oe,expects:Mr(e.map(yn),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(
n.value)?n.typed=!0:W(this,"type",n,r),n}})}function We(e,t,n){return X({kind:"schema",type:"record",reference:We,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,s){let o=r.value;if(o&&typeof o==
"object"){r.typed=!0,r.value={};for(let i in o)if(Rr(o,i)){let u=o[i],c=this.key["~run"]({value:i},s);if(c.issues){let a={type:"object",origin:"key",input:o,key:i,
value:u};for(let p of c.issues)p.path=[a],r.issues?.push(p);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:u},
s);if(l.issues){let a={type:"object",origin:"value",input:o,key:i,value:u};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],r.issues?.push(p);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else W(this,"type",r,s);return r}})}function $t(e){return X({kind:"schema",type:"string",reference:$t,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:W(this,
"type",t,n),t}})}function Pt(e,t){return X({kind:"schema",type:"tuple",reference:Pt,expects:"Array",async:!1,items:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let o=0;o<this.items.length;o++){let i=s[o],u=this.items[o]["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,
value:i};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value.push(u.value)}}else W(this,"type",n,r);return n}})}var L=$t(),G=P(L),It=P(Ot()),gn=Pt([L,L]),Fr=We(L,V()),jr=ge({path:L,why:Oe(["ignored","too large","a repository","outside the project"]),change:Oe(["new","chan\
ged","shrunk","deleted"]),size:P(V()),mtimeMs:P(V())}),Tr=ge({turn:V(),run:G,step:G,redo:P(V()),aside:G}),Nr=ge({owner:L,folder:L,base:G,isCopy:It,from:G,to:G,permissions:P(
Fr),commit:G,head:P(me(L)),refs:P(We(L,gn)),staging:P(gn)}),zr=ge({id:V(),by:Oe(["edit","shell","other","restore"]),isUnsure:It,...Tr.entries,n:P(V()),prompt:G,
call:G,...Nr.entries,fault:G,unkept:P(me(jr)),isReverted:It,except:P(me(L))}),Ni=me(zr);var Lr=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Gr=e=>Lr.test(e),dn=({path:e,why:t,change:n})=>t==="ignored"&&(Gr(e)||n==="new"&&e.endsWith("/"));function qr({place:e,at:t,objects:n,steps:r}){let s=new M(e.store.top),o=n.sizesOf([...r.values()].flatMap(({steps:[i]})=>_(i?.before)||[]));return[...r].map(([
i,{steps:u,isByShell:c}])=>{let[l,a]=[u[0]?.before,u.at(-1)?.after],p=a&&c?s.entryAt(i):void 0;return{path:F(t,i),before:l,after:a,stats:p,isKept:o.has(_(l))}})}
function Br(e,t){let n=new Map;for(let{objects:s,changes:o}of e)for(let{turn:i=0,...u}of o)for(let[,c]of s.compare(u).values())n.set(_(c),Math.min(i,n.get(_(c))??
i));let r=new Set(t.flatMap(({before:s,isKept:o})=>o?_(s):[]));return t.filter(({after:s,stats:o})=>o?.birthtimeMs&&o.nlink===1&&Math.max(o.birthtimeMs,o.mtimeMs)<
(n.get(_(s))??0)&&!r.has(_(s)))}function Ur(e,t){let n=!e.path.endsWith("/")&&oe(e.path),r=t.filter(({path:s,before:o,stats:i})=>o?i?.size===e.size&&Math.abs((i?.
mtimeMs??0)-(e.mtimeMs??0))<1:i?.size===e.size||n&&oe(s).includes(n));return r.length||dn(e)?r:t.filter(({before:s})=>!s)}function vn(e,t){let n=e.flatMap(qr),r=new Map(
Br(e,n).map(({path:i})=>[i,"was moved here, and may be the only copy"])),s=n.flatMap(({path:i,before:u,after:c,isKept:l})=>u&&!l&&!c?[{path:i,why:"too large",change:"\
deleted"}]:[]),o=n.filter(({stats:i})=>i);for(let i of[...t,...s].filter(({size:u})=>u!==0))for(let{path:u}of Ur(i,o))r.set(u,`may be all that is left of ${i.path}`);
return r}var Tt=C(Dn(),1);var ks="may be yours",Nt="changed since";function Cn(e,t,n,{only:r,keep:s,saved:o}){let i=new Map,u=r&&new Set(r);for(let{by:l,isUnsure:a,except:p,...d}of n)for(let[
y,[k,g]]of e.compare(d)){if(p?.includes(F(t,y))||u?.has(F(t,y))===!1)continue;let h=i.get(y)??{steps:[]};h.isUnsure||=a,h.isByShell||=l==="shell",a&&s||te(h.steps,
{before:k,after:g}),i.set(y,h)}if(!o)return i;let c=e.filesOf(o.tree);for(let[l,{steps:a}]of i)i.set(l,{steps:[{before:c.get(l),after:a[0]?.before}]});return i}
function Fn({place:e,at:t,objects:n,steps:r},s,o){let i=new M(e.store.top),u=new Map;function c(f,b){let{size:w=0}=i.entryAt(f)??{};return w>ce&&!(b&&n.sizesOf(
[_(b)]).get(_(b))===w)}let l=[...r].flatMap(([f,{steps:b,isUnsure:w}])=>{let S=s(F(t,f))??(c(f,b.at(-1)?.after)?"too large":void 0)??(!t.isCopy&&i.isInRepository(
f)?"a repository":void 0),O=b.some(({before:J,after:Z})=>J!==Z);return w&&o&&u.set(f,ks),S&&O&&u.set(f,S),S||!O?[]:f}),a=n.onDisk(i,l,f=>r.get(f)?.steps.at(-1)?.
after),p=new Map,d=new Set;for(let f of l){let{version:b,isConflict:w}=pe(r.get(f)?.steps??[],a.get(f),n.merge);w&&o?u.set(f,Nt):b!==a.get(f)&&p.set(f,b),w&&d.add(
f)}let y=new Set([...p].flatMap(([f,b])=>b?[]:yt(f))),k=n.sizesOf([...p.values()].flatMap(f=>_(f)||[]));function g(f){return i.entryAt(f)?!(a.has(f)&&p.has(f)&&
p.get(f)===void 0):!y.has(yt(f))}let h=(f,b)=>{p.delete(f)&&u.set(f,b)};for(let[f,b]of[...p])b&&!k.has(_(b))?h(f,"the repository no longer has its old content"):
b&&!a.has(f)&&i.occupants(f).some(g)&&h(f,"something else is in its way");let m=[...p.keys()];for(let f of i.withOtherNames(m))p.get(f)&&u.set(f,"its other hard\
 links keep the change");let v=f=>({from:n.treeOf(f,b=>a.get(b)),to:n.treeOf(f,b=>p.get(b))}),x=m.filter(f=>d.has(f));return{change:{...v(m),permissions:i.permissionsOf(
m)},overwritten:x.length?v(x):void 0,changed:m,removed:m.filter(f=>!p.get(f)),conflicts:x,unsure:o?[]:m.filter(f=>r.get(f)?.isUnsure),spared:u}}function jn({objects:e,
changes:t,steps:n}){let r=new Map,s=new Set;for(let{permissions:o={},...i}of t){for(let[u,c]of Object.entries(o))!r.has(u)&&!s.has(u)&&r.set(u,c);for(let[u,[c]]of e.
compare(i))if(!c&&n.has(u))for(let l of q(u))s.add(`${l}/`)}return Object.fromEntries(r)}function Tn({at:e,objects:t},n,r){return[...t.compare(n)].flatMap(([s,o])=>{
if(oe(s)!==".gitignore")return[];let[i,u]=o.map(l=>(0,Tt.default)().add(l?t.read(_(l)).toString():"")),c=F(e,s.slice(0,-10));return r.filter(l=>{let a=l.startsWith(
c)?l.slice(c.length):"";return Tt.default.isPathValid(a)&&i?.ignores(a)&&!u?.ignores(a)})})}var Ye=e=>e.slice(0,7),xe=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${Ye(e)}`;function Nn(e,t){let n=t.slice(0,3).map(r=>st(e.subjectOf(r)));
return`${Bt(t.length,"commit")} (${ot(n,3,t.length)})`}function zn(e,t,n,{isTaken:r,hasSpared:s,isRetry:o}){let i=new Map,u=[];for(let{refs:h={},head:[m,v]=[]}of n){
for(let[x,[f,b]]of Object.entries(h))bt(i,x,{before:f,after:b});v!==void 0&&te(u,{before:m,after:v})}let c={refs:{...t.refs},done:[],left:[]},l=u.at(-1)?.after,
a=Object.keys(t.refs).filter(h=>h.startsWith("refs/")&&!i.has(h));function p(h){let m=i.get(h)??[],[v="",x=""]=[m[0]?.before,t.refs[h]];if(!(m.every(f=>f.before===
f.after)||v===x))return{before:v,isTheirs:m.length>1||m[0]?.after!==x}}function d(){let h=p("HEAD");if(!h)return;let{before:m,isTheirs:v}=h,x=t.refs.HEAD??"",[f,
b]=u,w=!b&&[f?.after,i.get(x)?.[0]?.before].includes(t.head),O=m.startsWith("refs/")?t.refs[m]||i.get(m)?.[0]?.before:m,J=v&&"you have moved it since"||!w&&"you\
 have committed since"||t.elsewhere.includes(m)&&`${xe(m)} is checked out in another worktree`||(O?!e.has(O):f?.before!=="")&&`${xe(m)} is gone`;if(J)return void c.
left.push(`HEAD stays on ${xe(x)}: ${J}.`);c.refs.HEAD=m,c.done.push(`HEAD goes back to ${xe(m)}, from ${xe(x)}.`)}function y(h){let m=p(h);if(!m||r(h))return;let{
before:v,isTheirs:x}=m,f=t.refs[h]??"",b=`Branch ${xe(h)}`,w=v!==""&&!e.has(v),S=v?[v]:[...a,...[...i.keys()].filter(tt=>tt!==h).flatMap(k)],O=f&&!w?e.commitsOf(
f,S):[],J=x&&"you have committed to it or moved it since"||t.elsewhere.includes(h)&&"it is checked out in another worktree"||O.length>0&&f===l&&t.head!==l&&!o&&
"you have switched branch since"||w&&"the repository no longer has its old commit"||!v&&c.refs.HEAD===h&&u[0]?.before!==""&&"it is checked out"||e.hasPushed(h,O,
a)&&"a commit of that work has been pushed";if(J)return void c.left.push(`${b} stays as it is, and no commit leaves it: ${J}.`);v?c.refs[h]=v:delete c.refs[h];let Z=f?
void 0:i.get(N+h)?.[0]?.before;Z&&(c.refs[N+h]=Z),v||delete c.refs[N+h];let ke=e.localTagsOn(O);ke.length&&c.left.push(`Tags stay on those commits: ${ot(ke,3)}.`);
let et=v?f?`goes back to ${Ye(v)}`:`comes back, at ${Ye(v)}`:"is removed",De=f&&v?e.commitsOf(v,[f]):[],Ce=[O.length>0&&`${Nn(e,O)} ${O.length>1?"leave":"leaves"}\
 it`,De.length>0&&`it gets back ${Nn(e,De)}`].filter(Boolean);c.done.push(`${b} ${et}${Ce.length?`: ${Ce.join(", and ")}`:""}.`)}function k(h){let m=i.get(h)?.[0]?.
before;return h.startsWith("refs/")&&m&&e.has(m)?[m]:[]}function g(h){let m=p(h);if(!m||r(h))return;let v=h.slice(_e.length);if(!e.has(v))return void c.left.push(
`The stash ${Ye(v)} is no longer in the repository.`);let x=`The stash ${st(e.subjectOf(v))}`;if(!m.before&&s)return void c.left.push(`${x} stays, since it may \
hold what is left alone.`);m.before?c.refs[h]=v:delete c.refs[h],c.done.push(`${x} ${m.before?"comes back, on top of any that you have now":"is dropped"}.`)}d();
for(let h of i.keys())h.startsWith(_e)?g(h):h.startsWith("refs/")&&y(h);return c}var zt="The files go back as an uncommitted change.";function Gn(e,{only:t,keep:n,saved:r,isRetry:s,unrestorable:o},{changed:i,spared:u},c){let{place:l,objects:a}=e,
{git:p,store:d}=l,y={done:[],left:[],conflicts:[],spared:new Map},k=r?[]:e.changes.filter(({head:R})=>R);if(d.gitDir&&(!p||p.staging===dt))throw new Error("the \
state of the repository could not be saved");if(!p||r)return y;if(!t&&k.some(({refs:R,staging:Xn})=>!R&&!Xn))return{...y,left:[`Its commits stay: an earlier Rei\
ns recorded that work. ${zt}`]};let g=k.filter(({isUnsure:R})=>!(R&&n));g.length<k.length&&y.left.push("What changed in git may be yours, and stays.");let h=new he(
d),m=R=>c.size===c.add(`${d.commonDir} ${R}`).size,v=u.size>0||o.length>0,{refs:x,done:f,left:b}=zn(h,p,t?[]:g,{isTaken:m,hasSpared:v,isRetry:s});y.done.push(...f),
y.left.push(...b);let w=Yt(x),S=!t&&w===(g[0]?.head?.[0]??w),O=e.changes[0]?.commit??g[0]?.head?.[0]??w;if(!t&&O!==w&&h.differ(O,w,i)&&y.left.push(b.length?zt:`\
You have committed or switched branch since. ${zt}`),e.changes.flatMap(({staging:R=[]})=>R).includes(dt))return{...y,done:[],left:["Git stays as it is: what was\
 staged could not be saved."]};let Z=U(a,p.staging),ke=ws(e,h,g,{head:w,isBack:S,keep:n,only:t},y),[et=x.HEAD]=g.flatMap(R=>R.refs?.HEAD??[]),De=x.HEAD===et,Ce=t?
Z.inProgress:_s(e,g,Z,S,De,y),tt=Se(a,{index:ke,inProgress:Ce});JSON.stringify(ke.toSorted())!==JSON.stringify(Z.index.toSorted())&&!t&&y.done.push("What is sta\
ged goes back too.");let Lt=Qt(p,{...p,head:w,refs:x,staging:tt});return{...y,change:Lt,isUnsure:Lt&&g.some(({isUnsure:R})=>R)}}function ws({place:e,at:t,objects:n,
changes:r,steps:s},o,i,{head:u,isBack:c,keep:l,only:a},p){let{head:d="",staging:y=""}=e.git??{};if(!i.length&&!y)return[];let k=(f="",b="")=>o.indexAt(c&&o.has(
f)?f:u,U(n,b)),g=[];for(let{head:[f,b]=[],staging:[w,S]=["",""]}of i)te(g,{before:`${f} ${w}`,after:`${b} ${S}`});let h=new Map;for(let{before:f="",after:b=""}of g)
xt(h,k(...f.split(" ")),k(...b.split(" ")));let m=k(d,y),v=a&&new Set(hn(t,a));for(let[f,b]of h){let{version:w,isConflict:S}=pe(b,m.get(f),n.merge);v?.has(f)===
!1||!c&&Be(w)||(S&&l?p.spared.set(f,Nt):m.set(f,w),S&&!l&&p.conflicts.push(f))}let x=new Map(U(n,r.at(-1)?.staging?.[1]??"").index);for(let[f,b]of r.at(-1)?.by?
U(n,y).index:[]){if(h.has(f)||x.get(f)===b)continue;let{version:w,isConflict:S}=pe(s.get(f)?.steps??[],m.get(f),n.merge);(!S||!l)&&m.set(f,w)}return ae(o.indexAt(
u),m).map(([f,b=Et])=>[f,b])}var Es=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,"cherry-pick"],
[/^BISECT_/,"bisection"]],Ln=e=>Es.find(([t])=>e.some(([n])=>t.test(n)))?.[1];function _s({objects:e},t,{inProgress:n},r,s,o){let i=new Map;for(let{staging:d}of t)
d&&xt(i,ye(e,d[0]),ye(e,d[1]));let u=new Map(n),c=!1;for(let[d,y]of i){let{version:k,isConflict:g}=pe(y,u.get(d),fe);u.set(d,k),c||=g}let l=[...u].flatMap(([d,y])=>y===
void 0?[]:[[d,y]]),[a,p]=[Ln(l),Ln(n)];return c||!s||a&&!r?(p&&i.size&&o.left.push(`The ${p} stays in progress: it has gone on since.`),n):(p&&p!==a&&o.done.push(
`The ${p} in progress is called off.`),a&&a!==p&&o.done.push(`The ${a} is in progress again.`),l)}var Re=e=>{let t=[...new Set(e)];return{first:t.slice(0,50),total:t.length}},qn=e=>{let{only:t,keep:n}=e,r=e.places.map(d=>{let y=e.changes.filter(({folder:v})=>d.
folders.includes(v)),{base:k,isCopy:g}=y.at(-1)??{};g&&St(d.store);let h=new z(d.store,d.others),m={owner:e.owner,folder:d.store.top,base:k,isCopy:g};return{place:d,
at:m,objects:h,changes:y,steps:Cn(h,m,y,e)}}),s=vn(r,e.lost),o={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[i,u,c,l]=[[],[],[],[]],a=new Map(t?[]:e.
unrestorable.map(({path:d,why:y})=>[d,y])),p=new Set;for(let d of r){let{at:y}=d,k=v=>v.map(x=>F(y,x)),g=Fn(d,v=>s.get(v)??a.get(v),n),h=Gn(d,e,g,p);for(let v of t?
[]:Tn(d,g.change,e.output))a.set(v,"no longer ignored");let m=y.base?`In ${F(y,"")}: `:"";i.push(...k(g.changed)),u.push(...k(g.removed)),c.push(...k([...g.conflicts,
...h.conflicts])),l.push(...k(g.unsure),...h.isUnsure?[`the state of ${F(y,".git")}`]:[]);for(let[v,x]of[...g.spared,...h.spared])a.set(F(y,v),x);o.git.push(...h.
done.map(v=>m+v)),o.gitLeft.push(...h.left.map(v=>m+v)),o.changes.push({...y,...g.change,...h.change}),o.wanted.push(e.saved?e.saved.permissions:jn(d)),(g.overwritten||
h.conflicts.length)&&o.overwritten.push({...y,...g.overwritten,...h.conflicts.length>0&&h.change})}return{...o,changed:t?{first:i,total:i.length}:Re(i),removed:Re(
u),conflicts:Re(c),unsure:Re(l),spared:Re([...a].map(([d,y])=>`${d} (${y})`))}};var I=C(ee(),1),H=C(Ae(),1);var Bn=336*60*60*1e3;function Qe(e){let t=(0,I.lstatSync)(e,{throwIfNoEntry:!1});if(!t?.isDirectory())return{bytes:t?.size??0,usedAt:t?.mtimeMs??0};let n=(0,I.readdirSync)(
e).map(r=>Qe((0,H.join)(e,r)));return{bytes:n.reduce((r,{bytes:s})=>r+s,0),usedAt:n.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var Me=e=>(0,I.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,I.readdirSync)(e).map(t=>(0,H.join)(e,t)):[];function Un({home:e,own:t,maxBytes:n,stores:r}){for(let c of Me((0,H.join)(e,"writers")).flatMap(Me))
Date.now()-Qe(c).usedAt>Bn&&(0,I.rmSync)(c,{force:!0});let s=Me((0,H.join)(e,"snapshots")).map(c=>({path:c,...Qe(c)})),o=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:a}of s.sort((p,d)=>p.usedAt-d.usedAt))c===(0,H.join)(t)||!l||o<=n&&Date.now()-a<Bn||((0,I.rmSync)(c,{recursive:!0,force:!0}),o-=l);let i=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;o>n&&i.length>1;){i=i.slice(Math.floor(i.length/2)),u=i[0]??0;for(let{store:c,
needs:l}of r){let a=new Set(l.flatMap(({id:p,object:d})=>p>=u?d:[]));As(c,[...a])}o=Qe(t).bytes}return u}function As(e,t){let n=(0,H.join)(e.path,"objects"),r=[
...Me(n).filter(a=>/[\\/]\w\w$/.test(a)),...Me((0,H.join)(n,"pack"))],s=(a,p)=>j(B(e,a),p),o=Zt(e),i=(0,I.existsSync)(o)&&JSON.parse((0,I.readFileSync)(o,"utf8")).
git?.staging,u=[...t,...i?[i]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ignore-missing","--stdin"],`${u.join(
`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,H.join)(n,"pack/pack")],c).trim();for(let a of r)a.includes(l)||(0,I.rmSync)(a,{recursive:!0,force:!0})}var Ss={saveStaging:cn,copy:pn,planRevert:qn,applyRevert:fn,tidy:Un};try{process.stdout.write(JSON.stringify(Ss[process.argv[2]](JSON.parse((0,Wn.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(je(e)),process.exitCode=1}
