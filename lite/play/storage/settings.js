// The player's preferences.

/** @import { Store } from "./store.js" */
import { isFlag, isText, optional } from "./store.js";

const DEFAULTS = {
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  fourColours: false,
  winnableOnly: false,
  welcomed: false,
  sound: false,
  warn: false,
  speed: "slow",
  /** Empty for the browser's own. `boot.js` reads it too. */
  language: "",
  englishLetters: false,
  oneTap: false,
  /** Whether letters and digits play. */
  keys: true,
  clock: false,
  leftHand: false,
  /** Of new deals; empty for any. */
  grade: "",
};
export const SETTINGS = {
  theme: (/** @type {any} */ value) => ["auto", "light", "dark"].includes(value),
  fourColours: isFlag,
  winnableOnly: isFlag,
  welcomed: isFlag,
  sound: isFlag,
  warn: isFlag,
  speed: (/** @type {any} */ value) => ["slow", "medium", "fast"].includes(value),
  language: optional(isText),
  englishLetters: optional(isFlag),
  oneTap: optional(isFlag),
  keys: optional(isFlag),
  clock: optional(isFlag),
  leftHand: optional(isFlag),
  grade: optional(isText),
};

export class Settings {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** Read afresh each time, since another tab may have changed them. @returns {typeof DEFAULTS} */
  get values() {
    return { ...DEFAULTS, ...this.store.read("settings", SETTINGS) };
  }

  /** @param {Partial<typeof DEFAULTS>} changes */
  change(changes) {
    this.store.write("settings", { ...this.values, ...changes });
  }
}
