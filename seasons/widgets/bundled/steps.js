function m(r,t,e,s={}){let n=document.createElement(t);n.className=`seasons-${e}`;for(let[i,o]of Object.entries(s))n.setAttribute(i,o);return r.append(n),n}function v(r,t,e=""){return m(r,"span",t,{"aria-hidden":"true","data-text":e})}function I(r,{x:t,y:e,width:s,height:n}){Object.assign(r.style,{left:`${t}px`,top:`${e}px`,width:`${s}px`,height:`${n}px`})}function j(r,t="0 0 100 140"){let e=document.createElementNS("http://www.w3.org/2000/svg","svg");return e.setAttribute("viewBox",t),e.setAttribute("aria-hidden","true"),e.innerHTML=r,e}function N(){return matchMedia("(prefers-reduced-motion: reduce)").matches}function gt(r){r.addEventListener("focusin",({target:t})=>{t.setAttribute("data-lm-suppress-shortcuts","true")})}function wt(){let r=document.currentScript?.parentElement,t=JSON.parse(r.querySelector(":scope > script[type]")?.textContent??""),e=r.firstElementChild;return e.replaceChildren(),{element:e,data:t}}function bt(r){return r.getRootNode().activeElement??null}var[Nt,Gt]=["⁨","⁩"],qt=new RegExp(`${Nt}([A2-9TJQK][CDHS])${Gt}`),zt=/\[(\w+):([^[\]]*)\]/g,kt=/\{\{|\}\}|\{(\w+)(?::(,?)(?:\.(\d)([%f]))?)?\}/g,_={language:"en",templates:{},plurals:[],genders:{},letters:{}},Mt=new Map;function xt(){return _.language}function G(r){return _.letters[r]??r}function x(r,t={}){return vt(Ct(r)[0],r,t)}function q(r,t,e={}){return vt(Ct(`${r}${t}`)[0],t,e)}function yt(r){return r.split(qt)}function Ct(r){return Object.hasOwn(_.templates,r)?[_.templates[r]].flat():[]}function vt(r,t,e){if(typeof r!="string")return nt(t,e);for(let[,n]of r.matchAll(kt))if(n&&!Object.hasOwn(e,n.toLowerCase()))return nt(t,e);let s=r.replace(zt,(n,i,o)=>{let a=yt(String(e[i])),h=o.split("|");return h[_.genders[a.join("")]]??h[0]});return nt(s,e)}function nt(r,t){return r.replace(kt,(e,s,n,i,o)=>{if(!s)return e[0];let a=t[s.toLowerCase()],h=typeof a=="number"?Bt(a,!!n,+(i??0),o):a;return s===s.toLowerCase()?h:h.charAt(0).toUpperCase()+h.slice(1)})}function Bt(r,t,e,s){if(!t&&!s)return String(r);let n=[t,e,s].join(),i=Mt.get(n)??new Intl.NumberFormat(xt(),{style:s==="%"?"percent":"decimal",useGrouping:t,minimumFractionDigits:e,maximumFractionDigits:e});return Mt.set(n,i),i.format(r)}var z=class{step=0;#t=0;constructor(t,e){this.steps=e,this.root=m(t,"div","playback"),this.back=this.#r("back",q("the step before","Back"),()=>this.goTo(this.step-1)),this.player=this.#r("play","",()=>this.toggle()),this.next=this.#r("next",q("the step after","Next"),()=>this.goTo(this.step+1));let s={type:"range",min:"0","aria-label":e.label};this.slider=m(this.root,"input","playback-slider",s),this.slider.oninput=()=>this.goTo(this.slider.valueAsNumber),this.pause()}listen(t){gt(t),t.addEventListener("keydown",e=>{if(e.altKey||e.ctrlKey||e.metaKey||e.defaultPrevented)return;let s=e.target.matches("button, summary, a"),n={ArrowLeft:this.step-1,ArrowRight:this.step+1,Home:0,End:this.steps.last}[e.key];if(n!==void 0)this.goTo(n);else if(e.key===" "&&!s)this.toggle();else return;e.preventDefault(),e.stopPropagation()})}goTo(t){this.pause(),this.#s(Math.max(0,Math.min(this.steps.last,t)))}toggle(){this.#t?this.pause():this.#e()}pause(){cancelAnimationFrame(this.#t),this.#t=0,this.player.textContent=q("play back","Play")}#e(){let{last:t,pace:e=600}=this.steps,[s,n]=[this.step<t?this.step+1:0,performance.now()],i=()=>{let o=Math.min(t,s+Math.floor((performance.now()-n)/e));o!==this.step&&this.#s(o),o<t&&this.root.isConnected?this.#t=requestAnimationFrame(i):this.pause()};this.player.textContent=x("Pause"),i()}#s(t){let{last:e,show:s,describe:n}=this.steps;this.step=t,Object.assign(this.slider,{max:String(e),value:String(t)}),this.back.setAttribute("aria-disabled",String(t===0)),this.next.setAttribute("aria-disabled",String(t===e)),s(t),n&&this.slider.setAttribute("aria-valuetext",n(t))}#r(t,e,s){let n=m(this.root,"button","playback-button",{type:"button"});return n.dataset.type=t,Object.assign(n,{textContent:e,onclick:s})}};var At=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
<!-- drawing/art.py says how this is read. -->
<defs>

<!-- Suits, about 100 across, and each suit's season, about 20 across. -->

<path id="suit-C" d="M-22-26a22 22 0 1 1 44 0a22 22 0 1 1-44 0ZM-48 11a22 22 0 1 1 44 0a22 22 0 1 1-44 0ZM4 11a22 22 0 1 1 44 0a22 22 0 1 1-44 0ZM-10-12H10L14 0 4 14C5 30 10 42 17 48H-17C-10 42-5 30-4 14L-14 0Z"/>
<path id="suit-D" d="M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z"/>
<path id="suit-H" d="M0 46C-10 30-46 8-46-18C-46-36-34-44-23-44C-12-44-4-37 0-27C4-37 12-44 23-44C34-44 46-36 46-18C46 8 10 30 0 46Z"/>
<path id="suit-S" d="M0-49C10-31 44-12 44 11C44 25 34 32 24 32C16 32 9 28 5 21C6 33 10 42 17 48H-17C-10 42-6 33-5 21C-9 28-16 32-24 32C-34 32-44 25-44 11C-44-12-10-31 0-49Z"/>
<use id="suit" href="#suit-{suit}" fill="currentColor"/>

<path id="petals" d="M-3-4.1A4 4 0 1 1 3-4.1A4 4 0 1 1 4.8 1.5A4 4 0 1 1 0 5A4 4 0 1 1-4.8 1.5A4 4 0 1 1-3-4.1Z"/>
<path id="leaf" d="M0-10 2.6-4.8 5.2-6 4.6-1 9.5-3 8 1.5 9.5 3 3.5 6.5.7 6V11H-.7V6L-3.5 6.5-9.5 3-8 1.5-9.5-3-4.6-1-5.2-6-2.6-4.8Z"/>
<g id="emblem-C"><use href="#petals" fill="#f79cc0"/><circle r="2.6" fill="#fff3b0"/></g>
<g id="emblem-D"><path d="M0-11 2.7-6.5 7.8-7.8 6.5-2.7 11 0 6.5 2.7 7.8 7.8 2.7 6.5 0 11-2.7 6.5-7.8 7.8-6.5 2.7-11 0-6.5-2.7-7.8-7.8-2.7-6.5Z" fill="#f5a623"/><circle r="5.6" fill="#ffdb5c"/></g>
<use id="emblem-S" href="#leaf" fill="#ec7433"/>
<g id="emblem-H" fill="none" stroke="#8ccaf2" stroke-width="1.7" stroke-linecap="round">
  <path id="flake-arm" d="M0-10V10M-3-8 0-5 3-8M-3 8 0 5 3 8"/>
  <use href="#flake-arm" transform="rotate(60)"/><use href="#flake-arm" transform="rotate(120)"/>
</g>

<!-- Ranks: pen strokes, 16 by 22, so that they look the same whatever fonts a device has. -->

<path id="rank-A" d="M0 22 8 0 16 22M3 15.5H13"/>
<path id="rank-2" d="M1.2 5.5C1.6 2 4.2 0 8 0S14.8 2.4 14.8 6C14.8 12 1 15.5 1 22H15.5"/>
<path id="rank-3" d="M1.8 3.2C3 1 5.2 0 8 0 12 0 14.4 2 14.4 5.2S11.5 10.4 7 10.4C12 10.4 15.2 12.4 15.2 16.1S12.3 22 8 22C4.7 22 2.2 20.7 1 18.2"/>
<path id="rank-4" d="M12 22V0L0 15.8H16.5"/>
<path id="rank-5" d="M14 0H3L1.9 10.2C3.4 9 5.5 8.2 8 8.2 12.3 8.2 15.2 11 15.2 15S12.3 22 7.8 22C4.8 22 2.3 20.8 1 18.6"/>
<path id="rank-6" d="M13.5 1.7C12.3.6 10.6 0 8.7 0 3.5 0 .8 5 .8 12 .8 18 3.2 22 8.2 22 12.5 22 15.3 19 15.3 15.2S12.5 8.6 8.4 8.6C4.5 8.6 1.2 11 .9 14"/>
<path id="rank-7" d="M.8 0H15.3L5.5 22"/>
<path id="rank-8" d="M8 10.2C0 10.2-.2 0 8 0S16 10.2 8 10.2C-1.6 10.2-1.6 22 8 22S17.6 10.2 8 10.2Z"/>
<use id="rank-9" href="#rank-6" transform="rotate(180 8 11)"/>
<path id="rank-T" d="M-2 2.5 1.5 0V22M14.5 0C10.5 0 8.7 4 8.7 11S10.5 22 14.5 22 20.3 18 20.3 11 18.5 0 14.5 0Z"/>
<path id="rank-J" d="M7.5 0H13.5V15.5C13.5 19.8 11.2 22 7.5 22S1.8 20 1.4 17"/>
<path id="rank-Q" d="M8 0C2.5 0-.3 4.5-.3 11S2.5 22 8 22 16.3 17.5 16.3 11 13.5 0 8 0ZM9.5 15.5 17 23.5"/>
<path id="rank-K" d="M1.5 0V22M14.5 0 1.5 13.5M6.5 9 15.5 22"/>
<path id="rank-B" d="M1.5 10.5H8.5C16 10.5 16 0 8.5 0H1.5V22H9C17.5 22 17.5 10.5 9 10.5"/>
<path id="rank-D" d="M1.5 0V22H6C13 22 15.8 17.5 15.8 11S13 0 6 0Z"/>
<path id="rank-F" d="M14.5 0H2V22M2 11H12"/>
<path id="rank-H" d="M1.5 0V22M14.5 0V22M1.5 11H14.5"/>
<path id="rank-R" d="M1.5 22V0H8.5C17 0 17 12 8.5 12H1.5M8.5 12 15.3 22"/>
<path id="rank-V" d="M0 0 8 22 16 0"/>
<use id="rank" href="#rank-{letter}" fill="none" stroke="currentColor" stroke-width="4.3" stroke-linecap="round" stroke-linejoin="round"/>

<!-- A face. The index is all that shows of a covered card. -->

<rect id="paper" class="seasons-paper" x=".5" y=".5" width="99" height="139" rx="8" fill="#fffefb" stroke="#00000040"/>
<use id="index-rank" href="#rank" transform="translate(8.5 7)"/>
<use id="index-under" href="#suit" transform="translate(16.5 45) scale(.19)"/>
<use id="index-across" href="#suit" transform="translate(82 18) scale(.26)"/>
<g id="face">
  <use href="#paper"/>
  <use class="seasons-middle" href="#{size}-{rank}"/>
  <g class="seasons-index"><use href="#index-rank"/><use class="seasons-under" href="#index-under"/></g>
  <use class="seasons-across" href="#index-across"/>
</g>

<g id="ghost"><use href="#rank" transform="translate(36.4 26) scale(1.7)"/><use href="#suit" transform="translate(50 98) scale(.38)"/></g>

<!-- The middle of a small card: one big pip, or one figure. -->

<use id="small-2" href="#suit" transform="translate(50 87) scale(.68)"/>
<use id="small-3" href="#small-2"/><use id="small-4" href="#small-2"/><use id="small-5" href="#small-2"/>
<use id="small-6" href="#small-2"/><use id="small-7" href="#small-2"/><use id="small-8" href="#small-2"/>
<use id="small-9" href="#small-2"/><use id="small-T" href="#small-2"/><use id="small-A" href="#small-2"/>
<use id="small-J" href="#figure" transform="translate(50 133) scale(1.62)"/>
<use id="small-Q" href="#small-J"/><use id="small-K" href="#small-J"/>

<!-- The middle of a large card: as many pips as its rank, or a figure at each end. -->

<use id="pip" href="#suit" transform="scale(.19)"/>
<g id="pair"><use href="#pip" transform="translate(35)"/><use href="#pip" transform="translate(65)"/></g>
<g id="foot" transform="rotate(180 50 70) scale(.7)"><use href="#index-rank"/><use href="#index-under"/></g>
<g id="large-A">
  <use href="#foot"/>
  <circle cx="50" cy="70" r="31" fill="none" stroke="#d9a834" stroke-width=".8"/>
  <circle cx="50" cy="70" r="28.5" fill="none" stroke="#d9a834" stroke-width="1.4" stroke-dasharray="0 4.477" stroke-linecap="round"/>
  <use href="#suit" transform="translate(50 70) scale(.42)"/>
  <use href="#emblem-{suit}" transform="translate(50 28) scale(.65)"/>
  <use href="#emblem-{suit}" transform="translate(50 112) scale(-.65)"/>
</g>
<g id="large-2"><use href="#foot"/><use href="#pip" transform="translate(50 28)"/><use href="#pip" transform="translate(50 112) scale(-1)"/></g>
<g id="large-3"><use href="#large-2"/><use href="#pip" transform="translate(50 70)"/></g>
<g id="large-4"><use href="#foot"/><use href="#pair" transform="translate(0 28)"/><use href="#pair" transform="translate(100 112) scale(-1)"/></g>
<g id="large-5"><use href="#large-4"/><use href="#pip" transform="translate(50 70)"/></g>
<g id="large-6"><use href="#large-4"/><use href="#pair" transform="translate(0 70)"/></g>
<g id="large-7"><use href="#large-6"/><use href="#pip" transform="translate(50 49)"/></g>
<g id="large-8"><use href="#large-7"/><use href="#pip" transform="translate(50 91) scale(-1)"/></g>
<g id="eight"><use href="#large-4"/><use href="#pair" transform="translate(0 56)"/><use href="#pair" transform="translate(100 84) scale(-1)"/></g>
<g id="large-9"><use href="#eight"/><use href="#pip" transform="translate(50 70)"/></g>
<g id="large-T"><use href="#eight"/><use href="#pip" transform="translate(50 42)"/><use href="#pip" transform="translate(50 98) scale(-1)"/></g>
<g id="large-J">
  <use href="#foot"/>
  <rect x="22" y="8" width="56" height="124" rx="3" fill="#fbf1d5" stroke="#d9a834"/>
  <use href="#figure" transform="translate(50 70)"/>
  <use href="#figure" transform="translate(50 70) scale(-1)"/>
</g>
<use id="large-Q" href="#large-J"/><use id="large-K" href="#large-J"/>

<!-- The court, from the waist up: 54 wide and 59 high. Each holds the emblem of its season. -->

<use id="figure" href="#figure-{rank}" stroke="#2b2530" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round"/>
<g id="robe">
  <path d="M-27 0V-8C-27-17-18-21-8-23H8C18-21 27-17 27-8V0Z" fill="currentColor"/>
  <path d="M-20.5-1C-21-7-20.5-12-18.5-17M20.5-1C21-7 20.5-12 18.5-17" fill="none" stroke="#f0bd45" stroke-width="1.6" stroke-dasharray="0 3.2"/>
  <path d="M-13 0-10-22H10L13 0Z" fill="#f0bd45"/>
  <path d="M-9 0-7-22H7L9 0Z" fill="#fffaf0"/>
  <use href="#suit" transform="translate(0 -6.5) scale(.095)" stroke="none"/>
</g>
<g id="head">
  <path d="M-8.5-42H8.5V-34C8.5-28 4.5-24 0-24S-8.5-28-8.5-34Z" fill="#f7d7b5"/>
  <path d="M-5.2-31.5h.01M5.2-31.5h.01" stroke="#f3b09a" stroke-width="3.4"/>
  <path d="M-3.6-35.5v.5M3.6-35.5v.5" stroke-width="1.7"/>
  <path d="M-5.6-38q2-1.2 3.8-.3M5.6-38q-2-1.2-3.8-.3M.2-35 1.1-31.6H-.4" fill="none" stroke-width=".65"/>
</g>
<g id="figure-K">
  <use href="#robe"/>
  <path d="M-21-17C-18-22-12-25-6-25H6C12-25 18-22 21-17 14-12-14-12-21-17Z" fill="#fff"/>
  <path d="M-15-19v1.6M-10-17.5v1.6M15-19v1.6M10-17.5v1.6" stroke-width="1.3"/>
  <path d="M-9-43C-13-39-13-33-13.5-29-13.5-25-9-24-7-27H7C9-24 13.5-25 13.5-29 13-33 13-39 9-43Z" fill="#dcd8d2"/>
  <use href="#head"/>
  <path d="M-8.5-33C-7-29-4-29.5 0-30.5 4-29.5 7-29 8.5-33 10-24 6-17.5 0-14.5-6-17.5-10-24-8.5-33Z" fill="#efece6"/>
  <path d="M0-30.5C-1.5-27.5-4-26.5-6-27.5M0-30.5C1.5-27.5 4-26.5 6-27.5M-1.4-26H1.4M0-22.5V-18" fill="none" stroke-width=".65"/>
  <path d="M-10.5-44-13.5-55-6-49.5 0-57 6-49.5 13.5-55 10.5-44Z" fill="#f0bd45"/>
  <rect x="-11" y="-44.5" width="22" height="3.8" rx="1.2" fill="currentColor"/>
  <path d="M-6-42.6h.01M0-42.6h.01M6-42.6h.01" stroke="#f0bd45" stroke-width="1.8"/>
  <path d="M-22.8-21V-46L-21-50-19.2-46V-21Z" fill="#dfe8f0"/>
  <path d="M-25.5-22.5h9v2.6h-3.3V-11h-2.4V-19.9h-3.3Z" fill="#f0bd45"/>
  <circle cx="-21" cy="-14.5" r="2.9" fill="#f7d7b5"/>
  <use href="#emblem-{suit}" transform="translate(20.5 -31) scale(.5)" stroke="none"/>
</g>
<g id="figure-Q">
  <use href="#robe"/>
  <path d="M0-47C-12-47-13-38-13-33-13-28-17-25-16-20-15-15-8-15-6-19H6C8-15 15-15 16-20 17-25 13-28 13-33 13-38 12-47 0-47Z" fill="#b9652f"/>
  <path d="M-3-26V-22L-8-20.5C-6-13 6-13 8-20.5L3-22V-26Z" fill="#f7d7b5"/>
  <path d="M-4.6-20.5Q0-15.5 4.6-20.5" fill="none" stroke="#fff" stroke-width="1.5" stroke-dasharray="0 1.9"/>
  <use href="#head"/>
  <path d="M-2.3-28.8Q0-29.9 2.3-28.8Q0-26.3-2.3-28.8Z" fill="#cf3040" stroke="none"/>
  <path d="M0-42.5C-2-40-6-39-9.3-36-11-43-6-47 0-47S11-43 9.3-36C6-39 2-40 0-42.5Z" fill="#b9652f"/>
  <path d="M-9-43.5-11.5-52Q-6-48-4.5-50L0-55.5 4.5-50Q6-48 11.5-52L9-43.5Q0-47-9-43.5Z" fill="#f0bd45"/>
  <path d="M-11.5-53h.01M0-56.5h.01M11.5-53h.01M0-49h.01" stroke="currentColor" stroke-width="2.8"/>
  <path d="M18-11Q21.5-20 20.5-30" fill="none" stroke="#3f8f4f" stroke-width="1.4"/>
  <circle cx="18.5" cy="-12" r="2.7" fill="#f7d7b5"/>
  <use href="#emblem-{suit}" transform="translate(20.5 -34) scale(.58)" stroke="none"/>
</g>
<g id="figure-J">
  <use href="#robe"/>
  <path d="M-9-43C-12.5-39-12-33-13-28-11-25.5-8-26-6-27H6C8-26 11-25.5 13-28 12-33 12.5-39 9-43Z" fill="#e6b04e"/>
  <path d="M-4-26-12-22-7-15.5 0-20.5 7-15.5 12-22 4-26Z" fill="#fff"/>
  <use href="#head"/>
  <path d="M-2.4-28.8Q0-26.9 2.4-28.8" fill="none"/>
  <path d="M4-47C5-55 13-59 22-57 20-50 13-45.5 4-47Z" fill="#5aa9d6"/>
  <path d="M5-47Q11-53.5 18-55" fill="none" stroke-width=".6"/>
  <path d="M-10-43C-18-45-14-53-3-53 6-53 13-49 10-43Z" fill="currentColor"/>
  <path d="M-10.5-44Q0-46.5 10.5-44V-40.3Q0-42.8-10.5-40.3Z" fill="#f0bd45"/>
  <path d="M-21.9-1V-40h1.8V-1Z" fill="#b9834a"/>
  <circle cx="-21" cy="-14.5" r="2.9" fill="#f7d7b5"/>
  <use href="#emblem-{suit}" transform="translate(-21 -42) scale(.52)" stroke="none"/>
</g>

<!-- The back. The seasons lie as they do on the table, round a space for the stock's count. -->

<g id="plain-back"><use href="#paper"/><rect x="5" y="5" width="90" height="130" rx="5" fill="#22356b"/></g>
<g id="back">
  <use href="#plain-back"/>
  <rect x="9" y="9" width="82" height="122" rx="3" fill="none" stroke="#e6c16a"/>
  <path d="M50 9V131M9 70H91M50 34 80 70 50 106 20 70Z" fill="none" stroke="#e6c16a" stroke-width=".8"/>
  <circle cx="50" cy="70" r="19" fill="#16244d" stroke="#e6c16a" stroke-width="1.4"/>
  <use href="#emblem-C" transform="translate(28 31) scale(1.15)"/>
  <use href="#emblem-D" transform="translate(72 31) scale(1.15)"/>
  <use href="#emblem-S" transform="translate(72 109) scale(1.15)"/>
  <use href="#emblem-H" transform="translate(28 109) scale(1.15)"/>
</g>

<!-- The seasons, each 100 by 100. Sky and ground run on far beyond that. -->

<path id="sky" d="M-600-700H700V110H-600Z"/>
<g id="glow" class="seasons-glow" fill="#fff" fill-opacity=".13"><circle cx="50" cy="96" r="135"/><circle cx="50" cy="96" r="98"/><circle cx="50" cy="96" r="64"/></g>
<path id="far-hills" d="M-600 70Q-400 50-220 76Q-150 56-80 74Q-30 56 14 72T70 76Q110 56 160 72T280 70Q500 50 700 72V110H-600Z"/>
<path id="near-hill" d="M-600 86H-160Q-70 78-20 88Q50 76 120 88Q180 78 260 86H700V110H-600Z"/>
<path id="ground" d="M-600 98H-100Q-40 94 10 98T120 97T260 98H700V800H-600Z"/>
<path id="cloud" d="M-10 3A3.5 3.5 0 0 1-8-3.5 5.5 5.5 0 0 1 2.5-5 4.2 4.2 0 0 1 8.5-2 2.7 2.7 0 0 1 10 3Z" fill="#fff" fill-opacity=".85"/>
<g id="clouds"><use href="#cloud" transform="translate(14 12)"/><use href="#cloud" transform="translate(76 -26) scale(1.3)"/><use href="#cloud" transform="translate(-34 -8) scale(1.4)"/><use href="#cloud" transform="translate(136 22) scale(1.2)"/></g>

<path id="trunk" d="M-7 1Q-3-3-3-14-3-24-8-30L-22-42-20.5-44-7-35-2-29-1.5-58H1.5L2.5-33 18-48 19.5-46 5-28Q3-22 3.2-14 3.4-3 7 1Z"/>
<path id="crown" d="M-26-27A14 14 0 0 1-33-52 15 15 0 0 1-17-71 18 18 0 0 1 15-72 15 15 0 0 1 33-53 14 14 0 0 1 26-27Q14-22 0-27-14-22-26-27Z"/>
<path id="boughs" d="M-33-44a12 11 0 1 1 24 0 12 9 0 1 1-24 0ZM8-47a13 12 0 1 1 26 0 13 9 0 1 1-26 0ZM-19-63a17 16 0 1 1 34 0 17 11 0 1 1-34 0Z"/>
<path id="lights" d="M-30-47a8 7 0 0 1 14-4q-8-1-14 4ZM12-51a9 8 0 0 1 15-4q-9-1-15 4ZM-14-67a12 11 0 0 1 20-6q-12-1-20 6Z"/>
<g id="fruits">
  <use data-from="1" href="#fruit-{suit}" transform="translate(-3 -62)"/>
  <use data-from="2" href="#fruit-{suit}" transform="translate(21 -44) rotate(25)"/>
  <use data-from="3" href="#fruit-{suit}" transform="translate(-21 -42) rotate(-25)"/>
  <use data-from="4" href="#fruit-{suit}" transform="translate(12 -68) rotate(15)"/>
  <use data-from="5" href="#fruit-{suit}" transform="translate(-23 -60) rotate(-15)"/>
  <use data-from="6" href="#fruit-{suit}" transform="translate(6 -49) rotate(30)"/>
  <use data-from="7" href="#fruit-{suit}" transform="translate(-33 -35) rotate(10)"/>
  <use data-from="8" href="#fruit-{suit}" transform="translate(25 -59) rotate(-20)"/>
  <use data-from="9" href="#fruit-{suit}" transform="translate(-9 -74) rotate(-30)"/>
  <use data-from="10" href="#fruit-{suit}" transform="translate(32 -35)"/>
  <use data-from="11" href="#fruit-{suit}" transform="translate(-11 -50) rotate(20)"/>
  <use data-from="12" href="#fruit-{suit}" transform="translate(16 -31) rotate(-10)"/>
  <use data-from="13" href="#fruit-{suit}" transform="translate(-16 -29) rotate(15)"/>
</g>
<g id="fruit-C" transform="scale(.46)"><use href="#petals" fill="#fff"/><circle r="2.8" fill="#f2b632"/></g>
<g id="fruit-D"><circle r="3.7" fill="#e23d3d"/><path d="M-1.5-1.3h.01" stroke="#ffb3a1" stroke-width="1.6" stroke-linecap="round"/></g>
<use id="fruit-S" href="#leaf" transform="scale(.52)" fill="#ffe07a"/>
<g id="fruit-H" fill="#ffd25e"><circle r="5" opacity=".35"/><circle r="2.5" fill="#ffb92e"/></g>
<g id="tulip"><path d="M0 0V-7M0 0Q-4-2-4-5.5" fill="none" stroke="#2f7d46" stroke-width="1.2"/><path d="M-2.8-12-1.2-10.5 0-12.5 1.2-10.5 2.8-12C3.5-5-3.5-5-2.8-12Z"/></g>
<g id="sunflower"><path d="M0 0V-14M0-4Q4-5 4.5-9" fill="none" stroke="#2f7d46" stroke-width="1.3"/><use href="#emblem-D" transform="translate(0 -16) scale(.55)"/><circle cy="-16" r="2.2" fill="#6b4226"/></g>
<g id="pumpkin"><path d="M0-9Q0-12 2-13" fill="none" stroke="#4d6b2f" stroke-width="1.6"/><ellipse cy="-4.5" rx="7.5" ry="5.5" fill="#e2621b"/><ellipse cy="-4.5" rx="3.5" ry="5.5" fill="#f58a2e"/></g>
<path id="birds" d="M0 0q3-3 5 1 2-4 5-1M-9 7q2.4-2.4 4 .8 1.6-3.2 4-.8" fill="none" stroke-width="1.1" stroke-linecap="round"/>

<g id="season-C">
  <use href="#sky" fill="#86cfcb"/><use href="#clouds"/>
  <use class="seasons-night" href="#sky" fill="#0d4757" opacity="0"/><use href="#glow"/>
  <g data-from="13" fill="none" stroke-width="3.5" opacity=".8"><circle cx="50" cy="76" r="69" stroke="#f58f9b"/><circle cx="50" cy="76" r="65.5" stroke="#ffe27a"/><circle cx="50" cy="76" r="62" stroke="#8fb8f5"/></g>
  <use href="#far-hills" fill="#a5d98a"/><use href="#near-hill" fill="#74bd62"/><use href="#ground" fill="#35753f"/>
  <g transform="translate(50 91)"><g data-grows=".58">
    <use href="#crown" fill="#e57fa8"/><use href="#trunk" fill="#6e4a3a"/><use href="#boughs" fill="#f5a3c3"/><use href="#lights" fill="#fcd0e0"/><use href="#fruits"/>
  </g></g>
  <use href="#tulip" transform="translate(17 94)" fill="#fff"/>
  <use data-from="3" href="#tulip" transform="translate(80 94)" fill="#ffd94d"/>
  <use data-from="6" href="#tulip" transform="translate(27 96)" fill="#ee5d7e"/>
  <use data-from="9" href="#tulip" transform="translate(90 95) scale(1.15)" fill="#ee5d7e"/>
  <use data-from="11" href="#tulip" transform="translate(8 95) scale(1.15)" fill="#ffd94d"/>
</g>
<g id="season-D">
  <use href="#sky" fill="#4aa5e0"/><use href="#clouds"/>
  <use class="seasons-night" href="#sky" fill="#0f3b78" opacity="0"/><use href="#glow"/>
  <g transform="translate(84 17)"><g data-grows=".65"><circle r="17" fill="#fff3b0" opacity=".35"/><use href="#emblem-D" transform="scale(1.3)"/></g></g>
  <use href="#far-hills" fill="#f0d264"/><use href="#near-hill" fill="#8fbf45"/><use href="#ground" fill="#3f7429"/>
  <g transform="translate(50 91)"><g data-grows=".58">
    <use href="#crown" fill="#25773f"/><use href="#trunk" fill="#6b4226"/><use href="#boughs" fill="#3d9c4b"/><use href="#lights" fill="#7cc75f"/><use href="#fruits"/>
  </g></g>
  <use href="#sunflower" transform="translate(84 95) scale(.85)"/>
  <use data-from="4" href="#sunflower" transform="translate(12 95)"/>
  <use data-from="8" href="#sunflower" transform="translate(24 96) scale(.75)"/>
  <use data-from="11" href="#sunflower" transform="translate(73 96) scale(.7)"/>
  <use data-from="13" href="#birds" transform="translate(14 20)" stroke="#1d3d5c"/>
</g>
<g id="season-S">
  <use href="#sky" fill="#f0ae62"/><use href="#clouds" opacity=".6"/>
  <use class="seasons-night" href="#sky" fill="#43173c" opacity="0"/><use href="#glow"/>
  <use href="#birds" transform="translate(84 9)" stroke="#7a3f22"/>
  <use href="#far-hills" fill="#d98a4e"/><use href="#near-hill" fill="#b5672f"/><use href="#ground" fill="#7a3f22"/>
  <g transform="translate(50 91)"><g data-grows=".58">
    <use href="#crown" fill="#b5321f"/><use href="#trunk" fill="#4f2c1d"/><use href="#boughs" fill="#dd5a22"/><use href="#lights" fill="#f58f36"/><use href="#fruits"/>
  </g></g>
  <use href="#leaf" transform="translate(20 74) rotate(-40) scale(.42)" fill="#b5321f"/>
  <use href="#leaf" transform="translate(70 91) rotate(70) scale(.42)" fill="#ffd25e"/>
  <use data-from="4" href="#pumpkin" transform="translate(84 95)"/>
  <use data-from="7" href="#leaf" transform="translate(88 70) rotate(30) scale(.45)" fill="#b5321f"/>
  <use data-from="10" href="#pumpkin" transform="translate(14 96) scale(1.15)"/>
  <use data-from="13" href="#pumpkin" transform="translate(28 96) scale(.75)"/>
</g>
<g id="season-H">
  <use href="#sky" fill="#3c4f94"/>
  <use class="seasons-night" href="#sky" fill="#141c4a" opacity="0"/><use href="#glow" opacity=".8"/>
  <path d="M17 6A9 9 0 1 0 23 20 8 8 0 0 1 17 6Z" fill="#fff3c4"/>
  <path d="M6 44h.01M34 4h.01M70 8h.01M92 26h.01M86 6h.01M94 58h.01M18 64h.01M20-20h.01M56-14h.01M84-34h.01M36-48h.01M-14 20h.01M-40 50h.01M-60 6h.01M-30-24h.01M116 40h.01M130 2h.01M156 48h.01M112-22h.01M176 14h.01M-90 34h.01" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/>
  <use href="#far-hills" fill="#b3c6ea"/><use href="#near-hill" fill="#f1f6ff"/><use href="#ground" fill="#4a609f"/>
  <g transform="translate(50 91)"><g data-grows=".58">
    <use href="#crown" fill="#a9c4ec"/><use href="#trunk" fill="#3b3550"/><use href="#boughs" fill="#dce9fb"/><use href="#lights" fill="#fff"/><use href="#fruits"/>
  </g></g>
  <g fill="#fff" stroke="#8ea6d6" stroke-width=".7">
    <circle data-from="5" cx="84" cy="88" r="7"/>
    <circle data-from="5" cx="84" cy="77.5" r="5"/>
  </g>
  <g data-from="5"><path d="M82.2 76.5h.01M85.8 76.5h.01M84 86h.01M84 89.5h.01" stroke="#2b2530" stroke-width="1.3" stroke-linecap="round"/><path d="M84 77.5 79 79 84 79.3Z" fill="#f07f2b"/></g>
  <g data-from="9"><path d="M78.5 72.5h2V67h7v5.5h2V74h-11Z" fill="#2b2530"/><path d="M79.5 81h9v2h-1v5h-2.2v-5h-5.8Z" fill="#d5303f"/></g>
  <path d="M14 72 20 82H17.5L22.5 90H15V94H13V90H5.5L10.5 82H8Z" fill="#27605a"/>
</g>

</defs>
</svg>
`;var at="0 0 100 140";function B(r){return r[0]==="?"}function Ht(r){return r[0]==="T"?"10":G(r[0])}function it(r){let t={A:x("ace"),T:"10",J:x("jack"),Q:x("queen"),K:x("king")},e={C:x("clubs"),D:x("diamonds"),H:x("hearts"),S:x("spades")};return x("{rank} of {suit}",{rank:t[r[0]]??r[0],suit:e[r[1]]})}function K(r,t="small"){if(B(r))return D();let e=V("face",at,{rank:r[0],letter:G(r[0]),suit:r[1],size:t});return e.classList.add("seasons-face",`seasons-${t}`,`seasons-suit-${r[1]}`),e}function D(){return V("back",at)}function Et(r){return V("ghost",at,{letter:G(r[0]),suit:r[1]})}function Tt(r){return V("suit","-50 -50 100 100",{suit:r})}var St;function V(r,t,e={}){let s=j("",t);return s.append(Lt(r,e)),s}function Lt(r,t){St??=new DOMParser().parseFromString(At,"image/svg+xml");let e=St.getElementById(r.replace(/\{(\w+)\}/g,(s,n)=>t[n]));return $t(e,t)}function $t(r,t){let e=r.getAttribute("href")?.slice(1),s=document.createElementNS(r.namespaceURI,e?"g":r.tagName);for(let{name:n,value:i}of r.attributes)n!=="id"&&n!=="href"&&s.setAttribute(n,i);return e&&s.append(Lt(e,t)),s.append(...[...r.children].map(n=>$t(n,t))),s}var Wt=13,Jt=125,Xt=60,Ut=50,W=class{#t=new Map;constructor(t){this.root=m(t,"div","backdrop",{"aria-hidden":"true"});let e=j("<path/>");e.removeAttribute("viewBox"),e.classList.add("seasons-cross"),this.root.append(e),this.outline=e.firstElementChild,this.title=v(this.root,"title")}draw(t,e){let{dock:s,card:n,padding:i,wasteFan:o}=t.arrangement,a=o==="down"?"height":"width",h=2*(n[a]+i),c=s.x+(t.arrangement.stockFirst?h:0);I(this.title,{...s,x:c,[a]:s[a]-h}),Object.assign(this.title.dataset,{text:t.isInRows?"":e,fan:o}),this.title.toggleAttribute("data-faded",(t.spots.get("waste")?.cards.length??0)>1);let l=Yt(t);this.outline.getAttribute("d")!==l&&this.outline.setAttribute("d",l);for(let[f,{panel:u}]of this.#t)u.hidden=!t.corners.has(f);for(let{place:f}of t.spots.values()){let u=t.corners.get(f.id);if(!u)continue;let p=this.#t.get(f.id)??new ot(this.root,f.id);this.#t.set(f.id,p),p.draw(u,f)}}},ot=class{#t="";constructor(t,e){this.panel=m(t,"div","season",{"data-suit":e}),this.view=m(this.panel,"div","view"),this.picture=V(`season-${e}`,"0 0 100 100",{suit:e}),this.picture.setAttribute("preserveAspectRatio","xMidYMax"),this.view.append(this.picture);let s={C:x("Spring"),D:x("Summer"),S:x("Autumn"),H:x("Winter")};v(this.view,"season-name",s[e]),this.next=v(this.view,"next")}draw({panel:t,view:e},{cards:s,wants:n,id:i}){I(this.panel,t),I(this.view,{...e,x:e.x-t.x,y:e.y-t.y}),this.view.toggleAttribute("data-roomy",e.height>=Jt),this.view.toggleAttribute("data-slim",e.width<Ut);let o=s.length&&n?Ht(n):"",a=o&&e.width>=Xt?x("next {rank}",{rank:o}):o;if(this.#t!==`${s.length} ${a}`){this.#t=`${s.length} ${a}`,this.view.toggleAttribute("data-wanting",a!==""),this.next.dataset.text=a,this.next.replaceChildren(a&&Tt(i));for(let h of this.picture.querySelectorAll("g")){let{grows:c}=h.dataset;c&&(h.style.transform=`scale(${+c+(1-+c)*s.length/Wt})`)}for(let h of this.picture.querySelectorAll("[data-from]"))h.toggleAttribute("data-unborn",s.length<Number(h.getAttribute("data-from")))}}};function Yt({arrangement:{grid:r,cell:t,padding:e},isInRows:s}){let n=[0,t.width,r.width-t.width,r.width].map(c=>r.x+c),i=[0,1,2,3].map(c=>r.y+c*r.height/3),a=(s?"00 30 33 03":"10 20 21 31 32 22 23 13 12 02 01 11").split(" ").map(([c,l])=>({x:n[+c],y:i[+l]}));return`M${a.map(({x:c,y:l},f)=>{let[u,p]=[-1,1].map(d=>{let w=a[(f+d+a.length)%a.length],[g,b]=[w.x-c,w.y-l].map(C=>2*e*Math.sign(C));return`${c+g} ${l+b}`});return`${u}Q${c} ${l} ${p}`}).join("L")}Z`}var te={along:2.4,across:.9},ee=190,ht=46;function se({width:r,height:t},e,{beside:s,fan:n},i){let[o,a]=[1.18,1.5799999999999998],h=e*(o+(n==="right"?i:0))+(s?o:0),c=3*(a+(n==="down"?i:0))+(s?0:a);return Math.min(r/(h+2*.07),t/(c+2*.07))}function re(r,t,e){let s=[!0,!1].flatMap(i=>["down","right"].map(o=>{let a=f=>se(r,t,{beside:i,fan:o},f),h=Math.max(a(1.05),Math.min(60,a(.85)),Math.min(ht,a(.4))),c=Math.max(1.05,.2*(e-1)),l=c>1.05?Math.min(h,Math.max(ht,a(c))):h;return{beside:i,fan:o,unit:l,merit:(l+a(c))*(i?1.08:1)}})),n=s.filter(({unit:i})=>i>=ht);return(n.length?n:s).reduce((i,o)=>o.merit>i.merit?o:i)}function Zt(r,t,e,s){let{beside:n,fan:i,...o}=re(r,t,e),a=Math.max(1,Math.floor(Math.min(ee,o.unit))),h={width:a,height:Math.round(1.4*a)},[c,l]=[.09*a,.07*a],{along:f,across:u}=te,[p,d]=i==="down"?[u,f]:[f,u],w={width:r.width-2*l,height:r.height-2*l},g=n?h.width+2*c:h.height+2*c,[b,C]=n?[g,0]:[0,g],A={width:Math.min(h.width+p*a,(w.width-b)/t),height:Math.min(h.height+d*a,(w.height-C)/3)},k={width:t*A.width,height:3*A.height},y=(r.width-k.width-b)/2,S=(r.height-k.height-C)/2,L=n&&(s||r.width>r.height),E={...k,x:L?y+g:y,y:S},T=n?{x:L?y:y+k.width+2*c,y:S,width:a,height:k.height}:{x:y,y:S+k.height+2*c,width:k.width,height:h.height},$=Math.min(22,Math.max(13,.17*a)),R=(i==="down"?A.width-h.width:A.height-h.height)/2,st={side:i==="down"==R>$?"left":"top",size:$},[Q,rt]=[n?"down":"right",s&&!n];return{card:h,fan:i,padding:c,tab:st,grid:E,cell:A,dock:T,wasteFan:Q,stockFirst:rt}}var ne=96,O={small:.35,large:.26},Ot=r=>Math.min(20,Math.max(10,.195*r)),J={down:{at:"y",length:"height",side:"x",breadth:"width"},right:{at:"x",length:"width",side:"y",breadth:"height"}};function lt(r,t,e,s=1,n=!1){let i=ft(Zt(r,t,s,n)),o=c=>e.filter(l=>l.kind===c),a=o("foundation").map(c=>ae(i,c)),h=o("pile");for(let c of h)a.push(ie(i,c,h,a));a.push(...[...o("stock"),...o("waste")].map(c=>oe(i,c))),a.sort((c,l)=>e.indexOf(c.place)-e.indexOf(l.place));for(let c of a)i.spots.set(c.place.id,c);return i}function ft(r){let{width:t,height:e}=r.card,s=t<ne?"small":"large";return{cardWidth:t,cardHeight:e,deck:s,spots:new Map,corners:new Map,arrangement:r}}function ct({grid:r,cell:t},{column:e,row:s}){return{...t,x:r.x+e*t.width,y:r.y+s*t.height}}function Rt(r,t){let{x:e,y:s}=he(r);return{...t,x:e-t.width/2,y:s-t.height/2}}function ae(r,t){let{card:e,cell:s,padding:n}=r.arrangement,i=n/2,o={x:t.column===0,y:t.row===0},a=ct(r.arrangement,t),h={x:a.x+(o.x?0:i),y:a.y+(o.y?0:i),width:a.width-i,height:a.height-i},c=s.height-e.height>s.width-e.width?"down":"right",{at:l,length:f,breadth:u}=J[c],p=Math.min(1.5*n,(h[u]-e[u])/2),d=e[f]+p,w=Rt(h,e);w[l]=h[l]+(o[l]?p:h[f]-d);let g={...h,[f]:h[f]-d};return o[l]&&(g[l]+=d),r.corners.set(t.id,{panel:h,view:g}),F(r,t,w,c,0)}function ie(r,t,e,s){let{arrangement:n,cardWidth:i}=r,{card:o,fan:a,padding:h,tab:c}=n,{at:l,length:f,side:u,breadth:p}=J[a],d=ct(n,t),w=Rt(d,o),g=M=>M[u]<w[u]+w[p]&&w[u]<M[u]+M[p],b=M=>M[l]+M[f],C=h/2+(c.side==="top"==(a==="down")?c.size:0),A=[...r.corners.values()].filter(({panel:M})=>g(M)),k=[...e.map(M=>ct(n,M)).filter(g),...A.map(({view:M})=>({...M,[l]:M[l]+M[f]/2}))].filter(M=>M[l]>w[l]),y=[...s.map(({box:M})=>M).filter(g),...A.map(({panel:M})=>M)].filter(M=>M[l]<d[l]),S=Math.min(b(n.grid),...k.map(M=>M[l])),L=Math.max(n.grid[l],...y.map(b)),E=M=>M-h/2-o[f],T=Math.max(0,t.cards.length-1),$=T*O[r.deck]*i,R=T*Ot(i),Z=d[l]+C,st=Math.max(E(b(d)),Math.min(Z+R,E(S))),Q=Math.min(Math.max(w[l],Z)+$,st),rt=Math.max(L+C,Math.min(Z,Q-R));return F(r,t,{...w,[l]:Q},a,Q-rt)}function oe(r,t){let{card:e,dock:s,padding:n,wasteFan:i,stockFirst:o}=r.arrangement,{at:a,length:h}=J[i],c={...s,...e};if(o){let l=s[a]+n/2+(t.kind==="waste"?e[h]+1.5*n:0),f=Math.max(0,t.cards.length-1)*O[r.deck]*e.width,u=Math.min(f,s[a]+s[h]-l-e[h]);return F(r,t,{...c,[a]:l+u},i,u)}return c[a]+=s[h]-e[h]-n/2,t.kind==="waste"&&(c[a]-=e[h]+1.5*n),F(r,t,c,i,c[a]-s[a])}function F({cardWidth:r,deck:t},e,s,n,i){let{at:o,length:a}=J[n],h=e.kind==="foundation"?0:Math.max(0,e.cards.length-1),c=Math.min(h,Math.max(1,Math.floor(i/Ot(r)+.01))),l=c&&Math.min(O[t]*r,Math.max(0,i)/c),f=h-c,u=d=>{let w={...s,[o]:s[o]-d*l};return{...w,x:Math.round(w.x),y:Math.round(w.y)}},p=u(c);return{place:e,fan:n,strip:l,box:{...p,[a]:u(0)[o]+s[a]-p[o]},cards:e.cards.map((d,w)=>u(Math.min(c,e.cards.length-1-w))),folded:f&&f+1}}function he(r){return{x:r.x+r.width/2,y:r.y+r.height/2}}var Dt=1.4,dt=.05,X=.1,Vt=.28,It={along:2.4,across:.5},ce=140,le=46;function ut({kind:r}){return r==="face-up"||r==="face-down"}function Ft(r,t,e,s=1){let n=Array.from({length:Math.max(...e.map(({row:k})=>k))+1},(k,y)=>e.filter(({row:S})=>S===y)),i=n.map(k=>k.every(y=>y.kind==="face-down"||y===k.at(-1)&&y.column<=t-2.5)),o=i.filter(k=>!k).length,[a,h]=["down","right"].map(k=>{let y=E=>{let T=t*(1+2*dt+(k==="right"?E:0)),$=n.length*(Dt+Vt+dt)+(k==="down"?o*E:0);return Math.min(r.width/(T+2*X),r.height/($+2*X))},S=Math.min(8,Math.max(3,s-1)),L=Math.min(le,y(.22*S));return{fan:k,unit:Math.max(y(.3*S),L)}}),{fan:c,unit:l}=h.unit>a.unit?h:a,{arrangement:f,room:u}=fe(r,t,n.length,o,c,l),p={...ft(f),isInRows:!0},{card:d,cell:w,grid:g,padding:b,tab:C}=f,A=g.y+C.size;return n.forEach((k,y)=>{for(let S of k){let L=c==="right"?b:(w.width-d.width)/2,E={...d,x:g.x+S.column*w.width+L,y:A},T=i[y]?"right":c,$=i[y]?g.x+g.width-E.x-d.width-b:u,R=Math.min($,Math.max(0,S.cards.length-1)*O[p.deck]*d.width),Z=S.kind==="face-down"?0:R;E[T==="down"?"y":"x"]+=Z,p.spots.set(S.id,F(p,S,E,T,Z))}A+=w.height+(c==="down"&&!i[y]?u:0)}),p}function fe(r,t,e,s,n,i){let o=Math.max(1,Math.floor(Math.min(ce,i))),a={width:o,height:Math.round(Dt*o)},[h,c]=[dt*o,Math.min(22,Math.max(14,Vt*o))],l={width:r.width-2*X*o,height:r.height-2*X*o},f=It[n==="down"?"across":"along"]*o,u={width:Math.min(o+f,l.width/t),height:a.height+c+h},p=Math.min(It.along*o,(l.height-e*u.height)/(s||1)),d=Math.max(0,n==="down"?p:u.width-o-2*h),w=t*u.width,g=e*u.height+(n==="down"?s*d:0)+h,b={width:w,height:g,x:(r.width-w)/2,y:(r.height-g)/2},C={side:"top",size:c},A={...b,width:0,height:0};return{arrangement:{card:a,fan:n,padding:h,tab:C,grid:b,cell:u,dock:A,wasteFan:n,stockFirst:!1},room:d}}var de=240,Qt=200;function P(r,t){r.style.transform=`translate(${t.x}px, ${t.y}px)`}function ue(r,t){let e=r.filter(({place:n})=>["stock","face-down"].includes(n.kind));return e.find(({place:n})=>n.count!==t.spots.get(n.id)?.place.count)??e[0]}var U=class{layout=lt({width:0,height:0},3,[]);leftHand=!1;places=new Map;#t=new Map;#e=[];#s={width:0,height:0};constructor(t){this.felt=t,this.backdrop=new W(t),this.placeLayer=m(t,"div","places"),this.cardLayer=m(t,"div","cards",{"aria-hidden":"true"}),this.coming=m(this.cardLayer,"div","coming"),this.coming.append(D())}measure(){let{width:t,height:e}=this.#s;return this.#s={width:this.felt.clientWidth,height:this.felt.clientHeight},t!==this.#s.width||e!==this.#s.height}refit(t){if(this.measure()){t();for(let e of this.felt.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish()}}draw(t,e,s){let n=this.layout,i=t.some(ut)?Ft:lt;this.layout=i(this.#s,e,t,s?.longestAtStart,this.leftHand);let{cardWidth:o,cardHeight:a,arrangement:h}=this.layout,c={width:o,height:a,tab:h.tab.size};for(let[p,d]of Object.entries(c))this.felt.style.setProperty(`--seasons-${p}`,`${d}px`);this.felt.dataset.tabs=h.tab.side,this.backdrop.draw(this.layout,s?.title??""),this.#a(t);let l=[...this.layout.spots.values()];for(let p of l)this.#i(p,s);let f=ue(l,n)?.box??{x:0,y:0},u=new Set(t.flatMap(p=>p.cards));for(let[p,d]of this.#t)u.has(p)||(B(p)&&this.#t.delete(p)&&d.remove(),d.dataset.place="stock",d.toggleAttribute("data-away",!0),d.style.zIndex="1",P(d,f));this.#r(t,f);for(let p of l)p.place.cards.forEach((d,w)=>this.#o(d,p,w))}#r(t,e){let s=this.#t.size;for(let{id:n,cards:i}of t)for(let o of i.filter(a=>!this.#t.has(a))){let a=s>0&&!B(o),h=m(this.cardLayer,"div","card",{"data-card":o,"data-place":a?"stock":n});h.toggleAttribute("data-away",a),this.#t.set(o,h),P(h,a?e:this.layout.spots.get(n)?.box??e)}s&&this.#t.size>s&&this.cardLayer.getBoundingClientRect()}#a(t){if(t.map(n=>n.id).join()===[...this.places.keys()].join())return;let e=this.placeLayer.contains(bt(this.felt));this.placeLayer.replaceChildren(),this.places.clear();let s=t.find(({id:n})=>n==="stock")??t[0];for(let{id:n,kind:i}of t){let o=m(this.placeLayer,"button","place",{type:"button",tabindex:n===s.id?"0":"-1","data-place":n,"data-kind":i});this.places.set(n,o)}e&&this.focus("stock")}#i({place:t,box:e,folded:s,fan:n,strip:i},o){let a=this.places.get(t.id);a.setAttribute("aria-label",t.label),a.dataset.fan=n,a.toggleAttribute("data-empty",t.count===0),I(a,e),a.style.setProperty("--seasons-strip",`${i}px`);let h=[t.count,t.wants,s,o?.canRedeal,!o].join();a.dataset.showing!==h&&(a.dataset.showing=h,a.replaceChildren(),s&&v(a,"fold",`+${s}`),!o&&["pile","stock"].includes(t.kind)&&v(a,"back").append(D()),o&&(t.kind==="pile"&&v(a,"number",t.id),ut(t)&&v(a,"name",t.name),t.kind==="face-down"&&t.count>1&&v(a,"back").append(D()),t.kind==="face-down"&&t.count&&v(a,"count",String(t.count)),t.kind==="waste"&&!t.count&&v(a,"caption",x("Waste")),t.kind==="stock"&&t.count?(v(a,"back").append(D()),v(a,"count",String(t.count))):t.kind==="stock"&&v(a,"caption",o.canRedeal?x("Redeal"):x("Empty")),t.wants&&!t.count&&v(a,"wanted").append(Et(t.wants))))}showDraw(t){let[e,s]=["stock","waste"].map(i=>this.layout.spots.get(i));if(!e||!s)return;let n=t&&e.place.count>0;this.coming.toggleAttribute("data-pending",n),P(this.coming,n?s.cards.at(-1)??s.box:e.box)}#o(t,{place:e,cards:s,folded:n,fan:i,strip:o},a){let{deck:h,cardWidth:c}=this.layout,l=this.#t.get(t);l.dataset.deck!==h&&l.replaceChildren(K(t,h)),l.dataset.deck=h;let f=l.hasAttribute("data-away");l.removeAttribute("data-away"),(f||l.dataset.place!==e.id)&&(this.#n(l,a),f&&!N()&&l.firstElementChild?.animate({scale:["0.1 1","1 1"]},{duration:160})),l.dataset.place=e.id;let u=e.kind==="foundation"?a<s.length-2:a<n-1;if(l.toggleAttribute("data-buried",u),this.#e.includes(t))return;let p=e.kind==="foundation"?void 0:e.cards[a+1],d=p!==void 0&&!this.#e.includes(p);l.dataset.covered=d?i:"";let w=d?o/(O[h]*c):1;l.style.setProperty("--seasons-squeeze",w.toFixed(2)),l.style.zIndex=String(10+a),P(l,s[a])}#n(t,e){let s=String(Qt+e);N()||t.animate({zIndex:[s,s]},de)}carry(t,e){this.#e=t,t.forEach((s,n)=>{let i=this.#t.get(s);i.toggleAttribute("data-carried",!0),i.style.zIndex=String(2*Qt+n),P(i,e[n])})}release(){this.#e.forEach((t,e)=>{let s=this.#t.get(t);s.removeAttribute("data-carried"),this.#n(s,e)}),this.#e=[]}highlight(t,e){for(let[s,n]of this.#t)n.toggleAttribute("data-selected",t.includes(s));for(let[s,n]of this.places)n.toggleAttribute("data-target",e.includes(s))}shake(t){if(N()||this.#e.includes(t))return;let e=["0","-5px","5px","-3px","0"];this.#t.get(t)?.firstElementChild?.animate({translate:e},260)}focus(t){this.places.has(t)||([t]=this.places.keys());for(let[e,s]of this.places)s.tabIndex=e===t?0:-1;this.places.get(t)?.focus({preventScroll:!0})}};var Y=r=>r?r.split(" "):[];function H(r,t,e="trace-code"){let s=m(r,"span",e);return s.textContent=t,s}function et(r){return r.table?"<position>":r.text}function Pt(r){return r.card?`the ${it(r.card)}`:r.pile?`the cards ${Y(r.pile).map(it).join(", ")}`:et(r)}function pt(r,t){if(t.piles){let e=m(r,"div","trace-piles",{"aria-hidden":"true"});for(let[s,n]of t.piles){let i=m(e,"div","trace-place");v(i,"trace-code",s),_t(i,Y(n))}H(r,t.text,"unseen");return}(t.card||t.pile)&&_t(r,Y(t.card??t.pile)),H(r,t.text)}function _t(r,t){let e=m(r,"span","trace-pile",{"aria-hidden":"true"});t.forEach((s,n)=>{let i=n<t.length-1?"right":"";m(e,"span","trace-card",{"data-card":s,"data-covered":i}).append(K(s))})}var tt=class{#t=null;#e=!1;constructor(t,e){this.layouts=e,this.root=m(t,"div","trace-table"),this.caption=m(this.root,"div","trace-quiet"),this.picture=m(this.root,"div","trace-felt",{role:"img"}),this.look=m(this.picture,"div","table",{inert:""}),this.look.classList.add("seasons-look"),this.scene=new U(m(this.look,"div","felt")),new ResizeObserver(([{contentRect:s}])=>{this.#e=s.width>0,this.scene.measure()&&this.#s()}).observe(this.picture)}show(t,e,s){if(this.root.style.visibility=e?.table?"":"hidden",!e?.table)return;this.caption.textContent=t,this.picture.setAttribute("aria-label",e.text);let n=e.table!==this.#t?.position;this.#t={position:e.table,lit:s},n?this.#s():this.scene.highlight(s,[])}#s(){if(!this.#t||!this.#e)return;let{position:t,lit:e}=this.#t,s=this.layouts[t.layout],n=s.places.map((i,o)=>{let a=Y(t.cards[o]),h=i.kind==="stock"?t.stock:a.length;return{...i,cards:a,count:h,wants:t.wants[i.id]??null,name:"",label:""}});this.scene.draw(n,s.columns,{});for(let i of this.look.getAnimations({subtree:!0}))i.finish();this.scene.highlight(e,[])}};var pe=3;function me({steps:r,calls:t,values:e}){let s=new Map;return r.map(({call:n,changed:i={}})=>{let o=s.get(n),a=new Map(o?.variables),h=(o??s.get(t[n].caller))?.table;for(let[l,f]of Object.entries(i))f===null?a.delete(l):a.set(l,f),f!==null&&e[f].table&&(h={name:l,value:f,call:n});let c={variables:a,table:h,changed:o?Object.keys(i):[]};return s.set(n,c),c})}function jt(r,t){t.split("`").forEach((e,s)=>{s%2?H(r,e):r.append(e)})}var mt=class{#t=-1;#e="";#s=new Map;constructor(t,e){this.run=e,this.moments=me(e);let s={role:"group","aria-label":`Step through ${e.title}`,lang:"en"},n=m(t,"div","trace",{...s,tabindex:"-1"});n.classList.add("seasons-look"),this.#a(n);let i=m(n,"div","trace-controls");this.playback=new z(i,{last:e.steps.length-1,label:"Step",pace:900,show:p=>this.#i(p),describe:()=>this.count.textContent??""}),this.count=m(i,"span","trace-count");let o=m(n,"div","trace-body"),a=m(o,"div","trace-left");this.where=m(a,"div","trace-quiet");let h={role:"group","aria-label":"Source",tabindex:"0",translate:"no"};this.source=m(a,"div","trace-source",h),this.events=m(a,"div","trace-events");let c=m(o,"div","trace-right"),l={role:"list","aria-label":"Variables",translate:"no"};this.variables=m(c,"div","trace-variables",l);let f=e.values.some(p=>p.table);if(this.table=f?new tt(c,e.layouts):null,this.voice=m(n,"div","voice",{"aria-live":"polite","aria-atomic":"true"}),!e.steps.length){i.remove(),o.replaceChildren("None of your lines ran, so there is nothing to step through.");return}this.playback.listen(n);let u=t.closest("details");u?.addEventListener("toggle",()=>u.open&&n.scrollIntoView({block:"nearest"})),t.closest("body > main")&&window.parent!==window&&this.#r(n),this.playback.goTo(0),this.voice.textContent=""}#r(t){addEventListener("message",({data:e,ports:[s],source:n})=>{n!==window.parent||!e?.seasonsTheme||(t.dataset.theme=document.documentElement.style.colorScheme=e.seasonsTheme,this.table&&(this.table.look.dataset.theme=e.seasonsTheme),addEventListener("keydown",({key:i})=>i==="Escape"&&s.postMessage("close")),this.playback.slider.focus({preventScroll:!0}))})}#a(t){let{title:e,ending:s,expected:n,slips:i,isComplete:o}=this.run,a=m(t,"div","trace-head");H(a,e,"trace-title"),H(a,s,"trace-ending").toggleAttribute("data-full",!o),n&&H(a,n,"trace-expected");for(let{text:h,line:c,step:l}of i){let f=m(t,"div","trace-slip"),u=m(f,"button","trace-button",{type:"button"});u.textContent=`Go to line ${c}`,u.onclick=()=>this.playback.goTo(l),jt(m(f,"span","trace-words"),h)}}#i(t){let[e,s]=[this.run.steps[t],this.moments[t]],{steps:n,calls:i,listings:o,values:a}=this.run,[h,c]=[t+1,n.length].map(b=>b.toLocaleString("en"));this.count.textContent=`Step ${h} of ${c}`,this.#o(e);let l=this.#n(e,t);this.#c(e,s);let{first:f,lines:u}=o[i[e.call].listing],p=[...s.variables].filter(([b])=>s.changed.includes(b)).map(([b,C])=>`${b} is now ${Pt(a[C])}`),d=n[t-1]?.call!==e.call,g=`${`Line ${e.line}${d?` of ${i[e.call].name}`:""}`}: ${u[e.line-f]?.trim().replace(/:$/,"")??""}`;this.voice.textContent=[...p,g,...l].join(". ")}#o({call:t,line:e}){let{calls:s,listings:n}=this.run,i=[];for(let u=t;u>=0;u=s[u].caller)i.unshift(s[u].name);let o=i.length-pe-1;o>1&&i.splice(1,o,`${o} more calls`),this.where.textContent=`In ${i.join(" → ")}`;let{first:a,lines:h}=n[s[t].listing];if(!h.length){this.#t=-1,this.source.replaceChildren(`Line ${e}. Python does not have this function's source.`);return}if(this.#t!==s[t].listing){this.#t=s[t].listing;let u=h[0].search(/\S/);this.source.replaceChildren(),h.forEach((p,d)=>{let w=m(this.source,"div","trace-line");H(w,String(a+d),"trace-number");let g=Math.max(0,p.search(/\S/)-u);H(w,p.trim()).style.setProperty("--seasons-indent",String(g))})}this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");let c=this.source.children[e-a];if(!c)return;c.setAttribute("aria-current","step");let{scrollTop:l,clientHeight:f}=this.source;(c.offsetTop<l||c.offsetTop+c.offsetHeight>l+f)&&(this.source.scrollTop=c.offsetTop-f/2)}#n({call:t,round:e,met:s=[],printed:n,ending:i,answer:o},a){let{values:h,calls:c,slips:l,steps:f,isComplete:u}=this.run,p=(d="trace-event")=>m(this.events,"div",d);this.events.replaceChildren(),e&&p().append(`Round ${e} of the loop`);for(let d of s)this.#h(p(),d);if(n){let d=p();d.append("It prints "),H(d,n.trimEnd())}if(o!==void 0){let d=p("trace-answer");d.dataset.ending=i,H(d,c[t].name),d.append(` ${i} `),h[o].table?d.append("the position on the table"):pt(d,h[o])}for(let d of l)d.step===a&&jt(p("trace-why"),d.text);return a===f.length-1&&!u&&p("trace-why").append(this.run.ending),[...this.events.children].map(d=>d.textContent??"")}#h(t,{code:e,parts:s,outcome:n}){let{values:i}=this.run,o=s.map(h=>typeof h=="string"?h:et(i[h])),a=n===null?"":et(i[n]);H(t,e),o.length&&o.join(" ")!==a&&o.join(" ")!==e?(t.append(" is "),H(t,o.join(" "),"trace-met"),t.append(o.length>1?", which gives ":", which counts as ")):t.append(a?" is ":" gives "),H(t,a||"an error","trace-outcome").dataset.outcome=a}#c({call:t,answer:e},{variables:s,changed:n,table:i}){let{values:o,calls:a}=this.run,h=s.get(this.#e);h!==void 0&&o[h].table&&(i={name:this.#e,value:h,call:t}),e!==void 0&&o[e].table&&(i={name:"The answer",value:e,call:t});let c=new Map;for(let[g,b]of s){let C=`${g} ${b}`,A=this.#s.get(C)??this.#l(g,b);A.toggleAttribute("data-changed",n.includes(g));let k=i?.name===g&&i.call===t;A.querySelector("button")?.setAttribute("aria-pressed",String(k)),c.set(C,A)}for(let[g,b]of this.#s)c.has(g)||(b.matches(":focus-within")&&this.playback.slider.focus({preventScroll:!0}),b.remove());[...c.values()].forEach((g,b)=>{let C=this.variables.children[b];C!==g&&this.variables.insertBefore(g,C??null)}),this.#s=c;let l=[...s].filter(([,g])=>o[g].card),f=l.map(([,g])=>o[g].card??"");for(let g of this.variables.querySelectorAll(".seasons-trace-piles [data-card]"))g.toggleAttribute("data-lit",f.includes(g.getAttribute("data-card")??""));let u=i&&i.call!==t?` of ${a[i.call].name}`:"",p=i?o[i.value].table?.cards.join(" ")??"":"",d=l.filter((g,b)=>p.includes(f[b])).map(([g])=>g),w=`${i?.name}${u}${d.length?`, with ${d.join(" and ")} lit`:""}`;this.table?.show(w,i&&o[i.value],f)}#l(t,e){let s=this.run.values[e],n=m(this.variables,"div","trace-variable",{role:"listitem"});H(n,t,"trace-name");let i=m(n,"div","trace-value");if(H(n,"changed","trace-changed"),!s.table)return pt(i,s),n;let o=m(i,"button","trace-button",{type:"button"});return o.textContent="On the table",o.onclick=()=>{this.#e=this.#e===t?"":t,this.playback.goTo(this.playback.step)},n}},{element:ge,data:we}=wt();new mt(ge,we);
