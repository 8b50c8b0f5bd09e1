// What the board has to say, and the buttons to answer with. Its size never changes, and each
// button has a slot of its own, so nothing moves or changes its meaning under a finger.

/** @import { Offer, ShownStep, TableState } from "./types.js" */
/** @import { Table } from "./table.js" */
import { writeWithCards } from "./cards.js";
import { add, focused } from "./dom.js";
import { letterFor, say, sayCount } from "./sentences.js";

/** A slot whose button has gone takes no press for this long: a finger may be on its way. */
const GRACE_MS = 600;
/** In pixels. Advice is never made smaller than the rest of the bar on a phone. */
const SMALLEST_TEXT = { advice: 14, other: 12 };

export class Bar {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Offer[]} */
  #offered = [];
  /** @type {Map<number, {type: string, until: number}>} By slot, the button that was last there. */
  #gone = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.table = table;
    this.root = add(table.root, "div", "bar");
    const gauges = add(this.root, "div", "gauges");
    this.base = add(gauges, "div", "base");
    this.clock = add(gauges, "div", "clock", { role: "timer", "aria-label": say("Time played") });
    this.message = add(this.root, "p", "message", { tabindex: "-1" });
    this.aim = add(this.message, "span", "aim");
    this.text = add(this.message, "span", "text");
    this.remark = add(this.message, "span", "remark");
    this.principle = add(this.message, "button", "link", { type: "button" });
    this.principle.dataset.type = "principle";
    this.why = add(this.message, "button", "link", { type: "button" });
    this.why.onclick = () => table.state?.hint && table.viewer.explain(table.state.hint);
    this.principle.hidden = this.why.hidden = true;
    this.offers = add(this.root, "div", "offers");
    this.closer = add(this.root, "button", "closer", {
      type: "button",
      "aria-label": say("Close"),
      "data-type": "close",
    });
    this.closer.hidden = true;
    this.root.addEventListener(
      "click",
      (event) => {
        const type = /** @type {HTMLElement} */ (event.target).dataset.type;
        if (type) table.act({ type });
      },
      { signal },
    );
    const resizes = new ResizeObserver(() => this.#fit());
    resizes.observe(this.root);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /** @param {TableState} state */
  show(state) {
    this.base.replaceChildren(say("Base"), " ");
    add(this.base, "b", "base-rank").textContent = letterFor(state.baseIndex);
    if (!state.baseIndex) this.base.replaceChildren();
    const hadFocus = this.root.contains(focused(this.root));
    this.closer.hidden = !state.closable;
    this.root.toggleAttribute("data-closable", state.closable);
    this.#offer(state.offers);
    if (hadFocus && !this.root.querySelector("button:focus:enabled:not([hidden])"))
      this.table.focus();
    this.describe(state);
  }

  /** The words of the state, or of the ratings while a rated card is in hand. @param {TableState} state */
  describe(state) {
    const { notice, hint } = state;
    const rated = this.table.advice.words();
    if (rated && notice.tone !== "refusal") {
      this.tell(rated.text, "hint", rated.heading, rated.remark);
    } else if (hint && notice.tone !== "refusal") {
      this.tell(notice.text, notice.tone, hint.heading, "", state.playing ? null : hint);
    } else if (notice.text) {
      this.tell(notice.text, notice.tone);
    } else {
      const moves = sayCount("{count} move", "{count} moves", state.moves);
      this.tell(
        [state.title, state.deal && say("deal {number}", { number: state.deal }), moves]
          .filter(Boolean)
          .join(" · "),
        "idle",
      );
    }
  }

  /** @param {string} text @param {string} tone @param {ShownStep | null} step  the one that the words are of */
  tell(text, tone, aim = "", remark = "", step = null) {
    const said = JSON.stringify([text, tone, aim, remark, step?.principle, step?.why.length]);
    if (this.message.dataset.said === said) return;
    this.message.dataset.said = said;
    this.root.dataset.tone = tone;
    writeWithCards(this.aim, aim);
    writeWithCards(this.text, text);
    this.remark.textContent = remark;
    this.principle.textContent = step?.principle ?? "";
    this.why.textContent = step?.why.length ? say("Why?") : "";
    [this.principle.hidden, this.why.hidden] = [!step?.principle, !step?.why.length];
    this.#fit();
  }

  /** Long words get smaller type, so that all of them show. */
  #fit() {
    const { message } = this;
    message.style.removeProperty("font-size");
    if (this.root.dataset.tone === "idle") return;
    const smallest = SMALLEST_TEXT[this.table.state?.hint ? "advice" : "other"];
    let size = Math.floor(parseFloat(getComputedStyle(message).fontSize));
    while (size > smallest && message.scrollHeight > message.clientHeight)
      message.style.fontSize = `${--size}px`;
  }

  /** Buttons are kept, so that one holds the focus while it is pressed again and again. @param {Offer[]} offers */
  #offer(offers) {
    const now = performance.now();
    for (const old of this.#offered) {
      if (offers.some(({ type }) => type === old.type)) continue;
      if (old.enabled)
        for (const slot of slotsOf(old))
          this.#gone.set(slot, { type: old.type, until: now + GRACE_MS });
      this.#buttons.get(old.type)?.remove();
      this.#buttons.delete(old.type);
    }
    this.#offered = offers;
    clearTimeout(this.#timer);
    for (const offer of offers) {
      const { type, label, slot, span } = offer;
      const button =
        this.#buttons.get(type) ?? add(this.offers, "button", "offer", { type: "button" });
      this.#buttons.set(type, button);
      if (button.textContent !== label) button.textContent = label;
      Object.assign(button.dataset, { type, slot, span });
      const mustWait = slotsOf(offer).some((one) => {
        const gone = this.#gone.get(one);
        return gone && gone.type !== type && gone.until > now;
      });
      button.disabled = !offer.enabled || mustWait;
      if (mustWait) {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#offer(this.#offered), GRACE_MS / 4);
      }
    }
  }
}

/** @param {Offer} offer */
function slotsOf({ slot, span }) {
  return Array.from({ length: span }, (_, index) => slot + index);
}
