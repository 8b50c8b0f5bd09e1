// Undo, Hint and New deal, and every other button that stands for an intent.

/** @import { App } from "./app.js" */
import { byId } from "./dom.js";

/** @param {App} app */
export function setUpToolbar(app) {
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("[data-intent]") : null;
    if (!(button instanceof HTMLElement) || button.ariaDisabled === "true") return;
    app.act({ type: String(button.dataset.intent) });
    // After a click or tap, the game's keys should go on working. A keyboard keeps its place.
    if (event.detail > 0 || button.closest("dialog")) app.table.focus();
  });

  app.watchers.push((picture) => {
    // Unlike `disabled`, this leaves the focus where it is when the last move is undone.
    byId("undo").ariaDisabled = String(picture.moves === 0);
    byId("hint").ariaDisabled = String(picture.won);
    byId("new").ariaDisabled = "false";
    const title = `${picture.title} solitaire`;
    if (document.title !== title) document.title = title;
  });
}
