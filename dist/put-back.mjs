#!/usr/bin/env node
import { createRequire } from 'node:module'
const require = createRequire(import.meta.url)
var Z=Object.create;var M=Object.defineProperty;var V=Object.getOwnPropertyDescriptor;var tt=Object.getOwnPropertyNames;var et=Object.getPrototypeOf,nt=Object.prototype.hasOwnProperty;var b=(t=>typeof require<"u"?require:typeof Proxy<"u"?new Proxy(t,{get:(e,n)=>(typeof require<"u"?require:e)[n]}):t)(function(t){if(typeof require<"u")return require.
apply(this,arguments);throw Error('Dynamic require of "'+t+'" is not supported')});var P=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}};var rt=(t,e,n,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of tt(e))!nt.call(t,o)&&o!==n&&M(t,o,{get:()=>e[o],enumerable:!(s=V(e,o))||s.enumerable});
return t};var k=(t,e,n)=>(n=t!=null?Z(et(t)):{},rt(e||!t||!t.__esModule?M(n,"default",{value:t,enumerable:!0}):n,t));var _=P((wt,D)=>{D.exports=b("node:child_process")});var L=P((St,A)=>{A.exports=b("node:fs")});var G=P((yt,F)=>{F.exports=b("node:path")});var y=k(_(),1),r=k(L(),1),c=k(G(),1);var st=/\u001b\[[0-?]{0,32}[@-~]/g,ot=/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu,it=t=>t.replace(st,"").replace(ot," ").trim();var j=t=>it(t instanceof Error?t.message:String(t));var B=t=>t?.code??/\bE[A-Z]{3,}$/.exec(j(t))?.[0],at=t=>B(t)==="ENOENT"||B(t)==="ENOTDIR";function W(t){return e=>{if(at(e))return t;throw e}}var z=t=>t.slice(Math.max(t.lastIndexOf("/"),t.lastIndexOf("\\"))+1);var Tt=336*60*60*1e3;var ct=(t,e,n)=>({GIT_DIR:e,GIT_COMMON_DIR:n,GIT_WORK_TREE:t,GIT_INDEX_FILE:`${e}/index`,GIT_OBJECT_DIRECTORY:`${n}/objects`,GIT_ALTERNATE_OBJECT_DIRECTORIES:"",
GIT_CONFIG_COUNT:"0",GIT_CONFIG_PARAMETERS:"",GIT_OPTIONAL_LOCKS:"0"}),q=({top:t,path:e,commonDir:n},s,o=!1)=>({argv:["git",...s],cwd:t,env:{...ct(t,e,e),GIT_CONFIG_NOSYSTEM:"\
1",GIT_CONFIG_GLOBAL:`${e}/none`,...o&&n&&{GIT_ALTERNATE_OBJECT_DIRECTORIES:JSON.stringify(`${n}/objects`)}}});var J=t=>t.flatMap(({from:e,to:n})=>e.tree&&n?.tree?Object.keys({...e.leftOut,...n.leftOut}).filter(s=>e.leftOut[s]!==n.leftOut[s]):[]);function U(t,e){let n=new Map,s=new Set;for(let{from:f,to:p}of t.stretches)for(let[d,[S,T]]of e(f.tree,p?.tree)){let x=n.get(d);x&&x[1]!==S&&s.add(d),n.set(d,[x?
x[0]:S,T])}let o=f=>{let p=e(void 0,f);return d=>p.get(d)?.[1]},[i,u]=[o(t.now.tree),o(t.restores??t.now.tree)],a=new Map,E=[];for(let[f,[p,d]]of n){let[S,T]=t.
restores?[u(f),p]:[p,d];i(f)!==S&&(a.set(f,S),(i(f)!==T||!t.restores&&s.has(f))&&E.push(f))}return{wanted:a,conflicts:E}}var l=JSON.parse(r.readFileSync(0,"utf8")),{top:g}=l.shadow;function N(t,e=""){return["git",t,{cwd:g,env:{...process.env,...q(l.shadow,t,!0).env},input:e,maxBuffer:2**
30}]}var R=(...t)=>(0,y.execFileSync)(...N(t)),h=t=>{try{return r.lstatSync((0,c.join)(g,t))}catch(e){return W(void 0)(e)}},I=R("hash-object","-t","tree","--std\
in").toString().trim();function H(t=I,e=I){let n=R("diff-tree","-r","-z","--ignore-submodules",t,e).toString(),s=(o="",i="")=>/^1[02]0/.test(o)?`${o} ${i}`:void 0;
return new Map([...n.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]*)\0/g)].map(([,o,i,u,a,E=""])=>[E,[s(o,u),s(i,a)]]))}var O=t=>[...t.matchAll(/\//g)].map(({index:e})=>t.
slice(0,e)),K=t=>h(t)?.isDirectory()?r.readdirSync((0,c.join)(g,t)).flatMap(e=>K(`${t}/${e}`)):[t],{wanted:w,conflicts:X}=U(l,H),ft=[l.now,...l.stretches.flatMap(
({from:t,to:e})=>[t,e])],lt=t=>ft.some(e=>e?.tree&&Object.hasOwn(e.leftOut,t)),dt=t=>O(t).some(e=>h(`${e}/.git`)),$=new Set([...J(l.stretches),...[...w.keys()].
filter(t=>lt(t)||dt(t))]);for(let t of $)w.delete(t);var gt=H(I,l.now.tree),m=new Set([...w].flatMap(([t,e])=>e?[]:t)),C=[...w].flatMap(([t,e])=>e?{path:t,mode:e.
slice(0,6),id:e.slice(7)}:[]);function Q(t){let e=O(t).find(s=>h(s)?.isDirectory()===!1);if(e)return[e];let n=h(t);return n&&(n.isDirectory()||!gt.has(t))?K(t):
[]}var Y=C.filter(({path:t})=>Q(t).some(e=>!m.has(e))).map(({path:t})=>t),ut=(0,y.spawnSync)(...N(["cat-file","--batch-check"],C.map(({id:t})=>`${t}
`).join(""))).stdout.includes("missing");ut&&(process.stderr.write("a snapshot relies on objects that the repository no longer has"),process.exit(1));function v(t){
if(!(!m.delete(t)||O(t).some(e=>!h(e)?.isDirectory()))){r.rmSync((0,c.join)(g,t),{force:!0});for(let e of O(t).reverse()){if(r.readdirSync((0,c.join)(g,e)).length)
return;r.rmdirSync((0,c.join)(g,e))}}}function pt({path:t,mode:e,id:n}){for(let a of Q(t))v(a);let s=(0,c.join)(g,t),o=h(t);o?.isDirectory()&&r.rmSync(s,{recursive:!0}),
r.mkdirSync((0,c.dirname)(s),{recursive:!0});let i=(0,c.join)((0,c.dirname)(s),".reins-put-back.tmp"),u=R("cat-file","blob",n);if(r.rmSync(i,{force:!0}),e==="12\
0000")r.symlinkSync(u,i);else{r.writeFileSync(i,u,{flag:"wx",mode:e==="100755"?511:438});let a=o?.isFile()?o.mode&438:void 0;a!==void 0&&r.chmodSync(i,e==="1007\
55"?a|(a&292)>>2:a)}r.renameSync(i,s)}if(!l.isDryRun&&!Y.length&&(l.force||!X.length)){C.forEach(pt);for(let e of[...m])z(e)===".gitignore"&&v(e);let t=(0,y.spawnSync)(
...N(["check-ignore","--no-index","-z","--stdin"],[...m].map(e=>`./${e}\0`).join("")));for(let e of l.restores?[]:t.stdout.toString().split("\0").filter(Boolean).
map(n=>n.slice(2)))m.delete(e),w.delete(e),$.add(e);for(let e of[...m])v(e)}var mt={changed:[...w.keys()],conflicts:X.filter(t=>!$.has(t)),obstacles:Y,spared:[...$]};
process.stdout.write(JSON.stringify(mt));
