// The analysis board: a column beside the cards, or a sheet beneath them.

/** @import { Table } from "../table.js" */
/** @import { TableState } from "../types.js" */
/** @import { Analysis, Tab } from "./types.js" */
import { add, focused } from "../dom.js";
import { say } from "../sentences.js";
import { Inspect } from "./inspect.js";
import { Moves } from "./moves.js";
import { CardMap, Plans } from "./plans.js";
import { Review } from "./review.js";

/** From this height the card map lies above the plans and the moves, and needs no tab. */
const ROOMY_PX = 430;

export class Pane {
  /** @type {Map<Tab, HTMLButtonElement>} */
  #tabs = new Map();
  #isRoomy = false;

  /** @param {Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.table = table;
    // The table is an application to a screen reader, and this is text to be read.
    const region = { role: "document", "aria-label": say("Analysis"), tabindex: "-1" };
    this.root = add(table.root, "div", "pane", region);
    table.bar.root.before(this.root);
    const head = add(this.root, "div", "pane-head");
    this.tabList = add(head, "div", "tab-list", { role: "tablist", "aria-label": say("Analysis") });
    const close = { type: "button", "aria-label": say("Close the analysis") };
    add(head, "button", "pane-closer", close).onclick = () => table.act({ type: "close-analysis" });
    this.meter = add(this.root, "div", "meter");
    this.meterFill = add(this.meter, "i", "meter-fill");
    this.meterText = add(this.meter, "span", "meter-text");
    this.panels = {
      cards: new CardMap(table, this.#addPanel("cards")),
      plans: new Plans(table, this.#addPanel("plans")),
      moves: new Moves(table, this.#addPanel("moves"), signal),
      review: new Review(table, this.#addPanel("review")),
      python: new Inspect(table, this.#addPanel("python")),
    };
    this.root.addEventListener("keydown", (event) => this.#key(event));
    for (const kind of ["pointerover", "focusin"])
      this.root.addEventListener(kind, ({ target }) => table.advice.pointAt(cardOf(target)));
    for (const kind of ["pointerleave", "focusout"])
      this.root.addEventListener(kind, () => table.advice.pointAt(null));
    const resizes = new ResizeObserver(() => this.#resized());
    resizes.observe(table.root);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /** @param {TableState} state */
  show(state) {
    const { analysis } = state;
    const [wasOpen, hadFocus] = [this.isOpen, this.root.contains(focused(this.root))];
    this.root.hidden = !analysis;
    this.table.root.toggleAttribute("data-pane", analysis !== null);
    this.table.root.toggleAttribute("data-analysing", analysis?.analysing === true);
    if (!analysis) {
      if (hadFocus) this.table.focus();
      return;
    }
    if (!wasOpen) this.#measure();
    const tab = analysis.tab === "cards" && this.#isRoomy ? "moves" : analysis.tab;
    this.#showTabs(analysis, tab);
    this.#showChance(analysis);
    for (const [name, panel] of Object.entries(this.panels)) {
      const isAbove = name === "cards" && this.#isRoomy && ["plans", "moves"].includes(tab);
      panel.root.hidden = name !== tab && !isAbove;
      panel.root.setAttribute("role", isAbove ? "group" : "tabpanel");
      panel.root.setAttribute("aria-label", analysis.tabs[/** @type {Tab} */ (name)] ?? "");
      if (!panel.root.hidden) panel.show(analysis, state);
    }
    const now = focused(this.root);
    const hasLostFocus = hadFocus && (!this.root.contains(now) || now?.closest("[hidden]"));
    if (hasLostFocus || (!wasOpen && analysis.analysing)) this.focus();
  }

  get isOpen() {
    return this.table.root.hasAttribute("data-pane");
  }

  focus() {
    this.root.focus({ preventScroll: true });
  }

  /** Mark these cards wherever the pane shows them. @param {string[]} cards */
  light(cards) {
    for (const element of this.root.querySelectorAll("[data-of]"))
      element.toggleAttribute("data-lit", cards.includes(element.getAttribute("data-of") ?? ""));
  }

  /** @param {Tab} name */
  #addPanel(name) {
    return add(this.root, "div", "tab-panel", { "data-tab": name });
  }

  /** @param {Analysis} analysis @param {Tab} open */
  #showTabs({ tabs }, open) {
    for (const [name, tab] of this.#tabs) if (!(name in tabs)) tab.hidden = true;
    for (const [name, label] of /** @type {[Tab, string][]} */ (Object.entries(tabs))) {
      const tab = this.#tabs.get(name) ?? this.#addTab(name, label);
      tab.hidden = name === "cards" && this.#isRoomy;
      tab.setAttribute("aria-selected", String(name === open));
      tab.tabIndex = name === open ? 0 : -1;
    }
  }

  /** @param {Tab} name @param {string} label */
  #addTab(name, label) {
    const tab = add(this.tabList, "button", "tab", { type: "button", role: "tab" });
    tab.textContent = label;
    tab.dataset.tab = name;
    tab.onclick = () => this.table.act({ type: "tab", tab: name });
    this.#tabs.set(name, tab);
    return tab;
  }

  /** @param {Analysis} analysis */
  #showChance({ outlook }) {
    this.meter.hidden = !outlook?.remark;
    this.meterFill.style.width = `${100 * (outlook?.chance ?? 0)}%`;
    // While the coach thinks, the last figure stays, so that stepping through a game does not blink.
    if (outlook?.plans || outlook?.chance === null) this.meterText.textContent = outlook.remark;
  }

  /** Keys that no panel has taken. The table hears the rest. @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.defaultPrevented || target.matches("textarea")) return event.stopPropagation();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (across && this.tabList.contains(target)) this.#nextTab(target, across);
    else if (event.key === "Escape" && !this.table.state?.closable)
      this.table.act({ type: "close-analysis" });
    else if (["ArrowUp", "ArrowDown"].includes(event.key) && this.panels.moves.root.hidden)
      return event.stopPropagation(); // They scroll.
    else if (!this.panels.moves.step(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {HTMLElement} from @param {number} direction */
  #nextTab(from, direction) {
    const tabs = [...this.#tabs.values()].filter((tab) => !tab.hidden);
    const next = tabs.at((tabs.findIndex((tab) => tab === from) + direction) % tabs.length);
    next?.focus();
    next?.click();
  }

  #measure() {
    const { clientWidth, clientHeight } = this.table.root;
    const isBeside = clientWidth >= Math.max(1.1 * clientHeight, Math.min(560, 1.5 * clientHeight));
    this.table.root.dataset.side = isBeside ? "right" : "below";
    this.#isRoomy = (isBeside ? clientHeight - 130 : clientHeight / 2 - 90) >= ROOMY_PX;
  }

  #resized() {
    if (!this.isOpen || !this.table.state) return;
    this.#measure();
    this.show(this.table.state);
  }
}

/** @param {EventTarget | null} target */
function cardOf(target) {
  return /** @type {Element} */ (target).closest("[data-of]")?.getAttribute("data-of") ?? null;
}
