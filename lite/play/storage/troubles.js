// What the player is told when storage lets them down.

/** @import { Trouble } from "./shelf.js" */
import { download } from "../files.js";
import { notify } from "../notices.js";
import { Shelf } from "./shelf.js";

/** @type {Record<Trouble, string>} */
const TEXTS = {
  forbidden: "This browser does not let the page save, so your game lasts only while this tab is open.",
  full: "This browser’s storage is full, so new moves are not being saved.",
  unreadable: "Some saved data could not be read. It has been set aside, not erased.",
  newer: "Some saved data comes from a newer version of Seasons. It has been left as it is.",
};

export function openShelf() {
  /** @type {Shelf} */
  const shelf = new Shelf((trouble) => {
    const rescue = () => download("seasons-unreadable.json", JSON.stringify(shelf.unreadable()));
    const action = /** @type {[string, () => void]} */ (["Download it", rescue]);
    notify(trouble, { text: TEXTS[trouble], action: trouble === "unreadable" ? action : undefined });
  });
  return shelf;
}
