// The review of the game, and how the coach does on the same deal.

/** @import { Table } from "../table.js" */
/** @import { ShownMistake, ShownReview, TableState } from "../types.js" */
/** @import { Analysis, CoachsGame } from "./types.js" */
import { add, parsedSvg } from "../dom.js";
import { say, together } from "../sentences.js";
import { addAction, addSentence, isNews, keepChildren } from "./parts.js";

export class Review {
  /** @param {Table} table @param {HTMLElement} root */
  constructor(table, root) {
    this.table = table;
    this.root = root;
    this.invitation = add(root, "div", "part");
    this.warning = addSentence(this.invitation, "", "quiet");
    const ask = add(this.invitation, "div", "actions");
    this.start = addAction(table, ask, say("Review this game"), { type: "review" });
    this.start.dataset.main = "";

    this.report = add(root, "div", "part");
    this.progress = add(this.report, "progress", "progress", { "aria-label": say("Reviewing…") });
    this.opening = add(this.report, "div", "opening");
    this.story = add(this.report, "div", "story");
    this.chart = add(this.report, "div", "review-chart");
    this.tryAll = addAction(table, this.report, say("Try your mistakes again"), {
      type: "retry",
    });
    this.tryAll.dataset.main = "";
    this.mistakes = add(this.report, "ol", "mistakes");
    this.rest = add(this.report, "div", "part");

    add(root, "h2", "subheading").textContent = say("You and the coach");
    this.scores = add(root, "div", "scores");
    this.verdict = addSentence(root, "", "quiet");
    this.verdict.setAttribute("role", "status");
    const actions = add(root, "div", "actions");
    this.compare = addAction(table, actions, say("Let the coach try"), { type: "coachs-game" });
    this.watch = addAction(table, actions, say("Watch it play"), { type: "watch-coach" });
  }

  /** @param {Analysis} analysis @param {TableState} state */
  show({ coachsGame }, { review, controls, won }) {
    [this.invitation.hidden, this.report.hidden] = [review !== null, review === null];
    this.start.hidden = !controls.review.enabled;
    this.warning.textContent = controls.review.enabled
      ? say(
          "A review finds your mistakes, and whether the game can still be won. That counts as a peek.",
        )
      : say("There is nothing to review until a move has been played.");
    if (review) this.#showReview(review);
    this.#showCoach(coachsGame, won);
  }

  /** @param {ShownReview} review */
  #showReview({ done, progress, accuracy, habit, story, chart, mistakes, luck, caveats }) {
    this.progress.hidden = done;
    this.progress.value = progress;
    if (isNews(this.opening, [accuracy, habit])) {
      this.opening.replaceChildren();
      if (accuracy !== null)
        add(this.opening, "b", "accuracy").textContent = say("Accuracy {points}%", {
          points: accuracy,
        });
      if (habit) addSentence(this.opening, habit);
    }
    keepChildren(this.story, [together(...story)], (text) => addSentence(this.story, text));
    if (isNews(this.chart, chart)) this.chart.replaceChildren(parsedSvg(chart));
    this.tryAll.hidden = mistakes.length === 0;
    keepChildren(this.mistakes, mistakes, (mistake) => this.#mistake(mistake));
    keepChildren(this.rest, [...luck, ...caveats], (text) => addSentence(this.rest, text, "quiet"));
  }

  /** @param {ShownMistake} mistake */
  #mistake({ move, text }) {
    const item = add(this.mistakes, "li", "mistake");
    addSentence(item, text);
    const actions = add(item, "div", "actions");
    addAction(this.table, actions, say("Try again"), { type: "retry", move });
    addAction(this.table, actions, say("Show me"), { type: "mistake", move });
    return item;
  }

  /** @param {CoachsGame | null} game @param {boolean} won */
  #showCoach(game, won) {
    const offer = together(
      say("The coach plays this deal from the start, and never peeks at the stock."),
      !won && say("If you go on to win it, having looked counts as help."),
    );
    const verdict = game?.verdict ?? offer;
    if (this.verdict.textContent !== verdict) this.verdict.textContent = verdict;
    [this.compare.hidden, this.watch.hidden] = [game !== null, !game?.done];
    keepChildren(this.scores, game?.scores ?? [], ({ name, home, text }) => {
      const score = add(this.scores, "div", "score");
      add(score, "b", "score-name").textContent = name;
      add(score, "span", "score-text").textContent = text;
      add(score, "progress", "progress", { max: "52", value: `${home}`, "aria-hidden": "true" });
      return score;
    });
  }
}
