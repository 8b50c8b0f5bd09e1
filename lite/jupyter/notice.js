// News and questions. Jupyter's own notices would cover the board, and its dialogs need its app.

/** @import { JupyterFrontEnd } from "@jupyterlab/application" */
import { Widget } from "@lumino/widgets";
import { make } from "../../seasons/static/dom.js";
import { page } from "./site.js";

const SHOWN_MS = 20_000;

/** The free end of the menu bar. A notice that does not fit there takes a strip below the page. */
export const bar = new Widget();
bar.id = "seasons-bar";

/** Those not yet closed. The latest is on show. @type {HTMLElement[]} */
const notices = [];
/** @type {JupyterFrontEnd.IShell | undefined} */
let shell;

/** @param {JupyterFrontEnd} app */
export function makeRoomForNotices(app) {
  shell = app.shell;
  if (page !== "repl") shell.add(bar, page === "lab" ? "top" : "menu", { rank: 10_000 });
  addEventListener("resize", place);
  app.restored.then(place);
}

function place() {
  for (const notice of notices) notice.remove();
  const notice = notices.at(-1);
  if (notice) {
    bar.node.prepend(notice);
    const fits = bar.node.offsetHeight > 0 && notice.scrollWidth <= notice.clientWidth;
    if (!fits) document.body.append(notice);
  }
  const bottom = `${notice?.parentNode === document.body ? notice.offsetHeight : 0}px`;
  if (!shell || shell.node.style.bottom === bottom) return;
  shell.node.style.bottom = bottom;
  shell.update();
}

/** @param {HTMLElement} notice @returns {() => void} takes it away */
export function show(notice) {
  notice.classList.add("seasons-notice");
  notices.push(notice);
  place();
  return () => {
    if (!notices.includes(notice)) return;
    notices.splice(notices.indexOf(notice), 1);
    notice.remove();
    place();
  };
}

/** @template T @param {string} message  shown until it is done @param {Promise<T>} work */
export function meanwhile(message, work) {
  return work.finally(show(make("div", { role: "status" }, make("span", {}, message))));
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action) {
  const node = make("button", { type: "button", className: "seasons-action" }, label);
  node.onclick = () => action();
  return node;
}

/**
 * @param {string} message
 * @param {{stays?: boolean, actions?: Record<string, () => unknown>}} [options]  actions by label
 * @returns {() => void} takes it away
 */
export function notify(message, { stays = false, actions = {} } = {}) {
  const buttons = Object.entries({ ...actions, Close() {} }).map(([label, action]) =>
    button(label, () => {
      close();
      action();
    }),
  );
  const notice = make("div", {}, make("span", {}, message), ...buttons);
  notice.setAttribute("role", "alert");
  const close = show(notice);
  if (!stays) setTimeout(close, SHOWN_MS);
  return close;
}

/** A dialog, which is removed once it is closed. @param {string} title @param {(Node | string)[]} parts */
export function openDialog(title, ...parts) {
  const dialog = make("dialog", { className: "seasons-dialog" }, make("h2", {}, title), ...parts);
  dialog.setAttribute("aria-label", title);
  dialog.dataset.lmSuppressShortcuts = "true";
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {Promise<unknown>} */
let lastQuestion = Promise.resolve();

/**
 * One question at a time. Enter gives the first choice, and Escape gives none.
 * @template {string} Choice
 * @param {string} title @param {string} text @param {Record<Choice, string>} labels
 * @returns {Promise<Choice | "">}
 */
export function ask(title, text, labels) {
  const answer = lastQuestion.then(() => {
    const buttons = Object.entries(labels).map(([choice, label]) =>
      button(label, () => dialog.close(choice)),
    );
    const dialog = openDialog(title, make("p", {}, text), make("footer", {}, ...buttons));
    return new Promise((give) => dialog.addEventListener("close", () => give(dialog.returnValue)));
  });
  lastQuestion = answer;
  return answer;
}
