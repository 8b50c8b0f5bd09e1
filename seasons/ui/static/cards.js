// Cards as pictures and as words.

import { ART } from "./art.js";
import { add, svg } from "./dom.js";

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

const NOTATION = /\b([A2-9TJQK][CDHS])\b/;

/**
 * Fill an element with a sentence, showing each card in it as it looks on the table: "TD" as 10♦.
 * @param {HTMLElement} element @param {string} sentence
 */
export function writeWithCards(element, sentence) {
  element.replaceChildren();
  sentence.split(NOTATION).forEach((part, index) => {
    if (index % 2 === 0) return element.append(part);
    const card = add(element, "span", "mention", { "data-rank": rankIndex(part) });
    card.classList.add(`seasons-suit-${part[1]}`);
    add(card, "span", "unseen").textContent = part;
    card.append(suitIcon(part[1]));
  });
}

/** The sentence for a screen reader, with each card in words. @param {string} sentence */
export function spokenWithCards(sentence) {
  return sentence.replace(new RegExp(NOTATION, "g"), cardName);
}
