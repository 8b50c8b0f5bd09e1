// One search: its counts, its tree, and the cards of the node that is chosen.

/** @import { Cards, Colours, NodeKind, Search } from "./types.js" */
import { add } from "../dom.js";
import { TreeCanvas } from "./tree-canvas.js";

/** @type {Record<NodeKind, string>} */
const KINDS = {
  explored: "explored",
  "not explored": "in the frontier",
  "seen before": "seen before",
  "dead end": "at a dead end",
  won: "won",
};
const MOST_MOVES = 30;

export class Panel {
  /** @type {number | null} */
  #asked = null;

  /**
   * @param {HTMLElement} parent @param {Search} search @param {Colours} colours
   * @param {(node: number) => void} askForCards
   */
  constructor(parent, search, colours, askForCards) {
    this.search = search;
    this.askForCards = askForCards;
    this.moment = new Moment(search, search.steps.length);
    this.chosen = search.won[0] ?? 0;
    const root = add(parent, "div", "search-panel", { role: "group", "aria-label": search.title });
    const head = add(root, "div", "search-head");
    add(head, "b", "search-title").textContent = search.title;
    this.total = add(head, "span", "search-total");
    this.zoomOut = this.#addZoom(head, "−", "Zoom out", 1 / 3);
    this.zoomIn = this.#addZoom(head, "+", "Zoom in", 3);
    this.key = add(root, "div", "search-key");
    this.counts = /** @type {NodeKind[]} */ (Object.keys(KINDS))
      .filter((kind) => kind === "not explored" || this.moment.count(kind))
      .map((kind) => ({ kind, element: addToKey(this.key, kind, colours) }));
    const body = add(root, "div", "search-body");
    this.tree = new TreeCanvas(body, search, colours);
    this.tree.canvas.onclick = (event) => this.#choose(this.tree.nodeAt(event));
    Object.assign(this.tree.root, { tabIndex: 0, role: "application" });
    this.tree.root.ariaLabel = "The search tree. The arrow keys go from node to node.";
    this.tree.root.onkeydown = (event) => this.#key(event);
    const details = add(body, "div", "search-details");
    this.about = add(details, "p", "search-about", { "aria-live": "polite" });
    this.cards = add(details, "img", "search-cards", { alt: "" });
    this.stock = add(details, "p", "search-stock");
    add(root, "p", "search-note").textContent = noteOn(search);
  }

  /** @param {number} steps */
  goTo(steps) {
    const moment = (this.moment = new Moment(this.search, steps));
    const ending = moment.isOver && this.search.isComplete ? ", finished" : "";
    this.total.textContent = counted(moment.positions, "position") + ending;
    for (const { kind, element } of this.counts)
      element.textContent = `${moment.count(kind).toLocaleString("en")} ${KINDS[kind]}`;
    this.#show();
  }

  fit() {
    this.tree.fit();
    this.#showZoom();
  }

  /** @param {Cards} cards */
  showCards({ node, picture, text, stock }) {
    if (node !== this.#asked) return;
    this.cards.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    this.cards.alt = text;
    this.stock.textContent = stock && `The stock, next card first: ${stock}`;
  }

  /** While the chosen node has not been met, the nearest one on the way to it stands in. */
  get #shown() {
    let node = this.chosen;
    while (node >= this.moment.size) node = this.search.parents[node];
    return node;
  }

  #show() {
    const node = this.#shown;
    this.tree.show(this.moment, node);
    const about = this.#describe(node);
    if (about !== this.about.textContent) this.about.textContent = about;
    if (node !== this.#asked) this.askForCards((this.#asked = node));
  }

  /** @param {number} node */
  #describe(node) {
    const { names, parents, firsts, labels } = this.search;
    const way = [];
    for (let at = node; at > 0; at = parents[at]) way.push(names[at]);
    const moves = way.slice(0, MOST_MOVES).reverse().join(", ");
    const times = counted(this.moment.meetings[firsts[node]], "time");
    return [
      labels[node] && `Label: ${labels[node]}. `,
      node ? `After ${way.length > MOST_MOVES ? "… " : ""}${moves}` : "The start",
      `: ${KINDS[this.moment.kinds[node]]}. Visited ${times}.`,
    ].join("");
  }

  /** @param {number} node */
  #choose(node) {
    this.chosen = node;
    this.#show();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [{ parents, columns, rows }, node] = [this.search, this.#shown];
    const column = [...this.moment.kinds.keys()]
      .filter((other) => columns[other] === columns[node])
      .sort((one, other) => rows[one] - rows[other]);
    const next = {
      ArrowLeft: parents[node],
      ArrowRight: parents.indexOf(node),
      ArrowUp: column[column.indexOf(node) - 1] ?? node,
      ArrowDown: column[column.indexOf(node) + 1] ?? node,
      Home: 0,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (next < 0 || next >= this.moment.size) return;
    this.#choose(next);
    this.tree.reveal(next);
  }

  /** @param {HTMLElement} parent @param {string} sign @param {string} name @param {number} factor */
  #addZoom(parent, sign, name, factor) {
    const button = add(parent, "button", "search-button", { "aria-label": name, title: name });
    button.textContent = sign;
    button.onclick = () => {
      if (button.ariaDisabled !== "true") this.tree.zoom(factor);
      this.#showZoom();
    };
    return button;
  }

  #showZoom() {
    this.zoomIn.ariaDisabled = String(!this.tree.canZoomIn);
    this.zoomOut.ariaDisabled = String(!this.tree.canZoomOut);
  }
}

/** A box's colour, ringed with its dot's. @param {HTMLElement} key @param {NodeKind} kind @param {Colours} colours */
function addToKey(key, kind, { boxes, dots }) {
  const entry = add(key, "span", "search-count");
  entry.style.setProperty("--seasons-box", boxes[kind]);
  entry.style.setProperty("--seasons-dot", dots[kind]);
  return entry;
}

/** @param {Search} search */
function noteOn({ isComplete, steps }) {
  if (!isComplete) return "The recording is full, and stopped here. The search itself went on.";
  if (steps.length === 1)
    return "Nothing was recorded: the function did not call legal_moves, after or ai.turns on its start.";
  return "";
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** How a search stood after some of its steps. */
export class Moment {
  /** @param {Search} search @param {number} steps */
  constructor(search, steps) {
    const { firsts } = search;
    /** How often each node was reached. */
    this.visits = new Uint32Array(firsts.length);
    /** How often each position was, by any way. It is kept at the position's first node. */
    this.meetings = new Uint32Array(firsts.length);
    /** The nodes that have been met are those below this. */
    this.size = 0;
    /** The node that the search is going on from. */
    this.current = 0;
    this.isOver = steps >= search.steps.length;
    const explored = new Set();
    for (const step of search.steps.slice(0, steps)) {
      const node = step >> 1;
      if (step & 1) explored.add((this.current = node));
      else {
        this.visits[node]++;
        this.meetings[firsts[node]]++;
        this.size = Math.max(this.size, node + 1);
      }
    }
    const [won, stuck] = [new Set(search.won), new Set(search.stuck)];
    /** @type {NodeKind[]} */
    this.kinds = firsts.slice(0, this.size).map((first, node) => {
      if (won.has(node)) return "won";
      if (explored.has(node)) return stuck.has(node) ? "dead end" : "explored";
      return first === node ? "not explored" : "seen before";
    });
    this.positions = this.meetings.reduce((count, times) => count + Math.sign(times), 0);
  }

  /** @param {NodeKind} kind */
  count(kind) {
    return this.kinds.reduce((count, one) => count + Number(one === kind), 0);
  }
}
