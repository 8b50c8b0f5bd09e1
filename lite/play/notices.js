// What the page itself has to say: notices, and that Python is loading or has failed.
// A notice lies over the table's bar, so it neither moves nor covers a card, and it steps aside
// while the bar has something newer to say.

/** @import { TableState } from "../../seasons/static/types.js" */
/** @import { App } from "./app.js" */
/** @import { Cause } from "./python.js" */
import { byId } from "../../seasons/static/dom.js";
import { say } from "../../seasons/static/sentences.js";
import { icon } from "../../seasons/static/dialogs/icons.js";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {[label: string, run: () => void]} [action]
 * @property {() => void} [dismissed]
 * @property {boolean} [canWait]  whether it lets the bar and all other notices go first
 */

/** @type {Map<string, Notice>} By subject. The newest shows, and the others wait their turn. */
const notices = new Map();
/** @type {WeakSet<Notice>} Those that came after the bar last spoke. */
let fresh = new WeakSet();
let barSays = "";

/** @param {App} app */
export function setUpNotices(app) {
  byId("notice-close").append(icon("close"));
  const hear = (/** @type {TableState} */ { notice }) => {
    if (notice.text === barSays) return;
    [barSays, fresh] = [notice.text, new WeakSet()];
    draw();
  };
  app.watchers.push(hear);
  app.earlyWatchers.push(hear);
  draw(); // Storage may have had something to say before there was a table.

  const bar = app.table.bar.root;
  const resizes = new ResizeObserver(() => {
    const [box, stage] = [bar, byId("stage")].map((element) => element.getBoundingClientRect());
    const place = {
      left: box.left - stage.left,
      bottom: stage.bottom - box.bottom,
      width: box.width,
      minHeight: box.height,
    };
    for (const [name, pixels] of Object.entries(place))
      Object.assign(byId("notice").style, { [name]: `${pixels}px` });
  });
  for (const element of [bar, byId("stage")]) resizes.observe(element);
}

/** @param {string} subject @param {Notice} notice */
export function notify(subject, notice) {
  notices.delete(subject);
  notices.set(subject, notice);
  if (!notice.canWait) fresh.add(notice);
  draw();
}

/** @param {string} subject */
export function withdraw(subject) {
  if (notices.delete(subject)) draw();
}

function draw() {
  const due = [...notices].filter(([, notice]) => !barSays || fresh.has(notice));
  const [subject, notice] = due.findLast(([, { canWait }]) => !canWait) ?? due.at(-1) ?? [];
  const action = byId("notice-action");
  byId("notice").hidden = !notice;
  document.querySelector(".seasons-bar")?.toggleAttribute("data-under-notice", Boolean(notice));
  byId("notice-text").textContent = notice?.text ?? "";
  if (!subject || !notice) return;
  const dismiss = () => {
    withdraw(subject);
    notice.dismissed?.();
  };
  action.hidden = !notice.action;
  action.textContent = notice.action?.[0] ?? "";
  action.onclick = () => {
    dismiss();
    notice.action?.[1]();
  };
  byId("notice-close").onclick = dismiss;
}

/** @returns {Record<Cause, [title: string, text: string]>} */
const failures = () => ({
  unsupported: [
    say("This browser cannot run the game"),
    say(
      "The game needs WebAssembly, which is missing, too old or switched off here. A current Chrome, Edge, Firefox or Safari has it.",
    ),
  ],
  download: [
    say("The game did not load"),
    say("A download failed. Check your connection, then try again."),
  ],
  damaged: [
    say("The game did not load"),
    say("A download was changed on its way. A network filter may be blocking it."),
  ],
  stopped: [say("The game stopped"), say("Something went wrong, but your moves are safe.")],
});

/** @param {"loading" | "failure" | "ready"} status @param {boolean} hasCards */
export function showStatus(status, hasCards) {
  const panel = status === "failure" || !hasCards ? status : null;
  for (const id of ["loading", "failure"]) byId(id).hidden = id !== panel;
  byId("loading-screen").hidden = panel === null;
  byId("table").inert = panel !== null;
  byId("progress").hidden = status !== "loading";
  if (panel)
    for (const button of byId("toolbar").querySelectorAll("[data-intent]"))
      button.ariaDisabled = "true";
  byId("open-calendar").ariaDisabled = String(status !== "ready");
  document.body.dataset.status = status;
}

/** @param {number} loaded @param {number} total */
export function showProgress(loaded, total) {
  const bar = byId("progress", HTMLProgressElement);
  // Nothing tells how far Python's start has come, so the bar does not pretend to know.
  if (loaded >= total) bar.removeAttribute("value");
  else bar.value = loaded / total;
  byId("progress-text").textContent =
    loaded >= total
      ? say("Starting…")
      : say("Loading: {loaded:.1f} of {total:.1f} MB", {
          loaded: loaded / 1e6,
          total: total / 1e6,
        });
}

/** @param {Cause} cause @param {string} detail */
export function showFailure(cause, detail) {
  [byId("failure-title").textContent, byId("failure-text").textContent] = failures()[cause];
  byId("failure-detail").textContent = detail.trim().split("\n").at(-1) ?? "";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showStatus("failure", false);
  byId("retry").focus();
}
