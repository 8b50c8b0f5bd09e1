// What earlier releases stored or exported, as this one has it. No other module knows their ways.

/** @import { Result, SavedGame } from "../types.js" */
/** @import { Stored } from "./backup.js" */
import { KEPT, gameShape } from "./saves.js";
import { VERSION, fits } from "./store.js";

/** Releases 1 and 2 stored a game under this, and all three exported it so. */
const OLD_GAME = "game.";
/** Release 3 noted when a backup was made. */
const DROPPED = "backed-up";
/** @type {Record<string, SavedGame["kind"]>} By the name that release 2 stored. */
const KINDS = { "Guided deal": "guide", "Own position": "position", "The coach’s game": "coach" };

const FEWEST_COPIED_MOVES = 10;
/** A game whose moves took less than this share of the time each was not played from the deal. */
const SLOWEST_COPY = 0.75;
const MOST_MOVES_A_SECOND = 4;

/** This runs at each start, and writes nothing if there is nothing old. @param {Stored} stored */
export function migrate(stored) {
  const { store, saves } = stored;
  for (const key of store.keys("")) {
    const old = store.unchecked(key);
    if (old?.version > VERSION) continue;
    if (key === DROPPED) store.remove(key);
    else if (key.startsWith(OLD_GAME) || old?.version === 1) {
      const [newKey, value] = upgraded(key, old);
      if (value?.version !== VERSION) store.setAside(key);
      else if (newKey === key) store.write(key, value);
      else store.replace(key, () => saves.add(value));
    }
  }
  mend(stored, [saves.current()]);
}

/**
 * A damaged value comes back with no version, or as it is, for its reader to refuse.
 * @param {string} key @param {any} old @returns {[key: string, value: any]}
 */
export function upgraded(key, old) {
  const value = old?.version === 1 ? fromVersion1(key, old) : old;
  if (!key.startsWith(OLD_GAME)) return [key, value];
  const game = fits(value, gameShape(key)) ? withKind(value) : null;
  return [KEPT + key.slice(OLD_GAME.length), game];
}

/** @param {string} key @param {any} value @returns {any} */
function fromVersion1(key, value) {
  const next = { ...value, version: 2 };
  if (key === "settings") return { sound: false, warn: false, speed: "slow", ...next };
  if (key.startsWith(OLD_GAME)) {
    const rules = /^Rules: (.*)$/m.exec(value.kept?.record)?.[1] ?? "four-seasons";
    return { seconds: 0, rules, ...next };
  }
  if (!key.startsWith("result.")) return next;
  const { started, won, helped, ...rest } = next;
  if (typeof won !== "boolean" || typeof helped !== "boolean") return value;
  // Only the time of the deal was kept, so it stands for all the others.
  const [wonAt, helpedAt] = [won, helped].map((happened) => (happened ? started : null));
  return { ...rest, attempts: { [started]: started }, wonAt, moves: null, helpedAt, left: false };
}

/** Release 2 stored what to call a game, in English. @param {SavedGame & {name?: string}} game */
function withKind({ name, ...game }) {
  if (name === undefined) return game;
  const puzzle = Number(/^Puzzle (\d+)$/.exec(name)?.[1]) || undefined;
  const kind = puzzle ? "puzzle" : KINDS[name];
  const hasNoMove = String(game.kept.record).endsWith("Moves:\n");
  return { ...game, kind, puzzle, untouched: game.untouched || (hasNoMove && kind !== "position") };
}

/**
 * Put right the figures that earlier releases got wrong.
 * @param {Stored} stored @param {(SavedGame | null)[]} onTables  here, and where a backup was made
 */
export function mend(stored, onTables) {
  for (const result of stored.results.all()) {
    if (mayHaveBeenLeft(result)) {
      const isIt = (/** @type {SavedGame | null} */ game) =>
        game?.rules === result.rules &&
        (game.deal === result.deal || game.started in result.attempts);
      stored.results.add({ ...result, tracked: true, left: !onTables.some(isIt) });
    }
  }
  mendTimes(stored);
}

/**
 * Release 1 did not note when a game was left: any that was off the table had been. Release 2
 * stored such a result as not left, and it is known by a first move at the instant of the deal.
 * @param {Result} result
 */
function mayHaveBeenLeft({ attempts, wonAt, left, tracked }) {
  const times = Object.entries(attempts);
  const isOfRelease1 = times.length > 0 && times.every(([dealt, begun]) => dealt === String(begun));
  return isOfRelease1 && wonAt === null && !left && !tracked;
}

/**
 * Releases 2 and 3 started the clock afresh when the player opened an earlier moment of their own
 * game. Such a copy begins with the same moves as its original, and is far quicker.
 * @param {Stored} stored
 */
function mendTimes({ saves, results }) {
  /** @type {Map<string, SavedGame[]>} */
  const byDeal = new Map();
  const all = saves.all().filter(({ counts, untouched }) => counts && !untouched);
  for (const game of all.sort((a, b) => a.started - b.started)) {
    const earlier = byDeal.get(`${game.rules} ${game.deal}`) ?? [];
    byDeal.set(`${game.rules} ${game.deal}`, [...earlier, game]);
    const original = earlier.findLast((other) => isCopy(game, other));
    if (!original) continue;
    saves.put(Object.assign(game, { seconds: game.seconds + original.seconds, isTimed: true }));
    const result = results.all().find(({ attempts }) => game.started in attempts);
    if (game.won && result?.moves === game.moves) results.add({ ...result, seconds: game.seconds });
  }
  // With one of the two games gone, the real time is unknown. One that nobody could make is dropped.
  const kept = new Set(all.map(({ started }) => String(started)));
  for (const result of results.all()) {
    const attempts = Object.keys(result.attempts);
    const isTooQuick = Number(result.seconds) * MOST_MOVES_A_SECOND < Number(result.moves);
    if (isTooQuick && attempts.length > 1 && !attempts.every((started) => kept.has(started)))
      results.put({ ...result, seconds: undefined });
  }
}

/** @param {SavedGame} game @param {SavedGame} other */
function isCopy(game, other) {
  if (game.isTimed || other.started >= game.started) return false;
  const [ours, theirs] = [game, other].map(movesOf);
  const copied = ours.slice(0, FEWEST_COPIED_MOVES);
  const beginsAlike =
    copied.length === FEWEST_COPIED_MOVES && copied.every((move, at) => move === theirs[at]);
  return beginsAlike && game.seconds / ours.length < (SLOWEST_COPY * other.seconds) / theirs.length;
}

/** The main line of a game's record. @param {SavedGame} game */
function movesOf({ kept }) {
  let text = String(kept.record).replace(/^.*?^Moves:|\{(\\.|[^\\}])*\}|^Redo:/gms, " ");
  for (let before; before !== text;) [before, text] = [text, text.replace(/\([^()]*\)/g, " ")];
  return text.match(/\S+/g) ?? [];
}
