// The card table. It draws the presenter's picture and reports what the player does.
// It knows no rule of the game: the picture says where each card may go.

/** @import { Intent, Picture, Place } from "./types.js" */
import { drawArrow } from "./arrow.js";
import { Bar } from "./bar.js";
import { spokenWithCards } from "./cards.js";
import { celebrate } from "./celebration.js";
import { add } from "./dom.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { Outbox } from "./outbox.js";
import { Pointer } from "./pointer.js";
import { Scene } from "./scene.js";
import { Viewer } from "./viewer.js";

/** @type {Place[]} The outlines that show until the first picture comes. */
const BARE_CROSS = ["stock", "waste", "C", "1", "D", "2", "3", "4", "H", "5", "S"].map(
  (id, index) => ({
    id,
    kind: id === "stock" || id === "waste" ? id : "pile",
    name: "",
    cards: [],
    count: 0,
    wants: null,
    column: index < 2 ? -1 : (index - 2) % 3,
    row: Math.floor(Math.max(0, index - 2) / 3),
    label: "Not dealt yet",
  }),
);

export class Table {
  /** @type {Picture | null} */
  picture = null;
  /** @type {Place[]} What is on show: the picture, with any moves that are still on their way. */
  places = BARE_CROSS;
  #life = new AbortController();
  #resizes = new ResizeObserver((changes) => this.#resized(changes));

  /**
   * @param {HTMLElement} element  the table fills it
   * @param {(intent: Intent) => void} send
   * @param {{offers?: boolean}} [options]  `offers: false` leaves buttons such as Next to the host
   */
  constructor(element, send, { offers = true } = {}) {
    const { signal } = this.#life;
    this.root = add(element, "div", "table", {
      role: "application",
      "aria-label": "Card table. Use the arrows and Enter; question mark lists the keys.",
    });
    this.root.classList.add("seasons-look");
    const felt = add(this.root, "div", "felt");
    this.scene = new Scene(felt);
    this.arrowLayer = add(felt, "div", "overlay");
    this.winLayer = add(felt, "div", "overlay", { "aria-hidden": "true" });
    this.bar = new Bar(this, offers, signal);
    this.voice = add(this.root, "div", "voice", { role: "status", "aria-live": "polite" });
    this.hand = new Hand(this);
    this.viewer = new Viewer(this);
    this.pointer = new Pointer(this, signal);
    this.outbox = new Outbox(send, () => {
      this.redraw();
      this.bar.tell("Python has not answered yet. It may be busy, or stopped.", "refusal");
    });
    listenToKeys(this, signal);
    this.#resizes.observe(felt);
    this.#resizes.observe(this.root);
    this.redraw();
  }

  /** @param {Picture} picture */
  show(picture) {
    const before = this.picture;
    const moved = picture.state !== before?.state || picture.round !== before.round;
    this.picture = picture;
    const answered = this.outbox.receive(picture);
    this.bar.show(picture);
    this.redraw();
    if (moved) {
      this.viewer.close();
      this.pointer.tableChanged();
      // A card picked up while the player's own move was on its way stays in hand.
      this.hand.take(answered && this.hand.place ? this.hand.card : null);
      this.winLayer.replaceChildren();
      if (picture.won && before?.round === picture.round) celebrate(this.winLayer);
    }
    const refused = answered && picture.notice.tone === "refusal";
    if (refused && answered.card) this.scene.shake(answered.card);
    const news = refused || picture.notice.text !== before?.notice.text || moved;
    if (news && !this.hand.card)
      this.say(`${moved ? picture.spoken : ""} ${picture.notice.text}`.trim());
  }

  /** Send an intent to the presenter. @param {Intent} intent */
  act(intent) {
    if (!this.picture) return;
    this.pointer.cancel();
    this.hand.take(null);
    this.outbox.post(intent);
    this.redraw();
  }

  /** Stop auto-play, as any input does. @returns {boolean} whether it was running */
  interrupt() {
    const playing = this.picture?.playing === true && !this.outbox.busy;
    if (playing) this.act({ type: "stop" });
    return playing;
  }

  redraw() {
    const { picture, outbox, scene, root } = this;
    if (picture) this.places = outbox.foresee(picture);
    scene.draw(this.places, picture?.columns ?? 3, picture);
    drawArrow(this.arrowLayer, scene.layout, outbox.busy ? null : (picture?.hint ?? null));
    if (!picture) return;
    root.dataset.state = String(picture.state);
    root.dataset.moves = String(picture.moves);
    root.dataset.busy = String(outbox.busy || picture.thinking);
  }

  /** Tell a screen reader. @param {string} words */
  say(words) {
    const line = document.createElement("p"); // A new node is read even if its words are not new.
    line.textContent = spokenWithCards(words);
    this.voice.replaceChildren(line);
  }

  /** @param {{theme?: "auto" | "light" | "dark", fourColours?: boolean}} look */
  setLook({ theme = "auto", fourColours = false }) {
    this.root.dataset.theme = theme;
    this.root.toggleAttribute("data-four-colours", fourColours);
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

  /**
   * When the whole table changes size, cards jump to their places: a slide would look like a move.
   * @param {ResizeObserverEntry[]} changes
   */
  #resized(changes) {
    this.root.toggleAttribute(
      "data-resizing",
      changes.some(({ target }) => target === this.root),
    );
    this.redraw();
    this.root.getBoundingClientRect();
    this.root.removeAttribute("data-resizing");
  }
}
