// The parts of the page, joined up: Python, the card table and storage.

/** @import { Catalogue } from "../../seasons/static/sentences.js" */
/** @import { Intent, TableState } from "../../seasons/static/types.js" */
/** @import { Notice } from "./notices.js" */
/** @import { Python } from "./python.js" */
/** @import { Details, Label, Shown, Source } from "./types.js" */
import { byId } from "../../seasons/static/dom.js";
import { say, together } from "../../seasons/static/sentences.js";
import { Table } from "../../seasons/static/table.js";
import { download } from "../../seasons/static/files.js";
import { linkedTable, prebuiltTables, rememberTable, rememberedTable } from "./first-table.js";
import { today } from "./language.js";
import { forgetLink, keepWayBack, keptWayBack, linkedGame, linkedPlayer } from "./links.js";
import { notify, showFailure, showProgress, showStatus, withdraw } from "./notices.js";
import { reasonFor } from "../../seasons/static/dialogs/dialogs.js";
import { keepSaving, tellOfStorage } from "./saving.js";
import { Session } from "./session.js";
import { exported, openStorage } from "./storage/backup.js";
import { Reviews } from "./storage/progress.js";
import { Dailies, tallies } from "./storage/results.js";
import { hasNotes } from "./storage/saves.js";

export class App {
  #stored = openStorage((news) => tellOfStorage(this, news));
  store = this.#stored.store;
  settings = this.#stored.settings;
  saves = this.#stored.saves;
  results = this.#stored.results;
  progress = this.#stored.progress;
  /** @type {Reviews} */
  reviews = new Reviews(this);
  table = new Table(byId("table"), (intent) => this.#send(intent));
  /** @type {((state: TableState, isAnotherGame: boolean) => void)[]} They hear of Python's states. */
  watchers = [];
  /** @type {((state: TableState) => void)[]} They hear of the table that shows while Python loads. */
  earlyWatchers = [];
  /** @type {Intent | null} The first gesture made while Python loads. The table holds any others. */
  #early = null;
  #wantsGuide = false;
  #hasPlayed = false;
  /** The serial number of the last verdict in Practice that was noted. */
  #judged = 0;
  /** @type {ReturnType<typeof prebuiltTables> | undefined} */
  #prebuilt;

  /** @param {Python} python @param {Catalogue | null} catalogue  null for English */
  constructor(python, catalogue) {
    this.python = python;
    this.catalogue = catalogue;
    keepSaving(this);
    this.table.hearKeysEverywhere();
    this.dailies = new Dailies(this.python, this.results);
    this.session = new Session(this.python, this.saves, this.results, (deal) =>
      this.dailies.dayOf(deal),
    );
  }

  /** The table's state, while there is a Python to act on it. */
  get state() {
    return document.body.dataset.status === "ready" ? this.table.state : null;
  }

  /** Call this each time that Python has been started. */
  async start() {
    showStatus("loading", this.table.state !== null);
    this.table.outbox.patient = true;
    this.session.workerStarted();
    this.reviews.workerStarted();
    this.#judged = 0;
    this.python.listen({
      shown: (shown) => this.#show(shown),
      progress: showProgress,
      failed: (cause, detail) => {
        if (!this.#early) this.table.outbox.clear();
        showFailure(cause, detail);
      },
    });
    if (this.catalogue) this.python.ask("language", this.catalogue);
    this.sendOptions();
    const wayBack = keptWayBack();
    const [first] = await Promise.all([this.#showFirstTable(), this.dailies.refresh()]);
    const isLinked = await this.openLink();
    if (this.#wantsGuide) await this.session.open({ guide: true });
    else if (!isLinked) await this.session.resume({ deal: first?.deal ?? undefined });
    if (wayBack && !isLinked && !this.#wantsGuide) this.python.send(wayBack);
    this.#wantsGuide = false;
  }

  /** @param {Intent} intent */
  act(intent) {
    if (document.body.dataset.status !== "failure") this.table.act(intent);
  }

  backUp() {
    download(`seasons-backup-${today()}.json`, exported(this));
  }

  sendOptions() {
    const { warn, speed, winnableOnly, grade } = this.settings.values;
    this.python.send({ type: "options", warn, speed, grade: (winnableOnly && grade) || undefined });
  }

  /** @returns {Promise<boolean>} whether the address named a game, and it opened */
  async openLink() {
    const [source, player] = [linkedGame(), linkedPlayer()];
    if (!source) return false;
    const opened = await this.open(source, say("That link did not open."));
    forgetLink();
    if (this.session.game) this.saves.setCurrent(this.session.game.id);
    if (opened && player) {
      notify("opened", {
        text: say("This is the game that {player} played.", { player }),
        action: [say("Play it through"), () => this.act({ type: "analyse" })],
      });
    }
    return opened;
  }

  /** Show another tab's moves. A round of Practice goes on through them. */
  async follow() {
    const [wayBack, round] = [keptWayBack(), this.state?.round];
    await this.session.follow();
    if (wayBack && this.state?.round !== round) this.python.send(wayBack);
  }

  /** Back or Forward has come to this game's entry in the tab's history. @param {string} id */
  async returnTo(id) {
    const onTable = this.session.game;
    if (!this.state || !onTable || id === onTable.id) return;
    const game = this.saves.get(id);
    if (game && (await this.session.reopen(game))) return;
    this.saves.setCurrent(onTable.id);
    notify("opened", { text: say("That game is no longer kept.") });
  }

  async openGuide() {
    if (this.state) return void this.open({ guide: true }, say("The guide did not open."));
    this.#wantsGuide = true;
    const { guide } = await (this.#prebuilt ??= prebuiltTables());
    if (this.state || !guide) return;
    this.#dropEarlyGestures();
    this.#showEarly(guide);
  }

  /**
   * Open a game from outside, and offer the way back to the one in progress.
   * @param {Source} source @param {string} apology @param {Partial<Label>} [about]
   */
  async open(source, apology, about) {
    const own = this.session.game ?? this.saves.current();
    const isOver = own?.won || own?.stuck;
    const news = [];
    try {
      if (await this.session.open(source, about))
        news.push(say("These moves may not be yours, so this game does not count."));
    } catch (error) {
      notify("opened", { text: together(apology, reasonFor(error)) });
      return false;
    }
    const isKept = own && this.saves.get(own.id);
    /** @type {Notice["action"]} */
    let action;
    let canWait = false;
    if (own?.moves && isKept && !isOver && own.id !== this.session.game?.id) {
      news.push(
        news.length ? say("Yours has been kept.") : say("The game you were playing has been kept."),
      );
      action = [say("Go back to it"), () => this.session.reopen(own)];
      canWait = this.session.game?.kind !== undefined;
    }
    if (hasNotes(this.session.game?.kept ?? null)) {
      news.unshift(say("This game has notes."));
      action = [say("Read them"), () => this.act({ type: "analyse", tab: "moves" })];
      canWait = false;
    }
    if (news.length) notify("opened", { text: together(...news), action, canWait });
    return true;
  }

  async #showFirstTable() {
    const link = linkedGame();
    if (link && "guide" in link) {
      forgetLink();
      this.openGuide();
    } else if (link) this.#showLinkedTable(link);
    if (link || this.table.state) return this.table.state;
    const saved = this.saves.current();
    const state = saved
      ? rememberedTable(saved)
      : (await (this.#prebuilt ??= prebuiltTables())).deal;
    if (state && !this.table.state && !this.#wantsGuide) this.#showEarly(state);
    return saved ? null : state;
  }

  /** @param {Source} link */
  async #showLinkedTable(link) {
    const begun =
      "daily" in link && this.saves.all().find(({ daily, moves }) => daily === link.daily && moves);
    const state = begun ? rememberedTable(begun) : await linkedTable(link);
    if (state && !this.table.state && document.body.dataset.status === "loading")
      this.#showEarly(state);
  }

  /** @param {TableState} state */
  #showEarly(state) {
    this.table.show(state);
    if (document.body.dataset.status === "loading") showStatus("loading", true);
    for (const watcher of this.earlyWatchers) watcher(state);
  }

  #dropEarlyGestures() {
    this.#early = null;
    this.table.outbox.clear();
    withdraw("early");
  }

  /** @param {Intent} intent */
  #send(intent) {
    if (!this.state) {
      this.#early = intent;
      return notify("early", {
        text: say("Got it. That will happen as soon as the game has loaded."),
      });
    }
    if (intent.type === "practise" || intent.type === "next-choice")
      intent = { ...intent, text: this.progress.due().join(" "), level: this.progress.level() };
    const winnable = intent.type === "new" && this.settings.values.winnableOnly;
    this.python.send(winnable ? { ...intent, winnable } : intent);
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { state } = shown;
    const [before, wasLoading, hadGame] = [
      this.table.state,
      !this.state,
      this.session.game !== null,
    ];
    // Gestures made on the first table are good only if Python has the same cards.
    if (wasLoading && JSON.stringify(before?.places) !== JSON.stringify(state.places))
      this.#dropEarlyGestures();
    if (wasLoading) showStatus("ready", true);
    this.table.outbox.patient = false;
    this.#sendEarlyGesture(state); // Python works on it while the table is drawn.
    const isAnotherGame = this.session.keep(shown);
    const { verdict, wayBack } = /** @type {Details} */ (state.details);
    keepWayBack(wayBack);
    if (verdict && verdict.serial !== this.#judged) this.progress.noteAnswer(verdict);
    this.#judged = verdict?.serial ?? 0;
    const hasMoved = !wasLoading && state.revision !== before?.revision;
    if ((isAnotherGame && hadGame) || hasMoved) withdraw("opened");
    if (this.session.game && !state.trial && (wasLoading || hasMoved))
      rememberTable(this.session.game, state);
    // Or the browser may erase the site's storage when it is short of room, or after a quiet week.
    if (hasMoved && !this.#hasPlayed) navigator.storage?.persist?.().catch(() => {});
    if (!shown.game.kept)
      notify("opened", { text: say("This game is too long for more of it to be saved.") });
    this.#hasPlayed ||= hasMoved;
    this.table.seconds = this.session.game?.seconds ?? 0;
    this.table.streak = state.won ? this.#streak(state) : 0;
    this.table.show(state);
    for (const watcher of this.watchers) watcher(state, isAnotherGame);
  }

  /** @param {TableState} state */
  #sendEarlyGesture(state) {
    const early = this.#early;
    this.#early = null;
    withdraw("early");
    if (early) this.#send("revision" in early ? { ...early, revision: state.revision } : early);
  }

  /** @param {TableState} state */
  #streak(state) {
    if (!this.session.game?.counts) return 0;
    return tallies(this.results.all()).find(({ rules }) => rules === state.rules)?.streak ?? 0;
  }
}
