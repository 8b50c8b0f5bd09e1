// The position as Python values, for a notebook's user. Each card in them is linked to the table.

/** @import { Table } from "../table.js" */
/** @import { Analysis, Inspected } from "./types.js" */
import { add } from "../dom.js";
import { say } from "../sentences.js";
import { addAction, addSentence, keepChildren } from "./parts.js";

export class Inspect {
  /** @param {Table} table @param {HTMLElement} root */
  constructor(table, root) {
    this.root = root;
    root.tabIndex = 0; // So that keys can scroll it.
    this.watching = add(root, "div", "part");
    addSentence(
      this.watching,
      say("What your strategy answered, and what the coach would:"),
      "quiet",
    );
    this.answers = add(this.watching, "div", "values");
    this.action = add(root, "div", "part");
    addSentence(this.action, say("Last action:"), "quiet");
    this.lastAction = addCode(this.action);
    this.rule = add(root, "div", "part");
    addAction(table, this.rule, say("Show me the rule"), { type: "rule", on: true });
    this.ruleCode = addCode(this.rule);
    this.about = addSentence(root, "", "quiet");
    this.definition = addCode(root);
    this.values = add(root, "div", "values");
    const label = add(root, "label", "spoiler");
    this.spoiler = add(label, "input", "checkbox", { type: "checkbox" });
    label.append(say("Spoiler: the whole position, with the stock's order"));
    this.spoiler.onchange = () => table.act({ type: "spoil", on: this.spoiler.checked });
  }

  /** @param {Analysis} analysis */
  show({ inspection }) {
    if (!inspection) return;
    const { lastAction, strategy, definition, values, spoiled, rule } = inspection;
    this.rule.hidden = !rule;
    this.ruleCode.textContent = rule?.code ?? "";
    const isWatching = strategy.length > 0;
    [this.watching.hidden, this.action.hidden] = [!isWatching, isWatching || !lastAction];
    this.lastAction.textContent = lastAction;
    this.about.textContent = isWatching
      ? say("What it was given:")
      : say("What the last move changed is marked.");
    this.definition.textContent = definition;
    this.spoiler.checked = spoiled;
    keepChildren(this.answers, strategy, (value) => addValue(this.answers, value));
    keepChildren(this.values, values, (value) => addValue(this.values, value));
  }
}

/** @param {HTMLElement} parent */
function addCode(parent) {
  return add(parent, "code", "code", { translate: "no" });
}

/** @param {HTMLElement} parent @param {Inspected} value */
function addValue(parent, { expression, pieces, changed }) {
  const row = add(parent, "div", "value");
  row.toggleAttribute("data-changed", changed);
  addCode(row).textContent = `>>> ${expression}`;
  if (changed) add(row, "span", "unseen").textContent = say("changed");
  const result = addCode(row);
  for (const { text, card, changed } of pieces) {
    if (!card && !changed) result.append(text);
    else
      add(result, changed ? "mark" : "span", "piece", card ? { "data-of": card } : {}).append(text);
  }
  return row;
}
