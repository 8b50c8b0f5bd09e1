// Intents on their way to Python. One is sent at a time, so that each names the state that the
// one before it led to, and quick taps are not dropped as stale.

/** @import { Intent, Picture, Place } from "./types.js" */

const PATIENCE_MS = 5000;
const MOST_WAITING = 8;

export class Outbox {
  /** @type {Intent[]} The first has been sent; the rest wait for its answer. */
  #intents = [];
  #state = 0;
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

  /** @param {Intent} intent */
  post(intent) {
    if (this.#intents.length >= MOST_WAITING) return;
    this.#intents.push({ ...intent });
    if (this.#intents.length === 1) this.#sendFirst();
  }

  /**
   * @param {Picture} picture
   * @returns {Intent | undefined} the intent that this picture answers
   */
  receive(picture) {
    this.#state = picture.state;
    const [first] = this.#intents;
    if (!first || picture.ack !== first.id) return undefined;
    clearTimeout(this.#timer);
    this.#intents = picture.accepted ? this.#intents.slice(1) : [];
    if (this.busy) this.#sendFirst();
    return first;
  }

  clear() {
    clearTimeout(this.#timer);
    this.#intents = [];
  }

  /**
   * The places as they will be once the moves on their way are confirmed.
   * @param {Picture} picture
   * @returns {Place[]}
   */
  foresee(picture) {
    const places = picture.places.map((place) => ({ ...place, cards: [...place.cards] }));
    for (const { card, to } of this.#intents) {
      if (!card || !to || !picture.targets[card]?.includes(to)) continue;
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
    if (["move", "draw", "next", "finish"].includes(intent.type)) intent.state = this.#state;
    this.#timer = setTimeout(() => {
      this.clear();
      this.gaveUp();
    }, PATIENCE_MS);
    this.send(intent);
  }
}
