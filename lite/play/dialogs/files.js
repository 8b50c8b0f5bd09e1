// Records and backups, to and from files.

/** @import { App } from "../app.js" */
import { MOST_RECORD_BYTES, openRecord } from "../../../seasons/static/dialogs/games.js";
import { say, sayCount, together } from "../../../seasons/static/sentences.js";
import { base64Of } from "../../../seasons/static/files.js";
import { notify } from "../notices.js";
import { reasonFor } from "../../../seasons/static/dialogs/dialogs.js";
import { imported, looksLikeBackup } from "../storage/backup.js";
import { dialogs } from "./dialog.js";

const FIRST_BYTES = 1000;

/** @param {App} app @param {File} file  a record, unless the player has mistaken a backup for one */
export async function openFile(app, file) {
  dialogs.close();
  const apology = say("{file} did not open.", { file: file.name });
  const refuse = (/** @type {string} */ why) => notify("opened", { text: together(apology, why) });
  try {
    if (looksLikeBackup(await textOf(app, file.slice(0, FIRST_BYTES))))
      return offerImport(app, file);
  } catch (error) {
    return refuse(reasonFor(error));
  }
  const ask = app.python.ask.bind(app.python);
  base64Of(file.slice(0, MOST_RECORD_BYTES)).then(
    (file) => openRecord(dialogs, ask, { file }, (source) => app.open(source, apology)),
    () => refuse(say("The browser could not read it.")),
  );
}

/** @param {App} app @param {File} file */
function offerImport(app, file) {
  const run = async () => notify("opened", { text: await importBackup(app, file) });
  notify("opened", {
    text: say("That file is a backup, not the record of one game."),
    action: [say("Import it"), run],
  });
}

const MOST_MEGABYTES = 25;

/** @param {App} app @param {Blob} file @returns {Promise<string>} empty if it cannot be read */
async function textOf(app, file) {
  return app.python.ask("text", await base64Of(file).catch(() => ""));
}

/** @param {App} app @param {File} file @returns {Promise<string>} what to tell the player */
export async function importBackup(app, file) {
  const outcome =
    file.size > MOST_MEGABYTES * 1e6
      ? { fault: say("This file is over {size} MB, so it is no backup.", { size: MOST_MEGABYTES }) }
      : await textOf(app, file).then(
          (text) => imported(app, text),
          (error) => ({ fault: reasonFor(error) }),
        );
  if ("fault" in outcome) return together(outcome.fault, say("Nothing was changed."));
  const { added, known, saved, further, hasNewSettings, isWhole, current } = outcome;
  // On a new device, the game that was on the old one's table takes the place of a fresh deal.
  const game = app.session.game?.untouched && app.saves.get(String(current));
  if (game) await app.session.reopen(game);
  dispatchEvent(new Event("storage")); // A tab hears only of the other tabs' changes by itself.
  const counted = sayCount(
    "Added {count:,} game; {known} had been counted already.",
    "Added {count:,} games; {known} had been counted already.",
    added,
    { known },
  );
  const came = sayCount("{count:,} saved game came too.", "{count:,} saved games came too.", saved);
  const updated = sayCount(
    "{count:,} saved game was brought up to date.",
    "{count:,} saved games were brought up to date.",
    further,
  );
  return together(
    counted,
    saved > 0 && came,
    further > 0 && updated,
    hasNewSettings && say("Your settings are now those of the file."),
    !(isWhole && app.store.isAllStored) && say("Not all of it could be stored, so keep the file."),
  );
}
