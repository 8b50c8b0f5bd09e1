// What the coach sees: the ways to end this turn, the tools that peek, and the map of the cards.

/** @import { Table } from "../table.js" */
/** @import { TableState } from "../types.js" */
/** @import { Analysis, ListedPlan, MappedCard } from "./types.js" */
import { rankIndex, spokenWithCards, suitIcon, writeWithCards } from "../cards.js";
import { add, mark } from "../dom.js";
import { language, say, together } from "../sentences.js";
import { addAction, addSentence, isNews, keepChildren } from "./parts.js";

const PEEKS = /** @type {const} */ (["check", "solution", "rewind"]);

export class Plans {
  /** @param {Table} table @param {HTMLElement} root */
  constructor(table, root) {
    this.table = table;
    this.root = root;
    this.invitation = addSentence(root, "", "quiet");
    this.list = add(root, "div", "plans", { role: "group", "aria-label": say("Plans") });
    this.coach = add(add(root, "div", "actions"), "button", "action", { type: "button" });
    this.coach.dataset.type = "coach";
    this.coach.onclick = () => table.act({ type: "coach", on: !table.state?.analysis?.outlook });
    add(root, "h2", "subheading").textContent = say("Peek at the stock");
    const peeks = add(root, "div", "actions");
    this.peeks = PEEKS.map((type) => addAction(table, peeks, "", { type }));
  }

  /** @param {Analysis} analysis @param {TableState} state */
  show({ outlook, chosenPlan }, { controls, revision, won }) {
    const offer = together(
      say("The coach can list the ways to end this turn, the best first."),
      !won && say("That counts as help."),
    );
    this.invitation.textContent = outlook ? outlook.remark : offer;
    this.invitation.hidden = Boolean(outlook?.plans?.length);
    this.coach.textContent = outlook ? say("Turn the coach off") : say("Turn the coach on");
    this.coach.toggleAttribute("data-main", !outlook);
    const plans = (outlook?.plans ?? []).map((plan) => ({ ...plan, revision }));
    keepChildren(this.list, plans, (plan, index) => this.#item(plan, index));
    for (const [index, button] of [...this.list.children].entries())
      button.ariaPressed = String(index === chosenPlan);
    PEEKS.forEach((type, index) => {
      this.peeks[index].textContent = controls[type].label;
      this.peeks[index].ariaDisabled = String(!controls[type].enabled);
    });
  }

  /** @param {ListedPlan} plan @param {number} index */
  #item({ aim, chance, end }, index) {
    const { table } = this;
    const button = add(this.list, "button", "plan", { type: "button" });
    add(button, "b", "plan-chance").textContent = chance || `${index + 1}.`;
    writeWithCards(add(button, "span", "plan-aim"), aim);
    // Not when the list is drawn afresh under a resting pointer.
    button.onpointermove = button.onpointerdown = () => table.preview(end);
    button.onfocus = () => button.matches(":focus-visible") && table.preview(end);
    button.onpointerleave = button.onblur = () => table.preview(null);
    button.onclick = () => {
      button.onpointermove = null;
      button.addEventListener("pointerleave", () => (button.onpointermove = button.onpointerdown));
      table.act({ type: "plan", index });
    };
    return button;
  }
}

const COLUMNS = 13;
/** @type {Record<string, number>} */
const STRIDES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };
/** A card that would change the win chance by less is not coloured. */
const NOTABLE_POINTS = 2;

/** All 52 cards, a row for each suit, in the order that they go up. Each shows where it is. */
export class CardMap {
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {MappedCard[]} */
  #cards = [];

  /** @param {Table} table @param {HTMLElement} root */
  constructor(table, root) {
    this.table = table;
    this.root = root;
    const label = say("Every card, in the order that it goes up");
    const grid = add(root, "div", "map", { role: "grid", "aria-label": label });
    for (let row = 0; row < 4; row++) {
      const suit = add(grid, "div", "map-row", { role: "row" });
      for (let column = 0; column < COLUMNS; column++)
        this.#cells.push(add(suit, "div", "cell", { role: "gridcell", tabindex: "-1" }));
    }
    this.#cells[0].tabIndex = 0;
    grid.addEventListener("keydown", (event) => this.#key(event));
    this.caption = add(root, "p", "map-caption", { "aria-hidden": "true" });
    this.legend = add(root, "p", "legend", { "aria-hidden": "true" });
    const kinds = {
      home: say("home"),
      pile: say("pile number"),
      waste: say("depth in the waste"),
      stock: say("to come"),
    };
    for (const [where, name] of Object.entries(kinds)) {
      const entry = add(this.legend, "span", "legend-entry");
      add(entry, "i", "cell", { "data-where": where });
      entry.append(name);
      this.toCome = entry.lastChild;
    }
    this.describe(null);
  }

  /** @param {Analysis} analysis */
  show({ cardMap }) {
    const hasPoints = cardMap.flat().some(({ points }) => points !== null);
    const toCome = hasPoints ? say("to come, with the points it would bring") : say("to come");
    if (this.toCome) this.toCome.textContent = toCome;
    this.#cards = cardMap.flat();
    this.#cards.forEach((mapped, index) => {
      if (isNews(this.#cells[index], mapped)) draw(this.#cells[index], mapped);
    });
  }

  /** Say where a card is, in the legend's place. @param {string | null} card */
  describe(card) {
    const label = this.#cards.find((mapped) => mapped.card === card)?.label;
    writeWithCards(this.caption, label ?? "");
    [this.caption.hidden, this.legend.hidden] = [!label, !!label];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const from = /** @type {HTMLElement} */ (event.target);
    if (!(event.key in STRIDES) || event.altKey) return;
    event.preventDefault();
    const to = this.#cells[this.#cells.indexOf(from) + STRIDES[event.key]] ?? from;
    for (const cell of this.#cells) cell.tabIndex = cell === to ? 0 : -1;
    to.focus();
  }
}

/** @param {HTMLElement} cell @param {MappedCard} mapped */
function draw(cell, { card, where, number, label, points }) {
  cell.className = `seasons-cell seasons-suit-${card[1]}`;
  cell.setAttribute("aria-label", spokenWithCards(label));
  const effect = Math.abs(points ?? 0) < NOTABLE_POINTS ? "" : Number(points) > 0 ? "good" : "bad";
  Object.assign(cell.dataset, { of: card, where, effect });
  cell.replaceChildren();
  mark(cell, "cell-rank", rankIndex(card)).append(suitIcon(card[1]));
  const signed = points?.toLocaleString(language(), { signDisplay: "exceptZero" });
  mark(cell, "cell-note", where === "home" ? "✓" : String(signed ?? number ?? ""));
}
