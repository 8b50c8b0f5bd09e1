// Cards as pictures and as words, and the other drawings in art.svg.

import source from "./art.svg";
import { add, mark, svg } from "./dom.js";
import { language, letterFor, piecesOf, say } from "./sentences.js";

const CARD_BOX = "0 0 100 140";

/** Whether it only stands in for the top card of a face-down pile. @param {string} card */
export function isFaceDown(card) {
  return card[0] === "?";
}

/** @param {string} card */
export function rankIndex(card) {
  return card[0] === "T" ? "10" : letterFor(card[0]);
}

/** @param {string} card */
export function cardName(card) {
  const ranks = { A: say("ace"), T: "10", J: say("jack"), Q: say("queen"), K: say("king") };
  const suits = { C: say("clubs"), D: say("diamonds"), H: say("hearts"), S: say("spades") };
  return say("{rank} of {suit}", {
    rank: ranks[/** @type {keyof ranks} */ (card[0])] ?? card[0],
    suit: suits[/** @type {keyof suits} */ (card[1])],
  });
}

/**
 * @param {string} card
 * @param {"small" | "large"} [size]  small has a big index and one pip; large is as printed decks are
 */
export function cardFace(card, size = "small") {
  if (isFaceDown(card)) return cardBack();
  const face = drawing("face", CARD_BOX, {
    rank: card[0],
    letter: letterFor(card[0]),
    suit: card[1],
    size,
  });
  face.classList.add("seasons-face", `seasons-${size}`, `seasons-suit-${card[1]}`);
  return face;
}

export function cardBack() {
  return drawing("back", CARD_BOX);
}

/** A card's rank over its suit, with no card under them. @param {string} card */
export function cardGhost(card) {
  return drawing("ghost", CARD_BOX, { letter: letterFor(card[0]), suit: card[1] });
}

/** @param {string} suit */
export function suitIcon(suit) {
  return drawing("suit", "-50 -50 100 100", { suit });
}

/**
 * Fill an element with a sentence, showing each card in it as it looks on the table: "TD" as 10♦.
 * @param {HTMLElement} element @param {string} sentence
 */
export function writeWithCards(element, sentence) {
  element.replaceChildren();
  piecesOf(sentence).forEach((part, index) => {
    if (index % 2 === 0) {
      // A full stop must not go to the next line without the card before it.
      const [stop] = (index && /^\u00a0?[.,:;?!]/.exec(part)) || [""];
      element.lastElementChild?.append(stop);
      return element.append(part.slice(stop.length));
    }
    const card = add(add(element, "span", "unbroken"), "span", "mention");
    card.classList.add(`seasons-suit-${part[1]}`);
    add(card, "span", "unseen").textContent = language() === "en" ? part : cardName(part);
    mark(card, "rank", rankIndex(part));
    card.append(suitIcon(part[1]));
  });
}

/** The sentence for a screen reader, with each card in words. @param {string} sentence */
export function spokenWithCards(sentence) {
  return piecesOf(sentence)
    .map((part, index) => (index % 2 ? cardName(part) : part))
    .join("");
}

/** @type {Document | undefined} Read on first use, so that a host can start its own work sooner. */
let sheet;

/**
 * @param {string} id
 * @param {string} viewBox
 * @param {Record<string, string>} [blanks]  the values of {rank} and the like
 */
export function drawing(id, viewBox, blanks = {}) {
  const picture = svg("", viewBox);
  picture.append(part(id, blanks));
  return picture;
}

/**
 * A copy that names nothing outside itself, so that it outlives any other table on the page.
 * @param {string} id @param {Record<string, string>} blanks
 * @returns {Element}
 */
function part(id, blanks) {
  sheet ??= new DOMParser().parseFromString(source, "image/svg+xml");
  const found = sheet.getElementById(id.replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]));
  return copy(/** @type {Element} */ (found), blanks);
}

/** @param {Element} original @param {Record<string, string>} blanks @returns {Element} */
function copy(original, blanks) {
  const named = original.getAttribute("href")?.slice(1);
  const element = document.createElementNS(original.namespaceURI, named ? "g" : original.tagName);
  for (const { name, value } of original.attributes) {
    if (name !== "id" && name !== "href") element.setAttribute(name, value);
  }
  if (named) element.append(part(named, blanks));
  element.append(...[...original.children].map((child) => copy(child, blanks)));
  return element;
}
