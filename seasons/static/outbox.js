// Intents on their way to Python. One is sent at a time, so that each names the revision that the
// one before it led to, and quick taps are not dropped as stale.

/** @import { Intent, TableState, Place } from "./types.js" */

const PATIENCE_MS = 5000;
const MOST_WAITING = 8;
/** Intents that ask about the card in hand, and change nothing. */
const QUESTIONS = ["pick", "rate"];

export class Outbox {
  /** Set while Python is known to be loading: intents then wait for as long as that takes. */
  patient = false;
  /** @type {Intent[]} The first has been sent; the rest wait for its answer. */
  #intents = [];
  #revision = 0;
  #sent = 0;
  #name = Math.random().toString(36).slice(2); // Several tables may show one presenter.
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(intent: Intent) => void} send @param {() => void} gaveUp */
  constructor(send, gaveUp) {
    this.send = send;
    this.gaveUp = gaveUp;
  }

  get busy() {
    return this.#intents.length > 0;
  }

  get drawing() {
    return this.#intents.some(({ type }) => type === "draw");
  }

  /** @param {Intent} intent */
  post(intent) {
    if (this.#intents.length >= MOST_WAITING && !this.patient) return;
    this.#intents.push({ ...intent });
    if (this.#intents.length === 1) this.#sendFirst();
  }

  /**
   * @param {TableState} state
   * @returns {Intent | undefined} the intent that this state answers
   */
  receive(state) {
    this.#revision = state.revision;
    const [first] = this.#intents;
    if (!first || state.ack !== first.id) return undefined;
    clearTimeout(this.#timer);
    // What was meant to follow a refused move makes no sense without it. A question still does.
    const goOn = state.accepted || QUESTIONS.includes(first.type);
    this.#intents = this.#intents.slice(1).filter(({ type }) => goOn || QUESTIONS.includes(type));
    if (this.busy) this.#sendFirst();
    return first;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#intents = [];
  }

  /**
   * The places as they will be once the moves on their way are confirmed.
   * @param {TableState} state
   * @returns {Place[]}
   */
  foresee(state) {
    const places = state.places.map((place) => ({ ...place, cards: [...place.cards] }));
    for (const { card, to } of this.#intents) {
      if (!card || !to || !state.targets[card]?.includes(to)) continue;
      const source = places.find((place) => place.cards.includes(card));
      const run = source?.cards.splice(source.cards.indexOf(card)) ?? [];
      places.find((place) => place.id === to)?.cards.push(...run);
    }
    return places;
  }

  #sendFirst() {
    const [intent] = this.#intents;
    intent.id = `${this.#name}-${++this.#sent}`;
    // These are about the cards as the player saw them. The rest make sense in any state.
    if (["move", "draw", "next", "finish", "plan"].includes(intent.type))
      intent.revision = this.#revision;
    if (!this.patient) this.#timer = setTimeout(() => this.#giveUp(), PATIENCE_MS);
    this.send(intent);
  }

  #giveUp() {
    this.clear();
    this.gaveUp();
  }
}
