// The theme, and the four-colour deck.

/** @import { App } from "../app.js" */
import { byId } from "../dom.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

/** @param {App} app */
export function setUpLook(app) {
  const fourColours = byId("four-colours", HTMLInputElement);
  const radio = (/** @type {string} */ theme) => byId(`theme-${theme}`, HTMLInputElement);

  function apply() {
    const look = app.settings.values;
    radio(look.theme).checked = true;
    fourColours.checked = look.fourColours;
    app.table.setLook(look);
    document.documentElement.dataset.theme = look.theme;
    document.documentElement.toggleAttribute("data-four-colours", look.fourColours);
    // The browser's own bars take the toolbar's colour.
    const colour = getComputedStyle(byId("toolbar")).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }

  byId("look").onchange = () => {
    const theme = THEMES.find((theme) => radio(theme).checked);
    app.settings.change({ theme, fourColours: fourColours.checked });
    apply();
  };
  addEventListener("storage", apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
  apply();
}
