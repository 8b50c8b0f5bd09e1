// The cards that the player has picked up. Tapping, dragging and the keyboard all go through here.

/** @import { Table } from "./table.js" */
/** @import { Place } from "./types.js" */
import { isFaceDown } from "./cards.js";
import { isInRows } from "./rows.js";
import { cardFact, say, sayCount, series, together } from "./sentences.js";

export class Hand {
  /** @type {string | null} The lowest of the cards in hand. */
  card = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get place() {
    return this.table.places.find((place) => place.cards.includes(this.card ?? ""));
  }

  get cards() {
    const pile = this.place?.cards ?? [];
    return pile.slice(pile.indexOf(this.card ?? ""));
  }

  /** @param {string | null | undefined} card */
  targetsOf(card) {
    return this.table.state?.targets[card ?? ""] ?? [];
  }

  /** @param {string | null} card */
  take(card) {
    this.card = card;
    this.table.scene.highlight(this.cards, this.targetsOf(card));
    if (card) this.#announce(card);
    this.table.advice.held(card);
  }

  /** @param {string} card */
  #announce(card) {
    const targets = this.table.places.filter((place) => this.targetsOf(card).includes(place.id));
    const [more, facts] = [this.cards.length - 1, { card: cardFact(card) }];
    const picked = isFaceDown(card)
      ? say("Picked up a face-down card.")
      : more > 0
        ? sayCount(
            "Picked up the {card} and {count} more.",
            "Picked up the {card} and {count} more.",
            more,
            facts,
          )
        : say("Picked up the {card}.", facts);
    const where = targets.length
      ? say("It can go to {places}.", { places: series(targets.map((place) => place.name)) })
      : say("It has nowhere to go.");
    this.table.announce(together(picked, where));
  }

  /** Ask to move the cards in hand. If that is illegal, the answer says why. @param {Place} place */
  putOn(place) {
    const { card } = this;
    if (!card) return;
    this.take(null);
    this.table.act({ type: "move", card, to: place.kind === "foundation" ? card[1] : place.id });
  }

  /**
   * Where one tap sends a card: to its foundation, else onto a card, else into a space.
   * @param {Place} from @param {string} card
   */
  obviousPlace(from, card) {
    if (from.kind === "foundation") return undefined;
    const places = this.table.places.filter(({ id }) => this.targetsOf(card).includes(id));
    if (isInRows(from)) return places.length === 1 ? places[0] : undefined;
    const hasASpace = from.kind === "pile" && from.cards[0] === card;
    return (
      places.find(({ kind }) => kind === "foundation") ??
      places.find(({ cards }) => cards.length > 0) ??
      (hasASpace ? undefined : places[0])
    );
  }

  /** To its foundation; in a game that has none, to the only place that it can go. @param {string | null | undefined} card */
  sendUp(card) {
    const targets = this.targetsOf(card);
    const to = this.table.scene.layout.isInRows ? targets.length === 1 && targets[0] : card?.[1];
    this.take(to ? null : (card ?? null));
    if (card && to) this.table.act({ type: "move", card, to });
  }

  /**
   * A tap or a key on a place: draw, pick up, pick up more, or put down.
   * @param {Place} place
   * @param {string | undefined} card  the card touched, if any
   * @param {boolean} mayChangeMind  whether touching another movable card picks that up instead
   */
  touch(place, card, mayChangeMind) {
    if (place.kind === "stock") {
      this.table.act({ type: "draw" });
    } else if (this.#draws(place)) {
      this.table.act({ type: "draw", to: place.id });
    } else if (!this.card) {
      if (card) this.#pick(card);
      else this.table.announce(place.label);
    } else if (place.id === this.place?.id) {
      if (card && !this.cards.includes(card)) this.#pick(card);
      else this.take(this.#deeper(place));
    } else {
      const to = place.kind === "foundation" ? this.card[1] : place.id;
      const fits = this.targetsOf(this.card).includes(to);
      if (place.kind === "waste" && card) return this.#pick(card);
      this.putOn(place);
      // A refusal says why, and the card that was touched is picked up in case that was meant.
      const canTake = card && !isFaceDown(card) && this.targetsOf(card).length;
      if (!fits && mayChangeMind && canTake) this.take(card);
    }
  }

  /** A face-down pile is like the stock, unless it takes the card in hand or has a choice. @param {Place} place */
  #draws({ id, kind, cards }) {
    const hasAChoice = this.targetsOf(cards.at(-1)).length > 1;
    return kind === "face-down" && !hasAChoice && !this.targetsOf(this.card).includes(id);
  }

  /** Take a card. Python says why if it has nowhere to go, or else drops its last refusal. @param {string} card */
  #pick(card) {
    const { state, outbox } = this.table;
    if (state && (!this.targetsOf(card).length || state.notice.tone === "refusal")) {
      outbox.post({ type: "pick", card });
      this.table.redraw();
    }
    this.take(card);
  }

  /** The next longer run of the pile that has somewhere to go. @param {Place} place */
  #deeper(place) {
    const under = place.cards.slice(0, -this.cards.length).reverse();
    const card = under.find((one) => this.targetsOf(one).length > 0) ?? null;
    if (!card) this.table.announce(say("Put down."));
    return card;
  }
}
