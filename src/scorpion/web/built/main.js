var Gc=/^(\d{1,8})-(\d{1,5})-(none|some|shown)(?:-(100|\d\d?))?$/,Ir=e=>e.includes("solution")?"shown":e.length?"some":"none",Nr=({elapsed:e,moves:t,help:n,skill:o})=>[Math.floor(e/1e3),t,n,o??[]].flat().join("-");function Ke(e=""){let[,t,n,o,r]=Gc.exec(e)??[];if(o)return{elapsed:1e3*+t,moves:+n,help:o,skill:r?+r:void 0}}var Qe=["easy","medium","hard"],Ne=[...Qe,"expert"],ze=e=>typeof e=="string"&&/^\w{1,20}$/.test(e),ln=e=>typeof e=="string"&&new Date(e).toJSON()?.slice(0,10)===e,jc={grade:e=>Ne.includes(e),daily:ln,winnable:e=>typeof e=="boolean",result:ze,forkedAt:Number.isInteger,rival:e=>typeof e=="string"&&!!Ke(e)};function Pr(e){let t=Object.entries(jc).filter(([n,o])=>o(e[n]));return Object.fromEntries(t.map(([n])=>[n,e[n]]))}var ue="A23456789TJQK",St={C:"♣",D:"♦",H:"♥",S:"♠"},st=e=>[...ue].reverse().map((t,n)=>t+(e[n]??e));function An(e){let t=e.map(n=>n[1]);return new Set(t).size===1?t[0]:t.join("")}var Y=[..."CDHS"].flatMap(st),At=e=>e[0]==="T"?"10":e[0],Ze=e=>`${At(e)}${St[e[1]]}︎`;var P={open:{faceDown:[0,0,0,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:52,gradeWins:[190,135]},classic:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:12,gradeWins:[90,15]},"scorpion-ii":{faceDown:[3,3,3,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:20,gradeWins:[125,30]},wasp:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"any-card",suits:"four",winnablePercent:86,gradeWins:[25,5]},"three-blind-mice":{faceDown:[0,0,0,0,0,0,0,3,3,3],reserve:"face-up",space:"king",suits:"four",winnablePercent:21,gradeWins:[200,130]},"one-suit":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"one",winnablePercent:99.9,gradeWins:[75,40]},"two-suits":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"two",winnablePercent:95,gradeWins:[40,13]},"scorpion-tail":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"alternating",winnablePercent:95,gradeWins:[40,13]}};var $o=e=>e[1]==="D"||e[1]==="H",ee=e=>P[e].suits!=="four",un=e=>["one","two"].includes(P[e].suits);function G(e,t){return un(e)?t[0]+(P[e].suits==="two"&&$o(t)?"H":"S"):t}function fe(e,t,n){return!n||!ue.includes(t[0]+n[0])?!1:P[e].suits==="alternating"?$o(t)!==$o(n):G(e,t)[1]===G(e,n)[1]}var _r=(e,t)=>Y.filter(n=>G(e,n)===n&&fe(e,t,n));var ie=(e,t={})=>({id:e,args:t}),ft=(e,[t="",...n])=>n.reduce((o,r)=>ie(e,{first:o,second:r}),t),L=class extends Error{constructor(t,n){super(t),this.id=t,this.args=n}},at=e=>e instanceof L?e:new L("problem-other",{text:`${e}`}),Ce=e=>e.length>24?`${e.slice(0,24)}…`:e;var Vc=32000n;function Re(e){return/^0*([1-9]\d{0,19})$/.exec(e.trim())?.[1]??null}function Br(e){let t=BigInt(e),n=t<Vc,o=n?[...ue].flatMap(a=>[..."CDHS"].map(s=>a+s)):[..."CSHD"].flatMap(a=>[...ue].map(s=>s+a)),r=n?Yc(Number(t)):qc(t);for(let a=51;a>0;a--){let s=r(a+1);[o[a],o[s]]=[o[s],o[a]]}return o.reverse()}function Yc(e){return t=>(e=Math.imul(e,214013)+2531011>>>0,(e>>>16&32767)%t)}function qc(e){let n=[];for(let i=e;i>0n;i>>=32n)n.push(Number(i&0xffffffffn));let o=new Uint32Array(624),r=(i,c)=>Math.imul(o[i-1]^o[i-1]>>>30,c);o[0]=19650218;for(let i=1;i<624;i++)o[i]=r(i,1812433253)+i;for(let i=0,c=1;i<2*624-1;i++){let u=i%n.length;i<624?o[c]=(o[c]^r(c,1664525))+n[u]+u:o[c]=(o[c]^r(c,1566083941))-c,++c===624&&(o[0]=o[623],c=1)}o[0]=2147483648;let a=0,s=()=>{let i=(a+1)%624,c=o[a]&2147483648|o[i]&2147483647;o[a]=o[(a+397)%624]^c>>>1^(c&1?2567483615:0);let u=o[a];return a=i,u^=u>>>11,u^=u<<7&2636928640,u^=u<<15&4022730752,(u^u>>>18)>>>0};return i=>Math.floor(((s()>>>5)*2**26+(s()>>>6))/2**53*i)}var q="deal",Se=e=>e[0]==="K";function Jc(e,t){let n=ue[ue.indexOf(e[0])+t];return n&&n+e[1]}var dn=e=>Jc(e,1);var zt=({faceDown:e})=>Y.length%e.length,Ee=({rules:e,reserve:t})=>t.length>0&&P[e].reserve==="dealt",Oe=e=>Ee(e)?[]:e.reserve,So=({rules:e},t)=>Se(t)||P[e].space==="any-card";function Ut(e,t){let n=Br(e),o=n.splice(-zt(P[t])),r=[...P[t].faceDown],a=r.map((s,i)=>n.filter((c,u)=>u%r.length===i));return{rules:t,columns:a,faceDown:r,reserve:o,runs:[]}}function En(e){let{rules:t,columns:n,faceDown:o,reserve:r,runs:a}=e??{};if(!Object.hasOwn(P,t)||![n,o,r,a].every(Array.isArray))return!1;let s=P[t];if(![n,o].every(({length:d})=>d===s.faceDown.length)||!n.every(Array.isArray)||!a.every(d=>typeof d=="string"))return!1;let i=zt(s),c=(d,f)=>Number.isInteger(d)&&d>=0&&d<Math.max(1,n[f].length),u=[...n.flat(),...r,...a.flatMap(st)];return o.every(c)&&a.every(d=>Fr(t,st(d)))&&(Ee(e)?r.length===i:r.length<=i)&&JSON.stringify(u.sort())===JSON.stringify([...Y].sort())}function ce({columns:e,faceDown:t},n=""){for(let[o,r]of e.entries()){let a=r.indexOf(n,t[o]);if(a>=0)return{column:o,row:a}}return null}var Ge=(e,t="")=>ce(e,t)!==null||Oe(e).includes(t),On=({runs:e},t)=>e.some(n=>st(n).includes(t));function He(e,t){let n=ce(e,t);return n?e.columns[n.column].slice(n.row):Ge(e,t)?[t]:[]}function Ue(e,t){let{column:n=0,row:o=0}=ce(e,t)??{},{rules:r,columns:a,faceDown:s}=e;return o>s[n]&&fe(r,t,a[n][o-1])}function me(e,t){return Ge(e,t)?e.columns.flatMap((n,o)=>(n.length?fe(e.rules,t,n.at(-1)):So(e,t))&&!n.includes(t)?[o]:[]):[]}var Tn=(e,t)=>me(e,t).filter(n=>!e.columns[n].length);function zr(e,t){let n=t.some(o=>o<e.reserve.length);return t.length>1&&n&&Ee(e)}function Ht(e,t,n){if(!Ge(e,t))return"unseen";let o=ce(e,t),r=me(e,t);if(n===void 0?r.length:r.includes(n))return null;let a=ee(e.rules);if(n===void 0){if(Se(t))return"no-space";if(a)return Ue(e,t)?"no-other-target":"no-target";if(Ue(e,t))return"placed";let i=ce(e,dn(t));return i?i.column===o?.column?"same-column":"covered":Ge(e,dn(t))?"target-spare":"target-unseen"}let s=e.columns[n].at(-1);return s?Se(t)?"king-on-card":n===o?.column?a?"own-column":"same-column":s[0]==="A"?"on-ace":a?"no-fit":s[1]===t[1]?"wrong-rank":"wrong-suit":"not-king"}var Dn=({rules:e,columns:t,faceDown:n},o,r)=>(t[o]??[]).slice(n[o]).filter(a=>G(e,a)===r),Ur=e=>[...e.columns.flatMap((t,n)=>t.slice(e.faceDown[n])),...Oe(e)],Wt=(e,t)=>Ur(e).filter(n=>G(e.rules,n)===t);function Te(e,t,n){let{rules:o,columns:r}=e;if(!ee(o)&&r[n].length)return t;if(!un(o))return`${t}-${n+1}`;let[a,s]=[G(o,t),ce(e,t)?.column??0],i=Dn(e,s,a).indexOf(t)+1;return`${a}${s+1}${i>1?`.${i}`:""}-${n+1}`}function De(e){let[t,n]=e.split("-"),[,o=t,r,a=1]=/^(..)(\d)(?:\.(\d))?$/.exec(t)??[],s=i=>i?Number(i)-1:void 0;return{card:o,column:s(n),source:s(r),nth:Number(a)}}function Z(e,t){let{card:n,column:o,source:r,nth:a}=De(t);return{card:r===void 0?n:Dn(e,r,n)[a-1]??"",column:o??e.columns.findIndex(s=>fe(e.rules,n,s.at(-1)))}}function it(e){let t=Ur(e).flatMap(n=>me(e,n).map(o=>Te(e,n,o)));return Ee(e)?[...t,q]:t}function Ao(e,t){let{card:n,column:o}=Z(e,t);return e.columns[o]?.length===0&&ce(e,n)?.row===0}var Mn=e=>it(e).some(t=>!Ao(e,t));function mt(e,t){let n=Hr(e);if(t===q){if(!Ee(e))return null;for(let[o,r]of n.reserve.splice(0).entries())n.columns[o].push(r)}else{let{card:o}=Z(e,t),r=ce(e,o),a=me(e,o).find(s=>Te(e,o,s)===t);if(a===void 0)return null;n.columns[a].push(...He(e,o)),r?n.columns[r.column].length=r.row:n.reserve=n.reserve.filter(s=>s!==o)}for(let o of n.columns.keys())Wr(n,o);return n}var Hr=({rules:e,columns:t,faceDown:n,reserve:o,runs:r})=>({rules:e,columns:t.map(a=>[...a]),faceDown:[...n],reserve:[...o],runs:[...r]});function Cn(e){let t=Hr(e);for(let n of t.columns.keys())Wr(t,n);return t}function Wr({rules:e,columns:t,faceDown:n,runs:o},r){let a=t[r];for(;;){n[r]=Math.min(n[r],Math.max(0,a.length-1));let s=a.length-ue.length;if(s<n[r]||!Fr(e,a.slice(s)))return;o.push(An(a.splice(s)))}}var Fr=(e,t)=>t.every((n,o)=>o?fe(e,n,t[o-1]):Se(n));function Kr(e,t){return{flipped:e.columns.flatMap((n,o)=>n.slice(0,e.faceDown[o]).filter(r=>ce(t,r))),collected:t.runs.slice(e.runs.length)}}function We(e,t){let n=G(e.rules,t),o=e.columns.findIndex(s=>s.includes(t));if(!un(e.rules))return n;if(o<0)return e.reserve.includes(t)?`${n}0`:n;let r=Dn(e,o,n),a=r.indexOf(t)+1;return`${n}${o+1}${a===1&&r.length===1?"":`.${a}`}`}function oe(e,t){if(e===q)return{way:"reserve"};let{card:n,column:o}=De(e);return o===void 0?{way:"card",card:n,target:dn(n)}:{way:"column",card:t?We(t,Z(t,e).card):e.split("-")[0],column:o+1}}function Ft(e,t,n="open"){let o=`refusal-${e}`;if(!ee(n))return ie(o,{card:t,target:dn(t)});let r=_r(n,t).map(a=>ie("card",{card:a}));return ie(o,{card:G(n,t),targets:{anyOf:r}})}var Rn=({reserve:e})=>ie(e.length?"refusal-reserve-spare":"refusal-reserve-spent"),Kt=()=>({anyOf:Object.keys(P)});var Eo=(e,t)=>Number(mt(e,t)?.runs.length)>e.runs.length,Et=(e,t)=>Ao(e,t)||Ue(e,Z(e,t).card)&&!Eo(e,t),Ln=(e,t)=>!Se(t)&&e.columns[Z(e,t).column]?.length===0,In=({positions:e,moves:t})=>t.filter((n,o)=>{let r=!ee(e[0].rules)&&Ue(e[0],n);return!Et(e[o],n)&&!r});var Gr=(e,t)=>t.flatMap(n=>me(e,n).map(o=>Te(e,n,o)))[0],jr=({rules:e,columns:t},n)=>t.map(o=>o.at(-1)).find(o=>fe(e,n,o));function Qc(e,t){for(let n of t.filter(o=>!Ue(e,o))){let o=jr(e,n),r=t.filter(s=>fe(e.rules,s,o)),a=Gr(e,[...r,...r.flatMap(s=>He(e,s))]);if(a)return a}}function Zc(e,t){let n=i=>He(e,i)[1];function o(i,c){return fe(e.rules,i,c)?jr(e,i)?!n(c)||fe(e.rules,n(c),c):n(c)===i:!1}let r=new Set(t.filter(Se));for(let i of r)for(let c of t)o(c,i)&&r.add(c);function a(i){let c=[...r].filter(f=>o(i,f)),u=c.find(f=>n(f)===i);if(u)return a(u);let d=ce(e,c.find(f=>!n(f)));return d?Te(e,i,d.column):Gr(e,[...c.map(n),i])}let s=t.find(i=>i[0]==="A"&&r.has(i)&&!n(i));return s&&a(s)}function Ot(e){let t=it(e).find(o=>!Et(e,o));if(t||!ee(e.rules))return t;let n=Y.filter(o=>ce(e,o));return Qc(e,n)??Zc(e,n)}function we(e){return e.runs.length===4?"won":Ee(e)||Ot(e)?"playing":"stuck"}var Gt=[..."CDHS"].flatMap(e=>[...ue].map(t=>t+e)),Xc=["four","one","two","alternating"],el=62,Tt=63,Oo=-1,[Nn,To]=[6,4],[Vr,tl]=[3,2**15],nl=2**20;function pt({rules:e,columns:t,faceDown:n,reserve:o},r){let a=(m,p)=>[...m.map((h,y)=>y<p?el:Gt.indexOf(h)),Tt],s=t.flatMap((m,p)=>a(m,r?.faceDown[p]??0)),{space:i,suits:c}=P[e],u=P[e].reserve==="face-up",d=[t.length,+u,+(i==="any-card"),Xc.indexOf(c)],f=r&&Ee(r)?o.length:0;return[...d,...n,...s,...a(o,f)]}function Do(e,t){if(t===q)return Tt;if(!ee(e.rules)){let{card:a,column:s=-1}=De(t);return Gt.indexOf(a)+(s+1<<Nn)}let{card:n,column:o}=Z(e,t),r=e.columns.findIndex(a=>a.includes(n));return e.columns[r].indexOf(n)+(r+(o<<To)<<Nn)}function Pn({positions:e,moves:t}){if(t.length>tl)throw new L("excuse-too-long");return[...pt(e[0]),...t.map((n,o)=>Do(e[o],n))]}function fn({rules:e,columns:t,reserve:n},o){return ee(e)?[...t,n][(o>>Nn)%2**To][o&Tt]:Gt[o&Tt]}function Dt(e,t){if(t===Tt)return q;let[n,o]=[fn(e,t),t>>Nn];return ee(e.rules)?Te(e,n,o>>To):o?`${n}-${o}`:n}function Mt(e,t){let n=e,o=t.map(r=>{let a=n?Dt(n,r):"";return n&&=mt(n,a),a});if(!n||we(n)!=="won")throw new L("excuse-wrong-line");return o}function ol(e){let t=Vr,n=o=>Array.from({length:o},()=>e[t++]);return{nodes:e[0],numbers:n,number:()=>e[t++],list:()=>n(e[t++]),rest(o){let r=[];for(;t<e.length;)r.push(o());return r}}}function Yr(e,t,n){return async(o,r,...a)=>{let s=[...[...a,0,0,0].slice(0,3),...r],i=[t,nl,Vr+s.length,...s],c=ol([...await e.call(o,i,n)]);return t-=c.nodes,c}}var rl=["hint-move","hint-shifts","hint-slides","hint-finishes-run","hint-finishes","hint-uses-spare","hint-empties","hint-turns-up","hint-frees","hint-uncovers"];async function Mo(e,t,n){if(!Ot(e))return{move:null,text:""};let o=await t("hint",pt(e),+n),[[r,a,s,i,c],u]=[o.numbers(5),o.list()];u.length&&Mt(e,u);let d=Dt(e,r),f=[..."CDHS"].filter((p,h)=>c>>h&1),m=ie(rl[a],{...oe(d,e),source:s+1,uncovered:Gt[i],follower:Gt[i-1],suits:ft("both",f.map(p=>ie("suit-name",{suit:p})))});return{move:d,text:m}}var sl={won:"story-won","never winnable":"story-never-winnable","bad luck":"story-bad-luck",mistake:"story-mistake"};async function qr(e,t,n,o){let r=[t,o??[]].flat().flatMap(u=>pt(u,t)),a=await e("weigh",r,n?Do(t,n):Oo),[s,i,c]=a.numbers(3);return{best:s,played:i,better:c===Oo?null:Dt(t,c)}}async function Jr({positions:e,moves:t},n,{at:o=0,winnable:r}){let[a,s]=[e[o],t[o]],i=await qr(n,a,s,r?e[0]:null),c=s===q||`${e[o+1].faceDown}`!=`${a.faceDown}`;return{move:s,...i,mistake:i.better!==null,shows:c}}async function Qr({positions:e,position:t},n,{winnable:o}){return we(t)!=="playing"?+(we(t)==="won"):(await qr(n,t,null,o?e[0]:null)).best}var Co=e=>e.reduce((t,{best:n,played:o,mistake:r})=>r?t*(o/n):t,1);function Zr(e,{chance:t,finding:n}){let o=e.map(({played:s,shows:i},c)=>i?(e[c+1]?.best??t)-s:0),r=e.map(({best:s,played:i,mistake:c})=>c?s-i:0),a=e.some(({mistake:s})=>s)?r.indexOf(Math.max(...r))+1:null;return{skill:Co(e),luck:o.reduce((s,i)=>s+i,0),swings:o,worst:a,text:ie(sl[n]??"story-so-far",{worst:a??0})}}var Xr=["link-on-target","link-buried","link-face-down","link-rides","link-king","link-in-reserve","link-no-space","link-unreachable","link-none-first","link-none-last"],es=(e,t)=>t.rest(()=>{let[n,o]=[t.number(),t.list().map(r=>fn(e,r))];return ee(e.rules)?il(e,n,o):al(n,o)});function al(e,t){let[n,o,...r]=t,a=ft("either",r.map(s=>ie("card",{card:s})));return{text:ie(Xr[e],{card:n,other:o,rest:a}),cards:t}}function il(e,t,n){let o=n.map(i=>ie("card",{card:We(e,i)})),[r,a]=[o.slice(0,-1),o[o.length-1]],s=r.length?ft("both",[ft("link-cards",r),a]):a;return{text:ie(Xr[t],{cards:s,count:n.length}),cards:n}}var cl=[["finding-won","won"],["finding-still-winnable","still winnable"],["finding-never-winnable","never winnable"],["finding-undecided","undecided"],["finding-lost-sometime","undecided"],["finding-mistake","mistake"],["finding-bad-luck","bad luck"]],ll=["none","target","space","reserve"],ul=["cause-none","cause-gave-space","cause-gave-target","cause-topped","cause-topped-later","cause-moved-too-soon","cause-reserve-fills","cause-reserve-topped","cause-reserve-topped-later","cause-reserve-covered","cause-too-soon","cause-changed-landing","cause-landing-fills","cause-landing-tops","cause-landing-covers","cause-needed-space","cause-move-first","cause-deal-first"];async function ts(e,t,{winnable:n}){let{positions:o,moves:r}=e,a=await t("review",Pn(e),n?1:0),s=os(e,a),[i,c]=cl[a.number()],u=s.indexOf("unwinnable"),[d,f]=[o[u-1],r[u-1]],m=s[u-1]==="winnable"?rs(d,f,a):null,p=a.rest(()=>{let[y,k]=a.numbers(2);return{at:y+1,move:Dt(o[y],k)}}),h=m?{number:u,...oe(f,d)}:{};return{verdict:s[s.length-1],finding:c,text:ie(i,{...h,traps:p.length}),lost_at:m||u===0?u:null,...m??{would_keep:[],why:[],cause:null,cause_cards:[],cause_tells:!1},traps:p,start:s[0],timeline:r.map((y,k)=>({move:y,verdict:s[k+1]}))}}var Ro=async(e,t)=>os(e,await t("verdicts",Pn(e)));async function ns(e,t){let n=await Ro(e,t),[o,r]=[n[n.length-1],n.indexOf("unwinnable")];if(n[r-1]!=="winnable")return{verdict:o,loss:null};let[a,s]=[e.positions[r-1],e.moves[r-1]],i=await t("explain",Pn({positions:[a],moves:[s]}));return{verdict:o,loss:{lost_at:r,...rs(a,s,i)}}}function os({positions:e},t){let[[n,o,r],a]=[t.numbers(3),t.list()];return n&&Mt(e[r],a),e.map((s,i)=>i<n?"winnable":i<o?"undecided":"unwinnable")}function rs(e,t,n){let o=Array.from({length:n.number()},()=>Mt(e,n.list())[0]),[[r,a,s],i,c]=[n.numbers(5),n.numbers(3),n.number()],u=i.filter(h=>h!==Tt).map(h=>fn(e,h)),[d,f,m]=u.map((h,y)=>y&&t===q&&e.reserve.includes(h)?G(e.rules,h):We(e,h)),p=(r?[a,s]:[a]).map(h=>ie(ul[h],{card:d,other:f,cover:m,played:"yes"}));return{would_keep:o,why:p,cause:ll[r],cause_cards:u,cause_tells:c>0}}var dl=["undecided","winnable","unwinnable","winnable"];async function ss(e,t){let n=await t("solve",pt(e)),o=dl[n.number()],r=o==="winnable"?Mt(e,n.list()):[];return{verdict:o,moves:r,unseen:n.number()>0,knot:es(e,n)}}var as={hint:({position:e},t)=>Mo(e,t,!0),"fair-hint":({position:e},t)=>Mo(e,t,!1),async verdict({position:e},t){let{verdict:n,knot:o,unseen:r}=await ss(e,t);return{verdict:n,knot:o,unseen:r}},async line({position:e},t){let{verdict:n,moves:o}=await ss(e,t);return{verdict:n,moves:o}},async rewind(e,t){let n=await Ro(e,t),o=n.filter(r=>r==="winnable").length;return{start:n[0],played:o?o-1:null}},review:ts,judge:ns,odds:Jr,chance:Qr,async vet({positions:[e]},t,{grade:n}){let{gradeWins:o}=P[e.rules];return(await t("vet",pt(e),...o,Ne.indexOf(`${n}`))).number()>0}};function Lo(e){let t=new AbortController;return setTimeout(()=>t.abort(),e),t.signal}var fl=e=>JSON.parse(document.documentElement.dataset.files??"{}")[e]??e;function ht(e,t,n){let o=null;async function r(){let a=await fetch(fl(e),{signal:Lo(t)});if(!a.ok)throw new Error(`${e}: ${a.status}`);return n(a)}return()=>(o??=r().catch(a=>{throw o=null,a}),o)}function is(){function e(){try{return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0,97,115,109,1,0,0,0))),!0}catch{return!1}}function t(n){let o=new WebAssembly.Instance(new WebAssembly.Module(n)).exports;o.memory.grow(256);let r=new Float64Array(o.memory.buffer,o.work.value),a=2;self.onmessage=({data:{name:s,request:i}})=>{r.set(i),o[s](),self.postMessage(r.slice(0,r[a]))}}self.onmessage=({data:n})=>{let o=e();o&&t(n),self.postMessage(o?"ready":"refused")}}var cs=3e4,Ct=class extends L{};function Io(e,t,n){let o=new AbortController;return new Promise((r,a)=>{let s={signal:o.signal},i=c=>{c.preventDefault(),a(c)};e.addEventListener("message",({data:c})=>r(c),s),e.addEventListener("error",i,s),n?.addEventListener("abort",()=>a(n.reason),s),e.postMessage(t)}).finally(()=>o.abort())}async function ml(e){let t=new Ct("excuse-no-workers"),n=URL.createObjectURL(new Blob([`(${is})()`],{type:"text/javascript"})),o;try{if(o=new Worker(n),await Io(o,e,Lo(cs))==="refused")throw new Ct("excuse-no-webassembly");return o}catch(r){o?.terminate();let a=r instanceof Event&&!(r instanceof ErrorEvent);throw!o||a?t:r}finally{URL.revokeObjectURL(n)}}function ls(){let e=()=>ht("coach/kernel.wasm",cs,o=>o.arrayBuffer()),t=e(),n=!1;return async function(){try{let r=await ml(await t());return n=!0,r}catch(r){throw n?new L("excuse-not-started"):r instanceof Ct?r:(t=e(),new L("excuse-not-loaded"))}}}var No=()=>{};function Po(e){let t=null,n=Promise.resolve();function o(){return t??=e().catch(i=>{throw t=null,i}),t}function r(){t?.then(i=>i.terminate(),No),t=null}async function a(i,c,u=!0){c?.throwIfAborted();let d=await o();c?.throwIfAborted();try{return await Io(d,i,c)}catch{if(r(),o().catch(No),c?.throwIfAborted(),u)return a(i,c,!1);throw new L("excuse-broke-down")}}function s(i,c,u){let d=n.then(()=>a({name:i,request:c},u));return n=d.catch(No),d}return{start:o,stop:r,call:s}}function us({nodes:e,onRefusal:t}){let n=ls(),o=()=>n().catch(c=>{throw c instanceof Ct&&t?.(c),c}),r=Po(o),[a,s]=[0,1].map(()=>({queue:Po(o),waiting:0})),i=(c,u,d,f,m={})=>as[u](d,Yr(c,e,f),m);return{warmUp:()=>r.start().catch(()=>{}),ask:(c,u,d,f)=>i(r,c,u,d,f),askInBackground(c,u,d){let f=c==="vet"?s:a;return f.waiting++,i(f.queue,c,u,void 0,d).finally(()=>{setTimeout(()=>--f.waiting||f.queue.stop())})}}}var jt="restart",_o=1e4,je=()=>Array.from(crypto.getRandomValues(new Uint32Array(2)),e=>e.toString(36)).join(""),Vt=({columns:e,faceDown:t,reserve:n,runs:o})=>({columns:e,hidden:t,reserve:n,runs:o});function te(e){let{id:t=je(),rules:n="open",deal:o=null,start:r=null,steps:a=[]}=e,{cursor:s=a.length,elapsed:i=0,assists:c=[],notes:u={}}=e;if(!Object.hasOwn(P,n))throw new L("problem-rules",{names:Kt()});let{hidden:d,...f}=r??{},m={...f,faceDown:d,rules:n};if(o===null?!En(m):Re(o)!==o)throw new L("problem-no-start");let p=[o===null?m:Ut(o,n)],h={id:t,rules:n,deal:o,start:r,steps:[],cursor:0,elapsed:i,assists:c,notes:u,positions:p};for(let[k,b]of a.entries()){if(Rt(h,b))continue;let[x,...E]=pl(p[k],b);if(E.length){let S={anyOf:[x,...E]};throw new L("problem-several-moves",{number:k+1,move:b,moves:S})}if(x&&Rt(h,x))continue;let g=hl(p[k],b),$=g?"problem-illegal-move.because":"problem-illegal-move";throw new L($,{number:k+1,move:b,reason:g})}if(!(Number.isInteger(s)&&p[s]&&Number.isFinite(i))||!Array.isArray(c)||!(u instanceof Object))throw new L("problem-history");return{...h,cursor:s,assists:c.map(String),notes:Pr(u)}}function ds(e,t){let{card:n,source:o}=De(t);return ee(e.rules)?o!==void 0?[Z(e,t).card]:Wt(e,n):[n]}function pl(e,t){if(!ee(e.rules))return[];let{column:n}=De(t);return ds(e,t).flatMap(r=>me(e,r).filter(a=>a===(n??a)).map(a=>Te(e,r,a))).sort()}function hl(e,t){if(t===q)return Rn(e);let{column:n,source:o}=De(t);if(n!==void 0&&!e.columns[n])return ie("refusal-no-such-column");if(o!==void 0&&!ee(e.rules))return ie("refusal-names-source");let[r=""]=ds(e,t),a=Ht(e,r,n);return a?Ft(a,r,e.rules):void 0}var ye=e=>e.positions[e.cursor];function j({steps:e,cursor:t}){let n=e.slice(0,t);return n.slice(n.lastIndexOf(jt)+1)}var Ve=(e,t)=>t.every((n,o)=>n===e[o]);function Xe(e){let t=j(e),n=e.positions.slice(e.cursor-t.length,e.cursor+1);return{moves:t,positions:n,position:ye(e)}}var mn=e=>({...e,steps:[...e.steps],positions:[...e.positions],assists:[...e.assists],notes:{...e.notes}});function Rt(e,t){let n=t===jt?e.positions[0]:mt(ye(e),t);return n?(e.steps.splice(e.cursor,1/0,t),e.positions.splice(++e.cursor,1/0,n),!0):!1}var _n=({notes:e})=>({winnable:!!(e.grade??e.rival)});function fs({events:e,session:t}){let n=Number(document.documentElement.dataset.coachNodes),o=n?null:new L("excuse-turned-off"),r=!1,a=us({nodes:n,onRefusal(s){o=s,e.emit("coach",null)}});return e.on("ready",()=>o??a.warmUp()),{isHere:()=>!o,excuseIsUntold:()=>!r,noteExcuseGiven(){r=!!o},ask:(s,i,c=t.state.game)=>o?Promise.resolve(o):a.ask(s,Xe(c),i,_n(c)).catch(at),askQuietly:(s,i,c)=>o?Promise.resolve(null):a.askInBackground(s,Xe(i),{..._n(i),...c}).catch(()=>null)}}var wt=e=>e[Math.floor(Math.random()*e.length)],Ye=e=>e%1?Math.min(99,Math.max(1,Math.round(100*e))):100*e;var wl=1e3,ms=200,Bn=({steps:e,notes:t})=>e.length>0&&!t.result,zo=({status:e,steps:t,deal:n})=>e==="playing"&&(t.length>0||!n),zn=({id:e,deal:t,rules:n,notes:o})=>({id:e,deal:t,rules:n,notes:o}),ct=({rules:e,deal:t,start:n})=>JSON.stringify([e,t??[n?.columns,n?.hidden,n?.reserve]]),Bo=({notes:e})=>!!e.result;function ps(e){function t(r,...a){let s=e.all().filter(r);for(let{id:i}of a.flatMap(c=>s.filter(c))){let c=e.load(i);if(c)return c}}let n=()=>!0;function o(r){return t(s=>ct(s)===ct(r),s=>Bo(s)&&!s.assists.includes("link"),Bo,s=>!s.steps.length)??te(r)}return{forDeal:o,forLink({deal:r,rules:a,start:s,steps:i}){return t(u=>ct(u)===ct({deal:r,rules:a,start:s})&&`${j(u)}`==`${i}`,Bo,n)??te({deal:r,rules:a,start:s,steps:i,assists:["link"]})},forDaily:r=>t(({rules:a,notes:s})=>a===r.rules&&s.daily===r.notes?.daily,n)??te(r),forResult:r=>t(({notes:a})=>a.result===r,({status:a})=>a==="won",n),forBookmark({id:r,deal:a,rules:s,notes:i}){let c=e.load(r);return c||!a?c:o({deal:a,rules:s,notes:{...i,result:void 0}})},toResume:({rules:r,deal:a,except:s}={})=>t(i=>zo(i)&&i.id!==s&&i.rules===(r??i.rules)&&i.deal===(a??i.deal),i=>!Bn(i),n),forgetOldest(r){if(e.count()<=ms)return;let a={unfinished:wl,other:ms};for(let s of e.all()){let i=s.status!=="won"&&!Bn(s)?"unfinished":"other";a[i]--<=0&&s.id!==r&&e.remove(s.id)}}}}function hs(e){let t={start:"",odds:new Map};async function n(o,r=()=>!0){let a=ct(o)+_n(o).winnable;a!==t.start&&(t={start:a,odds:new Map});let[s,i,c]=[t.odds,j(o),[]];for(let u of i.keys()){let d=i.slice(0,u+1).join();s.has(d)||s.set(d,e.askQuietly("odds",o,{at:u}));let f=await s.get(d);if(f?c.push(f):s.delete(d),!f||!r(c))return null}return c}return{async sumUp(o,r,a){let s=mn(o),i=await n(s,a);if(!i)return null;let c=await e.askQuietly("chance",s);return c===null?null:{chance:c,...Zr(i,{chance:c,finding:r})}},async skillIn(o){let r=await n(mn(o));return r?Ye(Co(r)):void 0}}}function gl(e){let{rules:t,columns:n,reserve:o}=e,r=n.filter(c=>c.every((u,d)=>Se(u)||fe(t,u,c[d-1]))),a=n.filter(c=>!c.length).length,s=[...n.flatMap(c=>c.slice(1)),...o].filter(Se).length,i=it(e).filter(c=>!Et(e,c));return i.length<=1?Ot(e):i.find(c=>{let u=n[Z(e,c).column];return u.length?r.includes(u):Se(c)&&a>=s})}function pn(e){if(Ee(e)||e.faceDown.some(Boolean))return null;if(e.runs.length===4)return[];let t=gl(e),n=t&&mt(e,t),o=n&&pn(n);return t&&o?[t,...o]:null}var et=class{constructor(t){this.value=t}valueOf(){return this.value}},re=class extends et{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Le=class extends et{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},tt=class e extends et{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof et)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof et&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var ws=100,yl="⁨",vl="⁩";function bl(e,t,n){if(n===t||n instanceof Le&&t instanceof Le&&n.value===t.value)return!0;if(t instanceof Le&&typeof n=="string"){let o=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===o)return!0}return!1}function gs(e,t,n){return t[n]?Yt(e,t[n].value):(e.reportError(new RangeError("No default")),new re)}function Uo(e,t){let n=[],o=Object.create(null);for(let r of t)r.type==="narg"?o[r.name]=hn(e,r.value):n.push(hn(e,r));return{positional:n,named:o}}function hn(e,t){switch(t.type){case"str":return t.value;case"num":return new Le(t.value,{minimumFractionDigits:t.precision});case"var":return kl(e,t);case"mesg":return xl(e,t);case"term":return $l(e,t);case"func":return Sl(e,t);case"select":return Al(e,t);default:return new re}}function kl(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new re(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new re(`$${t}`);if(n instanceof et)return n;switch(typeof n){case"string":return n;case"number":return new Le(n);case"object":if(tt.supportsValue(n))return new tt(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new re(`$${t}`)}}function xl(e,{name:t,attr:n}){let o=e.bundle._messages.get(t);if(!o)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new re(t);if(n){let r=o.attributes[n];return r?Yt(e,r):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new re(`${t}.${n}`))}return o.value?Yt(e,o.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new re(t))}function $l(e,{name:t,attr:n,args:o}){let r=`-${t}`,a=e.bundle._terms.get(r);if(!a)return e.reportError(new ReferenceError(`Unknown term: ${r}`)),new re(r);if(n){let i=a.attributes[n];if(i){e.params=Uo(e,o).named;let c=Yt(e,i);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new re(`${r}.${n}`)}e.params=Uo(e,o).named;let s=Yt(e,a.value);return e.params=null,s}function Sl(e,{name:t,args:n}){let o=e.bundle._functions[t];if(!o)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new re(`${t}()`);if(typeof o!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new re(`${t}()`);try{let r=Uo(e,n);return o(r.positional,r.named)}catch(r){return e.reportError(r),new re(`${t}()`)}}function Al(e,{selector:t,variants:n,star:o}){let r=hn(e,t);if(r instanceof re)return gs(e,n,o);for(let a of n){let s=hn(e,a.key);if(bl(e,r,s))return Yt(e,a.value)}return gs(e,n,o)}function Ho(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new re;e.dirty.add(t);let n=[],o=e.bundle._useIsolating&&t.length>1;for(let r of t){if(typeof r=="string"){n.push(e.bundle._transform(r));continue}if(e.placeables++,e.placeables>ws)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ws}`);o&&n.push(yl),n.push(hn(e,r).toString(e)),o&&n.push(vl)}return e.dirty.delete(t),n.join("")}function Yt(e,t){return typeof t=="string"?e.bundle._transform(t):Ho(e,t)}var Un=class{constructor(t,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=o}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let o=this.bundle._intls.get(t);o||(o={},this.bundle._intls.set(t,o));let r=JSON.stringify(n);return o[r]||(o[r]=new t(this.bundle.locales,n)),o[r]}};function Wo(e,t){let n=Object.create(null);for(let[o,r]of Object.entries(e))t.includes(o)&&(n[o]=r.valueOf());return n}var ys=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function vs(e,t){let n=e[0];if(n instanceof re)return new re(`NUMBER(${n.valueOf()})`);if(n instanceof Le)return new Le(n.valueOf(),{...n.opts,...Wo(t,ys)});if(n instanceof tt)return new Le(n.toNumber(),{...Wo(t,ys)});throw new TypeError("Invalid argument to NUMBER")}var El=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function bs(e,t){let n=e[0];if(n instanceof re)return new re(`DATETIME(${n.valueOf()})`);if(n instanceof tt||n instanceof Le)return new tt(n,Wo(t,El));throw new TypeError("Invalid argument to DATETIME")}var ks=new Map;function xs(e){let t=Array.isArray(e)?e.join(" "):e,n=ks.get(t);return n===void 0&&(n=new Map,ks.set(t,n)),n}var wn=class{constructor(t,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:vs,DATETIME:bs,...n},this._useIsolating=o,this._transform=r,this._intls=xs(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<t.body.length;r++){let a=t.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(t,n=null,o=null){if(typeof t=="string")return this._transform(t);let r=new Un(this,o,n);try{return Ho(r,t).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new re().toString(r);throw a}}};var Fo=/^(-?[a-zA-Z][\w-]*) *= */gm,$s=/\.([a-zA-Z][\w-]*) *= */y,Ol=/\*?\[/y,Ko=/(-?[0-9]+(?:\.([0-9]+))?)/y,Tl=/([a-zA-Z][\w-]*)/y,Ss=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Dl=/^[A-Z][A-Z0-9_-]*$/,Hn=/([^{}\n\r]+)/y,Ml=/([^\\"\n\r]*)/y,As=/\\([\\"])/y,Es=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Cl=/^\n+/,Os=/ +$/,Rl=/ *\r?\n/g,Ll=/( *)$/,Il=/{\s*/y,Ts=/\s*}/y,Nl=/\[\s*/y,Pl=/\s*] */y,_l=/\s*\(\s*/y,Bl=/\s*->\s*/y,zl=/\s*:\s*/y,Ul=/\s*,?\s*/y,Hl=/\s+/y,gn=class{constructor(t){this.body=[],Fo.lastIndex=0;let n=0;for(;;){let v=Fo.exec(t);if(v===null)break;n=Fo.lastIndex;try{this.body.push(c(v[1]))}catch(D){if(D instanceof SyntaxError)continue;throw D}}function o(v){return v.lastIndex=n,v.test(t)}function r(v,D){if(t[n]===v)return n++,!0;if(D)throw new D(`Expected ${v}`);return!1}function a(v,D){if(o(v))return n=v.lastIndex,!0;if(D)throw new D(`Expected ${v.toString()}`);return!1}function s(v){v.lastIndex=n;let D=v.exec(t);if(D===null)throw new SyntaxError(`Expected ${v.toString()}`);return n=v.lastIndex,D}function i(v){return s(v)[1]}function c(v){let D=d(),I=u();if(D===null&&Object.keys(I).length===0)throw new SyntaxError("Expected message value or attributes");return{id:v,value:D,attributes:I}}function u(){let v=Object.create(null);for(;o($s);){let D=i($s),I=d();if(I===null)throw new SyntaxError("Expected attribute value");v[D]=I}return v}function d(){let v;if(o(Hn)&&(v=i(Hn)),t[n]==="{"||t[n]==="}")return f(v?[v]:[],1/0);let D=S();return D?v?f([v,D],D.length):(D.value=O(D.value,Cl),f([D],D.length)):v?O(v,Os):null}function f(v=[],D){for(;;){if(o(Hn)){v.push(i(Hn));continue}if(t[n]==="{"){v.push(m());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let H=S();if(H){v.push(H),D=Math.min(D,H.length);continue}break}let I=v.length-1,T=v[I];typeof T=="string"&&(v[I]=O(T,Os));let N=[];for(let H of v)H instanceof Wn&&(H=H.value.slice(0,H.value.length-D)),H&&N.push(H);return N}function m(){a(Il,SyntaxError);let v=p();if(a(Ts))return v;if(a(Bl)){let D=k();return a(Ts,SyntaxError),{type:"select",selector:v,...D}}throw new SyntaxError("Unclosed placeable")}function p(){if(t[n]==="{")return m();if(o(Ss)){let[,v,D,I=null]=s(Ss);if(v==="$")return{type:"var",name:D};if(a(_l)){let T=h();if(v==="-")return{type:"term",name:D,attr:I,args:T};if(Dl.test(D))return{type:"func",name:D,args:T};throw new SyntaxError("Function names must be all upper-case")}return v==="-"?{type:"term",name:D,attr:I,args:[]}:{type:"mesg",name:D,attr:I}}return x()}function h(){let v=[];for(;;){switch(t[n]){case")":return n++,v;case void 0:throw new SyntaxError("Unclosed argument list")}v.push(y()),a(Ul)}}function y(){let v=p();return v.type!=="mesg"?v:a(zl)?{type:"narg",name:v.name,value:x()}:v}function k(){let v=[],D=0,I;for(;o(Ol);){r("*")&&(I=D);let T=b(),N=d();if(N===null)throw new SyntaxError("Expected variant value");v[D++]={key:T,value:N}}if(D===0)return null;if(I===void 0)throw new SyntaxError("Expected default variant");return{variants:v,star:I}}function b(){a(Nl,SyntaxError);let v;return o(Ko)?v=E():v={type:"str",value:i(Tl)},a(Pl,SyntaxError),v}function x(){if(o(Ko))return E();if(t[n]==='"')return g();throw new SyntaxError("Invalid expression")}function E(){let[,v,D=""]=s(Ko),I=D.length;return{type:"num",value:parseFloat(v),precision:I}}function g(){r('"',SyntaxError);let v="";for(;;){if(v+=i(Ml),t[n]==="\\"){v+=$();continue}if(r('"'))return{type:"str",value:v};throw new SyntaxError("Unclosed string literal")}}function $(){if(o(As))return i(As);if(o(Es)){let[,v,D]=s(Es),I=parseInt(v||D,16);return I<=55295||57344<=I?String.fromCodePoint(I):"�"}throw new SyntaxError("Unknown escape sequence")}function S(){let v=n;switch(a(Hl),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return A(t.slice(v,n))}return t[n-1]===" "?A(t.slice(v,n)):!1}function O(v,D){return v.replace(D,"")}function A(v){let D=v.replace(Rl,`
`),I=Ll.exec(v)[1].length;return new Wn(D,I)}}},Wn=class{constructor(t,n){this.value=t,this.length=n}};var Go=`### Every word that a player reads or hears, for the page and for the coach in Python.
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
    .level = At my level
    .winnable = Any level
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
        [up] You have gone up a level. Difficulty: { grade-name }.
       *[down] You have gone down a level. Difficulty: { grade-name }.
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
    .skill = Skill, in games without help
    .skill-average =
        { $games ->
            [one] Your last game: { $percent }%.
           *[other] Your last { $games } games: { $percent }% on average.
        }
    .skill-chart = Skill in each game, the oldest first: { $percents }
    .recent = Recent games
    .help = with { $kinds }
    .replay = Replay
    .action = { $action } { game-name }
    .note = A game counts as lost once you have left it, unless its deal is known to be unwinnable.
    .not-saving = This browser is not saving results. Export them to keep them.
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
    .level = Level
    .mistakes = Mistakes
    .this-week = Last 7 days
    .last-week = Week before
    .earlier = Earlier
    .games = Games played
    .note = A mistake counts once you are stuck, or the coach has told you that the game is lost. Bad luck is no mistake.


## The coach: hints. They have no full stop; hint-sentence adds it in the page.

hint-sentence = { $hint }.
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
hint-frees = { hint-move } frees { CARD($uncovered) } for { CARD($follower) }
hint-uncovers = { hint-move } uncovers { CARD($uncovered) }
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
finding-never-winnable = This game could not be won from the start. No move was at fault.
finding-undecided = The coach could not tell whether this game can still be won.
finding-lost-sometime = This game can no longer be won, but the coach could not tell since when.
finding-mistake =
    { $way ->
        [reserve] Move { $number }, dealing the reserve, lost the win.
        [column] Move { $number }, { CARD($card) } to column { $column }, lost the win.
       *[card] Move { $number }, { CARD($card) }, lost the win.
    }
finding-bad-luck = Bad luck. Move { $number }, { move-name }, was as good as any from what you could see, but the hidden cards were against it.
finding-would-keep = These would have kept the win:
review = Review
    .start = The start.
    .move = Move { $number }, { move-name }.
    .winnable = It can still be won.
    .unwinnable = It cannot be won.
    .undecided = The coach could not tell whether it can be won.
    .find-a-move = The game can be won from here. Find a move that keeps the win.
    .better = Better moves
    .these-keep = These keep the win: { $moves }.
    .trap = A wrong move would have lost here: { $moves }. Try it to see why.
    .and-more = { $moves } and { $others } more
    .retry = Retry
    .losing-move = Losing move
    .why-not = Why not?
    .next-trap = Next trap
    .first-trap = First trap
    .settles-nothing = The game can still be won. Now find a move that keeps the win.
that-loses = That loses the win.
# For moves that were tried in Review. .offer is shown if Review is closed.
review-keeps = Yes, that keeps the win.
    .offer = The moves that you tried in Review keep the win.
    .keep = Play on from here
review-wins = You won! Those moves finish the game.
    .offer = You found a win in Review. You can keep it, as a win with help.
    .keep = Keep this win
timeline = Timeline
    .start = The start
    .previous = Previous move
    .next = Next move


## The coach: skill and luck. A chance is that of a good player who sees only the face-up cards.

skill = Skill
    .percent = { $percent }%
    .figure = Skill { $percent }%
    .meaning = Skill is the share of your chances that you kept. Luck is how many points your chance of winning rose or fell as hidden cards were shown. The graph shows that chance, for a good player who does not peek.
# $points comes with its sign, such as +12 or −30.
luck = Luck { $points }
odds = From what could be seen, the chance of winning was { $percent }%.
    .mistake = That cut your chance of winning from { $before }% to { $after }%.
    .better = A better move was { move-name }.
    .best = From what you could see, the best was { move-name }, with a { $percent }% chance.
    .swing = What it showed took your chance of winning from { $before }% to { $after }%.
    .worst = Worst decision
    .try = Try another move
# One sentence for the whole game. $worst is the number of the worst move, or 0 if none was clearly a mistake.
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
        [0] It was the cards: you made no clear mistake.
       *[other] Bad luck lost this game, though you also took a needless risk at move { $worst }.
    }
story-mistake =
    { $worst ->
        [0] A mistake lost this game.
       *[other] A mistake lost this game, and your worst decision was move { $worst }.
    }


## Puzzles

puzzles = Puzzles
    .not-loaded = Sorry: part of the game did not load, so reload the page.
puzzle = Puzzle { $number } · { grade-name }
    .own = Your own mistake
    .lose = Which move loses? Play it. Every other move keeps the win.
    .win = Win from here.
    .mistake = You lost a game here. Find a move that keeps the win.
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
trap-target = Blocking the card that another needs
    .text = Here the 7 of hearts could go to the 8. But it would bury the 4 under the 5, the very card that the 4 needs. Before you move several cards, see whether a card in their new column needs one of them.
trap-space = An empty column for the wrong card
    .text = An empty column may be the only one you get. Give it to the King that covers a card you need, like the King of spades here, which frees the 9 of diamonds for the 8.
trap-reserve = The reserve on a needed card
    .text = The reserve covers the ends of the first three columns. Use those cards before you deal, and mind what your moves leave there.
trap-none = No simple reason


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
    .traps = Traps
    .tips = Tips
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
guide-traps = In All face up and Classic, most games that could be won are lost in one of three ways.
    .practise = Try its puzzles
caveat-face-down = Does not apply to { $rules }: no card in a column is face down.
caveat-deal = Does not apply to { $rules }: the reserve is never dealt.
caveat-kings = Does not apply to { $rules }: any card may enter an empty column, so keep none for a King.
guide-advice = What helps
# The value is shown in bold, and .rest follows it.
advice-hold-reserve = Hold the reserve.
    .rest = Use the moves you have before you deal. Nothing else helps as much.
advice-look = Look before you land.
    .rest = Check that the cards you move will not bury a card that needs one of them.
advice-last-card = Leave a column's last card
    .rest = until a King can take its place.
advice-uncover = In Classic, uncover face-down cards first,
    .rest = and empty a column early.
advice-no-hurry = Do not hurry to free Aces,
    .rest = or to move few cards at a time. Both lose more games.
guide-figures = The figures
    .text = Random moves, with the reserve kept for last, win 36.34% of All face up deals and 4.01% of Classic deals. These are the percentage points that each tip added, over 100,000 deals.
    .tip = Tip
    .never = never applies
    .note = Each was followed blindly, in these two games only. It may be worth more or less if you look ahead.
tip-keep-column = Do not clear a column unless a King can take it
tip-uncover = Uncover face-down cards first
tip-empty-early = Empty a column early
tip-longest = Build the longest suited sequence
tip-best-king = Give an empty column to the King whose suit is furthest built
tip-kings-unburied = Keep Kings unburied
tip-unmixed = Keep suits from mixing in a column
tip-short-blocks = Move short blocks
tip-free-aces = Free the Aces
tip-deal-early = Deal the reserve with one move left
tip-deal-first = Deal the reserve first
effect-helps = helps
effect-helps-classic = helps in Classic
effect-none = no effect found
effect-harms-classic = harms in Classic
effect-harms = harms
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
`;var Fl="áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž",Kl=e=>e.replace(/[aeiou]/g,"$&$&").replace(/[a-z]/gi,t=>{let n=Fl[Number.parseInt(t,36)-10];return t<"a"?n.toUpperCase():n});function jo(e,t,n){let o=/^language-direction *= *rtl/m.test(t),r=s=>o?`⁦${Ze(s)}⁩`:Ze(s),a=new wn(e,{useIsolating:o,transform:n,functions:{CARD:([s])=>Is(r(`${s}`),`${s}`),NAME:([s],i)=>nt(`${s}`,i.case?.valueOf())}});return a.addResource(new gn(t)),a}var yn=[jo("en",Go)],Ds=(e,t)=>{yn.unshift(jo(e,t))},Ms=e=>yn.unshift(jo(e,Go,Kl)),gt=()=>yn[0].locales[0];function Cs(e,t){let[n,o]=t.split("."),r=e.getMessage(n);return o?r?.attributes[o]:r?.value}var Rs=e=>yn.some(t=>Cs(t,e));function Ls(e){if(typeof e!="object")return e;if("id"in e)return xe(e);let[t,n]=Array.isArray(e)?[e,"conjunction"]:[e.anyOf,"disjunction"],o={type:n,style:"narrow"},r=a=>document.dir==="rtl"?`⁨${a}⁩`:`${a}`;return new Intl.ListFormat(gt(),o).format(t.map(Ls).map(r))}function l(e,t={}){let n=Object.fromEntries(Object.entries(t).map(([r,a])=>[r,Ls(a)])),o=[];for(let r of yn){let[a,s]=[Cs(r,e),o.length],i=a&&r.formatPattern(a,n,o);if(i&&o.length===s)return i}throw o[0]??new RangeError(e)}var xe=({id:e,args:t})=>l(e,t),K=(...e)=>e.filter(Boolean).join(/^(ja|zh)/.test(gt())?"":" ");function Is(e,t){if(t.length<=2)return e;let[n,o]=t.slice(2).split(".").map(Number);return l(o===void 0?"card-in-column":"card-in-column.nth",{face:e,column:n,nth:o})}var nt=(e,t)=>Is(l("card-name",{rank:e[0],suit:e[1],case:`${t}`}),e);function Fn(e){new IntersectionObserver((t,n)=>{n.disconnect(),e()}).observe(document.body)}var Gl=["moved","finished","redone"];function Ns({events:e,saves:t}){let n=te({deal:"1"}),o={ready:!1,game:n,position:ye(n),status:we(ye(n)),aside:null},r=n,a=!1,s=new AbortController,i=null,c=null,u=null;function d(){let A=u;u=null,A?.()}function f(){let A=performance.now();i!==null&&(o.game.elapsed+=Math.round(A-i)),i=o.game.steps.length>0&&o.status==="playing"&&!a&&!o.aside&&!document.hidden?A:null}let m=()=>o.aside?r:o.game,p=()=>o.aside||t.save(o.game,o.status);function h(){d(),i!==null&&(f(),i=null,p())}function y(A,{step:v,automatic:D=!1,fresh:I=!1,tapped:T=!1}={}){let[N,H]=[o.position,ye(o.game)];o.position=H,o.status=we(H),c=null,f();let X=T&&o.status==="playing"&&!o.aside&&!t.willFork(o.game);A!=="caught-up"&&!X&&p(),s.abort(),s=new AbortController;let ge=Kr(Gl.includes(A)?N:H,H),M={kind:A,fresh:I,step:v??null,automatic:D,before:N,after:H,...ge};e.emit("changing",null),e.emit("show",M),u=()=>{X&&p(),e.emit("change",M),o.aside?.onChange(M)},X?Fn(d):d()}function k(A){o.game.assists.includes(A)||o.game.assists.push(A)}function b(A){d();let{game:v}=o,D=v.cursor>0;return A===jt||!Rt(v,A)?!1:(!v.notes.result&&D&&k("link"),v.notes.result??=je(),!0)}let x=()=>o.game.cursor>0,E=()=>o.game.cursor<o.game.steps.length,g=()=>j(o.game).length>0;function $(A){d(),!(!o.game.positions[A]||A===o.game.cursor)&&(k("undo"),o.game.cursor=A,y("jumped"))}function S(){d();let A=!o.aside&&t.newer(o.game);A&&([o.game,i]=[A,null],y("caught-up"))}e.on("stored",S);function O(){let{aside:A,game:v}=o;A&&([o.game,o.aside]=[r,null],A.onEnd?.(),y("back",{fresh:v.id!==r.id}),S())}return{state:o,readClock:f,stopClock:h,canUndo:x,canRedo:E,canRestart:g,jumpTo:$,comeBack:O,ownGame:m,stepAside(A,v){h(),o.aside?o.aside!==v&&o.aside.onEnd?.():r=o.game;let D=A.id!==o.game.id;[o.game,o.aside]=[A,v],y("aside",{fresh:D})},pause(A){h(),a=A,f()},signal:()=>s.signal,begin(A,v="new"){O(),h(),[o.game,o.ready]=[A,!0],y(v,{fresh:!0})},play(A,{automatic:v=!1,tapped:D=!1}={}){let I=b(A);return I&&y("moved",{step:A,automatic:v,tapped:D}),I},finish(A){A.forEach(b),y("finished",{automatic:!0})},note(A){let v=m();Object.assign(v.notes,A),t.save(v,we(ye(v))),e.emit("noted",null)},noteAssist(A){o.game.assists.includes(A)||(k(A),p())},undo({automatic:A=!1}={}){d(),x()&&(k("undo"),y("undone",{step:o.game.steps[--o.game.cursor],automatic:A}))},redo(){d(),c!==null?(o.game.cursor=c,y("returned")):E()&&y("redone",{step:o.game.steps[o.game.cursor++]})},restart(){d(),g()&&(k("restart"),Rt(o.game,jt),y("restarted",{step:jt}))},rewindTo(A){let v=o.game.cursor;$(A),A<v&&(c=v)}}}function yt(e){let t=new AbortController;return()=>{t.abort();let n=new AbortController;return e.signal().addEventListener("abort",()=>n.abort(),{signal:n.signal}),t=n,n.signal}}function w(e,t={},...n){let o=document.createElement(e);for(let[r,a]of Object.entries(t))o.setAttribute(r,a);return o.append(...n),o}function $e(e,t,n){let o="http://www.w3.org/2000/svg",r=document.createElementNS(o,"svg");r.setAttribute("class",e),r.setAttribute("viewBox",t),r.setAttribute("aria-hidden","true");let a=n.startsWith("#");return r.appendChild(document.createElementNS(o,a?"use":"path")).setAttribute(a?"href":"d",n),r}var F=e=>document.getElementById(e);function Ie(e,t){e.textContent!==t&&(e.textContent=t)}var Pe=(e,t)=>w("div",{},w("dt",{},e),w("dd",{},t));function ve(e,t,n){e.getAttribute(t)!==(n||null)&&(n?e.setAttribute(t,n):e.removeAttribute(t))}function qt(e,t){let n=[...e.children].findIndex(s=>s.contains(document.activeElement)),o=s=>[...s?.querySelectorAll("button")??[]],r=o(e.children[n]).findIndex(s=>s.matches(":focus"));e.replaceChildren(...t);let a=o(t[n]);(a[r]??a[0])?.focus()}var Kn="2026-01-01";function Lt(e){let t=new Date(e),n=Date.UTC(t.getFullYear(),t.getMonth(),t.getDate());return new Date(n).toISOString().slice(0,10)}var be=()=>Lt(Date.now()),It=(e,t)=>(Date.parse(t)-Date.parse(e))/864e5;function Ps(e){let t=o=>o.normalize("NFKD").toLowerCase().replace(/[\s\p{M}\p{Cf}]/gu,""),n=t(Vo(e));return Y.find(o=>{let[r,a]=o,[s,i]=[l("rank-name",{rank:r}),l("suit-name",{suit:a})],c=nt(o);return[r,s].flatMap(d=>[a,St[a],i,l("suit-name.one",{suit:a})].flatMap(f=>[d+f,c.replace(s,d).replace(i,f)])).some(d=>t(d)===n)})}function _e(e){return e.split(/((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/).map((t,n)=>{let o=n%2&&Y.find(r=>Ze(r)===t);return o?w("span",{role:"img",translate:"no","aria-label":nt(o)},t):t})}var ae=e=>l(`rules-${e}`),qe=(e,t)=>t?{kind:"daily",day:t}:e?{kind:"deal",deal:e}:{kind:"position"},Gn=({deal:e,notes:{daily:t,grade:n}})=>l(n?"game-name.graded":"game-name",{...qe(e,t&&lt(t)),grade:n}),Jt=(e,t)=>new Date(e).toLocaleDateString(gt(),{...t,timeZone:"UTC"});function lt(e){let t=e.slice(0,4)===be().slice(0,4)?void 0:"numeric";return Jt(e,{day:"numeric",month:"short",year:t})}var vn=e=>Jt(Lt(e),{day:"numeric",month:"short"});function Be(e){let t=Math.floor(e/1e3),[n,o]=[Math.floor(t/3600),Math.floor(t/60)%60],r=a=>String(a).padStart(2,"0");return`${n?`${n}:${r(o)}`:o}:${r(t%60)}`}var _s=e=>new Date(e).toLocaleString(gt(),{day:"numeric",month:"short",hour:"numeric",minute:"numeric"}),Vo=e=>e.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g,t=>`${t.charCodeAt(0)%16}`),bn=(e,t=0)=>e.toLocaleString(gt(),{signDisplay:t?"always":"exceptZero",minimumFractionDigits:t}).replace("-","−");var Qt="M6 6l12 12M18 6 6 18";function W({label:e,run:t,icon:n,primary:o,pressed:r,enabled:a}){let s=w("button",{type:"button",class:o?"button primary":"button"});return r!==void 0&&s.setAttribute("aria-pressed",`${r}`),a&&s.setAttribute("aria-disabled",`${!a()}`),n&&s.append($e("icon","0 0 24 24",n)),s.append(w("span",{},..._e(e))),s.addEventListener("click",()=>t()),s}function Fe(e){let t=W(e);return t.classList.add("icon-only"),t}var Zt=()=>document.querySelector("dialog[open]")!==null;function J(){for(let e of document.querySelectorAll("dialog"))e.close()}function jl(e){for(let{target:t}of e){let n=t;n.matches(":is([role=status], [role=alert]):not(:empty)")&&n.scrollIntoView({block:"nearest"})}}function Yo(e,...t){J();let n=Fe({label:l("close"),icon:Qt,run:()=>a.close()}),o=w("header",{},w("h2",{},e),n),r=w("div",{class:"panel-body",tabindex:"0"},...t),a=w("dialog",{class:"panel","aria-label":e},o,r),s=!1;return a.addEventListener("pointerdown",({target:i})=>{s=i===a}),a.addEventListener("click",({target:i})=>{s&&i===a&&a.close()}),a.addEventListener("close",()=>a.remove()),new MutationObserver(jl).observe(r,{childList:!0,subtree:!0}),document.body.appendChild(a)}function de(e,...t){let n=Yo(e,...t);return n.showModal(),n}var qo=500,Vl=100;async function Yl(){for(;Zt();)await new Promise(e=>setTimeout(e,Vl))}function Bs({session:e,messages:t,coach:n}){let o=yt(e),r=(a,s,i)=>t.showBar(a,s,{...i,id:"coach"});return{show:r,nextQuestion:o,close:()=>t.closeBar("coach"),async consult(a){let s=o();t.say();let i=setTimeout(()=>{s.aborted||r(l("thinking"),[],{onDismiss:o})},qo),c=await n.ask(a,s);return clearTimeout(i),a!=="verdict"&&await Yl(),s.aborted?null:c instanceof L?(r(l("no-answer",{excuse:c})),n.noteExcuseGiven(),null):(e.state.status!=="won"&&e.noteAssist("verdict"),c)}}}function ql(e,t){let n=ce(e,t);if(!n)return 0;if(n.row===0)return 2;if(n.row===e.faceDown[n.column])return 4;let o=e.columns.map((a,s)=>s===n.column?a.slice(0,n.row):a);return[...o.flat(),...Oe(e)].some(a=>me({...e,columns:o},a).includes(n.column))?3:1}function zs(e,t){let n=ql(e,Z(e,t).card);return Ln(e,t)?n/10:n}function Us(e){let[t]=it(e).filter(n=>!Et(e,n)).sort((n,o)=>zs(e,o)-zs(e,n));return t??Ot(e)}var Jl=1e4;function Hs({events:e,session:t,messages:n,preferences:o,coach:r}){let a=yt(t),s=o.addChoice({key:"hints",choices:["winning","fair"],shown:r.isHere});async function i(){let{position:c,status:u}=t.state,d=Us(c);if(!d){let y=Mn(c)?"only-slides":"no-move-is-left";return{move:null,text:l(u==="won"?"game-is-won":y)}}let f=a(),m=setTimeout(()=>f.aborted||n.say(l("thinking")),qo),p=await Promise.race([r.ask(s()==="fair"?"fair-hint":"hint",f),new Promise(y=>setTimeout(y,Jl,new L("excuse-too-long")))]);if(clearTimeout(m),f.aborted)return null;if(!(p instanceof L))return{move:p.move,text:l("hint-sentence",{hint:p.text})};a();let h=r.excuseIsUntold()?"hint-simple.because":"hint-simple";return r.noteExcuseGiven(),{move:d,text:l(h,{...oe(d,c),excuse:p})}}return async function(){let u=performance.now(),d=t.state.aside?.hint?.()??await i();d&&(d.move&&t.noteAssist("hint"),e.emit("hint",{...d,askedAt:u}))}}function Xt({session:e,messages:t},n,o=[]){let r=t.showBar("",[],{id:n,standing:!0,dismissible:!1}),[a,s]=r.children,i=Fe({label:l("back-to-game"),icon:Qt,run:e.comeBack});i.title=l("back-to-game"),r.classList.add("aside"),r.append(...o,i),r.addEventListener("keydown",({key:u})=>u==="Escape"&&e.comeBack());let c=()=>r.querySelector("button")?.focus({preventScroll:!0});return{focus:c,close:()=>r.isConnected&&t.closeBar(n),show(u,d=[]){let f=s.contains(document.activeElement);a.replaceChildren(..._e(u)),s.replaceChildren(...d.map(W)),f&&d.length&&c()}}}var Ws=({why:e})=>K(...e.map(({id:t,args:n})=>l(t,{...n,played:"no"}))),jn=({cause_cards:e},...t)=>e.some(n=>!t.some(o=>Ge(o,n)||On(o,n)));function Nt({bar:e,threads:t},n,o,r){e.show(K(n,...o.why.map(xe)),r,{onClose:t.clear}),t.draw([{cards:o.cause_cards}])}function kn(e,t,n,o){e.show(K(t,l("unseen-reason")),[...n,{label:l("unseen-reason.reveal"),run:o}])}var Vn=({moves:e,positions:t},n)=>n===e.length?l("that-loses"):l("finding-mistake",{number:n,...oe(e[n-1],t[n-1])});var Ql=.05,Fs=(e,t,n)=>l(e,{before:Ye(t),after:Ye(n)});function Ks(e,t){return e?.mistake?Fs("odds.mistake",e.best,e.played):t===void 0?"":e?.shows&&Math.abs(t-e.played)>=Ql?Fs("odds.swing",e.played,t):t%1?l("odds",{percent:Ye(t)}):""}var Jo=(e,t,n)=>t?.better?l(e,{...oe(t.better,n),percent:Ye(t.best)}):"";var Yn=(e,t)=>e.cursor-j(e).length+t;async function Gs({events:e,session:t,messages:n},o,r){let a=await o.consult("rewind");if(!a)return;let[{start:s,played:i},{game:c}]=[a,t.state];s==="unwinnable"?(t.note({winnable:!1}),o.show(l("finding-never-winnable"),[r])):i===null?o.show(l("rewind.undecided")):i===j(c).length?o.show(l("rewind.needless")):(J(),e.emit("setback",c),t.rewindTo(Yn(c,i)),n.say(l("rewind.done",{number:i+1})))}function js(e,t,n){let o=(a,s)=>`${a} ${(1-s).toFixed(3)}`,r={chance:"M0 1",cards:"",mistakes:""};for(let[a,s]of t.entries()){let{best:i,played:c,mistake:u,shows:d}=e[a-1]??{};d&&(r.chance+=`L${o(a,c)}`),d&&(r.cards+=`M${o(a,c)}L${o(a,s)}`),u&&(r.mistakes+=`M${o(a-1,i)}L${o(a,c)}`),r.chance+=`L${o(a,s)}`}return r.chance+="V1",Object.entries(r).map(([a,s])=>{let i=$e(a,`0 0 ${n} 1`,s);return i.setAttribute("preserveAspectRatio","none"),i})}function Vs({length:e,lostAt:t,traps:n},o,r){let a=w("input",{type:"range",min:"0",max:`${e}`,"aria-label":l("timeline")});a.addEventListener("input",()=>o(a.valueAsNumber));let s=w("div",{class:"graph"}),i=w("p",{class:"story"},l("thinking")),c=w("button",{type:"button",class:"button figures",disabled:""});c.addEventListener("click",r);function u(p,h){let y=w("i",{class:p});return y.style.setProperty("--at",`${h/e}`),y}function d(p,h,y){return Fe({label:p,icon:h,run:()=>o(Math.max(0,Math.min(a.valueAsNumber+y,e)))})}let f=n.map(p=>u("trap",p));t!==null&&f.push(u(t?"lost fatal":"lost",t));let m=w("div",{class:"steps",dir:"ltr"},d(l("timeline.previous"),"m15 6-6 6 6 6",-1),w("div",{class:"track"},s,...f,a),d(l("timeline.next"),"m9 6 6 6-6 6",1));return{element:w("div",{class:"timeline"},i,c,m),show(p){a.valueAsNumber=p,a.ariaValueText=p?l("move-of",{number:p,total:e}):l("timeline.start")},draw:(p,h)=>s.replaceChildren(...js(p,h,e)),sumUp(p){i.textContent=p?xe(p.text):"",p&&(c.append(w("span",{class:"mistakes"},l("skill.figure",{percent:Ye(p.skill)}))," ",w("span",{class:"cards"},l("luck",{points:bn(Math.round(100*p.luck))}))),c.disabled=!1)}}}var Ys=8;function qs(e,t,n){let{session:o,messages:r,coach:a,gameOdds:s,board:i,threads:c}=e,{state:u}=o,d=u.game,[{moves:f,positions:m},p]=[Xe(d),t.lost_at],h=new Map(t.traps.map(({at:R})=>[R-1,t.traps.filter(_=>_.at===R)])),y=Vs({length:f.length,lostAt:p,traps:[...h.keys()]},v,ge),k=Xt({session:o,messages:r},"review",f.length?[y.element]:[]),b=yt(o),x={title:l("review"),onChange:D,onEnd:A},E=null,g=[],$=[],S=null,O=!0;function A(){k.close();let R=E;queueMicrotask(()=>{R&&u.game===d&&r.showBar(R.text,[R.keep],{id:"coach"})})}function v(R){let _=mn(d);_.steps.length=d.cursor,o.stepAside({..._,cursor:Yn(d,R)},x)}function D(){E=null,O=!1;let R=j(u.game),_=R.findIndex((B,V)=>B!==f[V]);y.show(_<0?R.length:_),Ve(f,R)?X(R.length):U(R,_)}function I(R,_,B){let V=()=>Nt({bar:k,threads:c},R,_,B);jn(_,ye(d),u.position)?kn(k,R,B,V):V()}function T(R,_,B){let V=B.slice(0,Ys).map(Me=>l("move-name",oe(Me,u.position))),pe=B.length-Ys,se=pe>0?l("review.and-more",{moves:V,others:pe}):V;k.show(K(R,l(_,{moves:se})));let he=B.map(Me=>i.stripOf(Z(u.position,Me).card)??i.reserveElement);i.feature(B.map(Me=>Z(u.position,Me).card)),i.mark("data-landing",he)}function N(){let R=Number(p)-1;v(R);let _=V=>+Ln(u.position,V),B=[...t.would_keep].sort((V,pe)=>_(V)-_(pe));T(Jo("odds.best",g[R],u.position),"review.these-keep",B)}function H(R,_){if(!t.cause_tells&&t.finding!=="bad luck")return I(R,t,_);k.show(R,[..._,{label:l("why"),run:()=>I(R,t,_)}])}function X(R){let _=t.would_keep.length?[{label:l("review.better"),run:N}]:[],[B,V]=[g[R-1],m[R-1]],pe=R?l("review.move",{number:R,...oe(f[R-1],V)}):l("review.start"),se=Ks(B,$[R]),he=B?.mistake?K(pe,se,Jo("odds.better",B,V)):"",Me=h.get(R)?.map(({move:dt})=>dt),rt={label:l("review.retry"),primary:!0,run:()=>v(R-1)};if(p&&R===p){let dt=he&&B.best-B.played<1?se:"";H(K(xe(t.text),dt),[rt,..._])}else if(p&&R===p-1)k.show(K(he,l("review.find-a-move")),_);else if(Me)T(he||pe,"review.trap",Me);else if(he)k.show(he,[{...rt,label:l("odds.try")},...C(R)]);else if(!p&&R===f.length)k.show(xe(t.text),C(R));else{let dt=t.timeline[R-1]?.verdict??t.start;k.show(K(pe,l(`review.${dt}`),se),C(R))}}function ge(){if(!S)return;let{worst:R}=S;c.clear(),k.show(K(xe(S.text),l("skill.meaning")),R?[{label:l("odds.worst"),run:()=>v(R)}]:[])}async function M(){if(S=await s.sumUp(d,t.finding,_=>([g,$]=[_,_.map(({best:B})=>B)],y.draw(g,$),u.aside===x)),u.aside!==x)return;S&&$.push(S.chance),y.draw(g,$),y.sumUp(S);let R=["bad luck","never winnable"].includes(t.finding);S?.worst&&O&&!R&&v(S.worst)}function C(R){if(p)return[{label:l("review.losing-move"),run:()=>v(p)}];function _(){v(0),n()}if(p===0)return[{label:l("review.why-not"),run:_}];let B=[...h.keys()].find(V=>V>R);return B!==void 0?[{label:l("review.next-trap"),run:()=>v(B)}]:h.size?[{label:l("review.first-trap"),run:()=>v(Math.min(...h.keys()))}]:[]}function z(R,_){E=null,o.comeBack(),o.noteAssist("verdict"),o.jumpTo(Yn(u.game,_));for(let B of R.slice(_))o.play(B,{automatic:!0})}async function U(R,_){let B=b(),V=Xe(u.game).positions.slice(_),pe=!In({positions:V,moves:R.slice(_)}).length;k.show(l("thinking"));let se=await a.ask("judge",B);if(B.aborted)return;let he={label:l("try-again"),primary:!0,run:()=>v(_)};if(se instanceof L)k.show(l("no-answer",{excuse:se}),[he]);else if(se.loss&&se.loss.lost_at>_)I(Vn(Xe(u.game),se.loss.lost_at),se.loss,[he]);else if(se.verdict!=="winnable")k.show(l(`review.${se.verdict}`),[he]);else if(pe)k.show(l("review.settles-nothing"));else{let Me=u.status==="won"?"wins":"keeps",rt={label:l(`review-${Me}.keep`),primary:!0,run:()=>z(R,_)},dt=we(ye(d))==="won";dt||(E={text:l(`review-${Me}.offer`),keep:rt}),k.show(l(`review-${Me}`),[dt?{...he,label:l("back")}:rt])}}v(p||f.length),k.focus(),O=!0,F("review").addEventListener("click",()=>{O=!1}),f.length&&M()}var Zl=1100;function Js({events:e,session:t,board:n},o){let r=()=>document.hidden||Zt()||n.isHeld();function a(s,i=0,c=!1){let u=0,d=(k,b)=>{let x=y.findIndex(E=>E.matches(":focus"));k>0?t.play(s[i],{automatic:!0}):t.undo({automatic:!0}),t.state.status!=="won"&&a(s,i+k,b).querySelectorAll("button")[x]?.focus()},f=()=>{clearTimeout(u),c||(u=setTimeout(()=>r()?f():d(1,!1),Zl))},m=[{label:l(c?"play":"pause"),run:()=>a(s,i,!c)},{label:l("back"),enabled:()=>i>0,run:()=>i&&d(-1,!0)},{label:l("show-me.step"),run:()=>d(1,!0)}],p=()=>{clearTimeout(u),n.markTap(null)},h=o.show(l("move-of",{number:i+1,total:s.length}),m,{onClose:p}),y=[...h.querySelectorAll("button")];return h.classList.add("line"),i&&(h.ariaLive="off"),h.onpointerdown=h.onkeydown=f,n.markTap(s[i]),f(),h}return async function(){let i=await o.consult("line");i?.moves.length?(t.noteAssist("solution"),a(i.moves).querySelector("button")?.focus()):i?.verdict==="unwinnable"?(e.emit("setback",t.state.game),o.show(l("show-me.unwinnable"))):i&&o.show(l("show-me.undecided"))}}var qn=4,Xl=12,eu=({text:e})=>e.id.startsWith("link-none");function tu(e){if(!e[0].cards.length){let o=e.slice(1).map(({cards:r})=>r[0]);return{text:l("knot.no-space",{cards:o.length}),cards:o}}let t=e.find(({cards:o})=>o.length===1)?.cards[0];return t?{text:l("knot.king",{card:t}),cards:[t]}:{text:l("knot.ring",{cards:e.length}),cards:e.map(({cards:o})=>o[0])}}function Qs({bar:e,threads:t},n,o,r){function a(u,d){let f=e.show(u,d,{onClose:t.clear});return f.classList.add("knot"),f.firstElementChild}function s(u,d,f){let p=o.map((k,b)=>({...k,number:b+1})).slice(f,f+qn),h=p.map(({text:k,number:b})=>{let x=l(b<o.length?"knot.clause":"knot.last-clause",{clause:k});return o.length===1?w("span",{},..._e(x)):w("span",{},w("b",{},`${b}`)," ",..._e(x),b<o.length?" ":"")});a(u,d).append(" ",...h),t.draw(p.flatMap(k=>eu(k)?k.cards.map(b=>({cards:[b]})):k))}function i(){let{text:u,cards:d}=tu(o),f=o.length>Xl?[]:[{label:l("knot.step-through"),run:()=>c(0)}];a(K(n,u),[...f,...r]),t.draw(d.map(m=>({cards:[m]})))}function c(u){let d=Math.min(u+qn,o.length),f=d<o.length?{label:l("knot.next"),run:()=>c(d)}:{label:l("knot.done"),run:i},m={label:l("back"),run:()=>u?c(u-qn):i()};s(l("knot.page",{first:u+1,last:d,total:o.length}),[{...f,primary:!0},m],u)}o.length>qn?i():s(n,r,0)}function Zs({events:e,session:t,messages:n,coach:o,threads:r},a,s){let i={bar:a,threads:r},{state:c}=t;function u(m){let p=m==="unwinnable";return p&&t.note({winnable:!1}),{...p?s.newDeal:s.rewind,primary:!0}}function d({knot:m,unseen:p},h,y){let k=()=>Qs(i,h,m,y);m.length?p?kn(a,h,y,k):k():a.show(K(h,l("cause-none")),y)}async function f(m){let p=await a.consult("review");if(!p)return;let h=l(p.start==="unwinnable"?"verdict-never-winnable":"verdict-unwinnable"),y=()=>d(m,h,[u(p.start)]);if(!p.cause_cards.length)return y();let k=l("verdict-lost-by",{finding:p.text}),b=[u(p.start),s.review],x=m.knot.length?[{label:l("knot"),run:y}]:[],E=()=>Nt(i,k,p,[...b,...x]);jn(p,c.position)?kn(a,k,b,E):E()}return{explainKnot:d,async giveVerdict(){if(c.aside)return n.say(l("can-i-win.aside"));if(c.status==="won")return n.say(l("game-is-won"));let m=await a.consult("verdict");m?.verdict==="winnable"?a.show(l("verdict-winnable"),[s.showMe]):m?.verdict==="undecided"?a.show(l("verdict-undecided")):m&&(e.emit("setback",c.game),await f(m))},async volunteerVerdict(){if(!o.isHere()||c.status!=="playing")return;let m=a.nextQuestion(),p=await o.ask("verdict",m);if(m.aborted)return;if(p instanceof L)return o.noteExcuseGiven(),n.say(l("no-verdict",{excuse:p}));if(t.noteAssist("verdict"),p.verdict!=="unwinnable")return n.say(l(`verdict-${p.verdict}`));let h=await o.ask("rewind",m);m.aborted||(e.emit("setback",c.game),a.show(l("verdict-unwinnable"),[u("start"in h?h.start:""),{label:l("why"),run:()=>f(p)}]))}}}var nu=["moved","undone","redone","restarted","returned"];function Xs(e,t){let{events:n,session:o,menu:r,preferences:a,coach:s}=e,i=Bs(e);async function c(){let h=await i.consult("verdict");h?.verdict==="unwinnable"&&f.explainKnot(h,l("verdict-lost-as-dealt"),[])}async function u(){o.comeBack();let h=await i.consult("review");h&&(h.start==="unwinnable"&&o.note({winnable:!1}),h.lost_at&&n.emit("setback",o.state.game),qs(e,h,c))}let d={hint:{label:l("hint"),icon:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",run:Hs(e)},canIWin:{label:l("can-i-win"),icon:"M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",run:()=>f.giveVerdict()},showMe:{label:l("show-me"),icon:"M8 5v14l11-7z",run:Js(e,i)},review:{label:l("review"),icon:"M3 7h8v10h10M7 4v6M16 14v6",run:u},rewind:{label:l("rewind"),icon:"M11 6v12l-8-6zM21 6v12l-8-6z",run:()=>Gs(e,i,t)}},f=Zs(e,i,{...d,newDeal:t}),m=a.addSwitch({key:"verdicts",initial:!1,shown:s.isHere});n.on("change",({kind:h,automatic:y})=>{!nu.includes(h)||y||o.state.aside||m()&&f.volunteerVerdict()});let p=()=>s.isHere()&&o.state.status==="playing"&&!o.state.aside&&!pn(o.state.position);return r.addEntry({...d.showMe,order:4,shown:p}),r.addEntry({...d.review,order:5,shown:s.isHere}),d}var[ou,ea,ru]=[1,500001,255],Jn=1e4,su=8e3;async function au(e){let t=await e.json(),n=o=>o[0]===ou&&o.length>Jn;if(!Object.values(t.winnable).every(n))throw new Error(e.url);return t}function ta(e,t){let n=e[(It(Kn,t)%Jn+Jn)%Jn];return n&&{...n,notes:{...n.notes,daily:t}}}function na(){let e=ht("catalogue/deals.json",su,au);async function t(a){let s=[],i=ea;for(let c of(await e().catch(()=>null))?.winnable[a]?.slice(1)??[]){if(i+=Math.floor(c/Qe.length),c===ru)continue;let u={grade:Qe[c%Qe.length],winnable:!0};s.push({deal:`${i++}`,rules:a,notes:u})}return s}let n=async(a,s)=>ta(await t(a),s);async function o(a,s,i){let c=Number(s)<ea?[]:await t(a);return i.map(u=>ta(c,u)).find(u=>u?.deal===s)}return{download:e,vetted:async(a,s)=>(await e().catch(()=>null))?.vetted[`${a} ${s}`]??[],entries:t,daily:n,asDaily:o}}var Ae=({kind:e})=>e==="new"||e==="reloaded";function oa(){let e=new Map;return{on(t,n){let o=e.get(t)??new Set;return e.set(t,o.add(n)),()=>o.delete(n)},emit(t,n){for(let o of e.get(t)??[])try{o(n)}catch(r){reportError(r)}}}}var Qn=e=>`reset:${e}`,Qo=e=>ze(e?.id)&&new Date(e.at).getTime()===e.at&&Object.keys(P).includes(e.rules)&&[e.wins,e.losses].every(t=>Array.isArray(t)&&t.every(ze))&&typeof e.undone=="boolean";function Zn(e,t,n=je(),o=Date.now()){let r=a=>t.filter(({status:s})=>s==="won"===a).map(s=>s.id);return{id:n,at:o,rules:e,wins:r(!0),losses:r(!1),undone:!1}}function ra(e){let t=()=>e.dated(Qn(""),Qo),n=()=>t().filter(({undone:o})=>!o);return{all:t,add:o=>e.write(Qn(o.id),o),latest:o=>n().filter(r=>r.rules===o).at(-1),spared(o){let r=n(),a=new Set(r.flatMap(i=>i.wins)),s=new Set(r.flatMap(i=>i.losses));return o.filter(({id:i,status:c})=>!a.has(i)&&(c==="won"||!s.has(i)))}}}function Xn(e,t){let n=new Map;for(let o of[...e].sort((r,a)=>r.at-a.at))n.set(o.rules,o).set(`${o.rules} ${o.device}`,o);return e.map(o=>{let{rules:r,device:a,status:s,lost:i}=o;if(s==="won"||i!==void 0)return o;let c=o===n.get(a?`${r} ${a}`:r);return{...o,lost:!c||s==="stuck"&&!t(o)}})}var sa=(e,t)=>[e].flat().flatMap(n=>Object.keys(P).flatMap((o,r)=>{let a=t.filter(s=>s.rules===o&&s.at<Number(n));return a.length?Zn(o,a,`${n}_${r}`,Number(n)):[]}));var vt=e=>`result:${e}`,aa=e=>t=>typeof t=="string"&&e.test(t),eo=e=>Number.isInteger(e)&&e>=0&&e<1e14,ca={id:ze,rules:e=>Object.keys(P).includes(e),deal:e=>e===null||typeof e=="string"&&Re(e)===e,daily:e=>e===null||ln(e),status:aa(/^(playing|stuck|won)$/),winnable:e=>[null,!0,!1].includes(e),at:eo,moves:eo,elapsed:eo,assists:e=>Array.isArray(e)&&e.length<20&&e.every(aa(/^.{1,20}$/)),lost:e=>[void 0,!0,!1].includes(e),late:e=>e===void 0||e===!0,device:e=>e===void 0||ze(e),skill:e=>e===void 0||eo(e)&&e<=100},la=Object.keys(ca),Zo=e=>la.find(t=>!ca[t](e?.[t])),ia=(e,t)=>!Zo(e)&&e.id===t,Q=e=>e.status==="won",tn=e=>!Q(e)&&!e.lost,Je=({deal:e,assists:t})=>!e||t.includes("link"),iu=3*36e5;function cu({daily:e,at:t},n){return e!==null&&Lt(t-n<=iu?n:t)>e}var bt=e=>JSON.stringify(e,la);function en(e,t){let n={daily:e.daily??t.daily,winnable:e.winnable??t.winnable,device:e.device??t.device,skill:t.skill??e.skill},o={at:Math.min(e.at,t.at),lost:!!(e.lost||t.lost)},r={...e,...n,...Q(e)?{lost:void 0}:o};return JSON.parse(bt(r))}function ua(e){function t(f){let m=e.read(vt(f));return ia(m,f)?m:void 0}let n=()=>e.dated(vt(""),ia),o=ra(e),r=()=>o.spared(n()),a=f=>r().filter(m=>m.rules===f);function s(){return ze(e.read("device"))||e.write("device",je()),e.read("device")}let i=f=>!f.device||f.device===s();function c(f,m){let p=t(f);p&&e.write(vt(f),en({...p,...m},p))}function u(f){for(let m of n())tn(m)&&f(m)&&i(m)&&c(m.id,{lost:!0})}let d=n();for(let[f,m]of Xn(d,i).entries())m!==d[f]&&e.write(vt(m.id),en(m,m));for(let f of sa(e.read("resets"),d))o.add(f);return e.isSaving()&&e.remove("resets"),{find:t,ever:n,all:r,under:a,amend:c,leave:u,device:s,resets:o,record(f,m){let p=t(f.id),h=!p||m&&tn(p)&&p.device!==s();h&&u(({id:b,rules:x})=>x===f.rules&&b!==f.id);let y=p&&Q(p)?p:{...f,device:h?s():p.device},k=en(y,y===p?f:p??f);Q(k)&&!(y===p&&p.daily)&&(k.late=cu(k,(p??f).at)||void 0),e.write(vt(f.id),k)}}}function Xo(e,t){let n=0;for(let o of e)Je(o)||tn(o)&&o.id!==t||(Q(o)?n+=o.assists.length?0:1:o.winnable&&(n-=1),n=Math.max(0,Math.min(n,Ne.length-1)));return Ne[n]}var lu=1e3;function da({storage:e,results:t,session:n,coach:o},r){let a=(f,m)=>`next-deal:${f}:${m}`,s=new Set,i=!1,c=async(f,m)=>(await r.entries(f)).filter(({deal:p,notes:h})=>h.grade===(m==="expert"?"hard":m)&&p!==n.ownGame().deal),u=async(f,m)=>(await r.vetted(f,m)).length>0;async function d(f,m){let[p,h]=[a(f,m),await c(f,m)];for(let y=0;y<lu&&!e.read(p);y++){let k=wt(h),b=k?await o.askQuietly("vet",te(k),{grade:m}):null;if(b===null)return;b&&e.write(p,k?.deal)}}return{canBeLost:u,async take(f,m){let p=t.ever(),h=new Set(p.filter($=>$.rules===f).map(({deal:$})=>$)),y=m==="easy"&&!p.some(Q),[k,b,x]=[y?await r.vetted(f,"first"):[],[Re(`${e.read(a(f,m))}`)??[]].flat(),await r.vetted(f,m)].map($=>$.filter(S=>!h.has(S)&&S!==n.ownGame().deal)),E=[k,b,x].map($=>$.filter(S=>!s.has(S))),g=wt(E.find(({length:$})=>$)??x);return k.includes(`${g}`)||e.remove(a(f,m)),g?(s.add(g),{deal:g,rules:f,notes:{grade:m,winnable:!0}}):wt(await c(f,m))},async refill(f,m){if(!i){i=!0;for(let p of m)e.read(a(f,p))||await d(f,p);i=!1}}}}var uu=4e3,fa=e=>({rules:e,deal:String(1+Math.floor(Math.random()*999999999))});function ma(e){let{events:t,storage:n,results:o,session:r,preferences:a}=e,s=na(),i=da(e,s),c=a.addChoice({key:"deals",choices:["level","winnable",...Ne,"any"]});t.on("ready",()=>s.download().catch(()=>{}));async function u(p){let h=Xo(o.under(p),r.ownGame().notes.result),y=o.ever().some(Q)&&!await i.canBeLost(p,h);return h==="easy"&&y?"medium":h}function d(p,h){let y=Ne.indexOf(h)-Ne.indexOf(n.read(`level:${p}`)??"easy");if(y)return n.write(`level:${p}`,h),l("level-moved",{direction:y>0?"up":"down",grade:h})}function f(p){if(c()==="winnable")return Qe;if(c()!=="level")return Ne.filter(y=>y===c());let h=Ne.indexOf(Xo(o.under(p),void 0));return Ne.filter((y,k)=>Math.abs(k-h)<=1)}let m=0;return t.on("change",p=>{if(!Ae(p))return;clearTimeout(m);let{rules:h}=r.ownGame();m=setTimeout(()=>i.refill(h,f(h)),uu)}),{asDaily:s.asDaily,async pick(p){if(c()==="any")return{deal:fa(p)};let h=c()==="level",y=h?await u(p):`${wt(f(p))}`,k=await i.take(p,y);return k?{deal:k,notice:h?d(p,`${k.notes.grade}`):void 0}:{deal:fa(p),notice:l("no-list-of-deals")}},async daily(p,h){let y=await s.daily(p,h);return y?{deal:y}:{notice:l("no-list-of-deals.daily")}}}}function ne(e){try{return e()}catch{return}}var pa=()=>document.documentElement.dataset.host==="server",du=/&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi,fu=/[.,;:!?)}'*_’…。]+$/,ha=/\b(deal|rules|moves)=/i,mu={deal:/^deal$/i,rules:/^(rules?|mode|variant)$/i,moves:/^moves?$/i,daily:/^daily$/i,beat:/^beat$/i};function wa(e,t){let n=Object.entries(mu).find(([,r])=>r.test(e))?.[0];return/^(mode|variant)$/i.test(e)&&!Object.hasOwn(P,t.toLowerCase())?void 0:n}function ga(e){let[,t=""]=/^[^#?]*\?(.*)/s.exec(e)??[],[n,...o]=t.replace(du,"&").split("#");return{parameters:[...new URLSearchParams(n)],fragment:o.join("#")}}function nn(e){let{parameters:t,fragment:n}=ga(e.replace(fu,""));if(ha.test(n))throw new L("problem-link-fragment",{text:Ce(n)});let o=d=>t.flatMap(([f,m])=>wa(f,m)===d&&m?[m]:[]),[r=null,a=null]=["deal","rules"].map(d=>{let[f,m]=new Set(o(d).map(p=>p.toLowerCase()));if(m)throw new L("problem-link-twice",{field:d,text:Ce(f),other:Ce(m)});return f}),s=r&&Re(r),i=o("moves").join().split(/[\s,]+/).filter(Boolean);if(a&&!Object.hasOwn(P,a))throw new L("problem-link-rules",{names:Kt(),text:Ce(a)});if(r&&!s)throw new L("problem-deal-number",{text:Ce(r)});if(i.length&&!s)throw new L("problem-link-only-moves");let[c,u]=[o("beat").at(0),o("daily").find(ln)];return{deal:s,rules:a,moves:er(i),beat:c,daily:u}}function er(e){if(e.length>_o)throw new L("problem-too-many-moves",{most:`${_o}`});return e.map((t,n)=>{if(t.toLowerCase()===q)return q;let o=t.toUpperCase().replace(/^10/,"T");if(/^[A2-9TJQK][CDHS]([1-9](\.[1-9])?)?(-[1-9]\d?)?$/.test(o))return o;throw new L("problem-no-move",{number:n+1,text:Ce(t)})})}function tr(e,{deal:t,rules:n},o){let r=new URL(e),{parameters:a,fragment:s}=ga(e),i={deal:t,rules:t&&n!=="open"?n:"",...o},c=Object.entries(i).flatMap(([d,f])=>f?[[d,f]]:[]),u=a.filter(([d,f])=>!wa(d,f));return r.search&&(r.hash=ha.test(s)?"":s),r.search=String(new URLSearchParams([...u,...c])),r.search=r.search.replaceAll("%2C",","),r.href}var pu=()=>ne(()=>{let e=new URL(new URLSearchParams(location.search).get("share")??"");return window.parent!==window&&/^https?:$/.test(e.protocol)?e.href:void 0});function Pt(e,t=[],n=void 0){let o={moves:t.join(),daily:t.length?"":e.notes.daily,beat:n};return tr(pu()??location.origin+location.pathname,e,o)}var _t="scorpion:",va=1,nr=(e,t)=>ne(()=>localStorage.setItem(_t+e,t)??!0)??!1,ya=e=>JSON.stringify({version:va,value:e}),or=(e,t)=>ne(()=>{let n=JSON.parse(t??localStorage.getItem(_t+e)??"");return n.version===va?n.value:void 0}),rr=()=>performance.getEntriesByType("navigation")[0]?.type;function hu(){let{name:e,unsaved:t}=ne(()=>JSON.parse(window.name))??{};return Array.isArray(t)?(window.name=e,rr()==="reload"||window.origin==="null"?t:[]):[]}function ba(e){let t=new Map(hu()),n=!0;function o(){for(let[s,i]of t)nr(s,i)&&t.delete(s);n!==!t.size&&(n=!n,e.emit("saving",null))}o();for(let s of["storage","pageshow","visibilitychange"])addEventListener(s,()=>e.emit("stored",null),{capture:!0});let r=s=>or(s,t.get(s));function a(s){let i=(ne(()=>Object.keys(localStorage))??[]).filter(c=>c.startsWith(_t)).map(c=>c.slice(_t.length));return[...new Set([...i,...t.keys()])].filter(c=>c.startsWith(s))}return{isSaving:()=>n,reloadAt(s){t.size&&(window.name=JSON.stringify({name:window.name,unsaved:[...t]})),ne(()=>history.replaceState(history.state,"",s)),location.href===s.href?location.reload():location.replace(s)},read:r,write(s,i){t.set(s,ya(i)),o()},writeAll(s){let i=[];for(let[u,d]of s){let f=ne(()=>localStorage.getItem(_t+u))??null;if(!nr(u,ya(d)))break;i.unshift([u,f])}let c=i.length===s.size;for(let[u,d]of i)c?t.delete(u):d===null?localStorage.removeItem(_t+u):nr(u,d);return o(),c},remove(s){t.delete(s),ne(()=>localStorage.removeItem(_t+s)),o()},keysStarting:a,dated:(s,i)=>a(s).map(c=>[r(c),c.slice(s.length)]).flatMap(([c,u])=>i(c,u)?[c]:[]).sort((c,u)=>c.at-u.at||(c.id<u.id?-1:1))}}function ka(){let e=rr()==="navigate"?{}:history.state??{};return{entry:()=>e,show(t,n={}){e={...e,...zn(t),...n},ne(()=>history.replaceState(e,"",tr(location.href,t)))}}}function on(e,t){let n=new URL(location.href);t?n.searchParams.set(e,t):n.searchParams.delete(e),ne(()=>history.replaceState(history.state,"",n))}var ke=e=>!document.documentElement.matches(`[data-without~=${e}]`);function xa({events:e,storage:t}){return{add(n,o,r){let a,s=document.documentElement.getAttribute(`data-first-${n}`),i=r.find(d=>d===s)??o;function c(){let[d,f]=[t.read(`setting:${n}`),a];return a=r.includes(d)?d:i,a!==f&&document.documentElement.setAttribute(`data-${n}`,`${a}`),a!==f}let u=()=>c()&&e.emit("setting",null);return c(),e.on("stored",u),{get:()=>a,set(d){t.write(`setting:${n}`,d),u()}}}}}var wu=2,$a=e=>zo({...e,status:we(ye(e))});function Sa({events:e,settings:t,saves:n,games:o,session:r,messages:a,dealer:s}){let{state:i,ownGame:c}=r,u=ka(),d=t.add("rules","open",Object.keys(P));function f(){return i.ready&&$a(c())?c().id:u.entry().offer??null}function m(g,{offer:$=f(),partner:S=null}={},O="new"){r.begin(g,O);let A=$&&$!==g.id?n.load($):void 0;u.show(g,{offer:A?.id??null,partner:S}),A&&$a(A)&&h(A),o.forgetOldest(g.id)}let p=()=>u.show(c(),{offer:null});function h(g){let $={...qe(g.deal,g.notes.daily&&lt(g.notes.daily)),rules:ae(g.rules),moves:j(g).length},S={label:l("resume"),primary:!0,run:()=>m(n.load(g.id)??g)},O={id:"resume",patience:1,onDismiss:p};a.showBar(l("offer-to-resume",$),[S],O)}async function y(g,$){let{id:S}=i.game,{deal:O,notice:A}=await g;S===i.game.id&&(O&&m(O.notes?.daily?o.forDaily(O):te(O),$),A&&a.say(A))}let k=(g=c().rules,$={})=>y(s.pick(g),$);async function b({deal:g,rules:$=""},S){if(!ke("daily")||It(be(),S)>wu)return;let O=g&&await s.asDaily($,g,[S]);return O?o.forDaily(O):void 0}async function x(g,{beat:$,daily:S}={},O={}){if(g.steps?.length)return m(o.forLink(g),O);let A=S&&await b(g,S)||o.forDeal(g);Ke($)&&(A.notes.rival=$),m(A,O),$&&!Ke($)&&a.showBar(l("rival.unreadable"),[],{id:"bad-link"})}async function E({deal:g,rules:$,moves:S,beat:O,daily:A}){let v=$??"open",{id:D,notes:I={},offer:T,partner:N}=u.entry(),H=D&&!S.length?o.forBookmark({id:D,deal:g,rules:v,notes:I}):void 0;if(H?.deal===g&&(!g||H.rules===v))m(H,{offer:T,partner:N},"reloaded");else if(g&&S.length){let X=o.forLink({deal:g,rules:v,steps:S});m(X,{offer:o.toResume({deal:g,rules:v,except:X.id})?.id??null})}else g?await x({deal:g,rules:v},{beat:O,daily:A},{offer:null}):await k($??d.get(),{offer:o.toResume()?.id??null})}return e.on("show",g=>{let{id:$,offer:S}=u.entry();!Ae(g)&&!i.aside&&(S||$!==i.game.id)&&p()}),{open:m,newDeal:k,openGiven:x,withdrawOffer(g){u.entry().offer===g&&(a.closeBar("resume"),p())},openDaily:(g=be())=>y(s.daily(c().rules,g)),switchRules(g){if(r.comeBack(),d.set(g),g===i.game.rules)return;let{deal:$,notes:S}=i.game,{partner:O}=u.entry(),A={partner:zn(i.game)},v=O?.rules===g&&o.forBookmark(O);if(v)return m(v,A);if(S.daily)return y(s.daily(g,S.daily),A);let D=$&&!S.grade?o.forDeal({deal:$,rules:g}):o.toResume({rules:g});return D?m(D,A):k(g,A)},async followAddress(){try{await E(nn(location.href))}catch(g){let $=o.toResume();$?m($):await k(d.get());let S=l($?"bad-link.saved":"bad-link.fresh",{cause:at(g)});a.showBar(S,[],{id:"bad-link"})}}}}var Aa=26;function Ea({scene:e,stripOf:t,pileElement:n,boxOf:o,table:r},a){let s=new Map;function i(d,f,m=""){for(let p of s.get(d)??[])p?.removeAttribute(d);s.set(d,f);for(let p of f)p?.setAttribute(d,m)}let c=new Map;function u(){for(let[d,{style:f}]of c){let m=o(e().columns[d].at(-1)??"");if(!m)continue;let{y:p,height:h}=r().columns[d],y=Math.min(m.y-p+r().print*1.15,h-Aa);f.cssText=`margin-top: ${y}px; height: ${Math.max(Aa,m.y+m.height-p-y)}px`}}return{mark:i,lightRelatives(d=""){let{columns:f,destinations:m,fits:p}=e(),h=d?Y:[],y=m.get(d)?.filter(b=>!f[b].length)??[],k=h.filter(b=>p(d,b));i("data-target",[...k.map(t),...y.map(n)]),i("data-follower",h.filter(b=>p(b,d)).map(t))},placeChoices:u,offerColumns(d,f,m){for(let p of f){let h={type:"button",class:"choice","aria-label":a.choice(p)},y=n(p).appendChild(w("button",h,`${p+1}`));y.addEventListener("click",()=>m(p)),c.set(p,y)}u(),i("data-chosen",[t(d)]),c.get(f[0])?.focus({preventScroll:!0})},withdrawColumns(){for(let d of c.values())d.remove();c.clear(),i("data-chosen",[])}}}var gu="[data-card], button",sr=({clientX:e,clientY:t},n,o)=>Math.hypot(e-n,t-o),yu=e=>e.matches("button")?e.ariaLabel||e.textContent:e;function vu({down:e,on:t},{up:n,since:o},r){let a=r&&e.timeStamp-o<1e3,s=e.pointerType==="mouse"&&!a;if(!a&&e.timeStamp-n.timeStamp>300||s&&!t.matches("[data-card]"))return!1;let i=sr(e,n.clientX,n.clientY);if(i>(s?3:16))return!1;let{x:c,y:u,width:d,height:f}=t.getBoundingClientRect();return sr(e,c+d/2,u+f/2)>=i/10}function Oa(e,t){let n=null,o=null,r=null,a=new Set;function s(f){!o||f.meant===o.meant||f.onBoard&&t()||Object.assign(f,{echo:!0,meant:o.meant,since:o.since})}function i(f){let p=f.pointerType==="touch"&&document.elementFromPoint(f.clientX,f.clientY)||f.target,h=p.closest(gu)??p,y=f.timeStamp;n={down:f,on:h,onBoard:e.contains(h),meant:yu(h),since:y,echo:!1};let k=h.matches("button, dialog")&&!a.has(h);o&&vu(n,o,k)&&s(n),!n.echo&&(r&&y-r.time<1500&&r.covers(n)&&Object.assign(n,{echo:!0,landing:r}),r=null,a=new Set(document.querySelectorAll("button")))}function c(f){if(n?.down.pointerId!==f.pointerId)return;let{down:m}=n,p=f.timeStamp-m.timeStamp<=300,h=sr(f,m.clientX,m.clientY)<=16;o=p&&h?{...n,up:f}:null,h&&n.landing?.explain()}function u(f){let m=n;if(n=null,!f.detail||!m)return;let{down:p,on:h,onBoard:y,echo:k}=m,b=h.matches("button"),x=p.pointerType==="touch"&&(b||y)&&!f.composedPath().includes(h);!k&&!x||(f.preventDefault(),f.stopImmediatePropagation(),!k&&b&&h.dispatchEvent(new MouseEvent("click",f)))}function d(f){!n||!f.cancelable||!n.echo&&(n.on.matches("button")||!n.onBoard)||(f.preventDefault(),f.touches.length||(n=null))}return addEventListener("pointerdown",i,!0),addEventListener("pointerup",c,!0),addEventListener("touchend",d,!0),addEventListener("click",u,!0),addEventListener("mousedown",({detail:f})=>{f>1&&n?.down.pointerType==="mouse"&&s(n)}),addEventListener("keydown",()=>{r=null}),{latest:()=>n,guard(f){r=f}}}var bu=120,Ta=350,ku=600,ar=({x:e,y:t},n)=>e>=n.x&&e<=n.x+n.width&&t>=n.y&&t<=n.y+n.height;function xu({contact:e,since:t,fanned:n},{timeStamp:o,pointerType:r},a){if(e.echo)return!1;let s=o-t;return n?s<Ta:a||r==="mouse"||s<ku}function Da(e,{lightRelatives:t},n){let{board:o,dropAt:r,fanOut:a,pieces:s,redraw:i,reserveElement:c,uncover:u,unpaintCovered:d}=e,{blockOf:f,columnOf:m,scene:p}=e,h=({target:M})=>e.cardOf(M),{onTap:y,onDrop:k,isUntimed:b}=n,x=null,E=null,g=Oa(o,b),$="",S={left:0,top:0},O=({clientX:M,clientY:C})=>({x:M-S.left,y:C-S.top}),A=M=>s.get(M).place.box;function v({card:M,start:C,grip:z},U){let R=A(M),_=z??R;return{x:_.x-R.x+U.x-C.x,y:_.y-R.y+U.y-C.y}}function D(M,C){for(let z of f(M)){let U=s.get(z)?.element;U&&(U.classList.add("carried"),U.style.translate=`${C.x}px ${C.y}px`)}}function I(){clearTimeout(x?.timer),clearTimeout(x?.lighting);let M=x?.grip?o.querySelectorAll(".carried"):[];x=null;for(let C of M)C.classList.remove("carried"),C.style.translate="";t()}function T(){E=null,x&&(I(),d())}function N(M){let{columns:C,gap:z}=e.table();return C.findIndex(U=>Math.abs(M-U.x-U.width/2)<=(U.width+z)/2)}function H(M,C,z){let U=A(M),R=[N(C.x),N(U.x+z.x+U.width/2)],_=p().destinations.get(M)??[],B=R.find(rt=>_.includes(rt))??R[0],[V,pe]=[p(),m(M)];r(f(M),z.x,z.y);let{slots:se,reserve:he}=e.table(),Me=pe===void 0?ar(C,he):B===pe;se.some(rt=>ar(C,rt))?k(M,"slot"):B>=0&&!Me&&k(M,B),V===p()&&i()}addEventListener("pointerdown",M=>{let C=g.latest();if(!C?.onBoard||M.button!==0||x?.grip||C.on.matches(".choice"))return;x&&x.pointerId!==M.pointerId&&(E=x),I();let z=e.cardOf(C.on);C.echo||n.onPress(z);let U=m(z);if(U!==e.fanned()&&a(null),S=o.getBoundingClientRect(),!z)return;let{pointerId:R,timeStamp:_}=M,B={pointerId:R,contact:C,card:z,start:O(M),since:_,timer:0,lighting:0,fanned:!1,grip:null};x=B,B.lighting=setTimeout(()=>t(z),M.pointerType==="touch"?bu:0),U!==void 0&&e.thin()[U]&&e.fanned()===null&&(B.timer=setTimeout(()=>{B.fanned=!0,n.onFan(),a(U)},Ta))});function X({start:M},C){let{x:z,y:U}=O(C);return Math.hypot(z-M.x,U-M.y)>=(C.pointerType==="mouse"?6:12)}o.addEventListener("touchmove",M=>{x&&M.touches.length===1&&M.cancelable&&M.preventDefault()}),addEventListener("pointermove",M=>{if(!x){let C=M.pointerType==="touch"?$:h(M);C!==$&&t(C),$=C;return}if(M.pointerId===x.pointerId){if(M.buttons&2)return T();if(!x.grip){if(E&&X(x,M))return T();if(!X(x,M))return;clearTimeout(x.timer),x.fanned&&a(null),x.grip=A(x.card),a(null),u(x.card)}D(x.card,v(x,O(M)))}});function ge(M,C){if(!xu(M,C,b()))return;let z=p().columns.map(_=>_.at(-1)),U=z.map((_,B)=>_?A(_):e.table().columns[B]),R=y(M.card);R!==void 0&&g.guard({time:C.timeStamp,covers:({down:_,on:B})=>ar(O(_),U[R])||[M.card,z[R]].includes(e.cardOf(B)),explain:()=>n.onGuarded(M.card)})}return addEventListener("pointerup",M=>{if(M.pointerId===E?.pointerId&&(X(E,M)||ge(E,M),E=null),M.pointerId!==x?.pointerId)return;let C=x;if(I(),C.grip){let z=O(M);H(C.card,z,v(C,z))}else ge(C,M);M.pointerType==="mouse"&&$===C.card&&t($)}),addEventListener("pointercancel",T),addEventListener("keydown",({key:M})=>M==="Escape"&&T(),!0),o.addEventListener("click",M=>{M.detail===0&&h(M)&&n.onClick(h(M))}),o.addEventListener("contextmenu",M=>{M.preventDefault(),M.button===2&&T()}),c.addEventListener("click",n.onReserve),{isHeld:()=>x!==null,settle(M){(x?.grip||M)&&I(),$=""}}}function Ma(e,{element:t,face:n,name:o,place:{fold:r,faceUp:a,pile:s,covered:i,stacked:c}},{faceOf:u},d){let f=a&&(s==="column"||s==="spare");t.classList.toggle("covered",i),t.classList.toggle("stacked",c??!1),ve(t,"data-card",f&&u(e));let m=f&&(!r||r[0]===e);ve(t,"role",m&&"button"),ve(t,"aria-label",m&&(r?d.fold(o,u(r[r.length-1])):d.card(o))),ve(t,"data-fold",!!r&&(r[0]===e?"label":"inside")),n.querySelector(".fold-end")?.remove();let p=r?.[0]===e&&u(r[r.length-1]);p&&n.firstChild?.after(w("span",{class:`fold-end suit-${p[1]}`},`–${At(p)}`))}var Ca=(e,t)=>e.pile===t.pile&&e.faceUp===t.faceUp&&e.covered===t.covered&&e.stacked===t.stacked&&e.fold?.[0]===t.fold?.[0]&&e.fold?.length===t.fold?.length,Ra=(e,t)=>e.index===t.index&&e.row===t.row&&e.box.x===t.box.x&&e.box.y===t.box.y&&e.box.height===t.box.height&&e.print===t.print&&e.faceHeight===t.faceHeight,$u=e=>[e[0],e[e.length-1]].reduce((t,[n])=>t+("AKQT".includes(n)?.67:.53),1.3);function La({element:e,face:t,place:{box:n,fold:o,print:r,faceHeight:a,pile:s,covered:i,stacked:c}},u,d){let f=Math.floor(o?Math.min(r*.9,n.width/$u(o)):r+.5),m=n.height*(o?.length??1),p=c?f*1.1:Math.min(m,f*(i?1.5:1.15));e.style.cssText=`left:${n.x-u.x}px;top:${n.y-u.y}px;
    height:${n.height}px;font-size:${f}px;line-height:${p}px;
    ${o?`--strip:${m}px`:""}`;let h=s==="column"&&a<d.cardHeight;e.classList.toggle("short",h&&!i&&a<d.cardHeight*.8),h?t.style.height=`${Math.floor(a)}px`:t.removeAttribute("style")}function ir({style:e},t,n=t){e.cssText=`left:${t.x}px;top:${t.y}px;width:${t.width}px;height:${t.height}px;
    --card-width:${n.width}px;--card-height:${n.height}px`}function Ia(e,t){let n=w("button",{type:"button",class:"pile","data-reserve":""}),o=w("div",{class:"pile spares","data-reserve":"",role:"group"}),r=[1,2,3,4].map(m=>w("div",{class:"pile","data-slot":`${m}`,"aria-hidden":"true"},$e("watermark","0 0 100 100","#scorpion"))),a=[],s=new WeakMap;function i({columns:m,spares:p,kingsOnly:h}){(p?n:o).remove(),e.prepend(p?o:n),e.classList.toggle("for-kings",h);let y=Array.from({length:m},(k,b)=>w("div",{class:"pile","data-column":`${b+1}`,role:"group"}));for(let k of a.splice(0,1/0,...y))k.remove();e.append(...y)}e.append(...r);let c=m=>a[m]??(o.isConnected?o:n);function u({pile:m,index:p},h){return m==="reserve"?[n,h.reserve]:m==="spare"?[o,h.reserve]:m==="slot"?[r[p],h.slots[p]]:[a[p],h.columns[p]]}function d(m){let{cardWidth:p,cardHeight:h}=m;ir(c(a.length),m.reserve,{width:p,height:Math.min(h,m.reserve.height)});for(let[y,k]of r.entries())ir(k,m.slots[y]);for(let[y,k]of a.entries())ir(k,m.columns[y],{width:p,height:Math.min(h,m.columns[y].height)})}function f(m,p){for(let[h,y]of a.entries()){let k=`${m.columns[h].length} ${m.faceDown[h]}`;k!==s.get(y)&&y.setAttribute("aria-label",t.column(m,h)),s.set(y,k),y.classList.toggle("empty",!m.columns[h].length),y.classList.toggle("fanned",h===p)}ve(c(a.length),"aria-label",t.reserve(m))}return{reserveElement:n,columnElements:a,makePiles:i,pileElement:c,pileOf:u,placePiles:d,labelPiles:f}}var Su={C:"m-.9 2.2c-2 5.2-9.3 4.6-9.3-.5c0-4.2 5-5.6 8.4-2.2c-4.4-3.3-3.2-9.7 1.8-9.7c5 0 6.2 6.4 1.8 9.7c3.4-3.4 8.4-2 8.4 2.2c0 5.1-7.3 5.7-9.3.5c0 4 .9 6.3 3.1 7.8l-8 0c2.2-1.5 3.1-3.8 3.1-7.8z",D:"m0-10.5c2.4 4 5 7.4 8.4 10.5c-3.4 3.1-6 6.5-8.4 10.5c-2.4-4-5-7.4-8.4-10.5c3.4-3.1 6-6.5 8.4-10.5z",H:"m0 10c-2.5-5-9.6-8.6-9.6-14.2c0-6.2 8-7.4 9.6-.8c1.6-6.6 9.6-5.4 9.6.8c0 5.6-7.1 9.2-9.6 14.2z",S:"m0-10.5c2.6 5 9 7.8 9 12.8c0 4.6-6 5.6-8.2 1.4c.2 3 1.2 5 3.2 6.3l-8 0c2-1.3 3-3.3 3.2-6.3c-2.2 4.2-8.2 3.2-8.2-1.4c0-5 6.4-7.8 9-12.8z"},Au=[[[],[.08,.92]],[[],[0,.5,1]],[[.08,.92],[]],[[.08,.92],[.5]],[[0,.5,1],[]],[[0,.5,1],[.25]],[[0,.5,1],[.25,.75]],[[0,1/3,2/3,1],[.5]],[[0,1/3,2/3,1],[1/6,5/6]]],Eu="0 2 100 96";function to(e,t,n,o){let r=a=>` ${(Number(a)*o).toFixed(2)}`;return`M${t} ${n}${Su[e].replace(/-?\d*\.?\d+/g,r)}`}function cr(e,t){return e.append(...t.children),e}function lr([e,t]){let n=u=>$e("art",Eu,u);if("JQK".includes(e))return cr(n(`#court-${e}`),n(to(t,50,87,.55)));if(e==="A")return cr(n("#wreath"),n(to(t,50,48,2.2)));let[o,r]=Au[ue.indexOf(e)-1],a=o.length===4?.95:1.1,s=(u,d)=>to(t,u,15+68*d,d>.5?-a:a),i=[...o.flatMap(u=>[s(26,u),s(74,u)]),...r.map(u=>s(50,u))],c=cr(n(i.join("")),n(to(t,50,48,3.1)));return c.children[0].classList.add("pips"),c.children[1].classList.add("lone-pip"),c}var ur=e=>w("span",{class:`face front suit-${e[1]}`,translate:"no"},At(e));function no(e){let t=ur(e);return t.append(lr(e)),t}var kt=()=>w("span",{class:"face back"},$e("","0 0 100 140","#back"));function Na(){let e=new Map(Y.map(t=>[t,{shows:t,art:lr(t)}]));return{paint(t,n,o){e.get(t)?.shows!==n&&e.set(t,{shows:n,art:lr(n)});let r=e.get(t)?.art;r&&r.parentNode!==o&&o.append(r)},unpaint:t=>e.get(t)?.art.remove()}}var dr=1.4,Ou=18,Tu=23,Pa=1.9,Du=15,Mu=26,_a=19,Cu=30,Ru=7/60,Lu=.4,Iu=20,Nu=24,Pu=28,_u=[44,36];function Ua({width:e,height:t,covered:n,shape:o,printScale:r,mirrored:a}){let s=o.columns,i=t>e*1.1||e/(s+1)<Cu+3,c=Math.max(2,Math.round(Math.min(e*Ru/s-3,t/42,24))),u=i?s:s+1,d=i?0:c,f=(e-d-(u+1)*c)/u,m=i?t/7:Math.max(t/5.8,Math.min(80,t/5)),p=Math.max(16,Math.floor(Math.min(f,m))),h=Math.max(Ou,Math.min(p*.56,17+p*.24)),y=Math.min(h*r,p*(r>1?.72:.6)),b=i&&h<Tu&&t>p*12?Math.min(p*.9*r,p):0,x=i&&t>p*9?1.52:dr,E=Math.round(Math.max(p*x,b*2.2)),g=i&&t-n<p*9?Mu:E,$=p+c,S=Math.round((e-d-u*$+c)/2),O=Math.max(4,c),A=(B,V,pe=p,se=g)=>({x:a?e-B-pe:B,y:V,width:pe,height:se}),v=Array.from({length:o.reserveSize},(B,V)=>V),D=o.spares,I=D?E:E/v.length,T=v.map(B=>i?A(S+(a?v.length-1-B:B)*$,O):A(S,O+B*(D?I+c:I),p,I)),N=D?v.length-1:0,H=i?A(S,O,p+N*$):A(S,O,p,E+N*(E+c)),X=O+H.height+Math.max(10,c*1.5),ge=Math.min(E+c,(t-X-O/2)/4),M=Math.floor((ge-Math.max(3,c*.7))/dr),C=[0,1,2,3].map(B=>i?A(S+(s-4+B)*$,O):A(S+(p-M)/2,X+B*ge,M,M*dr)),z=(i?O+g+c:O/2)+Du*r+2,U=Math.max(y*2,t-n-z-O),R=Array.from({length:s},(B,V)=>A(S+d+(u-s+V)*$,z,p,U));return a&&R.reverse(),{...{width:e,cardWidth:p,cardHeight:E,gap:c,print:y,stackedPrint:b},upright:i,reserve:H,spread:T,slots:C,columns:R}}function Ba({columns:e,faceDown:t,fits:n,destinations:o,featured:r=[]},a,s){let i=e[a],c=d=>d>t[a]&&d<i.length-1&&n(i[d],i[d-1])&&!o.get(i[d])?.length,u=[];for(let d=0;d<i.length;){let f=0;for(;c(d+f);)f++;let m=i.slice(d,d+(f<s?1:f)),p=d>=t[a];u.push({cards:m,faceUp:p,featured:m.some(h=>r.includes(h))}),d+=m.length}return u}var za=e=>e.faceUp?1:Lu;function fr({print:e,stackedPrint:t,cardHeight:n,upright:o},r,a){let s=r.slice(0,-1),i=$=>$.reduce((S,O)=>S+za(O),0),c=i(s),u=Math.max(e*1.05,Math.min(e*1.35,a/16)),d=Math.max(Iu,e*.85),f=c?(a-n)/c:1/0,m=t>0&&f>=t*Pa,p=o&&_u.map($=>Math.min($,n*.7)).find($=>$<=f),h=m?t*Pa:Math.max(p||0,Math.min(u,f)),y=a-Math.min(e*1.1,a/4);h<d&&(h=Math.min(d,u,y/c));let k=h<Math.min(Nu,u),b=h<_a?s.filter(({featured:$})=>$):[],x=Math.max(h,Math.min(_a,y*.7/b.length));b.length&&b.length<s.length&&(h=Math.min(h,(y-b.length*x)/(c-i(b))));let E=s.map($=>b.includes($)&&b.length<s.length?x:h*za($)),g=E.reduce(($,S)=>$+S,0);return{heights:[...E,Math.min(n,a-g)],stacked:m,thin:k}}function Bu({columns:e},t,{column:n,spared:o}){let r=Math.max(1,Math.floor(e[n].height/Pu)),a=Math.min(e.length,Math.max(2,Math.ceil(t.length/r))),s=Math.ceil(t.length/a),i=u=>Math.abs(u-n)+(o[u]&&u!==n?e.length:0),c=[...e.keys()].sort((u,d)=>i(u)-i(d)).slice(0,a);return e.filter((u,d)=>c.includes(d)).map((u,d)=>({strips:t.slice(d*s,(d+1)*s),box:u}))}function zu(e,t,n){let o=Ba(t,n,t.shape.placedStay?3:1/0);return fr(e,o,e.columns[n].height).thin?Ba(t,n,2):o}function Ha(e,t,n){let o=new Map,r=t.columns.map((s,i)=>{let c=e.columns[i],u=zu(e,t,i),d=i===n?.column?Bu(e,u,n):[{strips:u,box:c}],f=0;for(let{strips:m,box:p}of d){let{heights:h,stacked:y}=fr(e,m,p.height),k=p.y;for(let[b,x]of m.entries()){let[E,g]=[x===m.at(-1),h[b]],$=g/x.cards.length;for(let[S,O]of x.cards.entries())o.set(O,{pile:"column",index:i,row:f++,faceUp:x.faceUp,box:{x:p.x,y:k+S*$,width:p.width,height:$},faceHeight:Math.min(e.cardHeight,p.y+p.height-k-S*$),print:y?e.stackedPrint:Math.min(e.print,g*1.12),stacked:y,covered:!E,fold:x.cards.length>1?x.cards:void 0});k+=g}}return fr(e,u,c.height).thin}),a=(s,i,c,u)=>{let d=Math.min(e.print*u.width/e.cardWidth,u.height),f=s==="slot",m=c<(f?12:t.reserve.length-1);return{pile:s,index:i,row:c,faceUp:f,box:u,faceHeight:u.height,print:d,covered:m}};for(let[s,i]of t.reserve.entries()){let c=(s-1)*Math.min(3,e.cardWidth/30),{x:u,y:d}=e.reserve,f=a("reserve",0,s,{...e.reserve,x:u+c,y:d+c}),m=e.spread[s],p=Math.min(e.print,m.height),h={faceUp:!0,box:m,print:p,faceHeight:m.height,covered:!e.upright};o.set(i,t.reserveShown?{...f,...h}:f)}for(let[s,i]of(t.shape.spares?t.reserve:[]).entries())o.set(i,{...a("spare",0,s,e.spread[s]),faceUp:!0,covered:!1});for(let[s,i]of t.runs.entries())for(let[c,u]of st(i).entries())o.set(u,a("slot",s,c,e.slots[s]));return{places:o,thin:r}}var Fa="cubic-bezier(.2, .8, .2, 1)",Uu=12,oo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,mr=(e,t)=>e?.pile===t.pile&&e.index===t.index;function Wa({from:e,piece:{place:t}}){return e?.pile!=="column"?t:t.pile==="column"?`${e.index} ${t.index} ${e.row-t.row}`:e.fold??t}function Ka(e,t,n){if(oo())return;let o=new Map;for(let r of e){let{from:a,piece:s}=r;if(a&&!a.faceUp&&s.place.faceUp&&Fu(s.face,a.pile==="reserve"?0:90),!mr(a,s.place))o.set(Wa(r),[...o.get(Wa(r))??[],r]);else if(n){let i=Ga(r,t);i&&s.face.animate({transform:i},{duration:200,easing:Fa})}}for(let r of o.values())Hu(r,t)}function Ga({from:e,piece:{place:t}},n){let[o,r]=[e?.box??n.reserve,t.box],[a,s]=[o.x-r.x,o.y-r.y];if(!(Math.hypot(a,s)<Uu))return[`translate(${a}px, ${s}px) scale(${o.width/r.width})`,"none"]}function Hu(e,t){let[{from:n,piece:o},r]=[e[0],Ga(e[0],t)];if(!r)return;let a=w("span",{class:"flight","aria-hidden":"true"});a.style.transformOrigin=`${o.element.style.left} ${o.element.style.top}`;for(let{piece:u}of e)a.append(w("span",{},u.face)),pr(u);o.element.parentElement?.append(a);let[s,i]=Wu(n,o.place),c=a.animate({transform:r},{duration:s,delay:i,easing:Fa,fill:"backwards"});c.onfinish=()=>{for(let{piece:u}of e)a.contains(u.face)&&u.element.append(u.face);a.remove()},c.oncancel=c.onfinish}function pr({element:e,face:{parentElement:t}}){!t||t===e||(t.className=e.className,t.style.cssText=e.style.cssText,ve(t,"data-fold",e.dataset.fold??!1))}function ja(e){oo()||e.animate({translate:["0","-4px","4px","-2px","0"]},{duration:260})}function Wu(e,t){return e?t.pile==="slot"?[420,60+t.row*32]:e.pile==="reserve"?[340,t.index*50]:[250,0]:[320,Math.min(t.row,7)*42+t.index*6]}function Fu(e,t){let n=e.appendChild(kt()),o={duration:300,delay:t,easing:"ease-in-out"};e.animate({scale:["1 1","0 1.04","1 1"],translate:["0 0","50% 0","0 0"]},o);let r=n.animate({opacity:[1,1,0,0],offset:[0,.5,.5,1]},o);r.onfinish=()=>n.remove(),r.oncancel=r.onfinish}var Ku=62,Gu=30,ju=200;function Va(e,t){let{reserveElement:n,columnElements:o,makePiles:r,pileElement:a,pileOf:s,placePiles:i,labelPiles:c}=Ia(e,t.labels),u=Na(),{scene:d}=t;r(d.shape);let f=new Map,m={table:p(),thin:[],fanned:null,spared:[]};function p(){let T=getComputedStyle(e);return Ua({width:e.clientWidth,height:e.clientHeight,covered:t.coveredHeight(),shape:d.shape,printScale:Number(T.getPropertyValue("--print-scale"))||1,mirrored:Number(T.getPropertyValue("--mirrored"))===1})}function h(T){let N=d.columns[D(T)??-1]??[],H=N[N.indexOf(T)-1],X=f.get(H);X?.place.faceUp&&u.paint(H,d.faceOf(H),X.face)}function y(){for(let[T,{face:N,place:H}]of f)H.faceUp&&!H.covered&&u.paint(T,d.faceOf(T),N)}function k(){for(let[T,{element:N,place:H}]of f)H.covered&&!N.nextElementSibling?.classList.contains("carried")&&u.unpaint(T)}function b(T){let N=m.fanned===null?null:{column:m.fanned,spared:m.spared},{places:H,thin:X}=Ha(m.table,d,N);if(m.thin=X,T==="deal"){for(let M of e.querySelectorAll(".card"))M.remove();f.clear()}let ge=[];for(let[M,C]of H){let z=f.get(M),U=z?.element??w("span",{class:"card"}),[R,_]=s(C,m.table),B=d.nameOf(M),V=z?.name===B&&Ca(z.place,C);if(V&&T!=="still"&&Ra(z.place,C))continue;let pe=R.children[C.row]??null;z&&C.covered&&pe!==U&&u.unpaint(M),pe!==U&&R.insertBefore(U,pe);let se=z?.face;(!se||z?.place.faceUp!==C.faceUp)&&(se?.remove(),se=C.faceUp?ur(d.faceOf(M)):kt()),(se!==z?.face||!mr(z.place,C))&&U.append(se);let he={element:U,face:se,place:C,name:B};f.set(M,he),V||Ma(M,he,d,t.labels),La(he,_,m.table),pr(he),(!C.fold||C.fold[0]===M)&&ge.push({piece:he,from:z?.place??null})}T!=="still"&&Ka(ge,m.table,T==="fan"),c(d,m.fanned),e.classList.toggle("fanning",m.fanned!==null),ve(e,"data-status",d.status),T==="slide"&&!oo()?(Fn(y),setTimeout(k,ju)):(y(),k()),t.onDrawn()}function x(){let{columns:T,width:N,cardWidth:H}=m.table,X=T.filter(({y:U,height:R},_)=>{let B=f.get(d.columns[_].at(-1)??"")?.place.box;return B&&B.y+B.height>U+R-Gu}),M=[0,...X.map(({x:U})=>U+H)].map((U,R)=>[U,(X[R]?.x??N)-U]),[C,z]=M.sort((U,R)=>R[1]-U[1])[0];return z>N/3?`${C}px ${N-C-z}px`:""}function E(T){m.fanned!==T&&(m.fanned=T,m.spared=o.map(N=>N.matches("[data-target], :has([data-target])")),b("fan"))}function g(T,N,H){for(let X of T){let ge=f.get(X),{box:M}=ge.place;ge.place={...ge.place,index:-1,box:{...M,x:M.x+N,y:M.y+H}}}}let $=()=>b("slide");function S(T){`${T}`!=`${d.featured??[]}`&&(d.featured=T,m.thin.includes(!0)&&b("still"))}function O(){let T=p();m.table=T,i(T),e.classList.toggle("compact",T.cardWidth<Ku||T.print>T.cardWidth*.5);let N=Math.min(1.05,(T.cardWidth*.92-1-Math.round(T.print)*.67)/(Math.round(T.print)*.8));e.style.setProperty("--suit",`${N}`),f.size&&b("still")}function A(T=""){let N=f.get(T)?.place;return N?.faceUp&&(N.pile==="column"||N.pile==="spare")?N:void 0}function v(T=""){let N=A(T);return N&&f.get(N.fold?.[0]??T)?.element}function D(T){return A(T)?.pile==="column"?d.columns.findIndex(H=>H.includes(T)):void 0}function I(T){let N=d.columns[D(T)??-1]??[T];return A(T)?N.slice(N.indexOf(T)):[]}return new ResizeObserver(O).observe(e),{board:e,reserveElement:n,pieces:f,fit:O,feature:S,fanOut:E,clearMargins:x,dropAt:g,redraw:$,uncover:h,unpaintCovered:k,stripOf:v,columnOf:D,blockOf:I,cardOf:T=>Y.find(N=>f.get(N)?.element===T&&A(N))??"",shake(T){for(let N of I(T))ja(f.get(N).face)},scene:()=>d,table:()=>m.table,fanned:()=>m.fanned,thin:()=>m.thin,pileElement:a,stripsIn:T=>Array.from(a(T).querySelectorAll("[data-card][role]")),elementOf:(T="")=>v(T)??f.get(T)?.element,boxOf:T=>f.get(T)?.place.box,render(T){let N=!f.size,H=JSON.stringify(T.shape)!==JSON.stringify(d.shape);H&&r(T.shape),[d,m.fanned]=[T,null],(N||H)&&O(),b(N?"still":T.fresh?"deal":"slide")}}}function Ya(e,t){let o=Va(e,{...t,onDrawn:()=>{r.placeChoices(),t.onDrawn()}}),r=Ea(o,t.labels),a=Da(o,r,t);return{...r,element:e,reserveElement:o.reserveElement,pileElement:o.pileElement,stripsIn:o.stripsIn,stripOf:o.stripOf,elementOf:o.elementOf,boxOf:o.boxOf,cardOf:o.cardOf,fit:o.fit,feature:o.feature,shake:o.shake,fanOut:o.fanOut,fanned:o.fanned,thin:o.thin,clearMargins:o.clearMargins,isHeld:a.isHeld,render(s){o.render(s),r.lightRelatives(),a.settle(s.fresh)}}}function Vu(e,t,n){let o=He(e,t),r=e.columns.map((s,i)=>{let c=s.map((u,d)=>d<e.faceDown[i]?"??":u);return i===n?[...c,...o]:c.filter(u=>!o.includes(u))}),a={...e,columns:r};return r.flat().filter(s=>!Ue(a,s)&&me(a,s).length)}function qa({rules:e,columns:t,faceDown:n},o){let r=t[o].slice(n[o]).reverse();return r.findIndex((a,s)=>!fe(e,a,r[s+1]))}function Ja(e,t){let n=Tn(e,t),o=me(e,t).filter(i=>!n.includes(i));if(!o.length)return Se(t)&&zr(e,n)?n:n.slice(0,1);if(o.length===1)return o;let r=o.filter(i=>Eo(e,Te(e,t,i)));if(r.length&&r.length<o.length)return r.slice(0,1);if(Ue(e,t))return o;let a=o.map(i=>Vu(e,t,i)),[s]=o.filter((i,c)=>a.flat().every(u=>a[c].includes(u))).sort((i,c)=>qa(e,c)-qa(e,i));return s===void 0?o:[s]}function Qa({events:e,session:t,messages:n},o){let{state:r}=t,a="",s="",i="";function c(g){s=g??"";let $=g===q?o.reserveElement:o.stripOf(Z(r.position,s).card);o.mark("data-hint",[$],s)}function u(g){c(g);let{card:$,column:S}=Z(r.position,s),O=r.position.columns[S];O&&o.feature([$,...O.slice(-1)]),o.mark("data-landing",O?[o.stripOf(O.at(-1))??o.pileElement(S)]:[])}function d(g,$,S=!1){h(g,$)||t.play(Te(r.position,g,$),{tapped:S})}function f(g,$=!1){if(x(),h(g))return void o.lightRelatives(g);let S=Z(r.position,s),O=S.card===g?[S.column]:Ja(r.position,g);return O.length>1?void b(g,O):(d(g,O[0],$),O[0])}function m(g){h(g)?o.lightRelatives(g):g!==i&&k(g,me(r.position,g))}function p(g){if(x(),ee(r.position.rules))return h(g)||b(g,me(r.position,g));let $=Tn(r.position,g);$.length>1?b(g,$):$.length?d(g,$[0]):y(g,l(So(r.position,g)?"refusal-none-empty":"refusal-not-king"))}function h(g,$){let S=Ht(r.position,g,$);if(!S)return!1;let{position:O}=r,{column:A=-1}=He(O,g).length===1?ce(O,g)??{}:{},v=$===void 0&&Y.find(I=>me(O,I).includes(A)),D=v?l("can-take",{follower:We(O,v)}):"";return y(g,K(xe(Ft(S,g,O.rules)),D)),!0}function y(g,$){o.shake(g),e.emit("refusal",{card:g,text:$})}function k(g,$){o.fanOut(null),o.feature([g]),n.say(),a=g,o.offerColumns(g,$,S=>d(g,S,!0))}function b(g,$){k(g,$);let{position:S}=r,A=!S.columns[$[0]].length&&Ee(S)?"which-column.before-reserve":"which-column";n.say(l(A,{card:We(S,g),last:S.reserve.length}))}function x(){a&&(a="",o.withdrawColumns(),n.say())}return e.on("changing",()=>{x(),u(null)}),e.on("hint",({move:g})=>u(g)),addEventListener("keydown",({key:g})=>{g==="Escape"&&(x(),o.fanOut(null))}),{markTap:c,showHint:u,questionedCard:()=>a,moveCard:d,sendCard:f,pickUp:m,press(g){i=g===a?g:"",x()},sendElsewhere:p,reject:y}}var Yu=":is([data-hint], [data-landing], [data-target], [data-follower], [data-chosen], .choice):not([data-column])",qu=(e,t)=>e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom;function Za(e){let t=F("notice");function n(){let[o,r]=[t.firstElementChild,t.className==="docked"],a=o?[...e.element.querySelectorAll(Yu)]:[];for(let s of["","high","docked"]){t.className=s,t.style.marginInline=o&&!s?e.clearMargins():"";let i=o?.getBoundingClientRect();if(!i||i.top>=0&&!a.some(c=>qu(c.getBoundingClientRect(),i)))break}(r||t.className==="docked")&&e.fit()}new MutationObserver(n).observe(t,{childList:!0}),new ResizeObserver(n).observe(e.element)}function hr({position:e,status:t,aside:n},o){let r=P[e.rules];return{...e,shape:{columns:e.columns.length,reserveSize:zt(r),spares:r.reserve==="face-up",kingsOnly:r.space==="king",placedStay:r.space==="king"&&!ee(e.rules)},destinations:new Map(Y.map(a=>[a,me(e,a)])),fits:(a,s)=>fe(e.rules,a,s),faceOf:a=>G(e.rules,a),nameOf:a=>We(e,a),status:t,fresh:o,reserveShown:n?.reserveShown}}var Xa={card:e=>nt(e),fold:(e,t)=>l("board-fold",{first:e,last:t}),choice:e=>l("board-column.choice",{column:e+1}),column:({columns:e,faceDown:t},n)=>l("board-column",{column:n+1,cards:e[n].length,faceDown:t[n]}),reserve({shape:e,reserve:t,reserveShown:n,faceOf:o}){return t.length?e.spares?l("board-reserve.spare",{cards:t.length}):n?l("board-reserve.shown",{names:t.map(o).map(r=>nt(r))}):l("board-reserve"):l("board-reserve.spent")}};function ei({storage:e,messages:t,preferences:n}){let o="two-taps",r=n.addSwitch({key:o,initial:!1,group:"controls"});function a(s){n.setting(o)?.set(s),t.closeBar(o)}return{wanted:r,explain(s){let i=l("one-tap",{card:s});if(e.read(`setting:${o}`)!==void 0)return t.say(i);let c={label:l("one-tap.accept"),primary:!0,run:()=>a(!0)},u={id:o,patience:1,onDismiss:()=>a(!1)},d=!t.showBar(l("one-tap.offer"),[c],u).offsetHeight;t.say(K(i,d?l("one-tap.where"):""))}}}function Ju({steps:e,cursor:t,positions:n}){let[o,r]=[e[t-1],n[t-1]];return r?o===q?r.reserve:[Z(r,o).card]:[]}function ti(e){let{events:t,session:n,messages:o,preferences:r}=e,a=ei(e),s=!1,i=Ya(F("board"),{scene:hr(n.state,!0),labels:Xa,coveredHeight:()=>F("bars").offsetHeight+(F("notice").className==="docked"?F("notice").offsetHeight:0),isUntimed:a.wanted,onTap:f=>a.wanted()?void c.pickUp(f):c.sendCard(f,!0),onGuarded(f){i.shake(f),a.explain(G(n.state.position.rules,f))},onClick:f=>c.sendCard(f),onDrop(f,m){m==="slot"?c.reject(f,l("refusal-slot")):c.moveCard(f,m)},onReserve:()=>n.play(q,{tapped:!0}),onPress:f=>c.press(f),onFan:()=>o.say(),onDrawn:()=>t.emit("drawn",null)}),c=Qa(e,i);i.element.setAttribute("aria-label",l("board")),Za(i);let u=r.addSwitch({key:"movable",initial:!1});function d(){let f=u()?Y.filter(m=>me(n.state.position,m).length):[];i.mark("data-can-move",f.map(i.stripOf))}return t.on("drawn",d),t.on("show",({fresh:f})=>{i.render(hr(n.state,f)),i.mark("data-last",Ju(n.state.game).map(i.stripOf)),!(s||n.state.aside||!i.thin().includes(!0))&&(s=!0,o.say(l("fan-advice")))}),t.on("setting",i.fit),new ResizeObserver(i.fit).observe(F("bars")),{...i,...c}}function ni({session:e,messages:t,opener:n,menu:o}){let r=(a,s,i)=>({enabled:a,run:()=>a()?s():t.say(i)});return{undo:{label:l("undo"),icon:"M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",...r(e.canUndo,e.undo,l("undo.nothing"))},redo:{label:l("redo"),icon:"m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",...r(e.canRedo,e.redo,l("redo.nothing"))},restart:{label:l("restart"),icon:"M6 5v14M19 5v14l-9-7z",...r(e.canRestart,e.restart,l("restart.nothing"))},newDeal:{label:l("new-deal"),icon:"M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",...r(()=>!e.state.aside?.barsNewDeal,()=>n.newDeal(),l("new-deal.in-lesson"))},menu:{label:l("menu"),icon:"M4 7h16M4 12h16M4 17h16",run:o.open}}}var ot=e=>`game:${e}`,ro=({cursor:e,steps:t})=>`${e} ${t}`,Qu=({deal:e,steps:t,assists:n,notes:o})=>e&&!t.length&&!n.length&&!o.daily,wr=e=>ze(e?.id)&&Object.hasOwn(P,e.rules)&&[e.steps,e.assists].every(Array.isArray)&&[e.cursor,e.elapsed,e.savedAt].every(Number.isFinite)&&e.notes instanceof Object;function gr(e,t,n=we(ye(e))){let{positions:o,...r}=e;return{...r,status:n,savedAt:t}}var oi=({positions:e})=>e[e.length-1].runs.length===4;function ri(e){e.id=je(),e.notes={...e.notes,forkedAt:Date.now()}}function si(e,t){e.assists=[...new Set([...e.assists,...t.assists])],e.elapsed=Math.max(e.elapsed,t.elapsed)}function ai(e){let t=new WeakMap;function n(s){let i=e.read(ot(s));return wr(i)&&i.id===s?i:void 0}function o(s){let i=n(s),c=i&&ne(()=>te(i));return c&&t.set(c,{history:ro(c),found:i,endsInWin:oi(c)}),c}function r(s){let i=n(s.id),{history:c,found:u,endsInWin:d}=t.get(s)??{},m=i&&d&&`${i.steps}`!=`${s.steps}`?{cursor:i.steps.length,status:"won"}:i&&u&&!Ve(s.steps,u.steps)&&{cursor:u.cursor,status:u.status};return{stored:i,seen:c,found:u,left:m,overtaken:i&&ro(i)!==c}}function a(s,i){if(Qu(s))return;let{stored:c,seen:u,found:d,left:f,overtaken:m}=r(s),p=ro(s);if((m||!c)&&p===u)return;c&&si(s,c),f&&!m&&e.write(ot(s.id),{...c,...f}),(m||f)&&ri(s),t.set(s,{history:p,found:s.id===c?.id?d:void 0,endsInWin:oi(s)});let h=c&&p===u?c.savedAt:Date.now();e.write(ot(s.id),gr(s,h,i))}return{load:o,save:a,willFork(s){let{left:i,overtaken:c}=r(s);return!!(i||c)},newer(s){let i=n(s.id);if(!i)return;let{history:c,found:u}=t.get(s)??{};if(ro(i)===c){si(s,i);return}let d=m=>Ve(m.steps,s.steps);if(d(i)||u&&d(u))return o(s.id);let f={...s};return ri(f),a(f,we(ye(f))),f},all:()=>e.keysStarting(ot("")).flatMap(s=>n(s.slice(ot("").length))??[]).sort((s,i)=>i.savedAt-s.savedAt||(s.id<i.id?-1:1)),count:()=>e.keysStarting(ot("")).length,remove:s=>e.remove(ot(s)),restore:s=>e.write(ot(s.id),s)}}function Zu(e){return W({...e,run:()=>{J(),e.run()}})}function ii(){let e=[],t=w("div",{class:"menu-head"}),n=document.body.appendChild(w("div",{hidden:""},t));return{head:t,addEntry(o){e.push(o),e.sort((r,a)=>r.order-a.order)},open(){let o=e.filter(a=>a.shown?.()??!0),r=de(l("menu"),t,w("div",{class:"menu-entries"},...o.map(Zu)));r.classList.add("menu"),r.addEventListener("close",()=>{r.contains(t)&&n.append(t)})}}}var Xu=4500,ed=70,td=["ArrowUp","ArrowDown","Home","End"];function nd(e){let t=w("p",{},..._e(e)),n=()=>t.scrollHeight>t.clientHeight,o=()=>ve(t,"tabindex",(n()||t.matches(":focus"))&&"0");return new ResizeObserver(o).observe(t),new MutationObserver(o).observe(t,{childList:!0}),t.addEventListener("keydown",r=>{n()&&td.includes(r.key)&&r.stopPropagation()}),t}function ci(e){let t=F("notice"),n=new Map,o=0;function r(c=""){clearTimeout(o),(c||t.firstChild)&&t.replaceChildren(...c?[w("p",{},..._e(c))]:[]),c&&(o=setTimeout(r,Math.max(Xu,c.length*ed)))}function a(c){for(let[u,d]of n)c(d)&&(n.delete(u),u.remove(),d.onClose?.())}let s=c=>a(u=>u.id===c);function i(c,u=[],d={}){let{id:f,dismissible:m=!0}=d,p=f?[...document.querySelectorAll(`#${f} button`)].findIndex(x=>x.matches(":focus")):-1;f&&s(f);let h=w("div",{class:"actions"},...u.map(W)),y=w("div",{class:"bar",...f&&{id:f}},nd(c),h);if(m){let x=()=>{a(E=>E===d),d.onDismiss?.()};h.append(Fe({label:l("dismiss"),icon:Qt,run:x}))}n.set(y,d);let k=x=>n.get(x)?.patience??0,b=[...F("bars").children].find(x=>k(x)<k(y));return F("bars").insertBefore(y,b??null),p>=0&&y.querySelectorAll("button")[d.keepsButtons?p:0]?.focus(),y}return e.on("changing",()=>{r(),a(({standing:c})=>!c)}),e.on("refusal",({text:c})=>r(c)),e.on("hint",({text:c})=>r(c)),{say:r,showBar:i,closeBar:s}}var od=["display","play","controls"];function rd({key:e,choices:t,optionOf:n,get:o,set:r}){if(!t){let i=w("input",{type:"checkbox",role:"switch"});return i.addEventListener("change",()=>r(i.checked)),[i,()=>i.checked=o()]}let a=t.map(n??(i=>w("option",{value:i},l(`setting-${e}.${i}`)))),s=w("select",{},...a);return s.addEventListener("change",()=>r(s.value)),[s,()=>s.value=o()]}function sd({key:e,choices:t=[],get:n,set:o},r){let a=t.map(c=>w("input",{type:"radio",name:e,value:c})),s=a.map(c=>(c.addEventListener("change",()=>o(c.value)),w("label",{},c,r(c.value),l(`setting-${e}.${c.value}`))));return[w("fieldset",{},w("legend",{},l(`setting-${e}`)),w("div",{},...s)),()=>a.map(c=>c.checked=c.value===n())]}function ad(e){let{key:t,group:n="play",picture:o}=e,[r,a]=o?sd(e,o):rd(e),s=Rs(`setting-${t}.note`)?l(`setting-${t}.note`):"",i=o?r:w("label",{},w("span",{},l(`setting-${t}`),w("small",{},s)),r);return a(),{group:n,element:i,showValue:a}}function li({events:e,settings:t,menu:n}){let o=[];function r(){let s=o.filter(({shown:d})=>d?.()??!0).map(ad),i=od.map(d=>{let f=s.filter(({group:m})=>m===d).map(({element:m})=>m);return w("section",{},w("h3",{},l(`settings.${d}`)),...f)}),c=de(l("settings"),...i);c.classList.add("settings");let u=e.on("setting",()=>s.map(({showValue:d})=>d()));c.addEventListener("close",u)}return n.addEntry({label:l("settings"),icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",order:9,run:r}),{setting:s=>o.find(i=>i.key===s),addRow:s=>o.push(s),addSwitch(s){let i=t.add(s.key,s.initial,[!0,!1]);return o.push({...s,...i}),i.get},addChoice(s){let i=t.add(s.key,s.choices[0],s.choices);return o.push({...s,...i}),i.get}}}function ui(e,t){let{x:n=0,y:o=0,width:r=0,height:a=0}=e.boxOf(t)??{};return[n+r,o+Math.min(a/2,r*.2),r]}function id(e,{cards:[t,n=t],number:o},r){let[[a,s,i],[c,u]]=[ui(e,t),ui(e,n)],d=c<a?-i:0,[f,m]=[c-a-d-(c>a?i:0),u-s],p=`${f/2||Math.min(Math.abs(m)*.4,i/2)} ${m/2+f*.12}`,h=`M${d} 0q${p} ${f} ${m}m-2 0a2 2 0 1 0 0-.1`,y=w("div",{},$e("","0 0 1 1",h),o?w("b",{},`${o}`):"");return y.style.cssText=`left: ${a}px; top: ${s}px; --turn: ${r}`,y}function di(e,t){let n=w("div",{id:"knot","aria-hidden":"true"}),o=[];function r(){t.mark("data-knot",o.flatMap(({cards:s})=>s).map(t.elementOf)),t.element.classList.toggle("knotted",o.length>0),n.replaceChildren(...o.map((s,i)=>id(t,s,i))),o.length?F("stage").append(n):n.remove()}function a(s){!o.length&&!s.length||(o=s.filter(({cards:i})=>i.length),t.feature(o.flatMap(({cards:i})=>i)),r())}return e.on("drawn",()=>o.length&&r()),e.on("changing",()=>{o.length&&(o=[],r())}),{draw:a,clear:()=>a([])}}function fi(){let e=oa(),t=ba(e),n=xa({events:e,storage:t}),o=ai(t),r=ps(o),a=ua(t),s=Ns({events:e,saves:o}),i=ci(e),c=ii(),u=li({events:e,settings:n,menu:c}),d={events:e,storage:t,settings:n,saves:o,games:r,results:a,session:s,messages:i,menu:c,preferences:u},f=ti(d),m=di(e,f),p=fs(d),h=hs(p),y=ma({...d,coach:p}),k=Sa({...d,dealer:y}),b={...d,board:f,threads:m,dealer:y,opener:k,coach:p,gameOdds:h},x=ni(b);return{...b,commands:{...x,...Xs(b,x.newDeal)}}}var mi=()=>matchMedia("(max-width: 559px) and (max-height: 419px)");function pi(){let e=!1;return addEventListener("keydown",({target:t})=>{e||=!(t instanceof Element&&t.matches("input, textarea"))}),()=>e||!matchMedia("(hover: none) and (pointer: coarse)").matches}function hi({events:e,session:{state:t},board:n}){let{lightRelatives:o,reserveElement:r,stripOf:a,stripsIn:s}=n,i=()=>t.position.columns.length,c={card:"",column:0},u,d=!1,f=0,m=S=>Ge(t.position,S)?ce(t.position,S)?.column??i():void 0;function p(){let S=m(c.card),O=t.position.columns[c.column]??Oe(t.position);return S===void 0?c.card=O.at(-1)??"":c.column=S,a(c.card)??n.pileElement(c.column)}function h(){let S=p();return S===u||(u?.removeAttribute("tabindex"),u=S,S.tabIndex=0),S}function y(S,O=m(S)??c.column){Object.assign(c,{card:S,column:O}),n.fanned()!==O&&n.fanOut(null),h().focus({preventScroll:!0}),o(c.card)}let k=()=>y(c.card,c.column);function b(S){let O=i()+1,A=(c.column+S+O)%O,{top:v}=p().getBoundingClientRect(),D=T=>Math.abs(T.getBoundingClientRect().top-v),[I]=s(A).sort((T,N)=>D(T)-D(N));y(n.cardOf(I),A)}function x(S){let O=s(c.column),A=Math.max(0,Math.min(O.indexOf(p())+S,O.length-1));y(n.cardOf(O[A]))}let E=()=>document.activeElement===document.body;function g(){let{activeElement:S}=document,O=E()||n.element.contains(S)&&!n.element.querySelector(".choice");if(!d||!O)return;let A=document.querySelector(".banner");if(!A)return k();A.tabIndex=-1,A.focus({preventScroll:!0})}function $(S,O){let{card:A}=Z(O,S??""),v=m(A);v!==void 0&&Object.assign(c,{card:A,column:v})}e.on("change",S=>{S.fresh&&Object.assign(c,{card:"",column:0}),d&&$(S.step,S.kind==="undone"?S.after:S.before),g(),h()}),e.on("hint",({move:S,askedAt:O})=>{!d||f>O||(S===q&&Object.assign(c,{card:"",column:i()}),$(S,t.position),g(),h())}),n.element.addEventListener("focusin",({target:S})=>{S===r?Object.assign(c,{card:"",column:i()}):S===u&&c.column===i()&&(c.column=[...t.position.columns.keys(),i()].findIndex(O=>n.pileElement(O).contains(u??null)),c.card=n.cardOf(u)),d&&S===u&&o(c.card)}),n.element.addEventListener("focusout",()=>d&&o()),addEventListener("click",()=>E()&&g());for(let S of["keydown","pointerdown","click"]){let O=A=>{f=performance.now(),d=S!=="pointerdown"&&!A.detail};addEventListener(S,O,!0)}return{place:c,focusOn:y,focusBoard:k,recoverFocus:g,stepAcross:b,stepDown:x}}var cd=150,ld=3;function rn(e){if(!e)return;let t=F("announcer");t.append(w("p",{},e)),t.children.length>ld&&t.children[0].remove()}function ud({rules:e,columns:t,reserve:n},o){if(o===void 0)return l(n.length?"said-reserve-holds":"refusal-reserve-spent",{names:n.map(a=>nt(a))});let r=t[o].at(-1);return l(r?"said-column-ends":"said-column-empty",{column:o+1,card:r&&G(e,r)})}function dd(e,t,n){let{rules:o,reserve:r,columns:a}=t,s=r.map(f=>nt(G(o,f)));if(e===q)return l("said-dealt",{names:s,last:r.length});let{card:i,column:c}=Z(t,e);if(!Ge(t,i))return l("said-restarted");let u=a[c].at(-1),d=l(u?"said-onto":"said-to-space",{card:We(t,i),target:u&&G(o,u),cards:He(t,i).length-1,column:c+1});return K(d,ud(n,ce(t,i)?.column))}function fd(e,t){let{card:n}=Z(t,e),o=ce(t,n);return o?l("said-undone",{card:G(t.rules,n),column:o.column+1}):Ge(t,n)?l("said-undone.spare",{card:n}):l(e===q?"said-undone.reserve":"said-undone.restart")}function md(e,{deal:t,rules:n,cursor:o}){let{kind:r,step:a,before:s,after:i,flipped:c,collected:u}=e;return Ae(e)?l(o?"said-resumed":"said-opened",{...qe(t),rules:ae(n)}):r==="aside"?e.fresh?l("said-aside"):"":["back","caught-up","returned","jumped"].includes(r)?l(`said-${r}`):r==="undone"?fd(a??"",i):K(a?dd(a,s,i):l("said-finished"),...c.map(d=>l("said-turned-up",{card:G(n,d)})),...u.map(d=>l(ee(n)?"said-collected.any":"said-collected",{suit:d,run:i.runs.indexOf(d)+1})),i.runs.length===4?l("said-won"):"")}function wi({events:e,session:{state:t}}){e.on("change",n=>{let o={...t.game};setTimeout(()=>rn(md(n,o)),cd)})}function so(e,t){let n=Y.filter(r=>G(e.rules,r)===t),o=Wt(e,t);return o.length?K(...o.map(r=>yr(e,r))):n.length?l(n.every(r=>On(e,r))?"where-collected":"where-unseen",{card:t}):l("where-absent",{card:t})}function yr(e,t){let n=G(e.rules,t),o=ce(e,t),r=He(e,t).length-1,a=Ht(e,t);return K(o?l("where-column",{card:n,column:o.column+1,cards:r}):l("where-reserve",{card:n}),a?xe(Ft(a,t,e.rules)):l("it-can-move"))}function ao(e,t){let{rules:n,columns:o,faceDown:r}=e;if(!o[t])return l("read-reserve",{contents:Oe(e).map(Ze)});let a=[];for(let i of o[t].slice(r[t]).map(c=>G(n,c))){let c=a.at(-1);c&&fe(n,i,c.at(-1))?c.push(i):a.push([i])}let s=a.map(([i,...c])=>c.length?l("read-column.sequence",{first:i,last:c.at(-1)}):Ze(i));return r[t]&&s.unshift(l("read-column.face-down",{cards:r[t]})),l(s.length?"read-column":"read-column.empty",{column:t+1,contents:s})}function gi({events:e,session:{state:t},messages:{say:n}},o){let r="",a=!1;return e.on("change",()=>{r=""}),{type(s){let i=r,c=Y.find(f=>f===i+s),u=c?Wt(t.position,c):[],d=u[(u.indexOf(o.place.card)+1)%u.length];return r=s==="1"||s==="0"&&i==="T"?"T":ue.includes(s)?s:"",r?n(l("typed-rank",{rank:At(r)})):d?(o.focusOn(d),n(K(yr(t.position,d),u.length>1?l("typed-one-of",{number:u.indexOf(d)+1,total:u.length}):""))):c?n(so(t.position,c)):i?n(l("typed-no-card")):s in St&&n(l("typed-suit-first")),a=!!(r||i)&&!d,!!(r||i)},end(){r&&n();let s=a;return[r,a]=["",!1],s}}}function pd({key:e,code:t,shiftKey:n}){return/^[ -~]$/.test(e)?e.toUpperCase():/^\w+$/.test(e)&&e!=="Process"?"":t==="Slash"&&n?"?":/^(?:Key|Digit)(.)$/.exec(t)?.[1]??""}function yi(e,t,n,o){let{session:{state:r},messages:{say:a},commands:s,board:i}=e,{focusBoard:c,recoverFocus:u,stepAcross:d,stepDown:f}=t,m=gi(e,t),p={ArrowLeft:()=>d(-1),ArrowRight:()=>d(1),ArrowUp:()=>f(-1),ArrowDown:()=>f(1),Home:()=>f(-1/0),End:()=>f(1/0)};function h(k,b){let x=[...i.element.querySelectorAll(".choice")],E=x.findIndex($=>$.matches(":focus")),g=[..."1234567890"].indexOf(b);if(r.position.columns[g])i.moveCard(k,g);else if(/^Arrow(Left|Up)/.test(b))x.at(Math.max(0,E)-1)?.focus();else if(/^Arrow/.test(b))x[(E+1)%x.length].focus();else return!1;return!0}function y(k){let{key:b,target:x,ctrlKey:E,metaKey:g,altKey:$,shiftKey:S,repeat:O}=k,A=pd(k);if($||b==="Shift")return!1;if(E||g)return A==="Z"?(S?s.redo:s.undo).run():A==="Y"&&s.redo.run(),A==="Z"||A==="Y";let v=i.questionedCard();if(v&&h(v,A||b))return!0;if(A.trim())return o()?m.type(A)?!0:((!O||"UR".includes(A))&&n[A]?.run(),A in n):!1;let D=m.end();if(b in p){let H=document.activeElement;return r.status==="won"?rn(l("game-is-won")):i.element.contains(H)?(p[b](),document.activeElement===H&&rn(l("no-card-that-way"))):c(),!0}if(!(x instanceof HTMLElement)||b!=="Enter"&&b!==" ")return!1;let[I,{column:T,reserve:N}]=[i.cardOf(x),x.dataset];return!I&&(T??N)===void 0?!1:(O||(D?a(l("nothing-moved")):I?(S?i.sendElsewhere:i.sendCard)(t.place.card||I):T?a(l(P[r.position.rules].space==="king"?"refusal-not-king":"space-by-keys")):n.E.run()),!0)}addEventListener("keydown",k=>{k.target instanceof Element&&k.target.matches("input:not(dialog *)")||k.defaultPrevented||Zt()||(r.ready&&y(k)&&k.preventDefault(),k.key==="Escape"&&u())})}function io({play:e},t,n){let r=W({label:n,run:()=>{J(),e(t)}});return t!==q&&r.classList.add(`suit-${t[1]}`),r}function vr(e){let t=P[e.rules].space!=="king",n=r=>t&&De(r).column!==void 0,o=it(e);return{others:o.filter(r=>!n(r)),parks:o.filter(n).sort((r,a)=>vi(r)-vi(a))}}var vi=e=>Y.indexOf(De(e).card);function bi({events:e,session:t,preferences:n}){let o=n.addSwitch({key:"move-buttons",initial:!1,group:"controls"});function r(){if(document.getElementById("move-row")?.remove(),!o()||t.state.status!=="playing")return;let a={id:"move-row",role:"group","aria-label":l("legal-moves.row"),"aria-live":"off"},{others:s,parks:i}=vr(t.state.position),c=[...s,...i].map(u=>io(t,u,l("move-name.button",oe(u,t.state.position))));F("bars").append(w("div",{...a,class:"moves"},...c))}e.on("change",r),e.on("setting",r)}function hd(e,t,n){let r=t.filter(s=>De(s).column===n).map(s=>{let{card:i}=De(s),c=io(e,s,Ze(i));return c.ariaLabel=l("legal-moves.to-space",{card:i,column:n+1}),c}),a=w("div",{class:"moves parks"},...r);return r.length?[w("h3",{},l("legal-moves.space",{column:n+1})),a]:[]}function ki(e,t){let{position:n}=e.state,{others:o,parks:r}=vr(n),a=o.map(c=>io(e,c,l("move-name.order",oe(c,n)))),s=n.columns.flatMap((c,u)=>hd(e,r,u));a.length&&s.unshift(w("div",{class:"moves"},...a)),s.length||s.push(w("p",{},l("no-move-is-left"))),de(l("legal-moves"),...s,W(t)).querySelector(".moves button")?.focus()}function xi(e){let t=w("input",{id:"card-field",autocomplete:"off",spellcheck:"false"}),n=w("p",{role:"status"});t.addEventListener("input",()=>{let s=Ps(t.value);n.replaceChildren(..._e(s?so(e,s):""))});let r=[...e.columns,...Oe(e).length?[e.reserve]:[]].map((s,i)=>w("p",{},..._e(ao(e,i)))),a=w("label",{for:t.id},l("find-card.field"));de(l("find-card"),a,t,n,w("h3",{},l("find-card.columns")),...r),t.focus()}function $i(e){let t=(r,a)=>w("dl",{class:r},...a.flatMap(([s,i])=>[w("dt",{},w("kbd",{},s)),w("dd",{},i)])),n=["arrows","enter","shift-enter","card","undo","escape"].map(r=>[l(`key-${r}`),l(`key-${r}.use`)]),o=Object.entries(e).map(([r,{label:a}])=>[r,a]);de(l("keys"),t("keys",n),t("keys letters",o))}function Si({session:e,messages:{say:t},commands:n,board:o},r,a){let{state:s}=e;function i(){if(e.play(q))return;let[f]=Oe(s.position);f&&r.focusOn(f),t(xe(Rn(s.position)))}function c(){let{column:f}=r.place,m=s.position.columns[f]||Oe(s.position).length;t(m?ao(s.position,f):l("go-to-column"))}function u(){let{column:f}=r.place,m=s.position.columns[f];if(!m)return t(l("go-to-column"));if(!m.length)return c();o.fanOut(o.fanned()===f?null:f),rn(l(o.fanned()===f?"fan-opened":"fan-closed"))}function d(){r.focusBoard(),n.hint.run()}return{E:{label:l("shortcut-reserve"),run:i},U:n.undo,R:n.redo,I:{...n.hint,run:d},B:n.restart,N:n.newDeal,M:n.menu,P:a.pause,L:a.moves,W:a.finder,V:{label:l("shortcut-read"),run:c},F:{label:l("shortcut-fan"),run:u},"?":{...a.keys,label:l("shortcut-list")}}}function Ai(e,t){let{session:n,menu:o,preferences:r,board:a}=e,s={label:l("legal-moves"),icon:"M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",run:()=>ki(n,i)},i={label:l("find-card"),run:()=>xi(n.state.position)},c={label:l("keys"),run:()=>$i(f)},u=pi();u()&&a.element.setAttribute("aria-description",l("board.keys")),o.addEntry({...s,order:10});let d=hi(e),f=Si(e,d,{moves:s,finder:i,keys:c,pause:t}),m=r.addSwitch({key:"letter-keys",initial:!0,group:"controls",shown:u});return yi(e,d,f,m),wi(e),bi(e),()=>u()?[c]:[]}function Ei(e){let t=e.filter(o=>!Je(o)&&!o.assists.includes("solution")),n=o=>t.reduce((r,a)=>Math.min(r,a[o]),1/0);return{wins:e.length,elapsed:n("elapsed"),moves:n("moves")}}function Oi(e){let[t,n]=[0,0];for(let o of e)t=o?t+1:0,n=Math.max(n,t);return{now:t,best:n}}function xt(e,t){let n=new Map,o=e.filter(i=>i.rules===t&&Q(i)&&!Je(i));for(let{daily:i,late:c}of o)i&&n.get(i)!=="won"&&n.set(i,c?"won-late":"won");let r=[...n.keys()].filter(i=>n.get(i)==="won").sort(),{now:a,best:s}=Oi(r.flatMap((i,c)=>It(r[c-1],i)>1?[!1,!0]:[!0]));return{days:n,best:s,now:r.some(i=>It(i,be())<=1)?a:0}}function co(e){let t=e.filter(Q),n=e.filter(i=>Q(i)||i.lost&&i.winnable!==!1),o=n.filter(i=>!Je(i)),r=new Set(o.filter(Q).map(i=>i.deal)),a=o.filter(i=>Q(i)||!r.has(i.deal)),s=i=>Je(i)||i.assists.length>0;return{wins:t.length,winPercent:n.length?Ye(t.length/n.length):null,inPlay:e.filter(({status:i,lost:c})=>i==="playing"&&!c).length,streak:Oi(a.map(Q)),unassisted:Ei(t.filter(i=>!s(i))),assisted:Ei(t.filter(s))}}var wd={won:"★","won-late":"☆"},gd="M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z",yd=Date.UTC(2026,0,4);function Ti(){let e=new Intl.Locale(gt());return(e.getWeekInfo?.()??e.weekInfo)?.firstDay??1}var lo=e=>Number(e.slice(0,4))*12+Number(e.slice(5,7))-1;function vd(e){let t=n=>new Date(Date.UTC(Math.floor(e/12),e%12,n)).toJSON().slice(0,10);return Array.from({length:31},(n,o)=>t(o+1)).filter(n=>lo(n)===e)}function br({results:e,session:t,opener:n}){let{rules:o}=t.ownGame(),{now:r,best:a,days:s}=xt(e.ever(),o),i=w("div",{class:"calendar"});function c(h){J(),n.openDaily(h)}function u(h){let y=s.get(h),k=W({label:`${Number(h.slice(8))}`,run:()=>c(h)}),b=Jt(h,{day:"numeric",month:"long"});return k.ariaLabel=y?l(`calendar.${y}`,{day:b}):b,k.dataset.day=h,y&&k.append(w("i",{"data-outcome":y},wd[y])),h===be()&&k.setAttribute("aria-current","date"),k.disabled=h>be(),k}function d(h){let y=vd(h),k=(S,O,A)=>{let v=()=>A>=lo(Kn)&&A<=lo(be());return Fe({label:S,icon:O,enabled:v,run:()=>v()&&d(A)})},b=w("div",{class:"month"},k(l("calendar.earlier"),"m15 6-6 6 6 6",h-1),w("h3",{"aria-live":"polite"},Jt(y[0],{month:"long",year:"numeric"})),k(l("calendar.later"),"m9 6 6 6-6 6",h+1)),x=[0,1,2,3,4,5,6].map(S=>w("small",{"aria-hidden":"true"},Jt(yd+(Ti()+S)*864e5,{weekday:"narrow"}))),E=y.map(u);E[0].style.gridColumn=`${(new Date(y[0]).getUTCDay()-Ti()+7)%7+1}`;let g=y.every(S=>s.has(S))?[w("p",{class:"trophy"},$e("icon","0 0 24 24",gd),l("calendar.trophy"))]:[],$=w("div",{class:"days"},...x,...E);qt(i,[b,...g,$])}d(lo(be()));let f=w("p",{},l("calendar.streak",{rules:ae(o),now:r,best:a})),m=w("small",{},l("calendar.key")),p=W({label:l("daily.play"),primary:!0,run:()=>c(be())});de(l("daily.entry"),p,f,i,m).classList.add("daily")}var Di="M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",bd=3e4;function Mi(e){let{events:t,results:n,session:o,menu:r,opener:a}=e;r.addEntry({label:l("daily.entry"),icon:Di,order:1,run:()=>br(e)});let s=W({label:l("daily"),icon:Di,run:c});s.id="daily";let i="";function c(){J();let d=!o.state.aside&&o.state.game.notes.daily===be();s.hasAttribute("data-due")&&!d?a.openDaily():br(e)}function u(){i=be();let d=xt(n.ever(),o.ownGame().rules).days.has(i);s.toggleAttribute("data-due",!d),s.title=l(d?"daily.won":"daily.waiting")}t.on("change",({fresh:d})=>(d||o.state.status==="won")&&u()),t.on("stored",u),t.on("noted",u),t.on("change",async d=>{let{game:f}=o.state,{deal:m,rules:p,notes:h,assists:y}=f;if(!Ae(d)||!m||h.daily||y.includes("link"))return;let k=await e.dealer.asDaily(p,m,[be(),Lt(Date.now()+864e5)]);k&&f===o.ownGame()&&o.note(k.notes)}),setInterval(()=>i===be()||u(),bd),F("masthead").append(s)}function kd(e){let t=Ut("1",e),n=(o,r)=>w("span",{},...o.map((a,s)=>w("i",s<r?{class:"down"}:{})));return w("span",{class:"thumbnail","aria-hidden":"true"},n(t.reserve,t.reserve.length-Oe(t).length),...t.columns.map((o,r)=>n(o,t.faceDown[r])))}var uo={"one-suit":"S","two-suits":"SH",classic:"SHCD"},xd=e=>w("span",{class:"signs","aria-hidden":"true"},...[...e].map(t=>w("i",{class:`suit-${t}`},St[t])));function Ci({session:e,messages:t,opener:n}){function o(s){let[i,c]=[ae(s),l(`rules-${s}.summary`)],u=P[s].winnablePercent,d=w("button",{type:"button",class:"rule-set","aria-label":i,"aria-description":l("picker.description",{summary:c,percent:u}),"aria-pressed":`${s===e.ownGame().rules}`},s in uo?xd(uo[s]):kd(s),w("b",{},i),w("span",{class:"summary"},c),w("span",{class:"share"},w("b",{},l("picker.percent",{percent:u}))," ",l("picker-share")));return d.style.setProperty("--share",`${u}%`),d.addEventListener("click",async()=>{J(),await n.switchRules(s),s===e.state.game.rules&&t.say(l("picker.chosen",{rules:i,summary:c}))}),d}let r=Object.keys(P).filter(s=>!(s in uo)),a=de(l("picker"),w("h3",{},l("picker.levels")),w("div",{class:"rule-sets levels"},...Object.keys(uo).map(o)),w("h3",{},l("picker.relatives")),w("div",{class:"rule-sets"},...r.map(o)),w("small",{},l("picker.note")));a.classList.add("picker"),a.querySelector("[aria-pressed=true]")?.focus()}function Ri(e){let{events:t,session:n,messages:o}=e,{state:r}=n,a=F("deal"),s=F("rule-set");s.addEventListener("click",()=>Ci(e));function i(){let{rules:c,notes:u}=r.game;Ie(s,ae(c)),s.ariaLabel=l("picker.button",{rules:ae(c)}),Ie(a,r.aside?.title??Gn(r.game)),ve(a,"data-kind",u.daily?"daily":!!u.grade&&"winnable")}t.on("noted",i),t.on("change",c=>{(c.fresh||["aside","back"].includes(c.kind))&&i();let{steps:u,notes:d}=r.game;if(Ae(c)&&d.grade&&!u.length){let f=d.daily&&lt(d.daily);o.say(l(f?"deal-is-winnable.daily":"deal-is-winnable",{day:f,grade:d.grade}))}})}function $d(e){let t=$e("","0 0 1600 900",e==="sea"?"#sea":"#desert");return t.setAttribute("preserveAspectRatio","xMidYMax slice"),w("span",{class:"swatch","data-table":e},t)}var Sd=e=>w("span",{class:"swatch","data-backs":e},kt());function Li({events:e,session:t,preferences:{addChoice:n,addSwitch:o}}){let r="display";o({key:"large-print",initial:!1,group:r}),o({key:"four-colour",initial:!1,group:r});let a=n({key:"theme",choices:["system","light","dark"],group:r});n({key:"table",choices:["desert","felt","sea"],group:r,picture:$d}),n({key:"backs",choices:["scorpion","lattice","compass"],group:r,picture:Sd}),o({key:"counters",initial:!0,group:r}),o({key:"left-handed",initial:!1,group:"controls"}),e.on("show",()=>{let{suits:u}=P[t.state.position.rules];ve(document.documentElement,"data-alternating",u==="alternating"&&"true")});let s=matchMedia("(prefers-color-scheme: light)"),i=matchMedia("(forced-colors: active)");function c(){let u=document.documentElement,d=s.matches?"light":"dark";u.dataset.scheme=a()==="system"||i.matches?d:a();let f=getComputedStyle(u).getPropertyValue("--surface");document.querySelector("[name=theme-color]")?.setAttribute("content",f)}for(let u of[s,i])u.addEventListener("change",c);e.on("setting",c),c()}function Ii({events:e,session:t,messages:n,menu:o}){let r=[],a="",s={label:l("finish"),run:()=>t.finish(r)},i=()=>{a=t.state.game.id};function c({automatic:d}){if(r=!t.state.aside&&pn(t.state.position)||[],!r.length||d||a===t.state.game.id)return;let f={id:"coach",onDismiss:i};n.showBar(l("finish.offer"),[{...s,primary:!0}],f)}let u=()=>r.length>0;o.addEntry({...s,icon:"M6 21V4h12l-3 4 3 4H6",order:4,shown:u}),e.on("show",c)}function ut(...[e,...t]){let n=t.map(([r,...a])=>w("tr",{},w("th",{scope:"row"},r),...a.map(s=>w("td",{},s)))),o=e.map(r=>w("th",{scope:"col"},r));return w("table",{},w("tr",{},...o),...n)}function sn(e,t=0,n=()=>[]){let o=t,r=w("div",{class:"chapter"}),a=e.map(([i],c)=>W({label:i,run:()=>{o=c,s()}}));function s(){let i=n();for(let[c,u]of a.entries())u.setAttribute("aria-pressed",`${c===o}`),u.hidden=c!==o&&c!==t&&!!i[c];qt(r,e[o][1]())}return s(),{parts:[w("div",{class:"chapter-tabs"},...a),r],redraw:s}}function Ni(e){let{rules:t,deal:n,start:o}=e,r=s=>G(t,s);return[["scorpion:",1],["rules:",t],o?["reserve:",...o.reserve.map(r)]:["deal:",n],...(o?.columns??[]).map((s,i)=>[`${i+1}:`,...s.map(r).map((c,u)=>u<(o?.hidden[i]??0)?`<${c}>`:c)]),["moves:",...j(e)]].map(s=>`${s.join(" ")}
`).join("")}async function Ad(e){if(document.execCommand("copy"))return!0;try{return await navigator.clipboard.writeText(e.value),!0}catch{return!1}}function an(e,t){let n=w("p",{class:"muted",role:"status"});async function o(){e.select(),n.textContent=l(`copy-${t}.${await Ad(e)?"done":"blocked"}`)}return{outcome:n,run:o}}var Ed=()=>window.top!==window||window.origin==="null";function Od(e,t){let n=w("textarea",{id:"file-text",readonly:"",rows:"2"});n.value=t;let{outcome:o,run:r}=an(n,"text"),a=w("div",{id:"file-offer"},w("label",{for:n.id},l("download-blocked",{file:e})),w("div",{class:"field-row"},n,W({label:l("copy"),run:r})),o);document.getElementById(a.id)?.remove(),document.querySelector("dialog[open] .panel-body")?.append(a),n.focus({preventScroll:!0}),n.setSelectionRange(0,t.length,"backward"),n.scrollTop=0,a.scrollIntoView({block:"nearest"})}function fo(e,t,n){let o=URL.createObjectURL(new Blob([t],{type:n}));w("a",{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),Ed()&&Od(e,t)}async function mo(e){let t=await e.arrayBuffer().catch(()=>null);if(!t)throw new L("problem-file-unreadable");let[n,o]=new Uint8Array(t),r=o===0||n===255&&o===254,a=n===0||n===254&&o===255;return new TextDecoder(a?"utf-16be":r?"utf-16le":"utf-8").decode(t)}function po(e){let t=w("input",{type:"file",hidden:""});return t.addEventListener("change",async()=>{t.files?.length&&await e(t.files[0]),t.value=""}),t}function ho(e){let t=w("input",{readonly:"","aria-label":l("copy-link")});t.value=Pt(e);let{outcome:n,run:o}=an(t,"link"),r=(s,i)=>W({label:s,run:()=>(t.value=Pt(e,i),o())}),a=[r(l("copy-deal-link"),[]),r(l("copy-game-link"),j(e))];return[w("div",{class:"menu-entries"},...a),t,n]}function wo(e){let t=`scorpion-${e.rules}-${e.deal??"position"}.txt`,n=()=>fo(t,Ni(e),"text/plain");return W({label:l("save-as-file"),run:n})}function Td({session:{ownGame:e},opener:t}){let n=w("input",{id:"deal-field",inputmode:"numeric",autocomplete:"off"});n.value=e().deal??"",n.addEventListener("focus",()=>n.select());let o=w("p",{class:"problem",role:"alert"}),r=()=>{let i=Re(Vo(n.value).replace(/^\s*#|[\s,]/g,""));if(n.setAttribute("aria-invalid",String(!i)),!i)return Ie(o,l("choose-deal.problem"));J(),t.openGiven({deal:i,rules:e().rules})};n.addEventListener("keydown",i=>{i.key==="Enter"&&(i.preventDefault(),r())});let a=W({label:l("play"),primary:!0,run:r}),s=w("div",{class:"field-row"},n,a);return[w("label",{for:n.id},l("choose-deal.field")),s,o]}function Pi(e){let t=e.session.ownGame(),{share:n}=e.session.state.aside??{},o=n?[W(n)]:t.deal?ho(t):[],r=o.length?[w("h3",{},l("share")),...o]:[];return[...Td(e),...r]}var Dd=["scorpion","rules","deal","moves"],_i=e=>/^(reserve|[1-9]\d?)$/.test(e);function Bi(e,t){let n=e.match(/[^\t\r\n \xa0\u202f]+/g)??[],o=n.length===1||Md(e)?`${n.at(-1)}`:"";if(/^\d+$/.test(o))return te({deal:zi(o),rules:t});let r=!/[\s\p{Control}]/u.test(o)&&/^https?:\/\/|[?&]deal=/i.test(o);return te(r?Cd(o):Ld(Rd(e)))}var Md=e=>e.length<2e3&&/^(?!\w+ *:)[^=\r\n]*\r?\shttps?:\S*[&;]beat=\S+$/.test(e.trim());function zi(e){let t=Re(e);if(!t)throw new L("problem-deal-number",{text:Ce(e)});return t}function Cd(e){if(/["<>[\]`]|^[^?]*=/.test(e))throw new L("problem-link-other-text");let{deal:t,rules:n,moves:o}=nn(e);if(!t)throw new L("problem-link-no-deal");return{deal:t,rules:n??"open",steps:o}}function Rd(e){let t=new Map,n="";for(let[o,r]of e.split(/\r\n?|\n/).entries()){let a=()=>new L("problem-line",{number:o+1,text:Ce(r.trim())}),s=r.split("#")[0].replace(/[\xa0\u202f]/g," ");if(/[^\t -~]/.test(s)||/[^\t -~\xa0-\u2027\u202a-\uffff]/.test(r))throw a();let i=s.toLowerCase().split(":"),c=i.pop()?.match(/[^\s,]+/g)??[];if(i.length){if(n=i.join(":").trim(),!(Dd.includes(n)||_i(n))||t.has(n))throw a();t.set(n,c)}else if(n==="moves")for(let u of c)t.get(n)?.push(u);else if(c.length)throw a()}return t}function Ld(e){let[t="1",n,o]=["scorpion","rules","deal"].map(a=>e.get(a)?.join(" "));if(t!=="1")throw new L("problem-version",{text:Ce(t)});let r=er(e.get("moves")??[]);if(o===void 0)return{...Id(e,n),steps:r};if(![...e.keys()].some(_i))return{rules:n,deal:zi(o),steps:r};throw new L("problem-deal-and-position")}function Id(e,t){let n=[...e.keys()].filter(Number).sort((m,p)=>Number(m)-Number(p)),[o,...r]=["reserve",...n].map(m=>Nd(e.get(m)??[])),a=r.map(m=>m.faceDown),s=t??(a.some(Boolean)?"classic":"open");if(!Object.hasOwn(P,s))throw new L("problem-rules",{names:Kt()});let i=P[s],c=i.faceDown.length;if(n.length!==c||n.at(-1)!==`${c}`)throw new L("problem-columns",{columns:c});if(a.some(Boolean)&&!i.faceDown.some(Boolean))throw new L("problem-no-face-down",{rules:s});let u=i.reserve==="dealt";if(o.faceDown&&!u)throw new L("problem-reserve-face-up",{rules:s});let d={columns:r.map(({cards:m})=>m),faceDown:a,reserve:o.cards},f=kr({rules:s,...d});if(En(f))return{rules:s,start:Vt(f)};throw new L("problem-reserve-size",{size:zt(i),reserve:i.reserve})}function Nd(e){let t=0;return{cards:e.map((o,r)=>{let[,a]=/^<(.*)>$/.exec(o)??[],s=(a??o).toUpperCase().replace(/^10/,"T");if(!/^[A2-9TJQK][CDHS]$/.test(s))throw new L("problem-no-card",{text:Ce(o)});if(a&&t++<r)throw new L("problem-down-on-up",{code:s});return s}),faceDown:t}}function kr({rules:e,faceDown:t,...n}){let o=Y;function r(c){let u=Y.filter(f=>G(e,f)===c),d=u.find(f=>o.includes(f));if(!u.length)throw new L("problem-card-foreign",{card:c});if(!d){let f=u.length>1?"problem-card-too-often":"problem-card-twice";throw new L(f,{card:c,copies:u.length})}return o=o.filter(f=>f!==d),d}let a=n.columns.map(c=>c.map(r)),s=n.reserve.map(r),i=[];for(let c of o.filter(Se)){let u=[c];for(let d of u)u.push(...o.filter(f=>fe(e,f,d)).slice(0,1));u.length<ue.length||(i.push(An(u)),o=o.filter(d=>!u.includes(d)))}if(o.length)throw new L("problem-card-missing",{card:G(e,o[0])});return Cn({rules:e,columns:a,faceDown:t,reserve:s,runs:i})}var Pd=1e6;async function _d(e){let n=await(await fetch("api/parse",{method:"POST",body:e}).catch(()=>null))?.json().catch(()=>null);if(n?.detail)throw new L("problem-other",{text:n.detail});if(!n?.rules)return null;let{rules:o,deal:r,columns:a,faceDown:s,reserve:i,moves:c}=n,u=r?null:Vt(kr({rules:o,columns:a,faceDown:s,reserve:i}));return te({rules:o,deal:r,start:u,steps:c})}async function Bd(e,t,n){try{return Bi(t,n)}catch(o){let r=pa()&&await _d(e);if(r)return r;throw new L("own-game.without-server",{cause:at(o)})}}var zd=e=>ne(()=>nn(e.split(/[\s<>"]/).find(t=>/[?&]deal=/i.test(t))??""));function Ui({session:{ownGame:e},opener:t}){let n=w("textarea",{id:"own-game",rows:"5",spellcheck:"false",autocapitalize:"off",placeholder:`reserve: 5S 7D QS
1: <QC> <4D> <9H> 5D 3C 9S KC
2: …`});return function(){let r=w("p",{class:"problem",role:"alert"}),a=async d=>{r.textContent="";try{if(d.size>Pd)throw new L("problem-game-too-large");let f=await mo(d),m=await Bd(d,f,e().rules);if(!r.isConnected)return;J();let p=zd(f);await t.openGiven(m,p?.deal===m.deal?p:{})}catch(f){r.textContent=l("own-game.problem",{cause:at(f)})}},s=po(a),i=w("div",{class:"menu-entries"},W({label:l("own-game.play"),primary:!0,run:()=>a(new Blob([n.value]))}),W({label:l("own-game.file"),run:()=>s.click()}),s),c=w("label",{for:n.id},l("own-game.field")),u=wo(e());return[c,n,r,i,u]}}var Hi=30,Wi={share:"M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"},xr=({deal:e,notes:t})=>qe(e,t.daily&&lt(t.daily));function Ud(e,t){let n=Bn(e),o=t&&!n?"in-play":"unfinished",r=e.status==="playing"?o:e.status;return l(n?"game-state.looked-at":"game-state",{state:r})}function Hd(e,t){let{result:n}=e.notes,o=n?t.filter(f=>f!==e&&f.notes.result===n):[];if(!o.length)return[];let r=j(e),a=f=>{let m=j(f);return[...r,null].findIndex((p,h)=>p!==m[h])},[s]=o.sort((f,m)=>a(m)-a(f)),i=Math.max(e.notes.forkedAt??0,s.notes.forkedAt??0)||e.savedAt,[c,u]=[a(s)+1,_s(i)],d=r[c-1];return[w("small",{},d?l("games.fork",{number:c,time:u,...oe(d)}):l("games.fork-ahead",{time:u}))]}function Wd(e,t,n,o){let r=l("game-name",xr(e)),a=l("move-count",{moves:j(e).length}),s=[ae(e.rules),a,Ud(e,t)],i=t?l("games.on-table"):vn(e.savedAt),c=w("p",{},w("b",{},r)," ",w("small",{},i)),u=w("div",{id:`game-${e.id}`},c,w("p",{},s.join(" · ")),...n),d=o.map(f=>{let m=f.icon?Fe(f):W(f);return m.setAttribute("aria-describedby",u.id),f.icon&&(m.title=f.label),m});return w("li",{class:e.status},u,w("div",{class:"actions"},...d))}function Fi(e,t){let{saves:n,session:o,opener:r,coach:a,commands:s}=e,i=w("ol",{class:"games"}),c=w("p",{role:"status"}),u=new Map,d=Hi;function f({id:b}){o.comeBack();let x=b===o.state.game.id?o.state.game:n.load(b);return x?(J(),x!==o.state.game&&r.open(x),!0):(Ie(c,l("games.damaged")),!1)}function m(b){let x=W({label:l("games.back"),run:t}),E=l("games.share",xr(b));de(E,...b.deal?ho(b):[],wo(b),x)}async function p(b){b.id===o.ownGame().id&&await r.newDeal(b.rules,{offer:null}),u.set(b.id,b),n.remove(b.id),r.withdrawOffer(b.id),k()}function h(b){let x=()=>{u.delete(b.id),n.restore(b),k()},E=l("games.deleted",xr(b));return w("li",{},w("p",{class:"muted"},E),W({label:l("games.restore"),run:x}))}function y(b,x){let E={label:l("review"),run:()=>f(b)&&s.review.run()};return Wd(b,b.id===o.ownGame().id,Hd(b,x),[{label:l(b.status==="playing"?"resume":"reopen"),run:()=>f(b)},...a.isHere()&&b.steps.length?[E]:[],{label:l("share"),icon:Wi.share,run:()=>m(b)},{label:l("games.delete"),icon:Wi.delete,run:()=>p(b)}])}function k(){let b=n.all();for(let{id:$}of b)u.delete($);let x=[...b,...u.values()].sort(($,S)=>S.savedAt-$.savedAt).slice(0,d).map($=>u.has($.id)?h($):y($,b)),E=()=>{d+=Hi,k()};b.length+u.size>d&&x.push(w("li",{},W({label:l("games.more"),run:E})));let g=w("li",{class:"muted"},l("games.none"));qt(i,x.length?x:[g])}return k(),{parts:[i,c],redraw:k}}function Ki(e){let{events:t,session:n,menu:o}=e,r=Ui(e);function a(s){let i=Fi(e,()=>a(0)),{parts:c}=sn([[l("games.saved"),()=>i.parts],[l("choose-deal"),()=>Pi(e)],[l("own-game"),r]],s);de(l("games"),...c).addEventListener("close",t.on("stored",i.redraw))}o.addEntry({label:l("games"),icon:"M4 8h12v13H4zM8 8V4h12v13h-4",order:3,run:()=>a(0)}),F("deal").title=l("choose-deal"),F("deal").addEventListener("click",()=>{let{share:s}=n.state.aside??{};s?s.run():a(1)})}function Gi({events:e,storage:t,messages:n}){function o(){t.isSaving()?n.closeBar("not-saving"):n.showBar(l("not-saving"),[],{id:"not-saving",standing:!0,patience:3,dismissible:!1})}e.on("saving",o),o();let r=e.on("change",({kind:a})=>{a==="moved"&&(r(),navigator.storage?.persist?.().catch(()=>{}))})}var Fd={dealt:["8H 2S AH","KH QH JH TH 9H 4H","3S","7C 6C 5C 4C 3C 2C AC 2H","7D 6D 5D 4D 3D 2D 7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS"],"face-up":["2S AH","KH QH JH TH 9H 4H 8H","3S","2C AC 2H","7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS","7C 6C 5C","7D 6D 5D 4D 3D 2D","4C 3C"]},go={cards:["4H","5H"],way:"4H",why:["cause-topped","cause-move-first"].map(e=>ie(e,{card:"4H",other:"5H",played:"yes"}))},Kd=([e,t])=>e+(ue.indexOf(e)%2?"DCSH"["CDHS".indexOf(t)]:t);function ji(e){let{reserve:t,space:n,suits:o}=P[e],r=u=>o==="alternating"?Kd(u):u,[a,...s]=Fd[t].map(u=>u.split(" ").map(r)),i=n==="king"&&!ee(e),c=(u,d,f)=>({name:u,card:r(d),column:f});return{start:{columns:s,hidden:s.map(()=>0),reserve:a,runs:[]},hasTrap:i,steps:[c("target","3S",5),c("block","6H",3),c("space","KS",1),t==="dealt"?{name:"reserve"}:c("spare","2S",1),c("run","AS",1),...i?[c("trap","7H",0)]:[]]}}function yo(e,t=0,n=e.session.comeBack){let{session:o,messages:r,board:a,threads:s}=e,{rules:i}=o.state.game,{start:c,steps:u,hasTrap:d}=ji(i),f=x=>te({id:"lesson",rules:i,start:c,steps:x}),m=f([]);for(let[x,{card:E,column:g=0}]of u.entries())Rt(m,E?Te(m.positions[x],E,g):q);let p=m.steps,h=Xt(e,"lesson"),y={title:l("lesson"),barsNewDeal:!0,hint(){let{game:x,position:E}=o.state,g=p[j(x).length]??null;return{move:g,text:g?l("hint-simple",oe(g,E)):l("lesson.over")}},onChange:b,onEnd(){h.close(),on("lesson",null)}};function k(x){let{name:E,card:g,column:$=0}=u[x],{space:S,suits:O}=P[i],A=m.positions[x].columns[$].at(-1),v={card:g&&G(i,g),target:A&&G(i,A)},D=E==="space"&&d?l("lesson.fold"):"",I=K(l(`lesson.${E}`,{...v,space:S,suits:O}),D);return l("lesson.step",{number:x+1,total:u.length,words:I})}function b(){let x=j(o.state.game),E=d&&`${x}`==`${[...p.slice(0,-1),go.way]}`;if(!Ve(p,x)&&!E)return o.stepAside(f(x.slice(0,-1)),y),r.say(l(x.length>p.length?"lesson.over":"lesson.other-move"));on("lesson",`${x.length+1}`);let g={label:l("lesson.start-playing"),primary:!0,run:n};x.length<p.length?(h.show(k(x.length),[{label:l("lesson.skip"),run:n}]),a.showHint(p[x.length])):d&&!E?(h.show(K(...go.why.map(xe),l("lesson.undo")),[g]),s.draw([{cards:go.cards}])):h.show(K(E?l("puzzle.followed"):"",l("lesson.done")),[g])}o.stepAside(f(p.slice(0,Math.max(0,t))),y)}var Gd={"face-down":({faceDown:e})=>e.some(Boolean),deal:({reserve:e})=>e==="dealt",kings:({space:e})=>e==="king"};function $n(e,t){return!e||Gd[e](P[t])?[]:[w("small",{class:"caveat"},l(`caveat-${e}`,{rules:ae(t)}))]}function jd(e){let t=e==="_"?"":e==="#"?kt():no(e.slice(0,2));return w("span",{class:e[2]?"mini ringed":"mini"},t)}function Vi(e){let t=e.split("|").map(o=>o.length<2&&o!=="_"?w("b",{},o):w("div",{},...o.split(" ").map(jd))),n=w("div",{class:"sketch compact","aria-hidden":"true"},...t);return n.style.setProperty("--across",`${t.length}`),n}function Yi(e){let t=Ut("12",e),{columns:n,faceDown:o,reserve:r}=t,a=n.map((s,i)=>s.map((c,u)=>u<o[i]?"#":G(e,c)).join(" "));return[r.map(s=>Ee(t)?"#":s).join(" "),"",...a].join("|")}var $r={goal:"KC QC JC|KD QD JD|KH QH JH|KS QS JS",moving:"9H|8H! KC 2D|→|9H 8H! KC 2D",losing:"5S! JD 6S!|TD AS!"},Vd={four:$r,two:$r,one:$r,alternating:{goal:"KC QD JS|KD QC JH|KH QS JD|KS QH JC",moving:"9S|8H! KC 2D|→|9S 8H! KC 2D",losing:"5S! JD 6H!|TD AS!"}},Yd={king:"5D KS! 3H|→|_","any-card":"5D 8S! 3H|→|_"},qd={dealt:"# # #|→|6S JD!|2H 7C!|QC 4S!","face-up":"7C!|JD|→|2H 8C 7C!"},Jd={target:"7H 6H 5H!|✕|4H! 8H",space:"9D KS!|2C KH|8D|→|_",reserve:"# # #|✕|9H!|8H!"},Qd={space:"kings",reserve:"deal"},Sr=(e,t,n,...o)=>w("section",{},w("div",{},w("h3",{},e),w("p",{},t),...o),Vi(n)),Zd=(e,t)=>t.replace(/\w[CDHS]/g,n=>G(e,n));function Ar(e){let t=ae(e),n=l("guide-winnable",{rules:t,percent:P[e].winnablePercent});return Sr(t,K(l(`rules-${e}.summary`),l(`rules-${e}.layout`),n),Yi(e))}function qi(e){let{space:t,reserve:n,suits:o}=P[e],r={...Vd[o],spaces:Yd[t],reserve:qd[n]};return[...Object.entries(r).map(([s,i])=>Sr(l(`guide-${s}`),l(`guide-${s}.text`,{space:t,reserve:n,suits:o}),Zd(e,i))),Ar(e)]}function Ji(e,t){let n=Object.entries(Jd).map(([o,r])=>{function a(){J(),e.start(o)}let s=l(`trap-${o}`),i=W({label:l("guide-traps.practise"),run:a});i.setAttribute("aria-description",s);let c=[...$n(Qd[o],t),...e.areHere()?[i]:[]];return Sr(s,l(`trap-${o}.text`),r,...c)});return[w("p",{},l("guide-traps")),...n]}var Xd=[["hold-reserve","deal"],["look"],["last-card","kings"],["uncover","face-down"],["no-hurry"]],ef=[["keep-column",1.67,.14,"helps","kings"],["uncover",null,.73,"helps","face-down"],["empty-early",.1,.44,"helps-classic"],["longest",-.03,.02,"none"],["best-king",-.06,.01,"none","kings"],["kings-unburied",0,-.18,"harms-classic"],["unmixed",-.15,-.32,"harms-classic"],["short-blocks",-.48,-.21,"harms"],["free-aces",-.49,-.23,"harms"],["deal-early",-2.22,-.83,"harms","deal"],["deal-first",-7.03,-1.97,"harms","deal"]],tf=e=>[w("h3",{},l("guide-advice")),w("ul",{},...Xd.map(([t,n])=>w("li",{},w("b",{},l(`advice-${t}`))," ",l(`advice-${t}.rest`),...$n(n,e)))),w("h3",{},l("guide-figures")),w("p",{},l("guide-figures.text")),ut([l("guide-figures.tip"),ae("open"),ae("classic")],...ef.map(([t,n,o,r,a])=>[w("span",{},l(`tip-${t}`),w("small",{},l(`effect-${r}`)),...$n(a,e)),n===null?l("guide-figures.never"):w("bdi",{dir:"ltr"},bn(n,2)),w("bdi",{dir:"ltr"},bn(o,2))])),w("small",{},l("guide-figures.note"))],nf=e=>[...Object.keys(P).filter(t=>t!==e).map(Ar),w("h3",{},l("guide-cousins")),w("p",{},l("guide-cousins.text")),ut(...["game","decks","columns","builds","moves","won"].map(t=>["",".scorpion",".spider",".yukon"].map(n=>l(`cousins-${t}${n}`)))),w("p",{},l("guide-cousins.rates"))];function Qi(e,t,n){let{parts:o}=sn([[l("guide.rules"),()=>[w("div",{class:"menu-entries"},...n.map(W)),...qi(t)]],[l("guide.traps"),()=>Ji(e,t)],[l("guide.tips"),()=>tf(t)],[l("guide.relatives"),()=>nf(t)]]);de(l("guide"),...o).classList.add("guide")}function Or(e,t,n){let{storage:o,results:r}=e,a="setting:welcomed";if(!ke("lesson")||o.read(a)||r.ever().length)return null;let s=()=>o.write(a,!0);function i(){s(),yo(e,0,n)}return{text:l("welcome",{suits:P[t].suits}),answer:s,lesson:{label:l("welcome.lesson"),primary:!0,run:i}}}function Er(e){let{session:t,messages:n,opener:o,preferences:r}=e,{rules:a,notes:s}=t.state.game,i=t.state.status==="playing"&&Or(e,a);if(!i)return;let c=(p,h,y)=>({label:p,pressed:h,async run(){await y(),Er(e)}}),u=r.setting("large-print"),d=P[a].faceDown.some(Boolean),f=[c(l("setting-large-print"),u?.get(),()=>u?.set(!u.get()))];s.grade&&!s.daily&&f.unshift(c(l("welcome.face-down"),d,()=>o.switchRules(d?"open":"classic"))),n.say();let m={id:"welcome",patience:1,keepsButtons:!0,onDismiss:i.answer};n.showBar(i.text,[...f,i.lesson],m)}function Zi(e,t,n){let{events:o,menu:r,session:a}=e;o.on("ready",()=>{let c=new URLSearchParams(location.search);c.has("lesson")&&ke("lesson")?yo(e,Number(c.get("lesson"))-1):c.has("puzzle")&&t.areHere()||Er(e),o.on("change",u=>Ae(u)&&Er(e))});function s(){J(),yo(e)}let i=ke("lesson")?[{label:l("welcome.lesson"),primary:!0,run:s}]:[];r.addEntry({label:l("guide"),icon:"M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",order:7,run:()=>Qi(t,a.state.game.rules,[...i,...n()])})}var Xi=e=>({rules:e.rules,deal:e.deal,moves:j(e).length,seconds:Math.floor(e.elapsed/1e3),assisted:e.assists.length>0});function of(e){let t=new WeakSet,n=o=>`frame-won:${o.notes.result}`;return{has:o=>t.has(o)||e.read(n(o))===!0,note(o){o.positions.some(({runs:r})=>r.length===4)&&t.add(o),t.has(o)&&o.notes.result&&e.write(n(o),!0)}}}function ec({events:e,storage:t,session:{state:n}},o){let r=of(t),a=!1,s=e.on("change",()=>{s(),o("ready")});e.on("change",({kind:i,before:c})=>{let{game:u,status:d,aside:f}=n;f||((i==="moved"||i==="finished")&&!r.has(u)&&(a||o("started",Xi(u)),d!=="playing"&&d!==we(c)&&o(d,Xi(u))),a=!!u.notes.result,r.note(u))})}var rf=1;function tc(e,t){ec(e,(a,s)=>window.parent.postMessage({source:"scorpion",version:rf,type:a,...s},"*"));let n=!1,o=new Map(Object.entries({pause:t.run,resume:()=>t.panel()?.close(),mute:()=>n=!0,unmute:()=>n=!1,"new-deal"(){return J(),e.opener.newDeal()}})),r=new Promise(a=>e.events.on("ready",a));return addEventListener("message",({source:a,data:s})=>{a!==window.parent||s?.target!=="scorpion"||(r=r.then(o.get(s.type)).catch(reportError))}),{isMuted:()=>n,isHeld:()=>n||t.panel()!==null}}var sf="en-XA",af=8e3,Sn=()=>JSON.parse(document.documentElement.dataset.languages??"{}"),nc=e=>`${e}`.toLowerCase().split(/[-_]/)[0];async function Tr(e){let{file:t}=Sn()[e];if(!t)return"";let n=await ne(()=>caches.open("scorpion words"))?.catch(()=>{}),o=`locales/${e}.ftl`,r=await n?.match(o);if(r?.headers.get("content-location")===t)return r.text();let s=await ht(t,af,i=>i.text())().catch(()=>"");return/^language-name /m.test(s)?(await n?.put(o,new Response(s,{headers:{"content-location":t}})).catch(()=>{}),s):r?.text()}async function oc(e){let t=document.documentElement,n=new URLSearchParams(location.search).get("lang"),r=[n,e,t.dataset.firstLanguage,...navigator.languages].map(nc).find(c=>Object.hasOwn(Sn(),c))??"en",a=await Tr(r),s=a?r:"en",i=navigator.languages.find(c=>nc(c)===s)??s;Ds(ne(()=>`${new Intl.Locale(i,{numberingSystem:"latn"})}`)??s,a??""),n===sf&&Ms(navigator.language),t.lang=s,t.dir=l("language-direction")==="rtl"?"rtl":"ltr"}function rc({storage:e,session:t,messages:n,preferences:o}){let r=document.documentElement;r.matches("[data-named]")||(document.title=l("site-title"),Ie(document.querySelector("h1"),l("site-name")),r.lang!==(r.dataset.firstLanguage??"en")&&document.querySelector("[rel=manifest]")?.setAttribute("href",`manifest.${r.lang}.webmanifest`));async function a(s){if(await Tr(s)===void 0)return J(),n.say(l("setting-language.offline"));t.stopClock(),e.write("setting:language",s);let i=new URL(location.href);e.isSaving()?i.searchParams.delete("lang"):i.searchParams.set("lang",s),e.reloadAt(i)}o.addRow({key:"language",group:"display",choices:Object.keys(Sn()),optionOf:s=>w("option",{value:s,lang:s},Sn()[s].name),get:()=>r.lang,set:a})}var Dr=({elapsed:e,moves:t})=>l("rival",{time:Be(e),moves:t});function cf(e){let t=e.skill===void 0?"":l("rival.skill",{percent:e.skill});return K(Dr(e),t,l("rival.help",{help:e.help}))}function sc({events:e,session:{state:t},messages:n}){e.on("change",o=>{let r=Ke(t.game.notes.rival);r&&Ae(o)&&t.status==="playing"&&n.showBar(cf(r),[],{id:"rival"})})}function ac({events:e,session:{state:t},messages:n,coach:o,commands:r}){let a=()=>!t.aside&&t.status==="stuck";function s(){if(!a())return;let i=t.game.notes.winnable===!1?[]:[r.rewind],c=o.isHere()?[{...r.review,label:l("why")},...i]:[],u=[{...r.undo,primary:!0},...c,r.newDeal,r.restart],d=l(Mn(t.position)?"no-moves.slides":"no-moves"),f=n.showBar(d,u,{id:"no-moves",dismissible:!1}),m=Ke(t.game.notes.rival);m&&f.firstElementChild?.append(w("small",{},Dr(m)))}e.on("change",({kind:i})=>{a()&&i==="moved"&&e.emit("setback",t.game),s()}),e.on("coach",s),e.on("noted",s)}function ic({events:e,storage:t,messages:n},o){let r=ne(()=>navigator.serviceWorker),a=!1;for(let s of["pointerdown","keydown"])addEventListener(s,()=>a=!0,{once:!0});r?.controller&&r.addEventListener("controllerchange",()=>{let s=()=>t.reloadAt(new URL(location.href)),i={label:l("reload"),primary:!0,run:s};!a&&!o?.isHeld()&&t.isSaving()?s():n.showBar(l("new-version"),[i],{id:"new-version",standing:!0,patience:2})}),e.on("ready",async()=>{try{let s=await r?.register("service-worker.js");r?.controller&&navigator.onLine&&await s?.update()}catch{}})}var cc=()=>document.querySelector(".paused[open]");function lf(e){function t(){let r=cc()!==null;e.pause(r),F("board").style.opacity=r?"0":""}let n=W({label:l("resume"),primary:!0,run:J}),o=Yo(l("pause.title"),w("p",{},l("pause.text")),n);o.classList.add("paused"),o.inert=!document.hasFocus(),n.autofocus=!o.inert,o.showModal(),o.inert=!1,t(),o.addEventListener("close",t)}function lc({session:e,menu:t}){let n=()=>lf(e),o={label:l("pause"),icon:"M9 5v14M15 5v14",run:n},r=()=>e.state.status!=="won"&&!e.state.aside;return t.addEntry({...o,order:6,shown:r}),{...o,panel:cc}}var Mr=["target","space","reserve","none"],uc=e=>ze(e?.id)&&Number.isInteger(e.at)&&e.at>=0,$t={puzzle:e=>uc(e)&&[e.clean,e.solved].every(t=>typeof t=="boolean"),mistake:e=>uc(e)&&Mr.includes(e.cause)&&Object.hasOwn(P,e.rules)&&typeof e.deal=="string"&&Re(e.deal)===e.deal&&Array.isArray(e.moves)&&e.moves.length>0&&e.moves.every(t=>typeof t=="string")};function dc(e,t){return{...e.at===t.at?e.clean?t:e:e.at<t.at?e:t,solved:e.solved||t.solved}}function vo(e){let t=Qe.length*2-1,n=e.reduce((o,{clean:r})=>Math.max(0,Math.min(o+(r?1:-1),t)),0);return Qe[Math.floor(n/2)]}function cn(e){let t=n=>e.dated(`${n}:`,$t[n]);return{all:t,tries:()=>t("puzzle"),mistakes:()=>t("mistake"),noteTry(n){let[o,r]=[`puzzle:${n.id}`,{...n,at:Date.now()}],a=e.read(o);e.write(o,$t.puzzle(a)?{...a,solved:a.solved||r.solved}:r)},noteMistake(n){let o=`mistake:${n.id}`;$t.mistake(e.read(o))||e.write(o,{...n,at:Date.now()})}}}var uf="scorpion-puzzles: 1";async function fc(e){let[t,...n]=(await e.text()).trim().split(/\r?\n/);if(t!==uf)throw new Error(e.url);return n.map((o,r)=>{let[a,s,i,,c,u,...d]=o.split(" ");return{id:`${r+1}`,kind:a,cause:s,grade:i,rules:"open",deal:c,moves:d,trap:u}})}var mc=({id:e,cause:t,rules:n,deal:o,moves:r})=>({id:e,kind:"mistake",cause:t,rules:n,deal:o,moves:r.slice(0,-1),trap:r[r.length-1]});function Bt({id:e,rules:t,deal:n,moves:o,keepsFaceDown:r},a=[]){let s=ye(te({rules:t,deal:n,steps:o})),i=r?s:Cn({...s,faceDown:s.faceDown.map(()=>0)});return te({id:`puzzle_${e}`,rules:t,start:Vt(i),steps:a})}function df(e){let t=0n;for(let n of e)t=(t*131n+BigInt(n.charCodeAt(0)))%(2n**61n-1n);return`m${t.toString(36)}`}function pc({events:e,coach:t},n){let o=[""];async function r(a){let{deal:s,rules:i,notes:c,assists:u}=a,d=j(a);if(!s||!c.result||u.includes("link")||!t.isHere())return;let f=[c.result,...d];if(Ve(f,o))return;o=f;let m=await t.askQuietly("review",a);if(!m||m.lost_at===null||(o===f&&(o=f.slice(0,1+m.lost_at)),m.finding!=="mistake"))return;let p=d.slice(0,m.lost_at);n.noteMistake({id:df(`${c.result} ${p}`),cause:m.cause??"none",rules:i,deal:s,moves:p})}e.on("setback",r)}var bo=()=>document.querySelector("h1")?.textContent??"";async function ko(e,t,n){try{return await navigator.share({text:t,url:n})}catch(s){if(s.name==="AbortError")return}let o=w("textarea",{id:"file-text",readonly:"",rows:"3","aria-label":l("copy-text")});o.value=`${t} ${n}`;let{outcome:r,run:a}=an(o,"text");de(e,o,W({label:l("copy"),primary:!0,run:a}),r),await a()}function Cr(e,t,n){let{events:o,session:r,coach:a,board:s,threads:i}=e,{state:c}=r,{id:u,kind:d,grade:f,trap:m}=t,p=d==="mistake"?null:u,h=yt(r),y={label:l("puzzle.next"),primary:!0,run:n.next},k={...y,primary:!1},b={label:l("try-again"),primary:!0,run:()=>D()},x={label:l("puzzle.show-answer"),run:N},E=p?[{label:l("share"),run:T}]:[],g=Or(e,t.rules,()=>Cr(e,t,n)),$=!1,S=g?.text??"",O=o.on("hint",({move:C})=>C&&I(!1)),A={title:p?l("puzzle",{number:p,grade:f}):l("puzzle.own"),reserveShown:!0,share:p?{label:l("puzzle.share"),run:T}:void 0,hint:()=>d==="lose"&&!j(c.game).length?{move:m,text:l("puzzle.hint",oe(m))}:void 0,onChange:M,onEnd(){O(),v.close(),on("puzzle",null)}},v=Xt(e,"puzzle"),D=C=>r.stepAside(Bt(t,C),A),I=C=>n.noteTry({id:u,solved:C&&!$,clean:C});function T(){let C=new URL(Pt(Bt(t)));C.searchParams.set("puzzle",u),ko(l("puzzle.share"),l("puzzle.shared",{site:bo(),number:u}),C.href)}function N(){I(!1),$=!0,D(d==="lose"?[m]:[])}async function H(C){let z=await a.ask("line",C),U="moves"in z&&z.moves[0];C.aborted||!U||(s.showHint(U),v.show(l("puzzle.play-marked"),[k]))}async function X(C){I(!0);let z=l($?"puzzle.followed":"puzzle.solved");v.show(z,[y,...E]);let U=await a.ask("judge",C,Bt(t,[m]));if(C.aborted||U instanceof L||!U.loss)return;let R={label:l("puzzle.see-trap"),run:()=>D([m])},_=K(z,l("puzzle.trap",oe(m,Xe(c.game).positions[0])),Ws(U.loss));v.show(_,[y,R,...E])}function ge(C,z){if(I(z!==null),z){let U=l($?"puzzle.shown-loser":"puzzle.found-loser",oe(C));return Nt({bar:v,threads:i},U,z,[y,...E])}S=l("puzzle.keeps",oe(C)),D()}async function M(){let C=h(),z=Xe(c.game),{moves:U}=z;function R(){return v.show(K(S,l(`puzzle.${d}`)),[x,...g?[g.lesson]:E]),$&&d!=="lose"?H(C):void 0}if(!U.length)return R();S="",g?.answer(),v.show(l("thinking"),[x]);let _=await a.ask("judge",C,d==="lose"?Bt(t,[U[0]]):c.game);if(C.aborted)return;if(_ instanceof L)return v.show(l("no-answer",{excuse:_}),[b]);let{verdict:B,loss:V}=_;return!V&&B!=="winnable"?v.show(l(`review.${B}`),[b,k]):d==="lose"?ge(U[0],V):V?(I(!1),Nt({bar:v,threads:i},Vn(z,V.lost_at),V,[b,k])):In(z).length?d==="mistake"||c.status==="won"?X(C):$?H(C):v.show(l("puzzle.go-on"),[x]):R()}D(),on("puzzle",p)}var ff=3e4,mf=(e,t)=>e.some(t)?e.filter(t):e;function hc(e){let{events:t,storage:n,session:o,messages:r,menu:a,coach:s}=e,i=ht("catalogue/puzzles.txt",ff,fc),c=cn(n);pc(e,c);let u,d=[];async function f(E,g){let $=new Map(c.tries().map(v=>[v.id,v])),{deal:S}=o.ownGame(),O=({id:v})=>2*d.lastIndexOf(v)+($.has(v)?Math.random():0),A=c.mistakes().reverse().map(mc).map(v=>({puzzle:v,at:O(v)}));for(let{puzzle:v}of A.sort((D,I)=>D.at-I.at))if(!(!((!E||v.cause===E)&&v.deal!==S)||$.get(v.id)?.solved))for(let I of[v,{...v,keepsFaceDown:!0}]){let T=ne(()=>Bt(I,[I.trap])),N=T&&await s.ask("judge",g,T);if(N&&"loss"in N&&N.loss?.lost_at===1)return I}}function m(E,g){let $=c.tries(),S=new Set($.map(({id:v})=>v)),O=vo($);return wt([v=>v!==u&&(!g||v.cause===g),v=>!S.has(v.id),v=>v.grade===O,v=>v.kind!==u?.kind].reduce(mf,E))}function p(E,g=""){u=E,d.push(E.id),Cr(e,E,{noteTry:c.noteTry,next:()=>y(g)})}async function h(E){let g=await i().catch(()=>r.say(l("puzzles.not-loaded")));return g&&!E.aborted?g:null}async function y(E=""){let g=o.signal(),$=u?.kind==="mistake"?void 0:await f(E,g),S=await h(g);S&&p($??m(S,E),E)}async function k(E){let g=await h(o.signal());if(!g)return;let $=g.find(({id:O})=>O===/^\s*0*(\d+)\W*$/.exec(E)?.[1]);if($&&s.isHere())return p($);let S=$?l("problem-puzzle-coach"):l("problem-puzzle-number",{last:`${g.length}`,text:Ce(E)});r.showBar(l("bad-link",{cause:S}),[],{id:"bad-link"})}let b=()=>ke("puzzles")&&s.isHere();a.addEntry({label:l("puzzles"),icon:"M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",order:2,shown:b,run:y});let x=new URLSearchParams(location.search).get("puzzle");return t.on("ready",()=>{x!==null&&ke("puzzles")?k(x):b()&&i().catch(()=>{})}),{start:y,areHere:b}}var pf=250;function hf(e){return Y.filter(t=>Ue(e,t)).length+ue.length*e.runs.length}function wc({events:e,session:t}){let n=F("scores");n.append(...["runs","progress","moves","time"].map(c=>Pe(l(`score-${c}`),"")));let[o,r,a,s]=n.querySelectorAll("dd");function i(){t.readClock(),Ie(s,Be(t.state.game.elapsed))}e.on("change",()=>{let{game:c,position:u}=t.state;Ie(o,`${u.runs.length}/4`),Ie(a,`${j(c).length}`);let d=hf(u);Ie(r,`${d}/${Y.length}`),r.title=l("score-progress.value",{cards:d}),i()}),setInterval(i,pf),addEventListener("pagehide",t.stopClock),document.addEventListener("visibilitychange",()=>document.hidden?t.stopClock():i())}var wf=[392,494,587,784,988,1175,1568];function vc(e,t,n,o){let r=new GainNode(e);return r.gain.setValueAtTime(o,t),r.gain.exponentialRampToValueAtTime(1e-4,t+n),r.connect(e.destination),r}function gc(e,t,n,o){let r=e.currentTime+n,a=new OscillatorNode(e,{type:"triangle",frequency:t});a.connect(vc(e,r,o,.12)),a.start(r),a.stop(r+o)}function yc(e,t,n=0){let r=e.createBuffer(1,e.sampleRate*.09,e.sampleRate);r.copyToChannel(r.getChannelData(0).map(()=>Math.random()*2-1),0);let a=e.currentTime+n,s=new AudioBufferSourceNode(e,{buffer:r}),i=new BiquadFilterNode(e,{type:"bandpass",frequency:t});s.connect(i).connect(vc(e,a,.09,.4)),s.start(a)}function bc({events:e,preferences:t},n){let o=t.addSwitch({key:"sound",initial:!0}),r=()=>o()&&!n?.isMuted(),a,s=null;function i(){a?.state==="running"&&(s?.(),s=null)}function c(){!r()||!window.AudioContext||navigator.userActivation?.isActive===!1||((!a||a.state==="closed")&&(a=new AudioContext,a.addEventListener("statechange",i)),a.state!=="running"&&a.resume().catch(()=>{}))}for(let d of["pointerdown","pointerup","touchend","click","keydown"])addEventListener(d,c,!0);function u(d){let f=a;if(!f||!r())return;let m=()=>{s=()=>d(f),i()};requestAnimationFrame(()=>setTimeout(m))}e.on("change",({kind:d,flipped:f,collected:m,after:p})=>{["caught-up","aside","back"].includes(d)||u(h=>{let y=d==="new"?p.columns.length:1;for(let b=0;b<y;b++)yc(h,d==="undone"?900:1500,b*.045);if(f.length&&yc(h,3e3,.18),!m.length)return;let k=wf.slice(0,3+p.runs.length);for(let[b,x]of k.entries())gc(h,x,.1+b*.09,.9)})}),e.on("refusal",()=>u(d=>gc(d,140,0,.2)))}function gf(e,t){let n=s=>Q(s)?[1,-s.at]:[0,s.elapsed,+(s.status==="stuck"),s.moves],[o,r]=[n(e),n(t)];return o.map((s,i)=>s-r[i]).find(Boolean)??(bt(e)>bt(t)?1:-1)}function xc(e,t){let n=new Map(e.map(r=>[vt(r.id),r])),o=new Map;for(let r of t){let a=vt(r.id),s=o.get(a)??n.get(a),i=s&&gf(s,r)>0?en(s,r):en(r,s??r);(!s||bt(s)!==bt(i))&&o.set(a,i)}return o}function $c(e,t){let n=new Map(e.map(r=>[r.id,r])),o=t.filter(({id:r,undone:a})=>!n.has(r)||a&&!n.get(r)?.undone);return new Map(o.map(r=>[Qn(r.id),r]))}function kc(e,t){return!(e.id===t.id||e.notes.result===t.notes.result)||!Ve(e.steps,t.steps)?!1:e.steps.length>t.steps.length?t.status!=="won":e.savedAt>=t.savedAt}function Sc(e,t){let n=new Set(e.map(({id:s})=>s)),o=new Map,r=s=>{let i=o.get(ct(s))??[];return o.set(ct(s),i),i};for(let s of e)r(s).push(s);let a=new Map;for(let s of t){let i=r(s);if(i.some(m=>kc(m,s)))continue;let c=i.find(m=>kc(s,m)),u=c?.id??(n.has(s.id)?je():s.id),d=[...new Set([...s.assists,...c?.assists??[]])],f={...s,id:u,assists:d};i.splice(c?i.indexOf(c):i.length,1,f),n.add(u),a.set(ot(u),f)}return a}function Ac(e,t){let n=new Map;for(let{kind:o,record:r}of t){let a=`${o}:${r.id}`,s=n.get(a)??e.read(a),i=$t[o](s)?s:r,c=o==="puzzle"?dc(i,r):r.at<i.at?r:i;JSON.stringify(c)!==JSON.stringify(s)&&n.set(a,c)}return n}var xo="scorpion-statistics",Ec=3,Oc=e=>wr(e)?ne(()=>gr(te(e),e.savedAt)):void 0;function Tc({storage:e,saves:t,results:n}){let o=t.all().flatMap(i=>Oc(i)??[]),r=(i,c)=>`"${i}":[
${c.map(u=>JSON.stringify(u)).join(`,
`)}
]`,a=[`"results":[
${n.ever().map(bt).join(`,
`)}
]`,r("resets",n.resets.all()),r("games",o),...Object.keys($t).map(i=>r(`${i}s`,cn(e).all(i)))],s=`{"format":"${xo}","version":${Ec},${a.join()}}
`;fo(`${xo}.json`,s,"application/json")}async function yf(e){if(e.size>1e7)throw new L("problem-file-too-large");let t=await mo(e),n=ne(()=>JSON.parse(t));if(!n&&t.includes(xo))throw new L("problem-file-cut-short");if(n?.format!==xo)throw new L("problem-file-foreign");let{version:o,results:r,games:a=[],resets:s=[]}=n;if(!Number.isInteger(o)||o<1)throw new L("problem-file-no-version");if(o>Ec)throw new L("problem-file-newer",{version:o});if(!Array.isArray(r))throw new L("problem-file-no-list",{kind:"result"});if(!Array.isArray(a))throw new L("problem-file-no-list",{kind:"game"});if(!Array.isArray(s)||!s.every(Qo))throw new L("problem-file-resets");for(let[u,d]of r.entries()){let f=Zo(d);if(f)throw new L("problem-file-result",{number:u+1,field:f})}let i=a.map((u,d)=>{let f=Oc(u);if(!f)throw new L("problem-file-damaged",{kind:"game",number:d+1});return f}),c=Object.entries($t).flatMap(([u,d])=>{let f=n[`${u}s`]??[];if(!Array.isArray(f))throw new L("problem-file-no-list",{kind:u});let m=f.findIndex(p=>!d(p));if(m>=0)throw new L("problem-file-damaged",{kind:u,number:m+1});return f.map(p=>({kind:u,record:p}))});return{results:r,resets:s,games:i,learning:c}}async function Dc({events:e,storage:t,saves:n,results:o},r){let a=await yf(r),s=$=>new Set($.map(({id:S})=>S)),i=o.ever(),c=s(o.resets.spared(i)),u=s(i.filter(({device:$})=>$===o.device())),d=Xn(a.results,()=>!1),f=xc(i,d.map(($,S)=>u.has($.id)?a.results[S]:$)),m=$c(o.resets.all(),a.resets),p=Sc(n.all(),a.games),h=Ac(t,a.learning),y=[...f,...m,...p,...h];if(!t.writeAll(new Map(y)))throw new L("problem-storage-full");e.emit("stored",null);let k=o.ever(),[b,x]=[s(k),s(o.resets.spared(k))],E=new Set([...[...p.values()].map(({id:$,notes:S})=>S.result??$),...s([...f.values()]),...[...b].filter($=>x.has($)!==c.has($))]),g=[...E].filter($=>b.has($)&&!x.has($)).length;return{games:E.size-g,learning:h.size,cleared:g}}var Rr=["this-week","last-week","earlier"],vf=e=>Math.min(Math.max(0,Math.floor((Date.now()-e)/(7*864e5))),Rr.length-1);function Mc({storage:e,results:t}){let n=cn(e),[o,r]=[n.tries(),n.mistakes()],a=d=>Rr.map((f,m)=>`${d.filter(({at:p})=>vf(p)===m).length}`),s=[Pe(l("learning.solved"),`${o.filter(({solved:d})=>d).length}`),Pe(l("learning.first-go"),`${o.filter(({clean:d})=>d).length}`),Pe(l("learning.level"),l("grade-name",{grade:vo(o)}))],i=Mr.map(d=>[l(`trap-${d}`),...a(r.filter(({cause:f})=>f===d))]),c=[l("learning.games"),...a(t.all())],u=ut(["mistakes",...Rr].map(d=>l(`learning.${d}`)),...i,c);return u.classList.add("mistakes"),[...ke("puzzles")?[w("dl",{class:"tiles"},...s)]:[],u,w("small",{},l("learning.note"))]}var bf=30;function Cc(e){let t=e.flatMap(a=>Je(a)?[]:a.skill??[]).slice(-bf);if(!t.length)return[];let n=t.map(a=>{let s=w("i",{title:l("skill.percent",{percent:a})});return s.style.height=`${a}%`,s}),o=l("statistics.skill-chart",{percents:n.map(({title:a})=>a)}),r=Math.round(t.reduce((a,s)=>a+s)/t.length);return[w("h3",{},l("statistics.skill")),w("div",{class:"skills",role:"img","aria-label":o,dir:"ltr"},...n),w("p",{},l("statistics.skill-average",{games:t.length,percent:r}))]}var kf=10;function xf({session:e,games:t,opener:n},{id:o,deal:r,rules:a}){if(J(),e.comeBack(),e.state.game.notes.result===o)return;let s=t.forResult(o);s?n.open(s):r&&n.openGiven({deal:r,rules:a})}function $f(e,t,n){let{deal:o,daily:r,at:a,moves:s,elapsed:i,assists:c,status:u,winnable:d,lost:f}=t,m=qe(o,r&&lt(r)),p=[vn(a)],h=f?"unfinished":"in-play";if(Q(t)){h="won",p.push(l("move-count",{moves:s}),Be(i));let x=c.map(E=>l("help-name",{help:E}));x.length&&p.push(l("statistics.help",{kinds:x}))}else u==="stuck"&&(h=f&&d===!1?"unwinnable":"stuck");let y=w("p",{},w("b",{},l("game-state",{state:h}))," ",l("game-name",m),w("small",{},p.join(" · "))),k=w("li",{class:u},y),b=(x,E)=>{let g=()=>{xf(e,t),E?.()};k.appendChild(W({label:x,run:g})).setAttribute("aria-label",l("statistics.action",{...m,action:x}))};return n&&h!=="in-play"&&e.coach.isHere()&&b(l("review"),e.commands.review.run),(n||o)&&b(l(n?"reopen":"statistics.replay")),k}function Sf(e,t){if(!t.length)return[w("p",{class:"muted"},l("statistics.none"))];let{wins:n,winPercent:o,inPlay:r,streak:a,...s}=co(t),{now:i,best:c}=xt(e.results.ever(),t[0].rules),u=[[l("statistics.played"),t.length,r?l("statistics.in-play",{games:r}):""],[l("statistics.won"),n,o===null?"":l("statistics.percent",{percent:o})],[l("streak"),a.now,l("statistics.best",a)],...ke("daily")?[[l("daily-streak"),i,l("statistics.best",{best:c})]]:[]].map(([p,h,y])=>{let k=Pe(`${p}`,`${h}`);return k.append(w("dd",{},`${y}`)),k}),d=(p,h)=>[s.unassisted[p],s.assisted[p]].map(y=>y<1/0?h(y):"–"),f=new Set(e.saves.all().map(({notes:p})=>p.result)),m=t.slice(-kf).reverse().map(p=>$f(e,p,f.has(p.id)));return[w("dl",{class:"tiles"},...u),ut(["records","unassisted","assisted"].map(p=>l(`statistics.${p}`)),[l("statistics.wins"),...d("wins",String)],[l("statistics.best-time"),...d("elapsed",Be)],[l("statistics.fewest-moves"),...d("moves",String)]),...Cc(t),w("h3",{},l("statistics.recent")),w("ol",{class:"recent"},...m),w("small",{},l("statistics.note"))]}function Af({events:e,results:t},n,o,r){let a=(c,u,d)=>W({label:l(c),run(){t.resets.add(d),e.emit("noted",null),r.textContent=l(u,{rules:ae(n)})}}),s=t.resets.latest(n),i=o.filter(c=>!tn(c));return w("div",{class:"actions resetting"},...s?[w("small",{},l("reset.since",{day:vn(s.at)})),a("reset.undo","reset.undone",{...s,undone:!0})]:[],...i.length?[a("reset","reset.done",Zn(n,i))]:[])}function Ef({cleared:e,...t}){let n=Object.entries(t).flatMap(([r,a])=>a?l(`import.${r}`,{count:a}):[]);return K(n.length?l("import.done",{things:ft("both",n)}):"",e?l("import.cleared",{count:e}):"")||l("import.nothing-new")}function Rc(e,t){let{events:n,storage:o,results:r,session:a,coach:s}=e,i=Object.keys(P),c=w("p",{role:"status"}),u=i.map(k=>[ae(k),()=>{let b=r.under(k);return[w("div",{class:"chapter"},...Sf(e,b)),Af(e,k,b,c)]}]);s.isHere()&&u.push([l("learning"),()=>Mc(e)]);function d(){let k=new Set(r.ever().map(({rules:b})=>b));return i.map(b=>!k.has(b))}let{parts:f,redraw:m}=sn(u,i.indexOf(a.ownGame().rules),d);o.isSaving()||c.append(l("statistics.not-saving"));let p=po(async k=>{c.textContent=await Dc(e,k).then(Ef,b=>l("import.problem",{cause:at(b)})),t()}),h=w("div",{class:"actions"},W({label:l("export"),run:()=>Tc(e)}),W({label:l("import"),run:()=>p.click()}),p),y=de(l("statistics"),...f,h,c);y.addEventListener("close",n.on("stored",m)),y.addEventListener("close",n.on("noted",m)),t()}function Lc({events:e,results:t,coach:n}){let o=new Set;return async function(){let a=t.all().filter(s=>s.winnable===null&&!Q(s)&&!o.has(s.id));for(let{id:s}of a)o.add(s);for(let{id:s,deal:i,rules:c}of a.reverse()){let u=i&&await n.askQuietly("verdict",te({deal:i,rules:c}));u&&u.verdict!=="undecided"&&t.amend(s,{winnable:u.verdict==="winnable"})}a.length&&e.emit("noted",null)}}function Ic(e){let{events:t,results:n,session:o,menu:r,gameOdds:a}=e,s=Lc(e);function i(d=!1){let f=o.ownGame(),{rules:m,deal:p,notes:h,elapsed:y,assists:k}=f;if(!h.result)return;let b={id:h.result,rules:m,deal:p,daily:h.daily??null,status:we(ye(f)),winnable:h.winnable??null,at:Date.now(),moves:j(f).length,elapsed:Math.max(0,Math.round(y)),assists:k};n.record(b,d)}function c({kind:d}){o.state.aside||d==="caught-up"||i(d==="moved"||d==="finished")}t.on("show",d=>o.state.status==="won"&&c(d)),t.on("change",c);async function u(d){let f=d.notes.result;!f||d.assists.length||n.find(f)?.skill!==void 0||(n.amend(f,{skill:await a.skillIn(d)}),t.emit("stored",null))}t.on("setback",u),t.on("change",()=>{let{status:d,aside:f,game:m}=o.state;d!=="playing"&&!f&&u(m)}),t.on("noted",()=>i()),t.on("change",d=>{Ae(d)&&(n.leave(({id:f,status:m})=>m==="stuck"&&f!==o.ownGame().notes.result),s())}),r.addEntry({label:l("statistics"),icon:"M4 20h16M7 16v-5M12 16V4M17 16V8",order:8,shown:()=>ke("statistics"),run:()=>Rc(e,s)})}function Nc({events:e,menu:t,commands:n,coach:o}){F("tools").setAttribute("aria-label",l("toolbar"));let r=mi();function a(m){let p=F("tools").appendChild(W(m)),{enabled:h}=m;return h&&e.on("change",()=>ve(p,"aria-disabled",`${!h()}`)),p}function s(m,p,h="roomy"){let y=a(m);y.className+=` ${h}`,t.addEntry({...m,order:p,shown:()=>!y.offsetWidth})}function i(){F("tools").classList.remove("crowded");let m=p=>p.scrollWidth>p.clientWidth+1;F("tools").classList.toggle("crowded",[F("tools"),F("heading")].some(m))}a(n.undo),s(n.redo,11,"roomy spare"),a(n.hint);let c=a({...n.canIWin,label:l("can-i-win.short")});Object.assign(c,{id:"can-i-win",ariaLabel:n.canIWin.label}),s(n.restart,-1,"roomy spare"),s(n.newDeal,-2),a(n.menu);let u=()=>o.isHere()||c.remove();e.on("coach",u),u();let d=[F("masthead"),F("scores")],f=()=>(r.matches?t.head:F("heading")).append(...d);r.addEventListener("change",f),f(),new ResizeObserver(i).observe(document.body),e.on("setting",i)}function Pc(e,t=""){let n=e.ever(),o=n.find(f=>f.id===t);if(!o||Je(o))return{records:[]};let r=e.resets.spared(n).filter(f=>f.rules===o.rules&&(Q(f)||f.at<=o.at));if(o!==r.filter(Q).at(-1))return{records:[]};let[a,s]=[t,""].map(f=>{let m=p=>p.filter(h=>h.id!==f);return{...co(m(r)),daily:xt(m(n),o.rules)}}),i=o.assists.length?"assisted":"unassisted",c=o.daily?"daily":"streak",u=f=>a[i][f]<1/0&&s[i][f]<a[i][f],d={time:u("elapsed"),moves:u("moves"),streak:s[c].best>Math.max(1,a[c].best)};return{streak:o.late?void 0:{kind:c==="daily"?"daily-streak":"streak",length:s[c].now},records:Object.entries(d).flatMap(([f,m])=>m?f:[])}}function _c(e,t,n=0,o=0){let r=e*Math.PI/180;return{x:n+t*Math.sin(r),y:o-t*Math.cos(r),turn:e}}var Bc={wheel:e=>_c(e*360/52,37),fans(e){let t=Math.floor(e/13);return _c((e%13-6)*15,15,t%2?25:-25,t<2?-13:27)},cascade(e){let[t,n]=[Math.floor(e/13),e%13],o=n/2+t;return{x:(n-6)*6.9,y:(t-1.5)*23+4*Math.sin(o),turn:14*Math.cos(o)}}};function zc(e,t){let[n,o]=Object.entries(Bc)[t%Object.keys(Bc).length],r=e.map((c,u)=>{let{x:d,y:f,turn:m}=o(u),p=w("span",{class:"dancer"},no(c));return p.style.cssText=`--x: ${d}; --y: ${f}; --turn: ${m}deg; --place: ${u}`,p}),a=n==="wheel"?[$e("crest","0 0 100 100","#scorpion")]:[],s=w("div",{class:`celebration compact ${n}`,"aria-hidden":"true"},...a,w("div",{},...r)),i=new ResizeObserver(([{contentRect:{width:c,height:u}}])=>{s.isConnected||i.disconnect(),s.style.setProperty("--unit",`${Math.min(c,u)/100}px`)});return i.observe(s),s}function Uc(e,t,n){let{deal:o,rules:r,notes:a}=e,{moves:s,elapsed:i,help:c,skill:u,late:d}=t,f={none:"unhelped",some:"helped"}[c]??c,m=l(`share-win.${f}`,{...qe(o,a.daily),site:bo(),"kind-of-deal":[ae(r),...a.grade?[l("grade-name",{grade:a.grade})]:[]],moves:s,time:Be(i)}),p=n&&n.length>1?l(`${n.kind}.shared`,n):"",h=u===void 0?"":l("share-win.skill",{percent:u}),y=K(m,d?l("share-win.late"):p,h);return ko(l("share-win"),y,Pt(e,[],Nr(t)))}var Lr=e=>e===void 0?"–":l("skill.percent",{percent:e});function Hc(...e){let t=(n,o)=>[l(n),...e.map(o)];return ut([l("versus"),l("versus.you"),l("versus.friend")],t("score-time",({elapsed:n})=>Be(n)),t("score-moves",({moves:n})=>`${n}`),t("skill",({skill:n})=>Lr(n)),t("versus.help",({help:n})=>l("versus.helped",{help:n})))}var Of=400;function Wc({events:e,session:t,results:n,opener:o,coach:r,gameOdds:a,commands:s}){let{state:i}=t,c=0,u=!1,d={},f=()=>!!i.game.notes.result;function m(){let{game:b}=i,x=n.find(b.notes.result??""),E=x&&Q(x)?x:{...b,moves:j(b).length,late:void 0};return{score:{...E,help:Ir(E.assists),skill:d.percent},...Pc(n,b.notes.result)}}function p(){let{score:b,streak:x,records:E}=m(),g=Ke(i.game.notes.rival),$=[Pe(l("score-moves"),`${b.moves}`),...f()?[Pe(l("score-time"),Be(b.elapsed))]:[],...r.isHere()?[Pe(l("skill"),Lr(b.skill))]:[]],S=x?[Pe(l(x.kind),`${x.length}`)]:[],O=E.map(A=>l("record-name",{record:A}));return[w("p",{class:"muted"},Gn(i.game)),...g?[Hc(b,g)]:[],w("dl",{class:"scores"},...g?[]:$,...S),...b.late?[w("p",{class:"record"},l("win.late"))]:[],...u&&E.length?[w("p",{class:"record"},l("win.records",{records:O}))]:[]]}async function h(){let b=t.signal();await d.soon;let{score:x,streak:E}=m();b.aborted||Uc(i.game,x,E)}function y(){let b=[{label:l(f()?"win.another":"new-deal"),primary:!0,run:()=>o.newDeal()},...i.game.deal&&f()?[{label:l("share"),run:h}]:[],...r.isHere()?[{...s.review,icon:void 0}]:[]],x=l(f()?"win":"win.theirs");return w("section",{class:"banner","aria-label":x},w("h2",{class:f()?"":"theirs"},x),w("div",{class:"facts"},...p()),w("div",{class:"actions"},...b.map(W)))}let k=()=>document.querySelector(".banner .facts")?.replaceChildren(...p());e.on("changing",()=>{let b=i.status==="won"&&n.find(i.game.notes.result??"");u=!(b&&Q(b))}),e.on("show",()=>{if(clearTimeout(c),document.getElementById("win")?.remove(),i.status!=="won"||i.aside)return;let b={};b.soon=a.skillIn(i.game).then(g=>{b.percent=g,k()}),d=b;let x=F("stage").appendChild(w("div",{id:"win"},y())),E=i.position.runs.flatMap(st).map(g=>G(i.game.rules,g));c=setTimeout(()=>x.prepend(zc(E,n.ever().filter(Q).length)),Of)}),e.on("noted",k),e.on("stored",k)}var Tf=oc(or("setting:language")),Df=()=>getComputedStyle(document.documentElement).getPropertyValue("--paper");for(;!Df();)await new Promise(e=>document.addEventListener("load",e,{capture:!0,once:!0}));document.documentElement.toggleAttribute("data-running");await Tf;document.body.append(F("page").content);var le=fi();rc(le);Li(le);wc(le);Ri(le);Nc(le);ke("daily")&&Mi(le);Gi(le);Ic(le);var Fc=lc(le),Mf=Ai(le,Fc);ac(le);Wc(le);sc(le);Ki(le);Zi(le,hc(le),Mf);Ii(le);var Kc=window.parent===window?null:tc(le,Fc);ke("sound")&&bc(le,Kc);ic(le,Kc);await le.opener.followAddress();le.board.element.hasAttribute("data-status")&&F("not-started").remove();le.events.emit("ready",null);export{le as app,te as createGame};
