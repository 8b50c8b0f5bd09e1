// Small things that the analysis board's panels are made of.

/** @import { Table } from "../table.js" */
/** @import { Intent } from "../types.js" */
import { writeWithCards } from "../cards.js";
import { add } from "../dom.js";

/** @param {Table} table @param {Element} parent @param {string} label @param {Intent} intent */
export function addAction(table, parent, label, intent) {
  const button = add(parent, "button", "action", { type: "button", "data-type": intent.type });
  button.textContent = label;
  button.onclick = () => button.ariaDisabled !== "true" && table.act(intent);
  return button;
}

/** @param {Element} parent @param {string} text @param {string} [name] */
export function addSentence(parent, text, name = "words") {
  const paragraph = add(parent, "p", name);
  writeWithCards(paragraph, text);
  return paragraph;
}

/** Whether a value differs from the last that was given for the same element. @param {HTMLElement} element @param {unknown} value */
export function isNews(element, value) {
  const text = JSON.stringify(value);
  const isNew = drawn.get(element) !== text;
  drawn.set(element, text);
  return isNew;
}
/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Make an element's children those for these items. One whose item has not changed is kept, so
 * that it does not slip from under a finger, or lose the focus.
 * @template Item
 * @param {HTMLElement} parent @param {Item[]} items @param {(item: Item, index: number) => HTMLElement} make
 */
export function keepChildren(parent, items, make) {
  const old = new Map([...parent.children].map((child) => [keys.get(child), child]));
  const children = items.map((item, index) => {
    const key = JSON.stringify(item);
    const child = old.get(key) ?? make(item, index);
    old.delete(key);
    keys.set(child, key);
    return child;
  });
  for (const child of old.values()) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}
/** @type {WeakMap<Element, string>} */
const keys = new WeakMap();
