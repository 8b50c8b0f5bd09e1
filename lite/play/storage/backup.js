// Everything that the page stores: opening it, writing it to one file, and joining such a file to it.

/** @import { Result, SavedGame } from "../types.js" */
/** @import { News } from "./store.js" */
import { say } from "../../../seasons/static/sentences.js";
import { mend, migrate, upgraded } from "./migration.js";
import { Progress, progressShape } from "./progress.js";
import { RESULT, Results, isPlayed } from "./results.js";
import { KEPT, Saves, gameShape, isFinished } from "./saves.js";
import { SETTINGS, Settings } from "./settings.js";
import { Store, VERSION, fits, parsed } from "./store.js";

/** @typedef {{store: Store, saves: Saves, results: Results}} Stored */
/**
 * @typedef {object} Imported
 * @property {number} added  deals that the statistics have gained
 * @property {number} known  deals that they had counted already
 * @property {number} saved  games that Your games has gained
 * @property {number} further  games there that the file had played further
 * @property {boolean} hasNewSettings
 * @property {boolean} isWhole  whether there was room for everything
 * @property {string} [current]  the game that was on the table where the file was made
 */

const FORMAT = "Seasons statistics";

const isGame = (/** @type {string} */ key) => key.startsWith(KEPT);
const isResult = (/** @type {string} */ key) => key.startsWith("result.");

/** @param {(news: News) => void} tell */
export function openStorage(tell) {
  const store = new Store(tell);
  const stored = { store, saves: new Saves(store), results: new Results(store) };
  store.join = (key, value) => join(stored, key, value);
  store.catchUp();
  migrate(stored);
  return { ...stored, settings: new Settings(store), progress: new Progress(store) };
}

/** @param {Stored} stored @param {string} key @param {any} theirs */
function join({ store, saves, results }, key, theirs) {
  if (isGame(key)) saves.add(theirs);
  else if (isResult(key)) results.add(theirs);
  else {
    const ours = store.read(key, shapeOf(key));
    store.write(key, ours ? combined(key, ours, theirs) : theirs);
  }
}

/** Whether a file begins as a backup does, be it whole or not. @param {string} start */
export const looksLikeBackup = (start) => /^\s*\{/.test(start) && start.includes(FORMAT);

/** It holds what waits for room, too. @param {Stored} stored */
export function exported(stored) {
  const { store, results } = stored;
  migrate(stored);
  const entries = store
    .keys("")
    .filter((key) => !isResult(key))
    .map((key) => [key, store.read(key, shapeOf(key))]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    results: results.all(),
    stored: Object.fromEntries(entries.filter(([, value]) => value)),
  });
}

/**
 * A file with any fault changes nothing.
 * @param {Stored} stored @param {string} text @returns {Imported | {fault: string}}
 */
export function imported(stored, text) {
  const { store, saves, results } = stored;
  const file = contents(text);
  if ("fault" in file) return file;

  const played = file.results.filter(isPlayed);
  const countKnown = () => played.filter((result) => isPlayed(results.get(result))).length;
  const countSaved = () => saves.all().filter(({ untouched }) => !untouched).length;
  const settings = () => JSON.stringify(new Settings(store).values);
  const before = { known: countKnown(), saved: countSaved(), settings: settings() };
  const onTable = saves.current();

  /** @type {SavedGame[]} The most wanted come first, in case there is not room for all. */
  const games = file.stored
    .filter(([key, { id, untouched }]) => isGame(key) && (!untouched || id === file.current))
    .map(([, game]) => game)
    .sort((a, b) => Number(isFinished(a)) - Number(isFinished(b)) || b.played - a.played);
  let isWhole = store.offer(() => {
    for (const [key, value] of file.stored) if (!isGame(key)) join(stored, key, value);
    for (const result of file.results) results.add(result);
  });
  let changed = 0;
  for (const game of games) {
    let isNew = false;
    if (!store.offer(() => (isNew = saves.add(game)))) isWhole = false;
    else if (isNew && !game.untouched) changed += 1;
  }
  mend(stored, [onTable, games.find(({ id }) => id === file.current) ?? null]);

  const saved = countSaved() - before.saved;
  return {
    added: countKnown() - before.known,
    known: before.known,
    saved,
    further: changed - saved,
    hasNewSettings: settings() !== before.settings,
    isWhole,
    current: file.current,
  };
}

/**
 * @param {string} text
 * @returns {{results: Result[], stored: [string, any][], current?: string} | {fault: string}}
 */
function contents(text) {
  const file = parsed(text);
  if (file === undefined && text.includes(FORMAT))
    return { fault: say("This file was cut short or edited: it is no longer JSON.") };
  if (/^\s*Seasons record/.test(text))
    return { fault: say("This is the record of one game. Open it in Your games.") };
  if (file?.format !== FORMAT)
    return { fault: say("This is not a file of Seasons statistics, nor a backup.") };
  if (file.version > VERSION)
    return { fault: say("This file comes from a newer version of Seasons.") };
  if (![1, VERSION].includes(file.version) || !Array.isArray(file.results))
    return { fault: say("This file is damaged: its version or its list of games is missing.") };
  /** @type {Result[]} */
  const results = file.results.map(
    (/** @type {object} */ one) => upgraded("result.", { ...one, version: file.version })[1],
  );
  const number = results.findIndex((result) => !fits(result, RESULT)) + 1;
  if (number) return { fault: say("This file is damaged at game {number}.", { number }) };
  const stored = Object.entries(file.stored ?? {}).map(([key, value]) => upgraded(key, value));
  const [key] = stored.find(([key, value]) => !fits(value, shapeOf(key))) ?? [];
  if (key !== undefined)
    return { fault: say("This file is damaged at “{key}”.", { key: key.slice(0, 40) }) };
  return { results, stored, current: file.stored?.current?.id };
}

/** @param {string} key @returns {import("./store.js").Shape} */
function shapeOf(key) {
  if (isGame(key)) return gameShape(key);
  if (isResult(key)) return { key: () => false }; // They have a list of their own.
  return key === "settings" ? SETTINGS : progressShape(key);
}

/** @param {string} key @param {any} ours @param {any} theirs */
function combined(key, ours, theirs) {
  if (key === "settings") return theirs;
  return key === "current" ? ours : furthest(ours, theirs);
}

/**
 * Any other key holds progress, field by field: true beats false, and the larger number wins.
 * @param {any} ours @param {any} theirs @returns {any}
 */
function furthest(ours, theirs) {
  if (Array.isArray(ours) && Array.isArray(theirs)) return [...new Set([...ours, ...theirs])];
  if (ours instanceof Object && theirs instanceof Object) {
    const fields = Object.keys({ ...ours, ...theirs });
    return Object.fromEntries(fields.map((field) => [field, furthest(ours[field], theirs[field])]));
  }
  return typeof ours !== "string" && theirs > ours ? theirs : (ours ?? theirs);
}
