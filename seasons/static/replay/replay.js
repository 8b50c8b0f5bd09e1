// A game played back on the card table. Every position was worked out beforehand.

/** @import { Catalogue } from "../sentences.js" */
/** @import { TableState } from "../types.js" */
import { add, focused } from "../dom.js";
import { Playback } from "../playback.js";
import { Scene } from "../scene.js";
import { say, together, useCatalogue } from "../sentences.js";

/**
 * As in widgets/replays.py. A frame comes with only as much of its state as is not its parent's.
 * @typedef {object} Frame
 * @property {TableState} state
 * @property {string} name
 * @property {string} words
 * @property {string} comment
 * @property {number} parent  -1 for the deal
 * @property {number} level
 */
/** @typedef {{title: string, opensAt: number, catalogue: Catalogue, frames: Frame[]}} Replay */

const MOST_INDENTS = 5;

/** @param {string} packed @returns {Promise<Replay>} */
export async function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  /** @type {Replay} */
  const replay = await new Response(stream).json();
  for (const frame of replay.frames.slice(1)) {
    const [before, changed] = [replay.frames[frame.parent].state, frame.state.places];
    const places = before.places.map((old) => changed.find(({ id }) => id === old.id) ?? old);
    frame.state = { ...before, ...frame.state, places };
  }
  return replay;
}

/** @param {HTMLElement} element @param {Replay} replay */
export function showReplay(element, replay) {
  useCatalogue(replay.catalogue);
  return new ReplayView(element, replay).root;
}

class ReplayView {
  /** @type {number[]} The frames from the deal, through the one on show, to the end of its line. */
  #line = [];
  #shown = 0;

  /** @param {HTMLElement} element @param {Replay} replay */
  constructor(element, { title, frames, opensAt, catalogue }) {
    this.frames = frames;
    /** @type {number[][]} The one that carries its line on comes first. */
    this.children = frames.map(() => []);
    frames.forEach(({ parent }, index) => this.children[parent]?.push(index));

    const about = { role: "group", tabindex: "0", "aria-label": title, lang: catalogue.language };
    this.root = add(element, "div", "replay", about);
    this.root.classList.add("seasons-look");
    const body = add(this.root, "div", "replay-body");
    this.table = add(add(body, "div", "replay-table"), "div", "table");
    this.table.classList.add("seasons-look");
    this.scene = new Scene(add(this.table, "div", "felt"));
    add(body, "div", "replay-title").textContent = title;
    this.list = add(body, "div", "replay-moves", { role: "group", "aria-label": say("Moves") });
    this.buttons = this.#listMoves();
    this.voice = add(this.root, "div", "voice", { role: "status" });
    this.playback = new Playback(body, {
      last: 0,
      show: (step) => {
        // Whoever goes back out of a variation is on the line that it branched from.
        const index = this.#line[step];
        if (this.frames[index].level < this.frames[this.#shown].level) this.#follow(index);
        this.#show(index);
        if (this.playback.slider.max !== String(this.#line.length - 1)) this.playback.goTo(step);
      },
      label: say("Moves"),
      describe: (step) => `${step}. ${frames[this.#line[step]].name}`,
    });
    this.playback.listen(this.root);
    this.root.addEventListener("keydown", (event) => this.#key(event));
    this.scene.measure();
    this.#visit(opensAt);
    const redraw = () => {
      this.#draw();
      this.#scrollToTheMove();
    };
    new ResizeObserver(() => this.scene.refit(redraw)).observe(this.scene.felt);
  }

  /** A variation or a comment starts a new row. */
  #listMoves() {
    let row = this.list;
    /** @type {number[]} */
    const numbers = [];
    return this.frames.map(({ name, comment, parent, level }, index) => {
      const last = this.frames[index - 1];
      const starts = level > (this.frames[parent]?.level ?? 0);
      const isNewRow = parent !== index - 1 || starts || !last || last.comment !== "";
      if (isNewRow) {
        row = add(this.list, "div", "replay-row");
        row.style.setProperty("--seasons-level", String(Math.min(level, MOST_INDENTS)));
        row.toggleAttribute("data-variation", level > 0);
        row.toggleAttribute("data-starts", starts);
      }
      const button = add(row, "button", "replay-move", { type: "button", tabindex: "-1" });
      const number = (numbers[index] = (numbers[parent] ?? -1) + 1);
      button.textContent = index ? `${number}. ${name}` : name;
      if (starts) button.ariaLabel = `${say("Variation, move {number}", { number })}: ${name}`;
      button.onclick = () => this.#visit(index);
      if (comment) add(row, "div", "replay-comment", { dir: "auto" }).textContent = comment;
      return button;
    });
  }

  /** @param {number} index */
  #wayTo(index) {
    const way = [];
    for (let at = index; at >= 0; at = this.frames[at].parent) way.push(at);
    return way.reverse();
  }

  /** @param {number} index */
  #visit(index) {
    this.#follow(index);
    this.playback.goTo(this.#line.indexOf(index));
  }

  /** Give the slider the line of a frame. @param {number} index */
  #follow(index) {
    const line = this.#wayTo(index);
    for (let [next] = this.children[index]; next; [next] = this.children[next]) {
      if (this.frames[next].level !== this.frames[index].level) break;
      line.push(next);
    }
    this.#line = line;
    this.playback.steps.last = line.length - 1;
  }

  /** @param {number} index */
  #show(index) {
    const { words, comment, level } = this.frames[index];
    const [old, button] = [this.buttons[this.#shown], this.buttons[index]];
    this.#shown = index;
    this.#draw();
    this.table.dataset.moves = String(this.playback.step);
    this.table.toggleAttribute("data-variation", level > 0);
    old.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    [old.tabIndex, button.tabIndex] = [-1, 0];
    if (focused(this.root) === old) button.focus({ preventScroll: true });
    this.voice.textContent = together(words, comment);
    this.#scrollToTheMove();
  }

  #draw() {
    const { state } = this.frames[this.#shown];
    this.scene.draw(state.places, state.columns, state);
    for (const place of this.scene.places.values()) {
      place.tabIndex = -1;
      place.setAttribute("role", "img");
    }
  }

  /** With room for its comment. `scrollIntoView` would move a notebook too. */
  #scrollToTheMove() {
    const button = this.buttons[this.#shown];
    const end = this.frames[this.#shown].comment ? button.nextElementSibling : button;
    const [list, move] = [this.list, button].map((one) => one.getBoundingClientRect());
    if (move.top < list.top || (end ?? button).getBoundingClientRect().bottom > list.bottom)
      this.list.scrollTop += move.top - list.top - 4;
  }

  /** Up and Down go among the other moves that were tried here. @param {KeyboardEvent} event */
  #key(event) {
    const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    const others = this.children[this.frames[this.#shown].parent] ?? [];
    const onwards = direction > 0 ? this.children[this.#shown] : [];
    const branch = onwards.find((one) => !this.#line.includes(one));
    const next = others[others.indexOf(this.#shown) + direction] ?? branch;
    if (next) this.#visit(next);
    event.preventDefault();
    event.stopPropagation();
  }
}
