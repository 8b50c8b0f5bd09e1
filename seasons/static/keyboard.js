// The whole game by keyboard.

/** @import { Table } from "./table.js" */
import { cellOf, centre } from "./layout.js";
import { say } from "./sentences.js";

/** For a help page: each key, and what it does. */
export function keyList() {
  return [
    [say("Arrows"), say("Go from place to place")],
    [say("Enter or Space"), say("Pick up or put down; again on the same pile picks up more cards")],
    [say("1 to 8"), say("Pick up from, or put down on, that pile")],
    ["W", say("Pick up the waste's top card")],
    ["F", say("Send the card to its foundation")],
    ["D", say("Draw, or redeal")],
    ["L", say("List every card of this place")],
    [say("U and R"), say("Undo and redo")],
    ["H", say("Hint")],
    [say("N, B and A"), say("Next step, back a step, auto-play")],
    ["I", say("Open or close the analysis; there the arrows go through the moves")],
    [say("Escape"), say("Put the card down, or put the hint away")],
  ];
}

/** Those that mean something in a game of somebody's own. */
function keysForRows() {
  const kept = [say("Arrows"), say("1 to 8"), "D", "L", say("U and R")];
  return [
    [say("Enter or Space"), say("Pick up or put down")],
    ...keyList().filter(([key]) => kept.includes(key)),
    ["F", say("Send the card to the only place that it can go")],
  ];
}

/** @type {Record<string, string>} */
const INTENTS = {
  d: "draw",
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  h: "hint",
  n: "next",
  b: "back",
  a: "auto",
};
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @param {Table} table @param {AbortSignal} signal */
export function listenToKeys(table, signal) {
  const { root } = table;
  root.addEventListener(
    "keydown",
    (event) => {
      if (!answer(table, event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { signal },
  );
  // The focus ring shows from the first key until the next touch.
  root.addEventListener("keyup", () => root.toggleAttribute("data-keyboard", true), { signal });
  root.addEventListener("pointerdown", () => root.removeAttribute("data-keyboard"), { signal });
  // A screen reader presses a button with a click that no pointer made.
  table.scene.placeLayer.addEventListener(
    "click",
    (event) => {
      const id = placeOf(event);
      if (event.detail === 0 && id && !table.interrupt()) activate(table, id);
    },
    { signal },
  );
}

/** @param {Table} table @param {AbortSignal} signal */
export function listenToThePage(table, signal) {
  document.addEventListener(
    "keydown",
    (event) => {
      const focused = /** @type {HTMLElement} */ (event.target);
      const typing = focused.isContentEditable || focused.matches("input, select, textarea");
      const elsewhere = typing || document.querySelector("dialog[open]") || event.defaultPrevented;
      if (!elsewhere && !table.root.contains(focused) && answer(table, event))
        event.preventDefault();
    },
    { signal },
  );
}

/** @param {Event} event */
function placeOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest(".seasons-place")?.getAttribute("data-place") ?? undefined;
}

/** @param {Table} table @param {KeyboardEvent} event @returns {boolean} whether the key was ours */
function answer(table, event) {
  const key = event.key.toLowerCase();
  const id = placeOf(event);
  const place = table.places.find((one) => one.id === id);
  if (["tab", "shift", "control", "meta", "alt"].includes(key) || event.altKey) return false;
  if (table.viewer.isOpen) {
    if (key === "escape") table.viewer.close();
    return key === "escape";
  }
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return false;
    table.act({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    return true;
  }
  const pressing = key === "enter" || key === " ";
  if (pressing && !place) return false; // Some other button has the focus.
  if (key.length === 1 && !pressing && !table.hasLetterKeys) return false;
  if (table.interrupt()) return true;

  // For someone who plays by pointer, the arrows go through the moves of an analysis.
  const isByPointer = !(place && table.root.hasAttribute("data-keyboard"));
  if (isByPointer && table.state?.analysis?.analysing && table.pane?.panels.moves.step(event.key)) {
    table.pane.focus();
    return true;
  }
  if (key in INTENTS) table.act({ type: INTENTS[key] });
  else if (key in DIRECTIONS) table.scene.focus(neighbour(table, id ?? "stock", DIRECTIONS[key]));
  else if (pressing && id) activate(table, id);
  else if (key === "i") table.act({ type: table.state?.analysis ? "close-analysis" : "analyse" });
  else if (key === "w") activate(table, "waste");
  else if (/^[1-8]$/.test(key)) activate(table, key);
  else if (key === "f") table.hand.sendUp(table.hand.card ?? place?.cards.at(-1));
  else if (key === "l" && place) table.viewer.open(place);
  else if (key === "?")
    table.viewer.listKeys(table.scene.layout.isInRows ? keysForRows() : keyList());
  else if (key === "escape" && table.hand.card) table.hand.take(null);
  else if (key === "escape") table.act({ type: "close" });
  else return false;
  return true;
}

/** @param {Table} table @param {string} id */
function activate(table, id) {
  const place = table.places.find((one) => one.id === id);
  if (!place) return;
  table.scene.focus(id);
  table.hand.touch(place, place.cards.at(-1), false);
}

/**
 * The nearest place in a direction, preferring one that is straight ahead.
 * @param {Table} table @param {string} id @param {[number, number]} direction
 */
function neighbour(table, id, [dx, dy]) {
  const { spots, cardWidth, cardHeight, arrangement } = table.scene.layout;
  const anchor = (/** @type {string} */ key) => {
    const spot = spots.get(key);
    if (!spot) return { x: 0, y: 0 };
    // In the cross it goes by cells, for a corner's card lies off the line of its column.
    const isInTheDock = spot.place.column < 0;
    return centre(
      isInTheDock ? { ...spot.box, height: cardHeight } : cellOf(arrangement, spot.place),
    );
  };
  const here = anchor(id);
  let best = { id, cost: Infinity };
  for (const key of spots.keys()) {
    const [x, y] = [anchor(key).x - here.x, anchor(key).y - here.y];
    const ahead = x * dx + y * dy;
    const cost = ahead + 4 * Math.abs(x * dy + y * dx);
    if (ahead > cardWidth / 3 && cost < best.cost) best = { id: key, cost };
  }
  return best.id;
}
