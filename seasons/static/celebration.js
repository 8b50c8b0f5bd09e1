// A win: the cards fly from their corners into a wreath round the score, and the seasons fall.

/** @import { Layout } from "./layout.js" */
import { cardFace, drawing } from "./cards.js";
import { clockTime } from "./clock.js";
import { add, cover, prefersStillness } from "./dom.js";
import { say, sayAs } from "./sentences.js";
import { centre } from "./layout.js";

/** The corners clockwise, from the top left. */
const YEAR = ["C", "D", "S", "H"];
const FALLING = 48;
const SMALLEST_PX = 250;

/** @typedef {{moves: number, seconds: number, streak: number}} WinFigures  0 is "not known" */

export class Celebration {
  /** @type {HTMLElement | null} */
  #figures = null;
  /** @type {HTMLElement | null} */
  #wreath = null;

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.layer = layer;
  }

  /** @param {Layout} layout */
  start(layout) {
    const wreath = (this.#wreath = add(this.layer, "div", "wreath"));
    this.fit(layout);
    const plaque = add(wreath, "div", "plaque");
    add(plaque, "div", "banner").textContent = say("You won!");
    this.#figures = add(plaque, "div", "figures");
    YEAR.forEach((suit, quarter) => this.#gather(wreath, layout, suit, quarter));
    if (!prefersStillness()) this.#shower();
  }

  /** The wreath lies on the cross, and leaves the seasons in view. @param {Layout} layout */
  fit({ arrangement: { grid } }) {
    if (!this.#wreath) return;
    cover(this.#wreath, grid);
    const across = Math.max(SMALLEST_PX, Math.min(grid.width, 0.7 * grid.height));
    this.#wreath.style.setProperty("--seasons-across", `${across}px`);
  }

  /** @param {WinFigures} score */
  show({ moves, seconds, streak }) {
    if (!this.#figures) return;
    this.#figures.replaceChildren();
    const figures = [
      [sayAs("under a figure", "moves"), moves],
      [sayAs("under a figure", "time"), seconds && clockTime(seconds)],
      [sayAs("under a figure", "streak"), streak],
    ];
    for (const [name, value] of figures) {
      if (!value) continue;
      const figure = add(this.#figures, "div", "figure");
      add(figure, "b", "amount").textContent = String(value);
      figure.append(` ${name}`);
    }
  }

  stop() {
    this.#figures = this.#wreath = null;
    this.layer.replaceChildren();
  }

  /**
   * One foundation's cards, or else a whole suit, as a quarter of the wreath.
   * @param {HTMLElement} wreath @param {Layout} layout @param {string} suit @param {number} quarter
   */
  #gather(wreath, layout, suit, quarter) {
    const { grid } = layout.arrangement;
    const spot = layout.isInRows ? undefined : layout.spots.get(suit);
    const cards = spot?.place.cards ?? [..."A23456789TJQK"].map((rank) => rank + suit);
    const [from, to] = [centre(spot?.box ?? grid), centre(grid)];
    const [dx, dy] = [from.x - to.x, from.y - to.y];
    cards.forEach((card, index, { length }) => {
      const leaf = add(wreath, "div", "wreath-card", { "data-covered": "right" });
      leaf.append(cardFace(card));
      const turn = (quarter - 1 + (index + 0.5) / length) / 4;
      const resting = `translate(0, 0) rotate(${turn}turn) translateY(-232%)`;
      leaf.style.transform = resting;
      if (prefersStillness()) return;
      leaf.animate(
        { transform: [`translate(${dx}px, ${dy}px) rotate(0) translateY(0)`, resting] },
        { duration: 800, delay: 250 + 70 * index, easing: "ease-in-out", fill: "backwards" },
      );
    });
  }

  #shower() {
    const { clientWidth: width, clientHeight: height } = this.layer;
    for (let index = 0; index < FALLING; index++) {
      const piece = add(this.layer, "div", "confetti");
      piece.append(drawing(`emblem-${YEAR[index % 4]}`, "-11 -11 22 22"));
      const [x, drift] = [Math.random() * width, Math.random() - 0.5];
      const transform = [
        `translate(${x}px, -40px) rotate(0)`,
        `translate(${x + 160 * drift}px, ${height}px) rotate(${3 * drift}turn)`,
      ];
      const timing = { duration: 2400 + 1600 * Math.random(), delay: 45 * index };
      piece.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => piece.remove();
    }
  }
}
