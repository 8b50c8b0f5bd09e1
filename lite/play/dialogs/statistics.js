// Statistics for each set of rules, with export and import.

/** @import { App } from "../app.js" */
/** @import { Tally } from "../storage/results.js" */
import { byId, counted, make } from "../dom.js";
import { download, onFileChosen } from "../files.js";
import { beforeOpening } from "./dialog.js";

const MOST_BYTES = 10_000_000;

/** @param {App} app */
export function setUpStatistics(app) {
  const status = byId("statistics-status");

  function draw() {
    const tallies = app.results.tallies(app.session.deal);
    byId("no-statistics").hidden = tallies.length > 0;
    byId("export", HTMLButtonElement).disabled = tallies.length === 0;
    byId("tallies").replaceChildren(...tallies.map(card));
  }

  beforeOpening("statistics", () => {
    status.textContent = "";
    draw();
  });
  byId("export").onclick = () => download("seasons-statistics.json", app.results.exported());

  const input = byId("statistics-file", HTMLInputElement);
  byId("import").onclick = () => input.click();
  onFileChosen(input, async (file) => {
    const outcome = app.results.merge(await textOf(file).catch(() => ""));
    status.textContent =
      "fault" in outcome
        ? `${outcome.fault} Nothing was changed.`
        : `Added ${counted(outcome.added, "game")}; ${outcome.known} had been counted already.`;
    draw();
  });
}

/** An editor may have saved the file again as UTF-16. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Tally} tally */
function card({ rules, title, played, won, unaided, streak, bestStreak }) {
  const figures = {
    Played: played,
    Won: won,
    "Win rate": `${Math.round((100 * won) / played)}%`,
    "Won without help": unaided,
    Streak: streak,
    "Best streak": bestStreak,
  };
  const houseRules = rules.split(" ").slice(1).join(", ");
  const cells = Object.entries(figures).map(([name, figure]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, String(figure))),
  );
  return make(
    "section",
    { className: "tally" },
    make("h3", {}, title, make("small", {}, houseRules)),
    make("dl", {}, ...cells),
  );
}
