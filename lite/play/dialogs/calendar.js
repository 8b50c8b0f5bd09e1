// The calendar of daily deals, with the streak and a line to share.

/** @import { App } from "../app.js" */
import { byId, make } from "../../../seasons/static/dom.js";
import { say, sayAs, sayCount, together } from "../../../seasons/static/sentences.js";
import { icon } from "../../../seasons/static/dialogs/icons.js";
import { dayInWords, digits, today } from "../language.js";
import { siteAddress } from "../links.js";
import { notify, withdraw } from "../notices.js";
import { isPlayed, isUnaided, isWon } from "../storage/results.js";
import { addDialog, beforeOpening, closeDialogs, figures, openDialog, passOn } from "./dialog.js";

const MS_BETWEEN_LOOKS_AT_THE_DATE = 30_000;
/** Any week that runs from Monday to Sunday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** @param {App} app */
export function setUpCalendar(app) {
  const { dailies } = app;
  const button = (/** @type {string} */ className, /** @type {string} */ label) =>
    make("button", { type: "button", className }, label);
  const [earlier, later] = /** @type {const} */ ([
    ["left", say("Earlier month")],
    ["right", say("Later month")],
  ]).map(([name, ariaLabel]) =>
    make("button", { type: "button", className: "round", ariaLabel }, icon(name)),
  );
  const [summary, monthName] = [make("div", {}), make("h3", { ariaLive: "polite" })];
  const grid = make("div", { id: "days" });
  const [outcome, play, share] = [
    make("p", { id: "day-outcome", role: "status" }),
    button("button primary", ""),
    button("button", say("Share")),
  ];
  const { dialog } = addDialog(
    "calendar",
    say("Daily deals"),
    summary,
    make("div", { className: "month" }, earlier, monthName, later),
    grid,
    make(
      "p",
      { className: "quiet" },
      say(
        "Everyone gets the same deal, and each can be won. More dots mean a harder one. Win a day that you missed to mend your streak.",
      ),
    ),
  );
  dialog.append(
    make("div", { className: "foot" }, outcome, make("div", { className: "row" }, play, share)),
  );
  let chosen = today();
  /** @type {Record<string, string>} By day. */
  let grades = {};
  const gradeOf = (/** @type {string} */ day) =>
    ({ easy: say("An easy deal."), medium: say("A medium deal."), hard: say("A hard deal.") })[
      grades[day]
    ];

  async function refresh() {
    await dailies.refresh();
    grades = await app.python.ask("grades", dailies.days);
  }

  /** @param {string} day */
  function inWords(day) {
    const result = dailies.result(day);
    if (!result || !isWon(result))
      return isPlayed(result) ? say("not won yet") : say("not played yet");
    const { moves } = result;
    if (!moves) return isUnaided(result) ? say("won, without help") : sayAs("a daily deal", "won");
    return isUnaided(result)
      ? sayCount(
          "won in {count:,} move, without help",
          "won in {count:,} moves, without help",
          moves,
        )
      : sayCount("won in {count:,} move", "won in {count:,} moves", moves);
  }

  const factsOf = (/** @type {string} */ day) => ({ day: dayInWords(day), outcome: inWords(day) });

  /** @param {string} day @param {boolean} isPlayable */
  function cell(day, isPlayable) {
    const result = dailies.result(day);
    const element = button("day", digits(Number(day.slice(8))));
    element.disabled = !isPlayable;
    element.ariaLabel = isPlayable ? say("{day}: {outcome}", factsOf(day)) : dayInWords(day);
    if (grades[day]) {
      element.title = gradeOf(day) ?? "";
      element.dataset.grade = grades[day];
    }
    element.dataset.day = day;
    if (isPlayed(result)) element.dataset.result = isWon(result) ? "won" : "begun";
    if (day === today()) element.ariaCurrent = "date";
    element.onclick = () => choose(day);
    return element;
  }

  /** @param {string} day */
  function choose(day) {
    chosen = day;
    for (const element of grid.querySelectorAll("button"))
      element.ariaPressed = String(element.dataset.day === day);
    const result = dailies.result(day);
    const news =
      day === today()
        ? say("Today: {outcome}.", factsOf(day))
        : say("{day}: {outcome}.", factsOf(day));
    outcome.textContent = together(news, gradeOf(day));
    play.textContent = isWon(result)
      ? say("Open this deal")
      : isPlayed(result)
        ? say("Play on")
        : say("Play this deal");
    share.hidden = !isWon(result);
  }

  /** @param {string} day */
  function showMonthOf(day) {
    const { days } = dailies;
    const month = day.slice(0, 8);
    const length = new Date(
      Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)), 0),
    ).getUTCDate();
    const dates = Array.from({ length }, (_, index) => month + String(index + 1).padStart(2, "0"));
    const cells = dates.map((date) => cell(date, days.includes(date)));
    cells[0].style.gridColumn = String(new Date(dates[0]).getUTCDay() || 7);
    grid.replaceChildren(
      ...WEEK.map((day) =>
        make("span", { ariaHidden: "true" }, dayInWords(day, { weekday: "short" })),
      ),
      ...cells,
    );
    monthName.textContent = dayInWords(day, { month: "long", year: "numeric" });
    const neighbours = [
      days.findLast((one) => one < month),
      days.find((one) => one > `${month}31`),
    ];
    [earlier, later].forEach((arrow, index) => {
      const other = neighbours[index];
      arrow.ariaDisabled = String(!other);
      arrow.onclick = () => other && showMonthOf(other);
    });
    choose(day);
  }

  /** @param {string} day */
  function draw(day) {
    const { streak, bestStreak } = dailies.streaks();
    const won = dailies.days.filter((day) => isWon(dailies.result(day))).length;
    summary.replaceChildren(
      figures([
        [say("Days in a row"), digits(streak)],
        [say("Best streak"), digits(bestStreak)],
        [say("Days won"), digits(won)],
      ]),
    );
    showMonthOf(day);
  }

  beforeOpening("calendar", async () => {
    await refresh();
    draw(today());
  });

  /** @param {string} day */
  function open(day) {
    closeDialogs();
    app.open({ daily: day }, say("That deal did not open."));
  }

  play.onclick = () => open(chosen);
  share.onclick = async () => {
    const { streak } = dailies.streaks();
    const run = sayCount("{count} day in a row.", "{count} days in a row.", streak);
    const news = say("Four Seasons, {day}: {outcome}.", factsOf(chosen));
    const words = together(news, chosen === today() && streak > 1 && run);
    const line = `🌸☀️🍂❄️ ${words} ${siteAddress(`daily=${chosen}`)}`;
    outcome.textContent = (await passOn(line, dialog)) ? say("Copied: {line}", { line }) : line;
  };

  /** @param {string} day */
  function congratulate(day) {
    const { streak } = dailies.streaks();
    const text = together(
      say("You won the daily deal of {day}!", { day: dayInWords(day) }),
      streak > 1 &&
        sayCount("That makes {count} day in a row.", "That makes {count} days in a row.", streak),
    );
    notify("daily", {
      text,
      action: [say("Share it"), () => openDialog("calendar").then(() => draw(day))],
    });
  }

  /** @param {string} day */
  function explainUncountedWin(day) {
    notify("daily", {
      text: say("This game began with someone else’s moves, so it does not win the day."),
      action: [say("Play from the start"), () => open(day)],
    });
  }

  /** The toolbar's button carries the streak, or a dot while today's deal waits. */
  function drawBadge() {
    const badge = isWon(dailies.result(today())) ? digits(dailies.streaks().streak) : "";
    byId("open-calendar").dataset.badge = badge;
  }

  let drawnFor = "";
  app.watchers.push(({ round, won }) => {
    if (drawnFor === `${round} ${won}`) return;
    const day = drawnFor === `${round} false` && app.session.game?.daily;
    if (!day || app.session.game?.kind || day > today()) withdraw("daily");
    else if (isWon(dailies.result(day))) congratulate(day);
    else explainUncountedWin(day);
    drawnFor = `${round} ${won}`;
    drawBadge();
  });

  // Midnight passes under an open page, and another tab or an import may win a day.
  let drawnOn = today();
  async function catchUp() {
    if (!app.state) return;
    drawnOn = today();
    await (dialog.open ? refresh() : dailies.refresh());
    drawBadge();
    if (dialog.open) draw(dailies.days.includes(chosen) ? chosen : today());
  }
  const lookAtTheDate = () => drawnOn === today() || catchUp();
  setInterval(lookAtTheDate, MS_BETWEEN_LOOKS_AT_THE_DATE);
  document.addEventListener("visibilitychange", lookAtTheDate);
  app.watchers.push(lookAtTheDate);
  addEventListener("storage", catchUp);
}
