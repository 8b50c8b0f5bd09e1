// The menu, whose groups come in the order that a player wants them just then.
// Its host hears the presses: an item has the `data-intent` to send, or the dialog that it `data-opens`.

/** @import { Table } from "../table.js" */
/** @import { Dialogs } from "./dialogs.js" */
/** @import { IconName } from "./icons.js" */
import { make } from "../dom.js";
import { say } from "../sentences.js";
import { icon } from "./icons.js";

/** @param {IconName} drawn @param {string} label @param {{intent?: string, opens?: string}} [does] */
export function item(drawn, label, does) {
  const made = make("button", { type: "button", className: "item" }, icon(drawn), label);
  Object.assign(made.dataset, does);
  return made;
}

/** What cannot be done now is left out. @param {Table} table @param {IconName} drawn @param {string} intent */
export function itemIfOffered(table, drawn, intent) {
  const control = table.state?.controls[intent];
  return control?.enabled ? [item(drawn, control.label, { intent })] : [];
}

/**
 * @param {Dialogs} dialogs @param {Table} table
 * @param {() => {another: HTMLElement[], more: HTMLElement[]}} hostsItems  for two of the groups
 */
export function addMenu(dialogs, table, hostsItems) {
  const { sheet } = dialogs.add("menu", say("Menu"));
  sheet.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest(".item") && dialogs.close(),
  );

  /** @param {string} heading @param {HTMLElement[]} items */
  const group = (heading, ...items) => make("section", {}, make("h3", {}, heading), ...items);

  function fill() {
    const { another, more } = hostsItems();
    const games = [
      group(
        say("This game"),
        ...itemIfOffered(table, "redo", "redo"),
        ...itemIfOffered(table, "restart", "restart"),
        ...itemIfOffered(table, "chart", "analyse"),
        item("share", say("Share"), { opens: "share" }),
      ),
      group(
        say("Another game"),
        ...another,
        item("tune", say("Choose a game"), { opens: "chooser" }),
        item("clock", say("Your games"), { opens: "games" }),
      ),
    ];
    sheet.replaceChildren(
      ...(table.state?.moves || table.state?.redoMoves ? games : games.reverse()),
      group(
        say("More"),
        item("help", say("How to play"), { opens: "help" }),
        item("hint", say("How to win"), { opens: "how-to-win" }),
        item("moon", say("Settings"), { opens: "settings" }),
        ...more,
      ),
    );
  }

  dialogs.beforeOpening("menu", fill);
  return { sheet, fill };
}
