// One result for each deal under each set of rules, and the statistics and daily streaks that follow
// from them alone. A result holds only the earliest time of each thing that happened, so two merge
// to the same whatever their order, and however often.

/** @import { Python } from "../python.js" */
/** @import { Result, SavedGame } from "../types.js" */
/** @import { Store } from "./store.js" */
import { today } from "../language.js";
import { isCount, isFlag, isText, isTime, optional, orNull } from "./store.js";

const isShortText = (/** @type {any} */ value) => isText(value) && value.length <= 5000;
export const RESULT = {
  rules: isShortText,
  title: isShortText,
  deal: isShortText,
  attempts: (/** @type {any} */ value) =>
    value instanceof Object && Object.values(value).every(isTime),
  wonAt: orNull(isTime),
  moves: orNull(isCount),
  seconds: optional(isCount),
  helpedAt: orNull(isTime),
  left: isFlag,
};
const NOTHING_YET = { attempts: {}, wonAt: null, moves: null, helpedAt: null, left: false };

/** @typedef {Pick<Result, "rules" | "deal">} Deal */

export class Results {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {Deal} deal @returns {Result | null} */
  get(deal) {
    return this.store.read(keyOf(deal), RESULT);
  }

  /** @returns {Result[]} */
  all() {
    return this.store.keys("result.").flatMap((key) => this.store.read(key, RESULT) ?? []);
  }

  /**
   * Note what has just happened. Nothing after a deal's first win matters.
   * @param {Deal & Pick<Result, "title"> & Partial<Result>} news
   */
  note(news) {
    if ((this.get(news)?.wonAt ?? null) !== null) return;
    this.add({ ...NOTHING_YET, tracked: true, ...news });
  }

  /** @param {Result} result  to merge with the one here */
  add(result) {
    const both = this.#joined(result);
    if (both) this.put(both);
  }

  /** @param {Result} result  to take the place of the one here */
  put(result) {
    this.store.write(keyOf(result), result);
  }

  /** @param {Result} result @returns {Result | null} null if it adds nothing to the one here */
  #joined(result) {
    const old = this.get(result);
    const both = merged(old ?? result, result);
    return old && JSON.stringify(both) === JSON.stringify(merged(old, old)) ? null : both;
  }
}

const keyOf = (/** @type {Deal} */ { rules, deal }) => `result.${rules}.${deal}`;

/** @param {(number | null | undefined)[]} numbers */
export function least(...numbers) {
  const known = numbers.filter((number) => typeof number === "number");
  return known.length ? Math.min(...known) : null;
}

/** @param {Result} a @param {Result} b @returns {Result} */
function merged(a, b) {
  const dealt = Object.keys({ ...a.attempts, ...b.attempts }).sort();
  const wonAt = least(a.wonAt, b.wonAt);
  const wins = [a, b].filter((one) => one.wonAt === wonAt);
  return {
    rules: a.rules,
    title: [a.title, b.title].sort()[0],
    deal: a.deal,
    attempts: Object.fromEntries(
      dealt.map((time) => [time, Number(least(a.attempts[time], b.attempts[time]))]),
    ),
    wonAt,
    moves: least(...wins.map((one) => one.moves)),
    // Two times of one win differ only if the migration has mended one of them.
    seconds: Math.max(...wins.map((one) => one.seconds ?? 0)) || undefined,
    helpedAt: least(a.helpedAt, b.helpedAt),
    left: a.left || b.left,
    tracked: a.tracked || b.tracked,
  };
}

/**
 * @typedef {object} Tally
 * @property {string} rules
 * @property {{begun: number, won: boolean, moves: number | null, seconds?: number}[]} games  in the order that they were begun
 * @property {number} won
 * @property {number} unaided
 * @property {number} streak
 * @property {number} bestStreak
 */

/** @param {Result | null} result */
export const isPlayed = (result) => Object.keys(result?.attempts ?? {}).length > 0;

/** @param {Result | null} result */
export const isWon = (result) => (result?.wonAt ?? null) !== null;

/** A second attempt begins with some of the stock already known, so it counts as help. @param {Result} result */
export function isUnaided({ attempts, wonAt, helpedAt }) {
  if (wonAt === null || (helpedAt !== null && helpedAt <= wonAt)) return false;
  return Object.values(attempts).filter((begun) => begun <= wonAt).length <= 1;
}

const begunAt = (/** @type {Result} */ { attempts }) => Math.min(...Object.values(attempts));

/** @param {Result[]} results @returns {Tally[]} the most played rules first */
export function tallies(results) {
  const played = results
    .filter(isPlayed)
    .sort((a, b) => begunAt(a) - begunAt(b) || a.deal.localeCompare(b.deal, "en"));
  const kinds = [...new Set(played.map(({ rules }) => rules))].sort();
  return kinds
    .map((kind) => tally(played.filter(({ rules }) => rules === kind)))
    .sort((a, b) => b.games.length - a.games.length);
}

/** @param {Result[]} results @returns {Tally} */
function tally(results) {
  const [{ rules }] = results;
  // The newest game ends no streak while it may still be in play.
  const decided = results.filter(
    (result) => isWon(result) || result.left || result !== results.at(-1),
  );
  return {
    rules,
    games: results.map((result) => ({
      begun: begunAt(result),
      won: isWon(result),
      moves: result.moves,
      seconds: result.seconds,
    })),
    won: results.filter(isWon).length,
    unaided: results.filter(isUnaided).length,
    ...streaks(decided.map(isWon)),
  };
}

/** The run of wins at the end, and the longest. @param {boolean[]} wins */
export function streaks(wins) {
  let [streak, bestStreak] = [0, 0];
  for (const won of wins) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

const RULES = "four-seasons";

/** A day's result is that of its deal, so it is kept however the deal was opened. */
export class Dailies {
  /** @type {Map<string, string>} Each day's deal, from the first day to tomorrow. */
  #deals = new Map();
  #knownOn = "";

  /** @param {Python} python @param {Results} results */
  constructor(python, results) {
    this.python = python;
    this.results = results;
  }

  /** Midnight may have passed since the last time. */
  async refresh() {
    const day = today();
    if (day === this.#knownOn) return;
    this.#deals = new Map(Object.entries(await this.python.ask("dailies", day)));
    this.#knownOn = day;
  }

  /** The days that can be played, the earliest first. */
  get days() {
    const last = today();
    return [...this.#deals.keys()].filter((day) => day <= last);
  }

  /** @param {Deal} game */
  async dayOf({ rules, deal }) {
    await this.refresh();
    return (
      (rules === RULES && [...this.#deals].findLast(([, daily]) => daily === deal)?.[0]) || null
    );
  }

  /** @param {string} day */
  result(day) {
    const deal = this.#deals.get(day);
    return deal ? this.results.get({ rules: RULES, deal }) : null;
  }

  /** Days won in a row. Today ends no streak until it is over. */
  streaks() {
    const wins = this.days.map((day) => isWon(this.result(day)));
    return streaks(wins.at(-1) ? wins : wins.slice(0, -1));
  }
}
