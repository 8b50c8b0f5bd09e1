// The player's games, and which of them was on the table.

/** @import { SavedGame } from "../types.js" */
/** @import { Store } from "./store.js" */
import { isCount, isFlag, isText, isTime, orNull } from "./store.js";

export const KEPT = "kept.";
/** Back can return to a deal that was only looked at. Browsers remember about this many pages. */
const MOST_UNTOUCHED = 50;
const GAME = {
  started: isTime,
  daily: orNull((value) => /^\d{4}-\d\d-\d\d$/.test(value) && isTime(Date.parse(value))),
  seconds: isCount,
  rules: isText,
  counts: isFlag,
  played: isTime,
  title: isText,
  deal: orNull(isText),
  moves: isCount,
  won: isFlag,
  untouched: isFlag,
  kept: (/** @type {unknown} */ value) => value instanceof Object,
};

/** @param {string} key  @returns {import("./store.js").Shape} */
export function gameShape(key) {
  return { ...GAME, id: (id) => id === key.slice(key.indexOf(".") + 1) };
}

/** @param {SavedGame} game */
export const isFinished = ({ won, stuck }) => won || stuck === true;

/** Only variations and comments need record 3. @param {SavedGame["kept"] | null} kept */
export const hasNotes = (kept) => /^Seasons record 3$/m.test(String(kept?.record));

export class Saves {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} id @returns {SavedGame | null} */
  get(id) {
    return this.store.read(KEPT + id, gameShape(KEPT + id));
  }

  /** @returns {SavedGame[]} the last played first */
  all() {
    const games = this.store.keys(KEPT).flatMap((key) => this.get(key.slice(KEPT.length)) ?? []);
    return games.sort((a, b) => b.played - a.played);
  }

  /** Whether something that this release cannot read has taken that ID. @param {string} id */
  isLocked(id) {
    return !this.get(id) && this.store.isUntouchable(KEPT + id);
  }

  /** @param {SavedGame} game */
  put(game) {
    this.store.write(KEPT + game.id, game);
  }

  /** @param {string} id */
  remove(id) {
    this.store.remove(KEPT + id);
  }

  /** @param {string} id */
  setAside(id) {
    this.store.setAside(KEPT + id);
  }

  /**
   * Add a game from elsewhere. Of two copies, the one that goes further stands for both. If they
   * were played on in different ways, the newcomer gets an ID of its own, with a + at the end.
   * @param {SavedGame} theirs @returns {boolean} whether it brought anything new
   */
  add(theirs) {
    const coming = lineOf(theirs);
    for (let { id } = theirs; ; id += "+") {
      if (this.isLocked(id)) continue;
      const ours = this.get(id);
      const here = ours ? lineOf(ours) : "";
      if (here === coming ? theirs.played <= Number(ours?.played) : here.startsWith(coming))
        return false;
      if (!coming.startsWith(here)) continue;
      this.put({ ...theirs, id });
      return true;
    }
  }

  /** Forget the oldest of the deals in which no move was made. */
  prune() {
    const untouched = this.all().filter((game) => game.untouched);
    for (const game of untouched.slice(MOST_UNTOUCHED - 1)) this.remove(game.id);
  }

  /** The game that this tab had before a reload, or else the one last used in any tab. */
  current() {
    const ids = [history.state?.game, this.store.read("current", { id: isText })?.id];
    return ids.filter(isText).flatMap((id) => this.get(id) ?? [])[0] ?? null;
  }

  /** @param {string} id */
  setCurrent(id) {
    // A tab's history entry is its own, and outlives a reload.
    if (history.state?.game !== id) history.replaceState({ game: id }, "");
    if (this.store.read("current", { id: isText })?.id !== id) this.store.write("current", { id });
  }
}

/** The words of a game's record, however many of its moves are undone. @param {SavedGame} game */
function lineOf({ kept }) {
  return `${kept.record} `.replace(/^Redo:$/m, "").replace(/\s+/g, " ");
}
