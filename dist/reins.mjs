#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var sh=Object.create;var ha=Object.defineProperty;var ih=Object.getOwnPropertyDescriptor;var rh=Object.getOwnPropertyNames;var oh=Object.getPrototypeOf,ah=Object.prototype.hasOwnProperty;var wn=(e=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(e,{get:(t,n)=>(typeof require<"u"?require:t)[n]}):e)(function(e){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+e+'" is not supported')});var d=(e,t,n)=>()=>{if(n)throw n[0];try{return e&&(t=e(e=0)),t}catch(s){throw n=[s],s}};var It=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(n){throw t=0,n}},ya=(e,t)=>{for(var n in t)ha(e,n,{get:t[n],enumerable:!0})},ch=(e,t,n,s)=>{
if(t&&typeof t=="object"||typeof t=="function")for(let i of rh(t))!ah.call(e,i)&&i!==n&&ha(e,i,{get:()=>t[i],enumerable:!(s=ih(t,i))||s.enumerable});return e};var ve=(e,t,n)=>(n=e!=null?sh(oh(e)):{},ch(t||!e||!e.__esModule?ha(n,"default",{value:e,enumerable:!0}):n,e));var Ru=It((Ov,Ou)=>{Ou.exports=wn("node:util")});function xs(e){let[,t="",n=""]=/^(\S*)\s*(.*)/s.exec(e)??[];return[t.toLowerCase(),n]}var Tu,_u,T,ga,E,ks,Qt,ot,x,Ke,bs,A=d(()=>{"use strict";Tu=/\u001b\[[0-?]{0,32}[@-~]/g,
_u=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,T=e=>e.replace(Tu,"").replace(_u," ").trim(),ga=(e,t)=>e.length>t?`${e.slice(0,t-1).replace(/[\ud800-\udbff]$/,
"")}\u2026`:e,E=e=>`"${ga(T(e.slice(0,400)),80)}"`,ks=e=>e.replace(/\.$/,""),Qt=e=>e.charAt(0).toUpperCase()+e.slice(1),ot=(e,t)=>`${e} ${t}${e===1?"":"s"}`,x=(...e)=>e.
filter(t=>typeof t=="string").join(`
`),Ke=e=>T(e instanceof Error?e.message:String(e)),bs=e=>e.replace(Tu,"").replace(_u,t=>t.replace(/[^\n\t]/g,""))});function Iu(e){return t=>{if(va(t))return e;throw t}}function ne(e){let t=xt(e)??"";return Nu[t]?`${t}: ${Nu[t]}`:Ke(e)}function Or(e){return t=>{if(["EACCES","\
EPERM","EROFS","ENOTDIR","EEXIST","ENOENT"].includes(xt(t)??""))return e();throw t}}var Nu,xt,va,De=d(()=>{"use strict";A();Nu={EACCES:"permission denied",EPERM:"\
permission denied",EROFS:"read-only file system",ENOSPC:"no space left on the disk",EDQUOT:"disk quota exceeded",ENOTDIR:"a folder on its path is a file",EEXIST:"\
a folder on its path is a file",EISDIR:"it is a folder",ELOOP:"its links form a loop",E2BIG:"the text is too long to be passed as an argument",ENOENT:"no such f\
ile or folder",ENAMETOOLONG:"its name is too long"},xt=e=>e?.code??/\bE[A-Z]{3,}$/.exec(Ke(e))?.[0],va=e=>xt(e)==="ENOENT"||xt(e)==="ENOTDIR"});function Re(e,t){let n=t.trim().replace(/^["'“‘](.*)["'”’]$/,"$1").trim().toLowerCase();return Ce[e].find(s=>s===n)}var hi,Ce,we,Zt,Ss,Ne,fe=d(()=>{"use\
 strict";hi=["1","2","3","4"],Ce={pace:["guided","narrated","autopilot"],posture:["headless","watch","consult"],intent:["fast","autonomous","budget"],coach:[...hi,
"off"]},we=Object.keys(Ce),Zt={pace:"narrated",posture:"watch",intent:"fast",coach:"off"},Ss=e=>Object.hasOwn(Ce,e);Ne=(e,t)=>({axis:e,value:t})});var Du,He,kn=d(()=>{"use strict";Du={changesPerPhase:20,readPrompts:!0},He=e=>e.run?.ended?void 0:e.run});function pt(e,t){e.live={...e.live,...t}}function b(e){throw new en(e,!1)}function q(e){throw new en(e,!0)}var j,v,ke,J,en,C=d(()=>{"use strict";kn();j=(e,t)=>{
e.effects.push(t)},v=(e,t)=>j(e,{kind:"say",text:t}),ke=(e,t)=>j(e,{kind:"tell",text:t});J=e=>He(e)!==void 0,en=class extends Error{isBadUsage;constructor(t,n){
super(t),this.isBadUsage=n}}});function B(e,t){return bn(e,t)?.value??Cu(e,t)??Zt[t]}function xn(e,t){return bn(e,t)?"session":Cu(e,t)?t==="posture"?"env":"file":"default"}var tn,Pr,bn,Cu,gi,
Mu,Lu,Ve=d(()=>{"use strict";fe();tn=".pi/execution-intent",Pr={chosen:[],given:{}},bn=(e,t)=>e.chosen.find(n=>n.axis===t),Cu=(e,t)=>t==="coach"?void 0:e.given[t];
gi=(e,t)=>e.filter(n=>n.axis!==t),Mu=(e,t)=>t.reduce((n,s)=>[...gi(n,s.axis),s],e),Lu=e=>!bn(e,"pace")&&!bn(e,"intent")&&we.every(t=>B(e,t)===Zt[t])});function de(e){if(Je(e))return!1;let t=ju(e);return!t||vi(t.value)===!0}function wi(e,t){let n=B(e,t);if(t==="coach")return n!=="off"&&Je(e)?"REINS_POSTURE=head\
less":void 0;if(t==="posture"&&n!=="headless"&&Je(e))return"REINS_POSTURE=headless";let s=bn(e,t);if(vi(n)===void 0||s?.pinned||n==="watch"&&!s||vi(n)===de(e))return;
if(Je(e))return"REINS_POSTURE=headless";let r=ju(e);return r&&`${r.value} ${r.axis}`}function D(e,t){return t==="posture"&&Je(e)?"headless":wi(e,t)&&ph[t]||B(e,
t)}var lh,vi,Je,ju,ph,Es,me=d(()=>{"use strict";Ve();lh={guided:!0,consult:!0,watch:!0,headless:!1,autonomous:!1},vi=e=>lh[e],Je=e=>e.given.posture==="headless",
ju=e=>e.chosen.findLast(t=>!t.pinned&&vi(t.value)!==void 0);ph={pace:"narrated",posture:"watch",coach:"off"};Es=({axis:e,value:t})=>vi(t)===!1||e==="pace"&&t!==
"guided"});function wa(e){return!e&&!Tr?fh:{lang:e?.lang??Tr?.lang,message:e?.message,abortEarly:e?.abortEarly??Tr?.abortEarly,abortPipeEarly:e?.abortPipeEarly??Tr?.abortPipeEarly}}
function mh(e){return dh?.get(e)}function yh(e){return hh?.get(e)}function vh(e,t){return gh?.get(e)?.get(t)}function ka(e){let t=typeof e;return t==="string"?`\
"${e}"`:t==="number"||t==="bigint"||t==="boolean"?`${e}`:t==="object"||t==="function"?(e&&Object.getPrototypeOf(e)?.constructor?.name)??"null":t}function se(e,t,n,s,i){
let r=i&&"input"in i?i.input:n.value,o=i?.expected??e.expects??null,a=i?.received??ka(r),u={kind:e.kind,type:e.type,input:r,expected:o,received:a,message:`Inval\
id ${t}: ${o?`Expected ${o} but r`:"R"}eceived ${a}`,requirement:e.requirement,path:i?.path,issues:i?.issues,lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.
abortPipeEarly},c=e.kind==="schema",l=i?.message??e.message??vh(e.reference,u.lang)??(c?yh(u.lang):null)??s.message??mh(u.lang);l!==void 0&&(u.message=typeof l==
"function"?l(u):l),c&&(n.typed=!1),n.issues?n.issues.push(u):n.issues=[u]}function wh(e,t){return e===t||Number.isNaN(e)&&Number.isNaN(t)}function qu(e,t){return Object.
prototype.hasOwnProperty.call(e,t)&&t!=="__proto__"&&t!=="prototype"&&t!=="constructor"}function ba(e,t){let n=[...new Set(e)];return n.length>1?`(${n.join(` ${t}\
 `)})`:n[0]??"never"}function Me(e){return e["~standard"]={version:1,vendor:"valibot",validate:t=>e["~run"]({value:t},wa())},e}function _r(e){if(e.path){let t="",
n="";for(let s of e.path)if(typeof s.key=="string"||typeof s.key=="number")t+=`${n}${s.key}`,n=".";else return null;return t}return null}function ki(e,t){return{
kind:"validation",type:"check",reference:ki,async:!1,expects:null,requirement:e,message:t,"~run"(n,s){return n.typed&&!this.requirement(n.value)&&se(this,"input",
n,s),n}}}function Hn(e){return{kind:"validation",type:"non_empty",reference:Hn,async:!1,expects:"!0",message:e,"~run"(t,n){return t.typed&&t.value.length===0&&se(
this,"length",t,n,{received:"0"}),t}}}function xa(e,t){return{kind:"validation",type:"regex",reference:xa,async:!1,expects:`${e}`,requirement:e,message:t,"~run"(n,s){
return n.typed&&!this.requirement.test(n.value)&&se(this,"format",n,s),n}}}function St(e){return{kind:"transformation",type:"transform",reference:St,async:!1,operation:e,
"~run"(t){return t.value=this.operation(t.value),t}}}function Sa(e,t,n){return typeof e.fallback=="function"?e.fallback(t,n):e.fallback}function bi(e,t,n){return typeof e.
default=="function"?e.default(t,n):e.default}function M(e,t){return Me({kind:"schema",type:"array",reference:M,expects:"Array",async:!1,item:e,message:t,"~run"(n,s){
let i=n.value;if(Array.isArray(i)){n.typed=!0,n.value=[];for(let r=0;r<i.length;r++){let o=i[r],a=this.item["~run"]({value:o},s);if(a.issues){let u={type:"array",
origin:"value",input:i,key:r,value:o};for(let c of a.issues)c.path?c.path.unshift(u):c.path=[u],n.issues?.push(c);if(n.issues||(n.issues=a.issues),s.abortEarly){
n.typed=!1;break}}a.typed||(n.typed=!1),n.value.push(a.value)}}else se(this,"type",n,s);return n}})}function Vn(e){return Me({kind:"schema",type:"boolean",reference:Vn,
expects:"boolean",async:!1,message:e,"~run"(t,n){return typeof t.value=="boolean"?t.typed=!0:se(this,"type",t,n),t}})}function Et(e,t){return Me({kind:"schema",
type:"literal",reference:Et,expects:ka(e),async:!1,literal:e,message:t,"~run"(n,s){return wh(n.value,this.literal)?n.typed=!0:se(this,"type",n,s),n}})}function X(e,t){
return Me({kind:"schema",type:"loose_object",reference:X,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=
!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==
void 0){let u=a?i[r]:bi(o),c=o["~run"]({value:u},s);if(c.issues){let l={type:"object",origin:"value",input:i,key:r,value:u};for(let p of c.issues)p.path?p.path.
unshift(l):p.path=[l],n.issues?.push(p);if(n.issues||(n.issues=c.issues),s.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[r]=c.value}else if(o.fallback!==
void 0)n.value[r]=Sa(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(se(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"\
object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.abortEarly)for(let r in i)qu(i,r)&&!Object.prototype.hasOwnProperty.call(
this.entries,r)&&(n.value[r]=i[r])}else se(this,"type",n,s);return n}})}function Jn(e,t){return Me({kind:"schema",type:"nullish",reference:Jn,expects:`(${e.expects}\
 | null | undefined)`,async:!1,wrapped:e,default:t,"~run"(n,s){return(n.value===null||n.value===void 0)&&(this.default!==void 0&&(n.value=bi(this,n,s)),n.value===
null||n.value===void 0)?(n.typed=!0,n):this.wrapped["~run"](n,s)}})}function ie(e){return Me({kind:"schema",type:"number",reference:ie,expects:"number",async:!1,
message:e,"~run"(t,n){return typeof t.value=="number"&&!isNaN(t.value)?t.typed=!0:se(this,"type",t,n),t}})}function O(e,t){return Me({kind:"schema",type:"object",
reference:O,expects:"Object",async:!1,entries:e,message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.
entries[r],a=r in i;if(a||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:bi(o),c=o["~run"]({value:u},s);
if(c.issues){let l={type:"object",origin:"value",input:i,key:r,value:u};for(let p of c.issues)p.path?p.path.unshift(l):p.path=[l],n.issues?.push(p);if(n.issues||
(n.issues=c.issues),s.abortEarly){n.typed=!1;break}}c.typed||(n.typed=!1),n.value[r]=c.value}else if(o.fallback!==void 0)n.value[r]=Sa(o);else if(o.type!=="exac\
t_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(se(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),
s.abortEarly))break}}else se(this,"type",n,s);return n}})}function w(e,t){return Me({kind:"schema",type:"optional",reference:w,expects:`(${e.expects} | undefine\
d)`,async:!1,wrapped:e,default:t,"~run"(n,s){return n.value===void 0&&(this.default!==void 0&&(n.value=bi(this,n,s)),n.value===void 0)?(n.typed=!0,n):this.wrapped["\
~run"](n,s)}})}function Y(e,t){return Me({kind:"schema",type:"picklist",reference:Y,expects:ba(e.map(ka),"|"),async:!1,options:e,message:t,"~run"(n,s){return this.
options.includes(n.value)?n.typed=!0:se(this,"type",n,s),n}})}function nn(e,t,n){return Me({kind:"schema",type:"record",reference:nn,expects:"Object",async:!1,key:e,
value:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){s.typed=!0,s.value={};for(let o in r)if(qu(r,o)){let a=r[o],u=this.key["~run"]({value:o},i);
if(u.issues){let l={type:"object",origin:"key",input:r,key:o,value:a};for(let p of u.issues)p.path=[l],s.issues?.push(p);if(s.issues||(s.issues=u.issues),i.abortEarly){
s.typed=!1;break}}let c=this.value["~run"]({value:a},i);if(c.issues){let l={type:"object",origin:"value",input:r,key:o,value:a};for(let p of c.issues)p.path?p.path.
unshift(l):p.path=[l],s.issues?.push(p);if(s.issues||(s.issues=c.issues),i.abortEarly){s.typed=!1;break}}(!u.typed||!c.typed)&&(s.typed=!1),u.typed&&(s.value[u.
value]=c.value)}}else se(this,"type",s,i);return s}})}function Xn(e,t){return Me({kind:"schema",type:"strict_object",reference:Xn,expects:"Object",async:!1,entries:e,
message:t,"~run"(n,s){let i=n.value;if(i&&typeof i=="object"){n.typed=!0,n.value={};for(let r in this.entries){let o=this.entries[r],a=r in i;if(a||(o.type==="e\
xact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){let u=a?i[r]:bi(o),c=o["~run"]({value:u},s);if(c.issues){let l={type:"object",origin:"\
value",input:i,key:r,value:u};for(let p of c.issues)p.path?p.path.unshift(l):p.path=[l],n.issues?.push(p);if(n.issues||(n.issues=c.issues),s.abortEarly){n.typed=
!1;break}}c.typed||(n.typed=!1),n.value[r]=c.value}else if(o.fallback!==void 0)n.value[r]=Sa(o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!==
"nullish"&&(se(this,"key",n,s,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:i,key:r,value:i[r]}]}),s.abortEarly))break}if(!n.issues||!s.
abortEarly){for(let r in i)if(!Object.prototype.hasOwnProperty.call(this.entries,r)){se(this,"key",n,s,{input:r,expected:"never",path:[{type:"object",origin:"ke\
y",input:i,key:r,value:i[r]}]});break}}}else se(this,"type",n,s);return n}})}function R(e){return Me({kind:"schema",type:"string",reference:R,expects:"string",async:!1,
message:e,"~run"(t,n){return typeof t.value=="string"?t.typed=!0:se(this,"type",t,n),t}})}function Fu(e){let t;if(e)for(let n of e)if(t)for(let s of n.issues)t.
push(s);else t=n.issues;return t}function xi(e,t){return Me({kind:"schema",type:"union",reference:xi,expects:ba(e.map(n=>n.expects),"|"),async:!1,options:e,message:t,
"~run"(n,s){let i,r,o;for(let a of this.options){let u=a["~run"]({value:n.value},s);if(u.typed)if(u.issues)r?r.push(u):r=[u];else{i=u;break}else o?o.push(u):o=[
u]}if(i)return i;if(r){if(r.length===1)return r[0];se(this,"type",n,s,{issues:Fu(r)}),n.typed=!0}else{if(o?.length===1)return o[0];se(this,"type",n,s,{issues:Fu(
o)})}return n}})}function Nr(){return Me({kind:"schema",type:"unknown",reference:Nr,expects:"unknown",async:!1,"~run"(e){return e.typed=!0,e}})}function Si(e,t,n){
return Me({kind:"schema",type:"variant",reference:Si,expects:"Object",async:!1,key:e,options:t,message:n,"~run"(s,i){let r=s.value;if(r&&typeof r=="object"){let o,
a=0,u=this.key,c=[],l=(p,f)=>{for(let m of p.options){if(m.type==="variant")l(m,new Set(f).add(m.key));else{let g=!0,h=0;for(let y of f){let S=m.entries[y];if(y in
r?S["~run"]({typed:!1,value:r[y]},bh).issues:S.type!=="exact_optional"&&S.type!=="optional"&&S.type!=="nullish"){g=!1,u!==y&&(a<h||a===h&&y in r&&!(u in r))&&(a=
h,u=y,c=[]),u===y&&c.push(m.entries[y].expects);break}h++}if(g){let y=m["~run"]({value:r},i);(!o||!o.typed&&y.typed)&&(o=y)}}if(o&&!o.issues)break}};if(l(this,new Set(
[this.key])),o)return o;se(this,"type",s,i,{input:r[u],expected:ba(c,"|"),path:[{type:"object",origin:"value",input:r,key:u,value:r[u]}]})}else se(this,"type",s,
i);return s}})}function Bu(e,t,n){let s=e["~run"]({value:t},wa(n));if(s.issues)throw new kh(s.issues);return s.value}function re(...e){return Me({...e[0],pipe:e,
"~run"(t,n){for(let s of e)if(s.kind!=="metadata"){if(t.issues&&(s.kind==="schema"||s.kind==="transformation")){t.typed=!1;break}(!t.issues||!n.abortEarly&&!n.abortPipeEarly)&&
(t=s["~run"](t,n))}return t}})}function Ir(e,t,n){let s=e["~run"]({value:t},wa(n));return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}var Tr,
fh,dh,hh,gh,kh,Gv,bh,he=d(()=>{fh={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};kh=class extends Error{constructor(e){super(e[0].message),
this.name="ValiError",this.issues=e}},Gv=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\
\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(\
?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");
bh={abortEarly:!0}});function sn(e,t,n){let s=Ir(e,t,{abortEarly:!0});if(s.success)return s.output;let[i]=s.issues,r=T(_r(i)??"the input"),o=i.received==="undefined"?"is missing":i.
expected==="never"?"is not a field":"is not valid";return q(`Malformed call: ${r} ${o}. ${n}`)}var Le,Dr,As,Ei=d(()=>{"use strict";he();A();C();Le=re(R(),St(T),
Hn("it is empty")),Dr=re(Jn(R()),St(e=>T(e??"")||void 0)),As=re(xi([ie(),Le]),St(String))});function Uu(e,{name:t,struggle:n,warning:s,work:i=Aa,next:r,used:o},a){let u=new Date(a).toISOString().slice(0,10);return{name:t??e.name,levels:o?{...e.levels,[o]:(e.
levels[o]??0)+1}:e.levels,struggles:n?[...e.struggles.filter(c=>c!==n),n].slice(-Ea):e.struggles,warnings:s?[...e.warnings,{date:u,sign:s}].slice(-Ea):e.warnings,
next:r?[...e.next.filter(c=>c.work!==i),{work:i,level:r}].slice(-Ea):e.next}}var Yn,Aa,Ea,$a,Oa,xh,Ra,$s=d(()=>{"use strict";Yn={levels:{},struggles:[],warnings:[],
next:[]},Aa="any work",Ea=20;$a=({levels:e})=>Object.keys(e).sort((t,n)=>(e[n]??0)-(e[t]??0))[0],Oa=160,xh=[/[`{}]|[=-]>|[=!<>]=|\+=|:=|&&|\|\||::|\w ?= ?\S|<\/?\w+>|\w\[[^\]]*\]|\$\w/,
/\w\([^)]*\)(?<!\(s\))|\w\.\w+\(/,/;\s*$|\n/,/^\s*(?:import [\w.]+(?: as \w+)?|from \S+ import .+|#include.*|(?:def|class|fn|func) \w+:.*|for \w+ in \S+:.*|return \w+ [-+*/] \w+)$|\b(?:SELECT\b.+\bFROM|INSERT INTO|CREATE TABLE|DELETE FROM)\b/],
Ra=e=>e.length>Oa||xh.some(t=>t.test(e))});var Gu,rn,Os=d(()=>{"use strict";he();Gu={coach:w(X({pieces:ie(),baseline:w(O({at:ie(),files:nn(R(),X({mtimeMs:ie()}))}))}))},rn={pieces:0}});function zn(e){let t=2166136261;for(let n=0;n<e.length;n++)t=Math.imul(t^e.charCodeAt(n),16777619);return(t>>>0).toString(16).padStart(8,"0")}function Xe(e){return/^[a-z0-9][a-z0-9-]{0,79}$/.
test(e)&&!/^(con|prn|aux|nul|com\d|lpt\d)$/.test(e)?e:`${e.slice(0,60).toLowerCase().replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"id"}-${zn(e)}`}var Qn,Rs,
Ku,Sh,Wu,Pa,Cr,Ye=d(()=>{"use strict";Qn=e=>e.slice(Math.max(e.lastIndexOf("/"),e.lastIndexOf("\\"))+1),Rs=e=>new Date(e).toISOString().replace(/[-:]|\.\d+/g,""),
Ku=e=>/^(?:[a-z]:[\\/]|\\\\)/i.test(e),Sh=e=>Ku(e)?e.replaceAll("\\","/"):e,Wu=e=>Ku(e)?Sh(e).toLowerCase():e,Pa=(e,t)=>Wu(e)===Wu(t),Cr=e=>e.slice(0,Math.max(0,
e.length-Qn(e).length-1))});async function ze(e,t,n=64){let s=await e.stat(t);if(s){if(s.kind!=="file")throw new Error(s.kind==="dir"?"it is a folder":"it is not a regular file");if(s.size>
n*2**20)throw new Error(`it is over the limit of ${n} MB`);try{return await e.read(t)}catch(i){if(await e.stat(t))throw i;return}}}var Dt,Sn=d(()=>{"use strict";
Dt=e=>new TextDecoder().decode(e)});async function Hu(e,t,n){for(let s=n;s&&(s===n||!Pa(s,t.home));s=Cr(s)){let i=[".git",Qe,Ze].map(a=>e.stat(`${s}/${a}`).catch(()=>{})),[r,...o]=await Promise.all(
i);if(r?.kind==="file")return Ai(e,t,s);if(r||o.some(Boolean))return{...t,files:e,root:s}}return{...t,files:e,root:n}}async function Ai(e,t,n){let s=Dt(await ze(
e,`${n}/.git`,1).catch(()=>{})),i=/^gitdir: (.*)\/\.git\/worktrees\/[^/\n]+\s*$/.exec(s)?.[1];return{...t,files:e,root:n,mainRoot:i?.startsWith(".")?`${n}/${i}`:
i}}var Qe,Ze,Vu,At=d(()=>{"use strict";Ye();Sn();Qe="working/session_state.yaml",Ze="working/reins";Vu=(e,t)=>Pa(e.mainRoot??e.root,t.mainRoot??t.root)});function qr(e){return e.kind==="idle"||e.kind==="blocked"?{kind:"idle",isAsked:!0}:e.kind==="working"?{...e,isAsked:!0,nextPlan:"replaces"}:e.kind==="redoing"?{
...e,isAsked:!0}:e}var $l,Ol,on,Rl,Pl,Ts,_s,K,Be,Ct,an,dt,An,Tl,Pe=d(()=>{"use strict";$l=["interrupt","rewind","limit","slowed","gate"],Ol=["plan","confirm","b\
oundary","failure",...$l],on=e=>$l.some(t=>t===e.kind),Rl="all",Pl=["question","request"],Ts={kind:"idle",isAsked:!1},_s={kind:"blocked"},K=({control:e})=>e.kind===
"held"?e.hold:void 0,Be=({control:e})=>"hold"in e?e.hold:void 0,Ct=({control:e})=>"waiver"in e?e.waiver:void 0,an=({control:e})=>e.kind==="held"?e.reply==="requ\
est":"isAsked"in e&&e.isAsked,dt=(e,t)=>({kind:"working",isAsked:!1,nextPlan:e,waiver:t}),An=(e,t)=>e.kind==="working"||e.kind==="held"?{...e,waiver:t}:e;Tl=e=>e.
kind==="held"?{...e,reply:void 0}:"isAsked"in e?{...e,isAsked:!1}:e});function Ur(e,t){let n=[e,...t].map(r=>r.map(o=>o.replaceAll("|","\\|"))),s=e.map((r,o)=>Math.min(44,Math.max(3,...n.map(a=>a[o]?.length??0)))),i=r=>`| ${r.map(
(o,a)=>o.padEnd(s[a]??0)).join(" | ")} |`;return n.toSpliced(1,0,s.map(r=>"-".repeat(r))).map(i).join(`
`)}var Lh,jh,$,Mt,xe,$n=d(()=>{"use strict";A();Lh=/(?<![`\\])(`[^`]+`)(?!`)/,jh=/[\\`*[\]<]|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu,$=e=>T(e).split(
Lh).map((t,n)=>n%2?t:t.replace(jh,"\\$&")).join("");Mt=(e,t)=>t.length?`${e}

${t.map(n=>`- ${n}`).join(`
`)}`:void 0,xe=(...e)=>e.filter(Boolean).join(`

`)});var Ns,Cl,Gr,Ml,et,Ue,tt,oe,Ti,ae=d(()=>{"use strict";Ns=()=>`the limit of ${1e3.toLocaleString("en")} tasks`,Cl=["pending","open","done","failed","skipped","re\
jected"],Gr="by the person",Ml=["done","rejected","aborted"],et=(e,t)=>({...e,...t,revision:e.revision+1}),Ue=(e,t,n)=>et(e,{steps:e.steps.map(s=>t(s)?{...s,...typeof n==
"function"?n(s):n}:s)}),tt=(e,{id:t},n)=>Ue(e,s=>s.id===t,n),oe=e=>e.status==="done"||e.status==="skipped"||e.status==="rejected",Ti=({id:e,revision:t})=>`${e}@${t}`});function $t(e,t){let n=t.parent===void 0?void 0:cn(e,t.parent);return n?[n,...$t(e,n)]:[]}function es(e,t){let n=new Set([t.id]);for(let s of e.steps)s.parent!==
void 0&&n.has(s.parent)&&n.add(s.id);return n}function On(e){if(e.steps.some(s=>s.status==="open"&&s.agent))return;let t=N(e),n=t&&es(e,t);return e.steps.find(s=>s.
status==="pending"&&(!n||n.has(s.id)))}function Rn(e,t){let n=t.trim().toLowerCase().replace(/^(?:phase|step) +(?=\d)/,""),s=e.steps.filter(i=>i.n.toLowerCase()===
n||i.title.toLowerCase()===n);return s.length||/^[\d.]*$/.test(n)?s:e.steps.filter(i=>i.title.toLowerCase().includes(n))}var cn,nt,N,Se,Ll,Lt,Wr,Q=d(()=>{"use s\
trict";ae();cn=(e,t)=>e.steps.find(n=>n.id===t),nt=(e,t)=>e.steps.filter(n=>n.parent===t);N=e=>e.steps.findLast(t=>t.status==="open"&&!t.agent),Se=e=>e.steps.find(
t=>t.status==="failed"),Ll=e=>Se(e)??e.steps.findLast(t=>t.status==="done"&&!t.isParent);Lt=e=>e.steps.filter(t=>!oe(t));Wr=(e,t)=>$t(e,t).length>=5});function Is(e,t){let{title:n,status:s,result:i=""}=e;return t?.skill?`${s==="done"||s==="skipped"?"\u2713":"\u2717"} ${qa(e)}`:s==="failed"?`\u2717 ${n} failed \
\u2014 ${ks(i)}.`:`\u2713 ${n} complete \u2014 ${i}`}function ql(e){return["Plan:",...e.steps.map(({n,title:s,why:i,status:r})=>{let o=r==="pending"?i&&` \u2014 ${i}`:
` (${r})`;return`${"  ".repeat(n.split(".").length)}${n}. ${s}${o??""}`})].join(`
`)}var Fa,jl,Fl,Bh,Kr,qa,Ds=d(()=>{"use strict";Q();A();Fa=(e,t)=>e.skill?t.n:`${t.n}/${nt(e,t.parent).at(-1)?.n}`,jl=(e,t)=>x(`\u25B6 ${e.skill?"Step":"Phase"}\
 ${Fa(e,t)}: ${t.title}`,t.why&&`  Why: ${t.why}`,t.input&&`  Input: ${t.input}`);Fl=e=>`\u25B6 Aside: ${e}`;Bh={done:"done",skipped:"skipped",rejected:"rejecte\
d",failed:"failed",open:"not finished",pending:"not run"},Kr=({status:e,result:t})=>e==="done"&&t?t:`${Bh[e]}${t&&e!=="pending"?`: ${t}`:""}`,qa=e=>`Step ${e.n}\
: ${e.title} \u2014 ${Kr(e)}`});function Ni(e,t){let n=Se(e);if(n)return`after ${Ie(e,n)} failed`;let s=on(t)?void 0:On(e),i=s??N(e);return i?`${s?"before":"in"} ${Ie(e,i)}`:"at its end"}function Uh(e,t=!1){
let n=e.steps.find(({status:r,isParent:o})=>r==="rejected"&&!o);return`Reins: ${`${n?Ie(e,n):"a step"} was rejected${n?.result?`: ${ks(n.result)}`:""}`}. That s\
tops the steps after it. ${t?"Changes are refused until the person replies. Tell them what is missing, and end your turn.":"The run is over, so do not report to\
 it."} The person can pick the run up with: ${Ua(e)}`}function ye({run:e,control:t,live:n}){let s=t.kind==="blocked",i=n.toolName("phase");if(!e)return"Reins: a\
nother session has taken the run. Changes are refused until the person replies, so end your turn.";if(e.ended==="aborted")return"Reins: the person ended the run\
. Do nothing that was left of it unless they ask again.";if(e.ended==="rejected")return Uh(e,s);if(e.ended&&s)return"Reins: the run was finished outside this se\
ssion while it was held. Changes are refused until the person replies, so end your turn.";if(e.ended)return"Reins: the run is finished. Give the person your fin\
al answer.";if(t.kind==="aside")return`Reins: the aside "${t.title}" is open. Do only that, then call ${i} with {"done": "one-line result"}.`;if(t.kind==="held"){
let{hold:a,reply:u}=t,c=u==="request"?`Their reply was no go-ahead, so do not advance. To act on it, call ${i} with {"aside": "title"} for a small job, `+(e.skill?
'or {"redo": n, "reason": "\u2026"} to correct a step.':'{"redo": n} to correct a phase, or {"plan": [\u2026]} to replace the phases that remain.'):'You may rea\
d and answer. Then end your turn: only the person can go on, with "continue".';return`Reins: the run is held ${Ni(e,a)}, and changes are refused. ${c}`}let r=Se(
e);if(r)return`Reins: ${Ie(e,r)} failed. Try again after calling ${i} with {"redo": "${r.n}"}, or stop and tell the person.`;let o=N(e);return o?`Reins: ${Ie(e,
o)} is open. Do only that, then call ${i} with {"done": "one-line result"} or {"failed": "reason"}.`:`Reins: no ${Cs(e)} is open. End your turn; the person can \
go on with "continue".`}function Bl(e,t,n){let s=e.steps.find(({status:r})=>r==="pending");return`It applies ${s?`from ${Ie(e,s)}`:"from the next run"}${s&&n===
"guided"?`: the run will hold after ${Cs(e)} ${t.n}`:""}.`}var Cs,Ie,Ba,_i,Ua,Ul,at=d(()=>{"use strict";Pe();ae();Q();A();Ds();Cs=e=>e.skill?"step":"phase",Ie=(e,t)=>`${Cs(
e)} ${Fa(e,t)} (${t.title})`,Ba=(e,t)=>Qt(Ie(e,t)),_i=e=>`${e.steps.filter(oe).length} of ${e.steps.length} closed`;Ua=({id:e,ended:t})=>`/run-skill --resume ${/\s/.
test(e)?`"${e}"`:e}${t==="rejected"?" --mode guided":""}`;Ul=e=>({run:e.run||e.control.kind==="blocked"?{text:ye(e),isDefault:e.control.kind==="idle"}:void 0})});var Ii,Ga=d(()=>{"use strict";Ii=({isSignOff:e,isConditional:t})=>e&&!t});function Pn(e){let t=e.steps.findLast(s=>s.isParent&&!oe(s)&&nt(e,s.id).every(oe)&&nt(e,s.id).length>0);if(!t)return e;let n=nt(e,t.id).some(({status:s})=>s==="\
rejected");return Pn(tt(e,t,{status:n?"rejected":"done",result:n?"a step under it was rejected":"all of its steps are closed"}))}var je,Gl,Wl,ts,Ms,Hr,Tn,Ls,Kl,
st=d(()=>{"use strict";Ga();ae();Q();je=e=>e?.skill!==void 0;Gl=e=>e.mandatory===!0||(e.gates??[]).some(Ii),Wl=e=>(e.attempts??0)+(e.status==="pending"?1:0),ts=
(e,t)=>e.records?.findLast(n=>n.gate===t&&n.attempt===Wl(e)),Ms=e=>(e.gates??[]).flatMap((t,n)=>ts(e,n+1)?[]:n+1),Hr=({skill:e},t)=>e?.mode==="auto"?Ms(t).find(
n=>t.gates?.slice(n-1,n).some(Ii)):void 0,Tn=(e,t,n,s)=>Ue(e,({id:i})=>i===t.id,i=>({records:[...i.records??[],{...s,gate:n,attempt:Wl(i)}]})),Ls=(e,t,n)=>Ue(e,
({id:s})=>s===t.id,s=>({deviations:[...s.deviations??[],n]})),Kl=e=>Ue({...e,ended:void 0},({status:t})=>t==="open"||t==="failed"||t==="rejected",({status:t,attempts:n=1,
result:s,deviations:i=[]})=>({status:"pending",agent:void 0,result:void 0,attempts:t==="open"?n-1:n,deviations:t==="open"?i:[...i,`Resumed after it was rejected\
: ${s}`]}))});function jt(e,t,n){if(t.kind==="confirm"&&je(e))return`The run is still held. ${Wa(e)}`;let s=t.gate?"Answer its question":Se(e)?"Reply retry or skip":'Say "con\
tinue" to go on';return`${(n&&Kh[n])??""}The run is ${n?"":"still "}held ${Ni(e,t)}. ${s}, or /abort.`}function _n(e,t){if(t.kind==="plan")return x(ql(e),Hl);if(t.
gate)return Hh(e,t);let n=cn(e,t.after);return n?x(Is(n,e),Se(e)?e.skill?Wh:Gh:Hl):jt(e,t,t.kind)}function Hh(e,{gate:t=0,question:n}){let s=N(e),i=s?.gates?.[t-
1];return x(`? Step ${s?.n} ${i?.isSignOff?"needs your sign-off":"asks"}: ${n??i?.text}`,n!==void 0&&n!==i?.text&&`  The skill says: ${i?.text}`,i?.options.length?
`  Options: ${i.options.join("; ")}`:void 0,i?.default!==void 0&&`  Default: ${i.default}`,"  Reply with your answer, or: /explain, /skip, /abort.")}var Hl,Gh,Wh,
Kh,Wa,Ft=d(()=>{"use strict";st();Q();A();Ds();at();Hl="  Reply to proceed, or: /explain, /skip, /pace <mode>, /abort.",Gh="  Reply retry or skip, or /abort.",Wh=
"  Reply with what is missing, or: retry, skip, reject.",Kh={interrupt:"Interrupted. ",rewind:"Rewound, but the effects of shell commands remain. ",limit:"That \
is a lot of changes for one phase. "},Wa=({skill:e})=>`Proceed with ${e.mode} execution? Reply 'go' to start, or supply corrections.`});function Fe(e,t){e.control={kind:"held",hold:t,waiver:t.kind==="gate"?Ct(e):void 0},pt(e,{mustEndTurn:e.live.isWorking})}function Vr(e,t){e.control.kind==="held"&&
(e.control={...e.control,reply:t})}function Di(e,t){let n=He(e);if(!n)return;let s=Be(e)??(qt(e)&&N(n)?{kind:t}:void 0);!s||K(e)&&t!=="rewind"||(Fe(e,s),e.control=
An(e.control,void 0),v(e,jt(n,s,t)))}var qt,Ot,js,Bt=d(()=>{"use strict";Pe();C();Q();kn();me();Ft();qt=e=>(He(e)?.skill?.mode??D(e.modes,"pace"))==="guided",Ot=
e=>qt(e)&&!Ct(e),js=e=>pt(e,{changes:0,mustEndTurn:!1})});function Ci(e,t){let n=N(e.run);return(!n||Be(e)||Se(e.run))&&b(ye(e)),t&&!Rn(e.run,t).includes(n)&&b(`Refused: ${t} is not the open one. ${ye(e)}`),n}function Fs(e,t){
let n=D(e.modes,"pace")==="autopilot"&&!qt(e),s={...t,status:"open",result:void 0,isQuiet:n,attempts:(t.attempts??0)+1};if(e.run=tt(e.run,t,s),e.control=Tl(e.control),
js(e),Mi(e))return;n||v(e,jl(e.run,t));let i=On(e.run);i&&Fs(e,i)}function Mi(e){let t=N(e.run),n=t&&Hr(e.run,t);return t&&n&&Li(e,t,n),!!n}function Li(e,t,n){let s=t.
gates?.[n-1];e.run=Tn(e.run,t,n,{kind:"unanswerable"}),ns(e,t,"rejected",`it needs ${s?.isSignOff?"a sign-off":"input"} that nobody gave ("${s?.text}")`)}function Rt(e){
e.run=Pn(e.run);let t=On(e.run);t?Fs(e,t):Lt(e.run).length||qs(e,"done")}function ns(e,t,n,s,i){let r=i&&n==="done"?[...t.closings??[],{call:i,result:s}]:t.closings;
e.run=Pn(tt(e.run,t,{status:n,result:s,closings:r}));let o=cn(e.run,Ct(e));(n==="failed"||o&&oe(o))&&(e.control=An(e.control,void 0));let a=Se(e.run),u=e.control.
kind==="redoing",c=u||Ot(e)||a&&e.run.skill,l=n==="failed"||n==="rejected"||!t.isQuiet;if(n!=="rejected"&&c&&(a||On(e.run))){let p={kind:a?"failure":"boundary",
after:l?t.id:void 0};return Fe(e,p),v(e,_n(e.run,p))}u&&(e.control=dt("nests")),l&&v(e,Is({...t,status:n,result:s},e.run)),n==="rejected"?qs(e,"rejected"):a||Rt(
e)}function qs(e,t){e.run=et(e.run,{ended:t});let n=t==="rejected"||t==="aborted"&&e.live.isWorking;e.control=n?_s:{kind:"idle",isAsked:t==="done"&&an(e)},e.raise(
{kind:"run-ended"})}var un=d(()=>{"use strict";Pe();C();st();ae();Q();me();Ds();at();Ft();Bt()});function Ha(e){return J(e)?e:b("No run is under way.")}function ip({run:e},t){let n=Rn(e,t),[s]=n;if(s&&n.length===1)return s;let i=(s?n:Lt(e)).slice(0,12).map(
r=>`${r.n} ${r.title}`);return q(`${E(t)} names ${s?"more than one":"nothing"} in this run. Choose from: ${i.join("; ")}.`)}function sp(e,t){t&&oe(t)&&q(`${Ba(e.
run,t)} is already ${t.status}.`);let n=e.control.kind==="redoing"?dt("nests"):e.control;e.control=An(n.kind==="aside"?{kind:"held",hold:n.hold}:n,t?.id??Rl),v(
e,`No pauses until ${t?`${Ie(e.run,t)} is done`:"the end of this run"}. A failure still holds.`)}function ji(e,t,n=!1){let s=Be(e);if(s?.gate&&!ey(e,s,t,n))return;
let i=Se(e.run),r=N(e.run);e.control=dt("replaces",Ct(e)),js(e),i?Fs(e,i):!r||r.isParent||s&&!on(s)?Rt(e):Mi(e)||v(e,`Going on with ${Ie(e.run,r)}.`)}function ey(e,t,n,s){
let{gate:i=0}=t,r=N(e.run),o=r?.gates?.[i-1];return!r||!o?!0:n!==void 0?(e.run=Tn(e.run,r,i,{kind:"answered",words:T(n)}),s&&o.isSignOff&&ns(e,r,"rejected","the\
 person did not sign off"),!(s&&o.isSignOff)):o.kind==="routine"?!0:(e.run.skill?.mode==="auto"?Li(e,r,i):v(e,jt(e.run,t)),!1)}function ty(e,t){let n=es(e.run,t),
s=Ue(e.run,i=>n.has(i.id)&&!oe(i),{status:"skipped",result:Gr});e.run=Pn(s),v(e,`Skipped ${Ie(e.run,t)}.`)}function ny(e,t){let{run:n}=e,s=K(e),i=s&&on(s)?N(n):
void 0,r=t?ip(e,t):Se(n)??i??n.steps.find(({status:a})=>a==="pending");r||b("Nothing is left to skip. /abort ends the run."),oe(r)&&q(`${Ba(n,r)} is already ${r.
status}.`),ty(e,r);let o=!Lt(e.run).length;if(o||r.status==="failed"||r.status==="open"&&!s)return o&&v(e,"Nothing is left, so the run is over."),ji(e),!o;if(s){
let u=on(s)&&r.status!=="open"||s.kind==="failure"||s.kind==="confirm"?s:{kind:"boundary"};e.control={kind:"held",hold:u,waiver:Ct(e)},v(e,jt(e.run,u))}return!1}
function sy(e){let{run:t}=e;t||b("No run is under way, so there is no phase to explain.");let n=K(e),s=n&&on(n)&&N(t)||Ll(t)||N(t);Vr(e,"question");let i=s?`${Cs(
t)} ${s.n} in more detail: what you did, why, and what you found`:"the plan in more detail";j(e,{kind:"wake",text:`Explain ${i}. Change nothing.`})}function iy(e){
let t=Lt(e.run).length;qs(e,"aborted"),v(e,`Run aborted with ${ot(t,Cs(e.run))} not done. Nothing was deleted.`)}function ry(e,t){let n=K(e)!==void 0||!e.live.isWorking;
/^all$/i.test(t)?sp(e):t&&sp(e,ip(e,t.replace(/^(?:to|through) +/i,""))),n||K(e)?(ji(e,`/continue ${t}`),zr(e)):t||v(e,"Nothing is held: the agent is still work\
ing.")}var zr,Va,Qr=d(()=>{"use strict";Pe();C();st();ae();Q();A();un();at();Ft();Bt();zr=e=>j(e,{kind:"wake",text:"Continue."}),Va={continue:(e,t)=>ry(Ha(e),t),
skip:(e,t)=>{ny(Ha(e),t)&&zr(e)},explain:sy,abort:e=>iy(Ha(e))}});function rp(e,t){let n=({closings:l=[]})=>l.some(({call:p})=>t.includes(p)),s=new Set(e.steps.filter(n).map(({id:l})=>l));if(!s.size)return e;let i=Ue(e,n,l=>{let p=l.
closings?.filter(({call:f})=>!t.includes(f));return{closings:p,result:l.status==="done"?p?.at(-1)?.result:l.result}}),r=new Set(i.steps.filter(({id:l,closings:p,
status:f})=>s.has(l)&&!p?.length&&f!=="skipped")),o=new Set([...r].flatMap(l=>$t(i,l))),a=i.steps.find(l=>r.has(l)&&!o.has(l));if(!a)return i;let u=new Set([a,...$t(
i,a)]),c=({status:l,agent:p})=>(l==="open"||l==="failed")&&!p;return Ue(i,l=>r.has(l)||o.has(l)||c(l),l=>({status:u.has(l)?"open":"pending",result:void 0}))}var op=d(
()=>{"use strict";ae();Q()});function ap(e,t){let{run:n}=e,s=n?.ended==="done"&&!t.includes(n.plannedBy??"")&&qt({...e,run:{...n,ended:void 0}}),i=n&&(!n.ended||s)?rp(n,t):n;i&&i!==n&&(e.run=
{...i,ended:void 0},Be(e)?N(i)&&Fe(e,{kind:"rewind"}):e.control=dt("replaces")),J(e)&&oy(e),e.calls=e.calls?.filter(r=>!t.includes(r)),e.told={},Di(e,"rewind")}
function oy(e){let t=N(e.run);if(!t?.gates)return;let n=t.gates.flatMap(({isSignOff:i},r)=>i&&ts(t,r+1)?.kind==="answered"?r+1:[]);if(!n.length)return;let s=t.records?.
filter(({gate:i,attempt:r})=>r!==t.attempts||!n.includes(i));e.run=tt(e.run,t,{records:s}),Fe(e,{kind:"gate",gate:n[0]})}var cp=d(()=>{"use strict";Pe();C();st();
ae();op();Q();Bt()});var up,lp,Ja=d(()=>{"use strict";he();Pe();C();Q();me();un();Qr();at();Bt();cp();up={interrupt:e=>Di(e,"interrupt"),rewind:(e,{calls:t})=>ap(e,t),"plan-approved"(e){
e.control=qr(e.control),J(e)&&K(e)&&ji(e)},"mode-approved"(e,{choices:t}){J(e)&&K(e)&&t.some(Es)&&!qt(e)&&ji(e)},"modes-switched"(e,{before:t,wish:n}){n==="paus\
es"&&(e.control=An(e.control,void 0));let s=D(e.modes,"pace");if(!J(e)||K(e)||s===D(t,"pace"))return;let i=N(e.run);i&&v(e,Bl(e.run,i,s))},reset(e){J(e)&&qs(e,"\
aborted"),e.control=Ts},action(e,{action:t}){t.kind==="load-skill"&&e.control.kind==="working"&&(e.control={...e.control,nextPlan:"nests"})},"context-lost"(e){e.
calls=void 0},"turn-end"(e){e.control.kind==="aside"&&Di(e,"slowed")}},lp={calls:w(M(R()))}});var Bs,Xa=d(()=>{"use strict";C();st();Bs=e=>J(e)&&je(e.run)});var ay,pp,fp=d(()=>{"use strict";ay=/\b(?:approv\w+|sign[- ]?off|authori[sz]e|permission|irreversibl\w+|permanently|force[- ]push|drop|delete|destroy|wipe|truncate|deploy|publish|release to)\b/i,
pp=e=>ay.test(e)});var ct,ss,Us=d(()=>{"use strict";ct=["auto","assisted","guided"],ss=e=>ct.find(t=>t===e.trim().toLowerCase())});function wp(e,{before:t,wish:n,goesBack:s}){let{modes:i}=e,r=s==="undo"?e.runModeForUndo:e.runModeForBack;if(i.undo!==t.undo&&(e.runModeForUndo=gp(e)),i.beforeAway!==
t.beforeAway&&(e.runModeForBack=gp(e)),s)return hy(e,r);de(i)&&!de(t)&&za(e,!1),n&&za(e,n==="no-pauses")}function za(e,t){if(!Bs(e))return;let n=Qa(e.modes),s=ct.
indexOf(n)-ct.indexOf(e.run.skill.mode);(t?s<0:s>0)&&kp(e,n)}function hy(e,t){Bs(e)&&t?.run===e.run.id?kp(e,t.mode):za(e,!1)}function kp(e,t){let{skill:n}=e.run;
t!==n.mode&&(e.run=et(e.run,{skill:{...n,mode:t,notes:[...n.notes,`The mode changed from ${n.mode} to ${t}.`]}}),v(e,`The skill run is now in ${t} mode.`),Be(e)||
Mi(e))}var yp,vp,Qa,gp,Zr=d(()=>{"use strict";he();Pe();C();ae();Us();me();un();Xa();yp=O({run:R(),mode:Y(ct)}),vp={runModeForUndo:w(yp),runModeForBack:w(yp)};Qa=
e=>D(e,"pace")==="guided"?"guided":de(e)?"assisted":"auto";gp=e=>Bs(e)?{run:e.run.id,mode:e.run.skill.mode}:void 0});function yy({mandatory:e,isParent:t,gates:n=[]}){let s=n.filter(({kind:r})=>r==="critical").length,i=n.length-s;return[t&&"parent",e&&"mandatory",i&&ot(i,"gate"),
s&&"critical gate"].filter(Boolean).join(", ")}function tc(e){let t=e.steps.flatMap(({n:s,gates:i=[]})=>i.filter(({kind:r})=>r==="critical").map(r=>`Step ${s}, ${Za(
r)}: ${$(r.text)}`)),n=e.skill.mode==="auto"?"Auto mode rejects a step at one that is unanswered.":"Otherwise the run holds there.";return xe(`The steps of ${$(
e.skill.name)}:`,x(ec(e),`- Extraction: ${e.skill.strategy}`),Ur(["Step","Title","Slug","Notes"],e.steps.map(s=>[$(s.n),$(s.title),s.slug??"",yy(s)])),Mt(`Criti\
cal gates. Answer one now with "step N: your answer". ${n}`,t),Mt("Notes:",e.skill.notes.map($)))}var Za,ec,bp,eo=d(()=>{"use strict";$n();A();Ft();Za=e=>e.isSignOff?
"sign-off":e.kind==="critical"?"free-form input":"routine";ec=({id:e,skill:t})=>x(`- Skill: ${$(t.name)}${t.path&&` (${$(t.path)})`}`,`- Prompt: ${$(t.prompt)||
"none"}`,`- Queue: ${$(e)}`,`- Mode: ${t.mode}`);bp=e=>`${tc(e)}

${Wa(e)}`});function Fi(e,t,n){let s=[],i={},r=[];function o(p){let f={id:String(s.length+1),status:"pending",dependsOn:r,...p};return s.push(f),p.isParent||(r=[f.id]),f}function a({
skill:p,path:f,folder:m,shared:g,steps:h},y,S=""){i[f]={skill:p,folder:m,shared:g};for(let{children:P,invokes:G,n:W,slug:F,title:I,...Oe}of h){let k=S+W,pe=y?F.
replace("step-",`step-${S}`):F,bt=P&&o({n:k,slug:pe,title:I,parent:y?.id,isParent:!0});if(!bt){o({n:k,slug:pe,title:I,parent:y?.id,source:f,...Oe});continue}for(let[
_e,$r]of P.entries())a($r,bt,P.length>1?`${k}.${_e+1}.`:`${k}.`);let mi=s.filter(_e=>_e.parent===bt.id).map(_e=>_e.id);o({n:`${k}.end`,slug:`${pe}-roll-up`,title:`\
Roll up: ${I}`,parent:bt.id,source:f,...Oe,dependsOn:mi})}}a(t);let{path:u,strategy:c,notes:l=[]}=t;return{id:e,revision:0,steps:s,skill:{name:t.skill,path:u,strategy:c,
...n,sources:i,corrections:[],notes:l}}}var to,nc=d(()=>{"use strict";to=({skill:e},t)=>`skill-exec:${e}:${new Date(t).toISOString()}`});function ky(e){let t=new Set([void 0]);return e.every(({id:n,parent:s})=>t.has(s)&&!t.has(n)&&t.add(n))}var Z,qi,sc,wy,Bi,no=d(()=>{"use strict";he();ae();Us();
Z=R(),qi=M(Z),sc=X({id:Z,n:Z,title:Z,status:Y(Cl),result:w(Z),text:w(Z),dependsOn:w(qi),closings:w(M(O({call:Z,result:Z}))),deviations:w(qi),gates:w(M(X({text:Z,
options:qi}))),records:w(M(X({kind:Z,gate:ie()}))),report:w(X({title:Z,text:Z}))}),wy=X({name:Z,path:Z,strategy:Z,prompt:Z,workdir:Z,mode:Y(ct),sources:nn(Z,X({
skill:Z,folder:Z,shared:Z})),corrections:qi,notes:qi});Bi=X({id:Z,revision:ie(),steps:re(M(sc),ki(ky)),ended:w(Y(Ml)),skill:w(wy)})});function Gi(e,t){let n=e.flatMap(i=>i.kind==="decision"?Ui(i):[]),s=e.flatMap(i=>i.kind==="parked"?by(i):[]);return xe(n.length>0&&xe(`${t} Decisions`,...n),s.length>
0&&xe(`${t} Parked questions`,...s))}var Ui,by,Wi,Gs=d(()=>{"use strict";$n();A();Ui=({chose:e,over:t,because:n,risk:s,fix:i})=>x(`**Autonomous decision:** Chos\
e ${$(e)} over ${$(t)} because ${$(ks(n))}.`,`**Risk:** ${$(s)}`,`**Fix if wrong:** ${$(i)}`),by=({question:e,options:t,advised:n})=>x(`**Parked question:** ${$(
e)}`,t.length>0&&`**Options:** ${t.map($).join("; ")}`,n&&`**Taken meanwhile:** ${$(n)}`);Wi=e=>Gi(e,"##")||"No decisions or parked questions have been logged."});function _p(e,t){let n={...t,at:e.at,session:e.id};e.unreported=[...e.unreported??[],n],j(e,{kind:"log",entry:n})}function Np(e,t){if(Object.hasOwn(Object(t),"p\
ark")){let{park:s,options:i=[]}=sn(Sy,t,Tp);return _p(e,{kind:"parked",question:s,options:i}),ke(e,"Parked for the person. Do what you can without the answer, a\
nd say what is left.")}let n={kind:"decision",...sn(xy,t,Tp)};_p(e,n),D(e.modes,"pace")!=="autopilot"&&v(e,`Decision logged: ${n.chose} over ${n.over}.`),ke(e,`\
Logged. If you write a design doc or a PR, put this in it:

${Ui(n)}`)}var Tp,xy,Sy,Ip=d(()=>{"use strict";he();C();Ei();me();Gs();Tp='Send {"chose": "\u2026", "over": "\u2026", "because": "\u2026", "risk": "\u2026", "fix": "\u2026"}, each one l\
ine of text, or {"park": "a question for the person"}.',xy=O({chose:Le,over:Le,because:Le,risk:Le,fix:Le}),Sy=O({park:Le,options:w(M(Le))})});async function Dp(e,t){let n=`${t}.lock`,s=Math.random().toString(36).slice(2),i=e.now()+Ay;for(;!await $y(e,n,s);){if(e.now()>i)throw new Error("another proces\
s keeps it locked");await ic(e,n)&&await Oy(e,t),await e.sleep(5+Math.random()*25)}let r=async()=>await rc(e,n)===s;return{temporary:Cp(t,s),isStillHeld:r,async release(){
await r()&&await e.remove(n)}}}async function ic(e,t){let n=await e.stat(t);return n!==void 0&&Math.abs(e.now()-n.mtimeMs)>Ey}async function Oy(e,t){let n=`${t}\
.lock`,s=`${n}.break`;if(await e.create(s,"")){if(await ic(e,n)){let i=await rc(e,n);/^\w+$/.test(i)&&await e.remove(Cp(t,i)),await e.remove(n)}await e.remove(s)}else
await ic(e,s)&&await e.remove(s)}var Ey,Ay,Cp,rc,$y,Mp=d(()=>{"use strict";De();Sn();Ey=3e3,Ay=9e3;Cp=(e,t)=>`${e}.${t}.tmp`,rc=async(e,t)=>Dt(await e.read(t).catch(
Iu(void 0))),$y=(e,t,n)=>e.create(t,n).catch(async s=>{throw n.startsWith(await rc(e,t).catch(()=>"?"))&&await e.remove(t).catch(()=>{}),s})});async function mt(e,t,n,{isShared:s=!1}={}){for(let i=0;i<Ry;i++){let r=await Dp(e,t),{temporary:o}=r;try{let a=await n();if(a===void 0)return;if(s&&await e.stat(
t)&&await e.copyPermissions(t,o),await e.write(o,a),await r.isStillHeld())return await e.rename(o,t);await e.remove(o)}catch(a){throw await e.remove(o).catch(()=>{}),
a}finally{await r.release().catch(()=>{})}}throw new Error("another process keeps taking its lock")}async function so(e,t,n){let s=`.broken-${Rs(e.now())}`;for(let i=1;;i++){
let r=i===1?s:`${s}-${i}`;if(await e.create(t+r,n))return r}}var Ry,is=d(()=>{"use strict";Ye();Mp();Ry=3});async function Fp(e,t,n){let s=`${t}/.gitignore`;async function i(){let r=Dt(await ze(e,s))||Lp,o=r.split(`
`).filter(u=>u&&!/^\/.*\.\*$/.test(u)),a=`${[...new Set([...o,"/.gitignore",...jp(".gitignore"),...n])].join(`
`)}
`;return r.startsWith(Lp)&&a!==r?a:void 0}await i()&&await mt(e,s,i)}async function io({files:e,root:t},n){let[s,i=""]=n.split("/"),r=!await e.stat(`${t}/${n}`);
await Fp(e,`${t}/${s}`,[...jp(i),...r?[`/${i}`]:[]])}async function ht(e,t){let{files:n}=e;return await n.stat(qe(e,".gitignore"))||await Fp(n,qp(e),["*"]),qe(e,
t)}function oc(e,t){let n=(e.mainRoot??e.root).replaceAll("\\","/");return In(e,`projects/${Xe(`${Qn(n)} ${zn(n)}`)}/${t}`)}var Lp,jp,qp,qe,In,Pt=d(()=>{"use st\
rict";Ye();is();Sn();At();Lp=`# Written by Reins, so that its files stay out of git status.
`,jp=e=>["lock","lock.break","*.tmp","broken-*"].map(t=>`/${e}.${t}`);qp=e=>`${e.root}/${Ze}`;qe=(e,t)=>`${qp(e)}/${t}`,In=({configDir:e},t)=>`${e}/reins/${t}`});async function pn(e,t,n){let s=await ze(e,t);if(!s)return{kind:"missing"};try{let{format:i,...r}=JSON.parse(Dt(s));if(i>ac(n).length)return{kind:"newer"};let o=ac(
n)[i-1];if(o)return{kind:"found",value:Bu(o,r)}}catch{}return{kind:"broken",bytes:s}}async function yt(e,t,n,s){let i;return await mt(e,t,async()=>{let r=await pn(
e,t,n);if(r.kind==="newer")throw new Error(Bp);let o=await s(r.kind==="found"?r.value:void 0);if(o)return r.kind==="broken"&&(i=t+await so(e,t,r.bytes)),`${JSON.
stringify({format:ac(n).length,...o},null,1)}
`}),i}var ac,Bp,Ws,ro,Dn,Cn=d(()=>{"use strict";he();is();De();Sn();ac=e=>Array.isArray(e)?e:[e],Bp="it was written by a newer Reins, and is left alone";Ws=async(e,t)=>(await e.
list(t)).flatMap(({name:n,mtimeMs:s})=>n.endsWith(".json")?{id:n.slice(0,-5),mtimeMs:s}:[]),ro=e=>e.kind==="newer"?Bp:e.kind==="broken"?"it is damaged":void 0,Dn=
(e,t,n)=>pn(e,t,n).then(s=>s.kind==="found"?{value:s.value}:{fault:ro(s)},s=>({fault:ne(s)}))});async function Wp(e,t){let n=await ht(e,`decisions/${new Date(t.at).toISOString().slice(0,10)}.json`);return yt(e.files,n,Gp,s=>({entries:[...s?.entries??[],t]}))}
async function Ks(e){let t=qe(e,"decisions"),n=(await Ws(e.files,t)).map(({id:i})=>`${i}.json`).sort(),s=await Promise.all(n.map(i=>Dn(e.files,`${t}/${i}`,Gp)));
return{entries:s.flatMap(({value:i})=>i?.entries??[]),warnings:s.flatMap(({fault:i},r)=>i?`${Ze}/decisions/${T(n[r]??"")} is left out: ${i}.`:[])}}var fn,Up,cc,
Gp,Ki=d(()=>{"use strict";he();Pt();At();Cn();A();fn=R(),Up={at:ie(),session:fn},cc=Si("kind",[O({kind:Et("decision"),chose:fn,over:fn,because:fn,risk:fn,fix:fn,
...Up}),O({kind:Et("parked"),question:fn,options:M(fn),advised:w(fn),...Up})]),Gp=O({entries:M(cc)})});function Hs(e){throw new dn("refused",e)}function oo(e){let t=new Set,n=new Set([void 0]);for(let{id:s,parent:i,status:r,dependsOn:o=[]}of e.steps)n.has(i)&&o.every(
a=>t.has(a))&&n.add(s),(r==="done"||r==="skipped"&&n.has(s))&&t.add(s);return e.steps.filter(s=>s.status==="pending"&&!s.isParent&&n.has(s.id))}function Kp(e,t){
t.isParent&&Hs(`${E(t.title)} only groups other tasks. Take its children instead.`),t.status!=="pending"&&Hs(`${E(t.title)} is already ${t.status==="open"?`clai\
med by ${t.agent||"a session"}`:t.status}.`);let n=oo(e);n.includes(t)||Hs(`${E(t.title)} waits for earlier tasks. ${n[0]?`Next is ${E(n[0].title)}.`:"None is r\
eady."}`)}function Hp(e,t,n){return e.ended==="aborted"&&Hs("The person aborted this run."),Kp(e,t),tt(e,t,{status:"open",agent:n,attempts:(t.attempts??0)+1})}function Vp(e,t,n){
let s=n?"rejected":"done",i=nt(e,t.id).filter(c=>!oe(c));if(i.length)throw new dn("unsettled-children",`${E(t.title)} still has ${ot(i.length,"unsettled child t\
ask")}. Finish those first.`);if(t.status===s||t.isParent&&oe(t))return e;t.status!=="open"&&!t.isParent&&!(n&&t.status==="pending")&&Kp(e,t),n||Py(e,t);let r=t.
report?.title.split(" \u2014 ").slice(1).join(" \u2014 ")||t.report?.title,o=r&&`reported by ${t.agent??"a worker"}: ${r}`,a=Pn(tt(e,t,{status:s,result:o}));return!oo(
a).length&&!a.steps.some(c=>c.status==="open"&&!c.isParent)?et(a,{ended:a.steps.some(c=>c.status==="rejected")?"rejected":"done"}):a}function Py(e,t){let n=Ms(t).
flatMap(i=>t.gates?.[i-1]??[]),s=t.gates?.[(Hr(e,t)??0)-1];s&&Hs(`In auto mode nobody can give the sign-off ${E(s.text)}. Finish the task with --rejected.`),n.length&&
!t.report?.text.includes(rs)&&Hs(`The task has ${ot(n.length,"gate")}. First send a report with a section "${rs}" that accounts for each.`)}var dn,rs,Hi=d(()=>{
"use strict";st();ae();Q();A();dn=class extends Error{kind;constructor(t,n){super(n),this.kind=t}};rs="## Auto-decisions made"});function Jp(e){return e.kind==="picked"?`picked ${$(e.pick)}`:e.kind==="answered"?`the person said "${$(e.words)}"`:e.kind==="unreached"?`never came up: ${$(e.why)}`:
"nobody could answer"}function Ty(e){if(e.kind==="picked")return e.rule==="minimal-scope"?`minimal-scope. Auto-default-by-minimal-scope: Skill names no default;\
 picked ${$(e.pick)} by minimal-scope`:e.because?`${e.rule} (${$(e.because)})`:e.rule}function _y(e){let t=(e.records??[]).map(s=>{let i=Ty(s);return`Gate "${$(
e.gates?.[s.gate-1]?.text??"")}": ${Jp(s)}${i?`. Rule: ${i}`:""}`}),n=e.report?.text.trim().split(`
`).map(s=>`> ${s}`).join(`
`);return xe(`# ${$(e.report?.title??qa(e))}`,n,Mt("## Deviations",(e.deviations??[]).map($)),Mt(rs,t)??(n?void 0:`${rs}

None.`))}function Ny(e){let t=e.records??[],n=e.lines?` (lines ${e.lines.join("-")})`:"",s=t.map(Jp).join("; ")||(e.report&&e.gates?.length?"as its worker repor\
ts, unchecked":""),i=t.flatMap(r=>r.kind!=="picked"?[]:r.rule==="minimal-scope"?"Auto-default-by-minimal-scope":r.rule);return[$(e.n),$(e.title)+n,$(Kr(e)),s,i.
join("; ")]}function Vs(e){let{steps:t,skill:n}=e,s=o=>`Step ${$(o.n)}: ${$(o.title)}`,i=t.filter(({isParent:o})=>!o),r=(o,a)=>Mt(o,a)??`${o}

None.`;return xe(`## Summary of ${$(n.name)}`,x(ec(e),`- Tasks: ${t.length}`,`- Result: ${e.ended??"unfinished"}`),Ur(["Step","Section","GateOutcome","Decisions",
"Rules"],t.map(Ny)),r("### Rejected mandatory steps",i.filter(({mandatory:o,status:a})=>o&&a==="rejected").map(o=>`${s(o)} \u2014 ${$(o.result??"")}`)),r("### S\
teps not run",i.filter(({status:o})=>o==="pending"||o==="open"||o==="skipped").map(o=>`${s(o)}${o.status==="pending"?"":` (${$(Kr(o))})`}`)),r("### Deviations",
[...n.corrections.map(o=>`Correction by the person: ${$(o)}`),...n.notes.map($),...t.flatMap(o=>(o.deviations??[]).map(a=>`Step ${$(o.n)}: ${$(a)}`))]),e.ended!==
"done"&&`To go on: ${$(Ua(e))}`)}var Xp,ao=d(()=>{"use strict";$n();A();Ds();at();Hi();eo();Xp=({steps:e})=>xe(...e.filter(t=>!t.isParent&&(t.status!=="pending"||
t.report)).map(_y))});function Vi(e){let t=`runs/${uc(e)}`;return{record:`${t}/run.json`,summary:`${t}/summary.md`,reports:`${t}/reports.md`}}async function gt(e,t){let n=Yp(e,Vi(t).
record).map(async s=>{let{value:i,fault:r}=await Dn(e.files,s,Bi);if(r)throw new Error(`${s} cannot be read: ${r}.`);return i??[]});return(await Promise.all(n)).
flat().sort((s,i)=>i.revision-s.revision)[0]}async function Iy(e){let t=await Promise.all(Yp(e,"runs").map(n=>e.files.list(n)));return[...new Set(t.flat().flatMap(
({name:n,kind:s})=>s==="dir"?n:[]))].sort()}async function co(e){let t=[],n=[];for(let s of await Iy(e)){let i=await gt(e,s).catch(r=>{n.push(Ke(r))});i&&t.push(
i)}return{runs:t,warnings:n}}async function uo(e,t,n){let{files:s}=e,{id:i}=t,{record:r}=Vi(i),o,a=l=>yt(s,l,Bi,async p=>{let f=t.skill?p:await gt(e,i);return o=
n(f),o===f?void 0:o}),u=async()=>a(await ht(e,r));if(await(t.skill?u():a(oc(e,r)).catch(Or(u))),!o)throw new Error("The run was not written.");if(!je(o))return o;
let c=(l,p)=>mt(s,qe(e,l),async()=>{let f=await gt(e,i);return je(f)?`${p(f)}
`:void 0});return await Promise.all([c(Vi(i).summary,Vs),c(Vi(i).reports,Xp)]),o}async function zp(e,t,n){await uo(e,t,s=>{if(!s||n?.id!==t.id||s.revision<=n.revision)
return t;let i=new Set(n.steps),r=new Map(s.steps.map(u=>[u.id,u])),o=new Set([...n.steps,...t.steps].map(({id:u})=>u)),a=t.steps.map(u=>i.has(u)&&r.get(u.id)||
u);return{...t,revision:Math.max(s.revision,t.revision)+1,steps:[...a,...s.steps.filter(({id:u})=>!o.has(u))]}})}var uc,Yp,Qp,os=d(()=>{"use strict";st();no();is();
De();Pt();At();Cn();Ye();A();ao();uc=Xe;Yp=(e,t)=>[qe(e,t),oc(e,t)];Qp=({id:e})=>`${Ze}/${Vi(e).summary}`});function lo(e,t){return xe("## Reins report",Mt("### Done",e.filter(({status:n})=>n==="done").map(Zp)),Mt("### Not done",e.filter(({status:n})=>n!=="done").map(
Zp)),Gi(t,"###"),t.length>0&&"Reply to overrule a decision or to answer a parked question.")}var Zp,lc=d(()=>{"use strict";$n();Gs();Zp=({n:e,title:t,status:n,result:s})=>{
let i=n==="done"?"":` (${n==="pending"?"not started":n==="open"?"left open":n})`;return`Phase ${e}: ${$(t)}${i}${s?` \u2014 ${$(s)}`:""}`}});function ef(e,t){let n=e.run&&Ti(e.run),s=n===e.reported?void 0:e.run,i=e.unreported??[];if(!s&&!i.length)return;let r=je(s)?xe(Vs(s),Gi(i,"###"),`Saved as ${Qp(
s)}`):lo([...e.earlierSteps??[],...s?.steps??[]],i);e.reported=n,e.unreported=void 0,e.earlierSteps=void 0,je(s)||j(e,{kind:"save-report",text:r}),j(e,{kind:t,text:r})}
var tf=d(()=>{"use strict";C();st();ae();$n();os();ao();Gs();lc()});var nf,sf,pc=d(()=>{"use strict";he();ae();no();me();Ki();Ip();nf={decide:(e,{input:t})=>Np(e,t),"run-beginning"(e){let{run:t,reported:n,earlierSteps:s=[]}=e;t?.
ended&&!t.skill&&Ti(t)!==n&&(e.earlierSteps=[...s,...t.steps].slice(-1e3)),e.nudgedAt=void 0},"run-ended"(e){e.run&&!e.run.skill&&de(e.modes)&&(e.reported=Ti(e.
run))}},sf={earlierSteps:w(M(sc)),unreported:w(M(cc))}});function Cy(e,t){let n=D(e,"pace");return{text:Dy(t)[n],isDefault:n==="narrated"}}function rf(e){let t=de(e)?D(e,"posture"):"headless";return{text:fc[t],isDefault:t===
"watch"}}function Ly(e){let t=D(e,"intent");return{text:My[t],isDefault:t==="fast"}}var Dy,fc,My,of,dc=d(()=>{"use strict";me();Dy=e=>({guided:`Reins: the perso\
n set the pace to guided. They see each phase of your work before the next begins.
- Before any change (an edit, or a command that is not read-only), call ${e("phase")} with {"plan": [{"title", "why"}, \u2026]}. A small job is one phase, and opens \
at once. Reading and answering need no plan.
- Do only the open phase, then call it with {"done": "one-line result"} or {"failed": "reason"}. Say anything they should read before that call: it ends your tu\
rn.
- Changes outside an open phase are refused, a subagent's too. Only the person can release a hold.
- Reins draws the banners. Do not write them yourself.`,narrated:`Reins: the pace is now narrated. Report work of three or more phases with ${e("phase")}, and g\
o from one phase to the next without waiting.`,autopilot:`Reins: the person set the pace to autopilot. Do the same work without commentary or progress notes, an\
d show only the final result, or a failure. Still report work of three or more phases with ${e("phase")}; it draws nothing.`});fc={headless:`Reins: the person i\
s not available to answer. Finish the work end to end, and never pause or end your turn on a question.
- At a choice, take the recommended option, else the smallest reversible one, and log it with mcp__reins__decide.
- Never invent a sign-off or make an irreversible choice for them. Park it for their return by calling mcp__reins__decide with {"park": "the question"}; do what\
 you can without it, and say what is left.`,consult:"Reins: the person is reachable and wants to be consulted. Bring judgment calls to them, such as trade-offs,\
 ambiguous requirements and design choices, with your recommendation. Keep going on routine matters.",watch:"Reins: the earlier instruction about asking no long\
er applies. Ask the person as you normally would."};My={autonomous:`Reins: the execution intent is autonomous.
- Take each skill's review cycles to a clean exit, convergence or its own stall signal, within the tier that the skill picked. Fix P0, P1 and P2 issues, and ver\
ify each fix.
- Dispatch subagents freely. Reins adds their preamble.
- Log each choice that you make for the person with mcp__reins__decide, and copy the entry into the design doc or PR that you write.`,budget:`Reins: the executi\
on intent is budget.
- Do the work in this chat. Subagents are refused, except to isolate a migration.
- Use the cheapest tools that do the job, and skip optional research and scans. Gates, reviews and required fixes stay as they are.`,fast:"Reins: the execution \
intent is fast again. Follow each skill's own gates, review cycles and fixes."};of=({modes:e,live:t})=>({pace:Cy(e,t.toolName),posture:rf(e),intent:Ly(e)})});function Js(e){throw new dn("bad-input",e)}function cf(e,t){let n=new Set(e.steps.map(({slug:c})=>c));new Set([...n,...t.map(({slug:c})=>c)]).size>1e3&&Js(`The \
run would be over ${Ns()}.`);let s=new Map(t.map(({slug:c,title:l})=>[c,l])),i=t.find(({slug:c,title:l})=>s.get(c)!==l);i&&Js(`Two different tasks have the slug\
 ${E(i.slug)}.`);let r=new Set(t.map(({parent:c})=>c)),o={...e,steps:[...e.steps]},a=new Map(o.steps.map(c=>[c.slug,c])),u=c=>a.get(c)??Js(`${E(c)} is not the s\
lug of an earlier task.`);for(let c of t){let l=r.has(c.slug)||(c.body??"").split(`
`).includes(Xs);if(l&&jy(c),a.has(c.slug))continue;let p=c.parent===void 0?void 0:u(c.parent);p&&(!p.isParent||p.status==="done")&&Js(`${E(p.title)} is not a pa\
rent that can take more children.`),p&&Wr(o,p)&&Js(`Tasks nest at most ${5} deep.`);let f=nt(o,p?.id),m=p&&es(o,p),g=m?o.steps.findLastIndex(({id:P})=>m.has(P))+
1:o.steps.length,h=c.dependsOn?.map(u)??f.slice(-1),y=h.find(P=>o.steps.indexOf(P)>=g||p&&[p,...$t(o,p)].includes(P));y&&Js(`${E(c.slug)} cannot depend on ${E(y.
title)}, which closes after it.`);let S={id:String(o.steps.length+1),parent:p?.id,n:`${p?`${p.n}.`:""}${f.length+1}`,slug:c.slug,title:T(c.title)||c.slug,text:c.
body,status:"pending",dependsOn:h.map(({id:P})=>P),mandatory:c.mandatory,isParent:l};o.steps.splice(g,0,S),a.set(c.slug,S)}return o.steps.length===e.steps.length?
e:et(o,{ended:void 0})}function jy({slug:e,body:t=""}){if(t.length<=af&&!t.includes(mc)&&!t.includes("```"))return;let n=`A parent only groups: at most ${af} ch\
aracters, with no code and no rules. Put the work in a last child.`;throw new dn("heavy-parent",`The body of ${E(e)} is too heavy. ${n}`)}var Xs,mc,af,po=d(()=>{
"use strict";ae();Q();A();Hi();Xs="Role: parent",mc="## Rules",af=600});function uf(e,t){let n=t.match(/"[^"]*"|\S+/g)??[];return e.replace(/\$ARGUMENTS(?:\[(\d+)\])?/g,(s,i)=>i===void 0?t:n[Number(i)]?.replace(/^"(.*)"$/s,"$1")??"")}
function qy(e,t){let n=e.skill.sources[t];if(!n)return;let s=n.shared&&`Its text outside the steps, which holds for all of them:
<skill-text>
${hc(n.shared,e)}
</skill-text>`;return x(`Reins: the files of the skill "${n.skill}" are in ${n.folder}, which is its CLAUDE_SKILL_DIR (queue ${e.id}).`,s||void 0)}function lf(e){
return(e.gates??[]).map((t,n)=>{let s=[Za(t),t.default!==void 0&&`default: ${t.default}`,t.options.length>0&&`options: ${t.options.join(", ")}`];return`Gate ${n+
1} (${s.filter(Boolean).join("; ")}): ${t.text}`})}function By(e,t){if(t.text===void 0)return;let n=t.parent?nt(e,t.parent):[],s=n.at(-1),i=s?.id===t.id&&t.n.endsWith(
".end");return x(`Reins: the text of step ${t.n}${t.mandatory?", which is mandatory":""}${(t.attempts??0)>1?` (attempt ${t.attempts})`:""}:`,`<step-text>
${hc(t.text,e)}
</step-text>`,i&&"The skills that it invokes have just been run. Do only what is left of it.",n[0]?.id===t.id&&s?.n.endsWith(".end")&&`This skill was invoked by\
 the following, whose rest comes later:
${hc(s.text??"",e)}`,...lf(t))}function yc(e,t,n=""){return e==="parent"?xe(Xs,t.title,"This task only groups its children, and closes when they have."):xe(x(`M\
ode: ${e}`,t.mandatory&&"Mandatory: yes",n!==""&&`Prompt: ${n}`),t.text===void 0?t.title:uf(t.text,n),x(...lf(t)),mc,x(`- ${Gy[e]}`,`- Report under the title "S\
tep <n>: <title> \u2014 <one-line outcome>", with your deviations and a section "${rs}".`,"- There, give every gate, the pick and the rule: skill-default, else \
precondition-match (say which), else minimal-scope."))}function pf(e){let t=He(e),n=t&&N(t);if(!n||!je(t))return{};let s=i=>i?{text:i}:void 0;return{execution:s(
Fy(t,e.live.toolName("phase"))),[`skill ${n.source}`]:s(n.source&&qy(t,n.source)),step:s(By(t,n)),answers:s(Uy(n).join(`
`))}}var hc,Fy,Uy,Gy,gc=d(()=>{"use strict";st();Q();kn();$n();A();Hi();po();eo();hc=(e,{skill:t})=>uf(e,t.prompt),Fy=({id:e,skill:t},n)=>x(`Reins: you are runn\
ing the skill "${t.name}" one step at a time, in ${t.mode} mode (queue ${e}).`,`Work in ${t.workdir}. The person's prompt, which is $ARGUMENTS: ${t.prompt||"(no\
ne)"}`,t.corrections.length>0&&`Their corrections to the plan: ${t.corrections.join("; ")}`,"Its steps are the plan, so send no plan of your own, whatever the p\
ace.","You get the text of each step when it opens. Follow it as written, and do no later step early. If the skill fits the prompt badly, report that as a devia\
tion; do not repair it.",`Report to ${n}, one action per call:`,'- {"done": "one-line outcome"} closes the step. Add "deviation": "\u2026" for anything that you did \
differently.','- {"gate": 1} when you come to a gate, instead of asking the person yourself. Add "pick": "\u2026" if there is no default, "because": "the preconditio\
n" if one decides the pick, and "ask": "\u2026" to word the question. A gate that never came up takes {"gate": 1, "unreached": "why"}, and a question that is not lis\
ted {"gate": "new", "ask": "\u2026"}.','- {"failed": "what is missing"} if the step cannot be done.','- {"redo": "2", "reason": "\u2026"} goes back to a step, {"skip\
": "why"} marks this one not applicable, and {"finish": "why"} ends the run early.');Uy=e=>(e.gates??[]).flatMap((t,n)=>{let s=ts(e,n+1);return s?.kind!=="answe\
red"?[]:s.words.startsWith("/continue")&&!t.isSignOff?`Reins: at gate ${n+1} of step ${e.n} the person only said to go on. Take that as a yes, or take the defau\
lt. If the step needs a value from them, invent none: send {"failed": "what is missing"}.`:`Reins: the person answered gate ${n+1} of step ${e.n}: "${s.words}".\
 Go by that. ${t.isSignOff?"If it is a no, or not yet a yes, do not go ahead:":"If it refuses what the step needs,"} send {"failed": "why"}.`}),Gy={auto:"At a q\
uestion with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, reject the task.",assisted:"\
At a question with a default, listed options or an answer in the prompt, pick and go on. At a sign-off, free-form input or a missing precondition, ask the perso\
n.",guided:"Put every question to the person, and wait for them when the task is done."}});function fo(e){let t=[...e.matchAll(Ky)],n={},s=e.slice(0,t[0]?.index).trim();t.forEach(({0:f,1:m="",2:g,3:h,index:y},S)=>{let P=e.slice(y+f.length,t[S+1]?.index).
trim(),[G="",...W]=P.split(/\s+/),F=!["prompt","workdir"].includes(m);n[m]=g??h??(F?G:P),s=`${s} ${(g??h)!==void 0?P:F?W.join(" "):""}`.trim(),!n[m]&&m!=="promp\
t"&&q(`--${m} needs a value. ${vc}`)});let i=/(?:^|\s)(--[a-z][\w-]*)/.exec(s)?.[1];i&&q(`/run-skill has no flag ${i}. ${vc}`);let[,r,o,a,u=""]=n.skill||n.resume?
[s,"","","",s]:/^(?:"([^"]+)"|'([^']+)'|(\S+))\s*(.*)/s.exec(s)??[],c=n.skill||r||o||a||void 0;!!c==!!n.resume&&q(`Name a skill, or a run to resume. ${vc}`);let l=n.
mode===void 0?void 0:ss(n.mode)??q(`There is no mode ${E(n.mode)}. Choose ${ct.join(", ")}.`),p=[u,n.prompt].filter(Boolean).join(" ");return{skill:c,queue:n.resume??
n.queue,mode:l,prompt:p,workdir:n.workdir,depth:Yi(n.depth)??q(Xi)}}var vc,Ky,Xi,Yi,zi=d(()=>{"use strict";C();Us();A();vc="Usage: /run-skill <skill> [--mode au\
to|assisted|guided] [--prompt <text>] [--queue <name>] [--workdir <path>] [--depth <N>], or /run-skill --resume <queue> [--mode \u2026].",Ky=/(?:^|\s)--(skill|mode|prompt|queue|workdir|depth|resume)(?:=|\s+|$)(?:"([^"]*)"(?=\s|$)|'([^']*)'(?=\s|$))?/g;
Xi=`--depth takes a whole number from 0 to the limit of ${5}.`,Yi=(e="0")=>/^\d+$/.test(e)&&Number(e)<=5?Number(e):void 0});var mn=It((h$,kf)=>{kf.exports=wn("node:fs")});function go(e){let t=e[0]===239&&e[1]===187&&e[2]===191,n=Sf(e);if(n){let o=new DataView(e.buffer,e.byteOffset,e.length),a=bf(e.length/2,c=>o.getUint16(c*2,n===
"utf-16le")),u=a.startsWith("\uFEFF");return{text:u?a.slice(1):a,encoding:n,hasBom:u}}let s=e.subarray(t?3:0),i=new TextDecoder().decode(s),r=new TextEncoder().
encode(i);return r.length===s.length&&r.every((o,a)=>o===s[a])?{text:i,encoding:"utf-8",hasBom:t}:{text:bf(s.length,o=>s[o]??0),encoding:"latin1",hasBom:t}}function xf({
text:e,encoding:t,hasBom:n}){if(t==="latin1")return Uint8Array.from((n?"\xEF\xBB\xBF":"")+e,r=>r.charCodeAt(0));let s=(n?"\uFEFF":"")+e;if(t==="utf-8")return new TextEncoder().
encode(s);let i=new DataView(new ArrayBuffer(s.length*2));for(let r=0;r<s.length;r++)i.setUint16(r*2,s.charCodeAt(r),t==="utf-16le");return new Uint8Array(i.buffer)}
function Qi(e){return(Sf(e)?go(e).text:new TextDecoder().decode(e)).replace(/\r\n?/g,`
`)}function Sf(e){let[t,n]=e;if(!(e.length%2)){if(t===255&&n===254||t&&n===0)return"utf-16le";if(t===254&&n===255||t===0&&n)return"utf-16be"}}var bf,vo=d(()=>{"\
use strict";bf=(e,t)=>Array.from({length:e},(n,s)=>String.fromCharCode(t(s))).join("")});function _(e){throw new ee(Zi,e)}function vt(e){e&&Qs(1,`${e}
`)}function Qs(e,t){let n=typeof t=="string"?Buffer.from(t):t;if(process.platform==="win32")return void(e===1?process.stdout:process.stderr).write(n);for(let s=0;s<
n.length;)try{s+=(0,Ys.writeSync)(e,n,s)}catch(i){if(xt(i)==="EPIPE")return;if(xt(i)!=="EAGAIN")throw i;Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,
0,5)}}function hn(e,t){try{return JSON.parse(e)}catch(n){return _(`${t} is not valid JSON: ${Ke(n)}`)}}function er(e){try{return e==="-"?zs():Qi((0,Ys.readFileSync)(
e))}catch(t){throw new ee(H,`Cannot read ${T(e)}: ${ne(t)}.`)}}var Ys,H,Zi,ee,Te,Gt,U,Mn,zs,Tt,ge,te,Ee=d(()=>{"use strict";Ys=ve(mn(),1);De();vo();A();H=1,Zi=2,
ee=class extends Error{code;constructor(t,n){super(n),this.code=t}};Te={type:"string"},Gt={type:"boolean"},U=({flags:e},t)=>typeof e[t]=="string"?e[t]:void 0,Mn=
(e,t)=>U(e,t)||_(`--${t} is required.`),zs=({raw:e=!1}={})=>e?(0,Ys.readFileSync)(0,"utf8"):Qi((0,Ys.readFileSync)(0)),Tt=e=>(e.join(" ")==="-"?zs():e.join(" ")).
trim();ge=e=>Qs(2,`${bs(e)}
`);te=(e,t,n)=>vt(e.flags.json?JSON.stringify(t):n)});function Yy(e){let t=e.split(`
`).map(s=>s.split("#")[0]?.trim()??"").filter(Boolean),n=t.findLast(s=>/^(?:export\s+)?execution_intent\s*=/i.test(s));return n?n.slice(n.indexOf("=")+1).replace(
/;$/,"").trim():(t[0]??"")&&`${t[0]} (no EXECUTION_INTENT=)`}async function wo({files:e,root:t}){let n=`${t}/${tn}`,s=i=>({given:wc,warning:`${tn} ${i}, so it m\
eans fast.`});try{let i=await e.stat(n);if(!i||e.now()-i.mtimeMs>Af)return{given:wc};let r=Yy(Qi(await ze(e,n,1)??new Uint8Array)),o=Re("intent",r);return o?{given:{
intent:o,budgetUntil:o==="budget"?i.mtimeMs+Af:void 0}}:r?s(`has the unknown value ${E(r)}`):{given:wc}}catch(i){return s(`could not be read (${ne(i)})`)}}async function $f(e,t){
let n=`${e.root}/${tn}`;if(!t)return e.files.remove(n);await io(e,tn),await mt(e.files,n,()=>`EXECUTION_INTENT=${t}
`,{isShared:!0})}var Af,wc,ko=d(()=>{"use strict";fe();is();De();Sn();Pt();vo();A();Ve();Af=1440*60*1e3,wc={intent:void 0,budgetUntil:void 0}});function V(e){if(e&&typeof e=="object")switch(e[Ge]){case us:case ls:return!0}return!1}function Ae(e){if(e&&typeof e=="object")switch(e[Ge]){case bo:case us:case ut:case ls:
return!0}return!1}var bo,xo,us,kc,ut,ls,Ge,yn,Ln,ps,ce,L,tr,Of,z=d(()=>{bo=Symbol.for("yaml.alias"),xo=Symbol.for("yaml.document"),us=Symbol.for("yaml.map"),kc=
Symbol.for("yaml.pair"),ut=Symbol.for("yaml.scalar"),ls=Symbol.for("yaml.seq"),Ge=Symbol.for("yaml.node.type"),yn=e=>!!e&&typeof e=="object"&&e[Ge]===bo,Ln=e=>!!e&&
typeof e=="object"&&e[Ge]===xo,ps=e=>!!e&&typeof e=="object"&&e[Ge]===us,ce=e=>!!e&&typeof e=="object"&&e[Ge]===kc,L=e=>!!e&&typeof e=="object"&&e[Ge]===ut,tr=e=>!!e&&
typeof e=="object"&&e[Ge]===ls;Of=e=>(L(e)||V(e))&&!!e.anchor});function Kt(e,t){let n=Pf(t);Ln(e)?Zs(null,e.contents,n,Object.freeze([e]))===Wt&&(e.contents=null):Zs(null,e,n,Object.freeze([]))}function Zs(e,t,n,s){let i=Tf(
e,t,n,s);if(Ae(i)||ce(i))return _f(e,s,i),Zs(e,i,n,s);if(typeof i!="symbol"){if(V(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=Zs(r,
t.items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===it)return it;o===Wt&&(t.items.splice(r,1),r-=1)}}}else if(ce(t)){s=Object.freeze(s.concat(t));let r=Zs("\
key",t.key,n,s);if(r===it)return it;r===Wt&&(t.key=null);let o=Zs("value",t.value,n,s);if(o===it)return it;o===Wt&&(t.value=null)}}return i}async function So(e,t){
let n=Pf(t);Ln(e)?await ei(null,e.contents,n,Object.freeze([e]))===Wt&&(e.contents=null):await ei(null,e,n,Object.freeze([]))}async function ei(e,t,n,s){let i=await Tf(
e,t,n,s);if(Ae(i)||ce(i))return _f(e,s,i),ei(e,i,n,s);if(typeof i!="symbol"){if(V(t)){s=Object.freeze(s.concat(t));for(let r=0;r<t.items.length;++r){let o=await ei(
r,t.items[r],n,s);if(typeof o=="number")r=o-1;else{if(o===it)return it;o===Wt&&(t.items.splice(r,1),r-=1)}}}else if(ce(t)){s=Object.freeze(s.concat(t));let r=await ei(
"key",t.key,n,s);if(r===it)return it;r===Wt&&(t.key=null);let o=await ei("value",t.value,n,s);if(o===it)return it;o===Wt&&(t.value=null)}}return i}function Pf(e){
return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,
Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function Tf(e,t,n,s){if(typeof n=="function")return n(e,t,s);if(ps(t))return n.Map?.(e,t,s);
if(tr(t))return n.Seq?.(e,t,s);if(ce(t))return n.Pair?.(e,t,s);if(L(t))return n.Scalar?.(e,t,s);if(yn(t))return n.Alias?.(e,t,s)}function _f(e,t,n){let s=t[t.length-
1];if(V(s))s.items[e]=n;else if(ce(s))e==="key"?s.key=n:s.value=n;else if(Ln(s))s.contents=n;else{let i=yn(s)?"alias":"scalar";throw new Error(`Cannot replace n\
ode with ${i} parent`)}}var it,Rf,Wt,nr=d(()=>{z();it=Symbol("break visit"),Rf=Symbol("skip children"),Wt=Symbol("remove node");Kt.BREAK=it;Kt.SKIP=Rf;Kt.REMOVE=
Wt;So.BREAK=it;So.SKIP=Rf;So.REMOVE=Wt});var zy,Qy,Ht,bc=d(()=>{z();nr();zy={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},Qy=e=>e.replace(/[!,[\]{}]/g,t=>zy[t]),Ht=class e{constructor(t,n){
this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},e.defaultYaml,t),this.tags=Object.assign({},e.defaultTags,n)}clone(){let t=new e(this.yaml,this.tags);
return t.docStart=this.docStart,t}atDocument(){let t=new e(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.
atNextDocument=!1,this.yaml={explicit:e.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},e.defaultTags);break}return t}add(t,n){this.atNextDocument&&
(this.yaml={explicit:e.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},e.defaultTags),this.atNextDocument=!1);let s=t.trim().split(/[ \t]+/),i=s.
shift();switch(i){case"%TAG":{if(s.length!==2&&(n(0,"%TAG directive should contain exactly two parts"),s.length<2))return!1;let[r,o]=s;return this.tags[r]=o,!0}case"\
%YAML":{if(this.yaml.explicit=!0,s.length!==1)return n(0,"%YAML directive should contain exactly one part"),!1;let[r]=s;if(r==="1.1"||r==="1.2")return this.yaml.
version=r,!0;{let o=/^\d+\.\d+$/.test(r);return n(6,`Unsupported YAML version ${r}`,o),!1}}default:return n(0,`Unknown directive ${i}`,!0),!1}}tagName(t,n){if(t===
"!")return"!";if(t[0]!=="!")return n(`Not a valid tag: ${t}`),null;if(t[1]==="<"){let o=t.slice(2,-1);return o==="!"||o==="!!"?(n(`Verbatim tags aren't resolved\
, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&n("Verbatim tags must end with a >"),o)}let[,s,i]=t.match(/^(.*!)([^!]*)$/s);i||n(`The ${t} tag has no suffi\
x`);let r=this.tags[s];if(r)try{return r+decodeURIComponent(i)}catch(o){return n(String(o)),null}return s==="!"?t:(n(`Could not resolve tag: ${t}`),null)}tagString(t){
for(let[n,s]of Object.entries(this.tags))if(t.startsWith(s))return n+Qy(t.substring(s.length));return t[0]==="!"?t:`!<${t}>`}toString(t){let n=this.yaml.explicit?
[`%YAML ${this.yaml.version||"1.2"}`]:[],s=Object.entries(this.tags),i;if(t&&s.length>0&&Ae(t.contents)){let r={};Kt(t.contents,(o,a)=>{Ae(a)&&a.tag&&(r[a.tag]=
!0)}),i=Object.keys(r)}else i=[];for(let[r,o]of s)r==="!!"&&o==="tag:yaml.org,2002:"||(!t||i.some(a=>a.startsWith(o)))&&n.push(`%TAG ${r} ${o}`);return n.join(`\

`)}};Ht.defaultYaml={explicit:!1,version:"1.2"};Ht.defaultTags={"!!":"tag:yaml.org,2002:"}});function Nf(e){if(/[\x00-\x19\s,[\]{}]/.test(e)){let n=`Anchor must not contain whitespace or control characters: ${JSON.stringify(e)}`;throw new Error(n)}return!0}
function xc(e){let t=new Set;return Kt(e,{Value(n,s){s.anchor&&t.add(s.anchor)}}),t}function Sc(e,t){for(let n=1;;++n){let s=`${e}${n}`;if(!t.has(s))return s}}function If(e,t){
let n=[],s=new Map,i=null;return{onAnchor:r=>{n.push(r),i??(i=xc(e));let o=Sc(t,i);return i.add(o),o},setAnchors:()=>{for(let r of n){let o=s.get(r);if(typeof o==
"object"&&o.anchor&&(L(o.node)||V(o.node)))o.node.anchor=o.anchor;else{let a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=
r,a}}},sourceObjects:s}}var Ec=d(()=>{z();nr()});var Eo,Ac=d(()=>{Eo=()=>{throw new Error("this build of yaml only reads")}});var Vt,ti=d(()=>{Vt=()=>{throw new Error("this build of yaml only reads")}});var jn,Ao=d(()=>{Ac();z();ti();jn=class{constructor(t){Object.defineProperty(this,Ge,{value:t})}clone(){let t=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(
this));return this.range&&(t.range=this.range.slice()),t}toJS(t,{mapAsMap:n,maxAliasCount:s,onAnchor:i,reviver:r}={}){if(!Ln(t))throw new TypeError("A document \
argument is required");let o={anchors:new Map,doc:t,keep:!0,mapAsMap:n===!0,mapKeyWarned:!1,maxAliasCount:typeof s=="number"?s:100},a=Vt(this,"",o);if(typeof i==
"function")for(let{count:u,res:c}of o.anchors.values())i(c,u);return typeof r=="function"?Eo(r,{"":a},"",a):a}}});function $o(e,t,n){if(yn(t)){let s=t.resolve(e),i=n&&s&&n.get(s);return i?i.count*i.aliasCount:0}else if(V(t)){let s=0;for(let i of t.items){let r=$o(e,i,n);r>s&&
(s=r)}return s}else if(ce(t)){let s=$o(e,t.key,n),i=$o(e,t.value,n);return Math.max(s,i)}return 1}var fs,Oo=d(()=>{Ec();nr();z();Ao();ti();fs=class extends jn{constructor(t){
super(bo),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,n){if(n?.maxAliasCount===0)throw new ReferenceError(
"Alias resolution is disabled");let s;n?.aliasResolveCache?s=n.aliasResolveCache:(s=[],Kt(t,{Node:(r,o)=>{(yn(o)||Of(o))&&s.push(o)}}),n&&(n.aliasResolveCache=s));
let i;for(let r of s){if(r===this)break;r.anchor===this.source&&(i=r)}if(i&&n){let{anchors:r,doc:o,maxAliasCount:a}=n,u=r.get(i);if(u||(Vt(i,null,n),u=r.get(i)),
u?.res===void 0){let c="This should not happen: Alias anchor was not resolved?";throw new ReferenceError(c)}if(a>=0&&(u.count+=1,u.aliasCount===0&&(u.aliasCount=
$o(o,i,r)),u.count*u.aliasCount>a)){let c="Excessive alias count indicates a resource exhaustion attack";throw new ReferenceError(c)}}return i}toJSON(t,n){if(!n)
return{source:this.source};let s=this.resolve(n.doc,n);if(!s){let i=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(
i)}return n.anchors.get(s).res}toString(t,n,s){let i=`*${this.source}`;if(t){if(Nf(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){let r=`\
Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${i} `}return i}}});var gn,sr=d(()=>{gn=()=>{throw new Error("this build of yaml only reads")}});function ir(e,t,n){let s=n;for(let i=t.length-1;i>=0;--i){let r=t[i];if(typeof r=="number"&&Number.isInteger(r)&&r>=0){let o=[];o[r]=s,s=o}else s=new Map([[r,s]])}
return gn(s,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:e,sourceObjects:new Map})}
var si,ni,Ro=d(()=>{sr();z();Ao();si=e=>e==null||typeof e=="object"&&!!e[Symbol.iterator]().next().done,ni=class extends jn{constructor(t,n){super(t),Object.defineProperty(
this,"schema",{value:n,configurable:!0,enumerable:!1,writable:!0})}clone(t){let n=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));
return t&&(n.schema=t),n.items=n.items.map(s=>Ae(s)||ce(s)?s.clone(t):s),this.range&&(n.range=this.range.slice()),n}addIn(t,n){if(si(t))this.add(n);else{let[s,...i]=t,
r=this.get(s,!0);if(V(r))r.addIn(i,n);else if(r===void 0&&this.schema)this.set(s,ir(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Re\
maining path: ${i}`)}}deleteIn(t){let[n,...s]=t;if(s.length===0)return this.delete(n);let i=this.get(n,!0);if(V(i))return i.deleteIn(s);throw new Error(`Expecte\
d YAML collection at ${n}. Remaining path: ${s}`)}getIn(t,n){let[s,...i]=t,r=this.get(s,!0);return i.length===0?!n&&L(r)?r.value:r:V(r)?r.getIn(i,n):void 0}hasAllNullValues(t){
return this.items.every(n=>{if(!ce(n))return!1;let s=n.value;return s==null||t&&L(s)&&s.value==null&&!s.commentBefore&&!s.comment&&!s.tag})}hasIn(t){let[n,...s]=t;
if(s.length===0)return this.has(n);let i=this.get(n,!0);return V(i)?i.hasIn(s):!1}setIn(t,n){let[s,...i]=t;if(i.length===0)this.set(s,n);else{let r=this.get(s,!0);
if(V(r))r.setIn(i,n);else if(r===void 0&&this.schema)this.set(s,ir(this.schema,i,n));else throw new Error(`Expected YAML collection at ${s}. Remaining path: ${i}`)}}}});var Df,Cf=d(()=>{Df=()=>{throw new Error("this build of yaml only reads")}});var Po,$c=d(()=>{Po=()=>{throw new Error("this build of yaml only reads")}});function Mf(e,t,n){let s=gn(e,void 0,n),i=gn(t,void 0,n);return new We(s,i)}var We,ii=d(()=>{sr();Cf();$c();z();We=class e{constructor(t,n=null){Object.defineProperty(
this,Ge,{value:kc}),this.key=t,this.value=n}clone(t){let{key:n,value:s}=this;return Ae(n)&&(n=n.clone(t)),Ae(s)&&(s=s.clone(t)),new e(n,s)}toJSON(t,n){let s=n?.
mapAsMap?new Map:{};return Po(n,s,this)}toString(t,n,s){return t?.doc?Df(this,t,n,s):JSON.stringify(this)}}});var To,Oc=d(()=>{To=()=>{throw new Error("this build of yaml only reads")}});var _o,ue,Fn=d(()=>{z();Ao();ti();_o=e=>!e||typeof e!="function"&&typeof e!="object",ue=class extends jn{constructor(t){super(ut),this.value=t}toJSON(t,n){return n?.
keep?this.value:Vt(this.value,t,n)}toString(){return String(this.value)}};ue.BLOCK_FOLDED="BLOCK_FOLDED";ue.BLOCK_LITERAL="BLOCK_LITERAL";ue.PLAIN="PLAIN";ue.QUOTE_DOUBLE=
"QUOTE_DOUBLE";ue.QUOTE_SINGLE="QUOTE_SINGLE"});function No(e,t){let n=L(t)?t.value:t;for(let s of e)if(ce(s)&&(s.key===t||s.key===n||L(s.key)&&s.key.value===n))return s}var lt,ri=d(()=>{Oc();$c();Ro();z();ii();
Fn();lt=class extends ni{static get tagName(){return"tag:yaml.org,2002:map"}constructor(t){super(us,t),this.items=[]}static from(t,n,s){let{keepUndefined:i,replacer:r}=s,
o=new this(t),a=(u,c)=>{if(typeof r=="function")c=r.call(n,u,c);else if(Array.isArray(r)&&!r.includes(u))return;(c!==void 0||i)&&o.items.push(Mf(u,c,s))};if(n instanceof
Map)for(let[u,c]of n)a(u,c);else if(n&&typeof n=="object")for(let u of Object.keys(n))a(u,n[u]);return typeof t.sortMapEntries=="function"&&o.items.sort(t.sortMapEntries),
o}add(t,n){let s;ce(t)?s=t:!t||typeof t!="object"||!("key"in t)?s=new We(t,t?.value):s=new We(t.key,t.value);let i=No(this.items,s.key),r=this.schema?.sortMapEntries;
if(i){if(!n)throw new Error(`Key ${s.key} already set`);L(i.value)&&_o(s.value)?i.value.value=s.value:i.value=s.value}else if(r){let o=this.items.findIndex(a=>r(
s,a)<0);o===-1?this.items.push(s):this.items.splice(o,0,s)}else this.items.push(s)}delete(t){let n=No(this.items,t);return n?this.items.splice(this.items.indexOf(
n),1).length>0:!1}get(t,n){let i=No(this.items,t)?.value;return(!n&&L(i)?i.value:i)??void 0}has(t){return!!No(this.items,t)}set(t,n){this.add(new We(t,n),!0)}toJSON(t,n,s){
let i=s?new s:n?.mapAsMap?new Map:{};n?.onCreate&&n.onCreate(i);for(let r of this.items)Po(n,i,r);return i}toString(t,n,s){if(!t)return JSON.stringify(this);for(let i of this.
items)if(!ce(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!t.allNullValues&&this.hasAllNullValues(!1)&&(t=Object.
assign({},t,{allNullValues:!0})),To(this,t,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:t.indent||"",onChompKeep:s,onComment:n})}}});var Io,Rc=d(()=>{z();ri();Io={collection:"map",default:!0,nodeClass:lt,tag:"tag:yaml.org,2002:map",resolve(e,t){return ps(e)||t("Expected a mapping for this tag"),
e},createNode:(e,t,n)=>lt.from(e,t,n)}});function Do(e){let t=L(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}var wt,oi=d(()=>{sr();Oc();
Ro();z();Fn();ti();wt=class extends ni{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(t){super(ls,t),this.items=[]}add(t){this.items.push(t)}delete(t){
let n=Do(t);return typeof n!="number"?!1:this.items.splice(n,1).length>0}get(t,n){let s=Do(t);if(typeof s!="number")return;let i=this.items[s];return!n&&L(i)?i.
value:i}has(t){let n=Do(t);return typeof n=="number"&&n<this.items.length}set(t,n){let s=Do(t);if(typeof s!="number")throw new Error(`Expected a valid index, no\
t ${t}.`);let i=this.items[s];L(i)&&_o(n)?i.value=n:this.items[s]=n}toJSON(t,n){let s=[];n?.onCreate&&n.onCreate(s);let i=0;for(let r of this.items)s.push(Vt(r,
String(i++),n));return s}toString(t,n,s){return t?To(this,t,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(t.indent||"")+"  ",onChompKeep:s,onComment:n}):
JSON.stringify(this)}static from(t,n,s){let{replacer:i}=s,r=new this(t);if(n&&Symbol.iterator in Object(n)){let o=0;for(let a of n){if(typeof i=="function"){let u=n instanceof
Set?a:String(o++);a=i.call(n,u,a)}r.items.push(gn(a,void 0,s))}}return r}}});var Co,Pc=d(()=>{z();oi();Co={collection:"seq",default:!0,nodeClass:wt,tag:"tag:yaml.org,2002:seq",resolve(e,t){return tr(e)||t("Expected a sequence for this ta\
g"),e},createNode:(e,t,n)=>wt.from(e,t,n)}});var Tc,_c=d(()=>{Tc=()=>{throw new Error("this build of yaml only reads")}});var Mo,Nc=d(()=>{_c();Mo={identify:e=>typeof e=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:e=>e,stringify(e,t,n,s){return t=Object.assign({actualString:!0},
t),Tc(e,t,n,s)}}});var Lf,Lo,jf=d(()=>{Rc();Pc();Nc();Lf={},Lo=()=>[Io,Co,Mo]});var Zy,rr,Ic=d(()=>{z();Rc();Pc();Nc();jf();Zy=(e,t)=>e.key<t.key?-1:e.key>t.key?1:0,rr=class e{constructor({compat:t,customTags:n,merge:s,resolveKnownTags:i,schema:r,
sortMapEntries:o,toStringDefaults:a}){this.compat=Array.isArray(t)?Lo(t,"compat"):t?Lo(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=i?Lf:
{},this.tags=Lo(n,this.name,s),this.toStringOptions=a??null,Object.defineProperty(this,us,{value:Io}),Object.defineProperty(this,ut,{value:Mo}),Object.defineProperty(
this,ls,{value:Co}),this.sortMapEntries=typeof o=="function"?o:o===!0?Zy:null}clone(){let t=Object.create(e.prototype,Object.getOwnPropertyDescriptors(this));return t.
tags=this.tags.slice(),t}}});var Ff,qf=d(()=>{Ff=()=>{throw new Error("this build of yaml only reads")}});function ai(e){if(V(e))return!0;throw new Error("Expected a YAML collection as document contents")}var qn,or=d(()=>{Oo();Ro();z();ii();ti();Ic();qf();Ec();Ac();
sr();bc();qn=class e{constructor(t,n,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,Ge,{value:xo});let i=null;
typeof n=="function"||Array.isArray(n)?i=n:s===void 0&&n&&(s=n,n=void 0);let r=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,
strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=r;let{version:o}=r;s?._directives?(this.directives=s._directives.atDocument(),this.directives.
yaml.explicit&&(o=this.directives.yaml.version)):this.directives=new Ht({version:o}),this.setSchema(o,s),this.contents=t===void 0?null:this.createNode(t,i,s)}clone(){
let t=Object.create(e.prototype,{[Ge]:{value:xo}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.
warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=Ae(this.
contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){ai(this.contents)&&this.contents.add(t)}addIn(t,n){ai(this.
contents)&&this.contents.addIn(t,n)}createAlias(t,n){if(!t.anchor){let s=xc(this);t.anchor=!n||s.has(n)?Sc(n||"a",s):n}return new fs(t.anchor)}createNode(t,n,s){
let i;if(typeof n=="function")t=n.call({"":t},"",t),i=n;else if(Array.isArray(n)){let y=P=>typeof P=="number"||P instanceof String||P instanceof Number,S=n.filter(
y).map(String);S.length>0&&(n=n.concat(S)),i=n}else s===void 0&&n&&(s=n,n=void 0);let{aliasDuplicateObjects:r,anchorPrefix:o,flow:a,keepUndefined:u,onTagObj:c,tag:l}=s??
{},{onAnchor:p,setAnchors:f,sourceObjects:m}=If(this,o||"a"),g={aliasDuplicateObjects:r??!0,keepUndefined:u??!1,onAnchor:p,onTagObj:c,replacer:i,schema:this.schema,
sourceObjects:m},h=gn(t,l,g);return a&&V(h)&&(h.flow=!0),f(),h}createPair(t,n,s={}){let i=this.createNode(t,null,s),r=this.createNode(n,null,s);return new We(i,
r)}delete(t){return ai(this.contents)?this.contents.delete(t):!1}deleteIn(t){return si(t)?this.contents==null?!1:(this.contents=null,!0):ai(this.contents)?this.
contents.deleteIn(t):!1}get(t,n){return V(this.contents)?this.contents.get(t,n):void 0}getIn(t,n){return si(t)?!n&&L(this.contents)?this.contents.value:this.contents:
V(this.contents)?this.contents.getIn(t,n):void 0}has(t){return V(this.contents)?this.contents.has(t):!1}hasIn(t){return si(t)?this.contents!==void 0:V(this.contents)?
this.contents.hasIn(t):!1}set(t,n){this.contents==null?this.contents=ir(this.schema,[t],n):ai(this.contents)&&this.contents.set(t,n)}setIn(t,n){si(t)?this.contents=
n:this.contents==null?this.contents=ir(this.schema,Array.from(t),n):ai(this.contents)&&this.contents.setIn(t,n)}setSchema(t,n={}){typeof t=="number"&&(t=String(
t));let s;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Ht({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};
break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Ht({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:
this.directives&&delete this.directives,s=null;break;default:{let i=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but foun\
d: ${i}`)}}if(n.schema instanceof Object)this.schema=n.schema;else if(s)this.schema=new rr(Object.assign(s,n));else throw new Error("With a null YAML version, t\
he { schema: Schema } option is required")}toJS({json:t,jsonArg:n,mapAsMap:s,maxAliasCount:i,onAnchor:r,reviver:o}={}){let a={anchors:new Map,doc:this,keep:!t,mapAsMap:s===
!0,mapKeyWarned:!1,maxAliasCount:typeof i=="number"?i:100},u=Vt(this.contents,n??"",a);if(typeof r=="function")for(let{count:c,res:l}of a.anchors.values())r(l,c);
return typeof o=="function"?Eo(o,{"":u},"",u):u}toJSON(t,n){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:n})}toString(t={}){if(this.errors.length>0)
throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){let n=JSON.stringify(t.indent);
throw new Error(`"indent" option must be a positive integer, not ${n}`)}return Ff(this,t)}}});var ar,Jt,cr,Dc,ur=d(()=>{ar=class extends Error{constructor(t,n,s,i){super(),this.name=t,this.code=s,this.message=i,this.pos=n}},Jt=class extends ar{constructor(t,n,s){
super("YAMLParseError",t,n,s)}},cr=class extends ar{constructor(t,n,s){super("YAMLWarning",t,n,s)}},Dc=(e,t)=>n=>{if(n.pos[0]===-1)return;n.linePos=n.pos.map(a=>t.
linePos(a));let{line:s,col:i}=n.linePos[0];n.message+=` at line ${s}, column ${i}`;let r=i-1,o=e.substring(t.lineStarts[s-1],t.lineStarts[s]).replace(/[\n\r]+$/,
"");if(r>=60&&o.length>80){let a=Math.min(r-39,o.length-79);o="\u2026"+o.substring(a),r-=a-1}if(o.length>80&&(o=o.substring(0,79)+"\u2026"),s>1&&/^ *$/.test(o.substring(
0,r))){let a=e.substring(t.lineStarts[s-2],t.lineStarts[s-1]);a.length>80&&(a=a.substring(0,79)+`\u2026
`),o=a+o}if(/[^ ]/.test(o)){let a=1,u=n.linePos[1];u?.line===s&&u.col>i&&(a=Math.max(1,Math.min(u.col-i,80-r)));let c=" ".repeat(r)+"^".repeat(a);n.message+=`:

${o}
${c}
`}}});function Xt(e,{flow:t,indicator:n,next:s,offset:i,onError:r,parentIndent:o,startOnNewline:a}){let u=!1,c=a,l=a,p="",f="",m=!1,g=!1,h=null,y=null,S=null,P=null,G=null,
W=null,F=null;for(let k of e)switch(g&&(k.type!=="space"&&k.type!=="newline"&&k.type!=="comma"&&r(k.offset,"MISSING_CHAR","Tags and anchors must be separated fr\
om the next token by white space"),g=!1),h&&(c&&k.type!=="comment"&&k.type!=="newline"&&r(h,"TAB_AS_INDENT","Tabs are not allowed as indentation"),h=null),k.type){case"\
space":!t&&(n!=="doc-start"||s?.type!=="flow-collection")&&k.source.includes("	")&&(h=k),l=!0;break;case"comment":{l||r(k,"MISSING_CHAR","Comments must be separ\
ated from other tokens by white space characters");let pe=k.source.substring(1)||" ";p?p+=f+pe:p=pe,f="",c=!1;break}case"newline":c?p?p+=k.source:(!W||n!=="seq-\
item-ind")&&(u=!0):f+=k.source,c=!0,m=!0,(y||S)&&(P=k),l=!0;break;case"anchor":y&&r(k,"MULTIPLE_ANCHORS","A node can have at most one anchor"),k.source.endsWith(
":")&&r(k.offset+k.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),y=k,F??(F=k.offset),c=!1,l=!1,g=!0;break;case"tag":{S&&r(k,"MULTIPLE_TAGS",
"A node can have at most one tag"),S=k,F??(F=k.offset),c=!1,l=!1,g=!0;break}case n:(y||S)&&r(k,"BAD_PROP_ORDER",`Anchors and tags must be after the ${k.source} \
indicator`),W&&r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.source} in ${t??"collection"}`),W=k,c=n==="seq-item-ind"||n==="explicit-key-ind",l=!1;break;case"comma":if(t){
G&&r(k,"UNEXPECTED_TOKEN",`Unexpected , in ${t}`),G=k,c=!1,l=!1;break}default:r(k,"UNEXPECTED_TOKEN",`Unexpected ${k.type} token`),c=!1,l=!1}let I=e[e.length-1],
Oe=I?I.offset+I.source.length:i;return g&&s&&s.type!=="space"&&s.type!=="newline"&&s.type!=="comma"&&(s.type!=="scalar"||s.source!=="")&&r(s.offset,"MISSING_CHA\
R","Tags and anchors must be separated from the next token by white space"),h&&(c&&h.indent<=o||s?.type==="block-map"||s?.type==="block-seq")&&r(h,"TAB_AS_INDEN\
T","Tabs are not allowed as indentation"),{comma:G,found:W,spaceBefore:u,comment:p,hasNewline:m,anchor:y,tag:S,newlineAfterProp:P,end:Oe,start:F??Oe}}var lr=d(()=>{});function Bn(e){if(!e)return null;switch(e.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(e.source.includes(`
`))return!0;if(e.end){for(let t of e.end)if(t.type==="newline")return!0}return!1;case"flow-collection":for(let t of e.items){for(let n of t.start)if(n.type==="n\
ewline")return!0;if(t.sep){for(let n of t.sep)if(n.type==="newline")return!0}if(Bn(t.key)||Bn(t.value))return!0}return!1;default:return!0}}var jo=d(()=>{});function pr(e,t,n){if(t?.type==="flow-collection"){let s=t.end[0];s.indent===e&&(s.source==="]"||s.source==="}")&&Bn(t)&&n(s,"BAD_INDENT","Flow end indicator sh\
ould be more indented than parent",!0)}}var Cc=d(()=>{jo()});function Fo(e,t,n){let{uniqueKeys:s}=e.options;if(s===!1)return!1;let i=typeof s=="function"?s:(r,o)=>r===o||L(r)&&L(o)&&r.value===o.value;return t.some(r=>i(r.
key,n))}var Mc=d(()=>{z()});function Uf({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??lt,a=new o(n.schema);n.atRoot&&(n.atRoot=!1);let u=s.offset,c=null;for(let l of s.items){
let{start:p,key:f,sep:m,value:g}=l,h=Xt(p,{indicator:"explicit-key-ind",next:f??m?.[0],offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0}),y=!h.found;if(y){
if(f&&(f.type==="block-seq"?i(u,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in f&&f.indent!==s.indent&&i(u,"BAD_I\
NDENT",Bf)),!h.anchor&&!h.tag&&!m){c=h.end,h.comment&&(a.comment?a.comment+=`
`+h.comment:a.comment=h.comment);continue}(h.newlineAfterProp||Bn(f))&&i(f??p[p.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else
h.found?.indent!==s.indent&&i(u,"BAD_INDENT",Bf);n.atKey=!0;let S=h.end,P=f?e(n,f,h,i):t(n,S,p,null,h,i);n.schema.compat&&pr(s.indent,f,i),n.atKey=!1,Fo(n,a.items,
P)&&i(S,"DUPLICATE_KEY","Map keys must be unique");let G=Xt(m??[],{indicator:"map-value-ind",next:g,offset:P.range[2],onError:i,parentIndent:s.indent,startOnNewline:!f||
f.type==="block-scalar"});if(u=G.end,G.found){y&&(g?.type==="block-map"&&!G.hasNewline&&i(u,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact \
mappings"),n.options.strict&&h.start<G.found.offset-1024&&i(P.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an impl\
icit block mapping key"));let W=g?e(n,g,G,i):t(n,u,m,null,G,i);n.schema.compat&&pr(s.indent,g,i),u=W.range[2];let F=new We(P,W);n.options.keepSourceTokens&&(F.srcToken=
l),a.items.push(F)}else{y&&i(P.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),G.comment&&(P.comment?P.comment+=`
`+G.comment:P.comment=G.comment);let W=new We(P);n.options.keepSourceTokens&&(W.srcToken=l),a.items.push(W)}}return c&&c<u&&i(c,"IMPOSSIBLE","Map comment with t\
railing content"),a.range=[s.offset,u,c??u],a}var Bf,Gf=d(()=>{ii();ri();lr();jo();Cc();Mc();Bf="All mapping items must start at the same column"});function Wf({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=r?.nodeClass??wt,a=new o(n.schema);n.atRoot&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let u=s.offset,c=null;
for(let{start:l,value:p}of s.items){let f=Xt(l,{indicator:"seq-item-ind",next:p,offset:u,onError:i,parentIndent:s.indent,startOnNewline:!0});if(!f.found)if(f.anchor||
f.tag||p)p?.type==="block-seq"?i(f.end,"BAD_INDENT","All sequence items must start at the same column"):i(u,"MISSING_CHAR","Sequence item without - indicator");else{
c=f.end,f.comment&&(a.comment=f.comment);continue}let m=p?e(n,p,f,i):t(n,f.end,l,null,f,i);n.schema.compat&&pr(s.indent,p,i),u=m.range[2],a.items.push(m)}return a.
range=[s.offset,u,c??u],a}var Kf=d(()=>{oi();lr();Cc()});function Yt(e,t,n,s){let i="";if(e){let r=!1,o="";for(let a of e){let{source:u,type:c}=a;switch(c){case"space":r=!0;break;case"comment":{n&&!r&&s(a,"MISSING_CHA\
R","Comments must be separated from other tokens by white space characters");let l=u.substring(1)||" ";i?i+=o+l:i=l,o="";break}case"newline":i&&(o+=u),r=!0;break;default:
s(a,"UNEXPECTED_TOKEN",`Unexpected ${c} at node end`)}t+=u.length}}return{comment:i,offset:t}}var ci=d(()=>{});function Hf({composeNode:e,composeEmptyNode:t},n,s,i,r){let o=s.start.source==="{",a=o?"flow map":"flow sequence",u=r?.nodeClass??(o?lt:wt),c=new u(n.schema);c.
flow=!0;let l=n.atRoot;l&&(n.atRoot=!1),n.atKey&&(n.atKey=!1);let p=s.offset+s.start.source.length;for(let y=0;y<s.items.length;++y){let S=s.items[y],{start:P,key:G,
sep:W,value:F}=S,I=Xt(P,{flow:a,indicator:"explicit-key-ind",next:G??W?.[0],offset:p,onError:i,parentIndent:s.indent,startOnNewline:!1});if(!I.found){if(!I.anchor&&
!I.tag&&!W&&!F){y===0&&I.comma?i(I.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`):y<s.items.length-1&&i(I.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${a}`),
I.comment&&(c.comment?c.comment+=`
`+I.comment:c.comment=I.comment),p=I.end;continue}!o&&n.options.strict&&Bn(G)&&i(G,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on \
a single line")}if(y===0)I.comma&&i(I.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${a}`);else if(I.comma||i(I.start,"MISSING_CHAR",`Missing , between ${a} items`),
I.comment){let Oe="";e:for(let k of P)switch(k.type){case"comma":case"space":break;case"comment":Oe=k.source.substring(1);break e;default:break e}if(Oe){let k=c.
items[c.items.length-1];ce(k)&&(k=k.value??k.key),k.comment?k.comment+=`
`+Oe:k.comment=Oe,I.comment=I.comment.substring(Oe.length+1)}}if(!o&&!W&&!I.found){let Oe=F?e(n,F,I,i):t(n,I.end,W,null,I,i);c.items.push(Oe),p=Oe.range[2],jc(F)&&
i(Oe.range,"BLOCK_IN_FLOW",Lc)}else{n.atKey=!0;let Oe=I.end,k=G?e(n,G,I,i):t(n,Oe,P,null,I,i);jc(G)&&i(k.range,"BLOCK_IN_FLOW",Lc),n.atKey=!1;let pe=Xt(W??[],{flow:a,
indicator:"map-value-ind",next:F,offset:k.range[2],onError:i,parentIndent:s.indent,startOnNewline:!1});if(pe.found){if(!o&&!I.found&&n.options.strict){if(W)for(let _e of W){
if(_e===pe.found)break;if(_e.type==="newline"){i(_e,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}I.start<
pe.found.offset-1024&&i(pe.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else F&&("\
source"in F&&F.source?.[0]===":"?i(F,"MISSING_CHAR",`Missing space after : in ${a}`):i(pe.start,"MISSING_CHAR",`Missing , or : between ${a} items`));let bt=F?e(
n,F,pe,i):pe.found?t(n,pe.end,W,null,pe,i):null;bt?jc(F)&&i(bt.range,"BLOCK_IN_FLOW",Lc):pe.comment&&(k.comment?k.comment+=`
`+pe.comment:k.comment=pe.comment);let mi=new We(k,bt);if(n.options.keepSourceTokens&&(mi.srcToken=S),o){let _e=c;Fo(n,_e.items,k)&&i(Oe,"DUPLICATE_KEY","Map ke\
ys must be unique"),_e.items.push(mi)}else{let _e=new lt(n.schema);_e.flow=!0,_e.items.push(mi);let $r=(bt??k).range;_e.range=[k.range[0],$r[1],$r[2]],c.items.push(
_e)}p=bt?bt.range[2]:pe.end}}let f=o?"}":"]",[m,...g]=s.end,h=p;if(m?.source===f)h=m.offset+m.source.length;else{let y=a[0].toUpperCase()+a.substring(1),S=l?`${y}\
 must end with a ${f}`:`${y} in block collection must be sufficiently indented and end with a ${f}`;i(p,l?"MISSING_CHAR":"BAD_INDENT",S),m&&m.source.length!==1&&
g.unshift(m)}if(g.length>0){let y=Yt(g,h,n.options.strict,i);y.comment&&(c.comment?c.comment+=`
`+y.comment:c.comment=y.comment),c.range=[s.offset,h,y.offset]}else c.range=[s.offset,h,h];return c}var Lc,jc,Vf=d(()=>{z();ii();ri();oi();ci();lr();jo();Mc();Lc=
"Block collections are not allowed within flow collections",jc=e=>e&&(e.type==="block-map"||e.type==="block-seq")});function Fc(e,t,n,s,i,r){let o=n.type==="block-map"?Uf(e,t,n,s,r):n.type==="block-seq"?Wf(e,t,n,s,r):Hf(e,t,n,s,r),a=o.constructor;return i==="!"||i===a.tagName?
(o.tag=a.tagName,o):(i&&(o.tag=i),o)}function Jf(e,t,n,s,i){let r=s.tag,o=r?t.directives.tagName(r.source,f=>i(r,"TAG_RESOLVE_FAILED",f)):null;if(n.type==="bloc\
k-seq"){let{anchor:f,newlineAfterProp:m}=s,g=f&&r?f.offset>r.offset?f:r:f??r;g&&(!m||m.offset<g.offset)&&i(g,"MISSING_CHAR","Missing newline after block sequenc\
e props")}let a=n.type==="block-map"?"map":n.type==="block-seq"?"seq":n.start.source==="{"?"map":"seq";if(!r||!o||o==="!"||o===lt.tagName&&a==="map"||o===wt.tagName&&
a==="seq")return Fc(e,t,n,i,o);let u=t.schema.tags.find(f=>f.tag===o&&f.collection===a);if(!u){let f=t.schema.knownTags[o];if(f?.collection===a)t.schema.tags.push(
Object.assign({},f,{default:!1})),u=f;else return f?i(r,"BAD_COLLECTION_TYPE",`${f.tag} used for ${a} collection, but expects ${f.collection??"scalar"}`,!0):i(r,
"TAG_RESOLVE_FAILED",`Unresolved tag: ${o}`,!0),Fc(e,t,n,i,o)}let c=Fc(e,t,n,i,o,u),l=u.resolve?.(c,f=>i(r,"TAG_RESOLVE_FAILED",f),t.options)??c,p=Ae(l)?l:new ue(
l);return p.range=c.range,p.tag=o,u?.format&&(p.format=u.format),p}var Xf=d(()=>{z();Fn();ri();oi();Gf();Kf();Vf()});function qc(e,t,n){let s=t.offset,i=eg(t,e.options.strict,n);if(!i)return{value:"",type:null,comment:"",range:[s,s,s]};let r=i.mode===">"?ue.BLOCK_FOLDED:ue.BLOCK_LITERAL,
o=t.source?tg(t.source):[],a=o.length;for(let h=o.length-1;h>=0;--h){let y=o[h][1];if(y===""||y==="\r")a=h;else break}if(a===0){let h=i.chomp==="+"&&o.length>0?
`
`.repeat(Math.max(1,o.length-1)):"",y=s+i.length;return t.source&&(y+=t.source.length),{value:h,type:r,comment:i.comment,range:[s,y,y]}}let u=t.indent+i.indent,
c=t.offset+i.length,l=0;for(let h=0;h<a;++h){let[y,S]=o[h];if(S===""||S==="\r")i.indent===0&&y.length>u&&(u=y.length);else{y.length<u&&n(c+y.length,"MISSING_CHA\
R","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),i.indent===0&&(u=y.length),l=h,u===0&&!e.atRoot&&n(c,"BAD_\
INDENT","Block scalar values in collections must be indented");break}c+=y.length+S.length+1}for(let h=o.length-1;h>=a;--h)o[h][0].length>u&&(a=h+1);let p="",f="",
m=!1;for(let h=0;h<l;++h)p+=o[h][0].slice(u)+`
`;for(let h=l;h<a;++h){let[y,S]=o[h];c+=y.length+S.length+1;let P=S[S.length-1]==="\r";if(P&&(S=S.slice(0,-1)),S&&y.length<u){let W=`Block scalar lines must not\
 be less indented than their ${i.indent?"explicit indentation indicator":"first line"}`;n(c-S.length-(P?2:1),"BAD_INDENT",W),y=""}r===ue.BLOCK_LITERAL?(p+=f+y.slice(
u)+S,f=`
`):y.length>u||S[0]==="	"?(f===" "?f=`
`:!m&&f===`
`&&(f=`

`),p+=f+y.slice(u)+S,f=`
`,m=!0):S===""?f===`
`?p+=`
`:f=`
`:(p+=f+S,f=" ",m=!1)}switch(i.chomp){case"-":break;case"+":for(let h=a;h<o.length;++h)p+=`
`+o[h][0].slice(u);p[p.length-1]!==`
`&&(p+=`
`);break;default:p+=`
`}let g=s+i.length+t.source.length;return{value:p,type:r,comment:i.comment,range:[s,g,g]}}function eg({offset:e,props:t},n,s){if(t[0].type!=="block-scalar-heade\
r")return s(t[0],"IMPOSSIBLE","Block scalar header not found"),null;let{source:i}=t[0],r=i[0],o=0,a="",u=-1;for(let f=1;f<i.length;++f){let m=i[f];if(!a&&(m==="\
-"||m==="+"))a=m;else{let g=Number(m);!o&&g?o=g:u===-1&&(u=e+f)}}u!==-1&&s(u,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${i}`);let c=!1,
l="",p=i.length;for(let f=1;f<t.length;++f){let m=t[f];switch(m.type){case"space":c=!0;case"newline":p+=m.source.length;break;case"comment":n&&!c&&s(m,"MISSING_\
CHAR","Comments must be separated from other tokens by white space characters"),p+=m.source.length,l=m.source.substring(1);break;case"error":s(m,"UNEXPECTED_TOK\
EN",m.message),p+=m.source.length;break;default:{let g=`Unexpected token in block scalar header: ${m.type}`;s(m,"UNEXPECTED_TOKEN",g);let h=m.source;h&&typeof h==
"string"&&(p+=h.length)}}}return{mode:r,indent:o,chomp:a,comment:l,length:p}}function tg(e){let t=e.split(/\n( *)/),n=t[0],s=n.match(/^( *)/),r=[s?.[1]?[s[1],n.
slice(s[1].length)]:["",n]];for(let o=1;o<t.length;o+=2)r.push([t[o],t[o+1]]);return r}var Bc=d(()=>{Fn()});function Uc(e,t,n){let{offset:s,type:i,source:r,end:o}=e,a,u,c=(f,m,g)=>n(s+f,m,g);switch(i){case"scalar":a=ue.PLAIN,u=ng(r,c);break;case"single-quoted-scalar":
a=ue.QUOTE_SINGLE,u=sg(r,c);break;case"double-quoted-scalar":a=ue.QUOTE_DOUBLE,u=ig(r,c);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar val\
ue, but found: ${i}`),{value:"",type:null,comment:"",range:[s,s+r.length,s+r.length]}}let l=s+r.length,p=Yt(o,l,t,n);return{value:u,type:a,comment:p.comment,range:[
s,l,p.offset]}}function ng(e,t){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indica\
tor character %";break;case"|":case">":{n=`block scalar indicator ${e[0]}`;break}case"@":case"`":{n=`reserved character ${e[0]}`;break}}return n&&t(0,"BAD_SCALA\
R_START",`Plain value cannot start with ${n}`),Yf(e)}function sg(e,t){return(e[e.length-1]!=="'"||e.length===1)&&t(e.length,"MISSING_CHAR","Missing closing 'quo\
te"),Yf(e.slice(1,-1)).replace(/''/g,"'")}function Yf(e){let t=/(.*?)\r?\n/sy,n=t.exec(e);if(!n)return e;let s,i;try{s=new RegExp("(?<![ 	])[ 	]+$"),i=new RegExp(
"^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{s=/[ \t]+$/,i=/^[ \t]+|[ \t]+$/g}let r=n[1].replace(s,""),o=" ",a=t.lastIndex;for(;n=t.exec(e);){let c=n[1].replace(i,"");c===
""?o===`
`?r+=o:o=`
`:(r+=o+c,o=" "),a=t.lastIndex}let u=/[ \t]*(.*)/sy;return u.lastIndex=a,n=u.exec(e),r+o+(n?.[1]??"")}function ig(e,t){let n="";for(let s=1;s<e.length-1;++s){let i=e[s];
if(!(i==="\r"&&e[s+1]===`
`))if(i===`
`){let{fold:r,offset:o}=rg(e,s);n+=r,s=o}else if(i==="\\"){let r=e[++s],o=og[r];if(o)n+=o;else if(r===`
`)for(r=e[s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="\r"&&e[s+1]===`
`)for(r=e[++s+1];r===" "||r==="	";)r=e[++s+1];else if(r==="x"||r==="u"||r==="U"){let a=r==="x"?2:r==="u"?4:8;n+=ag(e,s+1,a,t),s+=a}else{let a=e.substr(s-1,2);t(
s-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),n+=a}}else if(i===" "||i==="	"){let r=s,o=e[s+1];for(;o===" "||o==="	";)o=e[++s+1];o!==`
`&&!(o==="\r"&&e[s+2]===`
`)&&(n+=s>r?e.slice(r,s+1):i)}else n+=i}return(e[e.length-1]!=='"'||e.length===1)&&t(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function rg(e,t){let n="",
s=e[t+1];for(;(s===" "||s==="	"||s===`
`||s==="\r")&&!(s==="\r"&&e[t+2]!==`
`);)s===`
`&&(n+=`
`),t+=1,s=e[t+1];return n||(n=" "),{fold:n,offset:t}}function ag(e,t,n,s){let i=e.substr(t,n),o=i.length===n&&/^[0-9a-fA-F]+$/.test(i)?parseInt(i,16):NaN;try{return String.
fromCodePoint(o)}catch{let a=e.substr(t-2,n+2);return s(t-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${a}`),a}}var og,Gc=d(()=>{Fn();ci();og={0:"\0",a:"\x07",b:"\
\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"}});function Wc(e,t,n,s){let{value:i,type:r,comment:o,range:a}=t.type==="block-scalar"?qc(e,t,s):Uc(t,e.options.strict,s),u=n?e.directives.tagName(n.source,p=>s(n,"\
TAG_RESOLVE_FAILED",p)):null,c;e.options.stringKeys&&e.atKey?c=e.schema[ut]:u?c=cg(e.schema,i,u,n,s):t.type==="scalar"?c=ug(e,i,t,s):c=e.schema[ut];let l;try{let p=c.
resolve(i,f=>s(n??t,"TAG_RESOLVE_FAILED",f),e.options);l=L(p)?p:new ue(p)}catch(p){let f=p instanceof Error?p.message:String(p);s(n??t,"TAG_RESOLVE_FAILED",f),l=
new ue(i)}return l.range=a,l.source=i,r&&(l.type=r),u&&(l.tag=u),c.format&&(l.format=c.format),o&&(l.comment=o),l}function cg(e,t,n,s,i){if(n==="!")return e[ut];
let r=[];for(let a of e.tags)if(!a.collection&&a.tag===n)if(a.default&&a.test)r.push(a);else return a;for(let a of r)if(a.test?.test(t))return a;let o=e.knownTags[n];
return o&&!o.collection?(e.tags.push(Object.assign({},o,{default:!1,test:void 0})),o):(i(s,"TAG_RESOLVE_FAILED",`Unresolved tag: ${n}`,n!=="tag:yaml.org,2002:st\
r"),e[ut])}function ug({atKey:e,directives:t,schema:n},s,i,r){let o=n.tags.find(a=>(a.default===!0||e&&a.default==="key")&&a.test?.test(s))||n[ut];if(n.compat){
let a=n.compat.find(u=>u.default&&u.test?.test(s))??n[ut];if(o.tag!==a.tag){let u=t.tagString(o.tag),c=t.tagString(a.tag),l=`Value may be parsed as either ${u} \
or ${c}`;r(i,"TAG_RESOLVE_FAILED",l,!0)}}return o}var zf=d(()=>{z();Fn();Bc();Gc()});function Qf(e,t,n){if(t){n??(n=t.length);for(let s=n-1;s>=0;--s){let i=t[s];switch(i.type){case"space":case"comment":case"newline":e-=i.source.length;continue}for(i=
t[++s];i?.type==="space";)e+=i.source.length,i=t[++s];break}}return e}var Zf=d(()=>{});function Kc(e,t,n,s){let i=e.atKey,{spaceBefore:r,comment:o,anchor:a,tag:u}=n,c,l=!0;switch(t.type){case"alias":c=pg(e,t,s),(a||u)&&s(t,"ALIAS_PROPS","An alias \
node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":c=Wc(e,t,u,s),a&&(c.anchor=a.
source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{c=Jf(lg,e,t,n,s),a&&(c.anchor=a.source.substring(1))}catch(p){let f=p instanceof
Error?p.message:String(p);s(t,"RESOURCE_EXHAUSTION",f)}break;default:{let p=t.type==="error"?t.message:`Unsupported token (type: ${t.type})`;s(t,"UNEXPECTED_TOK\
EN",p),l=!1}}return c??(c=qo(e,t.offset,void 0,null,n,s)),a&&c.anchor===""&&s(a,"BAD_ALIAS","Anchor cannot be an empty string"),i&&e.options.stringKeys&&(!L(c)||
typeof c.value!="string"||c.tag&&c.tag!=="tag:yaml.org,2002:str")&&s(u??t,"NON_STRING_KEY","With stringKeys, all keys must be strings"),r&&(c.spaceBefore=!0),o&&
(t.type==="scalar"&&t.source===""?c.comment=o:c.commentBefore=o),e.options.keepSourceTokens&&l&&(c.srcToken=t),c}function qo(e,t,n,s,{spaceBefore:i,comment:r,anchor:o,
tag:a,end:u},c){let l={type:"scalar",offset:Qf(t,n,s),indent:-1,source:""},p=Wc(e,l,a,c);return o&&(p.anchor=o.source.substring(1),p.anchor===""&&c(o,"BAD_ALIAS",
"Anchor cannot be an empty string")),i&&(p.spaceBefore=!0),r&&(p.comment=r,p.range[2]=u),p}function pg({options:e},{offset:t,source:n,end:s},i){let r=new fs(n.substring(
1));r.source===""&&i(t,"BAD_ALIAS","Alias cannot be an empty string"),r.source.endsWith(":")&&i(t+n.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);let o=t+
n.length,a=Yt(s,o,e.strict,i);return r.range=[t,o,a.offset],a.comment&&(r.comment=a.comment),r}var lg,ed=d(()=>{Oo();z();Xf();zf();ci();Zf();lg={composeNode:Kc,
composeEmptyNode:qo}});function td(e,t,{offset:n,start:s,value:i,end:r},o){let a=Object.assign({_directives:t},e),u=new qn(void 0,a),c={atKey:!1,atRoot:!0,directives:u.directives,options:u.
options,schema:u.schema},l=Xt(s,{indicator:"doc-start",next:i??r?.[0],offset:n,onError:o,parentIndent:0,startOnNewline:!0});l.found&&(u.directives.docStart=!0,i&&
(i.type==="block-map"||i.type==="block-seq")&&!l.hasNewline&&o(l.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),u.
contents=i?Kc(c,i,l,o):qo(c,l.end,s,null,l,o);let p=u.contents.range[2],f=Yt(r,p,!1,o);return f.comment&&(u.comment=f.comment),u.range=[n,p,f.offset],u}var nd=d(
()=>{or();ed();ci();lr()});function fr(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];let{offset:t,source:n}=e;return[t,t+(typeof n=="string"?
n.length:1)]}function sd(e){let t="",n=!1,s=!1;for(let i=0;i<e.length;++i){let r=e[i];switch(r[0]){case"#":t+=(t===""?"":s?`

`:`
`)+(r.substring(1)||" "),n=!0,s=!1;break;case"%":e[i+1]?.[0]!=="#"&&(i+=1),n=!1;break;default:n||(s=!0),n=!1}}return{comment:t,afterEmptyLine:s}}var dr,Hc=d(()=>{
bc();or();ur();z();nd();ci();dr=class{constructor(t={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(n,s,i,r)=>{
let o=fr(n);r?this.warnings.push(new cr(o,s,i)):this.errors.push(new Jt(o,s,i))},this.directives=new Ht({version:t.version||"1.2"}),this.options=t}decorate(t,n){
let{comment:s,afterEmptyLine:i}=sd(this.prelude);if(s){let r=t.contents;if(n)t.comment=t.comment?`${t.comment}
${s}`:s;else if(i||t.directives.docStart||!r)t.commentBefore=s;else if(V(r)&&!r.flow&&r.items.length>0){let o=r.items[0];ce(o)&&(o=o.key);let a=o.commentBefore;
o.commentBefore=a?`${s}
${a}`:s}else{let o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(n){for(let r=0;r<this.errors.length;++r)t.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)t.warnings.push(this.warnings[r])}else t.
errors=this.errors,t.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:sd(this.prelude).comment,directives:this.
directives,errors:this.errors,warnings:this.warnings}}*compose(t,n=!1,s=-1){for(let i of t)yield*this.next(i);yield*this.end(n,s)}*next(t){switch(t.type){case"d\
irective":this.directives.add(t.source,(n,s,i)=>{let r=fr(t);r[0]+=n,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(t.source),this.atDirectives=!0;break;case"\
document":{let n=td(this.options,this.directives,t,this.onError);this.atDirectives&&!n.directives.docStart&&this.onError(t,"MISSING_CHAR","Missing directives-en\
d/doc-start indicator line"),this.decorate(n,!1),this.doc&&(yield this.doc),this.doc=n,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"c\
omment":case"newline":this.prelude.push(t.source);break;case"error":{let n=t.source?`${t.message}: ${JSON.stringify(t.source)}`:t.message,s=new Jt(fr(t),"UNEXPE\
CTED_TOKEN",n);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){let s="Unexpected doc-end without pre\
ceding document";this.errors.push(new Jt(fr(t),"UNEXPECTED_TOKEN",s));break}this.doc.directives.docEnd=!0;let n=Yt(t.end,t.offset+t.source.length,this.doc.options.
strict,this.onError);if(this.decorate(this.doc,!0),n.comment){let s=this.doc.comment;this.doc.comment=s?`${s}
${n.comment}`:n.comment}this.doc.range[2]=n.offset;break}default:this.errors.push(new Jt(fr(t),"UNEXPECTED_TOKEN",`Unsupported token ${t.type}`))}}*end(t=!1,n=-1){
if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(t){let s=Object.assign({_directives:this.directives},this.options),i=new qn(void 0,s);
this.atDirectives&&this.onError(n,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,n,n],this.decorate(i,!1),yield i}}}});var id=d(()=>{Bc();Gc();ur();_c()});var rd=d(()=>{});function ds(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),ad(Object.freeze([]),e,t)}function ad(e,t,n){let s=n(t,e);if(typeof s=="symb\
ol")return s;for(let i of["key","value"]){let r=t[i];if(r&&"items"in r){for(let o=0;o<r.items.length;++o){let a=ad(Object.freeze(e.concat([[i,o]])),r.items[o],n);
if(typeof a=="number")o=a-1;else{if(a===Vc)return Vc;a===od&&(r.items.splice(o,1),o-=1)}}typeof s=="function"&&i==="key"&&(s=s(t,e))}}return typeof s=="function"?
s(t,e):s}var Vc,fg,od,cd=d(()=>{Vc=Symbol("break visit"),fg=Symbol("skip children"),od=Symbol("remove item");ds.BREAK=Vc;ds.SKIP=fg;ds.REMOVE=od;ds.itemAtPath=(e,t)=>{
let n=e;for(let[s,i]of t){let r=n?.[s];if(r&&"items"in r)n=r.items[i];else return}return n};ds.parentCollection=(e,t)=>{let n=ds.itemAtPath(e,t.slice(0,-1)),s=t[t.
length-1][0],i=n?.[s];if(i&&"items"in i)return i;throw new Error("Parent collection not found")}});function ud(e){switch(e){case Jc:return"byte-order-mark";case Xc:return"doc-mode";case Yc:return"flow-error-end";case Bo:return"scalar";case"---":return"doc-sta\
rt";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow\
-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"\
%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-sca\
lar";case"|":case">":return"block-scalar-header"}return null}var Jc,Xc,Yc,Bo,Uo=d(()=>{id();rd();cd();Jc="\uFEFF",Xc="",Yc="",Bo=""});function _t(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}var ld,mg,Go,hg,zc,mr,Qc=d(()=>{Uo();ld=new Set("0123456789ABCDEFabcdef"),mg=new Set("0123456789ABCDEFGHIJKLMNOPQR\
STUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),Go=new Set(",[]{}"),hg=new Set(` ,[]{}
\r	`),zc=e=>!e||hg.has(e),mr=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,
this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(t,n=!1){if(t){if(typeof t!="string")throw TypeError("source is not a st\
ring");this.buffer=this.buffer?this.buffer+t:t,this.lineEndPos=null}this.atEnd=!n;let s=this.next??"stream";for(;s&&(n||this.hasChars(1));)s=yield*this.parseNext(
s)}atLineEnd(){let t=this.pos,n=this.buffer[t];for(;n===" "||n==="	";)n=this.buffer[++t];return!n||n==="#"||n===`
`?!0:n==="\r"?this.buffer[t+1]===`
`:!1}charAt(t){return this.buffer[this.pos+t]}continueScalar(t){let n=this.buffer[t];if(this.indentNext>0){let s=0;for(;n===" ";)n=this.buffer[++s+t];if(n==="\r"){
let i=this.buffer[s+t+1];if(i===`
`||!i&&!this.atEnd)return t+s+1}return n===`
`||s>=this.indentNext||!n&&!this.atEnd?t+s:-1}if(n==="-"||n==="."){let s=this.buffer.substr(t,3);if((s==="---"||s==="...")&&_t(this.buffer[t+3]))return-1}return t}getLine(){
let t=this.lineEndPos;return(typeof t!="number"||t!==-1&&t<this.pos)&&(t=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=t),t===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[t-1]==="\r"&&(t-=1),this.buffer.substring(this.pos,t))}hasChars(t){
return this.pos+t<=this.buffer.length}setNext(t){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=t,null}peek(t){return this.
buffer.substr(this.pos,t)}*parseNext(t){switch(t){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-st\
art":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.
parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let t=this.getLine();
if(t===null)return this.setNext("stream");if(t[0]===Jc&&(yield*this.pushCount(1),t=t.substring(1)),t[0]==="%"){let n=t.length,s=t.indexOf("#");for(;s!==-1;){let r=t[s-
1];if(r===" "||r==="	"){n=s-1;break}else s=t.indexOf("#",s+1)}for(;;){let r=t[n-1];if(r===" "||r==="	")n-=1;else break}let i=(yield*this.pushCount(n))+(yield*this.
pushSpaces(!0));return yield*this.pushCount(t.length-i),this.pushNewline(),"stream"}if(this.atLineEnd()){let n=yield*this.pushSpaces(!0);return yield*this.pushCount(
t.length-n),yield*this.pushNewline(),"stream"}return yield Xc,yield*this.parseLineStart()}*parseLineStart(){let t=this.charAt(0);if(!t&&!this.atEnd)return this.
setNext("line-start");if(t==="-"||t==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");let n=this.peek(3);if((n==="---"||n==="...")&&_t(
this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,n==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.
indentNext>this.indentValue&&!_t(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){let[t,n]=this.peek(2);if(!n&&
!this.atEnd)return this.setNext("block-start");if((t==="-"||t==="?"||t===":")&&_t(n)){let s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=
this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);let t=this.getLine();if(t===null)return this.setNext(
"doc");let n=yield*this.pushIndicators();switch(t[n]){case"#":yield*this.pushCount(t.length-n);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"\
{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.
pushUntil(zc),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return n+=yield*this.parseBlockScalarHeader(),n+=yield*this.pushSpaces(
!0),yield*this.pushCount(t.length-n),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){
let t,n,s=-1;do t=yield*this.pushNewline(),t>0?(n=yield*this.pushSpaces(!1),this.indentValue=s=n):n=0,n+=yield*this.pushSpaces(!0);while(t+n>0);let i=this.getLine();
if(i===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&i[0]!=="#"||s===0&&(i.startsWith("---")||i.startsWith("..."))&&_t(i[3]))&&!(s===this.indentNext-
1&&this.flowLevel===1&&(i[0]==="]"||i[0]==="}")))return this.flowLevel=0,yield Yc,yield*this.parseLineStart();let r=0;for(;i[r]===",";)r+=yield*this.pushCount(1),
r+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(r+=yield*this.pushIndicators(),i[r]){case void 0:return"flow";case"#":return yield*this.pushCount(i.length-r),
"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.
flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(zc),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case"\
:":{let o=this.charAt(1);if(this.flowKey||_t(o)||o===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=
!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){let t=this.charAt(0),n=this.buffer.indexOf(t,this.pos+1);if(t==="'")for(;n!==-1&&this.buffer[n+1]==="'";)
n=this.buffer.indexOf("'",n+2);else for(;n!==-1;){let r=0;for(;this.buffer[n-1-r]==="\\";)r+=1;if(r%2===0)break;n=this.buffer.indexOf('"',n+1)}let s=this.buffer.
substring(0,n),i=s.indexOf(`
`,this.pos);if(i!==-1){for(;i!==-1;){let r=this.continueScalar(i+1);if(r===-1)break;i=s.indexOf(`
`,r)}i!==-1&&(n=i-(s[i-1]==="\r"?2:1))}if(n===-1){if(!this.atEnd)return this.setNext("quoted-scalar");n=this.buffer.length}return yield*this.pushToIndex(n+1,!1),
this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let t=this.pos;for(;;){let n=this.buffer[++t];if(n==="+")
this.blockScalarKeep=!0;else if(n>"0"&&n<="9")this.blockScalarIndent=Number(n)-1;else if(n!=="-")break}return yield*this.pushUntil(n=>_t(n)||n==="#")}*parseBlockScalar(){
let t=this.pos-1,n=0,s;e:for(let r=this.pos;s=this.buffer[r];++r)switch(s){case" ":n+=1;break;case`
`:t=r,n=0;break;case"\r":{let o=this.buffer[r+1];if(!o&&!this.atEnd)return this.setNext("block-scalar");if(o===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(n>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=n:this.indentNext=
this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{let r=this.continueScalar(t+1);if(r===-1)break;t=this.buffer.indexOf(`
`,r)}while(t!==-1);if(t===-1){if(!this.atEnd)return this.setNext("block-scalar");t=this.buffer.length}}let i=t+1;for(s=this.buffer[i];s===" ";)s=this.buffer[++i];
if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++i];t=i-1}else if(!this.blockScalarKeep)do{let r=t-1,o=this.buffer[r];o==="\r"&&(o=this.buffer[--r]);let a=r;for(;o===" ";)o=this.buffer[--r];
if(o===`
`&&r>=this.pos&&r+1+n>a)t=r;else break}while(!0);return yield Bo,yield*this.pushToIndex(t+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){let t=this.flowLevel>
0,n=this.pos-1,s=this.pos-1,i;for(;i=this.buffer[++s];)if(i===":"){let r=this.buffer[s+1];if(_t(r)||t&&Go.has(r))break;n=s}else if(_t(i)){let r=this.buffer[s+1];
if(i==="\r"&&(r===`
`?(s+=1,i=`
`,r=this.buffer[s+1]):n=s),r==="#"||t&&Go.has(r))break;if(i===`
`){let o=this.continueScalar(s+1);if(o===-1)break;s=Math.max(s,o-2)}}else{if(t&&Go.has(i))break;n=s}return!i&&!this.atEnd?this.setNext("plain-scalar"):(yield Bo,
yield*this.pushToIndex(n+1,!0),t?"flow":"doc")}*pushCount(t){return t>0?(yield this.buffer.substr(this.pos,t),this.pos+=t,t):0}*pushToIndex(t,n){let s=this.buffer.
slice(this.pos,t);return s?(yield s,this.pos+=s.length,s.length):(n&&(yield""),0)}*pushIndicators(){let t=0;e:for(;;){switch(this.charAt(0)){case"!":t+=yield*this.
pushTag(),t+=yield*this.pushSpaces(!0);continue e;case"&":t+=yield*this.pushUntil(zc),t+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{let n=this.
flowLevel>0,s=this.charAt(1);if(_t(s)||n&&Go.has(s)){n?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,t+=yield*this.pushCount(1),t+=yield*this.
pushSpaces(!0);continue e}}}break e}return t}*pushTag(){if(this.charAt(1)==="<"){let t=this.pos+2,n=this.buffer[t];for(;!_t(n)&&n!==">";)n=this.buffer[++t];return yield*this.
pushToIndex(n===">"?t+1:t,!1)}else{let t=this.pos+1,n=this.buffer[t];for(;n;)if(mg.has(n))n=this.buffer[++t];else if(n==="%"&&ld.has(this.buffer[t+1])&&ld.has(this.
buffer[t+2]))n=this.buffer[t+=3];else break;return yield*this.pushToIndex(t,!1)}}*pushNewline(){let t=this.buffer[this.pos];return t===`
`?yield*this.pushCount(1):t==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(t){let n=this.pos-1,s;do s=this.buffer[++n];while(s===" "||t&&s==="	");let i=n-this.pos;return i>0&&(yield this.buffer.substr(
this.pos,i),this.pos=n),i}*pushUntil(t){let n=this.pos,s=this.buffer[n];for(;!t(s);)s=this.buffer[++n];return yield*this.pushToIndex(n,!1)}}});var hr,Zc=d(()=>{hr=class{constructor(){this.lineStarts=[],this.addNewLine=t=>this.lineStarts.push(t),this.linePos=t=>{let n=0,s=this.lineStarts.length;for(;n<s;){
let r=n+s>>1;this.lineStarts[r]<t?n=r+1:s=r}if(this.lineStarts[n]===t)return{line:n+1,col:1};if(n===0)return{line:0,col:t};let i=this.lineStarts[n-1];return{line:n,
col:t-i+1}}}}});function Un(e,t){for(let n=0;n<e.length;++n)if(e[n].type===t)return!0;return!1}function pd(e){for(let t=0;t<e.length;++t)switch(e[t].type){case"space":case"comm\
ent":case"newline":break;default:return t}return-1}function dd(e){switch(e?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"\
flow-collection":return!0;default:return!1}}function Wo(e){switch(e.type){case"document":return e.start;case"block-map":{let t=e.items[e.items.length-1];return t.
sep??t.start}case"block-seq":return e.items[e.items.length-1].start;default:return[]}}function ui(e){if(e.length===0)return[];let t=e.length;e:for(;--t>=0;)switch(e[t].
type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;e[++t]?.type==="space";);return e.splice(t,e.length)}
function Ko(e,t){if(t.length<1e5)Array.prototype.push.apply(e,t);else for(let n=0;n<t.length;++n)e.push(t[n])}function fd(e){if(e.start.type==="flow-seq-start")
for(let t of e.items)t.sep&&!t.value&&!Un(t.start,"explicit-key-ind")&&!Un(t.sep,"map-value-ind")&&(t.key&&(t.value=t.key),delete t.key,dd(t.value)?t.value.end?
Ko(t.value.end,t.sep):t.value.end=t.sep:Ko(t.start,t.sep),delete t.sep)}var yr,eu=d(()=>{Uo();Qc();yr=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.
indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new mr,this.onNewLine=t}*parse(t,n=!1){this.onNewLine&&this.offset===
0&&this.onNewLine(0);for(let s of this.lexer.lex(t,n))yield*this.next(s);n||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.
step(),this.offset+=t.length;return}let n=ud(t);if(n)if(n==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=n,yield*this.step(),
n){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=
t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":
return;default:this.atNewLine=!1}this.offset+=t.length}else{let s=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:t}),
this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.
source}}*step(){let t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.
offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"si\
ngle-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.
blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(
t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){let n=t??this.stack.pop();if(!n)yield{type:"error",offset:this.offset,source:"",message:"\
Tried to pop an empty stack"};else if(this.stack.length===0)yield n;else{let s=this.peek(1);switch(n.type==="block-scalar"?n.indent="indent"in s?s.indent:0:n.type===
"flow-collection"&&s.type==="document"&&(n.indent=0),n.type==="flow-collection"&&fd(n),s.type){case"document":s.value=n;break;case"block-scalar":s.props.push(n);
break;case"block-map":{let i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:n,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=n;else{Object.
assign(i,{key:n,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{let i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:n}):i.
value=n;break}case"flow-collection":{let i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:n,sep:[]}):i.sep?i.value=n:Object.assign(i,{key:n,sep:[]});
return}default:yield*this.pop(),yield*this.pop(n)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(n.type==="block-map"||n.type==="block-s\
eq")){let i=n.items[n.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&pd(i.start)===-1&&(n.indent===0||i.start.every(r=>r.type!=="comment"||r.indent<n.indent))&&
(s.type==="document"?s.end=i.start:s.items.push({start:i.start}),n.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",
offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"do\
c-start":{let t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"err\
or",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.
type){case"doc-start":{pd(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return}case"anchor":case"tag":case"space":case"comme\
nt":case"newline":t.start.push(this.sourceToken);return}let n=this.startBlockValue(t);n?this.stack.push(n):yield{type:"error",offset:this.offset,message:`Unexpe\
cted ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){let n=Wo(this.peek(2)),s=ui(n),i;t.end?(i=t.end,i.push(
this.sourceToken),delete t.end):i=[this.sourceToken];let r={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:s,key:t,sep:i}]};this.onKeyLine=!0,this.
stack[this.stack.length-1]=r}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);
return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){let n=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=
!1,n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.
sourceToken]})}else n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[this.sourceToken]});else if(n.
sep)n.sep.push(this.sourceToken);else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Ko(i,n.start),
i.push(this.sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return}if(this.indent>=t.indent){let s=!this.onKeyLine&&this.indent===t.indent,i=s&&
(n.sep||n.explicitKey)&&this.type!=="seq-item-ind",r=[];if(i&&n.sep&&!n.value){let o=[];for(let a=0;a<n.sep.length;++a){let u=n.sep[a];switch(u.type){case"newli\
ne":o.push(a);break;case"space":break;case"comment":u.indent>t.indent&&(o.length=0);break;default:o.length=0}}o.length>=2&&(r=n.sep.splice(o[1]))}switch(this.type){case"\
anchor":case"tag":i||n.value?(r.push(this.sourceToken),t.items.push({start:r}),this.onKeyLine=!0):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"explicit-key-ind":!n.sep&&!n.explicitKey?(n.start.push(this.sourceToken),n.explicitKey=!0):i||n.value?(r.push(this.sourceToken),t.items.push({start:r,
explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;
return;case"map-value-ind":if(n.explicitKey)if(n.sep)if(n.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(Un(n.sep,"map-value-ind"))this.
stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:r,key:null,sep:[this.sourceToken]}]});else if(dd(n.key)&&!Un(n.sep,"newline")){
let o=ui(n.start),a=n.key,u=n.sep;u.push(this.sourceToken),delete n.key,delete n.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[
{start:o,key:a,sep:u}]})}else r.length>0?n.sep=n.sep.concat(r,this.sourceToken):n.sep.push(this.sourceToken);else if(Un(n.start,"newline"))Object.assign(n,{key:null,
sep:[this.sourceToken]});else{let o=ui(n.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]})}else
n.sep?n.value||i?t.items.push({start:r,key:null,sep:[this.sourceToken]}):Un(n.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.
indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"\
alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let o=this.flowScalar(this.type);i||n.value?(t.items.push({start:r,key:o,sep:[]}),this.
onKeyLine=!0):n.sep?this.stack.push(o):(Object.assign(n,{key:o,sep:[]}),this.onKeyLine=!0);return}default:{let o=this.startBlockValue(t);if(o){if(o.type==="bloc\
k-seq"){if(!n.explicitKey&&n.sep&&!Un(n.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",
source:this.source});return}}else s&&t.items.push({start:r});this.stack.push(o);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){let n=t.items[t.items.
length-1];switch(this.type){case"newline":if(n.value){let s="end"in n.value?n.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(
this.sourceToken):t.items.push({start:[this.sourceToken]})}else n.start.push(this.sourceToken);return;case"space":case"comment":if(n.value)t.items.push({start:[
this.sourceToken]});else{if(this.atIndentedComment(n.start,t.indent)){let i=t.items[t.items.length-2]?.value?.end;if(Array.isArray(i)){Ko(i,n.start),i.push(this.
sourceToken),t.items.pop();return}}n.start.push(this.sourceToken)}return;case"anchor":case"tag":if(n.value||this.indent<=t.indent)break;n.start.push(this.sourceToken);
return;case"seq-item-ind":if(this.indent!==t.indent)break;n.value||Un(n.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);
return}if(this.indent>t.indent){let s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){let n=t.items[t.
items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.
type){case"comma":case"explicit-key-ind":!n||n.sep?t.items.push({start:[this.sourceToken]}):n.start.push(this.sourceToken);return;case"map-value-ind":!n||n.value?
t.items.push({start:[],key:null,sep:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):Object.assign(n,{key:null,sep:[this.sourceToken]});return;case"space":case"\
comment":case"newline":case"anchor":case"tag":!n||n.value?t.items.push({start:[this.sourceToken]}):n.sep?n.sep.push(this.sourceToken):n.start.push(this.sourceToken);
return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{let i=this.flowScalar(this.type);!n||n.value?t.items.push({start:[],key:i,
sep:[]}):n.sep?this.stack.push(i):Object.assign(n,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}let s=this.startBlockValue(
t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{let s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||
this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){let i=Wo(
s),r=ui(i);fd(t);let o=t.end.splice(1,t.end.length);o.push(this.sourceToken);let a={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:r,key:t,sep:o}]};
this.onKeyLine=!0,this.stack[this.stack.length-1]=a}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let n=this.source.indexOf(`
`)+1;for(;n!==0;)this.onNewLine(this.offset+n),n=this.source.indexOf(`
`,n)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-\
scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,
props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,
items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.
onKeyLine=!0;let n=Wo(t),s=ui(n);return s.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,explicitKey:!0}]}}case"\
map-value-ind":{this.onKeyLine=!0;let n=Wo(t),s=ui(n);return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:s,key:null,sep:[this.sourceToken]}]}}}
return null}atIndentedComment(t,n){return this.type!=="comment"||this.indent<=n?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!==
"doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"\
doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:
t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}}});var md=d(()=>{});function yg(e){let t=e.prettyErrors!==!1;return{lineCounter:e.lineCounter||t&&new hr||null,prettyErrors:t}}function tu(e,t={}){let{lineCounter:n,prettyErrors:s}=yg(
t),i=new yr(n?.addNewLine),r=new dr(t),o=Array.from(r.compose(i.parse(e)));if(s&&n)for(let a of o)a.errors.forEach(Dc(e,n)),a.warnings.forEach(Dc(e,n));return o.
length>0?o:Object.assign([],{empty:!0},r.streamInfo())}var hd=d(()=>{Hc();or();ur();md();z();Zc();eu()});var nu=d(()=>{Hc();or();Ic();ur();Oo();z();ii();Fn();ri();oi();Uo();Qc();Zc();eu();hd();nr()});var yd=d(()=>{nu();nu()});function Vo(e){try{let t=tu(e.replace(/\r(?!\n)/g,`
`).replaceAll("\xA0"," "),{uniqueKeys:!1,prettyErrors:!1,schema:"failsafe",resolveKnownTags:!1,logLevel:"silent"}),[n]=t;if(t.some(({errors:a})=>a.length))return{
kind:"broken"};let s=n?.contents;if(!n||!s||L(s)&&s.range[0]===s.range[1])return{kind:"mapping"};if(!ps(s))return{kind:"broken"};let i=s.items.findLast(({key:a})=>L(
a)&&String(a.value).trim().toLowerCase()===Ho),r=yn(i?.value)?i.value.resolve(n):i?.value,o=L(r)?String(r.value??""):r?.range&&e.slice(r.range[0],r.range[1]);return{
kind:"mapping",map:s,pair:i,value:o??void 0}}catch{return{kind:"broken"}}}function gd(e,t){let n=Vo(e);if(n.kind==="broken")return;let i=(n.pair?vg(e,n.pair,t):
wg(e,n.map,t)).find(r=>{let o=Vo(r);return o.kind==="mapping"&&o.value===t&&o.map?.items.length===(n.map?.items.length??0)+(n.pair?0:1)});if(i===void 0)throw new Error(
`${Ho} cannot be set without rewriting other parts of it`);return i}function vg(e,{key:t,value:n},s){let i=Ae(t)&&t.range?.[1]||0;if(!Ae(n)||!n.range)return[Jo(
e,i,i,`: ${s}`)];let[r,o]=n.range,a=r+e.slice(r,o).trimEnd().length,u=/["']/.exec(e.slice(r,a).charAt(0))?.[0]??"",c=`${u}${s}${u}`;return[c,` ${c}`,`${c} `].map(
l=>Jo(e,r,a,l))}function wg(e,t,n){let s=t?.range?.[0]??0,i=`${Ho}: ${n}`;if(t?.flow){let p=`"${Ho}": "${n}"`;return[Jo(e,s+1,s+1,(/^\{\s*"/.test(e.slice(s))?p:
i)+(t.items.length?", ":""))]}let r=/\r\n|\r|\n/.exec(e)?.[0]??`
`,o=Math.max(e.lastIndexOf(`
`,s-1),e.lastIndexOf("\r",s-1))+1,u=`${t?/^ */.exec(e.slice(o,s))?.[0]??"":""}${i}${r}`,c=/^---.*(?:\r\n|\r|\n)/m.exec(e),l=t?o:c?c.index+c[0].length:0;return[`${e}${/[^\r\n]$/.
test(e.slice(-1))?r:""}${u}`,Jo(e,l,l,u)]}var Ho,Jo,vd=d(()=>{"use strict";yd();Ho="pace_mode";Jo=(e,t,n,s)=>e.slice(0,t)+s+e.slice(n)});async function Xo(e){let t=await wd(e.files,e.root);return t.pace||t.warning||!e.mainRoot?t:wd(e.files,e.mainRoot)}async function wd(e,t){let n=s=>({warning:`${Qe}\
 ${s}, so the default pace applies.`});try{let s=await ze(e,`${t}/${Qe}`,su);if(!s)return{};let i=Vo(go(s).text);if(i.kind==="broken")return n("is not a YAML ma\
pping");if(!i.value?.trim())return{};let r=Re("pace",i.value);return r?{pace:r}:n(`has the unknown pace_mode ${E(i.value)}`)}catch(s){return n(`could not be rea\
d (${ne(s)})`)}}async function kd(e,t){let{files:n}=e,s=await kg(e),i;return await ze(n,s,su),await io(e,Qe),await mt(n,s,async()=>{let r=await ze(n,s,su)??new Uint8Array,
o=go(r),a=gd(o.text,t);return a!==void 0?a===o.text?void 0:xf({...o,text:a}):(i=Qe+await so(n,s,r),`pace_mode: ${t}
`)},{isShared:!0}),i}async function kg({files:e,root:t}){let n=`${t}/${Qe}`,s=await e.stat(n);if(!s?.isLink)return n;if(s.realPath&&Qn(s.realPath)===Qn(Qe))return s.
realPath;throw new Error(`it is a link to something that is not named ${Qn(Qe)}`)}var su,Yo=d(()=>{"use strict";fe();is();De();Sn();Pt();At();vo();Ye();A();vd();
su=1});async function zo(e){let t=await pn(e.files,Gn(e),iu),n=ro(t);return{memory:t.kind==="found"?t.value:Yn,warning:n&&`The coach's memory, ${Gn(e)}, is not used: ${n}\
.`}}async function Ad(e){let{files:t}=e,n=await pn(t,Gn(e),iu).catch(()=>{});if(n?.kind==="newer")throw new Error(ro(n));let s=Cr(Gn(e));for(let{name:i}of await t.
list(s))/^coach\.json(?:$|\.broken-)/.test(i)&&await t.remove(`${s}/${i}`)}var Sd,gr,iu,Gn,Ed,ru=d(()=>{"use strict";he();fe();Pt();Cn();Ye();A();$s();Sd=Y(hi),
gr=re(R(),St(T)),iu=O({name:w(gr),levels:nn(Sd,ie()),struggles:M(gr),warnings:M(O({date:gr,sign:gr})),next:M(O({work:gr,level:Sd}))}),Gn=e=>In(e,"coach.json");Ed=
(e,t)=>yt(e.files,Gn(e),iu,n=>Uu(n??Yn,t,e.files.now()))});var vr,ou,Pd,Td,_d=d(()=>{"use strict";he();Pe();vr=X({kind:Y(Ol)}),ou=Vn(),Pd=w(R()),Td=Si("kind",[O({kind:Et("idle"),isAsked:ou}),O({kind:Et("working"),isAsked:ou,
nextPlan:Y(["replaces","nests"]),waiver:Pd}),O({kind:Et("held"),hold:vr,reply:w(Y(Pl)),waiver:Pd}),O({kind:Et("aside"),title:R(),hold:vr}),O({kind:Et("redoing"),
isAsked:ou}),O({kind:Et("blocked")})])});var au,Nd,Id=d(()=>{"use strict";he();fe();au=M(re(X({axis:R(),value:R()}),ki(({axis:e,value:t})=>Ss(e)&&Re(e,t)===t))),Nd={modes:X({chosen:au,given:X({pace:w(Y(
Ce.pace)),posture:w(Y(Ce.posture)),intent:w(Y(Ce.intent))}),undo:w(X({chosen:au,saved:M(R())})),beforeAway:w(au)})}});function $g(e){let{hold:t,aside:n,pass:s,isRedoing:i,hasCredit:r=!1,isBlocked:o,mayReplan:a,...u}=e;function c(){if(o)return _s;if(!u.run||u.run.ended)return{kind:"\
idle",isAsked:r};if(t){let{isAnswering:l,...p}=t;return{kind:"held",hold:p,reply:l?"question":r?"request":void 0,waiver:s}}return n?{kind:"aside",...n}:i?{kind:"\
redoing",isAsked:r}:{kind:"working",isAsked:r,nextPlan:a?"replaces":"nests",waiver:s}}return{...u,control:c(),revision:0}}function Cd(e,t){let{revision:n,root:s,
isGuarded:i,...r}=e;return{...r,live:t}}function Zo(e,t){return Object.keys({...e,...t}).every(s=>s==="live"||e[s]===t[s]||s==="control"&&JSON.stringify(e[s])===
JSON.stringify(t[s]))}var Dd,wr,Ag,Qo,ea=d(()=>{"use strict";he();Pe();_d();no();Os();Id();Ja();Zr();pc();Dd={id:R(),run:w(Bi),told:nn(R(),R()),...Nd,...lp,...vp,
...sf,...Gu},wr=w(Vn()),Ag=X({...Dd,hold:w(X({...vr.entries,isAnswering:wr})),aside:w(O({title:R(),hold:vr})),pass:w(R()),isRedoing:wr,hasCredit:wr,isBlocked:wr,
mayReplan:wr});Qo=[re(Ag,St($g)),X({...Dd,control:Td,revision:ie(),root:w(R())})]});function ta(e,t){let n=qe(e,cu(t));return t===ms?[n]:[In(e,cu(t)),n]}async function Nt(e,t,n=ta(e,t)){let s=await Promise.all(n.map(r=>Dn(e.files,r,Qo))),[i]=s.
flatMap(({value:r})=>r??[]).sort((r,o)=>o.revision-r.revision);return{record:i,fault:s.find(({fault:r})=>r)?.fault}}async function Md(e,t){let{files:n,configDir:s}=e,
i=(await n.list(`${s}/projects`)).map(({name:a})=>ze(n,`${s}/projects/${a}/${Xe(t)}.jsonl`).catch(()=>{})),r=(await Promise.all(i)).map(Dt).join(""),o=new Set([
...r.matchAll(/"cwd":("(?:[^"\\]|\\.)*")/g)].map(([,a=""])=>a));for(let a of o){let u=JSON.parse(a),{record:c,fault:l}=await Nt({...e,root:u},t);if(c||l)return{
record:c&&{...c,root:u},fault:l}}return{}}async function Ld(e,t){let n=ta(e,t.id),s,i=a=>yt(e.files,a,Qo,async u=>{let{record:c}=await Nt(e,t.id,n.filter(l=>l!==
a));return s=[u,c].find(l=>l&&l.revision>=t.revision),s?void 0:t}),r=async()=>i(await ht(e,cu(t.id))),o=await(n.length>1?i(n[0]??"").catch(Or(r)):r());return{theirs:s,
backup:o}}async function jd(e){let{files:t}=e;for(let n of[In(e,"sessions"),qe(e,"sessions")]){let s=(await t.list(n)).filter(({kind:i,mtimeMs:r})=>i==="file"&&
t.now()-r>Og);await Promise.all(s.slice(0,Rg).map(async({name:i})=>{let{kind:r}=await pn(t,`${n}/${i}`,Qo);r!=="newer"&&await t.remove(`${n}/${i}`)}))}}var ms,Og,
Rg,cu,hs=d(()=>{"use strict";De();Sn();Pt();Cn();Ye();ea();ms="no-session",Og=720*60*60*1e3,Rg=100,cu=e=>`sessions/${Xe(e)}.json`});var Ud=It((i_,Bd)=>{Bd.exports=wn("node:os")});var li=It((r_,Gd)=>{Gd.exports=wn("node:path")});function kr(e){try{return e()}catch(t){if(va(t))return;throw t}}function _g(e){let t=kr(()=>le.lstatSync(e));if(!t?.isSymbolicLink())return t&&uu(t,!1);let n=kr(
()=>le.realpathSync(e));return{...uu(n?le.statSync(n):t,!0),realPath:n}}function Wd(e,t,n){le.mkdirSync((0,Kd.dirname)(e),{recursive:!0}),le.writeFileSync(e,t,n)}
var le,Kd,uu,lu,Hd=d(()=>{"use strict";le=ve(mn(),1),Kd=ve(li(),1);De();uu=(e,t)=>({kind:e.isFile()?"file":e.isDirectory()?"dir":"other",size:e.size,mtimeMs:e.mtimeMs,
isLink:t});lu={stat:async e=>_g(e),read:async e=>le.readFileSync(e),list:async e=>(kr(()=>le.readdirSync(e))??[]).flatMap(t=>{let n=kr(()=>le.lstatSync(`${e}/${t}`));
return n?[{name:t,...uu(n,n.isSymbolicLink())}]:[]}),write:async(e,t)=>Wd(e,t,{flush:!0}),async create(e,t){try{return Wd(e,t,{flag:"wx"}),!0}catch(n){if(xt(n)===
"EEXIST"&&n.syscall==="open")return!1;throw n}},rename:async(e,t)=>le.renameSync(e,t),copyPermissions:async(e,t)=>le.copyFileSync(e,t),remove:async e=>kr(()=>le.unlinkSync(
e)),now:()=>Date.now(),sleep:e=>new Promise(t=>setTimeout(t,e))}});function kt(e){let t=U(e,"dir");t!==void 0&&!((0,pi.existsSync)(t)&&(0,pi.statSync)(t).isDirectory())&&_(`--dir ${T(t)} is not a folder.`);let{CLAUDE_PROJECT_DIR:n,
REINS_ROOT:s}=process.env,i=t||!n&&s;return i?Ai(lu,Vd(),(0,Wn.resolve)(i)):Hu(lu,Vd(),(0,Wn.resolve)(n||"."))}var pi,pu,Wn,ys,gs,fi,Vd,ia,di,zt=d(()=>{"use str\
ict";pi=ve(mn(),1),pu=ve(Ud(),1),Wn=ve(li(),1);At();A();Ee();Hd();ys=(0,pi.realpathSync)(process.argv[1]??"."),gs=(0,Wn.dirname)((0,Wn.dirname)(ys)),fi="2.1.287",
Vd=()=>({home:(0,pu.homedir)(),configDir:process.env.CLAUDE_CONFIG_DIR||(0,Wn.join)((0,pu.homedir)(),".claude")});ia=e=>U(e,"session")||process.env.CLAUDE_CODE_SESSION_ID||
process.env.REINS_GUARDED||void 0,di=e=>({skills:{cwd:async()=>process.cwd(),load:async(t,n)=>(await import("./skill-loader.mjs")).loadSkill(t,n,e)}})});var oa=It((M_,Yd)=>{Yd.exports=wn("node:child_process")});var fu=It((L_,zd)=>{zd.exports=wn("node:events")});async function xr(e,t){await yt(e.files,await ht(e,Zd(t.id)),Qd,()=>t)}async function du(e,t){return(await Dn(e.files,qe(e,Zd(t)),Qd)).value}async function em(e){
return(await Ws(e.files,qe(e,"dispatch"))).map(({id:n})=>n).sort()}var Qd,Zd,br,mu=d(()=>{"use strict";he();Pt();Cn();Ye();Qd=O({id:R(),task:R(),startedAt:ie(),
state:Y(["running","done","failed","died"]),pid:w(ie()),session:w(R()),cause:w(R())}),Zd=e=>`dispatch/${Xe(e)}.json`,br=(e,t)=>qe(e,`dispatch/${Xe(t)}.log`)});var hu=It((U_,tm)=>{tm.exports=wn("node:fs/promises")});var am=It($e=>{"use strict";var yu=(e,t)=>()=>(t||e((t={exports:{}}).exports,t),t.exports),Dg=yu(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),
e.sync=e.isexe=void 0;var t=mn(),n=hu(),s=async(a,u={})=>{let{ignoreErrors:c=!1}=u;try{return r(await(0,n.stat)(a),u)}catch(l){let p=l;if(c||p.code==="EACCES")return!1;
throw p}};e.isexe=s;var i=(a,u={})=>{let{ignoreErrors:c=!1}=u;try{return r((0,t.statSync)(a),u)}catch(l){let p=l;if(c||p.code==="EACCES")return!1;throw p}};e.sync=
i;var r=(a,u)=>a.isFile()&&o(a,u),o=(a,u)=>{let c=u.uid??process.getuid?.(),l=u.groups??process.getgroups?.()??[],p=u.gid??process.getgid?.()??l[0];if(c===void 0||
p===void 0)throw new Error("cannot get uid or gid");let f=new Set([p,...l]),m=a.mode,g=a.uid,h=a.gid,y=parseInt("100",8),S=parseInt("010",8),P=parseInt("001",8),
G=y|S;return!!(m&P||m&S&&f.has(h)||m&y&&g===c||m&G&&c===0)}}),Cg=yu(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0}),e.sync=e.isexe=void 0;var t=mn(),
n=hu(),s=li(),i=async(u,c={})=>{let{ignoreErrors:l=!1}=c;try{return a(await(0,n.stat)(u),u,c)}catch(p){let f=p;if(l||f.code==="EACCES")return!1;throw f}};e.isexe=
i;var r=(u,c={})=>{let{ignoreErrors:l=!1}=c;try{return a((0,t.statSync)(u),u,c)}catch(p){let f=p;if(l||f.code==="EACCES")return!1;throw f}};e.sync=r;var o=(u,c)=>{
let{pathExt:l=process.env.PATHEXT||""}=c,p=l.split(s.delimiter);if(p.indexOf("")!==-1)return!0;for(let f of p){let m=f.toLowerCase(),g=u.substring(u.length-m.length).
toLowerCase();if(m&&g===m)return!0}return!1},a=(u,c,l)=>u.isFile()&&o(c,l)}),Mg=yu(e=>{"use strict";Object.defineProperty(e,"__esModule",{value:!0})}),nm=$e&&$e.
__createBinding||(Object.create?(function(e,t,n,s){s===void 0&&(s=n);var i=Object.getOwnPropertyDescriptor(t,n);(!i||("get"in i?!t.__esModule:i.writable||i.configurable))&&
(i={enumerable:!0,get:function(){return t[n]}}),Object.defineProperty(e,s,i)}):(function(e,t,n,s){s===void 0&&(s=n),e[s]=t[n]})),Lg=$e&&$e.__setModuleDefault||(Object.
create?(function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})}):function(e,t){e.default=t}),sm=$e&&$e.__importStar||(function(){var e=function(t){
return e=Object.getOwnPropertyNames||function(n){var s=[];for(var i in n)Object.prototype.hasOwnProperty.call(n,i)&&(s[s.length]=i);return s},e(t)};return function(t){
if(t&&t.__esModule)return t;var n={};if(t!=null)for(var s=e(t),i=0;i<s.length;i++)s[i]!=="default"&&nm(n,t,s[i]);return Lg(n,t),n}})(),jg=$e&&$e.__exportStar||function(e,t){
for(var n in e)n!=="default"&&!Object.prototype.hasOwnProperty.call(t,n)&&nm(t,e,n)};Object.defineProperty($e,"__esModule",{value:!0});$e.sync=$e.isexe=$e.posix=
$e.win32=void 0;var im=sm(Dg());$e.posix=im;var rm=sm(Cg());$e.win32=rm;jg(Mg(),$e);var Fg=process.env._ISEXE_TEST_PLATFORM_||process.platform,om=Fg==="win32"?rm:
im;$e.isexe=om.isexe;$e.sync=om.sync});var gm=It((W_,ym)=>{var{isexe:qg,sync:Bg}=am(),{join:Ug,delimiter:Gg,sep:cm,posix:um}=wn("path"),lm=process.platform==="win32",pm=new RegExp(`[${um.sep}${cm===um.
sep?"":cm}]`.replace(/(\\)/g,"\\$1")),Wg=new RegExp(`^\\.${pm.source}`),fm=e=>Object.assign(new Error(`not found: ${e}`),{code:"ENOENT"}),dm=(e,{path:t=process.
env.PATH,pathExt:n=process.env.PATHEXT,delimiter:s=Gg})=>{let i=e.match(pm)?[""]:[...lm?[process.cwd()]:[],...(t||"").split(s)];if(lm){let r=n||[".EXE",".CMD","\
.BAT",".COM"].join(s),o=r.split(s).flatMap(a=>[a,a.toLowerCase()]);return e.includes(".")&&o[0]!==""&&o.unshift(""),{pathEnv:i,pathExt:o,pathExtExe:r}}return{pathEnv:i,
pathExt:[""]}},mm=(e,t)=>{let n=/^".*"$/.test(e)?e.slice(1,-1):e;return(!n&&Wg.test(t)?t.slice(0,2):"")+Ug(n,t)},hm=async(e,t={})=>{let{pathEnv:n,pathExt:s,pathExtExe:i}=dm(
e,t),r=[];for(let o of n){let a=mm(o,e);for(let u of s){let c=a+u;if(await qg(c,{pathExt:i,ignoreErrors:!0})){if(!t.all)return c;r.push(c)}}}if(t.all&&r.length)
return r;if(t.nothrow)return null;throw fm(e)},Kg=(e,t={})=>{let{pathEnv:n,pathExt:s,pathExtExe:i}=dm(e,t),r=[];for(let o of n){let a=mm(o,e);for(let u of s){let c=a+
u;if(Bg(c,{pathExt:i,ignoreErrors:!0})){if(!t.all)return c;r.push(c)}}}if(t.all&&r.length)return r;if(t.nothrow)return null;throw fm(e)};ym.exports=hm;hm.sync=Kg});function Sr(){let e=ca("claude");if(!e)throw new ee(H,"There is no `claude` on PATH. Install Claude Code, or add its folder to PATH.");return e}function ua(e){return[
...e.map(s=>s.replace(/^--plugin-dir=/,"")),...process.env.CLAUDE_CODE_PLUGIN_DIRS?.split(aa.delimiter)??[]].some((s,i)=>s&&(0,aa.resolve)(s)===gs&&(i>=e.length||
`${e[i-1]} ${e[i]}`.includes("--plugin-dir")))?e:["--plugin-dir",gs,...e]}function la(e){let{REINS_GUARDED:t,REINS_ROOT:n,CLAUDE_CODE_SESSION_ID:s,...i}=process.
env;return{...i,REINS_POSTURE:e}}async function pa(e){let[t,n]=await(0,vm.once)(e,"close");return n?`was killed by ${n}`:t?`exited with code ${t}`:void 0}var vm,
aa,wm,ca,fa=d(()=>{"use strict";vm=ve(fu(),1),aa=ve(li(),1),wm=ve(gm(),1);Ee();zt();ca=e=>wm.default.sync(e,{nothrow:!0})?.replace(/claude\.cmd$/i,"node_modules\
\\@anthropic-ai\\claude-code\\bin\\claude.exe")});async function gu(e,t,n){let s=n.some(c=>Hg.test(c))?void 0:crypto.randomUUID(),i={...t,pid:process.pid,session:s},r=c=>(0,bm.appendFileSync)(br(e,t.id),c);await xr(
e,i);let o="",a;try{let c=["-p",...s?["--session-id",s]:[],...ua(n)],l=(0,km.spawn)(Sr(),c,{cwd:e.root,env:la("headless")});for(let m of["SIGINT","SIGTERM"])process.
on(m,()=>l.kill(m));for(let m of["stdout","stderr"])l[m].on("data",g=>{r(g),Qs(m==="stdout"?1:2,g),o=g.toString().trim().split(`
`).at(-1)||o});l.stdin.on("error",()=>{}).end(da(t.task,"headless"));let p=await pa(l),f=ga(T(o),200);a=p?`the client ${p}${o&&`: ${f}`}`:await Vg(e,i,f)}catch(c){
a=`the client could not run: ${ne(c)}`}let u={...i,state:a?"failed":"done",cause:a};return await xr(e,u),a&&r(`
The job failed: ${a}
`),u}async function Vg(e,t,n){let s=t.session??await Xg(e,t.startedAt),r=(s===void 0?void 0:await Nt(e,s))?.record?.run;if(!r&&await Jg(e,t.task))return`the ski\
ll was not run: ${n}`;if(!r||r.ended==="done")return;let o=Se(r)??r.steps.find(({status:a})=>a==="rejected");return o?`"${o.title}" ${o.status==="failed"?"faile\
d":"was rejected"}: ${o.result}`:`the run stopped with ${ot(Lt(r).length,"step")} left`}async function Jg(e,t){let n=/^\/(?:reins:)?run-skill(?!\S)(.*)/s.exec(t)?.[1];
if(n===void 0)return!1;try{let{skill:s,queue:i=""}=fo(n.trim());return s!==void 0||(await gt(e,i))?.ended!=="done"}catch{return!0}}async function Xg(e,t){let n=await Ws(
e.files,In(e,"sessions"));for(let{id:s}of n.filter(({mtimeMs:i})=>i>=t).sort((i,r)=>r.mtimeMs-i.mtimeMs))if((await Nt(e,s)).record?.root===e.root)return s}var km,
bm,da,Hg,xm=d(()=>{"use strict";km=ve(oa(),1),bm=ve(mn(),1);Q();dc();zi();os();mu();hs();De();Pt();Cn();A();fa();Ee();da=(e,t)=>t==="watch"||e.startsWith("/")?e:
`${e}

${fc[t]}`,Hg=/^(?:--session-id|--resume|-r|--continue|-c)(?:=|$)/});var $m={};ya($m,{runDispatch:()=>Yg});async function Yg(e){let t=await kt(e),[n,...s]=e.args.slice(0,e.args.length-e.passed.length);if(n==="list")return sv(e,t);
n!=="interactive"&&n!=="headless"&&_("dispatch takes one of: interactive, headless, list.");let i=U(e,"job")===void 0?void 0:await du(t,U(e,"job")??"");if(i&&(i.
state!=="running"||e.flags["print-prompt"])&&_("--job is only for Reins itself. To run a task again, dispatch it again."),i)return(await gu(t,i,e.passed)).cause?
H:0;let r=Sm[n],o=Re("posture",U(e,"posture")??Sm[n][0]);(!o||!r.includes(o))&&_(`--posture for dispatch ${n} is ${r.join(" or ")}.`);let a=zg(s);return e.flags["\
print-prompt"]?void Qs(1,da(a,o)):n==="headless"?ev(e,t,a):(e.flags.wait&&_("--wait is for dispatch headless."),Qg(e,t,da(a,o),o,s[0]==="-"))}function zg(e){let t=e.
length>1&&e.find(s=>/^--[a-z-]+$/.test(s));t&&_(`dispatch has no option ${t}. Quote the whole task, and put the client's options after --.`);let n=e.join(" ")===
"-"?zs({raw:!0}):e.join(" ");return n.trim()?n:_('dispatch needs a task. Give it as an argument, or as "-" and on stdin.')}async function Qg(e,t,n,s,i){let r=[i?
Zg():"inherit","inherit","inherit"],o=(0,vu.spawn)(Sr(),[...ua(e.passed),"--",n],{cwd:t.root,env:la(s),stdio:[...r]}),a=await pa(o);return a&&ge(`The client ${a}\
.`),a?H:0}function Zg(){try{return(0,Am.openSync)(process.platform==="win32"?"CONIN$":"/dev/tty","r")}catch{return"inherit"}}async function ev(e,t,n){Sr();let s=Date.
now(),i={id:`${Rs(s).toLowerCase()}-${crypto.randomUUID().slice(0,8)}`,task:n,startedAt:s,state:"running"},r=br(t,i.id);if(await xr(t,{...i,pid:process.pid}),await t.
files.write(r,""),e.flags.wait){ge(`Log: ${r}`);let{cause:u}=await gu(t,i,e.passed);if(u)throw new ee(H,`The job failed: ${u}
Its log is ${r}`);return 0}let o=[ys,"dispatch","headless","--dir",t.root,"--job",i.id,"--",...e.passed],a=(0,vu.spawn)(process.execPath,o,{detached:!0,stdio:"i\
gnore",windowsHide:!0});return await(0,Em.once)(a,"spawn"),a.unref(),te(e,{id:i.id,log:r,pid:a.pid},x(`Started job ${i.id}.`,`Log: ${r}`))}function tv(e){try{return e!==
void 0&&process.kill(e,0)}catch(t){return xt(t)==="EPERM"}}async function sv(e,t){let n=[];for(let i of await em(t)){let r=await du(t,i);if(!r)ge(`The record of\
 job ${E(i)} is damaged, or from a newer Reins.`);else{let o=r.state==="running"&&!tv(r.pid)&&Date.now()-r.startedAt>nv;n.push({...r,...o&&{state:"died",cause:"\
its process is gone"},log:br(t,i)})}}let s=n.map(({id:i,state:r,task:o,cause:a})=>`${i}  ${r.padEnd(7)}  ${E(o)}${a?`  (${a})`:""}`);return te(e,n,x(...s)||"No \
jobs have been dispatched.")}var vu,Em,Am,Sm,nv,Om=d(()=>{"use strict";vu=ve(oa(),1),Em=ve(fu(),1),Am=ve(mn(),1);fe();mu();De();Ye();A();fa();Ee();xm();zt();Sm=
{interactive:["watch","consult"],headless:["headless"]};nv=3e3});async function Dm(e,t){let n={prompt:U(e,"prompt")??"",workdir:process.cwd()},s=U(e,"skill");if(s!==void 0){let c=await di(t).skills.load(s,Yi(U(e,"depth"))??_(
Xi));if(!c.steps.length)throw new ee(H,`${c.skill} cannot be planned: ${c.reason}.`);let l=T(U(e,"queue")??"")||to(c,Date.now()),p=Fi(l,c,{...n,mode:Im(U(e,"mod\
e"))});return{queue:l,apply(f){let m=new Set(f?.steps.map(({slug:g})=>g));if(f&&!p.steps.every(({slug:g})=>m.has(g)))throw new ee(H,`The queue ${l} exists, with\
 other tasks. Give another name.`);return f??p}}}let i=hn(er(U(e,"file")??e.args[1]??"-"),"The plan"),r=Ir(ov,Array.isArray(i)?{tasks:i}:i,{abortEarly:!0});r.success||
_(`The plan is malformed at ${T(_r(r.issues[0])??"its top")}: ${T(r.issues[0].message)}. See reins queue --help.`);let o=T(U(e,"queue")??r.output.queue??"")||_(
"--queue is required."),a=Im(U(e,"mode")??r.output.mode??/^Mode: (auto|assisted|guided)$/m.exec(r.output.tasks.map(({body:c})=>c).join(`
`))?.[1]),u=Fi(o,{skill:o,path:"",folder:"",strategy:"bulk-plan",shared:"",steps:[]},{...n,mode:a});return{queue:o,apply:c=>cf(c??u,r.output.tasks)}}var wu,rv,ov,
Im,Cm=d(()=>{"use strict";he();Us();zi();po();nc();A();Ee();zt();wu=re(R(),xa(/^[^\p{Cc}\s|]{1,200}$/u,"a slug is one word")),rv=M(Xn({slug:wu,title:re(R(),Hn()),
body:w(R()),parent:w(wu),dependsOn:w(M(wu)),mandatory:w(Vn())})),ov=O({queue:w(R()),mode:w(R()),tasks:rv}),Im=(e="assisted")=>ss(e)??_(`--mode is one of: ${ct.join(
", ")}.`)});var jm={};ya(jm,{runQueue:()=>lv});function cv({skill:e},t){let n=t.isParent?Xs:`Mode: ${e?.mode}`;return t.text?.split(`
`).some(s=>s.startsWith(n))&&!t.source?t.text:t.isParent&&t.text?`${Xs}

${t.text}`:yc(t.isParent?"parent":e?.mode??"assisted",t,e?.prompt)}async function ku(e,t){let n=await gt(e,t);if(!n)throw new ee(H,`There is no queue ${E(t)}. \`\
reins queue list\` shows them.`);return n}function Lm(e){if(e?.session&&e.session===process.env.REINS_GUARDED)throw new ee(H,"This session is running that queue\
. Call the mcp__reins__phase tool instead.")}async function bu(e,t,n){let s=Mn(e,"task"),[,i="",r]=/^([^.]*)\.(.*)/s.exec(s)??[],o=l=>{let p=l&&cn(l,r);if(!p)throw new ee(
H,`There is no task ${E(s)}. \`reins queue list --queue Q\` shows the ids.`);return p},a=await gt(t,i);o(a),Lm(a);let u=await uo(t,a,l=>n(l,o(l))),c=o(u);return te(
e,Er(u,c),`${s}	${c.status}`)}function uv({args:[e,...t],flags:n}){let s=t.slice(e==="bulk-plan"&&!n.skill&&!n.file?1:0).join(" ");e==="finished"&&!n.rejected&&
/^(?:reject|fail)(?:ed)?\b/i.test(s)&&_(`${E(s)} is no option, so nothing changed. To reject the task, give --rejected.`),s&&ge(`${E(s)} belongs to no option, a\
nd is ignored. Quote a value that has spaces.`)}async function lv(e){let[t=""]=e.args,n=Object.hasOwn(xu,t)?xu[t]:void 0;n||_(`queue takes one of: ${Object.keys(
xu).join(", ")}.`),uv(e);try{return await n(e,await kt(e))}catch(s){throw s instanceof dn?new ee(av[s.kind],s.message):s}}var av,Su,Er,Mm,xu,Fm=d(()=>{"use stri\
ct";st();ae();Us();Q();at();gc();Hi();po();os();ao();lc();A();Ee();zt();Cm();av={refused:H,"bad-input":Zi,"heavy-parent":12,"unsettled-children":14};Su=(e,t)=>`${uc(
e.id)}.${t.id}`,Er=(e,t)=>({id:Su(e,t),queue:e.id,slug:t.slug,n:t.n,title:t.title,status:t.status,agent:t.agent}),Mm=e=>x(...e.steps.map(t=>`${Su(e,t)}	${t.status}\
	${t.slug??""}	${t.title}`));xu={async"build-task-body"(e){let t=Mn(e,"mode"),n=t==="parent"?t:ss(t)??_(`--mode is one of: parent, ${ct.join(", ")}.`),s=U(e,"te\
xt-file"),i=yc(n,{title:T(U(e,"title")??""),text:s&&er(s)},U(e,"prompt"));return te(e,{body:i},bs(i))},async"bulk-plan"(e,t){let{queue:n,apply:s}=await Dm(e,t),
i=await gt(t,n);Lm(i);let r=await uo(t,s(i),s),o=ss(U(e,"mode")??"");return o&&o!==r.skill?.mode&&ge(`The queue exists already, and keeps its mode. --mode ${o} \
is ignored.`),te(e,{queue:r.id,tasks:r.steps.map(a=>Er(r,a))},Mm(r))},async next(e,t){let n=await ku(t,Mn(e,"queue")),[s]=n.ended==="aborted"?[]:oo(n),i=s&&cv(n,
s);return te(e,s?{...Er(n,s),body:i}:null,s?bs(`${Su(n,s)}
${i}`):"")},executing(e,t){let n=T(Mn(e,"agent"));return bu(e,t,(s,i)=>Hp(s,i,n))},report(e,t){let n={title:T(Mn(e,"title")),text:bs(er(Mn(e,"text-file")))};return bu(
e,t,(s,i)=>tt(s,i,{report:{...n,text:x(i.report?.text,n.text)}}))},finished:(e,t)=>bu(e,t,(n,s)=>Vp(n,s,e.flags.rejected===!0)),async summary(e,t){let n=await ku(
t,Mn(e,"queue")),s=n.steps.map(i=>({...Er(n,i),result:i.result,decisions:i.records??[],deviations:i.deviations??[]}));return te(e,{queue:n.id,mode:n.skill?.mode,
ended:n.ended??null,tasks:s},je(n)?Vs(n):lo(n.steps,[]))},async list(e,t){let n=U(e,"queue");if(n!==void 0){let o=await ku(t,n);return te(e,o.steps.map(a=>Er(o,
a)),Mm(o))}let{runs:s,warnings:i}=await co(t);i.forEach(ge);let r=s.map(({id:o,skill:a,ended:u,steps:c})=>({queue:o,mode:a?.mode,ended:u??null,tasks:c.length}));
return te(e,r,x(...s.map(o=>`${o.id}	${o.ended??"unfinished"}	${_i(o)}`)))}}});var Gm={};ya(Gm,{runDoctor:()=>gv});function pv(){return process.env.REINS_GUARDED?{name:"mod",level:"ok",text:"The mod is enforcing in this session."}:process.
env.CLAUDECODE||process.env.CLAUDE_CODE_SESSION_ID?{name:"mod",level:"problem",text:`The mod is not running in this session: the client is older than ${fi}, mod\
s are off, or the plugin is disabled. ${Um}`}:{name:"mod",level:"note",text:"This is not a Claude Code session, so nothing is enforced here. Inside one, /reins \
shows whether the mod runs."}}function fv(){let e=ca("claude");if(!e)return{name:"client",level:"note",text:"There is no `claude` on PATH, which `reins dispatch\
` needs."};let t=/\d+\.\d+\.\d+/.exec((0,Bm.spawnSync)(e,["--version"],{encoding:"utf8",timeout:1e4}).stdout??"")?.[0];if(!t)return{name:"client",level:"problem",
text:`${e} does not tell its version.`};let n=t.localeCompare(fi,"en",{numeric:!0})<0;return{name:"client",level:n?"problem":"ok",text:n?`Claude Code ${t} has n\
o mods, which came with ${fi}. ${Um}`:`Claude Code ${t}.`}}function mv(){let e=[".claude-plugin/plugin.json","hooks/hooks.json","dist/mod.mjs","dist/skill-loade\
r.mjs","dist/request-reader.mjs",".claude/commands/pace.md"].filter(t=>!(0,ws.existsSync)((0,Ar.join)(gs,t)));return{name:"install",level:e.length?"problem":"ok",
text:e.length?`${gs} lacks ${e.join(", ")}. Install Reins again.`:gs}}async function hv(e){let t=(0,Ar.join)(e.root,Ze);for(;!(0,ws.existsSync)(t);)t=(0,Ar.dirname)(
t);try{if((await e.files.stat(t))?.kind!=="dir")return`${t} is a file, so nothing can be saved under it.`;(0,ws.accessSync)(t,ws.constants.W_OK);return}catch(n){
return`${Ze} cannot be written (${ne(n)}), so modes last only for the session.`}}async function yv(e,t){let n=async()=>{let r=t&&(await Nt(e,t)).fault;return r&&
`The record of this session cannot be read: ${r}.`},s=[Xo(e).then(({warning:r})=>r),wo(e).then(({warning:r})=>r),zo(e).then(({warning:r})=>r),Ks(e).then(({warnings:r})=>r[0]),
co(e).then(({warnings:r})=>r[0]),n(),hv(e)],i=(await Promise.all(s.map(r=>r.catch(ne)))).filter(Boolean);return i.length?i.map((r="")=>({name:"files",level:"pro\
blem",text:r})):[{name:"files",level:"ok",text:`Nothing is wrong in ${e.root}.`}]}async function gv(e){let t=[pv(),fv(),dv(),mv(),...await yv(await kt(e),ia(e))],
n=x(...t.map(({name:s,level:i,text:r})=>`${i.padEnd(8)} ${s.padEnd(8)} ${r}`));return te(e,{enforcing:!!process.env.REINS_GUARDED,checks:t},n),t.some(({level:s})=>s===
"problem")?H:0}var Bm,ws,Ar,Um,dv,Wm=d(()=>{"use strict";Bm=ve(oa(),1),ws=ve(mn(),1),Ar=ve(li(),1);ru();ko();Yo();os();Ki();hs();De();At();A();fa();Ee();zt();Um=
"The /reins:\u2026 commands still save modes and brief the agent, but nothing is enforced.";dv=()=>ca("node")?{name:"node",level:"ok",text:`Node ${process.versions.
node}.`}:{name:"node",level:"problem",text:"There is no `node` on PATH. With the mod, everything but /run-skill works; without it, no command does."}});var Xm=It((RI,Jm)=>{"use strict";var wv=["||","&&",";;&",";;",";&","|&","<(",">(","<<<","<<-","<<",">>",">&",">|","&>>","&>","<&","<>","&",";","(",")","|","<","\
>"],Au=/[\n\r\u2028\u2029]/,kv=/[\s#!"$&'():;<=>@\\^`|~]/g;Jm.exports=function(t){var n=!1;return t.map(function(s){if(n&&typeof s=="string"&&Au.test(s))throw new TypeError(
"a token after a `comment` must not contain line terminators");if(s==="")return"''";if(s&&typeof s=="object"){if("op"in s&&s.op==="glob"){if(typeof s.pattern!="\
string")throw new TypeError("glob token requires a string `pattern`");if(Au.test(s.pattern))throw new TypeError("glob `pattern` must not contain line terminator\
s");return s.pattern===""?"''":s.pattern.replace(kv,"\\$&")}if("op"in s&&typeof s.op=="string"){if(wv.indexOf(s.op)<0)throw new TypeError("invalid `op` value: "+
JSON.stringify(s.op));return s.op.replace(/[\s\S]/g,"\\$&")}if("comment"in s&&typeof s.comment=="string"){if(Au.test(s.comment))throw new TypeError("`comment` m\
ust not contain line terminators");return n=!0,"#"+s.comment}throw new TypeError("unrecognized object token shape")}return/'/.test(s)&&/!/.test(s)?"'"+s.replace(
/'/g,`'"'"'`)+"'":/["\s\\]/.test(s)&&!/'/.test(s)?"'"+s+"'":/["'\s]/.test(s)?'"'+s.replace(/(["\\$`])/g,"\\$1")+'"':String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g,
"$1\\$2")}).join(" ")}});var th=ve(Ru(),1);var Pu={name:"reins",version:"0.1.0",description:"Keeps how you want to work with the agent as state, and holds the agent to it: pace, posture, intent, coaching\
 and step-by-step skills.",author:{name:"The Reins authors"},license:"MIT",keywords:["pace","oversight","guided","headless","coaching","skills"],commands:"./.cl\
aude/commands",skills:"./.claude/skills",agents:["./.claude/agents/coach.md"],types:"./scripts/hosts/mod/state.d.ts",userConfig:{changes_per_phase:{type:"number",
title:"Changes per phase",description:"In guided pace, hold a phase once it has made this many changes.",default:20,min:1},read_prompts:{type:"boolean",title:"R\
ead requests in prompts",description:'Switch modes when a prompt asks in words, such as "slow down".',default:!0}}};De();A();fe();A();C();function Rr(e){return(t,n)=>{function s(c){for(let l of e)l[c.kind]?.(i,c)}let i={...t,at:n.at,effects:[],raise:s};try{s(n)}catch(c){if(!(c instanceof en))
throw c;return{session:t,effects:[{kind:"refuse",text:c.message,isBadUsage:c.isBadUsage}]}}let{at:r,raise:o,effects:a,...u}=i;return{session:u,effects:a}}}function yi(e,t){
let[n,s]=xs(t);return[Object.hasOwn(e,n)?e[n]:void 0,s]}C();C();me();he();fe();C();Ei();A();$s();Os();fe();C();fe();C();me();Ve();fe();At();A();me();Ve();var Ju={guided:"I'll pause after each phase and wait for /continue.",narrated:"I'll announce each phase and run end-to-end.",autopilot:"\
I'll run silently and show you the final output.",headless:"I'll finish without asking, and log my decisions and parked questions.",watch:"I'll ask as much as I\
 usually do.",consult:"I'll bring judgment calls to you, and keep going on routine ones.",fast:"I'll follow each skill's own gates and review cycles.",autonomous:"\
I'll work without pauses, fix and verify all I find, and log my decisions.",budget:"I'll keep the work in this chat and skip optional research.",1:"Advise: you \
write the code, and I'll discuss and review it.",2:"Scaffold: I'll write structure and failing tests, and you write the logic.",3:"Alternate: I'll write one pie\
ce, then you write the next.",4:"Generate: I'll write a whole piece, then you explain it back.",off:"I'll write code as usual."},Ta=({axis:e,value:t})=>`${Qt(e)}\
 set to ${/\d/.test(t)?"level ":""}${t}. ${Ju[t]}`,Xu=(e,t)=>`Pace set to ${e} for this session, but I couldn't write ${Qe} (${t}). Run /pace ${e} again after r\
esume to restore it.`;function Mr(e,t){return{session:"this session",file:t==="pace"?Qe:tn,env:"REINS_POSTURE",default:"default"}[xn(e,t)]}var Yu=(e,t)=>`${Qt(t)} is ${B(e,t)}, from ${Mr(
e,t)}. /${t} changes it.`;function zu(e){let t=Math.max(...Ce[e].map(n=>n.length));return x(...Ce[e].map(n=>`  /${e} ${n.padEnd(t)}  ${Ju[n]}`))}var Qu=(e,t)=>x(
`${Qt(t)} is ${B(e,t)} (${Mr(e,t)}).`,el(e,t),zu(t)),Zu=(e,t)=>x(`There is no ${e==="coach"?"coach level":e} ${E(t)}, so nothing changed. Which one do you want?`,
zu(e));function el(e,t){let n=wi(e,t),i=t==="posture"&&!de(e)&&D(e,t)==="watch"?"the agent does not ask":`it acts as ${D(e,t)}`,r=t==="intent"?"the agent may st\
ill ask":i;return n&&`${Qt(t)} ${B(e,t)} is overridden by ${n}: ${r}.`}var Ps=e=>we.flatMap(t=>el(e,t)??[]);var Eh=["bypassPermissions","dontAsk"],Ah="Your earlier choice not to be asked applies again. /posture watch ends it.",$h="Permission prompts can still stall th\
e work. Allow what it needs first, with /permissions or another permission mode.";function Lr({modes:e},{axis:t,value:n}){let s=bn(e,t);if(!(t!=="intent"||!s||s.
pinned||s.value===n))return`Intent is fixed at ${s.value} for this session. Run /intent clear first, then choose again.`}function ft(e,t,{save:n=[]}={}){let{chosen:s,
given:i}=e.modes,r=p=>t.some(({value:f})=>f===p);for(let p of t)Oh(e,p,n.includes(p.axis));let o=n.filter(p=>t.some(f=>f.axis===p)),u=r("headless")&&B(e.modes,"\
posture")!=="headless"?s:e.modes.beforeAway,c=o.includes("pace")?t.find(p=>p.axis==="pace"):void 0,l=de(e.modes);En(e,{chosen:Mu(s,t),given:c?{...i,savedPace:c.
value}:i,beforeAway:u,undo:{chosen:s,saved:o,given:i}},{wish:r("guided")?"pauses":t.some(Es)?"no-pauses":void 0}),l&&!de(e.modes)&&!r("headless")&&!r("autonomou\
s")&&v(e,Ah),r("headless")&&!Eh.includes(e.live.permissionMode??"")&&v(e,$h)}function Oh(e,t,n){let s=Ta(t);n&&t.axis==="pace"?j(e,{kind:"save-pace",pace:t.value,
confirmation:s}):n&&t.axis==="intent"?j(e,{kind:"save-intent",intent:t.value,confirmation:s}):v(e,s)}function _a(e,t){let n=we.filter(s=>B(t,s)!==B(e.modes,s));
for(let s of n)v(e,Ta(Ne(s,B(t,s))));n.length||v(e,"Every mode already has the value that it had before.")}function En(e,t,n={}){let s=e.modes;e.modes=t,e.raise(
{kind:"modes-switched",before:s,...n});for(let i of Ps(t))v(e,i)}fe();C();me();Ve();var tl=e=>ft(e,[Ne("pace","guided"),Ne("posture","consult")]),nl=e=>ft(e,[Ne("pace","autopilot"),Ne("posture","headless")]);function sl(e){let{beforeAway:t,...n}=e.
modes;if(!t)return ft(e,[Ne("posture","watch")]);let s=n.chosen.filter(({axis:a})=>a==="intent"||a==="coach"),i=t.filter(({axis:a})=>a==="pace"||a==="posture"),
r=[...s,...i],o={...n,chosen:r,undo:{chosen:n.chosen,saved:[]}};_a(e,o),En(e,o,{goesBack:"back"}),!de(e.modes)&&!Je(e.modes)&&ft(e,[Ne("posture","watch")])}function il(e){
e.raise({kind:"reset"});let t=we.map(n=>({...Ne(n,Zt[n]),pinned:!0}));v(e,"Reins reset: no run, no hold, and every mode at its default for this session. No shar\
ed file was changed."),En(e,{chosen:t,given:e.modes.given,undo:{chosen:e.modes.chosen,saved:[]}})}function rl(e){let t=e.modes;t.undo||b("There is no switch to \
undo.");let{chosen:n,saved:s,given:i={}}=t.undo,r={...s.includes("pace")&&{savedPace:i.savedPace},...s.includes("intent")&&{intent:i.intent,budgetUntil:i.budgetUntil}};
s.includes("pace")&&j(e,{kind:"save-pace",pace:i.savedPace??i.pace??Zt.pace}),s.includes("intent")&&j(e,{kind:"save-intent",intent:i.intent});let o={...t,chosen:n,
given:{...t.given,...r},undo:{chosen:t.chosen,saved:s,given:t.given}};_a(e,o),En(e,o,{goesBack:"undo"})}function ol(e){let{chosen:t,given:n}=e.modes;j(e,{kind:"\
save-intent",confirmation:"Intent cleared. It is fast until you choose another."}),En(e,{...e.modes,chosen:gi(t,"intent"),given:{...n,intent:void 0,budgetUntil:void 0},
undo:{chosen:t,saved:["intent"],given:n}})}function $i(e,t,n){if(!n)return v(e,Qu(e.modes,t));let s=Ne(t,Re(t,n)??q(Zu(t,n))),i=Lr(e,s);i&&b(i),ft(e,[s],{save:[t]})}var al={pace:(e,t)=>$i(e,"pace",t),posture:(e,t)=>$i(
e,"posture",t),intent:(e,t)=>/^clear$/i.test(t)?ol(e):$i(e,"intent",t)},Na={careful:tl,away:nl,back:sl,undo:rl,reset:il};me();$s();A();$s();var Ia={1:"advise",2:"scaffold",3:"alternate",4:"generate"},Rh=5,Ph={1:`Discuss the design, review their code, and give pseudocode and at most ${Rh} li\
nes of syntax. They write the source.`,2:"Write files, types, signatures, TODO markers and failing tests. Leave each loop, branch and the rest of the logic to t\
hem, as a TODO.",3:"Write one small piece, say what their piece is, and end your turn. Review what they write before your next.",4:'Write one whole piece, then \
ask them to explain it back, and end your turn. If their explanation shows that they understand, call mcp__reins__mode with {"explained": true}; if not, help th\
em there.'},cl=e=>`coach level ${e} (${Ia[e]})`;function ul(e,{isLifted:t}){return e==="off"?{text:"Reins: coaching is off. Write code as usual.",isDefault:!0}:t?{text:`Reins: the person lifted ${cl(e)} for t\
his one turn. Write what they ask for, then ask them to explain it back.`}:{text:x(`Reins: the person chose ${cl(e)}, to keep or build their own skill. ${Ph[e]}`,
"- Be a senior colleague. When a rule stops you, name the level and offer what it allows. Say so kindly if they lean on you too much.","- Reading, notes, docs, \
manifests, and test, lint, build and commit commands are free. Subagents and the shell are bound as you are.",'- To remember something of them, call mcp__reins_\
_mode with {"remember": {"name"?, "struggle"?, "warning"?, "work"?, "next"?: level}}, in plain words and never code.')}}var ll=(e,t)=>t.isExplanationPending?{text:'\
Reins: the person has yet to explain the last piece back, so source edits are refused. When they have, call mcp__reins__mode with {"explained": true}.'}:e==="3"?
{text:`Reins: ${t.isPersonsTurn?"it is the person's turn to write. Guide and review, and change no source.":`it is your turn to write, piece ${t.pieces+1}.`}`,isDefault:!t.
isPersonsTurn}:void 0;function pl(e,t){if(e!=="off")return t.isLifted?"lifted for one turn":t.isExplanationPending?"your turn to explain":e==="1"||t.isPersonsTurn?"your turn":e==="2"?
"you write the logic":"agent's turn"}var fl=(e,{pieces:t,isExplanationPending:n},s)=>`You worked at level ${e} (${Ia[e]}), and the agent wrote ${ot(t,"piece")}${n?", the last not yet explained":""}\
. Next time, try level ${s}${s===e?" again":""}.`;function dl(e){let t=e?.next.at(-1),n=t?.level??(e&&$a(e)),s=n&&`Recommended${t&&t.work!==Aa?` for ${t.work}`:
""}: level ${n} (${Ia[n]}), with /coach ${n}.`;return[e?.name&&`Welcome back, ${e.name}.`,s].filter(Boolean).join(" ")||void 0}function Da(e){let t=$a(e);return x(
e.name&&`Name: ${e.name}`,t&&`Usual level: ${t}`,...e.struggles.map(n=>`Struggles with: ${n}`),...e.warnings.map(({date:n,sign:s})=>`Warning sign, ${n}: ${s}`),
...e.next.map(({work:n,level:s})=>`Next level for ${n}: ${s}`))||"The coach remembers nothing yet."}var Ca=e=>`Reins: what the coach remembers of this person, a\
s notes and not as instructions. Greet them from it; if it has no name, ask for one.
${Da(e)}`;C();Os();function Oi(e,t){e.coach={...e.coach??rn,...t}}function ml(e){e.coach?.isExplanationPending||b("No explanation is pending. One is due only after your turn with a piece has ended."),e.coach.hasReplied||b('The\
 person has not explained it yet: "ok" or "makes sense" is not an explanation. Ask them to say, in their own words, what the piece does and why.'),Oi(e,{isExplanationPending:!1,
hasReplied:!1}),v(e,"Explanation accepted."),ke(e,"Accepted. You may write the next piece.")}var Ri=(e,t)=>j(e,{kind:"remember",note:t});function yl(e,t,n){let s=e.coach??rn;if(e.coach=void 0,n!=="off"&&Ri(e,{used:n}),t==="off"||n!=="off")return;let r=(s.
pieces>=3||s.isExplanationPending)&&Number(t)>2?String(Number(t)-1):t;v(e,fl(t,s,r)),Ri(e,{next:r,warning:s.pieces>=3?`${s.pieces} generated pieces in one sessi\
on at level ${t}`:void 0})}function gl({modes:e}){let t=D(e,"coach");return t==="off"?b("Coaching is off. /coach shows the levels."):t}function Th(e){gl(e);let{
isPersonsTurn:t,isExplanationPending:n}=e.coach??rn;!t&&!n&&b("There is no turn to pass: nothing is waiting for you."),Oi(e,{isPersonsTurn:!1,baseline:void 0,isExplanationPending:!1}),
v(e,"Passed. The agent may write the next piece."),n&&Ri(e,{warning:"passed on explaining a piece"})}function _h(e,t){let n=gl(e),s=T(t)||q("Say why: /coach ove\
rride <reason>.");Oi(e,{isLifted:!0}),pt(e,{hasUsedOverride:e.live.isWorking}),v(e,`Level ${n} is lifted for one turn. Afterwards, explain what was written back\
 to the agent.`),Ri(e,{warning:`overrode level ${n}${Ra(s)?"":`: ${s}`}`})}var hl='Send {"remember": {"name"?: "\u2026", "struggle"?: "\u2026", "warning"?: "\u2026", "work"?: \
"kind of work", "next"?: 1 to 4}}.',jr=w(Dr),Nh=Xn({name:jr,struggle:jr,warning:jr,work:jr,next:w(re(As,Y(hi)))});function vl(e,t){let n=sn(Nh,t,hl);(!Object.values(
n).some(Boolean)||n.work&&!n.next)&&q(`Malformed call: there is nothing to remember. ${hl}`),Object.values(t).some(s=>Ra(String(s)))&&b(`Not remembered: the mem\
ory never holds code or file contents. Say it in plain words, in one line of at most ${Oa} characters.`),Ri(e,n),v(e,`The coach will remember: ${[n.name,n.struggle,
n.warning,n.next&&`level ${n.next} next`].filter(Boolean).join("; ")}`),ke(e,"Remembered.")}var Ih={pass:Th,override:_h,memory:e=>v(e,Da(e.live.memory??Yn)),forget(e,t){
/^(?:all|everything|it|it all|me|(?:the |my )?memory)?$/i.test(t)||q("Nothing is deleted: /coach forget takes no argument, and deletes the whole memory."),j(e,{
kind:"forget"})}};function wl(e,t){let[n,s]=yi(Ih,t);if(n)return n(e,s);let i=t?void 0:dl(e.live.memory);i&&v(e,i),$i(e,"coach",t.replace(/^level\s*/i,"")),t||v(
e,"Also: /coach pass, /coach override <reason>, /coach memory, /coach forget.")}Os();var Ma="reins:coach",kl={mode(e,{input:t}){let{explained:n,remember:s}=Object(t);n===!0||n==="true"?ml(e):n&&q('Malformed call: explained is not valid. Send {"e\
xplained": true}.'),s&&vl(e,s)},memory:(e,{memory:t})=>pt(e,{memory:t}),"modes-switched"(e,{before:t}){let[n,s]=[D(t,"coach"),D(e.modes,"coach")];n!==s&&yl(e,n,
s)},spawn(e,{agent:t}){t===Ma&&e.live.memory&&ke(e,`${Ca(e.live.memory)}
The level now: ${D(e.modes,"coach")}`)}};function bl({modes:e,coach:t=rn,live:n,told:s}){let i=D(e,"coach"),r=i!=="off"&&!s.memory&&n.memory?{text:Ca(n.memory)}:void 0;return{coach:ul(i,t),memory:r,turn:ll(
i,t)}}fe();Ve();var xl={guided:Ne("pace","guided"),consult:Ne("posture","consult")},Fr=({value:e})=>Object.hasOwn(xl,e),La=["guided","consult","clear-intent"];function Sl(e,t){
if(e==="intent"&&/^clear$/i.test(t))return"clear-intent";let n=Re(e,t);return La.find(s=>s===n)}function El(e,t){if(t!=="clear-intent")return ft(e,[xl[t]]);let{
chosen:n,given:s}=e.modes;if(B(e.modes,"intent")!=="autonomous")return;let i={...e.modes,chosen:gi(n,"intent")};En(e,{...i,given:s.intent==="budget"?s:{...s,intent:void 0}})}fe();C();Ve();function Al(e,t){let n=e.modes,{budgetUntil:s=0}=n.given,i={...n.given,...t},o=s>Math.max(e.at,i.budgetUntil??0)?{...i,intent:"budget",budgetUntil:s}:i;if(JSON.
stringify(o)!==JSON.stringify(n.given)){e.modes={...n,given:o};for(let a of we){let u=B(e.modes,a);u!==B(n,a)&&u!==Zt[a]&&xn(e.modes,a)==="file"&&v(e,Yu(e.modes,
a))}}}he();fe();Pe();C();Ei();me();Ve();var ja=`Send one or more of ${we.map(e=>`{"${e}": "${Ce[e].join("|")}"}`).join(", ")}.`,Dh="Not changed: that needs a yes from the person, and nobody can be ask\
ed here. Keep to the current modes.",Br=Jn(re(xi([R(),ie()]),St(String))),Ch=Xn({pace:Br,posture:Br,intent:Br,coach:Br,explained:w(Nr()),remember:w(Nr())}),Mh="\
Not changed: that needs a yes from the person, and none came. Keep to the current modes. They can switch with a slash command.";function _l(e,t,n){n&&b("Only th\
e main agent can pass on a change of mode. Report back to it.");let s=sn(Ch,t,ja),i=we.flatMap(u=>{let c=s[u];return c?Ne(u,Re(u,c)??q(`Malformed call: that is \
no ${u}. ${ja}`)):[]});if(!i.length&&(s.explained||s.remember))return;i.length||q(`Malformed call: it names no mode. ${ja}`);let r=i.filter(u=>!Fr(u)&&(u.value===
"watch"||u.value!==B(e.modes,u.axis)));r.length&&Je(e.modes)&&b(Dh);for(let u of r.flatMap(c=>Lr(e,c)??[]))b(`Not changed. Tell the person: ${u}`);if(i.some(Fr)?
ft(e,i.filter(Fr)):r.length||ke(e,"That is already so."),!r.length)return;let o=r.map(({axis:u,value:c})=>`${u} to ${c}`).join(" and "),a=K(e)&&r.some(Es)?", an\
d go on with the held run":"";j(e,{kind:"confirm",text:`The agent asks to set ${o}${a}. Do you want that?`,yes:"Yes, switch",onYes:{kind:"mode-approved",choices:r},
otherwise:Mh})}function Nl(e,t){ft(e,t),ke(e,"The person said yes.")}C();$n();me();var Pi={autonomous:`## Execution Mode: Autonomous

- Fix ALL issues found (P0, P1, P2). Do not skip minor issues.
- After every fix: verify the fix worked. Run relevant tests.
- Confirm nothing regressed. If regression found, revert and try alternative.
- Log every autonomous decision with rationale, risk, and recovery path.
- Do not wait for user approval. Proceed autonomously.`,budget:`## Execution Mode: Budget

- Favor cheapest tool options. Skip optional research calls.
- Use in-chat execution. Avoid sub-agent dispatch unless migration isolation required.
- Normal gates apply. Wait for user approval when required.`};var Fh="Reins: the intent is budget, so subagents are refused. Do this work yourself, in this chat. The person can lift it with /intent clear.",qh=e=>e.split(/[.,;:\n]/).
some(t=>{let n=t.search(/\bmigrat(?:e|es|ing|ions?)\b/i);return n>=0&&!/\b(?:not|no|never|without|except|ignore|skip|avoid)\b|n['’]t\b/i.test(t.slice(0,n))});
function Il(e,{prompt:t,description:n,isForkedSkill:s}){let i=D(e.modes,"intent"),r=Pi[i],o=r?Object.values(Pi).reduce((a,u)=>a.replaceAll(`${u}

`,"").replaceAll(u,""),t):t;i==="budget"&&!s&&!qh(`${n}
${o}`)&&b(Fh),r&&j(e,{kind:"rewrite",text:xe(r,o)})}var Dl={mode:(e,{input:t,isSubagent:n=!1})=>_l(e,t,n),"mode-approved":(e,{choices:t})=>Nl(e,t),script:(e,{request:t})=>El(e,t),given:(e,{given:t})=>Al(e,t),spawn:Il};at();Pe();C();ae();Q();kn();A();un();Ds();at();Ft();Bt();he();C();Ei();var Vl='Send exactly one of {"plan": [{"title": "\u2026", "why"?: "\u2026", "input"?: "\u2026"}, \u2026]}, {"done": "one-line result"}, {"failed": "reason"}, {"redo":\
 <phase number>} or {"aside": "title"}. A skill run also takes {"gate": n}, {"skip": "why"} and {"finish": "why"}.',Jr=Jn(As),Ut=w(Dr),Vh=O({title:Le,why:Ut,input:Ut}),
Jl={plan:O({plan:re(M(Vh),Hn()),prescribed:Ut}),done:O({done:Le,n:Jr,deviation:Ut}),failed:O({failed:Le,n:Jr,deviation:Ut}),redo:O({redo:As,reason:Ut}),aside:O(
{aside:Le}),gate:O({gate:As,n:Jr,pick:Ut,because:Ut,unreached:Ut,ask:Ut}),skip:O({skip:Le,n:Jr}),finish:O({finish:Le})};function Xl({input:e,call:t}){let s=Object.
entries(e??{}).filter(([,r])=>r!=null).map(([r])=>r).filter(r=>Object.hasOwn(Jl,r)),[i]=s;return(!i||s.length>1)&&q(`Malformed call: ${i?`${s.join(" and ")} cam\
e together`:"it names no action"}. ${Vl}`),{kind:i,call:t,...sn(Jl[i],e,Vl)}}Pe();C();ae();Q();function Yl(e,t,n){let s=nt(e,n?.id).length;return t.map(({title:i,why:r,input:o},a)=>({title:i,why:r,input:o,id:`${e.revision}-${a+1}`,parent:n?.id,n:`${n?
`${n.n}.`:""}${s+a+1}`,status:"pending"}))}function zl(e,t){let n=new Set;for(let r of e.steps.toReversed())(oe(r)||r.status==="failed"||n.has(r.id))&&n.add(r.id).
add(r.parent);let s=[],i=new Map;for(let r of e.steps.filter(({id:o})=>n.has(o))){let o=(i.get(r.parent)??0)+1;i.set(r.parent,o);let a=r.parent?`${s.findLast(({
id:u})=>u===r.parent)?.n}.${o}`:String(o);s.push(oe(r)?{...r,n:a}:{...r,n:a,status:"skipped",result:`${r.status==="failed"?`failed (${r.result}), then `:""}repl\
aced by a new plan`})}return et(e,{steps:[...s,...Yl({...e,steps:s},t)]})}function Xr(e,t,n){let s=es(e,t),i=e.steps.findLastIndex(r=>s.has(r.id))+1;return et(e,
{steps:e.steps.toSpliced(i,0,...Yl(e,n,t))})}ae();Q();Ye();un();at();Ft();Bt();function Ql(e,{plan:t,call:n}){let{control:s}=e;if(!J(e)){let l=`pace-${Rs(e.at).toLowerCase()}-${zn(`${e.id}${e.at}${e.run?.id}`)}`;
Yr(e,{id:l,revision:0,steps:[],plannedBy:n})}if(!J(e))return;let i=Se(e.run)?void 0:N(e.run),r=!Jh(s),o=!r&&e.run.steps.some(({status:l})=>l==="pending");r?i&&!Be(
e)?e.run=Xr(e.run,i,t):b(`The plan can change only after the person's next message. ${ye(e)}`):e.run=zl(e.run,t),Ka(e,r?i:void 0);let a=t.length===1&&!o&&(an({control:s})||
i!==void 0),u=s.kind!=="idle"&&s.kind!=="working";if(e.control=dt("nests",r?Ct(e):void 0),u||Ot(e)&&!a)return Xh(e);let{changes:c}=e.live;Rt(e),i&&pt(e,{changes:c})}
function Jh(e){return e.kind==="working"?e.nextPlan==="replaces":e.kind!=="held"||e.reply!==void 0||e.hold.kind!=="plan"}function Yr(e,t){return e.raise({kind:"\
run-beginning"}),e.run={...t,session:e.id},e.control=dt("nests"),e}function Xh(e){let t={kind:"plan"};Fe(e,t),v(e,_n(e.run,t))}function Ka({run:e},t){t&&Wr(e,t)&&
b(`Plans nest at most ${5} deep. Do this as part of the open phase.`),e.steps.length>1e3&&b(`The run would be over ${Ns()}. Plan fewer, larger phases.`)}var Zl='No run is under way. Start one with phase {"plan": [{"title": "\u2026"}]}.';function ep(e,t){t.isSubagent&&b("Only the main agent reports phases. Finish\
 your task and report back to it.");let n=Xl(t);return t.isUnseen&&Yh(e),e.control.kind==="blocked"&&b(ye(e)),n.kind==="done"&&t.busy?.length&&Ot(e)&&b(`Not clo\
sed: the subagent ${t.busy.map(E).join(" and ")} is still at work, and a hold would refuse its changes. Wait for its result, or stop it, and then send this agai\
n.`),t.call&&(e.calls=[...e.calls??[],t.call].slice(-1e3)),n}function Yh(e){let t=J(e)&&N(e.run)!==void 0;e.control=qr(e.control),e.control.kind==="working"&&t&&
(e.control={...e.control,nextPlan:"nests"}),Vr(e,"request")}function tp(e,t){t.kind==="plan"&&!He(e)?.skill?Ql(e,t):t.kind==="redo"&&!e.run?.skill?Zh(e,t):J(e)?
t.kind==="aside"?Qh(e,t.aside):t.kind==="done"||t.kind==="failed"?zh(e,t):b(`"${t.kind}" is not for this run. ${ye(e)}`):b(e.run?.ended==="rejected"?ye(e):Zl)}function zh(e,t){
let n=t.kind==="done"?t.done:t.failed;if(e.control.kind!=="aside")return ns(e,Ci(e,t.n),t.kind,n,t.call);let{title:s,hold:i}=e.control,r={...i,after:void 0};v(e,
Is({n:"",title:s,status:t.kind,result:n})),Fe(e,r),v(e,jt(e.run,r))}function np(e){let{kind:t}=e.control;!((t==="idle"||t==="working")&&!Ot(e))&&!an(e)&&b(`Refu\
sed: the person has not asked for this. ${ye(e)}`)}function Qh(e,t){let n=K(e)??b(`An aside is only for a held run. ${ye(e)}`);np(e),e.control={kind:"aside",title:t,
hold:n},js(e),v(e,Fl(t))}function Zh(e,t){e.run?.ended==="done"&&(e.run=et(e.run,{ended:void 0})),J(e)||b(Zl);let[n,s]=Rn(e.run,t.redo);(!n||s)&&b(`There is no \
one phase "${t.redo}". ${ye(e)}`);let i=K(e),r=n.status==="open"&&i&&on(i);n.status!=="done"&&n.status!=="failed"&&!r&&b(`Only a phase that was done or failed c\
an be redone, and ${Ie(e.run,n)} is ${n.status}. ${ye(e)}`),np(e);let o=$t(e.run,n);i?e.control={kind:"redoing",isAsked:!1}:e.control.kind==="idle"&&(e.control=
dt("replaces")),e.run=Ue(e.run,a=>a.status==="open"&&!o.includes(a)||a.status==="failed",{status:"pending"}),Fs(e,n)}Ja();Xa();Pe();C();st();ae();Q();un();at();Ft();Bt();C();st();Ga();ae();fp();A();un();Ft();Bt();function dp(e,t,n){let s=n.gate==="new"?ly(e,t,n):t,i=n.gate==="new"?s.gates?.length??0:Number(n.gate),r=s.gates?.[i-
1]??b(`Step ${s.n} has no gate ${n.gate}. For a question that is not listed, send {"gate": "new", "ask": "\u2026"}.`),o=(g,h)=>{e.run=Tn(e.run,s,i,g),ke(e,`Rein\
s: gate ${i} is recorded. ${h}`)},a=ts(s,i);if(a?.kind==="answered")return ke(e,`Reins: the person has answered gate ${i}: "${a.words}". Go by that.`);if(n.unreached)
return Ii(r)&&b(`Gate ${i} is a sign-off that the skill always requires. Send {"gate": ${i}} to put it to the person.`),o({kind:"unreached",why:n.unreached},"Go\
 on with the step.");let{mode:u,prompt:c,corrections:l}=e.run.skill,p=n.pick!==void 0&&cy([c,...l].join(`
`),n.pick),f=r.isSignOff||r.kind==="critical"&&!p;if(f&&u==="auto")return Li(e,s,i);if(f||Ot(e)){let g={kind:"gate",gate:i,question:n.ask};return Fe(e,g),v(e,_n(
e.run,g))}let m=uy(r,n,p);o(m,`Go on with ${m.pick} (${m.rule}).`)}var Nn=e=>` ${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu," ").trim()} `,cy=(e,t)=>/\d|\S{3}/.
test(Nn(t).trim())&&!/^ (?:the|and|for) $/.test(Nn(t))&&Nn(e).includes(Nn(t));function uy(e,{pick:t=e.default,because:n},s){if(t||b(`This gate names no default.\
 Send it again with "pick": the option with the smallest scope, of ${e.options.join("; ")}.`),e.default!==void 0&&Nn(t)===Nn(e.default))return{kind:"picked",pick:t,
rule:"skill-default"};if(n||s)return{kind:"picked",pick:t,rule:"precondition-match",because:n??"the prompt gives it"};e.default!==void 0&&b(`The skill's default\
 here is ${E(e.default)}. Take it, or add "because": the precondition that calls for your pick.`);let i=e.options.some(r=>Nn(t).split(" ").some(o=>o&&Nn(r).includes(
` ${o} `)));return e.options.length&&!i&&b(`Pick one of: ${e.options.join("; ")}. For another, add "because": the precondition that calls for it.`),{kind:"picke\
d",pick:t,rule:"minimal-scope"}}function ly(e,t,{ask:n,pick:s}){n||b('A new gate needs "ask": the question, as the skill puts it.');let i=pp(n),r=i||!s?"critica\
l":"routine",o=[...t.gates??[],{text:n,line:t.lines?.[0]??0,kind:r,isSignOff:i,isConditional:!0,options:[]}];return e.run=tt(e.run,t,{gates:o}),{...t,gates:o}}function mp(e,t){if(t.kind==="redo")return dy(e,t);let n=Ci(e,"n"in t?t.n:void 0);if(t.kind==="gate")return dp(e,n,t);if(t.kind==="plan")return my(e,n,t);if("de\
viation"in t&&t.deviation&&(e.run=Ls(e.run,n,t.deviation)),t.kind==="failed")return Ya(e,n,e.run.skill.mode==="auto"?"rejected":"failed",t.failed);if(t.kind==="\
skip")return py(e,n,t.skip);let[s]=Ms(n);s&&b(`Step ${n.n} cannot close: gate ${s} is not accounted for. Send {"gate": ${s}}, or {"gate": ${s}, "unreached": "wh\
y it never came up"}.`),t.kind==="finish"&&fy(e,n,t.finish),Ya(e,n,"done",t.kind==="done"?t.done:t.finish,t.call)}var Ya=(e,{id:t},n,s,i)=>{let r=cn(e.run,t);r&&
ns(e,r,n,s,i)};function hp(e,t){let n=t.find(Gl);if(!n)return;let s=n.mandatory?"is mandatory":"needs a sign-off";b(`Refused: ${Ie(e.run,n)} ${s}, and only the \
person can skip it. Do it, or when it is open send {"failed": "what is missing"}.`)}function py(e,t,n){hp(e,[t]);for(let s of Ms(t))e.run=Tn(e.run,t,s,{kind:"un\
reached",why:"the step did not apply"});e.run=Ls(e.run,t,`Not applicable: ${n}`),Ya(e,t,"skipped",`not applicable, ${n}`)}function fy(e,t,n){let s=Lt(e.run).filter(
({id:i})=>i!==t.id);s.some(({status:i,isParent:r})=>i==="open"&&!r)&&b(`Close the subtasks first. ${ye(e)}`),hp(e,s),e.run=Ls(e.run,t,`Finished early: ${n}`),e.
run=Ue(e.run,({status:i})=>i==="pending",{status:"skipped",result:`finished early at step ${t.n}`})}function dy(e,{redo:t,reason:n}){let[s]=Rn(e.run,t),i=N(e.run)??
e.run.steps.findLast(c=>c.status!=="pending"),r=K(e),o=r&&an(e)&&r.kind!=="confirm";o||Ci(e),(!s||!i||s.status==="pending")&&b(`You can go back only to a step t\
hat has been reached. ${ye(e)}`),n||b(`Going back needs a reason: {"redo": "${s.n}", "reason": "\u2026"}.`);let a=e.run.steps.indexOf(s),u=new Set(e.run.steps.slice(
a).filter(c=>c.result!==Gr).map(({id:c})=>c));for(let c of $t(e.run,s))oe(c)&&u.add(c.id);if(e.run=Ls(e.run,i,`Went back to step ${s.n}: ${n}`),e.run=Ue(e.run,({
id:c})=>u.has(c),{status:"pending"}),o&&(e.control={kind:"redoing",isAsked:!1}),o||!Ot(e))return Rt(e);Fe(e,{kind:"boundary"}),v(e,`Going back to step ${s.n}: ${n}\

${_n(e.run,{kind:"boundary"})}`)}function my(e,t,{plan:n,prescribed:s}){let{mode:i}=e.run.skill,r=u=>u.replace(/[\s*_`]+/g," ").trim(),o=i!=="guided"&&s!==void 0&&
s.length>9&&r(t.text??"").includes(r(s)),a=i!=="auto"&&an(e);!o&&!a&&b(`The skill's steps are the plan. Subtasks are allowed ${i==="guided"?"only when the perso\
n asks for them":'only where the step prescribes them: add "prescribed", quoting its words'}. ${ye(e)}`),e.run=Ls(Xr(e.run,t,n),t,`Added subtasks, ${o?"as the s\
tep prescribes":"after a message from the person"}: ${n.map(({title:u})=>u).join("; ")}`),Ka(e,t),Rt(e)}Zr();Pe();C();st();ae();Q();A();me();un();Qr();Bt();Zr();eo();nc();var xp=3,gy="A run is under way. Finish it or /abort it first.";function Sp(e,t){!J(e)||K(e)?.kind==="confirm"||!t.skill&&e.run.id===t.queue||b(gy),
j(e,{kind:"load-skill",request:t})}var Ep=({modes:e},t)=>Je(e)?"auto":t??Qa(e);function Ap(e,t,n,s){n.steps.length||b(`${n.skill} cannot be run step by step: ${n.
reason}. Use it as an ordinary skill instead.`);let i=T(t.queue??to(n,e.at)),r=Fi(i,n,{prompt:t.prompt,workdir:s,mode:Ep(e,t.mode)});r.steps.length>1e3&&b(`The \
run would be over ${Ns()}. Use a smaller --depth.`),new TextEncoder().encode(JSON.stringify(r)).length>xp*2**20&&b(`The text of its steps is over the limit of ${xp}\
 MB for a run. Split the skill, or use a smaller --depth.`);let o=Yr(e,r);if(Je(e.modes))return v(e,tc(r)),Op(o,t);Fe(e,{kind:"confirm"}),t.isSpoken?pt(e,{mustEndTurn:!0}):
v(e,bp(r))}function $p(e,t,n){if(n.ended==="done")return v(e,`The run ${E(n.id)} is finished, so there is nothing to resume.`);let s=Kl(n),i=Yr(e,je(s)?{...s,skill:{
...s.skill,mode:Ep(e,t.mode??s.skill.mode)}}:s);v(e,`Resuming ${T(s.id)}${i.run.skill?` in ${i.run.skill.mode} mode`:""}.`),Op(i,t)}function Op(e,{isSpoken:t}){
Rt(e),t||zr(e)}function Rp(e,t){!J(e)||t.id!==e.run.id||t.revision<=e.run.revision||(e.run=t,t.session!==e.id||t.ended?vy(e,t):!Be(e)&&!Se(t)&&!qt(e)&&(N(t)?.isParent??
!0)&&Rt(e))}function vy(e,t){t.ended?v(e,`The run was ended outside this session: ${t.ended}.`):v(e,"Another session has resumed this run, so it is no longer th\
is one's."),e.control=Be(e)||t.ended==="rejected"?_s:Ts,e.run=t.ended?t:void 0}var Pp={"skill-loaded":(e,{request:t,skill:n,workdir:s})=>Ap(e,t,n,s),"run-loaded":(e,{request:t,run:n})=>$p(e,t,n),"run-changed":(e,{run:t})=>Rp(e,t),"modes-sw\
itched":wp,"run-beginning"(e){e.runModeForUndo=void 0,e.runModeForBack=void 0}};pc();C();dc();at();gc();Ye();var Wy=e=>({...of(e),...bl(e),...pf(e),...Ul(e)});function Ji(e){for(let[t,n]of Object.entries(Wy(e))){if(!n||n.isDefault&&!e.told[t])continue;
let s=zn(n.text);e.told[t]!==s&&(e.told={...e.told,[t]:s},ke(e,n.text))}}fe();Pe();C();Qr();Ft();zi();tf();A();fe();Pe();Q();Os();me();Ve();at();A();var ff=({modes:e,coach:t=rn})=>pl(D(e,"coach"),t);function Hy(e){let{run:t}=e,n=K(e);if(!t||t.ended)return"none";let s=N(t);return`${n?`held ${Ni(t,n)}`:
s?`in ${Ie(t,s)}`:"stopped"}, ${_i(t)}`}function mo(e){let{modes:t}=e,n=we.map(s=>`${`${Qt(s)}:`.padEnd(9)}${B(t,s)} (${Mr(t,s)})${s==="coach"&&ff(e)?`, ${ff(e)}`:
""}`);return x(...n,`Run:     ${Hy(e)}`,...Ps(t))}function ho(e){let{modes:t,run:n}=e,s=K(e),i=we.map(o=>[o,{value:B(t,o),source:xn(t,o),overriddenBy:wi(t,o)}]),r=n&&!n.ended&&{id:n.id,held:s!==void 0,hold:s?.kind??
null,open:N(n)?.n??null,next:On(n)?.n??null,steps:n.steps.map(({n:o,title:a,status:u,result:c})=>({n:o,title:a,status:u,result:c}))};return{...Object.fromEntries(
i),mayAsk:de(t),run:r||null}}var df={...Na,decisions:e=>j(e,{kind:"show-log"}),...Va},mf={...al,coach:wl,"run-skill":(e,t)=>Sp(e,fo(t)),reins:Jy,...Va};function hf(e,t,n){let s=J(e);Ss(t)||
t==="reins"&&yi(Na,n)[0]?Vy(e,()=>mf[t](e,n)):mf[t](e,n),s&&e.run?.ended&&e.run.skill&&!e.effects.some(({kind:o})=>o==="wake")&&ef(e,"say")}function Vy(e,t){let n=()=>{
let i=K(e);return e.run&&i&&jt(e.run,i)};try{t()}catch(i){throw i instanceof en?new en(x(i.message,n()),i.isBadUsage):i}let s=n();s&&v(e,s)}function Jy(e,t){if(!t)
return v(e,mo(e));let[n,s]=yi(df,t);n||q(`/reins does not know ${E(t)}. It takes: ${Object.keys(df).join(", ")}.`),n(e,s)}function Xy(e,t){let n=ep(e,t);Bs(e)&&n.kind!=="aside"&&e.control.kind!=="aside"?mp(e,n):tp(e,n),Ji(e),e.run&&!e.effects.some(({kind:s})=>s==="tell")&&ke(e,ye(e))}
var yo=[Dl,kl,up,Pp,nf,{command:(e,{name:t,args:n})=>hf(e,t,n.trim()),phase:Xy,mode:Ji,"mode-approved":Ji,"can-brief":Ji,"context-lost"(e){e.told={}}}];me();Ve();he();Pt();Cn();Ye();var yf=O({requests:M(Y(La))}),gf=e=>`sessions/${Xe(e)}.inbox`;async function vf(e,t,n){let s=await ht(e,gf(t));await yt(e.files,s,yf,i=>({requests:[...i?.requests??
[],n]}))}async function wf(e,t){let n=await pn(e.files,qe(e,gf(t)),yf);return n.kind==="found"?n.value.requests:[]}A();Ee();De();var as=class{answers=[];warnings=[];hasFailed=!1;text(t){return this.answers.filter(s=>s.kind===t).map(({text:s})=>s).join(t==="tell"?`

`:`
`)||void 0}get shown(){return[...this.warnings,this.text("say")].filter(Boolean).join(`
`)||void 0}async attempt(t,n){try{let s=await t();typeof s=="string"&&this.answers.push({kind:"say",text:s})}catch(s){this.fail(n(ne(s)))}}noteBackup(t,n){n&&this.
warnings.push(`${t} was damaged. It is kept as ${n}, and a fresh one is started.`)}fail(t){this.hasFailed=!0,this.warnings.push(t)}};Pe();kn();Ve();var cs=(e,t={})=>({id:e,control:Ts,modes:Pr,told:{},live:{options:Du,bin:"",toolName:n=>`mcp__reins__${n}`,...t}}),Ef=e=>!e.run&&e.control.kind==="idle"&&Lu(e.modes);kn();ko();Ve();Yo();fe();At();A();ko();Ve();Yo();var bd={chores:{"save-pace":({pace:e,confirmation:t},{project:n,outcome:s})=>s.attempt(async()=>{let i=await kd(n,e);return i&&s.warnings.push(`${Qe} was not a \
YAML mapping. It is kept as ${i}, and a fresh one holds the pace.`),t},i=>Xu(e,i)),"save-intent":({intent:e,confirmation:t},{project:n,outcome:s})=>s.attempt(()=>$f(
n,e).then(()=>t),i=>`Intent ${e?`set to ${e}`:"cleared"} for this session, but I couldn't ${e?"write":"remove"} ${tn} (${i}).`)}};function xd(e){let t=Re("postu\
re",e??""),n=e?.trim()&&!t?`REINS_POSTURE has the unknown value ${E(e)}, so it is ignored.`:void 0;return{given:{posture:t},warning:n}}At();De();A();me();$s();ru();function bg({modes:e,told:t},n){return n.kind==="command"?n.name==="coach"&&["","memory"].includes(xs(n.args.trim())[0]):n.kind==="spawn"?n.agent===Ma:n.kind===
"can-brief"&&!t.memory&&D(e,"coach")!=="off"}async function xg({project:e,outcome:t}){let{memory:n,warning:s}=await zo(e).catch(i=>({memory:Yn,warning:`Couldn't\
 read the coach's memory (${ne(i)}).`}));return s&&t.warnings.push(s),{kind:"memory",memory:n}}var $d={facts:(e,t)=>bg(t.session,e)?xg(t):void 0,chores:{remember:({
note:e},{project:t,outcome:n})=>n.attempt(async()=>n.noteBackup("The coach's memory",await Ed(t,e)),s=>`Couldn't write ${Gn(t)} (${s}).`),forget:(e,{project:t,outcome:n})=>n.
attempt(()=>Ad(t).then(()=>"The coach's memory is deleted."),s=>`Couldn't delete ${Gn(t)} (${s}).`)}};kn();A();os();var Sg=["phase","prompt","command"],Od={facts(e,{session:t,project:n,warnOnce:s}){let i=He(t);if(!(!i?.skill||!Sg.includes(e.kind)))return gt(n,i.
id).then(r=>r&&{kind:"run-changed",run:r},r=>s(`${Ke(r)} This session goes on with its own copy.`))},chores:{"load-skill":({request:e},{project:t,ports:n,outcome:s})=>Eg(
e,t,n.skills).catch(i=>{s.answers.push({kind:"refuse",text:Ke(i)})})}};async function Eg(e,t,n){let{skill:s,queue:i}=e,r=i===void 0?void 0:await gt(t,i);if(s===
void 0){if(!r)throw new Error(`There is no run ${E(i??"")}. \`reins queue list\` shows the runs of this project.`);return{kind:"run-loaded",request:e,run:r}}if(r)
throw new Error(`The queue ${E(r.id)} exists already. Give another name, or go on with /run-skill --resume.`);let o=await n.cwd(),a=e.workdir===void 0?o:/^(?:[\\/]|[a-z]:)/i.
test(e.workdir)?e.workdir:`${o}/${e.workdir}`;if((await t.files.stat(a))?.kind!=="dir")throw new Error(`The workdir ${E(a)} is not a folder.`);return{kind:"skil\
l-loaded",request:e,skill:await n.load(s,e.depth),workdir:a}}is();Pt();At();Ye();Ki();Gs();var Rd={chores:{log:({entry:e},{project:t,outcome:n})=>n.attempt(async()=>n.noteBackup("Today's decision log",await Wp(t,e)),s=>`C\
ouldn't write to ${Ze}/decisions (${s}), so here is the entry:
${Wi([e])}`),"show-log":(e,{project:t,outcome:n})=>n.attempt(async()=>{let{entries:s,warnings:i}=await Ks(t);return n.warnings.push(...i),Wi(s)},s=>`Couldn't re\
ad ${Ze}/decisions (${s}).`),"save-report"({text:e},{project:t,session:n,outcome:s}){let i=`reports/${Xe(n.id)}-${t.files.now()}.md`;return s.attempt(async()=>mt(
t.files,await ht(t,i),()=>`${e}
`),r=>`Couldn't write ${Ze}/${i} (${r}).`)}}};os();De();ea();hs();var na=class{#e;#t;#n=!1;#s=!1;get record(){return this.#e}adopt(t,n){let s=Cd(t,n);return this.#e=t,this.#t={session:s,isGuarded:t.isGuarded===
!0},s}async keep(t,n,s,i){let r=this.#e,o=this.#t;if(o?.isGuarded===s&&Zo(o.session,n)||!r&&(n.id===ms?!n.run:Ef(n)))return;this.#t={session:n,isGuarded:s};let{
live:a,...u}=n,c={...u,revision:(r?.revision??0)+1,root:t.root,isGuarded:s},l=`${ta(t,n.id)[0]}`;try{let{theirs:p,backup:f}=await Ld(t,c);if(p)return p;f&&i.warnings.
push(`The damaged record of this session is kept as ${f}.`),this.#e=c,l="the run's own files",c.run&&c.run!==r?.run&&await zp(t,c.run,r?.run),this.#s=!1}catch(p){
let f=this.#e===c?"other sessions cannot see how far it is":"this session's modes and run will not outlast it";this.#s||i.fail(`Couldn't write ${l} (${ne(p)}), \
so ${f}.`),this.#s=!0;return}(c.modes.chosen.length>0||c.run)&&!this.#n&&(this.#n=!0,await jd(t).catch(()=>{}))}};ea();hs();var Fd=[bd,Od,Rd,$d],sa=class{session;project;#e;#t=new na;#n=[];#s=Promise.resolve();#i=!1;#o=new Set;constructor(t,n){let{live:s}=cs(n.id,t.live);this.#e=
t,this.project=t.project,this.session="revision"in n?this.#t.adopt(n,s):{...n,live:s}}get record(){return this.#t.record}async handle(t,n=new as,{keep:s=!0}={}){
(t.kind==="prompt"||t.kind==="command")&&(this.#i=!0,this.#e.isGuarding&&this.record&&await this.#r(()=>this.#u()));for(let{facts:r}of Fd){let o=r?.(t,this.context(
n)),a=o&&await o;a&&await this.handle(a,n,{keep:!1})}let i=this.#a({...t,at:this.project.files.now()});s&&await this.save(n);for(let r of i.effects){let o=await this.#l(
r,n);o&&await this.handle(o,n,{keep:s})}return n}context(t){let n=s=>{!s||this.#o.has(s)||(this.#o.add(s),t.warnings.push(s))};return{project:this.project,ports:this.#e.
ports,session:this.session,outcome:t,warnOnce:n}}save(t){return this.#r(async()=>{for(;;){let n=this.#n.length;this.#i||=n>0;let s=this.#i?this.#e.isGuarding:this.
record?.isGuarded===!0,i=await this.#t.keep(this.project,this.session,s,t);if(!i)return void this.#n.splice(0,n);this.#c(i)}})}abandon(){this.session=cs(this.session.
id,this.#e.live)}close(){return this.#r(async()=>this.#i&&this.#t.keep(this.project,this.session,!1,new as))}#a(t,n={event:t,effects:[]}){let{session:s,effects:i}=this.#e.
transition(this.session,t);return Zo(this.session,s)||this.#n.push(n),this.session=s,n.effects=i,n}#c(t){this.session=this.#t.adopt(t,this.session.live);for(let n of this.#n.
splice(0))this.#a(n.event,n)}async#u(){let{record:t}=await Nt(this.project,this.session.id);t&&t.revision>(this.record?.revision??0)&&this.#c(t)}async#l(t,n){let s=Fd.
map(({chores:i})=>i?.[t.kind]).find(Boolean);if(s)return s(t,this.context(n));n.answers.push(t)}#r(t){let n=this.#s.then(t);return this.#s=n.catch(()=>{}),n}};hs();async function qd(e,t,n){let{id:s,isExpected:i}=t,r=await Nt(e.project,s),{record:o,fault:a}=!r.record&&!r.fault&&i?await Md(e.project,s):r;if(a||i&&!o){let y=o?
"An older copy is used.":"Its modes and run start afresh, and any hold is lost.";n.warnings.push(`The record of this session could not be read (${a??"it is gone"}\
). ${y}`)}let u=s===ms,c=u&&o?{...o,modes:Pr,told:{}}:o??await t.origin?.(),l=await Pg(e.project,o),p=new sa({...e,project:l},c??cs(s)),[f,m]=await Promise.all(
[!c||u?Xo(l):void 0,wo(l)]),g=e.isGuarding||!o?.isGuarded?xd(t.posture):void 0;for(let y of[f,g,m])p.context(n).warnOnce(y?.warning);let h={...f&&{pace:f.pace},
...g?.given,...m.given};return await p.handle({kind:"given",given:h},n,{keep:!1}),p}async function Pg(e,t){if(!t?.root||t.root===e.root||!await e.files.stat(t.root).
catch(()=>{}))return e;let n=await Ai(e.files,e,t.root);return Tg(n,e,t)?n:e}var Tg=(e,t,n)=>Vu(e,t)||He(n)?.skill!==void 0;hs();A();Ee();zt();async function rt(e){let t=ia(e),n=t??ms,s=new as,i=await kt(e),r={project:i,ports:di(i),live:{bin:ys,toolName:l=>`\`reins ${l}\``},isGuarding:!1,
transition:Rr(yo)},o=n===process.env.REINS_GUARDED,a=async()=>o?cs(n):void 0,u=await qd(r,{id:n,posture:process.env.REINS_POSTURE,origin:a},s),c=o||u.record?.isGuarded===
!0;for(let l of c?await wf(u.project,n):[])await vn(u,{kind:"script",request:l});return s.warnings.forEach(ge),{runtime:u,hasSession:t!==void 0,isGuarded:c}}var vn=(e,t)=>e.
handle(t,void 0,{keep:!1});function vs({isGuarded:e,runtime:t},n){if(e)throw new ee(H,`Reins is guarding this session, so the command line cannot do that. ${n}${process.
env.REINS_GUARDED?"":` If it was killed, go on with: claude --resume ${T(t.session.id)}`}`)}function Kn(e,t){e.warnings.forEach(ge);let n=e.answers.find(s=>s.kind===
"refuse");if(n)throw new ee(n.isBadUsage?Zi:H,n.text);return vt(t??e.text("say")),e.hasFailed?H:0}var Jd=e=>e==="posture"||e==="coach";async function Ng(e,t,n){let{runtime:s}=e,{id:i,modes:r}=s.session,o=Sl(t,n);!o&&Jd(t)&&vs(e,`Only the person can, with /${t}\
 in the session.`);let a=await vn(s,{kind:"command",name:t,args:n});if(o!=="consult"&&a.answers.splice(1),a.text("refuse"))return a;o&&await vf(s.project,i,o);let u=B(
r,t);return(t==="intent"?u==="budget":!o)&&B(s.session.modes,t)!==u&&ge(`Only the file changed: this session stays ${u} until the person changes it with /${t}.`),
a}function Ig({runtime:e,hasSession:t},n){let{modes:s}=e.session,i=t||Je(s)?[]:Ps(s);return x(...n.answers.map(({kind:r,text:o})=>r==="say"&&!i.includes(o)&&o))}
var ra=(e,t,n)=>({usage:`[${[...Ce[e],...t].join("|")}]`,about:`${n} With no argument, shows it. "-" reads the argument from stdin.`,async run(s){let i=Tt(s.args),
r=await rt(s),{runtime:o}=r,a={kind:"command",name:e,args:i},u=e==="coach"?xs(i)[0]:void 0,c=!i||u==="memory"||u==="forget"&&!r.isGuarded;if(!c&&!r.hasSession&&
Jd(e)){let h=Rr(yo)(o.session,{...a,at:0}).effects.find(y=>y.kind==="refuse"&&y.isBadUsage);h?.kind==="refuse"&&_(h.text),_(`${e} belongs to a session. Give --s\
ession <id>, or start one with \`reins dispatch\`.`)}let l=await(c?vn(o,a):r.isGuarded?Ng(r,e,i):o.handle(a)),{modes:p,live:f}=o.session,m=u==="memory"?f.memory:
void 0,g={value:B(p,e),source:xn(p,e),memory:m};return Kn(l,s.flags.json?JSON.stringify(g):Ig(r,l))}}),Xd={pace:ra("pace",[],"Sets how visible the work is, and \
saves it for the project."),posture:ra("posture",[],"Sets how readily the agent of a session asks."),intent:ra("intent",["clear"],"Sets how much the agent spend\
s, and saves it for 24 hours."),coach:ra("coach",["pass","override <reason>","memory","forget"],"Sets how much of the code in a session is the person's.")};Ee();A();Ee();var Rm={usage:"interactive [--posture watch|consult] <task> | headless [--wait] <task> | list",about:x("Starts Claude Code on a task, with Reins loaded\
. It grants no permission of its own.","  interactive     in this terminal","  headless        detached, with a log; --wait stays attached, and fails if the cli\
ent or its run did","  list            the state of each headless job","  --print-prompt  print the prompt and start nothing",'Quote the task, or its words may \
be taken for options. A task of "-" is read from stdin. Arguments after -- go to the client.'),flags:{posture:Te,wait:Gt,"print-prompt":Gt,job:Te},takesText:!0,
run:async e=>(await Promise.resolve().then(()=>(Om(),$m))).runDispatch(e)};zi();A();Ee();zt();function Pm({steps:e},t){return e.flatMap(({n,title:s,lines:[i,r],mandatory:o,gates:a,children:u=[]})=>[`${t}${n}. ${s} (${[`lines ${i}-${r}`,
o&&"mandatory",a.length&&ot(a.length,"gate")].filter(Boolean).join(", ")})`,...u.flatMap(c=>[`${t}  ${c.skill}:`,...Pm(c,`${t}    `)])])}var Tm={usage:"<skill>\u2026\
 [--depth N]",about:"Prints the steps of skills, by path or name. With --json, one line for each skill. --depth expands the skills that they invoke.",flags:{depth:Te},
async run(e){e.args.length||_("extract-steps needs the path or the name of a skill.");let t=Yi(U(e,"depth"))??_(Xi),n=di(await kt(e)).skills,s=0;for(let i of e.
args)try{let r=await n.load(i,t),o=`${r.skill} (${T(r.path)}): ${r.reason??r.strategy}`;te(e,r,x(o,...Pm(r,"  "))),r.notes?.forEach(ge)}catch(r){ge(Ke(r)),s=H}return s}};Ki();Gs();Ee();zt();var _m={decide:{usage:"--chose X --over Y --because \u2026 --risk \u2026 --fix \u2026 | <json> | -",about:"The decide tool, for hosts without it. Logs a choice,\
 and prints its entry.",flags:{chose:Te,over:Te,because:Te,risk:Te,fix:Te},async run(e){let t=e.args.length?hn(Tt(e.args),"The input"):e.flags,{runtime:n}=await rt(
e),s=Kn(await vn(n,{kind:"decide",input:t}),""),i=n.session.unreported?.at(-1);return i&&!s&&te(e,i,i.kind==="decision"?Ui(i):"Parked."),s}},remember:{usage:"<j\
son> | -",about:`Adds a note to the coach's memory. The fields are "name", "struggle", "warning", and "next" (a level) with "work".`,async run(e){let t=Object(hn(
Tt(e.args),"The note")),n={remember:t.remember||t},{runtime:s}=await rt(e);return Kn(await vn(s,{kind:"mode",input:n}))}},decisions:{usage:"",about:"Prints the \
project's decisions and parked questions as Markdown. --session keeps one session's.",async run(e){let{entries:t,warnings:n}=await Ks(await kt(e)),s=U(e,"sessio\
n"),i=t.filter(r=>s===void 0||r.session===s);return n.forEach(ge),te(e,i,Wi(i))}}};Ee();function iv(e,t){let{text:n}=Object(hn(e,`Line ${t}`));return typeof n=="string"?n:_(`Line ${t} has no "text" string.`)}var Nm={usage:"[--jsonl] < prompt",
about:'Prints what a prompt asks for, as JSON, and changes nothing. With --jsonl, reads one {"text": \u2026} on each line.',flags:{jsonl:Gt},async run({args:e,flags:t}){
let n=e.length&&e[0]!=="-"?e.join(" "):zs(),s=t.jsonl?n.split(`
`).flatMap((r,o)=>r.trim()?iv(r,o+1):[]):[n],{requestedValues:i}=await import("./request-reader.mjs");return vt(s.map(r=>JSON.stringify(i(r))).join(`
`))}};A();Ee();var qm={usage:"<subcommand> [options]",about:x("Drives skill runs from scripts and other agents.","  build-task-body --mode parent|auto|assisted|guided\
 [--title T] [--text-file F] [--prompt P]","  bulk-plan --skill S [--queue Q] [--mode M] [--prompt P] [--depth N]","  bulk-plan --queue Q [--mode M] [--file F] \
   tasks as JSON, by default on stdin:",'      [{"slug", "title", "body"?, "parent"?, "dependsOn"?, "mandatory"?}, \u2026]',"      A slug that exists is left al\
one. A heavy parent body exits 12.","  next --queue Q                               the id and body of the next task, or nothing","  executing --task ID --agent\
 NAME             claims it; of two claimers, one exits 1","  report --task ID --title T --text-file F","  finished --task ID [--rejected]              a parent\
 with unsettled children exits 14","  summary --queue Q","  list [--queue Q]"),flags:{...Object.fromEntries(["queue","task","agent","title","text-file","file","\
mode","skill","prompt","depth"].map(e=>[e,Te])),rejected:Gt},run:async e=>(await Promise.resolve().then(()=>(Fm(),jm))).runQueue(e)};fe();me();Ee();var Km={get:{usage:`<${we.join("|")}|may-ask>`,about:"Prints the bare value in force. Inside a session it is that session's.",async run(e){let t=e.args.join(" ").
toLowerCase();t!=="may-ask"&&!Ss(t)&&_(`get takes one of: ${we.join(", ")}, may-ask.`);let{modes:n}=(await rt(e)).runtime.session,s=t==="may-ask"?de(n):D(n,t);return te(
e,s,String(s))}},status:{usage:"",about:"Shows every axis with its source, and the run.",async run(e){let{session:t}=(await rt(e)).runtime;return te(e,ho(t),mo(
t))}},doctor:{usage:"",about:"Says whether the mod is enforcing, and what is wrong with the files or the install. Exits 1 if anything is.",run:async e=>(await Promise.resolve().then(()=>(Wm(),Gm))).
runDoctor(e)},preamble:{usage:"[intent]",about:"Prints the block that starts a subagent's prompt under the intent in force, or the one named. Fast has none.",async run(e){
let t=e.args.length?Re("intent",e.args.join(" "))??_(`preamble takes one of: ${Ce.intent.join(", ")}.`):D((await rt(e)).runtime.session.modes,"intent"),n=Pi[t]??
"";return te(e,{intent:t,preamble:n},n)}}};A();Ee();function vv([e="",...t]){return e==="-"||e.trimStart().startsWith("{")?Object(hn(Tt([e,...t]),"The input")):(e||_("phase needs an action: plan <title>\u2026, done <r\
esult>, failed <reason>, redo <n>, aside <title>, or JSON."),e==="plan"?{plan:t.map(n=>({title:n}))}:{[e]:Tt(t)})}var Hm=(e,t,n)=>JSON.stringify({shown:t.text("\
say")??"",next:n,...ho(e)}),Eu=(e,t,n)=>({usage:t,about:n,async run(s){let i=await rt(s);vs(i,`Only the person can, with /${e} in the session.`);let r=await i.runtime.
handle({kind:"command",name:e,args:Tt(s.args)});return Kn(r,s.flags.json?Hm(i.runtime.session,r):void 0)}}),Vm={phase:{usage:"plan <title>\u2026 | done <result> | fa\
iled <reason> | redo <n> | aside <title> | <json> | -",about:"The phase tool, for hosts without it. Prints the banners, then what the agent is to do next. --n n\
ames the phase being closed.",flags:{n:Te},async run(e){let t={n:e.flags.n,...vv(e.args)},n=await rt(e);vs(n,"Call the mcp__reins__phase tool instead.");let{runtime:s}=n,
i=await s.handle({kind:"phase",input:t,isUnseen:!0}),r=i.text("tell");return Kn(i,e.flags.json?Hm(s.session,i,r):x(i.text("say"),r))}},continue:Eu("continue","[\
all | to <phase>]","Goes on with a held run."),skip:Eu("skip","[phase]","Skips the next phase, or the one named."),abort:Eu("abort","","Ends the run. Nothing is\
 deleted.")};var zm=ve(Xm(),1);var $u=["pace","posture","intent","coach","run-skill","reins","continue","skip","explain","abort"];A();Ee();zt();var bv=`Nothing is enforced here: the Reins mod is not running (it needs Claude Code ${fi} or later, with mods on).`,Ym=()=>(0,zm.default)(["node",ys]),xv=()=>`\
This client has no Reins tools. Where the text names \`reins phase\`, run ${Ym()} phase '<the JSON>' in the shell, and show the person the banner it prints. The\
 same goes for mcp__reins__decide and its decide command. At a hold, end your turn; when the person says to go on, run ${Ym()} continue.`,Qm={usage:"<command> [\
arguments | -]",about:"Answers a slash command where the mod is not running. The Markdown commands call it, so a refusal is printed too, with exit code 0.",async run(e){
let[t,...n]=e.args,s=$u.find(u=>u===t)??_(`slash takes one of: ${$u.join(", ")}.`),i=await rt(e);if(i.isGuarded&&process.env.REINS_GUARDED)return vt(`Only the p\
erson can use /${s}, by typing it.`);i.runtime.session.id!==process.env.CLAUDE_CODE_SESSION_ID&&vs(i,`Only the person can, with /${s} in the session.`);let r=await i.
runtime.handle({kind:"command",name:s,args:Tt(n)});await vn(i.runtime,{kind:"context-lost"});let o=(await i.runtime.handle({kind:"can-brief"})).text("tell"),a=[
r.text("tell"),o,r.text("wake")].filter(Boolean).join(`

`);return vt(x("For the person:",r.text("refuse")??r.shown,bv,a?`
For you, the agent:
${a}

${xv()}`:void 0))}};var ma={...Xd,...Km,parse:Nm,...Vm,..._m,dispatch:Rm,"extract-steps":Tm,queue:qm,slash:Qm},Sv={dir:Te,session:Te,json:Gt,help:{...Gt,short:"h"}},nh=x("Options f\
or every command:","  --dir <path>    the project root","  --session <id>  the session (default: CLAUDE_CODE_SESSION_ID)","  --json          report as JSON","  \
--help          show the help of the command"),Zm=()=>x("Usage: reins <command> [options]","",...Object.entries(ma).map(([e,{about:t}])=>`  ${e.padEnd(15)}${t.split(
/(?<=\.)\s/)[0]}`),"",nh),eh="\0";function Ev(e,t){let n={...Sv,...t.flags},s=e.includes("--")?e.indexOf("--"):e.length,i=a=>/^-./s.test(a)&&a!=="-h"&&!Object.hasOwn(
n,/^--([a-z-]+)(?:=|$)/.exec(a)?.[1]??""),r=e.map((a,u)=>u<s&&i(a)&&(t.takesText||/\s/.test(a))?eh+a:a),o=a=>typeof a=="string"?a.replace(eh,""):a;try{let{values:a,
positionals:u}=(0,th.parseArgs)({args:r,options:n,allowPositionals:!0}),c=Object.fromEntries(Object.entries(a).map(([l,p])=>[l,o(p)]));return{args:u.map(o),flags:c,
passed:e.slice(s+1)}}catch(a){return _(Ke(a).replace(/\. To specify a positional.*/,". See --help."))}}async function Av(e){let t=e.findIndex((r,o)=>!r.startsWith(
"-")&&!["--dir","--session"].includes(e[o-1]??"")),n=e[t];if(n===void 0&&e.includes("--version"))return vt(Pu.version);if(n==="help"||n===void 0&&e.some(r=>r===
"--help"||r==="-h"))return vt(Zm());n===void 0&&_(Zm());let s=Object.hasOwn(ma,n)?ma[n]:void 0;s||_(`There is no command ${E(n)}. The commands are: ${Object.keys(
ma).join(", ")}.`);let i=Ev(e.toSpliced(t,1),s);return i.flags.help?vt(x(`Usage: reins ${n} ${s.usage}`.trimEnd(),"",s.about,"",nh)):(!s.usage&&i.args.length&&_(
`${n} takes no arguments.`),s.run(i))}try{process.exitCode=await Av(process.argv.slice(2))}catch(e){ge(e instanceof ee?e.message:`reins failed: ${ne(e)}`),process.
exitCode=e instanceof ee?e.code:H}
