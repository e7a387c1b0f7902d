#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Ra=Object.create;var Vn=Object.defineProperty;var Ma=Object.getOwnPropertyDescriptor;var Pa=Object.getOwnPropertyNames;var za=Object.getPrototypeOf,ja=Object.prototype.hasOwnProperty;var Le=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var v=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},$a=(e,t)=>{for(var n in t)Vn(e,n,{get:t[n],enumerable:!0})},Ua=(e,t,n,r)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let i of Pa(t))!ja.call(e,i)&&i!==n&&Vn(e,i,{get:()=>t[i],enumerable:!(r=Ma(t,i))||r.enumerable});return e};var Ee=(e,t,n)=>(n=e!=null?Ra(za(e)):{},Ua(t||!e||!e.__esModule?Vn(n,"default",{value:e,enumerable:!0}):n,e));var Gn=v((Ud,hi)=>{hi.exports=Le("node:fs")});var rn=v((Hd,di)=>{di.exports=Le("node:path")});var go=v(($x,mo)=>{"use strict";var bn=Object.prototype.hasOwnProperty,ho=Object.prototype.toString,so=Object.defineProperty,ao=Object.getOwnPropertyDescriptor,
lo=function(t){return typeof Array.isArray=="function"?Array.isArray(t):ho.call(t)==="[object Array]"},co=function(t){if(!t||ho.call(t)!=="[object Object]")return!1;
var n=bn.call(t,"constructor"),r=t.constructor&&t.constructor.prototype&&bn.call(t.constructor.prototype,"isPrototypeOf");if(t.constructor&&!n&&!r)return!1;var i;
for(i in t);return typeof i>"u"||bn.call(t,i)},po=function(t,n){so&&n.name==="__proto__"?so(t,n.name,{enumerable:!0,configurable:!0,value:n.newValue,writable:!0}):
t[n.name]=n.newValue},fo=function(t,n){if(n==="__proto__")if(bn.call(t,n)){if(ao)return ao(t,n).value}else return;return t[n]};mo.exports=function e(){var t,n,r,
i,o,u,s=arguments[0],a=1,c=arguments.length,l=!1;for(typeof s=="boolean"&&(l=s,s=arguments[1]||{},a=2),(s==null||typeof s!="object"&&typeof s!="function")&&(s={});a<
c;++a)if(t=arguments[a],t!=null)for(n in t)r=fo(s,n),i=fo(t,n),s!==i&&(l&&i&&(co(i)||(o=lo(i)))?(o?(o=!1,u=r&&lo(r)?r:[]):u=r&&co(r)?r:{},po(s,{name:n,newValue:e(
l,u,i)})):typeof i<"u"&&po(s,{name:n,newValue:i}));return s}});var bo=v((Jx,Do)=>{Do.exports=Le("node:process")});var Fo=v((eD,yo)=>{yo.exports=Le("node:url")});var Vt=v((BD,Io)=>{var Mc=Object.prototype.toString;Io.exports=function(t){if(t===void 0)return"undefined";if(t===null)return"null";var n=typeof t;if(n==="boole\
an")return"boolean";if(n==="string")return"string";if(n==="number")return"number";if(n==="symbol")return"symbol";if(n==="function")return Uc(t)?"generatorfuncti\
on":"function";if(Pc(t))return"array";if(Gc(t))return"buffer";if(Vc(t))return"arguments";if(jc(t))return"date";if(zc(t))return"error";if($c(t))return"regexp";switch(Lo(
t)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"weakset";case"Map":return"map";case"Set":return"\
set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16array";case"\
Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64A\
rray":return"float64array"}if(Hc(t))return"generator";switch(n=Mc.call(t),n){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"\
[object Set Iterator]":return"setiterator";case"[object String Iterator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return n.slice(
8,-1).toLowerCase().replace(/\s/g,"")};function Lo(e){return typeof e.constructor=="function"?e.constructor.name:null}function Pc(e){return Array.isArray?Array.
isArray(e):e instanceof Array}function zc(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit=="number"}
function jc(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function $c(e){return e instanceof
RegExp?!0:typeof e.flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function Uc(e,t){return Lo(e)==="G\
eneratorFunction"}function Hc(e){return typeof e.throw=="function"&&typeof e.return=="function"&&typeof e.next=="function"}function Vc(e){try{if(typeof e.length==
"number"&&typeof e.callee=="function")return!0}catch(t){if(t.message.indexOf("callee")!==-1)return!0}return!1}function Gc(e){return e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var qo=v((LD,Oo)=>{"use strict";Oo.exports=function(t){return typeof t<"u"&&t!==null&&(typeof t=="object"||typeof t=="function")}});var Ro=v((ID,No)=>{"use strict";var _o=qo();No.exports=function(t){_o(t)||(t={});for(var n=arguments.length,r=1;r<n;r++){var i=arguments[r];_o(i)&&Wc(t,i)}return t};
function Wc(e,t){for(var n in t)Yc(t,n)&&(e[n]=t[n])}function Yc(e,t){return Object.prototype.hasOwnProperty.call(e,t)}});var zo=v((OD,Po)=>{"use strict";var Kc=Vt(),Qc=Ro();Po.exports=function(e,t){typeof t=="function"&&(t={parse:t});var n=Jc(e),r={section_delimiter:"---",parse:ep},
i=Qc({},r,t),o=i.section_delimiter,u=n.content.split(/\r?\n/),s=null,a=Mo(),c=[],l=[];function f(F){n.content=F,s=[],c=[]}function h(F){l.length&&(a.key=Zc(l[0],
o),a.content=F,i.parse(a,s),s.push(a),a=Mo(),c=[],l=[])}for(var p=0;p<u.length;p++){var x=u[p],g=l.length,b=x.trim();if(Xc(b,o)){if(b.length===3&&p!==0){if(g===
0||g===2){c.push(x);continue}l.push(b),a.data=c.join(`
`),c=[];continue}s===null&&f(c.join(`
`)),g===2&&h(c.join(`
`)),l.push(b);continue}c.push(x)}return s===null?f(c.join(`
`)):h(c.join(`
`)),n.sections=s,n};function Xc(e,t){return!(e.slice(0,t.length)!==t||e.charAt(t.length+1)===t.slice(-1))}function Jc(e){if(Kc(e)!=="object"&&(e={content:e}),typeof e.
content!="string"&&!tp(e.content))throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function Zc(e,t){return e?
e.slice(t.length).trim():""}function Mo(){return{key:"",data:"",content:""}}function ep(e){return e}function tp(e){return e&&e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Ze=v((qD,Je)=>{"use strict";function jo(e){return typeof e>"u"||e===null}function np(e){return typeof e=="object"&&e!==null}function rp(e){return Array.isArray(
e)?e:jo(e)?[]:[e]}function ip(e,t){var n,r,i,o;if(t)for(o=Object.keys(t),n=0,r=o.length;n<r;n+=1)i=o[n],e[i]=t[i];return e}function op(e,t){var n="",r;for(r=0;r<
t;r+=1)n+=e;return n}function up(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}Je.exports.isNothing=jo;Je.exports.isObject=np;Je.exports.toArray=rp;Je.exports.
repeat=op;Je.exports.isNegativeZero=up;Je.exports.extend=ip});var gt=v((_D,$o)=>{"use strict";function Gt(e,t){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=t,this.message=(this.reason||"(unknown reaso\
n)")+(this.mark?" "+this.mark.toString():""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}Gt.prototype=
Object.create(Error.prototype);Gt.prototype.constructor=Gt;Gt.prototype.toString=function(t){var n=this.name+": ";return n+=this.reason||"(unknown reason)",!t&&
this.mark&&(n+=" "+this.mark.toString()),n};$o.exports=Gt});var Vo=v((ND,Ho)=>{"use strict";var Uo=Ze();function Or(e,t,n,r,i){this.name=e,this.buffer=t,this.position=n,this.line=r,this.column=i}Or.prototype.getSnippet=function(t,n){
var r,i,o,u,s;if(!this.buffer)return null;for(t=t||4,n=n||75,r="",i=this.position;i>0&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(i-1))===-1;)if(i-=1,this.position-i>n/2-1){r=" ... ",i+=5;break}for(o="",u=this.position;u<this.buffer.length&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(u))===-1;)if(u+=1,u-this.position>n/2-1){o=" ... ",u-=5;break}return s=this.buffer.slice(i,u),Uo.repeat(" ",t)+r+s+
o+`
`+Uo.repeat(" ",t+this.position-i+r.length)+"^"};Or.prototype.toString=function(t){var n,r="";return this.name&&(r+='in "'+this.name+'" '),r+="at line "+(this.line+
1)+", column "+(this.column+1),t||(n=this.getSnippet(),n&&(r+=`:
`+n)),r};Ho.exports=Or});var Q=v((RD,Wo)=>{"use strict";var Go=gt(),sp=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],ap=["scalar","se\
quence","mapping"];function lp(e){var t={};return e!==null&&Object.keys(e).forEach(function(n){e[n].forEach(function(r){t[String(r)]=n})}),t}function cp(e,t){if(t=
t||{},Object.keys(t).forEach(function(n){if(sp.indexOf(n)===-1)throw new Go('Unknown option "'+n+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.
kind=t.kind||null,this.resolve=t.resolve||function(){return!0},this.construct=t.construct||function(n){return n},this.instanceOf=t.instanceOf||null,this.predicate=
t.predicate||null,this.represent=t.represent||null,this.defaultStyle=t.defaultStyle||null,this.styleAliases=lp(t.styleAliases||null),ap.indexOf(this.kind)===-1)
throw new Go('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}Wo.exports=cp});var et=v((MD,Ko)=>{"use strict";var Yo=Ze(),kn=gt(),pp=Q();function qr(e,t,n){var r=[];return e.include.forEach(function(i){n=qr(i,t,n)}),e[t].forEach(function(i){
n.forEach(function(o,u){o.tag===i.tag&&o.kind===i.kind&&r.push(u)}),n.push(i)}),n.filter(function(i,o){return r.indexOf(o)===-1})}function fp(){var e={scalar:{},
sequence:{},mapping:{},fallback:{}},t,n;function r(i){e[i.kind][i.tag]=e.fallback[i.tag]=i}for(t=0,n=arguments.length;t<n;t+=1)arguments[t].forEach(r);return e}
function xt(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(t){if(t.loadKind&&t.loadKind!==
"scalar")throw new kn("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=
qr(this,"implicit",[]),this.compiledExplicit=qr(this,"explicit",[]),this.compiledTypeMap=fp(this.compiledImplicit,this.compiledExplicit)}xt.DEFAULT=null;xt.create=
function(){var t,n;switch(arguments.length){case 1:t=xt.DEFAULT,n=arguments[0];break;case 2:t=arguments[0],n=arguments[1];break;default:throw new kn("Wrong numb\
er of arguments for Schema.create function")}if(t=Yo.toArray(t),n=Yo.toArray(n),!t.every(function(r){return r instanceof xt}))throw new kn("Specified list of su\
per schemas (or a single Schema object) contains a non-Schema object.");if(!n.every(function(r){return r instanceof pp}))throw new kn("Specified list of YAML ty\
pes (or a single Type object) contains a non-Type object.");return new xt({include:t,explicit:n})};Ko.exports=xt});var Xo=v((PD,Qo)=>{"use strict";var hp=Q();Qo.exports=new hp("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var Zo=v((zD,Jo)=>{"use strict";var dp=Q();Jo.exports=new dp("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var tu=v((jD,eu)=>{"use strict";var mp=Q();eu.exports=new mp("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var Cn=v(($D,nu)=>{"use strict";var gp=et();nu.exports=new gp({explicit:[Xo(),Zo(),tu()]})});var iu=v((UD,ru)=>{"use strict";var xp=Q();function Dp(e){if(e===null)return!0;var t=e.length;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}
function bp(){return null}function yp(e){return e===null}ru.exports=new xp("tag:yaml.org,2002:null",{kind:"scalar",resolve:Dp,construct:bp,predicate:yp,represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercas\
e"})});var uu=v((HD,ou)=>{"use strict";var Fp=Q();function wp(e){if(e===null)return!1;var t=e.length;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="f\
alse"||e==="False"||e==="FALSE")}function Ep(e){return e==="true"||e==="True"||e==="TRUE"}function Ap(e){return Object.prototype.toString.call(e)==="[object Boo\
lean]"}ou.exports=new Fp("tag:yaml.org,2002:bool",{kind:"scalar",resolve:wp,construct:Ep,predicate:Ap,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var au=v((VD,su)=>{"use strict";var kp=Ze(),Cp=Q();function Sp(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function vp(e){return 48<=e&&e<=55}function Tp(e){
return 48<=e&&e<=57}function Bp(e){if(e===null)return!1;var t=e.length,n=0,r=!1,i;if(!t)return!1;if(i=e[n],(i==="-"||i==="+")&&(i=e[++n]),i==="0"){if(n+1===t)return!0;
if(i=e[++n],i==="b"){for(n++;n<t;n++)if(i=e[n],i!=="_"){if(i!=="0"&&i!=="1")return!1;r=!0}return r&&i!=="_"}if(i==="x"){for(n++;n<t;n++)if(i=e[n],i!=="_"){if(!Sp(
e.charCodeAt(n)))return!1;r=!0}return r&&i!=="_"}for(;n<t;n++)if(i=e[n],i!=="_"){if(!vp(e.charCodeAt(n)))return!1;r=!0}return r&&i!=="_"}if(i==="_")return!1;for(;n<
t;n++)if(i=e[n],i!=="_"){if(i===":")break;if(!Tp(e.charCodeAt(n)))return!1;r=!0}return!r||i==="_"?!1:i!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(n))}function Lp(e){
var t=e,n=1,r,i,o=[];return t.indexOf("_")!==-1&&(t=t.replace(/_/g,"")),r=t[0],(r==="-"||r==="+")&&(r==="-"&&(n=-1),t=t.slice(1),r=t[0]),t==="0"?0:r==="0"?t[1]===
"b"?n*parseInt(t.slice(2),2):t[1]==="x"?n*parseInt(t,16):n*parseInt(t,8):t.indexOf(":")!==-1?(t.split(":").forEach(function(u){o.unshift(parseInt(u,10))}),t=0,i=
1,o.forEach(function(u){t+=u*i,i*=60}),n*t):n*parseInt(t,10)}function Ip(e){return Object.prototype.toString.call(e)==="[object Number]"&&e%1===0&&!kp.isNegativeZero(
e)}su.exports=new Cp("tag:yaml.org,2002:int",{kind:"scalar",resolve:Bp,construct:Lp,predicate:Ip,represent:{binary:function(e){return e>=0?"0b"+e.toString(2):"-\
0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],
decimal:[10,"dec"],hexadecimal:[16,"hex"]}})});var pu=v((GD,cu)=>{"use strict";var lu=Ze(),Op=Q(),qp=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-\
+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function _p(e){return!(e===null||!qp.test(e)||e[e.length-1]==="_")}function Np(e){
var t,n,r,i;return t=e.replace(/_/g,"").toLowerCase(),n=t[0]==="-"?-1:1,i=[],"+-".indexOf(t[0])>=0&&(t=t.slice(1)),t===".inf"?n===1?Number.POSITIVE_INFINITY:Number.
NEGATIVE_INFINITY:t===".nan"?NaN:t.indexOf(":")>=0?(t.split(":").forEach(function(o){i.unshift(parseFloat(o,10))}),t=0,r=1,i.forEach(function(o){t+=o*r,r*=60}),
n*t):n*parseFloat(t,10)}var Rp=/^[-+]?[0-9]+e/;function Mp(e,t){var n;if(isNaN(e))switch(t){case"lowercase":return".nan";case"uppercase":return".NAN";case"camel\
case":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(t){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.
NEGATIVE_INFINITY===e)switch(t){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(lu.isNegativeZero(e))return"-0\
.0";return n=e.toString(10),Rp.test(n)?n.replace("e",".e"):n}function Pp(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||lu.isNegativeZero(
e))}cu.exports=new Op("tag:yaml.org,2002:float",{kind:"scalar",resolve:_p,construct:Np,predicate:Pp,represent:Mp,defaultStyle:"lowercase"})});var _r=v((WD,fu)=>{"use strict";var zp=et();fu.exports=new zp({include:[Cn()],implicit:[iu(),uu(),au(),pu()]})});var Nr=v((YD,hu)=>{"use strict";var jp=et();hu.exports=new jp({include:[_r()]})});var xu=v((KD,gu)=>{"use strict";var $p=Q(),du=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),mu=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9\
]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function Up(e){
return e===null?!1:du.exec(e)!==null||mu.exec(e)!==null}function Hp(e){var t,n,r,i,o,u,s,a=0,c=null,l,f,h;if(t=du.exec(e),t===null&&(t=mu.exec(e)),t===null)throw new Error(
"Date resolve error");if(n=+t[1],r=+t[2]-1,i=+t[3],!t[4])return new Date(Date.UTC(n,r,i));if(o=+t[4],u=+t[5],s=+t[6],t[7]){for(a=t[7].slice(0,3);a.length<3;)a+=
"0";a=+a}return t[9]&&(l=+t[10],f=+(t[11]||0),c=(l*60+f)*6e4,t[9]==="-"&&(c=-c)),h=new Date(Date.UTC(n,r,i,o,u,s,a)),c&&h.setTime(h.getTime()-c),h}function Vp(e){
return e.toISOString()}gu.exports=new $p("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:Up,construct:Hp,instanceOf:Date,represent:Vp})});var bu=v((QD,Du)=>{"use strict";var Gp=Q();function Wp(e){return e==="<<"||e===null}Du.exports=new Gp("tag:yaml.org,2002:merge",{kind:"scalar",resolve:Wp})});var wu=v((XD,Fu)=>{"use strict";var tt;try{yu=Le,tt=yu("buffer").Buffer}catch{}var yu,Yp=Q(),Rr=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+\
/=
\r`;function Kp(e){if(e===null)return!1;var t,n,r=0,i=e.length,o=Rr;for(n=0;n<i;n++)if(t=o.indexOf(e.charAt(n)),!(t>64)){if(t<0)return!1;r+=6}return r%8===0}function Qp(e){
var t,n,r=e.replace(/[\r\n=]/g,""),i=r.length,o=Rr,u=0,s=[];for(t=0;t<i;t++)t%4===0&&t&&(s.push(u>>16&255),s.push(u>>8&255),s.push(u&255)),u=u<<6|o.indexOf(r.charAt(
t));return n=i%4*6,n===0?(s.push(u>>16&255),s.push(u>>8&255),s.push(u&255)):n===18?(s.push(u>>10&255),s.push(u>>2&255)):n===12&&s.push(u>>4&255),tt?tt.from?tt.from(
s):new tt(s):s}function Xp(e){var t="",n=0,r,i,o=e.length,u=Rr;for(r=0;r<o;r++)r%3===0&&r&&(t+=u[n>>18&63],t+=u[n>>12&63],t+=u[n>>6&63],t+=u[n&63]),n=(n<<8)+e[r];
return i=o%3,i===0?(t+=u[n>>18&63],t+=u[n>>12&63],t+=u[n>>6&63],t+=u[n&63]):i===2?(t+=u[n>>10&63],t+=u[n>>4&63],t+=u[n<<2&63],t+=u[64]):i===1&&(t+=u[n>>2&63],t+=
u[n<<4&63],t+=u[64],t+=u[64]),t}function Jp(e){return tt&&tt.isBuffer(e)}Fu.exports=new Yp("tag:yaml.org,2002:binary",{kind:"scalar",resolve:Kp,construct:Qp,predicate:Jp,
represent:Xp})});var ku=v((ZD,Au)=>{"use strict";var Zp=Q(),Eu=Object.prototype.hasOwnProperty,ef=Object.prototype.toString;function tf(e){if(e===null)return!0;var t={},n,r,i,o,
u,s=e;for(n=0,r=s.length;n<r;n+=1){if(i=s[n],u=!1,ef.call(i)!=="[object Object]")return!1;for(o in i)if(Eu.call(i,o))if(!u)u=!0;else return!1;if(!u||Eu.call(t,o))
return!1;Object.defineProperty(t,o,{value:!0})}return!0}function nf(e){return e!==null?e:[]}Au.exports=new Zp("tag:yaml.org,2002:omap",{kind:"sequence",resolve:tf,
construct:nf})});var Su=v((eb,Cu)=>{"use strict";var rf=Q(),of=Object.prototype.toString;function uf(e){if(e===null)return!0;var t,n,r,i,o,u=e;for(o=new Array(u.length),t=0,n=u.
length;t<n;t+=1){if(r=u[t],of.call(r)!=="[object Object]"||(i=Object.keys(r),i.length!==1))return!1;o[t]=[i[0],r[i[0]]]}return!0}function sf(e){if(e===null)return[];
var t,n,r,i,o,u=e;for(o=new Array(u.length),t=0,n=u.length;t<n;t+=1)r=u[t],i=Object.keys(r),o[t]=[i[0],r[i[0]]];return o}Cu.exports=new rf("tag:yaml.org,2002:pa\
irs",{kind:"sequence",resolve:uf,construct:sf})});var Tu=v((tb,vu)=>{"use strict";var af=Q(),lf=Object.prototype.hasOwnProperty;function cf(e){if(e===null)return!0;var t,n=e;for(t in n)if(lf.call(n,t)&&n[t]!==null)
return!1;return!0}function pf(e){return e!==null?e:{}}vu.exports=new af("tag:yaml.org,2002:set",{kind:"mapping",resolve:cf,construct:pf})});var Dt=v((nb,Bu)=>{"use strict";var ff=et();Bu.exports=new ff({include:[Nr()],implicit:[xu(),bu()],explicit:[wu(),ku(),Su(),Tu()]})});var Iu=v((rb,Lu)=>{"use strict";var hf=Q();function df(){return!0}function mf(){}function gf(){return""}function xf(e){return typeof e>"u"}Lu.exports=new hf("ta\
g:yaml.org,2002:js/undefined",{kind:"scalar",resolve:df,construct:mf,predicate:xf,represent:gf})});var qu=v((ib,Ou)=>{"use strict";var Df=Q();function bf(e){if(e===null||e.length===0)return!1;var t=e,n=/\/([gim]*)$/.exec(e),r="";return!(t[0]==="/"&&(n&&(r=n[1]),
r.length>3||t[t.length-r.length-1]!=="/"))}function yf(e){var t=e,n=/\/([gim]*)$/.exec(e),r="";return t[0]==="/"&&(n&&(r=n[1]),t=t.slice(1,t.length-r.length-1)),
new RegExp(t,r)}function Ff(e){var t="/"+e.source+"/";return e.global&&(t+="g"),e.multiline&&(t+="m"),e.ignoreCase&&(t+="i"),t}function wf(e){return Object.prototype.
toString.call(e)==="[object RegExp]"}Ou.exports=new Df("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:bf,construct:yf,predicate:wf,represent:Ff})});var Ru=v((ob,Nu)=>{"use strict";var Sn;try{_u=Le,Sn=_u("esprima")}catch{typeof window<"u"&&(Sn=window.esprima)}var _u,Ef=Q();function Af(e){if(e===null)return!1;
try{var t="("+e+")",n=Sn.parse(t,{range:!0});return!(n.type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!==
"ArrowFunctionExpression"&&n.body[0].expression.type!=="FunctionExpression")}catch{return!1}}function kf(e){var t="("+e+")",n=Sn.parse(t,{range:!0}),r=[],i;if(n.
type!=="Program"||n.body.length!==1||n.body[0].type!=="ExpressionStatement"||n.body[0].expression.type!=="ArrowFunctionExpression"&&n.body[0].expression.type!==
"FunctionExpression")throw new Error("Failed to resolve function");return n.body[0].expression.params.forEach(function(o){r.push(o.name)}),i=n.body[0].expression.
body.range,n.body[0].expression.body.type==="BlockStatement"?new Function(r,t.slice(i[0]+1,i[1]-1)):new Function(r,"return "+t.slice(i[0],i[1]))}function Cf(e){
return e.toString()}function Sf(e){return Object.prototype.toString.call(e)==="[object Function]"}Nu.exports=new Ef("tag:yaml.org,2002:js/function",{kind:"scala\
r",resolve:Af,construct:kf,predicate:Sf,represent:Cf})});var Wt=v((sb,Pu)=>{"use strict";var Mu=et();Pu.exports=Mu.DEFAULT=new Mu({include:[Dt()],explicit:[Iu(),qu(),Ru()]})});var ss=v((ab,Yt)=>{"use strict";var _e=Ze(),Yu=gt(),vf=Vo(),Ku=Dt(),Tf=Wt(),Ge=Object.prototype.hasOwnProperty,vn=1,Qu=2,Xu=3,Tn=4,Mr=1,Bf=2,zu=3,Lf=20,ju=256,If=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
Of=/[\x85\u2028\u2029]/,qf=/[,\[\]\{\}]/,Ju=/^(?:!|!!|![a-z\-]+!)$/i,Zu=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function $u(e){
return Object.prototype.toString.call(e)}function Ce(e){return e===10||e===13}function rt(e){return e===9||e===32}function ue(e){return e===9||e===32||e===10||e===
13}function bt(e){return e===44||e===91||e===93||e===123||e===125}function _f(e){var t;return 48<=e&&e<=57?e-48:(t=e|32,97<=t&&t<=102?t-97+10:-1)}function Nf(e){
return e===120?2:e===117?4:e===85?8:0}function Rf(e){return 48<=e&&e<=57?e-48:-1}function Uu(e){return e===48?"\0":e===97?"\x07":e===98?"\b":e===116||e===9?"	":
e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"\x85":e===95?"\xA0":e===76?"\u2028":e===80?"\u2029":
""}function Mf(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function es(e,t,n){t==="__proto__"?Object.
defineProperty(e,t,{configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}var ts=new Array(256),ns=new Array(256);for(nt=0;nt<256;nt++)ts[nt]=Uu(nt)?1:0,ns[nt]=
Uu(nt);var nt;function Pf(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||Tf,this.onWarning=t.onWarning||null,this.legacy=t.legacy||!1,this.
json=t.json||!1,this.listener=t.listener||null,this.maxTotalMergeKeys=typeof t.maxTotalMergeKeys=="number"?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.
compiledImplicit,this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=
0,this.documents=[]}function rs(e,t){return new Yu(t,new vf(e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function S(e,t){throw rs(e,t)}function Bn(e,t){
e.onWarning&&e.onWarning.call(null,rs(e,t))}var Hu={YAML:function(t,n,r){var i,o,u;t.version!==null&&S(t,"duplication of %YAML directive"),r.length!==1&&S(t,"YA\
ML directive accepts exactly one argument"),i=/^([0-9]+)\.([0-9]+)$/.exec(r[0]),i===null&&S(t,"ill-formed argument of the YAML directive"),o=parseInt(i[1],10),u=
parseInt(i[2],10),o!==1&&S(t,"unacceptable YAML version of the document"),t.version=r[0],t.checkLineBreaks=u<2,u!==1&&u!==2&&Bn(t,"unsupported YAML version of t\
he document")},TAG:function(t,n,r){var i,o;r.length!==2&&S(t,"TAG directive accepts exactly two arguments"),i=r[0],o=r[1],Ju.test(i)||S(t,"ill-formed tag handle\
 (first argument) of the TAG directive"),Ge.call(t.tagMap,i)&&S(t,'there is a previously declared suffix for "'+i+'" tag handle'),Zu.test(o)||S(t,"ill-formed ta\
g prefix (second argument) of the TAG directive"),t.tagMap[i]=o}};function Ve(e,t,n,r){var i,o,u,s;if(t<n){if(s=e.input.slice(t,n),r)for(i=0,o=s.length;i<o;i+=1)
u=s.charCodeAt(i),u===9||32<=u&&u<=1114111||S(e,"expected valid JSON character");else If.test(s)&&S(e,"the stream contains non-printable characters");e.result+=
s}}function Vu(e){e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&S(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+
")")}function Gu(e,t,n,r){var i,o,u,s;for(_e.isObject(n)||S(e,"cannot merge mappings; the provided source object is unacceptable"),Vu(e),i=Object.keys(n),u=0,s=
i.length;u<s;u+=1)o=i[u],Vu(e),Ge.call(t,o)||(es(t,o,n[o]),r[o]=!0)}function zf(e){var t,n,r,i,o,u;if(Array.isArray(e)){for(t="",n=0;n<e.length;n+=1){if(n===Lf||
t.length===ju)return t+"...";if(r=e[n],Array.isArray(r))return null;if(n>0&&(t+=","),i=ju-t.length,r===null||typeof r>"u"?r="":typeof r=="object"&&(o=$u(r),o===
"[object Object]"?r="[object Object]":o==="[object Uint8Array]"&&(r="[Binary]")),u=String(r),u.length>i)return t+u.slice(0,i)+"...";t+=u}return t}if(typeof e=="\
object"&&e!==null){if(o=$u(e),o==="[object Object]")return"[object Object]";if(o==="[object Uint8Array]")return null}return String(e)}function yt(e,t,n,r,i,o,u,s){
var a,c,l;if(l=zf(i),l===null&&S(e,Array.isArray(i)?"nested arrays are not supported inside keys":"binary keys are not supported"),i=l,t===null&&(t={}),r==="tag\
:yaml.org,2002:merge")if(Array.isArray(o))for(o.length>100&&S(e,"abnormal merge sequence size"),a=0,c=o.length;a<c;a+=1)Gu(e,t,o[a],n);else Gu(e,t,o,n);else!e.json&&
!Ge.call(n,i)&&Ge.call(t,i)&&(e.line=u||e.line,e.position=s||e.position,S(e,"duplicated mapping key")),es(t,i,o),delete n[i];return t}function Pr(e){var t;t=e.input.
charCodeAt(e.position),t===10?e.position++:t===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):S(e,"a line break is expected"),e.line+=1,e.lineStart=
e.position}function Y(e,t,n){for(var r=0,i=e.input.charCodeAt(e.position);i!==0;){for(;rt(i);)i=e.input.charCodeAt(++e.position);if(t&&i===35)do i=e.input.charCodeAt(
++e.position);while(i!==10&&i!==13&&i!==0);if(Ce(i))for(Pr(e),i=e.input.charCodeAt(e.position),r++,e.lineIndent=0;i===32;)e.lineIndent++,i=e.input.charCodeAt(++e.
position);else break}return n!==-1&&r!==0&&e.lineIndent<n&&Bn(e,"deficient indentation"),r}function Ln(e){var t=e.position,n;return n=e.input.charCodeAt(t),!!((n===
45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)&&(t+=3,n=e.input.charCodeAt(t),n===0||ue(n)))}function zr(e,t){t===1?e.result+=" ":t>1&&(e.
result+=_e.repeat(`
`,t-1))}function jf(e,t,n){var r,i,o,u,s,a,c,l,f=e.kind,h=e.result,p;if(p=e.input.charCodeAt(e.position),ue(p)||bt(p)||p===35||p===38||p===42||p===33||p===124||
p===62||p===39||p===34||p===37||p===64||p===96||(p===63||p===45)&&(i=e.input.charCodeAt(e.position+1),ue(i)||n&&bt(i)))return!1;for(e.kind="scalar",e.result="",
o=u=e.position,s=!1;p!==0;){if(p===58){if(i=e.input.charCodeAt(e.position+1),ue(i)||n&&bt(i))break}else if(p===35){if(r=e.input.charCodeAt(e.position-1),ue(r))break}else{
if(e.position===e.lineStart&&Ln(e)||n&&bt(p))break;if(Ce(p))if(a=e.line,c=e.lineStart,l=e.lineIndent,Y(e,!1,-1),e.lineIndent>=t){s=!0,p=e.input.charCodeAt(e.position);
continue}else{e.position=u,e.line=a,e.lineStart=c,e.lineIndent=l;break}}s&&(Ve(e,o,u,!1),zr(e,e.line-a),o=u=e.position,s=!1),rt(p)||(u=e.position+1),p=e.input.charCodeAt(
++e.position)}return Ve(e,o,u,!1),e.result?!0:(e.kind=f,e.result=h,!1)}function $f(e,t){var n,r,i;if(n=e.input.charCodeAt(e.position),n!==39)return!1;for(e.kind=
"scalar",e.result="",e.position++,r=i=e.position;(n=e.input.charCodeAt(e.position))!==0;)if(n===39)if(Ve(e,r,e.position,!0),n=e.input.charCodeAt(++e.position),n===
39)r=e.position,e.position++,i=e.position;else return!0;else Ce(n)?(Ve(e,r,i,!0),zr(e,Y(e,!1,t)),r=i=e.position):e.position===e.lineStart&&Ln(e)?S(e,"unexpected\
 end of the document within a single quoted scalar"):(e.position++,i=e.position);S(e,"unexpected end of the stream within a single quoted scalar")}function Uf(e,t){
var n,r,i,o,u,s;if(s=e.input.charCodeAt(e.position),s!==34)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;(s=e.input.charCodeAt(e.position))!==
0;){if(s===34)return Ve(e,n,e.position,!0),e.position++,!0;if(s===92){if(Ve(e,n,e.position,!0),s=e.input.charCodeAt(++e.position),Ce(s))Y(e,!1,t);else if(s<256&&
ts[s])e.result+=ns[s],e.position++;else if((u=Nf(s))>0){for(i=u,o=0;i>0;i--)s=e.input.charCodeAt(++e.position),(u=_f(s))>=0?o=(o<<4)+u:S(e,"expected hexadecimal\
 character");e.result+=Mf(o),e.position++}else S(e,"unknown escape sequence");n=r=e.position}else Ce(s)?(Ve(e,n,r,!0),zr(e,Y(e,!1,t)),n=r=e.position):e.position===
e.lineStart&&Ln(e)?S(e,"unexpected end of the document within a double quoted scalar"):(e.position++,r=e.position)}S(e,"unexpected end of the stream within a do\
uble quoted scalar")}function Hf(e,t){var n=!0,r,i=e.tag,o,u=e.anchor,s,a,c,l,f,h={},p,x,g,b;if(b=e.input.charCodeAt(e.position),b===91)a=93,f=!1,o=[];else if(b===
123)a=125,f=!0,o={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=o),b=e.input.charCodeAt(++e.position);b!==0;){if(Y(e,!0,t),b=e.input.charCodeAt(e.
position),b===a)return e.position++,e.tag=i,e.anchor=u,e.kind=f?"mapping":"sequence",e.result=o,!0;n||S(e,"missed comma between flow collection entries"),x=p=g=
null,c=l=!1,b===63&&(s=e.input.charCodeAt(e.position+1),ue(s)&&(c=l=!0,e.position++,Y(e,!0,t))),r=e.line,Ft(e,t,vn,!1,!0),x=e.tag,p=e.result,Y(e,!0,t),b=e.input.
charCodeAt(e.position),(l||e.line===r)&&b===58&&(c=!0,b=e.input.charCodeAt(++e.position),Y(e,!0,t),Ft(e,t,vn,!1,!0),g=e.result),f?yt(e,o,h,x,p,g):c?o.push(yt(e,
null,h,x,p,g)):o.push(p),Y(e,!0,t),b=e.input.charCodeAt(e.position),b===44?(n=!0,b=e.input.charCodeAt(++e.position)):n=!1}S(e,"unexpected end of the stream with\
in a flow collection")}function Vf(e,t){var n,r,i=Mr,o=!1,u=!1,s=t,a=0,c=!1,l,f;if(f=e.input.charCodeAt(e.position),f===124)r=!1;else if(f===62)r=!0;else return!1;
for(e.kind="scalar",e.result="";f!==0;)if(f=e.input.charCodeAt(++e.position),f===43||f===45)Mr===i?i=f===43?zu:Bf:S(e,"repeat of a chomping mode identifier");else if((l=
Rf(f))>=0)l===0?S(e,"bad explicit indentation width of a block scalar; it cannot be less than one"):u?S(e,"repeat of an indentation width identifier"):(s=t+l-1,
u=!0);else break;if(rt(f)){do f=e.input.charCodeAt(++e.position);while(rt(f));if(f===35)do f=e.input.charCodeAt(++e.position);while(!Ce(f)&&f!==0)}for(;f!==0;){
for(Pr(e),e.lineIndent=0,f=e.input.charCodeAt(e.position);(!u||e.lineIndent<s)&&f===32;)e.lineIndent++,f=e.input.charCodeAt(++e.position);if(!u&&e.lineIndent>s&&
(s=e.lineIndent),Ce(f)){a++;continue}if(e.lineIndent<s){i===zu?e.result+=_e.repeat(`
`,o?1+a:a):i===Mr&&o&&(e.result+=`
`);break}for(r?rt(f)?(c=!0,e.result+=_e.repeat(`
`,o?1+a:a)):c?(c=!1,e.result+=_e.repeat(`
`,a+1)):a===0?o&&(e.result+=" "):e.result+=_e.repeat(`
`,a):e.result+=_e.repeat(`
`,o?1+a:a),o=!0,u=!0,a=0,n=e.position;!Ce(f)&&f!==0;)f=e.input.charCodeAt(++e.position);Ve(e,n,e.position,!1)}return!0}function Wu(e,t){var n,r=e.tag,i=e.anchor,
o=[],u,s=!1,a;for(e.anchor!==null&&(e.anchorMap[e.anchor]=o),a=e.input.charCodeAt(e.position);a!==0&&!(a!==45||(u=e.input.charCodeAt(e.position+1),!ue(u)));){if(s=
!0,e.position++,Y(e,!0,-1)&&e.lineIndent<=t){o.push(null),a=e.input.charCodeAt(e.position);continue}if(n=e.line,Ft(e,t,Xu,!1,!0),o.push(e.result),Y(e,!0,-1),a=e.
input.charCodeAt(e.position),(e.line===n||e.lineIndent>t)&&a!==0)S(e,"bad indentation of a sequence entry");else if(e.lineIndent<t)break}return s?(e.tag=r,e.anchor=
i,e.kind="sequence",e.result=o,!0):!1}function Gf(e,t,n){var r,i,o,u,s=e.tag,a=e.anchor,c={},l={},f=null,h=null,p=null,x=!1,g=!1,b;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=c),b=e.input.charCodeAt(e.position);b!==0;){if(r=e.input.charCodeAt(e.position+1),o=e.line,u=e.position,(b===63||b===58)&&ue(r))b===63?(x&&(yt(e,c,l,f,h,
null),f=h=p=null),g=!0,x=!0,i=!0):x?(x=!1,i=!0):S(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=
1,b=r;else if(Ft(e,n,Qu,!1,!0))if(e.line===o){for(b=e.input.charCodeAt(e.position);rt(b);)b=e.input.charCodeAt(++e.position);if(b===58)b=e.input.charCodeAt(++e.
position),ue(b)||S(e,"a whitespace character is expected after the key-value separator within a block mapping"),x&&(yt(e,c,l,f,h,null),f=h=p=null),g=!0,x=!1,i=!1,
f=e.tag,h=e.result;else if(g)S(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=s,e.anchor=a,!0}else if(g)S(e,"can not read a blo\
ck mapping entry; a multiline key may not be an implicit key");else return e.tag=s,e.anchor=a,!0;else break;if((e.line===o||e.lineIndent>t)&&(Ft(e,t,Tn,!0,i)&&(x?
h=e.result:p=e.result),x||(yt(e,c,l,f,h,p,o,u),f=h=p=null),Y(e,!0,-1),b=e.input.charCodeAt(e.position)),e.lineIndent>t&&b!==0)S(e,"bad indentation of a mapping \
entry");else if(e.lineIndent<t)break}return x&&yt(e,c,l,f,h,null),g&&(e.tag=s,e.anchor=a,e.kind="mapping",e.result=c),g}function Wf(e){var t,n=!1,r=!1,i,o,u;if(u=
e.input.charCodeAt(e.position),u!==33)return!1;if(e.tag!==null&&S(e,"duplication of a tag property"),u=e.input.charCodeAt(++e.position),u===60?(n=!0,u=e.input.charCodeAt(
++e.position)):u===33?(r=!0,i="!!",u=e.input.charCodeAt(++e.position)):i="!",t=e.position,n){do u=e.input.charCodeAt(++e.position);while(u!==0&&u!==62);e.position<
e.length?(o=e.input.slice(t,e.position),u=e.input.charCodeAt(++e.position)):S(e,"unexpected end of the stream within a verbatim tag")}else{for(;u!==0&&!ue(u);)u===
33&&(r?S(e,"tag suffix cannot contain exclamation marks"):(i=e.input.slice(t-1,e.position+1),Ju.test(i)||S(e,"named tag handle cannot contain such characters"),
r=!0,t=e.position+1)),u=e.input.charCodeAt(++e.position);o=e.input.slice(t,e.position),qf.test(o)&&S(e,"tag suffix cannot contain flow indicator characters")}return o&&
!Zu.test(o)&&S(e,"tag name cannot contain such characters: "+o),n?e.tag=o:Ge.call(e.tagMap,i)?e.tag=e.tagMap[i]+o:i==="!"?e.tag="!"+o:i==="!!"?e.tag="tag:yaml.o\
rg,2002:"+o:S(e,'undeclared tag handle "'+i+'"'),!0}function Yf(e){var t,n;if(n=e.input.charCodeAt(e.position),n!==38)return!1;for(e.anchor!==null&&S(e,"duplica\
tion of an anchor property"),n=e.input.charCodeAt(++e.position),t=e.position;n!==0&&!ue(n)&&!bt(n);)n=e.input.charCodeAt(++e.position);return e.position===t&&S(
e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(t,e.position),!0}function Kf(e){var t,n,r;if(r=e.input.charCodeAt(e.position),
r!==42)return!1;for(r=e.input.charCodeAt(++e.position),t=e.position;r!==0&&!ue(r)&&!bt(r);)r=e.input.charCodeAt(++e.position);return e.position===t&&S(e,"name o\
f an alias node must contain at least one character"),n=e.input.slice(t,e.position),Ge.call(e.anchorMap,n)||S(e,'unidentified alias "'+n+'"'),e.result=e.anchorMap[n],
Y(e,!0,-1),!0}function Ft(e,t,n,r,i){var o,u,s,a=1,c=!1,l=!1,f,h,p,x,g;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=
null,o=u=s=Tn===n||Xu===n,r&&Y(e,!0,-1)&&(c=!0,e.lineIndent>t?a=1:e.lineIndent===t?a=0:e.lineIndent<t&&(a=-1)),a===1)for(;Wf(e)||Yf(e);)Y(e,!0,-1)?(c=!0,s=o,e.lineIndent>
t?a=1:e.lineIndent===t?a=0:e.lineIndent<t&&(a=-1)):s=!1;if(s&&(s=c||i),(a===1||Tn===n)&&(vn===n||Qu===n?x=t:x=t+1,g=e.position-e.lineStart,a===1?s&&(Wu(e,g)||Gf(
e,g,x))||Hf(e,x)?l=!0:(u&&Vf(e,x)||$f(e,x)||Uf(e,x)?l=!0:Kf(e)?(l=!0,(e.tag!==null||e.anchor!==null)&&S(e,"alias node should not have any properties")):jf(e,x,vn===
n)&&(l=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):a===0&&(l=s&&Wu(e,g))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==
null&&e.kind!=="scalar"&&S(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),f=0,h=e.implicitTypes.length;f<h;f+=1)if(p=e.implicitTypes[f],
p.resolve(e.result)){e.result=p.construct(e.result),e.tag=p.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else Ge.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(p=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&p.kind!==e.kind&&S(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+p.kind+'"\
, not "'+e.kind+'"'),p.resolve(e.result)?(e.result=p.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):S(e,"cannot resolve a node with !<"+
e.tag+"> explicit tag")):S(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&e.listener("close",e),e.tag!==null||e.anchor!==null||l}function Qf(e){var t=e.
position,n,r,i,o=!1,u;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(u=e.input.charCodeAt(e.position))!==0&&(Y(e,!0,-1),u=e.input.charCodeAt(
e.position),!(e.lineIndent>0||u!==37));){for(o=!0,u=e.input.charCodeAt(++e.position),n=e.position;u!==0&&!ue(u);)u=e.input.charCodeAt(++e.position);for(r=e.input.
slice(n,e.position),i=[],r.length<1&&S(e,"directive name must not be less than one character in length");u!==0;){for(;rt(u);)u=e.input.charCodeAt(++e.position);
if(u===35){do u=e.input.charCodeAt(++e.position);while(u!==0&&!Ce(u));break}if(Ce(u))break;for(n=e.position;u!==0&&!ue(u);)u=e.input.charCodeAt(++e.position);i.
push(e.input.slice(n,e.position))}u!==0&&Pr(e),Ge.call(Hu,r)?Hu[r](e,r,i):Bn(e,'unknown document directive "'+r+'"')}if(Y(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(
e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,Y(e,!0,-1)):o&&S(e,"directives end mark is expecte\
d"),Ft(e,e.lineIndent-1,Tn,!1,!0),Y(e,!0,-1),e.checkLineBreaks&&Of.test(e.input.slice(t,e.position))&&Bn(e,"non-ASCII line breaks are interpreted as content"),e.
documents.push(e.result),e.position===e.lineStart&&Ln(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,Y(e,!0,-1));return}if(e.position<e.length-1)S(e,"e\
nd of the stream or a document separator is expected");else return}function is(e,t){e=String(e),t=t||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(
e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var n=new Pf(e,t),r=e.indexOf("\0");for(r!==-1&&(n.position=r,S(n,"null byte is not allowed in input")),n.input+="\0";n.
input.charCodeAt(n.position)===32;)n.lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)Qf(n);return n.documents}function os(e,t,n){t!==null&&typeof t=="ob\
ject"&&typeof n>"u"&&(n=t,t=null);var r=is(e,n);if(typeof t!="function")return r;for(var i=0,o=r.length;i<o;i+=1)t(r[i])}function us(e,t){var n=is(e,t);if(n.length!==
0){if(n.length===1)return n[0];throw new Yu("expected a single document in the stream, but found more")}}function Xf(e,t,n){return typeof t=="object"&&t!==null&&
typeof n>"u"&&(n=t,t=null),os(e,t,_e.extend({schema:Ku},n))}function Jf(e,t){return us(e,_e.extend({schema:Ku},t))}Yt.exports.loadAll=os;Yt.exports.load=us;Yt.exports.
safeLoadAll=Xf;Yt.exports.safeLoad=Jf});var Bs=v((lb,Hr)=>{"use strict";var Qt=Ze(),Xt=gt(),Zf=Wt(),eh=Dt(),ms=Object.prototype.toString,gs=Object.prototype.hasOwnProperty,th=9,Kt=10,nh=13,rh=32,ih=33,
oh=34,xs=35,uh=37,sh=38,ah=39,lh=42,Ds=44,ch=45,bs=58,ph=61,fh=62,hh=63,dh=64,ys=91,Fs=93,mh=96,ws=123,gh=124,Es=125,Z={};Z[0]="\\0";Z[7]="\\a";Z[8]="\\b";Z[9]=
"\\t";Z[10]="\\n";Z[11]="\\v";Z[12]="\\f";Z[13]="\\r";Z[27]="\\e";Z[34]='\\"';Z[92]="\\\\";Z[133]="\\N";Z[160]="\\_";Z[8232]="\\L";Z[8233]="\\P";var xh=["y","Y",
"yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function Dh(e,t){var n,r,i,o,u,s,a;if(t===null)return{};for(n={},r=Object.keys(t),i=0,
o=r.length;i<o;i+=1)u=r[i],s=String(t[u]),u.slice(0,2)==="!!"&&(u="tag:yaml.org,2002:"+u.slice(2)),a=e.compiledTypeMap.fallback[u],a&&gs.call(a.styleAliases,s)&&
(s=a.styleAliases[s]),n[u]=s;return n}function as(e){var t,n,r;if(t=e.toString(16).toUpperCase(),e<=255)n="x",r=2;else if(e<=65535)n="u",r=4;else if(e<=4294967295)
n="U",r=8;else throw new Xt("code point within a string may not be greater than 0xFFFFFFFF");return"\\"+n+Qt.repeat("0",r-t.length)+t}function bh(e){this.schema=
e.schema||Zf,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=Qt.isNothing(e.flowLevel)?
-1:e.flowLevel,this.styleMap=Dh(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.noRefs=e.noRefs||!1,this.noCompatMode=
e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=
null,this.result="",this.duplicates=[],this.usedDuplicates=null}function ls(e,t){for(var n=Qt.repeat(" ",t),r=0,i=-1,o="",u,s=e.length;r<s;)i=e.indexOf(`
`,r),i===-1?(u=e.slice(r),r=s):(u=e.slice(r,i+1),r=i+1),u.length&&u!==`
`&&(o+=n),o+=u;return o}function jr(e,t){return`
`+Qt.repeat(" ",e.indent*t)}function yh(e,t){var n,r,i;for(n=0,r=e.implicitTypes.length;n<r;n+=1)if(i=e.implicitTypes[n],i.resolve(t))return!0;return!1}function Ur(e){
return e===rh||e===th}function wt(e){return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function Fh(e){
return wt(e)&&!Ur(e)&&e!==65279&&e!==nh&&e!==Kt}function cs(e,t){return wt(e)&&e!==65279&&e!==Ds&&e!==ys&&e!==Fs&&e!==ws&&e!==Es&&e!==bs&&(e!==xs||t&&Fh(t))}function wh(e){
return wt(e)&&e!==65279&&!Ur(e)&&e!==ch&&e!==hh&&e!==bs&&e!==Ds&&e!==ys&&e!==Fs&&e!==ws&&e!==Es&&e!==xs&&e!==sh&&e!==lh&&e!==ih&&e!==gh&&e!==ph&&e!==fh&&e!==ah&&
e!==oh&&e!==uh&&e!==dh&&e!==mh}function As(e){var t=/^\n* /;return t.test(e)}var ks=1,Cs=2,Ss=3,vs=4,In=5;function Eh(e,t,n,r,i){var o,u,s,a=!1,c=!1,l=r!==-1,f=-1,
h=wh(e.charCodeAt(0))&&!Ur(e.charCodeAt(e.length-1));if(t)for(o=0;o<e.length;o++){if(u=e.charCodeAt(o),!wt(u))return In;s=o>0?e.charCodeAt(o-1):null,h=h&&cs(u,s)}else{
for(o=0;o<e.length;o++){if(u=e.charCodeAt(o),u===Kt)a=!0,l&&(c=c||o-f-1>r&&e[f+1]!==" ",f=o);else if(!wt(u))return In;s=o>0?e.charCodeAt(o-1):null,h=h&&cs(u,s)}
c=c||l&&o-f-1>r&&e[f+1]!==" "}return!a&&!c?h&&!i(e)?ks:Cs:n>9&&As(e)?In:c?vs:Ss}function Ah(e,t,n,r){e.dump=(function(){if(t.length===0)return"''";if(!e.noCompatMode&&
xh.indexOf(t)!==-1)return"'"+t+"'";var i=e.indent*Math.max(1,n),o=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i),u=r||e.flowLevel>-1&&n>=e.
flowLevel;function s(a){return yh(e,a)}switch(Eh(t,u,e.indent,o,s)){case ks:return t;case Cs:return"'"+t.replace(/'/g,"''")+"'";case Ss:return"|"+ps(t,e.indent)+
fs(ls(t,i));case vs:return">"+ps(t,e.indent)+fs(ls(kh(t,o),i));case In:return'"'+Ch(t,o)+'"';default:throw new Xt("impossible error: invalid scalar style")}})()}
function ps(e,t){var n=As(e)?String(t):"",r=e[e.length-1]===`
`,i=r&&(e[e.length-2]===`
`||e===`
`),o=i?"+":r?"":"-";return n+o+`
`}function fs(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function kh(e,t){for(var n=/(\n+)([^\n]*)/g,r=(function(){var c=e.indexOf(`
`);return c=c!==-1?c:e.length,n.lastIndex=c,hs(e.slice(0,c),t)})(),i=e[0]===`
`||e[0]===" ",o,u;u=n.exec(e);){var s=u[1],a=u[2];o=a[0]===" ",r+=s+(!i&&!o&&a!==""?`
`:"")+hs(a,t),i=o}return r}function hs(e,t){if(e===""||e[0]===" ")return e;for(var n=/ [^ ]/g,r,i=0,o,u=0,s=0,a="";r=n.exec(e);)s=r.index,s-i>t&&(o=u>i?u:s,a+=`\

`+e.slice(i,o),i=o+1),u=s;return a+=`
`,e.length-i>t&&u>i?a+=e.slice(i,u)+`
`+e.slice(u+1):a+=e.slice(i),a.slice(1)}function Ch(e){for(var t="",n,r,i,o=0;o<e.length;o++){if(n=e.charCodeAt(o),n>=55296&&n<=56319&&(r=e.charCodeAt(o+1),r>=56320&&
r<=57343)){t+=as((n-55296)*1024+r-56320+65536),o++;continue}i=Z[n],t+=!i&&wt(n)?e[o]:i||as(n)}return t}function Sh(e,t,n){var r="",i=e.tag,o,u;for(o=0,u=n.length;o<
u;o+=1)it(e,t,n[o],!1,!1)&&(o!==0&&(r+=","+(e.condenseFlow?"":" ")),r+=e.dump);e.tag=i,e.dump="["+r+"]"}function vh(e,t,n,r){var i="",o=e.tag,u,s;for(u=0,s=n.length;u<
s;u+=1)it(e,t+1,n[u],!0,!0)&&((!r||u!==0)&&(i+=jr(e,t)),e.dump&&Kt===e.dump.charCodeAt(0)?i+="-":i+="- ",i+=e.dump);e.tag=o,e.dump=i||"[]"}function Th(e,t,n){var r="",
i=e.tag,o=Object.keys(n),u,s,a,c,l;for(u=0,s=o.length;u<s;u+=1)l="",u!==0&&(l+=", "),e.condenseFlow&&(l+='"'),a=o[u],c=n[a],it(e,t,a,!1,!1)&&(e.dump.length>1024&&
(l+="? "),l+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),it(e,t,c,!1,!1)&&(l+=e.dump,r+=l));e.tag=i,e.dump="{"+r+"}"}function Bh(e,t,n,r){var i="",
o=e.tag,u=Object.keys(n),s,a,c,l,f,h;if(e.sortKeys===!0)u.sort();else if(typeof e.sortKeys=="function")u.sort(e.sortKeys);else if(e.sortKeys)throw new Xt("sortK\
eys must be a boolean or a function");for(s=0,a=u.length;s<a;s+=1)h="",(!r||s!==0)&&(h+=jr(e,t)),c=u[s],l=n[c],it(e,t+1,c,!0,!0,!0)&&(f=e.tag!==null&&e.tag!=="?"||
e.dump&&e.dump.length>1024,f&&(e.dump&&Kt===e.dump.charCodeAt(0)?h+="?":h+="? "),h+=e.dump,f&&(h+=jr(e,t)),it(e,t+1,l,!0,f)&&(e.dump&&Kt===e.dump.charCodeAt(0)?
h+=":":h+=": ",h+=e.dump,i+=h));e.tag=o,e.dump=i||"{}"}function ds(e,t,n){var r,i,o,u,s,a;for(i=n?e.explicitTypes:e.implicitTypes,o=0,u=i.length;o<u;o+=1)if(s=i[o],
(s.instanceOf||s.predicate)&&(!s.instanceOf||typeof t=="object"&&t instanceof s.instanceOf)&&(!s.predicate||s.predicate(t))){if(e.tag=n?s.tag:"?",s.represent){if(a=
e.styleMap[s.tag]||s.defaultStyle,ms.call(s.represent)==="[object Function]")r=s.represent(t,a);else if(gs.call(s.represent,a))r=s.represent[a](t,a);else throw new Xt(
"!<"+s.tag+'> tag resolver accepts not "'+a+'" style');e.dump=r}return!0}return!1}function it(e,t,n,r,i,o){e.tag=null,e.dump=n,ds(e,n,!1)||ds(e,n,!0);var u=ms.call(
e.dump);r&&(r=e.flowLevel<0||e.flowLevel>t);var s=u==="[object Object]"||u==="[object Array]",a,c;if(s&&(a=e.duplicates.indexOf(n),c=a!==-1),(e.tag!==null&&e.tag!==
"?"||c||e.indent!==2&&t>0)&&(i=!1),c&&e.usedDuplicates[a])e.dump="*ref_"+a;else{if(s&&c&&!e.usedDuplicates[a]&&(e.usedDuplicates[a]=!0),u==="[object Object]")r&&
Object.keys(e.dump).length!==0?(Bh(e,t,e.dump,i),c&&(e.dump="&ref_"+a+e.dump)):(Th(e,t,e.dump),c&&(e.dump="&ref_"+a+" "+e.dump));else if(u==="[object Array]"){var l=e.
noArrayIndent&&t>0?t-1:t;r&&e.dump.length!==0?(vh(e,l,e.dump,i),c&&(e.dump="&ref_"+a+e.dump)):(Sh(e,l,e.dump),c&&(e.dump="&ref_"+a+" "+e.dump))}else if(u==="[ob\
ject String]")e.tag!=="?"&&Ah(e,e.dump,t,o);else{if(e.skipInvalid)return!1;throw new Xt("unacceptable kind of an object to dump "+u)}e.tag!==null&&e.tag!=="?"&&
(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function Lh(e,t){var n=[],r=[],i,o;for($r(e,n,r),i=0,o=r.length;i<o;i+=1)t.duplicates.push(n[r[i]]);t.usedDuplicates=new Array(
o)}function $r(e,t,n){var r,i,o;if(e!==null&&typeof e=="object")if(i=t.indexOf(e),i!==-1)n.indexOf(i)===-1&&n.push(i);else if(t.push(e),Array.isArray(e))for(i=0,
o=e.length;i<o;i+=1)$r(e[i],t,n);else for(r=Object.keys(e),i=0,o=r.length;i<o;i+=1)$r(e[r[i]],t,n)}function Ts(e,t){t=t||{};var n=new bh(t);return n.noRefs||Lh(
e,n),it(n,0,e,!0,!0)?n.dump+`
`:""}function Ih(e,t){return Ts(e,Qt.extend({schema:eh},t))}Hr.exports.dump=Ts;Hr.exports.safeDump=Ih});var Is=v((cb,G)=>{"use strict";var On=ss(),Ls=Bs();function qn(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}G.exports.
Type=Q();G.exports.Schema=et();G.exports.FAILSAFE_SCHEMA=Cn();G.exports.JSON_SCHEMA=_r();G.exports.CORE_SCHEMA=Nr();G.exports.DEFAULT_SAFE_SCHEMA=Dt();G.exports.
DEFAULT_FULL_SCHEMA=Wt();G.exports.load=On.load;G.exports.loadAll=On.loadAll;G.exports.safeLoad=On.safeLoad;G.exports.safeLoadAll=On.safeLoadAll;G.exports.dump=
Ls.dump;G.exports.safeDump=Ls.safeDump;G.exports.YAMLException=gt();G.exports.MINIMAL_SCHEMA=Cn();G.exports.SAFE_SCHEMA=Dt();G.exports.DEFAULT_SCHEMA=Wt();G.exports.
scan=qn("scan");G.exports.parse=qn("parse");G.exports.compose=qn("compose");G.exports.addConstructor=qn("addConstructor")});var qs=v((pb,Os)=>{"use strict";var Oh=Is();Os.exports=Oh});var Vr=v((exports,module)=>{"use strict";var yaml=qs(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(
yaml)};engines.json={parse:JSON.parse.bind(JSON),stringify:function(e,t){let n=Object.assign({replacer:null,space:2},t);return JSON.stringify(e,n.replacer,n.space)}};
engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){
throw new Error("stringifying JavaScript is not supported")}}});var Ns=v((fb,_s)=>{"use strict";_s.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var _n=v(Ne=>{"use strict";var Rs=Ns(),Ms=Vt();Ne.define=function(e,t,n){Reflect.defineProperty(e,t,{enumerable:!1,configurable:!0,writable:!0,value:n})};Ne.isBuffer=
function(e){return Ms(e)==="buffer"};Ne.isObject=function(e){return Ms(e)==="object"};Ne.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};Ne.toString=
function(e){if(Ne.isBuffer(e))return Rs(String(e));if(typeof e!="string")throw new TypeError("expected input to be a string or buffer");return Rs(e)};Ne.arrayify=
function(e){return e?Array.isArray(e)?e:[e]:[]};Ne.startsWith=function(e,t,n){return typeof n!="number"&&(n=t.length),e.slice(0,n)===t}});var Jt=v((db,Ps)=>{"use strict";var qh=Vr(),_h=_n();Ps.exports=function(e){let t=Object.assign({},e);return t.delimiters=_h.arrayify(t.delims||t.delimiters||"--\
-"),t.delimiters.length===1&&t.delimiters.push(t.delimiters[0]),t.language=(t.language||t.lang||"yaml").toLowerCase(),t.engines=Object.assign({},qh,t.parsers,t.
engines),t}});var Gr=v((mb,zs)=>{"use strict";zs.exports=function(e,t){let n=t.engines[e]||t.engines[Nh(e)];if(typeof n>"u")throw new Error('gray-matter engine "'+e+'" is not\
 registered');return typeof n=="function"&&(n={parse:n}),n};function Nh(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"\
coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:return e}}});var Wr=v((gb,js)=>{"use strict";var Rh=Vt(),Mh=Gr(),Ph=Jt();js.exports=function(e,t,n){if(t==null&&n==null)switch(Rh(e)){case"object":t=e.data,n={};break;case"s\
tring":return e;default:throw new TypeError("expected file to be a string or object")}let r=e.content,i=Ph(n);if(t==null){if(!i.data)return e;t=i.data}let o=e.language||
i.language,u=Mh(o,i);if(typeof u.stringify!="function")throw new TypeError('expected "'+o+'.stringify" to be a function');t=Object.assign({},e.data,t);let s=i.delimiters[0],
a=i.delimiters[1],c=u.stringify(t,n).trim(),l="";return c!=="{}"&&(l=Et(s)+Et(c)+Et(a)),typeof e.excerpt=="string"&&e.excerpt!==""&&r.indexOf(e.excerpt.trim())===
-1&&(l+=Et(e.excerpt)+Et(a)),l+Et(r)};function Et(e){return e.slice(-1)!==`
`?e+`
`:e}});var Us=v((xb,$s)=>{"use strict";var zh=Jt();$s.exports=function(e,t){let n=zh(t);if(e.data==null&&(e.data={}),typeof n.excerpt=="function")return n.excerpt(e,n);
let r=e.data.excerpt_separator||n.excerpt_separator;if(r==null&&(n.excerpt===!1||n.excerpt==null))return e;let i=typeof n.excerpt=="string"?n.excerpt:r||n.delimiters[0],
o=e.content.indexOf(i);return o!==-1&&(e.excerpt=e.content.slice(0,o)),e}});var Gs=v((Db,Vs)=>{"use strict";var Hs=Vt(),jh=Wr(),At=_n();Vs.exports=function(e){return Hs(e)!=="object"&&(e={content:e}),Hs(e.data)!=="object"&&(e.data={}),e.
contents&&e.content==null&&(e.content=e.contents),At.define(e,"orig",At.toBuffer(e.content)),At.define(e,"language",e.language||""),At.define(e,"matter",e.matter||
""),At.define(e,"stringify",function(t,n){return n&&n.language&&(e.language=n.language),jh(e,t,n)}),e.content=At.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var Ys=v((bb,Ws)=>{"use strict";var $h=Gr(),Uh=Jt();Ws.exports=function(e,t,n){let r=Uh(n),i=$h(e,r);if(typeof i.parse!="function")throw new TypeError('expected\
 "'+e+'.parse" to be a function');return i.parse(t,r)}});var Js=v((yb,Xs)=>{"use strict";var Hh=Le("fs"),Vh=zo(),Yr=Jt(),Gh=Wr(),Ks=Us(),Wh=Vr(),Yh=Gs(),Kh=Ys(),Qs=_n();function ne(e,t){if(e==="")return{data:{},content:e,
excerpt:"",orig:e};let n=Yh(e),r=ne.cache[n.content];if(!t){if(r)return n=Object.assign({},r),n.orig=r.orig,n;ne.cache[n.content]=n}return Qh(n,t)}function Qh(e,t){
let n=Yr(t),r=n.delimiters[0],i=`
`+n.delimiters[1],o=e.content;n.language&&(e.language=n.language);let u=r.length;if(!Qs.startsWith(o,r,u))return Ks(e,n),e;if(o.charAt(u)===r.slice(-1))return e;
o=o.slice(u);let s=o.length,a=ne.language(o,n);a.name&&(e.language=a.name,o=o.slice(a.raw.length));let c=o.indexOf(i);return c===-1&&(c=s),e.matter=o.slice(0,c),
e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,e.data={}):e.data=Kh(e.language,e.matter,n),c===s?e.content="":(e.content=o.slice(
c+i.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),Ks(e,n),(n.sections===!0||typeof n.section=="function")&&Vh(e,n.section),e}ne.engines=Wh;ne.stringify=function(e,t,n){return typeof e==
"string"&&(e=ne(e,n)),Gh(e,t,n)};ne.read=function(e,t){let n=Hh.readFileSync(e,"utf8"),r=ne(n,t);return r.path=e,r};ne.test=function(e,t){return Qs.startsWith(e,
Yr(t).delimiters[0])};ne.language=function(e,t){let r=Yr(t).delimiters[0];ne.test(e)&&(e=e.slice(r.length));let i=e.slice(0,e.search(/\r?\n/));return{raw:i,name:i?
i.trim():""}};ne.cache={};ne.clearCache=function(){ne.cache={}};Xs.exports=ne});var Aa=v(kt=>{"use strict";kt.__esModule=!0;kt.distance=kt.closest=void 0;var Re=new Uint32Array(65536),Od=function(e,t){for(var n=e.length,r=t.length,i=1<<n-1,
o=-1,u=0,s=n,a=n;a--;)Re[e.charCodeAt(a)]|=1<<a;for(a=0;a<r;a++){var c=Re[t.charCodeAt(a)],l=c|u;c|=(c&o)+o^o,u|=~(c|o),o&=c,u&i&&s++,o&i&&s--,u=u<<1|1,o=o<<1|~(l|
u),u&=l}for(a=n;a--;)Re[e.charCodeAt(a)]=0;return s},qd=function(e,t){for(var n=t.length,r=e.length,i=[],o=[],u=Math.ceil(n/32),s=Math.ceil(r/32),a=0;a<u;a++)o[a]=
-1,i[a]=0;for(var c=0;c<s-1;c++){for(var l=0,f=-1,h=c*32,p=Math.min(32,r)+h,x=h;x<p;x++)Re[e.charCodeAt(x)]|=1<<x;for(var a=0;a<n;a++){var g=Re[t.charCodeAt(a)],
b=o[a/32|0]>>>a&1,F=i[a/32|0]>>>a&1,T=g|l,E=((g|F)&f)+f^f|g|F,A=l|~(E|f),B=f&E;A>>>31^b&&(o[a/32|0]^=1<<a),B>>>31^F&&(i[a/32|0]^=1<<a),A=A<<1|b,B=B<<1|F,f=B|~(T|
A),l=A&T}for(var x=h;x<p;x++)Re[e.charCodeAt(x)]=0}for(var y=0,O=-1,R=c*32,H=Math.min(32,r-R)+R,x=R;x<H;x++)Re[e.charCodeAt(x)]|=1<<x;for(var P=r,a=0;a<n;a++){var g=Re[t.
charCodeAt(a)],b=o[a/32|0]>>>a&1,F=i[a/32|0]>>>a&1,T=g|y,E=((g|F)&O)+O^O|g|F,A=y|~(E|O),B=O&E;P+=A>>>r-1&1,P-=B>>>r-1&1,A>>>31^b&&(o[a/32|0]^=1<<a),B>>>31^F&&(i[a/
32|0]^=1<<a),A=A<<1|b,B=B<<1|F,O=B|~(T|A),y=A&T}for(var x=R;x<H;x++)Re[e.charCodeAt(x)]=0;return P},Ea=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return t.
length===0?e.length:e.length<=32?Od(e,t):qd(e,t)};kt.distance=Ea;var _d=function(e,t){for(var n=1/0,r=0,i=0;i<t.length;i++){var o=Ea(e,t[i]);o<n&&(n=o,r=i)}return t[r]};
kt.closest=_d});var he=Ee(Gn(),1),ye=Ee(rn(),1);var lt=()=>`the limit of ${1e3.toLocaleString("en")} tasks`;function Ha(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=gi(e);if(n){let u=new DataView(e.buffer,e.byteOffset,e.length),s=mi(e.length/2,c=>u.getUint16(c*2,n===
"utf-16le")),a=s.startsWith("\uFEFF");return{text:a?s.slice(1):s,encoding:n,hasBom:a}}let r=e.subarray(t?3:0),i=new TextDecoder().decode(r),o=new TextEncoder().
encode(i);return o.length===r.length&&o.every((u,s)=>u===r[s])?{text:i,encoding:"utf-8",hasBom:t}:{text:mi(r.length,u=>r[u]??0),encoding:"latin1",hasBom:t}}function Me(e){return(gi(e)?Ha(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function gi(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var mi=(e,t)=>Array.
from({length:e},(n,r)=>String.fromCharCode(t(r))).join("");var xi=/\u001b\[[0-?]{0,32}[@-~]/g,Di=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,me=e=>e.replace(xi,"").replace(Di," ").trim(),ct=(e,t)=>e.length>t?`${e.
slice(0,t-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,Bt=e=>`"${ct(me(e.slice(0,400)),80)}"`;var Lt=e=>me(e instanceof Error?e.message:String(e)),bi=e=>e.replace(xi,"").replace(Di,t=>t.replace(/[^\n\t]/g,""));var Wn=(...e)=>e.filter(Boolean).join(`

`);var Ye=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1);function on(e,t){let n=`${yi(e).replace(/\/$/,"")}/`;return yi(t).startsWith(n)?wi(t).slice(n.length):void 0}var Fi=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),wi=e=>Fi(
e)?e.replaceAll("\\","/"):e,yi=e=>Fi(e)?wi(e).toLowerCase():e;var Ei=/[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g;var Jd=Object.hasOwnProperty;function Ai(e,t){return typeof e!="string"?"":(t||(e=e.toLowerCase()),e.replace(Ei,"").replace(/ /g,"-"))}var ki="[ xX/~-]";var Yn=e=>e.trim().split(/\s*\|\s*/).join("|"),Kn=e=>new RegExp(`(?<![a-z\xE0-\xFF])(?:${Yn(e)})(?![a-z\xE0-\xFF])`,"iu"),Ci=Yn(`step|phase|stage|schritt|\xE9tape|\
etape|paso|passo|etapa|fase|stap|steg|trin|vaihe|krok|etap|l\xE9p\xE9s|pasul|ad\u0131m|a\u015Fama|langkah|tahap|b\u01B0\u1EDBc
  |\u0448\u0430\u0433|\u044D\u0442\u0430\u043F|\u0444\u0430\u0437\u0430|\u043A\u0440\u043E\u043A|\u03B2\u03AE\u03BC\u03B1|\u05E9\u05DC\u05D1|\u0627\u0644\u062E\u0637\u0648\u0629|\u091A\u0930\u0923|\u0E02\u0E31\u0E49\u0E19\u0E15\u0E2D\u0E19\u0E17\u0E35\u0E48|\u6B65\u9AA4|\u6B65\u9A5F|\u9636\u6BB5|\u968E\u6BB5|\u30B9\u30C6\u30C3\u30D7|\u30D5\u30A7\u30FC\u30BA|\u624B\u9806|\uB2E8\uACC4|\uC2A4\uD15D`),
Si=Kn(`steps?|work ?flows?|process|procedures?|instructions|flow|execution|execute|protocol|phases|runbook|playbook|algorithm|routine|pipeline|sequence|methodol\
ogy|method|approach|actions
  |(?:your|the) (?:task|job|mission)|tasks?|what to do|how (?:to (?:do|run|proceed)|it works)|do the following|in (?:this )?order|outline|behaviou?r|operation|i\
mplementation|quick ?start
  |ablauf|vorgehen|vorgehensweise|schritte|anleitung|\xE9tapes|proc\xE9dure|processus|d\xE9roulement|pasos|proceso|procedimiento|flujo|instrucciones|passos|etapas|fluxo|\
processo|procedimento|instru\xE7\xF5es|procedura|stappen|werkwijze|ad\u0131mlar
  |\u0448\u0430\u0433\u0438|\u043F\u0440\u043E\u0446\u0435\u0441\u0441|\u043F\u043E\u0440\u044F\u0434\u043E\u043A|\u0430\u043B\u0433\u043E\u0440\u0438\u0442\u043C|\u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438\u044F|\u6D41\u7A0B|\u6B65\u9AA4|\u6B65\u9A5F|\u5DE5\u4F5C\u6D41|\u6267\u884C|\u624B\u9806|\u30D5\u30ED\u30FC|\u30B9\u30C6\u30C3\u30D7|\u5B9F\u884C|\u9032\u3081\u65B9|\u3084\u308B\u3053\u3068|\uC808\uCC28|\uB2E8\uACC4|\uC6CC\uD06C\uD50C\uB85C\uC6B0?|\uD504\uB85C\uC138\uC2A4|\uC21C\uC11C|\uC2E4\uD589`),
Qn=Kn(`examples?|tips?|tricks|notes?|principles?|practices|guidelines?|rules?|constraints|guardrails|pitfalls|mistakes|anti-?patterns?|patterns?|concepts?|optio\
ns?|alternatives|choices|modes|variants
  |when (?:not )?to|use cases?|triggers?|prerequisites?|requirements|references?|resources|faq|troubleshooting|issues|errors?|error handling|criteria|features|c\
apabilities|benefits|categories|types|templates?|format|output|outputs
  |conventions|standards|considerations|philosophy|priorit(?:y|ies)|precedence|resolution|table of contents|contents|questions|red flags|edge cases|limitations|\
related|see also|next steps|reminders?|important|scenarios?|strategies|techniques|areas|structure|responsibilities
  |beispiele?|regeln|hinweise|exemples?|r\xE8gles|conseils|ejemplos?|reglas|consejos|exemplos?|regras|dicas|\u043F\u0440\u0438\u043C\u0435\u0440\u044B?|\u043F\u0440\u0430\u0432\u0438\u043B\u0430|\u0441\u043E\u0432\u0435\u0442\u044B|\u793A\u4F8B|\u4F8B\u5B50|\u539F\u5219|\u539F\u5247|\u89C4\u5219|\u6CE8\u610F|\u6280\u5DE7|\u573A\u666F|\u53C2\u8003|\u5E38\u89C1|\u4F8B\
|\u30EB\u30FC\u30EB|\u9805\u76EE|\u6B21\u306E\u30B9\u30C6\u30C3\u30D7|\uC608\uC2DC|\uC6D0\uCE59|\uADDC\uCE59|\uC8FC\uC758|\uCC38\uACE0`),pt=Kn("examples?|sample\
s?|templates?|beispiele?|exemples?|ejemplos?|exemplos?|\u043F\u0440\u0438\u043C\u0435\u0440\u044B?|\u793A\u4F8B|\u6A21\u677F|\u4F8B|\uC608\uC2DC"),Va=Yn(`add|an\
aly[sz]e|announce|apply|archive|ask|assemble|assess|assign|audit|back up|build|bump|calculate|call|capture|categori[sz]e|check|choose|clarify|classify|clean|clo\
ne|close|collect|commit|compare|compile|complete|compose|compute|configure|confirm|connect|convert|copy|create
  |decide|define|delete|deliver|deploy|describe|design|detect|determine|diagnose|discover|display|do|document|download|draft|edit|enable|ensure|enumerate|establ\
ish|evaluate|examine|execute|explain|explore|export|extract|fetch|figure|fill|filter|finali[sz]e|find|finish|fix|flag|format
  |gather|generate|get|give|go|group|handle|identify|implement|import|inform|initiali[sz]e|inspect|install|interview|investigate|invoke|isolate|iterate|launch|l\
ist|load|locate|log|look|make|map|mark|measure|merge|migrate|monitor|move|notify|offer|open|organi[sz]e|outline|output
  |parse|perform|pick|plan|post|prepare|present|preview|print|prioriti[sz]e|produce|propose|provide|publish|pull|push|query|read|rebase|recommend|record|refacto\
r|refine|register|release|remove|rename|render|repeat|replace|report|reproduce|request|research|resolve|restart|retrieve|return|review|rewrite|run
  |save|scaffold|scan|search|see|select|send|set|setup|share|ship|show|sort|spawn|split|stage|start|stop|submit|suggest|summari[sz]e|switch|sync|synthesi[sz]e|t\
ag|take|tell|test|trace|triage|understand|update|upload|validate|verify|wait|walk|watch|wire|write`),Ga=[new RegExp(`^(?:(?:first|then|next|now|finally|lastly|r\
e)[, -]+|(?:if|once|after|when|for each|based on) [^,]{1,80}, )?(?:${Va})(?![a-z])`,"i"),/^(?:分析|创建|检查|确认|确定|执行|运行|生成|读取|收集|获取|验证|输出|更新|编写|提交|理解|识别|整理|准备|询问)/,
/(?:する|確認|作成|実行|取得|分析|報告|更新|生成|収集|修正|확인|작성|분석|실행|생성|수집|검증|파악|하기)[。.]?$/,new RegExp(
"^(?:verifi|analy|anali|identifi|crea|crie|cria|cr\xE9e|gener|g\xE9n\xE9r|ejecut|ex\xE9cut|execut|obten|obt[\xE9e]m|revis|pr\xFCf|erstell|\u043F\u0440\u043E\u0432\u0435\u0440|\u0441\u043E\u0437\u0434\u0430|\u0441\u043E\u0431\u0435\u0440|\u043E\u043F\u0440\u0435\u0434\u0435\u043B|\u0437\u0430\u043F\u0443\u0441\u0442)\\p{L}+",
"iu")],Pe=e=>Ga.some(t=>t.test(e.replace(/^[^\p{L}]+/u,""))),vi=e=>Qn.test(e)||!/^\W*[a-z]+\b/i.test(e)||/^\W*(?:the|an?|why|what|how|no|never|always|prefer|avoid)\b|^\W*\w+(?:[^s]s|ing|ion|ment|ity|ure|ance|ence|al|ic|ive|ed)\b|\w\w(?:ion|ment|ity|ing)s?\W*$/i.
test(e),Xn=/\b(?:options?|choices?|choose|pick one|one of|either|which (?:one|option|approach|would|do you))\b/i;var It=1;function Ti(e,t){let[n,r]=[0,e.length];for(;n<r;){let i=n+r>>1;(e[i]?.start??t)<t?n=i+1:r=i}return n-1}function ze({headings:e},t,n=7){let r=[];for(let i=Ti(
e,t),o=n;i>=0&&o>1;i--){let u=e[i];u&&u.depth<o&&(r.push(u),o=u.depth)}return r}function Ae({headings:e,lines:t},n,r){for(let i=Ti(e,n+1)+1;i<e.length;i++){let o=e[i];
if(o&&o.depth<=r)return o.start-1}return t.length-1}function ke(e){let[t,n]=[Si,Qn].map(r=>r.exec(e??""));return!t||!n?t?"procedure":n?"reference":void 0:t.index>
n.index+n[0].length&&!/example|sample/i.test(n[0])?"procedure":"reference"}function un(e){let t=[];for(let n of e){let r=t.at(-1)?.at(-1);r&&(n.rank>r.rank||n.rank===
r.rank||n.rank>1&&Math.trunc(n.rank)===Math.trunc(r.rank))?t.at(-1)?.push(n):t.push([n])}return t}var ft=e=>e.map((t,n)=>({...t,end:Math.min(t.end,(e[n+1]?.start??
Number.POSITIVE_INFINITY)-1)}));var Bi=["\u96F6\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341","zero one two three four five six seven eight nine ten","- i ii iii iv v vi vii vii\
i ix x"].map(e=>e.includes(" ")?e.split(" "):[...e]),Jn=String.raw`-?\d{1,4}(?:\.\d{1,3}){0,2}(?:-?[a-z](?![a-z])(?!-)|[–-]\d{1,3}(?=[.):]))?`,Wa=`(?:${Bi.flat().
filter(e=>e!=="-").join("|")}|[a-h])(?![\\p{L}\\d])`,Ya=String.raw`(?:\s*(?:of|/)\s*\d+)?[\s*_]*(?:[:：.．、)\]|·–—→-]+\s*)*`,Ka=String.raw`^(?:\[[ x]\]|[^\p{L}\d]){0,12}?`,
Qa=[String.raw`(?<word>${Ci})[\s#_]*(?<n>${Jn}|(?<=\s)${Wa}|[一二三四五六七八九十])`,String.raw`第\s*(?<n>${Jn}|[零一二三四五六七八九十])\s*(?<word>步骤?|步驟|阶段|階段|段階|ステップ)`,
String.raw`(?<n>\d{1,3})(?:\.? ?|-й )(?<word>단계|adım|шаг|этап)`,String.raw`(?<n>${Jn})(?:\ufe0f?\u20e3|(?=[.)．、:：]|\s+[–—-]|\s+\p{Lu}))(?<word>)`,
String.raw`part +(?<n>\d{1,2})(?<word>)`,"(?<n>[\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341])(?=\u3001)(?<word>)"].map(e=>new RegExp(`${Ka}${e}${Ya}`,
"iu"));function ge(e){for(let t of Qa){let n=t.exec(e),{n:r,word:i}=n?.groups??{};if(!n||r===void 0||i===void 0)continue;let o=Math.max(...Bi.map(s=>s.indexOf(r.
toLowerCase()))),u=/\d/.test(r)?Number.parseFloat(r):o>=0?o:Number.parseInt(r,36)-9;return{n:/[\da-z]/i.test(r)?r:String(u),rank:u,word:i.toLowerCase(),rest:e.slice(
n[0].length)}}}function Li(e){return Xa(e).flatMap(t=>{let n=new Set(t.map(({n:o})=>o)).size===t.length,r=t.map(({n:o,start:u,end:s},a)=>({n:String(n?o:a+1),title:Zn(e.lines,u,
s),start:u,end:a<t.length-1?e.lines.length:s})),i=Ja(e,r);return i?{strategy:"ordered-list",score:i,steps:ft(r)}:[]})}function Xa({orderedLists:e}){let t=[];for(let{
items:n}of e){let r=t.at(-1);if(r&&n[0]?.n===(r.at(-1)?.n??0)+1&&n[0].n>1)for(let i of n)r.push(i);else t.push([...n])}return t}function Zn(e,t,n){let r=e.slice(
t+1,Math.min(n+1,t+4)),i=r.findIndex(l=>!/^\s*[\p{L}`(]/u.test(l)||/^\s*```/.test(l)),o=(e[t]??"").slice(0,400).replace(/^\s*(?:\d+[.)]|[-*+] )\s*(?:\[[ x]\] +)?/i,
""),u=/^(\*\*|__)(.+?)(?:[.:：。]\1|\1(?=\s*(?:[:：.。(–—-]|$)))/.exec(o)?.[2],s=[o,...r.slice(0,i<0?void 0:i).map(l=>l.slice(0,200).trim())].join(" "),
a=u??s.split(/(?<!\be\.g|\bi\.e|\betc|\bvs)[.:!](?:\s|$)|[。：]| [–—] /)[0]??s,c=ge(a);return c?.word&&c.rest?c.rest:a}function Ja(e,t){let n=t[0]?.start??
0,r=ze(e,n).filter(({depth:g})=>g>1),i=e.lines.slice(Math.max(0,n-3),n).findLast(g=>g.trim())??"",[o,u]=r.map(({text:g})=>ke(g)),s=i.startsWith("#")?void 0:/[:：>*]\s*$|\bsteps\b|in order/i.
test(i)?ke(i.slice(-120)):void 0,a=t.filter(({title:g})=>Pe(g)).length/t.length,c=5*a+Math.min(4,t.length/2)-r.length;if(r.some(({text:g})=>pt.test(g))||t[0]&&Number(
t[0].n)>1)return 0;let l=t.at(-1)?.end??0,f=e.lines.slice(l+1,l+3).find(g=>g.trim())??"",h=Xn.test(i)&&/[:：?]\W*$/.test(i)&&!/\bsteps\b/i.test(i)||Xn.test(f)&&
f.includes("?"),p=t.length<4&&/(?:,|\s)or\W*$/i.test(e.lines[t.at(-2)?.start??0]??"");if(u==="reference"||h||p)return 0;if(o==="procedure")return(s==="reference"?
30:50)+c;if(o==="reference")return 0;if(s==="procedure")return 45+c;if(s==="reference"&&a<.8)return 0;let x=(l-n+1)/(e.lines.length-e.lines.findIndex(g=>g.trim()));
return r.length?u==="procedure"&&a>=.5||a>=.6&&x>.15?25+c:a>=.8?It:0:a>=.5||x>.4?35+c:0}function sn(e){let t=e.proseLines.flatMap(r=>{let i=(e.lines[r]??"").slice(0,400).trim().replace(/^[-*+] +(?:\[[ x]\] +)?/i,""),o=/^(\*\*|__)(.+?)\1(.*)/.exec(i),
u=ge(o?.[2]??i);if(!u||!o&&!(u.word&&/[:：.–—-]\s*$/.test(i.slice(0,i.length-u.rest.length))))return[];let s=u.rest||o?.[3]?.replace(/^[\s:：–—-]+/,"")||
i;return{...u,start:r,title:s,isBold:o!==null,isBullet:/^\s*[-*+] +(?!\[)/.test(e.lines[r]??"")}});return[t.filter(({word:r})=>r),t.filter(({word:r})=>!r)].flatMap(
un).flatMap(r=>{let[i]=r;if(!i)return[];let[o]=ze(e,i.start),u=ke(o?.text)==="procedure",s=ke(o?.text)!=="reference"&&r.filter(({title:l})=>Pe(l)).length*2>=r.length;
if(o&&o.depth>1&&pt.test(o.text)||!(i.word||u||s))return[];if(i.isBullet&&(i.rank>1||o&&o.depth>1&&ke(o.text)==="reference"))return[];let a=r.map(({n:l,title:f,
start:h})=>({n:l,title:f,start:h,end:Ae(e,h,Math.max(2,o?.depth??2))}));return{strategy:"bold-steps",score:i.word?i.isBold?80:58:u?62:50,steps:ft(a)}})}var Za={};function er(e,t){let n=t||Za,r=typeof n.includeImageAlt=="boolean"?n.includeImageAlt:!0,i=typeof n.includeHtml=="boolean"?n.includeHtml:!0;return Oi(e,
r,i)}function Oi(e,t,n){if(el(e)){if("value"in e)return e.type==="html"&&!n?"":e.value;if(t&&"alt"in e&&e.alt)return e.alt;if("children"in e)return Ii(e.children,
t,n)}return Array.isArray(e)?Ii(e,t,n):""}function Ii(e,t,n){let r=[],i=-1;for(;++i<e.length;)r[i]=Oi(e[i],t,n);return r.join("")}function el(e){return!!(e&&typeof e==
"object")}var tr={AElig:"\xC6",AMP:"&",Aacute:"\xC1",Abreve:"\u0102",Acirc:"\xC2",Acy:"\u0410",Afr:"\u{1D504}",Agrave:"\xC0",Alpha:"\u0391",Amacr:"\u0100",And:"\u2A53",Aogon:"\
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
\u0436",zigrarr:"\u21DD",zopf:"\u{1D56B}",zscr:"\u{1D4CF}",zwj:"\u200D",zwnj:"\u200C"};var tl={}.hasOwnProperty;function ht(e){return tl.call(tr,e)?tr[e]:!1}function oe(e,t,n,r){let i=e.length,o=0,u;if(t<0?t=-t>i?0:i+t:t=t>i?i:t,n=n>0?n:0,r.length<1e4)u=Array.from(r),u.unshift(t,n),e.splice(...u);else for(n&&e.splice(
t,n);o<r.length;)u=r.slice(o,o+1e4),u.unshift(t,0),e.splice(...u),o+=1e4,t+=1e4}function ee(e,t){return e.length>0?(oe(e,e.length,0,t),e):t}var qi={}.hasOwnProperty;function _i(e){let t={},n=-1;for(;++n<e.length;)nl(t,e[n]);return t}function nl(e,t){let n;for(n in t){let i=(qi.call(e,n)?e[n]:void 0)||
(e[n]={}),o=t[n],u;if(o)for(u in o){qi.call(i,u)||(i[u]=[]);let s=o[u];rl(i[u],Array.isArray(s)?s:s?[s]:[])}}}function rl(e,t){let n=-1,r=[];for(;++n<t.length;)
(t[n].add==="after"?e:r).push(t[n]);oe(e,0,0,r)}function an(e,t){let n=Number.parseInt(e,t);return n<9||n===11||n>13&&n<32||n>126&&n<160||n>55295&&n<57344||n>64975&&n<65008||(n&65535)===65535||(n&65535)===65534||
n>1114111?"\uFFFD":String.fromCodePoint(n)}function Ie(e){return e.replace(/[\t\n\r ]+/g," ").replace(/^ | $/g,"").toLowerCase().toUpperCase()}var le=je(/[A-Za-z]/),te=je(/[\dA-Za-z]/),Ni=je(/[#-'*+\--9=?A-Z^-~]/);function Ot(e){return e!==null&&(e<32||e===127)}var qt=je(/\d/),Ri=je(/[\dA-Fa-f]/),Mi=je(
/[!-/:-@[-`{-~]/);function k(e){return e!==null&&e<-2}function W(e){return e!==null&&(e<0||e===32)}function L(e){return e===-2||e===-1||e===32}var Pi=je(new RegExp(
"\\p{P}|\\p{S}","u")),zi=je(/\s/);function je(e){return t;function t(n){return n!==null&&n>-1&&e.test(String.fromCharCode(n))}}function _(e,t,n,r){let i=r?r-1:1/0,o=0;return u;function u(a){return L(a)?(e.enter(n),s(a)):t(a)}function s(a){return L(a)&&o++<i?(e.consume(a),s):(e.exit(n),t(
a))}}function nr(e,t,n,r,i,o){let u=0;return s;function s(l){return o>0&&L(l)?(e.enter(r),a(l)):c(l)}function a(l){return L(l)&&u<o?(e.consume(l),u++,a):(e.exit(
r),c(l))}function c(l){return u>=i?t(l):n(l)}}var ji={tokenize:il};function il(e){let t=e.attempt(this.parser.constructs.contentInitial,r,i),n;return t;function r(s){if(s===null){e.consume(s);return}return e.
enter("lineEnding"),e.consume(s),e.exit("lineEnding"),_(e,t,"linePrefix")}function i(s){return e.enter("paragraph"),o(s)}function o(s){let a=e.enter("chunkText",
{contentType:"text",previous:n});return n&&(n.next=a),n=a,u(s)}function u(s){if(s===null){e.exit("chunkText"),e.exit("paragraph"),e.consume(s);return}return k(s)?
(e.consume(s),e.exit("chunkText"),o):(e.consume(s),u)}}var Oe=class{constructor(){this.index=new Map,this.map=[]}add(t,n,r){$i(this,t,n,r,!1)}addBefore(t,n,r){$i(this,t,n,r,!0)}consume(t){if(this.map.sort(function(o,u){
return o[0]-u[0]}),this.map.length===0)return;let n=this.map.length,r=[];for(;n>0;)n-=1,r.push(t.slice(this.map[n][0]+this.map[n][1]),this.map[n][2]),t.length=this.
map[n][0];r.push(t.slice()),t.length=0;let i=r.pop();for(;i;){for(let o of i)t.push(o);i=r.pop()}this.map.length=0,this.index.clear()}};function $i(e,t,n,r,i){if(n===
0&&r.length===0)return;let o=e.index.get(t);if(o){o[1]+=n,i?(r.push(...o[2]),o[2]=r):o[2].push(...r);return}let u=[t,n,r];e.map.push(u),e.index.set(t,u)}var Hi={tokenize:ol},Ui={tokenize:ul};function ol(e){let t=this,n=[],r=0,i,o,u;return s;function s(E){if(r<n.length){let A=n[r];return t.containerState=A[1],e.attempt(
A[0].continuation,a,c)(E)}return c(E)}function a(E){if(r++,t.containerState._closeFlow){t.containerState._closeFlow=void 0,i&&T();let A=t.events.length,B=A,y;for(;B--;)
if(t.events[B][0]==="exit"&&t.events[B][1].type==="chunkFlow"){y=t.events[B][1].end;break}F(r);let O=A;for(;O<t.events.length;)t.events[O][1].end={...y},O++;let R=new Oe;
return R.add(B+1,0,t.events.slice(A)),R.add(A,O-A,[]),R.consume(t.events),c(E)}return s(E)}function c(E){if(r===n.length){if(!i)return h(E);if(i.currentConstruct&&
i.currentConstruct.concrete)return x(E);t.interrupt=!!(i.currentConstruct&&!i._gfmTableDynamicInterruptHack)}return t.containerState={},e.check(Ui,l,f)(E)}function l(E){
return i&&T(),F(r),h(E)}function f(E){return t.parser.lazy[t.now().line]=r!==n.length,u=t.now().offset,x(E)}function h(E){return t.containerState={},e.attempt(Ui,
p,x)(E)}function p(E){return r++,n.push([t.currentConstruct,t.containerState]),h(E)}function x(E){if(E===null){i&&T(),F(0),e.consume(E);return}return i=i||t.parser.
flow(t.now()),e.enter("chunkFlow",{_tokenizer:i,contentType:"flow",previous:o}),g(E)}function g(E){if(E===null){b(e.exit("chunkFlow"),!0),F(0),e.consume(E);return}
return k(E)?(e.consume(E),b(e.exit("chunkFlow")),r=0,t.interrupt=void 0,s):(e.consume(E),g)}function b(E,A){let B=t.sliceStream(E);if(A&&B.push(null),E.previous=
o,o&&(o.next=E),o=E,i.defineSkip(E.start),i.write(B),t.parser.lazy[E.start.line]){let y=i.events.length;for(;y--;)if(i.events[y][1].start.offset<u&&(!i.events[y][1].
end||i.events[y][1].end.offset>u))return;let O=t.events.length,R=O,H,P;for(;R--;)if(t.events[R][0]==="exit"&&t.events[R][1].type==="chunkFlow"){if(H){P=t.events[R][1].
end;break}H=!0}for(F(r),y=O;y<t.events.length;)t.events[y][1].end={...P},y++;let U=new Oe;U.add(R+1,0,t.events.slice(O)),U.add(O,y-O,[]),U.consume(t.events)}}function F(E){
let A=n.length;for(;A-- >E;){let B=n[A];t.containerState=B[1],B[0].exit.call(t,e)}n.length=E}function T(){i.write([null]),o=void 0,i=void 0,t.containerState._closeFlow=
void 0}}function ul(e,t,n){return _(e,e.attempt(this.parser.constructs.document,t,n),"linePrefix",this.parser.constructs.disable.null.includes("codeIndented")?void 0:
4)}function rr(e){if(e===null||W(e)||zi(e))return 1;if(Pi(e))return 2}function dt(e,t,n){let r=[],i=-1;for(;++i<e.length;){let o=e[i].resolveAll;o&&!r.includes(o)&&(t=o(t,n),r.push(o))}return t}var _t={name:"attention",resolveAll:sl,tokenize:al};function sl(e,t){let n=-1,r;for(;++n<e.length;)if(e[n][0]==="enter"&&e[n][1].type==="attentionSequence"&&e[n][1].
_close){let i=n;for(;i--;)if(e[i][0]==="exit"&&e[i][1].type==="attentionSequence"&&e[i][1]._open&&t.sliceSerialize(e[i][1]).charCodeAt(0)===t.sliceSerialize(e[n][1]).
charCodeAt(0)){if((e[i][1]._close||e[n][1]._open)&&(e[n][1].end.offset-e[n][1].start.offset)%3&&!((e[i][1].end.offset-e[i][1].start.offset+e[n][1].end.offset-e[n][1].
start.offset)%3))continue;let o=e[i][1].end.offset-e[i][1].start.offset>1&&e[n][1].end.offset-e[n][1].start.offset>1?2:1,u={...e[i][1].end},s={...e[n][1].start};
Vi(u,-o),Vi(s,o);let a={type:o>1?"strongSequence":"emphasisSequence",start:u,end:{...e[i][1].end}},c={type:o>1?"strongSequence":"emphasisSequence",start:{...e[n][1].
start},end:s},l={type:o>1?"strongText":"emphasisText",start:{...e[i][1].end},end:{...e[n][1].start}},f={type:o>1?"strong":"emphasis",start:{...a.start},end:{...c.
end}};e[i][1].end={...a.start},e[n][1].start={...c.end},r=[],e[i][1].end.offset-e[i][1].start.offset&&(r=ee(r,[["enter",e[i][1],t],["exit",e[i][1],t]])),r=ee(r,
[["enter",f,t],["enter",a,t],["exit",a,t],["enter",l,t]]),r=ee(r,dt(t.parser.constructs.insideSpan.null,e.slice(i+1,n),t)),r=ee(r,[["exit",l,t],["enter",c,t],["\
exit",c,t],["exit",f,t]]);let h=0;e[n][1].end.offset-e[n][1].start.offset&&(h=2,r=ee(r,[["enter",e[n][1],t],["exit",e[n][1],t]])),oe(e,i-1,n-i+3,r),n=i+r.length-
h-2;break}}for(n=-1;++n<e.length;)e[n][1].type==="attentionSequence"&&(e[n][1].type="data");return e}function al(e,t){let n=this.parser.constructs.attentionMarkers.
null,r=this.previous,i=rr(r),o;return u;function u(a){return o=a,e.enter("attentionSequence"),s(a)}function s(a){if(a===o)return e.consume(a),s;let c=e.exit("at\
tentionSequence"),l=rr(a),f=!l||l===2&&i||n.includes(a)&&a!==42&&a!==95,h=!i||i===2&&l||n.includes(r)&&r!==42&&r!==95;return c._open=!!(o===42?f:f&&(i||!h)),c._close=
!!(o===42?h:h&&(l||!f)),t(a)}}function Vi(e,t){e.column+=t,e.offset+=t,e._bufferIndex+=t}var ir={name:"autolink",tokenize:ll};function ll(e,t,n){let r=0;return i;function i(p){return e.enter("autolink"),e.enter("autolinkMarker"),e.consume(p),e.exit(
"autolinkMarker"),e.enter("autolinkProtocol"),o}function o(p){return le(p)?(e.consume(p),u):p===64?n(p):c(p)}function u(p){return p===43||p===45||p===46||te(p)?
(r=1,s(p)):c(p)}function s(p){return p===58?(e.consume(p),r=0,a):(p===43||p===45||p===46||te(p))&&r++<32?(e.consume(p),s):(r=0,c(p))}function a(p){return p===62?
(e.exit("autolinkProtocol"),e.enter("autolinkMarker"),e.consume(p),e.exit("autolinkMarker"),e.exit("autolink"),t):p===null||p===32||p===60||Ot(p)?n(p):(e.consume(
p),a)}function c(p){return p===64?(e.consume(p),l):Ni(p)?(e.consume(p),c):n(p)}function l(p){return te(p)?f(p):n(p)}function f(p){return p===46?(e.consume(p),r=
0,l):p===62?(e.exit("autolinkProtocol").type="autolinkEmail",e.enter("autolinkMarker"),e.consume(p),e.exit("autolinkMarker"),e.exit("autolink"),t):h(p)}function h(p){
if((p===45||te(p))&&r++<63){let x=p===45?h:f;return e.consume(p),x}return n(p)}}var $e={partial:!0,tokenize:cl};function cl(e,t,n){return r;function r(o){return L(o)?_(e,i,"linePrefix")(o):i(o)}function i(o){return o===null||k(o)?t(o):n(o)}}var ln={continuation:{tokenize:fl},exit:hl,name:"blockQuote",tokenize:pl};function pl(e,t,n){let r=this;return i;function i(u){if(u===62){let s=r.containerState;
return s.open||(e.enter("blockQuote",{_container:!0}),s.open=!0),e.enter("blockQuotePrefix"),e.enter("blockQuoteMarker"),e.consume(u),e.exit("blockQuoteMarker"),
o}return n(u)}function o(u){return L(u)?(e.enter("blockQuotePrefixWhitespace"),e.consume(u),e.exit("blockQuotePrefixWhitespace"),e.exit("blockQuotePrefix"),t):(e.
exit("blockQuotePrefix"),t(u))}}function fl(e,t,n){let r=this;return i;function i(u){return L(u)?_(e,o,"linePrefix",r.parser.constructs.disable.null.includes("c\
odeIndented")?void 0:4)(u):o(u)}function o(u){return e.attempt(ln,t,n)(u)}}function hl(e){e.exit("blockQuote")}var cn={name:"characterEscape",tokenize:dl};function dl(e,t,n){return r;function r(o){return e.enter("characterEscape"),e.enter("escapeMarker"),e.consume(o),e.exit(
"escapeMarker"),i}function i(o){return Mi(o)?(e.enter("characterEscapeValue"),e.consume(o),e.exit("characterEscapeValue"),e.exit("characterEscape"),t):n(o)}}var pn={name:"characterReference",tokenize:ml};function ml(e,t,n){let r=this,i=0,o,u;return s;function s(f){return e.enter("characterReference"),e.enter("charac\
terReferenceMarker"),e.consume(f),e.exit("characterReferenceMarker"),a}function a(f){return f===35?(e.enter("characterReferenceMarkerNumeric"),e.consume(f),e.exit(
"characterReferenceMarkerNumeric"),c):(e.enter("characterReferenceValue"),o=31,u=te,l(f))}function c(f){return f===88||f===120?(e.enter("characterReferenceMarke\
rHexadecimal"),e.consume(f),e.exit("characterReferenceMarkerHexadecimal"),e.enter("characterReferenceValue"),o=6,u=Ri,l):(e.enter("characterReferenceValue"),o=7,
u=qt,l(f))}function l(f){if(f===59&&i){let h=e.exit("characterReferenceValue");return u===te&&!ht(r.sliceSerialize(h))?n(f):(e.enter("characterReferenceMarker"),
e.consume(f),e.exit("characterReferenceMarker"),e.exit("characterReference"),t)}return u(f)&&i++<o?(e.consume(f),l):n(f)}}var Nt={partial:!0,tokenize:gl};function gl(e,t,n){let r=this;return i;function i(u){return u===null?n(u):(e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),
o)}function o(u){return r.parser.lazy[r.now().line]?n(u):t(u)}}var fn={concrete:!0,name:"codeFenced",tokenize:xl};function xl(e,t,n){let r=this,i={partial:!0,tokenize:B},o=0,u=0,s;return a;function a(y){return c(y)}function c(y){
let O=r.events[r.events.length-1];return o=O&&O[1].type==="linePrefix"?O[2].sliceSerialize(O[1],!0).length:0,s=y,e.enter("codeFenced"),e.enter("codeFencedFence"),
e.enter("codeFencedFenceSequence"),l(y)}function l(y){return y===s?(u++,e.consume(y),l):u<3?n(y):(e.exit("codeFencedFenceSequence"),L(y)?_(e,f,"whitespace")(y):
f(y))}function f(y){return y===null||k(y)?(e.exit("codeFencedFence"),r.interrupt?t(y):e.check(Nt,g,A)(y)):(e.enter("codeFencedFenceInfo"),e.enter("chunkString",
{contentType:"string"}),h(y))}function h(y){return y===null||k(y)?(e.exit("chunkString"),e.exit("codeFencedFenceInfo"),f(y)):L(y)?(e.exit("chunkString"),e.exit(
"codeFencedFenceInfo"),_(e,p,"whitespace")(y)):y===96&&y===s?n(y):(e.consume(y),h)}function p(y){return y===null||k(y)?f(y):(e.enter("codeFencedFenceMeta"),e.enter(
"chunkString",{contentType:"string"}),x(y))}function x(y){return y===null||k(y)?(e.exit("chunkString"),e.exit("codeFencedFenceMeta"),f(y)):y===96&&y===s?n(y):(e.
consume(y),x)}function g(y){return e.attempt(i,A,b)(y)}function b(y){return e.enter("lineEnding"),e.consume(y),e.exit("lineEnding"),F}function F(y){return o>0&&
L(y)?_(e,T,"linePrefix",o+1)(y):T(y)}function T(y){return y===null||k(y)?e.check(Nt,g,A)(y):(e.enter("codeFlowValue"),E(y))}function E(y){return y===null||k(y)?
(e.exit("codeFlowValue"),T(y)):(e.consume(y),E)}function A(y){return e.exit("codeFenced"),t(y)}function B(y,O,R){let H=0;return P;function P(N){return y.enter("\
lineEnding"),y.consume(N),y.exit("lineEnding"),U}function U(N){return y.enter("codeFencedFence"),L(N)?_(y,j,"linePrefix",r.parser.constructs.disable.null.includes(
"codeIndented")?void 0:4)(N):j(N)}function j(N){return N===s?(y.enter("codeFencedFenceSequence"),C(N)):R(N)}function C(N){return N===s?(H++,y.consume(N),C):H>=u?
(y.exit("codeFencedFenceSequence"),L(N)?_(y,M,"whitespace")(N):M(N)):R(N)}function M(N){return N===null||k(N)?(y.exit("codeFencedFence"),O(N)):R(N)}}}var Rt={name:"codeIndented",tokenize:bl},Dl={partial:!0,tokenize:yl};function bl(e,t,n){return r;function r(s){return e.enter("codeIndented"),nr(e,i,n,"linePref\
ix",4,4)(s)}function i(s){return s===null?u(s):k(s)?e.attempt(Dl,i,u)(s):(e.enter("codeFlowValue"),o(s))}function o(s){return s===null||k(s)?(e.exit("codeFlowVa\
lue"),i(s)):(e.consume(s),o)}function u(s){return e.exit("codeIndented"),t(s)}}function yl(e,t,n){let r=this;return i;function i(u){return r.parser.lazy[r.now().
line]?n(u):k(u)?(e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),i):nr(e,t,o,"linePrefix",4,4)(u)}function o(u){return k(u)?i(u):n(u)}}var or={name:"codeText",previous:wl,resolve:Fl,tokenize:El};function Fl(e){let t=e.length-4,n=3,r,i;if((e[n][1].type==="lineEnding"||e[n][1].type==="space")&&(e[t][1].
type==="lineEnding"||e[t][1].type==="space")){for(r=n;++r<t;)if(e[r][1].type==="codeTextData"){e[n][1].type="codeTextPadding",e[t][1].type="codeTextPadding",n+=
2,t-=2;break}}for(r=n-1,t++;++r<=t;)i===void 0?r!==t&&e[r][1].type!=="lineEnding"&&(i=r):(r===t||e[r][1].type==="lineEnding")&&(e[i][1].type="codeTextData",r!==
i+2&&(e[i][1].end=e[r-1][1].end,e.splice(i+2,r-i-2),t-=r-i-2,r=i+2),i=void 0);return e}function wl(e){return e!==96||this.events[this.events.length-1][1].type===
"characterEscape"}function El(e,t,n){let r=this,i=0,o,u;return s;function s(h){return e.enter("codeText"),e.enter("codeTextSequence"),a(h)}function a(h){return h===
96?(e.consume(h),i++,a):(e.exit("codeTextSequence"),c(h))}function c(h){return h===null?n(h):h===32?(e.enter("space"),e.consume(h),e.exit("space"),c):h===96?(u=
e.enter("codeTextSequence"),o=0,f(h)):k(h)?(e.enter("lineEnding"),e.consume(h),e.exit("lineEnding"),c):(e.enter("codeTextData"),l(h))}function l(h){return h===null||
h===32||h===96||k(h)?(e.exit("codeTextData"),c(h)):(e.consume(h),l)}function f(h){return h===96?(e.consume(h),o++,f):o===i?(e.exit("codeTextSequence"),e.exit("c\
odeText"),t(h)):(u.type="codeTextData",l(h))}}var hn=class{constructor(t){this.left=t?[...t]:[],this.right=[]}get(t){if(t<0||t>=this.left.length+this.right.length)throw new RangeError("Cannot access index `"+
t+"` in a splice buffer of size `"+(this.left.length+this.right.length)+"`");return t<this.left.length?this.left[t]:this.right[this.right.length-t+this.left.length-
1]}get length(){return this.left.length+this.right.length}shift(){return this.setCursor(0),this.right.pop()}slice(t,n){let r=n??Number.POSITIVE_INFINITY;return r<
this.left.length?this.left.slice(t,r):t>this.left.length?this.right.slice(this.right.length-r+this.left.length,this.right.length-t+this.left.length).reverse():this.
left.slice(t).concat(this.right.slice(this.right.length-r+this.left.length).reverse())}splice(t,n,r){let i=n||0;this.setCursor(Math.trunc(t));let o=this.right.splice(
this.right.length-i,Number.POSITIVE_INFINITY);return r&&Mt(this.left,r),o.reverse()}pop(){return this.setCursor(Number.POSITIVE_INFINITY),this.left.pop()}push(t){
this.setCursor(Number.POSITIVE_INFINITY),this.left.push(t)}pushMany(t){this.setCursor(Number.POSITIVE_INFINITY),Mt(this.left,t)}unshift(t){this.setCursor(0),this.
right.push(t)}unshiftMany(t){this.setCursor(0),Mt(this.right,t.reverse())}setCursor(t){if(!(t===this.left.length||t>this.left.length&&this.right.length===0||t<0&&
this.left.length===0))if(t<this.left.length){let n=this.left.splice(t,Number.POSITIVE_INFINITY);Mt(this.right,n.reverse())}else{let n=this.right.splice(this.left.
length+this.right.length-t,Number.POSITIVE_INFINITY);Mt(this.left,n.reverse())}}};function Mt(e,t){let n=0;if(t.length<1e4)e.push(...t);else for(;n<t.length;)e.
push(...t.slice(n,n+1e4)),n+=1e4}function dn(e){let t={},n=-1,r,i,o,u,s,a,c,l=new hn(e);for(;++n<l.length;){for(;n in t;)n=t[n];if(r=l.get(n),n&&r[1].type==="chunkFlow"&&l.get(n-1)[1].type==="l\
istItemPrefix"&&(a=r[1]._tokenizer.events,o=0,o<a.length&&a[o][1].type==="lineEndingBlank"&&(o+=2),o<a.length&&a[o][1].type==="content"))for(;++o<a.length&&a[o][1].
type!=="content";)a[o][1].type==="chunkText"&&(a[o][1]._isInFirstContentOfListItem=!0,o++);if(r[0]==="enter")r[1].contentType&&(Object.assign(t,Al(l,n)),n=t[n],
c=!0);else if(r[1]._container){for(o=n,i=void 0;o--;)if(u=l.get(o),u[1].type==="lineEnding"||u[1].type==="lineEndingBlank")u[0]==="enter"&&(i&&(l.get(i)[1].type=
"lineEndingBlank"),u[1].type="lineEnding",i=o);else if(!(u[1].type==="linePrefix"||u[1].type==="listItemIndent"))break;i&&(r[1].end={...l.get(i)[1].start},s=l.slice(
i,n),s.unshift(r),l.splice(i,n-i+1,s))}}return oe(e,0,Number.POSITIVE_INFINITY,l.slice(0)),!c}function Al(e,t){let n=e.get(t)[1],r=e.get(t)[2],i=t-1,o=[],u=n._tokenizer;
u||(u=r.parser[n.contentType](n.start),n._contentTypeTextTrailing&&(u._contentTypeTextTrailing=!0));let s=u.events,a=[],c={},l,f,h=-1,p=n,x=0,g=0,b=[g];for(;p;){
for(;e.get(++i)[1]!==p;);o.push(i),p._tokenizer||(l=r.sliceStream(p),p.next||l.push(null),f&&u.defineSkip(p.start),p._isInFirstContentOfListItem&&(u._gfmTasklistFirstContentOfListItem=
!0),u.write(l),p._isInFirstContentOfListItem&&(u._gfmTasklistFirstContentOfListItem=void 0)),f=p,p=p.next}for(p=n;++h<s.length;)s[h][0]==="exit"&&s[h-1][0]==="e\
nter"&&s[h][1].type===s[h-1][1].type&&s[h][1].start.line!==s[h][1].end.line&&(g=h+1,b.push(g),p._tokenizer=void 0,p.previous=void 0,p=p.next);for(u.events=[],p?
(p._tokenizer=void 0,p.previous=void 0):b.pop(),h=b.length;h--;){let F=s.slice(b[h],b[h+1]),T=o.pop();a.push([T,T+F.length-1]),e.splice(T,2,F)}for(a.reverse(),h=
-1;++h<a.length;)c[x+a[h][0]]=x+a[h][1],x+=a[h][1]-a[h][0]-1;return c}var ur={resolve:Cl,tokenize:Sl},kl={partial:!0,tokenize:vl};function Cl(e){return dn(e),e}function Sl(e,t){let n;return r;function r(s){return e.enter("content"),
n=e.enter("chunkContent",{contentType:"content"}),i(s)}function i(s){return s===null?o(s):k(s)?e.check(kl,u,o)(s):(e.consume(s),i)}function o(s){return e.exit("\
chunkContent"),e.exit("content"),t(s)}function u(s){return e.consume(s),e.exit("chunkContent"),n.next=e.enter("chunkContent",{contentType:"content",previous:n}),
n=n.next,i}}function vl(e,t,n){let r=this;return i;function i(u){return e.exit("chunkContent"),e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),_(e,o,"li\
nePrefix")}function o(u){if(u===null||k(u))return n(u);let s=r.events[r.events.length-1];return!r.parser.constructs.disable.null.includes("codeIndented")&&s&&s[1].
type==="linePrefix"&&s[2].sliceSerialize(s[1],!0).length>=4?t(u):e.interrupt(r.parser.constructs.flow,n,t)(u)}}function mn(e,t,n,r,i,o,u,s,a){let c=a||Number.POSITIVE_INFINITY,l=0;return f;function f(F){return F===60?(e.enter(r),e.enter(i),e.enter(o),e.consume(F),e.exit(
o),h):F===null||F===32||F===41||Ot(F)?n(F):(e.enter(r),e.enter(u),e.enter(s),e.enter("chunkString",{contentType:"string"}),g(F))}function h(F){return F===62?(e.
enter(o),e.consume(F),e.exit(o),e.exit(i),e.exit(r),t):(e.enter(s),e.enter("chunkString",{contentType:"string"}),p(F))}function p(F){return F===62?(e.exit("chun\
kString"),e.exit(s),h(F)):F===null||F===60||k(F)?n(F):(e.consume(F),F===92?x:p)}function x(F){return F===60||F===62||F===92?(e.consume(F),p):p(F)}function g(F){
return!l&&(F===null||F===41||W(F))?(e.exit("chunkString"),e.exit(s),e.exit(u),e.exit(r),t(F)):l<c&&F===40?(e.consume(F),l++,g):F===41?(e.consume(F),l--,g):F===null||
F===32||F===40||Ot(F)?n(F):(e.consume(F),F===92?b:g)}function b(F){return F===40||F===41||F===92?(e.consume(F),g):g(F)}}function gn(e,t,n,r,i,o){let u=this,s=0,a;return c;function c(p){return e.enter(r),e.enter(i),e.consume(p),e.exit(i),e.enter(o),l}function l(p){return s>999||p===
null||p===91||p===93&&!a||p===94&&!s&&"_hiddenFootnoteSupport"in u.parser.constructs?n(p):p===93?(e.exit(o),e.enter(i),e.consume(p),e.exit(i),e.exit(r),t):k(p)?
(e.enter("lineEnding"),e.consume(p),e.exit("lineEnding"),l):(e.enter("chunkString",{contentType:"string"}),f(p))}function f(p){return p===null||p===91||p===93||
k(p)||s++>999?(e.exit("chunkString"),l(p)):(e.consume(p),a||(a=!L(p)),p===92?h:f)}function h(p){return p===91||p===92||p===93?(e.consume(p),s++,f):f(p)}}function xn(e,t,n,r,i,o){let u;return s;function s(h){return h===34||h===39||h===40?(e.enter(r),e.enter(i),e.consume(h),e.exit(i),u=h===40?41:h,a):n(h)}function a(h){
return h===u?(e.enter(i),e.consume(h),e.exit(i),e.exit(r),t):(e.enter(o),c(h))}function c(h){return h===u?(e.exit(o),a(u)):h===null?n(h):k(h)?(e.enter("lineEndi\
ng"),e.consume(h),e.exit("lineEnding"),_(e,c,"linePrefix")):(e.enter("chunkString",{contentType:"string"}),l(h))}function l(h){return h===u||h===null||k(h)?(e.exit(
"chunkString"),c(h)):(e.consume(h),h===92?f:l)}function f(h){return h===u||h===92?(e.consume(h),l):l(h)}}function Ke(e,t){let n;return r;function r(i){return k(i)?(e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),n=!0,r):L(i)?_(e,r,n?"linePrefix":"lineSuffix")(
i):t(i)}}var sr={name:"definition",tokenize:Bl},Tl={partial:!0,tokenize:Ll};function Bl(e,t,n){let r=this,i;return o;function o(p){return e.enter("definition"),u(p)}function u(p){
return gn.call(r,e,s,n,"definitionLabel","definitionLabelMarker","definitionLabelString")(p)}function s(p){return i=Ie(r.sliceSerialize(r.events[r.events.length-
1][1]).slice(1,-1)),p===58?(e.enter("definitionMarker"),e.consume(p),e.exit("definitionMarker"),a):n(p)}function a(p){return W(p)?Ke(e,c)(p):c(p)}function c(p){
return mn(e,l,n,"definitionDestination","definitionDestinationLiteral","definitionDestinationLiteralMarker","definitionDestinationRaw","definitionDestinationStr\
ing")(p)}function l(p){return e.attempt(Tl,f,f)(p)}function f(p){return L(p)?_(e,h,"whitespace")(p):h(p)}function h(p){return p===null||k(p)?(e.exit("definition"),
r.parser.defined.push(i),t(p)):n(p)}}function Ll(e,t,n){return r;function r(s){return W(s)?Ke(e,i)(s):n(s)}function i(s){return xn(e,o,n,"definitionTitle","defi\
nitionTitleMarker","definitionTitleString")(s)}function o(s){return L(s)?_(e,u,"whitespace")(s):u(s)}function u(s){return s===null||k(s)?t(s):n(s)}}var ar={name:"hardBreakEscape",tokenize:Il};function Il(e,t,n){return r;function r(o){return e.enter("hardBreakEscape"),e.consume(o),i}function i(o){return k(o)?
(e.exit("hardBreakEscape"),t(o)):n(o)}}var lr={name:"headingAtx",resolve:Ol,tokenize:ql};function Ol(e,t){let n=e.length-2,r=3;if(e[r][1].type==="whitespace"&&(r+=2),n-2>r&&e[n][1].type==="whitespace"&&
(n-=2),e[n][1].type==="atxHeadingSequence"&&(r===n-1||n-4>r&&e[n-2][1].type==="whitespace")&&(n-=r+1===n?2:4),n>r){let i={type:"atxHeadingText",start:e[r][1].start,
end:e[n][1].end},o={type:"chunkText",start:e[r][1].start,end:e[n][1].end,contentType:"text"};oe(e,r,n-r+1,[["enter",i,t],["enter",o,t],["exit",o,t],["exit",i,t]])}
return e}function ql(e,t,n){let r=0;return i;function i(l){return e.enter("atxHeading"),o(l)}function o(l){return e.enter("atxHeadingSequence"),u(l)}function u(l){
return l===35&&r++<6?(e.consume(l),u):l===null||W(l)?(e.exit("atxHeadingSequence"),s(l)):n(l)}function s(l){return l===35?(e.enter("atxHeadingSequence"),a(l)):l===
null||k(l)?(e.exit("atxHeading"),t(l)):L(l)?_(e,s,"whitespace")(l):(e.enter("atxHeadingText"),c(l))}function a(l){return l===35?(e.consume(l),a):(e.exit("atxHea\
dingSequence"),s(l))}function c(l){return l===null||l===35||W(l)?(e.exit("atxHeadingText"),s(l)):(e.consume(l),c)}}var Gi=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fie\
ldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","\
menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","trac\
k","ul"],cr=["pre","script","style","textarea"];var pr={concrete:!0,name:"htmlFlow",resolveTo:Nl,tokenize:Rl},_l={partial:!0,tokenize:Ml};function Nl(e){let t=e.length;for(;t--&&!(e[t][0]==="enter"&&e[t][1].type===
"htmlFlow"););return t>1&&e[t-2][1].type==="linePrefix"&&(e[t][1].start=e[t-2][1].start,e[t+1][1].start=e[t-2][1].start,e.splice(t-2,2)),e}function Rl(e,t,n){let r=this,
i,o,u,s,a;return c;function c(m){return l(m)}function l(m){return e.enter("htmlFlow"),e.enter("htmlFlowData"),e.consume(m),f}function f(m){return m===33?(e.consume(
m),h):m===47?(e.consume(m),o=!0,g):m===63?(e.consume(m),i=3,r.interrupt?t:d):le(m)?(e.consume(m),u=String.fromCharCode(m),b):n(m)}function h(m){return m===45?(e.
consume(m),i=2,p):m===91?(e.consume(m),i=5,s=0,x):le(m)?(e.consume(m),i=4,r.interrupt?t:d):n(m)}function p(m){return m===45?(e.consume(m),r.interrupt?t:d):n(m)}
function x(m){let se="CDATA[";return m===se.charCodeAt(s++)?(e.consume(m),s===se.length?r.interrupt?t:j:x):n(m)}function g(m){return le(m)?(e.consume(m),u=String.
fromCharCode(m),b):n(m)}function b(m){if(m===null||m===47||m===62||W(m)){let se=m===47,ut=u.toLowerCase();return!se&&!o&&cr.includes(ut)?(i=1,r.interrupt?t(m):j(
m)):Gi.includes(u.toLowerCase())?(i=6,se?(e.consume(m),F):r.interrupt?t(m):j(m)):(i=7,r.interrupt&&!r.parser.lazy[r.now().line]?n(m):o?T(m):E(m))}return m===45||
te(m)?(e.consume(m),u+=String.fromCharCode(m),b):n(m)}function F(m){return m===62?(e.consume(m),r.interrupt?t:j):n(m)}function T(m){return L(m)?(e.consume(m),T):
P(m)}function E(m){return m===47?(e.consume(m),P):m===58||m===95||le(m)?(e.consume(m),A):L(m)?(e.consume(m),E):P(m)}function A(m){return m===45||m===46||m===58||
m===95||te(m)?(e.consume(m),A):B(m)}function B(m){return m===61?(e.consume(m),y):L(m)?(e.consume(m),B):E(m)}function y(m){return m===null||m===60||m===61||m===62||
m===96?n(m):m===34||m===39?(e.consume(m),a=m,O):L(m)?(e.consume(m),y):R(m)}function O(m){return m===a?(e.consume(m),a=null,H):m===null||k(m)?n(m):(e.consume(m),
O)}function R(m){return m===null||m===34||m===39||m===47||m===60||m===61||m===62||m===96||W(m)?B(m):(e.consume(m),R)}function H(m){return m===47||m===62||L(m)?E(
m):n(m)}function P(m){return m===62?(e.consume(m),U):n(m)}function U(m){return m===null||k(m)?j(m):L(m)?(e.consume(m),U):n(m)}function j(m){return m===45&&i===2?
(e.consume(m),V):m===60&&i===1?(e.consume(m),K):m===62&&i===4?(e.consume(m),ce):m===63&&i===3?(e.consume(m),d):m===93&&i===5?(e.consume(m),Fe):k(m)&&(i===6||i===
7)?(e.exit("htmlFlowData"),e.check(_l,ve,C)(m)):m===null||k(m)?(e.exit("htmlFlowData"),C(m)):(e.consume(m),j)}function C(m){return e.check(Nt,M,ve)(m)}function M(m){
return e.enter("lineEnding"),e.consume(m),e.exit("lineEnding"),N}function N(m){return m===null||k(m)?C(m):(e.enter("htmlFlowData"),j(m))}function V(m){return m===
45?(e.consume(m),d):j(m)}function K(m){return m===47?(e.consume(m),u="",de):j(m)}function de(m){if(m===62){let se=u.toLowerCase();return cr.includes(se)?(e.consume(
m),ce):j(m)}return le(m)&&u.length<8?(e.consume(m),u+=String.fromCharCode(m),de):j(m)}function Fe(m){return m===93?(e.consume(m),d):j(m)}function d(m){return m===
62?(e.consume(m),ce):m===45&&i===2?(e.consume(m),d):j(m)}function ce(m){return m===null||k(m)?(e.exit("htmlFlowData"),ve(m)):(e.consume(m),ce)}function ve(m){return e.
exit("htmlFlow"),t(m)}}function Ml(e,t,n){return r;function r(i){return e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),e.attempt($e,t,n)}}var fr={name:"htmlText",tokenize:Pl};function Pl(e,t,n){let r=this,i,o,u;return s;function s(d){return e.enter("htmlText"),e.enter("htmlTextData"),e.consume(d),
a}function a(d){return d===33?(e.consume(d),c):d===47?(e.consume(d),B):d===63?(e.consume(d),E):le(d)?(e.consume(d),R):n(d)}function c(d){return d===45?(e.consume(
d),l):d===91?(e.consume(d),o=0,x):le(d)?(e.consume(d),T):n(d)}function l(d){return d===45?(e.consume(d),p):n(d)}function f(d){return d===null?n(d):d===45?(e.consume(
d),h):k(d)?(u=f,K(d)):(e.consume(d),f)}function h(d){return d===45?(e.consume(d),p):f(d)}function p(d){return d===62?V(d):d===45?h(d):f(d)}function x(d){let ce="\
CDATA[";return d===ce.charCodeAt(o++)?(e.consume(d),o===ce.length?g:x):n(d)}function g(d){return d===null?n(d):d===93?(e.consume(d),b):k(d)?(u=g,K(d)):(e.consume(
d),g)}function b(d){return d===93?(e.consume(d),F):g(d)}function F(d){return d===62?V(d):d===93?(e.consume(d),F):g(d)}function T(d){return d===null||d===62?V(d):
k(d)?(u=T,K(d)):(e.consume(d),T)}function E(d){return d===null?n(d):d===63?(e.consume(d),A):k(d)?(u=E,K(d)):(e.consume(d),E)}function A(d){return d===62?V(d):E(
d)}function B(d){return le(d)?(e.consume(d),y):n(d)}function y(d){return d===45||te(d)?(e.consume(d),y):O(d)}function O(d){return k(d)?(u=O,K(d)):L(d)?(e.consume(
d),O):V(d)}function R(d){return d===45||te(d)?(e.consume(d),R):d===47||d===62||W(d)?H(d):n(d)}function H(d){return d===47?(e.consume(d),V):d===58||d===95||le(d)?
(e.consume(d),P):k(d)?(u=H,K(d)):L(d)?(e.consume(d),H):V(d)}function P(d){return d===45||d===46||d===58||d===95||te(d)?(e.consume(d),P):U(d)}function U(d){return d===
61?(e.consume(d),j):k(d)?(u=U,K(d)):L(d)?(e.consume(d),U):H(d)}function j(d){return d===null||d===60||d===61||d===62||d===96?n(d):d===34||d===39?(e.consume(d),i=
d,C):k(d)?(u=j,K(d)):L(d)?(e.consume(d),j):(e.consume(d),M)}function C(d){return d===i?(e.consume(d),i=void 0,N):d===null?n(d):k(d)?(u=C,K(d)):(e.consume(d),C)}
function M(d){return d===null||d===34||d===39||d===60||d===61||d===96?n(d):d===47||d===62||W(d)?H(d):(e.consume(d),M)}function N(d){return d===47||d===62||W(d)?
H(d):n(d)}function V(d){return d===62?(e.consume(d),e.exit("htmlTextData"),e.exit("htmlText"),t):n(d)}function K(d){return e.exit("htmlTextData"),e.enter("lineE\
nding"),e.consume(d),e.exit("lineEnding"),de}function de(d){return L(d)?_(e,Fe,"linePrefix",r.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(
d):Fe(d)}function Fe(d){return e.enter("htmlTextData"),u(d)}}var Qe={name:"labelEnd",resolveAll:Ul,resolveTo:Hl,tokenize:Vl},zl={tokenize:Gl},jl={tokenize:Wl},$l={tokenize:Yl};function Ul(e){let t=-1,n=[];for(;++t<e.length;){
let r=e[t][1];if(n.push(e[t]),r.type==="labelImage"||r.type==="labelLink"||r.type==="labelEnd"){let i=r.type==="labelImage"?4:2;r.type="data",t+=i}}return e.length!==
n.length&&oe(e,0,e.length,n),e}function Hl(e,t){let n=e.length,r=0,i,o,u;for(;n--;){let l=e[n][1];if(i){if(l.type==="link"||l.type==="labelLink"&&l._inactive)break;
e[n][0]==="enter"&&l.type==="labelLink"&&(l._inactive=!0)}else if(o){if(e[n][0]==="enter"&&(l.type==="labelImage"||l.type==="labelLink")&&!l._balanced&&(i=n,l.type!==
"labelLink")){r=2;break}}else l.type==="labelEnd"&&(o=n)}let s={type:e[i][1].type==="labelLink"?"link":"image",start:{...e[i][1].start},end:{...e[e.length-1][1].
end}},a={type:"label",start:{...e[i][1].start},end:{...e[o][1].end}},c={type:"labelText",start:{...e[i+r+2][1].end},end:{...e[o-2][1].start}};return u=[["enter",
s,t],["enter",a,t]],u=ee(u,e.slice(i+1,i+r+3)),u=ee(u,[["enter",c,t]]),u=ee(u,dt(t.parser.constructs.insideSpan.null,e.slice(i+r+4,o-3),t)),u=ee(u,[["exit",c,t],
e[o-2],e[o-1],["exit",a,t]]),u=ee(u,e.slice(o+1)),u=ee(u,[["exit",s,t]]),oe(e,i,e.length,u),e}function Vl(e,t,n){let r=this,i=r._labelStarts,o,u;if(i){for(;i.length>
0&&i[i.length-1]._balanced;)i.pop();o=i[i.length-1]}return s;function s(h){return o?o._inactive?f(h):(u=r.parser.defined.includes(Ie(r.sliceSerialize({start:o.end,
end:r.now()}))),e.enter("labelEnd"),e.enter("labelMarker"),e.consume(h),e.exit("labelMarker"),e.exit("labelEnd"),a):n(h)}function a(h){return h===40?e.attempt(zl,
l,u?l:f)(h):h===91?e.attempt(jl,l,u?c:f)(h):u?l(h):f(h)}function c(h){return e.attempt($l,l,f)(h)}function l(h){return i.pop(),t(h)}function f(h){return o._balanced=
!0,n(h)}}function Gl(e,t,n){return r;function r(f){return e.enter("resource"),e.enter("resourceMarker"),e.consume(f),e.exit("resourceMarker"),i}function i(f){return W(
f)?Ke(e,o)(f):o(f)}function o(f){return f===41?l(f):mn(e,u,s,"resourceDestination","resourceDestinationLiteral","resourceDestinationLiteralMarker","resourceDest\
inationRaw","resourceDestinationString",32)(f)}function u(f){return W(f)?Ke(e,a)(f):l(f)}function s(f){return n(f)}function a(f){return f===34||f===39||f===40?xn(
e,c,n,"resourceTitle","resourceTitleMarker","resourceTitleString")(f):l(f)}function c(f){return W(f)?Ke(e,l)(f):l(f)}function l(f){return f===41?(e.enter("resou\
rceMarker"),e.consume(f),e.exit("resourceMarker"),e.exit("resource"),t):n(f)}}function Wl(e,t,n){let r=this;return i;function i(s){return gn.call(r,e,o,u,"refer\
ence","referenceMarker","referenceString")(s)}function o(s){return r.parser.defined.includes(Ie(r.sliceSerialize(r.events[r.events.length-1][1]).slice(1,-1)))?t(
s):n(s)}function u(s){return n(s)}}function Yl(e,t,n){return r;function r(o){return e.enter("reference"),e.enter("referenceMarker"),e.consume(o),e.exit("referen\
ceMarker"),i}function i(o){return o===93?(e.enter("referenceMarker"),e.consume(o),e.exit("referenceMarker"),e.exit("reference"),t):n(o)}}var hr={name:"labelStartImage",resolveAll:Qe.resolveAll,tokenize:Kl};function Kl(e,t,n){let r=this,i;return o;function o(a){return e.enter("labelImage"),e.enter(
"labelImageMarker"),e.consume(a),e.exit("labelImageMarker"),u}function u(a){return a===91?(e.enter("labelMarker"),e.consume(a),e.exit("labelMarker"),i=e.exit("l\
abelImage"),s):n(a)}function s(a){return a===94&&"_hiddenFootnoteSupport"in r.parser.constructs?n(a):(r._labelStarts=r._labelStarts||[],r._labelStarts.push(i),t(
a))}}var dr={name:"labelStartLink",resolveAll:Qe.resolveAll,tokenize:Ql};function Ql(e,t,n){let r=this,i;return o;function o(s){return e.enter("labelLink"),e.enter("\
labelMarker"),e.consume(s),e.exit("labelMarker"),i=e.exit("labelLink"),u}function u(s){return s===94&&"_hiddenFootnoteSupport"in r.parser.constructs?n(s):(r._labelStarts=
r._labelStarts||[],r._labelStarts.push(i),t(s))}}var Pt={name:"lineEnding",tokenize:Xl};function Xl(e,t){return n;function n(r){return e.enter("lineEnding"),e.consume(r),e.exit("lineEnding"),_(e,t,"linePrefix")}}var Xe={name:"thematicBreak",tokenize:Jl};function Jl(e,t,n){let r=0,i;return o;function o(c){return e.enter("thematicBreak"),u(c)}function u(c){return i=c,s(c)}
function s(c){return c===i?(e.enter("thematicBreakSequence"),a(c)):r>=3&&(c===null||k(c))?(e.exit("thematicBreak"),t(c)):n(c)}function a(c){return c===i?(e.consume(
c),r++,a):(e.exit("thematicBreakSequence"),L(c)?_(e,s,"whitespace")(c):s(c))}}var J={continuation:{tokenize:nc},exit:ic,name:"list",tokenize:tc},Zl={partial:!0,tokenize:oc},ec={partial:!0,tokenize:rc};function tc(e,t,n){let r=this,i=r.events[r.
events.length-1],o=i&&i[1].type==="linePrefix"?i[2].sliceSerialize(i[1],!0).length:0,u=0;return s;function s(p){let x=r.containerState.type||(p===42||p===43||p===
45?"listUnordered":"listOrdered");if(x==="listUnordered"?!r.containerState.marker||p===r.containerState.marker:qt(p)){if(r.containerState.type||(r.containerState.
type=x,e.enter(x,{_container:!0})),x==="listUnordered")return e.enter("listItemPrefix"),p===42||p===45?e.check(Xe,n,c)(p):c(p);if(!r.interrupt||p===49)return e.
enter("listItemPrefix"),e.enter("listItemValue"),a(p)}return n(p)}function a(p){return qt(p)&&++u<10?(e.consume(p),a):(!r.interrupt||u<2)&&(r.containerState.marker?
p===r.containerState.marker:p===41||p===46)?(e.exit("listItemValue"),c(p)):n(p)}function c(p){return e.enter("listItemMarker"),e.consume(p),e.exit("listItemMark\
er"),r.containerState.marker=r.containerState.marker||p,e.check($e,r.interrupt?n:l,e.attempt(Zl,h,f))}function l(p){return r.containerState.initialBlankLine=!0,
o++,h(p)}function f(p){return L(p)?(e.enter("listItemPrefixWhitespace"),e.consume(p),e.exit("listItemPrefixWhitespace"),h):n(p)}function h(p){return r.containerState.
size=o+r.sliceSerialize(e.exit("listItemPrefix"),!0).length,t(p)}}function nc(e,t,n){let r=this;return r.containerState._closeFlow=void 0,e.check($e,i,o);function i(s){
return r.containerState.furtherBlankLines=r.containerState.furtherBlankLines||r.containerState.initialBlankLine,_(e,t,"listItemIndent",r.containerState.size+1)(
s)}function o(s){return r.containerState.furtherBlankLines||!L(s)?(r.containerState.furtherBlankLines=void 0,r.containerState.initialBlankLine=void 0,u(s)):(r.containerState.
furtherBlankLines=void 0,r.containerState.initialBlankLine=void 0,e.attempt(ec,t,u)(s))}function u(s){return r.containerState._closeFlow=!0,r.interrupt=void 0,_(
e,e.attempt(J,t,n),"linePrefix",r.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(s)}}function rc(e,t,n){let r=this;return _(e,i,"listItemInde\
nt",r.containerState.size+1);function i(o){let u=r.events[r.events.length-1];return u&&u[1].type==="listItemIndent"&&u[2].sliceSerialize(u[1],!0).length===r.containerState.
size?t(o):n(o)}}function ic(e){e.exit(this.containerState.type)}function oc(e,t,n){let r=this;return _(e,i,"listItemPrefixWhitespace",r.parser.constructs.disable.
null.includes("codeIndented")?void 0:5);function i(o){let u=r.events[r.events.length-1];return!L(o)&&u&&u[1].type==="listItemPrefixWhitespace"?t(o):n(o)}}var Dn={name:"setextUnderline",resolveTo:uc,tokenize:sc};function uc(e,t){let n=new Oe,r=e.length,i,o,u;for(;r--;)if(e[r][0]==="enter"){if(e[r][1].type==="conte\
nt"){i=r;break}e[r][1].type==="paragraph"&&(o=r)}else e[r][1].type==="content"&&n.add(r,1,[]),!u&&e[r][1].type==="definition"&&(u=r);let s={type:"setextHeading",
start:{...e[i][1].start},end:{...e[e.length-1][1].end}};return e[o][1].type="setextHeadingText",u?(n.add(o,0,[["enter",s,t]]),n.add(u+1,0,[["exit",e[i][1],t]]),
e[i][1].end={...e[u][1].end}):e[i][1]=s,n.add(e.length,0,[["exit",s,t]]),n.consume(e),e}function sc(e,t,n){let r=this,i;return o;function o(c){let l=r.events.length,
f;for(;l--;)if(r.events[l][1].type!=="lineEnding"&&r.events[l][1].type!=="linePrefix"&&r.events[l][1].type!=="content"){f=r.events[l][1].type==="paragraph";break}
return!r.parser.lazy[r.now().line]&&(r.interrupt||f)?(e.enter("setextHeadingLine"),i=c,u(c)):n(c)}function u(c){return e.enter("setextHeadingLineSequence"),s(c)}
function s(c){return c===i?(e.consume(c),s):(e.exit("setextHeadingLineSequence"),L(c)?_(e,a,"lineSuffix")(c):a(c))}function a(c){return c===null||k(c)?(e.exit("\
setextHeadingLine"),t(c)):n(c)}}var Wi={tokenize:ac};function ac(e){let t=this,n=e.attempt($e,r,e.attempt(this.parser.constructs.flowInitial,i,_(e,e.attempt(this.parser.constructs.flow,i,e.attempt(
ur,i)),"linePrefix")));return n;function r(o){if(o===null){e.consume(o);return}return e.enter("lineEndingBlank"),e.consume(o),e.exit("lineEndingBlank"),t.currentConstruct=
void 0,n}function i(o){if(o===null){e.consume(o);return}return e.enter("lineEnding"),e.consume(o),e.exit("lineEnding"),t.currentConstruct=void 0,n}}var Yi={resolveAll:Ji()},Ki=Xi("string"),Qi=Xi("text");function Xi(e){return{resolveAll:Ji(e==="text"?lc:void 0),tokenize:t};function t(n){let r=this,i=this.parser.
constructs[e],o=n.attempt(i,u,s);return u;function u(l){return c(l)?o(l):s(l)}function s(l){if(l===null){n.consume(l);return}return n.enter("data"),n.consume(l),
a}function a(l){return c(l)?(n.exit("data"),o(l)):(n.consume(l),a)}function c(l){if(l===null)return!0;let f=i[l],h=-1;if(f)for(;++h<f.length;){let p=f[h];if(!p.
previous||p.previous.call(r,r.previous))return!0}return!1}}}function Ji(e){return t;function t(n,r){let i=-1,o;for(;++i<=n.length;)o===void 0?n[i]&&n[i][1].type===
"data"&&(o=i,i++):(!n[i]||n[i][1].type!=="data")&&(i!==o+2&&(n[o][1].end=n[i-1][1].end,n.splice(o+2,i-o-2),i=o+2),o=void 0);return e?e(n,r):n}}function lc(e,t){
let n=new Oe,r=0;for(;++r<=e.length;)if((r===e.length||e[r][1].type==="lineEnding")&&e[r-1][1].type==="data"){let i=e[r-1][1],o=t.sliceStream(i),u=o.length,s=-1,
a=0,c;for(;u--;){let l=o[u];if(typeof l=="string"){for(s=l.length;l.charCodeAt(s-1)===32;)a++,s--;if(s)break;s=-1}else if(l===-2)c=!0,a++;else if(l!==-1){u++;break}}
if(t._contentTypeTextTrailing&&r===e.length&&(a=0),a){let l={type:r===e.length||c||a<2?"lineSuffix":"hardBreakTrailing",start:{_bufferIndex:u?s:i.start._bufferIndex+
s,_index:i.start._index+u,line:i.end.line,column:i.end.column-a,offset:i.end.offset-a},end:{...i.end}};i.end={...l.start},i.start.offset===i.end.offset?Object.assign(
i,l):n.add(r,0,[["enter",l,t],["exit",l,t]])}r++}return n.consume(e),e}var mr={};$a(mr,{attentionMarkers:()=>xc,contentInitial:()=>pc,disable:()=>Dc,document:()=>cc,flow:()=>hc,flowInitial:()=>fc,insideSpan:()=>gc,string:()=>dc,text:()=>mc});var cc={42:J,43:J,45:J,48:J,49:J,50:J,51:J,52:J,53:J,54:J,55:J,56:J,57:J,62:ln},pc={91:sr},fc={[-2]:Rt,[-1]:Rt,32:Rt},hc={35:lr,42:Xe,45:[Dn,Xe],60:pr,61:Dn,95:Xe,
96:fn,126:fn},dc={38:pn,92:cn},mc={[-5]:Pt,[-4]:Pt,[-3]:Pt,33:hr,38:pn,42:_t,60:[ir,fr],91:dr,92:[ar,cn],93:Qe,95:_t,96:or},gc={null:[_t,Yi]},xc={null:[42,95]},
Dc={null:[]};function Zi(e,t,n){let r={_bufferIndex:-1,_index:0,line:n&&n.line||1,column:n&&n.column||1,offset:n&&n.offset||0},i={},o=[],u=[],s=[],a=!0,c={attempt:H(O),check:H(
R),consume:A,enter:B,exit:y,interrupt:H(R,{interrupt:!0})},l={code:null,containerState:{},defineSkip:F,events:[],now:b,parser:e,previous:null,sliceSerialize:x,sliceStream:g,
write:p},f=t.tokenize.call(l,c),h;return t.resolveAll&&o.push(t),l;function p(C){return u=ee(u,C),T(),u[u.length-1]!==null?[]:(P(t,0),l.events=dt(o,l.events,l),
l.events)}function x(C,M){return yc(g(C),M)}function g(C){return bc(u,C)}function b(){let{_bufferIndex:C,_index:M,line:N,column:V,offset:K}=r;return{_bufferIndex:C,
_index:M,line:N,column:V,offset:K}}function F(C){i[C.line]=C.column,j()}function T(){for(;r._index<u.length;){let C=u[r._index];if(typeof C=="string"){let M=r._index;
for(r._bufferIndex<0&&(r._bufferIndex=0);r._index===M&&r._bufferIndex<C.length;)E(C.charCodeAt(r._bufferIndex))}else E(C)}}function E(C){a=void 0,h=C,f=f(C)}function A(C){
k(C)?(r.line++,r.column=1,r.offset+=C===-3?2:1,j()):C!==-1&&(r.column++,r.offset++),r._bufferIndex<0?r._index++:(r._bufferIndex++,r._bufferIndex===u[r._index].length&&
(r._bufferIndex=-1,r._index++)),l.previous=C,a=!0}function B(C,M){let N=M||{};return N.type=C,N.start=b(),l.events.push(["enter",N,l]),s.push(N),N}function y(C){
let M=s.pop();return M.end=b(),l.events.push(["exit",M,l]),M}function O(C,M){P(C,M.from)}function R(C,M){M.restore()}function H(C,M){return N;function N(V,K,de){
let Fe,d,ce,ve;return Array.isArray(V)?se(V):"tokenize"in V?se([V]):m(V);function m(X){return Ct;function Ct(Te){let st=Te!==null&&X[Te],We=Te!==null&&X.null,Un=[
...Array.isArray(st)?st:st?[st]:[],...Array.isArray(We)?We:We?[We]:[]];return se(Un)(Te)}}function se(X){return Fe=X,d=0,X.length===0?de:ut(X[d])}function ut(X){
return Ct;function Ct(Te){return ve=U(),ce=X,X.partial||(l.currentConstruct=X),X.name&&l.parser.constructs.disable.null.includes(X.name)?nn(Te):X.tokenize.call(
M?Object.assign(Object.create(l),M):l,c,tn,nn)(Te)}}function tn(X){return a=!0,C(ce,ve),K}function nn(X){return a=!0,ve.restore(),++d<Fe.length?ut(Fe[d]):de}}}function P(C,M){
C.resolveAll&&!o.includes(C)&&o.push(C),C.resolve&&oe(l.events,M,l.events.length-M,C.resolve(l.events.slice(M),l)),C.resolveTo&&(l.events=C.resolveTo(l.events,l))}
function U(){let C=b(),M=l.previous,N=l.currentConstruct,V=l.events.length,K=Array.from(s);return{from:V,restore:de};function de(){r=C,l.previous=M,l.currentConstruct=
N,l.events.length=V,s=K,j()}}function j(){r.line in i&&r.column<2&&(r.column=i[r.line],r.offset+=i[r.line]-1)}}function bc(e,t){let n=t.start._index,r=t.start._bufferIndex,
i=t.end._index,o=t.end._bufferIndex,u;if(n===i)u=[e[n].slice(r,o)];else{if(u=e.slice(n,i),r>-1){let s=u[0];typeof s=="string"?u[0]=s.slice(r):u.shift()}o>0&&u.push(
e[i].slice(0,o))}return u}function yc(e,t){let n=-1,r=[],i;for(;++n<e.length;){let o=e[n],u;if(typeof o=="string")u=o;else switch(o){case-5:{u="\r";break}case-4:{
u=`
`;break}case-3:{u=`\r
`;break}case-2:{u=t?" ":"	";break}case-1:{if(!t&&i)continue;u=" ";break}default:u=String.fromCharCode(o)}i=o===-2,r.push(u)}return r.join("")}function gr(e){let r={constructs:_i([mr,...(e||{}).extensions||[]]),content:i(ji),defined:[],document:i(Hi),flow:i(Wi),lazy:{},string:i(Ki),text:i(Qi)};return r;
function i(o){return u;function u(s){return Zi(r,o,s)}}}function xr(e){for(;!dn(e););return e}var eo=/[\0\t\n\r]/g;function Dr(){let e=1,t="",n=!0,r;return i;function i(o,u,s){o=t+(typeof o=="string"?o.toString():new TextDecoder(u||void 0).decode(o));let a=[],
c=0;for(t="",n&&(o.charCodeAt(0)===65279&&c++,n=void 0);c<o.length;){eo.lastIndex=c;let l=eo.exec(o),f=l&&l.index!==void 0?l.index:o.length,h=o.charCodeAt(f);if(!l){
t=o.slice(c);break}if(h===10&&c===f&&r)a.push(-3),r=void 0;else switch(r&&(a.push(-5),r=void 0),c<f&&(a.push(o.slice(c,f)),e+=f-c),h){case 0:{a.push(65533),e++;
break}case 9:{let p=Math.ceil(e/4)*4;for(a.push(-2);e++<p;)a.push(-1);break}case 10:{a.push(-4),e=1;break}default:r=!0,e=1}c=f+1}return s&&(r&&a.push(-5),t&&a.push(
t),a.push(null)),a}}var Fc=/\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;function to(e){return e.replace(Fc,wc)}function wc(e,t,n){if(t)return t;if(n.charCodeAt(
0)===35){let i=n.charCodeAt(1),o=i===120||i===88;return an(n.slice(o?2:1),o?16:10)}return ht(n)||e}function Ue(e){return!e||typeof e!="object"?"":"position"in e||"type"in e?no(e.position):"start"in e||"end"in e?no(e):"line"in e||"column"in e?br(e):""}function br(e){
return ro(e&&e.line)+":"+ro(e&&e.column)}function no(e){return br(e&&e.start)+"-"+br(e&&e.end)}function ro(e){return e&&typeof e=="number"?e:1}var oo={}.hasOwnProperty;function yr(e,t,n){return t&&typeof t=="object"&&(n=t,t=void 0),Ec(n)(xr(gr(n).document().write(Dr()(e,t,!0))))}function Ec(e){let t={afterExit:[],
beforeEnter:[],transforms:[],canContainEols:["emphasis","fragment","heading","paragraph","strong"],enter:{autolink:u(ci),autolinkProtocol:P,autolinkEmail:P,atxHeading:u(
si),blockQuote:u(st),characterEscape:P,characterReference:P,codeFenced:u(We),codeFencedFenceInfo:s,codeFencedFenceMeta:s,codeIndented:u(We,s),codeText:u(Un,s),codeTextData:P,
data:P,codeFlowValue:P,definition:u(Ta),definitionDestinationString:s,definitionLabelString:s,definitionTitleString:s,emphasis:u(Ba),hardBreakEscape:u(ai),hardBreakTrailing:u(
ai),htmlFlow:u(li,s),htmlFlowData:P,htmlText:u(li,s),htmlTextData:P,image:u(La),label:s,link:u(ci),listItem:u(Ia),listItemValue:p,listOrdered:u(pi,h),listUnordered:u(
pi),paragraph:u(Oa),reference:se,referenceString:s,resourceDestinationString:s,resourceTitleString:s,setextHeading:u(si),strong:u(qa),thematicBreak:u(Na)},exit:{
atxHeading:c(),atxHeadingSequence:y,autolink:c(),autolinkEmail:Te,autolinkProtocol:Ct,blockQuote:c(),characterEscapeValue:U,characterReferenceMarkerHexadecimal:tn,
characterReferenceMarkerNumeric:tn,characterReferenceValue:nn,characterReference:X,codeFenced:c(F),codeFencedFence:b,codeFencedFenceInfo:x,codeFencedFenceMeta:g,
codeFlowValue:U,codeIndented:c(T),codeText:c(V),codeTextData:U,data:U,definition:c(),definitionDestinationString:B,definitionLabelString:E,definitionTitleString:A,
emphasis:c(),hardBreakEscape:c(C),hardBreakTrailing:c(C),htmlFlow:c(M),htmlFlowData:U,htmlText:c(N),htmlTextData:U,image:c(de),label:d,labelText:Fe,lineEnding:j,
link:c(K),listItem:c(),listOrdered:c(),listUnordered:c(),paragraph:c(),referenceString:ut,resourceDestinationString:ce,resourceTitleString:ve,resource:m,setextHeading:c(
H),setextHeadingLineSequence:R,setextHeadingText:O,strong:c(),thematicBreak:c()}};uo(t,(e||{}).mdastExtensions||[]);let n={};return r;function r(D){let w={type:"\
root",children:[],position:void 0},I={stack:[w],tokenStack:[],config:t,enter:a,exit:l,buffer:s,resume:f,data:n},q=[],re=[],$=-1;for(;++$<D.length;)if(re.push(D[$]),
D[$][1].type==="listOrdered"||D[$][1].type==="listUnordered")if(D[$][0]==="enter")q.push(re.length-1);else{let ie=q.pop();o(re,ie)}for(D=re,$=-1;++$<D.length;){
let ie=t[D[$][0]];D[$][0]==="enter"&&t.beforeEnter.length>0&&i(t.beforeEnter,{...I,sliceSerialize:D[$][2].sliceSerialize},D[$][1]),oo.call(ie,D[$][1].type)&&ie[D[$][1].
type].call({...I,sliceSerialize:D[$][2].sliceSerialize},D[$][1]),D[$][0]==="exit"&&t.afterExit.length>0&&i(t.afterExit,{...I,sliceSerialize:D[$][2].sliceSerialize},
D[$][1])}if(I.tokenStack.length>0){let ie=I.tokenStack[I.tokenStack.length-1];(ie[1]||io).call(I,void 0,ie[0])}for(w.position={start:He(D.length>0?D[0][1].start:
{line:1,column:1,offset:0}),end:He(D.length>0?D[D.length-2][1].end:{line:1,column:1,offset:0})},$=-1;++$<t.transforms.length;)w=t.transforms[$](w)||w;return w}function i(D,w,I){
let q=-1;for(;++q<D.length;)D[q].call(w,I)}function o(D,w){let I=D.length-1,q=w-1,re=-1,$=!1,ie,we,St,vt,Tt=[];for(;++q<=I;){let ae=D[q];switch(ae[1].type){case"\
listUnordered":case"listOrdered":case"blockQuote":{ae[0]==="enter"?re++:re--,vt=void 0;break}case"lineEndingBlank":{ae[0]==="enter"&&(ie&&!vt&&!re&&!St&&(St=q),
vt=void 0);break}case"linePrefix":case"listItemValue":case"listItemMarker":case"listItemPrefix":case"listItemPrefixWhitespace":break;default:vt=void 0}if(!re&&ae[0]===
"enter"&&ae[1].type==="listItemPrefix"||re===-1&&ae[0]==="exit"&&(ae[1].type==="listUnordered"||ae[1].type==="listOrdered")){if(ie){let at=q;for(we=void 0;at--;){
let Be=D[at];if(Be[1].type==="lineEnding"||Be[1].type==="lineEndingBlank"){if(Be[0]==="exit")continue;we&&(D[we][1].type="lineEndingBlank",$=!0),Be[1].type="lin\
eEnding",we=at}else if(!(Be[1].type==="linePrefix"||Be[1].type==="blockQuotePrefix"||Be[1].type==="blockQuotePrefixWhitespace"||Be[1].type==="blockQuoteMarker"||
Be[1].type==="listItemIndent"))break}St&&(!we||St<we)&&(ie._spread=!0),ie.end=Object.assign({},we?D[we][1].start:ae[1].end),Tt.push({at:we||q,event:["exit",ie,ae[2]]})}
if(ae[1].type==="listItemPrefix"){let at={type:"listItem",_spread:!1,start:Object.assign({},ae[1].start),end:void 0};ie=at,Tt.push({at:q,event:["enter",at,ae[2]]}),
St=void 0,vt=!0}}}let fi=D.splice(w),Hn=0;for(q=-1;++q<fi.length;){for(;Hn<Tt.length&&Tt[Hn].at===w+q;)D.push(Tt[Hn++].event);D.push(fi[q])}D[w][1]._spread=$}function u(D,w){
return I;function I(q){a.call(this,D(q),q),w&&w.call(this,q)}}function s(){this.stack.push({type:"fragment",children:[]})}function a(D,w,I){this.stack[this.stack.
length-1].children.push(D),this.stack.push(D),this.tokenStack.push([w,I||void 0]),D.position={start:He(w.start),end:void 0}}function c(D){return w;function w(I){
D&&D.call(this,I),l.call(this,I)}}function l(D,w){let I=this.stack.pop(),q=this.tokenStack.pop();if(!q)throw new Error("Cannot close `"+D.type+"` ("+Ue({start:D.
start,end:D.end})+"): it\u2019s not open");q[0].type!==D.type&&(w?w.call(this,D,q[0]):(q[1]||io).call(this,D,q[0])),I.position.end=He(D.end)}function f(){return er(
this.stack.pop())}function h(){this.data.expectingFirstListItemValue=!0}function p(D){if(this.data.expectingFirstListItemValue){let w=this.stack[this.stack.length-
2];w.start=Number.parseInt(this.sliceSerialize(D),10),this.data.expectingFirstListItemValue=void 0}}function x(){let D=this.resume(),w=this.stack[this.stack.length-
1];w.lang=D}function g(){let D=this.resume(),w=this.stack[this.stack.length-1];w.meta=D}function b(){this.data.flowCodeInside||(this.buffer(),this.data.flowCodeInside=
!0)}function F(){let D=this.resume(),w=this.stack[this.stack.length-1];w.value=D.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g,""),this.data.flowCodeInside=void 0}function T(){
let D=this.resume(),w=this.stack[this.stack.length-1];w.value=D.replace(/(\r?\n|\r)$/g,"")}function E(D){let w=this.resume(),I=this.stack[this.stack.length-1];I.
label=w,I.identifier=Ie(this.sliceSerialize(D)).toLowerCase()}function A(){let D=this.resume(),w=this.stack[this.stack.length-1];w.title=D}function B(){let D=this.
resume(),w=this.stack[this.stack.length-1];w.url=D}function y(D){let w=this.stack[this.stack.length-1];if(!w.depth){let I=this.sliceSerialize(D).length;w.depth=
I}}function O(){this.data.setextHeadingSlurpLineEnding=!0}function R(D){let w=this.stack[this.stack.length-1];w.depth=this.sliceSerialize(D).codePointAt(0)===61?
1:2}function H(){this.data.setextHeadingSlurpLineEnding=void 0}function P(D){let I=this.stack[this.stack.length-1].children,q=I[I.length-1];(!q||q.type!=="text")&&
(q=_a(),q.position={start:He(D.start),end:void 0},I.push(q)),this.stack.push(q)}function U(D){let w=this.stack.pop();w.value+=this.sliceSerialize(D),w.position.
end=He(D.end)}function j(D){let w=this.stack[this.stack.length-1];if(this.data.atHardBreak){let I=w.children[w.children.length-1];I.position.end=He(D.end),this.
data.atHardBreak=void 0;return}!this.data.setextHeadingSlurpLineEnding&&t.canContainEols.includes(w.type)&&(P.call(this,D),U.call(this,D))}function C(){this.data.
atHardBreak=!0}function M(){let D=this.resume(),w=this.stack[this.stack.length-1];w.value=D}function N(){let D=this.resume(),w=this.stack[this.stack.length-1];w.
value=D}function V(){let D=this.resume(),w=this.stack[this.stack.length-1];w.value=D}function K(){let D=this.stack[this.stack.length-1];if(this.data.inReference){
let w=this.data.referenceType||"shortcut";D.type+="Reference",D.referenceType=w,delete D.url,delete D.title}else delete D.identifier,delete D.label;this.data.referenceType=
void 0}function de(){let D=this.stack[this.stack.length-1];if(this.data.inReference){let w=this.data.referenceType||"shortcut";D.type+="Reference",D.referenceType=
w,delete D.url,delete D.title}else delete D.identifier,delete D.label;this.data.referenceType=void 0}function Fe(D){let w=this.sliceSerialize(D),I=this.stack[this.
stack.length-2];I.label=to(w),I.identifier=Ie(w).toLowerCase()}function d(){let D=this.stack[this.stack.length-1],w=this.resume(),I=this.stack[this.stack.length-
1];if(this.data.inReference=!0,I.type==="link"){let q=D.children;I.children=q}else I.alt=w}function ce(){let D=this.resume(),w=this.stack[this.stack.length-1];w.
url=D}function ve(){let D=this.resume(),w=this.stack[this.stack.length-1];w.title=D}function m(){this.data.inReference=void 0}function se(){this.data.referenceType=
"collapsed"}function ut(D){let w=this.resume(),I=this.stack[this.stack.length-1];I.label=w,I.identifier=Ie(this.sliceSerialize(D)).toLowerCase(),this.data.referenceType=
"full"}function tn(D){this.data.characterReferenceType=D.type}function nn(D){let w=this.sliceSerialize(D),I=this.data.characterReferenceType,q;I?(q=an(w,I==="ch\
aracterReferenceMarkerNumeric"?10:16),this.data.characterReferenceType=void 0):q=ht(w);let re=this.stack[this.stack.length-1];re.value+=q}function X(D){let w=this.
stack.pop();w.position.end=He(D.end)}function Ct(D){U.call(this,D);let w=this.stack[this.stack.length-1];w.url=this.sliceSerialize(D)}function Te(D){U.call(this,
D);let w=this.stack[this.stack.length-1];w.url="mailto:"+this.sliceSerialize(D)}function st(){return{type:"blockquote",children:[],position:void 0}}function We(){
return{type:"code",lang:null,meta:null,value:"",position:void 0}}function Un(){return{type:"inlineCode",value:"",position:void 0}}function Ta(){return{type:"def\
inition",identifier:"",label:null,title:null,url:"",position:void 0}}function Ba(){return{type:"emphasis",children:[],position:void 0}}function si(){return{type:"\
heading",depth:0,children:[],position:void 0}}function ai(){return{type:"break",position:void 0}}function li(){return{type:"html",value:"",position:void 0}}function La(){
return{type:"image",title:null,url:"",alt:null,position:void 0}}function ci(){return{type:"link",title:null,url:"",children:[],position:void 0}}function pi(D){return{
type:"list",ordered:D.type==="listOrdered",start:null,spread:D._spread,children:[],position:void 0}}function Ia(D){return{type:"listItem",spread:D._spread,checked:null,
children:[],position:void 0}}function Oa(){return{type:"paragraph",children:[],position:void 0}}function qa(){return{type:"strong",children:[],position:void 0}}
function _a(){return{type:"text",value:"",position:void 0}}function Na(){return{type:"thematicBreak",position:void 0}}}function He(e){return{line:e.line,column:e.
column,offset:e.offset}}function uo(e,t){let n=-1;for(;++n<t.length;){let r=t[n];Array.isArray(r)?uo(e,r):Ac(e,r)}}function Ac(e,t){let n;for(n in t)if(oo.call(
t,n))switch(n){case"canContainEols":{let r=t[n];r&&e[n].push(...r);break}case"transforms":{let r=t[n];r&&e[n].push(...r);break}case"afterExit":case"beforeEnter":{
let r=t[n];r&&e[n].push(r);break}case"enter":case"exit":{let r=t[n];r&&Object.assign(e[n],r);break}}}function io(e,t){throw e?new Error("Cannot close `"+e.type+
"` ("+Ue({start:e.start,end:e.end})+"): a different token (`"+t.type+"`, "+Ue({start:t.start,end:t.end})+") is open"):new Error("Cannot close document, a token \
(`"+t.type+"`, "+Ue({start:t.start,end:t.end})+") is still open")}function zt(e){let t=this;t.parser=n;function n(r){return yr(r,{...t.data("settings"),...e,extensions:t.data("micromarkExtensions")||[],mdastExtensions:t.data("\
fromMarkdownExtensions")||[]})}}function Fr(e){if(e)throw e}var wn=Ee(go(),1);function jt(e){if(typeof e!="object"||e===null)return!1;let t=Object.getPrototypeOf(e);return(t===null||t===Object.prototype||Object.getPrototypeOf(t)===null)&&
!(Symbol.toStringTag in e)&&!(Symbol.iterator in e)}function wr(){let e=[],t={run:n,use:r};return t;function n(...i){let o=-1,u=i.pop();if(typeof u!="function")throw new TypeError("Expected function as last argum\
ent, not "+u);s(null,...i);function s(a,...c){let l=e[++o],f=-1;if(a){u(a);return}for(;++f<i.length;)(c[f]===null||c[f]===void 0)&&(c[f]=i[f]);i=c,l?xo(l,s)(...c):
u(null,...c)}}function r(i){if(typeof i!="function")throw new TypeError("Expected `middelware` to be a function, not "+i);return e.push(i),t}}function xo(e,t){let n;
return r;function r(...u){let s=e.length>u.length,a;s&&u.push(i);try{a=e.apply(this,u)}catch(c){let l=c;if(s&&n)throw l;return i(l)}s||(a&&a.then&&typeof a.then==
"function"?a.then(o,i):a instanceof Error?i(a):o(a))}function i(u,...s){n||(n=!0,t(u,...s))}function o(u){i(null,u)}}var mt=class extends Error{constructor(t,n,r){super(),typeof n=="string"&&(r=n,n=void 0);let i="",o={},u=!1;if(n&&("line"in n&&"column"in n?o={place:n}:"start"in
n&&"end"in n?o={place:n}:"type"in n?o={ancestors:[n],place:n.position}:o={...n}),typeof t=="string"?i=t:!o.cause&&t&&(u=!0,i=t.message,o.cause=t),!o.ruleId&&!o.
source&&typeof r=="string"){let a=r.indexOf(":");a===-1?o.ruleId=r:(o.source=r.slice(0,a),o.ruleId=r.slice(a+1))}if(!o.place&&o.ancestors){let a=o.ancestors[o.ancestors.
length-1];a&&(o.place=a.position)}let s=o.place&&"start"in o.place?o.place.start:o.place;this.ancestors=o.ancestors||void 0,this.cause=o.cause||void 0,this.column=
s?s.column:void 0,this.fatal=void 0,this.file="",this.message=i,this.line=s?s.line:void 0,this.name=Ue(o.place)||"1:1",this.place=o.place||void 0,this.reason=this.
message,this.ruleId=o.ruleId||void 0,this.source=o.source||void 0,this.stack=u&&o.cause&&typeof o.cause.stack=="string"?o.cause.stack:"",this.actual=void 0,this.
expected=void 0,this.note=void 0,this.url=void 0}};Object.defineProperties(mt.prototype,{file:{configurable:!0,enumerable:!0,value:"",writable:!0},name:{configurable:!0,
enumerable:!0,value:"",writable:!0},reason:{configurable:!0,enumerable:!0,value:"",writable:!0},message:{configurable:!0,enumerable:!0,value:"",writable:!0},stack:{
configurable:!0,enumerable:!0,value:"",writable:!0},column:{configurable:!0,enumerable:!0,writable:!0},line:{configurable:!0,enumerable:!0,writable:!0},ancestors:{
configurable:!0,enumerable:!0,writable:!0},cause:{configurable:!0,enumerable:!0,writable:!0},fatal:{configurable:!0,enumerable:!0,writable:!0},place:{configurable:!0,
enumerable:!0,writable:!0},ruleId:{configurable:!0,enumerable:!0,writable:!0},source:{configurable:!0,enumerable:!0,writable:!0}});var pe=Ee(rn(),1);var Er=Ee(bo(),1);var Ar=Ee(Fo(),1);function yn(e){return!!(e!==null&&typeof e=="object"&&"href"in e&&e.href&&"protocol"in e&&e.protocol&&e.auth===void 0)}var kr=["history","path","basename","stem","extname","dirname"],$t=class{constructor(t){let n;t?yn(t)?n={path:t}:typeof t=="string"||kc(t)?n={value:t}:n=t:n={},
this.cwd="cwd"in n?"":Er.default.cwd(),this.data={},this.history=[],this.messages=[],this.value,this.map,this.result,this.stored;let r=-1;for(;++r<kr.length;){let o=kr[r];
o in n&&n[o]!==void 0&&n[o]!==null&&(this[o]=o==="history"?[...n[o]]:n[o])}let i;for(i in n)kr.includes(i)||(this[i]=n[i])}get basename(){return typeof this.path==
"string"?pe.default.basename(this.path):void 0}set basename(t){Sr(t,"basename"),Cr(t,"basename"),this.path=pe.default.join(this.dirname||"",t)}get dirname(){return typeof this.
path=="string"?pe.default.dirname(this.path):void 0}set dirname(t){wo(this.basename,"dirname"),this.path=pe.default.join(t||"",this.basename)}get extname(){return typeof this.
path=="string"?pe.default.extname(this.path):void 0}set extname(t){if(Cr(t,"extname"),wo(this.dirname,"extname"),t){if(t.codePointAt(0)!==46)throw new Error("`e\
xtname` must start with `.`");if(t.includes(".",1))throw new Error("`extname` cannot contain multiple dots")}this.path=pe.default.join(this.dirname,this.stem+(t||
""))}get path(){return this.history[this.history.length-1]}set path(t){yn(t)&&(t=(0,Ar.fileURLToPath)(t)),Sr(t,"path"),this.path!==t&&this.history.push(t)}get stem(){
return typeof this.path=="string"?pe.default.basename(this.path,this.extname):void 0}set stem(t){Sr(t,"stem"),Cr(t,"stem"),this.path=pe.default.join(this.dirname||
"",t+(this.extname||""))}fail(t,n,r){let i=this.message(t,n,r);throw i.fatal=!0,i}info(t,n,r){let i=this.message(t,n,r);return i.fatal=void 0,i}message(t,n,r){let i=new mt(
t,n,r);return this.path&&(i.name=this.path+":"+i.name,i.file=this.path),i.fatal=!1,this.messages.push(i),i}toString(t){return this.value===void 0?"":typeof this.
value=="string"?this.value:new TextDecoder(t||void 0).decode(this.value)}};function Cr(e,t){if(e&&e.includes(pe.default.sep))throw new Error("`"+t+"` cannot be \
a path: did not expect `"+pe.default.sep+"`")}function Sr(e,t){if(!e)throw new Error("`"+t+"` cannot be empty")}function wo(e,t){if(!e)throw new Error("Setting \
`"+t+"` requires `path` to be set too")}function kc(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}var Eo=(function(e){let r=this.constructor.prototype,i=r[e],o=function(){return i.apply(o,arguments)};return Object.setPrototypeOf(o,r),o});var Cc={}.hasOwnProperty,Lr=class e extends Eo{constructor(){super("copy"),this.Compiler=void 0,this.Parser=void 0,this.attachers=[],this.compiler=void 0,this.freezeIndex=
-1,this.frozen=void 0,this.namespace={},this.parser=void 0,this.transformers=wr()}copy(){let t=new e,n=-1;for(;++n<this.attachers.length;){let r=this.attachers[n];
t.use(...r)}return t.data((0,wn.default)(!0,{},this.namespace)),t}data(t,n){return typeof t=="string"?arguments.length===2?(Br("data",this.frozen),this.namespace[t]=
n,this):Cc.call(this.namespace,t)&&this.namespace[t]||void 0:t?(Br("data",this.frozen),this.namespace=t,this):this.namespace}freeze(){if(this.frozen)return this;
let t=this;for(;++this.freezeIndex<this.attachers.length;){let[n,...r]=this.attachers[this.freezeIndex];if(r[0]===!1)continue;r[0]===!0&&(r[0]=void 0);let i=n.call(
t,...r);typeof i=="function"&&this.transformers.use(i)}return this.frozen=!0,this.freezeIndex=Number.POSITIVE_INFINITY,this}parse(t){this.freeze();let n=Fn(t),r=this.
parser||this.Parser;return vr("parse",r),r(String(n),n)}process(t,n){let r=this;return this.freeze(),vr("process",this.parser||this.Parser),Tr("process",this.compiler||
this.Compiler),n?i(void 0,n):new Promise(i);function i(o,u){let s=Fn(t),a=r.parse(s);r.run(a,s,function(l,f,h){if(l||!f||!h)return c(l);let p=f,x=r.stringify(p,
h);vc(x)?h.value=x:h.result=x,c(l,h)});function c(l,f){l||!f?u(l):o?o(f):n(void 0,f)}}}processSync(t){let n=!1,r;return this.freeze(),vr("processSync",this.parser||
this.Parser),Tr("processSync",this.compiler||this.Compiler),this.process(t,i),ko("processSync","process",n),r;function i(o,u){n=!0,Fr(o),r=u}}run(t,n,r){Ao(t),this.
freeze();let i=this.transformers;return!r&&typeof n=="function"&&(r=n,n=void 0),r?o(void 0,r):new Promise(o);function o(u,s){let a=Fn(n);i.run(t,a,c);function c(l,f,h){
let p=f||t;l?s(l):u?u(p):r(void 0,p,h)}}}runSync(t,n){let r=!1,i;return this.run(t,n,o),ko("runSync","run",r),i;function o(u,s){Fr(u),i=s,r=!0}}stringify(t,n){this.
freeze();let r=Fn(n),i=this.compiler||this.Compiler;return Tr("stringify",i),Ao(t),i(t,r)}use(t,...n){let r=this.attachers,i=this.namespace;if(Br("use",this.frozen),
t!=null)if(typeof t=="function")a(t,n);else if(typeof t=="object")Array.isArray(t)?s(t):u(t);else throw new TypeError("Expected usable value, not `"+t+"`");return this;
function o(c){if(typeof c=="function")a(c,[]);else if(typeof c=="object")if(Array.isArray(c)){let[l,...f]=c;a(l,f)}else u(c);else throw new TypeError("Expected \
usable value, not `"+c+"`")}function u(c){if(!("plugins"in c)&&!("settings"in c))throw new Error("Expected usable value but received an empty preset, which is p\
robably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither");s(c.plugins),c.settings&&(i.settings=(0,wn.default)(
!0,i.settings,c.settings))}function s(c){let l=-1;if(c!=null)if(Array.isArray(c))for(;++l<c.length;){let f=c[l];o(f)}else throw new TypeError("Expected a list o\
f plugins, not `"+c+"`")}function a(c,l){let f=-1,h=-1;for(;++f<r.length;)if(r[f][0]===c){h=f;break}if(h===-1)r.push([c,...l]);else if(l.length>0){let[p,...x]=l,
g=r[h][1];jt(g)&&jt(p)&&(p=(0,wn.default)(!0,g,p)),r[h]=[c,p,...x]}}}},En=new Lr().freeze();function vr(e,t){if(typeof t!="function")throw new TypeError("Cannot\
 `"+e+"` without `parser`")}function Tr(e,t){if(typeof t!="function")throw new TypeError("Cannot `"+e+"` without `compiler`")}function Br(e,t){if(t)throw new Error(
"Cannot call `"+e+"` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`.")}function Ao(e){if(!jt(e)||
typeof e.type!="string")throw new TypeError("Expected node, got `"+e+"`")}function ko(e,t,n){if(!n)throw new Error("`"+e+"` finished async. Use `"+t+"` instead")}
function Fn(e){return Sc(e)?e:new $t(e)}function Sc(e){return!!(e&&typeof e=="object"&&"message"in e&&"messages"in e)}function vc(e){return typeof e=="string"||
Tc(e)}function Tc(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}function xe(e,t,n){let r=[...e];for(let{start:i,end:o}of t)r.fill(n,i,o+1);return r}var Bc=["attention","autolink","characterReference","codeText","htmlFlow","h\
tmlText","labelEnd","labelStartImage","labelStartLink","definition"],Lc=En().use(zt).data("micromarkExtensions",[{disable:{null:Bc}}]).freeze(),Ic=En().use(zt).
data("micromarkExtensions",[{disable:{null:["htmlText","htmlFlow","list","blockQuote","headingAtx"]}}]).freeze(),Oc=e=>/^(?:\s*(?:>|[-*+] |\d+[.)] )){12}/.test(
e.slice(0,200))?"x":e.slice(0,100),Ut=({position:e},t)=>({start:(e?.start.line??1)-1+t,end:(e?.end.line??1)-1+t}),Co=200,qc=(e,t)=>/^(?:#{1,6}|[-*+]) /.test(e[t]??
"")||new RegExp("^\\p{L}","u").test(e[t]??"")&&!e[t-1]?.trim();function Ht(e){let t={lines:e,headings:[],orderedLists:[],proseLines:[],fences:[]};for(let n=0,r=Co;n<
e.length;){let i=Math.min(n+r,e.length);for(;i<Math.min(e.length,n+10*r)&&!qc(e,i);)i++;let o=Lc.parse([...e.slice(n,i).map(Oc),...i<e.length?["# end"]:[]].join(
`
`));if(i<e.length&&o.children.pop()?.type==="code"){r=4*(i-n);continue}_c(t,o,n),n=i,r=Co}return t.fences.sort((n,r)=>n.start-r.start),t}function _c(e,t,n){for(let i of t.
children)Nc(e,i,n);let r=[t];for(let i=r.pop();i;i=r.pop())if(i.type==="code"&&/```|~~~/.test(e.lines[Ut(i,n).start]??"")&&e.fences.push(Ut(i,n)),"children"in i)
for(let o of i.children)r.push(o)}function Nc(e,t,n){let r=Ut(t,n),i=o=>e.lines[o]??"";if(t.type==="heading"&&r.end-r.start<=1){let o=i(r.start).slice(0,300).replace(
/^\s*#+\s*/,"").replace(/ #+\s*$/,"");e.headings.push({...r,depth:t.depth,text:o})}else if(t.type==="paragraph"||t.type==="heading")for(let o=r.start;o<=r.end;o++)
e.proseLines.push(o);else if(t.type==="list"&&t.ordered){let o=t.children.map(u=>Ut(u,n)).map(u=>({...u,n:Number.parseInt(i(u.start),10)}));e.orderedLists.push(
{...r,items:o})}else if(t.type==="list")for(let o of t.children)e.proseLines.push(Ut(o,n).start)}var So=e=>"value"in e?e.value:"children"in e?e.children.map(So).
join(""):e.type==="break"?" ":"";function qe(e){let t=e.slice(0,1e3).trim();return me(/[*_`[\\&]/.test(t)?So(Ic.parse(t)):t)}var vo=new RegExp(String.raw`^(\s*)(?:[-*+]|\d+[.)]) +\[(${ki})\](\*?) +(\S.*)`),Rc=/^[^\p{L}\d]*(?:task|tâche|tarea|tarefa|aufgabe|задача|任务|タスク|(?=T\d))[\s#]*([A-Z]?\d+(?:[.-]\d+)*[a-z]?)\b[\s*_]*[:：.–—-]*\s*(.*)/iu,
To=/^\**([A-Z]{1,4}-?\d+(?:\.\d+)*|\d+(?:\.\d+)+|\d+(?=\.))[.:]?\**:? +(?:\[\w{1,5}\] +)*/;function An(e,t){let[,,n,,r]=vo.exec(e[t]??"")??[];return r?{line:t+1,
text:r.trim(),isTicked:n?.toLowerCase()==="x"}:void 0}function Ir(e,t,n,r,i=""){let o=t.slice(n,r+1).flatMap((a,c)=>{let l=vo.exec(a.slice(0,300))?.[1]?.length;
return l===void 0?[]:{start:n+c,indent:l}}),u=o.reduce((a,{indent:c})=>Math.min(a,c),99),s=o.filter(({indent:a})=>a<u+2);return s.map(({start:a},c)=>{let l=Math.
min((s[c+1]?.start??r+1)-1,Ae(e,a,6)),f=An(t,a)?.text.slice(0,400)??"",[h="",p]=To.exec(f)??[],x=i?`${i}.${c+1}`:p??String(c+1),g=Zn([f.slice(h.length).replace(
/^(\**)task(?: [\w.]+)?:(\** *)/i,(F,T,E)=>E.includes("*")?"":T)],0,0),b=i.split(".").length<3?Ir(e,t,a+1,l,x):[];return{n:x,title:g,start:a,end:l,...b.length>0&&
{steps:b}}})}function Bo(e,t){let n=xe(e.lines,e.fences,""),r=e.headings.flatMap(({text:l,start:f,depth:h})=>{let[,p,x]=Rc.exec(l)??[];return p?{n:p,title:x||l,
start:f,depth:h,end:Ae(e,f,h)}:[]}),i=r.filter(({depth:l})=>l===r[0]?.depth),o=i.length?sn(e).flatMap(({steps:l})=>l):[],u=i.map(({depth:l,...f})=>{let h=Ir(e,n,
f.start+1,f.end,f.n),p=o.filter(({start:g})=>g>f.start&&g<=f.end),x=h.length?h:p.map((g,b)=>({...g,n:`${f.n}.${b+1}`,end:Math.min(g.end,f.end)}));return x.length?
{...f,steps:x.map((g,b)=>({...g,end:(x[b+1]?.start??f.end+1)-1}))}:f}),s=Ir(e,n,0,n.length-1),a=s.filter(({start:l})=>To.test(An(n,l)?.text??"")).length*2>s.length,
c=new Set(s.map(({n:l})=>l)).size===s.length;return[{strategy:"task-headings",steps:u,score:120},{strategy:"checklist",steps:c?s:s.map((l,f)=>({...l,n:String(f+
1)})),score:t||a?115:0}].filter(({score:l})=>l)}var ea=Ee(Js(),1),Zs=()=>({}),Xh={engines:{js:Zs,javascript:Zs}};function Nn(e){let t=/^---[a-z]*\s*$/i.test(e[0]??"")?e.findIndex((s,a)=>a>0&&/^---\s*$/.test(s)):
-1,n=e.slice(0,t+1),r=e[0]?.trim()==="---"&&!n.some(s=>/^[\w-]+ *:/.test(s))&&n.some(s=>/^#{1,6} /.test(s));if(t<0||r)return{length:0};let i,o;try{({name:i,arguments:o}=
(0,ea.default)(n.join(`
`),Xh).data)}catch{i=n.find(s=>s.startsWith("name:"))?.slice(5).trim().replace(/^(["'])(.*)\1$/,"$2")}let u=[o].flat().flatMap(s=>typeof s=="string"?s.split(/\s+/):
[]);return{length:n.length,arguments:u.length?u:void 0,name:typeof i=="string"&&i.trim()?i.trim():void 0}}var Kr=e=>({...e,kind:e.isSignOff||e.default===void 0&&!e.options.length?"critical":"routine"});var ta=/approv|sign(?:s|ed)?[- ]?off|authori[sz]|go-ahead|承認|批准|승인/i;var Se=/^\s*(?:[-*+]|\d{1,2}[.)]|[a-d][.)])\s+(.*)/i,Jh=/^\s*(?:#|[-*+] |\d+[.)] |\||<|\*\*|$)/,Zh=/(?:"[^"]{0,400}"(?<![.!]")|“[^”]{0,400}”(?<![.!]”)|\b(?:e\.g|i\.e|etc|vs)\.|[^.。!]|[.!](?!["”]?(?:\s|$)))*(?:[.。!]["”]?|$)/g,
Qr=(e="")=>e.length-e.trimStart().length,na=e=>e.slice(0,1e3).replace(/[*_]{2}/g,"").replace(/^\s*(?:(?:#+|[-*+>]|\d+[.)]|\[[ x]\])\s+)*/i,"");function ra(e,t){
let n=[],r=[];for(let i=0,o=0;i<e.length;i=++o){let u=e[i]??"";if(!u.trim())continue;let s=/^\s*(?:#|\*\*[^*]+\*\*:?\s*$)/.test(u);for(;!s&&o-i<8&&!Jh.test(e[o+
1]??"")&&/^\s*>/.test(u)===/^\s*>/.test(e[o+1]??"");)o++;let a=e.slice(i,o+1).map(na).join(" "),c=s?-2:Se.test(u)?Qr(u):Qr(u)-1;for(;(r.at(-1)?.indent??-3)>=c;)
r.pop();let l=r.map(({text:h})=>h).join(`
`);if(i>0&&(s||/[:：]\s*$/.test(a))&&r.push({text:a,indent:c}),!t(a))continue;let f=a.match(Zh)?.map(h=>h.trim()).filter(Boolean)??[];f.forEach((h,p)=>{let x=p===
f.length-1&&/[:：]\s*$/.test(h)?ed(e,o+1,Se.test(u)?c:-1):[];n.push({text:[h,x.join("; ")].join(" ").trim(),own:h,rest:f.slice(p).join(" "),at:i,end:o,over:l,before:f[p-
1]??""})})}return n}function ed(e,t,n){let r=e.slice(t,t+14),i=r.findIndex(s=>s.trim()),o=s=>Se.test(s)&&Qr(s)>n||/^\s*[>"“]/.test(s),u=r.slice(i).findIndex((s,a)=>!o(
s)&&!(a>0&&/^\s{2,}\S/.test(s)&&!Se.test(s)));return i<0?[]:r.slice(i,u<0?void 0:i+u).map(na).filter(Boolean)}var De=String.raw`(?:the |your |a |an )?(?:users?|human(?: partner)?|person|developer|author|operator|owner|requester|maintainer|reviewer|lead|dba|stakeholders?|them|me)\b`,
ia="(?:approval|confirmation|consent|permission|sign[- ]?off|go-ahead|authori[sz]ation)",oa=(...e)=>new RegExp(e.join("|"),"i"),Rn=oa(String.raw`\b(?:ask|prompt|interview|consult|poll|quiz) ${De}`,
String.raw`(?<!\b(?:they|users?|you|we|people) )\bask(?:ing)?(?::|\s*$| ["“]| (?:for|whether|if|which|what|how|where|who|when|about|before|to|these|only|one|once|first|clarifying|follow-up|(?:a|any|the|targeted|\d\S*) (?:\S+ )?questions?)\b)`,
"AskUserQuestion|ask_?user|request_user_input",String.raw`\b(?:confirm|check|clarify|verify|discuss|agree|raise|align)\b[^.]{0,40} with ${De}`,String.raw`\b(?:get|obtain|request|seek|require|requires|need|needs|await|wait for|pause for|without)\b[^.]{0,30}\b${ia}`,
String.raw`\b(?:let|have) ${De} (?:choose|pick|select|decide|confirm|approve|review)`,String.raw`\b(?:until|unless|must) ${De} (?:has |have )?(?:explicitly )?(?:approve|confirm|sign|agree)`,
String.raw`\b(?:present|show)\b[^.]{0,60} for (?:\S+ )?(?:approval|confirmation|sign[- ]?off)`,String.raw`^\W*(?:offer\b|(?:would you like|do you want|should i|shall i|want me to)\b.*\?)|\((?:y|yes)/(?:n|no)\)|\[y/n\]`,
String.raw`\b${De} (?:must|should|needs? to|has to|will|to) (?:explicitly |first )?(?:approve|confirm|sign|choose|pick|select|decide|answer|review and)`,String.
raw`\b(?:only (?:if|after|once|when)|once) ${De}(?:['’]s)? (?:has |have )?(?:explicitly )?(?:approv|confirm|sign|agree|selects|picks|chooses)`,String.raw`^\W*(?:(?:then|first|always|and) )?(?:ask|prompt for|confirm (?:before|whether|which)|clarify)\b(?! (?:yourself|claude|the (?:model|agent|sub)))|, (?:then |stop and )?ask\b|\b(?:and|or|then) ask\b`,
String.raw`\b(?:get|gather|collect|request|elicit)\b[^.]{0,50} from ${De}|\b(?:get|gather|request|ask for) (?:\w+ )?feedback|\bget ${De}['’]s`,String.raw`^\W*(?:present|offer|give)\b[^.]{0,40}\b(?:options|choices)\b|(?:\band|\bthen|,) offer to\b|\bmust be (?:approved|confirmed|signed off) by ${De}`,
String.raw`\((?:after|on|with|upon|needs?|requires?) (?:\w+ )?${ia}\)|\bconfirm (?:that )?${De} wants|^\W*(?:suggest|say|propose|prompt)\W+["“][^"”]*\?|^["“][^"”]*\?\s*["”]$`,
"aprova[\xE7c][\xE3a]o|aprobaci[\xF3o]n|\uD655\uC778 ?\uBC1B|\u7B49.{0,4}(?:\u51B3\u5B9A|\u6279\u51C6)","\u8BE2\u95EE|\u8A62\u554F|\u63D0\u95EE|\u95EE\u7528\u6237|\u5C31\u95EE|\u8BF7\u7528\u6237|\u8BA9\u7528\u6237(?:\u9009\u62E9|\u786E\u8BA4)|[\u5411\u4E0E\u548C\u8DDF]\u7528\u6237\u786E\u8BA4|\u7B49\u5F85.{0,12}\u786E\u8BA4\
|\u7528\u6237\u786E\u8BA4|\u5F81\u6C42|\u30E6\u30FC\u30B6\u30FC[\u306B\u3068].{0,30}(?:\u78BA\u8A8D|\u8CEA\u554F|\u5C0B\u306D|\u805E|\u9078|\u76F8\u8AC7)|\u627F\u8A8D\u3092(?:\u5F97|\u6C42|\u5F85)|\uC0AC\uC6A9\uC790\uC5D0\uAC8C.{0,20}(?:\uD655\uC778|\uC9C8\uBB38|\uBB3C\uC5B4|\uC694\uCCAD)|\uC2B9\uC778\uC744",
String.raw`\b(?:demande[rz]? (?:à l|si|confirmation|quel|des? |l[ea] )|attend(?:re|s|ez) (?:la |sa )?(?:validation|confirmation|réponse)|pregunt[ae]r? (?:al|si|qué|cu)|pergunt[ae]r? (?:ao|se|qual)|pe[dç](?:ir|e|a) confirma|frage? (?:den|nach|ob)|chied(?:i|ere) (?:all|se|conferma))|спроси|уточни|запроси подтвержд`),
nd=oa(String.raw`\b(?:wait|pause|stop)\b[^.]{0,20} for [^.]{0,20}(?:${De}|answers?\b|response|reply|input|feedback|selection|choice)`),rd=/\b(?:do not|don['’]t|never|without|no need to|not|avoid|instead of|rather than|skip)\s+(?:\w+\s+){0,2}(?:ask|prompt|wait|paus|request|confirm with|us(?:e|ing) `?AskUser)|ask yourself|\bno\b[^.]{0,20}(?:approval|confirmation)|不要询问|无需/i,
ua=/\b(?:not|don['’]t|never)\b[^.]{0,60}\b(?:without|until|unless)\b/i,id=/confirmation|consent|permission|(?:to|must|user|human) confirms?|confirm\b.{0,40}\b(?:before|with)|确认|確認[をす]|confirma|aprova|aprobaci|attend\w+ (?:la |sa )?validation|확인 ?받|whether to (?:commit|push|merge|delete|deploy|publish)/i,
od=/^\W*(?:if|when|unless|otherwise|in case|where|optionally|si|se|wenn|falls|если)\b|\b(?:if|when|unless) (?:not|there|it|any|multiple|unclear|needed|necessary|in doubt|ambiguous|missing|unsure|no|more|the \w+ (?:is|are|has))\b|如果|若|場合|경우/i,
ud=[/\bdefaults?(?: is| to| =|:|=|：)\s*(`[^`]+`|"[^"]+"|[^\s,;)][^,;)]{0,60}?)(?:[,;)]|\.(?:\s|$)|\s+(?:if|when|unless)\b|\s*$)/i,/\(default (`[^`]+`|[^)]{1,40})\)/i,
/(?:默认|デフォルト)[:：为是は]?\s*([^\s，。）)]+)/],Xr=/\s*[([](?:the )?(?:default|recommended)[)\]]/i,sd=/\b(?:from|by|with|ask|asking|prompt) (?:the |a |an |each )?(?:[\w-]+ ){0,2}(?:sub-?agents?|agents?|model|llm|oracle)\b/i,
ad=4;function Jr(e,t){let n=[],r=s=>Rn.test(s)||nd.test(s),i=e.findIndex((s,a)=>a>0&&s.trim()),o=Number.NEGATIVE_INFINITY,u="";for(let s of ra(e,r)){let{own:a,at:c,
end:l}=s;if(!r(a)||!ld(a))continue;let f=Rn.test(a),h=!s.before&&(c===0||c===i&&!Se.test(e[0]??"")),p=pd(s,e.slice(l+1,l+12),t+c,h),x=n.at(-1),g=x&&(!f||o===0||
c===o||u.includes(a)||c-o<=ad&&/\b(?:wait|until|without|once|after)\b/i.test(a));!x||!g?n.push(p):n[n.length-1]=cd(x,p,f&&o===0),(!g||o===0)&&(u=s.text),o=c||(e.
length>1&&!Se.test(e[0]??"")?0:.5)}return n}function ld(e){if(sd.test(e)&&!/\b(?:user|human)\b/i.test(e))return!1;if(ua.test(e))return!0;let[t="",n]=e.split(/\bwithout\b/i);
return!rd.test(e)&&(n===void 0||Rn.test(t))}function cd(e,t,n){let[r,i]=n?[t,e]:[e,t];return Kr({...r,isFirst:e.isFirst,isSignOff:r.isSignOff||i.isSignOff&&r.default===
void 0})}function pd({text:e,own:t,rest:n,over:r,before:i},o,u,s){let a=/\b(?:if|when)\W*$/i.test(t)?[]:fd(n,o),c=a.length?a:hd(t),l=o.find(g=>g.trim())??"",h=[
n,Rn.test(l)?"":l.slice(0,300).replace(/[*_]{2}/g,"")].flatMap(g=>ud.flatMap(b=>b.exec(g)?.[1]??[]))[0],p=c.find(g=>Xr.test(g))?.split(Xr)[0]??/(\S+) \((?:the )?default\)/i.
exec(n)?.[1],x=(h??p)?.replace(/^["']|["']$/g,"");return Kr({text:ct(qe(/^if (?:not|so)\b/i.test(e)?`${i} ${e}`:e),600),isFirst:s||void 0,line:u,isSignOff:ta.test(
t)||id.test(t)&&x===void 0,isConditional:od.test(t.replace(/\bask(?: \w+){0,2} if\b(?!\W*$)/i,"ask"))||/\b(?:if|when)\W*$/i.test(t)||/^\W*(?:if|when|unless|otherwise|optional|option \w+|in case|on (?:failure|error))\b/im.
test(r)||ua.test(t)&&!/\b(?:proceed|continue|start|go on|move on|until)\b/i.test(t),default:x&&qe(x),options:c.map(g=>ct(qe(g.replace(Xr,"")),80))})}function fd(e,t){
let n=t.findIndex(u=>Se.test(u)),r=[e,...t.slice(0,Math.max(0,n))].join(" ");if(n<0||n>4||!/[:：?？]\W*$/.test(r)||!/which|whether|choose|pick|select|option|want|prefer|one of|\?/i.
test(r))return[];let i=t.findIndex((u,s)=>s>n&&!Se.test(u)),o=t.slice(n,i<0?void 0:i).map(u=>Se.exec(u.slice(0,300))?.[1]??"");return o.length>1&&!o.some(u=>/[?？]\W*$/.
test(u))?o:[]}function hd(e){let t=/(?:[:(—]|\bwhether to\b|\bbetween\b|\b(?:use|wants?|prefers?)\b)\s*([^:()—]{1,100}? or [^.?:;]{1,60})/i.exec(e)?.[1];return t?
t.replace(/\s*\(default\b[^)].*|\)(?<!default\)).*/i,"").split(/,? or |, /).map(n=>n.trim()).filter(Boolean):/\bask (?:\w+ ){0,2}(?:whether|if)\b|^\W*(?:offer|would you like|do you want|should i|shall i)\b|y(?:es)?\/no?\b/i.
test(e)?["yes","no"]:[]}var dd=/\b(?:mandatory|required|must|hard gate|hitl|blocking)\b|obligatoire|obligatori|obrigatóri|pflicht|обязательн|必须|必須|필수/i,md=/\b(?:MANDATORY|REQUIRED|NON-NEGOTIABLE|HARD[- ]GATE|[Yy]ou MUST|DO NOT (?:START|PROCEED|CONTINUE))\b/,
sa=/\b(?:do not|don['’]t|never|cannot|can['’]t|must not) (?:be )?skip(?:ped)?(?: (?:this|it)\b|\s*(?:[.)!*]|$))|\b(?:step|phase|this) is (?:mandatory|required|not optional)|^\W*(?:mandatory|required)\W*(?:[.:]\**\s|$|before)|do not proceed (?:without|until)|不[可得能要]跳过|スキップ(?:禁止|しない)/im,
gd=/\boptional\b|not (?:mandatory|required)|\b(?:if|when|as) required\b|\brequired \w+s\b/i;function aa(e,t){return sa.test(e)?!0:gd.test(e)?!1:dd.test(e)||md.test(
t.replace(/NOT (?:REQUIRED|MANDATORY)/g,""))||sa.test(t)}var Zt="([a-z0-9][\\w-]{0,60}(?::[a-z][\\w-]{0,60})?)",Mn="\\b(?:use|using|invoke|invoking|run|call|load\
|apply|follow|execute|trigger|delegate to|hand off to|via)",Pn='[`*"]{0,3}',xd=[`${Mn} (?:the )?${Pn}/?${Zt}${Pn} (?:sub-?)?skill\\b`,`${Mn} (?:the )?(?:sub-?)?\
skill:? (?:[\`*"]{1,3}/?|/|(?=\\w+-\\w))${Zt}`,`${Mn} (?:the )?${Pn}/${Zt}(?![\\w/.:-]*[/.]\\w)`,`\\b(?:sub-skill\\W{0,6}use|${Mn.slice(2)}) ${Pn}([a-z][\\w-]{0,\
60}:[a-z]\\w{0,30}-[\\w-]{1,60})`,`\\bSkill\\((?:skill[:=] ?)?["']?${Zt}`,`\\]\\(\\.\\./${Zt}/SKILL\\.md\\)`].map(e=>new RegExp(e,"gi")),Dd=/^(?:this|that|a|an|the|same|other|another|any|each|appropriate|relevant|right|following|next|new|your|which|tool|tmp)$/i;
function la(e){let t=i=>/\b(?:not|never|don['’]t)\W{1,4}$/i.test(e.slice(Math.max(0,i-12),i)),r=xd.flatMap(i=>[...e.matchAll(i)]).filter(({index:i})=>!t(i)).sort(
(i,o)=>i.index-o.index).flatMap(([,i])=>i&&!Dd.test(i)?i:[]);return[...new Set(r)]}function ca(e){let t=new Map;for(let n of e.headings){let r=ge(n.text);if(!r)continue;let i=[...t].findLast(([,s])=>s.at(-1)?.word===r.word),o=r.word&&i&&!t.has(
`${n.depth} ${r.word}`)&&i[1].at(-1)?.rank===r.rank-1,u=o&&i[0]||`${n.depth} ${r.word}`;o&&t.set(`${n.depth} ${r.word}`,i[1]),t.has(u)||t.set(u,[]),t.get(u)?.push(
{...n,...r})}return[...new Set(t.values())].flatMap(un).flatMap(n=>{let[r]=n;if(!r)return[];let i=bd(n,r,ze(e,r.start,r.depth)),o=n.map(({n:u,rest:s,text:a,start:c,
depth:l})=>({n:u,title:s||a,start:c,end:Ae(e,c,l)}));return i?{strategy:r.word?"step-headings":"numbered-headings",score:i,steps:ft(o)}:[]})}function bd(e,t,n){
let r=n.filter(({depth:s})=>s>1);if(r.some(({text:s})=>pt.test(s)))return 0;if(t.word)return 100-t.depth;let i=ke(r[0]?.text),o=e.filter(({rest:s})=>Pe(s)).length/
e.length;if(i==="procedure")return 75-t.depth;if(i==="reference"||t.rank>1)return 0;let u=t.rank===0||/^\W*(?:report|summary|wrap|output|final)/i.test(e.at(-1)?.
rest??"");return o>=.5||u&&o>0?65-t.depth:!r.length&&!e.some(({rest:s})=>vi(s))?40:0}var yd=/^\W*(?:report|summar|wrap|finish|hand ?off|commit|push|verify|done|after|present|deliver|clean ?up)/i;
function pa(e){let t=e.headings.filter(({depth:s})=>s===2),n=t.findIndex(({text:s})=>Pe(s)||/^\W*pre-?flight/i.test(s)),r=t.findLastIndex(({text:s})=>yd.test(s)),
i=n<0?[]:t.slice(n,r+1),o=i.slice(1,-1);return!o.length||o.filter(({text:s})=>Pe(s)&&!ke(s)).length<.7*o.length?[]:[{strategy:"order-headings",score:24,steps:i.
map(({text:s,start:a},c)=>({n:String(c+1),title:s,start:a,end:Ae(e,a,2)}))}]}var Fd=/^\s*<(step|phase)(?:[_-]?(\d[\da-z.]*))?(\s[^>]*)?>(.*)/i,wd=/<\/(step|phase)(?:[_-]?\d[\da-z.]*)?>/i,Zr=(e,t)=>new RegExp(`\\b(?:${t})\\s*=\\s*(?:"([^"]*\
)"|'([^']*)')`,"i").exec(e)?.slice(1).find(Boolean);function fa({lines:e,fences:t}){let n=xe(e,t,""),r=[],i,o;return n.forEach((u,s)=>{let[,a,c,l="",f=""]=Fd.exec(
u.slice(0,600))??[];if(i??=a?.toLowerCase(),a&&a.toLowerCase()===i){o&&(o.end=s-1);let h=[f,...n.slice(s+1,s+4)].map(g=>g.slice(0,300).replace(/<[^>]*>|^[\s#]+/g,
"")).find(Boolean),p=c??Zr(l,"n|number|num|order")??Zr(l,"id")?.match(/^\d\w*$/)?.[0]??String(r.length+1),x=Zr(l,"name|title|goal")??h??`Step ${p}`;o={n:p,title:x,
start:s,end:e.length-1},r.push(o)}o&&wd.exec(u)?.[1]?.toLowerCase()===i&&(o.end=s,o=void 0)}),[{strategy:"step-tags",score:110,steps:r}]}var Ed=3;function da(e,{isPlan:t=!1,workflow:n}={}){let r=Ht(e);for(let g=0;g<Ed;g++){let b=kd(r);if(!b)break;r=Ht(r.lines.with(b.start,""))}let i=[...Bo(r,t),...[
fa,ca,sn,Li,pa].flatMap(g=>g(r))].filter(({steps:g})=>g.length>0),o=g=>be(g.steps)>1?g.score+Math.min(g.steps.length,50)/100:g.score/1e3,u=i.filter(({score:g})=>g!==
It),[s]=u.toSorted((g,b)=>o(b)-o(g)),a=s?Ad(r,s,u):[],c=n&&a[n-1]?.candidate||s,l=n?a.filter(({candidate:g})=>g!==c).map(({section:g})=>g):[],f=xe(e,[...c?.steps??
[],...l],void 0),h=({steps:g,strategy:b})=>b!==c?.strategy&&g.length===c?.steps.length&&g.every(({start:F,end:T})=>T-F<2&&T<(c.steps[0]?.start??0)),p=({steps:g})=>(g[0]?.
start??0)<(c?.steps[0]?.start??0),x=i.filter(g=>g.score!==It||p(g)).filter(g=>g!==c&&g.strategy!=="order-headings"&&!h(g)&&(g.steps.length>1||g.score>90)).flatMap(
({steps:g})=>{let b=g.filter(({start:F})=>f[F]!==void 0);return b[0]?{start:b[0].start,end:b.at(-1)?.end??0}:[]});return{outline:r,procedure:c,workflows:a.map(({
title:g})=>g),strays:x,others:l}}var be=e=>e.reduce((t,n)=>t+(n.steps?.length??1),0);function Ad(e,t,n){let r=n.flatMap(s=>{let[a]=s.steps;if(!a||s.strategy!==t.
strategy||s.steps.length<2||Number.parseFloat(a.n)>1)return[];let c=e.headings.find(({start:f})=>f===a.start),l=ze(e,a.start,c?.depth).find(({text:f})=>!/^\W*(?:steps|process|procedure|instructions)\W*$/i.
test(f));return l&&l.depth>1?{candidate:s,over:l}:[]}),i=r.find(({candidate:s})=>s===t)?.over.depth,o=s=>t.strategy!=="ordered-list"||/work ?flow|\b(?:flow|mode|scenario|option|path|case)\b/i.
test(s),u=r.filter(({over:s},a)=>s.depth===i&&o(s.text)&&r.findIndex(c=>c.over===s)===a);return u.length<2||!u.some(({candidate:s})=>s===t)?[]:u.map(({candidate:s,
over:a})=>({title:qe(a.text),candidate:s,section:{start:a.start,end:Ae(e,a.start,a.depth)}}))}var ha=(e="")=>/`{3,}|~{3,}/.exec(e)?.[0]??"";function kd({lines:e,
fences:t,headings:n}){let r=({start:c,end:l})=>l===c||!/^[\s>]*(?:`{3,}|~{3,})\s*$/.test(e[l]??""),i=t.at(-1),o=i&&r(i)&&e.slice(i.end+1).every(c=>!c.trim())?i:
void 0,u=n.flatMap(({text:c,depth:l,start:f})=>{let h=ge(c);return h?{...h,depth:l,start:f}:[]}),s=new Set(u.map(({depth:c,rank:l})=>`${c} ${l}`)),a=({start:c,end:l})=>{
let f=e.slice(c+1,l),p=o||f.some(x=>ha(x)===ha(e[c])&&/^\s*[`~]+\w/.test(x))?u.findLast(x=>x.start<c):void 0;return!p||s.has(`${p.depth} ${p.rank+1}`)?!1:f.some(
x=>x.startsWith(`${"#".repeat(p.depth)} `)&&ge(x.slice(p.depth,300))?.rank===p.rank+1)};return t.slice(0,2e3).find(a)??o}function ei(e,t,n={}){let{lines:r,front:i,body:o}=ma(e),u=n.isPlan||/^(?:tasks?|todo|plan)$|[-_]plan$/i.test(t.replace(/\.md$/,"")),{outline:s,procedure:a,workflows:c,
strays:l,others:f}=da(o,{...n,isPlan:n.isPlan||u&&!i.length}),h=a?.steps??[];if(be(h)>1e3)throw new Error(`it has ${be(h)} steps, over ${lt()}`);let p=me(i.name??
t);if(!a||be(h)<2){let A=h.length?"it has only one step":"it has no procedure: no step headings, step tags or list of steps";return{skill:p,strategy:"none",steps:[],
reason:A,shared:"",arguments:i.arguments}}let x=xe(o,s.fences,""),g=new Map,b=Jr(xe(x,[...h,...f],""),1).filter(({text:A})=>Cd.test(A)),F=h.map(A=>ri(A,r,x,g,b)),
T=xe(r,[...h,...f],void 0).slice(i.length).filter(A=>A!==void 0),E=[...new Map(l.map(A=>[A.start,A])).values()].map(({start:A,end:B})=>`Lines ${A+1}-${B+1} look\
 like steps, and are in none: ${Bt(qe(r[A]?.replace(/^[\s#*+-]+/,"")??""))}`);return{skill:p,strategy:a.strategy,steps:F,shared:T.join(`
`).trim(),arguments:i.arguments,...E.length>0&&{gaps:E},...c.length>0&&{workflows:c}}}var Cd=/\b(?:after|before|between|at|for) (?:each|every) (?:step|phase|stage)\b|between (?:steps|phases)/i;
function ma(e){let t=Me(e).split(`
`),n=Nn(t);return{lines:t,front:n,body:vd(t.map(Sd)).fill("",0,n.length)}}function ti(e,t){let{lines:n,front:r,body:i}=ma(e),{headings:o,fences:u}=Ht(i),s=o[0]?.
text??t,a={n:"1",title:ge(s)?.rest||s,start:o[0]?.start??r.length,end:n.length-1};return{...ri(a,n,xe(i,u,""),new Map,[]),text:n.join(`
`).trim()}}function ni(e,t){let n=Ai(t.replace(/[_/.]/g," ")).replace(/-+/g,"-").slice(0,60).replace(/^-|-$/g,"");return[`step-${e.toLowerCase().replace("\u2013",
"-").replace(/[^\w.-]/g,"")}`,n].filter(Boolean).join("-")}var Sd=e=>bi(e).replace(/[\u00a0\u202f\u3000]/g," ").replace(/[\u200b\ufeff]/g,"");function vd(e){let t=[
...e],n;return e.forEach((r,i)=>{r.startsWith("<!--")&&(n??=i),!(n===void 0||!r.includes("-->"))&&(t.fill("",n,i+1),n=void 0)}),t}function ri({n:e,title:t,start:n,
end:r,steps:i},o,u,s,a){let c=r;for(;c>n&&/^\s*(?:---+)?\s*$/.test(o[c]??"");)c--;let l=ct(qe(t).replace(/^[*_]+|[*_:：.\s]+$/g,""),200)||`Step ${e}`,f=ni(e,l),
h=(s.get(f)??0)+1;s.set(f,h);let p=i?.[0]?.start??c+1,x=u.slice(n,p),g=x.map(b=>b.slice(0,2e3)).join(`
`);return{n:me(e),title:l,slug:h>1?`${f}-${h}`:f,lines:[n+1,c+1],mandatory:aa(l,g),gates:[...Jr(x,n+1),...i?[]:a],invokes:la(g),text:o.slice(n,p).join(`
`),box:An(o,n),steps:i?.map(b=>ri(b,o,u,s,a))}}var ga=/(@?)((?:\$?\{[\w-]+\}|[\w.~/-])+\.md)\b/g,Td=/\b(?:follow|open|read|load|execute|run|proceed|continue|go|see|next\w*|start|begin)\b/i,Bd=/\bfollow|\bexecute|\bfor (?:the )?(?:\w+ )?(?:instructions|steps|procedure|workflow|process)\b/i,
ba=/(?:^|\/)(?:(?:step|phase)[-_]?\d[^/]*|(?:steps|phases)[^/]*\/[^/]*\d[^/]*)\.md$/i,Ld=/(?:^|[/_.-])(?:workflows?|steps|procedure|process|instructions)(?:\/[^/]+|[-_][^/]*)?\.md$/i,
xa=100;function Da(e,t){let n=e.split(`
`).flatMap(r=>[...r.includes(".md")?r.slice(0,2e3).matchAll(ga):[]].flatMap(([,i,o=""])=>{let u=t||!!i||Td.test(r.replace(ga,""));return ba.test(o)||u&&(Ld.test(
o)||t&&(i||Bd.test(r)))?o:[]}));return[...new Set(n)]}function ya(e,t,n,r={}){let i=new Set([e]),o=new Set,u=new Set,s=[],a=ei(n.read(e),t,r);if(r.isPlan||a.strategy===
"task-headings"||a.strategy==="checklist")return a;let c=a.workflows;function l(b,F,T,E){return Da(b,T).flatMap(A=>{let B=n.find(A,F);return B?E.includes(B)&&B!==
F&&o.add(`Cycle, not followed again: ${Ye(F)} \u2192 ${Ye(B)}.`):u.add(`${Ye(F)} leads to ${me(A)}, which is missing, or outside the skill and the project.`),B&&
!i.has(B)?B:[]})}function f(b,F){if(i.has(b))return[];if(i.add(b).size>xa)throw new Error(`it leads to over the limit of ${xa} files`);let T=n.read(b),E=[...F,b];
if(ba.test(b.replaceAll("\\","/"))){let y={...ti(T,Ye(b)),file:b};return[y,...l(y.text,b,!1,E).flatMap(O=>f(O,E))]}let A=ei(T,Ye(b),c?{}:r);c??=A.workflows;let B=h(
{...A,steps:A.steps.map(y=>({...y,file:b}))},b,E);B.length&&s.push(A.steps.length?A.shared:Me(T));for(let y of A.gaps??[])u.add(`In ${Ye(b)}: ${y}`);return B}function h(b,F,T){
let E=(y,O)=>l(y,F,O,T).flatMap(R=>f(R,T));if(!b.steps.length)return E(Me(n.read(F)),!0);let A=b.steps.filter(({text:y})=>Da(y,!1).length).length>1;return[...b.
steps.flatMap(y=>{if(!A)return[y,...E(y.text,!1)];let O=l(y.text,F,!1,T).map(R=>i.add(R)&&ti(n.read(R),""));return{...y,text:Wn(y.text,...O.map(({text:R})=>R)),
gates:[y,...O].flatMap(({gates:R})=>R)}}),...E(b.shared,!1)]}let p=h(a,e,[e]),x={...a,workflows:c,notes:[...o],gaps:[...a.gaps??[],...u]};if(be(p)<2)return{...x,
reason:[a.reason,...u].join(". ").replace(/\.$/,"")};if(be(p)>1e3)throw new Error(`it has ${be(p)} steps, over ${lt()}`);let g=new Set(p.map(({n:b})=>b)).size===
p.length||p.length===a.steps.length;return{...x,reason:void 0,strategy:a.steps.length?a.strategy:"linked-files",steps:g?p:p.map((b,F)=>({...b,n:String(F+1),slug:ni(
String(F+1),b.title)})),shared:Wn(a.steps.length?a.shared:Me(n.read(e)),...s)}}var Fa={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},Id=e=>e?.code??/\bE[A-Z]{3,}$/.exec(Lt(e))?.[0];function wa(e){let t=Id(e)??"";return Fa[t]?`${t}: ${Fa[t]}`:Lt(e)}var fe=Ee(Gn(),1),z=Ee(rn(),1),ka=Ee(Aa(),1);var jn=2;function ot(e){try{return e()}catch{return}}var zn=e=>ot(()=>(0,fe.statSync)(e).isFile())===!0,Nd=e=>ot(()=>(0,fe.readdirSync)(e).sort())??[],Ca=e=>ot(
()=>JSON.parse((0,fe.readFileSync)(e,"utf8"))),$n=e=>/^skill\.md$/i.test((0,z.basename)(e))?(0,z.basename)((0,z.dirname)(e)):(0,z.basename)(e).replace(/\.md$/i,
"");function oi(e,t=[]){return zn((0,z.join)(e,"SKILL.md"))?[{path:(0,z.join)(e,"SKILL.md"),names:[(0,z.basename)(e),t.join(":")]}]:zn(e)?e.endsWith(".md")?[{path:e,
names:[$n(e),t.join(":").replace(/\.md$/,"")]}]:[]:t.length>2?[]:Nd(e).flatMap(n=>oi((0,z.join)(e,n),[...t,n]))}function Rd(e){let t=Ca((0,z.join)(e,".claude-pl\
ugin/plugin.json"))??{};return[t.skills,"skills",t.commands,"commands"].flat().filter(i=>typeof i=="string").flatMap(i=>oi((0,z.join)(e,i))).map(({path:i,names:o})=>({
path:i,names:[...o,`${t.name??(0,z.basename)(e)}:${o[0]}`]}))}function ii(e,t=process.ppid,n=3){let r=ot(()=>(0,fe.readFileSync)(`/proc/${t}/cmdline`,"utf8").split(
"\0"))??[],i=r.flatMap((u,s)=>u===e?r[s+1]??[]:u.startsWith(`${e}=`)?u.slice(e.length+1):[]);if(i.length)return i.map(u=>(0,z.resolve)(`/proc/${t}/cwd`,u)).flatMap(
u=>ot(()=>(0,fe.realpathSync)(u))??[]);let o=ot(()=>/^PPid:\s*(\d+)/m.exec((0,fe.readFileSync)(`/proc/${t}/status`,"utf8"))?.[1]);return o&&n>1?ii(e,Number(o),n-
1):[]}var Sa=(e,t)=>on(e,t)?[t,...Sa(e,(0,z.dirname)(t))]:[e];function Md({root:e,configDir:t}){let n=[...Sa(e,process.cwd()),...process.env.REINS_ADDED_DIRS?.split(
`
`).filter(Boolean)??[],...ii("--add-dir")],r=Object.values(Ca((0,z.join)(t,"plugins/installed_plugins.json"))?.plugins??{}).flat(),i=[...process.env.CLAUDE_CODE_PLUGIN_DIRS?.
split(z.delimiter)??[],...ii("--plugin-dir"),...r.map(o=>o?.installPath)];return[...[t,...n.map(o=>(0,z.join)(o,".claude"))].flatMap(o=>["skills","commands"].flatMap(
u=>oi((0,z.join)(o,u)))),...i.flatMap(o=>o?Rd(o):[])]}var Pd=e=>ot(()=>(0,fe.statSync)(e).size<=jn*2**20?Nn(Me((0,fe.readFileSync)(e)).split(`
`,200)).name:void 0);function ui(e,t,n){let r=e.replace(/^~(?=[\\/])/,()=>t.home),i=e.replace(/^\//,"").toLowerCase(),o=i.split(":").at(-1)??i,s=(n?[(0,z.join)(
(0,z.dirname)(n),"..",o,"SKILL.md"),(0,z.join)((0,z.dirname)(n),`${o}.md`)].filter(x=>x!==n||$n(x)===o):[(0,z.resolve)(r),(0,z.resolve)(t.root,r)].flatMap(x=>[(0,z.join)(
x,"SKILL.md"),.../[\\/.]/.test(e)?[x]:[]])).find(zn);if(s)return s;let a=Md(t),c=a.find(({names:x})=>x.some(g=>g.toLowerCase()===i))??a.find(x=>Pd(x.path)?.toLowerCase()===
i);if(c)return c.path;if(!n&&zn(e))throw new Error(`There is no skill ${Bt(e)}. For the file, give ./${me(e)}`);let l=[...new Set(a.flatMap(({names:x})=>x[0]??[]))],
f=x=>x.includes(o)||o.includes(x)?1:(0,ka.distance)(o.slice(0,100),x),h=l.filter(x=>f(x)<=Math.max(2,o.length/2)).sort((x,g)=>f(x)-f(g)),p=h.length?`Near names:\
 ${h.slice(0,5).join(", ")}.`:l.length?`Some that there are: ${l.slice(0,8).join(", ")}.`:"Give the path of its SKILL.md.";throw new Error(`There is no skill ${Bt(
e)}. ${p}`)}function C1(e,{depth:t,...n},r){let i=new Set,o=0;function u(c,l){let f=jd(c,r,l.length?{}:n);if(o+=be(f.steps),o>1e3)throw new Error(`At this depth the run is \
over ${lt()}. Use a smaller --depth.`);for(let p of f.notes??[])i.add(p);let h=[...l,f];for(let p of l.length<t?f.steps.filter(({steps:x})=>!x):[])for(let x of p.
invokes){let g=s(x,c);if(!g)continue;let b=h.find(T=>(0,he.realpathSync)(T.path)===(0,he.realpathSync)(g)),F=b?void 0:u(g,h);b?i.add(`Cycle, not expanded again:\
 ${[...h,b].map(T=>T.skill).join(" \u2192 ")}.`):F?.steps.length&&!F.workflows?p.children=[...p.children??[],F]:i.add(`${x} is not expanded: ${F?.reason??"it ha\
s several workflows"}.`)}return f}function s(c,l){try{return ui(c,r,l)}catch(f){i.add(`Not expanded. ${Lt(f)}`);return}}return{...u(ui(e,r),[]),notes:[...i]}}function va(e){
return(0,he.existsSync)((0,ye.join)(e,".claude-plugin"))?e:(0,ye.dirname)(e)===e?void 0:va((0,ye.dirname)(e))}function zd(e,t){let n=e.map(r=>(0,he.realpathSync)(
r));return{find(r,i){let o=r.replace(/^\$?\{[\w-]+\}\/?/,"").replace(/^~(?=\/)/,()=>t);return[(0,ye.dirname)(i),...e,(0,ye.join)((0,ye.dirname)(i),"references")].
map(u=>(0,ye.resolve)(u,o)).find(u=>(0,he.existsSync)(u)&&n.some(s=>on(s,(0,he.realpathSync)(u))))},read(r){let i=(0,he.statSync)(r);if(!i.isFile())throw new Error(
`${r} is not a regular file`);if(i.size>jn*2**20)throw new Error(`it is over the limit of ${jn} MB`);return(0,he.readFileSync)(r)}}}function jd(e,{root:t,home:n},r){
let i=(0,ye.dirname)(e),o=va(i);try{let u=zd([i,o??i,t],n),{skill:s,...a}=ya(e,$n(e),u,r);return{skill:s,path:e,folder:i,pluginRoot:o,...a}}catch(u){throw new Error(
`Cannot read the skill ${e}: ${wa(u)}.`)}}export{C1 as loadSkill};
