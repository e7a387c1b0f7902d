#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Oa=Object.create;var gr=Object.defineProperty;var Ta=Object.getOwnPropertyDescriptor;var La=Object.getOwnPropertyNames;var Ba=Object.getPrototypeOf,qa=Object.prototype.hasOwnProperty;var Be=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(n,t)=>(typeof require<"u"?require:n)[t]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var O=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}},Na=(e,n)=>{for(var t in n)gr(e,t,{get:n[t],enumerable:!0})},Ra=(e,n,t,r)=>{
if(n&&typeof n=="object"||typeof n=="function")for(let i of La(n))!qa.call(e,i)&&i!==t&&gr(e,i,{get:()=>n[i],enumerable:!(r=Ta(n,i))||r.enumerable});return e};var Ee=(e,n,t)=>(t=e!=null?Oa(Ba(e)):{},Ra(n||!e||!e.__esModule?gr(t,"default",{value:e,enumerable:!0}):t,e));var yr=O((xg,Xi)=>{Xi.exports=Be("node:fs")});var bt=O((bg,Zi)=>{Zi.exports=Be("node:path")});var Ys=O((ob,Ws)=>{"use strict";var Nt=Object.prototype.hasOwnProperty,Vs=Object.prototype.toString,js=Object.defineProperty,$s=Object.getOwnPropertyDescriptor,
zs=function(n){return typeof Array.isArray=="function"?Array.isArray(n):Vs.call(n)==="[object Array]"},Us=function(n){if(!n||Vs.call(n)!=="[object Object]")return!1;
var t=Nt.call(n,"constructor"),r=n.constructor&&n.constructor.prototype&&Nt.call(n.constructor.prototype,"isPrototypeOf");if(n.constructor&&!t&&!r)return!1;var i;
for(i in n);return typeof i>"u"||Nt.call(n,i)},Hs=function(n,t){js&&t.name==="__proto__"?js(n,t.name,{enumerable:!0,configurable:!0,value:t.newValue,writable:!0}):
n[t.name]=t.newValue},Gs=function(n,t){if(t==="__proto__")if(Nt.call(n,t)){if($s)return $s(n,t).value}else return;return n[t]};Ws.exports=function e(){var n,t,r,
i,s,u,o=arguments[0],l=1,a=arguments.length,c=!1;for(typeof o=="boolean"&&(c=o,o=arguments[1]||{},l=2),(o==null||typeof o!="object"&&typeof o!="function")&&(o={});l<
a;++l)if(n=arguments[l],n!=null)for(t in n)r=Gs(o,t),i=Gs(n,t),o!==i&&(c&&i&&(Us(i)||(s=zs(i)))?(s?(s=!1,u=r&&zs(r)?r:[]):u=r&&Us(r)?r:{},Hs(o,{name:t,newValue:e(
c,u,i)})):typeof i<"u"&&Hs(o,{name:t,newValue:i}));return o}});var Zs=O((yb,Xs)=>{Xs.exports=Be("node:process")});var Qs=O((bb,Js)=>{Js.exports=Be("node:url")});var ut=O((uv,pu)=>{var Vf=Object.prototype.toString;pu.exports=function(n){if(n===void 0)return"undefined";if(n===null)return"null";var t=typeof n;if(t==="boole\
an")return"boolean";if(t==="string")return"string";if(t==="number")return"number";if(t==="symbol")return"symbol";if(t==="function")return Zf(n)?"generatorfuncti\
on":"function";if(Wf(n))return"array";if(ep(n))return"buffer";if(Qf(n))return"arguments";if(Kf(n))return"date";if(Yf(n))return"error";if(Xf(n))return"regexp";switch(fu(
n)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"weakset";case"Map":return"map";case"Set":return"\
set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16array";case"\
Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64A\
rray":return"float64array"}if(Jf(n))return"generator";switch(t=Vf.call(n),t){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"\
[object Set Iterator]":return"setiterator";case"[object String Iterator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return t.slice(
8,-1).toLowerCase().replace(/\s/g,"")};function fu(e){return typeof e.constructor=="function"?e.constructor.name:null}function Wf(e){return Array.isArray?Array.
isArray(e):e instanceof Array}function Yf(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit=="number"}
function Kf(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function Xf(e){return e instanceof
RegExp?!0:typeof e.flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function Zf(e,n){return fu(e)==="G\
eneratorFunction"}function Jf(e){return typeof e.throw=="function"&&typeof e.return=="function"&&typeof e.next=="function"}function Qf(e){try{if(typeof e.length==
"number"&&typeof e.callee=="function")return!0}catch(n){if(n.message.indexOf("callee")!==-1)return!0}return!1}function ep(e){return e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var mu=O((ov,hu)=>{"use strict";hu.exports=function(n){return typeof n<"u"&&n!==null&&(typeof n=="object"||typeof n=="function")}});var yu=O((lv,gu)=>{"use strict";var du=mu();gu.exports=function(n){du(n)||(n={});for(var t=arguments.length,r=1;r<t;r++){var i=arguments[r];du(i)&&np(n,i)}return n};
function np(e,n){for(var t in n)tp(n,t)&&(e[t]=n[t])}function tp(e,n){return Object.prototype.hasOwnProperty.call(e,n)}});var vu=O((av,bu)=>{"use strict";var rp=ut(),ip=yu();bu.exports=function(e,n){typeof n=="function"&&(n={parse:n});var t=up(e),r={section_delimiter:"---",parse:lp},
i=ip({},r,n),s=i.section_delimiter,u=t.content.split(/\r?\n/),o=null,l=xu(),a=[],c=[];function h(g){t.content=g,o=[],a=[]}function p(g){c.length&&(l.key=op(c[0],
s),l.content=g,i.parse(l,o),o.push(l),l=xu(),a=[],c=[])}for(var f=0;f<u.length;f++){var y=u[f],x=c.length,v=y.trim();if(sp(v,s)){if(v.length===3&&f!==0){if(x===
0||x===2){a.push(y);continue}c.push(v),l.data=a.join(`
`),a=[];continue}o===null&&h(a.join(`
`)),x===2&&p(a.join(`
`)),c.push(v);continue}a.push(y)}return o===null?h(a.join(`
`)):p(a.join(`
`)),t.sections=o,t};function sp(e,n){return!(e.slice(0,n.length)!==n||e.charAt(n.length+1)===n.slice(-1))}function up(e){if(rp(e)!=="object"&&(e={content:e}),typeof e.
content!="string"&&!ap(e.content))throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function op(e,n){return e?
e.slice(n.length).trim():""}function xu(){return{key:"",data:"",content:""}}function lp(e){return e}function ap(e){return e&&e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var an=O((cv,ln)=>{"use strict";function ku(e){return typeof e>"u"||e===null}function cp(e){return typeof e=="object"&&e!==null}function fp(e){return Array.isArray(
e)?e:ku(e)?[]:[e]}function pp(e,n){var t,r,i,s;if(n)for(s=Object.keys(n),t=0,r=s.length;t<r;t+=1)i=s[t],e[i]=n[i];return e}function hp(e,n){var t="",r;for(r=0;r<
n;r+=1)t+=e;return t}function mp(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}ln.exports.isNothing=ku;ln.exports.isObject=cp;ln.exports.toArray=fp;ln.exports.
repeat=hp;ln.exports.isNegativeZero=mp;ln.exports.extend=pp});var Fn=O((fv,wu)=>{"use strict";function ot(e,n){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=n,this.message=(this.reason||"(unknown reaso\
n)")+(this.mark?" "+this.mark.toString():""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}ot.prototype=
Object.create(Error.prototype);ot.prototype.constructor=ot;ot.prototype.toString=function(n){var t=this.name+": ";return t+=this.reason||"(unknown reason)",!n&&
this.mark&&(t+=" "+this.mark.toString()),t};wu.exports=ot});var Au=O((pv,Eu)=>{"use strict";var Du=an();function fi(e,n,t,r,i){this.name=e,this.buffer=n,this.position=t,this.line=r,this.column=i}fi.prototype.getSnippet=function(n,t){
var r,i,s,u,o;if(!this.buffer)return null;for(n=n||4,t=t||75,r="",i=this.position;i>0&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(i-1))===-1;)if(i-=1,this.position-i>t/2-1){r=" ... ",i+=5;break}for(s="",u=this.position;u<this.buffer.length&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(u))===-1;)if(u+=1,u-this.position>t/2-1){s=" ... ",u-=5;break}return o=this.buffer.slice(i,u),Du.repeat(" ",n)+r+o+
s+`
`+Du.repeat(" ",n+this.position-i+r.length)+"^"};fi.prototype.toString=function(n){var t,r="";return this.name&&(r+='in "'+this.name+'" '),r+="at line "+(this.line+
1)+", column "+(this.column+1),n||(t=this.getSnippet(),t&&(r+=`:
`+t)),r};Eu.exports=fi});var Z=O((hv,Su)=>{"use strict";var Fu=Fn(),dp=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],gp=["scalar","se\
quence","mapping"];function yp(e){var n={};return e!==null&&Object.keys(e).forEach(function(t){e[t].forEach(function(r){n[String(r)]=t})}),n}function xp(e,n){if(n=
n||{},Object.keys(n).forEach(function(t){if(dp.indexOf(t)===-1)throw new Fu('Unknown option "'+t+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.
kind=n.kind||null,this.resolve=n.resolve||function(){return!0},this.construct=n.construct||function(t){return t},this.instanceOf=n.instanceOf||null,this.predicate=
n.predicate||null,this.represent=n.represent||null,this.defaultStyle=n.defaultStyle||null,this.styleAliases=yp(n.styleAliases||null),gp.indexOf(this.kind)===-1)
throw new Fu('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}Su.exports=xp});var cn=O((mv,_u)=>{"use strict";var Cu=an(),Ht=Fn(),bp=Z();function pi(e,n,t){var r=[];return e.include.forEach(function(i){t=pi(i,n,t)}),e[n].forEach(function(i){
t.forEach(function(s,u){s.tag===i.tag&&s.kind===i.kind&&r.push(u)}),t.push(i)}),t.filter(function(i,s){return r.indexOf(s)===-1})}function vp(){var e={scalar:{},
sequence:{},mapping:{},fallback:{}},n,t;function r(i){e[i.kind][i.tag]=e.fallback[i.tag]=i}for(n=0,t=arguments.length;n<t;n+=1)arguments[n].forEach(r);return e}
function Sn(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(n){if(n.loadKind&&n.loadKind!==
"scalar")throw new Ht("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=
pi(this,"implicit",[]),this.compiledExplicit=pi(this,"explicit",[]),this.compiledTypeMap=vp(this.compiledImplicit,this.compiledExplicit)}Sn.DEFAULT=null;Sn.create=
function(){var n,t;switch(arguments.length){case 1:n=Sn.DEFAULT,t=arguments[0];break;case 2:n=arguments[0],t=arguments[1];break;default:throw new Ht("Wrong numb\
er of arguments for Schema.create function")}if(n=Cu.toArray(n),t=Cu.toArray(t),!n.every(function(r){return r instanceof Sn}))throw new Ht("Specified list of su\
per schemas (or a single Schema object) contains a non-Schema object.");if(!t.every(function(r){return r instanceof bp}))throw new Ht("Specified list of YAML ty\
pes (or a single Type object) contains a non-Type object.");return new Sn({include:n,explicit:t})};_u.exports=Sn});var Ou=O((dv,Iu)=>{"use strict";var kp=Z();Iu.exports=new kp("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var Lu=O((gv,Tu)=>{"use strict";var wp=Z();Tu.exports=new wp("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var qu=O((yv,Bu)=>{"use strict";var Dp=Z();Bu.exports=new Dp("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var Gt=O((xv,Nu)=>{"use strict";var Ep=cn();Nu.exports=new Ep({explicit:[Ou(),Lu(),qu()]})});var Mu=O((bv,Ru)=>{"use strict";var Ap=Z();function Fp(e){if(e===null)return!0;var n=e.length;return n===1&&e==="~"||n===4&&(e==="null"||e==="Null"||e==="NULL")}
function Sp(){return null}function Cp(e){return e===null}Ru.exports=new Ap("tag:yaml.org,2002:null",{kind:"scalar",resolve:Fp,construct:Sp,predicate:Cp,represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercas\
e"})});var ju=O((vv,Pu)=>{"use strict";var _p=Z();function Ip(e){if(e===null)return!1;var n=e.length;return n===4&&(e==="true"||e==="True"||e==="TRUE")||n===5&&(e==="f\
alse"||e==="False"||e==="FALSE")}function Op(e){return e==="true"||e==="True"||e==="TRUE"}function Tp(e){return Object.prototype.toString.call(e)==="[object Boo\
lean]"}Pu.exports=new _p("tag:yaml.org,2002:bool",{kind:"scalar",resolve:Ip,construct:Op,predicate:Tp,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var zu=O((kv,$u)=>{"use strict";var Lp=an(),Bp=Z();function qp(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function Np(e){return 48<=e&&e<=55}function Rp(e){
return 48<=e&&e<=57}function Mp(e){if(e===null)return!1;var n=e.length,t=0,r=!1,i;if(!n)return!1;if(i=e[t],(i==="-"||i==="+")&&(i=e[++t]),i==="0"){if(t+1===n)return!0;
if(i=e[++t],i==="b"){for(t++;t<n;t++)if(i=e[t],i!=="_"){if(i!=="0"&&i!=="1")return!1;r=!0}return r&&i!=="_"}if(i==="x"){for(t++;t<n;t++)if(i=e[t],i!=="_"){if(!qp(
e.charCodeAt(t)))return!1;r=!0}return r&&i!=="_"}for(;t<n;t++)if(i=e[t],i!=="_"){if(!Np(e.charCodeAt(t)))return!1;r=!0}return r&&i!=="_"}if(i==="_")return!1;for(;t<
n;t++)if(i=e[t],i!=="_"){if(i===":")break;if(!Rp(e.charCodeAt(t)))return!1;r=!0}return!r||i==="_"?!1:i!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(t))}function Pp(e){
var n=e,t=1,r,i,s=[];return n.indexOf("_")!==-1&&(n=n.replace(/_/g,"")),r=n[0],(r==="-"||r==="+")&&(r==="-"&&(t=-1),n=n.slice(1),r=n[0]),n==="0"?0:r==="0"?n[1]===
"b"?t*parseInt(n.slice(2),2):n[1]==="x"?t*parseInt(n,16):t*parseInt(n,8):n.indexOf(":")!==-1?(n.split(":").forEach(function(u){s.unshift(parseInt(u,10))}),n=0,i=
1,s.forEach(function(u){n+=u*i,i*=60}),t*n):t*parseInt(n,10)}function jp(e){return Object.prototype.toString.call(e)==="[object Number]"&&e%1===0&&!Lp.isNegativeZero(
e)}$u.exports=new Bp("tag:yaml.org,2002:int",{kind:"scalar",resolve:Mp,construct:Pp,predicate:jp,represent:{binary:function(e){return e>=0?"0b"+e.toString(2):"-\
0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],
decimal:[10,"dec"],hexadecimal:[16,"hex"]}})});var Gu=O((wv,Hu)=>{"use strict";var Uu=an(),$p=Z(),zp=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-\
+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function Up(e){return!(e===null||!zp.test(e)||e[e.length-1]==="_")}function Hp(e){
var n,t,r,i;return n=e.replace(/_/g,"").toLowerCase(),t=n[0]==="-"?-1:1,i=[],"+-".indexOf(n[0])>=0&&(n=n.slice(1)),n===".inf"?t===1?Number.POSITIVE_INFINITY:Number.
NEGATIVE_INFINITY:n===".nan"?NaN:n.indexOf(":")>=0?(n.split(":").forEach(function(s){i.unshift(parseFloat(s,10))}),n=0,r=1,i.forEach(function(s){n+=s*r,r*=60}),
t*n):t*parseFloat(n,10)}var Gp=/^[-+]?[0-9]+e/;function Vp(e,n){var t;if(isNaN(e))switch(n){case"lowercase":return".nan";case"uppercase":return".NAN";case"camel\
case":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(n){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.
NEGATIVE_INFINITY===e)switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(Uu.isNegativeZero(e))return"-0\
.0";return t=e.toString(10),Gp.test(t)?t.replace("e",".e"):t}function Wp(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||Uu.isNegativeZero(
e))}Hu.exports=new $p("tag:yaml.org,2002:float",{kind:"scalar",resolve:Up,construct:Hp,predicate:Wp,represent:Vp,defaultStyle:"lowercase"})});var hi=O((Dv,Vu)=>{"use strict";var Yp=cn();Vu.exports=new Yp({include:[Gt()],implicit:[Mu(),ju(),zu(),Gu()]})});var mi=O((Ev,Wu)=>{"use strict";var Kp=cn();Wu.exports=new Kp({include:[hi()]})});var Zu=O((Av,Xu)=>{"use strict";var Xp=Z(),Yu=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),Ku=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9\
]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function Zp(e){
return e===null?!1:Yu.exec(e)!==null||Ku.exec(e)!==null}function Jp(e){var n,t,r,i,s,u,o,l=0,a=null,c,h,p;if(n=Yu.exec(e),n===null&&(n=Ku.exec(e)),n===null)throw new Error(
"Date resolve error");if(t=+n[1],r=+n[2]-1,i=+n[3],!n[4])return new Date(Date.UTC(t,r,i));if(s=+n[4],u=+n[5],o=+n[6],n[7]){for(l=n[7].slice(0,3);l.length<3;)l+=
"0";l=+l}return n[9]&&(c=+n[10],h=+(n[11]||0),a=(c*60+h)*6e4,n[9]==="-"&&(a=-a)),p=new Date(Date.UTC(t,r,i,s,u,o,l)),a&&p.setTime(p.getTime()-a),p}function Qp(e){
return e.toISOString()}Xu.exports=new Xp("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:Zp,construct:Jp,instanceOf:Date,represent:Qp})});var Qu=O((Fv,Ju)=>{"use strict";var eh=Z();function nh(e){return e==="<<"||e===null}Ju.exports=new eh("tag:yaml.org,2002:merge",{kind:"scalar",resolve:nh})});var to=O((Sv,no)=>{"use strict";var fn;try{eo=Be,fn=eo("buffer").Buffer}catch{}var eo,th=Z(),di=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+\
/=
\r`;function rh(e){if(e===null)return!1;var n,t,r=0,i=e.length,s=di;for(t=0;t<i;t++)if(n=s.indexOf(e.charAt(t)),!(n>64)){if(n<0)return!1;r+=6}return r%8===0}function ih(e){
var n,t,r=e.replace(/[\r\n=]/g,""),i=r.length,s=di,u=0,o=[];for(n=0;n<i;n++)n%4===0&&n&&(o.push(u>>16&255),o.push(u>>8&255),o.push(u&255)),u=u<<6|s.indexOf(r.charAt(
n));return t=i%4*6,t===0?(o.push(u>>16&255),o.push(u>>8&255),o.push(u&255)):t===18?(o.push(u>>10&255),o.push(u>>2&255)):t===12&&o.push(u>>4&255),fn?fn.from?fn.from(
o):new fn(o):o}function sh(e){var n="",t=0,r,i,s=e.length,u=di;for(r=0;r<s;r++)r%3===0&&r&&(n+=u[t>>18&63],n+=u[t>>12&63],n+=u[t>>6&63],n+=u[t&63]),t=(t<<8)+e[r];
return i=s%3,i===0?(n+=u[t>>18&63],n+=u[t>>12&63],n+=u[t>>6&63],n+=u[t&63]):i===2?(n+=u[t>>10&63],n+=u[t>>4&63],n+=u[t<<2&63],n+=u[64]):i===1&&(n+=u[t>>2&63],n+=
u[t<<4&63],n+=u[64],n+=u[64]),n}function uh(e){return fn&&fn.isBuffer(e)}no.exports=new th("tag:yaml.org,2002:binary",{kind:"scalar",resolve:rh,construct:ih,predicate:uh,
represent:sh})});var so=O((_v,io)=>{"use strict";var oh=Z(),ro=Object.prototype.hasOwnProperty,lh=Object.prototype.toString;function ah(e){if(e===null)return!0;var n={},t,r,i,s,
u,o=e;for(t=0,r=o.length;t<r;t+=1){if(i=o[t],u=!1,lh.call(i)!=="[object Object]")return!1;for(s in i)if(ro.call(i,s))if(!u)u=!0;else return!1;if(!u||ro.call(n,s))
return!1;Object.defineProperty(n,s,{value:!0})}return!0}function ch(e){return e!==null?e:[]}io.exports=new oh("tag:yaml.org,2002:omap",{kind:"sequence",resolve:ah,
construct:ch})});var oo=O((Iv,uo)=>{"use strict";var fh=Z(),ph=Object.prototype.toString;function hh(e){if(e===null)return!0;var n,t,r,i,s,u=e;for(s=new Array(u.length),n=0,t=u.
length;n<t;n+=1){if(r=u[n],ph.call(r)!=="[object Object]"||(i=Object.keys(r),i.length!==1))return!1;s[n]=[i[0],r[i[0]]]}return!0}function mh(e){if(e===null)return[];
var n,t,r,i,s,u=e;for(s=new Array(u.length),n=0,t=u.length;n<t;n+=1)r=u[n],i=Object.keys(r),s[n]=[i[0],r[i[0]]];return s}uo.exports=new fh("tag:yaml.org,2002:pa\
irs",{kind:"sequence",resolve:hh,construct:mh})});var ao=O((Ov,lo)=>{"use strict";var dh=Z(),gh=Object.prototype.hasOwnProperty;function yh(e){if(e===null)return!0;var n,t=e;for(n in t)if(gh.call(t,n)&&t[n]!==null)
return!1;return!0}function xh(e){return e!==null?e:{}}lo.exports=new dh("tag:yaml.org,2002:set",{kind:"mapping",resolve:yh,construct:xh})});var Cn=O((Tv,co)=>{"use strict";var bh=cn();co.exports=new bh({include:[mi()],implicit:[Zu(),Qu()],explicit:[to(),so(),oo(),ao()]})});var po=O((Lv,fo)=>{"use strict";var vh=Z();function kh(){return!0}function wh(){}function Dh(){return""}function Eh(e){return typeof e>"u"}fo.exports=new vh("ta\
g:yaml.org,2002:js/undefined",{kind:"scalar",resolve:kh,construct:wh,predicate:Eh,represent:Dh})});var mo=O((Bv,ho)=>{"use strict";var Ah=Z();function Fh(e){if(e===null||e.length===0)return!1;var n=e,t=/\/([gim]*)$/.exec(e),r="";return!(n[0]==="/"&&(t&&(r=t[1]),
r.length>3||n[n.length-r.length-1]!=="/"))}function Sh(e){var n=e,t=/\/([gim]*)$/.exec(e),r="";return n[0]==="/"&&(t&&(r=t[1]),n=n.slice(1,n.length-r.length-1)),
new RegExp(n,r)}function Ch(e){var n="/"+e.source+"/";return e.global&&(n+="g"),e.multiline&&(n+="m"),e.ignoreCase&&(n+="i"),n}function _h(e){return Object.prototype.
toString.call(e)==="[object RegExp]"}ho.exports=new Ah("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:Fh,construct:Sh,predicate:_h,represent:Ch})});var xo=O((qv,yo)=>{"use strict";var Vt;try{go=Be,Vt=go("esprima")}catch{typeof window<"u"&&(Vt=window.esprima)}var go,Ih=Z();function Oh(e){if(e===null)return!1;
try{var n="("+e+")",t=Vt.parse(n,{range:!0});return!(t.type!=="Program"||t.body.length!==1||t.body[0].type!=="ExpressionStatement"||t.body[0].expression.type!==
"ArrowFunctionExpression"&&t.body[0].expression.type!=="FunctionExpression")}catch{return!1}}function Th(e){var n="("+e+")",t=Vt.parse(n,{range:!0}),r=[],i;if(t.
type!=="Program"||t.body.length!==1||t.body[0].type!=="ExpressionStatement"||t.body[0].expression.type!=="ArrowFunctionExpression"&&t.body[0].expression.type!==
"FunctionExpression")throw new Error("Failed to resolve function");return t.body[0].expression.params.forEach(function(s){r.push(s.name)}),i=t.body[0].expression.
body.range,t.body[0].expression.body.type==="BlockStatement"?new Function(r,n.slice(i[0]+1,i[1]-1)):new Function(r,"return "+n.slice(i[0],i[1]))}function Lh(e){
return e.toString()}function Bh(e){return Object.prototype.toString.call(e)==="[object Function]"}yo.exports=new Ih("tag:yaml.org,2002:js/function",{kind:"scala\
r",resolve:Oh,construct:Th,predicate:Bh,represent:Lh})});var lt=O((Rv,vo)=>{"use strict";var bo=cn();vo.exports=bo.DEFAULT=new bo({include:[Cn()],explicit:[po(),mo(),xo()]})});var zo=O((Mv,at)=>{"use strict";var Me=an(),_o=Fn(),qh=Au(),Io=Cn(),Nh=lt(),Xe=Object.prototype.hasOwnProperty,Wt=1,Oo=2,To=3,Yt=4,gi=1,Rh=2,ko=3,Mh=20,wo=256,Ph=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
jh=/[\x85\u2028\u2029]/,$h=/[,\[\]\{\}]/,Lo=/^(?:!|!!|![a-z\-]+!)$/i,Bo=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function Do(e){
return Object.prototype.toString.call(e)}function Ce(e){return e===10||e===13}function hn(e){return e===9||e===32}function oe(e){return e===9||e===32||e===10||e===
13}function _n(e){return e===44||e===91||e===93||e===123||e===125}function zh(e){var n;return 48<=e&&e<=57?e-48:(n=e|32,97<=n&&n<=102?n-97+10:-1)}function Uh(e){
return e===120?2:e===117?4:e===85?8:0}function Hh(e){return 48<=e&&e<=57?e-48:-1}function Eo(e){return e===48?"\0":e===97?"\x07":e===98?"\b":e===116||e===9?"	":
e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"\x85":e===95?"\xA0":e===76?"\u2028":e===80?"\u2029":
""}function Gh(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function qo(e,n,t){n==="__proto__"?Object.
defineProperty(e,n,{configurable:!0,enumerable:!0,writable:!0,value:t}):e[n]=t}var No=new Array(256),Ro=new Array(256);for(pn=0;pn<256;pn++)No[pn]=Eo(pn)?1:0,Ro[pn]=
Eo(pn);var pn;function Vh(e,n){this.input=e,this.filename=n.filename||null,this.schema=n.schema||Nh,this.onWarning=n.onWarning||null,this.legacy=n.legacy||!1,this.
json=n.json||!1,this.listener=n.listener||null,this.maxTotalMergeKeys=typeof n.maxTotalMergeKeys=="number"?n.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.
compiledImplicit,this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=
0,this.documents=[]}function Mo(e,n){return new _o(n,new qh(e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function I(e,n){throw Mo(e,n)}function Kt(e,n){
e.onWarning&&e.onWarning.call(null,Mo(e,n))}var Ao={YAML:function(n,t,r){var i,s,u;n.version!==null&&I(n,"duplication of %YAML directive"),r.length!==1&&I(n,"YA\
ML directive accepts exactly one argument"),i=/^([0-9]+)\.([0-9]+)$/.exec(r[0]),i===null&&I(n,"ill-formed argument of the YAML directive"),s=parseInt(i[1],10),u=
parseInt(i[2],10),s!==1&&I(n,"unacceptable YAML version of the document"),n.version=r[0],n.checkLineBreaks=u<2,u!==1&&u!==2&&Kt(n,"unsupported YAML version of t\
he document")},TAG:function(n,t,r){var i,s;r.length!==2&&I(n,"TAG directive accepts exactly two arguments"),i=r[0],s=r[1],Lo.test(i)||I(n,"ill-formed tag handle\
 (first argument) of the TAG directive"),Xe.call(n.tagMap,i)&&I(n,'there is a previously declared suffix for "'+i+'" tag handle'),Bo.test(s)||I(n,"ill-formed ta\
g prefix (second argument) of the TAG directive"),n.tagMap[i]=s}};function Ke(e,n,t,r){var i,s,u,o;if(n<t){if(o=e.input.slice(n,t),r)for(i=0,s=o.length;i<s;i+=1)
u=o.charCodeAt(i),u===9||32<=u&&u<=1114111||I(e,"expected valid JSON character");else Ph.test(o)&&I(e,"the stream contains non-printable characters");e.result+=
o}}function Fo(e){e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&I(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+
")")}function So(e,n,t,r){var i,s,u,o;for(Me.isObject(t)||I(e,"cannot merge mappings; the provided source object is unacceptable"),Fo(e),i=Object.keys(t),u=0,o=
i.length;u<o;u+=1)s=i[u],Fo(e),Xe.call(n,s)||(qo(n,s,t[s]),r[s]=!0)}function Wh(e){var n,t,r,i,s,u;if(Array.isArray(e)){for(n="",t=0;t<e.length;t+=1){if(t===Mh||
n.length===wo)return n+"...";if(r=e[t],Array.isArray(r))return null;if(t>0&&(n+=","),i=wo-n.length,r===null||typeof r>"u"?r="":typeof r=="object"&&(s=Do(r),s===
"[object Object]"?r="[object Object]":s==="[object Uint8Array]"&&(r="[Binary]")),u=String(r),u.length>i)return n+u.slice(0,i)+"...";n+=u}return n}if(typeof e=="\
object"&&e!==null){if(s=Do(e),s==="[object Object]")return"[object Object]";if(s==="[object Uint8Array]")return null}return String(e)}function In(e,n,t,r,i,s,u,o){
var l,a,c;if(c=Wh(i),c===null&&I(e,Array.isArray(i)?"nested arrays are not supported inside keys":"binary keys are not supported"),i=c,n===null&&(n={}),r==="tag\
:yaml.org,2002:merge")if(Array.isArray(s))for(s.length>100&&I(e,"abnormal merge sequence size"),l=0,a=s.length;l<a;l+=1)So(e,n,s[l],t);else So(e,n,s,t);else!e.json&&
!Xe.call(t,i)&&Xe.call(n,i)&&(e.line=u||e.line,e.position=o||e.position,I(e,"duplicated mapping key")),qo(n,i,s),delete t[i];return n}function yi(e){var n;n=e.input.
charCodeAt(e.position),n===10?e.position++:n===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):I(e,"a line break is expected"),e.line+=1,e.lineStart=
e.position}function Y(e,n,t){for(var r=0,i=e.input.charCodeAt(e.position);i!==0;){for(;hn(i);)i=e.input.charCodeAt(++e.position);if(n&&i===35)do i=e.input.charCodeAt(
++e.position);while(i!==10&&i!==13&&i!==0);if(Ce(i))for(yi(e),i=e.input.charCodeAt(e.position),r++,e.lineIndent=0;i===32;)e.lineIndent++,i=e.input.charCodeAt(++e.
position);else break}return t!==-1&&r!==0&&e.lineIndent<t&&Kt(e,"deficient indentation"),r}function Xt(e){var n=e.position,t;return t=e.input.charCodeAt(n),!!((t===
45||t===46)&&t===e.input.charCodeAt(n+1)&&t===e.input.charCodeAt(n+2)&&(n+=3,t=e.input.charCodeAt(n),t===0||oe(t)))}function xi(e,n){n===1?e.result+=" ":n>1&&(e.
result+=Me.repeat(`
`,n-1))}function Yh(e,n,t){var r,i,s,u,o,l,a,c,h=e.kind,p=e.result,f;if(f=e.input.charCodeAt(e.position),oe(f)||_n(f)||f===35||f===38||f===42||f===33||f===124||
f===62||f===39||f===34||f===37||f===64||f===96||(f===63||f===45)&&(i=e.input.charCodeAt(e.position+1),oe(i)||t&&_n(i)))return!1;for(e.kind="scalar",e.result="",
s=u=e.position,o=!1;f!==0;){if(f===58){if(i=e.input.charCodeAt(e.position+1),oe(i)||t&&_n(i))break}else if(f===35){if(r=e.input.charCodeAt(e.position-1),oe(r))break}else{
if(e.position===e.lineStart&&Xt(e)||t&&_n(f))break;if(Ce(f))if(l=e.line,a=e.lineStart,c=e.lineIndent,Y(e,!1,-1),e.lineIndent>=n){o=!0,f=e.input.charCodeAt(e.position);
continue}else{e.position=u,e.line=l,e.lineStart=a,e.lineIndent=c;break}}o&&(Ke(e,s,u,!1),xi(e,e.line-l),s=u=e.position,o=!1),hn(f)||(u=e.position+1),f=e.input.charCodeAt(
++e.position)}return Ke(e,s,u,!1),e.result?!0:(e.kind=h,e.result=p,!1)}function Kh(e,n){var t,r,i;if(t=e.input.charCodeAt(e.position),t!==39)return!1;for(e.kind=
"scalar",e.result="",e.position++,r=i=e.position;(t=e.input.charCodeAt(e.position))!==0;)if(t===39)if(Ke(e,r,e.position,!0),t=e.input.charCodeAt(++e.position),t===
39)r=e.position,e.position++,i=e.position;else return!0;else Ce(t)?(Ke(e,r,i,!0),xi(e,Y(e,!1,n)),r=i=e.position):e.position===e.lineStart&&Xt(e)?I(e,"unexpected\
 end of the document within a single quoted scalar"):(e.position++,i=e.position);I(e,"unexpected end of the stream within a single quoted scalar")}function Xh(e,n){
var t,r,i,s,u,o;if(o=e.input.charCodeAt(e.position),o!==34)return!1;for(e.kind="scalar",e.result="",e.position++,t=r=e.position;(o=e.input.charCodeAt(e.position))!==
0;){if(o===34)return Ke(e,t,e.position,!0),e.position++,!0;if(o===92){if(Ke(e,t,e.position,!0),o=e.input.charCodeAt(++e.position),Ce(o))Y(e,!1,n);else if(o<256&&
No[o])e.result+=Ro[o],e.position++;else if((u=Uh(o))>0){for(i=u,s=0;i>0;i--)o=e.input.charCodeAt(++e.position),(u=zh(o))>=0?s=(s<<4)+u:I(e,"expected hexadecimal\
 character");e.result+=Gh(s),e.position++}else I(e,"unknown escape sequence");t=r=e.position}else Ce(o)?(Ke(e,t,r,!0),xi(e,Y(e,!1,n)),t=r=e.position):e.position===
e.lineStart&&Xt(e)?I(e,"unexpected end of the document within a double quoted scalar"):(e.position++,r=e.position)}I(e,"unexpected end of the stream within a do\
uble quoted scalar")}function Zh(e,n){var t=!0,r,i=e.tag,s,u=e.anchor,o,l,a,c,h,p={},f,y,x,v;if(v=e.input.charCodeAt(e.position),v===91)l=93,h=!1,s=[];else if(v===
123)l=125,h=!0,s={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=s),v=e.input.charCodeAt(++e.position);v!==0;){if(Y(e,!0,n),v=e.input.charCodeAt(e.
position),v===l)return e.position++,e.tag=i,e.anchor=u,e.kind=h?"mapping":"sequence",e.result=s,!0;t||I(e,"missed comma between flow collection entries"),y=f=x=
null,a=c=!1,v===63&&(o=e.input.charCodeAt(e.position+1),oe(o)&&(a=c=!0,e.position++,Y(e,!0,n))),r=e.line,On(e,n,Wt,!1,!0),y=e.tag,f=e.result,Y(e,!0,n),v=e.input.
charCodeAt(e.position),(c||e.line===r)&&v===58&&(a=!0,v=e.input.charCodeAt(++e.position),Y(e,!0,n),On(e,n,Wt,!1,!0),x=e.result),h?In(e,s,p,y,f,x):a?s.push(In(e,
null,p,y,f,x)):s.push(f),Y(e,!0,n),v=e.input.charCodeAt(e.position),v===44?(t=!0,v=e.input.charCodeAt(++e.position)):t=!1}I(e,"unexpected end of the stream with\
in a flow collection")}function Jh(e,n){var t,r,i=gi,s=!1,u=!1,o=n,l=0,a=!1,c,h;if(h=e.input.charCodeAt(e.position),h===124)r=!1;else if(h===62)r=!0;else return!1;
for(e.kind="scalar",e.result="";h!==0;)if(h=e.input.charCodeAt(++e.position),h===43||h===45)gi===i?i=h===43?ko:Rh:I(e,"repeat of a chomping mode identifier");else if((c=
Hh(h))>=0)c===0?I(e,"bad explicit indentation width of a block scalar; it cannot be less than one"):u?I(e,"repeat of an indentation width identifier"):(o=n+c-1,
u=!0);else break;if(hn(h)){do h=e.input.charCodeAt(++e.position);while(hn(h));if(h===35)do h=e.input.charCodeAt(++e.position);while(!Ce(h)&&h!==0)}for(;h!==0;){
for(yi(e),e.lineIndent=0,h=e.input.charCodeAt(e.position);(!u||e.lineIndent<o)&&h===32;)e.lineIndent++,h=e.input.charCodeAt(++e.position);if(!u&&e.lineIndent>o&&
(o=e.lineIndent),Ce(h)){l++;continue}if(e.lineIndent<o){i===ko?e.result+=Me.repeat(`
`,s?1+l:l):i===gi&&s&&(e.result+=`
`);break}for(r?hn(h)?(a=!0,e.result+=Me.repeat(`
`,s?1+l:l)):a?(a=!1,e.result+=Me.repeat(`
`,l+1)):l===0?s&&(e.result+=" "):e.result+=Me.repeat(`
`,l):e.result+=Me.repeat(`
`,s?1+l:l),s=!0,u=!0,l=0,t=e.position;!Ce(h)&&h!==0;)h=e.input.charCodeAt(++e.position);Ke(e,t,e.position,!1)}return!0}function Co(e,n){var t,r=e.tag,i=e.anchor,
s=[],u,o=!1,l;for(e.anchor!==null&&(e.anchorMap[e.anchor]=s),l=e.input.charCodeAt(e.position);l!==0&&!(l!==45||(u=e.input.charCodeAt(e.position+1),!oe(u)));){if(o=
!0,e.position++,Y(e,!0,-1)&&e.lineIndent<=n){s.push(null),l=e.input.charCodeAt(e.position);continue}if(t=e.line,On(e,n,To,!1,!0),s.push(e.result),Y(e,!0,-1),l=e.
input.charCodeAt(e.position),(e.line===t||e.lineIndent>n)&&l!==0)I(e,"bad indentation of a sequence entry");else if(e.lineIndent<n)break}return o?(e.tag=r,e.anchor=
i,e.kind="sequence",e.result=s,!0):!1}function Qh(e,n,t){var r,i,s,u,o=e.tag,l=e.anchor,a={},c={},h=null,p=null,f=null,y=!1,x=!1,v;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=a),v=e.input.charCodeAt(e.position);v!==0;){if(r=e.input.charCodeAt(e.position+1),s=e.line,u=e.position,(v===63||v===58)&&oe(r))v===63?(y&&(In(e,a,c,h,p,
null),h=p=f=null),x=!0,y=!0,i=!0):y?(y=!1,i=!0):I(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=
1,v=r;else if(On(e,t,Oo,!1,!0))if(e.line===s){for(v=e.input.charCodeAt(e.position);hn(v);)v=e.input.charCodeAt(++e.position);if(v===58)v=e.input.charCodeAt(++e.
position),oe(v)||I(e,"a whitespace character is expected after the key-value separator within a block mapping"),y&&(In(e,a,c,h,p,null),h=p=f=null),x=!0,y=!1,i=!1,
h=e.tag,p=e.result;else if(x)I(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=o,e.anchor=l,!0}else if(x)I(e,"can not read a blo\
ck mapping entry; a multiline key may not be an implicit key");else return e.tag=o,e.anchor=l,!0;else break;if((e.line===s||e.lineIndent>n)&&(On(e,n,Yt,!0,i)&&(y?
p=e.result:f=e.result),y||(In(e,a,c,h,p,f,s,u),h=p=f=null),Y(e,!0,-1),v=e.input.charCodeAt(e.position)),e.lineIndent>n&&v!==0)I(e,"bad indentation of a mapping \
entry");else if(e.lineIndent<n)break}return y&&In(e,a,c,h,p,null),x&&(e.tag=o,e.anchor=l,e.kind="mapping",e.result=a),x}function em(e){var n,t=!1,r=!1,i,s,u;if(u=
e.input.charCodeAt(e.position),u!==33)return!1;if(e.tag!==null&&I(e,"duplication of a tag property"),u=e.input.charCodeAt(++e.position),u===60?(t=!0,u=e.input.charCodeAt(
++e.position)):u===33?(r=!0,i="!!",u=e.input.charCodeAt(++e.position)):i="!",n=e.position,t){do u=e.input.charCodeAt(++e.position);while(u!==0&&u!==62);e.position<
e.length?(s=e.input.slice(n,e.position),u=e.input.charCodeAt(++e.position)):I(e,"unexpected end of the stream within a verbatim tag")}else{for(;u!==0&&!oe(u);)u===
33&&(r?I(e,"tag suffix cannot contain exclamation marks"):(i=e.input.slice(n-1,e.position+1),Lo.test(i)||I(e,"named tag handle cannot contain such characters"),
r=!0,n=e.position+1)),u=e.input.charCodeAt(++e.position);s=e.input.slice(n,e.position),$h.test(s)&&I(e,"tag suffix cannot contain flow indicator characters")}return s&&
!Bo.test(s)&&I(e,"tag name cannot contain such characters: "+s),t?e.tag=s:Xe.call(e.tagMap,i)?e.tag=e.tagMap[i]+s:i==="!"?e.tag="!"+s:i==="!!"?e.tag="tag:yaml.o\
rg,2002:"+s:I(e,'undeclared tag handle "'+i+'"'),!0}function nm(e){var n,t;if(t=e.input.charCodeAt(e.position),t!==38)return!1;for(e.anchor!==null&&I(e,"duplica\
tion of an anchor property"),t=e.input.charCodeAt(++e.position),n=e.position;t!==0&&!oe(t)&&!_n(t);)t=e.input.charCodeAt(++e.position);return e.position===n&&I(
e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function tm(e){var n,t,r;if(r=e.input.charCodeAt(e.position),
r!==42)return!1;for(r=e.input.charCodeAt(++e.position),n=e.position;r!==0&&!oe(r)&&!_n(r);)r=e.input.charCodeAt(++e.position);return e.position===n&&I(e,"name o\
f an alias node must contain at least one character"),t=e.input.slice(n,e.position),Xe.call(e.anchorMap,t)||I(e,'unidentified alias "'+t+'"'),e.result=e.anchorMap[t],
Y(e,!0,-1),!0}function On(e,n,t,r,i){var s,u,o,l=1,a=!1,c=!1,h,p,f,y,x;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=
null,s=u=o=Yt===t||To===t,r&&Y(e,!0,-1)&&(a=!0,e.lineIndent>n?l=1:e.lineIndent===n?l=0:e.lineIndent<n&&(l=-1)),l===1)for(;em(e)||nm(e);)Y(e,!0,-1)?(a=!0,o=s,e.lineIndent>
n?l=1:e.lineIndent===n?l=0:e.lineIndent<n&&(l=-1)):o=!1;if(o&&(o=a||i),(l===1||Yt===t)&&(Wt===t||Oo===t?y=n:y=n+1,x=e.position-e.lineStart,l===1?o&&(Co(e,x)||Qh(
e,x,y))||Zh(e,y)?c=!0:(u&&Jh(e,y)||Kh(e,y)||Xh(e,y)?c=!0:tm(e)?(c=!0,(e.tag!==null||e.anchor!==null)&&I(e,"alias node should not have any properties")):Yh(e,y,Wt===
t)&&(c=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):l===0&&(c=o&&Co(e,x))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==
null&&e.kind!=="scalar"&&I(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),h=0,p=e.implicitTypes.length;h<p;h+=1)if(f=e.implicitTypes[h],
f.resolve(e.result)){e.result=f.construct(e.result),e.tag=f.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else Xe.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(f=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&f.kind!==e.kind&&I(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+f.kind+'"\
, not "'+e.kind+'"'),f.resolve(e.result)?(e.result=f.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):I(e,"cannot resolve a node with !<"+
e.tag+"> explicit tag")):I(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&e.listener("close",e),e.tag!==null||e.anchor!==null||c}function rm(e){var n=e.
position,t,r,i,s=!1,u;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(u=e.input.charCodeAt(e.position))!==0&&(Y(e,!0,-1),u=e.input.charCodeAt(
e.position),!(e.lineIndent>0||u!==37));){for(s=!0,u=e.input.charCodeAt(++e.position),t=e.position;u!==0&&!oe(u);)u=e.input.charCodeAt(++e.position);for(r=e.input.
slice(t,e.position),i=[],r.length<1&&I(e,"directive name must not be less than one character in length");u!==0;){for(;hn(u);)u=e.input.charCodeAt(++e.position);
if(u===35){do u=e.input.charCodeAt(++e.position);while(u!==0&&!Ce(u));break}if(Ce(u))break;for(t=e.position;u!==0&&!oe(u);)u=e.input.charCodeAt(++e.position);i.
push(e.input.slice(t,e.position))}u!==0&&yi(e),Xe.call(Ao,r)?Ao[r](e,r,i):Kt(e,'unknown document directive "'+r+'"')}if(Y(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(
e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,Y(e,!0,-1)):s&&I(e,"directives end mark is expecte\
d"),On(e,e.lineIndent-1,Yt,!1,!0),Y(e,!0,-1),e.checkLineBreaks&&jh.test(e.input.slice(n,e.position))&&Kt(e,"non-ASCII line breaks are interpreted as content"),e.
documents.push(e.result),e.position===e.lineStart&&Xt(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,Y(e,!0,-1));return}if(e.position<e.length-1)I(e,"e\
nd of the stream or a document separator is expected");else return}function Po(e,n){e=String(e),n=n||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(
e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var t=new Vh(e,n),r=e.indexOf("\0");for(r!==-1&&(t.position=r,I(t,"null byte is not allowed in input")),t.input+="\0";t.
input.charCodeAt(t.position)===32;)t.lineIndent+=1,t.position+=1;for(;t.position<t.length-1;)rm(t);return t.documents}function jo(e,n,t){n!==null&&typeof n=="ob\
ject"&&typeof t>"u"&&(t=n,n=null);var r=Po(e,t);if(typeof n!="function")return r;for(var i=0,s=r.length;i<s;i+=1)n(r[i])}function $o(e,n){var t=Po(e,n);if(t.length!==
0){if(t.length===1)return t[0];throw new _o("expected a single document in the stream, but found more")}}function im(e,n,t){return typeof n=="object"&&n!==null&&
typeof t>"u"&&(t=n,n=null),jo(e,n,Me.extend({schema:Io},t))}function sm(e,n){return $o(e,Me.extend({schema:Io},n))}at.exports.loadAll=jo;at.exports.load=$o;at.exports.
safeLoadAll=im;at.exports.safeLoad=sm});var fl=O((Pv,wi)=>{"use strict";var ft=an(),pt=Fn(),um=lt(),om=Cn(),Xo=Object.prototype.toString,Zo=Object.prototype.hasOwnProperty,lm=9,ct=10,am=13,cm=32,fm=33,
pm=34,Jo=35,hm=37,mm=38,dm=39,gm=42,Qo=44,ym=45,el=58,xm=61,bm=62,vm=63,km=64,nl=91,tl=93,wm=96,rl=123,Dm=124,il=125,ee={};ee[0]="\\0";ee[7]="\\a";ee[8]="\\b";ee[9]=
"\\t";ee[10]="\\n";ee[11]="\\v";ee[12]="\\f";ee[13]="\\r";ee[27]="\\e";ee[34]='\\"';ee[92]="\\\\";ee[133]="\\N";ee[160]="\\_";ee[8232]="\\L";ee[8233]="\\P";var Em=[
"y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function Am(e,n){var t,r,i,s,u,o,l;if(n===null)return{};for(t={},r=Object.keys(
n),i=0,s=r.length;i<s;i+=1)u=r[i],o=String(n[u]),u.slice(0,2)==="!!"&&(u="tag:yaml.org,2002:"+u.slice(2)),l=e.compiledTypeMap.fallback[u],l&&Zo.call(l.styleAliases,
o)&&(o=l.styleAliases[o]),t[u]=o;return t}function Uo(e){var n,t,r;if(n=e.toString(16).toUpperCase(),e<=255)t="x",r=2;else if(e<=65535)t="u",r=4;else if(e<=4294967295)
t="U",r=8;else throw new pt("code point within a string may not be greater than 0xFFFFFFFF");return"\\"+t+ft.repeat("0",r-n.length)+n}function Fm(e){this.schema=
e.schema||um,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=ft.isNothing(e.flowLevel)?
-1:e.flowLevel,this.styleMap=Am(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.noRefs=e.noRefs||!1,this.noCompatMode=
e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=
null,this.result="",this.duplicates=[],this.usedDuplicates=null}function Ho(e,n){for(var t=ft.repeat(" ",n),r=0,i=-1,s="",u,o=e.length;r<o;)i=e.indexOf(`
`,r),i===-1?(u=e.slice(r),r=o):(u=e.slice(r,i+1),r=i+1),u.length&&u!==`
`&&(s+=t),s+=u;return s}function bi(e,n){return`
`+ft.repeat(" ",e.indent*n)}function Sm(e,n){var t,r,i;for(t=0,r=e.implicitTypes.length;t<r;t+=1)if(i=e.implicitTypes[t],i.resolve(n))return!0;return!1}function ki(e){
return e===cm||e===lm}function Tn(e){return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function Cm(e){
return Tn(e)&&!ki(e)&&e!==65279&&e!==am&&e!==ct}function Go(e,n){return Tn(e)&&e!==65279&&e!==Qo&&e!==nl&&e!==tl&&e!==rl&&e!==il&&e!==el&&(e!==Jo||n&&Cm(n))}function _m(e){
return Tn(e)&&e!==65279&&!ki(e)&&e!==ym&&e!==vm&&e!==el&&e!==Qo&&e!==nl&&e!==tl&&e!==rl&&e!==il&&e!==Jo&&e!==mm&&e!==gm&&e!==fm&&e!==Dm&&e!==xm&&e!==bm&&e!==dm&&
e!==pm&&e!==hm&&e!==km&&e!==wm}function sl(e){var n=/^\n* /;return n.test(e)}var ul=1,ol=2,ll=3,al=4,Zt=5;function Im(e,n,t,r,i){var s,u,o,l=!1,a=!1,c=r!==-1,h=-1,
p=_m(e.charCodeAt(0))&&!ki(e.charCodeAt(e.length-1));if(n)for(s=0;s<e.length;s++){if(u=e.charCodeAt(s),!Tn(u))return Zt;o=s>0?e.charCodeAt(s-1):null,p=p&&Go(u,o)}else{
for(s=0;s<e.length;s++){if(u=e.charCodeAt(s),u===ct)l=!0,c&&(a=a||s-h-1>r&&e[h+1]!==" ",h=s);else if(!Tn(u))return Zt;o=s>0?e.charCodeAt(s-1):null,p=p&&Go(u,o)}
a=a||c&&s-h-1>r&&e[h+1]!==" "}return!l&&!a?p&&!i(e)?ul:ol:t>9&&sl(e)?Zt:a?al:ll}function Om(e,n,t,r){e.dump=(function(){if(n.length===0)return"''";if(!e.noCompatMode&&
Em.indexOf(n)!==-1)return"'"+n+"'";var i=e.indent*Math.max(1,t),s=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i),u=r||e.flowLevel>-1&&t>=e.
flowLevel;function o(l){return Sm(e,l)}switch(Im(n,u,e.indent,s,o)){case ul:return n;case ol:return"'"+n.replace(/'/g,"''")+"'";case ll:return"|"+Vo(n,e.indent)+
Wo(Ho(n,i));case al:return">"+Vo(n,e.indent)+Wo(Ho(Tm(n,s),i));case Zt:return'"'+Lm(n,s)+'"';default:throw new pt("impossible error: invalid scalar style")}})()}
function Vo(e,n){var t=sl(e)?String(n):"",r=e[e.length-1]===`
`,i=r&&(e[e.length-2]===`
`||e===`
`),s=i?"+":r?"":"-";return t+s+`
`}function Wo(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function Tm(e,n){for(var t=/(\n+)([^\n]*)/g,r=(function(){var a=e.indexOf(`
`);return a=a!==-1?a:e.length,t.lastIndex=a,Yo(e.slice(0,a),n)})(),i=e[0]===`
`||e[0]===" ",s,u;u=t.exec(e);){var o=u[1],l=u[2];s=l[0]===" ",r+=o+(!i&&!s&&l!==""?`
`:"")+Yo(l,n),i=s}return r}function Yo(e,n){if(e===""||e[0]===" ")return e;for(var t=/ [^ ]/g,r,i=0,s,u=0,o=0,l="";r=t.exec(e);)o=r.index,o-i>n&&(s=u>i?u:o,l+=`\

`+e.slice(i,s),i=s+1),u=o;return l+=`
`,e.length-i>n&&u>i?l+=e.slice(i,u)+`
`+e.slice(u+1):l+=e.slice(i),l.slice(1)}function Lm(e){for(var n="",t,r,i,s=0;s<e.length;s++){if(t=e.charCodeAt(s),t>=55296&&t<=56319&&(r=e.charCodeAt(s+1),r>=56320&&
r<=57343)){n+=Uo((t-55296)*1024+r-56320+65536),s++;continue}i=ee[t],n+=!i&&Tn(t)?e[s]:i||Uo(t)}return n}function Bm(e,n,t){var r="",i=e.tag,s,u;for(s=0,u=t.length;s<
u;s+=1)mn(e,n,t[s],!1,!1)&&(s!==0&&(r+=","+(e.condenseFlow?"":" ")),r+=e.dump);e.tag=i,e.dump="["+r+"]"}function qm(e,n,t,r){var i="",s=e.tag,u,o;for(u=0,o=t.length;u<
o;u+=1)mn(e,n+1,t[u],!0,!0)&&((!r||u!==0)&&(i+=bi(e,n)),e.dump&&ct===e.dump.charCodeAt(0)?i+="-":i+="- ",i+=e.dump);e.tag=s,e.dump=i||"[]"}function Nm(e,n,t){var r="",
i=e.tag,s=Object.keys(t),u,o,l,a,c;for(u=0,o=s.length;u<o;u+=1)c="",u!==0&&(c+=", "),e.condenseFlow&&(c+='"'),l=s[u],a=t[l],mn(e,n,l,!1,!1)&&(e.dump.length>1024&&
(c+="? "),c+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),mn(e,n,a,!1,!1)&&(c+=e.dump,r+=c));e.tag=i,e.dump="{"+r+"}"}function Rm(e,n,t,r){var i="",
s=e.tag,u=Object.keys(t),o,l,a,c,h,p;if(e.sortKeys===!0)u.sort();else if(typeof e.sortKeys=="function")u.sort(e.sortKeys);else if(e.sortKeys)throw new pt("sortK\
eys must be a boolean or a function");for(o=0,l=u.length;o<l;o+=1)p="",(!r||o!==0)&&(p+=bi(e,n)),a=u[o],c=t[a],mn(e,n+1,a,!0,!0,!0)&&(h=e.tag!==null&&e.tag!=="?"||
e.dump&&e.dump.length>1024,h&&(e.dump&&ct===e.dump.charCodeAt(0)?p+="?":p+="? "),p+=e.dump,h&&(p+=bi(e,n)),mn(e,n+1,c,!0,h)&&(e.dump&&ct===e.dump.charCodeAt(0)?
p+=":":p+=": ",p+=e.dump,i+=p));e.tag=s,e.dump=i||"{}"}function Ko(e,n,t){var r,i,s,u,o,l;for(i=t?e.explicitTypes:e.implicitTypes,s=0,u=i.length;s<u;s+=1)if(o=i[s],
(o.instanceOf||o.predicate)&&(!o.instanceOf||typeof n=="object"&&n instanceof o.instanceOf)&&(!o.predicate||o.predicate(n))){if(e.tag=t?o.tag:"?",o.represent){if(l=
e.styleMap[o.tag]||o.defaultStyle,Xo.call(o.represent)==="[object Function]")r=o.represent(n,l);else if(Zo.call(o.represent,l))r=o.represent[l](n,l);else throw new pt(
"!<"+o.tag+'> tag resolver accepts not "'+l+'" style');e.dump=r}return!0}return!1}function mn(e,n,t,r,i,s){e.tag=null,e.dump=t,Ko(e,t,!1)||Ko(e,t,!0);var u=Xo.call(
e.dump);r&&(r=e.flowLevel<0||e.flowLevel>n);var o=u==="[object Object]"||u==="[object Array]",l,a;if(o&&(l=e.duplicates.indexOf(t),a=l!==-1),(e.tag!==null&&e.tag!==
"?"||a||e.indent!==2&&n>0)&&(i=!1),a&&e.usedDuplicates[l])e.dump="*ref_"+l;else{if(o&&a&&!e.usedDuplicates[l]&&(e.usedDuplicates[l]=!0),u==="[object Object]")r&&
Object.keys(e.dump).length!==0?(Rm(e,n,e.dump,i),a&&(e.dump="&ref_"+l+e.dump)):(Nm(e,n,e.dump),a&&(e.dump="&ref_"+l+" "+e.dump));else if(u==="[object Array]"){var c=e.
noArrayIndent&&n>0?n-1:n;r&&e.dump.length!==0?(qm(e,c,e.dump,i),a&&(e.dump="&ref_"+l+e.dump)):(Bm(e,c,e.dump),a&&(e.dump="&ref_"+l+" "+e.dump))}else if(u==="[ob\
ject String]")e.tag!=="?"&&Om(e,e.dump,n,s);else{if(e.skipInvalid)return!1;throw new pt("unacceptable kind of an object to dump "+u)}e.tag!==null&&e.tag!=="?"&&
(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function Mm(e,n){var t=[],r=[],i,s;for(vi(e,t,r),i=0,s=r.length;i<s;i+=1)n.duplicates.push(t[r[i]]);n.usedDuplicates=new Array(
s)}function vi(e,n,t){var r,i,s;if(e!==null&&typeof e=="object")if(i=n.indexOf(e),i!==-1)t.indexOf(i)===-1&&t.push(i);else if(n.push(e),Array.isArray(e))for(i=0,
s=e.length;i<s;i+=1)vi(e[i],n,t);else for(r=Object.keys(e),i=0,s=r.length;i<s;i+=1)vi(e[r[i]],n,t)}function cl(e,n){n=n||{};var t=new Fm(n);return t.noRefs||Mm(
e,t),mn(t,0,e,!0,!0)?t.dump+`
`:""}function Pm(e,n){return cl(e,ft.extend({schema:om},n))}wi.exports.dump=cl;wi.exports.safeDump=Pm});var hl=O((jv,V)=>{"use strict";var Jt=zo(),pl=fl();function Qt(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}V.exports.
Type=Z();V.exports.Schema=cn();V.exports.FAILSAFE_SCHEMA=Gt();V.exports.JSON_SCHEMA=hi();V.exports.CORE_SCHEMA=mi();V.exports.DEFAULT_SAFE_SCHEMA=Cn();V.exports.
DEFAULT_FULL_SCHEMA=lt();V.exports.load=Jt.load;V.exports.loadAll=Jt.loadAll;V.exports.safeLoad=Jt.safeLoad;V.exports.safeLoadAll=Jt.safeLoadAll;V.exports.dump=
pl.dump;V.exports.safeDump=pl.safeDump;V.exports.YAMLException=Fn();V.exports.MINIMAL_SCHEMA=Gt();V.exports.SAFE_SCHEMA=Cn();V.exports.DEFAULT_SCHEMA=lt();V.exports.
scan=Qt("scan");V.exports.parse=Qt("parse");V.exports.compose=Qt("compose");V.exports.addConstructor=Qt("addConstructor")});var dl=O(($v,ml)=>{"use strict";var jm=hl();ml.exports=jm});var Di=O((exports,module)=>{"use strict";var yaml=dl(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(
yaml)};engines.json={parse:JSON.parse.bind(JSON),stringify:function(e,n){let t=Object.assign({replacer:null,space:2},n);return JSON.stringify(e,t.replacer,t.space)}};
engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){
throw new Error("stringifying JavaScript is not supported")}}});var yl=O((zv,gl)=>{"use strict";gl.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var er=O(Pe=>{"use strict";var xl=yl(),bl=ut();Pe.define=function(e,n,t){Reflect.defineProperty(e,n,{enumerable:!1,configurable:!0,writable:!0,value:t})};Pe.isBuffer=
function(e){return bl(e)==="buffer"};Pe.isObject=function(e){return bl(e)==="object"};Pe.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};Pe.toString=
function(e){if(Pe.isBuffer(e))return xl(String(e));if(typeof e!="string")throw new TypeError("expected input to be a string or buffer");return xl(e)};Pe.arrayify=
function(e){return e?Array.isArray(e)?e:[e]:[]};Pe.startsWith=function(e,n,t){return typeof t!="number"&&(t=n.length),e.slice(0,t)===n}});var ht=O((Hv,vl)=>{"use strict";var $m=Di(),zm=er();vl.exports=function(e){let n=Object.assign({},e);return n.delimiters=zm.arrayify(n.delims||n.delimiters||"--\
-"),n.delimiters.length===1&&n.delimiters.push(n.delimiters[0]),n.language=(n.language||n.lang||"yaml").toLowerCase(),n.engines=Object.assign({},$m,n.parsers,n.
engines),n}});var Ei=O((Gv,kl)=>{"use strict";kl.exports=function(e,n){let t=n.engines[e]||n.engines[Um(e)];if(typeof t>"u")throw new Error('gray-matter engine "'+e+'" is not\
 registered');return typeof t=="function"&&(t={parse:t}),t};function Um(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"\
coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:return e}}});var Ai=O((Vv,wl)=>{"use strict";var Hm=ut(),Gm=Ei(),Vm=ht();wl.exports=function(e,n,t){if(n==null&&t==null)switch(Hm(e)){case"object":n=e.data,t={};break;case"s\
tring":return e;default:throw new TypeError("expected file to be a string or object")}let r=e.content,i=Vm(t);if(n==null){if(!i.data)return e;n=i.data}let s=e.language||
i.language,u=Gm(s,i);if(typeof u.stringify!="function")throw new TypeError('expected "'+s+'.stringify" to be a function');n=Object.assign({},e.data,n);let o=i.delimiters[0],
l=i.delimiters[1],a=u.stringify(n,t).trim(),c="";return a!=="{}"&&(c=Ln(o)+Ln(a)+Ln(l)),typeof e.excerpt=="string"&&e.excerpt!==""&&r.indexOf(e.excerpt.trim())===
-1&&(c+=Ln(e.excerpt)+Ln(l)),c+Ln(r)};function Ln(e){return e.slice(-1)!==`
`?e+`
`:e}});var El=O((Wv,Dl)=>{"use strict";var Wm=ht();Dl.exports=function(e,n){let t=Wm(n);if(e.data==null&&(e.data={}),typeof t.excerpt=="function")return t.excerpt(e,t);
let r=e.data.excerpt_separator||t.excerpt_separator;if(r==null&&(t.excerpt===!1||t.excerpt==null))return e;let i=typeof t.excerpt=="string"?t.excerpt:r||t.delimiters[0],
s=e.content.indexOf(i);return s!==-1&&(e.excerpt=e.content.slice(0,s)),e}});var Sl=O((Yv,Fl)=>{"use strict";var Al=ut(),Ym=Ai(),Bn=er();Fl.exports=function(e){return Al(e)!=="object"&&(e={content:e}),Al(e.data)!=="object"&&(e.data={}),e.
contents&&e.content==null&&(e.content=e.contents),Bn.define(e,"orig",Bn.toBuffer(e.content)),Bn.define(e,"language",e.language||""),Bn.define(e,"matter",e.matter||
""),Bn.define(e,"stringify",function(n,t){return t&&t.language&&(e.language=t.language),Ym(e,n,t)}),e.content=Bn.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var _l=O((Kv,Cl)=>{"use strict";var Km=Ei(),Xm=ht();Cl.exports=function(e,n,t){let r=Xm(t),i=Km(e,r);if(typeof i.parse!="function")throw new TypeError('expected\
 "'+e+'.parse" to be a function');return i.parse(n,r)}});var Ll=O((Xv,Tl)=>{"use strict";var Zm=Be("fs"),Jm=vu(),Fi=ht(),Qm=Ai(),Il=El(),ed=Di(),nd=Sl(),td=_l(),Ol=er();function re(e,n){if(e==="")return{data:{},content:e,
excerpt:"",orig:e};let t=nd(e),r=re.cache[t.content];if(!n){if(r)return t=Object.assign({},r),t.orig=r.orig,t;re.cache[t.content]=t}return rd(t,n)}function rd(e,n){
let t=Fi(n),r=t.delimiters[0],i=`
`+t.delimiters[1],s=e.content;t.language&&(e.language=t.language);let u=r.length;if(!Ol.startsWith(s,r,u))return Il(e,t),e;if(s.charAt(u)===r.slice(-1))return e;
s=s.slice(u);let o=s.length,l=re.language(s,t);l.name&&(e.language=l.name,s=s.slice(l.raw.length));let a=s.indexOf(i);return a===-1&&(a=o),e.matter=s.slice(0,a),
e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,e.data={}):e.data=td(e.language,e.matter,t),a===o?e.content="":(e.content=s.slice(
a+i.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),Il(e,t),(t.sections===!0||typeof t.section=="function")&&Jm(e,t.section),e}re.engines=ed;re.stringify=function(e,n,t){return typeof e==
"string"&&(e=re(e,t)),Qm(e,n,t)};re.read=function(e,n){let t=Zm.readFileSync(e,"utf8"),r=re(t,n);return r.path=e,r};re.test=function(e,n){return Ol.startsWith(e,
Fi(n).delimiters[0])};re.language=function(e,n){let r=Fi(n).delimiters[0];re.test(e)&&(e=e.slice(r.length));let i=e.slice(0,e.search(/\r?\n/));return{raw:i,name:i?
i.trim():""}};re.cache={};re.clearCache=function(){re.cache={}};Tl.exports=re});var xa=O(Nn=>{"use strict";Nn.__esModule=!0;Nn.distance=Nn.closest=void 0;var je=new Uint32Array(65536),sg=function(e,n){for(var t=e.length,r=n.length,i=1<<t-1,
s=-1,u=0,o=t,l=t;l--;)je[e.charCodeAt(l)]|=1<<l;for(l=0;l<r;l++){var a=je[n.charCodeAt(l)],c=a|u;a|=(a&s)+s^s,u|=~(a|s),s&=a,u&i&&o++,s&i&&o--,u=u<<1|1,s=s<<1|~(c|
u),u&=c}for(l=t;l--;)je[e.charCodeAt(l)]=0;return o},ug=function(e,n){for(var t=n.length,r=e.length,i=[],s=[],u=Math.ceil(t/32),o=Math.ceil(r/32),l=0;l<u;l++)s[l]=
-1,i[l]=0;for(var a=0;a<o-1;a++){for(var c=0,h=-1,p=a*32,f=Math.min(32,r)+p,y=p;y<f;y++)je[e.charCodeAt(y)]|=1<<y;for(var l=0;l<t;l++){var x=je[n.charCodeAt(l)],
v=s[l/32|0]>>>l&1,g=i[l/32|0]>>>l&1,E=x|c,w=((x|g)&h)+h^h|x|g,A=c|~(w|h),S=h&w;A>>>31^v&&(s[l/32|0]^=1<<l),S>>>31^g&&(i[l/32|0]^=1<<l),A=A<<1|v,S=S<<1|g,h=S|~(E|
A),c=A&E}for(var y=p;y<f;y++)je[e.charCodeAt(y)]=0}for(var k=0,_=-1,R=a*32,P=Math.min(32,r-R)+R,y=R;y<P;y++)je[e.charCodeAt(y)]|=1<<y;for(var j=r,l=0;l<t;l++){var x=je[n.
charCodeAt(l)],v=s[l/32|0]>>>l&1,g=i[l/32|0]>>>l&1,E=x|k,w=((x|g)&_)+_^_|x|g,A=k|~(w|_),S=_&w;j+=A>>>r-1&1,j-=S>>>r-1&1,A>>>31^v&&(s[l/32|0]^=1<<l),S>>>31^g&&(i[l/
32|0]^=1<<l),A=A<<1|v,S=S<<1|g,_=S|~(E|A),k=A&E}for(var y=R;y<P;y++)je[e.charCodeAt(y)]=0;return j},ya=function(e,n){if(e.length<n.length){var t=n;n=e,e=t}return n.
length===0?e.length:e.length<=32?sg(e,n):ug(e,n)};Nn.distance=ya;var og=function(e,n){for(var t=1/0,r=0,i=0;i<n.length;i++){var s=ya(e,n[i]);s<t&&(t=s,r=i)}return n[r]};
Nn.closest=og});var ae=Ee(yr(),1),ke=Ee(bt(),1);var vt,Ma={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function Ji(e){return!e&&!vt?Ma:{lang:e?.lang??vt?.lang,message:e?.message,abortEarly:e?.abortEarly??vt?.abortEarly,abortPipeEarly:e?.abortPipeEarly??vt?.abortPipeEarly}}var Pa;function ja(e){return Pa?.get(e)}var $a;function za(e){return $a?.get(e)}var Ua;function Ha(e,n){return Ua?.get(e)?.get(n)}function Qi(e){let n=typeof e;return n==="string"?`"${e}"`:n==="number"||n==="bigint"||n==="boolean"?`${e}`:n==="object"||n==="function"?(e&&Object.getPrototypeOf(
e)?.constructor?.name)??"null":n}function $e(e,n,t,r,i){let s=i&&"input"in i?i.input:t.value,u=i?.expected??e.expects??null,o=i?.received??Qi(s),l={kind:e.kind,
type:e.type,input:s,expected:u,received:o,message:`Invalid ${n}: ${u?`Expected ${u} but r`:"R"}eceived ${o}`,requirement:e.requirement,path:i?.path,issues:i?.issues,
lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},a=e.kind==="schema",c=i?.message??e.message??Ha(e.reference,l.lang)??(a?za(l.lang):null)??r.
message??ja(l.lang);c!==void 0&&(l.message=typeof c=="function"?c(l):c),a&&(t.typed=!1),t.issues?t.issues.push(l):t.issues=[l]}function Ga(e,n){let t=[...new Set(e)];return t.length>1?`(${t.join(` ${n} `)})`:t[0]??"never"}function qe(e){return e["~standard"]={version:1,vendor:"valibot",
validate:n=>e["~run"]({value:n},Ji())},e}var Va=class extends Error{constructor(e){super(e[0].message),this.name="ValiError",this.issues=e}};var vg=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3\
?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_\
Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function xr(e){return{kind:"validation",type:"integer",reference:xr,async:!1,expects:null,requirement:Number.isInteger,message:e,"~run"(n,t){return n.typed&&!this.
requirement(n.value)&&$e(this,"integer",n,t),n}}}function br(e){return{kind:"transformation",type:"transform",reference:br,async:!1,operation:e,"~run"(n){return n.value=this.operation(n.value),n}}}function Wa(e,n,t){return typeof e.fallback=="function"?e.fallback(n,t):e.fallback}function vr(e,n,t){return typeof e.default=="function"?e.default(n,t):e.default}function bn(e,n){return qe({kind:"schema",type:"array",reference:bn,expects:"Array",async:!1,item:e,message:n,"~run"(t,r){let i=t.value;if(Array.isArray(i)){t.typed=
!0,t.value=[];for(let s=0;s<i.length;s++){let u=i[s],o=this.item["~run"]({value:u},r);if(o.issues){let l={type:"array",origin:"value",input:i,key:s,value:u};for(let a of o.
issues)a.path?a.path.unshift(l):a.path=[l],t.issues?.push(a);if(t.issues||(t.issues=o.issues),r.abortEarly){t.typed=!1;break}}o.typed||(t.typed=!1),t.value.push(
o.value)}}else $e(this,"type",t,r);return t}})}function kt(e){return qe({kind:"schema",type:"boolean",reference:kt,expects:"boolean",async:!1,message:e,"~run"(n,t){return typeof n.value=="boolean"?n.typed=!0:
$e(this,"type",n,t),n}})}function wt(e,n){return qe({kind:"schema",type:"nullish",reference:wt,expects:`(${e.expects} | null | undefined)`,async:!1,wrapped:e,default:n,"~run"(t,r){return(t.
value===null||t.value===void 0)&&(this.default!==void 0&&(t.value=vr(this,t,r)),t.value===null||t.value===void 0)?(t.typed=!0,t):this.wrapped["~run"](t,r)}})}function $n(e){return qe({kind:"schema",type:"number",reference:$n,expects:"number",async:!1,message:e,"~run"(n,t){return typeof n.value=="number"&&!isNaN(n.value)?
n.typed=!0:$e(this,"type",n,t),n}})}function Je(e,n){return qe({kind:"schema",type:"object",reference:Je,expects:"Object",async:!1,entries:e,message:n,"~run"(t,r){
let i=t.value;if(i&&typeof i=="object"){t.typed=!0,t.value={};for(let s in this.entries){let u=this.entries[s],o=s in i;if(o||(u.type==="exact_optional"||u.type===
"optional"||u.type==="nullish")&&u.default!==void 0){let l=o?i[s]:vr(u),a=u["~run"]({value:l},r);if(a.issues){let c={type:"object",origin:"value",input:i,key:s,
value:l};for(let h of a.issues)h.path?h.path.unshift(c):h.path=[c],t.issues?.push(h);if(t.issues||(t.issues=a.issues),r.abortEarly){t.typed=!1;break}}a.typed||(t.
typed=!1),t.value[s]=a.value}else if(u.fallback!==void 0)t.value[s]=Wa(u);else if(u.type!=="exact_optional"&&u.type!=="optional"&&u.type!=="nullish"&&($e(this,"\
key",t,r,{input:void 0,expected:`"${s}"`,path:[{type:"object",origin:"key",input:i,key:s,value:i[s]}]}),r.abortEarly))break}}else $e(this,"type",t,r);return t}})}function Qe(e,n){return qe({kind:"schema",type:"optional",reference:Qe,expects:`(${e.expects} | undefined)`,async:!1,wrapped:e,default:n,"~run"(t,r){return t.value===
void 0&&(this.default!==void 0&&(t.value=vr(this,t,r)),t.value===void 0)?(t.typed=!0,t):this.wrapped["~run"](t,r)}})}function kr(e,n){return qe({kind:"schema",type:"picklist",reference:kr,expects:Ga(e.map(Qi),"|"),async:!1,options:e,message:n,"~run"(t,r){return this.options.includes(
t.value)?t.typed=!0:$e(this,"type",t,r),t}})}function en(e){return qe({kind:"schema",type:"string",reference:en,expects:"string",async:!1,message:e,"~run"(n,t){return typeof n.value=="string"?n.typed=!0:$e(
this,"type",n,t),n}})}function wr(e,n,t){let r=e["~run"]({value:n},Ji(t));if(r.issues)throw new Va(r.issues);return r.value}function Dt(...e){return qe({...e[0],pipe:e,"~run"(n,t){for(let r of e)if(r.kind!=="metadata"){if(n.issues&&(r.kind==="schema"||r.kind==="transformation")){n.typed=
!1;break}(!n.issues||!t.abortEarly&&!t.abortPipeEarly)&&(n=r["~run"](n,t))}return n}})}var es=/[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g;var Eg=Object.hasOwnProperty;function ns(e,n){return typeof e!="string"?"":(n||(e=e.toLowerCase()),e.replace(es,"").replace(/ /g,"-"))}function Ya(e){let n=e[0]===239&&e[1]===187&&e[2]===191,t=rs(e);if(t){let u=new DataView(e.buffer,e.byteOffset,e.length),o=ts(e.length/2,a=>u.getUint16(a*2,t===
"utf-16le")),l=o.startsWith("\uFEFF");return{text:l?o.slice(1):o,encoding:t,hasBom:l}}let r=e.subarray(n?3:0),i=new TextDecoder().decode(r),s=new TextEncoder().
encode(i);return s.length===r.length&&s.every((u,o)=>u===r[o])?{text:i,encoding:"utf-8",hasBom:n}:{text:ts(r.length,u=>r[u]??0),encoding:"latin1",hasBom:n}}function Ae(e){return(rs(e)?Ya(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function rs(e){let[n,t]=e;if(!(e.length%2)){if(n===255&&t===254||n&&t===0)return"utf-16le";if(n===254&&t===255||n===0&&t)return"utf-16be"}}var ts=(e,n)=>Array.
from({length:e},(t,r)=>String.fromCharCode(n(r))).join("");var is=/\u001b\[[0-?]{0,32}[@-~]/g,ss=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,pe=e=>e.replace(is,"").replace(ss," ").trim(),Fe=(e,n)=>e.length>n?`${e.
slice(0,n-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e;var zn=e=>`"${Fe(pe(e.slice(0,400)),80)}"`;var Un=e=>pe(e instanceof Error?e.message:String(e)),us=e=>e.replace(is,"").replace(ss,n=>n.replace(/[^\n\t]/g,""));var Er=e=>e.trim().split(/\s*\|\s*/).join("|"),Ar=e=>new RegExp(`(?<![a-z\xE0-\xFF])(?:${Er(e)})(?![a-z\xE0-\xFF])`,"iu"),os=Er(`step|phase|stage|schritt|\xE9tape|\
etape|paso|passo|etapa|fase|stap|steg|trin|vaihe|krok|etap|l\xE9p\xE9s|pasul|ad\u0131m|a\u015Fama|langkah|tahap|b\u01B0\u1EDBc
  |\u0448\u0430\u0433|\u044D\u0442\u0430\u043F|\u0444\u0430\u0437\u0430|\u043A\u0440\u043E\u043A|\u03B2\u03AE\u03BC\u03B1|\u05E9\u05DC\u05D1|\u0627\u0644\u062E\u0637\u0648\u0629|\u091A\u0930\u0923|\u0E02\u0E31\u0E49\u0E19\u0E15\u0E2D\u0E19\u0E17\u0E35\u0E48|\u6B65\u9AA4|\u6B65\u9A5F|\u9636\u6BB5|\u968E\u6BB5|\u30B9\u30C6\u30C3\u30D7|\u30D5\u30A7\u30FC\u30BA|\u624B\u9806|\uB2E8\uACC4|\uC2A4\uD15D`),
ls=Ar(`steps?|work ?flows?|process|procedures?|instructions|flow|execution|execute|protocol|phases|runbook|playbook|algorithm|routine|pipeline|sequence|methodol\
ogy|method|approach|actions
  |(?:your|the) (?:task|job|mission)|tasks?|what to do|how (?:to (?:do|run|proceed)|it works)|do the following|in (?:this )?order|outline|behaviou?r|operation|i\
mplementation|quick ?start
  |ablauf|vorgehen|vorgehensweise|schritte|anleitung|\xE9tapes|proc\xE9dure|processus|d\xE9roulement|pasos|proceso|procedimiento|flujo|instrucciones|passos|etapas|fluxo|\
processo|procedimento|instru\xE7\xF5es|procedura|stappen|werkwijze|ad\u0131mlar
  |\u0448\u0430\u0433\u0438|\u043F\u0440\u043E\u0446\u0435\u0441\u0441|\u043F\u043E\u0440\u044F\u0434\u043E\u043A|\u0430\u043B\u0433\u043E\u0440\u0438\u0442\u043C|\u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438\u044F|\u6D41\u7A0B|\u6B65\u9AA4|\u6B65\u9A5F|\u5DE5\u4F5C\u6D41|\u6267\u884C|\u624B\u9806|\u30D5\u30ED\u30FC|\u30B9\u30C6\u30C3\u30D7|\u5B9F\u884C|\u9032\u3081\u65B9|\u3084\u308B\u3053\u3068|\uC808\uCC28|\uB2E8\uACC4|\uC6CC\uD06C\uD50C\uB85C\uC6B0?|\uD504\uB85C\uC138\uC2A4|\uC21C\uC11C|\uC2E4\uD589`),
Fr=Ar(`examples?|tips?|tricks|notes?|principles?|practices|guidelines?|rules?|constraints|guardrails|pitfalls|mistakes|anti-?patterns?|patterns?|concepts?|optio\
ns?|alternatives|choices|modes|variants
  |subcommands|menu|when (?:not )?to|use cases?|triggers?|prerequisites?|requirements|references?|resources|faq|troubleshooting|issues|errors?|error handling|cr\
iteria|features|capabilities|benefits|categories|types|templates?|format|output|outputs
  |conventions|standards|considerations|philosophy|priorit(?:y|ies)|precedence|resolution|table of contents|contents|questions|red flags|edge cases|limitations|\
related|see also|next steps|reminders?|important|scenarios?|strategies|techniques|areas|structure|responsibilities
  |beispiele?|regeln|hinweise|exemples?|r\xE8gles|conseils|ejemplos?|reglas|consejos|exemplos?|regras|dicas|\u043F\u0440\u0438\u043C\u0435\u0440\u044B?|\u043F\u0440\u0430\u0432\u0438\u043B\u0430|\u0441\u043E\u0432\u0435\u0442\u044B|\u793A\u4F8B|\u4F8B\u5B50|\u539F\u5219|\u539F\u5247|\u89C4\u5219|\u6CE8\u610F|\u6280\u5DE7|\u573A\u666F|\u53C2\u8003|\u5E38\u89C1|\u4F8B\
|\u30EB\u30FC\u30EB|\u9805\u76EE|\u6B21\u306E\u30B9\u30C6\u30C3\u30D7|\uC608\uC2DC|\uC6D0\uCE59|\uADDC\uCE59|\uC8FC\uC758|\uCC38\uACE0`),vn=Ar("examples?|sample\
s?|templates?|beispiele?|exemples?|ejemplos?|exemplos?|\u043F\u0440\u0438\u043C\u0435\u0440\u044B?|\u793A\u4F8B|\u6A21\u677F|\u4F8B|\uC608\uC2DC"),Ka=Er(`add|an\
aly[sz]e|announce|apply|archive|ask|assemble|assess|assign|audit|back up|build|bump|calculate|call|capture|categori[sz]e|check|choose|clarify|classify|clean|clo\
ne|close|collect|commit|compare|compile|complete|compose|compute|configure|confirm|connect|convert|copy|create
  |decide|define|delete|deliver|deploy|describe|design|detect|determine|diagnose|discover|display|do|document|download|draft|edit|enable|ensure|enumerate|establ\
ish|evaluate|examine|execute|explain|explore|export|extract|fetch|figure|fill|filter|finali[sz]e|find|finish|fix|flag|format
  |gather|generate|get|give|go|group|handle|identify|implement|import|inform|initiali[sz]e|inspect|install|interview|investigate|invoke|isolate|iterate|launch|l\
ist|load|locate|log|look|make|map|mark|measure|merge|migrate|monitor|move|notify|offer|open|organi[sz]e|outline|output
  |parse|perform|pick|plan|post|prepare|present|preview|print|prioriti[sz]e|produce|propose|provide|publish|pull|push|query|read|rebase|recommend|record|refacto\
r|refine|register|release|remove|rename|render|repeat|replace|report|reproduce|request|research|resolve|restart|retrieve|return|review|rewrite|run
  |save|scaffold|scan|search|see|select|send|set|setup|share|ship|show|sort|spawn|split|stage|start|stop|submit|suggest|summari[sz]e|switch|sync|synthesi[sz]e|t\
ag|take|tell|test|trace|triage|understand|update|upload|validate|verify|wait|walk|watch|wire|write`),Xa=[new RegExp(`^(?:(?:first|then|next|now|finally|lastly|r\
e)[, -]+|(?:if|once|after|when|for each|based on) [^,]{1,80}, )?(?:${Ka})(?![a-z])`,"i"),/^(?:分析|创建|检查|确认|确定|执行|运行|生成|读取|收集|获取|验证|输出|更新|编写|提交|理解|识别|整理|准备|询问)/,
/(?:する|確認|作成|実行|取得|分析|報告|更新|生成|収集|修正|확인|작성|분석|실행|생성|수집|검증|파악|하기)[。.]?$/,new RegExp(
"^(?:verifi|analy|anali|identifi|crea|crie|cria|cr\xE9e|gener|g\xE9n\xE9r|ejecut|ex\xE9cut|execut|obten|obt[\xE9e]m|revis|pr\xFCf|erstell|\u043F\u0440\u043E\u0432\u0435\u0440|\u0441\u043E\u0437\u0434\u0430|\u0441\u043E\u0431\u0435\u0440|\u043E\u043F\u0440\u0435\u0434\u0435\u043B|\u0437\u0430\u043F\u0443\u0441\u0442)\\p{L}+",
"iu")],ze=e=>Xa.some(n=>n.test(e.replace(/^[^\p{L}]+/u,""))),as=e=>Fr.test(e)||!/^\W*[a-z]+\b/i.test(e)||/^\W*(?:the|an?|why|what|how|no|never|always|prefer|avoid)\b|^\W*\w+(?:[^s]s|ing|ion|ment|ity|ure|ance|ence|al|ic|ive|ed)\b|\w\w(?:ion|ment|ity|ing)s?\W*$/i.
test(e),Sr=/\b(?:options?|choices?|choose|pick one|one of|either|which (?:one|option|approach|would|do you))\b/i;var Hn=1;function Se(e){let[n,t]=[ls,Fr].map(i=>i.exec(e??""));return t?n&&n.index>t.index+t[0].length&&!/example|sample/i.test(t[0])?"procedure":"reference":n?
"procedure":void 0}function Et(e){let n=[];for(let t of e){let r=n.at(-1)?.at(-1);r&&(t.rank>=r.rank||t.rank>1&&Math.trunc(t.rank)===Math.trunc(r.rank))?n.at(-1)?.
push(t):n.push([t])}return n}var kn=e=>e.map((n,t)=>({...n,end:Math.min(n.end,(e[t+1]?.start??Number.POSITIVE_INFINITY)-1)}));var cs=["\u96F6\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341","zero one two three four five six seven eight nine ten","- i ii iii iv v vi vii vii\
i ix x"].map(e=>e.includes(" ")?e.split(" "):[...e]),Cr=String.raw`-?\d{1,4}(?:\.\d{1,3}){0,2}(?:-?[a-z](?![a-z])(?!-)|[–-]\d{1,3}(?=[.):]))?`,Za=`(?:${cs.flat().
filter(e=>e!=="-").join("|")}|[a-h])(?![\\p{L}\\d])`,Ja=String.raw`(?:\s*(?:of|/)\s*\d+)?[\s*_]*(?:[:：.．、)\]|·–—→-]+\s*)*`,Qa=String.raw`^(?:\[[ x]\]|[^\p{L}\d]){0,12}?`,
ec=[String.raw`(?<word>step|phase)s +(?<n>\d{1,3}[–-]\d{1,3})`,String.raw`(?<word>${os})[\s#_]*(?<n>${Cr}|(?<=\s)${Za}|[一二三四五六七八九十])`,String.
raw`第\s*(?<n>${Cr}|[零一二三四五六七八九十])\s*(?<word>步骤?|步驟|阶段|階段|段階|ステップ)`,String.raw`(?<n>\d{1,3})(?:\.? ?|-й )(?<word>단계|adım|шаг|этап)`,
String.raw`(?<n>${Cr})(?:\ufe0f?\u20e3|(?=[.)．、:：]|\s+[–—-]|\s+\p{Lu}))(?<word>)`,String.raw`part +(?<n>\d{1,2})(?<word>)`,"(?<n>[\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341])(?=\u3001)(?<\
word>)"].map(e=>new RegExp(`${Qa}${e}${Ja}`,"iu"));function he(e){for(let n of ec){let t=n.exec(e),{n:r,word:i}=t?.groups??{};if(!t||r===void 0||i===void 0)continue;
let s=Math.max(...cs.map(o=>o.indexOf(r.toLowerCase()))),u=/\d/.test(r)?Number.parseFloat(r):s>=0?s:Number.parseInt(r,36)-9;return{n:/[\da-z]/i.test(r)?r:String(
u),rank:u,word:i.toLowerCase(),rest:e.slice(t[0].length)}}}var nc={};function _r(e,n){let t=n||nc,r=typeof t.includeImageAlt=="boolean"?t.includeImageAlt:!0,i=typeof t.includeHtml=="boolean"?t.includeHtml:!0;return ps(e,
r,i)}function ps(e,n,t){if(tc(e)){if("value"in e)return e.type==="html"&&!t?"":e.value;if(n&&"alt"in e&&e.alt)return e.alt;if("children"in e)return fs(e.children,
n,t)}return Array.isArray(e)?fs(e,n,t):""}function fs(e,n,t){let r=[],i=-1;for(;++i<e.length;)r[i]=ps(e[i],n,t);return r.join("")}function tc(e){return!!(e&&typeof e==
"object")}var Ir={AElig:"\xC6",AMP:"&",Aacute:"\xC1",Abreve:"\u0102",Acirc:"\xC2",Acy:"\u0410",Afr:"\u{1D504}",Agrave:"\xC0",Alpha:"\u0391",Amacr:"\u0100",And:"\u2A53",Aogon:"\
\u0104",Aopf:"\u{1D538}",ApplyFunction:"\u2061",Aring:"\xC5",Ascr:"\u{1D49C}",Assign:"\u2254",Atilde:"\xC3",Auml:"\xC4",Backslash:"\u2216",Barv:"\u2AE7",Barwed:"\
\u2306",Bcy:"\u0411",Because:"\u2235",Bernoullis:"\u212C",Beta:"\u0392",Bfr:"\u{1D505}",Bopf:"\u{1D539}",Breve:"\u02D8",Bscr:"\u212C",Bumpeq:"\u224E",CHcy:"\u0427",
COPY:"\xA9",Cacute:"\u0106",Cap:"\u22D2",CapitalDifferentialD:"\u2145",Cayleys:"\u212D",Ccaron:"\u010C",Ccedil:"\xC7",Ccirc:"\u0108",Cconint:"\u2230",Cdot:"\u010A",
Cedilla:"\xB8",CenterDot:"\xB7",Cfr:"\u212D",Chi:"\u03A7",CircleDot:"\u2299",CircleMinus:"\u2296",CirclePlus:"\u2295",CircleTimes:"\u2297",ClockwiseContourIntegral:"\
\u2232",CloseCurlyDoubleQuote:"\u201D",CloseCurlyQuote:"\u2019",Colon:"\u2237",Colone:"\u2A74",Congruent:"\u2261",Conint:"\u222F",ContourIntegral:"\u222E",Copf:"\
\u2102",Coproduct:"\u2210",CounterClockwiseContourIntegral:"\u2233",Cross:"\u2A2F",Cscr:"\u{1D49E}",Cup:"\u22D3",CupCap:"\u224D",DD:"\u2145",DDotrahd:"\u2911",DJcy:"\
\u0402",DScy:"\u0405",DZcy:"\u040F",Dagger:"\u2021",Darr:"\u21A1",Dashv:"\u2AE4",Dcaron:"\u010E",Dcy:"\u0414",Del:"\u2207",Delta:"\u0394",Dfr:"\u{1D507}",DiacriticalAcute:"\
\xB4",DiacriticalDot:"\u02D9",DiacriticalDoubleAcute:"\u02DD",DiacriticalGrave:"`",DiacriticalTilde:"\u02DC",Diamond:"\u22C4",DifferentialD:"\u2146",Dopf:"\u{1D53B}",
Dot:"\xA8",DotDot:"\u20DC",DotEqual:"\u2250",DoubleContourIntegral:"\u222F",DoubleDot:"\xA8",DoubleDownArrow:"\u21D3",DoubleLeftArrow:"\u21D0",DoubleLeftRightArrow:"\
\u21D4",DoubleLeftTee:"\u2AE4",DoubleLongLeftArrow:"\u27F8",DoubleLongLeftRightArrow:"\u27FA",DoubleLongRightArrow:"\u27F9",DoubleRightArrow:"\u21D2",DoubleRightTee:"\
\u22A8",DoubleUpArrow:"\u21D1",DoubleUpDownArrow:"\u21D5",DoubleVerticalBar:"\u2225",DownArrow:"\u2193",DownArrowBar:"\u2913",DownArrowUpArrow:"\u21F5",DownBreve:"\
\u0311",DownLeftRightVector:"\u2950",DownLeftTeeVector:"\u295E",DownLeftVector:"\u21BD",DownLeftVectorBar:"\u2956",DownRightTeeVector:"\u295F",DownRightVector:"\
\u21C1",DownRightVectorBar:"\u2957",DownTee:"\u22A4",DownTeeArrow:"\u21A7",Downarrow:"\u21D3",Dscr:"\u{1D49F}",Dstrok:"\u0110",ENG:"\u014A",ETH:"\xD0",Eacute:"\xC9",
Ecaron:"\u011A",Ecirc:"\xCA",Ecy:"\u042D",Edot:"\u0116",Efr:"\u{1D508}",Egrave:"\xC8",Element:"\u2208",Emacr:"\u0112",EmptySmallSquare:"\u25FB",EmptyVerySmallSquare:"\
\u25AB",Eogon:"\u0118",Eopf:"\u{1D53C}",Epsilon:"\u0395",Equal:"\u2A75",EqualTilde:"\u2242",Equilibrium:"\u21CC",Escr:"\u2130",Esim:"\u2A73",Eta:"\u0397",Euml:"\
\xCB",Exists:"\u2203",ExponentialE:"\u2147",Fcy:"\u0424",Ffr:"\u{1D509}",FilledSmallSquare:"\u25FC",FilledVerySmallSquare:"\u25AA",Fopf:"\u{1D53D}",ForAll:"\u2200",
Fouriertrf:"\u2131",Fscr:"\u2131",GJcy:"\u0403",GT:">",Gamma:"\u0393",Gammad:"\u03DC",Gbreve:"\u011E",Gcedil:"\u0122",Gcirc:"\u011C",Gcy:"\u0413",Gdot:"\u0120",
Gfr:"\u{1D50A}",Gg:"\u22D9",Gopf:"\u{1D53E}",GreaterEqual:"\u2265",GreaterEqualLess:"\u22DB",GreaterFullEqual:"\u2267",GreaterGreater:"\u2AA2",GreaterLess:"\u2277",
GreaterSlantEqual:"\u2A7E",GreaterTilde:"\u2273",Gscr:"\u{1D4A2}",Gt:"\u226B",HARDcy:"\u042A",Hacek:"\u02C7",Hat:"^",Hcirc:"\u0124",Hfr:"\u210C",HilbertSpace:"\u210B",
Hopf:"\u210D",HorizontalLine:"\u2500",Hscr:"\u210B",Hstrok:"\u0126",HumpDownHump:"\u224E",HumpEqual:"\u224F",IEcy:"\u0415",IJlig:"\u0132",IOcy:"\u0401",Iacute:"\
\xCD",Icirc:"\xCE",Icy:"\u0418",Idot:"\u0130",Ifr:"\u2111",Igrave:"\xCC",Im:"\u2111",Imacr:"\u012A",ImaginaryI:"\u2148",Implies:"\u21D2",Int:"\u222C",Integral:"\
\u222B",Intersection:"\u22C2",InvisibleComma:"\u2063",InvisibleTimes:"\u2062",Iogon:"\u012E",Iopf:"\u{1D540}",Iota:"\u0399",Iscr:"\u2110",Itilde:"\u0128",Iukcy:"\
\u0406",Iuml:"\xCF",Jcirc:"\u0134",Jcy:"\u0419",Jfr:"\u{1D50D}",Jopf:"\u{1D541}",Jscr:"\u{1D4A5}",Jsercy:"\u0408",Jukcy:"\u0404",KHcy:"\u0425",KJcy:"\u040C",Kappa:"\
\u039A",Kcedil:"\u0136",Kcy:"\u041A",Kfr:"\u{1D50E}",Kopf:"\u{1D542}",Kscr:"\u{1D4A6}",LJcy:"\u0409",LT:"<",Lacute:"\u0139",Lambda:"\u039B",Lang:"\u27EA",Laplacetrf:"\
\u2112",Larr:"\u219E",Lcaron:"\u013D",Lcedil:"\u013B",Lcy:"\u041B",LeftAngleBracket:"\u27E8",LeftArrow:"\u2190",LeftArrowBar:"\u21E4",LeftArrowRightArrow:"\u21C6",
LeftCeiling:"\u2308",LeftDoubleBracket:"\u27E6",LeftDownTeeVector:"\u2961",LeftDownVector:"\u21C3",LeftDownVectorBar:"\u2959",LeftFloor:"\u230A",LeftRightArrow:"\
\u2194",LeftRightVector:"\u294E",LeftTee:"\u22A3",LeftTeeArrow:"\u21A4",LeftTeeVector:"\u295A",LeftTriangle:"\u22B2",LeftTriangleBar:"\u29CF",LeftTriangleEqual:"\
\u22B4",LeftUpDownVector:"\u2951",LeftUpTeeVector:"\u2960",LeftUpVector:"\u21BF",LeftUpVectorBar:"\u2958",LeftVector:"\u21BC",LeftVectorBar:"\u2952",Leftarrow:"\
\u21D0",Leftrightarrow:"\u21D4",LessEqualGreater:"\u22DA",LessFullEqual:"\u2266",LessGreater:"\u2276",LessLess:"\u2AA1",LessSlantEqual:"\u2A7D",LessTilde:"\u2272",
Lfr:"\u{1D50F}",Ll:"\u22D8",Lleftarrow:"\u21DA",Lmidot:"\u013F",LongLeftArrow:"\u27F5",LongLeftRightArrow:"\u27F7",LongRightArrow:"\u27F6",Longleftarrow:"\u27F8",
Longleftrightarrow:"\u27FA",Longrightarrow:"\u27F9",Lopf:"\u{1D543}",LowerLeftArrow:"\u2199",LowerRightArrow:"\u2198",Lscr:"\u2112",Lsh:"\u21B0",Lstrok:"\u0141",
Lt:"\u226A",Map:"\u2905",Mcy:"\u041C",MediumSpace:"\u205F",Mellintrf:"\u2133",Mfr:"\u{1D510}",MinusPlus:"\u2213",Mopf:"\u{1D544}",Mscr:"\u2133",Mu:"\u039C",NJcy:"\
\u040A",Nacute:"\u0143",Ncaron:"\u0147",Ncedil:"\u0145",Ncy:"\u041D",NegativeMediumSpace:"\u200B",NegativeThickSpace:"\u200B",NegativeThinSpace:"\u200B",NegativeVeryThinSpace:"\
\u200B",NestedGreaterGreater:"\u226B",NestedLessLess:"\u226A",NewLine:`
`,Nfr:"\u{1D511}",NoBreak:"\u2060",NonBreakingSpace:"\xA0",Nopf:"\u2115",Not:"\u2AEC",NotCongruent:"\u2262",NotCupCap:"\u226D",NotDoubleVerticalBar:"\u2226",NotElement:"\
\u2209",NotEqual:"\u2260",NotEqualTilde:"\u2242\u0338",NotExists:"\u2204",NotGreater:"\u226F",NotGreaterEqual:"\u2271",NotGreaterFullEqual:"\u2267\u0338",NotGreaterGreater:"\
\u226B\u0338",NotGreaterLess:"\u2279",NotGreaterSlantEqual:"\u2A7E\u0338",NotGreaterTilde:"\u2275",NotHumpDownHump:"\u224E\u0338",NotHumpEqual:"\u224F\u0338",NotLeftTriangle:"\
\u22EA",NotLeftTriangleBar:"\u29CF\u0338",NotLeftTriangleEqual:"\u22EC",NotLess:"\u226E",NotLessEqual:"\u2270",NotLessGreater:"\u2278",NotLessLess:"\u226A\u0338",
NotLessSlantEqual:"\u2A7D\u0338",NotLessTilde:"\u2274",NotNestedGreaterGreater:"\u2AA2\u0338",NotNestedLessLess:"\u2AA1\u0338",NotPrecedes:"\u2280",NotPrecedesEqual:"\
\u2AAF\u0338",NotPrecedesSlantEqual:"\u22E0",NotReverseElement:"\u220C",NotRightTriangle:"\u22EB",NotRightTriangleBar:"\u29D0\u0338",NotRightTriangleEqual:"\u22ED",
NotSquareSubset:"\u228F\u0338",NotSquareSubsetEqual:"\u22E2",NotSquareSuperset:"\u2290\u0338",NotSquareSupersetEqual:"\u22E3",NotSubset:"\u2282\u20D2",NotSubsetEqual:"\
\u2288",NotSucceeds:"\u2281",NotSucceedsEqual:"\u2AB0\u0338",NotSucceedsSlantEqual:"\u22E1",NotSucceedsTilde:"\u227F\u0338",NotSuperset:"\u2283\u20D2",NotSupersetEqual:"\
\u2289",NotTilde:"\u2241",NotTildeEqual:"\u2244",NotTildeFullEqual:"\u2247",NotTildeTilde:"\u2249",NotVerticalBar:"\u2224",Nscr:"\u{1D4A9}",Ntilde:"\xD1",Nu:"\u039D",
OElig:"\u0152",Oacute:"\xD3",Ocirc:"\xD4",Ocy:"\u041E",Odblac:"\u0150",Ofr:"\u{1D512}",Ograve:"\xD2",Omacr:"\u014C",Omega:"\u03A9",Omicron:"\u039F",Oopf:"\u{1D546}",
OpenCurlyDoubleQuote:"\u201C",OpenCurlyQuote:"\u2018",Or:"\u2A54",Oscr:"\u{1D4AA}",Oslash:"\xD8",Otilde:"\xD5",Otimes:"\u2A37",Ouml:"\xD6",OverBar:"\u203E",OverBrace:"\
\u23DE",OverBracket:"\u23B4",OverParenthesis:"\u23DC",PartialD:"\u2202",Pcy:"\u041F",Pfr:"\u{1D513}",Phi:"\u03A6",Pi:"\u03A0",PlusMinus:"\xB1",Poincareplane:"\u210C",
Popf:"\u2119",Pr:"\u2ABB",Precedes:"\u227A",PrecedesEqual:"\u2AAF",PrecedesSlantEqual:"\u227C",PrecedesTilde:"\u227E",Prime:"\u2033",Product:"\u220F",Proportion:"\
\u2237",Proportional:"\u221D",Pscr:"\u{1D4AB}",Psi:"\u03A8",QUOT:'"',Qfr:"\u{1D514}",Qopf:"\u211A",Qscr:"\u{1D4AC}",RBarr:"\u2910",REG:"\xAE",Racute:"\u0154",Rang:"\
\u27EB",Rarr:"\u21A0",Rarrtl:"\u2916",Rcaron:"\u0158",Rcedil:"\u0156",Rcy:"\u0420",Re:"\u211C",ReverseElement:"\u220B",ReverseEquilibrium:"\u21CB",ReverseUpEquilibrium:"\
\u296F",Rfr:"\u211C",Rho:"\u03A1",RightAngleBracket:"\u27E9",RightArrow:"\u2192",RightArrowBar:"\u21E5",RightArrowLeftArrow:"\u21C4",RightCeiling:"\u2309",RightDoubleBracket:"\
\u27E7",RightDownTeeVector:"\u295D",RightDownVector:"\u21C2",RightDownVectorBar:"\u2955",RightFloor:"\u230B",RightTee:"\u22A2",RightTeeArrow:"\u21A6",RightTeeVector:"\
\u295B",RightTriangle:"\u22B3",RightTriangleBar:"\u29D0",RightTriangleEqual:"\u22B5",RightUpDownVector:"\u294F",RightUpTeeVector:"\u295C",RightUpVector:"\u21BE",
RightUpVectorBar:"\u2954",RightVector:"\u21C0",RightVectorBar:"\u2953",Rightarrow:"\u21D2",Ropf:"\u211D",RoundImplies:"\u2970",Rrightarrow:"\u21DB",Rscr:"\u211B",
Rsh:"\u21B1",RuleDelayed:"\u29F4",SHCHcy:"\u0429",SHcy:"\u0428",SOFTcy:"\u042C",Sacute:"\u015A",Sc:"\u2ABC",Scaron:"\u0160",Scedil:"\u015E",Scirc:"\u015C",Scy:"\
\u0421",Sfr:"\u{1D516}",ShortDownArrow:"\u2193",ShortLeftArrow:"\u2190",ShortRightArrow:"\u2192",ShortUpArrow:"\u2191",Sigma:"\u03A3",SmallCircle:"\u2218",Sopf:"\
\u{1D54A}",Sqrt:"\u221A",Square:"\u25A1",SquareIntersection:"\u2293",SquareSubset:"\u228F",SquareSubsetEqual:"\u2291",SquareSuperset:"\u2290",SquareSupersetEqual:"\
\u2292",SquareUnion:"\u2294",Sscr:"\u{1D4AE}",Star:"\u22C6",Sub:"\u22D0",Subset:"\u22D0",SubsetEqual:"\u2286",Succeeds:"\u227B",SucceedsEqual:"\u2AB0",SucceedsSlantEqual:"\
\u227D",SucceedsTilde:"\u227F",SuchThat:"\u220B",Sum:"\u2211",Sup:"\u22D1",Superset:"\u2283",SupersetEqual:"\u2287",Supset:"\u22D1",THORN:"\xDE",TRADE:"\u2122",
TSHcy:"\u040B",TScy:"\u0426",Tab:"	",Tau:"\u03A4",Tcaron:"\u0164",Tcedil:"\u0162",Tcy:"\u0422",Tfr:"\u{1D517}",Therefore:"\u2234",Theta:"\u0398",ThickSpace:"\u205F\u200A",
ThinSpace:"\u2009",Tilde:"\u223C",TildeEqual:"\u2243",TildeFullEqual:"\u2245",TildeTilde:"\u2248",Topf:"\u{1D54B}",TripleDot:"\u20DB",Tscr:"\u{1D4AF}",Tstrok:"\u0166",
Uacute:"\xDA",Uarr:"\u219F",Uarrocir:"\u2949",Ubrcy:"\u040E",Ubreve:"\u016C",Ucirc:"\xDB",Ucy:"\u0423",Udblac:"\u0170",Ufr:"\u{1D518}",Ugrave:"\xD9",Umacr:"\u016A",
UnderBar:"_",UnderBrace:"\u23DF",UnderBracket:"\u23B5",UnderParenthesis:"\u23DD",Union:"\u22C3",UnionPlus:"\u228E",Uogon:"\u0172",Uopf:"\u{1D54C}",UpArrow:"\u2191",
UpArrowBar:"\u2912",UpArrowDownArrow:"\u21C5",UpDownArrow:"\u2195",UpEquilibrium:"\u296E",UpTee:"\u22A5",UpTeeArrow:"\u21A5",Uparrow:"\u21D1",Updownarrow:"\u21D5",
UpperLeftArrow:"\u2196",UpperRightArrow:"\u2197",Upsi:"\u03D2",Upsilon:"\u03A5",Uring:"\u016E",Uscr:"\u{1D4B0}",Utilde:"\u0168",Uuml:"\xDC",VDash:"\u22AB",Vbar:"\
\u2AEB",Vcy:"\u0412",Vdash:"\u22A9",Vdashl:"\u2AE6",Vee:"\u22C1",Verbar:"\u2016",Vert:"\u2016",VerticalBar:"\u2223",VerticalLine:"|",VerticalSeparator:"\u2758",
VerticalTilde:"\u2240",VeryThinSpace:"\u200A",Vfr:"\u{1D519}",Vopf:"\u{1D54D}",Vscr:"\u{1D4B1}",Vvdash:"\u22AA",Wcirc:"\u0174",Wedge:"\u22C0",Wfr:"\u{1D51A}",Wopf:"\
\u{1D54E}",Wscr:"\u{1D4B2}",Xfr:"\u{1D51B}",Xi:"\u039E",Xopf:"\u{1D54F}",Xscr:"\u{1D4B3}",YAcy:"\u042F",YIcy:"\u0407",YUcy:"\u042E",Yacute:"\xDD",Ycirc:"\u0176",
Ycy:"\u042B",Yfr:"\u{1D51C}",Yopf:"\u{1D550}",Yscr:"\u{1D4B4}",Yuml:"\u0178",ZHcy:"\u0416",Zacute:"\u0179",Zcaron:"\u017D",Zcy:"\u0417",Zdot:"\u017B",ZeroWidthSpace:"\
\u200B",Zeta:"\u0396",Zfr:"\u2128",Zopf:"\u2124",Zscr:"\u{1D4B5}",aacute:"\xE1",abreve:"\u0103",ac:"\u223E",acE:"\u223E\u0333",acd:"\u223F",acirc:"\xE2",acute:"\
\xB4",acy:"\u0430",aelig:"\xE6",af:"\u2061",afr:"\u{1D51E}",agrave:"\xE0",alefsym:"\u2135",aleph:"\u2135",alpha:"\u03B1",amacr:"\u0101",amalg:"\u2A3F",amp:"&",and:"\
\u2227",andand:"\u2A55",andd:"\u2A5C",andslope:"\u2A58",andv:"\u2A5A",ang:"\u2220",ange:"\u29A4",angle:"\u2220",angmsd:"\u2221",angmsdaa:"\u29A8",angmsdab:"\u29A9",
angmsdac:"\u29AA",angmsdad:"\u29AB",angmsdae:"\u29AC",angmsdaf:"\u29AD",angmsdag:"\u29AE",angmsdah:"\u29AF",angrt:"\u221F",angrtvb:"\u22BE",angrtvbd:"\u299D",angsph:"\
\u2222",angst:"\xC5",angzarr:"\u237C",aogon:"\u0105",aopf:"\u{1D552}",ap:"\u2248",apE:"\u2A70",apacir:"\u2A6F",ape:"\u224A",apid:"\u224B",apos:"'",approx:"\u2248",
approxeq:"\u224A",aring:"\xE5",ascr:"\u{1D4B6}",ast:"*",asymp:"\u2248",asympeq:"\u224D",atilde:"\xE3",auml:"\xE4",awconint:"\u2233",awint:"\u2A11",bNot:"\u2AED",
backcong:"\u224C",backepsilon:"\u03F6",backprime:"\u2035",backsim:"\u223D",backsimeq:"\u22CD",barvee:"\u22BD",barwed:"\u2305",barwedge:"\u2305",bbrk:"\u23B5",bbrktbrk:"\
\u23B6",bcong:"\u224C",bcy:"\u0431",bdquo:"\u201E",becaus:"\u2235",because:"\u2235",bemptyv:"\u29B0",bepsi:"\u03F6",bernou:"\u212C",beta:"\u03B2",beth:"\u2136",
between:"\u226C",bfr:"\u{1D51F}",bigcap:"\u22C2",bigcirc:"\u25EF",bigcup:"\u22C3",bigodot:"\u2A00",bigoplus:"\u2A01",bigotimes:"\u2A02",bigsqcup:"\u2A06",bigstar:"\
\u2605",bigtriangledown:"\u25BD",bigtriangleup:"\u25B3",biguplus:"\u2A04",bigvee:"\u22C1",bigwedge:"\u22C0",bkarow:"\u290D",blacklozenge:"\u29EB",blacksquare:"\u25AA",
blacktriangle:"\u25B4",blacktriangledown:"\u25BE",blacktriangleleft:"\u25C2",blacktriangleright:"\u25B8",blank:"\u2423",blk12:"\u2592",blk14:"\u2591",blk34:"\u2593",
block:"\u2588",bne:"=\u20E5",bnequiv:"\u2261\u20E5",bnot:"\u2310",bopf:"\u{1D553}",bot:"\u22A5",bottom:"\u22A5",bowtie:"\u22C8",boxDL:"\u2557",boxDR:"\u2554",boxDl:"\
\u2556",boxDr:"\u2553",boxH:"\u2550",boxHD:"\u2566",boxHU:"\u2569",boxHd:"\u2564",boxHu:"\u2567",boxUL:"\u255D",boxUR:"\u255A",boxUl:"\u255C",boxUr:"\u2559",boxV:"\
\u2551",boxVH:"\u256C",boxVL:"\u2563",boxVR:"\u2560",boxVh:"\u256B",boxVl:"\u2562",boxVr:"\u255F",boxbox:"\u29C9",boxdL:"\u2555",boxdR:"\u2552",boxdl:"\u2510",boxdr:"\
\u250C",boxh:"\u2500",boxhD:"\u2565",boxhU:"\u2568",boxhd:"\u252C",boxhu:"\u2534",boxminus:"\u229F",boxplus:"\u229E",boxtimes:"\u22A0",boxuL:"\u255B",boxuR:"\u2558",
boxul:"\u2518",boxur:"\u2514",boxv:"\u2502",boxvH:"\u256A",boxvL:"\u2561",boxvR:"\u255E",boxvh:"\u253C",boxvl:"\u2524",boxvr:"\u251C",bprime:"\u2035",breve:"\u02D8",
brvbar:"\xA6",bscr:"\u{1D4B7}",bsemi:"\u204F",bsim:"\u223D",bsime:"\u22CD",bsol:"\\",bsolb:"\u29C5",bsolhsub:"\u27C8",bull:"\u2022",bullet:"\u2022",bump:"\u224E",
bumpE:"\u2AAE",bumpe:"\u224F",bumpeq:"\u224F",cacute:"\u0107",cap:"\u2229",capand:"\u2A44",capbrcup:"\u2A49",capcap:"\u2A4B",capcup:"\u2A47",capdot:"\u2A40",caps:"\
\u2229\uFE00",caret:"\u2041",caron:"\u02C7",ccaps:"\u2A4D",ccaron:"\u010D",ccedil:"\xE7",ccirc:"\u0109",ccups:"\u2A4C",ccupssm:"\u2A50",cdot:"\u010B",cedil:"\xB8",
cemptyv:"\u29B2",cent:"\xA2",centerdot:"\xB7",cfr:"\u{1D520}",chcy:"\u0447",check:"\u2713",checkmark:"\u2713",chi:"\u03C7",cir:"\u25CB",cirE:"\u29C3",circ:"\u02C6",
circeq:"\u2257",circlearrowleft:"\u21BA",circlearrowright:"\u21BB",circledR:"\xAE",circledS:"\u24C8",circledast:"\u229B",circledcirc:"\u229A",circleddash:"\u229D",
cire:"\u2257",cirfnint:"\u2A10",cirmid:"\u2AEF",cirscir:"\u29C2",clubs:"\u2663",clubsuit:"\u2663",colon:":",colone:"\u2254",coloneq:"\u2254",comma:",",commat:"@",
comp:"\u2201",compfn:"\u2218",complement:"\u2201",complexes:"\u2102",cong:"\u2245",congdot:"\u2A6D",conint:"\u222E",copf:"\u{1D554}",coprod:"\u2210",copy:"\xA9",
copysr:"\u2117",crarr:"\u21B5",cross:"\u2717",cscr:"\u{1D4B8}",csub:"\u2ACF",csube:"\u2AD1",csup:"\u2AD0",csupe:"\u2AD2",ctdot:"\u22EF",cudarrl:"\u2938",cudarrr:"\
\u2935",cuepr:"\u22DE",cuesc:"\u22DF",cularr:"\u21B6",cularrp:"\u293D",cup:"\u222A",cupbrcap:"\u2A48",cupcap:"\u2A46",cupcup:"\u2A4A",cupdot:"\u228D",cupor:"\u2A45",
cups:"\u222A\uFE00",curarr:"\u21B7",curarrm:"\u293C",curlyeqprec:"\u22DE",curlyeqsucc:"\u22DF",curlyvee:"\u22CE",curlywedge:"\u22CF",curren:"\xA4",curvearrowleft:"\
\u21B6",curvearrowright:"\u21B7",cuvee:"\u22CE",cuwed:"\u22CF",cwconint:"\u2232",cwint:"\u2231",cylcty:"\u232D",dArr:"\u21D3",dHar:"\u2965",dagger:"\u2020",daleth:"\
\u2138",darr:"\u2193",dash:"\u2010",dashv:"\u22A3",dbkarow:"\u290F",dblac:"\u02DD",dcaron:"\u010F",dcy:"\u0434",dd:"\u2146",ddagger:"\u2021",ddarr:"\u21CA",ddotseq:"\
\u2A77",deg:"\xB0",delta:"\u03B4",demptyv:"\u29B1",dfisht:"\u297F",dfr:"\u{1D521}",dharl:"\u21C3",dharr:"\u21C2",diam:"\u22C4",diamond:"\u22C4",diamondsuit:"\u2666",
diams:"\u2666",die:"\xA8",digamma:"\u03DD",disin:"\u22F2",div:"\xF7",divide:"\xF7",divideontimes:"\u22C7",divonx:"\u22C7",djcy:"\u0452",dlcorn:"\u231E",dlcrop:"\
\u230D",dollar:"$",dopf:"\u{1D555}",dot:"\u02D9",doteq:"\u2250",doteqdot:"\u2251",dotminus:"\u2238",dotplus:"\u2214",dotsquare:"\u22A1",doublebarwedge:"\u2306",
downarrow:"\u2193",downdownarrows:"\u21CA",downharpoonleft:"\u21C3",downharpoonright:"\u21C2",drbkarow:"\u2910",drcorn:"\u231F",drcrop:"\u230C",dscr:"\u{1D4B9}",
dscy:"\u0455",dsol:"\u29F6",dstrok:"\u0111",dtdot:"\u22F1",dtri:"\u25BF",dtrif:"\u25BE",duarr:"\u21F5",duhar:"\u296F",dwangle:"\u29A6",dzcy:"\u045F",dzigrarr:"\u27FF",
eDDot:"\u2A77",eDot:"\u2251",eacute:"\xE9",easter:"\u2A6E",ecaron:"\u011B",ecir:"\u2256",ecirc:"\xEA",ecolon:"\u2255",ecy:"\u044D",edot:"\u0117",ee:"\u2147",efDot:"\
\u2252",efr:"\u{1D522}",eg:"\u2A9A",egrave:"\xE8",egs:"\u2A96",egsdot:"\u2A98",el:"\u2A99",elinters:"\u23E7",ell:"\u2113",els:"\u2A95",elsdot:"\u2A97",emacr:"\u0113",
empty:"\u2205",emptyset:"\u2205",emptyv:"\u2205",emsp13:"\u2004",emsp14:"\u2005",emsp:"\u2003",eng:"\u014B",ensp:"\u2002",eogon:"\u0119",eopf:"\u{1D556}",epar:"\
\u22D5",eparsl:"\u29E3",eplus:"\u2A71",epsi:"\u03B5",epsilon:"\u03B5",epsiv:"\u03F5",eqcirc:"\u2256",eqcolon:"\u2255",eqsim:"\u2242",eqslantgtr:"\u2A96",eqslantless:"\
\u2A95",equals:"=",equest:"\u225F",equiv:"\u2261",equivDD:"\u2A78",eqvparsl:"\u29E5",erDot:"\u2253",erarr:"\u2971",escr:"\u212F",esdot:"\u2250",esim:"\u2242",eta:"\
\u03B7",eth:"\xF0",euml:"\xEB",euro:"\u20AC",excl:"!",exist:"\u2203",expectation:"\u2130",exponentiale:"\u2147",fallingdotseq:"\u2252",fcy:"\u0444",female:"\u2640",
ffilig:"\uFB03",fflig:"\uFB00",ffllig:"\uFB04",ffr:"\u{1D523}",filig:"\uFB01",fjlig:"fj",flat:"\u266D",fllig:"\uFB02",fltns:"\u25B1",fnof:"\u0192",fopf:"\u{1D557}",
forall:"\u2200",fork:"\u22D4",forkv:"\u2AD9",fpartint:"\u2A0D",frac12:"\xBD",frac13:"\u2153",frac14:"\xBC",frac15:"\u2155",frac16:"\u2159",frac18:"\u215B",frac23:"\
\u2154",frac25:"\u2156",frac34:"\xBE",frac35:"\u2157",frac38:"\u215C",frac45:"\u2158",frac56:"\u215A",frac58:"\u215D",frac78:"\u215E",frasl:"\u2044",frown:"\u2322",
fscr:"\u{1D4BB}",gE:"\u2267",gEl:"\u2A8C",gacute:"\u01F5",gamma:"\u03B3",gammad:"\u03DD",gap:"\u2A86",gbreve:"\u011F",gcirc:"\u011D",gcy:"\u0433",gdot:"\u0121",
ge:"\u2265",gel:"\u22DB",geq:"\u2265",geqq:"\u2267",geqslant:"\u2A7E",ges:"\u2A7E",gescc:"\u2AA9",gesdot:"\u2A80",gesdoto:"\u2A82",gesdotol:"\u2A84",gesl:"\u22DB\uFE00",
gesles:"\u2A94",gfr:"\u{1D524}",gg:"\u226B",ggg:"\u22D9",gimel:"\u2137",gjcy:"\u0453",gl:"\u2277",glE:"\u2A92",gla:"\u2AA5",glj:"\u2AA4",gnE:"\u2269",gnap:"\u2A8A",
gnapprox:"\u2A8A",gne:"\u2A88",gneq:"\u2A88",gneqq:"\u2269",gnsim:"\u22E7",gopf:"\u{1D558}",grave:"`",gscr:"\u210A",gsim:"\u2273",gsime:"\u2A8E",gsiml:"\u2A90",
gt:">",gtcc:"\u2AA7",gtcir:"\u2A7A",gtdot:"\u22D7",gtlPar:"\u2995",gtquest:"\u2A7C",gtrapprox:"\u2A86",gtrarr:"\u2978",gtrdot:"\u22D7",gtreqless:"\u22DB",gtreqqless:"\
\u2A8C",gtrless:"\u2277",gtrsim:"\u2273",gvertneqq:"\u2269\uFE00",gvnE:"\u2269\uFE00",hArr:"\u21D4",hairsp:"\u200A",half:"\xBD",hamilt:"\u210B",hardcy:"\u044A",
harr:"\u2194",harrcir:"\u2948",harrw:"\u21AD",hbar:"\u210F",hcirc:"\u0125",hearts:"\u2665",heartsuit:"\u2665",hellip:"\u2026",hercon:"\u22B9",hfr:"\u{1D525}",hksearow:"\
\u2925",hkswarow:"\u2926",hoarr:"\u21FF",homtht:"\u223B",hookleftarrow:"\u21A9",hookrightarrow:"\u21AA",hopf:"\u{1D559}",horbar:"\u2015",hscr:"\u{1D4BD}",hslash:"\
\u210F",hstrok:"\u0127",hybull:"\u2043",hyphen:"\u2010",iacute:"\xED",ic:"\u2063",icirc:"\xEE",icy:"\u0438",iecy:"\u0435",iexcl:"\xA1",iff:"\u21D4",ifr:"\u{1D526}",
igrave:"\xEC",ii:"\u2148",iiiint:"\u2A0C",iiint:"\u222D",iinfin:"\u29DC",iiota:"\u2129",ijlig:"\u0133",imacr:"\u012B",image:"\u2111",imagline:"\u2110",imagpart:"\
\u2111",imath:"\u0131",imof:"\u22B7",imped:"\u01B5",in:"\u2208",incare:"\u2105",infin:"\u221E",infintie:"\u29DD",inodot:"\u0131",int:"\u222B",intcal:"\u22BA",integers:"\
\u2124",intercal:"\u22BA",intlarhk:"\u2A17",intprod:"\u2A3C",iocy:"\u0451",iogon:"\u012F",iopf:"\u{1D55A}",iota:"\u03B9",iprod:"\u2A3C",iquest:"\xBF",iscr:"\u{1D4BE}",
isin:"\u2208",isinE:"\u22F9",isindot:"\u22F5",isins:"\u22F4",isinsv:"\u22F3",isinv:"\u2208",it:"\u2062",itilde:"\u0129",iukcy:"\u0456",iuml:"\xEF",jcirc:"\u0135",
jcy:"\u0439",jfr:"\u{1D527}",jmath:"\u0237",jopf:"\u{1D55B}",jscr:"\u{1D4BF}",jsercy:"\u0458",jukcy:"\u0454",kappa:"\u03BA",kappav:"\u03F0",kcedil:"\u0137",kcy:"\
\u043A",kfr:"\u{1D528}",kgreen:"\u0138",khcy:"\u0445",kjcy:"\u045C",kopf:"\u{1D55C}",kscr:"\u{1D4C0}",lAarr:"\u21DA",lArr:"\u21D0",lAtail:"\u291B",lBarr:"\u290E",
lE:"\u2266",lEg:"\u2A8B",lHar:"\u2962",lacute:"\u013A",laemptyv:"\u29B4",lagran:"\u2112",lambda:"\u03BB",lang:"\u27E8",langd:"\u2991",langle:"\u27E8",lap:"\u2A85",
laquo:"\xAB",larr:"\u2190",larrb:"\u21E4",larrbfs:"\u291F",larrfs:"\u291D",larrhk:"\u21A9",larrlp:"\u21AB",larrpl:"\u2939",larrsim:"\u2973",larrtl:"\u21A2",lat:"\
\u2AAB",latail:"\u2919",late:"\u2AAD",lates:"\u2AAD\uFE00",lbarr:"\u290C",lbbrk:"\u2772",lbrace:"{",lbrack:"[",lbrke:"\u298B",lbrksld:"\u298F",lbrkslu:"\u298D",
lcaron:"\u013E",lcedil:"\u013C",lceil:"\u2308",lcub:"{",lcy:"\u043B",ldca:"\u2936",ldquo:"\u201C",ldquor:"\u201E",ldrdhar:"\u2967",ldrushar:"\u294B",ldsh:"\u21B2",
le:"\u2264",leftarrow:"\u2190",leftarrowtail:"\u21A2",leftharpoondown:"\u21BD",leftharpoonup:"\u21BC",leftleftarrows:"\u21C7",leftrightarrow:"\u2194",leftrightarrows:"\
\u21C6",leftrightharpoons:"\u21CB",leftrightsquigarrow:"\u21AD",leftthreetimes:"\u22CB",leg:"\u22DA",leq:"\u2264",leqq:"\u2266",leqslant:"\u2A7D",les:"\u2A7D",lescc:"\
\u2AA8",lesdot:"\u2A7F",lesdoto:"\u2A81",lesdotor:"\u2A83",lesg:"\u22DA\uFE00",lesges:"\u2A93",lessapprox:"\u2A85",lessdot:"\u22D6",lesseqgtr:"\u22DA",lesseqqgtr:"\
\u2A8B",lessgtr:"\u2276",lesssim:"\u2272",lfisht:"\u297C",lfloor:"\u230A",lfr:"\u{1D529}",lg:"\u2276",lgE:"\u2A91",lhard:"\u21BD",lharu:"\u21BC",lharul:"\u296A",
lhblk:"\u2584",ljcy:"\u0459",ll:"\u226A",llarr:"\u21C7",llcorner:"\u231E",llhard:"\u296B",lltri:"\u25FA",lmidot:"\u0140",lmoust:"\u23B0",lmoustache:"\u23B0",lnE:"\
\u2268",lnap:"\u2A89",lnapprox:"\u2A89",lne:"\u2A87",lneq:"\u2A87",lneqq:"\u2268",lnsim:"\u22E6",loang:"\u27EC",loarr:"\u21FD",lobrk:"\u27E6",longleftarrow:"\u27F5",
longleftrightarrow:"\u27F7",longmapsto:"\u27FC",longrightarrow:"\u27F6",looparrowleft:"\u21AB",looparrowright:"\u21AC",lopar:"\u2985",lopf:"\u{1D55D}",loplus:"\u2A2D",
lotimes:"\u2A34",lowast:"\u2217",lowbar:"_",loz:"\u25CA",lozenge:"\u25CA",lozf:"\u29EB",lpar:"(",lparlt:"\u2993",lrarr:"\u21C6",lrcorner:"\u231F",lrhar:"\u21CB",
lrhard:"\u296D",lrm:"\u200E",lrtri:"\u22BF",lsaquo:"\u2039",lscr:"\u{1D4C1}",lsh:"\u21B0",lsim:"\u2272",lsime:"\u2A8D",lsimg:"\u2A8F",lsqb:"[",lsquo:"\u2018",lsquor:"\
\u201A",lstrok:"\u0142",lt:"<",ltcc:"\u2AA6",ltcir:"\u2A79",ltdot:"\u22D6",lthree:"\u22CB",ltimes:"\u22C9",ltlarr:"\u2976",ltquest:"\u2A7B",ltrPar:"\u2996",ltri:"\
\u25C3",ltrie:"\u22B4",ltrif:"\u25C2",lurdshar:"\u294A",luruhar:"\u2966",lvertneqq:"\u2268\uFE00",lvnE:"\u2268\uFE00",mDDot:"\u223A",macr:"\xAF",male:"\u2642",malt:"\
\u2720",maltese:"\u2720",map:"\u21A6",mapsto:"\u21A6",mapstodown:"\u21A7",mapstoleft:"\u21A4",mapstoup:"\u21A5",marker:"\u25AE",mcomma:"\u2A29",mcy:"\u043C",mdash:"\
\u2014",measuredangle:"\u2221",mfr:"\u{1D52A}",mho:"\u2127",micro:"\xB5",mid:"\u2223",midast:"*",midcir:"\u2AF0",middot:"\xB7",minus:"\u2212",minusb:"\u229F",minusd:"\
\u2238",minusdu:"\u2A2A",mlcp:"\u2ADB",mldr:"\u2026",mnplus:"\u2213",models:"\u22A7",mopf:"\u{1D55E}",mp:"\u2213",mscr:"\u{1D4C2}",mstpos:"\u223E",mu:"\u03BC",multimap:"\
\u22B8",mumap:"\u22B8",nGg:"\u22D9\u0338",nGt:"\u226B\u20D2",nGtv:"\u226B\u0338",nLeftarrow:"\u21CD",nLeftrightarrow:"\u21CE",nLl:"\u22D8\u0338",nLt:"\u226A\u20D2",
nLtv:"\u226A\u0338",nRightarrow:"\u21CF",nVDash:"\u22AF",nVdash:"\u22AE",nabla:"\u2207",nacute:"\u0144",nang:"\u2220\u20D2",nap:"\u2249",napE:"\u2A70\u0338",napid:"\
\u224B\u0338",napos:"\u0149",napprox:"\u2249",natur:"\u266E",natural:"\u266E",naturals:"\u2115",nbsp:"\xA0",nbump:"\u224E\u0338",nbumpe:"\u224F\u0338",ncap:"\u2A43",
ncaron:"\u0148",ncedil:"\u0146",ncong:"\u2247",ncongdot:"\u2A6D\u0338",ncup:"\u2A42",ncy:"\u043D",ndash:"\u2013",ne:"\u2260",neArr:"\u21D7",nearhk:"\u2924",nearr:"\
\u2197",nearrow:"\u2197",nedot:"\u2250\u0338",nequiv:"\u2262",nesear:"\u2928",nesim:"\u2242\u0338",nexist:"\u2204",nexists:"\u2204",nfr:"\u{1D52B}",ngE:"\u2267\u0338",
nge:"\u2271",ngeq:"\u2271",ngeqq:"\u2267\u0338",ngeqslant:"\u2A7E\u0338",nges:"\u2A7E\u0338",ngsim:"\u2275",ngt:"\u226F",ngtr:"\u226F",nhArr:"\u21CE",nharr:"\u21AE",
nhpar:"\u2AF2",ni:"\u220B",nis:"\u22FC",nisd:"\u22FA",niv:"\u220B",njcy:"\u045A",nlArr:"\u21CD",nlE:"\u2266\u0338",nlarr:"\u219A",nldr:"\u2025",nle:"\u2270",nleftarrow:"\
\u219A",nleftrightarrow:"\u21AE",nleq:"\u2270",nleqq:"\u2266\u0338",nleqslant:"\u2A7D\u0338",nles:"\u2A7D\u0338",nless:"\u226E",nlsim:"\u2274",nlt:"\u226E",nltri:"\
\u22EA",nltrie:"\u22EC",nmid:"\u2224",nopf:"\u{1D55F}",not:"\xAC",notin:"\u2209",notinE:"\u22F9\u0338",notindot:"\u22F5\u0338",notinva:"\u2209",notinvb:"\u22F7",
notinvc:"\u22F6",notni:"\u220C",notniva:"\u220C",notnivb:"\u22FE",notnivc:"\u22FD",npar:"\u2226",nparallel:"\u2226",nparsl:"\u2AFD\u20E5",npart:"\u2202\u0338",npolint:"\
\u2A14",npr:"\u2280",nprcue:"\u22E0",npre:"\u2AAF\u0338",nprec:"\u2280",npreceq:"\u2AAF\u0338",nrArr:"\u21CF",nrarr:"\u219B",nrarrc:"\u2933\u0338",nrarrw:"\u219D\u0338",
nrightarrow:"\u219B",nrtri:"\u22EB",nrtrie:"\u22ED",nsc:"\u2281",nsccue:"\u22E1",nsce:"\u2AB0\u0338",nscr:"\u{1D4C3}",nshortmid:"\u2224",nshortparallel:"\u2226",
nsim:"\u2241",nsime:"\u2244",nsimeq:"\u2244",nsmid:"\u2224",nspar:"\u2226",nsqsube:"\u22E2",nsqsupe:"\u22E3",nsub:"\u2284",nsubE:"\u2AC5\u0338",nsube:"\u2288",nsubset:"\
\u2282\u20D2",nsubseteq:"\u2288",nsubseteqq:"\u2AC5\u0338",nsucc:"\u2281",nsucceq:"\u2AB0\u0338",nsup:"\u2285",nsupE:"\u2AC6\u0338",nsupe:"\u2289",nsupset:"\u2283\u20D2",
nsupseteq:"\u2289",nsupseteqq:"\u2AC6\u0338",ntgl:"\u2279",ntilde:"\xF1",ntlg:"\u2278",ntriangleleft:"\u22EA",ntrianglelefteq:"\u22EC",ntriangleright:"\u22EB",ntrianglerighteq:"\
\u22ED",nu:"\u03BD",num:"#",numero:"\u2116",numsp:"\u2007",nvDash:"\u22AD",nvHarr:"\u2904",nvap:"\u224D\u20D2",nvdash:"\u22AC",nvge:"\u2265\u20D2",nvgt:">\u20D2",
nvinfin:"\u29DE",nvlArr:"\u2902",nvle:"\u2264\u20D2",nvlt:"<\u20D2",nvltrie:"\u22B4\u20D2",nvrArr:"\u2903",nvrtrie:"\u22B5\u20D2",nvsim:"\u223C\u20D2",nwArr:"\u21D6",
nwarhk:"\u2923",nwarr:"\u2196",nwarrow:"\u2196",nwnear:"\u2927",oS:"\u24C8",oacute:"\xF3",oast:"\u229B",ocir:"\u229A",ocirc:"\xF4",ocy:"\u043E",odash:"\u229D",odblac:"\
\u0151",odiv:"\u2A38",odot:"\u2299",odsold:"\u29BC",oelig:"\u0153",ofcir:"\u29BF",ofr:"\u{1D52C}",ogon:"\u02DB",ograve:"\xF2",ogt:"\u29C1",ohbar:"\u29B5",ohm:"\u03A9",
oint:"\u222E",olarr:"\u21BA",olcir:"\u29BE",olcross:"\u29BB",oline:"\u203E",olt:"\u29C0",omacr:"\u014D",omega:"\u03C9",omicron:"\u03BF",omid:"\u29B6",ominus:"\u2296",
oopf:"\u{1D560}",opar:"\u29B7",operp:"\u29B9",oplus:"\u2295",or:"\u2228",orarr:"\u21BB",ord:"\u2A5D",order:"\u2134",orderof:"\u2134",ordf:"\xAA",ordm:"\xBA",origof:"\
\u22B6",oror:"\u2A56",orslope:"\u2A57",orv:"\u2A5B",oscr:"\u2134",oslash:"\xF8",osol:"\u2298",otilde:"\xF5",otimes:"\u2297",otimesas:"\u2A36",ouml:"\xF6",ovbar:"\
\u233D",par:"\u2225",para:"\xB6",parallel:"\u2225",parsim:"\u2AF3",parsl:"\u2AFD",part:"\u2202",pcy:"\u043F",percnt:"%",period:".",permil:"\u2030",perp:"\u22A5",
pertenk:"\u2031",pfr:"\u{1D52D}",phi:"\u03C6",phiv:"\u03D5",phmmat:"\u2133",phone:"\u260E",pi:"\u03C0",pitchfork:"\u22D4",piv:"\u03D6",planck:"\u210F",planckh:"\
\u210E",plankv:"\u210F",plus:"+",plusacir:"\u2A23",plusb:"\u229E",pluscir:"\u2A22",plusdo:"\u2214",plusdu:"\u2A25",pluse:"\u2A72",plusmn:"\xB1",plussim:"\u2A26",
plustwo:"\u2A27",pm:"\xB1",pointint:"\u2A15",popf:"\u{1D561}",pound:"\xA3",pr:"\u227A",prE:"\u2AB3",prap:"\u2AB7",prcue:"\u227C",pre:"\u2AAF",prec:"\u227A",precapprox:"\
\u2AB7",preccurlyeq:"\u227C",preceq:"\u2AAF",precnapprox:"\u2AB9",precneqq:"\u2AB5",precnsim:"\u22E8",precsim:"\u227E",prime:"\u2032",primes:"\u2119",prnE:"\u2AB5",
prnap:"\u2AB9",prnsim:"\u22E8",prod:"\u220F",profalar:"\u232E",profline:"\u2312",profsurf:"\u2313",prop:"\u221D",propto:"\u221D",prsim:"\u227E",prurel:"\u22B0",
pscr:"\u{1D4C5}",psi:"\u03C8",puncsp:"\u2008",qfr:"\u{1D52E}",qint:"\u2A0C",qopf:"\u{1D562}",qprime:"\u2057",qscr:"\u{1D4C6}",quaternions:"\u210D",quatint:"\u2A16",
quest:"?",questeq:"\u225F",quot:'"',rAarr:"\u21DB",rArr:"\u21D2",rAtail:"\u291C",rBarr:"\u290F",rHar:"\u2964",race:"\u223D\u0331",racute:"\u0155",radic:"\u221A",
raemptyv:"\u29B3",rang:"\u27E9",rangd:"\u2992",range:"\u29A5",rangle:"\u27E9",raquo:"\xBB",rarr:"\u2192",rarrap:"\u2975",rarrb:"\u21E5",rarrbfs:"\u2920",rarrc:"\
\u2933",rarrfs:"\u291E",rarrhk:"\u21AA",rarrlp:"\u21AC",rarrpl:"\u2945",rarrsim:"\u2974",rarrtl:"\u21A3",rarrw:"\u219D",ratail:"\u291A",ratio:"\u2236",rationals:"\
\u211A",rbarr:"\u290D",rbbrk:"\u2773",rbrace:"}",rbrack:"]",rbrke:"\u298C",rbrksld:"\u298E",rbrkslu:"\u2990",rcaron:"\u0159",rcedil:"\u0157",rceil:"\u2309",rcub:"\
}",rcy:"\u0440",rdca:"\u2937",rdldhar:"\u2969",rdquo:"\u201D",rdquor:"\u201D",rdsh:"\u21B3",real:"\u211C",realine:"\u211B",realpart:"\u211C",reals:"\u211D",rect:"\
\u25AD",reg:"\xAE",rfisht:"\u297D",rfloor:"\u230B",rfr:"\u{1D52F}",rhard:"\u21C1",rharu:"\u21C0",rharul:"\u296C",rho:"\u03C1",rhov:"\u03F1",rightarrow:"\u2192",
rightarrowtail:"\u21A3",rightharpoondown:"\u21C1",rightharpoonup:"\u21C0",rightleftarrows:"\u21C4",rightleftharpoons:"\u21CC",rightrightarrows:"\u21C9",rightsquigarrow:"\
\u219D",rightthreetimes:"\u22CC",ring:"\u02DA",risingdotseq:"\u2253",rlarr:"\u21C4",rlhar:"\u21CC",rlm:"\u200F",rmoust:"\u23B1",rmoustache:"\u23B1",rnmid:"\u2AEE",
roang:"\u27ED",roarr:"\u21FE",robrk:"\u27E7",ropar:"\u2986",ropf:"\u{1D563}",roplus:"\u2A2E",rotimes:"\u2A35",rpar:")",rpargt:"\u2994",rppolint:"\u2A12",rrarr:"\
\u21C9",rsaquo:"\u203A",rscr:"\u{1D4C7}",rsh:"\u21B1",rsqb:"]",rsquo:"\u2019",rsquor:"\u2019",rthree:"\u22CC",rtimes:"\u22CA",rtri:"\u25B9",rtrie:"\u22B5",rtrif:"\
\u25B8",rtriltri:"\u29CE",ruluhar:"\u2968",rx:"\u211E",sacute:"\u015B",sbquo:"\u201A",sc:"\u227B",scE:"\u2AB4",scap:"\u2AB8",scaron:"\u0161",sccue:"\u227D",sce:"\
\u2AB0",scedil:"\u015F",scirc:"\u015D",scnE:"\u2AB6",scnap:"\u2ABA",scnsim:"\u22E9",scpolint:"\u2A13",scsim:"\u227F",scy:"\u0441",sdot:"\u22C5",sdotb:"\u22A1",sdote:"\
\u2A66",seArr:"\u21D8",searhk:"\u2925",searr:"\u2198",searrow:"\u2198",sect:"\xA7",semi:";",seswar:"\u2929",setminus:"\u2216",setmn:"\u2216",sext:"\u2736",sfr:"\
\u{1D530}",sfrown:"\u2322",sharp:"\u266F",shchcy:"\u0449",shcy:"\u0448",shortmid:"\u2223",shortparallel:"\u2225",shy:"\xAD",sigma:"\u03C3",sigmaf:"\u03C2",sigmav:"\
\u03C2",sim:"\u223C",simdot:"\u2A6A",sime:"\u2243",simeq:"\u2243",simg:"\u2A9E",simgE:"\u2AA0",siml:"\u2A9D",simlE:"\u2A9F",simne:"\u2246",simplus:"\u2A24",simrarr:"\
\u2972",slarr:"\u2190",smallsetminus:"\u2216",smashp:"\u2A33",smeparsl:"\u29E4",smid:"\u2223",smile:"\u2323",smt:"\u2AAA",smte:"\u2AAC",smtes:"\u2AAC\uFE00",softcy:"\
\u044C",sol:"/",solb:"\u29C4",solbar:"\u233F",sopf:"\u{1D564}",spades:"\u2660",spadesuit:"\u2660",spar:"\u2225",sqcap:"\u2293",sqcaps:"\u2293\uFE00",sqcup:"\u2294",
sqcups:"\u2294\uFE00",sqsub:"\u228F",sqsube:"\u2291",sqsubset:"\u228F",sqsubseteq:"\u2291",sqsup:"\u2290",sqsupe:"\u2292",sqsupset:"\u2290",sqsupseteq:"\u2292",
squ:"\u25A1",square:"\u25A1",squarf:"\u25AA",squf:"\u25AA",srarr:"\u2192",sscr:"\u{1D4C8}",ssetmn:"\u2216",ssmile:"\u2323",sstarf:"\u22C6",star:"\u2606",starf:"\
\u2605",straightepsilon:"\u03F5",straightphi:"\u03D5",strns:"\xAF",sub:"\u2282",subE:"\u2AC5",subdot:"\u2ABD",sube:"\u2286",subedot:"\u2AC3",submult:"\u2AC1",subnE:"\
\u2ACB",subne:"\u228A",subplus:"\u2ABF",subrarr:"\u2979",subset:"\u2282",subseteq:"\u2286",subseteqq:"\u2AC5",subsetneq:"\u228A",subsetneqq:"\u2ACB",subsim:"\u2AC7",
subsub:"\u2AD5",subsup:"\u2AD3",succ:"\u227B",succapprox:"\u2AB8",succcurlyeq:"\u227D",succeq:"\u2AB0",succnapprox:"\u2ABA",succneqq:"\u2AB6",succnsim:"\u22E9",
succsim:"\u227F",sum:"\u2211",sung:"\u266A",sup1:"\xB9",sup2:"\xB2",sup3:"\xB3",sup:"\u2283",supE:"\u2AC6",supdot:"\u2ABE",supdsub:"\u2AD8",supe:"\u2287",supedot:"\
\u2AC4",suphsol:"\u27C9",suphsub:"\u2AD7",suplarr:"\u297B",supmult:"\u2AC2",supnE:"\u2ACC",supne:"\u228B",supplus:"\u2AC0",supset:"\u2283",supseteq:"\u2287",supseteqq:"\
\u2AC6",supsetneq:"\u228B",supsetneqq:"\u2ACC",supsim:"\u2AC8",supsub:"\u2AD4",supsup:"\u2AD6",swArr:"\u21D9",swarhk:"\u2926",swarr:"\u2199",swarrow:"\u2199",swnwar:"\
\u292A",szlig:"\xDF",target:"\u2316",tau:"\u03C4",tbrk:"\u23B4",tcaron:"\u0165",tcedil:"\u0163",tcy:"\u0442",tdot:"\u20DB",telrec:"\u2315",tfr:"\u{1D531}",there4:"\
\u2234",therefore:"\u2234",theta:"\u03B8",thetasym:"\u03D1",thetav:"\u03D1",thickapprox:"\u2248",thicksim:"\u223C",thinsp:"\u2009",thkap:"\u2248",thksim:"\u223C",
thorn:"\xFE",tilde:"\u02DC",times:"\xD7",timesb:"\u22A0",timesbar:"\u2A31",timesd:"\u2A30",tint:"\u222D",toea:"\u2928",top:"\u22A4",topbot:"\u2336",topcir:"\u2AF1",
topf:"\u{1D565}",topfork:"\u2ADA",tosa:"\u2929",tprime:"\u2034",trade:"\u2122",triangle:"\u25B5",triangledown:"\u25BF",triangleleft:"\u25C3",trianglelefteq:"\u22B4",
triangleq:"\u225C",triangleright:"\u25B9",trianglerighteq:"\u22B5",tridot:"\u25EC",trie:"\u225C",triminus:"\u2A3A",triplus:"\u2A39",trisb:"\u29CD",tritime:"\u2A3B",
trpezium:"\u23E2",tscr:"\u{1D4C9}",tscy:"\u0446",tshcy:"\u045B",tstrok:"\u0167",twixt:"\u226C",twoheadleftarrow:"\u219E",twoheadrightarrow:"\u21A0",uArr:"\u21D1",
uHar:"\u2963",uacute:"\xFA",uarr:"\u2191",ubrcy:"\u045E",ubreve:"\u016D",ucirc:"\xFB",ucy:"\u0443",udarr:"\u21C5",udblac:"\u0171",udhar:"\u296E",ufisht:"\u297E",
ufr:"\u{1D532}",ugrave:"\xF9",uharl:"\u21BF",uharr:"\u21BE",uhblk:"\u2580",ulcorn:"\u231C",ulcorner:"\u231C",ulcrop:"\u230F",ultri:"\u25F8",umacr:"\u016B",uml:"\
\xA8",uogon:"\u0173",uopf:"\u{1D566}",uparrow:"\u2191",updownarrow:"\u2195",upharpoonleft:"\u21BF",upharpoonright:"\u21BE",uplus:"\u228E",upsi:"\u03C5",upsih:"\u03D2",
upsilon:"\u03C5",upuparrows:"\u21C8",urcorn:"\u231D",urcorner:"\u231D",urcrop:"\u230E",uring:"\u016F",urtri:"\u25F9",uscr:"\u{1D4CA}",utdot:"\u22F0",utilde:"\u0169",
utri:"\u25B5",utrif:"\u25B4",uuarr:"\u21C8",uuml:"\xFC",uwangle:"\u29A7",vArr:"\u21D5",vBar:"\u2AE8",vBarv:"\u2AE9",vDash:"\u22A8",vangrt:"\u299C",varepsilon:"\u03F5",
varkappa:"\u03F0",varnothing:"\u2205",varphi:"\u03D5",varpi:"\u03D6",varpropto:"\u221D",varr:"\u2195",varrho:"\u03F1",varsigma:"\u03C2",varsubsetneq:"\u228A\uFE00",
varsubsetneqq:"\u2ACB\uFE00",varsupsetneq:"\u228B\uFE00",varsupsetneqq:"\u2ACC\uFE00",vartheta:"\u03D1",vartriangleleft:"\u22B2",vartriangleright:"\u22B3",vcy:"\
\u0432",vdash:"\u22A2",vee:"\u2228",veebar:"\u22BB",veeeq:"\u225A",vellip:"\u22EE",verbar:"|",vert:"|",vfr:"\u{1D533}",vltri:"\u22B2",vnsub:"\u2282\u20D2",vnsup:"\
\u2283\u20D2",vopf:"\u{1D567}",vprop:"\u221D",vrtri:"\u22B3",vscr:"\u{1D4CB}",vsubnE:"\u2ACB\uFE00",vsubne:"\u228A\uFE00",vsupnE:"\u2ACC\uFE00",vsupne:"\u228B\uFE00",
vzigzag:"\u299A",wcirc:"\u0175",wedbar:"\u2A5F",wedge:"\u2227",wedgeq:"\u2259",weierp:"\u2118",wfr:"\u{1D534}",wopf:"\u{1D568}",wp:"\u2118",wr:"\u2240",wreath:"\
\u2240",wscr:"\u{1D4CC}",xcap:"\u22C2",xcirc:"\u25EF",xcup:"\u22C3",xdtri:"\u25BD",xfr:"\u{1D535}",xhArr:"\u27FA",xharr:"\u27F7",xi:"\u03BE",xlArr:"\u27F8",xlarr:"\
\u27F5",xmap:"\u27FC",xnis:"\u22FB",xodot:"\u2A00",xopf:"\u{1D569}",xoplus:"\u2A01",xotime:"\u2A02",xrArr:"\u27F9",xrarr:"\u27F6",xscr:"\u{1D4CD}",xsqcup:"\u2A06",
xuplus:"\u2A04",xutri:"\u25B3",xvee:"\u22C1",xwedge:"\u22C0",yacute:"\xFD",yacy:"\u044F",ycirc:"\u0177",ycy:"\u044B",yen:"\xA5",yfr:"\u{1D536}",yicy:"\u0457",yopf:"\
\u{1D56A}",yscr:"\u{1D4CE}",yucy:"\u044E",yuml:"\xFF",zacute:"\u017A",zcaron:"\u017E",zcy:"\u0437",zdot:"\u017C",zeetrf:"\u2128",zeta:"\u03B6",zfr:"\u{1D537}",zhcy:"\
\u0436",zigrarr:"\u21DD",zopf:"\u{1D56B}",zscr:"\u{1D4CF}",zwj:"\u200D",zwnj:"\u200C"};var rc={}.hasOwnProperty;function wn(e){return rc.call(Ir,e)?Ir[e]:!1}function ue(e,n,t,r){let i=e.length,s=0,u;if(n<0?n=-n>i?0:i+n:n=n>i?i:n,t=t>0?t:0,r.length<1e4)u=Array.from(r),u.unshift(n,t),e.splice(...u);else for(t&&e.splice(
n,t);s<r.length;)u=r.slice(s,s+1e4),u.unshift(n,0),e.splice(...u),s+=1e4,n+=1e4}function ne(e,n){return e.length>0?(ue(e,e.length,0,n),e):n}var hs={}.hasOwnProperty;function ms(e){let n={},t=-1;for(;++t<e.length;)ic(n,e[t]);return n}function ic(e,n){let t;for(t in n){let i=(hs.call(e,t)?e[t]:void 0)||
(e[t]={}),s=n[t],u;if(s)for(u in s){hs.call(i,u)||(i[u]=[]);let o=s[u];sc(i[u],Array.isArray(o)?o:o?[o]:[])}}}function sc(e,n){let t=-1,r=[];for(;++t<n.length;)
(n[t].add==="after"?e:r).push(n[t]);ue(e,0,0,r)}function At(e,n){let t=Number.parseInt(e,n);return t<9||t===11||t>13&&t<32||t>126&&t<160||t>55295&&t<57344||t>64975&&t<65008||(t&65535)===65535||(t&65535)===65534||
t>1114111?"\uFFFD":String.fromCodePoint(t)}function Ne(e){return e.replace(/[\t\n\r ]+/g," ").replace(/^ | $/g,"").toLowerCase().toUpperCase()}var me=Ue(/[A-Za-z]/),te=Ue(/[\dA-Za-z]/),ds=Ue(/[#-'*+\--9=?A-Z^-~]/);function Gn(e){return e!==null&&(e<32||e===127)}var Vn=Ue(/\d/),gs=Ue(/[\dA-Fa-f]/),ys=Ue(
/[!-/:-@[-`{-~]/);function F(e){return e!==null&&e<-2}function W(e){return e!==null&&(e<0||e===32)}function T(e){return e===-2||e===-1||e===32}var xs=Ue(new RegExp(
"\\p{P}|\\p{S}","u")),bs=Ue(/\s/);function Ue(e){return n;function n(t){return t!==null&&t>-1&&e.test(String.fromCharCode(t))}}function q(e,n,t,r){let i=r?r-1:1/0,s=0;return u;function u(l){return T(l)?(e.enter(t),o(l)):n(l)}function o(l){return T(l)&&s++<i?(e.consume(l),o):(e.exit(t),n(
l))}}function Or(e,n,t,r,i,s){let u=0;return o;function o(c){return s>0&&T(c)?(e.enter(r),l(c)):a(c)}function l(c){return T(c)&&u<s?(e.consume(c),u++,l):(e.exit(
r),a(c))}function a(c){return u>=i?n(c):t(c)}}var vs={tokenize:uc};function uc(e){let n=e.attempt(this.parser.constructs.contentInitial,r,i),t;return n;function r(o){if(o===null){e.consume(o);return}return e.
enter("lineEnding"),e.consume(o),e.exit("lineEnding"),q(e,n,"linePrefix")}function i(o){return e.enter("paragraph"),s(o)}function s(o){let l=e.enter("chunkText",
{contentType:"text",previous:t});return t&&(t.next=l),t=l,u(o)}function u(o){if(o===null){e.exit("chunkText"),e.exit("paragraph"),e.consume(o);return}return F(o)?
(e.consume(o),e.exit("chunkText"),s):(e.consume(o),u)}}var Re=class{constructor(){this.index=new Map,this.map=[]}add(n,t,r){ks(this,n,t,r,!1)}addBefore(n,t,r){ks(this,n,t,r,!0)}consume(n){if(this.map.sort(function(s,u){
return s[0]-u[0]}),this.map.length===0)return;let t=this.map.length,r=[];for(;t>0;)t-=1,r.push(n.slice(this.map[t][0]+this.map[t][1]),this.map[t][2]),n.length=this.
map[t][0];r.push(n.slice()),n.length=0;let i=r.pop();for(;i;){for(let s of i)n.push(s);i=r.pop()}this.map.length=0,this.index.clear()}};function ks(e,n,t,r,i){if(t===
0&&r.length===0)return;let s=e.index.get(n);if(s){s[1]+=t,i?(r.push(...s[2]),s[2]=r):s[2].push(...r);return}let u=[n,t,r];e.map.push(u),e.index.set(n,u)}var Ds={tokenize:oc},ws={tokenize:lc};function oc(e){let n=this,t=[],r=0,i,s,u;return o;function o(w){if(r<t.length){let A=t[r];return n.containerState=A[1],e.attempt(
A[0].continuation,l,a)(w)}return a(w)}function l(w){if(r++,n.containerState._closeFlow){n.containerState._closeFlow=void 0,i&&E();let A=n.events.length,S=A,k;for(;S--;)
if(n.events[S][0]==="exit"&&n.events[S][1].type==="chunkFlow"){k=n.events[S][1].end;break}g(r);let _=A;for(;_<n.events.length;)n.events[_][1].end={...k},_++;let R=new Re;
return R.add(S+1,0,n.events.slice(A)),R.add(A,_-A,[]),R.consume(n.events),a(w)}return o(w)}function a(w){if(r===t.length){if(!i)return p(w);if(i.currentConstruct&&
i.currentConstruct.concrete)return y(w);n.interrupt=!!(i.currentConstruct&&!i._gfmTableDynamicInterruptHack)}return n.containerState={},e.check(ws,c,h)(w)}function c(w){
return i&&E(),g(r),p(w)}function h(w){return n.parser.lazy[n.now().line]=r!==t.length,u=n.now().offset,y(w)}function p(w){return n.containerState={},e.attempt(ws,
f,y)(w)}function f(w){return r++,t.push([n.currentConstruct,n.containerState]),p(w)}function y(w){if(w===null){i&&E(),g(0),e.consume(w);return}return i=i||n.parser.
flow(n.now()),e.enter("chunkFlow",{_tokenizer:i,contentType:"flow",previous:s}),x(w)}function x(w){if(w===null){v(e.exit("chunkFlow"),!0),g(0),e.consume(w);return}
return F(w)?(e.consume(w),v(e.exit("chunkFlow")),r=0,n.interrupt=void 0,o):(e.consume(w),x)}function v(w,A){let S=n.sliceStream(w);if(A&&S.push(null),w.previous=
s,s&&(s.next=w),s=w,i.defineSkip(w.start),i.write(S),n.parser.lazy[w.start.line]){let k=i.events.length;for(;k--;)if(i.events[k][1].start.offset<u&&(!i.events[k][1].
end||i.events[k][1].end.offset>u))return;let _=n.events.length,R=_,P,j;for(;R--;)if(n.events[R][0]==="exit"&&n.events[R][1].type==="chunkFlow"){if(P){j=n.events[R][1].
end;break}P=!0}for(g(r),k=_;k<n.events.length;)n.events[k][1].end={...j},k++;let H=new Re;H.add(R+1,0,n.events.slice(_)),H.add(_,k-_,[]),H.consume(n.events)}}function g(w){
let A=t.length;for(;A-- >w;){let S=t[A];n.containerState=S[1],S[0].exit.call(n,e)}t.length=w}function E(){i.write([null]),s=void 0,i=void 0,n.containerState._closeFlow=
void 0}}function lc(e,n,t){return q(e,e.attempt(this.parser.constructs.document,n,t),"linePrefix",this.parser.constructs.disable.null.includes("codeIndented")?void 0:
4)}function Tr(e){if(e===null||W(e)||bs(e))return 1;if(xs(e))return 2}function Dn(e,n,t){let r=[],i=-1;for(;++i<e.length;){let s=e[i].resolveAll;s&&!r.includes(s)&&(n=s(n,t),r.push(s))}return n}var Wn={name:"attention",resolveAll:ac,tokenize:cc};function ac(e,n){let t=-1,r;for(;++t<e.length;)if(e[t][0]==="enter"&&e[t][1].type==="attentionSequence"&&e[t][1].
_close){let i=t;for(;i--;)if(e[i][0]==="exit"&&e[i][1].type==="attentionSequence"&&e[i][1]._open&&n.sliceSerialize(e[i][1]).charCodeAt(0)===n.sliceSerialize(e[t][1]).
charCodeAt(0)){if((e[i][1]._close||e[t][1]._open)&&(e[t][1].end.offset-e[t][1].start.offset)%3&&!((e[i][1].end.offset-e[i][1].start.offset+e[t][1].end.offset-e[t][1].
start.offset)%3))continue;let s=e[i][1].end.offset-e[i][1].start.offset>1&&e[t][1].end.offset-e[t][1].start.offset>1?2:1,u={...e[i][1].end},o={...e[t][1].start};
Es(u,-s),Es(o,s);let l={type:s>1?"strongSequence":"emphasisSequence",start:u,end:{...e[i][1].end}},a={type:s>1?"strongSequence":"emphasisSequence",start:{...e[t][1].
start},end:o},c={type:s>1?"strongText":"emphasisText",start:{...e[i][1].end},end:{...e[t][1].start}},h={type:s>1?"strong":"emphasis",start:{...l.start},end:{...a.
end}};e[i][1].end={...l.start},e[t][1].start={...a.end},r=[],e[i][1].end.offset-e[i][1].start.offset&&(r=ne(r,[["enter",e[i][1],n],["exit",e[i][1],n]])),r=ne(r,
[["enter",h,n],["enter",l,n],["exit",l,n],["enter",c,n]]),r=ne(r,Dn(n.parser.constructs.insideSpan.null,e.slice(i+1,t),n)),r=ne(r,[["exit",c,n],["enter",a,n],["\
exit",a,n],["exit",h,n]]);let p=0;e[t][1].end.offset-e[t][1].start.offset&&(p=2,r=ne(r,[["enter",e[t][1],n],["exit",e[t][1],n]])),ue(e,i-1,t-i+3,r),t=i+r.length-
p-2;break}}for(t=-1;++t<e.length;)e[t][1].type==="attentionSequence"&&(e[t][1].type="data");return e}function cc(e,n){let t=this.parser.constructs.attentionMarkers.
null,r=this.previous,i=Tr(r),s;return u;function u(l){return s=l,e.enter("attentionSequence"),o(l)}function o(l){if(l===s)return e.consume(l),o;let a=e.exit("at\
tentionSequence"),c=Tr(l),h=!c||c===2&&i||t.includes(l)&&l!==42&&l!==95,p=!i||i===2&&c||t.includes(r)&&r!==42&&r!==95;return a._open=!!(s===42?h:h&&(i||!p)),a._close=
!!(s===42?p:p&&(c||!h)),n(l)}}function Es(e,n){e.column+=n,e.offset+=n,e._bufferIndex+=n}var Lr={name:"autolink",tokenize:fc};function fc(e,n,t){let r=0;return i;function i(f){return e.enter("autolink"),e.enter("autolinkMarker"),e.consume(f),e.exit(
"autolinkMarker"),e.enter("autolinkProtocol"),s}function s(f){return me(f)?(e.consume(f),u):f===64?t(f):a(f)}function u(f){return f===43||f===45||f===46||te(f)?
(r=1,o(f)):a(f)}function o(f){return f===58?(e.consume(f),r=0,l):(f===43||f===45||f===46||te(f))&&r++<32?(e.consume(f),o):(r=0,a(f))}function l(f){return f===62?
(e.exit("autolinkProtocol"),e.enter("autolinkMarker"),e.consume(f),e.exit("autolinkMarker"),e.exit("autolink"),n):f===null||f===32||f===60||Gn(f)?t(f):(e.consume(
f),l)}function a(f){return f===64?(e.consume(f),c):ds(f)?(e.consume(f),a):t(f)}function c(f){return te(f)?h(f):t(f)}function h(f){return f===46?(e.consume(f),r=
0,c):f===62?(e.exit("autolinkProtocol").type="autolinkEmail",e.enter("autolinkMarker"),e.consume(f),e.exit("autolinkMarker"),e.exit("autolink"),n):p(f)}function p(f){
if((f===45||te(f))&&r++<63){let y=f===45?p:h;return e.consume(f),y}return t(f)}}var He={partial:!0,tokenize:pc};function pc(e,n,t){return r;function r(s){return T(s)?q(e,i,"linePrefix")(s):i(s)}function i(s){return s===null||F(s)?n(s):t(s)}}var Ft={continuation:{tokenize:mc},exit:dc,name:"blockQuote",tokenize:hc};function hc(e,n,t){let r=this;return i;function i(u){if(u===62){let o=r.containerState;
return o.open||(e.enter("blockQuote",{_container:!0}),o.open=!0),e.enter("blockQuotePrefix"),e.enter("blockQuoteMarker"),e.consume(u),e.exit("blockQuoteMarker"),
s}return t(u)}function s(u){return T(u)?(e.enter("blockQuotePrefixWhitespace"),e.consume(u),e.exit("blockQuotePrefixWhitespace"),e.exit("blockQuotePrefix"),n):(e.
exit("blockQuotePrefix"),n(u))}}function mc(e,n,t){let r=this;return i;function i(u){return T(u)?q(e,s,"linePrefix",r.parser.constructs.disable.null.includes("c\
odeIndented")?void 0:4)(u):s(u)}function s(u){return e.attempt(Ft,n,t)(u)}}function dc(e){e.exit("blockQuote")}var St={name:"characterEscape",tokenize:gc};function gc(e,n,t){return r;function r(s){return e.enter("characterEscape"),e.enter("escapeMarker"),e.consume(s),e.exit(
"escapeMarker"),i}function i(s){return ys(s)?(e.enter("characterEscapeValue"),e.consume(s),e.exit("characterEscapeValue"),e.exit("characterEscape"),n):t(s)}}var Ct={name:"characterReference",tokenize:yc};function yc(e,n,t){let r=this,i=0,s,u;return o;function o(h){return e.enter("characterReference"),e.enter("charac\
terReferenceMarker"),e.consume(h),e.exit("characterReferenceMarker"),l}function l(h){return h===35?(e.enter("characterReferenceMarkerNumeric"),e.consume(h),e.exit(
"characterReferenceMarkerNumeric"),a):(e.enter("characterReferenceValue"),s=31,u=te,c(h))}function a(h){return h===88||h===120?(e.enter("characterReferenceMarke\
rHexadecimal"),e.consume(h),e.exit("characterReferenceMarkerHexadecimal"),e.enter("characterReferenceValue"),s=6,u=gs,c):(e.enter("characterReferenceValue"),s=7,
u=Vn,c(h))}function c(h){if(h===59&&i){let p=e.exit("characterReferenceValue");return u===te&&!wn(r.sliceSerialize(p))?t(h):(e.enter("characterReferenceMarker"),
e.consume(h),e.exit("characterReferenceMarker"),e.exit("characterReference"),n)}return u(h)&&i++<s?(e.consume(h),c):t(h)}}var Yn={partial:!0,tokenize:xc};function xc(e,n,t){let r=this;return i;function i(u){return u===null?t(u):(e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),
s)}function s(u){return r.parser.lazy[r.now().line]?t(u):n(u)}}var _t={concrete:!0,name:"codeFenced",tokenize:bc};function bc(e,n,t){let r=this,i={partial:!0,tokenize:S},s=0,u=0,o;return l;function l(k){return a(k)}function a(k){
let _=r.events[r.events.length-1];return s=_&&_[1].type==="linePrefix"?_[2].sliceSerialize(_[1],!0).length:0,o=k,e.enter("codeFenced"),e.enter("codeFencedFence"),
e.enter("codeFencedFenceSequence"),c(k)}function c(k){return k===o?(u++,e.consume(k),c):u<3?t(k):(e.exit("codeFencedFenceSequence"),T(k)?q(e,h,"whitespace")(k):
h(k))}function h(k){return k===null||F(k)?(e.exit("codeFencedFence"),r.interrupt?n(k):e.check(Yn,x,A)(k)):(e.enter("codeFencedFenceInfo"),e.enter("chunkString",
{contentType:"string"}),p(k))}function p(k){return k===null||F(k)?(e.exit("chunkString"),e.exit("codeFencedFenceInfo"),h(k)):T(k)?(e.exit("chunkString"),e.exit(
"codeFencedFenceInfo"),q(e,f,"whitespace")(k)):k===96&&k===o?t(k):(e.consume(k),p)}function f(k){return k===null||F(k)?h(k):(e.enter("codeFencedFenceMeta"),e.enter(
"chunkString",{contentType:"string"}),y(k))}function y(k){return k===null||F(k)?(e.exit("chunkString"),e.exit("codeFencedFenceMeta"),h(k)):k===96&&k===o?t(k):(e.
consume(k),y)}function x(k){return e.attempt(i,A,v)(k)}function v(k){return e.enter("lineEnding"),e.consume(k),e.exit("lineEnding"),g}function g(k){return s>0&&
T(k)?q(e,E,"linePrefix",s+1)(k):E(k)}function E(k){return k===null||F(k)?e.check(Yn,x,A)(k):(e.enter("codeFlowValue"),w(k))}function w(k){return k===null||F(k)?
(e.exit("codeFlowValue"),E(k)):(e.consume(k),w)}function A(k){return e.exit("codeFenced"),n(k)}function S(k,_,R){let P=0;return j;function j(N){return k.enter("\
lineEnding"),k.consume(N),k.exit("lineEnding"),H}function H(N){return k.enter("codeFencedFence"),T(N)?q(k,z,"linePrefix",r.parser.constructs.disable.null.includes(
"codeIndented")?void 0:4)(N):z(N)}function z(N){return N===o?(k.enter("codeFencedFenceSequence"),C(N)):R(N)}function C(N){return N===o?(P++,k.consume(N),C):P>=u?
(k.exit("codeFencedFenceSequence"),T(N)?q(k,M,"whitespace")(N):M(N)):R(N)}function M(N){return N===null||F(N)?(k.exit("codeFencedFence"),_(N)):R(N)}}}var Kn={name:"codeIndented",tokenize:kc},vc={partial:!0,tokenize:wc};function kc(e,n,t){return r;function r(o){return e.enter("codeIndented"),Or(e,i,t,"linePref\
ix",4,4)(o)}function i(o){return o===null?u(o):F(o)?e.attempt(vc,i,u)(o):(e.enter("codeFlowValue"),s(o))}function s(o){return o===null||F(o)?(e.exit("codeFlowVa\
lue"),i(o)):(e.consume(o),s)}function u(o){return e.exit("codeIndented"),n(o)}}function wc(e,n,t){let r=this;return i;function i(u){return r.parser.lazy[r.now().
line]?t(u):F(u)?(e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),i):Or(e,n,s,"linePrefix",4,4)(u)}function s(u){return F(u)?i(u):t(u)}}var Br={name:"codeText",previous:Ec,resolve:Dc,tokenize:Ac};function Dc(e){let n=e.length-4,t=3,r,i;if((e[t][1].type==="lineEnding"||e[t][1].type==="space")&&(e[n][1].
type==="lineEnding"||e[n][1].type==="space")){for(r=t;++r<n;)if(e[r][1].type==="codeTextData"){e[t][1].type="codeTextPadding",e[n][1].type="codeTextPadding",t+=
2,n-=2;break}}for(r=t-1,n++;++r<=n;)i===void 0?r!==n&&e[r][1].type!=="lineEnding"&&(i=r):(r===n||e[r][1].type==="lineEnding")&&(e[i][1].type="codeTextData",r!==
i+2&&(e[i][1].end=e[r-1][1].end,e.splice(i+2,r-i-2),n-=r-i-2,r=i+2),i=void 0);return e}function Ec(e){return e!==96||this.events[this.events.length-1][1].type===
"characterEscape"}function Ac(e,n,t){let r=this,i=0,s,u;return o;function o(p){return e.enter("codeText"),e.enter("codeTextSequence"),l(p)}function l(p){return p===
96?(e.consume(p),i++,l):(e.exit("codeTextSequence"),a(p))}function a(p){return p===null?t(p):p===32?(e.enter("space"),e.consume(p),e.exit("space"),a):p===96?(u=
e.enter("codeTextSequence"),s=0,h(p)):F(p)?(e.enter("lineEnding"),e.consume(p),e.exit("lineEnding"),a):(e.enter("codeTextData"),c(p))}function c(p){return p===null||
p===32||p===96||F(p)?(e.exit("codeTextData"),a(p)):(e.consume(p),c)}function h(p){return p===96?(e.consume(p),s++,h):s===i?(e.exit("codeTextSequence"),e.exit("c\
odeText"),n(p)):(u.type="codeTextData",c(p))}}var It=class{constructor(n){this.left=n?[...n]:[],this.right=[]}get(n){if(n<0||n>=this.left.length+this.right.length)throw new RangeError("Cannot access index `"+
n+"` in a splice buffer of size `"+(this.left.length+this.right.length)+"`");return n<this.left.length?this.left[n]:this.right[this.right.length-n+this.left.length-
1]}get length(){return this.left.length+this.right.length}shift(){return this.setCursor(0),this.right.pop()}slice(n,t){let r=t??Number.POSITIVE_INFINITY;return r<
this.left.length?this.left.slice(n,r):n>this.left.length?this.right.slice(this.right.length-r+this.left.length,this.right.length-n+this.left.length).reverse():this.
left.slice(n).concat(this.right.slice(this.right.length-r+this.left.length).reverse())}splice(n,t,r){let i=t||0;this.setCursor(Math.trunc(n));let s=this.right.splice(
this.right.length-i,Number.POSITIVE_INFINITY);return r&&Xn(this.left,r),s.reverse()}pop(){return this.setCursor(Number.POSITIVE_INFINITY),this.left.pop()}push(n){
this.setCursor(Number.POSITIVE_INFINITY),this.left.push(n)}pushMany(n){this.setCursor(Number.POSITIVE_INFINITY),Xn(this.left,n)}unshift(n){this.setCursor(0),this.
right.push(n)}unshiftMany(n){this.setCursor(0),Xn(this.right,n.reverse())}setCursor(n){if(!(n===this.left.length||n>this.left.length&&this.right.length===0||n<0&&
this.left.length===0))if(n<this.left.length){let t=this.left.splice(n,Number.POSITIVE_INFINITY);Xn(this.right,t.reverse())}else{let t=this.right.splice(this.left.
length+this.right.length-n,Number.POSITIVE_INFINITY);Xn(this.left,t.reverse())}}};function Xn(e,n){let t=0;if(n.length<1e4)e.push(...n);else for(;t<n.length;)e.
push(...n.slice(t,t+1e4)),t+=1e4}function Ot(e){let n={},t=-1,r,i,s,u,o,l,a,c=new It(e);for(;++t<c.length;){for(;t in n;)t=n[t];if(r=c.get(t),t&&r[1].type==="chunkFlow"&&c.get(t-1)[1].type==="l\
istItemPrefix"&&(l=r[1]._tokenizer.events,s=0,s<l.length&&l[s][1].type==="lineEndingBlank"&&(s+=2),s<l.length&&l[s][1].type==="content"))for(;++s<l.length&&l[s][1].
type!=="content";)l[s][1].type==="chunkText"&&(l[s][1]._isInFirstContentOfListItem=!0,s++);if(r[0]==="enter")r[1].contentType&&(Object.assign(n,Fc(c,t)),t=n[t],
a=!0);else if(r[1]._container){for(s=t,i=void 0;s--;)if(u=c.get(s),u[1].type==="lineEnding"||u[1].type==="lineEndingBlank")u[0]==="enter"&&(i&&(c.get(i)[1].type=
"lineEndingBlank"),u[1].type="lineEnding",i=s);else if(!(u[1].type==="linePrefix"||u[1].type==="listItemIndent"))break;i&&(r[1].end={...c.get(i)[1].start},o=c.slice(
i,t),o.unshift(r),c.splice(i,t-i+1,o))}}return ue(e,0,Number.POSITIVE_INFINITY,c.slice(0)),!a}function Fc(e,n){let t=e.get(n)[1],r=e.get(n)[2],i=n-1,s=[],u=t._tokenizer;
u||(u=r.parser[t.contentType](t.start),t._contentTypeTextTrailing&&(u._contentTypeTextTrailing=!0));let o=u.events,l=[],a={},c,h,p=-1,f=t,y=0,x=0,v=[x];for(;f;){
for(;e.get(++i)[1]!==f;);s.push(i),f._tokenizer||(c=r.sliceStream(f),f.next||c.push(null),h&&u.defineSkip(f.start),f._isInFirstContentOfListItem&&(u._gfmTasklistFirstContentOfListItem=
!0),u.write(c),f._isInFirstContentOfListItem&&(u._gfmTasklistFirstContentOfListItem=void 0)),h=f,f=f.next}for(f=t;++p<o.length;)o[p][0]==="exit"&&o[p-1][0]==="e\
nter"&&o[p][1].type===o[p-1][1].type&&o[p][1].start.line!==o[p][1].end.line&&(x=p+1,v.push(x),f._tokenizer=void 0,f.previous=void 0,f=f.next);for(u.events=[],f?
(f._tokenizer=void 0,f.previous=void 0):v.pop(),p=v.length;p--;){let g=o.slice(v[p],v[p+1]),E=s.pop();l.push([E,E+g.length-1]),e.splice(E,2,g)}for(l.reverse(),p=
-1;++p<l.length;)a[y+l[p][0]]=y+l[p][1],y+=l[p][1]-l[p][0]-1;return a}var qr={resolve:Cc,tokenize:_c},Sc={partial:!0,tokenize:Ic};function Cc(e){return Ot(e),e}function _c(e,n){let t;return r;function r(o){return e.enter("content"),
t=e.enter("chunkContent",{contentType:"content"}),i(o)}function i(o){return o===null?s(o):F(o)?e.check(Sc,u,s)(o):(e.consume(o),i)}function s(o){return e.exit("\
chunkContent"),e.exit("content"),n(o)}function u(o){return e.consume(o),e.exit("chunkContent"),t.next=e.enter("chunkContent",{contentType:"content",previous:t}),
t=t.next,i}}function Ic(e,n,t){let r=this;return i;function i(u){return e.exit("chunkContent"),e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),q(e,s,"li\
nePrefix")}function s(u){if(u===null||F(u))return t(u);let o=r.events[r.events.length-1];return!r.parser.constructs.disable.null.includes("codeIndented")&&o&&o[1].
type==="linePrefix"&&o[2].sliceSerialize(o[1],!0).length>=4?n(u):e.interrupt(r.parser.constructs.flow,t,n)(u)}}function Tt(e,n,t,r,i,s,u,o,l){let a=l||Number.POSITIVE_INFINITY,c=0;return h;function h(g){return g===60?(e.enter(r),e.enter(i),e.enter(s),e.consume(g),e.exit(
s),p):g===null||g===32||g===41||Gn(g)?t(g):(e.enter(r),e.enter(u),e.enter(o),e.enter("chunkString",{contentType:"string"}),x(g))}function p(g){return g===62?(e.
enter(s),e.consume(g),e.exit(s),e.exit(i),e.exit(r),n):(e.enter(o),e.enter("chunkString",{contentType:"string"}),f(g))}function f(g){return g===62?(e.exit("chun\
kString"),e.exit(o),p(g)):g===null||g===60||F(g)?t(g):(e.consume(g),g===92?y:f)}function y(g){return g===60||g===62||g===92?(e.consume(g),f):f(g)}function x(g){
return!c&&(g===null||g===41||W(g))?(e.exit("chunkString"),e.exit(o),e.exit(u),e.exit(r),n(g)):c<a&&g===40?(e.consume(g),c++,x):g===41?(e.consume(g),c--,x):g===null||
g===32||g===40||Gn(g)?t(g):(e.consume(g),g===92?v:x)}function v(g){return g===40||g===41||g===92?(e.consume(g),x):x(g)}}function Lt(e,n,t,r,i,s){let u=this,o=0,l;return a;function a(f){return e.enter(r),e.enter(i),e.consume(f),e.exit(i),e.enter(s),c}function c(f){return o>999||f===
null||f===91||f===93&&!l||f===94&&!o&&"_hiddenFootnoteSupport"in u.parser.constructs?t(f):f===93?(e.exit(s),e.enter(i),e.consume(f),e.exit(i),e.exit(r),n):F(f)?
(e.enter("lineEnding"),e.consume(f),e.exit("lineEnding"),c):(e.enter("chunkString",{contentType:"string"}),h(f))}function h(f){return f===null||f===91||f===93||
F(f)||o++>999?(e.exit("chunkString"),c(f)):(e.consume(f),l||(l=!T(f)),f===92?p:h)}function p(f){return f===91||f===92||f===93?(e.consume(f),o++,h):h(f)}}function Bt(e,n,t,r,i,s){let u;return o;function o(p){return p===34||p===39||p===40?(e.enter(r),e.enter(i),e.consume(p),e.exit(i),u=p===40?41:p,l):t(p)}function l(p){
return p===u?(e.enter(i),e.consume(p),e.exit(i),e.exit(r),n):(e.enter(s),a(p))}function a(p){return p===u?(e.exit(s),l(u)):p===null?t(p):F(p)?(e.enter("lineEndi\
ng"),e.consume(p),e.exit("lineEnding"),q(e,a,"linePrefix")):(e.enter("chunkString",{contentType:"string"}),c(p))}function c(p){return p===u||p===null||F(p)?(e.exit(
"chunkString"),a(p)):(e.consume(p),p===92?h:c)}function h(p){return p===u||p===92?(e.consume(p),c):c(p)}}function nn(e,n){let t;return r;function r(i){return F(i)?(e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),t=!0,r):T(i)?q(e,r,t?"linePrefix":"lineSuffix")(
i):n(i)}}var Nr={name:"definition",tokenize:Tc},Oc={partial:!0,tokenize:Lc};function Tc(e,n,t){let r=this,i;return s;function s(f){return e.enter("definition"),u(f)}function u(f){
return Lt.call(r,e,o,t,"definitionLabel","definitionLabelMarker","definitionLabelString")(f)}function o(f){return i=Ne(r.sliceSerialize(r.events[r.events.length-
1][1]).slice(1,-1)),f===58?(e.enter("definitionMarker"),e.consume(f),e.exit("definitionMarker"),l):t(f)}function l(f){return W(f)?nn(e,a)(f):a(f)}function a(f){
return Tt(e,c,t,"definitionDestination","definitionDestinationLiteral","definitionDestinationLiteralMarker","definitionDestinationRaw","definitionDestinationStr\
ing")(f)}function c(f){return e.attempt(Oc,h,h)(f)}function h(f){return T(f)?q(e,p,"whitespace")(f):p(f)}function p(f){return f===null||F(f)?(e.exit("definition"),
r.parser.defined.push(i),n(f)):t(f)}}function Lc(e,n,t){return r;function r(o){return W(o)?nn(e,i)(o):t(o)}function i(o){return Bt(e,s,t,"definitionTitle","defi\
nitionTitleMarker","definitionTitleString")(o)}function s(o){return T(o)?q(e,u,"whitespace")(o):u(o)}function u(o){return o===null||F(o)?n(o):t(o)}}var Rr={name:"hardBreakEscape",tokenize:Bc};function Bc(e,n,t){return r;function r(s){return e.enter("hardBreakEscape"),e.consume(s),i}function i(s){return F(s)?
(e.exit("hardBreakEscape"),n(s)):t(s)}}var Mr={name:"headingAtx",resolve:qc,tokenize:Nc};function qc(e,n){let t=e.length-2,r=3;if(e[r][1].type==="whitespace"&&(r+=2),t-2>r&&e[t][1].type==="whitespace"&&
(t-=2),e[t][1].type==="atxHeadingSequence"&&(r===t-1||t-4>r&&e[t-2][1].type==="whitespace")&&(t-=r+1===t?2:4),t>r){let i={type:"atxHeadingText",start:e[r][1].start,
end:e[t][1].end},s={type:"chunkText",start:e[r][1].start,end:e[t][1].end,contentType:"text"};ue(e,r,t-r+1,[["enter",i,n],["enter",s,n],["exit",s,n],["exit",i,n]])}
return e}function Nc(e,n,t){let r=0;return i;function i(c){return e.enter("atxHeading"),s(c)}function s(c){return e.enter("atxHeadingSequence"),u(c)}function u(c){
return c===35&&r++<6?(e.consume(c),u):c===null||W(c)?(e.exit("atxHeadingSequence"),o(c)):t(c)}function o(c){return c===35?(e.enter("atxHeadingSequence"),l(c)):c===
null||F(c)?(e.exit("atxHeading"),n(c)):T(c)?q(e,o,"whitespace")(c):(e.enter("atxHeadingText"),a(c))}function l(c){return c===35?(e.consume(c),l):(e.exit("atxHea\
dingSequence"),o(c))}function a(c){return c===null||c===35||W(c)?(e.exit("atxHeadingText"),o(c)):(e.consume(c),a)}}var As=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fie\
ldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","\
menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","trac\
k","ul"],Pr=["pre","script","style","textarea"];var jr={concrete:!0,name:"htmlFlow",resolveTo:Mc,tokenize:Pc},Rc={partial:!0,tokenize:jc};function Mc(e){let n=e.length;for(;n--&&!(e[n][0]==="enter"&&e[n][1].type===
"htmlFlow"););return n>1&&e[n-2][1].type==="linePrefix"&&(e[n][1].start=e[n-2][1].start,e[n+1][1].start=e[n-2][1].start,e.splice(n-2,2)),e}function Pc(e,n,t){let r=this,
i,s,u,o,l;return a;function a(d){return c(d)}function c(d){return e.enter("htmlFlow"),e.enter("htmlFlowData"),e.consume(d),h}function h(d){return d===33?(e.consume(
d),p):d===47?(e.consume(d),s=!0,x):d===63?(e.consume(d),i=3,r.interrupt?n:m):me(d)?(e.consume(d),u=String.fromCharCode(d),v):t(d)}function p(d){return d===45?(e.
consume(d),i=2,f):d===91?(e.consume(d),i=5,o=0,y):me(d)?(e.consume(d),i=4,r.interrupt?n:m):t(d)}function f(d){return d===45?(e.consume(d),r.interrupt?n:m):t(d)}
function y(d){let ce="CDATA[";return d===ce.charCodeAt(o++)?(e.consume(d),o===ce.length?r.interrupt?n:z:y):t(d)}function x(d){return me(d)?(e.consume(d),u=String.
fromCharCode(d),v):t(d)}function v(d){if(d===null||d===47||d===62||W(d)){let ce=d===47,gn=u.toLowerCase();return!ce&&!s&&Pr.includes(gn)?(i=1,r.interrupt?n(d):z(
d)):As.includes(u.toLowerCase())?(i=6,ce?(e.consume(d),g):r.interrupt?n(d):z(d)):(i=7,r.interrupt&&!r.parser.lazy[r.now().line]?t(d):s?E(d):w(d))}return d===45||
te(d)?(e.consume(d),u+=String.fromCharCode(d),v):t(d)}function g(d){return d===62?(e.consume(d),r.interrupt?n:z):t(d)}function E(d){return T(d)?(e.consume(d),E):
j(d)}function w(d){return d===47?(e.consume(d),j):d===58||d===95||me(d)?(e.consume(d),A):T(d)?(e.consume(d),w):j(d)}function A(d){return d===45||d===46||d===58||
d===95||te(d)?(e.consume(d),A):S(d)}function S(d){return d===61?(e.consume(d),k):T(d)?(e.consume(d),S):w(d)}function k(d){return d===null||d===60||d===61||d===62||
d===96?t(d):d===34||d===39?(e.consume(d),l=d,_):T(d)?(e.consume(d),k):R(d)}function _(d){return d===l?(e.consume(d),l=null,P):d===null||F(d)?t(d):(e.consume(d),
_)}function R(d){return d===null||d===34||d===39||d===47||d===60||d===61||d===62||d===96||W(d)?S(d):(e.consume(d),R)}function P(d){return d===47||d===62||T(d)?w(
d):t(d)}function j(d){return d===62?(e.consume(d),H):t(d)}function H(d){return d===null||F(d)?z(d):T(d)?(e.consume(d),H):t(d)}function z(d){return d===45&&i===2?
(e.consume(d),G):d===60&&i===1?(e.consume(d),X):d===62&&i===4?(e.consume(d),de):d===63&&i===3?(e.consume(d),m):d===93&&i===5?(e.consume(d),we):F(d)&&(i===6||i===
7)?(e.exit("htmlFlowData"),e.check(Rc,Oe,C)(d)):d===null||F(d)?(e.exit("htmlFlowData"),C(d)):(e.consume(d),z)}function C(d){return e.check(Yn,M,Oe)(d)}function M(d){
return e.enter("lineEnding"),e.consume(d),e.exit("lineEnding"),N}function N(d){return d===null||F(d)?C(d):(e.enter("htmlFlowData"),z(d))}function G(d){return d===
45?(e.consume(d),m):z(d)}function X(d){return d===47?(e.consume(d),u="",ve):z(d)}function ve(d){if(d===62){let ce=u.toLowerCase();return Pr.includes(ce)?(e.consume(
d),de):z(d)}return me(d)&&u.length<8?(e.consume(d),u+=String.fromCharCode(d),ve):z(d)}function we(d){return d===93?(e.consume(d),m):z(d)}function m(d){return d===
62?(e.consume(d),de):d===45&&i===2?(e.consume(d),m):z(d)}function de(d){return d===null||F(d)?(e.exit("htmlFlowData"),Oe(d)):(e.consume(d),de)}function Oe(d){return e.
exit("htmlFlow"),n(d)}}function jc(e,n,t){return r;function r(i){return e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),e.attempt(He,n,t)}}var $r={name:"htmlText",tokenize:$c};function $c(e,n,t){let r=this,i,s,u;return o;function o(m){return e.enter("htmlText"),e.enter("htmlTextData"),e.consume(m),
l}function l(m){return m===33?(e.consume(m),a):m===47?(e.consume(m),S):m===63?(e.consume(m),w):me(m)?(e.consume(m),R):t(m)}function a(m){return m===45?(e.consume(
m),c):m===91?(e.consume(m),s=0,y):me(m)?(e.consume(m),E):t(m)}function c(m){return m===45?(e.consume(m),f):t(m)}function h(m){return m===null?t(m):m===45?(e.consume(
m),p):F(m)?(u=h,X(m)):(e.consume(m),h)}function p(m){return m===45?(e.consume(m),f):h(m)}function f(m){return m===62?G(m):m===45?p(m):h(m)}function y(m){let de="\
CDATA[";return m===de.charCodeAt(s++)?(e.consume(m),s===de.length?x:y):t(m)}function x(m){return m===null?t(m):m===93?(e.consume(m),v):F(m)?(u=x,X(m)):(e.consume(
m),x)}function v(m){return m===93?(e.consume(m),g):x(m)}function g(m){return m===62?G(m):m===93?(e.consume(m),g):x(m)}function E(m){return m===null||m===62?G(m):
F(m)?(u=E,X(m)):(e.consume(m),E)}function w(m){return m===null?t(m):m===63?(e.consume(m),A):F(m)?(u=w,X(m)):(e.consume(m),w)}function A(m){return m===62?G(m):w(
m)}function S(m){return me(m)?(e.consume(m),k):t(m)}function k(m){return m===45||te(m)?(e.consume(m),k):_(m)}function _(m){return F(m)?(u=_,X(m)):T(m)?(e.consume(
m),_):G(m)}function R(m){return m===45||te(m)?(e.consume(m),R):m===47||m===62||W(m)?P(m):t(m)}function P(m){return m===47?(e.consume(m),G):m===58||m===95||me(m)?
(e.consume(m),j):F(m)?(u=P,X(m)):T(m)?(e.consume(m),P):G(m)}function j(m){return m===45||m===46||m===58||m===95||te(m)?(e.consume(m),j):H(m)}function H(m){return m===
61?(e.consume(m),z):F(m)?(u=H,X(m)):T(m)?(e.consume(m),H):P(m)}function z(m){return m===null||m===60||m===61||m===62||m===96?t(m):m===34||m===39?(e.consume(m),i=
m,C):F(m)?(u=z,X(m)):T(m)?(e.consume(m),z):(e.consume(m),M)}function C(m){return m===i?(e.consume(m),i=void 0,N):m===null?t(m):F(m)?(u=C,X(m)):(e.consume(m),C)}
function M(m){return m===null||m===34||m===39||m===60||m===61||m===96?t(m):m===47||m===62||W(m)?P(m):(e.consume(m),M)}function N(m){return m===47||m===62||W(m)?
P(m):t(m)}function G(m){return m===62?(e.consume(m),e.exit("htmlTextData"),e.exit("htmlText"),n):t(m)}function X(m){return e.exit("htmlTextData"),e.enter("lineE\
nding"),e.consume(m),e.exit("lineEnding"),ve}function ve(m){return T(m)?q(e,we,"linePrefix",r.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(
m):we(m)}function we(m){return e.enter("htmlTextData"),u(m)}}var tn={name:"labelEnd",resolveAll:Gc,resolveTo:Vc,tokenize:Wc},zc={tokenize:Yc},Uc={tokenize:Kc},Hc={tokenize:Xc};function Gc(e){let n=-1,t=[];for(;++n<e.length;){
let r=e[n][1];if(t.push(e[n]),r.type==="labelImage"||r.type==="labelLink"||r.type==="labelEnd"){let i=r.type==="labelImage"?4:2;r.type="data",n+=i}}return e.length!==
t.length&&ue(e,0,e.length,t),e}function Vc(e,n){let t=e.length,r=0,i,s,u;for(;t--;){let c=e[t][1];if(i){if(c.type==="link"||c.type==="labelLink"&&c._inactive)break;
e[t][0]==="enter"&&c.type==="labelLink"&&(c._inactive=!0)}else if(s){if(e[t][0]==="enter"&&(c.type==="labelImage"||c.type==="labelLink")&&!c._balanced&&(i=t,c.type!==
"labelLink")){r=2;break}}else c.type==="labelEnd"&&(s=t)}let o={type:e[i][1].type==="labelLink"?"link":"image",start:{...e[i][1].start},end:{...e[e.length-1][1].
end}},l={type:"label",start:{...e[i][1].start},end:{...e[s][1].end}},a={type:"labelText",start:{...e[i+r+2][1].end},end:{...e[s-2][1].start}};return u=[["enter",
o,n],["enter",l,n]],u=ne(u,e.slice(i+1,i+r+3)),u=ne(u,[["enter",a,n]]),u=ne(u,Dn(n.parser.constructs.insideSpan.null,e.slice(i+r+4,s-3),n)),u=ne(u,[["exit",a,n],
e[s-2],e[s-1],["exit",l,n]]),u=ne(u,e.slice(s+1)),u=ne(u,[["exit",o,n]]),ue(e,i,e.length,u),e}function Wc(e,n,t){let r=this,i=r._labelStarts,s,u;if(i){for(;i.length>
0&&i[i.length-1]._balanced;)i.pop();s=i[i.length-1]}return o;function o(p){return s?s._inactive?h(p):(u=r.parser.defined.includes(Ne(r.sliceSerialize({start:s.end,
end:r.now()}))),e.enter("labelEnd"),e.enter("labelMarker"),e.consume(p),e.exit("labelMarker"),e.exit("labelEnd"),l):t(p)}function l(p){return p===40?e.attempt(zc,
c,u?c:h)(p):p===91?e.attempt(Uc,c,u?a:h)(p):u?c(p):h(p)}function a(p){return e.attempt(Hc,c,h)(p)}function c(p){return i.pop(),n(p)}function h(p){return s._balanced=
!0,t(p)}}function Yc(e,n,t){return r;function r(h){return e.enter("resource"),e.enter("resourceMarker"),e.consume(h),e.exit("resourceMarker"),i}function i(h){return W(
h)?nn(e,s)(h):s(h)}function s(h){return h===41?c(h):Tt(e,u,o,"resourceDestination","resourceDestinationLiteral","resourceDestinationLiteralMarker","resourceDest\
inationRaw","resourceDestinationString",32)(h)}function u(h){return W(h)?nn(e,l)(h):c(h)}function o(h){return t(h)}function l(h){return h===34||h===39||h===40?Bt(
e,a,t,"resourceTitle","resourceTitleMarker","resourceTitleString")(h):c(h)}function a(h){return W(h)?nn(e,c)(h):c(h)}function c(h){return h===41?(e.enter("resou\
rceMarker"),e.consume(h),e.exit("resourceMarker"),e.exit("resource"),n):t(h)}}function Kc(e,n,t){let r=this;return i;function i(o){return Lt.call(r,e,s,u,"refer\
ence","referenceMarker","referenceString")(o)}function s(o){return r.parser.defined.includes(Ne(r.sliceSerialize(r.events[r.events.length-1][1]).slice(1,-1)))?n(
o):t(o)}function u(o){return t(o)}}function Xc(e,n,t){return r;function r(s){return e.enter("reference"),e.enter("referenceMarker"),e.consume(s),e.exit("referen\
ceMarker"),i}function i(s){return s===93?(e.enter("referenceMarker"),e.consume(s),e.exit("referenceMarker"),e.exit("reference"),n):t(s)}}var zr={name:"labelStartImage",resolveAll:tn.resolveAll,tokenize:Zc};function Zc(e,n,t){let r=this,i;return s;function s(l){return e.enter("labelImage"),e.enter(
"labelImageMarker"),e.consume(l),e.exit("labelImageMarker"),u}function u(l){return l===91?(e.enter("labelMarker"),e.consume(l),e.exit("labelMarker"),i=e.exit("l\
abelImage"),o):t(l)}function o(l){return l===94&&"_hiddenFootnoteSupport"in r.parser.constructs?t(l):(r._labelStarts=r._labelStarts||[],r._labelStarts.push(i),n(
l))}}var Ur={name:"labelStartLink",resolveAll:tn.resolveAll,tokenize:Jc};function Jc(e,n,t){let r=this,i;return s;function s(o){return e.enter("labelLink"),e.enter("\
labelMarker"),e.consume(o),e.exit("labelMarker"),i=e.exit("labelLink"),u}function u(o){return o===94&&"_hiddenFootnoteSupport"in r.parser.constructs?t(o):(r._labelStarts=
r._labelStarts||[],r._labelStarts.push(i),n(o))}}var Zn={name:"lineEnding",tokenize:Qc};function Qc(e,n){return t;function t(r){return e.enter("lineEnding"),e.consume(r),e.exit("lineEnding"),q(e,n,"linePrefix")}}var rn={name:"thematicBreak",tokenize:ef};function ef(e,n,t){let r=0,i;return s;function s(a){return e.enter("thematicBreak"),u(a)}function u(a){return i=a,o(a)}
function o(a){return a===i?(e.enter("thematicBreakSequence"),l(a)):r>=3&&(a===null||F(a))?(e.exit("thematicBreak"),n(a)):t(a)}function l(a){return a===i?(e.consume(
a),r++,l):(e.exit("thematicBreakSequence"),T(a)?q(e,o,"whitespace")(a):o(a))}}var Q={continuation:{tokenize:sf},exit:of,name:"list",tokenize:rf},nf={partial:!0,tokenize:lf},tf={partial:!0,tokenize:uf};function rf(e,n,t){let r=this,i=r.events[r.
events.length-1],s=i&&i[1].type==="linePrefix"?i[2].sliceSerialize(i[1],!0).length:0,u=0;return o;function o(f){let y=r.containerState.type||(f===42||f===43||f===
45?"listUnordered":"listOrdered");if(y==="listUnordered"?!r.containerState.marker||f===r.containerState.marker:Vn(f)){if(r.containerState.type||(r.containerState.
type=y,e.enter(y,{_container:!0})),y==="listUnordered")return e.enter("listItemPrefix"),f===42||f===45?e.check(rn,t,a)(f):a(f);if(!r.interrupt||f===49)return e.
enter("listItemPrefix"),e.enter("listItemValue"),l(f)}return t(f)}function l(f){return Vn(f)&&++u<10?(e.consume(f),l):(!r.interrupt||u<2)&&(r.containerState.marker?
f===r.containerState.marker:f===41||f===46)?(e.exit("listItemValue"),a(f)):t(f)}function a(f){return e.enter("listItemMarker"),e.consume(f),e.exit("listItemMark\
er"),r.containerState.marker=r.containerState.marker||f,e.check(He,r.interrupt?t:c,e.attempt(nf,p,h))}function c(f){return r.containerState.initialBlankLine=!0,
s++,p(f)}function h(f){return T(f)?(e.enter("listItemPrefixWhitespace"),e.consume(f),e.exit("listItemPrefixWhitespace"),p):t(f)}function p(f){return r.containerState.
size=s+r.sliceSerialize(e.exit("listItemPrefix"),!0).length,n(f)}}function sf(e,n,t){let r=this;return r.containerState._closeFlow=void 0,e.check(He,i,s);function i(o){
return r.containerState.furtherBlankLines=r.containerState.furtherBlankLines||r.containerState.initialBlankLine,q(e,n,"listItemIndent",r.containerState.size+1)(
o)}function s(o){return r.containerState.furtherBlankLines||!T(o)?(r.containerState.furtherBlankLines=void 0,r.containerState.initialBlankLine=void 0,u(o)):(r.containerState.
furtherBlankLines=void 0,r.containerState.initialBlankLine=void 0,e.attempt(tf,n,u)(o))}function u(o){return r.containerState._closeFlow=!0,r.interrupt=void 0,q(
e,e.attempt(Q,n,t),"linePrefix",r.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(o)}}function uf(e,n,t){let r=this;return q(e,i,"listItemInde\
nt",r.containerState.size+1);function i(s){let u=r.events[r.events.length-1];return u&&u[1].type==="listItemIndent"&&u[2].sliceSerialize(u[1],!0).length===r.containerState.
size?n(s):t(s)}}function of(e){e.exit(this.containerState.type)}function lf(e,n,t){let r=this;return q(e,i,"listItemPrefixWhitespace",r.parser.constructs.disable.
null.includes("codeIndented")?void 0:5);function i(s){let u=r.events[r.events.length-1];return!T(s)&&u&&u[1].type==="listItemPrefixWhitespace"?n(s):t(s)}}var qt={name:"setextUnderline",resolveTo:af,tokenize:cf};function af(e,n){let t=new Re,r=e.length,i,s,u;for(;r--;)if(e[r][0]==="enter"){if(e[r][1].type==="conte\
nt"){i=r;break}e[r][1].type==="paragraph"&&(s=r)}else e[r][1].type==="content"&&t.add(r,1,[]),!u&&e[r][1].type==="definition"&&(u=r);let o={type:"setextHeading",
start:{...e[i][1].start},end:{...e[e.length-1][1].end}};return e[s][1].type="setextHeadingText",u?(t.add(s,0,[["enter",o,n]]),t.add(u+1,0,[["exit",e[i][1],n]]),
e[i][1].end={...e[u][1].end}):e[i][1]=o,t.add(e.length,0,[["exit",o,n]]),t.consume(e),e}function cf(e,n,t){let r=this,i;return s;function s(a){let c=r.events.length,
h;for(;c--;)if(r.events[c][1].type!=="lineEnding"&&r.events[c][1].type!=="linePrefix"&&r.events[c][1].type!=="content"){h=r.events[c][1].type==="paragraph";break}
return!r.parser.lazy[r.now().line]&&(r.interrupt||h)?(e.enter("setextHeadingLine"),i=a,u(a)):t(a)}function u(a){return e.enter("setextHeadingLineSequence"),o(a)}
function o(a){return a===i?(e.consume(a),o):(e.exit("setextHeadingLineSequence"),T(a)?q(e,l,"lineSuffix")(a):l(a))}function l(a){return a===null||F(a)?(e.exit("\
setextHeadingLine"),n(a)):t(a)}}var Fs={tokenize:ff};function ff(e){let n=this,t=e.attempt(He,r,e.attempt(this.parser.constructs.flowInitial,i,q(e,e.attempt(this.parser.constructs.flow,i,e.attempt(
qr,i)),"linePrefix")));return t;function r(s){if(s===null){e.consume(s);return}return e.enter("lineEndingBlank"),e.consume(s),e.exit("lineEndingBlank"),n.currentConstruct=
void 0,t}function i(s){if(s===null){e.consume(s);return}return e.enter("lineEnding"),e.consume(s),e.exit("lineEnding"),n.currentConstruct=void 0,t}}var Ss={resolveAll:Os()},Cs=Is("string"),_s=Is("text");function Is(e){return{resolveAll:Os(e==="text"?pf:void 0),tokenize:n};function n(t){let r=this,i=this.parser.
constructs[e],s=t.attempt(i,u,o);return u;function u(c){return a(c)?s(c):o(c)}function o(c){if(c===null){t.consume(c);return}return t.enter("data"),t.consume(c),
l}function l(c){return a(c)?(t.exit("data"),s(c)):(t.consume(c),l)}function a(c){if(c===null)return!0;let h=i[c],p=-1;if(h)for(;++p<h.length;){let f=h[p];if(!f.
previous||f.previous.call(r,r.previous))return!0}return!1}}}function Os(e){return n;function n(t,r){let i=-1,s;for(;++i<=t.length;)s===void 0?t[i]&&t[i][1].type===
"data"&&(s=i,i++):(!t[i]||t[i][1].type!=="data")&&(i!==s+2&&(t[s][1].end=t[i-1][1].end,t.splice(s+2,i-s-2),i=s+2),s=void 0);return e?e(t,r):t}}function pf(e,n){
let t=new Re,r=0;for(;++r<=e.length;)if((r===e.length||e[r][1].type==="lineEnding")&&e[r-1][1].type==="data"){let i=e[r-1][1],s=n.sliceStream(i),u=s.length,o=-1,
l=0,a;for(;u--;){let c=s[u];if(typeof c=="string"){for(o=c.length;c.charCodeAt(o-1)===32;)l++,o--;if(o)break;o=-1}else if(c===-2)a=!0,l++;else if(c!==-1){u++;break}}
if(n._contentTypeTextTrailing&&r===e.length&&(l=0),l){let c={type:r===e.length||a||l<2?"lineSuffix":"hardBreakTrailing",start:{_bufferIndex:u?o:i.start._bufferIndex+
o,_index:i.start._index+u,line:i.end.line,column:i.end.column-l,offset:i.end.offset-l},end:{...i.end}};i.end={...c.start},i.start.offset===i.end.offset?Object.assign(
i,c):t.add(r,0,[["enter",c,n],["exit",c,n]])}r++}return t.consume(e),e}var Hr={};Na(Hr,{attentionMarkers:()=>vf,contentInitial:()=>mf,disable:()=>kf,document:()=>hf,flow:()=>gf,flowInitial:()=>df,insideSpan:()=>bf,string:()=>yf,text:()=>xf});var hf={42:Q,43:Q,45:Q,48:Q,49:Q,50:Q,51:Q,52:Q,53:Q,54:Q,55:Q,56:Q,57:Q,62:Ft},mf={91:Nr},df={[-2]:Kn,[-1]:Kn,32:Kn},gf={35:Mr,42:rn,45:[qt,rn],60:jr,61:qt,95:rn,
96:_t,126:_t},yf={38:Ct,92:St},xf={[-5]:Zn,[-4]:Zn,[-3]:Zn,33:zr,38:Ct,42:Wn,60:[Lr,$r],91:Ur,92:[Rr,St],93:tn,95:Wn,96:Br},bf={null:[Wn,Ss]},vf={null:[42,95]},
kf={null:[]};function Ts(e,n,t){let r={_bufferIndex:-1,_index:0,line:t&&t.line||1,column:t&&t.column||1,offset:t&&t.offset||0},i={},s=[],u=[],o=[],l=!0,a={attempt:P(_),check:P(
R),consume:A,enter:S,exit:k,interrupt:P(R,{interrupt:!0})},c={code:null,containerState:{},defineSkip:g,events:[],now:v,parser:e,previous:null,sliceSerialize:y,sliceStream:x,
write:f},h=n.tokenize.call(c,a),p;return n.resolveAll&&s.push(n),c;function f(C){return u=ne(u,C),E(),u[u.length-1]!==null?[]:(j(n,0),c.events=Dn(s,c.events,c),
c.events)}function y(C,M){return Df(x(C),M)}function x(C){return wf(u,C)}function v(){let{_bufferIndex:C,_index:M,line:N,column:G,offset:X}=r;return{_bufferIndex:C,
_index:M,line:N,column:G,offset:X}}function g(C){i[C.line]=C.column,z()}function E(){for(;r._index<u.length;){let C=u[r._index];if(typeof C=="string"){let M=r._index;
for(r._bufferIndex<0&&(r._bufferIndex=0);r._index===M&&r._bufferIndex<C.length;)w(C.charCodeAt(r._bufferIndex))}else w(C)}}function w(C){l=void 0,p=C,h=h(C)}function A(C){
F(C)?(r.line++,r.column=1,r.offset+=C===-3?2:1,z()):C!==-1&&(r.column++,r.offset++),r._bufferIndex<0?r._index++:(r._bufferIndex++,r._bufferIndex===u[r._index].length&&
(r._bufferIndex=-1,r._index++)),c.previous=C,l=!0}function S(C,M){let N=M||{};return N.type=C,N.start=v(),c.events.push(["enter",N,c]),o.push(N),N}function k(C){
let M=o.pop();return M.end=v(),c.events.push(["exit",M,c]),M}function _(C,M){j(C,M.from)}function R(C,M){M.restore()}function P(C,M){return N;function N(G,X,ve){
let we,m,de,Oe;return Array.isArray(G)?ce(G):"tokenize"in G?ce([G]):d(G);function d(J){return Rn;function Rn(Te){let yn=Te!==null&&J[Te],Ze=Te!==null&&J.null,mr=[
...Array.isArray(yn)?yn:yn?[yn]:[],...Array.isArray(Ze)?Ze:Ze?[Ze]:[]];return ce(mr)(Te)}}function ce(J){return we=J,m=0,J.length===0?ve:gn(J[m])}function gn(J){
return Rn;function Rn(Te){return Oe=H(),de=J,J.partial||(c.currentConstruct=J),J.name&&c.parser.constructs.disable.null.includes(J.name)?xt(Te):J.tokenize.call(
M?Object.assign(Object.create(c),M):c,a,yt,xt)(Te)}}function yt(J){return l=!0,C(de,Oe),X}function xt(J){return l=!0,Oe.restore(),++m<we.length?gn(we[m]):ve}}}function j(C,M){
C.resolveAll&&!s.includes(C)&&s.push(C),C.resolve&&ue(c.events,M,c.events.length-M,C.resolve(c.events.slice(M),c)),C.resolveTo&&(c.events=C.resolveTo(c.events,c))}
function H(){let C=v(),M=c.previous,N=c.currentConstruct,G=c.events.length,X=Array.from(o);return{from:G,restore:ve};function ve(){r=C,c.previous=M,c.currentConstruct=
N,c.events.length=G,o=X,z()}}function z(){r.line in i&&r.column<2&&(r.column=i[r.line],r.offset+=i[r.line]-1)}}function wf(e,n){let t=n.start._index,r=n.start._bufferIndex,
i=n.end._index,s=n.end._bufferIndex,u;if(t===i)u=[e[t].slice(r,s)];else{if(u=e.slice(t,i),r>-1){let o=u[0];typeof o=="string"?u[0]=o.slice(r):u.shift()}s>0&&u.push(
e[i].slice(0,s))}return u}function Df(e,n){let t=-1,r=[],i;for(;++t<e.length;){let s=e[t],u;if(typeof s=="string")u=s;else switch(s){case-5:{u="\r";break}case-4:{
u=`
`;break}case-3:{u=`\r
`;break}case-2:{u=n?" ":"	";break}case-1:{if(!n&&i)continue;u=" ";break}default:u=String.fromCharCode(s)}i=s===-2,r.push(u)}return r.join("")}function Gr(e){let r={constructs:ms([Hr,...(e||{}).extensions||[]]),content:i(vs),defined:[],document:i(Ds),flow:i(Fs),lazy:{},string:i(Cs),text:i(_s)};return r;
function i(s){return u;function u(o){return Ts(r,s,o)}}}function Vr(e){for(;!Ot(e););return e}var Ls=/[\0\t\n\r]/g;function Wr(){let e=1,n="",t=!0,r;return i;function i(s,u,o){s=n+(typeof s=="string"?s.toString():new TextDecoder(u||void 0).decode(s));let l=[],
a=0;for(n="",t&&(s.charCodeAt(0)===65279&&a++,t=void 0);a<s.length;){Ls.lastIndex=a;let c=Ls.exec(s),h=c&&c.index!==void 0?c.index:s.length,p=s.charCodeAt(h);if(!c){
n=s.slice(a);break}if(p===10&&a===h&&r)l.push(-3),r=void 0;else switch(r&&(l.push(-5),r=void 0),a<h&&(l.push(s.slice(a,h)),e+=h-a),p){case 0:{l.push(65533),e++;
break}case 9:{let f=Math.ceil(e/4)*4;for(l.push(-2);e++<f;)l.push(-1);break}case 10:{l.push(-4),e=1;break}default:r=!0,e=1}a=h+1}return o&&(r&&l.push(-5),n&&l.push(
n),l.push(null)),l}}var Ef=/\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;function Bs(e){return e.replace(Ef,Af)}function Af(e,n,t){if(n)return n;if(t.charCodeAt(
0)===35){let i=t.charCodeAt(1),s=i===120||i===88;return At(t.slice(s?2:1),s?16:10)}return wn(t)||e}function Ge(e){return!e||typeof e!="object"?"":"position"in e||"type"in e?qs(e.position):"start"in e||"end"in e?qs(e):"line"in e||"column"in e?Yr(e):""}function Yr(e){
return Ns(e&&e.line)+":"+Ns(e&&e.column)}function qs(e){return Yr(e&&e.start)+"-"+Yr(e&&e.end)}function Ns(e){return e&&typeof e=="number"?e:1}var Ms={}.hasOwnProperty;function Kr(e,n,t){return n&&typeof n=="object"&&(t=n,n=void 0),Ff(t)(Vr(Gr(t).document().write(Wr()(e,n,!0))))}function Ff(e){let n={afterExit:[],
beforeEnter:[],transforms:[],canContainEols:["emphasis","fragment","heading","paragraph","strong"],enter:{autolink:u(Wi),autolinkProtocol:j,autolinkEmail:j,atxHeading:u(
Hi),blockQuote:u(yn),characterEscape:j,characterReference:j,codeFenced:u(Ze),codeFencedFenceInfo:o,codeFencedFenceMeta:o,codeIndented:u(Ze,o),codeText:u(mr,o),codeTextData:j,
data:j,codeFlowValue:j,definition:u(Da),definitionDestinationString:o,definitionLabelString:o,definitionTitleString:o,emphasis:u(Ea),hardBreakEscape:u(Gi),hardBreakTrailing:u(
Gi),htmlFlow:u(Vi,o),htmlFlowData:j,htmlText:u(Vi,o),htmlTextData:j,image:u(Aa),label:o,link:u(Wi),listItem:u(Fa),listItemValue:f,listOrdered:u(Yi,p),listUnordered:u(
Yi),paragraph:u(Sa),reference:ce,referenceString:o,resourceDestinationString:o,resourceTitleString:o,setextHeading:u(Hi),strong:u(Ca),thematicBreak:u(Ia)},exit:{
atxHeading:a(),atxHeadingSequence:k,autolink:a(),autolinkEmail:Te,autolinkProtocol:Rn,blockQuote:a(),characterEscapeValue:H,characterReferenceMarkerHexadecimal:yt,
characterReferenceMarkerNumeric:yt,characterReferenceValue:xt,characterReference:J,codeFenced:a(g),codeFencedFence:v,codeFencedFenceInfo:y,codeFencedFenceMeta:x,
codeFlowValue:H,codeIndented:a(E),codeText:a(G),codeTextData:H,data:H,definition:a(),definitionDestinationString:S,definitionLabelString:w,definitionTitleString:A,
emphasis:a(),hardBreakEscape:a(C),hardBreakTrailing:a(C),htmlFlow:a(M),htmlFlowData:H,htmlText:a(N),htmlTextData:H,image:a(ve),label:m,labelText:we,lineEnding:z,
link:a(X),listItem:a(),listOrdered:a(),listUnordered:a(),paragraph:a(),referenceString:gn,resourceDestinationString:de,resourceTitleString:Oe,resource:d,setextHeading:a(
P),setextHeadingLineSequence:R,setextHeadingText:_,strong:a(),thematicBreak:a()}};Ps(n,(e||{}).mdastExtensions||[]);let t={};return r;function r(b){let D={type:"\
root",children:[],position:void 0},L={stack:[D],tokenStack:[],config:n,enter:l,exit:c,buffer:o,resume:h,data:t},B=[],ie=[],U=-1;for(;++U<b.length;)if(ie.push(b[U]),
b[U][1].type==="listOrdered"||b[U][1].type==="listUnordered")if(b[U][0]==="enter")B.push(ie.length-1);else{let se=B.pop();s(ie,se)}for(b=ie,U=-1;++U<b.length;){
let se=n[b[U][0]];b[U][0]==="enter"&&n.beforeEnter.length>0&&i(n.beforeEnter,{...L,sliceSerialize:b[U][2].sliceSerialize},b[U][1]),Ms.call(se,b[U][1].type)&&se[b[U][1].
type].call({...L,sliceSerialize:b[U][2].sliceSerialize},b[U][1]),b[U][0]==="exit"&&n.afterExit.length>0&&i(n.afterExit,{...L,sliceSerialize:b[U][2].sliceSerialize},
b[U][1])}if(L.tokenStack.length>0){let se=L.tokenStack[L.tokenStack.length-1];(se[1]||Rs).call(L,void 0,se[0])}for(D.position={start:Ve(b.length>0?b[0][1].start:
{line:1,column:1,offset:0}),end:Ve(b.length>0?b[b.length-2][1].end:{line:1,column:1,offset:0})},U=-1;++U<n.transforms.length;)D=n.transforms[U](D)||D;return D}function i(b,D,L){
let B=-1;for(;++B<b.length;)b[B].call(D,L)}function s(b,D){let L=b.length-1,B=D-1,ie=-1,U=!1,se,De,Mn,Pn,jn=[];for(;++B<=L;){let fe=b[B];switch(fe[1].type){case"\
listUnordered":case"listOrdered":case"blockQuote":{fe[0]==="enter"?ie++:ie--,Pn=void 0;break}case"lineEndingBlank":{fe[0]==="enter"&&(se&&!Pn&&!ie&&!Mn&&(Mn=B),
Pn=void 0);break}case"linePrefix":case"listItemValue":case"listItemMarker":case"listItemPrefix":case"listItemPrefixWhitespace":break;default:Pn=void 0}if(!ie&&fe[0]===
"enter"&&fe[1].type==="listItemPrefix"||ie===-1&&fe[0]==="exit"&&(fe[1].type==="listUnordered"||fe[1].type==="listOrdered")){if(se){let xn=B;for(De=void 0;xn--;){
let Le=b[xn];if(Le[1].type==="lineEnding"||Le[1].type==="lineEndingBlank"){if(Le[0]==="exit")continue;De&&(b[De][1].type="lineEndingBlank",U=!0),Le[1].type="lin\
eEnding",De=xn}else if(!(Le[1].type==="linePrefix"||Le[1].type==="blockQuotePrefix"||Le[1].type==="blockQuotePrefixWhitespace"||Le[1].type==="blockQuoteMarker"||
Le[1].type==="listItemIndent"))break}Mn&&(!De||Mn<De)&&(se._spread=!0),se.end=Object.assign({},De?b[De][1].start:fe[1].end),jn.push({at:De||B,event:["exit",se,fe[2]]})}
if(fe[1].type==="listItemPrefix"){let xn={type:"listItem",_spread:!1,start:Object.assign({},fe[1].start),end:void 0};se=xn,jn.push({at:B,event:["enter",xn,fe[2]]}),
Mn=void 0,Pn=!0}}}let Ki=b.splice(D),dr=0;for(B=-1;++B<Ki.length;){for(;dr<jn.length&&jn[dr].at===D+B;)b.push(jn[dr++].event);b.push(Ki[B])}b[D][1]._spread=U}function u(b,D){
return L;function L(B){l.call(this,b(B),B),D&&D.call(this,B)}}function o(){this.stack.push({type:"fragment",children:[]})}function l(b,D,L){this.stack[this.stack.
length-1].children.push(b),this.stack.push(b),this.tokenStack.push([D,L||void 0]),b.position={start:Ve(D.start),end:void 0}}function a(b){return D;function D(L){
b&&b.call(this,L),c.call(this,L)}}function c(b,D){let L=this.stack.pop(),B=this.tokenStack.pop();if(!B)throw new Error("Cannot close `"+b.type+"` ("+Ge({start:b.
start,end:b.end})+"): it\u2019s not open");B[0].type!==b.type&&(D?D.call(this,b,B[0]):(B[1]||Rs).call(this,b,B[0])),L.position.end=Ve(b.end)}function h(){return _r(
this.stack.pop())}function p(){this.data.expectingFirstListItemValue=!0}function f(b){if(this.data.expectingFirstListItemValue){let D=this.stack[this.stack.length-
2];D.start=Number.parseInt(this.sliceSerialize(b),10),this.data.expectingFirstListItemValue=void 0}}function y(){let b=this.resume(),D=this.stack[this.stack.length-
1];D.lang=b}function x(){let b=this.resume(),D=this.stack[this.stack.length-1];D.meta=b}function v(){this.data.flowCodeInside||(this.buffer(),this.data.flowCodeInside=
!0)}function g(){let b=this.resume(),D=this.stack[this.stack.length-1];D.value=b.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g,""),this.data.flowCodeInside=void 0}function E(){
let b=this.resume(),D=this.stack[this.stack.length-1];D.value=b.replace(/(\r?\n|\r)$/g,"")}function w(b){let D=this.resume(),L=this.stack[this.stack.length-1];L.
label=D,L.identifier=Ne(this.sliceSerialize(b)).toLowerCase()}function A(){let b=this.resume(),D=this.stack[this.stack.length-1];D.title=b}function S(){let b=this.
resume(),D=this.stack[this.stack.length-1];D.url=b}function k(b){let D=this.stack[this.stack.length-1];if(!D.depth){let L=this.sliceSerialize(b).length;D.depth=
L}}function _(){this.data.setextHeadingSlurpLineEnding=!0}function R(b){let D=this.stack[this.stack.length-1];D.depth=this.sliceSerialize(b).codePointAt(0)===61?
1:2}function P(){this.data.setextHeadingSlurpLineEnding=void 0}function j(b){let L=this.stack[this.stack.length-1].children,B=L[L.length-1];(!B||B.type!=="text")&&
(B=_a(),B.position={start:Ve(b.start),end:void 0},L.push(B)),this.stack.push(B)}function H(b){let D=this.stack.pop();D.value+=this.sliceSerialize(b),D.position.
end=Ve(b.end)}function z(b){let D=this.stack[this.stack.length-1];if(this.data.atHardBreak){let L=D.children[D.children.length-1];L.position.end=Ve(b.end),this.
data.atHardBreak=void 0;return}!this.data.setextHeadingSlurpLineEnding&&n.canContainEols.includes(D.type)&&(j.call(this,b),H.call(this,b))}function C(){this.data.
atHardBreak=!0}function M(){let b=this.resume(),D=this.stack[this.stack.length-1];D.value=b}function N(){let b=this.resume(),D=this.stack[this.stack.length-1];D.
value=b}function G(){let b=this.resume(),D=this.stack[this.stack.length-1];D.value=b}function X(){let b=this.stack[this.stack.length-1];if(this.data.inReference){
let D=this.data.referenceType||"shortcut";b.type+="Reference",b.referenceType=D,delete b.url,delete b.title}else delete b.identifier,delete b.label;this.data.referenceType=
void 0}function ve(){let b=this.stack[this.stack.length-1];if(this.data.inReference){let D=this.data.referenceType||"shortcut";b.type+="Reference",b.referenceType=
D,delete b.url,delete b.title}else delete b.identifier,delete b.label;this.data.referenceType=void 0}function we(b){let D=this.sliceSerialize(b),L=this.stack[this.
stack.length-2];L.label=Bs(D),L.identifier=Ne(D).toLowerCase()}function m(){let b=this.stack[this.stack.length-1],D=this.resume(),L=this.stack[this.stack.length-
1];if(this.data.inReference=!0,L.type==="link"){let B=b.children;L.children=B}else L.alt=D}function de(){let b=this.resume(),D=this.stack[this.stack.length-1];D.
url=b}function Oe(){let b=this.resume(),D=this.stack[this.stack.length-1];D.title=b}function d(){this.data.inReference=void 0}function ce(){this.data.referenceType=
"collapsed"}function gn(b){let D=this.resume(),L=this.stack[this.stack.length-1];L.label=D,L.identifier=Ne(this.sliceSerialize(b)).toLowerCase(),this.data.referenceType=
"full"}function yt(b){this.data.characterReferenceType=b.type}function xt(b){let D=this.sliceSerialize(b),L=this.data.characterReferenceType,B;L?(B=At(D,L==="ch\
aracterReferenceMarkerNumeric"?10:16),this.data.characterReferenceType=void 0):B=wn(D);let ie=this.stack[this.stack.length-1];ie.value+=B}function J(b){let D=this.
stack.pop();D.position.end=Ve(b.end)}function Rn(b){H.call(this,b);let D=this.stack[this.stack.length-1];D.url=this.sliceSerialize(b)}function Te(b){H.call(this,
b);let D=this.stack[this.stack.length-1];D.url="mailto:"+this.sliceSerialize(b)}function yn(){return{type:"blockquote",children:[],position:void 0}}function Ze(){
return{type:"code",lang:null,meta:null,value:"",position:void 0}}function mr(){return{type:"inlineCode",value:"",position:void 0}}function Da(){return{type:"def\
inition",identifier:"",label:null,title:null,url:"",position:void 0}}function Ea(){return{type:"emphasis",children:[],position:void 0}}function Hi(){return{type:"\
heading",depth:0,children:[],position:void 0}}function Gi(){return{type:"break",position:void 0}}function Vi(){return{type:"html",value:"",position:void 0}}function Aa(){
return{type:"image",title:null,url:"",alt:null,position:void 0}}function Wi(){return{type:"link",title:null,url:"",children:[],position:void 0}}function Yi(b){return{
type:"list",ordered:b.type==="listOrdered",start:null,spread:b._spread,children:[],position:void 0}}function Fa(b){return{type:"listItem",spread:b._spread,checked:null,
children:[],position:void 0}}function Sa(){return{type:"paragraph",children:[],position:void 0}}function Ca(){return{type:"strong",children:[],position:void 0}}
function _a(){return{type:"text",value:"",position:void 0}}function Ia(){return{type:"thematicBreak",position:void 0}}}function Ve(e){return{line:e.line,column:e.
column,offset:e.offset}}function Ps(e,n){let t=-1;for(;++t<n.length;){let r=n[t];Array.isArray(r)?Ps(e,r):Sf(e,r)}}function Sf(e,n){let t;for(t in n)if(Ms.call(
n,t))switch(t){case"canContainEols":{let r=n[t];r&&e[t].push(...r);break}case"transforms":{let r=n[t];r&&e[t].push(...r);break}case"afterExit":case"beforeEnter":{
let r=n[t];r&&e[t].push(r);break}case"enter":case"exit":{let r=n[t];r&&Object.assign(e[t],r);break}}}function Rs(e,n){throw e?new Error("Cannot close `"+e.type+
"` ("+Ge({start:e.start,end:e.end})+"): a different token (`"+n.type+"`, "+Ge({start:n.start,end:n.end})+") is open"):new Error("Cannot close document, a token \
(`"+n.type+"`, "+Ge({start:n.start,end:n.end})+") is still open")}function Jn(e){let n=this;n.parser=t;function t(r){return Kr(r,{...n.data("settings"),...e,extensions:n.data("micromarkExtensions")||[],mdastExtensions:n.data("\
fromMarkdownExtensions")||[]})}}function Xr(e){if(e)throw e}var Pt=Ee(Ys(),1);function Qn(e){if(typeof e!="object"||e===null)return!1;let n=Object.getPrototypeOf(e);return(n===null||n===Object.prototype||Object.getPrototypeOf(n)===null)&&
!(Symbol.toStringTag in e)&&!(Symbol.iterator in e)}function Zr(){let e=[],n={run:t,use:r};return n;function t(...i){let s=-1,u=i.pop();if(typeof u!="function")throw new TypeError("Expected function as last argum\
ent, not "+u);o(null,...i);function o(l,...a){let c=e[++s],h=-1;if(l){u(l);return}for(;++h<i.length;)(a[h]===null||a[h]===void 0)&&(a[h]=i[h]);i=a,c?Ks(c,o)(...a):
u(null,...a)}}function r(i){if(typeof i!="function")throw new TypeError("Expected `middelware` to be a function, not "+i);return e.push(i),n}}function Ks(e,n){let t;
return r;function r(...u){let o=e.length>u.length,l;o&&u.push(i);try{l=e.apply(this,u)}catch(a){let c=a;if(o&&t)throw c;return i(c)}o||(l&&l.then&&typeof l.then==
"function"?l.then(s,i):l instanceof Error?i(l):s(l))}function i(u,...o){t||(t=!0,n(u,...o))}function s(u){i(null,u)}}var En=class extends Error{constructor(n,t,r){super(),typeof t=="string"&&(r=t,t=void 0);let i="",s={},u=!1;if(t&&("line"in t&&"column"in t?s={place:t}:"start"in
t&&"end"in t?s={place:t}:"type"in t?s={ancestors:[t],place:t.position}:s={...t}),typeof n=="string"?i=n:!s.cause&&n&&(u=!0,i=n.message,s.cause=n),!s.ruleId&&!s.
source&&typeof r=="string"){let l=r.indexOf(":");l===-1?s.ruleId=r:(s.source=r.slice(0,l),s.ruleId=r.slice(l+1))}if(!s.place&&s.ancestors){let l=s.ancestors[s.ancestors.
length-1];l&&(s.place=l.position)}let o=s.place&&"start"in s.place?s.place.start:s.place;this.ancestors=s.ancestors||void 0,this.cause=s.cause||void 0,this.column=
o?o.column:void 0,this.fatal=void 0,this.file="",this.message=i,this.line=o?o.line:void 0,this.name=Ge(s.place)||"1:1",this.place=s.place||void 0,this.reason=this.
message,this.ruleId=s.ruleId||void 0,this.source=s.source||void 0,this.stack=u&&s.cause&&typeof s.cause.stack=="string"?s.cause.stack:"",this.actual=void 0,this.
expected=void 0,this.note=void 0,this.url=void 0}};Object.defineProperties(En.prototype,{file:{configurable:!0,enumerable:!0,value:"",writable:!0},name:{configurable:!0,
enumerable:!0,value:"",writable:!0},reason:{configurable:!0,enumerable:!0,value:"",writable:!0},message:{configurable:!0,enumerable:!0,value:"",writable:!0},stack:{
configurable:!0,enumerable:!0,value:"",writable:!0},column:{configurable:!0,enumerable:!0,writable:!0},line:{configurable:!0,enumerable:!0,writable:!0},ancestors:{
configurable:!0,enumerable:!0,writable:!0},cause:{configurable:!0,enumerable:!0,writable:!0},fatal:{configurable:!0,enumerable:!0,writable:!0},place:{configurable:!0,
enumerable:!0,writable:!0},ruleId:{configurable:!0,enumerable:!0,writable:!0},source:{configurable:!0,enumerable:!0,writable:!0}});var ge=Ee(bt(),1);var Jr=Ee(Zs(),1);var Qr=Ee(Qs(),1);function Rt(e){return!!(e!==null&&typeof e=="object"&&"href"in e&&e.href&&"protocol"in e&&e.protocol&&e.auth===void 0)}var ei=["history","path","basename","stem","extname","dirname"],et=class{constructor(n){let t;n?Rt(n)?t={path:n}:typeof n=="string"||Cf(n)?t={value:n}:t=n:t={},
this.cwd="cwd"in t?"":Jr.default.cwd(),this.data={},this.history=[],this.messages=[],this.value,this.map,this.result,this.stored;let r=-1;for(;++r<ei.length;){let s=ei[r];
s in t&&t[s]!==void 0&&t[s]!==null&&(this[s]=s==="history"?[...t[s]]:t[s])}let i;for(i in t)ei.includes(i)||(this[i]=t[i])}get basename(){return typeof this.path==
"string"?ge.default.basename(this.path):void 0}set basename(n){ti(n,"basename"),ni(n,"basename"),this.path=ge.default.join(this.dirname||"",n)}get dirname(){return typeof this.
path=="string"?ge.default.dirname(this.path):void 0}set dirname(n){eu(this.basename,"dirname"),this.path=ge.default.join(n||"",this.basename)}get extname(){return typeof this.
path=="string"?ge.default.extname(this.path):void 0}set extname(n){if(ni(n,"extname"),eu(this.dirname,"extname"),n){if(n.codePointAt(0)!==46)throw new Error("`e\
xtname` must start with `.`");if(n.includes(".",1))throw new Error("`extname` cannot contain multiple dots")}this.path=ge.default.join(this.dirname,this.stem+(n||
""))}get path(){return this.history[this.history.length-1]}set path(n){Rt(n)&&(n=(0,Qr.fileURLToPath)(n)),ti(n,"path"),this.path!==n&&this.history.push(n)}get stem(){
return typeof this.path=="string"?ge.default.basename(this.path,this.extname):void 0}set stem(n){ti(n,"stem"),ni(n,"stem"),this.path=ge.default.join(this.dirname||
"",n+(this.extname||""))}fail(n,t,r){let i=this.message(n,t,r);throw i.fatal=!0,i}info(n,t,r){let i=this.message(n,t,r);return i.fatal=void 0,i}message(n,t,r){let i=new En(
n,t,r);return this.path&&(i.name=this.path+":"+i.name,i.file=this.path),i.fatal=!1,this.messages.push(i),i}toString(n){return this.value===void 0?"":typeof this.
value=="string"?this.value:new TextDecoder(n||void 0).decode(this.value)}};function ni(e,n){if(e&&e.includes(ge.default.sep))throw new Error("`"+n+"` cannot be \
a path: did not expect `"+ge.default.sep+"`")}function ti(e,n){if(!e)throw new Error("`"+n+"` cannot be empty")}function eu(e,n){if(!e)throw new Error("Setting \
`"+n+"` requires `path` to be set too")}function Cf(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}var nu=(function(e){let r=this.constructor.prototype,i=r[e],s=function(){return i.apply(s,arguments)};return Object.setPrototypeOf(s,r),s});var _f={}.hasOwnProperty,ui=class e extends nu{constructor(){super("copy"),this.Compiler=void 0,this.Parser=void 0,this.attachers=[],this.compiler=void 0,this.freezeIndex=
-1,this.frozen=void 0,this.namespace={},this.parser=void 0,this.transformers=Zr()}copy(){let n=new e,t=-1;for(;++t<this.attachers.length;){let r=this.attachers[t];
n.use(...r)}return n.data((0,Pt.default)(!0,{},this.namespace)),n}data(n,t){return typeof n=="string"?arguments.length===2?(si("data",this.frozen),this.namespace[n]=
t,this):_f.call(this.namespace,n)&&this.namespace[n]||void 0:n?(si("data",this.frozen),this.namespace=n,this):this.namespace}freeze(){if(this.frozen)return this;
let n=this;for(;++this.freezeIndex<this.attachers.length;){let[t,...r]=this.attachers[this.freezeIndex];if(r[0]===!1)continue;r[0]===!0&&(r[0]=void 0);let i=t.call(
n,...r);typeof i=="function"&&this.transformers.use(i)}return this.frozen=!0,this.freezeIndex=Number.POSITIVE_INFINITY,this}parse(n){this.freeze();let t=Mt(n),r=this.
parser||this.Parser;return ri("parse",r),r(String(t),t)}process(n,t){let r=this;return this.freeze(),ri("process",this.parser||this.Parser),ii("process",this.compiler||
this.Compiler),t?i(void 0,t):new Promise(i);function i(s,u){let o=Mt(n),l=r.parse(o);r.run(l,o,function(c,h,p){if(c||!h||!p)return a(c);let f=h,y=r.stringify(f,
p);Of(y)?p.value=y:p.result=y,a(c,p)});function a(c,h){c||!h?u(c):s?s(h):t(void 0,h)}}}processSync(n){let t=!1,r;return this.freeze(),ri("processSync",this.parser||
this.Parser),ii("processSync",this.compiler||this.Compiler),this.process(n,i),ru("processSync","process",t),r;function i(s,u){t=!0,Xr(s),r=u}}run(n,t,r){tu(n),this.
freeze();let i=this.transformers;return!r&&typeof t=="function"&&(r=t,t=void 0),r?s(void 0,r):new Promise(s);function s(u,o){let l=Mt(t);i.run(n,l,a);function a(c,h,p){
let f=h||n;c?o(c):u?u(f):r(void 0,f,p)}}}runSync(n,t){let r=!1,i;return this.run(n,t,s),ru("runSync","run",r),i;function s(u,o){Xr(u),i=o,r=!0}}stringify(n,t){this.
freeze();let r=Mt(t),i=this.compiler||this.Compiler;return ii("stringify",i),tu(n),i(n,r)}use(n,...t){let r=this.attachers,i=this.namespace;if(si("use",this.frozen),
n!=null)if(typeof n=="function")l(n,t);else if(typeof n=="object")Array.isArray(n)?o(n):u(n);else throw new TypeError("Expected usable value, not `"+n+"`");return this;
function s(a){if(typeof a=="function")l(a,[]);else if(typeof a=="object")if(Array.isArray(a)){let[c,...h]=a;l(c,h)}else u(a);else throw new TypeError("Expected \
usable value, not `"+a+"`")}function u(a){if(!("plugins"in a)&&!("settings"in a))throw new Error("Expected usable value but received an empty preset, which is p\
robably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither");o(a.plugins),a.settings&&(i.settings=(0,Pt.default)(
!0,i.settings,a.settings))}function o(a){let c=-1;if(a!=null)if(Array.isArray(a))for(;++c<a.length;){let h=a[c];s(h)}else throw new TypeError("Expected a list o\
f plugins, not `"+a+"`")}function l(a,c){let h=-1,p=-1;for(;++h<r.length;)if(r[h][0]===a){p=h;break}if(p===-1)r.push([a,...c]);else if(c.length>0){let[f,...y]=c,
x=r[p][1];Qn(x)&&Qn(f)&&(f=(0,Pt.default)(!0,x,f)),r[p]=[a,f,...y]}}}},jt=new ui().freeze();function ri(e,n){if(typeof n!="function")throw new TypeError("Cannot\
 `"+e+"` without `parser`")}function ii(e,n){if(typeof n!="function")throw new TypeError("Cannot `"+e+"` without `compiler`")}function si(e,n){if(n)throw new Error(
"Cannot call `"+e+"` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`.")}function tu(e){if(!Qn(e)||
typeof e.type!="string")throw new TypeError("Expected node, got `"+e+"`")}function ru(e,n,t){if(!t)throw new Error("`"+e+"` finished async. Use `"+n+"` instead")}
function Mt(e){return If(e)?e:new et(e)}function If(e){return!!(e&&typeof e=="object"&&"message"in e&&"messages"in e)}function Of(e){return typeof e=="string"||
Tf(e)}function Tf(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}function sn(e,n,t){let r=[...e];for(let{start:i,end:s}of n)r.fill(t,i,s+1);return r}var $t=(e,n,t)=>sn(e,n,void 0).slice(t).filter(r=>r!==void 0),Lf=["attention",
"autolink","characterReference","codeText","htmlFlow","htmlText","labelEnd","labelStartImage","labelStartLink","definition"],Bf=jt().use(Jn).data("micromarkExte\
nsions",[{disable:{null:Lf}}]).freeze(),qf=jt().use(Jn).data("micromarkExtensions",[{disable:{null:["htmlText","htmlFlow","list","blockQuote","headingAtx"]}}]).
freeze(),Nf=e=>/^(?:\s*(?:>|[-*+] |\d+[.)] )){12}/.test(e.slice(0,200))?"x":e.slice(0,100),nt=({position:e},n)=>({start:(e?.start.line??1)-1+n,end:(e?.end.line??
1)-1+n}),iu=200,Rf=(e,n)=>/^(?:#{1,6}|[-*+]) /.test(e[n]??"")||new RegExp("^\\p{L}","u").test(e[n]??"")&&!e[n-1]?.trim();function un(e){let n={lines:e,prose:[],
headings:[],orderedLists:[],paragraphLines:[],fences:[]};for(let t=0,r=iu;t<e.length;){let i=Math.min(t+r,e.length);for(;i<Math.min(e.length,t+10*r)&&!Rf(e,i);)
i++;let s=Bf.parse([...e.slice(t,i).map(Nf),...i<e.length?["# end"]:[]].join(`
`));if(i<e.length&&s.children.pop()?.type==="code"){r=4*(i-t);continue}Mf(n,s,t),t=i,r=iu}n.fences.sort((t,r)=>t.start-r.start);for(let t of n.headings)t.end=tt(
n,t.start,t.depth);return{...n,prose:sn(e,n.fences,"")}}function Mf(e,n,t){for(let i of n.children)Pf(e,i,t);let r=[n];for(let i=r.pop();i;i=r.pop())if(i.type===
"code"&&/```|~~~/.test(e.lines[nt(i,t).start]??"")&&e.fences.push(nt(i,t)),"children"in i)for(let s of i.children)r.push(s)}function Pf(e,n,t){let r=nt(n,t),i=s=>e.
lines[s]??"";if(n.type==="heading"&&r.end-r.start<=1){let s=i(r.start).slice(0,300).replace(/^\s*#+\s*/,"").replace(/ #+\s*$/,"");e.headings.push({...r,depth:n.
depth,text:s})}else if(n.type==="paragraph"||n.type==="heading")for(let s=r.start;s<=r.end;s++)e.paragraphLines.push(s);else if(n.type==="list"&&n.ordered){let s=n.
children.map(u=>nt(u,t)).map(u=>({...u,n:Number.parseInt(i(u.start),10)}));e.orderedLists.push(s)}else if(n.type==="list")for(let s of n.children)e.paragraphLines.
push(nt(s,t).start)}function su(e,n){let[t,r]=[0,e.length];for(;t<r;){let i=t+r>>1;(e[i]?.start??n)<n?t=i+1:r=i}return t-1}function We({headings:e},n,t=7){let r=[];
for(let i=su(e,n),s=t;i>=0&&s>1;i--){let u=e[i];u&&u.depth<s&&(r.push(u),s=u.depth)}return r}function tt({headings:e,lines:n},t,r){for(let i=su(e,t+1)+1;i<e.length;i++){
let s=e[i];if(s&&s.depth<=r)return s.start-1}return n.length-1}function uu(e){return"value"in e?e.value:"children"in e?e.children.map(uu).join(""):e.type==="bre\
ak"?" ":""}function ye(e){let n=e.slice(0,1e3).trim();return pe(/[*_`[\\&]/.test(n)?uu(qf.parse(n)):n)}function ou(e){return jf(e).flatMap(n=>{let t=new Set(n.map(({n:s})=>s)).size===n.length,r=n.map(({n:s,start:u,end:o},l)=>({n:String(t?s:l+1),title:rt(e.lines.slice(
u,o+1)),start:u,end:l<n.length-1?e.lines.length:o})),i=$f(e,r);return i?{strategy:"ordered-list",score:i,steps:kn(r)}:[]})}function jf({orderedLists:e}){let n=[];
for(let t of e){let r=n.at(-1);if(r&&t[0]?.n===(r.at(-1)?.n??0)+1&&t[0].n>1)for(let i of t)r.push(i);else n.push([...t])}return n}function rt(e){let n=e.slice(1,
4),t=n.findIndex(l=>!/^\s*[\p{L}`(]/u.test(l)||/^\s*```/.test(l)),r=(e[0]??"").slice(0,400).replace(/^\s*(?:\d+[.)]|[-*+] )\s*(?:\[[ x]\] +)?/i,""),i=/^(\*\*|__)(.+?)(?:[.:：。]\1|\1(?=\s*(?:[:：.。(–—-]|$)))/.
exec(r)?.[2],s=[r,...n.slice(0,t<0?void 0:t).map(l=>l.slice(0,200).trim())].join(" "),u=i??s.split(/(?<!\be\.g|\bi\.e|\betc|\bvs)[.:!](?:\s|$)|[。：]| [–—] /)[0]??
s,o=he(u);return o?.word&&o.rest?o.rest:u}function $f(e,n){let t=n[0]?.start??0,r=We(e,t).filter(({depth:v})=>v>1),i=e.lines.slice(Math.max(0,t-3),t).findLast(v=>v.
trim())??"",[s,u]=r.map(({text:v})=>Se(v)),l=!i.startsWith("#")&&/[:：>*]\s*$|\bsteps\b|in order/i.test(i)?Se(i.slice(-120)):void 0,a=n.filter(({title:v})=>ze(
v)).length/n.length,c=5*a+Math.min(4,n.length/2)-r.length;if(r.some(({text:v})=>vn.test(v))||n[0]&&Number(n[0].n)>1)return 0;let h=n.at(-1)?.end??0,p=e.lines.slice(
h+1,h+3).find(v=>v.trim())??"",f=Sr.test(i)&&/[:：?]\W*$/.test(i)&&!/\bsteps\b/i.test(i)||Sr.test(p)&&p.includes("?"),y=n.length<4&&/(?:,|\s)or\W*$/i.test(e.lines[n.
at(-2)?.start??0]??"");if(u==="reference"||f||y)return 0;if(s==="procedure")return(l==="reference"?30:50)+c;if(s==="reference")return 0;if(l==="procedure")return 45+
c;if(l==="reference"&&a<.8)return 0;let x=(h-t+1)/(e.lines.length-e.lines.findIndex(v=>v.trim()));return r.length?u==="procedure"&&a>=.5||a>=.6&&x>.15?25+c:a>=.8?
Hn:0:a>=.5||x>.4?35+c:0}function zt(e){let n=e.paragraphLines.flatMap(r=>{let i=(e.lines[r]??"").slice(0,400).trim().replace(/^[-*+] +(?:\[[ x]\] +)?/i,""),s=/^(\*\*|__)(.+?)\1(.*)/.exec(
i),u=he(s?.[2]??i);if(!u||!s&&!(u.word&&/[:：.–—-]\s*$/.test(i.slice(0,i.length-u.rest.length))))return[];let o=u.rest||s?.[3]?.replace(/^[\s:：–—-]+/,
"")||i,l=/^\s*[-*+] +(?!\[)/.test(e.lines[r]??"");return{...u,start:r,title:o,isBold:s!==null,isBullet:l}});return[n.filter(({word:r})=>r),n.filter(({word:r})=>!r)].
flatMap(Et).flatMap(r=>{let[i]=r;if(!i)return[];let[s]=We(e,i.start),u=Se(s?.text)==="procedure",o=Se(s?.text)!=="reference"&&r.filter(({title:h})=>ze(h)).length*
2>=r.length;if(s&&s.depth>1&&vn.test(s.text)||!(i.word||u||o))return[];if(i.isBullet&&(i.rank>1||s&&s.depth>1&&Se(s.text)==="reference"))return[];let l=Math.max(
2,s?.depth??2),a=r.map(({n:h,title:p,start:f})=>({n:h,title:p,start:f,end:tt(e,f,l)}));return{strategy:"bold-steps",score:i.word?i.isBold?80:58:u?62:50,steps:kn(
a)}})}var An=()=>`the limit of ${1e3.toLocaleString("en")} tasks`,oi="[ xX/~-]",zf=new RegExp(String.raw`^([ \t]*(?:[-*+]|\d+[.)]) +\[)${oi}\]`,"gm"),li=e=>e.replace(
zf,"$1 ]");function ai(e){let n=new Map,t="";return e.map(r=>{/^#+ /.test(r)&&(t=r.slice(0,200).replace(/[^!-~\p{L}]|[\x80-\xff]/gu,""));let i=`${t} ${li(r).trim()}`;
return`${t} ${n.set(i,(n.get(i)??0)+1).get(i)}`})}var Uf=(e,n=!1)=>e.isSignOff||e.isTheirs===!0||e.default===void 0&&!e.options.length&&!n,Ye=e=>({...e,kind:Uf(
e)?"critical":"routine"}),it=600,on=({isSignOff:e,isConditional:n})=>e&&!n,lu=/approv|sign(?:s|ed)?[- ]?off|authori[sz]|go-ahead|承認|批准|승인/i;var ci=new RegExp(String.raw`^(\s*)(?:[-*+]|\d+[.)]) +\[(${oi})\](\*?) +(\S.*)`),Hf=/^[^\p{L}\d]*(?:task|tâche|tarea|tarefa|aufgabe|задача|任务|タスク|(?=T\d|U\d+[.:]))[\s#]*([A-Z]?\d+(?:[.-]\d+)*[a-z]?)\b[\s*_]*[:：.–—-]*\s*(.*)/iu,
au=/^\**([A-Z]{1,4}-?\d+(?:\.\d+)*|\d+(?:\.\d+)+|\d+(?=\.))[.:]?\**:? +(?:\[\w{1,5}\] +)*/;function st(e,n,t){let[,,r,,i]=ci.exec(e[n]??"")??[];return i?{line:n+
1,text:i.trim(),place:t,isTicked:r?.toLowerCase()==="x"}:void 0}function Ut(e,n,t,r=""){let i=e.prose.slice(n,t+1).flatMap((o,l)=>{let a=ci.exec(o.slice(0,300))?.[1]?.
length;return a===void 0?[]:{start:n+l,indent:a}}),s=i.reduce((o,{indent:l})=>Math.min(o,l),99),u=i.filter(({indent:o})=>o<s+2);return u.map(({start:o},l)=>{let a=Math.
min((u[l+1]?.start??t+1)-1,tt(e,o,6)),c=st(e.prose,o)?.text.slice(0,400)??"",[h="",p]=au.exec(c)??[],f=r?`${r}.${l+1}`:p??String(l+1),y=c.slice(h.length).replace(
/^(\**)task(?: [\w.]+)?:(\** *)/i,(v,g,E)=>E.includes("*")?"":g),x=r.split(".").length<3?Ut(e,o+1,a,f):[];return{n:f,title:rt([y]),start:o,end:a,...x.length>0&&
{steps:x}}})}function Gf(e){let n=e.prose.flatMap((i,s)=>/^\**T\d/.test(ci.exec(i.slice(0,300))?.[4]??"")?s:[]),t=e.headings.flatMap(({text:i,start:s,end:u},o)=>{
let{n:l=String(o),word:a,rest:c}=he(i)??{};return(a||/^\W*(?:final )?phase\b/i.test(i))&&n.some(p=>p>s&&p<=u)?{n:l,title:c||i,start:s,end:u,steps:Ut(e,s+1,u)}:[]}),
r=n.every(i=>t.filter(({start:s,end:u})=>i>s&&i<=u).length===1);return t.length>1&&r?t:[]}function cu(e,n){let{prose:t}=e,r=e.headings.flatMap(({text:p,start:f,
end:y,depth:x})=>{let[,v,g]=Hf.exec(p)??[];return v?{n:v,title:g||p,start:f,depth:x,end:y}:[]}),i=r.filter(({depth:p})=>p===r[0]?.depth),s=i.length?[]:Gf(e),u=i.
length?zt(e).flatMap(({steps:p})=>p):[],o=i.map(({depth:p,...f})=>{let y=Ut(e,f.start+1,f.end,f.n),x=u.filter(({start:g})=>g>f.start&&g<=f.end),v=y.length?y:x.map(
(g,E)=>({...g,n:`${f.n}.${E+1}`,end:Math.min(g.end,f.end)}));return v.length?{...f,steps:v.map((g,E)=>({...g,end:(v[E+1]?.start??f.end+1)-1}))}:f}),l=Ut(e,0,t.length-
1),a=l.filter(({start:p})=>au.test(st(t,p)?.text??"")).length*2>l.length,h=new Set(l.map(({n:p})=>p)).size===l.length?l:l.map((p,f)=>({...p,n:String(f+1)}));return[
{strategy:"task-headings",steps:i.length?o:s,score:120},{strategy:"checklist",steps:n||a?h:[],score:115}]}var ql=Ee(Ll(),1),Bl=()=>({}),id={engines:{js:Bl,javascript:Bl}};function qn(e){let n=/^---[a-z]*\s*$/i.test(e[0]??"")?e.findIndex((o,l)=>l>0&&/^---\s*$/.test(o)):
-1,t=e.slice(0,n+1),r=e[0]?.trim()==="---"&&!t.some(o=>/^[\w-]+ *:/.test(o))&&t.some(o=>/^#{1,6} /.test(o));if(n<0||r)return{length:0};let i,s;try{({name:i,arguments:s}=
(0,ql.default)(t.join(`
`),id).data)}catch{i=t.find(o=>o.startsWith("name:"))?.slice(5).trim().replace(/^(["'])(.*)\1$/,"$2")}let u=[s].flat().flatMap(o=>typeof o=="string"?o.split(/\s+/):
[]);return{length:t.length,arguments:u.length?u:void 0,name:typeof i=="string"&&i.trim()?i.trim():void 0}}var _e=/^\s*(?:[-*+]|\d{1,2}[.)]|[a-d][.)])\s+(.*)/i,sd=/^\s*(?:#|[-*+] |\d+[.)] |\||<|\*\*|$)/,ud=/(?:"[^"]{0,400}"(?<![.!]")|“[^”]{0,400}”(?<![.!]”)|\b(?:e\.g|i\.e|etc|vs)\.|[^.。!]|[.!](?!["”]?(?:\s|$)))*(?:[.。!]["”]?|$)/g,
Si=(e="")=>e.length-e.trimStart().length,Nl=e=>e.slice(0,1e3).replace(/[*_]{2}/g,"").replace(/^\s*(?:(?:#+|[-*+>]|\d+[.)]|\[[ x]\])\s+)*/i,"");function Rl(e,n){
let t=[],r=[];for(let i=0,s=0;i<e.length;i=++s){let u=e[i]??"";if(!u.trim())continue;let o=/^\s*(?:#|\*\*[^*]+\*\*:?\s*$)/.test(u);for(;!o&&s-i<8&&!sd.test(e[s+
1]??"")&&/^\s*>/.test(u)===/^\s*>/.test(e[s+1]??"");)s++;let l=e.slice(i,s+1).map(Nl).join(" "),a=o?-2:_e.test(u)?Si(u):Si(u)-1;for(;(r.at(-1)?.indent??-3)>=a;)
r.pop();let c=r.map(({text:p})=>p).join(`
`);if(i>0&&(o||/[:：]\s*$/.test(l))&&r.push({text:l,indent:a}),!n(l))continue;let h=(l.match(ud)??[]).map(p=>p.trim()).filter(Boolean);h.forEach((p,f)=>{let x=f===
h.length-1&&/[:：]\s*$/.test(p)?od(e,s+1,_e.test(u)?a:-1):[];t.push({text:[p,x.join("; ")].join(" ").trim(),own:p,rest:h.slice(f).join(" "),at:i,end:s,over:c,before:h[f-
1]??""})})}return t}function od(e,n,t){let r=e.slice(n,n+14),i=r.findIndex(l=>l.trim());if(i<0)return[];let s=l=>_e.test(l)&&Si(l)>t||/^\s*[>"“]/.test(l),u=r.
slice(i).findIndex((l,a)=>!s(l)&&!(a>0&&/^\s{2,}\S/.test(l)&&!_e.test(l)));return r.slice(i,u<0?void 0:i+u).map(Nl).filter(Boolean)}var K=String.raw`(?:the |your |a |an )?(?:users?|human(?: partner)?|person|developer|author|operator|owner|requester|maintainer|reviewer|lead|dba|stakeholders?|them|me)\b`,
_i="(?:approval|confirmation|consent|permission|sign[- ]?off|go-ahead|authori[sz]ation)",mt=(...e)=>new RegExp(e.join("|"),"i"),Ml=String.raw`\b(?:until|till|unless|before|once|only (?:if|after|when)) ${K} (?:has |have )?(?:explicitly |clearly )?(?:(?:sa(?:ys?|id)|repl(?:y|ies|ied)|answer\w*|respond\w*|types?|typed) (?:with )?\W?(?:yes|ok|okay|go|so|to)\b|(?:gives?|given|gave) (?:\w+ ){1,2}(?:ok|okay|yes|green light|${_i})|(?:tells?|told) you to|agree|consent|accept|ok(?:ay)?(?:s|ed|['’]d)\b)`,
rr=mt(Ml,String.raw`\b(?:ask|prompt|interview|consult|poll|quiz) ${K}`,String.raw`(?<!\b(?:they|users?|you|we|people) )\bask(?:ing)?(?::|\s*$| ["“]| (?:for|whether|if|which|what|how|where|who|when|about|before|to|these|only|one|once|first|clarifying|follow-up|(?:a|any|the|targeted|\d\S*) (?:\S+ )?questions?)\b)`,
"AskUserQuestion|ask_?user|request_user_input",String.raw`\b(?:confirm|check|clarify|verify|discuss|agree|raise|align)\b[^.]{0,40} with ${K}`,String.raw`\b(?:get|obtain|request|seek|require|requires|need|needs|await|wait for|pause for|without)\b[^.]{0,30}\b${_i}`,
String.raw`\b(?:let|have) ${K} (?:choose|pick|select|decide|confirm|approve|review)`,String.raw`\b(?:until|unless|must) ${K} (?:has |have )?(?:explicitly )?(?:approve|confirm|sign|agree)`,
String.raw`\b(?:present|show)\b[^.]{0,60} for (?:\S+ )?(?:approval|confirmation|sign[- ]?off)`,String.raw`^\W*(?:offer\b|(?:would you like|do you want|should i|shall i|want me to)\b.*\?)|\((?:y|yes)/(?:n|no)\)|\[y/n\]`,
String.raw`\b${K} (?:must|should|needs? to|has to|will|to) (?:explicitly |first )?(?:approve|confirm|sign|choose|pick|select|decide|answer|review and)`,String.raw`\b(?:only (?:if|after|once|when)|once) ${K}(?:['’]s)? (?:has |have )?(?:explicitly )?(?:approv|confirm|sign|agree|selects|picks|chooses)`,
String.raw`^\W*(?:(?:then|first|always|and) )?(?:ask|prompt for|confirm (?:before|whether|which)|clarify)\b(?! (?:yourself|claude|the (?:model|agent|sub)))|, (?:then |stop and )?ask\b|\b(?:and|or|then) ask\b`,
String.raw`\b(?:get|gather|collect|request|elicit)\b[^.]{0,50} from ${K}|\b(?:get|gather|request|ask for) (?:\w+ )?feedback|\bget ${K}['’]s`,String.raw`^\W*(?:present|offer|give)\b[^.]{0,40}\b(?:options|choices)\b|(?:\band|\bthen|,) offer to\b|\bmust be (?:approved|confirmed|signed off) by ${K}`,
String.raw`\((?:after|on|with|upon|needs?|requires?) (?:\w+ )?${_i}\)|\bconfirm (?:that )?${K} wants|^\W*(?:suggest|say|propose|prompt)\W+["“][^"”]*\?|^["“][^"”]*\?\s*["”]$`,
"aprova[\xE7c][\xE3a]o|aprobaci[\xF3o]n|\uD655\uC778 ?\uBC1B|\u7B49.{0,4}(?:\u51B3\u5B9A|\u6279\u51C6)","\u8BE2\u95EE|\u8A62\u554F|\u63D0\u95EE|\u95EE\u7528\u6237|\u5C31\u95EE|\u8BF7\u7528\u6237|\u8BA9\u7528\u6237(?:\u9009\u62E9|\u786E\u8BA4)|[\u5411\u4E0E\u548C\u8DDF]\u7528\u6237\u786E\u8BA4|\u7B49\u5F85.{0,12}\u786E\u8BA4\
|\u7528\u6237\u786E\u8BA4|\u5F81\u6C42|\u30E6\u30FC\u30B6\u30FC[\u306B\u3068].{0,30}(?:\u78BA\u8A8D|\u8CEA\u554F|\u5C0B\u306D|\u805E|\u9078|\u76F8\u8AC7)|\u627F\u8A8D\u3092(?:\u5F97|\u6C42|\u5F85)|\uC0AC\uC6A9\uC790\uC5D0\uAC8C.{0,20}(?:\uD655\uC778|\uC9C8\uBB38|\uBB3C\uC5B4|\uC694\uCCAD)|\uC2B9\uC778\uC744",
String.raw`\b(?:demande[rz]? (?:à l|si|confirmation|quel|des? |l[ea] )|attend(?:re|s|ez) (?:la |sa )?(?:validation|confirmation|réponse)|pregunt[ae]r? (?:al|si|qué|cu)|pergunt[ae]r? (?:ao|se|qual)|pe[dç](?:ir|e|a) confirma|frage? (?:den|nach|ob)|chied(?:i|ere) (?:all|se|conferma))|спроси|уточни|запроси подтвержд`),
ld=mt(String.raw`\b(?:wait|pause|stop)\b[^.]{0,20} for [^.]{0,20}(?:${K}|answers?\b|response|reply|input|feedback|selection|choice)`),ad=/\b(?:do not|don['’]t|never|without|no need to|not|avoid|instead of|rather than|skip)\s+(?:\w+\s+){0,2}(?:ask|prompt|wait|paus|request|confirm with|us(?:e|ing) `?AskUser)|ask yourself|\bno\b[^.]{0,20}(?:approval|confirmation)|不要询问|无需/i,
Pl=/\b(?:not|don['’]t|never)\b[^.]{0,60}\b(?:without|until|unless)\b/i,cd=/\b(?:has|have) (?:explicitly )?(?:agreed|confirmed)|confirmation|consent|permission|(?:to|must|user|human) confirms?|confirm\b.{0,40}\b(?:before|with)|确认|確認[をす]|confirma|aprova|aprobaci|attend\w+ (?:la |sa )?validation|확인 ?받|whether to (?:commit|push|merge|delete|deploy|publish)/i,
fd=mt(Ml),pd=/^\W*(?:if|when|unless|otherwise|in case|where|optionally|si|se|wenn|falls|если)\b|\b(?:if|when|unless) (?:not|there|it|any|multiple|unclear|needed|necessary|in doubt|ambiguous|missing|unsure|no|more|the \w+ (?:is|are|has))\b|如果|若|場合|경우/i,
hd=[/\bdefaults?(?: is| to| =|:|=|：)\s*(`[^`]+`|"[^"]+"|[^\s,;)][^,;)]{0,60}?)(?:[,;)]|\.(?:\s|$)|\s+(?:if|when|unless)\b|\s*$)/i,/\(default (`[^`]+`|[^)]{1,40})\)/i,
/(?:默认|デフォルト)[:：为是は]?\s*([^\s，。）)]+)/],Ci=/\s*[([](?:the )?(?:default|recommended)[)\]]/i,md=/\b(?:from|by|with|ask|asking|prompt) (?:the |a |an |each )?(?:[\w-]+ ){0,2}(?:sub-?agents?|agents?|model|llm|oracle)\b/i,
dd=4;function Ii(e,n){let t=[],r=l=>rr.test(l)||ld.test(l),i=e.findIndex((l,a)=>a>0&&l.trim()),s=_e.test(e[0]??""),u=Number.NEGATIVE_INFINITY,o="";for(let l of Rl(
e,r)){let{own:a,at:c,end:h}=l;if(!r(a)||!$l(a))continue;let p=rr.test(a),f=!l.before&&(c===0||c===i&&!s),y=vd(l,e.slice(h+1,h+12),n+c,f),x=t.at(-1),v=u===0&&e.length>
1&&!s,g=x&&(!p||v||c>0&&c===u||o.includes(a)||c-u<=dd&&/\b(?:wait|until|without|once|after)\b/i.test(a));g?t[t.length-1]=bd(x,y,p&&v):t.push(y),(!g||v)&&(o=l.text),
u=c}return Oi(t,e,n)}var tr="(?:their|my|(?:the |your )?(?:user|human(?: partner)?|person|developer|owner)['\u2019]?s)",nr="(?:decision|choice|call)",gd=mt(String.
raw`\b${nr} (?:is|must be|stays|remains) (?:theirs|mine|${tr})|\b${nr} (?:belongs to|rests with|lies with) ${K}|\b(?:is|['’]s) up to ${K}|\bleave (?:the|this|that) ${nr} to ${K}`,
String.raw`\b(?:is|['’]s) ${tr} (?:\w+ )?${nr}\b|\bonly ${K} (?:can |may )?(?:decide|choose|pick|make)|\b${K} (?:decides?|must (?:decide|choose|pick))\b`,String.
raw`\b(?:not|don['’]t|never) (?:\w+ )?(?:decide|choose|pick|select|answer|assume|guess)\b[^.]{0,30}\b(?:for ${K}|on ${tr} behalf|yourself)|\b(?:not|don['’]t|never) auto-?(?:select|pick|decide)`),
yd=mt(String.raw`\bwait for (?:${tr} |${K} |an? |the )?(?:\w+ )?(?:answer|reply|response|input|decision|choice|selection)`,String.raw`\b(?:wait for|until) (?:they|i|${K}) (?:to |has |have )?(?:answer|repl|respond|decide|cho[os]|pick|select)`);
function Oi(e,n,t){let r=new Set;for(let[i,s]of e.length?n.entries():[]){let u=s.slice(0,600).replace(/[*_]/g,""),o=e.findLast(l=>l.line<=t+i)??e[0];(gd.test(u)||
o?.default===void 0&&yd.test(u)&&$l(u))&&r.add(o)}return e.map(i=>r.has(i)?Ye({...i,isTheirs:!0}):i)}var xd=/<task\b[^>]*(?:type="checkpoint|gate="blocking")|\bHUMAN[ -]ONLY\b|[([]human[ -]only[)\]]/,
Ti=(e,n,t=!0)=>Ye({text:Fe(`For a person to do or confirm: ${e}`,it),line:n,isFirst:t,isSignOff:!0,isConditional:!1,options:[]}),jl=(e,n,t)=>e.flatMap((r,i)=>xd.
test(r.slice(0,600))?Ti(i?ye(r.replace(/^\W*(?:x\] )?/,"")):t,n+i,!r.includes("<task")&&!(i&&_e.test(r))):[]);function $l(e){if(md.test(e)&&!/\b(?:user|human)\b/i.
test(e))return!1;if(Pl.test(e))return!0;let[n="",t]=e.split(/\bwithout\b/i);return!ad.test(e)&&(t===void 0||rr.test(n))}function bd(e,n,t){let[r,i]=t?[n,e]:[e,n];
return Ye({...r,isFirst:e.isFirst,isSignOff:r.isSignOff||i.isSignOff&&r.default===void 0})}function vd({text:e,own:n,rest:t,over:r,before:i},s,u,o){let l=/\b(?:if|when)\W*$/i.
test(n)?[]:kd(t,s),a=l.length?l:Ed(n),c=s.find(x=>x.trim())??"",p=[t,rr.test(c)?"":c.slice(0,300).replace(/[*_]{2}/g,"")].flatMap(x=>hd.flatMap(v=>v.exec(x)?.[1]??
[]))[0],f=a.find(x=>Ci.test(x))?.split(Ci)[0]??/(\S+) \((?:the )?default\)/i.exec(t)?.[1],y=(p??f)?.replace(/^["']|["']$/g,"");return Ye({text:Fe(ye(/^if (?:not|so)\b/i.
test(e)?`${i} ${e}`:e),it),isFirst:o||void 0,line:u,isSignOff:lu.test(n)||fd.test(n)||cd.test(n)&&y===void 0,isConditional:pd.test(n.replace(/\bask(?: \w+){0,2} if\b(?!\W*$)/i,
"ask"))||/\b(?:if|when)\W*$/i.test(n)||/^\W*(?:if|when|unless|otherwise|optional|option \w+|in case|on (?:failure|error))\b/im.test(r)||Pl.test(n)&&!/\b(?:proceed|continue|start|go on|move on|until)\b/i.
test(n),default:y&&ye(y),options:a.map(x=>Fe(ye(x.replace(Ci,"")),80))})}function kd(e,n){let t=n.findIndex(o=>_e.test(o)),r=[e,...n.slice(0,Math.max(0,t))].join(
" "),i=/[:：?？]\W*$/.test(r)&&/which|whether|choose|pick|select|option|want|prefer|one of|\?/i.test(r);if(t<0||t>4||!i)return[];let s=n.findIndex((o,l)=>l>t&&
!_e.test(o)),u=n.slice(t,s<0?void 0:s).map(o=>_e.exec(o.slice(0,300))?.[1]??"");return u.length>1&&!u.some(o=>/[?？]\W*$/.test(o))?u:[]}var wd=/(?:[:(—]|\bwhether to\b|\bbetween\b|\b(?:use|wants?|prefers?)\b)\s*([^:()—]{1,100}? or [^.?:;]{1,60})/i,
Dd=/\bask (?:\w+ ){0,2}(?:whether|if)\b|^\W*(?:offer|would you like|do you want|should i|shall i)\b|y(?:es)?\/no?\b/i;function Ed(e){let n=wd.exec(e)?.[1];return n?
n.replace(/\s*\(default\b[^)].*|\)(?<!default\)).*/i,"").split(/,? or |, /).map(t=>t.trim()).filter(Boolean):Dd.test(e)?["yes","no"]:[]}function zl(e){let n=new Map;for(let t of e.headings){let r=he(t.text);if(!r)continue;let i=`${t.depth} ${r.word}`,s=[...n.values()].findLast(l=>l.at(-1)?.word===
r.word),u=r.word&&s?.at(-1)?.rank===r.rank-1,o=n.get(i)??(u?s:[]);o.push({...t,...r}),n.set(i,o)}return[...new Set(n.values())].flatMap(Et).flatMap(t=>{let[r]=t;
if(!r)return[];let i=Ad(t,r,We(e,r.start,r.depth)),s=t.map(({n:u,rest:o,text:l,start:a,end:c})=>({n:u,title:o||l,start:a,end:c}));return i?{strategy:r.word?"ste\
p-headings":"numbered-headings",score:i,steps:kn(s)}:[]})}function Ad(e,n,t){let r=t.filter(({depth:o})=>o>1);if(r.some(({text:o})=>vn.test(o)))return 0;if(n.word)
return 100-n.depth;let i=Se(r[0]?.text),s=e.filter(({rest:o})=>ze(o)).length/e.length;if(i==="procedure")return 75-n.depth;if(i==="reference"||n.rank>1)return 0;
let u=n.rank===0||/^\W*(?:report|summary|wrap|output|final)/i.test(e.at(-1)?.rest??"");return s>=.5||u&&s>0?65-n.depth:!r.length&&!e.some(({rest:o})=>as(o))?40:
0}var Fd=/^\W*(?:report|summar|wrap|finish|hand ?off|commit|push|verify|done|after|present|deliver|clean ?up)/i;function Ul(e){let n=e.headings.filter(({depth:o})=>o===
2),t=n.findIndex(({text:o})=>ze(o)||/^\W*pre-?flight/i.test(o)),r=n.findLastIndex(({text:o})=>Fd.test(o)),i=t<0?[]:n.slice(t,r+1),s=i.slice(1,-1);return!s.length||
s.filter(({text:o})=>ze(o)&&!Se(o)).length<.7*s.length?[]:[{strategy:"order-headings",score:24,steps:i.map(({text:o,start:l,end:a},c)=>({n:String(c+1),title:o,start:l,
end:a}))}]}var Sd=/^\s*<(step|phase)(?:[_-]?(\d[\da-z.]*))?(\s[^>]*)?>(.*)/i,Cd=/<\/(step|phase)(?:[_-]?\d[\da-z.]*)?>/i,ir=(e,n)=>new RegExp(`\\b(?:${n})\\s*=\\s*(?:"([^"]*\
)"|'([^']*)')`,"i").exec(e)?.slice(1).find(Boolean);function Hl({prose:e},n){let t=e.flatMap((i,s)=>/^\s*<task\s[^>]*\b(?:type|id|name)=/.test(i.slice(0,600))?s:
[]),r=t.map((i,s)=>{let u=e.slice(i,t[s+1]),o=u.findIndex(h=>h.includes("</task>")),l=u.slice(0,40).join(`
`).slice(0,4e3),a=/<name>([^<]+)/.exec(l)?.[1]??ir(u[0]??"","name")??l.replace(/<[^>]*>/g,"").trim(),[c=""]=a.trim().replace(/^task [\w.]+: */i,"").split(`
`);return{n:String(s+1),title:c,start:i,end:i+(o<0?u.length-1:o)}});return[{strategy:"task-tags",score:n?125:108,steps:r}]}function Gl({prose:e}){let n=[],t,r;return e.
forEach((i,s)=>{let[,u,o,l="",a=""]=Sd.exec(i.slice(0,600))??[];if(t??=u?.toLowerCase(),u&&u.toLowerCase()===t){r&&(r.end=s-1);let c=[a,...e.slice(s+1,s+4)].map(
f=>f.slice(0,300).replace(/<[^>]*>|^[\s#]+/g,"")).find(Boolean),h=o??ir(l,"n|number|num|order")??ir(l,"id")?.match(/^\d\w*$/)?.[0]??String(n.length+1),p=ir(l,"n\
ame|title|goal")??c??`Step ${h}`;r={n:h,title:p,start:s,end:e.length-1},n.push(r)}r&&Cd.exec(i)?.[1]?.toLowerCase()===t&&(r.end=s,r=void 0)}),[{strategy:"step-t\
ags",score:110,steps:n}]}var _d=3,Id=/^\W*(?:(?:the|proposed|planned|code|required) )?(?:changes|plan|files to (?:change|modify))\W*$/i,Od=/^\W*(?:verif(?:y|ication)|validation|test(?:s|ing)?|how to (?:test|verify))(?: (?:plan|steps|strategy|checklist))?\W*$/i;
function Wl(e,{isPlan:n=!1,workflow:t}={}){let r=un(e);for(let g=0;g<_d;g++){let E=Nd(r);if(!E)break;r=un(r.lines.with(E.start,""))}n&&(r={...r,headings:r.headings.
map(g=>Id.test(g.text)?{...g,text:"Steps"}:g)});let i=[...cu(r,n),...Hl(r,n),...[Gl,zl,zt,ou,Ul].flatMap(g=>g(r))].filter(({steps:g})=>g.length>0),s=g=>le(g.steps)>
1?g.score+Math.min(g.steps.length,50)/100:g.score/1e3,u=r.headings.filter(({depth:g})=>g===2),o=({steps:g})=>n&&u.slice(1).some(({text:E,start:w,end:A})=>Od.test(
E)&&g.every(S=>S.start>w&&S.start<=A)),l=i.filter(g=>g.score!==Hn&&!o(g)),[a]=l.toSorted((g,E)=>s(E)-s(g)),c=a?qd(r,a,l):[],h=t&&c[t-1]?.candidate||a;h&&le(h.steps)>
1&&!c.length&&(h.steps=Bd(r,h.steps));let p=t?c.filter(({candidate:g})=>g!==h).map(({section:g})=>g):[],f=sn(e,[...h?.steps??[],...p],void 0),y=({steps:g,strategy:E})=>E!==
h?.strategy&&g.length===h?.steps.length&&g.every(({start:w,end:A})=>A-w<2&&A<(h.steps[0]?.start??0)),x=({steps:g})=>(g[0]?.start??0)<(h?.steps[0]?.start??0),v=i.
filter(g=>g!==h&&g.strategy!=="order-headings"&&!y(g)).filter(g=>g.score!==Hn||x(g)).filter(g=>g.steps.length>1||g.score>90).flatMap(({steps:g})=>{let E=g.filter(
({start:w})=>f[w]!==void 0);return E[0]?{start:E[0].start,end:E.at(-1)?.end??0}:[]});return{outline:r,procedure:h,workflows:c.map(({title:g})=>g),strays:v,otherWorkflows:p}}
var Td=/^\W*before (?:you )?(?:start|begin)(?:n?ing)?\W*$/i,Ld=/^\W*after (?:you(?:['’]re| are)? )?(?:finish(?:ing|ed)?|done|completion|completing)\W*$/i;function Bd(e,n){
let[t,r]=[n[0],n.at(-1)];if(!t||!r)return n;let i=e.headings.map(({text:l,start:a,end:c})=>({title:l,start:a,end:c})),s=i.find(({title:l,end:a})=>Td.test(l)&&a<
t.start&&t.n!=="0"),u=i.find(({title:l,start:a})=>Ld.test(l)&&a>r.end),o=/^\d+$/.test(r.n)?String(Number(r.n)+1):`${r.n}+1`;return[...s?[{...s,n:"0"}]:[],...n,...u?
[{...u,n:o}]:[]]}var le=e=>e.reduce((n,t)=>n+(t.steps?.length??1),0);function qd(e,n,t){let r=t.flatMap(o=>{let[l]=o.steps;if(!l||o.strategy!==n.strategy||o.steps.
length<2||Number.parseFloat(l.n)>1)return[];let a=e.headings.find(({start:h})=>h===l.start),c=We(e,l.start,a?.depth).find(({text:h})=>!/^\W*(?:steps|process|procedure|instructions)\W*$/i.
test(h));return c&&c.depth>1?{candidate:o,over:c}:[]}),i=r.find(({candidate:o})=>o===n)?.over.depth,s=o=>n.strategy!=="ordered-list"||/work ?flow|\b(?:flow|mode|scenario|option|path|case)\b/i.
test(o),u=r.filter(({over:o},l)=>o.depth===i&&s(o.text)&&r.findIndex(a=>a.over===o)===l);return u.length<2||!u.some(({candidate:o})=>o===n)?[]:u.map(({candidate:o,
over:l})=>({title:ye(l.text),candidate:o,section:l}))}var Vl=(e="")=>/`{3,}|~{3,}/.exec(e)?.[0]??"";function Nd({lines:e,fences:n,headings:t}){let r=({start:a,end:c})=>c===
a||!/^[\s>]*(?:`{3,}|~{3,})\s*$/.test(e[c]??""),i=n.at(-1),s=i&&r(i)&&e.slice(i.end+1).every(a=>!a.trim())?i:void 0,u=t.flatMap(({text:a,depth:c,start:h})=>{let p=he(
a);return p?{...p,depth:c,start:h}:[]}),o=new Set(u.map(({depth:a,rank:c})=>`${a} ${c}`)),l=({start:a,end:c})=>{let h=e.slice(a+1,c),f=s||h.some(y=>Vl(y)===Vl(e[a])&&
/^\s*[`~]+\w/.test(y))?u.findLast(y=>y.start<a):void 0;return!f||o.has(`${f.depth} ${f.rank+1}`)?!1:h.some(y=>y.startsWith(`${"#".repeat(f.depth)} `)&&he(y.slice(
f.depth,300))?.rank===f.rank+1)};return n.slice(0,2e3).find(l)??s}function Li(e,n,t={}){let{lines:r,front:i,body:s}=or(e),u=/^(?:tasks?|todo|plan)$|[-_]plan$/i.test(n.replace(/\.md$/,"")),o=t.isPlan||u&&!i.length,{outline:l,procedure:a,
workflows:c,strays:h,otherWorkflows:p}=Wl(s,{...t,isPlan:o}),f=a?.steps??[];if(le(f)>1e3)throw new Error(`it has ${le(f)} steps, over ${An()}`);let y=pe(i.name??
n);if(!a||le(f)<2){let A=f.length?"it has only one step":"it has no procedure: no step headings, step tags or list of steps";return{skill:y,strategy:"none",steps:[],
reason:A,shared:"",arguments:i.arguments}}let x=sn(s,l.fences,""),v=[...f,...p],g=Ii(sn(x,v,""),1).filter(({text:A})=>Rd.test(A)),E=f.map(Ni(r,x,g)),w=[...new Map(
h.map(A=>[A.start,A])).values()].map(({start:A,end:S})=>`Lines ${A+1}-${S+1} look like steps, and are in none: ${zn(ye(r[A]?.replace(/^[\s#*+-]+/,"")??""))}`);return{
skill:y,strategy:a.strategy,steps:E,shared:$t(r,v,i.length).join(`
`).trim(),arguments:i.arguments,...w.length>0&&{gaps:w},...c.length>0&&{workflows:c}}}var Rd=/\b(?:after|before|between|at|for) (?:each|every) (?:step|phase|stage)\b|between (?:steps|phases)/i;
function or(e){let n=Ae(e).split(`
`),t=qn(n);return{lines:n,front:t,body:Pd(n.map(Md)).fill("",0,t.length)}}function Bi(e,n){let{lines:t,front:r,body:i}=or(e),{headings:s,prose:u}=un(i),o=s[0]?.
text??n,l={n:"1",title:he(o)?.rest||o,start:s[0]?.start??r.length,end:t.length-1};return{...Ni(t,u)(l),text:t.join(`
`).trim()}}function Kl(e){let{lines:n,body:t}=or(e);return Ni(n,un(t).prose)}function Xl(e){let{lines:n,front:t,body:r}=or(e),{prose:i}=un(r),s=ai(n).flatMap((u,o)=>st(
i,o,u)??[]).filter(({isTicked:u})=>!u);return{text:n.slice(t.length).join(`
`).trim(),openBoxes:s}}function qi(e,n){let t=ns(n.replace(/[_/.]/g," ")).replace(/-+/g,"-").slice(0,60).replace(/^-|-$/g,"");return`step-${e.replace("\u2013","\
-").toLowerCase().replace(/[^\w.-]/g,"")}${t&&`-${t}`}`}var Md=e=>us(e).replace(/[\u00a0\u202f\u3000]/g," ").replace(/[\u200b\ufeff]/g,"");function Pd(e){let n=[
...e],t;return e.forEach((r,i)=>{r.startsWith("<!--")&&(t??=i),!(t===void 0||!r.includes("-->"))&&(n.fill("",t,i+1),t=void 0)}),n}function Ni(e,n,t=[]){let r=new Map,
i=ai(e);return function s({n:u,title:o,start:l,end:a,steps:c}){let h=a;for(;h>l&&/^\s*(?:---+)?\s*$/.test(e[h]??"");)h--;let p=Fe(ye(o).replace(/^[*_]+|[*_:：.\s]+$/g,
""),200)||`Step ${u}`,f=qi(u,p),y=(r.get(f)??0)+1;r.set(f,y);let x=c?.[0]?.start??h+1,v=n.slice(l,x),g=v.map(E=>E.slice(0,2e3)).join(`
`);return{n:pe(u),title:p,slug:y>1?`${f}-${y}`:f,lines:[l+1,h+1],mandatory:Ud(p,g),gates:[...jl(v,l+1,p),...Ii(v,l+1),...c?[]:t],invokes:Vd(g),text:e.slice(l,x).
join(`
`),box:st(e,l,i[l]),steps:c?.map(s)}}}var jd=/\b(?:mandatory|required|must|hard gate|hitl|blocking)\b|obligatoire|obligatori|obrigatóri|pflicht|обязательн|必须|必須|필수/i,
$d=/\b(?:MANDATORY|REQUIRED|NON-NEGOTIABLE|HARD[- ]GATE|[Yy]ou MUST|DO NOT (?:START|PROCEED|CONTINUE))\b/,Yl=/\b(?:do not|don['’]t|never|cannot|can['’]t|must not) (?:be )?skip(?:ped)?(?: (?:this|it)\b|\s*(?:[.)!*]|$))|\b(?:step|phase|this) is (?:mandatory|required|not optional)|^\W*(?:mandatory|required)\W*(?:[.:]\**\s|$|before)|do not proceed (?:without|until)|不[可得能要]跳过|スキップ(?:禁止|しない)/im,
zd=/\boptional\b|not (?:mandatory|required)|\b(?:if|when|as) required\b|\brequired \w+s\b/i;function Ud(e,n){return Yl.test(e)?!0:zd.test(e)?!1:jd.test(e)||$d.test(
n.replace(/NOT (?:REQUIRED|MANDATORY)/g,""))||Yl.test(n)}var dt="([a-z0-9][\\w-]{0,60}(?::[a-z][\\w-]{0,60})?)",sr="\\b(?:use|using|invoke|invoking|run|call|load\
|apply|follow|execute|trigger|delegate to|hand off to|via)",ur='[`*"]{0,3}',Hd=[`${sr} (?:the )?${ur}/?${dt}${ur} (?:sub-?)?skill\\b`,`${sr} (?:the )?(?:sub-?)?\
skill:? (?:[\`*"]{1,3}/?|/|(?=\\w+-\\w))${dt}`,`${sr} (?:the )?${ur}/${dt}(?![\\w/.:-]*[/.]\\w)`,`\\b(?:sub-skill\\W{0,6}use|${sr.slice(2)}) ${ur}([a-z][\\w-]{0,\
60}:[a-z]\\w{0,30}-[\\w-]{1,60})`,`\\bSkill\\((?:skill[:=] ?)?["']?${dt}`,`\\]\\(\\.\\./${dt}/SKILL\\.md\\)`].map(e=>new RegExp(e,"gi")),Gd=/^(?:this|that|a|an|the|same|other|another|any|each|appropriate|relevant|right|following|next|new|your|which|tool|tmp)$/i;
function Vd(e){let n=i=>/\b(?:not|never|don['’]t)\W{1,4}$/i.test(e.slice(Math.max(0,i-12),i)),r=Hd.flatMap(i=>[...e.matchAll(i)]).filter(({index:i})=>!n(i)).sort(
(i,s)=>i.index-s.index).flatMap(([,i])=>i&&!Gd.test(i)?i:[]);return[...new Set(r)]}var Wd=/^[A-Za-z]:\//;function Yd(e=""){return e&&e.replace(/\\/g,"/").replace(Wd,n=>n.toUpperCase())}var Ie=function(e,n){let t=Yd(e).split("/"),r="";for(let i=t.length-1;i>=0;i--){let s=t[i];if(s){r=s;break}}return n&&r.endsWith(n)?r.slice(0,-n.length):r};var Ri=(...e)=>e.filter(Boolean).join(`

`);var Ql=/(@?)((?:\$?\{[\w-]+\}|[\w.~/-])+\.md)\b/g,Kd=/\b(?:follow|open|read|load|execute|run|proceed|continue|go|see|next\w*|start|begin)\b/i,Xd=/\bfollow|\bexecute|\bfor (?:the )?(?:\w+ )?(?:instructions|steps|procedure|workflow|process)\b/i,
ea=/(?:^|\/)(?:(?:step|phase)[-_]?\d[^/]*|(?:steps|phases)[^/]*\/[^/]*\d[^/]*)\.md$/i,na=/(?:^|[/_.-])(?:workflows?|steps|procedure|process|instructions)(?:\/[^/]+|[-_][^/]*)?\.md$/i,
Zl=100,ta=(e,n)=>e.flatMap(t=>[...t.includes(".md")?t.slice(0,2e3).matchAll(Ql):[]].flatMap(([,r,i=""])=>ea.test(i)||n(i,t,!!r)?i:[])),ra=e=>Kd.test(e.replace(Ql,
""));function Jl(e,n){let t=ta(e.split(`
`),(r,i,s)=>{let u=/\.md\W* now\b/i.test(i)||na.test(r);return n?u||s||Xd.test(i):u&&(s||ra(i))});return[...new Set(t)]}var ia=e=>ta(e,(n,t,r)=>r||na.test(n)||ra(
t));function sa(e,n,t,r={}){let i=new Set([e]),s=new Set,u=new Set,o=new Set,l=[],a=Li(t.read(e),n,r);if(r.isPlan||["task-headings","task-tags","checklist"].includes(
a.strategy))return a;let c=a.workflows;function h(g,E,w,A){return Jl(g,w).flatMap(S=>{let k=t.find(S,E);return k?A.includes(k)&&k!==E&&s.add(`Cycle, not followe\
d again: ${Ie(E)} \u2192 ${Ie(k)}.`):o.add(`${Ie(E)} leads to ${pe(S)}, which is missing, or outside the skill and the project.`),k&&!i.has(k)?k:[]})}function p(g,E){
if(i.has(g))return[];if(i.add(g).size>Zl)throw new Error(`it leads to over the limit of ${Zl} files`);let w=t.read(g),A=[...E,g];if(ea.test(g.replaceAll("\\","/"))){
let _={...Bi(w,Ie(g)),file:g};return[_,...h(_.text,g,!1,A).flatMap(R=>p(R,A))]}let S=Li(w,Ie(g),c?{}:r);c??=S.workflows;let k=f({...S,steps:S.steps.map(_=>({..._,
file:g}))},g,A);k.length&&l.push(S.steps.length?S.shared:Ae(w));for(let _ of S.gaps??[])u.add(`In ${Ie(g)}: ${_}`);return k}function f(g,E,w){let A=(_,R)=>h(_,E,
R,w).flatMap(P=>p(P,w));if(!g.steps.length)return A(Ae(t.read(E)),!0);let S=g.steps.filter(({text:_})=>Jl(_,!1).length).length>1;return[...g.steps.flatMap(_=>{if(!S)
return[_,...A(_.text,!1)];let R=h(_.text,E,!1,w).map(P=>i.add(P)&&Bi(t.read(P),""));return{..._,text:Ri(_.text,...R.map(({text:P})=>P)),gates:[_,...R].flatMap(({
gates:P})=>P)}}),...A(g.shared,!1)]}let y=f(a,e,[e]),x={...a,workflows:c,notes:[...s],gaps:[...a.gaps??[],...u,...o],missing:[...o]};if(le(y)<2)return{...x,reason:[
a.reason,...u,...o].join(". ").replace(/\.$/,"")};if(le(y)>1e3)throw new Error(`it has ${le(y)} steps, over ${An()}`);let v=new Set(y.map(({n:g})=>g)).size===y.
length||y.length===a.steps.length;return{...x,reason:void 0,strategy:a.steps.length?a.strategy:"linked-files",steps:v?y:y.map((g,E)=>({...g,n:String(E+1),slug:qi(
String(E+1),g.title)})),shared:Ri(a.steps.length?a.shared:Ae(t.read(e)),...l)}}var ua={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},Zd=e=>e?.code??/\bE[A-Z]{3,}$/.exec(Un(e))?.[0];function xe(e){try{return e()}catch{return}}function oa(e){let n=Zd(e)??"";return ua[n]?`${n}: ${ua[n]}`:Un(e)}function lr(e,n){let t=`${la(e).replace(/\/$/,"")}/`;return la(n).startsWith(t)?ca(n).slice(t.length):void 0}var aa=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),ca=e=>aa(e)?e.replaceAll("\\","/").replace(/^\/\/\?\/(?=\w:)/,""):e,la=e=>aa(e)?ca(e).toLowerCase():e;function ar(e){let n=2166136261;for(let t=0;t<e.length;t++)n=Math.imul(n^e.charCodeAt(t),16777619);return(n>>>0).toString(16).padStart(8,"0")}var Jd=40,Qd=3e5,eg=6e5,ng=400;function fa(e,{steps:n},t,r=!1){let i=new Set([e,...n.flatMap(({file:l})=>l??[])]),s=i.size,u=[],o=0;for(let l of i){let a=()=>t.
read(l),c=u.length<s?a():xe(a)??new Uint8Array;if(o+=c.length,u.length>=s&&(u.length>=Jd||o>Qd))break;let h=u.at(-1),p=Ae(c).split(`
`);u.push({path:l,bytes:c,lines:p,first:h?h.first+h.lines.length:1});for(let f of r?[]:ia(p))i.add(t.find(f,l)??e)}return u}function pa(e,n){let t=n.flatMap(({path:i,
lines:s,first:u},o)=>[...n.length>1?[`(${o?"linked file":"the main file"}: ${i.split(/[\\/]/).slice(-2).join("/")})`]:[],...s.flatMap((l,a)=>l.trim()?`${u+a}: ${Fe(
li(l),ng)}`:[])]),r=t.join(`
`);return r.length>eg?void 0:{id:`steps-${ar(r)}-${r.length}`,skill:e,lines:t}}function Mi(e,{from:n,to:t}){let r=e.findLast(({first:i})=>i<=n);if(!(!r||t<n||t>=
r.first+r.lines.length))return{document:r,start:n-r.first,end:t-r.first}}function tg(e,n){let t=e.toSorted((a,c)=>a.from-c.from),r=t.some(({from:a},c)=>a<=(t[c-
1]?.to??0)),i=e.flatMap(a=>Mi(n,a)??[]);if(r||i.length<e.length||e.length>1e3)return;let s=i.map(({document:a,start:c,end:h})=>a.lines.slice(c,Math.min(h+1,c+4))),
u=rg(e.map(({number:a},c)=>a&&/^[\w.–-]{1,8}$/.test(a)&&s[c]?.join().includes(a)?a:void 0)),o=n.filter(a=>i.some(c=>c.document===a)),l=new Map(o.map(a=>[a,Kl(
a.bytes)]));return i.flatMap(({document:a,start:c,end:h},p)=>{let{title:f,kind:y}=e[p]??{},x=s[p]??[],g=f?.trim()&&x.some(A=>A.includes(f)||ye(A).includes(f))?f:
rt([(x[0]??"").replace(/^\s*#+/,"")]),E=l.get(a)?.({n:u[p]??"",title:g??"",start:c,end:h});if(!E)return[];let w=y==="person"?[Ti(E.title,c+1)]:[];return{...E,gates:w,
file:a===n[0]?void 0:a.path,isAlternative:y==="alternative"||void 0}})}function rg(e){let[n,t]=["0",-1],r=e.map(i=>(t=i?0:t+1,n=i??n,t?`${n}+${t}`:n));return e.
some(Boolean)&&new Set(r).size===r.length?r:e.map((i,s)=>String(s+1))}var cr=e=>e.flatMap(n=>[n,...cr(n.steps??[])]);function ig(e,{document:n,start:t,end:r}){let i=n.
lines.slice(t,r+1).map((o,l)=>t+l<r?o.replace(/^(#+ .*\w)\s*$/,"$1:"):o).map(o=>o.replace(/^[\s#>]+|\*\*/g,"")),s=pe(i.filter(Boolean).join(" ").replace(/^(?:[-*+]|\d+[.)]) +/,
"")),u=o=>!!(o&&s.includes(o));return Ye({text:Fe(s,it),line:t+1,isSignOff:e.kind==="sign_off",isConditional:e.conditional,default:e.kind==="question"&&u(e.default)?
e.default:void 0,options:(e.options??[]).filter(u)})}function ha(e,n,t){let r=n.steps?tg(n.steps,t):structuredClone(e.steps);if(!r)return;let i=t[0]?.path,s=cr(
e.steps).flatMap(({gates:p,file:f=i})=>p.map(y=>({gate:y,file:f})));if(le(r)<2)return s.some(({gate:f})=>on(f))?void 0:{...e,steps:[],workflows:void 0,isJudged:!0,
reason:"it has no procedure of two steps or more"};let u=cr(r).filter(p=>!p.steps),o=p=>u.filter(({file:f=i})=>f===p),l=(p,f)=>o(p).find(({lines:y})=>y[0]<=f&&f<=
y[1]),a=(p,f)=>l(p,f)??o(p).find(({lines:y})=>y[0]>f)??o(p).at(-1)??u[0];function c(p,f,y){let x=l(f,p.line);return x?[x]:y?u:o(f).length?on(p)?[a(f,p.line)??[]].
flat():[]:f===i?[]:u.filter(({text:v})=>v.includes(Ie(f))).slice(0,1)}if(!n.steps)for(let p of cr(r))p.gates=[];for(let{gate:p,file:f}of s.filter(({gate:y})=>on(
y))){let y=s.filter(x=>x.gate.line===p.line&&x.file===f).length>1;for(let x of y?u:[a(f,p.line)??[]].flat())x.gates.some(({line:v})=>v===p.line)||x.gates.push(p),
x.isAlternative=void 0}for(let p of n.gates){let f=Mi(t,p);if(!f)continue;let{path:y}=f.document,x=ig(p,f);if(!x.text)continue;let v=s.find(g=>g.file===y&&g.gate.
line>=x.line&&g.gate.line<=f.end+1)?.gate;for(let g of c(x,y,p.every_step)){let E=g.gates.some(on)&&(on(x)||v&&on(v)),w=x.isSignOff||v?.isSignOff===!0;E||g.gates.
push(Ye({...x,isSignOff:w,isFirst:v?.isFirst,default:x.default??v?.default}))}}for(let{gate:p,file:f}of s.filter(({gate:y})=>y.isSignOff&&y.isConditional)){let y=l(
f,p.line);y&&!y.gates.some(({isSignOff:x})=>x)&&y.gates.push(p)}for(let p of u)p.gates=Oi(p.gates.sort((f,y)=>f.line-y.line),p.text.split(`
`),p.lines[0]);for(let p of n.mandatory.flatMap(f=>Mi(t,{from:f,to:f})??[])){let f=l(p.document.path,p.start+1);f&&(f.mandatory=!0)}if(!n.steps)return{...e,steps:r,
isJudged:!0};let h=t.flatMap(({path:p,lines:f},y)=>{let x=o(p).map(v=>({start:v.lines[0]-1,end:v.lines[1]-1}));return y&&!x.length?[]:$t(f,x,qn(f).length)});return{
...e,strategy:"model",workflows:void 0,steps:r,shared:h.join(`
`).trim(),gaps:e.missing,reason:void 0,isJudged:!0}}var ma=({configDir:e},n)=>`${e}/reins/${n}`;var bw=Je({failures:$n(),cause:en()});var Pi=e=>Dt(en(),br(n=>n.trim().toLowerCase().replace(/[ -]/g,"_")),kr(e));var gt=Dt($n(),xr()),ji=wt(en()),da=Je({steps:Qe(bn(Je({from:gt,to:gt,number:ji,title:ji,kind:Qe(Pi(["work","alternative","person"]))}))),gates:bn(Je({from:gt,to:gt,
kind:Pi(["question","sign_off"]),conditional:Qe(kt(),!1),every_step:Qe(kt(),!1),default:ji,options:wt(bn(en()))})),mandatory:Qe(bn(gt),[])}),ga=(e,n)=>ma(e,`gat\
es/${n}.json`);var be=Ee(yr(),1),$=Ee(bt(),1),ba=Ee(xa(),1);var pr=2,fr=e=>xe(()=>(0,be.statSync)(e).isFile())===!0,lg=e=>xe(()=>(0,be.readdirSync)(e).sort())??[],va=e=>xe(()=>JSON.parse((0,be.readFileSync)(e,"utf8"))),hr=e=>/^skill\.md$/i.
test((0,$.basename)(e))?(0,$.basename)((0,$.dirname)(e)):(0,$.basename)(e).replace(/\.md$/i,"");function zi(e,n=[]){return fr((0,$.join)(e,"SKILL.md"))?[{path:(0,$.join)(
e,"SKILL.md"),names:[(0,$.basename)(e),n.join(":")]}]:fr(e)?e.endsWith(".md")?[{path:e,names:[hr(e),n.join(":").replace(/\.md$/,"")]}]:[]:n.length>2?[]:lg(e).flatMap(
t=>zi((0,$.join)(e,t),[...n,t]))}function ag(e){let n=va((0,$.join)(e,".claude-plugin/plugin.json"))??{};return[n.skills,"skills",n.commands,"commands"].flat().
filter(i=>typeof i=="string").flatMap(i=>zi((0,$.join)(e,i))).map(({path:i,names:s})=>({path:i,names:[...s,`${n.name??(0,$.basename)(e)}:${s[0]}`]}))}function $i(e,n=process.
ppid,t=3){let r=xe(()=>(0,be.readFileSync)(`/proc/${n}/cmdline`,"utf8").split("\0"))??[],i=r.flatMap((u,o)=>u===e?r[o+1]??[]:u.startsWith(`${e}=`)?u.slice(e.length+
1):[]);if(i.length)return i.map(u=>(0,$.resolve)(`/proc/${n}/cwd`,u)).flatMap(u=>xe(()=>(0,be.realpathSync)(u))??[]);let s=xe(()=>/^PPid:\s*(\d+)/m.exec((0,be.readFileSync)(
`/proc/${n}/status`,"utf8"))?.[1]);return s&&t>1?$i(e,Number(s),t-1):[]}var ka=(e,n)=>lr(e,n)?[n,...ka(e,(0,$.dirname)(n))]:[e];function cg({root:e,configDir:n}){
let t=[...ka(e,process.cwd()),...process.env.REINS_ADDED_DIRS?.split(`
`).filter(Boolean)??[],...$i("--add-dir")],r=Object.values(va((0,$.join)(n,"plugins/installed_plugins.json"))?.plugins??{}).flat(),i=[...process.env.CLAUDE_CODE_PLUGIN_DIRS?.
split($.delimiter)??[],...$i("--plugin-dir"),...r.map(s=>Object(s).installPath)];return[...[n,...t.map(s=>(0,$.join)(s,".claude"))].flatMap(s=>["skills","comman\
ds"].flatMap(u=>zi((0,$.join)(s,u)))),...i.flatMap(s=>s?ag(s):[])]}var fg=e=>xe(()=>(0,be.statSync)(e).size<=pr*2**20?qn(Ae((0,be.readFileSync)(e)).split(`
`,200)).name:void 0);function Ui(e,n,t){let r=e.replace(/^~(?=[\\/])/,()=>n.home),i=e.replace(/^\//,"").toLowerCase(),s=i.split(":").at(-1)??i,o=(t?[(0,$.join)(
(0,$.dirname)(t),"..",s,"SKILL.md"),(0,$.join)((0,$.dirname)(t),`${s}.md`)].filter(y=>y!==t||hr(y)===s):[(0,$.resolve)(r),(0,$.resolve)(n.root,r)].flatMap(y=>[(0,$.join)(
y,"SKILL.md"),.../[\\/.]/.test(e)?[y]:[]])).find(fr);if(o)return o;let l=cg(n),a=l.find(({names:y})=>y.some(x=>x.toLowerCase()===i))??l.find(y=>fg(y.path)?.toLowerCase()===
i);if(a)return a.path;if(!t&&fr(e))throw new Error(`There is no skill ${zn(e)}. For the file, give ./${pe(e)}`);let c=[...new Set(l.flatMap(({names:y})=>y[0]??[]))],
h=y=>y.includes(s)||s.includes(y)?1:(0,ba.distance)(s.slice(0,100),y),p=c.filter(y=>h(y)<=Math.max(2,s.length/2)).sort((y,x)=>h(y)-h(x)),f="Give the path of its\
 SKILL.md.";throw p.length?f=`Near names: ${p.slice(0,5).join(", ")}.`:c.length&&(f=`Some that there are: ${c.slice(0,8).join(", ")}.`),new Error(`There is no s\
kill ${zn(e)}. ${f}`)}function $w(e,{depth:n,readings:t,isPlan:r,workflow:i},s){let u=new Set,o=t&&{readings:t,toRead:[],accepted:[]},l=0;function a(p,f){let y=gg(p,s,f.length?{}:{isPlan:r,
workflow:i},o);if(l+=le(y.steps),l>1e3)throw new Error(`At this depth the run is over ${An()}. Use a smaller --depth.`);for(let v of y.notes??[])u.add(v);let x=[
...f,y];for(let v of f.length<n?y.steps.filter(({steps:g})=>!g):[])for(let g of v.invokes){let E=c(g,p);if(!E)continue;let w=x.find(S=>(0,ae.realpathSync)(S.path)===
(0,ae.realpathSync)(E)),A=w?void 0:a(E,x);w?u.add(`Cycle, not expanded again: ${[...x,w].map(S=>S.skill).join(" \u2192 ")}.`):A?.steps.length&&!A.workflows?v.children=
[...v.children??[],A]:u.add(`${g} is not expanded: ${A?.reason??"it has several workflows"}.`)}return y}function c(p,f){try{return Ui(p,s,f)}catch(y){u.add(`Not\
 expanded. ${Un(y)}`);return}}return{...a(Ui(e,s),[]),notes:[...u],toRead:o?.toRead,accepted:o?.accepted}}function wa(e){return(0,ae.existsSync)((0,ke.join)(e,"\
.claude-plugin"))?e:(0,ke.dirname)(e)===e?void 0:wa((0,ke.dirname)(e))}function pg(e,{home:n,configDir:t}){let r=[...e,t].filter(ae.existsSync).map(i=>(0,ae.realpathSync)(
i));return{find(i,s){let u=i.replace(/^\$?\{[\w-]+\}\/?/,"").replace(/^(?:~|HOME)\/\.claude(?=\/)/,()=>t).replace(/^~(?=\/)/,()=>n);return[(0,ke.dirname)(s),...e,
(0,ke.join)((0,ke.dirname)(s),"references")].map(o=>(0,ke.resolve)(o,u)).find(o=>(0,ae.existsSync)(o)&&r.some(l=>lr(l,(0,ae.realpathSync)(o))))},read(i){let s=(0,ae.statSync)(
i);if(!s.isFile())throw new Error(`${i} is not a regular file`);if(s.size>pr*2**20)throw new Error(`it is over the limit of ${pr} MB`);return(0,ae.readFileSync)(
i)}}}var hg=9e4,mg=(e,n)=>xe(()=>wr(da,JSON.parse((0,ae.readFileSync)(ga(e,n),"utf8"))));function dg(e,n,t,r,i){let{text:s,openBoxes:u}=Xl(n[0]?.bytes??new Uint8Array),
o={whole:s.length>hg?void 0:s,openBoxes:u,print:ar(n[0]?.lines.join(`
`)??"")},l=pa(e.skill,n),a=l&&i.readings[l.id],c=a??(l&&mg(r,l.id)),h=e.workflows&&(t.workflow||!c?.steps?.length),p=c&&ha(e,h?{...c,steps:void 0}:c,n);return l&&
!p&&i.toRead.push(l),l&&p&&a&&i.accepted.push(l.id),{...p??e,...o}}function gg(e,n,t,r){let i=(0,ke.dirname)(e),s=wa(i);try{let u=pg([i,s??i,n.root],n),o=sa(e,hr(
e),u,t),l=r?dg(o,fa(e,o,u,t.isPlan),t,n,r):o,{skill:a,missing:c,...h}=l;return{skill:a,path:e,folder:i,pluginRoot:s,...h}}catch(u){throw new Error(`Cannot read \
the skill ${e}: ${oa(u)}.`)}}export{$w as loadSkill};
