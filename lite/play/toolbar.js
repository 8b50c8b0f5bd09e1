// The toolbar, and the page's own items in the menu.

/** @import { TableState } from "../../seasons/static/types.js" */
/** @import { App } from "./app.js" */
/** @import { IconName } from "../../seasons/static/dialogs/icons.js" */
import { byId, make } from "../../seasons/static/dom.js";
import { say } from "../../seasons/static/sentences.js";
import { addMenu, item } from "../../seasons/static/dialogs/menu.js";
import { dialogs } from "./dialogs/dialog.js";
import { icon } from "../../seasons/static/dialogs/icons.js";
import { openOnline } from "./offline.js";

const INTENTS = /** @type {const} */ (["undo", "hint", "new"]);
const WITHOUT_PYTHON = ["help", "statistics", "settings"];

/** @param {App} app */
export function setUpToolbar(app) {
  for (const type of INTENTS) {
    const button = make(
      "button",
      { type: "button", id: type, ariaDisabled: "true" },
      icon(type),
      make("span", {}),
    );
    button.dataset.intent = type;
    byId("toolbar").append(button);
  }
  for (const [opens, label] of /** @type {const} */ ([
    ["calendar", say("Daily")],
    ["menu", say("Menu")],
  ])) {
    const button = make(
      "button",
      { type: "button", id: `open-${opens}`, ariaHasPopup: "dialog" },
      icon(opens),
      label,
    );
    button.dataset.opens = opens;
    byId("toolbar").append(button);
  }

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("[data-intent]") : null;
    const type = button?.getAttribute("data-intent");
    if (type && button?.ariaDisabled !== "true") app.act({ type });

    // After a click or tap, the game's keys should go on working. A keyboard keeps its place,
    // unless the button that it pressed has gone.
    const focused = document.activeElement;
    const hasLostItsPlace = focused === document.body || focused?.closest("[hidden]");
    const isCovered = document.querySelector("dialog[open]") || focused?.closest("#table");
    if (!isCovered && (event.detail > 0 || hasLostItsPlace)) app.table.focus();
  });

  /** @param {TableState} state */
  function show(state) {
    for (const type of INTENTS) {
      const { label, enabled } = state.controls[type];
      const words = /** @type {Element} */ (byId(type).lastElementChild);
      if (words.textContent !== label) words.textContent = label;
      // Unlike `disabled`, this leaves the focus where it is when the last move is undone.
      byId(type).ariaDisabled = String(!enabled);
    }
    const title = say("{game} solitaire", { game: state.title });
    if (document.title !== title) document.title = title;
  }
  app.watchers.push(show);
  app.earlyWatchers.push(show);
}

/** @param {IconName} drawn @param {string} label @param {string | undefined} href */
function link(drawn, label, href) {
  const anchor = make("a", { className: "item", href, target: "_blank" }, icon(drawn), label);
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openOnline(anchor.href);
  };
  return anchor;
}

/** @param {App} app */
export function setUpMenu(app) {
  const { sheet, fill } = addMenu(dialogs, app.table, () => ({
    another: [item("puzzle", say("Practice"), { opens: "practice" })],
    more: [
      item("bars", say("Statistics and backup"), { opens: "statistics" }),
      link("book", say("Python lessons"), byId("toolbar").dataset.lessons),
      link("teacher", say("For teachers"), "teach/"),
      link("help", say("Manual"), "manual/"),
    ],
  }));

  // A menu that was opened while Python loaded comes alive in place.
  function enable() {
    for (const button of sheet.querySelectorAll("button"))
      button.disabled = !app.state && !WITHOUT_PYTHON.includes(button.dataset.opens ?? "");
  }
  app.watchers.push(enable);
  dialogs.beforeOpening("menu", () => {
    fill();
    enable();
  });
}
