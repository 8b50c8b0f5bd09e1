// The tools beside the table while a position is being set up.

/** @import { Table } from "../table.js" */
/** @import { TableState } from "../types.js" */
import { cardName, rankIndex } from "../cards.js";
import { button, field } from "../dialogs/dialogs.js";
import { add, focused, make } from "../dom.js";
import { say } from "../sentences.js";

const RANKS = [..."A23456789TJQK"];

export class SetUp {
  /** @type {{root: HTMLElement, base: HTMLSelectElement, text: HTMLTextAreaElement} | null} */
  #tools = null;
  #text = "";

  /** @param {Table} table @param {HTMLElement} parent */
  constructor(table, parent) {
    this.table = table;
    this.parent = parent;
  }

  /** @param {TableState} state */
  show({ mode, details }) {
    if (mode !== "set-up") {
      const hadFocus = this.#tools?.root.contains(focused(this.parent));
      this.#tools?.root.remove();
      [this.#tools, this.#text] = [null, ""];
      if (hadFocus) this.table.focus();
      return;
    }
    const { base, text } = (this.#tools ??= this.#build());
    base.value = String(details.baseRank);
    // What is being typed stays, unless the draft has really changed.
    if (details.text !== this.#text) text.value = this.#text = String(details.text);
  }

  #build() {
    const act = this.table.act.bind(this.table);
    const ranks = RANKS.map((rank, at) => make("option", { value: at + 1 }, rankIndex(rank)));
    const base = make("select", {}, ...ranks);
    base.onchange = () => act({ type: "edit-base", index: Number(base.value) });

    const deck = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
    const cards = deck.map((value) => make("option", { value }, cardName(value)));
    const fetch = make("select", {}, make("option", { value: "" }, say("a card…")), ...cards);
    fetch.onchange = () => {
      act({ type: "move", card: fetch.value, to: "waste" });
      fetch.value = "";
    };

    const text = make("textarea", { rows: 9, spellcheck: false });
    text.onchange = () => act({ type: "edit-text", text: text.value });
    const typed = field(say("As text"), "", text);
    typed.classList.add("stacked");

    const root = add(this.parent, "div", "set-up", {
      role: "group",
      "aria-label": say("Set up a position"),
    });
    const advice = say(
      "Drag cards anywhere. A card that goes to its foundation brings the lower ones along. {fetch} puts any card on the waste.",
      { fetch: say("Fetch") },
    );
    root.append(
      make("p", { className: "quiet" }, advice),
      field(say("Base rank"), "", base),
      field(say("Fetch"), "", fetch),
      make(
        "div",
        { className: "row" },
        button(say("All in the stock"), () => act({ type: "edit-stock" })),
        button(say("All on the foundations"), () => act({ type: "edit-home" })),
      ),
      typed,
    );
    return { root, base, text };
  }
}
