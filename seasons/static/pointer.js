// Mouse, pen and touch: tap, double-tap and drag.

/** @import { Box, Spot } from "./layout.js" */
/** @import { Place } from "./types.js" */
/** @import { Table } from "./table.js" */
import { hit, overlap } from "./layout.js";
import { isInRows } from "./rows.js";

const DRAG_FROM_PX = 7;
const DOUBLE_TAP_MS = 450;
/** Where one tap moves a card, a second so soon is a habit, and not meant for the card beneath. */
const STRAY_TAP_MS = 280;

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number} x
 * @property {number} y
 * @property {Spot} spot
 * @property {number} index
 * @property {Box | null} carried  where the lowest dragged card is, once the press is a drag
 */

export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #lastTap = { card: "", at: 0 };
  #lastSent = { from: "", at: 0 };
  /** Whether a tap moves a card, instead of picking it up. */
  oneTap = false;

  /** @param {Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.table = table;
    const { felt } = table.scene;
    felt.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    felt.addEventListener("pointermove", (event) => this.#move(event), { signal });
    felt.addEventListener("pointerup", (event) => this.#up(event), { signal });
    felt.addEventListener("pointercancel", () => this.cancel(), { signal });
    // Chrome takes a quick drag for a fling, and would spend the next tap on stopping it.
    felt.addEventListener("touchmove", (event) => this.#press?.carried && event.preventDefault(), {
      signal,
      passive: false,
    });
    // Without this the browser, or the notebook, takes the focus away from the table.
    felt.addEventListener("mousedown", (event) => event.preventDefault(), { signal });
  }

  /** Drop whatever is being dragged back where it came from. */
  cancel() {
    const dragging = this.#press?.carried;
    this.#press = null;
    if (!dragging) return;
    this.table.scene.release();
    this.table.hand.take(null);
    this.table.redraw();
  }

  /** Keep a press alive through a new state, unless its own pile has changed. */
  tableChanged() {
    const held = this.#press?.spot.place;
    const now = this.table.places.find((place) => place.id === held?.id);
    if (held && held.cards.join() !== now?.cards.join()) this.cancel();
  }

  /** @param {PointerEvent} event */
  #at(event) {
    const { left, top } = this.table.scene.felt.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    const { scene, hand } = this.table;
    const at = this.#at(event);
    const under = hit(scene.layout, at.x, at.y);
    scene.focus(under?.spot.place.id ?? "stock");
    if (this.table.interrupt()) return;
    if (!under) {
      hand.take(null);
      return;
    }
    this.#press = { pointer: event.pointerId, ...at, ...under, carried: null };
    if (event.isTrusted) scene.felt.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press || press.pointer !== event.pointerId || press.index < 0) return;
    const at = this.#at(event);
    const [dx, dy] = [at.x - press.x, at.y - press.y];
    if (!press.carried && Math.hypot(dx, dy) < DRAG_FROM_PX) return;
    const { place, cards } = press.spot;
    const from = place.kind === "pile" ? press.index : cards.length - 1;
    const lifting = !press.carried;
    if (lifting) this.table.hand.take(place.cards[from]);
    const boxes = cards.slice(from).map((box) => ({ ...box, x: box.x + dx, y: box.y + dy }));
    press.carried = boxes[0];
    this.table.scene.carry(place.cards.slice(from), boxes);
    if (lifting) this.table.redraw(); // The card beneath shows its whole face.
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (!press || press.pointer !== event.pointerId) return;
    this.#press = null;
    if (press.carried) this.#drop(press, press.carried, event.timeStamp);
    else this.#tap(press, event.timeStamp);
  }

  /** @param {Press} press @param {Box} carried @param {number} time */
  #drop(press, carried, time) {
    const { scene, hand } = this.table;
    const targets = hand.targetsOf(hand.card);
    const touched = [...scene.layout.spots.values()]
      .filter(({ box }) => overlap(box, carried) > 0)
      .sort((a, b) => overlap(b.box, carried) - overlap(a.box, carried));
    scene.release();
    if (touched[0]?.place.id === press.spot.place.id) {
      // The card never left home: an unsteady finger meant a tap.
      const { card } = hand;
      this.#lastTap = { card: card ?? "", at: time };
      hand.take(null);
      if (!this.#sendAtOnce(press.spot.place, card ?? undefined, time)) hand.take(card);
    } else {
      const spot = touched.find(({ place }) => targets.includes(place.id)) ?? touched[0];
      if (spot) hand.putOn(spot.place);
      else hand.take(null);
    }
    this.table.redraw();
  }

  /** @param {Press} press @param {number} time */
  #tap({ spot, index }, time) {
    const { hand } = this.table;
    const { place } = spot;
    if (place.id === this.#lastSent.from && time - this.#lastSent.at < STRAY_TAP_MS) return;
    const card = isInRows(place) ? place.cards.at(-1) : place.cards[index];
    const onTop = index === place.cards.length - 1;
    const putting = hand.targetsOf(hand.card).includes(place.id);
    const again = card === this.#lastTap.card && time - this.#lastTap.at < DOUBLE_TAP_MS;
    this.#lastTap = { card: again || putting ? "" : (card ?? ""), at: time };
    if (place.kind === "face-down") {
      hand.touch(place, card, true);
    } else if (again && onTop && place.kind !== "foundation") {
      hand.sendUp(card);
    } else if (!putting && !onTop && (index < spot.folded || place.kind === "waste")) {
      this.table.viewer.open(place);
    } else if (!this.#sendAtOnce(place, card, time)) {
      hand.touch(place, card, true);
    }
  }

  /** With a hint open, a tap still picks up, to be rated. @param {Place} from @param {string | undefined} card @param {number} time */
  #sendAtOnce(from, card, time) {
    const { hand, state } = this.table;
    if (!this.oneTap || !card || state?.canRate || hand.targetsOf(hand.card).length) return false;
    const place = hand.obviousPlace(from, card);
    if (!place) return false;
    this.#lastSent = { from: from.id, at: time };
    this.table.act({ type: "move", card, to: place.id });
    return true;
  }
}
