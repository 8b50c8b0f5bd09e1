// Where everything goes, in pixels, for a table of any size. No elements are touched here.

/** @import { Arrangement } from "./arrangement.js" */
/** @import { Place } from "./types.js" */
import { arrange } from "./arrangement.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {"down" | "right"} Fan */
/**
 * @typedef {object} Spot
 * @property {Place} place
 * @property {Box} box  around all of the place's cards
 * @property {Box[]} cards
 * @property {number} folded  how many cards at the bottom are collapsed out of sight
 * @property {Fan} fan
 * @property {number} strip  how much shows of each covered card
 */
/**
 * @typedef {object} Corner
 * @property {Box} panel  all of a foundation's part of the table
 * @property {Box} view  the part of that which its cards leave free
 */
/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {"small" | "large"} deck
 * @property {Map<string, Spot>} spots
 * @property {Map<string, Corner>} corners
 * @property {Arrangement} arrangement
 * @property {boolean} [isInRows]  whether it is a game of somebody's own, with no cross
 */

const LARGE_DECK_FROM_PX = 96;
/** What shows of a covered card, in card widths, while there is room. */
export const STRIP = { small: 0.35, large: 0.26 };

/** The least of a covered card that can still be read. @param {number} cardWidth */
const thinnestStrip = (cardWidth) => Math.min(20, Math.max(10, 0.195 * cardWidth));

const AXES = /** @type {const} */ ({
  down: { at: "y", length: "height", side: "x", breadth: "width" },
  right: { at: "x", length: "width", side: "y", breadth: "height" },
});

/**
 * @param {{width: number, height: number}} felt @param {number} columns @param {Place[]} places
 * @param {number} longest  the cards of a pile that should show whole
 * @returns {Layout}
 */
export function layOut(felt, columns, places, longest = 1, leftHand = false) {
  const layout = emptyLayout(arrange(felt, columns, longest, leftHand));
  const ofKind = (/** @type {string} */ kind) => places.filter((place) => place.kind === kind);

  /** @type {Spot[]} */
  const spots = ofKind("foundation").map((place) => inCorner(layout, place));
  const piles = ofKind("pile");
  // Piles come in reading order, so each knows how far the one before it reaches.
  for (const pile of piles) spots.push(inCross(layout, pile, piles, spots));
  spots.push(...[...ofKind("stock"), ...ofKind("waste")].map((place) => inDock(layout, place)));
  spots.sort((a, b) => places.indexOf(a.place) - places.indexOf(b.place));
  for (const spot of spots) layout.spots.set(spot.place.id, spot);
  return layout;
}

/** @param {Arrangement} arrangement @returns {Layout} */
export function emptyLayout(arrangement) {
  const { width: cardWidth, height: cardHeight } = arrangement.card;
  const deck = cardWidth < LARGE_DECK_FROM_PX ? "small" : "large";
  return { cardWidth, cardHeight, deck, spots: new Map(), corners: new Map(), arrangement };
}

/** @param {Arrangement} arrangement @param {Place} place @returns {Box} */
export function cellOf({ grid, cell }, { column, row }) {
  return { ...cell, x: grid.x + column * cell.width, y: grid.y + row * cell.height };
}

/** @param {Box} box @param {{width: number, height: number}} size @returns {Box} */
function centredIn(box, size) {
  const { x, y } = centre(box);
  return { ...size, x: x - size.width / 2, y: y - size.height / 2 };
}

/**
 * A foundation lies at the outer end of its corner, and its season fills the rest.
 * @param {Layout} layout @param {Place} place
 */
function inCorner(layout, place) {
  const { card, cell, padding } = layout.arrangement;
  const gutter = padding / 2;
  const first = { x: place.column === 0, y: place.row === 0 };
  const whole = cellOf(layout.arrangement, place);
  const panel = {
    x: whole.x + (first.x ? 0 : gutter),
    y: whole.y + (first.y ? 0 : gutter),
    width: whole.width - gutter,
    height: whole.height - gutter,
  };
  const fan = cell.height - card.height > cell.width - card.width ? "down" : "right";
  const { at, length, breadth } = AXES[fan];
  const rim = Math.min(1.5 * padding, (panel[breadth] - card[breadth]) / 2);
  const taken = card[length] + rim;
  const home = centredIn(panel, card);
  home[at] = panel[at] + (first[at] ? rim : panel[length] - taken);
  const view = { ...panel, [length]: panel[length] - taken };
  if (first[at]) view[at] += taken;
  layout.corners.set(place.id, { panel, view });
  return fanOut(layout, place, home, fan, 0);
}

/**
 * A lone card lies in the middle of its cell. A pile grows from there, then slides back to the
 * cell's start, then tightens. A long one also takes what is free ahead, and then behind; so
 * where its top card lies never depends on any other pile.
 * @param {Layout} layout @param {Place} pile @param {Place[]} piles @param {Spot[]} placed
 */
function inCross(layout, pile, piles, placed) {
  const { arrangement, cardWidth } = layout;
  const { card, fan, padding, tab } = arrangement;
  const { at, length, side, breadth } = AXES[fan];
  const cell = cellOf(arrangement, pile);
  const home = centredIn(cell, card);
  const inLine = (/** @type {Box} */ box) =>
    box[side] < home[side] + home[breadth] && home[side] < box[side] + box[breadth];
  const endOf = (/** @type {Box} */ box) => box[at] + box[length];
  const lead = padding / 2 + ((tab.side === "top") === (fan === "down") ? tab.size : 0);
  const panels = [...layout.corners.values()].filter(({ panel }) => inLine(panel));

  const ahead = [
    ...piles.map((other) => cellOf(arrangement, other)).filter(inLine),
    ...panels.map(({ view }) => ({ ...view, [at]: view[at] + view[length] / 2 })),
  ].filter((box) => box[at] > home[at]);
  const behind = [
    ...placed.map(({ box }) => box).filter(inLine),
    ...panels.map(({ panel }) => panel),
  ].filter((box) => box[at] < cell[at]);
  const farthest = Math.min(endOf(arrangement.grid), ...ahead.map((box) => box[at]));
  const earliest = Math.max(arrangement.grid[at], ...behind.map(endOf));

  // These are places for a card's leading edge.
  const last = (/** @type {number} */ limit) => limit - padding / 2 - card[length];
  const covered = Math.max(0, pile.cards.length - 1);
  const easy = covered * STRIP[layout.deck] * cardWidth;
  const tight = covered * thinnestStrip(cardWidth);
  const start = cell[at] + lead;
  const end = Math.max(last(endOf(cell)), Math.min(start + tight, last(farthest)));
  const top = Math.min(Math.max(home[at], start) + easy, end);
  const bottom = Math.max(earliest + lead, Math.min(start, top - tight));
  return fanOut(layout, pile, { ...home, [at]: top }, fan, top - bottom);
}

/** The waste's top card is always next to the stock. @param {Layout} layout @param {Place} place */
function inDock(layout, place) {
  const { card, dock, padding, wasteFan, stockFirst } = layout.arrangement;
  const { at, length } = AXES[wasteFan];
  const home = { ...dock, ...card };
  if (stockFirst) {
    // The waste spreads away from the stock, so its top card moves along as it grows.
    const start =
      dock[at] + padding / 2 + (place.kind === "waste" ? card[length] + 1.5 * padding : 0);
    const wanted = Math.max(0, place.cards.length - 1) * STRIP[layout.deck] * card.width;
    const room = Math.min(wanted, dock[at] + dock[length] - start - card[length]);
    return fanOut(layout, place, { ...home, [at]: start + room }, wasteFan, room);
  }
  home[at] += dock[length] - card[length] - padding / 2;
  if (place.kind === "waste") home[at] -= card[length] + 1.5 * padding;
  return fanOut(layout, place, home, wasteFan, home[at] - dock[at]);
}

/**
 * Fan a place's cards out behind its top card, folding the lowest away if they cannot be read.
 * @param {Layout} layout @param {Place} place @param {Box} top @param {Fan} fan
 * @param {number} room  how far back the fan may reach
 * @returns {Spot}
 */
export function fanOut({ cardWidth, deck }, place, top, fan, room) {
  const { at, length } = AXES[fan];
  const covered = place.kind === "foundation" ? 0 : Math.max(0, place.cards.length - 1);
  const strips = Math.min(covered, Math.max(1, Math.floor(room / thinnestStrip(cardWidth) + 0.01)));
  const strip = strips && Math.min(STRIP[deck] * cardWidth, Math.max(0, room) / strips);
  const sunk = covered - strips;
  const back = (/** @type {number} */ count) => {
    const box = { ...top, [at]: top[at] - count * strip };
    return { ...box, x: Math.round(box.x), y: Math.round(box.y) };
  };
  const first = back(strips);
  return {
    place,
    fan,
    strip,
    box: { ...first, [length]: back(0)[at] + top[length] - first[at] },
    cards: place.cards.map((_, index) => back(Math.min(strips, place.cards.length - 1 - index))),
    folded: sunk && sunk + 1, // The first strip carries the "+n" badge, which hides its card too.
  };
}

/**
 * The area that two boxes share.
 * @param {Box} a @param {Box} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** @param {Box} box */
export function centre(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The place under a finger, and which of its cards. This goes by where cards will land, so a
 * card that is still sliding never catches a tap that was meant for another.
 * @param {Layout} layout @param {number} x @param {number} y
 * @returns {{spot: Spot, index: number} | null}
 */
export function hit(layout, x, y) {
  const finger = { x: x - 12, y: y - 12, width: 24, height: 24 };
  const [spot] = [...layout.spots.values()]
    .filter(({ box }) => overlap(box, finger))
    .sort((a, b) => overlap(b.box, finger) - overlap(a.box, finger));
  if (!spot) return null;
  const { box, cards } = spot;
  const begunBefore = cards.filter(
    (card) => card.x <= Math.max(x, box.x) && card.y <= Math.max(y, box.y),
  );
  return { spot, index: begunBefore.length - 1 };
}
