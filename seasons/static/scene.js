// The felt: one element for each place and each card, kept and moved rather than redrawn.

/** @import { Box, Layout, Spot } from "./layout.js" */
/** @import { TableState, Place } from "./types.js" */
import { Backdrop } from "./backdrop.js";
import { cardBack, cardFace, cardGhost, isFaceDown } from "./cards.js";
import { add, cover, focused, mark, prefersStillness } from "./dom.js";
import { layOut, STRIP } from "./layout.js";
import { isInRows, layOutRows } from "./rows.js";
import { say } from "./sentences.js";

const SLIDE_MS = 240;
const IN_FLIGHT = 200; // a z-index above every resting card

/** @param {HTMLElement} element @param {{x: number, y: number}} at */
function put(element, at) {
  element.style.transform = `translate(${at.x}px, ${at.y}px)`;
}

/** Where cards come from and go to: of several face-down piles, the one that has just changed. @param {Spot[]} spots @param {Layout} before */
function stockAmong(spots, before) {
  const hiding = spots.filter(({ place }) => ["stock", "face-down"].includes(place.kind));
  const changed = hiding.find(
    ({ place }) => place.count !== before.spots.get(place.id)?.place.count,
  );
  return changed ?? hiding[0];
}

export class Scene {
  /** @type {Layout} */
  layout = layOut({ width: 0, height: 0 }, 3, []);
  leftHand = false;
  /** @type {Map<string, HTMLButtonElement>} */
  places = new Map();
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** @type {string[]} */
  #carried = [];
  #size = { width: 0, height: 0 };

  /** @param {HTMLElement} felt */
  constructor(felt) {
    this.felt = felt;
    this.backdrop = new Backdrop(felt);
    this.placeLayer = add(felt, "div", "places");
    this.cardLayer = add(felt, "div", "cards", { "aria-hidden": "true" });
    this.coming = add(this.cardLayer, "div", "coming");
    this.coming.append(cardBack());
  }

  /** Reading a size makes the browser lay the page out, so a draw does not. @returns {boolean} whether it is new */
  measure() {
    const { width, height } = this.#size;
    this.#size = { width: this.felt.clientWidth, height: this.felt.clientHeight };
    return width !== this.#size.width || height !== this.#size.height;
  }

  /** At a new size, cards jump to their places: a slide would look like a move. @param {() => void} redraw */
  refit(redraw) {
    if (!this.measure()) return;
    redraw();
    for (const animation of this.felt.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish();
    }
  }

  /** @param {Place[]} places @param {number} columns @param {TableState | null} state */
  draw(places, columns, state) {
    const before = this.layout;
    const lay = places.some(isInRows) ? layOutRows : layOut;
    this.layout = lay(this.#size, columns, places, state?.longestAtStart, this.leftHand);
    const { cardWidth, cardHeight, arrangement } = this.layout;
    const sizes = { width: cardWidth, height: cardHeight, tab: arrangement.tab.size };
    for (const [name, size] of Object.entries(sizes)) {
      this.felt.style.setProperty(`--seasons-${name}`, `${size}px`);
    }
    this.felt.dataset.tabs = arrangement.tab.side;
    this.backdrop.draw(this.layout, state?.title ?? "");
    this.#matchPlaces(places);
    const spots = [...this.layout.spots.values()];
    for (const spot of spots) this.#drawPlace(spot, state);

    const stock = stockAmong(spots, before)?.box ?? { x: 0, y: 0 };
    const onShow = new Set(places.flatMap((place) => place.cards));
    for (const [card, element] of this.#cards) {
      if (onShow.has(card)) continue;
      if (isFaceDown(card) && this.#cards.delete(card)) element.remove();
      element.dataset.place = "stock";
      element.toggleAttribute("data-away", true);
      element.style.zIndex = "1";
      put(element, stock);
    }
    this.#addCards(places, stock);
    for (const spot of spots) {
      spot.place.cards.forEach((card, index) => this.#drawCard(card, spot, index));
    }
  }

  /** New cards slide from the stock, but a table's first are simply there. @param {Place[]} places @param {{x: number, y: number}} stock */
  #addCards(places, stock) {
    const had = this.#cards.size;
    for (const { id, cards } of places) {
      for (const card of cards.filter((card) => !this.#cards.has(card))) {
        const slides = had > 0 && !isFaceDown(card);
        const element = add(this.cardLayer, "div", "card", {
          "data-card": card,
          "data-place": slides ? "stock" : id,
        });
        element.toggleAttribute("data-away", slides);
        this.#cards.set(card, element);
        put(element, slides ? stock : (this.layout.spots.get(id)?.box ?? stock));
      }
    }
    if (had && this.#cards.size > had) this.cardLayer.getBoundingClientRect(); // Fixes where they start.
  }

  /** Keep one button for each place, in reading order. @param {Place[]} places */
  #matchPlaces(places) {
    if (places.map((place) => place.id).join() === [...this.places.keys()].join()) return;
    const hadFocus = this.placeLayer.contains(focused(this.felt));
    this.placeLayer.replaceChildren();
    this.places.clear();
    const first = places.find(({ id }) => id === "stock") ?? places[0];
    for (const { id, kind } of places) {
      const button = add(this.placeLayer, "button", "place", {
        type: "button",
        tabindex: id === first.id ? "0" : "-1",
        "data-place": id,
        "data-kind": kind,
      });
      this.places.set(id, button);
    }
    if (hadFocus) this.focus("stock");
  }

  /** @param {Spot} spot @param {TableState | null} state */
  #drawPlace({ place, box, folded, fan, strip }, state) {
    const button = /** @type {HTMLButtonElement} */ (this.places.get(place.id));
    button.setAttribute("aria-label", place.label);
    button.dataset.fan = fan;
    button.toggleAttribute("data-empty", place.count === 0);
    cover(button, box);
    button.style.setProperty("--seasons-strip", `${strip}px`);
    const showing = [place.count, place.wants, folded, state?.canRedeal, !state].join();
    if (button.dataset.showing === showing) return;
    button.dataset.showing = showing;
    button.replaceChildren();
    if (folded) mark(button, "fold", `+${folded}`);
    if (!state && ["pile", "stock"].includes(place.kind)) mark(button, "back").append(cardBack());
    if (!state) return;
    if (place.kind === "pile") mark(button, "number", place.id);
    if (isInRows(place)) mark(button, "name", place.name);
    if (place.kind === "face-down" && place.count > 1) mark(button, "back").append(cardBack());
    if (place.kind === "face-down" && place.count) mark(button, "count", String(place.count));
    if (place.kind === "waste" && !place.count) mark(button, "caption", say("Waste"));
    if (place.kind === "stock" && place.count) {
      mark(button, "back").append(cardBack());
      mark(button, "count", String(place.count));
    } else if (place.kind === "stock") {
      mark(button, "caption", state.canRedeal ? say("Redeal") : say("Empty"));
    }
    if (place.wants && !place.count) mark(button, "wanted").append(cardGhost(place.wants));
  }

  /** Lay a card face down on the waste, for as long as nobody knows what it is. @param {boolean} drawing */
  showDraw(drawing) {
    const [stock, waste] = ["stock", "waste"].map((id) => this.layout.spots.get(id));
    if (!stock || !waste) return;
    const coming = drawing && stock.place.count > 0;
    this.coming.toggleAttribute("data-pending", coming);
    put(this.coming, coming ? (waste.cards.at(-1) ?? waste.box) : stock.box);
  }

  /** @param {string} card @param {Spot} spot @param {number} index */
  #drawCard(card, { place, cards, folded, fan, strip }, index) {
    const { deck, cardWidth } = this.layout;
    const element = /** @type {HTMLElement} */ (this.#cards.get(card));
    if (element.dataset.deck !== deck) element.replaceChildren(cardFace(card, deck));
    element.dataset.deck = deck;
    const wasAway = element.hasAttribute("data-away");
    element.removeAttribute("data-away");
    if (wasAway || element.dataset.place !== place.id) {
      this.#fly(element, index);
      if (wasAway && !prefersStillness()) {
        element.firstElementChild?.animate({ scale: ["0.1 1", "1 1"] }, { duration: 160 });
      }
    }
    element.dataset.place = place.id;
    const buried = place.kind === "foundation" ? index < cards.length - 2 : index < folded - 1;
    element.toggleAttribute("data-buried", buried);
    if (this.#carried.includes(card)) return;
    const above = place.kind === "foundation" ? undefined : place.cards[index + 1];
    const covered = above !== undefined && !this.#carried.includes(above);
    element.dataset.covered = covered ? fan : "";
    const squeeze = covered ? strip / (STRIP[deck] * cardWidth) : 1;
    element.style.setProperty("--seasons-squeeze", squeeze.toFixed(2));
    element.style.zIndex = String(10 + index);
    put(element, cards[index]);
  }

  /** Keep a card above the others for as long as it slides. @param {HTMLElement} element @param {number} index */
  #fly(element, index) {
    const level = String(IN_FLIGHT + index);
    if (!prefersStillness()) element.animate({ zIndex: [level, level] }, SLIDE_MS);
  }

  /** Hold cards under the pointer. @param {string[]} cards @param {Box[]} boxes */
  carry(cards, boxes) {
    this.#carried = cards;
    cards.forEach((card, index) => {
      const element = /** @type {HTMLElement} */ (this.#cards.get(card));
      element.toggleAttribute("data-carried", true);
      element.style.zIndex = String(2 * IN_FLIGHT + index);
      put(element, boxes[index]);
    });
  }

  /** Let go. The next `draw` slides the cards to where they belong. */
  release() {
    this.#carried.forEach((card, index) => {
      const element = /** @type {HTMLElement} */ (this.#cards.get(card));
      element.removeAttribute("data-carried");
      this.#fly(element, index);
    });
    this.#carried = [];
  }

  /** @param {string[]} cards  those that are picked up @param {string[]} targets  where they may go */
  highlight(cards, targets) {
    for (const [card, element] of this.#cards) {
      element.toggleAttribute("data-selected", cards.includes(card));
    }
    for (const [id, button] of this.places)
      button.toggleAttribute("data-target", targets.includes(id));
  }

  /** @param {string} card */
  shake(card) {
    if (prefersStillness() || this.#carried.includes(card)) return;
    const translate = ["0", "-5px", "5px", "-3px", "0"];
    this.#cards.get(card)?.firstElementChild?.animate({ translate }, 260);
  }

  /** Make one place the table's only tab stop, and go to it. @param {string} id */
  focus(id) {
    if (!this.places.has(id)) [id] = this.places.keys();
    for (const [key, button] of this.places) button.tabIndex = key === id ? 0 : -1;
    this.places.get(id)?.focus({ preventScroll: true });
  }
}
