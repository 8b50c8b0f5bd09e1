// Addresses that open a game: #game=LINK, #deal=617&rules=czarina, and #daily.

/** @import { Source } from "./types.js" */

/** The player's own date, as in 2026-03-21. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @returns {Source | null} the game that this page's address asks for */
export function linkedGame() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [link, deal, rules] = ["game", "deal", "rules"].map((key) => fields.get(key) ?? undefined);
  if (link !== undefined) return { link };
  if (deal !== undefined || rules !== undefined) return { deal, rules };
  return fields.has("daily") ? { daily: today() } : null;
}

/** Once a link is open, a reload must bring back the game as played, not as linked. */
export function forgetLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** @param {string} link  a game in the engine's compact form */
export function gameAddress(link) {
  return new URL(`./#game=${link}`, location.href).href;
}

/** @param {string} record */
export function notebookAddress(record) {
  return new URL(`jupyter/lab/#${new URLSearchParams({ record })}`, location.href).href;
}
