// A linked game, running in the marking page's sandbox. Its code can make Python say anything at
// all, so the table is given only cards, counts and short texts, each checked here.

/** @import { Intent, TableState } from "../../seasons/static/types.js" */
/** @import { LinkedGame } from "./link.js" */
import { Sandbox, TimedOut } from "../mark/sandbox.js";

const PATIENCE_MS = 15_000;
const LONGEST_REPLY = 200_000;
const LONGEST_TEXT = 600;
const CARD = /^([A2-9TJQK][CDHS]|\?\d+:\S{1,32})$/;
const TONES = ["refusal", "stuck", "win"];
const NEW_DEAL = { type: "new", label: "New deal", enabled: true, slot: 3, span: 2 };
const MISBEHAVED = "This game did something that a card game should not, and was stopped.";

/** @typedef {{state: TableState, played: unknown}} Turn */

export class Guest {
  #life = new AbortController();
  #sandbox = new Sandbox(this.#life.signal);
  /** @type {TableState | undefined} Made before any of the game's code has run. */
  #bare;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {(why: string) => void} stopped  called once, if the game fails */
  constructor(stopped) {
    this.#life.signal.onabort = () => {
      this.#sandbox.close();
      stopped(this.#life.signal.reason);
    };
    this.#sandbox.onstray = () => this.#life.abort(MISBEHAVED);
  }

  /** @param {LinkedGame} game @param {string | null} deal @param {unknown} played */
  open(game, deal, played) {
    return this.#inTurn(async () => {
      await this.#sandbox.start();
      this.#bare = (await this.#ask("lay_out", [game])).state;
      return this.#ask("open", [game, deal, played], patience());
    });
  }

  /** @param {Intent} intent */
  handle(intent) {
    return this.#inTurn(() => this.#ask("handle", [intent], patience()));
  }

  /** @param {() => Promise<any>} work @returns {Promise<Turn | null>} null if the game has stopped */
  #inTurn(work) {
    const turn = this.#queue.then(work).then(({ state, played }) => ({
      state: checked(state, /** @type {TableState} */ (this.#bare)),
      played,
    }));
    return (this.#queue = turn.catch((error) => {
      const isLate = error instanceof TimedOut;
      const late = "This game took too long to answer, and was stopped.";
      this.#life.abort(isLate ? late : text(error?.message));
      return null;
    }));
  }

  /** @param {string} method @param {unknown[]} values @param {() => number} [patience] */
  async #ask(method, values, patience) {
    const order = { page: "friend", method, values };
    const reply = await this.#sandbox.ask(order, patience);
    if (typeof reply !== "string" || reply.length > LONGEST_REPLY) throw new Error(MISBEHAVED);
    const answer = JSON.parse(reply);
    if (answer.refusal) throw new Error(`This game cannot be played: ${text(answer.refusal)}.`);
    return answer;
  }
}

/** For one order. A game that asks for more time gets none. */
function patience() {
  let allowed = PATIENCE_MS;
  queueMicrotask(() => (allowed = 0));
  return () => allowed;
}

/** @param {any} said @param {TableState} bare @returns {TableState} */
function checked(said, bare) {
  const places = bare.places.map((place, index) => {
    const { cards, count, label } = said.places[index];
    return { ...place, cards: [...cards], count: whole(count), label: text(label) };
  });
  const cards = places.flatMap((place) => place.cards);
  if (cards.length > 52 || !cards.every((card) => typeof card === "string" && CARD.test(card)))
    throw new Error(MISBEHAVED);
  const ids = places.map(({ id }) => id);
  const targets = cards.map((card) => [card, ids.filter((id) => said.targets[card]?.includes(id))]);
  const tone = TONES.find((known) => known === said.notice.tone) ?? "plain";
  return {
    ...bare,
    places,
    targets: Object.fromEntries(targets),
    longestAtStart: whole(said.longestAtStart),
    revision: whole(said.revision),
    round: whole(said.round),
    moves: whole(said.moves),
    redoMoves: whole(said.redoMoves),
    ack: text(said.ack),
    accepted: said.accepted === true,
    won: said.won === true,
    deal: text(said.deal).replace(/\D/g, "").slice(0, 20),
    notice: { text: text(said.notice.text), tone },
    offers: tone === "win" || tone === "stuck" ? [NEW_DEAL] : [],
    spoken: text(said.spoken),
  };
}

/** @param {unknown} value */
function text(value) {
  return typeof value === "string" ? value.slice(0, LONGEST_TEXT) : "";
}

/** @param {unknown} value */
function whole(value) {
  return Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0;
}
