function g(r,t,e,s={}){let a=document.createElement(t);a.className=`seasons-${e}`;for(let[i,o]of Object.entries(s))a.setAttribute(i,o);return r.append(a),a}function y(r,t,e=""){return g(r,"span",t,{"aria-hidden":"true","data-text":e})}function I(r,{x:t,y:e,width:s,height:a}){Object.assign(r.style,{left:`${t}px`,top:`${e}px`,width:`${s}px`,height:`${a}px`})}function B(r,t="0 0 100 140"){let e=document.createElementNS("http://www.w3.org/2000/svg","svg");return e.setAttribute("viewBox",t),e.setAttribute("aria-hidden","true"),e.innerHTML=r,e}function z(){return matchMedia("(prefers-reduced-motion: reduce)").matches}function pt(r){r.addEventListener("focusin",({target:t})=>{t.setAttribute("data-lm-suppress-shortcuts","true")})}function gt(){let r=document.currentScript?.parentElement,t=JSON.parse(r.querySelector(":scope > script[type]")?.textContent??""),e=r.firstElementChild;return e.replaceChildren(),{element:e,data:t}}function K(r){return r.getRootNode().activeElement??null}var[Gt,Bt]=["⁨","⁩"],zt=new RegExp(`${Gt}([A2-9TJQK][CDHS])${Bt}`),Kt=/\[(\w+):([^[\]]*)\]/g,wt=/\{\{|\}\}|\{(\w+)(?::(,?)(?:\.(\d)([%f]))?)?\}/g,Z={language:"en",templates:{},plurals:[],genders:{},letters:{}},nt=new Map;function bt(r){Z={...Z,...r},nt.clear()}function Mt(){return Z.language}function q(r){return Z.letters[r]??r}function x(r,t={}){return Ct(xt(r)[0],r,t)}function _(r,t,e={}){return Ct(xt(`${r}${t}`)[0],t,e)}function kt(...r){let[t="",...e]=r.filter(s=>typeof s=="string"&&s);return e.reduce((s,a)=>_("two sentences","{first} {second}",{first:s,second:String(a)}),String(t))}function yt(r){return r.split(zt)}function xt(r){return Object.hasOwn(Z.templates,r)?[Z.templates[r]].flat():[]}function Ct(r,t,e){if(typeof r!="string")return at(t,e);for(let[,a]of r.matchAll(wt))if(a&&!Object.hasOwn(e,a.toLowerCase()))return at(t,e);let s=r.replace(Kt,(a,i,o)=>{let n=yt(String(e[i])),l=o.split("|");return l[Z.genders[n.join("")]]??l[0]});return at(s,e)}function at(r,t){return r.replace(wt,(e,s,a,i,o)=>{if(!s)return e[0];let n=t[s.toLowerCase()],l=typeof n=="number"?qt(n,!!a,+(i??0),o):n;return s===s.toLowerCase()?l:l.charAt(0).toUpperCase()+l.slice(1)})}function qt(r,t,e,s){if(!t&&!s)return String(r);let a=[t,e,s].join(),i=nt.get(a)??new Intl.NumberFormat(Mt(),{style:s==="%"?"percent":"decimal",useGrouping:t,minimumFractionDigits:e,maximumFractionDigits:e});return nt.set(a,i),i.format(r)}var W=class{step=0;#t=0;constructor(t,e){this.steps=e,this.root=g(t,"div","playback"),this.back=this.#r("back",_("the step before","Back"),()=>this.goTo(this.step-1)),this.player=this.#r("play","",()=>this.toggle()),this.next=this.#r("next",_("the step after","Next"),()=>this.goTo(this.step+1));let s={type:"range",min:"0","aria-label":e.label};this.slider=g(this.root,"input","playback-slider",s),this.slider.oninput=()=>this.goTo(this.slider.valueAsNumber),this.pause()}listen(t){pt(t),t.addEventListener("keydown",e=>{if(e.altKey||e.ctrlKey||e.metaKey||e.defaultPrevented)return;let s=e.target.matches("button, summary, a"),a={ArrowLeft:this.step-1,ArrowRight:this.step+1,Home:0,End:this.steps.last}[e.key];if(a!==void 0)this.goTo(a);else if(e.key===" "&&!s)this.toggle();else return;e.preventDefault(),e.stopPropagation()})}goTo(t){this.pause(),this.#s(Math.max(0,Math.min(this.steps.last,t)))}toggle(){this.#t?this.pause():this.#e()}pause(){cancelAnimationFrame(this.#t),this.#t=0,this.player.textContent=_("play back","Play")}#e(){let{last:t,pace:e=600}=this.steps,[s,a]=[this.step<t?this.step+1:0,performance.now()],i=()=>{let o=Math.min(t,s+Math.floor((performance.now()-a)/e));o!==this.step&&this.#s(o),o<t&&this.root.isConnected?this.#t=requestAnimationFrame(i):this.pause()};this.player.textContent=x("Pause"),i()}#s(t){let{last:e,show:s,describe:a}=this.steps;this.step=t,Object.assign(this.slider,{max:String(e),value:String(t)}),this.back.setAttribute("aria-disabled",String(t===0)),this.next.setAttribute("aria-disabled",String(t===e)),s(t),a&&this.slider.setAttribute("aria-valuetext",a(t))}#r(t,e,s){let a=g(this.root,"button","playback-button",{type:"button"});return a.dataset.type=t,Object.assign(a,{textContent:e,onclick:s})}};var At=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">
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
`;var it="0 0 100 140";function J(r){return r[0]==="?"}function St(r){return r[0]==="T"?"10":q(r[0])}function Ht(r,t="small"){if(J(r))return $();let e=V("face",it,{rank:r[0],letter:q(r[0]),suit:r[1],size:t});return e.classList.add("seasons-face",`seasons-${t}`,`seasons-suit-${r[1]}`),e}function $(){return V("back",it)}function Et(r){return V("ghost",it,{letter:q(r[0]),suit:r[1]})}function Tt(r){return V("suit","-50 -50 100 100",{suit:r})}var vt;function V(r,t,e={}){let s=B("",t);return s.append(Lt(r,e)),s}function Lt(r,t){vt??=new DOMParser().parseFromString(At,"image/svg+xml");let e=vt.getElementById(r.replace(/\{(\w+)\}/g,(s,a)=>t[a]));return Rt(e,t)}function Rt(r,t){let e=r.getAttribute("href")?.slice(1),s=document.createElementNS(r.namespaceURI,e?"g":r.tagName);for(let{name:a,value:i}of r.attributes)a!=="id"&&a!=="href"&&s.setAttribute(a,i);return e&&s.append(Lt(e,t)),s.append(...[...r.children].map(a=>Rt(a,t))),s}var Jt=13,Xt=125,Ut=60,Yt=50,X=class{#t=new Map;constructor(t){this.root=g(t,"div","backdrop",{"aria-hidden":"true"});let e=B("<path/>");e.removeAttribute("viewBox"),e.classList.add("seasons-cross"),this.root.append(e),this.outline=e.firstElementChild,this.title=y(this.root,"title")}draw(t,e){let{dock:s,card:a,padding:i,wasteFan:o}=t.arrangement,n=o==="down"?"height":"width",l=2*(a[n]+i),h=s.x+(t.arrangement.stockFirst?l:0);I(this.title,{...s,x:h,[n]:s[n]-l}),Object.assign(this.title.dataset,{text:t.isInRows?"":e,fan:o}),this.title.toggleAttribute("data-faded",(t.spots.get("waste")?.cards.length??0)>1);let f=te(t);this.outline.getAttribute("d")!==f&&this.outline.setAttribute("d",f);for(let[c,{panel:d}]of this.#t)d.hidden=!t.corners.has(c);for(let{place:c}of t.spots.values()){let d=t.corners.get(c.id);if(!d)continue;let u=this.#t.get(c.id)??new ot(this.root,c.id);this.#t.set(c.id,u),u.draw(d,c)}}},ot=class{#t="";constructor(t,e){this.panel=g(t,"div","season",{"data-suit":e}),this.view=g(this.panel,"div","view"),this.picture=V(`season-${e}`,"0 0 100 100",{suit:e}),this.picture.setAttribute("preserveAspectRatio","xMidYMax"),this.view.append(this.picture);let s={C:x("Spring"),D:x("Summer"),S:x("Autumn"),H:x("Winter")};y(this.view,"season-name",s[e]),this.next=y(this.view,"next")}draw({panel:t,view:e},{cards:s,wants:a,id:i}){I(this.panel,t),I(this.view,{...e,x:e.x-t.x,y:e.y-t.y}),this.view.toggleAttribute("data-roomy",e.height>=Xt),this.view.toggleAttribute("data-slim",e.width<Yt);let o=s.length&&a?St(a):"",n=o&&e.width>=Ut?x("next {rank}",{rank:o}):o;if(this.#t!==`${s.length} ${n}`){this.#t=`${s.length} ${n}`,this.view.toggleAttribute("data-wanting",n!==""),this.next.dataset.text=n,this.next.replaceChildren(n&&Tt(i));for(let l of this.picture.querySelectorAll("g")){let{grows:h}=l.dataset;h&&(l.style.transform=`scale(${+h+(1-+h)*s.length/Jt})`)}for(let l of this.picture.querySelectorAll("[data-from]"))l.toggleAttribute("data-unborn",s.length<Number(l.getAttribute("data-from")))}}};function te({arrangement:{grid:r,cell:t,padding:e},isInRows:s}){let a=[0,t.width,r.width-t.width,r.width].map(h=>r.x+h),i=[0,1,2,3].map(h=>r.y+h*r.height/3),n=(s?"00 30 33 03":"10 20 21 31 32 22 23 13 12 02 01 11").split(" ").map(([h,f])=>({x:a[+h],y:i[+f]}));return`M${n.map(({x:h,y:f},c)=>{let[d,u]=[-1,1].map(m=>{let p=n[(c+m+n.length)%n.length],[M,A]=[p.x-h,p.y-f].map(S=>2*e*Math.sign(S));return`${h+M} ${f+A}`});return`${d}Q${h} ${f} ${u}`}).join("L")}Z`}var ee={along:2.4,across:.9},se=190,ht=46;function re({width:r,height:t},e,{beside:s,fan:a},i){let[o,n]=[1.18,1.5799999999999998],l=e*(o+(a==="right"?i:0))+(s?o:0),h=3*(n+(a==="down"?i:0))+(s?0:n);return Math.min(r/(l+2*.07),t/(h+2*.07))}function ae(r,t,e){let s=[!0,!1].flatMap(i=>["down","right"].map(o=>{let n=c=>re(r,t,{beside:i,fan:o},c),l=Math.max(n(1.05),Math.min(60,n(.85)),Math.min(ht,n(.4))),h=Math.max(1.05,.2*(e-1)),f=h>1.05?Math.min(l,Math.max(ht,n(h))):l;return{beside:i,fan:o,unit:f,merit:(f+n(h))*(i?1.08:1)}})),a=s.filter(({unit:i})=>i>=ht);return(a.length?a:s).reduce((i,o)=>o.merit>i.merit?o:i)}function Zt(r,t,e,s){let{beside:a,fan:i,...o}=ae(r,t,e),n=Math.max(1,Math.floor(Math.min(se,o.unit))),l={width:n,height:Math.round(1.4*n)},[h,f]=[.09*n,.07*n],{along:c,across:d}=ee,[u,m]=i==="down"?[d,c]:[c,d],p={width:r.width-2*f,height:r.height-2*f},M=a?l.width+2*h:l.height+2*h,[A,S]=a?[M,0]:[0,M],v={width:Math.min(l.width+u*n,(p.width-A)/t),height:Math.min(l.height+m*n,(p.height-S)/3)},b={width:t*v.width,height:3*v.height},k=(r.width-b.width-A)/2,C=(r.height-b.height-S)/2,T=a&&(s||r.width>r.height),H={...b,x:T?k+M:k,y:C},E=a?{x:T?k:k+b.width+2*h,y:C,width:n,height:b.height}:{x:k,y:C+b.height+2*h,width:b.width,height:l.height},L=Math.min(22,Math.max(13,.17*n)),D=(i==="down"?v.width-l.width:v.height-l.height)/2,st={side:i==="down"==D>L?"left":"top",size:L},[P,rt]=[a?"down":"right",s&&!a];return{card:l,fan:i,padding:h,tab:st,grid:H,cell:v,dock:E,wasteFan:P,stockFirst:rt}}var ne=96,O={small:.35,large:.26},Ot=r=>Math.min(20,Math.max(10,.195*r)),U={down:{at:"y",length:"height",side:"x",breadth:"width"},right:{at:"x",length:"width",side:"y",breadth:"height"}};function ft(r,t,e,s=1,a=!1){let i=ct(Zt(r,t,s,a)),o=h=>e.filter(f=>f.kind===h),n=o("foundation").map(h=>ie(i,h)),l=o("pile");for(let h of l)n.push(oe(i,h,l,n));n.push(...[...o("stock"),...o("waste")].map(h=>he(i,h))),n.sort((h,f)=>e.indexOf(h.place)-e.indexOf(f.place));for(let h of n)i.spots.set(h.place.id,h);return i}function ct(r){let{width:t,height:e}=r.card,s=t<ne?"small":"large";return{cardWidth:t,cardHeight:e,deck:s,spots:new Map,corners:new Map,arrangement:r}}function lt({grid:r,cell:t},{column:e,row:s}){return{...t,x:r.x+e*t.width,y:r.y+s*t.height}}function Dt(r,t){let{x:e,y:s}=le(r);return{...t,x:e-t.width/2,y:s-t.height/2}}function ie(r,t){let{card:e,cell:s,padding:a}=r.arrangement,i=a/2,o={x:t.column===0,y:t.row===0},n=lt(r.arrangement,t),l={x:n.x+(o.x?0:i),y:n.y+(o.y?0:i),width:n.width-i,height:n.height-i},h=s.height-e.height>s.width-e.width?"down":"right",{at:f,length:c,breadth:d}=U[h],u=Math.min(1.5*a,(l[d]-e[d])/2),m=e[c]+u,p=Dt(l,e);p[f]=l[f]+(o[f]?u:l[c]-m);let M={...l,[c]:l[c]-m};return o[f]&&(M[f]+=m),r.corners.set(t.id,{panel:l,view:M}),Q(r,t,p,h,0)}function oe(r,t,e,s){let{arrangement:a,cardWidth:i}=r,{card:o,fan:n,padding:l,tab:h}=a,{at:f,length:c,side:d,breadth:u}=U[n],m=lt(a,t),p=Dt(m,o),M=w=>w[d]<p[d]+p[u]&&p[d]<w[d]+w[u],A=w=>w[f]+w[c],S=l/2+(h.side==="top"==(n==="down")?h.size:0),v=[...r.corners.values()].filter(({panel:w})=>M(w)),b=[...e.map(w=>lt(a,w)).filter(M),...v.map(({view:w})=>({...w,[f]:w[f]+w[c]/2}))].filter(w=>w[f]>p[f]),k=[...s.map(({box:w})=>w).filter(M),...v.map(({panel:w})=>w)].filter(w=>w[f]<m[f]),C=Math.min(A(a.grid),...b.map(w=>w[f])),T=Math.max(a.grid[f],...k.map(A)),H=w=>w-l/2-o[c],E=Math.max(0,t.cards.length-1),L=E*O[r.deck]*i,D=E*Ot(i),R=m[f]+S,st=Math.max(H(A(m)),Math.min(R+D,H(C))),P=Math.min(Math.max(p[f],R)+L,st),rt=Math.max(T+S,Math.min(R,P-D));return Q(r,t,{...p,[f]:P},n,P-rt)}function he(r,t){let{card:e,dock:s,padding:a,wasteFan:i,stockFirst:o}=r.arrangement,{at:n,length:l}=U[i],h={...s,...e};if(o){let f=s[n]+a/2+(t.kind==="waste"?e[l]+1.5*a:0),c=Math.max(0,t.cards.length-1)*O[r.deck]*e.width,d=Math.min(c,s[n]+s[l]-f-e[l]);return Q(r,t,{...h,[n]:f+d},i,d)}return h[n]+=s[l]-e[l]-a/2,t.kind==="waste"&&(h[n]-=e[l]+1.5*a),Q(r,t,h,i,h[n]-s[n])}function Q({cardWidth:r,deck:t},e,s,a,i){let{at:o,length:n}=U[a],l=e.kind==="foundation"?0:Math.max(0,e.cards.length-1),h=Math.min(l,Math.max(1,Math.floor(i/Ot(r)+.01))),f=h&&Math.min(O[t]*r,Math.max(0,i)/h),c=l-h,d=m=>{let p={...s,[o]:s[o]-m*f};return{...p,x:Math.round(p.x),y:Math.round(p.y)}},u=d(h);return{place:e,fan:a,strip:f,box:{...u,[n]:d(0)[o]+s[n]-u[o]},cards:e.cards.map((m,p)=>d(Math.min(h,e.cards.length-1-p))),folded:c&&c+1}}function le(r){return{x:r.x+r.width/2,y:r.y+r.height/2}}var $t=1.4,dt=.05,Y=.1,Vt=.28,It={along:2.4,across:.5},fe=140,ce=46;function ut({kind:r}){return r==="face-up"||r==="face-down"}function Qt(r,t,e,s=1){let a=Array.from({length:Math.max(...e.map(({row:b})=>b))+1},(b,k)=>e.filter(({row:C})=>C===k)),i=a.map(b=>b.every(k=>k.kind==="face-down"||k===b.at(-1)&&k.column<=t-2.5)),o=i.filter(b=>!b).length,[n,l]=["down","right"].map(b=>{let k=H=>{let E=t*(1+2*dt+(b==="right"?H:0)),L=a.length*($t+Vt+dt)+(b==="down"?o*H:0);return Math.min(r.width/(E+2*Y),r.height/(L+2*Y))},C=Math.min(8,Math.max(3,s-1)),T=Math.min(ce,k(.22*C));return{fan:b,unit:Math.max(k(.3*C),T)}}),{fan:h,unit:f}=l.unit>n.unit?l:n,{arrangement:c,room:d}=de(r,t,a.length,o,h,f),u={...ct(c),isInRows:!0},{card:m,cell:p,grid:M,padding:A,tab:S}=c,v=M.y+S.size;return a.forEach((b,k)=>{for(let C of b){let T=h==="right"?A:(p.width-m.width)/2,H={...m,x:M.x+C.column*p.width+T,y:v},E=i[k]?"right":h,L=i[k]?M.x+M.width-H.x-m.width-A:d,D=Math.min(L,Math.max(0,C.cards.length-1)*O[u.deck]*m.width),R=C.kind==="face-down"?0:D;H[E==="down"?"y":"x"]+=R,u.spots.set(C.id,Q(u,C,H,E,R))}v+=p.height+(h==="down"&&!i[k]?d:0)}),u}function de(r,t,e,s,a,i){let o=Math.max(1,Math.floor(Math.min(fe,i))),n={width:o,height:Math.round($t*o)},[l,h]=[dt*o,Math.min(22,Math.max(14,Vt*o))],f={width:r.width-2*Y*o,height:r.height-2*Y*o},c=It[a==="down"?"across":"along"]*o,d={width:Math.min(o+c,f.width/t),height:n.height+h+l},u=Math.min(It.along*o,(f.height-e*d.height)/(s||1)),m=Math.max(0,a==="down"?u:d.width-o-2*l),p=t*d.width,M=e*d.height+(a==="down"?s*m:0)+l,A={width:p,height:M,x:(r.width-p)/2,y:(r.height-M)/2},S={side:"top",size:h},v={...A,width:0,height:0};return{arrangement:{card:n,fan:a,padding:l,tab:S,grid:A,cell:d,dock:v,wasteFan:a,stockFirst:!1},room:m}}var ue=240,Ft=200;function N(r,t){r.style.transform=`translate(${t.x}px, ${t.y}px)`}function me(r,t){let e=r.filter(({place:a})=>["stock","face-down"].includes(a.kind));return e.find(({place:a})=>a.count!==t.spots.get(a.id)?.place.count)??e[0]}var tt=class{layout=ft({width:0,height:0},3,[]);leftHand=!1;places=new Map;#t=new Map;#e=[];#s={width:0,height:0};constructor(t){this.felt=t,this.backdrop=new X(t),this.placeLayer=g(t,"div","places"),this.cardLayer=g(t,"div","cards",{"aria-hidden":"true"}),this.coming=g(this.cardLayer,"div","coming"),this.coming.append($())}measure(){let{width:t,height:e}=this.#s;return this.#s={width:this.felt.clientWidth,height:this.felt.clientHeight},t!==this.#s.width||e!==this.#s.height}refit(t){if(this.measure()){t();for(let e of this.felt.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish()}}draw(t,e,s){let a=this.layout,i=t.some(ut)?Qt:ft;this.layout=i(this.#s,e,t,s?.longestAtStart,this.leftHand);let{cardWidth:o,cardHeight:n,arrangement:l}=this.layout,h={width:o,height:n,tab:l.tab.size};for(let[u,m]of Object.entries(h))this.felt.style.setProperty(`--seasons-${u}`,`${m}px`);this.felt.dataset.tabs=l.tab.side,this.backdrop.draw(this.layout,s?.title??""),this.#a(t);let f=[...this.layout.spots.values()];for(let u of f)this.#i(u,s);let c=me(f,a)?.box??{x:0,y:0},d=new Set(t.flatMap(u=>u.cards));for(let[u,m]of this.#t)d.has(u)||(J(u)&&this.#t.delete(u)&&m.remove(),m.dataset.place="stock",m.toggleAttribute("data-away",!0),m.style.zIndex="1",N(m,c));this.#r(t,c);for(let u of f)u.place.cards.forEach((m,p)=>this.#o(m,u,p))}#r(t,e){let s=this.#t.size;for(let{id:a,cards:i}of t)for(let o of i.filter(n=>!this.#t.has(n))){let n=s>0&&!J(o),l=g(this.cardLayer,"div","card",{"data-card":o,"data-place":n?"stock":a});l.toggleAttribute("data-away",n),this.#t.set(o,l),N(l,n?e:this.layout.spots.get(a)?.box??e)}s&&this.#t.size>s&&this.cardLayer.getBoundingClientRect()}#a(t){if(t.map(a=>a.id).join()===[...this.places.keys()].join())return;let e=this.placeLayer.contains(K(this.felt));this.placeLayer.replaceChildren(),this.places.clear();let s=t.find(({id:a})=>a==="stock")??t[0];for(let{id:a,kind:i}of t){let o=g(this.placeLayer,"button","place",{type:"button",tabindex:a===s.id?"0":"-1","data-place":a,"data-kind":i});this.places.set(a,o)}e&&this.focus("stock")}#i({place:t,box:e,folded:s,fan:a,strip:i},o){let n=this.places.get(t.id);n.setAttribute("aria-label",t.label),n.dataset.fan=a,n.toggleAttribute("data-empty",t.count===0),I(n,e),n.style.setProperty("--seasons-strip",`${i}px`);let l=[t.count,t.wants,s,o?.canRedeal,!o].join();n.dataset.showing!==l&&(n.dataset.showing=l,n.replaceChildren(),s&&y(n,"fold",`+${s}`),!o&&["pile","stock"].includes(t.kind)&&y(n,"back").append($()),o&&(t.kind==="pile"&&y(n,"number",t.id),ut(t)&&y(n,"name",t.name),t.kind==="face-down"&&t.count>1&&y(n,"back").append($()),t.kind==="face-down"&&t.count&&y(n,"count",String(t.count)),t.kind==="waste"&&!t.count&&y(n,"caption",x("Waste")),t.kind==="stock"&&t.count?(y(n,"back").append($()),y(n,"count",String(t.count))):t.kind==="stock"&&y(n,"caption",o.canRedeal?x("Redeal"):x("Empty")),t.wants&&!t.count&&y(n,"wanted").append(Et(t.wants))))}showDraw(t){let[e,s]=["stock","waste"].map(i=>this.layout.spots.get(i));if(!e||!s)return;let a=t&&e.place.count>0;this.coming.toggleAttribute("data-pending",a),N(this.coming,a?s.cards.at(-1)??s.box:e.box)}#o(t,{place:e,cards:s,folded:a,fan:i,strip:o},n){let{deck:l,cardWidth:h}=this.layout,f=this.#t.get(t);f.dataset.deck!==l&&f.replaceChildren(Ht(t,l)),f.dataset.deck=l;let c=f.hasAttribute("data-away");f.removeAttribute("data-away"),(c||f.dataset.place!==e.id)&&(this.#n(f,n),c&&!z()&&f.firstElementChild?.animate({scale:["0.1 1","1 1"]},{duration:160})),f.dataset.place=e.id;let d=e.kind==="foundation"?n<s.length-2:n<a-1;if(f.toggleAttribute("data-buried",d),this.#e.includes(t))return;let u=e.kind==="foundation"?void 0:e.cards[n+1],m=u!==void 0&&!this.#e.includes(u);f.dataset.covered=m?i:"";let p=m?o/(O[l]*h):1;f.style.setProperty("--seasons-squeeze",p.toFixed(2)),f.style.zIndex=String(10+n),N(f,s[n])}#n(t,e){let s=String(Ft+e);z()||t.animate({zIndex:[s,s]},ue)}carry(t,e){this.#e=t,t.forEach((s,a)=>{let i=this.#t.get(s);i.toggleAttribute("data-carried",!0),i.style.zIndex=String(2*Ft+a),N(i,e[a])})}release(){this.#e.forEach((t,e)=>{let s=this.#t.get(t);s.removeAttribute("data-carried"),this.#n(s,e)}),this.#e=[]}highlight(t,e){for(let[s,a]of this.#t)a.toggleAttribute("data-selected",t.includes(s));for(let[s,a]of this.places)a.toggleAttribute("data-target",e.includes(s))}shake(t){if(z()||this.#e.includes(t))return;let e=["0","-5px","5px","-3px","0"];this.#t.get(t)?.firstElementChild?.animate({translate:e},260)}focus(t){this.places.has(t)||([t]=this.places.keys());for(let[e,s]of this.places)s.tabIndex=e===t?0:-1;this.places.get(t)?.focus({preventScroll:!0})}};var pe=5;async function Pt(r){let t=Uint8Array.from(atob(r),a=>a.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream("deflate")),s=await new Response(e).json();for(let a of s.frames.slice(1)){let[i,o]=[s.frames[a.parent].state,a.state.places],n=i.places.map(l=>o.find(({id:h})=>h===l.id)??l);a.state={...i,...a.state,places:n}}return s}function _t(r,t){return bt(t.catalogue),new mt(r,t).root}var mt=class{#t=[];#e=0;constructor(t,{title:e,frames:s,opensAt:a,catalogue:i}){this.frames=s,this.children=s.map(()=>[]),s.forEach(({parent:h},f)=>this.children[h]?.push(f));let o={role:"group",tabindex:"0","aria-label":e,lang:i.language};this.root=g(t,"div","replay",o),this.root.classList.add("seasons-look");let n=g(this.root,"div","replay-body");this.table=g(g(n,"div","replay-table"),"div","table"),this.table.classList.add("seasons-look"),this.scene=new tt(g(this.table,"div","felt")),g(n,"div","replay-title").textContent=e,this.list=g(n,"div","replay-moves",{role:"group","aria-label":x("Moves")}),this.buttons=this.#s(),this.voice=g(this.root,"div","voice",{role:"status"}),this.playback=new W(n,{last:0,show:h=>{let f=this.#t[h];this.frames[f].level<this.frames[this.#e].level&&this.#i(f),this.#o(f),this.playback.slider.max!==String(this.#t.length-1)&&this.playback.goTo(h)},label:x("Moves"),describe:h=>`${h}. ${s[this.#t[h]].name}`}),this.playback.listen(this.root),this.root.addEventListener("keydown",h=>this.#l(h)),this.scene.measure(),this.#a(a);let l=()=>{this.#n(),this.#h()};new ResizeObserver(()=>this.scene.refit(l)).observe(this.scene.felt)}#s(){let t=this.list,e=[];return this.frames.map(({name:s,comment:a,parent:i,level:o},n)=>{let l=this.frames[n-1],h=o>(this.frames[i]?.level??0);(i!==n-1||h||!l||l.comment!=="")&&(t=g(this.list,"div","replay-row"),t.style.setProperty("--seasons-level",String(Math.min(o,pe))),t.toggleAttribute("data-variation",o>0),t.toggleAttribute("data-starts",h));let c=g(t,"button","replay-move",{type:"button",tabindex:"-1"}),d=e[n]=(e[i]??-1)+1;return c.textContent=n?`${d}. ${s}`:s,h&&(c.ariaLabel=`${x("Variation, move {number}",{number:d})}: ${s}`),c.onclick=()=>this.#a(n),a&&(g(t,"div","replay-comment",{dir:"auto"}).textContent=a),c})}#r(t){let e=[];for(let s=t;s>=0;s=this.frames[s].parent)e.push(s);return e.reverse()}#a(t){this.#i(t),this.playback.goTo(this.#t.indexOf(t))}#i(t){let e=this.#r(t);for(let[s]=this.children[t];s&&this.frames[s].level===this.frames[t].level;[s]=this.children[s])e.push(s);this.#t=e,this.playback.steps.last=e.length-1}#o(t){let{words:e,comment:s,level:a}=this.frames[t],[i,o]=[this.buttons[this.#e],this.buttons[t]];this.#e=t,this.#n(),this.table.dataset.moves=String(this.playback.step),this.table.toggleAttribute("data-variation",a>0),i.removeAttribute("aria-current"),o.setAttribute("aria-current","true"),[i.tabIndex,o.tabIndex]=[-1,0],K(this.root)===i&&o.focus({preventScroll:!0}),this.voice.textContent=kt(e,s),this.#h()}#n(){let{state:t}=this.frames[this.#e];this.scene.draw(t.places,t.columns,t);for(let e of this.scene.places.values())e.tabIndex=-1,e.setAttribute("role","img")}#h(){let t=this.buttons[this.#e],e=this.frames[this.#e].comment?t.nextElementSibling:t,[s,a]=[this.list,t].map(i=>i.getBoundingClientRect());(a.top<s.top||(e??t).getBoundingClientRect().bottom>s.bottom)&&(this.list.scrollTop+=a.top-s.top-4)}#l(t){let e={ArrowUp:-1,ArrowDown:1}[t.key];if(!e||t.altKey||t.ctrlKey||t.metaKey)return;let s=this.children[this.frames[this.#e].parent]??[],i=(e>0?this.children[this.#e]:[]).find(n=>!this.#t.includes(n)),o=s[s.indexOf(this.#e)+e]??i;o&&this.#a(o),t.preventDefault(),t.stopPropagation()}};var et=document.currentScript?.parentElement,Nt=[...et.firstElementChild?.childNodes??[]],{element:G,data:j}=gt();G.append(...Nt);var F=!1,jt=new ResizeObserver(async()=>{if(!et.isConnected)return jt.disconnect();if(F===et.clientWidth>0)return;if(F=!F,!F)return j.waitMs&&G.replaceChildren(...Nt);await new Promise(e=>setTimeout(e,j.waitMs));let r=F&&await Pt(j.packed);if(!r||!F||G.querySelector(".seasons-replay"))return;G.replaceChildren();let t=_t(G,r);t.toggleAttribute("data-page",j.isPage===!0),j.isPage&&t.focus()});jt.observe(et);
