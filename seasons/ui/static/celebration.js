// A win: the suits whirl up from the table, in the colours of the four seasons.

import { suitIcon } from "./cards.js";
import { add, prefersStillness } from "./dom.js";

const COLOURS = ["#8fd18a", "#f6cd4c", "#ef8354", "#a9d8f5"];
const PIECES = 64;

/** @param {HTMLElement} layer */
export function celebrate(layer) {
  add(layer, "div", "banner").textContent = "You won!";
  if (prefersStillness()) return;
  const { clientWidth: width, clientHeight: height } = layer;
  for (let index = 0; index < PIECES; index++) {
    const piece = add(layer, "div", "confetti");
    piece.append(suitIcon("CDHS"[index % 4]));
    piece.style.color = COLOURS[(index >> 2) % 4];
    const [drift, peak, spin] = [
      (Math.random() - 0.5) * width,
      Math.random() * 0.55 * height,
      Math.random() * 2 - 1,
    ];
    const at = (/** @type {number} */ share, /** @type {number} */ y) =>
      `translate(${width / 2 + share * drift}px, ${y}px) rotate(${2 * share * spin}turn)`;
    const flight = piece.animate(
      [
        { transform: at(0, height), opacity: 1, easing: "ease-out" },
        { transform: at(0.7, peak), opacity: 1, easing: "ease-in", offset: 0.35 },
        { transform: at(1.2, height + 40), opacity: 0.8 },
      ],
      { duration: 2200 + 1400 * Math.random(), delay: 22 * index },
    );
    flight.onfinish = () => piece.remove();
  }
}
