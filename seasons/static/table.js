// The card table. It draws the presenter's state and reports what the player does.
// It knows no rule of the game: the state says where each card may go.

/** @import { Intent, TableState, Place } from "./types.js" */
import { Advice } from "./advice.js";
import { Pane } from "./analysis/pane.js";
import { Bar } from "./bar.js";
import { spokenWithCards } from "./cards.js";
import { Celebration } from "./celebration.js";
import { Clock } from "./clock.js";
import { add } from "./dom.js";
import { Hand } from "./hand.js";
import { listenToKeys, listenToThePage } from "./keyboard.js";
import { Outbox } from "./outbox.js";
import { Pointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { cardFact, say, together } from "./sentences.js";
import { Sound } from "./sound.js";
import { Viewer } from "./viewer.js";

/** @returns {Place[]} what shows, face down, until the first state comes */
const bareCross = () =>
  ["stock", "waste", "C", "1", "D", "2", "3", "4", "H", "5", "S"].map((id, index) => ({
    id,
    kind: id === "stock" || id === "waste" ? id : "CDHS".includes(id) ? "foundation" : "pile",
    name: "",
    cards: [],
    count: 0,
    wants: null,
    column: index < 2 ? -1 : (index - 2) % 3,
    row: Math.floor(Math.max(0, index - 2) / 3),
    label: say("Not dealt yet"),
  }));

export class Table {
  /** Whether a key that types a character also plays. Speech input, for one, needs that off. */
  hasLetterKeys = true;
  /** @type {TableState | null} */
  state = null;
  /** @type {Place[]} What is on show: the state, with any moves that are still on their way. */
  places = bareCross();
  /** If the host knows them: the time played up to the last move, and the wins in a row. */
  seconds = 0;
  streak = 0;
  /** @type {Pane | null} The analysis board, once it has been opened. */
  pane = null;
  /** @type {Record<string, string[]> | null} The cards of each place, where a plan would end. */
  previewed = null;
  /** For a host that has marks of its own to keep on the cards. */
  afterDrawing = () => {};
  #sound = new Sound();
  #life = new AbortController();
  #resizes = new ResizeObserver(() => this.scene.refit(() => this.redraw()));

  /**
   * @param {HTMLElement} element  the table fills it
   * @param {(intent: Intent) => void} send
   */
  constructor(element, send) {
    const { signal } = this.#life;
    this.root = add(element, "div", "table", {
      role: "application",
      "aria-label": say("Card table. Use the arrows and Enter; question mark lists the keys."),
    });
    this.root.classList.add("seasons-look");
    const felt = add(this.root, "div", "felt");
    this.scene = new Scene(felt);
    this.advice = new Advice(this, add(felt, "div", "overlay"));
    this.celebration = new Celebration(add(felt, "div", "overlay"));
    this.bar = new Bar(this, signal);
    this.clock = new Clock(this.bar.clock, signal);
    this.voice = add(this.root, "div", "voice", { role: "status", "aria-live": "polite" });
    this.hand = new Hand(this);
    this.viewer = new Viewer(this);
    this.pointer = new Pointer(this, signal);
    this.outbox = new Outbox(send, () => {
      this.redraw();
      this.bar.tell(say("Python has not answered yet. It may be busy, or stopped."), "refusal");
    });
    listenToKeys(this, signal);
    this.#resizes.observe(felt);
    this.scene.measure();
    this.redraw();
  }

  /** @param {TableState} state */
  show(state) {
    const before = this.state;
    const moved = state.revision !== before?.revision || state.round !== before.round;
    this.state = state;
    const answered = this.outbox.receive(state);
    if (moved) this.previewed = null;
    if (state.analysis) this.pane ??= new Pane(this, this.#life.signal);
    this.bar.show(state);
    this.pane?.show(state);
    this.redraw();
    if (moved) {
      this.viewer.close();
      this.pointer.tableChanged();
      // A card picked up while the player's own move was on its way stays in hand.
      this.hand.take(answered && this.hand.place ? this.hand.card : null);
      this.celebration.stop();
      if (before?.round === state.round) {
        this.#sound.moved(before, state);
        if (state.won && !before.won && !state.trial) this.celebration.start(this.scene.layout);
      }
    }
    this.celebration.show({ moves: state.moves, seconds: this.seconds, streak: this.streak });
    if (state.principle && answered?.type === "principle")
      this.viewer.showPrinciple(state.principle);
    const page = answered?.type === "rule" && state.analysis?.inspection?.rule?.page;
    if (page) this.viewer.showPage({ title: say("Show me the rule"), page });
    this.clock.show(state, this.seconds);
    const refused = answered && state.notice.tone === "refusal";
    if (refused && answered.card) this.scene.shake(answered.card);
    const news = refused || state.notice.text !== before?.notice.text || moved;
    const { card } = this.hand;
    if (!card && news) this.announce(together(moved && state.spoken, state.notice.text));
    if (card && refused && !state.accepted)
      this.announce(
        together(state.notice.text, say("{card} is in hand.", { card: cardFact(card) })),
      );
  }

  /** Send an intent to the presenter. @param {Intent} intent */
  act(intent) {
    if (!this.state) return;
    this.#sound.wake();
    this.pointer.cancel();
    this.hand.take(null);
    this.previewed = null;
    this.outbox.post(intent);
    this.redraw();
  }

  /** Lay the cards out as a plan would leave them. @param {Record<string, string[]> | null} cards */
  preview(cards) {
    if (cards === this.previewed) return;
    this.previewed = cards;
    this.redraw();
  }

  /** Stop auto-play, as any input does. @returns {boolean} whether it was running */
  interrupt() {
    const playing = this.state?.playing === true && !this.outbox.busy;
    if (playing) this.act({ type: "stop" });
    return playing;
  }

  redraw() {
    const { state, outbox, scene, root } = this;
    if (state) this.places = outbox.foresee(state);
    const previewed = this.places.map((place) => {
      const cards = place.kind === "stock" ? undefined : this.previewed?.[place.id];
      const isOther = cards && cards.join() !== place.cards.join();
      return isOther ? { ...place, cards, count: cards.length, wants: null } : place;
    });
    root.toggleAttribute("data-previewing", this.previewed !== null);
    scene.draw(previewed, state?.columns ?? 3, state);
    scene.showDraw(outbox.drawing);
    this.advice.draw();
    this.afterDrawing();
    this.celebration.fit(scene.layout);
    if (!state) return;
    root.dataset.revision = String(state.revision);
    root.dataset.moves = String(state.moves);
    root.dataset.busy = String(outbox.busy || state.thinking);
  }

  /** Tell a screen reader. @param {string} words */
  announce(words) {
    const line = document.createElement("p"); // A new node is read even if its words are not new.
    line.textContent = spokenWithCards(words);
    this.voice.replaceChildren(line);
  }

  /** @param {{theme?: "auto" | "light" | "dark", fourColours?: boolean, sound?: boolean, oneTap?: boolean, keys?: boolean, clock?: boolean, leftHand?: boolean}} look */
  setLook({
    theme = "auto",
    fourColours = false,
    sound = false,
    oneTap = false,
    keys = true,
    clock = false,
    leftHand = false,
  }) {
    this.clock.isOn = clock;
    if (leftHand !== this.scene.leftHand) {
      this.scene.leftHand = leftHand;
      this.redraw();
    }
    this.hasLetterKeys = keys;
    this.pointer.oneTap = oneTap;
    this.#sound.on = sound;
    this.root.dataset.theme = theme;
    this.root.toggleAttribute("data-four-colours", fourColours);
  }

  /** For a page that holds nothing but the game: keys work wherever the focus is, outside fields. */
  hearKeysEverywhere() {
    listenToThePage(this, this.#life.signal);
  }

  focus() {
    const current = [...this.scene.places].find(([, button]) => button.tabIndex === 0);
    this.scene.focus(current?.[0] ?? "stock");
  }

  destroy() {
    this.#life.abort();
    this.#resizes.disconnect();
    this.outbox.clear();
    this.root.remove();
  }
}
