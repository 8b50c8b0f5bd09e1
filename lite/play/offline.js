// The game's offline copy, a new release when there is one, and links that need a connection.

import { language, say } from "../../seasons/static/sentences.js";
import { canWorkOffline, hasCopy, keepCopy } from "../shared/offline.js";
import { notify } from "./notices.js";
import { reloadPage } from "./saving.js";

const home = () => new URL(".", location.href);

/** Whether a newer release has taken the place of this page's. */
export let superseded = false;

/** Call this once the page has all its files, so that the copy takes none of their time. */
export function workOffline() {
  if (!canWorkOffline) return;
  const update = () =>
    keepCopy(home(), "game", [`${language()}.json`], ({ isOutdated }) => {
      if (!isOutdated || superseded) return;
      superseded = true;
      notify("update", {
        text: say("A new version is ready."),
        action: [say("Reload"), reloadPage],
        canWait: true,
      });
    });
  update();
  // An app on a home screen is seldom loaded again.
  document.addEventListener("visibilitychange", () => document.hidden || update());
}

/** A page of the course needs the network, or the course's own offline copy. @param {string} address */
export async function openOnline(address) {
  const isThere =
    (await hasCopy(home())) ||
    (await fetch(address, { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    ));
  if (!isThere)
    notify("opened", {
      text: say(
        "That page needs a connection, and there is none just now. The game works without one.",
      ),
    });
  else if (!open(address)) location.assign(address); // The browser would not give us a new tab.
}
