// How to play, and the offer of it to someone new.

/** @import { App } from "../app.js" */
import { cardBack } from "../../../seasons/static/cards.js";
import { keyboardHelp, showRulebook } from "../../../seasons/static/dialogs/dialogs.js";
import { byId, make, template } from "../../../seasons/static/dom.js";
import { say } from "../../../seasons/static/sentences.js";
import { notify, withdraw } from "../notices.js";
import { addDialog, beforeOpening, closeDialogs } from "./dialog.js";

const MOVES_OF_SOMEONE_WHO_KNOWS = 5;

/** @param {App} app */
export function setUpHelp(app) {
  addDialog("help", say("How to play"), template("help-sheet"), keyboardHelp());
  byId("steps").querySelectorAll("p").forEach(embolden);
  const welcomed = () => app.settings.change({ welcomed: true });

  beforeOpening("help", async () => {
    byId("help-stock").replaceChildren(cardBack());
    withdraw("welcome");
    welcomed();
    byId("help-rules").hidden = byId("open-how-to-win").hidden = !app.state;
    if (!app.state) return;
    const rules = await app.python.ask("describe", app.state.rules);
    byId("help-rules-title").textContent = say("The rules of {game}", { game: rules.title });
    showRulebook(byId("rulebook"), rules);
    // The pictures show Four Seasons. With other rules on the table, those come first.
    const isRelative = rules.name !== "four-seasons";
    byId("help-rules", HTMLDetailsElement).open = isRelative;
    byId("steps")[isRelative ? "before" : "after"](byId("help-rules"));
    byId("steps-title").hidden = !isRelative;
  });

  byId("start-guide").onclick = () => {
    closeDialogs();
    app.openGuide();
  };

  if (!app.settings.values.welcomed) {
    const action = /** @type {[string, () => void]} */ ([
      say("Learn in a minute"),
      () => app.openGuide(),
    ]);
    notify("welcome", {
      text: say("New to Four Seasons?"),
      action,
      dismissed: welcomed,
      canWait: true,
    });
    app.watchers.push(({ moves }) => {
      if (moves < MOVES_OF_SOMEONE_WHO_KNOWS || app.settings.values.welcomed) return;
      welcomed();
      withdraw("welcome");
    });
  }
}

/** Bold words lie between ** and **, so that a translator is given the sentence whole. @param {Element} paragraph */
function embolden(paragraph) {
  const parts = String(paragraph.textContent).split("**");
  paragraph.replaceChildren(
    ...parts.map((part, index) => (index % 2 ? make("b", {}, part) : part)),
  );
}
