// Where everything goes, in pixels, for a table of any size. No elements are touched here.

/** @import { Place } from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * @typedef {object} Spot
 * @property {Place} place
 * @property {Box} box  around all of the place's cards
 * @property {Box[]} cards
 * @property {number} folded  how many cards at the bottom are collapsed out of sight
 * @property {"down" | "right"} fan
 */
/** @typedef {{cardWidth: number, cardHeight: number, spots: Map<string, Spot>, tray: Box}} Layout */

// All in card widths.
const HEIGHT = 1.4;
const GAP = 0.16;
const STRIP = 0.37; // what shows of a covered card
const TIGHT_STRIP = 0.32; // the least that still shows its index
const FAN_ROOM = { down: 3.3 * TIGHT_STRIP, right: 4 * TIGHT_STRIP };
const WIDEST_CELL = { down: 1.75, right: 3.1 };
const TALLEST_CELL = { down: 3.6, right: 1.75 };
const LARGEST_CARD = 190;

/**
 * The stock and waste go beside or below the cross, and piles fan down or to the right:
 * whichever gives the largest cards.
 * @param {number} width @param {number} height @param {number} columns
 */
function arrangement(width, height, columns) {
  const options = [true, false].flatMap((beside) =>
    /** @type {const} */ (["down", "right"]).map((fan) => {
      const across = columns * (1 + GAP + (fan === "right" ? FAN_ROOM.right : 0)) + 2 * GAP;
      const down = 3 * (HEIGHT + GAP + (fan === "down" ? FAN_ROOM.down : 0)) + GAP;
      const unit = beside
        ? Math.min(width / (across + 1 + 2 * GAP), height / down)
        : Math.min(width / across, height / (down + HEIGHT + GAP));
      // Beside the cross more of the waste shows, which is worth slightly smaller cards.
      const merit = unit * (beside ? 1.1 : 1);
      return { beside, fan, merit, unit: Math.min(LARGEST_CARD, unit) };
    }),
  );
  return options.reduce((best, option) => (option.merit > best.merit ? option : best));
}

/**
 * Equal shares, except that those with room to spare lend it to those that are short of it.
 * @param {number[]} needs @param {number} share
 */
function shareOut(needs, share) {
  const short = sum(needs.map((need) => Math.max(0, need - share)));
  const spare = sum(needs.map((need) => Math.max(0, share - need)));
  const lent = Math.min(short, spare);
  return needs.map(
    (need) => share + (lent && ((need - share) * lent) / (need > share ? short : spare)),
  );
}

/**
 * Fan a place's cards out, folding the lowest away if there is no room for them all.
 * @param {Place} place
 * @param {Box} home  where a lone card lies
 * @param {"down" | "right"} fan
 * @param {number} room  how much longer than one card the fan may be
 * @param {number} backwards  the share of its growth that goes up or to the left
 * @returns {Spot}
 */
function fanOut(place, home, fan, room, backwards) {
  const covered = place.kind === "foundation" ? 0 : Math.max(0, place.cards.length - 1);
  const fitting = Math.floor(room / (TIGHT_STRIP * home.width) + 0.01);
  const strips = Math.min(covered, Math.max(1, fitting));
  const step = strips && Math.min(STRIP * home.width, Math.max(room, 8) / strips);
  const sunk = covered - strips;
  const [dx, dy] = fan === "right" ? [step, 0] : [0, step];
  const at = (/** @type {number} */ strip) => ({
    ...home,
    x: Math.round(home.x + dx * (strip - backwards * strips)),
    y: Math.round(home.y + dy * (strip - backwards * strips)),
  });
  const [first, last] = [at(0), at(strips)];
  return {
    place,
    fan,
    box: { ...first, width: last.x + last.width - first.x, height: last.y + last.height - first.y },
    cards: place.cards.map((_, index) => at(Math.max(0, index - sunk))),
    folded: sunk && sunk + 1, // The first strip carries the "+n" badge, which hides its card too.
  };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {{width: number, height: number, usualHeight: number}} felt  the arrangement goes by the
 *   usual height, so that it holds still when a row of buttons comes and goes
 * @param {number} columns
 * @param {Place[]} places
 * @returns {Layout}
 */
export function layOut({ width, height, usualHeight }, columns, places) {
  const { beside, fan, ...best } = arrangement(width, usualHeight, columns);
  const tallest = height / ((beside ? 3 : 4) * (HEIGHT + GAP) + GAP);
  const unit = Math.max(1, Math.floor(Math.min(best.unit, tallest)));
  const size = { width: unit, height: Math.round(HEIGHT * unit) };
  const gap = GAP * unit;
  const dockWidth = beside ? unit + 2 * gap : 0;
  const dockHeight = beside ? 0 : size.height + gap;
  const cellWidth = Math.min(WIDEST_CELL[fan] * unit, (width - dockWidth - 2 * gap) / columns);
  const cellHeight = Math.min(TALLEST_CELL[fan] * unit, (height - dockHeight - gap) / 3);
  const left = (width - dockWidth - columns * cellWidth) / 2;
  const top = (height - dockHeight - 3 * cellHeight + gap) / 2;
  // On an upright screen the stock goes to the bottom right, under the thumb.
  const upright = usualHeight > width;
  const crossLeft = left + (upright ? gap / 2 : dockWidth);

  const rows = [0, 1, 2].map((row) =>
    places.filter((one) => one.kind === "pile" && one.row === row),
  );
  const need = (/** @type {Place} */ pile) =>
    Math.max(0, pile.cards.length - 1) * TIGHT_STRIP * unit;
  const rowNeeds = rows.map((piles) => (fan === "down" ? Math.max(0, ...piles.map(need)) : 0));
  const rowRooms = shareOut(rowNeeds, cellHeight - size.height - gap);
  const rowTop = (/** @type {number} */ row) =>
    top + sum(rowRooms.slice(0, row)) + row * (size.height + gap);

  /** @param {Place} place */
  function inCross(place) {
    const x = crossLeft + (place.column + 0.5) * cellWidth - unit / 2;
    const home = { ...size, x, y: rowTop(place.row) };
    const piles = rows[place.row];
    if (fan === "down" || place.kind !== "pile")
      return fanOut(place, home, fan, rowRooms[place.row], 0);
    const share = cellWidth - unit - 1.5 * gap;
    if (piles.length === 1) return fanOut(place, home, fan, 2 * share, 0.5);
    const rooms = shareOut(piles.map(need), share);
    const index = piles.indexOf(place);
    const shift = sum(rooms.slice(0, index)) + rooms[index] / 2 - (index + 0.5) * share;
    return fanOut(place, { ...home, x: x + shift }, fan, rooms[index], 0.5);
  }

  /** The stock or the waste. @param {Place} place */
  function inDock(place) {
    const after = place.kind === "waste" ? 1 : 0;
    if (!beside) {
      const right = Math.min(width - gap, left + columns * cellWidth + unit / 2);
      const home = { ...size, x: right - unit - after * (unit + gap), y: rowTop(3) };
      return fanOut(place, home, "right", 2 * right - width - 2 * unit - gap, 1);
    }
    const room = 3 * cellHeight - 2 * (size.height + gap);
    const offset = after * (size.height + gap);
    if (!upright) return fanOut(place, { ...size, x: left, y: top + offset }, "down", room, 0);
    const y = top + 3 * cellHeight - gap - size.height - offset;
    return fanOut(place, { ...size, x: width - left - unit, y }, "down", room, 1);
  }

  const spots = new Map(places.map((one) => [one.id, one.column < 0 ? inDock(one) : inCross(one)]));
  // A darker band sets the stock and waste apart from the cross.
  const stock = spots.get("stock")?.box ?? { x: 0, y: 0 };
  const tray = beside
    ? { x: stock.x - gap, y: 0, width: unit + 2 * gap, height }
    : { x: 0, y: stock.y - gap / 2, width, height };
  return { cardWidth: size.width, cardHeight: size.height, spots, tray };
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
