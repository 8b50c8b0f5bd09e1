// What lies under the cards: the cross, and in each corner a season that grows with its foundation.

/** @import { Corner, Layout } from "./layout.js" */
/** @import { Place } from "./types.js" */
import { drawing, rankIndex, suitIcon } from "./cards.js";
import { add, cover, mark, svg } from "./dom.js";
import { say } from "./sentences.js";

const FULL = 13;
const TWO_LINES_FROM_PX = 125;
const WORD_FROM_PX = 60;
const NAME_FROM_PX = 50;

export class Backdrop {
  /** @type {Map<string, Season>} */
  #seasons = new Map();

  /** @param {HTMLElement} felt */
  constructor(felt) {
    this.root = add(felt, "div", "backdrop", { "aria-hidden": "true" });
    const cross = svg("<path/>");
    cross.removeAttribute("viewBox");
    cross.classList.add("seasons-cross");
    this.root.append(cross);
    this.outline = /** @type {Element} */ (cross.firstElementChild);
    this.title = mark(this.root, "title");
  }

  /** @param {Layout} layout @param {string} title  the game's name, printed where the waste will spread */
  draw(layout, title) {
    const { dock, card, padding, wasteFan } = layout.arrangement;
    const length = wasteFan === "down" ? "height" : "width";
    const taken = 2 * (card[length] + padding);
    const x = dock.x + (layout.arrangement.stockFirst ? taken : 0);
    cover(this.title, { ...dock, x, [length]: dock[length] - taken });
    Object.assign(this.title.dataset, { text: layout.isInRows ? "" : title, fan: wasteFan });
    this.title.toggleAttribute("data-faded", (layout.spots.get("waste")?.cards.length ?? 0) > 1);
    const outline = crossOutline(layout);
    if (this.outline.getAttribute("d") !== outline) this.outline.setAttribute("d", outline);
    for (const [suit, { panel }] of this.#seasons) panel.hidden = !layout.corners.has(suit);
    for (const { place } of layout.spots.values()) {
      const corner = layout.corners.get(place.id);
      if (!corner) continue;
      const season = this.#seasons.get(place.id) ?? new Season(this.root, place.id);
      this.#seasons.set(place.id, season);
      season.draw(corner, place);
    }
  }
}

class Season {
  #showing = "";

  /** @param {HTMLElement} parent @param {string} suit */
  constructor(parent, suit) {
    this.panel = add(parent, "div", "season", { "data-suit": suit });
    this.view = add(this.panel, "div", "view");
    this.picture = drawing(`season-${suit}`, "0 0 100 100", { suit });
    this.picture.setAttribute("preserveAspectRatio", "xMidYMax");
    this.view.append(this.picture);
    const names = { C: say("Spring"), D: say("Summer"), S: say("Autumn"), H: say("Winter") };
    mark(this.view, "season-name", names[/** @type {keyof names} */ (suit)]);
    this.next = mark(this.view, "next");
  }

  /** @param {Corner} corner @param {Place} foundation */
  draw({ panel, view }, { cards, wants, id }) {
    cover(this.panel, panel);
    cover(this.view, { ...view, x: view.x - panel.x, y: view.y - panel.y });
    this.view.toggleAttribute("data-roomy", view.height >= TWO_LINES_FROM_PX);
    this.view.toggleAttribute("data-slim", view.width < NAME_FROM_PX);
    const rank = cards.length && wants ? rankIndex(wants) : "";
    const next = rank && view.width >= WORD_FROM_PX ? say("next {rank}", { rank }) : rank;
    if (this.#showing === `${cards.length} ${next}`) return;
    this.#showing = `${cards.length} ${next}`;
    this.view.toggleAttribute("data-wanting", next !== "");
    this.next.dataset.text = next;
    this.next.replaceChildren(next && suitIcon(id));
    for (const part of this.picture.querySelectorAll("g")) {
      const { grows } = part.dataset;
      if (grows) part.style.transform = `scale(${+grows + ((1 - +grows) * cards.length) / FULL})`;
    }
    for (const part of this.picture.querySelectorAll("[data-from]")) {
      part.toggleAttribute("data-unborn", cards.length < Number(part.getAttribute("data-from")));
    }
  }
}

/** A path round the grid, less any corners, with rounded bends. @param {Layout} layout */
function crossOutline({ arrangement: { grid, cell, padding }, isInRows }) {
  const xs = [0, cell.width, grid.width - cell.width, grid.width].map((x) => grid.x + x);
  const ys = [0, 1, 2, 3].map((row) => grid.y + (row * grid.height) / 3);
  const corners = isInRows ? "00 30 33 03" : "10 20 21 31 32 22 23 13 12 02 01 11";
  const bends = corners.split(" ").map(([column, row]) => ({
    x: xs[+column],
    y: ys[+row],
  }));
  const curves = bends.map(({ x, y }, index) => {
    const [from, to] = [-1, 1].map((step) => {
      const other = bends[(index + step + bends.length) % bends.length];
      const [dx, dy] = [other.x - x, other.y - y].map((far) => 2 * padding * Math.sign(far));
      return `${x + dx} ${y + dy}`;
    });
    return `${from}Q${x} ${y} ${to}`;
  });
  return `M${curves.join("L")}Z`;
}
