// Practice: a round of choices, and the puzzles, with a count of those that are solved.

/** @import { App } from "../app.js" */
import { make } from "../../../seasons/static/dom.js";
import { say, sayCount, together } from "../../../seasons/static/sentences.js";
import { digits } from "../language.js";
import { siteAddress } from "../links.js";
import { isFlag } from "../storage/store.js";
import { addDialog, beforeOpening, closeDialogs } from "./dialog.js";

/** @typedef {{title: string, grade: string, numbers: number[]}} PuzzleSet */

const PROGRESS = { solved: isFlag, unaided: isFlag };

/** @param {App} app */
export function setUpPractice(app) {
  const { dialog, sheet } = addDialog("practice", say("Practice"));
  const next = make("button", { type: "button", className: "button" });
  const start = make(
    "button",
    { type: "button", className: "button primary" },
    say("Start a round"),
  );
  const waiting = make("p", { className: "quiet", role: "status" });
  const row = make("div", { className: "row" }, start, next);
  dialog.append(make("div", { className: "foot" }, row));
  start.onclick = () => {
    closeDialogs();
    app.act({ type: "practise" });
  };

  function showWhatWaits() {
    const { length } = app.progress.due();
    waiting.textContent = together(
      length > 0 &&
        sayCount(
          "{count} of your mistakes is waiting.",
          "{count} of your mistakes are waiting.",
          length,
        ),
      say("Level {level} of 3.", { level: app.progress.level() + 1 }),
      app.reviews.waiting.length > 0 && say("Reviewing your games…"),
    );
  }
  app.reviews.watchers.push(showWhatWaits);

  /** @param {number} number @returns {{solved: boolean, unaided: boolean} | null} */
  const progress = (number) => app.store.read(`puzzle.${number}`, PROGRESS);

  /** @param {number} number */
  function open(number) {
    closeDialogs();
    app.open({ puzzle: String(number) }, say("That puzzle did not open."));
  }

  /** A real link, so that it can be copied. @param {number} number */
  function tile(number) {
    const done = progress(number);
    const link = make("a", { href: siteAddress(`puzzle=${number}`) }, digits(number));
    if (done?.solved) link.dataset.result = done.unaided ? "solved" : "solved with help";
    link.ariaLabel = nameOf(number, done);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(number);
    };
    return link;
  }

  /** @param {PuzzleSet} set @param {number} upNext */
  function section({ grade, numbers }, upNext) {
    const solved = numbers.filter((number) => progress(number)?.solved).length;
    const count = make(
      "span",
      { className: "quiet" },
      say("{solved} of {all} solved", { solved, all: numbers.length }),
    );
    const summary = make("summary", {}, grade, " ", count);
    const tiles = make("div", { className: "tiles" }, ...numbers.map(tile));
    return make("details", { open: numbers.includes(upNext) }, summary, tiles);
  }

  beforeOpening("practice", async () => {
    /** @type {[PuzzleSet[], number | null]} */
    const [sets, current] = await Promise.all([
      app.python.ask("puzzles"),
      app.python.ask("puzzle"),
    ]);
    const unsolved = sets
      .flatMap(({ numbers }) => numbers)
      .filter((number) => !progress(number)?.solved);
    const upNext = unsolved.find((number) => number > (current ?? 0)) ?? unsolved[0] ?? 1;
    const parts = sets.flatMap((set, index) => [
      ...(set.title === sets[index - 1]?.title ? [] : [make("h4", {}, set.title)]),
      section(set, upNext),
    ]);
    const key = make(
      "p",
      { className: "quiet" },
      say("A filled number is solved. A ringed one was solved with help."),
    );
    app.reviews.make(app.reviews.unreviewed);
    showWhatWaits();
    sheet.replaceChildren(
      make(
        "p",
        {},
        say(
          "A round is ten choices, in about three minutes: what would you do here? Your own mistakes come first, and those that you miss come back.",
        ),
      ),
      waiting,
      make("h3", { className: "ruled" }, say("Puzzles")),
      make(
        "p",
        {},
        say(
          "Endgames from real deals, with no hidden cards. Each can be won, and in each the obvious move loses.",
        ),
      ),
      ...parts,
      key,
    );
    next.textContent = say("Play puzzle {number}", { number: upNext });
    next.onclick = () => open(upNext);
  });

  let wasWon = true;
  app.watchers.push(async (state, isAnotherGame) => {
    const isJustWon = state.won && !wasWon && !isAnotherGame; // A link may bring someone else's win.
    wasWon = state.won;
    const number = isJustWon && state.deal === null ? await app.python.ask("puzzle") : null;
    if (number === null) return;
    const unaided = progress(number)?.unaided || state.helped.every((help) => help === "undo");
    app.store.write(`puzzle.${number}`, { solved: true, unaided });
  });
}

/** @param {number} number @param {{solved: boolean, unaided: boolean} | null} progress */
function nameOf(number, progress) {
  if (!progress?.solved) return say("Puzzle {number}", { number });
  return progress.unaided
    ? say("Puzzle {number}, solved", { number })
    : say("Puzzle {number}, solved with help", { number });
}
