// Statistics for each set of rules, what the reviews say of accuracy and habits, and their charts.

/** @import { App } from "../app.js" */
/** @import { Summary } from "../storage/progress.js" */
/** @import { Tally } from "../storage/results.js" */
import { clockTime } from "../../../seasons/static/clock.js";
import { byId, make, svg, template } from "../../../seasons/static/dom.js";
import { say, sayAs, sayCount } from "../../../seasons/static/sentences.js";
import { onFileChosen } from "../../../seasons/static/files.js";
import { digits, percent, shortDay } from "../language.js";
import { least, tallies } from "../storage/results.js";
import { addDialog, beforeOpening, figures, namesOfRules } from "./dialog.js";
import { importBackup } from "./files.js";

/** @param {App} app */
export function setUpStatistics(app) {
  addDialog("statistics", say("Statistics"), template("statistics-sheet"));
  const status = byId("statistics-status");

  const drawAccuracy = setUpAccuracy(app);

  function draw() {
    drawAccuracy();
    const all = tallies(app.results.all());
    const cards = all.map((tally) => card(app, tally));
    byId("no-statistics").hidden = cards.length > 0;
    byId("tallies").replaceChildren(...cards);
    return app.state && Promise.all(all.map(({ rules }) => namesOfRules(app, rules)));
  }

  beforeOpening("statistics", () => {
    status.textContent = "";
    byId("lasting").hidden = true;
    navigator.storage?.persisted?.().then((lasts) => (byId("lasting").hidden = lasts));
    return draw();
  });
  byId("export").onclick = () => app.backUp();

  const input = byId("statistics-file", HTMLInputElement);
  byId("import").onclick = () => input.click();
  onFileChosen(input, async (file) => {
    status.textContent = say("Reading…");
    status.textContent = await importBackup(app, file);
    draw();
    status.scrollIntoView({ block: "nearest" });
  });
}

/** @param {App} app @param {Tally} tally */
function card(app, { rules, games, won, unaided, streak, bestStreak }) {
  const heading = make("h3", {}, app.state ? "" : rules); // Until Python has loaded and named them.
  namesOfRules(app, rules).then(({ title, houseRules }) => {
    heading.replaceChildren(title, make("small", {}, houseRules.join(" · ")));
  });
  const moves = least(...games.map((game) => game.moves));
  const seconds = least(...games.map((game) => game.seconds));
  return make(
    "section",
    { className: "tally" },
    heading,
    figures([
      [say("Played"), digits(games.length)],
      [sayAs("how many games", "Won"), digits(won)],
      [say("Win rate"), percent(won / games.length)],
      [say("Won without help"), digits(unaided)],
      [say("Streak"), digits(streak)],
      [say("Best streak"), digits(bestStreak)],
      [say("Fewest moves"), moves === null ? "–" : digits(moves)],
      [say("Best time"), seconds === null ? "–" : clockTime(seconds)],
    ]),
    games.length > 1 ? winChart(games) : "",
  );
}

/** So many of the last games are set beside as many before them. */
const [FEWEST_GAMES, MOST_GAMES] = [2, 10];
/** A habit is fading once it costs this share of what it did, or less. */
const FADING = 0.7;

/** @param {App} app @returns {() => Promise<void>} draws it */
function setUpAccuracy(app) {
  const [section, review] = [byId("accuracy"), byId("review-games", HTMLButtonElement)];
  review.onclick = () => app.reviews.make(app.reviews.unreviewed);

  async function draw() {
    const summaries = await trueSummaries(app);
    const isBusy = app.reviews.waiting.length > 0;
    review.hidden = !isBusy && !(app.state && app.reviews.unreviewed.length);
    review.textContent = isBusy ? say("Reviewing your games…") : say("Review your latest games");
    section.hidden = review.hidden && summaries.length === 0;
    const [only] = summaries.map(({ accuracy }) =>
      make("p", {}, say("Your accuracy was {rate:.0%}.", { rate: accuracy / 100 })),
    );
    byId("accuracy-chart").replaceChildren(
      summaries.length > 1 ? accuracyChart(summaries) : (only ?? ""),
    );
    const count = Math.min(MOST_GAMES, Math.floor(summaries.length / 2));
    const names = app.state && count >= FEWEST_GAMES ? await app.python.askOnce("habits", "") : {};
    const [before, now] = [summaries.slice(-2 * count, -count), summaries.slice(-count)];
    const rows = Object.entries(names)
      .map(([habit, name]) => ({ name, before: cost(before, habit), now: cost(now, habit) }))
      .filter((habit) => habit.before || habit.now)
      .sort((a, b) => b.now - a.now);
    byId("habits").replaceChildren(...rows.flatMap(row));
  }

  app.reviews.watchers.push(() => byId("statistics", HTMLDialogElement).open && draw());
  app.watchers.push(({ review }) => {
    const { game } = app.session;
    if (review?.done && game?.counts && !app.progress.isReviewed(game)) app.reviews.make([game]);
  });
  return draw;
}

/**
 * An earlier release gave figures under any rules. Only those that are true are shown.
 * @param {App} app
 */
async function trueSummaries(app) {
  const summaries = app.state ? app.progress.summaries() : [];
  const begun = new Set(summaries.map(({ begun }) => String(begun)));
  const untrue = new Set();
  for (const { rules, attempts } of summaries.length ? app.results.all() : []) {
    const reviewed = Object.keys(attempts).filter((time) => begun.has(time));
    if (reviewed.length && !(await namesOfRules(app, rules)).isCalibrated)
      for (const time of reviewed) untrue.add(time);
  }
  return summaries.filter(({ begun }) => !untrue.has(String(begun)));
}

/** Points of win chance a game. @param {Summary[]} summaries @param {string} habit */
function cost(summaries, habit) {
  const total = summaries.reduce((sum, { habits }) => sum + (habits[habit] ?? 0), 0);
  return Math.round(total / summaries.length);
}

/** @param {{name: string, before: number, now: number}} habit */
function row({ name, before, now }) {
  const isFading = now <= FADING * before;
  const words = isFading
    ? say("Fading. Wins that it costs in 100 games: from {before} to {now}.", { before, now })
    : say("Wins that it costs in 100 games: from {before} to {now}.", { before, now });
  return [make("dt", {}, name), make("dd", { className: isFading ? "fading" : "quiet" }, words)];
}

const MOST_CHARTED = 100;
const WINDOW = 20;
const ACCURACY_WINDOW = 5;
const [LEFT, WIDTH, TOP, HEIGHT] = [34, 260, 8, 64];
const y = (/** @type {number} */ rate) => TOP + HEIGHT * (1 - rate);

/** @param {Tally["games"]} all  two or more */
function winChart(all) {
  const games = withRecentRate(all, WINDOW, ({ won }) => Number(won));
  const caption = sayCount(
    "You won {rate:.0%} of your last {count} game. Each full dot is a win.",
    "You won {rate:.0%} of your last {count} games. Each full dot is a win.",
    Math.min(WINDOW, all.length),
    { rate: games[games.length - 1].rate },
  );
  const marks = games.map(({ won }) => ({ isFull: won, y: y(0) + 9 }));
  return chart(games, marks, caption);
}

/** @param {{begun: number, accuracy: number}[]} all  two or more */
function accuracyChart(all) {
  const games = withRecentRate(all, ACCURACY_WINDOW, ({ accuracy }) => accuracy / 100);
  const caption = sayCount(
    "Your accuracy was {rate:.0%} in your last {count} reviewed game. Each dot is a game.",
    "Your accuracy was {rate:.0%} in your last {count} reviewed games. Each dot is a game.",
    Math.min(ACCURACY_WINDOW, all.length),
    { rate: games[games.length - 1].rate },
  );
  const marks = games.map(({ accuracy }) => ({ isFull: false, y: y(accuracy / 100) }));
  return chart(games, marks, caption);
}

/**
 * @template Game
 * @param {Game[]} all @param {number} window @param {(game: Game) => number} figure
 */
function withRecentRate(all, window, figure) {
  const rated = all.map((game, index) => {
    const recent = all.slice(Math.max(0, index + 1 - window), index + 1);
    return { ...game, rate: recent.reduce((sum, one) => sum + figure(one), 0) / recent.length };
  });
  return rated.slice(-MOST_CHARTED);
}

/**
 * A line for the recent rate, and a mark for each game.
 * @param {{begun: number, rate: number}[]} games @param {{isFull: boolean, y: number}[]} marks
 * @param {string} caption
 */
function chart(games, marks, caption) {
  const [first, last] = [games[0], games[games.length - 1]];
  const x = (/** @type {number} */ index) =>
    (LEFT + (WIDTH * index) / (games.length - 1)).toFixed(1);
  const line = games.map(({ rate }, index) => `${x(index)},${y(rate).toFixed(1)}`).join(" ");
  const radius = Math.min(3, WIDTH / games.length / 2.4).toFixed(1);
  const drawing = svg(
    [
      ...[0, 0.5, 1].map(
        (rate) =>
          `<path d="M${LEFT} ${y(rate)}h${WIDTH}"/><text x="${LEFT - 5}" y="${y(rate) + 3}" text-anchor="end">${percent(rate)}</text>`,
      ),
      `<polygon points="${LEFT},${y(0)} ${line} ${LEFT + WIDTH},${y(0)}"/><polyline points="${line}"/>`,
      ...marks.map(
        (mark, index) =>
          `<circle class="${mark.isFull ? "won" : ""}" cx="${x(index)}" cy="${mark.y}" r="${radius}"/>`,
      ),
      `<text x="${LEFT}" y="${y(0) + 25}">${shortDay(first.begun)}</text>`,
      `<text x="${LEFT + WIDTH}" y="${y(0) + 25}" text-anchor="end">${shortDay(last.begun)}</text>`,
    ].join(""),
    "0 0 300 100",
  );
  return make(
    "figure",
    { className: "chart" },
    drawing,
    make("figcaption", { className: "quiet" }, caption),
  );
}
