// Your games: a list that can be narrowed, and a record to open. Any game can be taken up again.

/** @import { Ask, Description, Dialogs } from "./dialogs.js" */
import { make } from "../dom.js";
import { onFileChosen } from "../files.js";
import { say, sayAs, sayCount } from "../sentences.js";
import { button, optionsFor } from "./dialogs.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} ListedGame
 * @property {string} id
 * @property {string} rules
 * @property {number} moves
 * @property {boolean} won
 * @property {boolean} [stuck]
 */
/**
 * @template {ListedGame} G
 * @typedef {object} GamesHost
 * @property {string} about  where the games are kept
 * @property {() => G[] | Promise<G[]>} games  the last played first
 * @property {(game: G) => {name: string, remarks: (string | false)[], isOnTable: boolean}} caption
 * @property {(rules: string) => Promise<Pick<Description, "title" | "houseRules">>} namesOfRules
 * @property {(game: G) => void} takeUp
 * @property {(game: G) => () => void} [remove]  it gives the way to undo that
 * @property {(file: File) => void} openFile
 */

const GAMES_AT_A_TIME = 50;
/** More than any record, so the engine refuses a larger file without all of it being read. */
export const MOST_RECORD_BYTES = 5_000_000;

/** @type {Record<string, (game: ListedGame) => unknown>} */
const STATES = {
  all: () => true,
  unfinished: ({ won, stuck }) => !won && !stuck,
  won: ({ won }) => won,
};

/** @template {ListedGame} G @param {Dialogs} dialogs @param {GamesHost<G>} host */
export function addGames(dialogs, host) {
  /** @type {G[]} */
  let games = [];
  /** @type {G[]} Those that are wanted, of which the list has the first so many. */
  let found = [];
  /** @type {Set<G>} Each keeps its row, with an Undo, until the list is drawn afresh. */
  const deleted = new Set();

  const input = make("input", { type: "file", id: dialogs.id("record-file"), hidden: true });
  onFileChosen(input, host.openFile);
  const list = make("ul", { className: "games" });
  const count = make("p", { className: "quiet", role: "status" });
  const rulesField = make("select", { ariaLabel: say("Rules") });
  const states = make("div", {
    className: "choices",
    role: "radiogroup",
    ariaLabel: say("Which games"),
  });
  const labels = { all: say("All"), unfinished: say("Unfinished"), won: say("Won") };
  const radios = Object.entries(labels).map(([value, label]) => {
    const radio = make("input", { type: "radio", name: dialogs.id("games"), value });
    states.append(make("label", { className: "choice" }, radio, label));
    return radio;
  });
  const more = button(say("Show more"), () => showMore()[0].querySelector("button")?.focus(), {
    className: "button wide",
  });
  /** @param {Node[]} parts */
  const spread = (...parts) => make("div", { className: "row spread" }, ...parts);
  const { sheet } = dialogs.add(
    "games",
    say("Your games"),
    spread(
      make("p", { className: "quiet" }, host.about),
      button(say("Open a record"), () => input.click(), { id: dialogs.id("open-record") }),
      input,
    ),
    make("div", { className: "filters", onchange: narrow }, states, spread(count, rulesField)),
    list,
    more,
  );

  /** @param {G} game */
  function row(game) {
    const { name, remarks, isOnTable } = host.caption(game);
    const [details, changes] = [make("small", {}), make("small", {})];
    host.namesOfRules(game.rules).then(({ title, houseRules }) => {
      const moves = sayCount("{count:,} move", "{count:,} moves", game.moves);
      details.append([title, moves, ...remarks].filter(Boolean).join(" · "));
      changes.append(houseRules.join(" · "));
    });
    const state = isOnTable ? say("On the table") : outcomeOf(game);
    const open = button("", () => host.takeUp(game), { className: "saved" });
    open.append(
      make("span", {}, make("b", {}, name), details, changes),
      make("span", { className: "tag", hidden: !state }, state),
    );
    const element = make("li", {}, open);
    const { remove } = host;
    if (!remove || isOnTable) return element;

    const ariaLabel = say("Delete {game}", { game: name });
    const bin = make("button", { type: "button", className: "round", ariaLabel }, icon("bin"));
    bin.onclick = () => {
      const putBack = remove(game);
      const undo = button(say("Undo"), () => {
        putBack();
        deleted.delete(game);
        element.replaceChildren(open, bin);
        open.focus();
        showCount();
      });
      deleted.add(game);
      const gone = make("span", { className: "deleted" }, say("Deleted: {game}", { game: name }));
      element.replaceChildren(gone, undo);
      undo.focus();
      showCount();
    };
    element.append(bin);
    return element;
  }

  function showCount() {
    const left = found.filter((game) => !deleted.has(game)).length;
    count.textContent = sayCount("{count:,} game", "{count:,} games", left);
  }

  /** @returns {HTMLElement[]} the new rows */
  function showMore() {
    const rows = found.slice(list.children.length).slice(0, GAMES_AT_A_TIME).map(row);
    list.append(...rows);
    more.hidden = list.children.length === found.length;
    return rows;
  }

  function narrow() {
    const wanted = rulesField.value;
    found = games
      .filter((game) => !deleted.has(game) && (!wanted || game.rules === wanted))
      .filter(STATES[radios.find(({ checked }) => checked)?.value ?? "all"]);
    list.replaceChildren();
    showMore();
    showCount();
  }

  /** @param {string} rules */
  function option(rules) {
    const element = make("option", { value: rules });
    host.namesOfRules(rules).then(({ title, houseRules }) => {
      element.textContent = [title, ...houseRules].join(" · ");
    });
    return element;
  }

  dialogs.beforeOpening("games", async () => {
    games = await host.games();
    const played = [...new Set(games.map(({ rules }) => rules))].sort();
    rulesField.replaceChildren(...optionsFor({ "": say("All rules") }), ...played.map(option));
    rulesField.hidden = played.length < 2;
    radios[0].checked = true;
    deleted.clear();
    narrow();
  });
  return sheet;
}

/** @param {ListedGame} game */
function outcomeOf({ won, stuck }) {
  if (won) return sayAs("one game", "Won");
  return stuck ? sayAs("one game", "Stuck") : "";
}

/**
 * Open a record. If it can be read in two ways, the player is first asked which is meant.
 * @template {object} Source
 * @param {Dialogs} dialogs @param {Ask} ask @param {Source} source
 * @param {(source: Source & {variations?: boolean}) => unknown} open
 */
export async function openRecord(dialogs, ask, source, open) {
  if (!(await ask("ambiguous", source))) return open(source);
  /** @param {string} label @param {boolean} variations */
  const answer = (label, variations) =>
    button(label, () => {
      dialogs.close();
      open({ ...source, variations });
    });
  dialogs.parent.querySelector("[data-name=brackets]")?.remove();
  dialogs.add(
    "brackets",
    say("Open a record"),
    make("p", {}, say("Do the brackets in this record hold variations?")),
    make(
      "div",
      { className: "row" },
      answer(say("Yes, they are other ways to play"), true),
      answer(say("No, all the moves were played"), false),
    ),
  );
  return dialogs.open("brackets");
}
