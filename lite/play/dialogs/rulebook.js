// The rules in words, as the engine gives them.

/** @import { Description } from "../types.js" */
import { make } from "../dom.js";

/** @param {HTMLElement} list @param {Description} rules */
export function showRulebook(list, { rulebook }) {
  const topics = Object.entries(rulebook);
  list.replaceChildren(...topics.flatMap(([topic, text]) => [make("dt", {}, topic), make("dd", {}, text)]));
}
