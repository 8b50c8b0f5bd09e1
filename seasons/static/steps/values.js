// Values as they are drawn and spoken: cards as cards, piles as piles, a position as the table.

/** @import { TableState } from "../types.js" */
/** @import { Layout, Position, Value } from "./types.js" */
import { cardFace, cardName } from "../cards.js";
import { add, mark } from "../dom.js";
import { Scene } from "../scene.js";

/** @param {string} [pile] */
const cardsOf = (pile) => (pile ? pile.split(" ") : []);

/** @param {Element} parent @param {string} text @param {string} [name] */
export function addText(parent, text, name = "trace-code") {
  const element = add(parent, "span", name);
  element.textContent = text;
  return element;
}

/** Within a line of code. @param {Value} value */
export function brief(value) {
  return value.table ? "<position>" : value.text;
}

/** @param {Value} value */
export function spoken(value) {
  if (value.card) return `the ${cardName(value.card)}`;
  return value.pile ? `the cards ${cardsOf(value.pile).map(cardName).join(", ")}` : brief(value);
}

/** Its text always stands beside its cards. @param {HTMLElement} parent @param {Value} value */
export function addValue(parent, value) {
  if (value.piles) {
    const piles = add(parent, "div", "trace-piles", { "aria-hidden": "true" });
    for (const [name, pile] of value.piles) {
      const place = add(piles, "div", "trace-place");
      mark(place, "trace-code", name);
      addPile(place, cardsOf(pile));
    }
    addText(parent, value.text, "unseen");
    return;
  }
  if (value.card || value.pile) addPile(parent, cardsOf(value.card ?? value.pile));
  addText(parent, value.text);
}

/** @param {HTMLElement} parent @param {string[]} cards */
function addPile(parent, cards) {
  const pile = add(parent, "span", "trace-pile", { "aria-hidden": "true" });
  cards.forEach((card, index) => {
    const covered = index < cards.length - 1 ? "right" : "";
    const attributes = { "data-card": card, "data-covered": covered };
    add(pile, "span", "trace-card", attributes).append(cardFace(card));
  });
}

/** The real card table, with nothing to press. */
export class TableView {
  /** @type {{position: Position, lit: string[]} | null} */
  #shown = null;
  #hasSize = false;

  /** @param {HTMLElement} parent @param {Record<number, Layout>} layouts */
  constructor(parent, layouts) {
    this.layouts = layouts;
    this.root = add(parent, "div", "trace-table");
    this.caption = add(this.root, "div", "trace-quiet");
    this.picture = add(this.root, "div", "trace-felt", { role: "img" });
    this.look = add(this.picture, "div", "table", { inert: "" });
    this.look.classList.add("seasons-look");
    this.scene = new Scene(add(this.look, "div", "felt"));
    new ResizeObserver(([{ contentRect }]) => {
      this.#hasSize = contentRect.width > 0;
      if (this.scene.measure()) this.#draw();
    }).observe(this.picture);
  }

  /** @param {string} caption @param {Value | undefined} value @param {string[]} lit */
  show(caption, value, lit) {
    this.root.style.visibility = value?.table ? "" : "hidden";
    if (!value?.table) return;
    this.caption.textContent = caption;
    this.picture.setAttribute("aria-label", value.text);
    const isNew = value.table !== this.#shown?.position;
    this.#shown = { position: value.table, lit };
    if (isNew) this.#draw();
    else this.scene.highlight(lit, []);
  }

  #draw() {
    if (!this.#shown || !this.#hasSize) return;
    const { position, lit } = this.#shown;
    const layout = this.layouts[position.layout];
    const places = layout.places.map((place, index) => {
      const cards = cardsOf(position.cards[index]);
      const count = place.kind === "stock" ? position.stock : cards.length;
      return {
        ...place,
        cards,
        count,
        wants: position.wants[place.id] ?? null,
        name: "",
        label: "",
      };
    });
    this.scene.draw(places, layout.columns, /** @type {TableState} */ ({}));
    for (const animation of this.look.getAnimations({ subtree: true })) animation.finish();
    this.scene.highlight(lit, []);
  }
}
