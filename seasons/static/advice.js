// The coach's marks over the cards: the arrow, the cards that it mentions, and its ratings.

/** @import { Box, Layout, Spot } from "./layout.js" */
/** @import { Table } from "./table.js" */
/** @import { ShownStep } from "./types.js" */
import { add, cover, svg } from "./dom.js";
import { centre, hit } from "./layout.js";
import { together } from "./sentences.js";

export class Advice {
  /** @type {string | null} */
  #held = null;
  /** @type {string | undefined} The place that the pointer or the focus is on. */
  #over;
  /** @type {string | null} The card that is pointed at, on the table or in the analysis. */
  #pointed = null;
  #said = "";

  /** @param {Table} table @param {HTMLElement} layer */
  constructor(table, layer) {
    this.table = table;
    this.marks = add(layer, "div", "marks", { "aria-hidden": "true" });
    this.arrow = add(layer, "div", "marks");
    for (const kind of ["pointerover", "focusin"]) {
      table.scene.felt.addEventListener(kind, ({ target }) => {
        this.#over =
          /** @type {Element} */ (target).closest("[data-place]")?.getAttribute("data-place") ??
          undefined;
        if (table.state && this.#ratings) table.bar.describe(table.state);
      });
    }
    const { felt } = table.scene;
    felt.addEventListener("pointermove", (event) => this.#pointOnTheFelt(event));
    felt.addEventListener("pointerdown", (event) => this.#pointOnTheFelt(event));
    felt.addEventListener("pointerleave", () => this.pointAt(null));
    felt.addEventListener("keyup", () => {
      this.pointAt(table.places.find(({ id }) => id === this.#over)?.cards.at(-1) ?? null);
    });
  }

  /** With the analysis open, light a card both there and on the table. @param {string | null} card */
  pointAt(card) {
    const { pane } = this.table;
    if (card === this.#pointed || !pane || (card && !pane.isOpen)) return;
    this.#pointed = card;
    pane.panels.cards.describe(card);
    this.draw();
  }

  /** @param {PointerEvent} event */
  #pointOnTheFelt({ clientX, clientY }) {
    const { scene, pane } = this.table;
    if (!pane?.isOpen) return;
    const { left, top } = scene.felt.getBoundingClientRect();
    const under = hit(scene.layout, clientX - left, clientY - top);
    this.pointAt(under?.spot.place.cards[under.index] ?? null);
  }

  get #ratings() {
    const ratings = this.table.state?.ratings;
    return ratings?.card === this.#held && this.table.state?.canRate ? ratings : null;
  }

  /** @param {string | null} card  the lowest card in hand */
  held(card) {
    const { state, outbox, hand, bar } = this.table;
    if (card === this.#held || !state) return;
    this.#held = card;
    if (card && state.canRate && hand.targetsOf(card).length) {
      outbox.post({ type: "rate", card });
      this.table.root.dataset.busy = "true";
    }
    if (state.canRate) bar.describe(state);
    this.draw();
  }

  /** What to say of the card in hand: of the place pointed at, or else of its poorest. */
  words() {
    const ratings = this.#ratings;
    const of = (/** @type {string | undefined} */ id) =>
      ratings?.places.find(({ target }) => target === id);
    const rating = of(this.#over) ?? of(ratings?.poorest);
    if (!ratings || !rating) return null;
    return { heading: rating.heading, text: rating.text, remark: ratings.remark };
  }

  draw() {
    const { state, outbox, scene } = this.table;
    const ratings = this.#ratings;
    const isCurrent = !outbox.busy && !ratings && !this.table.previewed;
    drawArrow(this.arrow, scene.layout, isCurrent ? (state?.hint ?? null) : null);
    this.marks.replaceChildren();
    const mentioned = (isCurrent && state?.mentioned) || [];
    const pointed = this.#pointed && this.table.pane?.isOpen ? [this.#pointed] : [];
    for (const card of new Set([...mentioned, ...pointed])) this.#light(card);
    this.table.pane?.light([...mentioned, ...pointed]);
    for (const { target, badge: words, grade } of ratings?.places ?? []) {
      const box =
        scene.layout.spots.get(target)?.cards.at(-1) ?? scene.layout.spots.get(target)?.box;
      if (!box) continue;
      const badge = add(this.marks, "b", "rating", { "data-grade": grade, "data-for": target });
      badge.textContent = words;
      Object.assign(badge.style, {
        left: `${box.x + box.width / 2}px`,
        top: `${box.y + 0.72 * box.height}px`,
      });
    }
    const said = together(...(ratings?.places ?? []).map(({ spoken }) => spoken));
    if (said && said !== this.#said) this.table.announce(said);
    this.#said = said;
  }

  /** Outline as much of a card as shows. For one that is pointed at and hidden, its place. @param {string} card */
  #light(card) {
    const spots = [...this.table.scene.layout.spots.values()];
    const spot = spots.find(({ place }) => place.cards.includes(card));
    const hiding = spot ?? spots.find(({ place }) => place.kind === "stock");
    const box = (spot && inSight(spot, card)) ?? (card === this.#pointed ? hiding?.box : null);
    if (box) cover(add(this.marks, "i", "light", { "data-for": card }), box);
  }
}

/** @param {Spot} spot @param {string} card @returns {Box | null} */
export function inSight({ place, cards, fan }, card) {
  const index = place.cards.indexOf(card);
  /** @type {[Box, Box | undefined]} */
  const [box, above] = [cards[index], cards[index + 1]];
  const width = above && fan === "right" ? above.x - box.x : box.width;
  const height = above && fan === "down" ? above.y - box.y : box.height;
  return width < 1 || height < 1 ? null : { ...box, width, height };
}

/** @param {HTMLElement} layer @param {Layout} layout @param {ShownStep | null} hint */
function drawArrow(layer, layout, hint) {
  const source = layout.spots.get(hint?.source ?? "");
  const target = layout.spots.get(hint?.target ?? "");
  if (!hint || !source || !target) {
    layer.replaceChildren();
    return;
  }
  const lifted = source.cards.at(source.place.cards.indexOf(hint.card ?? "")) ?? source.box;
  const from = centre(lifted);
  const to = centre((hint.card ? target.cards.at(-1) : nearest(target.cards, from)) ?? target.box);
  const picture = svg(
    `<rect x="${lifted.x}" y="${lifted.y}" width="${lifted.width}" height="${lifted.height}" rx="${0.09 * layout.cardWidth}"/>` +
      arrowPath(from, to, layout.cardWidth),
  );
  picture.removeAttribute("viewBox");
  picture.classList.add("seasons-arrow");
  picture.dataset.move = hint.move;
  if (!picture.isEqualNode(layer.firstChild)) layer.replaceChildren(picture);
}

/** @param {{x: number, y: number}} from @param {{x: number, y: number}} to @param {number} unit  a card's width */
export function arrowPath(from, to, unit) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  // Drawn along the x axis, then turned. The ends stop short, to leave both cards readable.
  const [start, tip] = [
    Math.min(0.2 * unit, 0.1 * length),
    length - Math.min(0.2 * unit, 0.1 * length),
  ];
  const [neck, shaft, barb] = [tip - 0.36 * unit, 0.065 * unit, 0.21 * unit];
  const outline = `M${start} ${-shaft / 2}L${neck} ${-shaft}V${-barb}L${tip} 0L${neck} ${barb}V${shaft}L${start} ${shaft / 2}Z`;
  const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
  return `<path transform="translate(${from.x} ${from.y}) rotate(${angle})" d="${outline}"/>`;
}

/** A draw points to the near end of the waste, not across all its cards. @param {Box[]} boxes @param {{x: number, y: number}} point */
function nearest(boxes, point) {
  const away = (/** @type {Box} */ box) =>
    Math.hypot(centre(box).x - point.x, centre(box).y - point.y);
  return [...boxes].sort((a, b) => away(a) - away(b)).at(0);
}
