#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
import{B as Pt,a as hn,b as B,c as Pa,d as Cr,e as mn,f as dn,g as Nt,l as Rt,o as Mt,r as jn,s as zt,t as ja}from"./chunk.mjs";var gn=B((vh,Vt)=>{var Ha=Object.prototype.toString;Vt.exports=function(n){if(n===void 0)return"undefined";if(n===null)return"null";var r=typeof n;if(r==="boole\
an")return"boolean";if(r==="string")return"string";if(r==="number")return"number";if(r==="symbol")return"symbol";if(r==="function")return Ga(n)?"generatorfuncti\
on":"function";if(Ua(n))return"array";if(Qa(n))return"buffer";if(Ka(n))return"arguments";if($a(n))return"date";if(Va(n))return"error";if(Ya(n))return"regexp";switch(Ut(
n)){case"Symbol":return"symbol";case"Promise":return"promise";case"WeakMap":return"weakmap";case"WeakSet":return"weakset";case"Map":return"map";case"Set":return"\
set";case"Int8Array":return"int8array";case"Uint8Array":return"uint8array";case"Uint8ClampedArray":return"uint8clampedarray";case"Int16Array":return"int16array";case"\
Uint16Array":return"uint16array";case"Int32Array":return"int32array";case"Uint32Array":return"uint32array";case"Float32Array":return"float32array";case"Float64A\
rray":return"float64array"}if(Wa(n))return"generator";switch(r=Ha.call(n),r){case"[object Object]":return"object";case"[object Map Iterator]":return"mapiterator";case"\
[object Set Iterator]":return"setiterator";case"[object String Iterator]":return"stringiterator";case"[object Array Iterator]":return"arrayiterator"}return r.slice(
8,-1).toLowerCase().replace(/\s/g,"")};function Ut(e){return typeof e.constructor=="function"?e.constructor.name:null}function Ua(e){return Array.isArray?Array.
isArray(e):e instanceof Array}function Va(e){return e instanceof Error||typeof e.message=="string"&&e.constructor&&typeof e.constructor.stackTraceLimit=="number"}
function $a(e){return e instanceof Date?!0:typeof e.toDateString=="function"&&typeof e.getDate=="function"&&typeof e.setDate=="function"}function Ya(e){return e instanceof
RegExp?!0:typeof e.flags=="string"&&typeof e.ignoreCase=="boolean"&&typeof e.multiline=="boolean"&&typeof e.global=="boolean"}function Ga(e,n){return Ut(e)==="G\
eneratorFunction"}function Wa(e){return typeof e.throw=="function"&&typeof e.return=="function"&&typeof e.next=="function"}function Ka(e){try{if(typeof e.length==
"number"&&typeof e.callee=="function")return!0}catch(n){if(n.message.indexOf("callee")!==-1)return!0}return!1}function Qa(e){return e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var Yt=B((Th,$t)=>{"use strict";$t.exports=function(n){return typeof n<"u"&&n!==null&&(typeof n=="object"||typeof n=="function")}});var Kt=B((Lh,Wt)=>{"use strict";var Gt=Yt();Wt.exports=function(n){Gt(n)||(n={});for(var r=arguments.length,t=1;t<r;t++){var i=arguments[t];Gt(i)&&Ja(n,i)}return n};
function Ja(e,n){for(var r in n)Xa(n,r)&&(e[r]=n[r])}function Xa(e,n){return Object.prototype.hasOwnProperty.call(e,n)}});var Xt=B((Ih,Jt)=>{"use strict";var Za=gn(),es=Kt();Jt.exports=function(e,n){typeof n=="function"&&(n={parse:n});var r=rs(e),t={section_delimiter:"---",parse:is},
i=es({},t,n),u=i.section_delimiter,o=r.content.split(/\r?\n/),a=null,l=Qt(),c=[],s=[];function f(b){r.content=b,a=[],c=[]}function h(b){s.length&&(l.key=ts(s[0],
u),l.content=b,i.parse(l,a),a.push(l),l=Qt(),c=[],s=[])}for(var p=0;p<o.length;p++){var x=o[p],w=s.length,E=x.trim();if(ns(E,u)){if(E.length===3&&p!==0){if(w===
0||w===2){c.push(x);continue}s.push(E),l.data=c.join(`
`),c=[];continue}a===null&&f(c.join(`
`)),w===2&&h(c.join(`
`)),s.push(E);continue}c.push(x)}return a===null?f(c.join(`
`)):h(c.join(`
`)),r.sections=a,r};function ns(e,n){return!(e.slice(0,n.length)!==n||e.charAt(n.length+1)===n.slice(-1))}function rs(e){if(Za(e)!=="object"&&(e={content:e}),typeof e.
content!="string"&&!us(e.content))throw new TypeError("expected a buffer or string");return e.content=e.content.toString(),e.sections=[],e}function ts(e,n){return e?
e.slice(n.length).trim():""}function Qt(){return{key:"",data:"",content:""}}function is(e){return e}function us(e){return e&&e.constructor&&typeof e.constructor.
isBuffer=="function"?e.constructor.isBuffer(e):!1}});var qe=B((qh,Ie)=>{"use strict";function Zt(e){return typeof e>"u"||e===null}function os(e){return typeof e=="object"&&e!==null}function as(e){return Array.isArray(
e)?e:Zt(e)?[]:[e]}function ss(e,n){var r,t,i,u;if(n)for(u=Object.keys(n),r=0,t=u.length;r<t;r+=1)i=u[r],e[i]=n[i];return e}function ls(e,n){var r="",t;for(t=0;t<
n;t+=1)r+=e;return r}function cs(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}Ie.exports.isNothing=Zt;Ie.exports.isObject=os;Ie.exports.toArray=as;Ie.exports.
repeat=ls;Ie.exports.isNegativeZero=cs;Ie.exports.extend=ss});var $e=B((Oh,ei)=>{"use strict";function xn(e,n){Error.call(this),this.name="YAMLException",this.reason=e,this.mark=n,this.message=(this.reason||"(unknown reaso\
n)")+(this.mark?" "+this.mark.toString():""),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=new Error().stack||""}xn.prototype=
Object.create(Error.prototype);xn.prototype.constructor=xn;xn.prototype.toString=function(n){var r=this.name+": ";return r+=this.reason||"(unknown reason)",!n&&
this.mark&&(r+=" "+this.mark.toString()),r};ei.exports=xn});var ti=B((_h,ri)=>{"use strict";var ni=qe();function Sr(e,n,r,t,i){this.name=e,this.buffer=n,this.position=r,this.line=t,this.column=i}Sr.prototype.getSnippet=function(n,r){
var t,i,u,o,a;if(!this.buffer)return null;for(n=n||4,r=r||75,t="",i=this.position;i>0&&`\0\r
\u2028\u2029`.indexOf(this.buffer.charAt(i-1))===-1;)if(i-=1,this.position-i>r/2-1){t=" ... ",i+=5;break}for(u="",o=this.position;o<this.buffer.length&&`\0\r
\u2028\u2029`.indexOf(this.buffer.charAt(o))===-1;)if(o+=1,o-this.position>r/2-1){u=" ... ",o-=5;break}return a=this.buffer.slice(i,o),ni.repeat(" ",n)+t+a+u+
`
`+ni.repeat(" ",n+this.position-i+t.length)+"^"};Sr.prototype.toString=function(n){var r,t="";return this.name&&(t+='in "'+this.name+'" '),t+="at line "+(this.line+
1)+", column "+(this.column+1),n||(r=this.getSnippet(),r&&(t+=`:
`+r)),t};ri.exports=Sr});var K=B((Nh,ui)=>{"use strict";var ii=$e(),ps=["kind","resolve","construct","instanceOf","predicate","represent","defaultStyle","styleAliases"],fs=["scalar","se\
quence","mapping"];function hs(e){var n={};return e!==null&&Object.keys(e).forEach(function(r){e[r].forEach(function(t){n[String(t)]=r})}),n}function ms(e,n){if(n=
n||{},Object.keys(n).forEach(function(r){if(ps.indexOf(r)===-1)throw new ii('Unknown option "'+r+'" is met in definition of "'+e+'" YAML type.')}),this.tag=e,this.
kind=n.kind||null,this.resolve=n.resolve||function(){return!0},this.construct=n.construct||function(r){return r},this.instanceOf=n.instanceOf||null,this.predicate=
n.predicate||null,this.represent=n.represent||null,this.defaultStyle=n.defaultStyle||null,this.styleAliases=hs(n.styleAliases||null),fs.indexOf(this.kind)===-1)
throw new ii('Unknown kind "'+this.kind+'" is specified for "'+e+'" YAML type.')}ui.exports=ms});var Oe=B((Rh,ai)=>{"use strict";var oi=qe(),Hn=$e(),ds=K();function Br(e,n,r){var t=[];return e.include.forEach(function(i){r=Br(i,n,r)}),e[n].forEach(function(i){
r.forEach(function(u,o){u.tag===i.tag&&u.kind===i.kind&&t.push(o)}),r.push(i)}),r.filter(function(i,u){return t.indexOf(u)===-1})}function gs(){var e={scalar:{},
sequence:{},mapping:{},fallback:{}},n,r;function t(i){e[i.kind][i.tag]=e.fallback[i.tag]=i}for(n=0,r=arguments.length;n<r;n+=1)arguments[n].forEach(t);return e}
function Ye(e){this.include=e.include||[],this.implicit=e.implicit||[],this.explicit=e.explicit||[],this.implicit.forEach(function(n){if(n.loadKind&&n.loadKind!==
"scalar")throw new Hn("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}),this.compiledImplicit=
Br(this,"implicit",[]),this.compiledExplicit=Br(this,"explicit",[]),this.compiledTypeMap=gs(this.compiledImplicit,this.compiledExplicit)}Ye.DEFAULT=null;Ye.create=
function(){var n,r;switch(arguments.length){case 1:n=Ye.DEFAULT,r=arguments[0];break;case 2:n=arguments[0],r=arguments[1];break;default:throw new Hn("Wrong numb\
er of arguments for Schema.create function")}if(n=oi.toArray(n),r=oi.toArray(r),!n.every(function(t){return t instanceof Ye}))throw new Hn("Specified list of su\
per schemas (or a single Schema object) contains a non-Schema object.");if(!r.every(function(t){return t instanceof ds}))throw new Hn("Specified list of YAML ty\
pes (or a single Type object) contains a non-Type object.");return new Ye({include:n,explicit:r})};ai.exports=Ye});var li=B((Mh,si)=>{"use strict";var xs=K();si.exports=new xs("tag:yaml.org,2002:str",{kind:"scalar",construct:function(e){return e!==null?e:""}})});var pi=B((zh,ci)=>{"use strict";var Ds=K();ci.exports=new Ds("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}})});var hi=B((Ph,fi)=>{"use strict";var Fs=K();fi.exports=new Fs("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}})});var Un=B((jh,mi)=>{"use strict";var bs=Oe();mi.exports=new bs({explicit:[li(),pi(),hi()]})});var gi=B((Hh,di)=>{"use strict";var ys=K();function Es(e){if(e===null)return!0;var n=e.length;return n===1&&e==="~"||n===4&&(e==="null"||e==="Null"||e==="NULL")}
function ws(){return null}function As(e){return e===null}di.exports=new ys("tag:yaml.org,2002:null",{kind:"scalar",resolve:Es,construct:ws,predicate:As,represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"}},defaultStyle:"lowercas\
e"})});var Di=B((Uh,xi)=>{"use strict";var ks=K();function Cs(e){if(e===null)return!1;var n=e.length;return n===4&&(e==="true"||e==="True"||e==="TRUE")||n===5&&(e==="f\
alse"||e==="False"||e==="FALSE")}function Ss(e){return e==="true"||e==="True"||e==="TRUE"}function Bs(e){return Object.prototype.toString.call(e)==="[object Boo\
lean]"}xi.exports=new ks("tag:yaml.org,2002:bool",{kind:"scalar",resolve:Cs,construct:Ss,predicate:Bs,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})});var bi=B((Vh,Fi)=>{"use strict";var vs=qe(),Ts=K();function Ls(e){return 48<=e&&e<=57||65<=e&&e<=70||97<=e&&e<=102}function Is(e){return 48<=e&&e<=55}function qs(e){
return 48<=e&&e<=57}function Os(e){if(e===null)return!1;var n=e.length,r=0,t=!1,i;if(!n)return!1;if(i=e[r],(i==="-"||i==="+")&&(i=e[++r]),i==="0"){if(r+1===n)return!0;
if(i=e[++r],i==="b"){for(r++;r<n;r++)if(i=e[r],i!=="_"){if(i!=="0"&&i!=="1")return!1;t=!0}return t&&i!=="_"}if(i==="x"){for(r++;r<n;r++)if(i=e[r],i!=="_"){if(!Ls(
e.charCodeAt(r)))return!1;t=!0}return t&&i!=="_"}for(;r<n;r++)if(i=e[r],i!=="_"){if(!Is(e.charCodeAt(r)))return!1;t=!0}return t&&i!=="_"}if(i==="_")return!1;for(;r<
n;r++)if(i=e[r],i!=="_"){if(i===":")break;if(!qs(e.charCodeAt(r)))return!1;t=!0}return!t||i==="_"?!1:i!==":"?!0:/^(:[0-5]?[0-9])+$/.test(e.slice(r))}function _s(e){
var n=e,r=1,t,i,u=[];return n.indexOf("_")!==-1&&(n=n.replace(/_/g,"")),t=n[0],(t==="-"||t==="+")&&(t==="-"&&(r=-1),n=n.slice(1),t=n[0]),n==="0"?0:t==="0"?n[1]===
"b"?r*parseInt(n.slice(2),2):n[1]==="x"?r*parseInt(n,16):r*parseInt(n,8):n.indexOf(":")!==-1?(n.split(":").forEach(function(o){u.unshift(parseInt(o,10))}),n=0,i=
1,u.forEach(function(o){n+=o*i,i*=60}),r*n):r*parseInt(n,10)}function Ns(e){return Object.prototype.toString.call(e)==="[object Number]"&&e%1===0&&!vs.isNegativeZero(
e)}Fi.exports=new Ts("tag:yaml.org,2002:int",{kind:"scalar",resolve:Os,construct:_s,predicate:Ns,represent:{binary:function(e){return e>=0?"0b"+e.toString(2):"-\
0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0"+e.toString(8):"-0"+e.toString(8).slice(1)},decimal:function(e){return e.toString(10)},hexadecimal:function(e){
return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],
decimal:[10,"dec"],hexadecimal:[16,"hex"]}})});var wi=B(($h,Ei)=>{"use strict";var yi=qe(),Rs=K(),Ms=new RegExp("^(?:[-+]?(?:0|[1-9][0-9_]*)(?:\\.[0-9_]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9_]+(?:[eE][-+]?[0-9]+)?|[-\
+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\\.[0-9_]*|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function zs(e){return!(e===null||!Ms.test(e)||e[e.length-1]==="_")}function Ps(e){
var n,r,t,i;return n=e.replace(/_/g,"").toLowerCase(),r=n[0]==="-"?-1:1,i=[],"+-".indexOf(n[0])>=0&&(n=n.slice(1)),n===".inf"?r===1?Number.POSITIVE_INFINITY:Number.
NEGATIVE_INFINITY:n===".nan"?NaN:n.indexOf(":")>=0?(n.split(":").forEach(function(u){i.unshift(parseFloat(u,10))}),n=0,t=1,i.forEach(function(u){n+=u*t,t*=60}),
r*n):r*parseFloat(n,10)}var js=/^[-+]?[0-9]+e/;function Hs(e,n){var r;if(isNaN(e))switch(n){case"lowercase":return".nan";case"uppercase":return".NAN";case"camel\
case":return".NaN"}else if(Number.POSITIVE_INFINITY===e)switch(n){case"lowercase":return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.
NEGATIVE_INFINITY===e)switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(yi.isNegativeZero(e))return"-0\
.0";return r=e.toString(10),js.test(r)?r.replace("e",".e"):r}function Us(e){return Object.prototype.toString.call(e)==="[object Number]"&&(e%1!==0||yi.isNegativeZero(
e))}Ei.exports=new Rs("tag:yaml.org,2002:float",{kind:"scalar",resolve:zs,construct:Ps,predicate:Us,represent:Hs,defaultStyle:"lowercase"})});var vr=B((Yh,Ai)=>{"use strict";var Vs=Oe();Ai.exports=new Vs({include:[Un()],implicit:[gi(),Di(),bi(),wi()]})});var Tr=B((Gh,ki)=>{"use strict";var $s=Oe();ki.exports=new $s({include:[vr()]})});var vi=B((Wh,Bi)=>{"use strict";var Ys=K(),Ci=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),Si=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9\
]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$");function Gs(e){
return e===null?!1:Ci.exec(e)!==null||Si.exec(e)!==null}function Ws(e){var n,r,t,i,u,o,a,l=0,c=null,s,f,h;if(n=Ci.exec(e),n===null&&(n=Si.exec(e)),n===null)throw new Error(
"Date resolve error");if(r=+n[1],t=+n[2]-1,i=+n[3],!n[4])return new Date(Date.UTC(r,t,i));if(u=+n[4],o=+n[5],a=+n[6],n[7]){for(l=n[7].slice(0,3);l.length<3;)l+=
"0";l=+l}return n[9]&&(s=+n[10],f=+(n[11]||0),c=(s*60+f)*6e4,n[9]==="-"&&(c=-c)),h=new Date(Date.UTC(r,t,i,u,o,a,l)),c&&h.setTime(h.getTime()-c),h}function Ks(e){
return e.toISOString()}Bi.exports=new Ys("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:Gs,construct:Ws,instanceOf:Date,represent:Ks})});var Li=B((Kh,Ti)=>{"use strict";var Qs=K();function Js(e){return e==="<<"||e===null}Ti.exports=new Qs("tag:yaml.org,2002:merge",{kind:"scalar",resolve:Js})});var Oi=B((Qh,qi)=>{"use strict";var _e;try{Ii=hn,_e=Ii("buffer").Buffer}catch{}var Ii,Xs=K(),Lr=`ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+\
/=
\r`;function Zs(e){if(e===null)return!1;var n,r,t=0,i=e.length,u=Lr;for(r=0;r<i;r++)if(n=u.indexOf(e.charAt(r)),!(n>64)){if(n<0)return!1;t+=6}return t%8===0}function el(e){
var n,r,t=e.replace(/[\r\n=]/g,""),i=t.length,u=Lr,o=0,a=[];for(n=0;n<i;n++)n%4===0&&n&&(a.push(o>>16&255),a.push(o>>8&255),a.push(o&255)),o=o<<6|u.indexOf(t.charAt(
n));return r=i%4*6,r===0?(a.push(o>>16&255),a.push(o>>8&255),a.push(o&255)):r===18?(a.push(o>>10&255),a.push(o>>2&255)):r===12&&a.push(o>>4&255),_e?_e.from?_e.from(
a):new _e(a):a}function nl(e){var n="",r=0,t,i,u=e.length,o=Lr;for(t=0;t<u;t++)t%3===0&&t&&(n+=o[r>>18&63],n+=o[r>>12&63],n+=o[r>>6&63],n+=o[r&63]),r=(r<<8)+e[t];
return i=u%3,i===0?(n+=o[r>>18&63],n+=o[r>>12&63],n+=o[r>>6&63],n+=o[r&63]):i===2?(n+=o[r>>10&63],n+=o[r>>4&63],n+=o[r<<2&63],n+=o[64]):i===1&&(n+=o[r>>2&63],n+=
o[r<<4&63],n+=o[64],n+=o[64]),n}function rl(e){return _e&&_e.isBuffer(e)}qi.exports=new Xs("tag:yaml.org,2002:binary",{kind:"scalar",resolve:Zs,construct:el,predicate:rl,
represent:nl})});var Ri=B((Xh,Ni)=>{"use strict";var tl=K(),_i=Object.prototype.hasOwnProperty,il=Object.prototype.toString;function ul(e){if(e===null)return!0;var n={},r,t,i,u,
o,a=e;for(r=0,t=a.length;r<t;r+=1){if(i=a[r],o=!1,il.call(i)!=="[object Object]")return!1;for(u in i)if(_i.call(i,u))if(!o)o=!0;else return!1;if(!o||_i.call(n,u))
return!1;Object.defineProperty(n,u,{value:!0})}return!0}function ol(e){return e!==null?e:[]}Ni.exports=new tl("tag:yaml.org,2002:omap",{kind:"sequence",resolve:ul,
construct:ol})});var zi=B((Zh,Mi)=>{"use strict";var al=K(),sl=Object.prototype.toString;function ll(e){if(e===null)return!0;var n,r,t,i,u,o=e;for(u=new Array(o.length),n=0,r=o.
length;n<r;n+=1){if(t=o[n],sl.call(t)!=="[object Object]"||(i=Object.keys(t),i.length!==1))return!1;u[n]=[i[0],t[i[0]]]}return!0}function cl(e){if(e===null)return[];
var n,r,t,i,u,o=e;for(u=new Array(o.length),n=0,r=o.length;n<r;n+=1)t=o[n],i=Object.keys(t),u[n]=[i[0],t[i[0]]];return u}Mi.exports=new al("tag:yaml.org,2002:pa\
irs",{kind:"sequence",resolve:ll,construct:cl})});var ji=B((em,Pi)=>{"use strict";var pl=K(),fl=Object.prototype.hasOwnProperty;function hl(e){if(e===null)return!0;var n,r=e;for(n in r)if(fl.call(r,n)&&r[n]!==null)
return!1;return!0}function ml(e){return e!==null?e:{}}Pi.exports=new pl("tag:yaml.org,2002:set",{kind:"mapping",resolve:hl,construct:ml})});var Ge=B((nm,Hi)=>{"use strict";var dl=Oe();Hi.exports=new dl({include:[Tr()],implicit:[vi(),Li()],explicit:[Oi(),Ri(),zi(),ji()]})});var Vi=B((rm,Ui)=>{"use strict";var gl=K();function xl(){return!0}function Dl(){}function Fl(){return""}function bl(e){return typeof e>"u"}Ui.exports=new gl("ta\
g:yaml.org,2002:js/undefined",{kind:"scalar",resolve:xl,construct:Dl,predicate:bl,represent:Fl})});var Yi=B((tm,$i)=>{"use strict";var yl=K();function El(e){if(e===null||e.length===0)return!1;var n=e,r=/\/([gim]*)$/.exec(e),t="";return!(n[0]==="/"&&(r&&(t=r[1]),
t.length>3||n[n.length-t.length-1]!=="/"))}function wl(e){var n=e,r=/\/([gim]*)$/.exec(e),t="";return n[0]==="/"&&(r&&(t=r[1]),n=n.slice(1,n.length-t.length-1)),
new RegExp(n,t)}function Al(e){var n="/"+e.source+"/";return e.global&&(n+="g"),e.multiline&&(n+="m"),e.ignoreCase&&(n+="i"),n}function kl(e){return Object.prototype.
toString.call(e)==="[object RegExp]"}$i.exports=new yl("tag:yaml.org,2002:js/regexp",{kind:"scalar",resolve:El,construct:wl,predicate:kl,represent:Al})});var Ki=B((im,Wi)=>{"use strict";var Vn;try{Gi=hn,Vn=Gi("esprima")}catch{typeof window<"u"&&(Vn=window.esprima)}var Gi,Cl=K();function Sl(e){if(e===null)return!1;
try{var n="("+e+")",r=Vn.parse(n,{range:!0});return!(r.type!=="Program"||r.body.length!==1||r.body[0].type!=="ExpressionStatement"||r.body[0].expression.type!==
"ArrowFunctionExpression"&&r.body[0].expression.type!=="FunctionExpression")}catch{return!1}}function Bl(e){var n="("+e+")",r=Vn.parse(n,{range:!0}),t=[],i;if(r.
type!=="Program"||r.body.length!==1||r.body[0].type!=="ExpressionStatement"||r.body[0].expression.type!=="ArrowFunctionExpression"&&r.body[0].expression.type!==
"FunctionExpression")throw new Error("Failed to resolve function");return r.body[0].expression.params.forEach(function(u){t.push(u.name)}),i=r.body[0].expression.
body.range,r.body[0].expression.body.type==="BlockStatement"?new Function(t,n.slice(i[0]+1,i[1]-1)):new Function(t,"return "+n.slice(i[0],i[1]))}function vl(e){
return e.toString()}function Tl(e){return Object.prototype.toString.call(e)==="[object Function]"}Wi.exports=new Cl("tag:yaml.org,2002:js/function",{kind:"scala\
r",resolve:Sl,construct:Bl,predicate:Tl,represent:vl})});var Dn=B((om,Ji)=>{"use strict";var Qi=Oe();Ji.exports=Qi.DEFAULT=new Qi({include:[Ge()],explicit:[Vi(),Yi(),Ki()]})});var Fu=B((am,Fn)=>{"use strict";var Fe=qe(),ou=$e(),Ll=ti(),au=Ge(),Il=Dn(),ke=Object.prototype.hasOwnProperty,$n=1,su=2,lu=3,Yn=4,Ir=1,ql=2,Xi=3,Ol=20,Zi=256,_l=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,
Nl=/[\x85\u2028\u2029]/,Rl=/[,\[\]\{\}]/,cu=/^(?:!|!!|![a-z\-]+!)$/i,pu=/^(?:!|[^,\[\]\{\}])(?:%[0-9a-f]{2}|[0-9a-z\-#;\/\?:@&=\+\$,_\.!~\*'\(\)\[\]])*$/i;function eu(e){
return Object.prototype.toString.call(e)}function de(e){return e===10||e===13}function Re(e){return e===9||e===32}function ie(e){return e===9||e===32||e===10||e===
13}function We(e){return e===44||e===91||e===93||e===123||e===125}function Ml(e){var n;return 48<=e&&e<=57?e-48:(n=e|32,97<=n&&n<=102?n-97+10:-1)}function zl(e){
return e===120?2:e===117?4:e===85?8:0}function Pl(e){return 48<=e&&e<=57?e-48:-1}function nu(e){return e===48?"\0":e===97?"\x07":e===98?"\b":e===116||e===9?"	":
e===110?`
`:e===118?"\v":e===102?"\f":e===114?"\r":e===101?"\x1B":e===32?" ":e===34?'"':e===47?"/":e===92?"\\":e===78?"":e===95?" ":e===76?"\u2028":e===80?"\u2029":""}
function jl(e){return e<=65535?String.fromCharCode(e):String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function fu(e,n,r){n==="__proto__"?Object.defineProperty(
e,n,{configurable:!0,enumerable:!0,writable:!0,value:r}):e[n]=r}var hu=new Array(256),mu=new Array(256);for(Ne=0;Ne<256;Ne++)hu[Ne]=nu(Ne)?1:0,mu[Ne]=nu(Ne);var Ne;
function Hl(e,n){this.input=e,this.filename=n.filename||null,this.schema=n.schema||Il,this.onWarning=n.onWarning||null,this.legacy=n.legacy||!1,this.json=n.json||
!1,this.listener=n.listener||null,this.maxTotalMergeKeys=typeof n.maxTotalMergeKeys=="number"?n.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.totalMergeKeys=0,this.documents=
[]}function du(e,n){return new ou(n,new Ll(e.filename,e.input,e.position,e.line,e.position-e.lineStart))}function C(e,n){throw du(e,n)}function Gn(e,n){e.onWarning&&
e.onWarning.call(null,du(e,n))}var ru={YAML:function(n,r,t){var i,u,o;n.version!==null&&C(n,"duplication of %YAML directive"),t.length!==1&&C(n,"YAML directive \
accepts exactly one argument"),i=/^([0-9]+)\.([0-9]+)$/.exec(t[0]),i===null&&C(n,"ill-formed argument of the YAML directive"),u=parseInt(i[1],10),o=parseInt(i[2],
10),u!==1&&C(n,"unacceptable YAML version of the document"),n.version=t[0],n.checkLineBreaks=o<2,o!==1&&o!==2&&Gn(n,"unsupported YAML version of the document")},
TAG:function(n,r,t){var i,u;t.length!==2&&C(n,"TAG directive accepts exactly two arguments"),i=t[0],u=t[1],cu.test(i)||C(n,"ill-formed tag handle (first argumen\
t) of the TAG directive"),ke.call(n.tagMap,i)&&C(n,'there is a previously declared suffix for "'+i+'" tag handle'),pu.test(u)||C(n,"ill-formed tag prefix (secon\
d argument) of the TAG directive"),n.tagMap[i]=u}};function Ae(e,n,r,t){var i,u,o,a;if(n<r){if(a=e.input.slice(n,r),t)for(i=0,u=a.length;i<u;i+=1)o=a.charCodeAt(
i),o===9||32<=o&&o<=1114111||C(e,"expected valid JSON character");else _l.test(a)&&C(e,"the stream contains non-printable characters");e.result+=a}}function tu(e){
e.totalMergeKeys+=1,e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys&&C(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}function iu(e,n,r,t){
var i,u,o,a;for(Fe.isObject(r)||C(e,"cannot merge mappings; the provided source object is unacceptable"),tu(e),i=Object.keys(r),o=0,a=i.length;o<a;o+=1)u=i[o],tu(
e),ke.call(n,u)||(fu(n,u,r[u]),t[u]=!0)}function Ul(e){var n,r,t,i,u,o;if(Array.isArray(e)){for(n="",r=0;r<e.length;r+=1){if(r===Ol||n.length===Zi)return n+"...";
if(t=e[r],Array.isArray(t))return null;if(r>0&&(n+=","),i=Zi-n.length,t===null||typeof t>"u"?t="":typeof t=="object"&&(u=eu(t),u==="[object Object]"?t="[object \
Object]":u==="[object Uint8Array]"&&(t="[Binary]")),o=String(t),o.length>i)return n+o.slice(0,i)+"...";n+=o}return n}if(typeof e=="object"&&e!==null){if(u=eu(e),
u==="[object Object]")return"[object Object]";if(u==="[object Uint8Array]")return null}return String(e)}function Ke(e,n,r,t,i,u,o,a){var l,c,s;if(s=Ul(i),s===null&&
C(e,Array.isArray(i)?"nested arrays are not supported inside keys":"binary keys are not supported"),i=s,n===null&&(n={}),t==="tag:yaml.org,2002:merge")if(Array.
isArray(u))for(u.length>100&&C(e,"abnormal merge sequence size"),l=0,c=u.length;l<c;l+=1)iu(e,n,u[l],r);else iu(e,n,u,r);else!e.json&&!ke.call(r,i)&&ke.call(n,i)&&
(e.line=o||e.line,e.position=a||e.position,C(e,"duplicated mapping key")),fu(n,i,u),delete r[i];return n}function qr(e){var n;n=e.input.charCodeAt(e.position),n===
10?e.position++:n===13?(e.position++,e.input.charCodeAt(e.position)===10&&e.position++):C(e,"a line break is expected"),e.line+=1,e.lineStart=e.position}function G(e,n,r){
for(var t=0,i=e.input.charCodeAt(e.position);i!==0;){for(;Re(i);)i=e.input.charCodeAt(++e.position);if(n&&i===35)do i=e.input.charCodeAt(++e.position);while(i!==
10&&i!==13&&i!==0);if(de(i))for(qr(e),i=e.input.charCodeAt(e.position),t++,e.lineIndent=0;i===32;)e.lineIndent++,i=e.input.charCodeAt(++e.position);else break}return r!==
-1&&t!==0&&e.lineIndent<r&&Gn(e,"deficient indentation"),t}function Wn(e){var n=e.position,r;return r=e.input.charCodeAt(n),!!((r===45||r===46)&&r===e.input.charCodeAt(
n+1)&&r===e.input.charCodeAt(n+2)&&(n+=3,r=e.input.charCodeAt(n),r===0||ie(r)))}function Or(e,n){n===1?e.result+=" ":n>1&&(e.result+=Fe.repeat(`
`,n-1))}function Vl(e,n,r){var t,i,u,o,a,l,c,s,f=e.kind,h=e.result,p;if(p=e.input.charCodeAt(e.position),ie(p)||We(p)||p===35||p===38||p===42||p===33||p===124||
p===62||p===39||p===34||p===37||p===64||p===96||(p===63||p===45)&&(i=e.input.charCodeAt(e.position+1),ie(i)||r&&We(i)))return!1;for(e.kind="scalar",e.result="",
u=o=e.position,a=!1;p!==0;){if(p===58){if(i=e.input.charCodeAt(e.position+1),ie(i)||r&&We(i))break}else if(p===35){if(t=e.input.charCodeAt(e.position-1),ie(t))break}else{
if(e.position===e.lineStart&&Wn(e)||r&&We(p))break;if(de(p))if(l=e.line,c=e.lineStart,s=e.lineIndent,G(e,!1,-1),e.lineIndent>=n){a=!0,p=e.input.charCodeAt(e.position);
continue}else{e.position=o,e.line=l,e.lineStart=c,e.lineIndent=s;break}}a&&(Ae(e,u,o,!1),Or(e,e.line-l),u=o=e.position,a=!1),Re(p)||(o=e.position+1),p=e.input.charCodeAt(
++e.position)}return Ae(e,u,o,!1),e.result?!0:(e.kind=f,e.result=h,!1)}function $l(e,n){var r,t,i;if(r=e.input.charCodeAt(e.position),r!==39)return!1;for(e.kind=
"scalar",e.result="",e.position++,t=i=e.position;(r=e.input.charCodeAt(e.position))!==0;)if(r===39)if(Ae(e,t,e.position,!0),r=e.input.charCodeAt(++e.position),r===
39)t=e.position,e.position++,i=e.position;else return!0;else de(r)?(Ae(e,t,i,!0),Or(e,G(e,!1,n)),t=i=e.position):e.position===e.lineStart&&Wn(e)?C(e,"unexpected\
 end of the document within a single quoted scalar"):(e.position++,i=e.position);C(e,"unexpected end of the stream within a single quoted scalar")}function Yl(e,n){
var r,t,i,u,o,a;if(a=e.input.charCodeAt(e.position),a!==34)return!1;for(e.kind="scalar",e.result="",e.position++,r=t=e.position;(a=e.input.charCodeAt(e.position))!==
0;){if(a===34)return Ae(e,r,e.position,!0),e.position++,!0;if(a===92){if(Ae(e,r,e.position,!0),a=e.input.charCodeAt(++e.position),de(a))G(e,!1,n);else if(a<256&&
hu[a])e.result+=mu[a],e.position++;else if((o=zl(a))>0){for(i=o,u=0;i>0;i--)a=e.input.charCodeAt(++e.position),(o=Ml(a))>=0?u=(u<<4)+o:C(e,"expected hexadecimal\
 character");e.result+=jl(u),e.position++}else C(e,"unknown escape sequence");r=t=e.position}else de(a)?(Ae(e,r,t,!0),Or(e,G(e,!1,n)),r=t=e.position):e.position===
e.lineStart&&Wn(e)?C(e,"unexpected end of the document within a double quoted scalar"):(e.position++,t=e.position)}C(e,"unexpected end of the stream within a do\
uble quoted scalar")}function Gl(e,n){var r=!0,t,i=e.tag,u,o=e.anchor,a,l,c,s,f,h={},p,x,w,E;if(E=e.input.charCodeAt(e.position),E===91)l=93,f=!1,u=[];else if(E===
123)l=125,f=!0,u={};else return!1;for(e.anchor!==null&&(e.anchorMap[e.anchor]=u),E=e.input.charCodeAt(++e.position);E!==0;){if(G(e,!0,n),E=e.input.charCodeAt(e.
position),E===l)return e.position++,e.tag=i,e.anchor=o,e.kind=f?"mapping":"sequence",e.result=u,!0;r||C(e,"missed comma between flow collection entries"),x=p=w=
null,c=s=!1,E===63&&(a=e.input.charCodeAt(e.position+1),ie(a)&&(c=s=!0,e.position++,G(e,!0,n))),t=e.line,Qe(e,n,$n,!1,!0),x=e.tag,p=e.result,G(e,!0,n),E=e.input.
charCodeAt(e.position),(s||e.line===t)&&E===58&&(c=!0,E=e.input.charCodeAt(++e.position),G(e,!0,n),Qe(e,n,$n,!1,!0),w=e.result),f?Ke(e,u,h,x,p,w):c?u.push(Ke(e,
null,h,x,p,w)):u.push(p),G(e,!0,n),E=e.input.charCodeAt(e.position),E===44?(r=!0,E=e.input.charCodeAt(++e.position)):r=!1}C(e,"unexpected end of the stream with\
in a flow collection")}function Wl(e,n){var r,t,i=Ir,u=!1,o=!1,a=n,l=0,c=!1,s,f;if(f=e.input.charCodeAt(e.position),f===124)t=!1;else if(f===62)t=!0;else return!1;
for(e.kind="scalar",e.result="";f!==0;)if(f=e.input.charCodeAt(++e.position),f===43||f===45)Ir===i?i=f===43?Xi:ql:C(e,"repeat of a chomping mode identifier");else if((s=
Pl(f))>=0)s===0?C(e,"bad explicit indentation width of a block scalar; it cannot be less than one"):o?C(e,"repeat of an indentation width identifier"):(a=n+s-1,
o=!0);else break;if(Re(f)){do f=e.input.charCodeAt(++e.position);while(Re(f));if(f===35)do f=e.input.charCodeAt(++e.position);while(!de(f)&&f!==0)}for(;f!==0;){
for(qr(e),e.lineIndent=0,f=e.input.charCodeAt(e.position);(!o||e.lineIndent<a)&&f===32;)e.lineIndent++,f=e.input.charCodeAt(++e.position);if(!o&&e.lineIndent>a&&
(a=e.lineIndent),de(f)){l++;continue}if(e.lineIndent<a){i===Xi?e.result+=Fe.repeat(`
`,u?1+l:l):i===Ir&&u&&(e.result+=`
`);break}for(t?Re(f)?(c=!0,e.result+=Fe.repeat(`
`,u?1+l:l)):c?(c=!1,e.result+=Fe.repeat(`
`,l+1)):l===0?u&&(e.result+=" "):e.result+=Fe.repeat(`
`,l):e.result+=Fe.repeat(`
`,u?1+l:l),u=!0,o=!0,l=0,r=e.position;!de(f)&&f!==0;)f=e.input.charCodeAt(++e.position);Ae(e,r,e.position,!1)}return!0}function uu(e,n){var r,t=e.tag,i=e.anchor,
u=[],o,a=!1,l;for(e.anchor!==null&&(e.anchorMap[e.anchor]=u),l=e.input.charCodeAt(e.position);l!==0&&!(l!==45||(o=e.input.charCodeAt(e.position+1),!ie(o)));){if(a=
!0,e.position++,G(e,!0,-1)&&e.lineIndent<=n){u.push(null),l=e.input.charCodeAt(e.position);continue}if(r=e.line,Qe(e,n,lu,!1,!0),u.push(e.result),G(e,!0,-1),l=e.
input.charCodeAt(e.position),(e.line===r||e.lineIndent>n)&&l!==0)C(e,"bad indentation of a sequence entry");else if(e.lineIndent<n)break}return a?(e.tag=t,e.anchor=
i,e.kind="sequence",e.result=u,!0):!1}function Kl(e,n,r){var t,i,u,o,a=e.tag,l=e.anchor,c={},s={},f=null,h=null,p=null,x=!1,w=!1,E;for(e.anchor!==null&&(e.anchorMap[e.
anchor]=c),E=e.input.charCodeAt(e.position);E!==0;){if(t=e.input.charCodeAt(e.position+1),u=e.line,o=e.position,(E===63||E===58)&&ie(t))E===63?(x&&(Ke(e,c,s,f,h,
null),f=h=p=null),w=!0,x=!0,i=!0):x?(x=!1,i=!0):C(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=
1,E=t;else if(Qe(e,r,su,!1,!0))if(e.line===u){for(E=e.input.charCodeAt(e.position);Re(E);)E=e.input.charCodeAt(++e.position);if(E===58)E=e.input.charCodeAt(++e.
position),ie(E)||C(e,"a whitespace character is expected after the key-value separator within a block mapping"),x&&(Ke(e,c,s,f,h,null),f=h=p=null),w=!0,x=!1,i=!1,
f=e.tag,h=e.result;else if(w)C(e,"can not read an implicit mapping pair; a colon is missed");else return e.tag=a,e.anchor=l,!0}else if(w)C(e,"can not read a blo\
ck mapping entry; a multiline key may not be an implicit key");else return e.tag=a,e.anchor=l,!0;else break;if((e.line===u||e.lineIndent>n)&&(Qe(e,n,Yn,!0,i)&&(x?
h=e.result:p=e.result),x||(Ke(e,c,s,f,h,p,u,o),f=h=p=null),G(e,!0,-1),E=e.input.charCodeAt(e.position)),e.lineIndent>n&&E!==0)C(e,"bad indentation of a mapping \
entry");else if(e.lineIndent<n)break}return x&&Ke(e,c,s,f,h,null),w&&(e.tag=a,e.anchor=l,e.kind="mapping",e.result=c),w}function Ql(e){var n,r=!1,t=!1,i,u,o;if(o=
e.input.charCodeAt(e.position),o!==33)return!1;if(e.tag!==null&&C(e,"duplication of a tag property"),o=e.input.charCodeAt(++e.position),o===60?(r=!0,o=e.input.charCodeAt(
++e.position)):o===33?(t=!0,i="!!",o=e.input.charCodeAt(++e.position)):i="!",n=e.position,r){do o=e.input.charCodeAt(++e.position);while(o!==0&&o!==62);e.position<
e.length?(u=e.input.slice(n,e.position),o=e.input.charCodeAt(++e.position)):C(e,"unexpected end of the stream within a verbatim tag")}else{for(;o!==0&&!ie(o);)o===
33&&(t?C(e,"tag suffix cannot contain exclamation marks"):(i=e.input.slice(n-1,e.position+1),cu.test(i)||C(e,"named tag handle cannot contain such characters"),
t=!0,n=e.position+1)),o=e.input.charCodeAt(++e.position);u=e.input.slice(n,e.position),Rl.test(u)&&C(e,"tag suffix cannot contain flow indicator characters")}return u&&
!pu.test(u)&&C(e,"tag name cannot contain such characters: "+u),r?e.tag=u:ke.call(e.tagMap,i)?e.tag=e.tagMap[i]+u:i==="!"?e.tag="!"+u:i==="!!"?e.tag="tag:yaml.o\
rg,2002:"+u:C(e,'undeclared tag handle "'+i+'"'),!0}function Jl(e){var n,r;if(r=e.input.charCodeAt(e.position),r!==38)return!1;for(e.anchor!==null&&C(e,"duplica\
tion of an anchor property"),r=e.input.charCodeAt(++e.position),n=e.position;r!==0&&!ie(r)&&!We(r);)r=e.input.charCodeAt(++e.position);return e.position===n&&C(
e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function Xl(e){var n,r,t;if(t=e.input.charCodeAt(e.position),
t!==42)return!1;for(t=e.input.charCodeAt(++e.position),n=e.position;t!==0&&!ie(t)&&!We(t);)t=e.input.charCodeAt(++e.position);return e.position===n&&C(e,"name o\
f an alias node must contain at least one character"),r=e.input.slice(n,e.position),ke.call(e.anchorMap,r)||C(e,'unidentified alias "'+r+'"'),e.result=e.anchorMap[r],
G(e,!0,-1),!0}function Qe(e,n,r,t,i){var u,o,a,l=1,c=!1,s=!1,f,h,p,x,w;if(e.listener!==null&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=
null,u=o=a=Yn===r||lu===r,t&&G(e,!0,-1)&&(c=!0,e.lineIndent>n?l=1:e.lineIndent===n?l=0:e.lineIndent<n&&(l=-1)),l===1)for(;Ql(e)||Jl(e);)G(e,!0,-1)?(c=!0,a=u,e.lineIndent>
n?l=1:e.lineIndent===n?l=0:e.lineIndent<n&&(l=-1)):a=!1;if(a&&(a=c||i),(l===1||Yn===r)&&($n===r||su===r?x=n:x=n+1,w=e.position-e.lineStart,l===1?a&&(uu(e,w)||Kl(
e,w,x))||Gl(e,x)?s=!0:(o&&Wl(e,x)||$l(e,x)||Yl(e,x)?s=!0:Xl(e)?(s=!0,(e.tag!==null||e.anchor!==null)&&C(e,"alias node should not have any properties")):Vl(e,x,$n===
r)&&(s=!0,e.tag===null&&(e.tag="?")),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):l===0&&(s=a&&uu(e,w))),e.tag!==null&&e.tag!=="!")if(e.tag==="?"){for(e.result!==
null&&e.kind!=="scalar"&&C(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"'),f=0,h=e.implicitTypes.length;f<h;f+=1)if(p=e.implicitTypes[f],
p.resolve(e.result)){e.result=p.construct(e.result),e.tag=p.tag,e.anchor!==null&&(e.anchorMap[e.anchor]=e.result);break}}else ke.call(e.typeMap[e.kind||"fallbac\
k"],e.tag)?(p=e.typeMap[e.kind||"fallback"][e.tag],e.result!==null&&p.kind!==e.kind&&C(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+p.kind+'"\
, not "'+e.kind+'"'),p.resolve(e.result)?(e.result=p.construct(e.result),e.anchor!==null&&(e.anchorMap[e.anchor]=e.result)):C(e,"cannot resolve a node with !<"+
e.tag+"> explicit tag")):C(e,"unknown tag !<"+e.tag+">");return e.listener!==null&&e.listener("close",e),e.tag!==null||e.anchor!==null||s}function Zl(e){var n=e.
position,r,t,i,u=!1,o;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap={},e.anchorMap={};(o=e.input.charCodeAt(e.position))!==0&&(G(e,!0,-1),o=e.input.charCodeAt(
e.position),!(e.lineIndent>0||o!==37));){for(u=!0,o=e.input.charCodeAt(++e.position),r=e.position;o!==0&&!ie(o);)o=e.input.charCodeAt(++e.position);for(t=e.input.
slice(r,e.position),i=[],t.length<1&&C(e,"directive name must not be less than one character in length");o!==0;){for(;Re(o);)o=e.input.charCodeAt(++e.position);
if(o===35){do o=e.input.charCodeAt(++e.position);while(o!==0&&!de(o));break}if(de(o))break;for(r=e.position;o!==0&&!ie(o);)o=e.input.charCodeAt(++e.position);i.
push(e.input.slice(r,e.position))}o!==0&&qr(e),ke.call(ru,t)?ru[t](e,t,i):Gn(e,'unknown document directive "'+t+'"')}if(G(e,!0,-1),e.lineIndent===0&&e.input.charCodeAt(
e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45?(e.position+=3,G(e,!0,-1)):u&&C(e,"directives end mark is expecte\
d"),Qe(e,e.lineIndent-1,Yn,!1,!0),G(e,!0,-1),e.checkLineBreaks&&Nl.test(e.input.slice(n,e.position))&&Gn(e,"non-ASCII line breaks are interpreted as content"),e.
documents.push(e.result),e.position===e.lineStart&&Wn(e)){e.input.charCodeAt(e.position)===46&&(e.position+=3,G(e,!0,-1));return}if(e.position<e.length-1)C(e,"e\
nd of the stream or a document separator is expected");else return}function gu(e,n){e=String(e),n=n||{},e.length!==0&&(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(
e.length-1)!==13&&(e+=`
`),e.charCodeAt(0)===65279&&(e=e.slice(1)));var r=new Hl(e,n),t=e.indexOf("\0");for(t!==-1&&(r.position=t,C(r,"null byte is not allowed in input")),r.input+="\0";r.
input.charCodeAt(r.position)===32;)r.lineIndent+=1,r.position+=1;for(;r.position<r.length-1;)Zl(r);return r.documents}function xu(e,n,r){n!==null&&typeof n=="ob\
ject"&&typeof r>"u"&&(r=n,n=null);var t=gu(e,r);if(typeof n!="function")return t;for(var i=0,u=t.length;i<u;i+=1)n(t[i])}function Du(e,n){var r=gu(e,n);if(r.length!==
0){if(r.length===1)return r[0];throw new ou("expected a single document in the stream, but found more")}}function ec(e,n,r){return typeof n=="object"&&n!==null&&
typeof r>"u"&&(r=n,n=null),xu(e,n,Fe.extend({schema:au},r))}function nc(e,n){return Du(e,Fe.extend({schema:au},n))}Fn.exports.loadAll=xu;Fn.exports.load=Du;Fn.exports.
safeLoadAll=ec;Fn.exports.safeLoad=nc});var Hu=B((sm,Mr)=>{"use strict";var yn=qe(),En=$e(),rc=Dn(),tc=Ge(),Su=Object.prototype.toString,Bu=Object.prototype.hasOwnProperty,ic=9,bn=10,uc=13,oc=32,ac=33,
sc=34,vu=35,lc=37,cc=38,pc=39,fc=42,Tu=44,hc=45,Lu=58,mc=61,dc=62,gc=63,xc=64,Iu=91,qu=93,Dc=96,Ou=123,Fc=124,_u=125,J={};J[0]="\\0";J[7]="\\a";J[8]="\\b";J[9]=
"\\t";J[10]="\\n";J[11]="\\v";J[12]="\\f";J[13]="\\r";J[27]="\\e";J[34]='\\"';J[92]="\\\\";J[133]="\\N";J[160]="\\_";J[8232]="\\L";J[8233]="\\P";var bc=["y","Y",
"yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];function yc(e,n){var r,t,i,u,o,a,l;if(n===null)return{};for(r={},t=Object.keys(n),i=0,
u=t.length;i<u;i+=1)o=t[i],a=String(n[o]),o.slice(0,2)==="!!"&&(o="tag:yaml.org,2002:"+o.slice(2)),l=e.compiledTypeMap.fallback[o],l&&Bu.call(l.styleAliases,a)&&
(a=l.styleAliases[a]),r[o]=a;return r}function bu(e){var n,r,t;if(n=e.toString(16).toUpperCase(),e<=255)r="x",t=2;else if(e<=65535)r="u",t=4;else if(e<=4294967295)
r="U",t=8;else throw new En("code point within a string may not be greater than 0xFFFFFFFF");return"\\"+r+yn.repeat("0",t-n.length)+n}function Ec(e){this.schema=
e.schema||rc,this.indent=Math.max(1,e.indent||2),this.noArrayIndent=e.noArrayIndent||!1,this.skipInvalid=e.skipInvalid||!1,this.flowLevel=yn.isNothing(e.flowLevel)?
-1:e.flowLevel,this.styleMap=yc(this.schema,e.styles||null),this.sortKeys=e.sortKeys||!1,this.lineWidth=e.lineWidth||80,this.noRefs=e.noRefs||!1,this.noCompatMode=
e.noCompatMode||!1,this.condenseFlow=e.condenseFlow||!1,this.implicitTypes=this.schema.compiledImplicit,this.explicitTypes=this.schema.compiledExplicit,this.tag=
null,this.result="",this.duplicates=[],this.usedDuplicates=null}function yu(e,n){for(var r=yn.repeat(" ",n),t=0,i=-1,u="",o,a=e.length;t<a;)i=e.indexOf(`
`,t),i===-1?(o=e.slice(t),t=a):(o=e.slice(t,i+1),t=i+1),o.length&&o!==`
`&&(u+=r),u+=o;return u}function _r(e,n){return`
`+yn.repeat(" ",e.indent*n)}function wc(e,n){var r,t,i;for(r=0,t=e.implicitTypes.length;r<t;r+=1)if(i=e.implicitTypes[r],i.resolve(n))return!0;return!1}function Rr(e){
return e===oc||e===ic}function Je(e){return 32<=e&&e<=126||161<=e&&e<=55295&&e!==8232&&e!==8233||57344<=e&&e<=65533&&e!==65279||65536<=e&&e<=1114111}function Ac(e){
return Je(e)&&!Rr(e)&&e!==65279&&e!==uc&&e!==bn}function Eu(e,n){return Je(e)&&e!==65279&&e!==Tu&&e!==Iu&&e!==qu&&e!==Ou&&e!==_u&&e!==Lu&&(e!==vu||n&&Ac(n))}function kc(e){
return Je(e)&&e!==65279&&!Rr(e)&&e!==hc&&e!==gc&&e!==Lu&&e!==Tu&&e!==Iu&&e!==qu&&e!==Ou&&e!==_u&&e!==vu&&e!==cc&&e!==fc&&e!==ac&&e!==Fc&&e!==mc&&e!==dc&&e!==pc&&
e!==sc&&e!==lc&&e!==xc&&e!==Dc}function Nu(e){var n=/^\n* /;return n.test(e)}var Ru=1,Mu=2,zu=3,Pu=4,Kn=5;function Cc(e,n,r,t,i){var u,o,a,l=!1,c=!1,s=t!==-1,f=-1,
h=kc(e.charCodeAt(0))&&!Rr(e.charCodeAt(e.length-1));if(n)for(u=0;u<e.length;u++){if(o=e.charCodeAt(u),!Je(o))return Kn;a=u>0?e.charCodeAt(u-1):null,h=h&&Eu(o,a)}else{
for(u=0;u<e.length;u++){if(o=e.charCodeAt(u),o===bn)l=!0,s&&(c=c||u-f-1>t&&e[f+1]!==" ",f=u);else if(!Je(o))return Kn;a=u>0?e.charCodeAt(u-1):null,h=h&&Eu(o,a)}
c=c||s&&u-f-1>t&&e[f+1]!==" "}return!l&&!c?h&&!i(e)?Ru:Mu:r>9&&Nu(e)?Kn:c?Pu:zu}function Sc(e,n,r,t){e.dump=(function(){if(n.length===0)return"''";if(!e.noCompatMode&&
bc.indexOf(n)!==-1)return"'"+n+"'";var i=e.indent*Math.max(1,r),u=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i),o=t||e.flowLevel>-1&&r>=e.
flowLevel;function a(l){return wc(e,l)}switch(Cc(n,o,e.indent,u,a)){case Ru:return n;case Mu:return"'"+n.replace(/'/g,"''")+"'";case zu:return"|"+wu(n,e.indent)+
Au(yu(n,i));case Pu:return">"+wu(n,e.indent)+Au(yu(Bc(n,u),i));case Kn:return'"'+vc(n,u)+'"';default:throw new En("impossible error: invalid scalar style")}})()}
function wu(e,n){var r=Nu(e)?String(n):"",t=e[e.length-1]===`
`,i=t&&(e[e.length-2]===`
`||e===`
`),u=i?"+":t?"":"-";return r+u+`
`}function Au(e){return e[e.length-1]===`
`?e.slice(0,-1):e}function Bc(e,n){for(var r=/(\n+)([^\n]*)/g,t=(function(){var c=e.indexOf(`
`);return c=c!==-1?c:e.length,r.lastIndex=c,ku(e.slice(0,c),n)})(),i=e[0]===`
`||e[0]===" ",u,o;o=r.exec(e);){var a=o[1],l=o[2];u=l[0]===" ",t+=a+(!i&&!u&&l!==""?`
`:"")+ku(l,n),i=u}return t}function ku(e,n){if(e===""||e[0]===" ")return e;for(var r=/ [^ ]/g,t,i=0,u,o=0,a=0,l="";t=r.exec(e);)a=t.index,a-i>n&&(u=o>i?o:a,l+=`\

`+e.slice(i,u),i=u+1),o=a;return l+=`
`,e.length-i>n&&o>i?l+=e.slice(i,o)+`
`+e.slice(o+1):l+=e.slice(i),l.slice(1)}function vc(e){for(var n="",r,t,i,u=0;u<e.length;u++){if(r=e.charCodeAt(u),r>=55296&&r<=56319&&(t=e.charCodeAt(u+1),t>=56320&&
t<=57343)){n+=bu((r-55296)*1024+t-56320+65536),u++;continue}i=J[r],n+=!i&&Je(r)?e[u]:i||bu(r)}return n}function Tc(e,n,r){var t="",i=e.tag,u,o;for(u=0,o=r.length;u<
o;u+=1)Me(e,n,r[u],!1,!1)&&(u!==0&&(t+=","+(e.condenseFlow?"":" ")),t+=e.dump);e.tag=i,e.dump="["+t+"]"}function Lc(e,n,r,t){var i="",u=e.tag,o,a;for(o=0,a=r.length;o<
a;o+=1)Me(e,n+1,r[o],!0,!0)&&((!t||o!==0)&&(i+=_r(e,n)),e.dump&&bn===e.dump.charCodeAt(0)?i+="-":i+="- ",i+=e.dump);e.tag=u,e.dump=i||"[]"}function Ic(e,n,r){var t="",
i=e.tag,u=Object.keys(r),o,a,l,c,s;for(o=0,a=u.length;o<a;o+=1)s="",o!==0&&(s+=", "),e.condenseFlow&&(s+='"'),l=u[o],c=r[l],Me(e,n,l,!1,!1)&&(e.dump.length>1024&&
(s+="? "),s+=e.dump+(e.condenseFlow?'"':"")+":"+(e.condenseFlow?"":" "),Me(e,n,c,!1,!1)&&(s+=e.dump,t+=s));e.tag=i,e.dump="{"+t+"}"}function qc(e,n,r,t){var i="",
u=e.tag,o=Object.keys(r),a,l,c,s,f,h;if(e.sortKeys===!0)o.sort();else if(typeof e.sortKeys=="function")o.sort(e.sortKeys);else if(e.sortKeys)throw new En("sortK\
eys must be a boolean or a function");for(a=0,l=o.length;a<l;a+=1)h="",(!t||a!==0)&&(h+=_r(e,n)),c=o[a],s=r[c],Me(e,n+1,c,!0,!0,!0)&&(f=e.tag!==null&&e.tag!=="?"||
e.dump&&e.dump.length>1024,f&&(e.dump&&bn===e.dump.charCodeAt(0)?h+="?":h+="? "),h+=e.dump,f&&(h+=_r(e,n)),Me(e,n+1,s,!0,f)&&(e.dump&&bn===e.dump.charCodeAt(0)?
h+=":":h+=": ",h+=e.dump,i+=h));e.tag=u,e.dump=i||"{}"}function Cu(e,n,r){var t,i,u,o,a,l;for(i=r?e.explicitTypes:e.implicitTypes,u=0,o=i.length;u<o;u+=1)if(a=i[u],
(a.instanceOf||a.predicate)&&(!a.instanceOf||typeof n=="object"&&n instanceof a.instanceOf)&&(!a.predicate||a.predicate(n))){if(e.tag=r?a.tag:"?",a.represent){if(l=
e.styleMap[a.tag]||a.defaultStyle,Su.call(a.represent)==="[object Function]")t=a.represent(n,l);else if(Bu.call(a.represent,l))t=a.represent[l](n,l);else throw new En(
"!<"+a.tag+'> tag resolver accepts not "'+l+'" style');e.dump=t}return!0}return!1}function Me(e,n,r,t,i,u){e.tag=null,e.dump=r,Cu(e,r,!1)||Cu(e,r,!0);var o=Su.call(
e.dump);t&&(t=e.flowLevel<0||e.flowLevel>n);var a=o==="[object Object]"||o==="[object Array]",l,c;if(a&&(l=e.duplicates.indexOf(r),c=l!==-1),(e.tag!==null&&e.tag!==
"?"||c||e.indent!==2&&n>0)&&(i=!1),c&&e.usedDuplicates[l])e.dump="*ref_"+l;else{if(a&&c&&!e.usedDuplicates[l]&&(e.usedDuplicates[l]=!0),o==="[object Object]")t&&
Object.keys(e.dump).length!==0?(qc(e,n,e.dump,i),c&&(e.dump="&ref_"+l+e.dump)):(Ic(e,n,e.dump),c&&(e.dump="&ref_"+l+" "+e.dump));else if(o==="[object Array]"){var s=e.
noArrayIndent&&n>0?n-1:n;t&&e.dump.length!==0?(Lc(e,s,e.dump,i),c&&(e.dump="&ref_"+l+e.dump)):(Tc(e,s,e.dump),c&&(e.dump="&ref_"+l+" "+e.dump))}else if(o==="[ob\
ject String]")e.tag!=="?"&&Sc(e,e.dump,n,u);else{if(e.skipInvalid)return!1;throw new En("unacceptable kind of an object to dump "+o)}e.tag!==null&&e.tag!=="?"&&
(e.dump="!<"+e.tag+"> "+e.dump)}return!0}function Oc(e,n){var r=[],t=[],i,u;for(Nr(e,r,t),i=0,u=t.length;i<u;i+=1)n.duplicates.push(r[t[i]]);n.usedDuplicates=new Array(
u)}function Nr(e,n,r){var t,i,u;if(e!==null&&typeof e=="object")if(i=n.indexOf(e),i!==-1)r.indexOf(i)===-1&&r.push(i);else if(n.push(e),Array.isArray(e))for(i=0,
u=e.length;i<u;i+=1)Nr(e[i],n,r);else for(t=Object.keys(e),i=0,u=t.length;i<u;i+=1)Nr(e[t[i]],n,r)}function ju(e,n){n=n||{};var r=new Ec(n);return r.noRefs||Oc(
e,r),Me(r,0,e,!0,!0)?r.dump+`
`:""}function _c(e,n){return ju(e,yn.extend({schema:tc},n))}Mr.exports.dump=ju;Mr.exports.safeDump=_c});var Vu=B((lm,V)=>{"use strict";var Qn=Fu(),Uu=Hu();function Jn(e){return function(){throw new Error("Function "+e+" is deprecated and cannot be used.")}}V.exports.
Type=K();V.exports.Schema=Oe();V.exports.FAILSAFE_SCHEMA=Un();V.exports.JSON_SCHEMA=vr();V.exports.CORE_SCHEMA=Tr();V.exports.DEFAULT_SAFE_SCHEMA=Ge();V.exports.
DEFAULT_FULL_SCHEMA=Dn();V.exports.load=Qn.load;V.exports.loadAll=Qn.loadAll;V.exports.safeLoad=Qn.safeLoad;V.exports.safeLoadAll=Qn.safeLoadAll;V.exports.dump=
Uu.dump;V.exports.safeDump=Uu.safeDump;V.exports.YAMLException=$e();V.exports.MINIMAL_SCHEMA=Un();V.exports.SAFE_SCHEMA=Ge();V.exports.DEFAULT_SCHEMA=Dn();V.exports.
scan=Jn("scan");V.exports.parse=Jn("parse");V.exports.compose=Jn("compose");V.exports.addConstructor=Jn("addConstructor")});var Yu=B((cm,$u)=>{"use strict";var Nc=Vu();$u.exports=Nc});var zr=B((exports,module)=>{"use strict";var yaml=Yu(),engines=exports=module.exports;engines.yaml={parse:yaml.safeLoad.bind(yaml),stringify:yaml.safeDump.bind(
yaml)};engines.json={parse:JSON.parse.bind(JSON),stringify:function(e,n){let r=Object.assign({replacer:null,space:2},n);return JSON.stringify(e,r.replacer,r.space)}};
engines.javascript={parse:function parse(str,options,wrap){try{return wrap!==!1&&(str=`(function() {
return `+str.trim()+`;
}());`),eval(str)||{}}catch(e){if(wrap!==!1&&/(unexpected|identifier)/i.test(e.message))return parse(str,options,!1);throw new SyntaxError(e)}},stringify:function(){
throw new Error("stringifying JavaScript is not supported")}}});var Wu=B((pm,Gu)=>{"use strict";Gu.exports=function(e){return typeof e=="string"&&e.charAt(0)==="\uFEFF"?e.slice(1):e}});var Xn=B(be=>{"use strict";var Ku=Wu(),Qu=gn();be.define=function(e,n,r){Reflect.defineProperty(e,n,{enumerable:!1,configurable:!0,writable:!0,value:r})};be.isBuffer=
function(e){return Qu(e)==="buffer"};be.isObject=function(e){return Qu(e)==="object"};be.toBuffer=function(e){return typeof e=="string"?Buffer.from(e):e};be.toString=
function(e){if(be.isBuffer(e))return Ku(String(e));if(typeof e!="string")throw new TypeError("expected input to be a string or buffer");return Ku(e)};be.arrayify=
function(e){return e?Array.isArray(e)?e:[e]:[]};be.startsWith=function(e,n,r){return typeof r!="number"&&(r=n.length),e.slice(0,r)===n}});var wn=B((hm,Ju)=>{"use strict";var Rc=zr(),Mc=Xn();Ju.exports=function(e){let n=Object.assign({},e);return n.delimiters=Mc.arrayify(n.delims||n.delimiters||"--\
-"),n.delimiters.length===1&&n.delimiters.push(n.delimiters[0]),n.language=(n.language||n.lang||"yaml").toLowerCase(),n.engines=Object.assign({},Rc,n.parsers,n.
engines),n}});var Pr=B((mm,Xu)=>{"use strict";Xu.exports=function(e,n){let r=n.engines[e]||n.engines[zc(e)];if(typeof r>"u")throw new Error('gray-matter engine "'+e+'" is not\
 registered');return typeof r=="function"&&(r={parse:r}),r};function zc(e){switch(e.toLowerCase()){case"js":case"javascript":return"javascript";case"coffee":case"\
coffeescript":case"cson":return"coffee";case"yaml":case"yml":return"yaml";default:return e}}});var jr=B((dm,Zu)=>{"use strict";var Pc=gn(),jc=Pr(),Hc=wn();Zu.exports=function(e,n,r){if(n==null&&r==null)switch(Pc(e)){case"object":n=e.data,r={};break;case"s\
tring":return e;default:throw new TypeError("expected file to be a string or object")}let t=e.content,i=Hc(r);if(n==null){if(!i.data)return e;n=i.data}let u=e.language||
i.language,o=jc(u,i);if(typeof o.stringify!="function")throw new TypeError('expected "'+u+'.stringify" to be a function');n=Object.assign({},e.data,n);let a=i.delimiters[0],
l=i.delimiters[1],c=o.stringify(n,r).trim(),s="";return c!=="{}"&&(s=Xe(a)+Xe(c)+Xe(l)),typeof e.excerpt=="string"&&e.excerpt!==""&&t.indexOf(e.excerpt.trim())===
-1&&(s+=Xe(e.excerpt)+Xe(l)),s+Xe(t)};function Xe(e){return e.slice(-1)!==`
`?e+`
`:e}});var no=B((gm,eo)=>{"use strict";var Uc=wn();eo.exports=function(e,n){let r=Uc(n);if(e.data==null&&(e.data={}),typeof r.excerpt=="function")return r.excerpt(e,r);
let t=e.data.excerpt_separator||r.excerpt_separator;if(t==null&&(r.excerpt===!1||r.excerpt==null))return e;let i=typeof r.excerpt=="string"?r.excerpt:t||r.delimiters[0],
u=e.content.indexOf(i);return u!==-1&&(e.excerpt=e.content.slice(0,u)),e}});var io=B((xm,to)=>{"use strict";var ro=gn(),Vc=jr(),Ze=Xn();to.exports=function(e){return ro(e)!=="object"&&(e={content:e}),ro(e.data)!=="object"&&(e.data={}),e.
contents&&e.content==null&&(e.content=e.contents),Ze.define(e,"orig",Ze.toBuffer(e.content)),Ze.define(e,"language",e.language||""),Ze.define(e,"matter",e.matter||
""),Ze.define(e,"stringify",function(n,r){return r&&r.language&&(e.language=r.language),Vc(e,n,r)}),e.content=Ze.toString(e.content),e.isEmpty=!1,e.excerpt="",e}});var oo=B((Dm,uo)=>{"use strict";var $c=Pr(),Yc=wn();uo.exports=function(e,n,r){let t=Yc(r),i=$c(e,t);if(typeof i.parse!="function")throw new TypeError('expected\
 "'+e+'.parse" to be a function');return i.parse(n,t)}});var co=B((Fm,lo)=>{"use strict";var Gc=hn("fs"),Wc=Xt(),Hr=wn(),Kc=jr(),ao=no(),Qc=zr(),Jc=io(),Xc=oo(),so=Xn();function Z(e,n){if(e==="")return{data:{},content:e,
excerpt:"",orig:e};let r=Jc(e),t=Z.cache[r.content];if(!n){if(t)return r=Object.assign({},t),r.orig=t.orig,r;Z.cache[r.content]=r}return Zc(r,n)}function Zc(e,n){
let r=Hr(n),t=r.delimiters[0],i=`
`+r.delimiters[1],u=e.content;r.language&&(e.language=r.language);let o=t.length;if(!so.startsWith(u,t,o))return ao(e,r),e;if(u.charAt(o)===t.slice(-1))return e;
u=u.slice(o);let a=u.length,l=Z.language(u,r);l.name&&(e.language=l.name,u=u.slice(l.raw.length));let c=u.indexOf(i);return c===-1&&(c=a),e.matter=u.slice(0,c),
e.matter.replace(/^\s*#[^\n]+/gm,"").trim()===""?(e.isEmpty=!0,e.empty=e.content,e.data={}):e.data=Xc(e.language,e.matter,r),c===a?e.content="":(e.content=u.slice(
c+i.length),e.content[0]==="\r"&&(e.content=e.content.slice(1)),e.content[0]===`
`&&(e.content=e.content.slice(1))),ao(e,r),(r.sections===!0||typeof r.section=="function")&&Wc(e,r.section),e}Z.engines=Qc;Z.stringify=function(e,n,r){return typeof e==
"string"&&(e=Z(e,r)),Kc(e,n,r)};Z.read=function(e,n){let r=Gc.readFileSync(e,"utf8"),t=Z(r,n);return t.path=e,t};Z.test=function(e,n){return so.startsWith(e,Hr(
n).delimiters[0])};Z.language=function(e,n){let t=Hr(n).delimiters[0];Z.test(e)&&(e=e.slice(t.length));let i=e.slice(0,e.search(/\r?\n/));return{raw:i,name:i?i.
trim():""}};Z.cache={};Z.clearCache=function(){Z.cache={}};lo.exports=Z});var Jo=B((K0,Qo)=>{"use strict";var pr=Object.prototype.hasOwnProperty,Ko=Object.prototype.toString,Uo=Object.defineProperty,Vo=Object.getOwnPropertyDescriptor,
$o=function(n){return typeof Array.isArray=="function"?Array.isArray(n):Ko.call(n)==="[object Array]"},Yo=function(n){if(!n||Ko.call(n)!=="[object Object]")return!1;
var r=pr.call(n,"constructor"),t=n.constructor&&n.constructor.prototype&&pr.call(n.constructor.prototype,"isPrototypeOf");if(n.constructor&&!r&&!t)return!1;var i;
for(i in n);return typeof i>"u"||pr.call(n,i)},Go=function(n,r){Uo&&r.name==="__proto__"?Uo(n,r.name,{enumerable:!0,configurable:!0,value:r.newValue,writable:!0}):
n[r.name]=r.newValue},Wo=function(n,r){if(r==="__proto__")if(pr.call(n,r)){if(Vo)return Vo(n,r).value}else return;return n[r]};Qo.exports=function e(){var n,r,t,
i,u,o,a=arguments[0],l=1,c=arguments.length,s=!1;for(typeof a=="boolean"&&(s=a,a=arguments[1]||{},l=2),(a==null||typeof a!="object"&&typeof a!="function")&&(a={});l<
c;++l)if(n=arguments[l],n!=null)for(r in n)t=Wo(a,r),i=Wo(n,r),a!==i&&(s&&i&&(Yo(i)||(u=$o(i)))?(u?(u=!1,o=t&&$o(t)?t:[]):o=t&&Yo(t)?t:{},Go(a,{name:r,newValue:e(
s,o,i)})):typeof i<"u"&&Go(a,{name:r,newValue:i}));return a}});import{realpathSync as La}from"node:fs";import{dirname as Eh}from"node:path";var jt=/[\0-\x1F!-,\.\/:-@\[-\^`\{-\xA9\xAB-\xB4\xB6-\xB9\xBB-\xBF\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0378\u0379\u037E\u0380-\u0385\u0387\u038B\u038D\u03A2\u03F6\u0482\u0530\u0557\u0558\u055A-\u055F\u0589-\u0590\u05BE\u05C0\u05C3\u05C6\u05C8-\u05CF\u05EB-\u05EE\u05F3-\u060F\u061B-\u061F\u066A-\u066D\u06D4\u06DD\u06DE\u06E9\u06FD\u06FE\u0700-\u070F\u074B\u074C\u07B2-\u07BF\u07F6-\u07F9\u07FB\u07FC\u07FE\u07FF\u082E-\u083F\u085C-\u085F\u086B-\u089F\u08B5\u08C8-\u08D2\u08E2\u0964\u0965\u0970\u0984\u098D\u098E\u0991\u0992\u09A9\u09B1\u09B3-\u09B5\u09BA\u09BB\u09C5\u09C6\u09C9\u09CA\u09CF-\u09D6\u09D8-\u09DB\u09DE\u09E4\u09E5\u09F2-\u09FB\u09FD\u09FF\u0A00\u0A04\u0A0B-\u0A0E\u0A11\u0A12\u0A29\u0A31\u0A34\u0A37\u0A3A\u0A3B\u0A3D\u0A43-\u0A46\u0A49\u0A4A\u0A4E-\u0A50\u0A52-\u0A58\u0A5D\u0A5F-\u0A65\u0A76-\u0A80\u0A84\u0A8E\u0A92\u0AA9\u0AB1\u0AB4\u0ABA\u0ABB\u0AC6\u0ACA\u0ACE\u0ACF\u0AD1-\u0ADF\u0AE4\u0AE5\u0AF0-\u0AF8\u0B00\u0B04\u0B0D\u0B0E\u0B11\u0B12\u0B29\u0B31\u0B34\u0B3A\u0B3B\u0B45\u0B46\u0B49\u0B4A\u0B4E-\u0B54\u0B58-\u0B5B\u0B5E\u0B64\u0B65\u0B70\u0B72-\u0B81\u0B84\u0B8B-\u0B8D\u0B91\u0B96-\u0B98\u0B9B\u0B9D\u0BA0-\u0BA2\u0BA5-\u0BA7\u0BAB-\u0BAD\u0BBA-\u0BBD\u0BC3-\u0BC5\u0BC9\u0BCE\u0BCF\u0BD1-\u0BD6\u0BD8-\u0BE5\u0BF0-\u0BFF\u0C0D\u0C11\u0C29\u0C3A-\u0C3C\u0C45\u0C49\u0C4E-\u0C54\u0C57\u0C5B-\u0C5F\u0C64\u0C65\u0C70-\u0C7F\u0C84\u0C8D\u0C91\u0CA9\u0CB4\u0CBA\u0CBB\u0CC5\u0CC9\u0CCE-\u0CD4\u0CD7-\u0CDD\u0CDF\u0CE4\u0CE5\u0CF0\u0CF3-\u0CFF\u0D0D\u0D11\u0D45\u0D49\u0D4F-\u0D53\u0D58-\u0D5E\u0D64\u0D65\u0D70-\u0D79\u0D80\u0D84\u0D97-\u0D99\u0DB2\u0DBC\u0DBE\u0DBF\u0DC7-\u0DC9\u0DCB-\u0DCE\u0DD5\u0DD7\u0DE0-\u0DE5\u0DF0\u0DF1\u0DF4-\u0E00\u0E3B-\u0E3F\u0E4F\u0E5A-\u0E80\u0E83\u0E85\u0E8B\u0EA4\u0EA6\u0EBE\u0EBF\u0EC5\u0EC7\u0ECE\u0ECF\u0EDA\u0EDB\u0EE0-\u0EFF\u0F01-\u0F17\u0F1A-\u0F1F\u0F2A-\u0F34\u0F36\u0F38\u0F3A-\u0F3D\u0F48\u0F6D-\u0F70\u0F85\u0F98\u0FBD-\u0FC5\u0FC7-\u0FFF\u104A-\u104F\u109E\u109F\u10C6\u10C8-\u10CC\u10CE\u10CF\u10FB\u1249\u124E\u124F\u1257\u1259\u125E\u125F\u1289\u128E\u128F\u12B1\u12B6\u12B7\u12BF\u12C1\u12C6\u12C7\u12D7\u1311\u1316\u1317\u135B\u135C\u1360-\u137F\u1390-\u139F\u13F6\u13F7\u13FE-\u1400\u166D\u166E\u1680\u169B-\u169F\u16EB-\u16ED\u16F9-\u16FF\u170D\u1715-\u171F\u1735-\u173F\u1754-\u175F\u176D\u1771\u1774-\u177F\u17D4-\u17D6\u17D8-\u17DB\u17DE\u17DF\u17EA-\u180A\u180E\u180F\u181A-\u181F\u1879-\u187F\u18AB-\u18AF\u18F6-\u18FF\u191F\u192C-\u192F\u193C-\u1945\u196E\u196F\u1975-\u197F\u19AC-\u19AF\u19CA-\u19CF\u19DA-\u19FF\u1A1C-\u1A1F\u1A5F\u1A7D\u1A7E\u1A8A-\u1A8F\u1A9A-\u1AA6\u1AA8-\u1AAF\u1AC1-\u1AFF\u1B4C-\u1B4F\u1B5A-\u1B6A\u1B74-\u1B7F\u1BF4-\u1BFF\u1C38-\u1C3F\u1C4A-\u1C4C\u1C7E\u1C7F\u1C89-\u1C8F\u1CBB\u1CBC\u1CC0-\u1CCF\u1CD3\u1CFB-\u1CFF\u1DFA\u1F16\u1F17\u1F1E\u1F1F\u1F46\u1F47\u1F4E\u1F4F\u1F58\u1F5A\u1F5C\u1F5E\u1F7E\u1F7F\u1FB5\u1FBD\u1FBF-\u1FC1\u1FC5\u1FCD-\u1FCF\u1FD4\u1FD5\u1FDC-\u1FDF\u1FED-\u1FF1\u1FF5\u1FFD-\u203E\u2041-\u2053\u2055-\u2070\u2072-\u207E\u2080-\u208F\u209D-\u20CF\u20F1-\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F-\u215F\u2189-\u24B5\u24EA-\u2BFF\u2C2F\u2C5F\u2CE5-\u2CEA\u2CF4-\u2CFF\u2D26\u2D28-\u2D2C\u2D2E\u2D2F\u2D68-\u2D6E\u2D70-\u2D7E\u2D97-\u2D9F\u2DA7\u2DAF\u2DB7\u2DBF\u2DC7\u2DCF\u2DD7\u2DDF\u2E00-\u2E2E\u2E30-\u3004\u3008-\u3020\u3030\u3036\u3037\u303D-\u3040\u3097\u3098\u309B\u309C\u30A0\u30FB\u3100-\u3104\u3130\u318F-\u319F\u31C0-\u31EF\u3200-\u33FF\u4DC0-\u4DFF\u9FFD-\u9FFF\uA48D-\uA4CF\uA4FE\uA4FF\uA60D-\uA60F\uA62C-\uA63F\uA673\uA67E\uA6F2-\uA716\uA720\uA721\uA789\uA78A\uA7C0\uA7C1\uA7CB-\uA7F4\uA828-\uA82B\uA82D-\uA83F\uA874-\uA87F\uA8C6-\uA8CF\uA8DA-\uA8DF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA954-\uA95F\uA97D-\uA97F\uA9C1-\uA9CE\uA9DA-\uA9DF\uA9FF\uAA37-\uAA3F\uAA4E\uAA4F\uAA5A-\uAA5F\uAA77-\uAA79\uAAC3-\uAADA\uAADE\uAADF\uAAF0\uAAF1\uAAF7-\uAB00\uAB07\uAB08\uAB0F\uAB10\uAB17-\uAB1F\uAB27\uAB2F\uAB5B\uAB6A-\uAB6F\uABEB\uABEE\uABEF\uABFA-\uABFF\uD7A4-\uD7AF\uD7C7-\uD7CA\uD7FC-\uD7FF\uE000-\uF8FF\uFA6E\uFA6F\uFADA-\uFAFF\uFB07-\uFB12\uFB18-\uFB1C\uFB29\uFB37\uFB3D\uFB3F\uFB42\uFB45\uFBB2-\uFBD2\uFD3E-\uFD4F\uFD90\uFD91\uFDC8-\uFDEF\uFDFC-\uFDFF\uFE10-\uFE1F\uFE30-\uFE32\uFE35-\uFE4C\uFE50-\uFE6F\uFE75\uFEFD-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF3E\uFF40\uFF5B-\uFF65\uFFBF-\uFFC1\uFFC8\uFFC9\uFFD0\uFFD1\uFFD8\uFFD9\uFFDD-\uFFFF]|\uD800[\uDC0C\uDC27\uDC3B\uDC3E\uDC4E\uDC4F\uDC5E-\uDC7F\uDCFB-\uDD3F\uDD75-\uDDFC\uDDFE-\uDE7F\uDE9D-\uDE9F\uDED1-\uDEDF\uDEE1-\uDEFF\uDF20-\uDF2C\uDF4B-\uDF4F\uDF7B-\uDF7F\uDF9E\uDF9F\uDFC4-\uDFC7\uDFD0\uDFD6-\uDFFF]|\uD801[\uDC9E\uDC9F\uDCAA-\uDCAF\uDCD4-\uDCD7\uDCFC-\uDCFF\uDD28-\uDD2F\uDD64-\uDDFF\uDF37-\uDF3F\uDF56-\uDF5F\uDF68-\uDFFF]|\uD802[\uDC06\uDC07\uDC09\uDC36\uDC39-\uDC3B\uDC3D\uDC3E\uDC56-\uDC5F\uDC77-\uDC7F\uDC9F-\uDCDF\uDCF3\uDCF6-\uDCFF\uDD16-\uDD1F\uDD3A-\uDD7F\uDDB8-\uDDBD\uDDC0-\uDDFF\uDE04\uDE07-\uDE0B\uDE14\uDE18\uDE36\uDE37\uDE3B-\uDE3E\uDE40-\uDE5F\uDE7D-\uDE7F\uDE9D-\uDEBF\uDEC8\uDEE7-\uDEFF\uDF36-\uDF3F\uDF56-\uDF5F\uDF73-\uDF7F\uDF92-\uDFFF]|\uD803[\uDC49-\uDC7F\uDCB3-\uDCBF\uDCF3-\uDCFF\uDD28-\uDD2F\uDD3A-\uDE7F\uDEAA\uDEAD-\uDEAF\uDEB2-\uDEFF\uDF1D-\uDF26\uDF28-\uDF2F\uDF51-\uDFAF\uDFC5-\uDFDF\uDFF7-\uDFFF]|\uD804[\uDC47-\uDC65\uDC70-\uDC7E\uDCBB-\uDCCF\uDCE9-\uDCEF\uDCFA-\uDCFF\uDD35\uDD40-\uDD43\uDD48-\uDD4F\uDD74\uDD75\uDD77-\uDD7F\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDFF\uDE12\uDE38-\uDE3D\uDE3F-\uDE7F\uDE87\uDE89\uDE8E\uDE9E\uDEA9-\uDEAF\uDEEB-\uDEEF\uDEFA-\uDEFF\uDF04\uDF0D\uDF0E\uDF11\uDF12\uDF29\uDF31\uDF34\uDF3A\uDF45\uDF46\uDF49\uDF4A\uDF4E\uDF4F\uDF51-\uDF56\uDF58-\uDF5C\uDF64\uDF65\uDF6D-\uDF6F\uDF75-\uDFFF]|\uD805[\uDC4B-\uDC4F\uDC5A-\uDC5D\uDC62-\uDC7F\uDCC6\uDCC8-\uDCCF\uDCDA-\uDD7F\uDDB6\uDDB7\uDDC1-\uDDD7\uDDDE-\uDDFF\uDE41-\uDE43\uDE45-\uDE4F\uDE5A-\uDE7F\uDEB9-\uDEBF\uDECA-\uDEFF\uDF1B\uDF1C\uDF2C-\uDF2F\uDF3A-\uDFFF]|\uD806[\uDC3B-\uDC9F\uDCEA-\uDCFE\uDD07\uDD08\uDD0A\uDD0B\uDD14\uDD17\uDD36\uDD39\uDD3A\uDD44-\uDD4F\uDD5A-\uDD9F\uDDA8\uDDA9\uDDD8\uDDD9\uDDE2\uDDE5-\uDDFF\uDE3F-\uDE46\uDE48-\uDE4F\uDE9A-\uDE9C\uDE9E-\uDEBF\uDEF9-\uDFFF]|\uD807[\uDC09\uDC37\uDC41-\uDC4F\uDC5A-\uDC71\uDC90\uDC91\uDCA8\uDCB7-\uDCFF\uDD07\uDD0A\uDD37-\uDD39\uDD3B\uDD3E\uDD48-\uDD4F\uDD5A-\uDD5F\uDD66\uDD69\uDD8F\uDD92\uDD99-\uDD9F\uDDAA-\uDEDF\uDEF7-\uDFAF\uDFB1-\uDFFF]|\uD808[\uDF9A-\uDFFF]|\uD809[\uDC6F-\uDC7F\uDD44-\uDFFF]|[\uD80A\uD80B\uD80E-\uD810\uD812-\uD819\uD824-\uD82B\uD82D\uD82E\uD830-\uD833\uD837\uD839\uD83D\uD83F\uD87B-\uD87D\uD87F\uD885-\uDB3F\uDB41-\uDBFF][\uDC00-\uDFFF]|\uD80D[\uDC2F-\uDFFF]|\uD811[\uDE47-\uDFFF]|\uD81A[\uDE39-\uDE3F\uDE5F\uDE6A-\uDECF\uDEEE\uDEEF\uDEF5-\uDEFF\uDF37-\uDF3F\uDF44-\uDF4F\uDF5A-\uDF62\uDF78-\uDF7C\uDF90-\uDFFF]|\uD81B[\uDC00-\uDE3F\uDE80-\uDEFF\uDF4B-\uDF4E\uDF88-\uDF8E\uDFA0-\uDFDF\uDFE2\uDFE5-\uDFEF\uDFF2-\uDFFF]|\uD821[\uDFF8-\uDFFF]|\uD823[\uDCD6-\uDCFF\uDD09-\uDFFF]|\uD82C[\uDD1F-\uDD4F\uDD53-\uDD63\uDD68-\uDD6F\uDEFC-\uDFFF]|\uD82F[\uDC6B-\uDC6F\uDC7D-\uDC7F\uDC89-\uDC8F\uDC9A-\uDC9C\uDC9F-\uDFFF]|\uD834[\uDC00-\uDD64\uDD6A-\uDD6C\uDD73-\uDD7A\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDE41\uDE45-\uDFFF]|\uD835[\uDC55\uDC9D\uDCA0\uDCA1\uDCA3\uDCA4\uDCA7\uDCA8\uDCAD\uDCBA\uDCBC\uDCC4\uDD06\uDD0B\uDD0C\uDD15\uDD1D\uDD3A\uDD3F\uDD45\uDD47-\uDD49\uDD51\uDEA6\uDEA7\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3\uDFCC\uDFCD]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85-\uDE9A\uDEA0\uDEB0-\uDFFF]|\uD838[\uDC07\uDC19\uDC1A\uDC22\uDC25\uDC2B-\uDCFF\uDD2D-\uDD2F\uDD3E\uDD3F\uDD4A-\uDD4D\uDD4F-\uDEBF\uDEFA-\uDFFF]|\uD83A[\uDCC5-\uDCCF\uDCD7-\uDCFF\uDD4C-\uDD4F\uDD5A-\uDFFF]|\uD83B[\uDC00-\uDDFF\uDE04\uDE20\uDE23\uDE25\uDE26\uDE28\uDE33\uDE38\uDE3A\uDE3C-\uDE41\uDE43-\uDE46\uDE48\uDE4A\uDE4C\uDE50\uDE53\uDE55\uDE56\uDE58\uDE5A\uDE5C\uDE5E\uDE60\uDE63\uDE65\uDE66\uDE6B\uDE73\uDE78\uDE7D\uDE7F\uDE8A\uDE9C-\uDEA0\uDEA4\uDEAA\uDEBC-\uDFFF]|\uD83C[\uDC00-\uDD2F\uDD4A-\uDD4F\uDD6A-\uDD6F\uDD8A-\uDFFF]|\uD83E[\uDC00-\uDFEF\uDFFA-\uDFFF]|\uD869[\uDEDE-\uDEFF]|\uD86D[\uDF35-\uDF3F]|\uD86E[\uDC1E\uDC1F]|\uD873[\uDEA2-\uDEAF]|\uD87A[\uDFE1-\uDFFF]|\uD87E[\uDE1E-\uDFFF]|\uD884[\uDF4B-\uDFFF]|\uDB40[\uDC00-\uDCFF\uDDF0-\uDFFF]/g;var Sh=Object.hasOwnProperty;function Ht(e,n){return typeof e!="string"?"":(n||(e=e.toLowerCase()),e.replace(jt,"").replace(/ /g,"-"))}var fo=Cr(co(),1),po=()=>({}),ep={engines:{js:po,javascript:po}};function Zn(e){let n=/^---[a-z]*\s*$/i.test(e[0]??"")?e.findIndex((u,o)=>o>0&&/^---\s*$/.test(u)):
-1,r=e.slice(0,n+1),t=e[0]?.trim()==="---"&&!r.some(u=>/^[\w-]+ *:/.test(u))&&r.some(u=>/^#{1,6} /.test(u));if(n<0||t)return{length:0};let i;try{i=(0,fo.default)(
r.join(`
`),ep).data.name}catch{i=r.find(u=>u.startsWith("name:"))?.slice(5).trim().replace(/^(["'])(.*)\1$/,"$2")}return{length:r.length,name:typeof i=="string"&&i.trim()?
i.trim():void 0}}var np={};function Ur(e,n){let r=n||np,t=typeof r.includeImageAlt=="boolean"?r.includeImageAlt:!0,i=typeof r.includeHtml=="boolean"?r.includeHtml:!0;return mo(e,
t,i)}function mo(e,n,r){if(rp(e)){if("value"in e)return e.type==="html"&&!r?"":e.value;if(n&&"alt"in e&&e.alt)return e.alt;if("children"in e)return ho(e.children,
n,r)}return Array.isArray(e)?ho(e,n,r):""}function ho(e,n,r){let t=[],i=-1;for(;++i<e.length;)t[i]=mo(e[i],n,r);return t.join("")}function rp(e){return!!(e&&typeof e==
"object")}var Vr={AElig:"Æ",AMP:"&",Aacute:"Á",Abreve:"Ă",Acirc:"Â",Acy:"А",Afr:"𝔄",Agrave:"À",Alpha:"Α",Amacr:"Ā",And:"⩓",Aogon:"Ą",Aopf:"𝔸",ApplyFunction:"\
⁡",Aring:"Å",Ascr:"𝒜",Assign:"≔",Atilde:"Ã",Auml:"Ä",Backslash:"∖",Barv:"⫧",Barwed:"⌆",Bcy:"Б",Because:"∵",Bernoullis:"ℬ",Beta:"Β",Bfr:"𝔅",
Bopf:"𝔹",Breve:"˘",Bscr:"ℬ",Bumpeq:"≎",CHcy:"Ч",COPY:"©",Cacute:"Ć",Cap:"⋒",CapitalDifferentialD:"ⅅ",Cayleys:"ℭ",Ccaron:"Č",Ccedil:"Ç",Ccirc:"\
Ĉ",Cconint:"∰",Cdot:"Ċ",Cedilla:"¸",CenterDot:"·",Cfr:"ℭ",Chi:"Χ",CircleDot:"⊙",CircleMinus:"⊖",CirclePlus:"⊕",CircleTimes:"⊗",ClockwiseContourIntegral:"\
∲",CloseCurlyDoubleQuote:"”",CloseCurlyQuote:"’",Colon:"∷",Colone:"⩴",Congruent:"≡",Conint:"∯",ContourIntegral:"∮",Copf:"ℂ",Coproduct:"∐",CounterClockwiseContourIntegral:"\
∳",Cross:"⨯",Cscr:"𝒞",Cup:"⋓",CupCap:"≍",DD:"ⅅ",DDotrahd:"⤑",DJcy:"Ђ",DScy:"Ѕ",DZcy:"Џ",Dagger:"‡",Darr:"↡",Dashv:"⫤",Dcaron:"Ď",Dcy:"Д",
Del:"∇",Delta:"Δ",Dfr:"𝔇",DiacriticalAcute:"´",DiacriticalDot:"˙",DiacriticalDoubleAcute:"˝",DiacriticalGrave:"`",DiacriticalTilde:"˜",Diamond:"⋄",DifferentialD:"\
ⅆ",Dopf:"𝔻",Dot:"¨",DotDot:"⃜",DotEqual:"≐",DoubleContourIntegral:"∯",DoubleDot:"¨",DoubleDownArrow:"⇓",DoubleLeftArrow:"⇐",DoubleLeftRightArrow:"\
⇔",DoubleLeftTee:"⫤",DoubleLongLeftArrow:"⟸",DoubleLongLeftRightArrow:"⟺",DoubleLongRightArrow:"⟹",DoubleRightArrow:"⇒",DoubleRightTee:"⊨",DoubleUpArrow:"\
⇑",DoubleUpDownArrow:"⇕",DoubleVerticalBar:"∥",DownArrow:"↓",DownArrowBar:"⤓",DownArrowUpArrow:"⇵",DownBreve:"̑",DownLeftRightVector:"⥐",DownLeftTeeVector:"\
⥞",DownLeftVector:"↽",DownLeftVectorBar:"⥖",DownRightTeeVector:"⥟",DownRightVector:"⇁",DownRightVectorBar:"⥗",DownTee:"⊤",DownTeeArrow:"↧",Downarrow:"\
⇓",Dscr:"𝒟",Dstrok:"Đ",ENG:"Ŋ",ETH:"Ð",Eacute:"É",Ecaron:"Ě",Ecirc:"Ê",Ecy:"Э",Edot:"Ė",Efr:"𝔈",Egrave:"È",Element:"∈",Emacr:"Ē",EmptySmallSquare:"\
◻",EmptyVerySmallSquare:"▫",Eogon:"Ę",Eopf:"𝔼",Epsilon:"Ε",Equal:"⩵",EqualTilde:"≂",Equilibrium:"⇌",Escr:"ℰ",Esim:"⩳",Eta:"Η",Euml:"Ë",Exists:"\
∃",ExponentialE:"ⅇ",Fcy:"Ф",Ffr:"𝔉",FilledSmallSquare:"◼",FilledVerySmallSquare:"▪",Fopf:"𝔽",ForAll:"∀",Fouriertrf:"ℱ",Fscr:"ℱ",GJcy:"Ѓ",GT:"\
>",Gamma:"Γ",Gammad:"Ϝ",Gbreve:"Ğ",Gcedil:"Ģ",Gcirc:"Ĝ",Gcy:"Г",Gdot:"Ġ",Gfr:"𝔊",Gg:"⋙",Gopf:"𝔾",GreaterEqual:"≥",GreaterEqualLess:"⋛",GreaterFullEqual:"\
≧",GreaterGreater:"⪢",GreaterLess:"≷",GreaterSlantEqual:"⩾",GreaterTilde:"≳",Gscr:"𝒢",Gt:"≫",HARDcy:"Ъ",Hacek:"ˇ",Hat:"^",Hcirc:"Ĥ",Hfr:"ℌ",
HilbertSpace:"ℋ",Hopf:"ℍ",HorizontalLine:"─",Hscr:"ℋ",Hstrok:"Ħ",HumpDownHump:"≎",HumpEqual:"≏",IEcy:"Е",IJlig:"Ĳ",IOcy:"Ё",Iacute:"Í",Icirc:"Î",
Icy:"И",Idot:"İ",Ifr:"ℑ",Igrave:"Ì",Im:"ℑ",Imacr:"Ī",ImaginaryI:"ⅈ",Implies:"⇒",Int:"∬",Integral:"∫",Intersection:"⋂",InvisibleComma:"⁣",InvisibleTimes:"\
⁢",Iogon:"Į",Iopf:"𝕀",Iota:"Ι",Iscr:"ℐ",Itilde:"Ĩ",Iukcy:"І",Iuml:"Ï",Jcirc:"Ĵ",Jcy:"Й",Jfr:"𝔍",Jopf:"𝕁",Jscr:"𝒥",Jsercy:"Ј",Jukcy:"Є",
KHcy:"Х",KJcy:"Ќ",Kappa:"Κ",Kcedil:"Ķ",Kcy:"К",Kfr:"𝔎",Kopf:"𝕂",Kscr:"𝒦",LJcy:"Љ",LT:"<",Lacute:"Ĺ",Lambda:"Λ",Lang:"⟪",Laplacetrf:"ℒ",Larr:"\
↞",Lcaron:"Ľ",Lcedil:"Ļ",Lcy:"Л",LeftAngleBracket:"⟨",LeftArrow:"←",LeftArrowBar:"⇤",LeftArrowRightArrow:"⇆",LeftCeiling:"⌈",LeftDoubleBracket:"⟦",
LeftDownTeeVector:"⥡",LeftDownVector:"⇃",LeftDownVectorBar:"⥙",LeftFloor:"⌊",LeftRightArrow:"↔",LeftRightVector:"⥎",LeftTee:"⊣",LeftTeeArrow:"↤",
LeftTeeVector:"⥚",LeftTriangle:"⊲",LeftTriangleBar:"⧏",LeftTriangleEqual:"⊴",LeftUpDownVector:"⥑",LeftUpTeeVector:"⥠",LeftUpVector:"↿",LeftUpVectorBar:"\
⥘",LeftVector:"↼",LeftVectorBar:"⥒",Leftarrow:"⇐",Leftrightarrow:"⇔",LessEqualGreater:"⋚",LessFullEqual:"≦",LessGreater:"≶",LessLess:"⪡",LessSlantEqual:"\
⩽",LessTilde:"≲",Lfr:"𝔏",Ll:"⋘",Lleftarrow:"⇚",Lmidot:"Ŀ",LongLeftArrow:"⟵",LongLeftRightArrow:"⟷",LongRightArrow:"⟶",Longleftarrow:"⟸",Longleftrightarrow:"\
⟺",Longrightarrow:"⟹",Lopf:"𝕃",LowerLeftArrow:"↙",LowerRightArrow:"↘",Lscr:"ℒ",Lsh:"↰",Lstrok:"Ł",Lt:"≪",Map:"⤅",Mcy:"М",MediumSpace:" ",
Mellintrf:"ℳ",Mfr:"𝔐",MinusPlus:"∓",Mopf:"𝕄",Mscr:"ℳ",Mu:"Μ",NJcy:"Њ",Nacute:"Ń",Ncaron:"Ň",Ncedil:"Ņ",Ncy:"Н",NegativeMediumSpace:"​",NegativeThickSpace:"\
​",NegativeThinSpace:"​",NegativeVeryThinSpace:"​",NestedGreaterGreater:"≫",NestedLessLess:"≪",NewLine:`
`,Nfr:"𝔑",NoBreak:"⁠",NonBreakingSpace:" ",Nopf:"ℕ",Not:"⫬",NotCongruent:"≢",NotCupCap:"≭",NotDoubleVerticalBar:"∦",NotElement:"∉",NotEqual:"≠",
NotEqualTilde:"≂̸",NotExists:"∄",NotGreater:"≯",NotGreaterEqual:"≱",NotGreaterFullEqual:"≧̸",NotGreaterGreater:"≫̸",NotGreaterLess:"≹",NotGreaterSlantEqual:"\
⩾̸",NotGreaterTilde:"≵",NotHumpDownHump:"≎̸",NotHumpEqual:"≏̸",NotLeftTriangle:"⋪",NotLeftTriangleBar:"⧏̸",NotLeftTriangleEqual:"⋬",NotLess:"≮",
NotLessEqual:"≰",NotLessGreater:"≸",NotLessLess:"≪̸",NotLessSlantEqual:"⩽̸",NotLessTilde:"≴",NotNestedGreaterGreater:"⪢̸",NotNestedLessLess:"⪡̸",
NotPrecedes:"⊀",NotPrecedesEqual:"⪯̸",NotPrecedesSlantEqual:"⋠",NotReverseElement:"∌",NotRightTriangle:"⋫",NotRightTriangleBar:"⧐̸",NotRightTriangleEqual:"\
⋭",NotSquareSubset:"⊏̸",NotSquareSubsetEqual:"⋢",NotSquareSuperset:"⊐̸",NotSquareSupersetEqual:"⋣",NotSubset:"⊂⃒",NotSubsetEqual:"⊈",NotSucceeds:"\
⊁",NotSucceedsEqual:"⪰̸",NotSucceedsSlantEqual:"⋡",NotSucceedsTilde:"≿̸",NotSuperset:"⊃⃒",NotSupersetEqual:"⊉",NotTilde:"≁",NotTildeEqual:"≄",
NotTildeFullEqual:"≇",NotTildeTilde:"≉",NotVerticalBar:"∤",Nscr:"𝒩",Ntilde:"Ñ",Nu:"Ν",OElig:"Œ",Oacute:"Ó",Ocirc:"Ô",Ocy:"О",Odblac:"Ő",Ofr:"𝔒",
Ograve:"Ò",Omacr:"Ō",Omega:"Ω",Omicron:"Ο",Oopf:"𝕆",OpenCurlyDoubleQuote:"“",OpenCurlyQuote:"‘",Or:"⩔",Oscr:"𝒪",Oslash:"Ø",Otilde:"Õ",Otimes:"\
⨷",Ouml:"Ö",OverBar:"‾",OverBrace:"⏞",OverBracket:"⎴",OverParenthesis:"⏜",PartialD:"∂",Pcy:"П",Pfr:"𝔓",Phi:"Φ",Pi:"Π",PlusMinus:"±",Poincareplane:"\
ℌ",Popf:"ℙ",Pr:"⪻",Precedes:"≺",PrecedesEqual:"⪯",PrecedesSlantEqual:"≼",PrecedesTilde:"≾",Prime:"″",Product:"∏",Proportion:"∷",Proportional:"\
∝",Pscr:"𝒫",Psi:"Ψ",QUOT:'"',Qfr:"𝔔",Qopf:"ℚ",Qscr:"𝒬",RBarr:"⤐",REG:"®",Racute:"Ŕ",Rang:"⟫",Rarr:"↠",Rarrtl:"⤖",Rcaron:"Ř",Rcedil:"Ŗ",
Rcy:"Р",Re:"ℜ",ReverseElement:"∋",ReverseEquilibrium:"⇋",ReverseUpEquilibrium:"⥯",Rfr:"ℜ",Rho:"Ρ",RightAngleBracket:"⟩",RightArrow:"→",RightArrowBar:"\
⇥",RightArrowLeftArrow:"⇄",RightCeiling:"⌉",RightDoubleBracket:"⟧",RightDownTeeVector:"⥝",RightDownVector:"⇂",RightDownVectorBar:"⥕",RightFloor:"⌋",
RightTee:"⊢",RightTeeArrow:"↦",RightTeeVector:"⥛",RightTriangle:"⊳",RightTriangleBar:"⧐",RightTriangleEqual:"⊵",RightUpDownVector:"⥏",RightUpTeeVector:"\
⥜",RightUpVector:"↾",RightUpVectorBar:"⥔",RightVector:"⇀",RightVectorBar:"⥓",Rightarrow:"⇒",Ropf:"ℝ",RoundImplies:"⥰",Rrightarrow:"⇛",Rscr:"ℛ",
Rsh:"↱",RuleDelayed:"⧴",SHCHcy:"Щ",SHcy:"Ш",SOFTcy:"Ь",Sacute:"Ś",Sc:"⪼",Scaron:"Š",Scedil:"Ş",Scirc:"Ŝ",Scy:"С",Sfr:"𝔖",ShortDownArrow:"↓",ShortLeftArrow:"\
←",ShortRightArrow:"→",ShortUpArrow:"↑",Sigma:"Σ",SmallCircle:"∘",Sopf:"𝕊",Sqrt:"√",Square:"□",SquareIntersection:"⊓",SquareSubset:"⊏",SquareSubsetEqual:"\
⊑",SquareSuperset:"⊐",SquareSupersetEqual:"⊒",SquareUnion:"⊔",Sscr:"𝒮",Star:"⋆",Sub:"⋐",Subset:"⋐",SubsetEqual:"⊆",Succeeds:"≻",SucceedsEqual:"\
⪰",SucceedsSlantEqual:"≽",SucceedsTilde:"≿",SuchThat:"∋",Sum:"∑",Sup:"⋑",Superset:"⊃",SupersetEqual:"⊇",Supset:"⋑",THORN:"Þ",TRADE:"™",TSHcy:"\
Ћ",TScy:"Ц",Tab:"	",Tau:"Τ",Tcaron:"Ť",Tcedil:"Ţ",Tcy:"Т",Tfr:"𝔗",Therefore:"∴",Theta:"Θ",ThickSpace:"  ",ThinSpace:" ",Tilde:"∼",TildeEqual:"\
≃",TildeFullEqual:"≅",TildeTilde:"≈",Topf:"𝕋",TripleDot:"⃛",Tscr:"𝒯",Tstrok:"Ŧ",Uacute:"Ú",Uarr:"↟",Uarrocir:"⥉",Ubrcy:"Ў",Ubreve:"Ŭ",Ucirc:"\
Û",Ucy:"У",Udblac:"Ű",Ufr:"𝔘",Ugrave:"Ù",Umacr:"Ū",UnderBar:"_",UnderBrace:"⏟",UnderBracket:"⎵",UnderParenthesis:"⏝",Union:"⋃",UnionPlus:"⊎",Uogon:"\
Ų",Uopf:"𝕌",UpArrow:"↑",UpArrowBar:"⤒",UpArrowDownArrow:"⇅",UpDownArrow:"↕",UpEquilibrium:"⥮",UpTee:"⊥",UpTeeArrow:"↥",Uparrow:"⇑",Updownarrow:"\
⇕",UpperLeftArrow:"↖",UpperRightArrow:"↗",Upsi:"ϒ",Upsilon:"Υ",Uring:"Ů",Uscr:"𝒰",Utilde:"Ũ",Uuml:"Ü",VDash:"⊫",Vbar:"⫫",Vcy:"В",Vdash:"⊩",
Vdashl:"⫦",Vee:"⋁",Verbar:"‖",Vert:"‖",VerticalBar:"∣",VerticalLine:"|",VerticalSeparator:"❘",VerticalTilde:"≀",VeryThinSpace:" ",Vfr:"𝔙",Vopf:"\
𝕍",Vscr:"𝒱",Vvdash:"⊪",Wcirc:"Ŵ",Wedge:"⋀",Wfr:"𝔚",Wopf:"𝕎",Wscr:"𝒲",Xfr:"𝔛",Xi:"Ξ",Xopf:"𝕏",Xscr:"𝒳",YAcy:"Я",YIcy:"Ї",YUcy:"Ю",
Yacute:"Ý",Ycirc:"Ŷ",Ycy:"Ы",Yfr:"𝔜",Yopf:"𝕐",Yscr:"𝒴",Yuml:"Ÿ",ZHcy:"Ж",Zacute:"Ź",Zcaron:"Ž",Zcy:"З",Zdot:"Ż",ZeroWidthSpace:"​",Zeta:"Ζ",
Zfr:"ℨ",Zopf:"ℤ",Zscr:"𝒵",aacute:"á",abreve:"ă",ac:"∾",acE:"∾̳",acd:"∿",acirc:"â",acute:"´",acy:"а",aelig:"æ",af:"⁡",afr:"𝔞",agrave:"à",
alefsym:"ℵ",aleph:"ℵ",alpha:"α",amacr:"ā",amalg:"⨿",amp:"&",and:"∧",andand:"⩕",andd:"⩜",andslope:"⩘",andv:"⩚",ang:"∠",ange:"⦤",angle:"∠",
angmsd:"∡",angmsdaa:"⦨",angmsdab:"⦩",angmsdac:"⦪",angmsdad:"⦫",angmsdae:"⦬",angmsdaf:"⦭",angmsdag:"⦮",angmsdah:"⦯",angrt:"∟",angrtvb:"⊾",angrtvbd:"\
⦝",angsph:"∢",angst:"Å",angzarr:"⍼",aogon:"ą",aopf:"𝕒",ap:"≈",apE:"⩰",apacir:"⩯",ape:"≊",apid:"≋",apos:"'",approx:"≈",approxeq:"≊",aring:"\
å",ascr:"𝒶",ast:"*",asymp:"≈",asympeq:"≍",atilde:"ã",auml:"ä",awconint:"∳",awint:"⨑",bNot:"⫭",backcong:"≌",backepsilon:"϶",backprime:"‵",backsim:"\
∽",backsimeq:"⋍",barvee:"⊽",barwed:"⌅",barwedge:"⌅",bbrk:"⎵",bbrktbrk:"⎶",bcong:"≌",bcy:"б",bdquo:"„",becaus:"∵",because:"∵",bemptyv:"⦰",
bepsi:"϶",bernou:"ℬ",beta:"β",beth:"ℶ",between:"≬",bfr:"𝔟",bigcap:"⋂",bigcirc:"◯",bigcup:"⋃",bigodot:"⨀",bigoplus:"⨁",bigotimes:"⨂",bigsqcup:"\
⨆",bigstar:"★",bigtriangledown:"▽",bigtriangleup:"△",biguplus:"⨄",bigvee:"⋁",bigwedge:"⋀",bkarow:"⤍",blacklozenge:"⧫",blacksquare:"▪",blacktriangle:"\
▴",blacktriangledown:"▾",blacktriangleleft:"◂",blacktriangleright:"▸",blank:"␣",blk12:"▒",blk14:"░",blk34:"▓",block:"█",bne:"=⃥",bnequiv:"≡⃥",
bnot:"⌐",bopf:"𝕓",bot:"⊥",bottom:"⊥",bowtie:"⋈",boxDL:"╗",boxDR:"╔",boxDl:"╖",boxDr:"╓",boxH:"═",boxHD:"╦",boxHU:"╩",boxHd:"╤",boxHu:"\
╧",boxUL:"╝",boxUR:"╚",boxUl:"╜",boxUr:"╙",boxV:"║",boxVH:"╬",boxVL:"╣",boxVR:"╠",boxVh:"╫",boxVl:"╢",boxVr:"╟",boxbox:"⧉",boxdL:"╕",
boxdR:"╒",boxdl:"┐",boxdr:"┌",boxh:"─",boxhD:"╥",boxhU:"╨",boxhd:"┬",boxhu:"┴",boxminus:"⊟",boxplus:"⊞",boxtimes:"⊠",boxuL:"╛",boxuR:"╘",
boxul:"┘",boxur:"└",boxv:"│",boxvH:"╪",boxvL:"╡",boxvR:"╞",boxvh:"┼",boxvl:"┤",boxvr:"├",bprime:"‵",breve:"˘",brvbar:"¦",bscr:"𝒷",bsemi:"\
⁏",bsim:"∽",bsime:"⋍",bsol:"\\",bsolb:"⧅",bsolhsub:"⟈",bull:"•",bullet:"•",bump:"≎",bumpE:"⪮",bumpe:"≏",bumpeq:"≏",cacute:"ć",cap:"∩",capand:"\
⩄",capbrcup:"⩉",capcap:"⩋",capcup:"⩇",capdot:"⩀",caps:"∩︀",caret:"⁁",caron:"ˇ",ccaps:"⩍",ccaron:"č",ccedil:"ç",ccirc:"ĉ",ccups:"⩌",ccupssm:"\
⩐",cdot:"ċ",cedil:"¸",cemptyv:"⦲",cent:"¢",centerdot:"·",cfr:"𝔠",chcy:"ч",check:"✓",checkmark:"✓",chi:"χ",cir:"○",cirE:"⧃",circ:"ˆ",circeq:"\
≗",circlearrowleft:"↺",circlearrowright:"↻",circledR:"®",circledS:"Ⓢ",circledast:"⊛",circledcirc:"⊚",circleddash:"⊝",cire:"≗",cirfnint:"⨐",cirmid:"\
⫯",cirscir:"⧂",clubs:"♣",clubsuit:"♣",colon:":",colone:"≔",coloneq:"≔",comma:",",commat:"@",comp:"∁",compfn:"∘",complement:"∁",complexes:"ℂ",
cong:"≅",congdot:"⩭",conint:"∮",copf:"𝕔",coprod:"∐",copy:"©",copysr:"℗",crarr:"↵",cross:"✗",cscr:"𝒸",csub:"⫏",csube:"⫑",csup:"⫐",csupe:"\
⫒",ctdot:"⋯",cudarrl:"⤸",cudarrr:"⤵",cuepr:"⋞",cuesc:"⋟",cularr:"↶",cularrp:"⤽",cup:"∪",cupbrcap:"⩈",cupcap:"⩆",cupcup:"⩊",cupdot:"⊍",
cupor:"⩅",cups:"∪︀",curarr:"↷",curarrm:"⤼",curlyeqprec:"⋞",curlyeqsucc:"⋟",curlyvee:"⋎",curlywedge:"⋏",curren:"¤",curvearrowleft:"↶",curvearrowright:"\
↷",cuvee:"⋎",cuwed:"⋏",cwconint:"∲",cwint:"∱",cylcty:"⌭",dArr:"⇓",dHar:"⥥",dagger:"†",daleth:"ℸ",darr:"↓",dash:"‐",dashv:"⊣",dbkarow:"\
⤏",dblac:"˝",dcaron:"ď",dcy:"д",dd:"ⅆ",ddagger:"‡",ddarr:"⇊",ddotseq:"⩷",deg:"°",delta:"δ",demptyv:"⦱",dfisht:"⥿",dfr:"𝔡",dharl:"⇃",dharr:"\
⇂",diam:"⋄",diamond:"⋄",diamondsuit:"♦",diams:"♦",die:"¨",digamma:"ϝ",disin:"⋲",div:"÷",divide:"÷",divideontimes:"⋇",divonx:"⋇",djcy:"ђ",dlcorn:"\
⌞",dlcrop:"⌍",dollar:"$",dopf:"𝕕",dot:"˙",doteq:"≐",doteqdot:"≑",dotminus:"∸",dotplus:"∔",dotsquare:"⊡",doublebarwedge:"⌆",downarrow:"↓",downdownarrows:"\
⇊",downharpoonleft:"⇃",downharpoonright:"⇂",drbkarow:"⤐",drcorn:"⌟",drcrop:"⌌",dscr:"𝒹",dscy:"ѕ",dsol:"⧶",dstrok:"đ",dtdot:"⋱",dtri:"▿",dtrif:"\
▾",duarr:"⇵",duhar:"⥯",dwangle:"⦦",dzcy:"џ",dzigrarr:"⟿",eDDot:"⩷",eDot:"≑",eacute:"é",easter:"⩮",ecaron:"ě",ecir:"≖",ecirc:"ê",ecolon:"≕",
ecy:"э",edot:"ė",ee:"ⅇ",efDot:"≒",efr:"𝔢",eg:"⪚",egrave:"è",egs:"⪖",egsdot:"⪘",el:"⪙",elinters:"⏧",ell:"ℓ",els:"⪕",elsdot:"⪗",emacr:"ē",
empty:"∅",emptyset:"∅",emptyv:"∅",emsp13:" ",emsp14:" ",emsp:" ",eng:"ŋ",ensp:" ",eogon:"ę",eopf:"𝕖",epar:"⋕",eparsl:"⧣",eplus:"⩱",epsi:"\
ε",epsilon:"ε",epsiv:"ϵ",eqcirc:"≖",eqcolon:"≕",eqsim:"≂",eqslantgtr:"⪖",eqslantless:"⪕",equals:"=",equest:"≟",equiv:"≡",equivDD:"⩸",eqvparsl:"\
⧥",erDot:"≓",erarr:"⥱",escr:"ℯ",esdot:"≐",esim:"≂",eta:"η",eth:"ð",euml:"ë",euro:"€",excl:"!",exist:"∃",expectation:"ℰ",exponentiale:"ⅇ",
fallingdotseq:"≒",fcy:"ф",female:"♀",ffilig:"ﬃ",fflig:"ﬀ",ffllig:"ﬄ",ffr:"𝔣",filig:"ﬁ",fjlig:"fj",flat:"♭",fllig:"ﬂ",fltns:"▱",fnof:"ƒ",fopf:"\
𝕗",forall:"∀",fork:"⋔",forkv:"⫙",fpartint:"⨍",frac12:"½",frac13:"⅓",frac14:"¼",frac15:"⅕",frac16:"⅙",frac18:"⅛",frac23:"⅔",frac25:"⅖",frac34:"\
¾",frac35:"⅗",frac38:"⅜",frac45:"⅘",frac56:"⅚",frac58:"⅝",frac78:"⅞",frasl:"⁄",frown:"⌢",fscr:"𝒻",gE:"≧",gEl:"⪌",gacute:"ǵ",gamma:"γ",
gammad:"ϝ",gap:"⪆",gbreve:"ğ",gcirc:"ĝ",gcy:"г",gdot:"ġ",ge:"≥",gel:"⋛",geq:"≥",geqq:"≧",geqslant:"⩾",ges:"⩾",gescc:"⪩",gesdot:"⪀",gesdoto:"\
⪂",gesdotol:"⪄",gesl:"⋛︀",gesles:"⪔",gfr:"𝔤",gg:"≫",ggg:"⋙",gimel:"ℷ",gjcy:"ѓ",gl:"≷",glE:"⪒",gla:"⪥",glj:"⪤",gnE:"≩",gnap:"⪊",gnapprox:"\
⪊",gne:"⪈",gneq:"⪈",gneqq:"≩",gnsim:"⋧",gopf:"𝕘",grave:"`",gscr:"ℊ",gsim:"≳",gsime:"⪎",gsiml:"⪐",gt:">",gtcc:"⪧",gtcir:"⩺",gtdot:"⋗",
gtlPar:"⦕",gtquest:"⩼",gtrapprox:"⪆",gtrarr:"⥸",gtrdot:"⋗",gtreqless:"⋛",gtreqqless:"⪌",gtrless:"≷",gtrsim:"≳",gvertneqq:"≩︀",gvnE:"≩︀",
hArr:"⇔",hairsp:" ",half:"½",hamilt:"ℋ",hardcy:"ъ",harr:"↔",harrcir:"⥈",harrw:"↭",hbar:"ℏ",hcirc:"ĥ",hearts:"♥",heartsuit:"♥",hellip:"…",
hercon:"⊹",hfr:"𝔥",hksearow:"⤥",hkswarow:"⤦",hoarr:"⇿",homtht:"∻",hookleftarrow:"↩",hookrightarrow:"↪",hopf:"𝕙",horbar:"―",hscr:"𝒽",hslash:"\
ℏ",hstrok:"ħ",hybull:"⁃",hyphen:"‐",iacute:"í",ic:"⁣",icirc:"î",icy:"и",iecy:"е",iexcl:"¡",iff:"⇔",ifr:"𝔦",igrave:"ì",ii:"ⅈ",iiiint:"⨌",
iiint:"∭",iinfin:"⧜",iiota:"℩",ijlig:"ĳ",imacr:"ī",image:"ℑ",imagline:"ℐ",imagpart:"ℑ",imath:"ı",imof:"⊷",imped:"Ƶ",in:"∈",incare:"℅",infin:"\
∞",infintie:"⧝",inodot:"ı",int:"∫",intcal:"⊺",integers:"ℤ",intercal:"⊺",intlarhk:"⨗",intprod:"⨼",iocy:"ё",iogon:"į",iopf:"𝕚",iota:"ι",iprod:"\
⨼",iquest:"¿",iscr:"𝒾",isin:"∈",isinE:"⋹",isindot:"⋵",isins:"⋴",isinsv:"⋳",isinv:"∈",it:"⁢",itilde:"ĩ",iukcy:"і",iuml:"ï",jcirc:"ĵ",jcy:"\
й",jfr:"𝔧",jmath:"ȷ",jopf:"𝕛",jscr:"𝒿",jsercy:"ј",jukcy:"є",kappa:"κ",kappav:"ϰ",kcedil:"ķ",kcy:"к",kfr:"𝔨",kgreen:"ĸ",khcy:"х",kjcy:"ќ",
kopf:"𝕜",kscr:"𝓀",lAarr:"⇚",lArr:"⇐",lAtail:"⤛",lBarr:"⤎",lE:"≦",lEg:"⪋",lHar:"⥢",lacute:"ĺ",laemptyv:"⦴",lagran:"ℒ",lambda:"λ",lang:"\
⟨",langd:"⦑",langle:"⟨",lap:"⪅",laquo:"«",larr:"←",larrb:"⇤",larrbfs:"⤟",larrfs:"⤝",larrhk:"↩",larrlp:"↫",larrpl:"⤹",larrsim:"⥳",larrtl:"\
↢",lat:"⪫",latail:"⤙",late:"⪭",lates:"⪭︀",lbarr:"⤌",lbbrk:"❲",lbrace:"{",lbrack:"[",lbrke:"⦋",lbrksld:"⦏",lbrkslu:"⦍",lcaron:"ľ",lcedil:"\
ļ",lceil:"⌈",lcub:"{",lcy:"л",ldca:"⤶",ldquo:"“",ldquor:"„",ldrdhar:"⥧",ldrushar:"⥋",ldsh:"↲",le:"≤",leftarrow:"←",leftarrowtail:"↢",leftharpoondown:"\
↽",leftharpoonup:"↼",leftleftarrows:"⇇",leftrightarrow:"↔",leftrightarrows:"⇆",leftrightharpoons:"⇋",leftrightsquigarrow:"↭",leftthreetimes:"⋋",
leg:"⋚",leq:"≤",leqq:"≦",leqslant:"⩽",les:"⩽",lescc:"⪨",lesdot:"⩿",lesdoto:"⪁",lesdotor:"⪃",lesg:"⋚︀",lesges:"⪓",lessapprox:"⪅",lessdot:"\
⋖",lesseqgtr:"⋚",lesseqqgtr:"⪋",lessgtr:"≶",lesssim:"≲",lfisht:"⥼",lfloor:"⌊",lfr:"𝔩",lg:"≶",lgE:"⪑",lhard:"↽",lharu:"↼",lharul:"⥪",lhblk:"\
▄",ljcy:"љ",ll:"≪",llarr:"⇇",llcorner:"⌞",llhard:"⥫",lltri:"◺",lmidot:"ŀ",lmoust:"⎰",lmoustache:"⎰",lnE:"≨",lnap:"⪉",lnapprox:"⪉",lne:"⪇",
lneq:"⪇",lneqq:"≨",lnsim:"⋦",loang:"⟬",loarr:"⇽",lobrk:"⟦",longleftarrow:"⟵",longleftrightarrow:"⟷",longmapsto:"⟼",longrightarrow:"⟶",looparrowleft:"\
↫",looparrowright:"↬",lopar:"⦅",lopf:"𝕝",loplus:"⨭",lotimes:"⨴",lowast:"∗",lowbar:"_",loz:"◊",lozenge:"◊",lozf:"⧫",lpar:"(",lparlt:"⦓",lrarr:"\
⇆",lrcorner:"⌟",lrhar:"⇋",lrhard:"⥭",lrm:"‎",lrtri:"⊿",lsaquo:"‹",lscr:"𝓁",lsh:"↰",lsim:"≲",lsime:"⪍",lsimg:"⪏",lsqb:"[",lsquo:"‘",lsquor:"\
‚",lstrok:"ł",lt:"<",ltcc:"⪦",ltcir:"⩹",ltdot:"⋖",lthree:"⋋",ltimes:"⋉",ltlarr:"⥶",ltquest:"⩻",ltrPar:"⦖",ltri:"◃",ltrie:"⊴",ltrif:"◂",
lurdshar:"⥊",luruhar:"⥦",lvertneqq:"≨︀",lvnE:"≨︀",mDDot:"∺",macr:"¯",male:"♂",malt:"✠",maltese:"✠",map:"↦",mapsto:"↦",mapstodown:"↧",
mapstoleft:"↤",mapstoup:"↥",marker:"▮",mcomma:"⨩",mcy:"м",mdash:"—",measuredangle:"∡",mfr:"𝔪",mho:"℧",micro:"µ",mid:"∣",midast:"*",midcir:"\
⫰",middot:"·",minus:"−",minusb:"⊟",minusd:"∸",minusdu:"⨪",mlcp:"⫛",mldr:"…",mnplus:"∓",models:"⊧",mopf:"𝕞",mp:"∓",mscr:"𝓂",mstpos:"∾",
mu:"μ",multimap:"⊸",mumap:"⊸",nGg:"⋙̸",nGt:"≫⃒",nGtv:"≫̸",nLeftarrow:"⇍",nLeftrightarrow:"⇎",nLl:"⋘̸",nLt:"≪⃒",nLtv:"≪̸",nRightarrow:"\
⇏",nVDash:"⊯",nVdash:"⊮",nabla:"∇",nacute:"ń",nang:"∠⃒",nap:"≉",napE:"⩰̸",napid:"≋̸",napos:"ŉ",napprox:"≉",natur:"♮",natural:"♮",naturals:"\
ℕ",nbsp:" ",nbump:"≎̸",nbumpe:"≏̸",ncap:"⩃",ncaron:"ň",ncedil:"ņ",ncong:"≇",ncongdot:"⩭̸",ncup:"⩂",ncy:"н",ndash:"–",ne:"≠",neArr:"⇗",
nearhk:"⤤",nearr:"↗",nearrow:"↗",nedot:"≐̸",nequiv:"≢",nesear:"⤨",nesim:"≂̸",nexist:"∄",nexists:"∄",nfr:"𝔫",ngE:"≧̸",nge:"≱",ngeq:"≱",
ngeqq:"≧̸",ngeqslant:"⩾̸",nges:"⩾̸",ngsim:"≵",ngt:"≯",ngtr:"≯",nhArr:"⇎",nharr:"↮",nhpar:"⫲",ni:"∋",nis:"⋼",nisd:"⋺",niv:"∋",njcy:"\
њ",nlArr:"⇍",nlE:"≦̸",nlarr:"↚",nldr:"‥",nle:"≰",nleftarrow:"↚",nleftrightarrow:"↮",nleq:"≰",nleqq:"≦̸",nleqslant:"⩽̸",nles:"⩽̸",nless:"\
≮",nlsim:"≴",nlt:"≮",nltri:"⋪",nltrie:"⋬",nmid:"∤",nopf:"𝕟",not:"¬",notin:"∉",notinE:"⋹̸",notindot:"⋵̸",notinva:"∉",notinvb:"⋷",notinvc:"\
⋶",notni:"∌",notniva:"∌",notnivb:"⋾",notnivc:"⋽",npar:"∦",nparallel:"∦",nparsl:"⫽⃥",npart:"∂̸",npolint:"⨔",npr:"⊀",nprcue:"⋠",npre:"⪯\
̸",nprec:"⊀",npreceq:"⪯̸",nrArr:"⇏",nrarr:"↛",nrarrc:"⤳̸",nrarrw:"↝̸",nrightarrow:"↛",nrtri:"⋫",nrtrie:"⋭",nsc:"⊁",nsccue:"⋡",nsce:"⪰̸",
nscr:"𝓃",nshortmid:"∤",nshortparallel:"∦",nsim:"≁",nsime:"≄",nsimeq:"≄",nsmid:"∤",nspar:"∦",nsqsube:"⋢",nsqsupe:"⋣",nsub:"⊄",nsubE:"⫅̸",
nsube:"⊈",nsubset:"⊂⃒",nsubseteq:"⊈",nsubseteqq:"⫅̸",nsucc:"⊁",nsucceq:"⪰̸",nsup:"⊅",nsupE:"⫆̸",nsupe:"⊉",nsupset:"⊃⃒",nsupseteq:"⊉",
nsupseteqq:"⫆̸",ntgl:"≹",ntilde:"ñ",ntlg:"≸",ntriangleleft:"⋪",ntrianglelefteq:"⋬",ntriangleright:"⋫",ntrianglerighteq:"⋭",nu:"ν",num:"#",numero:"\
№",numsp:" ",nvDash:"⊭",nvHarr:"⤄",nvap:"≍⃒",nvdash:"⊬",nvge:"≥⃒",nvgt:">⃒",nvinfin:"⧞",nvlArr:"⤂",nvle:"≤⃒",nvlt:"<⃒",nvltrie:"⊴⃒",
nvrArr:"⤃",nvrtrie:"⊵⃒",nvsim:"∼⃒",nwArr:"⇖",nwarhk:"⤣",nwarr:"↖",nwarrow:"↖",nwnear:"⤧",oS:"Ⓢ",oacute:"ó",oast:"⊛",ocir:"⊚",ocirc:"ô",
ocy:"о",odash:"⊝",odblac:"ő",odiv:"⨸",odot:"⊙",odsold:"⦼",oelig:"œ",ofcir:"⦿",ofr:"𝔬",ogon:"˛",ograve:"ò",ogt:"⧁",ohbar:"⦵",ohm:"Ω",oint:"\
∮",olarr:"↺",olcir:"⦾",olcross:"⦻",oline:"‾",olt:"⧀",omacr:"ō",omega:"ω",omicron:"ο",omid:"⦶",ominus:"⊖",oopf:"𝕠",opar:"⦷",operp:"⦹",oplus:"\
⊕",or:"∨",orarr:"↻",ord:"⩝",order:"ℴ",orderof:"ℴ",ordf:"ª",ordm:"º",origof:"⊶",oror:"⩖",orslope:"⩗",orv:"⩛",oscr:"ℴ",oslash:"ø",osol:"⊘",
otilde:"õ",otimes:"⊗",otimesas:"⨶",ouml:"ö",ovbar:"⌽",par:"∥",para:"¶",parallel:"∥",parsim:"⫳",parsl:"⫽",part:"∂",pcy:"п",percnt:"%",period:"\
.",permil:"‰",perp:"⊥",pertenk:"‱",pfr:"𝔭",phi:"φ",phiv:"ϕ",phmmat:"ℳ",phone:"☎",pi:"π",pitchfork:"⋔",piv:"ϖ",planck:"ℏ",planckh:"ℎ",plankv:"\
ℏ",plus:"+",plusacir:"⨣",plusb:"⊞",pluscir:"⨢",plusdo:"∔",plusdu:"⨥",pluse:"⩲",plusmn:"±",plussim:"⨦",plustwo:"⨧",pm:"±",pointint:"⨕",popf:"\
𝕡",pound:"£",pr:"≺",prE:"⪳",prap:"⪷",prcue:"≼",pre:"⪯",prec:"≺",precapprox:"⪷",preccurlyeq:"≼",preceq:"⪯",precnapprox:"⪹",precneqq:"⪵",
precnsim:"⋨",precsim:"≾",prime:"′",primes:"ℙ",prnE:"⪵",prnap:"⪹",prnsim:"⋨",prod:"∏",profalar:"⌮",profline:"⌒",profsurf:"⌓",prop:"∝",propto:"\
∝",prsim:"≾",prurel:"⊰",pscr:"𝓅",psi:"ψ",puncsp:" ",qfr:"𝔮",qint:"⨌",qopf:"𝕢",qprime:"⁗",qscr:"𝓆",quaternions:"ℍ",quatint:"⨖",quest:"\
?",questeq:"≟",quot:'"',rAarr:"⇛",rArr:"⇒",rAtail:"⤜",rBarr:"⤏",rHar:"⥤",race:"∽̱",racute:"ŕ",radic:"√",raemptyv:"⦳",rang:"⟩",rangd:"⦒",
range:"⦥",rangle:"⟩",raquo:"»",rarr:"→",rarrap:"⥵",rarrb:"⇥",rarrbfs:"⤠",rarrc:"⤳",rarrfs:"⤞",rarrhk:"↪",rarrlp:"↬",rarrpl:"⥅",rarrsim:"⥴",
rarrtl:"↣",rarrw:"↝",ratail:"⤚",ratio:"∶",rationals:"ℚ",rbarr:"⤍",rbbrk:"❳",rbrace:"}",rbrack:"]",rbrke:"⦌",rbrksld:"⦎",rbrkslu:"⦐",rcaron:"\
ř",rcedil:"ŗ",rceil:"⌉",rcub:"}",rcy:"р",rdca:"⤷",rdldhar:"⥩",rdquo:"”",rdquor:"”",rdsh:"↳",real:"ℜ",realine:"ℛ",realpart:"ℜ",reals:"ℝ",rect:"\
▭",reg:"®",rfisht:"⥽",rfloor:"⌋",rfr:"𝔯",rhard:"⇁",rharu:"⇀",rharul:"⥬",rho:"ρ",rhov:"ϱ",rightarrow:"→",rightarrowtail:"↣",rightharpoondown:"\
⇁",rightharpoonup:"⇀",rightleftarrows:"⇄",rightleftharpoons:"⇌",rightrightarrows:"⇉",rightsquigarrow:"↝",rightthreetimes:"⋌",ring:"˚",risingdotseq:"\
≓",rlarr:"⇄",rlhar:"⇌",rlm:"‏",rmoust:"⎱",rmoustache:"⎱",rnmid:"⫮",roang:"⟭",roarr:"⇾",robrk:"⟧",ropar:"⦆",ropf:"𝕣",roplus:"⨮",rotimes:"\
⨵",rpar:")",rpargt:"⦔",rppolint:"⨒",rrarr:"⇉",rsaquo:"›",rscr:"𝓇",rsh:"↱",rsqb:"]",rsquo:"’",rsquor:"’",rthree:"⋌",rtimes:"⋊",rtri:"▹",
rtrie:"⊵",rtrif:"▸",rtriltri:"⧎",ruluhar:"⥨",rx:"℞",sacute:"ś",sbquo:"‚",sc:"≻",scE:"⪴",scap:"⪸",scaron:"š",sccue:"≽",sce:"⪰",scedil:"ş",
scirc:"ŝ",scnE:"⪶",scnap:"⪺",scnsim:"⋩",scpolint:"⨓",scsim:"≿",scy:"с",sdot:"⋅",sdotb:"⊡",sdote:"⩦",seArr:"⇘",searhk:"⤥",searr:"↘",searrow:"\
↘",sect:"§",semi:";",seswar:"⤩",setminus:"∖",setmn:"∖",sext:"✶",sfr:"𝔰",sfrown:"⌢",sharp:"♯",shchcy:"щ",shcy:"ш",shortmid:"∣",shortparallel:"\
∥",shy:"­",sigma:"σ",sigmaf:"ς",sigmav:"ς",sim:"∼",simdot:"⩪",sime:"≃",simeq:"≃",simg:"⪞",simgE:"⪠",siml:"⪝",simlE:"⪟",simne:"≆",simplus:"\
⨤",simrarr:"⥲",slarr:"←",smallsetminus:"∖",smashp:"⨳",smeparsl:"⧤",smid:"∣",smile:"⌣",smt:"⪪",smte:"⪬",smtes:"⪬︀",softcy:"ь",sol:"/",solb:"\
⧄",solbar:"⌿",sopf:"𝕤",spades:"♠",spadesuit:"♠",spar:"∥",sqcap:"⊓",sqcaps:"⊓︀",sqcup:"⊔",sqcups:"⊔︀",sqsub:"⊏",sqsube:"⊑",sqsubset:"\
⊏",sqsubseteq:"⊑",sqsup:"⊐",sqsupe:"⊒",sqsupset:"⊐",sqsupseteq:"⊒",squ:"□",square:"□",squarf:"▪",squf:"▪",srarr:"→",sscr:"𝓈",ssetmn:"∖",
ssmile:"⌣",sstarf:"⋆",star:"☆",starf:"★",straightepsilon:"ϵ",straightphi:"ϕ",strns:"¯",sub:"⊂",subE:"⫅",subdot:"⪽",sube:"⊆",subedot:"⫃",submult:"\
⫁",subnE:"⫋",subne:"⊊",subplus:"⪿",subrarr:"⥹",subset:"⊂",subseteq:"⊆",subseteqq:"⫅",subsetneq:"⊊",subsetneqq:"⫋",subsim:"⫇",subsub:"⫕",
subsup:"⫓",succ:"≻",succapprox:"⪸",succcurlyeq:"≽",succeq:"⪰",succnapprox:"⪺",succneqq:"⪶",succnsim:"⋩",succsim:"≿",sum:"∑",sung:"♪",sup1:"\
¹",sup2:"²",sup3:"³",sup:"⊃",supE:"⫆",supdot:"⪾",supdsub:"⫘",supe:"⊇",supedot:"⫄",suphsol:"⟉",suphsub:"⫗",suplarr:"⥻",supmult:"⫂",supnE:"\
⫌",supne:"⊋",supplus:"⫀",supset:"⊃",supseteq:"⊇",supseteqq:"⫆",supsetneq:"⊋",supsetneqq:"⫌",supsim:"⫈",supsub:"⫔",supsup:"⫖",swArr:"⇙",swarhk:"\
⤦",swarr:"↙",swarrow:"↙",swnwar:"⤪",szlig:"ß",target:"⌖",tau:"τ",tbrk:"⎴",tcaron:"ť",tcedil:"ţ",tcy:"т",tdot:"⃛",telrec:"⌕",tfr:"𝔱",there4:"\
∴",therefore:"∴",theta:"θ",thetasym:"ϑ",thetav:"ϑ",thickapprox:"≈",thicksim:"∼",thinsp:" ",thkap:"≈",thksim:"∼",thorn:"þ",tilde:"˜",times:"×",
timesb:"⊠",timesbar:"⨱",timesd:"⨰",tint:"∭",toea:"⤨",top:"⊤",topbot:"⌶",topcir:"⫱",topf:"𝕥",topfork:"⫚",tosa:"⤩",tprime:"‴",trade:"™",
triangle:"▵",triangledown:"▿",triangleleft:"◃",trianglelefteq:"⊴",triangleq:"≜",triangleright:"▹",trianglerighteq:"⊵",tridot:"◬",trie:"≜",triminus:"\
⨺",triplus:"⨹",trisb:"⧍",tritime:"⨻",trpezium:"⏢",tscr:"𝓉",tscy:"ц",tshcy:"ћ",tstrok:"ŧ",twixt:"≬",twoheadleftarrow:"↞",twoheadrightarrow:"↠",
uArr:"⇑",uHar:"⥣",uacute:"ú",uarr:"↑",ubrcy:"ў",ubreve:"ŭ",ucirc:"û",ucy:"у",udarr:"⇅",udblac:"ű",udhar:"⥮",ufisht:"⥾",ufr:"𝔲",ugrave:"ù",
uharl:"↿",uharr:"↾",uhblk:"▀",ulcorn:"⌜",ulcorner:"⌜",ulcrop:"⌏",ultri:"◸",umacr:"ū",uml:"¨",uogon:"ų",uopf:"𝕦",uparrow:"↑",updownarrow:"↕",
upharpoonleft:"↿",upharpoonright:"↾",uplus:"⊎",upsi:"υ",upsih:"ϒ",upsilon:"υ",upuparrows:"⇈",urcorn:"⌝",urcorner:"⌝",urcrop:"⌎",uring:"ů",urtri:"\
◹",uscr:"𝓊",utdot:"⋰",utilde:"ũ",utri:"▵",utrif:"▴",uuarr:"⇈",uuml:"ü",uwangle:"⦧",vArr:"⇕",vBar:"⫨",vBarv:"⫩",vDash:"⊨",vangrt:"⦜",varepsilon:"\
ϵ",varkappa:"ϰ",varnothing:"∅",varphi:"ϕ",varpi:"ϖ",varpropto:"∝",varr:"↕",varrho:"ϱ",varsigma:"ς",varsubsetneq:"⊊︀",varsubsetneqq:"⫋︀",varsupsetneq:"\
⊋︀",varsupsetneqq:"⫌︀",vartheta:"ϑ",vartriangleleft:"⊲",vartriangleright:"⊳",vcy:"в",vdash:"⊢",vee:"∨",veebar:"⊻",veeeq:"≚",vellip:"⋮",verbar:"\
|",vert:"|",vfr:"𝔳",vltri:"⊲",vnsub:"⊂⃒",vnsup:"⊃⃒",vopf:"𝕧",vprop:"∝",vrtri:"⊳",vscr:"𝓋",vsubnE:"⫋︀",vsubne:"⊊︀",vsupnE:"⫌︀",
vsupne:"⊋︀",vzigzag:"⦚",wcirc:"ŵ",wedbar:"⩟",wedge:"∧",wedgeq:"≙",weierp:"℘",wfr:"𝔴",wopf:"𝕨",wp:"℘",wr:"≀",wreath:"≀",wscr:"𝓌",xcap:"\
⋂",xcirc:"◯",xcup:"⋃",xdtri:"▽",xfr:"𝔵",xhArr:"⟺",xharr:"⟷",xi:"ξ",xlArr:"⟸",xlarr:"⟵",xmap:"⟼",xnis:"⋻",xodot:"⨀",xopf:"𝕩",xoplus:"\
⨁",xotime:"⨂",xrArr:"⟹",xrarr:"⟶",xscr:"𝓍",xsqcup:"⨆",xuplus:"⨄",xutri:"△",xvee:"⋁",xwedge:"⋀",yacute:"ý",yacy:"я",ycirc:"ŷ",ycy:"ы",yen:"\
¥",yfr:"𝔶",yicy:"ї",yopf:"𝕪",yscr:"𝓎",yucy:"ю",yuml:"ÿ",zacute:"ź",zcaron:"ž",zcy:"з",zdot:"ż",zeetrf:"ℨ",zeta:"ζ",zfr:"𝔷",zhcy:"ж",zigrarr:"\
⇝",zopf:"𝕫",zscr:"𝓏",zwj:"‍",zwnj:"‌"};var tp={}.hasOwnProperty;function en(e){return tp.call(Vr,e)?Vr[e]:!1}function ue(e,n,r,t){let i=e.length,u=0,o;if(n<0?n=-n>i?0:i+n:n=n>i?i:n,r=r>0?r:0,t.length<1e4)o=Array.from(t),o.unshift(n,r),e.splice(...o);else for(r&&e.splice(
n,r);u<t.length;)o=t.slice(u,u+1e4),o.unshift(n,0),e.splice(...o),u+=1e4,n+=1e4}function ee(e,n){return e.length>0?(ue(e,e.length,0,n),e):n}var go={}.hasOwnProperty;function xo(e){let n={},r=-1;for(;++r<e.length;)ip(n,e[r]);return n}function ip(e,n){let r;for(r in n){let i=(go.call(e,r)?e[r]:void 0)||
(e[r]={}),u=n[r],o;if(u)for(o in u){go.call(i,o)||(i[o]=[]);let a=u[o];up(i[o],Array.isArray(a)?a:a?[a]:[])}}}function up(e,n){let r=-1,t=[];for(;++r<n.length;)
(n[r].add==="after"?e:t).push(n[r]);ue(e,0,0,t)}function er(e,n){let r=Number.parseInt(e,n);return r<9||r===11||r>13&&r<32||r>126&&r<160||r>55295&&r<57344||r>64975&&r<65008||(r&65535)===65535||(r&65535)===65534||
r>1114111?"�":String.fromCodePoint(r)}function ye(e){return e.replace(/[\t\n\r ]+/g," ").replace(/^ | $/g,"").toLowerCase().toUpperCase()}var se=Ce(/[A-Za-z]/),ne=Ce(/[\dA-Za-z]/),Do=Ce(/[#-'*+\--9=?A-Z^-~]/);function An(e){return e!==null&&(e<32||e===127)}var kn=Ce(/\d/),Fo=Ce(/[\dA-Fa-f]/),bo=Ce(
/[!-/:-@[-`{-~]/);function y(e){return e!==null&&e<-2}function $(e){return e!==null&&(e<0||e===32)}function S(e){return e===-2||e===-1||e===32}var yo=Ce(new RegExp(
"\\p{P}|\\p{S}","u")),Eo=Ce(/\s/);function Ce(e){return n;function n(r){return r!==null&&r>-1&&e.test(String.fromCharCode(r))}}function L(e,n,r,t){let i=t?t-1:1/0,u=0;return o;function o(l){return S(l)?(e.enter(r),a(l)):n(l)}function a(l){return S(l)&&u++<i?(e.consume(l),a):(e.exit(r),n(
l))}}function $r(e,n,r,t,i,u){let o=0;return a;function a(s){return u>0&&S(s)?(e.enter(t),l(s)):c(s)}function l(s){return S(s)&&o<u?(e.consume(s),o++,l):(e.exit(
t),c(s))}function c(s){return o>=i?n(s):r(s)}}var wo={tokenize:op};function op(e){let n=e.attempt(this.parser.constructs.contentInitial,t,i),r;return n;function t(a){if(a===null){e.consume(a);return}return e.
enter("lineEnding"),e.consume(a),e.exit("lineEnding"),L(e,n,"linePrefix")}function i(a){return e.enter("paragraph"),u(a)}function u(a){let l=e.enter("chunkText",
{contentType:"text",previous:r});return r&&(r.next=l),r=l,o(a)}function o(a){if(a===null){e.exit("chunkText"),e.exit("paragraph"),e.consume(a);return}return y(a)?
(e.consume(a),e.exit("chunkText"),u):(e.consume(a),o)}}var Ee=class{constructor(){this.index=new Map,this.map=[]}add(n,r,t){Ao(this,n,r,t,!1)}addBefore(n,r,t){Ao(this,n,r,t,!0)}consume(n){if(this.map.sort(function(u,o){
return u[0]-o[0]}),this.map.length===0)return;let r=this.map.length,t=[];for(;r>0;)r-=1,t.push(n.slice(this.map[r][0]+this.map[r][1]),this.map[r][2]),n.length=this.
map[r][0];t.push(n.slice()),n.length=0;let i=t.pop();for(;i;){for(let u of i)n.push(u);i=t.pop()}this.map.length=0,this.index.clear()}};function Ao(e,n,r,t,i){if(r===
0&&t.length===0)return;let u=e.index.get(n);if(u){u[1]+=r,i?(t.push(...u[2]),u[2]=t):u[2].push(...t);return}let o=[n,r,t];e.map.push(o),e.index.set(n,o)}var Co={tokenize:ap},ko={tokenize:sp};function ap(e){let n=this,r=[],t=0,i,u,o;return a;function a(A){if(t<r.length){let _=r[t];return n.containerState=_[1],e.attempt(
_[0].continuation,l,c)(A)}return c(A)}function l(A){if(t++,n.containerState._closeFlow){n.containerState._closeFlow=void 0,i&&H();let _=n.events.length,j=_,D;for(;j--;)
if(n.events[j][0]==="exit"&&n.events[j][1].type==="chunkFlow"){D=n.events[j][1].end;break}b(t);let O=_;for(;O<n.events.length;)n.events[O][1].end={...D},O++;let z=new Ee;
return z.add(j+1,0,n.events.slice(_)),z.add(_,O-_,[]),z.consume(n.events),c(A)}return a(A)}function c(A){if(t===r.length){if(!i)return h(A);if(i.currentConstruct&&
i.currentConstruct.concrete)return x(A);n.interrupt=!!(i.currentConstruct&&!i._gfmTableDynamicInterruptHack)}return n.containerState={},e.check(ko,s,f)(A)}function s(A){
return i&&H(),b(t),h(A)}function f(A){return n.parser.lazy[n.now().line]=t!==r.length,o=n.now().offset,x(A)}function h(A){return n.containerState={},e.attempt(ko,
p,x)(A)}function p(A){return t++,r.push([n.currentConstruct,n.containerState]),h(A)}function x(A){if(A===null){i&&H(),b(0),e.consume(A);return}return i=i||n.parser.
flow(n.now()),e.enter("chunkFlow",{_tokenizer:i,contentType:"flow",previous:u}),w(A)}function w(A){if(A===null){E(e.exit("chunkFlow"),!0),b(0),e.consume(A);return}
return y(A)?(e.consume(A),E(e.exit("chunkFlow")),t=0,n.interrupt=void 0,a):(e.consume(A),w)}function E(A,_){let j=n.sliceStream(A);if(_&&j.push(null),A.previous=
u,u&&(u.next=A),u=A,i.defineSkip(A.start),i.write(j),n.parser.lazy[A.start.line]){let D=i.events.length;for(;D--;)if(i.events[D][1].start.offset<o&&(!i.events[D][1].
end||i.events[D][1].end.offset>o))return;let O=n.events.length,z=O,Y,R;for(;z--;)if(n.events[z][0]==="exit"&&n.events[z][1].type==="chunkFlow"){if(Y){R=n.events[z][1].
end;break}Y=!0}for(b(t),D=O;D<n.events.length;)n.events[D][1].end={...R},D++;let P=new Ee;P.add(z+1,0,n.events.slice(O)),P.add(O,D-O,[]),P.consume(n.events)}}function b(A){
let _=r.length;for(;_-- >A;){let j=r[_];n.containerState=j[1],j[0].exit.call(n,e)}r.length=A}function H(){i.write([null]),u=void 0,i=void 0,n.containerState._closeFlow=
void 0}}function sp(e,n,r){return L(e,e.attempt(this.parser.constructs.document,n,r),"linePrefix",this.parser.constructs.disable.null.includes("codeIndented")?void 0:
4)}function Yr(e){if(e===null||$(e)||Eo(e))return 1;if(yo(e))return 2}function nn(e,n,r){let t=[],i=-1;for(;++i<e.length;){let u=e[i].resolveAll;u&&!t.includes(u)&&(n=u(n,r),t.push(u))}return n}var Cn={name:"attention",resolveAll:lp,tokenize:cp};function lp(e,n){let r=-1,t;for(;++r<e.length;)if(e[r][0]==="enter"&&e[r][1].type==="attentionSequence"&&e[r][1].
_close){let i=r;for(;i--;)if(e[i][0]==="exit"&&e[i][1].type==="attentionSequence"&&e[i][1]._open&&n.sliceSerialize(e[i][1]).charCodeAt(0)===n.sliceSerialize(e[r][1]).
charCodeAt(0)){if((e[i][1]._close||e[r][1]._open)&&(e[r][1].end.offset-e[r][1].start.offset)%3&&!((e[i][1].end.offset-e[i][1].start.offset+e[r][1].end.offset-e[r][1].
start.offset)%3))continue;let u=e[i][1].end.offset-e[i][1].start.offset>1&&e[r][1].end.offset-e[r][1].start.offset>1?2:1,o={...e[i][1].end},a={...e[r][1].start};
So(o,-u),So(a,u);let l={type:u>1?"strongSequence":"emphasisSequence",start:o,end:{...e[i][1].end}},c={type:u>1?"strongSequence":"emphasisSequence",start:{...e[r][1].
start},end:a},s={type:u>1?"strongText":"emphasisText",start:{...e[i][1].end},end:{...e[r][1].start}},f={type:u>1?"strong":"emphasis",start:{...l.start},end:{...c.
end}};e[i][1].end={...l.start},e[r][1].start={...c.end},t=[],e[i][1].end.offset-e[i][1].start.offset&&(t=ee(t,[["enter",e[i][1],n],["exit",e[i][1],n]])),t=ee(t,
[["enter",f,n],["enter",l,n],["exit",l,n],["enter",s,n]]),t=ee(t,nn(n.parser.constructs.insideSpan.null,e.slice(i+1,r),n)),t=ee(t,[["exit",s,n],["enter",c,n],["\
exit",c,n],["exit",f,n]]);let h=0;e[r][1].end.offset-e[r][1].start.offset&&(h=2,t=ee(t,[["enter",e[r][1],n],["exit",e[r][1],n]])),ue(e,i-1,r-i+3,t),r=i+t.length-
h-2;break}}for(r=-1;++r<e.length;)e[r][1].type==="attentionSequence"&&(e[r][1].type="data");return e}function cp(e,n){let r=this.parser.constructs.attentionMarkers.
null,t=this.previous,i=Yr(t),u;return o;function o(l){return u=l,e.enter("attentionSequence"),a(l)}function a(l){if(l===u)return e.consume(l),a;let c=e.exit("at\
tentionSequence"),s=Yr(l),f=!s||s===2&&i||r.includes(l)&&l!==42&&l!==95,h=!i||i===2&&s||r.includes(t)&&t!==42&&t!==95;return c._open=!!(u===42?f:f&&(i||!h)),c._close=
!!(u===42?h:h&&(s||!f)),n(l)}}function So(e,n){e.column+=n,e.offset+=n,e._bufferIndex+=n}var Gr={name:"autolink",tokenize:pp};function pp(e,n,r){let t=0;return i;function i(p){return e.enter("autolink"),e.enter("autolinkMarker"),e.consume(p),e.exit(
"autolinkMarker"),e.enter("autolinkProtocol"),u}function u(p){return se(p)?(e.consume(p),o):p===64?r(p):c(p)}function o(p){return p===43||p===45||p===46||ne(p)?
(t=1,a(p)):c(p)}function a(p){return p===58?(e.consume(p),t=0,l):(p===43||p===45||p===46||ne(p))&&t++<32?(e.consume(p),a):(t=0,c(p))}function l(p){return p===62?
(e.exit("autolinkProtocol"),e.enter("autolinkMarker"),e.consume(p),e.exit("autolinkMarker"),e.exit("autolink"),n):p===null||p===32||p===60||An(p)?r(p):(e.consume(
p),l)}function c(p){return p===64?(e.consume(p),s):Do(p)?(e.consume(p),c):r(p)}function s(p){return ne(p)?f(p):r(p)}function f(p){return p===46?(e.consume(p),t=
0,s):p===62?(e.exit("autolinkProtocol").type="autolinkEmail",e.enter("autolinkMarker"),e.consume(p),e.exit("autolinkMarker"),e.exit("autolink"),n):h(p)}function h(p){
if((p===45||ne(p))&&t++<63){let x=p===45?h:f;return e.consume(p),x}return r(p)}}var Se={partial:!0,tokenize:fp};function fp(e,n,r){return t;function t(u){return S(u)?L(e,i,"linePrefix")(u):i(u)}function i(u){return u===null||y(u)?n(u):r(u)}}var nr={continuation:{tokenize:mp},exit:dp,name:"blockQuote",tokenize:hp};function hp(e,n,r){let t=this;return i;function i(o){if(o===62){let a=t.containerState;
return a.open||(e.enter("blockQuote",{_container:!0}),a.open=!0),e.enter("blockQuotePrefix"),e.enter("blockQuoteMarker"),e.consume(o),e.exit("blockQuoteMarker"),
u}return r(o)}function u(o){return S(o)?(e.enter("blockQuotePrefixWhitespace"),e.consume(o),e.exit("blockQuotePrefixWhitespace"),e.exit("blockQuotePrefix"),n):(e.
exit("blockQuotePrefix"),n(o))}}function mp(e,n,r){let t=this;return i;function i(o){return S(o)?L(e,u,"linePrefix",t.parser.constructs.disable.null.includes("c\
odeIndented")?void 0:4)(o):u(o)}function u(o){return e.attempt(nr,n,r)(o)}}function dp(e){e.exit("blockQuote")}var rr={name:"characterEscape",tokenize:gp};function gp(e,n,r){return t;function t(u){return e.enter("characterEscape"),e.enter("escapeMarker"),e.consume(u),e.exit(
"escapeMarker"),i}function i(u){return bo(u)?(e.enter("characterEscapeValue"),e.consume(u),e.exit("characterEscapeValue"),e.exit("characterEscape"),n):r(u)}}var tr={name:"characterReference",tokenize:xp};function xp(e,n,r){let t=this,i=0,u,o;return a;function a(f){return e.enter("characterReference"),e.enter("charac\
terReferenceMarker"),e.consume(f),e.exit("characterReferenceMarker"),l}function l(f){return f===35?(e.enter("characterReferenceMarkerNumeric"),e.consume(f),e.exit(
"characterReferenceMarkerNumeric"),c):(e.enter("characterReferenceValue"),u=31,o=ne,s(f))}function c(f){return f===88||f===120?(e.enter("characterReferenceMarke\
rHexadecimal"),e.consume(f),e.exit("characterReferenceMarkerHexadecimal"),e.enter("characterReferenceValue"),u=6,o=Fo,s):(e.enter("characterReferenceValue"),u=7,
o=kn,s(f))}function s(f){if(f===59&&i){let h=e.exit("characterReferenceValue");return o===ne&&!en(t.sliceSerialize(h))?r(f):(e.enter("characterReferenceMarker"),
e.consume(f),e.exit("characterReferenceMarker"),e.exit("characterReference"),n)}return o(f)&&i++<u?(e.consume(f),s):r(f)}}var Sn={partial:!0,tokenize:Dp};function Dp(e,n,r){let t=this;return i;function i(o){return o===null?r(o):(e.enter("lineEnding"),e.consume(o),e.exit("lineEnding"),
u)}function u(o){return t.parser.lazy[t.now().line]?r(o):n(o)}}var ir={concrete:!0,name:"codeFenced",tokenize:Fp};function Fp(e,n,r){let t=this,i={partial:!0,tokenize:j},u=0,o=0,a;return l;function l(D){return c(D)}function c(D){
let O=t.events[t.events.length-1];return u=O&&O[1].type==="linePrefix"?O[2].sliceSerialize(O[1],!0).length:0,a=D,e.enter("codeFenced"),e.enter("codeFencedFence"),
e.enter("codeFencedFenceSequence"),s(D)}function s(D){return D===a?(o++,e.consume(D),s):o<3?r(D):(e.exit("codeFencedFenceSequence"),S(D)?L(e,f,"whitespace")(D):
f(D))}function f(D){return D===null||y(D)?(e.exit("codeFencedFence"),t.interrupt?n(D):e.check(Sn,w,_)(D)):(e.enter("codeFencedFenceInfo"),e.enter("chunkString",
{contentType:"string"}),h(D))}function h(D){return D===null||y(D)?(e.exit("chunkString"),e.exit("codeFencedFenceInfo"),f(D)):S(D)?(e.exit("chunkString"),e.exit(
"codeFencedFenceInfo"),L(e,p,"whitespace")(D)):D===96&&D===a?r(D):(e.consume(D),h)}function p(D){return D===null||y(D)?f(D):(e.enter("codeFencedFenceMeta"),e.enter(
"chunkString",{contentType:"string"}),x(D))}function x(D){return D===null||y(D)?(e.exit("chunkString"),e.exit("codeFencedFenceMeta"),f(D)):D===96&&D===a?r(D):(e.
consume(D),x)}function w(D){return e.attempt(i,_,E)(D)}function E(D){return e.enter("lineEnding"),e.consume(D),e.exit("lineEnding"),b}function b(D){return u>0&&
S(D)?L(e,H,"linePrefix",u+1)(D):H(D)}function H(D){return D===null||y(D)?e.check(Sn,w,_)(D):(e.enter("codeFlowValue"),A(D))}function A(D){return D===null||y(D)?
(e.exit("codeFlowValue"),H(D)):(e.consume(D),A)}function _(D){return e.exit("codeFenced"),n(D)}function j(D,O,z){let Y=0;return R;function R(I){return D.enter("\
lineEnding"),D.consume(I),D.exit("lineEnding"),P}function P(I){return D.enter("codeFencedFence"),S(I)?L(D,N,"linePrefix",t.parser.constructs.disable.null.includes(
"codeIndented")?void 0:4)(I):N(I)}function N(I){return I===a?(D.enter("codeFencedFenceSequence"),k(I)):z(I)}function k(I){return I===a?(Y++,D.consume(I),k):Y>=o?
(D.exit("codeFencedFenceSequence"),S(I)?L(D,q,"whitespace")(I):q(I)):z(I)}function q(I){return I===null||y(I)?(D.exit("codeFencedFence"),O(I)):z(I)}}}var Bn={name:"codeIndented",tokenize:yp},bp={partial:!0,tokenize:Ep};function yp(e,n,r){return t;function t(a){return e.enter("codeIndented"),$r(e,i,r,"linePref\
ix",4,4)(a)}function i(a){return a===null?o(a):y(a)?e.attempt(bp,i,o)(a):(e.enter("codeFlowValue"),u(a))}function u(a){return a===null||y(a)?(e.exit("codeFlowVa\
lue"),i(a)):(e.consume(a),u)}function o(a){return e.exit("codeIndented"),n(a)}}function Ep(e,n,r){let t=this;return i;function i(o){return t.parser.lazy[t.now().
line]?r(o):y(o)?(e.enter("lineEnding"),e.consume(o),e.exit("lineEnding"),i):$r(e,n,u,"linePrefix",4,4)(o)}function u(o){return y(o)?i(o):r(o)}}var Wr={name:"codeText",previous:Ap,resolve:wp,tokenize:kp};function wp(e){let n=e.length-4,r=3,t,i;if((e[r][1].type==="lineEnding"||e[r][1].type==="space")&&(e[n][1].
type==="lineEnding"||e[n][1].type==="space")){for(t=r;++t<n;)if(e[t][1].type==="codeTextData"){e[r][1].type="codeTextPadding",e[n][1].type="codeTextPadding",r+=
2,n-=2;break}}for(t=r-1,n++;++t<=n;)i===void 0?t!==n&&e[t][1].type!=="lineEnding"&&(i=t):(t===n||e[t][1].type==="lineEnding")&&(e[i][1].type="codeTextData",t!==
i+2&&(e[i][1].end=e[t-1][1].end,e.splice(i+2,t-i-2),n-=t-i-2,t=i+2),i=void 0);return e}function Ap(e){return e!==96||this.events[this.events.length-1][1].type===
"characterEscape"}function kp(e,n,r){let t=this,i=0,u,o;return a;function a(h){return e.enter("codeText"),e.enter("codeTextSequence"),l(h)}function l(h){return h===
96?(e.consume(h),i++,l):(e.exit("codeTextSequence"),c(h))}function c(h){return h===null?r(h):h===32?(e.enter("space"),e.consume(h),e.exit("space"),c):h===96?(o=
e.enter("codeTextSequence"),u=0,f(h)):y(h)?(e.enter("lineEnding"),e.consume(h),e.exit("lineEnding"),c):(e.enter("codeTextData"),s(h))}function s(h){return h===null||
h===32||h===96||y(h)?(e.exit("codeTextData"),c(h)):(e.consume(h),s)}function f(h){return h===96?(e.consume(h),u++,f):u===i?(e.exit("codeTextSequence"),e.exit("c\
odeText"),n(h)):(o.type="codeTextData",s(h))}}var ur=class{constructor(n){this.left=n?[...n]:[],this.right=[]}get(n){if(n<0||n>=this.left.length+this.right.length)throw new RangeError("Cannot access index `"+
n+"` in a splice buffer of size `"+(this.left.length+this.right.length)+"`");return n<this.left.length?this.left[n]:this.right[this.right.length-n+this.left.length-
1]}get length(){return this.left.length+this.right.length}shift(){return this.setCursor(0),this.right.pop()}slice(n,r){let t=r??Number.POSITIVE_INFINITY;return t<
this.left.length?this.left.slice(n,t):n>this.left.length?this.right.slice(this.right.length-t+this.left.length,this.right.length-n+this.left.length).reverse():this.
left.slice(n).concat(this.right.slice(this.right.length-t+this.left.length).reverse())}splice(n,r,t){let i=r||0;this.setCursor(Math.trunc(n));let u=this.right.splice(
this.right.length-i,Number.POSITIVE_INFINITY);return t&&vn(this.left,t),u.reverse()}pop(){return this.setCursor(Number.POSITIVE_INFINITY),this.left.pop()}push(n){
this.setCursor(Number.POSITIVE_INFINITY),this.left.push(n)}pushMany(n){this.setCursor(Number.POSITIVE_INFINITY),vn(this.left,n)}unshift(n){this.setCursor(0),this.
right.push(n)}unshiftMany(n){this.setCursor(0),vn(this.right,n.reverse())}setCursor(n){if(!(n===this.left.length||n>this.left.length&&this.right.length===0||n<0&&
this.left.length===0))if(n<this.left.length){let r=this.left.splice(n,Number.POSITIVE_INFINITY);vn(this.right,r.reverse())}else{let r=this.right.splice(this.left.
length+this.right.length-n,Number.POSITIVE_INFINITY);vn(this.left,r.reverse())}}};function vn(e,n){let r=0;if(n.length<1e4)e.push(...n);else for(;r<n.length;)e.
push(...n.slice(r,r+1e4)),r+=1e4}function or(e){let n={},r=-1,t,i,u,o,a,l,c,s=new ur(e);for(;++r<s.length;){for(;r in n;)r=n[r];if(t=s.get(r),r&&t[1].type==="chunkFlow"&&s.get(r-1)[1].type==="l\
istItemPrefix"&&(l=t[1]._tokenizer.events,u=0,u<l.length&&l[u][1].type==="lineEndingBlank"&&(u+=2),u<l.length&&l[u][1].type==="content"))for(;++u<l.length&&l[u][1].
type!=="content";)l[u][1].type==="chunkText"&&(l[u][1]._isInFirstContentOfListItem=!0,u++);if(t[0]==="enter")t[1].contentType&&(Object.assign(n,Cp(s,r)),r=n[r],
c=!0);else if(t[1]._container){for(u=r,i=void 0;u--;)if(o=s.get(u),o[1].type==="lineEnding"||o[1].type==="lineEndingBlank")o[0]==="enter"&&(i&&(s.get(i)[1].type=
"lineEndingBlank"),o[1].type="lineEnding",i=u);else if(!(o[1].type==="linePrefix"||o[1].type==="listItemIndent"))break;i&&(t[1].end={...s.get(i)[1].start},a=s.slice(
i,r),a.unshift(t),s.splice(i,r-i+1,a))}}return ue(e,0,Number.POSITIVE_INFINITY,s.slice(0)),!c}function Cp(e,n){let r=e.get(n)[1],t=e.get(n)[2],i=n-1,u=[],o=r._tokenizer;
o||(o=t.parser[r.contentType](r.start),r._contentTypeTextTrailing&&(o._contentTypeTextTrailing=!0));let a=o.events,l=[],c={},s,f,h=-1,p=r,x=0,w=0,E=[w];for(;p;){
for(;e.get(++i)[1]!==p;);u.push(i),p._tokenizer||(s=t.sliceStream(p),p.next||s.push(null),f&&o.defineSkip(p.start),p._isInFirstContentOfListItem&&(o._gfmTasklistFirstContentOfListItem=
!0),o.write(s),p._isInFirstContentOfListItem&&(o._gfmTasklistFirstContentOfListItem=void 0)),f=p,p=p.next}for(p=r;++h<a.length;)a[h][0]==="exit"&&a[h-1][0]==="e\
nter"&&a[h][1].type===a[h-1][1].type&&a[h][1].start.line!==a[h][1].end.line&&(w=h+1,E.push(w),p._tokenizer=void 0,p.previous=void 0,p=p.next);for(o.events=[],p?
(p._tokenizer=void 0,p.previous=void 0):E.pop(),h=E.length;h--;){let b=a.slice(E[h],E[h+1]),H=u.pop();l.push([H,H+b.length-1]),e.splice(H,2,b)}for(l.reverse(),h=
-1;++h<l.length;)c[x+l[h][0]]=x+l[h][1],x+=l[h][1]-l[h][0]-1;return c}var Kr={resolve:Bp,tokenize:vp},Sp={partial:!0,tokenize:Tp};function Bp(e){return or(e),e}function vp(e,n){let r;return t;function t(a){return e.enter("content"),
r=e.enter("chunkContent",{contentType:"content"}),i(a)}function i(a){return a===null?u(a):y(a)?e.check(Sp,o,u)(a):(e.consume(a),i)}function u(a){return e.exit("\
chunkContent"),e.exit("content"),n(a)}function o(a){return e.consume(a),e.exit("chunkContent"),r.next=e.enter("chunkContent",{contentType:"content",previous:r}),
r=r.next,i}}function Tp(e,n,r){let t=this;return i;function i(o){return e.exit("chunkContent"),e.enter("lineEnding"),e.consume(o),e.exit("lineEnding"),L(e,u,"li\
nePrefix")}function u(o){if(o===null||y(o))return r(o);let a=t.events[t.events.length-1];return!t.parser.constructs.disable.null.includes("codeIndented")&&a&&a[1].
type==="linePrefix"&&a[2].sliceSerialize(a[1],!0).length>=4?n(o):e.interrupt(t.parser.constructs.flow,r,n)(o)}}function ar(e,n,r,t,i,u,o,a,l){let c=l||Number.POSITIVE_INFINITY,s=0;return f;function f(b){return b===60?(e.enter(t),e.enter(i),e.enter(u),e.consume(b),e.exit(
u),h):b===null||b===32||b===41||An(b)?r(b):(e.enter(t),e.enter(o),e.enter(a),e.enter("chunkString",{contentType:"string"}),w(b))}function h(b){return b===62?(e.
enter(u),e.consume(b),e.exit(u),e.exit(i),e.exit(t),n):(e.enter(a),e.enter("chunkString",{contentType:"string"}),p(b))}function p(b){return b===62?(e.exit("chun\
kString"),e.exit(a),h(b)):b===null||b===60||y(b)?r(b):(e.consume(b),b===92?x:p)}function x(b){return b===60||b===62||b===92?(e.consume(b),p):p(b)}function w(b){
return!s&&(b===null||b===41||$(b))?(e.exit("chunkString"),e.exit(a),e.exit(o),e.exit(t),n(b)):s<c&&b===40?(e.consume(b),s++,w):b===41?(e.consume(b),s--,w):b===null||
b===32||b===40||An(b)?r(b):(e.consume(b),b===92?E:w)}function E(b){return b===40||b===41||b===92?(e.consume(b),w):w(b)}}function sr(e,n,r,t,i,u){let o=this,a=0,l;return c;function c(p){return e.enter(t),e.enter(i),e.consume(p),e.exit(i),e.enter(u),s}function s(p){return a>999||p===
null||p===91||p===93&&!l||p===94&&!a&&"_hiddenFootnoteSupport"in o.parser.constructs?r(p):p===93?(e.exit(u),e.enter(i),e.consume(p),e.exit(i),e.exit(t),n):y(p)?
(e.enter("lineEnding"),e.consume(p),e.exit("lineEnding"),s):(e.enter("chunkString",{contentType:"string"}),f(p))}function f(p){return p===null||p===91||p===93||
y(p)||a++>999?(e.exit("chunkString"),s(p)):(e.consume(p),l||(l=!S(p)),p===92?h:f)}function h(p){return p===91||p===92||p===93?(e.consume(p),a++,f):f(p)}}function lr(e,n,r,t,i,u){let o;return a;function a(h){return h===34||h===39||h===40?(e.enter(t),e.enter(i),e.consume(h),e.exit(i),o=h===40?41:h,l):r(h)}function l(h){
return h===o?(e.enter(i),e.consume(h),e.exit(i),e.exit(t),n):(e.enter(u),c(h))}function c(h){return h===o?(e.exit(u),l(o)):h===null?r(h):y(h)?(e.enter("lineEndi\
ng"),e.consume(h),e.exit("lineEnding"),L(e,c,"linePrefix")):(e.enter("chunkString",{contentType:"string"}),s(h))}function s(h){return h===o||h===null||y(h)?(e.exit(
"chunkString"),c(h)):(e.consume(h),h===92?f:s)}function f(h){return h===o||h===92?(e.consume(h),s):s(h)}}function ze(e,n){let r;return t;function t(i){return y(i)?(e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),r=!0,t):S(i)?L(e,t,r?"linePrefix":"lineSuffix")(
i):n(i)}}var Qr={name:"definition",tokenize:Ip},Lp={partial:!0,tokenize:qp};function Ip(e,n,r){let t=this,i;return u;function u(p){return e.enter("definition"),o(p)}function o(p){
return sr.call(t,e,a,r,"definitionLabel","definitionLabelMarker","definitionLabelString")(p)}function a(p){return i=ye(t.sliceSerialize(t.events[t.events.length-
1][1]).slice(1,-1)),p===58?(e.enter("definitionMarker"),e.consume(p),e.exit("definitionMarker"),l):r(p)}function l(p){return $(p)?ze(e,c)(p):c(p)}function c(p){
return ar(e,s,r,"definitionDestination","definitionDestinationLiteral","definitionDestinationLiteralMarker","definitionDestinationRaw","definitionDestinationStr\
ing")(p)}function s(p){return e.attempt(Lp,f,f)(p)}function f(p){return S(p)?L(e,h,"whitespace")(p):h(p)}function h(p){return p===null||y(p)?(e.exit("definition"),
t.parser.defined.push(i),n(p)):r(p)}}function qp(e,n,r){return t;function t(a){return $(a)?ze(e,i)(a):r(a)}function i(a){return lr(e,u,r,"definitionTitle","defi\
nitionTitleMarker","definitionTitleString")(a)}function u(a){return S(a)?L(e,o,"whitespace")(a):o(a)}function o(a){return a===null||y(a)?n(a):r(a)}}var Jr={name:"hardBreakEscape",tokenize:Op};function Op(e,n,r){return t;function t(u){return e.enter("hardBreakEscape"),e.consume(u),i}function i(u){return y(u)?
(e.exit("hardBreakEscape"),n(u)):r(u)}}var Xr={name:"headingAtx",resolve:_p,tokenize:Np};function _p(e,n){let r=e.length-2,t=3;if(e[t][1].type==="whitespace"&&(t+=2),r-2>t&&e[r][1].type==="whitespace"&&
(r-=2),e[r][1].type==="atxHeadingSequence"&&(t===r-1||r-4>t&&e[r-2][1].type==="whitespace")&&(r-=t+1===r?2:4),r>t){let i={type:"atxHeadingText",start:e[t][1].start,
end:e[r][1].end},u={type:"chunkText",start:e[t][1].start,end:e[r][1].end,contentType:"text"};ue(e,t,r-t+1,[["enter",i,n],["enter",u,n],["exit",u,n],["exit",i,n]])}
return e}function Np(e,n,r){let t=0;return i;function i(s){return e.enter("atxHeading"),u(s)}function u(s){return e.enter("atxHeadingSequence"),o(s)}function o(s){
return s===35&&t++<6?(e.consume(s),o):s===null||$(s)?(e.exit("atxHeadingSequence"),a(s)):r(s)}function a(s){return s===35?(e.enter("atxHeadingSequence"),l(s)):s===
null||y(s)?(e.exit("atxHeading"),n(s)):S(s)?L(e,a,"whitespace")(s):(e.enter("atxHeadingText"),c(s))}function l(s){return s===35?(e.consume(s),l):(e.exit("atxHea\
dingSequence"),a(s))}function c(s){return s===null||s===35||$(s)?(e.exit("atxHeadingText"),a(s)):(e.consume(s),c)}}var Bo=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fie\
ldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","\
menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","trac\
k","ul"],Zr=["pre","script","style","textarea"];var et={concrete:!0,name:"htmlFlow",resolveTo:Mp,tokenize:zp},Rp={partial:!0,tokenize:Pp};function Mp(e){let n=e.length;for(;n--&&!(e[n][0]==="enter"&&e[n][1].type===
"htmlFlow"););return n>1&&e[n-2][1].type==="linePrefix"&&(e[n][1].start=e[n-2][1].start,e[n+1][1].start=e[n-2][1].start,e.splice(n-2,2)),e}function zp(e,n,r){let t=this,
i,u,o,a,l;return c;function c(d){return s(d)}function s(d){return e.enter("htmlFlow"),e.enter("htmlFlowData"),e.consume(d),f}function f(d){return d===33?(e.consume(
d),h):d===47?(e.consume(d),u=!0,w):d===63?(e.consume(d),i=3,t.interrupt?n:m):se(d)?(e.consume(d),o=String.fromCharCode(d),E):r(d)}function h(d){return d===45?(e.
consume(d),i=2,p):d===91?(e.consume(d),i=5,a=0,x):se(d)?(e.consume(d),i=4,t.interrupt?n:m):r(d)}function p(d){return d===45?(e.consume(d),t.interrupt?n:m):r(d)}
function x(d){let oe="CDATA[";return d===oe.charCodeAt(a++)?(e.consume(d),a===oe.length?t.interrupt?n:N:x):r(d)}function w(d){return se(d)?(e.consume(d),o=String.
fromCharCode(d),E):r(d)}function E(d){if(d===null||d===47||d===62||$(d)){let oe=d===47,He=o.toLowerCase();return!oe&&!u&&Zr.includes(He)?(i=1,t.interrupt?n(d):N(
d)):Bo.includes(o.toLowerCase())?(i=6,oe?(e.consume(d),b):t.interrupt?n(d):N(d)):(i=7,t.interrupt&&!t.parser.lazy[t.now().line]?r(d):u?H(d):A(d))}return d===45||
ne(d)?(e.consume(d),o+=String.fromCharCode(d),E):r(d)}function b(d){return d===62?(e.consume(d),t.interrupt?n:N):r(d)}function H(d){return S(d)?(e.consume(d),H):
R(d)}function A(d){return d===47?(e.consume(d),R):d===58||d===95||se(d)?(e.consume(d),_):S(d)?(e.consume(d),A):R(d)}function _(d){return d===45||d===46||d===58||
d===95||ne(d)?(e.consume(d),_):j(d)}function j(d){return d===61?(e.consume(d),D):S(d)?(e.consume(d),j):A(d)}function D(d){return d===null||d===60||d===61||d===62||
d===96?r(d):d===34||d===39?(e.consume(d),l=d,O):S(d)?(e.consume(d),D):z(d)}function O(d){return d===l?(e.consume(d),l=null,Y):d===null||y(d)?r(d):(e.consume(d),
O)}function z(d){return d===null||d===34||d===39||d===47||d===60||d===61||d===62||d===96||$(d)?j(d):(e.consume(d),z)}function Y(d){return d===47||d===62||S(d)?A(
d):r(d)}function R(d){return d===62?(e.consume(d),P):r(d)}function P(d){return d===null||y(d)?N(d):S(d)?(e.consume(d),P):r(d)}function N(d){return d===45&&i===2?
(e.consume(d),U):d===60&&i===1?(e.consume(d),W):d===62&&i===4?(e.consume(d),le):d===63&&i===3?(e.consume(d),m):d===93&&i===5?(e.consume(d),he):y(d)&&(i===6||i===
7)?(e.exit("htmlFlowData"),e.check(Rp,ge,k)(d)):d===null||y(d)?(e.exit("htmlFlowData"),k(d)):(e.consume(d),N)}function k(d){return e.check(Sn,q,ge)(d)}function q(d){
return e.enter("lineEnding"),e.consume(d),e.exit("lineEnding"),I}function I(d){return d===null||y(d)?k(d):(e.enter("htmlFlowData"),N(d))}function U(d){return d===
45?(e.consume(d),m):N(d)}function W(d){return d===47?(e.consume(d),o="",ce):N(d)}function ce(d){if(d===62){let oe=o.toLowerCase();return Zr.includes(oe)?(e.consume(
d),le):N(d)}return se(d)&&o.length<8?(e.consume(d),o+=String.fromCharCode(d),ce):N(d)}function he(d){return d===93?(e.consume(d),m):N(d)}function m(d){return d===
62?(e.consume(d),le):d===45&&i===2?(e.consume(d),m):N(d)}function le(d){return d===null||y(d)?(e.exit("htmlFlowData"),ge(d)):(e.consume(d),le)}function ge(d){return e.
exit("htmlFlow"),n(d)}}function Pp(e,n,r){return t;function t(i){return e.enter("lineEnding"),e.consume(i),e.exit("lineEnding"),e.attempt(Se,n,r)}}var nt={name:"htmlText",tokenize:jp};function jp(e,n,r){let t=this,i,u,o;return a;function a(m){return e.enter("htmlText"),e.enter("htmlTextData"),e.consume(m),
l}function l(m){return m===33?(e.consume(m),c):m===47?(e.consume(m),j):m===63?(e.consume(m),A):se(m)?(e.consume(m),z):r(m)}function c(m){return m===45?(e.consume(
m),s):m===91?(e.consume(m),u=0,x):se(m)?(e.consume(m),H):r(m)}function s(m){return m===45?(e.consume(m),p):r(m)}function f(m){return m===null?r(m):m===45?(e.consume(
m),h):y(m)?(o=f,W(m)):(e.consume(m),f)}function h(m){return m===45?(e.consume(m),p):f(m)}function p(m){return m===62?U(m):m===45?h(m):f(m)}function x(m){let le="\
CDATA[";return m===le.charCodeAt(u++)?(e.consume(m),u===le.length?w:x):r(m)}function w(m){return m===null?r(m):m===93?(e.consume(m),E):y(m)?(o=w,W(m)):(e.consume(
m),w)}function E(m){return m===93?(e.consume(m),b):w(m)}function b(m){return m===62?U(m):m===93?(e.consume(m),b):w(m)}function H(m){return m===null||m===62?U(m):
y(m)?(o=H,W(m)):(e.consume(m),H)}function A(m){return m===null?r(m):m===63?(e.consume(m),_):y(m)?(o=A,W(m)):(e.consume(m),A)}function _(m){return m===62?U(m):A(
m)}function j(m){return se(m)?(e.consume(m),D):r(m)}function D(m){return m===45||ne(m)?(e.consume(m),D):O(m)}function O(m){return y(m)?(o=O,W(m)):S(m)?(e.consume(
m),O):U(m)}function z(m){return m===45||ne(m)?(e.consume(m),z):m===47||m===62||$(m)?Y(m):r(m)}function Y(m){return m===47?(e.consume(m),U):m===58||m===95||se(m)?
(e.consume(m),R):y(m)?(o=Y,W(m)):S(m)?(e.consume(m),Y):U(m)}function R(m){return m===45||m===46||m===58||m===95||ne(m)?(e.consume(m),R):P(m)}function P(m){return m===
61?(e.consume(m),N):y(m)?(o=P,W(m)):S(m)?(e.consume(m),P):Y(m)}function N(m){return m===null||m===60||m===61||m===62||m===96?r(m):m===34||m===39?(e.consume(m),i=
m,k):y(m)?(o=N,W(m)):S(m)?(e.consume(m),N):(e.consume(m),q)}function k(m){return m===i?(e.consume(m),i=void 0,I):m===null?r(m):y(m)?(o=k,W(m)):(e.consume(m),k)}
function q(m){return m===null||m===34||m===39||m===60||m===61||m===96?r(m):m===47||m===62||$(m)?Y(m):(e.consume(m),q)}function I(m){return m===47||m===62||$(m)?
Y(m):r(m)}function U(m){return m===62?(e.consume(m),e.exit("htmlTextData"),e.exit("htmlText"),n):r(m)}function W(m){return e.exit("htmlTextData"),e.enter("lineE\
nding"),e.consume(m),e.exit("lineEnding"),ce}function ce(m){return S(m)?L(e,he,"linePrefix",t.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(
m):he(m)}function he(m){return e.enter("htmlTextData"),o(m)}}var Pe={name:"labelEnd",resolveAll:$p,resolveTo:Yp,tokenize:Gp},Hp={tokenize:Wp},Up={tokenize:Kp},Vp={tokenize:Qp};function $p(e){let n=-1,r=[];for(;++n<e.length;){
let t=e[n][1];if(r.push(e[n]),t.type==="labelImage"||t.type==="labelLink"||t.type==="labelEnd"){let i=t.type==="labelImage"?4:2;t.type="data",n+=i}}return e.length!==
r.length&&ue(e,0,e.length,r),e}function Yp(e,n){let r=e.length,t=0,i,u,o;for(;r--;){let s=e[r][1];if(i){if(s.type==="link"||s.type==="labelLink"&&s._inactive)break;
e[r][0]==="enter"&&s.type==="labelLink"&&(s._inactive=!0)}else if(u){if(e[r][0]==="enter"&&(s.type==="labelImage"||s.type==="labelLink")&&!s._balanced&&(i=r,s.type!==
"labelLink")){t=2;break}}else s.type==="labelEnd"&&(u=r)}let a={type:e[i][1].type==="labelLink"?"link":"image",start:{...e[i][1].start},end:{...e[e.length-1][1].
end}},l={type:"label",start:{...e[i][1].start},end:{...e[u][1].end}},c={type:"labelText",start:{...e[i+t+2][1].end},end:{...e[u-2][1].start}};return o=[["enter",
a,n],["enter",l,n]],o=ee(o,e.slice(i+1,i+t+3)),o=ee(o,[["enter",c,n]]),o=ee(o,nn(n.parser.constructs.insideSpan.null,e.slice(i+t+4,u-3),n)),o=ee(o,[["exit",c,n],
e[u-2],e[u-1],["exit",l,n]]),o=ee(o,e.slice(u+1)),o=ee(o,[["exit",a,n]]),ue(e,i,e.length,o),e}function Gp(e,n,r){let t=this,i=t._labelStarts,u,o;if(i){for(;i.length>
0&&i[i.length-1]._balanced;)i.pop();u=i[i.length-1]}return a;function a(h){return u?u._inactive?f(h):(o=t.parser.defined.includes(ye(t.sliceSerialize({start:u.end,
end:t.now()}))),e.enter("labelEnd"),e.enter("labelMarker"),e.consume(h),e.exit("labelMarker"),e.exit("labelEnd"),l):r(h)}function l(h){return h===40?e.attempt(Hp,
s,o?s:f)(h):h===91?e.attempt(Up,s,o?c:f)(h):o?s(h):f(h)}function c(h){return e.attempt(Vp,s,f)(h)}function s(h){return i.pop(),n(h)}function f(h){return u._balanced=
!0,r(h)}}function Wp(e,n,r){return t;function t(f){return e.enter("resource"),e.enter("resourceMarker"),e.consume(f),e.exit("resourceMarker"),i}function i(f){return $(
f)?ze(e,u)(f):u(f)}function u(f){return f===41?s(f):ar(e,o,a,"resourceDestination","resourceDestinationLiteral","resourceDestinationLiteralMarker","resourceDest\
inationRaw","resourceDestinationString",32)(f)}function o(f){return $(f)?ze(e,l)(f):s(f)}function a(f){return r(f)}function l(f){return f===34||f===39||f===40?lr(
e,c,r,"resourceTitle","resourceTitleMarker","resourceTitleString")(f):s(f)}function c(f){return $(f)?ze(e,s)(f):s(f)}function s(f){return f===41?(e.enter("resou\
rceMarker"),e.consume(f),e.exit("resourceMarker"),e.exit("resource"),n):r(f)}}function Kp(e,n,r){let t=this;return i;function i(a){return sr.call(t,e,u,o,"refer\
ence","referenceMarker","referenceString")(a)}function u(a){return t.parser.defined.includes(ye(t.sliceSerialize(t.events[t.events.length-1][1]).slice(1,-1)))?n(
a):r(a)}function o(a){return r(a)}}function Qp(e,n,r){return t;function t(u){return e.enter("reference"),e.enter("referenceMarker"),e.consume(u),e.exit("referen\
ceMarker"),i}function i(u){return u===93?(e.enter("referenceMarker"),e.consume(u),e.exit("referenceMarker"),e.exit("reference"),n):r(u)}}var rt={name:"labelStartImage",resolveAll:Pe.resolveAll,tokenize:Jp};function Jp(e,n,r){let t=this,i;return u;function u(l){return e.enter("labelImage"),e.enter(
"labelImageMarker"),e.consume(l),e.exit("labelImageMarker"),o}function o(l){return l===91?(e.enter("labelMarker"),e.consume(l),e.exit("labelMarker"),i=e.exit("l\
abelImage"),a):r(l)}function a(l){return l===94&&"_hiddenFootnoteSupport"in t.parser.constructs?r(l):(t._labelStarts=t._labelStarts||[],t._labelStarts.push(i),n(
l))}}var tt={name:"labelStartLink",resolveAll:Pe.resolveAll,tokenize:Xp};function Xp(e,n,r){let t=this,i;return u;function u(a){return e.enter("labelLink"),e.enter("\
labelMarker"),e.consume(a),e.exit("labelMarker"),i=e.exit("labelLink"),o}function o(a){return a===94&&"_hiddenFootnoteSupport"in t.parser.constructs?r(a):(t._labelStarts=
t._labelStarts||[],t._labelStarts.push(i),n(a))}}var Tn={name:"lineEnding",tokenize:Zp};function Zp(e,n){return r;function r(t){return e.enter("lineEnding"),e.consume(t),e.exit("lineEnding"),L(e,n,"linePrefix")}}var je={name:"thematicBreak",tokenize:ef};function ef(e,n,r){let t=0,i;return u;function u(c){return e.enter("thematicBreak"),o(c)}function o(c){return i=c,a(c)}
function a(c){return c===i?(e.enter("thematicBreakSequence"),l(c)):t>=3&&(c===null||y(c))?(e.exit("thematicBreak"),n(c)):r(c)}function l(c){return c===i?(e.consume(
c),t++,l):(e.exit("thematicBreakSequence"),S(c)?L(e,a,"whitespace")(c):a(c))}}var X={continuation:{tokenize:uf},exit:af,name:"list",tokenize:tf},nf={partial:!0,tokenize:sf},rf={partial:!0,tokenize:of};function tf(e,n,r){let t=this,i=t.events[t.
events.length-1],u=i&&i[1].type==="linePrefix"?i[2].sliceSerialize(i[1],!0).length:0,o=0;return a;function a(p){let x=t.containerState.type||(p===42||p===43||p===
45?"listUnordered":"listOrdered");if(x==="listUnordered"?!t.containerState.marker||p===t.containerState.marker:kn(p)){if(t.containerState.type||(t.containerState.
type=x,e.enter(x,{_container:!0})),x==="listUnordered")return e.enter("listItemPrefix"),p===42||p===45?e.check(je,r,c)(p):c(p);if(!t.interrupt||p===49)return e.
enter("listItemPrefix"),e.enter("listItemValue"),l(p)}return r(p)}function l(p){return kn(p)&&++o<10?(e.consume(p),l):(!t.interrupt||o<2)&&(t.containerState.marker?
p===t.containerState.marker:p===41||p===46)?(e.exit("listItemValue"),c(p)):r(p)}function c(p){return e.enter("listItemMarker"),e.consume(p),e.exit("listItemMark\
er"),t.containerState.marker=t.containerState.marker||p,e.check(Se,t.interrupt?r:s,e.attempt(nf,h,f))}function s(p){return t.containerState.initialBlankLine=!0,
u++,h(p)}function f(p){return S(p)?(e.enter("listItemPrefixWhitespace"),e.consume(p),e.exit("listItemPrefixWhitespace"),h):r(p)}function h(p){return t.containerState.
size=u+t.sliceSerialize(e.exit("listItemPrefix"),!0).length,n(p)}}function uf(e,n,r){let t=this;return t.containerState._closeFlow=void 0,e.check(Se,i,u);function i(a){
return t.containerState.furtherBlankLines=t.containerState.furtherBlankLines||t.containerState.initialBlankLine,L(e,n,"listItemIndent",t.containerState.size+1)(
a)}function u(a){return t.containerState.furtherBlankLines||!S(a)?(t.containerState.furtherBlankLines=void 0,t.containerState.initialBlankLine=void 0,o(a)):(t.containerState.
furtherBlankLines=void 0,t.containerState.initialBlankLine=void 0,e.attempt(rf,n,o)(a))}function o(a){return t.containerState._closeFlow=!0,t.interrupt=void 0,L(
e,e.attempt(X,n,r),"linePrefix",t.parser.constructs.disable.null.includes("codeIndented")?void 0:4)(a)}}function of(e,n,r){let t=this;return L(e,i,"listItemInde\
nt",t.containerState.size+1);function i(u){let o=t.events[t.events.length-1];return o&&o[1].type==="listItemIndent"&&o[2].sliceSerialize(o[1],!0).length===t.containerState.
size?n(u):r(u)}}function af(e){e.exit(this.containerState.type)}function sf(e,n,r){let t=this;return L(e,i,"listItemPrefixWhitespace",t.parser.constructs.disable.
null.includes("codeIndented")?void 0:5);function i(u){let o=t.events[t.events.length-1];return!S(u)&&o&&o[1].type==="listItemPrefixWhitespace"?n(u):r(u)}}var cr={name:"setextUnderline",resolveTo:lf,tokenize:cf};function lf(e,n){let r=new Ee,t=e.length,i,u,o;for(;t--;)if(e[t][0]==="enter"){if(e[t][1].type==="conte\
nt"){i=t;break}e[t][1].type==="paragraph"&&(u=t)}else e[t][1].type==="content"&&r.add(t,1,[]),!o&&e[t][1].type==="definition"&&(o=t);let a={type:"setextHeading",
start:{...e[i][1].start},end:{...e[e.length-1][1].end}};return e[u][1].type="setextHeadingText",o?(r.add(u,0,[["enter",a,n]]),r.add(o+1,0,[["exit",e[i][1],n]]),
e[i][1].end={...e[o][1].end}):e[i][1]=a,r.add(e.length,0,[["exit",a,n]]),r.consume(e),e}function cf(e,n,r){let t=this,i;return u;function u(c){let s=t.events.length,
f;for(;s--;)if(t.events[s][1].type!=="lineEnding"&&t.events[s][1].type!=="linePrefix"&&t.events[s][1].type!=="content"){f=t.events[s][1].type==="paragraph";break}
return!t.parser.lazy[t.now().line]&&(t.interrupt||f)?(e.enter("setextHeadingLine"),i=c,o(c)):r(c)}function o(c){return e.enter("setextHeadingLineSequence"),a(c)}
function a(c){return c===i?(e.consume(c),a):(e.exit("setextHeadingLineSequence"),S(c)?L(e,l,"lineSuffix")(c):l(c))}function l(c){return c===null||y(c)?(e.exit("\
setextHeadingLine"),n(c)):r(c)}}var vo={tokenize:pf};function pf(e){let n=this,r=e.attempt(Se,t,e.attempt(this.parser.constructs.flowInitial,i,L(e,e.attempt(this.parser.constructs.flow,i,e.attempt(
Kr,i)),"linePrefix")));return r;function t(u){if(u===null){e.consume(u);return}return e.enter("lineEndingBlank"),e.consume(u),e.exit("lineEndingBlank"),n.currentConstruct=
void 0,r}function i(u){if(u===null){e.consume(u);return}return e.enter("lineEnding"),e.consume(u),e.exit("lineEnding"),n.currentConstruct=void 0,r}}var To={resolveAll:Oo()},Lo=qo("string"),Io=qo("text");function qo(e){return{resolveAll:Oo(e==="text"?ff:void 0),tokenize:n};function n(r){let t=this,i=this.parser.
constructs[e],u=r.attempt(i,o,a);return o;function o(s){return c(s)?u(s):a(s)}function a(s){if(s===null){r.consume(s);return}return r.enter("data"),r.consume(s),
l}function l(s){return c(s)?(r.exit("data"),u(s)):(r.consume(s),l)}function c(s){if(s===null)return!0;let f=i[s],h=-1;if(f)for(;++h<f.length;){let p=f[h];if(!p.
previous||p.previous.call(t,t.previous))return!0}return!1}}}function Oo(e){return n;function n(r,t){let i=-1,u;for(;++i<=r.length;)u===void 0?r[i]&&r[i][1].type===
"data"&&(u=i,i++):(!r[i]||r[i][1].type!=="data")&&(i!==u+2&&(r[u][1].end=r[i-1][1].end,r.splice(u+2,i-u-2),i=u+2),u=void 0);return e?e(r,t):r}}function ff(e,n){
let r=new Ee,t=0;for(;++t<=e.length;)if((t===e.length||e[t][1].type==="lineEnding")&&e[t-1][1].type==="data"){let i=e[t-1][1],u=n.sliceStream(i),o=u.length,a=-1,
l=0,c;for(;o--;){let s=u[o];if(typeof s=="string"){for(a=s.length;s.charCodeAt(a-1)===32;)l++,a--;if(a)break;a=-1}else if(s===-2)c=!0,l++;else if(s!==-1){o++;break}}
if(n._contentTypeTextTrailing&&t===e.length&&(l=0),l){let s={type:t===e.length||c||l<2?"lineSuffix":"hardBreakTrailing",start:{_bufferIndex:o?a:i.start._bufferIndex+
a,_index:i.start._index+o,line:i.end.line,column:i.end.column-l,offset:i.end.offset-l},end:{...i.end}};i.end={...s.start},i.start.offset===i.end.offset?Object.assign(
i,s):r.add(t,0,[["enter",s,n],["exit",s,n]])}t++}return r.consume(e),e}var it={};Pa(it,{attentionMarkers:()=>bf,contentInitial:()=>mf,disable:()=>yf,document:()=>hf,flow:()=>gf,flowInitial:()=>df,insideSpan:()=>Ff,string:()=>xf,text:()=>Df});var hf={42:X,43:X,45:X,48:X,49:X,50:X,51:X,52:X,53:X,54:X,55:X,56:X,57:X,62:nr},mf={91:Qr},df={[-2]:Bn,[-1]:Bn,32:Bn},gf={35:Xr,42:je,45:[cr,je],60:et,61:cr,95:je,
96:ir,126:ir},xf={38:tr,92:rr},Df={[-5]:Tn,[-4]:Tn,[-3]:Tn,33:rt,38:tr,42:Cn,60:[Gr,nt],91:tt,92:[Jr,rr],93:Pe,95:Cn,96:Wr},Ff={null:[Cn,To]},bf={null:[42,95]},
yf={null:[]};function _o(e,n,r){let t={_bufferIndex:-1,_index:0,line:r&&r.line||1,column:r&&r.column||1,offset:r&&r.offset||0},i={},u=[],o=[],a=[],l=!0,c={attempt:Y(O),check:Y(
z),consume:_,enter:j,exit:D,interrupt:Y(z,{interrupt:!0})},s={code:null,containerState:{},defineSkip:b,events:[],now:E,parser:e,previous:null,sliceSerialize:x,sliceStream:w,
write:p},f=n.tokenize.call(s,c),h;return n.resolveAll&&u.push(n),s;function p(k){return o=ee(o,k),H(),o[o.length-1]!==null?[]:(R(n,0),s.events=nn(u,s.events,s),
s.events)}function x(k,q){return wf(w(k),q)}function w(k){return Ef(o,k)}function E(){let{_bufferIndex:k,_index:q,line:I,column:U,offset:W}=t;return{_bufferIndex:k,
_index:q,line:I,column:U,offset:W}}function b(k){i[k.line]=k.column,N()}function H(){for(;t._index<o.length;){let k=o[t._index];if(typeof k=="string"){let q=t._index;
for(t._bufferIndex<0&&(t._bufferIndex=0);t._index===q&&t._bufferIndex<k.length;)A(k.charCodeAt(t._bufferIndex))}else A(k)}}function A(k){l=void 0,h=k,f=f(k)}function _(k){
y(k)?(t.line++,t.column=1,t.offset+=k===-3?2:1,N()):k!==-1&&(t.column++,t.offset++),t._bufferIndex<0?t._index++:(t._bufferIndex++,t._bufferIndex===o[t._index].length&&
(t._bufferIndex=-1,t._index++)),s.previous=k,l=!0}function j(k,q){let I=q||{};return I.type=k,I.start=E(),s.events.push(["enter",I,s]),a.push(I),I}function D(k){
let q=a.pop();return q.end=E(),s.events.push(["exit",q,s]),q}function O(k,q){R(k,q.from)}function z(k,q){q.restore()}function Y(k,q){return I;function I(U,W,ce){
let he,m,le,ge;return Array.isArray(U)?oe(U):"tokenize"in U?oe([U]):d(U);function d(Q){return ln;function ln(xe){let Ue=xe!==null&&Q[xe],Le=xe!==null&&Q.null,Ar=[
...Array.isArray(Ue)?Ue:Ue?[Ue]:[],...Array.isArray(Le)?Le:Le?[Le]:[]];return oe(Ar)(xe)}}function oe(Q){return he=Q,m=0,Q.length===0?ce:He(Q[m])}function He(Q){
return ln;function ln(xe){return ge=P(),le=Q,Q.partial||(s.currentConstruct=Q),Q.name&&s.parser.constructs.disable.null.includes(Q.name)?Pn(xe):Q.tokenize.call(
q?Object.assign(Object.create(s),q):s,c,zn,Pn)(xe)}}function zn(Q){return l=!0,k(le,ge),W}function Pn(Q){return l=!0,ge.restore(),++m<he.length?He(he[m]):ce}}}function R(k,q){
k.resolveAll&&!u.includes(k)&&u.push(k),k.resolve&&ue(s.events,q,s.events.length-q,k.resolve(s.events.slice(q),s)),k.resolveTo&&(s.events=k.resolveTo(s.events,s))}
function P(){let k=E(),q=s.previous,I=s.currentConstruct,U=s.events.length,W=Array.from(a);return{from:U,restore:ce};function ce(){t=k,s.previous=q,s.currentConstruct=
I,s.events.length=U,a=W,N()}}function N(){t.line in i&&t.column<2&&(t.column=i[t.line],t.offset+=i[t.line]-1)}}function Ef(e,n){let r=n.start._index,t=n.start._bufferIndex,
i=n.end._index,u=n.end._bufferIndex,o;if(r===i)o=[e[r].slice(t,u)];else{if(o=e.slice(r,i),t>-1){let a=o[0];typeof a=="string"?o[0]=a.slice(t):o.shift()}u>0&&o.push(
e[i].slice(0,u))}return o}function wf(e,n){let r=-1,t=[],i;for(;++r<e.length;){let u=e[r],o;if(typeof u=="string")o=u;else switch(u){case-5:{o="\r";break}case-4:{
o=`
`;break}case-3:{o=`\r
`;break}case-2:{o=n?" ":"	";break}case-1:{if(!n&&i)continue;o=" ";break}default:o=String.fromCharCode(u)}i=u===-2,t.push(o)}return t.join("")}function ut(e){let t={constructs:xo([it,...(e||{}).extensions||[]]),content:i(wo),defined:[],document:i(Co),flow:i(vo),lazy:{},string:i(Lo),text:i(Io)};return t;
function i(u){return o;function o(a){return _o(t,u,a)}}}function ot(e){for(;!or(e););return e}var No=/[\0\t\n\r]/g;function at(){let e=1,n="",r=!0,t;return i;function i(u,o,a){u=n+(typeof u=="string"?u.toString():new TextDecoder(o||void 0).decode(u));let l=[],
c=0;for(n="",r&&(u.charCodeAt(0)===65279&&c++,r=void 0);c<u.length;){No.lastIndex=c;let s=No.exec(u),f=s&&s.index!==void 0?s.index:u.length,h=u.charCodeAt(f);if(!s){
n=u.slice(c);break}if(h===10&&c===f&&t)l.push(-3),t=void 0;else switch(t&&(l.push(-5),t=void 0),c<f&&(l.push(u.slice(c,f)),e+=f-c),h){case 0:{l.push(65533),e++;
break}case 9:{let p=Math.ceil(e/4)*4;for(l.push(-2);e++<p;)l.push(-1);break}case 10:{l.push(-4),e=1;break}default:t=!0,e=1}c=f+1}return a&&(t&&l.push(-5),n&&l.push(
n),l.push(null)),l}}var Af=/\\([!-/:-@[-`{-~])|&(#(?:\d{1,7}|x[\da-f]{1,6})|[\da-z]{1,31});/gi;function Ro(e){return e.replace(Af,kf)}function kf(e,n,r){if(n)return n;if(r.charCodeAt(
0)===35){let i=r.charCodeAt(1),u=i===120||i===88;return er(r.slice(u?2:1),u?16:10)}return en(r)||e}function Be(e){return!e||typeof e!="object"?"":"position"in e||"type"in e?Mo(e.position):"start"in e||"end"in e?Mo(e):"line"in e||"column"in e?st(e):""}function st(e){
return zo(e&&e.line)+":"+zo(e&&e.column)}function Mo(e){return st(e&&e.start)+"-"+st(e&&e.end)}function zo(e){return e&&typeof e=="number"?e:1}var jo={}.hasOwnProperty;function lt(e,n,r){return n&&typeof n=="object"&&(r=n,n=void 0),Cf(r)(ot(ut(r).document().write(at()(e,n,!0))))}function Cf(e){let n={afterExit:[],
beforeEnter:[],transforms:[],canContainEols:["emphasis","fragment","heading","paragraph","strong"],enter:{autolink:o(qt),autolinkProtocol:R,autolinkEmail:R,atxHeading:o(
Tt),blockQuote:o(Ue),characterEscape:R,characterReference:R,codeFenced:o(Le),codeFencedFenceInfo:a,codeFencedFenceMeta:a,codeIndented:o(Le,a),codeText:o(Ar,a),codeTextData:R,
data:R,codeFlowValue:R,definition:o(Ia),definitionDestinationString:a,definitionLabelString:a,definitionTitleString:a,emphasis:o(qa),hardBreakEscape:o(Lt),hardBreakTrailing:o(
Lt),htmlFlow:o(It,a),htmlFlowData:R,htmlText:o(It,a),htmlTextData:R,image:o(Oa),label:a,link:o(qt),listItem:o(_a),listItemValue:p,listOrdered:o(Ot,h),listUnordered:o(
Ot),paragraph:o(Na),reference:oe,referenceString:a,resourceDestinationString:a,resourceTitleString:a,setextHeading:o(Tt),strong:o(Ra),thematicBreak:o(za)},exit:{
atxHeading:c(),atxHeadingSequence:D,autolink:c(),autolinkEmail:xe,autolinkProtocol:ln,blockQuote:c(),characterEscapeValue:P,characterReferenceMarkerHexadecimal:zn,
characterReferenceMarkerNumeric:zn,characterReferenceValue:Pn,characterReference:Q,codeFenced:c(b),codeFencedFence:E,codeFencedFenceInfo:x,codeFencedFenceMeta:w,
codeFlowValue:P,codeIndented:c(H),codeText:c(U),codeTextData:P,data:P,definition:c(),definitionDestinationString:j,definitionLabelString:A,definitionTitleString:_,
emphasis:c(),hardBreakEscape:c(k),hardBreakTrailing:c(k),htmlFlow:c(q),htmlFlowData:P,htmlText:c(I),htmlTextData:P,image:c(ce),label:m,labelText:he,lineEnding:N,
link:c(W),listItem:c(),listOrdered:c(),listUnordered:c(),paragraph:c(),referenceString:He,resourceDestinationString:le,resourceTitleString:ge,resource:d,setextHeading:c(
Y),setextHeadingLineSequence:z,setextHeadingText:O,strong:c(),thematicBreak:c()}};Ho(n,(e||{}).mdastExtensions||[]);let r={};return t;function t(g){let F={type:"\
root",children:[],position:void 0},v={stack:[F],tokenStack:[],config:n,enter:l,exit:s,buffer:a,resume:f,data:r},T=[],re=[],M=-1;for(;++M<g.length;)if(re.push(g[M]),
g[M][1].type==="listOrdered"||g[M][1].type==="listUnordered")if(g[M][0]==="enter")T.push(re.length-1);else{let te=T.pop();u(re,te)}for(g=re,M=-1;++M<g.length;){
let te=n[g[M][0]];g[M][0]==="enter"&&n.beforeEnter.length>0&&i(n.beforeEnter,{...v,sliceSerialize:g[M][2].sliceSerialize},g[M][1]),jo.call(te,g[M][1].type)&&te[g[M][1].
type].call({...v,sliceSerialize:g[M][2].sliceSerialize},g[M][1]),g[M][0]==="exit"&&n.afterExit.length>0&&i(n.afterExit,{...v,sliceSerialize:g[M][2].sliceSerialize},
g[M][1])}if(v.tokenStack.length>0){let te=v.tokenStack[v.tokenStack.length-1];(te[1]||Po).call(v,void 0,te[0])}for(F.position={start:ve(g.length>0?g[0][1].start:
{line:1,column:1,offset:0}),end:ve(g.length>0?g[g.length-2][1].end:{line:1,column:1,offset:0})},M=-1;++M<n.transforms.length;)F=n.transforms[M](F)||F;return F}function i(g,F,v){
let T=-1;for(;++T<g.length;)g[T].call(F,v)}function u(g,F){let v=g.length-1,T=F-1,re=-1,M=!1,te,me,cn,pn,fn=[];for(;++T<=v;){let ae=g[T];switch(ae[1].type){case"\
listUnordered":case"listOrdered":case"blockQuote":{ae[0]==="enter"?re++:re--,pn=void 0;break}case"lineEndingBlank":{ae[0]==="enter"&&(te&&!pn&&!re&&!cn&&(cn=T),
pn=void 0);break}case"linePrefix":case"listItemValue":case"listItemMarker":case"listItemPrefix":case"listItemPrefixWhitespace":break;default:pn=void 0}if(!re&&ae[0]===
"enter"&&ae[1].type==="listItemPrefix"||re===-1&&ae[0]==="exit"&&(ae[1].type==="listUnordered"||ae[1].type==="listOrdered")){if(te){let Ve=T;for(me=void 0;Ve--;){
let De=g[Ve];if(De[1].type==="lineEnding"||De[1].type==="lineEndingBlank"){if(De[0]==="exit")continue;me&&(g[me][1].type="lineEndingBlank",M=!0),De[1].type="lin\
eEnding",me=Ve}else if(!(De[1].type==="linePrefix"||De[1].type==="blockQuotePrefix"||De[1].type==="blockQuotePrefixWhitespace"||De[1].type==="blockQuoteMarker"||
De[1].type==="listItemIndent"))break}cn&&(!me||cn<me)&&(te._spread=!0),te.end=Object.assign({},me?g[me][1].start:ae[1].end),fn.push({at:me||T,event:["exit",te,ae[2]]})}
if(ae[1].type==="listItemPrefix"){let Ve={type:"listItem",_spread:!1,start:Object.assign({},ae[1].start),end:void 0};te=Ve,fn.push({at:T,event:["enter",Ve,ae[2]]}),
cn=void 0,pn=!0}}}let _t=g.splice(F),kr=0;for(T=-1;++T<_t.length;){for(;kr<fn.length&&fn[kr].at===F+T;)g.push(fn[kr++].event);g.push(_t[T])}g[F][1]._spread=M}function o(g,F){
return v;function v(T){l.call(this,g(T),T),F&&F.call(this,T)}}function a(){this.stack.push({type:"fragment",children:[]})}function l(g,F,v){this.stack[this.stack.
length-1].children.push(g),this.stack.push(g),this.tokenStack.push([F,v||void 0]),g.position={start:ve(F.start),end:void 0}}function c(g){return F;function F(v){
g&&g.call(this,v),s.call(this,v)}}function s(g,F){let v=this.stack.pop(),T=this.tokenStack.pop();if(!T)throw new Error("Cannot close `"+g.type+"` ("+Be({start:g.
start,end:g.end})+"): it’s not open");T[0].type!==g.type&&(F?F.call(this,g,T[0]):(T[1]||Po).call(this,g,T[0])),v.position.end=ve(g.end)}function f(){return Ur(
this.stack.pop())}function h(){this.data.expectingFirstListItemValue=!0}function p(g){if(this.data.expectingFirstListItemValue){let F=this.stack[this.stack.length-
2];F.start=Number.parseInt(this.sliceSerialize(g),10),this.data.expectingFirstListItemValue=void 0}}function x(){let g=this.resume(),F=this.stack[this.stack.length-
1];F.lang=g}function w(){let g=this.resume(),F=this.stack[this.stack.length-1];F.meta=g}function E(){this.data.flowCodeInside||(this.buffer(),this.data.flowCodeInside=
!0)}function b(){let g=this.resume(),F=this.stack[this.stack.length-1];F.value=g.replace(/^(\r?\n|\r)|(\r?\n|\r)$/g,""),this.data.flowCodeInside=void 0}function H(){
let g=this.resume(),F=this.stack[this.stack.length-1];F.value=g.replace(/(\r?\n|\r)$/g,"")}function A(g){let F=this.resume(),v=this.stack[this.stack.length-1];v.
label=F,v.identifier=ye(this.sliceSerialize(g)).toLowerCase()}function _(){let g=this.resume(),F=this.stack[this.stack.length-1];F.title=g}function j(){let g=this.
resume(),F=this.stack[this.stack.length-1];F.url=g}function D(g){let F=this.stack[this.stack.length-1];if(!F.depth){let v=this.sliceSerialize(g).length;F.depth=
v}}function O(){this.data.setextHeadingSlurpLineEnding=!0}function z(g){let F=this.stack[this.stack.length-1];F.depth=this.sliceSerialize(g).codePointAt(0)===61?
1:2}function Y(){this.data.setextHeadingSlurpLineEnding=void 0}function R(g){let v=this.stack[this.stack.length-1].children,T=v[v.length-1];(!T||T.type!=="text")&&
(T=Ma(),T.position={start:ve(g.start),end:void 0},v.push(T)),this.stack.push(T)}function P(g){let F=this.stack.pop();F.value+=this.sliceSerialize(g),F.position.
end=ve(g.end)}function N(g){let F=this.stack[this.stack.length-1];if(this.data.atHardBreak){let v=F.children[F.children.length-1];v.position.end=ve(g.end),this.
data.atHardBreak=void 0;return}!this.data.setextHeadingSlurpLineEnding&&n.canContainEols.includes(F.type)&&(R.call(this,g),P.call(this,g))}function k(){this.data.
atHardBreak=!0}function q(){let g=this.resume(),F=this.stack[this.stack.length-1];F.value=g}function I(){let g=this.resume(),F=this.stack[this.stack.length-1];F.
value=g}function U(){let g=this.resume(),F=this.stack[this.stack.length-1];F.value=g}function W(){let g=this.stack[this.stack.length-1];if(this.data.inReference){
let F=this.data.referenceType||"shortcut";g.type+="Reference",g.referenceType=F,delete g.url,delete g.title}else delete g.identifier,delete g.label;this.data.referenceType=
void 0}function ce(){let g=this.stack[this.stack.length-1];if(this.data.inReference){let F=this.data.referenceType||"shortcut";g.type+="Reference",g.referenceType=
F,delete g.url,delete g.title}else delete g.identifier,delete g.label;this.data.referenceType=void 0}function he(g){let F=this.sliceSerialize(g),v=this.stack[this.
stack.length-2];v.label=Ro(F),v.identifier=ye(F).toLowerCase()}function m(){let g=this.stack[this.stack.length-1],F=this.resume(),v=this.stack[this.stack.length-
1];if(this.data.inReference=!0,v.type==="link"){let T=g.children;v.children=T}else v.alt=F}function le(){let g=this.resume(),F=this.stack[this.stack.length-1];F.
url=g}function ge(){let g=this.resume(),F=this.stack[this.stack.length-1];F.title=g}function d(){this.data.inReference=void 0}function oe(){this.data.referenceType=
"collapsed"}function He(g){let F=this.resume(),v=this.stack[this.stack.length-1];v.label=F,v.identifier=ye(this.sliceSerialize(g)).toLowerCase(),this.data.referenceType=
"full"}function zn(g){this.data.characterReferenceType=g.type}function Pn(g){let F=this.sliceSerialize(g),v=this.data.characterReferenceType,T;v?(T=er(F,v==="ch\
aracterReferenceMarkerNumeric"?10:16),this.data.characterReferenceType=void 0):T=en(F);let re=this.stack[this.stack.length-1];re.value+=T}function Q(g){let F=this.
stack.pop();F.position.end=ve(g.end)}function ln(g){P.call(this,g);let F=this.stack[this.stack.length-1];F.url=this.sliceSerialize(g)}function xe(g){P.call(this,
g);let F=this.stack[this.stack.length-1];F.url="mailto:"+this.sliceSerialize(g)}function Ue(){return{type:"blockquote",children:[],position:void 0}}function Le(){
return{type:"code",lang:null,meta:null,value:"",position:void 0}}function Ar(){return{type:"inlineCode",value:"",position:void 0}}function Ia(){return{type:"def\
inition",identifier:"",label:null,title:null,url:"",position:void 0}}function qa(){return{type:"emphasis",children:[],position:void 0}}function Tt(){return{type:"\
heading",depth:0,children:[],position:void 0}}function Lt(){return{type:"break",position:void 0}}function It(){return{type:"html",value:"",position:void 0}}function Oa(){
return{type:"image",title:null,url:"",alt:null,position:void 0}}function qt(){return{type:"link",title:null,url:"",children:[],position:void 0}}function Ot(g){return{
type:"list",ordered:g.type==="listOrdered",start:null,spread:g._spread,children:[],position:void 0}}function _a(g){return{type:"listItem",spread:g._spread,checked:null,
children:[],position:void 0}}function Na(){return{type:"paragraph",children:[],position:void 0}}function Ra(){return{type:"strong",children:[],position:void 0}}
function Ma(){return{type:"text",value:"",position:void 0}}function za(){return{type:"thematicBreak",position:void 0}}}function ve(e){return{line:e.line,column:e.
column,offset:e.offset}}function Ho(e,n){let r=-1;for(;++r<n.length;){let t=n[r];Array.isArray(t)?Ho(e,t):Sf(e,t)}}function Sf(e,n){let r;for(r in n)if(jo.call(
n,r))switch(r){case"canContainEols":{let t=n[r];t&&e[r].push(...t);break}case"transforms":{let t=n[r];t&&e[r].push(...t);break}case"afterExit":case"beforeEnter":{
let t=n[r];t&&e[r].push(t);break}case"enter":case"exit":{let t=n[r];t&&Object.assign(e[r],t);break}}}function Po(e,n){throw e?new Error("Cannot close `"+e.type+
"` ("+Be({start:e.start,end:e.end})+"): a different token (`"+n.type+"`, "+Be({start:n.start,end:n.end})+") is open"):new Error("Cannot close document, a token \
(`"+n.type+"`, "+Be({start:n.start,end:n.end})+") is still open")}function Ln(e){let n=this;n.parser=r;function r(t){return lt(t,{...n.data("settings"),...e,extensions:n.data("micromarkExtensions")||[],mdastExtensions:n.data("\
fromMarkdownExtensions")||[]})}}function ct(e){if(e)throw e}var mr=Cr(Jo(),1);function In(e){if(typeof e!="object"||e===null)return!1;let n=Object.getPrototypeOf(e);return(n===null||n===Object.prototype||Object.getPrototypeOf(n)===null)&&
!(Symbol.toStringTag in e)&&!(Symbol.iterator in e)}function pt(){let e=[],n={run:r,use:t};return n;function r(...i){let u=-1,o=i.pop();if(typeof o!="function")throw new TypeError("Expected function as last argum\
ent, not "+o);a(null,...i);function a(l,...c){let s=e[++u],f=-1;if(l){o(l);return}for(;++f<i.length;)(c[f]===null||c[f]===void 0)&&(c[f]=i[f]);i=c,s?Xo(s,a)(...c):
o(null,...c)}}function t(i){if(typeof i!="function")throw new TypeError("Expected `middelware` to be a function, not "+i);return e.push(i),n}}function Xo(e,n){let r;
return t;function t(...o){let a=e.length>o.length,l;a&&o.push(i);try{l=e.apply(this,o)}catch(c){let s=c;if(a&&r)throw s;return i(s)}a||(l&&l.then&&typeof l.then==
"function"?l.then(u,i):l instanceof Error?i(l):u(l))}function i(o,...a){r||(r=!0,n(o,...a))}function u(o){i(null,o)}}var rn=class extends Error{constructor(n,r,t){super(),typeof r=="string"&&(t=r,r=void 0);let i="",u={},o=!1;if(r&&("line"in r&&"column"in r?u={place:r}:"start"in
r&&"end"in r?u={place:r}:"type"in r?u={ancestors:[r],place:r.position}:u={...r}),typeof n=="string"?i=n:!u.cause&&n&&(o=!0,i=n.message,u.cause=n),!u.ruleId&&!u.
source&&typeof t=="string"){let l=t.indexOf(":");l===-1?u.ruleId=t:(u.source=t.slice(0,l),u.ruleId=t.slice(l+1))}if(!u.place&&u.ancestors){let l=u.ancestors[u.ancestors.
length-1];l&&(u.place=l.position)}let a=u.place&&"start"in u.place?u.place.start:u.place;this.ancestors=u.ancestors||void 0,this.cause=u.cause||void 0,this.column=
a?a.column:void 0,this.fatal=void 0,this.file="",this.message=i,this.line=a?a.line:void 0,this.name=Be(u.place)||"1:1",this.place=u.place||void 0,this.reason=this.
message,this.ruleId=u.ruleId||void 0,this.source=u.source||void 0,this.stack=o&&u.cause&&typeof u.cause.stack=="string"?u.cause.stack:"",this.actual=void 0,this.
expected=void 0,this.note=void 0,this.url=void 0}};Object.defineProperties(rn.prototype,{file:{configurable:!0,enumerable:!0,value:"",writable:!0},name:{configurable:!0,
enumerable:!0,value:"",writable:!0},reason:{configurable:!0,enumerable:!0,value:"",writable:!0},message:{configurable:!0,enumerable:!0,value:"",writable:!0},stack:{
configurable:!0,enumerable:!0,value:"",writable:!0},column:{configurable:!0,enumerable:!0,writable:!0},line:{configurable:!0,enumerable:!0,writable:!0},ancestors:{
configurable:!0,enumerable:!0,writable:!0},cause:{configurable:!0,enumerable:!0,writable:!0},fatal:{configurable:!0,enumerable:!0,writable:!0},place:{configurable:!0,
enumerable:!0,writable:!0},ruleId:{configurable:!0,enumerable:!0,writable:!0},source:{configurable:!0,enumerable:!0,writable:!0}});import{default as pe}from"node:path";import{default as Zo}from"node:process";import{fileURLToPath as ea}from"node:url";function fr(e){return!!(e!==null&&typeof e=="object"&&"href"in e&&e.href&&"protocol"in e&&e.protocol&&e.auth===void 0)}var ft=["history","path","basename","stem","extname","dirname"],qn=class{constructor(n){let r;n?fr(n)?r={path:n}:typeof n=="string"||Bf(n)?r={value:n}:r=n:r={},
this.cwd="cwd"in r?"":Zo.cwd(),this.data={},this.history=[],this.messages=[],this.value,this.map,this.result,this.stored;let t=-1;for(;++t<ft.length;){let u=ft[t];
u in r&&r[u]!==void 0&&r[u]!==null&&(this[u]=u==="history"?[...r[u]]:r[u])}let i;for(i in r)ft.includes(i)||(this[i]=r[i])}get basename(){return typeof this.path==
"string"?pe.basename(this.path):void 0}set basename(n){mt(n,"basename"),ht(n,"basename"),this.path=pe.join(this.dirname||"",n)}get dirname(){return typeof this.
path=="string"?pe.dirname(this.path):void 0}set dirname(n){na(this.basename,"dirname"),this.path=pe.join(n||"",this.basename)}get extname(){return typeof this.path==
"string"?pe.extname(this.path):void 0}set extname(n){if(ht(n,"extname"),na(this.dirname,"extname"),n){if(n.codePointAt(0)!==46)throw new Error("`extname` must s\
tart with `.`");if(n.includes(".",1))throw new Error("`extname` cannot contain multiple dots")}this.path=pe.join(this.dirname,this.stem+(n||""))}get path(){return this.
history[this.history.length-1]}set path(n){fr(n)&&(n=ea(n)),mt(n,"path"),this.path!==n&&this.history.push(n)}get stem(){return typeof this.path=="string"?pe.basename(
this.path,this.extname):void 0}set stem(n){mt(n,"stem"),ht(n,"stem"),this.path=pe.join(this.dirname||"",n+(this.extname||""))}fail(n,r,t){let i=this.message(n,r,
t);throw i.fatal=!0,i}info(n,r,t){let i=this.message(n,r,t);return i.fatal=void 0,i}message(n,r,t){let i=new rn(n,r,t);return this.path&&(i.name=this.path+":"+i.
name,i.file=this.path),i.fatal=!1,this.messages.push(i),i}toString(n){return this.value===void 0?"":typeof this.value=="string"?this.value:new TextDecoder(n||void 0).
decode(this.value)}};function ht(e,n){if(e&&e.includes(pe.sep))throw new Error("`"+n+"` cannot be a path: did not expect `"+pe.sep+"`")}function mt(e,n){if(!e)throw new Error(
"`"+n+"` cannot be empty")}function na(e,n){if(!e)throw new Error("Setting `"+n+"` requires `path` to be set too")}function Bf(e){return!!(e&&typeof e=="object"&&
"byteLength"in e&&"byteOffset"in e)}var ra=(function(e){let t=this.constructor.prototype,i=t[e],u=function(){return i.apply(u,arguments)};return Object.setPrototypeOf(u,t),u});var vf={}.hasOwnProperty,Dt=class e extends ra{constructor(){super("copy"),this.Compiler=void 0,this.Parser=void 0,this.attachers=[],this.compiler=void 0,this.freezeIndex=
-1,this.frozen=void 0,this.namespace={},this.parser=void 0,this.transformers=pt()}copy(){let n=new e,r=-1;for(;++r<this.attachers.length;){let t=this.attachers[r];
n.use(...t)}return n.data((0,mr.default)(!0,{},this.namespace)),n}data(n,r){return typeof n=="string"?arguments.length===2?(xt("data",this.frozen),this.namespace[n]=
r,this):vf.call(this.namespace,n)&&this.namespace[n]||void 0:n?(xt("data",this.frozen),this.namespace=n,this):this.namespace}freeze(){if(this.frozen)return this;
let n=this;for(;++this.freezeIndex<this.attachers.length;){let[r,...t]=this.attachers[this.freezeIndex];if(t[0]===!1)continue;t[0]===!0&&(t[0]=void 0);let i=r.call(
n,...t);typeof i=="function"&&this.transformers.use(i)}return this.frozen=!0,this.freezeIndex=Number.POSITIVE_INFINITY,this}parse(n){this.freeze();let r=hr(n),t=this.
parser||this.Parser;return dt("parse",t),t(String(r),r)}process(n,r){let t=this;return this.freeze(),dt("process",this.parser||this.Parser),gt("process",this.compiler||
this.Compiler),r?i(void 0,r):new Promise(i);function i(u,o){let a=hr(n),l=t.parse(a);t.run(l,a,function(s,f,h){if(s||!f||!h)return c(s);let p=f,x=t.stringify(p,
h);Lf(x)?h.value=x:h.result=x,c(s,h)});function c(s,f){s||!f?o(s):u?u(f):r(void 0,f)}}}processSync(n){let r=!1,t;return this.freeze(),dt("processSync",this.parser||
this.Parser),gt("processSync",this.compiler||this.Compiler),this.process(n,i),ia("processSync","process",r),t;function i(u,o){r=!0,ct(u),t=o}}run(n,r,t){ta(n),this.
freeze();let i=this.transformers;return!t&&typeof r=="function"&&(t=r,r=void 0),t?u(void 0,t):new Promise(u);function u(o,a){let l=hr(r);i.run(n,l,c);function c(s,f,h){
let p=f||n;s?a(s):o?o(p):t(void 0,p,h)}}}runSync(n,r){let t=!1,i;return this.run(n,r,u),ia("runSync","run",t),i;function u(o,a){ct(o),i=a,t=!0}}stringify(n,r){this.
freeze();let t=hr(r),i=this.compiler||this.Compiler;return gt("stringify",i),ta(n),i(n,t)}use(n,...r){let t=this.attachers,i=this.namespace;if(xt("use",this.frozen),
n!=null)if(typeof n=="function")l(n,r);else if(typeof n=="object")Array.isArray(n)?a(n):o(n);else throw new TypeError("Expected usable value, not `"+n+"`");return this;
function u(c){if(typeof c=="function")l(c,[]);else if(typeof c=="object")if(Array.isArray(c)){let[s,...f]=c;l(s,f)}else o(c);else throw new TypeError("Expected \
usable value, not `"+c+"`")}function o(c){if(!("plugins"in c)&&!("settings"in c))throw new Error("Expected usable value but received an empty preset, which is p\
robably a mistake: presets typically come with `plugins` and sometimes with `settings`, but this has neither");a(c.plugins),c.settings&&(i.settings=(0,mr.default)(
!0,i.settings,c.settings))}function a(c){let s=-1;if(c!=null)if(Array.isArray(c))for(;++s<c.length;){let f=c[s];u(f)}else throw new TypeError("Expected a list o\
f plugins, not `"+c+"`")}function l(c,s){let f=-1,h=-1;for(;++f<t.length;)if(t[f][0]===c){h=f;break}if(h===-1)t.push([c,...s]);else if(s.length>0){let[p,...x]=s,
w=t[h][1];In(w)&&In(p)&&(p=(0,mr.default)(!0,w,p)),t[h]=[c,p,...x]}}}},dr=new Dt().freeze();function dt(e,n){if(typeof n!="function")throw new TypeError("Cannot\
 `"+e+"` without `parser`")}function gt(e,n){if(typeof n!="function")throw new TypeError("Cannot `"+e+"` without `compiler`")}function xt(e,n){if(n)throw new Error(
"Cannot call `"+e+"` on a frozen processor.\nCreate a new processor first, by calling it: use `processor()` instead of `processor`.")}function ta(e){if(!In(e)||
typeof e.type!="string")throw new TypeError("Expected node, got `"+e+"`")}function ia(e,n,r){if(!r)throw new Error("`"+e+"` finished async. Use `"+n+"` instead")}
function hr(e){return Tf(e)?e:new qn(e)}function Tf(e){return!!(e&&typeof e=="object"&&"message"in e&&"messages"in e)}function Lf(e){return typeof e=="string"||
If(e)}function If(e){return!!(e&&typeof e=="object"&&"byteLength"in e&&"byteOffset"in e)}var qf=["attention","autolink","characterReference","codeText","htmlFlow","htmlText","labelEnd","labelStartImage","labelStartLink","definition"],Of=dr().use(Ln).
data("micromarkExtensions",[{disable:{null:qf}}]).freeze(),_f=dr().use(Ln).data("micromarkExtensions",[{disable:{null:["htmlText","htmlFlow","list","blockQuote",
"headingAtx"]}}]).freeze(),Nf=e=>/^(?:\s*(?:>|[-*+] |\d+[.)] )){12}/.test(e.slice(0,200))?"x":e.slice(0,100),On=({position:e})=>({start:(e?.start.line??1)-1,end:(e?.
end.line??1)-1});function Ft(e){let n={lines:e,headings:[],orderedLists:[],proseLines:[],fences:[]},r=Of.parse(e.map(Nf).join(`
`));for(let i of r.children)Rf(n,i);let t=[r];for(let i=t.pop();i;i=t.pop())if(i.type==="code"&&/```|~~~/.test(e[On(i).start]??"")&&n.fences.push(On(i)),"childr\
en"in i)for(let u of i.children)t.push(u);return n.fences.sort((i,u)=>i.start-u.start),n}function Rf(e,n){let r=On(n),t=i=>e.lines[i]??"";if(n.type==="heading"&&
r.end-r.start<=1){let i=t(r.start).slice(0,300).replace(/^\s*#+\s*/,"").replace(/ #+\s*$/,"");e.headings.push({...r,depth:n.depth,text:i})}else if(n.type==="par\
agraph"||n.type==="heading")for(let i=r.start;i<=r.end;i++)e.proseLines.push(i);else if(n.type==="list"&&n.ordered){let i=n.children.map(On).map(u=>({...u,n:Number.
parseInt(t(u.start),10)}));e.orderedLists.push({...r,items:i})}else if(n.type==="list")for(let i of n.children)e.proseLines.push(On(i).start)}var ua=e=>"value"in
e?e.value:"children"in e?e.children.map(ua).join(""):e.type==="break"?" ":"";function tn(e){let n=e.slice(0,400).trim();return mn(/[*_`[\\&]/.test(n)?ua(_f.parse(
n)):n)}var _n=String.raw`(?:the |your |a |an )?(?:users?|human(?: partner)?|person|developer|author|operator|owner|requester|maintainer|reviewer|lead|dba|stakeholders?|them|me)\b`,
Mf="(?:approval|confirmation|consent|permission|sign[- ]?off|go-ahead|authori[sz]ation)",aa=(...e)=>new RegExp(e.join("|"),"i"),gr=aa(String.raw`\b(?:ask|prompt|interview|consult|poll|quiz) ${_n}`,
String.raw`\bask(?:ing)?(?::|\s*$| ["“]| (?:for|whether|if|which|what|how|where|who|when|about|before|to|these|only|one|once|first|clarifying|follow-up|(?:a|any|the|targeted|\d\S*) (?:\S+ )?questions?)\b)`,
"AskUserQuestion|ask_?user|request_user_input",String.raw`\b(?:confirm|check|clarify|verify|discuss|agree|raise|align)\b[^.]{0,40} with ${_n}`,String.raw`\b(?:get|obtain|request|seek|require|requires|need|needs|await|wait for|pause for|without)\b[^.]{0,30}\b${Mf}`,
String.raw`\b(?:let|have) ${_n} (?:choose|pick|select|decide|confirm|approve|review)`,String.raw`\b(?:until|unless|must) ${_n} (?:has |have )?(?:explicitly )?(?:approve|confirm|sign|agree)`,
String.raw`\b(?:present|show)\b[^.]{0,60} for (?:\S+ )?(?:approval|confirmation|sign[- ]?off)`,String.raw`^\W*(?:offer\b|(?:would you like|do you want|should i|shall i|want me to)\b.*\?)|\((?:y|yes)/(?:n|no)\)|\[y/n\]`,
"询问|詢問|提问|问用户|就问|请用户|让用户(?:选择|确认)|[向与和跟]用户确认|等待.{0,12}确认|用户确认|征求|ユーザーに.{0,20}(?:確認|質問|尋ね|聞|選)|承認を(?:得|求|待)|사용자에게.{0,20}(?:확인|질문|물어|요청)|승인을",
String.raw`\b(?:demande[rz]? (?:à l|si|confirmation|quel)|pregunt[ae]r? (?:al|si|qué|cu)|pergunt[ae]r? (?:ao|se|qual)|pe[dç](?:ir|e|a) confirma|frage? (?:den|nach|ob)|chied(?:i|ere) (?:all|se|conferma))|спроси|уточни|запроси подтвержд`),
oa=aa(String.raw`\b(?:wait|pause|stop)\b[^.]{0,20} for [^.]{0,20}(?:${_n}|answers?\b|response|reply|input|feedback|selection|choice)`),zf=/\b(?:do not|don['’]t|never|without|no need to|not|avoid|instead of|rather than|skip)\s+(?:\w+\s+){0,2}(?:ask|prompt|wait|paus|request|confirm with|us(?:e|ing) `?AskUser)|ask yourself|\bno\b[^.]{0,20}(?:approval|confirmation)|不要询问|无需/i,
yt=/\b(?:not|don['’]t|never)\b[^.]{0,60}\b(?:without|until|unless)\b/i,Pf=/approv|sign(?:s|ed)?[- ]?off|authori[sz]|go-ahead|承認|批准|승인/i,jf=/confirmation|consent|permission|to confirm|confirm\b.{0,40}\b(?:before|with)|确认|確認を|confirma/i,
Hf=/^\W*(?:if|when|unless|otherwise|in case|where|optionally|si|se|wenn|falls|если)\b|\b(?:if|when|unless) (?:not|there|it|any|multiple|unclear|needed|necessary|in doubt|ambiguous|missing|unsure|no|more|the \w+ (?:is|are|has))\b|如果|若|場合|경우/i,
Uf=[/\bdefaults?(?: is| to| =|:|=|：)\s*(`[^`]+`|"[^"]+"|[^\s,;)][^,;)]{0,60}?)(?:[,;)]|\.(?:\s|$)|\s+(?:if|when|unless)\b|\s*$)/i,/\(default (`[^`]+`|[^)]{1,40})\)/i,
/(?:默认|デフォルト)[:：为是は]?\s*([^\s，。）)]+)/],bt=/\s*[([](?:the )?(?:default|recommended)[)\]]/i,xr=/^\s*(?:[-*+]|\d{1,2}[.)]|[a-d][.)])\s+(.*)/i,
Vf=4;function sa(e,n){let r=[],t=Number.NEGATIVE_INFINITY;return e.forEach((i,u)=>{let o=i.slice(0,1e3).replace(/[*_]{2}/g,"");if(!gr.test(o)&&!oa.test(o))return;
let a=o.replace(/^\s*(?:#+|[-*+>]|\d+[.)])\s+/,"").split(/(?<=[.。!])\s+/);for(let l of a){let c=gr.test(l);if(!c&&!oa.test(l)||zf.test(l)&&!yt.test(l)||/\bwithout\b/i.
test(l)&&!yt.test(l)&&!gr.test(l.split(/\bwithout\b/i)[0]??""))continue;let s=Yf(l,o.slice(o.indexOf(l)),e.slice(u+1,u+12),n+u),f=r.at(-1),h=f&&(!c||t===0||s.isSignOff&&
f.isSignOff||u-t<=Vf&&/\b(?:wait|until|without)\b/i.test(l));!f||!h?r.push(s):r[r.length-1]=$f(f,s,c&&t===0),t=u||(e.length>1&&!xr.test(i)?0:.5)}}),r}function $f(e,n,r){
let[t,i]=r?[n,e]:[e,n];return la({...t,isSignOff:t.isSignOff||i.isSignOff&&t.default===void 0})}var la=e=>({...e,kind:e.isSignOff||e.default===void 0&&!e.options.
length?"critical":"routine"});function Yf(e,n,r,t){let i=Gf(n,r),u=i.length?i:Wf(e),o=r.find(f=>f.trim())??"",l=[n,gr.test(o)?"":o.slice(0,300).replace(/[*_]{2}/g,
"")].flatMap(f=>Uf.flatMap(h=>h.exec(f)?.[1]??[]))[0],c=u.find(f=>bt.test(f))?.split(bt)[0]??/(\S+) \((?:the )?default\)/i.exec(n)?.[1],s=(l??c)?.replace(/^["']|["']$/g,
"");return la({text:dn(tn(e),200),line:t,isSignOff:Pf.test(e)||jf.test(e)&&s===void 0,isConditional:Hf.test(e)||yt.test(e)&&!/\b(?:proceed|continue|start|go on|move on)\b/i.
test(e),default:s&&tn(s),options:u.map(f=>dn(tn(f.replace(bt,"")),80))})}function Gf(e,n){let r=n.findIndex(o=>xr.test(o)),t=[e,...n.slice(0,Math.max(0,r))].join(
" ");if(r<0||r>4||!/[:：?？]\W*$/.test(t)||!/which|whether|choose|pick|select|option|want|prefer|one of|\?/i.test(t))return[];let i=n.findIndex((o,a)=>a>r&&!xr.
test(o)),u=n.slice(r,i<0?void 0:i).map(o=>xr.exec(o.slice(0,300))?.[1]??"");return u.length>1&&!u.some(o=>/[?？]\W*$/.test(o))?u:[]}function Wf(e){let n=/(?:[:(—]|\bwhether to\b|\bbetween\b|\b(?:use|wants?|prefers?)\b)\s*([^:()—]{1,100}? or [^.?:;]{1,60})/i.
exec(e)?.[1];return n?n.replace(/\s*\(default\b[^)].*|\)(?<!default\)).*/i,"").split(/,? or |, /).map(r=>r.trim()).filter(Boolean):/\bask (?:\w+ ){0,2}(?:whether|if)\b|^\W*(?:offer|would you like|do you want|should i|shall i)\b|y(?:es)?\/no?\b/i.
test(e)?["yes","no"]:[]}var Kf=/\b(?:mandatory|required|must|hard gate|hitl|blocking)\b|obligatoire|obligatori|obrigatóri|pflicht|обязательн|必须|必須|필수/i,Qf=/\b(?:MANDATORY|REQUIRED|NON-NEGOTIABLE|HARD[- ]GATE|[Yy]ou MUST|DO NOT (?:START|PROCEED|CONTINUE))\b/,
ca=/\b(?:do not|don['’]t|never|cannot|can['’]t|must not) (?:be )?skip(?:ped)?(?: (?:this|it)\b|\s*(?:[.)!*]|$))|\b(?:step|phase|this) is (?:mandatory|required|not optional)|^\W*(?:mandatory|required)\W*(?:[.:]\**\s|$|before)|do not proceed (?:without|until)|不[可得能要]跳过|スキップ(?:禁止|しない)/im,
Jf=/\boptional\b|not (?:mandatory|required)|\b(?:if|when|as) required\b|\brequired \w+s\b/i;function pa(e,n){return ca.test(e)?!0:Jf.test(e)?!1:Kf.test(e)||Qf.test(
n.replace(/NOT (?:REQUIRED|MANDATORY)/g,""))||ca.test(n)}var Nn="([a-z0-9][\\w-]{0,60}(?::[a-z][\\w-]{0,60})?)",Dr="\\b(?:use|using|invoke|invoking|run|call|load\
|apply|follow|execute|trigger|delegate to|hand off to|via)",Fr='[`*"]{0,3}',Xf=[`${Dr} (?:the )?${Fr}/?${Nn}${Fr} (?:sub-?)?skill\\b`,`${Dr} (?:the )?(?:sub-?)?\
skill:? (?:[\`*"]{1,3}/?|/|(?=\\w+-\\w))${Nn}`,`${Dr} (?:the )?${Fr}/${Nn}(?![\\w/.:-]*[/.]\\w)`,`\\b(?:sub-skill\\W{0,6}use|${Dr.slice(2)}) ${Fr}([a-z][\\w-]{0,\
60}:[a-z]\\w{0,30}-[\\w-]{1,60})`,`\\bSkill\\((?:skill[:=] ?)?["']?${Nn}`,`\\]\\(\\.\\./${Nn}/SKILL\\.md\\)`].map(e=>new RegExp(e,"gi")),Zf=/^(?:this|that|a|an|the|same|other|another|any|each|appropriate|relevant|right|following|next|new|your|which|tool|tmp)$/i;
function fa(e){let n=i=>/\b(?:not|never|don['’]t)\W{1,4}$/i.test(e.slice(Math.max(0,i-12),i)),t=Xf.flatMap(i=>[...e.matchAll(i)]).filter(({index:i})=>!n(i)).sort(
(i,u)=>i.index-u.index).flatMap(([,i])=>i&&!Zf.test(i)?i:[]);return[...new Set(t)]}var Et=e=>e.trim().split(/\s*\|\s*/).join("|"),wt=e=>new RegExp(`(?<![a-zà-ÿ])(?:${Et(e)})(?![a-zà-ÿ])`,"iu"),ha=Et(`step|phase|stage|schritt|étape|etape|pa\
so|passo|etapa|fase|stap|steg|trin|vaihe|krok|etap|lépés|pasul|adım|aşama|langkah|tahap|bước
  |шаг|этап|фаза|крок|βήμα|שלב|الخطوة|चरण|ขั้นตอนที่|步骤|步驟|阶段|階段|ステップ|フェーズ|手順|단계|스텝`),
ma=wt(`steps?|work ?flows?|process|procedures?|instructions|flow|execution|execute|protocol|phases|runbook|playbook|algorithm|routine|pipeline|sequence|methodol\
ogy|method|approach|actions
  |(?:your|the) (?:task|job|mission)|tasks?|what to do|how (?:to (?:do|run|proceed)|it works)|do the following|in (?:this )?order|outline|behaviou?r|operation|i\
mplementation|quick ?start
  |ablauf|vorgehen|vorgehensweise|schritte|anleitung|étapes|procédure|processus|déroulement|pasos|proceso|procedimiento|flujo|instrucciones|passos|etapas|fluxo|\
processo|procedimento|instruções|procedura|stappen|werkwijze|adımlar
  |шаги|процесс|порядок|алгоритм|инструкция|流程|步骤|步驟|工作流|执行|手順|フロー|ステップ|実行|進め方|やること|절차|단계|워크플로우?|프로세스|순서|실행`),
da=wt(`examples?|tips?|tricks|notes?|principles?|practices|guidelines?|rules?|constraints|guardrails|pitfalls|mistakes|anti-?patterns?|patterns?|concepts?|optio\
ns?|alternatives|choices|modes|variants
  |when (?:not )?to|use cases?|triggers?|prerequisites?|requirements|references?|resources|faq|troubleshooting|issues|errors?|error handling|criteria|features|c\
apabilities|benefits|categories|types|templates?|format|output|outputs
  |conventions|standards|considerations|philosophy|priorit(?:y|ies)|precedence|resolution|table of contents|contents|questions|red flags|edge cases|limitations|\
related|see also|next steps|reminders?|important|scenarios?|strategies|techniques|areas|structure|responsibilities
  |beispiele?|regeln|hinweise|exemples?|règles|conseils|ejemplos?|reglas|consejos|exemplos?|regras|dicas|примеры?|правила|советы|示例|例子|原则|原則|规则|注意|技巧|场景|参考|常见|例\
|ルール|項目|次のステップ|예시|원칙|규칙|주의|참고`),un=wt("examples?|samples?|templates?|beispiele?|exemples?|ejemplos?|exemplos?|примеры?\
|示例|模板|例|예시"),eh=Et(`add|analy[sz]e|announce|apply|archive|ask|assemble|assess|assign|audit|back up|build|bump|calculate|call|capture|categori[sz]\
e|check|choose|clarify|classify|clean|clone|close|collect|commit|compare|compile|complete|compose|compute|configure|confirm|connect|convert|copy|create
  |decide|define|delete|deliver|deploy|describe|design|detect|determine|diagnose|discover|display|do|document|download|draft|edit|enable|ensure|enumerate|establ\
ish|evaluate|examine|execute|explain|explore|export|extract|fetch|figure|fill|filter|finali[sz]e|find|finish|fix|flag|format
  |gather|generate|get|give|go|group|handle|identify|implement|import|inform|initiali[sz]e|inspect|install|interview|investigate|invoke|isolate|iterate|launch|l\
ist|load|locate|log|look|make|map|mark|measure|merge|migrate|monitor|move|notify|offer|open|organi[sz]e|outline|output
  |parse|perform|pick|plan|post|prepare|present|preview|print|prioriti[sz]e|produce|propose|provide|publish|pull|push|query|read|rebase|recommend|record|refacto\
r|refine|register|release|remove|rename|render|repeat|replace|report|reproduce|request|research|resolve|restart|retrieve|return|review|rewrite|run
  |save|scaffold|scan|search|see|select|send|set|setup|share|ship|show|sort|spawn|split|stage|start|stop|submit|suggest|summari[sz]e|switch|sync|synthesi[sz]e|t\
ag|take|tell|test|trace|triage|understand|update|upload|validate|verify|wait|walk|watch|wire|write`),nh=[new RegExp(`^(?:(?:first|then|next|now|finally|lastly|r\
e)[, -]+|(?:if|once|after|when|for each|based on) [^,]{1,80}, )?(?:${eh})(?![a-z])`,"i"),/^(?:分析|创建|检查|确认|确定|执行|运行|生成|读取|收集|获取|验证|输出|更新|编写|提交|理解|识别|整理|准备|询问)/,
/(?:する|確認|作成|実行|取得|分析|報告|更新|生成|収集|修正|확인|작성|분석|실행|생성|수집|검증|파악|하기)[。.]?$/,new RegExp(
"^(?:verifi|analy|anali|identifi|crea|crie|cria|crée|gener|génér|ejecut|exécut|execut|obten|obt[ée]m|revis|prüf|erstell|провер|созда|собер|определ|запуст)\\p{L}+",
"iu")],on=e=>nh.some(n=>n.test(e.replace(/^[^\p{L}]+/u,"")));function ga(e,n){let[r,t]=[0,e.length];for(;r<t;){let i=r+t>>1;(e[i]?.start??n)<n?r=i+1:t=i}return r-1}function an({headings:e},n,r=7){let t=[];for(let i=ga(e,n),
u=r;i>=0&&u>1;i--){let o=e[i];o&&o.depth<u&&(t.push(o),u=o.depth)}return t}function br({headings:e,lines:n},r,t){for(let i=ga(e,r+1)+1;i<e.length;i++){let u=e[i];
if(u&&u.depth<=t)return u.start-1}return n.length-1}function Te(e){let[n,r]=[ma,da].map(t=>t.exec(e??""));return!n||!r?n?"procedure":r?"reference":void 0:n.index>
r.index+r[0].length&&!/example|sample/i.test(r[0])?"procedure":"reference"}function yr(e){let n=[];for(let r of e){let t=n.at(-1)?.at(-1);t&&(r.rank>t.rank||r.rank===
t.rank&&r.n!==t.n||r.rank>1&&Math.trunc(r.rank)===Math.trunc(t.rank))?n.at(-1)?.push(r):n.push([r])}return n}var sn=e=>e.map((n,r)=>({...n,end:Math.min(n.end,(e[r+
1]?.start??Number.POSITIVE_INFINITY)-1)}));var xa=["零一二三四五六七八九十","zero one two three four five six seven eight nine ten","- i ii iii iv v vi vii viii ix x"].map(e=>e.includes(" ")?e.
split(" "):[...e]),At=String.raw`-?\d{1,4}(?:\.\d{1,3}){0,2}(?:[a-z](?![a-z]))?`,rh=`(?:${xa.flat().filter(e=>e!=="-").join("|")}|[a-h])(?![\\p{L}\\d])`,th=String.
raw`(?:\s*(?:of|/)\s*\d+)?[\s*_]*(?:[:：.．、)\]|·–—→-]+\s*)*`,ih=String.raw`^(?:\[[ x]\]|[^\p{L}\d]){0,12}?`,uh=[String.raw`(?<word>${ha})[\s#_]*(?<n>${At}|(?<=\s)${rh}|[一二三四五六七八九十])`,
String.raw`第\s*(?<n>${At}|[零一二三四五六七八九十])\s*(?<word>步骤?|步驟|阶段|階段|段階|ステップ)`,String.raw`(?<n>\d{1,3})(?:\.? ?|-й )(?<word>단계|adım|шаг|этап)`,
String.raw`(?<n>${At})(?:\ufe0f?\u20e3|(?=[.)．、:：]|\s+[–—-]|\s+\p{Lu}))(?<word>)`,"(?<n>[一二三四五六七八九十])(?=、)(?<word>)"].map(e=>new RegExp(
`${ih}${e}${th}`,"iu"));function we(e){for(let n of uh){let r=n.exec(e),{n:t,word:i}=r?.groups??{};if(!r||t===void 0||i===void 0)continue;let u=Math.max(...xa.map(
a=>a.indexOf(t.toLowerCase()))),o=/\d/.test(t)?Number.parseFloat(t):u>=0?u:Number.parseInt(t,36)-9;return{n:/[\da-z]/i.test(t)?t:String(o),rank:o,word:i.toLowerCase(),
rest:e.slice(r[0].length)}}}function Da(e){let n=new Map;for(let r of e.headings){let t=we(r.text);if(!t)continue;let i=`${r.depth} ${t.word}`;n.has(i)||n.set(i,[]),n.get(i)?.push({...r,...t})}
return[...n.values()].flatMap(yr).flatMap(r=>{let[t]=r;if(!t)return[];let i=oh(r,t,an(e,t.start,t.depth)),u=r.map(({n:o,rest:a,text:l,start:c,depth:s})=>({n:o,title:a||
l,start:c,end:br(e,c,s)}));return i?{strategy:t.word?"step-headings":"numbered-headings",score:i,steps:sn(u)}:[]})}function oh(e,n,r){let t=r.filter(({depth:a})=>a>
1);if(t.some(({text:a})=>un.test(a)))return 0;if(n.word)return 100-n.depth;let i=Te(t[0]?.text),u=e.filter(({rest:a})=>on(a)).length/e.length;if(i==="procedure")
return 75-n.depth;if(i==="reference"||n.rank>1)return 0;let o=n.rank===0||/^\W*(?:report|summary|wrap|output|final)/i.test(e.at(-1)?.rest??"");return u>=.5||o&&
u>0?65-n.depth:0}function Fa(e){return ah(e).flatMap(n=>{let r=new Set(n.map(({n:u})=>u)).size===n.length,t=n.map(({n:u,start:o,end:a},l)=>({n:String(r?u:l+1),title:sh(e.lines,o,
a),start:o,end:l<n.length-1?e.lines.length:a})),i=lh(e,t);return i?{strategy:"ordered-list",score:i,steps:sn(t)}:[]})}function ah({orderedLists:e}){let n=[];for(let{
items:r}of e){let t=n.at(-1);if(t&&r[0]?.n===(t.at(-1)?.n??0)+1&&r[0].n>1)for(let i of r)t.push(i);else n.push([...r])}return n}function sh(e,n,r){let t=e.slice(
n+1,Math.min(r+1,n+4)),i=t.findIndex(s=>!/^\s*[\p{L}`(]/u.test(s)||/^\s*```/.test(s)),u=(e[n]??"").slice(0,400).replace(/^\s*\d+[.)]\s*(?:\[[ x]\] +)?/i,""),o=/^(\*\*|__)(.+?)(?:[.:：。]\1|\1(?=\s*(?:[:：.。(–—-]|$)))/.
exec(u)?.[2],a=[u,...t.slice(0,i<0?void 0:i).map(s=>s.slice(0,200).trim())].join(" "),l=o??a.split(/(?<!\be\.g|\bi\.e|\betc|\bvs)[.:!](?:\s|$)|[。：]| [–—] /)[0]??
a,c=we(l);return c?.word&&c.rest?c.rest:l}function lh(e,n){let r=n[0]?.start??0,t=an(e,r).filter(({depth:f})=>f>1),i=e.lines.slice(Math.max(0,r-3),r).findLast(f=>f.
trim())??"",[u,o]=t.map(({text:f})=>Te(f)),a=i.startsWith("#")?void 0:/[:：>*]\s*$|\bsteps\b|in order/i.test(i)?Te(i.slice(-120)):void 0,l=n.filter(({title:f})=>on(
f)).length/n.length,c=5*l+Math.min(4,n.length/2)-t.length;if(t.some(({text:f})=>un.test(f))||n[0]&&Number(n[0].n)>1||o==="reference")return 0;if(u==="procedure")
return(a==="reference"?30:50)+c;if(u==="reference")return 0;if(a==="procedure")return 45+c;if(a==="reference"&&l<.8)return 0;let s=((n.at(-1)?.end??0)-r+1)/e.lines.
length;return t.length?o==="procedure"&&l>=.5||l>=.6&&s>.15?25+c:0:l>=.5||s>.4?35+c:0}function ba(e){let n=e.proseLines.flatMap(t=>{let i=(e.lines[t]??"").slice(0,400).trim().replace(/^[-*+] +(?:\[[ x]\] +)?/i,""),u=/^(\*\*|__)(.+?)\1(.*)/.exec(i),
o=we(u?.[2]??i);if(!o||!u&&!(o.word&&/[:：.–—-]\s*$/.test(i.slice(0,i.length-o.rest.length))))return[];let a=o.rest||u?.[3]?.replace(/^[\s:：–—-]+/,"")||
i;return{...o,start:t,title:a,isBold:u!==null}});return[n.filter(({word:t})=>t),n.filter(({word:t})=>!t)].flatMap(yr).flatMap(t=>{let[i]=t;if(!i)return[];let[u]=an(
e,i.start),o=Te(u?.text)==="procedure",a=Te(u?.text)!=="reference"&&t.filter(({title:s})=>on(s)).length*2>=t.length;if(u&&u.depth>1&&un.test(u.text)||!(i.word||
o||a))return[];let l=t.map(({n:s,title:f,start:h})=>({n:s,title:f,start:h,end:br(e,h,Math.max(2,u?.depth??2))}));return{strategy:"bold-steps",score:i.word?i.isBold?
80:58:o?62:50,steps:sn(l)}})}var ch=/^\s*<(step|phase)(?:[_-]?(\d[\da-z.]*))?(\s[^>]*)?>(.*)/i,ph=/<\/(step|phase)(?:[_-]?\d[\da-z.]*)?>/i,kt=(e,n)=>new RegExp(`\\b(?:${n})\\s*=\\s*(?:"([^"]*\
)"|'([^']*)')`,"i").exec(e)?.slice(1).find(Boolean);function ya({lines:e,fences:n}){let r=[...e];for(let{start:o,end:a}of n)r.fill("",o,a+1);let t=[],i,u;return r.
forEach((o,a)=>{let[,l,c,s="",f=""]=ch.exec(o.slice(0,600))??[];if(i??=l?.toLowerCase(),l&&l.toLowerCase()===i){u&&(u.end=a-1);let h=[f,...r.slice(a+1,a+4)].map(
w=>w.slice(0,300).replace(/<[^>]*>|^[\s#]+/g,"")).find(Boolean),p=c??kt(s,"n|number|num|order")??kt(s,"id")?.match(/^\d\w*$/)?.[0]??String(t.length+1),x=kt(s,"n\
ame|title|goal")??h??`Step ${p}`;u={n:p,title:x,start:a,end:e.length-1},t.push(u)}u&&ph.exec(o)?.[1]?.toLowerCase()===i&&(u.end=a,u=void 0)}),[{strategy:"step-t\
ags",score:110,steps:t}]}var fh=3;function wa(e){let n=Ft(e);for(let u=0;u<fh;u++){let o=hh(n);if(!o)break;n=Ft(n.lines.with(o.start,""))}let r=[ya,Da,ba,Fa].flatMap(u=>u(n)),t=({score:u,
steps:o})=>o.length>1?u+Math.min(o.length,50)/100:u/1e3,[i]=r.filter(({steps:u})=>u.length>0).sort((u,o)=>t(o)-t(u));return{outline:n,procedure:i}}var Ea=(e="")=>/`{3,}|~{3,}/.
exec(e)?.[0]??"";function hh({lines:e,fences:n,headings:r}){let t=({start:c,end:s})=>s===c||!/^[\s>]*(?:`{3,}|~{3,})\s*$/.test(e[s]??""),i=n.at(-1),u=i&&t(i)&&e.
slice(i.end+1).every(c=>!c.trim())?i:void 0,o=r.flatMap(({text:c,depth:s,start:f})=>{let h=we(c);return h?{...h,depth:s,start:f}:[]}),a=new Set(o.map(({depth:c,
rank:s})=>`${c} ${s}`)),l=({start:c,end:s})=>{let f=e.slice(c+1,s),p=u||f.some(x=>Ea(x)===Ea(e[c])&&/^\s*[`~]+\w/.test(x))?o.findLast(x=>x.start<c):void 0;return!p||
a.has(`${p.depth} ${p.rank+1}`)?!1:f.some(x=>x.startsWith(`${"#".repeat(p.depth)} `)&&we(x.slice(p.depth,300))?.rank===p.rank+1)};return n.slice(0,2e3).find(l)??
u}function ka(e,n){let r=jn(e).split(`
`),t=Zn(r),i=mh(r).fill("",0,t.length),{outline:u,procedure:o}=wa(i),a=o?.steps??[];if(a.length>1e3)throw new Error(`it has ${a.length} steps, over the limit of\
 ${1e3.toLocaleString("en")} tasks`);let l=mn(t.name??n);if(!o||a.length<2){let p=a.length?"it has only one step":"it has no procedure: no step headings, step t\
ags or list of steps";return{skill:l,strategy:"none",steps:[],reason:p,shared:""}}let c=Aa([...i],u.fences,""),s=new Map,f=a.map(p=>dh(p,r,c,s)),h=Aa([...r],a,void 0).
slice(t.length).filter(p=>p!==void 0);return{skill:l,strategy:o.strategy,steps:f,shared:h.join(`
`).trim()}}function Aa(e,n,r){for(let{start:t,end:i}of n)e.fill(r,t,i+1);return e}function mh(e){let n=[...e],r;return e.forEach((t,i)=>{t.startsWith("<!--")&&(r??=
i),!(r===void 0||!t.includes("-->"))&&(n.fill("",r,i+1),r=void 0)}),n}function dh({n:e,title:n,start:r,end:t},i,u,o){let a=t;for(;a>r&&/^\s*(?:---+)?\s*$/.test(
i[a]??"");)a--;let l=dn(tn(n).replace(/^[*_]+|[*_:：.\s]+$/g,""),200)||`Step ${e}`,c=Ht(l.replace(/[_/.]/g," ")).replace(/-+/g,"-").slice(0,60).replace(/^-|-$/g,
""),s=[`step-${e.toLowerCase().replace(/[^\w.-]/g,"")}`,c].filter(Boolean).join("-"),f=(o.get(s)??0)+1;o.set(s,f);let h=u.slice(r,a+1),p=h.map(x=>x.slice(0,2e3)).
join(`
`);return{n:mn(e),title:l,slug:f>1?`${s}-${f}`:s,lines:[r+1,a+1],mandatory:pa(l,p),gates:sa(h,r+1),invokes:fa(p),text:i.slice(r,a+1).join(`
`)}}var va=Cr(ja(),1);import{readdirSync as gh,readFileSync as Sa,statSync as Ba}from"node:fs";import{basename as Mn,delimiter as xh,dirname as Ct,join as fe,resolve as Ca}from"node:path";function Er(e){try{return e()}catch{return}}var St=e=>Er(()=>Ba(e).isFile())===!0,Dh=e=>Er(()=>gh(e).sort())??[],Ta=e=>Er(()=>JSON.parse(Sa(e,"utf8"))),wr=e=>/^skill\.md$/i.
test(Mn(e))?Mn(Ct(e)):Mn(e).replace(/\.md$/i,"");function Bt(e,n=[]){return St(fe(e,"SKILL.md"))?[{path:fe(e,"SKILL.md"),names:[Mn(e),n.join(":")]}]:St(e)?e.endsWith(
".md")?[{path:e,names:[wr(e),n.join(":").replace(/\.md$/,"")]}]:[]:n.length>2?[]:Dh(e).flatMap(r=>Bt(fe(e,r),[...n,r]))}function Fh(e){let n=Ta(fe(e,".claude-pl\
ugin/plugin.json"))??{};return[n.skills,"skills",n.commands,"commands"].flat().filter(i=>typeof i=="string").flatMap(i=>Bt(fe(e,i))).map(({path:i,names:u})=>({path:i,
names:[...u,`${n.name??Mn(e)}:${u[0]}`]}))}function bh({root:e,configDir:n}){let r=Object.values(Ta(fe(n,"plugins/installed_plugins.json"))?.plugins??{}).flat(),
t=[...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(xh)??[],...r.map(i=>i?.installPath)];return[...[fe(e,".claude"),n].flatMap(i=>["skills","commands"].flatMap(u=>Bt(
fe(i,u)))),...t.flatMap(i=>i?Fh(i):[])]}var yh=e=>Er(()=>Ba(e).size<2**21?Zn(jn(Sa(e)).split(`
`,200)).name:void 0);function vt(e,n,r){let t=e.replace(/^~(?=[\\/])/,()=>n.home),i=e.replace(/^\//,"").toLowerCase(),u=i.split(":").at(-1)??i,a=(r?[fe(Ct(r),".\
.",u,"SKILL.md"),fe(Ct(r),`${u}.md`)].filter(x=>x!==r||wr(x)===u):[Ca(t),Ca(n.root,t)].flatMap(x=>[fe(x,"SKILL.md"),.../[\\/.]/.test(e)?[x]:[]])).find(St);if(a)
return a;let l=bh(n),c=l.find(({names:x})=>x.some(w=>w.toLowerCase()===i))??l.find(x=>yh(x.path)?.toLowerCase()===i);if(c)return c.path;let s=[...new Set(l.flatMap(
({names:x})=>x[0]??[]))],f=x=>x.includes(u)||u.includes(x)?1:(0,va.distance)(u.slice(0,100),x),h=s.filter(x=>f(x)<=Math.max(2,u.length/2)).sort((x,w)=>f(x)-f(w)),
p=h.length?`Near names: ${h.slice(0,5).join(", ")}.`:s.length?`Some that there are: ${s.slice(0,8).join(", ")}.`:"Give the path of its SKILL.md.";throw new Error(
`There is no skill ${Nt(e)}. ${p}`)}var wh=2;async function ID(e,n,r){let t=new Set,i=0;async function u(l,c){let s=await Ah(l);if(i+=s.steps.length,i>1e3)throw new Error(`At this depth the run is\
 over the limit of ${1e3.toLocaleString("en")} tasks. Use a smaller --depth.`);let f=[...c,s];for(let h of c.length<n?s.steps:[])for(let p of h.invokes){let x=o(
p,l);if(!x)continue;let w=f.find(b=>La(b.path)===La(x)),E=w?void 0:await u(x,f);w?t.add(`Cycle, not expanded again: ${[...f,w].map(b=>b.skill).join(" → ")}.`):
E?.steps.length?h.children=[...h.children??[],E]:t.add(`${p} is not expanded: ${E?.reason}.`)}return s}function o(l,c){try{return vt(l,r,c)}catch(s){t.add(`Not \
expanded. ${Rt(s)}`);return}}return{...await u(vt(e,r),[]),notes:[...t]}}async function Ah(e){try{let{skill:n,...r}=ka(await zt(Pt,e,wh)??new Uint8Array,wr(e));
return{skill:n,path:e,folder:Eh(e),...r}}catch(n){throw new Error(`Cannot read the skill ${e}: ${Mt(n)}.`)}}export{ID as loadSkill};
