var dl=/^(\d{1,8})-(\d{1,5})-(none|some|shown)(?:-(100|\d\d?))?$/,Ur=e=>e.includes("solution")?"shown":e.length?"some":"none",Wr=({elapsed:e,moves:t,help:n,skill:o})=>[Math.floor(e/1e3),t,n,o??[]].flat().join("-");function Ye(e=""){let[,t,n,o,r]=dl.exec(e)??[];if(o)return{elapsed:1e3*+t,moves:+n,help:o,skill:r?+r:void 0}}var Qe=["easy","medium","hard"],Pe=[...Qe,"expert"],Fe=e=>typeof e=="string"&&/^\w{1,20}$/.test(e),fn=e=>typeof e=="string"&&new Date(e).toJSON()?.slice(0,10)===e,fl={grade:e=>Pe.includes(e),daily:fn,winnable:e=>typeof e=="boolean",result:Fe,forkedAt:Number.isInteger,hinted:e=>Array.isArray(e)&&e.every(t=>typeof t=="string"),rival:e=>typeof e=="string"&&!!Ye(e)};function Fr(e){let t=Object.entries(fl).filter(([n,o])=>o(e[n]));return Object.fromEntries(t.map(([n])=>[n,e[n]]))}var Kr=({hinted:e=[]},t,n)=>({hinted:[...new Set([...e,...n.map((o,r)=>`${t+r} ${o}`)])]}),En=({hinted:e=[]},t,n)=>e.includes(`${t} ${n}`);var de="A23456789TJQK",Ot={C:"♣",D:"♦",H:"♥",S:"♠"},st=e=>[...de].reverse().map((t,n)=>t+(e[n]??e));function On(e){let t=e.map(n=>n[1]);return new Set(t).size===1?t[0]:t.join("")}var V=[..."CDHS"].flatMap(st),Tt=e=>e[0]==="T"?"10":e[0],Ze=e=>`${Tt(e)}${Ot[e[1]]}︎`;var P={open:{faceDown:[0,0,0,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:52,gradeWins:[190,135]},classic:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:12,gradeWins:[90,15]},"scorpion-ii":{faceDown:[3,3,3,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:20,gradeWins:[125,30]},wasp:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"any-card",suits:"four",winnablePercent:86,gradeWins:[25,5]},"three-blind-mice":{faceDown:[0,0,0,0,0,0,0,3,3,3],reserve:"face-up",space:"king",suits:"four",winnablePercent:21,gradeWins:[200,130]},"one-suit":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"one",winnablePercent:99.9,gradeWins:[75,40]},"two-suits":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"two",winnablePercent:95,gradeWins:[40,13]},"scorpion-tail":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"alternating",winnablePercent:95,gradeWins:[40,13]}};var To=e=>e[1]==="D"||e[1]==="H",te=e=>P[e].suits!=="four",mn=e=>["one","two"].includes(P[e].suits);function j(e,t){return mn(e)?t[0]+(P[e].suits==="two"&&To(t)?"H":"S"):t}function me(e,t,n){return!n||!de.includes(t[0]+n[0])?!1:P[e].suits==="alternating"?To(t)!==To(n):j(e,t)[1]===j(e,n)[1]}var Gr=(e,t)=>V.filter(n=>j(e,n)===n&&me(e,t,n));var re=(e,t={})=>({id:e,args:t}),ft=(e,[t="",...n])=>n.reduce((o,r)=>re(e,{first:o,second:r}),t),M=class extends Error{constructor(t,n){super(t),this.id=t,this.args=n}},Xe=e=>e instanceof M?e:new M("problem-other",{text:`${e}`}),Ce=e=>e.length>24?`${e.slice(0,24)}…`:e;var ml=32000n;function Me(e){return/^0*([1-9]\d{0,19})$/.exec(e.trim())?.[1]??null}function jr(e){let t=BigInt(e),n=t<ml,o=n?[...de].flatMap(a=>[..."CDHS"].map(s=>a+s)):[..."CSHD"].flatMap(a=>[...de].map(s=>s+a)),r=n?pl(Number(t)):hl(t);for(let a=51;a>0;a--){let s=r(a+1);[o[a],o[s]]=[o[s],o[a]]}return o.reverse()}function pl(e){return t=>(e=Math.imul(e,214013)+2531011>>>0,(e>>>16&32767)%t)}function hl(e){let n=[];for(let i=e;i>0n;i>>=32n)n.push(Number(i&0xffffffffn));let o=new Uint32Array(624),r=(i,c)=>Math.imul(o[i-1]^o[i-1]>>>30,c);o[0]=19650218;for(let i=1;i<624;i++)o[i]=r(i,1812433253)+i;for(let i=0,c=1;i<2*624-1;i++){let l=i%n.length;i<624?o[c]=(o[c]^r(c,1664525))+n[l]+l:o[c]=(o[c]^r(c,1566083941))-c,++c===624&&(o[0]=o[623],c=1)}o[0]=2147483648;let a=0,s=()=>{let i=(a+1)%624,c=o[a]&2147483648|o[i]&2147483647;o[a]=o[(a+397)%624]^c>>>1^(c&1?2567483615:0);let l=o[a];return a=i,l^=l>>>11,l^=l<<7&2636928640,l^=l<<15&4022730752,(l^l>>>18)>>>0};return i=>Math.floor(((s()>>>5)*2**26+(s()>>>6))/2**53*i)}var Y="deal",Se=e=>e[0]==="K";function wl(e,t){let n=de[de.indexOf(e[0])+t];return n&&n+e[1]}var pn=e=>wl(e,1);var Ut=({faceDown:e})=>V.length%e.length,Re=({rules:e,reserve:t})=>t.length>0&&P[e].reserve==="dealt",Oe=e=>Re(e)?[]:e.reserve,Do=({rules:e},t)=>Se(t)||P[e].space==="any-card";function Wt(e,t){let n=jr(e),o=n.splice(-Ut(P[t])),r=[...P[t].faceDown],a=r.map((s,i)=>n.filter((c,l)=>l%r.length===i));return{rules:t,columns:a,faceDown:r,reserve:o,runs:[]}}function Tn(e){let{rules:t,columns:n,faceDown:o,reserve:r,runs:a}=e??{};if(!Object.hasOwn(P,t)||![n,o,r,a].every(Array.isArray))return!1;let s=P[t];if(![n,o].every(({length:f})=>f===s.faceDown.length)||!n.every(Array.isArray)||!a.every(f=>typeof f=="string"))return!1;let i=Ut(s),c=(f,d)=>Number.isInteger(f)&&f>=0&&f<Math.max(1,n[d].length),l=[...n.flat(),...r,...a.flatMap(st)];return o.every(c)&&a.every(f=>Qr(t,st(f)))&&(Re(e)?r.length===i:r.length<=i)&&JSON.stringify(l.sort())===JSON.stringify([...V].sort())}function ce({columns:e,faceDown:t},n=""){for(let[o,r]of e.entries()){let a=r.indexOf(n,t[o]);if(a>=0)return{column:o,row:a}}return null}var _e=(e,t="")=>ce(e,t)!==null||Oe(e).includes(t),Dn=({runs:e},t)=>e.some(n=>st(n).includes(t));function Ge(e,t){let n=ce(e,t);return n?e.columns[n.column].slice(n.row):_e(e,t)?[t]:[]}function Ke(e,t){let{column:n=0,row:o=0}=ce(e,t)??{},{rules:r,columns:a,faceDown:s}=e;return o>s[n]&&me(r,t,a[n][o-1])}function pe(e,t){return _e(e,t)?e.columns.flatMap((n,o)=>(n.length?me(e.rules,t,n.at(-1)):Do(e,t))&&!n.includes(t)?[o]:[]):[]}var Cn=(e,t)=>pe(e,t).filter(n=>!e.columns[n].length);function Vr(e,t){let n=t.some(o=>o<e.reserve.length);return t.length>1&&n&&Re(e)}function Ft(e,t,n){if(!_e(e,t))return"unseen";let o=ce(e,t),r=pe(e,t);if(n===void 0?r.length:r.includes(n))return null;let a=te(e.rules);if(n===void 0){if(Se(t))return"no-space";if(a)return Ke(e,t)?"no-other-target":"no-target";if(Ke(e,t))return"placed";let i=ce(e,pn(t));return i?i.column===o?.column?"same-column":"covered":_e(e,pn(t))?"target-spare":"target-unseen"}let s=e.columns[n].at(-1);return s?Se(t)?"king-on-card":n===o?.column?a?"own-column":"same-column":s[0]==="A"?"on-ace":a?"no-fit":s[1]===t[1]?"wrong-rank":"wrong-suit":"not-king"}var Mn=({rules:e,columns:t,faceDown:n},o,r)=>(t[o]??[]).slice(n[o]).filter(a=>j(e,a)===r),Yr=e=>[...e.columns.flatMap((t,n)=>t.slice(e.faceDown[n])),...Oe(e)],Kt=(e,t)=>Yr(e).filter(n=>j(e.rules,n)===t);function Te(e,t,n){let{rules:o,columns:r}=e;if(!te(o)&&r[n].length)return t;if(!mn(o))return`${t}-${n+1}`;let[a,s]=[j(o,t),ce(e,t)?.column??0],i=Mn(e,s,a).indexOf(t)+1;return`${a}${s+1}${i>1?`.${i}`:""}-${n+1}`}function De(e){let[t,n]=e.split("-"),[,o=t,r,a=1]=/^(..)(\d)(?:\.(\d))?$/.exec(t)??[],s=i=>i?Number(i)-1:void 0;return{card:o,column:s(n),source:s(r),nth:Number(a)}}function Q(e,t){let{card:n,column:o,source:r,nth:a}=De(t);return{card:r===void 0?n:Mn(e,r,n)[a-1]??"",column:o??e.columns.findIndex(s=>me(e.rules,n,s.at(-1)))}}function at(e){let t=Yr(e).flatMap(n=>pe(e,n).map(o=>Te(e,n,o)));return Re(e)?[...t,Y]:t}function Co(e,t){let{card:n,column:o}=Q(e,t);return e.columns[o]?.length===0&&ce(e,n)?.row===0}var Rn=e=>at(e).some(t=>!Co(e,t));function mt(e,t){let n=qr(e);if(t===Y){if(!Re(e))return null;for(let[o,r]of n.reserve.splice(0).entries())n.columns[o].push(r)}else{let{card:o}=Q(e,t),r=ce(e,o),a=pe(e,o).find(s=>Te(e,o,s)===t);if(a===void 0)return null;n.columns[a].push(...Ge(e,o)),r?n.columns[r.column].length=r.row:n.reserve=n.reserve.filter(s=>s!==o)}for(let o of n.columns.keys())Jr(n,o);return n}var qr=({rules:e,columns:t,faceDown:n,reserve:o,runs:r})=>({rules:e,columns:t.map(a=>[...a]),faceDown:[...n],reserve:[...o],runs:[...r]});function Ln(e){let t=qr(e);for(let n of t.columns.keys())Jr(t,n);return t}function Jr({rules:e,columns:t,faceDown:n,runs:o},r){let a=t[r];for(;;){n[r]=Math.min(n[r],Math.max(0,a.length-1));let s=a.length-de.length;if(s<n[r]||!Qr(e,a.slice(s)))return;o.push(On(a.splice(s)))}}var Qr=(e,t)=>t.every((n,o)=>o?me(e,n,t[o-1]):Se(n));function Zr(e,t){return{flipped:e.columns.flatMap((n,o)=>n.slice(0,e.faceDown[o]).filter(r=>ce(t,r))),collected:t.runs.slice(e.runs.length)}}var In=e=>Re(e)||e.faceDown.some(Boolean);function Ae(e,t){let n=j(e.rules,t),o=e.columns.findIndex(s=>s.includes(t));if(!mn(e.rules))return n;if(o<0)return e.reserve.includes(t)?`${n}0`:n;let r=Mn(e,o,n),a=r.indexOf(t)+1;return`${n}${o+1}${a===1&&r.length===1?"":`.${a}`}`}function ne(e,t){if(e===Y)return{way:"reserve"};let{card:n,column:o}=De(e);return o===void 0?{way:"card",card:n,target:pn(n)}:{way:"column",card:t?Ae(t,Q(t,e).card):e.split("-")[0],column:o+1}}function Gt(e,t,n="open"){let o=`refusal-${e}`;if(!te(n))return re(o,{card:t,target:pn(t)});let r=Gr(n,t).map(a=>re("card",{card:a}));return re(o,{card:j(n,t),targets:{anyOf:r}})}var Nn=({reserve:e})=>re(e.length?"refusal-reserve-spare":"refusal-reserve-spent"),jt=()=>({anyOf:Object.keys(P)});var Mo=(e,t)=>Number(mt(e,t)?.runs.length)>e.runs.length,it=(e,t)=>Co(e,t)||Ke(e,Q(e,t).card)&&!Mo(e,t),Pn=(e,t)=>!Se(t)&&e.columns[Q(e,t).column]?.length===0,_n=({positions:e,moves:t})=>t.filter((n,o)=>{let r=!te(e[0].rules)&&Ke(e[0],n);return!it(e[o],n)&&!r});var Xr=(e,t)=>t.flatMap(n=>pe(e,n).map(o=>Te(e,n,o)))[0],es=({rules:e,columns:t},n)=>t.map(o=>o.at(-1)).find(o=>me(e,n,o));function gl(e,t){for(let n of t.filter(o=>!Ke(e,o))){let o=es(e,n),r=t.filter(s=>me(e.rules,s,o)),a=Xr(e,[...r,...r.flatMap(s=>Ge(e,s))]);if(a)return a}}function vl(e,t){let n=i=>Ge(e,i)[1];function o(i,c){return me(e.rules,i,c)?es(e,i)?!n(c)||me(e.rules,n(c),c):n(c)===i:!1}let r=new Set(t.filter(Se));for(let i of r)for(let c of t)o(c,i)&&r.add(c);function a(i){let c=[...r].filter(d=>o(i,d)),l=c.find(d=>n(d)===i);if(l)return a(l);let f=ce(e,c.find(d=>!n(d)));return f?Te(e,i,f.column):Xr(e,[...c.map(n),i])}let s=t.find(i=>i[0]==="A"&&r.has(i)&&!n(i));return s&&a(s)}function Dt(e){let t=at(e).find(o=>!it(e,o));if(t||!te(e.rules))return t;let n=V.filter(o=>ce(e,o));return gl(e,n)??vl(e,n)}function ke(e){return e.runs.length===4?"won":Re(e)||Dt(e)?"playing":"stuck"}var Vt=[..."CDHS"].flatMap(e=>[...de].map(t=>t+e)),yl=["four","one","two","alternating"],ct=63,ts=-1,[Bn,Ro]=[6,4],[ns,bl,kl]=[3,2**15,2**16],xl=2**20;function Yt({rules:e,columns:t,faceDown:n,reserve:o}){let r=[...t,o].flatMap(l=>[...l.map(f=>Vt.indexOf(f)),ct]),{space:a,suits:s}=P[e],i=P[e].reserve==="face-up";return[...[t.length,+i,+(a==="any-card"),yl.indexOf(s)],...n,...r]}function $l(e,t){if(t===Y)return ct;if(!te(e.rules)){let{card:a,column:s=-1}=De(t);return Vt.indexOf(a)+(s+1<<Bn)}let{card:n,column:o}=Q(e,t),r=e.columns.findIndex(a=>a.includes(n));return e.columns[r].indexOf(n)+(r+(o<<Ro)<<Bn)}function pt({positions:e,moves:t},n={}){if(t.length>bl)throw new M("excuse-too-long");let o=t.map((r,a)=>$l(e[a],r)+kl*+En(n,a,r));return[...Yt(e[0]),...o]}function Ct({rules:e,columns:t,reserve:n},o){return te(e)?[...t,n][(o>>Bn)%2**Ro][o&ct]:Vt[o&ct]}function ht(e,t){if(t===ct)return Y;let[n,o]=[Ct(e,t),t>>Bn];return te(e.rules)?Te(e,n,o>>Ro):o?`${n}-${o}`:n}function Mt(e,t){let n=e,o=t.map(r=>{let a=n?ht(n,r):"";return n&&=mt(n,a),a});if(!n||ke(n)!=="won")throw new M("excuse-wrong-line");return o}function Sl(e){let t=ns,n=o=>Array.from({length:o},()=>e[t++]);return{nodes:e[0],numbers:n,number:()=>e[t++],list:()=>n(e[t++]),rest(o){let r=[];for(;t<e.length;)r.push(o());return r}}}function os(e,t,n){return async(o,r,...a)=>{let s=[...[...a,0,0,0].slice(0,3),...r],i=[t,xl,ns+s.length,...s],c=Sl([...await e.call(o,i,n)]);return t-=c.nodes,c}}var Al=["hint-move","hint-shifts","hint-slides","hint-finishes-run","hint-finishes","hint-uses-spare","hint-empties","hint-turns-up","hint-frees","hint-uncovers"];async function Lo(e,t,n){if(!Dt(e))return{move:null,text:""};let o=await t("hint",Yt(e),+n),[[r,a,s,i,c,l],f]=[o.numbers(6),o.list()];f.length&&Mt(e,f);let d=ht(e,r),m=[..."CDHS"].filter((w,v)=>c>>v&1),p=re(Al[a],{...ne(d,e),source:s+1,uncovered:Vt[i],follower:Vt[i-1],suits:ft("both",m.map(w=>re("suit-name",{suit:w})))});return{move:d,text:l?re("hint-peeked",{hint:p}):p}}var rs=["why-none","why-turns-up","why-leads-to-turn-up","why-empties","why-leads-to-empty","why-readies","why-unburies","why-frees","why-shows-reserve","why-takes-kings-space","why-takes-last-space","why-takes-space","why-covers","why-deals","why-unreadies","why-buries","why-takes-target","why-piles"],El=["habit-keep-spaces","habit-turn-up","habit-time-reserve","habit-ready-reserve","habit-empty-column","habit-keep-unburied","habit-save-targets","habit-uncover","habit-keep-off-hidden"];function Ol(e,t,n){let[o,...r]=n.numbers(3),[a,s]=r.filter(i=>i!==ct).map(i=>Ae(e,Ct(e,i)));return re(rs[o],{...ne(t,e),first:a,second:s})}function Tl(e,t,n){let o=n.number();if(o===ts)return{better:null,habit:null,why:[]};let[r,a]=[ht(e,o),El[n.number()]?.slice(6)],s=[r,t].map(i=>Ol(e,i,n));return s[0].id===rs[0]&&s.reverse(),{better:r,habit:a??null,why:a?s:[re("why-no-reason")]}}function Io(e,t,n){let[[o,r,a],s]=[n.numbers(3),Tl(e,t,n)];return{move:t,best:o,played:r,shows:a>0,mistake:s.better!==null,...s}}async function ss(e,t,{winnable:n}){let o=await t("rank",pt(e),n?1:0);return o.rest(()=>({move:ht(e.position,o.number()),chance:o.number()})).sort((r,a)=>a.chance-r.chance)}var as=["link-on-target","link-buried","link-face-down","link-rides","link-king","link-in-reserve","link-no-space","link-unreachable","link-none-first","link-none-last"],is=(e,t)=>t.rest(()=>{let[n,o]=[t.number(),t.list().map(r=>Ct(e,r))];return te(e.rules)?Cl(e,n,o):Dl(n,o)});function Dl(e,t){let[n,o,...r]=t,a=ft("either",r.map(s=>re("card",{card:s})));return{text:re(as[e],{card:n,other:o,rest:a}),cards:t}}function Cl(e,t,n){let o=n.map(i=>re("card",{card:Ae(e,i)})),[r,a]=[o.slice(0,-1),o[o.length-1]],s=r.length?ft("both",[ft("link-cards",r),a]):a;return{text:re(as[t],{cards:s,count:n.length}),cards:n}}var cs=[["finding-won","won","story-won"],["finding-still-winnable","still winnable"],["finding-never-winnable","never winnable","story-never-winnable"],["finding-undecided","undecided"],["finding-lost-sometime","undecided"],["finding-mistake","mistake","story-mistake"],["finding-bad-luck","bad luck","story-bad-luck"]],Ml=["none","target","space","reserve"],Rl={target:"keep-unburied",space:"keep-spaces",reserve:"time-reserve"},Ll=["cause-none","cause-gave-space","cause-gave-target","cause-topped","cause-topped-later","cause-moved-too-soon","cause-reserve-fills","cause-reserve-topped","cause-reserve-topped-later","cause-reserve-covered","cause-too-soon","cause-changed-landing","cause-landing-fills","cause-landing-tops","cause-landing-covers","cause-needed-space","cause-move-first","cause-deal-first"];async function ls(e,t,n){let o=await t("review",pt(e,n),n.winnable?1:0);return fs(e,zn(e,o),o)}async function us(e,t,n){let{positions:o,moves:r}=e,a=await t("review",pt(e,n),n.winnable?1:0,1),s=zn(e,a),i=r.map((x,E)=>Io(o[E],x,a)),[c,l,f,d,m]=a.numbers(5),p=fs(e,s,a),w=p.lost_at??0;p.cause&&Object.assign(i[w-1],Il(e,i[w-1],p));let v=cs.find(([,x])=>x===p.finding)?.[2]??"story-so-far",b=[0,p.finding==="mistake"?w:d].includes(m),y=re(v,{worst:d,focus:m,lost:w,same:+b});return{...p,odds:i,chance:c,skill:l,luck:f,worst:d||null,focus:m||null,story:y}}function Il({positions:e,position:t},{mistake:n,played:o},r){let{cause_cards:a,why:s}=r,i=e[Number(r.lost_at)-1],c=n&&!o&&!te(i.rules),l=a.length&&a.every(f=>_e(i,f)&&ce(i,f));return c&&l&&!In(t)?{habit:Rl[`${r.cause}`],why:s}:{}}async function ds(e,t,{winnable:n}){let{positions:o,moves:r}=e,a=await t("weigh_last",pt(e),n?1:0),[s,i]=[zn(e,a).pop(),r.length-1];return{verdict:s,odds:Io(o[i],r[i],a)}}function fs({positions:e,moves:t},n,o){let[r,a]=cs[o.number()],s=n.indexOf("unwinnable"),[i,c]=[e[s-1],t[s-1]],l=n[s-1]==="winnable"?ps(i,c,o):null,f=o.rest(()=>{let[m,p]=o.numbers(2);return{at:m+1,move:ht(e[m],p)}}),d=l?{number:s,...ne(c,i)}:{};return{verdict:n[n.length-1],finding:a,text:re(r,{...d,traps:f.length}),lost_at:l||s===0?s:null,...l??{would_keep:[],why:[],cause:null,cause_cards:[],cause_tells:!1},traps:f,start:n[0],timeline:t.map((m,p)=>({move:m,verdict:n[p+1]}))}}var No=async(e,t)=>zn(e,await t("verdicts",pt(e)));async function ms(e,t){let n=await No(e,t),[o,r]=[n[n.length-1],n.indexOf("unwinnable")];if(n[r-1]!=="winnable")return{verdict:o,loss:null};let[a,s]=[e.positions[r-1],e.moves[r-1]],i=await t("explain",pt({positions:[a],moves:[s]}));return{verdict:o,loss:{lost_at:r,...ps(a,s,i)}}}function zn({positions:e},t){let[[n,o,r],a]=[t.numbers(3),t.list()];return n&&Mt(e[r],a),e.map((s,i)=>i<n?"winnable":i<o?"undecided":"unwinnable")}function ps(e,t,n){let o=Array.from({length:n.number()},()=>Mt(e,n.list())[0]),[[r,a,s],i,c]=[n.numbers(5),n.numbers(3),n.number()],l=i.filter(w=>w!==ct).map(w=>Ct(e,w)),[f,d,m]=l.map((w,v)=>v&&t===Y&&e.reserve.includes(w)?j(e.rules,w):Ae(e,w)),p=(r?[a,s]:[a]).map(w=>re(Ll[w],{card:f,other:d,cover:m,played:"yes"}));return{would_keep:o,why:p,cause:Ml[r],cause_cards:l,cause_tells:c>0}}var Nl=["undecided","winnable","unwinnable","winnable"];async function hs(e,t){let n=await t("solve",Yt(e)),o=Nl[n.number()],r=o==="winnable"?Mt(e,n.list()):[];return{verdict:o,moves:r,unseen:n.number()>0,knot:is(e,n)}}var ws={hint:({position:e},t)=>Lo(e,t,!0),"fair-hint":({position:e},t)=>Lo(e,t,!1),async verdict({position:e},t){let{verdict:n,knot:o,unseen:r}=await hs(e,t);return{verdict:n,knot:o,unseen:r}},async line({position:e},t){let{verdict:n,moves:o}=await hs(e,t);return{verdict:n,moves:o}},async rewind(e,t){let n=await No(e,t),o=n.filter(r=>r==="winnable").length;return{start:n[0],played:o?o-1:null}},review:ls,judge:ms,story:us,trial:ds,compare:ss,async vet({positions:[e]},t,{grade:n}){let{gradeWins:o}=P[e.rules];return(await t("vet",Yt(e),...o,Pe.indexOf(`${n}`))).number()>0}};function Po(e){let t=new AbortController;return setTimeout(()=>t.abort(),e),t.signal}var Pl=e=>JSON.parse(document.documentElement.dataset.files??"{}")[e]??e;function wt(e,t,n){let o=null;async function r(){let a=await fetch(Pl(e),{signal:Po(t)});if(!a.ok)throw new Error(`${e}: ${a.status}`);return n(a)}return()=>(o??=r().catch(a=>{throw o=null,a}),o)}function gs(){function e(){try{return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0,97,115,109,1,0,0,0))),!0}catch{return!1}}function t(n){let o=new WebAssembly.Instance(new WebAssembly.Module(n)).exports;o.memory.grow(256);let r=new Float64Array(o.memory.buffer,o.work.value),a=2;self.onmessage=({data:{name:s,request:i}})=>{r.set(i),o[s](),self.postMessage(r.slice(0,r[a]))}}self.onmessage=({data:n})=>{let o=e();o&&t(n),self.postMessage(o?"ready":"refused")}}var vs=3e4,Rt=class extends M{};function _o(e,t,n){let o=new AbortController;return new Promise((r,a)=>{let s={signal:o.signal},i=c=>{c.preventDefault(),a(c)};e.addEventListener("message",({data:c})=>r(c),s),e.addEventListener("error",i,s),n?.addEventListener("abort",()=>a(n.reason),s),e.postMessage(t)}).finally(()=>o.abort())}async function _l(e){let t=new Rt("excuse-no-workers"),n=URL.createObjectURL(new Blob([`(${gs})()`],{type:"text/javascript"})),o;try{if(o=new Worker(n),await _o(o,e,Po(vs))==="refused")throw new Rt("excuse-no-webassembly");return o}catch(r){o?.terminate();let a=r instanceof Event&&!(r instanceof ErrorEvent);throw!o||a?t:r}finally{URL.revokeObjectURL(n)}}function ys(){let e=()=>wt("coach/kernel.wasm",vs,o=>o.arrayBuffer()),t=e(),n=!1;return async function(){try{let r=await _l(await t());return n=!0,r}catch(r){throw n?new M("excuse-not-started"):r instanceof Rt?r:(t=e(),new M("excuse-not-loaded"))}}}var Bo=()=>{};function zo(e){let t=null,n=Promise.resolve();function o(){return t??=e().catch(i=>{throw t=null,i}),t}function r(){t?.then(i=>i.terminate(),Bo),t=null}async function a(i,c,l=!0){c?.throwIfAborted();let f=await o();c?.throwIfAborted();try{return await _o(f,i,c)}catch{if(r(),o().catch(Bo),c?.throwIfAborted(),l)return a(i,c,!1);throw new M("excuse-broke-down")}}function s(i,c,l){let f=n.then(()=>a({name:i,request:c},l));return n=f.catch(Bo),f}return{start:o,stop:r,call:s}}function bs({nodes:e,onRefusal:t}){let n=ys(),o=()=>n().catch(c=>{throw c instanceof Rt&&t?.(c),c}),r=zo(o),[a,s]=[0,1].map(()=>({queue:zo(o),waiting:0})),i=(c,l,f,d,m={})=>ws[l](f,os(c,e,d),m);return{warmUp:()=>r.start().catch(()=>{}),ask:(c,l,f,d)=>i(r,c,l,f,d),askInBackground(c,l,f){let d=c==="vet"?s:a;return d.waiting++,i(d.queue,c,l,void 0,f).finally(()=>{setTimeout(()=>--d.waiting||d.queue.stop())})}}}var qt="restart",Ho=1e4,qe=()=>Array.from(crypto.getRandomValues(new Uint32Array(2)),e=>e.toString(36)).join(""),Jt=({columns:e,faceDown:t,reserve:n,runs:o})=>({columns:e,hidden:t,reserve:n,runs:o});function se(e){let{id:t=qe(),rules:n="open",deal:o=null,start:r=null,steps:a=[]}=e,{cursor:s=a.length,elapsed:i=0,assists:c=[],notes:l={}}=e;if(!Object.hasOwn(P,n))throw new M("problem-rules",{names:jt()});let{hidden:f,...d}=r??{},m={...d,faceDown:f,rules:n};if(o===null?!Tn(m):Me(o)!==o)throw new M("problem-no-start");let p=[o===null?m:Wt(o,n)],w={id:t,rules:n,deal:o,start:r,steps:[],cursor:0,elapsed:i,assists:c,notes:l,positions:p};for(let[b,y]of a.entries()){if(Lt(w,y))continue;let[x,...E]=Bl(p[b],y);if(E.length){let S={anyOf:[x,...E]};throw new M("problem-several-moves",{number:b+1,move:y,moves:S})}if(x&&Lt(w,x))continue;let g=zl(p[b],y),$=g?"problem-illegal-move.because":"problem-illegal-move";throw new M($,{number:b+1,move:y,reason:g})}if(!(Number.isInteger(s)&&p[s]&&Number.isFinite(i))||!Array.isArray(c)||!(l instanceof Object))throw new M("problem-history");return{...w,cursor:s,assists:c.map(String),notes:Fr(l)}}function ks(e,t){let{card:n,source:o}=De(t);return te(e.rules)?o!==void 0?[Q(e,t).card]:Kt(e,n):[n]}function Bl(e,t){if(!te(e.rules))return[];let{column:n}=De(t);return ks(e,t).flatMap(r=>pe(e,r).filter(a=>a===(n??a)).map(a=>Te(e,r,a))).sort()}function zl(e,t){if(t===Y)return Nn(e);let{column:n,source:o}=De(t);if(n!==void 0&&!e.columns[n])return re("refusal-no-such-column");if(o!==void 0&&!te(e.rules))return re("refusal-names-source");let[r=""]=ks(e,t),a=Ft(e,r,n);return a?Gt(a,r,e.rules):void 0}var ge=e=>e.positions[e.cursor];function G({steps:e,cursor:t}){let n=e.slice(0,t);return n.slice(n.lastIndexOf(qt)+1)}var Be=(e,t)=>t.every((n,o)=>n===e[o]);function et(e){let t=G(e),n=e.positions.slice(e.cursor-t.length,e.cursor+1);return{moves:t,positions:n,position:ge(e)}}var xs=e=>({...e,steps:[...e.steps],positions:[...e.positions],assists:[...e.assists],notes:{...e.notes}});function Lt(e,t){let n=t===qt?e.positions[0]:mt(ge(e),t);return n?(e.steps.splice(e.cursor,1/0,t),e.positions.splice(++e.cursor,1/0,n),!0):!1}var Hn=({notes:e})=>({winnable:!!(e.grade??e.rival),hinted:e.hinted});function $s({events:e,session:t}){let n=Number(document.documentElement.dataset.coachNodes),o=n?null:new M("excuse-turned-off"),r=!1,a=bs({nodes:n,onRefusal(i){o=i,e.emit("coach",null)}});e.on("ready",()=>o??a.warmUp());let s=(i,c,l)=>o?Promise.resolve(o):a.askInBackground(i,et(c),{...Hn(c),...l}).catch(Xe);return{isHere:()=>!o,excuseIsUntold:()=>!r,noteExcuseGiven(){r=!!o},ask:(i,c,l=t.state.game)=>o?Promise.resolve(o):a.ask(i,et(l),c,Hn(l)).catch(Xe),askInBackground:s,async askQuietly(i,c,l){let f=await s(i,c,l);return f instanceof M?null:f}}}var gt=e=>e[Math.floor(Math.random()*e.length)],Qt=e=>e%1?Math.min(99,Math.max(1,Math.round(100*e))):100*e,je=e=>e===1?100:Math.min(99,Number((100*e).toPrecision(2)));var Hl=1e3,Ss=200,Un=({steps:e,notes:t})=>e.length>0&&!t.result,Wo=({status:e,steps:t,deal:n})=>e==="playing"&&(t.length>0||!n),Wn=({id:e,deal:t,rules:n,notes:o})=>({id:e,deal:t,rules:n,notes:o}),lt=({rules:e,deal:t,start:n})=>JSON.stringify([e,t??[n?.columns,n?.hidden,n?.reserve]]),Uo=({notes:e})=>!!e.result;function As(e){function t(r,...a){let s=e.all().filter(r);for(let{id:i}of a.flatMap(c=>s.filter(c))){let c=e.load(i);if(c)return c}}let n=()=>!0;function o(r){return t(s=>lt(s)===lt(r),s=>Uo(s)&&!s.assists.includes("link"),Uo,s=>!s.steps.length)??se(r)}return{forDeal:o,forLink({deal:r,rules:a,start:s,steps:i}){return t(l=>lt(l)===lt({deal:r,rules:a,start:s})&&`${G(l)}`==`${i}`,Uo,n)??se({deal:r,rules:a,start:s,steps:i,assists:["link"]})},forDaily:r=>t(({rules:a,notes:s})=>a===r.rules&&s.daily===r.notes?.daily,n)??se(r),forResult:r=>t(({notes:a})=>a.result===r,({status:a})=>a==="won",n),forBookmark({id:r,deal:a,rules:s,notes:i}){let c=e.load(r);return c||!a?c:o({deal:a,rules:s,notes:{...i,result:void 0}})},toResume:({rules:r,deal:a,except:s}={})=>t(i=>Wo(i)&&i.id!==s&&i.rules===(r??i.rules)&&i.deal===(a??i.deal),i=>!Un(i),n),forgetOldest(r){if(e.count()<=Ss)return;let a={unfinished:Hl,other:Ss};for(let s of e.all()){let i=s.status!=="won"&&!Un(s)?"unfinished":"other";a[i]--<=0&&s.id!==r&&e.remove(s.id)}}}}var Ul=4;function Es(e){let t=new Map;async function n(o){let r=JSON.stringify([lt(o),Hn(o),G(o)]);t.has(r)||t.set(r,e.askInBackground("story",o));let a=await t.get(r);return a instanceof M&&t.delete(r),t.size>Ul&&t.delete([...t.keys()][0]),a}return{storyOf:n,async skillIn(o){let r=await n(o);return r instanceof M?void 0:Qt(r.skill)}}}function Wl(e){let{rules:t,columns:n,reserve:o}=e,r=n.filter(c=>c.every((l,f)=>Se(l)||me(t,l,c[f-1]))),a=n.filter(c=>!c.length).length,s=[...n.flatMap(c=>c.slice(1)),...o].filter(Se).length,i=at(e).filter(c=>!it(e,c));return i.length<=1?Dt(e):i.find(c=>{let l=n[Q(e,c).column];return l.length?r.includes(l):Se(c)&&a>=s})}function hn(e){if(Re(e)||e.faceDown.some(Boolean))return null;if(e.runs.length===4)return[];let t=Wl(e),n=t&&mt(e,t),o=n&&hn(n);return t&&o?[t,...o]:null}var tt=class{constructor(t){this.value=t}valueOf(){return this.value}},ie=class extends tt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Le=class extends tt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},nt=class e extends tt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof tt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof tt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Os=100,Fl="⁨",Kl="⁩";function Gl(e,t,n){if(n===t||n instanceof Le&&t instanceof Le&&n.value===t.value)return!0;if(t instanceof Le&&typeof n=="string"){let o=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===o)return!0}return!1}function Ts(e,t,n){return t[n]?Zt(e,t[n].value):(e.reportError(new RangeError("No default")),new ie)}function Fo(e,t){let n=[],o=Object.create(null);for(let r of t)r.type==="narg"?o[r.name]=wn(e,r.value):n.push(wn(e,r));return{positional:n,named:o}}function wn(e,t){switch(t.type){case"str":return t.value;case"num":return new Le(t.value,{minimumFractionDigits:t.precision});case"var":return jl(e,t);case"mesg":return Vl(e,t);case"term":return Yl(e,t);case"func":return ql(e,t);case"select":return Jl(e,t);default:return new ie}}function jl(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new ie(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new ie(`$${t}`);if(n instanceof tt)return n;switch(typeof n){case"string":return n;case"number":return new Le(n);case"object":if(nt.supportsValue(n))return new nt(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new ie(`$${t}`)}}function Vl(e,{name:t,attr:n}){let o=e.bundle._messages.get(t);if(!o)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new ie(t);if(n){let r=o.attributes[n];return r?Zt(e,r):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ie(`${t}.${n}`))}return o.value?Zt(e,o.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new ie(t))}function Yl(e,{name:t,attr:n,args:o}){let r=`-${t}`,a=e.bundle._terms.get(r);if(!a)return e.reportError(new ReferenceError(`Unknown term: ${r}`)),new ie(r);if(n){let i=a.attributes[n];if(i){e.params=Fo(e,o).named;let c=Zt(e,i);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ie(`${r}.${n}`)}e.params=Fo(e,o).named;let s=Zt(e,a.value);return e.params=null,s}function ql(e,{name:t,args:n}){let o=e.bundle._functions[t];if(!o)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new ie(`${t}()`);if(typeof o!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new ie(`${t}()`);try{let r=Fo(e,n);return o(r.positional,r.named)}catch(r){return e.reportError(r),new ie(`${t}()`)}}function Jl(e,{selector:t,variants:n,star:o}){let r=wn(e,t);if(r instanceof ie)return Ts(e,n,o);for(let a of n){let s=wn(e,a.key);if(Gl(e,r,s))return Zt(e,a.value)}return Ts(e,n,o)}function Ko(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new ie;e.dirty.add(t);let n=[],o=e.bundle._useIsolating&&t.length>1;for(let r of t){if(typeof r=="string"){n.push(e.bundle._transform(r));continue}if(e.placeables++,e.placeables>Os)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Os}`);o&&n.push(Fl),n.push(wn(e,r).toString(e)),o&&n.push(Kl)}return e.dirty.delete(t),n.join("")}function Zt(e,t){return typeof t=="string"?e.bundle._transform(t):Ko(e,t)}var Fn=class{constructor(t,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=o}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let o=this.bundle._intls.get(t);o||(o={},this.bundle._intls.set(t,o));let r=JSON.stringify(n);return o[r]||(o[r]=new t(this.bundle.locales,n)),o[r]}};function Go(e,t){let n=Object.create(null);for(let[o,r]of Object.entries(e))t.includes(o)&&(n[o]=r.valueOf());return n}var Ds=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Cs(e,t){let n=e[0];if(n instanceof ie)return new ie(`NUMBER(${n.valueOf()})`);if(n instanceof Le)return new Le(n.valueOf(),{...n.opts,...Go(t,Ds)});if(n instanceof nt)return new Le(n.toNumber(),{...Go(t,Ds)});throw new TypeError("Invalid argument to NUMBER")}var Ql=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Ms(e,t){let n=e[0];if(n instanceof ie)return new ie(`DATETIME(${n.valueOf()})`);if(n instanceof nt||n instanceof Le)return new nt(n,Go(t,Ql));throw new TypeError("Invalid argument to DATETIME")}var Rs=new Map;function Ls(e){let t=Array.isArray(e)?e.join(" "):e,n=Rs.get(t);return n===void 0&&(n=new Map,Rs.set(t,n)),n}var gn=class{constructor(t,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:Cs,DATETIME:Ms,...n},this._useIsolating=o,this._transform=r,this._intls=Ls(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<t.body.length;r++){let a=t.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(t,n=null,o=null){if(typeof t=="string")return this._transform(t);let r=new Fn(this,o,n);try{return Ko(r,t).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new ie().toString(r);throw a}}};var jo=/^(-?[a-zA-Z][\w-]*) *= */gm,Is=/\.([a-zA-Z][\w-]*) *= */y,Zl=/\*?\[/y,Vo=/(-?[0-9]+(?:\.([0-9]+))?)/y,Xl=/([a-zA-Z][\w-]*)/y,Ns=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,eu=/^[A-Z][A-Z0-9_-]*$/,Kn=/([^{}\n\r]+)/y,tu=/([^\\"\n\r]*)/y,Ps=/\\([\\"])/y,_s=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,nu=/^\n+/,Bs=/ +$/,ou=/ *\r?\n/g,ru=/( *)$/,su=/{\s*/y,zs=/\s*}/y,au=/\[\s*/y,iu=/\s*] */y,cu=/\s*\(\s*/y,lu=/\s*->\s*/y,uu=/\s*:\s*/y,du=/\s*,?\s*/y,fu=/\s+/y,vn=class{constructor(t){this.body=[],jo.lastIndex=0;let n=0;for(;;){let k=jo.exec(t);if(k===null)break;n=jo.lastIndex;try{this.body.push(c(k[1]))}catch(D){if(D instanceof SyntaxError)continue;throw D}}function o(k){return k.lastIndex=n,k.test(t)}function r(k,D){if(t[n]===k)return n++,!0;if(D)throw new D(`Expected ${k}`);return!1}function a(k,D){if(o(k))return n=k.lastIndex,!0;if(D)throw new D(`Expected ${k.toString()}`);return!1}function s(k){k.lastIndex=n;let D=k.exec(t);if(D===null)throw new SyntaxError(`Expected ${k.toString()}`);return n=k.lastIndex,D}function i(k){return s(k)[1]}function c(k){let D=f(),I=l();if(D===null&&Object.keys(I).length===0)throw new SyntaxError("Expected message value or attributes");return{id:k,value:D,attributes:I}}function l(){let k=Object.create(null);for(;o(Is);){let D=i(Is),I=f();if(I===null)throw new SyntaxError("Expected attribute value");k[D]=I}return k}function f(){let k;if(o(Kn)&&(k=i(Kn)),t[n]==="{"||t[n]==="}")return d(k?[k]:[],1/0);let D=S();return D?k?d([k,D],D.length):(D.value=O(D.value,nu),d([D],D.length)):k?O(k,Bs):null}function d(k=[],D){for(;;){if(o(Kn)){k.push(i(Kn));continue}if(t[n]==="{"){k.push(m());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let B=S();if(B){k.push(B),D=Math.min(D,B.length);continue}break}let I=k.length-1,T=k[I];typeof T=="string"&&(k[I]=O(T,Bs));let N=[];for(let B of k)B instanceof Gn&&(B=B.value.slice(0,B.value.length-D)),B&&N.push(B);return N}function m(){a(su,SyntaxError);let k=p();if(a(zs))return k;if(a(lu)){let D=b();return a(zs,SyntaxError),{type:"select",selector:k,...D}}throw new SyntaxError("Unclosed placeable")}function p(){if(t[n]==="{")return m();if(o(Ns)){let[,k,D,I=null]=s(Ns);if(k==="$")return{type:"var",name:D};if(a(cu)){let T=w();if(k==="-")return{type:"term",name:D,attr:I,args:T};if(eu.test(D))return{type:"func",name:D,args:T};throw new SyntaxError("Function names must be all upper-case")}return k==="-"?{type:"term",name:D,attr:I,args:[]}:{type:"mesg",name:D,attr:I}}return x()}function w(){let k=[];for(;;){switch(t[n]){case")":return n++,k;case void 0:throw new SyntaxError("Unclosed argument list")}k.push(v()),a(du)}}function v(){let k=p();return k.type!=="mesg"?k:a(uu)?{type:"narg",name:k.name,value:x()}:k}function b(){let k=[],D=0,I;for(;o(Zl);){r("*")&&(I=D);let T=y(),N=f();if(N===null)throw new SyntaxError("Expected variant value");k[D++]={key:T,value:N}}if(D===0)return null;if(I===void 0)throw new SyntaxError("Expected default variant");return{variants:k,star:I}}function y(){a(au,SyntaxError);let k;return o(Vo)?k=E():k={type:"str",value:i(Xl)},a(iu,SyntaxError),k}function x(){if(o(Vo))return E();if(t[n]==='"')return g();throw new SyntaxError("Invalid expression")}function E(){let[,k,D=""]=s(Vo),I=D.length;return{type:"num",value:parseFloat(k),precision:I}}function g(){r('"',SyntaxError);let k="";for(;;){if(k+=i(tu),t[n]==="\\"){k+=$();continue}if(r('"'))return{type:"str",value:k};throw new SyntaxError("Unclosed string literal")}}function $(){if(o(Ps))return i(Ps);if(o(_s)){let[,k,D]=s(_s),I=parseInt(k||D,16);return I<=55295||57344<=I?String.fromCodePoint(I):"�"}throw new SyntaxError("Unknown escape sequence")}function S(){let k=n;switch(a(fu),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return A(t.slice(k,n))}return t[n-1]===" "?A(t.slice(k,n)):!1}function O(k,D){return k.replace(D,"")}function A(k){let D=k.replace(ou,`
`),I=ru.exec(k)[1].length;return new Gn(D,I)}}},Gn=class{constructor(t,n){this.value=t,this.length=n}};var Yo=`### Every word that a player reads or hears, for the page and for the coach in Python.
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
    .swing = What it showed took your chance of winning from { $before }% to { $after }%.
# For a move that has just been tried in Review.
trial-best = Yes. From what can be seen, no move is better.
trial-sound = From what can be seen, that is no mistake.
trial-mistake = That cuts your chance of winning from { $before }% to { $after }%.
# A button, which shows each move's chance on its card. $moves is a list of compare.move, the best first.
compare = Compare moves
    .move = { move-name } ({ $percent }%)
    .all = Play a move to try it. Chances of winning: { $moves }.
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
why-takes-kings-space = { why-move } takes your only empty column while another King is hidden.
why-takes-last-space = { why-move } takes your only empty column.
why-takes-space = { why-move } uses up an empty column.
why-covers = Dealing the reserve covers { CARD($first) }, which { CARD($second) } is waiting for.
why-deals = Dealing the reserve gives up the choice of when to deal.
why-unreadies = { why-move } takes away an Ace or an empty column where the reserve would block nothing.
why-buries = { why-move } buries { CARD($first) } under the { CARD($second) } that it needs.
why-takes-target = { why-move } covers { CARD($first) }, which a hidden card may need.
why-piles = { why-move } piles more cards over face-down ones.
# The habit that a mistake broke, as advice.
habit-keep-spaces = Spend empty columns with care.
habit-turn-up = Work towards turning up cards.
habit-time-reserve = Pick your moment to deal.
habit-ready-reserve = Make room for the reserve.
habit-empty-column = Work towards an empty column.
habit-keep-unburied = Keep cards out from under the ones they need.
habit-save-targets = Leave room for hidden cards.
habit-uncover = Uncover cards that you can use.
habit-keep-off-hidden = Keep off face-down cards.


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
`;var pu="áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž",hu=e=>e.replace(/[aeiou]/g,"$&$&").replace(/[a-z]/gi,t=>{let n=pu[Number.parseInt(t,36)-10];return t<"a"?n.toUpperCase():n});function qo(e,t,n){let o=/^language-direction *= *rtl/m.test(t),r=s=>o?`⁦${Ze(s)}⁩`:Ze(s),a=new gn(e,{useIsolating:o,transform:n,functions:{CARD:([s])=>Gs(r(`${s}`),`${s}`),NAME:([s],i)=>ot(`${s}`,i.case?.valueOf())}});return a.addResource(new vn(t)),a}var yn=[qo("en",Yo)],Hs=(e,t)=>{yn.unshift(qo(e,t))},Us=e=>yn.unshift(qo(e,Yo,hu)),vt=()=>yn[0].locales[0];function Ws(e,t){let[n,o]=t.split("."),r=e.getMessage(n);return o?r?.attributes[o]:r?.value}var Fs=e=>yn.some(t=>Ws(t,e));function Ks(e){if(typeof e!="object")return e;if("id"in e)return xe(e);let[t,n]=Array.isArray(e)?[e,"conjunction"]:[e.anyOf,"disjunction"],o={type:n,style:"narrow"},r=a=>document.dir==="rtl"?`⁨${a}⁩`:`${a}`;return new Intl.ListFormat(vt(),o).format(t.map(Ks).map(r))}function u(e,t={}){let n=Object.fromEntries(Object.entries(t).map(([r,a])=>[r,Ks(a)])),o=[];for(let r of yn){let[a,s]=[Ws(r,e),o.length],i=a&&r.formatPattern(a,n,o);if(i&&o.length===s)return i}throw o[0]??new RangeError(e)}var xe=({id:e,args:t})=>u(e,t),K=(...e)=>e.filter(Boolean).join(/^(ja|zh)/.test(vt())?"":" ");function Gs(e,t){if(t.length<=2)return e;let[n,o]=t.slice(2).split(".").map(Number);return u(o===void 0?"card-in-column":"card-in-column.nth",{face:e,column:n,nth:o})}var ot=(e,t)=>Gs(u("card-name",{rank:e[0],suit:e[1],case:`${t}`}),e);function h(e,t={},...n){let o=document.createElement(e);for(let[r,a]of Object.entries(t))o.setAttribute(r,a);return o.append(...n),o}function $e(e,t,n){let o="http://www.w3.org/2000/svg",r=document.createElementNS(o,"svg");r.setAttribute("class",e),r.setAttribute("viewBox",t),r.setAttribute("aria-hidden","true");let a=n.startsWith("#");return r.appendChild(document.createElementNS(o,a?"use":"path")).setAttribute(a?"href":"d",n),r}var F=e=>document.getElementById(e);function Ie(e,t){e.textContent!==t&&(e.textContent=t)}var ze=(e,t)=>h("div",{},h("dt",{},e),h("dd",{},t));function ve(e,t,n){e.getAttribute(t)!==(n||null)&&(n?e.setAttribute(t,n):e.removeAttribute(t))}function Xt(e,t){let n=[...e.children].findIndex(s=>s.contains(document.activeElement)),o=s=>[...s?.querySelectorAll("button")??[]],r=o(e.children[n]).findIndex(s=>s.matches(":focus"));e.replaceChildren(...t);let a=o(t[n]);(a[r]??a[0])?.focus()}function js({events:e,session:{state:t},board:n}){let o=h("div",{id:"chances","aria-hidden":"true",dir:"ltr"}),r=new Map;function a(c,l){let{x:f=0,y:d=0,width:m=0,height:p=0}=n.boxOf(c)??{},w=l.some(({chance:y})=>je(y)!==je(l[0].chance)),v=(w?l:l.slice(0,1)).map(({move:y,chance:x,kind:E=""})=>h("b",{class:E},w?h("i",{},`${Q(t.position,y).column+1}`):"",u("skill.percent",{percent:je(x)}))),b=h("div",{},...v);return b.style.cssText=`left: ${f+m}px; top: ${d+Math.min(p,m*.7)}px`,b}function s(){o.replaceChildren(...[...r].map(([c,l])=>a(c,l))),r.size?F("stage").append(o):o.remove()}function i(c){let{position:l}=t;r=new Map;for(let d of c){let m=d.move===Y?l.reserve[0]:Q(l,d.move).card;r.set(m,[...r.get(m)??[],d])}c.length&&n.feature([...r.keys()]);let f=[...r].filter(([,d])=>d.some(({kind:m})=>m==="played"));n.mark("data-played",f.map(([d])=>n.stripOf(d)??n.reserveElement)),s()}return e.on("drawn",()=>r.size&&s()),e.on("changing",()=>r.size&&i([])),i}function jn(e){new IntersectionObserver((t,n)=>{n.disconnect(),e()}).observe(document.body)}var wu=["moved","finished","redone"];function Vs({events:e,saves:t}){let n=se({deal:"1"}),o={ready:!1,game:n,position:ge(n),status:ke(ge(n)),aside:null},r=n,a=!1,s=new AbortController,i=null,c=null,l=null;function f(){let A=l;l=null,A?.()}function d(){let A=performance.now();i!==null&&(o.game.elapsed+=Math.round(A-i)),i=o.game.steps.length>0&&o.status==="playing"&&!a&&!o.aside&&!document.hidden?A:null}let m=()=>o.aside?r:o.game,p=()=>o.aside||t.save(o.game,o.status);function w(){f(),i!==null&&(d(),i=null,p())}function v(A,{step:k,automatic:D=!1,fresh:I=!1,tapped:T=!1}={}){let[N,B]=[o.position,ge(o.game)];o.position=B,o.status=ke(B),c=null,d();let X=T&&o.status==="playing"&&!o.aside&&!t.willFork(o.game);A!=="caught-up"&&!X&&p(),s.abort(),s=new AbortController;let he=Zr(wu.includes(A)?N:B,B),C={kind:A,fresh:I,step:k??null,automatic:D,before:N,after:B,...he};e.emit("changing",null),e.emit("show",C),l=()=>{X&&p(),e.emit("change",C),o.aside?.onChange(C)},X?jn(f):f()}function b(A){o.game.assists.includes(A)||o.game.assists.push(A)}function y(A){f();let{game:k}=o,D=k.cursor>0;return A===qt||!Lt(k,A)?!1:(!k.notes.result&&D&&b("link"),k.notes.result??=qe(),!0)}let x=()=>o.game.cursor>0,E=()=>o.game.cursor<o.game.steps.length,g=()=>G(o.game).length>0;function $(A){f(),!(!o.game.positions[A]||A===o.game.cursor)&&(b("undo"),o.game.cursor=A,v("jumped"))}function S(){f();let A=!o.aside&&t.newer(o.game);A&&([o.game,i]=[A,null],v("caught-up"))}e.on("stored",S);function O(){let{aside:A,game:k}=o;A&&([o.game,o.aside]=[r,null],A.onEnd?.(),v("back",{fresh:k.id!==r.id}),S())}return{state:o,readClock:d,stopClock:w,canUndo:x,canRedo:E,canRestart:g,jumpTo:$,comeBack:O,ownGame:m,stepAside(A,k){w(),o.aside?o.aside!==k&&o.aside.onEnd?.():r=o.game;let D=A.id!==o.game.id;[o.game,o.aside]=[A,k],v("aside",{fresh:D})},pause(A){w(),a=A,d()},signal:()=>s.signal,begin(A,k="new"){O(),w(),[o.game,o.ready]=[A,!0],v(k,{fresh:!0})},play(A,{automatic:k=!1,tapped:D=!1}={}){let I=y(A);return I&&v("moved",{step:A,automatic:k,tapped:D}),I},finish(A){A.forEach(y),v("finished",{automatic:!0})},note(A){let k=m();Object.assign(k.notes,A),t.save(k,ke(ge(k))),e.emit("noted",null)},noteAssist(A){o.game.assists.includes(A)||(b(A),p())},undo({automatic:A=!1}={}){f(),x()&&(b("undo"),v("undone",{step:o.game.steps[--o.game.cursor],automatic:A}))},redo(){f(),c!==null?(o.game.cursor=c,v("returned")):E()&&v("redone",{step:o.game.steps[o.game.cursor++]})},restart(){f(),g()&&(b("restart"),Lt(o.game,qt),v("restarted",{step:qt}))},rewindTo(A){let k=o.game.cursor;$(A),A<k&&(c=k)}}}function yt(e){let t=new AbortController;return()=>{t.abort();let n=new AbortController;return e.signal().addEventListener("abort",()=>n.abort(),{signal:n.signal}),t=n,n.signal}}var Vn="2026-01-01";function It(e){let t=new Date(e),n=Date.UTC(t.getFullYear(),t.getMonth(),t.getDate());return new Date(n).toISOString().slice(0,10)}var ye=()=>It(Date.now()),Nt=(e,t)=>(Date.parse(t)-Date.parse(e))/864e5;function Ys(e){let t=o=>o.normalize("NFKD").toLowerCase().replace(/[\s\p{M}\p{Cf}]/gu,""),n=t(Jo(e));return V.find(o=>{let[r,a]=o,[s,i]=[u("rank-name",{rank:r}),u("suit-name",{suit:a})],c=ot(o);return[r,s].flatMap(f=>[a,Ot[a],i,u("suit-name.one",{suit:a})].flatMap(d=>[f+d,c.replace(s,f).replace(i,d)])).some(f=>t(f)===n)})}function He(e){return e.split(/((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/).map((t,n)=>{let o=n%2&&V.find(r=>Ze(r)===t);return o?h("span",{role:"img",translate:"no","aria-label":ot(o)},t):t})}var le=e=>u(`rules-${e}`),Je=(e,t)=>t?{kind:"daily",day:t}:e?{kind:"deal",deal:e}:{kind:"position"},Yn=({deal:e,notes:{daily:t,grade:n}})=>u(n?"game-name.graded":"game-name",{...Je(e,t&&ut(t)),grade:n}),en=(e,t)=>new Date(e).toLocaleDateString(vt(),{...t,timeZone:"UTC"});function ut(e){let t=e.slice(0,4)===ye().slice(0,4)?void 0:"numeric";return en(e,{day:"numeric",month:"short",year:t})}var bn=e=>en(It(e),{day:"numeric",month:"short"});function Ue(e){let t=Math.floor(e/1e3),[n,o]=[Math.floor(t/3600),Math.floor(t/60)%60],r=a=>String(a).padStart(2,"0");return`${n?`${n}:${r(o)}`:o}:${r(t%60)}`}var qs=e=>new Date(e).toLocaleString(vt(),{day:"numeric",month:"short",hour:"numeric",minute:"numeric"}),Jo=e=>e.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g,t=>`${t.charCodeAt(0)%16}`),kn=(e,t=0)=>e.toLocaleString(vt(),{signDisplay:t?"always":"exceptZero",minimumFractionDigits:t}).replace("-","−");var tn="M6 6l12 12M18 6 6 18";function U({label:e,run:t,icon:n,primary:o,pressed:r,enabled:a}){let s=h("button",{type:"button",class:o?"button primary":"button"});return r!==void 0&&s.setAttribute("aria-pressed",`${r}`),a&&s.setAttribute("aria-disabled",`${!a()}`),n&&s.append($e("icon","0 0 24 24",n)),s.append(h("span",{},...He(e))),s.addEventListener("click",()=>t()),s}function Ve(e){let t=U(e);return t.classList.add("icon-only"),t}var nn=()=>document.querySelector("dialog[open]")!==null;function Z(){for(let e of document.querySelectorAll("dialog"))e.close()}function gu(e){for(let{target:t}of e){let n=t;n.matches(":is([role=status], [role=alert]):not(:empty)")&&n.scrollIntoView({block:"nearest"})}}function Qo(e,...t){Z();let n=Ve({label:u("close"),icon:tn,run:()=>a.close()}),o=h("header",{},h("h2",{},e),n),r=h("div",{class:"panel-body",tabindex:"0"},...t),a=h("dialog",{class:"panel","aria-label":e},o,r),s=!1;return a.addEventListener("pointerdown",({target:i})=>{s=i===a}),a.addEventListener("click",({target:i})=>{s&&i===a&&a.close()}),a.addEventListener("close",()=>a.remove()),new MutationObserver(gu).observe(r,{childList:!0,subtree:!0}),document.body.appendChild(a)}function fe(e,...t){let n=Qo(e,...t);return n.showModal(),n}var Zo=500,vu=100;async function yu(){for(;nn();)await new Promise(e=>setTimeout(e,vu))}function Js({session:e,messages:t,coach:n}){let o=yt(e),r=(a,s,i)=>t.showBar(a,s,{...i,id:"coach"});return{show:r,nextQuestion:o,close:()=>t.closeBar("coach"),async consult(a,s){let i=o();t.say();let c=setTimeout(()=>{i.aborted||r(u("thinking"),[],{onDismiss:o})},Zo),l=await(s??n.ask(a,i));return clearTimeout(c),a!=="verdict"&&await yu(),i.aborted?null:l instanceof M?(r(u("no-answer",{excuse:l})),n.noteExcuseGiven(),null):(e.state.status!=="won"&&e.noteAssist("verdict"),l)}}}function bu(e,t){let n=ce(e,t);if(!n)return 0;if(n.row===0)return 2;if(n.row===e.faceDown[n.column])return 4;let o=e.columns.map((a,s)=>s===n.column?a.slice(0,n.row):a);return[...o.flat(),...Oe(e)].some(a=>pe({...e,columns:o},a).includes(n.column))?3:1}function Qs(e,t){let n=bu(e,Q(e,t).card);return Pn(e,t)?n/10:n}function Zs(e){let[t]=at(e).filter(n=>!it(e,n)).sort((n,o)=>Qs(e,o)-Qs(e,n));return t??Dt(e)}var ku=1e4;function Xo({state:{game:e,aside:t},note:n},o){t||n(Kr(e.notes,G(e).length,o))}function Xs({events:e,session:t,messages:n,preferences:o,coach:r}){let a=yt(t),s=o.addChoice({key:"hints",choices:["winning","fair"],shown:r.isHere});async function i(){let{position:c,status:l}=t.state,f=Zs(c);if(!f){let v=Rn(c)?"only-slides":"no-move-is-left";return{move:null,text:u(l==="won"?"game-is-won":v)}}let d=a(),m=setTimeout(()=>d.aborted||n.say(u("thinking")),Zo),p=await Promise.race([r.ask(s()==="fair"?"fair-hint":"hint",d),new Promise(v=>setTimeout(v,ku,new M("excuse-too-long")))]);if(clearTimeout(m),d.aborted)return null;if(!(p instanceof M))return Xo(t,p.move?[p.move]:[]),{move:p.move,text:u("hint-sentence",{hint:p.text})};a();let w=r.excuseIsUntold()?"hint-simple.because":"hint-simple";return r.noteExcuseGiven(),{move:f,text:u(w,{...ne(f,c),excuse:p})}}return async function(){let l=performance.now(),f=t.state.aside?.hint?.()??await i();f&&(f.move&&t.noteAssist("hint"),e.emit("hint",{...f,askedAt:l}))}}function on({session:e,messages:t},n,o=[]){let r=t.showBar("",[],{id:n,standing:!0,dismissible:!1}),[a,s]=r.children,i=Ve({label:u("back-to-game"),icon:tn,run:e.comeBack});i.title=u("back-to-game"),r.classList.add("aside"),r.append(...o,i),r.addEventListener("keydown",({key:l})=>l==="Escape"&&e.comeBack());let c=()=>r.querySelector("button")?.focus({preventScroll:!0});return{focus:c,close:()=>r.isConnected&&t.closeBar(n),show(l,f=[]){let d=s.contains(document.activeElement);a.replaceChildren(...He(l)),s.replaceChildren(...f.map(U)),d&&f.length&&c()}}}function ea({why:e,cause_cards:t},n,o="yes"){let[r,a,s]=t.map(i=>Ae(n,i));return K(...e.map(({id:i})=>u(i,{card:r,other:a,cover:s,played:o})))}var ta=(e,t)=>ea(e,t,"no"),qn=({id:e,args:t})=>({id:e,args:{...t,card:`${t?.card}`.slice(0,2)}}),er=e=>({...ne(e),card:e.slice(0,2)}),Jn=({cause_cards:e},...t)=>e.some(n=>!t.some(o=>_e(o,n)||Dn(o,n)));function Pt({bar:e,threads:t,state:n},o,r,a){e.show(K(o,ea(r,n.position)),a,{onClose:t.clear}),t.draw([{cards:r.cause_cards}])}function tr(e,t,n,o){e.show(K(t,u("unseen-reason")),[...n,{label:u("unseen-reason.reveal"),run:o}])}var Qn=({moves:e},t)=>t===e.length?u("that-loses"):u("finding-mistake",{number:t,...er(e[t-1])});var xu=.05,Zn=(e,t,n)=>u(e,{before:je(t),after:je(n)}),nr=({better:e,why:t,habit:n},o)=>K(...t.map(xe),t[0].args?.way?"":u("odds.better",ne(`${e}`,o)),n?u(`habit-${n}`):""),bt=({odds:e,chance:t},n)=>e[n]?.best??t;function $u(e,t){let n=e.timeline[t-1]?.verdict??e.start,o=bt(e,t);return n==="unwinnable"&&o?u("review.already-lost"):o%1&&n==="winnable"?"":u(`review.${n}`)}function oa(e,t){let[n,o]=[e.odds[t],bt(e,t+1)];return n?.shows&&Math.abs(o-n.played)>=xu?Zn("odds.swing",n.played,o):""}function na(e,t){let n=bt(e,t);return oa(e,t)||(n%1?u("odds",{percent:je(n)}):"")}function ra(e,t,n,o){let[r,a]=[e.odds[t],e.lost_at===t+1],s=K($u(e,t),na(e,t));if(!r)return e.lost_at?["",s]:[xe(e.text),na(e,t)];let i=a?xe(e.text):u("review.move",{number:t+1,...ne(r.move,n)});if(o&&r.best>r.played)return[i,u("odds.hinted")];if(!r.mistake)return[i,a?oa(e,t):s];let c=a&&r.best-r.played===1,l=e.lost_at!==null&&e.lost_at<=t;return[i,K(c?"":Zn("odds.mistake",r.best,r.played),nr(r,n),l?u("review.already-lost"):"")]}function sa(e,t){let n=t.odds.map(({move:a})=>a),o=new Map;function r(a,s){let[i,c]=[t.odds[s],a[0].chance];return a.map(({move:f,chance:d})=>({move:f,chance:f===i?.move?i.played:c&&d/c*bt(t,s)})).sort((f,d)=>d.chance-f.chance)}return async function(s,i){let c=G(s),l=o.get(`${c}`)??await e.ask("compare",i,s);return l instanceof M?l:(o.set(`${c}`,l),Be(n,c)?r(l,c.length):l)}}var aa=(e,t)=>e.map((n,o)=>o&&it(t,n.move)?{...n,kind:"idle"}:n.chance&&je(n.chance)===je(e[0].chance)?{...n,kind:"best"}:n);function ia(e,t){let o=[...e].sort((r,a)=>+(r.kind==="idle")-+(a.kind==="idle")).map(({move:r,chance:a})=>u("compare.move",{...ne(r,t),percent:je(a)}));return u("compare.all",{moves:o})}var xn=(e,t)=>e.cursor-G(e).length+t;async function ca({events:e,session:t,messages:n},o,r){let a=await o.consult("rewind");if(!a)return;let[{start:s,played:i},{game:c}]=[a,t.state];s==="unwinnable"?(t.note({winnable:!1}),o.show(u("finding-never-winnable"),[r])):i===null?o.show(u("rewind.undecided")):i===G(c).length?o.show(u("rewind.needless")):(Z(),e.emit("setback",c),t.rewindTo(xn(c,i)),n.say(u("rewind.done",{number:i+1})))}var Su=[1,5,20,50,100];function la(e){let{odds:t}=e,n=100*Math.max(e.chance,...t.map(({best:c})=>c)),o=n&&Su.find(c=>c>=n)||100,r=(c,l)=>`${c} ${(1-100*l/o).toFixed(3)}`,a={chance:`M0 1L${r(0,bt(e,0))}`,cards:"",mistakes:""};for(let[c,{best:l,played:f,mistake:d,shows:m}]of t.entries()){let[p,w]=[f,bt(e,c+1)].map(v=>r(c+1,v));a.chance+=`L${p}L${w}`,m&&(a.cards+=`M${p}L${w}`),d&&(a.mistakes+=`M${r(c,l)}L${p}`)}a.chance+="V1";let s=Object.entries(a).map(([c,l])=>{let f=$e(c,`0 0 ${t.length} 1`,l);return f.setAttribute("preserveAspectRatio","none"),f}),i=[o,0].map(c=>h("span",{},u("skill.percent",{percent:c})));return{graph:h("div",{class:"graph"},...s),scale:h("div",{class:"scale","aria-hidden":"true"},...i)}}function ua(e,t,n){let[{length:o},r,a]=[e.odds,e.lost_at,Math.round(100*e.luck)],s=h("input",{type:"range",min:"0",max:`${o}`,"aria-label":u("timeline")});s.addEventListener("input",()=>t(s.valueAsNumber));let{graph:i,scale:c}=la(e),l=h("button",{type:"button",class:"button figures"},h("span",{class:"mistakes"},u("skill.figure",{percent:Qt(e.skill)}))," ",h("span",{class:"cards"},u("luck",{points:kn(a),size:Math.abs(a)})));l.addEventListener("click",n);function f(v,b){let y=h("i",{class:v});return y.style.setProperty("--at",`${b/o}`),y}let d=v=>t(Math.max(0,Math.min(s.valueAsNumber+v,o))),m=(v,b,y)=>Ve({label:v,icon:b,run:()=>d(y)}),p=e.traps.map(({at:v})=>f("trap",v-1));r!==null&&p.push(f(r?"lost fatal":"lost",r));let w=h("div",{class:"steps",dir:"ltr"},m(u("timeline.previous"),"m15 6-6 6 6 6",-1),c,h("div",{class:"track"},i,...p,s),m(u("timeline.next"),"m9 6 6 6-6 6",1));return{element:h("div",{class:"timeline"},h("p",{class:"story"},xe(e.story)),l,w),step:d,show(v){s.valueAsNumber=v,s.ariaValueText=v<o?u("move-of",{number:v+1,total:o}):u("timeline.end")}}}async function da({session:e,coach:t},n,o){let{state:r}=e,[a,{moves:s,positions:i}]=[n.nextQuestion(),et(r.game)],c={label:u("try-again"),run:()=>n.goTo(o)},l=g=>n.say(u("no-answer",{excuse:g}),[c]),f={label:u("review.hidden"),run:m};function d(){n.leave(),e.noteAssist("verdict"),e.jumpTo(xn(r.game,o));for(let g of s.slice(o))e.play(g,{automatic:!0})}async function m(){let g=n.nextQuestion(),$=await t.ask("judge",g);if(g.aborted)return;if($ instanceof M)return l($);let{loss:S,verdict:O}=$,A=[{...c,primary:!0}];S&&S.lost_at>o?n.tellLoss(Qn(et(r.game),S.lost_at),S,A):n.say(u(`review.${O}`),O==="winnable"?[p("keeps")]:A)}let p=g=>n.wasWon?c:{label:u(`review-${g}.keep`),primary:!0,run:d};async function w(g){let $=await n.chancesIn({...r.game,cursor:r.game.cursor-1},a);if(a.aborted)return;if($ instanceof M)return l($);let[S,O]=[g.better,g.move].map(D=>$.find(I=>I.move===D)?.chance??0);function A(){e.undo({automatic:!0}),n.say(nr(g,r.position),[]),n.markMistake({...g,best:S,played:O})}let k=[{...c,primary:!0},{label:u("why"),run:A},f];n.tell(Zn("trial-mistake",S,O),"",k)}n.wait();let v=await t.ask("trial",a);if(a.aborted)return;if(v instanceof M)return void l(v);let{odds:b,verdict:y}=v,[x,E]=[b.played===1,!In(i[i.length-2])];if(!_n({positions:i.slice(o),moves:s.slice(o)}).length)n.tell(u("review.settles-nothing"),"",[c]);else if(x&&y==="winnable"){let g=r.status==="won"?"wins":"keeps";return n.tell(u(`review-${g}`),"",[p(g)]),n.wasWon?void 0:{text:u(`review-${g}.offer`),keep:p(g)}}else if(E)await m();else if(b.mistake)await w(b);else if(!b.best&&y==="unwinnable")n.tell(u("review.unwinnable"),"",[c]);else{let g=u(b.best===b.played?"trial-best":"trial-sound");n.tell(g,"",[p("keeps"),f])}}var fa=8;function ma(e,t,{showKnot:n,drawBadges:o}){let{session:r,messages:a,coach:s,board:i,threads:c}=e,{state:l}=r,{game:f}=l,[{moves:d},{odds:m,lost_at:p}]=[et(f),t],w=ua(t,S,()=>A(u("skill.meaning"),[])),v=on({session:r,messages:a},"review",d.length?[w.element]:[]),b={title:u("review"),onChange:O,onEnd:$,step:w.step},[y,x]=[yt(r),sa(s,t)],E,g=!1;function $(){v.close();let R=E;queueMicrotask(()=>{R&&l.game===f&&a.showBar(R.text,[R.keep],{id:"coach"})})}function S(R){let H=xs(f);H.steps.length=f.cursor,r.stepAside({...H,cursor:xn(f,R)},b)}async function O(){E=void 0;let R=G(l.game),H=R.findIndex((W,J)=>W!==d[J]);w.show(H<0?R.length:H),Be(d,R)?q(R.length):E=await da(e,oe,H)??E}function A(R,H){c.clear(),o([]),i.showHint(null);let W=g&&l.status==="playing";function J(){g=!W,O()}let we=l.status==="playing"?[{label:u("compare"),pressed:W,run:J}]:[];v.show(R,[...H,...we])}async function k(R,H,W){if(!g||l.status!=="playing")return A(K(R,H),W);let J=y();A(R||u("thinking"),W);let we=await x(l.game,J);if(J.aborted)return;if(we instanceof M)return A(u("no-answer",{excuse:we}),W);let Ne=aa(we,l.position);A(K(R,ia(Ne,l.position)),W),o(Ne)}function D(R,H){g=!1,y(),A(R,H)}function I({move:R,played:H,better:W,best:J}){i.showHint(W),o([{move:`${W}`,chance:J,kind:"best"},{move:R,chance:H,kind:"played"}])}function T(R){let H=R.map(W=>Q(l.position,W).card);i.feature(H),i.mark("data-landing",H.map(W=>i.stripOf(W)??i.reserveElement))}function N(R,H){let W=H.slice(0,fa).map(we=>u("move-name",ne(we,l.position))),J=H.length-fa;return u(R,{moves:J>0?u("review.and-more",{moves:W,others:J}):W})}let B=(R,H,W)=>Pt({bar:{show:D},threads:c,state:l},R,H,W);function X(){S(Number(p)-1);let R=W=>+Pn(l.position,W),H=[...t.would_keep].sort((W,J)=>R(W)-R(J));D(N("review.these-keep",H),[]),T(H)}function he(){S(Number(p));let R={label:u("review.winning"),run:X};B(xe(qn(t.text)),t,t.would_keep.length?[R]:[])}function C(){g=!1,S(0),n()}let L=R=>t.traps.flatMap(({at:H,move:W})=>H===R+1?W:[]);function _(R){return p===R+1?"losing-move":m[R].mistake?"mistake":L(R).length?"trap":""}function z(R){let H=[...d.keys()].filter(Ne=>Ne!==R&&_(Ne)),W=H.find(Ne=>Ne>R)??H[0],J=[];if(p===0&&J.push({label:u("review.why-not"),run:C}),p===R+1){let Ne=t.finding==="bad luck"||Jn(t,l.position);J.push({label:u(Ne?"review.hidden":"review.why-lost"),run:he})}if(W===void 0)return J;let we=_(W)==="losing-move"?"":W>R?"next-":"first-";return[...J,{label:u(`review.${we}${_(W)}`),run:()=>S(W)}]}function q(R){let[H,W]=[m[R],L(R)],J=En(f.notes,R,d[R]),[we,Ne]=ra(t,R,l.position,J),Ht=W.length>0&&!H.mistake;k(we,Ht?N("review.trap",W):Ne,z(R)),!(g||!H)&&(H.mistake?I(H):T(Ht?W:[H.move]))}let oe={goTo:S,nextQuestion:y,chancesIn:x,markMistake:I,tellLoss:B,say:D,wait:()=>A(u("thinking"),[]),tell:k,wasWon:t.finding==="won",leave(){E=void 0,r.comeBack()}};return S((t.focus||p||d.length+1)-1),v.focus(),oe}var Au=1100;function pa({events:e,session:t,board:n},o){let r=()=>document.hidden||nn()||n.isHeld();function a(s,i=0,c=!1){let l=0,f=(b,y)=>{let x=v.findIndex(E=>E.matches(":focus"));b>0?t.play(s[i],{automatic:!0}):t.undo({automatic:!0}),t.state.status!=="won"&&a(s,i+b,y).querySelectorAll("button")[x]?.focus()},d=()=>{clearTimeout(l),c||(l=setTimeout(()=>r()?d():f(1,!1),Au))},m=[{label:u(c?"play":"pause"),run:()=>a(s,i,!c)},{label:u("back"),enabled:()=>i>0,run:()=>i&&f(-1,!0)},{label:u("show-me.step"),run:()=>f(1,!0)}],p=()=>{clearTimeout(l),n.markTap(null)},w=o.show(u("move-of",{number:i+1,total:s.length}),m,{onClose:p}),v=[...w.querySelectorAll("button")];return w.classList.add("line"),i&&(w.ariaLive="off"),w.onpointerdown=w.onkeydown=d,n.markTap(s[i]),d(),w}return async function(){let i=await o.consult("line");i?.moves.length?(t.noteAssist("solution"),Xo(t,i.moves),a(i.moves).querySelector("button")?.focus()):i?.verdict==="unwinnable"?(e.emit("setback",t.state.game),o.show(u("show-me.unwinnable"))):i&&o.show(u("show-me.undecided"))}}var Xn=4,Eu=12,Ou=({text:e})=>e.id.startsWith("link-none");function Tu(e){if(!e[0].cards.length){let o=e.slice(1).map(({cards:r})=>r[0]);return{text:u("knot.no-space",{cards:o.length}),cards:o}}let t=e.find(({cards:o})=>o.length===1)?.cards[0];return t?{text:u("knot.king",{card:t}),cards:[t]}:{text:u("knot.ring",{cards:e.length}),cards:e.map(({cards:o})=>o[0])}}function ha({bar:e,threads:t},n,o,r){function a(l,f){let d=e.show(l,f,{onClose:t.clear});return d.classList.add("knot"),d.firstElementChild}function s(l,f,d){let p=o.map((b,y)=>({...b,number:y+1})).slice(d,d+Xn),w=p.map(({text:b,number:y})=>{let x=u(y<o.length?"knot.clause":"knot.last-clause",{clause:b});return o.length===1?h("span",{},...He(x)):h("span",{},h("b",{},`${y}`)," ",...He(x),y<o.length?" ":"")});a(l,f).append(" ",...w),t.draw(p.flatMap(b=>Ou(b)?b.cards.map(y=>({cards:[y]})):b))}function i(){let{text:l,cards:f}=Tu(o),d=o.length>Eu?[]:[{label:u("knot.step-through"),run:()=>c(0)}];a(K(n,l),[...d,...r]),t.draw(f.map(m=>({cards:[m]})))}function c(l){let f=Math.min(l+Xn,o.length),d=f<o.length?{label:u("knot.next"),run:()=>c(f)}:{label:u("knot.done"),run:i},m={label:u("back"),run:()=>l?c(l-Xn):i()};s(u("knot.page",{first:l+1,last:f,total:o.length}),[{...d,primary:!0},m],l)}o.length>Xn?i():s(n,r,0)}function wa({events:e,session:t,messages:n,coach:o,threads:r},a,s){let{state:i}=t,c={bar:a,threads:r,state:i};function l(m){let p=m==="unwinnable";return p&&t.note({winnable:!1}),{...p?s.newDeal:s.rewind,primary:!0}}function f({knot:m,unseen:p},w,v){let b=()=>ha(c,w,m,v);m.length?p?tr(a,w,v,b):b():a.show(K(w,u("cause-none")),v)}async function d(m){let p=await a.consult("review");if(!p)return;let w=u(p.start==="unwinnable"?"verdict-never-winnable":"verdict-unwinnable"),v=()=>f(m,w,[l(p.start)]);if(!p.cause_cards.length)return v();let b=u("verdict-lost-by",{finding:qn(p.text)}),y=[l(p.start),s.review],x=m.knot.length?[{label:u("knot"),run:v}]:[],E=()=>Pt(c,b,p,[...y,...x]);Jn(p,i.position)?tr(a,b,y,E):E()}return{explainKnot:f,async giveVerdict(){if(i.aside)return n.say(u("can-i-win.aside"));if(i.status==="won")return n.say(u("game-is-won"));let m=await a.consult("verdict");m?.verdict==="winnable"?a.show(u("verdict-winnable"),[s.showMe]):m?.verdict==="undecided"?a.show(u("verdict-undecided")):m&&(e.emit("setback",i.game),await d(m))},async volunteerVerdict(){if(!o.isHere()||i.status!=="playing")return;let m=a.nextQuestion(),p=await o.ask("verdict",m);if(m.aborted)return;if(p instanceof M)return o.noteExcuseGiven(),n.say(u("no-verdict",{excuse:p}));if(t.noteAssist("verdict"),p.verdict!=="unwinnable")return n.say(u(`verdict-${p.verdict}`));let w=await o.ask("rewind",m);m.aborted||(e.emit("setback",i.game),a.show(u("verdict-unwinnable"),[l("start"in w?w.start:""),{label:u("why"),run:()=>d(p)}]))}}}var Du=["moved","undone","redone","restarted","returned"];function ga(e,t){let{events:n,session:o,menu:r,preferences:a,coach:s,gameOdds:i}=e,[c,l]=[Js(e),js(e)];async function f(){let b=await c.consult("verdict");b?.verdict==="unwinnable"&&p.explainKnot(b,u("verdict-lost-as-dealt"),[])}async function d(){o.comeBack();let b=await c.consult("story",i.storyOf(o.state.game));b&&(b.start==="unwinnable"&&o.note({winnable:!1}),b.lost_at&&n.emit("setback",o.state.game),ma(e,b,{showKnot:f,drawBadges:l}))}let m={hint:{label:u("hint"),icon:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",run:Xs(e)},canIWin:{label:u("can-i-win"),icon:"M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",run:()=>p.giveVerdict()},showMe:{label:u("show-me"),icon:"M8 5v14l11-7z",run:pa(e,c)},review:{label:u("review"),icon:"M3 7h8v10h10M7 4v6M16 14v6",run:d},rewind:{label:u("rewind"),icon:"M11 6v12l-8-6zM21 6v12l-8-6z",run:()=>ca(e,c,t)}},p=wa(e,c,{...m,newDeal:t}),w=a.addSwitch({key:"verdicts",initial:!1,shown:s.isHere});n.on("change",({kind:b,automatic:y})=>{!Du.includes(b)||y||o.state.aside||w()&&p.volunteerVerdict()});let v=()=>s.isHere()&&o.state.status==="playing"&&!o.state.aside&&!hn(o.state.position);return r.addEntry({...m.showMe,order:4,shown:v}),r.addEntry({...m.review,order:5,shown:s.isHere}),m}var[Cu,va,Mu]=[1,500001,255],eo=1e4,Ru=8e3;async function Lu(e){let t=await e.json(),n=o=>o[0]===Cu&&o.length>eo;if(!Object.values(t.winnable).every(n))throw new Error(e.url);return t}function ya(e,t){let n=e[(Nt(Vn,t)%eo+eo)%eo];return n&&{...n,notes:{...n.notes,daily:t}}}function ba(){let e=wt("catalogue/deals.json",Ru,Lu);async function t(a){let s=[],i=va;for(let c of(await e().catch(()=>null))?.winnable[a]?.slice(1)??[]){if(i+=Math.floor(c/Qe.length),c===Mu)continue;let l={grade:Qe[c%Qe.length],winnable:!0};s.push({deal:`${i++}`,rules:a,notes:l})}return s}let n=async(a,s)=>ya(await t(a),s);async function o(a,s,i){let c=Number(s)<va?[]:await t(a);return i.map(l=>ya(c,l)).find(l=>l?.deal===s)}return{download:e,vetted:async(a,s)=>(await e().catch(()=>null))?.vetted[`${a} ${s}`]??[],entries:t,daily:n,asDaily:o}}var Ee=({kind:e})=>e==="new"||e==="reloaded";function ka(){let e=new Map;return{on(t,n){let o=e.get(t)??new Set;return e.set(t,o.add(n)),()=>o.delete(n)},emit(t,n){for(let o of e.get(t)??[])try{o(n)}catch(r){reportError(r)}}}}var to=e=>`reset:${e}`,or=e=>Fe(e?.id)&&new Date(e.at).getTime()===e.at&&Object.keys(P).includes(e.rules)&&[e.wins,e.losses].every(t=>Array.isArray(t)&&t.every(Fe))&&typeof e.undone=="boolean";function no(e,t,n=qe(),o=Date.now()){let r=a=>t.filter(({status:s})=>s==="won"===a).map(s=>s.id);return{id:n,at:o,rules:e,wins:r(!0),losses:r(!1),undone:!1}}function xa(e){let t=()=>e.dated(to(""),or),n=()=>t().filter(({undone:o})=>!o);return{all:t,add:o=>e.write(to(o.id),o),latest:o=>n().filter(r=>r.rules===o).at(-1),spared(o){let r=n(),a=new Set(r.flatMap(i=>i.wins)),s=new Set(r.flatMap(i=>i.losses));return o.filter(({id:i,status:c})=>!a.has(i)&&(c==="won"||!s.has(i)))}}}function oo(e,t){let n=new Map;for(let o of[...e].sort((r,a)=>r.at-a.at))n.set(o.rules,o).set(`${o.rules} ${o.device}`,o);return e.map(o=>{let{rules:r,device:a,status:s,lost:i}=o;if(s==="won"||i!==void 0)return o;let c=o===n.get(a?`${r} ${a}`:r);return{...o,lost:!c||s==="stuck"&&!t(o)}})}var $a=(e,t)=>[e].flat().flatMap(n=>Object.keys(P).flatMap((o,r)=>{let a=t.filter(s=>s.rules===o&&s.at<Number(n));return a.length?no(o,a,`${n}_${r}`,Number(n)):[]}));var kt=e=>`result:${e}`,Sa=e=>t=>typeof t=="string"&&e.test(t),ro=e=>Number.isInteger(e)&&e>=0&&e<1e14,Ea={id:Fe,rules:e=>Object.keys(P).includes(e),deal:e=>e===null||typeof e=="string"&&Me(e)===e,daily:e=>e===null||fn(e),status:Sa(/^(playing|stuck|won)$/),winnable:e=>[null,!0,!1].includes(e),at:ro,moves:ro,elapsed:ro,assists:e=>Array.isArray(e)&&e.length<20&&e.every(Sa(/^.{1,20}$/)),lost:e=>[void 0,!0,!1].includes(e),late:e=>e===void 0||e===!0,device:e=>e===void 0||Fe(e),skill:e=>e===void 0||ro(e)&&e<=100},Oa=Object.keys(Ea),rr=e=>Oa.find(t=>!Ea[t](e?.[t])),Aa=(e,t)=>!rr(e)&&e.id===t,ee=e=>e.status==="won",sn=e=>!ee(e)&&!e.lost,We=({deal:e,assists:t})=>!e||t.includes("link"),Iu=3*36e5;function Nu({daily:e,at:t},n){return e!==null&&It(t-n<=Iu?n:t)>e}var xt=e=>JSON.stringify(e,Oa);function rn(e,t){let n={daily:e.daily??t.daily,winnable:e.winnable??t.winnable,device:e.device??t.device,skill:t.skill??e.skill},o={at:Math.min(e.at,t.at),lost:!!(e.lost||t.lost)},r={...e,...n,...ee(e)?{lost:void 0}:o};return JSON.parse(xt(r))}function Ta(e){function t(d){let m=e.read(kt(d));return Aa(m,d)?m:void 0}let n=()=>e.dated(kt(""),Aa),o=xa(e),r=()=>o.spared(n()),a=d=>r().filter(m=>m.rules===d);function s(){return Fe(e.read("device"))||e.write("device",qe()),e.read("device")}let i=d=>!d.device||d.device===s();function c(d,m){let p=t(d);p&&e.write(kt(d),rn({...p,...m},p))}function l(d){for(let m of n())sn(m)&&d(m)&&i(m)&&c(m.id,{lost:!0})}let f=n();for(let[d,m]of oo(f,i).entries())m!==f[d]&&e.write(kt(m.id),rn(m,m));for(let d of $a(e.read("resets"),f))o.add(d);return e.isSaving()&&e.remove("resets"),{find:t,ever:n,all:r,under:a,amend:c,leave:l,device:s,resets:o,record(d,m){let p=t(d.id),w=!p||m&&sn(p)&&p.device!==s();w&&l(({id:y,rules:x})=>x===d.rules&&y!==d.id);let v=p&&ee(p)?p:{...d,device:w?s():p.device},b=rn(v,v===p?d:p??d);ee(b)&&!(v===p&&p.daily)&&(b.late=Nu(b,(p??d).at)||void 0),e.write(kt(d.id),b)}}}function sr(e,t){let n=0;for(let o of e)We(o)||sn(o)&&o.id!==t||(ee(o)?n+=o.assists.length?0:1:o.winnable&&(n-=1),n=Math.max(0,Math.min(n,Pe.length-1)));return Pe[n]}var Pu=1e3;function Da({storage:e,results:t,session:n,coach:o},r){let a=(d,m)=>`next-deal:${d}:${m}`,s=new Set,i=!1,c=async(d,m)=>(await r.entries(d)).filter(({deal:p,notes:w})=>w.grade===(m==="expert"?"hard":m)&&p!==n.ownGame().deal),l=async(d,m)=>(await r.vetted(d,m)).length>0;async function f(d,m){let[p,w]=[a(d,m),await c(d,m)];for(let v=0;v<Pu&&!e.read(p);v++){let b=gt(w),y=b?await o.askQuietly("vet",se(b),{grade:m}):null;if(y===null)return;y&&e.write(p,b?.deal)}}return{canBeLost:l,async take(d,m){let p=t.ever(),w=new Set(p.filter($=>$.rules===d).map(({deal:$})=>$)),v=m==="easy"&&!p.some(ee),[b,y,x]=[v?await r.vetted(d,"first"):[],[Me(`${e.read(a(d,m))}`)??[]].flat(),await r.vetted(d,m)].map($=>$.filter(S=>!w.has(S)&&S!==n.ownGame().deal)),E=[b,y,x].map($=>$.filter(S=>!s.has(S))),g=gt(E.find(({length:$})=>$)??x);return b.includes(`${g}`)||e.remove(a(d,m)),g?(s.add(g),{deal:g,rules:d,notes:{grade:m,winnable:!0}}):gt(await c(d,m))},async refill(d,m){if(!i){i=!0;for(let p of m)e.read(a(d,p))||await f(d,p);i=!1}}}}var _u=4e3,Ca=e=>({rules:e,deal:String(1+Math.floor(Math.random()*999999999))});function Ma(e){let{events:t,storage:n,results:o,session:r,preferences:a}=e,s=ba(),i=Da(e,s),c=a.addChoice({key:"deals",choices:["level","winnable",...Pe,"any"]});t.on("ready",()=>s.download().catch(()=>{}));async function l(p){let w=sr(o.under(p),r.ownGame().notes.result),v=o.ever().some(ee)&&!await i.canBeLost(p,w);return w==="easy"&&v?"medium":w}function f(p,w){let v=Pe.indexOf(w)-Pe.indexOf(n.read(`level:${p}`)??"easy");if(v)return n.write(`level:${p}`,w),u("level-moved",{direction:v>0?"up":"down",grade:w})}function d(p){if(c()==="winnable")return Qe;if(c()!=="level")return Pe.filter(v=>v===c());let w=Pe.indexOf(sr(o.under(p),void 0));return Pe.filter((v,b)=>Math.abs(b-w)<=1)}let m=0;return t.on("change",p=>{if(!Ee(p))return;clearTimeout(m);let{rules:w}=r.ownGame();m=setTimeout(()=>i.refill(w,d(w)),_u)}),{asDaily:s.asDaily,async pick(p){if(c()==="any")return{deal:Ca(p)};let w=c()==="level",v=w?await l(p):`${gt(d(p))}`,b=await i.take(p,v);return b?{deal:b,notice:w?f(p,`${b.notes.grade}`):void 0}:{deal:Ca(p),notice:u("no-list-of-deals")}},async daily(p,w){let v=await s.daily(p,w);return v?{deal:v}:{notice:u("no-list-of-deals.daily")}}}}function ae(e){try{return e()}catch{return}}var Ra=()=>document.documentElement.dataset.host==="server",Bu=/&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi,zu=/[.,;:!?)}'*_’…。]+$/,La=/\b(deal|rules|moves)=/i,Hu={deal:/^deal$/i,rules:/^(rules?|mode|variant)$/i,moves:/^moves?$/i,daily:/^daily$/i,beat:/^beat$/i};function Ia(e,t){let n=Object.entries(Hu).find(([,r])=>r.test(e))?.[0];return/^(mode|variant)$/i.test(e)&&!Object.hasOwn(P,t.toLowerCase())?void 0:n}function Na(e){let[,t=""]=/^[^#?]*\?(.*)/s.exec(e)??[],[n,...o]=t.replace(Bu,"&").split("#");return{parameters:[...new URLSearchParams(n)],fragment:o.join("#")}}function an(e){let{parameters:t,fragment:n}=Na(e.replace(zu,""));if(La.test(n))throw new M("problem-link-fragment",{text:Ce(n)});let o=f=>t.flatMap(([d,m])=>Ia(d,m)===f&&m?[m]:[]),[r=null,a=null]=["deal","rules"].map(f=>{let[d,m]=new Set(o(f).map(p=>p.toLowerCase()));if(m)throw new M("problem-link-twice",{field:f,text:Ce(d),other:Ce(m)});return d}),s=r&&Me(r),i=o("moves").join().split(/[\s,]+/).filter(Boolean);if(a&&!Object.hasOwn(P,a))throw new M("problem-link-rules",{names:jt(),text:Ce(a)});if(r&&!s)throw new M("problem-deal-number",{text:Ce(r)});if(i.length&&!s)throw new M("problem-link-only-moves");let[c,l]=[o("beat").at(0),o("daily").find(fn)];return{deal:s,rules:a,moves:ar(i),beat:c,daily:l}}function ar(e){if(e.length>Ho)throw new M("problem-too-many-moves",{most:`${Ho}`});return e.map((t,n)=>{if(t.toLowerCase()===Y)return Y;let o=t.toUpperCase().replace(/^10/,"T");if(/^[A2-9TJQK][CDHS]([1-9](\.[1-9])?)?(-[1-9]\d?)?$/.test(o))return o;throw new M("problem-no-move",{number:n+1,text:Ce(t)})})}function ir(e,{deal:t,rules:n},o){let r=new URL(e),{parameters:a,fragment:s}=Na(e),i={deal:t,rules:t&&n!=="open"?n:"",...o},c=Object.entries(i).flatMap(([f,d])=>d?[[f,d]]:[]),l=a.filter(([f,d])=>!Ia(f,d));return r.search&&(r.hash=La.test(s)?"":s),r.search=String(new URLSearchParams([...l,...c])),r.search=r.search.replaceAll("%2C",","),r.href}var Uu=()=>ae(()=>{let e=new URL(new URLSearchParams(location.search).get("share")??"");return window.parent!==window&&/^https?:$/.test(e.protocol)?e.href:void 0});function _t(e,t=[],n=void 0){let o={moves:t.join(),daily:t.length?"":e.notes.daily,beat:n};return ir(Uu()??location.origin+location.pathname,e,o)}var Bt="scorpion:",_a=1,cr=(e,t)=>ae(()=>localStorage.setItem(Bt+e,t)??!0)??!1,Pa=e=>JSON.stringify({version:_a,value:e}),lr=(e,t)=>ae(()=>{let n=JSON.parse(t??localStorage.getItem(Bt+e)??"");return n.version===_a?n.value:void 0}),ur=()=>performance.getEntriesByType("navigation")[0]?.type;function Wu(){let{name:e,unsaved:t}=ae(()=>JSON.parse(window.name))??{};return Array.isArray(t)?(window.name=e,ur()==="reload"||window.origin==="null"?t:[]):[]}function Ba(e){let t=new Map(Wu()),n=!0;function o(){for(let[s,i]of t)cr(s,i)&&t.delete(s);n!==!t.size&&(n=!n,e.emit("saving",null))}o();for(let s of["storage","pageshow","visibilitychange"])addEventListener(s,()=>e.emit("stored",null),{capture:!0});let r=s=>lr(s,t.get(s));function a(s){let i=(ae(()=>Object.keys(localStorage))??[]).filter(c=>c.startsWith(Bt)).map(c=>c.slice(Bt.length));return[...new Set([...i,...t.keys()])].filter(c=>c.startsWith(s))}return{isSaving:()=>n,reloadAt(s){t.size&&(window.name=JSON.stringify({name:window.name,unsaved:[...t]})),ae(()=>history.replaceState(history.state,"",s)),location.href===s.href?location.reload():location.replace(s)},read:r,write(s,i){t.set(s,Pa(i)),o()},writeAll(s){let i=[];for(let[l,f]of s){let d=ae(()=>localStorage.getItem(Bt+l))??null;if(!cr(l,Pa(f)))break;i.unshift([l,d])}let c=i.length===s.size;for(let[l,f]of i)c?t.delete(l):f===null?localStorage.removeItem(Bt+l):cr(l,f);return o(),c},remove(s){t.delete(s),ae(()=>localStorage.removeItem(Bt+s)),o()},keysStarting:a,dated:(s,i)=>a(s).map(c=>[r(c),c.slice(s.length)]).flatMap(([c,l])=>i(c,l)?[c]:[]).sort((c,l)=>c.at-l.at||(c.id<l.id?-1:1))}}var za="",so=()=>!!history.state?.aside;function dr(e,t){za=t,ae(()=>history.replaceState({...e,aside:so()},"",t))}function Ha({events:e,session:t}){let n=ur()==="navigate"?{}:history.state??{},o=!1;function r(){o||/[?&](puzzle|lesson)=/.test(location.search)||(o=!t.state.aside&&so(),o?history.back():t.state.aside&&!so()&&ae(()=>history.pushState({...n,aside:!0},"")))}return window.parent===window&&(e.on("change",r),addEventListener("popstate",()=>{dr(n,za),!o&&!so()&&t.comeBack(),o=!1,r()})),{entry:()=>n,show(a,s={}){n={...n,...Wn(a),...s},dr(n,ir(location.href,a))}}}function $t(e,t){let n=new URL(location.href);t?n.searchParams.set(e,t):n.searchParams.delete(e),dr(history.state,n.href)}var be=e=>!document.documentElement.matches(`[data-without~=${e}]`);function Ua({events:e,storage:t}){return{add(n,o,r){let a,s=document.documentElement.getAttribute(`data-first-${n}`),i=r.find(f=>f===s)??o;function c(){let[f,d]=[t.read(`setting:${n}`),a];return a=r.includes(f)?f:i,a!==d&&document.documentElement.setAttribute(`data-${n}`,`${a}`),a!==d}let l=()=>c()&&e.emit("setting",null);return c(),e.on("stored",l),{get:()=>a,set(f){t.write(`setting:${n}`,f),l()}}}}}var Fu=2,Wa=e=>Wo({...e,status:ke(ge(e))});function Fa({events:e,settings:t,saves:n,games:o,session:r,messages:a,dealer:s}){let{state:i,ownGame:c}=r,l=Ha({events:e,session:r}),f=t.add("rules","open",Object.keys(P));function d(){return i.ready&&Wa(c())?c().id:l.entry().offer??null}function m(g,{offer:$=d(),partner:S=null}={},O="new"){r.begin(g,O);let A=$&&$!==g.id?n.load($):void 0;l.show(g,{offer:A?.id??null,partner:S}),A&&Wa(A)&&w(A),o.forgetOldest(g.id)}let p=()=>l.show(c(),{offer:null});function w(g){let $={...Je(g.deal,g.notes.daily&&ut(g.notes.daily)),rules:le(g.rules),moves:G(g).length},S={label:u("resume"),primary:!0,run:()=>m(n.load(g.id)??g)},O={id:"resume",patience:1,onDismiss:p};a.showBar(u("offer-to-resume",$),[S],O)}async function v(g,$){let{id:S}=i.game,{deal:O,notice:A}=await g;S===i.game.id&&(O&&m(O.notes?.daily?o.forDaily(O):se(O),$),A&&a.say(A))}let b=(g=c().rules,$={})=>v(s.pick(g),$);async function y({deal:g,rules:$=""},S){if(!be("daily")||Nt(ye(),S)>Fu)return;let O=g&&await s.asDaily($,g,[S]);return O?o.forDaily(O):void 0}async function x(g,{beat:$,daily:S}={},O={}){if(g.steps?.length)return m(o.forLink(g),O);let A=S&&await y(g,S)||o.forDeal(g);Ye($)&&(A.notes.rival=$),m(A,O),$&&!Ye($)&&a.showBar(u("rival.unreadable"),[],{id:"bad-link"})}async function E({deal:g,rules:$,moves:S,beat:O,daily:A}){let k=$??"open",{id:D,notes:I={},offer:T,partner:N}=l.entry(),B=D&&!S.length?o.forBookmark({id:D,deal:g,rules:k,notes:I}):void 0;if(B?.deal===g&&(!g||B.rules===k))m(B,{offer:T,partner:N},"reloaded");else if(g&&S.length){let X=o.forLink({deal:g,rules:k,steps:S});m(X,{offer:o.toResume({deal:g,rules:k,except:X.id})?.id??null})}else g?await x({deal:g,rules:k},{beat:O,daily:A},{offer:null}):await b($??f.get(),{offer:o.toResume()?.id??null})}return e.on("show",g=>{let{id:$,offer:S}=l.entry();!Ee(g)&&!i.aside&&(S||$!==i.game.id)&&p()}),{open:m,newDeal:b,openGiven:x,withdrawOffer(g){l.entry().offer===g&&(a.closeBar("resume"),p())},openDaily:(g=ye())=>v(s.daily(c().rules,g)),switchRules(g){if(r.comeBack(),f.set(g),g===i.game.rules)return;let{deal:$,notes:S}=i.game,{partner:O}=l.entry(),A={partner:Wn(i.game)},k=O?.rules===g&&o.forBookmark(O);if(k)return m(k,A);if(S.daily)return v(s.daily(g,S.daily),A);let D=$&&!S.grade?o.forDeal({deal:$,rules:g}):o.toResume({rules:g});return D?m(D,A):b(g,A)},async followAddress(){try{await E(an(location.href))}catch(g){let $=o.toResume();$?m($):await b(f.get());let S=u($?"bad-link.saved":"bad-link.fresh",{cause:Xe(g)});a.showBar(S,[],{id:"bad-link"})}}}}var Ka=26;function Ga({scene:e,stripOf:t,pileElement:n,boxOf:o,table:r},a){let s=new Map;function i(f,d,m=""){for(let p of s.get(f)??[])p?.removeAttribute(f);s.set(f,d);for(let p of d)p?.setAttribute(f,m)}let c=new Map;function l(){for(let[f,{style:d}]of c){let m=o(e().columns[f].at(-1)??"");if(!m)continue;let{y:p,height:w}=r().columns[f],v=Math.min(m.y-p+r().print*1.15,w-Ka);d.cssText=`margin-top: ${v}px; height: ${Math.max(Ka,m.y+m.height-p-v)}px`}}return{mark:i,lightRelatives(f=""){let{columns:d,destinations:m,fits:p}=e(),w=f?V:[],v=m.get(f)?.filter(y=>!d[y].length)??[],b=w.filter(y=>p(f,y));i("data-target",[...b.map(t),...v.map(n)]),i("data-follower",w.filter(y=>p(y,f)).map(t))},placeChoices:l,offerColumns(f,d,m){for(let p of d){let w={type:"button",class:"choice","aria-label":a.choice(p)},v=n(p).appendChild(h("button",w,`${p+1}`));v.addEventListener("click",()=>m(p)),c.set(p,v)}l(),i("data-chosen",[t(f)]),c.get(d[0])?.focus({preventScroll:!0})},withdrawColumns(){for(let f of c.values())f.remove();c.clear(),i("data-chosen",[])}}}var Ku="[data-card], button",fr=({clientX:e,clientY:t},n,o)=>Math.hypot(e-n,t-o),Gu=e=>e.matches("button")?e.ariaLabel||e.textContent:e;function ju({down:e,on:t},{up:n,since:o},r){let a=r&&e.timeStamp-o<1e3,s=e.pointerType==="mouse"&&!a;if(!a&&e.timeStamp-n.timeStamp>300||s&&!t.matches("[data-card]"))return!1;let i=fr(e,n.clientX,n.clientY);if(i>(s?3:16))return!1;let{x:c,y:l,width:f,height:d}=t.getBoundingClientRect();return fr(e,c+f/2,l+d/2)>=i/10}function ja(e,t){let n=null,o=null,r=null,a=new Set;function s(d){!o||d.meant===o.meant||d.onBoard&&t()||Object.assign(d,{echo:!0,meant:o.meant,since:o.since})}function i(d){let p=d.pointerType==="touch"&&document.elementFromPoint(d.clientX,d.clientY)||d.target,w=p.closest(Ku)??p,v=d.timeStamp;n={down:d,on:w,onBoard:e.contains(w),meant:Gu(w),since:v,echo:!1};let b=w.matches("button, dialog")&&!a.has(w);o&&ju(n,o,b)&&s(n),!n.echo&&(r&&v-r.time<1500&&r.covers(n)&&Object.assign(n,{echo:!0,landing:r}),r=null,a=new Set(document.querySelectorAll("button")))}function c(d){if(n?.down.pointerId!==d.pointerId)return;let{down:m}=n,p=d.timeStamp-m.timeStamp<=300,w=fr(d,m.clientX,m.clientY)<=16;o=p&&w?{...n,up:d}:null,w&&n.landing?.explain()}function l(d){let m=n;if(n=null,!d.detail||!m)return;let{down:p,on:w,onBoard:v,echo:b}=m,y=w.matches("button"),x=p.pointerType==="touch"&&(y||v)&&!d.composedPath().includes(w);!b&&!x||(d.preventDefault(),d.stopImmediatePropagation(),!b&&y&&w.dispatchEvent(new MouseEvent("click",d)))}function f(d){!n||!d.cancelable||!n.echo&&(n.on.matches("button")||!n.onBoard)||(d.preventDefault(),d.touches.length||(n=null))}return addEventListener("pointerdown",i,!0),addEventListener("pointerup",c,!0),addEventListener("touchend",f,!0),addEventListener("click",l,!0),addEventListener("mousedown",({detail:d})=>{d>1&&n?.down.pointerType==="mouse"&&s(n)}),addEventListener("keydown",()=>{r=null}),{latest:()=>n,guard(d){r=d}}}var Vu=120,Va=350,Yu=600,mr=({x:e,y:t},n)=>e>=n.x&&e<=n.x+n.width&&t>=n.y&&t<=n.y+n.height;function qu({contact:e,since:t,fanned:n},{timeStamp:o,pointerType:r},a){if(e.echo)return!1;let s=o-t;return n?s<Va:a||r==="mouse"||s<Yu}function Ya(e,{lightRelatives:t},n){let{board:o,dropAt:r,fanOut:a,pieces:s,redraw:i,reserveElement:c,uncover:l,unpaintCovered:f}=e,{blockOf:d,columnOf:m,scene:p}=e,w=({target:C})=>e.cardOf(C),{onTap:v,onDrop:b,isUntimed:y}=n,x=null,E=null,g=ja(o,y),$="",S={left:0,top:0},O=({clientX:C,clientY:L})=>({x:C-S.left,y:L-S.top}),A=C=>s.get(C).place.box;function k({card:C,start:L,grip:_},z){let q=A(C),oe=_??q;return{x:oe.x-q.x+z.x-L.x,y:oe.y-q.y+z.y-L.y}}function D(C,L){for(let _ of d(C)){let z=s.get(_)?.element;z&&(z.classList.add("carried"),z.style.translate=`${L.x}px ${L.y}px`)}}function I(){clearTimeout(x?.timer),clearTimeout(x?.lighting);let C=x?.grip?o.querySelectorAll(".carried"):[];x=null;for(let L of C)L.classList.remove("carried"),L.style.translate="";t()}function T(){E=null,x&&(I(),f())}function N(C){let{columns:L,gap:_}=e.table();return L.findIndex(z=>Math.abs(C-z.x-z.width/2)<=(z.width+_)/2)}function B(C,L,_){let z=A(C),q=[N(L.x),N(z.x+_.x+z.width/2)],oe=p().destinations.get(C)??[],R=q.find(Ht=>oe.includes(Ht))??q[0],[H,W]=[p(),m(C)];r(d(C),_.x,_.y);let{slots:J,reserve:we}=e.table(),Ne=W===void 0?mr(L,we):R===W;J.some(Ht=>mr(L,Ht))?b(C,"slot"):R>=0&&!Ne&&b(C,R),H===p()&&i()}addEventListener("pointerdown",C=>{let L=g.latest();if(!L?.onBoard||C.button!==0||x?.grip||L.on.matches(".choice"))return;x&&x.pointerId!==C.pointerId&&(E=x),I();let _=e.cardOf(L.on);L.echo||n.onPress(_);let z=m(_);if(z!==e.fanned()&&a(null),S=o.getBoundingClientRect(),!_)return;let{pointerId:q,timeStamp:oe}=C,R={pointerId:q,contact:L,card:_,start:O(C),since:oe,timer:0,lighting:0,fanned:!1,grip:null};x=R,R.lighting=setTimeout(()=>t(_),C.pointerType==="touch"?Vu:0),z!==void 0&&e.thin()[z]&&e.fanned()===null&&(R.timer=setTimeout(()=>{R.fanned=!0,n.onFan(),a(z)},Va))});function X({start:C},L){let{x:_,y:z}=O(L);return Math.hypot(_-C.x,z-C.y)>=(L.pointerType==="mouse"?6:12)}o.addEventListener("touchmove",C=>{x&&C.touches.length===1&&C.cancelable&&C.preventDefault()}),addEventListener("pointermove",C=>{if(!x){let L=C.pointerType==="touch"?$:w(C);L!==$&&t(L),$=L;return}if(C.pointerId===x.pointerId){if(C.buttons&2)return T();if(!x.grip){if(E&&X(x,C))return T();if(!X(x,C))return;clearTimeout(x.timer),x.fanned&&a(null),x.grip=A(x.card),a(null),l(x.card)}D(x.card,k(x,O(C)))}});function he(C,L){if(!qu(C,L,y()))return;let _=p().columns.map(oe=>oe.at(-1)),z=_.map((oe,R)=>oe?A(oe):e.table().columns[R]),q=v(C.card);q!==void 0&&g.guard({time:L.timeStamp,covers:({down:oe,on:R})=>mr(O(oe),z[q])||[C.card,_[q]].includes(e.cardOf(R)),explain:()=>n.onGuarded(C.card)})}return addEventListener("pointerup",C=>{if(C.pointerId===E?.pointerId&&(X(E,C)||he(E,C),E=null),C.pointerId!==x?.pointerId)return;let L=x;if(I(),L.grip){let _=O(C);B(L.card,_,k(L,_))}else he(L,C);C.pointerType==="mouse"&&$===L.card&&t($)}),addEventListener("pointercancel",T),addEventListener("keydown",({key:C})=>C==="Escape"&&T(),!0),o.addEventListener("click",C=>{C.detail===0&&w(C)&&n.onClick(w(C))}),o.addEventListener("contextmenu",C=>{C.preventDefault(),C.button===2&&T()}),c.addEventListener("click",n.onReserve),{isHeld:()=>x!==null,settle(C){(x?.grip||C)&&I(),$=""}}}function qa(e,{element:t,face:n,name:o,place:{fold:r,faceUp:a,pile:s,covered:i,stacked:c}},{faceOf:l},f){let d=a&&(s==="column"||s==="spare");t.classList.toggle("covered",i),t.classList.toggle("stacked",c??!1),ve(t,"data-card",d&&l(e));let m=d&&(!r||r[0]===e);ve(t,"role",m&&"button"),ve(t,"aria-label",m&&(r?f.fold(o,l(r[r.length-1])):f.card(o))),ve(t,"data-fold",!!r&&(r[0]===e?"label":"inside")),n.querySelector(".fold-end")?.remove();let p=r?.[0]===e&&l(r[r.length-1]);p&&n.firstChild?.after(h("span",{class:`fold-end suit-${p[1]}`},`–${Tt(p)}`))}var Ja=(e,t)=>e.pile===t.pile&&e.faceUp===t.faceUp&&e.covered===t.covered&&e.stacked===t.stacked&&e.fold?.[0]===t.fold?.[0]&&e.fold?.length===t.fold?.length,Qa=(e,t)=>e.index===t.index&&e.row===t.row&&e.box.x===t.box.x&&e.box.y===t.box.y&&e.box.height===t.box.height&&e.print===t.print&&e.faceHeight===t.faceHeight,Ju=e=>[e[0],e[e.length-1]].reduce((t,[n])=>t+("AKQT".includes(n)?.67:.53),1.3);function Za({element:e,face:t,place:{box:n,fold:o,print:r,faceHeight:a,pile:s,covered:i,stacked:c}},l,f){let d=Math.floor(o?Math.min(r*.9,n.width/Ju(o)):r+.5),m=n.height*(o?.length??1),p=c?d*1.1:Math.min(m,d*(i?1.5:1.15));e.style.cssText=`left:${n.x-l.x}px;top:${n.y-l.y}px;
    height:${n.height}px;font-size:${d}px;line-height:${p}px;
    ${o?`--strip:${m}px`:""}`;let w=s==="column"&&a<f.cardHeight;e.classList.toggle("short",w&&!i&&a<f.cardHeight*.8),w?t.style.height=`${Math.floor(a)}px`:t.removeAttribute("style")}function pr({style:e},t,n=t){e.cssText=`left:${t.x}px;top:${t.y}px;width:${t.width}px;height:${t.height}px;
    --card-width:${n.width}px;--card-height:${n.height}px`}function Xa(e,t){let n=h("button",{type:"button",class:"pile","data-reserve":""}),o=h("div",{class:"pile spares","data-reserve":"",role:"group"}),r=[1,2,3,4].map(m=>h("div",{class:"pile","data-slot":`${m}`,"aria-hidden":"true"},$e("watermark","0 0 100 100","#scorpion"))),a=[],s=new WeakMap;function i({columns:m,spares:p,kingsOnly:w}){(p?n:o).remove(),e.prepend(p?o:n),e.classList.toggle("for-kings",w);let v=Array.from({length:m},(b,y)=>h("div",{class:"pile","data-column":`${y+1}`,role:"group"}));for(let b of a.splice(0,1/0,...v))b.remove();e.append(...v)}e.append(...r);let c=m=>a[m]??(o.isConnected?o:n);function l({pile:m,index:p},w){return m==="reserve"?[n,w.reserve]:m==="spare"?[o,w.reserve]:m==="slot"?[r[p],w.slots[p]]:[a[p],w.columns[p]]}function f(m){let{cardWidth:p,cardHeight:w}=m;pr(c(a.length),m.reserve,{width:p,height:Math.min(w,m.reserve.height)});for(let[v,b]of r.entries())pr(b,m.slots[v]);for(let[v,b]of a.entries())pr(b,m.columns[v],{width:p,height:Math.min(w,m.columns[v].height)})}function d(m,p){for(let[w,v]of a.entries()){let b=`${m.columns[w].length} ${m.faceDown[w]}`;b!==s.get(v)&&v.setAttribute("aria-label",t.column(m,w)),s.set(v,b),v.classList.toggle("empty",!m.columns[w].length),v.classList.toggle("fanned",w===p)}ve(c(a.length),"aria-label",t.reserve(m))}return{reserveElement:n,columnElements:a,makePiles:i,pileElement:c,pileOf:l,placePiles:f,labelPiles:d}}var Qu={C:"m-.9 2.2c-2 5.2-9.3 4.6-9.3-.5c0-4.2 5-5.6 8.4-2.2c-4.4-3.3-3.2-9.7 1.8-9.7c5 0 6.2 6.4 1.8 9.7c3.4-3.4 8.4-2 8.4 2.2c0 5.1-7.3 5.7-9.3.5c0 4 .9 6.3 3.1 7.8l-8 0c2.2-1.5 3.1-3.8 3.1-7.8z",D:"m0-10.5c2.4 4 5 7.4 8.4 10.5c-3.4 3.1-6 6.5-8.4 10.5c-2.4-4-5-7.4-8.4-10.5c3.4-3.1 6-6.5 8.4-10.5z",H:"m0 10c-2.5-5-9.6-8.6-9.6-14.2c0-6.2 8-7.4 9.6-.8c1.6-6.6 9.6-5.4 9.6.8c0 5.6-7.1 9.2-9.6 14.2z",S:"m0-10.5c2.6 5 9 7.8 9 12.8c0 4.6-6 5.6-8.2 1.4c.2 3 1.2 5 3.2 6.3l-8 0c2-1.3 3-3.3 3.2-6.3c-2.2 4.2-8.2 3.2-8.2-1.4c0-5 6.4-7.8 9-12.8z"},Zu=[[[],[.08,.92]],[[],[0,.5,1]],[[.08,.92],[]],[[.08,.92],[.5]],[[0,.5,1],[]],[[0,.5,1],[.25]],[[0,.5,1],[.25,.75]],[[0,1/3,2/3,1],[.5]],[[0,1/3,2/3,1],[1/6,5/6]]],Xu="0 2 100 96";function ao(e,t,n,o){let r=a=>` ${(Number(a)*o).toFixed(2)}`;return`M${t} ${n}${Qu[e].replace(/-?\d*\.?\d+/g,r)}`}function hr(e,t){return e.append(...t.children),e}function wr([e,t]){let n=l=>$e("art",Xu,l);if("JQK".includes(e))return hr(n(`#court-${e}`),n(ao(t,50,87,.55)));if(e==="A")return hr(n("#wreath"),n(ao(t,50,48,2.2)));let[o,r]=Zu[de.indexOf(e)-1],a=o.length===4?.95:1.1,s=(l,f)=>ao(t,l,15+68*f,f>.5?-a:a),i=[...o.flatMap(l=>[s(26,l),s(74,l)]),...r.map(l=>s(50,l))],c=hr(n(i.join("")),n(ao(t,50,48,3.1)));return c.children[0].classList.add("pips"),c.children[1].classList.add("lone-pip"),c}var gr=e=>h("span",{class:`face front suit-${e[1]}`,translate:"no"},Tt(e));function io(e){let t=gr(e);return t.append(wr(e)),t}var St=()=>h("span",{class:"face back"},$e("","0 0 100 140","#back"));function ei(){let e=new Map(V.map(t=>[t,{shows:t,art:wr(t)}]));return{paint(t,n,o){e.get(t)?.shows!==n&&e.set(t,{shows:n,art:wr(n)});let r=e.get(t)?.art;r&&r.parentNode!==o&&o.append(r)},unpaint:t=>e.get(t)?.art.remove()}}var vr=1.4,ed=18,td=23,ti=1.9,nd=15,od=26,ni=19,rd=30,sd=7/60,ad=.4,id=20,cd=24,ld=28,ud=[44,36];function si({width:e,height:t,covered:n,shape:o,printScale:r,mirrored:a}){let s=o.columns,i=t>e*1.1||e/(s+1)<rd+3,c=Math.max(2,Math.round(Math.min(e*sd/s-3,t/42,24))),l=i?s:s+1,f=i?0:c,d=(e-f-(l+1)*c)/l,m=i?t/7:Math.max(t/5.8,Math.min(80,t/5)),p=Math.max(16,Math.floor(Math.min(d,m))),w=Math.max(ed,Math.min(p*.56,17+p*.24)),v=Math.min(w*r,p*(r>1?.72:.6)),y=i&&w<td&&t>p*12?Math.min(p*.9*r,p):0,x=i&&t>p*9?1.52:vr,E=Math.round(Math.max(p*x,y*2.2)),g=i&&t-n<p*9?od:E,$=p+c,S=Math.round((e-f-l*$+c)/2),O=Math.max(4,c),A=(R,H,W=p,J=g)=>({x:a?e-R-W:R,y:H,width:W,height:J}),k=Array.from({length:o.reserveSize},(R,H)=>H),D=o.spares,I=D?E:E/k.length,T=k.map(R=>i?A(S+(a?k.length-1-R:R)*$,O):A(S,O+R*(D?I+c:I),p,I)),N=D?k.length-1:0,B=i?A(S,O,p+N*$):A(S,O,p,E+N*(E+c)),X=O+B.height+Math.max(10,c*1.5),he=Math.min(E+c,(t-X-O/2)/4),C=Math.floor((he-Math.max(3,c*.7))/vr),L=[0,1,2,3].map(R=>i?A(S+(s-4+R)*$,O):A(S+(p-C)/2,X+R*he,C,C*vr)),_=(i?O+g+c:O/2)+nd*r+2,z=Math.max(v*2,t-n-_-O),q=Array.from({length:s},(R,H)=>A(S+f+(l-s+H)*$,_,p,z));return a&&q.reverse(),{...{width:e,cardWidth:p,cardHeight:E,gap:c,print:v,stackedPrint:y},upright:i,reserve:B,spread:T,slots:L,columns:q}}function oi({columns:e,faceDown:t,fits:n,destinations:o,featured:r=[]},a,s){let i=e[a],c=f=>f>t[a]&&f<i.length-1&&n(i[f],i[f-1])&&!o.get(i[f])?.length,l=[];for(let f=0;f<i.length;){let d=0;for(;c(f+d);)d++;let m=i.slice(f,f+(d<s?1:d)),p=f>=t[a];l.push({cards:m,faceUp:p,featured:m.some(w=>r.includes(w))}),f+=m.length}return l}var ri=e=>e.faceUp?1:ad;function yr({print:e,stackedPrint:t,cardHeight:n,upright:o},r,a){let s=r.slice(0,-1),i=$=>$.reduce((S,O)=>S+ri(O),0),c=i(s),l=Math.max(e*1.05,Math.min(e*1.35,a/16)),f=Math.max(id,e*.85),d=c?(a-n)/c:1/0,m=t>0&&d>=t*ti,p=o&&ud.map($=>Math.min($,n*.7)).find($=>$<=d),w=m?t*ti:Math.max(p||0,Math.min(l,d)),v=a-Math.min(e*1.1,a/4);w<f&&(w=Math.min(f,l,v/c));let b=w<Math.min(cd,l),y=w<ni?s.filter(({featured:$})=>$):[],x=Math.max(w,Math.min(ni,v*.7/y.length));y.length&&y.length<s.length&&(w=Math.min(w,(v-y.length*x)/(c-i(y))));let E=s.map($=>y.includes($)&&y.length<s.length?x:w*ri($)),g=E.reduce(($,S)=>$+S,0);return{heights:[...E,Math.min(n,a-g)],stacked:m,thin:b}}function dd({columns:e},t,{column:n,spared:o}){let r=Math.max(1,Math.floor(e[n].height/ld)),a=Math.min(e.length,Math.max(2,Math.ceil(t.length/r))),s=Math.ceil(t.length/a),i=l=>Math.abs(l-n)+(o[l]&&l!==n?e.length:0),c=[...e.keys()].sort((l,f)=>i(l)-i(f)).slice(0,a);return e.filter((l,f)=>c.includes(f)).map((l,f)=>({strips:t.slice(f*s,(f+1)*s),box:l}))}function fd(e,t,n){let o=oi(t,n,t.shape.placedStay?3:1/0);return yr(e,o,e.columns[n].height).thin?oi(t,n,2):o}function ai(e,t,n){let o=new Map,r=t.columns.map((s,i)=>{let c=e.columns[i],l=fd(e,t,i),f=i===n?.column?dd(e,l,n):[{strips:l,box:c}],d=0;for(let{strips:m,box:p}of f){let{heights:w,stacked:v}=yr(e,m,p.height),b=p.y;for(let[y,x]of m.entries()){let[E,g]=[x===m.at(-1),w[y]],$=g/x.cards.length;for(let[S,O]of x.cards.entries())o.set(O,{pile:"column",index:i,row:d++,faceUp:x.faceUp,box:{x:p.x,y:b+S*$,width:p.width,height:$},faceHeight:Math.min(e.cardHeight,p.y+p.height-b-S*$),print:v?e.stackedPrint:Math.min(e.print,g*1.12),stacked:v,covered:!E,fold:x.cards.length>1?x.cards:void 0});b+=g}}return yr(e,l,c.height).thin}),a=(s,i,c,l)=>{let f=Math.min(e.print*l.width/e.cardWidth,l.height),d=s==="slot",m=c<(d?12:t.reserve.length-1);return{pile:s,index:i,row:c,faceUp:d,box:l,faceHeight:l.height,print:f,covered:m}};for(let[s,i]of t.reserve.entries()){let c=(s-1)*Math.min(3,e.cardWidth/30),{x:l,y:f}=e.reserve,d=a("reserve",0,s,{...e.reserve,x:l+c,y:f+c}),m=e.spread[s],p=Math.min(e.print,m.height),w={faceUp:!0,box:m,print:p,faceHeight:m.height,covered:!e.upright};o.set(i,t.reserveShown?{...d,...w}:d)}for(let[s,i]of(t.shape.spares?t.reserve:[]).entries())o.set(i,{...a("spare",0,s,e.spread[s]),faceUp:!0,covered:!1});for(let[s,i]of t.runs.entries())for(let[c,l]of st(i).entries())o.set(l,a("slot",s,c,e.slots[s]));return{places:o,thin:r}}var ci="cubic-bezier(.2, .8, .2, 1)",md=12,co=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,br=(e,t)=>e?.pile===t.pile&&e.index===t.index;function ii({from:e,piece:{place:t}}){return e?.pile!=="column"?t:t.pile==="column"?`${e.index} ${t.index} ${e.row-t.row}`:e.fold??t}function li(e,t,n){if(co())return;let o=new Map;for(let r of e){let{from:a,piece:s}=r;if(a&&!a.faceUp&&s.place.faceUp&&wd(s.face,a.pile==="reserve"?0:90),!br(a,s.place))o.set(ii(r),[...o.get(ii(r))??[],r]);else if(n){let i=ui(r,t);i&&s.face.animate({transform:i},{duration:200,easing:ci})}}for(let r of o.values())pd(r,t)}function ui({from:e,piece:{place:t}},n){let[o,r]=[e?.box??n.reserve,t.box],[a,s]=[o.x-r.x,o.y-r.y];if(!(Math.hypot(a,s)<md))return[`translate(${a}px, ${s}px) scale(${o.width/r.width})`,"none"]}function pd(e,t){let[{from:n,piece:o},r]=[e[0],ui(e[0],t)];if(!r)return;let a=h("span",{class:"flight","aria-hidden":"true"});a.style.transformOrigin=`${o.element.style.left} ${o.element.style.top}`;for(let{piece:l}of e)a.append(h("span",{},l.face)),kr(l);o.element.parentElement?.append(a);let[s,i]=hd(n,o.place),c=a.animate({transform:r},{duration:s,delay:i,easing:ci,fill:"backwards"});c.onfinish=()=>{for(let{piece:l}of e)a.contains(l.face)&&l.element.append(l.face);a.remove()},c.oncancel=c.onfinish}function kr({element:e,face:{parentElement:t}}){!t||t===e||(t.className=e.className,t.style.cssText=e.style.cssText,ve(t,"data-fold",e.dataset.fold??!1))}function di(e){co()||e.animate({translate:["0","-4px","4px","-2px","0"]},{duration:260})}function hd(e,t){return e?t.pile==="slot"?[420,60+t.row*32]:e.pile==="reserve"?[340,t.index*50]:[250,0]:[320,Math.min(t.row,7)*42+t.index*6]}function wd(e,t){let n=e.appendChild(St()),o={duration:300,delay:t,easing:"ease-in-out"};e.animate({scale:["1 1","0 1.04","1 1"],translate:["0 0","50% 0","0 0"]},o);let r=n.animate({opacity:[1,1,0,0],offset:[0,.5,.5,1]},o);r.onfinish=()=>n.remove(),r.oncancel=r.onfinish}var gd=62,vd=30,yd=200;function fi(e,t){let{reserveElement:n,columnElements:o,makePiles:r,pileElement:a,pileOf:s,placePiles:i,labelPiles:c}=Xa(e,t.labels),l=ei(),{scene:f}=t;r(f.shape);let d=new Map,m={table:p(),thin:[],fanned:null,spared:[]};function p(){let T=getComputedStyle(e);return si({width:e.clientWidth,height:e.clientHeight,covered:t.coveredHeight(),shape:f.shape,printScale:Number(T.getPropertyValue("--print-scale"))||1,mirrored:Number(T.getPropertyValue("--mirrored"))===1})}function w(T){let N=f.columns[D(T)??-1]??[],B=N[N.indexOf(T)-1],X=d.get(B);X?.place.faceUp&&l.paint(B,f.faceOf(B),X.face)}function v(){for(let[T,{face:N,place:B}]of d)B.faceUp&&!B.covered&&l.paint(T,f.faceOf(T),N)}function b(){for(let[T,{element:N,place:B}]of d)B.covered&&!N.nextElementSibling?.classList.contains("carried")&&l.unpaint(T)}function y(T){let N=m.fanned===null?null:{column:m.fanned,spared:m.spared},{places:B,thin:X}=ai(m.table,f,N);if(m.thin=X,T==="deal"){for(let C of e.querySelectorAll(".card"))C.remove();d.clear()}let he=[];for(let[C,L]of B){let _=d.get(C),z=_?.element??h("span",{class:"card"}),[q,oe]=s(L,m.table),R=f.nameOf(C),H=_?.name===R&&Ja(_.place,L);if(H&&T!=="still"&&Qa(_.place,L))continue;let W=q.children[L.row]??null;_&&L.covered&&W!==z&&l.unpaint(C),W!==z&&q.insertBefore(z,W);let J=_?.face;(!J||_?.place.faceUp!==L.faceUp)&&(J?.remove(),J=L.faceUp?gr(f.faceOf(C)):St()),(J!==_?.face||!br(_.place,L))&&z.append(J);let we={element:z,face:J,place:L,name:R};d.set(C,we),H||qa(C,we,f,t.labels),Za(we,oe,m.table),kr(we),(!L.fold||L.fold[0]===C)&&he.push({piece:we,from:_?.place??null})}T!=="still"&&li(he,m.table,T==="fan"),c(f,m.fanned),e.classList.toggle("fanning",m.fanned!==null),ve(e,"data-status",f.status),T==="slide"&&!co()?(jn(v),setTimeout(b,yd)):(v(),b()),t.onDrawn()}function x(){let{columns:T,width:N,cardWidth:B}=m.table,X=T.filter(({y:z,height:q},oe)=>{let R=d.get(f.columns[oe].at(-1)??"")?.place.box;return R&&R.y+R.height>z+q-vd}),C=[0,...X.map(({x:z})=>z+B)].map((z,q)=>[z,(X[q]?.x??N)-z]),[L,_]=C.sort((z,q)=>q[1]-z[1])[0];return _>N/3?`${L}px ${N-L-_}px`:""}function E(T){m.fanned!==T&&(m.fanned=T,m.spared=o.map(N=>N.matches("[data-target], :has([data-target])")),y("fan"))}function g(T,N,B){for(let X of T){let he=d.get(X),{box:C}=he.place;he.place={...he.place,index:-1,box:{...C,x:C.x+N,y:C.y+B}}}}let $=()=>y("slide");function S(T){`${T}`!=`${f.featured??[]}`&&(f.featured=T,m.thin.includes(!0)&&y("still"))}function O(){let T=p();m.table=T,i(T),e.classList.toggle("compact",T.cardWidth<gd||T.print>T.cardWidth*.5);let N=Math.min(1.05,(T.cardWidth*.92-1-Math.round(T.print)*.67)/(Math.round(T.print)*.8));e.style.setProperty("--suit",`${N}`),d.size&&y("still")}function A(T=""){let N=d.get(T)?.place;return N?.faceUp&&(N.pile==="column"||N.pile==="spare")?N:void 0}function k(T=""){let N=A(T);return N&&d.get(N.fold?.[0]??T)?.element}function D(T){return A(T)?.pile==="column"?f.columns.findIndex(B=>B.includes(T)):void 0}function I(T){let N=f.columns[D(T)??-1]??[T];return A(T)?N.slice(N.indexOf(T)):[]}return new ResizeObserver(O).observe(e),{board:e,reserveElement:n,pieces:d,fit:O,feature:S,fanOut:E,clearMargins:x,dropAt:g,redraw:$,uncover:w,unpaintCovered:b,stripOf:k,columnOf:D,blockOf:I,cardOf:T=>V.find(N=>d.get(N)?.element===T&&A(N))??"",shake(T){for(let N of I(T))di(d.get(N).face)},scene:()=>f,table:()=>m.table,fanned:()=>m.fanned,thin:()=>m.thin,pileElement:a,stripsIn:T=>Array.from(a(T).querySelectorAll("[data-card][role]")),elementOf:(T="")=>k(T)??d.get(T)?.element,boxOf:T=>d.get(T)?.place.box,render(T){let N=!d.size,B=JSON.stringify(T.shape)!==JSON.stringify(f.shape);B&&r(T.shape),[f,m.fanned]=[T,null],(N||B)&&O(),y(N?"still":T.fresh?"deal":"slide")}}}function mi(e,t){let o=fi(e,{...t,onDrawn:()=>{r.placeChoices(),t.onDrawn()}}),r=Ga(o,t.labels),a=Ya(o,r,t);return{...r,element:e,reserveElement:o.reserveElement,pileElement:o.pileElement,stripsIn:o.stripsIn,stripOf:o.stripOf,elementOf:o.elementOf,boxOf:o.boxOf,cardOf:o.cardOf,fit:o.fit,feature:o.feature,shake:o.shake,fanOut:o.fanOut,fanned:o.fanned,thin:o.thin,clearMargins:o.clearMargins,isHeld:a.isHeld,render(s){o.render(s),r.lightRelatives(),a.settle(s.fresh)}}}function bd(e,t,n){let o=Ge(e,t),r=e.columns.map((s,i)=>{let c=s.map((l,f)=>f<e.faceDown[i]?"??":l);return i===n?[...c,...o]:c.filter(l=>!o.includes(l))}),a={...e,columns:r};return r.flat().filter(s=>!Ke(a,s)&&pe(a,s).length)}function pi({rules:e,columns:t,faceDown:n},o){let r=t[o].slice(n[o]).reverse();return r.findIndex((a,s)=>!me(e,a,r[s+1]))}function hi(e,t){let n=Cn(e,t),o=pe(e,t).filter(i=>!n.includes(i));if(!o.length)return Se(t)&&Vr(e,n)?n:n.slice(0,1);if(o.length===1)return o;let r=o.filter(i=>Mo(e,Te(e,t,i)));if(r.length&&r.length<o.length)return r.slice(0,1);if(Ke(e,t))return o;let a=o.map(i=>bd(e,t,i)),[s]=o.filter((i,c)=>a.flat().every(l=>a[c].includes(l))).sort((i,c)=>pi(e,c)-pi(e,i));return s===void 0?o:[s]}function wi({events:e,session:t,messages:n},o){let{state:r}=t,a="",s="",i="";function c(g){s=g??"";let $=g===Y?o.reserveElement:o.stripOf(Q(r.position,s).card);o.mark("data-hint",[$],s)}function l(g){c(g);let{card:$,column:S}=Q(r.position,s),O=r.position.columns[S];O&&o.feature([$,...O.slice(-1)]),o.mark("data-landing",O?[o.stripOf(O.at(-1))??o.pileElement(S)]:[])}function f(g,$,S=!1){w(g,$)||t.play(Te(r.position,g,$),{tapped:S})}function d(g,$=!1){if(x(),w(g))return void o.lightRelatives(g);let S=Q(r.position,s),O=S.card===g?[S.column]:hi(r.position,g);return O.length>1?void y(g,O):(f(g,O[0],$),O[0])}function m(g){w(g)?o.lightRelatives(g):g!==i&&b(g,pe(r.position,g))}function p(g){if(x(),te(r.position.rules))return w(g)||y(g,pe(r.position,g));let $=Cn(r.position,g);$.length>1?y(g,$):$.length?f(g,$[0]):v(g,u(Do(r.position,g)?"refusal-none-empty":"refusal-not-king"))}function w(g,$){let S=Ft(r.position,g,$);if(!S)return!1;let{position:O}=r,{column:A=-1}=Ge(O,g).length===1?ce(O,g)??{}:{},k=$===void 0&&V.find(I=>pe(O,I).includes(A)),D=k?u("can-take",{follower:Ae(O,k)}):"";return v(g,K(xe(Gt(S,g,O.rules)),D)),!0}function v(g,$){o.shake(g),e.emit("refusal",{card:g,text:$})}function b(g,$){o.fanOut(null),o.feature([g]),n.say(),a=g,o.offerColumns(g,$,S=>f(g,S,!0))}function y(g,$){b(g,$);let{position:S}=r,A=!S.columns[$[0]].length&&Re(S)?"which-column.before-reserve":"which-column";n.say(u(A,{card:Ae(S,g),last:S.reserve.length}))}function x(){a&&(a="",o.withdrawColumns(),n.say())}return e.on("changing",()=>{x(),l(null)}),e.on("hint",({move:g})=>l(g)),addEventListener("keydown",({key:g})=>{g==="Escape"&&(x(),o.fanOut(null))}),{markTap:c,showHint:l,questionedCard:()=>a,moveCard:f,sendCard:d,pickUp:m,press(g){i=g===a?g:"",x()},sendElsewhere:p,reject:v}}var kd=":is([data-hint], [data-landing], [data-target], [data-follower], [data-chosen], .choice):not([data-column])",xd=(e,t)=>e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom;function gi(e){let t=F("notice");function n(){let[o,r]=[t.firstElementChild,t.className==="docked"],a=o?[...e.element.querySelectorAll(kd)]:[];for(let s of["","high","docked"]){t.className=s,t.style.marginInline=o&&!s?e.clearMargins():"";let i=o?.getBoundingClientRect();if(!i||i.top>=0&&!a.some(c=>xd(c.getBoundingClientRect(),i)))break}(r||t.className==="docked")&&e.fit()}new MutationObserver(n).observe(t,{childList:!0}),new ResizeObserver(n).observe(e.element)}function xr({position:e,status:t,aside:n},o){let r=P[e.rules];return{...e,shape:{columns:e.columns.length,reserveSize:Ut(r),spares:r.reserve==="face-up",kingsOnly:r.space==="king",placedStay:r.space==="king"&&!te(e.rules)},destinations:new Map(V.map(a=>[a,pe(e,a)])),fits:(a,s)=>me(e.rules,a,s),faceOf:a=>j(e.rules,a),nameOf:a=>Ae(e,a),status:t,fresh:o,reserveShown:n?.reserveShown}}var vi={card:e=>ot(e),fold:(e,t)=>u("board-fold",{first:e,last:t}),choice:e=>u("board-column.choice",{column:e+1}),column:({columns:e,faceDown:t},n)=>u("board-column",{column:n+1,cards:e[n].length,faceDown:t[n]}),reserve({shape:e,reserve:t,reserveShown:n,faceOf:o}){return t.length?e.spares?u("board-reserve.spare",{cards:t.length}):n?u("board-reserve.shown",{names:t.map(o).map(r=>ot(r))}):u("board-reserve"):u("board-reserve.spent")}};function yi({storage:e,messages:t,preferences:n}){let o="two-taps",r=n.addSwitch({key:o,initial:!1,group:"controls"});function a(s){n.setting(o)?.set(s),t.closeBar(o)}return{wanted:r,explain(s){let i=u("one-tap",{card:s});if(e.read(`setting:${o}`)!==void 0)return t.say(i);let c={label:u("one-tap.accept"),primary:!0,run:()=>a(!0)},l={id:o,patience:1,onDismiss:()=>a(!1)},f=!t.showBar(u("one-tap.offer"),[c],l).offsetHeight;t.say(K(i,f?u("one-tap.where"):""))}}}function $d({steps:e,cursor:t,positions:n}){let[o,r]=[e[t-1],n[t-1]];return r?o===Y?r.reserve:[Q(r,o).card]:[]}function bi(e){let{events:t,session:n,messages:o,preferences:r}=e,a=yi(e),s=!1,i=mi(F("board"),{scene:xr(n.state,!0),labels:vi,coveredHeight:()=>F("bars").offsetHeight+(F("notice").className==="docked"?F("notice").offsetHeight:0),isUntimed:a.wanted,onTap:d=>a.wanted()?void c.pickUp(d):c.sendCard(d,!0),onGuarded(d){i.shake(d),a.explain(j(n.state.position.rules,d))},onClick:d=>c.sendCard(d),onDrop(d,m){m==="slot"?c.reject(d,u("refusal-slot")):c.moveCard(d,m)},onReserve:()=>n.play(Y,{tapped:!0}),onPress:d=>c.press(d),onFan:()=>o.say(),onDrawn:()=>t.emit("drawn",null)}),c=wi(e,i);i.element.setAttribute("aria-label",u("board")),gi(i);let l=r.addSwitch({key:"movable",initial:!1});function f(){let d=l()?V.filter(m=>pe(n.state.position,m).length):[];i.mark("data-can-move",d.map(i.stripOf))}return t.on("drawn",f),t.on("show",({fresh:d})=>{i.render(xr(n.state,d)),i.mark("data-last",$d(n.state.game).map(i.stripOf)),!(s||n.state.aside||!i.thin().includes(!0))&&(s=!0,o.say(u("fan-advice")))}),t.on("setting",i.fit),new ResizeObserver(i.fit).observe(F("bars")),{...i,...c}}function ki({session:e,messages:t,opener:n,menu:o}){let r=(a,s,i)=>({enabled:a,run:()=>a()?s():t.say(i)});return{undo:{label:u("undo"),icon:"M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",...r(e.canUndo,e.undo,u("undo.nothing"))},redo:{label:u("redo"),icon:"m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",...r(e.canRedo,e.redo,u("redo.nothing"))},restart:{label:u("restart"),icon:"M6 5v14M19 5v14l-9-7z",...r(e.canRestart,e.restart,u("restart.nothing"))},newDeal:{label:u("new-deal"),icon:"M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",...r(()=>!e.state.aside?.barsNewDeal,()=>n.newDeal(),u("new-deal.in-lesson"))},menu:{label:u("menu"),icon:"M4 7h16M4 12h16M4 17h16",run:o.open}}}var rt=e=>`game:${e}`,lo=({cursor:e,steps:t})=>`${e} ${t}`,Sd=({deal:e,steps:t,assists:n,notes:o})=>e&&!t.length&&!n.length&&!o.daily,$r=e=>Fe(e?.id)&&Object.hasOwn(P,e.rules)&&[e.steps,e.assists].every(Array.isArray)&&[e.cursor,e.elapsed,e.savedAt].every(Number.isFinite)&&e.notes instanceof Object;function Sr(e,t,n=ke(ge(e))){let{positions:o,...r}=e;return{...r,status:n,savedAt:t}}var xi=({positions:e})=>e[e.length-1].runs.length===4;function $i(e){e.id=qe(),e.notes={...e.notes,forkedAt:Date.now()}}function Si(e,t){e.assists=[...new Set([...e.assists,...t.assists])],e.elapsed=Math.max(e.elapsed,t.elapsed)}function Ai(e){let t=new WeakMap;function n(s){let i=e.read(rt(s));return $r(i)&&i.id===s?i:void 0}function o(s){let i=n(s),c=i&&ae(()=>se(i));return c&&t.set(c,{history:lo(c),found:i,endsInWin:xi(c)}),c}function r(s){let i=n(s.id),{history:c,found:l,endsInWin:f}=t.get(s)??{},m=i&&f&&`${i.steps}`!=`${s.steps}`?{cursor:i.steps.length,status:"won"}:i&&l&&!Be(s.steps,l.steps)&&{cursor:l.cursor,status:l.status};return{stored:i,seen:c,found:l,left:m,overtaken:i&&lo(i)!==c}}function a(s,i){if(Sd(s))return;let{stored:c,seen:l,found:f,left:d,overtaken:m}=r(s),p=lo(s);if((m||!c)&&p===l)return;c&&Si(s,c),d&&!m&&e.write(rt(s.id),{...c,...d}),(m||d)&&$i(s),t.set(s,{history:p,found:s.id===c?.id?f:void 0,endsInWin:xi(s)});let w=c&&p===l?c.savedAt:Date.now();e.write(rt(s.id),Sr(s,w,i))}return{load:o,save:a,willFork(s){let{left:i,overtaken:c}=r(s);return!!(i||c)},newer(s){let i=n(s.id);if(!i)return;let{history:c,found:l}=t.get(s)??{};if(lo(i)===c){Si(s,i);return}let f=m=>Be(m.steps,s.steps);if(f(i)||l&&f(l))return o(s.id);let d={...s};return $i(d),a(d,ke(ge(d))),d},all:()=>e.keysStarting(rt("")).flatMap(s=>n(s.slice(rt("").length))??[]).sort((s,i)=>i.savedAt-s.savedAt||(s.id<i.id?-1:1)),count:()=>e.keysStarting(rt("")).length,remove:s=>e.remove(rt(s)),restore:s=>e.write(rt(s.id),s)}}function Ad(e){return U({...e,run:()=>{Z(),e.run()}})}function Ei(){let e=[],t=h("div",{class:"menu-head"}),n=document.body.appendChild(h("div",{hidden:""},t));return{head:t,addEntry(o){e.push(o),e.sort((r,a)=>r.order-a.order)},open(){let o=e.filter(a=>a.shown?.()??!0),r=fe(u("menu"),t,h("div",{class:"menu-entries"},...o.map(Ad)));r.classList.add("menu"),r.addEventListener("close",()=>{r.contains(t)&&n.append(t)})}}}var Ed=4500,Od=70,Td=["ArrowUp","ArrowDown","Home","End"];function Dd(e){let t=h("p",{},...He(e)),n=()=>t.scrollHeight>t.clientHeight,o=()=>ve(t,"tabindex",(n()||t.matches(":focus"))&&"0");return new ResizeObserver(o).observe(t),new MutationObserver(o).observe(t,{childList:!0}),t.addEventListener("keydown",r=>{n()&&Td.includes(r.key)&&r.stopPropagation()}),t}function Oi(e){let t=F("notice"),n=new Map,o=0;function r(c=""){clearTimeout(o),(c||t.firstChild)&&t.replaceChildren(...c?[h("p",{},...He(c))]:[]),c&&(o=setTimeout(r,Math.max(Ed,c.length*Od)))}function a(c){for(let[l,f]of n)c(f)&&(n.delete(l),l.remove(),f.onClose?.())}let s=c=>a(l=>l.id===c);function i(c,l=[],f={}){let{id:d,dismissible:m=!0}=f,p=d?[...document.querySelectorAll(`#${d} button`)].findIndex(x=>x.matches(":focus")):-1;d&&s(d);let w=h("div",{class:"actions"},...l.map(U)),v=h("div",{class:"bar",...d&&{id:d}},Dd(c),w);if(m){let x=()=>{a(E=>E===f),f.onDismiss?.()};w.append(Ve({label:u("dismiss"),icon:tn,run:x}))}n.set(v,f);let b=x=>n.get(x)?.patience??0,y=[...F("bars").children].find(x=>b(x)<b(v));return F("bars").insertBefore(v,y??null),p>=0&&v.querySelectorAll("button")[f.keepsButtons?p:0]?.focus(),v}return e.on("changing",()=>{r(),a(({standing:c})=>!c)}),e.on("refusal",({text:c})=>r(c)),e.on("hint",({text:c})=>r(c)),{say:r,showBar:i,closeBar:s}}var Cd=["display","play","controls"];function Md({key:e,choices:t,optionOf:n,get:o,set:r}){if(!t){let i=h("input",{type:"checkbox",role:"switch"});return i.addEventListener("change",()=>r(i.checked)),[i,()=>i.checked=o()]}let a=t.map(n??(i=>h("option",{value:i},u(`setting-${e}.${i}`)))),s=h("select",{},...a);return s.addEventListener("change",()=>r(s.value)),[s,()=>s.value=o()]}function Rd({key:e,choices:t=[],get:n,set:o},r){let a=t.map(c=>h("input",{type:"radio",name:e,value:c})),s=a.map(c=>(c.addEventListener("change",()=>o(c.value)),h("label",{},c,r(c.value),u(`setting-${e}.${c.value}`))));return[h("fieldset",{},h("legend",{},u(`setting-${e}`)),h("div",{},...s)),()=>a.map(c=>c.checked=c.value===n())]}function Ld(e){let{key:t,group:n="play",picture:o}=e,[r,a]=o?Rd(e,o):Md(e),s=Fs(`setting-${t}.note`)?u(`setting-${t}.note`):"",i=o?r:h("label",{},h("span",{},u(`setting-${t}`),h("small",{},s)),r);return a(),{group:n,element:i,showValue:a}}function Ti({events:e,settings:t,menu:n}){let o=[];function r(){let s=o.filter(({shown:f})=>f?.()??!0).map(Ld),i=Cd.map(f=>{let d=s.filter(({group:m})=>m===f).map(({element:m})=>m);return h("section",{},h("h3",{},u(`settings.${f}`)),...d)}),c=fe(u("settings"),...i);c.classList.add("settings");let l=e.on("setting",()=>s.map(({showValue:f})=>f()));c.addEventListener("close",l)}return n.addEntry({label:u("settings"),icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",order:9,run:r}),{setting:s=>o.find(i=>i.key===s),addRow:s=>o.push(s),addSwitch(s){let i=t.add(s.key,s.initial,[!0,!1]);return o.push({...s,...i}),i.get},addChoice(s){let i=t.add(s.key,s.choices[0],s.choices);return o.push({...s,...i}),i.get}}}function Di(e,t){let{x:n=0,y:o=0,width:r=0,height:a=0}=e.boxOf(t)??{};return[n+r,o+Math.min(a/2,r*.2),r]}function Id(e,{cards:[t,n=t],number:o},r){let[[a,s,i],[c,l]]=[Di(e,t),Di(e,n)],f=c<a?-i:0,[d,m]=[c-a-f-(c>a?i:0),l-s],p=`${d/2||Math.min(Math.abs(m)*.4,i/2)} ${m/2+d*.12}`,w=`M${f} 0q${p} ${d} ${m}m-2 0a2 2 0 1 0 0-.1`,v=h("div",{},$e("","0 0 1 1",w),o?h("b",{},`${o}`):"");return v.style.cssText=`left: ${a}px; top: ${s}px; --turn: ${r}`,v}function Ci(e,t){let n=h("div",{id:"knot","aria-hidden":"true"}),o=[];function r(){t.mark("data-knot",o.flatMap(({cards:s})=>s).map(t.elementOf)),t.element.classList.toggle("knotted",o.length>0),n.replaceChildren(...o.map((s,i)=>Id(t,s,i))),o.length?F("stage").append(n):n.remove()}function a(s){!o.length&&!s.length||(o=s.filter(({cards:i})=>i.length),t.feature(o.flatMap(({cards:i})=>i)),r())}return e.on("drawn",()=>o.length&&r()),e.on("changing",()=>{o.length&&(o=[],r())}),{draw:a,clear:()=>a([])}}function Mi(){let e=ka(),t=Ba(e),n=Ua({events:e,storage:t}),o=Ai(t),r=As(o),a=Ta(t),s=Vs({events:e,saves:o}),i=Oi(e),c=Ei(),l=Ti({events:e,settings:n,menu:c}),f={events:e,storage:t,settings:n,saves:o,games:r,results:a,session:s,messages:i,menu:c,preferences:l},d=bi(f),m=Ci(e,d),p=$s(f),w=Es(p),v=Ma({...f,coach:p}),b=Fa({...f,dealer:v}),y={...f,board:d,threads:m,dealer:v,opener:b,coach:p,gameOdds:w},x=ki(y);return{...y,commands:{...x,...ga(y,x.newDeal)}}}var Ri=()=>matchMedia("(max-width: 559px) and (max-height: 419px)");function Li(){let e=!1;return addEventListener("keydown",({target:t})=>{e||=!(t instanceof Element&&t.matches("input, textarea"))}),()=>e||!matchMedia("(hover: none) and (pointer: coarse)").matches}function Ii({events:e,session:{state:t},board:n}){let{lightRelatives:o,reserveElement:r,stripOf:a,stripsIn:s}=n,i=()=>t.position.columns.length,c={card:"",column:0},l,f=!1,d=0,m=S=>_e(t.position,S)?ce(t.position,S)?.column??i():void 0;function p(){let S=m(c.card),O=t.position.columns[c.column]??Oe(t.position);return S===void 0?c.card=O.at(-1)??"":c.column=S,a(c.card)??n.pileElement(c.column)}function w(){let S=p();return S===l||(l?.removeAttribute("tabindex"),l=S,S.tabIndex=0),S}function v(S,O=m(S)??c.column){Object.assign(c,{card:S,column:O}),n.fanned()!==O&&n.fanOut(null),w().focus({preventScroll:!0}),o(c.card)}let b=()=>v(c.card,c.column);function y(S){let O=i()+1,A=(c.column+S+O)%O,{top:k}=p().getBoundingClientRect(),D=T=>Math.abs(T.getBoundingClientRect().top-k),[I]=s(A).sort((T,N)=>D(T)-D(N));v(n.cardOf(I),A)}function x(S){let O=s(c.column),A=Math.max(0,Math.min(O.indexOf(p())+S,O.length-1));v(n.cardOf(O[A]))}let E=()=>document.activeElement===document.body;function g(){let{activeElement:S}=document,O=E()||n.element.contains(S)&&!n.element.querySelector(".choice");if(!f||!O)return;let A=document.querySelector(".banner");if(!A)return b();A.tabIndex=-1,A.focus({preventScroll:!0})}function $(S,O){let{card:A}=Q(O,S??""),k=m(A);k!==void 0&&Object.assign(c,{card:A,column:k})}e.on("change",S=>{S.fresh&&Object.assign(c,{card:"",column:0}),f&&$(S.step,S.kind==="undone"?S.after:S.before),g(),w()}),e.on("hint",({move:S,askedAt:O})=>{!f||d>O||(S===Y&&Object.assign(c,{card:"",column:i()}),$(S,t.position),g(),w())}),n.element.addEventListener("focusin",({target:S})=>{S===r?Object.assign(c,{card:"",column:i()}):S===l&&c.column===i()&&(c.column=[...t.position.columns.keys(),i()].findIndex(O=>n.pileElement(O).contains(l??null)),c.card=n.cardOf(l)),f&&S===l&&o(c.card)}),n.element.addEventListener("focusout",()=>f&&o()),addEventListener("click",()=>E()&&g());for(let S of["keydown","pointerdown","click"]){let O=A=>{d=performance.now(),f=S!=="pointerdown"&&!A.detail};addEventListener(S,O,!0)}return{place:c,focusOn:v,focusBoard:b,recoverFocus:g,stepAcross:y,stepDown:x}}var Nd=150,Pd=3;function cn(e){if(!e)return;let t=F("announcer");t.append(h("p",{},e)),t.children.length>Pd&&t.children[0].remove()}function _d({rules:e,columns:t,reserve:n},o){if(o===void 0)return u(n.length?"said-reserve-holds":"refusal-reserve-spent",{names:n.map(a=>ot(a))});let r=t[o].at(-1);return u(r?"said-column-ends":"said-column-empty",{column:o+1,card:r&&j(e,r)})}function Bd(e,t,n){let{rules:o,reserve:r,columns:a}=t,s=r.map(d=>ot(j(o,d)));if(e===Y)return u("said-dealt",{names:s,last:r.length});let{card:i,column:c}=Q(t,e);if(!_e(t,i))return u("said-restarted");let l=a[c].at(-1),f=u(l?"said-onto":"said-to-space",{card:Ae(t,i),target:l&&j(o,l),cards:Ge(t,i).length-1,column:c+1});return K(f,_d(n,ce(t,i)?.column))}function zd(e,t){let{card:n}=Q(t,e),o=ce(t,n);return o?u("said-undone",{card:j(t.rules,n),column:o.column+1}):_e(t,n)?u("said-undone.spare",{card:n}):u(e===Y?"said-undone.reserve":"said-undone.restart")}function Hd(e,{deal:t,rules:n,cursor:o}){let{kind:r,step:a,before:s,after:i,flipped:c,collected:l}=e;return Ee(e)?u(o?"said-resumed":"said-opened",{...Je(t),rules:le(n)}):r==="aside"?e.fresh?u("said-aside"):"":["back","caught-up","returned","jumped"].includes(r)?u(`said-${r}`):r==="undone"?zd(a??"",i):K(a?Bd(a,s,i):u("said-finished"),...c.map(f=>u("said-turned-up",{card:j(n,f)})),...l.map(f=>u(te(n)?"said-collected.any":"said-collected",{suit:f,run:i.runs.indexOf(f)+1})),i.runs.length===4?u("said-won"):"")}function Ni({events:e,session:{state:t}}){e.on("change",n=>{let o={...t.game};setTimeout(()=>cn(Hd(n,o)),Nd)})}function uo(e,t){let n=V.filter(r=>j(e.rules,r)===t),o=Kt(e,t);return o.length?K(...o.map(r=>Ar(e,r))):n.length?u(n.every(r=>Dn(e,r))?"where-collected":"where-unseen",{card:t}):u("where-absent",{card:t})}function Ar(e,t){let n=j(e.rules,t),o=ce(e,t),r=Ge(e,t).length-1,a=Ft(e,t);return K(o?u("where-column",{card:n,column:o.column+1,cards:r}):u("where-reserve",{card:n}),a?xe(Gt(a,t,e.rules)):u("it-can-move"))}function fo(e,t){let{rules:n,columns:o,faceDown:r}=e;if(!o[t])return u("read-reserve",{contents:Oe(e).map(Ze)});let a=[];for(let i of o[t].slice(r[t]).map(c=>j(n,c))){let c=a.at(-1);c&&me(n,i,c.at(-1))?c.push(i):a.push([i])}let s=a.map(([i,...c])=>c.length?u("read-column.sequence",{first:i,last:c.at(-1)}):Ze(i));return r[t]&&s.unshift(u("read-column.face-down",{cards:r[t]})),u(s.length?"read-column":"read-column.empty",{column:t+1,contents:s})}function Pi({events:e,session:{state:t},messages:{say:n}},o){let r="",a=!1;return e.on("change",()=>{r=""}),{type(s){let i=r,c=V.find(d=>d===i+s),l=c?Kt(t.position,c):[],f=l[(l.indexOf(o.place.card)+1)%l.length];return r=s==="1"||s==="0"&&i==="T"?"T":de.includes(s)?s:"",r?n(u("typed-rank",{rank:Tt(r)})):f?(o.focusOn(f),n(K(Ar(t.position,f),l.length>1?u("typed-one-of",{number:l.indexOf(f)+1,total:l.length}):""))):c?n(uo(t.position,c)):i?n(u("typed-no-card")):s in Ot&&n(u("typed-suit-first")),a=!!(r||i)&&!f,!!(r||i)},end(){r&&n();let s=a;return[r,a]=["",!1],s}}}function Ud({key:e,code:t,shiftKey:n}){return/^[ -~]$/.test(e)?e.toUpperCase():/^\w+$/.test(e)&&e!=="Process"?"":t==="Slash"&&n?"?":/^(?:Key|Digit)(.)$/.exec(t)?.[1]??""}function _i(e,t,n,o){let{session:{state:r},messages:{say:a},commands:s,board:i}=e,{focusBoard:c,recoverFocus:l,stepAcross:f,stepDown:d}=t,m=Pi(e,t),p={ArrowLeft:()=>f(-1),ArrowRight:()=>f(1),ArrowUp:()=>d(-1),ArrowDown:()=>d(1),Home:()=>d(-1/0),End:()=>d(1/0)};function w(b,y){let x=[...i.element.querySelectorAll(".choice")],E=x.findIndex($=>$.matches(":focus")),g=[..."1234567890"].indexOf(y);if(r.position.columns[g])i.moveCard(b,g);else if(/^Arrow(Left|Up)/.test(y))x.at(Math.max(0,E)-1)?.focus();else if(/^Arrow/.test(y))x[(E+1)%x.length].focus();else return!1;return!0}function v(b){let{key:y,target:x,ctrlKey:E,metaKey:g,altKey:$,shiftKey:S,repeat:O}=b,A=Ud(b);if($||y==="Shift")return!1;if(E||g)return A==="Z"?(S?s.redo:s.undo).run():A==="Y"&&s.redo.run(),A==="Z"||A==="Y";let k=i.questionedCard();if(k&&w(k,A||y))return!0;if(A.trim())return o()?m.type(A)?!0:((!O||"UR".includes(A))&&n[A]?.run(),A in n):!1;let D=m.end();if(y in p){let B=document.activeElement,X={ArrowLeft:-1,ArrowRight:1}[y];return X&&r.aside?.step&&!i.element.contains(B)?r.aside.step(X):r.status==="won"?cn(u("game-is-won")):i.element.contains(B)?(p[y](),document.activeElement===B&&cn(u("no-card-that-way"))):c(),!0}if(!(x instanceof HTMLElement)||y!=="Enter"&&y!==" ")return!1;let[I,{column:T,reserve:N}]=[i.cardOf(x),x.dataset];return!I&&(T??N)===void 0?!1:(O||(D?a(u("nothing-moved")):I?(S?i.sendElsewhere:i.sendCard)(t.place.card||I):T?a(u(P[r.position.rules].space==="king"?"refusal-not-king":"space-by-keys")):n.E.run()),!0)}addEventListener("keydown",b=>{b.target instanceof Element&&b.target.matches("input:not(dialog *)")||b.defaultPrevented||nn()||(r.ready&&v(b)&&b.preventDefault(),b.key==="Escape"&&l())})}function mo({play:e},t,n){let r=U({label:n,run:()=>{Z(),e(t)}});return t!==Y&&r.classList.add(`suit-${t[1]}`),r}function Er(e){let t=P[e.rules].space!=="king",n=r=>t&&De(r).column!==void 0,o=at(e);return{others:o.filter(r=>!n(r)),parks:o.filter(n).sort((r,a)=>Bi(r)-Bi(a))}}var Bi=e=>V.indexOf(De(e).card);function zi({events:e,session:t,preferences:n}){let o=n.addSwitch({key:"move-buttons",initial:!1,group:"controls"});function r(){if(document.getElementById("move-row")?.remove(),!o()||t.state.status!=="playing")return;let a={id:"move-row",role:"group","aria-label":u("legal-moves.row"),"aria-live":"off"},{others:s,parks:i}=Er(t.state.position),c=[...s,...i].map(l=>mo(t,l,u("move-name.button",ne(l,t.state.position))));F("bars").append(h("div",{...a,class:"moves"},...c))}e.on("change",r),e.on("setting",r)}function Wd(e,t,n){let r=t.filter(s=>De(s).column===n).map(s=>{let{card:i}=De(s),c=mo(e,s,Ze(i));return c.ariaLabel=u("legal-moves.to-space",{card:i,column:n+1}),c}),a=h("div",{class:"moves parks"},...r);return r.length?[h("h3",{},u("legal-moves.space",{column:n+1})),a]:[]}function Hi(e,t){let{position:n}=e.state,{others:o,parks:r}=Er(n),a=o.map(c=>mo(e,c,u("move-name.order",ne(c,n)))),s=n.columns.flatMap((c,l)=>Wd(e,r,l));a.length&&s.unshift(h("div",{class:"moves"},...a)),s.length||s.push(h("p",{},u("no-move-is-left"))),fe(u("legal-moves"),...s,U(t)).querySelector(".moves button")?.focus()}function Ui(e){let t=h("input",{id:"card-field",autocomplete:"off",spellcheck:"false"}),n=h("p",{role:"status"});t.addEventListener("input",()=>{let s=Ys(t.value);n.replaceChildren(...He(s?uo(e,s):""))});let r=[...e.columns,...Oe(e).length?[e.reserve]:[]].map((s,i)=>h("p",{},...He(fo(e,i)))),a=h("label",{for:t.id},u("find-card.field"));fe(u("find-card"),a,t,n,h("h3",{},u("find-card.columns")),...r),t.focus()}function Wi(e){let t=(r,a)=>h("dl",{class:r},...a.flatMap(([s,i])=>[h("dt",{},h("kbd",{},s)),h("dd",{},i)])),n=["arrows","enter","shift-enter","card","undo","escape"].map(r=>[u(`key-${r}`),u(`key-${r}.use`)]),o=Object.entries(e).map(([r,{label:a}])=>[r,a]);fe(u("keys"),t("keys",n),t("keys letters",o))}function Fi({session:e,messages:{say:t},commands:n,board:o},r,a){let{state:s}=e;function i(){if(e.play(Y))return;let[d]=Oe(s.position);d&&r.focusOn(d),t(xe(Nn(s.position)))}function c(){let{column:d}=r.place,m=s.position.columns[d]||Oe(s.position).length;t(m?fo(s.position,d):u("go-to-column"))}function l(){let{column:d}=r.place,m=s.position.columns[d];if(!m)return t(u("go-to-column"));if(!m.length)return c();o.fanOut(o.fanned()===d?null:d),cn(u(o.fanned()===d?"fan-opened":"fan-closed"))}function f(){r.focusBoard(),n.hint.run()}return{E:{label:u("shortcut-reserve"),run:i},U:n.undo,R:n.redo,I:{...n.hint,run:f},B:n.restart,N:n.newDeal,M:n.menu,P:a.pause,L:a.moves,W:a.finder,V:{label:u("shortcut-read"),run:c},F:{label:u("shortcut-fan"),run:l},"?":{...a.keys,label:u("shortcut-list")}}}function Ki(e,t){let{session:n,menu:o,preferences:r,board:a}=e,s={label:u("legal-moves"),icon:"M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",run:()=>Hi(n,i)},i={label:u("find-card"),run:()=>Ui(n.state.position)},c={label:u("keys"),run:()=>Wi(d)},l=Li();l()&&a.element.setAttribute("aria-description",u("board.keys")),o.addEntry({...s,order:10});let f=Ii(e),d=Fi(e,f,{moves:s,finder:i,keys:c,pause:t}),m=r.addSwitch({key:"letter-keys",initial:!0,group:"controls",shown:l});return _i(e,f,d,m),Ni(e),zi(e),()=>l()?[c]:[]}function Gi(e){let t=e.filter(o=>!We(o)&&!o.assists.includes("solution")),n=o=>t.reduce((r,a)=>Math.min(r,a[o]),1/0);return{wins:e.length,elapsed:n("elapsed"),moves:n("moves")}}function ji(e){let[t,n]=[0,0];for(let o of e)t=o?t+1:0,n=Math.max(n,t);return{now:t,best:n}}function At(e,t){let n=new Map,o=e.filter(i=>i.rules===t&&ee(i)&&!We(i));for(let{daily:i,late:c}of o)i&&n.get(i)!=="won"&&n.set(i,c?"won-late":"won");let r=[...n.keys()].filter(i=>n.get(i)==="won").sort(),{now:a,best:s}=ji(r.flatMap((i,c)=>Nt(r[c-1],i)>1?[!1,!0]:[!0]));return{days:n,best:s,now:r.some(i=>Nt(i,ye())<=1)?a:0}}function po(e){let t=e.filter(ee),n=e.filter(i=>ee(i)||i.lost&&i.winnable!==!1),o=n.filter(i=>!We(i)),r=new Set(o.filter(ee).map(i=>i.deal)),a=o.filter(i=>ee(i)||!r.has(i.deal)),s=i=>We(i)||i.assists.length>0;return{wins:t.length,winPercent:n.length?Qt(t.length/n.length):null,inPlay:e.filter(({status:i,lost:c})=>i==="playing"&&!c).length,streak:ji(a.map(ee)),unassisted:Gi(t.filter(i=>!s(i))),assisted:Gi(t.filter(s))}}var Fd={won:"★","won-late":"☆"},Kd="M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z",Gd=Date.UTC(2026,0,4);function Vi(){let e=new Intl.Locale(vt());return(e.getWeekInfo?.()??e.weekInfo)?.firstDay??1}var ho=e=>Number(e.slice(0,4))*12+Number(e.slice(5,7))-1;function jd(e){let t=n=>new Date(Date.UTC(Math.floor(e/12),e%12,n)).toJSON().slice(0,10);return Array.from({length:31},(n,o)=>t(o+1)).filter(n=>ho(n)===e)}function Or({results:e,session:t,opener:n}){let{rules:o}=t.ownGame(),{now:r,best:a,days:s}=At(e.ever(),o),i=h("div",{class:"calendar"});function c(w){Z(),n.openDaily(w)}function l(w){let v=s.get(w),b=U({label:`${Number(w.slice(8))}`,run:()=>c(w)}),y=en(w,{day:"numeric",month:"long"});return b.ariaLabel=v?u(`calendar.${v}`,{day:y}):y,b.dataset.day=w,v&&b.append(h("i",{"data-outcome":v},Fd[v])),w===ye()&&b.setAttribute("aria-current","date"),b.disabled=w>ye(),b}function f(w){let v=jd(w),b=(S,O,A)=>{let k=()=>A>=ho(Vn)&&A<=ho(ye());return Ve({label:S,icon:O,enabled:k,run:()=>k()&&f(A)})},y=h("div",{class:"month"},b(u("calendar.earlier"),"m15 6-6 6 6 6",w-1),h("h3",{"aria-live":"polite"},en(v[0],{month:"long",year:"numeric"})),b(u("calendar.later"),"m9 6 6 6-6 6",w+1)),x=[0,1,2,3,4,5,6].map(S=>h("small",{"aria-hidden":"true"},en(Gd+(Vi()+S)*864e5,{weekday:"narrow"}))),E=v.map(l);E[0].style.gridColumn=`${(new Date(v[0]).getUTCDay()-Vi()+7)%7+1}`;let g=v.every(S=>s.has(S))?[h("p",{class:"trophy"},$e("icon","0 0 24 24",Kd),u("calendar.trophy"))]:[],$=h("div",{class:"days"},...x,...E);Xt(i,[y,...g,$])}f(ho(ye()));let d=h("p",{},u("calendar.streak",{rules:le(o),now:r,best:a})),m=h("small",{},u("calendar.key")),p=U({label:u("daily.play"),primary:!0,run:()=>c(ye())});fe(u("daily.entry"),p,d,i,m).classList.add("daily")}var Yi="M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",Vd=3e4;function qi(e){let{events:t,results:n,session:o,menu:r,opener:a}=e;r.addEntry({label:u("daily.entry"),icon:Yi,order:1,run:()=>Or(e)});let s=U({label:u("daily"),icon:Yi,run:c});s.id="daily";let i="";function c(){Z();let f=!o.state.aside&&o.state.game.notes.daily===ye();s.hasAttribute("data-due")&&!f?a.openDaily():Or(e)}function l(){i=ye();let f=At(n.ever(),o.ownGame().rules).days.has(i);s.toggleAttribute("data-due",!f),s.title=u(f?"daily.won":"daily.waiting")}t.on("change",({fresh:f})=>(f||o.state.status==="won")&&l()),t.on("stored",l),t.on("noted",l),t.on("change",async f=>{let{game:d}=o.state,{deal:m,rules:p,notes:w,assists:v}=d;if(!Ee(f)||!m||w.daily||v.includes("link"))return;let b=await e.dealer.asDaily(p,m,[ye(),It(Date.now()+864e5)]);b&&d===o.ownGame()&&o.note(b.notes)}),setInterval(()=>i===ye()||l(),Vd),F("masthead").append(s)}function Yd(e){let t=Wt("1",e),n=(o,r)=>h("span",{},...o.map((a,s)=>h("i",s<r?{class:"down"}:{})));return h("span",{class:"thumbnail","aria-hidden":"true"},n(t.reserve,t.reserve.length-Oe(t).length),...t.columns.map((o,r)=>n(o,t.faceDown[r])))}var wo={"one-suit":"S","two-suits":"SH",classic:"SHCD"},qd=e=>h("span",{class:"signs","aria-hidden":"true"},...[...e].map(t=>h("i",{class:`suit-${t}`},Ot[t])));function Ji({session:e,messages:t,opener:n}){function o(s){let[i,c]=[le(s),u(`rules-${s}.summary`)],l=P[s].winnablePercent,f=h("button",{type:"button",class:"rule-set","aria-label":i,"aria-description":u("picker.description",{summary:c,percent:l}),"aria-pressed":`${s===e.ownGame().rules}`},s in wo?qd(wo[s]):Yd(s),h("b",{},i),h("span",{class:"summary"},c),h("span",{class:"share"},h("b",{},u("picker.percent",{percent:l}))," ",u("picker-share")));return f.style.setProperty("--share",`${l}%`),f.addEventListener("click",async()=>{Z(),await n.switchRules(s),s===e.state.game.rules&&t.say(u("picker.chosen",{rules:i,summary:c}))}),f}let r=Object.keys(P).filter(s=>!(s in wo)),a=fe(u("picker"),h("h3",{},u("picker.levels")),h("div",{class:"rule-sets levels"},...Object.keys(wo).map(o)),h("h3",{},u("picker.relatives")),h("div",{class:"rule-sets"},...r.map(o)),h("small",{},u("picker.note")));a.classList.add("picker"),a.querySelector("[aria-pressed=true]")?.focus()}function Qi(e){let{events:t,session:n,messages:o}=e,{state:r}=n,a=F("deal"),s=F("rule-set");s.addEventListener("click",()=>Ji(e));function i(){let{rules:c,notes:l}=r.game;Ie(s,le(c)),s.ariaLabel=u("picker.button",{rules:le(c)}),Ie(a,r.aside?.title??Yn(r.game)),ve(a,"data-kind",l.daily?"daily":!!l.grade&&"winnable")}t.on("noted",i),t.on("change",c=>{(c.fresh||["aside","back"].includes(c.kind))&&i();let{steps:l,notes:f}=r.game;if(Ee(c)&&f.grade&&!l.length){let d=f.daily&&ut(f.daily);o.say(u(d?"deal-is-winnable.daily":"deal-is-winnable",{day:d,grade:f.grade}))}})}function Jd(e){let t=$e("","0 0 1600 900",e==="sea"?"#sea":"#desert");return t.setAttribute("preserveAspectRatio","xMidYMax slice"),h("span",{class:"swatch","data-table":e},t)}var Qd=e=>h("span",{class:"swatch","data-backs":e},St());function Zi({events:e,session:t,preferences:{addChoice:n,addSwitch:o}}){let r="display";o({key:"large-print",initial:!1,group:r}),o({key:"four-colour",initial:!1,group:r});let a=n({key:"theme",choices:["system","light","dark"],group:r});n({key:"table",choices:["desert","felt","sea"],group:r,picture:Jd}),n({key:"backs",choices:["scorpion","lattice","compass"],group:r,picture:Qd}),o({key:"counters",initial:!0,group:r}),o({key:"left-handed",initial:!1,group:"controls"}),e.on("show",()=>{let{suits:l}=P[t.state.position.rules];ve(document.documentElement,"data-alternating",l==="alternating"&&"true")});let s=matchMedia("(prefers-color-scheme: light)"),i=matchMedia("(forced-colors: active)");function c(){let l=document.documentElement,f=s.matches?"light":"dark";l.dataset.scheme=a()==="system"||i.matches?f:a();let d=getComputedStyle(l).getPropertyValue("--surface");document.querySelector("[name=theme-color]")?.setAttribute("content",d)}for(let l of[s,i])l.addEventListener("change",c);e.on("setting",c),c()}function Xi({events:e,session:t,messages:n,menu:o}){let r=[],a="",s={label:u("finish"),run:()=>t.finish(r)},i=()=>{a=t.state.game.id};function c({automatic:f}){if(r=!t.state.aside&&hn(t.state.position)||[],!r.length||f||a===t.state.game.id)return;let d={id:"coach",onDismiss:i};n.showBar(u("finish.offer"),[{...s,primary:!0}],d)}let l=()=>r.length>0;o.addEntry({...s,icon:"M6 21V4h12l-3 4 3 4H6",order:4,shown:l}),e.on("show",c)}function dt(...[e,...t]){let n=t.map(([r,...a])=>h("tr",{},h("th",{scope:"row"},r),...a.map(s=>h("td",{},s)))),o=e.map(r=>h("th",{scope:"col"},r));return h("table",{},h("tr",{},...o),...n)}function ln(e,t=0,n=()=>[]){let o=t,r=h("div",{class:"chapter"}),a=e.map(([i],c)=>U({label:i,run:()=>{o=c,s()}}));function s(){let i=n();for(let[c,l]of a.entries())l.setAttribute("aria-pressed",`${c===o}`),l.hidden=c!==o&&c!==t&&!!i[c];Xt(r,e[o][1]())}return s(),{parts:[h("div",{class:"chapter-tabs"},...a),r],redraw:s}}function ec(e){let{rules:t,deal:n,start:o}=e,r=s=>j(t,s);return[["scorpion:",1],["rules:",t],o?["reserve:",...o.reserve.map(r)]:["deal:",n],...(o?.columns??[]).map((s,i)=>[`${i+1}:`,...s.map(r).map((c,l)=>l<(o?.hidden[i]??0)?`<${c}>`:c)]),["moves:",...G(e)]].map(s=>`${s.join(" ")}
`).join("")}async function Zd(e){if(document.execCommand("copy"))return!0;try{return await navigator.clipboard.writeText(e.value),!0}catch{return!1}}function un(e,t){let n=h("p",{class:"muted",role:"status"});async function o(){e.select(),n.textContent=u(`copy-${t}.${await Zd(e)?"done":"blocked"}`)}return{outcome:n,run:o}}var Xd=()=>window.top!==window||window.origin==="null";function ef(e,t){let n=h("textarea",{id:"file-text",readonly:"",rows:"2"});n.value=t;let{outcome:o,run:r}=un(n,"text"),a=h("div",{id:"file-offer"},h("label",{for:n.id},u("download-blocked",{file:e})),h("div",{class:"field-row"},n,U({label:u("copy"),run:r})),o);document.getElementById(a.id)?.remove(),document.querySelector("dialog[open] .panel-body")?.append(a),n.focus({preventScroll:!0}),n.setSelectionRange(0,t.length,"backward"),n.scrollTop=0,a.scrollIntoView({block:"nearest"})}function go(e,t,n){let o=URL.createObjectURL(new Blob([t],{type:n}));h("a",{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),Xd()&&ef(e,t)}async function vo(e){let t=await e.arrayBuffer().catch(()=>null);if(!t)throw new M("problem-file-unreadable");let[n,o]=new Uint8Array(t),r=o===0||n===255&&o===254,a=n===0||n===254&&o===255;return new TextDecoder(a?"utf-16be":r?"utf-16le":"utf-8").decode(t)}function yo(e){let t=h("input",{type:"file",hidden:""});return t.addEventListener("change",async()=>{t.files?.length&&await e(t.files[0]),t.value=""}),t}function bo(e){let t=h("input",{readonly:"","aria-label":u("copy-link")});t.value=_t(e);let{outcome:n,run:o}=un(t,"link"),r=(s,i)=>U({label:s,run:()=>(t.value=_t(e,i),o())}),a=[r(u("copy-deal-link"),[]),r(u("copy-game-link"),G(e))];return[h("div",{class:"menu-entries"},...a),t,n]}function ko(e){let t=`scorpion-${e.rules}-${e.deal??"position"}.txt`,n=()=>go(t,ec(e),"text/plain");return U({label:u("save-as-file"),run:n})}function tf({session:{ownGame:e},opener:t}){let n=h("input",{id:"deal-field",inputmode:"numeric",autocomplete:"off"});n.value=e().deal??"",n.addEventListener("focus",()=>n.select());let o=h("p",{class:"problem",role:"alert"}),r=()=>{let i=Me(Jo(n.value).replace(/^\s*#|[\s,]/g,""));if(n.setAttribute("aria-invalid",String(!i)),!i)return Ie(o,u("choose-deal.problem"));Z(),t.openGiven({deal:i,rules:e().rules})};n.addEventListener("keydown",i=>{i.key==="Enter"&&(i.preventDefault(),r())});let a=U({label:u("play"),primary:!0,run:r}),s=h("div",{class:"field-row"},n,a);return[h("label",{for:n.id},u("choose-deal.field")),s,o]}function tc(e){let t=e.session.ownGame(),{share:n}=e.session.state.aside??{},o=n?[U(n)]:t.deal?bo(t):[],r=o.length?[h("h3",{},u("share")),...o]:[];return[...tf(e),...r]}var nf=["scorpion","rules","deal","moves"],nc=e=>/^(reserve|[1-9]\d?)$/.test(e);function oc(e,t){let n=e.match(/[^\t\r\n \xa0\u202f]+/g)??[],o=n.length===1||of(e)?`${n.at(-1)}`:"";if(/^\d+$/.test(o))return se({deal:rc(o),rules:t});let r=!/[\s\p{Control}]/u.test(o)&&/^https?:\/\/|[?&]deal=/i.test(o);return se(r?rf(o):af(sf(e)))}var of=e=>e.length<2e3&&/^(?!\w+ *:)[^=\r\n]*\r?\shttps?:\S*[&;]beat=\S+$/.test(e.trim());function rc(e){let t=Me(e);if(!t)throw new M("problem-deal-number",{text:Ce(e)});return t}function rf(e){if(/["<>[\]`]|^[^?]*=/.test(e))throw new M("problem-link-other-text");let{deal:t,rules:n,moves:o}=an(e);if(!t)throw new M("problem-link-no-deal");return{deal:t,rules:n??"open",steps:o}}function sf(e){let t=new Map,n="";for(let[o,r]of e.split(/\r\n?|\n/).entries()){let a=()=>new M("problem-line",{number:o+1,text:Ce(r.trim())}),s=r.split("#")[0].replace(/[\xa0\u202f]/g," ");if(/[^\t -~]/.test(s)||/[^\t -~\xa0-\u2027\u202a-\uffff]/.test(r))throw a();let i=s.toLowerCase().split(":"),c=i.pop()?.match(/[^\s,]+/g)??[];if(i.length){if(n=i.join(":").trim(),!(nf.includes(n)||nc(n))||t.has(n))throw a();t.set(n,c)}else if(n==="moves")for(let l of c)t.get(n)?.push(l);else if(c.length)throw a()}return t}function af(e){let[t="1",n,o]=["scorpion","rules","deal"].map(a=>e.get(a)?.join(" "));if(t!=="1")throw new M("problem-version",{text:Ce(t)});let r=ar(e.get("moves")??[]);if(o===void 0)return{...cf(e,n),steps:r};if(![...e.keys()].some(nc))return{rules:n,deal:rc(o),steps:r};throw new M("problem-deal-and-position")}function cf(e,t){let n=[...e.keys()].filter(Number).sort((m,p)=>Number(m)-Number(p)),[o,...r]=["reserve",...n].map(m=>lf(e.get(m)??[])),a=r.map(m=>m.faceDown),s=t??(a.some(Boolean)?"classic":"open");if(!Object.hasOwn(P,s))throw new M("problem-rules",{names:jt()});let i=P[s],c=i.faceDown.length;if(n.length!==c||n.at(-1)!==`${c}`)throw new M("problem-columns",{columns:c});if(a.some(Boolean)&&!i.faceDown.some(Boolean))throw new M("problem-no-face-down",{rules:s});let l=i.reserve==="dealt";if(o.faceDown&&!l)throw new M("problem-reserve-face-up",{rules:s});let f={columns:r.map(({cards:m})=>m),faceDown:a,reserve:o.cards},d=Tr({rules:s,...f});if(Tn(d))return{rules:s,start:Jt(d)};throw new M("problem-reserve-size",{size:Ut(i),reserve:i.reserve})}function lf(e){let t=0;return{cards:e.map((o,r)=>{let[,a]=/^<(.*)>$/.exec(o)??[],s=(a??o).toUpperCase().replace(/^10/,"T");if(!/^[A2-9TJQK][CDHS]$/.test(s))throw new M("problem-no-card",{text:Ce(o)});if(a&&t++<r)throw new M("problem-down-on-up",{code:s});return s}),faceDown:t}}function Tr({rules:e,faceDown:t,...n}){let o=V;function r(c){let l=V.filter(d=>j(e,d)===c),f=l.find(d=>o.includes(d));if(!l.length)throw new M("problem-card-foreign",{card:c});if(!f){let d=l.length>1?"problem-card-too-often":"problem-card-twice";throw new M(d,{card:c,copies:l.length})}return o=o.filter(d=>d!==f),f}let a=n.columns.map(c=>c.map(r)),s=n.reserve.map(r),i=[];for(let c of o.filter(Se)){let l=[c];for(let f of l)l.push(...o.filter(d=>me(e,d,f)).slice(0,1));l.length<de.length||(i.push(On(l)),o=o.filter(f=>!l.includes(f)))}if(o.length)throw new M("problem-card-missing",{card:j(e,o[0])});return Ln({rules:e,columns:a,faceDown:t,reserve:s,runs:i})}var uf=1e6;async function df(e){let n=await(await fetch("api/parse",{method:"POST",body:e}).catch(()=>null))?.json().catch(()=>null);if(n?.detail)throw new M("problem-other",{text:n.detail});if(!n?.rules)return null;let{rules:o,deal:r,columns:a,faceDown:s,reserve:i,moves:c}=n,l=r?null:Jt(Tr({rules:o,columns:a,faceDown:s,reserve:i}));return se({rules:o,deal:r,start:l,steps:c})}async function ff(e,t,n){try{return oc(t,n)}catch(o){let r=Ra()&&await df(e);if(r)return r;throw new M("own-game.without-server",{cause:Xe(o)})}}var mf=e=>ae(()=>an(e.split(/[\s<>"]/).find(t=>/[?&]deal=/i.test(t))??""));function sc({session:{ownGame:e},opener:t}){let n=h("textarea",{id:"own-game",rows:"5",spellcheck:"false",autocapitalize:"off",placeholder:`reserve: 5S 7D QS
1: <QC> <4D> <9H> 5D 3C 9S KC
2: …`});return function(){let r=h("p",{class:"problem",role:"alert"}),a=async f=>{r.textContent="";try{if(f.size>uf)throw new M("problem-game-too-large");let d=await vo(f),m=await ff(f,d,e().rules);if(!r.isConnected)return;Z();let p=mf(d);await t.openGiven(m,p?.deal===m.deal?p:{})}catch(d){r.textContent=u("own-game.problem",{cause:Xe(d)})}},s=yo(a),i=h("div",{class:"menu-entries"},U({label:u("own-game.play"),primary:!0,run:()=>a(new Blob([n.value]))}),U({label:u("own-game.file"),run:()=>s.click()}),s),c=h("label",{for:n.id},u("own-game.field")),l=ko(e());return[c,n,r,i,l]}}var ac=30,ic={share:"M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"},Dr=({deal:e,notes:t})=>Je(e,t.daily&&ut(t.daily));function pf(e,t){let n=Un(e),o=t&&!n?"in-play":"unfinished",r=e.status==="playing"?o:e.status;return u(n?"game-state.looked-at":"game-state",{state:r})}function hf(e,t){let{result:n}=e.notes,o=n?t.filter(d=>d!==e&&d.notes.result===n):[];if(!o.length)return[];let r=G(e),a=d=>{let m=G(d);return[...r,null].findIndex((p,w)=>p!==m[w])},[s]=o.sort((d,m)=>a(m)-a(d)),i=Math.max(e.notes.forkedAt??0,s.notes.forkedAt??0)||e.savedAt,[c,l]=[a(s)+1,qs(i)],f=r[c-1];return[h("small",{},f?u("games.fork",{number:c,time:l,...ne(f)}):u("games.fork-ahead",{time:l}))]}function wf(e,t,n,o){let r=u("game-name",Dr(e)),a=u("move-count",{moves:G(e).length}),s=[le(e.rules),a,pf(e,t)],i=t?u("games.on-table"):bn(e.savedAt),c=h("p",{},h("b",{},r)," ",h("small",{},i)),l=h("div",{id:`game-${e.id}`},c,h("p",{},s.join(" · ")),...n),f=o.map(d=>{let m=d.icon?Ve(d):U(d);return m.setAttribute("aria-describedby",l.id),d.icon&&(m.title=d.label),m});return h("li",{class:e.status},l,h("div",{class:"actions"},...f))}function cc(e,t){let{saves:n,session:o,opener:r,coach:a,commands:s}=e,i=h("ol",{class:"games"}),c=h("p",{role:"status"}),l=new Map,f=ac;function d({id:y}){o.comeBack();let x=y===o.state.game.id?o.state.game:n.load(y);return x?(Z(),x!==o.state.game&&r.open(x),!0):(Ie(c,u("games.damaged")),!1)}function m(y){let x=U({label:u("games.back"),run:t}),E=u("games.share",Dr(y));fe(E,...y.deal?bo(y):[],ko(y),x)}async function p(y){y.id===o.ownGame().id&&await r.newDeal(y.rules,{offer:null}),l.set(y.id,y),n.remove(y.id),r.withdrawOffer(y.id),b()}function w(y){let x=()=>{l.delete(y.id),n.restore(y),b()},E=u("games.deleted",Dr(y));return h("li",{},h("p",{class:"muted"},E),U({label:u("games.restore"),run:x}))}function v(y,x){let E={label:u("review"),run:()=>d(y)&&s.review.run()};return wf(y,y.id===o.ownGame().id,hf(y,x),[{label:u(y.status==="playing"?"resume":"reopen"),run:()=>d(y)},...a.isHere()&&y.steps.length?[E]:[],{label:u("share"),icon:ic.share,run:()=>m(y)},{label:u("games.delete"),icon:ic.delete,run:()=>p(y)}])}function b(){let y=n.all();for(let{id:$}of y)l.delete($);let x=[...y,...l.values()].sort(($,S)=>S.savedAt-$.savedAt).slice(0,f).map($=>l.has($.id)?w($):v($,y)),E=()=>{f+=ac,b()};y.length+l.size>f&&x.push(h("li",{},U({label:u("games.more"),run:E})));let g=h("li",{class:"muted"},u("games.none"));Xt(i,x.length?x:[g])}return b(),{parts:[i,c],redraw:b}}function lc(e){let{events:t,session:n,menu:o}=e,r=sc(e);function a(s){let i=cc(e,()=>a(0)),{parts:c}=ln([[u("games.saved"),()=>i.parts],[u("choose-deal"),()=>tc(e)],[u("own-game"),r]],s);fe(u("games"),...c).addEventListener("close",t.on("stored",i.redraw))}o.addEntry({label:u("games"),icon:"M4 8h12v13H4zM8 8V4h12v13h-4",order:3,run:()=>a(0)}),F("deal").title=u("choose-deal"),F("deal").addEventListener("click",()=>{let{share:s}=n.state.aside??{};s?s.run():a(1)})}function uc({events:e,storage:t,messages:n}){function o(){t.isSaving()?n.closeBar("not-saving"):n.showBar(u("not-saving"),[],{id:"not-saving",standing:!0,patience:3,dismissible:!1})}e.on("saving",o),o();let r=e.on("change",({kind:a})=>{a==="moved"&&(r(),navigator.storage?.persist?.().catch(()=>{}))})}var gf={dealt:["8H 2S AH","KH QH JH TH 9H 4H","3S","7C 6C 5C 4C 3C 2C AC 2H","7D 6D 5D 4D 3D 2D 7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS"],"face-up":["2S AH","KH QH JH TH 9H 4H 8H","3S","2C AC 2H","7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS","7C 6C 5C","7D 6D 5D 4D 3D 2D","4C 3C"]},xo={cards:["4H","5H"],way:"4H",why:["cause-topped","cause-move-first"].map(e=>re(e,{card:"4H",other:"5H",played:"yes"}))},vf=([e,t])=>e+(de.indexOf(e)%2?"DCSH"["CDHS".indexOf(t)]:t);function dc(e){let{reserve:t,space:n,suits:o}=P[e],r=l=>o==="alternating"?vf(l):l,[a,...s]=gf[t].map(l=>l.split(" ").map(r)),i=n==="king"&&!te(e),c=(l,f,d)=>({name:l,card:r(f),column:d});return{start:{columns:s,hidden:s.map(()=>0),reserve:a,runs:[]},hasTrap:i,steps:[c("target","3S",5),c("block","6H",3),c("space","KS",1),t==="dealt"?{name:"reserve"}:c("spare","2S",1),c("run","AS",1),...i?[c("trap","7H",0)]:[]]}}function $o(e,t=0,n=e.session.comeBack){let{session:o,messages:r,board:a,threads:s}=e,{rules:i}=o.state.game,{start:c,steps:l,hasTrap:f}=dc(i),d=x=>se({id:"lesson",rules:i,start:c,steps:x}),m=d([]);for(let[x,{card:E,column:g=0}]of l.entries())Lt(m,E?Te(m.positions[x],E,g):Y);let p=m.steps,w=on(e,"lesson"),v={title:u("lesson"),barsNewDeal:!0,hint(){let{game:x,position:E}=o.state,g=p[G(x).length]??null;return{move:g,text:g?u("hint-simple",ne(g,E)):u("lesson.over")}},onChange:y,onEnd(){w.close(),$t("lesson",null)}};function b(x){let{name:E,card:g,column:$=0}=l[x],{space:S,suits:O}=P[i],A=m.positions[x].columns[$].at(-1),k={card:g&&j(i,g),target:A&&j(i,A)},D=E==="space"&&f?u("lesson.fold"):"",I=K(u(`lesson.${E}`,{...k,space:S,suits:O}),D);return u("lesson.step",{number:x+1,total:l.length,words:I})}function y(){let x=G(o.state.game),E=f&&`${x}`==`${[...p.slice(0,-1),xo.way]}`;if(!Be(p,x)&&!E)return o.stepAside(d(x.slice(0,-1)),v),r.say(u(x.length>p.length?"lesson.over":"lesson.other-move"));$t("lesson",`${x.length+1}`);let g={label:u("lesson.start-playing"),primary:!0,run:n};x.length<p.length?(w.show(b(x.length),[{label:u("lesson.skip"),run:n}]),a.showHint(p[x.length])):f&&!E?(w.show(K(...xo.why.map(xe),u("lesson.undo")),[g]),s.draw([{cards:xo.cards}])):w.show(K(E?u("puzzle.followed"):"",u("lesson.done")),[g])}o.stepAside(d(p.slice(0,Math.max(0,t))),v)}var yf={"face-down":({faceDown:e})=>e.some(Boolean),deal:({reserve:e})=>e==="dealt",kings:({space:e})=>e==="king"};function Sn(e,t){return!e||yf[e](P[t])?[]:[h("small",{class:"caveat"},u(`caveat-${e}`,{rules:le(t)}))]}function bf(e){let t=e==="_"?"":e==="#"?St():io(e.slice(0,2));return h("span",{class:e[2]?"mini ringed":"mini"},t)}function fc(e){let t=e.split("|").map(o=>o.length<2&&o!=="_"?h("b",{},o):h("div",{},...o.split(" ").map(bf))),n=h("div",{class:"sketch compact","aria-hidden":"true"},...t);return n.style.setProperty("--across",`${t.length}`),n}function mc(e){let t=Wt("12",e),{columns:n,faceDown:o,reserve:r}=t,a=n.map((s,i)=>s.map((c,l)=>l<o[i]?"#":j(e,c)).join(" "));return[r.map(s=>Re(t)?"#":s).join(" "),"",...a].join("|")}var Cr={goal:"KC QC JC|KD QD JD|KH QH JH|KS QS JS",moving:"9H|8H! KC 2D|→|9H 8H! KC 2D",losing:"5S! JD 6S!|TD AS!"},kf={four:Cr,two:Cr,one:Cr,alternating:{goal:"KC QD JS|KD QC JH|KH QS JD|KS QH JC",moving:"9S|8H! KC 2D|→|9S 8H! KC 2D",losing:"5S! JD 6H!|TD AS!"}},xf={king:"5D KS! 3H|→|_","any-card":"5D 8S! 3H|→|_"},$f={dealt:"# # #|→|6S JD!|2H 7C!|QC 4S!","face-up":"7C!|JD|→|2H 8C 7C!"},Sf={target:"7H 6H 5H!|✕|4H! 8H",space:"9D KS!|2C KH|8D|→|_",reserve:"# # #|✕|9H!|8H!"},Af={space:"kings",reserve:"deal"},Mr=(e,t,n,...o)=>h("section",{},h("div",{},h("h3",{},e),h("p",{},t),...o),fc(n)),Ef=(e,t)=>t.replace(/\w[CDHS]/g,n=>j(e,n));function Rr(e){let t=le(e),n=u("guide-winnable",{rules:t,percent:P[e].winnablePercent});return Mr(t,K(u(`rules-${e}.summary`),u(`rules-${e}.layout`),n),mc(e))}function pc(e){let{space:t,reserve:n,suits:o}=P[e],r={...kf[o],spaces:xf[t],reserve:$f[n]};return[...Object.entries(r).map(([s,i])=>Mr(u(`guide-${s}`),u(`guide-${s}.text`,{space:t,reserve:n,suits:o}),Ef(e,i))),Rr(e)]}function hc(e,t){let n=Object.entries(Sf).map(([o,r])=>{function a(){Z(),e.start(o)}let s=u(`trap-${o}`),i=U({label:u("guide-traps.practise"),run:a});i.setAttribute("aria-description",s);let c=[...Sn(Af[o],t),...e.areHere()?[i]:[]];return Mr(s,u(`trap-${o}.text`),r,...c)});return[h("p",{},u("guide-traps")),...n]}var Of=[["hold-reserve","deal"],["look"],["last-card","kings"],["uncover","face-down"],["no-hurry"]],Tf=[["keep-column",1.67,.14,"helps","kings"],["uncover",null,.73,"helps","face-down"],["empty-early",.1,.44,"helps-classic"],["longest",-.03,.02,"none"],["best-king",-.06,.01,"none","kings"],["kings-unburied",0,-.18,"harms-classic"],["unmixed",-.15,-.32,"harms-classic"],["short-blocks",-.48,-.21,"harms"],["free-aces",-.49,-.23,"harms"],["deal-early",-2.22,-.83,"harms","deal"],["deal-first",-7.03,-1.97,"harms","deal"]],Df=e=>[h("h3",{},u("guide-advice")),h("ul",{},...Of.map(([t,n])=>h("li",{},h("b",{},u(`advice-${t}`))," ",u(`advice-${t}.rest`),...Sn(n,e)))),h("h3",{},u("guide-figures")),h("p",{},u("guide-figures.text")),dt([u("guide-figures.tip"),le("open"),le("classic")],...Tf.map(([t,n,o,r,a])=>[h("span",{},u(`tip-${t}`),h("small",{},u(`effect-${r}`)),...Sn(a,e)),n===null?u("guide-figures.never"):h("bdi",{dir:"ltr"},kn(n,2)),h("bdi",{dir:"ltr"},kn(o,2))])),h("small",{},u("guide-figures.note"))],Cf=e=>[...Object.keys(P).filter(t=>t!==e).map(Rr),h("h3",{},u("guide-cousins")),h("p",{},u("guide-cousins.text")),dt(...["game","decks","columns","builds","moves","won"].map(t=>["",".scorpion",".spider",".yukon"].map(n=>u(`cousins-${t}${n}`)))),h("p",{},u("guide-cousins.rates"))];function wc(e,t,n){let{parts:o}=ln([[u("guide.rules"),()=>[h("div",{class:"menu-entries"},...n.map(U)),...pc(t)]],[u("guide.traps"),()=>hc(e,t)],[u("guide.tips"),()=>Df(t)],[u("guide.relatives"),()=>Cf(t)]]);fe(u("guide"),...o).classList.add("guide")}function Ir(e,t,n){let{storage:o,results:r}=e,a="setting:welcomed";if(!be("lesson")||o.read(a)||r.ever().length)return null;let s=()=>o.write(a,!0);function i(){s(),$o(e,0,n)}return{text:u("welcome",{suits:P[t].suits}),answer:s,lesson:{label:u("welcome.lesson"),primary:!0,run:i}}}function Lr(e){let{session:t,messages:n,opener:o,preferences:r}=e,{rules:a,notes:s}=t.state.game,i=t.state.status==="playing"&&Ir(e,a);if(!i)return;let c=(p,w,v)=>({label:p,pressed:w,async run(){await v(),Lr(e)}}),l=r.setting("large-print"),f=P[a].faceDown.some(Boolean),d=[c(u("setting-large-print"),l?.get(),()=>l?.set(!l.get()))];s.grade&&!s.daily&&d.unshift(c(u("welcome.face-down"),f,()=>o.switchRules(f?"open":"classic"))),n.say();let m={id:"welcome",patience:1,keepsButtons:!0,onDismiss:i.answer};n.showBar(i.text,[...d,i.lesson],m)}function gc(e,t,n){let{events:o,menu:r,session:a}=e;o.on("ready",()=>{let c=new URLSearchParams(location.search);c.has("lesson")&&be("lesson")?$o(e,Number(c.get("lesson"))-1):c.has("puzzle")&&t.areHere()||Lr(e),o.on("change",l=>Ee(l)&&Lr(e))});function s(){Z(),$o(e)}let i=be("lesson")?[{label:u("welcome.lesson"),primary:!0,run:s}]:[];r.addEntry({label:u("guide"),icon:"M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",order:7,run:()=>wc(t,a.state.game.rules,[...i,...n()])})}var vc=e=>({rules:e.rules,deal:e.deal,moves:G(e).length,seconds:Math.floor(e.elapsed/1e3),assisted:e.assists.length>0});function Mf(e){let t=new WeakSet,n=o=>`frame-won:${o.notes.result}`;return{has:o=>t.has(o)||e.read(n(o))===!0,note(o){o.positions.some(({runs:r})=>r.length===4)&&t.add(o),t.has(o)&&o.notes.result&&e.write(n(o),!0)}}}function yc({events:e,storage:t,session:{state:n}},o){let r=Mf(t),a=!1,s=e.on("change",()=>{s(),o("ready")});e.on("change",({kind:i,before:c})=>{let{game:l,status:f,aside:d}=n;d||((i==="moved"||i==="finished")&&!r.has(l)&&(a||o("started",vc(l)),f!=="playing"&&f!==ke(c)&&o(f,vc(l))),a=!!l.notes.result,r.note(l))})}var Rf=1;function bc(e,t){yc(e,(a,s)=>window.parent.postMessage({source:"scorpion",version:Rf,type:a,...s},"*"));let n=!1,o=new Map(Object.entries({pause:t.run,resume:()=>t.panel()?.close(),mute:()=>n=!0,unmute:()=>n=!1,"new-deal"(){return Z(),e.opener.newDeal()}})),r=new Promise(a=>e.events.on("ready",a));return addEventListener("message",({source:a,data:s})=>{a!==window.parent||s?.target!=="scorpion"||(r=r.then(o.get(s.type)).catch(reportError))}),{isMuted:()=>n,isHeld:()=>n||t.panel()!==null}}var Lf="en-XA",If=8e3,An=()=>JSON.parse(document.documentElement.dataset.languages??"{}"),kc=e=>`${e}`.toLowerCase().split(/[-_]/)[0];async function Nr(e){let{file:t}=An()[e];if(!t)return"";let n=await ae(()=>caches.open("scorpion words"))?.catch(()=>{}),o=`locales/${e}.ftl`,r=await n?.match(o);if(r?.headers.get("content-location")===t)return r.text();let s=await wt(t,If,i=>i.text())().catch(()=>"");return/^language-name /m.test(s)?(await n?.put(o,new Response(s,{headers:{"content-location":t}})).catch(()=>{}),s):r?.text()}async function xc(e){let t=document.documentElement,n=new URLSearchParams(location.search).get("lang"),r=[n,e,t.dataset.firstLanguage,...navigator.languages].map(kc).find(c=>Object.hasOwn(An(),c))??"en",a=await Nr(r),s=a?r:"en",i=navigator.languages.find(c=>kc(c)===s)??s;Hs(ae(()=>`${new Intl.Locale(i,{numberingSystem:"latn"})}`)??s,a??""),n===Lf&&Us(navigator.language),t.lang=s,t.dir=u("language-direction")==="rtl"?"rtl":"ltr"}function $c({storage:e,session:t,messages:n,preferences:o}){let r=document.documentElement;r.matches("[data-named]")||(document.title=u("site-title"),Ie(document.querySelector("h1"),u("site-name")),r.lang!==(r.dataset.firstLanguage??"en")&&document.querySelector("[rel=manifest]")?.setAttribute("href",`manifest.${r.lang}.webmanifest`));async function a(s){if(await Nr(s)===void 0)return Z(),n.say(u("setting-language.offline"));t.stopClock(),e.write("setting:language",s);let i=new URL(location.href);e.isSaving()?i.searchParams.delete("lang"):i.searchParams.set("lang",s),e.reloadAt(i)}o.addRow({key:"language",group:"display",choices:Object.keys(An()),optionOf:s=>h("option",{value:s,lang:s},An()[s].name),get:()=>r.lang,set:a})}var Pr=({elapsed:e,moves:t})=>u("rival",{time:Ue(e),moves:t});function Nf(e){let t=e.skill===void 0?"":u("rival.skill",{percent:e.skill});return K(Pr(e),t,u("rival.help",{help:e.help}))}function Sc({events:e,session:{state:t},messages:n}){e.on("change",o=>{let r=Ye(t.game.notes.rival);r&&Ee(o)&&t.status==="playing"&&n.showBar(Nf(r),[],{id:"rival"})})}function Ac({events:e,session:{state:t},messages:n,coach:o,commands:r}){let a=()=>!t.aside&&t.status==="stuck";function s(){if(!a())return;let i=t.game.notes.winnable===!1?[]:[r.rewind],c=o.isHere()?[{...r.review,label:u("why")},...i]:[],l=[{...r.undo,primary:!0},...c,r.newDeal,r.restart],f=u(Rn(t.position)?"no-moves.slides":"no-moves"),d=n.showBar(f,l,{id:"no-moves",dismissible:!1}),m=Ye(t.game.notes.rival);m&&d.firstElementChild?.append(h("small",{},Pr(m)))}e.on("change",({kind:i})=>{a()&&i==="moved"&&e.emit("setback",t.game),s()}),e.on("coach",s),e.on("noted",s)}function Ec({events:e,storage:t,messages:n},o){let r=ae(()=>navigator.serviceWorker),a=!1;for(let s of["pointerdown","keydown"])addEventListener(s,()=>a=!0,{once:!0});r?.controller&&r.addEventListener("controllerchange",()=>{let s=()=>t.reloadAt(new URL(location.href)),i={label:u("reload"),primary:!0,run:s};!a&&!o?.isHeld()&&t.isSaving()?s():n.showBar(u("new-version"),[i],{id:"new-version",standing:!0,patience:2})}),e.on("ready",async()=>{try{let s=await r?.register("service-worker.js");r?.controller&&navigator.onLine&&await s?.update()}catch{}})}var Oc=()=>document.querySelector(".paused[open]");function Pf(e){function t(){let r=Oc()!==null;e.pause(r),F("board").style.opacity=r?"0":""}let n=U({label:u("resume"),primary:!0,run:Z}),o=Qo(u("pause.title"),h("p",{},u("pause.text")),n);o.classList.add("paused"),o.inert=!document.hasFocus(),n.autofocus=!o.inert,o.showModal(),o.inert=!1,t(),o.addEventListener("close",t)}function Tc({session:e,menu:t}){let n=()=>Pf(e),o={label:u("pause"),icon:"M9 5v14M15 5v14",run:n},r=()=>e.state.status!=="won"&&!e.state.aside;return t.addEntry({...o,order:6,shown:r}),{...o,panel:Oc}}var _r=["target","space","reserve","none"],Dc=e=>Fe(e?.id)&&Number.isInteger(e.at)&&e.at>=0,Et={puzzle:e=>Dc(e)&&[e.clean,e.solved].every(t=>typeof t=="boolean"),mistake:e=>Dc(e)&&_r.includes(e.cause)&&Object.hasOwn(P,e.rules)&&typeof e.deal=="string"&&Me(e.deal)===e.deal&&Array.isArray(e.moves)&&e.moves.length>0&&e.moves.every(t=>typeof t=="string")};function Cc(e,t){return{...e.at===t.at?e.clean?t:e:e.at<t.at?e:t,solved:e.solved||t.solved}}function So(e){let t=Qe.length*2-1,n=e.reduce((o,{clean:r})=>Math.max(0,Math.min(o+(r?1:-1),t)),0);return Qe[Math.floor(n/2)]}function dn(e){let t=n=>e.dated(`${n}:`,Et[n]);return{all:t,tries:()=>t("puzzle"),mistakes:()=>t("mistake"),noteTry(n){let[o,r]=[`puzzle:${n.id}`,{...n,at:Date.now()}],a=e.read(o);e.write(o,Et.puzzle(a)?{...a,solved:a.solved||r.solved}:r)},noteMistake(n){let o=`mistake:${n.id}`;Et.mistake(e.read(o))||e.write(o,{...n,at:Date.now()})}}}var _f="scorpion-puzzles: 1";async function Mc(e){let[t,...n]=(await e.text()).trim().split(/\r?\n/);if(t!==_f)throw new Error(e.url);return n.map((o,r)=>{let[a,s,i,,c,l,...f]=o.split(" ");return{id:`${r+1}`,kind:a,cause:s,grade:i,rules:"open",deal:c,moves:f,trap:l}})}var Rc=({id:e,cause:t,rules:n,deal:o,moves:r})=>({id:e,kind:"mistake",cause:t,rules:n,deal:o,moves:r.slice(0,-1),trap:r[r.length-1]});function zt({id:e,rules:t,deal:n,moves:o,keepsFaceDown:r},a=[]){let s=ge(se({rules:t,deal:n,steps:o})),i=r?s:Ln({...s,faceDown:s.faceDown.map(()=>0)});return se({id:`puzzle_${e}`,rules:t,start:Jt(i),steps:a})}function Bf(e){let t=0n;for(let n of e)t=(t*131n+BigInt(n.charCodeAt(0)))%(2n**61n-1n);return`m${t.toString(36)}`}function Lc({events:e,coach:t},n){let o=[""];async function r(a){let{deal:s,rules:i,notes:c,assists:l}=a,f=G(a);if(!s||!c.result||l.includes("link")||!t.isHere())return;let d=[c.result,...f];if(Be(d,o))return;o=d;let m=await t.askQuietly("review",a);if(!m||m.lost_at===null||(o===d&&(o=d.slice(0,1+m.lost_at)),m.finding!=="mistake"))return;let p=f.slice(0,m.lost_at);n.noteMistake({id:Bf(`${c.result} ${p}`),cause:m.cause??"none",rules:i,deal:s,moves:p})}e.on("setback",r)}var Ao=()=>document.querySelector("h1")?.textContent??"";async function Eo(e,t,n){try{return await navigator.share({text:t,url:n})}catch(s){if(s.name==="AbortError")return}let o=h("textarea",{id:"file-text",readonly:"",rows:"3","aria-label":u("copy-text")});o.value=`${t} ${n}`;let{outcome:r,run:a}=un(o,"text");fe(e,o,U({label:u("copy"),primary:!0,run:a}),r),await a()}function Br(e,t,n){let{events:o,session:r,coach:a,board:s,threads:i}=e,{state:c}=r,{id:l,kind:f,grade:d,trap:m}=t,p=f==="mistake"?null:l,w=yt(r),v={label:u("puzzle.next"),primary:!0,run:n.next},b={...v,primary:!1},y={label:u("try-again"),primary:!0,run:()=>D()},x={label:u("puzzle.show-answer"),run:N},E=p?[{label:u("share"),run:T}]:[],g=Ir(e,t.rules,()=>Br(e,t,n)),$=!1,S=g?.text??"",O=o.on("hint",({move:L})=>L&&I(!1)),A={title:p?u("puzzle",{number:p,grade:d}):u("puzzle.own"),reserveShown:!0,share:p?{label:u("puzzle.share"),run:T}:void 0,hint:()=>f==="lose"&&!G(c.game).length?{move:m,text:u("puzzle.hint",ne(m))}:void 0,onChange:C,onEnd(){O(),k.close(),$t("puzzle",null)}},k=on(e,"puzzle"),D=L=>r.stepAside(zt(t,L),A),I=L=>n.noteTry({id:l,solved:L&&!$,clean:L});function T(){let L=new URL(_t(zt(t)));L.searchParams.set("puzzle",l),Eo(u("puzzle.share"),u("puzzle.shared",{site:Ao(),number:l}),L.href)}function N(){I(!1),$=!0,D(f==="lose"?[m]:[])}async function B(L){let _=await a.ask("line",L),z="moves"in _&&_.moves[0];L.aborted||!z||(s.showHint(z),k.show(u("puzzle.play-marked"),[b]))}async function X(L){I(!0);let _=u($?"puzzle.followed":"puzzle.solved");k.show(_,[v,...E]);let z=await a.ask("judge",L,zt(t,[m]));if(L.aborted||z instanceof M||!z.loss)return;let q={label:u("puzzle.see-trap"),run:()=>D([m])},oe=K(_,u("puzzle.trap",er(m)),ta(z.loss,c.position));k.show(oe,[v,q,...E])}function he(L,_){if(I(_!==null),_){let z=u($?"puzzle.shown-loser":"puzzle.found-loser",ne(L));return Pt({bar:k,threads:i,state:c},z,_,[v,...E])}S=u("puzzle.keeps",ne(L)),D()}async function C(){let L=w(),_=et(c.game),{moves:z}=_;function q(){return k.show(K(S,u(`puzzle.${f}`)),[x,...g?[g.lesson]:E]),$&&f!=="lose"?B(L):void 0}if(!z.length)return q();S="",g?.answer(),k.show(u("thinking"),[x]);let oe=await a.ask("judge",L,f==="lose"?zt(t,[z[0]]):c.game);if(L.aborted)return;if(oe instanceof M)return k.show(u("no-answer",{excuse:oe}),[y]);let{verdict:R,loss:H}=oe;return!H&&R!=="winnable"?k.show(u(`review.${R}`),[y,b]):f==="lose"?he(z[0],H):H?(I(!1),Pt({bar:k,threads:i,state:c},Qn(_,H.lost_at),H,[y,b])):_n(_).length?f==="mistake"||c.status==="won"?X(L):$?B(L):k.show(u("puzzle.go-on"),[x]):q()}D(),$t("puzzle",p)}var zf=3e4,Hf=(e,t)=>e.some(t)?e.filter(t):e;function Ic(e){let{events:t,storage:n,session:o,messages:r,menu:a,coach:s}=e,i=wt("catalogue/puzzles.txt",zf,Mc),c=dn(n);Lc(e,c);let l,f=[];async function d(E,g){let $=new Map(c.tries().map(k=>[k.id,k])),{deal:S}=o.ownGame(),O=({id:k})=>2*f.lastIndexOf(k)+($.has(k)?Math.random():0),A=c.mistakes().reverse().map(Rc).map(k=>({puzzle:k,at:O(k)}));for(let{puzzle:k}of A.sort((D,I)=>D.at-I.at))if(!(!((!E||k.cause===E)&&k.deal!==S)||$.get(k.id)?.solved))for(let I of[k,{...k,keepsFaceDown:!0}]){let T=ae(()=>zt(I,[I.trap])),N=T&&await s.ask("judge",g,T);if(N&&"loss"in N&&N.loss?.lost_at===1)return I}}function m(E,g){let $=c.tries(),S=new Set($.map(({id:k})=>k)),O=So($);return gt([k=>k!==l&&(!g||k.cause===g),k=>!S.has(k.id),k=>k.grade===O,k=>k.kind!==l?.kind].reduce(Hf,E))}function p(E,g=""){l=E,f.push(E.id),Br(e,E,{noteTry:c.noteTry,next:()=>v(g)})}async function w(E){let g=await i().catch(()=>r.say(u("puzzles.not-loaded")));return g&&!E.aborted?g:null}async function v(E=""){let g=o.signal(),$=l?.kind==="mistake"?void 0:await d(E,g),S=await w(g);S&&p($??m(S,E),E)}async function b(E){let g=await w(o.signal());if(!g)return;let $=g.find(({id:O})=>O===/^\s*0*(\d+)\W*$/.exec(E)?.[1]);if($&&s.isHere())return p($);$t("puzzle",null);let S=$?u("problem-puzzle-coach"):u("problem-puzzle-number",{last:`${g.length}`,text:Ce(E)});r.showBar(u("bad-link",{cause:S}),[],{id:"bad-link"})}let y=()=>be("puzzles")&&s.isHere();a.addEntry({label:u("puzzles"),icon:"M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",order:2,shown:y,run:v});let x=new URLSearchParams(location.search).get("puzzle");return t.on("ready",()=>{x!==null&&be("puzzles")?b(x):y()&&i().catch(()=>{})}),{start:v,areHere:y}}var Uf=250;function Wf(e){return V.filter(t=>Ke(e,t)).length+de.length*e.runs.length}function Nc({events:e,session:t}){let n=F("scores");n.append(...["runs","progress","moves","time"].map(c=>ze(u(`score-${c}`),"")));let[o,r,a,s]=n.querySelectorAll("dd");function i(){t.readClock(),Ie(s,Ue(t.state.game.elapsed))}e.on("change",()=>{let{game:c,position:l}=t.state;Ie(o,`${l.runs.length}/4`),Ie(a,`${G(c).length}`);let f=Wf(l);Ie(r,`${f}/${V.length}`),r.title=u("score-progress.value",{cards:f}),i()}),setInterval(i,Uf),addEventListener("pagehide",t.stopClock),document.addEventListener("visibilitychange",()=>document.hidden?t.stopClock():i())}var Ff=[392,494,587,784,988,1175,1568];function Bc(e,t,n,o){let r=new GainNode(e);return r.gain.setValueAtTime(o,t),r.gain.exponentialRampToValueAtTime(1e-4,t+n),r.connect(e.destination),r}function Pc(e,t,n,o){let r=e.currentTime+n,a=new OscillatorNode(e,{type:"triangle",frequency:t});a.connect(Bc(e,r,o,.12)),a.start(r),a.stop(r+o)}function _c(e,t,n=0){let r=e.createBuffer(1,e.sampleRate*.09,e.sampleRate);r.copyToChannel(r.getChannelData(0).map(()=>Math.random()*2-1),0);let a=e.currentTime+n,s=new AudioBufferSourceNode(e,{buffer:r}),i=new BiquadFilterNode(e,{type:"bandpass",frequency:t});s.connect(i).connect(Bc(e,a,.09,.4)),s.start(a)}function zc({events:e,preferences:t},n){let o=t.addSwitch({key:"sound",initial:!0}),r=()=>o()&&!n?.isMuted(),a,s=null;function i(){a?.state==="running"&&(s?.(),s=null)}function c(){!r()||!window.AudioContext||navigator.userActivation?.isActive===!1||((!a||a.state==="closed")&&(a=new AudioContext,a.addEventListener("statechange",i)),a.state!=="running"&&a.resume().catch(()=>{}))}for(let f of["pointerdown","pointerup","touchend","click","keydown"])addEventListener(f,c,!0);function l(f){let d=a;if(!d||!r())return;let m=()=>{s=()=>f(d),i()};requestAnimationFrame(()=>setTimeout(m))}e.on("change",({kind:f,flipped:d,collected:m,after:p})=>{["caught-up","aside","back"].includes(f)||l(w=>{let v=f==="new"?p.columns.length:1;for(let y=0;y<v;y++)_c(w,f==="undone"?900:1500,y*.045);if(d.length&&_c(w,3e3,.18),!m.length)return;let b=Ff.slice(0,3+p.runs.length);for(let[y,x]of b.entries())Pc(w,x,.1+y*.09,.9)})}),e.on("refusal",()=>l(f=>Pc(f,140,0,.2)))}function Kf(e,t){let n=s=>ee(s)?[1,-s.at]:[0,s.elapsed,+(s.status==="stuck"),s.moves],[o,r]=[n(e),n(t)];return o.map((s,i)=>s-r[i]).find(Boolean)??(xt(e)>xt(t)?1:-1)}function Uc(e,t){let n=new Map(e.map(r=>[kt(r.id),r])),o=new Map;for(let r of t){let a=kt(r.id),s=o.get(a)??n.get(a),i=s&&Kf(s,r)>0?rn(s,r):rn(r,s??r);(!s||xt(s)!==xt(i))&&o.set(a,i)}return o}function Wc(e,t){let n=new Map(e.map(r=>[r.id,r])),o=t.filter(({id:r,undone:a})=>!n.has(r)||a&&!n.get(r)?.undone);return new Map(o.map(r=>[to(r.id),r]))}function Hc(e,t){return!(e.id===t.id||e.notes.result===t.notes.result)||!Be(e.steps,t.steps)?!1:e.steps.length>t.steps.length?t.status!=="won":e.savedAt>=t.savedAt}function Fc(e,t){let n=new Set(e.map(({id:s})=>s)),o=new Map,r=s=>{let i=o.get(lt(s))??[];return o.set(lt(s),i),i};for(let s of e)r(s).push(s);let a=new Map;for(let s of t){let i=r(s);if(i.some(m=>Hc(m,s)))continue;let c=i.find(m=>Hc(s,m)),l=c?.id??(n.has(s.id)?qe():s.id),f=[...new Set([...s.assists,...c?.assists??[]])],d={...s,id:l,assists:f};i.splice(c?i.indexOf(c):i.length,1,d),n.add(l),a.set(rt(l),d)}return a}function Kc(e,t){let n=new Map;for(let{kind:o,record:r}of t){let a=`${o}:${r.id}`,s=n.get(a)??e.read(a),i=Et[o](s)?s:r,c=o==="puzzle"?Cc(i,r):r.at<i.at?r:i;JSON.stringify(c)!==JSON.stringify(s)&&n.set(a,c)}return n}var Oo="scorpion-statistics",Gc=3,jc=e=>$r(e)?ae(()=>Sr(se(e),e.savedAt)):void 0;function Vc({storage:e,saves:t,results:n}){let o=t.all().flatMap(i=>jc(i)??[]),r=(i,c)=>`"${i}":[
${c.map(l=>JSON.stringify(l)).join(`,
`)}
]`,a=[`"results":[
${n.ever().map(xt).join(`,
`)}
]`,r("resets",n.resets.all()),r("games",o),...Object.keys(Et).map(i=>r(`${i}s`,dn(e).all(i)))],s=`{"format":"${Oo}","version":${Gc},${a.join()}}
`;go(`${Oo}.json`,s,"application/json")}async function Gf(e){if(e.size>1e7)throw new M("problem-file-too-large");let t=await vo(e),n=ae(()=>JSON.parse(t));if(!n&&t.includes(Oo))throw new M("problem-file-cut-short");if(n?.format!==Oo)throw new M("problem-file-foreign");let{version:o,results:r,games:a=[],resets:s=[]}=n;if(!Number.isInteger(o)||o<1)throw new M("problem-file-no-version");if(o>Gc)throw new M("problem-file-newer",{version:o});if(!Array.isArray(r))throw new M("problem-file-no-list",{kind:"result"});if(!Array.isArray(a))throw new M("problem-file-no-list",{kind:"game"});if(!Array.isArray(s)||!s.every(or))throw new M("problem-file-resets");for(let[l,f]of r.entries()){let d=rr(f);if(d)throw new M("problem-file-result",{number:l+1,field:d})}let i=a.map((l,f)=>{let d=jc(l);if(!d)throw new M("problem-file-damaged",{kind:"game",number:f+1});return d}),c=Object.entries(Et).flatMap(([l,f])=>{let d=n[`${l}s`]??[];if(!Array.isArray(d))throw new M("problem-file-no-list",{kind:l});let m=d.findIndex(p=>!f(p));if(m>=0)throw new M("problem-file-damaged",{kind:l,number:m+1});return d.map(p=>({kind:l,record:p}))});return{results:r,resets:s,games:i,learning:c}}async function Yc({events:e,storage:t,saves:n,results:o},r){let a=await Gf(r),s=$=>new Set($.map(({id:S})=>S)),i=o.ever(),c=s(o.resets.spared(i)),l=s(i.filter(({device:$})=>$===o.device())),f=oo(a.results,()=>!1),d=Uc(i,f.map(($,S)=>l.has($.id)?a.results[S]:$)),m=Wc(o.resets.all(),a.resets),p=Fc(n.all(),a.games),w=Kc(t,a.learning),v=[...d,...m,...p,...w];if(!t.writeAll(new Map(v)))throw new M("problem-storage-full");e.emit("stored",null);let b=o.ever(),[y,x]=[s(b),s(o.resets.spared(b))],E=new Set([...[...p.values()].map(({id:$,notes:S})=>S.result??$),...s([...d.values()]),...[...y].filter($=>x.has($)!==c.has($))]),g=[...E].filter($=>y.has($)&&!x.has($)).length;return{games:E.size-g,learning:w.size,cleared:g}}var zr=["this-week","last-week","earlier"],jf=e=>Math.min(Math.max(0,Math.floor((Date.now()-e)/(7*864e5))),zr.length-1);function qc({storage:e,results:t}){let n=dn(e),[o,r]=[n.tries(),n.mistakes()],a=f=>zr.map((d,m)=>`${f.filter(({at:p})=>jf(p)===m).length}`),s=[ze(u("learning.solved"),`${o.filter(({solved:f})=>f).length}`),ze(u("learning.first-go"),`${o.filter(({clean:f})=>f).length}`),ze(u("learning.level"),u("grade-name",{grade:So(o)}))],i=_r.map(f=>[u(`trap-${f}`),...a(r.filter(({cause:d})=>d===f))]),c=[u("learning.games"),...a(t.all())],l=dt(["mistakes",...zr].map(f=>u(`learning.${f}`)),...i,c);return l.classList.add("mistakes"),[...be("puzzles")?[h("dl",{class:"tiles"},...s)]:[],l,h("small",{},u("learning.note"))]}var Vf=30;function Jc(e){let t=e.flatMap(a=>We(a)?[]:a.skill??[]).slice(-Vf);if(!t.length)return[];let n=t.map(a=>{let s=h("i",{title:u("skill.percent",{percent:a})});return s.style.height=`${a}%`,s}),o=u("statistics.skill-chart",{percents:n.map(({title:a})=>a)}),r=Math.round(t.reduce((a,s)=>a+s)/t.length);return[h("h3",{},u("statistics.skill")),h("div",{class:"skills",role:"img","aria-label":o,dir:"ltr"},...n),h("p",{},u("statistics.skill-average",{games:t.length,percent:r}))]}var Yf=10;function qf({session:e,games:t,opener:n},{id:o,deal:r,rules:a}){if(Z(),e.comeBack(),e.state.game.notes.result===o)return;let s=t.forResult(o);s?n.open(s):r&&n.openGiven({deal:r,rules:a})}function Jf(e,t,n){let{deal:o,daily:r,at:a,moves:s,elapsed:i,assists:c,status:l,winnable:f,lost:d}=t,m=Je(o,r&&ut(r)),p=[bn(a)],w=d?"unfinished":"in-play";if(ee(t)){w="won",p.push(u("move-count",{moves:s}),Ue(i));let x=c.map(E=>u("help-name",{help:E}));x.length&&p.push(u("statistics.help",{kinds:x}))}else l==="stuck"&&(w=d&&f===!1?"unwinnable":"stuck");let v=h("p",{},h("b",{},u("game-state",{state:w}))," ",u("game-name",m),h("small",{},p.join(" · "))),b=h("li",{class:l},v),y=(x,E)=>{let g=()=>{qf(e,t),E?.()};b.appendChild(U({label:x,run:g})).setAttribute("aria-label",u("statistics.action",{...m,action:x}))};return n&&w!=="in-play"&&e.coach.isHere()&&y(u("review"),e.commands.review.run),(n||o)&&y(u(n?"reopen":"statistics.replay")),b}function Qf(e,t){if(!t.length)return[h("p",{class:"muted"},u("statistics.none"))];let{wins:n,winPercent:o,inPlay:r,streak:a,...s}=po(t),{now:i,best:c}=At(e.results.ever(),t[0].rules),l=[[u("statistics.played"),t.length,r?u("statistics.in-play",{games:r}):""],[u("statistics.won"),n,o===null?"":u("statistics.percent",{percent:o})],[u("streak"),a.now,u("statistics.best",a)],...be("daily")?[[u("daily-streak"),i,u("statistics.best",{best:c})]]:[]].map(([p,w,v])=>{let b=ze(`${p}`,`${w}`);return b.append(h("dd",{},`${v}`)),b}),f=(p,w)=>[s.unassisted[p],s.assisted[p]].map(v=>v<1/0?w(v):"–"),d=new Set(e.saves.all().map(({notes:p})=>p.result)),m=t.slice(-Yf).reverse().map(p=>Jf(e,p,d.has(p.id)));return[h("dl",{class:"tiles"},...l),dt(["records","unassisted","assisted"].map(p=>u(`statistics.${p}`)),[u("statistics.wins"),...f("wins",String)],[u("statistics.best-time"),...f("elapsed",Ue)],[u("statistics.fewest-moves"),...f("moves",String)]),...Jc(t),h("h3",{},u("statistics.recent")),h("ol",{class:"recent"},...m),h("small",{},u("statistics.note"))]}function Zf({events:e,results:t},n,o,r){let a=(c,l,f)=>U({label:u(c),run(){t.resets.add(f),e.emit("noted",null),r.textContent=u(l,{rules:le(n)})}}),s=t.resets.latest(n),i=o.filter(c=>!sn(c));return h("div",{class:"actions resetting"},...s?[h("small",{},u("reset.since",{day:bn(s.at)})),a("reset.undo","reset.undone",{...s,undone:!0})]:[],...i.length?[a("reset","reset.done",no(n,i))]:[])}function Xf({cleared:e,...t}){let n=Object.entries(t).flatMap(([r,a])=>a?u(`import.${r}`,{count:a}):[]);return K(n.length?u("import.done",{things:ft("both",n)}):"",e?u("import.cleared",{count:e}):"")||u("import.nothing-new")}function Qc(e,t){let{events:n,storage:o,results:r,session:a,coach:s}=e,i=Object.keys(P),c=h("p",{role:"status"}),l=i.map(b=>[le(b),()=>{let y=r.under(b);return[h("div",{class:"chapter"},...Qf(e,y)),Zf(e,b,y,c)]}]);s.isHere()&&l.push([u("learning"),()=>qc(e)]);function f(){let b=new Set(r.ever().map(({rules:y})=>y));return i.map(y=>!b.has(y))}let{parts:d,redraw:m}=ln(l,i.indexOf(a.ownGame().rules),f);o.isSaving()||c.append(u("statistics.not-saving"));let p=yo(async b=>{c.textContent=await Yc(e,b).then(Xf,y=>u("import.problem",{cause:Xe(y)})),t()}),w=h("div",{class:"actions"},U({label:u("export"),run:()=>Vc(e)}),U({label:u("import"),run:()=>p.click()}),p),v=fe(u("statistics"),...d,w,c);v.addEventListener("close",n.on("stored",m)),v.addEventListener("close",n.on("noted",m)),t()}function Zc({events:e,results:t,saves:n,games:o,gameOdds:r}){let a=new Set,s=Promise.resolve();async function i(f){let d=f.notes.result;!d||f.assists.length||t.find(d)?.skill!==void 0||(t.amend(d,{skill:await r.skillIn(f)}),e.emit("stored",null))}async function c({id:f,moves:d,assists:m,status:p}){let w=o.forResult(f),v=w?.positions[d]&&{...w,cursor:d,assists:m};v&&ke(ge(v))===p&&await i(v)}function l(){let f=t.all().filter(m=>m.status!=="playing"&&m.skill===void 0&&!a.has(m.id)).filter(m=>!m.assists.length&&!We(m));if(!f.length)return;let d=new Set(n.all().map(({notes:m})=>m.result));for(let m of f.reverse())a.add(m.id),d.has(m.id)&&(s=s.then(()=>c(m)))}return{recordSkill:i,learnSkills:l}}function Xc({events:e,results:t,coach:n}){let o=new Set;return async function(){let a=t.all().filter(s=>s.winnable===null&&!ee(s)&&!o.has(s.id));for(let{id:s}of a)o.add(s);for(let{id:s,deal:i,rules:c}of a.reverse()){let l=i&&await n.askQuietly("verdict",se({deal:i,rules:c}));l&&l.verdict!=="undecided"&&t.amend(s,{winnable:l.verdict==="winnable"})}a.length&&e.emit("noted",null)}}function el(e){let{events:t,results:n,session:o,menu:r}=e,a=Xc(e),{recordSkill:s,learnSkills:i}=Zc(e),c=()=>a().then(i);function l(d=!1){let m=o.ownGame(),{rules:p,deal:w,notes:v,elapsed:b,assists:y}=m;if(!v.result)return;let x={id:v.result,rules:p,deal:w,daily:v.daily??null,status:ke(ge(m)),winnable:v.winnable??null,at:Date.now(),moves:G(m).length,elapsed:Math.max(0,Math.round(b)),assists:y};n.record(x,d)}function f({kind:d}){o.state.aside||d==="caught-up"||l(d==="moved"||d==="finished")}t.on("show",d=>o.state.status==="won"&&f(d)),t.on("change",f),t.on("setback",s),t.on("change",()=>{let{status:d,aside:m,game:p}=o.state;d!=="playing"&&!m&&s(p)}),t.on("noted",()=>l()),t.on("change",d=>{Ee(d)&&(n.leave(({id:m,status:p})=>p==="stuck"&&m!==o.ownGame().notes.result),c())}),r.addEntry({label:u("statistics"),icon:"M4 20h16M7 16v-5M12 16V4M17 16V8",order:8,shown:()=>be("statistics"),run:()=>Qc(e,c)})}function tl({events:e,menu:t,commands:n,coach:o}){F("tools").setAttribute("aria-label",u("toolbar"));let r=Ri();function a(m){let p=F("tools").appendChild(U(m)),{enabled:w}=m;return w&&e.on("change",()=>ve(p,"aria-disabled",`${!w()}`)),p}function s(m,p,w="roomy"){let v=a(m);v.className+=` ${w}`,t.addEntry({...m,order:p,shown:()=>!v.offsetWidth})}function i(){F("tools").classList.remove("crowded");let m=p=>p.scrollWidth>p.clientWidth+1;F("tools").classList.toggle("crowded",[F("tools"),F("heading")].some(m))}a(n.undo),s(n.redo,11,"roomy spare"),a(n.hint);let c=a({...n.canIWin,label:u("can-i-win.short")});Object.assign(c,{id:"can-i-win",ariaLabel:n.canIWin.label}),s(n.restart,-1,"roomy spare"),s(n.newDeal,-2),a(n.menu);let l=()=>o.isHere()||c.remove();e.on("coach",l),l();let f=[F("masthead"),F("scores")],d=()=>(r.matches?t.head:F("heading")).append(...f);r.addEventListener("change",d),d(),new ResizeObserver(i).observe(document.body),e.on("setting",i)}function nl(e,t=""){let n=e.ever(),o=n.find(d=>d.id===t);if(!o||We(o))return{records:[]};let r=e.resets.spared(n).filter(d=>d.rules===o.rules&&(ee(d)||d.at<=o.at));if(o!==r.filter(ee).at(-1))return{records:[]};let[a,s]=[t,""].map(d=>{let m=p=>p.filter(w=>w.id!==d);return{...po(m(r)),daily:At(m(n),o.rules)}}),i=o.assists.length?"assisted":"unassisted",c=o.daily?"daily":"streak",l=d=>a[i][d]<1/0&&s[i][d]<a[i][d],f={time:l("elapsed"),moves:l("moves"),streak:s[c].best>Math.max(1,a[c].best)};return{streak:o.late?void 0:{kind:c==="daily"?"daily-streak":"streak",length:s[c].now},records:Object.entries(f).flatMap(([d,m])=>m?d:[])}}function ol(e,t,n=0,o=0){let r=e*Math.PI/180;return{x:n+t*Math.sin(r),y:o-t*Math.cos(r),turn:e}}var rl={wheel:e=>ol(e*360/52,37),fans(e){let t=Math.floor(e/13);return ol((e%13-6)*15,15,t%2?25:-25,t<2?-13:27)},cascade(e){let[t,n]=[Math.floor(e/13),e%13],o=n/2+t;return{x:(n-6)*6.9,y:(t-1.5)*23+4*Math.sin(o),turn:14*Math.cos(o)}}};function sl(e,t){let[n,o]=Object.entries(rl)[t%Object.keys(rl).length],r=e.map((c,l)=>{let{x:f,y:d,turn:m}=o(l),p=h("span",{class:"dancer"},io(c));return p.style.cssText=`--x: ${f}; --y: ${d}; --turn: ${m}deg; --place: ${l}`,p}),a=n==="wheel"?[$e("crest","0 0 100 100","#scorpion")]:[],s=h("div",{class:`celebration compact ${n}`,"aria-hidden":"true"},...a,h("div",{},...r)),i=new ResizeObserver(([{contentRect:{width:c,height:l}}])=>{s.isConnected||i.disconnect(),s.style.setProperty("--unit",`${Math.min(c,l)/100}px`)});return i.observe(s),s}function al(e,t,n){let{deal:o,rules:r,notes:a}=e,{moves:s,elapsed:i,help:c,skill:l,late:f}=t,d={none:"unhelped",some:"helped"}[c]??c,m=u(`share-win.${d}`,{...Je(o,a.daily),site:Ao(),"kind-of-deal":[le(r),...a.grade?[u("grade-name",{grade:a.grade})]:[]],moves:s,time:Ue(i)}),p=n&&n.length>1?u(`${n.kind}.shared`,n):"",w=l===void 0?"":u("share-win.skill",{percent:l}),v=K(m,f?u("share-win.late"):p,w);return Eo(u("share-win"),v,_t(e,[],Wr(t)))}var Hr=e=>e===void 0?"–":u("skill.percent",{percent:e});function il(...e){let t=(n,o)=>[u(n),...e.map(o)];return dt([u("versus"),u("versus.you"),u("versus.friend")],t("score-time",({elapsed:n})=>Ue(n)),t("score-moves",({moves:n})=>`${n}`),t("skill",({skill:n})=>Hr(n)),t("versus.help",({help:n})=>u("versus.helped",{help:n})))}var em=400;function cl({events:e,session:t,results:n,opener:o,coach:r,gameOdds:a,commands:s}){let{state:i}=t,c=0,l=!1,f={},d=()=>!!i.game.notes.result;function m(){let{game:y}=i,x=n.find(y.notes.result??""),E=x&&ee(x)?x:{...y,moves:G(y).length,late:void 0},g=f.percent??(E.assists.length?void 0:x?.skill);return{score:{...E,help:Ur(E.assists),skill:g},...nl(n,y.notes.result)}}function p(){let{score:y,streak:x,records:E}=m(),g=Ye(i.game.notes.rival),$=[ze(u("score-moves"),`${y.moves}`),...d()?[ze(u("score-time"),Ue(y.elapsed))]:[],...r.isHere()?[ze(u("skill"),Hr(y.skill))]:[]],S=x?[ze(u(x.kind),`${x.length}`)]:[],O=E.map(A=>u("record-name",{record:A}));return[h("p",{class:"muted"},Yn(i.game)),...g?[il(y,g)]:[],h("dl",{class:"scores"},...g?[]:$,...S),...y.late?[h("p",{class:"record"},u("win.late"))]:[],...l&&E.length?[h("p",{class:"record"},u("win.records",{records:O}))]:[]]}function w(){let{score:y,streak:x}=m();al(i.game,y,x)}function v(){let y=[{label:u(d()?"win.another":"new-deal"),primary:!0,run:()=>o.newDeal()},...i.game.deal&&d()?[{label:u("share"),run:w}]:[],...r.isHere()?[{...s.review,icon:void 0}]:[]],x=u(d()?"win":"win.theirs");return h("section",{class:"banner","aria-label":x},h("h2",{class:d()?"":"theirs"},x),h("div",{class:"facts"},...p()),h("div",{class:"actions"},...y.map(U)))}let b=()=>document.querySelector(".banner .facts")?.replaceChildren(...p());e.on("changing",()=>{let y=i.status==="won"&&n.find(i.game.notes.result??"");l=!(y&&ee(y))}),e.on("show",()=>{if(clearTimeout(c),document.getElementById("win")?.remove(),i.status!=="won"||i.aside)return;let y={};a.skillIn(i.game).then(g=>{y.percent=g,b()}),f=y;let x=F("stage").appendChild(h("div",{id:"win"},v())),E=i.position.runs.flatMap(st).map(g=>j(i.game.rules,g));c=setTimeout(()=>x.prepend(sl(E,n.ever().filter(ee).length)),em)}),e.on("noted",b),e.on("stored",b)}var tm=xc(lr("setting:language")),nm=()=>getComputedStyle(document.documentElement).getPropertyValue("--paper");for(;!nm();)await new Promise(e=>document.addEventListener("load",e,{capture:!0,once:!0}));document.documentElement.toggleAttribute("data-running");await tm;document.body.append(F("page").content);var ue=Mi();$c(ue);Zi(ue);Nc(ue);Qi(ue);tl(ue);be("daily")&&qi(ue);uc(ue);el(ue);var ll=Tc(ue),om=Ki(ue,ll);Ac(ue);cl(ue);Sc(ue);lc(ue);gc(ue,Ic(ue),om);Xi(ue);var ul=window.parent===window?null:bc(ue,ll);be("sound")&&zc(ue,ul);Ec(ue,ul);await ue.opener.followAddress();ue.board.element.hasAttribute("data-status")&&F("not-started").remove();ue.events.emit("ready",null);export{ue as app,se as createGame};
