// The player's preferences.

/** @import { Shelf } from "./shelf.js" */
import { isFlag } from "./shelf.js";

const DEFAULTS = {
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  fourColours: false,
  winnableOnly: false,
  welcomed: false,
};
const SHAPE = {
  theme: (/** @type {any} */ value) => ["auto", "light", "dark"].includes(value),
  fourColours: isFlag,
  winnableOnly: isFlag,
  welcomed: isFlag,
};

export class Settings {
  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.shelf = shelf;
  }

  /** Read afresh each time, since another tab may have changed them. @returns {typeof DEFAULTS} */
  get values() {
    return this.shelf.read("settings", SHAPE) ?? DEFAULTS;
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  change(changes) {
    this.shelf.write("settings", { ...this.values, ...changes });
  }
}
