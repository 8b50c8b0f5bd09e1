// The arrows and labels of `board.annotate`.

/** @import { Table } from "../table.js" */
import { arrowPath, inSight } from "../advice.js";
import { spokenWithCards } from "../cards.js";
import { add, svg } from "../dom.js";
import { centre } from "../layout.js";
import { together } from "../sentences.js";

/** @typedef {{place: string, card: string | null}} Spot */
/** @typedef {{at: Spot, to: Spot | null, text: string, spoken: string}} Mark */

/** How far along its arrow a label lies. Arrows that share a card part before this. */
const ALONG = 0.55;

export class OwnMarks {
  /** @type {Mark[]} */
  #marks = [];

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.layer = add(table.scene.felt, "div", "overlay", { "aria-hidden": "true" });
    this.voice = add(table.root, "div", "unseen", { role: "status" });
    table.afterDrawing = () => this.#draw();
  }

  /** They show when the table is next drawn. @param {Mark[]} marks */
  take(marks) {
    this.#marks = marks;
    const said = spokenWithCards(together(...marks.map(({ spoken }) => spoken)));
    if (said !== this.voice.textContent) this.voice.textContent = said;
  }

  #draw() {
    const { scene, state, places, previewed } = this.table;
    this.layer.replaceChildren();
    const hasMoved = places.some(
      ({ cards }, at) => cards.length !== state?.places[at].cards.length,
    );
    if (!this.#marks.length || previewed || hasMoved) return;
    let arrows = "";
    for (const { at, to, text, spoken } of this.#marks) {
      const from = this.#pointOn(at, to ? 0.5 : at.card ? 0.72 : 0.2);
      const tip = to && this.#pointOn(to, 0.5);
      if (tip) arrows += arrowPath(from, tip, 0.7 * scene.layout.cardWidth);
      // Whoever goes from place to place hears of its marks there.
      const place = scene.places.get(at.place);
      place?.setAttribute(
        "aria-label",
        `${place.getAttribute("aria-label")}. ${spokenWithCards(spoken)}`,
      );
      if (!text) continue;
      const label = add(this.layer, "b", "own-label", { dir: "auto" });
      label.dataset.for = at.card ?? at.place;
      label.textContent = text;
      const [x, y] = tip
        ? [from.x + ALONG * (tip.x - from.x), from.y + ALONG * (tip.y - from.y)]
        : [from.x, from.y];
      Object.assign(label.style, { left: `${x}px`, top: `${y}px` });
    }
    const picture = svg(arrows);
    picture.removeAttribute("viewBox");
    picture.classList.add("seasons-own-arrows");
    this.layer.prepend(picture);
  }

  /** On as much of a card as shows, clear of its index. @param {Spot} end @param {number} down  how far, on a whole card */
  #pointOn({ place, card }, down) {
    const { spots, cardWidth, cardHeight } = this.table.scene.layout;
    const spot = /** @type {import("../layout.js").Spot} */ (spots.get(place));
    const box = (card && inSight(spot, card)) || (spot.cards.at(-1) ?? spot.box);
    if (box.height < 0.9 * cardHeight) return { x: box.x + 0.85 * cardWidth, y: centre(box).y };
    return { x: centre(box).x, y: box.y + down * box.height };
  }
}
