// What a player did in one browser, and the figures that the manual says follow from that.
// It shares nothing with the page's own reckoning.

import { DAY, clock, dailyDeal, isWon } from "./rig.js";

export const lineOf = ({ birth, moves, undone }) => `${[birth, ...moves, ...undone].join(" ")} `;

export class Diary {
  /** Each has `what`: "move", "win", "help" or "left". */
  facts = [];
  /** The lines of play that must be kept. */
  lines = new Set();

  note(what, { rules, deal, birth }) {
    if (!deal.startsWith("puzzle")) this.facts.push({ what, rules, deal, birth, at: clock.now });
  }

  moved(lineBefore, game) {
    // An import may have brought an earlier moment of the same line.
    for (const line of this.lines) if (lineBefore.startsWith(line)) this.lines.delete(line);
    this.lines.add(lineOf(game));
    if (game.birth.startsWith("theirs")) return;
    this.note("move", game);
    if (isWon(game)) this.note("win", game);
  }

  leave(game) {
    if (this.about(game, "move").length) this.note("left", game);
  }

  join({ facts, lines }) {
    this.facts = [...new Set([...this.facts, ...facts])].sort((a, b) => a.at - b.at);
    this.lines = new Set([...this.lines, ...lines]);
  }

  about({ rules, deal }, what) {
    return this.facts.filter(
      (one) => one.rules === rules && one.deal === deal && one.what === what,
    );
  }

  /** Played, won, won without help, streak and best streak, for each set of rules. */
  figures() {
    const moves = this.facts.filter(({ what }) => what === "move");
    const figures = {};
    for (const rules of new Set(moves.map((move) => move.rules))) {
      const deals = new Set(moves.filter((move) => move.rules === rules).map(({ deal }) => deal));
      const games = [...deals].map((deal) => ({ rules, deal }));
      let marks = games.map((game) => this.#mark(game)).join("");
      const [played, won, unaided] = [/./g, /[UW]/g, /U/g].map(
        (it) => marks.match(it)?.length ?? 0,
      );
      if (!this.about(games.at(-1), "left").length) marks = marks.replace(/-$/, "");
      figures[rules] = { played, won, unaided, ...runsIn(marks) };
    }
    return figures;
  }

  dailyStreaks(days) {
    const marks = Array.from({ length: days }, (_, ago) =>
      this.#mark({ rules: "four-seasons", deal: dailyDeal(clock.now - ago * DAY) }),
    );
    return runsIn(marks.reverse().join("").replace(/-$/, ""));
  }

  /** U for a win without help, W for another win, and a dash for none. */
  #mark(game) {
    const [win] = this.about(game, "win");
    if (!win) return "-";
    const before = (what) => this.about(game, what).filter(({ at }) => at <= win.at);
    const attempts = new Set(before("move").map(({ birth }) => birth));
    return attempts.size === 1 && !before("help").length ? "U" : "W";
  }
}

function runsIn(marks) {
  const runs = marks.split("-").map((run) => run.length);
  return { streak: runs.at(-1), bestStreak: Math.max(...runs) };
}
