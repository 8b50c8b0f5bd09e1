// The widget of `see_search`: one search or two, and a slider that plays them back.

/** @import { Cards, Colours, Search } from "./types.js" */
import { add } from "../dom.js";
import { Playback } from "../playback.js";
import { survivingASlowStart } from "../widget.js";
import { Panel } from "./panel.js";

/** @typedef {{searches: Search[], colours: Colours, still: string}} Traits */
/**
 * @typedef {object} Model
 * @property {<Name extends keyof Traits>(name: Name) => Traits[Name]} get
 * @property {(event: string, listener: (cards: Cards) => void) => void} on
 * @property {(event: string, listener: (cards: Cards) => void) => void} off
 * @property {(asked: {search: number, node: number}) => void} send
 */

const [MS_A_STEP, MOST_MS] = [250, 12_000];

export default { render };

/** @param {{model: Model, el: HTMLElement}} view @returns {() => void} the way to tear it down */
function render({ model, el: element }) {
  const [searches, still] = [model.get("searches"), model.get("still")];
  survivingASlowStart(model);
  const root = add(element, "div", "search");
  add(root, "style", "search-style").textContent = `${still} { display: none !important; }`;
  const controls = add(root, "div", "search-head");
  const row = add(root, "div", "search-panels");
  const panels = searches.map(
    (one, search) =>
      new Panel(row, one, model.get("colours"), (node) => model.send({ search, node })),
  );
  /** @param {Cards} cards */
  const showCards = (cards) => panels[cards.search].showCards(cards);
  model.on("msg:custom", showCards);
  const steps = Math.max(...searches.map((search) => search.steps.length));
  const playback = new Playback(controls, {
    last: steps - 1,
    show: (step) => panels.forEach((one) => one.goTo(step + 1)),
    label: "Step of the search",
    pace: Math.min(MS_A_STEP, MOST_MS / steps),
  });
  add(controls, "span", "search-tip").textContent = "Click a node to see its cards.";
  playback.listen(root);
  playback.goTo(steps);
  const resizes = new ResizeObserver(() => panels.forEach((panel) => panel.fit()));
  resizes.observe(row);
  return () => {
    playback.pause();
    resizes.disconnect();
    model.off("msg:custom", showCards);
  };
}
