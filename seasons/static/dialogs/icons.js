// Line drawings for buttons, each one path on a grid of 24.

import { svg } from "../dom.js";

const PATHS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "M16 5l4.5 4.5L16 14m4-4.5H9.5a5.5 5.5 0 0 0 0 11H14",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4",
  new: "M7.5 3h9a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6m-3-3h6",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6 6 18",
  restart: "M6 5v14M19 5.5v13L9.5 12z",
  chart: "M4 4v16h16M7.5 15l4-5 3 3L20 6",
  share: "M12 15V3.5M8 7l4-4 4 4M6.5 11H5v9.5h14V11h-1.5",
  tune: "M4 8h8m4 0h4M4 16h4m4 0h8M12 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0m-4 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  clock: "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M12 7.5V12l3 2",
  help: "M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0m6-2.2c0-3.2 5-3.2 5 0 0 1.7-2.5 1.7-2.5 3.7m0 3v.1",
  bars: "M6 20v-7m6 7V4m6 16V9",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  teacher: "M4 5h16v11H4zM8 20l2-4M16 20l-2-4M8 9h8M8 12h5",
  book: "M12 6.5Q8.5 4 3.5 5v13q5-1 8.5 1.5Q15.5 17 20.5 18V5Q15.5 4 12 6.5v13",
  puzzle: "M5 8h4.2a2.4 2.4 0 1 1 3.6 0H17v4.2a2.4 2.4 0 1 1 0 3.6V20H5v-4.2a2.4 2.4 0 1 0 0-3.6z",
  calendar: "M4 6h16v14H4zm0 4.5h16M8.5 3.5v4m7-4v4",
  code: "M8.5 7 3.5 12l5 5m7-10 5 5-5 5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.5 11v5.5m3-5.5v5.5",
  left: "M14.5 5.5 8 12l6.5 6.5",
  right: "M9.5 5.5 16 12l-6.5 6.5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const drawing = svg(`<path d="${PATHS[name]}"/>`, "0 0 24 24");
  drawing.classList.add("icon");
  return drawing;
}
