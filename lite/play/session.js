// The game on the table: where it comes from, and keeping it and its result as it is played.

/** @import { Python } from "./python.js" */
/** @import { Results } from "./storage/results.js" */
/** @import { Saves } from "./storage/saves.js" */
/** @import { Label, Result, SavedGame, Shown, Source } from "./types.js" */
import { MOST_SECONDS_A_MOVE } from "../../seasons/static/clock.js";
import { Refusal } from "../../seasons/static/dialogs/dialogs.js";
import { isPlayed } from "./storage/results.js";
import { hasNotes } from "./storage/saves.js";

/**
 * @typedef {object} Outline
 * @property {string} rules
 * @property {string} deal
 * @property {string[]} moves
 * @property {string[]} undone
 * @property {string} record
 * @property {boolean} hasNotes
 * @property {number} hidden  the cards that none of its lines has turned
 */

const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export class Session {
  /** @type {SavedGame | null} */
  game = null;
  /** @type {Pick<Result, "rules" | "title" | "deal"> | null} Null for a game that has no result. */
  deal = null;
  /** @type {number | null} The presenter's count of games, which tells when another begins. */
  #round = null;
  #movedAt = 0;
  /** @type {string | undefined} The game as this tab last read or wrote it in storage. */
  #stored;
  #isFollowing = false;

  /**
   * @param {Python} python @param {Saves} saves @param {Results} results
   * @param {(deal: Outline) => Promise<string | null>} dayOf  the date of a daily deal
   */
  constructor(python, saves, results, dayOf) {
    this.python = python;
    this.saves = saves;
    this.results = results;
    this.dayOf = dayOf;
  }

  /** A new worker counts its games from the start. */
  workerStarted() {
    this.#round = null;
    this.#isFollowing = false;
  }

  /** Put the game in progress on the table, or else a new one. @param {Source} otherwise */
  async resume(otherwise) {
    const game = this.game ?? this.saves.current();
    if (!game || !(await this.reopen(game))) await this.open(otherwise);
  }

  /**
   * Open another game, keeping the one before. Rejects with a Refusal.
   * @param {Source} source @param {Partial<Label>} [about]
   * @returns {Promise<boolean>} whether it holds moves that the player is not known to have made
   */
  async open(source, about = {}) {
    /** @type {Outline} */
    const outline = await this.python.ask("outline", source);
    const daily = await this.dayOf(outline);
    const isAtTheDeal = outline.moves.length + outline.undone.length === 0 && !outline.hasNotes;
    const { same, original } = isAtTheDeal
      ? { same: daily ? this.#begun(outline) : !about.isNewDeal && this.#typedIn(outline) }
      : await this.#known(outline);
    const isSame = same && (await this.reopen({ ...same, daily }));
    const counts = isAtTheDeal || (isSame ? same.counts : original !== undefined);
    // An earlier moment of the player's game is the same attempt, and its clock goes on.
    const copied = original && {
      started: original.started,
      seconds: original.seconds,
      isBehind: outline.moves.length < original.moves || original.isBehind,
    };
    const label = { id: newId(), started: Date.now(), daily, counts, ...copied, ...about };
    if (!isSame) await this.python.ask("open", { ...source, label });
    if (!counts) this.noteHelp(); // Those moves tell the order of the stock.
    return !counts && this.deal !== null;
  }

  /** @param {SavedGame} game @returns {Promise<boolean>} false if its record cannot be read */
  async reopen(game) {
    const { id, kept, ...known } = this.saves.get(game.id) ?? game;
    const label = { ...known, id, daily: game.daily, stored: JSON.stringify(kept) };
    try {
      await this.python.ask("open", { kept, label });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.saves.setAside(id);
      return false;
    }
    await this.follow(); // A move that was on its way, or another tab's, may have been stored meanwhile.
    return true;
  }

  /** If the stored game is ahead of the table, as when another tab has played on, show it. */
  async follow() {
    if (this.#isFollowing || this.#round === null) return;
    this.#isFollowing = true;
    for (let newer; (newer = this.#changedElsewhere());) await this.reopen(newer);
    this.#isFollowing = false;
  }

  /** From now on, a win of this deal is one with help. */
  noteHelp(helpedAt = Date.now()) {
    if (this.deal) this.results.note({ ...this.deal, helpedAt });
  }

  /** @param {Shown} shown @returns {boolean} whether another game has taken the table */
  keep({ state, game: { label, deal, kind, puzzle, kept } }) {
    const [before, now] = [this.game, Date.now()];
    const isNewRound = state.round !== this.#round || !before;
    // The revision will not do: it also follows a copy that is being analysed.
    const hasMoved = !isNewRound && (state.moves !== before.moves || state.won !== before.won);
    /** @type {Label} */
    const about = isNewRound ? (label ?? { id: newId(), started: now, daily: null }) : before;
    const isAtTheDeal = state.moves + state.redoMoves === 0;
    const isTypedIn = state.deal === null && kind !== "puzzle" && kind !== "guide";
    const pause = hasMoved ? Math.round(now / 1000) - Math.round(this.#movedAt / 1000) : 0;
    const game = {
      id: about.id,
      started: about.started,
      daily: about.daily,
      kind: about.kind ?? kind,
      puzzle,
      counts: !kind && (about.counts ?? isAtTheDeal),
      played: now,
      seconds: (about.seconds ?? 0) + Math.max(0, Math.min(pause, MOST_SECONDS_A_MOVE)),
      isTimed: true,
      isBehind: about.isBehind || undefined,
      undoneWin: this.#undoneWin(!isNewRound && before.won ? before : about.undoneWin, state),
      title: state.title,
      rules: state.rules,
      deal: state.deal,
      moves: state.moves,
      won: state.won,
      stuck: (state.trial ? !hasMoved && before?.stuck : state.stuck) || undefined,
      untouched: isAtTheDeal && !isTypedIn && !hasNotes(kept),
      kept: kept ?? before?.kept ?? {},
    };
    const isAnother = game.id !== before?.id;
    if (isNewRound) this.#stored = about.stored;
    if (isNewRound || hasMoved) this.#movedAt = now;
    if (isAnother && !about.stored) {
      this.saves.prune();
      if (game.counts && (!label || label.isNewDeal)) this.#noteLeft();
    }
    this.#round = state.round;
    this.game = game;
    this.deal = kind ? null : { rules: state.rules, title: state.title, deal };
    const hasChanged = this.#save(game);
    if (isAnother || hasChanged) this.saves.setCurrent(game.id);
    // To play on from an earlier moment is to undo.
    if (state.helped.length || (hasMoved && game.isBehind)) this.noteHelp(now);
    this.#noteResult(game, hasMoved || (isNewRound && about.stored !== undefined));
    return isAnother;
  }

  /** @param {SavedGame} game @param {boolean} isInPlay */
  #noteResult({ counts, started, played, moves, seconds, won }, isInPlay) {
    if (!this.deal || !counts || !moves || !isInPlay) return;
    this.results.note({
      ...this.deal,
      attempts: { [started]: played },
      ...(won && { wonAt: played, moves, seconds: seconds || undefined }),
    });
  }

  /**
   * A win that has been taken back stays with its game for as long as Redo leads to it. Once the
   * player goes another way, it is kept as a game of its own.
   * @param {SavedGame | undefined} win @param {Shown["state"]} state
   */
  #undoneWin(win, { won, redoMoves }) {
    if (win && !won && !redoMoves) this.saves.add({ ...win, id: `${win.id}-${win.played}` });
    return won || !redoMoves ? undefined : win;
  }

  #noteLeft() {
    if (this.deal && isPlayed(this.results.get(this.deal)))
      this.results.note({ ...this.deal, left: true });
  }

  /** The player's last game of this numbered deal, one with a move if there is any. @param {Outline} outline */
  #begun({ rules, deal }) {
    const games = this.saves
      .all()
      .filter((game) => game.counts && game.rules === rules && game.deal === deal);
    return games.find((game) => !game.untouched) ?? games[0];
  }

  /** A position or a deck that is in the list already, with no move. @param {Outline} outline */
  #typedIn({ record }) {
    return this.saves.all().find((game) => !game.untouched && game.kept.record === record);
  }

  /**
   * The kept game that these moves are, or else the player's own of which they are a part.
   * @param {Outline} theirs @returns {Promise<{same?: SavedGame, original?: SavedGame}>}
   */
  async #known(theirs) {
    const line = (/** @type {string[]} */ moves) => moves.map((move) => `${move} `).join("");
    const wanted = line(theirs.moves.length ? theirs.moves : theirs.undone);
    const candidates = this.saves
      .all()
      .filter(({ rules, deal }) => rules === theirs.rules && (deal ?? theirs.deal) === theirs.deal)
      .filter((game) => !game.untouched && (game.counts || game.moves === theirs.moves.length))
      .sort((a, b) => Number(b.counts) - Number(a.counts) || b.moves - a.moves);
    /** @type {SavedGame | undefined} */
    let original;
    for (const game of candidates) {
      if (original && !game.counts) break;
      /** @type {Outline | null} */
      const ours = await this.python
        .ask("outline", { record: game.kept.record ?? "" })
        .catch(() => null);
      if (ours?.record === theirs.record) return { same: game };
      if (ours?.deal !== theirs.deal || !line([...ours.moves, ...ours.undone]).startsWith(wanted))
        continue;
      if (!theirs.hasNotes && ours.moves.length === theirs.moves.length) return { same: game };
      // Notes may be anyone's. They are no help unless they turn a card that the player has not.
      if (game.counts && (!theirs.hasNotes || theirs.hidden >= ours.hidden)) original ??= game;
    }
    return { original };
  }

  /** @param {SavedGame} game */
  #save(game) {
    const text = JSON.stringify(game.kept);
    if (text === this.#stored) {
      // That there is no way on is found some time after the move.
      const stored = game.stuck && !this.#changedElsewhere() && this.saves.get(game.id);
      if (stored && !stored.stuck) this.saves.put({ ...stored, stuck: true });
      return false;
    }
    // Two tabs moved at once, or a newer release has the game. Each keeps its own line of play.
    if (this.#changedElsewhere() || this.saves.isLocked(game.id)) game.id = newId();
    this.saves.put(game);
    this.#stored = text;
    return true;
  }

  #changedElsewhere() {
    const stored = this.game && this.saves.get(this.game.id);
    return stored && JSON.stringify(stored.kept) !== this.#stored ? stored : null;
  }
}
