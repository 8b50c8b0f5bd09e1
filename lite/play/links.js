// Addresses that open a game: #game=LINK, #deal=617&rules=czarina, #daily, #daily=2026-12-24, #puzzle=12 and #guide.

/** @import { Intent } from "../../seasons/static/types.js" */
/** @import { Source } from "./types.js" */
import { today } from "./language.js";

/** @returns {Source | null} the game that this page's address asks for */
export function linkedGame() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [link, deal, rules] = ["game", "deal", "rules"].map((key) => fields.get(key) ?? undefined);
  if (link !== undefined) return { link };
  if (deal !== undefined || rules !== undefined) return { deal, rules };
  if (fields.has("puzzle")) return { puzzle: fields.get("puzzle") || "1" };
  if (fields.has("guide")) return { guide: true };
  return fields.has("daily") ? { daily: fields.get("daily") || today() } : null;
}

/** Whose game it is, if a tournament's leaderboard made the link. */
export function linkedPlayer() {
  return new URLSearchParams(location.hash.slice(1)).get("player")?.slice(0, 80);
}

/** Once a link is open, a reload must bring back the game as played, not as linked. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {string} fragment */
export function siteAddress(fragment) {
  return new URL(`./#${fragment}`, location.href).href;
}

/**
 * Markdown and chat programs take `_` and `~` for styles, and `..` for the end of an address.
 * @param {string} link  a game in the engine's compact form
 */
export function gameAddress(link) {
  const escaped = (/** @type {string} */ mark) =>
    `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return siteAddress(`game=${link.replace(/[_~*]/g, escaped).replaceAll("..", ".%2E")}`);
}

/** @param {string} record */
export function notebookAddress(record) {
  return new URL(`jupyter/lab/#${new URLSearchParams({ record })}`, location.href).href;
}

const WAY_BACK = `seasons way back ${location.pathname}`;

/** Keep, for this tab alone, the intent that brings its mode back after a reload. @param {Intent} [intent] */
export function keepWayBack(intent) {
  try {
    if (intent) sessionStorage.setItem(WAY_BACK, JSON.stringify(intent));
    else sessionStorage.removeItem(WAY_BACK);
  } catch {
    // Storage is denied. A reload then shows the game.
  }
}

/** @returns {Intent | null} */
export function keptWayBack() {
  try {
    return JSON.parse(sessionStorage.getItem(WAY_BACK) ?? "null");
  } catch {
    return null;
  }
}
