// How the felt is shared among the places. It depends on the felt's size and not on the cards,
// so a move never shifts the rest of the table.

/** @import { Box, Fan } from "./layout.js" */
/**
 * @typedef {object} Arrangement
 * @property {{width: number, height: number}} card
 * @property {Fan} fan  of the piles
 * @property {number} padding  between a card and the edge of its cell
 * @property {{side: "top" | "left", size: number}} tab  where a pile's number goes
 * @property {Box} grid  the cross and its corners
 * @property {{width: number, height: number}} cell  of the grid
 * @property {Box} dock  the stock and the waste
 * @property {Fan} wasteFan
 * @property {boolean} stockFirst  whether the stock lies at the dock's start, and not at its end
 */

// In card widths.
const HEIGHT = 1.4;
const PADDING = 0.09;
const MARGIN = 0.07;
const TAB = 0.17;
const STRIP_TO_READ = 0.2;
const MOST_SPARE = { along: 2.4, across: 0.9 };

const LARGEST_CARD_PX = 190;
const SMALLEST_CARD_PX = 46;

/**
 * The widest card that fits, if each pile has `room` card widths to fan out in.
 * @param {{width: number, height: number}} felt @param {number} columns
 * @param {{beside: boolean, fan: Fan}} shape @param {number} room
 */
function widestCard({ width, height }, columns, { beside, fan }, room) {
  const [wide, tall] = [1 + 2 * PADDING, HEIGHT + 2 * PADDING];
  const across = columns * (wide + (fan === "right" ? room : 0)) + (beside ? wide : 0);
  const down = 3 * (tall + (fan === "down" ? room : 0)) + (beside ? 0 : tall);
  return Math.min(width / (across + 2 * MARGIN), height / (down + 2 * MARGIN));
}

/**
 * The stock and waste go beside or below the cross, and piles fan down or to the right:
 * whichever gives the largest cards.
 * @param {{width: number, height: number}} felt @param {number} columns @param {number} longest
 */
function bestShape(felt, columns, longest) {
  const shapes = [true, false].flatMap((beside) =>
    /** @type {const} */ (["down", "right"]).map((fan) => {
      const fitting = (/** @type {number} */ room) =>
        widestCard(felt, columns, { beside, fan }, room);
      // Piles give up some of their room before cards get too small to read, and more of it
      // before they get too small to touch.
      const usual = Math.max(
        fitting(1.05),
        Math.min(60, fitting(0.85)),
        Math.min(SMALLEST_CARD_PX, fitting(0.4)),
      );
      // A puzzle begins with long piles, and cannot be solved without reading them.
      const needed = Math.max(1.05, STRIP_TO_READ * (longest - 1));
      const unit =
        needed > 1.05 ? Math.min(usual, Math.max(SMALLEST_CARD_PX, fitting(needed))) : usual;
      // Beside the cross more of the waste shows, which is worth slightly smaller cards.
      return { beside, fan, unit, merit: (unit + fitting(needed)) * (beside ? 1.08 : 1) };
    }),
  );
  const usable = shapes.filter(({ unit }) => unit >= SMALLEST_CARD_PX);
  return (usable.length ? usable : shapes).reduce((a, b) => (b.merit > a.merit ? b : a));
}

/** @param {{width: number, height: number}} felt @param {number} columns @param {number} longest @param {boolean} leftHand @returns {Arrangement} */
export function arrange(felt, columns, longest, leftHand) {
  const { beside, fan, ...shape } = bestShape(felt, columns, longest);
  const unit = Math.max(1, Math.floor(Math.min(LARGEST_CARD_PX, shape.unit)));
  const card = { width: unit, height: Math.round(HEIGHT * unit) };
  const [padding, margin] = [PADDING * unit, MARGIN * unit];
  const { along, across } = MOST_SPARE;
  const [spareWidth, spareHeight] = fan === "down" ? [across, along] : [along, across];

  const free = { width: felt.width - 2 * margin, height: felt.height - 2 * margin };
  const lane = beside ? card.width + 2 * padding : card.height + 2 * padding;
  const [laneWidth, laneHeight] = beside ? [lane, 0] : [0, lane];
  const cell = {
    width: Math.min(card.width + spareWidth * unit, (free.width - laneWidth) / columns),
    height: Math.min(card.height + spareHeight * unit, (free.height - laneHeight) / 3),
  };
  const size = { width: columns * cell.width, height: 3 * cell.height };
  const x = (felt.width - size.width - laneWidth) / 2;
  const y = (felt.height - size.height - laneHeight) / 2;

  // On an upright screen the stock is at the bottom, under the thumb of the hand that holds it.
  const dockFirst = beside && (leftHand || felt.width > felt.height);
  const grid = { ...size, x: dockFirst ? x + lane : x, y };
  const dock = beside
    ? { x: dockFirst ? x : x + size.width + 2 * padding, y, width: unit, height: size.height }
    : { x, y: y + size.height + 2 * padding, width: size.width, height: card.height };

  // A tab takes none of a pile's room if it can lie at the pile's side.
  const tabSize = Math.min(22, Math.max(13, TAB * unit));
  const atSide = (fan === "down" ? cell.width - card.width : cell.height - card.height) / 2;
  const side = (fan === "down") === atSide > tabSize ? "left" : "top";
  const tab = /** @type {const} */ ({ side, size: tabSize });
  const [wasteFan, stockFirst] = /** @type {const} */ ([
    beside ? "down" : "right",
    leftHand && !beside,
  ]);
  return { card, fan, padding, tab, grid, cell, dock, wasteFan, stockFirst };
}
