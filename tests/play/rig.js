// Browsers and tabs for Node: the page's own sessions and storage, with a toy game for Python.

import { Session } from "../../lite/play/session.js";
import { openStorage } from "../../lite/play/storage/backup.js";
import { Dailies } from "../../lite/play/storage/results.js";

export const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(2026, 11, 30);

export const clock = { now: FIRST_DAY };
globalThis.Date = class extends Date {
  static now = () => clock.now;
  constructor(time = clock.now) {
    super(time);
  }
  getTimezoneOffset = () => 0;
};
export const dailyDeal = (time) => String(1000 + Math.floor((time - FIRST_DAY) / DAY));

/** A browser's localStorage, or a tab's sessionStorage. Its own properties are its items. */
export class Browser {
  #room = Infinity;
  constructor(items = {}) {
    for (const [key, value] of Object.entries(items)) this.setItem(key, JSON.stringify(value));
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (growth > this.#room) throw new DOMException("full", "QuotaExceededError");
    this.#room -= growth;
    this[key] = text;
  }
  removeItem(key) {
    if (Object.hasOwn(this, key)) this.#room += key.length + this[key].length;
    delete this[key];
  }
  /** A neighbour on the origin takes all the room but this much, or gives it back. */
  leaveRoom(characters) {
    this.#room = characters;
    return this;
  }
}

let unique = 0;

/** `birth` tells one dealing of a game from another, and travels in its record. */
function dealt({ rules = "four-seasons", deal, daily, puzzle, theirMoves = [] }) {
  deal ??= daily ? dailyDeal(Date.parse(daily)) : puzzle ? `puzzle-${puzzle}` : "0";
  const birth = `${theirMoves.length ? "theirs" : "mine"}-${++unique}`;
  return { rules, deal, birth, moves: [...theirMoves], undone: [], helped: [] };
}

/** A game's `note` is a comment, or the number of moves that a variation goes to. */
export function recordOf({ rules, deal, birth, moves, undone, note }) {
  const notes = note ? [`Note: ${note}`, "Seasons record 3"] : [];
  const rows = [
    `Rules: ${rules}`,
    `Deal: ${deal}`,
    `Birth: ${birth}`,
    ...notes,
    "Moves:",
    ...moves,
  ];
  return [...rows, ...(undone.length ? ["Redo:", ...undone] : []), ""].join("\n");
}

export function gameIn({ record, helped = [] }) {
  const [head, moves, undone = ""] = record.split(/Moves:|Redo:/);
  const [rules, deal, birth, note] = head.split("\n").map((row) => row.split(": ")[1]);
  const words = (text) => text.match(/\S+/g) ?? [];
  return {
    rules,
    deal,
    birth,
    note,
    moves: words(moves),
    undone: words(undone),
    helped: [...helped],
  };
}

export const isWon = ({ moves }) => moves.at(-1)?.startsWith("win") ?? false;

export class Tab {
  /** What storage has had to say, in order. */
  news = [];
  history = { state: null, replaceState: (state) => (this.history.state = state) };
  #round = 0;
  #revision = 0;
  #label = null;

  constructor(browser, ownStorage = new Browser()) {
    Object.assign(this, { browser, ownStorage });
    this.focus();
    Object.assign(
      this,
      openStorage((news) => this.news.push(news)),
    );
    this.dailies = new Dailies(this, this.results);
    this.session = new Session(this, this.saves, this.results, (deal) => this.dailies.dayOf(deal));
  }

  get saysUnsaved() {
    return this.news.findLast((news) => news === "full" || news === "saved") === "full";
  }

  focus() {
    const { browser: localStorage, ownStorage: sessionStorage, history } = this;
    const location = { href: "https://example.org/" };
    Object.assign(globalThis, { localStorage, sessionStorage, history, location });
    return this;
  }

  /** As the page starts. */
  async load(otherwise = { deal: "0" }) {
    clock.now += 1000;
    await this.focus().dailies.refresh();
    await this.session.resume(otherwise);
    return this;
  }

  reloaded() {
    const fresh = Object.assign(new Tab(this.browser, this.ownStorage), { entries: this.entries });
    fresh.history.state = this.history.state;
    return fresh.load();
  }

  /** Python's side of the session. */
  async ask(question, argument) {
    if (question === "dailies") {
      const count = (Date.parse(argument) - FIRST_DAY) / DAY + 2;
      const times = Array.from({ length: count }, (_, index) => FIRST_DAY + index * DAY);
      const day = (time) => new Date(time).toISOString().slice(0, 10);
      return Object.fromEntries(times.map((time) => [day(time), dailyDeal(time)]));
    }
    const kept = argument.kept ?? (argument.record && argument);
    const game = kept ? gameIn(kept) : dealt(argument);
    if (question === "open") this.#take(game, argument.label);
    const seen = Math.max(game.moves.length + game.undone.length, Number(game.note) || 0);
    return { ...game, record: recordOf(game), hasNotes: Boolean(game.note), hidden: 1000 - seen };
  }

  newDeal(source) {
    this.#take(dealt(source), null);
  }

  move(word = "move") {
    this.game.moves.push(`${word}-${++unique}`);
    this.game.undone = [];
    this.#revision += 1;
    this.show();
  }

  hint() {
    this.game.helped = ["hint"];
    this.show();
  }

  restart() {
    const { moves, undone } = this.game;
    Object.assign(this.game, { moves: [], undone: [...moves, ...undone], helped: ["undo"] });
    this.#revision += 1;
    this.show();
  }

  #take(game, label) {
    [this.game, this.#label] = [game, label];
    this.#round += 1;
    this.show();
  }

  show({ stuck = false } = {}) {
    const { rules, deal, moves, undone, helped } = this.game;
    const puzzle = Number(deal.split("puzzle-")[1]) || undefined;
    const state = {
      round: this.#round,
      revision: this.#revision,
      rules,
      title: rules,
      deal: puzzle ? null : deal,
      moves: moves.length,
      redoMoves: undone.length,
      won: isWon(this.game),
      stuck,
      helped,
    };
    const kept = { record: recordOf(this.game), helped };
    const game = { label: this.#label, deal, kind: puzzle && "puzzle", puzzle, kept };
    this.focus().session.keep({ state, game });
  }
}
