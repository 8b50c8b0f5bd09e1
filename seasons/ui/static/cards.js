// Cards as pictures and as words.

import { ART } from "./art.js";
import { svg } from "./dom.js";

/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = ART.suits;
/** @type {Record<string, string>} */
const HATS = ART.hats;

/** @param {string} card */
export function rankIndex(card) {
  return card[0] === "T" ? "10" : card[0];
}

/** @param {string} card */
export function cardName(card) {
  return `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}`;
}

/** @param {string} card */
export function cardFace(card) {
  const hat = HATS[card[0]];
  const face = svg(
    ART.face
      .replace("$middle", hat ? ART.court.replace("$hat", hat) : ART.pip)
      .replace("$fit", card[0] === "T" ? ART.tenFit : "")
      .replace("$rank", rankIndex(card))
      .replaceAll("$suit", SUITS[card[1]]),
  );
  face.classList.add("seasons-face", `seasons-suit-${card[1]}`);
  return face;
}

export function cardBack() {
  return svg(ART.back);
}

/** @param {string} suit */
export function suitIcon(suit) {
  return svg(`<path fill="currentColor" d="${SUITS[suit]}"/>`, "-50 -50 100 100");
}
