#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Gn=Object.create;var jt=Object.defineProperty;var qn=Object.getOwnPropertyDescriptor;var Bn=Object.getOwnPropertyNames;var Un=Object.getPrototypeOf,Wn=Object.prototype.hasOwnProperty;var Qe=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var De=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}};var Vn=(e,t,n,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let s of Bn(t))!Wn.call(e,s)&&s!==n&&jt(e,s,{get:()=>t[s],enumerable:!(r=qn(t,s))||r.enumerable});
return e};var j=(e,t,n)=>(n=e!=null?Gn(Un(e)):{},Vn(t||!e||!e.__esModule?jt(n,"default",{value:e,enumerable:!0}):n,e));var te=De((bs,Ft)=>{Ft.exports=Qe("node:fs")});var Ee=De((Rs,Vt)=>{Vt.exports=Qe("node:path")});var Ht=De((Ns,Xt)=>{Xt.exports=Qe("node:child_process")});var On=De((zi,He)=>{function vn(e){return Array.isArray(e)?e:[e]}var ye=void 0,N="",ge=" ",A="\\",Fr=/[.*+?()[\]{}^$|\\/]/,bn="\uFEFF",Nr=/^\/\*{2,}$/,Tr=/^\\!/,
zr=/^\\#/,Lr=/\r?\n/g,Gr="//",me=47,hn=46,C="/",xn="node-ignore";typeof Symbol<"u"&&(xn=Symbol.for("node-ignore"));var kn=xn,ie=(e,t,n)=>(Object.defineProperty(
e,t,{value:n}),n),wn=()=>!1,yn={alnum:"0-9A-Za-z",alpha:"A-Za-z",blank:" \\t",cntrl:"\\x00-\\x1f\\x7f",digit:"0-9",graph:"!-.0-~",lower:"a-z",print:" -.0-~",punct:"\
!-.:-@\\[-`{-~",space:" \\t\\n\\r",upper:"A-Z",xdigit:"0-9A-Fa-f"},qr="\\]^-[",Be=e=>qr.indexOf(e)<0?e:A+e,Br="(?!\\/)",Ur=(e,t)=>{if(e)return`[^\\/${t}]`;let n=`\
[${t}]`;return new RegExp(n).test("/")?Br+n:n},Wr=(e,t)=>{let{length:n}=e,r=t+1,s=N,o=e[r];(o==="!"||o==="^")&&(s="^",r++);let i=N,u=N;for(;;){let c=e[r];if(c===
ye)return null;if(c===A){let l=e[++r];i+=Be(l),u=l}else if(c==="-"&&u&&r+1<n&&e[r+1]!=="]"){r++;let l=e[r];l===A&&(l=e[r+=1]),u<=l&&(i+=`-${Be(l)}`),u=N}else if(c===
"["&&e[r+1]===":"){let l=r+2,a=l;for(;a<n&&e[a]!=="]";)a++;if(a===n)return null;if(a>l&&e[a-1]===":"){let p=e.slice(l,a-1);if(!Object.prototype.hasOwnProperty.call(
yn,p))return null;i+=yn[p],u=N,r=a}else i+=Be("["),u="[",r=l-2}else i+=Be(c),u=c;if(r++,e[r]==="]")return{end:r,source:Ur(s,i)}}},At="[]",Oe="\0",Vr=new RegExp(
`${Oe}(\\d+)${Oe}`,"g"),Ve="\uE000",Xe="\uE001",mn=e=>e===Oe||e===Ve||e===Xe,Xr=e=>{let t=[],n=i=>`${Oe}${t.push(i)-1}${Oe}`,{length:r}=e,s=N,o=0;for(;o<r;){let i=e[o];
if(i===A){let u=e[o+1];u===C&&o+2===r?s+=n(At):u==="*"||u==="["||u===ge?s+=e.slice(o,o+2):s+=n(Fr.test(u)?A+u:mn(u)?`[${u}]`:u),o+=2}else if(mn(i))s+=n(`[${i}]`),
o++;else if(i==="["){let u=Wr(e,o);u===null?(s+=n(At),o=r):(s+=n(u.source),o=u.end+1)}else s+=i,o++}return{source:s,sources:t}},St=null,Hr=/\/(?!$)/,Se="[^\\/]*",
Jr=[[/(\\+)( ?)/g,(e,t,n)=>n?t.slice(0,t.length-t.length%2)+ge:t,A+ge],[/(^|\/)\*{3,}(?=\/|$)/g,(e,t)=>`${t}**`,"*"],[/[\\$.|*+(){^]/g,e=>`\\${e}`],[/(?!\\)\?/g,
()=>"[^/]","?"],[/^\//,()=>"^",C],[/\//g,()=>"\\/",C],[/^\^*(?:\\\*\\\*\\\/)+/,()=>"(?:^|\\/)","*"],[St,(e,t)=>!e||e[0]==="^"||e[0]==="("?e:(Hr.test(t)?"^":"(?:\
^|\\/)")+e],[/\\\/\\\*\\\*(?=\\\/|$)/g,(e,t,n)=>t+6<n.length?n.slice(t+6)==="\\/"?"(?:\\/[^\\/]+)+":"(?:\\/[^\\/]+)*":`\\/${Xe}`,"*"],[/(^|[^\\])(?:\\\*)+(?!$)/g,
(e,t)=>t+Se,"*"],[/(^|[^\\])((?:\\\\)*)\\\*$/,(e,t,n)=>n===N?t+Ve:e,"*"],[/\\\\\\(?=[$.|*+(){^])/g,()=>A,A+A],[/\\\\/g,()=>A,A+A],[/\\\[([^\]/]*?)($|\])/g,(e,t,n)=>`\
\\[${t}${n}`,"["],[St,e=>{let t=e[e.length-1];return!t||t===Ve||t===Xe?e:t===C?`${e}$`:`${e}(?=$|\\/$)`}]],Zr=/(^|\\\/)?\uE000$/,Ue="regex",gn="checkRegex",dn="\
_",Kr=(e,t)=>`${t?`${t}[^/]+`:"[^/]*"}(?=$|\\/$)`,Yr=/\uE001$/,Qr=()=>"[\\s\\S]",es=(e,t)=>{let n=N;for(let r=t+1;r<e.length&&!e[r].wildcard;r++)n+=e[r].single;
return n},ts=e=>{if(e.indexOf(Se)<0)return e;let t=[],{length:n}=e,r=0;for(;r<n;){let u=e[r];if(e.startsWith(Se,r))t.push({wildcard:!0}),r+=Se.length;else if(u===
"["){let c=r+1;for(e[c]==="^"&&c++,e[c]==="]"&&c++;c<n&&e[c]!=="]";)c+=e[c]===A?2:1;c++,t.push({single:e.slice(r,c)}),r=c}else if(u===A)t.push({single:e.slice(r,
r+2)}),r+=2;else if(u==="("){let c=0,l=r;do e[l]===A?l++:e[l]==="("?c++:e[l]===")"&&c--,l++;while(l<n&&c>0);"*+?".indexOf(e[l])>=0&&l++,t.push({boundary:e.slice(
r,l)}),r=l}else u==="^"||u==="$"?(t.push({boundary:u}),r++):(t.push({single:u}),r++)}let s=N,o=[],i=()=>{let u;o.forEach((c,l)=>{c.wildcard&&(u=l)}),o.forEach((c,l)=>{
if(!c.wildcard){s+=c.single;return}s+=l===u?Se:`(?:(?!${es(o,l)})[^\\/])*`}),o=[]};return t.forEach(u=>{if(u.boundary===void 0){o.push(u);return}i(),s+=u.boundary}),
i(),s},En=e=>{Nr.test(e)&&(e="**");let{source:t,sources:n}=Xr(e),r=Jr.reduce((s,[o,i,u])=>o===St?i(s,e):u!==ye&&s.indexOf(u)<0?s:o.test(s)?s.replace(o,i.bind(e)):
s,t);return n.length?r.replace(Vr,(s,o)=>n[o]):r},ns=(e,t)=>{e[e.length-1]===C&&(t=En(e.slice(0,-1)));let n=t.slice(0,-1),r=t[t.length-1];return r===Ve?`${n}$`:
r===Xe?n:At},_n=e=>{let t=e.indexOf(C);return t<0||t===e.length-1},rs=e=>{let t=e.length-1,n=e.lastIndexOf(C,e[t]===C?t-1:t);return n<0?e:e.slice(n+1)},ss=e=>{if(e.
charCodeAt(0)===me||e.indexOf(Gr)>=0){let r=e.split(C).filter(Boolean);return r.pop(),r.length?r.join(C)+C:N}let t=e.length-1,n=e.lastIndexOf(C,e.charCodeAt(t)===
me?t-1:t);return n<0?N:e.slice(0,n+1)},$e=e=>typeof e=="string",is=e=>e&&$e(e),os=e=>(e[e.length-1]==="\r"?e.slice(0,-1):e).split(Lr).filter(Boolean),Ot=class{constructor(t,n,r,s,o,i){
this.pattern=t,this.mark=n,this.negative=o,ie(this,"body",r),ie(this,"ignoreCase",s),ie(this,"regexPrefix",i)}get _basenameOnly(){return ie(this,"_basenameOnly",
_n(this.body))}get regex(){let t=dn+Ue;return this[t]?this[t]:this._make(Ue,t)}get checkRegex(){let t=dn+gn;return this[t]?this[t]:this._make(gn,t)}_make(t,n){let r=ts(
t===Ue?this.regexPrefix.replace(Zr,Kr).replace(Yr,Qr):ns(this.body,this.regexPrefix)),s=this.ignoreCase?new RegExp(r,"i"):new RegExp(r);return ie(this,n,s)}},us=e=>{
let t=0;for(;e[e.length-t-1]===A;)t++;return t%2===1},cs=(e,t)=>{let n=e.length,r;for(;;){for(t&&e[n-1]==="\r"&&n--,r=n;e[r-1]===ge;)r--;if(!t||e[r-1]!==`
`)break;n=r-1}if(r===n)return e.slice(0,n);let s=0;for(;e[r-s-1]===A;)s++;return s%2?e.slice(0,r-1)+ge:e.slice(0,r)},ls=(e,t,n,r,s)=>{let o=s&&e[0]===bn?e.slice(
1):e;if(o[0]==="#")return;let i=!1;o[0]==="!"&&(i=!0,o=o.slice(1));let u=o[o.length-1];if((u===ge||r&&(u==="\r"||u===`
`))&&(o=cs(o,r)),!o||us(o))return;o=o.replace(Tr,"!").replace(zr,"#");let c=En(o);return new Ot(e,t,o,n,i,c)},$t=class{constructor(t){this._ignoreCase=t,this._rules=
[],this._basenameCount=0}_add(t,n){if(t&&t[kn]){this._rules=this._rules.concat(t._rules._rules),this._basenameCount+=t._rules._basenameCount,this._added=!0;return}
let r=$e(t),s=r?t:t.pattern,o=is(s)&&ls(s,r?ye:t.mark,this._ignoreCase,!this._split,this._stripBOM&&!n);o&&(this._added=!0,this._rules.push(o),_n(o.body)&&this.
_basenameCount++)}add(t){return this._added=!1,this._split=$e(t),this._stripBOM=!this._split||t[0]===bn,vn(this._split?os(t):t).forEach(this._add,this),this._added&&
(this._literalRules=ye),this._added}testLiteral(t){let n=this._literalRules||(this._literalRules=this._rules.filter(({body:u})=>u[u.length-(u[u.length-1]===C?2:
1)]==="*")),r=!1,s=!1,o;for(let u=n.length-1;u>=0;u--){let c=n[u];if(c.checkRegex.test(t)){r=!c.negative,s=c.negative,o=c.negative?ye:c;break}}let i={ignored:r,
unignored:s};return o&&(i.rule=o),i}test(t,n){let r=this._rules,{length:s}=r,o=this._basenameCount*2>=s,i=o?rs(t):t;for(let u=s-1;u>=0;u--){let c=r[u];if(c[n].test(
o&&c._basenameOnly?i:t)){let{negative:l}=c,a={ignored:!l,unignored:l};return l||(a.rule=c),a}}return{ignored:!1,unignored:!1}}},fs=(e,t)=>{throw new t(e)},ee=(e,t,n)=>$e(
e)?e?ee.isNotRelative(e)?n(`path should be a \`path.relative()\`d string, but got "${t}"`,RangeError):!0:n("path must not be empty",TypeError):n(`path must be a\
 string, but got \`${t}\``,TypeError),An=e=>{let t=e.charCodeAt(0);if(t===me)return!0;if(t!==hn)return!1;if(e.length===1)return!0;let n=e.charCodeAt(1);return n===
me?!0:n!==hn?!1:e.length===2||e.charCodeAt(2)===me};ee.isNotRelative=An;ee.convert=e=>e;var We=e=>$e(e)&&ee.convert(e),Pt=class{constructor({ignorecase:t=!0,ignoreCase:n=t,
allowRelativePaths:r=!1}={}){ie(this,kn,!0),this._rules=new $t(n),this._strictPathCheck=!r,this._initCache()}_initCache(){this._ignoreCache=Object.create(null),
this._testCache=Object.create(null)}add(t){return this._rules.add(t)&&this._initCache(),this}addPattern(t){return this.add(t)}_test(t,n,r){return ee(r,t,this._strictPathCheck?
fs:wn),r?this._t(r,n):{ignored:!1,unignored:!1}}checkIgnore(t){let n=We(t);if(!n||n.charCodeAt(n.length-1)!==me)return this._test(t,this._testCache,n);let r=this.
_t(n,this._testCache);if(r.ignored)return r;let s=this._rules.testLiteral(n);return s.ignored||s.unignored?s:r}_t(t,n){let r=n[t];if(r)return r;let s=ss(t),o=s?
this._t(s,n):ye;return n[t]=o&&o.ignored?o:this._rules.test(t,Ue)}ignores(t){return this._test(t,this._ignoreCache,We(t)).ignored}createFilter(){return t=>!this.
ignores(t)}filter(t){return vn(t).filter(this.createFilter())}test(t){return this._test(t,this._testCache,We(t))}},It=e=>new Pt(e),as=e=>ee(We(e),e,wn),Sn=()=>{
let e=n=>/^\\\\\?\\/.test(n)||/["<>|\u0000-\u001F]+/u.test(n)?n:n.replace(/\\/g,"/");ee.convert=e;let t=/^[a-z]:\//i;ee.isNotRelative=n=>t.test(n)||An(n)};typeof process<
"u"&&process.platform==="win32"&&Sn();He.exports=It;It.default=It;He.exports.isPathValid=as;ie(He.exports,Symbol.for("setupWindows"),Sn)});var zn=j(te(),1);var Xn=/\u001b\[[0-?]{0,32}[@-~]/g,Hn=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,et=e=>e.replace(Xn,"").replace(Hn," ").trim(),Jn=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var tt=e=>`"${Jn(et(e.slice(0,400)),80)}"`;var Nt=(e,t)=>`${e} ${t}${e===1?"":"s"}`;var nt=e=>et(e instanceof Error?e.message:String(e));var rt=(e,t=8,n=e.length)=>e.slice(0,t).map(et).join(", ")+(n>t?`, and ${n-t} more`:"");var Tt={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},st=e=>e?.code??/\bE[A-Z]{3,}$/.exec(nt(e))?.[0],Zn=e=>st(e)==="ENOEN\
T"||st(e)==="ENOTDIR";function zt(e){return t=>{if(Zn(t))return e;throw t}}function Ce(e){let t=st(e)??"";return Tt[t]?`${t}: ${Tt[t]}`:nt(e)}var be=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1);function it(e,t){let n=`${Lt(e).replace(/\/$/,"")}/`;return Lt(t).startsWith(n)?ot(t).slice(n.length):void 0}var xe=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),ot=e=>xe(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,Lt=e=>xe(e)?ot(e).toLowerCase():e;function ut(e,t){let n=ot(t.startsWith("/")||xe(t)?t:`${e}/${t}`),r=[];for(let s of n.split("/"))s===".."&&r.length>1?r.pop():s!=="."&&r.push(s);return r.join("\
/")}var U=e=>[...e.matchAll(/\//g)].map(({index:t})=>e.slice(0,t)),ct=e=>e.normalize().toLowerCase();var oe=10*2**20,Gt=1e3,qt=".reins-put-back.tmp";var Bt=(e,t,n)=>({GIT_DIR:t,GIT_COMMON_DIR:n,GIT_WORK_TREE:e,GIT_INDEX_FILE:`${t}/index`,GIT_OBJECT_DIRECTORY:`${n}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),W=({top:e,path:t},n,r={})=>({argv:["git",...n],cwd:e,env:{...Bt(e,t,t),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${t}/none`,...r}}),ke=(e,t,n=[])=>W(e,t,{GIT_ALTERNATE_OBJECT_DIRECTORIES:[e.commonDir??[],n].flat().map(r=>JSON.stringify(`${r}/objects`)).
join(xe(e.top)?";":":")}),K=({top:e,path:t,gitDir:n=t,commonDir:r=t},s)=>({argv:["git","-c","core.fsmonitor=","-c","core.hooksPath=/dev/null",...s],cwd:e,env:Bt(
e,n,r)});var je=e=>e.split("\0").filter(Boolean),ue=e=>e.map(t=>`${t}\0`).join("");var lt=/^(?:MERGE_(?:HEAD|MSG|MODE|AUTOSTASH)|SQUASH_MSG|(?:CHERRY_PICK|REVERT)_HEAD|rebase-(?:merge|apply)|sequencer|BISECT_\w+)$/,we="stash ",T="upstream ";var ft="unknown",Ut=e=>(e.HEAD?.startsWith("refs/")?e[e.HEAD]:e.HEAD)??"";function Wt(e,t){if(!e||!t)return;let n=i=>[e,t].some(({refs:u})=>u.HEAD===i)||[e,t].every(
({elsewhere:u})=>!u.includes(i)),r=i=>e.refs[i]!==t.refs[i]&&n(i),s=i=>r(i)&&!(e.refs[i]&&t.refs[i]),o=Object.keys({...e.refs,...t.refs}).filter(i=>r(i)&&(!i.startsWith(
T)||s(i.slice(T.length)))).map(i=>[i,[e.refs[i]??"",t.refs[i]??""]]);if(!(!o.length&&e.staging===t.staging))return{head:[e.head,t.head],refs:o.length?Object.fromEntries(
o):void 0,staging:Kn(e,t)}}var Kn=(e,t)=>e&&t&&(e.staging||t.staging)?[e.staging,t.staging]:void 0;var E=j(te(),1),$=j(Ee(),1);var R=class{#e;#r=new Map;#t=new Map;constructor(t){this.#e=t}#n(t){try{return E.lstatSync((0,$.join)(this.#e,t))}catch(n){return zt(void 0)(n)}}entryAt(t){let n=t.
lastIndexOf("/"),r=t.slice(0,Math.max(0,n));if(!this.#r.has(r)){let s=!r||this.entryAt(r)?.isDirectory()?E.readdirSync((0,$.join)(this.#e,r)):[];this.#r.set(r,new Set(
s.flatMap(o=>[o,o.normalize()])))}return this.#t.has(t)||this.#t.set(t,this.#r.get(r)?.has(t.slice(n+1))?this.#n(t):void 0),this.#t.get(t)}isInRepository(t){return U(
t).some(n=>this.entryAt(`${n}/.git`))}occupants(t){let n=U(t).find(s=>this.#n(s)?.isDirectory()===!1);if(n)return[n];let r=this.#n(t);return r?.isDirectory()?E.readdirSync(
(0,$.join)(this.#e,t)).flatMap(s=>this.occupants(`${t}/${s}`)):r?[t]:[]}withOtherNames(t){let n=t.filter(s=>(this.entryAt(s)?.nlink??0)>1&&this.entryAt(s)?.isFile()),
r=new Map;for(let s of n)r.set(this.entryAt(s)?.ino,(r.get(this.entryAt(s)?.ino)??0)+1);return n.filter(s=>(this.entryAt(s)?.nlink??0)>(r.get(this.entryAt(s)?.ino)??
0))}permissionsOf(t){let n=new Map;for(let r of t){let s=this.entryAt(r);s?.isFile()&&(s.mode&164)!==164&&n.set(r,s.mode&511);let o=U(r).filter(i=>this.entryAt(
i)?.isDirectory());for(let i of o){let u=(this.entryAt(i)?.mode??0)&511;((u&45)!==45||!s&&i===o.at(-1))&&n.set(`${i}/`,u)}}return Object.fromEntries([...n].slice(
0,Gt))}make(t,n){this.#n(t)||this.occupants(t).length||(E.mkdirSync((0,$.join)(this.#e,(0,$.dirname)(t)),{recursive:!0}),E.mkdirSync((0,$.join)(this.#e,t),{mode:n|
448}))}remove(t,n=r=>!1){E.rmSync((0,$.join)(this.#e,t),{force:!0});for(let r of U(t).reverse()){if(n(r))return;try{E.rmdirSync((0,$.join)(this.#e,r))}catch{return}}}write(t,n,r,s){
let o=(0,$.join)(this.#e,t),i=(0,$.join)((0,$.dirname)(o),qt),u=this.#n(t),c=n==="100755",l=u?.isFile()?u.mode&438:void 0,a=s??(l!==void 0&&c?l|(l&292)>>2:l);u?.
isDirectory()&&E.rmSync(o,{recursive:!0}),E.mkdirSync((0,$.dirname)(o),{recursive:!0});try{E.rmSync(i,{force:!0}),n==="120000"?E.symlinkSync(r,i):E.writeFileSync(
i,r,{flag:"wx",mode:a??(c?511:438)}),n!=="120000"&&a!==void 0&&(E.statSync(i).mode&511)!==a&&E.chmodSync(i,a),E.renameSync(i,o)}catch(p){throw E.rmSync(i,{force:!0}),
p}}};var Kt=j(Ht(),1),ne=j(te(),1);var at=2e4;var Jt=["-c","core.ignorecase=false"];var Zt=e=>`${e?.size} ${e?.mtimeMs}`;var ce=(e,{before:t})=>({version:t,isConflict:!0});function Y(e,t,n){let r=e.get(t)??[],s=r.at(-1);s&&s.after===n.before?r[r.length-1]={before:s.before,after:n.
after}:r.push(n),e.set(t,r)}var le=(e,t)=>[...new Set([...e.keys(),...t.keys()])].flatMap(n=>e.get(n)===t.get(n)?[]:[[n,t.get(n)]]);function pt(e,t,n){for(let[r,
s]of le(t,n))Y(e,r,{before:t.get(r),after:s})}function fe(e,t,n){let[r,s]=[t,!1];if(t===e[0]?.before)return{version:r,isConflict:s};for(let o of e.toReversed()){
if(o.before===o.after||r===o.before)continue;let i=r===o.after?{version:o.before,isConflict:!1}:n(r,o);r=i.version,s||=i.isConflict}return{version:r,isConflict:s}}var _=e=>e?.slice(7)??"",Yt=({argv:e,cwd:t,env:n},r)=>(0,Kt.spawnSync)("git",e.slice(1),{cwd:t,env:{...process.env,...n},input:r,maxBuffer:2**31});function D(e,t=""){
let{status:n,stdout:r,stderr:s,error:o}=Yt(e,t);if(n===0)return r;let i=String(s??"").trim();throw new Error(i.split(`
`)[0]||`git failed (${Ce(o)})`)}function ht(e,t){let n=t.length?D(e(["cat-file","--batch-check"]),`${t.join(`
`)}
`).toString():"";return new Map([...n.matchAll(/^(\w+) blob (\d+)$/gm)].map(([,r="",s])=>[r,Number(s)]))}function Fe(e,t,n){let r=ht(n,e),s=e.filter(i=>!r.has(i)),
o=[...ht(t,s)].flatMap(([i,u])=>u<=oe?`${i}
`:[]);o.length&&D(n(["unpack-objects","-q"]),D(t(["pack-objects","-q","--window=0","--stdout"]),o.join("")))}var z=class{#e;#r;#t=new Map;constructor(t,n){this.#e=
t,this.#r=n}#n(t,n){return D(ke(this.#e,t,this.#r),n)}read(t){return this.#n(["cat-file","blob",t])}write(t){return D(W(this.#e,["hash-object","-w","--stdin"]),
t).toString().trim()}compare({from:t,to:n}){if(!t||!n||t===n)return new Map;let r=this.#t.get(t+n);if(r)return r;let s=this.#n(["diff-tree","-r","-z","--ignore-\
submodules",t,n]).toString(),o=(u="",c="")=>/^1[02]0/.test(u)?`${u} ${c}`:void 0,i=new Map([...s.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,u,
c,l,a,p=""])=>[p,[o(u,l),o(c,a)]]));return this.#t.set(t+n,i),i}filesOf(t){let n=this.#n(["ls-tree","-r","-z",t]).toString();return new Map([...n.matchAll(/(\d+) blob (\w+)\t([^\0]*)\0/g)].
map(([,r,s,o=""])=>[o,`${r} ${s}`]))}treeOf(t,n,r=[]){let s=`${this.#e.path}/index-${process.pid}`,o=(i,u)=>D(W(this.#e,[...Jt,...i],{GIT_INDEX_FILE:s}),u);try{
let i=t.filter(n).map(u=>`${n(u)}	${u}`);return i.length&&o(["update-index","-z","--index-info"],ue(i)),r.length&&o(["update-index","--add","--replace","-z","--\
stdin"],ue(r)),o(["write-tree","--missing-ok"]).toString().trim()}finally{(0,ne.rmSync)(s,{force:!0})}}sizesOf(t){return ht(n=>ke(this.#e,n,this.#r),t)}onDisk(t,n,r){
let s=n.filter(o=>t.entryAt(o)?.isFile()||t.entryAt(o)?.isSymbolicLink());return s.length?this.filesOf(this.treeOf(s,r,s)):new Map}merge=(t,n)=>{let r=[t,n.after,
n.before],s=r.map(_);if(!r.every(a=>/^100\d+ \w+$/.test(a??"")))return ce(t,n);let[o,i,u]=r.map(a=>a?.slice(0,6)),c=o===i?u:o;if(s[0]===s[1]||s[1]===s[2])return{
version:`${c} ${s[s[0]===s[1]?2:0]}`,isConflict:!1};if(this.sizesOf(s).size<new Set(s).size)return ce(t,n);let l=(0,ne.mkdtempSync)(`${this.#e.path}/merge-`);try{
let a=s.map((g,h)=>((0,ne.writeFileSync)(`${l}/${h}`,this.read(g)),`${l}/${h}`)),p=(...g)=>Yt(W(this.#e,["merge-file","-p",...g,...a]),""),d=p(),{status:y,stdout:k}=d.
status===0?d:p("--theirs");return y===0?{version:`${c} ${this.write(k)}`,isConflict:d.status!==0}:ce(t,n)}finally{(0,ne.rmSync)(l,{recursive:!0,force:!0})}};*contents(t){
let n=this.sizesOf(t);for(let r=0,s=0;r<t.length;r=s){for(let c=0;s<t.length&&c<2**26;s++)c+=n.get(t[s]??"")??0;let o=t.slice(r,s);if(!o.every(c=>n.has(c)))throw new Error(
"the repository has just lost the content of a file");let i=this.#n(["cat-file","--batch"],`${o.join(`
`)}
`),u=0;for(let c of o){let l=i.indexOf(`
`,u)+1;u=l+(n.get(c)??0)+1,yield i.subarray(l,u-1)}}}};var Yn=/^(?:checkout|reset|clone|initial pull)\b|: fast-forward$|^[^:]*\((?:start|finish|abort)\):/i,ae=class{#e;#r=new Map;constructor(t){this.#e=t}run(t,n){return D(
K(this.#e,t),n).toString()}#t(t,n){return this.run(t,n).split(`
`).filter(Boolean)}has(t){return!t||this.run(["cat-file","--batch-check"],`${t}
`).includes(" commit ")}subjectOf(t){return this.#t(["rev-list","-1","--format=%s",t,"--"])[1]??""}commitsOf(t,n){return this.#t(["rev-list","--stdin"],[t,...n.
map(r=>`^${r}`),""].join(`
`))}refsWith(t,...n){return this.#t(["for-each-ref","--format=%(refname)",`--contains=${t}`,...n])}localTagsOn(t){let n="--format=%(objectname) %(*objectname) %\
(refname:lstrip=2)",r=new Set(t);return(t.length?this.#t(["for-each-ref",n,"refs/tags"]):[]).flatMap(s=>{let[o="",i,u=""]=s.split(" "),c=i||o;return r.has(c)&&!this.
refsWith(c,"refs/remotes").length?u:[]})}#n(t){return this.#t(["log","-g","--no-show-signature","--ignore-missing","--format=%H %gs",t,"--"]).map(r=>[r.slice(0,
r.indexOf(" ")),r.slice(r.indexOf(" ")+1)])}hasPushed(t,n,r){let[s]=n,o=s?this.#t(["for-each-ref","--format=%(refname)","refs/remotes"]):[];if(!s||!o.length)return!1;
let i=new Set(this.commitsOf(s,o)),u=new Set(n.filter(y=>!i.has(y)));if(!u.size)return!1;let l=o.filter(y=>y.endsWith(t.replace("refs/heads",""))).flatMap(y=>this.#n(
y)).filter(([,y])=>y==="update by push"),a=this.#n("HEAD"),p=new Set(this.commitsOf(s,r)),d=a.length?a.flatMap(([y,k])=>Yn.test(k)?[]:y):n;return l.some(([y])=>u.
has(y))||d.some(y=>u.has(y)&&p.has(y))}differ(t,n,r){if(!this.has(t))return r.length>0;let[s,o]=[this.indexAt(t),this.indexAt(n)];return r.some(i=>s.get(i)!==o.
get(i))}indexAt(t,n){if(!this.#r.has(t)){let o=[...(t&&this.run(["ls-tree","-r","-z","--full-tree",t])).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)];this.#r.set(t,
o.map(([,i,u,c=""])=>[c,`${i} ${u}`]))}let r=(n?.index??[]).map(([s,o])=>[s,o||void 0]);return new Map([...this.#r.get(t)??[],...r])}};var re=j(te(),1),Ne=j(Ee(),1);var yt="",ze="intended",Le=e=>/ \d$/.test(e??""),mt=e=>e.flatMap(t=>t.match(/(?<=^1[02]0\d+ )\w+/gm)??[]),Qn=/^(?:MERGE_RR|AUTO_MERGE|REBASE_HEAD)$/,Te=["CHERRY\
_PICK_HEAD","REVERT_HEAD"];function er(e){let{gitDir:t=""}=e,n=i=>(0,re.lstatSync)((0,Ne.join)(t,i)).isDirectory()?(0,re.readdirSync)((0,Ne.join)(t,i)).flatMap(
u=>n(`${i}/${u}`)):[[i,(0,re.readFileSync)((0,Ne.join)(t,i),"base64")]],r=(0,re.readdirSync)(t);if(!r.some(i=>lt.test(i)))return[];let s=Te.flatMap(i=>{let u=D(
K(e,["rev-list","-1","--ignore-missing",i,"--"])).toString().trim();return u?[[i,u]]:[]}),o=r.filter(i=>(lt.test(i)||Qn.test(i))&&!Te.includes(i));return[...s,...o.
flatMap(n)]}function gt(e,t){let n=(...u)=>D(K(e,u)).toString(),r=t||n("hash-object","-t","tree","--stdin").trim(),s=(...u)=>n("diff-index","--cached","-z",...u,
r,"--"),o=new Set(je(s("--name-only","--ita-invisible-in-index"))),i=new Map;for(let[,u,c,l=""]of s("--raw").matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*)\0/g))i.
set(l,o.has(l)?u==="000000"?yt:`${u} ${c}`:ze);for(let[,u,c=""]of n("ls-files","-z","--unmerged").matchAll(/([^\t\0]*)\t([^\0]*)\0/g))i.set(c,[i.get(c),u].filter(
Boolean).join(`
`));return{index:[...i],inProgress:er(e)}}function _e(e,{index:t,inProgress:n}){let r=o=>o.toSorted(([i],[u])=>i<u?-1:1),s=JSON.stringify({index:r(t),inProgress:r(
n)});return t.length||n.length?e.write(s):""}var L=(e,t)=>t?JSON.parse(e.read(t).toString()):{index:[],inProgress:[]},Qt=({store:e,head:t})=>{let n=gt(e,t),r=mt(
n.index.map(([,s])=>s));return Fe(r,s=>K(e,s),s=>W(e,s)),_e(new z(e,[]),n)};var tn=({places:e,changes:t,wanted:n})=>{let r=t.flatMap((s,o)=>{let i=e.find(({store:u})=>u.top===s.folder);return i?{place:i,change:s,permissions:n[o]??{},objects:new z(
i.store,i.others)}:[]});for(let{place:s,change:o,objects:i}of r)if(!tr(s,o,i))throw new Error("the files changed just now, and none was touched");for(let{place:s,
change:o,objects:i,permissions:u}of r){if(nr(s,o,i,u),!o.head)continue;let c=new ae(s.store);rr(s,o,i,c),sr(s,o,i,c),or(c,o)}return null};function tr({store:e},t,n){
let{head:r,staging:s}=t,o=n.compare(t),i=n.onDisk(new R(e.top),[...o.keys()],u=>o.get(u)?.[0]);return[...o].some(([u,[c]])=>i.get(u)!==c)?!1:!r||_e(n,gt(e,r[0]??
""))===(s?.[0]??"")}function nr({store:e},t,n,r){let s=new R(e.top),o=new Map(Object.entries(r)),i=[...n.compare(t)],u=i.flatMap(([p,[,d]])=>d?{path:p,version:d}:
[]),c=n.contents(u.map(({version:p})=>_(p))),l=new Set(u.flatMap(({path:p})=>U(p))),a=p=>l.has(p)||o.has(`${p}/`);for(let[p,[,d]]of i)d||s.remove(p,a);for(let[p,
d]of i.length?[...o].sort():[])p.endsWith("/")&&s.make(p.slice(0,-1),d);for(let{path:p,version:d}of u)s.write(p,d.slice(0,6),c.next().value??Buffer.alloc(0),o.get(
p))}function rr({store:e,others:t},n,r,s){let{head:[o="",i=""]=[],staging:[u,c]=["",""]}=n,l=L(r,c),a=[...le(s.indexAt(o,L(r,u)),s.indexAt(i,l))];if(!a.length)return;
Fe(mt(l.index.map(([,f])=>f)),f=>ke(e,f,t),f=>K(e,f));let p=new R(e.top),d=new Set(je(s.run(["ls-files","-z","-t"])).filter(f=>f.startsWith("S "))),y=s.run(["co\
nfig","--bool","--default=false","core.sparseCheckout"]).trim()==="true",k=`0 ${"0".repeat((o||i||c||u).length)}`,g=a.filter(([,f])=>f&&f!==ze),h=[...a.map(([f])=>`${k}\
	${f}`),...g.flatMap(([f,v=""])=>v.split(`
`).map(w=>`${w}	${f}`))];s.run(["update-index","-z","--index-info"],ue(h));let m=f=>d.has(`S ${f}`)||y&&!p.entryAt(f),b=g.flatMap(([f,v])=>!Le(v)&&m(f)?f:[]);b.
length&&s.run(["update-index","--skip-worktree","-z","--stdin"],ue(b));let x=a.flatMap(([f,v])=>v===ze&&p.entryAt(f)?f:[]);x.length&&s.run(["--literal-pathspecs",
"add","-N","-f","--",...x])}function sr({store:e},{staging:t},n,r){let s=(i="")=>new Map(L(n,i).inProgress),o=new R(e.gitDir??"");for(let[i,u]of le(s(t?.[0]),s(
t?.[1])))Te.includes(i)?r.run(["update-ref","--no-deref",...u?[i,u]:["-d",i]]):u===void 0?o.remove(i):o.write(i,"100644",Buffer.from(u,"base64"))}var en="refs/r\
eins/kept/";function ir(e,t,n){let r=t.replace("refs/heads/","branch."),[s="",o=""]=n.split(" ");for(let[i,u]of Object.entries({remote:s,merge:o})){let c=`${r}.${i}`;
u?e.run(["config",c,u]):e.run(["config","--local","--default=",c]).trim()&&e.run(["config","--unset-all",c])}}function or(e,{refs:t={}}){let n=["-m","reins: rev\
ert"],r=Object.entries(t).filter(([u])=>u.startsWith(T));for(let[u,[,c]]of r)ir(e,u.slice(T.length),c);let s=Object.entries(t).filter(([u])=>!u.startsWith(T)).map(
([u,[c,l]])=>({name:u,now:c,wanted:l})),o=u=>u!==""&&!u.startsWith("refs/");for(let{now:u}of s)o(u)&&e.run(["update-ref",en+u,u]);let i=({name:u,now:c})=>u==="H\
EAD"?1:c?2:0;for(let{name:u,now:c,wanted:l}of s.toReversed().sort((a,p)=>i(a)-i(p)))if(u==="HEAD"&&o(l))e.run(["update-ref",...n,"--no-deref",u,l]);else if(u===
"HEAD")e.run(["symbolic-ref",...n,u,l]);else if(!u.startsWith(we))e.run(["update-ref",...n,...l?[u,l]:["-d",u],c]);else if(l)e.run(["stash","store","-q","-m",e.
subjectOf(l),l]);else{let a=e.run(["rev-list","-g","refs/stash","--"]).split(`
`).indexOf(c);a>=0&&e.run(["stash","drop","-q",`stash@{${a}}`])}for(let u of new Set(s.flatMap(({now:c,wanted:l})=>[c,l]).filter(o)))e.refsWith(u,"refs/heads","\
refs/remotes").length&&e.run(["update-ref","-d",en+u])}var Q=j(te(),1),se=j(Ee(),1);var ur=`* -text -filter -ident -working-tree-encoding !eol !diff
`,cr=`[core]
fsync = none
fsmonitor =
hooksPath = /dev/null
quotePath = false
longPaths = true
splitIndex = false
untrackedCache = false
ignoreStat = false
`;var nn=e=>({HEAD:`ref: refs/heads/none
`,config:cr+e,"info/attributes":ur,"objects/pack/.keep":"","refs/.keep":""});function dt({path:e}){if(!(0,Q.lstatSync)((0,se.join)(e,"refs/.keep"),{throwIfNoEntry:!1}))for(let[t,n]of Object.entries(nn(`sharedRepository = 0600
`)))(0,Q.mkdirSync)((0,se.dirname)((0,se.join)(e,t)),{recursive:!0,mode:448}),(0,Q.writeFileSync)((0,se.join)(e,t),n,{mode:384})}var lr=/\/(?:node_modules|__pycache__)$/,
rn=({store:e,roots:t,except:n,maxBytes:r})=>{let s=new R(e.top),o={},[i,u]=[new Map,[]];function c(g,h){let m=s.entryAt(g.replace(/\/$/,""));o[g]={why:h,...m?.isFile()&&
{size:m.size,mtimeMs:m.mtimeMs,stamp:Zt(m)}}}function l(g,h){let m=s.entryAt(g);if(!(!m||lr.test(g)||h.length>at))if(m.isFile()||m.isSymbolicLink())h.push(g);else if(m.
isDirectory())if(s.entryAt(`${g}/.git`))c(`${g}/`,"a repository");else if(n.includes(`${g}/`))c(`${g}/`,"too large");else{let b=(0,Q.readdirSync)((0,se.join)(e.
top,g));b.length||u.push(`${g}/`);for(let x of b)l(`${g}/${x}`,h)}else return}let a=t.flatMap(g=>g.startsWith(e.top)?g.slice(e.top.length):[]);for(let g of a){let h=[];
if(l(g,h),i.size+h.length>at)c(`${g}/`,"too large");else for(let m of h)i.set(m,s.entryAt(m)?.size??0)}let p=0,d=new Set(n);for(let[g,h]of[...i].sort(([,m],[,b])=>m-
b))h<=oe&&p+h<=r&&!d.has(g)?p+=h:i.delete(g)&&c(g,"too large");dt(e);let y=[...i.keys()];return{tree:new z(e,[]).treeOf([],()=>{},y),bytes:p,left:o,permissions:s.
permissionsOf([...a,...y,...u])}};var fr=/^[A-Za-z]:\//;function ar(e=""){return e&&e.replace(/\\/g,"/").replace(fr,t=>t.toUpperCase())}var pr=/^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/;var sn=/^\/([A-Za-z]:)?$/;function hr(){return typeof process<"u"&&typeof process.cwd=="function"?process.cwd().replace(/\\/g,"/"):"/"}var vt=function(...e){e=e.map(r=>ar(r));let t="",n=!1;
for(let r=e.length-1;r>=-1&&!n;r--){let s=r>=0?e[r]:hr();!s||s.length===0||(t=`${s}/${t}`,n=bt(s))}return t=on(t,!n),n&&!bt(t)?`/${t}`:t.length>0?t:"."};function on(e,t){
let n="",r=0,s=-1,o=0,i=null;for(let u=0;u<=e.length;++u){if(u<e.length)i=e[u];else{if(i==="/")break;i="/"}if(i==="/"){if(!(s===u-1||o===1))if(o===2){if(n.length<
2||r!==2||n[n.length-1]!=="."||n[n.length-2]!=="."){if(n.length>2){let c=n.lastIndexOf("/");c===-1?(n="",r=0):(n=n.slice(0,c),r=n.length-1-n.lastIndexOf("/")),s=
u,o=0;continue}else if(n.length>0){n="",r=0,s=u,o=0;continue}}t&&(n+=n.length>0?"/..":"..",r=2)}else n.length>0?n+=`/${e.slice(s+1,u)}`:n=e.slice(s+1,u),r=u-s-1;
s=u,o=0}else i==="."&&o!==-1?++o:o=-1}return n}var bt=function(e){return pr.test(e)};var xt=function(e,t){let n=vt(e).replace(sn,"$1").split("/"),r=vt(t).replace(sn,"$1").split("/");if(r[0][1]===":"&&n[0][1]===":"&&n[0]!==r[0])return r.join("/");
let s=[...n];for(let o of s){if(r[0]!==o)break;n.shift(),r.shift()}return[...n.map(()=>".."),...r].join("/")};function F({folder:e,base:t,isCopy:n},r){if(!t)return r;let s=`${e.replace(/\/$/,"")}/${r}`;return n?it(t,s)??s:`${xt(t,e)}/${r}`}var un=({folder:e,base:t},n)=>n.
flatMap(r=>it(e,ut(t??e,r))??[]);var Ge,yr={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function mr(e){return!e&&!Ge?yr:{lang:e?.lang??Ge?.lang,message:e?.message,abortEarly:e?.abortEarly??Ge?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Ge?.abortPipeEarly}}var gr;function dr(e){return gr?.get(e)}var vr;function br(e){return vr?.get(e)}var xr;function kr(e,t){return xr?.get(e)?.get(t)}function cn(e){let t=typeof e;return t==="string"?`"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":t}function V(e,t,n,r,s){let o=s&&"input"in s?s.input:n.value,i=s?.expected??e.expects??null,u=s?.received??cn(o),c={kind:e.kind,type:e.
type,input:o,expected:i,received:u,message:`Invalid ${t}: ${i?`Expected ${i} but r`:"R"}eceived ${u}`,requirement:e.requirement,path:s?.path,issues:s?.issues,lang:r.
lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},l=e.kind==="schema",a=s?.message??e.message??kr(e.reference,c.lang)??(l?br(c.lang):null)??r.message??
dr(c.lang);a!==void 0&&(c.message=typeof a=="function"?a(c):a),l&&(n.typed=!1),n.issues?n.issues.push(c):n.issues=[c]}function wr(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function Er(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t} `)})`:n[0]??"never"}function X(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["\
~run"]({value:t},mr())},e}var Ii=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function _r(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function ln(e,t,n){return typeof e.default=="function"?e.default(t,n):e.default}function pe(e,t){return X({kind:"schema",type:"array",reference:pe,expects:"Array",async:!1,item:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let o=0;o<s.length;o++){let i=s[o],u=this.item["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,value:i};for(let l of u.
issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.typed=!1),n.value.push(
u.value)}}else V(this,"type",n,r);return n}})}function kt(e){return X({kind:"schema",type:"boolean",reference:kt,expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:
V(this,"type",t,n),t}})}function H(e){return X({kind:"schema",type:"number",reference:H,expects:"number",async:!1,message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?
t.typed=!0:V(this,"type",t,n),t}})}function he(e,t){return X({kind:"schema",type:"object",reference:he,expects:"Object",async:!1,entries:e,message:t,"~run"(n,r){
let s=n.value;if(s&&typeof s=="object"){n.typed=!0,n.value={};for(let o in this.entries){let i=this.entries[o],u=o in s;if(u||(i.type==="exact_optional"||i.type===
"optional"||i.type==="nullish")&&i.default!==void 0){let c=u?s[o]:ln(i),l=i["~run"]({value:c},r);if(l.issues){let a={type:"object",origin:"value",input:s,key:o,
value:c};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],n.issues?.push(p);if(n.issues||(n.issues=l.issues),r.abortEarly){n.typed=!1;break}}l.typed||(n.
typed=!1),n.value[o]=l.value}else if(i.fallback!==void 0)n.value[o]=_r(i);else if(i.type!=="exact_optional"&&i.type!=="optional"&&i.type!=="nullish"&&(V(this,"k\
ey",n,r,{input:void 0,expected:`"${o}"`,path:[{type:"object",origin:"key",input:s,key:o,value:s[o]}]}),r.abortEarly))break}}else V(this,"type",n,r);return n}})}function P(e,t){return X({kind:"schema",type:"optional",reference:P,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,r){return n.value===
void 0&&(this.default!==void 0&&(n.value=ln(this,n,r)),n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,r)}})}function Ae(e,t){return X({kind:"schema",type:"picklist",reference:Ae,expects:Er(e.map(cn),"|"),async:!1,options:e,message:t,"~run"(n,r){return this.options.includes(
n.value)?n.typed=!0:V(this,"type",n,r),n}})}function qe(e,t,n){return X({kind:"schema",type:"record",reference:qe,expects:"Object",async:!1,key:e,value:t,message:n,"~run"(r,s){let o=r.value;if(o&&typeof o==
"object"){r.typed=!0,r.value={};for(let i in o)if(wr(o,i)){let u=o[i],c=this.key["~run"]({value:i},s);if(c.issues){let a={type:"object",origin:"key",input:o,key:i,
value:u};for(let p of c.issues)p.path=[a],r.issues?.push(p);if(r.issues||(r.issues=c.issues),s.abortEarly){r.typed=!1;break}}let l=this.value["~run"]({value:u},
s);if(l.issues){let a={type:"object",origin:"value",input:o,key:i,value:u};for(let p of l.issues)p.path?p.path.unshift(a):p.path=[a],r.issues?.push(p);if(r.issues||
(r.issues=l.issues),s.abortEarly){r.typed=!1;break}}(!c.typed||!l.typed)&&(r.typed=!1),c.typed&&(r.value[c.value]=l.value)}}else V(this,"type",r,s);return r}})}function wt(e){return X({kind:"schema",type:"string",reference:wt,expects:"string",async:!1,message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:V(this,
"type",t,n),t}})}function Et(e,t){return X({kind:"schema",type:"tuple",reference:Et,expects:"Array",async:!1,items:e,message:t,"~run"(n,r){let s=n.value;if(Array.isArray(s)){n.typed=
!0,n.value=[];for(let o=0;o<this.items.length;o++){let i=s[o],u=this.items[o]["~run"]({value:i},r);if(u.issues){let c={type:"array",origin:"value",input:s,key:o,
value:i};for(let l of u.issues)l.path?l.path.unshift(c):l.path=[c],n.issues?.push(l);if(n.issues||(n.issues=u.issues),r.abortEarly){n.typed=!1;break}}u.typed||(n.
typed=!1),n.value.push(u.value)}}else V(this,"type",n,r);return n}})}var G=wt(),q=P(G),_t=P(kt()),fn=Et([G,G]),Sr=qe(G,H()),Or=he({path:G,why:Ae(["ignored","too large","a repository","outside the project"]),change:Ae(["new","chan\
ged","shrunk","deleted"]),size:P(H()),mtimeMs:P(H())}),$r=he({turn:H(),run:q,step:q,redo:P(H()),aside:q}),Pr=he({owner:G,folder:G,base:q,isCopy:_t,from:q,to:q,permissions:P(
Sr),commit:q,head:P(pe(G)),refs:P(qe(G,fn)),staging:P(fn)}),Ir=he({id:H(),by:Ae(["edit","shell","other","restore"]),isUnsure:_t,...$r.entries,n:P(H()),prompt:q,
call:q,...Pr.entries,fault:q,unkept:P(pe(Or)),isReverted:_t,except:P(pe(G))}),Mi=pe(Ir);var Mr=/\.(?:log|py[co]|o|obj|class|map|tsbuildinfo|tmp|swp|DS_Store|coverage|eslintcache)$|(?:^|\/)(?:node_modules|dist|build|out|target|coverage|__pycache__|\.(?:\w+[_-])?cache|\.?venv|\.(?:next|nuxt|turbo|gradle|tox))\//,
Rr=e=>Mr.test(e),an=({path:e,why:t,change:n})=>t==="ignored"&&(Rr(e)||n==="new"&&e.endsWith("/"));function Dr({place:e,at:t,objects:n,steps:r}){let s=new R(e.store.top),o=n.sizesOf([...r.values()].flatMap(({steps:[i]})=>_(i?.before)||[]));return[...r].map(([
i,{steps:u,isByShell:c}])=>{let[l,a]=[u[0]?.before,u.at(-1)?.after],p=a&&c?s.entryAt(i):void 0;return{path:F(t,i),before:l,after:a,stats:p,isKept:o.has(_(l))}})}
function Cr(e,t){let n=new Map;for(let{objects:s,changes:o}of e)for(let{turn:i=0,...u}of o)for(let[,c]of s.compare(u).values())n.set(_(c),Math.min(i,n.get(_(c))??
i));let r=new Set(t.flatMap(({before:s,isKept:o})=>o?_(s):[]));return t.filter(({after:s,stats:o})=>o?.birthtimeMs&&o.nlink===1&&Math.max(o.birthtimeMs,o.mtimeMs)<
(n.get(_(s))??0)&&!r.has(_(s)))}function jr(e,t){let n=be(e.path),r=t.filter(({path:s,before:o,stats:i})=>o?i?.size===e.size&&Math.abs((i?.mtimeMs??0)-(e.mtimeMs??
0))<1:i?.size===e.size||n&&be(s).includes(n));return r.length||an(e)?r:t.filter(({before:s})=>!s)}function pn(e,t){let n=e.flatMap(Dr),r=new Map(Cr(e,n).map(({path:i})=>[
i,"was moved here, and may be the only copy"])),s=n.flatMap(({path:i,before:u,after:c,isKept:l})=>u&&!l&&!c?[{path:i,why:"too large",change:"deleted"}]:[]),o=n.
filter(({stats:i})=>i);for(let i of[...t,...s].filter(({size:u})=>u!==0))for(let{path:u}of jr(i,o))r.set(u,`may be all that is left of ${i.path}`);return r}var Mt=j(On(),1);var ps="may be yours",Rt="changed since";function $n(e,t,n,{only:r,keep:s,saved:o}){let i=new Map,u=new Map,c=r&&new Set(r);for(let{by:a,isUnsure:p,except:d,...y}of n)
for(let[k,[g,h]]of e.compare(y)){if(d?.includes(F(t,k))||c?.has(F(t,k))===!1)continue;let m=u.get(k);u.set(k,{isUnsure:m?.isUnsure||p,isByShell:m?.isByShell||a===
"shell"}),p&&s||Y(i,k,{before:g,after:h})}let l=o?e.filesOf(o.tree):void 0;return new Map([...u].map(([a,p])=>{let d=i.get(a)??[];return[a,l?{steps:[{before:l.get(
a),after:d[0]?.before}]}:{...p,steps:d}]}))}function Pn({place:e,at:t,objects:n,steps:r},s,o){let i=new R(e.store.top),u=new Map;function c(f,v){let{size:w=0}=i.
entryAt(f)??{};return w>oe&&!(v&&n.sizesOf([_(v)]).get(_(v))===w)}let l=[...r].flatMap(([f,{steps:v,isUnsure:w}])=>{let S=s(F(t,f))??(c(f,v.at(-1)?.after)?"too \
large":void 0)??(!t.isCopy&&i.isInRepository(f)?"a repository":void 0),O=v.some(({before:J,after:Z})=>J!==Z);return w&&o&&u.set(f,ps),S&&O&&u.set(f,S),S||!O?[]:
f}),a=n.onDisk(i,l,f=>r.get(f)?.steps.at(-1)?.after),p=new Map,d=new Set;for(let f of l){let{version:v,isConflict:w}=fe(r.get(f)?.steps??[],a.get(f),n.merge);w&&
o?u.set(f,Rt):v!==a.get(f)&&p.set(f,v),w&&d.add(f)}let y=new Set([...p].flatMap(([f,v])=>v?[]:ct(f))),k=n.sizesOf([...p.values()].flatMap(f=>_(f)||[]));function g(f){
return i.entryAt(f)?!(a.has(f)&&p.has(f)&&p.get(f)===void 0):!y.has(ct(f))}let h=(f,v)=>{p.delete(f)&&u.set(f,v)};for(let[f,v]of[...p])v&&!k.has(_(v))?h(f,"the \
repository no longer has its old content"):v&&!a.has(f)&&i.occupants(f).some(g)&&h(f,"something else is in its way");let m=[...p.keys()];for(let f of i.withOtherNames(
m))p.get(f)&&u.set(f,"its other hard links keep the change");let b=f=>({from:n.treeOf(f,v=>a.get(v)),to:n.treeOf(f,v=>p.get(v))}),x=m.filter(f=>d.has(f));return{
change:{...b(m),permissions:i.permissionsOf(m)},overwritten:x.length?b(x):void 0,changed:m,removed:m.filter(f=>!p.get(f)),conflicts:x,unsure:o?[]:m.filter(f=>r.
get(f)?.isUnsure),spared:u}}function In({objects:e,changes:t,steps:n}){let r=new Map,s=new Set;for(let{permissions:o={},...i}of t){for(let[u,c]of Object.entries(
o))!r.has(u)&&!s.has(u)&&r.set(u,c);for(let[u,[c]]of e.compare(i))if(!c&&n.has(u))for(let l of U(u))s.add(`${l}/`)}return Object.fromEntries(r)}function Mn({at:e,
objects:t},n,r){return[...t.compare(n)].flatMap(([s,o])=>{if(be(s)!==".gitignore")return[];let[i,u]=o.map(l=>(0,Mt.default)().add(l?t.read(_(l)).toString():"")),
c=F(e,s.slice(0,-10));return r.filter(l=>{let a=l.startsWith(c)?l.slice(c.length):"";return Mt.default.isPathValid(a)&&i?.ignores(a)&&!u?.ignores(a)})})}var Je=e=>e.slice(0,7),de=e=>e.startsWith("refs/")?e.replace("refs/heads/",""):`commit ${Je(e)}`;function Rn(e,t){let n=t.slice(0,3).map(r=>tt(e.subjectOf(r)));
return`${Nt(t.length,"commit")} (${rt(n,3,t.length)})`}function Dn(e,t,n,{isTaken:r,hasSpared:s,isRetry:o}){let i=new Map,u=new Map;for(let{refs:h={},head:[m,b]=[]}of n){
for(let[x,[f,v]]of Object.entries(h))Y(i,x,{before:f,after:v});b!==void 0&&Y(u,"",{before:m,after:b})}let c={refs:{...t.refs},done:[],left:[]},l=u.get("")?.at(-1)?.
after,a=Object.keys(t.refs).filter(h=>h.startsWith("refs/")&&!i.has(h));function p(h){let m=i.get(h)??[],[b="",x=""]=[m[0]?.before,t.refs[h]];if(!(m.every(f=>f.
before===f.after)||b===x))return{before:b,isTheirs:m.length>1||m[0]?.after!==x}}function d(){let h=p("HEAD");if(!h)return;let{before:m,isTheirs:b}=h,x=t.refs.HEAD??
"",[f,v]=u.get("")??[],w=!v&&[f?.after,i.get(x)?.[0]?.before].includes(t.head),O=m.startsWith("refs/")?t.refs[m]||i.get(m)?.[0]?.before:m,J=b&&"you have moved i\
t since"||!w&&"you have committed since"||t.elsewhere.includes(m)&&`${de(m)} is checked out in another worktree`||(O?!e.has(O):f?.before!=="")&&`${de(m)} is gon\
e`;if(J)return void c.left.push(`HEAD stays on ${de(x)}: ${J}.`);c.refs.HEAD=m,c.done.push(`HEAD goes back to ${de(m)}, from ${de(x)}.`)}function y(h){let m=p(h);
if(!m||r(h))return;let{before:b,isTheirs:x}=m,f=t.refs[h]??"",v=`Branch ${de(h)}`,w=b!==""&&!e.has(b),S=b?[b]:[...a,...[...i.keys()].filter(Ye=>Ye!==h).flatMap(
k)],O=f&&!w?e.commitsOf(f,S):[],J=x&&"you have committed to it or moved it since"||t.elsewhere.includes(h)&&"it is checked out in another worktree"||O.length>0&&
f===l&&t.head!==l&&!o&&"you have switched branch since"||w&&"the repository no longer has its old commit"||!b&&c.refs.HEAD===h&&u.get("")?.[0]?.before!==""&&"it\
 is checked out"||e.hasPushed(h,O,a)&&"a commit of that work has been pushed";if(J)return void c.left.push(`${v} stays as it is, and no commit leaves it: ${J}.`);
b?c.refs[h]=b:delete c.refs[h];let Z=f?void 0:i.get(T+h)?.[0]?.before;Z&&(c.refs[T+h]=Z),b||delete c.refs[T+h];let ve=e.localTagsOn(O);ve.length&&c.left.push(`T\
ags stay on those commits: ${rt(ve,3)}.`);let Ke=b?f?`goes back to ${Je(b)}`:`comes back, at ${Je(b)}`:"is removed",Me=f&&b?e.commitsOf(b,[f]):[],Re=[O.length>0&&
`${Rn(e,O)} ${O.length>1?"leave":"leaves"} it`,Me.length>0&&`it gets back ${Rn(e,Me)}`].filter(Boolean);c.done.push(`${v} ${Ke}${Re.length?`: ${Re.join(", and ")}`:
""}.`)}function k(h){let m=i.get(h)?.[0]?.before;return h.startsWith("refs/")&&m&&e.has(m)?[m]:[]}function g(h){let m=p(h);if(!m||r(h))return;let b=h.slice(we.length);
if(!e.has(b))return void c.left.push(`The stash ${Je(b)} is no longer in the repository.`);let x=`The stash ${tt(e.subjectOf(b))}`;if(!m.before&&s)return void c.
left.push(`${x} stays, since it may hold what is left alone.`);m.before?c.refs[h]=b:delete c.refs[h],c.done.push(`${x} ${m.before?"comes back, on top of any tha\
t you have now":"is dropped"}.`)}d();for(let h of i.keys())h.startsWith(we)?g(h):h.startsWith("refs/")&&y(h);return c}var Dt="The files go back as an uncommitted change.";function jn(e,{only:t,keep:n,saved:r,isRetry:s,unkept:o},{changed:i,spared:u},c){let{place:l,objects:a}=e,{
git:p,store:d}=l,y={done:[],left:[],conflicts:[],spared:new Map},k=r?[]:e.changes.filter(({head:M})=>M);if(d.gitDir&&(!p||p.staging===ft))throw new Error("the s\
tate of the repository could not be saved");if(!p||r)return y;if(!t&&k.some(({refs:M,staging:Ln})=>!M&&!Ln))return{...y,left:[`Its commits stay: an earlier Rein\
s recorded that work. ${Dt}`]};let g=k.filter(({isUnsure:M})=>!(M&&n));g.length<k.length&&y.left.push("What changed in git may be yours, and stays.");let h=new ae(
d),m=M=>c.size===c.add(`${d.commonDir} ${M}`).size,b=u.size>0||o.length>0,{refs:x,done:f,left:v}=Dn(h,p,t?[]:g,{isTaken:m,hasSpared:b,isRetry:s});y.done.push(...f),
y.left.push(...v);let w=Ut(x),S=!t&&w===(g[0]?.head?.[0]??w),O=e.changes[0]?.commit??g[0]?.head?.[0]??w;if(!t&&O!==w&&h.differ(O,w,i)&&y.left.push(v.length?Dt:`\
You have committed or switched branch since. ${Dt}`),e.changes.flatMap(({staging:M=[]})=>M).includes(ft))return{...y,done:[],left:["Git stays as it is: what was\
 staged could not be saved."]};let Z=L(a,p.staging),ve=hs(e,h,g,{head:w,isBack:S,keep:n,only:t},y),[Ke=x.HEAD]=g.flatMap(M=>M.refs?.HEAD??[]),Me=x.HEAD===Ke,Re=t?
Z.inProgress:ms(e,g,Z,S,Me,y),Ye=_e(a,{index:ve,inProgress:Re});JSON.stringify(ve.toSorted())!==JSON.stringify(Z.index.toSorted())&&!t&&y.done.push("What is sta\
ged goes back too.");let Ct=Wt(p,{...p,head:w,refs:x,staging:Ye});return{...y,change:Ct,isUnsure:Ct&&g.some(({isUnsure:M})=>M)}}function hs({place:e,at:t,objects:n,
changes:r,steps:s},o,i,{head:u,isBack:c,keep:l,only:a},p){let{head:d="",staging:y=""}=e.git??{};if(!i.length&&!y)return[];let k=(f="",v="")=>o.indexAt(c&&o.has(
f)?f:u,L(n,v)),g=new Map;for(let{head:[f,v]=[],staging:[w,S]=["",""]}of i)Y(g,"",{before:`${f} ${w}`,after:`${v} ${S}`});let h=new Map;for(let{before:f="",after:v=""}of g.
get("")??[])pt(h,k(...f.split(" ")),k(...v.split(" ")));let m=k(d,y),b=a&&new Set(un(t,a));for(let[f,v]of h){let{version:w,isConflict:S}=fe(v,m.get(f),n.merge);
b?.has(f)===!1||!c&&Le(w)||(S&&l?p.spared.set(f,Rt):m.set(f,w),S&&!l&&p.conflicts.push(f))}let x=new Map(L(n,r.at(-1)?.staging?.[1]??"").index);for(let[f,v]of r.
at(-1)?.by?L(n,y).index:[]){if(h.has(f)||x.get(f)===v)continue;let{version:w,isConflict:S}=fe(s.get(f)?.steps??[],m.get(f),n.merge);(!S||!l)&&m.set(f,w)}return le(
o.indexAt(u),m).map(([f,v=yt])=>[f,v])}var ys=[[/^rebase-/,"rebase"],[/^MERGE_HEAD/,"merge"],[/^REVERT_HEAD/,"git revert"],[/^(?:CHERRY_PICK_HEAD|sequencer)/,"c\
herry-pick"],[/^BISECT_/,"bisection"]],Cn=e=>ys.find(([t])=>e.some(([n])=>t.test(n)))?.[1];function ms({objects:e},t,{inProgress:n},r,s,o){let i=y=>new Map(L(e,
y).inProgress),u=new Map;for(let{staging:y}of t)y&&pt(u,i(y[0]),i(y[1]));let c=new Map(n),l=!1;for(let[y,k]of u){let{version:g,isConflict:h}=fe(k,c.get(y),ce);c.
set(y,g),l||=h}let a=[...c].flatMap(([y,k])=>k===void 0?[]:[[y,k]]),[p,d]=[Cn(a),Cn(n)];return l||!s||p&&!r?(d&&u.size&&o.left.push(`The ${d} stays in progress:\
 it has gone on since.`),n):(d&&d!==p&&o.done.push(`The ${d} in progress is called off.`),p&&p!==d&&o.done.push(`The ${p} is in progress again.`),a)}var Pe=e=>{let t=[...new Set(e)];return{first:t.slice(0,50),total:t.length}},Fn=e=>{let{only:t,keep:n}=e,r=e.places.map(d=>{let y=e.changes.filter(({folder:b})=>d.
folders.includes(b)),{base:k,isCopy:g}=y.at(-1)??{};g&&dt(d.store);let h=new z(d.store,d.others),m={owner:e.owner,folder:d.store.top,base:k,isCopy:g};return{place:d,
at:m,objects:h,changes:y,steps:$n(h,m,y,e)}}),s=pn(r,e.lost),o={changes:[],wanted:[],git:[],gitLeft:[],overwritten:[]},[i,u,c,l]=[[],[],[],[]],a=new Map(t?[]:e.
unkept.map(({path:d,why:y})=>[d,y])),p=new Set;for(let d of r){let{at:y}=d,k=x=>x.map(f=>F(y,f)),g=Pn(d,x=>s.get(x)??a.get(x),n),h=jn(d,e,g,p);for(let x of t?[]:
Mn(d,g.change,e.output))a.set(x,"no longer ignored");let m=y.base?`In ${F(y,"")}: `:"";i.push(...k(g.changed)),u.push(...k(g.removed)),c.push(...k([...g.conflicts,
...h.conflicts])),l.push(...k(g.unsure),...h.isUnsure?[`the state of ${F(y,".git")}`]:[]);for(let[x,f]of[...g.spared,...h.spared])a.set(F(y,x),f);o.git.push(...h.
done.map(x=>m+x)),o.gitLeft.push(...h.left.map(x=>m+x));let b={...y,...g.change,...h.change};o.changes.push(b),o.wanted.push(e.saved?e.saved.permissions:In(d)),
(g.overwritten||h.conflicts.length)&&o.overwritten.push({...y,...g.overwritten,...h.conflicts.length>0&&h.change})}return{...o,changed:t?{first:i,total:i.length}:
Pe(i),removed:Pe(u),conflicts:Pe(c),unsure:Pe(l),spared:Pe([...a].map(([d,y])=>`${d} (${y})`))}};var I=j(te(),1),B=j(Ee(),1);var Nn=336*60*60*1e3;function Ze(e){let t=(0,I.lstatSync)(e,{throwIfNoEntry:!1});if(!t?.isDirectory())return{bytes:t?.size??0,usedAt:t?.mtimeMs??0};let n=(0,I.readdirSync)(
e).map(r=>Ze((0,B.join)(e,r)));return{bytes:n.reduce((r,{bytes:s})=>r+s,0),usedAt:n.reduce((r,{usedAt:s})=>Math.max(r,s),0)}}var Ie=e=>(0,I.lstatSync)(e,{throwIfNoEntry:!1})?.
isDirectory()?(0,I.readdirSync)(e).map(t=>(0,B.join)(e,t)):[];function Tn({home:e,own:t,maxBytes:n,stores:r}){for(let c of Ie((0,B.join)(e,"writers")).flatMap(Ie))
Date.now()-Ze(c).usedAt>Nn&&(0,I.rmSync)(c,{force:!0});let s=Ie((0,B.join)(e,"snapshots")).map(c=>({path:c,...Ze(c)})),o=s.reduce((c,{bytes:l})=>c+l,0);for(let{
path:c,bytes:l,usedAt:a}of s.sort((p,d)=>p.usedAt-d.usedAt))c===(0,B.join)(t)||!l||o<=n&&Date.now()-a<Nn||((0,I.rmSync)(c,{recursive:!0,force:!0}),o-=l);let i=[
...new Set(r.flatMap(({needs:c})=>c.map(({id:l})=>l)))].sort((c,l)=>c-l),u=0;for(;o>n&&i.length>1;){i=i.slice(Math.floor(i.length/2)),u=i[0]??0;for(let{store:c,
needs:l}of r){let a=new Set(l.flatMap(({id:p,object:d})=>p>=u?d:[]));gs(c,[...a])}o=Ze(t).bytes}return u}function gs(e,t){let n=(0,B.join)(e.path,"objects"),r=[
...Ie(n).filter(a=>/[\\/]\w\w$/.test(a)),...Ie((0,B.join)(n,"pack"))],s=(a,p)=>D(W(e,a),p).toString(),o=(0,B.join)(e.path,"ready"),i=(0,I.existsSync)(o)&&JSON.parse(
(0,I.readFileSync)(o,"utf8")).git?.staging,u=[...t,...i?[i]:[],s(["write-tree","--missing-ok"]).trim()],c=s(["rev-list","--objects","--missing=allow-any","--ign\
ore-missing","--stdin"],`${u.join(`
`)}
`),l=s(["pack-objects","-q","--window=0",(0,B.join)(n,"pack/pack")],c).trim();for(let a of r)a.includes(l)||(0,I.rmSync)(a,{recursive:!0,force:!0})}var ds={saveStaging:Qt,copy:rn,planRevert:Fn,applyRevert:tn,tidy:Tn};try{process.stdout.write(JSON.stringify(ds[process.argv[2]](JSON.parse((0,zn.readFileSync)(
0,"utf8")))))}catch(e){process.stderr.write(Ce(e)),process.exitCode=1}
