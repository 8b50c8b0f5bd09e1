// What Practice and the reviews remember, and having Python review games in the background. Each
// value holds only times that things happened, or never changes, so backups merge in any order.

/** @import { App } from "../app.js" */
/** @import { SavedGame, Verdict } from "../types.js" */
/** @import { Store } from "./store.js" */
import { reasonFor } from "../../../seasons/static/dialogs/dialogs.js";
import { isFinished } from "./saves.js";
import { isCount, isTime, optional, orNull } from "./store.js";

/** @typedef {{accuracy: number | null, habits: Record<string, number>}} Summary  habits cost points */

const DAY = 86_400_000;
/** A choice comes back this many days after a miss, and after each right answer that follows. */
const DAYS_BETWEEN = [1, 3, 7, 21];
/** So that one which was missed in the evening is there the next morning. */
const EARLY = DAY / 2;
const [STEPS_A_LEVEL, LEVELS, STEPS_FOR_A_MISS] = [8, 3, 2];

const areTimes = (/** @type {unknown} */ value) => Array.isArray(value) && value.every(isTime);
const ANSWERS = { right: areTimes, missed: areTimes };
const SUMMARY = {
  accuracy: optional(orNull(isCount)),
  habits: (/** @type {any} */ value) =>
    value instanceof Object && Object.values(value).every(isCount),
};
const [CHOICE, FRESH, REVIEW] = ["choice.", "fresh-choices", "review."];

/** @param {string} key @returns {import("./store.js").Shape} empty for any other kind of key */
export function progressShape(key) {
  if (key.startsWith(REVIEW)) return SUMMARY;
  return key.startsWith(CHOICE) || key === FRESH ? ANSWERS : {};
}

export class Progress {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {Omit<Verdict, "serial">} verdict */
  noteAnswer({ choice, isFresh, isRight }) {
    const keys = [...(isFresh ? [FRESH] : []), ...(isFresh && isRight ? [] : [CHOICE + choice])];
    for (const key of keys) {
      const answers = this.#answers(key);
      answers[isRight ? "right" : "missed"].push(Date.now());
      this.store.write(key, answers);
    }
  }

  /** The choices to ask again: those missed in Practice first, and then mistakes from games. */
  due() {
    const timed = this.store.keys(CHOICE).map((key) => {
      const { right, missed } = this.#answers(key);
      const lastMiss = Math.max(0, ...missed);
      const days = DAYS_BETWEEN[right.filter((time) => time > lastMiss).length] ?? Infinity;
      const last = Math.max(lastMiss, ...right);
      return { code: key.slice(CHOICE.length), last, at: last + days * DAY - EARLY };
    });
    return timed
      .filter(({ at }) => at <= Date.now())
      .sort((a, b) => b.last - a.last || (a.code < b.code ? -1 : 1))
      .map(({ code }) => code);
  }

  /** From 0. Right answers to fresh choices raise it, and misses lower it. */
  level() {
    const { right, missed } = this.#answers(FRESH);
    let steps = 0;
    for (const time of [...right, ...missed].sort((a, b) => a - b)) {
      steps += missed.includes(time) ? -STEPS_FOR_A_MISS : 1;
      steps = Math.max(0, Math.min(steps, STEPS_A_LEVEL * LEVELS - 1));
    }
    return Math.floor(steps / STEPS_A_LEVEL);
  }

  /** @param {SavedGame} game */
  isReviewed(game) {
    return this.store.read(keyOf(game), SUMMARY) !== null;
  }

  /** @param {SavedGame} game @param {Summary & {choices: string[]}} summary */
  noteReview(game, { choices, ...summary }) {
    this.store.write(keyOf(game), summary);
    for (const code of choices) this.store.write(CHOICE + code, this.#answers(CHOICE + code));
  }

  /**
   * Of each game, its longest review, in the order that they were begun.
   * @returns {(Summary & {begun: number, accuracy: number})[]}
   */
  summaries() {
    const all = this.store.keys(REVIEW).flatMap((key) => {
      const [, begun, moves] = key.split(".").map(Number);
      const summary = this.store.read(key, SUMMARY);
      return isTime(begun) && isCount(summary?.accuracy) ? { ...summary, begun, moves } : [];
    });
    all.sort((a, b) => a.begun - b.begun || a.moves - b.moves);
    return all.filter(({ begun }, index) => begun !== all[index + 1]?.begun);
  }

  /** @param {string} key @returns {{right: number[], missed: number[]}} */
  #answers(key) {
    return this.store.read(key, ANSWERS) ?? { right: [], missed: [] };
  }
}

const keyOf = (/** @type {SavedGame} */ { started, moves }) => `${REVIEW}${started}.${moves}`;

const LATEST_GAMES = 10;
/** A shorter game was hardly played. */
const FEWEST_MOVES = 20;
const MS_FOR_THE_TABLE = 4;

export class Reviews {
  /** @type {(() => void)[]} They hear as each game is begun and ended. */
  watchers = [];
  /** @type {SavedGame[]} The first is being reviewed. */
  waiting = [];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** The game on the table waits until it is over, since its mistakes would be hints. */
  get unreviewed() {
    const { saves, session, progress } = this.app;
    return saves
      .all()
      .filter((game) => game.counts && game.moves >= FEWEST_MOVES)
      .filter((game) => game.id !== session.game?.id || isFinished(game))
      .slice(0, LATEST_GAMES)
      .filter((game) => !progress.isReviewed(game));
  }

  /** @param {SavedGame[]} games */
  async make(games) {
    const { waiting, app } = this;
    const isRunning = waiting.length > 0;
    waiting.push(...games.filter(({ id }) => !waiting.some((game) => game.id === id)));
    if (isRunning) return;
    for (this.#tell(); waiting.length; waiting.shift(), this.#tell()) {
      const [game] = waiting;
      try {
        app.progress.noteReview(game, await this.#summaryOf(game));
      } catch (error) {
        reasonFor(error); // Its weights could not be fetched. It is tried again next time.
      }
    }
  }

  /** No answer will come from a worker that has stopped. */
  workerStarted() {
    this.waiting = [];
  }

  /** @param {SavedGame} game */
  async #summaryOf({ kept }) {
    for (;;) {
      const summary = await this.app.python.ask("review", kept);
      if (summary) return summary;
      await new Promise((wake) => setTimeout(wake, MS_FOR_THE_TABLE));
    }
  }

  #tell() {
    for (const watcher of this.watchers) watcher();
  }
}
