// A sheet over the table, for every card of one place, for the keys, or for more of a step's reasons.

/** @import { Table } from "./table.js" */
/** @import { Place, ShownPrinciple, ShownStep } from "./types.js" */
import { cardFace, cardName, writeWithCards } from "./cards.js";
import { add, focused } from "./dom.js";
import { say, series } from "./sentences.js";

export class Viewer {
  /** @type {HTMLElement | null} */
  #sheet = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get isOpen() {
    return this.#sheet !== null;
  }

  /** Spread out a place's cards. @param {Place} place */
  open(place) {
    if (!place.cards.length || place.kind === "face-down") {
      this.table.announce(place.label);
      return;
    }
    const title = say("{place}, from bottom to top", { place: place.name });
    const list = this.#openSheet(title, "viewer-cards");
    for (const card of place.cards) {
      const movable = this.table.hand.targetsOf(card).length > 0;
      const label = movable ? say("Pick up the {card}", { card: cardName(card) }) : cardName(card);
      const item = movable
        ? add(list, "button", "viewer-card", { type: "button", "data-pick": card })
        : add(list, "span", "viewer-card", { role: "img" });
      item.title = label;
      item.append(cardFace(card));
    }
    this.table.announce(
      say("{title}: {cards}.", { title, cards: series(place.cards.map(cardName)) }),
    );
  }

  /** @param {string[][]} keys */
  listKeys(keys) {
    const list = this.#openSheet(say("Keys"), "viewer-keys");
    for (const [key, meaning] of keys) {
      add(list, "b", "key").textContent = key;
      add(list, "span", "meaning").textContent = meaning;
    }
  }

  /** The comparison and the figures behind a step. @param {ShownStep} step */
  explain({ why, canOpen }) {
    const page = this.#openSheet(say("Why?"), "viewer-text");
    for (const sentence of why) writeWithCards(add(page, "p", "sentence"), sentence);
    if (!canOpen) return;
    const open = add(page, "button", "viewer-close", { type: "button", "data-type": "each-move" });
    open.textContent = say("Each move");
    open.onclick = () => this.table.act({ type: "each-move" });
  }

  /** @param {ShownPrinciple} principle */
  showPrinciple({ title, text, picture }) {
    const page = this.#openSheet(title, "viewer-text");
    writeWithCards(add(page, "p", "sentence"), text);
    const source = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    add(page, "img", "viewer-picture", { src: source, alt: "" });
  }

  /** A whole page with a script of its own, such as a replay. @param {{title: string, page: string}} sheet */
  showPage({ title, page }) {
    const holder = this.#openSheet(title, "viewer-page");
    holder.tabIndex = -1;
    const attributes = { title, sandbox: "allow-scripts", srcdoc: page };
    const frame = add(holder, "iframe", "viewer-frame", attributes);
    // The page is told the theme, and given a way to say that Escape was pressed in it.
    frame.onload = () => {
      const { port1, port2 } = new MessageChannel();
      const theme = getComputedStyle(this.table.root).colorScheme.trim();
      port1.onmessage = () => this.close();
      frame.focus({ preventScroll: true });
      frame.contentWindow?.postMessage({ seasonsTheme: theme }, "*", [port2]);
    };
  }

  /** @param {string} title @param {string} name  the class of the part that scrolls, which is returned */
  #openSheet(title, name) {
    this.close();
    const sheet = add(this.table.root, "div", "viewer", { role: "dialog", "aria-label": title });
    sheet.dataset.holds = name;
    const head = add(sheet, "div", "viewer-head");
    add(head, "span", "viewer-title").textContent = title;
    const close = add(head, "button", "viewer-close", { type: "button" });
    close.textContent = say("Close");
    // The tap that opened the sheet ends in a click, which must not close it again.
    let pressed = false;
    sheet.addEventListener("pointerdown", () => (pressed = true));
    sheet.addEventListener("click", (event) => {
      if (!pressed && event.detail > 0) return;
      const picked = /** @type {Element} */ (event.target).closest("[data-pick]");
      this.close();
      if (picked) this.table.hand.take(picked.getAttribute("data-pick"));
    });
    this.#sheet = sheet;
    close.focus({ preventScroll: true });
    return add(sheet, "div", name, { tabindex: "0", role: "document", "aria-label": title });
  }

  close() {
    const hadFocus = this.#sheet?.contains(focused(this.table.root));
    this.#sheet?.remove();
    this.#sheet = null;
    if (hadFocus) this.table.focus();
  }
}
