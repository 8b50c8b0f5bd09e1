// The settings of the table and of the coach.

/** @import { Dialogs } from "./dialogs.js" */
import { make } from "../dom.js";
import { say } from "../sentences.js";
import { field, optionsFor } from "./dialogs.js";

export const DEFAULTS = {
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  fourColours: false,
  sound: false,
  clock: false,
  leftHand: false,
  oneTap: false,
  /** Whether letters and digits play. */
  keys: true,
  warn: false,
  speed: "slow",
  winnableOnly: false,
  /** Of new deals; empty for any. */
  grade: "",
};
/** @typedef {typeof DEFAULTS} Settings */

/** Each setting that is on or off: the id of its box, its label, and a note. */
const switches = () => ({
  fourColours: ["four-colours", say("Four colours"), say("Green clubs and blue diamonds.")],
  sound: ["sound", say("Sound"), say("Quiet, as cards land.")],
  clock: ["clock", say("Show the clock"), ""],
  leftHand: ["left-hand", say("Left hand"), say("The stock lies on the left.")],
  oneTap: [
    "one-tap",
    say("One tap moves a card"),
    say("To its corner, or else onto the first card that takes it, or else into a space."),
  ],
  keys: [
    "shortcuts",
    say("Letter and number keys"),
    say("D draws, U undoes, and so on. Arrows and Enter work either way."),
  ],
  warn: [
    "warn",
    say("Warn me of blunders"),
    say("The coach speaks up as you play one. This counts as help."),
  ],
});

/**
 * @param {Dialogs} dialogs @param {(changes: Partial<Settings>) => void} change
 * @param {(keyof Settings)[]} leftOut
 */
export function addSettings(dialogs, change, leftOut = []) {
  const cards = make("div", { className: "picture", ariaHidden: "true" });
  for (const card of ["AC", "JD", "QH", "KS"])
    cards.appendChild(make("span", {})).dataset.face = card;

  const themes = make("div", { className: "choices", role: "radiogroup", ariaLabel: say("Theme") });
  const labels = { auto: say("Auto"), light: say("Light"), dark: say("Dark") };
  const radios = Object.entries(labels).map(([value, label]) => {
    const id = dialogs.id(`theme-${value}`);
    const radio = make("input", { type: "radio", name: dialogs.id("theme"), id, value });
    radio.onchange = () => change({ theme: /** @type {Settings["theme"]} */ (value) });
    themes.append(make("label", { className: "choice" }, radio, label));
    return radio;
  });

  const boxes = Object.entries(switches()).flatMap(([key, [id, label, note]]) => {
    const name = /** @type {keyof Settings} */ (key);
    const box = make("input", { type: "checkbox", id: dialogs.id(id) });
    box.onchange = () => change({ [name]: box.checked });
    return leftOut.includes(name) ? [] : [{ name, box, row: field(label, note, box) }];
  });

  const speeds = optionsFor({ slow: say("Slow"), medium: say("Medium"), fast: say("Fast") });
  const speed = make("select", { id: dialogs.id("speed") }, ...speeds);
  speed.onchange = () => change({ speed: speed.value });

  const rows = [...boxes.map(({ row }) => row), field(say("Auto-play speed"), "", speed)];
  const { sheet } = dialogs.add("settings", say("Settings"), cards, themes, ...rows);
  return {
    sheet,
    /** @param {Settings} settings */
    show(settings) {
      for (const radio of radios) radio.checked = radio.value === settings.theme;
      for (const { name, box } of boxes) box.checked = Boolean(settings[name]);
      speed.value = settings.speed;
    },
  };
}
