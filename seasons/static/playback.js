// Back, Play, Next, a slider and the keys, for whatever is played back a step at a time.

import { add, keepKeys } from "./dom.js";
import { say, sayAs } from "./sentences.js";

/**
 * @typedef {object} Steps
 * @property {number} last  the steps are numbered from 0 to this
 * @property {(step: number) => void} show
 * @property {string} label  the slider's name
 * @property {(step: number) => string} [describe]  the slider's value, for a screen reader
 * @property {number} [pace]  the milliseconds that a step takes while it plays
 */

export class Playback {
  step = 0;
  #frame = 0;

  /** Nothing is shown until `goTo`. @param {HTMLElement} parent @param {Steps} steps */
  constructor(parent, steps) {
    this.steps = steps;
    this.root = add(parent, "div", "playback");
    this.back = this.#button("back", sayAs("the step before", "Back"), () =>
      this.goTo(this.step - 1),
    );
    this.player = this.#button("play", "", () => this.toggle());
    this.next = this.#button("next", sayAs("the step after", "Next"), () =>
      this.goTo(this.step + 1),
    );
    const range = { type: "range", min: "0", "aria-label": steps.label };
    this.slider = add(this.root, "input", "playback-slider", range);
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    this.pause();
  }

  /** Answer the keys while the focus is in `area`, and keep them from a notebook. @param {HTMLElement} area */
  listen(area) {
    keepKeys(area);
    area.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
      const isOnAButton = /** @type {Element} */ (event.target).matches("button, summary, a");
      const step = {
        ArrowLeft: this.step - 1,
        ArrowRight: this.step + 1,
        Home: 0,
        End: this.steps.last,
      }[event.key];
      if (step !== undefined) this.goTo(step);
      else if (event.key === " " && !isOnAButton) this.toggle();
      else return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** It stops playing. Call this after a change to `steps.last`, too. @param {number} step */
  goTo(step) {
    this.pause();
    this.#show(Math.max(0, Math.min(this.steps.last, step)));
  }

  toggle() {
    if (this.#frame) this.pause();
    else this.#play();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.player.textContent = sayAs("play back", "Play");
  }

  /** From the end, it starts again. */
  #play() {
    const { last, pace = 600 } = this.steps;
    const [from, began] = [this.step < last ? this.step + 1 : 0, performance.now()];
    const advance = () => {
      const step = Math.min(last, from + Math.floor((performance.now() - began) / pace));
      if (step !== this.step) this.#show(step);
      if (step < last && this.root.isConnected) this.#frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.player.textContent = say("Pause");
    advance();
  }

  /** @param {number} step */
  #show(step) {
    const { last, show, describe } = this.steps;
    this.step = step;
    Object.assign(this.slider, { max: String(last), value: String(step) });
    // A button that is really disabled would drop the focus, and the keys with it.
    this.back.setAttribute("aria-disabled", String(step === 0));
    this.next.setAttribute("aria-disabled", String(step === last));
    show(step);
    if (describe) this.slider.setAttribute("aria-valuetext", describe(step));
  }

  /** @param {string} type @param {string} label @param {() => void} action */
  #button(type, label, action) {
    const button = add(this.root, "button", "playback-button", { type: "button" });
    button.dataset.type = type;
    return Object.assign(button, { textContent: label, onclick: action });
  }
}
