var jt=e=>e[Math.floor(Math.random()*e.length)],vt=e=>e%1?Math.min(99,Math.max(1,Math.round(100*e))):100*e,de=e=>e===1?100:Math.min(99,Number((100*e).toPrecision(2)));var ce="A23456789TJQK",Mt={C:"♣",D:"♦",H:"♥",S:"♠"},Ye=e=>[...ce].reverse().map((t,n)=>t+(e[n]??e));function Yt(e){let t=e.map(n=>n[1]);return new Set(t).size===1?t[0]:t.join("")}var dt=([e,t])=>e+(ce.indexOf(e)%2?"DCSH"["CDHS".indexOf(t)]:t),V=[..."CDHS"].flatMap(Ye),mt=e=>e[0]==="T"?"10":e[0],nt=e=>`${mt(e)}${Mt[e[1]]}︎`;var Vl=32000n;function Fe(e){return/^0*([1-9]\d{0,19})$/.exec(e.trim())?.[1]??null}function ws(e){let t=BigInt(e),n=t<Vl,o=n?[...ce].flatMap(a=>[..."CDHS"].map(s=>a+s)):[..."CSHD"].flatMap(a=>[...ce].map(s=>s+a)),r=n?ql(Number(t)):Jl(t);for(let a=51;a>0;a--){let s=r(a+1);[o[a],o[s]]=[o[s],o[a]]}return o.reverse()}function ql(e){return t=>(e=Math.imul(e,214013)+2531011>>>0,(e>>>16&32767)%t)}function Jl(e){let n=[];for(let i=e;i>0n;i>>=32n)n.push(Number(i&0xffffffffn));let o=new Uint32Array(624),r=(i,c)=>Math.imul(o[i-1]^o[i-1]>>>30,c);o[0]=19650218;for(let i=1;i<624;i++)o[i]=r(i,1812433253)+i;for(let i=0,c=1;i<2*624-1;i++){let l=i%n.length;i<624?o[c]=(o[c]^r(c,1664525))+n[l]+l:o[c]=(o[c]^r(c,1566083941))-c,++c===624&&(o[0]=o[623],c=1)}o[0]=2147483648;let a=0,s=()=>{let i=(a+1)%624,c=o[a]&2147483648|o[i]&2147483647;o[a]=o[(a+397)%624]^c>>>1^(c&1?2567483615:0);let l=o[a];return a=i,l^=l>>>11,l^=l<<7&2636928640,l^=l<<15&4022730752,(l^l>>>18)>>>0};return i=>Math.floor(((s()>>>5)*2**26+(s()>>>6))/2**53*i)}var L={open:{faceDown:[0,0,0,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:52,ladder:[36,41,51],landmarks:[950,1500],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain","hold-reserve"]},classic:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:12,ladder:[4,7,9],landmarks:[1050,1550],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain","hold-reserve"]},"scorpion-ii":{faceDown:[3,3,3,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:20,ladder:[8,13,16],landmarks:[1050,1550],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain","hold-reserve"]},wasp:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"any-card",suits:"four",winnablePercent:86,ladder:[13,53,59],landmarks:[1100,1750],family:"wasp",habits:["open-up","keep-unburied","hold-reserve","long-chain"]},"three-blind-mice":{faceDown:[0,0,0,0,0,0,0,3,3,3],reserve:"face-up",space:"king",suits:"four",winnablePercent:21,ladder:[16,19,21],landmarks:[1250,1700],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain"]},"one-suit":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"one",winnablePercent:99.9,ladder:[31,94,99],landmarks:[1050,1550],family:"one-suit",habits:["turn-up","save-targets","long-chain","keep-unburied","hold-reserve"]},"two-suits":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"two",winnablePercent:95,ladder:[14,56,82],landmarks:[1100,1500],family:"two-suits",habits:["turn-up","save-targets","long-chain","keep-unburied","hold-reserve"]},"scorpion-tail":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"alternating",winnablePercent:95,ladder:[15,57,82],landmarks:[1100,1550],family:"two-suits",habits:["turn-up","save-targets","long-chain","keep-unburied","hold-reserve"]}},Xo=["keep-spaces","lead-somewhere","open-up","turn-up","hold-reserve","keep-unburied","long-chain","keep-off-hidden","empty-column","save-targets"];var er=e=>e[1]==="D"||e[1]==="H",ne=e=>L[e].suits!=="four",Rt=e=>L[e].faceDown.some(Boolean),On=e=>["one","two"].includes(L[e].suits);function j(e,t){return On(e)?t[0]+(L[e].suits==="two"&&er(t)?"H":"S"):t}function pe(e,t,n){return!n||!ce.includes(t[0]+n[0])?!1:L[e].suits==="alternating"?er(t)!==er(n):j(e,t)[1]===j(e,n)[1]}var gs=(e,t)=>V.filter(n=>j(e,n)===n&&pe(e,t,n));var Y="deal",Ae=e=>e[0]==="K";function Ql(e,t){let n=ce[ce.indexOf(e[0])+t];return n&&n+e[1]}var En=e=>Ql(e,1);var Vt=({faceDown:e})=>V.length%e.length,Me=({rules:e,reserve:t})=>t.length>0&&L[e].reserve==="dealt",Te=e=>Me(e)?[]:e.reserve,tr=({rules:e},t)=>Ae(t)||L[e].space==="any-card";function qt(e,t){let n=ws(e),o=n.splice(-Vt(L[t])),r=[...L[t].faceDown],a=r.map((s,i)=>n.filter((c,l)=>l%r.length===i));return{rules:t,columns:a,faceDown:r,reserve:o,runs:[]}}function Fn(e){let{rules:t,columns:n,faceDown:o,reserve:r,runs:a}=e??{};if(!Object.hasOwn(L,t)||![n,o,r,a].every(Array.isArray))return!1;let s=L[t];if(![n,o].every(({length:d})=>d===s.faceDown.length)||!n.every(Array.isArray)||!a.every(d=>typeof d=="string"))return!1;let i=Vt(s),c=(d,m)=>Number.isInteger(d)&&d>=0&&d<Math.max(1,n[m].length),l=[...n.flat(),...r,...a.flatMap(Ye)];return o.every(c)&&a.every(d=>$s(t,Ye(d)))&&(Me(e)?r.length===i:r.length<=i)&&JSON.stringify(l.sort())===JSON.stringify([...V].sort())}function le({columns:e,faceDown:t},n=""){for(let[o,r]of e.entries()){let a=r.indexOf(n,t[o]);if(a>=0)return{column:o,row:a}}return null}var Ve=(e,t="")=>le(e,t)!==null||Te(e).includes(t),Kn=({runs:e},t)=>e.some(n=>Ye(n).includes(t));function Ge(e,t){let n=le(e,t);return n?e.columns[n.column].slice(n.row):Ve(e,t)?[t]:[]}function Ke(e,t){let{column:n=0,row:o=0}=le(e,t)??{},{rules:r,columns:a,faceDown:s}=e;return o>s[n]&&pe(r,t,a[n][o-1])}function he(e,t){return Ve(e,t)?e.columns.flatMap((n,o)=>(n.length?pe(e.rules,t,n.at(-1)):tr(e,t))&&!n.includes(t)?[o]:[]):[]}var Gn=(e,t)=>he(e,t).filter(n=>!e.columns[n].length);function ys(e,t){let n=t.some(o=>o<e.reserve.length);return t.length>1&&n&&Me(e)}function Jt(e,t,n){if(!Ve(e,t))return"unseen";let o=le(e,t),r=he(e,t);if(n===void 0?r.length:r.includes(n))return null;let a=ne(e.rules);if(n===void 0){if(Ae(t))return"no-space";if(a)return Ke(e,t)?"no-other-target":"no-target";if(Ke(e,t))return"placed";let i=le(e,En(t));return i?i.column===o?.column?"same-column":"covered":Ve(e,En(t))?"target-spare":"target-unseen"}let s=e.columns[n].at(-1);return s?Ae(t)?"king-on-card":n===o?.column?a?"own-column":"same-column":s[0]==="A"?"on-ace":a?"no-fit":s[1]===t[1]?"wrong-rank":"wrong-suit":"not-king"}var Wn=({rules:e,columns:t,faceDown:n},o,r)=>(t[o]??[]).slice(n[o]).filter(a=>j(e,a)===r),vs=e=>[...e.columns.flatMap((t,n)=>t.slice(e.faceDown[n])),...Te(e)],Qt=(e,t)=>vs(e).filter(n=>j(e.rules,n)===t);function xe(e,t,n){let{rules:o,columns:r}=e;if(!ne(o)&&r[n].length)return t;if(!On(o))return`${t}-${n+1}`;let[a,s]=[j(o,t),le(e,t)?.column??0],i=Wn(e,s,a).indexOf(t)+1;return`${a}${s+1}${i>1?`.${i}`:""}-${n+1}`}function De(e){let[t,n]=e.split("-"),[,o=t,r,a=1]=/^(..)(\d)(?:\.(\d))?$/.exec(t)??[],s=i=>i?Number(i)-1:void 0;return{card:o,column:s(n),source:s(r),nth:Number(a)}}function Q(e,t){let{card:n,column:o,source:r,nth:a}=De(t);return{card:r===void 0?n:Wn(e,r,n)[a-1]??"",column:o??e.columns.findIndex(s=>pe(e.rules,n,s.at(-1)))}}function qe(e){let t=vs(e).flatMap(n=>he(e,n).map(o=>xe(e,n,o)));return Me(e)?[...t,Y]:t}function nr(e,t){let{card:n,column:o}=Q(e,t);return e.columns[o]?.length===0&&le(e,n)?.row===0}var jn=e=>qe(e).some(t=>!nr(e,t));function ot(e,t){let n=bs(e);if(t===Y){if(!Me(e))return null;for(let[o,r]of n.reserve.splice(0).entries())n.columns[o].push(r)}else{let{card:o}=Q(e,t),r=le(e,o),a=he(e,o).find(s=>xe(e,o,s)===t);if(a===void 0)return null;n.columns[a].push(...Ge(e,o)),r?n.columns[r.column].length=r.row:n.reserve=n.reserve.filter(s=>s!==o)}for(let o of n.columns.keys())xs(n,o);return n}var bs=({rules:e,columns:t,faceDown:n,reserve:o,runs:r})=>({rules:e,columns:t.map(a=>[...a]),faceDown:[...n],reserve:[...o],runs:[...r]});function ks(e){let t=bs(e);for(let n of t.columns.keys())xs(t,n);return t}function xs({rules:e,columns:t,faceDown:n,runs:o},r){let a=t[r];for(;;){n[r]=Math.min(n[r],Math.max(0,a.length-1));let s=a.length-ce.length;if(s<n[r]||!$s(e,a.slice(s)))return;o.push(Yt(a.splice(s)))}}var $s=(e,t)=>t.every((n,o)=>o?pe(e,n,t[o-1]):Ae(n));function Ss(e,t){return{flipped:e.columns.flatMap((n,o)=>n.slice(0,e.faceDown[o]).filter(r=>le(t,r))),collected:t.runs.slice(e.runs.length)}}var As=e=>Me(e)||e.faceDown.some(Boolean);function w(e,t={},...n){let o=document.createElement(e);for(let[r,a]of Object.entries(t))o.setAttribute(r,a);return o.append(...n),o}function ve(e,t,n){let o="http://www.w3.org/2000/svg",r=document.createElementNS(o,"svg");r.setAttribute("class",e),r.setAttribute("viewBox",t),r.setAttribute("aria-hidden","true");let a=n.startsWith("#");return r.appendChild(document.createElementNS(o,a?"use":"path")).setAttribute(a?"href":"d",n),r}var U=e=>document.getElementById(e);function Re(e,t){e.textContent!==t&&(e.textContent=t)}var Be=(e,t)=>w("div",{},w("dt",{},e),w("dd",{},t));function be(e,t,n){e.getAttribute(t)!==(n||null)&&(n?e.setAttribute(t,n):e.removeAttribute(t))}function Zt(e,t){let n=[...e.children].findIndex(s=>s.contains(document.activeElement)),o=s=>[...s?.querySelectorAll("button")??[]],r=o(e.children[n]).findIndex(s=>s.matches(":focus"));e.replaceChildren(...t);let a=o(t[n]);(a[r]??a[0])?.focus()}var rt=class{constructor(t){this.value=t}valueOf(){return this.value}},ie=class extends rt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Le=class extends rt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},st=class e extends rt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof rt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof rt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Os=100,Zl="⁨",Xl="⁩";function eu(e,t,n){if(n===t||n instanceof Le&&t instanceof Le&&n.value===t.value)return!0;if(t instanceof Le&&typeof n=="string"){let o=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===o)return!0}return!1}function Es(e,t,n){return t[n]?Xt(e,t[n].value):(e.reportError(new RangeError("No default")),new ie)}function or(e,t){let n=[],o=Object.create(null);for(let r of t)r.type==="narg"?o[r.name]=Tn(e,r.value):n.push(Tn(e,r));return{positional:n,named:o}}function Tn(e,t){switch(t.type){case"str":return t.value;case"num":return new Le(t.value,{minimumFractionDigits:t.precision});case"var":return tu(e,t);case"mesg":return nu(e,t);case"term":return ou(e,t);case"func":return ru(e,t);case"select":return su(e,t);default:return new ie}}function tu(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new ie(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new ie(`$${t}`);if(n instanceof rt)return n;switch(typeof n){case"string":return n;case"number":return new Le(n);case"object":if(st.supportsValue(n))return new st(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new ie(`$${t}`)}}function nu(e,{name:t,attr:n}){let o=e.bundle._messages.get(t);if(!o)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new ie(t);if(n){let r=o.attributes[n];return r?Xt(e,r):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ie(`${t}.${n}`))}return o.value?Xt(e,o.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new ie(t))}function ou(e,{name:t,attr:n,args:o}){let r=`-${t}`,a=e.bundle._terms.get(r);if(!a)return e.reportError(new ReferenceError(`Unknown term: ${r}`)),new ie(r);if(n){let i=a.attributes[n];if(i){e.params=or(e,o).named;let c=Xt(e,i);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ie(`${r}.${n}`)}e.params=or(e,o).named;let s=Xt(e,a.value);return e.params=null,s}function ru(e,{name:t,args:n}){let o=e.bundle._functions[t];if(!o)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new ie(`${t}()`);if(typeof o!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new ie(`${t}()`);try{let r=or(e,n);return o(r.positional,r.named)}catch(r){return e.reportError(r),new ie(`${t}()`)}}function su(e,{selector:t,variants:n,star:o}){let r=Tn(e,t);if(r instanceof ie)return Es(e,n,o);for(let a of n){let s=Tn(e,a.key);if(eu(e,r,s))return Xt(e,a.value)}return Es(e,n,o)}function rr(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new ie;e.dirty.add(t);let n=[],o=e.bundle._useIsolating&&t.length>1;for(let r of t){if(typeof r=="string"){n.push(e.bundle._transform(r));continue}if(e.placeables++,e.placeables>Os)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Os}`);o&&n.push(Zl),n.push(Tn(e,r).toString(e)),o&&n.push(Xl)}return e.dirty.delete(t),n.join("")}function Xt(e,t){return typeof t=="string"?e.bundle._transform(t):rr(e,t)}var Yn=class{constructor(t,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=o}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let o=this.bundle._intls.get(t);o||(o={},this.bundle._intls.set(t,o));let r=JSON.stringify(n);return o[r]||(o[r]=new t(this.bundle.locales,n)),o[r]}};function sr(e,t){let n=Object.create(null);for(let[o,r]of Object.entries(e))t.includes(o)&&(n[o]=r.valueOf());return n}var Ts=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Ds(e,t){let n=e[0];if(n instanceof ie)return new ie(`NUMBER(${n.valueOf()})`);if(n instanceof Le)return new Le(n.valueOf(),{...n.opts,...sr(t,Ts)});if(n instanceof st)return new Le(n.toNumber(),{...sr(t,Ts)});throw new TypeError("Invalid argument to NUMBER")}var au=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Cs(e,t){let n=e[0];if(n instanceof ie)return new ie(`DATETIME(${n.valueOf()})`);if(n instanceof st||n instanceof Le)return new st(n,sr(t,au));throw new TypeError("Invalid argument to DATETIME")}var Ms=new Map;function Rs(e){let t=Array.isArray(e)?e.join(" "):e,n=Ms.get(t);return n===void 0&&(n=new Map,Ms.set(t,n)),n}var Dn=class{constructor(t,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:Ds,DATETIME:Cs,...n},this._useIsolating=o,this._transform=r,this._intls=Rs(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<t.body.length;r++){let a=t.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(t,n=null,o=null){if(typeof t=="string")return this._transform(t);let r=new Yn(this,o,n);try{return rr(r,t).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new ie().toString(r);throw a}}};var ar=/^(-?[a-zA-Z][\w-]*) *= */gm,Ls=/\.([a-zA-Z][\w-]*) *= */y,iu=/\*?\[/y,ir=/(-?[0-9]+(?:\.([0-9]+))?)/y,cu=/([a-zA-Z][\w-]*)/y,Is=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,lu=/^[A-Z][A-Z0-9_-]*$/,Vn=/([^{}\n\r]+)/y,uu=/([^\\"\n\r]*)/y,Ns=/\\([\\"])/y,Ps=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,du=/^\n+/,_s=/ +$/,mu=/ *\r?\n/g,fu=/( *)$/,pu=/{\s*/y,Bs=/\s*}/y,hu=/\[\s*/y,wu=/\s*] */y,gu=/\s*\(\s*/y,yu=/\s*->\s*/y,vu=/\s*:\s*/y,bu=/\s*,?\s*/y,ku=/\s+/y,Cn=class{constructor(t){this.body=[],ar.lastIndex=0;let n=0;for(;;){let x=ar.exec(t);if(x===null)break;n=ar.lastIndex;try{this.body.push(c(x[1]))}catch(T){if(T instanceof SyntaxError)continue;throw T}}function o(x){return x.lastIndex=n,x.test(t)}function r(x,T){if(t[n]===x)return n++,!0;if(T)throw new T(`Expected ${x}`);return!1}function a(x,T){if(o(x))return n=x.lastIndex,!0;if(T)throw new T(`Expected ${x.toString()}`);return!1}function s(x){x.lastIndex=n;let T=x.exec(t);if(T===null)throw new SyntaxError(`Expected ${x.toString()}`);return n=x.lastIndex,T}function i(x){return s(x)[1]}function c(x){let T=d(),R=l();if(T===null&&Object.keys(R).length===0)throw new SyntaxError("Expected message value or attributes");return{id:x,value:T,attributes:R}}function l(){let x=Object.create(null);for(;o(Ls);){let T=i(Ls),R=d();if(R===null)throw new SyntaxError("Expected attribute value");x[T]=R}return x}function d(){let x;if(o(Vn)&&(x=i(Vn)),t[n]==="{"||t[n]==="}")return m(x?[x]:[],1/0);let T=S();return T?x?m([x,T],T.length):(T.value=A(T.value,du),m([T],T.length)):x?A(x,_s):null}function m(x=[],T){for(;;){if(o(Vn)){x.push(i(Vn));continue}if(t[n]==="{"){x.push(f());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let P=S();if(P){x.push(P),T=Math.min(T,P.length);continue}break}let R=x.length-1,D=x[R];typeof D=="string"&&(x[R]=A(D,_s));let I=[];for(let P of x)P instanceof qn&&(P=P.value.slice(0,P.value.length-T)),P&&I.push(P);return I}function f(){a(pu,SyntaxError);let x=p();if(a(Bs))return x;if(a(yu)){let T=k();return a(Bs,SyntaxError),{type:"select",selector:x,...T}}throw new SyntaxError("Unclosed placeable")}function p(){if(t[n]==="{")return f();if(o(Is)){let[,x,T,R=null]=s(Is);if(x==="$")return{type:"var",name:T};if(a(gu)){let D=h();if(x==="-")return{type:"term",name:T,attr:R,args:D};if(lu.test(T))return{type:"func",name:T,args:D};throw new SyntaxError("Function names must be all upper-case")}return x==="-"?{type:"term",name:T,attr:R,args:[]}:{type:"mesg",name:T,attr:R}}return $()}function h(){let x=[];for(;;){switch(t[n]){case")":return n++,x;case void 0:throw new SyntaxError("Unclosed argument list")}x.push(y()),a(bu)}}function y(){let x=p();return x.type!=="mesg"?x:a(vu)?{type:"narg",name:x.name,value:$()}:x}function k(){let x=[],T=0,R;for(;o(iu);){r("*")&&(R=T);let D=g(),I=d();if(I===null)throw new SyntaxError("Expected variant value");x[T++]={key:D,value:I}}if(T===0)return null;if(R===void 0)throw new SyntaxError("Expected default variant");return{variants:x,star:R}}function g(){a(hu,SyntaxError);let x;return o(ir)?x=E():x={type:"str",value:i(cu)},a(wu,SyntaxError),x}function $(){if(o(ir))return E();if(t[n]==='"')return v();throw new SyntaxError("Invalid expression")}function E(){let[,x,T=""]=s(ir),R=T.length;return{type:"num",value:parseFloat(x),precision:R}}function v(){r('"',SyntaxError);let x="";for(;;){if(x+=i(uu),t[n]==="\\"){x+=b();continue}if(r('"'))return{type:"str",value:x};throw new SyntaxError("Unclosed string literal")}}function b(){if(o(Ns))return i(Ns);if(o(Ps)){let[,x,T]=s(Ps),R=parseInt(x||T,16);return R<=55295||57344<=R?String.fromCodePoint(R):"�"}throw new SyntaxError("Unknown escape sequence")}function S(){let x=n;switch(a(ku),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return O(t.slice(x,n))}return t[n-1]===" "?O(t.slice(x,n)):!1}function A(x,T){return x.replace(T,"")}function O(x){let T=x.replace(mu,`
`),R=fu.exec(x)[1].length;return new qn(T,R)}}},qn=class{constructor(t,n){this.value=t,this.length=n}};var cr=`### Every word that a player reads or hears, for the page and for the coach in Python.
###
### A card arrives as its code, such as "QS". CARD($card) writes it as "Q♠", and NAME($card) as
### "Queen of spades". Where a language has cases or articles, either takes a word of your choice, as
### in CARD($card, case: "del"). It reaches card-sign or card-name as $case, with the card's $rank.
### Columns count from 1. A list arrives ready made, and may have its own "and".
###
### A move arrives as $way, which is "reserve", "card" or "column", with its $card and either its
### $target card or its $column.


# The language's name for itself, and "ltr" or "rtl".
language-name = English
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
# Used only where CARD is given a case. $face is "Q♠".
card-sign = { $face }
card-name = { rank-name } of { suit-name }
rank-name =
    { $rank ->
        [A] Ace
        [T] 10
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
suit-name =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
# Never shown. Find a card accepts these names, besides those above. Commas part the ranks, from Ace to King, and the suits:
# clubs, diamonds, hearts, spades. A slash parts two names for one thing. .between may stand before or between them.
card-words =
    .ranks = one, two/deuce, three, four, five, six, seven, eight, nine, ten, knave, queen, king
    .suits = club, diamond, heart, spade
    .between = of/the
# Each joins the last item of a list to the others, which list-comma joins.
both = { $first } and { $second }
either = { $first } or { $second }
list-comma = { $first }, { $second }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
card-count =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
grade-name =
    { $grade ->
        [easy] easy
        [medium] medium
        [expert] expert
       *[hard] hard
    }
# $kind says whether it is a daily deal, another numbered deal, or a position that was typed in.
# The .inline form stands inside a sentence.
game-name =
    { $kind ->
        [daily] Daily { $day }
        [position] Your position
       *[deal] Deal { $deal }
    }
    .inline =
        { $kind ->
            [daily] daily { $day }
            [position] your position
           *[deal] deal { $deal }
        }
    .graded = { game-name } · { grade-name }
# A move as a noun, inside a sentence or a list. .button must be short, and .order tells the player to make the move.
move-name =
    { $way ->
        [reserve] dealing the reserve
        [column] { CARD($card) } to column { $column }
       *[card] { CARD($card) } onto { CARD($target) }
    }
    .button =
        { $way ->
            [reserve] Reserve
            [column] { move-name }
           *[card] { CARD($card) }
        }
    .order =
        { $way ->
            [reserve] Deal the reserve
            [column] Move { CARD($card) } to column { $column }
           *[card] Move { CARD($card) } onto { CARD($target) }
        }
# CARD and NAME add a card's column where other cards look the same. $face is "8♥" or "8 of hearts".
# $nth counts the cards with that face in the column, from the deepest. It is 0 for one that is face down.
card-in-column =
    { $column ->
        [0] { $face } (in the reserve)
       *[other] { $face } (column { $column })
    }
    .nth =
        { $nth ->
            [0] { $face } (face down in column { $column })
            [1] { $face } (the first one in column { $column })
            [2] { $face } (the second one in column { $column })
            [3] { $face } (the third one in column { $column })
           *[4] { $face } (the fourth one in column { $column })
        }


## The rule sets

rules-open = All face up
    .summary = Every card in the columns is face up, so you can plan it all.
    .layout = { layout-seven-columns }
rules-classic = Classic
    .summary = Twelve cards start face down. It is harder, and takes some luck.
    .layout = { layout-seven-columns } In columns 1 to 4, the first three cards are face down. Each turns up once nothing is on it.
rules-scorpion-ii = Scorpion II
    .summary = Like Classic, with only nine cards face down.
    .layout = { layout-seven-columns } In columns 1 to 3, the first three cards are face down. Each turns up once nothing is on it.
rules-wasp = Wasp
    .summary = Like Classic, but any card may fill an empty column.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Three Blind Mice
    .summary = Ten short columns, nine cards face down, and a reserve of two to play at any time.
    .layout = One deck is dealt into ten columns of five cards, and the last two are the reserve. In columns 8 to 10, the first three cards are face down. Each turns up once nothing is on it.
layout-seven-columns = One deck is dealt into seven columns of seven cards, and the last three are the reserve.
rules-one-suit = One Suit
    .summary = Like Classic, but every card is a spade.
    .layout = Every card is a spade, and there are four of each. { layout-of-several-targets }
rules-two-suits = Two Suits
    .summary = Like Classic, but with only spades and hearts.
    .layout = Every card is a spade or a heart, and there are two of each. { layout-of-several-targets }
rules-scorpion-tail = Scorpion Tail
    .summary = Like Classic, but red goes on black, and black on red.
    .layout = { rules-classic.layout }
layout-of-several-targets = The 52 cards are dealt into seven columns of seven, and the last three are the reserve. In columns 1 to 4, the first three cards are face down. Each turns up once nothing is on it.


## The page. $name and $title are the host's, if it gives its own.

site-name = Scorpion
site-title = Scorpion Solitaire
site-description = { $title }: free, quiet, and playable offline.
needs-script = { $name } needs JavaScript.
not-started = The game has not started. It needs a working connection for its first visit, and a browser from 2022 or later.
from-disk = This page works only on a web site. To play on this computer, you need the game as one file. Whoever gave you this folder can make it with this command:
new-version = A new version is ready.
reload = Reload
not-saving = This browser is not saving your game. A reload will lose it.


## Buttons that stand in several places

back = Back
close = Close
copy = Copy
dismiss = Dismiss
play = Play
resume = Resume
reopen = Reopen
share = Share
try-again = Try again
why = Why?
back-to-game = Back to my game


## The toolbar, the counters and the menu

toolbar = Game
undo = Undo
    .nothing = Nothing to undo.
redo = Redo
    .nothing = Nothing to redo.
restart = Restart
    .nothing = Already at the start.
hint = Hint
new-deal = New deal
    .in-lesson = That would end the lesson. To leave it, choose Skip.
menu = Menu
score-runs = Runs
score-progress = Progress
    .value = { $cards } of 52 cards are in order
score-moves = Moves
score-time = Time
pause = Pause
    .title = Paused
    .text = The clock has stopped.
finish = Finish
    .offer = The game is as good as won.
no-moves = No moves left
    .slides = No useful moves left
only-slides = The moves that are left only take cards back and forth, and lead nowhere.
no-move-is-left = No move is left.


## The board

board = Board
    .keys = Arrows go from card to card, Enter moves one, and question mark lists the keys.
board-fold = { NAME($first) } down to { NAME($last) }, folded
board-column =
    { $cards ->
        [0] Column { $column }, empty
       *[other]
            { $faceDown ->
                [0] Column { $column }, { card-count }
               *[other] Column { $column }, { card-count }, { $faceDown } face down
            }
    }
    .choice = Column { $column }
board-reserve = Deal the reserve
    .shown = Deal the reserve: { $names }
    .spare = Reserve, { card-count }
    .spent = The reserve is empty
can-take = { CARD($follower) } can go on { CARD($card) }.
which-column = Which column for { CARD($card) }?
    .before-reserve = { which-column } The reserve will be dealt on columns 1 to { $last }.
fan-advice = Press and hold a tall column to spread it out.
one-tap = One tap was enough to move { CARD($card) }.
    .offer = Would you rather tap a card, then its place?
    .accept = Use two taps
    .where = For two taps, see Settings.


## Why a move is refused. $target is the card that $card goes on.

refusal-unseen = That card is face down.
refusal-placed = { CARD($card) } is already on { CARD($target) }.
refusal-same-column = { CARD($card) } goes only on { CARD($target) }, which is in the same column.
refusal-covered = { CARD($card) } goes only on { CARD($target) }, which has other cards on it.
refusal-target-unseen = { CARD($card) } goes only on { CARD($target) }, which is still face down.
refusal-target-spare = { CARD($card) } goes only on { CARD($target) }, which is still in the reserve.
refusal-no-space = A King moves only to an empty column, and there is none.
refusal-king-on-card = A King moves only to an empty column.
refusal-not-king = Only a King can fill an empty column.
refusal-on-ace = No card can go on an Ace.
refusal-wrong-suit = Wrong suit: { CARD($card) } goes only on { CARD($target) }.
refusal-wrong-rank = Wrong rank: { CARD($card) } goes only on { CARD($target) }.
refusal-none-empty = No column is empty.
refusal-no-such-column = There is no such column.
refusal-slot = You need not move cards here. Once they run from King down to Ace, they come here by themselves.
refusal-reserve-spare = Play the cards of this reserve one at a time.
refusal-reserve-spent = The reserve is empty.
# $targets is the card that $card goes on, or two with "or".
refusal-no-target = { CARD($card) } can move when another column ends in { $targets }.
refusal-no-other-target = { CARD($card) } is already in order, and no other column ends in { $targets }.
refusal-no-fit = { CARD($card) } goes only on { $targets }.
refusal-own-column = { CARD($card) } is in that column already.
refusal-names-source = In this game a move does not name the column that a card leaves.


## Settings. Each attribute but .note is one of the setting's choices.

settings = Settings
    .play = Play
    .display = Display
    .controls = Controls
setting-language = Language
    .offline = { $language } could not be loaded. Try again when you are online.
setting-deals = New deals
    .note = Every deal can be won, unless you choose Any shuffle
    .level = By my rating
    .winnable = Any difficulty
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .any = Any shuffle
setting-verdicts = Say after every move if I can still win
setting-hints = Hints
    .note = Hints that peek at the face-down cards find a way to win, if there is one
    .winning = May peek
    .fair = No peeking
setting-movable = Mark the cards that can move
setting-sound = Sound
setting-speed = Speed
    .note = How fast the cards move, also in Show me
    .slow = Slow
    .normal = Normal
    .fast = Fast
setting-theme = Theme
    .system = System
    .light = Light
    .dark = Dark
setting-table = Table
    .desert = Desert
    .felt = Green felt
    .sea = Sea
setting-backs = Card backs
    .scorpion = Scorpion
    .lattice = Lattice
    .compass = Compass
setting-counters = Clock and counters
setting-four-colour = Four-colour deck
    .note = Not in { rules-scorpion-tail }, where red goes on black
setting-large-print = Large print
setting-left-handed = Left-handed
setting-two-taps = Tap a card, then its place
    .note = No card moves until you say where
setting-letter-keys = Letter keys
setting-move-buttons = Move buttons
    .note = A button for each move, under the cards


## Keys. What is typed is the same in every language.

keys = Keys
key-arrows = Arrows
    .use = Go from card to card. Home and End go to a column's ends.
key-enter = Enter
    .use = Move the card. If you are asked for a column, type its number.
key-shift-enter = Shift+Enter
    .use = Choose its column yourself: type the number, or 0 for 10.
key-card = 8h
    .use = Type a card to jump to it: 8h is the 8 of hearts, and kc the King of clubs.
key-undo = Ctrl+Z
    .use = Undo. With Shift, or Ctrl+Y: Redo.
key-escape = Esc
    .use = Cancel or close.
shortcut-reserve = Reserve
shortcut-read = Read column
shortcut-fan = Spread column
shortcut-list = This list
go-to-column = Go to a column first.
fan-opened = Spread out.
fan-closed = Closed up again.
no-card-that-way = No card that way.
game-is-won = The game is won.
nothing-moved = Nothing was moved.
space-by-keys = Go to a card, and Shift+Enter moves it to an empty column.
typed-rank = { $rank } of which suit? C, D, H or S.
typed-one-of = It is number { $number } of { $total } that look the same. Type it again for the next.
typed-no-card = That is no card. Type a rank, then C, D, H or S.
typed-suit-first = Type a card's rank first, as in 8h. ? lists the keys.


## The board in words

legal-moves = Legal moves
    .row = Moves
    .space = To empty column { $column }
    .to-space = Move { NAME($card) } to column { $column }
find-card = Find a card
    .field = Card, such as 8h or queen of spades
    .columns = Columns
where-collected = { CARD($card) } is in a finished run.
where-absent = This game has no { CARD($card) }.
where-unseen = { CARD($card) } is still face down.
where-reserve = { CARD($card) } is in the reserve.
# $cards lie on top of it.
where-column =
    { $cards ->
        [0] { CARD($card) } is at the end of column { $column }.
       *[other] { CARD($card) } is in column { $column }, under { card-count }.
    }
it-can-move = It can move.
read-reserve = Reserve: { $contents }.
# $contents is a list of cards and of the last two attributes.
read-column = Column { $column }: { $contents }.
    .empty = Column { $column }: empty.
    .face-down = { $cards } face down
    .sequence = { CARD($first) } down to { CARD($last) }


## What a screen reader says of each change

said-opened = { game-name }, { $rules } rules.
said-resumed = { game-name }, { $rules } rules, resumed.
said-aside = Your game is put aside.
said-back = Back in your game.
said-caught-up = Caught up with this game in another tab.
said-returned = Back where you were before the rewind.
said-jumped = Went to another move of this game.
said-finished = Played to the end.
said-restarted = Back at the start.
said-undone = Undone. { NAME($card) } is back in column { $column }.
    .spare = Undone. { NAME($card) } is back in the reserve.
    .reserve = Undone. The reserve is back.
    .restart = Restart undone.
said-dealt = Dealt { $names } on columns 1 to { $last }.
# The card carries $cards others with it.
said-onto =
    { $cards ->
        [0] { NAME($card) } onto { NAME($target) } in column { $column }.
       *[other] { NAME($card) } with { card-count } onto { NAME($target) } in column { $column }.
    }
said-to-space =
    { $cards ->
        [0] { NAME($card) } to column { $column }.
       *[other] { NAME($card) } with { card-count } to column { $column }.
    }
said-column-ends = Column { $column } ends in { NAME($card) }.
said-column-empty = Column { $column } is empty.
said-reserve-holds = The reserve holds { $names }.
said-turned-up = Turned up { NAME($card) }.
said-collected = Collected the { suit-name }, run { $run } of 4.
    .any = Collected run { $run } of 4.
said-won = You won!


## Deals

choose-deal = Deal by number
    .field = Deal number
    .problem = That is no deal: { deal-number-rule }.
deal-number-rule = a deal number is a whole number from 1 up, of at most 20 digits
deal-is-winnable = This deal can be won. Difficulty: { grade-name }.
    .daily = The daily deal for { $day } can be won. Difficulty: { grade-name }.
level-moved =
    { $direction ->
        [up] Your deals get harder. Difficulty: { grade-name }.
       *[down] Your deals get easier. Difficulty: { grade-name }.
    }
no-list-of-deals = The list of deals that can be won did not load, so this deal is picked at random.
    .daily = The list of deals that can be won did not load, so there is no daily deal.
picker = Choose the rules
    .levels = Scorpion, in one, two or four suits
    .relatives = Its relatives
    .button = Rules: { $rules }
    .chosen = { $rules }: { $summary }
daily = Daily
    .entry = Daily deal
    .play = Play today's deal
    .won = Today's deal is won
    .waiting = Today's deal is waiting
calendar =
    .earlier = Earlier month
    .later = Later month
    .won = { $day }, won
    .won-late = { $day }, won on a later day
    .streak = { $rules } · daily streak { $now }, best { $best }
    .trophy = Trophy: you won every daily deal of { $month }.
    .key = ★ won on its day · ☆ won on a later day (does not count for your streak)


## Saved games

games = Games
    .saved = Saved
    .none = No games yet. A game is saved from its first move.
    .damaged = That game is damaged, and cannot be opened.
    .on-table = on the table
    .delete = Delete
    .deleted = { game-name } is deleted.
    .restore = Restore
    .share = Share { game-name.inline }
    .back = Back to Games
    .more = Show older games
    .fork = You also played this deal another way. This game differs from move { $number }, { move-name } ({ $time }).
    .fork-ahead = You also played on from here in another copy of this game ({ $time }).
game-state =
    { $state ->
        [won] Won
        [stuck] Stuck
        [unwinnable] Could not be won
        [in-play] In play
       *[unfinished] Unfinished
    }
    .looked-at = Opened, but not played
offer-to-resume = Unfinished: { game-name.inline }, { $rules }, { move-count }
own-game = Open a game
    .field = Paste a link, a deal number, or a game written as text
    .play = Play this
    .file = Open a file
    .problem = That did not open: { $cause }
    .without-server = { $cause } Paste a link, a deal number, or a game just as this page saves it.
save-as-file = Save this game as a file
download-blocked = If no file was saved, downloads are blocked here. Copy this text into { $file }.
# The game that was opened from a file has no address to link to, so it copies text.
copy-deal =
    .link = Copy link to this deal
    .text = Copy this deal as text
copy-game =
    .link = Copy link to the game so far
    .text = Copy the game so far as text
paste-this = To play this in { $site }, copy all of this text. Choose { menu }, { games }, { own-game }, and paste it there.
copy-link = Link
    .done = Link copied.
    .blocked = Copying is blocked here. The link is selected for you to copy.
copy-text = Text
    .done = Text copied.
    .blocked = Copying is blocked here. The text is selected for you to copy.
bad-link = That link does not work: { $cause }
    .saved = { bad-link } Here is your saved game.
    .fresh = { bad-link } Here is a fresh deal.


## Why a link, a record or a file cannot be read. Each follows a colon. $text is what was typed.

problem-other = { $text }.
problem-file-unreadable = the file could not be read.
problem-game-too-large = it is larger than 1 MB.
problem-deal-number = { deal-number-rule }, not “{ $text }”.
problem-rules = the rules must be { $names }.
problem-link-rules = the rules are { $names }, not “{ $text }”.
problem-link-fragment = part of the game stands after a #, in “{ $text }”.
problem-link-twice = it has { $field }= twice, as “{ $text }” and “{ $other }”.
problem-link-only-moves = it has moves but no deal number.
problem-link-other-text = the link has other text in it.
problem-link-no-deal = the link has no ?deal= in it.
problem-too-many-moves = it has more than { $most } moves.
problem-no-move = move { $number }, “{ $text }”, is not a move.
problem-illegal-move = move { $number }, { $move }, is not legal.
    .because = { problem-illegal-move } { $reason }
problem-no-start = the game has no valid deal number or position.
problem-history = the game's history is damaged.
problem-line = line { $number }, “{ $text }”, is not understood.
problem-version = the game is saved as version “{ $text }”, not 1.
problem-deal-and-position = a game starts from a deal number or from columns of cards, not both.
problem-columns = a game needs a deal: line, or the columns 1: to { $columns }:.
problem-no-face-down = { $rules } rules have no face-down cards.
problem-reserve-face-up = { $rules } rules have a face-up reserve.
problem-card-twice = { CARD($card) } is there twice.
problem-card-missing = { CARD($card) } is missing.
problem-reserve-size =
    { $reserve ->
        [dealt] the reserve must have { $size } cards, or none.
       *[face-up] the reserve must have { $size } cards, or fewer.
    }
problem-no-card = “{ $text }” is not a card.
problem-down-on-up = face-down { $code } lies on a face-up card.
problem-puzzle-number = puzzles are numbered from 1 to { $last }, not “{ $text }”.
problem-puzzle-coach = puzzles need the coach, which cannot run here.
problem-file-too-large = the file is over 10 MB.
problem-file-cut-short = the file is cut short or damaged.
problem-file-foreign = the file does not hold Scorpion statistics.
problem-file-no-version = the file has no valid version.
problem-file-newer = the file is version { $version }, from a newer Scorpion.
problem-file-no-list =
    { $kind ->
        [result] the file has no list of results.
        [game] the file has no list of saved games.
        [puzzle] the file has no list of puzzles.
       *[mistake] the file has no list of mistakes.
    }
problem-file-result = result { $number } has no valid “{ $field }”.
problem-file-resets = the file's list of resets is damaged.
problem-file-damaged =
    { $kind ->
        [game] saved game { $number } is damaged.
        [puzzle] puzzle { $number } is damaged.
       *[mistake] mistake { $number } is damaged.
    }
problem-storage-full = this browser's storage is full or blocked.
problem-several-moves = move { $number }, { $move }, could mean several moves. Write { $moves }.
problem-card-too-often = { CARD($card) } is there more than { $copies } times.
problem-card-foreign = this game has no { CARD($card) }.


## A win

win = You won
    .another = Play another
    .late = Won on a later day, so it does not count for your daily streak.
    .records = New personal best: { $records }
    .theirs = This game was won
record-name =
    { $record ->
        [time] time
       *[streak] streak
    }
streak = Streak
    .shared = Streak { $length }.
daily-streak = Daily streak
    .shared = Daily streak { $length }.
# $kind-of-deal is the name of the rules, or .graded.
share-win = Share your win
    .graded = { $rules }, { grade-name }
    .helped = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, with help.
    .shown = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, with the help of Show me.
    .late = Won on a later day.
    .unhelped = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, no help.
    .skill = Skill { $percent }%. Can you beat that?
# A friend's result, which came in a link to the deal.
rival = Your friend won this deal in { $time }, in { move-count }.
    .skill = Their skill was { $percent }%.
    .help =
        { $help ->
            [none] They had no help.
            [shown] They used Show me.
           *[some] They had some help.
        }
    .unreadable = The result in that link is damaged, so here is just the deal.
# A table with a column for each of the two players.
versus = Result
    .you = You
    .friend = Your friend
    .help = Help
    .helped =
        { $help ->
            [none] none
            [shown] Show me
           *[some] some
        }


## Statistics

statistics = Statistics
    .none = No games yet. Make a move to begin.
    .played = Played
    .in-play = { $games } in play
    .won = Won
    .percent = { $percent }%
    .best = best { $best }
    .records = Your best
    .unassisted = Without help
    .assisted = With help
    .wins = Wins
    .best-time = Best time
    .recent = Recent games
    .help = with { $kinds }
    .replay = Replay
    .action = { $action } { game-name }
    .note = A game counts as lost once you leave it for another, unless it is known that its deal cannot be won.
    .not-saving = This browser is not saving results. Export them to keep them.
# A figure from about 1000, for random moves, to 2000, for the best player. $ratings is a list, and $habit a habit's name.
rating = Rating { $rating }
    .meaning = Good moves raise your rating, and mistakes lower it. Luck does not count. Each game is rated when it ends. Once you use Undo or other help in a game, its later moves do not count.
    .chart = Your rating after your latest games, the oldest first: { $ratings }.
    .random = Random moves { $rating }
    .method = The method { $rating }
    .best = Best computer player { $rating }
    .habit = The habit that would have helped you most lately: { $habit }.
    .practise = Try its puzzles
help-name =
    { $help ->
        [undo] undo
        [restart] restart
        [hint] hint
        [verdict] the coach
        [solution] Show me
        [link] moves from a link
       *[other] { $help }
    }
reset = Reset statistics
    .since = Counted since the reset on { $day }.
    .undo = Undo the reset
    .done = The count for { $rules } starts again. Your daily stars stay.
    .undone = The earlier games of { $rules } count again.
export = Export
import = Import
    .done = Imported { $things }.
    .nothing-new = That file has nothing new.
    .problem = Nothing was imported: { $cause }
    .games =
        { $count ->
            [one] { $count } game
           *[other] { $count } games
        }
    .learning =
        { $count ->
            [one] { $count } puzzle or mistake
           *[other] { $count } puzzles or mistakes
        }
    .cleared = Games left out of the statistics, because you reset them: { $count }.
learning = Learning
    .solved = Puzzles solved
    .first-go = At the first try
    .mistakes = Your mistakes
    .note = After you get stuck, or are told that a game is lost, your worst mistake in it comes back as a puzzle.


## The coach: hints. They have no full stop; hint-sentence adds it in the page.

hint-sentence = { $hint }.
hint-peeked = { $hint }. This hint peeked at a face-down card
hint-move = { move-name.order }
hint-shifts = { hint-move } to change which cards the reserve will cover
hint-finishes = { hint-move } to finish the { $suits }
hint-uses-spare = { hint-move } to use a card from the reserve
hint-empties = { hint-move }, which empties column { $source }
hint-turns-up = { hint-move } to turn up a card
hint-frees = { hint-move }, so that { CARD($second) } can go on { CARD($first) }
hint-uncovers = { hint-move } to uncover { CARD($first) }
hint-leads-to-turn-up = { hint-frees }. That leads to turning up a card
hint-leads-to-empty = { hint-frees }. That leads to an empty column
hint-readies = { hint-move }, so that the reserve will be dealt on an Ace or an empty column, where it blocks nothing
hint-unburies = { hint-move } to get { CARD($first) } out from under the { CARD($second) } that it must go on
# $habit is a habit's name.
hint-habit = { $hint }. Good habit: { $habit }
hint-simple = { move-name.order }.
    .because = { hint-simple } This hint is only a guess: { $excuse }
hint-finishes-run = { hint-move } to finish a run
hint-slides = { hint-move } to make way for a later move


## The coach: verdicts

thinking = Thinking…
no-answer = No answer: { $excuse }
excuse-turned-off = the coach is turned off here.
excuse-refused = this browser or site does not let the coach run.
excuse-not-loaded = the coach did not load.
excuse-not-started = the coach did not start.
excuse-broke-down = the coach broke down.
excuse-too-long = the coach took too long.
excuse-wrong-line = something went wrong.
can-i-win = Can I win?
    .aside = Go back to your game to ask that.
verdict-winnable = Yes, this game can still be won.
verdict-unwinnable = No, this game cannot be won.
verdict-never-winnable = No, this game cannot be won. It never could be, from the very start.
verdict-undecided = The coach ran out of time before it could tell.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = It could not be won from the start.
unseen-reason = The reason has to do with cards that are still face down.
    .reveal = Reveal them
rewind = Rewind
    .done = Back before move { $number }, where the game can be won. Redo takes you forward again.
    .needless = No need: this game can still be won.
    .undecided = The coach could not find an earlier point where the game can be won.
show-me = Show me
    .step = Forward
    .unwinnable = This game cannot be won from here.
    .undecided = The coach ran out of time before it found a way to win.
move-of = Move { $number } of { $total }


## The coach: a knot, which is a set of cards that block each other. Each link is one clause, which begins in lower case.

knot = Show the stuck cards
    .step-through = One at a time
    .page = { $first } to { $last } of { $total }:
    .next = Next
    .done = Done
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = No column can ever be emptied, because { $cards } cards block each other.
    .king = No column can ever be emptied, so { CARD($card) } cannot move.
    .ring = { $cards } cards block each other, so none of them can ever move.
link-on-target = { CARD($card) } must go on { CARD($other) }, which is face down beneath it and so can never turn up
link-buried = { CARD($card) } must go on { CARD($other) }, which lies under { $rest }
link-face-down = { CARD($card) } is face down under { CARD($other) }
link-rides = { CARD($card) } must go on { CARD($other) }, which lies on top of it and cannot get off until { $rest } moves
link-king = { CARD($card) } is stuck: no column can be emptied for it, and its suit cannot be finished where it lies
link-in-reserve = { CARD($card) } must go on { CARD($other) }, which is still in the reserve
link-no-space = no column can ever be emptied
link-unreachable = { CARD($card) } can never reach { CARD($other) }, however the empty columns are used
# Each is a whole knot, as one clause. $cards is a list of $count cards.
link-none-first =
    { $count ->
        [one] { $cards } can never move, because it blocks every place that it could go
       *[other] these cards block each other, so none of them can ever move: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } has to move, but that would uncover a card that no other card can be put on
       *[other] { $cards } cannot all move: the last to go would uncover a card that no other card can be put on
    }


## The solver's other reasons, in the shell

reason-win =
    { $moves ->
        [0] the game is already won
        [one] { $moves } move wins it
       *[other] { $moves } moves win it
    }
reason-searched = every way of playing was tried, and none wins
reason-budget = the budget of { $nodes } nodes ran out
reason-cancelled = the search was cancelled


## The coach: why a move lost. $card is held up, and $other is its target or the card that took its
## empty column. $played is "no" for a move that the player did not make.

cause-none = There is no simple reason: every way of going on was tried, and all of them lose.
cause-gave-space =
    { $played ->
        [no] That would give the empty column to { CARD($other) }.
       *[yes] That gave the empty column to { CARD($other) }.
    }
cause-needed-space = { CARD($card) } needed it first.
cause-topped =
    { $played ->
        [no] That would bury { CARD($card) } under { CARD($other) }, the card that it must go on.
       *[yes] That buried { CARD($card) } under { CARD($other) }, the card that it must go on.
    }
cause-topped-later = That would later bury { CARD($card) } under { CARD($other) }, the card that it must go on.
cause-move-first = { CARD($card) } had to move first.
cause-too-soon = It was too soon to deal the reserve.
cause-reserve-fills = The reserve would leave no empty column for { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] The reserve would bury { CARD($card) } under { CARD($other) }, the card that it must go on.
       *[yes] The reserve buried { CARD($card) } under { CARD($other) }, the card that it must go on.
    }
cause-reserve-topped-later = The reserve would later bury { CARD($card) } under { CARD($other) }, the card that it must go on.
cause-reserve-covered =
    { $played ->
        [no] The reserve would put { CARD($cover) } on { CARD($other) }, which { CARD($card) } must go on.
       *[yes] The reserve put { CARD($cover) } on { CARD($other) }, which { CARD($card) } must go on.
    }
cause-changed-landing =
    { $played ->
        [no] That would change which cards the reserve will cover.
       *[yes] That changed which cards the reserve will cover.
    }
# These three follow cause-changed-landing, and "It" is the reserve.
cause-landing-fills = It would leave no empty column for { CARD($card) }.
cause-landing-tops = It would bury { CARD($card) } under { CARD($other) }, the card that it must go on.
cause-landing-covers = It would cover { CARD($other) }, which { CARD($card) } must go on.
# $cover took the $other that another card needed. $played is "no" for a move that the player did not make.
cause-gave-target =
    { $played ->
        [no] That would put { CARD($cover) } on { CARD($other) }, where another card has to go first.
       *[yes] That put { CARD($cover) } on { CARD($other) }, where another card had to go first.
    }
cause-moved-too-soon =
    { $played ->
        [no] That move would come too soon.
       *[yes] That move came too soon.
    }
cause-deal-first = The reserve had to be dealt first.


## The coach: Review. A trap is a move that would have lost the game.

finding-won =
    { $traps ->
        [0] You won.
        [one] You won, and avoided { $traps } move that would have lost.
       *[other] You won, and avoided { $traps } moves that would have lost.
    }
finding-still-winnable = This game can still be won.
finding-never-winnable = This game could not be won from the start.
finding-undecided = The coach could not tell whether this game can still be won.
finding-lost-sometime = This game can no longer be won, but the coach could not tell since when.
finding-mistake = After move { $number }, { move-name }, you could no longer win.
finding-bad-luck = Move { $number }, { move-name }, was sensible, but it lost the game because of the face-down cards.
finding-would-keep = These would still have let you win:
# $moves is a list of $count moves. .others is its last item, if it is too long to give whole.
review = Review
    .move = Move { $number }, { move-name }.
    .winnable = It can still be won.
    .unwinnable = It cannot be won.
    .undecided = The coach could not tell whether it can be won.
    .already-lost = The game was already lost, but you could not see that.
    .hidden = What was face down?
    .why-lost = Why it lost
    .winning = Winning moves
    .these-keep = These still let you win: { $moves }.
    .hindsight = Only someone who knew the face-down cards could tell.
    .trap =
        { $count ->
            [1] You avoided a trap here. This move would have lost: { $moves }. Try it to see why.
           *[other] You avoided a trap here. These moves would have lost: { $moves }. Try one to see why.
        }
    .others = { $others } more
    .losing-move = Losing move
    .why-not = Why not?
    .next-trap = Next trap
    .first-trap = First trap
    .next-mistake = Next mistake
    .first-mistake = First mistake
    .settles-nothing = That card can move back again, so the real choice is still ahead. Try the next move.
that-loses = After that move, you cannot win.
# For moves that were tried in Review. .offer is shown if Review is closed.
review-keeps = Yes, you can still win after that move.
    .offer = You can still win after the moves that you tried in Review.
    .keep = Play on from here
review-wins = You won! Those moves finish the game.
    .offer = You found a win in Review. You can keep it, as a win with help.
    .keep = Keep this win
timeline = Timeline
    .end = After the last move
    .previous = Previous move
    .next = Next move


## The coach: skill and luck. A chance is that of a good player who sees only the face-up cards.

skill = Skill
    .percent = { $percent }%
    .figure = Skill { $percent }%
    .meaning = Skill is 100% if you made no clear mistake, and each mistake lowers it. Luck is above 0 if the face-down cards helped you, and below 0 if they hurt. The graph shows a good player's chance of winning, without peeking.
# $points comes with its sign, such as +12 or −30, and $size is the same without. They are percentage points.
luck =
    { $size ->
        [one] Luck { $points } point
       *[other] Luck { $points } points
    }
# A chance may have decimals, such as 0.4. .fatal follows finding-mistake, where a chance seemed to be left.
odds = From what could be seen, the chance of winning was { $percent }%.
    .mistake = That cut your chance of winning from { $before }% to { $after }%.
    .fatal = From what you could see, it cut your chance of winning from { $before }% to { $after }%.
    .better = A better move was { move-name }.
    .hinted = The coach gave you this move after peeking at the face-down cards.
    .slip = A small slip: your chance of winning fell from { $before }% to { $after }%. It does not lower your Skill.
    .swing = The cards that turned up changed your chance of winning from { $before }% to { $after }%.
# For a move that has just been tried in Review.
trial-best = Yes. From what can be seen, no move is better.
trial-sound = From what can be seen, that is no mistake.
trial-mistake = That cuts your chance of winning from { $before }% to { $after }%.
# A button, which shows each move's chance on its card. $moves is a list of compare.move, the best first.
compare = Compare moves
    .move = { move-name } ({ $percent }%)
    .all = Play a move to try it. Chances of winning: { $moves }.
    .idle = These moves can be played straight back, so they cost nothing: { $moves }.
# None of these, nor finding-bad-luck, speaks of luck: the figure Luck stands beside them, and may be above 0.
# One sentence for the whole game. $worst is the number of the costliest mistake, or 0 if there was none. $lost is the move that
# lost the win, and $focus the costliest mistake up to then, or 0. $same is 1 if $focus is the other move that the sentence would name.
story-won =
    { $worst ->
        [0] You won, and made no clear mistake.
       *[other] You won, but you took a needless risk at move { $worst }.
    }
story-so-far =
    { $worst ->
        [0] You have made no clear mistake so far.
       *[other] Your worst mistake so far was move { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] It was not your fault: nobody could have won this deal.
       *[other] Nobody could have won this deal, but from what you could see, move { $worst } was a mistake.
    }
story-bad-luck =
    { $worst ->
        [0] You made no clear mistake. The face-down cards lay badly for move { $lost }, which lost this game.
       *[other]
            { $focus ->
                [0] The face-down cards lay badly for move { $lost }, which lost this game. Later, move { $worst } was a mistake.
               *[other]
                    { $same ->
                        [1] Move { $focus } was your worst mistake. Then the face-down cards lay badly for move { $lost }, which lost the game.
                       *[other] Move { $focus } was a mistake, and move { $worst } a worse one. In between, the game was lost because of the face-down cards.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] A mistake at move { $lost } lost this game.
       *[other] A mistake at move { $lost } lost this game, but move { $focus } had already hurt your chances more.
    }


## The coach: why a move was a mistake. One sentence is about the better move and one about the move that was played.
## Each tells what its move would do on the board that is shown.

# The subject of each sentence.
why-move =
    { $way ->
        [reserve] Dealing the reserve
       *[other] Moving { move-name }
    }
# Follows any of the sentences below, and says that the other move does not do that.
why-none = { why-move } does not.
why-no-reason = There is no simple reason: the difference only shows many moves ahead.
why-turns-up = { why-move } turns up a card.
# $second can then go on $first.
why-leads-to-turn-up = { why-move } lets { CARD($second) } go on { CARD($first) }, which leads to turning up a card.
why-empties = { why-move } empties a column.
why-leads-to-empty = { why-move } lets { CARD($second) } go on { CARD($first) }, which leads to an empty column.
why-readies = { why-move } lets the reserve be dealt on an Ace or an empty column, where it blocks nothing.
why-unburies = { why-move } gets { CARD($first) } out from under the { CARD($second) } that it must go on.
why-frees = { why-move } lets { CARD($second) } go on { CARD($first) }.
why-shows-reserve = Dealing the reserve shows three more cards before you choose.
why-wastes-space = { why-move } uses up an empty column, and does not lead to turning up a card or to another empty column.
why-takes-kings-space = { why-move } takes your only empty column while another King is still face down.
why-takes-last-space = { why-move } takes your only empty column.
why-takes-space = { why-move } uses up an empty column.
why-covers = Dealing the reserve covers { CARD($first) }, which { CARD($second) } is waiting to go on.
why-deals = Dealing the reserve uses up your one chance to deal it, which might help more later.
why-unreadies = { why-move } takes away an Ace or an empty column that the reserve could be dealt on without harm.
why-buries = { why-move } buries { CARD($first) } under the { CARD($second) } that it must go on.
why-takes-target = { why-move } covers { CARD($first) }, which a face-down card may have to go on.
why-piles = { why-move } piles more cards over face-down ones.
# Each of these two is said of both moves.
why-turns-up-in =
    { $moves ->
        [1] { why-move } turns up a card at once.
       *[other] { why-move } takes { move-count } to turn up a card.
    }
why-chain =
    { $moves ->
        [1] { why-move } opens up no other move that you can see.
       *[other] { why-move } starts a chain of { move-count }, each making the next possible.
    }


## The method. Each habit has a short name with no full stop, and a .rule of one sentence. $hidden is "no" in a game with no face-down cards.
## A move's chain is that move and those that it sets going: it uncovers a card that another can go on, and so on.
## A move "leads to" whatever its chain does.

habit = Good habit: { $habit }.
habit-lead-somewhere = Make moves that lead somewhere
    .rule =
        { $hidden ->
            [no] Choose a move that empties a column, or that uncovers a card that another can go on.
           *[yes] Choose a move that leads to turning up a card or, if there is none, one that empties a column or uncovers a card that another can go on.
        }
habit-open-up = Open up the table
    .rule = Choose a move that leads to turning up a card or to an empty column.
habit-turn-up = Turn up cards quickly
    .rule = Choose the move that leads to turning up a card in the fewest moves.
habit-keep-unburied = Do not bury cards
    .rule = Do not bury a card under the card that it must go on, and if one is buried so, move the pile off when you can.
habit-keep-spaces = Save empty columns
    .rule =
        { $hidden ->
            [no] Do not fill an empty column unless that leads to another empty column.
           *[yes] Do not fill an empty column unless that leads to turning up a card or to another empty column.
        }
habit-save-targets = Leave room for face-down cards
    .rule = Do not cover a card that a face-down card could go on later.
habit-long-chain = Go for long chains
    .rule = Choose the move that starts the longest chain of moves, though there is no need to count past five.
habit-hold-reserve = Prepare for the reserve
    .rule = Put off dealing the reserve, and try to have columns 1 to 3 empty or ending in an Ace, which no card can go on anyway.


## Puzzles

puzzles = Puzzles
    .not-loaded = Sorry: part of the game did not load, so reload the page.
puzzle = Puzzle { $number } · { grade-name }
    .own = Your own mistake
    .lose = Which move loses? Play it. After any other move, you can still win.
    .win = Win from here.
    .best = Find the best move.
    .mistake = You made a mistake here. Find a better move.
    .not-best = No, there is a better move than { move-name }.
    .shown-best = The best move is { move-name }.
    .settles-nothing = That card could move straight back, so choose another move.
    .played = In your game you chose { move-name }.
    .next = Next puzzle
    .show-answer = Show the answer
    .play-marked = Play the marked move.
    .solved = Solved.
    .followed = That is the answer.
    .trap = The trap was { move-name }.
    .see-trap = See the trap
    .hint = Look at this move: { move-name }. What would it block?
    .found-loser = Solved: { move-name } loses.
    .shown-loser = The move that loses is { move-name }.
    .keeps = No, you can still win after { move-name }, so that move is taken back.
    .go-on = Good. Go on to the win.
    .share = Share this puzzle
    .shared = { $site } puzzle { $number }:


## The lesson

welcome =
    { $suits ->
        [alternating] Goal: build down from King to Ace, red on black and black on red.
       *[other] Goal: build each suit down from King to Ace.
    }
    .face-down = Face-down cards
    .lesson = One-minute lesson
lesson = Lesson
    .step = { $number }/{ $total } · { $words }
    .target =
        { $suits ->
            [alternating] A card goes only on a card that is one higher and of the other colour, and only when nothing covers that card.
           *[other] A card goes only on the next higher card of its suit, and only when nothing covers that card.
        } Tap { CARD($card) } in column 2 to move it onto { CARD($target) }, or drag it there.
    .block = A covered card can move too, and takes all that lies on it. Tap { CARD($card) } in column 7 to move it onto { CARD($target) }.
    .space =
        { $space ->
            [any-card] Any card can fill an empty column.
           *[king] Only a King can fill an empty column.
        } Tap { CARD($card) } to move it to column 2.
    .fold = Cards that are already in order, like { CARD("QH") } down to { CARD("9H") }, are squeezed into one darker strip.
    .reserve = The face-down pile in the top corner is the reserve. Tap it. Once in a game, it puts a card on each of the first three columns.
    .spare = The two cards in the top corner are the reserve. Play each whenever it fits. Tap { CARD($card) } to move it onto { CARD($target) }.
    .run =
        Tap { CARD($card) } in column 4 to move it onto { CARD($target) }. { $suits ->
            [alternating] Thirteen cards in order from King down to Ace leave the table, and four such runs win.
           *[other] A suit that runs from King down to Ace leaves the table, and four such runs win.
        }
    .trap = Some moves lose the game. Try one: tap { CARD($card) } in column 4 to move it onto { CARD($target) }.
    .done = You know the rules now. Some moves lose the game, so look ahead. Undo takes any move back.
    .over = The lesson is over. Choose Start playing.
    .undo = In a game, Undo takes it back.
    .other-move = That is a legal move too. For now, play the marked one.
    .skip = Skip
    .start-playing = Start playing


## The guide

guide = How to play
    .rules = Rules
    .method = Method
    .relatives = Relatives
guide-goal = The goal
    .text =
        { $suits ->
            [alternating] Build down from King to Ace, with red and black cards in turn. A finished run leaves the table by itself, and four runs win.
           *[other] Build down from King to Ace in one suit. A finished run leaves the table by itself, and four runs win.
        }
guide-moving = How to move
    .text =
        { $suits ->
            [alternating] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto a card that is one higher, of the other colour, at the end of another column. If there are several, a tap picks the sensible one or asks you, and a drag always lets you choose.
            [four] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto the next higher card of its suit (spade on spade, heart on heart), which must be at the end of another column. Hold a card to see where that one is.
           *[other] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto a card of its suit (spade on spade) that is one higher, at the end of another column. If there are several, a tap picks the sensible one or asks you, and a drag always lets you choose.
        }
guide-losing = How a game is lost
    .text =
        { $reserve ->
            [face-up] You are stuck when no card can move.
           *[dealt] You are stuck when the reserve is empty and no card can move.
        } No card can go on an Ace, and no card can move onto a card in its own column. Undo is unlimited.
guide-spaces = Empty columns
    .text =
        { $space ->
            [any-card] Any face-up card, with what lies on it, can fill an empty column, even one that is already in order. A tap sends a card onto the next higher card if it can, and otherwise to an empty column. Drag it to choose.
           *[king] Only a King, with what lies on it, can fill an empty column.
        }
guide-reserve = The reserve
    .text =
        { $reserve ->
            [face-up] It lies face up. Play its cards one at a time, whenever they fit. You cannot put a card on them.
           *[dealt] Deal it once, at any time: it puts one card on each of the first three columns. At a real table the reserve cannot be taken back, though Undo allows it here.
        }
guide-winnable = Someone who knew every card could win { $percent }% of all { $rules } deals. New deal picks one that can be won, unless you change that in Settings.
guide-method =
    { $reserve ->
        [face-up] Look at all your moves.
       *[dealt] Look at all your moves, and count dealing the reserve as one.
    } Keep those that suit the first habit best. Of those, keep the ones that suit the second habit best, and so on. Then play any move that is left.
    .try = Try a position
    .wins = Of all { $rules } deals, random moves win { $random }%, this method wins { $method }%, and our best computer player wins { $best }% without peeking.
guide-chain = Chains
    .text = One move may uncover a card that a second card can go on. That second move may allow a third, and so on. Such moves make a chain. If a chain ends by turning up a card, its first move “leads to” turning up a card. Here the three ringed cards can move in turn.
guide-cousins = Between Spider and Yukon
    .text = Scorpion is won with runs, like Spider, and moves any card with all that covers it, like Yukon.
    .rates = Spider is easy or hard by its number of suits. Commonly quoted win rates, which we have not measured, are about 33% for one-suit Spider, 5% for four-suit Spider and 25% for Yukon.
# The rows of a table that compares the three games.
cousins-game = Game
    .scorpion = Scorpion
    .spider = Spider
    .yukon = Yukon
cousins-decks = Decks
    .scorpion = one
    .spider = two
    .yukon = one
cousins-columns = Columns
    .scorpion = seven
    .spider = ten
    .yukon = seven
cousins-builds = Builds
    .scorpion = in suit
    .spider = in any suit
    .yukon = in alternating colours
cousins-moves = Moves
    .scorpion = any face-up card, with all that covers it
    .spider = only cards in order, of one suit
    .yukon = any face-up card, with all that covers it
cousins-won = Won
    .scorpion = with four same-suit runs
    .spider = with eight same-suit runs
    .yukon = by building four piles up from the Aces
`;var $u="áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž",Su=e=>e.replace(/[aeiou]/g,"$&$&").replace(/[a-z]/gi,t=>{let n=$u[Number.parseInt(t,36)-10];return t<"a"?n.toUpperCase():n});function lr(e,t,n){let o=/^language-direction *= *rtl/m.test(t),r=s=>o?`⁦${nt(s)}⁩`:nt(s),a=new Dn(e,{useIsolating:o,transform:n,functions:{CARD([s],i){let c=r(`${s}`),l=i.case&&u("card-sign",{face:c,...Ws(`${s}`,i.case)});return Gs(l||c,`${s}`)},NAME:([s],i)=>ft(`${s}`,i.case)}});return a.addResource(new Cn(t)),a}var Mn=[lr("en",cr)],zs=(e,t)=>{Mn.unshift(lr(e,t))},Hs=e=>Mn.unshift(lr(e,cr,Su)),en=()=>Mn[0].locales[0];function Us(e,t){let[n,o]=t.split("."),r=e.getMessage(n);return o?r?.attributes[o]:r?.value}var Fs=e=>Mn.some(t=>Us(t,e));function Ks(e){if(typeof e!="object")return e;if("id"in e)return $e(e);let[t,n]=Array.isArray(e)?[e,"conjunction"]:[e.anyOf,"disjunction"],o={type:n,style:"narrow"},r=a=>document.dir==="rtl"?`⁨${a}⁩`:`${a}`;return new Intl.ListFormat(en(),o).format(t.map(Ks).map(r))}function u(e,t={}){let n=Object.fromEntries(Object.entries(t).map(([r,a])=>[r,Ks(a)])),o=[];for(let r of Mn){let[a,s]=[Us(r,e),o.length],i=a&&r.formatPattern(a,n,o);if(i&&o.length===s)return i}throw o[0]??new RangeError(e)}var $e=({id:e,args:t})=>u(e,t),z=(...e)=>e.filter(Boolean).join(/^(ja|zh)/.test(en())?"":" ");function Gs(e,t){if(t.length<=2)return e;let[n,o]=t.slice(2).split(".").map(Number);return u(o===void 0?"card-in-column":"card-in-column.nth",{face:e,column:n,nth:o})}var Ws=([e,t],n)=>({rank:Number(e)||e,suit:t,case:`${n}`}),ft=(e,t)=>Gs(u("card-name",Ws(e,t)),e);function js({events:e,session:{state:t},board:n}){let o=w("div",{id:"chances","aria-hidden":"true",dir:"ltr"}),r=new Map;function a(c,l){let{x:d=0,y:m=0,width:f=0,height:p=0}=n.boxOf(c)??{},h=l.some(({chance:g})=>de(g)!==de(l[0].chance)),y=(h?l:l.slice(0,1)).map(({move:g,chance:$,kind:E=""})=>w("b",{class:E},h?w("i",{},`${Q(t.position,g).column+1}`):"",u("skill.percent",{percent:de($)}))),k=w("div",{},...y);return k.style.cssText=`left: ${d+f}px; --foot: ${m+Math.min(p,f*.8)}px`,k}function s(){o.replaceChildren(...[...r].map(([c,l])=>a(c,l))),o.style.bottom=`${U("bars").offsetHeight}px`,r.size?U("stage").append(o):o.remove()}function i(c){let{position:l}=t;r=new Map;for(let m of c){let f=m.move===Y?l.reserve[0]:Q(l,m.move).card;r.set(f,[...r.get(f)??[],m])}c.length&&n.feature([...r.keys()]);let d=[...r].filter(([,m])=>m.some(({kind:f})=>f==="played"));n.mark("data-played",d.map(([m])=>n.stripOf(m)??n.reserveElement)),s()}return e.on("drawn",()=>r.size&&s()),e.on("changing",()=>r.size&&i([])),i}var ur=(e,t)=>Number(ot(e,t)?.runs.length)>e.runs.length,Ce=(e,t)=>nr(e,t)||Ke(e,Q(e,t).card)&&!ur(e,t),Jn=(e,t)=>!Ae(t)&&e.columns[Q(e,t).column]?.length===0,Qn=({positions:e,moves:t})=>t.filter((n,o)=>{let r=!ne(e[0].rules)&&Ke(e[0],n);return!Ce(e[o],n)&&!r});var oe=(e,t={})=>({id:e,args:t}),Lt=(e,[t="",...n])=>n.reduce((o,r,a)=>oe(a<n.length-1?"list-comma":e,{first:o,second:r}),t),C=class extends Error{constructor(t,n){super(t),this.id=t,this.args=n}},at=e=>e instanceof C?e:new C("problem-other",{text:`${e}`}),Ie=e=>e.length>24?`${e.slice(0,24)}…`:e;function Oe(e,t){let n=j(e.rules,t),o=e.columns.findIndex(s=>s.includes(t));if(!On(e.rules))return n;if(o<0)return e.reserve.includes(t)?`${n}0`:n;let r=Wn(e,o,n),a=r.indexOf(t)+1;return`${n}${o+1}${a===1&&r.length===1?"":`.${a}`}`}function J(e,t){if(e===Y)return{way:"reserve"};let{card:n,column:o}=De(e);return o===void 0?{way:"card",card:n,target:En(n)}:{way:"column",card:t?Oe(t,Q(t,e).card):e.split("-")[0],column:o+1}}function tn(e,t,n="open"){let o=`refusal-${e}`;if(!ne(n))return oe(o,{card:t,target:En(t)});let r=gs(n,t).map(a=>oe("card",{card:a}));return oe(o,{card:j(n,t),targets:{anyOf:r}})}var Zn=({reserve:e})=>oe(e.length?"refusal-reserve-spare":"refusal-reserve-spent"),nn=()=>({anyOf:Object.keys(L)});var Au=/^(\d{1,8})-(\d{1,5})-(none|some|shown)(?:-(100|\d\d?))?$/,Ys=e=>e.includes("solution")?"shown":e.length?"some":"none",Vs=({elapsed:e,moves:t,help:n,skill:o})=>[Math.floor(e/1e3),t,n,o??[]].flat().join("-");function Je(e=""){let[,t,n,o,r]=Au.exec(e)??[];if(o)return{elapsed:1e3*+t,moves:+n,help:o,skill:r?+r:void 0}}var it=["easy","medium","hard"],It=[...it,"expert"],We=e=>typeof e=="string"&&/^\w{1,20}$/.test(e),Rn=e=>typeof e=="string"&&new Date(e).toJSON()?.slice(0,10)===e,Xn=e=>Array.isArray(e)&&e.every(t=>typeof t=="string"),Ou={grade:e=>It.includes(e),daily:Rn,winnable:e=>typeof e=="boolean",result:We,forkedAt:Number.isInteger,hinted:Xn,unaided:Xn,rival:e=>typeof e=="string"&&!!Je(e)};function qs(e){let t=Object.entries(Ou).filter(([n,o])=>o(e[n]));return Object.fromEntries(t.map(([n])=>[n,e[n]]))}var Nt=({notes:e})=>({winnable:!!(e.grade??e.rival),hinted:e.hinted}),Js=({hinted:e=[]},t,n)=>({hinted:[...new Set([...e,...n.map((o,r)=>`${t+r} ${o}`)])]}),eo=({hinted:e=[]},t,n)=>e.includes(`${t} ${n}`);var Qs=(e,t)=>t.flatMap(n=>he(e,n).map(o=>xe(e,n,o)))[0],Zs=({rules:e,columns:t},n)=>t.map(o=>o.at(-1)).find(o=>pe(e,n,o));function Eu(e,t){for(let n of t.filter(o=>!Ke(e,o))){let o=Zs(e,n),r=t.filter(s=>pe(e.rules,s,o)),a=Qs(e,[...r,...r.flatMap(s=>Ge(e,s))]);if(a)return a}}function Tu(e,t){let n=i=>Ge(e,i)[1];function o(i,c){return pe(e.rules,i,c)?Zs(e,i)?!n(c)||pe(e.rules,n(c),c):n(c)===i:!1}let r=new Set(t.filter(Ae));for(let i of r)for(let c of t)o(c,i)&&r.add(c);function a(i){let c=[...r].filter(m=>o(i,m)),l=c.find(m=>n(m)===i);if(l)return a(l);let d=le(e,c.find(m=>!n(m)));return d?xe(e,i,d.column):Qs(e,[...c.map(n),i])}let s=t.find(i=>i[0]==="A"&&r.has(i)&&!n(i));return s&&a(s)}function Pt(e){let t=qe(e).find(o=>!Ce(e,o));if(t||!ne(e.rules))return t;let n=V.filter(o=>le(e,o));return Eu(e,n)??Tu(e,n)}function Se(e){return e.runs.length===4?"won":Me(e)||Pt(e)?"playing":"stuck"}var on=[..."CDHS"].flatMap(e=>[...ce].map(t=>t+e)),Du=["four","one","two","alternating"],pt=63,Xs=-1,[to,dr]=[6,4],[ea,Cu,Mu]=[3,2**15,2**16],Ru=2**20;function _t({rules:e,columns:t,faceDown:n,reserve:o}){let r=[...t,o].flatMap(l=>[...l.map(d=>on.indexOf(d)),pt]),{space:a,suits:s}=L[e],i=L[e].reserve==="face-up";return[...[t.length,+i,+(a==="any-card"),Du.indexOf(s)],...n,...r]}function mr(e,t){if(t===Y)return pt;if(!ne(e.rules)){let{card:a,column:s=-1}=De(t);return on.indexOf(a)+(s+1<<to)}let{card:n,column:o}=Q(e,t),r=e.columns.findIndex(a=>a.includes(n));return e.columns[r].indexOf(n)+(r+(o<<dr)<<to)}function bt({positions:e,moves:t},n={}){if(t.length>Cu)throw new C("excuse-too-long");let o=t.map((r,a)=>mr(e[a],r)+Mu*+eo(n,a,r));return[..._t(e[0]),...o]}function Bt({rules:e,columns:t,reserve:n},o){return ne(e)?[...t,n][(o>>to)%2**dr][o&pt]:on[o&pt]}function kt(e,t){if(t===pt)return Y;let[n,o]=[Bt(e,t),t>>to];return ne(e.rules)?xe(e,n,o>>dr):o?`${n}-${o}`:n}function zt(e,t){let n=e,o=t.map(r=>{let a=n?kt(n,r):"";return n&&=ot(n,a),a});if(!n||Se(n)!=="won")throw new C("excuse-wrong-line");return o}function Lu(e){let t=ea,n=o=>Array.from({length:o},()=>e[t++]);return{nodes:e[0],numbers:n,number:()=>e[t++],list:()=>n(e[t++]),rest(o){let r=[];for(;t<e.length;)r.push(o());return r}}}function ta(e,t,n){return async(o,r,...a)=>{let s=[...[...a,0,0,0].slice(0,3),...r],i=[t,Ru,ea+s.length,...s],c=Lu([...await e.call(o,i,n)]);return t-=c.nodes,c}}var Iu=0,fr=["why-none","why-turns-up","why-leads-to-turn-up","why-empties","why-leads-to-empty","why-readies","why-unburies","why-frees","why-shows-reserve","why-wastes-space","why-takes-kings-space","why-takes-last-space","why-takes-space","why-covers","why-deals","why-unreadies","why-buries","why-takes-target","why-piles","why-turns-up-in","why-chain"];function Nu(e,t,n){let[o,r,...a]=n.numbers(4),[s,i]=a.filter(c=>c!==pt).map(c=>Oe(e,Bt(e,c)));return oe(fr[o],{...J(t,e),moves:r,first:s,second:i})}var Ln=e=>Xo[e.number()]??null;function na(e,t,n){let[o,r]=[Ln(n),t.map(a=>Nu(e,a,n))];return r[0].id===fr[0]&&r.reverse(),{habit:o,why:r[0].id===fr[0]?[oe("why-no-reason")]:r}}function pr(e,t,n){let[o,r,a,s]=n.numbers(4),i=s===Xs?null:kt(e,s),c=i?na(e,[i,t],n):{habit:null,why:[]};return{move:t,best:o,played:r,shows:a>0,mistake:i!==null,better:i,...c}}async function oa({position:e},t,{moves:n=[]}){let o=n.map(r=>mr(e,r));return na(e,n,await t("contrast",_t(e),...o))}async function no(e,t,{winnable:n},o=1){let r=await t("rank",bt(e),n?1:0,Iu,o);return r.rest(()=>({move:kt(e.position,r.number()),chance:r.number()})).sort((a,s)=>s.chance-a.chance)}var ra=[["finding-won","won","story-won"],["finding-still-winnable","still winnable"],["finding-never-winnable","never winnable","story-never-winnable"],["finding-undecided","undecided"],["finding-lost-sometime","undecided"],["finding-mistake","mistake","story-mistake"],["finding-bad-luck","bad luck","story-bad-luck"]],Pu=["none","target","space","reserve"],_u=["cause-none","cause-gave-space","cause-gave-target","cause-topped","cause-topped-later","cause-moved-too-soon","cause-reserve-fills","cause-reserve-topped","cause-reserve-topped-later","cause-reserve-covered","cause-too-soon","cause-changed-landing","cause-landing-fills","cause-landing-tops","cause-landing-covers","cause-needed-space","cause-move-first","cause-deal-first"];async function sa(e,t,n){let o=await t("review",bt(e,n),n.winnable?1:0);return ia(e,ro(e,o),o)}async function oo(e,t,n){let{positions:o,moves:r}=e,a=await t("review",bt(e,n),n.winnable?1:0,1),s=ro(e,a),i=r.map((E,v)=>pr(o[v],E,a)),[c,l,d,m,f]=a.numbers(5),p=ia(e,s,a),h=p.lost_at??0,y=p.cause&&Ln(a);y&&Object.assign(i[h-1],{habit:y,why:p.why});let k=ra.find(([,E])=>E===p.finding)?.[2]??"story-so-far",g=[0,p.finding==="mistake"?h:m].includes(f),$=oe(k,{worst:m,focus:f,lost:h,same:+g});return{...p,odds:i,chance:c,skill:l,luck:d,worst:m||null,focus:f||null,story:$}}async function aa(e,t,{winnable:n}){let{positions:o,moves:r}=e,a=await t("weigh_last",bt(e),n?1:0),[s,i]=[ro(e,a).pop(),r.length-1];return{verdict:s,odds:pr(o[i],r[i],a)}}function ia({positions:e,moves:t},n,o){let[r,a]=ra[o.number()],s=n.indexOf("unwinnable"),[i,c]=[e[s-1],t[s-1]],l=n[s-1]==="winnable"?la(i,c,o):null;function d(){let[p,h]=o.numbers(2);return{at:p+1,move:kt(e[p],h)}}let m=l?[]:o.rest(d),f=l?{number:s,...J(c,i)}:{};return{verdict:n[n.length-1],finding:a,text:oe(r,{...f,traps:m.length}),lost_at:l||s===0?s:null,...l??{would_keep:[],why:[],cause:null,cause_cards:[],cause_tells:!1},traps:m,start:n[0],timeline:t.map((p,h)=>({move:p,verdict:n[h+1]}))}}var hr=async(e,t)=>ro(e,await t("verdicts",bt(e)));async function ca(e,t){let n=await hr(e,t),[o,r]=[n[n.length-1],n.indexOf("unwinnable")];if(n[r-1]!=="winnable")return{verdict:o,loss:null};let[a,s]=[e.positions[r-1],e.moves[r-1]],i=await t("explain",bt({positions:[a],moves:[s]}));return{verdict:o,loss:{lost_at:r,...la(a,s,i)}}}function ro({positions:e},t){let[[n,o,r],a]=[t.numbers(3),t.list()];return n&&zt(e[r],a),e.map((s,i)=>i<n?"winnable":i<o?"undecided":"unwinnable")}function la(e,t,n){let o=Array.from({length:n.number()},()=>zt(e,n.list())[0]),[[r,a,s],i,c]=[n.numbers(5),n.numbers(3),n.number()],l=i.filter(h=>h!==pt).map(h=>Bt(e,h)),[d,m,f]=l.map((h,y)=>y&&t===Y&&e.reserve.includes(h)?j(e.rules,h):Oe(e,h)),p=(r?[a,s]:[a]).map(h=>oe(_u[h],{card:d,other:m,cover:f,played:"yes"}));return{would_keep:o,why:p,cause:Pu[r],cause_cards:l,cause_tells:c>0}}var Bu=4,ua=(e,t)=>e?Math.sqrt(Math.max(0,1-t/e)):0;function zu(e,t){let n=e.filter(({move:a})=>!Ce(t,a)),r=n.filter(({move:a})=>a!==Y||n.length===1).map(({chance:a})=>ua(e[0].chance,a));return r.reduce((a,s)=>a+s/r.length,0)}async function da(e,t,n){let{positions:o,moves:r}=e,{odds:a,skill:s}=await oo(e,t,n),[i,c]=[0,0],l=new Map,d=new Set;for(let[m,{move:f,best:p,played:h,habit:y}]of a.entries()){let[k,g]=[o[m],100*Math.sqrt(p)];if(!p||Ce(k,f)||d.has(k.columns.join("|")))continue;d.add(k.columns.join("|"));let $={positions:o,moves:r.slice(0,m),position:k};i+=g*zu(await no($,t,n,Bu),k);let E=g*ua(p,h);c+=E,y&&l.set(y,(l.get(y)??0)+Math.round(E))}return{rated:r.length,stake:Math.round(i),cost:Math.round(c),habits:[...l],skill:vt(s)}}var Hu=["hint-move","hint-shifts","hint-slides","hint-finishes-run","hint-finishes","hint-uses-spare","hint-empties","hint-turns-up","hint-frees","hint-uncovers","hint-leads-to-turn-up","hint-leads-to-empty","hint-readies","hint-unburies"];async function wr(e,t,n){if(!Pt(e))return{move:null,text:""};let o=await t("hint",_t(e),+n),[[r,a],s]=[o.numbers(2),Ln(o)],[[i,c,l,d,m],f]=[o.numbers(5),o.list()];f.length&&zt(e,f);let p=kt(e,r),h=[..."CDHS"].filter((g,$)=>d>>$&1),y=oe(Hu[a],{...J(p,e),source:i+1,first:on[c],second:on[l],suits:Lt("both",h.map(g=>oe("suit-name",{suit:g})))}),k=s?oe("hint-habit",{hint:y,habit:oe(`habit-${s}`)}):y;return{move:p,text:m?oe("hint-peeked",{hint:k}):k}}var ma=["link-on-target","link-buried","link-face-down","link-rides","link-king","link-in-reserve","link-no-space","link-unreachable","link-none-first","link-none-last"],fa=(e,t)=>t.rest(()=>{let[n,o]=[t.number(),t.list().map(r=>Bt(e,r))];return ne(e.rules)?Fu(e,n,o):Uu(n,o)});function Uu(e,t){let[n,o,...r]=t,a=Lt("either",r.map(s=>oe("card",{card:s})));return{text:oe(ma[e],{card:n,other:o,rest:a}),cards:t}}function Fu(e,t,n){let o=n.map(a=>oe("card",{card:Oe(e,a)})),r=Lt("both",o);return{text:oe(ma[t],{cards:r,count:n.length}),cards:n}}var Ku=["undecided","winnable","unwinnable","winnable"];async function pa(e,t){let n=await t("solve",_t(e)),o=Ku[n.number()],r=o==="winnable"?zt(e,n.list()):[];return{verdict:o,moves:r,unseen:n.number()>0,knot:fa(e,n)}}var ha={hint:({position:e},t)=>wr(e,t,!0),"fair-hint":({position:e},t)=>wr(e,t,!1),async verdict({position:e},t){let{verdict:n,knot:o,unseen:r}=await pa(e,t);return{verdict:n,knot:o,unseen:r}},async line({position:e},t){let{verdict:n,moves:o}=await pa(e,t);return{verdict:n,moves:o}},async rewind(e,t){let n=await hr(e,t),o=n.filter(r=>r==="winnable").length;return{start:n[0],played:o?o-1:null}},review:sa,loss:ca,story:oo,trial:aa,compare:no,contrast:oa,decisions:da};function Z(e){try{return e()}catch{return}}function gr(e){let t=new AbortController;return setTimeout(()=>t.abort(),e),t.signal}var Gu=e=>JSON.parse(document.documentElement.dataset.files??"{}")[e]??e,so=e=>document.querySelector(`[name=${e}]`)?.getAttribute("content");function xt(e,t,n){let o=null;async function r(){let a=await fetch(Gu(e),{signal:gr(t)});if(!a.ok)throw new Error(`${e}: ${a.status}`);return n(a)}return()=>(o??=r().catch(a=>{throw o=null,a}),o)}function wa(){function e(){try{return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0,97,115,109,1,0,0,0))),!0}catch{return!1}}function t(n){let o=new WebAssembly.Instance(new WebAssembly.Module(n)).exports;o.memory.grow(256);let r=new Float64Array(o.memory.buffer,o.work.value),a=2;self.onmessage=({data:{name:s,request:i}})=>{r.set(i),o[s](),self.postMessage(r.slice(0,r[a]))}}self.onmessage=({data:n})=>{let o=e();o&&t(n),self.postMessage(o?"ready":"refused")}}var ga=3e4,rn=class extends C{};function yr(e,t,n){let o=new AbortController;return new Promise((r,a)=>{let s={signal:o.signal},i=c=>{c.preventDefault(),a(c)};e.addEventListener("message",({data:c})=>r(c),s),e.addEventListener("error",i,s),n?.addEventListener("abort",()=>a(n.reason),s),e.postMessage(t)}).finally(()=>o.abort())}async function Wu(e,t){let n=Z(()=>new Worker(e));if(!n)return;let o=await yr(n,t,gr(ga)).catch(a=>a);if(o==="ready")return n;if(n.terminate(),!(o instanceof Event&&!(o instanceof ErrorEvent)||o==="refused"))throw o}function ya(){let e=URL.createObjectURL(new Blob([`(${wa})()`],{type:"text/javascript"})),t=so("coach-worker"),n=t?[e,t]:[e];async function o(i){for(let c of n){let l=await Wu(c,i);if(l)return n=[c],l}throw new rn("excuse-refused")}let r=()=>xt("coach/kernel.wasm",ga,i=>i.arrayBuffer()),a=r(),s=!1;return async function(){try{let c=await o(await a());return s=!0,c}catch(c){throw s?new C("excuse-not-started"):c instanceof rn?c:(a=r(),new C("excuse-not-loaded"))}}}var vr=()=>{};function br(e){let t=null,n=Promise.resolve();function o(){return t??=e().catch(i=>{throw t=null,i}),t}function r(){t?.then(i=>i.terminate(),vr),t=null}async function a(i,c,l=!0){c?.throwIfAborted();let d=await o();c?.throwIfAborted();try{return await yr(d,i,c)}catch{if(r(),o().catch(vr),c?.throwIfAborted(),l)return a(i,c,!1);throw new C("excuse-broke-down")}}function s(i,c,l){let d=n.then(()=>a({name:i,request:c},l));return n=d.catch(vr),d}return{start:o,stop:r,call:s}}function va({nodes:e,onRefusal:t}){let n=ya(),o=()=>n().catch(c=>{throw c instanceof rn&&t?.(c),c}),r=br(o),a=br(o),s=0,i=(c,l,d,m,f={})=>ha[l](d,ta(c,e,m),f);return{warmUp:()=>r.start().catch(()=>{}),ask:(c,l,d,m)=>i(r,c,l,d,m),askInBackground(c,l,d){return s++,i(a,c,l,void 0,d).finally(()=>{setTimeout(()=>--s||a.stop())})}}}var sn="restart",kr=1e4,Qe=()=>Array.from(crypto.getRandomValues(new Uint32Array(2)),e=>e.toString(36)).join(""),$t=({columns:e,faceDown:t,reserve:n,runs:o})=>({columns:e,hidden:t,reserve:n,runs:o});function se(e){let{id:t=Qe(),rules:n="open",deal:o=null,start:r=null,steps:a=[]}=e,{cursor:s=a.length,elapsed:i=0,assists:c=[],notes:l={}}=e;if(!Object.hasOwn(L,n))throw new C("problem-rules",{names:nn()});let{hidden:d,...m}=r??{},f={...m,faceDown:d,rules:n};if(o===null?!Fn(f):Fe(o)!==o)throw new C("problem-no-start");let p=[o===null?f:qt(o,n)],h={id:t,rules:n,deal:o,start:r,steps:[],cursor:0,elapsed:i,assists:c,notes:l,positions:p};for(let[k,g]of a.entries()){if(ht(h,g))continue;let[$,...E]=ju(p[k],g);if(E.length){let S={anyOf:[$,...E]};throw new C("problem-several-moves",{number:k+1,move:g,moves:S})}if($&&ht(h,$))continue;let v=Yu(p[k],g),b=v?"problem-illegal-move.because":"problem-illegal-move";throw new C(b,{number:k+1,move:g,reason:v})}if(!(Number.isInteger(s)&&p[s]&&Number.isFinite(i))||!Array.isArray(c)||!(l instanceof Object))throw new C("problem-history");return{...h,cursor:s,assists:c.map(String),notes:qs(l)}}function ba(e,t){let{card:n,source:o}=De(t);return ne(e.rules)?o!==void 0?[Q(e,t).card]:Qt(e,n):[n]}function ju(e,t){if(!ne(e.rules))return[];let{column:n}=De(t);return ba(e,t).flatMap(r=>he(e,r).filter(a=>a===(n??a)).map(a=>xe(e,r,a))).sort()}function Yu(e,t){if(t===Y)return Zn(e);let{column:n,source:o}=De(t);if(n!==void 0&&!e.columns[n])return oe("refusal-no-such-column");if(o!==void 0&&!ne(e.rules))return oe("refusal-names-source");let[r=""]=ba(e,t),a=Jt(e,r,n);return a?tn(a,r,e.rules):void 0}var we=e=>e.positions[e.cursor];function K({steps:e,cursor:t}){let n=e.slice(0,t);return n.slice(n.lastIndexOf(sn)+1)}var Ne=(e,t)=>t.every((n,o)=>n===e[o]);function ct(e){let t=K(e),n=e.positions.slice(e.cursor-t.length,e.cursor+1);return{moves:t,positions:n,position:we(e)}}var ka=e=>({...e,steps:[...e.steps],positions:[...e.positions],assists:[...e.assists],notes:{...e.notes}});function ht(e,t){let n=t===sn?e.positions[0]:ot(we(e),t);return n?(e.steps.splice(e.cursor,1/0,t),e.positions.splice(++e.cursor,1/0,n),!0):!1}function xa({events:e,session:t}){let n=Number(document.documentElement.dataset.coachNodes),o=n?null:new C("excuse-turned-off"),r=!1,a=va({nodes:n,onRefusal(i){o=i,e.emit("coach",null)}});e.on("ready",()=>o??a.warmUp());let s=(i,c)=>o?Promise.resolve(o):a.askInBackground(i,ct(c),Nt(c)).catch(at);return{isHere:()=>!o,excuseIsUntold:()=>!r,noteExcuseGiven(){r=!!o},ask:(i,c,l=t.state.game,d={})=>o?Promise.resolve(o):a.ask(i,ct(l),c,{...Nt(l),...d}).catch(at),askInBackground:s,async askQuietly(i,c){let l=await s(i,c);return l instanceof C?null:l}}}var Vu=1e3,$a=200,ao=({steps:e,notes:t})=>e.length>0&&!t.result,$r=({status:e,steps:t,deal:n})=>e==="playing"&&(t.length>0||!n),io=({id:e,deal:t,rules:n,notes:o})=>({id:e,deal:t,rules:n,notes:o}),wt=({rules:e,deal:t,start:n})=>JSON.stringify([e,t??[n?.columns,n?.hidden,n?.reserve]]),xr=({notes:e})=>!!e.result;function Sa(e){function t(r,...a){let s=e.all().filter(r);for(let{id:i}of a.flatMap(c=>s.filter(c))){let c=e.load(i);if(c)return c}}let n=()=>!0;function o(r){return t(s=>wt(s)===wt(r),s=>xr(s)&&!s.assists.includes("link"),xr,s=>!s.steps.length)??se(r)}return{forDeal:o,forLink({deal:r,rules:a,start:s,steps:i}){return t(l=>wt(l)===wt({deal:r,rules:a,start:s})&&`${K(l)}`==`${i}`,xr,n)??se({deal:r,rules:a,start:s,steps:i,assists:["link"]})},forDaily:r=>t(({rules:a,notes:s})=>a===r.rules&&s.daily===r.notes?.daily,n)??se(r),forResult:r=>t(({notes:a})=>a.result===r,({status:a})=>a==="won",n),forBookmark({id:r,deal:a,rules:s,notes:i}){let c=e.load(r);return c||!a?c:o({deal:a,rules:s,notes:{...i,result:void 0}})},toResume:({rules:r,deal:a,except:s}={})=>t(i=>$r(i)&&i.id!==s&&i.rules===(r??i.rules)&&i.deal===(a??i.deal),i=>!ao(i),n),forgetOldest(r){if(e.count()<=$a)return;let a={unfinished:Vu,other:$a};for(let s of e.all()){let i=s.status!=="won"&&!ao(s)?"unfinished":"other";a[i]--<=0&&s.id!==r&&e.remove(s.id)}}}}var qu=4;function Aa(e){let t=new Map;async function n(o){let r=JSON.stringify([wt(o),Nt(o),K(o)]);t.has(r)||t.set(r,e.askInBackground("story",o));let a=await t.get(r);return a instanceof C&&t.delete(r),t.size>qu&&t.delete([...t.keys()][0]),a}return{storyOf:n,async skillIn(o){let r=await n(o);return r instanceof C?void 0:vt(r.skill)}}}function Ju(e){let{rules:t,columns:n,reserve:o}=e,r=n.filter(c=>c.every((l,d)=>Ae(l)||pe(t,l,c[d-1]))),a=n.filter(c=>!c.length).length,s=[...n.flatMap(c=>c.slice(1)),...o].filter(Ae).length,i=qe(e).filter(c=>!Ce(e,c));return i.length<=1?Pt(e):i.find(c=>{let l=n[Q(e,c).column];return l.length?r.includes(l):Ae(c)&&a>=s})}function In(e){if(Me(e)||e.faceDown.some(Boolean))return null;if(e.runs.length===4)return[];let t=Ju(e),n=t&&ot(e,t),o=n&&In(n);return t&&o?[t,...o]:null}function co(e){new IntersectionObserver((t,n)=>{n.disconnect(),e()}).observe(document.body)}var Qu=["moved","finished","redone"];function Oa({events:e,saves:t}){let n=se({deal:"1"}),o={ready:!1,game:n,position:we(n),status:Se(we(n)),aside:null},r=n,a=!1,s=new AbortController,i=null,c=null,l=null;function d(){let O=l;l=null,O?.()}function m(){let O=performance.now();i!==null&&(o.game.elapsed+=Math.round(O-i)),i=o.game.steps.length>0&&o.status==="playing"&&!a&&!o.aside&&!document.hidden?O:null}let f=()=>o.aside?r:o.game,p=()=>o.aside||t.save(o.game,o.status);function h(){d(),i!==null&&(m(),i=null,p())}function y(O,{step:x,automatic:T=!1,fresh:R=!1,tapped:D=!1}={}){let[I,P]=[o.position,we(o.game)];o.position=P,o.status=Se(P),c=null,m();let X=D&&o.status==="playing"&&!o.aside&&!t.willFork(o.game);O!=="caught-up"&&!X&&p(),s.abort(),s=new AbortController;let ye=Ss(Qu.includes(O)?I:P,P),M={kind:O,fresh:R,step:x??null,automatic:T,before:I,after:P,...ye};e.emit("changing",null),e.emit("show",M),l=()=>{X&&p(),e.emit("change",M),o.aside?.onChange(M)},X?co(d):d()}function k(O){let{assists:x,notes:T}=o.game;x.length||(T.unaided=K(o.game)),x.includes(O)||x.push(O)}function g(O){d();let{game:x}=o,T=x.cursor>0;return O===sn||!ht(x,O)?!1:(!x.notes.result&&T&&k("link"),x.notes.result??=Qe(),!0)}let $=()=>o.game.cursor>0,E=()=>o.game.cursor<o.game.steps.length,v=()=>K(o.game).length>0;function b(O){d(),!(!o.game.positions[O]||O===o.game.cursor)&&(k("undo"),o.game.cursor=O,y("jumped"))}function S(){d();let O=!o.aside&&t.newer(o.game);O&&([o.game,i]=[O,null],y("caught-up"))}e.on("stored",S);function A(){let{aside:O,game:x}=o;O&&([o.game,o.aside]=[r,null],O.onEnd?.(),y("back",{fresh:x.id!==r.id}),S())}return{state:o,readClock:m,stopClock:h,canUndo:$,canRedo:E,canRestart:v,jumpTo:b,comeBack:A,ownGame:f,stepAside(O,x){h(),o.aside?o.aside!==x&&o.aside.onEnd?.():r=o.game;let T=O.id!==o.game.id;[o.game,o.aside]=[O,x],y("aside",{fresh:T})},pause(O){h(),a=O,m()},signal:()=>s.signal,begin(O,x="new"){A(),h(),[o.game,o.ready]=[O,!0],y(x,{fresh:!0})},play(O,{automatic:x=!1,tapped:T=!1}={}){let{takeAnswer:R}=o.aside??{};if(R&&ot(o.position,O))return y("aside"),R(O),!0;let D=g(O);return D&&y("moved",{step:O,automatic:x,tapped:T}),D},finish(O){O.forEach(g),y("finished",{automatic:!0})},note(O){let x=f();Object.assign(x.notes,O),t.save(x,Se(we(x))),e.emit("noted",null)},noteAssist(O){o.game.assists.includes(O)||(k(O),p())},undo({automatic:O=!1}={}){d(),$()&&(k("undo"),y("undone",{step:o.game.steps[--o.game.cursor],automatic:O}))},redo(){d(),c!==null?(o.game.cursor=c,y("returned")):E()&&y("redone",{step:o.game.steps[o.game.cursor++]})},restart(){d(),v()&&(k("restart"),ht(o.game,sn),y("restarted",{step:sn}))},rewindTo(O){let x=o.game.cursor;b(O),O<x&&(c=x)}}}function St(e){let t=new AbortController;return()=>{t.abort();let n=new AbortController;return e.signal().addEventListener("abort",()=>n.abort(),{signal:n.signal}),t=n,n.signal}}var lo="2026-01-01";function Ht(e){let t=new Date(e),n=Date.UTC(t.getFullYear(),t.getMonth(),t.getDate());return new Date(n).toISOString().slice(0,10)}var ke=()=>Ht(Date.now()),Ut=(e,t)=>(Date.parse(t)-Date.parse(e))/864e5,Ft=e=>Number(e.slice(0,4))*12+Number(e.slice(5,7))-1;function uo(e){let t=n=>new Date(Date.UTC(Math.floor(e/12),e%12,n)).toJSON().slice(0,10);return Array.from({length:31},(n,o)=>t(o+1)).filter(n=>Ft(n)===e)}function ze(e){return e.split(/((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/).map((t,n)=>{let o=n%2&&V.find(r=>nt(r)===t);return o?w("span",{role:"img",translate:"no","aria-label":ft(o)},t):t})}var me=e=>u(`rules-${e}`),Ze=(e,t)=>t?{kind:"daily",day:t}:e?{kind:"deal",deal:e}:{kind:"position"},mo=({deal:e,notes:{daily:t,grade:n}})=>u(n?"game-name.graded":"game-name",{...Ze(e,t&&gt(t)),grade:n}),an=(e,t)=>new Date(e).toLocaleDateString(en(),{...t,timeZone:"UTC"}),fo=e=>an(e,{month:"long",year:"numeric"});function gt(e){let t=e.slice(0,4)===ke().slice(0,4)?void 0:"numeric";return an(e,{day:"numeric",month:"short",year:t})}var Nn=e=>an(Ht(e),{day:"numeric",month:"short"});function He(e){let t=Math.floor(e/1e3),[n,o]=[Math.floor(t/3600),Math.floor(t/60)%60],r=a=>String(a).padStart(2,"0");return`${n?`${n}:${r(o)}`:o}:${r(t%60)}`}var Ea=e=>new Date(e).toLocaleString(en(),{day:"numeric",month:"short",hour:"numeric",minute:"numeric"}),po=e=>e.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g,t=>`${t.charCodeAt(0)%16}`),Ta=e=>e.toLocaleString(en(),{signDisplay:"exceptZero"}).replace("-","−");var cn="M6 6l12 12M18 6 6 18";function B({label:e,run:t,icon:n,followsText:o,primary:r,pressed:a,enabled:s}){let i=w("button",{type:"button",class:r?"button primary":"button"});return a!==void 0&&i.setAttribute("aria-pressed",`${a}`),s&&i.setAttribute("aria-disabled",`${!s()}`),n&&i.append(ve(o?"icon follows-text":"icon","0 0 24 24",n)),i.append(w("span",{},...ze(e))),i.addEventListener("click",()=>t()),i}function je(e){let t=B(e);return t.classList.add("icon-only"),t}var ln=()=>document.querySelector("dialog[open]")!==null;function ee(){for(let e of document.querySelectorAll("dialog"))e.close()}function Zu(e){for(let{target:t}of e){let n=t;n.matches(":is([role=status], [role=alert]):not(:empty)")&&n.scrollIntoView({block:"nearest"})}}function Sr(e,...t){ee();let n=je({label:u("close"),icon:cn,run:()=>a.close()}),o=w("header",{},w("h2",{},e),n),r=w("div",{class:"panel-body",tabindex:"0"},...t),a=w("dialog",{class:"panel","aria-label":e},o,r),s=!1;return a.addEventListener("pointerdown",({target:i})=>{s=i===a}),a.addEventListener("click",({target:i})=>{s&&i===a&&a.close()}),a.addEventListener("close",()=>a.remove()),new MutationObserver(Zu).observe(r,{childList:!0,subtree:!0}),document.body.appendChild(a)}function fe(e,...t){let n=Sr(e,...t);return n.showModal(),n}var Ar=500,Xu=100;async function ed(){for(;ln();)await new Promise(e=>setTimeout(e,Xu))}function Da({session:e,messages:t,coach:n}){let o=St(e),r=(a,s,i)=>t.showBar(a,s,{...i,id:"coach"});return{show:r,nextQuestion:o,close:()=>t.closeBar("coach"),async consult(a,s){let i=o();t.say();let c=setTimeout(()=>{i.aborted||r(u("thinking"),[],{onDismiss:o})},Ar),l=await(s??n.ask(a,i));return clearTimeout(c),a!=="verdict"&&await ed(),i.aborted?null:l instanceof C?(r(u("no-answer",{excuse:l})),n.noteExcuseGiven(),null):(e.state.status!=="won"&&e.noteAssist("verdict"),l)}}}function td(e,t){let n=le(e,t);if(!n)return 0;if(n.row===0)return 2;if(n.row===e.faceDown[n.column])return 4;let o=e.columns.map((a,s)=>s===n.column?a.slice(0,n.row):a);return[...o.flat(),...Te(e)].some(a=>he({...e,columns:o},a).includes(n.column))?3:1}function Ca(e,t){let n=td(e,Q(e,t).card);return Jn(e,t)?n/10:n}function Ma(e){let[t]=qe(e).filter(n=>!Ce(e,n)).sort((n,o)=>Ca(e,o)-Ca(e,n));return t??Pt(e)}var nd=1e4;function Or({state:{game:e,aside:t},note:n},o){t||n(Js(e.notes,K(e).length,o))}function Ra({events:e,session:t,messages:n,preferences:o,coach:r}){let a=St(t),s=o.addChoice({key:"hints",choices:["winning","fair"],shown:r.isHere});async function i(){let{position:c,status:l}=t.state,d=Ma(c);if(!d){let k=jn(c)?"only-slides":"no-move-is-left";return{move:null,text:u(l==="won"?"game-is-won":k)}}let m=a(),f=s()==="fair"?"fair-hint":"hint",p=setTimeout(()=>m.aborted||n.say(u("thinking")),Ar),h=await Promise.race([r.ask(f,m),new Promise(k=>setTimeout(k,nd,new C("excuse-too-long")))]);if(clearTimeout(p),m.aborted)return null;if(!(h instanceof C))return h.move&&f==="hint"&&Or(t,[h.move]),{move:h.move,text:u("hint-sentence",{hint:h.text})};a();let y=r.excuseIsUntold()?"hint-simple.because":"hint-simple";return r.noteExcuseGiven(),{move:d,text:u(y,{...J(d,c),excuse:h})}}return async function(){let l=performance.now(),d=t.state.aside?.hint?.()??await i();d&&(d.move&&t.noteAssist("hint"),e.emit("hint",{...d,askedAt:l}))}}function un({session:e,messages:t},n,o=[]){let r=t.showBar("",[],{id:n,standing:!0,dismissible:!1}),[a,s]=r.children,i=je({label:u("back-to-game"),icon:cn,run:e.comeBack});i.title=u("back-to-game"),r.classList.add("aside"),r.append(...o,i),r.addEventListener("keydown",({key:l})=>l==="Escape"&&e.comeBack());let c=()=>r.querySelector("button")?.focus({preventScroll:!0});return{focus:c,close:()=>r.isConnected&&t.closeBar(n),show(l,d=[]){let m=s.contains(document.activeElement);a.replaceChildren(...ze(l)),s.replaceChildren(...d.map(B)),m&&d.length&&c()}}}function La({why:e,cause_cards:t},n,o="yes"){let[r,a,s]=t.map(i=>Oe(n,i));return z(...e.map(({id:i})=>u(i,{card:r,other:a,cover:s,played:o})))}var ho=(e,t)=>La(e,t,"no"),wo=({id:e,args:t})=>({id:e,args:{...t,card:`${t?.card}`.slice(0,2)}}),Er=e=>({...J(e),card:e.slice(0,2)}),dn=({cause_cards:e},...t)=>e.some(n=>!t.some(o=>Ve(o,n)||Kn(o,n)));function Kt({bar:e,threads:t,state:n},o,r,a){e.show(z(o,La(r,n.position)),a,{onClose:t.clear}),t.draw([{cards:r.cause_cards}])}function Tr(e,t,n,o){e.show(z(t,u("unseen-reason")),[...n,{label:u("unseen-reason.reveal"),run:o}])}var go=({moves:e},t)=>t===e.length?u("that-loses"):u("finding-mistake",{number:t,...Er(e[t-1])});var[od,rd]=[.05,.02],Pn=(e,t,n)=>u(e,{before:de(t),after:de(n)}),mn=({better:e,why:t,habit:n},o)=>z(...t.map($e),t[0].args?.way?"":u("odds.better",J(`${e}`,o)),n?u("habit",{habit:u(`habit-${n}`)}):""),At=({odds:e,chance:t},n)=>e[n]?.best??t;function sd(e,t){let n=e.timeline[t-1]?.verdict??e.start;return At(e,t)%1&&n==="winnable"?"":u(`review.${n}`)}var ad=({best:e,played:t})=>e-t>=rd?Pn("odds.slip",e,t):"";function Na(e,t){let[n,o]=[e.odds[t],At(e,t+1)];return n?.shows&&Math.abs(o-n.played)>=od?Pn("odds.swing",n.played,o):""}function Ia(e,t){let n=At(e,t);return Na(e,t)||(n%1?u("odds",{percent:de(n)}):"")}function Pa(e,t,n,o){let[r,a]=[e.odds[t],e.lost_at===t+1],s=z(sd(e,t),Ia(e,t));if(!r)return e.lost_at?["",s]:[$e(e.text),Ia(e,t)];let i=a?$e(e.text):u("review.move",{number:t+1,...J(r.move,n)});if(o&&r.best>r.played)return[i,u("odds.hinted")];if(!r.mistake)return[i,z(ad(r),a?Na(e,t):s)];let c=a&&r.best-r.played===1,l=a&&r.played>0?"odds.fatal":"odds.mistake",d=e.lost_at!==null&&e.lost_at<=t;return[i,z(c?"":Pn(l,r.best,r.played),mn(r,n),d?u("review.already-lost"):"")]}function _a(e,t){let n=t.odds.map(({move:a})=>a),o=new Map;function r(a,s){let[i,c]=[t.odds[s],a[0].chance];return a.map(({move:d,chance:m})=>({move:d,chance:d===i?.move?i.played:c&&m/c*At(t,s)})).sort((d,m)=>m.chance-d.chance)}return async function(s,i){let c=K(s),l=o.get(`${c}`)??await e.ask("compare",i,s);return l instanceof C?l:(o.set(`${c}`,l),Ne(n,c)?r(l,c.length):l)}}var _n=(e,t)=>e.map((n,o)=>o&&Ce(t,n.move)?{...n,kind:"idle"}:n.chance&&de(n.chance)===de(e[0].chance)?{...n,kind:"best"}:n);function Bn(e,t){function n(o,r){let a=e.filter(({kind:s})=>s==="idle"===r).map(({move:s,chance:i})=>u(r?"move-name":"compare.move",{...J(s,t),percent:de(i)}));return a.length?u(o,{moves:a}):""}return z(n("compare.all",!1),n("compare.idle",!0))}var zn=(e,t)=>e.cursor-K(e).length+t;async function Ba({events:e,session:t,messages:n},o,r){let a=await o.consult("rewind");if(!a)return;let[{start:s,played:i},{game:c}]=[a,t.state];s==="unwinnable"?(t.note({winnable:!1}),o.show(u("finding-never-winnable"),[r])):i===null?o.show(u("rewind.undecided")):i===K(c).length?o.show(u("rewind.needless")):(ee(),e.emit("setback",c),t.rewindTo(zn(c,i)),n.say(u("rewind.done",{number:i+1})))}var id=[1,5,20,50,100];function za(e){let{odds:t}=e,n=100*Math.max(e.chance,...t.map(({best:c})=>c)),o=n&&id.find(c=>c>=n)||100,r=(c,l)=>`${c} ${(1-100*l/o).toFixed(3)}`,a={chance:`M0 1L${r(0,At(e,0))}`,cards:"",mistakes:""};for(let[c,{best:l,played:d,mistake:m,shows:f}]of t.entries()){let[p,h]=[d,At(e,c+1)].map(y=>r(c+1,y));a.chance+=`L${p}L${h}`,f&&(a.cards+=`M${p}L${h}`),m&&(a.mistakes+=`M${r(c,l)}L${p}`)}a.chance+="V1";let s=Object.entries(a).map(([c,l])=>{let d=ve(c,`0 0 ${t.length} 1`,l);return d.setAttribute("preserveAspectRatio","none"),d}),i=[o,0].map(c=>w("span",{},u("skill.percent",{percent:c})));return{graph:w("div",{class:"graph"},...s),scale:w("div",{class:"scale","aria-hidden":"true"},...i)}}function Ha(e,t,n){let[{length:o},r,a]=[e.odds,e.lost_at,Math.round(100*e.luck)],s=w("input",{type:"range",min:"0",max:`${o}`,"aria-label":u("timeline")});s.addEventListener("input",()=>t(s.valueAsNumber));let{graph:i,scale:c}=za(e),l=w("button",{type:"button",class:"button figures"},w("span",{class:"mistakes"},u("skill.figure",{percent:vt(e.skill)}))," ",w("span",{class:"cards"},u("luck",{points:Ta(a),size:Math.abs(a)})));l.addEventListener("click",n);function d(y,k){let g=w("i",{class:y});return g.style.setProperty("--at",`${k/o}`),g}let m=y=>t(Math.max(0,Math.min(s.valueAsNumber+y,o))),f=(y,k,g)=>je({label:y,icon:k,run:()=>m(g)}),p=e.traps.map(({at:y})=>d("trap",y-1));r!==null&&p.push(d(r?"lost fatal":"lost",r));let h=w("div",{class:"steps",dir:"ltr"},f(u("timeline.previous"),"m15 6-6 6 6 6",-1),c,w("div",{class:"track"},i,...p,s),f(u("timeline.next"),"m9 6 6 6-6 6",1));return{element:w("div",{class:"timeline"},w("p",{class:"story"},$e(e.story)),l,h),step:m,show(y){s.valueAsNumber=y,s.ariaValueText=y<o?u("move-of",{number:y+1,total:o}):u("timeline.end")}}}async function Ua({session:e,coach:t},n,o){let{state:r}=e,[a,{moves:s,positions:i}]=[n.nextQuestion(),ct(r.game)],c=n.mayImprove(o),l={label:u("try-again"),run:()=>n.goTo(o)},d=b=>n.say(u("no-answer",{excuse:b}),[l]),m={label:u("review.hidden"),run:p};function f(){n.leave(),e.noteAssist("verdict"),e.jumpTo(zn(r.game,o));for(let b of s.slice(o))e.play(b,{automatic:!0})}async function p(){let b=n.nextQuestion(),S=await t.ask("loss",b);if(b.aborted)return;if(S instanceof C)return d(S);let{loss:A,verdict:O}=S,x=[{...l,primary:!0}];A&&A.lost_at>o?n.tellLoss(go(ct(r.game),A.lost_at),A,x):n.say(u(`review.${O}`),O==="winnable"?[h("keeps")]:x)}let h=b=>c?{label:u(`review-${b}.keep`),primary:!0,run:f}:l;async function y(b){let S=await n.chancesIn({...r.game,cursor:r.game.cursor-1},a);if(a.aborted)return;if(S instanceof C)return d(S);let[A,O]=[b.better??S[0].move,b.move].map(R=>S.find(D=>D.move===R)?.chance??0);function x(){e.undo({automatic:!0}),n.say(mn(b,r.position),[]),n.markMistake({...b,best:A,played:O})}let T={label:u("why"),run:x};if(b.mistake&&de(A)>de(O))n.tell(Pn("trial-mistake",A,O),"",[{...l,primary:!0},T,m]);else{let R=u(de(A)>de(O)?"trial-sound":"trial-best");n.tell(R,"",[{...h("keeps"),primary:!1},m])}}n.wait();let k=await t.ask("trial",a);if(a.aborted)return;if(k instanceof C)return void d(k);let{odds:g,verdict:$}=k,[E,v]=[g.played===1,!As(i[i.length-2])];if(!Qn({positions:i.slice(o),moves:s.slice(o)}).length)n.tell(u("review.settles-nothing"),"",[l]);else if(E&&$==="winnable"){let b=r.status==="won"?"wins":"keeps";return n.tell(u(`review-${b}`),"",[h(b)]),c?{text:u(`review-${b}.offer`),keep:h(b)}:void 0}else v?await p():!g.best&&$==="unwinnable"?n.tell(u("review.unwinnable"),"",[l]):await y(g)}var Fa=8;function Ka(e,t,n){let{session:o,messages:r,coach:a,board:s,threads:i,drawBadges:c}=e,{state:l}=o,{game:d}=l,[{moves:m},{odds:f,lost_at:p}]=[ct(d),t],h=Ha(t,A,()=>R(u("skill.meaning"),[])),y=un({session:o,messages:r},"review",m.length?[h.element]:[]),k={title:u("review"),onChange:O,onEnd:S,step:h.step},[g,$]=[St(o),_a(a,t)],E=!!f[Number(p)-1]?.played,v,b=!1;function S(){y.close();let N=v;queueMicrotask(()=>{N&&l.game===d&&r.showBar(N.text,[N.keep],{id:"coach"})})}function A(N){let F=ka(d);F.steps.length=d.cursor,o.stepAside({...F,cursor:zn(d,N)},k)}async function O(){v=void 0;let N=K(l.game),F=N.findIndex((H,re)=>H!==m[re]);h.show(F<0?N.length:F),Ne(m,N)?ge(N.length):v=await Ua(e,q,F)??v}function x(N,F){i.clear(),c([]),s.showHint(null);let H=b&&l.status==="playing";function re(){b=!H,O()}let Ue=l.status==="playing"?[{label:u("compare"),pressed:H,run:re}]:[];y.show(N,[...F,...Ue])}async function T(N,F,H){let re=g();if(!b||l.status!=="playing")return x(z(N,F),H);x(N||u("thinking"),H);let Ue=await $(l.game,re);if(re.aborted)return;if(Ue instanceof C)return x(u("no-answer",{excuse:Ue}),H);let _e=_n(Ue,l.position);x(z(N,Bn(_e,l.position)),H);let tt=K(l.game);Ne(m,tt)&&I(m.slice(tt.length,tt.length+1)),c(_e)}function R(N,F){b=!1,g(),x(N,F)}function D({move:N,played:F,better:H,best:re}){s.showHint(H),c([{move:`${H}`,chance:re,kind:"best"},{move:N,chance:F,kind:"played"}])}function I(N){let F=N.map(H=>Q(l.position,H).card);s.feature(F),s.mark("data-landing",F.map(H=>s.stripOf(H)??s.reserveElement))}function P(N,F){let H=F.slice(0,Fa).map(Ue=>u("move-name",J(Ue,l.position))),re=F.length-Fa;return re>0&&H.push(u("review.others",{others:re})),u(N,{moves:H,count:F.length})}let X=(N,F,H)=>Kt({bar:{show:R},threads:i,state:l},N,F,H);function ye(){A(Number(p)-1);let N=H=>+Jn(l.position,H),F=[...t.would_keep].sort((H,re)=>N(H)-N(re));R(z(P("review.these-keep",F),E?u("review.hindsight"):""),[]),I(F)}function M(){A(Number(p));let N={label:u("review.winning"),run:ye};X($e(wo(t.text)),t,t.would_keep.length?[N]:[])}function _(){b=!1,A(0),n()}let G=N=>t.traps.flatMap(({at:F,move:H})=>F===N+1?H:[]);function W(N){return p===N+1?"losing-move":f[N].mistake?"mistake":G(N).length?"trap":""}function ae(N){let F=[...m.keys()].filter(_e=>_e!==N&&W(_e)),H=F.find(_e=>_e>N)??F[0],re=[];if(p===0&&re.push({label:u("review.why-not"),run:_}),p===N+1){let _e=E||dn(t,l.position);re.push({label:u(_e?"review.hidden":"review.why-lost"),run:M})}if(H===void 0)return re;let Ue=W(H)==="losing-move"?"":H>N?"next-":"first-";return[...re,{label:u(`review.${Ue}${W(H)}`),run:()=>A(H)}]}function ge(N){let[F,H]=[f[N],G(N)],re=eo(d.notes,N,m[N]),[Ue,_e]=Pa(t,N,l.position,re),tt=H.length>0&&!F.mistake;T(Ue,tt?P("review.trap",H):_e,ae(N)),!(b||!F)&&(F.mistake?D(F):I(tt?H:[F.move]))}let q={goTo:A,nextQuestion:g,chancesIn:$,markMistake:D,tellLoss:X,say:R,wait:()=>x(u("thinking"),[]),tell:T,mayImprove:N=>t.finding!=="won"&&N<(p??1/0),leave(){v=void 0,o.comeBack()}};return A((t.focus||p||m.length+1)-1),y.focus(),q}var cd={C:"m-.9 2.2c-2 5.2-9.3 4.6-9.3-.5c0-4.2 5-5.6 8.4-2.2c-4.4-3.3-3.2-9.7 1.8-9.7c5 0 6.2 6.4 1.8 9.7c3.4-3.4 8.4-2 8.4 2.2c0 5.1-7.3 5.7-9.3.5c0 4 .9 6.3 3.1 7.8l-8 0c2.2-1.5 3.1-3.8 3.1-7.8z",D:"m0-10.5c2.4 4 5 7.4 8.4 10.5c-3.4 3.1-6 6.5-8.4 10.5c-2.4-4-5-7.4-8.4-10.5c3.4-3.1 6-6.5 8.4-10.5z",H:"m0 10c-2.5-5-9.6-8.6-9.6-14.2c0-6.2 8-7.4 9.6-.8c1.6-6.6 9.6-5.4 9.6.8c0 5.6-7.1 9.2-9.6 14.2z",S:"m0-10.5c2.6 5 9 7.8 9 12.8c0 4.6-6 5.6-8.2 1.4c.2 3 1.2 5 3.2 6.3l-8 0c2-1.3 3-3.3 3.2-6.3c-2.2 4.2-8.2 3.2-8.2-1.4c0-5 6.4-7.8 9-12.8z"},ld=[[[],[.08,.92]],[[],[0,.5,1]],[[.08,.92],[]],[[.08,.92],[.5]],[[0,.5,1],[]],[[0,.5,1],[.25]],[[0,.5,1],[.25,.75]],[[0,1/3,2/3,1],[.5]],[[0,1/3,2/3,1],[1/6,5/6]]],ud="0 2 100 96";function yo(e,t,n,o){let r=a=>` ${(Number(a)*o).toFixed(2)}`;return`M${t} ${n}${cd[e].replace(/-?\d*\.?\d+/g,r)}`}function Dr(e,t){return e.append(...t.children),e}function Cr([e,t]){let n=l=>ve("art",ud,l);if("JQK".includes(e))return Dr(n(`#court-${e}`),n(yo(t,50,87,.55)));if(e==="A")return Dr(n("#wreath"),n(yo(t,50,48,2.2)));let[o,r]=ld[ce.indexOf(e)-1],a=o.length===4?.95:1.1,s=(l,d)=>yo(t,l,15+68*d,d>.5?-a:a),i=[...o.flatMap(l=>[s(26,l),s(74,l)]),...r.map(l=>s(50,l))],c=Dr(n(i.join("")),n(yo(t,50,48,3.1)));return c.children[0].classList.add("pips"),c.children[1].classList.add("lone-pip"),c}var Mr=e=>w("span",{class:`face front suit-${e[1]}`,translate:"no"},mt(e));function vo(e){let t=Mr(e);return t.append(Cr(e)),t}var Ot=()=>w("span",{class:"face back"},ve("","0 0 100 140","#back"));function Ga(){let e=new Map(V.map(t=>[t,{shows:t,art:Cr(t)}]));return{paint(t,n,o){e.get(t)?.shows!==n&&e.set(t,{shows:n,art:Cr(n)});let r=e.get(t)?.art;r&&r.parentNode!==o&&o.append(r)},unpaint:t=>e.get(t)?.art.remove()}}var ja="cubic-bezier(.2, .8, .2, 1)",dd=12,bo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,yt=e=>e*Number(document.documentElement.style.getPropertyValue("--pace")||1),Rr=(e,t)=>e?.pile===t.pile&&e.index===t.index;function Wa({from:e,piece:{place:t}}){return e?.pile!=="column"?t:t.pile==="column"?`${e.index} ${t.index} ${e.row-t.row}`:e.fold??t}function Ya(e,t,n){if(bo())return;let o=new Map;for(let r of e){let{from:a,piece:s}=r;if(a&&!a.faceUp&&s.place.faceUp&&pd(s.face,a.pile==="reserve"?0:90),!Rr(a,s.place))o.set(Wa(r),[...o.get(Wa(r))??[],r]);else if(n){let i=Va(r,t);i&&s.face.animate({transform:i},{duration:yt(200),easing:ja})}}for(let r of o.values())md(r,t)}function Va({from:e,piece:{place:t}},n){let[o,r]=[e?.box??n.reserve,t.box],[a,s]=[o.x-r.x,o.y-r.y];if(!(Math.hypot(a,s)<dd))return[`translate(${a}px, ${s}px) scale(${o.width/r.width})`,"none"]}function md(e,t){let[{from:n,piece:o},r]=[e[0],Va(e[0],t)];if(!r)return;let a=w("span",{class:"flight","aria-hidden":"true"});a.style.transformOrigin=`${o.element.style.left} ${o.element.style.top}`;for(let{piece:l}of e)a.append(w("span",{},l.face)),Lr(l);o.element.parentElement?.append(a);let[s,i]=fd(n,o.place).map(yt),c=a.animate({transform:r},{duration:s,delay:i,easing:ja,fill:"backwards"});c.onfinish=()=>{for(let{piece:l}of e)a.contains(l.face)&&l.element.append(l.face);a.remove()},c.oncancel=c.onfinish}function Lr({element:e,face:{parentElement:t}}){!t||t===e||(t.className=e.className,t.style.cssText=e.style.cssText,be(t,"data-fold",e.dataset.fold??!1))}function qa(e){bo()||e.animate({translate:["0","-4px","4px","-2px","0"]},{duration:yt(260)})}function fd(e,t){return e?t.pile==="slot"?[420,60+t.row*32]:e.pile==="reserve"?[340,t.index*50]:[250,0]:[320,Math.min(t.row,7)*42+t.index*6]}function pd(e,t){let n=e.appendChild(Ot()),o={duration:yt(300),delay:yt(t),easing:"ease-in-out"};e.animate({scale:["1 1","0 1.04","1 1"],translate:["0 0","50% 0","0 0"]},o);let r=n.animate({opacity:[1,1,0,0],offset:[0,.5,.5,1]},o);r.onfinish=()=>n.remove(),r.oncancel=r.onfinish}function Ja(){let e=Promise.resolve(null),t=!1;async function n(o){if(!t)await o?.release();else if(!o||o.released)return navigator.wakeLock.request("screen");return o}return function(r){t=r,e=e.then(n).catch(()=>null)}}var hd=1100;function Qa({events:e,session:t,board:n},o){let r=Ja(),a=()=>document.hidden||ln()||n.isHeld();function s(i,c=0,l=!1){let d=0,m=(g,$)=>{let E=k.findIndex(v=>v.matches(":focus"));g>0?t.play(i[c],{automatic:!0}):t.undo({automatic:!0}),t.state.status!=="won"&&s(i,c+g,$).querySelectorAll("button")[E]?.focus()},f=()=>{clearTimeout(d),l||(d=setTimeout(()=>a()?f():m(1,!1),yt(hd)))},p=[{label:u(l?"resume":"pause"),run:()=>s(i,c,!l)},{label:u("back"),enabled:()=>c>0,run:()=>c&&m(-1,!0)},{label:u("show-me.step"),run:()=>m(1,!0)}],h=()=>{clearTimeout(d),r(!1),n.markTap(null)},y=o.show(u("move-of",{number:c+1,total:i.length}),p,{onClose:h}),k=[...y.querySelectorAll("button")];return y.classList.add("line"),c&&(y.ariaLive="off"),y.onpointerdown=y.onkeydown=f,n.markTap(i[c]),r(!l),f(),y}return async function(){let c=await o.consult("line");c?.moves.length?(t.noteAssist("solution"),Or(t,c.moves),s(c.moves).querySelector("button")?.focus()):c?.verdict==="unwinnable"?(e.emit("setback",t.state.game),o.show(u("show-me.unwinnable"))):c&&o.show(u("show-me.undecided"))}}var ko=4,wd=12,gd=({text:e})=>e.id.startsWith("link-none");function yd(e){if(!e[0].cards.length){let o=e.slice(1).map(({cards:r})=>r[0]);return{text:u("knot.no-space",{cards:o.length}),cards:o}}let t=e.find(({cards:o})=>o.length===1)?.cards[0];return t?{text:u("knot.king",{card:t}),cards:[t]}:{text:u("knot.ring",{cards:e.length}),cards:e.map(({cards:o})=>o[0])}}function Za({bar:e,threads:t},n,o,r){function a(l,d){let m=e.show(l,d,{onClose:t.clear});return m.classList.add("knot"),m.firstElementChild}function s(l,d,m){let p=o.map((k,g)=>({...k,number:g+1})).slice(m,m+ko),h=p.map(({text:k,number:g})=>{let $=u(g<o.length?"knot.clause":"knot.last-clause",{clause:k}).replace(/^./,E=>g>1?E:E.toUpperCase());return o.length===1?w("span",{},...ze($)):w("span",{},w("b",{},`${g}`)," ",...ze($),g<o.length?" ":"")});a(l,d).append(" ",...h),t.draw(p.flatMap(k=>gd(k)?k.cards.map(g=>({cards:[g]})):k))}function i(){let{text:l,cards:d}=yd(o),m=o.length>wd?[]:[{label:u("knot.step-through"),run:()=>c(0)}];a(z(n,l),[...m,...r]),t.draw(d.map(f=>({cards:[f]})))}function c(l){let d=Math.min(l+ko,o.length),m=d<o.length?{label:u("knot.next"),run:()=>c(d)}:{label:u("knot.done"),run:i},f={label:u("back"),run:()=>l?c(l-ko):i()};s(u("knot.page",{first:l+1,last:d,total:o.length}),[{...m,primary:!0},f],l)}o.length>ko?i():s(n,r,0)}function Xa({events:e,session:t,messages:n,coach:o,threads:r},a,s){let{state:i}=t,c={bar:a,threads:r,state:i};function l(f){let p=f==="unwinnable";return p&&t.note({winnable:!1}),{...p?s.newDeal:s.rewind,primary:!0}}function d({knot:f,unseen:p},h,y){let k=()=>Za(c,h,f,y);f.length?p?Tr(a,h,y,k):k():a.show(z(h,u("cause-none")),y)}async function m(f){let p=await a.consult("review");if(!p)return;let h=u(p.start==="unwinnable"?"verdict-never-winnable":"verdict-unwinnable"),y=()=>d(f,h,[l(p.start)]);if(!p.cause_cards.length)return y();let k=u("verdict-lost-by",{finding:wo(p.text)}),g=[l(p.start),s.review],$=f.knot.length?[{label:u("knot"),run:y}]:[],E=()=>Kt(c,k,p,[...g,...$]);dn(p,i.position)?Tr(a,k,g,E):E()}return{explainKnot:d,async giveVerdict(){if(i.aside)return n.say(u("can-i-win.aside"));if(i.status==="won")return n.say(u("game-is-won"));let f=await a.consult("verdict");f?.verdict==="winnable"?a.show(u("verdict-winnable"),[s.showMe]):f?.verdict==="undecided"?a.show(u("verdict-undecided")):f&&(e.emit("setback",i.game),await m(f))},async volunteerVerdict(){if(!o.isHere()||i.status!=="playing")return;let f=a.nextQuestion(),p=await o.ask("verdict",f);if(f.aborted)return;if(p instanceof C)return o.noteExcuseGiven(),n.say(u("no-answer",{excuse:p}));if(t.noteAssist("verdict"),p.verdict!=="unwinnable")return n.say(u(`verdict-${p.verdict}`));let h=await o.ask("rewind",f);f.aborted||(e.emit("setback",i.game),a.show(u("verdict-unwinnable"),[l("start"in h?h.start:""),{label:u("why"),run:()=>m(p)}]))}}}var vd=["moved","undone","redone","restarted","returned"];function ei(e,t){let{events:n,session:o,menu:r,preferences:a,coach:s,gameOdds:i}=e,c=Da(e);async function l(){let y=await c.consult("verdict");y?.verdict==="unwinnable"&&f.explainKnot(y,u("verdict-lost-as-dealt"),[])}async function d(){o.comeBack();let y=await c.consult("story",i.storyOf(o.state.game));y&&(y.start==="unwinnable"&&o.note({winnable:!1}),y.lost_at&&n.emit("setback",o.state.game),Ka(e,y,l))}let m={hint:{label:u("hint"),icon:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",run:Ra(e)},canIWin:{label:u("can-i-win"),icon:"M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",run:()=>f.giveVerdict()},showMe:{label:u("show-me"),icon:"M8 5v14l11-7z",run:Qa(e,c)},review:{label:u("review"),icon:"M3 7h8v10h10M7 4v6M16 14v6",run:d},rewind:{label:u("rewind"),icon:"M11 6v12l-8-6zM21 6v12l-8-6z",run:()=>Ba(e,c,t)}},f=Xa(e,c,{...m,newDeal:t}),p=a.addSwitch({key:"verdicts",initial:!1,shown:s.isHere});n.on("change",({kind:y,automatic:k})=>{!vd.includes(y)||k||o.state.aside||p()&&f.volunteerVerdict()});let h=()=>s.isHere()&&o.state.status==="playing"&&!o.state.aside&&!In(o.state.position);return r.addEntry({...m.showMe,order:4,shown:h}),r.addEntry({...m.review,order:5,shown:s.isHere}),m}var[bd,ti,kd]=[1,500001,255],xo=1e4,xd=8e3,oi=e=>e.charCodeAt(0)-35;async function $d(e){let t=await e.json(),n=o=>oi(o)===bd&&o.length>xo;if(!Object.values(t.winnable).every(n))throw new Error(e.url);return t}function ni(e,t){let n=e[(Ut(lo,t)%xo+xo)%xo];return n&&{...n,notes:{...n.notes,daily:t}}}function ri(){let e=xt("catalogue/deals.json",xd,$d);async function t(a){let s=[],i=ti;for(let c of(await e().catch(()=>null))?.winnable[a]?.slice(1)??""){let l=oi(c);if(i+=Math.floor(l/it.length),l===kd)continue;let d={grade:it[l%it.length],winnable:!0};s.push({deal:`${i++}`,rules:a,notes:d})}return s}let n=async(a,s)=>ni(await t(a),s);async function o(a,s,i){let c=Number(s)<ti?[]:await t(a);return i.map(l=>ni(c,l)).find(l=>l?.deal===s)}async function r(a,s){let i=(await e().catch(()=>null))?.vetted[`${a} ${s}`]??[],c=0;return i.map(l=>(c+=l,`${c}`))}return{download:e,vetted:r,entries:t,daily:n,asDaily:o}}var $o=e=>`reset:${e}`,Ir=e=>We(e?.id)&&new Date(e.at).getTime()===e.at&&Object.keys(L).includes(e.rules)&&[e.wins,e.losses].every(t=>Array.isArray(t)&&t.every(We))&&typeof e.undone=="boolean";function So(e,t,n=Qe(),o=Date.now()){let r=a=>t.filter(({status:s})=>s==="won"===a).map(s=>s.id);return{id:n,at:o,rules:e,wins:r(!0),losses:r(!1),undone:!1}}function si(e){let t=()=>e.dated($o(""),Ir),n=()=>t().filter(({undone:o})=>!o);return{all:t,add:o=>e.write($o(o.id),o),latest:o=>n().filter(r=>r.rules===o).at(-1),spared(o){let r=n(),a=new Set(r.flatMap(i=>i.wins)),s=new Set(r.flatMap(i=>i.losses));return o.filter(({id:i,status:c})=>!a.has(i)&&(c==="won"||!s.has(i)))}}}function Ao(e,t){let n=new Map;for(let o of[...e].sort((r,a)=>r.at-a.at))n.set(o.rules,o).set(`${o.rules} ${o.device}`,o);return e.map(o=>{let{rules:r,device:a,status:s,lost:i}=o;if(s==="won"||i!==void 0)return o;let c=o===n.get(a?`${r} ${a}`:r);return{...o,lost:!c||s==="stuck"&&!t(o)}})}var ai=(e,t)=>[e].flat().flatMap(n=>Object.keys(L).flatMap((o,r)=>{let a=t.filter(s=>s.rules===o&&s.at<Number(n));return a.length?So(o,a,`${n}_${r}`,Number(n)):[]}));var Et=e=>`result:${e}`,ii=e=>t=>typeof t=="string"&&e.test(t),fn=e=>Number.isInteger(e)&&e>=0&&e<1e14,Nr=e=>e===void 0||fn(e),li={id:We,rules:e=>Object.keys(L).includes(e),deal:e=>e===null||typeof e=="string"&&Fe(e)===e,daily:e=>e===null||Rn(e),status:ii(/^(playing|stuck|won)$/),winnable:e=>[null,!0,!1].includes(e),at:fn,moves:fn,elapsed:fn,assists:e=>Array.isArray(e)&&e.length<20&&e.every(ii(/^.{1,20}$/)),lost:e=>[void 0,!0,!1].includes(e),late:e=>e===void 0||e===!0,device:e=>e===void 0||We(e),skill:e=>e===void 0||fn(e)&&e<=100,rated:Nr,stake:Nr,cost:Nr,habits:(e=[])=>Array.isArray(e)&&e.every(t=>typeof t?.[0]=="string"&&fn(t[1]))},ui=Object.keys(li),Pr=e=>ui.find(t=>!li[t](e?.[t])),ci=(e,t)=>!Pr(e)&&e.id===t,te=e=>e.status==="won",hn=e=>!te(e)&&!e.lost,Xe=({deal:e,assists:t})=>!e||t.includes("link"),Sd=3*36e5;function Ad({daily:e,at:t},n){return e!==null&&Ht(t-n<=Sd?n:t)>e}var Tt=e=>JSON.stringify(e,ui);function pn(e,t){let{rated:n,stake:o,cost:r,habits:a}=(t.rated??-1)>(e.rated??-1)?t:e,s={rated:n,stake:o,cost:r,habits:a,daily:e.daily??t.daily,winnable:e.winnable??t.winnable,device:e.device??t.device,skill:t.skill??e.skill},i={at:Math.min(e.at,t.at),lost:!!(e.lost||t.lost)},c={...e,...s,...te(e)?{lost:void 0}:i};return JSON.parse(Tt(c))}function di(e){function t(m){let f=e.read(Et(m));return ci(f,m)?f:void 0}let n=()=>e.dated(Et(""),ci),o=si(e),r=()=>o.spared(n()),a=m=>r().filter(f=>f.rules===m);function s(){return We(e.read("device"))||e.write("device",Qe()),e.read("device")}let i=m=>!m.device||m.device===s();function c(m,f){let p=t(m);p&&e.write(Et(m),pn({...p,...f},p))}function l(m){for(let f of n())hn(f)&&m(f)&&i(f)&&c(f.id,{lost:!0})}let d=n();for(let[m,f]of Ao(d,i).entries())f!==d[m]&&e.write(Et(f.id),pn(f,f));for(let m of ai(e.read("resets"),d))o.add(m);return e.isSaving()&&e.remove("resets"),{find:t,ever:n,all:r,under:a,amend:c,leave:l,device:s,resets:o,record(m,f){let p=t(m.id),h=!p||f&&hn(p)&&p.device!==s();h&&l(({id:g,rules:$})=>$===m.rules&&g!==m.id);let y=p&&te(p)?p:{...m,device:h?s():p.device},k=pn(y,y===p?m:p??m);te(k)&&!(y===p&&p.daily)&&(k.late=Ad(k,(p??m).at)||void 0),e.write(Et(m.id),k)}}}var[Gt,wn]=[1e3,2e3],Od=500,[Ed,Td,Dd]=[100,2e3,500],[Oo,Cd]=[[1100,1300,1600],100],[Md,Rd,Ld]=[2,25,250],[Id,Nd]=[50,50];function Pd(e){let{skill:t,assists:n,lost:o,winnable:r,moves:a}=e,s=!n.length&&(te(e)||o&&r);if(t===void 0&&!s)return{};let i=Math.min(Id,a);return{stake:i,cost:i*(100-(t??100*+te(e)))/(100-Nd)}}function Eo(e){let[t,n,o,r]=[Ed,0,0,0],a=[0],s=new Map,i=[];for(let d of e.filter(m=>!Xe(m))){let{stake:m,cost:f=0}=d.rated===void 0?Pd(d):d;if(m===void 0)continue;let p=Math.exp(-m/Td);t=t*p+m,n=Math.max(n*p+m-f,t*(Od-Gt)/(wn-Gt));let h=Math.round(Gt+(wn-Gt)*n/t);i.push(h),r=te(d)&&!d.assists.length&&m<Rd&&!f&&o<Oo.length?r+1:0,h>=Oo[o]||r===Md?(a[o+1]=h>=Oo[o]?Oo[o]-Cd:h-Ld,[o,r]=[o+1,0]):h<a[o]&&o--;for(let[k,g]of s)s.set(k,g*Math.exp(-m/Dd));for(let[k,g]of d.habits??[])s.set(k,(s.get(k)??0)+g)}let c=[...s.keys()].filter(d=>L[e[0].rules].habits.includes(d)),[l]=c.sort((d,m)=>Number(s.get(m))-Number(s.get(d)));return{ratings:i,grade:It[o],habit:l}}var mi=e=>({rules:e,deal:String(1+Math.floor(Math.random()*999999999))});function fi({events:e,storage:t,results:n,session:o,preferences:r}){let a=ri(),s=r.addChoice({key:"deals",choices:["level","winnable",...It,"any"]}),i=[];e.on("ready",()=>a.download().catch(()=>{}));async function c(f,p){let h=await a.vetted(f,p);return h.length?h:(await a.entries(f)).flatMap(({deal:k,notes:g})=>g.grade===p?k:[])}async function l(f,p){let h=n.ever(),k=[...h.flatMap(S=>S.rules===f?`${S.deal}`:[]),...i,o.ownGame().deal],g=new Map(k.map((S,A)=>[S,A])),E=[p==="easy"&&!h.some(te)?await a.vetted(f,"first"):[],await c(f,p)],v=E.map(S=>S.filter(A=>!g.has(A))),b=[...E[1]].sort((S,A)=>Number(g.get(S))-Number(g.get(A)));return jt(v[0])??jt(v[1])??b[0]}async function d(f){let{grade:p}=Eo(n.under(f)),h=n.ever().some(te)&&!(await a.vetted(f,p)).length;return p==="easy"&&h?"medium":p}function m(f,p){let h=It.indexOf(p)-It.indexOf(t.read(`level:${f}`)??"easy");if(h)return t.write(`level:${f}`,p),u("level-moved",{direction:h>0?"up":"down",grade:p})}return{asDaily:a.asDaily,async pick(f){if(s()==="any")return{deal:mi(f)};let p=s()==="level",h=s()==="winnable"?`${jt(it)}`:s(),y=p?await d(f):h,k=await l(f,y);if(!k)return{deal:mi(f),notice:u("no-list-of-deals")};i.push(k);let g=p?m(f,y):void 0;return{deal:{deal:k,rules:f,notes:{grade:y,winnable:!0}},notice:g}},async daily(f,p){let h=await a.daily(f,p);return h?{deal:h}:{notice:u("no-list-of-deals.daily")}}}}var pi=()=>document.documentElement.dataset.host==="server",To=()=>document.documentElement.dataset.host==="file",gn=()=>/^https?:$/.test(location.protocol),_d=/&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi,Bd=/[.,;:!?)}'*_’…。]+$/,hi=/\b(deal|rules|moves)=/i,zd={deal:/^deal$/i,rules:/^(rules?|mode|variant)$/i,moves:/^moves?$/i,daily:/^daily$/i,beat:/^beat$/i};function wi(e,t){let n=Object.entries(zd).find(([,r])=>r.test(e))?.[0];return/^(mode|variant)$/i.test(e)&&!Object.hasOwn(L,t.toLowerCase())?void 0:n}function gi(e){let[,t=""]=/^[^#?]*\?(.*)/s.exec(e)??[],[n,...o]=t.replace(_d,"&").split("#");return{parameters:[...new URLSearchParams(n)],fragment:o.join("#")}}function yn(e){let{parameters:t,fragment:n}=gi(e.replace(Bd,""));if(hi.test(n))throw new C("problem-link-fragment",{text:Ie(n)});let o=d=>t.flatMap(([m,f])=>wi(m,f)===d&&f?[f]:[]),[r=null,a=null]=["deal","rules"].map(d=>{let[m,f]=new Set(o(d).map(p=>p.toLowerCase()));if(f)throw new C("problem-link-twice",{field:d,text:Ie(m),other:Ie(f)});return m}),s=r&&Fe(r),i=o("moves").join().split(/[\s,]+/).filter(Boolean);if(a&&!Object.hasOwn(L,a))throw new C("problem-link-rules",{names:nn(),text:Ie(a)});if(r&&!s)throw new C("problem-deal-number",{text:Ie(r)});if(i.length&&!s)throw new C("problem-link-only-moves");let[c,l]=[o("beat").at(0),o("daily").find(Rn)];return{deal:s,rules:a,moves:_r(i),beat:c,daily:l}}function _r(e){if(e.length>kr)throw new C("problem-too-many-moves",{most:`${kr}`});return e.map((t,n)=>{if(t.toLowerCase()===Y)return Y;let o=t.toUpperCase().replace(/^10/,"T");if(/^[A2-9TJQK][CDHS]([1-9](\.[1-9])?)?(-[1-9]\d?)?$/.test(o))return o;throw new C("problem-no-move",{number:n+1,text:Ie(t)})})}function Br(e,{deal:t,rules:n},o){let r=new URL(e),{parameters:a,fragment:s}=gi(e),i={deal:t,rules:t&&n!=="open"?n:"",...o},c=Object.entries(i).flatMap(([d,m])=>m?[[d,m]]:[]),l=a.filter(([d,m])=>!wi(d,m));return r.search&&(r.hash=hi.test(s)?"":s),r.search=String(new URLSearchParams([...l,...c])),r.search=r.search.replaceAll("%2C",","),r.href}var Hd=()=>Z(()=>{let e=new URL(new URLSearchParams(location.search).get("share")??"");return window.parent!==window&&/^https?:$/.test(e.protocol)?e.href:void 0});function vn(e,t=[],n=void 0){let o={moves:t.join(),daily:t.length?"":e.notes.daily,beat:n};return Br(Hd()??location.origin+location.pathname,e,o)}var Wt="scorpion:",vi=1,zr=(e,t)=>Z(()=>localStorage.setItem(Wt+e,t)??!0)??!1,yi=e=>JSON.stringify({version:vi,value:e}),Hr=(e,t)=>Z(()=>{let n=JSON.parse(t??localStorage.getItem(Wt+e)??"");return n.version===vi?n.value:void 0}),Ur=()=>performance.getEntriesByType("navigation")[0]?.type;function Ud(){let{name:e,unsaved:t}=Z(()=>JSON.parse(window.name))??{};return Array.isArray(t)?(window.name=e,Ur()==="reload"||window.origin==="null"?t:[]):[]}function bi(e){let t=new Map(Ud()),n=!0;function o(){for(let[s,i]of t)zr(s,i)&&t.delete(s);n!==!t.size&&(n=!n,e.emit("saving",null))}o();for(let s of["storage","pageshow","visibilitychange"])addEventListener(s,()=>e.emit("stored",null),{capture:!0});let r=s=>Hr(s,t.get(s));function a(s){let i=(Z(()=>Object.keys(localStorage))??[]).filter(c=>c.startsWith(Wt)).map(c=>c.slice(Wt.length));return[...new Set([...i,...t.keys()])].filter(c=>c.startsWith(s))}return{isSaving:()=>n,reloadAt(s){t.size&&(window.name=JSON.stringify({name:window.name,unsaved:[...t]})),Z(()=>history.replaceState(history.state,"",s)),location.href===s.href?location.reload():location.replace(s)},read:r,write(s,i){t.set(s,yi(i)),o()},writeAll(s){let i=[];for(let[l,d]of s){let m=Z(()=>localStorage.getItem(Wt+l))??null;if(!zr(l,yi(d)))break;i.unshift([l,m])}let c=i.length===s.size;for(let[l,d]of i)c?t.delete(l):d===null?localStorage.removeItem(Wt+l):zr(l,d);return o(),c},remove(s){t.delete(s),Z(()=>localStorage.removeItem(Wt+s)),o()},keysStarting:a,dated:(s,i)=>a(s).map(c=>[r(c),c.slice(s.length)]).flatMap(([c,l])=>i(c,l)?[c]:[]).sort((c,l)=>c.at-l.at||(c.id<l.id?-1:1))}}var Do=()=>!!history.state?.aside;function Fr(e,t){Z(()=>history.replaceState({...e,aside:Do()},"",t))}function ki({events:e,session:t}){let n=Ur()==="navigate"?{}:history.state??{},o=!1,{href:r}=location;function a(){r=location.href,!(o||/[?&](puzzle|lesson)=/.test(location.search))&&(o=!t.state.aside&&Do(),o?history.back():t.state.aside&&!Do()&&Z(()=>history.pushState({...n,aside:!0},"")))}return window.parent===window&&(e.on("change",a),addEventListener("popstate",()=>{Fr(n,r),!o&&!Do()&&t.comeBack(),o=!1,a()})),{entry:()=>n,show(s,i={}){n={...n,...io(s),...i},r=Br(location.href,s),Fr(n,r)}}}function Dt(e,t){let n=new URL(location.href);t?n.searchParams.set(e,t):n.searchParams.delete(e),Fr(history.state,n.href)}var Pe=({kind:e})=>e==="new"||e==="reloaded";function xi(){let e=new Map;return{on(t,n){let o=e.get(t)??new Set;return e.set(t,o.add(n)),()=>o.delete(n)},emit(t,n){for(let o of e.get(t)??[])try{o(n)}catch(r){reportError(r)}}}}var Ee=e=>!document.documentElement.matches(`[data-without~=${e}]`);function $i({events:e,storage:t}){return{add(n,o,r){let a,s=document.documentElement.getAttribute(`data-first-${n}`),i=r.find(d=>d===s)??o;function c(){let[d,m]=[t.read(`setting:${n}`),a];return a=r.includes(d)?d:i,a!==m&&document.documentElement.setAttribute(`data-${n}`,`${a}`),a!==m}let l=()=>c()&&e.emit("setting",null);return c(),e.on("stored",l),{get:()=>a,set(d){t.write(`setting:${n}`,d),l()}}}}}var Fd=2,Si=e=>$r({...e,status:Se(we(e))});function Ai({events:e,settings:t,saves:n,games:o,session:r,messages:a,dealer:s}){let{state:i,ownGame:c}=r,l=ki({events:e,session:r}),d=t.add("rules","open",Object.keys(L));function m(){return i.ready&&Si(c())?c().id:l.entry().offer??null}function f(v,{offer:b=m(),partner:S=null}={},A="new"){r.begin(v,A);let O=b&&b!==v.id?n.load(b):void 0;l.show(v,{offer:O?.id??null,partner:S}),O&&Si(O)&&h(O),o.forgetOldest(v.id)}let p=()=>l.show(c(),{offer:null});function h(v){let b={...Ze(v.deal,v.notes.daily&&gt(v.notes.daily)),rules:me(v.rules),moves:K(v).length},S={label:u("resume"),primary:!0,run:()=>f(n.load(v.id)??v)},A={id:"resume",patience:1,onDismiss:p};a.showBar(u("offer-to-resume",b),[S],A)}async function y(v,b){let{id:S}=i.game,{deal:A,notice:O}=await v;S===i.game.id&&(A&&f(A.notes?.daily?o.forDaily(A):se(A),b),O&&a.say(O))}let k=(v=c().rules,b={})=>y(s.pick(v),b);async function g({deal:v,rules:b=""},S){if(!Ee("daily")||Ut(ke(),S)>Fd)return;let A=v&&await s.asDaily(b,v,[S]);return A?o.forDaily(A):void 0}async function $(v,{beat:b,daily:S}={},A={}){if(v.steps?.length)return f(o.forLink(v),A);let O=S&&await g(v,S)||o.forDeal(v);Je(b)&&(O.notes.rival=b),f(O,A),b&&!Je(b)&&a.showBar(u("rival.unreadable"),[],{id:"bad-link"})}async function E({deal:v,rules:b,moves:S,beat:A,daily:O}){let x=b??"open",{id:T,notes:R={},offer:D,partner:I}=l.entry(),P=T&&!S.length?o.forBookmark({id:T,deal:v,rules:x,notes:R}):void 0;if(P?.deal===v&&(!v||P.rules===x))f(P,{offer:D,partner:I},"reloaded");else if(v&&S.length){let X=o.forLink({deal:v,rules:x,steps:S});f(X,{offer:o.toResume({deal:v,rules:x,except:X.id})?.id??null})}else v?await $({deal:v,rules:x},{beat:A,daily:O},{offer:null}):await k(b??d.get(),{offer:o.toResume()?.id??null})}return e.on("show",v=>{let{id:b,offer:S}=l.entry();!Pe(v)&&!i.aside&&(S||b!==i.game.id)&&p()}),{open:f,newDeal:k,openGiven:$,withdrawOffer(v){l.entry().offer===v&&(a.closeBar("resume"),p())},openDaily:(v=ke())=>y(s.daily(c().rules,v)),switchRules(v){if(r.comeBack(),d.set(v),v===i.game.rules)return;let{deal:b,notes:S}=i.game,{partner:A}=l.entry(),O={partner:io(i.game)},x=A?.rules===v&&o.forBookmark(A);if(x)return f(x,O);if(S.daily)return y(s.daily(v,S.daily),O);let T=b&&!S.grade?o.forDeal({deal:b,rules:v}):o.toResume({rules:v});return T?f(T,O):k(v,O)},async followAddress(){try{await E(yn(location.href))}catch(v){let b=o.toResume();b?f(b):await k(d.get());let S=u(b?"bad-link.saved":"bad-link.fresh",{cause:at(v)});a.showBar(S,[],{id:"bad-link"})}}}}var Oi=26;function Ei({scene:e,stripOf:t,pileElement:n,boxOf:o,table:r},a){let s=new Map;function i(d,m,f=""){for(let p of s.get(d)??[])p?.removeAttribute(d);s.set(d,m);for(let p of m)p?.setAttribute(d,f)}let c=new Map;function l(){for(let[d,{style:m}]of c){let f=o(e().columns[d].at(-1)??"");if(!f)continue;let{y:p,height:h}=r().columns[d],y=Math.min(f.y-p+r().print*1.15,h-Oi);m.cssText=`margin-top: ${y}px; height: ${Math.max(Oi,f.y+f.height-p-y)}px`}}return{mark:i,lightRelatives(d=""){let{columns:m,destinations:f,fits:p}=e(),h=d?V:[],y=f.get(d)?.filter(g=>!m[g].length)??[],k=h.filter(g=>p(d,g));i("data-target",[...k.map(t),...y.map(n)]),i("data-follower",h.filter(g=>p(g,d)).map(t))},placeChoices:l,offerColumns(d,m,f){for(let p of m){let h={type:"button",class:"choice","aria-label":a.choice(p)},y=n(p).appendChild(w("button",h,`${p+1}`));y.addEventListener("click",()=>f(p)),c.set(p,y)}l(),i("data-chosen",[t(d)]),c.get(m[0])?.focus({preventScroll:!0})},withdrawColumns(){for(let d of c.values())d.remove();c.clear(),i("data-chosen",[])}}}var Kd="[data-card], button",Kr=({clientX:e,clientY:t},n,o)=>Math.hypot(e-n,t-o),Gd=e=>e.matches("button")?e.ariaLabel||e.textContent:e;function Wd({down:e,on:t},{up:n,since:o},r){let a=r&&e.timeStamp-o<1e3,s=e.pointerType==="mouse"&&!a;if(!a&&e.timeStamp-n.timeStamp>300||s&&!t.matches("[data-card]"))return!1;let i=Kr(e,n.clientX,n.clientY);if(i>(s?3:16))return!1;let{x:c,y:l,width:d,height:m}=t.getBoundingClientRect();return Kr(e,c+d/2,l+m/2)>=i/10}function Ti(e,t){let n=null,o=null,r=null,a=new Set;function s(m){!o||m.meant===o.meant||m.onBoard&&t()||Object.assign(m,{echo:!0,meant:o.meant,since:o.since})}function i(m){let p=m.pointerType==="touch"&&document.elementFromPoint(m.clientX,m.clientY)||m.target,h=p.closest(Kd)??p,y=m.timeStamp;n={down:m,on:h,onBoard:e.contains(h),meant:Gd(h),since:y,echo:!1};let k=h.matches("button, dialog")&&!a.has(h);o&&Wd(n,o,k)&&s(n),!n.echo&&(r&&y-r.time<1500&&r.covers(n)&&Object.assign(n,{echo:!0,landing:r}),r=null,a=new Set(document.querySelectorAll("button")))}function c(m){if(n?.down.pointerId!==m.pointerId)return;let{down:f}=n,p=m.timeStamp-f.timeStamp<=300,h=Kr(m,f.clientX,f.clientY)<=16;o=p&&h?{...n,up:m}:null,h&&n.landing?.explain()}function l(m){let f=n;if(n=null,!m.detail||!f)return;let{down:p,on:h,onBoard:y,echo:k}=f,g=h.matches("button"),$=p.pointerType==="touch"&&(g||y)&&!m.composedPath().includes(h);!k&&!$||(m.preventDefault(),m.stopImmediatePropagation(),!k&&g&&h.dispatchEvent(new MouseEvent("click",m)))}function d(m){!n||!m.cancelable||!n.echo&&(n.on.matches("button")||!n.onBoard)||(m.preventDefault(),m.touches.length||(n=null))}return addEventListener("pointerdown",i,!0),addEventListener("pointerup",c,!0),addEventListener("touchend",d,!0),addEventListener("click",l,!0),addEventListener("mousedown",({detail:m})=>{m>1&&n?.down.pointerType==="mouse"&&s(n)}),addEventListener("keydown",()=>{r=null}),{latest:()=>n,guard(m){r=m}}}var jd=120,Di=350,Yd=600,Co=({x:e,y:t},n)=>e>=n.x&&e<=n.x+n.width&&t>=n.y&&t<=n.y+n.height;function Vd({contact:e,since:t,fanned:n},{timeStamp:o,pointerType:r},a){if(e.echo)return!1;let s=o-t;return n?s<Di:a||r==="mouse"||s<Yd}function Ci(e,{lightRelatives:t},n){let{board:o,dropAt:r,fanOut:a,pieces:s,redraw:i,reserveElement:c,uncover:l,unpaintCovered:d}=e,{blockOf:m,columnOf:f,scene:p}=e,h=({target:M})=>e.cardOf(M),{onTap:y,onDrop:k,isUntimed:g}=n,$=null,E=null,v=Ti(o,g),b="",S=new DOMRect,A=({clientX:M,clientY:_})=>({x:M-S.left,y:_-S.top}),O=M=>s.get(M).place.box;function x({card:M,start:_,grip:G},W){let ae=O(M),ge=G??ae;return{x:ge.x-ae.x+W.x-_.x,y:ge.y-ae.y+W.y-_.y}}function T(M,_){for(let G of m(M)){let W=s.get(G)?.element;W&&(W.classList.add("carried"),W.style.translate=`${_.x}px ${_.y}px`)}}function R(){clearTimeout($?.timer),clearTimeout($?.lighting);let M=$?.grip?o.querySelectorAll(".carried"):[];$=null;for(let _ of M)_.classList.remove("carried"),_.style.translate="";t()}function D(){E=null,$&&(R(),d())}function I(M){let{columns:_,gap:G}=e.table();return _.findIndex(W=>Math.abs(M-W.x-W.width/2)<=(W.width+G)/2)}function P(M,_,G){let W=O(M),ae=[I(_.x),I(W.x+G.x+W.width/2)],ge=p().destinations.get(M)??[],q=ae.find(tt=>ge.includes(tt))??ae[0],[N,F]=[p(),f(M)];r(m(M),G.x,G.y);let{slots:H,reserve:re}=e.table(),_e=!Co(_,{x:0,y:0,width:S.width,height:S.height})||(F===void 0?Co(_,re):q===F);H.some(tt=>Co(_,tt))?k(M,"slot"):q>=0&&!_e&&k(M,q),N===p()&&i()}addEventListener("pointerdown",M=>{let _=v.latest();if(!_?.onBoard||M.button!==0||$?.grip||_.on.matches(".choice"))return;$&&$.pointerId!==M.pointerId&&(E=$),R();let G=e.cardOf(_.on);_.echo||n.onPress(G);let W=f(G);if(W!==e.fanned()&&a(null),S=o.getBoundingClientRect(),!G)return;let{pointerId:ae,timeStamp:ge}=M,q={pointerId:ae,contact:_,card:G,start:A(M),since:ge,timer:0,lighting:0,fanned:!1,grip:null};$=q,q.lighting=setTimeout(()=>t(G),M.pointerType==="touch"?jd:0),W!==void 0&&e.thin()[W]&&e.fanned()===null&&(q.timer=setTimeout(()=>{q.fanned=!0,n.onFan(),a(W)},Di))});function X({start:M},_){let{x:G,y:W}=A(_);return Math.hypot(G-M.x,W-M.y)>=(_.pointerType==="mouse"?6:12)}o.addEventListener("touchmove",M=>{$&&M.touches.length===1&&M.cancelable&&M.preventDefault()}),addEventListener("pointermove",M=>{if(!$){let _=M.pointerType==="touch"?b:h(M);_!==b&&t(_),b=_;return}if(M.pointerId===$.pointerId){if(M.buttons&2)return D();if(!$.grip){if(E&&X($,M))return D();if(!X($,M))return;clearTimeout($.timer),$.fanned&&a(null),$.grip=O($.card),a(null),l($.card)}T($.card,x($,A(M)))}});function ye(M,_){if(!Vd(M,_,g()))return;let G=p().columns.map(ge=>ge.at(-1)),W=G.map((ge,q)=>ge?O(ge):e.table().columns[q]),ae=y(M.card);ae!==void 0&&v.guard({time:_.timeStamp,covers:({down:ge,on:q})=>Co(A(ge),W[ae])||[M.card,G[ae]].includes(e.cardOf(q)),explain:()=>n.onGuarded(M.card)})}return addEventListener("pointerup",M=>{if(M.pointerId===E?.pointerId&&(X(E,M)||ye(E,M),E=null),M.pointerId!==$?.pointerId)return;let _=$;if(R(),_.grip){let G=A(M);P(_.card,G,x(_,G))}else ye(_,M);M.pointerType==="mouse"&&b===_.card&&t(b)}),addEventListener("pointercancel",D),addEventListener("keydown",({key:M})=>M==="Escape"&&D(),!0),o.addEventListener("click",M=>{M.detail===0&&h(M)&&n.onClick(h(M))}),o.addEventListener("contextmenu",M=>{M.preventDefault(),M.button===2&&D()}),c.addEventListener("click",n.onReserve),{isHeld:()=>$!==null,settle(M){($?.grip||M)&&R(),b=""}}}function Mi(e,{element:t,face:n,name:o,place:{fold:r,faceUp:a,pile:s,covered:i,stacked:c}},{faceOf:l},d){let m=a&&(s==="column"||s==="spare");t.classList.toggle("covered",i),t.classList.toggle("stacked",c??!1),be(t,"data-card",m&&l(e));let f=m&&(!r||r[0]===e);be(t,"role",f&&"button"),be(t,"aria-label",f&&(r?d.fold(o,l(r[r.length-1])):d.card(o))),be(t,"data-fold",!!r&&(r[0]===e?"label":"inside")),n.querySelector(".fold-end")?.remove();let p=r?.[0]===e&&l(r[r.length-1]);p&&n.firstChild?.after(w("span",{class:`fold-end suit-${p[1]}`},`–${mt(p)}`))}var Ri=(e,t)=>e.pile===t.pile&&e.faceUp===t.faceUp&&e.covered===t.covered&&e.stacked===t.stacked&&e.fold?.[0]===t.fold?.[0]&&e.fold?.length===t.fold?.length,Li=(e,t)=>e.index===t.index&&e.row===t.row&&e.box.x===t.box.x&&e.box.y===t.box.y&&e.box.height===t.box.height&&e.print===t.print&&e.faceHeight===t.faceHeight,qd=e=>[e[0],e[e.length-1]].reduce((t,[n])=>t+("AKQT".includes(n)?.67:.53),1.3);function Ii({element:e,face:t,place:{box:n,fold:o,print:r,faceHeight:a,pile:s,covered:i,stacked:c}},l,d){let m=Math.floor(o?Math.min(r*.9,n.width/qd(o)):r+.5),f=n.height*(o?.length??1),p=c?m*1.1:Math.min(f,m*(i?1.5:1.15));e.style.cssText=`left:${n.x-l.x}px;top:${n.y-l.y}px;
    height:${n.height}px;font-size:${m}px;line-height:${p}px;
    ${o?`--strip:${f}px`:""}`;let h=s==="column"&&a<d.cardHeight;e.classList.toggle("short",h&&!i&&a<d.cardHeight*.8),h?t.style.height=`${Math.floor(a)}px`:t.removeAttribute("style")}function Gr({style:e},t,n=t){e.cssText=`left:${t.x}px;top:${t.y}px;width:${t.width}px;height:${t.height}px;
    --card-width:${n.width}px;--card-height:${n.height}px`}function Ni(e,t){let n=w("button",{type:"button",class:"pile","data-reserve":""}),o=w("div",{class:"pile spares","data-reserve":"",role:"group"}),r=[1,2,3,4].map(f=>w("div",{class:"pile","data-slot":`${f}`,"aria-hidden":"true"},ve("watermark","0 0 100 100","#scorpion"))),a=[],s=new WeakMap;function i({columns:f,spares:p,kingsOnly:h}){(p?n:o).remove(),e.prepend(p?o:n),e.classList.toggle("for-kings",h);let y=Array.from({length:f},(k,g)=>w("div",{class:"pile","data-column":`${g+1}`,role:"group"}));for(let k of a.splice(0,1/0,...y))k.remove();e.append(...y)}e.append(...r);let c=f=>a[f]??(o.isConnected?o:n);function l({pile:f,index:p},h){return f==="reserve"?[n,h.reserve]:f==="spare"?[o,h.reserve]:f==="slot"?[r[p],h.slots[p]]:[a[p],h.columns[p]]}function d(f){let{cardWidth:p,cardHeight:h}=f;Gr(c(a.length),f.reserve,{width:p,height:Math.min(h,f.reserve.height)});for(let[y,k]of r.entries())Gr(k,f.slots[y]);for(let[y,k]of a.entries())Gr(k,f.columns[y],{width:p,height:Math.min(h,f.columns[y].height)})}function m(f,p){for(let[h,y]of a.entries()){let k=`${f.columns[h].length} ${f.faceDown[h]}`;k!==s.get(y)&&y.setAttribute("aria-label",t.column(f,h)),s.set(y,k),y.classList.toggle("empty",!f.columns[h].length),y.classList.toggle("fanned",h===p)}be(c(a.length),"aria-label",t.reserve(f))}return{reserveElement:n,columnElements:a,makePiles:i,pileElement:c,pileOf:l,placePiles:d,labelPiles:m}}var Wr=1.4,Jd=18,Qd=23,Pi=1.9,Zd=15,Xd=26,_i=19,em=30,tm=7/60,nm=.4,om=20,rm=24,sm=28,am=[44,36];function Hi({width:e,height:t,covered:n,shape:o,printScale:r,mirrored:a}){let s=o.columns,i=t>e*1.1||e/(s+1)<em+3,c=Math.max(2,Math.round(Math.min(e*tm/s-3,t/42,24))),l=i?s:s+1,d=i?0:c,m=(e-d-(l+1)*c)/l,f=i?t/7:Math.max(t/5.8,Math.min(80,t/5)),p=Math.max(16,Math.floor(Math.min(m,f))),h=Math.max(Jd,Math.min(p*.56,17+p*.24)),y=Math.min(h*r,p*(r>1?.72:.6)),g=i&&h<Qd&&t>p*12?Math.min(p*.9*r,p):0,$=i&&t>p*9?1.52:Wr,E=Math.round(Math.max(p*$,g*2.2)),v=i&&t-n<p*9?Xd:E,b=p+c,S=Math.round((e-d-l*b+c)/2),A=Math.max(4,c),O=(q,N,F=p,H=v)=>({x:a?e-q-F:q,y:N,width:F,height:H}),x=Array.from({length:o.reserveSize},(q,N)=>N),T=o.spares,R=T?E:E/x.length,D=x.map(q=>i?O(S+(a?x.length-1-q:q)*b,A):O(S,A+q*(T?R+c:R),p,R)),I=T?x.length-1:0,P=i?O(S,A,p+I*b):O(S,A,p,E+I*(E+c)),X=A+P.height+Math.max(10,c*1.5),ye=Math.min(E+c,(t-X-A/2)/4),M=Math.floor((ye-Math.max(3,c*.7))/Wr),_=[0,1,2,3].map(q=>i?O(S+(s-4+q)*b,A):O(S+(p-M)/2,X+q*ye,M,M*Wr)),G=(i?A+v+c:A/2)+Zd*r+2,W=Math.max(y*2,t-n-G-A),ae=Array.from({length:s},(q,N)=>O(S+d+(l-s+N)*b,G,p,W));return a&&ae.reverse(),{...{width:e,cardWidth:p,cardHeight:E,gap:c,print:y,stackedPrint:g},upright:i,reserve:P,spread:D,slots:_,columns:ae}}function Bi({columns:e,faceDown:t,fits:n,destinations:o,featured:r=[]},a,s){let i=e[a],c=d=>d>t[a]&&d<i.length-1&&n(i[d],i[d-1])&&!o.get(i[d])?.length,l=[];for(let d=0;d<i.length;){let m=0;for(;c(d+m);)m++;let f=i.slice(d,d+(m<s?1:m)),p=d>=t[a];l.push({cards:f,faceUp:p,featured:f.some(h=>r.includes(h))}),d+=f.length}return l}var zi=e=>e.faceUp?1:nm;function jr({print:e,stackedPrint:t,cardHeight:n,upright:o},r,a){let s=r.slice(0,-1),i=b=>b.reduce((S,A)=>S+zi(A),0),c=i(s),l=Math.max(e*1.05,Math.min(e*1.35,a/16)),d=Math.max(om,e*.85),m=c?(a-n)/c:1/0,f=t>0&&m>=t*Pi,p=o&&am.map(b=>Math.min(b,n*.7)).find(b=>b<=m),h=f?t*Pi:Math.max(p||0,Math.min(l,m)),y=a-Math.min(e*1.1,a/4);h<d&&(h=Math.min(d,l,y/c));let k=h<Math.min(rm,l),g=h<_i?s.filter(({featured:b})=>b):[],$=Math.max(h,Math.min(_i,y*.7/g.length));g.length&&g.length<s.length&&(h=Math.min(h,(y-g.length*$)/(c-i(g))));let E=s.map(b=>g.includes(b)&&g.length<s.length?$:h*zi(b)),v=E.reduce((b,S)=>b+S,0);return{heights:[...E,Math.min(n,a-v)],stacked:f,thin:k}}function im({columns:e},t,{column:n,spared:o}){let r=Math.max(1,Math.floor(e[n].height/sm)),a=Math.min(e.length,Math.max(2,Math.ceil(t.length/r))),s=Math.ceil(t.length/a),i=l=>Math.abs(l-n)+(o[l]&&l!==n?e.length:0),c=[...e.keys()].sort((l,d)=>i(l)-i(d)).slice(0,a);return e.filter((l,d)=>c.includes(d)).map((l,d)=>({strips:t.slice(d*s,(d+1)*s),box:l}))}function cm(e,t,n){let o=Bi(t,n,t.shape.placedStay?3:1/0);return jr(e,o,e.columns[n].height).thin?Bi(t,n,2):o}function Ui(e,t,n){let o=new Map,r=t.columns.map((s,i)=>{let c=e.columns[i],l=cm(e,t,i),d=i===n?.column?im(e,l,n):[{strips:l,box:c}],m=0;for(let{strips:f,box:p}of d){let{heights:h,stacked:y}=jr(e,f,p.height),k=p.y;for(let[g,$]of f.entries()){let[E,v]=[$===f.at(-1),h[g]],b=v/$.cards.length;for(let[S,A]of $.cards.entries())o.set(A,{pile:"column",index:i,row:m++,faceUp:$.faceUp,box:{x:p.x,y:k+S*b,width:p.width,height:b},faceHeight:Math.min(e.cardHeight,p.y+p.height-k-S*b),print:y?e.stackedPrint:Math.min(e.print,v*1.12),stacked:y,covered:!E,fold:$.cards.length>1?$.cards:void 0});k+=v}}return jr(e,l,c.height).thin}),a=(s,i,c,l)=>{let d=Math.min(e.print*l.width/e.cardWidth,l.height),m=s==="slot",f=c<(m?12:t.reserve.length-1);return{pile:s,index:i,row:c,faceUp:m,box:l,faceHeight:l.height,print:d,covered:f}};for(let[s,i]of t.reserve.entries()){let c=(s-1)*Math.min(3,e.cardWidth/30),{x:l,y:d}=e.reserve,m=a("reserve",0,s,{...e.reserve,x:l+c,y:d+c}),f=e.spread[s],p=Math.min(e.print,f.height),h={faceUp:!0,box:f,print:p,faceHeight:f.height,covered:!e.upright};o.set(i,t.reserveShown?{...m,...h}:m)}for(let[s,i]of(t.shape.spares?t.reserve:[]).entries())o.set(i,{...a("spare",0,s,e.spread[s]),faceUp:!0,covered:!1});for(let[s,i]of t.runs.entries())for(let[c,l]of Ye(i).entries())o.set(l,a("slot",s,c,e.slots[s]));return{places:o,thin:r}}var lm=62,um=30,dm=200;function Fi(e,t){let{reserveElement:n,columnElements:o,makePiles:r,pileElement:a,pileOf:s,placePiles:i,labelPiles:c}=Ni(e,t.labels),l=Ga(),{scene:d}=t;r(d.shape);let m=new Map,f={table:p(),thin:[],fanned:null,spared:[]};function p(){let D=getComputedStyle(e);return Hi({width:e.clientWidth,height:e.clientHeight,covered:t.coveredHeight(),shape:d.shape,printScale:Number(D.getPropertyValue("--print-scale"))||1,mirrored:Number(D.getPropertyValue("--mirrored"))===1})}function h(D){let I=d.columns[T(D)??-1]??[],P=I[I.indexOf(D)-1],X=m.get(P);X?.place.faceUp&&l.paint(P,d.faceOf(P),X.face)}function y(){for(let[D,{face:I,place:P}]of m)P.faceUp&&!P.covered&&l.paint(D,d.faceOf(D),I)}function k(){for(let[D,{element:I,place:P}]of m)P.covered&&!I.nextElementSibling?.classList.contains("carried")&&l.unpaint(D)}function g(D){let I=f.fanned===null?null:{column:f.fanned,spared:f.spared},{places:P,thin:X}=Ui(f.table,d,I);if(f.thin=X,D==="deal"){for(let M of e.querySelectorAll(".card"))M.remove();m.clear()}let ye=[];for(let[M,_]of P){let G=m.get(M),W=G?.element??w("span",{class:"card"}),[ae,ge]=s(_,f.table),q=d.nameOf(M),N=G?.name===q&&Ri(G.place,_);if(N&&D!=="still"&&Li(G.place,_))continue;let F=ae.children[_.row]??null;G&&_.covered&&F!==W&&l.unpaint(M),F!==W&&ae.insertBefore(W,F);let H=G?.face;(!H||G?.place.faceUp!==_.faceUp)&&(H?.remove(),H=_.faceUp?Mr(d.faceOf(M)):Ot()),(H!==G?.face||!Rr(G.place,_))&&W.append(H);let re={element:W,face:H,place:_,name:q};m.set(M,re),N||Mi(M,re,d,t.labels),Ii(re,ge,f.table),Lr(re),(!_.fold||_.fold[0]===M)&&ye.push({piece:re,from:G?.place??null})}D!=="still"&&Ya(ye,f.table,D==="fan"),c(d,f.fanned),e.classList.toggle("fanning",f.fanned!==null),be(e,"data-status",d.status),D==="slide"&&!bo()?(co(y),setTimeout(k,dm)):(y(),k()),t.onDrawn()}function $(){let{columns:D,width:I,cardWidth:P}=f.table,X=D.filter(({y:W,height:ae},ge)=>{let q=m.get(d.columns[ge].at(-1)??"")?.place.box;return q&&q.y+q.height>W+ae-um}),M=[0,...X.map(({x:W})=>W+P)].map((W,ae)=>[W,(X[ae]?.x??I)-W]),[_,G]=M.sort((W,ae)=>ae[1]-W[1])[0];return G>I/3?`${_}px ${I-_-G}px`:""}function E(D){f.fanned!==D&&(f.fanned=D,f.spared=o.map(I=>I.matches("[data-target], :has([data-target])")),g("fan"))}function v(D,I,P){for(let X of D){let ye=m.get(X),{box:M}=ye.place;ye.place={...ye.place,index:-1,box:{...M,x:M.x+I,y:M.y+P}}}}let b=()=>g("slide");function S(D){`${D}`!=`${d.featured??[]}`&&(d.featured=D,f.thin.includes(!0)&&g("still"))}function A(){let D=p();f.table=D,i(D),e.classList.toggle("compact",D.cardWidth<lm||D.print>D.cardWidth*.5);let I=Math.min(1.05,(D.cardWidth*.92-1-Math.round(D.print)*.67)/(Math.round(D.print)*.8));e.style.setProperty("--suit",`${I}`),m.size&&g("still")}function O(D=""){let I=m.get(D)?.place;return I?.faceUp&&(I.pile==="column"||I.pile==="spare")?I:void 0}function x(D=""){let I=O(D);return I&&m.get(I.fold?.[0]??D)?.element}function T(D){return O(D)?.pile==="column"?d.columns.findIndex(P=>P.includes(D)):void 0}function R(D){let I=d.columns[T(D)??-1]??[D];return O(D)?I.slice(I.indexOf(D)):[]}return new ResizeObserver(A).observe(e),{board:e,reserveElement:n,pieces:m,fit:A,feature:S,fanOut:E,clearMargins:$,dropAt:v,redraw:b,uncover:h,unpaintCovered:k,stripOf:x,columnOf:T,blockOf:R,cardOf:D=>V.find(I=>m.get(I)?.element===D&&O(I))??"",shake(D){for(let I of R(D))qa(m.get(I).face)},scene:()=>d,table:()=>f.table,fanned:()=>f.fanned,thin:()=>f.thin,pileElement:a,stripsIn:D=>Array.from(a(D).querySelectorAll("[data-card][role]")),elementOf:(D="")=>x(D)??m.get(D)?.element,boxOf:D=>m.get(D)?.place.box,render(D){let I=!m.size,P=JSON.stringify(D.shape)!==JSON.stringify(d.shape);P&&r(D.shape),[d,f.fanned]=[D,null],(I||P)&&A(),g(I?"still":D.fresh?"deal":"slide")}}}function Ki(e,t){let o=Fi(e,{...t,onDrawn:()=>{r.placeChoices(),t.onDrawn()}}),r=Ei(o,t.labels),a=Ci(o,r,t);return{...r,element:e,reserveElement:o.reserveElement,pileElement:o.pileElement,stripsIn:o.stripsIn,stripOf:o.stripOf,elementOf:o.elementOf,boxOf:o.boxOf,cardOf:o.cardOf,fit:o.fit,feature:o.feature,shake:o.shake,fanOut:o.fanOut,fanned:o.fanned,thin:o.thin,clearMargins:o.clearMargins,isHeld:a.isHeld,render(s){o.render(s),r.lightRelatives(),a.settle(s.fresh)}}}function mm(e,t,n){let o=Ge(e,t),r=e.columns.map((s,i)=>{let c=s.map((l,d)=>d<e.faceDown[i]?"??":l);return i===n?[...c,...o]:c.filter(l=>!o.includes(l))}),a={...e,columns:r};return r.flat().filter(s=>!Ke(a,s)&&he(a,s).length)}function Gi({rules:e,columns:t,faceDown:n},o){let r=t[o].slice(n[o]).reverse();return r.findIndex((a,s)=>!pe(e,a,r[s+1]))}function Wi(e,t){let n=Gn(e,t),o=he(e,t).filter(i=>!n.includes(i));if(!o.length)return Ae(t)&&ys(e,n)?n:n.slice(0,1);if(o.length===1)return o;let r=o.filter(i=>ur(e,xe(e,t,i)));if(r.length&&r.length<o.length)return r.slice(0,1);if(Ke(e,t))return o;let a=o.map(i=>mm(e,t,i)),[s]=o.filter((i,c)=>a.flat().every(l=>a[c].includes(l))).sort((i,c)=>Gi(e,c)-Gi(e,i));return s===void 0?o:[s]}function ji({events:e,session:t,messages:n},o){let{state:r}=t,a="",s="",i="";function c(v){s=v??"";let b=v===Y?o.reserveElement:o.stripOf(Q(r.position,s).card);o.mark("data-hint",[b],s)}function l(v){c(v);let{card:b,column:S}=Q(r.position,s),A=r.position.columns[S];A&&o.feature([b,...A.slice(-1)]),o.mark("data-landing",A?[o.stripOf(A.at(-1))??o.pileElement(S)]:[])}function d(v,b,S=!1){h(v,b)||t.play(xe(r.position,v,b),{tapped:S})}function m(v,b=!1){if($(),h(v))return void o.lightRelatives(v);let S=Q(r.position,s),A=S.card===v?[S.column]:Wi(r.position,v);return A.length>1?void g(v,A):(d(v,A[0],b),A[0])}function f(v){h(v)?o.lightRelatives(v):v!==i&&k(v,he(r.position,v))}function p(v){if($(),ne(r.position.rules))return h(v)||g(v,he(r.position,v));let b=Gn(r.position,v);b.length>1?g(v,b):b.length?d(v,b[0]):y(v,u(tr(r.position,v)?"refusal-none-empty":"refusal-not-king"))}function h(v,b){let S=Jt(r.position,v,b);if(!S)return!1;let{position:A}=r,{column:O=-1}=Ge(A,v).length===1?le(A,v)??{}:{},x=b===void 0&&V.find(R=>he(A,R).includes(O)),T=x?u("can-take",{follower:Oe(A,x),card:j(A.rules,v)}):"";return y(v,z($e(tn(S,v,A.rules)),T)),!0}function y(v,b){o.shake(v),e.emit("refusal",{card:v,text:b})}function k(v,b){o.fanOut(null),o.feature([v]),n.say(),a=v,o.offerColumns(v,b,S=>d(v,S,!0))}function g(v,b){k(v,b);let{position:S}=r,O=!S.columns[b[0]].length&&Me(S)?"which-column.before-reserve":"which-column";n.say(u(O,{card:Oe(S,v),last:S.reserve.length}))}function $(){a&&(a="",o.withdrawColumns(),n.say())}return e.on("changing",()=>{$(),l(null)}),e.on("hint",({move:v})=>l(v)),addEventListener("keydown",({key:v})=>{v==="Escape"&&($(),o.fanOut(null))}),{markTap:c,showHint:l,questionedCard:()=>a,moveCard:d,sendCard:m,pickUp:f,press(v){i=v===a?v:"",$()},sendElsewhere:p,reject:y}}var fm=":is([data-hint], [data-landing], [data-target], [data-follower], [data-chosen], .choice):not([data-column])",pm=(e,t)=>e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom;function Yi(e){let t=U("notice");function n(){let[o,r]=[t.firstElementChild,t.className==="docked"],a=o?[...e.element.querySelectorAll(fm)]:[];for(let s of["","high","docked"]){t.className=s,t.style.marginInline=o&&!s?e.clearMargins():"";let i=o?.getBoundingClientRect();if(!i||i.top>=0&&!a.some(c=>pm(c.getBoundingClientRect(),i)))break}(r||t.className==="docked")&&e.fit()}new MutationObserver(n).observe(t,{childList:!0}),new ResizeObserver(n).observe(e.element)}function Yr({position:e,status:t,aside:n},o){let r=L[e.rules];return{...e,shape:{columns:e.columns.length,reserveSize:Vt(r),spares:r.reserve==="face-up",kingsOnly:r.space==="king",placedStay:r.space==="king"&&!ne(e.rules)},destinations:new Map(V.map(a=>[a,he(e,a)])),fits:(a,s)=>pe(e.rules,a,s),faceOf:a=>j(e.rules,a),nameOf:a=>Oe(e,a),status:t,fresh:o,reserveShown:n?.reserveShown}}var Vi={card:e=>ft(e),fold:(e,t)=>u("board-fold",{first:e,last:t}),choice:e=>u("board-column.choice",{column:e+1}),column:({columns:e,faceDown:t},n)=>u("board-column",{column:n+1,cards:e[n].length,faceDown:t[n]}),reserve({shape:e,reserve:t,reserveShown:n,faceOf:o}){return t.length?e.spares?u("board-reserve.spare",{cards:t.length}):n?u("board-reserve.shown",{names:t.map(o).map(r=>ft(r))}):u("board-reserve"):u("board-reserve.spent")}};function qi({storage:e,messages:t,preferences:n}){let o="two-taps",r=n.addSwitch({key:o,initial:!1,group:"controls"});function a(s){n.setting(o)?.set(s),t.closeBar(o)}return{wanted:r,explain(s){let i=u("one-tap",{card:s});if(e.read(`setting:${o}`)!==void 0)return t.say(i);let c={label:u("one-tap.accept"),primary:!0,run:()=>a(!0)},l={id:o,patience:1,onDismiss:()=>a(!1)},d=!t.showBar(u("one-tap.offer"),[c],l).offsetHeight;t.say(z(i,d?u("one-tap.where"):""))}}}function hm({steps:e,cursor:t,positions:n}){let[o,r]=[e[t-1],n[t-1]];return r?o===Y?r.reserve:[Q(r,o).card]:[]}function Ji(e){let{events:t,session:n,messages:o,preferences:r}=e,a=qi(e),s=!1,i=Ki(U("board"),{scene:Yr(n.state,!0),labels:Vi,coveredHeight:()=>U("bars").offsetHeight+(U("notice").className==="docked"?U("notice").offsetHeight:0),isUntimed:a.wanted,onTap:m=>a.wanted()?void c.pickUp(m):c.sendCard(m,!0),onGuarded(m){i.shake(m),a.explain(j(n.state.position.rules,m))},onClick:m=>c.sendCard(m),onDrop(m,f){f==="slot"?c.reject(m,u("refusal-slot")):c.moveCard(m,f)},onReserve:()=>n.play(Y,{tapped:!0}),onPress:m=>c.press(m),onFan:()=>o.say(),onDrawn:()=>t.emit("drawn",null)}),c=ji(e,i);i.element.setAttribute("aria-label",u("board")),Yi(i);let l=r.addSwitch({key:"movable",initial:!1});function d(){let m=l()?V.filter(f=>he(n.state.position,f).length):[];i.mark("data-can-move",m.map(i.stripOf))}return t.on("drawn",d),t.on("show",({fresh:m})=>{i.render(Yr(n.state,m)),i.mark("data-last",hm(n.state.game).map(i.stripOf)),!(s||n.state.aside||!i.thin().includes(!0))&&(s=!0,o.say(u("fan-advice")))}),t.on("setting",i.fit),new ResizeObserver(i.fit).observe(U("bars")),{...i,...c}}function Qi({session:e,messages:t,opener:n,menu:o}){let r=(a,s,i)=>({enabled:a,run:()=>a()?s():t.say(i)});return{undo:{label:u("undo"),icon:"M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",followsText:!0,...r(e.canUndo,e.undo,u("undo.nothing"))},redo:{label:u("redo"),icon:"m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",followsText:!0,...r(e.canRedo,e.redo,u("redo.nothing"))},restart:{label:u("restart"),icon:"M6 5v14M19 5v14l-9-7z",followsText:!0,...r(e.canRestart,e.restart,u("restart.nothing"))},newDeal:{label:u("new-deal"),icon:"M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",...r(()=>!e.state.aside?.barsNewDeal,()=>n.newDeal(),u("new-deal.in-lesson"))},menu:{label:u("menu"),icon:"M4 7h16M4 12h16M4 17h16",run:o.open}}}var lt=e=>`game:${e}`,Mo=({cursor:e,steps:t})=>`${e} ${t}`,wm=({deal:e,steps:t,assists:n,notes:o})=>e&&!t.length&&!n.length&&!o.daily,Vr=e=>We(e?.id)&&Object.hasOwn(L,e.rules)&&[e.steps,e.assists].every(Array.isArray)&&[e.cursor,e.elapsed,e.savedAt].every(Number.isFinite)&&e.notes instanceof Object;function qr(e,t,n=Se(we(e))){let{positions:o,...r}=e;return{...r,status:n,savedAt:t}}var Zi=({positions:e})=>e[e.length-1].runs.length===4;function Xi(e){e.id=Qe(),e.notes={...e.notes,forkedAt:Date.now()}}function ec(e,t){e.assists.length||(e.notes.unaided=t.notes.unaided),e.assists=[...new Set([...e.assists,...t.assists])],e.elapsed=Math.max(e.elapsed,t.elapsed)}function tc(e){let t=new WeakMap;function n(s){let i=e.read(lt(s));return Vr(i)&&i.id===s?i:void 0}function o(s){let i=n(s),c=i&&Z(()=>se(i));return c&&t.set(c,{history:Mo(c),found:i,endsInWin:Zi(c)}),c}function r(s){let i=n(s.id),{history:c,found:l,endsInWin:d}=t.get(s)??{},f=i&&d&&`${i.steps}`!=`${s.steps}`?{cursor:i.steps.length,status:"won"}:i&&l&&!Ne(s.steps,l.steps)&&{cursor:l.cursor,status:l.status};return{stored:i,seen:c,found:l,left:f,overtaken:i&&Mo(i)!==c}}function a(s,i){if(wm(s))return;let{stored:c,seen:l,found:d,left:m,overtaken:f}=r(s),p=Mo(s);if((f||!c)&&p===l)return;c&&ec(s,c),m&&!f&&e.write(lt(s.id),{...c,...m}),(f||m)&&Xi(s),t.set(s,{history:p,found:s.id===c?.id?d:void 0,endsInWin:Zi(s)});let h=c&&p===l?c.savedAt:Date.now();e.write(lt(s.id),qr(s,h,i))}return{load:o,save:a,willFork(s){let{left:i,overtaken:c}=r(s);return!!(i||c)},newer(s){let i=n(s.id);if(!i)return;let{history:c,found:l}=t.get(s)??{};if(Mo(i)===c){ec(s,i);return}let d=f=>Ne(f.steps,s.steps);if(d(i)||l&&d(l))return o(s.id);let m={...s};return Xi(m),a(m,Se(we(m))),m},all:()=>e.keysStarting(lt("")).flatMap(s=>n(s.slice(lt("").length))??[]).sort((s,i)=>i.savedAt-s.savedAt||(s.id<i.id?-1:1)),count:()=>e.keysStarting(lt("")).length,remove:s=>e.remove(lt(s)),restore:s=>e.write(lt(s.id),s)}}function gm(e){return B({...e,run:()=>{ee(),e.run()}})}function nc(){let e=[],t=w("div",{class:"menu-head"}),n=document.body.appendChild(w("div",{hidden:""},t));return{head:t,addEntry(o){e.push(o),e.sort((r,a)=>r.order-a.order)},open(){let o=e.filter(a=>a.shown?.()??!0),r=fe(u("menu"),t,w("div",{class:"menu-entries"},...o.map(gm)));r.classList.add("menu"),r.addEventListener("close",()=>{r.contains(t)&&n.append(t)})}}}var ym=4500,vm=70,bm=["ArrowUp","ArrowDown","Home","End"];function km(e){let t=w("p",{},...ze(e)),n=()=>t.scrollHeight>t.clientHeight,o=()=>be(t,"tabindex",(n()||t.matches(":focus"))&&"0");return new ResizeObserver(o).observe(t),new MutationObserver(o).observe(t,{childList:!0}),t.addEventListener("keydown",r=>{n()&&bm.includes(r.key)&&r.stopPropagation()}),t}function oc(e){let t=U("notice"),n=new Map,o=0;function r(c=""){clearTimeout(o),(c||t.firstChild)&&t.replaceChildren(...c?[w("p",{},...ze(c))]:[]),c&&(o=setTimeout(r,Math.max(ym,c.length*vm)))}function a(c){for(let[l,d]of n)c(d)&&(n.delete(l),l.remove(),d.onClose?.())}let s=c=>a(l=>l.id===c);function i(c,l=[],d={}){let{id:m,dismissible:f=!0}=d,p=m?[...document.querySelectorAll(`#${m} button`)].findIndex($=>$.matches(":focus")):-1;m&&s(m);let h=w("div",{class:"actions"},...l.map(B)),y=w("div",{class:"bar",...m&&{id:m}},km(c),h);if(f){let $=()=>{a(E=>E===d),d.onDismiss?.()};h.append(je({label:u("dismiss"),icon:cn,run:$}))}n.set(y,d);let k=$=>n.get($)?.patience??0,g=[...U("bars").children].find($=>k($)<k(y));return U("bars").insertBefore(y,g??null),p>=0&&y.querySelectorAll("button")[d.keepsButtons?p:0]?.focus(),y}return e.on("changing",()=>{r(),a(({standing:c})=>!c)}),e.on("refusal",({text:c})=>r(c)),e.on("hint",({text:c})=>r(c)),{say:r,showBar:i,closeBar:s}}var xm=["display","play","controls"];function $m({key:e,choices:t,optionOf:n,get:o,set:r}){if(!t){let i=w("input",{type:"checkbox",role:"switch"});return i.addEventListener("change",()=>r(i.checked)),[i,()=>i.checked=o()]}let a=t.map(n??(i=>w("option",{value:i},u(`setting-${e}.${i}`)))),s=w("select",{},...a);return s.addEventListener("change",()=>r(s.value)),[s,()=>s.value=o()]}function Sm({key:e,choices:t=[],get:n,set:o},r){let a=t.map(c=>w("input",{type:"radio",name:e,value:c})),s=a.map(c=>(c.addEventListener("change",()=>o(c.value)),w("label",{},c,r(c.value),u(`setting-${e}.${c.value}`))));return[w("fieldset",{},w("legend",{},u(`setting-${e}`)),w("div",{},...s)),()=>a.map(c=>c.checked=c.value===n())]}function Am(e){let{key:t,group:n="play",picture:o}=e,[r,a]=o?Sm(e,o):$m(e),s=Fs(`setting-${t}.note`)?u(`setting-${t}.note`):"",i=o?r:w("label",{},w("span",{},u(`setting-${t}`),w("small",{},s)),r);return a(),{group:n,element:i,showValue:a}}function rc({events:e,settings:t,menu:n}){let o=[];function r(){let s=o.filter(({shown:d})=>d?.()??!0).map(Am),i=xm.map(d=>{let m=s.filter(({group:f})=>f===d).map(({element:f})=>f);return w("section",{},w("h3",{},u(`settings.${d}`)),...m)}),c=fe(u("settings"),...i);c.classList.add("settings");let l=e.on("setting",()=>s.map(({showValue:d})=>d()));c.addEventListener("close",l)}return n.addEntry({label:u("settings"),icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",order:9,run:r}),{setting:s=>o.find(i=>i.key===s),addRow:s=>o.push(s),addSwitch(s){let i=t.add(s.key,s.initial,[!0,!1]);return o.push({...s,...i}),i.get},addChoice(s){let i=t.add(s.key,s.initial??s.choices[0],s.choices);return o.push({...s,...i}),i.get}}}function sc(e,t){let{x:n=0,y:o=0,width:r=0,height:a=0}=e.boxOf(t)??{};return[n+r,o+Math.min(a/2,r*.2),r]}function Om(e,{cards:[t,n=t],number:o},r){let[[a,s,i],[c,l]]=[sc(e,t),sc(e,n)],d=c<a?-i:0,[m,f]=[c-a-d-(c>a?i:0),l-s],p=`${m/2||Math.min(Math.abs(f)*.4,i/2)} ${f/2+m*.12}`,h=`M${d} 0q${p} ${m} ${f}m-2 0a2 2 0 1 0 0-.1`,y=w("div",{},ve("","0 0 1 1",h),o?w("b",{},`${o}`):"");return y.style.cssText=`left: ${a}px; top: ${s}px; --turn: ${r}`,y}function ac(e,t){let n=w("div",{id:"knot","aria-hidden":"true"}),o=[];function r(){t.mark("data-knot",o.flatMap(({cards:s})=>s).map(t.elementOf)),t.element.classList.toggle("knotted",o.length>0),n.replaceChildren(...o.map((s,i)=>Om(t,s,i))),o.length?U("stage").append(n):n.remove()}function a(s){!o.length&&!s.length||(o=s.filter(({cards:i})=>i.length),t.feature(o.flatMap(({cards:i})=>i)),r())}return e.on("drawn",()=>o.length&&r()),e.on("changing",()=>{o.length&&(o=[],r())}),{draw:a,clear:()=>a([])}}function ic(){let e=xi(),t=bi(e),n=$i({events:e,storage:t}),o=tc(t),r=Sa(o),a=di(t),s=Oa({events:e,saves:o}),i=oc(e),c=nc(),l=rc({events:e,settings:n,menu:c}),d={events:e,storage:t,settings:n,saves:o,games:r,results:a,session:s,messages:i,menu:c,preferences:l},m=Ji(d),f=ac(e,m),p=js({...d,board:m}),h=xa(d),y=Aa(h),k=fi(d),g=Ai({...d,dealer:k}),$={...d,board:m,threads:f,drawBadges:p,dealer:k,opener:g,coach:h,gameOdds:y},E=Qi($);return{...$,commands:{...E,...ei($,E.newDeal)}}}var cc=()=>matchMedia("(max-width: 559px) and (max-height: 419px)");function lc(){let e=!1;return addEventListener("keydown",({target:t})=>{e||=!(t instanceof Element&&t.matches("input, textarea"))}),()=>e||!matchMedia("(hover: none) and (pointer: coarse)").matches}function uc({events:e,session:{state:t},board:n}){let{lightRelatives:o,reserveElement:r,stripOf:a,stripsIn:s}=n,i=()=>t.position.columns.length,c={card:"",column:0},l,d=!1,m=0,f=S=>Ve(t.position,S)?le(t.position,S)?.column??i():void 0;function p(){let S=f(c.card),A=t.position.columns[c.column]??Te(t.position);return S===void 0?c.card=A.at(-1)??"":c.column=S,a(c.card)??n.pileElement(c.column)}function h(){let S=p();return S===l||(l?.removeAttribute("tabindex"),l=S,S.tabIndex=0),S}function y(S,A=f(S)??c.column){Object.assign(c,{card:S,column:A}),n.fanned()!==A&&n.fanOut(null),h().focus({preventScroll:!0}),o(c.card)}let k=()=>y(c.card,c.column);function g(S){let A=i()+1,O=(c.column+S+A)%A,{top:x}=p().getBoundingClientRect(),T=D=>Math.abs(D.getBoundingClientRect().top-x),[R]=s(O).sort((D,I)=>T(D)-T(I));y(n.cardOf(R),O)}function $(S){let A=s(c.column),O=Math.max(0,Math.min(A.indexOf(p())+S,A.length-1));y(n.cardOf(A[O]))}let E=()=>document.activeElement===document.body;function v(){let{activeElement:S}=document,A=E()||n.element.contains(S)&&!n.element.querySelector(".choice");if(!d||!A)return;let O=document.querySelector(".banner");if(!O)return k();O.tabIndex=-1,O.focus({preventScroll:!0})}function b(S,A){let{card:O}=Q(A,S??""),x=f(O);x!==void 0&&Object.assign(c,{card:O,column:x})}e.on("change",S=>{S.fresh&&Object.assign(c,{card:"",column:0}),d&&b(S.step,S.kind==="undone"?S.after:S.before),v(),h()}),e.on("hint",({move:S,askedAt:A})=>{!d||m>A||(S===Y&&Object.assign(c,{card:"",column:i()}),b(S,t.position),v(),h())}),n.element.addEventListener("focusin",({target:S})=>{S===r?Object.assign(c,{card:"",column:i()}):S===l&&c.column===i()&&(c.column=[...t.position.columns.keys(),i()].findIndex(A=>n.pileElement(A).contains(l??null)),c.card=n.cardOf(l)),d&&S===l&&o(c.card)}),n.element.addEventListener("focusout",()=>d&&o()),addEventListener("click",()=>E()&&v());for(let S of["keydown","pointerdown","click"]){let A=O=>{m=performance.now(),d=S!=="pointerdown"&&!O.detail};addEventListener(S,A,!0)}return{place:c,focusOn:y,focusBoard:k,recoverFocus:v,stepAcross:g,stepDown:$}}var Em=150,Tm=3;function bn(e){if(!e)return;let t=U("announcer");t.append(w("p",{},e)),t.children.length>Tm&&t.children[0].remove()}function Dm({rules:e,columns:t,reserve:n},o){if(o===void 0)return u(n.length?"said-reserve-holds":"refusal-reserve-spent",{names:n.map(a=>ft(a))});let r=t[o].at(-1);return u(r?"said-column-ends":"said-column-empty",{column:o+1,card:r&&j(e,r)})}function Cm(e,t,n){let{rules:o,reserve:r,columns:a}=t,s=r.map(m=>ft(j(o,m)));if(e===Y)return u("said-dealt",{names:s,last:r.length});let{card:i,column:c}=Q(t,e);if(!Ve(t,i))return u("said-restarted");let l=a[c].at(-1),d=u(l?"said-onto":"said-to-space",{card:Oe(t,i),target:l&&j(o,l),cards:Ge(t,i).length-1,column:c+1});return z(d,Dm(n,le(t,i)?.column))}function Mm(e,t){let{card:n}=Q(t,e),o=le(t,n);return o?u("said-undone",{card:j(t.rules,n),column:o.column+1}):Ve(t,n)?u("said-undone.spare",{card:n}):u(e===Y?"said-undone.reserve":"said-undone.restart")}function Rm(e,{deal:t,rules:n,cursor:o}){let{kind:r,step:a,before:s,after:i,flipped:c,collected:l}=e;return Pe(e)?u(o?"said-resumed":"said-opened",{...Ze(t),rules:me(n)}):r==="aside"?e.fresh?u("said-aside"):"":["back","caught-up","returned","jumped"].includes(r)?u(`said-${r}`):r==="undone"?Mm(a??"",i):z(a?Cm(a,s,i):u("said-finished"),...c.map(d=>u("said-turned-up",{card:j(n,d)})),...l.map(d=>u(ne(n)?"said-collected.any":"said-collected",{suit:d,run:i.runs.indexOf(d)+1})),i.runs.length===4?u("said-won"):"")}function dc({events:e,session:{state:t}}){e.on("change",n=>{let o={...t.game};setTimeout(()=>bn(Rm(n,o)),Em)})}function Ro(e,t){let n=V.filter(r=>j(e.rules,r)===t),o=Qt(e,t);return o.length?z(...o.map(r=>Jr(e,r))):n.length?u(n.every(r=>Kn(e,r))?"where-collected":"where-unseen",{card:t}):u("where-absent",{card:t})}function Jr(e,t){let n=j(e.rules,t),o=le(e,t),r=Ge(e,t).length-1,a=Jt(e,t);return z(o?u("where-column",{card:n,column:o.column+1,cards:r}):u("where-reserve",{card:n}),a?$e(tn(a,t,e.rules)):u("it-can-move"))}function Lo(e,t){let{rules:n,columns:o,faceDown:r}=e;if(!o[t])return u("read-reserve",{contents:Te(e).map(nt)});let a=[];for(let i of o[t].slice(r[t]).map(c=>j(n,c))){let c=a.at(-1);c&&pe(n,i,c.at(-1))?c.push(i):a.push([i])}let s=a.map(([i,...c])=>c.length?u("read-column.sequence",{first:i,last:c.at(-1)}):nt(i));return r[t]&&s.unshift(u("read-column.face-down",{cards:r[t]})),u(s.length?"read-column":"read-column.empty",{column:t+1,contents:s})}function mc({events:e,session:{state:t},messages:{say:n}},o){let r="",a=!1;return e.on("change",()=>{r=""}),{type(s){let i=r,c=V.find(m=>m===i+s),l=c?Qt(t.position,c):[],d=l[(l.indexOf(o.place.card)+1)%l.length];return r=s==="1"||s==="0"&&i==="T"?"T":ce.includes(s)?s:"",r?n(u("typed-rank",{rank:mt(r)})):d?(o.focusOn(d),n(z(Jr(t.position,d),l.length>1?u("typed-one-of",{number:l.indexOf(d)+1,total:l.length}):""))):c?n(Ro(t.position,c)):i?n(u("typed-no-card")):s in Mt&&n(u("typed-suit-first")),a=!!(r||i)&&!d,!!(r||i)},end(){r&&n();let s=a;return[r,a]=["",!1],s}}}function Lm({key:e,code:t,shiftKey:n}){return/^Digit/.test(t)&&!n?t.slice(-1):/^[ -~]$/.test(e)?e.toUpperCase():/^\w+$/.test(e)&&e!=="Process"?"":t==="Slash"&&n?"?":/^(?:Key|Digit)(.)$/.exec(t)?.[1]??""}function fc(e,t,n,o){let{session:{state:r},messages:{say:a},commands:s,board:i}=e,{focusBoard:c,recoverFocus:l,stepAcross:d,stepDown:m}=t,f=mc(e,t),p={ArrowLeft:()=>d(-1),ArrowRight:()=>d(1),ArrowUp:()=>m(-1),ArrowDown:()=>m(1),Home:()=>m(-1/0),End:()=>m(1/0)};function h(k,g){let $=[...i.element.querySelectorAll(".choice")],E=$.findIndex(b=>b.matches(":focus")),v=[..."1234567890"].indexOf(g);if(r.position.columns[v])i.moveCard(k,v);else if(/^Arrow(Left|Up)/.test(g))$.at(Math.max(0,E)-1)?.focus();else if(/^Arrow/.test(g))$[(E+1)%$.length].focus();else return!1;return!0}function y(k){let{key:g,target:$,ctrlKey:E,metaKey:v,altKey:b,shiftKey:S,repeat:A}=k,O=Lm(k);if(b||g==="Shift")return!1;if(E||v)return O==="Z"?(S?s.redo:s.undo).run():O==="Y"&&s.redo.run(),O==="Z"||O==="Y";let x=i.questionedCard();if(x&&h(x,O||g))return!0;if(O.trim())return o()?f.type(O)?!0:((!A||"UR".includes(O))&&n[O]?.run(),O in n):!1;let T=f.end();if(g in p){let P=document.activeElement,X={ArrowLeft:-1,ArrowRight:1}[g];return X&&r.aside?.step&&!i.element.contains(P)?r.aside.step(X):r.status==="won"?bn(u("game-is-won")):i.element.contains(P)?(p[g](),document.activeElement===P&&bn(u("no-card-that-way"))):c(),!0}if(!($ instanceof HTMLElement)||g!=="Enter"&&g!==" ")return!1;let[R,{column:D,reserve:I}]=[i.cardOf($),$.dataset];return!R&&(D??I)===void 0?!1:(A||(T?a(u("nothing-moved")):R?(S?i.sendElsewhere:i.sendCard)(t.place.card||R):D?a(u(L[r.position.rules].space==="king"?"refusal-not-king":"space-by-keys")):n.E.run()),!0)}addEventListener("keydown",k=>{k.target instanceof Element&&k.target.matches("input:not(dialog *)")||k.defaultPrevented||ln()||(r.ready&&y(k)&&k.preventDefault(),k.key==="Escape"&&l())})}function Io({play:e},t,n){let r=B({label:n,run:()=>{ee(),e(t)}});return t!==Y&&r.classList.add(`suit-${t[1]}`),r}function Qr(e){let t=L[e.rules].space!=="king",n=r=>t&&De(r).column!==void 0,o=qe(e);return{others:o.filter(r=>!n(r)),parks:o.filter(n).sort((r,a)=>pc(r)-pc(a))}}var pc=e=>V.indexOf(De(e).card);function hc({events:e,session:t,preferences:n}){let o=n.addSwitch({key:"move-buttons",initial:!1,group:"controls"});function r(){if(document.getElementById("move-row")?.remove(),!o()||t.state.status!=="playing")return;let a={id:"move-row",role:"group","aria-label":u("legal-moves.row"),"aria-live":"off"},{others:s,parks:i}=Qr(t.state.position),c=[...s,...i].map(l=>Io(t,l,u("move-name.button",J(l,t.state.position))));U("bars").append(w("div",{...a,class:"moves"},...c))}e.on("change",r),e.on("setting",r)}var wc=e=>po(e).normalize("NFKD").toLowerCase().replace(/[\s\p{M}\p{Cf}\p{P}]/gu,""),Zr=(e,t)=>u(`card-words.${e}`).split(",")[t].split("/"),No=e=>`(?:${e.map(wc).join("|")})`;function gc(e){let t=`${No(Zr("between",0))}{0,2}`,n=wc(e);return V.find(([o,r])=>{let a=u("rank-name",{rank:Number(o)||o}),s=No([o,mt(o),a,...Zr("ranks",ce.indexOf(o))]),i=[Mt[r],u("suit-name",{suit:r})];i.push(...Zr("suits","CDHS".indexOf(r)));let c=`${s}${t}${No([r,...i])}|${No(i)}${t}${s}`;return new RegExp(`^${t}(?:${c})$`).test(n)})}function Im(e,t,n){let r=t.filter(s=>De(s).column===n).map(s=>{let{card:i}=De(s),c=Io(e,s,nt(i));return c.ariaLabel=u("legal-moves.to-space",{card:i,column:n+1}),c}),a=w("div",{class:"moves parks"},...r);return r.length?[w("h3",{},u("legal-moves.space",{column:n+1})),a]:[]}function yc(e,t){let{position:n}=e.state,{others:o,parks:r}=Qr(n),a=o.map(c=>Io(e,c,u("move-name.order",J(c,n)))),s=n.columns.flatMap((c,l)=>Im(e,r,l));a.length&&s.unshift(w("div",{class:"moves"},...a)),s.length||s.push(w("p",{},u("no-move-is-left"))),fe(u("legal-moves"),...s,B(t)).querySelector(".moves button")?.focus()}function vc(e){let t=w("input",{id:"card-field",autocomplete:"off",spellcheck:"false"}),n=w("p",{role:"status"});t.addEventListener("input",()=>{let s=gc(t.value);n.replaceChildren(...ze(s?Ro(e,s):""))});let r=[...e.columns,...Te(e).length?[e.reserve]:[]].map((s,i)=>w("p",{},...ze(Lo(e,i)))),a=w("label",{for:t.id},u("find-card.field"));fe(u("find-card"),a,t,n,w("h3",{},u("find-card.columns")),...r),t.focus()}function bc(e){let t=(r,a)=>w("dl",{class:r},...a.flatMap(([s,i])=>[w("dt",{},w("kbd",{},s)),w("dd",{},i)])),n=["arrows","enter","shift-enter","card","undo","escape"].map(r=>[u(`key-${r}`),u(`key-${r}.use`)]),o=Object.entries(e).map(([r,{label:a}])=>[r,a]);fe(u("keys"),t("keys",n),t("keys letters",o))}function kc({session:e,messages:{say:t},commands:n,board:o},r,a){let{state:s}=e;function i(){if(e.play(Y))return;let[m]=Te(s.position);m&&r.focusOn(m),t($e(Zn(s.position)))}function c(){let{column:m}=r.place,f=s.position.columns[m]||Te(s.position).length;t(f?Lo(s.position,m):u("go-to-column"))}function l(){let{column:m}=r.place,f=s.position.columns[m];if(!f)return t(u("go-to-column"));if(!f.length)return c();o.fanOut(o.fanned()===m?null:m),bn(u(o.fanned()===m?"fan-opened":"fan-closed"))}function d(){r.focusBoard(),n.hint.run()}return{E:{label:u("shortcut-reserve"),run:i},U:n.undo,R:n.redo,I:{...n.hint,run:d},B:n.restart,N:n.newDeal,M:n.menu,P:a.pause,L:a.moves,W:a.finder,V:{label:u("shortcut-read"),run:c},F:{label:u("shortcut-fan"),run:l},"?":{...a.keys,label:u("shortcut-list")}}}function xc(e,t){let{session:n,menu:o,preferences:r,board:a}=e,s={label:u("legal-moves"),icon:"M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",run:()=>yc(n,i)},i={label:u("find-card"),run:()=>vc(n.state.position)},c={label:u("keys"),run:()=>bc(m)},l=lc();l()&&a.element.setAttribute("aria-description",u("board.keys")),o.addEntry({...s,order:10});let d=uc(e),m=kc(e,d,{moves:s,finder:i,keys:c,pause:t}),f=r.addSwitch({key:"letter-keys",initial:!0,group:"controls",shown:l});return fc(e,d,m,f),dc(e),hc(e),()=>l()?[c]:[]}function $c(e){let n=e.filter(o=>!Xe(o)&&!o.assists.includes("solution")).reduce((o,r)=>Math.min(o,r.elapsed),1/0);return{wins:e.length,elapsed:n}}function Sc(e){let[t,n]=[0,0];for(let o of e)t=o?t+1:0,n=Math.max(n,t);return{now:t,best:n}}function ut(e,t){let n=new Map,o=e.filter(i=>i.rules===t&&te(i)&&!Xe(i));for(let{daily:i,late:c}of o)i&&n.get(i)!=="won"&&n.set(i,c?"won-late":"won");let r=[...n.keys()].filter(i=>n.get(i)==="won").sort(),{now:a,best:s}=Sc(r.flatMap((i,c)=>Ut(r[c-1],i)>1?[!1,!0]:[!0]));return{days:n,best:s,now:r.some(i=>Ut(i,ke())<=1)?a:0}}function Po(e){let t=e.filter(te),n=e.filter(i=>te(i)||i.lost&&i.winnable!==!1),o=n.filter(i=>!Xe(i)),r=new Set(o.filter(te).map(i=>i.deal)),a=o.filter(i=>te(i)||!r.has(i.deal)),s=i=>Xe(i)||i.assists.length>0;return{wins:t.length,winPercent:n.length?vt(t.length/n.length):null,inPlay:e.filter(({status:i,lost:c})=>i==="playing"&&!c).length,streak:Sc(a.map(te)),unassisted:$c(t.filter(i=>!s(i))),assisted:$c(t.filter(s))}}var Nm="M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z";function _o(e,t){if(!uo(Ft(e)).every(o=>t.has(o)))return[];let n=u("calendar.trophy",{month:fo(e)});return[w("p",{class:"trophy"},ve("icon","0 0 24 24",Nm),n)]}var Pm={won:"★","won-late":"☆"},_m=Date.UTC(2026,0,4);function Ac(){let e=Z(()=>new Intl.Locale(navigator.language));return(e?.getWeekInfo?.()??e?.weekInfo)?.firstDay??1}function Xr({results:e,session:t,opener:n}){let{rules:o}=t.ownGame(),{now:r,best:a,days:s}=ut(e.ever(),o),i=w("div",{class:"calendar"});function c(h){ee(),n.openDaily(h)}function l(h){let y=s.get(h),k=B({label:`${Number(h.slice(8))}`,run:()=>c(h)}),g=an(h,{day:"numeric",month:"long"});return k.ariaLabel=y?u(`calendar.${y}`,{day:g}):g,k.dataset.day=h,y&&k.append(w("i",{"data-outcome":y},Pm[y])),h===ke()&&k.setAttribute("aria-current","date"),k.disabled=h>ke(),k}function d(h){let y=uo(h),k=(b,S,A)=>{let O=()=>A>=Ft(lo)&&A<=Ft(ke());return je({label:b,icon:S,followsText:!0,enabled:O,run:()=>O()&&d(A)})},g=w("div",{class:"month"},k(u("calendar.earlier"),"m15 6-6 6 6 6",h-1),w("h3",{"aria-live":"polite"},fo(y[0])),k(u("calendar.later"),"m9 6 6 6-6 6",h+1)),$=[0,1,2,3,4,5,6].map(b=>w("small",{"aria-hidden":"true"},an(_m+(Ac()+b)*864e5,{weekday:"narrow"}))),E=y.map(l);E[0].style.gridColumn=`${(new Date(y[0]).getUTCDay()-Ac()+7)%7+1}`;let v=w("div",{class:"days"},...$,...E);Zt(i,[g,..._o(y[0],s),v])}d(Ft(ke()));let m=w("p",{},u("calendar.streak",{rules:me(o),now:r,best:a})),f=w("small",{},u("calendar.key")),p=B({label:u("daily.play"),primary:!0,run:()=>c(ke())});fe(u("daily.entry"),p,m,i,f).classList.add("daily")}var Oc="M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",Bm=3e4;function Ec(e){let{events:t,results:n,session:o,menu:r,opener:a}=e;r.addEntry({label:u("daily.entry"),icon:Oc,order:1,run:()=>Xr(e)});let s=B({label:u("daily"),icon:Oc,run:c});s.id="daily";let i="";function c(){ee();let d=!o.state.aside&&o.state.game.notes.daily===ke();s.hasAttribute("data-due")&&!d?a.openDaily():Xr(e)}function l(){i=ke();let d=ut(n.ever(),o.ownGame().rules).days.has(i);s.toggleAttribute("data-due",!d),s.title=u(d?"daily.won":"daily.waiting")}t.on("change",({fresh:d})=>(d||o.state.status==="won")&&l()),t.on("stored",l),t.on("noted",l),t.on("change",async d=>{let{game:m}=o.state,{deal:f,rules:p,notes:h,assists:y}=m;if(!Pe(d)||!f||h.daily||y.includes("link"))return;let k=await e.dealer.asDaily(p,f,[ke(),Ht(Date.now()+864e5)]);k&&m===o.ownGame()&&o.note(k.notes)}),setInterval(()=>i===ke()||l(),Bm),U("masthead").append(s)}function zm(e){let t=qt("1",e),n=(o,r)=>w("span",{},...o.map((a,s)=>w("i",s<r?{class:"down"}:{})));return w("span",{class:"thumbnail","aria-hidden":"true"},n(t.reserve,t.reserve.length-Te(t).length),...t.columns.map((o,r)=>n(o,t.faceDown[r])))}var Bo={"one-suit":"S","two-suits":"SH",classic:"SHCD"},Hm=e=>w("span",{class:"signs","aria-hidden":"true"},...[...e].map(t=>w("i",{class:`suit-${t}`},Mt[t])));function Tc({session:e,messages:t,opener:n}){function o(s){let[i,c]=[me(s),u(`rules-${s}.summary`)],l=w("button",{type:"button",class:"rule-set","aria-label":i,"aria-description":c,"aria-pressed":`${s===e.ownGame().rules}`},s in Bo?Hm(Bo[s]):zm(s),w("b",{},i),w("span",{class:"summary"},c));return l.addEventListener("click",async()=>{ee(),await n.switchRules(s),s===e.state.game.rules&&t.say(u("picker.chosen",{rules:i,summary:c}))}),l}let r=Object.keys(L).filter(s=>!(s in Bo)),a=fe(u("picker"),w("h3",{},u("picker.levels")),w("div",{class:"rule-sets levels"},...Object.keys(Bo).map(o)),w("h3",{},u("picker.relatives")),w("div",{class:"rule-sets"},...r.map(o)));a.classList.add("picker"),a.querySelector("[aria-pressed=true]")?.focus()}function Dc(e){let{events:t,session:n,messages:o}=e,{state:r}=n,a=U("deal"),s=U("rule-set");s.addEventListener("click",()=>Tc(e));function i(){let{rules:c,notes:l}=r.game;Re(s,me(c)),s.ariaLabel=u("picker.button",{rules:me(c)}),Re(a,r.aside?.title??mo(r.game)),be(a,"data-kind",l.daily?"daily":!!l.grade&&"winnable")}t.on("noted",i),t.on("change",c=>{(c.fresh||["aside","back"].includes(c.kind))&&i();let{steps:l,notes:d}=r.game;if(Pe(c)&&d.grade&&!l.length){let m=d.daily&&gt(d.daily);o.say(u(m?"deal-is-winnable.daily":"deal-is-winnable",{day:m,grade:d.grade}))}})}var Cc={slow:2,normal:1,fast:.5};function Um(e){let t=ve("","0 0 1600 900",e==="sea"?"#sea":"#desert");return t.setAttribute("preserveAspectRatio","xMidYMax slice"),w("span",{class:"swatch","data-table":e},t)}var Fm=e=>w("span",{class:"swatch","data-backs":e},Ot());function Mc({events:e,session:t,preferences:{addChoice:n,addSwitch:o}}){let r="display";o({key:"large-print",initial:!1,group:r}),o({key:"four-colour",initial:!1,group:r});let a=n({key:"theme",choices:["system","light","dark"],group:r});n({key:"table",choices:["desert","felt","sea"],group:r,picture:Um}),n({key:"backs",choices:["scorpion","lattice","compass"],group:r,picture:Fm});let s=n({key:"speed",choices:Object.keys(Cc),initial:"normal"});o({key:"counters",initial:!0,group:r}),o({key:"left-handed",initial:!1,group:"controls"}),e.on("show",()=>{let{suits:d}=L[t.state.position.rules];be(document.documentElement,"data-alternating",d==="alternating"&&"true")});let i=matchMedia("(prefers-color-scheme: light)"),c=matchMedia("(forced-colors: active)");function l(){let d=document.documentElement,m=i.matches?"light":"dark";d.dataset.scheme=a()==="system"||c.matches?m:a(),d.style.setProperty("--pace",`${Cc[s()]}`);let f=getComputedStyle(d).getPropertyValue("--surface");document.querySelector("[name=theme-color]")?.setAttribute("content",f)}for(let d of[i,c])d.addEventListener("change",l);e.on("setting",l),l()}function Rc({events:e,session:t,messages:n,menu:o}){let r=[],a="",s={label:u("finish"),run:()=>t.finish(r)},i=()=>{a=t.state.game.id};function c({automatic:d}){if(r=!t.state.aside&&In(t.state.position)||[],!r.length||d||a===t.state.game.id)return;let m={id:"coach",onDismiss:i};n.showBar(u("finish.offer"),[{...s,primary:!0}],m)}let l=()=>r.length>0;o.addEntry({...s,icon:"M6 21V4h12l-3 4 3 4H6",order:4,shown:l}),e.on("show",c)}function kn(...[e,...t]){let n=t.map(([r,...a])=>w("tr",{},w("th",{scope:"row"},r),...a.map(s=>w("td",{},s)))),o=e.map(r=>w("th",{scope:"col"},r));return w("table",{},w("tr",{},...o),...n)}function xn(e,t=0,n=()=>[]){let o=t,r=w("div",{class:"chapter"}),a=e.map(([i],c)=>B({label:i,run:()=>{o=c,s()}}));function s(){let i=n();for(let[c,l]of a.entries())l.setAttribute("aria-pressed",`${c===o}`),l.hidden=c!==o&&c!==t&&!!i[c];Zt(r,e[o][1]())}return s(),{parts:[w("div",{class:"chapter-tabs"},...a),r],redraw:s}}function zo(e){let{rules:t,deal:n,start:o}=e,r=s=>j(t,s);return[["scorpion:",1],["rules:",t],o?["reserve:",...o.reserve.map(r)]:["deal:",n],...(o?.columns??[]).map((s,i)=>[`${i+1}:`,...s.map(r).map((c,l)=>l<(o?.hidden[i]??0)?`<${c}>`:c)]),["moves:",...K(e)]].map(s=>`${s.join(" ")}
`).join("")}async function Km(e){if(document.execCommand("copy"))return!0;try{return await navigator.clipboard.writeText(e.value),!0}catch{return!1}}function $n(e,t){let n=w("p",{class:"muted",role:"status"});async function o(){e.select(),n.textContent=u(`copy-${t}.${await Km(e)?"done":"blocked"}`)}return{outcome:n,run:o}}var Gm=()=>window.top!==window||window.origin==="null";function Wm(e,t){let n=w("textarea",{id:"file-text",readonly:"",rows:"2"});n.value=t;let{outcome:o,run:r}=$n(n,"text"),a=w("div",{id:"file-offer"},w("label",{for:n.id},u("download-blocked",{file:e})),w("div",{class:"field-row"},n,B({label:u("copy"),run:r})),o);document.getElementById(a.id)?.remove(),document.querySelector("dialog[open] .panel-body")?.append(a),n.focus({preventScroll:!0}),n.setSelectionRange(0,t.length,"backward"),n.scrollTop=0,a.scrollIntoView({block:"nearest"})}function Ho(e,t,n){let o=URL.createObjectURL(new Blob([t],{type:n}));w("a",{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),Gm()&&Wm(e,t)}async function Uo(e){let t=await e.arrayBuffer().catch(()=>null);if(!t)throw new C("problem-file-unreadable");let[n,o]=new Uint8Array(t),r=o===0||n===255&&o===254,a=n===0||n===254&&o===255;return new TextDecoder(a?"utf-16be":r?"utf-16le":"utf-8").decode(t)}function Fo(e){let t=w("input",{type:"file",hidden:""});return t.addEventListener("change",async()=>{t.files?.length&&await e(t.files[0]),t.value=""}),t}var Un=()=>document.querySelector("h1")?.textContent??"",es=e=>`${zo(e)}# ${u("paste-this",{site:Un()})}
`,Ko=e=>({...e,steps:[],cursor:0});async function Go(e,t,n,o){let r=gn()?{text:t,url:n}:{text:`# ${t}
${es(Ko(o))}`};try{return await navigator.share(r)}catch(c){if(c.name==="AbortError")return}let a=w("textarea",{id:"file-text",readonly:"",rows:"3","aria-label":u("copy-text")});a.value=Object.values(r).join(" ");let{outcome:s,run:i}=$n(a,"text");fe(e,a,B({label:u("copy"),primary:!0,run:i}),s),await i()}function Wo(e){let t=gn()?"link":"text",n=gn()?w("input"):w("textarea",{id:"file-text",rows:"3"});Object.assign(n,{readOnly:!0,ariaLabel:u(`copy-${t}`)});let o=i=>{n.value=gn()?vn(i,K(i)):es(i)};o(Ko(e));let{outcome:r,run:a}=$n(n,t),s=Object.entries({deal:Ko(e),game:e}).map(([i,c])=>{let l=()=>(o(c),a());return B({label:u(`copy-${i}.${t}`),run:l})});return[w("div",{class:"menu-entries"},...s),n,r]}function jo(e){let t=`scorpion-${e.rules}-${e.deal??"position"}.txt`,n=()=>Ho(t,zo(e),"text/plain");return B({label:u("save-as-file"),run:n})}function jm({session:{ownGame:e},opener:t}){let n=w("input",{id:"deal-field",inputmode:"numeric",autocomplete:"off"});n.value=e().deal??"",n.addEventListener("focus",()=>n.select());let o=w("p",{class:"problem",role:"alert"}),r=()=>{let i=Fe(po(n.value).replace(/^\s*#|[\s,]/g,""));if(n.setAttribute("aria-invalid",String(!i)),!i)return Re(o,u("choose-deal.problem"));ee(),t.openGiven({deal:i,rules:e().rules})};n.addEventListener("keydown",i=>{i.key==="Enter"&&(i.preventDefault(),r())});let a=B({label:u("play"),primary:!0,run:r}),s=w("div",{class:"field-row"},n,a);return[w("label",{for:n.id},u("choose-deal.field")),s,o]}function Lc(e){let t=e.session.ownGame(),{share:n}=e.session.state.aside??{},o=n?[B(n)]:t.deal?Wo(t):[],r=o.length?[w("h3",{},u("share")),...o]:[];return[...jm(e),...r]}var Ym=["scorpion","rules","deal","moves"],Ic=e=>/^(reserve|[1-9]\d?)$/.test(e);function Nc(e,t){let n=e.match(/[^\t\r\n \xa0\u202f]+/g)??[],o=n.length===1||Vm(e)?`${n.at(-1)}`:"";if(/^\d+$/.test(o))return se({deal:Pc(o),rules:t});let r=!/[\s\p{Control}]/u.test(o)&&/^https?:\/\/|[?&]deal=/i.test(o);return se(r?qm(o):Qm(Jm(e)))}var Vm=e=>e.length<2e3&&/^(?!\w+ *:)[^=\r\n]*\r?\shttps?:\S*[&;]beat=\S+$/.test(e.trim());function Pc(e){let t=Fe(e);if(!t)throw new C("problem-deal-number",{text:Ie(e)});return t}function qm(e){if(/["<>[\]`]|^[^?]*=/.test(e))throw new C("problem-link-other-text");let{deal:t,rules:n,moves:o}=yn(e);if(!t)throw new C("problem-link-no-deal");return{deal:t,rules:n??"open",steps:o}}function Jm(e){let t=new Map,n="";for(let[o,r]of e.split(/\r\n?|\n/).entries()){let a=()=>new C("problem-line",{number:o+1,text:Ie(r.trim())}),s=r.split("#")[0].replace(/[\xa0\u202f]/g," ");if(/[^\t -~]/.test(s)||/[^\t -~\xa0-\u2027\u202a-\uffff]/.test(r))throw a();let i=s.toLowerCase().split(":"),c=i.pop()?.match(/[^\s,]+/g)??[];if(i.length){if(n=i.join(":").trim(),!(Ym.includes(n)||Ic(n))||t.has(n))throw a();t.set(n,c)}else if(n==="moves")for(let l of c)t.get(n)?.push(l);else if(c.length)throw a()}return t}function Qm(e){let[t="1",n,o]=["scorpion","rules","deal"].map(a=>e.get(a)?.join(" "));if(t!=="1")throw new C("problem-version",{text:Ie(t)});let r=_r(e.get("moves")??[]);if(o===void 0)return{...Zm(e,n),steps:r};if(![...e.keys()].some(Ic))return{rules:n,deal:Pc(o),steps:r};throw new C("problem-deal-and-position")}function Zm(e,t){let n=[...e.keys()].filter(Number).sort((f,p)=>Number(f)-Number(p)),[o,...r]=["reserve",...n].map(f=>Xm(e.get(f)??[])),a=r.map(f=>f.faceDown),s=t??(a.some(Boolean)?"classic":"open");if(!Object.hasOwn(L,s))throw new C("problem-rules",{names:nn()});let i=L[s],c=i.faceDown.length;if(n.length!==c||n.at(-1)!==`${c}`)throw new C("problem-columns",{columns:c});if(a.some(Boolean)&&!i.faceDown.some(Boolean))throw new C("problem-no-face-down",{rules:s});let l=i.reserve==="dealt";if(o.faceDown&&!l)throw new C("problem-reserve-face-up",{rules:s});let d={columns:r.map(({cards:f})=>f),faceDown:a,reserve:o.cards},m=ts({rules:s,...d});if(Fn(m))return{rules:s,start:$t(m)};throw new C("problem-reserve-size",{size:Vt(i),reserve:i.reserve})}function Xm(e){let t=0;return{cards:e.map((o,r)=>{let[,a]=/^<(.*)>$/.exec(o)??[],s=(a??o).toUpperCase().replace(/^10/,"T");if(!/^[A2-9TJQK][CDHS]$/.test(s))throw new C("problem-no-card",{text:Ie(o)});if(a&&t++<r)throw new C("problem-down-on-up",{code:s});return s}),faceDown:t}}function ts({rules:e,faceDown:t,...n}){let o=V;function r(c){let l=V.filter(m=>j(e,m)===c),d=l.find(m=>o.includes(m));if(!l.length)throw new C("problem-card-foreign",{card:c});if(!d){let m=l.length>1?"problem-card-too-often":"problem-card-twice";throw new C(m,{card:c,copies:l.length})}return o=o.filter(m=>m!==d),d}let a=n.columns.map(c=>c.map(r)),s=n.reserve.map(r),i=[];for(let c of o.filter(Ae)){let l=[c];for(let d of l)l.push(...o.filter(m=>pe(e,m,d)).slice(0,1));l.length<ce.length||(i.push(Yt(l)),o=o.filter(d=>!l.includes(d)))}if(o.length)throw new C("problem-card-missing",{card:j(e,o[0])});return ks({rules:e,columns:a,faceDown:t,reserve:s,runs:i})}var ef=1e6;async function tf(e){let n=await(await fetch("api/parse",{method:"POST",body:e}).catch(()=>null))?.json().catch(()=>null);if(n?.detail)throw new C("problem-other",{text:n.detail});if(!n?.rules)return null;let{rules:o,deal:r,columns:a,faceDown:s,reserve:i,moves:c}=n,l=r?null:$t(ts({rules:o,columns:a,faceDown:s,reserve:i}));return se({rules:o,deal:r,start:l,steps:c})}async function nf(e,t,n){try{return Nc(t,n)}catch(o){let r=pi()&&await tf(e);if(r)return r;throw new C("own-game.without-server",{cause:at(o)})}}var of=e=>Z(()=>yn(e.split(/[\s<>"]/).find(t=>/[?&]deal=/i.test(t))??""));function _c({session:{ownGame:e},opener:t}){let n=w("textarea",{id:"own-game",rows:"5",spellcheck:"false",autocapitalize:"off",placeholder:`reserve: 5S 7D QS
1: <QC> <4D> <9H> 5D 3C 9S KC
2: …`});return function(){let r=w("p",{class:"problem",role:"alert"}),a=async d=>{r.textContent="";try{if(d.size>ef)throw new C("problem-game-too-large");let m=await Uo(d),f=await nf(d,m,e().rules);if(!r.isConnected)return;ee();let p=of(m);await t.openGiven(f,p?.deal===f.deal?p:{})}catch(m){r.textContent=u("own-game.problem",{cause:at(m)})}},s=Fo(a),i=w("div",{class:"menu-entries"},B({label:u("own-game.play"),primary:!0,run:()=>a(new Blob([n.value]))}),B({label:u("own-game.file"),run:()=>s.click()}),s),c=w("label",{for:n.id},u("own-game.field")),l=jo(e());return[c,n,r,i,l]}}var Bc=30,zc={share:"M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"},ns=({deal:e,notes:t})=>Ze(e,t.daily&&gt(t.daily));function rf(e,t){let n=ao(e),o=t&&!n?"in-play":"unfinished",r=e.status==="playing"?o:e.status;return u(n?"game-state.looked-at":"game-state",{state:r})}function sf(e,t){let{result:n}=e.notes,o=n?t.filter(f=>f!==e&&f.notes.result===n):[];if(!o.length)return[];let r=K(e),a=f=>{let p=K(f);return[...r,null].findIndex((h,y)=>h!==p[y])},[s]=o.sort((f,p)=>a(p)-a(f)),i=Math.max(e.notes.forkedAt??0,s.notes.forkedAt??0)||e.savedAt,[c,l]=[a(s)+1,Ea(i)],d=r[c-1],m=d?u("games.fork",{number:c,time:l,...J(d)}):u("games.fork-ahead",{time:l});return[w("small",{},m)]}function af(e,t,n,o){let r=u("game-name",ns(e)),a=u("move-count",{moves:K(e).length}),s=[me(e.rules),a,rf(e,t)],i=t?u("games.on-table"):Nn(e.savedAt),c=w("p",{},w("b",{},r)," ",w("small",{},i)),l=w("div",{id:`game-${e.id}`},c,w("p",{},s.join(" · ")),...n),d=o.map(m=>{let f=m.icon?je(m):B(m);return f.setAttribute("aria-describedby",l.id),m.icon&&(f.title=m.label),f});return w("li",{class:e.status},l,w("div",{class:"actions"},...d))}function Hc(e,t){let{saves:n,session:o,opener:r,coach:a,commands:s}=e,i=w("ol",{class:"games"}),c=w("p",{role:"status"}),l=new Map,d=Bc;function m({id:g}){o.comeBack();let $=g===o.state.game.id?o.state.game:n.load(g);return $?(ee(),$!==o.state.game&&r.open($),!0):(Re(c,u("games.damaged")),!1)}function f(g){let $=B({label:u("games.back"),run:t}),E=u("games.share",ns(g));fe(E,...g.deal?Wo(g):[],jo(g),$)}async function p(g){g.id===o.ownGame().id&&await r.newDeal(g.rules,{offer:null}),l.set(g.id,g),n.remove(g.id),r.withdrawOffer(g.id),k()}function h(g){let $=()=>{l.delete(g.id),n.restore(g),k()},E=u("games.deleted",ns(g));return w("li",{},w("p",{class:"muted"},E),B({label:u("games.restore"),run:$}))}function y(g,$){let E={label:u("review"),run:()=>m(g)&&s.review.run()};return af(g,g.id===o.ownGame().id,sf(g,$),[{label:u(g.status==="playing"?"resume":"reopen"),run:()=>m(g)},...a.isHere()&&g.steps.length?[E]:[],{label:u("share"),icon:zc.share,run:()=>f(g)},{label:u("games.delete"),icon:zc.delete,run:()=>p(g)}])}function k(){let g=n.all();for(let{id:b}of g)l.delete(b);let $=[...g,...l.values()].sort((b,S)=>S.savedAt-b.savedAt).slice(0,d).map(b=>l.has(b.id)?h(b):y(b,g)),E=()=>{d+=Bc,k()};g.length+l.size>d&&$.push(w("li",{},B({label:u("games.more"),run:E})));let v=w("li",{class:"muted"},u("games.none"));Zt(i,$.length?$:[v])}return k(),{parts:[i,c],redraw:k}}function Uc(e){let{events:t,session:n,menu:o}=e,r=_c(e);function a(s){let i=Hc(e,()=>a(0)),{parts:c}=xn([[u("games.saved"),()=>i.parts],[u("choose-deal"),()=>Lc(e)],[u("own-game"),r]],s);fe(u("games"),...c).addEventListener("close",t.on("stored",i.redraw))}o.addEntry({label:u("games"),icon:"M4 8h12v13H4zM8 8V4h12v13h-4",order:3,run:()=>a(0)}),U("deal").title=u("choose-deal"),U("deal").addEventListener("click",()=>{let{share:s}=n.state.aside??{};s?s.run():a(1)})}function Fc({events:e,storage:t,messages:n}){function o(){t.isSaving()?n.closeBar("not-saving"):n.showBar(u("not-saving"),[],{id:"not-saving",standing:!0,patience:3,dismissible:!1})}e.on("saving",o),o();let r=e.on("change",({kind:a})=>{a==="moved"&&(r(),navigator.storage?.persist?.().catch(()=>{}))})}var cf={dealt:["8H 2S AH","KH QH JH TH 9H 4H","3S","7C 6C 5C 4C 3C 2C AC 2H","7D 6D 5D 4D 3D 2D 7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS"],"face-up":["2S AH","KH QH JH TH 9H 4H 8H","3S","2C AC 2H","7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS","7C 6C 5C","7D 6D 5D 4D 3D 2D","4C 3C"]},Yo={cards:["4H","5H"],way:"4H",why:["cause-topped","cause-move-first"].map(e=>oe(e,{card:"4H",other:"5H",played:"yes"}))};function Kc(e){let{reserve:t,space:n,suits:o}=L[e],r=l=>o==="alternating"?dt(l):l,[a,...s]=cf[t].map(l=>l.split(" ").map(r)),i=n==="king"&&!ne(e),c=(l,d,m)=>({name:l,card:r(d),column:m});return{start:{columns:s,hidden:s.map(()=>0),reserve:a,runs:[]},hasTrap:i,steps:[c("target","3S",5),c("block","6H",3),c("space","KS",1),t==="dealt"?{name:"reserve"}:c("spare","2S",1),c("run","AS",1),...i?[c("trap","7H",0)]:[]]}}function Vo(e,t=0,n=e.session.comeBack){let{session:o,messages:r,board:a,threads:s}=e,{rules:i}=o.state.game,{start:c,steps:l,hasTrap:d}=Kc(i),m=$=>se({id:"lesson",rules:i,start:c,steps:$}),f=m([]);for(let[$,{card:E,column:v=0}]of l.entries())ht(f,E?xe(f.positions[$],E,v):Y);let p=f.steps,h=un(e,"lesson"),y={title:u("lesson"),barsNewDeal:!0,hint(){let{game:$,position:E}=o.state,v=p[K($).length]??null;return{move:v,text:v?u("hint-simple",J(v,E)):u("lesson.over")}},onChange:g,onEnd(){h.close(),Dt("lesson",null)}};function k($){let{name:E,card:v,column:b=0}=l[$],{space:S,suits:A}=L[i],O=f.positions[$].columns[b].at(-1),x={card:v&&j(i,v),target:O&&j(i,O)},T=E==="space"&&d?u("lesson.fold"):"",R=z(u(`lesson.${E}`,{...x,space:S,suits:A}),T);return u("lesson.step",{number:$+1,total:l.length,words:R})}function g(){let $=K(o.state.game),E=d&&`${$}`==`${[...p.slice(0,-1),Yo.way]}`;if(!Ne(p,$)&&!E)return o.stepAside(m($.slice(0,-1)),y),r.say(u($.length>p.length?"lesson.over":"lesson.other-move"));Dt("lesson",`${$.length+1}`);let v={label:u("lesson.start-playing"),primary:!0,run:n};$.length<p.length?(h.show(k($.length),[{label:u("lesson.skip"),run:n}]),a.showHint(p[$.length])):d&&!E?(h.show(z(...Yo.why.map($e),u("lesson.undo")),[v]),s.draw([{cards:Yo.cards}])):h.show(z(E?u("review-keeps"):"",u("lesson.done")),[v])}o.stepAside(m(p.slice(0,Math.max(0,t))),y)}function lf(e){let t=e==="_"?"":e==="#"?Ot():vo(e.slice(0,2));return w("span",{class:e[2]?"mini ringed":"mini"},t)}function Gc(e){let t=e.split("|").map(o=>o.length<2&&o!=="_"?w("b",{},o):w("div",{},...o.split(" ").map(lf))),n=w("div",{class:"sketch compact","aria-hidden":"true"},...t);return n.style.setProperty("--across",`${t.length}`),n}function Wc(e){let t=qt("12",e),{columns:n,faceDown:o,reserve:r}=t,a=n.map((s,i)=>s.map((c,l)=>l<o[i]?"#":j(e,c)).join(" "));return[r.map(s=>Me(t)?"#":s).join(" "),"",...a].join("|")}var os={goal:"KC QC JC|KD QD JD|KH QH JH|KS QS JS",moving:"9H|8H! KC 2D|→|9H 8H! KC 2D",losing:"5S! JD 6S!|TD AS!"},uf={four:os,two:os,one:os,alternating:{goal:"KC QD JS|KD QC JH|KH QS JD|KS QH JC",moving:"9S|8H! KC 2D|→|9S 8H! KC 2D",losing:"5S! JD 6H!|TD AS!"}},df={king:"5D KS! 3H|→|_","any-card":"5D 8S! 3H|→|_"},mf={dealt:"# # #|→|6S JD!|2H 7C!|QC 4S!","face-up":"7C!|JD|→|2H 8C 7C!"},qo=(e,t,n)=>w("section",{},w("div",{},w("h3",{},e),w("p",{},t)),Gc(n)),rs=(e,t)=>t.replace(/\w[CDHS]/g,n=>j(e,n));function ss(e){let t=me(e),n=u("guide-winnable",{rules:t,percent:L[e].winnablePercent});return qo(t,z(u(`rules-${e}.summary`),u(`rules-${e}.layout`),n),Wc(e))}function jc(e){let{space:t,reserve:n,suits:o}=L[e],r={...uf[o],spaces:df[t],reserve:mf[n]};return[...Object.entries(r).map(([s,i])=>qo(u(`guide-${s}`),u(`guide-${s}.text`,{space:t,reserve:n,suits:o}),rs(e,i))),ss(e)]}var Yc="8H|9S 7H!|4D 8S!|JC 3D!";function Vc(e,t){let{habits:n,ladder:o,suits:r,reserve:a}=L[t],[s,i,c]=o,l=r==="alternating"?Yc.replace(/\w[CDHS]/g,dt):Yc;function d(m){let f=u(`habit-${m}.rule`,{hidden:Rt(t)?"yes":"no"}),p=w("div",{},w("h3",{},u(`habit-${m}`)),w("p",{},f));return w("li",{},p,...e.buttonFor(u("guide-method.try"),t,m))}return[w("p",{},u("guide-method",{reserve:a})),qo(u("guide-chain"),u("guide-chain.text"),rs(t,l)),w("ol",{class:"habits"},...n.map(d)),w("small",{},u("guide-method.wins",{rules:me(t),random:s,method:i,best:c}))]}var ff=e=>[...Object.keys(L).filter(t=>t!==e).map(ss),w("h3",{},u("guide-cousins")),w("p",{},u("guide-cousins.text")),kn(...["game","decks","columns","builds","moves","won"].map(t=>["",".scorpion",".spider",".yukon"].map(n=>u(`cousins-${t}${n}`)))),w("p",{},u("guide-cousins.rates"))];function qc(e,t,n){let{parts:o}=xn([[u("guide.rules"),()=>[w("div",{class:"menu-entries"},...n.map(B)),...jc(t)]],[u("guide.method"),()=>Vc(e,t)],[u("guide.relatives"),()=>ff(t)]]);fe(u("guide"),...o).classList.add("guide")}function is(e,t,n){let{storage:o,results:r}=e,a="setting:welcomed";if(!Ee("lesson")||o.read(a)||r.ever().length)return null;let s=()=>o.write(a,!0);function i(){s(),Vo(e,0,n)}return{text:u("welcome",{suits:L[t].suits}),answer:s,lesson:{label:u("welcome.lesson"),primary:!0,run:i}}}function as(e){let{session:t,messages:n,opener:o,preferences:r}=e,{rules:a,notes:s}=t.state.game,i=t.state.status==="playing"&&is(e,a);if(!i)return;let c=(p,h,y)=>({label:p,pressed:h,async run(){await y(),as(e)}}),l=r.setting("large-print"),d=Rt(a),m=[c(u("setting-large-print"),l?.get(),()=>l?.set(!l.get()))];s.grade&&!s.daily&&m.unshift(c(u("welcome.face-down"),d,()=>o.switchRules(d?"open":"classic"))),n.say();let f={id:"welcome",patience:1,keepsButtons:!0,onDismiss:i.answer};n.showBar(i.text,[...m,i.lesson],f)}function Jc(e,t,n){let{events:o,menu:r,session:a}=e;o.on("ready",()=>{let c=new URLSearchParams(location.search);c.has("lesson")&&Ee("lesson")?Vo(e,Number(c.get("lesson"))-1):c.has("puzzle")&&t.areHere()||as(e),o.on("change",l=>Pe(l)&&as(e))});function s(){ee(),Vo(e)}let i=Ee("lesson")?[{label:u("welcome.lesson"),primary:!0,run:s}]:[];r.addEntry({label:u("guide"),icon:"M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",order:7,run:()=>qc(t,a.state.game.rules,[...i,...n()])})}var Qc=e=>({rules:e.rules,deal:e.deal,moves:K(e).length,seconds:Math.floor(e.elapsed/1e3),assisted:e.assists.length>0});function pf(e){let t=new WeakSet,n=o=>`frame-won:${o.notes.result}`;return{has:o=>t.has(o)||e.read(n(o))===!0,note(o){o.positions.some(({runs:r})=>r.length===4)&&t.add(o),t.has(o)&&o.notes.result&&e.write(n(o),!0)}}}function Zc({events:e,storage:t,session:{state:n}},o){let r=pf(t),a=!1,s=e.on("change",()=>{s(),o("ready")});e.on("change",({kind:i,before:c})=>{let{game:l,status:d,aside:m}=n;m||((i==="moved"||i==="finished")&&!r.has(l)&&(a||o("started",Qc(l)),d!=="playing"&&d!==Se(c)&&o(d,Qc(l))),a=!!l.notes.result,r.note(l))})}var hf=1;function Xc(e,t){Zc(e,(a,s)=>window.parent.postMessage({source:"scorpion",version:hf,type:a,...s},"*"));let n=!1,o=new Map(Object.entries({pause:t.run,resume:()=>t.panel()?.close(),mute:()=>n=!0,unmute:()=>n=!1,"new-deal"(){return ee(),e.opener.newDeal()}})),r=new Promise(a=>e.events.on("ready",a));return addEventListener("message",({source:a,data:s})=>{a!==window.parent||s?.target!=="scorpion"||(r=r.then(o.get(s.type)).catch(reportError))}),{isMuted:()=>n,isHeld:()=>n||t.panel()!==null}}var wf="en-XA",gf=8e3,Sn=JSON.parse(document.documentElement.dataset.languages??"{}"),el=e=>`${e}`.toLowerCase().split(/[-_]/)[0];async function cs(e){let{file:t}=Sn[e];if(!t)return"";if(To())return(await fetch(t)).text();let n=await Z(()=>caches.open("scorpion words"))?.catch(()=>{}),o=`locales/${e}.ftl`,r=await n?.match(o);if(r?.headers.get("content-location")===t)return r.text();let s=await xt(t,gf,i=>i.text())().catch(()=>"");return/^language-name /m.test(s)?(await n?.put(o,new Response(s,{headers:{"content-location":t}})).catch(()=>{}),s):r?.text()}async function tl(e){let t=document.documentElement,n=new URLSearchParams(location.search).get("lang"),r=[n,e,t.dataset.firstLanguage,...navigator.languages].map(el).find(l=>Object.hasOwn(Sn,l))??"en",a=await cs(r),s=a?r:"en",i=navigator.languages.find(l=>el(l)===s)??s,c={numberingSystem:"latn",calendar:"gregory"};return zs(Z(()=>`${new Intl.Locale(i,c)}`)??s,a??""),n===wf&&Hs(navigator.language),t.lang=s,t.dir=u("language-direction")==="rtl"?"rtl":"ltr",a===void 0?r:void 0}function nl({events:e,storage:t,session:n,messages:o,preferences:r},a){function s(l){let d={label:u("try-again"),primary:!0,run:()=>c(l)},m=u("setting-language.offline",{language:Sn[l].name});o.showBar(m,[d],{id:"no-language"})}a&&e.on("ready",()=>s(a));let i=document.documentElement;i.matches("[data-named]")||(document.title=u("site-title"),Re(document.querySelector("h1"),u("site-name")),i.lang!==(i.dataset.firstLanguage??"en")&&document.querySelector("[rel=manifest]")?.setAttribute("href",`manifest.${i.lang}.webmanifest`));async function c(l){if(await cs(l)===void 0)return ee(),s(l);n.stopClock(),t.write("setting:language",l);let d=new URL(location.href);t.isSaving()?d.searchParams.delete("lang"):d.searchParams.set("lang",l),t.reloadAt(d)}r.addRow({key:"language",group:"display",choices:Object.keys(Sn),optionOf:l=>w("option",{value:l,lang:l},Sn[l].name),get:()=>i.lang,set:c})}var ls=({elapsed:e,moves:t})=>u("rival",{time:He(e),moves:t});function yf(e){let t=e.skill===void 0?"":u("rival.skill",{percent:e.skill});return z(ls(e),t,u("rival.help",{help:e.help}))}function ol({events:e,session:{state:t},messages:n}){e.on("change",o=>{let r=Je(t.game.notes.rival);r&&Pe(o)&&t.status==="playing"&&n.showBar(yf(r),[],{id:"rival"})})}function rl({events:e,session:{state:t},messages:n,coach:o,commands:r}){let a=()=>!t.aside&&t.status==="stuck";function s(){if(!a())return;let i=t.game.notes.winnable===!1?[]:[r.rewind],c=o.isHere()?[{...r.review,label:u("why")},...i]:[],l=[{...r.undo,primary:!0},...c,r.newDeal,r.restart],d=u(jn(t.position)?"no-moves.slides":"no-moves"),m=n.showBar(d,l,{id:"no-moves",dismissible:!1}),f=Je(t.game.notes.rival);f&&m.firstElementChild?.append(w("small",{},ls(f)))}e.on("change",({kind:i})=>{a()&&i==="moved"&&e.emit("setback",t.game),s()}),e.on("coach",s),e.on("noted",s)}function sl({events:e,storage:t,messages:n},o){let r=Z(()=>navigator.serviceWorker),a=!1;for(let m of["pointerdown","keydown"])addEventListener(m,()=>a=!0,{once:!0});function s(){let m=()=>t.reloadAt(new URL(location.href));if(!a&&!o?.isHeld()&&t.isSaving())return m();let f={id:"new-version",standing:!0,patience:2};n.showBar(u("new-version"),[{label:u("reload"),primary:!0,run:m}],f)}let i=!!r?.controller;r?.addEventListener("controllerchange",()=>{i&&s(),i=!0});async function c(){let m=await r?.register("service-worker.js");r?.controller&&navigator.onLine&&await m?.update()}async function l(){let m=await(await fetch(location.pathname,{cache:"no-cache"})).text(),[,f]=/data-release="?(\w+)/.exec(m)??[];f&&f!==document.documentElement.dataset.release&&s()}let d=()=>{};e.on("ready",()=>c().catch(d)),document.addEventListener("visibilitychange",()=>{!document.hidden&&navigator.onLine&&(i?c:l)().catch(d)})}var al=()=>document.querySelector(".paused[open]");function vf(e){function t(){let r=al()!==null;e.pause(r),U("board").style.opacity=r?"0":""}let n=B({label:u("resume"),primary:!0,run:ee}),o=Sr(u("pause.title"),w("p",{},u("pause.text")),n);o.classList.add("paused"),o.inert=!document.hasFocus(),n.autofocus=!o.inert,o.showModal(),o.inert=!1,t(),o.addEventListener("close",t)}function il({session:e,menu:t}){let n=()=>vf(e),o={label:u("pause"),icon:"M9 5v14M15 5v14",run:n},r=()=>e.state.status!=="won"&&!e.state.aside;return t.addEntry({...o,order:6,shown:r}),{...o,panel:al}}var bf=["target","space","reserve","none"],cl=e=>We(e?.id)&&Number.isInteger(e.at)&&e.at>=0,Ct={puzzle:e=>cl(e)&&[e.clean,e.solved].every(t=>typeof t=="boolean"),mistake:e=>cl(e)&&bf.includes(e.cause)&&Object.hasOwn(L,e.rules)&&typeof e.deal=="string"&&Fe(e.deal)===e.deal&&Xn(e.moves)&&e.moves.length>0};function us(e,t){let n=e.at===t.at?e.clean?t:e:e.at<t.at?e:t,o=Math.max(e.shown??0,t.shown??0)||void 0;return{...n,solved:e.solved||t.solved,shown:o}}function ll(e){let t=it.length*2-1,n=e.reduce((o,{clean:r})=>Math.max(0,Math.min(o+(r?1:-1),t)),0);return it[Math.floor(n/2)]}function An(e){let t=o=>e.dated(`${o}:`,Ct[o]),n=o=>Date.now()-e.read(`puzzle:${o}`)?.shown<864e5;return{all:t,tries:()=>t("puzzle"),mistakes:()=>t("mistake"),wasShown:n,noteTry(o,r){let[a,s]=[e.read(`puzzle:${o}`),Date.now()],i=r==="solved"&&!n(o),c={id:o,at:s,clean:i,solved:i,shown:r==="shown"?s:void 0},l=Ct.puzzle(a)?a:c;e.write(`puzzle:${o}`,{...us(l,c),clean:l.clean})},noteMistake(o){let r=`mistake:${o.id}`;Ct.mistake(e.read(r))||e.write(r,{...o,at:Date.now()})}}}var kf="scorpion-puzzles: 2",ds={target:"keep-unburied",space:"keep-spaces",reserve:"hold-reserve"};async function ul(e){let[t,...n]=(await e.text()).trim().split(/\r?\n/);if(t!==kf)throw new Error(e.url);return n.map((o,r)=>{let[a,s,i,,c,l,...d]=o.split(" "),[m,f="open"]=a.split(":"),p=ds[s]??s;return{id:`${r+1}`,kind:m,habit:p,grade:i,rules:f,deal:c,moves:d,trap:l}})}var dl=({id:e,rules:t,deal:n,moves:o,winnable:r})=>({id:e,kind:"mistake",rules:t,deal:n,moves:o.slice(0,-1),trap:o[o.length-1],winnable:r});function xf({rules:e,deal:t,moves:n}){let o=se({rules:e,deal:t});for(let r of n)ht(o,qe(we(o)).sort()[Number(r)]);return o.steps}function ms(e,t){let{kind:n,rules:o,deal:r,trap:a}=e,s=n==="best"?xf(e):e.moves,i=se({rules:o,deal:r,steps:[...s,a],cursor:s.length}),c=we(i);if(n==="mistake")return{...e,start:$t(c),history:i};if(L[o].suits!=="two"||L[t].suits!=="alternating")return{...e,start:$t(c)};let l={rules:t,columns:c.columns.map(p=>p.map(dt)),faceDown:c.faceDown,reserve:c.reserve.map(dt),runs:c.runs.map(p=>Yt(Ye(p).map(dt)))},{card:d,column:m}=Q(c,a),f=a===Y?a:xe(l,dt(d),m);return{...e,rules:t,start:$t(l),trap:f}}var et=({id:e,rules:t,start:n},o=[])=>se({id:`puzzle_${e}`,rules:t,start:n,steps:o});var $f=.05,Jo=(e,t)=>e.find(n=>n.move===t)?.chance??0,fs=(e,t,n)=>e.ask("compare",n,t.history??et(t),{winnable:t.winnable});function Qo(e,t){let[n,o]=[t[0].chance,we(et(e))];return t.filter(({chance:r})=>de(r)>de(Jo(t,e.trap))).filter(({chance:r})=>n-r<Math.min($f,n/2)).flatMap(({move:r})=>Ce(o,r)?[]:r)}function ml({session:{state:e},coach:t,board:n,drawBadges:o},r,a){let{kind:s,trap:i,habit:c,rules:l}=r,{bar:d,next:m,giveUp:f}=a,p,h=!1;async function y(b){p||d.show(u("thinking"),[f]);let S=p??await fs(t,r,b);if(!b.aborted)return S instanceof C?void a.ask(u("no-answer",{excuse:S})):(p=S,p)}async function k(b,S){let{position:A}=e;if(s!=="mistake"||ne(l))return"";let O=await t.ask("loss",S,et(r,[b])),x="loss"in O&&O.loss,T=x&&!dn(x,A)&&ds[x.cause];return!x||!T||!L[l].habits.includes(T)?"":z(u("puzzle.trap",J(b,A)),ho(x,A),u("habit",{habit:u(`habit-${T}`)}))}async function g(b,S,A){let O=await t.ask("contrast",A,e.game,{moves:[b,S]});return O instanceof C?"":mn({...O,better:b},e.position)}async function $(b,S,[A,O],x){h=!0;let R=!Jo(S,O)&&await k(O,x)||await g(A,O,x);if(x.aborted)return;let D=_n(S,e.position).filter(({kind:P})=>P!=="idle");function I(P){let X={label:u("compare"),pressed:P,run:()=>I(!P)},ye=P?Bn(D,e.position):z(b,R);d.show(ye,[m,X])}I(!1),n.showHint(A),o(D)}async function E(b){if(Ce(e.position,b)&&!h)return a.ask(u("puzzle.settles-nothing"));let S=a.nextQuestion(),A=await y(S);if(!A)return;let O=Qo(r,A),[x,T]=[O[0],O.includes(b)];if(h){let D=de(Jo(A,b))<de(Jo(A,x));return $("",A,[x,D?b:i],S)}if(a.record(T),!T)return a.ask(u("puzzle.not-best",J(b,e.position)));let R=u(a.wasShown()?"puzzle.followed":"puzzle.solved");return $(R,A,[b,i],S)}async function v(){let b=a.nextQuestion(),S=await y(b);if(!S)return;let[A]=Qo(r,S),O=u("puzzle.shown-best",J(A,e.position));await $(O,S,[A,i],b)}return{takeAnswer:E,reveal:v,onChange:()=>h||a.ask(""),hint:()=>({move:null,text:c?u(`habit-${c}.rule`,{hidden:"yes"}):u("puzzle.played",J(i,e.position))})}}function Sf(e){let t=0n;for(let n of e)t=(t*131n+BigInt(n.charCodeAt(0)))%(2n**61n-1n);return`m${t.toString(36)}`}function fl({events:e,gameOdds:t},n){let o=[""];async function r(a){let{deal:s,rules:i,notes:c,assists:l}=a,d=K(a);if(!s||!c.result||l.includes("link"))return;let m=[c.result,...d];if(Ne(m,o))return;o=m;let f=await t.storyOf(a);if(f instanceof C||f.lost_at===null||(o===m&&(o=m.slice(0,1+f.lost_at)),!f.focus))return;let p=d.slice(0,f.focus);n.noteMistake({id:Sf(`${c.result} ${p}`),cause:f.focus===f.lost_at&&f.cause||"none",rules:i,deal:s,moves:p,winnable:Nt(a).winnable})}e.on("setback",r)}function pl({session:{state:e},coach:t,board:n,threads:o},r,a){let{kind:s,trap:i}=r,{bar:c,next:l,shares:d,giveUp:m,setUp:f,record:p,wasShown:h}=a,y={...l,primary:!1},k={label:u("try-again"),primary:!0,run:()=>f()},g="",$=!1;async function E(A){let O=await t.ask("line",A),x="moves"in O&&O.moves[0];A.aborted||!x||(n.showHint(x),c.show(u("puzzle.play-marked"),[y]))}async function v(A){p(!0);let O=u(h()?"puzzle.followed":"puzzle.solved");c.show(O,[l,...d]);let x=await t.ask("loss",A,et(r,[i]));if(A.aborted||x instanceof C||!x.loss)return;let T={label:u("puzzle.see-trap"),run:()=>f([i])},R=z(O,u("puzzle.trap",Er(i)),ho(x.loss,e.position));c.show(R,[l,T,...d])}function b(A,O){if(p(O!==null),O){let x=u(h()?"puzzle.shown-loser":"puzzle.found-loser",J(A));return Kt({bar:c,threads:o,state:e},x,O,[l,...d])}g=u("puzzle.keeps",J(A)),f()}async function S(){let A=a.nextQuestion(),O=ct(e.game),{moves:x}=O;function T(){return a.ask(g),$?E(A):void 0}if(!x.length)return T();g="",c.show(u("thinking"),[m]);let R=await t.ask("loss",A,s==="lose"?et(r,[x[0]]):e.game);if(A.aborted)return;if(R instanceof C)return c.show(u("no-answer",{excuse:R}),[k]);let{verdict:D,loss:I}=R;return!I&&D!=="winnable"?c.show(u(`review.${D}`),[k,y]):s==="lose"?b(x[0],I):I?(p(!1),Kt({bar:c,threads:o,state:e},go(O,I.lost_at),I,[k,y])):Qn(O).length?e.status==="won"?v(A):$?E(A):c.show(u("puzzle.go-on"),[m]):T()}return{reserveShown:!0,onChange:S,hint:()=>s==="lose"&&!K(e.game).length?{move:i,text:u("puzzle.hint",J(i))}:void 0,reveal(){$=s==="win",f($?[]:[i])}}}function ps(e,t,n,o){let{events:r,session:a}=e,{id:s,kind:i,grade:c}=t,l=i==="mistake"?null:s,d=is(e,t.rules,()=>ps(e,t,n,o)),m=un(e,"puzzle"),f=l?[{label:u("share"),run:E}]:[],p={label:u("puzzle.show-answer"),run:v},h=r.on("hint",()=>n.noteTry(s,"missed")),y={bar:m,shares:f,giveUp:p,next:{label:u("puzzle.next"),primary:!0,run:o},nextQuestion:St(a),wasShown:()=>n.wasShown(s),setUp:b=>a.stepAside(et(t,b),$),record(b){d?.answer(),n.noteTry(s,b?"solved":"missed")},ask(b){let S=z(b||(d?.text??""),u(`puzzle.${i}`));m.show(S,[p,...d?[d.lesson]:f])}},{reveal:k,...g}=(["lose","win"].includes(i)?pl:ml)(e,t,y),$={...g,title:l?u("puzzle",{number:l,grade:c}):u("puzzle.own"),share:l?{label:u("puzzle.share"),run:E}:void 0,onEnd(){h(),m.close(),Dt("puzzle",null)}};function E(){let b=new URL(vn(et(t)));b.searchParams.set("puzzle",s);let S=u("puzzle.shared",{site:Un(),number:s});Go(u("puzzle.share"),S,b.href,et(t))}function v(){n.noteTry(s,"shown"),k()}y.setUp(),Dt("puzzle",l)}var Af=3e4,Of=(e,t)=>e.some(t)?e.filter(t):e;function hl(e){let{events:t,storage:n,session:o,messages:r,menu:a,coach:s}=e,i=xt("catalogue/puzzles.txt",Af,ul),c=An(n);fl(e,c);let l,d=[];async function m(E,v){let b=new Map(c.tries().map(x=>[x.id,x])),{deal:S}=o.ownGame(),A=({id:x})=>2*d.lastIndexOf(x)+(b.has(x)?Math.random():0),O=c.mistakes().reverse().map(dl).filter(x=>x.rules===E&&x.deal!==S).filter(({id:x})=>!b.get(x)?.solved&&!c.wasShown(x)).map(x=>({listed:x,at:A(x)}));for(let{listed:x}of O.sort((T,R)=>T.at-R.at)){let T=Z(()=>ms(x,E)),R=T&&await fs(s,T,v);if(T&&Array.isArray(R)&&Qo(T,R).length)return x}}function f(E,v,b){let S=c.tries(),A=new Set(S.map(({id:T})=>T)),O=ll(S);return jt([T=>L[T.rules].family===L[v].family,T=>T!==l&&(!b||T.habit===b),T=>Rt(T.rules)===Rt(v),T=>!A.has(T.id),T=>T.grade===O,T=>T.kind!==l?.kind].reduce(Of,E))}function p(E,v,b){l=E,d.push(E.id),ps(e,ms(E,v),c,()=>y(v,b))}async function h(E){let v=await i().catch(()=>r.say(u("puzzles.not-loaded")));return v&&!E.aborted?v:null}async function y(E,v){let b=o.signal(),S=v||l?.kind==="mistake"?void 0:await m(E,b),A=await h(b);A&&p(S??f(A,E,v),E,v)}async function k(E){let v=await h(o.signal());if(!v)return;let b=v.find(({id:A})=>A===/^\s*0*(\d+)\W*$/.exec(E)?.[1]);if(b&&s.isHere())return p(b,o.ownGame().rules);Dt("puzzle",null);let S=b?u("problem-puzzle-coach"):u("problem-puzzle-number",{last:`${v.length}`,text:Ie(E)});r.showBar(u("bad-link",{cause:S}),[],{id:"bad-link"})}let g=()=>Ee("puzzles")&&s.isHere();a.addEntry({label:u("puzzles"),icon:"M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",order:2,shown:g,run:()=>y(o.ownGame().rules)});let $=new URLSearchParams(location.search).get("puzzle");return t.on("ready",()=>{$!==null&&Ee("puzzles")?k($):g()&&i().catch(()=>{})}),{areHere:g,buttonFor(E,v,b){function S(){ee(),y(v,b)}let A=B({label:E,run:S});return A.setAttribute("aria-description",u(`habit-${b}`)),g()?[A]:[]}}}var Ef=250;function Tf(e){return V.filter(t=>Ke(e,t)).length+ce.length*e.runs.length}function wl({events:e,session:t}){let n=U("scores");n.append(...["runs","progress","moves","time"].map(c=>Be(u(`score-${c}`),"")));let[o,r,a,s]=n.querySelectorAll("dd");function i(){t.readClock(),Re(s,He(t.state.game.elapsed))}e.on("change",()=>{let{game:c,position:l}=t.state;Re(o,`${l.runs.length}/4`),Re(a,`${K(c).length}`);let d=Tf(l);Re(r,`${d}/${V.length}`),r.title=u("score-progress.value",{cards:d}),i()}),setInterval(i,Ef),addEventListener("pagehide",t.stopClock),document.addEventListener("visibilitychange",()=>document.hidden?t.stopClock():i())}var Df=[392,494,587,784,988,1175,1568];function vl(e,t,n,o){let r=new GainNode(e);return r.gain.setValueAtTime(o,t),r.gain.exponentialRampToValueAtTime(1e-4,t+n),r.connect(e.destination),r}function gl(e,t,n,o){let r=e.currentTime+n,a=new OscillatorNode(e,{type:"triangle",frequency:t});a.connect(vl(e,r,o,.12)),a.start(r),a.stop(r+o)}function yl(e,t,n=0){let r=e.createBuffer(1,e.sampleRate*.09,e.sampleRate);r.copyToChannel(r.getChannelData(0).map(()=>Math.random()*2-1),0);let a=e.currentTime+n,s=new AudioBufferSourceNode(e,{buffer:r}),i=new BiquadFilterNode(e,{type:"bandpass",frequency:t});s.connect(i).connect(vl(e,a,.09,.4)),s.start(a)}function bl({events:e,preferences:t},n){let o=t.addSwitch({key:"sound",initial:!0}),r=()=>o()&&!n?.isMuted(),a,s=null;function i(){a?.state==="running"&&(s?.(),s=null)}function c(){!r()||!window.AudioContext||navigator.userActivation?.isActive===!1||((!a||a.state==="closed")&&(a=new AudioContext,a.addEventListener("statechange",i)),a.state!=="running"&&a.resume().catch(()=>{}))}for(let d of["pointerdown","pointerup","touchend","click","keydown"])addEventListener(d,c,!0);function l(d){let m=a;if(!m||!r())return;let f=()=>{s=()=>d(m),i()};requestAnimationFrame(()=>setTimeout(f))}e.on("change",({kind:d,flipped:m,collected:f,after:p})=>{["caught-up","aside","back"].includes(d)||l(h=>{let y=d==="new"?p.columns.length:1;for(let g=0;g<y;g++)yl(h,d==="undone"?900:1500,g*.045);if(m.length&&yl(h,3e3,.18),!f.length)return;let k=Df.slice(0,3+p.runs.length);for(let[g,$]of k.entries())gl(h,$,.1+g*.09,.9)})}),e.on("refusal",()=>l(d=>gl(d,140,0,.2)))}function Cf(e,t){let n=s=>te(s)?[1,-s.at]:[0,s.elapsed,+(s.status==="stuck"),s.moves],[o,r]=[n(e),n(t)];return o.map((s,i)=>s-r[i]).find(Boolean)??(Tt(e)>Tt(t)?1:-1)}function xl(e,t){let n=new Map(e.map(r=>[Et(r.id),r])),o=new Map;for(let r of t){let a=Et(r.id),s=o.get(a)??n.get(a),i=s&&Cf(s,r)>0?pn(s,r):pn(r,s??r);(!s||Tt(s)!==Tt(i))&&o.set(a,i)}return o}function $l(e,t){let n=new Map(e.map(r=>[r.id,r])),o=t.filter(({id:r,undone:a})=>!n.has(r)||a&&!n.get(r)?.undone);return new Map(o.map(r=>[$o(r.id),r]))}function kl(e,t){return!(e.id===t.id||e.notes.result===t.notes.result)||!Ne(e.steps,t.steps)?!1:e.steps.length>t.steps.length?t.status!=="won":e.savedAt>=t.savedAt}function Sl(e,t){let n=new Set(e.map(({id:s})=>s)),o=new Map,r=s=>{let i=o.get(wt(s))??[];return o.set(wt(s),i),i};for(let s of e)r(s).push(s);let a=new Map;for(let s of t){let i=r(s);if(i.some(f=>kl(f,s)))continue;let c=i.find(f=>kl(s,f)),l=c?.id??(n.has(s.id)?Qe():s.id),d=[...new Set([...s.assists,...c?.assists??[]])],m={...s,id:l,assists:d};i.splice(c?i.indexOf(c):i.length,1,m),n.add(l),a.set(lt(l),m)}return a}function Al(e,t){let n=new Map;for(let{kind:o,record:r}of t){let a=`${o}:${r.id}`,s=n.get(a)??e.read(a),i=Ct[o](s)?s:r,c=o==="puzzle"?us(i,r):r.at<i.at?r:i;JSON.stringify(c)!==JSON.stringify(s)&&n.set(a,c)}return n}var Zo="scorpion-statistics",Ol=3,El=e=>Vr(e)?Z(()=>qr(se(e),e.savedAt)):void 0;function Tl({storage:e,saves:t,results:n}){let o=t.all().flatMap(i=>El(i)??[]),r=(i,c)=>`"${i}":[
${c.map(l=>JSON.stringify(l)).join(`,
`)}
]`,a=[`"results":[
${n.ever().map(Tt).join(`,
`)}
]`,r("resets",n.resets.all()),r("games",o),...Object.keys(Ct).map(i=>r(`${i}s`,An(e).all(i)))],s=`{"format":"${Zo}","version":${Ol},${a.join()}}
`;Ho(`${Zo}.json`,s,"application/json")}async function Mf(e){if(e.size>1e7)throw new C("problem-file-too-large");let t=await Uo(e),n=Z(()=>JSON.parse(t));if(!n&&t.includes(Zo))throw new C("problem-file-cut-short");if(n?.format!==Zo)throw new C("problem-file-foreign");let{version:o,results:r,games:a=[],resets:s=[]}=n;if(!Number.isInteger(o)||o<1)throw new C("problem-file-no-version");if(o>Ol)throw new C("problem-file-newer",{version:o});if(!Array.isArray(r))throw new C("problem-file-no-list",{kind:"result"});if(!Array.isArray(a))throw new C("problem-file-no-list",{kind:"game"});if(!Array.isArray(s)||!s.every(Ir))throw new C("problem-file-resets");for(let[l,d]of r.entries()){let m=Pr(d);if(m)throw new C("problem-file-result",{number:l+1,field:m})}let i=a.map((l,d)=>{let m=El(l);if(!m)throw new C("problem-file-damaged",{kind:"game",number:d+1});return m}),c=Object.entries(Ct).flatMap(([l,d])=>{let m=n[`${l}s`]??[];if(!Array.isArray(m))throw new C("problem-file-no-list",{kind:l});let f=m.findIndex(p=>!d(p));if(f>=0)throw new C("problem-file-damaged",{kind:l,number:f+1});return m.map(p=>({kind:l,record:p}))});return{results:r,resets:s,games:i,learning:c}}async function Dl({events:e,storage:t,saves:n,results:o},r){let a=await Mf(r),s=b=>new Set(b.map(({id:S})=>S)),i=o.ever(),c=s(o.resets.spared(i)),l=s(i.filter(({device:b})=>b===o.device())),d=Ao(a.results,()=>!1),m=xl(i,d.map((b,S)=>l.has(b.id)?a.results[S]:b)),f=$l(o.resets.all(),a.resets),p=Sl(n.all(),a.games),h=Al(t,a.learning),y=[...m,...f,...p,...h];if(!t.writeAll(new Map(y)))throw new C("problem-storage-full");e.emit("stored",null);let k=o.ever(),[g,$]=[s(k),s(o.resets.spared(k))],E=new Set([...[...p.values()].map(({id:b,notes:S})=>S.result??b),...s([...m.values()]),...[...g].filter(b=>$.has(b)!==c.has(b))]),v=[...E].filter(b=>g.has(b)&&!$.has(b)).length;return{games:E.size-v,learning:h.size,cleared:v}}function Cl({storage:e}){let t=An(e),n=t.tries(),o=[Be(u("learning.solved"),`${n.filter(({solved:r})=>r).length}`),Be(u("learning.first-go"),`${n.filter(({clean:r})=>r).length}`),Be(u("learning.mistakes"),`${t.mistakes().length}`)];return[w("dl",{class:"tiles"},...o),w("small",{},u("learning.note"))]}var[Rf,Lf]=[60,10];function If(e,t){let n=e.slice(-Rf),[o,r]=L[t].landmarks,a=Math.min(...n,o),s=m=>100*(wn-m)/(wn-a),i=n.map((m,f)=>`${f} ${s(m).toFixed(1)}`),c=ve("line",`0 0 ${n.length-1} 100`,`M${i.join("L")}`);c.setAttribute("preserveAspectRatio","none");let l=Object.entries({best:wn,method:r,random:o}).map(([m,f])=>{let p=w("p",{},w("bdi",{},u(`rating.${m}`,{rating:`${f}`})));return p.style.top=`${s(f)}%`,p}),d=u("rating.chart",{ratings:e.slice(1).slice(-Lf).map(String)});return w("div",{class:"rating",dir:"ltr"},w("div",{role:"img","aria-label":d},c),...l)}function Ml(e,t){let[{ratings:n,habit:o},{rules:r}]=[Eo(e),e[0]],a=o&&[w("p",{},u("rating.habit",{habit:u(`habit-${o}`)})),...t.buttonFor(u("rating.practise"),r,o)];return[w("h3",{},u("rating",{rating:`${n.at(-1)??Gt}`})),...n.length?[If([Gt,...n],r)]:[],w("small",{},u("rating.meaning")),...a?[w("div",{class:"costliest"},...a)]:[]]}var Nf=10;function Pf({session:e,games:t,opener:n},{id:o,deal:r,rules:a}){if(ee(),e.comeBack(),e.state.game.notes.result===o)return;let s=t.forResult(o);s?n.open(s):r&&n.openGiven({deal:r,rules:a})}function _f(e,t,n){let{deal:o,daily:r,at:a,moves:s,elapsed:i,assists:c,status:l,winnable:d,lost:m}=t,f=Ze(o,r&&gt(r)),p=[Nn(a)],h=m?"unfinished":"in-play";if(te(t)){h="won",p.push(u("move-count",{moves:s}),He(i));let $=c.map(E=>u("help-name",{help:E}));$.length&&p.push(u("statistics.help",{kinds:$}))}else l==="stuck"&&(h=m&&d===!1?"unwinnable":"stuck");let y=w("p",{},w("b",{},u("game-state",{state:h}))," ",u("game-name",f),w("small",{},p.join(" · "))),k=w("li",{class:l},y),g=($,E)=>{let v=()=>{Pf(e,t),E?.()};k.appendChild(B({label:$,run:v})).setAttribute("aria-label",u("statistics.action",{...f,action:$}))};return n&&h!=="in-play"&&e.coach.isHere()&&g(u("review"),e.commands.review.run),(n||o)&&g(u(n?"reopen":"statistics.replay")),k}function Bf(e,t,n){if(!t.length)return[w("p",{class:"muted"},u("statistics.none"))];let{wins:o,winPercent:r,inPlay:a,streak:s,...i}=Po(t),{now:c,best:l}=ut(e.results.ever(),t[0].rules),d=[[u("statistics.played"),t.length,a?u("statistics.in-play",{games:a}):""],[u("statistics.won"),o,r===null?"":u("statistics.percent",{percent:r})],[u("streak"),s.now,u("statistics.best",s)],...Ee("daily")?[[u("daily-streak"),c,u("statistics.best",{best:l})]]:[]].map(([h,y,k])=>{let g=Be(`${h}`,`${y}`);return g.append(w("dd",{},`${k}`)),g}),m=(h,y)=>[i.unassisted[h],i.assisted[h]].map(k=>k<1/0?y(k):"–"),f=new Set(e.saves.all().map(({notes:h})=>h.result)),p=t.slice(-Nf).reverse().map(h=>_f(e,h,f.has(h.id)));return[w("dl",{class:"tiles"},...d),...Ml(t,n),kn(["records","unassisted","assisted"].map(h=>u(`statistics.${h}`)),[u("statistics.wins"),...m("wins",String)],[u("statistics.best-time"),...m("elapsed",He)]),w("h3",{},u("statistics.recent")),w("ol",{class:"recent"},...p),w("small",{},u("statistics.note"))]}function zf({events:e,results:t},n,o,r){let a=(c,l,d)=>B({label:u(c),run(){t.resets.add(d),e.emit("noted",null),r.textContent=u(l,{rules:me(n)})}}),s=t.resets.latest(n),i=o.filter(c=>!hn(c));return w("div",{class:"actions resetting"},...s?[w("small",{},u("reset.since",{day:Nn(s.at)})),a("reset.undo","reset.undone",{...s,undone:!0})]:[],...i.length?[a("reset","reset.done",So(n,i))]:[])}function Hf({cleared:e,...t}){let n=Object.entries(t).flatMap(([r,a])=>a?u(`import.${r}`,{count:a}):[]);return z(n.length?u("import.done",{things:Lt("both",n)}):"",e?u("import.cleared",{count:e}):"")||u("import.nothing-new")}function Rl(e,t,n){let{events:o,storage:r,results:a,session:s}=e,i=Object.keys(L),c=w("p",{role:"status"}),l=i.map(k=>[me(k),()=>{let g=a.under(k);return[w("div",{class:"chapter"},...Bf(e,g,t)),zf(e,k,g,c)]}]);t.areHere()&&l.push([u("learning"),()=>Cl(e)]);function d(){let k=new Set(a.ever().map(({rules:g})=>g));return i.map(g=>!k.has(g))}let{parts:m,redraw:f}=xn(l,i.indexOf(s.ownGame().rules),d);r.isSaving()||c.append(u("statistics.not-saving"));let p=Fo(async k=>{c.textContent=await Dl(e,k).then(Hf,g=>u("import.problem",{cause:at(g)})),n()}),h=w("div",{class:"actions"},B({label:u("export"),run:()=>Tl(e)}),B({label:u("import"),run:()=>p.click()}),p),y=fe(u("statistics"),...m,h,c);y.addEventListener("close",o.on("stored",f)),y.addEventListener("close",o.on("noted",f)),n()}var Uf=20,Ff=e=>e.assists.length?e.notes.unaided??[]:K(e);function Ll({events:e,results:t,saves:n,coach:o}){let r=new Set,a=Promise.resolve();async function s(c,l,d){let m=Z(()=>se({...l,steps:d,cursor:d.length})),f=m&&await o.askQuietly("decisions",m);if(!f)return;let p=Se(we(m))!=="playing";t.amend(c,{...f,skill:p?f.skill:void 0}),e.emit("stored",null)}function i(){let c={};return t.all().filter(d=>!hn(d)||d.status==="stuck").reverse().filter(d=>{let{id:m,rules:f,moves:p,rated:h}=d;c[f]=(c[f]??0)+1;let y=h===p||r.has(`${m} ${p}`);return c[f]<=Uf&&!Xe(d)&&!y})}return function(){let l=o.isHere()?i():[],d=l.length?n.all():[];for(let{id:m,moves:f,rated:p=0}of l){r.add(`${m} ${f}`);let h=d.find(({notes:k})=>k.result===m),y=h?Ff(h):[];h&&y.length>p&&(a=a.then(()=>s(m,h,y)))}}}function Il({events:e,results:t,coach:n}){let o=new Set;return async function(){let a=t.all().filter(s=>s.winnable===null&&!te(s)&&!o.has(s.id));for(let{id:s}of a)o.add(s);for(let{id:s,deal:i,rules:c}of a.reverse()){let l=i&&await n.askQuietly("verdict",se({deal:i,rules:c}));l&&l.verdict!=="undecided"&&t.amend(s,{winnable:l.verdict==="winnable"})}a.length&&e.emit("noted",null)}}function Nl(e,t){let{events:n,results:o,session:r,menu:a,coach:s}=e,i=Il(e),c=Ll(e),l=()=>i().then(c);function d(f=!1){let p=r.ownGame(),{rules:h,deal:y,notes:k,elapsed:g,assists:$}=p;if(!k.result)return;let E={id:k.result,rules:h,deal:y,daily:k.daily??null,status:Se(we(p)),winnable:k.winnable??null,at:Date.now(),moves:K(p).length,elapsed:Math.max(0,Math.round(g)),assists:$,rated:s.isHere()&&!o.find(k.result)?0:void 0};o.record(E,f)}function m({kind:f}){r.state.aside||f==="caught-up"||d(f==="moved"||f==="finished")}n.on("show",f=>r.state.status==="won"&&m(f)),n.on("change",m),n.on("change",()=>{let{status:f,aside:p,game:h}=r.state;!p&&(f!=="playing"||h.steps.length===1)&&c()}),n.on("noted",()=>d()),n.on("change",f=>{Pe(f)&&(o.leave(({id:p,status:h})=>h==="stuck"&&p!==r.ownGame().notes.result),l())}),a.addEntry({label:u("statistics"),icon:"M4 20h16M7 16v-5M12 16V4M17 16V8",order:8,shown:()=>Ee("statistics"),run:()=>Rl(e,t,l)})}function Pl({events:e,menu:t,commands:n,coach:o}){U("tools").setAttribute("aria-label",u("toolbar"));let r=cc();function a(f){let p=U("tools").appendChild(B(f)),{enabled:h}=f;return h&&e.on("change",()=>be(p,"aria-disabled",`${!h()}`)),p}function s(f,p,h="roomy"){let y=a(f);y.className+=` ${h}`,t.addEntry({...f,order:p,shown:()=>!y.offsetWidth})}function i(){U("tools").classList.remove("crowded");let f=p=>p.scrollWidth>p.clientWidth+1;U("tools").classList.toggle("crowded",[U("tools"),U("heading")].some(f))}a(n.undo),s(n.redo,11,"roomy spare"),a(n.hint);let c=a(n.canIWin);c.id="can-i-win",s(n.restart,-1,"roomy spare"),s(n.newDeal,-2),a(n.menu);let l=()=>o.isHere()||c.remove();e.on("coach",l),l();let d=[U("masthead"),U("scores")],m=()=>(r.matches?t.head:U("heading")).append(...d);r.addEventListener("change",m),m(),new ResizeObserver(i).observe(document.body),e.on("setting",i)}function _l(e,t=""){let n=e.ever(),o=n.find(f=>f.id===t);if(!o||Xe(o))return{records:[]};let r=e.resets.spared(n).filter(f=>f.rules===o.rules&&(te(f)||f.at<=o.at));if(o!==r.filter(te).at(-1))return{records:[]};let[a,s]=[t,""].map(f=>{let p=h=>h.filter(y=>y.id!==f);return{...Po(p(r)),daily:ut(p(n),o.rules)}}),i=o.assists.length?"assisted":"unassisted",c=o.daily?"daily":"streak",[l,d]=[s,a].map(f=>f[i].elapsed),m={time:d<1/0&&l<d,streak:s[c].best>Math.max(1,a[c].best)};return{streak:o.late?void 0:{kind:c==="daily"?"daily-streak":"streak",length:s[c].now},records:Object.entries(m).flatMap(([f,p])=>p?f:[])}}function Bl(e,t,n=0,o=0){let r=e*Math.PI/180;return{x:n+t*Math.sin(r),y:o-t*Math.cos(r),turn:e}}var zl={wheel:e=>Bl(e*360/52,37),fans(e){let t=Math.floor(e/13);return Bl((e%13-6)*15,15,t%2?25:-25,t<2?-13:27)},cascade(e){let[t,n]=[Math.floor(e/13),e%13],o=n/2+t;return{x:(n-6)*6.9,y:(t-1.5)*23+4*Math.sin(o),turn:14*Math.cos(o)}}};function Hl(e,t){let[n,o]=Object.entries(zl)[t%Object.keys(zl).length],r=e.map((c,l)=>{let{x:d,y:m,turn:f}=o(l),p=w("span",{class:"dancer"},vo(c));return p.style.cssText=`--x: ${d}; --y: ${m}; --turn: ${f}deg; --place: ${l}`,p}),a=n==="wheel"?[ve("crest","0 0 100 100","#scorpion")]:[],s=w("div",{class:`celebration compact ${n}`,"aria-hidden":"true"},...a,w("div",{},...r)),i=new ResizeObserver(([{contentRect:{width:c,height:l}}])=>{s.isConnected||i.disconnect(),s.style.setProperty("--unit",`${Math.min(c,l)/100}px`)});return i.observe(s),s}function Ul(e,t,n){let{deal:o,rules:r,notes:a}=e,{moves:s,elapsed:i,help:c,skill:l,late:d}=t,m={none:"unhelped",some:"helped"}[c]??c,f=me(r),p=u(`share-win.${m}`,{...Ze(o,a.daily),site:Un(),"kind-of-deal":a.grade?u("share-win.graded",{rules:f,grade:a.grade}):f,moves:s,time:He(i)}),h=n&&n.length>1?u(`${n.kind}.shared`,n):"",y=l===void 0?"":u("share-win.skill",{percent:l}),k=z(p,d?u("share-win.late"):h,y);return Go(u("share-win"),k,vn(e,[],Vs(t)),e)}var hs=e=>e===void 0?"–":u("skill.percent",{percent:e});function Fl(...e){let t=(n,o)=>[u(n),...e.map(o)];return kn([u("versus"),u("versus.you"),u("versus.friend")],t("score-time",({elapsed:n})=>He(n)),t("score-moves",({moves:n})=>`${n}`),t("skill",({skill:n})=>hs(n)),t("versus.help",({help:n})=>u("versus.helped",{help:n})))}var Kf=400;function Kl({events:e,session:t,results:n,opener:o,coach:r,gameOdds:a,commands:s}){let{state:i}=t,c=0,l=!1,d={},m=()=>!!i.game.notes.result;function f(){let{game:g}=i,$=n.find(g.notes.result??""),E=$&&te($)?$:{...g,moves:K(g).length,late:void 0},v=d.percent??(E.assists.length?void 0:$?.skill);return{score:{...E,help:Ys(E.assists),skill:v},..._l(n,g.notes.result)}}function p(){let{score:g,streak:$,records:E}=f(),v=Je(i.game.notes.rival),b=[Be(u("score-moves"),`${g.moves}`),...m()?[Be(u("score-time"),He(g.elapsed))]:[],...r.isHere()?[Be(u("skill"),hs(g.skill))]:[]],S=$?[Be(u($.kind),`${$.length}`)]:[],A=E.map(x=>u("record-name",{record:x})),{daily:O}=i.game.notes;return[w("p",{class:"muted"},mo(i.game)),...v?[Fl(g,v)]:[],w("dl",{class:"scores"},...v?[]:b,...S),...O?_o(O,ut(n.ever(),i.game.rules).days):[],...g.late?[w("p",{class:"record"},u("win.late"))]:[],...l&&E.length?[w("p",{class:"record"},u("win.records",{records:A}))]:[]]}function h(){let{score:g,streak:$}=f();Ul(i.game,g,$)}function y(){let g=[{label:u(m()?"win.another":"new-deal"),primary:!0,run:()=>o.newDeal()},...i.game.deal&&m()?[{label:u("share"),run:h}]:[],...r.isHere()?[{...s.review,icon:void 0}]:[]],$=u(m()?"win":"win.theirs");return w("section",{class:"banner","aria-label":$},w("h2",{class:m()?"":"theirs"},$),w("div",{class:"facts"},...p()),w("div",{class:"actions"},...g.map(B)))}let k=()=>document.querySelector(".banner .facts")?.replaceChildren(...p());e.on("changing",()=>{let g=i.status==="won"&&n.find(i.game.notes.result??"");l=!(g&&te(g))}),e.on("show",()=>{if(clearTimeout(c),document.getElementById("win")?.remove(),i.status!=="won"||i.aside)return;let g={};a.skillIn(i.game).then(v=>{g.percent=v,k()}),d=g;let $=U("stage").appendChild(w("div",{id:"win"},y())),E=i.position.runs.flatMap(Ye).map(v=>j(i.game.rules,v));c=setTimeout(()=>$.prepend(Hl(E,n.ever().filter(te).length)),yt(Kf))}),e.on("noted",k),e.on("stored",k)}function Gl(){let e=so("own-policy");if(!e)return;let t=document.createElement("meta");t.httpEquiv="content-security-policy",t.content=e.replaceAll("'self'",`'self' ${location.origin}`),document.head.append(t)}Gl();var Gf=tl(Hr("setting:language")),Wf=()=>getComputedStyle(document.documentElement).getPropertyValue("--paper");for(;!Wf();)await new Promise(e=>document.addEventListener("load",e,{capture:!0,once:!0}));document.documentElement.toggleAttribute("data-running");var jf=await Gf;document.body.append(U("page").content);var ue=ic();nl(ue,jf);Mc(ue);wl(ue);Dc(ue);Pl(ue);Ee("daily")&&Ec(ue);Fc(ue);var Wl=hl(ue);Nl(ue,Wl);var jl=il(ue),Yf=xc(ue,jl);rl(ue);Kl(ue);ol(ue);Uc(ue);Jc(ue,Wl,Yf);Rc(ue);var Yl=window.parent===window?null:Xc(ue,jl);Ee("sound")&&bl(ue,Yl);To()||sl(ue,Yl);await ue.opener.followAddress();ue.board.element.hasAttribute("data-status")&&U("not-started").remove();ue.events.emit("ready",null);export{ue as app,se as createGame};
