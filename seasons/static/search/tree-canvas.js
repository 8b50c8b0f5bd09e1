// One tree on a canvas: boxes with names where there is room for them, and dots where there is not.

/** @import { Moment } from "./panel.js" */
/** @import { Colours, NodeKind, Search } from "./types.js" */
import { add } from "../dom.js";

const [ROW, LEAST_ROW, GAP, MARGIN, LETTER] = [26, 14, 14, 12, 6.6];
const [LEAST_HEIGHT, MOST_HEIGHT] = [120, 440];
const LABEL_PX = 11;
const [INK, EDGE, CHOSEN] = ["#1c1f26", "#b9bec7", "#b0208f"];

export class TreeCanvas {
  #zoom = 1;
  /** @type {Moment | null} */
  #moment = null;
  #chosen = 0;
  #step = { across: 1, down: 1 };

  /** @param {HTMLElement} parent @param {Search} search @param {Colours} colours */
  constructor(parent, search, colours) {
    this.search = search;
    this.colours = colours;
    // The canvas is as large as the window on the tree, and stays in it as the paper scrolls.
    this.root = add(parent, "div", "search-window");
    this.paper = add(this.root, "div", "search-paper");
    this.canvas = add(this.paper, "canvas", "search-canvas");
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.columns = most(search.columns) + 1;
    this.rows = most(search.rows) + 1;
    this.words = search.shortNames.map((name, node) => `${name} ${search.labels[node]}`.trim());
    this.column = LETTER * most(this.words.map((words) => words.length)) + 8 + GAP;
    const height = Math.min(Math.max(ROW * this.rows + 2 * MARGIN, LEAST_HEIGHT), MOST_HEIGHT);
    this.root.style.setProperty("--seasons-tree-height", `${height}px`);
    this.root.onscroll = () => this.#draw();
  }

  /** @param {Moment} moment @param {number} chosen */
  show(moment, chosen) {
    [this.#moment, this.#chosen] = [moment, chosen];
    this.#draw();
  }

  get canZoomIn() {
    return this.#step.across < this.column || this.#step.down < ROW;
  }

  get canZoomOut() {
    return this.#zoom > 1;
  }

  /** About the chosen node. @param {number} factor */
  zoom(factor) {
    this.#zoom = Math.max(1, this.#zoom * factor);
    this.fit();
    this.#centre(this.#chosen);
  }

  fit() {
    const { offsetWidth, offsetHeight } = this.root;
    const scaled = (/** @type {number} */ room) => this.#zoom * Math.max(1, room - 2 * MARGIN);
    const across = Math.min(scaled(offsetWidth) / this.columns, 1.5 * this.column);
    const down = Math.min(scaled(offsetHeight) / this.rows, ROW);
    this.#step = { across, down };
    this.paper.style.width = `${Math.floor(across * this.columns + 2 * MARGIN)}px`;
    this.paper.style.height = `${Math.floor(down * this.rows + 2 * MARGIN)}px`;
    const [width, height] = [this.root.clientWidth, this.root.clientHeight];
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    this.canvas.width = width * devicePixelRatio;
    this.canvas.height = height * devicePixelRatio;
    this.#draw();
  }

  /** Scroll to a node, unless it is in sight. @param {number} node */
  reveal(node) {
    const [x, y] = [this.#x(node) - this.root.scrollLeft, this.#y(node) - this.root.scrollTop];
    if (x < 0 || y < 0 || x > this.root.clientWidth || y > this.root.clientHeight)
      this.#centre(node);
  }

  /** The node that is nearest to a click on the canvas. @param {MouseEvent} event */
  nodeAt({ offsetX, offsetY }) {
    const [x, y] = [offsetX + this.root.scrollLeft, offsetY + this.root.scrollTop];
    const slack = this.#hasBoxes ? (this.#step.across - GAP) / 2 : 0;
    const distance = (/** @type {number} */ node) =>
      Math.hypot(Math.max(0, Math.abs(this.#x(node) - x) - slack), this.#y(node) - y);
    let nearest = 0;
    for (let node = 1; node < (this.#moment?.size ?? 0); node++)
      if (distance(node) < distance(nearest)) nearest = node;
    return nearest;
  }

  get #hasBoxes() {
    return this.#step.down >= LEAST_ROW && this.#step.across >= 0.8 * this.column;
  }

  /** @param {number} node */
  #x(node) {
    return MARGIN + this.#step.across * (this.search.columns[node] + 0.5);
  }

  /** @param {number} node */
  #y(node) {
    return MARGIN + this.#step.down * (this.search.rows[node] + 0.5);
  }

  /** @param {number} node */
  #centre(node) {
    const { root } = this;
    root.scrollTo(this.#x(node) - root.clientWidth / 2, this.#y(node) - root.clientHeight / 2);
  }

  #draw() {
    const [{ pen, root, search }, moment] = [this, this.#moment];
    if (!moment) return;
    const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = root;
    const ratio = devicePixelRatio;
    pen.setTransform(ratio, 0, 0, ratio, -left * ratio, -top * ratio);
    pen.clearRect(left, top, width, height);
    const inSight = this.#inSight(moment, top - ROW, top + height + ROW);
    pen.lineWidth = 1;
    this.#drawEdges(inSight, EDGE);
    const way = [];
    for (let node = this.#chosen; node > 0; node = search.parents[node]) way.push(node);
    pen.lineWidth = 2;
    this.#drawEdges(way, CHOSEN);
    if (this.#hasBoxes) for (const node of inSight) this.#drawBox(node, moment);
    else this.#drawDots(inSight, moment);
    if (!this.#hasBoxes) this.#drawLabels([...way, ...inSight]);
    const same = search.firsts[this.#chosen];
    for (const node of inSight) if (search.firsts[node] === same) this.#ring(node, CHOSEN, [3, 2]);
    this.#ring(this.#chosen, CHOSEN, []);
    if (!moment.isOver) this.#ring(moment.current, INK, []);
  }

  /**
   * The nodes whose edges cross this band. Of those that would look alike on one pixel, just one.
   * @param {Moment} moment @param {number} top @param {number} foot
   */
  #inSight({ size, kinds, visits }, top, foot) {
    const { parents, columns } = this.search;
    /** @type {Map<NodeKind, Set<number>>} */
    const taken = new Map(kinds.map((kind) => [kind, new Set()]));
    const nodes = [];
    for (let node = 0; node < size; node++) {
      const [y, from] = [this.#y(node), this.#y(Math.max(0, parents[node]))];
      if (Math.max(y, from) < top || Math.min(y, from) > foot) continue;
      const pixel = Math.round(y) * this.columns + columns[node];
      const pixels = taken.get(kinds[node]);
      if (visits[node] > 1 || !pixels?.has(pixel)) nodes.push(node);
      pixels?.add(pixel);
    }
    return nodes;
  }

  /** @param {number[]} nodes @param {string} colour */
  #drawEdges(nodes, colour) {
    const { pen } = this;
    pen.strokeStyle = colour;
    for (const node of nodes.filter(Boolean)) {
      const parent = this.search.parents[node];
      const [x, y, fromX, fromY] = [this.#x(node), this.#y(node), this.#x(parent), this.#y(parent)];
      pen.beginPath(); // One long path that crosses itself is far slower than many short ones.
      pen.moveTo(fromX, fromY);
      if (this.#hasBoxes) for (const bend of [fromY, y]) pen.lineTo((x + fromX) / 2, bend);
      pen.lineTo(x, y);
      pen.stroke();
    }
  }

  /** A box is the bolder the more often it was visited. @param {number} node @param {Moment} moment */
  #drawBox(node, { kinds, visits }) {
    const { pen } = this;
    const box = this.#box(node, 0);
    pen.fillStyle = this.colours.boxes[kinds[node]];
    pen.fillRect(...box);
    pen.strokeStyle = INK;
    pen.lineWidth = Math.min(4, 0.6 + Math.log2(visits[node]) / 2);
    pen.strokeRect(...box);
    pen.fillStyle = INK;
    pen.font = `${Math.min(12, box[3] - 1)}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    pen.fillText(this.words[node], this.#x(node), this.#y(node) + 0.5, box[2] - 4);
  }

  /** A dot is the larger the more often it was visited. @param {number[]} nodes @param {Moment} moment */
  #drawDots(nodes, { kinds, visits }) {
    const { pen } = this;
    const least = Math.max(1.6, Math.min(5, this.#step.down / 2.5, this.#step.across / 2.5));
    for (const [kind, colour] of Object.entries(this.colours.dots)) {
      pen.fillStyle = colour;
      for (const node of nodes.filter((node) => kinds[node] === kind)) {
        const radius = (kind === "won" ? 6 : least) + Math.min(8, Math.log2(visits[node]));
        pen.beginPath();
        pen.arc(this.#x(node), this.#y(node), radius, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }

  /** To the right of each dot, for as many as there is room, taken in turn. @param {number[]} nodes */
  #drawLabels(nodes) {
    const { pen } = this;
    const { labels, columns } = this.search;
    /** @type {Set<string>} Bands of half a line, in each column. */
    const taken = new Set();
    pen.font = `${LABEL_PX}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline] = ["left", "middle"];
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [INK, "#fff", 3];
    for (const node of nodes.filter((node) => labels[node])) {
      const [x, y] = [this.#x(node) + 5, this.#y(node)];
      const across = Math.ceil((LETTER * labels[node].length) / this.#step.across);
      const cells = [-1, 0, 1].flatMap((band) =>
        Array.from(
          { length: across },
          (_, column) => `${columns[node] + column} ${Math.round((2 * y) / LABEL_PX) + band}`,
        ),
      );
      if (cells.some((cell) => taken.has(cell))) continue;
      for (const cell of cells) taken.add(cell);
      pen.strokeText(labels[node], x, y);
      pen.fillText(labels[node], x, y);
    }
  }

  /** @param {number} node @param {string} colour @param {number[]} dashes */
  #ring(node, colour, dashes) {
    const { pen } = this;
    [pen.strokeStyle, pen.lineWidth] = [colour, 2];
    pen.setLineDash(dashes);
    pen.beginPath();
    if (this.#hasBoxes) pen.rect(...this.#box(node, 2));
    else pen.arc(this.#x(node), this.#y(node), 8, 0, 2 * Math.PI);
    pen.stroke();
    pen.setLineDash([]);
  }

  /** @param {number} node @param {number} outset @returns {[number, number, number, number]} */
  #box(node, outset) {
    const width = Math.min(this.#step.across, this.column) - GAP + 2 * outset;
    const height = Math.min(20, this.#step.down - 3) + 2 * outset;
    return [this.#x(node) - width / 2, this.#y(node) - height / 2, width, height];
  }
}

/** @param {number[]} numbers  too many to spread as arguments */
function most(numbers) {
  return numbers.reduce((one, other) => Math.max(one, other));
}
