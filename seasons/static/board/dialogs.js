// The board's end of the dialogs that it shares with the play page.

/** @import { ListedGame } from "../dialogs/games.js" */
/** @import { Board } from "./board.js" */
import { addChooser } from "../dialogs/chooser.js";
import {
  addHowToWin,
  button,
  Dialogs,
  field,
  keyboardHelp,
  reasonFor,
  sentence,
  showRulebook,
} from "../dialogs/dialogs.js";
import { addGames, MOST_RECORD_BYTES, openRecord } from "../dialogs/games.js";
import { addMenu, item, itemIfOffered } from "../dialogs/menu.js";
import { addSettings } from "../dialogs/settings.js";
import { addShare } from "../dialogs/share.js";
import { make } from "../dom.js";
import { base64Of } from "../files.js";
import { say, sayAs } from "../sentences.js";

/** @param {Board} board */
export function addDialogs(board) {
  const { table, ask } = board;
  const dialogs = new Dialogs(board.root, `seasons-${Math.random().toString(36).slice(2)}-`);
  const backToTheTable = () => {
    dialogs.close();
    table.focus();
  };

  /** @param {import("../types.js").Intent} intent */
  function act(intent) {
    table.focus();
    table.act(intent);
  }

  const { sheet } = addMenu(dialogs, table, () => {
    const setUp = [item("puzzle", say("Set up a position"), { intent: "set-up" })];
    const draft = item("undo", say("Back to your draft"));
    draft.onclick = () => {
      dialogs.close();
      act({ type: "set-up", on: true });
    };
    if (board.hasDraft) setUp.push(draft);
    const isSettingUp = table.state?.mode === "set-up";
    return {
      another: [...itemIfOffered(table, "new", "new"), ...(isSettingUp ? [] : setUp)],
      more: [],
    };
  });
  sheet.addEventListener("click", ({ target }) => {
    const { intent, opens } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
    if (intent) act({ type: intent });
    if (opens) dialogs.open(opens).catch((error) => table.bar.tell(reasonFor(error), "refusal"));
  });

  addChooser(dialogs, {
    ask,
    rules: () => table.state?.rules,
    deal: (deal, rules) =>
      deal ? ask("deal", { deal, rules }) : table.act({ type: "new", rules }),
    dealt: backToTheTable,
    settings: {
      get values() {
        return board.settings;
      },
      change: (changes) => board.change(changes),
    },
    draft: { text: "" },
  });
  addShare(dialogs, {
    shared: () => ask("share"),
    replay: () => ask("replay"),
    deal: () => table.state?.deal,
  });
  addHowToWin(dialogs, ask);
  // A notebook keeps no time.
  const settings = addSettings(dialogs, (changes) => board.change(changes), ["clock"]);
  dialogs.beforeOpening("settings", () => settings.show(board.settings));
  addHelp(dialogs, board);
  addYourGames(dialogs, board, backToTheTable);
  return dialogs;
}

/** @param {Dialogs} dialogs @param {Board} board */
function addHelp(dialogs, { table, ask }) {
  const [title, rulebook] = [make("h3", {}), make("dl", { className: "terms" })];
  const gestures = say(
    "Drag a card, or tap it and then its place. Double-tap sends it to its foundation. Tap the waste's older cards, or a pile's {fold}, to see them all.",
    { fold: "+n" },
  );
  dialogs.add(
    "help",
    say("How to play"),
    sentence(gestures),
    sentence(say("With a hint open, pick up any card to see its places rated.")),
    title,
    rulebook,
    keyboardHelp(),
  );
  dialogs.beforeOpening("help", async () => {
    const rules = await ask("describe", table.state?.rules);
    title.textContent = say("The rules of {game}", { game: rules.title });
    showRulebook(rulebook, rules);
  });
}

/** @typedef {ListedGame & {name: string, remarks: string[], isOnTable: boolean}} KeptGame  see widgets/keeping.py */

/** A record can be pasted here too. @param {Dialogs} dialogs @param {Board} board @param {() => void} done */
function addYourGames(dialogs, { ask }, done) {
  const fault = make("p", { className: "fault", role: "alert" });

  /** @param {string} words */
  async function refuse(words) {
    if (!sheet.closest("[open]")) await dialogs.open("games").catch(reasonFor);
    fault.textContent = words;
    fault.scrollIntoView({ block: "nearest" });
  }
  const refused = (/** @type {unknown} */ error) => refuse(reasonFor(error));
  let isOpening = false;
  /** @param {object} source */
  async function open(source) {
    if (isOpening) return; // A busy Python would open it once for each press.
    isOpening = true;
    const openIt = (/** @type {object} */ read) => ask("open", read).then(done, refused);
    await openRecord(dialogs, ask, source, openIt).catch(refused);
    isOpening = false;
  }

  const sheet = addGames(dialogs, {
    about: say("After a new deal, the game that you left is kept here."),
    /** @returns {Promise<KeptGame[]>} */
    games() {
      fault.textContent = "";
      return ask("games");
    },
    caption: (game) => game,
    namesOfRules: (rules) => ask("describe", rules),
    takeUp: ({ id }) => ask("go on", id).then(done, refused),
    openFile: (file) =>
      base64Of(file.slice(0, MOST_RECORD_BYTES)).then(
        (file) => open({ file }),
        () => refuse(say("The browser could not read it.")),
      ),
  });
  const text = make("textarea", { rows: 2, spellcheck: false });
  const pasted = field(say("Paste a record or a link, or type a deck."), "", text);
  pasted.classList.add("stacked");
  const openPasted = button(sayAs("open a record", "Open"), () => open({ text: text.value }));
  sheet.append(pasted, openPasted, fault);
}
