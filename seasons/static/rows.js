// The layout of a game that somebody wrote: rows of named piles, face up or face down.
// As with the cross, a pile's room depends on the felt and the deal, and not on the moves.

/** @import { Arrangement } from "./arrangement.js" */
/** @import { Fan, Layout } from "./layout.js" */
/** @import { Place } from "./types.js" */
import { emptyLayout, fanOut, STRIP } from "./layout.js";

// In card widths.
const HEIGHT = 1.4;
const PADDING = 0.05;
const MARGIN = 0.1;
const NAME = 0.28;
const MOST_SPARE = { along: 2.4, across: 0.5 };

const LARGEST_CARD_PX = 140;
const SMALLEST_CARD_PX = 46;

/** @param {Place} place */
export function isInRows({ kind }) {
  return kind === "face-up" || kind === "face-down";
}

/**
 * Piles fan down or to the right, whichever gives the larger cards.
 * @param {{width: number, height: number}} felt @param {number} columns @param {Place[]} places
 * @param {number} longest  the cards of a pile that should show whole
 * @returns {Layout}
 */
export function layOutRows(felt, columns, places, longest = 1) {
  const rows = Array.from({ length: Math.max(...places.map(({ row }) => row)) + 1 }, (_, index) =>
    places.filter(({ row }) => row === index),
  );
  // A row such as "stock waste" needs no depth: its one open pile has room at its side.
  const isFlat = rows.map((row) =>
    row.every(
      (place) =>
        place.kind === "face-down" || (place === row.at(-1) && place.column <= columns - 2.5),
    ),
  );
  const deepRows = isFlat.filter((flat) => !flat).length;
  const [down, right] = /** @type {const} */ (["down", "right"]).map((fan) => {
    const fitting = (/** @type {number} */ room) => {
      const across = columns * (1 + 2 * PADDING + (fan === "right" ? room : 0));
      const tall = rows.length * (HEIGHT + NAME + PADDING) + (fan === "down" ? deepRows * room : 0);
      return Math.min(felt.width / (across + 2 * MARGIN), felt.height / (tall + 2 * MARGIN));
    };
    const covered = Math.min(8, Math.max(3, longest - 1));
    const tight = Math.min(SMALLEST_CARD_PX, fitting(0.22 * covered));
    return { fan, unit: Math.max(fitting(0.3 * covered), tight) };
  });
  const { fan, unit } = right.unit > down.unit ? right : down;
  const { arrangement, room } = arranged(felt, columns, rows.length, deepRows, fan, unit);
  const layout = { ...emptyLayout(arrangement), isInRows: true };
  const { card, cell, grid, padding, tab } = arrangement;

  let y = grid.y + tab.size;
  rows.forEach((row, index) => {
    for (const place of row) {
      const inset = fan === "right" ? padding : (cell.width - card.width) / 2;
      const top = { ...card, x: grid.x + place.column * cell.width + inset, y };
      const way = isFlat[index] ? "right" : fan;
      const free = isFlat[index] ? grid.x + grid.width - top.x - card.width - padding : room;
      const reach = Math.min(
        free,
        Math.max(0, place.cards.length - 1) * STRIP[layout.deck] * card.width,
      );
      const spread = place.kind === "face-down" ? 0 : reach;
      top[way === "down" ? "y" : "x"] += spread;
      layout.spots.set(place.id, fanOut(layout, place, top, way, spread));
    }
    y += cell.height + (fan === "down" && !isFlat[index] ? room : 0);
  });
  return layout;
}

/**
 * A cell's height leaves out the `room` that a pile has to fan out in.
 * @param {{width: number, height: number}} felt @param {number} columns @param {number} rows
 * @param {number} deepRows @param {Fan} fan @param {number} widest  the card that fits
 * @returns {{arrangement: Arrangement, room: number}}
 */
function arranged(felt, columns, rows, deepRows, fan, widest) {
  const unit = Math.max(1, Math.floor(Math.min(LARGEST_CARD_PX, widest)));
  const card = { width: unit, height: Math.round(HEIGHT * unit) };
  const [padding, name] = [PADDING * unit, Math.min(22, Math.max(14, NAME * unit))];
  const free = { width: felt.width - 2 * MARGIN * unit, height: felt.height - 2 * MARGIN * unit };
  const spare = MOST_SPARE[fan === "down" ? "across" : "along"] * unit;
  const cell = {
    width: Math.min(unit + spare, free.width / columns),
    height: card.height + name + padding,
  };
  const depth = Math.min(
    MOST_SPARE.along * unit,
    (free.height - rows * cell.height) / (deepRows || 1),
  );
  const room = Math.max(0, fan === "down" ? depth : cell.width - unit - 2 * padding);
  const width = columns * cell.width;
  const height = rows * cell.height + (fan === "down" ? deepRows * room : 0) + padding;
  const grid = { width, height, x: (felt.width - width) / 2, y: (felt.height - height) / 2 };
  const tab = /** @type {const} */ ({ side: "top", size: name });
  const dock = { ...grid, width: 0, height: 0 };
  return {
    arrangement: { card, fan, padding, tab, grid, cell, dock, wasteFan: fan, stockFirst: false },
    room,
  };
}
