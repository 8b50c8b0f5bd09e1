// The board in a notebook: a few buttons, the card table, and one menu for all the rest.

/** @import { Settings } from "../dialogs/settings.js" */
/** @import { Intent, TableState } from "../types.js" */
import { Refusal } from "../dialogs/dialogs.js";
import { icon } from "../dialogs/icons.js";
import { ignoreStraySecondClicks } from "../dialogs/second-clicks.js";
import { DEFAULTS } from "../dialogs/settings.js";
import { add, keepKeys } from "../dom.js";
import { showReplay, unpacked } from "../replay/replay.js";
import { received, say, useCatalogue } from "../sentences.js";
import { Table } from "../table.js";
import { survivingASlowStart } from "../widget.js";
import { OwnMarks } from "./marks.js";
import { addDialogs } from "./dialogs.js";
import { SetUp } from "./set-up.js";

/**
 * Its traits are in widgets/table_widget.py.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(name: string, value: unknown) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: (message: any) => void) => void} on
 * @property {(event: string, listener: (message: any) => void) => void} off
 * @property {(message: object) => void} send
 */

const PATIENCE_MS = 15_000;

export default { render };

/** @param {{model: Model, el: HTMLElement}} view @returns {() => void} the way to tear it down */
function render({ model, el: element }) {
  useCatalogue(model.get("_catalogue"));
  element.classList.add("seasons-board");
  const hidden = model.get("_hidden");
  if (hidden)
    add(element, "style", "hiding").textContent = `${hidden} { display: none !important; }`;
  const board = new Board(model, element);
  survivingASlowStart(model).then(async (hasKernel) => {
    if (hasKernel || !model.get("_packed_replay")) return;
    const replay = await unpacked(model.get("_packed_replay"));
    board.destroy();
    showReplay(element, replay);
  });
  return () => board.destroy();
}

export class Board {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Map<string, (reply: any) => void>} */
  #asked = new Map();
  /** @type {[string, (message: any) => void][]} */
  #listeners = [
    ["change:_shown_json", () => this.#show()],
    ["change:_settings", () => this.#dress()],
    ["change:controls", () => this.#dress()],
    ["msg:custom", (message) => this.#receive(message)],
  ];
  /** @type {ReturnType<typeof addDialogs> | undefined} They are built when the menu is first opened. */
  #dialogs;
  hasDraft = false;

  /** @param {Model} model @param {HTMLElement} element */
  constructor(model, element) {
    this.model = model;
    this.root = add(element, "div", "frame", { lang: model.get("_catalogue").language });
    this.root.classList.add("seasons-look", "seasons-dialogs", "tex2jax_ignore");
    this.toolbar = add(this.root, "div", "toolbar");
    const body = add(this.root, "div", "frame-body");
    this.table = new Table(add(body, "div", "holder"), (intent) => this.#send(intent));
    this.marks = new OwnMarks(this.table);
    this.setUp = new SetUp(this.table, body);
    for (const type of model.get("_buttons")) this.#addButton(type);
    keepKeys(this.root);
    ignoreStraySecondClicks(this.root);
    for (const [event, listener] of this.#listeners) model.on(event, listener);
    this.#dress();
    this.#show();
  }

  /** @returns {Settings} */
  get settings() {
    return { ...DEFAULTS, ...this.model.get("_settings"), ...this.table.state?.options };
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    const settings = { ...this.settings, ...changes };
    this.model.set("_settings", settings);
    this.model.save_changes();
    const { warn, speed, winnableOnly, grade } = settings;
    this.model.send({ type: "options", warn, speed, grade: (winnableOnly && grade) || undefined });
  }

  /** @param {string} ask @param {unknown} [argument] @returns {Promise<any>} */
  ask = (ask, argument) =>
    new Promise((resolve, reject) => {
      const id = Math.random().toString(36); // Several boards may show one widget.
      const answer = (/** @type {{answer?: unknown, refusal?: string}} */ reply) => {
        this.#asked.delete(id);
        if (reply.refusal) reject(new Refusal(reply.refusal));
        else resolve(reply.answer);
      };
      this.#asked.set(id, answer);
      const refusal = say("Python has not answered yet: it may be busy, or stopped");
      setTimeout(answer, PATIENCE_MS, { refusal });
      this.model.send({ id, ask, argument });
    });

  destroy() {
    for (const [event, listener] of this.#listeners) this.model.off(event, listener);
    this.table.destroy();
    this.root.remove();
  }

  /** @param {{id: string, reply: string, sheet?: string}} message */
  #receive({ id, reply, sheet }) {
    if (sheet) this.table.viewer.showPage(received(JSON.parse(sheet)));
    else this.#asked.get(id)?.(received(JSON.parse(reply)));
  }

  /** @param {Intent} intent */
  #send(intent) {
    const winnable = intent.type === "new" && this.settings.winnableOnly;
    this.model.send(winnable ? { ...intent, winnable } : intent);
  }

  #show() {
    /** @type {{state: TableState & {hasDraft?: boolean}, marks: import("./marks.js").Mark[]}} */
    const { state, marks } = received(JSON.parse(this.model.get("_shown_json")));
    this.hasDraft = state.hasDraft === true;
    this.marks.take(marks);
    this.setUp.show(state);
    this.table.show(state);
    for (const [type, button] of this.#buttons) {
      const control = state.controls[type];
      // Unlike `disabled`, this leaves the focus where it is when the last move is undone.
      if (control) button.setAttribute("aria-disabled", String(!control.enabled));
      if (control) /** @type {Element} */ (button.lastElementChild).textContent = control.label;
    }
    const inspect = this.#buttons.get("inspect");
    inspect?.setAttribute("aria-pressed", String(state.analysis?.tab === "python"));
    inspect?.setAttribute("aria-disabled", String(state.mode === "set-up"));
  }

  #dress() {
    const { settings } = this;
    this.table.setLook(settings);
    this.root.dataset.theme = settings.theme;
    this.root.toggleAttribute("data-four-colours", settings.fourColours);
    this.root.toggleAttribute("data-bare", !this.model.get("controls"));
  }

  /** @param {string} type */
  #addButton(type) {
    const button = add(this.toolbar, "button", "tool", { type: "button", "data-type": type });
    const drawn = { analyse: "chart", inspect: "code" }[type] ?? type;
    button.append(icon(/** @type {import("../dialogs/icons.js").IconName} */ (drawn)));
    add(button, "span", "tool-name").textContent =
      { inspect: say("Inspect"), menu: say("Menu") }[type] ?? "";
    if (type === "menu") button.setAttribute("aria-haspopup", "dialog");
    button.onclick = ({ detail }) => {
      if (button.getAttribute("aria-disabled") === "true") return;
      if (type === "menu") {
        this.table.interrupt();
        return (this.#dialogs ??= addDialogs(this)).open("menu");
      }
      if (type !== "inspect") this.table.act({ type });
      else if (this.table.state?.analysis?.tab === "python")
        this.table.act({ type: "close-analysis" });
      else this.table.act({ type: "tab", tab: "python" });
      if (detail > 0) this.table.focus(); // After a click, the game's keys should go on working.
    };
    this.#buttons.set(type, button);
  }
}
