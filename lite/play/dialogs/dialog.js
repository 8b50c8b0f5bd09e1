// The page's dialogs: ways to open and close them, and pieces that several use.

/** @import { Description } from "../../../seasons/static/dialogs/dialogs.js" */
/** @import { App } from "../app.js" */
import { copy, Dialogs } from "../../../seasons/static/dialogs/dialogs.js";
import { ignoreStraySecondClicks } from "../../../seasons/static/dialogs/second-clicks.js";
import { make } from "../../../seasons/static/dom.js";

export const dialogs = new Dialogs(document.body);
export const addDialog = dialogs.add.bind(dialogs);
export const beforeOpening = dialogs.beforeOpening.bind(dialogs);
export const openDialog = dialogs.open.bind(dialogs);
export const closeDialogs = dialogs.close.bind(dialogs);

/** @param {App} app */
export function setUpDialogs(app) {
  ignoreStraySecondClicks(document.body);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const id = target.closest("[data-opens]:not([aria-disabled=true])")?.getAttribute("data-opens");
    if (!id) return;
    app.table.interrupt();
    openDialog(id);
  });
}

/**
 * What to call these rules, once Python has answered.
 * @param {App} app @param {string} rules
 * @returns {Promise<Pick<Description, "title" | "houseRules"> & Partial<Description>>}
 */
export function namesOfRules(app, rules) {
  // Some newer release may have written rules that this one has no words for.
  return app.python.askOnce("describe", rules).catch(() => ({ title: rules, houseRules: [] }));
}

/** @param {[name: string, figure: string][]} named */
export function figures(named) {
  const cells = named.map(([name, figure]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, figure)),
  );
  return make("dl", { className: "figures" }, ...cells);
}

/**
 * Hand text to the device's own way of sharing, or else copy it.
 * @param {string} text @param {HTMLElement} dialog @returns {Promise<boolean>} whether it was copied
 */
export async function passOn(text, dialog) {
  if (!navigator.share) return copy(text, dialog);
  await navigator.share({ text }).catch(() => {}); // The player may change their mind.
  return false;
}
