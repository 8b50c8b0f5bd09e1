// The dialogs that the play page and a notebook's board both have: their frame, and their pieces.

import { cardFace, writeWithCards } from "../cards.js";
import { make, parsedSvg } from "../dom.js";
import { keyList } from "../keyboard.js";
import { say } from "../sentences.js";
import { icon } from "./icons.js";

/** @typedef {(question: string, argument?: unknown) => Promise<any>} Ask  see session/handbook.py */

/**
 * @typedef {object} Description
 * @property {string} name  as in "czarina piles=6"
 * @property {string} title
 * @property {Record<string, string | number | boolean | null>} fields
 * @property {{topic: string, text: string, picture: string | null}[]} rulebook  a picture is SVG
 * @property {boolean} isCalibrated  whether the coach knows true chances under these rules
 * @property {string[]} houseRules  in words
 * @property {boolean} hasOwnRule  whether what fits on what is a rule that has no name
 */

/** Python's reason for not doing what it was asked. */
export class Refusal extends Error {}

/**
 * Python's reason as a sentence. Any other error is a fault, and goes on its way.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (!(error instanceof Refusal)) throw error;
  return say("{Refusal}.", { refusal: error.message });
}

export class Dialogs {
  /** @type {Map<string, () => unknown>} */
  #fillers = new Map();
  #openings = 0;

  /** @param {HTMLElement} parent @param {string} prefix  of every id, where a page may have several */
  constructor(parent, prefix = "") {
    this.parent = parent;
    this.prefix = prefix;
    /** @type {EventTarget | null} Selecting text may end outside a dialog, which is no click there. */
    let pressed = null;
    parent.addEventListener("pointerdown", (event) => (pressed = event.target));
    parent.addEventListener("click", ({ target }) => {
      const onBackdrop = target instanceof HTMLDialogElement && pressed === target;
      if (onBackdrop || (target instanceof Element && target.closest(".close"))) this.close();
    });
  }

  /** @param {string} name */
  id(name) {
    return this.prefix + name;
  }

  /**
   * A title, a close button, and a sheet that scrolls.
   * @param {string} name @param {string} title @param {(Node | string)[]} content  goes on the sheet
   */
  add(name, title, ...content) {
    const heading = make("h2", { id: this.id(`${name}-title`) }, title);
    const close = make(
      "button",
      { type: "button", className: "close round", ariaLabel: say("Close") },
      icon("close"),
    );
    const sheet = make("div", { className: "sheet", role: "group" }, ...content);
    const head = make("div", { className: "head" }, heading, close);
    const dialog = make("dialog", { id: this.id(name) }, head, sheet);
    dialog.dataset.name = name;
    sheet.tabIndex = 0; // So that keys can scroll it.
    for (const element of [dialog, sheet]) element.setAttribute("aria-labelledby", heading.id);
    this.parent.append(dialog);
    return { dialog, heading, sheet };
  }

  /** @param {string} name @param {() => unknown} fill  runs, to its end, before each opening */
  beforeOpening(name, fill) {
    this.#fillers.set(name, fill);
  }

  /** @param {string} name */
  async open(name) {
    const thisOpening = ++this.#openings;
    await this.#fillers.get(name)?.();
    if (thisOpening !== this.#openings) return; // The player has since asked for another.
    const dialog = this.parent.querySelector(`dialog[data-name="${name}"]`);
    if (!(dialog instanceof HTMLDialogElement) || dialog.open) return;
    for (const slot of dialog.querySelectorAll("[data-face]:empty")) {
      slot.append(cardFace(String(slot.getAttribute("data-face"))));
    }
    this.close();
    dialog.showModal();
    dialog.querySelector(".sheet")?.scrollTo(0, 0);
  }

  close() {
    this.#openings += 1; // One that is still being filled is no longer wanted either.
    for (const dialog of this.parent.querySelectorAll("dialog")) dialog.close();
  }
}

/** @param {string} label @param {() => unknown} action @param {Record<string, unknown>} [properties] */
export function button(label, action, properties = {}) {
  return make(
    "button",
    { type: "button", className: "button", onclick: action, ...properties },
    label,
  );
}

/** A control with its words. @param {string} label @param {string} note @param {HTMLElement} control */
export function field(label, note, control) {
  const words = make("span", {}, label, ...(note ? [" ", make("small", {}, note)] : []));
  return make("label", { className: "field" }, words, control);
}

/** @param {Record<string, string>} choices  the label for each value */
export function optionsFor(choices) {
  return Object.entries(choices).map(([value, label]) => make("option", { value }, label));
}

/** The rules in words, as the engine gives them. @param {HTMLElement} list @param {Description} rules */
export function showRulebook(list, { rulebook }) {
  const entries = rulebook.flatMap(({ topic, text, picture }) => {
    const entry = [make("dt", {}, topic), make("dd", {}, text)];
    return picture ? [...entry, make("dd", { className: "fits" }, parsedSvg(picture))] : entry;
  });
  list.replaceChildren(...entries);
}

/** The keys, folded away. */
export function keyboardHelp() {
  const keys = keyList().flatMap(([key, use]) => [make("dt", {}, key), make("dd", {}, use)]);
  const list = make("dl", { className: "terms" }, ...keys);
  return make("details", {}, make("summary", {}, say("Keyboard")), list);
}

/** @param {string} text @param {HTMLElement} dialog  the open one @returns {Promise<boolean>} whether that worked */
export async function copy(text, dialog) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is only the old way.
    const [field, focused] = [
      dialog.appendChild(make("input", { className: "to-copy", value: text })),
      document.activeElement,
    ];
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}

/** @param {string} text */
export function sentence(text, className = "") {
  const element = make("p", { className });
  writeWithCards(element, text);
  return element;
}

/** A position with words beside it. @param {string} picture @param {Node[]} words */
function illustrated(picture, ...words) {
  return make(
    "li",
    { className: "illustrated" },
    make("div", {}, parsedSvg(picture)),
    make("div", {}, ...words),
  );
}

/** @typedef {{title: string, worth: string, text: string, picture: string}} Principle */

/** @param {Dialogs} dialogs @param {Ask} ask */
export function addHowToWin(dialogs, ask) {
  const { sheet } = dialogs.add("how-to-win", say("How to win"));
  dialogs.beforeOpening("how-to-win", async () => {
    if (sheet.hasChildNodes()) return;
    /** @type {{introduction: string, principles: Principle[]}} */
    const { introduction, principles } = await ask("principles");
    const items = principles.map(({ title, worth, text, picture }) =>
      illustrated(
        picture,
        make("h3", {}, title),
        sentence(text),
        make("span", { className: "tag" }, worth),
      ),
    );
    sheet.replaceChildren(sentence(introduction, "quiet"), make("ol", {}, ...items));
  });
}
