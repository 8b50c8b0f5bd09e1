// The reader's language: its catalogue, which `boot.js` has fetched, and dates and numbers in it.
// A day is written as in 2026-03-21.

/** @import { Catalogue } from "../../seasons/static/sentences.js" */
import { byId } from "../../seasons/static/dom.js";
import { language, useCatalogue } from "../../seasons/static/sentences.js";
import { Store } from "./storage/store.js";

/** @returns {Catalogue | null} null for English */
export const fetchedCatalogue = () => JSON.parse(byId("catalogue").textContent || "null");

/** @returns {Catalogue | null} null for English */
export function startInTheReadersLanguage() {
  const fetched = fetchedCatalogue();
  if (!fetched) return null;
  const englishLetters = new Store(() => {}).unchecked("settings")?.englishLetters;
  const catalogue = englishLetters ? { ...fetched, letters: {} } : fetched;
  useCatalogue(catalogue);
  return catalogue;
}

/** @param {string} code */
export const catalogueAddress = (code) => new URL(`languages/${code}.json`, import.meta.url).href;

/** In that language itself. @param {string} code */
export const nameOfLanguage = (code) =>
  new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Our English is British. */
const locale = () => (language() === "en" ? "en-GB" : language());

/** @param {string} day @param {Intl.DateTimeFormatOptions} [parts] */
export function dayInWords(day, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** It names the year only if that is not this one. @param {number} time */
export function shortDay(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale(), { day: "numeric", month: "short", year });
}

/** @param {number} count */
export const digits = (count) => count.toLocaleString(language(), { useGrouping: false });

/** @param {number} share  from 0 to 1 */
export const percent = (share) => share.toLocaleString(language(), { style: "percent" });
