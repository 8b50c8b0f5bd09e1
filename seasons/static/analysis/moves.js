// The game's moves by turns, with its variations and comments, and the ways to go about in them.

/** @import { Table } from "../table.js" */
/** @import { TableState } from "../types.js" */
/** @import { Analysis, ListedMove, MoveList, MoveRow } from "./types.js" */
import { spokenWithCards, writeWithCards } from "../cards.js";
import { add, focused, mark } from "../dom.js";
import { cardFact, say, series } from "../sentences.js";
import { addAction, keepChildren } from "./parts.js";

/** @type {Record<string, string>} */
const STEPS = {
  ArrowLeft: "back",
  ArrowRight: "on",
  ArrowUp: "up",
  ArrowDown: "down",
  Home: "start",
  End: "end",
};
const SIGNS = { mistake: "?", blunder: "??", "good-luck": "+", "bad-luck": "−" };

export class Moves {
  #edition = "";
  #height = 0;
  /** @type {HTMLElement | null} */
  #current = null;

  /** @param {Table} table @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(table, root, signal) {
    this.table = table;
    this.root = root;
    const actions = add(root, "div", "steps");
    const steps = {
      start: say("To the deal"),
      back: say("One move back"),
      on: say("One move on"),
      end: say("To the end of this line"),
    };
    for (const [to, label] of Object.entries(steps)) {
      const button = addAction(table, actions, "", { type: "step", to });
      Object.assign(button, { title: label, ariaLabel: label });
      button.dataset.to = to;
    }
    this.commentBox = new CommentBox(table, actions, root, signal);
    this.edits = [
      addAction(table, actions, say("Promote"), { type: "promote" }),
      addAction(table, actions, say("Delete"), { type: "delete" }),
    ];
    this.scroller = add(root, "div", "move-list", { role: "group", "aria-label": say("Moves") });
    this.start = add(add(this.scroller, "div", "turn"), "button", "move", { type: "button" });
    this.start.textContent = say("The deal");
    this.start.tabIndex = -1;
    this.opening = add(this.scroller, "p", "comment", { dir: "auto" });
    this.rows = add(this.scroller, "div", "turns");
    this.scroller.onclick = ({ target }) => {
      const node = /** @type {HTMLElement} */ (target).closest("[data-node]");
      if (node) table.act({ type: "visit", node: Number(node.getAttribute("data-node")) });
    };
  }

  /** @param {string} key @returns {boolean} whether it is one that goes about in the moves */
  step(key) {
    if (key in STEPS) this.table.act({ type: "step", to: STEPS[key] });
    return key in STEPS;
  }

  /** @param {Analysis} analysis @param {TableState} state */
  show({ moves }, { round }) {
    if (!moves) return;
    const hadFocus = this.scroller.contains(focused(this.root));
    if (moves.edition !== this.#edition) this.#list(moves);
    for (const button of this.edits) button.hidden = !moves.inVariation;
    this.commentBox.show(moves, round);
    const current = this.#button(moves.current);
    const height = this.scroller.clientHeight;
    if (current === this.#current && height === this.#height) return;
    this.#height = height;
    this.#current?.removeAttribute("aria-current");
    this.#current?.setAttribute("tabindex", "-1");
    this.#current = current;
    if (!current) return;
    current.setAttribute("aria-current", "true");
    current.tabIndex = 0;
    if (hadFocus) current.focus({ preventScroll: true });
    this.#scrollTo(current);
  }

  /** @param {MoveList} moves */
  #list({ edition, rows, root, opening, place }) {
    this.#edition = edition;
    this.start.dataset.node = String(root);
    this.opening.textContent = opening;
    keepChildren(this.rows, rows, (row) => this.#row(row));
    this.scroller.querySelector("[data-game-is-here]")?.removeAttribute("data-game-is-here");
    this.#button(place)?.setAttribute("data-game-is-here", "");
  }

  /** @param {number} node @returns {HTMLElement | null} */
  #button(node) {
    return this.scroller.querySelector(`[data-node="${node}"]`);
  }

  /** Only the list: `scrollIntoView` would move a notebook too. @param {HTMLElement} button */
  #scrollTo(button) {
    const { scroller } = this;
    const [list, move] = [scroller, button].map((element) => element.getBoundingClientRect());
    if (move.top < list.top || move.bottom > list.bottom)
      scroller.scrollTop += (move.top + move.bottom - list.top - list.bottom) / 2;
  }

  /** @param {MoveRow} row */
  #row({ level, number, startsVariation, givenBy, moves, comment }) {
    const name = level
      ? say("Variation, move {number}", { number })
      : say("move {number}", { number });
    const row = add(this.rows, "div", "turn", { role: "group", "aria-label": name });
    row.style.setProperty("--seasons-level", String(Math.min(level, 6)));
    row.toggleAttribute("data-variation", level > 0);
    row.toggleAttribute("data-starts", startsVariation);
    mark(row, "turn-number", String(number));
    for (const move of moves) {
      const button = add(row, "button", "move", { type: "button", tabindex: "-1" });
      button.dataset.node = String(move.node);
      const words = inWords(move);
      writeWithCards(button, words);
      button.ariaLabel = spokenWithCards(move.mark ? marked(words, move.mark) : words);
      if (move.mark) mark(button, "sign", SIGNS[move.mark]).dataset.mark = move.mark;
      if (move.mark) button.title = button.ariaLabel;
    }
    if (givenBy) add(row, "i", "given-by").textContent = givenBy;
    if (comment) add(row, "p", "comment", { dir: "auto" }).textContent = comment;
    return row;
  }
}

/** @param {ListedMove} listed */
function inWords({ move, onto, turned }) {
  const cards = turned.length ? series(turned.map(cardFact)) : "";
  if (move === "draw") return say("draw {cards}", { cards });
  if (move === "redeal") return say("redeal");
  const [moved, to] = move.split("-");
  const card = cardFact(moved);
  let words = to === "F" ? say("{card} home", { card }) : say("{card} to a space", { card });
  if (onto) words = say("{card} on {onto}", { card, onto: cardFact(onto) });
  return cards ? say("{move}, turning {cards}", { move: words, cards }) : words;
}

/** @param {string} move @param {keyof SIGNS} kind */
function marked(move, kind) {
  return {
    mistake: say("{move}: a mistake", { move }),
    blunder: say("{move}: a big mistake", { move }),
    "good-luck": say("{move}: the luckiest card", { move }),
    "bad-luck": say("{move}: the unluckiest card", { move }),
  }[kind];
}

const MOST_CHARACTERS = "10000"; // As in engine/tree_limits.py.

/** Writing a comment on the move that is on show. It is sent as it is typed, so a reload loses none. */
class CommentBox {
  #about = { node: 0, round: 0 };
  #isUnsent = false;

  /** @param {Table} table @param {HTMLElement} actions @param {HTMLElement} parent @param {AbortSignal} signal */
  constructor(table, actions, parent, signal) {
    this.table = table;
    this.button = add(actions, "button", "action", { type: "button", "data-type": "comment" });
    this.button.textContent = say("Comment");
    this.button.onclick = () => this.#open(this.box.hidden);
    this.box = add(parent, "textarea", "comment-box", {
      rows: "2",
      dir: "auto",
      maxlength: MOST_CHARACTERS,
      "aria-label": say("Comment on this move"),
      placeholder: say("Comment on this move"),
    });
    this.#open(false);
    this.box.oninput = () => {
      this.#isUnsent = true;
      if (!table.outbox.busy) this.#send();
    };
    this.box.onblur = () => this.#send();
    this.box.onkeydown = ({ key }) => {
      if (key !== "Escape") return;
      this.button.focus();
      this.#open(false);
    };
    addEventListener("pagehide", () => this.#send(), { signal });
  }

  /** @param {MoveList} moves @param {number} round */
  show({ current, comment }, round) {
    if (round !== this.#about.round) this.#isUnsent = false;
    const isAnother = current !== this.#about.node || round !== this.#about.round;
    if (isAnother || !this.table.outbox.busy) this.#send();
    const isBeingTyped = focused(this.box) === this.box || this.table.outbox.busy;
    if (isAnother || !isBeingTyped) this.box.value = comment;
    this.#about = { node: current, round };
  }

  /** @param {boolean} isOpen */
  #open(isOpen) {
    this.box.hidden = !isOpen;
    this.button.ariaExpanded = String(isOpen);
    if (isOpen) this.box.focus();
  }

  #send() {
    if (!this.#isUnsent) return;
    this.#isUnsent = false;
    this.table.outbox.post({ type: "comment", node: this.#about.node, text: this.box.value });
  }
}
