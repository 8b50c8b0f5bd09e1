// Starts the play page.

/** @import { Release } from "./types.js" */
import { byId } from "../../seasons/static/dom.js";
import { App } from "./app.js";
import { setUpCalendar } from "./dialogs/calendar.js";
import { closeDialogs, setUpDialogs } from "./dialogs/dialog.js";
import { setUpHelp } from "./dialogs/help.js";
import { setUpPractice } from "./dialogs/practice.js";
import { setUpLanguage, setUpSettings } from "./dialogs/settings.js";
import { setUpChooser, setUpGames, setUpHowToWin, setUpShare } from "./dialogs/shared.js";
import { setUpStatistics } from "./dialogs/statistics.js";
import { startInTheReadersLanguage } from "./language.js";
import { setUpNotices } from "./notices.js";
import { superseded, workOffline } from "./offline.js";
import { Python } from "./python.js";
import { reloadPage } from "./saving.js";
import { setUpMenu, setUpToolbar } from "./toolbar.js";

/** @returns {Release} with its addresses made absolute, for the worker is in another folder */
function readRelease() {
  /** @type {Release} */
  const { runtime, stdlib, archive, sizes, weights, info } = JSON.parse(
    byId("release").textContent ?? "",
  );
  const absolute = (/** @type {string} */ url) => new URL(url, location.href).href;
  const entries = Object.entries(sizes).map(([url, size]) => [absolute(url), size]);
  const files = {
    runtime: absolute(runtime),
    stdlib: absolute(stdlib),
    archive: absolute(archive),
  };
  return {
    ...files,
    sizes: Object.fromEntries(entries),
    weights: { ...weights, folder: absolute(weights.folder) },
    info,
  };
}

const catalogue = startInTheReadersLanguage();

// Python takes longest, and a worker cannot begin while the page is busy, so it goes first.
const python = new Python(readRelease());
await python.start();
const app = new App(python, catalogue);
let hasStarted = false;

async function start() {
  await app.start();
  if (document.activeElement === document.body) app.table.focus();
  app.openLink(); // One may have been followed while Python was starting.
  if (!hasStarted) workOffline();
  hasStarted = true;
}

setUpNotices(app);
setUpDialogs(app);
setUpToolbar(app);
setUpMenu(app);
setUpCalendar(app);
setUpChooser(app);
setUpGames(app);
setUpHelp(app);
setUpHowToWin(app);
setUpPractice(app);
setUpSettings(app);
setUpLanguage(app);
setUpShare(app);
setUpStatistics(app);
start();

byId("retry").addEventListener("click", () => {
  // A reload also mends a page whose release has left the server, but only stored games survive it.
  const reloadHelps = superseded || !(app.session.game || python.mustDownloadAfresh);
  if (reloadHelps && app.store.outlivesAReload) reloadPage();
  else {
    python.start();
    start();
  }
});
addEventListener("hashchange", () => app.state && app.openLink());
addEventListener("popstate", ({ state }) => {
  closeDialogs(); // What they show is about the game before.
  // A link makes an entry in the tab's history, and each entry remembers its game.
  if (state?.game) app.returnTo(state.game);
});
addEventListener("storage", () => app.follow());
// A tab that was asleep has missed its storage events.
document.addEventListener("visibilitychange", () => app.follow());
