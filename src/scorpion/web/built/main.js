var Yt=e=>e[Math.floor(Math.random()*e.length)],ht=e=>e%1?Math.min(99,Math.max(1,Math.round(100*e))):100*e,ue=e=>e===1?100:Math.min(99,Number((100*e).toPrecision(2)));var fe="A23456789TJQK",Mt={C:"♣",D:"♦",H:"♥",S:"♠"},Ye=e=>[...fe].reverse().map((t,n)=>t+(e[n]??e));function Vt(e){let t=e.map(n=>n[1]);return new Set(t).size===1?t[0]:t.join("")}var ut=([e,t])=>e+(fe.indexOf(e)%2?"DCSH"["CDHS".indexOf(t)]:t),q=[..."CDHS"].flatMap(Ye),Ct=e=>e[0]==="T"?"10":e[0],et=e=>`${Ct(e)}${Mt[e[1]]}︎`;var Rl=32000n;function Fe(e){return/^0*([1-9]\d{0,19})$/.exec(e.trim())?.[1]??null}function rs(e){let t=BigInt(e),n=t<Rl,o=n?[...fe].flatMap(a=>[..."CDHS"].map(s=>a+s)):[..."CSHD"].flatMap(a=>[...fe].map(s=>s+a)),r=n?Ll(Number(t)):Il(t);for(let a=51;a>0;a--){let s=r(a+1);[o[a],o[s]]=[o[s],o[a]]}return o.reverse()}function Ll(e){return t=>(e=Math.imul(e,214013)+2531011>>>0,(e>>>16&32767)%t)}function Il(e){let n=[];for(let i=e;i>0n;i>>=32n)n.push(Number(i&0xffffffffn));let o=new Uint32Array(624),r=(i,c)=>Math.imul(o[i-1]^o[i-1]>>>30,c);o[0]=19650218;for(let i=1;i<624;i++)o[i]=r(i,1812433253)+i;for(let i=0,c=1;i<2*624-1;i++){let l=i%n.length;i<624?o[c]=(o[c]^r(c,1664525))+n[l]+l:o[c]=(o[c]^r(c,1566083941))-c,++c===624&&(o[0]=o[623],c=1)}o[0]=2147483648;let a=0,s=()=>{let i=(a+1)%624,c=o[a]&2147483648|o[i]&2147483647;o[a]=o[(a+397)%624]^c>>>1^(c&1?2567483615:0);let l=o[a];return a=i,l^=l>>>11,l^=l<<7&2636928640,l^=l<<15&4022730752,(l^l>>>18)>>>0};return i=>Math.floor(((s()>>>5)*2**26+(s()>>>6))/2**53*i)}var L={open:{faceDown:[0,0,0,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:52,ladder:[36,41,51],landmarks:[950,1500],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain","hold-reserve"]},classic:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:12,ladder:[4,7,9],landmarks:[1050,1550],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain","hold-reserve"]},"scorpion-ii":{faceDown:[3,3,3,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:20,ladder:[8,13,16],landmarks:[1050,1550],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain","hold-reserve"]},wasp:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"any-card",suits:"four",winnablePercent:86,ladder:[13,53,59],landmarks:[1100,1750],family:"wasp",habits:["open-up","keep-unburied","hold-reserve","long-chain"]},"three-blind-mice":{faceDown:[0,0,0,0,0,0,0,3,3,3],reserve:"face-up",space:"king",suits:"four",winnablePercent:21,ladder:[16,19,21],landmarks:[1250,1700],family:"classic",habits:["lead-somewhere","keep-unburied","keep-spaces","long-chain"]},"one-suit":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"one",winnablePercent:99.9,ladder:[31,94,99],landmarks:[1050,1550],family:"one-suit",habits:["turn-up","save-targets","long-chain","keep-unburied","hold-reserve"]},"two-suits":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"two",winnablePercent:95,ladder:[14,56,82],landmarks:[1100,1500],family:"two-suits",habits:["turn-up","save-targets","long-chain","keep-unburied","hold-reserve"]},"scorpion-tail":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"alternating",winnablePercent:95,ladder:[15,57,82],landmarks:[1100,1550],family:"two-suits",habits:["turn-up","save-targets","long-chain","keep-unburied","hold-reserve"]}},Uo=["keep-spaces","lead-somewhere","open-up","turn-up","hold-reserve","keep-unburied","long-chain","keep-off-hidden","empty-column","save-targets"];var Fo=e=>e[1]==="D"||e[1]==="H",te=e=>L[e].suits!=="four",Rt=e=>L[e].faceDown.some(Boolean),xn=e=>["one","two"].includes(L[e].suits);function j(e,t){return xn(e)?t[0]+(L[e].suits==="two"&&Fo(t)?"H":"S"):t}function pe(e,t,n){return!n||!fe.includes(t[0]+n[0])?!1:L[e].suits==="alternating"?Fo(t)!==Fo(n):j(e,t)[1]===j(e,n)[1]}var ss=(e,t)=>q.filter(n=>j(e,n)===n&&pe(e,t,n));var Y="deal",Ae=e=>e[0]==="K";function Nl(e,t){let n=fe[fe.indexOf(e[0])+t];return n&&n+e[1]}var $n=e=>Nl(e,1);var qt=({faceDown:e})=>q.length%e.length,Re=({rules:e,reserve:t})=>t.length>0&&L[e].reserve==="dealt",De=e=>Re(e)?[]:e.reserve,Wo=({rules:e},t)=>Ae(t)||L[e].space==="any-card";function Jt(e,t){let n=rs(e),o=n.splice(-qt(L[t])),r=[...L[t].faceDown],a=r.map((s,i)=>n.filter((c,l)=>l%r.length===i));return{rules:t,columns:a,faceDown:r,reserve:o,runs:[]}}function Bn(e){let{rules:t,columns:n,faceDown:o,reserve:r,runs:a}=e??{};if(!Object.hasOwn(L,t)||![n,o,r,a].every(Array.isArray))return!1;let s=L[t];if(![n,o].every(({length:m})=>m===s.faceDown.length)||!n.every(Array.isArray)||!a.every(m=>typeof m=="string"))return!1;let i=qt(s),c=(m,d)=>Number.isInteger(m)&&m>=0&&m<Math.max(1,n[d].length),l=[...n.flat(),...r,...a.flatMap(Ye)];return o.every(c)&&a.every(m=>ds(t,Ye(m)))&&(Re(e)?r.length===i:r.length<=i)&&JSON.stringify(l.sort())===JSON.stringify([...q].sort())}function ce({columns:e,faceDown:t},n=""){for(let[o,r]of e.entries()){let a=r.indexOf(n,t[o]);if(a>=0)return{column:o,row:a}}return null}var Ve=(e,t="")=>ce(e,t)!==null||De(e).includes(t),zn=({runs:e},t)=>e.some(n=>Ye(n).includes(t));function Ke(e,t){let n=ce(e,t);return n?e.columns[n.column].slice(n.row):Ve(e,t)?[t]:[]}function We(e,t){let{column:n=0,row:o=0}=ce(e,t)??{},{rules:r,columns:a,faceDown:s}=e;return o>s[n]&&pe(r,t,a[n][o-1])}function he(e,t){return Ve(e,t)?e.columns.flatMap((n,o)=>(n.length?pe(e.rules,t,n.at(-1)):Wo(e,t))&&!n.includes(t)?[o]:[]):[]}var Hn=(e,t)=>he(e,t).filter(n=>!e.columns[n].length);function as(e,t){let n=t.some(o=>o<e.reserve.length);return t.length>1&&n&&Re(e)}function Qt(e,t,n){if(!Ve(e,t))return"unseen";let o=ce(e,t),r=he(e,t);if(n===void 0?r.length:r.includes(n))return null;let a=te(e.rules);if(n===void 0){if(Ae(t))return"no-space";if(a)return We(e,t)?"no-other-target":"no-target";if(We(e,t))return"placed";let i=ce(e,$n(t));return i?i.column===o?.column?"same-column":"covered":Ve(e,$n(t))?"target-spare":"target-unseen"}let s=e.columns[n].at(-1);return s?Ae(t)?"king-on-card":n===o?.column?a?"own-column":"same-column":s[0]==="A"?"on-ace":a?"no-fit":s[1]===t[1]?"wrong-rank":"wrong-suit":"not-king"}var Un=({rules:e,columns:t,faceDown:n},o,r)=>(t[o]??[]).slice(n[o]).filter(a=>j(e,a)===r),is=e=>[...e.columns.flatMap((t,n)=>t.slice(e.faceDown[n])),...De(e)],Zt=(e,t)=>is(e).filter(n=>j(e.rules,n)===t);function xe(e,t,n){let{rules:o,columns:r}=e;if(!te(o)&&r[n].length)return t;if(!xn(o))return`${t}-${n+1}`;let[a,s]=[j(o,t),ce(e,t)?.column??0],i=Un(e,s,a).indexOf(t)+1;return`${a}${s+1}${i>1?`.${i}`:""}-${n+1}`}function Me(e){let[t,n]=e.split("-"),[,o=t,r,a=1]=/^(..)(\d)(?:\.(\d))?$/.exec(t)??[],s=i=>i?Number(i)-1:void 0;return{card:o,column:s(n),source:s(r),nth:Number(a)}}function Q(e,t){let{card:n,column:o,source:r,nth:a}=Me(t);return{card:r===void 0?n:Un(e,r,n)[a-1]??"",column:o??e.columns.findIndex(s=>pe(e.rules,n,s.at(-1)))}}function qe(e){let t=is(e).flatMap(n=>he(e,n).map(o=>xe(e,n,o)));return Re(e)?[...t,Y]:t}function Ko(e,t){let{card:n,column:o}=Q(e,t);return e.columns[o]?.length===0&&ce(e,n)?.row===0}var Fn=e=>qe(e).some(t=>!Ko(e,t));function tt(e,t){let n=cs(e);if(t===Y){if(!Re(e))return null;for(let[o,r]of n.reserve.splice(0).entries())n.columns[o].push(r)}else{let{card:o}=Q(e,t),r=ce(e,o),a=he(e,o).find(s=>xe(e,o,s)===t);if(a===void 0)return null;n.columns[a].push(...Ke(e,o)),r?n.columns[r.column].length=r.row:n.reserve=n.reserve.filter(s=>s!==o)}for(let o of n.columns.keys())us(n,o);return n}var cs=({rules:e,columns:t,faceDown:n,reserve:o,runs:r})=>({rules:e,columns:t.map(a=>[...a]),faceDown:[...n],reserve:[...o],runs:[...r]});function ls(e){let t=cs(e);for(let n of t.columns.keys())us(t,n);return t}function us({rules:e,columns:t,faceDown:n,runs:o},r){let a=t[r];for(;;){n[r]=Math.min(n[r],Math.max(0,a.length-1));let s=a.length-fe.length;if(s<n[r]||!ds(e,a.slice(s)))return;o.push(Vt(a.splice(s)))}}var ds=(e,t)=>t.every((n,o)=>o?pe(e,n,t[o-1]):Ae(n));function ms(e,t){return{flipped:e.columns.flatMap((n,o)=>n.slice(0,e.faceDown[o]).filter(r=>ce(t,r))),collected:t.runs.slice(e.runs.length)}}var fs=e=>Re(e)||e.faceDown.some(Boolean);function w(e,t={},...n){let o=document.createElement(e);for(let[r,a]of Object.entries(t))o.setAttribute(r,a);return o.append(...n),o}function ve(e,t,n){let o="http://www.w3.org/2000/svg",r=document.createElementNS(o,"svg");r.setAttribute("class",e),r.setAttribute("viewBox",t),r.setAttribute("aria-hidden","true");let a=n.startsWith("#");return r.appendChild(document.createElementNS(o,a?"use":"path")).setAttribute(a?"href":"d",n),r}var U=e=>document.getElementById(e);function Le(e,t){e.textContent!==t&&(e.textContent=t)}var ze=(e,t)=>w("div",{},w("dt",{},e),w("dd",{},t));function be(e,t,n){e.getAttribute(t)!==(n||null)&&(n?e.setAttribute(t,n):e.removeAttribute(t))}function Xt(e,t){let n=[...e.children].findIndex(s=>s.contains(document.activeElement)),o=s=>[...s?.querySelectorAll("button")??[]],r=o(e.children[n]).findIndex(s=>s.matches(":focus"));e.replaceChildren(...t);let a=o(t[n]);(a[r]??a[0])?.focus()}var nt=class{constructor(t){this.value=t}valueOf(){return this.value}},ie=class extends nt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Ie=class extends nt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},ot=class e extends nt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof nt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof nt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var ps=100,Pl="⁨",_l="⁩";function Bl(e,t,n){if(n===t||n instanceof Ie&&t instanceof Ie&&n.value===t.value)return!0;if(t instanceof Ie&&typeof n=="string"){let o=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===o)return!0}return!1}function hs(e,t,n){return t[n]?en(e,t[n].value):(e.reportError(new RangeError("No default")),new ie)}function Go(e,t){let n=[],o=Object.create(null);for(let r of t)r.type==="narg"?o[r.name]=Sn(e,r.value):n.push(Sn(e,r));return{positional:n,named:o}}function Sn(e,t){switch(t.type){case"str":return t.value;case"num":return new Ie(t.value,{minimumFractionDigits:t.precision});case"var":return zl(e,t);case"mesg":return Hl(e,t);case"term":return Ul(e,t);case"func":return Fl(e,t);case"select":return Wl(e,t);default:return new ie}}function zl(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new ie(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new ie(`$${t}`);if(n instanceof nt)return n;switch(typeof n){case"string":return n;case"number":return new Ie(n);case"object":if(ot.supportsValue(n))return new ot(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new ie(`$${t}`)}}function Hl(e,{name:t,attr:n}){let o=e.bundle._messages.get(t);if(!o)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new ie(t);if(n){let r=o.attributes[n];return r?en(e,r):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ie(`${t}.${n}`))}return o.value?en(e,o.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new ie(t))}function Ul(e,{name:t,attr:n,args:o}){let r=`-${t}`,a=e.bundle._terms.get(r);if(!a)return e.reportError(new ReferenceError(`Unknown term: ${r}`)),new ie(r);if(n){let i=a.attributes[n];if(i){e.params=Go(e,o).named;let c=en(e,i);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ie(`${r}.${n}`)}e.params=Go(e,o).named;let s=en(e,a.value);return e.params=null,s}function Fl(e,{name:t,args:n}){let o=e.bundle._functions[t];if(!o)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new ie(`${t}()`);if(typeof o!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new ie(`${t}()`);try{let r=Go(e,n);return o(r.positional,r.named)}catch(r){return e.reportError(r),new ie(`${t}()`)}}function Wl(e,{selector:t,variants:n,star:o}){let r=Sn(e,t);if(r instanceof ie)return hs(e,n,o);for(let a of n){let s=Sn(e,a.key);if(Bl(e,r,s))return en(e,a.value)}return hs(e,n,o)}function jo(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new ie;e.dirty.add(t);let n=[],o=e.bundle._useIsolating&&t.length>1;for(let r of t){if(typeof r=="string"){n.push(e.bundle._transform(r));continue}if(e.placeables++,e.placeables>ps)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ps}`);o&&n.push(Pl),n.push(Sn(e,r).toString(e)),o&&n.push(_l)}return e.dirty.delete(t),n.join("")}function en(e,t){return typeof t=="string"?e.bundle._transform(t):jo(e,t)}var Wn=class{constructor(t,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=o}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let o=this.bundle._intls.get(t);o||(o={},this.bundle._intls.set(t,o));let r=JSON.stringify(n);return o[r]||(o[r]=new t(this.bundle.locales,n)),o[r]}};function Yo(e,t){let n=Object.create(null);for(let[o,r]of Object.entries(e))t.includes(o)&&(n[o]=r.valueOf());return n}var ws=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function gs(e,t){let n=e[0];if(n instanceof ie)return new ie(`NUMBER(${n.valueOf()})`);if(n instanceof Ie)return new Ie(n.valueOf(),{...n.opts,...Yo(t,ws)});if(n instanceof ot)return new Ie(n.toNumber(),{...Yo(t,ws)});throw new TypeError("Invalid argument to NUMBER")}var Kl=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function ys(e,t){let n=e[0];if(n instanceof ie)return new ie(`DATETIME(${n.valueOf()})`);if(n instanceof ot||n instanceof Ie)return new ot(n,Yo(t,Kl));throw new TypeError("Invalid argument to DATETIME")}var vs=new Map;function bs(e){let t=Array.isArray(e)?e.join(" "):e,n=vs.get(t);return n===void 0&&(n=new Map,vs.set(t,n)),n}var An=class{constructor(t,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:gs,DATETIME:ys,...n},this._useIsolating=o,this._transform=r,this._intls=bs(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<t.body.length;r++){let a=t.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(t,n=null,o=null){if(typeof t=="string")return this._transform(t);let r=new Wn(this,o,n);try{return jo(r,t).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new ie().toString(r);throw a}}};var Vo=/^(-?[a-zA-Z][\w-]*) *= */gm,ks=/\.([a-zA-Z][\w-]*) *= */y,Gl=/\*?\[/y,qo=/(-?[0-9]+(?:\.([0-9]+))?)/y,jl=/([a-zA-Z][\w-]*)/y,xs=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Yl=/^[A-Z][A-Z0-9_-]*$/,Kn=/([^{}\n\r]+)/y,Vl=/([^\\"\n\r]*)/y,$s=/\\([\\"])/y,Ss=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,ql=/^\n+/,As=/ +$/,Jl=/ *\r?\n/g,Ql=/( *)$/,Zl=/{\s*/y,Es=/\s*}/y,Xl=/\[\s*/y,eu=/\s*] */y,tu=/\s*\(\s*/y,nu=/\s*->\s*/y,ou=/\s*:\s*/y,ru=/\s*,?\s*/y,su=/\s+/y,En=class{constructor(t){this.body=[],Vo.lastIndex=0;let n=0;for(;;){let x=Vo.exec(t);if(x===null)break;n=Vo.lastIndex;try{this.body.push(c(x[1]))}catch(T){if(T instanceof SyntaxError)continue;throw T}}function o(x){return x.lastIndex=n,x.test(t)}function r(x,T){if(t[n]===x)return n++,!0;if(T)throw new T(`Expected ${x}`);return!1}function a(x,T){if(o(x))return n=x.lastIndex,!0;if(T)throw new T(`Expected ${x.toString()}`);return!1}function s(x){x.lastIndex=n;let T=x.exec(t);if(T===null)throw new SyntaxError(`Expected ${x.toString()}`);return n=x.lastIndex,T}function i(x){return s(x)[1]}function c(x){let T=m(),R=l();if(T===null&&Object.keys(R).length===0)throw new SyntaxError("Expected message value or attributes");return{id:x,value:T,attributes:R}}function l(){let x=Object.create(null);for(;o(ks);){let T=i(ks),R=m();if(R===null)throw new SyntaxError("Expected attribute value");x[T]=R}return x}function m(){let x;if(o(Kn)&&(x=i(Kn)),t[n]==="{"||t[n]==="}")return d(x?[x]:[],1/0);let T=S();return T?x?d([x,T],T.length):(T.value=A(T.value,ql),d([T],T.length)):x?A(x,As):null}function d(x=[],T){for(;;){if(o(Kn)){x.push(i(Kn));continue}if(t[n]==="{"){x.push(f());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let P=S();if(P){x.push(P),T=Math.min(T,P.length);continue}break}let R=x.length-1,D=x[R];typeof D=="string"&&(x[R]=A(D,As));let I=[];for(let P of x)P instanceof Gn&&(P=P.value.slice(0,P.value.length-T)),P&&I.push(P);return I}function f(){a(Zl,SyntaxError);let x=p();if(a(Es))return x;if(a(nu)){let T=k();return a(Es,SyntaxError),{type:"select",selector:x,...T}}throw new SyntaxError("Unclosed placeable")}function p(){if(t[n]==="{")return f();if(o(xs)){let[,x,T,R=null]=s(xs);if(x==="$")return{type:"var",name:T};if(a(tu)){let D=h();if(x==="-")return{type:"term",name:T,attr:R,args:D};if(Yl.test(T))return{type:"func",name:T,args:D};throw new SyntaxError("Function names must be all upper-case")}return x==="-"?{type:"term",name:T,attr:R,args:[]}:{type:"mesg",name:T,attr:R}}return $()}function h(){let x=[];for(;;){switch(t[n]){case")":return n++,x;case void 0:throw new SyntaxError("Unclosed argument list")}x.push(y()),a(ru)}}function y(){let x=p();return x.type!=="mesg"?x:a(ou)?{type:"narg",name:x.name,value:$()}:x}function k(){let x=[],T=0,R;for(;o(Gl);){r("*")&&(R=T);let D=g(),I=m();if(I===null)throw new SyntaxError("Expected variant value");x[T++]={key:D,value:I}}if(T===0)return null;if(R===void 0)throw new SyntaxError("Expected default variant");return{variants:x,star:R}}function g(){a(Xl,SyntaxError);let x;return o(qo)?x=O():x={type:"str",value:i(jl)},a(eu,SyntaxError),x}function $(){if(o(qo))return O();if(t[n]==='"')return b();throw new SyntaxError("Invalid expression")}function O(){let[,x,T=""]=s(qo),R=T.length;return{type:"num",value:parseFloat(x),precision:R}}function b(){r('"',SyntaxError);let x="";for(;;){if(x+=i(Vl),t[n]==="\\"){x+=v();continue}if(r('"'))return{type:"str",value:x};throw new SyntaxError("Unclosed string literal")}}function v(){if(o($s))return i($s);if(o(Ss)){let[,x,T]=s(Ss),R=parseInt(x||T,16);return R<=55295||57344<=R?String.fromCodePoint(R):"�"}throw new SyntaxError("Unknown escape sequence")}function S(){let x=n;switch(a(su),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return E(t.slice(x,n))}return t[n-1]===" "?E(t.slice(x,n)):!1}function A(x,T){return x.replace(T,"")}function E(x){let T=x.replace(Jl,`
`),R=Ql.exec(x)[1].length;return new Gn(T,R)}}},Gn=class{constructor(t,n){this.value=t,this.length=n}};var Jo=`### Every word that a player reads or hears, for the page and for the coach in Python.
###
### A card arrives as its code, such as "QS". CARD($card) writes it as "Q♠", and NAME($card) as
### "Queen of spades". Where a language has cases, NAME($card, case: "dative") gives card-name that
### word as $case. Columns count from 1. A list arrives ready made.
###
### A move arrives as $way, which is "reserve", "card" or "column", with its $card and either its
### $target card or its $column.


# The language's name for itself, and "ltr" or "rtl".
language-name = English
language-direction = ltr


## Cards, lists and games

card = { CARD($card) }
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
# Find a card also accepts .one. These two get no $case when they are asked for by themselves.
suit-name =
    { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
    .one =
        { $suit ->
            [C] club
            [D] diamond
            [H] heart
           *[S] spade
        }
# Each joins two items.
both = { $first } and { $second }
either = { $first } or { $second }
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
move-name =
    { $way ->
        [reserve] the reserve
        [column] { CARD($card) } to column { $column }
       *[card] { CARD($card) }
    }
    .button =
        { $way ->
            [reserve] Reserve
           *[other] { move-name }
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
    .layout = { layout-seven-columns } The three deepest cards of columns 1 to 4 are face down, and each turns up once nothing is on it.
rules-scorpion-ii = Scorpion II
    .summary = Like Classic, with only nine cards face down.
    .layout = { layout-seven-columns } The three deepest cards of columns 1 to 3 are face down, and each turns up once nothing is on it.
rules-wasp = Wasp
    .summary = Like Classic, but any card may enter an empty column.
    .layout = { rules-classic.layout }
rules-three-blind-mice = Three Blind Mice
    .summary = Ten short columns, nine cards face down, and two spare cards to play when you like.
    .layout = One deck is dealt into ten columns of five cards, and the last two are the reserve. The three deepest cards of columns 8 to 10 are face down, and each turns up once nothing is on it.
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
layout-of-several-targets = The 52 cards are dealt into seven columns of seven, and the last three are the reserve. The three deepest cards of columns 1 to 4 are face down, and each turns up once nothing is on it.


## The page. $name and $title are the host's, if it gives its own.

site-name = Scorpion
site-title = Scorpion Solitaire
site-description = { $title }: free, quiet, and playable offline.
needs-script = { $name } needs JavaScript.
not-started = The game has not started. It needs a working connection for its first visit, and a browser from 2022 or later.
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
only-slides = The moves that are left only shuffle cards about, and lead nowhere.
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
can-take = { CARD($follower) } can go on it.
which-column = Which column for { CARD($card) }?
    .before-reserve = { which-column } The reserve lands on columns 1 to { $last }.
fan-advice = Press and hold a tall column to spread it out.
one-tap = One tap was enough to move { CARD($card) }.
    .offer = Would you rather tap a card, then its place?
    .accept = Use two taps
    .where = For two taps, see Settings.


## Why a move is refused. $target is the card that $card goes on.

refusal-unseen = That card is not face up.
refusal-placed = { CARD($card) } is already on { CARD($target) }.
refusal-same-column = { CARD($card) } needs { CARD($target) }, which is in the same column.
refusal-covered = { CARD($card) } needs { CARD($target) }, which is covered.
refusal-target-unseen = { CARD($card) } needs { CARD($target) }, which is not showing yet.
refusal-target-spare = { CARD($card) } needs { CARD($target) }, which is still in the reserve.
refusal-no-space = A King needs an empty column.
refusal-king-on-card = A King moves only to an empty column.
refusal-not-king = Only a King enters an empty column.
refusal-on-ace = Nothing lands on an Ace.
refusal-wrong-suit = Wrong suit: { CARD($card) } goes only on { CARD($target) }.
refusal-wrong-rank = Wrong rank: { CARD($card) } goes only on { CARD($target) }.
refusal-none-empty = No column is empty.
refusal-no-such-column = There is no such column.
refusal-slot = A run goes to a slot by itself, once it reads King to Ace.
refusal-reserve-spare = Each card of this reserve moves by itself.
refusal-reserve-spent = The reserve is empty.
# $targets is the card that $card goes on, or two with "or".
refusal-no-target = { CARD($card) } needs { $targets } at the end of another column.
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
    .offline = That language has not been fetched yet. Choose it again when you are online.
setting-deals = New deals
    .note = Every choice but the last gives a deal that can be won
    .level = By my rating
    .winnable = Any difficulty
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .any = Any shuffle
setting-verdicts = Say after every move if I can still win
setting-hints = Hints
    .note = A winning hint looks at the face-down cards. A fair one sees only what you see.
    .winning = Winning
    .fair = Fair
setting-movable = Mark the cards that can move
setting-sound = Sound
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
    .note = Every legal move, under the cards


## Keys. What is typed is the same in every language.

keys = Keys
key-arrows = Arrows
    .use = Go from card to card. Home and End go to a column's ends.
key-enter = Enter
    .use = Move the card. If you are asked for a column, type its number.
key-shift-enter = Shift+Enter
    .use = Choose its column yourself: type the number, or 0 for 10.
key-card = 8h
    .use = Type any card to go to it: ad, 10s, kc.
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
where-collected = { CARD($card) } has left with its run.
where-absent = This game has no { CARD($card) }.
where-unseen = { CARD($card) } is not showing yet.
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

choose-deal = Choose or share
    .field = Deal number
    .problem = That is no deal: { deal-number-rule }.
deal-number-rule = a deal number is a whole number from 1 up, of at most 20 digits
deal-is-winnable = This deal is winnable. Difficulty: { grade-name }.
    .daily = The daily deal for { $day } is winnable. Difficulty: { grade-name }.
level-moved =
    { $direction ->
        [up] Your deals get harder. Difficulty: { grade-name }.
       *[down] Your deals get easier. Difficulty: { grade-name }.
    }
no-list-of-deals = The list of winnable deals did not load, so this deal is picked at random.
    .daily = The list of winnable deals did not load, so there is no daily deal.
picker = Choose a game
    .levels = Scorpion, in one, two or four suits
    .relatives = Its relatives
    .button = Rule set: { $rules }
    .chosen = { $rules }: { $summary }
    .percent = { $percent }%
    .description = { $summary } { $percent }% can be won.
    .note = Each figure is the share of all deals that a perfect player could win, knowing every card. New deal picks one that can be won, unless you change that in Settings.
# Stands under a percentage.
picker-share = can be won
daily = Daily
    .entry = Daily deal
    .play = Play today's deal
    .won = Today's deal is won
    .waiting = Today's deal is waiting
calendar =
    .earlier = Earlier month
    .later = Later month
    .won = { $day }, won
    .won-late = { $day }, won late
    .streak = { $rules } · daily streak { $now }, best { $best }
    .trophy = You won every daily deal of this month.
    .key = ★ won on its day · ☆ won late, which adds to no streak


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
    .fork = Branched off from another copy of this game at move { $number }, with { move-name }, on { $time }.
    .fork-ahead = Another copy of this game went on from here, on { $time }.
game-state =
    { $state ->
        [won] Won
        [stuck] Stuck
        [unwinnable] Unwinnable
        [in-play] In play
       *[unfinished] Unfinished
    }
    .looked-at = { game-state }, only looked at
offer-to-resume = Unfinished: { game-name.inline }, { $rules }, { move-count }
own-game = Paste or file
    .field = Paste a position, a record, a link or a deal number
    .play = Play this
    .file = Open a file
    .problem = That did not open: { $cause }
    .without-server = { $cause } With no server, this page reads a record or position in the form that it saves, a link or a deal number.
save-as-file = Save this game as a file
download-blocked = If no file was saved, downloads are blocked here. Copy this text into { $file }.
copy-deal-link = Copy link to this deal
copy-game-link = Copy link to the game so far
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
problem-version = the record is version “{ $text }”, not 1.
problem-deal-and-position = a record starts from a deal or a position, not both.
problem-columns = a record needs a deal: line, or the columns 1: to { $columns }:.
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
    .late = Won late, so it adds to no daily streak.
    .records = New record: { $records }
    .theirs = This game was won
record-name =
    { $record ->
        [time] time
        [moves] moves
       *[streak] streak
    }
streak = Streak
    .shared = Streak { $length }.
daily-streak = Daily streak
    .shared = Daily streak { $length }.
# $kind-of-deal is the rule set, and the grade if there is one.
share-win = Share your win
    .helped = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, with help.
    .shown = { $site } { game-name.inline } ({ $kind-of-deal }): won in { move-count }, { $time }, with the help of Show me.
    .late = Won late.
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
    .records = Records
    .unassisted = Without help
    .assisted = With help
    .wins = Wins
    .best-time = Best time
    .fewest-moves = Fewest moves
    .recent = Recent games
    .help = with { $kinds }
    .replay = Replay
    .action = { $action } { game-name }
    .note = A game counts as lost once you have left it, unless its deal is known to be unwinnable.
    .not-saving = This browser is not saving results. Export them to keep them.
# A figure from about 1000, for random moves, to 2000, for the best player. $ratings is a list, and $habit a habit's name.
rating = Rating { $rating }
    .meaning = Your decisions move your rating, and luck does not. A game is rated once it is over, and only the moves before the first Undo or help count.
    .chart = Your rating after your latest games, the oldest first: { $ratings }.
    .random = Random moves { $rating }
    .method = The method { $rating }
    .best = Best computer player { $rating }
    .habit = Neglecting this habit has cost you most lately: { $habit }.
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
           *[other] { $count } puzzles and mistakes
        }
    .cleared = Games that a reset keeps out of the statistics: { $count }.
learning = Learning
    .solved = Puzzles solved
    .first-go = At the first try
    .mistakes = Your mistakes
    .note = Once you know that a game is lost, your worst mistake in it comes back as a puzzle.


## The coach: hints. They have no full stop; hint-sentence adds it in the page.

hint-sentence = { $hint }.
hint-peeked = { $hint }. This hint used a hidden card
hint-move =
    { $way ->
        [reserve] Deal the reserve
        [column] { CARD($card) } to column { $column }
       *[card] { CARD($card) } onto { CARD($target) }
    }
hint-shifts = { hint-move } changes where the reserve will land
hint-finishes = { hint-move } finishes the { $suits }
hint-uses-spare = { hint-move } uses a spare card
hint-empties = { hint-move } empties column { $source }
hint-turns-up = { hint-move } turns up a card
hint-frees = { hint-move } frees { CARD($first) } for { CARD($second) }
hint-uncovers = { hint-move } uncovers { CARD($first) }
hint-leads-to-turn-up = { hint-frees }, which leads to turning up a card
hint-leads-to-empty = { hint-frees }, which leads to an empty column
hint-readies = { hint-move } leaves an Ace or an empty column for the reserve to land on
hint-unburies = { hint-move } gets { CARD($first) } out from under the { CARD($second) } that it needs
# $habit is a habit's name.
hint-habit = { $hint }. Habit: { $habit }
hint-simple = { move-name.order }.
    .because = { hint-simple } A simple hint: { $excuse }
hint-finishes-run = { hint-move } finishes a run
hint-slides = { hint-move } makes way for a later move


## The coach: verdicts

thinking = Thinking…
no-answer = No answer: { $excuse }
no-verdict = No verdict: { $excuse }
excuse-turned-off = the coach is turned off here.
excuse-no-workers = Web Workers are not allowed here.
excuse-no-webassembly = WebAssembly is not allowed here.
excuse-not-loaded = the coach did not load.
excuse-not-started = the coach did not start.
excuse-broke-down = the coach broke down.
excuse-too-long = the coach took too long.
excuse-wrong-line = the coach found a line that does not win.
can-i-win = Can I still win?
    .short = Still win?
    .aside = Go back to your game to ask that.
verdict-winnable = Yes, this game can still be won.
verdict-unwinnable = No, this game cannot be won.
verdict-never-winnable = No, this game cannot be won. It never could be, from the very start.
verdict-undecided = Not decided: the coach ran out of time before it could tell.
verdict-lost-by = No. { $finding }
verdict-lost-as-dealt = It could not be won from the start.
unseen-reason = The reason involves cards you have not seen.
    .reveal = Reveal them
rewind = Rewind
    .done = Back before move { $number }, where the game can be won. Redo takes you forward again.
    .needless = No need: this game can still be won.
    .undecided = The coach could not find an earlier position that can be won.
show-me = Show me
    .step = Step
    .unwinnable = This game cannot be won from here.
    .undecided = The coach ran out of time before it found a way to win.
move-of = Move { $number } of { $total }


## The coach: a knot, which is a set of cards that wait for each other. Each link is one clause.

knot = Show the stuck cards
    .step-through = Step through
    .page = { $first } to { $last } of { $total }:
    .next = Next
    .done = Done
    .clause = { $clause };
    .last-clause = { $clause }.
    .no-space = No column can ever be emptied: { $cards } cards wait for each other.
    .king = No column can ever be emptied, so { CARD($card) } cannot move.
    .ring = { $cards } cards wait for each other, so none of them can move first.
link-on-target = { CARD($card) } needs { CARD($other) }, which is face down beneath it and so can never turn up
link-buried = { CARD($card) } needs { CARD($other) }, which lies under { $rest }
link-face-down = { CARD($card) } is face down under { CARD($other) }
link-rides = { CARD($card) } needs { CARD($other) }, which stays on top of it until { $rest } moves
link-king = { CARD($card) } needs an empty column or a finished run, and these cards allow neither
link-in-reserve = { CARD($card) } needs { CARD($other) }, which is still in the reserve
link-no-space = no column can ever be emptied
link-unreachable = { CARD($card) } can never reach { CARD($other) }, however the empty columns are used
# Each is a whole knot, as one clause. $cards is a list of $count cards.
link-none-first =
    { $count ->
        [one] { $cards } can never move, because it blocks every place that it could go
       *[other] these cards wait for each other, so none of them can move first: { $cards }
    }
link-none-last =
    { $count ->
        [one] { $cards } lies on a card that nothing else is left to go on
       *[other] whichever of these cards moves last uncovers a card that nothing is left to go on: { $cards }
    }
# Adds a card to that list, unless it is the last.
link-cards = { $first }, { $second }


## The solver's other reasons, in the shell

reason-win =
    { $moves ->
        [0] the game is already won
        [one] { $moves } move wins it
       *[other] { $moves } moves win it
    }
reason-searched = every line was searched, and none wins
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
        [no] That would bury { CARD($card) } under { CARD($other) }, the card that it needs.
       *[yes] That buried { CARD($card) } under { CARD($other) }, the card that it needs.
    }
cause-topped-later = That would later bury { CARD($card) } under { CARD($other) }, the card that it needs.
cause-move-first = { CARD($card) } had to move first.
cause-too-soon = It was too soon to deal.
cause-reserve-fills = The reserve would leave no empty column for { CARD($card) }.
cause-reserve-topped =
    { $played ->
        [no] The reserve would bury { CARD($card) } under { CARD($other) }, the card that it needs.
       *[yes] The reserve buried { CARD($card) } under { CARD($other) }, the card that it needs.
    }
cause-reserve-topped-later = The reserve would later bury { CARD($card) } under { CARD($other) }, the card that it needs.
cause-reserve-covered =
    { $played ->
        [no] The reserve would put { CARD($cover) } on { CARD($other) }, which { CARD($card) } needs.
       *[yes] The reserve put { CARD($cover) } on { CARD($other) }, which { CARD($card) } needs.
    }
cause-changed-landing =
    { $played ->
        [no] That would change where the reserve will land.
       *[yes] That changed where the reserve will land.
    }
# These three follow cause-changed-landing, and "It" is the reserve.
cause-landing-fills = It would leave no empty column for { CARD($card) }.
cause-landing-tops = It would bury { CARD($card) } under { CARD($other) }, the card that it needs.
cause-landing-covers = It would cover { CARD($other) }, which { CARD($card) } needs.
# $cover took the $other that another card needed. $played is "no" for a move that the player did not make.
cause-gave-target =
    { $played ->
        [no] That would give { CARD($other) } to { CARD($cover) }.
       *[yes] That gave { CARD($other) } to { CARD($cover) }.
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
        [one] You won, and passed { $traps } trap on the way.
       *[other] You won, and passed { $traps } traps on the way.
    }
finding-still-winnable = This game can still be won.
finding-never-winnable = This game could not be won from the start.
finding-undecided = The coach could not tell whether this game can still be won.
finding-lost-sometime = This game can no longer be won, but the coach could not tell since when.
finding-mistake =
    { $way ->
        [reserve] Move { $number }, dealing the reserve, lost the win.
        [column] Move { $number }, { CARD($card) } to column { $column }, lost the win.
       *[card] Move { $number }, { CARD($card) }, lost the win.
    }
finding-bad-luck = From what you could see, move { $number }, { move-name }, was no mistake, but hidden cards made it lose the win.
finding-would-keep = These would have kept the win:
review = Review
    .move = Move { $number }, { move-name }.
    .winnable = It can still be won.
    .unwinnable = It cannot be won.
    .undecided = The coach could not tell whether it can be won.
    .already-lost = The game was already lost, but you could not see that.
    .hidden = What was hidden?
    .why-lost = Why it lost
    .winning = Winning moves
    .these-keep = These keep the win: { $moves }.
    .hindsight = Only someone who knew the hidden cards could tell.
    .trap = A wrong move would have lost here: { $moves }. Try it to see why.
    .and-more = { $moves } and { $others } more
    .losing-move = Losing move
    .why-not = Why not?
    .next-trap = Next trap
    .first-trap = First trap
    .next-mistake = Next mistake
    .first-mistake = First mistake
    .settles-nothing = That card can move back again, so it costs nothing. Try the next move.
that-loses = That loses the win.
# For moves that were tried in Review. .offer is shown if Review is closed.
review-keeps = Yes, that keeps the win.
    .offer = The moves that you tried in Review keep the win.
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
    .meaning = Skill is the share of your chances that you kept. Luck is how many points your chance of winning rose or fell as hidden cards were shown. The graph shows that chance, for a good player who does not peek.
# $points comes with its sign, such as +12 or −30, and $size is the same without. They are percentage points.
luck =
    { $size ->
        [one] Luck { $points } point
       *[other] Luck { $points } points
    }
# A chance may have decimals, such as 0.4.
odds = From what could be seen, the chance of winning was { $percent }%.
    .mistake = That cut your chance of winning from { $before }% to { $after }%.
    .better = A better move was { move-name }.
    .hinted = The coach gave you this move, knowing the hidden cards.
    .slip = A small slip, from { $before }% to { $after }%, which does not count against Skill.
    .swing = What it showed took your chance of winning from { $before }% to { $after }%.
# For a move that has just been tried in Review.
trial-best = Yes. From what can be seen, no move is better.
trial-sound = From what can be seen, that is no mistake.
trial-mistake = That cuts your chance of winning from { $before }% to { $after }%.
# A button, which shows each move's chance on its card. $moves is a list of compare.move, the best first.
compare = Compare moves
    .move = { move-name } ({ $percent }%)
    .all = Play a move to try it. Chances of winning: { $moves }.
    .idle = These can be played back, and cost nothing: { $moves }.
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
       *[other] Your worst decision so far was move { $worst }.
    }
story-never-winnable =
    { $worst ->
        [0] It was the cards: nobody could have won this game.
       *[other] Nobody could have won this game, but from what you could see, move { $worst } was a mistake.
    }
story-bad-luck =
    { $worst ->
        [0] Hidden cards lost this game at move { $lost }. You made no clear mistake.
       *[other]
            { $focus ->
                [0] Hidden cards lost this game at move { $lost }, and move { $worst } was a mistake as well.
               *[other]
                    { $same ->
                        [1] Move { $focus } was your costliest mistake, and hidden cards did the rest at move { $lost }.
                       *[other] Move { $focus } was a mistake, and move { $worst } a worse one. In between, hidden cards lost the game.
                    }
            }
    }
story-mistake =
    { $same ->
        [1] A mistake at move { $lost } lost this game.
       *[other] A mistake at move { $lost } lost this game, but move { $focus } had cut your chance by more.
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
why-leads-to-turn-up = { why-move } frees { CARD($first) } for { CARD($second) }, which leads to turning up a card.
why-empties = { why-move } empties a column.
why-leads-to-empty = { why-move } frees { CARD($first) } for { CARD($second) }, which leads to an empty column.
why-readies = { why-move } leaves an Ace or an empty column where the reserve can land and block nothing.
why-unburies = { why-move } gets { CARD($first) } out from under the { CARD($second) } that it needs.
why-frees = { why-move } frees { CARD($first) } for { CARD($second) }.
why-shows-reserve = Dealing the reserve shows three more cards before you choose.
why-wastes-space = { why-move } uses up an empty column, and leads neither to another nor to turning up a card.
why-takes-kings-space = { why-move } takes your only empty column while another King is hidden.
why-takes-last-space = { why-move } takes your only empty column.
why-takes-space = { why-move } uses up an empty column.
why-covers = Dealing the reserve covers { CARD($first) }, which { CARD($second) } is waiting for.
why-deals = Dealing the reserve gives up the choice of when to deal.
why-unreadies = { why-move } takes away an Ace or an empty column where the reserve would block nothing.
why-buries = { why-move } buries { CARD($first) } under the { CARD($second) } that it needs.
why-takes-target = { why-move } covers { CARD($first) }, which a hidden card may need.
why-piles = { why-move } piles more cards over face-down ones.
# Each of these two is said of both moves.
why-turns-up-in =
    { $moves ->
        [1] { why-move } turns up a card at once.
       *[other] { why-move } takes { move-count } to turn up a card.
    }
why-chain =
    { $moves ->
        [1] { why-move } leads to no other move in sight.
       *[other] { why-move } starts a chain of { move-count }, each freeing the next.
    }


## The method. Each habit has a short name with no full stop, and a .rule of one sentence. $hidden is "no" in a game with no face-down cards.
## A move's chain is that move and those that it sets going: it uncovers a card that another can go on, and so on.

habit = Habit: { $habit }.
habit-lead-somewhere = Make moves that lead somewhere
    .rule =
        { $hidden ->
            [no] Choose a move that empties a column, or that uncovers a card that another can go on.
           *[yes] Choose a move whose chain turns up a card or, failing that, one that empties a column or uncovers a card that another can go on.
        }
habit-open-up = Open up the table
    .rule = Choose a move whose chain turns up a card or empties a column.
habit-turn-up = Turn up cards quickly
    .rule = Choose the move whose chain turns up a card in the fewest moves.
habit-keep-unburied = Keep cards unburied
    .rule = Avoid piling onto a card the very card that it needs to go on, and move such a pile off if you can.
habit-keep-spaces = Save empty columns
    .rule =
        { $hidden ->
            [no] Do not fill an empty column unless the move's chain empties a column.
           *[yes] Do not fill an empty column unless the move's chain turns up a card or empties a column.
        }
habit-save-targets = Leave room for hidden cards
    .rule = Do not cover a card that a card you have not yet seen could go on.
habit-long-chain = Go for long chains
    .rule = Choose the move with the longest chain, though there is no need to count past five moves.
habit-hold-reserve = Prepare for the reserve
    .rule = Put off dealing the reserve, and try to have columns 1 to 3 empty or ending in an Ace.


## Puzzles

puzzles = Puzzles
    .not-loaded = Sorry: part of the game did not load, so reload the page.
puzzle = Puzzle { $number } · { grade-name }
    .own = Your own mistake
    .lose = Which move loses? Play it. Every other move keeps the win.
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
    .followed = That is the way.
    .trap = The trap was { move-name }.
    .see-trap = See the trap
    .hint = Look at { move-name }. What would that move block?
    .found-loser = Solved: { move-name } loses.
    .shown-loser = The move that loses is { move-name }.
    .keeps = No, { move-name } keeps the win, so it is put back.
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
    .fold = A darker strip, like Q–{ CARD("9H") }, stands for cards that are already in order.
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
            [four] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto the next higher card of its suit, which must be at the end of another column. Hold a card to see where that one is.
           *[other] Tap or drag any face-up card, however deep it lies. It takes along all the cards that cover it. It goes onto a card of its suit that is one higher, at the end of another column. If there are several, a tap picks the sensible one or asks you, and a drag always lets you choose.
        }
guide-losing = How a game is lost
    .text =
        { $reserve ->
            [face-up] You are stuck when no card can move.
           *[dealt] You are stuck when the reserve is empty and no card can move.
        } Nothing lands on an Ace, and no card can move onto a card in its own column. Undo is unlimited.
guide-spaces = Empty columns
    .text =
        { $space ->
            [any-card] Any face-up card, with what lies on it, enters an empty column, even one that is already in order. A tap sends a card onto the next higher card if it can, and otherwise to an empty column. Drag it to choose.
           *[king] Only a King, with what lies on it, enters an empty column.
        }
guide-reserve = The reserve
    .text =
        { $reserve ->
            [face-up] It lies face up, and is never dealt. Each of its cards moves by itself, like any other, and nothing lands on it.
           *[dealt] Deal it once, at any time: it puts one card on each of the first three columns. At a real table the reserve cannot be taken back, though Undo allows it here.
        }
guide-winnable = With every card known, { $percent }% of { $rules } deals can be won.
guide-method =
    { $reserve ->
        [face-up] Look at all your moves.
       *[dealt] Look at all your moves, and count dealing the reserve as one.
    } Go through these habits in order, and at each keep only the moves that suit it best. Then play any move that is left.
    .try = Try a position
    .wins = Of all { $rules } deals, random moves win { $random }%, this method wins { $method }%, and our best computer player wins { $best }% without peeking.
guide-chain = Chains
    .text = One move may uncover a card that a second card can go on. That second move may allow a third, and so on. A move's chain is the move itself and all that it sets going. Here the three ringed cards can move in turn.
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
`;var iu="áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž",cu=e=>e.replace(/[aeiou]/g,"$&$&").replace(/[a-z]/gi,t=>{let n=iu[Number.parseInt(t,36)-10];return t<"a"?n.toUpperCase():n});function Qo(e,t,n){let o=/^language-direction *= *rtl/m.test(t),r=s=>o?`⁦${et(s)}⁩`:et(s),a=new An(e,{useIsolating:o,transform:n,functions:{CARD:([s])=>Rs(r(`${s}`),`${s}`),NAME:([s],i)=>rt(`${s}`,i.case?.valueOf())}});return a.addResource(new En(t)),a}var On=[Qo("en",Jo)],Os=(e,t)=>{On.unshift(Qo(e,t))},Ts=e=>On.unshift(Qo(e,Jo,cu)),wt=()=>On[0].locales[0];function Ds(e,t){let[n,o]=t.split("."),r=e.getMessage(n);return o?r?.attributes[o]:r?.value}var Ms=e=>On.some(t=>Ds(t,e));function Cs(e){if(typeof e!="object")return e;if("id"in e)return $e(e);let[t,n]=Array.isArray(e)?[e,"conjunction"]:[e.anyOf,"disjunction"],o={type:n,style:"narrow"},r=a=>document.dir==="rtl"?`⁨${a}⁩`:`${a}`;return new Intl.ListFormat(wt(),o).format(t.map(Cs).map(r))}function u(e,t={}){let n=Object.fromEntries(Object.entries(t).map(([r,a])=>[r,Cs(a)])),o=[];for(let r of On){let[a,s]=[Ds(r,e),o.length],i=a&&r.formatPattern(a,n,o);if(i&&o.length===s)return i}throw o[0]??new RangeError(e)}var $e=({id:e,args:t})=>u(e,t),z=(...e)=>e.filter(Boolean).join(/^(ja|zh)/.test(wt())?"":" ");function Rs(e,t){if(t.length<=2)return e;let[n,o]=t.slice(2).split(".").map(Number);return u(o===void 0?"card-in-column":"card-in-column.nth",{face:e,column:n,nth:o})}var rt=(e,t)=>Rs(u("card-name",{rank:e[0],suit:e[1],case:`${t}`}),e);function Ls({events:e,session:{state:t},board:n}){let o=w("div",{id:"chances","aria-hidden":"true",dir:"ltr"}),r=new Map;function a(c,l){let{x:m=0,y:d=0,width:f=0,height:p=0}=n.boxOf(c)??{},h=l.some(({chance:g})=>ue(g)!==ue(l[0].chance)),y=(h?l:l.slice(0,1)).map(({move:g,chance:$,kind:O=""})=>w("b",{class:O},h?w("i",{},`${Q(t.position,g).column+1}`):"",u("skill.percent",{percent:ue($)}))),k=w("div",{},...y);return k.style.cssText=`left: ${m+f}px; --foot: ${d+Math.min(p,f*.8)}px`,k}function s(){o.replaceChildren(...[...r].map(([c,l])=>a(c,l))),o.style.bottom=`${U("bars").offsetHeight}px`,r.size?U("stage").append(o):o.remove()}function i(c){let{position:l}=t;r=new Map;for(let d of c){let f=d.move===Y?l.reserve[0]:Q(l,d.move).card;r.set(f,[...r.get(f)??[],d])}c.length&&n.feature([...r.keys()]);let m=[...r].filter(([,d])=>d.some(({kind:f})=>f==="played"));n.mark("data-played",m.map(([d])=>n.stripOf(d)??n.reserveElement)),s()}return e.on("drawn",()=>r.size&&s()),e.on("changing",()=>r.size&&i([])),i}var Zo=(e,t)=>Number(tt(e,t)?.runs.length)>e.runs.length,Ce=(e,t)=>Ko(e,t)||We(e,Q(e,t).card)&&!Zo(e,t),jn=(e,t)=>!Ae(t)&&e.columns[Q(e,t).column]?.length===0,Yn=({positions:e,moves:t})=>t.filter((n,o)=>{let r=!te(e[0].rules)&&We(e[0],n);return!Ce(e[o],n)&&!r});var ne=(e,t={})=>({id:e,args:t}),gt=(e,[t="",...n])=>n.reduce((o,r)=>ne(e,{first:o,second:r}),t),M=class extends Error{constructor(t,n){super(t),this.id=t,this.args=n}},st=e=>e instanceof M?e:new M("problem-other",{text:`${e}`}),Ne=e=>e.length>24?`${e.slice(0,24)}…`:e;function Ee(e,t){let n=j(e.rules,t),o=e.columns.findIndex(s=>s.includes(t));if(!xn(e.rules))return n;if(o<0)return e.reserve.includes(t)?`${n}0`:n;let r=Un(e,o,n),a=r.indexOf(t)+1;return`${n}${o+1}${a===1&&r.length===1?"":`.${a}`}`}function J(e,t){if(e===Y)return{way:"reserve"};let{card:n,column:o}=Me(e);return o===void 0?{way:"card",card:n,target:$n(n)}:{way:"column",card:t?Ee(t,Q(t,e).card):e.split("-")[0],column:o+1}}function tn(e,t,n="open"){let o=`refusal-${e}`;if(!te(n))return ne(o,{card:t,target:$n(t)});let r=ss(n,t).map(a=>ne("card",{card:a}));return ne(o,{card:j(n,t),targets:{anyOf:r}})}var Vn=({reserve:e})=>ne(e.length?"refusal-reserve-spare":"refusal-reserve-spent"),nn=()=>({anyOf:Object.keys(L)});var lu=/^(\d{1,8})-(\d{1,5})-(none|some|shown)(?:-(100|\d\d?))?$/,Is=e=>e.includes("solution")?"shown":e.length?"some":"none",Ns=({elapsed:e,moves:t,help:n,skill:o})=>[Math.floor(e/1e3),t,n,o??[]].flat().join("-");function Je(e=""){let[,t,n,o,r]=lu.exec(e)??[];if(o)return{elapsed:1e3*+t,moves:+n,help:o,skill:r?+r:void 0}}var at=["easy","medium","hard"],Lt=[...at,"expert"],Ge=e=>typeof e=="string"&&/^\w{1,20}$/.test(e),Tn=e=>typeof e=="string"&&new Date(e).toJSON()?.slice(0,10)===e,qn=e=>Array.isArray(e)&&e.every(t=>typeof t=="string"),uu={grade:e=>Lt.includes(e),daily:Tn,winnable:e=>typeof e=="boolean",result:Ge,forkedAt:Number.isInteger,hinted:qn,unaided:qn,rival:e=>typeof e=="string"&&!!Je(e)};function Ps(e){let t=Object.entries(uu).filter(([n,o])=>o(e[n]));return Object.fromEntries(t.map(([n])=>[n,e[n]]))}var It=({notes:e})=>({winnable:!!(e.grade??e.rival),hinted:e.hinted}),_s=({hinted:e=[]},t,n)=>({hinted:[...new Set([...e,...n.map((o,r)=>`${t+r} ${o}`)])]}),Jn=({hinted:e=[]},t,n)=>e.includes(`${t} ${n}`);var Bs=(e,t)=>t.flatMap(n=>he(e,n).map(o=>xe(e,n,o)))[0],zs=({rules:e,columns:t},n)=>t.map(o=>o.at(-1)).find(o=>pe(e,n,o));function du(e,t){for(let n of t.filter(o=>!We(e,o))){let o=zs(e,n),r=t.filter(s=>pe(e.rules,s,o)),a=Bs(e,[...r,...r.flatMap(s=>Ke(e,s))]);if(a)return a}}function mu(e,t){let n=i=>Ke(e,i)[1];function o(i,c){return pe(e.rules,i,c)?zs(e,i)?!n(c)||pe(e.rules,n(c),c):n(c)===i:!1}let r=new Set(t.filter(Ae));for(let i of r)for(let c of t)o(c,i)&&r.add(c);function a(i){let c=[...r].filter(d=>o(i,d)),l=c.find(d=>n(d)===i);if(l)return a(l);let m=ce(e,c.find(d=>!n(d)));return m?xe(e,i,m.column):Bs(e,[...c.map(n),i])}let s=t.find(i=>i[0]==="A"&&r.has(i)&&!n(i));return s&&a(s)}function Nt(e){let t=qe(e).find(o=>!Ce(e,o));if(t||!te(e.rules))return t;let n=q.filter(o=>ce(e,o));return du(e,n)??mu(e,n)}function Se(e){return e.runs.length===4?"won":Re(e)||Nt(e)?"playing":"stuck"}var on=[..."CDHS"].flatMap(e=>[...fe].map(t=>t+e)),fu=["four","one","two","alternating"],dt=63,Hs=-1,[Qn,Xo]=[6,4],[Us,pu,hu]=[3,2**15,2**16],wu=2**20;function Pt({rules:e,columns:t,faceDown:n,reserve:o}){let r=[...t,o].flatMap(l=>[...l.map(m=>on.indexOf(m)),dt]),{space:a,suits:s}=L[e],i=L[e].reserve==="face-up";return[...[t.length,+i,+(a==="any-card"),fu.indexOf(s)],...n,...r]}function er(e,t){if(t===Y)return dt;if(!te(e.rules)){let{card:a,column:s=-1}=Me(t);return on.indexOf(a)+(s+1<<Qn)}let{card:n,column:o}=Q(e,t),r=e.columns.findIndex(a=>a.includes(n));return e.columns[r].indexOf(n)+(r+(o<<Xo)<<Qn)}function yt({positions:e,moves:t},n={}){if(t.length>pu)throw new M("excuse-too-long");let o=t.map((r,a)=>er(e[a],r)+hu*+Jn(n,a,r));return[...Pt(e[0]),...o]}function _t({rules:e,columns:t,reserve:n},o){return te(e)?[...t,n][(o>>Qn)%2**Xo][o&dt]:on[o&dt]}function vt(e,t){if(t===dt)return Y;let[n,o]=[_t(e,t),t>>Qn];return te(e.rules)?xe(e,n,o>>Xo):o?`${n}-${o}`:n}function Bt(e,t){let n=e,o=t.map(r=>{let a=n?vt(n,r):"";return n&&=tt(n,a),a});if(!n||Se(n)!=="won")throw new M("excuse-wrong-line");return o}function gu(e){let t=Us,n=o=>Array.from({length:o},()=>e[t++]);return{nodes:e[0],numbers:n,number:()=>e[t++],list:()=>n(e[t++]),rest(o){let r=[];for(;t<e.length;)r.push(o());return r}}}function Fs(e,t,n){return async(o,r,...a)=>{let s=[...[...a,0,0,0].slice(0,3),...r],i=[t,wu,Us+s.length,...s],c=gu([...await e.call(o,i,n)]);return t-=c.nodes,c}}var yu=0,tr=["why-none","why-turns-up","why-leads-to-turn-up","why-empties","why-leads-to-empty","why-readies","why-unburies","why-frees","why-shows-reserve","why-wastes-space","why-takes-kings-space","why-takes-last-space","why-takes-space","why-covers","why-deals","why-unreadies","why-buries","why-takes-target","why-piles","why-turns-up-in","why-chain"];function vu(e,t,n){let[o,r,...a]=n.numbers(4),[s,i]=a.filter(c=>c!==dt).map(c=>Ee(e,_t(e,c)));return ne(tr[o],{...J(t,e),moves:r,first:s,second:i})}var Dn=e=>Uo[e.number()]??null;function Ws(e,t,n){let[o,r]=[Dn(n),t.map(a=>vu(e,a,n))];return r[0].id===tr[0]&&r.reverse(),{habit:o,why:r[0].id===tr[0]?[ne("why-no-reason")]:r}}function nr(e,t,n){let[o,r,a,s]=n.numbers(4),i=s===Hs?null:vt(e,s),c=i?Ws(e,[i,t],n):{habit:null,why:[]};return{move:t,best:o,played:r,shows:a>0,mistake:i!==null,better:i,...c}}async function Ks({position:e},t,{moves:n=[]}){let o=n.map(r=>er(e,r));return Ws(e,n,await t("contrast",Pt(e),...o))}async function Zn(e,t,{winnable:n},o=1){let r=await t("rank",yt(e),n?1:0,yu,o);return r.rest(()=>({move:vt(e.position,r.number()),chance:r.number()})).sort((a,s)=>s.chance-a.chance)}var Gs=[["finding-won","won","story-won"],["finding-still-winnable","still winnable"],["finding-never-winnable","never winnable","story-never-winnable"],["finding-undecided","undecided"],["finding-lost-sometime","undecided"],["finding-mistake","mistake","story-mistake"],["finding-bad-luck","bad luck","story-bad-luck"]],bu=["none","target","space","reserve"],ku=["cause-none","cause-gave-space","cause-gave-target","cause-topped","cause-topped-later","cause-moved-too-soon","cause-reserve-fills","cause-reserve-topped","cause-reserve-topped-later","cause-reserve-covered","cause-too-soon","cause-changed-landing","cause-landing-fills","cause-landing-tops","cause-landing-covers","cause-needed-space","cause-move-first","cause-deal-first"];async function js(e,t,n){let o=await t("review",yt(e,n),n.winnable?1:0);return Vs(e,eo(e,o),o)}async function Xn(e,t,n){let{positions:o,moves:r}=e,a=await t("review",yt(e,n),n.winnable?1:0,1),s=eo(e,a),i=r.map((O,b)=>nr(o[b],O,a)),[c,l,m,d,f]=a.numbers(5),p=Vs(e,s,a),h=p.lost_at??0,y=p.cause&&Dn(a);y&&Object.assign(i[h-1],{habit:y,why:p.why});let k=Gs.find(([,O])=>O===p.finding)?.[2]??"story-so-far",g=[0,p.finding==="mistake"?h:d].includes(f),$=ne(k,{worst:d,focus:f,lost:h,same:+g});return{...p,odds:i,chance:c,skill:l,luck:m,worst:d||null,focus:f||null,story:$}}async function Ys(e,t,{winnable:n}){let{positions:o,moves:r}=e,a=await t("weigh_last",yt(e),n?1:0),[s,i]=[eo(e,a).pop(),r.length-1];return{verdict:s,odds:nr(o[i],r[i],a)}}function Vs({positions:e,moves:t},n,o){let[r,a]=Gs[o.number()],s=n.indexOf("unwinnable"),[i,c]=[e[s-1],t[s-1]],l=n[s-1]==="winnable"?Js(i,c,o):null;function m(){let[p,h]=o.numbers(2);return{at:p+1,move:vt(e[p],h)}}let d=l?[]:o.rest(m),f=l?{number:s,...J(c,i)}:{};return{verdict:n[n.length-1],finding:a,text:ne(r,{...f,traps:d.length}),lost_at:l||s===0?s:null,...l??{would_keep:[],why:[],cause:null,cause_cards:[],cause_tells:!1},traps:d,start:n[0],timeline:t.map((p,h)=>({move:p,verdict:n[h+1]}))}}var or=async(e,t)=>eo(e,await t("verdicts",yt(e)));async function qs(e,t){let n=await or(e,t),[o,r]=[n[n.length-1],n.indexOf("unwinnable")];if(n[r-1]!=="winnable")return{verdict:o,loss:null};let[a,s]=[e.positions[r-1],e.moves[r-1]],i=await t("explain",yt({positions:[a],moves:[s]}));return{verdict:o,loss:{lost_at:r,...Js(a,s,i)}}}function eo({positions:e},t){let[[n,o,r],a]=[t.numbers(3),t.list()];return n&&Bt(e[r],a),e.map((s,i)=>i<n?"winnable":i<o?"undecided":"unwinnable")}function Js(e,t,n){let o=Array.from({length:n.number()},()=>Bt(e,n.list())[0]),[[r,a,s],i,c]=[n.numbers(5),n.numbers(3),n.number()],l=i.filter(h=>h!==dt).map(h=>_t(e,h)),[m,d,f]=l.map((h,y)=>y&&t===Y&&e.reserve.includes(h)?j(e.rules,h):Ee(e,h)),p=(r?[a,s]:[a]).map(h=>ne(ku[h],{card:m,other:d,cover:f,played:"yes"}));return{would_keep:o,why:p,cause:bu[r],cause_cards:l,cause_tells:c>0}}var xu=4,Qs=(e,t)=>e?Math.sqrt(Math.max(0,1-t/e)):0;function $u(e,t){let n=e.filter(({move:a})=>!Ce(t,a)),r=n.filter(({move:a})=>a!==Y||n.length===1).map(({chance:a})=>Qs(e[0].chance,a));return r.reduce((a,s)=>a+s/r.length,0)}async function Zs(e,t,n){let{positions:o,moves:r}=e,{odds:a,skill:s}=await Xn(e,t,n),[i,c]=[0,0],l=new Map,m=new Set;for(let[d,{move:f,best:p,played:h,habit:y}]of a.entries()){let[k,g]=[o[d],100*Math.sqrt(p)];if(!p||Ce(k,f)||m.has(k.columns.join("|")))continue;m.add(k.columns.join("|"));let $={positions:o,moves:r.slice(0,d),position:k};i+=g*$u(await Zn($,t,n,xu),k);let O=g*Qs(p,h);c+=O,y&&l.set(y,(l.get(y)??0)+Math.round(O))}return{rated:r.length,stake:Math.round(i),cost:Math.round(c),habits:[...l],skill:ht(s)}}var Su=["hint-move","hint-shifts","hint-slides","hint-finishes-run","hint-finishes","hint-uses-spare","hint-empties","hint-turns-up","hint-frees","hint-uncovers","hint-leads-to-turn-up","hint-leads-to-empty","hint-readies","hint-unburies"];async function rr(e,t,n){if(!Nt(e))return{move:null,text:""};let o=await t("hint",Pt(e),+n),[[r,a],s]=[o.numbers(2),Dn(o)],[[i,c,l,m,d],f]=[o.numbers(5),o.list()];f.length&&Bt(e,f);let p=vt(e,r),h=[..."CDHS"].filter((g,$)=>m>>$&1),y=ne(Su[a],{...J(p,e),source:i+1,first:on[c],second:on[l],suits:gt("both",h.map(g=>ne("suit-name",{suit:g})))}),k=s?ne("hint-habit",{hint:y,habit:ne(`habit-${s}`)}):y;return{move:p,text:d?ne("hint-peeked",{hint:k}):k}}var Xs=["link-on-target","link-buried","link-face-down","link-rides","link-king","link-in-reserve","link-no-space","link-unreachable","link-none-first","link-none-last"],ea=(e,t)=>t.rest(()=>{let[n,o]=[t.number(),t.list().map(r=>_t(e,r))];return te(e.rules)?Eu(e,n,o):Au(n,o)});function Au(e,t){let[n,o,...r]=t,a=gt("either",r.map(s=>ne("card",{card:s})));return{text:ne(Xs[e],{card:n,other:o,rest:a}),cards:t}}function Eu(e,t,n){let o=n.map(i=>ne("card",{card:Ee(e,i)})),[r,a]=[o.slice(0,-1),o[o.length-1]],s=r.length?gt("both",[gt("link-cards",r),a]):a;return{text:ne(Xs[t],{cards:s,count:n.length}),cards:n}}var Ou=["undecided","winnable","unwinnable","winnable"];async function ta(e,t){let n=await t("solve",Pt(e)),o=Ou[n.number()],r=o==="winnable"?Bt(e,n.list()):[];return{verdict:o,moves:r,unseen:n.number()>0,knot:ea(e,n)}}var na={hint:({position:e},t)=>rr(e,t,!0),"fair-hint":({position:e},t)=>rr(e,t,!1),async verdict({position:e},t){let{verdict:n,knot:o,unseen:r}=await ta(e,t);return{verdict:n,knot:o,unseen:r}},async line({position:e},t){let{verdict:n,moves:o}=await ta(e,t);return{verdict:n,moves:o}},async rewind(e,t){let n=await or(e,t),o=n.filter(r=>r==="winnable").length;return{start:n[0],played:o?o-1:null}},review:js,loss:qs,story:Xn,trial:Ys,compare:Zn,contrast:Ks,decisions:Zs};function sr(e){let t=new AbortController;return setTimeout(()=>t.abort(),e),t.signal}var Tu=e=>JSON.parse(document.documentElement.dataset.files??"{}")[e]??e;function bt(e,t,n){let o=null;async function r(){let a=await fetch(Tu(e),{signal:sr(t)});if(!a.ok)throw new Error(`${e}: ${a.status}`);return n(a)}return()=>(o??=r().catch(a=>{throw o=null,a}),o)}function oa(){function e(){try{return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0,97,115,109,1,0,0,0))),!0}catch{return!1}}function t(n){let o=new WebAssembly.Instance(new WebAssembly.Module(n)).exports;o.memory.grow(256);let r=new Float64Array(o.memory.buffer,o.work.value),a=2;self.onmessage=({data:{name:s,request:i}})=>{r.set(i),o[s](),self.postMessage(r.slice(0,r[a]))}}self.onmessage=({data:n})=>{let o=e();o&&t(n),self.postMessage(o?"ready":"refused")}}var ra=3e4,zt=class extends M{};function ar(e,t,n){let o=new AbortController;return new Promise((r,a)=>{let s={signal:o.signal},i=c=>{c.preventDefault(),a(c)};e.addEventListener("message",({data:c})=>r(c),s),e.addEventListener("error",i,s),n?.addEventListener("abort",()=>a(n.reason),s),e.postMessage(t)}).finally(()=>o.abort())}async function Du(e){let t=new zt("excuse-no-workers"),n=URL.createObjectURL(new Blob([`(${oa})()`],{type:"text/javascript"})),o;try{if(o=new Worker(n),await ar(o,e,sr(ra))==="refused")throw new zt("excuse-no-webassembly");return o}catch(r){o?.terminate();let a=r instanceof Event&&!(r instanceof ErrorEvent);throw!o||a?t:r}finally{URL.revokeObjectURL(n)}}function sa(){let e=()=>bt("coach/kernel.wasm",ra,o=>o.arrayBuffer()),t=e(),n=!1;return async function(){try{let r=await Du(await t());return n=!0,r}catch(r){throw n?new M("excuse-not-started"):r instanceof zt?r:(t=e(),new M("excuse-not-loaded"))}}}var ir=()=>{};function cr(e){let t=null,n=Promise.resolve();function o(){return t??=e().catch(i=>{throw t=null,i}),t}function r(){t?.then(i=>i.terminate(),ir),t=null}async function a(i,c,l=!0){c?.throwIfAborted();let m=await o();c?.throwIfAborted();try{return await ar(m,i,c)}catch{if(r(),o().catch(ir),c?.throwIfAborted(),l)return a(i,c,!1);throw new M("excuse-broke-down")}}function s(i,c,l){let m=n.then(()=>a({name:i,request:c},l));return n=m.catch(ir),m}return{start:o,stop:r,call:s}}function aa({nodes:e,onRefusal:t}){let n=sa(),o=()=>n().catch(c=>{throw c instanceof zt&&t?.(c),c}),r=cr(o),a=cr(o),s=0,i=(c,l,m,d,f={})=>na[l](m,Fs(c,e,d),f);return{warmUp:()=>r.start().catch(()=>{}),ask:(c,l,m,d)=>i(r,c,l,m,d),askInBackground(c,l,m){return s++,i(a,c,l,void 0,m).finally(()=>{setTimeout(()=>--s||a.stop())})}}}var rn="restart",lr=1e4,Qe=()=>Array.from(crypto.getRandomValues(new Uint32Array(2)),e=>e.toString(36)).join(""),kt=({columns:e,faceDown:t,reserve:n,runs:o})=>({columns:e,hidden:t,reserve:n,runs:o});function se(e){let{id:t=Qe(),rules:n="open",deal:o=null,start:r=null,steps:a=[]}=e,{cursor:s=a.length,elapsed:i=0,assists:c=[],notes:l={}}=e;if(!Object.hasOwn(L,n))throw new M("problem-rules",{names:nn()});let{hidden:m,...d}=r??{},f={...d,faceDown:m,rules:n};if(o===null?!Bn(f):Fe(o)!==o)throw new M("problem-no-start");let p=[o===null?f:Jt(o,n)],h={id:t,rules:n,deal:o,start:r,steps:[],cursor:0,elapsed:i,assists:c,notes:l,positions:p};for(let[k,g]of a.entries()){if(mt(h,g))continue;let[$,...O]=Mu(p[k],g);if(O.length){let S={anyOf:[$,...O]};throw new M("problem-several-moves",{number:k+1,move:g,moves:S})}if($&&mt(h,$))continue;let b=Cu(p[k],g),v=b?"problem-illegal-move.because":"problem-illegal-move";throw new M(v,{number:k+1,move:g,reason:b})}if(!(Number.isInteger(s)&&p[s]&&Number.isFinite(i))||!Array.isArray(c)||!(l instanceof Object))throw new M("problem-history");return{...h,cursor:s,assists:c.map(String),notes:Ps(l)}}function ia(e,t){let{card:n,source:o}=Me(t);return te(e.rules)?o!==void 0?[Q(e,t).card]:Zt(e,n):[n]}function Mu(e,t){if(!te(e.rules))return[];let{column:n}=Me(t);return ia(e,t).flatMap(r=>he(e,r).filter(a=>a===(n??a)).map(a=>xe(e,r,a))).sort()}function Cu(e,t){if(t===Y)return Vn(e);let{column:n,source:o}=Me(t);if(n!==void 0&&!e.columns[n])return ne("refusal-no-such-column");if(o!==void 0&&!te(e.rules))return ne("refusal-names-source");let[r=""]=ia(e,t),a=Qt(e,r,n);return a?tn(a,r,e.rules):void 0}var we=e=>e.positions[e.cursor];function W({steps:e,cursor:t}){let n=e.slice(0,t);return n.slice(n.lastIndexOf(rn)+1)}var Pe=(e,t)=>t.every((n,o)=>n===e[o]);function it(e){let t=W(e),n=e.positions.slice(e.cursor-t.length,e.cursor+1);return{moves:t,positions:n,position:we(e)}}var ca=e=>({...e,steps:[...e.steps],positions:[...e.positions],assists:[...e.assists],notes:{...e.notes}});function mt(e,t){let n=t===rn?e.positions[0]:tt(we(e),t);return n?(e.steps.splice(e.cursor,1/0,t),e.positions.splice(++e.cursor,1/0,n),!0):!1}function la({events:e,session:t}){let n=Number(document.documentElement.dataset.coachNodes),o=n?null:new M("excuse-turned-off"),r=!1,a=aa({nodes:n,onRefusal(i){o=i,e.emit("coach",null)}});e.on("ready",()=>o??a.warmUp());let s=(i,c)=>o?Promise.resolve(o):a.askInBackground(i,it(c),It(c)).catch(st);return{isHere:()=>!o,excuseIsUntold:()=>!r,noteExcuseGiven(){r=!!o},ask:(i,c,l=t.state.game,m={})=>o?Promise.resolve(o):a.ask(i,it(l),c,{...It(l),...m}).catch(st),askInBackground:s,async askQuietly(i,c){let l=await s(i,c);return l instanceof M?null:l}}}var Ru=1e3,ua=200,to=({steps:e,notes:t})=>e.length>0&&!t.result,dr=({status:e,steps:t,deal:n})=>e==="playing"&&(t.length>0||!n),no=({id:e,deal:t,rules:n,notes:o})=>({id:e,deal:t,rules:n,notes:o}),ft=({rules:e,deal:t,start:n})=>JSON.stringify([e,t??[n?.columns,n?.hidden,n?.reserve]]),ur=({notes:e})=>!!e.result;function da(e){function t(r,...a){let s=e.all().filter(r);for(let{id:i}of a.flatMap(c=>s.filter(c))){let c=e.load(i);if(c)return c}}let n=()=>!0;function o(r){return t(s=>ft(s)===ft(r),s=>ur(s)&&!s.assists.includes("link"),ur,s=>!s.steps.length)??se(r)}return{forDeal:o,forLink({deal:r,rules:a,start:s,steps:i}){return t(l=>ft(l)===ft({deal:r,rules:a,start:s})&&`${W(l)}`==`${i}`,ur,n)??se({deal:r,rules:a,start:s,steps:i,assists:["link"]})},forDaily:r=>t(({rules:a,notes:s})=>a===r.rules&&s.daily===r.notes?.daily,n)??se(r),forResult:r=>t(({notes:a})=>a.result===r,({status:a})=>a==="won",n),forBookmark({id:r,deal:a,rules:s,notes:i}){let c=e.load(r);return c||!a?c:o({deal:a,rules:s,notes:{...i,result:void 0}})},toResume:({rules:r,deal:a,except:s}={})=>t(i=>dr(i)&&i.id!==s&&i.rules===(r??i.rules)&&i.deal===(a??i.deal),i=>!to(i),n),forgetOldest(r){if(e.count()<=ua)return;let a={unfinished:Ru,other:ua};for(let s of e.all()){let i=s.status!=="won"&&!to(s)?"unfinished":"other";a[i]--<=0&&s.id!==r&&e.remove(s.id)}}}}var Lu=4;function ma(e){let t=new Map;async function n(o){let r=JSON.stringify([ft(o),It(o),W(o)]);t.has(r)||t.set(r,e.askInBackground("story",o));let a=await t.get(r);return a instanceof M&&t.delete(r),t.size>Lu&&t.delete([...t.keys()][0]),a}return{storyOf:n,async skillIn(o){let r=await n(o);return r instanceof M?void 0:ht(r.skill)}}}function Iu(e){let{rules:t,columns:n,reserve:o}=e,r=n.filter(c=>c.every((l,m)=>Ae(l)||pe(t,l,c[m-1]))),a=n.filter(c=>!c.length).length,s=[...n.flatMap(c=>c.slice(1)),...o].filter(Ae).length,i=qe(e).filter(c=>!Ce(e,c));return i.length<=1?Nt(e):i.find(c=>{let l=n[Q(e,c).column];return l.length?r.includes(l):Ae(c)&&a>=s})}function Mn(e){if(Re(e)||e.faceDown.some(Boolean))return null;if(e.runs.length===4)return[];let t=Iu(e),n=t&&tt(e,t),o=n&&Mn(n);return t&&o?[t,...o]:null}function oo(e){new IntersectionObserver((t,n)=>{n.disconnect(),e()}).observe(document.body)}var Nu=["moved","finished","redone"];function fa({events:e,saves:t}){let n=se({deal:"1"}),o={ready:!1,game:n,position:we(n),status:Se(we(n)),aside:null},r=n,a=!1,s=new AbortController,i=null,c=null,l=null;function m(){let E=l;l=null,E?.()}function d(){let E=performance.now();i!==null&&(o.game.elapsed+=Math.round(E-i)),i=o.game.steps.length>0&&o.status==="playing"&&!a&&!o.aside&&!document.hidden?E:null}let f=()=>o.aside?r:o.game,p=()=>o.aside||t.save(o.game,o.status);function h(){m(),i!==null&&(d(),i=null,p())}function y(E,{step:x,automatic:T=!1,fresh:R=!1,tapped:D=!1}={}){let[I,P]=[o.position,we(o.game)];o.position=P,o.status=Se(P),c=null,d();let Z=D&&o.status==="playing"&&!o.aside&&!t.willFork(o.game);E!=="caught-up"&&!Z&&p(),s.abort(),s=new AbortController;let ye=ms(Nu.includes(E)?I:P,P),C={kind:E,fresh:R,step:x??null,automatic:T,before:I,after:P,...ye};e.emit("changing",null),e.emit("show",C),l=()=>{Z&&p(),e.emit("change",C),o.aside?.onChange(C)},Z?oo(m):m()}function k(E){let{assists:x,notes:T}=o.game;x.length||(T.unaided=W(o.game)),x.includes(E)||x.push(E)}function g(E){m();let{game:x}=o,T=x.cursor>0;return E===rn||!mt(x,E)?!1:(!x.notes.result&&T&&k("link"),x.notes.result??=Qe(),!0)}let $=()=>o.game.cursor>0,O=()=>o.game.cursor<o.game.steps.length,b=()=>W(o.game).length>0;function v(E){m(),!(!o.game.positions[E]||E===o.game.cursor)&&(k("undo"),o.game.cursor=E,y("jumped"))}function S(){m();let E=!o.aside&&t.newer(o.game);E&&([o.game,i]=[E,null],y("caught-up"))}e.on("stored",S);function A(){let{aside:E,game:x}=o;E&&([o.game,o.aside]=[r,null],E.onEnd?.(),y("back",{fresh:x.id!==r.id}),S())}return{state:o,readClock:d,stopClock:h,canUndo:$,canRedo:O,canRestart:b,jumpTo:v,comeBack:A,ownGame:f,stepAside(E,x){h(),o.aside?o.aside!==x&&o.aside.onEnd?.():r=o.game;let T=E.id!==o.game.id;[o.game,o.aside]=[E,x],y("aside",{fresh:T})},pause(E){h(),a=E,d()},signal:()=>s.signal,begin(E,x="new"){A(),h(),[o.game,o.ready]=[E,!0],y(x,{fresh:!0})},play(E,{automatic:x=!1,tapped:T=!1}={}){let{takeAnswer:R}=o.aside??{};if(R&&tt(o.position,E))return y("aside"),R(E),!0;let D=g(E);return D&&y("moved",{step:E,automatic:x,tapped:T}),D},finish(E){E.forEach(g),y("finished",{automatic:!0})},note(E){let x=f();Object.assign(x.notes,E),t.save(x,Se(we(x))),e.emit("noted",null)},noteAssist(E){o.game.assists.includes(E)||(k(E),p())},undo({automatic:E=!1}={}){m(),$()&&(k("undo"),y("undone",{step:o.game.steps[--o.game.cursor],automatic:E}))},redo(){m(),c!==null?(o.game.cursor=c,y("returned")):O()&&y("redone",{step:o.game.steps[o.game.cursor++]})},restart(){m(),b()&&(k("restart"),mt(o.game,rn),y("restarted",{step:rn}))},rewindTo(E){let x=o.game.cursor;v(E),E<x&&(c=x)}}}function xt(e){let t=new AbortController;return()=>{t.abort();let n=new AbortController;return e.signal().addEventListener("abort",()=>n.abort(),{signal:n.signal}),t=n,n.signal}}var ro="2026-01-01";function Ht(e){let t=new Date(e),n=Date.UTC(t.getFullYear(),t.getMonth(),t.getDate());return new Date(n).toISOString().slice(0,10)}var ke=()=>Ht(Date.now()),Ut=(e,t)=>(Date.parse(t)-Date.parse(e))/864e5;function pa(e){let t=o=>o.normalize("NFKD").toLowerCase().replace(/[\s\p{M}\p{Cf}]/gu,""),n=t(mr(e));return q.find(o=>{let[r,a]=o,[s,i]=[u("rank-name",{rank:r}),u("suit-name",{suit:a})],c=rt(o);return[r,s].flatMap(m=>[a,Mt[a],i,u("suit-name.one",{suit:a})].flatMap(d=>[m+d,c.replace(s,m).replace(i,d)])).some(m=>t(m)===n)})}function He(e){return e.split(/((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/).map((t,n)=>{let o=n%2&&q.find(r=>et(r)===t);return o?w("span",{role:"img",translate:"no","aria-label":rt(o)},t):t})}var de=e=>u(`rules-${e}`),Ze=(e,t)=>t?{kind:"daily",day:t}:e?{kind:"deal",deal:e}:{kind:"position"},so=({deal:e,notes:{daily:t,grade:n}})=>u(n?"game-name.graded":"game-name",{...Ze(e,t&&pt(t)),grade:n}),sn=(e,t)=>new Date(e).toLocaleDateString(wt(),{...t,timeZone:"UTC"});function pt(e){let t=e.slice(0,4)===ke().slice(0,4)?void 0:"numeric";return sn(e,{day:"numeric",month:"short",year:t})}var Cn=e=>sn(Ht(e),{day:"numeric",month:"short"});function Ue(e){let t=Math.floor(e/1e3),[n,o]=[Math.floor(t/3600),Math.floor(t/60)%60],r=a=>String(a).padStart(2,"0");return`${n?`${n}:${r(o)}`:o}:${r(t%60)}`}var ha=e=>new Date(e).toLocaleString(wt(),{day:"numeric",month:"short",hour:"numeric",minute:"numeric"}),mr=e=>e.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g,t=>`${t.charCodeAt(0)%16}`),wa=e=>e.toLocaleString(wt(),{signDisplay:"exceptZero"}).replace("-","−");var an="M6 6l12 12M18 6 6 18";function B({label:e,run:t,icon:n,primary:o,pressed:r,enabled:a}){let s=w("button",{type:"button",class:o?"button primary":"button"});return r!==void 0&&s.setAttribute("aria-pressed",`${r}`),a&&s.setAttribute("aria-disabled",`${!a()}`),n&&s.append(ve("icon","0 0 24 24",n)),s.append(w("span",{},...He(e))),s.addEventListener("click",()=>t()),s}function je(e){let t=B(e);return t.classList.add("icon-only"),t}var cn=()=>document.querySelector("dialog[open]")!==null;function X(){for(let e of document.querySelectorAll("dialog"))e.close()}function Pu(e){for(let{target:t}of e){let n=t;n.matches(":is([role=status], [role=alert]):not(:empty)")&&n.scrollIntoView({block:"nearest"})}}function fr(e,...t){X();let n=je({label:u("close"),icon:an,run:()=>a.close()}),o=w("header",{},w("h2",{},e),n),r=w("div",{class:"panel-body",tabindex:"0"},...t),a=w("dialog",{class:"panel","aria-label":e},o,r),s=!1;return a.addEventListener("pointerdown",({target:i})=>{s=i===a}),a.addEventListener("click",({target:i})=>{s&&i===a&&a.close()}),a.addEventListener("close",()=>a.remove()),new MutationObserver(Pu).observe(r,{childList:!0,subtree:!0}),document.body.appendChild(a)}function me(e,...t){let n=fr(e,...t);return n.showModal(),n}var pr=500,_u=100;async function Bu(){for(;cn();)await new Promise(e=>setTimeout(e,_u))}function ga({session:e,messages:t,coach:n}){let o=xt(e),r=(a,s,i)=>t.showBar(a,s,{...i,id:"coach"});return{show:r,nextQuestion:o,close:()=>t.closeBar("coach"),async consult(a,s){let i=o();t.say();let c=setTimeout(()=>{i.aborted||r(u("thinking"),[],{onDismiss:o})},pr),l=await(s??n.ask(a,i));return clearTimeout(c),a!=="verdict"&&await Bu(),i.aborted?null:l instanceof M?(r(u("no-answer",{excuse:l})),n.noteExcuseGiven(),null):(e.state.status!=="won"&&e.noteAssist("verdict"),l)}}}function zu(e,t){let n=ce(e,t);if(!n)return 0;if(n.row===0)return 2;if(n.row===e.faceDown[n.column])return 4;let o=e.columns.map((a,s)=>s===n.column?a.slice(0,n.row):a);return[...o.flat(),...De(e)].some(a=>he({...e,columns:o},a).includes(n.column))?3:1}function ya(e,t){let n=zu(e,Q(e,t).card);return jn(e,t)?n/10:n}function va(e){let[t]=qe(e).filter(n=>!Ce(e,n)).sort((n,o)=>ya(e,o)-ya(e,n));return t??Nt(e)}var Hu=1e4;function hr({state:{game:e,aside:t},note:n},o){t||n(_s(e.notes,W(e).length,o))}function ba({events:e,session:t,messages:n,preferences:o,coach:r}){let a=xt(t),s=o.addChoice({key:"hints",choices:["winning","fair"],shown:r.isHere});async function i(){let{position:c,status:l}=t.state,m=va(c);if(!m){let k=Fn(c)?"only-slides":"no-move-is-left";return{move:null,text:u(l==="won"?"game-is-won":k)}}let d=a(),f=s()==="fair"?"fair-hint":"hint",p=setTimeout(()=>d.aborted||n.say(u("thinking")),pr),h=await Promise.race([r.ask(f,d),new Promise(k=>setTimeout(k,Hu,new M("excuse-too-long")))]);if(clearTimeout(p),d.aborted)return null;if(!(h instanceof M))return h.move&&f==="hint"&&hr(t,[h.move]),{move:h.move,text:u("hint-sentence",{hint:h.text})};a();let y=r.excuseIsUntold()?"hint-simple.because":"hint-simple";return r.noteExcuseGiven(),{move:m,text:u(y,{...J(m,c),excuse:h})}}return async function(){let l=performance.now(),m=t.state.aside?.hint?.()??await i();m&&(m.move&&t.noteAssist("hint"),e.emit("hint",{...m,askedAt:l}))}}function ln({session:e,messages:t},n,o=[]){let r=t.showBar("",[],{id:n,standing:!0,dismissible:!1}),[a,s]=r.children,i=je({label:u("back-to-game"),icon:an,run:e.comeBack});i.title=u("back-to-game"),r.classList.add("aside"),r.append(...o,i),r.addEventListener("keydown",({key:l})=>l==="Escape"&&e.comeBack());let c=()=>r.querySelector("button")?.focus({preventScroll:!0});return{focus:c,close:()=>r.isConnected&&t.closeBar(n),show(l,m=[]){let d=s.contains(document.activeElement);a.replaceChildren(...He(l)),s.replaceChildren(...m.map(B)),d&&m.length&&c()}}}function ka({why:e,cause_cards:t},n,o="yes"){let[r,a,s]=t.map(i=>Ee(n,i));return z(...e.map(({id:i})=>u(i,{card:r,other:a,cover:s,played:o})))}var ao=(e,t)=>ka(e,t,"no"),io=({id:e,args:t})=>({id:e,args:{...t,card:`${t?.card}`.slice(0,2)}}),wr=e=>({...J(e),card:e.slice(0,2)}),un=({cause_cards:e},...t)=>e.some(n=>!t.some(o=>Ve(o,n)||zn(o,n)));function Ft({bar:e,threads:t,state:n},o,r,a){e.show(z(o,ka(r,n.position)),a,{onClose:t.clear}),t.draw([{cards:r.cause_cards}])}function gr(e,t,n,o){e.show(z(t,u("unseen-reason")),[...n,{label:u("unseen-reason.reveal"),run:o}])}var co=({moves:e},t)=>t===e.length?u("that-loses"):u("finding-mistake",{number:t,...wr(e[t-1])});var[Uu,Fu]=[.05,.02],Rn=(e,t,n)=>u(e,{before:ue(t),after:ue(n)}),dn=({better:e,why:t,habit:n},o)=>z(...t.map($e),t[0].args?.way?"":u("odds.better",J(`${e}`,o)),n?u("habit",{habit:u(`habit-${n}`)}):""),$t=({odds:e,chance:t},n)=>e[n]?.best??t;function Wu(e,t){let n=e.timeline[t-1]?.verdict??e.start;return $t(e,t)%1&&n==="winnable"?"":u(`review.${n}`)}var Ku=({best:e,played:t})=>e-t>=Fu?Rn("odds.slip",e,t):"";function $a(e,t){let[n,o]=[e.odds[t],$t(e,t+1)];return n?.shows&&Math.abs(o-n.played)>=Uu?Rn("odds.swing",n.played,o):""}function xa(e,t){let n=$t(e,t);return $a(e,t)||(n%1?u("odds",{percent:ue(n)}):"")}function Sa(e,t,n,o){let[r,a]=[e.odds[t],e.lost_at===t+1],s=z(Wu(e,t),xa(e,t));if(!r)return e.lost_at?["",s]:[$e(e.text),xa(e,t)];let i=a?$e(e.text):u("review.move",{number:t+1,...J(r.move,n)});if(o&&r.best>r.played)return[i,u("odds.hinted")];if(!r.mistake)return[i,z(Ku(r),a?$a(e,t):s)];let c=a&&r.best-r.played===1,l=e.lost_at!==null&&e.lost_at<=t;return[i,z(c?"":Rn("odds.mistake",r.best,r.played),dn(r,n),l?u("review.already-lost"):"")]}function Aa(e,t){let n=t.odds.map(({move:a})=>a),o=new Map;function r(a,s){let[i,c]=[t.odds[s],a[0].chance];return a.map(({move:m,chance:d})=>({move:m,chance:m===i?.move?i.played:c&&d/c*$t(t,s)})).sort((m,d)=>d.chance-m.chance)}return async function(s,i){let c=W(s),l=o.get(`${c}`)??await e.ask("compare",i,s);return l instanceof M?l:(o.set(`${c}`,l),Pe(n,c)?r(l,c.length):l)}}var Ln=(e,t)=>e.map((n,o)=>o&&Ce(t,n.move)?{...n,kind:"idle"}:n.chance&&ue(n.chance)===ue(e[0].chance)?{...n,kind:"best"}:n);function In(e,t){function n(o,r){let a=e.filter(({kind:s})=>s==="idle"===r).map(({move:s,chance:i})=>u(r?"move-name":"compare.move",{...J(s,t),percent:ue(i)}));return a.length?u(o,{moves:a}):""}return z(n("compare.all",!1),n("compare.idle",!0))}var Nn=(e,t)=>e.cursor-W(e).length+t;async function Ea({events:e,session:t,messages:n},o,r){let a=await o.consult("rewind");if(!a)return;let[{start:s,played:i},{game:c}]=[a,t.state];s==="unwinnable"?(t.note({winnable:!1}),o.show(u("finding-never-winnable"),[r])):i===null?o.show(u("rewind.undecided")):i===W(c).length?o.show(u("rewind.needless")):(X(),e.emit("setback",c),t.rewindTo(Nn(c,i)),n.say(u("rewind.done",{number:i+1})))}var Gu=[1,5,20,50,100];function Oa(e){let{odds:t}=e,n=100*Math.max(e.chance,...t.map(({best:c})=>c)),o=n&&Gu.find(c=>c>=n)||100,r=(c,l)=>`${c} ${(1-100*l/o).toFixed(3)}`,a={chance:`M0 1L${r(0,$t(e,0))}`,cards:"",mistakes:""};for(let[c,{best:l,played:m,mistake:d,shows:f}]of t.entries()){let[p,h]=[m,$t(e,c+1)].map(y=>r(c+1,y));a.chance+=`L${p}L${h}`,f&&(a.cards+=`M${p}L${h}`),d&&(a.mistakes+=`M${r(c,l)}L${p}`)}a.chance+="V1";let s=Object.entries(a).map(([c,l])=>{let m=ve(c,`0 0 ${t.length} 1`,l);return m.setAttribute("preserveAspectRatio","none"),m}),i=[o,0].map(c=>w("span",{},u("skill.percent",{percent:c})));return{graph:w("div",{class:"graph"},...s),scale:w("div",{class:"scale","aria-hidden":"true"},...i)}}function Ta(e,t,n){let[{length:o},r,a]=[e.odds,e.lost_at,Math.round(100*e.luck)],s=w("input",{type:"range",min:"0",max:`${o}`,"aria-label":u("timeline")});s.addEventListener("input",()=>t(s.valueAsNumber));let{graph:i,scale:c}=Oa(e),l=w("button",{type:"button",class:"button figures"},w("span",{class:"mistakes"},u("skill.figure",{percent:ht(e.skill)}))," ",w("span",{class:"cards"},u("luck",{points:wa(a),size:Math.abs(a)})));l.addEventListener("click",n);function m(y,k){let g=w("i",{class:y});return g.style.setProperty("--at",`${k/o}`),g}let d=y=>t(Math.max(0,Math.min(s.valueAsNumber+y,o))),f=(y,k,g)=>je({label:y,icon:k,run:()=>d(g)}),p=e.traps.map(({at:y})=>m("trap",y-1));r!==null&&p.push(m(r?"lost fatal":"lost",r));let h=w("div",{class:"steps",dir:"ltr"},f(u("timeline.previous"),"m15 6-6 6 6 6",-1),c,w("div",{class:"track"},i,...p,s),f(u("timeline.next"),"m9 6 6 6-6 6",1));return{element:w("div",{class:"timeline"},w("p",{class:"story"},$e(e.story)),l,h),step:d,show(y){s.valueAsNumber=y,s.ariaValueText=y<o?u("move-of",{number:y+1,total:o}):u("timeline.end")}}}async function Da({session:e,coach:t},n,o){let{state:r}=e,[a,{moves:s,positions:i}]=[n.nextQuestion(),it(r.game)],c=n.mayImprove(o),l={label:u("try-again"),run:()=>n.goTo(o)},m=v=>n.say(u("no-answer",{excuse:v}),[l]),d={label:u("review.hidden"),run:p};function f(){n.leave(),e.noteAssist("verdict"),e.jumpTo(Nn(r.game,o));for(let v of s.slice(o))e.play(v,{automatic:!0})}async function p(){let v=n.nextQuestion(),S=await t.ask("loss",v);if(v.aborted)return;if(S instanceof M)return m(S);let{loss:A,verdict:E}=S,x=[{...l,primary:!0}];A&&A.lost_at>o?n.tellLoss(co(it(r.game),A.lost_at),A,x):n.say(u(`review.${E}`),E==="winnable"?[h("keeps")]:x)}let h=v=>c?{label:u(`review-${v}.keep`),primary:!0,run:f}:l;async function y(v){let S=await n.chancesIn({...r.game,cursor:r.game.cursor-1},a);if(a.aborted)return;if(S instanceof M)return m(S);let[A,E]=[v.better??S[0].move,v.move].map(R=>S.find(D=>D.move===R)?.chance??0);function x(){e.undo({automatic:!0}),n.say(dn(v,r.position),[]),n.markMistake({...v,best:A,played:E})}let T={label:u("why"),run:x};if(v.mistake&&ue(A)>ue(E))n.tell(Rn("trial-mistake",A,E),"",[{...l,primary:!0},T,d]);else{let R=u(ue(A)>ue(E)?"trial-sound":"trial-best");n.tell(R,"",[{...h("keeps"),primary:!1},d])}}n.wait();let k=await t.ask("trial",a);if(a.aborted)return;if(k instanceof M)return void m(k);let{odds:g,verdict:$}=k,[O,b]=[g.played===1,!fs(i[i.length-2])];if(!Yn({positions:i.slice(o),moves:s.slice(o)}).length)n.tell(u("review.settles-nothing"),"",[l]);else if(O&&$==="winnable"){let v=r.status==="won"?"wins":"keeps";return n.tell(u(`review-${v}`),"",[h(v)]),c?{text:u(`review-${v}.offer`),keep:h(v)}:void 0}else b?await p():!g.best&&$==="unwinnable"?n.tell(u("review.unwinnable"),"",[l]):await y(g)}var Ma=8;function Ca(e,t,n){let{session:o,messages:r,coach:a,board:s,threads:i,drawBadges:c}=e,{state:l}=o,{game:m}=l,[{moves:d},{odds:f,lost_at:p}]=[it(m),t],h=Ta(t,A,()=>R(u("skill.meaning"),[])),y=ln({session:o,messages:r},"review",d.length?[h.element]:[]),k={title:u("review"),onChange:E,onEnd:S,step:h.step},[g,$]=[xt(o),Aa(a,t)],O=!!f[Number(p)-1]?.played,b,v=!1;function S(){y.close();let N=b;queueMicrotask(()=>{N&&l.game===m&&r.showBar(N.text,[N.keep],{id:"coach"})})}function A(N){let F=ca(m);F.steps.length=m.cursor,o.stepAside({...F,cursor:Nn(m,N)},k)}async function E(){b=void 0;let N=W(l.game),F=N.findIndex((H,re)=>H!==d[re]);h.show(F<0?N.length:F),Pe(d,N)?ge(N.length):b=await Da(e,V,F)??b}function x(N,F){i.clear(),c([]),s.showHint(null);let H=v&&l.status==="playing";function re(){v=!H,E()}let Be=l.status==="playing"?[{label:u("compare"),pressed:H,run:re}]:[];y.show(N,[...F,...Be])}async function T(N,F,H){let re=g();if(!v||l.status!=="playing")return x(z(N,F),H);x(N||u("thinking"),H);let Be=await $(l.game,re);if(re.aborted)return;if(Be instanceof M)return x(u("no-answer",{excuse:Be}),H);let Te=Ln(Be,l.position);x(z(N,In(Te,l.position)),H);let jt=W(l.game);Pe(d,jt)&&I(d.slice(jt.length,jt.length+1)),c(Te)}function R(N,F){v=!1,g(),x(N,F)}function D({move:N,played:F,better:H,best:re}){s.showHint(H),c([{move:`${H}`,chance:re,kind:"best"},{move:N,chance:F,kind:"played"}])}function I(N){let F=N.map(H=>Q(l.position,H).card);s.feature(F),s.mark("data-landing",F.map(H=>s.stripOf(H)??s.reserveElement))}function P(N,F){let H=F.slice(0,Ma).map(Be=>u("move-name",J(Be,l.position))),re=F.length-Ma;return u(N,{moves:re>0?u("review.and-more",{moves:H,others:re}):H})}let Z=(N,F,H)=>Ft({bar:{show:R},threads:i,state:l},N,F,H);function ye(){A(Number(p)-1);let N=H=>+jn(l.position,H),F=[...t.would_keep].sort((H,re)=>N(H)-N(re));R(z(P("review.these-keep",F),O?u("review.hindsight"):""),[]),I(F)}function C(){A(Number(p));let N={label:u("review.winning"),run:ye};Z($e(io(t.text)),t,t.would_keep.length?[N]:[])}function _(){v=!1,A(0),n()}let K=N=>t.traps.flatMap(({at:F,move:H})=>F===N+1?H:[]);function G(N){return p===N+1?"losing-move":f[N].mistake?"mistake":K(N).length?"trap":""}function ae(N){let F=[...d.keys()].filter(Te=>Te!==N&&G(Te)),H=F.find(Te=>Te>N)??F[0],re=[];if(p===0&&re.push({label:u("review.why-not"),run:_}),p===N+1){let Te=O||un(t,l.position);re.push({label:u(Te?"review.hidden":"review.why-lost"),run:C})}if(H===void 0)return re;let Be=G(H)==="losing-move"?"":H>N?"next-":"first-";return[...re,{label:u(`review.${Be}${G(H)}`),run:()=>A(H)}]}function ge(N){let[F,H]=[f[N],K(N)],re=Jn(m.notes,N,d[N]),[Be,Te]=Sa(t,N,l.position,re),jt=H.length>0&&!F.mistake;T(Be,jt?P("review.trap",H):Te,ae(N)),!(v||!F)&&(F.mistake?D(F):I(jt?H:[F.move]))}let V={goTo:A,nextQuestion:g,chancesIn:$,markMistake:D,tellLoss:Z,say:R,wait:()=>x(u("thinking"),[]),tell:T,mayImprove:N=>t.finding!=="won"&&N<(p??1/0),leave(){b=void 0,o.comeBack()}};return A((t.focus||p||d.length+1)-1),y.focus(),V}var ju=1100;function Ra({events:e,session:t,board:n},o){let r=()=>document.hidden||cn()||n.isHeld();function a(s,i=0,c=!1){let l=0,m=(k,g)=>{let $=y.findIndex(O=>O.matches(":focus"));k>0?t.play(s[i],{automatic:!0}):t.undo({automatic:!0}),t.state.status!=="won"&&a(s,i+k,g).querySelectorAll("button")[$]?.focus()},d=()=>{clearTimeout(l),c||(l=setTimeout(()=>r()?d():m(1,!1),ju))},f=[{label:u(c?"play":"pause"),run:()=>a(s,i,!c)},{label:u("back"),enabled:()=>i>0,run:()=>i&&m(-1,!0)},{label:u("show-me.step"),run:()=>m(1,!0)}],p=()=>{clearTimeout(l),n.markTap(null)},h=o.show(u("move-of",{number:i+1,total:s.length}),f,{onClose:p}),y=[...h.querySelectorAll("button")];return h.classList.add("line"),i&&(h.ariaLive="off"),h.onpointerdown=h.onkeydown=d,n.markTap(s[i]),d(),h}return async function(){let i=await o.consult("line");i?.moves.length?(t.noteAssist("solution"),hr(t,i.moves),a(i.moves).querySelector("button")?.focus()):i?.verdict==="unwinnable"?(e.emit("setback",t.state.game),o.show(u("show-me.unwinnable"))):i&&o.show(u("show-me.undecided"))}}var lo=4,Yu=12,Vu=({text:e})=>e.id.startsWith("link-none");function qu(e){if(!e[0].cards.length){let o=e.slice(1).map(({cards:r})=>r[0]);return{text:u("knot.no-space",{cards:o.length}),cards:o}}let t=e.find(({cards:o})=>o.length===1)?.cards[0];return t?{text:u("knot.king",{card:t}),cards:[t]}:{text:u("knot.ring",{cards:e.length}),cards:e.map(({cards:o})=>o[0])}}function La({bar:e,threads:t},n,o,r){function a(l,m){let d=e.show(l,m,{onClose:t.clear});return d.classList.add("knot"),d.firstElementChild}function s(l,m,d){let p=o.map((k,g)=>({...k,number:g+1})).slice(d,d+lo),h=p.map(({text:k,number:g})=>{let $=u(g<o.length?"knot.clause":"knot.last-clause",{clause:k});return o.length===1?w("span",{},...He($)):w("span",{},w("b",{},`${g}`)," ",...He($),g<o.length?" ":"")});a(l,m).append(" ",...h),t.draw(p.flatMap(k=>Vu(k)?k.cards.map(g=>({cards:[g]})):k))}function i(){let{text:l,cards:m}=qu(o),d=o.length>Yu?[]:[{label:u("knot.step-through"),run:()=>c(0)}];a(z(n,l),[...d,...r]),t.draw(m.map(f=>({cards:[f]})))}function c(l){let m=Math.min(l+lo,o.length),d=m<o.length?{label:u("knot.next"),run:()=>c(m)}:{label:u("knot.done"),run:i},f={label:u("back"),run:()=>l?c(l-lo):i()};s(u("knot.page",{first:l+1,last:m,total:o.length}),[{...d,primary:!0},f],l)}o.length>lo?i():s(n,r,0)}function Ia({events:e,session:t,messages:n,coach:o,threads:r},a,s){let{state:i}=t,c={bar:a,threads:r,state:i};function l(f){let p=f==="unwinnable";return p&&t.note({winnable:!1}),{...p?s.newDeal:s.rewind,primary:!0}}function m({knot:f,unseen:p},h,y){let k=()=>La(c,h,f,y);f.length?p?gr(a,h,y,k):k():a.show(z(h,u("cause-none")),y)}async function d(f){let p=await a.consult("review");if(!p)return;let h=u(p.start==="unwinnable"?"verdict-never-winnable":"verdict-unwinnable"),y=()=>m(f,h,[l(p.start)]);if(!p.cause_cards.length)return y();let k=u("verdict-lost-by",{finding:io(p.text)}),g=[l(p.start),s.review],$=f.knot.length?[{label:u("knot"),run:y}]:[],O=()=>Ft(c,k,p,[...g,...$]);un(p,i.position)?gr(a,k,g,O):O()}return{explainKnot:m,async giveVerdict(){if(i.aside)return n.say(u("can-i-win.aside"));if(i.status==="won")return n.say(u("game-is-won"));let f=await a.consult("verdict");f?.verdict==="winnable"?a.show(u("verdict-winnable"),[s.showMe]):f?.verdict==="undecided"?a.show(u("verdict-undecided")):f&&(e.emit("setback",i.game),await d(f))},async volunteerVerdict(){if(!o.isHere()||i.status!=="playing")return;let f=a.nextQuestion(),p=await o.ask("verdict",f);if(f.aborted)return;if(p instanceof M)return o.noteExcuseGiven(),n.say(u("no-verdict",{excuse:p}));if(t.noteAssist("verdict"),p.verdict!=="unwinnable")return n.say(u(`verdict-${p.verdict}`));let h=await o.ask("rewind",f);f.aborted||(e.emit("setback",i.game),a.show(u("verdict-unwinnable"),[l("start"in h?h.start:""),{label:u("why"),run:()=>d(p)}]))}}}var Ju=["moved","undone","redone","restarted","returned"];function Na(e,t){let{events:n,session:o,menu:r,preferences:a,coach:s,gameOdds:i}=e,c=ga(e);async function l(){let y=await c.consult("verdict");y?.verdict==="unwinnable"&&f.explainKnot(y,u("verdict-lost-as-dealt"),[])}async function m(){o.comeBack();let y=await c.consult("story",i.storyOf(o.state.game));y&&(y.start==="unwinnable"&&o.note({winnable:!1}),y.lost_at&&n.emit("setback",o.state.game),Ca(e,y,l))}let d={hint:{label:u("hint"),icon:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",run:ba(e)},canIWin:{label:u("can-i-win"),icon:"M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",run:()=>f.giveVerdict()},showMe:{label:u("show-me"),icon:"M8 5v14l11-7z",run:Ra(e,c)},review:{label:u("review"),icon:"M3 7h8v10h10M7 4v6M16 14v6",run:m},rewind:{label:u("rewind"),icon:"M11 6v12l-8-6zM21 6v12l-8-6z",run:()=>Ea(e,c,t)}},f=Ia(e,c,{...d,newDeal:t}),p=a.addSwitch({key:"verdicts",initial:!1,shown:s.isHere});n.on("change",({kind:y,automatic:k})=>{!Ju.includes(y)||k||o.state.aside||p()&&f.volunteerVerdict()});let h=()=>s.isHere()&&o.state.status==="playing"&&!o.state.aside&&!Mn(o.state.position);return r.addEntry({...d.showMe,order:4,shown:h}),r.addEntry({...d.review,order:5,shown:s.isHere}),d}var[Qu,Pa,Zu]=[1,500001,255],uo=1e4,Xu=8e3,Ba=e=>e.charCodeAt(0)-35;async function ed(e){let t=await e.json(),n=o=>Ba(o)===Qu&&o.length>uo;if(!Object.values(t.winnable).every(n))throw new Error(e.url);return t}function _a(e,t){let n=e[(Ut(ro,t)%uo+uo)%uo];return n&&{...n,notes:{...n.notes,daily:t}}}function za(){let e=bt("catalogue/deals.json",Xu,ed);async function t(a){let s=[],i=Pa;for(let c of(await e().catch(()=>null))?.winnable[a]?.slice(1)??""){let l=Ba(c);if(i+=Math.floor(l/at.length),l===Zu)continue;let m={grade:at[l%at.length],winnable:!0};s.push({deal:`${i++}`,rules:a,notes:m})}return s}let n=async(a,s)=>_a(await t(a),s);async function o(a,s,i){let c=Number(s)<Pa?[]:await t(a);return i.map(l=>_a(c,l)).find(l=>l?.deal===s)}async function r(a,s){let i=(await e().catch(()=>null))?.vetted[`${a} ${s}`]??[],c=0;return i.map(l=>(c+=l,`${c}`))}return{download:e,vetted:r,entries:t,daily:n,asDaily:o}}var mo=e=>`reset:${e}`,yr=e=>Ge(e?.id)&&new Date(e.at).getTime()===e.at&&Object.keys(L).includes(e.rules)&&[e.wins,e.losses].every(t=>Array.isArray(t)&&t.every(Ge))&&typeof e.undone=="boolean";function fo(e,t,n=Qe(),o=Date.now()){let r=a=>t.filter(({status:s})=>s==="won"===a).map(s=>s.id);return{id:n,at:o,rules:e,wins:r(!0),losses:r(!1),undone:!1}}function Ha(e){let t=()=>e.dated(mo(""),yr),n=()=>t().filter(({undone:o})=>!o);return{all:t,add:o=>e.write(mo(o.id),o),latest:o=>n().filter(r=>r.rules===o).at(-1),spared(o){let r=n(),a=new Set(r.flatMap(i=>i.wins)),s=new Set(r.flatMap(i=>i.losses));return o.filter(({id:i,status:c})=>!a.has(i)&&(c==="won"||!s.has(i)))}}}function po(e,t){let n=new Map;for(let o of[...e].sort((r,a)=>r.at-a.at))n.set(o.rules,o).set(`${o.rules} ${o.device}`,o);return e.map(o=>{let{rules:r,device:a,status:s,lost:i}=o;if(s==="won"||i!==void 0)return o;let c=o===n.get(a?`${r} ${a}`:r);return{...o,lost:!c||s==="stuck"&&!t(o)}})}var Ua=(e,t)=>[e].flat().flatMap(n=>Object.keys(L).flatMap((o,r)=>{let a=t.filter(s=>s.rules===o&&s.at<Number(n));return a.length?fo(o,a,`${n}_${r}`,Number(n)):[]}));var St=e=>`result:${e}`,Fa=e=>t=>typeof t=="string"&&e.test(t),mn=e=>Number.isInteger(e)&&e>=0&&e<1e14,vr=e=>e===void 0||mn(e),Ka={id:Ge,rules:e=>Object.keys(L).includes(e),deal:e=>e===null||typeof e=="string"&&Fe(e)===e,daily:e=>e===null||Tn(e),status:Fa(/^(playing|stuck|won)$/),winnable:e=>[null,!0,!1].includes(e),at:mn,moves:mn,elapsed:mn,assists:e=>Array.isArray(e)&&e.length<20&&e.every(Fa(/^.{1,20}$/)),lost:e=>[void 0,!0,!1].includes(e),late:e=>e===void 0||e===!0,device:e=>e===void 0||Ge(e),skill:e=>e===void 0||mn(e)&&e<=100,rated:vr,stake:vr,cost:vr,habits:(e=[])=>Array.isArray(e)&&e.every(t=>typeof t?.[0]=="string"&&mn(t[1]))},Ga=Object.keys(Ka),br=e=>Ga.find(t=>!Ka[t](e?.[t])),Wa=(e,t)=>!br(e)&&e.id===t,ee=e=>e.status==="won",pn=e=>!ee(e)&&!e.lost,Xe=({deal:e,assists:t})=>!e||t.includes("link"),td=3*36e5;function nd({daily:e,at:t},n){return e!==null&&Ht(t-n<=td?n:t)>e}var At=e=>JSON.stringify(e,Ga);function fn(e,t){let{rated:n,stake:o,cost:r,habits:a}=(t.rated??-1)>(e.rated??-1)?t:e,s={rated:n,stake:o,cost:r,habits:a,daily:e.daily??t.daily,winnable:e.winnable??t.winnable,device:e.device??t.device,skill:t.skill??e.skill},i={at:Math.min(e.at,t.at),lost:!!(e.lost||t.lost)},c={...e,...s,...ee(e)?{lost:void 0}:i};return JSON.parse(At(c))}function ja(e){function t(d){let f=e.read(St(d));return Wa(f,d)?f:void 0}let n=()=>e.dated(St(""),Wa),o=Ha(e),r=()=>o.spared(n()),a=d=>r().filter(f=>f.rules===d);function s(){return Ge(e.read("device"))||e.write("device",Qe()),e.read("device")}let i=d=>!d.device||d.device===s();function c(d,f){let p=t(d);p&&e.write(St(d),fn({...p,...f},p))}function l(d){for(let f of n())pn(f)&&d(f)&&i(f)&&c(f.id,{lost:!0})}let m=n();for(let[d,f]of po(m,i).entries())f!==m[d]&&e.write(St(f.id),fn(f,f));for(let d of Ua(e.read("resets"),m))o.add(d);return e.isSaving()&&e.remove("resets"),{find:t,ever:n,all:r,under:a,amend:c,leave:l,device:s,resets:o,record(d,f){let p=t(d.id),h=!p||f&&pn(p)&&p.device!==s();h&&l(({id:g,rules:$})=>$===d.rules&&g!==d.id);let y=p&&ee(p)?p:{...d,device:h?s():p.device},k=fn(y,y===p?d:p??d);ee(k)&&!(y===p&&p.daily)&&(k.late=nd(k,(p??d).at)||void 0),e.write(St(d.id),k)}}}var[Wt,hn]=[1e3,2e3],od=500,[rd,sd,ad]=[100,2e3,500],[ho,id]=[[1100,1300,1600],100],[cd,ld,ud]=[2,25,250],[dd,md]=[50,50];function fd(e){let{skill:t,assists:n,lost:o,winnable:r,moves:a}=e,s=!n.length&&(ee(e)||o&&r);if(t===void 0&&!s)return{};let i=Math.min(dd,a);return{stake:i,cost:i*(100-(t??100*+ee(e)))/(100-md)}}function wo(e){let[t,n,o,r]=[rd,0,0,0],a=[0],s=new Map,i=[];for(let m of e.filter(d=>!Xe(d))){let{stake:d,cost:f=0}=m.rated===void 0?fd(m):m;if(d===void 0)continue;let p=Math.exp(-d/sd);t=t*p+d,n=Math.max(n*p+d-f,t*(od-Wt)/(hn-Wt));let h=Math.round(Wt+(hn-Wt)*n/t);i.push(h),r=ee(m)&&!m.assists.length&&d<ld&&!f&&o<ho.length?r+1:0,h>=ho[o]||r===cd?(a[o+1]=h>=ho[o]?ho[o]-id:h-ud,[o,r]=[o+1,0]):h<a[o]&&o--;for(let[k,g]of s)s.set(k,g*Math.exp(-d/ad));for(let[k,g]of m.habits??[])s.set(k,(s.get(k)??0)+g)}let c=[...s.keys()].filter(m=>L[e[0].rules].habits.includes(m)),[l]=c.sort((m,d)=>Number(s.get(d))-Number(s.get(m)));return{ratings:i,grade:Lt[o],habit:l}}var Ya=e=>({rules:e,deal:String(1+Math.floor(Math.random()*999999999))});function Va({events:e,storage:t,results:n,session:o,preferences:r}){let a=za(),s=r.addChoice({key:"deals",choices:["level","winnable",...Lt,"any"]}),i=[];e.on("ready",()=>a.download().catch(()=>{}));async function c(f,p){let h=await a.vetted(f,p);return h.length?h:(await a.entries(f)).flatMap(({deal:k,notes:g})=>g.grade===p?k:[])}async function l(f,p){let h=n.ever(),k=[...h.flatMap(S=>S.rules===f?`${S.deal}`:[]),...i,o.ownGame().deal],g=new Map(k.map((S,A)=>[S,A])),O=[p==="easy"&&!h.some(ee)?await a.vetted(f,"first"):[],await c(f,p)],b=O.map(S=>S.filter(A=>!g.has(A))),v=[...O[1]].sort((S,A)=>Number(g.get(S))-Number(g.get(A)));return Yt(b[0])??Yt(b[1])??v[0]}async function m(f){let{grade:p}=wo(n.under(f)),h=n.ever().some(ee)&&!(await a.vetted(f,p)).length;return p==="easy"&&h?"medium":p}function d(f,p){let h=Lt.indexOf(p)-Lt.indexOf(t.read(`level:${f}`)??"easy");if(h)return t.write(`level:${f}`,p),u("level-moved",{direction:h>0?"up":"down",grade:p})}return{asDaily:a.asDaily,async pick(f){if(s()==="any")return{deal:Ya(f)};let p=s()==="level",h=s()==="winnable"?`${Yt(at)}`:s(),y=p?await m(f):h,k=await l(f,y);if(!k)return{deal:Ya(f),notice:u("no-list-of-deals")};i.push(k);let g=p?d(f,y):void 0;return{deal:{deal:k,rules:f,notes:{grade:y,winnable:!0}},notice:g}},async daily(f,p){let h=await a.daily(f,p);return h?{deal:h}:{notice:u("no-list-of-deals.daily")}}}}function oe(e){try{return e()}catch{return}}var qa=()=>document.documentElement.dataset.host==="server",pd=/&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi,hd=/[.,;:!?)}'*_’…。]+$/,Ja=/\b(deal|rules|moves)=/i,wd={deal:/^deal$/i,rules:/^(rules?|mode|variant)$/i,moves:/^moves?$/i,daily:/^daily$/i,beat:/^beat$/i};function Qa(e,t){let n=Object.entries(wd).find(([,r])=>r.test(e))?.[0];return/^(mode|variant)$/i.test(e)&&!Object.hasOwn(L,t.toLowerCase())?void 0:n}function Za(e){let[,t=""]=/^[^#?]*\?(.*)/s.exec(e)??[],[n,...o]=t.replace(pd,"&").split("#");return{parameters:[...new URLSearchParams(n)],fragment:o.join("#")}}function wn(e){let{parameters:t,fragment:n}=Za(e.replace(hd,""));if(Ja.test(n))throw new M("problem-link-fragment",{text:Ne(n)});let o=m=>t.flatMap(([d,f])=>Qa(d,f)===m&&f?[f]:[]),[r=null,a=null]=["deal","rules"].map(m=>{let[d,f]=new Set(o(m).map(p=>p.toLowerCase()));if(f)throw new M("problem-link-twice",{field:m,text:Ne(d),other:Ne(f)});return d}),s=r&&Fe(r),i=o("moves").join().split(/[\s,]+/).filter(Boolean);if(a&&!Object.hasOwn(L,a))throw new M("problem-link-rules",{names:nn(),text:Ne(a)});if(r&&!s)throw new M("problem-deal-number",{text:Ne(r)});if(i.length&&!s)throw new M("problem-link-only-moves");let[c,l]=[o("beat").at(0),o("daily").find(Tn)];return{deal:s,rules:a,moves:kr(i),beat:c,daily:l}}function kr(e){if(e.length>lr)throw new M("problem-too-many-moves",{most:`${lr}`});return e.map((t,n)=>{if(t.toLowerCase()===Y)return Y;let o=t.toUpperCase().replace(/^10/,"T");if(/^[A2-9TJQK][CDHS]([1-9](\.[1-9])?)?(-[1-9]\d?)?$/.test(o))return o;throw new M("problem-no-move",{number:n+1,text:Ne(t)})})}function xr(e,{deal:t,rules:n},o){let r=new URL(e),{parameters:a,fragment:s}=Za(e),i={deal:t,rules:t&&n!=="open"?n:"",...o},c=Object.entries(i).flatMap(([m,d])=>d?[[m,d]]:[]),l=a.filter(([m,d])=>!Qa(m,d));return r.search&&(r.hash=Ja.test(s)?"":s),r.search=String(new URLSearchParams([...l,...c])),r.search=r.search.replaceAll("%2C",","),r.href}var gd=()=>oe(()=>{let e=new URL(new URLSearchParams(location.search).get("share")??"");return window.parent!==window&&/^https?:$/.test(e.protocol)?e.href:void 0});function Kt(e,t=[],n=void 0){let o={moves:t.join(),daily:t.length?"":e.notes.daily,beat:n};return xr(gd()??location.origin+location.pathname,e,o)}var Gt="scorpion:",ei=1,$r=(e,t)=>oe(()=>localStorage.setItem(Gt+e,t)??!0)??!1,Xa=e=>JSON.stringify({version:ei,value:e}),Sr=(e,t)=>oe(()=>{let n=JSON.parse(t??localStorage.getItem(Gt+e)??"");return n.version===ei?n.value:void 0}),Ar=()=>performance.getEntriesByType("navigation")[0]?.type;function yd(){let{name:e,unsaved:t}=oe(()=>JSON.parse(window.name))??{};return Array.isArray(t)?(window.name=e,Ar()==="reload"||window.origin==="null"?t:[]):[]}function ti(e){let t=new Map(yd()),n=!0;function o(){for(let[s,i]of t)$r(s,i)&&t.delete(s);n!==!t.size&&(n=!n,e.emit("saving",null))}o();for(let s of["storage","pageshow","visibilitychange"])addEventListener(s,()=>e.emit("stored",null),{capture:!0});let r=s=>Sr(s,t.get(s));function a(s){let i=(oe(()=>Object.keys(localStorage))??[]).filter(c=>c.startsWith(Gt)).map(c=>c.slice(Gt.length));return[...new Set([...i,...t.keys()])].filter(c=>c.startsWith(s))}return{isSaving:()=>n,reloadAt(s){t.size&&(window.name=JSON.stringify({name:window.name,unsaved:[...t]})),oe(()=>history.replaceState(history.state,"",s)),location.href===s.href?location.reload():location.replace(s)},read:r,write(s,i){t.set(s,Xa(i)),o()},writeAll(s){let i=[];for(let[l,m]of s){let d=oe(()=>localStorage.getItem(Gt+l))??null;if(!$r(l,Xa(m)))break;i.unshift([l,d])}let c=i.length===s.size;for(let[l,m]of i)c?t.delete(l):m===null?localStorage.removeItem(Gt+l):$r(l,m);return o(),c},remove(s){t.delete(s),oe(()=>localStorage.removeItem(Gt+s)),o()},keysStarting:a,dated:(s,i)=>a(s).map(c=>[r(c),c.slice(s.length)]).flatMap(([c,l])=>i(c,l)?[c]:[]).sort((c,l)=>c.at-l.at||(c.id<l.id?-1:1))}}var go=()=>!!history.state?.aside;function Er(e,t){oe(()=>history.replaceState({...e,aside:go()},"",t))}function ni({events:e,session:t}){let n=Ar()==="navigate"?{}:history.state??{},o=!1,{href:r}=location;function a(){r=location.href,!(o||/[?&](puzzle|lesson)=/.test(location.search))&&(o=!t.state.aside&&go(),o?history.back():t.state.aside&&!go()&&oe(()=>history.pushState({...n,aside:!0},"")))}return window.parent===window&&(e.on("change",a),addEventListener("popstate",()=>{Er(n,r),!o&&!go()&&t.comeBack(),o=!1,a()})),{entry:()=>n,show(s,i={}){n={...n,...no(s),...i},r=xr(location.href,s),Er(n,r)}}}function Et(e,t){let n=new URL(location.href);t?n.searchParams.set(e,t):n.searchParams.delete(e),Er(history.state,n.href)}var _e=({kind:e})=>e==="new"||e==="reloaded";function oi(){let e=new Map;return{on(t,n){let o=e.get(t)??new Set;return e.set(t,o.add(n)),()=>o.delete(n)},emit(t,n){for(let o of e.get(t)??[])try{o(n)}catch(r){reportError(r)}}}}var Oe=e=>!document.documentElement.matches(`[data-without~=${e}]`);function ri({events:e,storage:t}){return{add(n,o,r){let a,s=document.documentElement.getAttribute(`data-first-${n}`),i=r.find(m=>m===s)??o;function c(){let[m,d]=[t.read(`setting:${n}`),a];return a=r.includes(m)?m:i,a!==d&&document.documentElement.setAttribute(`data-${n}`,`${a}`),a!==d}let l=()=>c()&&e.emit("setting",null);return c(),e.on("stored",l),{get:()=>a,set(m){t.write(`setting:${n}`,m),l()}}}}}var vd=2,si=e=>dr({...e,status:Se(we(e))});function ai({events:e,settings:t,saves:n,games:o,session:r,messages:a,dealer:s}){let{state:i,ownGame:c}=r,l=ni({events:e,session:r}),m=t.add("rules","open",Object.keys(L));function d(){return i.ready&&si(c())?c().id:l.entry().offer??null}function f(b,{offer:v=d(),partner:S=null}={},A="new"){r.begin(b,A);let E=v&&v!==b.id?n.load(v):void 0;l.show(b,{offer:E?.id??null,partner:S}),E&&si(E)&&h(E),o.forgetOldest(b.id)}let p=()=>l.show(c(),{offer:null});function h(b){let v={...Ze(b.deal,b.notes.daily&&pt(b.notes.daily)),rules:de(b.rules),moves:W(b).length},S={label:u("resume"),primary:!0,run:()=>f(n.load(b.id)??b)},A={id:"resume",patience:1,onDismiss:p};a.showBar(u("offer-to-resume",v),[S],A)}async function y(b,v){let{id:S}=i.game,{deal:A,notice:E}=await b;S===i.game.id&&(A&&f(A.notes?.daily?o.forDaily(A):se(A),v),E&&a.say(E))}let k=(b=c().rules,v={})=>y(s.pick(b),v);async function g({deal:b,rules:v=""},S){if(!Oe("daily")||Ut(ke(),S)>vd)return;let A=b&&await s.asDaily(v,b,[S]);return A?o.forDaily(A):void 0}async function $(b,{beat:v,daily:S}={},A={}){if(b.steps?.length)return f(o.forLink(b),A);let E=S&&await g(b,S)||o.forDeal(b);Je(v)&&(E.notes.rival=v),f(E,A),v&&!Je(v)&&a.showBar(u("rival.unreadable"),[],{id:"bad-link"})}async function O({deal:b,rules:v,moves:S,beat:A,daily:E}){let x=v??"open",{id:T,notes:R={},offer:D,partner:I}=l.entry(),P=T&&!S.length?o.forBookmark({id:T,deal:b,rules:x,notes:R}):void 0;if(P?.deal===b&&(!b||P.rules===x))f(P,{offer:D,partner:I},"reloaded");else if(b&&S.length){let Z=o.forLink({deal:b,rules:x,steps:S});f(Z,{offer:o.toResume({deal:b,rules:x,except:Z.id})?.id??null})}else b?await $({deal:b,rules:x},{beat:A,daily:E},{offer:null}):await k(v??m.get(),{offer:o.toResume()?.id??null})}return e.on("show",b=>{let{id:v,offer:S}=l.entry();!_e(b)&&!i.aside&&(S||v!==i.game.id)&&p()}),{open:f,newDeal:k,openGiven:$,withdrawOffer(b){l.entry().offer===b&&(a.closeBar("resume"),p())},openDaily:(b=ke())=>y(s.daily(c().rules,b)),switchRules(b){if(r.comeBack(),m.set(b),b===i.game.rules)return;let{deal:v,notes:S}=i.game,{partner:A}=l.entry(),E={partner:no(i.game)},x=A?.rules===b&&o.forBookmark(A);if(x)return f(x,E);if(S.daily)return y(s.daily(b,S.daily),E);let T=v&&!S.grade?o.forDeal({deal:v,rules:b}):o.toResume({rules:b});return T?f(T,E):k(b,E)},async followAddress(){try{await O(wn(location.href))}catch(b){let v=o.toResume();v?f(v):await k(m.get());let S=u(v?"bad-link.saved":"bad-link.fresh",{cause:st(b)});a.showBar(S,[],{id:"bad-link"})}}}}var ii=26;function ci({scene:e,stripOf:t,pileElement:n,boxOf:o,table:r},a){let s=new Map;function i(m,d,f=""){for(let p of s.get(m)??[])p?.removeAttribute(m);s.set(m,d);for(let p of d)p?.setAttribute(m,f)}let c=new Map;function l(){for(let[m,{style:d}]of c){let f=o(e().columns[m].at(-1)??"");if(!f)continue;let{y:p,height:h}=r().columns[m],y=Math.min(f.y-p+r().print*1.15,h-ii);d.cssText=`margin-top: ${y}px; height: ${Math.max(ii,f.y+f.height-p-y)}px`}}return{mark:i,lightRelatives(m=""){let{columns:d,destinations:f,fits:p}=e(),h=m?q:[],y=f.get(m)?.filter(g=>!d[g].length)??[],k=h.filter(g=>p(m,g));i("data-target",[...k.map(t),...y.map(n)]),i("data-follower",h.filter(g=>p(g,m)).map(t))},placeChoices:l,offerColumns(m,d,f){for(let p of d){let h={type:"button",class:"choice","aria-label":a.choice(p)},y=n(p).appendChild(w("button",h,`${p+1}`));y.addEventListener("click",()=>f(p)),c.set(p,y)}l(),i("data-chosen",[t(m)]),c.get(d[0])?.focus({preventScroll:!0})},withdrawColumns(){for(let m of c.values())m.remove();c.clear(),i("data-chosen",[])}}}var bd="[data-card], button",Or=({clientX:e,clientY:t},n,o)=>Math.hypot(e-n,t-o),kd=e=>e.matches("button")?e.ariaLabel||e.textContent:e;function xd({down:e,on:t},{up:n,since:o},r){let a=r&&e.timeStamp-o<1e3,s=e.pointerType==="mouse"&&!a;if(!a&&e.timeStamp-n.timeStamp>300||s&&!t.matches("[data-card]"))return!1;let i=Or(e,n.clientX,n.clientY);if(i>(s?3:16))return!1;let{x:c,y:l,width:m,height:d}=t.getBoundingClientRect();return Or(e,c+m/2,l+d/2)>=i/10}function li(e,t){let n=null,o=null,r=null,a=new Set;function s(d){!o||d.meant===o.meant||d.onBoard&&t()||Object.assign(d,{echo:!0,meant:o.meant,since:o.since})}function i(d){let p=d.pointerType==="touch"&&document.elementFromPoint(d.clientX,d.clientY)||d.target,h=p.closest(bd)??p,y=d.timeStamp;n={down:d,on:h,onBoard:e.contains(h),meant:kd(h),since:y,echo:!1};let k=h.matches("button, dialog")&&!a.has(h);o&&xd(n,o,k)&&s(n),!n.echo&&(r&&y-r.time<1500&&r.covers(n)&&Object.assign(n,{echo:!0,landing:r}),r=null,a=new Set(document.querySelectorAll("button")))}function c(d){if(n?.down.pointerId!==d.pointerId)return;let{down:f}=n,p=d.timeStamp-f.timeStamp<=300,h=Or(d,f.clientX,f.clientY)<=16;o=p&&h?{...n,up:d}:null,h&&n.landing?.explain()}function l(d){let f=n;if(n=null,!d.detail||!f)return;let{down:p,on:h,onBoard:y,echo:k}=f,g=h.matches("button"),$=p.pointerType==="touch"&&(g||y)&&!d.composedPath().includes(h);!k&&!$||(d.preventDefault(),d.stopImmediatePropagation(),!k&&g&&h.dispatchEvent(new MouseEvent("click",d)))}function m(d){!n||!d.cancelable||!n.echo&&(n.on.matches("button")||!n.onBoard)||(d.preventDefault(),d.touches.length||(n=null))}return addEventListener("pointerdown",i,!0),addEventListener("pointerup",c,!0),addEventListener("touchend",m,!0),addEventListener("click",l,!0),addEventListener("mousedown",({detail:d})=>{d>1&&n?.down.pointerType==="mouse"&&s(n)}),addEventListener("keydown",()=>{r=null}),{latest:()=>n,guard(d){r=d}}}var $d=120,ui=350,Sd=600,Tr=({x:e,y:t},n)=>e>=n.x&&e<=n.x+n.width&&t>=n.y&&t<=n.y+n.height;function Ad({contact:e,since:t,fanned:n},{timeStamp:o,pointerType:r},a){if(e.echo)return!1;let s=o-t;return n?s<ui:a||r==="mouse"||s<Sd}function di(e,{lightRelatives:t},n){let{board:o,dropAt:r,fanOut:a,pieces:s,redraw:i,reserveElement:c,uncover:l,unpaintCovered:m}=e,{blockOf:d,columnOf:f,scene:p}=e,h=({target:C})=>e.cardOf(C),{onTap:y,onDrop:k,isUntimed:g}=n,$=null,O=null,b=li(o,g),v="",S={left:0,top:0},A=({clientX:C,clientY:_})=>({x:C-S.left,y:_-S.top}),E=C=>s.get(C).place.box;function x({card:C,start:_,grip:K},G){let ae=E(C),ge=K??ae;return{x:ge.x-ae.x+G.x-_.x,y:ge.y-ae.y+G.y-_.y}}function T(C,_){for(let K of d(C)){let G=s.get(K)?.element;G&&(G.classList.add("carried"),G.style.translate=`${_.x}px ${_.y}px`)}}function R(){clearTimeout($?.timer),clearTimeout($?.lighting);let C=$?.grip?o.querySelectorAll(".carried"):[];$=null;for(let _ of C)_.classList.remove("carried"),_.style.translate="";t()}function D(){O=null,$&&(R(),m())}function I(C){let{columns:_,gap:K}=e.table();return _.findIndex(G=>Math.abs(C-G.x-G.width/2)<=(G.width+K)/2)}function P(C,_,K){let G=E(C),ae=[I(_.x),I(G.x+K.x+G.width/2)],ge=p().destinations.get(C)??[],V=ae.find(Te=>ge.includes(Te))??ae[0],[N,F]=[p(),f(C)];r(d(C),K.x,K.y);let{slots:H,reserve:re}=e.table(),Be=F===void 0?Tr(_,re):V===F;H.some(Te=>Tr(_,Te))?k(C,"slot"):V>=0&&!Be&&k(C,V),N===p()&&i()}addEventListener("pointerdown",C=>{let _=b.latest();if(!_?.onBoard||C.button!==0||$?.grip||_.on.matches(".choice"))return;$&&$.pointerId!==C.pointerId&&(O=$),R();let K=e.cardOf(_.on);_.echo||n.onPress(K);let G=f(K);if(G!==e.fanned()&&a(null),S=o.getBoundingClientRect(),!K)return;let{pointerId:ae,timeStamp:ge}=C,V={pointerId:ae,contact:_,card:K,start:A(C),since:ge,timer:0,lighting:0,fanned:!1,grip:null};$=V,V.lighting=setTimeout(()=>t(K),C.pointerType==="touch"?$d:0),G!==void 0&&e.thin()[G]&&e.fanned()===null&&(V.timer=setTimeout(()=>{V.fanned=!0,n.onFan(),a(G)},ui))});function Z({start:C},_){let{x:K,y:G}=A(_);return Math.hypot(K-C.x,G-C.y)>=(_.pointerType==="mouse"?6:12)}o.addEventListener("touchmove",C=>{$&&C.touches.length===1&&C.cancelable&&C.preventDefault()}),addEventListener("pointermove",C=>{if(!$){let _=C.pointerType==="touch"?v:h(C);_!==v&&t(_),v=_;return}if(C.pointerId===$.pointerId){if(C.buttons&2)return D();if(!$.grip){if(O&&Z($,C))return D();if(!Z($,C))return;clearTimeout($.timer),$.fanned&&a(null),$.grip=E($.card),a(null),l($.card)}T($.card,x($,A(C)))}});function ye(C,_){if(!Ad(C,_,g()))return;let K=p().columns.map(ge=>ge.at(-1)),G=K.map((ge,V)=>ge?E(ge):e.table().columns[V]),ae=y(C.card);ae!==void 0&&b.guard({time:_.timeStamp,covers:({down:ge,on:V})=>Tr(A(ge),G[ae])||[C.card,K[ae]].includes(e.cardOf(V)),explain:()=>n.onGuarded(C.card)})}return addEventListener("pointerup",C=>{if(C.pointerId===O?.pointerId&&(Z(O,C)||ye(O,C),O=null),C.pointerId!==$?.pointerId)return;let _=$;if(R(),_.grip){let K=A(C);P(_.card,K,x(_,K))}else ye(_,C);C.pointerType==="mouse"&&v===_.card&&t(v)}),addEventListener("pointercancel",D),addEventListener("keydown",({key:C})=>C==="Escape"&&D(),!0),o.addEventListener("click",C=>{C.detail===0&&h(C)&&n.onClick(h(C))}),o.addEventListener("contextmenu",C=>{C.preventDefault(),C.button===2&&D()}),c.addEventListener("click",n.onReserve),{isHeld:()=>$!==null,settle(C){($?.grip||C)&&R(),v=""}}}function mi(e,{element:t,face:n,name:o,place:{fold:r,faceUp:a,pile:s,covered:i,stacked:c}},{faceOf:l},m){let d=a&&(s==="column"||s==="spare");t.classList.toggle("covered",i),t.classList.toggle("stacked",c??!1),be(t,"data-card",d&&l(e));let f=d&&(!r||r[0]===e);be(t,"role",f&&"button"),be(t,"aria-label",f&&(r?m.fold(o,l(r[r.length-1])):m.card(o))),be(t,"data-fold",!!r&&(r[0]===e?"label":"inside")),n.querySelector(".fold-end")?.remove();let p=r?.[0]===e&&l(r[r.length-1]);p&&n.firstChild?.after(w("span",{class:`fold-end suit-${p[1]}`},`–${Ct(p)}`))}var fi=(e,t)=>e.pile===t.pile&&e.faceUp===t.faceUp&&e.covered===t.covered&&e.stacked===t.stacked&&e.fold?.[0]===t.fold?.[0]&&e.fold?.length===t.fold?.length,pi=(e,t)=>e.index===t.index&&e.row===t.row&&e.box.x===t.box.x&&e.box.y===t.box.y&&e.box.height===t.box.height&&e.print===t.print&&e.faceHeight===t.faceHeight,Ed=e=>[e[0],e[e.length-1]].reduce((t,[n])=>t+("AKQT".includes(n)?.67:.53),1.3);function hi({element:e,face:t,place:{box:n,fold:o,print:r,faceHeight:a,pile:s,covered:i,stacked:c}},l,m){let d=Math.floor(o?Math.min(r*.9,n.width/Ed(o)):r+.5),f=n.height*(o?.length??1),p=c?d*1.1:Math.min(f,d*(i?1.5:1.15));e.style.cssText=`left:${n.x-l.x}px;top:${n.y-l.y}px;
    height:${n.height}px;font-size:${d}px;line-height:${p}px;
    ${o?`--strip:${f}px`:""}`;let h=s==="column"&&a<m.cardHeight;e.classList.toggle("short",h&&!i&&a<m.cardHeight*.8),h?t.style.height=`${Math.floor(a)}px`:t.removeAttribute("style")}function Dr({style:e},t,n=t){e.cssText=`left:${t.x}px;top:${t.y}px;width:${t.width}px;height:${t.height}px;
    --card-width:${n.width}px;--card-height:${n.height}px`}function wi(e,t){let n=w("button",{type:"button",class:"pile","data-reserve":""}),o=w("div",{class:"pile spares","data-reserve":"",role:"group"}),r=[1,2,3,4].map(f=>w("div",{class:"pile","data-slot":`${f}`,"aria-hidden":"true"},ve("watermark","0 0 100 100","#scorpion"))),a=[],s=new WeakMap;function i({columns:f,spares:p,kingsOnly:h}){(p?n:o).remove(),e.prepend(p?o:n),e.classList.toggle("for-kings",h);let y=Array.from({length:f},(k,g)=>w("div",{class:"pile","data-column":`${g+1}`,role:"group"}));for(let k of a.splice(0,1/0,...y))k.remove();e.append(...y)}e.append(...r);let c=f=>a[f]??(o.isConnected?o:n);function l({pile:f,index:p},h){return f==="reserve"?[n,h.reserve]:f==="spare"?[o,h.reserve]:f==="slot"?[r[p],h.slots[p]]:[a[p],h.columns[p]]}function m(f){let{cardWidth:p,cardHeight:h}=f;Dr(c(a.length),f.reserve,{width:p,height:Math.min(h,f.reserve.height)});for(let[y,k]of r.entries())Dr(k,f.slots[y]);for(let[y,k]of a.entries())Dr(k,f.columns[y],{width:p,height:Math.min(h,f.columns[y].height)})}function d(f,p){for(let[h,y]of a.entries()){let k=`${f.columns[h].length} ${f.faceDown[h]}`;k!==s.get(y)&&y.setAttribute("aria-label",t.column(f,h)),s.set(y,k),y.classList.toggle("empty",!f.columns[h].length),y.classList.toggle("fanned",h===p)}be(c(a.length),"aria-label",t.reserve(f))}return{reserveElement:n,columnElements:a,makePiles:i,pileElement:c,pileOf:l,placePiles:m,labelPiles:d}}var Od={C:"m-.9 2.2c-2 5.2-9.3 4.6-9.3-.5c0-4.2 5-5.6 8.4-2.2c-4.4-3.3-3.2-9.7 1.8-9.7c5 0 6.2 6.4 1.8 9.7c3.4-3.4 8.4-2 8.4 2.2c0 5.1-7.3 5.7-9.3.5c0 4 .9 6.3 3.1 7.8l-8 0c2.2-1.5 3.1-3.8 3.1-7.8z",D:"m0-10.5c2.4 4 5 7.4 8.4 10.5c-3.4 3.1-6 6.5-8.4 10.5c-2.4-4-5-7.4-8.4-10.5c3.4-3.1 6-6.5 8.4-10.5z",H:"m0 10c-2.5-5-9.6-8.6-9.6-14.2c0-6.2 8-7.4 9.6-.8c1.6-6.6 9.6-5.4 9.6.8c0 5.6-7.1 9.2-9.6 14.2z",S:"m0-10.5c2.6 5 9 7.8 9 12.8c0 4.6-6 5.6-8.2 1.4c.2 3 1.2 5 3.2 6.3l-8 0c2-1.3 3-3.3 3.2-6.3c-2.2 4.2-8.2 3.2-8.2-1.4c0-5 6.4-7.8 9-12.8z"},Td=[[[],[.08,.92]],[[],[0,.5,1]],[[.08,.92],[]],[[.08,.92],[.5]],[[0,.5,1],[]],[[0,.5,1],[.25]],[[0,.5,1],[.25,.75]],[[0,1/3,2/3,1],[.5]],[[0,1/3,2/3,1],[1/6,5/6]]],Dd="0 2 100 96";function yo(e,t,n,o){let r=a=>` ${(Number(a)*o).toFixed(2)}`;return`M${t} ${n}${Od[e].replace(/-?\d*\.?\d+/g,r)}`}function Mr(e,t){return e.append(...t.children),e}function Cr([e,t]){let n=l=>ve("art",Dd,l);if("JQK".includes(e))return Mr(n(`#court-${e}`),n(yo(t,50,87,.55)));if(e==="A")return Mr(n("#wreath"),n(yo(t,50,48,2.2)));let[o,r]=Td[fe.indexOf(e)-1],a=o.length===4?.95:1.1,s=(l,m)=>yo(t,l,15+68*m,m>.5?-a:a),i=[...o.flatMap(l=>[s(26,l),s(74,l)]),...r.map(l=>s(50,l))],c=Mr(n(i.join("")),n(yo(t,50,48,3.1)));return c.children[0].classList.add("pips"),c.children[1].classList.add("lone-pip"),c}var Rr=e=>w("span",{class:`face front suit-${e[1]}`,translate:"no"},Ct(e));function vo(e){let t=Rr(e);return t.append(Cr(e)),t}var Ot=()=>w("span",{class:"face back"},ve("","0 0 100 140","#back"));function gi(){let e=new Map(q.map(t=>[t,{shows:t,art:Cr(t)}]));return{paint(t,n,o){e.get(t)?.shows!==n&&e.set(t,{shows:n,art:Cr(n)});let r=e.get(t)?.art;r&&r.parentNode!==o&&o.append(r)},unpaint:t=>e.get(t)?.art.remove()}}var Lr=1.4,Md=18,Cd=23,yi=1.9,Rd=15,Ld=26,vi=19,Id=30,Nd=7/60,Pd=.4,_d=20,Bd=24,zd=28,Hd=[44,36];function xi({width:e,height:t,covered:n,shape:o,printScale:r,mirrored:a}){let s=o.columns,i=t>e*1.1||e/(s+1)<Id+3,c=Math.max(2,Math.round(Math.min(e*Nd/s-3,t/42,24))),l=i?s:s+1,m=i?0:c,d=(e-m-(l+1)*c)/l,f=i?t/7:Math.max(t/5.8,Math.min(80,t/5)),p=Math.max(16,Math.floor(Math.min(d,f))),h=Math.max(Md,Math.min(p*.56,17+p*.24)),y=Math.min(h*r,p*(r>1?.72:.6)),g=i&&h<Cd&&t>p*12?Math.min(p*.9*r,p):0,$=i&&t>p*9?1.52:Lr,O=Math.round(Math.max(p*$,g*2.2)),b=i&&t-n<p*9?Ld:O,v=p+c,S=Math.round((e-m-l*v+c)/2),A=Math.max(4,c),E=(V,N,F=p,H=b)=>({x:a?e-V-F:V,y:N,width:F,height:H}),x=Array.from({length:o.reserveSize},(V,N)=>N),T=o.spares,R=T?O:O/x.length,D=x.map(V=>i?E(S+(a?x.length-1-V:V)*v,A):E(S,A+V*(T?R+c:R),p,R)),I=T?x.length-1:0,P=i?E(S,A,p+I*v):E(S,A,p,O+I*(O+c)),Z=A+P.height+Math.max(10,c*1.5),ye=Math.min(O+c,(t-Z-A/2)/4),C=Math.floor((ye-Math.max(3,c*.7))/Lr),_=[0,1,2,3].map(V=>i?E(S+(s-4+V)*v,A):E(S+(p-C)/2,Z+V*ye,C,C*Lr)),K=(i?A+b+c:A/2)+Rd*r+2,G=Math.max(y*2,t-n-K-A),ae=Array.from({length:s},(V,N)=>E(S+m+(l-s+N)*v,K,p,G));return a&&ae.reverse(),{...{width:e,cardWidth:p,cardHeight:O,gap:c,print:y,stackedPrint:g},upright:i,reserve:P,spread:D,slots:_,columns:ae}}function bi({columns:e,faceDown:t,fits:n,destinations:o,featured:r=[]},a,s){let i=e[a],c=m=>m>t[a]&&m<i.length-1&&n(i[m],i[m-1])&&!o.get(i[m])?.length,l=[];for(let m=0;m<i.length;){let d=0;for(;c(m+d);)d++;let f=i.slice(m,m+(d<s?1:d)),p=m>=t[a];l.push({cards:f,faceUp:p,featured:f.some(h=>r.includes(h))}),m+=f.length}return l}var ki=e=>e.faceUp?1:Pd;function Ir({print:e,stackedPrint:t,cardHeight:n,upright:o},r,a){let s=r.slice(0,-1),i=v=>v.reduce((S,A)=>S+ki(A),0),c=i(s),l=Math.max(e*1.05,Math.min(e*1.35,a/16)),m=Math.max(_d,e*.85),d=c?(a-n)/c:1/0,f=t>0&&d>=t*yi,p=o&&Hd.map(v=>Math.min(v,n*.7)).find(v=>v<=d),h=f?t*yi:Math.max(p||0,Math.min(l,d)),y=a-Math.min(e*1.1,a/4);h<m&&(h=Math.min(m,l,y/c));let k=h<Math.min(Bd,l),g=h<vi?s.filter(({featured:v})=>v):[],$=Math.max(h,Math.min(vi,y*.7/g.length));g.length&&g.length<s.length&&(h=Math.min(h,(y-g.length*$)/(c-i(g))));let O=s.map(v=>g.includes(v)&&g.length<s.length?$:h*ki(v)),b=O.reduce((v,S)=>v+S,0);return{heights:[...O,Math.min(n,a-b)],stacked:f,thin:k}}function Ud({columns:e},t,{column:n,spared:o}){let r=Math.max(1,Math.floor(e[n].height/zd)),a=Math.min(e.length,Math.max(2,Math.ceil(t.length/r))),s=Math.ceil(t.length/a),i=l=>Math.abs(l-n)+(o[l]&&l!==n?e.length:0),c=[...e.keys()].sort((l,m)=>i(l)-i(m)).slice(0,a);return e.filter((l,m)=>c.includes(m)).map((l,m)=>({strips:t.slice(m*s,(m+1)*s),box:l}))}function Fd(e,t,n){let o=bi(t,n,t.shape.placedStay?3:1/0);return Ir(e,o,e.columns[n].height).thin?bi(t,n,2):o}function $i(e,t,n){let o=new Map,r=t.columns.map((s,i)=>{let c=e.columns[i],l=Fd(e,t,i),m=i===n?.column?Ud(e,l,n):[{strips:l,box:c}],d=0;for(let{strips:f,box:p}of m){let{heights:h,stacked:y}=Ir(e,f,p.height),k=p.y;for(let[g,$]of f.entries()){let[O,b]=[$===f.at(-1),h[g]],v=b/$.cards.length;for(let[S,A]of $.cards.entries())o.set(A,{pile:"column",index:i,row:d++,faceUp:$.faceUp,box:{x:p.x,y:k+S*v,width:p.width,height:v},faceHeight:Math.min(e.cardHeight,p.y+p.height-k-S*v),print:y?e.stackedPrint:Math.min(e.print,b*1.12),stacked:y,covered:!O,fold:$.cards.length>1?$.cards:void 0});k+=b}}return Ir(e,l,c.height).thin}),a=(s,i,c,l)=>{let m=Math.min(e.print*l.width/e.cardWidth,l.height),d=s==="slot",f=c<(d?12:t.reserve.length-1);return{pile:s,index:i,row:c,faceUp:d,box:l,faceHeight:l.height,print:m,covered:f}};for(let[s,i]of t.reserve.entries()){let c=(s-1)*Math.min(3,e.cardWidth/30),{x:l,y:m}=e.reserve,d=a("reserve",0,s,{...e.reserve,x:l+c,y:m+c}),f=e.spread[s],p=Math.min(e.print,f.height),h={faceUp:!0,box:f,print:p,faceHeight:f.height,covered:!e.upright};o.set(i,t.reserveShown?{...d,...h}:d)}for(let[s,i]of(t.shape.spares?t.reserve:[]).entries())o.set(i,{...a("spare",0,s,e.spread[s]),faceUp:!0,covered:!1});for(let[s,i]of t.runs.entries())for(let[c,l]of Ye(i).entries())o.set(l,a("slot",s,c,e.slots[s]));return{places:o,thin:r}}var Ai="cubic-bezier(.2, .8, .2, 1)",Wd=12,bo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,Nr=(e,t)=>e?.pile===t.pile&&e.index===t.index;function Si({from:e,piece:{place:t}}){return e?.pile!=="column"?t:t.pile==="column"?`${e.index} ${t.index} ${e.row-t.row}`:e.fold??t}function Ei(e,t,n){if(bo())return;let o=new Map;for(let r of e){let{from:a,piece:s}=r;if(a&&!a.faceUp&&s.place.faceUp&&jd(s.face,a.pile==="reserve"?0:90),!Nr(a,s.place))o.set(Si(r),[...o.get(Si(r))??[],r]);else if(n){let i=Oi(r,t);i&&s.face.animate({transform:i},{duration:200,easing:Ai})}}for(let r of o.values())Kd(r,t)}function Oi({from:e,piece:{place:t}},n){let[o,r]=[e?.box??n.reserve,t.box],[a,s]=[o.x-r.x,o.y-r.y];if(!(Math.hypot(a,s)<Wd))return[`translate(${a}px, ${s}px) scale(${o.width/r.width})`,"none"]}function Kd(e,t){let[{from:n,piece:o},r]=[e[0],Oi(e[0],t)];if(!r)return;let a=w("span",{class:"flight","aria-hidden":"true"});a.style.transformOrigin=`${o.element.style.left} ${o.element.style.top}`;for(let{piece:l}of e)a.append(w("span",{},l.face)),Pr(l);o.element.parentElement?.append(a);let[s,i]=Gd(n,o.place),c=a.animate({transform:r},{duration:s,delay:i,easing:Ai,fill:"backwards"});c.onfinish=()=>{for(let{piece:l}of e)a.contains(l.face)&&l.element.append(l.face);a.remove()},c.oncancel=c.onfinish}function Pr({element:e,face:{parentElement:t}}){!t||t===e||(t.className=e.className,t.style.cssText=e.style.cssText,be(t,"data-fold",e.dataset.fold??!1))}function Ti(e){bo()||e.animate({translate:["0","-4px","4px","-2px","0"]},{duration:260})}function Gd(e,t){return e?t.pile==="slot"?[420,60+t.row*32]:e.pile==="reserve"?[340,t.index*50]:[250,0]:[320,Math.min(t.row,7)*42+t.index*6]}function jd(e,t){let n=e.appendChild(Ot()),o={duration:300,delay:t,easing:"ease-in-out"};e.animate({scale:["1 1","0 1.04","1 1"],translate:["0 0","50% 0","0 0"]},o);let r=n.animate({opacity:[1,1,0,0],offset:[0,.5,.5,1]},o);r.onfinish=()=>n.remove(),r.oncancel=r.onfinish}var Yd=62,Vd=30,qd=200;function Di(e,t){let{reserveElement:n,columnElements:o,makePiles:r,pileElement:a,pileOf:s,placePiles:i,labelPiles:c}=wi(e,t.labels),l=gi(),{scene:m}=t;r(m.shape);let d=new Map,f={table:p(),thin:[],fanned:null,spared:[]};function p(){let D=getComputedStyle(e);return xi({width:e.clientWidth,height:e.clientHeight,covered:t.coveredHeight(),shape:m.shape,printScale:Number(D.getPropertyValue("--print-scale"))||1,mirrored:Number(D.getPropertyValue("--mirrored"))===1})}function h(D){let I=m.columns[T(D)??-1]??[],P=I[I.indexOf(D)-1],Z=d.get(P);Z?.place.faceUp&&l.paint(P,m.faceOf(P),Z.face)}function y(){for(let[D,{face:I,place:P}]of d)P.faceUp&&!P.covered&&l.paint(D,m.faceOf(D),I)}function k(){for(let[D,{element:I,place:P}]of d)P.covered&&!I.nextElementSibling?.classList.contains("carried")&&l.unpaint(D)}function g(D){let I=f.fanned===null?null:{column:f.fanned,spared:f.spared},{places:P,thin:Z}=$i(f.table,m,I);if(f.thin=Z,D==="deal"){for(let C of e.querySelectorAll(".card"))C.remove();d.clear()}let ye=[];for(let[C,_]of P){let K=d.get(C),G=K?.element??w("span",{class:"card"}),[ae,ge]=s(_,f.table),V=m.nameOf(C),N=K?.name===V&&fi(K.place,_);if(N&&D!=="still"&&pi(K.place,_))continue;let F=ae.children[_.row]??null;K&&_.covered&&F!==G&&l.unpaint(C),F!==G&&ae.insertBefore(G,F);let H=K?.face;(!H||K?.place.faceUp!==_.faceUp)&&(H?.remove(),H=_.faceUp?Rr(m.faceOf(C)):Ot()),(H!==K?.face||!Nr(K.place,_))&&G.append(H);let re={element:G,face:H,place:_,name:V};d.set(C,re),N||mi(C,re,m,t.labels),hi(re,ge,f.table),Pr(re),(!_.fold||_.fold[0]===C)&&ye.push({piece:re,from:K?.place??null})}D!=="still"&&Ei(ye,f.table,D==="fan"),c(m,f.fanned),e.classList.toggle("fanning",f.fanned!==null),be(e,"data-status",m.status),D==="slide"&&!bo()?(oo(y),setTimeout(k,qd)):(y(),k()),t.onDrawn()}function $(){let{columns:D,width:I,cardWidth:P}=f.table,Z=D.filter(({y:G,height:ae},ge)=>{let V=d.get(m.columns[ge].at(-1)??"")?.place.box;return V&&V.y+V.height>G+ae-Vd}),C=[0,...Z.map(({x:G})=>G+P)].map((G,ae)=>[G,(Z[ae]?.x??I)-G]),[_,K]=C.sort((G,ae)=>ae[1]-G[1])[0];return K>I/3?`${_}px ${I-_-K}px`:""}function O(D){f.fanned!==D&&(f.fanned=D,f.spared=o.map(I=>I.matches("[data-target], :has([data-target])")),g("fan"))}function b(D,I,P){for(let Z of D){let ye=d.get(Z),{box:C}=ye.place;ye.place={...ye.place,index:-1,box:{...C,x:C.x+I,y:C.y+P}}}}let v=()=>g("slide");function S(D){`${D}`!=`${m.featured??[]}`&&(m.featured=D,f.thin.includes(!0)&&g("still"))}function A(){let D=p();f.table=D,i(D),e.classList.toggle("compact",D.cardWidth<Yd||D.print>D.cardWidth*.5);let I=Math.min(1.05,(D.cardWidth*.92-1-Math.round(D.print)*.67)/(Math.round(D.print)*.8));e.style.setProperty("--suit",`${I}`),d.size&&g("still")}function E(D=""){let I=d.get(D)?.place;return I?.faceUp&&(I.pile==="column"||I.pile==="spare")?I:void 0}function x(D=""){let I=E(D);return I&&d.get(I.fold?.[0]??D)?.element}function T(D){return E(D)?.pile==="column"?m.columns.findIndex(P=>P.includes(D)):void 0}function R(D){let I=m.columns[T(D)??-1]??[D];return E(D)?I.slice(I.indexOf(D)):[]}return new ResizeObserver(A).observe(e),{board:e,reserveElement:n,pieces:d,fit:A,feature:S,fanOut:O,clearMargins:$,dropAt:b,redraw:v,uncover:h,unpaintCovered:k,stripOf:x,columnOf:T,blockOf:R,cardOf:D=>q.find(I=>d.get(I)?.element===D&&E(I))??"",shake(D){for(let I of R(D))Ti(d.get(I).face)},scene:()=>m,table:()=>f.table,fanned:()=>f.fanned,thin:()=>f.thin,pileElement:a,stripsIn:D=>Array.from(a(D).querySelectorAll("[data-card][role]")),elementOf:(D="")=>x(D)??d.get(D)?.element,boxOf:D=>d.get(D)?.place.box,render(D){let I=!d.size,P=JSON.stringify(D.shape)!==JSON.stringify(m.shape);P&&r(D.shape),[m,f.fanned]=[D,null],(I||P)&&A(),g(I?"still":D.fresh?"deal":"slide")}}}function Mi(e,t){let o=Di(e,{...t,onDrawn:()=>{r.placeChoices(),t.onDrawn()}}),r=ci(o,t.labels),a=di(o,r,t);return{...r,element:e,reserveElement:o.reserveElement,pileElement:o.pileElement,stripsIn:o.stripsIn,stripOf:o.stripOf,elementOf:o.elementOf,boxOf:o.boxOf,cardOf:o.cardOf,fit:o.fit,feature:o.feature,shake:o.shake,fanOut:o.fanOut,fanned:o.fanned,thin:o.thin,clearMargins:o.clearMargins,isHeld:a.isHeld,render(s){o.render(s),r.lightRelatives(),a.settle(s.fresh)}}}function Jd(e,t,n){let o=Ke(e,t),r=e.columns.map((s,i)=>{let c=s.map((l,m)=>m<e.faceDown[i]?"??":l);return i===n?[...c,...o]:c.filter(l=>!o.includes(l))}),a={...e,columns:r};return r.flat().filter(s=>!We(a,s)&&he(a,s).length)}function Ci({rules:e,columns:t,faceDown:n},o){let r=t[o].slice(n[o]).reverse();return r.findIndex((a,s)=>!pe(e,a,r[s+1]))}function Ri(e,t){let n=Hn(e,t),o=he(e,t).filter(i=>!n.includes(i));if(!o.length)return Ae(t)&&as(e,n)?n:n.slice(0,1);if(o.length===1)return o;let r=o.filter(i=>Zo(e,xe(e,t,i)));if(r.length&&r.length<o.length)return r.slice(0,1);if(We(e,t))return o;let a=o.map(i=>Jd(e,t,i)),[s]=o.filter((i,c)=>a.flat().every(l=>a[c].includes(l))).sort((i,c)=>Ci(e,c)-Ci(e,i));return s===void 0?o:[s]}function Li({events:e,session:t,messages:n},o){let{state:r}=t,a="",s="",i="";function c(b){s=b??"";let v=b===Y?o.reserveElement:o.stripOf(Q(r.position,s).card);o.mark("data-hint",[v],s)}function l(b){c(b);let{card:v,column:S}=Q(r.position,s),A=r.position.columns[S];A&&o.feature([v,...A.slice(-1)]),o.mark("data-landing",A?[o.stripOf(A.at(-1))??o.pileElement(S)]:[])}function m(b,v,S=!1){h(b,v)||t.play(xe(r.position,b,v),{tapped:S})}function d(b,v=!1){if($(),h(b))return void o.lightRelatives(b);let S=Q(r.position,s),A=S.card===b?[S.column]:Ri(r.position,b);return A.length>1?void g(b,A):(m(b,A[0],v),A[0])}function f(b){h(b)?o.lightRelatives(b):b!==i&&k(b,he(r.position,b))}function p(b){if($(),te(r.position.rules))return h(b)||g(b,he(r.position,b));let v=Hn(r.position,b);v.length>1?g(b,v):v.length?m(b,v[0]):y(b,u(Wo(r.position,b)?"refusal-none-empty":"refusal-not-king"))}function h(b,v){let S=Qt(r.position,b,v);if(!S)return!1;let{position:A}=r,{column:E=-1}=Ke(A,b).length===1?ce(A,b)??{}:{},x=v===void 0&&q.find(R=>he(A,R).includes(E)),T=x?u("can-take",{follower:Ee(A,x)}):"";return y(b,z($e(tn(S,b,A.rules)),T)),!0}function y(b,v){o.shake(b),e.emit("refusal",{card:b,text:v})}function k(b,v){o.fanOut(null),o.feature([b]),n.say(),a=b,o.offerColumns(b,v,S=>m(b,S,!0))}function g(b,v){k(b,v);let{position:S}=r,E=!S.columns[v[0]].length&&Re(S)?"which-column.before-reserve":"which-column";n.say(u(E,{card:Ee(S,b),last:S.reserve.length}))}function $(){a&&(a="",o.withdrawColumns(),n.say())}return e.on("changing",()=>{$(),l(null)}),e.on("hint",({move:b})=>l(b)),addEventListener("keydown",({key:b})=>{b==="Escape"&&($(),o.fanOut(null))}),{markTap:c,showHint:l,questionedCard:()=>a,moveCard:m,sendCard:d,pickUp:f,press(b){i=b===a?b:"",$()},sendElsewhere:p,reject:y}}var Qd=":is([data-hint], [data-landing], [data-target], [data-follower], [data-chosen], .choice):not([data-column])",Zd=(e,t)=>e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom;function Ii(e){let t=U("notice");function n(){let[o,r]=[t.firstElementChild,t.className==="docked"],a=o?[...e.element.querySelectorAll(Qd)]:[];for(let s of["","high","docked"]){t.className=s,t.style.marginInline=o&&!s?e.clearMargins():"";let i=o?.getBoundingClientRect();if(!i||i.top>=0&&!a.some(c=>Zd(c.getBoundingClientRect(),i)))break}(r||t.className==="docked")&&e.fit()}new MutationObserver(n).observe(t,{childList:!0}),new ResizeObserver(n).observe(e.element)}function _r({position:e,status:t,aside:n},o){let r=L[e.rules];return{...e,shape:{columns:e.columns.length,reserveSize:qt(r),spares:r.reserve==="face-up",kingsOnly:r.space==="king",placedStay:r.space==="king"&&!te(e.rules)},destinations:new Map(q.map(a=>[a,he(e,a)])),fits:(a,s)=>pe(e.rules,a,s),faceOf:a=>j(e.rules,a),nameOf:a=>Ee(e,a),status:t,fresh:o,reserveShown:n?.reserveShown}}var Ni={card:e=>rt(e),fold:(e,t)=>u("board-fold",{first:e,last:t}),choice:e=>u("board-column.choice",{column:e+1}),column:({columns:e,faceDown:t},n)=>u("board-column",{column:n+1,cards:e[n].length,faceDown:t[n]}),reserve({shape:e,reserve:t,reserveShown:n,faceOf:o}){return t.length?e.spares?u("board-reserve.spare",{cards:t.length}):n?u("board-reserve.shown",{names:t.map(o).map(r=>rt(r))}):u("board-reserve"):u("board-reserve.spent")}};function Pi({storage:e,messages:t,preferences:n}){let o="two-taps",r=n.addSwitch({key:o,initial:!1,group:"controls"});function a(s){n.setting(o)?.set(s),t.closeBar(o)}return{wanted:r,explain(s){let i=u("one-tap",{card:s});if(e.read(`setting:${o}`)!==void 0)return t.say(i);let c={label:u("one-tap.accept"),primary:!0,run:()=>a(!0)},l={id:o,patience:1,onDismiss:()=>a(!1)},m=!t.showBar(u("one-tap.offer"),[c],l).offsetHeight;t.say(z(i,m?u("one-tap.where"):""))}}}function Xd({steps:e,cursor:t,positions:n}){let[o,r]=[e[t-1],n[t-1]];return r?o===Y?r.reserve:[Q(r,o).card]:[]}function _i(e){let{events:t,session:n,messages:o,preferences:r}=e,a=Pi(e),s=!1,i=Mi(U("board"),{scene:_r(n.state,!0),labels:Ni,coveredHeight:()=>U("bars").offsetHeight+(U("notice").className==="docked"?U("notice").offsetHeight:0),isUntimed:a.wanted,onTap:d=>a.wanted()?void c.pickUp(d):c.sendCard(d,!0),onGuarded(d){i.shake(d),a.explain(j(n.state.position.rules,d))},onClick:d=>c.sendCard(d),onDrop(d,f){f==="slot"?c.reject(d,u("refusal-slot")):c.moveCard(d,f)},onReserve:()=>n.play(Y,{tapped:!0}),onPress:d=>c.press(d),onFan:()=>o.say(),onDrawn:()=>t.emit("drawn",null)}),c=Li(e,i);i.element.setAttribute("aria-label",u("board")),Ii(i);let l=r.addSwitch({key:"movable",initial:!1});function m(){let d=l()?q.filter(f=>he(n.state.position,f).length):[];i.mark("data-can-move",d.map(i.stripOf))}return t.on("drawn",m),t.on("show",({fresh:d})=>{i.render(_r(n.state,d)),i.mark("data-last",Xd(n.state.game).map(i.stripOf)),!(s||n.state.aside||!i.thin().includes(!0))&&(s=!0,o.say(u("fan-advice")))}),t.on("setting",i.fit),new ResizeObserver(i.fit).observe(U("bars")),{...i,...c}}function Bi({session:e,messages:t,opener:n,menu:o}){let r=(a,s,i)=>({enabled:a,run:()=>a()?s():t.say(i)});return{undo:{label:u("undo"),icon:"M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",...r(e.canUndo,e.undo,u("undo.nothing"))},redo:{label:u("redo"),icon:"m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",...r(e.canRedo,e.redo,u("redo.nothing"))},restart:{label:u("restart"),icon:"M6 5v14M19 5v14l-9-7z",...r(e.canRestart,e.restart,u("restart.nothing"))},newDeal:{label:u("new-deal"),icon:"M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",...r(()=>!e.state.aside?.barsNewDeal,()=>n.newDeal(),u("new-deal.in-lesson"))},menu:{label:u("menu"),icon:"M4 7h16M4 12h16M4 17h16",run:o.open}}}var ct=e=>`game:${e}`,ko=({cursor:e,steps:t})=>`${e} ${t}`,em=({deal:e,steps:t,assists:n,notes:o})=>e&&!t.length&&!n.length&&!o.daily,Br=e=>Ge(e?.id)&&Object.hasOwn(L,e.rules)&&[e.steps,e.assists].every(Array.isArray)&&[e.cursor,e.elapsed,e.savedAt].every(Number.isFinite)&&e.notes instanceof Object;function zr(e,t,n=Se(we(e))){let{positions:o,...r}=e;return{...r,status:n,savedAt:t}}var zi=({positions:e})=>e[e.length-1].runs.length===4;function Hi(e){e.id=Qe(),e.notes={...e.notes,forkedAt:Date.now()}}function Ui(e,t){e.assists.length||(e.notes.unaided=t.notes.unaided),e.assists=[...new Set([...e.assists,...t.assists])],e.elapsed=Math.max(e.elapsed,t.elapsed)}function Fi(e){let t=new WeakMap;function n(s){let i=e.read(ct(s));return Br(i)&&i.id===s?i:void 0}function o(s){let i=n(s),c=i&&oe(()=>se(i));return c&&t.set(c,{history:ko(c),found:i,endsInWin:zi(c)}),c}function r(s){let i=n(s.id),{history:c,found:l,endsInWin:m}=t.get(s)??{},f=i&&m&&`${i.steps}`!=`${s.steps}`?{cursor:i.steps.length,status:"won"}:i&&l&&!Pe(s.steps,l.steps)&&{cursor:l.cursor,status:l.status};return{stored:i,seen:c,found:l,left:f,overtaken:i&&ko(i)!==c}}function a(s,i){if(em(s))return;let{stored:c,seen:l,found:m,left:d,overtaken:f}=r(s),p=ko(s);if((f||!c)&&p===l)return;c&&Ui(s,c),d&&!f&&e.write(ct(s.id),{...c,...d}),(f||d)&&Hi(s),t.set(s,{history:p,found:s.id===c?.id?m:void 0,endsInWin:zi(s)});let h=c&&p===l?c.savedAt:Date.now();e.write(ct(s.id),zr(s,h,i))}return{load:o,save:a,willFork(s){let{left:i,overtaken:c}=r(s);return!!(i||c)},newer(s){let i=n(s.id);if(!i)return;let{history:c,found:l}=t.get(s)??{};if(ko(i)===c){Ui(s,i);return}let m=f=>Pe(f.steps,s.steps);if(m(i)||l&&m(l))return o(s.id);let d={...s};return Hi(d),a(d,Se(we(d))),d},all:()=>e.keysStarting(ct("")).flatMap(s=>n(s.slice(ct("").length))??[]).sort((s,i)=>i.savedAt-s.savedAt||(s.id<i.id?-1:1)),count:()=>e.keysStarting(ct("")).length,remove:s=>e.remove(ct(s)),restore:s=>e.write(ct(s.id),s)}}function tm(e){return B({...e,run:()=>{X(),e.run()}})}function Wi(){let e=[],t=w("div",{class:"menu-head"}),n=document.body.appendChild(w("div",{hidden:""},t));return{head:t,addEntry(o){e.push(o),e.sort((r,a)=>r.order-a.order)},open(){let o=e.filter(a=>a.shown?.()??!0),r=me(u("menu"),t,w("div",{class:"menu-entries"},...o.map(tm)));r.classList.add("menu"),r.addEventListener("close",()=>{r.contains(t)&&n.append(t)})}}}var nm=4500,om=70,rm=["ArrowUp","ArrowDown","Home","End"];function sm(e){let t=w("p",{},...He(e)),n=()=>t.scrollHeight>t.clientHeight,o=()=>be(t,"tabindex",(n()||t.matches(":focus"))&&"0");return new ResizeObserver(o).observe(t),new MutationObserver(o).observe(t,{childList:!0}),t.addEventListener("keydown",r=>{n()&&rm.includes(r.key)&&r.stopPropagation()}),t}function Ki(e){let t=U("notice"),n=new Map,o=0;function r(c=""){clearTimeout(o),(c||t.firstChild)&&t.replaceChildren(...c?[w("p",{},...He(c))]:[]),c&&(o=setTimeout(r,Math.max(nm,c.length*om)))}function a(c){for(let[l,m]of n)c(m)&&(n.delete(l),l.remove(),m.onClose?.())}let s=c=>a(l=>l.id===c);function i(c,l=[],m={}){let{id:d,dismissible:f=!0}=m,p=d?[...document.querySelectorAll(`#${d} button`)].findIndex($=>$.matches(":focus")):-1;d&&s(d);let h=w("div",{class:"actions"},...l.map(B)),y=w("div",{class:"bar",...d&&{id:d}},sm(c),h);if(f){let $=()=>{a(O=>O===m),m.onDismiss?.()};h.append(je({label:u("dismiss"),icon:an,run:$}))}n.set(y,m);let k=$=>n.get($)?.patience??0,g=[...U("bars").children].find($=>k($)<k(y));return U("bars").insertBefore(y,g??null),p>=0&&y.querySelectorAll("button")[m.keepsButtons?p:0]?.focus(),y}return e.on("changing",()=>{r(),a(({standing:c})=>!c)}),e.on("refusal",({text:c})=>r(c)),e.on("hint",({text:c})=>r(c)),{say:r,showBar:i,closeBar:s}}var am=["display","play","controls"];function im({key:e,choices:t,optionOf:n,get:o,set:r}){if(!t){let i=w("input",{type:"checkbox",role:"switch"});return i.addEventListener("change",()=>r(i.checked)),[i,()=>i.checked=o()]}let a=t.map(n??(i=>w("option",{value:i},u(`setting-${e}.${i}`)))),s=w("select",{},...a);return s.addEventListener("change",()=>r(s.value)),[s,()=>s.value=o()]}function cm({key:e,choices:t=[],get:n,set:o},r){let a=t.map(c=>w("input",{type:"radio",name:e,value:c})),s=a.map(c=>(c.addEventListener("change",()=>o(c.value)),w("label",{},c,r(c.value),u(`setting-${e}.${c.value}`))));return[w("fieldset",{},w("legend",{},u(`setting-${e}`)),w("div",{},...s)),()=>a.map(c=>c.checked=c.value===n())]}function lm(e){let{key:t,group:n="play",picture:o}=e,[r,a]=o?cm(e,o):im(e),s=Ms(`setting-${t}.note`)?u(`setting-${t}.note`):"",i=o?r:w("label",{},w("span",{},u(`setting-${t}`),w("small",{},s)),r);return a(),{group:n,element:i,showValue:a}}function Gi({events:e,settings:t,menu:n}){let o=[];function r(){let s=o.filter(({shown:m})=>m?.()??!0).map(lm),i=am.map(m=>{let d=s.filter(({group:f})=>f===m).map(({element:f})=>f);return w("section",{},w("h3",{},u(`settings.${m}`)),...d)}),c=me(u("settings"),...i);c.classList.add("settings");let l=e.on("setting",()=>s.map(({showValue:m})=>m()));c.addEventListener("close",l)}return n.addEntry({label:u("settings"),icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",order:9,run:r}),{setting:s=>o.find(i=>i.key===s),addRow:s=>o.push(s),addSwitch(s){let i=t.add(s.key,s.initial,[!0,!1]);return o.push({...s,...i}),i.get},addChoice(s){let i=t.add(s.key,s.choices[0],s.choices);return o.push({...s,...i}),i.get}}}function ji(e,t){let{x:n=0,y:o=0,width:r=0,height:a=0}=e.boxOf(t)??{};return[n+r,o+Math.min(a/2,r*.2),r]}function um(e,{cards:[t,n=t],number:o},r){let[[a,s,i],[c,l]]=[ji(e,t),ji(e,n)],m=c<a?-i:0,[d,f]=[c-a-m-(c>a?i:0),l-s],p=`${d/2||Math.min(Math.abs(f)*.4,i/2)} ${f/2+d*.12}`,h=`M${m} 0q${p} ${d} ${f}m-2 0a2 2 0 1 0 0-.1`,y=w("div",{},ve("","0 0 1 1",h),o?w("b",{},`${o}`):"");return y.style.cssText=`left: ${a}px; top: ${s}px; --turn: ${r}`,y}function Yi(e,t){let n=w("div",{id:"knot","aria-hidden":"true"}),o=[];function r(){t.mark("data-knot",o.flatMap(({cards:s})=>s).map(t.elementOf)),t.element.classList.toggle("knotted",o.length>0),n.replaceChildren(...o.map((s,i)=>um(t,s,i))),o.length?U("stage").append(n):n.remove()}function a(s){!o.length&&!s.length||(o=s.filter(({cards:i})=>i.length),t.feature(o.flatMap(({cards:i})=>i)),r())}return e.on("drawn",()=>o.length&&r()),e.on("changing",()=>{o.length&&(o=[],r())}),{draw:a,clear:()=>a([])}}function Vi(){let e=oi(),t=ti(e),n=ri({events:e,storage:t}),o=Fi(t),r=da(o),a=ja(t),s=fa({events:e,saves:o}),i=Ki(e),c=Wi(),l=Gi({events:e,settings:n,menu:c}),m={events:e,storage:t,settings:n,saves:o,games:r,results:a,session:s,messages:i,menu:c,preferences:l},d=_i(m),f=Yi(e,d),p=Ls({...m,board:d}),h=la(m),y=ma(h),k=Va(m),g=ai({...m,dealer:k}),$={...m,board:d,threads:f,drawBadges:p,dealer:k,opener:g,coach:h,gameOdds:y},O=Bi($);return{...$,commands:{...O,...Na($,O.newDeal)}}}var qi=()=>matchMedia("(max-width: 559px) and (max-height: 419px)");function Ji(){let e=!1;return addEventListener("keydown",({target:t})=>{e||=!(t instanceof Element&&t.matches("input, textarea"))}),()=>e||!matchMedia("(hover: none) and (pointer: coarse)").matches}function Qi({events:e,session:{state:t},board:n}){let{lightRelatives:o,reserveElement:r,stripOf:a,stripsIn:s}=n,i=()=>t.position.columns.length,c={card:"",column:0},l,m=!1,d=0,f=S=>Ve(t.position,S)?ce(t.position,S)?.column??i():void 0;function p(){let S=f(c.card),A=t.position.columns[c.column]??De(t.position);return S===void 0?c.card=A.at(-1)??"":c.column=S,a(c.card)??n.pileElement(c.column)}function h(){let S=p();return S===l||(l?.removeAttribute("tabindex"),l=S,S.tabIndex=0),S}function y(S,A=f(S)??c.column){Object.assign(c,{card:S,column:A}),n.fanned()!==A&&n.fanOut(null),h().focus({preventScroll:!0}),o(c.card)}let k=()=>y(c.card,c.column);function g(S){let A=i()+1,E=(c.column+S+A)%A,{top:x}=p().getBoundingClientRect(),T=D=>Math.abs(D.getBoundingClientRect().top-x),[R]=s(E).sort((D,I)=>T(D)-T(I));y(n.cardOf(R),E)}function $(S){let A=s(c.column),E=Math.max(0,Math.min(A.indexOf(p())+S,A.length-1));y(n.cardOf(A[E]))}let O=()=>document.activeElement===document.body;function b(){let{activeElement:S}=document,A=O()||n.element.contains(S)&&!n.element.querySelector(".choice");if(!m||!A)return;let E=document.querySelector(".banner");if(!E)return k();E.tabIndex=-1,E.focus({preventScroll:!0})}function v(S,A){let{card:E}=Q(A,S??""),x=f(E);x!==void 0&&Object.assign(c,{card:E,column:x})}e.on("change",S=>{S.fresh&&Object.assign(c,{card:"",column:0}),m&&v(S.step,S.kind==="undone"?S.after:S.before),b(),h()}),e.on("hint",({move:S,askedAt:A})=>{!m||d>A||(S===Y&&Object.assign(c,{card:"",column:i()}),v(S,t.position),b(),h())}),n.element.addEventListener("focusin",({target:S})=>{S===r?Object.assign(c,{card:"",column:i()}):S===l&&c.column===i()&&(c.column=[...t.position.columns.keys(),i()].findIndex(A=>n.pileElement(A).contains(l??null)),c.card=n.cardOf(l)),m&&S===l&&o(c.card)}),n.element.addEventListener("focusout",()=>m&&o()),addEventListener("click",()=>O()&&b());for(let S of["keydown","pointerdown","click"]){let A=E=>{d=performance.now(),m=S!=="pointerdown"&&!E.detail};addEventListener(S,A,!0)}return{place:c,focusOn:y,focusBoard:k,recoverFocus:b,stepAcross:g,stepDown:$}}var dm=150,mm=3;function gn(e){if(!e)return;let t=U("announcer");t.append(w("p",{},e)),t.children.length>mm&&t.children[0].remove()}function fm({rules:e,columns:t,reserve:n},o){if(o===void 0)return u(n.length?"said-reserve-holds":"refusal-reserve-spent",{names:n.map(a=>rt(a))});let r=t[o].at(-1);return u(r?"said-column-ends":"said-column-empty",{column:o+1,card:r&&j(e,r)})}function pm(e,t,n){let{rules:o,reserve:r,columns:a}=t,s=r.map(d=>rt(j(o,d)));if(e===Y)return u("said-dealt",{names:s,last:r.length});let{card:i,column:c}=Q(t,e);if(!Ve(t,i))return u("said-restarted");let l=a[c].at(-1),m=u(l?"said-onto":"said-to-space",{card:Ee(t,i),target:l&&j(o,l),cards:Ke(t,i).length-1,column:c+1});return z(m,fm(n,ce(t,i)?.column))}function hm(e,t){let{card:n}=Q(t,e),o=ce(t,n);return o?u("said-undone",{card:j(t.rules,n),column:o.column+1}):Ve(t,n)?u("said-undone.spare",{card:n}):u(e===Y?"said-undone.reserve":"said-undone.restart")}function wm(e,{deal:t,rules:n,cursor:o}){let{kind:r,step:a,before:s,after:i,flipped:c,collected:l}=e;return _e(e)?u(o?"said-resumed":"said-opened",{...Ze(t),rules:de(n)}):r==="aside"?e.fresh?u("said-aside"):"":["back","caught-up","returned","jumped"].includes(r)?u(`said-${r}`):r==="undone"?hm(a??"",i):z(a?pm(a,s,i):u("said-finished"),...c.map(m=>u("said-turned-up",{card:j(n,m)})),...l.map(m=>u(te(n)?"said-collected.any":"said-collected",{suit:m,run:i.runs.indexOf(m)+1})),i.runs.length===4?u("said-won"):"")}function Zi({events:e,session:{state:t}}){e.on("change",n=>{let o={...t.game};setTimeout(()=>gn(wm(n,o)),dm)})}function xo(e,t){let n=q.filter(r=>j(e.rules,r)===t),o=Zt(e,t);return o.length?z(...o.map(r=>Hr(e,r))):n.length?u(n.every(r=>zn(e,r))?"where-collected":"where-unseen",{card:t}):u("where-absent",{card:t})}function Hr(e,t){let n=j(e.rules,t),o=ce(e,t),r=Ke(e,t).length-1,a=Qt(e,t);return z(o?u("where-column",{card:n,column:o.column+1,cards:r}):u("where-reserve",{card:n}),a?$e(tn(a,t,e.rules)):u("it-can-move"))}function $o(e,t){let{rules:n,columns:o,faceDown:r}=e;if(!o[t])return u("read-reserve",{contents:De(e).map(et)});let a=[];for(let i of o[t].slice(r[t]).map(c=>j(n,c))){let c=a.at(-1);c&&pe(n,i,c.at(-1))?c.push(i):a.push([i])}let s=a.map(([i,...c])=>c.length?u("read-column.sequence",{first:i,last:c.at(-1)}):et(i));return r[t]&&s.unshift(u("read-column.face-down",{cards:r[t]})),u(s.length?"read-column":"read-column.empty",{column:t+1,contents:s})}function Xi({events:e,session:{state:t},messages:{say:n}},o){let r="",a=!1;return e.on("change",()=>{r=""}),{type(s){let i=r,c=q.find(d=>d===i+s),l=c?Zt(t.position,c):[],m=l[(l.indexOf(o.place.card)+1)%l.length];return r=s==="1"||s==="0"&&i==="T"?"T":fe.includes(s)?s:"",r?n(u("typed-rank",{rank:Ct(r)})):m?(o.focusOn(m),n(z(Hr(t.position,m),l.length>1?u("typed-one-of",{number:l.indexOf(m)+1,total:l.length}):""))):c?n(xo(t.position,c)):i?n(u("typed-no-card")):s in Mt&&n(u("typed-suit-first")),a=!!(r||i)&&!m,!!(r||i)},end(){r&&n();let s=a;return[r,a]=["",!1],s}}}function gm({key:e,code:t,shiftKey:n}){return/^[ -~]$/.test(e)?e.toUpperCase():/^\w+$/.test(e)&&e!=="Process"?"":t==="Slash"&&n?"?":/^(?:Key|Digit)(.)$/.exec(t)?.[1]??""}function ec(e,t,n,o){let{session:{state:r},messages:{say:a},commands:s,board:i}=e,{focusBoard:c,recoverFocus:l,stepAcross:m,stepDown:d}=t,f=Xi(e,t),p={ArrowLeft:()=>m(-1),ArrowRight:()=>m(1),ArrowUp:()=>d(-1),ArrowDown:()=>d(1),Home:()=>d(-1/0),End:()=>d(1/0)};function h(k,g){let $=[...i.element.querySelectorAll(".choice")],O=$.findIndex(v=>v.matches(":focus")),b=[..."1234567890"].indexOf(g);if(r.position.columns[b])i.moveCard(k,b);else if(/^Arrow(Left|Up)/.test(g))$.at(Math.max(0,O)-1)?.focus();else if(/^Arrow/.test(g))$[(O+1)%$.length].focus();else return!1;return!0}function y(k){let{key:g,target:$,ctrlKey:O,metaKey:b,altKey:v,shiftKey:S,repeat:A}=k,E=gm(k);if(v||g==="Shift")return!1;if(O||b)return E==="Z"?(S?s.redo:s.undo).run():E==="Y"&&s.redo.run(),E==="Z"||E==="Y";let x=i.questionedCard();if(x&&h(x,E||g))return!0;if(E.trim())return o()?f.type(E)?!0:((!A||"UR".includes(E))&&n[E]?.run(),E in n):!1;let T=f.end();if(g in p){let P=document.activeElement,Z={ArrowLeft:-1,ArrowRight:1}[g];return Z&&r.aside?.step&&!i.element.contains(P)?r.aside.step(Z):r.status==="won"?gn(u("game-is-won")):i.element.contains(P)?(p[g](),document.activeElement===P&&gn(u("no-card-that-way"))):c(),!0}if(!($ instanceof HTMLElement)||g!=="Enter"&&g!==" ")return!1;let[R,{column:D,reserve:I}]=[i.cardOf($),$.dataset];return!R&&(D??I)===void 0?!1:(A||(T?a(u("nothing-moved")):R?(S?i.sendElsewhere:i.sendCard)(t.place.card||R):D?a(u(L[r.position.rules].space==="king"?"refusal-not-king":"space-by-keys")):n.E.run()),!0)}addEventListener("keydown",k=>{k.target instanceof Element&&k.target.matches("input:not(dialog *)")||k.defaultPrevented||cn()||(r.ready&&y(k)&&k.preventDefault(),k.key==="Escape"&&l())})}function So({play:e},t,n){let r=B({label:n,run:()=>{X(),e(t)}});return t!==Y&&r.classList.add(`suit-${t[1]}`),r}function Ur(e){let t=L[e.rules].space!=="king",n=r=>t&&Me(r).column!==void 0,o=qe(e);return{others:o.filter(r=>!n(r)),parks:o.filter(n).sort((r,a)=>tc(r)-tc(a))}}var tc=e=>q.indexOf(Me(e).card);function nc({events:e,session:t,preferences:n}){let o=n.addSwitch({key:"move-buttons",initial:!1,group:"controls"});function r(){if(document.getElementById("move-row")?.remove(),!o()||t.state.status!=="playing")return;let a={id:"move-row",role:"group","aria-label":u("legal-moves.row"),"aria-live":"off"},{others:s,parks:i}=Ur(t.state.position),c=[...s,...i].map(l=>So(t,l,u("move-name.button",J(l,t.state.position))));U("bars").append(w("div",{...a,class:"moves"},...c))}e.on("change",r),e.on("setting",r)}function ym(e,t,n){let r=t.filter(s=>Me(s).column===n).map(s=>{let{card:i}=Me(s),c=So(e,s,et(i));return c.ariaLabel=u("legal-moves.to-space",{card:i,column:n+1}),c}),a=w("div",{class:"moves parks"},...r);return r.length?[w("h3",{},u("legal-moves.space",{column:n+1})),a]:[]}function oc(e,t){let{position:n}=e.state,{others:o,parks:r}=Ur(n),a=o.map(c=>So(e,c,u("move-name.order",J(c,n)))),s=n.columns.flatMap((c,l)=>ym(e,r,l));a.length&&s.unshift(w("div",{class:"moves"},...a)),s.length||s.push(w("p",{},u("no-move-is-left"))),me(u("legal-moves"),...s,B(t)).querySelector(".moves button")?.focus()}function rc(e){let t=w("input",{id:"card-field",autocomplete:"off",spellcheck:"false"}),n=w("p",{role:"status"});t.addEventListener("input",()=>{let s=pa(t.value);n.replaceChildren(...He(s?xo(e,s):""))});let r=[...e.columns,...De(e).length?[e.reserve]:[]].map((s,i)=>w("p",{},...He($o(e,i)))),a=w("label",{for:t.id},u("find-card.field"));me(u("find-card"),a,t,n,w("h3",{},u("find-card.columns")),...r),t.focus()}function sc(e){let t=(r,a)=>w("dl",{class:r},...a.flatMap(([s,i])=>[w("dt",{},w("kbd",{},s)),w("dd",{},i)])),n=["arrows","enter","shift-enter","card","undo","escape"].map(r=>[u(`key-${r}`),u(`key-${r}.use`)]),o=Object.entries(e).map(([r,{label:a}])=>[r,a]);me(u("keys"),t("keys",n),t("keys letters",o))}function ac({session:e,messages:{say:t},commands:n,board:o},r,a){let{state:s}=e;function i(){if(e.play(Y))return;let[d]=De(s.position);d&&r.focusOn(d),t($e(Vn(s.position)))}function c(){let{column:d}=r.place,f=s.position.columns[d]||De(s.position).length;t(f?$o(s.position,d):u("go-to-column"))}function l(){let{column:d}=r.place,f=s.position.columns[d];if(!f)return t(u("go-to-column"));if(!f.length)return c();o.fanOut(o.fanned()===d?null:d),gn(u(o.fanned()===d?"fan-opened":"fan-closed"))}function m(){r.focusBoard(),n.hint.run()}return{E:{label:u("shortcut-reserve"),run:i},U:n.undo,R:n.redo,I:{...n.hint,run:m},B:n.restart,N:n.newDeal,M:n.menu,P:a.pause,L:a.moves,W:a.finder,V:{label:u("shortcut-read"),run:c},F:{label:u("shortcut-fan"),run:l},"?":{...a.keys,label:u("shortcut-list")}}}function ic(e,t){let{session:n,menu:o,preferences:r,board:a}=e,s={label:u("legal-moves"),icon:"M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",run:()=>oc(n,i)},i={label:u("find-card"),run:()=>rc(n.state.position)},c={label:u("keys"),run:()=>sc(d)},l=Ji();l()&&a.element.setAttribute("aria-description",u("board.keys")),o.addEntry({...s,order:10});let m=Qi(e),d=ac(e,m,{moves:s,finder:i,keys:c,pause:t}),f=r.addSwitch({key:"letter-keys",initial:!0,group:"controls",shown:l});return ec(e,m,d,f),Zi(e),nc(e),()=>l()?[c]:[]}function cc(e){let t=e.filter(o=>!Xe(o)&&!o.assists.includes("solution")),n=o=>t.reduce((r,a)=>Math.min(r,a[o]),1/0);return{wins:e.length,elapsed:n("elapsed"),moves:n("moves")}}function lc(e){let[t,n]=[0,0];for(let o of e)t=o?t+1:0,n=Math.max(n,t);return{now:t,best:n}}function Tt(e,t){let n=new Map,o=e.filter(i=>i.rules===t&&ee(i)&&!Xe(i));for(let{daily:i,late:c}of o)i&&n.get(i)!=="won"&&n.set(i,c?"won-late":"won");let r=[...n.keys()].filter(i=>n.get(i)==="won").sort(),{now:a,best:s}=lc(r.flatMap((i,c)=>Ut(r[c-1],i)>1?[!1,!0]:[!0]));return{days:n,best:s,now:r.some(i=>Ut(i,ke())<=1)?a:0}}function Ao(e){let t=e.filter(ee),n=e.filter(i=>ee(i)||i.lost&&i.winnable!==!1),o=n.filter(i=>!Xe(i)),r=new Set(o.filter(ee).map(i=>i.deal)),a=o.filter(i=>ee(i)||!r.has(i.deal)),s=i=>Xe(i)||i.assists.length>0;return{wins:t.length,winPercent:n.length?ht(t.length/n.length):null,inPlay:e.filter(({status:i,lost:c})=>i==="playing"&&!c).length,streak:lc(a.map(ee)),unassisted:cc(t.filter(i=>!s(i))),assisted:cc(t.filter(s))}}var vm={won:"★","won-late":"☆"},bm="M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z",km=Date.UTC(2026,0,4);function uc(){let e=new Intl.Locale(wt());return(e.getWeekInfo?.()??e.weekInfo)?.firstDay??1}var Eo=e=>Number(e.slice(0,4))*12+Number(e.slice(5,7))-1;function xm(e){let t=n=>new Date(Date.UTC(Math.floor(e/12),e%12,n)).toJSON().slice(0,10);return Array.from({length:31},(n,o)=>t(o+1)).filter(n=>Eo(n)===e)}function Fr({results:e,session:t,opener:n}){let{rules:o}=t.ownGame(),{now:r,best:a,days:s}=Tt(e.ever(),o),i=w("div",{class:"calendar"});function c(h){X(),n.openDaily(h)}function l(h){let y=s.get(h),k=B({label:`${Number(h.slice(8))}`,run:()=>c(h)}),g=sn(h,{day:"numeric",month:"long"});return k.ariaLabel=y?u(`calendar.${y}`,{day:g}):g,k.dataset.day=h,y&&k.append(w("i",{"data-outcome":y},vm[y])),h===ke()&&k.setAttribute("aria-current","date"),k.disabled=h>ke(),k}function m(h){let y=xm(h),k=(S,A,E)=>{let x=()=>E>=Eo(ro)&&E<=Eo(ke());return je({label:S,icon:A,enabled:x,run:()=>x()&&m(E)})},g=w("div",{class:"month"},k(u("calendar.earlier"),"m15 6-6 6 6 6",h-1),w("h3",{"aria-live":"polite"},sn(y[0],{month:"long",year:"numeric"})),k(u("calendar.later"),"m9 6 6 6-6 6",h+1)),$=[0,1,2,3,4,5,6].map(S=>w("small",{"aria-hidden":"true"},sn(km+(uc()+S)*864e5,{weekday:"narrow"}))),O=y.map(l);O[0].style.gridColumn=`${(new Date(y[0]).getUTCDay()-uc()+7)%7+1}`;let b=y.every(S=>s.has(S))?[w("p",{class:"trophy"},ve("icon","0 0 24 24",bm),u("calendar.trophy"))]:[],v=w("div",{class:"days"},...$,...O);Xt(i,[g,...b,v])}m(Eo(ke()));let d=w("p",{},u("calendar.streak",{rules:de(o),now:r,best:a})),f=w("small",{},u("calendar.key")),p=B({label:u("daily.play"),primary:!0,run:()=>c(ke())});me(u("daily.entry"),p,d,i,f).classList.add("daily")}var dc="M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",$m=3e4;function mc(e){let{events:t,results:n,session:o,menu:r,opener:a}=e;r.addEntry({label:u("daily.entry"),icon:dc,order:1,run:()=>Fr(e)});let s=B({label:u("daily"),icon:dc,run:c});s.id="daily";let i="";function c(){X();let m=!o.state.aside&&o.state.game.notes.daily===ke();s.hasAttribute("data-due")&&!m?a.openDaily():Fr(e)}function l(){i=ke();let m=Tt(n.ever(),o.ownGame().rules).days.has(i);s.toggleAttribute("data-due",!m),s.title=u(m?"daily.won":"daily.waiting")}t.on("change",({fresh:m})=>(m||o.state.status==="won")&&l()),t.on("stored",l),t.on("noted",l),t.on("change",async m=>{let{game:d}=o.state,{deal:f,rules:p,notes:h,assists:y}=d;if(!_e(m)||!f||h.daily||y.includes("link"))return;let k=await e.dealer.asDaily(p,f,[ke(),Ht(Date.now()+864e5)]);k&&d===o.ownGame()&&o.note(k.notes)}),setInterval(()=>i===ke()||l(),$m),U("masthead").append(s)}function Sm(e){let t=Jt("1",e),n=(o,r)=>w("span",{},...o.map((a,s)=>w("i",s<r?{class:"down"}:{})));return w("span",{class:"thumbnail","aria-hidden":"true"},n(t.reserve,t.reserve.length-De(t).length),...t.columns.map((o,r)=>n(o,t.faceDown[r])))}var Oo={"one-suit":"S","two-suits":"SH",classic:"SHCD"},Am=e=>w("span",{class:"signs","aria-hidden":"true"},...[...e].map(t=>w("i",{class:`suit-${t}`},Mt[t])));function fc({session:e,messages:t,opener:n}){function o(s){let[i,c]=[de(s),u(`rules-${s}.summary`)],l=L[s].winnablePercent,m=w("button",{type:"button",class:"rule-set","aria-label":i,"aria-description":u("picker.description",{summary:c,percent:l}),"aria-pressed":`${s===e.ownGame().rules}`},s in Oo?Am(Oo[s]):Sm(s),w("b",{},i),w("span",{class:"summary"},c),w("span",{class:"share"},w("b",{},u("picker.percent",{percent:l}))," ",u("picker-share")));return m.style.setProperty("--share",`${l}%`),m.addEventListener("click",async()=>{X(),await n.switchRules(s),s===e.state.game.rules&&t.say(u("picker.chosen",{rules:i,summary:c}))}),m}let r=Object.keys(L).filter(s=>!(s in Oo)),a=me(u("picker"),w("h3",{},u("picker.levels")),w("div",{class:"rule-sets levels"},...Object.keys(Oo).map(o)),w("h3",{},u("picker.relatives")),w("div",{class:"rule-sets"},...r.map(o)),w("small",{},u("picker.note")));a.classList.add("picker"),a.querySelector("[aria-pressed=true]")?.focus()}function pc(e){let{events:t,session:n,messages:o}=e,{state:r}=n,a=U("deal"),s=U("rule-set");s.addEventListener("click",()=>fc(e));function i(){let{rules:c,notes:l}=r.game;Le(s,de(c)),s.ariaLabel=u("picker.button",{rules:de(c)}),Le(a,r.aside?.title??so(r.game)),be(a,"data-kind",l.daily?"daily":!!l.grade&&"winnable")}t.on("noted",i),t.on("change",c=>{(c.fresh||["aside","back"].includes(c.kind))&&i();let{steps:l,notes:m}=r.game;if(_e(c)&&m.grade&&!l.length){let d=m.daily&&pt(m.daily);o.say(u(d?"deal-is-winnable.daily":"deal-is-winnable",{day:d,grade:m.grade}))}})}function Em(e){let t=ve("","0 0 1600 900",e==="sea"?"#sea":"#desert");return t.setAttribute("preserveAspectRatio","xMidYMax slice"),w("span",{class:"swatch","data-table":e},t)}var Om=e=>w("span",{class:"swatch","data-backs":e},Ot());function hc({events:e,session:t,preferences:{addChoice:n,addSwitch:o}}){let r="display";o({key:"large-print",initial:!1,group:r}),o({key:"four-colour",initial:!1,group:r});let a=n({key:"theme",choices:["system","light","dark"],group:r});n({key:"table",choices:["desert","felt","sea"],group:r,picture:Em}),n({key:"backs",choices:["scorpion","lattice","compass"],group:r,picture:Om}),o({key:"counters",initial:!0,group:r}),o({key:"left-handed",initial:!1,group:"controls"}),e.on("show",()=>{let{suits:l}=L[t.state.position.rules];be(document.documentElement,"data-alternating",l==="alternating"&&"true")});let s=matchMedia("(prefers-color-scheme: light)"),i=matchMedia("(forced-colors: active)");function c(){let l=document.documentElement,m=s.matches?"light":"dark";l.dataset.scheme=a()==="system"||i.matches?m:a();let d=getComputedStyle(l).getPropertyValue("--surface");document.querySelector("[name=theme-color]")?.setAttribute("content",d)}for(let l of[s,i])l.addEventListener("change",c);e.on("setting",c),c()}function wc({events:e,session:t,messages:n,menu:o}){let r=[],a="",s={label:u("finish"),run:()=>t.finish(r)},i=()=>{a=t.state.game.id};function c({automatic:m}){if(r=!t.state.aside&&Mn(t.state.position)||[],!r.length||m||a===t.state.game.id)return;let d={id:"coach",onDismiss:i};n.showBar(u("finish.offer"),[{...s,primary:!0}],d)}let l=()=>r.length>0;o.addEntry({...s,icon:"M6 21V4h12l-3 4 3 4H6",order:4,shown:l}),e.on("show",c)}function yn(...[e,...t]){let n=t.map(([r,...a])=>w("tr",{},w("th",{scope:"row"},r),...a.map(s=>w("td",{},s)))),o=e.map(r=>w("th",{scope:"col"},r));return w("table",{},w("tr",{},...o),...n)}function vn(e,t=0,n=()=>[]){let o=t,r=w("div",{class:"chapter"}),a=e.map(([i],c)=>B({label:i,run:()=>{o=c,s()}}));function s(){let i=n();for(let[c,l]of a.entries())l.setAttribute("aria-pressed",`${c===o}`),l.hidden=c!==o&&c!==t&&!!i[c];Xt(r,e[o][1]())}return s(),{parts:[w("div",{class:"chapter-tabs"},...a),r],redraw:s}}function gc(e){let{rules:t,deal:n,start:o}=e,r=s=>j(t,s);return[["scorpion:",1],["rules:",t],o?["reserve:",...o.reserve.map(r)]:["deal:",n],...(o?.columns??[]).map((s,i)=>[`${i+1}:`,...s.map(r).map((c,l)=>l<(o?.hidden[i]??0)?`<${c}>`:c)]),["moves:",...W(e)]].map(s=>`${s.join(" ")}
`).join("")}async function Tm(e){if(document.execCommand("copy"))return!0;try{return await navigator.clipboard.writeText(e.value),!0}catch{return!1}}function bn(e,t){let n=w("p",{class:"muted",role:"status"});async function o(){e.select(),n.textContent=u(`copy-${t}.${await Tm(e)?"done":"blocked"}`)}return{outcome:n,run:o}}var Dm=()=>window.top!==window||window.origin==="null";function Mm(e,t){let n=w("textarea",{id:"file-text",readonly:"",rows:"2"});n.value=t;let{outcome:o,run:r}=bn(n,"text"),a=w("div",{id:"file-offer"},w("label",{for:n.id},u("download-blocked",{file:e})),w("div",{class:"field-row"},n,B({label:u("copy"),run:r})),o);document.getElementById(a.id)?.remove(),document.querySelector("dialog[open] .panel-body")?.append(a),n.focus({preventScroll:!0}),n.setSelectionRange(0,t.length,"backward"),n.scrollTop=0,a.scrollIntoView({block:"nearest"})}function To(e,t,n){let o=URL.createObjectURL(new Blob([t],{type:n}));w("a",{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),Dm()&&Mm(e,t)}async function Do(e){let t=await e.arrayBuffer().catch(()=>null);if(!t)throw new M("problem-file-unreadable");let[n,o]=new Uint8Array(t),r=o===0||n===255&&o===254,a=n===0||n===254&&o===255;return new TextDecoder(a?"utf-16be":r?"utf-16le":"utf-8").decode(t)}function Mo(e){let t=w("input",{type:"file",hidden:""});return t.addEventListener("change",async()=>{t.files?.length&&await e(t.files[0]),t.value=""}),t}function Co(e){let t=w("input",{readonly:"","aria-label":u("copy-link")});t.value=Kt(e);let{outcome:n,run:o}=bn(t,"link"),r=(s,i)=>B({label:s,run:()=>(t.value=Kt(e,i),o())}),a=[r(u("copy-deal-link"),[]),r(u("copy-game-link"),W(e))];return[w("div",{class:"menu-entries"},...a),t,n]}function Ro(e){let t=`scorpion-${e.rules}-${e.deal??"position"}.txt`,n=()=>To(t,gc(e),"text/plain");return B({label:u("save-as-file"),run:n})}function Cm({session:{ownGame:e},opener:t}){let n=w("input",{id:"deal-field",inputmode:"numeric",autocomplete:"off"});n.value=e().deal??"",n.addEventListener("focus",()=>n.select());let o=w("p",{class:"problem",role:"alert"}),r=()=>{let i=Fe(mr(n.value).replace(/^\s*#|[\s,]/g,""));if(n.setAttribute("aria-invalid",String(!i)),!i)return Le(o,u("choose-deal.problem"));X(),t.openGiven({deal:i,rules:e().rules})};n.addEventListener("keydown",i=>{i.key==="Enter"&&(i.preventDefault(),r())});let a=B({label:u("play"),primary:!0,run:r}),s=w("div",{class:"field-row"},n,a);return[w("label",{for:n.id},u("choose-deal.field")),s,o]}function yc(e){let t=e.session.ownGame(),{share:n}=e.session.state.aside??{},o=n?[B(n)]:t.deal?Co(t):[],r=o.length?[w("h3",{},u("share")),...o]:[];return[...Cm(e),...r]}var Rm=["scorpion","rules","deal","moves"],vc=e=>/^(reserve|[1-9]\d?)$/.test(e);function bc(e,t){let n=e.match(/[^\t\r\n \xa0\u202f]+/g)??[],o=n.length===1||Lm(e)?`${n.at(-1)}`:"";if(/^\d+$/.test(o))return se({deal:kc(o),rules:t});let r=!/[\s\p{Control}]/u.test(o)&&/^https?:\/\/|[?&]deal=/i.test(o);return se(r?Im(o):Pm(Nm(e)))}var Lm=e=>e.length<2e3&&/^(?!\w+ *:)[^=\r\n]*\r?\shttps?:\S*[&;]beat=\S+$/.test(e.trim());function kc(e){let t=Fe(e);if(!t)throw new M("problem-deal-number",{text:Ne(e)});return t}function Im(e){if(/["<>[\]`]|^[^?]*=/.test(e))throw new M("problem-link-other-text");let{deal:t,rules:n,moves:o}=wn(e);if(!t)throw new M("problem-link-no-deal");return{deal:t,rules:n??"open",steps:o}}function Nm(e){let t=new Map,n="";for(let[o,r]of e.split(/\r\n?|\n/).entries()){let a=()=>new M("problem-line",{number:o+1,text:Ne(r.trim())}),s=r.split("#")[0].replace(/[\xa0\u202f]/g," ");if(/[^\t -~]/.test(s)||/[^\t -~\xa0-\u2027\u202a-\uffff]/.test(r))throw a();let i=s.toLowerCase().split(":"),c=i.pop()?.match(/[^\s,]+/g)??[];if(i.length){if(n=i.join(":").trim(),!(Rm.includes(n)||vc(n))||t.has(n))throw a();t.set(n,c)}else if(n==="moves")for(let l of c)t.get(n)?.push(l);else if(c.length)throw a()}return t}function Pm(e){let[t="1",n,o]=["scorpion","rules","deal"].map(a=>e.get(a)?.join(" "));if(t!=="1")throw new M("problem-version",{text:Ne(t)});let r=kr(e.get("moves")??[]);if(o===void 0)return{..._m(e,n),steps:r};if(![...e.keys()].some(vc))return{rules:n,deal:kc(o),steps:r};throw new M("problem-deal-and-position")}function _m(e,t){let n=[...e.keys()].filter(Number).sort((f,p)=>Number(f)-Number(p)),[o,...r]=["reserve",...n].map(f=>Bm(e.get(f)??[])),a=r.map(f=>f.faceDown),s=t??(a.some(Boolean)?"classic":"open");if(!Object.hasOwn(L,s))throw new M("problem-rules",{names:nn()});let i=L[s],c=i.faceDown.length;if(n.length!==c||n.at(-1)!==`${c}`)throw new M("problem-columns",{columns:c});if(a.some(Boolean)&&!i.faceDown.some(Boolean))throw new M("problem-no-face-down",{rules:s});let l=i.reserve==="dealt";if(o.faceDown&&!l)throw new M("problem-reserve-face-up",{rules:s});let m={columns:r.map(({cards:f})=>f),faceDown:a,reserve:o.cards},d=Wr({rules:s,...m});if(Bn(d))return{rules:s,start:kt(d)};throw new M("problem-reserve-size",{size:qt(i),reserve:i.reserve})}function Bm(e){let t=0;return{cards:e.map((o,r)=>{let[,a]=/^<(.*)>$/.exec(o)??[],s=(a??o).toUpperCase().replace(/^10/,"T");if(!/^[A2-9TJQK][CDHS]$/.test(s))throw new M("problem-no-card",{text:Ne(o)});if(a&&t++<r)throw new M("problem-down-on-up",{code:s});return s}),faceDown:t}}function Wr({rules:e,faceDown:t,...n}){let o=q;function r(c){let l=q.filter(d=>j(e,d)===c),m=l.find(d=>o.includes(d));if(!l.length)throw new M("problem-card-foreign",{card:c});if(!m){let d=l.length>1?"problem-card-too-often":"problem-card-twice";throw new M(d,{card:c,copies:l.length})}return o=o.filter(d=>d!==m),m}let a=n.columns.map(c=>c.map(r)),s=n.reserve.map(r),i=[];for(let c of o.filter(Ae)){let l=[c];for(let m of l)l.push(...o.filter(d=>pe(e,d,m)).slice(0,1));l.length<fe.length||(i.push(Vt(l)),o=o.filter(m=>!l.includes(m)))}if(o.length)throw new M("problem-card-missing",{card:j(e,o[0])});return ls({rules:e,columns:a,faceDown:t,reserve:s,runs:i})}var zm=1e6;async function Hm(e){let n=await(await fetch("api/parse",{method:"POST",body:e}).catch(()=>null))?.json().catch(()=>null);if(n?.detail)throw new M("problem-other",{text:n.detail});if(!n?.rules)return null;let{rules:o,deal:r,columns:a,faceDown:s,reserve:i,moves:c}=n,l=r?null:kt(Wr({rules:o,columns:a,faceDown:s,reserve:i}));return se({rules:o,deal:r,start:l,steps:c})}async function Um(e,t,n){try{return bc(t,n)}catch(o){let r=qa()&&await Hm(e);if(r)return r;throw new M("own-game.without-server",{cause:st(o)})}}var Fm=e=>oe(()=>wn(e.split(/[\s<>"]/).find(t=>/[?&]deal=/i.test(t))??""));function xc({session:{ownGame:e},opener:t}){let n=w("textarea",{id:"own-game",rows:"5",spellcheck:"false",autocapitalize:"off",placeholder:`reserve: 5S 7D QS
1: <QC> <4D> <9H> 5D 3C 9S KC
2: …`});return function(){let r=w("p",{class:"problem",role:"alert"}),a=async m=>{r.textContent="";try{if(m.size>zm)throw new M("problem-game-too-large");let d=await Do(m),f=await Um(m,d,e().rules);if(!r.isConnected)return;X();let p=Fm(d);await t.openGiven(f,p?.deal===f.deal?p:{})}catch(d){r.textContent=u("own-game.problem",{cause:st(d)})}},s=Mo(a),i=w("div",{class:"menu-entries"},B({label:u("own-game.play"),primary:!0,run:()=>a(new Blob([n.value]))}),B({label:u("own-game.file"),run:()=>s.click()}),s),c=w("label",{for:n.id},u("own-game.field")),l=Ro(e());return[c,n,r,i,l]}}var $c=30,Sc={share:"M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"},Kr=({deal:e,notes:t})=>Ze(e,t.daily&&pt(t.daily));function Wm(e,t){let n=to(e),o=t&&!n?"in-play":"unfinished",r=e.status==="playing"?o:e.status;return u(n?"game-state.looked-at":"game-state",{state:r})}function Km(e,t){let{result:n}=e.notes,o=n?t.filter(d=>d!==e&&d.notes.result===n):[];if(!o.length)return[];let r=W(e),a=d=>{let f=W(d);return[...r,null].findIndex((p,h)=>p!==f[h])},[s]=o.sort((d,f)=>a(f)-a(d)),i=Math.max(e.notes.forkedAt??0,s.notes.forkedAt??0)||e.savedAt,[c,l]=[a(s)+1,ha(i)],m=r[c-1];return[w("small",{},m?u("games.fork",{number:c,time:l,...J(m)}):u("games.fork-ahead",{time:l}))]}function Gm(e,t,n,o){let r=u("game-name",Kr(e)),a=u("move-count",{moves:W(e).length}),s=[de(e.rules),a,Wm(e,t)],i=t?u("games.on-table"):Cn(e.savedAt),c=w("p",{},w("b",{},r)," ",w("small",{},i)),l=w("div",{id:`game-${e.id}`},c,w("p",{},s.join(" · ")),...n),m=o.map(d=>{let f=d.icon?je(d):B(d);return f.setAttribute("aria-describedby",l.id),d.icon&&(f.title=d.label),f});return w("li",{class:e.status},l,w("div",{class:"actions"},...m))}function Ac(e,t){let{saves:n,session:o,opener:r,coach:a,commands:s}=e,i=w("ol",{class:"games"}),c=w("p",{role:"status"}),l=new Map,m=$c;function d({id:g}){o.comeBack();let $=g===o.state.game.id?o.state.game:n.load(g);return $?(X(),$!==o.state.game&&r.open($),!0):(Le(c,u("games.damaged")),!1)}function f(g){let $=B({label:u("games.back"),run:t}),O=u("games.share",Kr(g));me(O,...g.deal?Co(g):[],Ro(g),$)}async function p(g){g.id===o.ownGame().id&&await r.newDeal(g.rules,{offer:null}),l.set(g.id,g),n.remove(g.id),r.withdrawOffer(g.id),k()}function h(g){let $=()=>{l.delete(g.id),n.restore(g),k()},O=u("games.deleted",Kr(g));return w("li",{},w("p",{class:"muted"},O),B({label:u("games.restore"),run:$}))}function y(g,$){let O={label:u("review"),run:()=>d(g)&&s.review.run()};return Gm(g,g.id===o.ownGame().id,Km(g,$),[{label:u(g.status==="playing"?"resume":"reopen"),run:()=>d(g)},...a.isHere()&&g.steps.length?[O]:[],{label:u("share"),icon:Sc.share,run:()=>f(g)},{label:u("games.delete"),icon:Sc.delete,run:()=>p(g)}])}function k(){let g=n.all();for(let{id:v}of g)l.delete(v);let $=[...g,...l.values()].sort((v,S)=>S.savedAt-v.savedAt).slice(0,m).map(v=>l.has(v.id)?h(v):y(v,g)),O=()=>{m+=$c,k()};g.length+l.size>m&&$.push(w("li",{},B({label:u("games.more"),run:O})));let b=w("li",{class:"muted"},u("games.none"));Xt(i,$.length?$:[b])}return k(),{parts:[i,c],redraw:k}}function Ec(e){let{events:t,session:n,menu:o}=e,r=xc(e);function a(s){let i=Ac(e,()=>a(0)),{parts:c}=vn([[u("games.saved"),()=>i.parts],[u("choose-deal"),()=>yc(e)],[u("own-game"),r]],s);me(u("games"),...c).addEventListener("close",t.on("stored",i.redraw))}o.addEntry({label:u("games"),icon:"M4 8h12v13H4zM8 8V4h12v13h-4",order:3,run:()=>a(0)}),U("deal").title=u("choose-deal"),U("deal").addEventListener("click",()=>{let{share:s}=n.state.aside??{};s?s.run():a(1)})}function Oc({events:e,storage:t,messages:n}){function o(){t.isSaving()?n.closeBar("not-saving"):n.showBar(u("not-saving"),[],{id:"not-saving",standing:!0,patience:3,dismissible:!1})}e.on("saving",o),o();let r=e.on("change",({kind:a})=>{a==="moved"&&(r(),navigator.storage?.persist?.().catch(()=>{}))})}var jm={dealt:["8H 2S AH","KH QH JH TH 9H 4H","3S","7C 6C 5C 4C 3C 2C AC 2H","7D 6D 5D 4D 3D 2D 7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS"],"face-up":["2S AH","KH QH JH TH 9H 4H 8H","3S","2C AC 2H","7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS","7C 6C 5C","7D 6D 5D 4D 3D 2D","4C 3C"]},Lo={cards:["4H","5H"],way:"4H",why:["cause-topped","cause-move-first"].map(e=>ne(e,{card:"4H",other:"5H",played:"yes"}))};function Tc(e){let{reserve:t,space:n,suits:o}=L[e],r=l=>o==="alternating"?ut(l):l,[a,...s]=jm[t].map(l=>l.split(" ").map(r)),i=n==="king"&&!te(e),c=(l,m,d)=>({name:l,card:r(m),column:d});return{start:{columns:s,hidden:s.map(()=>0),reserve:a,runs:[]},hasTrap:i,steps:[c("target","3S",5),c("block","6H",3),c("space","KS",1),t==="dealt"?{name:"reserve"}:c("spare","2S",1),c("run","AS",1),...i?[c("trap","7H",0)]:[]]}}function Io(e,t=0,n=e.session.comeBack){let{session:o,messages:r,board:a,threads:s}=e,{rules:i}=o.state.game,{start:c,steps:l,hasTrap:m}=Tc(i),d=$=>se({id:"lesson",rules:i,start:c,steps:$}),f=d([]);for(let[$,{card:O,column:b=0}]of l.entries())mt(f,O?xe(f.positions[$],O,b):Y);let p=f.steps,h=ln(e,"lesson"),y={title:u("lesson"),barsNewDeal:!0,hint(){let{game:$,position:O}=o.state,b=p[W($).length]??null;return{move:b,text:b?u("hint-simple",J(b,O)):u("lesson.over")}},onChange:g,onEnd(){h.close(),Et("lesson",null)}};function k($){let{name:O,card:b,column:v=0}=l[$],{space:S,suits:A}=L[i],E=f.positions[$].columns[v].at(-1),x={card:b&&j(i,b),target:E&&j(i,E)},T=O==="space"&&m?u("lesson.fold"):"",R=z(u(`lesson.${O}`,{...x,space:S,suits:A}),T);return u("lesson.step",{number:$+1,total:l.length,words:R})}function g(){let $=W(o.state.game),O=m&&`${$}`==`${[...p.slice(0,-1),Lo.way]}`;if(!Pe(p,$)&&!O)return o.stepAside(d($.slice(0,-1)),y),r.say(u($.length>p.length?"lesson.over":"lesson.other-move"));Et("lesson",`${$.length+1}`);let b={label:u("lesson.start-playing"),primary:!0,run:n};$.length<p.length?(h.show(k($.length),[{label:u("lesson.skip"),run:n}]),a.showHint(p[$.length])):m&&!O?(h.show(z(...Lo.why.map($e),u("lesson.undo")),[b]),s.draw([{cards:Lo.cards}])):h.show(z(O?u("puzzle.followed"):"",u("lesson.done")),[b])}o.stepAside(d(p.slice(0,Math.max(0,t))),y)}function Ym(e){let t=e==="_"?"":e==="#"?Ot():vo(e.slice(0,2));return w("span",{class:e[2]?"mini ringed":"mini"},t)}function Dc(e){let t=e.split("|").map(o=>o.length<2&&o!=="_"?w("b",{},o):w("div",{},...o.split(" ").map(Ym))),n=w("div",{class:"sketch compact","aria-hidden":"true"},...t);return n.style.setProperty("--across",`${t.length}`),n}function Mc(e){let t=Jt("12",e),{columns:n,faceDown:o,reserve:r}=t,a=n.map((s,i)=>s.map((c,l)=>l<o[i]?"#":j(e,c)).join(" "));return[r.map(s=>Re(t)?"#":s).join(" "),"",...a].join("|")}var Gr={goal:"KC QC JC|KD QD JD|KH QH JH|KS QS JS",moving:"9H|8H! KC 2D|→|9H 8H! KC 2D",losing:"5S! JD 6S!|TD AS!"},Vm={four:Gr,two:Gr,one:Gr,alternating:{goal:"KC QD JS|KD QC JH|KH QS JD|KS QH JC",moving:"9S|8H! KC 2D|→|9S 8H! KC 2D",losing:"5S! JD 6H!|TD AS!"}},qm={king:"5D KS! 3H|→|_","any-card":"5D 8S! 3H|→|_"},Jm={dealt:"# # #|→|6S JD!|2H 7C!|QC 4S!","face-up":"7C!|JD|→|2H 8C 7C!"},No=(e,t,n)=>w("section",{},w("div",{},w("h3",{},e),w("p",{},t)),Dc(n)),jr=(e,t)=>t.replace(/\w[CDHS]/g,n=>j(e,n));function Yr(e){let t=de(e),n=u("guide-winnable",{rules:t,percent:L[e].winnablePercent});return No(t,z(u(`rules-${e}.summary`),u(`rules-${e}.layout`),n),Mc(e))}function Cc(e){let{space:t,reserve:n,suits:o}=L[e],r={...Vm[o],spaces:qm[t],reserve:Jm[n]};return[...Object.entries(r).map(([s,i])=>No(u(`guide-${s}`),u(`guide-${s}.text`,{space:t,reserve:n,suits:o}),jr(e,i))),Yr(e)]}var Rc="8H|9S 7H!|4D 8S!|JC 3D!";function Lc(e,t){let{habits:n,ladder:o,suits:r,reserve:a}=L[t],[s,i,c]=o,l=r==="alternating"?Rc.replace(/\w[CDHS]/g,ut):Rc;function m(d){let f=u(`habit-${d}.rule`,{hidden:Rt(t)?"yes":"no"}),p=w("div",{},w("h3",{},u(`habit-${d}`)),w("p",{},f));return w("li",{},p,...e.buttonFor(u("guide-method.try"),t,d))}return[w("p",{},u("guide-method",{reserve:a})),No(u("guide-chain"),u("guide-chain.text"),jr(t,l)),w("ol",{class:"habits"},...n.map(m)),w("small",{},u("guide-method.wins",{rules:de(t),random:s,method:i,best:c}))]}var Qm=e=>[...Object.keys(L).filter(t=>t!==e).map(Yr),w("h3",{},u("guide-cousins")),w("p",{},u("guide-cousins.text")),yn(...["game","decks","columns","builds","moves","won"].map(t=>["",".scorpion",".spider",".yukon"].map(n=>u(`cousins-${t}${n}`)))),w("p",{},u("guide-cousins.rates"))];function Ic(e,t,n){let{parts:o}=vn([[u("guide.rules"),()=>[w("div",{class:"menu-entries"},...n.map(B)),...Cc(t)]],[u("guide.method"),()=>Lc(e,t)],[u("guide.relatives"),()=>Qm(t)]]);me(u("guide"),...o).classList.add("guide")}function qr(e,t,n){let{storage:o,results:r}=e,a="setting:welcomed";if(!Oe("lesson")||o.read(a)||r.ever().length)return null;let s=()=>o.write(a,!0);function i(){s(),Io(e,0,n)}return{text:u("welcome",{suits:L[t].suits}),answer:s,lesson:{label:u("welcome.lesson"),primary:!0,run:i}}}function Vr(e){let{session:t,messages:n,opener:o,preferences:r}=e,{rules:a,notes:s}=t.state.game,i=t.state.status==="playing"&&qr(e,a);if(!i)return;let c=(p,h,y)=>({label:p,pressed:h,async run(){await y(),Vr(e)}}),l=r.setting("large-print"),m=Rt(a),d=[c(u("setting-large-print"),l?.get(),()=>l?.set(!l.get()))];s.grade&&!s.daily&&d.unshift(c(u("welcome.face-down"),m,()=>o.switchRules(m?"open":"classic"))),n.say();let f={id:"welcome",patience:1,keepsButtons:!0,onDismiss:i.answer};n.showBar(i.text,[...d,i.lesson],f)}function Nc(e,t,n){let{events:o,menu:r,session:a}=e;o.on("ready",()=>{let c=new URLSearchParams(location.search);c.has("lesson")&&Oe("lesson")?Io(e,Number(c.get("lesson"))-1):c.has("puzzle")&&t.areHere()||Vr(e),o.on("change",l=>_e(l)&&Vr(e))});function s(){X(),Io(e)}let i=Oe("lesson")?[{label:u("welcome.lesson"),primary:!0,run:s}]:[];r.addEntry({label:u("guide"),icon:"M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",order:7,run:()=>Ic(t,a.state.game.rules,[...i,...n()])})}var Pc=e=>({rules:e.rules,deal:e.deal,moves:W(e).length,seconds:Math.floor(e.elapsed/1e3),assisted:e.assists.length>0});function Zm(e){let t=new WeakSet,n=o=>`frame-won:${o.notes.result}`;return{has:o=>t.has(o)||e.read(n(o))===!0,note(o){o.positions.some(({runs:r})=>r.length===4)&&t.add(o),t.has(o)&&o.notes.result&&e.write(n(o),!0)}}}function _c({events:e,storage:t,session:{state:n}},o){let r=Zm(t),a=!1,s=e.on("change",()=>{s(),o("ready")});e.on("change",({kind:i,before:c})=>{let{game:l,status:m,aside:d}=n;d||((i==="moved"||i==="finished")&&!r.has(l)&&(a||o("started",Pc(l)),m!=="playing"&&m!==Se(c)&&o(m,Pc(l))),a=!!l.notes.result,r.note(l))})}var Xm=1;function Bc(e,t){_c(e,(a,s)=>window.parent.postMessage({source:"scorpion",version:Xm,type:a,...s},"*"));let n=!1,o=new Map(Object.entries({pause:t.run,resume:()=>t.panel()?.close(),mute:()=>n=!0,unmute:()=>n=!1,"new-deal"(){return X(),e.opener.newDeal()}})),r=new Promise(a=>e.events.on("ready",a));return addEventListener("message",({source:a,data:s})=>{a!==window.parent||s?.target!=="scorpion"||(r=r.then(o.get(s.type)).catch(reportError))}),{isMuted:()=>n,isHeld:()=>n||t.panel()!==null}}var ef="en-XA",tf=8e3,_n=()=>JSON.parse(document.documentElement.dataset.languages??"{}"),zc=e=>`${e}`.toLowerCase().split(/[-_]/)[0];async function Jr(e){let{file:t}=_n()[e];if(!t)return"";let n=await oe(()=>caches.open("scorpion words"))?.catch(()=>{}),o=`locales/${e}.ftl`,r=await n?.match(o);if(r?.headers.get("content-location")===t)return r.text();let s=await bt(t,tf,i=>i.text())().catch(()=>"");return/^language-name /m.test(s)?(await n?.put(o,new Response(s,{headers:{"content-location":t}})).catch(()=>{}),s):r?.text()}async function Hc(e){let t=document.documentElement,n=new URLSearchParams(location.search).get("lang"),r=[n,e,t.dataset.firstLanguage,...navigator.languages].map(zc).find(c=>Object.hasOwn(_n(),c))??"en",a=await Jr(r),s=a?r:"en",i=navigator.languages.find(c=>zc(c)===s)??s;Os(oe(()=>`${new Intl.Locale(i,{numberingSystem:"latn"})}`)??s,a??""),n===ef&&Ts(navigator.language),t.lang=s,t.dir=u("language-direction")==="rtl"?"rtl":"ltr"}function Uc({storage:e,session:t,messages:n,preferences:o}){let r=document.documentElement;r.matches("[data-named]")||(document.title=u("site-title"),Le(document.querySelector("h1"),u("site-name")),r.lang!==(r.dataset.firstLanguage??"en")&&document.querySelector("[rel=manifest]")?.setAttribute("href",`manifest.${r.lang}.webmanifest`));async function a(s){if(await Jr(s)===void 0)return X(),n.say(u("setting-language.offline"));t.stopClock(),e.write("setting:language",s);let i=new URL(location.href);e.isSaving()?i.searchParams.delete("lang"):i.searchParams.set("lang",s),e.reloadAt(i)}o.addRow({key:"language",group:"display",choices:Object.keys(_n()),optionOf:s=>w("option",{value:s,lang:s},_n()[s].name),get:()=>r.lang,set:a})}var Qr=({elapsed:e,moves:t})=>u("rival",{time:Ue(e),moves:t});function nf(e){let t=e.skill===void 0?"":u("rival.skill",{percent:e.skill});return z(Qr(e),t,u("rival.help",{help:e.help}))}function Fc({events:e,session:{state:t},messages:n}){e.on("change",o=>{let r=Je(t.game.notes.rival);r&&_e(o)&&t.status==="playing"&&n.showBar(nf(r),[],{id:"rival"})})}function Wc({events:e,session:{state:t},messages:n,coach:o,commands:r}){let a=()=>!t.aside&&t.status==="stuck";function s(){if(!a())return;let i=t.game.notes.winnable===!1?[]:[r.rewind],c=o.isHere()?[{...r.review,label:u("why")},...i]:[],l=[{...r.undo,primary:!0},...c,r.newDeal,r.restart],m=u(Fn(t.position)?"no-moves.slides":"no-moves"),d=n.showBar(m,l,{id:"no-moves",dismissible:!1}),f=Je(t.game.notes.rival);f&&d.firstElementChild?.append(w("small",{},Qr(f)))}e.on("change",({kind:i})=>{a()&&i==="moved"&&e.emit("setback",t.game),s()}),e.on("coach",s),e.on("noted",s)}function Kc({events:e,storage:t,messages:n},o){let r=oe(()=>navigator.serviceWorker),a=!1;for(let s of["pointerdown","keydown"])addEventListener(s,()=>a=!0,{once:!0});r?.controller&&r.addEventListener("controllerchange",()=>{let s=()=>t.reloadAt(new URL(location.href)),i={label:u("reload"),primary:!0,run:s};!a&&!o?.isHeld()&&t.isSaving()?s():n.showBar(u("new-version"),[i],{id:"new-version",standing:!0,patience:2})}),e.on("ready",async()=>{try{let s=await r?.register("service-worker.js");r?.controller&&navigator.onLine&&await s?.update()}catch{}})}var Gc=()=>document.querySelector(".paused[open]");function of(e){function t(){let r=Gc()!==null;e.pause(r),U("board").style.opacity=r?"0":""}let n=B({label:u("resume"),primary:!0,run:X}),o=fr(u("pause.title"),w("p",{},u("pause.text")),n);o.classList.add("paused"),o.inert=!document.hasFocus(),n.autofocus=!o.inert,o.showModal(),o.inert=!1,t(),o.addEventListener("close",t)}function jc({session:e,menu:t}){let n=()=>of(e),o={label:u("pause"),icon:"M9 5v14M15 5v14",run:n},r=()=>e.state.status!=="won"&&!e.state.aside;return t.addEntry({...o,order:6,shown:r}),{...o,panel:Gc}}var rf=["target","space","reserve","none"],Yc=e=>Ge(e?.id)&&Number.isInteger(e.at)&&e.at>=0,Dt={puzzle:e=>Yc(e)&&[e.clean,e.solved].every(t=>typeof t=="boolean"),mistake:e=>Yc(e)&&rf.includes(e.cause)&&Object.hasOwn(L,e.rules)&&typeof e.deal=="string"&&Fe(e.deal)===e.deal&&qn(e.moves)&&e.moves.length>0};function Zr(e,t){let n=e.at===t.at?e.clean?t:e:e.at<t.at?e:t,o=Math.max(e.shown??0,t.shown??0)||void 0;return{...n,solved:e.solved||t.solved,shown:o}}function Vc(e){let t=at.length*2-1,n=e.reduce((o,{clean:r})=>Math.max(0,Math.min(o+(r?1:-1),t)),0);return at[Math.floor(n/2)]}function kn(e){let t=o=>e.dated(`${o}:`,Dt[o]),n=o=>Date.now()-e.read(`puzzle:${o}`)?.shown<864e5;return{all:t,tries:()=>t("puzzle"),mistakes:()=>t("mistake"),wasShown:n,noteTry(o,r){let[a,s]=[e.read(`puzzle:${o}`),Date.now()],i=r==="solved"&&!n(o),c={id:o,at:s,clean:i,solved:i,shown:r==="shown"?s:void 0},l=Dt.puzzle(a)?a:c;e.write(`puzzle:${o}`,{...Zr(l,c),clean:l.clean})},noteMistake(o){let r=`mistake:${o.id}`;Dt.mistake(e.read(r))||e.write(r,{...o,at:Date.now()})}}}var sf="scorpion-puzzles: 2",Xr={target:"keep-unburied",space:"keep-spaces",reserve:"hold-reserve"};async function qc(e){let[t,...n]=(await e.text()).trim().split(/\r?\n/);if(t!==sf)throw new Error(e.url);return n.map((o,r)=>{let[a,s,i,,c,l,...m]=o.split(" "),[d,f="open"]=a.split(":"),p=Xr[s]??s;return{id:`${r+1}`,kind:d,habit:p,grade:i,rules:f,deal:c,moves:m,trap:l}})}var Jc=({id:e,rules:t,deal:n,moves:o,winnable:r})=>({id:e,kind:"mistake",rules:t,deal:n,moves:o.slice(0,-1),trap:o[o.length-1],winnable:r});function af({rules:e,deal:t,moves:n}){let o=se({rules:e,deal:t});for(let r of n)mt(o,qe(we(o)).sort()[Number(r)]);return o.steps}function es(e,t){let{kind:n,rules:o,deal:r,trap:a}=e,s=n==="best"?af(e):e.moves,i=se({rules:o,deal:r,steps:[...s,a],cursor:s.length}),c=we(i);if(n==="mistake")return{...e,start:kt(c),history:i};if(L[o].suits!=="two"||L[t].suits!=="alternating")return{...e,start:kt(c)};let l={rules:t,columns:c.columns.map(p=>p.map(ut)),faceDown:c.faceDown,reserve:c.reserve.map(ut),runs:c.runs.map(p=>Vt(Ye(p).map(ut)))},{card:m,column:d}=Q(c,a),f=a===Y?a:xe(l,ut(m),d);return{...e,rules:t,start:kt(l),trap:f}}var lt=({id:e,rules:t,start:n},o=[])=>se({id:`puzzle_${e}`,rules:t,start:n,steps:o});var cf=.05,Po=(e,t)=>e.find(n=>n.move===t)?.chance??0,ts=(e,t,n)=>e.ask("compare",n,t.history??lt(t),{winnable:t.winnable});function _o(e,t){let[n,o]=[t[0].chance,we(lt(e))];return t.filter(({chance:r})=>ue(r)>ue(Po(t,e.trap))).filter(({chance:r})=>n-r<Math.min(cf,n/2)).flatMap(({move:r})=>Ce(o,r)?[]:r)}function Qc({session:{state:e},coach:t,board:n,drawBadges:o},r,a){let{kind:s,trap:i,habit:c,rules:l}=r,{bar:m,next:d,giveUp:f}=a,p,h=!1;async function y(v){p||m.show(u("thinking"),[f]);let S=p??await ts(t,r,v);if(!v.aborted)return S instanceof M?void a.ask(u("no-answer",{excuse:S})):(p=S,p)}async function k(v,S){let{position:A}=e;if(s!=="mistake"||te(l))return"";let E=await t.ask("loss",S,lt(r,[v])),x="loss"in E&&E.loss,T=x&&!un(x,A)&&Xr[x.cause];return!x||!T||!L[l].habits.includes(T)?"":z(u("puzzle.trap",J(v,A)),ao(x,A),u("habit",{habit:u(`habit-${T}`)}))}async function g(v,S,A){let E=await t.ask("contrast",A,e.game,{moves:[v,S]});return E instanceof M?"":dn({...E,better:v},e.position)}async function $(v,S,[A,E],x){h=!0;let R=!Po(S,E)&&await k(E,x)||await g(A,E,x);if(x.aborted)return;let D=Ln(S,e.position).filter(({kind:P})=>P!=="idle");function I(P){let Z={label:u("compare"),pressed:P,run:()=>I(!P)},ye=P?In(D,e.position):z(v,R);m.show(ye,[d,Z])}I(!1),n.showHint(A),o(D)}async function O(v){if(Ce(e.position,v)&&!h)return a.ask(u("puzzle.settles-nothing"));let S=a.nextQuestion(),A=await y(S);if(!A)return;let E=_o(r,A),[x,T]=[E[0],E.includes(v)];if(h){let D=ue(Po(A,v))<ue(Po(A,x));return $("",A,[x,D?v:i],S)}if(a.record(T),!T)return a.ask(u("puzzle.not-best",J(v,e.position)));let R=u(a.wasShown()?"puzzle.followed":"puzzle.solved");return $(R,A,[v,i],S)}async function b(){let v=a.nextQuestion(),S=await y(v);if(!S)return;let[A]=_o(r,S),E=u("puzzle.shown-best",J(A,e.position));await $(E,S,[A,i],v)}return{takeAnswer:O,reveal:b,onChange:()=>h||a.ask(""),hint:()=>({move:null,text:c?u(`habit-${c}.rule`,{hidden:"yes"}):u("puzzle.played",J(i,e.position))})}}function lf(e){let t=0n;for(let n of e)t=(t*131n+BigInt(n.charCodeAt(0)))%(2n**61n-1n);return`m${t.toString(36)}`}function Zc({events:e,gameOdds:t},n){let o=[""];async function r(a){let{deal:s,rules:i,notes:c,assists:l}=a,m=W(a);if(!s||!c.result||l.includes("link"))return;let d=[c.result,...m];if(Pe(d,o))return;o=d;let f=await t.storyOf(a);if(f instanceof M||f.lost_at===null||(o===d&&(o=d.slice(0,1+f.lost_at)),!f.focus))return;let p=m.slice(0,f.focus);n.noteMistake({id:lf(`${c.result} ${p}`),cause:f.focus===f.lost_at&&f.cause||"none",rules:i,deal:s,moves:p,winnable:It(a).winnable})}e.on("setback",r)}var Bo=()=>document.querySelector("h1")?.textContent??"";async function zo(e,t,n){try{return await navigator.share({text:t,url:n})}catch(s){if(s.name==="AbortError")return}let o=w("textarea",{id:"file-text",readonly:"",rows:"3","aria-label":u("copy-text")});o.value=`${t} ${n}`;let{outcome:r,run:a}=bn(o,"text");me(e,o,B({label:u("copy"),primary:!0,run:a}),r),await a()}function Xc({session:{state:e},coach:t,board:n,threads:o},r,a){let{kind:s,trap:i}=r,{bar:c,next:l,shares:m,giveUp:d,setUp:f,record:p,wasShown:h}=a,y={...l,primary:!1},k={label:u("try-again"),primary:!0,run:()=>f()},g="",$=!1;async function O(A){let E=await t.ask("line",A),x="moves"in E&&E.moves[0];A.aborted||!x||(n.showHint(x),c.show(u("puzzle.play-marked"),[y]))}async function b(A){p(!0);let E=u(h()?"puzzle.followed":"puzzle.solved");c.show(E,[l,...m]);let x=await t.ask("loss",A,lt(r,[i]));if(A.aborted||x instanceof M||!x.loss)return;let T={label:u("puzzle.see-trap"),run:()=>f([i])},R=z(E,u("puzzle.trap",wr(i)),ao(x.loss,e.position));c.show(R,[l,T,...m])}function v(A,E){if(p(E!==null),E){let x=u(h()?"puzzle.shown-loser":"puzzle.found-loser",J(A));return Ft({bar:c,threads:o,state:e},x,E,[l,...m])}g=u("puzzle.keeps",J(A)),f()}async function S(){let A=a.nextQuestion(),E=it(e.game),{moves:x}=E;function T(){return a.ask(g),$?O(A):void 0}if(!x.length)return T();g="",c.show(u("thinking"),[d]);let R=await t.ask("loss",A,s==="lose"?lt(r,[x[0]]):e.game);if(A.aborted)return;if(R instanceof M)return c.show(u("no-answer",{excuse:R}),[k]);let{verdict:D,loss:I}=R;return!I&&D!=="winnable"?c.show(u(`review.${D}`),[k,y]):s==="lose"?v(x[0],I):I?(p(!1),Ft({bar:c,threads:o,state:e},co(E,I.lost_at),I,[k,y])):Yn(E).length?e.status==="won"?b(A):$?O(A):c.show(u("puzzle.go-on"),[d]):T()}return{reserveShown:!0,onChange:S,hint:()=>s==="lose"&&!W(e.game).length?{move:i,text:u("puzzle.hint",J(i))}:void 0,reveal(){$=s==="win",f($?[]:[i])}}}function ns(e,t,n,o){let{events:r,session:a}=e,{id:s,kind:i,grade:c}=t,l=i==="mistake"?null:s,m=qr(e,t.rules,()=>ns(e,t,n,o)),d=ln(e,"puzzle"),f=l?[{label:u("share"),run:O}]:[],p={label:u("puzzle.show-answer"),run:b},h=r.on("hint",()=>n.noteTry(s,"missed")),y={bar:d,shares:f,giveUp:p,next:{label:u("puzzle.next"),primary:!0,run:o},nextQuestion:xt(a),wasShown:()=>n.wasShown(s),setUp:v=>a.stepAside(lt(t,v),$),record(v){m?.answer(),n.noteTry(s,v?"solved":"missed")},ask(v){let S=z(v||(m?.text??""),u(`puzzle.${i}`));d.show(S,[p,...m?[m.lesson]:f])}},{reveal:k,...g}=(["lose","win"].includes(i)?Xc:Qc)(e,t,y),$={...g,title:l?u("puzzle",{number:l,grade:c}):u("puzzle.own"),share:l?{label:u("puzzle.share"),run:O}:void 0,onEnd(){h(),d.close(),Et("puzzle",null)}};function O(){let v=new URL(Kt(lt(t)));v.searchParams.set("puzzle",s),zo(u("puzzle.share"),u("puzzle.shared",{site:Bo(),number:s}),v.href)}function b(){n.noteTry(s,"shown"),k()}y.setUp(),Et("puzzle",l)}var uf=3e4,df=(e,t)=>e.some(t)?e.filter(t):e;function el(e){let{events:t,storage:n,session:o,messages:r,menu:a,coach:s}=e,i=bt("catalogue/puzzles.txt",uf,qc),c=kn(n);Zc(e,c);let l,m=[];async function d(O,b){let v=new Map(c.tries().map(x=>[x.id,x])),{deal:S}=o.ownGame(),A=({id:x})=>2*m.lastIndexOf(x)+(v.has(x)?Math.random():0),E=c.mistakes().reverse().map(Jc).filter(x=>x.rules===O&&x.deal!==S).filter(({id:x})=>!v.get(x)?.solved&&!c.wasShown(x)).map(x=>({listed:x,at:A(x)}));for(let{listed:x}of E.sort((T,R)=>T.at-R.at)){let T=oe(()=>es(x,O)),R=T&&await ts(s,T,b);if(T&&Array.isArray(R)&&_o(T,R).length)return x}}function f(O,b,v){let S=c.tries(),A=new Set(S.map(({id:T})=>T)),E=Vc(S);return Yt([T=>L[T.rules].family===L[b].family,T=>T!==l&&(!v||T.habit===v),T=>Rt(T.rules)===Rt(b),T=>!A.has(T.id),T=>T.grade===E,T=>T.kind!==l?.kind].reduce(df,O))}function p(O,b,v){l=O,m.push(O.id),ns(e,es(O,b),c,()=>y(b,v))}async function h(O){let b=await i().catch(()=>r.say(u("puzzles.not-loaded")));return b&&!O.aborted?b:null}async function y(O,b){let v=o.signal(),S=b||l?.kind==="mistake"?void 0:await d(O,v),A=await h(v);A&&p(S??f(A,O,b),O,b)}async function k(O){let b=await h(o.signal());if(!b)return;let v=b.find(({id:A})=>A===/^\s*0*(\d+)\W*$/.exec(O)?.[1]);if(v&&s.isHere())return p(v,o.ownGame().rules);Et("puzzle",null);let S=v?u("problem-puzzle-coach"):u("problem-puzzle-number",{last:`${b.length}`,text:Ne(O)});r.showBar(u("bad-link",{cause:S}),[],{id:"bad-link"})}let g=()=>Oe("puzzles")&&s.isHere();a.addEntry({label:u("puzzles"),icon:"M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",order:2,shown:g,run:()=>y(o.ownGame().rules)});let $=new URLSearchParams(location.search).get("puzzle");return t.on("ready",()=>{$!==null&&Oe("puzzles")?k($):g()&&i().catch(()=>{})}),{areHere:g,buttonFor(O,b,v){function S(){X(),y(b,v)}let A=B({label:O,run:S});return A.setAttribute("aria-description",u(`habit-${v}`)),g()?[A]:[]}}}var mf=250;function ff(e){return q.filter(t=>We(e,t)).length+fe.length*e.runs.length}function tl({events:e,session:t}){let n=U("scores");n.append(...["runs","progress","moves","time"].map(c=>ze(u(`score-${c}`),"")));let[o,r,a,s]=n.querySelectorAll("dd");function i(){t.readClock(),Le(s,Ue(t.state.game.elapsed))}e.on("change",()=>{let{game:c,position:l}=t.state;Le(o,`${l.runs.length}/4`),Le(a,`${W(c).length}`);let m=ff(l);Le(r,`${m}/${q.length}`),r.title=u("score-progress.value",{cards:m}),i()}),setInterval(i,mf),addEventListener("pagehide",t.stopClock),document.addEventListener("visibilitychange",()=>document.hidden?t.stopClock():i())}var pf=[392,494,587,784,988,1175,1568];function rl(e,t,n,o){let r=new GainNode(e);return r.gain.setValueAtTime(o,t),r.gain.exponentialRampToValueAtTime(1e-4,t+n),r.connect(e.destination),r}function nl(e,t,n,o){let r=e.currentTime+n,a=new OscillatorNode(e,{type:"triangle",frequency:t});a.connect(rl(e,r,o,.12)),a.start(r),a.stop(r+o)}function ol(e,t,n=0){let r=e.createBuffer(1,e.sampleRate*.09,e.sampleRate);r.copyToChannel(r.getChannelData(0).map(()=>Math.random()*2-1),0);let a=e.currentTime+n,s=new AudioBufferSourceNode(e,{buffer:r}),i=new BiquadFilterNode(e,{type:"bandpass",frequency:t});s.connect(i).connect(rl(e,a,.09,.4)),s.start(a)}function sl({events:e,preferences:t},n){let o=t.addSwitch({key:"sound",initial:!0}),r=()=>o()&&!n?.isMuted(),a,s=null;function i(){a?.state==="running"&&(s?.(),s=null)}function c(){!r()||!window.AudioContext||navigator.userActivation?.isActive===!1||((!a||a.state==="closed")&&(a=new AudioContext,a.addEventListener("statechange",i)),a.state!=="running"&&a.resume().catch(()=>{}))}for(let m of["pointerdown","pointerup","touchend","click","keydown"])addEventListener(m,c,!0);function l(m){let d=a;if(!d||!r())return;let f=()=>{s=()=>m(d),i()};requestAnimationFrame(()=>setTimeout(f))}e.on("change",({kind:m,flipped:d,collected:f,after:p})=>{["caught-up","aside","back"].includes(m)||l(h=>{let y=m==="new"?p.columns.length:1;for(let g=0;g<y;g++)ol(h,m==="undone"?900:1500,g*.045);if(d.length&&ol(h,3e3,.18),!f.length)return;let k=pf.slice(0,3+p.runs.length);for(let[g,$]of k.entries())nl(h,$,.1+g*.09,.9)})}),e.on("refusal",()=>l(m=>nl(m,140,0,.2)))}function hf(e,t){let n=s=>ee(s)?[1,-s.at]:[0,s.elapsed,+(s.status==="stuck"),s.moves],[o,r]=[n(e),n(t)];return o.map((s,i)=>s-r[i]).find(Boolean)??(At(e)>At(t)?1:-1)}function il(e,t){let n=new Map(e.map(r=>[St(r.id),r])),o=new Map;for(let r of t){let a=St(r.id),s=o.get(a)??n.get(a),i=s&&hf(s,r)>0?fn(s,r):fn(r,s??r);(!s||At(s)!==At(i))&&o.set(a,i)}return o}function cl(e,t){let n=new Map(e.map(r=>[r.id,r])),o=t.filter(({id:r,undone:a})=>!n.has(r)||a&&!n.get(r)?.undone);return new Map(o.map(r=>[mo(r.id),r]))}function al(e,t){return!(e.id===t.id||e.notes.result===t.notes.result)||!Pe(e.steps,t.steps)?!1:e.steps.length>t.steps.length?t.status!=="won":e.savedAt>=t.savedAt}function ll(e,t){let n=new Set(e.map(({id:s})=>s)),o=new Map,r=s=>{let i=o.get(ft(s))??[];return o.set(ft(s),i),i};for(let s of e)r(s).push(s);let a=new Map;for(let s of t){let i=r(s);if(i.some(f=>al(f,s)))continue;let c=i.find(f=>al(s,f)),l=c?.id??(n.has(s.id)?Qe():s.id),m=[...new Set([...s.assists,...c?.assists??[]])],d={...s,id:l,assists:m};i.splice(c?i.indexOf(c):i.length,1,d),n.add(l),a.set(ct(l),d)}return a}function ul(e,t){let n=new Map;for(let{kind:o,record:r}of t){let a=`${o}:${r.id}`,s=n.get(a)??e.read(a),i=Dt[o](s)?s:r,c=o==="puzzle"?Zr(i,r):r.at<i.at?r:i;JSON.stringify(c)!==JSON.stringify(s)&&n.set(a,c)}return n}var Ho="scorpion-statistics",dl=3,ml=e=>Br(e)?oe(()=>zr(se(e),e.savedAt)):void 0;function fl({storage:e,saves:t,results:n}){let o=t.all().flatMap(i=>ml(i)??[]),r=(i,c)=>`"${i}":[
${c.map(l=>JSON.stringify(l)).join(`,
`)}
]`,a=[`"results":[
${n.ever().map(At).join(`,
`)}
]`,r("resets",n.resets.all()),r("games",o),...Object.keys(Dt).map(i=>r(`${i}s`,kn(e).all(i)))],s=`{"format":"${Ho}","version":${dl},${a.join()}}
`;To(`${Ho}.json`,s,"application/json")}async function wf(e){if(e.size>1e7)throw new M("problem-file-too-large");let t=await Do(e),n=oe(()=>JSON.parse(t));if(!n&&t.includes(Ho))throw new M("problem-file-cut-short");if(n?.format!==Ho)throw new M("problem-file-foreign");let{version:o,results:r,games:a=[],resets:s=[]}=n;if(!Number.isInteger(o)||o<1)throw new M("problem-file-no-version");if(o>dl)throw new M("problem-file-newer",{version:o});if(!Array.isArray(r))throw new M("problem-file-no-list",{kind:"result"});if(!Array.isArray(a))throw new M("problem-file-no-list",{kind:"game"});if(!Array.isArray(s)||!s.every(yr))throw new M("problem-file-resets");for(let[l,m]of r.entries()){let d=br(m);if(d)throw new M("problem-file-result",{number:l+1,field:d})}let i=a.map((l,m)=>{let d=ml(l);if(!d)throw new M("problem-file-damaged",{kind:"game",number:m+1});return d}),c=Object.entries(Dt).flatMap(([l,m])=>{let d=n[`${l}s`]??[];if(!Array.isArray(d))throw new M("problem-file-no-list",{kind:l});let f=d.findIndex(p=>!m(p));if(f>=0)throw new M("problem-file-damaged",{kind:l,number:f+1});return d.map(p=>({kind:l,record:p}))});return{results:r,resets:s,games:i,learning:c}}async function pl({events:e,storage:t,saves:n,results:o},r){let a=await wf(r),s=v=>new Set(v.map(({id:S})=>S)),i=o.ever(),c=s(o.resets.spared(i)),l=s(i.filter(({device:v})=>v===o.device())),m=po(a.results,()=>!1),d=il(i,m.map((v,S)=>l.has(v.id)?a.results[S]:v)),f=cl(o.resets.all(),a.resets),p=ll(n.all(),a.games),h=ul(t,a.learning),y=[...d,...f,...p,...h];if(!t.writeAll(new Map(y)))throw new M("problem-storage-full");e.emit("stored",null);let k=o.ever(),[g,$]=[s(k),s(o.resets.spared(k))],O=new Set([...[...p.values()].map(({id:v,notes:S})=>S.result??v),...s([...d.values()]),...[...g].filter(v=>$.has(v)!==c.has(v))]),b=[...O].filter(v=>g.has(v)&&!$.has(v)).length;return{games:O.size-b,learning:h.size,cleared:b}}function hl({storage:e}){let t=kn(e),n=t.tries(),o=[ze(u("learning.solved"),`${n.filter(({solved:r})=>r).length}`),ze(u("learning.first-go"),`${n.filter(({clean:r})=>r).length}`),ze(u("learning.mistakes"),`${t.mistakes().length}`)];return[w("dl",{class:"tiles"},...o),w("small",{},u("learning.note"))]}var[gf,yf]=[60,10];function vf(e,t){let n=e.slice(-gf),[o,r]=L[t].landmarks,a=Math.min(...n,o),s=d=>100*(hn-d)/(hn-a),i=n.map((d,f)=>`${f} ${s(d).toFixed(1)}`),c=ve("line",`0 0 ${n.length-1} 100`,`M${i.join("L")}`);c.setAttribute("preserveAspectRatio","none");let l=Object.entries({best:hn,method:r,random:o}).map(([d,f])=>{let p=w("p",{},w("bdi",{},u(`rating.${d}`,{rating:`${f}`})));return p.style.top=`${s(f)}%`,p}),m=u("rating.chart",{ratings:e.slice(1).slice(-yf).map(String)});return w("div",{class:"rating",dir:"ltr"},w("div",{role:"img","aria-label":m},c),...l)}function wl(e,t){let[{ratings:n,habit:o},{rules:r}]=[wo(e),e[0]],a=o&&[w("p",{},u("rating.habit",{habit:u(`habit-${o}`)})),...t.buttonFor(u("rating.practise"),r,o)];return[w("h3",{},u("rating",{rating:`${n.at(-1)??Wt}`})),...n.length?[vf([Wt,...n],r)]:[],w("small",{},u("rating.meaning")),...a?[w("div",{class:"costliest"},...a)]:[]]}var bf=10;function kf({session:e,games:t,opener:n},{id:o,deal:r,rules:a}){if(X(),e.comeBack(),e.state.game.notes.result===o)return;let s=t.forResult(o);s?n.open(s):r&&n.openGiven({deal:r,rules:a})}function xf(e,t,n){let{deal:o,daily:r,at:a,moves:s,elapsed:i,assists:c,status:l,winnable:m,lost:d}=t,f=Ze(o,r&&pt(r)),p=[Cn(a)],h=d?"unfinished":"in-play";if(ee(t)){h="won",p.push(u("move-count",{moves:s}),Ue(i));let $=c.map(O=>u("help-name",{help:O}));$.length&&p.push(u("statistics.help",{kinds:$}))}else l==="stuck"&&(h=d&&m===!1?"unwinnable":"stuck");let y=w("p",{},w("b",{},u("game-state",{state:h}))," ",u("game-name",f),w("small",{},p.join(" · "))),k=w("li",{class:l},y),g=($,O)=>{let b=()=>{kf(e,t),O?.()};k.appendChild(B({label:$,run:b})).setAttribute("aria-label",u("statistics.action",{...f,action:$}))};return n&&h!=="in-play"&&e.coach.isHere()&&g(u("review"),e.commands.review.run),(n||o)&&g(u(n?"reopen":"statistics.replay")),k}function $f(e,t,n){if(!t.length)return[w("p",{class:"muted"},u("statistics.none"))];let{wins:o,winPercent:r,inPlay:a,streak:s,...i}=Ao(t),{now:c,best:l}=Tt(e.results.ever(),t[0].rules),m=[[u("statistics.played"),t.length,a?u("statistics.in-play",{games:a}):""],[u("statistics.won"),o,r===null?"":u("statistics.percent",{percent:r})],[u("streak"),s.now,u("statistics.best",s)],...Oe("daily")?[[u("daily-streak"),c,u("statistics.best",{best:l})]]:[]].map(([h,y,k])=>{let g=ze(`${h}`,`${y}`);return g.append(w("dd",{},`${k}`)),g}),d=(h,y)=>[i.unassisted[h],i.assisted[h]].map(k=>k<1/0?y(k):"–"),f=new Set(e.saves.all().map(({notes:h})=>h.result)),p=t.slice(-bf).reverse().map(h=>xf(e,h,f.has(h.id)));return[w("dl",{class:"tiles"},...m),...wl(t,n),yn(["records","unassisted","assisted"].map(h=>u(`statistics.${h}`)),[u("statistics.wins"),...d("wins",String)],[u("statistics.best-time"),...d("elapsed",Ue)],[u("statistics.fewest-moves"),...d("moves",String)]),w("h3",{},u("statistics.recent")),w("ol",{class:"recent"},...p),w("small",{},u("statistics.note"))]}function Sf({events:e,results:t},n,o,r){let a=(c,l,m)=>B({label:u(c),run(){t.resets.add(m),e.emit("noted",null),r.textContent=u(l,{rules:de(n)})}}),s=t.resets.latest(n),i=o.filter(c=>!pn(c));return w("div",{class:"actions resetting"},...s?[w("small",{},u("reset.since",{day:Cn(s.at)})),a("reset.undo","reset.undone",{...s,undone:!0})]:[],...i.length?[a("reset","reset.done",fo(n,i))]:[])}function Af({cleared:e,...t}){let n=Object.entries(t).flatMap(([r,a])=>a?u(`import.${r}`,{count:a}):[]);return z(n.length?u("import.done",{things:gt("both",n)}):"",e?u("import.cleared",{count:e}):"")||u("import.nothing-new")}function gl(e,t,n){let{events:o,storage:r,results:a,session:s}=e,i=Object.keys(L),c=w("p",{role:"status"}),l=i.map(k=>[de(k),()=>{let g=a.under(k);return[w("div",{class:"chapter"},...$f(e,g,t)),Sf(e,k,g,c)]}]);t.areHere()&&l.push([u("learning"),()=>hl(e)]);function m(){let k=new Set(a.ever().map(({rules:g})=>g));return i.map(g=>!k.has(g))}let{parts:d,redraw:f}=vn(l,i.indexOf(s.ownGame().rules),m);r.isSaving()||c.append(u("statistics.not-saving"));let p=Mo(async k=>{c.textContent=await pl(e,k).then(Af,g=>u("import.problem",{cause:st(g)})),n()}),h=w("div",{class:"actions"},B({label:u("export"),run:()=>fl(e)}),B({label:u("import"),run:()=>p.click()}),p),y=me(u("statistics"),...d,h,c);y.addEventListener("close",o.on("stored",f)),y.addEventListener("close",o.on("noted",f)),n()}var Ef=20,Of=e=>e.assists.length?e.notes.unaided??[]:W(e);function yl({events:e,results:t,saves:n,coach:o}){let r=new Set,a=Promise.resolve();async function s(c,l,m){let d=oe(()=>se({...l,steps:m,cursor:m.length})),f=d&&await o.askQuietly("decisions",d);if(!f)return;let p=Se(we(d))!=="playing";t.amend(c,{...f,skill:p?f.skill:void 0}),e.emit("stored",null)}function i(){let c={};return t.all().filter(m=>!pn(m)||m.status==="stuck").reverse().filter(m=>{let{id:d,rules:f,moves:p,rated:h}=m;c[f]=(c[f]??0)+1;let y=h===p||r.has(`${d} ${p}`);return c[f]<=Ef&&!Xe(m)&&!y})}return function(){let l=o.isHere()?i():[],m=l.length?n.all():[];for(let{id:d,moves:f,rated:p=0}of l){r.add(`${d} ${f}`);let h=m.find(({notes:k})=>k.result===d),y=h?Of(h):[];h&&y.length>p&&(a=a.then(()=>s(d,h,y)))}}}function vl({events:e,results:t,coach:n}){let o=new Set;return async function(){let a=t.all().filter(s=>s.winnable===null&&!ee(s)&&!o.has(s.id));for(let{id:s}of a)o.add(s);for(let{id:s,deal:i,rules:c}of a.reverse()){let l=i&&await n.askQuietly("verdict",se({deal:i,rules:c}));l&&l.verdict!=="undecided"&&t.amend(s,{winnable:l.verdict==="winnable"})}a.length&&e.emit("noted",null)}}function bl(e,t){let{events:n,results:o,session:r,menu:a,coach:s}=e,i=vl(e),c=yl(e),l=()=>i().then(c);function m(f=!1){let p=r.ownGame(),{rules:h,deal:y,notes:k,elapsed:g,assists:$}=p;if(!k.result)return;let O={id:k.result,rules:h,deal:y,daily:k.daily??null,status:Se(we(p)),winnable:k.winnable??null,at:Date.now(),moves:W(p).length,elapsed:Math.max(0,Math.round(g)),assists:$,rated:s.isHere()&&!o.find(k.result)?0:void 0};o.record(O,f)}function d({kind:f}){r.state.aside||f==="caught-up"||m(f==="moved"||f==="finished")}n.on("show",f=>r.state.status==="won"&&d(f)),n.on("change",d),n.on("change",()=>{let{status:f,aside:p,game:h}=r.state;!p&&(f!=="playing"||h.steps.length===1)&&c()}),n.on("noted",()=>m()),n.on("change",f=>{_e(f)&&(o.leave(({id:p,status:h})=>h==="stuck"&&p!==r.ownGame().notes.result),l())}),a.addEntry({label:u("statistics"),icon:"M4 20h16M7 16v-5M12 16V4M17 16V8",order:8,shown:()=>Oe("statistics"),run:()=>gl(e,t,l)})}function kl({events:e,menu:t,commands:n,coach:o}){U("tools").setAttribute("aria-label",u("toolbar"));let r=qi();function a(f){let p=U("tools").appendChild(B(f)),{enabled:h}=f;return h&&e.on("change",()=>be(p,"aria-disabled",`${!h()}`)),p}function s(f,p,h="roomy"){let y=a(f);y.className+=` ${h}`,t.addEntry({...f,order:p,shown:()=>!y.offsetWidth})}function i(){U("tools").classList.remove("crowded");let f=p=>p.scrollWidth>p.clientWidth+1;U("tools").classList.toggle("crowded",[U("tools"),U("heading")].some(f))}a(n.undo),s(n.redo,11,"roomy spare"),a(n.hint);let c=a({...n.canIWin,label:u("can-i-win.short")});Object.assign(c,{id:"can-i-win",ariaLabel:n.canIWin.label}),s(n.restart,-1,"roomy spare"),s(n.newDeal,-2),a(n.menu);let l=()=>o.isHere()||c.remove();e.on("coach",l),l();let m=[U("masthead"),U("scores")],d=()=>(r.matches?t.head:U("heading")).append(...m);r.addEventListener("change",d),d(),new ResizeObserver(i).observe(document.body),e.on("setting",i)}function xl(e,t=""){let n=e.ever(),o=n.find(d=>d.id===t);if(!o||Xe(o))return{records:[]};let r=e.resets.spared(n).filter(d=>d.rules===o.rules&&(ee(d)||d.at<=o.at));if(o!==r.filter(ee).at(-1))return{records:[]};let[a,s]=[t,""].map(d=>{let f=p=>p.filter(h=>h.id!==d);return{...Ao(f(r)),daily:Tt(f(n),o.rules)}}),i=o.assists.length?"assisted":"unassisted",c=o.daily?"daily":"streak",l=d=>a[i][d]<1/0&&s[i][d]<a[i][d],m={time:l("elapsed"),moves:l("moves"),streak:s[c].best>Math.max(1,a[c].best)};return{streak:o.late?void 0:{kind:c==="daily"?"daily-streak":"streak",length:s[c].now},records:Object.entries(m).flatMap(([d,f])=>f?d:[])}}function $l(e,t,n=0,o=0){let r=e*Math.PI/180;return{x:n+t*Math.sin(r),y:o-t*Math.cos(r),turn:e}}var Sl={wheel:e=>$l(e*360/52,37),fans(e){let t=Math.floor(e/13);return $l((e%13-6)*15,15,t%2?25:-25,t<2?-13:27)},cascade(e){let[t,n]=[Math.floor(e/13),e%13],o=n/2+t;return{x:(n-6)*6.9,y:(t-1.5)*23+4*Math.sin(o),turn:14*Math.cos(o)}}};function Al(e,t){let[n,o]=Object.entries(Sl)[t%Object.keys(Sl).length],r=e.map((c,l)=>{let{x:m,y:d,turn:f}=o(l),p=w("span",{class:"dancer"},vo(c));return p.style.cssText=`--x: ${m}; --y: ${d}; --turn: ${f}deg; --place: ${l}`,p}),a=n==="wheel"?[ve("crest","0 0 100 100","#scorpion")]:[],s=w("div",{class:`celebration compact ${n}`,"aria-hidden":"true"},...a,w("div",{},...r)),i=new ResizeObserver(([{contentRect:{width:c,height:l}}])=>{s.isConnected||i.disconnect(),s.style.setProperty("--unit",`${Math.min(c,l)/100}px`)});return i.observe(s),s}function El(e,t,n){let{deal:o,rules:r,notes:a}=e,{moves:s,elapsed:i,help:c,skill:l,late:m}=t,d={none:"unhelped",some:"helped"}[c]??c,f=u(`share-win.${d}`,{...Ze(o,a.daily),site:Bo(),"kind-of-deal":[de(r),...a.grade?[u("grade-name",{grade:a.grade})]:[]],moves:s,time:Ue(i)}),p=n&&n.length>1?u(`${n.kind}.shared`,n):"",h=l===void 0?"":u("share-win.skill",{percent:l}),y=z(f,m?u("share-win.late"):p,h);return zo(u("share-win"),y,Kt(e,[],Ns(t)))}var os=e=>e===void 0?"–":u("skill.percent",{percent:e});function Ol(...e){let t=(n,o)=>[u(n),...e.map(o)];return yn([u("versus"),u("versus.you"),u("versus.friend")],t("score-time",({elapsed:n})=>Ue(n)),t("score-moves",({moves:n})=>`${n}`),t("skill",({skill:n})=>os(n)),t("versus.help",({help:n})=>u("versus.helped",{help:n})))}var Tf=400;function Tl({events:e,session:t,results:n,opener:o,coach:r,gameOdds:a,commands:s}){let{state:i}=t,c=0,l=!1,m={},d=()=>!!i.game.notes.result;function f(){let{game:g}=i,$=n.find(g.notes.result??""),O=$&&ee($)?$:{...g,moves:W(g).length,late:void 0},b=m.percent??(O.assists.length?void 0:$?.skill);return{score:{...O,help:Is(O.assists),skill:b},...xl(n,g.notes.result)}}function p(){let{score:g,streak:$,records:O}=f(),b=Je(i.game.notes.rival),v=[ze(u("score-moves"),`${g.moves}`),...d()?[ze(u("score-time"),Ue(g.elapsed))]:[],...r.isHere()?[ze(u("skill"),os(g.skill))]:[]],S=$?[ze(u($.kind),`${$.length}`)]:[],A=O.map(E=>u("record-name",{record:E}));return[w("p",{class:"muted"},so(i.game)),...b?[Ol(g,b)]:[],w("dl",{class:"scores"},...b?[]:v,...S),...g.late?[w("p",{class:"record"},u("win.late"))]:[],...l&&O.length?[w("p",{class:"record"},u("win.records",{records:A}))]:[]]}function h(){let{score:g,streak:$}=f();El(i.game,g,$)}function y(){let g=[{label:u(d()?"win.another":"new-deal"),primary:!0,run:()=>o.newDeal()},...i.game.deal&&d()?[{label:u("share"),run:h}]:[],...r.isHere()?[{...s.review,icon:void 0}]:[]],$=u(d()?"win":"win.theirs");return w("section",{class:"banner","aria-label":$},w("h2",{class:d()?"":"theirs"},$),w("div",{class:"facts"},...p()),w("div",{class:"actions"},...g.map(B)))}let k=()=>document.querySelector(".banner .facts")?.replaceChildren(...p());e.on("changing",()=>{let g=i.status==="won"&&n.find(i.game.notes.result??"");l=!(g&&ee(g))}),e.on("show",()=>{if(clearTimeout(c),document.getElementById("win")?.remove(),i.status!=="won"||i.aside)return;let g={};a.skillIn(i.game).then(b=>{g.percent=b,k()}),m=g;let $=U("stage").appendChild(w("div",{id:"win"},y())),O=i.position.runs.flatMap(Ye).map(b=>j(i.game.rules,b));c=setTimeout(()=>$.prepend(Al(O,n.ever().filter(ee).length)),Tf)}),e.on("noted",k),e.on("stored",k)}var Df=Hc(Sr("setting:language")),Mf=()=>getComputedStyle(document.documentElement).getPropertyValue("--paper");for(;!Mf();)await new Promise(e=>document.addEventListener("load",e,{capture:!0,once:!0}));document.documentElement.toggleAttribute("data-running");await Df;document.body.append(U("page").content);var le=Vi();Uc(le);hc(le);tl(le);pc(le);kl(le);Oe("daily")&&mc(le);Oc(le);var Dl=el(le);bl(le,Dl);var Ml=jc(le),Cf=ic(le,Ml);Wc(le);Tl(le);Fc(le);Ec(le);Nc(le,Dl,Cf);wc(le);var Cl=window.parent===window?null:Bc(le,Ml);Oe("sound")&&sl(le,Cl);Kc(le,Cl);await le.opener.followAddress();le.board.element.hasAttribute("data-status")&&U("not-started").remove();le.events.emit("ready",null);export{le as app,se as createGame};
