// What the player sees and is asked when storage lets them down.

/** @import { App } from "./app.js" */
/** @import { News } from "./storage/store.js" */
import { byId } from "../../seasons/static/dom.js";
import { say } from "../../seasons/static/sentences.js";
import { download } from "../../seasons/static/files.js";
import { notify } from "./notices.js";

/** A neighbour on the origin may give room back with no event. */
const MS_BETWEEN_TRIES = 1000;
let isReloading = false;

/** A failed save has a strip of its own, which nothing covers or dismisses.
 * @param {App} app @param {News} news */
export function tellOfStorage(app, news) {
  if (news === "unreadable") {
    const rescue = () =>
      download("seasons-unreadable.json", JSON.stringify(app.store.unreadable()));
    notify(news, {
      text: say("Some saved data could not be read. It has been set aside, not erased."),
      action: [say("Download it"), rescue],
    });
  } else if (news === "newer") {
    notify(news, {
      text: say(
        "Some saved data comes from a newer version of Seasons. It has been left as it is.",
      ),
    });
  } else {
    byId("unsaved").hidden = news === "saved";
    byId("unsaved-text").textContent = {
      saved: "",
      full: say(
        "Not saved: this browser’s storage is full. Back up, then delete some of Your games.",
      ),
      forbidden: say(
        "This browser does not let the page save, so your game lasts only while this tab is open.",
      ),
    }[news];
  }
}

/** Write what waits as soon as there is room, and ask before the page is left without it. @param {App} app */
export function keepSaving(app) {
  const catchUp = () => app.store.catchUp();
  setInterval(catchUp, MS_BETWEEN_TRIES);
  addEventListener("storage", catchUp);
  addEventListener("pagehide", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("beforeunload", (event) => {
    catchUp();
    if (app.store.isAllStored || (isReloading && app.store.outlivesAReload)) return;
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 needs this.
  });
  byId("back-up").onclick = () => app.backUp();
}

/** For the page's own needs. It asks first only if something would be lost. */
export function reloadPage() {
  isReloading = true;
  location.reload();
}
