var fl=/^(\d{1,8})-(\d{1,5})-(none|some|shown)(?:-(100|\d\d?))?$/,Wr=e=>e.includes("solution")?"shown":e.length?"some":"none",Fr=({elapsed:e,moves:t,help:n,skill:o})=>[Math.floor(e/1e3),t,n,o??[]].flat().join("-");function Ye(e=""){let[,t,n,o,r]=fl.exec(e)??[];if(o)return{elapsed:1e3*+t,moves:+n,help:o,skill:r?+r:void 0}}var Ze=["easy","medium","hard"],ze=[...Ze,"expert"],Ke=e=>typeof e=="string"&&/^\w{1,20}$/.test(e),mn=e=>typeof e=="string"&&new Date(e).toJSON()?.slice(0,10)===e,ml={grade:e=>ze.includes(e),daily:mn,winnable:e=>typeof e=="boolean",result:Ke,forkedAt:Number.isInteger,hinted:e=>Array.isArray(e)&&e.every(t=>typeof t=="string"),rival:e=>typeof e=="string"&&!!Ye(e)};function Kr(e){let t=Object.entries(ml).filter(([n,o])=>o(e[n]));return Object.fromEntries(t.map(([n])=>[n,e[n]]))}var Gr=({hinted:e=[]},t,n)=>({hinted:[...new Set([...e,...n.map((o,r)=>`${t+r} ${o}`)])]}),Tn=({hinted:e=[]},t,n)=>e.includes(`${t} ${n}`);var fe="A23456789TJQK",Tt={C:"♣",D:"♦",H:"♥",S:"♠"},at=e=>[...fe].reverse().map((t,n)=>t+(e[n]??e));function Dn(e){let t=e.map(n=>n[1]);return new Set(t).size===1?t[0]:t.join("")}var Y=[..."CDHS"].flatMap(at),Dt=e=>e[0]==="T"?"10":e[0],Xe=e=>`${Dt(e)}${Tt[e[1]]}︎`;var P={open:{faceDown:[0,0,0,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:52,gradeWins:[190,135]},classic:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:12,gradeWins:[90,15]},"scorpion-ii":{faceDown:[3,3,3,0,0,0,0],reserve:"dealt",space:"king",suits:"four",winnablePercent:20,gradeWins:[125,30]},wasp:{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"any-card",suits:"four",winnablePercent:86,gradeWins:[25,5]},"three-blind-mice":{faceDown:[0,0,0,0,0,0,0,3,3,3],reserve:"face-up",space:"king",suits:"four",winnablePercent:21,gradeWins:[200,130]},"one-suit":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"one",winnablePercent:99.9,gradeWins:[75,40]},"two-suits":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"two",winnablePercent:95,gradeWins:[40,13]},"scorpion-tail":{faceDown:[3,3,3,3,0,0,0],reserve:"dealt",space:"king",suits:"alternating",winnablePercent:95,gradeWins:[40,13]}};var To=e=>e[1]==="D"||e[1]==="H",oe=e=>P[e].suits!=="four",pn=e=>["one","two"].includes(P[e].suits);function j(e,t){return pn(e)?t[0]+(P[e].suits==="two"&&To(t)?"H":"S"):t}function pe(e,t,n){return!n||!fe.includes(t[0]+n[0])?!1:P[e].suits==="alternating"?To(t)!==To(n):j(e,t)[1]===j(e,n)[1]}var jr=(e,t)=>Y.filter(n=>j(e,n)===n&&pe(e,t,n));var re=(e,t={})=>({id:e,args:t}),mt=(e,[t="",...n])=>n.reduce((o,r)=>re(e,{first:o,second:r}),t),M=class extends Error{constructor(t,n){super(t),this.id=t,this.args=n}},et=e=>e instanceof M?e:new M("problem-other",{text:`${e}`}),Re=e=>e.length>24?`${e.slice(0,24)}…`:e;var pl=32000n;function Le(e){return/^0*([1-9]\d{0,19})$/.exec(e.trim())?.[1]??null}function Vr(e){let t=BigInt(e),n=t<pl,o=n?[...fe].flatMap(a=>[..."CDHS"].map(s=>a+s)):[..."CSHD"].flatMap(a=>[...fe].map(s=>s+a)),r=n?hl(Number(t)):wl(t);for(let a=51;a>0;a--){let s=r(a+1);[o[a],o[s]]=[o[s],o[a]]}return o.reverse()}function hl(e){return t=>(e=Math.imul(e,214013)+2531011>>>0,(e>>>16&32767)%t)}function wl(e){let n=[];for(let i=e;i>0n;i>>=32n)n.push(Number(i&0xffffffffn));let o=new Uint32Array(624),r=(i,c)=>Math.imul(o[i-1]^o[i-1]>>>30,c);o[0]=19650218;for(let i=1;i<624;i++)o[i]=r(i,1812433253)+i;for(let i=0,c=1;i<2*624-1;i++){let l=i%n.length;i<624?o[c]=(o[c]^r(c,1664525))+n[l]+l:o[c]=(o[c]^r(c,1566083941))-c,++c===624&&(o[0]=o[623],c=1)}o[0]=2147483648;let a=0,s=()=>{let i=(a+1)%624,c=o[a]&2147483648|o[i]&2147483647;o[a]=o[(a+397)%624]^c>>>1^(c&1?2567483615:0);let l=o[a];return a=i,l^=l>>>11,l^=l<<7&2636928640,l^=l<<15&4022730752,(l^l>>>18)>>>0};return i=>Math.floor(((s()>>>5)*2**26+(s()>>>6))/2**53*i)}var q="deal",Ae=e=>e[0]==="K";function gl(e,t){let n=fe[fe.indexOf(e[0])+t];return n&&n+e[1]}var hn=e=>gl(e,1);var Wt=({faceDown:e})=>Y.length%e.length,Ie=({rules:e,reserve:t})=>t.length>0&&P[e].reserve==="dealt",De=e=>Ie(e)?[]:e.reserve,Do=({rules:e},t)=>Ae(t)||P[e].space==="any-card";function Ft(e,t){let n=Vr(e),o=n.splice(-Wt(P[t])),r=[...P[t].faceDown],a=r.map((s,i)=>n.filter((c,l)=>l%r.length===i));return{rules:t,columns:a,faceDown:r,reserve:o,runs:[]}}function Cn(e){let{rules:t,columns:n,faceDown:o,reserve:r,runs:a}=e??{};if(!Object.hasOwn(P,t)||![n,o,r,a].every(Array.isArray))return!1;let s=P[t];if(![n,o].every(({length:f})=>f===s.faceDown.length)||!n.every(Array.isArray)||!a.every(f=>typeof f=="string"))return!1;let i=Wt(s),c=(f,d)=>Number.isInteger(f)&&f>=0&&f<Math.max(1,n[d].length),l=[...n.flat(),...r,...a.flatMap(at)];return o.every(c)&&a.every(f=>Zr(t,at(f)))&&(Ie(e)?r.length===i:r.length<=i)&&JSON.stringify(l.sort())===JSON.stringify([...Y].sort())}function ue({columns:e,faceDown:t},n=""){for(let[o,r]of e.entries()){let a=r.indexOf(n,t[o]);if(a>=0)return{column:o,row:a}}return null}var qe=(e,t="")=>ue(e,t)!==null||De(e).includes(t),Mn=({runs:e},t)=>e.some(n=>at(n).includes(t));function je(e,t){let n=ue(e,t);return n?e.columns[n.column].slice(n.row):qe(e,t)?[t]:[]}function Ge(e,t){let{column:n=0,row:o=0}=ue(e,t)??{},{rules:r,columns:a,faceDown:s}=e;return o>s[n]&&pe(r,t,a[n][o-1])}function he(e,t){return qe(e,t)?e.columns.flatMap((n,o)=>(n.length?pe(e.rules,t,n.at(-1)):Do(e,t))&&!n.includes(t)?[o]:[]):[]}var Rn=(e,t)=>he(e,t).filter(n=>!e.columns[n].length);function Yr(e,t){let n=t.some(o=>o<e.reserve.length);return t.length>1&&n&&Ie(e)}function Kt(e,t,n){if(!qe(e,t))return"unseen";let o=ue(e,t),r=he(e,t);if(n===void 0?r.length:r.includes(n))return null;let a=oe(e.rules);if(n===void 0){if(Ae(t))return"no-space";if(a)return Ge(e,t)?"no-other-target":"no-target";if(Ge(e,t))return"placed";let i=ue(e,hn(t));return i?i.column===o?.column?"same-column":"covered":qe(e,hn(t))?"target-spare":"target-unseen"}let s=e.columns[n].at(-1);return s?Ae(t)?"king-on-card":n===o?.column?a?"own-column":"same-column":s[0]==="A"?"on-ace":a?"no-fit":s[1]===t[1]?"wrong-rank":"wrong-suit":"not-king"}var Ln=({rules:e,columns:t,faceDown:n},o,r)=>(t[o]??[]).slice(n[o]).filter(a=>j(e,a)===r),qr=e=>[...e.columns.flatMap((t,n)=>t.slice(e.faceDown[n])),...De(e)],Gt=(e,t)=>qr(e).filter(n=>j(e.rules,n)===t);function Ce(e,t,n){let{rules:o,columns:r}=e;if(!oe(o)&&r[n].length)return t;if(!pn(o))return`${t}-${n+1}`;let[a,s]=[j(o,t),ue(e,t)?.column??0],i=Ln(e,s,a).indexOf(t)+1;return`${a}${s+1}${i>1?`.${i}`:""}-${n+1}`}function Me(e){let[t,n]=e.split("-"),[,o=t,r,a=1]=/^(..)(\d)(?:\.(\d))?$/.exec(t)??[],s=i=>i?Number(i)-1:void 0;return{card:o,column:s(n),source:s(r),nth:Number(a)}}function Z(e,t){let{card:n,column:o,source:r,nth:a}=Me(t);return{card:r===void 0?n:Ln(e,r,n)[a-1]??"",column:o??e.columns.findIndex(s=>pe(e.rules,n,s.at(-1)))}}function it(e){let t=qr(e).flatMap(n=>he(e,n).map(o=>Ce(e,n,o)));return Ie(e)?[...t,q]:t}function Co(e,t){let{card:n,column:o}=Z(e,t);return e.columns[o]?.length===0&&ue(e,n)?.row===0}var In=e=>it(e).some(t=>!Co(e,t));function pt(e,t){let n=Jr(e);if(t===q){if(!Ie(e))return null;for(let[o,r]of n.reserve.splice(0).entries())n.columns[o].push(r)}else{let{card:o}=Z(e,t),r=ue(e,o),a=he(e,o).find(s=>Ce(e,o,s)===t);if(a===void 0)return null;n.columns[a].push(...je(e,o)),r?n.columns[r.column].length=r.row:n.reserve=n.reserve.filter(s=>s!==o)}for(let o of n.columns.keys())Qr(n,o);return n}var Jr=({rules:e,columns:t,faceDown:n,reserve:o,runs:r})=>({rules:e,columns:t.map(a=>[...a]),faceDown:[...n],reserve:[...o],runs:[...r]});function Nn(e){let t=Jr(e);for(let n of t.columns.keys())Qr(t,n);return t}function Qr({rules:e,columns:t,faceDown:n,runs:o},r){let a=t[r];for(;;){n[r]=Math.min(n[r],Math.max(0,a.length-1));let s=a.length-fe.length;if(s<n[r]||!Zr(e,a.slice(s)))return;o.push(Dn(a.splice(s)))}}var Zr=(e,t)=>t.every((n,o)=>o?pe(e,n,t[o-1]):Ae(n));function Xr(e,t){return{flipped:e.columns.flatMap((n,o)=>n.slice(0,e.faceDown[o]).filter(r=>ue(t,r))),collected:t.runs.slice(e.runs.length)}}var es=e=>Ie(e)||e.faceDown.some(Boolean);function Ee(e,t){let n=j(e.rules,t),o=e.columns.findIndex(s=>s.includes(t));if(!pn(e.rules))return n;if(o<0)return e.reserve.includes(t)?`${n}0`:n;let r=Ln(e,o,n),a=r.indexOf(t)+1;return`${n}${o+1}${a===1&&r.length===1?"":`.${a}`}`}function te(e,t){if(e===q)return{way:"reserve"};let{card:n,column:o}=Me(e);return o===void 0?{way:"card",card:n,target:hn(n)}:{way:"column",card:t?Ee(t,Z(t,e).card):e.split("-")[0],column:o+1}}function jt(e,t,n="open"){let o=`refusal-${e}`;if(!oe(n))return re(o,{card:t,target:hn(t)});let r=jr(n,t).map(a=>re("card",{card:a}));return re(o,{card:j(n,t),targets:{anyOf:r}})}var Pn=({reserve:e})=>re(e.length?"refusal-reserve-spare":"refusal-reserve-spent"),Vt=()=>({anyOf:Object.keys(P)});var Mo=(e,t)=>Number(pt(e,t)?.runs.length)>e.runs.length,ct=(e,t)=>Co(e,t)||Ge(e,Z(e,t).card)&&!Mo(e,t),_n=(e,t)=>!Ae(t)&&e.columns[Z(e,t).column]?.length===0,Bn=({positions:e,moves:t})=>t.filter((n,o)=>{let r=!oe(e[0].rules)&&Ge(e[0],n);return!ct(e[o],n)&&!r});var ts=(e,t)=>t.flatMap(n=>he(e,n).map(o=>Ce(e,n,o)))[0],ns=({rules:e,columns:t},n)=>t.map(o=>o.at(-1)).find(o=>pe(e,n,o));function vl(e,t){for(let n of t.filter(o=>!Ge(e,o))){let o=ns(e,n),r=t.filter(s=>pe(e.rules,s,o)),a=ts(e,[...r,...r.flatMap(s=>je(e,s))]);if(a)return a}}function yl(e,t){let n=i=>je(e,i)[1];function o(i,c){return pe(e.rules,i,c)?ns(e,i)?!n(c)||pe(e.rules,n(c),c):n(c)===i:!1}let r=new Set(t.filter(Ae));for(let i of r)for(let c of t)o(c,i)&&r.add(c);function a(i){let c=[...r].filter(d=>o(i,d)),l=c.find(d=>n(d)===i);if(l)return a(l);let f=ue(e,c.find(d=>!n(d)));return f?Ce(e,i,f.column):ts(e,[...c.map(n),i])}let s=t.find(i=>i[0]==="A"&&r.has(i)&&!n(i));return s&&a(s)}function Ct(e){let t=it(e).find(o=>!ct(e,o));if(t||!oe(e.rules))return t;let n=Y.filter(o=>ue(e,o));return vl(e,n)??yl(e,n)}function ke(e){return e.runs.length===4?"won":Ie(e)||Ct(e)?"playing":"stuck"}var Yt=[..."CDHS"].flatMap(e=>[...fe].map(t=>t+e)),bl=["four","one","two","alternating"],lt=63,os=-1,[zn,Ro]=[6,4],[rs,kl,xl]=[3,2**15,2**16],$l=2**20;function qt({rules:e,columns:t,faceDown:n,reserve:o}){let r=[...t,o].flatMap(l=>[...l.map(f=>Yt.indexOf(f)),lt]),{space:a,suits:s}=P[e],i=P[e].reserve==="face-up";return[...[t.length,+i,+(a==="any-card"),bl.indexOf(s)],...n,...r]}function Sl(e,t){if(t===q)return lt;if(!oe(e.rules)){let{card:a,column:s=-1}=Me(t);return Yt.indexOf(a)+(s+1<<zn)}let{card:n,column:o}=Z(e,t),r=e.columns.findIndex(a=>a.includes(n));return e.columns[r].indexOf(n)+(r+(o<<Ro)<<zn)}function ht({positions:e,moves:t},n={}){if(t.length>kl)throw new M("excuse-too-long");let o=t.map((r,a)=>Sl(e[a],r)+xl*+Tn(n,a,r));return[...qt(e[0]),...o]}function Mt({rules:e,columns:t,reserve:n},o){return oe(e)?[...t,n][(o>>zn)%2**Ro][o&lt]:Yt[o&lt]}function wt(e,t){if(t===lt)return q;let[n,o]=[Mt(e,t),t>>zn];return oe(e.rules)?Ce(e,n,o>>Ro):o?`${n}-${o}`:n}function Rt(e,t){let n=e,o=t.map(r=>{let a=n?wt(n,r):"";return n&&=pt(n,a),a});if(!n||ke(n)!=="won")throw new M("excuse-wrong-line");return o}function Al(e){let t=rs,n=o=>Array.from({length:o},()=>e[t++]);return{nodes:e[0],numbers:n,number:()=>e[t++],list:()=>n(e[t++]),rest(o){let r=[];for(;t<e.length;)r.push(o());return r}}}function ss(e,t,n){return async(o,r,...a)=>{let s=[...[...a,0,0,0].slice(0,3),...r],i=[t,$l,rs+s.length,...s],c=Al([...await e.call(o,i,n)]);return t-=c.nodes,c}}var El=["hint-move","hint-shifts","hint-slides","hint-finishes-run","hint-finishes","hint-uses-spare","hint-empties","hint-turns-up","hint-frees","hint-uncovers"];async function Lo(e,t,n){if(!Ct(e))return{move:null,text:""};let o=await t("hint",qt(e),+n),[[r,a,s,i,c,l],f]=[o.numbers(6),o.list()];f.length&&Rt(e,f);let d=wt(e,r),m=[..."CDHS"].filter((h,g)=>c>>g&1),p=re(El[a],{...te(d,e),source:s+1,uncovered:Yt[i],follower:Yt[i-1],suits:mt("both",m.map(h=>re("suit-name",{suit:h})))});return{move:d,text:l?re("hint-peeked",{hint:p}):p}}var as=["why-none","why-turns-up","why-leads-to-turn-up","why-empties","why-leads-to-empty","why-readies","why-unburies","why-frees","why-shows-reserve","why-takes-kings-space","why-takes-last-space","why-takes-space","why-covers","why-deals","why-unreadies","why-buries","why-takes-target","why-piles"],Ol=["habit-keep-spaces","habit-turn-up","habit-time-reserve","habit-ready-reserve","habit-empty-column","habit-keep-unburied","habit-save-targets","habit-uncover","habit-keep-off-hidden"];function Tl(e,t,n){let[o,...r]=n.numbers(3),[a,s]=r.filter(i=>i!==lt).map(i=>Ee(e,Mt(e,i)));return re(as[o],{...te(t,e),first:a,second:s})}var Io=e=>Ol[e.number()]?.slice(6)??null;function Dl(e,t,n){let o=n.number();if(o===os)return{better:null,habit:null,why:[]};let[r,a]=[wt(e,o),Io(n)],s=[r,t].map(i=>Tl(e,i,n));return s[0].id===as[0]&&s.reverse(),{better:r,habit:a,why:a?s:[re("why-no-reason")]}}function No(e,t,n){let[[o,r,a],s]=[n.numbers(3),Dl(e,t,n)];return{move:t,best:o,played:r,shows:a>0,mistake:s.better!==null,...s}}async function is(e,t,{winnable:n}){let o=await t("rank",ht(e),n?1:0);return o.rest(()=>({move:wt(e.position,o.number()),chance:o.number()})).sort((r,a)=>a.chance-r.chance)}var cs=["link-on-target","link-buried","link-face-down","link-rides","link-king","link-in-reserve","link-no-space","link-unreachable","link-none-first","link-none-last"],ls=(e,t)=>t.rest(()=>{let[n,o]=[t.number(),t.list().map(r=>Mt(e,r))];return oe(e.rules)?Ml(e,n,o):Cl(n,o)});function Cl(e,t){let[n,o,...r]=t,a=mt("either",r.map(s=>re("card",{card:s})));return{text:re(cs[e],{card:n,other:o,rest:a}),cards:t}}function Ml(e,t,n){let o=n.map(i=>re("card",{card:Ee(e,i)})),[r,a]=[o.slice(0,-1),o[o.length-1]],s=r.length?mt("both",[mt("link-cards",r),a]):a;return{text:re(cs[t],{cards:s,count:n.length}),cards:n}}var us=[["finding-won","won","story-won"],["finding-still-winnable","still winnable"],["finding-never-winnable","never winnable","story-never-winnable"],["finding-undecided","undecided"],["finding-lost-sometime","undecided"],["finding-mistake","mistake","story-mistake"],["finding-bad-luck","bad luck","story-bad-luck"]],Rl=["none","target","space","reserve"],Ll=["cause-none","cause-gave-space","cause-gave-target","cause-topped","cause-topped-later","cause-moved-too-soon","cause-reserve-fills","cause-reserve-topped","cause-reserve-topped-later","cause-reserve-covered","cause-too-soon","cause-changed-landing","cause-landing-fills","cause-landing-tops","cause-landing-covers","cause-needed-space","cause-move-first","cause-deal-first"];async function ds(e,t,n){let o=await t("review",ht(e,n),n.winnable?1:0);return ps(e,Hn(e,o),o)}async function fs(e,t,n){let{positions:o,moves:r}=e,a=await t("review",ht(e,n),n.winnable?1:0,1),s=Hn(e,a),i=r.map((O,y)=>No(o[y],O,a)),[c,l,f,d,m]=a.numbers(5),p=ps(e,s,a),h=p.lost_at??0,g=p.cause&&Io(a);g&&Object.assign(i[h-1],{habit:g,why:p.why});let k=us.find(([,O])=>O===p.finding)?.[2]??"story-so-far",v=[0,p.finding==="mistake"?h:d].includes(m),$=re(k,{worst:d,focus:m,lost:h,same:+v});return{...p,odds:i,chance:c,skill:l,luck:f,worst:d||null,focus:m||null,story:$}}async function ms(e,t,{winnable:n}){let{positions:o,moves:r}=e,a=await t("weigh_last",ht(e),n?1:0),[s,i]=[Hn(e,a).pop(),r.length-1];return{verdict:s,odds:No(o[i],r[i],a)}}function ps({positions:e,moves:t},n,o){let[r,a]=us[o.number()],s=n.indexOf("unwinnable"),[i,c]=[e[s-1],t[s-1]],l=n[s-1]==="winnable"?ws(i,c,o):null;function f(){let[p,h]=o.numbers(2);return{at:p+1,move:wt(e[p],h)}}let d=l?[]:o.rest(f),m=l?{number:s,...te(c,i)}:{};return{verdict:n[n.length-1],finding:a,text:re(r,{...m,traps:d.length}),lost_at:l||s===0?s:null,...l??{would_keep:[],why:[],cause:null,cause_cards:[],cause_tells:!1},traps:d,start:n[0],timeline:t.map((p,h)=>({move:p,verdict:n[h+1]}))}}var Po=async(e,t)=>Hn(e,await t("verdicts",ht(e)));async function hs(e,t){let n=await Po(e,t),[o,r]=[n[n.length-1],n.indexOf("unwinnable")];if(n[r-1]!=="winnable")return{verdict:o,loss:null};let[a,s]=[e.positions[r-1],e.moves[r-1]],i=await t("explain",ht({positions:[a],moves:[s]}));return{verdict:o,loss:{lost_at:r,...ws(a,s,i)}}}function Hn({positions:e},t){let[[n,o,r],a]=[t.numbers(3),t.list()];return n&&Rt(e[r],a),e.map((s,i)=>i<n?"winnable":i<o?"undecided":"unwinnable")}function ws(e,t,n){let o=Array.from({length:n.number()},()=>Rt(e,n.list())[0]),[[r,a,s],i,c]=[n.numbers(5),n.numbers(3),n.number()],l=i.filter(h=>h!==lt).map(h=>Mt(e,h)),[f,d,m]=l.map((h,g)=>g&&t===q&&e.reserve.includes(h)?j(e.rules,h):Ee(e,h)),p=(r?[a,s]:[a]).map(h=>re(Ll[h],{card:f,other:d,cover:m,played:"yes"}));return{would_keep:o,why:p,cause:Rl[r],cause_cards:l,cause_tells:c>0}}var Il=["undecided","winnable","unwinnable","winnable"];async function gs(e,t){let n=await t("solve",qt(e)),o=Il[n.number()],r=o==="winnable"?Rt(e,n.list()):[];return{verdict:o,moves:r,unseen:n.number()>0,knot:ls(e,n)}}var vs={hint:({position:e},t)=>Lo(e,t,!0),"fair-hint":({position:e},t)=>Lo(e,t,!1),async verdict({position:e},t){let{verdict:n,knot:o,unseen:r}=await gs(e,t);return{verdict:n,knot:o,unseen:r}},async line({position:e},t){let{verdict:n,moves:o}=await gs(e,t);return{verdict:n,moves:o}},async rewind(e,t){let n=await Po(e,t),o=n.filter(r=>r==="winnable").length;return{start:n[0],played:o?o-1:null}},review:ds,loss:hs,story:fs,trial:ms,compare:is,async vet({positions:[e]},t,{grade:n}){let{gradeWins:o}=P[e.rules];return(await t("vet",qt(e),...o,ze.indexOf(`${n}`))).number()>0}};function _o(e){let t=new AbortController;return setTimeout(()=>t.abort(),e),t.signal}var Nl=e=>JSON.parse(document.documentElement.dataset.files??"{}")[e]??e;function gt(e,t,n){let o=null;async function r(){let a=await fetch(Nl(e),{signal:_o(t)});if(!a.ok)throw new Error(`${e}: ${a.status}`);return n(a)}return()=>(o??=r().catch(a=>{throw o=null,a}),o)}function ys(){function e(){try{return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0,97,115,109,1,0,0,0))),!0}catch{return!1}}function t(n){let o=new WebAssembly.Instance(new WebAssembly.Module(n)).exports;o.memory.grow(256);let r=new Float64Array(o.memory.buffer,o.work.value),a=2;self.onmessage=({data:{name:s,request:i}})=>{r.set(i),o[s](),self.postMessage(r.slice(0,r[a]))}}self.onmessage=({data:n})=>{let o=e();o&&t(n),self.postMessage(o?"ready":"refused")}}var bs=3e4,Lt=class extends M{};function Bo(e,t,n){let o=new AbortController;return new Promise((r,a)=>{let s={signal:o.signal},i=c=>{c.preventDefault(),a(c)};e.addEventListener("message",({data:c})=>r(c),s),e.addEventListener("error",i,s),n?.addEventListener("abort",()=>a(n.reason),s),e.postMessage(t)}).finally(()=>o.abort())}async function Pl(e){let t=new Lt("excuse-no-workers"),n=URL.createObjectURL(new Blob([`(${ys})()`],{type:"text/javascript"})),o;try{if(o=new Worker(n),await Bo(o,e,_o(bs))==="refused")throw new Lt("excuse-no-webassembly");return o}catch(r){o?.terminate();let a=r instanceof Event&&!(r instanceof ErrorEvent);throw!o||a?t:r}finally{URL.revokeObjectURL(n)}}function ks(){let e=()=>gt("coach/kernel.wasm",bs,o=>o.arrayBuffer()),t=e(),n=!1;return async function(){try{let r=await Pl(await t());return n=!0,r}catch(r){throw n?new M("excuse-not-started"):r instanceof Lt?r:(t=e(),new M("excuse-not-loaded"))}}}var zo=()=>{};function Ho(e){let t=null,n=Promise.resolve();function o(){return t??=e().catch(i=>{throw t=null,i}),t}function r(){t?.then(i=>i.terminate(),zo),t=null}async function a(i,c,l=!0){c?.throwIfAborted();let f=await o();c?.throwIfAborted();try{return await Bo(f,i,c)}catch{if(r(),o().catch(zo),c?.throwIfAborted(),l)return a(i,c,!1);throw new M("excuse-broke-down")}}function s(i,c,l){let f=n.then(()=>a({name:i,request:c},l));return n=f.catch(zo),f}return{start:o,stop:r,call:s}}function xs({nodes:e,onRefusal:t}){let n=ks(),o=()=>n().catch(c=>{throw c instanceof Lt&&t?.(c),c}),r=Ho(o),[a,s]=[0,1].map(()=>({queue:Ho(o),waiting:0})),i=(c,l,f,d,m={})=>vs[l](f,ss(c,e,d),m);return{warmUp:()=>r.start().catch(()=>{}),ask:(c,l,f,d)=>i(r,c,l,f,d),askInBackground(c,l,f){let d=c==="vet"?s:a;return d.waiting++,i(d.queue,c,l,void 0,f).finally(()=>{setTimeout(()=>--d.waiting||d.queue.stop())})}}}var Jt="restart",Uo=1e4,Je=()=>Array.from(crypto.getRandomValues(new Uint32Array(2)),e=>e.toString(36)).join(""),Qt=({columns:e,faceDown:t,reserve:n,runs:o})=>({columns:e,hidden:t,reserve:n,runs:o});function se(e){let{id:t=Je(),rules:n="open",deal:o=null,start:r=null,steps:a=[]}=e,{cursor:s=a.length,elapsed:i=0,assists:c=[],notes:l={}}=e;if(!Object.hasOwn(P,n))throw new M("problem-rules",{names:Vt()});let{hidden:f,...d}=r??{},m={...d,faceDown:f,rules:n};if(o===null?!Cn(m):Le(o)!==o)throw new M("problem-no-start");let p=[o===null?m:Ft(o,n)],h={id:t,rules:n,deal:o,start:r,steps:[],cursor:0,elapsed:i,assists:c,notes:l,positions:p};for(let[k,v]of a.entries()){if(It(h,v))continue;let[$,...O]=_l(p[k],v);if(O.length){let S={anyOf:[$,...O]};throw new M("problem-several-moves",{number:k+1,move:v,moves:S})}if($&&It(h,$))continue;let y=Bl(p[k],v),x=y?"problem-illegal-move.because":"problem-illegal-move";throw new M(x,{number:k+1,move:v,reason:y})}if(!(Number.isInteger(s)&&p[s]&&Number.isFinite(i))||!Array.isArray(c)||!(l instanceof Object))throw new M("problem-history");return{...h,cursor:s,assists:c.map(String),notes:Kr(l)}}function $s(e,t){let{card:n,source:o}=Me(t);return oe(e.rules)?o!==void 0?[Z(e,t).card]:Gt(e,n):[n]}function _l(e,t){if(!oe(e.rules))return[];let{column:n}=Me(t);return $s(e,t).flatMap(r=>he(e,r).filter(a=>a===(n??a)).map(a=>Ce(e,r,a))).sort()}function Bl(e,t){if(t===q)return Pn(e);let{column:n,source:o}=Me(t);if(n!==void 0&&!e.columns[n])return re("refusal-no-such-column");if(o!==void 0&&!oe(e.rules))return re("refusal-names-source");let[r=""]=$s(e,t),a=Kt(e,r,n);return a?jt(a,r,e.rules):void 0}var ge=e=>e.positions[e.cursor];function G({steps:e,cursor:t}){let n=e.slice(0,t);return n.slice(n.lastIndexOf(Jt)+1)}var Ne=(e,t)=>t.every((n,o)=>n===e[o]);function tt(e){let t=G(e),n=e.positions.slice(e.cursor-t.length,e.cursor+1);return{moves:t,positions:n,position:ge(e)}}var Ss=e=>({...e,steps:[...e.steps],positions:[...e.positions],assists:[...e.assists],notes:{...e.notes}});function It(e,t){let n=t===Jt?e.positions[0]:pt(ge(e),t);return n?(e.steps.splice(e.cursor,1/0,t),e.positions.splice(++e.cursor,1/0,n),!0):!1}var Un=({notes:e})=>({winnable:!!(e.grade??e.rival),hinted:e.hinted});function As({events:e,session:t}){let n=Number(document.documentElement.dataset.coachNodes),o=n?null:new M("excuse-turned-off"),r=!1,a=xs({nodes:n,onRefusal(i){o=i,e.emit("coach",null)}});e.on("ready",()=>o??a.warmUp());let s=(i,c,l)=>o?Promise.resolve(o):a.askInBackground(i,tt(c),{...Un(c),...l}).catch(et);return{isHere:()=>!o,excuseIsUntold:()=>!r,noteExcuseGiven(){r=!!o},ask:(i,c,l=t.state.game)=>o?Promise.resolve(o):a.ask(i,tt(l),c,Un(l)).catch(et),askInBackground:s,async askQuietly(i,c,l){let f=await s(i,c,l);return f instanceof M?null:f}}}var vt=e=>e[Math.floor(Math.random()*e.length)],Zt=e=>e%1?Math.min(99,Math.max(1,Math.round(100*e))):100*e,xe=e=>e===1?100:Math.min(99,Number((100*e).toPrecision(2)));var zl=1e3,Es=200,Wn=({steps:e,notes:t})=>e.length>0&&!t.result,Fo=({status:e,steps:t,deal:n})=>e==="playing"&&(t.length>0||!n),Fn=({id:e,deal:t,rules:n,notes:o})=>({id:e,deal:t,rules:n,notes:o}),ut=({rules:e,deal:t,start:n})=>JSON.stringify([e,t??[n?.columns,n?.hidden,n?.reserve]]),Wo=({notes:e})=>!!e.result;function Os(e){function t(r,...a){let s=e.all().filter(r);for(let{id:i}of a.flatMap(c=>s.filter(c))){let c=e.load(i);if(c)return c}}let n=()=>!0;function o(r){return t(s=>ut(s)===ut(r),s=>Wo(s)&&!s.assists.includes("link"),Wo,s=>!s.steps.length)??se(r)}return{forDeal:o,forLink({deal:r,rules:a,start:s,steps:i}){return t(l=>ut(l)===ut({deal:r,rules:a,start:s})&&`${G(l)}`==`${i}`,Wo,n)??se({deal:r,rules:a,start:s,steps:i,assists:["link"]})},forDaily:r=>t(({rules:a,notes:s})=>a===r.rules&&s.daily===r.notes?.daily,n)??se(r),forResult:r=>t(({notes:a})=>a.result===r,({status:a})=>a==="won",n),forBookmark({id:r,deal:a,rules:s,notes:i}){let c=e.load(r);return c||!a?c:o({deal:a,rules:s,notes:{...i,result:void 0}})},toResume:({rules:r,deal:a,except:s}={})=>t(i=>Fo(i)&&i.id!==s&&i.rules===(r??i.rules)&&i.deal===(a??i.deal),i=>!Wn(i),n),forgetOldest(r){if(e.count()<=Es)return;let a={unfinished:zl,other:Es};for(let s of e.all()){let i=s.status!=="won"&&!Wn(s)?"unfinished":"other";a[i]--<=0&&s.id!==r&&e.remove(s.id)}}}}var Hl=4;function Ts(e){let t=new Map;async function n(o){let r=JSON.stringify([ut(o),Un(o),G(o)]);t.has(r)||t.set(r,e.askInBackground("story",o));let a=await t.get(r);return a instanceof M&&t.delete(r),t.size>Hl&&t.delete([...t.keys()][0]),a}return{storyOf:n,async skillIn(o){let r=await n(o);return r instanceof M?void 0:Zt(r.skill)}}}function Ul(e){let{rules:t,columns:n,reserve:o}=e,r=n.filter(c=>c.every((l,f)=>Ae(l)||pe(t,l,c[f-1]))),a=n.filter(c=>!c.length).length,s=[...n.flatMap(c=>c.slice(1)),...o].filter(Ae).length,i=it(e).filter(c=>!ct(e,c));return i.length<=1?Ct(e):i.find(c=>{let l=n[Z(e,c).column];return l.length?r.includes(l):Ae(c)&&a>=s})}function wn(e){if(Ie(e)||e.faceDown.some(Boolean))return null;if(e.runs.length===4)return[];let t=Ul(e),n=t&&pt(e,t),o=n&&wn(n);return t&&o?[t,...o]:null}var nt=class{constructor(t){this.value=t}valueOf(){return this.value}},ce=class extends nt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Pe=class extends nt{constructor(t,n={}){super(t),this.opts=n}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return this.value.toString(10)}},ot=class e extends nt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof nt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let n=globalThis.Temporal;if(t instanceof n.Instant||t instanceof n.PlainDateTime||t instanceof n.PlainDate||t instanceof n.PlainMonthDay||t instanceof n.PlainTime||t instanceof n.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof nt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(n){t.reportError(n)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var Ds=100,Wl="⁨",Fl="⁩";function Kl(e,t,n){if(n===t||n instanceof Pe&&t instanceof Pe&&n.value===t.value)return!0;if(t instanceof Pe&&typeof n=="string"){let o=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(n===o)return!0}return!1}function Cs(e,t,n){return t[n]?Xt(e,t[n].value):(e.reportError(new RangeError("No default")),new ce)}function Ko(e,t){let n=[],o=Object.create(null);for(let r of t)r.type==="narg"?o[r.name]=gn(e,r.value):n.push(gn(e,r));return{positional:n,named:o}}function gn(e,t){switch(t.type){case"str":return t.value;case"num":return new Pe(t.value,{minimumFractionDigits:t.precision});case"var":return Gl(e,t);case"mesg":return jl(e,t);case"term":return Vl(e,t);case"func":return Yl(e,t);case"select":return ql(e,t);default:return new ce}}function Gl(e,{name:t}){let n;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new ce(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new ce(`$${t}`);if(n instanceof nt)return n;switch(typeof n){case"string":return n;case"number":return new Pe(n);case"object":if(ot.supportsValue(n))return new ot(n);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new ce(`$${t}`)}}function jl(e,{name:t,attr:n}){let o=e.bundle._messages.get(t);if(!o)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new ce(t);if(n){let r=o.attributes[n];return r?Xt(e,r):(e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ce(`${t}.${n}`))}return o.value?Xt(e,o.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new ce(t))}function Vl(e,{name:t,attr:n,args:o}){let r=`-${t}`,a=e.bundle._terms.get(r);if(!a)return e.reportError(new ReferenceError(`Unknown term: ${r}`)),new ce(r);if(n){let i=a.attributes[n];if(i){e.params=Ko(e,o).named;let c=Xt(e,i);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${n}`)),new ce(`${r}.${n}`)}e.params=Ko(e,o).named;let s=Xt(e,a.value);return e.params=null,s}function Yl(e,{name:t,args:n}){let o=e.bundle._functions[t];if(!o)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new ce(`${t}()`);if(typeof o!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new ce(`${t}()`);try{let r=Ko(e,n);return o(r.positional,r.named)}catch(r){return e.reportError(r),new ce(`${t}()`)}}function ql(e,{selector:t,variants:n,star:o}){let r=gn(e,t);if(r instanceof ce)return Cs(e,n,o);for(let a of n){let s=gn(e,a.key);if(Kl(e,r,s))return Xt(e,a.value)}return Cs(e,n,o)}function Go(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new ce;e.dirty.add(t);let n=[],o=e.bundle._useIsolating&&t.length>1;for(let r of t){if(typeof r=="string"){n.push(e.bundle._transform(r));continue}if(e.placeables++,e.placeables>Ds)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Ds}`);o&&n.push(Wl),n.push(gn(e,r).toString(e)),o&&n.push(Fl)}return e.dirty.delete(t),n.join("")}function Xt(e,t){return typeof t=="string"?e.bundle._transform(t):Go(e,t)}var Kn=class{constructor(t,n,o){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=n,this.args=o}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,n){let o=this.bundle._intls.get(t);o||(o={},this.bundle._intls.set(t,o));let r=JSON.stringify(n);return o[r]||(o[r]=new t(this.bundle.locales,n)),o[r]}};function jo(e,t){let n=Object.create(null);for(let[o,r]of Object.entries(e))t.includes(o)&&(n[o]=r.valueOf());return n}var Ms=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Rs(e,t){let n=e[0];if(n instanceof ce)return new ce(`NUMBER(${n.valueOf()})`);if(n instanceof Pe)return new Pe(n.valueOf(),{...n.opts,...jo(t,Ms)});if(n instanceof ot)return new Pe(n.toNumber(),{...jo(t,Ms)});throw new TypeError("Invalid argument to NUMBER")}var Jl=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Ls(e,t){let n=e[0];if(n instanceof ce)return new ce(`DATETIME(${n.valueOf()})`);if(n instanceof ot||n instanceof Pe)return new ot(n,jo(t,Jl));throw new TypeError("Invalid argument to DATETIME")}var Is=new Map;function Ns(e){let t=Array.isArray(e)?e.join(" "):e,n=Is.get(t);return n===void 0&&(n=new Map,Is.set(t,n)),n}var vn=class{constructor(t,{functions:n,useIsolating:o=!0,transform:r=a=>a}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:Rs,DATETIME:Ls,...n},this._useIsolating=o,this._transform=r,this._intls=Ns(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:n=!1}={}){let o=[];for(let r=0;r<t.body.length;r++){let a=t.body[r];if(a.id.startsWith("-")){if(n===!1&&this._terms.has(a.id)){o.push(new Error(`Attempt to override an existing term: "${a.id}"`));continue}this._terms.set(a.id,a)}else{if(n===!1&&this._messages.has(a.id)){o.push(new Error(`Attempt to override an existing message: "${a.id}"`));continue}this._messages.set(a.id,a)}}return o}formatPattern(t,n=null,o=null){if(typeof t=="string")return this._transform(t);let r=new Kn(this,o,n);try{return Go(r,t).toString(r)}catch(a){if(r.errors&&a instanceof Error)return r.errors.push(a),new ce().toString(r);throw a}}};var Vo=/^(-?[a-zA-Z][\w-]*) *= */gm,Ps=/\.([a-zA-Z][\w-]*) *= */y,Ql=/\*?\[/y,Yo=/(-?[0-9]+(?:\.([0-9]+))?)/y,Zl=/([a-zA-Z][\w-]*)/y,_s=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Xl=/^[A-Z][A-Z0-9_-]*$/,Gn=/([^{}\n\r]+)/y,eu=/([^\\"\n\r]*)/y,Bs=/\\([\\"])/y,zs=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,tu=/^\n+/,Hs=/ +$/,nu=/ *\r?\n/g,ou=/( *)$/,ru=/{\s*/y,Us=/\s*}/y,su=/\[\s*/y,au=/\s*] */y,iu=/\s*\(\s*/y,cu=/\s*->\s*/y,lu=/\s*:\s*/y,uu=/\s*,?\s*/y,du=/\s+/y,yn=class{constructor(t){this.body=[],Vo.lastIndex=0;let n=0;for(;;){let b=Vo.exec(t);if(b===null)break;n=Vo.lastIndex;try{this.body.push(c(b[1]))}catch(D){if(D instanceof SyntaxError)continue;throw D}}function o(b){return b.lastIndex=n,b.test(t)}function r(b,D){if(t[n]===b)return n++,!0;if(D)throw new D(`Expected ${b}`);return!1}function a(b,D){if(o(b))return n=b.lastIndex,!0;if(D)throw new D(`Expected ${b.toString()}`);return!1}function s(b){b.lastIndex=n;let D=b.exec(t);if(D===null)throw new SyntaxError(`Expected ${b.toString()}`);return n=b.lastIndex,D}function i(b){return s(b)[1]}function c(b){let D=f(),L=l();if(D===null&&Object.keys(L).length===0)throw new SyntaxError("Expected message value or attributes");return{id:b,value:D,attributes:L}}function l(){let b=Object.create(null);for(;o(Ps);){let D=i(Ps),L=f();if(L===null)throw new SyntaxError("Expected attribute value");b[D]=L}return b}function f(){let b;if(o(Gn)&&(b=i(Gn)),t[n]==="{"||t[n]==="}")return d(b?[b]:[],1/0);let D=S();return D?b?d([b,D],D.length):(D.value=E(D.value,tu),d([D],D.length)):b?E(b,Hs):null}function d(b=[],D){for(;;){if(o(Gn)){b.push(i(Gn));continue}if(t[n]==="{"){b.push(m());continue}if(t[n]==="}")throw new SyntaxError("Unbalanced closing brace");let z=S();if(z){b.push(z),D=Math.min(D,z.length);continue}break}let L=b.length-1,T=b[L];typeof T=="string"&&(b[L]=E(T,Hs));let I=[];for(let z of b)z instanceof jn&&(z=z.value.slice(0,z.value.length-D)),z&&I.push(z);return I}function m(){a(ru,SyntaxError);let b=p();if(a(Us))return b;if(a(cu)){let D=k();return a(Us,SyntaxError),{type:"select",selector:b,...D}}throw new SyntaxError("Unclosed placeable")}function p(){if(t[n]==="{")return m();if(o(_s)){let[,b,D,L=null]=s(_s);if(b==="$")return{type:"var",name:D};if(a(iu)){let T=h();if(b==="-")return{type:"term",name:D,attr:L,args:T};if(Xl.test(D))return{type:"func",name:D,args:T};throw new SyntaxError("Function names must be all upper-case")}return b==="-"?{type:"term",name:D,attr:L,args:[]}:{type:"mesg",name:D,attr:L}}return $()}function h(){let b=[];for(;;){switch(t[n]){case")":return n++,b;case void 0:throw new SyntaxError("Unclosed argument list")}b.push(g()),a(uu)}}function g(){let b=p();return b.type!=="mesg"?b:a(lu)?{type:"narg",name:b.name,value:$()}:b}function k(){let b=[],D=0,L;for(;o(Ql);){r("*")&&(L=D);let T=v(),I=f();if(I===null)throw new SyntaxError("Expected variant value");b[D++]={key:T,value:I}}if(D===0)return null;if(L===void 0)throw new SyntaxError("Expected default variant");return{variants:b,star:L}}function v(){a(su,SyntaxError);let b;return o(Yo)?b=O():b={type:"str",value:i(Zl)},a(au,SyntaxError),b}function $(){if(o(Yo))return O();if(t[n]==='"')return y();throw new SyntaxError("Invalid expression")}function O(){let[,b,D=""]=s(Yo),L=D.length;return{type:"num",value:parseFloat(b),precision:L}}function y(){r('"',SyntaxError);let b="";for(;;){if(b+=i(eu),t[n]==="\\"){b+=x();continue}if(r('"'))return{type:"str",value:b};throw new SyntaxError("Unclosed string literal")}}function x(){if(o(Bs))return i(Bs);if(o(zs)){let[,b,D]=s(zs),L=parseInt(b||D,16);return L<=55295||57344<=L?String.fromCodePoint(L):"�"}throw new SyntaxError("Unknown escape sequence")}function S(){let b=n;switch(a(du),t[n]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return A(t.slice(b,n))}return t[n-1]===" "?A(t.slice(b,n)):!1}function E(b,D){return b.replace(D,"")}function A(b){let D=b.replace(nu,`
`),L=ou.exec(b)[1].length;return new jn(D,L)}}},jn=class{constructor(t,n){this.value=t,this.length=n}};var qo=`### Every word that a player reads or hears, for the page and for the coach in Python.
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
`;var mu="áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž",pu=e=>e.replace(/[aeiou]/g,"$&$&").replace(/[a-z]/gi,t=>{let n=mu[Number.parseInt(t,36)-10];return t<"a"?n.toUpperCase():n});function Jo(e,t,n){let o=/^language-direction *= *rtl/m.test(t),r=s=>o?`⁦${Xe(s)}⁩`:Xe(s),a=new vn(e,{useIsolating:o,transform:n,functions:{CARD:([s])=>Vs(r(`${s}`),`${s}`),NAME:([s],i)=>rt(`${s}`,i.case?.valueOf())}});return a.addResource(new yn(t)),a}var bn=[Jo("en",qo)],Ws=(e,t)=>{bn.unshift(Jo(e,t))},Fs=e=>bn.unshift(Jo(e,qo,pu)),yt=()=>bn[0].locales[0];function Ks(e,t){let[n,o]=t.split("."),r=e.getMessage(n);return o?r?.attributes[o]:r?.value}var Gs=e=>bn.some(t=>Ks(t,e));function js(e){if(typeof e!="object")return e;if("id"in e)return $e(e);let[t,n]=Array.isArray(e)?[e,"conjunction"]:[e.anyOf,"disjunction"],o={type:n,style:"narrow"},r=a=>document.dir==="rtl"?`⁨${a}⁩`:`${a}`;return new Intl.ListFormat(yt(),o).format(t.map(js).map(r))}function u(e,t={}){let n=Object.fromEntries(Object.entries(t).map(([r,a])=>[r,js(a)])),o=[];for(let r of bn){let[a,s]=[Ks(r,e),o.length],i=a&&r.formatPattern(a,n,o);if(i&&o.length===s)return i}throw o[0]??new RangeError(e)}var $e=({id:e,args:t})=>u(e,t),K=(...e)=>e.filter(Boolean).join(/^(ja|zh)/.test(yt())?"":" ");function Vs(e,t){if(t.length<=2)return e;let[n,o]=t.slice(2).split(".").map(Number);return u(o===void 0?"card-in-column":"card-in-column.nth",{face:e,column:n,nth:o})}var rt=(e,t)=>Vs(u("card-name",{rank:e[0],suit:e[1],case:`${t}`}),e);function w(e,t={},...n){let o=document.createElement(e);for(let[r,a]of Object.entries(t))o.setAttribute(r,a);return o.append(...n),o}function Se(e,t,n){let o="http://www.w3.org/2000/svg",r=document.createElementNS(o,"svg");r.setAttribute("class",e),r.setAttribute("viewBox",t),r.setAttribute("aria-hidden","true");let a=n.startsWith("#");return r.appendChild(document.createElementNS(o,a?"use":"path")).setAttribute(a?"href":"d",n),r}var W=e=>document.getElementById(e);function _e(e,t){e.textContent!==t&&(e.textContent=t)}var He=(e,t)=>w("div",{},w("dt",{},e),w("dd",{},t));function ve(e,t,n){e.getAttribute(t)!==(n||null)&&(n?e.setAttribute(t,n):e.removeAttribute(t))}function en(e,t){let n=[...e.children].findIndex(s=>s.contains(document.activeElement)),o=s=>[...s?.querySelectorAll("button")??[]],r=o(e.children[n]).findIndex(s=>s.matches(":focus"));e.replaceChildren(...t);let a=o(t[n]);(a[r]??a[0])?.focus()}function Ys({events:e,session:{state:t},board:n}){let o=w("div",{id:"chances","aria-hidden":"true",dir:"ltr"}),r=new Map;function a(c,l){let{x:f=0,y:d=0,width:m=0,height:p=0}=n.boxOf(c)??{},h=l.some(({chance:v})=>xe(v)!==xe(l[0].chance)),g=(h?l:l.slice(0,1)).map(({move:v,chance:$,kind:O=""})=>w("b",{class:O},h?w("i",{},`${Z(t.position,v).column+1}`):"",u("skill.percent",{percent:xe($)}))),k=w("div",{},...g);return k.style.cssText=`left: ${f+m}px; --foot: ${d+Math.min(p,m*.8)}px`,k}function s(){o.replaceChildren(...[...r].map(([c,l])=>a(c,l))),o.style.bottom=`${W("bars").offsetHeight}px`,r.size?W("stage").append(o):o.remove()}function i(c){let{position:l}=t;r=new Map;for(let d of c){let m=d.move===q?l.reserve[0]:Z(l,d.move).card;r.set(m,[...r.get(m)??[],d])}c.length&&n.feature([...r.keys()]);let f=[...r].filter(([,d])=>d.some(({kind:m})=>m==="played"));n.mark("data-played",f.map(([d])=>n.stripOf(d)??n.reserveElement)),s()}return e.on("drawn",()=>r.size&&s()),e.on("changing",()=>r.size&&i([])),i}function Vn(e){new IntersectionObserver((t,n)=>{n.disconnect(),e()}).observe(document.body)}var hu=["moved","finished","redone"];function qs({events:e,saves:t}){let n=se({deal:"1"}),o={ready:!1,game:n,position:ge(n),status:ke(ge(n)),aside:null},r=n,a=!1,s=new AbortController,i=null,c=null,l=null;function f(){let A=l;l=null,A?.()}function d(){let A=performance.now();i!==null&&(o.game.elapsed+=Math.round(A-i)),i=o.game.steps.length>0&&o.status==="playing"&&!a&&!o.aside&&!document.hidden?A:null}let m=()=>o.aside?r:o.game,p=()=>o.aside||t.save(o.game,o.status);function h(){f(),i!==null&&(d(),i=null,p())}function g(A,{step:b,automatic:D=!1,fresh:L=!1,tapped:T=!1}={}){let[I,z]=[o.position,ge(o.game)];o.position=z,o.status=ke(z),c=null,d();let J=T&&o.status==="playing"&&!o.aside&&!t.willFork(o.game);A!=="caught-up"&&!J&&p(),s.abort(),s=new AbortController;let we=Xr(hu.includes(A)?I:z,z),C={kind:A,fresh:L,step:b??null,automatic:D,before:I,after:z,...we};e.emit("changing",null),e.emit("show",C),l=()=>{J&&p(),e.emit("change",C),o.aside?.onChange(C)},J?Vn(f):f()}function k(A){o.game.assists.includes(A)||o.game.assists.push(A)}function v(A){f();let{game:b}=o,D=b.cursor>0;return A===Jt||!It(b,A)?!1:(!b.notes.result&&D&&k("link"),b.notes.result??=Je(),!0)}let $=()=>o.game.cursor>0,O=()=>o.game.cursor<o.game.steps.length,y=()=>G(o.game).length>0;function x(A){f(),!(!o.game.positions[A]||A===o.game.cursor)&&(k("undo"),o.game.cursor=A,g("jumped"))}function S(){f();let A=!o.aside&&t.newer(o.game);A&&([o.game,i]=[A,null],g("caught-up"))}e.on("stored",S);function E(){let{aside:A,game:b}=o;A&&([o.game,o.aside]=[r,null],A.onEnd?.(),g("back",{fresh:b.id!==r.id}),S())}return{state:o,readClock:d,stopClock:h,canUndo:$,canRedo:O,canRestart:y,jumpTo:x,comeBack:E,ownGame:m,stepAside(A,b){h(),o.aside?o.aside!==b&&o.aside.onEnd?.():r=o.game;let D=A.id!==o.game.id;[o.game,o.aside]=[A,b],g("aside",{fresh:D})},pause(A){h(),a=A,d()},signal:()=>s.signal,begin(A,b="new"){E(),h(),[o.game,o.ready]=[A,!0],g(b,{fresh:!0})},play(A,{automatic:b=!1,tapped:D=!1}={}){let L=v(A);return L&&g("moved",{step:A,automatic:b,tapped:D}),L},finish(A){A.forEach(v),g("finished",{automatic:!0})},note(A){let b=m();Object.assign(b.notes,A),t.save(b,ke(ge(b))),e.emit("noted",null)},noteAssist(A){o.game.assists.includes(A)||(k(A),p())},undo({automatic:A=!1}={}){f(),$()&&(k("undo"),g("undone",{step:o.game.steps[--o.game.cursor],automatic:A}))},redo(){f(),c!==null?(o.game.cursor=c,g("returned")):O()&&g("redone",{step:o.game.steps[o.game.cursor++]})},restart(){f(),y()&&(k("restart"),It(o.game,Jt),g("restarted",{step:Jt}))},rewindTo(A){let b=o.game.cursor;x(A),A<b&&(c=b)}}}function bt(e){let t=new AbortController;return()=>{t.abort();let n=new AbortController;return e.signal().addEventListener("abort",()=>n.abort(),{signal:n.signal}),t=n,n.signal}}var Yn="2026-01-01";function Nt(e){let t=new Date(e),n=Date.UTC(t.getFullYear(),t.getMonth(),t.getDate());return new Date(n).toISOString().slice(0,10)}var ye=()=>Nt(Date.now()),Pt=(e,t)=>(Date.parse(t)-Date.parse(e))/864e5;function Js(e){let t=o=>o.normalize("NFKD").toLowerCase().replace(/[\s\p{M}\p{Cf}]/gu,""),n=t(Qo(e));return Y.find(o=>{let[r,a]=o,[s,i]=[u("rank-name",{rank:r}),u("suit-name",{suit:a})],c=rt(o);return[r,s].flatMap(f=>[a,Tt[a],i,u("suit-name.one",{suit:a})].flatMap(d=>[f+d,c.replace(s,f).replace(i,d)])).some(f=>t(f)===n)})}function Ue(e){return e.split(/((?:10|[2-9AJQK])[♣♦♥♠]\ufe0e)/).map((t,n)=>{let o=n%2&&Y.find(r=>Xe(r)===t);return o?w("span",{role:"img",translate:"no","aria-label":rt(o)},t):t})}var le=e=>u(`rules-${e}`),Qe=(e,t)=>t?{kind:"daily",day:t}:e?{kind:"deal",deal:e}:{kind:"position"},qn=({deal:e,notes:{daily:t,grade:n}})=>u(n?"game-name.graded":"game-name",{...Qe(e,t&&dt(t)),grade:n}),tn=(e,t)=>new Date(e).toLocaleDateString(yt(),{...t,timeZone:"UTC"});function dt(e){let t=e.slice(0,4)===ye().slice(0,4)?void 0:"numeric";return tn(e,{day:"numeric",month:"short",year:t})}var kn=e=>tn(Nt(e),{day:"numeric",month:"short"});function We(e){let t=Math.floor(e/1e3),[n,o]=[Math.floor(t/3600),Math.floor(t/60)%60],r=a=>String(a).padStart(2,"0");return`${n?`${n}:${r(o)}`:o}:${r(t%60)}`}var Qs=e=>new Date(e).toLocaleString(yt(),{day:"numeric",month:"short",hour:"numeric",minute:"numeric"}),Qo=e=>e.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g,t=>`${t.charCodeAt(0)%16}`),xn=(e,t=0)=>e.toLocaleString(yt(),{signDisplay:t?"always":"exceptZero",minimumFractionDigits:t}).replace("-","−");var nn="M6 6l12 12M18 6 6 18";function H({label:e,run:t,icon:n,primary:o,pressed:r,enabled:a}){let s=w("button",{type:"button",class:o?"button primary":"button"});return r!==void 0&&s.setAttribute("aria-pressed",`${r}`),a&&s.setAttribute("aria-disabled",`${!a()}`),n&&s.append(Se("icon","0 0 24 24",n)),s.append(w("span",{},...Ue(e))),s.addEventListener("click",()=>t()),s}function Ve(e){let t=H(e);return t.classList.add("icon-only"),t}var on=()=>document.querySelector("dialog[open]")!==null;function X(){for(let e of document.querySelectorAll("dialog"))e.close()}function wu(e){for(let{target:t}of e){let n=t;n.matches(":is([role=status], [role=alert]):not(:empty)")&&n.scrollIntoView({block:"nearest"})}}function Zo(e,...t){X();let n=Ve({label:u("close"),icon:nn,run:()=>a.close()}),o=w("header",{},w("h2",{},e),n),r=w("div",{class:"panel-body",tabindex:"0"},...t),a=w("dialog",{class:"panel","aria-label":e},o,r),s=!1;return a.addEventListener("pointerdown",({target:i})=>{s=i===a}),a.addEventListener("click",({target:i})=>{s&&i===a&&a.close()}),a.addEventListener("close",()=>a.remove()),new MutationObserver(wu).observe(r,{childList:!0,subtree:!0}),document.body.appendChild(a)}function me(e,...t){let n=Zo(e,...t);return n.showModal(),n}var Xo=500,gu=100;async function vu(){for(;on();)await new Promise(e=>setTimeout(e,gu))}function Zs({session:e,messages:t,coach:n}){let o=bt(e),r=(a,s,i)=>t.showBar(a,s,{...i,id:"coach"});return{show:r,nextQuestion:o,close:()=>t.closeBar("coach"),async consult(a,s){let i=o();t.say();let c=setTimeout(()=>{i.aborted||r(u("thinking"),[],{onDismiss:o})},Xo),l=await(s??n.ask(a,i));return clearTimeout(c),a!=="verdict"&&await vu(),i.aborted?null:l instanceof M?(r(u("no-answer",{excuse:l})),n.noteExcuseGiven(),null):(e.state.status!=="won"&&e.noteAssist("verdict"),l)}}}function yu(e,t){let n=ue(e,t);if(!n)return 0;if(n.row===0)return 2;if(n.row===e.faceDown[n.column])return 4;let o=e.columns.map((a,s)=>s===n.column?a.slice(0,n.row):a);return[...o.flat(),...De(e)].some(a=>he({...e,columns:o},a).includes(n.column))?3:1}function Xs(e,t){let n=yu(e,Z(e,t).card);return _n(e,t)?n/10:n}function ea(e){let[t]=it(e).filter(n=>!ct(e,n)).sort((n,o)=>Xs(e,o)-Xs(e,n));return t??Ct(e)}var bu=1e4;function er({state:{game:e,aside:t},note:n},o){t||n(Gr(e.notes,G(e).length,o))}function ta({events:e,session:t,messages:n,preferences:o,coach:r}){let a=bt(t),s=o.addChoice({key:"hints",choices:["winning","fair"],shown:r.isHere});async function i(){let{position:c,status:l}=t.state,f=ea(c);if(!f){let k=In(c)?"only-slides":"no-move-is-left";return{move:null,text:u(l==="won"?"game-is-won":k)}}let d=a(),m=s()==="fair"?"fair-hint":"hint",p=setTimeout(()=>d.aborted||n.say(u("thinking")),Xo),h=await Promise.race([r.ask(m,d),new Promise(k=>setTimeout(k,bu,new M("excuse-too-long")))]);if(clearTimeout(p),d.aborted)return null;if(!(h instanceof M))return h.move&&m==="hint"&&er(t,[h.move]),{move:h.move,text:u("hint-sentence",{hint:h.text})};a();let g=r.excuseIsUntold()?"hint-simple.because":"hint-simple";return r.noteExcuseGiven(),{move:f,text:u(g,{...te(f,c),excuse:h})}}return async function(){let l=performance.now(),f=t.state.aside?.hint?.()??await i();f&&(f.move&&t.noteAssist("hint"),e.emit("hint",{...f,askedAt:l}))}}function rn({session:e,messages:t},n,o=[]){let r=t.showBar("",[],{id:n,standing:!0,dismissible:!1}),[a,s]=r.children,i=Ve({label:u("back-to-game"),icon:nn,run:e.comeBack});i.title=u("back-to-game"),r.classList.add("aside"),r.append(...o,i),r.addEventListener("keydown",({key:l})=>l==="Escape"&&e.comeBack());let c=()=>r.querySelector("button")?.focus({preventScroll:!0});return{focus:c,close:()=>r.isConnected&&t.closeBar(n),show(l,f=[]){let d=s.contains(document.activeElement);a.replaceChildren(...Ue(l)),s.replaceChildren(...f.map(H)),d&&f.length&&c()}}}function na({why:e,cause_cards:t},n,o="yes"){let[r,a,s]=t.map(i=>Ee(n,i));return K(...e.map(({id:i})=>u(i,{card:r,other:a,cover:s,played:o})))}var oa=(e,t)=>na(e,t,"no"),Jn=({id:e,args:t})=>({id:e,args:{...t,card:`${t?.card}`.slice(0,2)}}),tr=e=>({...te(e),card:e.slice(0,2)}),Qn=({cause_cards:e},...t)=>e.some(n=>!t.some(o=>qe(o,n)||Mn(o,n)));function _t({bar:e,threads:t,state:n},o,r,a){e.show(K(o,na(r,n.position)),a,{onClose:t.clear}),t.draw([{cards:r.cause_cards}])}function nr(e,t,n,o){e.show(K(t,u("unseen-reason")),[...n,{label:u("unseen-reason.reveal"),run:o}])}var Zn=({moves:e},t)=>t===e.length?u("that-loses"):u("finding-mistake",{number:t,...tr(e[t-1])});var[ku,xu]=[.05,.02],$n=(e,t,n)=>u(e,{before:xe(t),after:xe(n)}),or=({better:e,why:t,habit:n},o)=>K(...t.map($e),t[0].args?.way?"":u("odds.better",te(`${e}`,o)),n?u(`habit-${n}`):""),kt=({odds:e,chance:t},n)=>e[n]?.best??t;function $u(e,t){let n=e.timeline[t-1]?.verdict??e.start;return kt(e,t)%1&&n==="winnable"?"":u(`review.${n}`)}var Su=({best:e,played:t})=>e-t>=xu?$n("odds.slip",e,t):"";function sa(e,t){let[n,o]=[e.odds[t],kt(e,t+1)];return n?.shows&&Math.abs(o-n.played)>=ku?$n("odds.swing",n.played,o):""}function ra(e,t){let n=kt(e,t);return sa(e,t)||(n%1?u("odds",{percent:xe(n)}):"")}function aa(e,t,n,o){let[r,a]=[e.odds[t],e.lost_at===t+1],s=K($u(e,t),ra(e,t));if(!r)return e.lost_at?["",s]:[$e(e.text),ra(e,t)];let i=a?$e(e.text):u("review.move",{number:t+1,...te(r.move,n)});if(o&&r.best>r.played)return[i,u("odds.hinted")];if(!r.mistake)return[i,K(Su(r),a?sa(e,t):s)];let c=a&&r.best-r.played===1,l=e.lost_at!==null&&e.lost_at<=t;return[i,K(c?"":$n("odds.mistake",r.best,r.played),or(r,n),l?u("review.already-lost"):"")]}function ia(e,t){let n=t.odds.map(({move:a})=>a),o=new Map;function r(a,s){let[i,c]=[t.odds[s],a[0].chance];return a.map(({move:f,chance:d})=>({move:f,chance:f===i?.move?i.played:c&&d/c*kt(t,s)})).sort((f,d)=>d.chance-f.chance)}return async function(s,i){let c=G(s),l=o.get(`${c}`)??await e.ask("compare",i,s);return l instanceof M?l:(o.set(`${c}`,l),Ne(n,c)?r(l,c.length):l)}}var ca=(e,t)=>e.map((n,o)=>o&&ct(t,n.move)?{...n,kind:"idle"}:n.chance&&xe(n.chance)===xe(e[0].chance)?{...n,kind:"best"}:n);function la(e,t){function n(o,r){let a=e.filter(({kind:s})=>s==="idle"===r).map(({move:s,chance:i})=>u(r?"move-name":"compare.move",{...te(s,t),percent:xe(i)}));return a.length?u(o,{moves:a}):""}return K(n("compare.all",!1),n("compare.idle",!0))}var Sn=(e,t)=>e.cursor-G(e).length+t;async function ua({events:e,session:t,messages:n},o,r){let a=await o.consult("rewind");if(!a)return;let[{start:s,played:i},{game:c}]=[a,t.state];s==="unwinnable"?(t.note({winnable:!1}),o.show(u("finding-never-winnable"),[r])):i===null?o.show(u("rewind.undecided")):i===G(c).length?o.show(u("rewind.needless")):(X(),e.emit("setback",c),t.rewindTo(Sn(c,i)),n.say(u("rewind.done",{number:i+1})))}var Au=[1,5,20,50,100];function da(e){let{odds:t}=e,n=100*Math.max(e.chance,...t.map(({best:c})=>c)),o=n&&Au.find(c=>c>=n)||100,r=(c,l)=>`${c} ${(1-100*l/o).toFixed(3)}`,a={chance:`M0 1L${r(0,kt(e,0))}`,cards:"",mistakes:""};for(let[c,{best:l,played:f,mistake:d,shows:m}]of t.entries()){let[p,h]=[f,kt(e,c+1)].map(g=>r(c+1,g));a.chance+=`L${p}L${h}`,m&&(a.cards+=`M${p}L${h}`),d&&(a.mistakes+=`M${r(c,l)}L${p}`)}a.chance+="V1";let s=Object.entries(a).map(([c,l])=>{let f=Se(c,`0 0 ${t.length} 1`,l);return f.setAttribute("preserveAspectRatio","none"),f}),i=[o,0].map(c=>w("span",{},u("skill.percent",{percent:c})));return{graph:w("div",{class:"graph"},...s),scale:w("div",{class:"scale","aria-hidden":"true"},...i)}}function fa(e,t,n){let[{length:o},r,a]=[e.odds,e.lost_at,Math.round(100*e.luck)],s=w("input",{type:"range",min:"0",max:`${o}`,"aria-label":u("timeline")});s.addEventListener("input",()=>t(s.valueAsNumber));let{graph:i,scale:c}=da(e),l=w("button",{type:"button",class:"button figures"},w("span",{class:"mistakes"},u("skill.figure",{percent:Zt(e.skill)}))," ",w("span",{class:"cards"},u("luck",{points:xn(a),size:Math.abs(a)})));l.addEventListener("click",n);function f(g,k){let v=w("i",{class:g});return v.style.setProperty("--at",`${k/o}`),v}let d=g=>t(Math.max(0,Math.min(s.valueAsNumber+g,o))),m=(g,k,v)=>Ve({label:g,icon:k,run:()=>d(v)}),p=e.traps.map(({at:g})=>f("trap",g-1));r!==null&&p.push(f(r?"lost fatal":"lost",r));let h=w("div",{class:"steps",dir:"ltr"},m(u("timeline.previous"),"m15 6-6 6 6 6",-1),c,w("div",{class:"track"},i,...p,s),m(u("timeline.next"),"m9 6 6 6-6 6",1));return{element:w("div",{class:"timeline"},w("p",{class:"story"},$e(e.story)),l,h),step:d,show(g){s.valueAsNumber=g,s.ariaValueText=g<o?u("move-of",{number:g+1,total:o}):u("timeline.end")}}}async function ma({session:e,coach:t},n,o){let{state:r}=e,[a,{moves:s,positions:i}]=[n.nextQuestion(),tt(r.game)],c=n.mayImprove(o),l={label:u("try-again"),run:()=>n.goTo(o)},f=x=>n.say(u("no-answer",{excuse:x}),[l]),d={label:u("review.hidden"),run:p};function m(){n.leave(),e.noteAssist("verdict"),e.jumpTo(Sn(r.game,o));for(let x of s.slice(o))e.play(x,{automatic:!0})}async function p(){let x=n.nextQuestion(),S=await t.ask("loss",x);if(x.aborted)return;if(S instanceof M)return f(S);let{loss:E,verdict:A}=S,b=[{...l,primary:!0}];E&&E.lost_at>o?n.tellLoss(Zn(tt(r.game),E.lost_at),E,b):n.say(u(`review.${A}`),A==="winnable"?[h("keeps")]:b)}let h=x=>c?{label:u(`review-${x}.keep`),primary:!0,run:m}:l;async function g(x){let S=await n.chancesIn({...r.game,cursor:r.game.cursor-1},a);if(a.aborted)return;if(S instanceof M)return f(S);let[E,A]=[x.better??S[0].move,x.move].map(L=>S.find(T=>T.move===L)?.chance??0);function b(){e.undo({automatic:!0}),n.say(or(x,r.position),[]),n.markMistake({...x,best:E,played:A})}let D={label:u("why"),run:b};if(x.mistake&&xe(E)>xe(A))n.tell($n("trial-mistake",E,A),"",[{...l,primary:!0},D,d]);else{let L=u(xe(E)>xe(A)?"trial-sound":"trial-best");n.tell(L,"",[{...h("keeps"),primary:!1},d])}}n.wait();let k=await t.ask("trial",a);if(a.aborted)return;if(k instanceof M)return void f(k);let{odds:v,verdict:$}=k,[O,y]=[v.played===1,!es(i[i.length-2])];if(!Bn({positions:i.slice(o),moves:s.slice(o)}).length)n.tell(u("review.settles-nothing"),"",[l]);else if(O&&$==="winnable"){let x=r.status==="won"?"wins":"keeps";return n.tell(u(`review-${x}`),"",[h(x)]),c?{text:u(`review-${x}.offer`),keep:h(x)}:void 0}else y?await p():!v.best&&$==="unwinnable"?n.tell(u("review.unwinnable"),"",[l]):await g(v)}var pa=8;function ha(e,t,{showKnot:n,drawBadges:o}){let{session:r,messages:a,coach:s,board:i,threads:c}=e,{state:l}=r,{game:f}=l,[{moves:d},{odds:m,lost_at:p}]=[tt(f),t],h=fa(t,E,()=>L(u("skill.meaning"),[])),g=rn({session:r,messages:a},"review",d.length?[h.element]:[]),k={title:u("review"),onChange:A,onEnd:S,step:h.step},[v,$]=[bt(r),ia(s,t)],O=!!m[Number(p)-1]?.played,y,x=!1;function S(){g.close();let N=y;queueMicrotask(()=>{N&&l.game===f&&a.showBar(N.text,[N.keep],{id:"coach"})})}function E(N){let F=Ss(f);F.steps.length=f.cursor,r.stepAside({...F,cursor:Sn(f,N)},k)}async function A(){y=void 0;let N=G(l.game),F=N.findIndex((U,ne)=>U!==d[ne]);h.show(F<0?N.length:F),Ne(d,N)?ie(N.length):y=await ma(e,V,F)??y}function b(N,F){c.clear(),o([]),i.showHint(null);let U=x&&l.status==="playing";function ne(){x=!U,A()}let Be=l.status==="playing"?[{label:u("compare"),pressed:U,run:ne}]:[];g.show(N,[...F,...Be])}async function D(N,F,U){let ne=v();if(!x||l.status!=="playing")return b(K(N,F),U);b(N||u("thinking"),U);let Be=await $(l.game,ne);if(ne.aborted)return;if(Be instanceof M)return b(u("no-answer",{excuse:Be}),U);let Te=ca(Be,l.position);b(K(N,la(Te,l.position)),U);let Ut=G(l.game);Ne(d,Ut)&&I(d.slice(Ut.length,Ut.length+1)),o(Te)}function L(N,F){x=!1,v(),b(N,F)}function T({move:N,played:F,better:U,best:ne}){i.showHint(U),o([{move:`${U}`,chance:ne,kind:"best"},{move:N,chance:F,kind:"played"}])}function I(N){let F=N.map(U=>Z(l.position,U).card);i.feature(F),i.mark("data-landing",F.map(U=>i.stripOf(U)??i.reserveElement))}function z(N,F){let U=F.slice(0,pa).map(Be=>u("move-name",te(Be,l.position))),ne=F.length-pa;return u(N,{moves:ne>0?u("review.and-more",{moves:U,others:ne}):U})}let J=(N,F,U)=>_t({bar:{show:L},threads:c,state:l},N,F,U);function we(){E(Number(p)-1);let N=U=>+_n(l.position,U),F=[...t.would_keep].sort((U,ne)=>N(U)-N(ne));L(K(z("review.these-keep",F),O?u("review.hindsight"):""),[]),I(F)}function C(){E(Number(p));let N={label:u("review.winning"),run:we};J($e(Jn(t.text)),t,t.would_keep.length?[N]:[])}function R(){x=!1,E(0),n()}let _=N=>t.traps.flatMap(({at:F,move:U})=>F===N+1?U:[]);function B(N){return p===N+1?"losing-move":m[N].mistake?"mistake":_(N).length?"trap":""}function Q(N){let F=[...d.keys()].filter(Te=>Te!==N&&B(Te)),U=F.find(Te=>Te>N)??F[0],ne=[];if(p===0&&ne.push({label:u("review.why-not"),run:R}),p===N+1){let Te=O||Qn(t,l.position);ne.push({label:u(Te?"review.hidden":"review.why-lost"),run:C})}if(U===void 0)return ne;let Be=B(U)==="losing-move"?"":U>N?"next-":"first-";return[...ne,{label:u(`review.${Be}${B(U)}`),run:()=>E(U)}]}function ie(N){let[F,U]=[m[N],_(N)],ne=Tn(f.notes,N,d[N]),[Be,Te]=aa(t,N,l.position,ne),Ut=U.length>0&&!F.mistake;D(Be,Ut?z("review.trap",U):Te,Q(N)),!(x||!F)&&(F.mistake?T(F):I(Ut?U:[F.move]))}let V={goTo:E,nextQuestion:v,chancesIn:$,markMistake:T,tellLoss:J,say:L,wait:()=>b(u("thinking"),[]),tell:D,mayImprove:N=>t.finding!=="won"&&N<(p??1/0),leave(){y=void 0,r.comeBack()}};return E((t.focus||p||d.length+1)-1),g.focus(),V}var Eu=1100;function wa({events:e,session:t,board:n},o){let r=()=>document.hidden||on()||n.isHeld();function a(s,i=0,c=!1){let l=0,f=(k,v)=>{let $=g.findIndex(O=>O.matches(":focus"));k>0?t.play(s[i],{automatic:!0}):t.undo({automatic:!0}),t.state.status!=="won"&&a(s,i+k,v).querySelectorAll("button")[$]?.focus()},d=()=>{clearTimeout(l),c||(l=setTimeout(()=>r()?d():f(1,!1),Eu))},m=[{label:u(c?"play":"pause"),run:()=>a(s,i,!c)},{label:u("back"),enabled:()=>i>0,run:()=>i&&f(-1,!0)},{label:u("show-me.step"),run:()=>f(1,!0)}],p=()=>{clearTimeout(l),n.markTap(null)},h=o.show(u("move-of",{number:i+1,total:s.length}),m,{onClose:p}),g=[...h.querySelectorAll("button")];return h.classList.add("line"),i&&(h.ariaLive="off"),h.onpointerdown=h.onkeydown=d,n.markTap(s[i]),d(),h}return async function(){let i=await o.consult("line");i?.moves.length?(t.noteAssist("solution"),er(t,i.moves),a(i.moves).querySelector("button")?.focus()):i?.verdict==="unwinnable"?(e.emit("setback",t.state.game),o.show(u("show-me.unwinnable"))):i&&o.show(u("show-me.undecided"))}}var Xn=4,Ou=12,Tu=({text:e})=>e.id.startsWith("link-none");function Du(e){if(!e[0].cards.length){let o=e.slice(1).map(({cards:r})=>r[0]);return{text:u("knot.no-space",{cards:o.length}),cards:o}}let t=e.find(({cards:o})=>o.length===1)?.cards[0];return t?{text:u("knot.king",{card:t}),cards:[t]}:{text:u("knot.ring",{cards:e.length}),cards:e.map(({cards:o})=>o[0])}}function ga({bar:e,threads:t},n,o,r){function a(l,f){let d=e.show(l,f,{onClose:t.clear});return d.classList.add("knot"),d.firstElementChild}function s(l,f,d){let p=o.map((k,v)=>({...k,number:v+1})).slice(d,d+Xn),h=p.map(({text:k,number:v})=>{let $=u(v<o.length?"knot.clause":"knot.last-clause",{clause:k});return o.length===1?w("span",{},...Ue($)):w("span",{},w("b",{},`${v}`)," ",...Ue($),v<o.length?" ":"")});a(l,f).append(" ",...h),t.draw(p.flatMap(k=>Tu(k)?k.cards.map(v=>({cards:[v]})):k))}function i(){let{text:l,cards:f}=Du(o),d=o.length>Ou?[]:[{label:u("knot.step-through"),run:()=>c(0)}];a(K(n,l),[...d,...r]),t.draw(f.map(m=>({cards:[m]})))}function c(l){let f=Math.min(l+Xn,o.length),d=f<o.length?{label:u("knot.next"),run:()=>c(f)}:{label:u("knot.done"),run:i},m={label:u("back"),run:()=>l?c(l-Xn):i()};s(u("knot.page",{first:l+1,last:f,total:o.length}),[{...d,primary:!0},m],l)}o.length>Xn?i():s(n,r,0)}function va({events:e,session:t,messages:n,coach:o,threads:r},a,s){let{state:i}=t,c={bar:a,threads:r,state:i};function l(m){let p=m==="unwinnable";return p&&t.note({winnable:!1}),{...p?s.newDeal:s.rewind,primary:!0}}function f({knot:m,unseen:p},h,g){let k=()=>ga(c,h,m,g);m.length?p?nr(a,h,g,k):k():a.show(K(h,u("cause-none")),g)}async function d(m){let p=await a.consult("review");if(!p)return;let h=u(p.start==="unwinnable"?"verdict-never-winnable":"verdict-unwinnable"),g=()=>f(m,h,[l(p.start)]);if(!p.cause_cards.length)return g();let k=u("verdict-lost-by",{finding:Jn(p.text)}),v=[l(p.start),s.review],$=m.knot.length?[{label:u("knot"),run:g}]:[],O=()=>_t(c,k,p,[...v,...$]);Qn(p,i.position)?nr(a,k,v,O):O()}return{explainKnot:f,async giveVerdict(){if(i.aside)return n.say(u("can-i-win.aside"));if(i.status==="won")return n.say(u("game-is-won"));let m=await a.consult("verdict");m?.verdict==="winnable"?a.show(u("verdict-winnable"),[s.showMe]):m?.verdict==="undecided"?a.show(u("verdict-undecided")):m&&(e.emit("setback",i.game),await d(m))},async volunteerVerdict(){if(!o.isHere()||i.status!=="playing")return;let m=a.nextQuestion(),p=await o.ask("verdict",m);if(m.aborted)return;if(p instanceof M)return o.noteExcuseGiven(),n.say(u("no-verdict",{excuse:p}));if(t.noteAssist("verdict"),p.verdict!=="unwinnable")return n.say(u(`verdict-${p.verdict}`));let h=await o.ask("rewind",m);m.aborted||(e.emit("setback",i.game),a.show(u("verdict-unwinnable"),[l("start"in h?h.start:""),{label:u("why"),run:()=>d(p)}]))}}}var Cu=["moved","undone","redone","restarted","returned"];function ya(e,t){let{events:n,session:o,menu:r,preferences:a,coach:s,gameOdds:i}=e,[c,l]=[Zs(e),Ys(e)];async function f(){let k=await c.consult("verdict");k?.verdict==="unwinnable"&&p.explainKnot(k,u("verdict-lost-as-dealt"),[])}async function d(){o.comeBack();let k=await c.consult("story",i.storyOf(o.state.game));k&&(k.start==="unwinnable"&&o.note({winnable:!1}),k.lost_at&&n.emit("setback",o.state.game),ha(e,k,{showKnot:f,drawBadges:l}))}let m={hint:{label:u("hint"),icon:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",run:ta(e)},canIWin:{label:u("can-i-win"),icon:"M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 19v.5",run:()=>p.giveVerdict()},showMe:{label:u("show-me"),icon:"M8 5v14l11-7z",run:wa(e,c)},review:{label:u("review"),icon:"M3 7h8v10h10M7 4v6M16 14v6",run:d},rewind:{label:u("rewind"),icon:"M11 6v12l-8-6zM21 6v12l-8-6z",run:()=>ua(e,c,t)}},p=va(e,c,{...m,newDeal:t}),h=a.addSwitch({key:"verdicts",initial:!1,shown:s.isHere});n.on("change",({kind:k,automatic:v})=>{!Cu.includes(k)||v||o.state.aside||h()&&p.volunteerVerdict()});let g=()=>s.isHere()&&o.state.status==="playing"&&!o.state.aside&&!wn(o.state.position);return r.addEntry({...m.showMe,order:4,shown:g}),r.addEntry({...m.review,order:5,shown:s.isHere}),m}var[Mu,ba,Ru]=[1,500001,255],eo=1e4,Lu=8e3;async function Iu(e){let t=await e.json(),n=o=>o[0]===Mu&&o.length>eo;if(!Object.values(t.winnable).every(n))throw new Error(e.url);return t}function ka(e,t){let n=e[(Pt(Yn,t)%eo+eo)%eo];return n&&{...n,notes:{...n.notes,daily:t}}}function xa(){let e=gt("catalogue/deals.json",Lu,Iu);async function t(a){let s=[],i=ba;for(let c of(await e().catch(()=>null))?.winnable[a]?.slice(1)??[]){if(i+=Math.floor(c/Ze.length),c===Ru)continue;let l={grade:Ze[c%Ze.length],winnable:!0};s.push({deal:`${i++}`,rules:a,notes:l})}return s}let n=async(a,s)=>ka(await t(a),s);async function o(a,s,i){let c=Number(s)<ba?[]:await t(a);return i.map(l=>ka(c,l)).find(l=>l?.deal===s)}return{download:e,vetted:async(a,s)=>(await e().catch(()=>null))?.vetted[`${a} ${s}`]??[],entries:t,daily:n,asDaily:o}}var Oe=({kind:e})=>e==="new"||e==="reloaded";function $a(){let e=new Map;return{on(t,n){let o=e.get(t)??new Set;return e.set(t,o.add(n)),()=>o.delete(n)},emit(t,n){for(let o of e.get(t)??[])try{o(n)}catch(r){reportError(r)}}}}var to=e=>`reset:${e}`,rr=e=>Ke(e?.id)&&new Date(e.at).getTime()===e.at&&Object.keys(P).includes(e.rules)&&[e.wins,e.losses].every(t=>Array.isArray(t)&&t.every(Ke))&&typeof e.undone=="boolean";function no(e,t,n=Je(),o=Date.now()){let r=a=>t.filter(({status:s})=>s==="won"===a).map(s=>s.id);return{id:n,at:o,rules:e,wins:r(!0),losses:r(!1),undone:!1}}function Sa(e){let t=()=>e.dated(to(""),rr),n=()=>t().filter(({undone:o})=>!o);return{all:t,add:o=>e.write(to(o.id),o),latest:o=>n().filter(r=>r.rules===o).at(-1),spared(o){let r=n(),a=new Set(r.flatMap(i=>i.wins)),s=new Set(r.flatMap(i=>i.losses));return o.filter(({id:i,status:c})=>!a.has(i)&&(c==="won"||!s.has(i)))}}}function oo(e,t){let n=new Map;for(let o of[...e].sort((r,a)=>r.at-a.at))n.set(o.rules,o).set(`${o.rules} ${o.device}`,o);return e.map(o=>{let{rules:r,device:a,status:s,lost:i}=o;if(s==="won"||i!==void 0)return o;let c=o===n.get(a?`${r} ${a}`:r);return{...o,lost:!c||s==="stuck"&&!t(o)}})}var Aa=(e,t)=>[e].flat().flatMap(n=>Object.keys(P).flatMap((o,r)=>{let a=t.filter(s=>s.rules===o&&s.at<Number(n));return a.length?no(o,a,`${n}_${r}`,Number(n)):[]}));var xt=e=>`result:${e}`,Ea=e=>t=>typeof t=="string"&&e.test(t),ro=e=>Number.isInteger(e)&&e>=0&&e<1e14,Ta={id:Ke,rules:e=>Object.keys(P).includes(e),deal:e=>e===null||typeof e=="string"&&Le(e)===e,daily:e=>e===null||mn(e),status:Ea(/^(playing|stuck|won)$/),winnable:e=>[null,!0,!1].includes(e),at:ro,moves:ro,elapsed:ro,assists:e=>Array.isArray(e)&&e.length<20&&e.every(Ea(/^.{1,20}$/)),lost:e=>[void 0,!0,!1].includes(e),late:e=>e===void 0||e===!0,device:e=>e===void 0||Ke(e),skill:e=>e===void 0||ro(e)&&e<=100},Da=Object.keys(Ta),sr=e=>Da.find(t=>!Ta[t](e?.[t])),Oa=(e,t)=>!sr(e)&&e.id===t,ee=e=>e.status==="won",an=e=>!ee(e)&&!e.lost,Fe=({deal:e,assists:t})=>!e||t.includes("link"),Nu=3*36e5;function Pu({daily:e,at:t},n){return e!==null&&Nt(t-n<=Nu?n:t)>e}var $t=e=>JSON.stringify(e,Da);function sn(e,t){let n={daily:e.daily??t.daily,winnable:e.winnable??t.winnable,device:e.device??t.device,skill:t.skill??e.skill},o={at:Math.min(e.at,t.at),lost:!!(e.lost||t.lost)},r={...e,...n,...ee(e)?{lost:void 0}:o};return JSON.parse($t(r))}function Ca(e){function t(d){let m=e.read(xt(d));return Oa(m,d)?m:void 0}let n=()=>e.dated(xt(""),Oa),o=Sa(e),r=()=>o.spared(n()),a=d=>r().filter(m=>m.rules===d);function s(){return Ke(e.read("device"))||e.write("device",Je()),e.read("device")}let i=d=>!d.device||d.device===s();function c(d,m){let p=t(d);p&&e.write(xt(d),sn({...p,...m},p))}function l(d){for(let m of n())an(m)&&d(m)&&i(m)&&c(m.id,{lost:!0})}let f=n();for(let[d,m]of oo(f,i).entries())m!==f[d]&&e.write(xt(m.id),sn(m,m));for(let d of Aa(e.read("resets"),f))o.add(d);return e.isSaving()&&e.remove("resets"),{find:t,ever:n,all:r,under:a,amend:c,leave:l,device:s,resets:o,record(d,m){let p=t(d.id),h=!p||m&&an(p)&&p.device!==s();h&&l(({id:v,rules:$})=>$===d.rules&&v!==d.id);let g=p&&ee(p)?p:{...d,device:h?s():p.device},k=sn(g,g===p?d:p??d);ee(k)&&!(g===p&&p.daily)&&(k.late=Pu(k,(p??d).at)||void 0),e.write(xt(d.id),k)}}}function ar(e,t){let n=0;for(let o of e)Fe(o)||an(o)&&o.id!==t||(ee(o)?n+=o.assists.length?0:1:o.winnable&&(n-=1),n=Math.max(0,Math.min(n,ze.length-1)));return ze[n]}var _u=1e3;function Ma({storage:e,results:t,session:n,coach:o},r){let a=(d,m)=>`next-deal:${d}:${m}`,s=new Set,i=!1,c=async(d,m)=>(await r.entries(d)).filter(({deal:p,notes:h})=>h.grade===(m==="expert"?"hard":m)&&p!==n.ownGame().deal),l=async(d,m)=>(await r.vetted(d,m)).length>0;async function f(d,m){let[p,h]=[a(d,m),await c(d,m)];for(let g=0;g<_u&&!e.read(p);g++){let k=vt(h),v=k?await o.askQuietly("vet",se(k),{grade:m}):null;if(v===null)return;v&&e.write(p,k?.deal)}}return{canBeLost:l,async take(d,m){let p=t.ever(),h=new Set(p.filter(x=>x.rules===d).map(({deal:x})=>x)),g=m==="easy"&&!p.some(ee),[k,v,$]=[g?await r.vetted(d,"first"):[],[Le(`${e.read(a(d,m))}`)??[]].flat(),await r.vetted(d,m)].map(x=>x.filter(S=>!h.has(S)&&S!==n.ownGame().deal)),O=[k,v,$].map(x=>x.filter(S=>!s.has(S))),y=vt(O.find(({length:x})=>x)??$);return k.includes(`${y}`)||e.remove(a(d,m)),y?(s.add(y),{deal:y,rules:d,notes:{grade:m,winnable:!0}}):vt(await c(d,m))},async refill(d,m){if(!i){i=!0;for(let p of m)e.read(a(d,p))||await f(d,p);i=!1}}}}var Bu=4e3,Ra=e=>({rules:e,deal:String(1+Math.floor(Math.random()*999999999))});function La(e){let{events:t,storage:n,results:o,session:r,preferences:a}=e,s=xa(),i=Ma(e,s),c=a.addChoice({key:"deals",choices:["level","winnable",...ze,"any"]});t.on("ready",()=>s.download().catch(()=>{}));async function l(p){let h=ar(o.under(p),r.ownGame().notes.result),g=o.ever().some(ee)&&!await i.canBeLost(p,h);return h==="easy"&&g?"medium":h}function f(p,h){let g=ze.indexOf(h)-ze.indexOf(n.read(`level:${p}`)??"easy");if(g)return n.write(`level:${p}`,h),u("level-moved",{direction:g>0?"up":"down",grade:h})}function d(p){if(c()==="winnable")return Ze;if(c()!=="level")return ze.filter(g=>g===c());let h=ze.indexOf(ar(o.under(p),void 0));return ze.filter((g,k)=>Math.abs(k-h)<=1)}let m=0;return t.on("change",p=>{if(!Oe(p))return;clearTimeout(m);let{rules:h}=r.ownGame();m=setTimeout(()=>i.refill(h,d(h)),Bu)}),{asDaily:s.asDaily,async pick(p){if(c()==="any")return{deal:Ra(p)};let h=c()==="level",g=h?await l(p):`${vt(d(p))}`,k=await i.take(p,g);return k?{deal:k,notice:h?f(p,`${k.notes.grade}`):void 0}:{deal:Ra(p),notice:u("no-list-of-deals")}},async daily(p,h){let g=await s.daily(p,h);return g?{deal:g}:{notice:u("no-list-of-deals.daily")}}}}function ae(e){try{return e()}catch{return}}var Ia=()=>document.documentElement.dataset.host==="server",zu=/&(?:amp;)+|&#0*38;|&#x0*26;|\\u0026|\\&|\?/gi,Hu=/[.,;:!?)}'*_’…。]+$/,Na=/\b(deal|rules|moves)=/i,Uu={deal:/^deal$/i,rules:/^(rules?|mode|variant)$/i,moves:/^moves?$/i,daily:/^daily$/i,beat:/^beat$/i};function Pa(e,t){let n=Object.entries(Uu).find(([,r])=>r.test(e))?.[0];return/^(mode|variant)$/i.test(e)&&!Object.hasOwn(P,t.toLowerCase())?void 0:n}function _a(e){let[,t=""]=/^[^#?]*\?(.*)/s.exec(e)??[],[n,...o]=t.replace(zu,"&").split("#");return{parameters:[...new URLSearchParams(n)],fragment:o.join("#")}}function cn(e){let{parameters:t,fragment:n}=_a(e.replace(Hu,""));if(Na.test(n))throw new M("problem-link-fragment",{text:Re(n)});let o=f=>t.flatMap(([d,m])=>Pa(d,m)===f&&m?[m]:[]),[r=null,a=null]=["deal","rules"].map(f=>{let[d,m]=new Set(o(f).map(p=>p.toLowerCase()));if(m)throw new M("problem-link-twice",{field:f,text:Re(d),other:Re(m)});return d}),s=r&&Le(r),i=o("moves").join().split(/[\s,]+/).filter(Boolean);if(a&&!Object.hasOwn(P,a))throw new M("problem-link-rules",{names:Vt(),text:Re(a)});if(r&&!s)throw new M("problem-deal-number",{text:Re(r)});if(i.length&&!s)throw new M("problem-link-only-moves");let[c,l]=[o("beat").at(0),o("daily").find(mn)];return{deal:s,rules:a,moves:ir(i),beat:c,daily:l}}function ir(e){if(e.length>Uo)throw new M("problem-too-many-moves",{most:`${Uo}`});return e.map((t,n)=>{if(t.toLowerCase()===q)return q;let o=t.toUpperCase().replace(/^10/,"T");if(/^[A2-9TJQK][CDHS]([1-9](\.[1-9])?)?(-[1-9]\d?)?$/.test(o))return o;throw new M("problem-no-move",{number:n+1,text:Re(t)})})}function cr(e,{deal:t,rules:n},o){let r=new URL(e),{parameters:a,fragment:s}=_a(e),i={deal:t,rules:t&&n!=="open"?n:"",...o},c=Object.entries(i).flatMap(([f,d])=>d?[[f,d]]:[]),l=a.filter(([f,d])=>!Pa(f,d));return r.search&&(r.hash=Na.test(s)?"":s),r.search=String(new URLSearchParams([...l,...c])),r.search=r.search.replaceAll("%2C",","),r.href}var Wu=()=>ae(()=>{let e=new URL(new URLSearchParams(location.search).get("share")??"");return window.parent!==window&&/^https?:$/.test(e.protocol)?e.href:void 0});function Bt(e,t=[],n=void 0){let o={moves:t.join(),daily:t.length?"":e.notes.daily,beat:n};return cr(Wu()??location.origin+location.pathname,e,o)}var zt="scorpion:",za=1,lr=(e,t)=>ae(()=>localStorage.setItem(zt+e,t)??!0)??!1,Ba=e=>JSON.stringify({version:za,value:e}),ur=(e,t)=>ae(()=>{let n=JSON.parse(t??localStorage.getItem(zt+e)??"");return n.version===za?n.value:void 0}),dr=()=>performance.getEntriesByType("navigation")[0]?.type;function Fu(){let{name:e,unsaved:t}=ae(()=>JSON.parse(window.name))??{};return Array.isArray(t)?(window.name=e,dr()==="reload"||window.origin==="null"?t:[]):[]}function Ha(e){let t=new Map(Fu()),n=!0;function o(){for(let[s,i]of t)lr(s,i)&&t.delete(s);n!==!t.size&&(n=!n,e.emit("saving",null))}o();for(let s of["storage","pageshow","visibilitychange"])addEventListener(s,()=>e.emit("stored",null),{capture:!0});let r=s=>ur(s,t.get(s));function a(s){let i=(ae(()=>Object.keys(localStorage))??[]).filter(c=>c.startsWith(zt)).map(c=>c.slice(zt.length));return[...new Set([...i,...t.keys()])].filter(c=>c.startsWith(s))}return{isSaving:()=>n,reloadAt(s){t.size&&(window.name=JSON.stringify({name:window.name,unsaved:[...t]})),ae(()=>history.replaceState(history.state,"",s)),location.href===s.href?location.reload():location.replace(s)},read:r,write(s,i){t.set(s,Ba(i)),o()},writeAll(s){let i=[];for(let[l,f]of s){let d=ae(()=>localStorage.getItem(zt+l))??null;if(!lr(l,Ba(f)))break;i.unshift([l,d])}let c=i.length===s.size;for(let[l,f]of i)c?t.delete(l):f===null?localStorage.removeItem(zt+l):lr(l,f);return o(),c},remove(s){t.delete(s),ae(()=>localStorage.removeItem(zt+s)),o()},keysStarting:a,dated:(s,i)=>a(s).map(c=>[r(c),c.slice(s.length)]).flatMap(([c,l])=>i(c,l)?[c]:[]).sort((c,l)=>c.at-l.at||(c.id<l.id?-1:1))}}var so=()=>!!history.state?.aside;function fr(e,t){ae(()=>history.replaceState({...e,aside:so()},"",t))}function Ua({events:e,session:t}){let n=dr()==="navigate"?{}:history.state??{},o=!1,{href:r}=location;function a(){r=location.href,!(o||/[?&](puzzle|lesson)=/.test(location.search))&&(o=!t.state.aside&&so(),o?history.back():t.state.aside&&!so()&&ae(()=>history.pushState({...n,aside:!0},"")))}return window.parent===window&&(e.on("change",a),addEventListener("popstate",()=>{fr(n,r),!o&&!so()&&t.comeBack(),o=!1,a()})),{entry:()=>n,show(s,i={}){n={...n,...Fn(s),...i},r=cr(location.href,s),fr(n,r)}}}function St(e,t){let n=new URL(location.href);t?n.searchParams.set(e,t):n.searchParams.delete(e),fr(history.state,n.href)}var be=e=>!document.documentElement.matches(`[data-without~=${e}]`);function Wa({events:e,storage:t}){return{add(n,o,r){let a,s=document.documentElement.getAttribute(`data-first-${n}`),i=r.find(f=>f===s)??o;function c(){let[f,d]=[t.read(`setting:${n}`),a];return a=r.includes(f)?f:i,a!==d&&document.documentElement.setAttribute(`data-${n}`,`${a}`),a!==d}let l=()=>c()&&e.emit("setting",null);return c(),e.on("stored",l),{get:()=>a,set(f){t.write(`setting:${n}`,f),l()}}}}}var Ku=2,Fa=e=>Fo({...e,status:ke(ge(e))});function Ka({events:e,settings:t,saves:n,games:o,session:r,messages:a,dealer:s}){let{state:i,ownGame:c}=r,l=Ua({events:e,session:r}),f=t.add("rules","open",Object.keys(P));function d(){return i.ready&&Fa(c())?c().id:l.entry().offer??null}function m(y,{offer:x=d(),partner:S=null}={},E="new"){r.begin(y,E);let A=x&&x!==y.id?n.load(x):void 0;l.show(y,{offer:A?.id??null,partner:S}),A&&Fa(A)&&h(A),o.forgetOldest(y.id)}let p=()=>l.show(c(),{offer:null});function h(y){let x={...Qe(y.deal,y.notes.daily&&dt(y.notes.daily)),rules:le(y.rules),moves:G(y).length},S={label:u("resume"),primary:!0,run:()=>m(n.load(y.id)??y)},E={id:"resume",patience:1,onDismiss:p};a.showBar(u("offer-to-resume",x),[S],E)}async function g(y,x){let{id:S}=i.game,{deal:E,notice:A}=await y;S===i.game.id&&(E&&m(E.notes?.daily?o.forDaily(E):se(E),x),A&&a.say(A))}let k=(y=c().rules,x={})=>g(s.pick(y),x);async function v({deal:y,rules:x=""},S){if(!be("daily")||Pt(ye(),S)>Ku)return;let E=y&&await s.asDaily(x,y,[S]);return E?o.forDaily(E):void 0}async function $(y,{beat:x,daily:S}={},E={}){if(y.steps?.length)return m(o.forLink(y),E);let A=S&&await v(y,S)||o.forDeal(y);Ye(x)&&(A.notes.rival=x),m(A,E),x&&!Ye(x)&&a.showBar(u("rival.unreadable"),[],{id:"bad-link"})}async function O({deal:y,rules:x,moves:S,beat:E,daily:A}){let b=x??"open",{id:D,notes:L={},offer:T,partner:I}=l.entry(),z=D&&!S.length?o.forBookmark({id:D,deal:y,rules:b,notes:L}):void 0;if(z?.deal===y&&(!y||z.rules===b))m(z,{offer:T,partner:I},"reloaded");else if(y&&S.length){let J=o.forLink({deal:y,rules:b,steps:S});m(J,{offer:o.toResume({deal:y,rules:b,except:J.id})?.id??null})}else y?await $({deal:y,rules:b},{beat:E,daily:A},{offer:null}):await k(x??f.get(),{offer:o.toResume()?.id??null})}return e.on("show",y=>{let{id:x,offer:S}=l.entry();!Oe(y)&&!i.aside&&(S||x!==i.game.id)&&p()}),{open:m,newDeal:k,openGiven:$,withdrawOffer(y){l.entry().offer===y&&(a.closeBar("resume"),p())},openDaily:(y=ye())=>g(s.daily(c().rules,y)),switchRules(y){if(r.comeBack(),f.set(y),y===i.game.rules)return;let{deal:x,notes:S}=i.game,{partner:E}=l.entry(),A={partner:Fn(i.game)},b=E?.rules===y&&o.forBookmark(E);if(b)return m(b,A);if(S.daily)return g(s.daily(y,S.daily),A);let D=x&&!S.grade?o.forDeal({deal:x,rules:y}):o.toResume({rules:y});return D?m(D,A):k(y,A)},async followAddress(){try{await O(cn(location.href))}catch(y){let x=o.toResume();x?m(x):await k(f.get());let S=u(x?"bad-link.saved":"bad-link.fresh",{cause:et(y)});a.showBar(S,[],{id:"bad-link"})}}}}var Ga=26;function ja({scene:e,stripOf:t,pileElement:n,boxOf:o,table:r},a){let s=new Map;function i(f,d,m=""){for(let p of s.get(f)??[])p?.removeAttribute(f);s.set(f,d);for(let p of d)p?.setAttribute(f,m)}let c=new Map;function l(){for(let[f,{style:d}]of c){let m=o(e().columns[f].at(-1)??"");if(!m)continue;let{y:p,height:h}=r().columns[f],g=Math.min(m.y-p+r().print*1.15,h-Ga);d.cssText=`margin-top: ${g}px; height: ${Math.max(Ga,m.y+m.height-p-g)}px`}}return{mark:i,lightRelatives(f=""){let{columns:d,destinations:m,fits:p}=e(),h=f?Y:[],g=m.get(f)?.filter(v=>!d[v].length)??[],k=h.filter(v=>p(f,v));i("data-target",[...k.map(t),...g.map(n)]),i("data-follower",h.filter(v=>p(v,f)).map(t))},placeChoices:l,offerColumns(f,d,m){for(let p of d){let h={type:"button",class:"choice","aria-label":a.choice(p)},g=n(p).appendChild(w("button",h,`${p+1}`));g.addEventListener("click",()=>m(p)),c.set(p,g)}l(),i("data-chosen",[t(f)]),c.get(d[0])?.focus({preventScroll:!0})},withdrawColumns(){for(let f of c.values())f.remove();c.clear(),i("data-chosen",[])}}}var Gu="[data-card], button",mr=({clientX:e,clientY:t},n,o)=>Math.hypot(e-n,t-o),ju=e=>e.matches("button")?e.ariaLabel||e.textContent:e;function Vu({down:e,on:t},{up:n,since:o},r){let a=r&&e.timeStamp-o<1e3,s=e.pointerType==="mouse"&&!a;if(!a&&e.timeStamp-n.timeStamp>300||s&&!t.matches("[data-card]"))return!1;let i=mr(e,n.clientX,n.clientY);if(i>(s?3:16))return!1;let{x:c,y:l,width:f,height:d}=t.getBoundingClientRect();return mr(e,c+f/2,l+d/2)>=i/10}function Va(e,t){let n=null,o=null,r=null,a=new Set;function s(d){!o||d.meant===o.meant||d.onBoard&&t()||Object.assign(d,{echo:!0,meant:o.meant,since:o.since})}function i(d){let p=d.pointerType==="touch"&&document.elementFromPoint(d.clientX,d.clientY)||d.target,h=p.closest(Gu)??p,g=d.timeStamp;n={down:d,on:h,onBoard:e.contains(h),meant:ju(h),since:g,echo:!1};let k=h.matches("button, dialog")&&!a.has(h);o&&Vu(n,o,k)&&s(n),!n.echo&&(r&&g-r.time<1500&&r.covers(n)&&Object.assign(n,{echo:!0,landing:r}),r=null,a=new Set(document.querySelectorAll("button")))}function c(d){if(n?.down.pointerId!==d.pointerId)return;let{down:m}=n,p=d.timeStamp-m.timeStamp<=300,h=mr(d,m.clientX,m.clientY)<=16;o=p&&h?{...n,up:d}:null,h&&n.landing?.explain()}function l(d){let m=n;if(n=null,!d.detail||!m)return;let{down:p,on:h,onBoard:g,echo:k}=m,v=h.matches("button"),$=p.pointerType==="touch"&&(v||g)&&!d.composedPath().includes(h);!k&&!$||(d.preventDefault(),d.stopImmediatePropagation(),!k&&v&&h.dispatchEvent(new MouseEvent("click",d)))}function f(d){!n||!d.cancelable||!n.echo&&(n.on.matches("button")||!n.onBoard)||(d.preventDefault(),d.touches.length||(n=null))}return addEventListener("pointerdown",i,!0),addEventListener("pointerup",c,!0),addEventListener("touchend",f,!0),addEventListener("click",l,!0),addEventListener("mousedown",({detail:d})=>{d>1&&n?.down.pointerType==="mouse"&&s(n)}),addEventListener("keydown",()=>{r=null}),{latest:()=>n,guard(d){r=d}}}var Yu=120,Ya=350,qu=600,pr=({x:e,y:t},n)=>e>=n.x&&e<=n.x+n.width&&t>=n.y&&t<=n.y+n.height;function Ju({contact:e,since:t,fanned:n},{timeStamp:o,pointerType:r},a){if(e.echo)return!1;let s=o-t;return n?s<Ya:a||r==="mouse"||s<qu}function qa(e,{lightRelatives:t},n){let{board:o,dropAt:r,fanOut:a,pieces:s,redraw:i,reserveElement:c,uncover:l,unpaintCovered:f}=e,{blockOf:d,columnOf:m,scene:p}=e,h=({target:C})=>e.cardOf(C),{onTap:g,onDrop:k,isUntimed:v}=n,$=null,O=null,y=Va(o,v),x="",S={left:0,top:0},E=({clientX:C,clientY:R})=>({x:C-S.left,y:R-S.top}),A=C=>s.get(C).place.box;function b({card:C,start:R,grip:_},B){let Q=A(C),ie=_??Q;return{x:ie.x-Q.x+B.x-R.x,y:ie.y-Q.y+B.y-R.y}}function D(C,R){for(let _ of d(C)){let B=s.get(_)?.element;B&&(B.classList.add("carried"),B.style.translate=`${R.x}px ${R.y}px`)}}function L(){clearTimeout($?.timer),clearTimeout($?.lighting);let C=$?.grip?o.querySelectorAll(".carried"):[];$=null;for(let R of C)R.classList.remove("carried"),R.style.translate="";t()}function T(){O=null,$&&(L(),f())}function I(C){let{columns:R,gap:_}=e.table();return R.findIndex(B=>Math.abs(C-B.x-B.width/2)<=(B.width+_)/2)}function z(C,R,_){let B=A(C),Q=[I(R.x),I(B.x+_.x+B.width/2)],ie=p().destinations.get(C)??[],V=Q.find(Te=>ie.includes(Te))??Q[0],[N,F]=[p(),m(C)];r(d(C),_.x,_.y);let{slots:U,reserve:ne}=e.table(),Be=F===void 0?pr(R,ne):V===F;U.some(Te=>pr(R,Te))?k(C,"slot"):V>=0&&!Be&&k(C,V),N===p()&&i()}addEventListener("pointerdown",C=>{let R=y.latest();if(!R?.onBoard||C.button!==0||$?.grip||R.on.matches(".choice"))return;$&&$.pointerId!==C.pointerId&&(O=$),L();let _=e.cardOf(R.on);R.echo||n.onPress(_);let B=m(_);if(B!==e.fanned()&&a(null),S=o.getBoundingClientRect(),!_)return;let{pointerId:Q,timeStamp:ie}=C,V={pointerId:Q,contact:R,card:_,start:E(C),since:ie,timer:0,lighting:0,fanned:!1,grip:null};$=V,V.lighting=setTimeout(()=>t(_),C.pointerType==="touch"?Yu:0),B!==void 0&&e.thin()[B]&&e.fanned()===null&&(V.timer=setTimeout(()=>{V.fanned=!0,n.onFan(),a(B)},Ya))});function J({start:C},R){let{x:_,y:B}=E(R);return Math.hypot(_-C.x,B-C.y)>=(R.pointerType==="mouse"?6:12)}o.addEventListener("touchmove",C=>{$&&C.touches.length===1&&C.cancelable&&C.preventDefault()}),addEventListener("pointermove",C=>{if(!$){let R=C.pointerType==="touch"?x:h(C);R!==x&&t(R),x=R;return}if(C.pointerId===$.pointerId){if(C.buttons&2)return T();if(!$.grip){if(O&&J($,C))return T();if(!J($,C))return;clearTimeout($.timer),$.fanned&&a(null),$.grip=A($.card),a(null),l($.card)}D($.card,b($,E(C)))}});function we(C,R){if(!Ju(C,R,v()))return;let _=p().columns.map(ie=>ie.at(-1)),B=_.map((ie,V)=>ie?A(ie):e.table().columns[V]),Q=g(C.card);Q!==void 0&&y.guard({time:R.timeStamp,covers:({down:ie,on:V})=>pr(E(ie),B[Q])||[C.card,_[Q]].includes(e.cardOf(V)),explain:()=>n.onGuarded(C.card)})}return addEventListener("pointerup",C=>{if(C.pointerId===O?.pointerId&&(J(O,C)||we(O,C),O=null),C.pointerId!==$?.pointerId)return;let R=$;if(L(),R.grip){let _=E(C);z(R.card,_,b(R,_))}else we(R,C);C.pointerType==="mouse"&&x===R.card&&t(x)}),addEventListener("pointercancel",T),addEventListener("keydown",({key:C})=>C==="Escape"&&T(),!0),o.addEventListener("click",C=>{C.detail===0&&h(C)&&n.onClick(h(C))}),o.addEventListener("contextmenu",C=>{C.preventDefault(),C.button===2&&T()}),c.addEventListener("click",n.onReserve),{isHeld:()=>$!==null,settle(C){($?.grip||C)&&L(),x=""}}}function Ja(e,{element:t,face:n,name:o,place:{fold:r,faceUp:a,pile:s,covered:i,stacked:c}},{faceOf:l},f){let d=a&&(s==="column"||s==="spare");t.classList.toggle("covered",i),t.classList.toggle("stacked",c??!1),ve(t,"data-card",d&&l(e));let m=d&&(!r||r[0]===e);ve(t,"role",m&&"button"),ve(t,"aria-label",m&&(r?f.fold(o,l(r[r.length-1])):f.card(o))),ve(t,"data-fold",!!r&&(r[0]===e?"label":"inside")),n.querySelector(".fold-end")?.remove();let p=r?.[0]===e&&l(r[r.length-1]);p&&n.firstChild?.after(w("span",{class:`fold-end suit-${p[1]}`},`–${Dt(p)}`))}var Qa=(e,t)=>e.pile===t.pile&&e.faceUp===t.faceUp&&e.covered===t.covered&&e.stacked===t.stacked&&e.fold?.[0]===t.fold?.[0]&&e.fold?.length===t.fold?.length,Za=(e,t)=>e.index===t.index&&e.row===t.row&&e.box.x===t.box.x&&e.box.y===t.box.y&&e.box.height===t.box.height&&e.print===t.print&&e.faceHeight===t.faceHeight,Qu=e=>[e[0],e[e.length-1]].reduce((t,[n])=>t+("AKQT".includes(n)?.67:.53),1.3);function Xa({element:e,face:t,place:{box:n,fold:o,print:r,faceHeight:a,pile:s,covered:i,stacked:c}},l,f){let d=Math.floor(o?Math.min(r*.9,n.width/Qu(o)):r+.5),m=n.height*(o?.length??1),p=c?d*1.1:Math.min(m,d*(i?1.5:1.15));e.style.cssText=`left:${n.x-l.x}px;top:${n.y-l.y}px;
    height:${n.height}px;font-size:${d}px;line-height:${p}px;
    ${o?`--strip:${m}px`:""}`;let h=s==="column"&&a<f.cardHeight;e.classList.toggle("short",h&&!i&&a<f.cardHeight*.8),h?t.style.height=`${Math.floor(a)}px`:t.removeAttribute("style")}function hr({style:e},t,n=t){e.cssText=`left:${t.x}px;top:${t.y}px;width:${t.width}px;height:${t.height}px;
    --card-width:${n.width}px;--card-height:${n.height}px`}function ei(e,t){let n=w("button",{type:"button",class:"pile","data-reserve":""}),o=w("div",{class:"pile spares","data-reserve":"",role:"group"}),r=[1,2,3,4].map(m=>w("div",{class:"pile","data-slot":`${m}`,"aria-hidden":"true"},Se("watermark","0 0 100 100","#scorpion"))),a=[],s=new WeakMap;function i({columns:m,spares:p,kingsOnly:h}){(p?n:o).remove(),e.prepend(p?o:n),e.classList.toggle("for-kings",h);let g=Array.from({length:m},(k,v)=>w("div",{class:"pile","data-column":`${v+1}`,role:"group"}));for(let k of a.splice(0,1/0,...g))k.remove();e.append(...g)}e.append(...r);let c=m=>a[m]??(o.isConnected?o:n);function l({pile:m,index:p},h){return m==="reserve"?[n,h.reserve]:m==="spare"?[o,h.reserve]:m==="slot"?[r[p],h.slots[p]]:[a[p],h.columns[p]]}function f(m){let{cardWidth:p,cardHeight:h}=m;hr(c(a.length),m.reserve,{width:p,height:Math.min(h,m.reserve.height)});for(let[g,k]of r.entries())hr(k,m.slots[g]);for(let[g,k]of a.entries())hr(k,m.columns[g],{width:p,height:Math.min(h,m.columns[g].height)})}function d(m,p){for(let[h,g]of a.entries()){let k=`${m.columns[h].length} ${m.faceDown[h]}`;k!==s.get(g)&&g.setAttribute("aria-label",t.column(m,h)),s.set(g,k),g.classList.toggle("empty",!m.columns[h].length),g.classList.toggle("fanned",h===p)}ve(c(a.length),"aria-label",t.reserve(m))}return{reserveElement:n,columnElements:a,makePiles:i,pileElement:c,pileOf:l,placePiles:f,labelPiles:d}}var Zu={C:"m-.9 2.2c-2 5.2-9.3 4.6-9.3-.5c0-4.2 5-5.6 8.4-2.2c-4.4-3.3-3.2-9.7 1.8-9.7c5 0 6.2 6.4 1.8 9.7c3.4-3.4 8.4-2 8.4 2.2c0 5.1-7.3 5.7-9.3.5c0 4 .9 6.3 3.1 7.8l-8 0c2.2-1.5 3.1-3.8 3.1-7.8z",D:"m0-10.5c2.4 4 5 7.4 8.4 10.5c-3.4 3.1-6 6.5-8.4 10.5c-2.4-4-5-7.4-8.4-10.5c3.4-3.1 6-6.5 8.4-10.5z",H:"m0 10c-2.5-5-9.6-8.6-9.6-14.2c0-6.2 8-7.4 9.6-.8c1.6-6.6 9.6-5.4 9.6.8c0 5.6-7.1 9.2-9.6 14.2z",S:"m0-10.5c2.6 5 9 7.8 9 12.8c0 4.6-6 5.6-8.2 1.4c.2 3 1.2 5 3.2 6.3l-8 0c2-1.3 3-3.3 3.2-6.3c-2.2 4.2-8.2 3.2-8.2-1.4c0-5 6.4-7.8 9-12.8z"},Xu=[[[],[.08,.92]],[[],[0,.5,1]],[[.08,.92],[]],[[.08,.92],[.5]],[[0,.5,1],[]],[[0,.5,1],[.25]],[[0,.5,1],[.25,.75]],[[0,1/3,2/3,1],[.5]],[[0,1/3,2/3,1],[1/6,5/6]]],ed="0 2 100 96";function ao(e,t,n,o){let r=a=>` ${(Number(a)*o).toFixed(2)}`;return`M${t} ${n}${Zu[e].replace(/-?\d*\.?\d+/g,r)}`}function wr(e,t){return e.append(...t.children),e}function gr([e,t]){let n=l=>Se("art",ed,l);if("JQK".includes(e))return wr(n(`#court-${e}`),n(ao(t,50,87,.55)));if(e==="A")return wr(n("#wreath"),n(ao(t,50,48,2.2)));let[o,r]=Xu[fe.indexOf(e)-1],a=o.length===4?.95:1.1,s=(l,f)=>ao(t,l,15+68*f,f>.5?-a:a),i=[...o.flatMap(l=>[s(26,l),s(74,l)]),...r.map(l=>s(50,l))],c=wr(n(i.join("")),n(ao(t,50,48,3.1)));return c.children[0].classList.add("pips"),c.children[1].classList.add("lone-pip"),c}var vr=e=>w("span",{class:`face front suit-${e[1]}`,translate:"no"},Dt(e));function io(e){let t=vr(e);return t.append(gr(e)),t}var At=()=>w("span",{class:"face back"},Se("","0 0 100 140","#back"));function ti(){let e=new Map(Y.map(t=>[t,{shows:t,art:gr(t)}]));return{paint(t,n,o){e.get(t)?.shows!==n&&e.set(t,{shows:n,art:gr(n)});let r=e.get(t)?.art;r&&r.parentNode!==o&&o.append(r)},unpaint:t=>e.get(t)?.art.remove()}}var yr=1.4,td=18,nd=23,ni=1.9,od=15,rd=26,oi=19,sd=30,ad=7/60,id=.4,cd=20,ld=24,ud=28,dd=[44,36];function ai({width:e,height:t,covered:n,shape:o,printScale:r,mirrored:a}){let s=o.columns,i=t>e*1.1||e/(s+1)<sd+3,c=Math.max(2,Math.round(Math.min(e*ad/s-3,t/42,24))),l=i?s:s+1,f=i?0:c,d=(e-f-(l+1)*c)/l,m=i?t/7:Math.max(t/5.8,Math.min(80,t/5)),p=Math.max(16,Math.floor(Math.min(d,m))),h=Math.max(td,Math.min(p*.56,17+p*.24)),g=Math.min(h*r,p*(r>1?.72:.6)),v=i&&h<nd&&t>p*12?Math.min(p*.9*r,p):0,$=i&&t>p*9?1.52:yr,O=Math.round(Math.max(p*$,v*2.2)),y=i&&t-n<p*9?rd:O,x=p+c,S=Math.round((e-f-l*x+c)/2),E=Math.max(4,c),A=(V,N,F=p,U=y)=>({x:a?e-V-F:V,y:N,width:F,height:U}),b=Array.from({length:o.reserveSize},(V,N)=>N),D=o.spares,L=D?O:O/b.length,T=b.map(V=>i?A(S+(a?b.length-1-V:V)*x,E):A(S,E+V*(D?L+c:L),p,L)),I=D?b.length-1:0,z=i?A(S,E,p+I*x):A(S,E,p,O+I*(O+c)),J=E+z.height+Math.max(10,c*1.5),we=Math.min(O+c,(t-J-E/2)/4),C=Math.floor((we-Math.max(3,c*.7))/yr),R=[0,1,2,3].map(V=>i?A(S+(s-4+V)*x,E):A(S+(p-C)/2,J+V*we,C,C*yr)),_=(i?E+y+c:E/2)+od*r+2,B=Math.max(g*2,t-n-_-E),Q=Array.from({length:s},(V,N)=>A(S+f+(l-s+N)*x,_,p,B));return a&&Q.reverse(),{...{width:e,cardWidth:p,cardHeight:O,gap:c,print:g,stackedPrint:v},upright:i,reserve:z,spread:T,slots:R,columns:Q}}function ri({columns:e,faceDown:t,fits:n,destinations:o,featured:r=[]},a,s){let i=e[a],c=f=>f>t[a]&&f<i.length-1&&n(i[f],i[f-1])&&!o.get(i[f])?.length,l=[];for(let f=0;f<i.length;){let d=0;for(;c(f+d);)d++;let m=i.slice(f,f+(d<s?1:d)),p=f>=t[a];l.push({cards:m,faceUp:p,featured:m.some(h=>r.includes(h))}),f+=m.length}return l}var si=e=>e.faceUp?1:id;function br({print:e,stackedPrint:t,cardHeight:n,upright:o},r,a){let s=r.slice(0,-1),i=x=>x.reduce((S,E)=>S+si(E),0),c=i(s),l=Math.max(e*1.05,Math.min(e*1.35,a/16)),f=Math.max(cd,e*.85),d=c?(a-n)/c:1/0,m=t>0&&d>=t*ni,p=o&&dd.map(x=>Math.min(x,n*.7)).find(x=>x<=d),h=m?t*ni:Math.max(p||0,Math.min(l,d)),g=a-Math.min(e*1.1,a/4);h<f&&(h=Math.min(f,l,g/c));let k=h<Math.min(ld,l),v=h<oi?s.filter(({featured:x})=>x):[],$=Math.max(h,Math.min(oi,g*.7/v.length));v.length&&v.length<s.length&&(h=Math.min(h,(g-v.length*$)/(c-i(v))));let O=s.map(x=>v.includes(x)&&v.length<s.length?$:h*si(x)),y=O.reduce((x,S)=>x+S,0);return{heights:[...O,Math.min(n,a-y)],stacked:m,thin:k}}function fd({columns:e},t,{column:n,spared:o}){let r=Math.max(1,Math.floor(e[n].height/ud)),a=Math.min(e.length,Math.max(2,Math.ceil(t.length/r))),s=Math.ceil(t.length/a),i=l=>Math.abs(l-n)+(o[l]&&l!==n?e.length:0),c=[...e.keys()].sort((l,f)=>i(l)-i(f)).slice(0,a);return e.filter((l,f)=>c.includes(f)).map((l,f)=>({strips:t.slice(f*s,(f+1)*s),box:l}))}function md(e,t,n){let o=ri(t,n,t.shape.placedStay?3:1/0);return br(e,o,e.columns[n].height).thin?ri(t,n,2):o}function ii(e,t,n){let o=new Map,r=t.columns.map((s,i)=>{let c=e.columns[i],l=md(e,t,i),f=i===n?.column?fd(e,l,n):[{strips:l,box:c}],d=0;for(let{strips:m,box:p}of f){let{heights:h,stacked:g}=br(e,m,p.height),k=p.y;for(let[v,$]of m.entries()){let[O,y]=[$===m.at(-1),h[v]],x=y/$.cards.length;for(let[S,E]of $.cards.entries())o.set(E,{pile:"column",index:i,row:d++,faceUp:$.faceUp,box:{x:p.x,y:k+S*x,width:p.width,height:x},faceHeight:Math.min(e.cardHeight,p.y+p.height-k-S*x),print:g?e.stackedPrint:Math.min(e.print,y*1.12),stacked:g,covered:!O,fold:$.cards.length>1?$.cards:void 0});k+=y}}return br(e,l,c.height).thin}),a=(s,i,c,l)=>{let f=Math.min(e.print*l.width/e.cardWidth,l.height),d=s==="slot",m=c<(d?12:t.reserve.length-1);return{pile:s,index:i,row:c,faceUp:d,box:l,faceHeight:l.height,print:f,covered:m}};for(let[s,i]of t.reserve.entries()){let c=(s-1)*Math.min(3,e.cardWidth/30),{x:l,y:f}=e.reserve,d=a("reserve",0,s,{...e.reserve,x:l+c,y:f+c}),m=e.spread[s],p=Math.min(e.print,m.height),h={faceUp:!0,box:m,print:p,faceHeight:m.height,covered:!e.upright};o.set(i,t.reserveShown?{...d,...h}:d)}for(let[s,i]of(t.shape.spares?t.reserve:[]).entries())o.set(i,{...a("spare",0,s,e.spread[s]),faceUp:!0,covered:!1});for(let[s,i]of t.runs.entries())for(let[c,l]of at(i).entries())o.set(l,a("slot",s,c,e.slots[s]));return{places:o,thin:r}}var li="cubic-bezier(.2, .8, .2, 1)",pd=12,co=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,kr=(e,t)=>e?.pile===t.pile&&e.index===t.index;function ci({from:e,piece:{place:t}}){return e?.pile!=="column"?t:t.pile==="column"?`${e.index} ${t.index} ${e.row-t.row}`:e.fold??t}function ui(e,t,n){if(co())return;let o=new Map;for(let r of e){let{from:a,piece:s}=r;if(a&&!a.faceUp&&s.place.faceUp&&gd(s.face,a.pile==="reserve"?0:90),!kr(a,s.place))o.set(ci(r),[...o.get(ci(r))??[],r]);else if(n){let i=di(r,t);i&&s.face.animate({transform:i},{duration:200,easing:li})}}for(let r of o.values())hd(r,t)}function di({from:e,piece:{place:t}},n){let[o,r]=[e?.box??n.reserve,t.box],[a,s]=[o.x-r.x,o.y-r.y];if(!(Math.hypot(a,s)<pd))return[`translate(${a}px, ${s}px) scale(${o.width/r.width})`,"none"]}function hd(e,t){let[{from:n,piece:o},r]=[e[0],di(e[0],t)];if(!r)return;let a=w("span",{class:"flight","aria-hidden":"true"});a.style.transformOrigin=`${o.element.style.left} ${o.element.style.top}`;for(let{piece:l}of e)a.append(w("span",{},l.face)),xr(l);o.element.parentElement?.append(a);let[s,i]=wd(n,o.place),c=a.animate({transform:r},{duration:s,delay:i,easing:li,fill:"backwards"});c.onfinish=()=>{for(let{piece:l}of e)a.contains(l.face)&&l.element.append(l.face);a.remove()},c.oncancel=c.onfinish}function xr({element:e,face:{parentElement:t}}){!t||t===e||(t.className=e.className,t.style.cssText=e.style.cssText,ve(t,"data-fold",e.dataset.fold??!1))}function fi(e){co()||e.animate({translate:["0","-4px","4px","-2px","0"]},{duration:260})}function wd(e,t){return e?t.pile==="slot"?[420,60+t.row*32]:e.pile==="reserve"?[340,t.index*50]:[250,0]:[320,Math.min(t.row,7)*42+t.index*6]}function gd(e,t){let n=e.appendChild(At()),o={duration:300,delay:t,easing:"ease-in-out"};e.animate({scale:["1 1","0 1.04","1 1"],translate:["0 0","50% 0","0 0"]},o);let r=n.animate({opacity:[1,1,0,0],offset:[0,.5,.5,1]},o);r.onfinish=()=>n.remove(),r.oncancel=r.onfinish}var vd=62,yd=30,bd=200;function mi(e,t){let{reserveElement:n,columnElements:o,makePiles:r,pileElement:a,pileOf:s,placePiles:i,labelPiles:c}=ei(e,t.labels),l=ti(),{scene:f}=t;r(f.shape);let d=new Map,m={table:p(),thin:[],fanned:null,spared:[]};function p(){let T=getComputedStyle(e);return ai({width:e.clientWidth,height:e.clientHeight,covered:t.coveredHeight(),shape:f.shape,printScale:Number(T.getPropertyValue("--print-scale"))||1,mirrored:Number(T.getPropertyValue("--mirrored"))===1})}function h(T){let I=f.columns[D(T)??-1]??[],z=I[I.indexOf(T)-1],J=d.get(z);J?.place.faceUp&&l.paint(z,f.faceOf(z),J.face)}function g(){for(let[T,{face:I,place:z}]of d)z.faceUp&&!z.covered&&l.paint(T,f.faceOf(T),I)}function k(){for(let[T,{element:I,place:z}]of d)z.covered&&!I.nextElementSibling?.classList.contains("carried")&&l.unpaint(T)}function v(T){let I=m.fanned===null?null:{column:m.fanned,spared:m.spared},{places:z,thin:J}=ii(m.table,f,I);if(m.thin=J,T==="deal"){for(let C of e.querySelectorAll(".card"))C.remove();d.clear()}let we=[];for(let[C,R]of z){let _=d.get(C),B=_?.element??w("span",{class:"card"}),[Q,ie]=s(R,m.table),V=f.nameOf(C),N=_?.name===V&&Qa(_.place,R);if(N&&T!=="still"&&Za(_.place,R))continue;let F=Q.children[R.row]??null;_&&R.covered&&F!==B&&l.unpaint(C),F!==B&&Q.insertBefore(B,F);let U=_?.face;(!U||_?.place.faceUp!==R.faceUp)&&(U?.remove(),U=R.faceUp?vr(f.faceOf(C)):At()),(U!==_?.face||!kr(_.place,R))&&B.append(U);let ne={element:B,face:U,place:R,name:V};d.set(C,ne),N||Ja(C,ne,f,t.labels),Xa(ne,ie,m.table),xr(ne),(!R.fold||R.fold[0]===C)&&we.push({piece:ne,from:_?.place??null})}T!=="still"&&ui(we,m.table,T==="fan"),c(f,m.fanned),e.classList.toggle("fanning",m.fanned!==null),ve(e,"data-status",f.status),T==="slide"&&!co()?(Vn(g),setTimeout(k,bd)):(g(),k()),t.onDrawn()}function $(){let{columns:T,width:I,cardWidth:z}=m.table,J=T.filter(({y:B,height:Q},ie)=>{let V=d.get(f.columns[ie].at(-1)??"")?.place.box;return V&&V.y+V.height>B+Q-yd}),C=[0,...J.map(({x:B})=>B+z)].map((B,Q)=>[B,(J[Q]?.x??I)-B]),[R,_]=C.sort((B,Q)=>Q[1]-B[1])[0];return _>I/3?`${R}px ${I-R-_}px`:""}function O(T){m.fanned!==T&&(m.fanned=T,m.spared=o.map(I=>I.matches("[data-target], :has([data-target])")),v("fan"))}function y(T,I,z){for(let J of T){let we=d.get(J),{box:C}=we.place;we.place={...we.place,index:-1,box:{...C,x:C.x+I,y:C.y+z}}}}let x=()=>v("slide");function S(T){`${T}`!=`${f.featured??[]}`&&(f.featured=T,m.thin.includes(!0)&&v("still"))}function E(){let T=p();m.table=T,i(T),e.classList.toggle("compact",T.cardWidth<vd||T.print>T.cardWidth*.5);let I=Math.min(1.05,(T.cardWidth*.92-1-Math.round(T.print)*.67)/(Math.round(T.print)*.8));e.style.setProperty("--suit",`${I}`),d.size&&v("still")}function A(T=""){let I=d.get(T)?.place;return I?.faceUp&&(I.pile==="column"||I.pile==="spare")?I:void 0}function b(T=""){let I=A(T);return I&&d.get(I.fold?.[0]??T)?.element}function D(T){return A(T)?.pile==="column"?f.columns.findIndex(z=>z.includes(T)):void 0}function L(T){let I=f.columns[D(T)??-1]??[T];return A(T)?I.slice(I.indexOf(T)):[]}return new ResizeObserver(E).observe(e),{board:e,reserveElement:n,pieces:d,fit:E,feature:S,fanOut:O,clearMargins:$,dropAt:y,redraw:x,uncover:h,unpaintCovered:k,stripOf:b,columnOf:D,blockOf:L,cardOf:T=>Y.find(I=>d.get(I)?.element===T&&A(I))??"",shake(T){for(let I of L(T))fi(d.get(I).face)},scene:()=>f,table:()=>m.table,fanned:()=>m.fanned,thin:()=>m.thin,pileElement:a,stripsIn:T=>Array.from(a(T).querySelectorAll("[data-card][role]")),elementOf:(T="")=>b(T)??d.get(T)?.element,boxOf:T=>d.get(T)?.place.box,render(T){let I=!d.size,z=JSON.stringify(T.shape)!==JSON.stringify(f.shape);z&&r(T.shape),[f,m.fanned]=[T,null],(I||z)&&E(),v(I?"still":T.fresh?"deal":"slide")}}}function pi(e,t){let o=mi(e,{...t,onDrawn:()=>{r.placeChoices(),t.onDrawn()}}),r=ja(o,t.labels),a=qa(o,r,t);return{...r,element:e,reserveElement:o.reserveElement,pileElement:o.pileElement,stripsIn:o.stripsIn,stripOf:o.stripOf,elementOf:o.elementOf,boxOf:o.boxOf,cardOf:o.cardOf,fit:o.fit,feature:o.feature,shake:o.shake,fanOut:o.fanOut,fanned:o.fanned,thin:o.thin,clearMargins:o.clearMargins,isHeld:a.isHeld,render(s){o.render(s),r.lightRelatives(),a.settle(s.fresh)}}}function kd(e,t,n){let o=je(e,t),r=e.columns.map((s,i)=>{let c=s.map((l,f)=>f<e.faceDown[i]?"??":l);return i===n?[...c,...o]:c.filter(l=>!o.includes(l))}),a={...e,columns:r};return r.flat().filter(s=>!Ge(a,s)&&he(a,s).length)}function hi({rules:e,columns:t,faceDown:n},o){let r=t[o].slice(n[o]).reverse();return r.findIndex((a,s)=>!pe(e,a,r[s+1]))}function wi(e,t){let n=Rn(e,t),o=he(e,t).filter(i=>!n.includes(i));if(!o.length)return Ae(t)&&Yr(e,n)?n:n.slice(0,1);if(o.length===1)return o;let r=o.filter(i=>Mo(e,Ce(e,t,i)));if(r.length&&r.length<o.length)return r.slice(0,1);if(Ge(e,t))return o;let a=o.map(i=>kd(e,t,i)),[s]=o.filter((i,c)=>a.flat().every(l=>a[c].includes(l))).sort((i,c)=>hi(e,c)-hi(e,i));return s===void 0?o:[s]}function gi({events:e,session:t,messages:n},o){let{state:r}=t,a="",s="",i="";function c(y){s=y??"";let x=y===q?o.reserveElement:o.stripOf(Z(r.position,s).card);o.mark("data-hint",[x],s)}function l(y){c(y);let{card:x,column:S}=Z(r.position,s),E=r.position.columns[S];E&&o.feature([x,...E.slice(-1)]),o.mark("data-landing",E?[o.stripOf(E.at(-1))??o.pileElement(S)]:[])}function f(y,x,S=!1){h(y,x)||t.play(Ce(r.position,y,x),{tapped:S})}function d(y,x=!1){if($(),h(y))return void o.lightRelatives(y);let S=Z(r.position,s),E=S.card===y?[S.column]:wi(r.position,y);return E.length>1?void v(y,E):(f(y,E[0],x),E[0])}function m(y){h(y)?o.lightRelatives(y):y!==i&&k(y,he(r.position,y))}function p(y){if($(),oe(r.position.rules))return h(y)||v(y,he(r.position,y));let x=Rn(r.position,y);x.length>1?v(y,x):x.length?f(y,x[0]):g(y,u(Do(r.position,y)?"refusal-none-empty":"refusal-not-king"))}function h(y,x){let S=Kt(r.position,y,x);if(!S)return!1;let{position:E}=r,{column:A=-1}=je(E,y).length===1?ue(E,y)??{}:{},b=x===void 0&&Y.find(L=>he(E,L).includes(A)),D=b?u("can-take",{follower:Ee(E,b)}):"";return g(y,K($e(jt(S,y,E.rules)),D)),!0}function g(y,x){o.shake(y),e.emit("refusal",{card:y,text:x})}function k(y,x){o.fanOut(null),o.feature([y]),n.say(),a=y,o.offerColumns(y,x,S=>f(y,S,!0))}function v(y,x){k(y,x);let{position:S}=r,A=!S.columns[x[0]].length&&Ie(S)?"which-column.before-reserve":"which-column";n.say(u(A,{card:Ee(S,y),last:S.reserve.length}))}function $(){a&&(a="",o.withdrawColumns(),n.say())}return e.on("changing",()=>{$(),l(null)}),e.on("hint",({move:y})=>l(y)),addEventListener("keydown",({key:y})=>{y==="Escape"&&($(),o.fanOut(null))}),{markTap:c,showHint:l,questionedCard:()=>a,moveCard:f,sendCard:d,pickUp:m,press(y){i=y===a?y:"",$()},sendElsewhere:p,reject:g}}var xd=":is([data-hint], [data-landing], [data-target], [data-follower], [data-chosen], .choice):not([data-column])",$d=(e,t)=>e.left<t.right&&t.left<e.right&&e.top<t.bottom&&t.top<e.bottom;function vi(e){let t=W("notice");function n(){let[o,r]=[t.firstElementChild,t.className==="docked"],a=o?[...e.element.querySelectorAll(xd)]:[];for(let s of["","high","docked"]){t.className=s,t.style.marginInline=o&&!s?e.clearMargins():"";let i=o?.getBoundingClientRect();if(!i||i.top>=0&&!a.some(c=>$d(c.getBoundingClientRect(),i)))break}(r||t.className==="docked")&&e.fit()}new MutationObserver(n).observe(t,{childList:!0}),new ResizeObserver(n).observe(e.element)}function $r({position:e,status:t,aside:n},o){let r=P[e.rules];return{...e,shape:{columns:e.columns.length,reserveSize:Wt(r),spares:r.reserve==="face-up",kingsOnly:r.space==="king",placedStay:r.space==="king"&&!oe(e.rules)},destinations:new Map(Y.map(a=>[a,he(e,a)])),fits:(a,s)=>pe(e.rules,a,s),faceOf:a=>j(e.rules,a),nameOf:a=>Ee(e,a),status:t,fresh:o,reserveShown:n?.reserveShown}}var yi={card:e=>rt(e),fold:(e,t)=>u("board-fold",{first:e,last:t}),choice:e=>u("board-column.choice",{column:e+1}),column:({columns:e,faceDown:t},n)=>u("board-column",{column:n+1,cards:e[n].length,faceDown:t[n]}),reserve({shape:e,reserve:t,reserveShown:n,faceOf:o}){return t.length?e.spares?u("board-reserve.spare",{cards:t.length}):n?u("board-reserve.shown",{names:t.map(o).map(r=>rt(r))}):u("board-reserve"):u("board-reserve.spent")}};function bi({storage:e,messages:t,preferences:n}){let o="two-taps",r=n.addSwitch({key:o,initial:!1,group:"controls"});function a(s){n.setting(o)?.set(s),t.closeBar(o)}return{wanted:r,explain(s){let i=u("one-tap",{card:s});if(e.read(`setting:${o}`)!==void 0)return t.say(i);let c={label:u("one-tap.accept"),primary:!0,run:()=>a(!0)},l={id:o,patience:1,onDismiss:()=>a(!1)},f=!t.showBar(u("one-tap.offer"),[c],l).offsetHeight;t.say(K(i,f?u("one-tap.where"):""))}}}function Sd({steps:e,cursor:t,positions:n}){let[o,r]=[e[t-1],n[t-1]];return r?o===q?r.reserve:[Z(r,o).card]:[]}function ki(e){let{events:t,session:n,messages:o,preferences:r}=e,a=bi(e),s=!1,i=pi(W("board"),{scene:$r(n.state,!0),labels:yi,coveredHeight:()=>W("bars").offsetHeight+(W("notice").className==="docked"?W("notice").offsetHeight:0),isUntimed:a.wanted,onTap:d=>a.wanted()?void c.pickUp(d):c.sendCard(d,!0),onGuarded(d){i.shake(d),a.explain(j(n.state.position.rules,d))},onClick:d=>c.sendCard(d),onDrop(d,m){m==="slot"?c.reject(d,u("refusal-slot")):c.moveCard(d,m)},onReserve:()=>n.play(q,{tapped:!0}),onPress:d=>c.press(d),onFan:()=>o.say(),onDrawn:()=>t.emit("drawn",null)}),c=gi(e,i);i.element.setAttribute("aria-label",u("board")),vi(i);let l=r.addSwitch({key:"movable",initial:!1});function f(){let d=l()?Y.filter(m=>he(n.state.position,m).length):[];i.mark("data-can-move",d.map(i.stripOf))}return t.on("drawn",f),t.on("show",({fresh:d})=>{i.render($r(n.state,d)),i.mark("data-last",Sd(n.state.game).map(i.stripOf)),!(s||n.state.aside||!i.thin().includes(!0))&&(s=!0,o.say(u("fan-advice")))}),t.on("setting",i.fit),new ResizeObserver(i.fit).observe(W("bars")),{...i,...c}}function xi({session:e,messages:t,opener:n,menu:o}){let r=(a,s,i)=>({enabled:a,run:()=>a()?s():t.say(i)});return{undo:{label:u("undo"),icon:"M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",...r(e.canUndo,e.undo,u("undo.nothing"))},redo:{label:u("redo"),icon:"m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",...r(e.canRedo,e.redo,u("redo.nothing"))},restart:{label:u("restart"),icon:"M6 5v14M19 5v14l-9-7z",...r(e.canRestart,e.restart,u("restart.nothing"))},newDeal:{label:u("new-deal"),icon:"M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",...r(()=>!e.state.aside?.barsNewDeal,()=>n.newDeal(),u("new-deal.in-lesson"))},menu:{label:u("menu"),icon:"M4 7h16M4 12h16M4 17h16",run:o.open}}}var st=e=>`game:${e}`,lo=({cursor:e,steps:t})=>`${e} ${t}`,Ad=({deal:e,steps:t,assists:n,notes:o})=>e&&!t.length&&!n.length&&!o.daily,Sr=e=>Ke(e?.id)&&Object.hasOwn(P,e.rules)&&[e.steps,e.assists].every(Array.isArray)&&[e.cursor,e.elapsed,e.savedAt].every(Number.isFinite)&&e.notes instanceof Object;function Ar(e,t,n=ke(ge(e))){let{positions:o,...r}=e;return{...r,status:n,savedAt:t}}var $i=({positions:e})=>e[e.length-1].runs.length===4;function Si(e){e.id=Je(),e.notes={...e.notes,forkedAt:Date.now()}}function Ai(e,t){e.assists=[...new Set([...e.assists,...t.assists])],e.elapsed=Math.max(e.elapsed,t.elapsed)}function Ei(e){let t=new WeakMap;function n(s){let i=e.read(st(s));return Sr(i)&&i.id===s?i:void 0}function o(s){let i=n(s),c=i&&ae(()=>se(i));return c&&t.set(c,{history:lo(c),found:i,endsInWin:$i(c)}),c}function r(s){let i=n(s.id),{history:c,found:l,endsInWin:f}=t.get(s)??{},m=i&&f&&`${i.steps}`!=`${s.steps}`?{cursor:i.steps.length,status:"won"}:i&&l&&!Ne(s.steps,l.steps)&&{cursor:l.cursor,status:l.status};return{stored:i,seen:c,found:l,left:m,overtaken:i&&lo(i)!==c}}function a(s,i){if(Ad(s))return;let{stored:c,seen:l,found:f,left:d,overtaken:m}=r(s),p=lo(s);if((m||!c)&&p===l)return;c&&Ai(s,c),d&&!m&&e.write(st(s.id),{...c,...d}),(m||d)&&Si(s),t.set(s,{history:p,found:s.id===c?.id?f:void 0,endsInWin:$i(s)});let h=c&&p===l?c.savedAt:Date.now();e.write(st(s.id),Ar(s,h,i))}return{load:o,save:a,willFork(s){let{left:i,overtaken:c}=r(s);return!!(i||c)},newer(s){let i=n(s.id);if(!i)return;let{history:c,found:l}=t.get(s)??{};if(lo(i)===c){Ai(s,i);return}let f=m=>Ne(m.steps,s.steps);if(f(i)||l&&f(l))return o(s.id);let d={...s};return Si(d),a(d,ke(ge(d))),d},all:()=>e.keysStarting(st("")).flatMap(s=>n(s.slice(st("").length))??[]).sort((s,i)=>i.savedAt-s.savedAt||(s.id<i.id?-1:1)),count:()=>e.keysStarting(st("")).length,remove:s=>e.remove(st(s)),restore:s=>e.write(st(s.id),s)}}function Ed(e){return H({...e,run:()=>{X(),e.run()}})}function Oi(){let e=[],t=w("div",{class:"menu-head"}),n=document.body.appendChild(w("div",{hidden:""},t));return{head:t,addEntry(o){e.push(o),e.sort((r,a)=>r.order-a.order)},open(){let o=e.filter(a=>a.shown?.()??!0),r=me(u("menu"),t,w("div",{class:"menu-entries"},...o.map(Ed)));r.classList.add("menu"),r.addEventListener("close",()=>{r.contains(t)&&n.append(t)})}}}var Od=4500,Td=70,Dd=["ArrowUp","ArrowDown","Home","End"];function Cd(e){let t=w("p",{},...Ue(e)),n=()=>t.scrollHeight>t.clientHeight,o=()=>ve(t,"tabindex",(n()||t.matches(":focus"))&&"0");return new ResizeObserver(o).observe(t),new MutationObserver(o).observe(t,{childList:!0}),t.addEventListener("keydown",r=>{n()&&Dd.includes(r.key)&&r.stopPropagation()}),t}function Ti(e){let t=W("notice"),n=new Map,o=0;function r(c=""){clearTimeout(o),(c||t.firstChild)&&t.replaceChildren(...c?[w("p",{},...Ue(c))]:[]),c&&(o=setTimeout(r,Math.max(Od,c.length*Td)))}function a(c){for(let[l,f]of n)c(f)&&(n.delete(l),l.remove(),f.onClose?.())}let s=c=>a(l=>l.id===c);function i(c,l=[],f={}){let{id:d,dismissible:m=!0}=f,p=d?[...document.querySelectorAll(`#${d} button`)].findIndex($=>$.matches(":focus")):-1;d&&s(d);let h=w("div",{class:"actions"},...l.map(H)),g=w("div",{class:"bar",...d&&{id:d}},Cd(c),h);if(m){let $=()=>{a(O=>O===f),f.onDismiss?.()};h.append(Ve({label:u("dismiss"),icon:nn,run:$}))}n.set(g,f);let k=$=>n.get($)?.patience??0,v=[...W("bars").children].find($=>k($)<k(g));return W("bars").insertBefore(g,v??null),p>=0&&g.querySelectorAll("button")[f.keepsButtons?p:0]?.focus(),g}return e.on("changing",()=>{r(),a(({standing:c})=>!c)}),e.on("refusal",({text:c})=>r(c)),e.on("hint",({text:c})=>r(c)),{say:r,showBar:i,closeBar:s}}var Md=["display","play","controls"];function Rd({key:e,choices:t,optionOf:n,get:o,set:r}){if(!t){let i=w("input",{type:"checkbox",role:"switch"});return i.addEventListener("change",()=>r(i.checked)),[i,()=>i.checked=o()]}let a=t.map(n??(i=>w("option",{value:i},u(`setting-${e}.${i}`)))),s=w("select",{},...a);return s.addEventListener("change",()=>r(s.value)),[s,()=>s.value=o()]}function Ld({key:e,choices:t=[],get:n,set:o},r){let a=t.map(c=>w("input",{type:"radio",name:e,value:c})),s=a.map(c=>(c.addEventListener("change",()=>o(c.value)),w("label",{},c,r(c.value),u(`setting-${e}.${c.value}`))));return[w("fieldset",{},w("legend",{},u(`setting-${e}`)),w("div",{},...s)),()=>a.map(c=>c.checked=c.value===n())]}function Id(e){let{key:t,group:n="play",picture:o}=e,[r,a]=o?Ld(e,o):Rd(e),s=Gs(`setting-${t}.note`)?u(`setting-${t}.note`):"",i=o?r:w("label",{},w("span",{},u(`setting-${t}`),w("small",{},s)),r);return a(),{group:n,element:i,showValue:a}}function Di({events:e,settings:t,menu:n}){let o=[];function r(){let s=o.filter(({shown:f})=>f?.()??!0).map(Id),i=Md.map(f=>{let d=s.filter(({group:m})=>m===f).map(({element:m})=>m);return w("section",{},w("h3",{},u(`settings.${f}`)),...d)}),c=me(u("settings"),...i);c.classList.add("settings");let l=e.on("setting",()=>s.map(({showValue:f})=>f()));c.addEventListener("close",l)}return n.addEntry({label:u("settings"),icon:"M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",order:9,run:r}),{setting:s=>o.find(i=>i.key===s),addRow:s=>o.push(s),addSwitch(s){let i=t.add(s.key,s.initial,[!0,!1]);return o.push({...s,...i}),i.get},addChoice(s){let i=t.add(s.key,s.choices[0],s.choices);return o.push({...s,...i}),i.get}}}function Ci(e,t){let{x:n=0,y:o=0,width:r=0,height:a=0}=e.boxOf(t)??{};return[n+r,o+Math.min(a/2,r*.2),r]}function Nd(e,{cards:[t,n=t],number:o},r){let[[a,s,i],[c,l]]=[Ci(e,t),Ci(e,n)],f=c<a?-i:0,[d,m]=[c-a-f-(c>a?i:0),l-s],p=`${d/2||Math.min(Math.abs(m)*.4,i/2)} ${m/2+d*.12}`,h=`M${f} 0q${p} ${d} ${m}m-2 0a2 2 0 1 0 0-.1`,g=w("div",{},Se("","0 0 1 1",h),o?w("b",{},`${o}`):"");return g.style.cssText=`left: ${a}px; top: ${s}px; --turn: ${r}`,g}function Mi(e,t){let n=w("div",{id:"knot","aria-hidden":"true"}),o=[];function r(){t.mark("data-knot",o.flatMap(({cards:s})=>s).map(t.elementOf)),t.element.classList.toggle("knotted",o.length>0),n.replaceChildren(...o.map((s,i)=>Nd(t,s,i))),o.length?W("stage").append(n):n.remove()}function a(s){!o.length&&!s.length||(o=s.filter(({cards:i})=>i.length),t.feature(o.flatMap(({cards:i})=>i)),r())}return e.on("drawn",()=>o.length&&r()),e.on("changing",()=>{o.length&&(o=[],r())}),{draw:a,clear:()=>a([])}}function Ri(){let e=$a(),t=Ha(e),n=Wa({events:e,storage:t}),o=Ei(t),r=Os(o),a=Ca(t),s=qs({events:e,saves:o}),i=Ti(e),c=Oi(),l=Di({events:e,settings:n,menu:c}),f={events:e,storage:t,settings:n,saves:o,games:r,results:a,session:s,messages:i,menu:c,preferences:l},d=ki(f),m=Mi(e,d),p=As(f),h=Ts(p),g=La({...f,coach:p}),k=Ka({...f,dealer:g}),v={...f,board:d,threads:m,dealer:g,opener:k,coach:p,gameOdds:h},$=xi(v);return{...v,commands:{...$,...ya(v,$.newDeal)}}}var Li=()=>matchMedia("(max-width: 559px) and (max-height: 419px)");function Ii(){let e=!1;return addEventListener("keydown",({target:t})=>{e||=!(t instanceof Element&&t.matches("input, textarea"))}),()=>e||!matchMedia("(hover: none) and (pointer: coarse)").matches}function Ni({events:e,session:{state:t},board:n}){let{lightRelatives:o,reserveElement:r,stripOf:a,stripsIn:s}=n,i=()=>t.position.columns.length,c={card:"",column:0},l,f=!1,d=0,m=S=>qe(t.position,S)?ue(t.position,S)?.column??i():void 0;function p(){let S=m(c.card),E=t.position.columns[c.column]??De(t.position);return S===void 0?c.card=E.at(-1)??"":c.column=S,a(c.card)??n.pileElement(c.column)}function h(){let S=p();return S===l||(l?.removeAttribute("tabindex"),l=S,S.tabIndex=0),S}function g(S,E=m(S)??c.column){Object.assign(c,{card:S,column:E}),n.fanned()!==E&&n.fanOut(null),h().focus({preventScroll:!0}),o(c.card)}let k=()=>g(c.card,c.column);function v(S){let E=i()+1,A=(c.column+S+E)%E,{top:b}=p().getBoundingClientRect(),D=T=>Math.abs(T.getBoundingClientRect().top-b),[L]=s(A).sort((T,I)=>D(T)-D(I));g(n.cardOf(L),A)}function $(S){let E=s(c.column),A=Math.max(0,Math.min(E.indexOf(p())+S,E.length-1));g(n.cardOf(E[A]))}let O=()=>document.activeElement===document.body;function y(){let{activeElement:S}=document,E=O()||n.element.contains(S)&&!n.element.querySelector(".choice");if(!f||!E)return;let A=document.querySelector(".banner");if(!A)return k();A.tabIndex=-1,A.focus({preventScroll:!0})}function x(S,E){let{card:A}=Z(E,S??""),b=m(A);b!==void 0&&Object.assign(c,{card:A,column:b})}e.on("change",S=>{S.fresh&&Object.assign(c,{card:"",column:0}),f&&x(S.step,S.kind==="undone"?S.after:S.before),y(),h()}),e.on("hint",({move:S,askedAt:E})=>{!f||d>E||(S===q&&Object.assign(c,{card:"",column:i()}),x(S,t.position),y(),h())}),n.element.addEventListener("focusin",({target:S})=>{S===r?Object.assign(c,{card:"",column:i()}):S===l&&c.column===i()&&(c.column=[...t.position.columns.keys(),i()].findIndex(E=>n.pileElement(E).contains(l??null)),c.card=n.cardOf(l)),f&&S===l&&o(c.card)}),n.element.addEventListener("focusout",()=>f&&o()),addEventListener("click",()=>O()&&y());for(let S of["keydown","pointerdown","click"]){let E=A=>{d=performance.now(),f=S!=="pointerdown"&&!A.detail};addEventListener(S,E,!0)}return{place:c,focusOn:g,focusBoard:k,recoverFocus:y,stepAcross:v,stepDown:$}}var Pd=150,_d=3;function ln(e){if(!e)return;let t=W("announcer");t.append(w("p",{},e)),t.children.length>_d&&t.children[0].remove()}function Bd({rules:e,columns:t,reserve:n},o){if(o===void 0)return u(n.length?"said-reserve-holds":"refusal-reserve-spent",{names:n.map(a=>rt(a))});let r=t[o].at(-1);return u(r?"said-column-ends":"said-column-empty",{column:o+1,card:r&&j(e,r)})}function zd(e,t,n){let{rules:o,reserve:r,columns:a}=t,s=r.map(d=>rt(j(o,d)));if(e===q)return u("said-dealt",{names:s,last:r.length});let{card:i,column:c}=Z(t,e);if(!qe(t,i))return u("said-restarted");let l=a[c].at(-1),f=u(l?"said-onto":"said-to-space",{card:Ee(t,i),target:l&&j(o,l),cards:je(t,i).length-1,column:c+1});return K(f,Bd(n,ue(t,i)?.column))}function Hd(e,t){let{card:n}=Z(t,e),o=ue(t,n);return o?u("said-undone",{card:j(t.rules,n),column:o.column+1}):qe(t,n)?u("said-undone.spare",{card:n}):u(e===q?"said-undone.reserve":"said-undone.restart")}function Ud(e,{deal:t,rules:n,cursor:o}){let{kind:r,step:a,before:s,after:i,flipped:c,collected:l}=e;return Oe(e)?u(o?"said-resumed":"said-opened",{...Qe(t),rules:le(n)}):r==="aside"?e.fresh?u("said-aside"):"":["back","caught-up","returned","jumped"].includes(r)?u(`said-${r}`):r==="undone"?Hd(a??"",i):K(a?zd(a,s,i):u("said-finished"),...c.map(f=>u("said-turned-up",{card:j(n,f)})),...l.map(f=>u(oe(n)?"said-collected.any":"said-collected",{suit:f,run:i.runs.indexOf(f)+1})),i.runs.length===4?u("said-won"):"")}function Pi({events:e,session:{state:t}}){e.on("change",n=>{let o={...t.game};setTimeout(()=>ln(Ud(n,o)),Pd)})}function uo(e,t){let n=Y.filter(r=>j(e.rules,r)===t),o=Gt(e,t);return o.length?K(...o.map(r=>Er(e,r))):n.length?u(n.every(r=>Mn(e,r))?"where-collected":"where-unseen",{card:t}):u("where-absent",{card:t})}function Er(e,t){let n=j(e.rules,t),o=ue(e,t),r=je(e,t).length-1,a=Kt(e,t);return K(o?u("where-column",{card:n,column:o.column+1,cards:r}):u("where-reserve",{card:n}),a?$e(jt(a,t,e.rules)):u("it-can-move"))}function fo(e,t){let{rules:n,columns:o,faceDown:r}=e;if(!o[t])return u("read-reserve",{contents:De(e).map(Xe)});let a=[];for(let i of o[t].slice(r[t]).map(c=>j(n,c))){let c=a.at(-1);c&&pe(n,i,c.at(-1))?c.push(i):a.push([i])}let s=a.map(([i,...c])=>c.length?u("read-column.sequence",{first:i,last:c.at(-1)}):Xe(i));return r[t]&&s.unshift(u("read-column.face-down",{cards:r[t]})),u(s.length?"read-column":"read-column.empty",{column:t+1,contents:s})}function _i({events:e,session:{state:t},messages:{say:n}},o){let r="",a=!1;return e.on("change",()=>{r=""}),{type(s){let i=r,c=Y.find(d=>d===i+s),l=c?Gt(t.position,c):[],f=l[(l.indexOf(o.place.card)+1)%l.length];return r=s==="1"||s==="0"&&i==="T"?"T":fe.includes(s)?s:"",r?n(u("typed-rank",{rank:Dt(r)})):f?(o.focusOn(f),n(K(Er(t.position,f),l.length>1?u("typed-one-of",{number:l.indexOf(f)+1,total:l.length}):""))):c?n(uo(t.position,c)):i?n(u("typed-no-card")):s in Tt&&n(u("typed-suit-first")),a=!!(r||i)&&!f,!!(r||i)},end(){r&&n();let s=a;return[r,a]=["",!1],s}}}function Wd({key:e,code:t,shiftKey:n}){return/^[ -~]$/.test(e)?e.toUpperCase():/^\w+$/.test(e)&&e!=="Process"?"":t==="Slash"&&n?"?":/^(?:Key|Digit)(.)$/.exec(t)?.[1]??""}function Bi(e,t,n,o){let{session:{state:r},messages:{say:a},commands:s,board:i}=e,{focusBoard:c,recoverFocus:l,stepAcross:f,stepDown:d}=t,m=_i(e,t),p={ArrowLeft:()=>f(-1),ArrowRight:()=>f(1),ArrowUp:()=>d(-1),ArrowDown:()=>d(1),Home:()=>d(-1/0),End:()=>d(1/0)};function h(k,v){let $=[...i.element.querySelectorAll(".choice")],O=$.findIndex(x=>x.matches(":focus")),y=[..."1234567890"].indexOf(v);if(r.position.columns[y])i.moveCard(k,y);else if(/^Arrow(Left|Up)/.test(v))$.at(Math.max(0,O)-1)?.focus();else if(/^Arrow/.test(v))$[(O+1)%$.length].focus();else return!1;return!0}function g(k){let{key:v,target:$,ctrlKey:O,metaKey:y,altKey:x,shiftKey:S,repeat:E}=k,A=Wd(k);if(x||v==="Shift")return!1;if(O||y)return A==="Z"?(S?s.redo:s.undo).run():A==="Y"&&s.redo.run(),A==="Z"||A==="Y";let b=i.questionedCard();if(b&&h(b,A||v))return!0;if(A.trim())return o()?m.type(A)?!0:((!E||"UR".includes(A))&&n[A]?.run(),A in n):!1;let D=m.end();if(v in p){let z=document.activeElement,J={ArrowLeft:-1,ArrowRight:1}[v];return J&&r.aside?.step&&!i.element.contains(z)?r.aside.step(J):r.status==="won"?ln(u("game-is-won")):i.element.contains(z)?(p[v](),document.activeElement===z&&ln(u("no-card-that-way"))):c(),!0}if(!($ instanceof HTMLElement)||v!=="Enter"&&v!==" ")return!1;let[L,{column:T,reserve:I}]=[i.cardOf($),$.dataset];return!L&&(T??I)===void 0?!1:(E||(D?a(u("nothing-moved")):L?(S?i.sendElsewhere:i.sendCard)(t.place.card||L):T?a(u(P[r.position.rules].space==="king"?"refusal-not-king":"space-by-keys")):n.E.run()),!0)}addEventListener("keydown",k=>{k.target instanceof Element&&k.target.matches("input:not(dialog *)")||k.defaultPrevented||on()||(r.ready&&g(k)&&k.preventDefault(),k.key==="Escape"&&l())})}function mo({play:e},t,n){let r=H({label:n,run:()=>{X(),e(t)}});return t!==q&&r.classList.add(`suit-${t[1]}`),r}function Or(e){let t=P[e.rules].space!=="king",n=r=>t&&Me(r).column!==void 0,o=it(e);return{others:o.filter(r=>!n(r)),parks:o.filter(n).sort((r,a)=>zi(r)-zi(a))}}var zi=e=>Y.indexOf(Me(e).card);function Hi({events:e,session:t,preferences:n}){let o=n.addSwitch({key:"move-buttons",initial:!1,group:"controls"});function r(){if(document.getElementById("move-row")?.remove(),!o()||t.state.status!=="playing")return;let a={id:"move-row",role:"group","aria-label":u("legal-moves.row"),"aria-live":"off"},{others:s,parks:i}=Or(t.state.position),c=[...s,...i].map(l=>mo(t,l,u("move-name.button",te(l,t.state.position))));W("bars").append(w("div",{...a,class:"moves"},...c))}e.on("change",r),e.on("setting",r)}function Fd(e,t,n){let r=t.filter(s=>Me(s).column===n).map(s=>{let{card:i}=Me(s),c=mo(e,s,Xe(i));return c.ariaLabel=u("legal-moves.to-space",{card:i,column:n+1}),c}),a=w("div",{class:"moves parks"},...r);return r.length?[w("h3",{},u("legal-moves.space",{column:n+1})),a]:[]}function Ui(e,t){let{position:n}=e.state,{others:o,parks:r}=Or(n),a=o.map(c=>mo(e,c,u("move-name.order",te(c,n)))),s=n.columns.flatMap((c,l)=>Fd(e,r,l));a.length&&s.unshift(w("div",{class:"moves"},...a)),s.length||s.push(w("p",{},u("no-move-is-left"))),me(u("legal-moves"),...s,H(t)).querySelector(".moves button")?.focus()}function Wi(e){let t=w("input",{id:"card-field",autocomplete:"off",spellcheck:"false"}),n=w("p",{role:"status"});t.addEventListener("input",()=>{let s=Js(t.value);n.replaceChildren(...Ue(s?uo(e,s):""))});let r=[...e.columns,...De(e).length?[e.reserve]:[]].map((s,i)=>w("p",{},...Ue(fo(e,i)))),a=w("label",{for:t.id},u("find-card.field"));me(u("find-card"),a,t,n,w("h3",{},u("find-card.columns")),...r),t.focus()}function Fi(e){let t=(r,a)=>w("dl",{class:r},...a.flatMap(([s,i])=>[w("dt",{},w("kbd",{},s)),w("dd",{},i)])),n=["arrows","enter","shift-enter","card","undo","escape"].map(r=>[u(`key-${r}`),u(`key-${r}.use`)]),o=Object.entries(e).map(([r,{label:a}])=>[r,a]);me(u("keys"),t("keys",n),t("keys letters",o))}function Ki({session:e,messages:{say:t},commands:n,board:o},r,a){let{state:s}=e;function i(){if(e.play(q))return;let[d]=De(s.position);d&&r.focusOn(d),t($e(Pn(s.position)))}function c(){let{column:d}=r.place,m=s.position.columns[d]||De(s.position).length;t(m?fo(s.position,d):u("go-to-column"))}function l(){let{column:d}=r.place,m=s.position.columns[d];if(!m)return t(u("go-to-column"));if(!m.length)return c();o.fanOut(o.fanned()===d?null:d),ln(u(o.fanned()===d?"fan-opened":"fan-closed"))}function f(){r.focusBoard(),n.hint.run()}return{E:{label:u("shortcut-reserve"),run:i},U:n.undo,R:n.redo,I:{...n.hint,run:f},B:n.restart,N:n.newDeal,M:n.menu,P:a.pause,L:a.moves,W:a.finder,V:{label:u("shortcut-read"),run:c},F:{label:u("shortcut-fan"),run:l},"?":{...a.keys,label:u("shortcut-list")}}}function Gi(e,t){let{session:n,menu:o,preferences:r,board:a}=e,s={label:u("legal-moves"),icon:"M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",run:()=>Ui(n,i)},i={label:u("find-card"),run:()=>Wi(n.state.position)},c={label:u("keys"),run:()=>Fi(d)},l=Ii();l()&&a.element.setAttribute("aria-description",u("board.keys")),o.addEntry({...s,order:10});let f=Ni(e),d=Ki(e,f,{moves:s,finder:i,keys:c,pause:t}),m=r.addSwitch({key:"letter-keys",initial:!0,group:"controls",shown:l});return Bi(e,f,d,m),Pi(e),Hi(e),()=>l()?[c]:[]}function ji(e){let t=e.filter(o=>!Fe(o)&&!o.assists.includes("solution")),n=o=>t.reduce((r,a)=>Math.min(r,a[o]),1/0);return{wins:e.length,elapsed:n("elapsed"),moves:n("moves")}}function Vi(e){let[t,n]=[0,0];for(let o of e)t=o?t+1:0,n=Math.max(n,t);return{now:t,best:n}}function Et(e,t){let n=new Map,o=e.filter(i=>i.rules===t&&ee(i)&&!Fe(i));for(let{daily:i,late:c}of o)i&&n.get(i)!=="won"&&n.set(i,c?"won-late":"won");let r=[...n.keys()].filter(i=>n.get(i)==="won").sort(),{now:a,best:s}=Vi(r.flatMap((i,c)=>Pt(r[c-1],i)>1?[!1,!0]:[!0]));return{days:n,best:s,now:r.some(i=>Pt(i,ye())<=1)?a:0}}function po(e){let t=e.filter(ee),n=e.filter(i=>ee(i)||i.lost&&i.winnable!==!1),o=n.filter(i=>!Fe(i)),r=new Set(o.filter(ee).map(i=>i.deal)),a=o.filter(i=>ee(i)||!r.has(i.deal)),s=i=>Fe(i)||i.assists.length>0;return{wins:t.length,winPercent:n.length?Zt(t.length/n.length):null,inPlay:e.filter(({status:i,lost:c})=>i==="playing"&&!c).length,streak:Vi(a.map(ee)),unassisted:ji(t.filter(i=>!s(i))),assisted:ji(t.filter(s))}}var Kd={won:"★","won-late":"☆"},Gd="M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v4M8 21v-3h8v3z",jd=Date.UTC(2026,0,4);function Yi(){let e=new Intl.Locale(yt());return(e.getWeekInfo?.()??e.weekInfo)?.firstDay??1}var ho=e=>Number(e.slice(0,4))*12+Number(e.slice(5,7))-1;function Vd(e){let t=n=>new Date(Date.UTC(Math.floor(e/12),e%12,n)).toJSON().slice(0,10);return Array.from({length:31},(n,o)=>t(o+1)).filter(n=>ho(n)===e)}function Tr({results:e,session:t,opener:n}){let{rules:o}=t.ownGame(),{now:r,best:a,days:s}=Et(e.ever(),o),i=w("div",{class:"calendar"});function c(h){X(),n.openDaily(h)}function l(h){let g=s.get(h),k=H({label:`${Number(h.slice(8))}`,run:()=>c(h)}),v=tn(h,{day:"numeric",month:"long"});return k.ariaLabel=g?u(`calendar.${g}`,{day:v}):v,k.dataset.day=h,g&&k.append(w("i",{"data-outcome":g},Kd[g])),h===ye()&&k.setAttribute("aria-current","date"),k.disabled=h>ye(),k}function f(h){let g=Vd(h),k=(S,E,A)=>{let b=()=>A>=ho(Yn)&&A<=ho(ye());return Ve({label:S,icon:E,enabled:b,run:()=>b()&&f(A)})},v=w("div",{class:"month"},k(u("calendar.earlier"),"m15 6-6 6 6 6",h-1),w("h3",{"aria-live":"polite"},tn(g[0],{month:"long",year:"numeric"})),k(u("calendar.later"),"m9 6 6 6-6 6",h+1)),$=[0,1,2,3,4,5,6].map(S=>w("small",{"aria-hidden":"true"},tn(jd+(Yi()+S)*864e5,{weekday:"narrow"}))),O=g.map(l);O[0].style.gridColumn=`${(new Date(g[0]).getUTCDay()-Yi()+7)%7+1}`;let y=g.every(S=>s.has(S))?[w("p",{class:"trophy"},Se("icon","0 0 24 24",Gd),u("calendar.trophy"))]:[],x=w("div",{class:"days"},...$,...O);en(i,[v,...y,x])}f(ho(ye()));let d=w("p",{},u("calendar.streak",{rules:le(o),now:r,best:a})),m=w("small",{},u("calendar.key")),p=H({label:u("daily.play"),primary:!0,run:()=>c(ye())});me(u("daily.entry"),p,d,i,m).classList.add("daily")}var qi="M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",Yd=3e4;function Ji(e){let{events:t,results:n,session:o,menu:r,opener:a}=e;r.addEntry({label:u("daily.entry"),icon:qi,order:1,run:()=>Tr(e)});let s=H({label:u("daily"),icon:qi,run:c});s.id="daily";let i="";function c(){X();let f=!o.state.aside&&o.state.game.notes.daily===ye();s.hasAttribute("data-due")&&!f?a.openDaily():Tr(e)}function l(){i=ye();let f=Et(n.ever(),o.ownGame().rules).days.has(i);s.toggleAttribute("data-due",!f),s.title=u(f?"daily.won":"daily.waiting")}t.on("change",({fresh:f})=>(f||o.state.status==="won")&&l()),t.on("stored",l),t.on("noted",l),t.on("change",async f=>{let{game:d}=o.state,{deal:m,rules:p,notes:h,assists:g}=d;if(!Oe(f)||!m||h.daily||g.includes("link"))return;let k=await e.dealer.asDaily(p,m,[ye(),Nt(Date.now()+864e5)]);k&&d===o.ownGame()&&o.note(k.notes)}),setInterval(()=>i===ye()||l(),Yd),W("masthead").append(s)}function qd(e){let t=Ft("1",e),n=(o,r)=>w("span",{},...o.map((a,s)=>w("i",s<r?{class:"down"}:{})));return w("span",{class:"thumbnail","aria-hidden":"true"},n(t.reserve,t.reserve.length-De(t).length),...t.columns.map((o,r)=>n(o,t.faceDown[r])))}var wo={"one-suit":"S","two-suits":"SH",classic:"SHCD"},Jd=e=>w("span",{class:"signs","aria-hidden":"true"},...[...e].map(t=>w("i",{class:`suit-${t}`},Tt[t])));function Qi({session:e,messages:t,opener:n}){function o(s){let[i,c]=[le(s),u(`rules-${s}.summary`)],l=P[s].winnablePercent,f=w("button",{type:"button",class:"rule-set","aria-label":i,"aria-description":u("picker.description",{summary:c,percent:l}),"aria-pressed":`${s===e.ownGame().rules}`},s in wo?Jd(wo[s]):qd(s),w("b",{},i),w("span",{class:"summary"},c),w("span",{class:"share"},w("b",{},u("picker.percent",{percent:l}))," ",u("picker-share")));return f.style.setProperty("--share",`${l}%`),f.addEventListener("click",async()=>{X(),await n.switchRules(s),s===e.state.game.rules&&t.say(u("picker.chosen",{rules:i,summary:c}))}),f}let r=Object.keys(P).filter(s=>!(s in wo)),a=me(u("picker"),w("h3",{},u("picker.levels")),w("div",{class:"rule-sets levels"},...Object.keys(wo).map(o)),w("h3",{},u("picker.relatives")),w("div",{class:"rule-sets"},...r.map(o)),w("small",{},u("picker.note")));a.classList.add("picker"),a.querySelector("[aria-pressed=true]")?.focus()}function Zi(e){let{events:t,session:n,messages:o}=e,{state:r}=n,a=W("deal"),s=W("rule-set");s.addEventListener("click",()=>Qi(e));function i(){let{rules:c,notes:l}=r.game;_e(s,le(c)),s.ariaLabel=u("picker.button",{rules:le(c)}),_e(a,r.aside?.title??qn(r.game)),ve(a,"data-kind",l.daily?"daily":!!l.grade&&"winnable")}t.on("noted",i),t.on("change",c=>{(c.fresh||["aside","back"].includes(c.kind))&&i();let{steps:l,notes:f}=r.game;if(Oe(c)&&f.grade&&!l.length){let d=f.daily&&dt(f.daily);o.say(u(d?"deal-is-winnable.daily":"deal-is-winnable",{day:d,grade:f.grade}))}})}function Qd(e){let t=Se("","0 0 1600 900",e==="sea"?"#sea":"#desert");return t.setAttribute("preserveAspectRatio","xMidYMax slice"),w("span",{class:"swatch","data-table":e},t)}var Zd=e=>w("span",{class:"swatch","data-backs":e},At());function Xi({events:e,session:t,preferences:{addChoice:n,addSwitch:o}}){let r="display";o({key:"large-print",initial:!1,group:r}),o({key:"four-colour",initial:!1,group:r});let a=n({key:"theme",choices:["system","light","dark"],group:r});n({key:"table",choices:["desert","felt","sea"],group:r,picture:Qd}),n({key:"backs",choices:["scorpion","lattice","compass"],group:r,picture:Zd}),o({key:"counters",initial:!0,group:r}),o({key:"left-handed",initial:!1,group:"controls"}),e.on("show",()=>{let{suits:l}=P[t.state.position.rules];ve(document.documentElement,"data-alternating",l==="alternating"&&"true")});let s=matchMedia("(prefers-color-scheme: light)"),i=matchMedia("(forced-colors: active)");function c(){let l=document.documentElement,f=s.matches?"light":"dark";l.dataset.scheme=a()==="system"||i.matches?f:a();let d=getComputedStyle(l).getPropertyValue("--surface");document.querySelector("[name=theme-color]")?.setAttribute("content",d)}for(let l of[s,i])l.addEventListener("change",c);e.on("setting",c),c()}function ec({events:e,session:t,messages:n,menu:o}){let r=[],a="",s={label:u("finish"),run:()=>t.finish(r)},i=()=>{a=t.state.game.id};function c({automatic:f}){if(r=!t.state.aside&&wn(t.state.position)||[],!r.length||f||a===t.state.game.id)return;let d={id:"coach",onDismiss:i};n.showBar(u("finish.offer"),[{...s,primary:!0}],d)}let l=()=>r.length>0;o.addEntry({...s,icon:"M6 21V4h12l-3 4 3 4H6",order:4,shown:l}),e.on("show",c)}function ft(...[e,...t]){let n=t.map(([r,...a])=>w("tr",{},w("th",{scope:"row"},r),...a.map(s=>w("td",{},s)))),o=e.map(r=>w("th",{scope:"col"},r));return w("table",{},w("tr",{},...o),...n)}function un(e,t=0,n=()=>[]){let o=t,r=w("div",{class:"chapter"}),a=e.map(([i],c)=>H({label:i,run:()=>{o=c,s()}}));function s(){let i=n();for(let[c,l]of a.entries())l.setAttribute("aria-pressed",`${c===o}`),l.hidden=c!==o&&c!==t&&!!i[c];en(r,e[o][1]())}return s(),{parts:[w("div",{class:"chapter-tabs"},...a),r],redraw:s}}function tc(e){let{rules:t,deal:n,start:o}=e,r=s=>j(t,s);return[["scorpion:",1],["rules:",t],o?["reserve:",...o.reserve.map(r)]:["deal:",n],...(o?.columns??[]).map((s,i)=>[`${i+1}:`,...s.map(r).map((c,l)=>l<(o?.hidden[i]??0)?`<${c}>`:c)]),["moves:",...G(e)]].map(s=>`${s.join(" ")}
`).join("")}async function Xd(e){if(document.execCommand("copy"))return!0;try{return await navigator.clipboard.writeText(e.value),!0}catch{return!1}}function dn(e,t){let n=w("p",{class:"muted",role:"status"});async function o(){e.select(),n.textContent=u(`copy-${t}.${await Xd(e)?"done":"blocked"}`)}return{outcome:n,run:o}}var ef=()=>window.top!==window||window.origin==="null";function tf(e,t){let n=w("textarea",{id:"file-text",readonly:"",rows:"2"});n.value=t;let{outcome:o,run:r}=dn(n,"text"),a=w("div",{id:"file-offer"},w("label",{for:n.id},u("download-blocked",{file:e})),w("div",{class:"field-row"},n,H({label:u("copy"),run:r})),o);document.getElementById(a.id)?.remove(),document.querySelector("dialog[open] .panel-body")?.append(a),n.focus({preventScroll:!0}),n.setSelectionRange(0,t.length,"backward"),n.scrollTop=0,a.scrollIntoView({block:"nearest"})}function go(e,t,n){let o=URL.createObjectURL(new Blob([t],{type:n}));w("a",{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),ef()&&tf(e,t)}async function vo(e){let t=await e.arrayBuffer().catch(()=>null);if(!t)throw new M("problem-file-unreadable");let[n,o]=new Uint8Array(t),r=o===0||n===255&&o===254,a=n===0||n===254&&o===255;return new TextDecoder(a?"utf-16be":r?"utf-16le":"utf-8").decode(t)}function yo(e){let t=w("input",{type:"file",hidden:""});return t.addEventListener("change",async()=>{t.files?.length&&await e(t.files[0]),t.value=""}),t}function bo(e){let t=w("input",{readonly:"","aria-label":u("copy-link")});t.value=Bt(e);let{outcome:n,run:o}=dn(t,"link"),r=(s,i)=>H({label:s,run:()=>(t.value=Bt(e,i),o())}),a=[r(u("copy-deal-link"),[]),r(u("copy-game-link"),G(e))];return[w("div",{class:"menu-entries"},...a),t,n]}function ko(e){let t=`scorpion-${e.rules}-${e.deal??"position"}.txt`,n=()=>go(t,tc(e),"text/plain");return H({label:u("save-as-file"),run:n})}function nf({session:{ownGame:e},opener:t}){let n=w("input",{id:"deal-field",inputmode:"numeric",autocomplete:"off"});n.value=e().deal??"",n.addEventListener("focus",()=>n.select());let o=w("p",{class:"problem",role:"alert"}),r=()=>{let i=Le(Qo(n.value).replace(/^\s*#|[\s,]/g,""));if(n.setAttribute("aria-invalid",String(!i)),!i)return _e(o,u("choose-deal.problem"));X(),t.openGiven({deal:i,rules:e().rules})};n.addEventListener("keydown",i=>{i.key==="Enter"&&(i.preventDefault(),r())});let a=H({label:u("play"),primary:!0,run:r}),s=w("div",{class:"field-row"},n,a);return[w("label",{for:n.id},u("choose-deal.field")),s,o]}function nc(e){let t=e.session.ownGame(),{share:n}=e.session.state.aside??{},o=n?[H(n)]:t.deal?bo(t):[],r=o.length?[w("h3",{},u("share")),...o]:[];return[...nf(e),...r]}var of=["scorpion","rules","deal","moves"],oc=e=>/^(reserve|[1-9]\d?)$/.test(e);function rc(e,t){let n=e.match(/[^\t\r\n \xa0\u202f]+/g)??[],o=n.length===1||rf(e)?`${n.at(-1)}`:"";if(/^\d+$/.test(o))return se({deal:sc(o),rules:t});let r=!/[\s\p{Control}]/u.test(o)&&/^https?:\/\/|[?&]deal=/i.test(o);return se(r?sf(o):cf(af(e)))}var rf=e=>e.length<2e3&&/^(?!\w+ *:)[^=\r\n]*\r?\shttps?:\S*[&;]beat=\S+$/.test(e.trim());function sc(e){let t=Le(e);if(!t)throw new M("problem-deal-number",{text:Re(e)});return t}function sf(e){if(/["<>[\]`]|^[^?]*=/.test(e))throw new M("problem-link-other-text");let{deal:t,rules:n,moves:o}=cn(e);if(!t)throw new M("problem-link-no-deal");return{deal:t,rules:n??"open",steps:o}}function af(e){let t=new Map,n="";for(let[o,r]of e.split(/\r\n?|\n/).entries()){let a=()=>new M("problem-line",{number:o+1,text:Re(r.trim())}),s=r.split("#")[0].replace(/[\xa0\u202f]/g," ");if(/[^\t -~]/.test(s)||/[^\t -~\xa0-\u2027\u202a-\uffff]/.test(r))throw a();let i=s.toLowerCase().split(":"),c=i.pop()?.match(/[^\s,]+/g)??[];if(i.length){if(n=i.join(":").trim(),!(of.includes(n)||oc(n))||t.has(n))throw a();t.set(n,c)}else if(n==="moves")for(let l of c)t.get(n)?.push(l);else if(c.length)throw a()}return t}function cf(e){let[t="1",n,o]=["scorpion","rules","deal"].map(a=>e.get(a)?.join(" "));if(t!=="1")throw new M("problem-version",{text:Re(t)});let r=ir(e.get("moves")??[]);if(o===void 0)return{...lf(e,n),steps:r};if(![...e.keys()].some(oc))return{rules:n,deal:sc(o),steps:r};throw new M("problem-deal-and-position")}function lf(e,t){let n=[...e.keys()].filter(Number).sort((m,p)=>Number(m)-Number(p)),[o,...r]=["reserve",...n].map(m=>uf(e.get(m)??[])),a=r.map(m=>m.faceDown),s=t??(a.some(Boolean)?"classic":"open");if(!Object.hasOwn(P,s))throw new M("problem-rules",{names:Vt()});let i=P[s],c=i.faceDown.length;if(n.length!==c||n.at(-1)!==`${c}`)throw new M("problem-columns",{columns:c});if(a.some(Boolean)&&!i.faceDown.some(Boolean))throw new M("problem-no-face-down",{rules:s});let l=i.reserve==="dealt";if(o.faceDown&&!l)throw new M("problem-reserve-face-up",{rules:s});let f={columns:r.map(({cards:m})=>m),faceDown:a,reserve:o.cards},d=Dr({rules:s,...f});if(Cn(d))return{rules:s,start:Qt(d)};throw new M("problem-reserve-size",{size:Wt(i),reserve:i.reserve})}function uf(e){let t=0;return{cards:e.map((o,r)=>{let[,a]=/^<(.*)>$/.exec(o)??[],s=(a??o).toUpperCase().replace(/^10/,"T");if(!/^[A2-9TJQK][CDHS]$/.test(s))throw new M("problem-no-card",{text:Re(o)});if(a&&t++<r)throw new M("problem-down-on-up",{code:s});return s}),faceDown:t}}function Dr({rules:e,faceDown:t,...n}){let o=Y;function r(c){let l=Y.filter(d=>j(e,d)===c),f=l.find(d=>o.includes(d));if(!l.length)throw new M("problem-card-foreign",{card:c});if(!f){let d=l.length>1?"problem-card-too-often":"problem-card-twice";throw new M(d,{card:c,copies:l.length})}return o=o.filter(d=>d!==f),f}let a=n.columns.map(c=>c.map(r)),s=n.reserve.map(r),i=[];for(let c of o.filter(Ae)){let l=[c];for(let f of l)l.push(...o.filter(d=>pe(e,d,f)).slice(0,1));l.length<fe.length||(i.push(Dn(l)),o=o.filter(f=>!l.includes(f)))}if(o.length)throw new M("problem-card-missing",{card:j(e,o[0])});return Nn({rules:e,columns:a,faceDown:t,reserve:s,runs:i})}var df=1e6;async function ff(e){let n=await(await fetch("api/parse",{method:"POST",body:e}).catch(()=>null))?.json().catch(()=>null);if(n?.detail)throw new M("problem-other",{text:n.detail});if(!n?.rules)return null;let{rules:o,deal:r,columns:a,faceDown:s,reserve:i,moves:c}=n,l=r?null:Qt(Dr({rules:o,columns:a,faceDown:s,reserve:i}));return se({rules:o,deal:r,start:l,steps:c})}async function mf(e,t,n){try{return rc(t,n)}catch(o){let r=Ia()&&await ff(e);if(r)return r;throw new M("own-game.without-server",{cause:et(o)})}}var pf=e=>ae(()=>cn(e.split(/[\s<>"]/).find(t=>/[?&]deal=/i.test(t))??""));function ac({session:{ownGame:e},opener:t}){let n=w("textarea",{id:"own-game",rows:"5",spellcheck:"false",autocapitalize:"off",placeholder:`reserve: 5S 7D QS
1: <QC> <4D> <9H> 5D 3C 9S KC
2: …`});return function(){let r=w("p",{class:"problem",role:"alert"}),a=async f=>{r.textContent="";try{if(f.size>df)throw new M("problem-game-too-large");let d=await vo(f),m=await mf(f,d,e().rules);if(!r.isConnected)return;X();let p=pf(d);await t.openGiven(m,p?.deal===m.deal?p:{})}catch(d){r.textContent=u("own-game.problem",{cause:et(d)})}},s=yo(a),i=w("div",{class:"menu-entries"},H({label:u("own-game.play"),primary:!0,run:()=>a(new Blob([n.value]))}),H({label:u("own-game.file"),run:()=>s.click()}),s),c=w("label",{for:n.id},u("own-game.field")),l=ko(e());return[c,n,r,i,l]}}var ic=30,cc={share:"M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",delete:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"},Cr=({deal:e,notes:t})=>Qe(e,t.daily&&dt(t.daily));function hf(e,t){let n=Wn(e),o=t&&!n?"in-play":"unfinished",r=e.status==="playing"?o:e.status;return u(n?"game-state.looked-at":"game-state",{state:r})}function wf(e,t){let{result:n}=e.notes,o=n?t.filter(d=>d!==e&&d.notes.result===n):[];if(!o.length)return[];let r=G(e),a=d=>{let m=G(d);return[...r,null].findIndex((p,h)=>p!==m[h])},[s]=o.sort((d,m)=>a(m)-a(d)),i=Math.max(e.notes.forkedAt??0,s.notes.forkedAt??0)||e.savedAt,[c,l]=[a(s)+1,Qs(i)],f=r[c-1];return[w("small",{},f?u("games.fork",{number:c,time:l,...te(f)}):u("games.fork-ahead",{time:l}))]}function gf(e,t,n,o){let r=u("game-name",Cr(e)),a=u("move-count",{moves:G(e).length}),s=[le(e.rules),a,hf(e,t)],i=t?u("games.on-table"):kn(e.savedAt),c=w("p",{},w("b",{},r)," ",w("small",{},i)),l=w("div",{id:`game-${e.id}`},c,w("p",{},s.join(" · ")),...n),f=o.map(d=>{let m=d.icon?Ve(d):H(d);return m.setAttribute("aria-describedby",l.id),d.icon&&(m.title=d.label),m});return w("li",{class:e.status},l,w("div",{class:"actions"},...f))}function lc(e,t){let{saves:n,session:o,opener:r,coach:a,commands:s}=e,i=w("ol",{class:"games"}),c=w("p",{role:"status"}),l=new Map,f=ic;function d({id:v}){o.comeBack();let $=v===o.state.game.id?o.state.game:n.load(v);return $?(X(),$!==o.state.game&&r.open($),!0):(_e(c,u("games.damaged")),!1)}function m(v){let $=H({label:u("games.back"),run:t}),O=u("games.share",Cr(v));me(O,...v.deal?bo(v):[],ko(v),$)}async function p(v){v.id===o.ownGame().id&&await r.newDeal(v.rules,{offer:null}),l.set(v.id,v),n.remove(v.id),r.withdrawOffer(v.id),k()}function h(v){let $=()=>{l.delete(v.id),n.restore(v),k()},O=u("games.deleted",Cr(v));return w("li",{},w("p",{class:"muted"},O),H({label:u("games.restore"),run:$}))}function g(v,$){let O={label:u("review"),run:()=>d(v)&&s.review.run()};return gf(v,v.id===o.ownGame().id,wf(v,$),[{label:u(v.status==="playing"?"resume":"reopen"),run:()=>d(v)},...a.isHere()&&v.steps.length?[O]:[],{label:u("share"),icon:cc.share,run:()=>m(v)},{label:u("games.delete"),icon:cc.delete,run:()=>p(v)}])}function k(){let v=n.all();for(let{id:x}of v)l.delete(x);let $=[...v,...l.values()].sort((x,S)=>S.savedAt-x.savedAt).slice(0,f).map(x=>l.has(x.id)?h(x):g(x,v)),O=()=>{f+=ic,k()};v.length+l.size>f&&$.push(w("li",{},H({label:u("games.more"),run:O})));let y=w("li",{class:"muted"},u("games.none"));en(i,$.length?$:[y])}return k(),{parts:[i,c],redraw:k}}function uc(e){let{events:t,session:n,menu:o}=e,r=ac(e);function a(s){let i=lc(e,()=>a(0)),{parts:c}=un([[u("games.saved"),()=>i.parts],[u("choose-deal"),()=>nc(e)],[u("own-game"),r]],s);me(u("games"),...c).addEventListener("close",t.on("stored",i.redraw))}o.addEntry({label:u("games"),icon:"M4 8h12v13H4zM8 8V4h12v13h-4",order:3,run:()=>a(0)}),W("deal").title=u("choose-deal"),W("deal").addEventListener("click",()=>{let{share:s}=n.state.aside??{};s?s.run():a(1)})}function dc({events:e,storage:t,messages:n}){function o(){t.isSaving()?n.closeBar("not-saving"):n.showBar(u("not-saving"),[],{id:"not-saving",standing:!0,patience:3,dismissible:!1})}e.on("saving",o),o();let r=e.on("change",({kind:a})=>{a==="moved"&&(r(),navigator.storage?.persist?.().catch(()=>{}))})}var vf={dealt:["8H 2S AH","KH QH JH TH 9H 4H","3S","7C 6C 5C 4C 3C 2C AC 2H","7D 6D 5D 4D 3D 2D 7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS"],"face-up":["2S AH","KH QH JH TH 9H 4H 8H","3S","2C AC 2H","7H","KC QC JC TC 9C 8C AD","3H KS QS JS TS 9S 8S 7S 6S 5S 4S","KD QD JD TD 9D 8D 6H 5H AS","7C 6C 5C","7D 6D 5D 4D 3D 2D","4C 3C"]},xo={cards:["4H","5H"],way:"4H",why:["cause-topped","cause-move-first"].map(e=>re(e,{card:"4H",other:"5H",played:"yes"}))},yf=([e,t])=>e+(fe.indexOf(e)%2?"DCSH"["CDHS".indexOf(t)]:t);function fc(e){let{reserve:t,space:n,suits:o}=P[e],r=l=>o==="alternating"?yf(l):l,[a,...s]=vf[t].map(l=>l.split(" ").map(r)),i=n==="king"&&!oe(e),c=(l,f,d)=>({name:l,card:r(f),column:d});return{start:{columns:s,hidden:s.map(()=>0),reserve:a,runs:[]},hasTrap:i,steps:[c("target","3S",5),c("block","6H",3),c("space","KS",1),t==="dealt"?{name:"reserve"}:c("spare","2S",1),c("run","AS",1),...i?[c("trap","7H",0)]:[]]}}function $o(e,t=0,n=e.session.comeBack){let{session:o,messages:r,board:a,threads:s}=e,{rules:i}=o.state.game,{start:c,steps:l,hasTrap:f}=fc(i),d=$=>se({id:"lesson",rules:i,start:c,steps:$}),m=d([]);for(let[$,{card:O,column:y=0}]of l.entries())It(m,O?Ce(m.positions[$],O,y):q);let p=m.steps,h=rn(e,"lesson"),g={title:u("lesson"),barsNewDeal:!0,hint(){let{game:$,position:O}=o.state,y=p[G($).length]??null;return{move:y,text:y?u("hint-simple",te(y,O)):u("lesson.over")}},onChange:v,onEnd(){h.close(),St("lesson",null)}};function k($){let{name:O,card:y,column:x=0}=l[$],{space:S,suits:E}=P[i],A=m.positions[$].columns[x].at(-1),b={card:y&&j(i,y),target:A&&j(i,A)},D=O==="space"&&f?u("lesson.fold"):"",L=K(u(`lesson.${O}`,{...b,space:S,suits:E}),D);return u("lesson.step",{number:$+1,total:l.length,words:L})}function v(){let $=G(o.state.game),O=f&&`${$}`==`${[...p.slice(0,-1),xo.way]}`;if(!Ne(p,$)&&!O)return o.stepAside(d($.slice(0,-1)),g),r.say(u($.length>p.length?"lesson.over":"lesson.other-move"));St("lesson",`${$.length+1}`);let y={label:u("lesson.start-playing"),primary:!0,run:n};$.length<p.length?(h.show(k($.length),[{label:u("lesson.skip"),run:n}]),a.showHint(p[$.length])):f&&!O?(h.show(K(...xo.why.map($e),u("lesson.undo")),[y]),s.draw([{cards:xo.cards}])):h.show(K(O?u("puzzle.followed"):"",u("lesson.done")),[y])}o.stepAside(d(p.slice(0,Math.max(0,t))),g)}var bf={"face-down":({faceDown:e})=>e.some(Boolean),deal:({reserve:e})=>e==="dealt",kings:({space:e})=>e==="king"};function En(e,t){return!e||bf[e](P[t])?[]:[w("small",{class:"caveat"},u(`caveat-${e}`,{rules:le(t)}))]}function kf(e){let t=e==="_"?"":e==="#"?At():io(e.slice(0,2));return w("span",{class:e[2]?"mini ringed":"mini"},t)}function mc(e){let t=e.split("|").map(o=>o.length<2&&o!=="_"?w("b",{},o):w("div",{},...o.split(" ").map(kf))),n=w("div",{class:"sketch compact","aria-hidden":"true"},...t);return n.style.setProperty("--across",`${t.length}`),n}function pc(e){let t=Ft("12",e),{columns:n,faceDown:o,reserve:r}=t,a=n.map((s,i)=>s.map((c,l)=>l<o[i]?"#":j(e,c)).join(" "));return[r.map(s=>Ie(t)?"#":s).join(" "),"",...a].join("|")}var Mr={goal:"KC QC JC|KD QD JD|KH QH JH|KS QS JS",moving:"9H|8H! KC 2D|→|9H 8H! KC 2D",losing:"5S! JD 6S!|TD AS!"},xf={four:Mr,two:Mr,one:Mr,alternating:{goal:"KC QD JS|KD QC JH|KH QS JD|KS QH JC",moving:"9S|8H! KC 2D|→|9S 8H! KC 2D",losing:"5S! JD 6H!|TD AS!"}},$f={king:"5D KS! 3H|→|_","any-card":"5D 8S! 3H|→|_"},Sf={dealt:"# # #|→|6S JD!|2H 7C!|QC 4S!","face-up":"7C!|JD|→|2H 8C 7C!"},Af={target:"7H 6H 5H!|✕|4H! 8H",space:"9D KS!|2C KH|8D|→|_",reserve:"# # #|✕|9H!|8H!"},Ef={space:"kings",reserve:"deal"},Rr=(e,t,n,...o)=>w("section",{},w("div",{},w("h3",{},e),w("p",{},t),...o),mc(n)),Of=(e,t)=>t.replace(/\w[CDHS]/g,n=>j(e,n));function Lr(e){let t=le(e),n=u("guide-winnable",{rules:t,percent:P[e].winnablePercent});return Rr(t,K(u(`rules-${e}.summary`),u(`rules-${e}.layout`),n),pc(e))}function hc(e){let{space:t,reserve:n,suits:o}=P[e],r={...xf[o],spaces:$f[t],reserve:Sf[n]};return[...Object.entries(r).map(([s,i])=>Rr(u(`guide-${s}`),u(`guide-${s}.text`,{space:t,reserve:n,suits:o}),Of(e,i))),Lr(e)]}function wc(e,t){let n=Object.entries(Af).map(([o,r])=>{function a(){X(),e.start(o)}let s=u(`trap-${o}`),i=H({label:u("guide-traps.practise"),run:a});i.setAttribute("aria-description",s);let c=[...En(Ef[o],t),...e.areHere()?[i]:[]];return Rr(s,u(`trap-${o}.text`),r,...c)});return[w("p",{},u("guide-traps")),...n]}var Tf=[["hold-reserve","deal"],["look"],["last-card","kings"],["uncover","face-down"],["no-hurry"]],Df=[["keep-column",1.67,.14,"helps","kings"],["uncover",null,.73,"helps","face-down"],["empty-early",.1,.44,"helps-classic"],["longest",-.03,.02,"none"],["best-king",-.06,.01,"none","kings"],["kings-unburied",0,-.18,"harms-classic"],["unmixed",-.15,-.32,"harms-classic"],["short-blocks",-.48,-.21,"harms"],["free-aces",-.49,-.23,"harms"],["deal-early",-2.22,-.83,"harms","deal"],["deal-first",-7.03,-1.97,"harms","deal"]],Cf=e=>[w("h3",{},u("guide-advice")),w("ul",{},...Tf.map(([t,n])=>w("li",{},w("b",{},u(`advice-${t}`))," ",u(`advice-${t}.rest`),...En(n,e)))),w("h3",{},u("guide-figures")),w("p",{},u("guide-figures.text")),ft([u("guide-figures.tip"),le("open"),le("classic")],...Df.map(([t,n,o,r,a])=>[w("span",{},u(`tip-${t}`),w("small",{},u(`effect-${r}`)),...En(a,e)),n===null?u("guide-figures.never"):w("bdi",{dir:"ltr"},xn(n,2)),w("bdi",{dir:"ltr"},xn(o,2))])),w("small",{},u("guide-figures.note"))],Mf=e=>[...Object.keys(P).filter(t=>t!==e).map(Lr),w("h3",{},u("guide-cousins")),w("p",{},u("guide-cousins.text")),ft(...["game","decks","columns","builds","moves","won"].map(t=>["",".scorpion",".spider",".yukon"].map(n=>u(`cousins-${t}${n}`)))),w("p",{},u("guide-cousins.rates"))];function gc(e,t,n){let{parts:o}=un([[u("guide.rules"),()=>[w("div",{class:"menu-entries"},...n.map(H)),...hc(t)]],[u("guide.traps"),()=>wc(e,t)],[u("guide.tips"),()=>Cf(t)],[u("guide.relatives"),()=>Mf(t)]]);me(u("guide"),...o).classList.add("guide")}function Nr(e,t,n){let{storage:o,results:r}=e,a="setting:welcomed";if(!be("lesson")||o.read(a)||r.ever().length)return null;let s=()=>o.write(a,!0);function i(){s(),$o(e,0,n)}return{text:u("welcome",{suits:P[t].suits}),answer:s,lesson:{label:u("welcome.lesson"),primary:!0,run:i}}}function Ir(e){let{session:t,messages:n,opener:o,preferences:r}=e,{rules:a,notes:s}=t.state.game,i=t.state.status==="playing"&&Nr(e,a);if(!i)return;let c=(p,h,g)=>({label:p,pressed:h,async run(){await g(),Ir(e)}}),l=r.setting("large-print"),f=P[a].faceDown.some(Boolean),d=[c(u("setting-large-print"),l?.get(),()=>l?.set(!l.get()))];s.grade&&!s.daily&&d.unshift(c(u("welcome.face-down"),f,()=>o.switchRules(f?"open":"classic"))),n.say();let m={id:"welcome",patience:1,keepsButtons:!0,onDismiss:i.answer};n.showBar(i.text,[...d,i.lesson],m)}function vc(e,t,n){let{events:o,menu:r,session:a}=e;o.on("ready",()=>{let c=new URLSearchParams(location.search);c.has("lesson")&&be("lesson")?$o(e,Number(c.get("lesson"))-1):c.has("puzzle")&&t.areHere()||Ir(e),o.on("change",l=>Oe(l)&&Ir(e))});function s(){X(),$o(e)}let i=be("lesson")?[{label:u("welcome.lesson"),primary:!0,run:s}]:[];r.addEntry({label:u("guide"),icon:"M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",order:7,run:()=>gc(t,a.state.game.rules,[...i,...n()])})}var yc=e=>({rules:e.rules,deal:e.deal,moves:G(e).length,seconds:Math.floor(e.elapsed/1e3),assisted:e.assists.length>0});function Rf(e){let t=new WeakSet,n=o=>`frame-won:${o.notes.result}`;return{has:o=>t.has(o)||e.read(n(o))===!0,note(o){o.positions.some(({runs:r})=>r.length===4)&&t.add(o),t.has(o)&&o.notes.result&&e.write(n(o),!0)}}}function bc({events:e,storage:t,session:{state:n}},o){let r=Rf(t),a=!1,s=e.on("change",()=>{s(),o("ready")});e.on("change",({kind:i,before:c})=>{let{game:l,status:f,aside:d}=n;d||((i==="moved"||i==="finished")&&!r.has(l)&&(a||o("started",yc(l)),f!=="playing"&&f!==ke(c)&&o(f,yc(l))),a=!!l.notes.result,r.note(l))})}var Lf=1;function kc(e,t){bc(e,(a,s)=>window.parent.postMessage({source:"scorpion",version:Lf,type:a,...s},"*"));let n=!1,o=new Map(Object.entries({pause:t.run,resume:()=>t.panel()?.close(),mute:()=>n=!0,unmute:()=>n=!1,"new-deal"(){return X(),e.opener.newDeal()}})),r=new Promise(a=>e.events.on("ready",a));return addEventListener("message",({source:a,data:s})=>{a!==window.parent||s?.target!=="scorpion"||(r=r.then(o.get(s.type)).catch(reportError))}),{isMuted:()=>n,isHeld:()=>n||t.panel()!==null}}var If="en-XA",Nf=8e3,On=()=>JSON.parse(document.documentElement.dataset.languages??"{}"),xc=e=>`${e}`.toLowerCase().split(/[-_]/)[0];async function Pr(e){let{file:t}=On()[e];if(!t)return"";let n=await ae(()=>caches.open("scorpion words"))?.catch(()=>{}),o=`locales/${e}.ftl`,r=await n?.match(o);if(r?.headers.get("content-location")===t)return r.text();let s=await gt(t,Nf,i=>i.text())().catch(()=>"");return/^language-name /m.test(s)?(await n?.put(o,new Response(s,{headers:{"content-location":t}})).catch(()=>{}),s):r?.text()}async function $c(e){let t=document.documentElement,n=new URLSearchParams(location.search).get("lang"),r=[n,e,t.dataset.firstLanguage,...navigator.languages].map(xc).find(c=>Object.hasOwn(On(),c))??"en",a=await Pr(r),s=a?r:"en",i=navigator.languages.find(c=>xc(c)===s)??s;Ws(ae(()=>`${new Intl.Locale(i,{numberingSystem:"latn"})}`)??s,a??""),n===If&&Fs(navigator.language),t.lang=s,t.dir=u("language-direction")==="rtl"?"rtl":"ltr"}function Sc({storage:e,session:t,messages:n,preferences:o}){let r=document.documentElement;r.matches("[data-named]")||(document.title=u("site-title"),_e(document.querySelector("h1"),u("site-name")),r.lang!==(r.dataset.firstLanguage??"en")&&document.querySelector("[rel=manifest]")?.setAttribute("href",`manifest.${r.lang}.webmanifest`));async function a(s){if(await Pr(s)===void 0)return X(),n.say(u("setting-language.offline"));t.stopClock(),e.write("setting:language",s);let i=new URL(location.href);e.isSaving()?i.searchParams.delete("lang"):i.searchParams.set("lang",s),e.reloadAt(i)}o.addRow({key:"language",group:"display",choices:Object.keys(On()),optionOf:s=>w("option",{value:s,lang:s},On()[s].name),get:()=>r.lang,set:a})}var _r=({elapsed:e,moves:t})=>u("rival",{time:We(e),moves:t});function Pf(e){let t=e.skill===void 0?"":u("rival.skill",{percent:e.skill});return K(_r(e),t,u("rival.help",{help:e.help}))}function Ac({events:e,session:{state:t},messages:n}){e.on("change",o=>{let r=Ye(t.game.notes.rival);r&&Oe(o)&&t.status==="playing"&&n.showBar(Pf(r),[],{id:"rival"})})}function Ec({events:e,session:{state:t},messages:n,coach:o,commands:r}){let a=()=>!t.aside&&t.status==="stuck";function s(){if(!a())return;let i=t.game.notes.winnable===!1?[]:[r.rewind],c=o.isHere()?[{...r.review,label:u("why")},...i]:[],l=[{...r.undo,primary:!0},...c,r.newDeal,r.restart],f=u(In(t.position)?"no-moves.slides":"no-moves"),d=n.showBar(f,l,{id:"no-moves",dismissible:!1}),m=Ye(t.game.notes.rival);m&&d.firstElementChild?.append(w("small",{},_r(m)))}e.on("change",({kind:i})=>{a()&&i==="moved"&&e.emit("setback",t.game),s()}),e.on("coach",s),e.on("noted",s)}function Oc({events:e,storage:t,messages:n},o){let r=ae(()=>navigator.serviceWorker),a=!1;for(let s of["pointerdown","keydown"])addEventListener(s,()=>a=!0,{once:!0});r?.controller&&r.addEventListener("controllerchange",()=>{let s=()=>t.reloadAt(new URL(location.href)),i={label:u("reload"),primary:!0,run:s};!a&&!o?.isHeld()&&t.isSaving()?s():n.showBar(u("new-version"),[i],{id:"new-version",standing:!0,patience:2})}),e.on("ready",async()=>{try{let s=await r?.register("service-worker.js");r?.controller&&navigator.onLine&&await s?.update()}catch{}})}var Tc=()=>document.querySelector(".paused[open]");function _f(e){function t(){let r=Tc()!==null;e.pause(r),W("board").style.opacity=r?"0":""}let n=H({label:u("resume"),primary:!0,run:X}),o=Zo(u("pause.title"),w("p",{},u("pause.text")),n);o.classList.add("paused"),o.inert=!document.hasFocus(),n.autofocus=!o.inert,o.showModal(),o.inert=!1,t(),o.addEventListener("close",t)}function Dc({session:e,menu:t}){let n=()=>_f(e),o={label:u("pause"),icon:"M9 5v14M15 5v14",run:n},r=()=>e.state.status!=="won"&&!e.state.aside;return t.addEntry({...o,order:6,shown:r}),{...o,panel:Tc}}var Br=["target","space","reserve","none"],Cc=e=>Ke(e?.id)&&Number.isInteger(e.at)&&e.at>=0,Ot={puzzle:e=>Cc(e)&&[e.clean,e.solved].every(t=>typeof t=="boolean"),mistake:e=>Cc(e)&&Br.includes(e.cause)&&Object.hasOwn(P,e.rules)&&typeof e.deal=="string"&&Le(e.deal)===e.deal&&Array.isArray(e.moves)&&e.moves.length>0&&e.moves.every(t=>typeof t=="string")};function Mc(e,t){return{...e.at===t.at?e.clean?t:e:e.at<t.at?e:t,solved:e.solved||t.solved}}function So(e){let t=Ze.length*2-1,n=e.reduce((o,{clean:r})=>Math.max(0,Math.min(o+(r?1:-1),t)),0);return Ze[Math.floor(n/2)]}function fn(e){let t=n=>e.dated(`${n}:`,Ot[n]);return{all:t,tries:()=>t("puzzle"),mistakes:()=>t("mistake"),noteTry(n){let[o,r]=[`puzzle:${n.id}`,{...n,at:Date.now()}],a=e.read(o);e.write(o,Ot.puzzle(a)?{...a,solved:a.solved||r.solved}:r)},noteMistake(n){let o=`mistake:${n.id}`;Ot.mistake(e.read(o))||e.write(o,{...n,at:Date.now()})}}}var Bf="scorpion-puzzles: 1";async function Rc(e){let[t,...n]=(await e.text()).trim().split(/\r?\n/);if(t!==Bf)throw new Error(e.url);return n.map((o,r)=>{let[a,s,i,,c,l,...f]=o.split(" ");return{id:`${r+1}`,kind:a,cause:s,grade:i,rules:"open",deal:c,moves:f,trap:l}})}var Lc=({id:e,cause:t,rules:n,deal:o,moves:r})=>({id:e,kind:"mistake",cause:t,rules:n,deal:o,moves:r.slice(0,-1),trap:r[r.length-1]});function Ht({id:e,rules:t,deal:n,moves:o,keepsFaceDown:r},a=[]){let s=ge(se({rules:t,deal:n,steps:o})),i=r?s:Nn({...s,faceDown:s.faceDown.map(()=>0)});return se({id:`puzzle_${e}`,rules:t,start:Qt(i),steps:a})}function zf(e){let t=0n;for(let n of e)t=(t*131n+BigInt(n.charCodeAt(0)))%(2n**61n-1n);return`m${t.toString(36)}`}function Ic({events:e,coach:t},n){let o=[""];async function r(a){let{deal:s,rules:i,notes:c,assists:l}=a,f=G(a);if(!s||!c.result||l.includes("link")||!t.isHere())return;let d=[c.result,...f];if(Ne(d,o))return;o=d;let m=await t.askQuietly("review",a);if(!m||m.lost_at===null||(o===d&&(o=d.slice(0,1+m.lost_at)),m.finding!=="mistake"))return;let p=f.slice(0,m.lost_at);n.noteMistake({id:zf(`${c.result} ${p}`),cause:m.cause??"none",rules:i,deal:s,moves:p})}e.on("setback",r)}var Ao=()=>document.querySelector("h1")?.textContent??"";async function Eo(e,t,n){try{return await navigator.share({text:t,url:n})}catch(s){if(s.name==="AbortError")return}let o=w("textarea",{id:"file-text",readonly:"",rows:"3","aria-label":u("copy-text")});o.value=`${t} ${n}`;let{outcome:r,run:a}=dn(o,"text");me(e,o,H({label:u("copy"),primary:!0,run:a}),r),await a()}function zr(e,t,n){let{events:o,session:r,coach:a,board:s,threads:i}=e,{state:c}=r,{id:l,kind:f,grade:d,trap:m}=t,p=f==="mistake"?null:l,h=bt(r),g={label:u("puzzle.next"),primary:!0,run:n.next},k={...g,primary:!1},v={label:u("try-again"),primary:!0,run:()=>D()},$={label:u("puzzle.show-answer"),run:I},O=p?[{label:u("share"),run:T}]:[],y=Nr(e,t.rules,()=>zr(e,t,n)),x=!1,S=y?.text??"",E=o.on("hint",({move:R})=>R&&L(!1)),A={title:p?u("puzzle",{number:p,grade:d}):u("puzzle.own"),reserveShown:!0,share:p?{label:u("puzzle.share"),run:T}:void 0,hint:()=>f==="lose"&&!G(c.game).length?{move:m,text:u("puzzle.hint",te(m))}:void 0,onChange:C,onEnd(){E(),b.close(),St("puzzle",null)}},b=rn(e,"puzzle"),D=R=>r.stepAside(Ht(t,R),A),L=R=>n.noteTry({id:l,solved:R&&!x,clean:R});function T(){let R=new URL(Bt(Ht(t)));R.searchParams.set("puzzle",l),Eo(u("puzzle.share"),u("puzzle.shared",{site:Ao(),number:l}),R.href)}function I(){L(!1),x=!0,D(f==="lose"?[m]:[])}async function z(R){let _=await a.ask("line",R),B="moves"in _&&_.moves[0];R.aborted||!B||(s.showHint(B),b.show(u("puzzle.play-marked"),[k]))}async function J(R){L(!0);let _=u(x?"puzzle.followed":"puzzle.solved");b.show(_,[g,...O]);let B=await a.ask("loss",R,Ht(t,[m]));if(R.aborted||B instanceof M||!B.loss)return;let Q={label:u("puzzle.see-trap"),run:()=>D([m])},ie=K(_,u("puzzle.trap",tr(m)),oa(B.loss,c.position));b.show(ie,[g,Q,...O])}function we(R,_){if(L(_!==null),_){let B=u(x?"puzzle.shown-loser":"puzzle.found-loser",te(R));return _t({bar:b,threads:i,state:c},B,_,[g,...O])}S=u("puzzle.keeps",te(R)),D()}async function C(){let R=h(),_=tt(c.game),{moves:B}=_;function Q(){return b.show(K(S,u(`puzzle.${f}`)),[$,...y?[y.lesson]:O]),x&&f!=="lose"?z(R):void 0}if(!B.length)return Q();S="",y?.answer(),b.show(u("thinking"),[$]);let ie=await a.ask("loss",R,f==="lose"?Ht(t,[B[0]]):c.game);if(R.aborted)return;if(ie instanceof M)return b.show(u("no-answer",{excuse:ie}),[v]);let{verdict:V,loss:N}=ie;return!N&&V!=="winnable"?b.show(u(`review.${V}`),[v,k]):f==="lose"?we(B[0],N):N?(L(!1),_t({bar:b,threads:i,state:c},Zn(_,N.lost_at),N,[v,k])):Bn(_).length?f==="mistake"||c.status==="won"?J(R):x?z(R):b.show(u("puzzle.go-on"),[$]):Q()}D(),St("puzzle",p)}var Hf=3e4,Uf=(e,t)=>e.some(t)?e.filter(t):e;function Nc(e){let{events:t,storage:n,session:o,messages:r,menu:a,coach:s}=e,i=gt("catalogue/puzzles.txt",Hf,Rc),c=fn(n);Ic(e,c);let l,f=[];async function d(O,y){let x=new Map(c.tries().map(b=>[b.id,b])),{deal:S}=o.ownGame(),E=({id:b})=>2*f.lastIndexOf(b)+(x.has(b)?Math.random():0),A=c.mistakes().reverse().map(Lc).map(b=>({puzzle:b,at:E(b)}));for(let{puzzle:b}of A.sort((D,L)=>D.at-L.at))if(!(!((!O||b.cause===O)&&b.deal!==S)||x.get(b.id)?.solved))for(let L of[b,{...b,keepsFaceDown:!0}]){let T=ae(()=>Ht(L,[L.trap])),I=T&&await s.ask("loss",y,T);if(I&&"loss"in I&&I.loss?.lost_at===1)return L}}function m(O,y){let x=c.tries(),S=new Set(x.map(({id:b})=>b)),E=So(x);return vt([b=>b!==l&&(!y||b.cause===y),b=>!S.has(b.id),b=>b.grade===E,b=>b.kind!==l?.kind].reduce(Uf,O))}function p(O,y=""){l=O,f.push(O.id),zr(e,O,{noteTry:c.noteTry,next:()=>g(y)})}async function h(O){let y=await i().catch(()=>r.say(u("puzzles.not-loaded")));return y&&!O.aborted?y:null}async function g(O=""){let y=o.signal(),x=l?.kind==="mistake"?void 0:await d(O,y),S=await h(y);S&&p(x??m(S,O),O)}async function k(O){let y=await h(o.signal());if(!y)return;let x=y.find(({id:E})=>E===/^\s*0*(\d+)\W*$/.exec(O)?.[1]);if(x&&s.isHere())return p(x);St("puzzle",null);let S=x?u("problem-puzzle-coach"):u("problem-puzzle-number",{last:`${y.length}`,text:Re(O)});r.showBar(u("bad-link",{cause:S}),[],{id:"bad-link"})}let v=()=>be("puzzles")&&s.isHere();a.addEntry({label:u("puzzles"),icon:"M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",order:2,shown:v,run:g});let $=new URLSearchParams(location.search).get("puzzle");return t.on("ready",()=>{$!==null&&be("puzzles")?k($):v()&&i().catch(()=>{})}),{start:g,areHere:v}}var Wf=250;function Ff(e){return Y.filter(t=>Ge(e,t)).length+fe.length*e.runs.length}function Pc({events:e,session:t}){let n=W("scores");n.append(...["runs","progress","moves","time"].map(c=>He(u(`score-${c}`),"")));let[o,r,a,s]=n.querySelectorAll("dd");function i(){t.readClock(),_e(s,We(t.state.game.elapsed))}e.on("change",()=>{let{game:c,position:l}=t.state;_e(o,`${l.runs.length}/4`),_e(a,`${G(c).length}`);let f=Ff(l);_e(r,`${f}/${Y.length}`),r.title=u("score-progress.value",{cards:f}),i()}),setInterval(i,Wf),addEventListener("pagehide",t.stopClock),document.addEventListener("visibilitychange",()=>document.hidden?t.stopClock():i())}var Kf=[392,494,587,784,988,1175,1568];function zc(e,t,n,o){let r=new GainNode(e);return r.gain.setValueAtTime(o,t),r.gain.exponentialRampToValueAtTime(1e-4,t+n),r.connect(e.destination),r}function _c(e,t,n,o){let r=e.currentTime+n,a=new OscillatorNode(e,{type:"triangle",frequency:t});a.connect(zc(e,r,o,.12)),a.start(r),a.stop(r+o)}function Bc(e,t,n=0){let r=e.createBuffer(1,e.sampleRate*.09,e.sampleRate);r.copyToChannel(r.getChannelData(0).map(()=>Math.random()*2-1),0);let a=e.currentTime+n,s=new AudioBufferSourceNode(e,{buffer:r}),i=new BiquadFilterNode(e,{type:"bandpass",frequency:t});s.connect(i).connect(zc(e,a,.09,.4)),s.start(a)}function Hc({events:e,preferences:t},n){let o=t.addSwitch({key:"sound",initial:!0}),r=()=>o()&&!n?.isMuted(),a,s=null;function i(){a?.state==="running"&&(s?.(),s=null)}function c(){!r()||!window.AudioContext||navigator.userActivation?.isActive===!1||((!a||a.state==="closed")&&(a=new AudioContext,a.addEventListener("statechange",i)),a.state!=="running"&&a.resume().catch(()=>{}))}for(let f of["pointerdown","pointerup","touchend","click","keydown"])addEventListener(f,c,!0);function l(f){let d=a;if(!d||!r())return;let m=()=>{s=()=>f(d),i()};requestAnimationFrame(()=>setTimeout(m))}e.on("change",({kind:f,flipped:d,collected:m,after:p})=>{["caught-up","aside","back"].includes(f)||l(h=>{let g=f==="new"?p.columns.length:1;for(let v=0;v<g;v++)Bc(h,f==="undone"?900:1500,v*.045);if(d.length&&Bc(h,3e3,.18),!m.length)return;let k=Kf.slice(0,3+p.runs.length);for(let[v,$]of k.entries())_c(h,$,.1+v*.09,.9)})}),e.on("refusal",()=>l(f=>_c(f,140,0,.2)))}function Gf(e,t){let n=s=>ee(s)?[1,-s.at]:[0,s.elapsed,+(s.status==="stuck"),s.moves],[o,r]=[n(e),n(t)];return o.map((s,i)=>s-r[i]).find(Boolean)??($t(e)>$t(t)?1:-1)}function Wc(e,t){let n=new Map(e.map(r=>[xt(r.id),r])),o=new Map;for(let r of t){let a=xt(r.id),s=o.get(a)??n.get(a),i=s&&Gf(s,r)>0?sn(s,r):sn(r,s??r);(!s||$t(s)!==$t(i))&&o.set(a,i)}return o}function Fc(e,t){let n=new Map(e.map(r=>[r.id,r])),o=t.filter(({id:r,undone:a})=>!n.has(r)||a&&!n.get(r)?.undone);return new Map(o.map(r=>[to(r.id),r]))}function Uc(e,t){return!(e.id===t.id||e.notes.result===t.notes.result)||!Ne(e.steps,t.steps)?!1:e.steps.length>t.steps.length?t.status!=="won":e.savedAt>=t.savedAt}function Kc(e,t){let n=new Set(e.map(({id:s})=>s)),o=new Map,r=s=>{let i=o.get(ut(s))??[];return o.set(ut(s),i),i};for(let s of e)r(s).push(s);let a=new Map;for(let s of t){let i=r(s);if(i.some(m=>Uc(m,s)))continue;let c=i.find(m=>Uc(s,m)),l=c?.id??(n.has(s.id)?Je():s.id),f=[...new Set([...s.assists,...c?.assists??[]])],d={...s,id:l,assists:f};i.splice(c?i.indexOf(c):i.length,1,d),n.add(l),a.set(st(l),d)}return a}function Gc(e,t){let n=new Map;for(let{kind:o,record:r}of t){let a=`${o}:${r.id}`,s=n.get(a)??e.read(a),i=Ot[o](s)?s:r,c=o==="puzzle"?Mc(i,r):r.at<i.at?r:i;JSON.stringify(c)!==JSON.stringify(s)&&n.set(a,c)}return n}var Oo="scorpion-statistics",jc=3,Vc=e=>Sr(e)?ae(()=>Ar(se(e),e.savedAt)):void 0;function Yc({storage:e,saves:t,results:n}){let o=t.all().flatMap(i=>Vc(i)??[]),r=(i,c)=>`"${i}":[
${c.map(l=>JSON.stringify(l)).join(`,
`)}
]`,a=[`"results":[
${n.ever().map($t).join(`,
`)}
]`,r("resets",n.resets.all()),r("games",o),...Object.keys(Ot).map(i=>r(`${i}s`,fn(e).all(i)))],s=`{"format":"${Oo}","version":${jc},${a.join()}}
`;go(`${Oo}.json`,s,"application/json")}async function jf(e){if(e.size>1e7)throw new M("problem-file-too-large");let t=await vo(e),n=ae(()=>JSON.parse(t));if(!n&&t.includes(Oo))throw new M("problem-file-cut-short");if(n?.format!==Oo)throw new M("problem-file-foreign");let{version:o,results:r,games:a=[],resets:s=[]}=n;if(!Number.isInteger(o)||o<1)throw new M("problem-file-no-version");if(o>jc)throw new M("problem-file-newer",{version:o});if(!Array.isArray(r))throw new M("problem-file-no-list",{kind:"result"});if(!Array.isArray(a))throw new M("problem-file-no-list",{kind:"game"});if(!Array.isArray(s)||!s.every(rr))throw new M("problem-file-resets");for(let[l,f]of r.entries()){let d=sr(f);if(d)throw new M("problem-file-result",{number:l+1,field:d})}let i=a.map((l,f)=>{let d=Vc(l);if(!d)throw new M("problem-file-damaged",{kind:"game",number:f+1});return d}),c=Object.entries(Ot).flatMap(([l,f])=>{let d=n[`${l}s`]??[];if(!Array.isArray(d))throw new M("problem-file-no-list",{kind:l});let m=d.findIndex(p=>!f(p));if(m>=0)throw new M("problem-file-damaged",{kind:l,number:m+1});return d.map(p=>({kind:l,record:p}))});return{results:r,resets:s,games:i,learning:c}}async function qc({events:e,storage:t,saves:n,results:o},r){let a=await jf(r),s=x=>new Set(x.map(({id:S})=>S)),i=o.ever(),c=s(o.resets.spared(i)),l=s(i.filter(({device:x})=>x===o.device())),f=oo(a.results,()=>!1),d=Wc(i,f.map((x,S)=>l.has(x.id)?a.results[S]:x)),m=Fc(o.resets.all(),a.resets),p=Kc(n.all(),a.games),h=Gc(t,a.learning),g=[...d,...m,...p,...h];if(!t.writeAll(new Map(g)))throw new M("problem-storage-full");e.emit("stored",null);let k=o.ever(),[v,$]=[s(k),s(o.resets.spared(k))],O=new Set([...[...p.values()].map(({id:x,notes:S})=>S.result??x),...s([...d.values()]),...[...v].filter(x=>$.has(x)!==c.has(x))]),y=[...O].filter(x=>v.has(x)&&!$.has(x)).length;return{games:O.size-y,learning:h.size,cleared:y}}var Hr=["this-week","last-week","earlier"],Vf=e=>Math.min(Math.max(0,Math.floor((Date.now()-e)/(7*864e5))),Hr.length-1);function Jc({storage:e,results:t}){let n=fn(e),[o,r]=[n.tries(),n.mistakes()],a=f=>Hr.map((d,m)=>`${f.filter(({at:p})=>Vf(p)===m).length}`),s=[He(u("learning.solved"),`${o.filter(({solved:f})=>f).length}`),He(u("learning.first-go"),`${o.filter(({clean:f})=>f).length}`),He(u("learning.level"),u("grade-name",{grade:So(o)}))],i=Br.map(f=>[u(`trap-${f}`),...a(r.filter(({cause:d})=>d===f))]),c=[u("learning.games"),...a(t.all())],l=ft(["mistakes",...Hr].map(f=>u(`learning.${f}`)),...i,c);return l.classList.add("mistakes"),[...be("puzzles")?[w("dl",{class:"tiles"},...s)]:[],l,w("small",{},u("learning.note"))]}var Yf=30;function Qc(e){let t=e.flatMap(a=>Fe(a)?[]:a.skill??[]).slice(-Yf);if(!t.length)return[];let n=t.map(a=>{let s=w("i",{title:u("skill.percent",{percent:a})});return s.style.height=`${a}%`,s}),o=u("statistics.skill-chart",{percents:n.map(({title:a})=>a)}),r=Math.round(t.reduce((a,s)=>a+s)/t.length);return[w("h3",{},u("statistics.skill")),w("div",{class:"skills",role:"img","aria-label":o,dir:"ltr"},...n),w("p",{},u("statistics.skill-average",{games:t.length,percent:r}))]}var qf=10;function Jf({session:e,games:t,opener:n},{id:o,deal:r,rules:a}){if(X(),e.comeBack(),e.state.game.notes.result===o)return;let s=t.forResult(o);s?n.open(s):r&&n.openGiven({deal:r,rules:a})}function Qf(e,t,n){let{deal:o,daily:r,at:a,moves:s,elapsed:i,assists:c,status:l,winnable:f,lost:d}=t,m=Qe(o,r&&dt(r)),p=[kn(a)],h=d?"unfinished":"in-play";if(ee(t)){h="won",p.push(u("move-count",{moves:s}),We(i));let $=c.map(O=>u("help-name",{help:O}));$.length&&p.push(u("statistics.help",{kinds:$}))}else l==="stuck"&&(h=d&&f===!1?"unwinnable":"stuck");let g=w("p",{},w("b",{},u("game-state",{state:h}))," ",u("game-name",m),w("small",{},p.join(" · "))),k=w("li",{class:l},g),v=($,O)=>{let y=()=>{Jf(e,t),O?.()};k.appendChild(H({label:$,run:y})).setAttribute("aria-label",u("statistics.action",{...m,action:$}))};return n&&h!=="in-play"&&e.coach.isHere()&&v(u("review"),e.commands.review.run),(n||o)&&v(u(n?"reopen":"statistics.replay")),k}function Zf(e,t){if(!t.length)return[w("p",{class:"muted"},u("statistics.none"))];let{wins:n,winPercent:o,inPlay:r,streak:a,...s}=po(t),{now:i,best:c}=Et(e.results.ever(),t[0].rules),l=[[u("statistics.played"),t.length,r?u("statistics.in-play",{games:r}):""],[u("statistics.won"),n,o===null?"":u("statistics.percent",{percent:o})],[u("streak"),a.now,u("statistics.best",a)],...be("daily")?[[u("daily-streak"),i,u("statistics.best",{best:c})]]:[]].map(([p,h,g])=>{let k=He(`${p}`,`${h}`);return k.append(w("dd",{},`${g}`)),k}),f=(p,h)=>[s.unassisted[p],s.assisted[p]].map(g=>g<1/0?h(g):"–"),d=new Set(e.saves.all().map(({notes:p})=>p.result)),m=t.slice(-qf).reverse().map(p=>Qf(e,p,d.has(p.id)));return[w("dl",{class:"tiles"},...l),ft(["records","unassisted","assisted"].map(p=>u(`statistics.${p}`)),[u("statistics.wins"),...f("wins",String)],[u("statistics.best-time"),...f("elapsed",We)],[u("statistics.fewest-moves"),...f("moves",String)]),...Qc(t),w("h3",{},u("statistics.recent")),w("ol",{class:"recent"},...m),w("small",{},u("statistics.note"))]}function Xf({events:e,results:t},n,o,r){let a=(c,l,f)=>H({label:u(c),run(){t.resets.add(f),e.emit("noted",null),r.textContent=u(l,{rules:le(n)})}}),s=t.resets.latest(n),i=o.filter(c=>!an(c));return w("div",{class:"actions resetting"},...s?[w("small",{},u("reset.since",{day:kn(s.at)})),a("reset.undo","reset.undone",{...s,undone:!0})]:[],...i.length?[a("reset","reset.done",no(n,i))]:[])}function em({cleared:e,...t}){let n=Object.entries(t).flatMap(([r,a])=>a?u(`import.${r}`,{count:a}):[]);return K(n.length?u("import.done",{things:mt("both",n)}):"",e?u("import.cleared",{count:e}):"")||u("import.nothing-new")}function Zc(e,t){let{events:n,storage:o,results:r,session:a,coach:s}=e,i=Object.keys(P),c=w("p",{role:"status"}),l=i.map(k=>[le(k),()=>{let v=r.under(k);return[w("div",{class:"chapter"},...Zf(e,v)),Xf(e,k,v,c)]}]);s.isHere()&&l.push([u("learning"),()=>Jc(e)]);function f(){let k=new Set(r.ever().map(({rules:v})=>v));return i.map(v=>!k.has(v))}let{parts:d,redraw:m}=un(l,i.indexOf(a.ownGame().rules),f);o.isSaving()||c.append(u("statistics.not-saving"));let p=yo(async k=>{c.textContent=await qc(e,k).then(em,v=>u("import.problem",{cause:et(v)})),t()}),h=w("div",{class:"actions"},H({label:u("export"),run:()=>Yc(e)}),H({label:u("import"),run:()=>p.click()}),p),g=me(u("statistics"),...d,h,c);g.addEventListener("close",n.on("stored",m)),g.addEventListener("close",n.on("noted",m)),t()}function Xc({events:e,results:t,saves:n,games:o,gameOdds:r}){let a=new Set,s=Promise.resolve();async function i(f){let d=f.notes.result;!d||f.assists.length||t.find(d)?.skill!==void 0||(t.amend(d,{skill:await r.skillIn(f)}),e.emit("stored",null))}async function c({id:f,moves:d,assists:m,status:p}){let h=o.forResult(f),g=h?.positions[d]&&{...h,cursor:d,assists:m};g&&ke(ge(g))===p&&await i(g)}function l(){let f=t.all().filter(m=>m.status!=="playing"&&m.skill===void 0&&!a.has(m.id)).filter(m=>!m.assists.length&&!Fe(m));if(!f.length)return;let d=new Set(n.all().map(({notes:m})=>m.result));for(let m of f.reverse())a.add(m.id),d.has(m.id)&&(s=s.then(()=>c(m)))}return{recordSkill:i,learnSkills:l}}function el({events:e,results:t,coach:n}){let o=new Set;return async function(){let a=t.all().filter(s=>s.winnable===null&&!ee(s)&&!o.has(s.id));for(let{id:s}of a)o.add(s);for(let{id:s,deal:i,rules:c}of a.reverse()){let l=i&&await n.askQuietly("verdict",se({deal:i,rules:c}));l&&l.verdict!=="undecided"&&t.amend(s,{winnable:l.verdict==="winnable"})}a.length&&e.emit("noted",null)}}function tl(e){let{events:t,results:n,session:o,menu:r}=e,a=el(e),{recordSkill:s,learnSkills:i}=Xc(e),c=()=>a().then(i);function l(d=!1){let m=o.ownGame(),{rules:p,deal:h,notes:g,elapsed:k,assists:v}=m;if(!g.result)return;let $={id:g.result,rules:p,deal:h,daily:g.daily??null,status:ke(ge(m)),winnable:g.winnable??null,at:Date.now(),moves:G(m).length,elapsed:Math.max(0,Math.round(k)),assists:v};n.record($,d)}function f({kind:d}){o.state.aside||d==="caught-up"||l(d==="moved"||d==="finished")}t.on("show",d=>o.state.status==="won"&&f(d)),t.on("change",f),t.on("setback",s),t.on("change",()=>{let{status:d,aside:m,game:p}=o.state;d!=="playing"&&!m&&s(p)}),t.on("noted",()=>l()),t.on("change",d=>{Oe(d)&&(n.leave(({id:m,status:p})=>p==="stuck"&&m!==o.ownGame().notes.result),c())}),r.addEntry({label:u("statistics"),icon:"M4 20h16M7 16v-5M12 16V4M17 16V8",order:8,shown:()=>be("statistics"),run:()=>Zc(e,c)})}function nl({events:e,menu:t,commands:n,coach:o}){W("tools").setAttribute("aria-label",u("toolbar"));let r=Li();function a(m){let p=W("tools").appendChild(H(m)),{enabled:h}=m;return h&&e.on("change",()=>ve(p,"aria-disabled",`${!h()}`)),p}function s(m,p,h="roomy"){let g=a(m);g.className+=` ${h}`,t.addEntry({...m,order:p,shown:()=>!g.offsetWidth})}function i(){W("tools").classList.remove("crowded");let m=p=>p.scrollWidth>p.clientWidth+1;W("tools").classList.toggle("crowded",[W("tools"),W("heading")].some(m))}a(n.undo),s(n.redo,11,"roomy spare"),a(n.hint);let c=a({...n.canIWin,label:u("can-i-win.short")});Object.assign(c,{id:"can-i-win",ariaLabel:n.canIWin.label}),s(n.restart,-1,"roomy spare"),s(n.newDeal,-2),a(n.menu);let l=()=>o.isHere()||c.remove();e.on("coach",l),l();let f=[W("masthead"),W("scores")],d=()=>(r.matches?t.head:W("heading")).append(...f);r.addEventListener("change",d),d(),new ResizeObserver(i).observe(document.body),e.on("setting",i)}function ol(e,t=""){let n=e.ever(),o=n.find(d=>d.id===t);if(!o||Fe(o))return{records:[]};let r=e.resets.spared(n).filter(d=>d.rules===o.rules&&(ee(d)||d.at<=o.at));if(o!==r.filter(ee).at(-1))return{records:[]};let[a,s]=[t,""].map(d=>{let m=p=>p.filter(h=>h.id!==d);return{...po(m(r)),daily:Et(m(n),o.rules)}}),i=o.assists.length?"assisted":"unassisted",c=o.daily?"daily":"streak",l=d=>a[i][d]<1/0&&s[i][d]<a[i][d],f={time:l("elapsed"),moves:l("moves"),streak:s[c].best>Math.max(1,a[c].best)};return{streak:o.late?void 0:{kind:c==="daily"?"daily-streak":"streak",length:s[c].now},records:Object.entries(f).flatMap(([d,m])=>m?d:[])}}function rl(e,t,n=0,o=0){let r=e*Math.PI/180;return{x:n+t*Math.sin(r),y:o-t*Math.cos(r),turn:e}}var sl={wheel:e=>rl(e*360/52,37),fans(e){let t=Math.floor(e/13);return rl((e%13-6)*15,15,t%2?25:-25,t<2?-13:27)},cascade(e){let[t,n]=[Math.floor(e/13),e%13],o=n/2+t;return{x:(n-6)*6.9,y:(t-1.5)*23+4*Math.sin(o),turn:14*Math.cos(o)}}};function al(e,t){let[n,o]=Object.entries(sl)[t%Object.keys(sl).length],r=e.map((c,l)=>{let{x:f,y:d,turn:m}=o(l),p=w("span",{class:"dancer"},io(c));return p.style.cssText=`--x: ${f}; --y: ${d}; --turn: ${m}deg; --place: ${l}`,p}),a=n==="wheel"?[Se("crest","0 0 100 100","#scorpion")]:[],s=w("div",{class:`celebration compact ${n}`,"aria-hidden":"true"},...a,w("div",{},...r)),i=new ResizeObserver(([{contentRect:{width:c,height:l}}])=>{s.isConnected||i.disconnect(),s.style.setProperty("--unit",`${Math.min(c,l)/100}px`)});return i.observe(s),s}function il(e,t,n){let{deal:o,rules:r,notes:a}=e,{moves:s,elapsed:i,help:c,skill:l,late:f}=t,d={none:"unhelped",some:"helped"}[c]??c,m=u(`share-win.${d}`,{...Qe(o,a.daily),site:Ao(),"kind-of-deal":[le(r),...a.grade?[u("grade-name",{grade:a.grade})]:[]],moves:s,time:We(i)}),p=n&&n.length>1?u(`${n.kind}.shared`,n):"",h=l===void 0?"":u("share-win.skill",{percent:l}),g=K(m,f?u("share-win.late"):p,h);return Eo(u("share-win"),g,Bt(e,[],Fr(t)))}var Ur=e=>e===void 0?"–":u("skill.percent",{percent:e});function cl(...e){let t=(n,o)=>[u(n),...e.map(o)];return ft([u("versus"),u("versus.you"),u("versus.friend")],t("score-time",({elapsed:n})=>We(n)),t("score-moves",({moves:n})=>`${n}`),t("skill",({skill:n})=>Ur(n)),t("versus.help",({help:n})=>u("versus.helped",{help:n})))}var tm=400;function ll({events:e,session:t,results:n,opener:o,coach:r,gameOdds:a,commands:s}){let{state:i}=t,c=0,l=!1,f={},d=()=>!!i.game.notes.result;function m(){let{game:v}=i,$=n.find(v.notes.result??""),O=$&&ee($)?$:{...v,moves:G(v).length,late:void 0},y=f.percent??(O.assists.length?void 0:$?.skill);return{score:{...O,help:Wr(O.assists),skill:y},...ol(n,v.notes.result)}}function p(){let{score:v,streak:$,records:O}=m(),y=Ye(i.game.notes.rival),x=[He(u("score-moves"),`${v.moves}`),...d()?[He(u("score-time"),We(v.elapsed))]:[],...r.isHere()?[He(u("skill"),Ur(v.skill))]:[]],S=$?[He(u($.kind),`${$.length}`)]:[],E=O.map(A=>u("record-name",{record:A}));return[w("p",{class:"muted"},qn(i.game)),...y?[cl(v,y)]:[],w("dl",{class:"scores"},...y?[]:x,...S),...v.late?[w("p",{class:"record"},u("win.late"))]:[],...l&&O.length?[w("p",{class:"record"},u("win.records",{records:E}))]:[]]}function h(){let{score:v,streak:$}=m();il(i.game,v,$)}function g(){let v=[{label:u(d()?"win.another":"new-deal"),primary:!0,run:()=>o.newDeal()},...i.game.deal&&d()?[{label:u("share"),run:h}]:[],...r.isHere()?[{...s.review,icon:void 0}]:[]],$=u(d()?"win":"win.theirs");return w("section",{class:"banner","aria-label":$},w("h2",{class:d()?"":"theirs"},$),w("div",{class:"facts"},...p()),w("div",{class:"actions"},...v.map(H)))}let k=()=>document.querySelector(".banner .facts")?.replaceChildren(...p());e.on("changing",()=>{let v=i.status==="won"&&n.find(i.game.notes.result??"");l=!(v&&ee(v))}),e.on("show",()=>{if(clearTimeout(c),document.getElementById("win")?.remove(),i.status!=="won"||i.aside)return;let v={};a.skillIn(i.game).then(y=>{v.percent=y,k()}),f=v;let $=W("stage").appendChild(w("div",{id:"win"},g())),O=i.position.runs.flatMap(at).map(y=>j(i.game.rules,y));c=setTimeout(()=>$.prepend(al(O,n.ever().filter(ee).length)),tm)}),e.on("noted",k),e.on("stored",k)}var nm=$c(ur("setting:language")),om=()=>getComputedStyle(document.documentElement).getPropertyValue("--paper");for(;!om();)await new Promise(e=>document.addEventListener("load",e,{capture:!0,once:!0}));document.documentElement.toggleAttribute("data-running");await nm;document.body.append(W("page").content);var de=Ri();Sc(de);Xi(de);Pc(de);Zi(de);nl(de);be("daily")&&Ji(de);dc(de);tl(de);var ul=Dc(de),rm=Gi(de,ul);Ec(de);ll(de);Ac(de);uc(de);vc(de,Nc(de),rm);ec(de);var dl=window.parent===window?null:kc(de,ul);be("sound")&&Hc(de,dl);Oc(de,dl);await de.opener.followAddress();de.board.element.hasAttribute("data-status")&&W("not-started").remove();de.events.emit("ready",null);export{de as app,se as createGame};
