// The page's end of the dialogs that a notebook's board has too.

/** @import { App } from "../app.js" */
/** @import { SavedGame } from "../types.js" */
import { addChooser } from "../../../seasons/static/dialogs/chooser.js";
import {
  addHowToWin,
  button,
  reasonFor,
  Refusal,
} from "../../../seasons/static/dialogs/dialogs.js";
import { addGames } from "../../../seasons/static/dialogs/games.js";
import { addShare } from "../../../seasons/static/dialogs/share.js";
import { say } from "../../../seasons/static/sentences.js";
import { dayInWords, shortDay } from "../language.js";
import { gameAddress, notebookAddress } from "../links.js";
import { notify } from "../notices.js";
import { openOnline } from "../offline.js";
import { hasNotes } from "../storage/saves.js";
import { isText } from "../storage/store.js";
import { dialogs, namesOfRules } from "./dialog.js";
import { openFile } from "./files.js";

/** @param {App} app */
export function setUpHowToWin(app) {
  addHowToWin(dialogs, (question) => app.python.ask(question));
}

/** @param {App} app */
export function setUpChooser(app) {
  addChooser(dialogs, {
    ask: (question, argument) => app.python.ask(question, argument),
    rules: () => app.state?.rules,
    deal: (deal, rules) =>
      deal
        ? app.session.open({ deal, rules }, { isNewDeal: true })
        : app.act({ type: "new", rules }),
    dealt: () => app.table.focus(),
    settings: {
      get values() {
        return app.settings.values;
      },
      change(changes) {
        app.settings.change(changes);
        app.sendOptions();
      },
    },
    draft: {
      get text() {
        return app.store.read("draft", { text: isText })?.text ?? "";
      },
      set text(text) {
        if (text) app.store.write("draft", { text });
        else app.store.remove("draft");
      },
    },
  });
}

/** @param {App} app */
export function setUpShare(app) {
  const { dialog, recordRow, fill } = addShare(dialogs, {
    async shared() {
      const { record, deal, position } = await app.python.ask("share");
      return { record, deal: gameAddress(deal), position: position && gameAddress(position) };
    },
    replay: async () => app.python.ask("replay", await replaysBundle()),
    deal: () => app.state?.deal,
  });
  const openInANotebook = () => {
    dialogs.close();
    app.python.ask("share").then(
      ({ record }) => openOnline(notebookAddress(record)),
      (error) => notify("opened", { text: reasonFor(error) }),
    );
  };
  recordRow.append(button(say("Open in a notebook"), openInANotebook, { id: "notebook" }));

  let linked = 0;
  app.watchers.push(({ revision }) => {
    if (dialog.open && revision !== linked) fill(); // Another tab has played on in this game.
    linked = revision;
  });
}

/** The script and the style of a replay, by their names. Few visits need them. */
async function replaysBundle() {
  const texts = ["replay.js", "replay.css"].map(async (name) => {
    const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
    // A school's filter may answer with a page of its own.
    if (!response?.ok || response.headers.get("content-type")?.includes("html"))
      throw new Refusal(say("a replay needs a connection, the first time"));
    return [name, await response.text()];
  });
  return Object.fromEntries(await Promise.all(texts));
}

/** @param {App} app */
export function setUpGames(app) {
  const isOnTable = (/** @type {SavedGame} */ { id }) => id === app.session.game?.id;
  addGames(dialogs, {
    about: say("Kept in this browser. Choose one to take it up."),
    games: () => app.saves.all().filter((game) => !game.untouched || isOnTable(game)),
    caption: (game) => ({
      name: nameOf(game),
      remarks: [
        shortDay(game.played).replaceAll(" ", "\u00a0"),
        !game.counts && !game.kind && say("someone else’s game"),
        hasNotes(game.kept) && say("with notes"),
      ],
      isOnTable: isOnTable(game),
    }),
    namesOfRules: (rules) => namesOfRules(app, rules),
    takeUp(game) {
      dialogs.close();
      app.session.reopen(game);
    },
    remove(game) {
      const latest = app.saves.get(game.id) ?? game; // Another tab may have played on.
      app.saves.remove(game.id);
      return () => app.saves.add(latest);
    },
    openFile: (file) => openFile(app, file),
  });
}

/** @param {SavedGame} game */
function nameOf({ kind, puzzle, daily, deal }) {
  if (kind === "puzzle") return say("Puzzle {number}", { number: Number(puzzle) });
  if (kind === "guide") return say("Guided deal");
  if (kind === "position") return say("Own position");
  if (kind === "coach") return say("The coach’s game");
  if (daily) return say("Daily deal of {day}", { day: dayInWords(daily) });
  return deal ? say("Deal {number}", { number: deal }) : say("Own deck");
}
