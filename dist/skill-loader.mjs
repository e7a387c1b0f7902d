#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var hs=Object.create;var Rr=Object.defineProperty;var ds=Object.getOwnPropertyDescriptor;var ms=Object.getOwnPropertyNames;var gs=Object.getPrototypeOf,xs=Object.prototype.hasOwnProperty;var be=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(n,r)=>(typeof require<"u"?require:n)[r]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var S=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(r){throw n=0,r}},Ds=(e,n)=>{for(var r in n)Rr(e,r,{get:n[r],enumerable:!0})},Fs=(e,n,r,t)=>{
if(n&&typeof n=="object"||typeof n=="function")for(let i of ms(n))!xs.call(e,i)&&i!==r&&Rr(e,i,{get:()=>n[i],enumerable:!(t=ds(n,i))||t.enumerable});return e};var fe=(e,n,r)=>(r=e!=null?hs(gs(e)):{},Fs(n||!e||!e.__esModule?Rr(r,"default",{value:e,enumerable:!0}):r,e));var Kn=S((ad,Xt)=>{Xt.exports=be("node:fs")});var bn=S((sd,Zt)=>{Zt.exports=be("node:path")});var wn=S((gd,si)=>{var bs=Object.prototype.toString;si.exports=function(n){if(n===void 0)return"undefined";if(n===null)return"null";var r=typeof n;if(r==="boole\
an")return"boolean";if(r==="string")return"string";if(r==="number")return"number";if(r==="symbol")return"symbol";if(r==="function")return Cs(n)?"generatorfuncti\
on":"function";if(Es(n))return"array";if(Ts(n))return"buffer";if(vs(n))return"arguments";if(As(n))return"date";if(ws(n))return"error";if(ks(n))return"regexp";switch(ai(
n)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"weakset";case"Map":return"map";case"Set":return"\
set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16array";case"\
Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64A\
rray":return"float64array"}if(Ss(n))return"generator";switch(r=bs.call(n),r){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"\
[object Set Iterator]":return"setiterator";case"[object String Iterator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return r.slice(
8,-1).toLowerCase().replace(/\s/g,"")};function ai(e){return typeof e.constructor=="function"?e.constructor.name:null}function Es(e){return Array.isArray?Array.
isArray(e):e instanceof Array}function ws(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit=="number"}
function As(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function ks(e){return e instanceof
RegExp?!0:typeof e.flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function Cs(e,n){return ai(e)==="G\
eneratorFunction"}function Ss(e){return typeof e.throw=="function"&&typeof e.return=="function"&&typeof e.next=="function"}function vs(e){try{if(typeof e.length==
"number"&&typeof e.callee=="function")return!0}catch(n){if(n.message.indexOf("callee")!==-1)return!0}return!1}function Ts(e){return e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var ci=S((xd,li)=>{"use strict";li.exports=function(n){return typeof n<"u"&&n!==null&&(typeof n=="object"||typeof n=="function")}});var hi=S((Dd,fi)=>{"use strict";var pi=ci();fi.exports=function(n){pi(n)||(n={});for(var r=arguments.length,t=1;t<r;t++){var i=arguments[t];pi(i)&&Bs(n,i)}return n};
function Bs(e,n){for(var r in n)Is(n,r)&&(e[r]=n[r])}function Is(e,n){return Object.prototype.hasOwnProperty.call(e,n)}});var gi=S((Fd,mi)=>{"use strict";var Ls=wn(),qs=hi();mi.exports=function(e,n){typeof n=="function"&&(n={parse:n});var r=_s(e),t={section_delimiter:"---",parse:Rs},
i=qs({},t,n),o=i.section_delimiter,u=r.content.split(/\r?\n/),a=null,s=di(),c=[],l=[];function f(F){r.content=F,a=[],c=[]}function h(F){l.length&&(s.key=Ns(l[0],
o),s.content=F,i.parse(s,a),a.push(s),s=di(),c=[],l=[])}for(var p=0;p<u.length;p++){var x=u[p],b=l.length,E=x.trim();if(Os(E,o)){if(E.length===3&&p!==0){if(b===
0||b===2){c.push(x);continue}l.push(E),s.data=c.join(`
`),c=[];continue}a===null&&f(c.join(`
`)),b===2&&h(c.join(`
`)),l.push(E);continue}c.push(x)}return a===null?f(c.join(`
`)):h(c.join(`
`)),r.sections=a,r};function Os(e,n){return!(e.slice(0,n.length)!==n||e.charAt(n.length+1)===n.slice(-1))}function _s(e){if(Ls(e)!=="object"&&(e={content:e}),typeof e.
content!="string"&&!Ms(e.content))throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function Ns(e,n){return e?
e.slice(n.length).trim():""}function di(){return{key:"",data:"",content:""}}function Rs(e){return e}function Ms(e){return e&&e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Pe=S((yd,Me)=>{"use strict";function xi(e){return typeof e>"u"||e===null}function Ps(e){return typeof e=="object"&&e!==null}function zs(e){return Array.isArray(
e)?e:xi(e)?[]:[e]}function js(e,n){var r,t,i,o;if(n)for(o=Object.keys(n),r=0,t=o.length;r<t;r+=1)i=o[r],e[i]=n[i];return e}function Us(e,n){var r="",t;for(t=0;t<
n;t+=1)r+=e;return r}function Hs(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}Me.exports.isNothing=xi;Me.exports.isObject=Ps;Me.exports.toArray=zs;Me.exports.
repeat=Us;Me.exports.isNegativeZero=Hs;Me.exports.extend=js});var Xe=S((bd,Di)=>{"use strict";function An(e,n){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=n,this.message=(this.reason||"(unknown reaso\
n)")+(this.mark?" "+this.mark.toString():""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}An.prototype=
Object.create(Error.prototype);An.prototype.constructor=An;An.prototype.toString=function(n){var r=this.name+": ";return r+=this.reason||"(unknown reason)",!n&&
this.mark&&(r+=" "+this.mark.toString()),r};Di.exports=An});var bi=S((Ed,yi)=>{"use strict";var Fi=Pe();function Pr(e,n,r,t,i){this.name=e,this.buffer=n,this.position=r,this.line=t,this.column=i}Pr.prototype.getSnippet=function(n,r){
var t,i,o,u,a;if(!this.buffer)return null;for(n=n||4,r=r||75,t="",i=this.position;i>0&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(i-1))===-1;)if(i-=1,this.position-i>r/2-1){t=" ... ",i+=5;break}for(o="",u=this.position;u<this.buffer.length&&`\0\r
\x85\u2028\u2029`.indexOf(this.buffer.charAt(u))===-1;)if(u+=1,u-this.position>r/2-1){o=" ... ",u-=5;break}return a=this.buffer.slice(i,u),Fi.repeat(" ",n)+t+a+
o+`
`+Fi.repeat(" ",n+this.position-i+t.length)+"^"};Pr.prototype.toString=function(n){var r,t="";return this.name&&(t+='in "'+this.name+'" '),t+="at line "+(this.line+
1)+", column "+(this.column+1),n||(r=this.getSnippet(),r&&(t+=`:
`+r)),t};yi.exports=Pr});var J=S((wd,wi)=>{"use strict";var Ei=Xe(),Vs=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],$s=["scalar","se\
quence","mapping"];function Gs(e){var n={};return e!==null&&Object.keys(e).forEach(function(r){e[r].forEach(function(t){n[String(t)]=r})}),n}function Ys(e,n){if(n=
n||{},Object.keys(n).forEach(function(r){if(Vs.indexOf(r)===-1)throw new Ei('Unknown option "'+r+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.
kind=n.kind||null,this.resolve=n.resolve||function(){return!0},this.construct=n.construct||function(r){return r},this.instanceOf=n.instanceOf||null,this.predicate=
n.predicate||null,this.represent=n.represent||null,this.defaultStyle=n.defaultStyle||null,this.styleAliases=Gs(n.styleAliases||null),$s.indexOf(this.kind)===-1)
throw new Ei('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}wi.exports=Ys});var ze=S((Ad,ki)=>{"use strict";var Ai=Pe(),Xn=Xe(),Ws=J();function zr(e,n,r){var t=[];return e.include.forEach(function(i){r=zr(i,n,r)}),e[n].forEach(function(i){
r.forEach(function(o,u){o.tag===i.tag&&o.kind===i.kind&&t.push(u)}),r.push(i)}),r.filter(function(i,o){return t.indexOf(o)===-1})}function Ks(){var e={scalar:{},
sequence:{},mapping:{},fallback:{}},n,r;function t(i){e[i.kind][i.tag]=e.fallback[i.tag]=i}for(n=0,r=arguments.length;n<r;n+=1)arguments[n].forEach(t);return e}
function Ze(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(n){if(n.loadKind&&n.loadKind!==
"scalar")throw new Xn("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=
zr(this,"implicit",[]),this.compiledExplicit=zr(this,"explicit",[]),this.compiledTypeMap=Ks(this.compiledImplicit,this.compiledExplicit)}Ze.DEFAULT=null;Ze.create=
function(){var n,r;switch(arguments.length){case 1:n=Ze.DEFAULT,r=arguments[0];break;case 2:n=arguments[0],r=arguments[1];break;default:throw new Xn("Wrong numb\
er of arguments for Schema.create function")}if(n=Ai.toArray(n),r=Ai.toArray(r),!n.every(function(t){return t instanceof Ze}))throw new Xn("Specified list of su\
per schemas (or a single Schema object) contains a non-Schema object.");if(!r.every(function(t){return t instanceof Ws}))throw new Xn("Specified list of YAML ty\
pes (or a single Type object) contains a non-Type object.");return new Ze({include:n,explicit:r})};ki.exports=Ze});var Si=S((kd,Ci)=>{"use strict";var Qs=J();Ci.exports=new Qs("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var Ti=S((Cd,vi)=>{"use strict";var Js=J();vi.exports=new Js("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var Ii=S((Sd,Bi)=>{"use strict";var Xs=J();Bi.exports=new Xs("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var Zn=S((vd,Li)=>{"use strict";var Zs=ze();Li.exports=new Zs({explicit:[Si(),Ti(),Ii()]})});var Oi=S((Td,qi)=>{"use strict";var el=J();function nl(e){if(e===null)return!0;var n=e.length;return n===1&&e==="~"||n===4&&(e==="null"||e==="Null"||e==="NULL")}
function rl(){return null}function tl(e){return e===null}qi.exports=new el("tag:yaml.org,2002:null",{kind:"scalar",resolve:nl,construct:rl,predicate:tl,represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercas\
e"})});var Ni=S((Bd,_i)=>{"use strict";var il=J();function ol(e){if(e===null)return!1;var n=e.length;return n===4&&(e==="true"||e==="True"||e==="TRUE")||n===5&&(e==="f\
alse"||e==="False"||e==="FALSE")}function ul(e){return e==="true"||e==="True"||e==="TRUE"}function al(e){return Object.prototype.toString.call(e)==="[object Boo\
lean]"}_i.exports=new il("tag:yaml.org,2002:bool",{kind:"scalar",resolve:ol,construct:ul,predicate:al,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var Mi=S((Id,Ri)=>{"use strict";var sl=Pe(),ll=J();function cl(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function pl(e){return 48<=e&&e<=55}function fl(e){
return 48<=e&&e<=57}function hl(e){if(e===null)return!1;var n=e.length,r=0,t=!1,i;if(!n)return!1;if(i=e[r],(i==="-"||i==="+")&&(i=e[++r]),i==="0"){if(r+1===n)return!0;
if(i=e[++r],i==="b"){for(r++;r<n;r++)if(i=e[r],i!=="_"){if(i!=="0"&&i!=="1")return!1;t=!0}return t&&i!=="_"}if(i==="x"){for(r++;r<n;r++)if(i=e[r],i!=="_"){if(!cl(
e.charCodeAt(r)))return!1;t=!0}return t&&i!=="_"}for(;r<n;r++)if(i=e[r],i!=="_"){if(!pl(e.charCodeAt(r)))return!1;t=!0}return t&&i!=="_"}if(i==="_")return!1;for(;r<
n;r++)if(i=e[r],i!=="_"){if(i===":")break;if(!fl(e.charCodeAt(r)))return!1;t=!0}return!t||i==="_"?!1:i!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(r))}function dl(e){
var n=e,r=1,t,i,o=[];return n.indexOf("_")!==-1&&(n=n.replace(/_/g,"")),t=n[0],(t==="-"||t==="+")&&(t==="-"&&(r=-1),n=n.slice(1),t=n[0]),n==="0"?0:t==="0"?n[1]===
"b"?r*parseInt(n.slice(2),2):n[1]==="x"?r*parseInt(n,16):r*parseInt(n,8):n.indexOf(":")!==-1?(n.split(":").forEach(function(u){o.unshift(parseInt(u,10))}),n=0,i=
1,o.forEach(function(u){n+=u*i,i*=60}),r*n):r*parseInt(n,10)}function ml(e){return Object.prototype.toString.call(e)==="[object Number]"&&e%1===0&&!sl.isNegativeZero(
e)}Ri.exports=new ll("tag:yaml.org,2002:int",{kind:"scalar",resolve:hl,construct:dl,predicate:ml,represent:{binary:function(e){return e>=0?"0b"+e.toString(2):"-\
0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],
decimal:[10,"dec"],hexadecimal:[16,"hex"]}})});var ji=S((Ld,zi)=>{"use strict";var Pi=Pe(),gl=J(),xl=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-\
+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function Dl(e){return!(e===null||!xl.test(e)||e[e.length-1]==="_")}function Fl(e){
var n,r,t,i;return n=e.replace(/_/g,"").toLowerCase(),r=n[0]==="-"?-1:1,i=[],"+-".indexOf(n[0])>=0&&(n=n.slice(1)),n===".inf"?r===1?Number.POSITIVE_INFINITY:Number.
NEGATIVE_INFINITY:n===".nan"?NaN:n.indexOf(":")>=0?(n.split(":").forEach(function(o){i.unshift(parseFloat(o,10))}),n=0,t=1,i.forEach(function(o){n+=o*t,t*=60}),
r*n):r*parseFloat(n,10)}var yl=/^[-+]?[0-9]+e/;function bl(e,n){var r;if(isNaN(e))switch(n){case"lowercase":return".nan";case"uppercase":return".NAN";case"camel\
case":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(n){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.
NEGATIVE_INFINITY===e)switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(Pi.isNegativeZero(e))return"-0\
.0";return r=e.toString(10),yl.test(r)?r.replace("e",".e"):r}function El(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||Pi.isNegativeZero(
e))}zi.exports=new gl("tag:yaml.org,2002:float",{kind:"scalar",resolve:Dl,construct:Fl,predicate:El,represent:bl,defaultStyle:"lowercase"})});var jr=S((qd,Ui)=>{"use strict";var wl=ze();Ui.exports=new wl({include:[Zn()],implicit:[Oi(),Ni(),Mi(),ji()]})});var Ur=S((Od,Hi)=>{"use strict";var Al=ze();Hi.exports=new Al({include:[jr()]})});var Yi=S((_d,Gi)=>{"use strict";var kl=J(),Vi=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),$i=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9\
]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function Cl(e){
return e===null?!1:Vi.exec(e)!==null||$i.exec(e)!==null}function Sl(e){var n,r,t,i,o,u,a,s=0,c=null,l,f,h;if(n=Vi.exec(e),n===null&&(n=$i.exec(e)),n===null)throw new Error(
"Date resolve error");if(r=+n[1],t=+n[2]-1,i=+n[3],!n[4])return new Date(Date.UTC(r,t,i));if(o=+n[4],u=+n[5],a=+n[6],n[7]){for(s=n[7].slice(0,3);s.length<3;)s+=
"0";s=+s}return n[9]&&(l=+n[10],f=+(n[11]||0),c=(l*60+f)*6e4,n[9]==="-"&&(c=-c)),h=new Date(Date.UTC(r,t,i,o,u,a,s)),c&&h.setTime(h.getTime()-c),h}function vl(e){
return e.toISOString()}Gi.exports=new kl("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:Cl,construct:Sl,instanceOf:Date,represent:vl})});var Ki=S((Nd,Wi)=>{"use strict";var Tl=J();function Bl(e){return e==="<<"||e===null}Wi.exports=new Tl("tag:yaml.org,2002:merge",{kind:"scalar",resolve:Bl})});var Xi=S((Rd,Ji)=>{"use strict";var je;try{Qi=be,je=Qi("buffer").Buffer}catch{}var Qi,Il=J(),Hr=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+\
/=
\r`;function Ll(e){if(e===null)return!1;var n,r,t=0,i=e.length,o=Hr;for(r=0;r<i;r++)if(n=o.indexOf(e.charAt(r)),!(n>64)){if(n<0)return!1;t+=6}return t%8===0}function ql(e){
var n,r,t=e.replace(/[\r\n=]/g,""),i=t.length,o=Hr,u=0,a=[];for(n=0;n<i;n++)n%4===0&&n&&(a.push(u>>16&255),a.push(u>>8&255),a.push(u&255)),u=u<<6|o.indexOf(t.charAt(
n));return r=i%4*6,r===0?(a.push(u>>16&255),a.push(u>>8&255),a.push(u&255)):r===18?(a.push(u>>10&255),a.push(u>>2&255)):r===12&&a.push(u>>4&255),je?je.from?je.from(
a):new je(a):a}function Ol(e){var n="",r=0,t,i,o=e.length,u=Hr;for(t=0;t<o;t++)t%3===0&&t&&(n+=u[r>>18&63],n+=u[r>>12&63],n+=u[r>>6&63],n+=u[r&63]),r=(r<<8)+e[t];
return i=o%3,i===0?(n+=u[r>>18&63],n+=u[r>>12&63],n+=u[r>>6&63],n+=u[r&63]):i===2?(n+=u[r>>10&63],n+=u[r>>4&63],n+=u[r<<2&63],n+=u[64]):i===1&&(n+=u[r>>2&63],n+=
u[r<<4&63],n+=u[64],n+=u[64]),n}function _l(e){return je&&je.isBuffer(e)}Ji.exports=new Il("tag:yaml.org,2002:binary",{kind:"scalar",resolve:Ll,construct:ql,predicate:_l,
represent:Ol})});var no=S((Pd,eo)=>{"use strict";var Nl=J(),Zi=Object.prototype.hasOwnProperty,Rl=Object.prototype.toString;function Ml(e){if(e===null)return!0;var n={},r,t,i,o,
u,a=e;for(r=0,t=a.length;r<t;r+=1){if(i=a[r],u=!1,Rl.call(i)!=="[object Object]")return!1;for(o in i)if(Zi.call(i,o))if(!u)u=!0;else return!1;if(!u||Zi.call(n,o))
return!1;Object.defineProperty(n,o,{value:!0})}return!0}function Pl(e){return e!==null?e:[]}eo.exports=new Nl("tag:yaml.org,2002:omap",{kind:"sequence",resolve:Ml,
construct:Pl})});var to=S((zd,ro)=>{"use strict";var zl=J(),jl=Object.prototype.toString;function Ul(e){if(e===null)return!0;var n,r,t,i,o,u=e;for(o=new Array(u.length),n=0,r=u.
length;n<r;n+=1){if(t=u[n],jl.call(t)!=="[object Object]"||(i=Object.keys(t),i.length!==1))return!1;o[n]=[i[0],t[i[0]]]}return!0}function Hl(e){if(e===null)return[];
var n,r,t,i,o,u=e;for(o=new Array(u.length),n=0,r=u.length;n<r;n+=1)t=u[n],i=Object.keys(t),o[n]=[i[0],t[i[0]]];return o}ro.exports=new zl("tag:yaml.org,2002:pa\
irs",{kind:"sequence",resolve:Ul,construct:Hl})});var oo=S((jd,io)=>{"use strict";var Vl=J(),$l=Object.prototype.hasOwnProperty;function Gl(e){if(e===null)return!0;var n,r=e;for(n in r)if($l.call(r,n)&&r[n]!==null)
return!1;return!0}function Yl(e){return e!==null?e:{}}io.exports=new Vl("tag:yaml.org,2002:set",{kind:"mapping",resolve:Gl,construct:Yl})});var en=S((Ud,uo)=>{"use strict";var Wl=ze();uo.exports=new Wl({include:[Ur()],implicit:[Yi(),Ki()],explicit:[Xi(),no(),to(),oo()]})});var so=S((Hd,ao)=>{"use strict";var Kl=J();function Ql(){return!0}function Jl(){}function Xl(){return""}function Zl(e){return typeof e>"u"}ao.exports=new Kl("ta\
g:yaml.org,2002:js/undefined",{kind:"scalar",resolve:Ql,construct:Jl,predicate:Zl,represent:Xl})});var co=S((Vd,lo)=>{"use strict";var ec=J();function nc(e){if(e===null||e.length===0)return!1;var n=e,r=/\/([gim]*)$/.exec(e),t="";return!(n[0]==="/"&&(r&&(t=r[1]),
t.length>3||n[n.length-t.length-1]!=="/"))}function rc(e){var n=e,r=/\/([gim]*)$/.exec(e),t="";return n[0]==="/"&&(r&&(t=r[1]),n=n.slice(1,n.length-t.length-1)),
new RegExp(n,t)}function tc(e){var n="/"+e.source+"/";return e.global&&(n+="g"),e.multiline&&(n+="m"),e.ignoreCase&&(n+="i"),n}function ic(e){return Object.prototype.
toString.call(e)==="[object RegExp]"}lo.exports=new ec("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:nc,construct:rc,predicate:ic,represent:tc})});var ho=S(($d,fo)=>{"use strict";var er;try{po=be,er=po("esprima")}catch{typeof window<"u"&&(er=window.esprima)}var po,oc=J();function uc(e){if(e===null)return!1;
try{var n="("+e+")",r=er.parse(n,{range:!0});return!(r.type!=="Program"||r.body.length!==1||r.body[0].type!=="ExpressionStatement"||r.body[0].expression.type!==
"ArrowFunctionExpression"&&r.body[0].expression.type!=="FunctionExpression")}catch{return!1}}function ac(e){var n="("+e+")",r=er.parse(n,{range:!0}),t=[],i;if(r.
type!=="Program"||r.body.length!==1||r.body[0].type!=="ExpressionStatement"||r.body[0].expression.type!=="ArrowFunctionExpression"&&r.body[0].expression.type!==
"FunctionExpression")throw new Error("Failed to resolve function");return r.body[0].expression.params.forEach(function(o){t.push(o.name)}),i=r.body[0].expression.
body.range,r.body[0].expression.body.type==="BlockStatement"?new Function(t,n.slice(i[0]+1,i[1]-1)):new Function(t,"return "+n.slice(i[0],i[1]))}function sc(e){
return e.toString()}function lc(e){return Object.prototype.toString.call(e)==="[object Function]"}fo.exports=new oc("tag:yaml.org,2002:js/function",{kind:"scala\
r",resolve:uc,construct:ac,predicate:lc,represent:sc})});var kn=S((Yd,go)=>{"use strict";var mo=ze();go.exports=mo.DEFAULT=new mo({include:[en()],explicit:[so(),co(),ho()]})});var Mo=S((Wd,Cn)=>{"use strict";var we=Pe(),ko=Xe(),cc=bi(),Co=en(),pc=kn(),Be=Object.prototype.hasOwnProperty,nr=1,So=2,vo=3,rr=4,Vr=1,fc=2,xo=3,hc=20,Do=256,dc=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
mc=/[\x85\u2028\u2029]/,gc=/[,\[\]\{\}]/,To=/^(?:!|!!|![a-z\-]+!)$/i,Bo=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function Fo(e){
return Object.prototype.toString.call(e)}function xe(e){return e===10||e===13}function He(e){return e===9||e===32}function ue(e){return e===9||e===32||e===10||e===
13}function nn(e){return e===44||e===91||e===93||e===123||e===125}function xc(e){var n;return 48<=e&&e<=57?e-48:(n=e|32,97<=n&&n<=102?n-97+10:-1)}function Dc(e){
return e===120?2:e===117?4:e===85?8:0}function Fc(e){return 48<=e&&e<=57?e-48:-1}function yo(e){return e===48?"\0":e===97?"\x07":e===98?"\b":e===116||e===9?"	":
e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"\x85":e===95?"\xA0":e===76?"\u2028":e===80?"\u2029":
""}function yc(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function Io(e,n,r){n==="__proto__"?Object.
defineProperty(e,n,{configurable:!0,enumerable:!0,writable:!0,value:r}):e[n]=r}var Lo=new Array(256),qo=new Array(256);for(Ue=0;Ue<256;Ue++)Lo[Ue]=yo(Ue)?1:0,qo[Ue]=
yo(Ue);var Ue;function bc(e,n){this.input=e,this.filename=n.filename||null,this.schema=n.schema||pc,this.onWarning=n.onWarning||null,this.legacy=n.legacy||!1,this.
json=n.json||!1,this.listener=n.listener||null,this.maxTotalMergeKeys=typeof n.maxTotalMergeKeys=="number"?n.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.
compiledImplicit,this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=
0,this.documents=[]}function Oo(e,n){return new ko(n,new cc(e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function C(e,n){throw Oo(e,n)}function tr(e,n){
e.onWarning&&e.onWarning.call(null,Oo(e,n))}var bo={YAML:function(n,r,t){var i,o,u;n.version!==null&&C(n,"duplication of %YAML directive"),t.length!==1&&C(n,"YA\
ML directive accepts exactly one argument"),i=/^([0-9]+)\.([0-9]+)$/.exec(t[0]),i===null&&C(n,"ill-formed argument of the YAML directive"),o=parseInt(i[1],10),u=
parseInt(i[2],10),o!==1&&C(n,"unacceptable YAML version of the document"),n.version=t[0],n.checkLineBreaks=u<2,u!==1&&u!==2&&tr(n,"unsupported YAML version of t\
he document")},TAG:function(n,r,t){var i,o;t.length!==2&&C(n,"TAG directive accepts exactly two arguments"),i=t[0],o=t[1],To.test(i)||C(n,"ill-formed tag handle\
 (first argument) of the TAG directive"),Be.call(n.tagMap,i)&&C(n,'there is a previously declared suffix for "'+i+'" tag handle'),Bo.test(o)||C(n,"ill-formed ta\
g prefix (second argument) of the TAG directive"),n.tagMap[i]=o}};function Te(e,n,r,t){var i,o,u,a;if(n<r){if(a=e.input.slice(n,r),t)for(i=0,o=a.length;i<o;i+=1)
u=a.charCodeAt(i),u===9||32<=u&&u<=1114111||C(e,"expected valid JSON character");else dc.test(a)&&C(e,"the stream contains non-printable characters");e.result+=
a}}function Eo(e){e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&C(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+
")")}function wo(e,n,r,t){var i,o,u,a;for(we.isObject(r)||C(e,"cannot merge mappings; the provided source object is unacceptable"),Eo(e),i=Object.keys(r),u=0,a=
i.length;u<a;u+=1)o=i[u],Eo(e),Be.call(n,o)||(Io(n,o,r[o]),t[o]=!0)}function Ec(e){var n,r,t,i,o,u;if(Array.isArray(e)){for(n="",r=0;r<e.length;r+=1){if(r===hc||
n.length===Do)return n+"...";if(t=e[r],Array.isArray(t))return null;if(r>0&&(n+=","),i=Do-n.length,t===null||typeof t>"u"?t="":typeof t=="object"&&(o=Fo(t),o===
"[object Object]"?t="[object Object]":o==="[object Uint8Array]"&&(t="[Binary]")),u=String(t),u.length>i)return n+u.slice(0,i)+"...";n+=u}return n}if(typeof e=="\
object"&&e!==null){if(o=Fo(e),o==="[object Object]")return"[object Object]";if(o==="[object Uint8Array]")return null}return String(e)}function rn(e,n,r,t,i,o,u,a){
var s,c,l;if(l=Ec(i),l===null&&C(e,Array.isArray(i)?"nested arrays are not supported inside keys":"binary keys are not supported"),i=l,n===null&&(n={}),t==="tag\
:yaml.org,2002:merge")if(Array.isArray(o))for(o.length>100&&C(e,"abnormal merge sequence size"),s=0,c=o.length;s<c;s+=1)wo(e,n,o[s],r);else wo(e,n,o,r);else!e.json&&
!Be.call(r,i)&&Be.call(n,i)&&(e.line=u||e.line,e.position=a||e.position,C(e,"duplicated mapping key")),Io(n,i,o),delete r[i];return n}function $r(e){var n;n=e.input.
charCodeAt(e.position),n===10?e.position++:n===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):C(e,"a line break is expected"),e.line+=1,e.lineStart=
e.position}function K(e,n,r){for(var t=0,i=e.input.charCodeAt(e.position);i!==0;){for(;He(i);)i=e.input.charCodeAt(++e.position);if(n&&i===35)do i=e.input.charCodeAt(
++e.position);while(i!==10&&i!==13&&i!==0);if(xe(i))for($r(e),i=e.input.charCodeAt(e.position),t++,e.lineIndent=0;i===32;)e.lineIndent++,i=e.input.charCodeAt(++e.
position);else break}return r!==-1&&t!==0&&e.lineIndent<r&&tr(e,"deficient indentation"),t}function ir(e){var n=e.position,r;return r=e.input.charCodeAt(n),!!((r===
45||r===46)&&r===e.input.charCodeAt(n+1)&&r===e.input.charCodeAt(n+2)&&(n+=3,r=e.input.charCodeAt(n),r===0||ue(r)))}function Gr(e,n){n===1?e.result+=" ":n>1&&(e.
result+=we.repeat(`
`,n-1))}function wc(e,n,r){var t,i,o,u,a,s,c,l,f=e.kind,h=e.result,p;if(p=e.input.charCodeAt(e.position),ue(p)||nn(p)||p===35||p===38||p===42||p===33||p===124||
p===62||p===39||p===34||p===37||p===64||p===96||(p===63||p===45)&&(i=e.input.charCodeAt(e.position+1),ue(i)||r&&nn(i)))return!1;for(e.kind="scalar",e.result="",
o=u=e.position,a=!1;p!==0;){if(p===58){if(i=e.input.charCodeAt(e.position+1),ue(i)||r&&nn(i))break}else if(p===35){if(t=e.input.charCodeAt(e.position-1),ue(t))break}else{
if(e.position===e.lineStart&&ir(e)||r&&nn(p))break;if(xe(p))if(s=e.line,c=e.lineStart,l=e.lineIndent,K(e,!1,-1),e.lineIndent>=n){a=!0,p=e.input.charCodeAt(e.position);
continue}else{e.position=u,e.line=s,e.lineStart=c,e.lineIndent=l;break}}a&&(Te(e,o,u,!1),Gr(e,e.line-s),o=u=e.position,a=!1),He(p)||(u=e.position+1),p=e.input.charCodeAt(
++e.position)}return Te(e,o,u,!1),e.result?!0:(e.kind=f,e.result=h,!1)}function Ac(e,n){var r,t,i;if(r=e.input.charCodeAt(e.position),r!==39)return!1;for(e.kind=
"scalar",e.result="",e.position++,t=i=e.position;(r=e.input.charCodeAt(e.position))!==0;)if(r===39)if(Te(e,t,e.position,!0),r=e.input.charCodeAt(++e.position),r===
39)t=e.position,e.position++,i=e.position;else return!0;else xe(r)?(Te(e,t,i,!0),Gr(e,K(e,!1,n)),t=i=e.position):e.position===e.lineStart&&ir(e)?C(e,"unexpected\
 end of the document within a single quoted scalar"):(e.position++,i=e.position);C(e,"unexpected end of the stream within a single quoted scalar")}function kc(e,n){
var r,t,i,o,u,a;if(a=e.input.charCodeAt(e.position),a!==34)return!1;for(e.kind="scalar",e.result="",e.position++,r=t=e.position;(a=e.input.charCodeAt(e.position))!==
0;){if(a===34)return Te(e,r,e.position,!0),e.position++,!0;if(a===92){if(Te(e,r,e.position,!0),a=e.input.charCodeAt(++e.position),xe(a))K(e,!1,n);else if(a<256&&
Lo[a])e.result+=qo[a],e.position++;else if((u=Dc(a))>0){for(i=u,o=0;i>0;i--)a=e.input.charCodeAt(++e.position),(u=xc(a))>=0?o=(o<<4)+u:C(e,"expected hexadecimal\
 character");e.result+=yc(o),e.position++}else C(e,"unknown escape sequence");r=t=e.position}else xe(a)?(Te(e,r,t,!0),Gr(e,K(e,!1,n)),r=t=e.position):e.position===
e.lineStart&&ir(e)?C(e,"unexpected end of the document within a double quoted scalar"):(e.position++,t=e.position)}C(e,"unexpected end of the stream within a do\
uble quoted scalar")}function Cc(e,n){var r=!0,t,i=e.tag,o,u=e.anchor,a,s,c,l,f,h={},p,x,b,E;if(E=e.input.charCodeAt(e.position),E===91)s=93,f=!1,o=[];else if(E===
123)s=125,f=!0,o={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=o),E=e.input.charCodeAt(++e.position);E!==0;){if(K(e,!0,n),E=e.input.charCodeAt(e.
position),E===s)return e.position++,e.tag=i,e.anchor=u,e.kind=f?"mapping":"sequence",e.result=o,!0;r||C(e,"missed comma between flow collection entries"),x=p=b=
null,c=l=!1,E===63&&(a=e.input.charCodeAt(e.position+1),ue(a)&&(c=l=!0,e.position++,K(e,!0,n))),t=e.line,tn(e,n,nr,!1,!0),x=e.tag,p=e.result,K(e,!0,n),E=e.input.
charCodeAt(e.position),(l||e.line===t)&&E===58&&(c=!0,E=e.input.charCodeAt(++e.position),K(e,!0,n),tn(e,n,nr,!1,!0),b=e.result),f?rn(e,o,h,x,p,b):c?o.push(rn(e,
null,h,x,p,b)):o.push(p),K(e,!0,n),E=e.input.charCodeAt(e.position),E===44?(r=!0,E=e.input.charCodeAt(++e.position)):r=!1}C(e,"unexpected end of the stream with\
in a flow collection")}function Sc(e,n){var r,t,i=Vr,o=!1,u=!1,a=n,s=0,c=!1,l,f;if(f=e.input.charCodeAt(e.position),f===124)t=!1;else if(f===62)t=!0;else return!1;
for(e.kind="scalar",e.result="";f!==0;)if(f=e.input.charCodeAt(++e.position),f===43||f===45)Vr===i?i=f===43?xo:fc:C(e,"repeat of a chomping mode identifier");else if((l=
Fc(f))>=0)l===0?C(e,"bad explicit indentation width of a block scalar; it cannot be less than one"):u?C(e,"repeat of an indentation width identifier"):(a=n+l-1,
u=!0);else break;if(He(f)){do f=e.input.charCodeAt(++e.position);while(He(f));if(f===35)do f=e.input.charCodeAt(++e.position);while(!xe(f)&&f!==0)}for(;f!==0;){
for($r(e),e.lineIndent=0,f=e.input.charCodeAt(e.position);(!u||e.lineIndent<a)&&f===32;)e.lineIndent++,f=e.input.charCodeAt(++e.position);if(!u&&e.lineIndent>a&&
(a=e.lineIndent),xe(f)){s++;continue}if(e.lineIndent<a){i===xo?e.result+=we.repeat(`
`,o?1+s:s):i===Vr&&o&&(e.result+=`
`);break}for(t?He(f)?(c=!0,e.result+=we.repeat(`
`,o?1+s:s)):c?(c=!1,e.result+=we.repeat(`
`,s+1)):s===0?o&&(e.result+=" "):e.result+=we.repeat(`
`,s):e.result+=we.repeat(`
`,o?1+s:s),o=!0,u=!0,s=0,r=e.position;!xe(f)&&f!==0;)f=e.input.charCodeAt(++e.position);Te(e,r,e.position,!1)}return!0}function Ao(e,n){var r,t=e.tag,i=e.anchor,
o=[],u,a=!1,s;for(e.anchor!==null&&(e.anchorMap[e.anchor]=o),s=e.input.charCodeAt(e.position);s!==0&&!(s!==45||(u=e.input.charCodeAt(e.position+1),!ue(u)));){if(a=
!0,e.position++,K(e,!0,-1)&&e.lineIndent<=n){o.push(null),s=e.input.charCodeAt(e.position);continue}if(r=e.line,tn(e,n,vo,!1,!0),o.push(e.result),K(e,!0,-1),s=e.
input.charCodeAt(e.position),(e.line===r||e.lineIndent>n)&&s!==0)C(e,"bad indentation of a sequence entry");else if(e.lineIndent<n)break}return a?(e.tag=t,e.anchor=
i,e.kind="sequence",e.result=o,!0):!1}function vc(e,n,r){var t,i,o,u,a=e.tag,s=e.anchor,c={},l={},f=null,h=null,p=null,x=!1,b=!1,E;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=c),E=e.input.charCodeAt(e.position);E!==0;){if(t=e.input.charCodeAt(e.position+1),o=e.line,u=e.position,(E===63||E===58)&&ue(t))E===63?(x&&(rn(e,c,l,f,h,
null),f=h=p=null),b=!0,x=!0,i=!0):x?(x=!1,i=!0):C(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=
1,E=t;else if(tn(e,r,So,!1,!0))if(e.line===o){for(E=e.input.charCodeAt(e.position);He(E);)E=e.input.charCodeAt(++e.position);if(E===58)E=e.input.charCodeAt(++e.
position),ue(E)||C(e,"a whitespace character is expected after the key-value separator within a block mapping"),x&&(rn(e,c,l,f,h,null),f=h=p=null),b=!0,x=!1,i=!1,
f=e.tag,h=e.result;else if(b)C(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=a,e.anchor=s,!0}else if(b)C(e,"can not read a blo\
ck mapping entry; a multiline key may not be an implicit key");else return e.tag=a,e.anchor=s,!0;else break;if((e.line===o||e.lineIndent>n)&&(tn(e,n,rr,!0,i)&&(x?
h=e.result:p=e.result),x||(rn(e,c,l,f,h,p,o,u),f=h=p=null),K(e,!0,-1),E=e.input.charCodeAt(e.position)),e.lineIndent>n&&E!==0)C(e,"bad indentation of a mapping \
entry");else if(e.lineIndent<n)break}return x&&rn(e,c,l,f,h,null),b&&(e.tag=a,e.anchor=s,e.kind="mapping",e.result=c),b}function Tc(e){var n,r=!1,t=!1,i,o,u;if(u=
e.input.charCodeAt(e.position),u!==33)return!1;if(e.tag!==null&&C(e,"duplication of a tag property"),u=e.input.charCodeAt(++e.position),u===60?(r=!0,u=e.input.charCodeAt(
++e.position)):u===33?(t=!0,i="!!",u=e.input.charCodeAt(++e.position)):i="!",n=e.position,r){do u=e.input.charCodeAt(++e.position);while(u!==0&&u!==62);e.position<
e.length?(o=e.input.slice(n,e.position),u=e.input.charCodeAt(++e.position)):C(e,"unexpected end of the stream within a verbatim tag")}else{for(;u!==0&&!ue(u);)u===
33&&(t?C(e,"tag suffix cannot contain exclamation marks"):(i=e.input.slice(n-1,e.position+1),To.test(i)||C(e,"named tag handle cannot contain such characters"),
t=!0,n=e.position+1)),u=e.input.charCodeAt(++e.position);o=e.input.slice(n,e.position),gc.test(o)&&C(e,"tag suffix cannot contain flow indicator characters")}return o&&
!Bo.test(o)&&C(e,"tag name cannot contain such characters: "+o),r?e.tag=o:Be.call(e.tagMap,i)?e.tag=e.tagMap[i]+o:i==="!"?e.tag="!"+o:i==="!!"?e.tag="tag:yaml.o\
rg,2002:"+o:C(e,'undeclared tag handle "'+i+'"'),!0}function Bc(e){var n,r;if(r=e.input.charCodeAt(e.position),r!==38)return!1;for(e.anchor!==null&&C(e,"duplica\
tion of an anchor property"),r=e.input.charCodeAt(++e.position),n=e.position;r!==0&&!ue(r)&&!nn(r);)r=e.input.charCodeAt(++e.position);return e.position===n&&C(
e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function Ic(e){var n,r,t;if(t=e.input.charCodeAt(e.position),
t!==42)return!1;for(t=e.input.charCodeAt(++e.position),n=e.position;t!==0&&!ue(t)&&!nn(t);)t=e.input.charCodeAt(++e.position);return e.position===n&&C(e,"name o\
f an alias node must contain at least one character"),r=e.input.slice(n,e.position),Be.call(e.anchorMap,r)||C(e,'unidentified alias "'+r+'"'),e.result=e.anchorMap[r],
K(e,!0,-1),!0}function tn(e,n,r,t,i){var o,u,a,s=1,c=!1,l=!1,f,h,p,x,b;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=
null,o=u=a=rr===r||vo===r,t&&K(e,!0,-1)&&(c=!0,e.lineIndent>n?s=1:e.lineIndent===n?s=0:e.lineIndent<n&&(s=-1)),s===1)for(;Tc(e)||Bc(e);)K(e,!0,-1)?(c=!0,a=o,e.lineIndent>
n?s=1:e.lineIndent===n?s=0:e.lineIndent<n&&(s=-1)):a=!1;if(a&&(a=c||i),(s===1||rr===r)&&(nr===r||So===r?x=n:x=n+1,b=e.position-e.lineStart,s===1?a&&(Ao(e,b)||vc(
e,b,x))||Cc(e,x)?l=!0:(u&&Sc(e,x)||Ac(e,x)||kc(e,x)?l=!0:Ic(e)?(l=!0,(e.tag!==null||e.anchor!==null)&&C(e,"alias node should not have any properties")):wc(e,x,nr===
r)&&(l=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):s===0&&(l=a&&Ao(e,b))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==
null&&e.kind!=="scalar"&&C(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),f=0,h=e.implicitTypes.length;f<h;f+=1)if(p=e.implicitTypes[f],
p.resolve(e.result)){e.result=p.construct(e.result),e.tag=p.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else Be.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(p=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&p.kind!==e.kind&&C(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+p.kind+'"\
, not "'+e.kind+'"'),p.resolve(e.result)?(e.result=p.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):C(e,"cannot resolve a node with !<"+
e.tag+"> explicit tag")):C(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&e.listener("close",e),e.tag!==null||e.anchor!==null||l}function Lc(e){var n=e.
position,r,t,i,o=!1,u;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(u=e.input.charCodeAt(e.position))!==0&&(K(e,!0,-1),u=e.input.charCodeAt(
e.position),!(e.lineIndent>0||u!==37));){for(o=!0,u=e.input.charCodeAt(++e.position),r=e.position;u!==0&&!ue(u);)u=e.input.charCodeAt(++e.position);for(t=e.input.
slice(r,e.position),i=[],t.length<1&&C(e,"directive name must not be less than one character in length");u!==0;){for(;He(u);)u=e.input.charCodeAt(++e.position);
if(u===35){do u=e.input.charCodeAt(++e.position);while(u!==0&&!xe(u));break}if(xe(u))break;for(r=e.position;u!==0&&!ue(u);)u=e.input.charCodeAt(++e.position);i.
push(e.input.slice(r,e.position))}u!==0&&$r(e),Be.call(bo,t)?bo[t](e,t,i):tr(e,'unknown document directive "'+t+'"')}if(K(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(
e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,K(e,!0,-1)):o&&C(e,"directives end mark is expecte\
d"),tn(e,e.lineIndent-1,rr,!1,!0),K(e,!0,-1),e.checkLineBreaks&&mc.test(e.input.slice(n,e.position))&&tr(e,"non-ASCII line breaks are interpreted as content"),e.
documents.push(e.result),e.position===e.lineStart&&ir(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,K(e,!0,-1));return}if(e.position<e.length-1)C(e,"e\
nd of the stream or a document separator is expected");else return}function _o(e,n){e=String(e),n=n||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(
e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var r=new bc(e,n),t=e.indexOf("\0");for(t!==-1&&(r.position=t,C(r,"null byte is not allowed in input")),r.input+="\0";r.
input.charCodeAt(r.position)===32;)r.lineIndent+=1,r.position+=1;for(;r.position<r.length-1;)Lc(r);return r.documents}function No(e,n,r){n!==null&&typeof n=="ob\
ject"&&typeof r>"u"&&(r=n,n=null);var t=_o(e,r);if(typeof n!="function")return t;for(var i=0,o=t.length;i<o;i+=1)n(t[i])}function Ro(e,n){var r=_o(e,n);if(r.length!==
0){if(r.length===1)return r[0];throw new ko("expected a single document in the stream, but found more")}}function qc(e,n,r){return typeof n=="object"&&n!==null&&
typeof r>"u"&&(r=n,n=null),No(e,n,we.extend({schema:Co},r))}function Oc(e,n){return Ro(e,we.extend({schema:Co},n))}Cn.exports.loadAll=No;Cn.exports.load=Ro;Cn.exports.
safeLoadAll=qc;Cn.exports.safeLoad=Oc});var au=S((Kd,Qr)=>{"use strict";var vn=Pe(),Tn=Xe(),_c=kn(),Nc=en(),Go=Object.prototype.toString,Yo=Object.prototype.hasOwnProperty,Rc=9,Sn=10,Mc=13,Pc=32,zc=33,
jc=34,Wo=35,Uc=37,Hc=38,Vc=39,$c=42,Ko=44,Gc=45,Qo=58,Yc=61,Wc=62,Kc=63,Qc=64,Jo=91,Xo=93,Jc=96,Zo=123,Xc=124,eu=125,Z={};Z[0]="\\0";Z[7]="\\a";Z[8]="\\b";Z[9]=
"\\t";Z[10]="\\n";Z[11]="\\v";Z[12]="\\f";Z[13]="\\r";Z[27]="\\e";Z[34]='\\"';Z[92]="\\\\";Z[133]="\\N";Z[160]="\\_";Z[8232]="\\L";Z[8233]="\\P";var Zc=["y","Y",
"yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function ep(e,n){var r,t,i,o,u,a,s;if(n===null)return{};for(r={},t=Object.keys(n),i=0,
o=t.length;i<o;i+=1)u=t[i],a=String(n[u]),u.slice(0,2)==="!!"&&(u="tag:yaml.org,2002:"+u.slice(2)),s=e.compiledTypeMap.fallback[u],s&&Yo.call(s.styleAliases,a)&&
(a=s.styleAliases[a]),r[u]=a;return r}function Po(e){var n,r,t;if(n=e.toString(16).toUpperCase(),e<=255)r="x",t=2;else if(e<=65535)r="u",t=4;else if(e<=4294967295)
r="U",t=8;else throw new Tn("code point within a string may not be greater than 0xFFFFFFFF");return"\\"+r+vn.repeat("0",t-n.length)+n}function np(e){this.schema=
e.schema||_c,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=vn.isNothing(e.flowLevel)?
-1:e.flowLevel,this.styleMap=ep(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.noRefs=e.noRefs||!1,this.noCompatMode=
e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=
null,this.result="",this.duplicates=[],this.usedDuplicates=null}function zo(e,n){for(var r=vn.repeat(" ",n),t=0,i=-1,o="",u,a=e.length;t<a;)i=e.indexOf(`
`,t),i===-1?(u=e.slice(t),t=a):(u=e.slice(t,i+1),t=i+1),u.length&&u!==`
`&&(o+=r),o+=u;return o}function Yr(e,n){return`
`+vn.repeat(" ",e.indent*n)}function rp(e,n){var r,t,i;for(r=0,t=e.implicitTypes.length;r<t;r+=1)if(i=e.implicitTypes[r],i.resolve(n))return!0;return!1}function Kr(e){
return e===Pc||e===Rc}function on(e){return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function tp(e){
return on(e)&&!Kr(e)&&e!==65279&&e!==Mc&&e!==Sn}function jo(e,n){return on(e)&&e!==65279&&e!==Ko&&e!==Jo&&e!==Xo&&e!==Zo&&e!==eu&&e!==Qo&&(e!==Wo||n&&tp(n))}function ip(e){
return on(e)&&e!==65279&&!Kr(e)&&e!==Gc&&e!==Kc&&e!==Qo&&e!==Ko&&e!==Jo&&e!==Xo&&e!==Zo&&e!==eu&&e!==Wo&&e!==Hc&&e!==$c&&e!==zc&&e!==Xc&&e!==Yc&&e!==Wc&&e!==Vc&&
e!==jc&&e!==Uc&&e!==Qc&&e!==Jc}function nu(e){var n=/^\n* /;return n.test(e)}var ru=1,tu=2,iu=3,ou=4,or=5;function op(e,n,r,t,i){var o,u,a,s=!1,c=!1,l=t!==-1,f=-1,
h=ip(e.charCodeAt(0))&&!Kr(e.charCodeAt(e.length-1));if(n)for(o=0;o<e.length;o++){if(u=e.charCodeAt(o),!on(u))return or;a=o>0?e.charCodeAt(o-1):null,h=h&&jo(u,a)}else{
for(o=0;o<e.length;o++){if(u=e.charCodeAt(o),u===Sn)s=!0,l&&(c=c||o-f-1>t&&e[f+1]!==" ",f=o);else if(!on(u))return or;a=o>0?e.charCodeAt(o-1):null,h=h&&jo(u,a)}
c=c||l&&o-f-1>t&&e[f+1]!==" "}return!s&&!c?h&&!i(e)?ru:tu:r>9&&nu(e)?or:c?ou:iu}function up(e,n,r,t){e.dump=(function(){if(n.length===0)return"''";if(!e.noCompatMode&&
Zc.indexOf(n)!==-1)return"'"+n+"'";var i=e.indent*Math.max(1,r),o=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i),u=t||e.flowLevel>-1&&r>=e.
flowLevel;function a(s){return rp(e,s)}switch(op(n,u,e.indent,o,a)){case ru:return n;case tu:return"'"+n.replace(/'/g,"''")+"'";case iu:return"|"+Uo(n,e.indent)+
Ho(zo(n,i));case ou:return">"+Uo(n,e.indent)+Ho(zo(ap(n,o),i));case or:return'"'+sp(n,o)+'"';default:throw new Tn("impossible error: invalid scalar style")}})()}
function Uo(e,n){var r=nu(e)?String(n):"",t=e[e.length-1]===`
`,i=t&&(e[e.length-2]===`
`||e===`
`),o=i?"+":t?"":"-";return r+o+`
`}function Ho(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function ap(e,n){for(var r=/(\n+)([^\n]*)/g,t=(function(){var c=e.indexOf(`
`);return c=c!==-1?c:e.length,r.lastIndex=c,Vo(e.slice(0,c),n)})(),i=e[0]===`
`||e[0]===" ",o,u;u=r.exec(e);){var a=u[1],s=u[2];o=s[0]===" ",t+=a+(!i&&!o&&s!==""?`
`:"")+Vo(s,n),i=o}return t}function Vo(e,n){if(e===""||e[0]===" ")return e;for(var r=/ [^ ]/g,t,i=0,o,u=0,a=0,s="";t=r.exec(e);)a=t.index,a-i>n&&(o=u>i?u:a,s+=`\

`+e.slice(i,o),i=o+1),u=a;return s+=`
`,e.length-i>n&&u>i?s+=e.slice(i,u)+`
`+e.slice(u+1):s+=e.slice(i),s.slice(1)}function sp(e){for(var n="",r,t,i,o=0;o<e.length;o++){if(r=e.charCodeAt(o),r>=55296&&r<=56319&&(t=e.charCodeAt(o+1),t>=56320&&
t<=57343)){n+=Po((r-55296)*1024+t-56320+65536),o++;continue}i=Z[r],n+=!i&&on(r)?e[o]:i||Po(r)}return n}function lp(e,n,r){var t="",i=e.tag,o,u;for(o=0,u=r.length;o<
u;o+=1)Ve(e,n,r[o],!1,!1)&&(o!==0&&(t+=","+(e.condenseFlow?"":" ")),t+=e.dump);e.tag=i,e.dump="["+t+"]"}function cp(e,n,r,t){var i="",o=e.tag,u,a;for(u=0,a=r.length;u<
a;u+=1)Ve(e,n+1,r[u],!0,!0)&&((!t||u!==0)&&(i+=Yr(e,n)),e.dump&&Sn===e.dump.charCodeAt(0)?i+="-":i+="- ",i+=e.dump);e.tag=o,e.dump=i||"[]"}function pp(e,n,r){var t="",
i=e.tag,o=Object.keys(r),u,a,s,c,l;for(u=0,a=o.length;u<a;u+=1)l="",u!==0&&(l+=", "),e.condenseFlow&&(l+='"'),s=o[u],c=r[s],Ve(e,n,s,!1,!1)&&(e.dump.length>1024&&
(l+="? "),l+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),Ve(e,n,c,!1,!1)&&(l+=e.dump,t+=l));e.tag=i,e.dump="{"+t+"}"}function fp(e,n,r,t){var i="",
o=e.tag,u=Object.keys(r),a,s,c,l,f,h;if(e.sortKeys===!0)u.sort();else if(typeof e.sortKeys=="function")u.sort(e.sortKeys);else if(e.sortKeys)throw new Tn("sortK\
eys must be a boolean or a function");for(a=0,s=u.length;a<s;a+=1)h="",(!t||a!==0)&&(h+=Yr(e,n)),c=u[a],l=r[c],Ve(e,n+1,c,!0,!0,!0)&&(f=e.tag!==null&&e.tag!=="?"||
e.dump&&e.dump.length>1024,f&&(e.dump&&Sn===e.dump.charCodeAt(0)?h+="?":h+="? "),h+=e.dump,f&&(h+=Yr(e,n)),Ve(e,n+1,l,!0,f)&&(e.dump&&Sn===e.dump.charCodeAt(0)?
h+=":":h+=": ",h+=e.dump,i+=h));e.tag=o,e.dump=i||"{}"}function $o(e,n,r){var t,i,o,u,a,s;for(i=r?e.explicitTypes:e.implicitTypes,o=0,u=i.length;o<u;o+=1)if(a=i[o],
(a.instanceOf||a.predicate)&&(!a.instanceOf||typeof n=="object"&&n instanceof a.instanceOf)&&(!a.predicate||a.predicate(n))){if(e.tag=r?a.tag:"?",a.represent){if(s=
e.styleMap[a.tag]||a.defaultStyle,Go.call(a.represent)==="[object Function]")t=a.represent(n,s);else if(Yo.call(a.represent,s))t=a.represent[s](n,s);else throw new Tn(
"!<"+a.tag+'> tag resolver accepts not "'+s+'" style');e.dump=t}return!0}return!1}function Ve(e,n,r,t,i,o){e.tag=null,e.dump=r,$o(e,r,!1)||$o(e,r,!0);var u=Go.call(
e.dump);t&&(t=e.flowLevel<0||e.flowLevel>n);var a=u==="[object Object]"||u==="[object Array]",s,c;if(a&&(s=e.duplicates.indexOf(r),c=s!==-1),(e.tag!==null&&e.tag!==
"?"||c||e.indent!==2&&n>0)&&(i=!1),c&&e.usedDuplicates[s])e.dump="*ref_"+s;else{if(a&&c&&!e.usedDuplicates[s]&&(e.usedDuplicates[s]=!0),u==="[object Object]")t&&
Object.keys(e.dump).length!==0?(fp(e,n,e.dump,i),c&&(e.dump="&ref_"+s+e.dump)):(pp(e,n,e.dump),c&&(e.dump="&ref_"+s+" "+e.dump));else if(u==="[object Array]"){var l=e.
noArrayIndent&&n>0?n-1:n;t&&e.dump.length!==0?(cp(e,l,e.dump,i),c&&(e.dump="&ref_"+s+e.dump)):(lp(e,l,e.dump),c&&(e.dump="&ref_"+s+" "+e.dump))}else if(u==="[ob\
ject String]")e.tag!=="?"&&up(e,e.dump,n,o);else{if(e.skipInvalid)return!1;throw new Tn("unacceptable kind of an object to dump "+u)}e.tag!==null&&e.tag!=="?"&&
(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function hp(e,n){var r=[],t=[],i,o;for(Wr(e,r,t),i=0,o=t.length;i<o;i+=1)n.duplicates.push(r[t[i]]);n.usedDuplicates=new Array(
o)}function Wr(e,n,r){var t,i,o;if(e!==null&&typeof e=="object")if(i=n.indexOf(e),i!==-1)r.indexOf(i)===-1&&r.push(i);else if(n.push(e),Array.isArray(e))for(i=0,
o=e.length;i<o;i+=1)Wr(e[i],n,r);else for(t=Object.keys(e),i=0,o=t.length;i<o;i+=1)Wr(e[t[i]],n,r)}function uu(e,n){n=n||{};var r=new np(n);return r.noRefs||hp(
e,r),Ve(r,0,e,!0,!0)?r.dump+`
`:""}function dp(e,n){return uu(e,vn.extend({schema:Nc},n))}Qr.exports.dump=uu;Qr.exports.safeDump=dp});var lu=S((Qd,Y)=>{"use strict";var ur=Mo(),su=au();function ar(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}Y.exports.
Type=J();Y.exports.Schema=ze();Y.exports.FAILSAFE_SCHEMA=Zn();Y.exports.JSON_SCHEMA=jr();Y.exports.CORE_SCHEMA=Ur();Y.exports.DEFAULT_SAFE_SCHEMA=en();Y.exports.
DEFAULT_FULL_SCHEMA=kn();Y.exports.load=ur.load;Y.exports.loadAll=ur.loadAll;Y.exports.safeLoad=ur.safeLoad;Y.exports.safeLoadAll=ur.safeLoadAll;Y.exports.dump=
su.dump;Y.exports.safeDump=su.safeDump;Y.exports.YAMLException=Xe();Y.exports.MINIMAL_SCHEMA=Zn();Y.exports.SAFE_SCHEMA=en();Y.exports.DEFAULT_SCHEMA=kn();Y.exports.
scan=ar("scan");Y.exports.parse=ar("parse");Y.exports.compose=ar("compose");Y.exports.addConstructor=ar("addConstructor")});var pu=S((Jd,cu)=>{"use strict";var mp=lu();cu.exports=mp});var Jr=S((exports,module)=>{"use strict";var yaml=pu(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(
yaml)};engines.json={parse:JSON.parse.bind(JSON),stringify:function(e,n){let r=Object.assign({replacer:null,space:2},n);return JSON.stringify(e,r.replacer,r.space)}};
engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){
throw new Error("stringifying JavaScript is not supported")}}});var hu=S((Xd,fu)=>{"use strict";fu.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var sr=S(Ae=>{"use strict";var du=hu(),mu=wn();Ae.define=function(e,n,r){Reflect.defineProperty(e,n,{enumerable:!1,configurable:!0,writable:!0,value:r})};Ae.isBuffer=
function(e){return mu(e)==="buffer"};Ae.isObject=function(e){return mu(e)==="object"};Ae.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};Ae.toString=
function(e){if(Ae.isBuffer(e))return du(String(e));if(typeof e!="string")throw new TypeError("expected input to be a string or buffer");return du(e)};Ae.arrayify=
function(e){return e?Array.isArray(e)?e:[e]:[]};Ae.startsWith=function(e,n,r){return typeof r!="number"&&(r=n.length),e.slice(0,r)===n}});var Bn=S((em,gu)=>{"use strict";var gp=Jr(),xp=sr();gu.exports=function(e){let n=Object.assign({},e);return n.delimiters=xp.arrayify(n.delims||n.delimiters||"--\
-"),n.delimiters.length===1&&n.delimiters.push(n.delimiters[0]),n.language=(n.language||n.lang||"yaml").toLowerCase(),n.engines=Object.assign({},gp,n.parsers,n.
engines),n}});var Xr=S((nm,xu)=>{"use strict";xu.exports=function(e,n){let r=n.engines[e]||n.engines[Dp(e)];if(typeof r>"u")throw new Error('gray-matter engine "'+e+'" is not\
 registered');return typeof r=="function"&&(r={parse:r}),r};function Dp(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"\
coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:return e}}});var Zr=S((rm,Du)=>{"use strict";var Fp=wn(),yp=Xr(),bp=Bn();Du.exports=function(e,n,r){if(n==null&&r==null)switch(Fp(e)){case"object":n=e.data,r={};break;case"s\
tring":return e;default:throw new TypeError("expected file to be a string or object")}let t=e.content,i=bp(r);if(n==null){if(!i.data)return e;n=i.data}let o=e.language||
i.language,u=yp(o,i);if(typeof u.stringify!="function")throw new TypeError('expected "'+o+'.stringify" to be a function');n=Object.assign({},e.data,n);let a=i.delimiters[0],
s=i.delimiters[1],c=u.stringify(n,r).trim(),l="";return c!=="{}"&&(l=un(a)+un(c)+un(s)),typeof e.excerpt=="string"&&e.excerpt!==""&&t.indexOf(e.excerpt.trim())===
-1&&(l+=un(e.excerpt)+un(s)),l+un(t)};function un(e){return e.slice(-1)!==`
`?e+`
`:e}});var yu=S((tm,Fu)=>{"use strict";var Ep=Bn();Fu.exports=function(e,n){let r=Ep(n);if(e.data==null&&(e.data={}),typeof r.excerpt=="function")return r.excerpt(e,r);
let t=e.data.excerpt_separator||r.excerpt_separator;if(t==null&&(r.excerpt===!1||r.excerpt==null))return e;let i=typeof r.excerpt=="string"?r.excerpt:t||r.delimiters[0],
o=e.content.indexOf(i);return o!==-1&&(e.excerpt=e.content.slice(0,o)),e}});var wu=S((im,Eu)=>{"use strict";var bu=wn(),wp=Zr(),an=sr();Eu.exports=function(e){return bu(e)!=="object"&&(e={content:e}),bu(e.data)!=="object"&&(e.data={}),e.
contents&&e.content==null&&(e.content=e.contents),an.define(e,"orig",an.toBuffer(e.content)),an.define(e,"language",e.language||""),an.define(e,"matter",e.matter||
""),an.define(e,"stringify",function(n,r){return r&&r.language&&(e.language=r.language),wp(e,n,r)}),e.content=an.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var ku=S((om,Au)=>{"use strict";var Ap=Xr(),kp=Bn();Au.exports=function(e,n,r){let t=kp(r),i=Ap(e,t);if(typeof i.parse!="function")throw new TypeError('expected\
 "'+e+'.parse" to be a function');return i.parse(n,t)}});var Tu=S((um,vu)=>{"use strict";var Cp=be("fs"),Sp=gi(),et=Bn(),vp=Zr(),Cu=yu(),Tp=Jr(),Bp=wu(),Ip=ku(),Su=sr();function ne(e,n){if(e==="")return{data:{},content:e,
excerpt:"",orig:e};let r=Bp(e),t=ne.cache[r.content];if(!n){if(t)return r=Object.assign({},t),r.orig=t.orig,r;ne.cache[r.content]=r}return Lp(r,n)}function Lp(e,n){
let r=et(n),t=r.delimiters[0],i=`
`+r.delimiters[1],o=e.content;r.language&&(e.language=r.language);let u=t.length;if(!Su.startsWith(o,t,u))return Cu(e,r),e;if(o.charAt(u)===t.slice(-1))return e;
o=o.slice(u);let a=o.length,s=ne.language(o,r);s.name&&(e.language=s.name,o=o.slice(s.raw.length));let c=o.indexOf(i);return c===-1&&(c=a),e.matter=o.slice(0,c),
e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,e.data={}):e.data=Ip(e.language,e.matter,r),c===a?e.content="":(e.content=o.slice(
c+i.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),Cu(e,r),(r.sections===!0||typeof r.section=="function")&&Sp(e,r.section),e}ne.engines=Tp;ne.stringify=function(e,n,r){return typeof e==
"string"&&(e=ne(e,r)),vp(e,n,r)};ne.read=function(e,n){let r=Cp.readFileSync(e,"utf8"),t=ne(r,n);return t.path=e,t};ne.test=function(e,n){return Su.startsWith(e,
et(n).delimiters[0])};ne.language=function(e,n){let t=et(n).delimiters[0];ne.test(e)&&(e=e.slice(t.length));let i=e.slice(0,e.search(/\r?\n/));return{raw:i,name:i?
i.trim():""}};ne.cache={};ne.clearCache=function(){ne.cache={}};vu.exports=ne});var ga=S((Rx,ma)=>{"use strict";var br=Object.prototype.hasOwnProperty,da=Object.prototype.toString,sa=Object.defineProperty,la=Object.getOwnPropertyDescriptor,
ca=function(n){return typeof Array.isArray=="function"?Array.isArray(n):da.call(n)==="[object Array]"},pa=function(n){if(!n||da.call(n)!=="[object Object]")return!1;
var r=br.call(n,"constructor"),t=n.constructor&&n.constructor.prototype&&br.call(n.constructor.prototype,"isPrototypeOf");if(n.constructor&&!r&&!t)return!1;var i;
for(i in n);return typeof i>"u"||br.call(n,i)},fa=function(n,r){sa&&r.name==="__proto__"?sa(n,r.name,{enumerable:!0,configurable:!0,value:r.newValue,writable:!0}):
n[r.name]=r.newValue},ha=function(n,r){if(r==="__proto__")if(br.call(n,r)){if(la)return la(n,r).value}else return;return n[r]};ma.exports=function e(){var n,r,t,
i,o,u,a=arguments[0],s=1,c=arguments.length,l=!1;for(typeof a=="boolean"&&(l=a,a=arguments[1]||{},s=2),(a==null||typeof a!="object"&&typeof a!="function")&&(a={});s<
c;++s)if(n=arguments[s],n!=null)for(r in n)t=ha(a,r),i=ha(n,r),a!==i&&(l&&i&&(pa(i)||(o=ca(i)))?(o?(o=!1,u=t&&ca(t)?t:[]):u=t&&pa(t)?t:{},fa(a,{name:r,newValue:e(
l,u,i)})):typeof i<"u"&&fa(a,{name:r,newValue:i}));return a}});var Fa=S((Yx,Da)=>{Da.exports=be("node:process")});var ba=S((Kx,ya)=>{ya.exports=be("node:url")});var ns=S(gn=>{"use strict";gn.__esModule=!0;gn.distance=gn.closest=void 0;var ve=new Uint32Array(65536),Xh=function(e,n){for(var r=e.length,t=n.length,i=1<<r-1,
o=-1,u=0,a=r,s=r;s--;)ve[e.charCodeAt(s)]|=1<<s;for(s=0;s<t;s++){var c=ve[n.charCodeAt(s)],l=c|u;c|=(c&o)+o^o,u|=~(c|o),o&=c,u&i&&a++,o&i&&a--,u=u<<1|1,o=o<<1|~(l|
u),u&=l}for(s=r;s--;)ve[e.charCodeAt(s)]=0;return a},Zh=function(e,n){for(var r=n.length,t=e.length,i=[],o=[],u=Math.ceil(r/32),a=Math.ceil(t/32),s=0;s<u;s++)o[s]=
-1,i[s]=0;for(var c=0;c<a-1;c++){for(var l=0,f=-1,h=c*32,p=Math.min(32,t)+h,x=h;x<p;x++)ve[e.charCodeAt(x)]|=1<<x;for(var s=0;s<r;s++){var b=ve[n.charCodeAt(s)],
E=o[s/32|0]>>>s&1,F=i[s/32|0]>>>s&1,P=b|l,A=((b|F)&f)+f^f|b|F,L=l|~(A|f),_=f&A;L>>>31^E&&(o[s/32|0]^=1<<s),_>>>31^F&&(i[s/32|0]^=1<<s),L=L<<1|E,_=_<<1|F,f=_|~(P|
L),l=L&P}for(var x=h;x<p;x++)ve[e.charCodeAt(x)]=0}for(var D=0,O=-1,R=c*32,V=Math.min(32,t-R)+R,x=R;x<V;x++)ve[e.charCodeAt(x)]|=1<<x;for(var M=t,s=0;s<r;s++){var b=ve[n.
charCodeAt(s)],E=o[s/32|0]>>>s&1,F=i[s/32|0]>>>s&1,P=b|D,A=((b|F)&O)+O^O|b|F,L=D|~(A|O),_=O&A;M+=L>>>t-1&1,M-=_>>>t-1&1,L>>>31^E&&(o[s/32|0]^=1<<s),_>>>31^F&&(i[s/
32|0]^=1<<s),L=L<<1|E,_=_<<1|F,O=_|~(P|L),D=L&P}for(var x=R;x<V;x++)ve[e.charCodeAt(x)]=0;return M},es=function(e,n){if(e.length<n.length){var r=n;n=e,e=r}return n.
length===0?e.length:e.length<=32?Xh(e,n):Zh(e,n)};gn.distance=es;var ed=function(e,n){for(var r=1/0,t=0,i=0;i<n.length;i++){var o=es(e,n[i]);o<r&&(r=o,t=i)}return n[t]};
gn.closest=ed});var $t=fe(Kn(),1),is=fe(bn(),1);var Qn=()=>`the limit of ${1e3.toLocaleString("en")} tasks`;var ei=/[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g;var fd=Object.hasOwnProperty;function ni(e,n){return typeof e!="string"?"":(n||(e=e.toLowerCase()),e.replace(ei,"").replace(/ /g,"-"))}function ys(e){let n=e[0]===239&&e[1]===187&&e[2]===191,r=ti(e);if(r){let u=new DataView(e.buffer,e.byteOffset,e.length),a=ri(e.length/2,c=>u.getUint16(c*2,r===
"utf-16le")),s=a.startsWith("\uFEFF");return{text:s?a.slice(1):a,encoding:r,hasBom:s}}let t=e.subarray(n?3:0),i=new TextDecoder().decode(t),o=new TextEncoder().
encode(i);return o.length===t.length&&o.every((u,a)=>u===t[a])?{text:i,encoding:"utf-8",hasBom:n}:{text:ri(t.length,u=>t[u]??0),encoding:"latin1",hasBom:n}}function Jn(e){return(ti(e)?ys(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function ti(e){let[n,r]=e;if(!(e.length%2)){if(n===255&&r===254||n&&r===0)return"utf-16le";if(n===254&&r===255||n===0&&r)return"utf-16be"}}var ri=(e,n)=>Array.
from({length:e},(r,t)=>String.fromCharCode(n(t))).join("");var ii=/\u001b\[[0-?]{0,32}[@-~]/g,oi=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,Ee=e=>e.replace(ii,"").replace(oi," ").trim(),Je=(e,n)=>e.length>n?`${e.
slice(0,n-1).replace(/[\ud800-\udbff]$/,"")}\u2026`:e,Mr=e=>`"${Je(Ee(e.slice(0,400)),80)}"`;var En=e=>Ee(e instanceof Error?e.message:String(e)),ui=e=>e.replace(ii,"").replace(oi,n=>n.replace(/[^\n\t]/g,""));var Iu=fe(Tu(),1),Bu=()=>({}),qp={engines:{js:Bu,javascript:Bu}};function lr(e){let n=/^---[a-z]*\s*$/i.test(e[0]??"")?e.findIndex((o,u)=>u>0&&/^---\s*$/.test(o)):
-1,r=e.slice(0,n+1),t=e[0]?.trim()==="---"&&!r.some(o=>/^[\w-]+ *:/.test(o))&&r.some(o=>/^#{1,6} /.test(o));if(n<0||t)return{length:0};let i;try{i=(0,Iu.default)(
r.join(`
`),qp).data.name}catch{i=r.find(o=>o.startsWith("name:"))?.slice(5).trim().replace(/^(["'])(.*)\1$/,"$2")}return{length:r.length,name:typeof i=="string"&&i.trim()?
i.trim():void 0}}var Lu=/approv|sign(?:s|ed)?[- ]?off|authori[sz]|go-ahead|承認|批准|승인/i;var Op={};function nt(e,n){let r=n||Op,t=typeof r.includeImageAlt=="boolean"?r.includeImageAlt:!0,i=typeof r.includeHtml=="boolean"?r.includeHtml:!0;return Ou(e,
t,i)}function Ou(e,n,r){if(_p(e)){if("value"in e)return e.type==="html"&&!r?"":e.value;if(n&&"alt"in e&&e.alt)return e.alt;if("children"in e)return qu(e.children,
n,r)}return Array.isArray(e)?qu(e,n,r):""}function qu(e,n,r){let t=[],i=-1;for(;++i<e.length;)t[i]=Ou(e[i],n,r);return t.join("")}function _p(e){return!!(e&&typeof e==
"object")}var rt={AElig:"\xC6",AMP:"&",Aacute:"\xC1",Abreve:"\u0102",Acirc:"\xC2",Acy:"\u0410",Afr:"\u{1D504}",Agrave:"\xC0",Alpha:"\u0391",Amacr:"\u0100",And:"\u2A53",Aogon:"\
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
\u0436",zigrarr:"\u21DD",zopf:"\u{1D56B}",zscr:"\u{1D4CF}",zwj:"\u200D",zwnj:"\u200C"};var Np={}.hasOwnProperty;function sn(e){return Np.call(rt,e)?rt[e]:!1}function ae(e,n,r,t){let i=e.length,o=0,u;if(n<0?n=-n>i?0:i+n:n=n>i?i:n,r=r>0?r:0,t.length<1e4)u=Array.from(t),u.unshift(n,r),e.splice(...u);else for(r&&e.splice(
n,r);o<t.length;)u=t.slice(o,o+1e4),u.unshift(n,0),e.splice(...u),o+=1e4,n+=1e4}function re(e,n){return e.length>0?(ae(e,e.length,0,n),e):n}var _u={}.hasOwnProperty;function Nu(e){let n={},r=-1;for(;++r<e.length;)Rp(n,e[r]);return n}function Rp(e,n){let r;for(r in n){let i=(_u.call(e,r)?e[r]:void 0)||
(e[r]={}),o=n[r],u;if(o)for(u in o){_u.call(i,u)||(i[u]=[]);let a=o[u];Mp(i[u],Array.isArray(a)?a:a?[a]:[])}}}function Mp(e,n){let r=-1,t=[];for(;++r<n.length;)
(n[r].add==="after"?e:t).push(n[r]);ae(e,0,0,t)}function cr(e,n){let r=Number.parseInt(e,n);return r<9||r===11||r>13&&r<32||r>126&&r<160||r>55295&&r<57344||r>64975&&r<65008||(r&65535)===65535||(r&65535)===65534||
r>1114111?"\uFFFD":String.fromCodePoint(r)}function ke(e){return e.replace(/[\t\n\r ]+/g," ").replace(/^ | $/g,"").toLowerCase().toUpperCase()}var ce=Ie(/[A-Za-z]/),te=Ie(/[\dA-Za-z]/),Ru=Ie(/[#-'*+\--9=?A-Z^-~]/);function In(e){return e!==null&&(e<32||e===127)}var Ln=Ie(/\d/),Mu=Ie(/[\dA-Fa-f]/),Pu=Ie(
/[!-/:-@[-`{-~]/);function w(e){return e!==null&&e<-2}function W(e){return e!==null&&(e<0||e===32)}function v(e){return e===-2||e===-1||e===32}var zu=Ie(new RegExp(
"\\p{P}|\\p{S}","u")),ju=Ie(/\s/);function Ie(e){return n;function n(r){return r!==null&&r>-1&&e.test(String.fromCharCode(r))}}function I(e,n,r,t){let i=t?t-1:1/0,o=0;return u;function u(s){return v(s)?(e.enter(r),a(s)):n(s)}function a(s){return v(s)&&o++<i?(e.consume(s),a):(e.exit(r),n(
s))}}function tt(e,n,r,t,i,o){let u=0;return a;function a(l){return o>0&&v(l)?(e.enter(t),s(l)):c(l)}function s(l){return v(l)&&u<o?(e.consume(l),u++,s):(e.exit(
t),c(l))}function c(l){return u>=i?n(l):r(l)}}var Uu={tokenize:Pp};function Pp(e){let n=e.attempt(this.parser.constructs.contentInitial,t,i),r;return n;function t(a){if(a===null){e.consume(a);return}return e.
enter("lineEnding"),e.consume(a),e.exit("lineEnding"),I(e,n,"linePrefix")}function i(a){return e.enter("paragraph"),o(a)}function o(a){let s=e.enter("chunkText",
{contentType:"text",previous:r});return r&&(r.next=s),r=s,u(a)}function u(a){if(a===null){e.exit("chunkText"),e.exit("paragraph"),e.consume(a);return}return w(a)?
(e.consume(a),e.exit("chunkText"),o):(e.consume(a),u)}}var Ce=class{constructor(){this.index=new Map,this.map=[]}add(n,r,t){Hu(this,n,r,t,!1)}addBefore(n,r,t){Hu(this,n,r,t,!0)}consume(n){if(this.map.sort(function(o,u){
return o[0]-u[0]}),this.map.length===0)return;let r=this.map.length,t=[];for(;r>0;)r-=1,t.push(n.slice(this.map[r][0]+this.map[r][1]),this.map[r][2]),n.length=this.
map[r][0];t.push(n.slice()),n.length=0;let i=t.pop();for(;i;){for(let o of i)n.push(o);i=t.pop()}this.map.length=0,this.index.clear()}};function Hu(e,n,r,t,i){if(r===
0&&t.length===0)return;let o=e.index.get(n);if(o){o[1]+=r,i?(t.push(...o[2]),o[2]=t):o[2].push(...t);return}let u=[n,r,t];e.map.push(u),e.index.set(n,u)}var $u={tokenize:zp},Vu={tokenize:jp};function zp(e){let n=this,r=[],t=0,i,o,u;return a;function a(A){if(t<r.length){let L=r[t];return n.containerState=L[1],e.attempt(
L[0].continuation,s,c)(A)}return c(A)}function s(A){if(t++,n.containerState._closeFlow){n.containerState._closeFlow=void 0,i&&P();let L=n.events.length,_=L,D;for(;_--;)
if(n.events[_][0]==="exit"&&n.events[_][1].type==="chunkFlow"){D=n.events[_][1].end;break}F(t);let O=L;for(;O<n.events.length;)n.events[O][1].end={...D},O++;let R=new Ce;
return R.add(_+1,0,n.events.slice(L)),R.add(L,O-L,[]),R.consume(n.events),c(A)}return a(A)}function c(A){if(t===r.length){if(!i)return h(A);if(i.currentConstruct&&
i.currentConstruct.concrete)return x(A);n.interrupt=!!(i.currentConstruct&&!i._gfmTableDynamicInterruptHack)}return n.containerState={},e.check(Vu,l,f)(A)}function l(A){
return i&&P(),F(t),h(A)}function f(A){return n.parser.lazy[n.now().line]=t!==r.length,u=n.now().offset,x(A)}function h(A){return n.containerState={},e.attempt(Vu,
p,x)(A)}function p(A){return t++,r.push([n.currentConstruct,n.containerState]),h(A)}function x(A){if(A===null){i&&P(),F(0),e.consume(A);return}return i=i||n.parser.
flow(n.now()),e.enter("chunkFlow",{_tokenizer:i,contentType:"flow",previous:o}),b(A)}function b(A){if(A===null){E(e.exit("chunkFlow"),!0),F(0),e.consume(A);return}
return w(A)?(e.consume(A),E(e.exit("chunkFlow")),t=0,n.interrupt=void 0,a):(e.consume(A),b)}function E(A,L){let _=n.sliceStream(A);if(L&&_.push(null),A.previous=
o,o&&(o.next=A),o=A,i.defineSkip(A.start),i.write(_),n.parser.lazy[A.start.line]){let D=i.events.length;for(;D--;)if(i.events[D][1].start.offset<u&&(!i.events[D][1].
end||i.events[D][1].end.offset>u))return;let O=n.events.length,R=O,V,M;for(;R--;)if(n.events[R][0]==="exit"&&n.events[R][1].type==="chunkFlow"){if(V){M=n.events[R][1].
end;break}V=!0}for(F(t),D=O;D<n.events.length;)n.events[D][1].end={...M},D++;let H=new Ce;H.add(R+1,0,n.events.slice(O)),H.add(O,D-O,[]),H.consume(n.events)}}function F(A){
let L=r.length;for(;L-- >A;){let _=r[L];n.containerState=_[1],_[0].exit.call(n,e)}r.length=A}function P(){i.write([null]),o=void 0,i=void 0,n.containerState._closeFlow=
void 0}}function jp(e,n,r){return I(e,e.attempt(this.parser.constructs.document,n,r),"linePrefix",this.parser.constructs.disable.null.includes("codeIndented")?void 0:
4)}function it(e){if(e===null||W(e)||ju(e))return 1;if(zu(e))return 2}function ln(e,n,r){let t=[],i=-1;for(;++i<e.length;){let o=e[i].resolveAll;o&&!t.includes(o)&&(n=o(n,r),t.push(o))}return n}var qn={name:"attention",resolveAll:Up,tokenize:Hp};function Up(e,n){let r=-1,t;for(;++r<e.length;)if(e[r][0]==="enter"&&e[r][1].type==="attentionSequence"&&e[r][1].
_close){let i=r;for(;i--;)if(e[i][0]==="exit"&&e[i][1].type==="attentionSequence"&&e[i][1]._open&&n.sliceSerialize(e[i][1]).charCodeAt(0)===n.sliceSerialize(e[r][1]).
charCodeAt(0)){if((e[i][1]._close||e[r][1]._open)&&(e[r][1].end.offset-e[r][1].start.offset)%3&&!((e[i][1].end.offset-e[i][1].start.offset+e[r][1].end.offset-e[r][1].
start.offset)%3))continue;let o=e[i][1].end.offset-e[i][1].start.offset>1&&e[r][1].end.offset-e[r][1].start.offset>1?2:1,u={...e[i][1].end},a={...e[r][1].start};
Gu(u,-o),Gu(a,o);let s={type:o>1?"strongSequence":"emphasisSequence",start:u,end:{...e[i][1].end}},c={type:o>1?"strongSequence":"emphasisSequence",start:{...e[r][1].
start},end:a},l={type:o>1?"strongText":"emphasisText",start:{...e[i][1].end},end:{...e[r][1].start}},f={type:o>1?"strong":"emphasis",start:{...s.start},end:{...c.
end}};e[i][1].end={...s.start},e[r][1].start={...c.end},t=[],e[i][1].end.offset-e[i][1].start.offset&&(t=re(t,[["enter",e[i][1],n],["exit",e[i][1],n]])),t=re(t,
[["enter",f,n],["enter",s,n],["exit",s,n],["enter",l,n]]),t=re(t,ln(n.parser.constructs.insideSpan.null,e.slice(i+1,r),n)),t=re(t,[["exit",l,n],["enter",c,n],["\
exit",c,n],["exit",f,n]]);let h=0;e[r][1].end.offset-e[r][1].start.offset&&(h=2,t=re(t,[["enter",e[r][1],n],["exit",e[r][1],n]])),ae(e,i-1,r-i+3,t),r=i+t.length-
h-2;break}}for(r=-1;++r<e.length;)e[r][1].type==="attentionSequence"&&(e[r][1].type="data");return e}function Hp(e,n){let r=this.parser.constructs.attentionMarkers.
null,t=this.previous,i=it(t),o;return u;function u(s){return o=s,e.enter("attentionSequence"),a(s)}function a(s){if(s===o)return e.consume(s),a;let c=e.exit("at\
tentionSequence"),l=it(s),f=!l||l===2&&i||r.includes(s)&&s!==42&&s!==95,h=!i||i===2&&l||r.includes(t)&&t!==42&&t!==95;return c._open=!!(o===42?f:f&&(i||!h)),c._close=
!!(o===42?h:h&&(l||!f)),n(s)}}function Gu(e,n){e.column+=n,e.offset+=n,e._bufferIndex+=n}var ot={name:"autolink",tokenize:Vp};function Vp(e,n,r){let t=0;return i;function i(p){return e.enter("autolink"),e.enter("autolinkMarker"),e.consume(p),e.exit(
"autolinkMarker"),e.enter("autolinkProtocol"),o}function o(p){return ce(p)?(e.consume(p),u):p===64?r(p):c(p)}function u(p){return p===43||p===45||p===46||te(p)?
(t=1,a(p)):c(p)}function a(p){return p===58?(e.consume(p),t=0,s):(p===43||p===45||p===46||te(p))&&t++<32?(e.consume(p),a):(t=0,c(p))}function s(p){return p===62?
(e.exit("autolinkProtocol"),e.enter("autolinkMarker"),e.consume(p),e.exit("autolinkMarker"),e.exit("autolink"),n):p===null||p===32||p===60||In(p)?r(p):(e.consume(
p),s)}function c(p){return p===64?(e.consume(p),l):Ru(p)?(e.consume(p),c):r(p)}function l(p){return te(p)?f(p):r(p)}function f(p){return p===46?(e.consume(p),t=
0,l):p===62?(e.exit("autolinkProtocol").type="autolinkEmail",e.enter("autolinkMarker"),e.consume(p),e.exit("autolinkMarker"),e.exit("autolink"),n):h(p)}function h(p){
if((p===45||te(p))&&t++<63){let x=p===45?h:f;return e.consume(p),x}return r(p)}}var Le={partial:!0,tokenize:$p};function $p(e,n,r){return t;function t(o){return v(o)?I(e,i,"linePrefix")(o):i(o)}function i(o){return o===null||w(o)?n(o):r(o)}}var pr={continuation:{tokenize:Yp},exit:Wp,name:"blockQuote",tokenize:Gp};function Gp(e,n,r){let t=this;return i;function i(u){if(u===62){let a=t.containerState;
return a.open||(e.enter("blockQuote",{_container:!0}),a.open=!0),e.enter("blockQuotePrefix"),e.enter("blockQuoteMarker"),e.consume(u),e.exit("blockQuoteMarker"),
o}return r(u)}function o(u){return v(u)?(e.enter("blockQuotePrefixWhitespace"),e.consume(u),e.exit("blockQuotePrefixWhitespace"),e.exit("blockQuotePrefix"),n):(e.
exit("blockQuotePrefix"),n(u))}}function Yp(e,n,r){let t=this;return i;function i(u){return v(u)?I(e,o,"linePrefix",t.parser.constructs.disable.null.includes("c\
odeIndented")?void 0:4)(u):o(u)}function o(u){return e.attempt(pr,n,r)(u)}}function Wp(e){e.exit("blockQuote")}var fr={name:"characterEscape",tokenize:Kp};function Kp(e,n,r){return t;function t(o){return e.enter("characterEscape"),e.enter("escapeMarker"),e.consume(o),e.exit(
"escapeMarker"),i}function i(o){return Pu(o)?(e.enter("characterEscapeValue"),e.consume(o),e.exit("characterEscapeValue"),e.exit("characterEscape"),n):r(o)}}var hr={name:"characterReference",tokenize:Qp};function Qp(e,n,r){let t=this,i=0,o,u;return a;function a(f){return e.enter("characterReference"),e.enter("charac\
terReferenceMarker"),e.consume(f),e.exit("characterReferenceMarker"),s}function s(f){return f===35?(e.enter("characterReferenceMarkerNumeric"),e.consume(f),e.exit(
"characterReferenceMarkerNumeric"),c):(e.enter("characterReferenceValue"),o=31,u=te,l(f))}function c(f){return f===88||f===120?(e.enter("characterReferenceMarke\
rHexadecimal"),e.consume(f),e.exit("characterReferenceMarkerHexadecimal"),e.enter("characterReferenceValue"),o=6,u=Mu,l):(e.enter("characterReferenceValue"),o=7,
u=Ln,l(f))}function l(f){if(f===59&&i){let h=e.exit("characterReferenceValue");return u===te&&!sn(t.sliceSerialize(h))?r(f):(e.enter("characterReferenceMarker"),
e.consume(f),e.exit("characterReferenceMarker"),e.exit("characterReference"),n)}return u(f)&&i++<o?(e.consume(f),l):r(f)}}var On={partial:!0,tokenize:Jp};function Jp(e,n,r){let t=this;return i;function i(u){return u===null?r(u):(e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),
o)}function o(u){return t.parser.lazy[t.now().line]?r(u):n(u)}}var dr={concrete:!0,name:"codeFenced",tokenize:Xp};function Xp(e,n,r){let t=this,i={partial:!0,tokenize:_},o=0,u=0,a;return s;function s(D){return c(D)}function c(D){
let O=t.events[t.events.length-1];return o=O&&O[1].type==="linePrefix"?O[2].sliceSerialize(O[1],!0).length:0,a=D,e.enter("codeFenced"),e.enter("codeFencedFence"),
e.enter("codeFencedFenceSequence"),l(D)}function l(D){return D===a?(u++,e.consume(D),l):u<3?r(D):(e.exit("codeFencedFenceSequence"),v(D)?I(e,f,"whitespace")(D):
f(D))}function f(D){return D===null||w(D)?(e.exit("codeFencedFence"),t.interrupt?n(D):e.check(On,b,L)(D)):(e.enter("codeFencedFenceInfo"),e.enter("chunkString",
{contentType:"string"}),h(D))}function h(D){return D===null||w(D)?(e.exit("chunkString"),e.exit("codeFencedFenceInfo"),f(D)):v(D)?(e.exit("chunkString"),e.exit(
"codeFencedFenceInfo"),I(e,p,"whitespace")(D)):D===96&&D===a?r(D):(e.consume(D),h)}function p(D){return D===null||w(D)?f(D):(e.enter("codeFencedFenceMeta"),e.enter(
"chunkString",{contentType:"string"}),x(D))}function x(D){return D===null||w(D)?(e.exit("chunkString"),e.exit("codeFencedFenceMeta"),f(D)):D===96&&D===a?r(D):(e.
consume(D),x)}function b(D){return e.attempt(i,L,E)(D)}function E(D){return e.enter("lineEnding"),e.consume(D),e.exit("lineEnding"),F}function F(D){return o>0&&
v(D)?I(e,P,"linePrefix",o+1)(D):P(D)}function P(D){return D===null||w(D)?e.check(On,b,L)(D):(e.enter("codeFlowValue"),A(D))}function A(D){return D===null||w(D)?
(e.exit("codeFlowValue"),P(D)):(e.consume(D),A)}function L(D){return e.exit("codeFenced"),n(D)}function _(D,O,R){let V=0;return M;function M(q){return D.enter("\
lineEnding"),D.consume(q),D.exit("lineEnding"),H}function H(q){return D.enter("codeFencedFence"),v(q)?I(D,j,"linePrefix",t.parser.constructs.disable.null.includes(
"codeIndented")?void 0:4)(q):j(q)}function j(q){return q===a?(D.enter("codeFencedFenceSequence"),k(q)):R(q)}function k(q){return q===a?(V++,D.consume(q),k):V>=u?
(D.exit("codeFencedFenceSequence"),v(q)?I(D,N,"whitespace")(q):N(q)):R(q)}function N(q){return q===null||w(q)?(D.exit("codeFencedFence"),O(q)):R(q)}}}var _n={name:"codeIndented",tokenize:ef},Zp={partial:!0,tokenize:nf};function ef(e,n,r){return t;function t(a){return e.enter("codeIndented"),tt(e,i,r,"linePref\
ix",4,4)(a)}function i(a){return a===null?u(a):w(a)?e.attempt(Zp,i,u)(a):(e.enter("codeFlowValue"),o(a))}function o(a){return a===null||w(a)?(e.exit("codeFlowVa\
lue"),i(a)):(e.consume(a),o)}function u(a){return e.exit("codeIndented"),n(a)}}function nf(e,n,r){let t=this;return i;function i(u){return t.parser.lazy[t.now().
line]?r(u):w(u)?(e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),i):tt(e,n,o,"linePrefix",4,4)(u)}function o(u){return w(u)?i(u):r(u)}}var ut={name:"codeText",previous:tf,resolve:rf,tokenize:of};function rf(e){let n=e.length-4,r=3,t,i;if((e[r][1].type==="lineEnding"||e[r][1].type==="space")&&(e[n][1].
type==="lineEnding"||e[n][1].type==="space")){for(t=r;++t<n;)if(e[t][1].type==="codeTextData"){e[r][1].type="codeTextPadding",e[n][1].type="codeTextPadding",r+=
2,n-=2;break}}for(t=r-1,n++;++t<=n;)i===void 0?t!==n&&e[t][1].type!=="lineEnding"&&(i=t):(t===n||e[t][1].type==="lineEnding")&&(e[i][1].type="codeTextData",t!==
i+2&&(e[i][1].end=e[t-1][1].end,e.splice(i+2,t-i-2),n-=t-i-2,t=i+2),i=void 0);return e}function tf(e){return e!==96||this.events[this.events.length-1][1].type===
"characterEscape"}function of(e,n,r){let t=this,i=0,o,u;return a;function a(h){return e.enter("codeText"),e.enter("codeTextSequence"),s(h)}function s(h){return h===
96?(e.consume(h),i++,s):(e.exit("codeTextSequence"),c(h))}function c(h){return h===null?r(h):h===32?(e.enter("space"),e.consume(h),e.exit("space"),c):h===96?(u=
e.enter("codeTextSequence"),o=0,f(h)):w(h)?(e.enter("lineEnding"),e.consume(h),e.exit("lineEnding"),c):(e.enter("codeTextData"),l(h))}function l(h){return h===null||
h===32||h===96||w(h)?(e.exit("codeTextData"),c(h)):(e.consume(h),l)}function f(h){return h===96?(e.consume(h),o++,f):o===i?(e.exit("codeTextSequence"),e.exit("c\
odeText"),n(h)):(u.type="codeTextData",l(h))}}var mr=class{constructor(n){this.left=n?[...n]:[],this.right=[]}get(n){if(n<0||n>=this.left.length+this.right.length)throw new RangeError("Cannot access index `"+
n+"` in a splice buffer of size `"+(this.left.length+this.right.length)+"`");return n<this.left.length?this.left[n]:this.right[this.right.length-n+this.left.length-
1]}get length(){return this.left.length+this.right.length}shift(){return this.setCursor(0),this.right.pop()}slice(n,r){let t=r??Number.POSITIVE_INFINITY;return t<
this.left.length?this.left.slice(n,t):n>this.left.length?this.right.slice(this.right.length-t+this.left.length,this.right.length-n+this.left.length).reverse():this.
left.slice(n).concat(this.right.slice(this.right.length-t+this.left.length).reverse())}splice(n,r,t){let i=r||0;this.setCursor(Math.trunc(n));let o=this.right.splice(
this.right.length-i,Number.POSITIVE_INFINITY);return t&&Nn(this.left,t),o.reverse()}pop(){return this.setCursor(Number.POSITIVE_INFINITY),this.left.pop()}push(n){
this.setCursor(Number.POSITIVE_INFINITY),this.left.push(n)}pushMany(n){this.setCursor(Number.POSITIVE_INFINITY),Nn(this.left,n)}unshift(n){this.setCursor(0),this.
right.push(n)}unshiftMany(n){this.setCursor(0),Nn(this.right,n.reverse())}setCursor(n){if(!(n===this.left.length||n>this.left.length&&this.right.length===0||n<0&&
this.left.length===0))if(n<this.left.length){let r=this.left.splice(n,Number.POSITIVE_INFINITY);Nn(this.right,r.reverse())}else{let r=this.right.splice(this.left.
length+this.right.length-n,Number.POSITIVE_INFINITY);Nn(this.left,r.reverse())}}};function Nn(e,n){let r=0;if(n.length<1e4)e.push(...n);else for(;r<n.length;)e.
push(...n.slice(r,r+1e4)),r+=1e4}function gr(e){let n={},r=-1,t,i,o,u,a,s,c,l=new mr(e);for(;++r<l.length;){for(;r in n;)r=n[r];if(t=l.get(r),r&&t[1].type==="chunkFlow"&&l.get(r-1)[1].type==="l\
istItemPrefix"&&(s=t[1]._tokenizer.events,o=0,o<s.length&&s[o][1].type==="lineEndingBlank"&&(o+=2),o<s.length&&s[o][1].type==="content"))for(;++o<s.length&&s[o][1].
type!=="content";)s[o][1].type==="chunkText"&&(s[o][1]._isInFirstContentOfListItem=!0,o++);if(t[0]==="enter")t[1].contentType&&(Object.assign(n,uf(l,r)),r=n[r],
c=!0);else if(t[1]._container){for(o=r,i=void 0;o--;)if(u=l.get(o),u[1].type==="lineEnding"||u[1].type==="lineEndingBlank")u[0]==="enter"&&(i&&(l.get(i)[1].type=
"lineEndingBlank"),u[1].type="lineEnding",i=o);else if(!(u[1].type==="linePrefix"||u[1].type==="listItemIndent"))break;i&&(t[1].end={...l.get(i)[1].start},a=l.slice(
i,r),a.unshift(t),l.splice(i,r-i+1,a))}}return ae(e,0,Number.POSITIVE_INFINITY,l.slice(0)),!c}function uf(e,n){let r=e.get(n)[1],t=e.get(n)[2],i=n-1,o=[],u=r._tokenizer;
u||(u=t.parser[r.contentType](r.start),r._contentTypeTextTrailing&&(u._contentTypeTextTrailing=!0));let a=u.events,s=[],c={},l,f,h=-1,p=r,x=0,b=0,E=[b];for(;p;){
for(;e.get(++i)[1]!==p;);o.push(i),p._tokenizer||(l=t.sliceStream(p),p.next||l.push(null),f&&u.defineSkip(p.start),p._isInFirstContentOfListItem&&(u._gfmTasklistFirstContentOfListItem=
!0),u.write(l),p._isInFirstContentOfListItem&&(u._gfmTasklistFirstContentOfListItem=void 0)),f=p,p=p.next}for(p=r;++h<a.length;)a[h][0]==="exit"&&a[h-1][0]==="e\
nter"&&a[h][1].type===a[h-1][1].type&&a[h][1].start.line!==a[h][1].end.line&&(b=h+1,E.push(b),p._tokenizer=void 0,p.previous=void 0,p=p.next);for(u.events=[],p?
(p._tokenizer=void 0,p.previous=void 0):E.pop(),h=E.length;h--;){let F=a.slice(E[h],E[h+1]),P=o.pop();s.push([P,P+F.length-1]),e.splice(P,2,F)}for(s.reverse(),h=
-1;++h<s.length;)c[x+s[h][0]]=x+s[h][1],x+=s[h][1]-s[h][0]-1;return c}var at={resolve:sf,tokenize:lf},af={partial:!0,tokenize:cf};function sf(e){return gr(e),e}function lf(e,n){let r;return t;function t(a){return e.enter("content"),
r=e.enter("chunkContent",{contentType:"content"}),i(a)}function i(a){return a===null?o(a):w(a)?e.check(af,u,o)(a):(e.consume(a),i)}function o(a){return e.exit("\
chunkContent"),e.exit("content"),n(a)}function u(a){return e.consume(a),e.exit("chunkContent"),r.next=e.enter("chunkContent",{contentType:"content",previous:r}),
r=r.next,i}}function cf(e,n,r){let t=this;return i;function i(u){return e.exit("chunkContent"),e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),I(e,o,"li\
nePrefix")}function o(u){if(u===null||w(u))return r(u);let a=t.events[t.events.length-1];return!t.parser.constructs.disable.null.includes("codeIndented")&&a&&a[1].
type==="linePrefix"&&a[2].sliceSerialize(a[1],!0).length>=4?n(u):e.interrupt(t.parser.constructs.flow,r,n)(u)}}function xr(e,n,r,t,i,o,u,a,s){let c=s||Number.POSITIVE_INFINITY,l=0;return f;function f(F){return F===60?(e.enter(t),e.enter(i),e.enter(o),e.consume(F),e.exit(
o),h):F===null||F===32||F===41||In(F)?r(F):(e.enter(t),e.enter(u),e.enter(a),e.enter("chunkString",{contentType:"string"}),b(F))}function h(F){return F===62?(e.
enter(o),e.consume(F),e.exit(o),e.exit(i),e.exit(t),n):(e.enter(a),e.enter("chunkString",{contentType:"string"}),p(F))}function p(F){return F===62?(e.exit("chun\
kString"),e.exit(a),h(F)):F===null||F===60||w(F)?r(F):(e.consume(F),F===92?x:p)}function x(F){return F===60||F===62||F===92?(e.consume(F),p):p(F)}function b(F){
return!l&&(F===null||F===41||W(F))?(e.exit("chunkString"),e.exit(a),e.exit(u),e.exit(t),n(F)):l<c&&F===40?(e.consume(F),l++,b):F===41?(e.consume(F),l--,b):F===null||
F===32||F===40||In(F)?r(F):(e.consume(F),F===92?E:b)}function E(F){return F===40||F===41||F===92?(e.consume(F),b):b(F)}}function Dr(e,n,r,t,i,o){let u=this,a=0,s;return c;function c(p){return e.enter(t),e.enter(i),e.consume(p),e.exit(i),e.enter(o),l}function l(p){return a>999||p===
null||p===91||p===93&&!s||p===94&&!a&&"_hiddenFootnoteSupport"in u.parser.constructs?r(p):p===93?(e.exit(o),e.enter(i),e.consume(p),e.exit(i),e.exit(t),n):w(p)?
(e.enter("lineEnding"),e.consume(p),e.exit("lineEnding"),l):(e.enter("chunkString",{contentType:"string"}),f(p))}function f(p){return p===null||p===91||p===93||
w(p)||a++>999?(e.exit("chunkString"),l(p)):(e.consume(p),s||(s=!v(p)),p===92?h:f)}function h(p){return p===91||p===92||p===93?(e.consume(p),a++,f):f(p)}}function Fr(e,n,r,t,i,o){let u;return a;function a(h){return h===34||h===39||h===40?(e.enter(t),e.enter(i),e.consume(h),e.exit(i),u=h===40?41:h,s):r(h)}function s(h){
return h===u?(e.enter(i),e.consume(h),e.exit(i),e.exit(t),n):(e.enter(o),c(h))}function c(h){return h===u?(e.exit(o),s(u)):h===null?r(h):w(h)?(e.enter("lineEndi\
ng"),e.consume(h),e.exit("lineEnding"),I(e,c,"linePrefix")):(e.enter("chunkString",{contentType:"string"}),l(h))}function l(h){return h===u||h===null||w(h)?(e.exit(
"chunkString"),c(h)):(e.consume(h),h===92?f:l)}function f(h){return h===u||h===92?(e.consume(h),l):l(h)}}function $e(e,n){let r;return t;function t(i){return w(i)?(e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),r=!0,t):v(i)?I(e,t,r?"linePrefix":"lineSuffix")(
i):n(i)}}var st={name:"definition",tokenize:ff},pf={partial:!0,tokenize:hf};function ff(e,n,r){let t=this,i;return o;function o(p){return e.enter("definition"),u(p)}function u(p){
return Dr.call(t,e,a,r,"definitionLabel","definitionLabelMarker","definitionLabelString")(p)}function a(p){return i=ke(t.sliceSerialize(t.events[t.events.length-
1][1]).slice(1,-1)),p===58?(e.enter("definitionMarker"),e.consume(p),e.exit("definitionMarker"),s):r(p)}function s(p){return W(p)?$e(e,c)(p):c(p)}function c(p){
return xr(e,l,r,"definitionDestination","definitionDestinationLiteral","definitionDestinationLiteralMarker","definitionDestinationRaw","definitionDestinationStr\
ing")(p)}function l(p){return e.attempt(pf,f,f)(p)}function f(p){return v(p)?I(e,h,"whitespace")(p):h(p)}function h(p){return p===null||w(p)?(e.exit("definition"),
t.parser.defined.push(i),n(p)):r(p)}}function hf(e,n,r){return t;function t(a){return W(a)?$e(e,i)(a):r(a)}function i(a){return Fr(e,o,r,"definitionTitle","defi\
nitionTitleMarker","definitionTitleString")(a)}function o(a){return v(a)?I(e,u,"whitespace")(a):u(a)}function u(a){return a===null||w(a)?n(a):r(a)}}var lt={name:"hardBreakEscape",tokenize:df};function df(e,n,r){return t;function t(o){return e.enter("hardBreakEscape"),e.consume(o),i}function i(o){return w(o)?
(e.exit("hardBreakEscape"),n(o)):r(o)}}var ct={name:"headingAtx",resolve:mf,tokenize:gf};function mf(e,n){let r=e.length-2,t=3;if(e[t][1].type==="whitespace"&&(t+=2),r-2>t&&e[r][1].type==="whitespace"&&
(r-=2),e[r][1].type==="atxHeadingSequence"&&(t===r-1||r-4>t&&e[r-2][1].type==="whitespace")&&(r-=t+1===r?2:4),r>t){let i={type:"atxHeadingText",start:e[t][1].start,
end:e[r][1].end},o={type:"chunkText",start:e[t][1].start,end:e[r][1].end,contentType:"text"};ae(e,t,r-t+1,[["enter",i,n],["enter",o,n],["exit",o,n],["exit",i,n]])}
return e}function gf(e,n,r){let t=0;return i;function i(l){return e.enter("atxHeading"),o(l)}function o(l){return e.enter("atxHeadingSequence"),u(l)}function u(l){
return l===35&&t++<6?(e.consume(l),u):l===null||W(l)?(e.exit("atxHeadingSequence"),a(l)):r(l)}function a(l){return l===35?(e.enter("atxHeadingSequence"),s(l)):l===
null||w(l)?(e.exit("atxHeading"),n(l)):v(l)?I(e,a,"whitespace")(l):(e.enter("atxHeadingText"),c(l))}function s(l){return l===35?(e.consume(l),s):(e.exit("atxHea\
dingSequence"),a(l))}function c(l){return l===null||l===35||W(l)?(e.exit("atxHeadingText"),a(l)):(e.consume(l),c)}}var Yu=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fie\
ldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","\
menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","trac\
k","ul"],pt=["pre","script","style","textarea"];var ft={concrete:!0,name:"htmlFlow",resolveTo:Df,tokenize:Ff},xf={partial:!0,tokenize:yf};function Df(e){let n=e.length;for(;n--&&!(e[n][0]==="enter"&&e[n][1].type===
"htmlFlow"););return n>1&&e[n-2][1].type==="linePrefix"&&(e[n][1].start=e[n-2][1].start,e[n+1][1].start=e[n-2][1].start,e.splice(n-2,2)),e}function Ff(e,n,r){let t=this,
i,o,u,a,s;return c;function c(m){return l(m)}function l(m){return e.enter("htmlFlow"),e.enter("htmlFlowData"),e.consume(m),f}function f(m){return m===33?(e.consume(
m),h):m===47?(e.consume(m),o=!0,b):m===63?(e.consume(m),i=3,t.interrupt?n:d):ce(m)?(e.consume(m),u=String.fromCharCode(m),E):r(m)}function h(m){return m===45?(e.
consume(m),i=2,p):m===91?(e.consume(m),i=5,a=0,x):ce(m)?(e.consume(m),i=4,t.interrupt?n:d):r(m)}function p(m){return m===45?(e.consume(m),t.interrupt?n:d):r(m)}
function x(m){let se="CDATA[";return m===se.charCodeAt(a++)?(e.consume(m),a===se.length?t.interrupt?n:j:x):r(m)}function b(m){return ce(m)?(e.consume(m),u=String.
fromCharCode(m),E):r(m)}function E(m){if(m===null||m===47||m===62||W(m)){let se=m===47,We=u.toLowerCase();return!se&&!o&&pt.includes(We)?(i=1,t.interrupt?n(m):j(
m)):Yu.includes(u.toLowerCase())?(i=6,se?(e.consume(m),F):t.interrupt?n(m):j(m)):(i=7,t.interrupt&&!t.parser.lazy[t.now().line]?r(m):o?P(m):A(m))}return m===45||
te(m)?(e.consume(m),u+=String.fromCharCode(m),E):r(m)}function F(m){return m===62?(e.consume(m),t.interrupt?n:j):r(m)}function P(m){return v(m)?(e.consume(m),P):
M(m)}function A(m){return m===47?(e.consume(m),M):m===58||m===95||ce(m)?(e.consume(m),L):v(m)?(e.consume(m),A):M(m)}function L(m){return m===45||m===46||m===58||
m===95||te(m)?(e.consume(m),L):_(m)}function _(m){return m===61?(e.consume(m),D):v(m)?(e.consume(m),_):A(m)}function D(m){return m===null||m===60||m===61||m===62||
m===96?r(m):m===34||m===39?(e.consume(m),s=m,O):v(m)?(e.consume(m),D):R(m)}function O(m){return m===s?(e.consume(m),s=null,V):m===null||w(m)?r(m):(e.consume(m),
O)}function R(m){return m===null||m===34||m===39||m===47||m===60||m===61||m===62||m===96||W(m)?_(m):(e.consume(m),R)}function V(m){return m===47||m===62||v(m)?A(
m):r(m)}function M(m){return m===62?(e.consume(m),H):r(m)}function H(m){return m===null||w(m)?j(m):v(m)?(e.consume(m),H):r(m)}function j(m){return m===45&&i===2?
(e.consume(m),G):m===60&&i===1?(e.consume(m),Q):m===62&&i===4?(e.consume(m),pe):m===63&&i===3?(e.consume(m),d):m===93&&i===5?(e.consume(m),me):w(m)&&(i===6||i===
7)?(e.exit("htmlFlowData"),e.check(xf,De,k)(m)):m===null||w(m)?(e.exit("htmlFlowData"),k(m)):(e.consume(m),j)}function k(m){return e.check(On,N,De)(m)}function N(m){
return e.enter("lineEnding"),e.consume(m),e.exit("lineEnding"),q}function q(m){return m===null||w(m)?k(m):(e.enter("htmlFlowData"),j(m))}function G(m){return m===
45?(e.consume(m),d):j(m)}function Q(m){return m===47?(e.consume(m),u="",de):j(m)}function de(m){if(m===62){let se=u.toLowerCase();return pt.includes(se)?(e.consume(
m),pe):j(m)}return ce(m)&&u.length<8?(e.consume(m),u+=String.fromCharCode(m),de):j(m)}function me(m){return m===93?(e.consume(m),d):j(m)}function d(m){return m===
62?(e.consume(m),pe):m===45&&i===2?(e.consume(m),d):j(m)}function pe(m){return m===null||w(m)?(e.exit("htmlFlowData"),De(m)):(e.consume(m),pe)}function De(m){return e.
exit("htmlFlow"),n(m)}}function yf(e,n,r){return t;function t(i){return e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),e.attempt(Le,n,r)}}var ht={name:"htmlText",tokenize:bf};function bf(e,n,r){let t=this,i,o,u;return a;function a(d){return e.enter("htmlText"),e.enter("htmlTextData"),e.consume(d),
s}function s(d){return d===33?(e.consume(d),c):d===47?(e.consume(d),_):d===63?(e.consume(d),A):ce(d)?(e.consume(d),R):r(d)}function c(d){return d===45?(e.consume(
d),l):d===91?(e.consume(d),o=0,x):ce(d)?(e.consume(d),P):r(d)}function l(d){return d===45?(e.consume(d),p):r(d)}function f(d){return d===null?r(d):d===45?(e.consume(
d),h):w(d)?(u=f,Q(d)):(e.consume(d),f)}function h(d){return d===45?(e.consume(d),p):f(d)}function p(d){return d===62?G(d):d===45?h(d):f(d)}function x(d){let pe="\
CDATA[";return d===pe.charCodeAt(o++)?(e.consume(d),o===pe.length?b:x):r(d)}function b(d){return d===null?r(d):d===93?(e.consume(d),E):w(d)?(u=b,Q(d)):(e.consume(
d),b)}function E(d){return d===93?(e.consume(d),F):b(d)}function F(d){return d===62?G(d):d===93?(e.consume(d),F):b(d)}function P(d){return d===null||d===62?G(d):
w(d)?(u=P,Q(d)):(e.consume(d),P)}function A(d){return d===null?r(d):d===63?(e.consume(d),L):w(d)?(u=A,Q(d)):(e.consume(d),A)}function L(d){return d===62?G(d):A(
d)}function _(d){return ce(d)?(e.consume(d),D):r(d)}function D(d){return d===45||te(d)?(e.consume(d),D):O(d)}function O(d){return w(d)?(u=O,Q(d)):v(d)?(e.consume(
d),O):G(d)}function R(d){return d===45||te(d)?(e.consume(d),R):d===47||d===62||W(d)?V(d):r(d)}function V(d){return d===47?(e.consume(d),G):d===58||d===95||ce(d)?
(e.consume(d),M):w(d)?(u=V,Q(d)):v(d)?(e.consume(d),V):G(d)}function M(d){return d===45||d===46||d===58||d===95||te(d)?(e.consume(d),M):H(d)}function H(d){return d===
61?(e.consume(d),j):w(d)?(u=H,Q(d)):v(d)?(e.consume(d),H):V(d)}function j(d){return d===null||d===60||d===61||d===62||d===96?r(d):d===34||d===39?(e.consume(d),i=
d,k):w(d)?(u=j,Q(d)):v(d)?(e.consume(d),j):(e.consume(d),N)}function k(d){return d===i?(e.consume(d),i=void 0,q):d===null?r(d):w(d)?(u=k,Q(d)):(e.consume(d),k)}
function N(d){return d===null||d===34||d===39||d===60||d===61||d===96?r(d):d===47||d===62||W(d)?V(d):(e.consume(d),N)}function q(d){return d===47||d===62||W(d)?
V(d):r(d)}function G(d){return d===62?(e.consume(d),e.exit("htmlTextData"),e.exit("htmlText"),n):r(d)}function Q(d){return e.exit("htmlTextData"),e.enter("lineE\
nding"),e.consume(d),e.exit("lineEnding"),de}function de(d){return v(d)?I(e,me,"linePrefix",t.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(
d):me(d)}function me(d){return e.enter("htmlTextData"),u(d)}}var Ge={name:"labelEnd",resolveAll:kf,resolveTo:Cf,tokenize:Sf},Ef={tokenize:vf},wf={tokenize:Tf},Af={tokenize:Bf};function kf(e){let n=-1,r=[];for(;++n<e.length;){
let t=e[n][1];if(r.push(e[n]),t.type==="labelImage"||t.type==="labelLink"||t.type==="labelEnd"){let i=t.type==="labelImage"?4:2;t.type="data",n+=i}}return e.length!==
r.length&&ae(e,0,e.length,r),e}function Cf(e,n){let r=e.length,t=0,i,o,u;for(;r--;){let l=e[r][1];if(i){if(l.type==="link"||l.type==="labelLink"&&l._inactive)break;
e[r][0]==="enter"&&l.type==="labelLink"&&(l._inactive=!0)}else if(o){if(e[r][0]==="enter"&&(l.type==="labelImage"||l.type==="labelLink")&&!l._balanced&&(i=r,l.type!==
"labelLink")){t=2;break}}else l.type==="labelEnd"&&(o=r)}let a={type:e[i][1].type==="labelLink"?"link":"image",start:{...e[i][1].start},end:{...e[e.length-1][1].
end}},s={type:"label",start:{...e[i][1].start},end:{...e[o][1].end}},c={type:"labelText",start:{...e[i+t+2][1].end},end:{...e[o-2][1].start}};return u=[["enter",
a,n],["enter",s,n]],u=re(u,e.slice(i+1,i+t+3)),u=re(u,[["enter",c,n]]),u=re(u,ln(n.parser.constructs.insideSpan.null,e.slice(i+t+4,o-3),n)),u=re(u,[["exit",c,n],
e[o-2],e[o-1],["exit",s,n]]),u=re(u,e.slice(o+1)),u=re(u,[["exit",a,n]]),ae(e,i,e.length,u),e}function Sf(e,n,r){let t=this,i=t._labelStarts,o,u;if(i){for(;i.length>
0&&i[i.length-1]._balanced;)i.pop();o=i[i.length-1]}return a;function a(h){return o?o._inactive?f(h):(u=t.parser.defined.includes(ke(t.sliceSerialize({start:o.end,
end:t.now()}))),e.enter("labelEnd"),e.enter("labelMarker"),e.consume(h),e.exit("labelMarker"),e.exit("labelEnd"),s):r(h)}function s(h){return h===40?e.attempt(Ef,
l,u?l:f)(h):h===91?e.attempt(wf,l,u?c:f)(h):u?l(h):f(h)}function c(h){return e.attempt(Af,l,f)(h)}function l(h){return i.pop(),n(h)}function f(h){return o._balanced=
!0,r(h)}}function vf(e,n,r){return t;function t(f){return e.enter("resource"),e.enter("resourceMarker"),e.consume(f),e.exit("resourceMarker"),i}function i(f){return W(
f)?$e(e,o)(f):o(f)}function o(f){return f===41?l(f):xr(e,u,a,"resourceDestination","resourceDestinationLiteral","resourceDestinationLiteralMarker","resourceDest\
inationRaw","resourceDestinationString",32)(f)}function u(f){return W(f)?$e(e,s)(f):l(f)}function a(f){return r(f)}function s(f){return f===34||f===39||f===40?Fr(
e,c,r,"resourceTitle","resourceTitleMarker","resourceTitleString")(f):l(f)}function c(f){return W(f)?$e(e,l)(f):l(f)}function l(f){return f===41?(e.enter("resou\
rceMarker"),e.consume(f),e.exit("resourceMarker"),e.exit("resource"),n):r(f)}}function Tf(e,n,r){let t=this;return i;function i(a){return Dr.call(t,e,o,u,"refer\
ence","referenceMarker","referenceString")(a)}function o(a){return t.parser.defined.includes(ke(t.sliceSerialize(t.events[t.events.length-1][1]).slice(1,-1)))?n(
a):r(a)}function u(a){return r(a)}}function Bf(e,n,r){return t;function t(o){return e.enter("reference"),e.enter("referenceMarker"),e.consume(o),e.exit("referen\
ceMarker"),i}function i(o){return o===93?(e.enter("referenceMarker"),e.consume(o),e.exit("referenceMarker"),e.exit("reference"),n):r(o)}}var dt={name:"labelStartImage",resolveAll:Ge.resolveAll,tokenize:If};function If(e,n,r){let t=this,i;return o;function o(s){return e.enter("labelImage"),e.enter(
"labelImageMarker"),e.consume(s),e.exit("labelImageMarker"),u}function u(s){return s===91?(e.enter("labelMarker"),e.consume(s),e.exit("labelMarker"),i=e.exit("l\
abelImage"),a):r(s)}function a(s){return s===94&&"_hiddenFootnoteSupport"in t.parser.constructs?r(s):(t._labelStarts=t._labelStarts||[],t._labelStarts.push(i),n(
s))}}var mt={name:"labelStartLink",resolveAll:Ge.resolveAll,tokenize:Lf};function Lf(e,n,r){let t=this,i;return o;function o(a){return e.enter("labelLink"),e.enter("\
labelMarker"),e.consume(a),e.exit("labelMarker"),i=e.exit("labelLink"),u}function u(a){return a===94&&"_hiddenFootnoteSupport"in t.parser.constructs?r(a):(t._labelStarts=
t._labelStarts||[],t._labelStarts.push(i),n(a))}}var Rn={name:"lineEnding",tokenize:qf};function qf(e,n){return r;function r(t){return e.enter("lineEnding"),e.consume(t),e.exit("lineEnding"),I(e,n,"linePrefix")}}var Ye={name:"thematicBreak",tokenize:Of};function Of(e,n,r){let t=0,i;return o;function o(c){return e.enter("thematicBreak"),u(c)}function u(c){return i=c,a(c)}
function a(c){return c===i?(e.enter("thematicBreakSequence"),s(c)):t>=3&&(c===null||w(c))?(e.exit("thematicBreak"),n(c)):r(c)}function s(c){return c===i?(e.consume(
c),t++,s):(e.exit("thematicBreakSequence"),v(c)?I(e,a,"whitespace")(c):a(c))}}var ee={continuation:{tokenize:Mf},exit:zf,name:"list",tokenize:Rf},_f={partial:!0,tokenize:jf},Nf={partial:!0,tokenize:Pf};function Rf(e,n,r){let t=this,i=t.events[t.
events.length-1],o=i&&i[1].type==="linePrefix"?i[2].sliceSerialize(i[1],!0).length:0,u=0;return a;function a(p){let x=t.containerState.type||(p===42||p===43||p===
45?"listUnordered":"listOrdered");if(x==="listUnordered"?!t.containerState.marker||p===t.containerState.marker:Ln(p)){if(t.containerState.type||(t.containerState.
type=x,e.enter(x,{_container:!0})),x==="listUnordered")return e.enter("listItemPrefix"),p===42||p===45?e.check(Ye,r,c)(p):c(p);if(!t.interrupt||p===49)return e.
enter("listItemPrefix"),e.enter("listItemValue"),s(p)}return r(p)}function s(p){return Ln(p)&&++u<10?(e.consume(p),s):(!t.interrupt||u<2)&&(t.containerState.marker?
p===t.containerState.marker:p===41||p===46)?(e.exit("listItemValue"),c(p)):r(p)}function c(p){return e.enter("listItemMarker"),e.consume(p),e.exit("listItemMark\
er"),t.containerState.marker=t.containerState.marker||p,e.check(Le,t.interrupt?r:l,e.attempt(_f,h,f))}function l(p){return t.containerState.initialBlankLine=!0,
o++,h(p)}function f(p){return v(p)?(e.enter("listItemPrefixWhitespace"),e.consume(p),e.exit("listItemPrefixWhitespace"),h):r(p)}function h(p){return t.containerState.
size=o+t.sliceSerialize(e.exit("listItemPrefix"),!0).length,n(p)}}function Mf(e,n,r){let t=this;return t.containerState._closeFlow=void 0,e.check(Le,i,o);function i(a){
return t.containerState.furtherBlankLines=t.containerState.furtherBlankLines||t.containerState.initialBlankLine,I(e,n,"listItemIndent",t.containerState.size+1)(
a)}function o(a){return t.containerState.furtherBlankLines||!v(a)?(t.containerState.furtherBlankLines=void 0,t.containerState.initialBlankLine=void 0,u(a)):(t.containerState.
furtherBlankLines=void 0,t.containerState.initialBlankLine=void 0,e.attempt(Nf,n,u)(a))}function u(a){return t.containerState._closeFlow=!0,t.interrupt=void 0,I(
e,e.attempt(ee,n,r),"linePrefix",t.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(a)}}function Pf(e,n,r){let t=this;return I(e,i,"listItemInd\
ent",t.containerState.size+1);function i(o){let u=t.events[t.events.length-1];return u&&u[1].type==="listItemIndent"&&u[2].sliceSerialize(u[1],!0).length===t.containerState.
size?n(o):r(o)}}function zf(e){e.exit(this.containerState.type)}function jf(e,n,r){let t=this;return I(e,i,"listItemPrefixWhitespace",t.parser.constructs.disable.
null.includes("codeIndented")?void 0:5);function i(o){let u=t.events[t.events.length-1];return!v(o)&&u&&u[1].type==="listItemPrefixWhitespace"?n(o):r(o)}}var yr={name:"setextUnderline",resolveTo:Uf,tokenize:Hf};function Uf(e,n){let r=new Ce,t=e.length,i,o,u;for(;t--;)if(e[t][0]==="enter"){if(e[t][1].type==="conte\
nt"){i=t;break}e[t][1].type==="paragraph"&&(o=t)}else e[t][1].type==="content"&&r.add(t,1,[]),!u&&e[t][1].type==="definition"&&(u=t);let a={type:"setextHeading",
start:{...e[i][1].start},end:{...e[e.length-1][1].end}};return e[o][1].type="setextHeadingText",u?(r.add(o,0,[["enter",a,n]]),r.add(u+1,0,[["exit",e[i][1],n]]),
e[i][1].end={...e[u][1].end}):e[i][1]=a,r.add(e.length,0,[["exit",a,n]]),r.consume(e),e}function Hf(e,n,r){let t=this,i;return o;function o(c){let l=t.events.length,
f;for(;l--;)if(t.events[l][1].type!=="lineEnding"&&t.events[l][1].type!=="linePrefix"&&t.events[l][1].type!=="content"){f=t.events[l][1].type==="paragraph";break}
return!t.parser.lazy[t.now().line]&&(t.interrupt||f)?(e.enter("setextHeadingLine"),i=c,u(c)):r(c)}function u(c){return e.enter("setextHeadingLineSequence"),a(c)}
function a(c){return c===i?(e.consume(c),a):(e.exit("setextHeadingLineSequence"),v(c)?I(e,s,"lineSuffix")(c):s(c))}function s(c){return c===null||w(c)?(e.exit("\
setextHeadingLine"),n(c)):r(c)}}var Wu={tokenize:Vf};function Vf(e){let n=this,r=e.attempt(Le,t,e.attempt(this.parser.constructs.flowInitial,i,I(e,e.attempt(this.parser.constructs.flow,i,e.attempt(
at,i)),"linePrefix")));return r;function t(o){if(o===null){e.consume(o);return}return e.enter("lineEndingBlank"),e.consume(o),e.exit("lineEndingBlank"),n.currentConstruct=
void 0,r}function i(o){if(o===null){e.consume(o);return}return e.enter("lineEnding"),e.consume(o),e.exit("lineEnding"),n.currentConstruct=void 0,r}}var Ku={resolveAll:Zu()},Qu=Xu("string"),Ju=Xu("text");function Xu(e){return{resolveAll:Zu(e==="text"?$f:void 0),tokenize:n};function n(r){let t=this,i=this.parser.
constructs[e],o=r.attempt(i,u,a);return u;function u(l){return c(l)?o(l):a(l)}function a(l){if(l===null){r.consume(l);return}return r.enter("data"),r.consume(l),
s}function s(l){return c(l)?(r.exit("data"),o(l)):(r.consume(l),s)}function c(l){if(l===null)return!0;let f=i[l],h=-1;if(f)for(;++h<f.length;){let p=f[h];if(!p.
previous||p.previous.call(t,t.previous))return!0}return!1}}}function Zu(e){return n;function n(r,t){let i=-1,o;for(;++i<=r.length;)o===void 0?r[i]&&r[i][1].type===
"data"&&(o=i,i++):(!r[i]||r[i][1].type!=="data")&&(i!==o+2&&(r[o][1].end=r[i-1][1].end,r.splice(o+2,i-o-2),i=o+2),o=void 0);return e?e(r,t):r}}function $f(e,n){
let r=new Ce,t=0;for(;++t<=e.length;)if((t===e.length||e[t][1].type==="lineEnding")&&e[t-1][1].type==="data"){let i=e[t-1][1],o=n.sliceStream(i),u=o.length,a=-1,
s=0,c;for(;u--;){let l=o[u];if(typeof l=="string"){for(a=l.length;l.charCodeAt(a-1)===32;)s++,a--;if(a)break;a=-1}else if(l===-2)c=!0,s++;else if(l!==-1){u++;break}}
if(n._contentTypeTextTrailing&&t===e.length&&(s=0),s){let l={type:t===e.length||c||s<2?"lineSuffix":"hardBreakTrailing",start:{_bufferIndex:u?a:i.start._bufferIndex+
a,_index:i.start._index+u,line:i.end.line,column:i.end.column-s,offset:i.end.offset-s},end:{...i.end}};i.end={...l.start},i.start.offset===i.end.offset?Object.assign(
i,l):r.add(t,0,[["enter",l,n],["exit",l,n]])}t++}return r.consume(e),e}var gt={};Ds(gt,{attentionMarkers:()=>Zf,contentInitial:()=>Yf,disable:()=>eh,document:()=>Gf,flow:()=>Kf,flowInitial:()=>Wf,insideSpan:()=>Xf,string:()=>Qf,text:()=>Jf});var Gf={42:ee,43:ee,45:ee,48:ee,49:ee,50:ee,51:ee,52:ee,53:ee,54:ee,55:ee,56:ee,57:ee,62:pr},Yf={91:st},Wf={[-2]:_n,[-1]:_n,32:_n},Kf={35:ct,42:Ye,45:[yr,Ye],60:ft,
61:yr,95:Ye,96:dr,126:dr},Qf={38:hr,92:fr},Jf={[-5]:Rn,[-4]:Rn,[-3]:Rn,33:dt,38:hr,42:qn,60:[ot,ht],91:mt,92:[lt,fr],93:Ge,95:qn,96:ut},Xf={null:[qn,Ku]},Zf={null:[
42,95]},eh={null:[]};function ea(e,n,r){let t={_bufferIndex:-1,_index:0,line:r&&r.line||1,column:r&&r.column||1,offset:r&&r.offset||0},i={},o=[],u=[],a=[],s=!0,c={attempt:V(O),check:V(
R),consume:L,enter:_,exit:D,interrupt:V(R,{interrupt:!0})},l={code:null,containerState:{},defineSkip:F,events:[],now:E,parser:e,previous:null,sliceSerialize:x,sliceStream:b,
write:p},f=n.tokenize.call(l,c),h;return n.resolveAll&&o.push(n),l;function p(k){return u=re(u,k),P(),u[u.length-1]!==null?[]:(M(n,0),l.events=ln(o,l.events,l),
l.events)}function x(k,N){return rh(b(k),N)}function b(k){return nh(u,k)}function E(){let{_bufferIndex:k,_index:N,line:q,column:G,offset:Q}=t;return{_bufferIndex:k,
_index:N,line:q,column:G,offset:Q}}function F(k){i[k.line]=k.column,j()}function P(){for(;t._index<u.length;){let k=u[t._index];if(typeof k=="string"){let N=t._index;
for(t._bufferIndex<0&&(t._bufferIndex=0);t._index===N&&t._bufferIndex<k.length;)A(k.charCodeAt(t._bufferIndex))}else A(k)}}function A(k){s=void 0,h=k,f=f(k)}function L(k){
w(k)?(t.line++,t.column=1,t.offset+=k===-3?2:1,j()):k!==-1&&(t.column++,t.offset++),t._bufferIndex<0?t._index++:(t._bufferIndex++,t._bufferIndex===u[t._index].length&&
(t._bufferIndex=-1,t._index++)),l.previous=k,s=!0}function _(k,N){let q=N||{};return q.type=k,q.start=E(),l.events.push(["enter",q,l]),a.push(q),q}function D(k){
let N=a.pop();return N.end=E(),l.events.push(["exit",N,l]),N}function O(k,N){M(k,N.from)}function R(k,N){N.restore()}function V(k,N){return q;function q(G,Q,de){
let me,d,pe,De;return Array.isArray(G)?se(G):"tokenize"in G?se([G]):m(G);function m(X){return xn;function xn(Fe){let Ke=Fe!==null&&X[Fe],Re=Fe!==null&&X.null,_r=[
...Array.isArray(Ke)?Ke:Ke?[Ke]:[],...Array.isArray(Re)?Re:Re?[Re]:[]];return se(_r)(Fe)}}function se(X){return me=X,d=0,X.length===0?de:We(X[d])}function We(X){
return xn;function xn(Fe){return De=H(),pe=X,X.partial||(l.currentConstruct=X),X.name&&l.parser.constructs.disable.null.includes(X.name)?Wn(Fe):X.tokenize.call(
N?Object.assign(Object.create(l),N):l,c,Yn,Wn)(Fe)}}function Yn(X){return s=!0,k(pe,De),Q}function Wn(X){return s=!0,De.restore(),++d<me.length?We(me[d]):de}}}function M(k,N){
k.resolveAll&&!o.includes(k)&&o.push(k),k.resolve&&ae(l.events,N,l.events.length-N,k.resolve(l.events.slice(N),l)),k.resolveTo&&(l.events=k.resolveTo(l.events,l))}
function H(){let k=E(),N=l.previous,q=l.currentConstruct,G=l.events.length,Q=Array.from(a);return{from:G,restore:de};function de(){t=k,l.previous=N,l.currentConstruct=
q,l.events.length=G,a=Q,j()}}function j(){t.line in i&&t.column<2&&(t.column=i[t.line],t.offset+=i[t.line]-1)}}function nh(e,n){let r=n.start._index,t=n.start._bufferIndex,
i=n.end._index,o=n.end._bufferIndex,u;if(r===i)u=[e[r].slice(t,o)];else{if(u=e.slice(r,i),t>-1){let a=u[0];typeof a=="string"?u[0]=a.slice(t):u.shift()}o>0&&u.push(
e[i].slice(0,o))}return u}function rh(e,n){let r=-1,t=[],i;for(;++r<e.length;){let o=e[r],u;if(typeof o=="string")u=o;else switch(o){case-5:{u="\r";break}case-4:{
u=`
`;break}case-3:{u=`\r
`;break}case-2:{u=n?" ":"	";break}case-1:{if(!n&&i)continue;u=" ";break}default:u=String.fromCharCode(o)}i=o===-2,t.push(u)}return t.join("")}function xt(e){let t={constructs:Nu([gt,...(e||{}).extensions||[]]),content:i(Uu),defined:[],document:i($u),flow:i(Wu),lazy:{},string:i(Qu),text:i(Ju)};return t;
function i(o){return u;function u(a){return ea(t,o,a)}}}function Dt(e){for(;!gr(e););return e}var na=/[\0\t\n\r]/g;function Ft(){let e=1,n="",r=!0,t;return i;function i(o,u,a){o=n+(typeof o=="string"?o.toString():new TextDecoder(u||void 0).decode(o));let s=[],
c=0;for(n="",r&&(o.charCodeAt(0)===65279&&c++,r=void 0);c<o.length;){na.lastIndex=c;let l=na.exec(o),f=l&&l.index!==void 0?l.index:o.length,h=o.charCodeAt(f);if(!l){
n=o.slice(c);break}if(h===10&&c===f&&t)s.push(-3),t=void 0;else switch(t&&(s.push(-5),t=void 0),c<f&&(s.push(o.slice(c,f)),e+=f-c),h){case 0:{s.push(65533),e++;
break}case 9:{let p=Math.ceil(e/4)*4;for(s.push(-2);e++<p;)s.push(-1);break}case 10:{s.push(-4),e=1;break}default:t=!0,e=1}c=f+1}return a&&(t&&s.push(-5),n&&s.push(
n),s.push(null)),s}}var th=/\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;function ra(e){return e.replace(th,ih)}function ih(e,n,r){if(n)return n;if(r.charCodeAt(
0)===35){let i=r.charCodeAt(1),o=i===120||i===88;return cr(r.slice(o?2:1),o?16:10)}return sn(r)||e}function qe(e){return!e||typeof e!="object"?"":"position"in e||"type"in e?ta(e.position):"start"in e||"end"in e?ta(e):"line"in e||"column"in e?yt(e):""}function yt(e){
return ia(e&&e.line)+":"+ia(e&&e.column)}function ta(e){return yt(e&&e.start)+"-"+yt(e&&e.end)}function ia(e){return e&&typeof e=="number"?e:1}var ua={}.hasOwnProperty;function bt(e,n,r){return n&&typeof n=="object"&&(r=n,n=void 0),oh(r)(Dt(xt(r).document().write(Ft()(e,n,!0))))}function oh(e){let n={afterExit:[],
beforeEnter:[],transforms:[],canContainEols:["emphasis","fragment","heading","paragraph","strong"],enter:{autolink:u(Kt),autolinkProtocol:M,autolinkEmail:M,atxHeading:u(
Gt),blockQuote:u(Ke),characterEscape:M,characterReference:M,codeFenced:u(Re),codeFencedFenceInfo:a,codeFencedFenceMeta:a,codeIndented:u(Re,a),codeText:u(_r,a),codeTextData:M,
data:M,codeFlowValue:M,definition:u(os),definitionDestinationString:a,definitionLabelString:a,definitionTitleString:a,emphasis:u(us),hardBreakEscape:u(Yt),hardBreakTrailing:u(
Yt),htmlFlow:u(Wt,a),htmlFlowData:M,htmlText:u(Wt,a),htmlTextData:M,image:u(as),label:a,link:u(Kt),listItem:u(ss),listItemValue:p,listOrdered:u(Qt,h),listUnordered:u(
Qt),paragraph:u(ls),reference:se,referenceString:a,resourceDestinationString:a,resourceTitleString:a,setextHeading:u(Gt),strong:u(cs),thematicBreak:u(fs)},exit:{
atxHeading:c(),atxHeadingSequence:D,autolink:c(),autolinkEmail:Fe,autolinkProtocol:xn,blockQuote:c(),characterEscapeValue:H,characterReferenceMarkerHexadecimal:Yn,
characterReferenceMarkerNumeric:Yn,characterReferenceValue:Wn,characterReference:X,codeFenced:c(F),codeFencedFence:E,codeFencedFenceInfo:x,codeFencedFenceMeta:b,
codeFlowValue:H,codeIndented:c(P),codeText:c(G),codeTextData:H,data:H,definition:c(),definitionDestinationString:_,definitionLabelString:A,definitionTitleString:L,
emphasis:c(),hardBreakEscape:c(k),hardBreakTrailing:c(k),htmlFlow:c(N),htmlFlowData:H,htmlText:c(q),htmlTextData:H,image:c(de),label:d,labelText:me,lineEnding:j,
link:c(Q),listItem:c(),listOrdered:c(),listUnordered:c(),paragraph:c(),referenceString:We,resourceDestinationString:pe,resourceTitleString:De,resource:m,setextHeading:c(
V),setextHeadingLineSequence:R,setextHeadingText:O,strong:c(),thematicBreak:c()}};aa(n,(e||{}).mdastExtensions||[]);let r={};return t;function t(g){let y={type:"\
root",children:[],position:void 0},T={stack:[y],tokenStack:[],config:n,enter:s,exit:l,buffer:a,resume:f,data:r},B=[],ie=[],U=-1;for(;++U<g.length;)if(ie.push(g[U]),
g[U][1].type==="listOrdered"||g[U][1].type==="listUnordered")if(g[U][0]==="enter")B.push(ie.length-1);else{let oe=B.pop();o(ie,oe)}for(g=ie,U=-1;++U<g.length;){
let oe=n[g[U][0]];g[U][0]==="enter"&&n.beforeEnter.length>0&&i(n.beforeEnter,{...T,sliceSerialize:g[U][2].sliceSerialize},g[U][1]),ua.call(oe,g[U][1].type)&&oe[g[U][1].
type].call({...T,sliceSerialize:g[U][2].sliceSerialize},g[U][1]),g[U][0]==="exit"&&n.afterExit.length>0&&i(n.afterExit,{...T,sliceSerialize:g[U][2].sliceSerialize},
g[U][1])}if(T.tokenStack.length>0){let oe=T.tokenStack[T.tokenStack.length-1];(oe[1]||oa).call(T,void 0,oe[0])}for(y.position={start:Oe(g.length>0?g[0][1].start:
{line:1,column:1,offset:0}),end:Oe(g.length>0?g[g.length-2][1].end:{line:1,column:1,offset:0})},U=-1;++U<n.transforms.length;)y=n.transforms[U](y)||y;return y}function i(g,y,T){
let B=-1;for(;++B<g.length;)g[B].call(y,T)}function o(g,y){let T=g.length-1,B=y-1,ie=-1,U=!1,oe,ge,Dn,Fn,yn=[];for(;++B<=T;){let le=g[B];switch(le[1].type){case"\
listUnordered":case"listOrdered":case"blockQuote":{le[0]==="enter"?ie++:ie--,Fn=void 0;break}case"lineEndingBlank":{le[0]==="enter"&&(oe&&!Fn&&!ie&&!Dn&&(Dn=B),
Fn=void 0);break}case"linePrefix":case"listItemValue":case"listItemMarker":case"listItemPrefix":case"listItemPrefixWhitespace":break;default:Fn=void 0}if(!ie&&le[0]===
"enter"&&le[1].type==="listItemPrefix"||ie===-1&&le[0]==="exit"&&(le[1].type==="listUnordered"||le[1].type==="listOrdered")){if(oe){let Qe=B;for(ge=void 0;Qe--;){
let ye=g[Qe];if(ye[1].type==="lineEnding"||ye[1].type==="lineEndingBlank"){if(ye[0]==="exit")continue;ge&&(g[ge][1].type="lineEndingBlank",U=!0),ye[1].type="lin\
eEnding",ge=Qe}else if(!(ye[1].type==="linePrefix"||ye[1].type==="blockQuotePrefix"||ye[1].type==="blockQuotePrefixWhitespace"||ye[1].type==="blockQuoteMarker"||
ye[1].type==="listItemIndent"))break}Dn&&(!ge||Dn<ge)&&(oe._spread=!0),oe.end=Object.assign({},ge?g[ge][1].start:le[1].end),yn.push({at:ge||B,event:["exit",oe,le[2]]})}
if(le[1].type==="listItemPrefix"){let Qe={type:"listItem",_spread:!1,start:Object.assign({},le[1].start),end:void 0};oe=Qe,yn.push({at:B,event:["enter",Qe,le[2]]}),
Dn=void 0,Fn=!0}}}let Jt=g.splice(y),Nr=0;for(B=-1;++B<Jt.length;){for(;Nr<yn.length&&yn[Nr].at===y+B;)g.push(yn[Nr++].event);g.push(Jt[B])}g[y][1]._spread=U}function u(g,y){
return T;function T(B){s.call(this,g(B),B),y&&y.call(this,B)}}function a(){this.stack.push({type:"fragment",children:[]})}function s(g,y,T){this.stack[this.stack.
length-1].children.push(g),this.stack.push(g),this.tokenStack.push([y,T||void 0]),g.position={start:Oe(y.start),end:void 0}}function c(g){return y;function y(T){
g&&g.call(this,T),l.call(this,T)}}function l(g,y){let T=this.stack.pop(),B=this.tokenStack.pop();if(!B)throw new Error("Cannot close `"+g.type+"` ("+qe({start:g.
start,end:g.end})+"): it\u2019s not open");B[0].type!==g.type&&(y?y.call(this,g,B[0]):(B[1]||oa).call(this,g,B[0])),T.position.end=Oe(g.end)}function f(){return nt(
this.stack.pop())}function h(){this.data.expectingFirstListItemValue=!0}function p(g){if(this.data.expectingFirstListItemValue){let y=this.stack[this.stack.length-
2];y.start=Number.parseInt(this.sliceSerialize(g),10),this.data.expectingFirstListItemValue=void 0}}function x(){let g=this.resume(),y=this.stack[this.stack.length-
1];y.lang=g}function b(){let g=this.resume(),y=this.stack[this.stack.length-1];y.meta=g}function E(){this.data.flowCodeInside||(this.buffer(),this.data.flowCodeInside=
!0)}function F(){let g=this.resume(),y=this.stack[this.stack.length-1];y.value=g.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g,""),this.data.flowCodeInside=void 0}function P(){
let g=this.resume(),y=this.stack[this.stack.length-1];y.value=g.replace(/(\r?\n|\r)$/g,"")}function A(g){let y=this.resume(),T=this.stack[this.stack.length-1];T.
label=y,T.identifier=ke(this.sliceSerialize(g)).toLowerCase()}function L(){let g=this.resume(),y=this.stack[this.stack.length-1];y.title=g}function _(){let g=this.
resume(),y=this.stack[this.stack.length-1];y.url=g}function D(g){let y=this.stack[this.stack.length-1];if(!y.depth){let T=this.sliceSerialize(g).length;y.depth=
T}}function O(){this.data.setextHeadingSlurpLineEnding=!0}function R(g){let y=this.stack[this.stack.length-1];y.depth=this.sliceSerialize(g).codePointAt(0)===61?
1:2}function V(){this.data.setextHeadingSlurpLineEnding=void 0}function M(g){let T=this.stack[this.stack.length-1].children,B=T[T.length-1];(!B||B.type!=="text")&&
(B=ps(),B.position={start:Oe(g.start),end:void 0},T.push(B)),this.stack.push(B)}function H(g){let y=this.stack.pop();y.value+=this.sliceSerialize(g),y.position.
end=Oe(g.end)}function j(g){let y=this.stack[this.stack.length-1];if(this.data.atHardBreak){let T=y.children[y.children.length-1];T.position.end=Oe(g.end),this.
data.atHardBreak=void 0;return}!this.data.setextHeadingSlurpLineEnding&&n.canContainEols.includes(y.type)&&(M.call(this,g),H.call(this,g))}function k(){this.data.
atHardBreak=!0}function N(){let g=this.resume(),y=this.stack[this.stack.length-1];y.value=g}function q(){let g=this.resume(),y=this.stack[this.stack.length-1];y.
value=g}function G(){let g=this.resume(),y=this.stack[this.stack.length-1];y.value=g}function Q(){let g=this.stack[this.stack.length-1];if(this.data.inReference){
let y=this.data.referenceType||"shortcut";g.type+="Reference",g.referenceType=y,delete g.url,delete g.title}else delete g.identifier,delete g.label;this.data.referenceType=
void 0}function de(){let g=this.stack[this.stack.length-1];if(this.data.inReference){let y=this.data.referenceType||"shortcut";g.type+="Reference",g.referenceType=
y,delete g.url,delete g.title}else delete g.identifier,delete g.label;this.data.referenceType=void 0}function me(g){let y=this.sliceSerialize(g),T=this.stack[this.
stack.length-2];T.label=ra(y),T.identifier=ke(y).toLowerCase()}function d(){let g=this.stack[this.stack.length-1],y=this.resume(),T=this.stack[this.stack.length-
1];if(this.data.inReference=!0,T.type==="link"){let B=g.children;T.children=B}else T.alt=y}function pe(){let g=this.resume(),y=this.stack[this.stack.length-1];y.
url=g}function De(){let g=this.resume(),y=this.stack[this.stack.length-1];y.title=g}function m(){this.data.inReference=void 0}function se(){this.data.referenceType=
"collapsed"}function We(g){let y=this.resume(),T=this.stack[this.stack.length-1];T.label=y,T.identifier=ke(this.sliceSerialize(g)).toLowerCase(),this.data.referenceType=
"full"}function Yn(g){this.data.characterReferenceType=g.type}function Wn(g){let y=this.sliceSerialize(g),T=this.data.characterReferenceType,B;T?(B=cr(y,T==="ch\
aracterReferenceMarkerNumeric"?10:16),this.data.characterReferenceType=void 0):B=sn(y);let ie=this.stack[this.stack.length-1];ie.value+=B}function X(g){let y=this.
stack.pop();y.position.end=Oe(g.end)}function xn(g){H.call(this,g);let y=this.stack[this.stack.length-1];y.url=this.sliceSerialize(g)}function Fe(g){H.call(this,
g);let y=this.stack[this.stack.length-1];y.url="mailto:"+this.sliceSerialize(g)}function Ke(){return{type:"blockquote",children:[],position:void 0}}function Re(){
return{type:"code",lang:null,meta:null,value:"",position:void 0}}function _r(){return{type:"inlineCode",value:"",position:void 0}}function os(){return{type:"def\
inition",identifier:"",label:null,title:null,url:"",position:void 0}}function us(){return{type:"emphasis",children:[],position:void 0}}function Gt(){return{type:"\
heading",depth:0,children:[],position:void 0}}function Yt(){return{type:"break",position:void 0}}function Wt(){return{type:"html",value:"",position:void 0}}function as(){
return{type:"image",title:null,url:"",alt:null,position:void 0}}function Kt(){return{type:"link",title:null,url:"",children:[],position:void 0}}function Qt(g){return{
type:"list",ordered:g.type==="listOrdered",start:null,spread:g._spread,children:[],position:void 0}}function ss(g){return{type:"listItem",spread:g._spread,checked:null,
children:[],position:void 0}}function ls(){return{type:"paragraph",children:[],position:void 0}}function cs(){return{type:"strong",children:[],position:void 0}}
function ps(){return{type:"text",value:"",position:void 0}}function fs(){return{type:"thematicBreak",position:void 0}}}function Oe(e){return{line:e.line,column:e.
column,offset:e.offset}}function aa(e,n){let r=-1;for(;++r<n.length;){let t=n[r];Array.isArray(t)?aa(e,t):uh(e,t)}}function uh(e,n){let r;for(r in n)if(ua.call(
n,r))switch(r){case"canContainEols":{let t=n[r];t&&e[r].push(...t);break}case"transforms":{let t=n[r];t&&e[r].push(...t);break}case"afterExit":case"beforeEnter":{
let t=n[r];t&&e[r].push(t);break}case"enter":case"exit":{let t=n[r];t&&Object.assign(e[r],t);break}}}function oa(e,n){throw e?new Error("Cannot close `"+e.type+
"` ("+qe({start:e.start,end:e.end})+"): a different token (`"+n.type+"`, "+qe({start:n.start,end:n.end})+") is open"):new Error("Cannot close document, a token \
(`"+n.type+"`, "+qe({start:n.start,end:n.end})+") is still open")}function Mn(e){let n=this;n.parser=r;function r(t){return bt(t,{...n.data("settings"),...e,extensions:n.data("micromarkExtensions")||[],mdastExtensions:n.data("\
fromMarkdownExtensions")||[]})}}function Et(e){if(e)throw e}var Ar=fe(ga(),1);function Pn(e){if(typeof e!="object"||e===null)return!1;let n=Object.getPrototypeOf(e);return(n===null||n===Object.prototype||Object.getPrototypeOf(n)===null)&&
!(Symbol.toStringTag in e)&&!(Symbol.iterator in e)}function wt(){let e=[],n={run:r,use:t};return n;function r(...i){let o=-1,u=i.pop();if(typeof u!="function")throw new TypeError("Expected function as last argum\
ent, not "+u);a(null,...i);function a(s,...c){let l=e[++o],f=-1;if(s){u(s);return}for(;++f<i.length;)(c[f]===null||c[f]===void 0)&&(c[f]=i[f]);i=c,l?xa(l,a)(...c):
u(null,...c)}}function t(i){if(typeof i!="function")throw new TypeError("Expected `middelware` to be a function, not "+i);return e.push(i),n}}function xa(e,n){let r;
return t;function t(...u){let a=e.length>u.length,s;a&&u.push(i);try{s=e.apply(this,u)}catch(c){let l=c;if(a&&r)throw l;return i(l)}a||(s&&s.then&&typeof s.then==
"function"?s.then(o,i):s instanceof Error?i(s):o(s))}function i(u,...a){r||(r=!0,n(u,...a))}function o(u){i(null,u)}}var cn=class extends Error{constructor(n,r,t){super(),typeof r=="string"&&(t=r,r=void 0);let i="",o={},u=!1;if(r&&("line"in r&&"column"in r?o={place:r}:"start"in
r&&"end"in r?o={place:r}:"type"in r?o={ancestors:[r],place:r.position}:o={...r}),typeof n=="string"?i=n:!o.cause&&n&&(u=!0,i=n.message,o.cause=n),!o.ruleId&&!o.
source&&typeof t=="string"){let s=t.indexOf(":");s===-1?o.ruleId=t:(o.source=t.slice(0,s),o.ruleId=t.slice(s+1))}if(!o.place&&o.ancestors){let s=o.ancestors[o.ancestors.
length-1];s&&(o.place=s.position)}let a=o.place&&"start"in o.place?o.place.start:o.place;this.ancestors=o.ancestors||void 0,this.cause=o.cause||void 0,this.column=
a?a.column:void 0,this.fatal=void 0,this.file="",this.message=i,this.line=a?a.line:void 0,this.name=qe(o.place)||"1:1",this.place=o.place||void 0,this.reason=this.
message,this.ruleId=o.ruleId||void 0,this.source=o.source||void 0,this.stack=u&&o.cause&&typeof o.cause.stack=="string"?o.cause.stack:"",this.actual=void 0,this.
expected=void 0,this.note=void 0,this.url=void 0}};Object.defineProperties(cn.prototype,{file:{configurable:!0,enumerable:!0,value:"",writable:!0},name:{configurable:!0,
enumerable:!0,value:"",writable:!0},reason:{configurable:!0,enumerable:!0,value:"",writable:!0},message:{configurable:!0,enumerable:!0,value:"",writable:!0},stack:{
configurable:!0,enumerable:!0,value:"",writable:!0},column:{configurable:!0,enumerable:!0,writable:!0},line:{configurable:!0,enumerable:!0,writable:!0},ancestors:{
configurable:!0,enumerable:!0,writable:!0},cause:{configurable:!0,enumerable:!0,writable:!0},fatal:{configurable:!0,enumerable:!0,writable:!0},place:{configurable:!0,
enumerable:!0,writable:!0},ruleId:{configurable:!0,enumerable:!0,writable:!0},source:{configurable:!0,enumerable:!0,writable:!0}});var he=fe(bn(),1);var At=fe(Fa(),1);var kt=fe(ba(),1);function Er(e){return!!(e!==null&&typeof e=="object"&&"href"in e&&e.href&&"protocol"in e&&e.protocol&&e.auth===void 0)}var Ct=["history","path","basename","stem","extname","dirname"],zn=class{constructor(n){let r;n?Er(n)?r={path:n}:typeof n=="string"||ah(n)?r={value:n}:r=n:r={},
this.cwd="cwd"in r?"":At.default.cwd(),this.data={},this.history=[],this.messages=[],this.value,this.map,this.result,this.stored;let t=-1;for(;++t<Ct.length;){let o=Ct[t];
o in r&&r[o]!==void 0&&r[o]!==null&&(this[o]=o==="history"?[...r[o]]:r[o])}let i;for(i in r)Ct.includes(i)||(this[i]=r[i])}get basename(){return typeof this.path==
"string"?he.default.basename(this.path):void 0}set basename(n){vt(n,"basename"),St(n,"basename"),this.path=he.default.join(this.dirname||"",n)}get dirname(){return typeof this.
path=="string"?he.default.dirname(this.path):void 0}set dirname(n){Ea(this.basename,"dirname"),this.path=he.default.join(n||"",this.basename)}get extname(){return typeof this.
path=="string"?he.default.extname(this.path):void 0}set extname(n){if(St(n,"extname"),Ea(this.dirname,"extname"),n){if(n.codePointAt(0)!==46)throw new Error("`e\
xtname` must start with `.`");if(n.includes(".",1))throw new Error("`extname` cannot contain multiple dots")}this.path=he.default.join(this.dirname,this.stem+(n||
""))}get path(){return this.history[this.history.length-1]}set path(n){Er(n)&&(n=(0,kt.fileURLToPath)(n)),vt(n,"path"),this.path!==n&&this.history.push(n)}get stem(){
return typeof this.path=="string"?he.default.basename(this.path,this.extname):void 0}set stem(n){vt(n,"stem"),St(n,"stem"),this.path=he.default.join(this.dirname||
"",n+(this.extname||""))}fail(n,r,t){let i=this.message(n,r,t);throw i.fatal=!0,i}info(n,r,t){let i=this.message(n,r,t);return i.fatal=void 0,i}message(n,r,t){let i=new cn(
n,r,t);return this.path&&(i.name=this.path+":"+i.name,i.file=this.path),i.fatal=!1,this.messages.push(i),i}toString(n){return this.value===void 0?"":typeof this.
value=="string"?this.value:new TextDecoder(n||void 0).decode(this.value)}};function St(e,n){if(e&&e.includes(he.default.sep))throw new Error("`"+n+"` cannot be \
a path: did not expect `"+he.default.sep+"`")}function vt(e,n){if(!e)throw new Error("`"+n+"` cannot be empty")}function Ea(e,n){if(!e)throw new Error("Setting \
`"+n+"` requires `path` to be set too")}function ah(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}var wa=(function(e){let t=this.constructor.prototype,i=t[e],o=function(){return i.apply(o,arguments)};return Object.setPrototypeOf(o,t),o});var sh={}.hasOwnProperty,Lt=class e extends wa{constructor(){super("copy"),this.Compiler=void 0,this.Parser=void 0,this.attachers=[],this.compiler=void 0,this.freezeIndex=
-1,this.frozen=void 0,this.namespace={},this.parser=void 0,this.transformers=wt()}copy(){let n=new e,r=-1;for(;++r<this.attachers.length;){let t=this.attachers[r];
n.use(...t)}return n.data((0,Ar.default)(!0,{},this.namespace)),n}data(n,r){return typeof n=="string"?arguments.length===2?(It("data",this.frozen),this.namespace[n]=
r,this):sh.call(this.namespace,n)&&this.namespace[n]||void 0:n?(It("data",this.frozen),this.namespace=n,this):this.namespace}freeze(){if(this.frozen)return this;
let n=this;for(;++this.freezeIndex<this.attachers.length;){let[r,...t]=this.attachers[this.freezeIndex];if(t[0]===!1)continue;t[0]===!0&&(t[0]=void 0);let i=r.call(
n,...t);typeof i=="function"&&this.transformers.use(i)}return this.frozen=!0,this.freezeIndex=Number.POSITIVE_INFINITY,this}parse(n){this.freeze();let r=wr(n),t=this.
parser||this.Parser;return Tt("parse",t),t(String(r),r)}process(n,r){let t=this;return this.freeze(),Tt("process",this.parser||this.Parser),Bt("process",this.compiler||
this.Compiler),r?i(void 0,r):new Promise(i);function i(o,u){let a=wr(n),s=t.parse(a);t.run(s,a,function(l,f,h){if(l||!f||!h)return c(l);let p=f,x=t.stringify(p,
h);ch(x)?h.value=x:h.result=x,c(l,h)});function c(l,f){l||!f?u(l):o?o(f):r(void 0,f)}}}processSync(n){let r=!1,t;return this.freeze(),Tt("processSync",this.parser||
this.Parser),Bt("processSync",this.compiler||this.Compiler),this.process(n,i),ka("processSync","process",r),t;function i(o,u){r=!0,Et(o),t=u}}run(n,r,t){Aa(n),this.
freeze();let i=this.transformers;return!t&&typeof r=="function"&&(t=r,r=void 0),t?o(void 0,t):new Promise(o);function o(u,a){let s=wr(r);i.run(n,s,c);function c(l,f,h){
let p=f||n;l?a(l):u?u(p):t(void 0,p,h)}}}runSync(n,r){let t=!1,i;return this.run(n,r,o),ka("runSync","run",t),i;function o(u,a){Et(u),i=a,t=!0}}stringify(n,r){this.
freeze();let t=wr(r),i=this.compiler||this.Compiler;return Bt("stringify",i),Aa(n),i(n,t)}use(n,...r){let t=this.attachers,i=this.namespace;if(It("use",this.frozen),
n!=null)if(typeof n=="function")s(n,r);else if(typeof n=="object")Array.isArray(n)?a(n):u(n);else throw new TypeError("Expected usable value, not `"+n+"`");return this;
function o(c){if(typeof c=="function")s(c,[]);else if(typeof c=="object")if(Array.isArray(c)){let[l,...f]=c;s(l,f)}else u(c);else throw new TypeError("Expected \
usable value, not `"+c+"`")}function u(c){if(!("plugins"in c)&&!("settings"in c))throw new Error("Expected usable value but received an empty preset, which is p\
robably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither");a(c.plugins),c.settings&&(i.settings=(0,Ar.default)(
!0,i.settings,c.settings))}function a(c){let l=-1;if(c!=null)if(Array.isArray(c))for(;++l<c.length;){let f=c[l];o(f)}else throw new TypeError("Expected a list o\
f plugins, not `"+c+"`")}function s(c,l){let f=-1,h=-1;for(;++f<t.length;)if(t[f][0]===c){h=f;break}if(h===-1)t.push([c,...l]);else if(l.length>0){let[p,...x]=l,
b=t[h][1];Pn(b)&&Pn(p)&&(p=(0,Ar.default)(!0,b,p)),t[h]=[c,p,...x]}}}},kr=new Lt().freeze();function Tt(e,n){if(typeof n!="function")throw new TypeError("Cannot\
 `"+e+"` without `parser`")}function Bt(e,n){if(typeof n!="function")throw new TypeError("Cannot `"+e+"` without `compiler`")}function It(e,n){if(n)throw new Error(
"Cannot call `"+e+"` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`.")}function Aa(e){if(!Pn(e)||
typeof e.type!="string")throw new TypeError("Expected node, got `"+e+"`")}function ka(e,n,r){if(!r)throw new Error("`"+e+"` finished async. Use `"+n+"` instead")}
function wr(e){return lh(e)?e:new zn(e)}function lh(e){return!!(e&&typeof e=="object"&&"message"in e&&"messages"in e)}function ch(e){return typeof e=="string"||
ph(e)}function ph(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}function Un(e,n,r){let t=[...e];for(let{start:i,end:o}of n)t.fill(r,i,o+1);return t}var fh=["attention","autolink","characterReference","codeText","htmlFlow","h\
tmlText","labelEnd","labelStartImage","labelStartLink","definition"],hh=kr().use(Mn).data("micromarkExtensions",[{disable:{null:fh}}]).freeze(),dh=kr().use(Mn).
data("micromarkExtensions",[{disable:{null:["htmlText","htmlFlow","list","blockQuote","headingAtx"]}}]).freeze(),mh=e=>/^(?:\s*(?:>|[-*+] |\d+[.)] )){12}/.test(
e.slice(0,200))?"x":e.slice(0,100),jn=({position:e},n)=>({start:(e?.start.line??1)-1+n,end:(e?.end.line??1)-1+n}),Ca=200,gh=(e,n)=>/^(?:#{1,6}|[-*+]) /.test(e[n]??
"")||new RegExp("^\\p{L}","u").test(e[n]??"")&&!e[n-1]?.trim();function qt(e){let n={lines:e,headings:[],orderedLists:[],proseLines:[],fences:[]};for(let r=0,t=Ca;r<
e.length;){let i=Math.min(r+t,e.length);for(;i<Math.min(e.length,r+10*t)&&!gh(e,i);)i++;let o=hh.parse([...e.slice(r,i).map(mh),...i<e.length?["# end"]:[]].join(
`
`));if(i<e.length&&o.children.pop()?.type==="code"){t=4*(i-r);continue}xh(n,o,r),r=i,t=Ca}return n.fences.sort((r,t)=>r.start-t.start),n}function xh(e,n,r){for(let i of n.
children)Dh(e,i,r);let t=[n];for(let i=t.pop();i;i=t.pop())if(i.type==="code"&&/```|~~~/.test(e.lines[jn(i,r).start]??"")&&e.fences.push(jn(i,r)),"children"in i)
for(let o of i.children)t.push(o)}function Dh(e,n,r){let t=jn(n,r),i=o=>e.lines[o]??"";if(n.type==="heading"&&t.end-t.start<=1){let o=i(t.start).slice(0,300).replace(
/^\s*#+\s*/,"").replace(/ #+\s*$/,"");e.headings.push({...t,depth:n.depth,text:o})}else if(n.type==="paragraph"||n.type==="heading")for(let o=t.start;o<=t.end;o++)
e.proseLines.push(o);else if(n.type==="list"&&n.ordered){let o=n.children.map(u=>jn(u,r)).map(u=>({...u,n:Number.parseInt(i(u.start),10)}));e.orderedLists.push(
{...t,items:o})}else if(n.type==="list")for(let o of n.children)e.proseLines.push(jn(o,r).start)}var Sa=e=>"value"in e?e.value:"children"in e?e.children.map(Sa).
join(""):e.type==="break"?" ":"";function pn(e){let n=e.slice(0,400).trim();return Ee(/[*_`[\\&]/.test(n)?Sa(dh.parse(n)):n)}var Hn=String.raw`(?:the |your |a |an )?(?:users?|human(?: partner)?|person|developer|author|operator|owner|requester|maintainer|reviewer|lead|dba|stakeholders?|them|me)\b`,
Fh="(?:approval|confirmation|consent|permission|sign[- ]?off|go-ahead|authori[sz]ation)",Ta=(...e)=>new RegExp(e.join("|"),"i"),Cr=Ta(String.raw`\b(?:ask|prompt|interview|consult|poll|quiz) ${Hn}`,
String.raw`\bask(?:ing)?(?::|\s*$| ["“]| (?:for|whether|if|which|what|how|where|who|when|about|before|to|these|only|one|once|first|clarifying|follow-up|(?:a|any|the|targeted|\d\S*) (?:\S+ )?questions?)\b)`,
"AskUserQuestion|ask_?user|request_user_input",String.raw`\b(?:confirm|check|clarify|verify|discuss|agree|raise|align)\b[^.]{0,40} with ${Hn}`,String.raw`\b(?:get|obtain|request|seek|require|requires|need|needs|await|wait for|pause for|without)\b[^.]{0,30}\b${Fh}`,
String.raw`\b(?:let|have) ${Hn} (?:choose|pick|select|decide|confirm|approve|review)`,String.raw`\b(?:until|unless|must) ${Hn} (?:has |have )?(?:explicitly )?(?:approve|confirm|sign|agree)`,
String.raw`\b(?:present|show)\b[^.]{0,60} for (?:\S+ )?(?:approval|confirmation|sign[- ]?off)`,String.raw`^\W*(?:offer\b|(?:would you like|do you want|should i|shall i|want me to)\b.*\?)|\((?:y|yes)/(?:n|no)\)|\[y/n\]`,
"\u8BE2\u95EE|\u8A62\u554F|\u63D0\u95EE|\u95EE\u7528\u6237|\u5C31\u95EE|\u8BF7\u7528\u6237|\u8BA9\u7528\u6237(?:\u9009\u62E9|\u786E\u8BA4)|[\u5411\u4E0E\u548C\u8DDF]\u7528\u6237\u786E\u8BA4|\u7B49\u5F85.{0,12}\u786E\u8BA4|\u7528\u6237\u786E\u8BA4|\u5F81\u6C42|\u30E6\u30FC\u30B6\u30FC\u306B.{0,20}(?:\u78BA\u8A8D|\u8CEA\u554F|\u5C0B\u306D|\u805E|\u9078)|\u627F\u8A8D\u3092(?:\u5F97|\u6C42|\u5F85)|\uC0AC\uC6A9\uC790\uC5D0\uAC8C.{0,20}(?:\uD655\uC778|\uC9C8\uBB38|\uBB3C\uC5B4|\uC694\uCCAD)|\uC2B9\uC778\uC744",
String.raw`\b(?:demande[rz]? (?:à l|si|confirmation|quel)|pregunt[ae]r? (?:al|si|qué|cu)|pergunt[ae]r? (?:ao|se|qual)|pe[dç](?:ir|e|a) confirma|frage? (?:den|nach|ob)|chied(?:i|ere) (?:all|se|conferma))|спроси|уточни|запроси подтвержд`),
va=Ta(String.raw`\b(?:wait|pause|stop)\b[^.]{0,20} for [^.]{0,20}(?:${Hn}|answers?\b|response|reply|input|feedback|selection|choice)`),yh=/\b(?:do not|don['’]t|never|without|no need to|not|avoid|instead of|rather than|skip)\s+(?:\w+\s+){0,2}(?:ask|prompt|wait|paus|request|confirm with|us(?:e|ing) `?AskUser)|ask yourself|\bno\b[^.]{0,20}(?:approval|confirmation)|不要询问|无需/i,
_t=/\b(?:not|don['’]t|never)\b[^.]{0,60}\b(?:without|until|unless)\b/i,bh=/confirmation|consent|permission|to confirm|confirm\b.{0,40}\b(?:before|with)|确认|確認を|confirma/i,
Eh=/^\W*(?:if|when|unless|otherwise|in case|where|optionally|si|se|wenn|falls|если)\b|\b(?:if|when|unless) (?:not|there|it|any|multiple|unclear|needed|necessary|in doubt|ambiguous|missing|unsure|no|more|the \w+ (?:is|are|has))\b|如果|若|場合|경우/i,
wh=[/\bdefaults?(?: is| to| =|:|=|：)\s*(`[^`]+`|"[^"]+"|[^\s,;)][^,;)]{0,60}?)(?:[,;)]|\.(?:\s|$)|\s+(?:if|when|unless)\b|\s*$)/i,/\(default (`[^`]+`|[^)]{1,40})\)/i,
/(?:默认|デフォルト)[:：为是は]?\s*([^\s，。）)]+)/],Ot=/\s*[([](?:the )?(?:default|recommended)[)\]]/i,Sr=/^\s*(?:[-*+]|\d{1,2}[.)]|[a-d][.)])\s+(.*)/i,
Ah=4;function Ba(e,n){let r=[],t=Number.NEGATIVE_INFINITY;return e.forEach((i,o)=>{let u=i.slice(0,1e3).replace(/[*_]{2}/g,"");if(!Cr.test(u)&&!va.test(u))return;
let a=u.replace(/^\s*(?:#+|[-*+>]|\d+[.)])\s+/,"").split(/(?<=[.。!])\s+/);for(let s of a){let c=Cr.test(s);if(!c&&!va.test(s)||yh.test(s)&&!_t.test(s)||/\bwithout\b/i.
test(s)&&!_t.test(s)&&!Cr.test(s.split(/\bwithout\b/i)[0]??""))continue;let l=Ch(s,u.slice(u.indexOf(s)),e.slice(o+1,o+12),n+o),f=r.at(-1),h=f&&(!c||t===0||o===
t||o-t<=Ah&&/\b(?:wait|until|without)\b/i.test(s));!f||!h?r.push(l):r[r.length-1]=kh(f,l,c&&t===0),t=o||(e.length>1&&!Sr.test(i)?0:.5)}}),r}function kh(e,n,r){let[
t,i]=r?[n,e]:[e,n];return Ia({...t,isSignOff:t.isSignOff||i.isSignOff&&t.default===void 0})}var Ia=e=>({...e,kind:e.isSignOff||e.default===void 0&&!e.options.length?
"critical":"routine"});function Ch(e,n,r,t){let i=Sh(n,r),o=i.length?i:vh(e),u=r.find(f=>f.trim())??"",s=[n,Cr.test(u)?"":u.slice(0,300).replace(/[*_]{2}/g,"")].
flatMap(f=>wh.flatMap(h=>h.exec(f)?.[1]??[]))[0],c=o.find(f=>Ot.test(f))?.split(Ot)[0]??/(\S+) \((?:the )?default\)/i.exec(n)?.[1],l=(s??c)?.replace(/^["']|["']$/g,
"");return Ia({text:Je(pn(e),200),line:t,isSignOff:Lu.test(e)||bh.test(e)&&l===void 0,isConditional:Eh.test(e)||_t.test(e)&&!/\b(?:proceed|continue|start|go on|move on)\b/i.
test(e),default:l&&pn(l),options:o.map(f=>Je(pn(f.replace(Ot,"")),80))})}function Sh(e,n){let r=n.findIndex(u=>Sr.test(u)),t=[e,...n.slice(0,Math.max(0,r))].join(
" ");if(r<0||r>4||!/[:：?？]\W*$/.test(t)||!/which|whether|choose|pick|select|option|want|prefer|one of|\?/i.test(t))return[];let i=n.findIndex((u,a)=>a>r&&!Sr.
test(u)),o=n.slice(r,i<0?void 0:i).map(u=>Sr.exec(u.slice(0,300))?.[1]??"");return o.length>1&&!o.some(u=>/[?？]\W*$/.test(u))?o:[]}function vh(e){let n=/(?:[:(—]|\bwhether to\b|\bbetween\b|\b(?:use|wants?|prefers?)\b)\s*([^:()—]{1,100}? or [^.?:;]{1,60})/i.
exec(e)?.[1];return n?n.replace(/\s*\(default\b[^)].*|\)(?<!default\)).*/i,"").split(/,? or |, /).map(r=>r.trim()).filter(Boolean):/\bask (?:\w+ ){0,2}(?:whether|if)\b|^\W*(?:offer|would you like|do you want|should i|shall i)\b|y(?:es)?\/no?\b/i.
test(e)?["yes","no"]:[]}var Th=/\b(?:mandatory|required|must|hard gate|hitl|blocking)\b|obligatoire|obligatori|obrigatóri|pflicht|обязательн|必须|必須|필수/i,Bh=/\b(?:MANDATORY|REQUIRED|NON-NEGOTIABLE|HARD[- ]GATE|[Yy]ou MUST|DO NOT (?:START|PROCEED|CONTINUE))\b/,
La=/\b(?:do not|don['’]t|never|cannot|can['’]t|must not) (?:be )?skip(?:ped)?(?: (?:this|it)\b|\s*(?:[.)!*]|$))|\b(?:step|phase|this) is (?:mandatory|required|not optional)|^\W*(?:mandatory|required)\W*(?:[.:]\**\s|$|before)|do not proceed (?:without|until)|不[可得能要]跳过|スキップ(?:禁止|しない)/im,
Ih=/\boptional\b|not (?:mandatory|required)|\b(?:if|when|as) required\b|\brequired \w+s\b/i;function qa(e,n){return La.test(e)?!0:Ih.test(e)?!1:Th.test(e)||Bh.test(
n.replace(/NOT (?:REQUIRED|MANDATORY)/g,""))||La.test(n)}var Vn="([a-z0-9][\\w-]{0,60}(?::[a-z][\\w-]{0,60})?)",vr="\\b(?:use|using|invoke|invoking|run|call|load\
|apply|follow|execute|trigger|delegate to|hand off to|via)",Tr='[`*"]{0,3}',Lh=[`${vr} (?:the )?${Tr}/?${Vn}${Tr} (?:sub-?)?skill\\b`,`${vr} (?:the )?(?:sub-?)?\
skill:? (?:[\`*"]{1,3}/?|/|(?=\\w+-\\w))${Vn}`,`${vr} (?:the )?${Tr}/${Vn}(?![\\w/.:-]*[/.]\\w)`,`\\b(?:sub-skill\\W{0,6}use|${vr.slice(2)}) ${Tr}([a-z][\\w-]{0,\
60}:[a-z]\\w{0,30}-[\\w-]{1,60})`,`\\bSkill\\((?:skill[:=] ?)?["']?${Vn}`,`\\]\\(\\.\\./${Vn}/SKILL\\.md\\)`].map(e=>new RegExp(e,"gi")),qh=/^(?:this|that|a|an|the|same|other|another|any|each|appropriate|relevant|right|following|next|new|your|which|tool|tmp)$/i;
function Oa(e){let n=i=>/\b(?:not|never|don['’]t)\W{1,4}$/i.test(e.slice(Math.max(0,i-12),i)),t=Lh.flatMap(i=>[...e.matchAll(i)]).filter(({index:i})=>!n(i)).sort(
(i,o)=>i.index-o.index).flatMap(([,i])=>i&&!qh.test(i)?i:[]);return[...new Set(t)]}var Nt=e=>e.trim().split(/\s*\|\s*/).join("|"),Rt=e=>new RegExp(`(?<![a-z\xE0-\xFF])(?:${Nt(e)})(?![a-z\xE0-\xFF])`,"iu"),_a=Nt(`step|phase|stage|schritt|\xE9tape|\
etape|paso|passo|etapa|fase|stap|steg|trin|vaihe|krok|etap|l\xE9p\xE9s|pasul|ad\u0131m|a\u015Fama|langkah|tahap|b\u01B0\u1EDBc
  |\u0448\u0430\u0433|\u044D\u0442\u0430\u043F|\u0444\u0430\u0437\u0430|\u043A\u0440\u043E\u043A|\u03B2\u03AE\u03BC\u03B1|\u05E9\u05DC\u05D1|\u0627\u0644\u062E\u0637\u0648\u0629|\u091A\u0930\u0923|\u0E02\u0E31\u0E49\u0E19\u0E15\u0E2D\u0E19\u0E17\u0E35\u0E48|\u6B65\u9AA4|\u6B65\u9A5F|\u9636\u6BB5|\u968E\u6BB5|\u30B9\u30C6\u30C3\u30D7|\u30D5\u30A7\u30FC\u30BA|\u624B\u9806|\uB2E8\uACC4|\uC2A4\uD15D`),
Na=Rt(`steps?|work ?flows?|process|procedures?|instructions|flow|execution|execute|protocol|phases|runbook|playbook|algorithm|routine|pipeline|sequence|methodol\
ogy|method|approach|actions
  |(?:your|the) (?:task|job|mission)|tasks?|what to do|how (?:to (?:do|run|proceed)|it works)|do the following|in (?:this )?order|outline|behaviou?r|operation|i\
mplementation|quick ?start
  |ablauf|vorgehen|vorgehensweise|schritte|anleitung|\xE9tapes|proc\xE9dure|processus|d\xE9roulement|pasos|proceso|procedimiento|flujo|instrucciones|passos|etapas|fluxo|\
processo|procedimento|instru\xE7\xF5es|procedura|stappen|werkwijze|ad\u0131mlar
  |\u0448\u0430\u0433\u0438|\u043F\u0440\u043E\u0446\u0435\u0441\u0441|\u043F\u043E\u0440\u044F\u0434\u043E\u043A|\u0430\u043B\u0433\u043E\u0440\u0438\u0442\u043C|\u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438\u044F|\u6D41\u7A0B|\u6B65\u9AA4|\u6B65\u9A5F|\u5DE5\u4F5C\u6D41|\u6267\u884C|\u624B\u9806|\u30D5\u30ED\u30FC|\u30B9\u30C6\u30C3\u30D7|\u5B9F\u884C|\u9032\u3081\u65B9|\u3084\u308B\u3053\u3068|\uC808\uCC28|\uB2E8\uACC4|\uC6CC\uD06C\uD50C\uB85C\uC6B0?|\uD504\uB85C\uC138\uC2A4|\uC21C\uC11C|\uC2E4\uD589`),
Ra=Rt(`examples?|tips?|tricks|notes?|principles?|practices|guidelines?|rules?|constraints|guardrails|pitfalls|mistakes|anti-?patterns?|patterns?|concepts?|optio\
ns?|alternatives|choices|modes|variants
  |when (?:not )?to|use cases?|triggers?|prerequisites?|requirements|references?|resources|faq|troubleshooting|issues|errors?|error handling|criteria|features|c\
apabilities|benefits|categories|types|templates?|format|output|outputs
  |conventions|standards|considerations|philosophy|priorit(?:y|ies)|precedence|resolution|table of contents|contents|questions|red flags|edge cases|limitations|\
related|see also|next steps|reminders?|important|scenarios?|strategies|techniques|areas|structure|responsibilities
  |beispiele?|regeln|hinweise|exemples?|r\xE8gles|conseils|ejemplos?|reglas|consejos|exemplos?|regras|dicas|\u043F\u0440\u0438\u043C\u0435\u0440\u044B?|\u043F\u0440\u0430\u0432\u0438\u043B\u0430|\u0441\u043E\u0432\u0435\u0442\u044B|\u793A\u4F8B|\u4F8B\u5B50|\u539F\u5219|\u539F\u5247|\u89C4\u5219|\u6CE8\u610F|\u6280\u5DE7|\u573A\u666F|\u53C2\u8003|\u5E38\u89C1|\u4F8B\
|\u30EB\u30FC\u30EB|\u9805\u76EE|\u6B21\u306E\u30B9\u30C6\u30C3\u30D7|\uC608\uC2DC|\uC6D0\uCE59|\uADDC\uCE59|\uC8FC\uC758|\uCC38\uACE0`),fn=Rt("examples?|sample\
s?|templates?|beispiele?|exemples?|ejemplos?|exemplos?|\u043F\u0440\u0438\u043C\u0435\u0440\u044B?|\u793A\u4F8B|\u6A21\u677F|\u4F8B|\uC608\uC2DC"),Oh=Nt(`add|an\
aly[sz]e|announce|apply|archive|ask|assemble|assess|assign|audit|back up|build|bump|calculate|call|capture|categori[sz]e|check|choose|clarify|classify|clean|clo\
ne|close|collect|commit|compare|compile|complete|compose|compute|configure|confirm|connect|convert|copy|create
  |decide|define|delete|deliver|deploy|describe|design|detect|determine|diagnose|discover|display|do|document|download|draft|edit|enable|ensure|enumerate|establ\
ish|evaluate|examine|execute|explain|explore|export|extract|fetch|figure|fill|filter|finali[sz]e|find|finish|fix|flag|format
  |gather|generate|get|give|go|group|handle|identify|implement|import|inform|initiali[sz]e|inspect|install|interview|investigate|invoke|isolate|iterate|launch|l\
ist|load|locate|log|look|make|map|mark|measure|merge|migrate|monitor|move|notify|offer|open|organi[sz]e|outline|output
  |parse|perform|pick|plan|post|prepare|present|preview|print|prioriti[sz]e|produce|propose|provide|publish|pull|push|query|read|rebase|recommend|record|refacto\
r|refine|register|release|remove|rename|render|repeat|replace|report|reproduce|request|research|resolve|restart|retrieve|return|review|rewrite|run
  |save|scaffold|scan|search|see|select|send|set|setup|share|ship|show|sort|spawn|split|stage|start|stop|submit|suggest|summari[sz]e|switch|sync|synthesi[sz]e|t\
ag|take|tell|test|trace|triage|understand|update|upload|validate|verify|wait|walk|watch|wire|write`),_h=[new RegExp(`^(?:(?:first|then|next|now|finally|lastly|r\
e)[, -]+|(?:if|once|after|when|for each|based on) [^,]{1,80}, )?(?:${Oh})(?![a-z])`,"i"),/^(?:分析|创建|检查|确认|确定|执行|运行|生成|读取|收集|获取|验证|输出|更新|编写|提交|理解|识别|整理|准备|询问)/,
/(?:する|確認|作成|実行|取得|分析|報告|更新|生成|収集|修正|확인|작성|분석|실행|생성|수집|검증|파악|하기)[。.]?$/,new RegExp(
"^(?:verifi|analy|anali|identifi|crea|crie|cria|cr\xE9e|gener|g\xE9n\xE9r|ejecut|ex\xE9cut|execut|obten|obt[\xE9e]m|revis|pr\xFCf|erstell|\u043F\u0440\u043E\u0432\u0435\u0440|\u0441\u043E\u0437\u0434\u0430|\u0441\u043E\u0431\u0435\u0440|\u043E\u043F\u0440\u0435\u0434\u0435\u043B|\u0437\u0430\u043F\u0443\u0441\u0442)\\p{L}+",
"iu")],hn=e=>_h.some(n=>n.test(e.replace(/^[^\p{L}]+/u,"")));function Ma(e,n){let[r,t]=[0,e.length];for(;r<t;){let i=r+t>>1;(e[i]?.start??n)<n?r=i+1:t=i}return r-1}function dn({headings:e},n,r=7){let t=[];for(let i=Ma(e,n),
o=r;i>=0&&o>1;i--){let u=e[i];u&&u.depth<o&&(t.push(u),o=u.depth)}return t}function Br({headings:e,lines:n},r,t){for(let i=Ma(e,r+1)+1;i<e.length;i++){let o=e[i];
if(o&&o.depth<=t)return o.start-1}return n.length-1}function _e(e){let[n,r]=[Na,Ra].map(t=>t.exec(e??""));return!n||!r?n?"procedure":r?"reference":void 0:n.index>
r.index+r[0].length&&!/example|sample/i.test(r[0])?"procedure":"reference"}function Ir(e){let n=[];for(let r of e){let t=n.at(-1)?.at(-1);t&&(r.rank>t.rank||r.rank===
t.rank||r.rank>1&&Math.trunc(r.rank)===Math.trunc(t.rank))?n.at(-1)?.push(r):n.push([r])}return n}var mn=e=>e.map((n,r)=>({...n,end:Math.min(n.end,(e[r+1]?.start??
Number.POSITIVE_INFINITY)-1)}));var Pa=["\u96F6\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341","zero one two three four five six seven eight nine ten","- i ii iii iv v vi vii vii\
i ix x"].map(e=>e.includes(" ")?e.split(" "):[...e]),Mt=String.raw`-?\d{1,4}(?:\.\d{1,3}){0,2}(?:[a-z](?![a-z]))?`,Nh=`(?:${Pa.flat().filter(e=>e!=="-").join("|")}\
|[a-h])(?![\\p{L}\\d])`,Rh=String.raw`(?:\s*(?:of|/)\s*\d+)?[\s*_]*(?:[:：.．、)\]|·–—→-]+\s*)*`,Mh=String.raw`^(?:\[[ x]\]|[^\p{L}\d]){0,12}?`,Ph=[String.
raw`(?<word>${_a})[\s#_]*(?<n>${Mt}|(?<=\s)${Nh}|[一二三四五六七八九十])`,String.raw`第\s*(?<n>${Mt}|[零一二三四五六七八九十])\s*(?<word>步骤?|步驟|阶段|階段|段階|ステップ)`,
String.raw`(?<n>\d{1,3})(?:\.? ?|-й )(?<word>단계|adım|шаг|этап)`,String.raw`(?<n>${Mt})(?:\ufe0f?\u20e3|(?=[.)．、:：]|\s+[–—-]|\s+\p{Lu}))(?<word>)`,
"(?<n>[\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D\u5341])(?=\u3001)(?<word>)"].map(e=>new RegExp(`${Mh}${e}${Rh}`,"iu"));function Se(e){for(let n of Ph){
let r=n.exec(e),{n:t,word:i}=r?.groups??{};if(!r||t===void 0||i===void 0)continue;let o=Math.max(...Pa.map(a=>a.indexOf(t.toLowerCase()))),u=/\d/.test(t)?Number.
parseFloat(t):o>=0?o:Number.parseInt(t,36)-9;return{n:/[\da-z]/i.test(t)?t:String(u),rank:u,word:i.toLowerCase(),rest:e.slice(r[0].length)}}}function za(e){let n=new Map;for(let r of e.headings){let t=Se(r.text);if(!t)continue;let i=`${r.depth} ${t.word}`;n.has(i)||n.set(i,[]),n.get(i)?.push({...r,...t})}
return[...n.values()].flatMap(Ir).flatMap(r=>{let[t]=r;if(!t)return[];let i=zh(r,t,dn(e,t.start,t.depth)),o=r.map(({n:u,rest:a,text:s,start:c,depth:l})=>({n:u,title:a||
s,start:c,end:Br(e,c,l)}));return i?{strategy:t.word?"step-headings":"numbered-headings",score:i,steps:mn(o)}:[]})}function zh(e,n,r){let t=r.filter(({depth:a})=>a>
1);if(t.some(({text:a})=>fn.test(a)))return 0;if(n.word)return 100-n.depth;let i=_e(t[0]?.text),o=e.filter(({rest:a})=>hn(a)).length/e.length;if(i==="procedure")
return 75-n.depth;if(i==="reference"||n.rank>1)return 0;let u=n.rank===0||/^\W*(?:report|summary|wrap|output|final)/i.test(e.at(-1)?.rest??"");return o>=.5||u&&
o>0?65-n.depth:0}function ja(e){return jh(e).flatMap(n=>{let r=new Set(n.map(({n:o})=>o)).size===n.length,t=n.map(({n:o,start:u,end:a},s)=>({n:String(r?o:s+1),title:Uh(e.lines,u,
a),start:u,end:s<n.length-1?e.lines.length:a})),i=Hh(e,t);return i?{strategy:"ordered-list",score:i,steps:mn(t)}:[]})}function jh({orderedLists:e}){let n=[];for(let{
items:r}of e){let t=n.at(-1);if(t&&r[0]?.n===(t.at(-1)?.n??0)+1&&r[0].n>1)for(let i of r)t.push(i);else n.push([...r])}return n}function Uh(e,n,r){let t=e.slice(
n+1,Math.min(r+1,n+4)),i=t.findIndex(l=>!/^\s*[\p{L}`(]/u.test(l)||/^\s*```/.test(l)),o=(e[n]??"").slice(0,400).replace(/^\s*\d+[.)]\s*(?:\[[ x]\] +)?/i,""),u=/^(\*\*|__)(.+?)(?:[.:：。]\1|\1(?=\s*(?:[:：.。(–—-]|$)))/.
exec(o)?.[2],a=[o,...t.slice(0,i<0?void 0:i).map(l=>l.slice(0,200).trim())].join(" "),s=u??a.split(/(?<!\be\.g|\bi\.e|\betc|\bvs)[.:!](?:\s|$)|[。：]| [–—] /)[0]??
a,c=Se(s);return c?.word&&c.rest?c.rest:s}function Hh(e,n){let r=n[0]?.start??0,t=dn(e,r).filter(({depth:f})=>f>1),i=e.lines.slice(Math.max(0,r-3),r).findLast(f=>f.
trim())??"",[o,u]=t.map(({text:f})=>_e(f)),a=i.startsWith("#")?void 0:/[:：>*]\s*$|\bsteps\b|in order/i.test(i)?_e(i.slice(-120)):void 0,s=n.filter(({title:f})=>hn(
f)).length/n.length,c=5*s+Math.min(4,n.length/2)-t.length;if(t.some(({text:f})=>fn.test(f))||n[0]&&Number(n[0].n)>1||u==="reference")return 0;if(o==="procedure")
return(a==="reference"?30:50)+c;if(o==="reference")return 0;if(a==="procedure")return 45+c;if(a==="reference"&&s<.8)return 0;let l=((n.at(-1)?.end??0)-r+1)/e.lines.
length;return t.length?u==="procedure"&&s>=.5||s>=.6&&l>.15?25+c:0:s>=.5||l>.4?35+c:0}function Ua(e){let n=e.proseLines.flatMap(t=>{let i=(e.lines[t]??"").slice(0,400).trim().replace(/^[-*+] +(?:\[[ x]\] +)?/i,""),o=/^(\*\*|__)(.+?)\1(.*)/.exec(i),
u=Se(o?.[2]??i);if(!u||!o&&!(u.word&&/[:：.–—-]\s*$/.test(i.slice(0,i.length-u.rest.length))))return[];let a=u.rest||o?.[3]?.replace(/^[\s:：–—-]+/,"")||
i;return{...u,start:t,title:a,isBold:o!==null}});return[n.filter(({word:t})=>t),n.filter(({word:t})=>!t)].flatMap(Ir).flatMap(t=>{let[i]=t;if(!i)return[];let[o]=dn(
e,i.start),u=_e(o?.text)==="procedure",a=_e(o?.text)!=="reference"&&t.filter(({title:l})=>hn(l)).length*2>=t.length;if(o&&o.depth>1&&fn.test(o.text)||!(i.word||
u||a))return[];let s=t.map(({n:l,title:f,start:h})=>({n:l,title:f,start:h,end:Br(e,h,Math.max(2,o?.depth??2))}));return{strategy:"bold-steps",score:i.word?i.isBold?
80:58:u?62:50,steps:mn(s)}})}var Vh=/^\s*<(step|phase)(?:[_-]?(\d[\da-z.]*))?(\s[^>]*)?>(.*)/i,$h=/<\/(step|phase)(?:[_-]?\d[\da-z.]*)?>/i,Pt=(e,n)=>new RegExp(`\\b(?:${n})\\s*=\\s*(?:"([^"]*\
)"|'([^']*)')`,"i").exec(e)?.slice(1).find(Boolean);function Ha({lines:e,fences:n}){let r=Un(e,n,""),t=[],i,o;return r.forEach((u,a)=>{let[,s,c,l="",f=""]=Vh.exec(
u.slice(0,600))??[];if(i??=s?.toLowerCase(),s&&s.toLowerCase()===i){o&&(o.end=a-1);let h=[f,...r.slice(a+1,a+4)].map(b=>b.slice(0,300).replace(/<[^>]*>|^[\s#]+/g,
"")).find(Boolean),p=c??Pt(l,"n|number|num|order")??Pt(l,"id")?.match(/^\d\w*$/)?.[0]??String(t.length+1),x=Pt(l,"name|title|goal")??h??`Step ${p}`;o={n:p,title:x,
start:a,end:e.length-1},t.push(o)}o&&$h.exec(u)?.[1]?.toLowerCase()===i&&(o.end=a,o=void 0)}),[{strategy:"step-tags",score:110,steps:t}]}var Gh=3;function $a(e){let n=qt(e);for(let o=0;o<Gh;o++){let u=Yh(n);if(!u)break;n=qt(n.lines.with(u.start,""))}let r=[Ha,za,Ua,ja].flatMap(o=>o(n)),t=({score:o,
steps:u})=>u.length>1?o+Math.min(u.length,50)/100:o/1e3,[i]=r.filter(({steps:o})=>o.length>0).sort((o,u)=>t(u)-t(o));return{outline:n,procedure:i}}var Va=(e="")=>/`{3,}|~{3,}/.
exec(e)?.[0]??"";function Yh({lines:e,fences:n,headings:r}){let t=({start:c,end:l})=>l===c||!/^[\s>]*(?:`{3,}|~{3,})\s*$/.test(e[l]??""),i=n.at(-1),o=i&&t(i)&&e.
slice(i.end+1).every(c=>!c.trim())?i:void 0,u=r.flatMap(({text:c,depth:l,start:f})=>{let h=Se(c);return h?{...h,depth:l,start:f}:[]}),a=new Set(u.map(({depth:c,
rank:l})=>`${c} ${l}`)),s=({start:c,end:l})=>{let f=e.slice(c+1,l),p=o||f.some(x=>Va(x)===Va(e[c])&&/^\s*[`~]+\w/.test(x))?u.findLast(x=>x.start<c):void 0;return!p||
a.has(`${p.depth} ${p.rank+1}`)?!1:f.some(x=>x.startsWith(`${"#".repeat(p.depth)} `)&&Se(x.slice(p.depth,300))?.rank===p.rank+1)};return n.slice(0,2e3).find(s)??
o}function Ga(e,n){let r=Jn(e).split(`
`),t=lr(r),i=Kh(r.map(Wh)).fill("",0,t.length),{outline:o,procedure:u}=$a(i),a=u?.steps??[];if(a.length>1e3)throw new Error(`it has ${a.length} steps, over ${Qn()}`);
let s=Ee(t.name??n);if(!u||a.length<2){let p=a.length?"it has only one step":"it has no procedure: no step headings, step tags or list of steps";return{skill:s,
strategy:"none",steps:[],reason:p,shared:""}}let c=Un(i,o.fences,""),l=new Map,f=a.map(p=>Qh(p,r,c,l)),h=Un(r,a,void 0).slice(t.length).filter(p=>p!==void 0);return{
skill:s,strategy:u.strategy,steps:f,shared:h.join(`
`).trim()}}var Wh=e=>ui(e).replace(/[\u00a0\u202f\u3000]/g," ").replace(/[\u200b\ufeff]/g,"");function Kh(e){let n=[...e],r;return e.forEach((t,i)=>{t.startsWith(
"<!--")&&(r??=i),!(r===void 0||!t.includes("-->"))&&(n.fill("",r,i+1),r=void 0)}),n}function Qh({n:e,title:n,start:r,end:t},i,o,u){let a=t;for(;a>r&&/^\s*(?:---+)?\s*$/.
test(i[a]??"");)a--;let s=Je(pn(n).replace(/^[*_]+|[*_:：.\s]+$/g,""),200)||`Step ${e}`,c=ni(s.replace(/[_/.]/g," ")).replace(/-+/g,"-").slice(0,60).replace(/^-|-$/g,
""),l=[`step-${e.toLowerCase().replace(/[^\w.-]/g,"")}`,c].filter(Boolean).join("-"),f=(u.get(l)??0)+1;u.set(l,f);let h=o.slice(r,a+1),p=h.map(x=>x.slice(0,2e3)).
join(`
`);return{n:Ee(e),title:s,slug:f>1?`${l}-${f}`:l,lines:[r+1,a+1],mandatory:qa(s,p),gates:Ba(h,r+1),invokes:Oa(p),text:i.slice(r,a+1).join(`
`)}}var Ya={EACCES:"permission denied",EPERM:"permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"\
a folder on its path is a file",EEXIST:"a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be \
passed as an argument",ENOENT:"no such file or folder",ENAMETOOLONG:"its name is too long"},$n=e=>e?.code??/\bE[A-Z]{3,}$/.exec(En(e))?.[0],Wa=e=>$n(e)==="ENOEN\
T"||$n(e)==="ENOTDIR";function Ka(e){let n=$n(e)??"";return Ya[n]?`${n}: ${Ya[n]}`:En(e)}async function Qa(e,n,r=64){let t=await e.stat(n);if(t){if(t.kind!=="file")throw new Error(t.kind==="dir"?"it is a folder":"it is not a regular file");if(t.size>
r*2**20)throw new Error(`it is over the limit of ${r} MB`);try{return await e.read(n)}catch(i){if(await e.stat(n))throw i;return}}}var $=fe(Kn(),1),Xa=fe(bn(),1);function Gn(e){try{return e()}catch(n){if(Wa(n))return;throw n}}var jt=(e,n)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"other",size:e.size,mtimeMs:e.mtimeMs,
isLink:n});function Jh(e){let n=Gn(()=>$.lstatSync(e));if(!n?.isSymbolicLink())return n&&jt(n,!1);let r=Gn(()=>$.realpathSync(e));return{...jt(r?$.statSync(r):n,
!0),realPath:r}}function Ja(e,n,r){$.mkdirSync((0,Xa.dirname)(e),{recursive:!0}),$.writeFileSync(e,n,r)}var Za={stat:async e=>Jh(e),read:async e=>$.readFileSync(
e),list:async e=>(Gn(()=>$.readdirSync(e))??[]).flatMap(n=>{let r=Gn(()=>$.lstatSync(`${e}/${n}`));return r?[{name:n,...jt(r,r.isSymbolicLink())}]:[]}),write:async(e,n)=>Ja(
e,n,{flush:!0}),async create(e,n){try{return Ja(e,n,{flag:"wx"}),!0}catch(r){if($n(r)==="EEXIST"&&r.syscall==="open")return!1;throw r}},rename:async(e,n)=>$.renameSync(
e,n),copyPermissions:async(e,n)=>$.copyFileSync(e,n),remove:async e=>Gn(()=>$.unlinkSync(e)),removeFolder:async e=>$.rmSync(e,{recursive:!0,force:!0}),now:()=>Date.
now(),sleep:e=>new Promise(n=>setTimeout(n,e))};var Ne=fe(Kn(),1),z=fe(bn(),1),rs=fe(ns(),1);var Ut=2;function qr(e){try{return e()}catch{return}}var Lr=e=>qr(()=>(0,Ne.statSync)(e).isFile())===!0,nd=e=>qr(()=>(0,Ne.readdirSync)(e).sort())??[],ts=e=>qr(
()=>JSON.parse((0,Ne.readFileSync)(e,"utf8"))),Or=e=>/^skill\.md$/i.test((0,z.basename)(e))?(0,z.basename)((0,z.dirname)(e)):(0,z.basename)(e).replace(/\.md$/i,
"");function Ht(e,n=[]){return Lr((0,z.join)(e,"SKILL.md"))?[{path:(0,z.join)(e,"SKILL.md"),names:[(0,z.basename)(e),n.join(":")]}]:Lr(e)?e.endsWith(".md")?[{path:e,
names:[Or(e),n.join(":").replace(/\.md$/,"")]}]:[]:n.length>2?[]:nd(e).flatMap(r=>Ht((0,z.join)(e,r),[...n,r]))}function rd(e){let n=ts((0,z.join)(e,".claude-pl\
ugin/plugin.json"))??{};return[n.skills,"skills",n.commands,"commands"].flat().filter(i=>typeof i=="string").flatMap(i=>Ht((0,z.join)(e,i))).map(({path:i,names:o})=>({
path:i,names:[...o,`${n.name??(0,z.basename)(e)}:${o[0]}`]}))}function td({root:e,configDir:n}){let r=Object.values(ts((0,z.join)(n,"plugins/installed_plugins.j\
son"))?.plugins??{}).flat(),t=[...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(z.delimiter)??[],...r.map(i=>i?.installPath)];return[...[(0,z.join)(e,".claude"),n].
flatMap(i=>["skills","commands"].flatMap(o=>Ht((0,z.join)(i,o)))),...t.flatMap(i=>i?rd(i):[])]}var id=e=>qr(()=>(0,Ne.statSync)(e).size<=Ut*2**20?lr(Jn((0,Ne.readFileSync)(
e)).split(`
`,200)).name:void 0);function Vt(e,n,r){let t=e.replace(/^~(?=[\\/])/,()=>n.home),i=e.replace(/^\//,"").toLowerCase(),o=i.split(":").at(-1)??i,a=(r?[(0,z.join)(
(0,z.dirname)(r),"..",o,"SKILL.md"),(0,z.join)((0,z.dirname)(r),`${o}.md`)].filter(x=>x!==r||Or(x)===o):[(0,z.resolve)(t),(0,z.resolve)(n.root,t)].flatMap(x=>[(0,z.join)(
x,"SKILL.md"),.../[\\/.]/.test(e)?[x]:[]])).find(Lr);if(a)return a;let s=td(n),c=s.find(({names:x})=>x.some(b=>b.toLowerCase()===i))??s.find(x=>id(x.path)?.toLowerCase()===
i);if(c)return c.path;if(!r&&Lr(e))throw new Error(`There is no skill ${Mr(e)}. For the file, give ./${Ee(e)}`);let l=[...new Set(s.flatMap(({names:x})=>x[0]??[]))],
f=x=>x.includes(o)||o.includes(x)?1:(0,rs.distance)(o.slice(0,100),x),h=l.filter(x=>f(x)<=Math.max(2,o.length/2)).sort((x,b)=>f(x)-f(b)),p=h.length?`Near names:\
 ${h.slice(0,5).join(", ")}.`:l.length?`Some that there are: ${l.slice(0,8).join(", ")}.`:"Give the path of its SKILL.md.";throw new Error(`There is no skill ${Mr(
e)}. ${p}`)}async function w1(e,n,r){let t=new Set,i=0;async function o(s,c){let l=await od(s);if(i+=l.steps.length,i>1e3)throw new Error(`At this depth the run is over ${Qn()}\
. Use a smaller --depth.`);let f=[...c,l];for(let h of c.length<n?l.steps:[])for(let p of h.invokes){let x=u(p,s);if(!x)continue;let b=f.find(F=>(0,$t.realpathSync)(
F.path)===(0,$t.realpathSync)(x)),E=b?void 0:await o(x,f);b?t.add(`Cycle, not expanded again: ${[...f,b].map(F=>F.skill).join(" \u2192 ")}.`):E?.steps.length?h.
children=[...h.children??[],E]:t.add(`${p} is not expanded: ${E?.reason}.`)}return l}function u(s,c){try{return Vt(s,r,c)}catch(l){t.add(`Not expanded. ${En(l)}`);
return}}return{...await o(Vt(e,r),[]),notes:[...t]}}async function od(e){try{let{skill:n,...r}=Ga(await Qa(Za,e,Ut)??new Uint8Array,Or(e));return{skill:n,path:e,
folder:(0,is.dirname)(e),...r}}catch(n){throw new Error(`Cannot read the skill ${e}: ${Ka(n)}.`)}}export{w1 as loadSkill};
