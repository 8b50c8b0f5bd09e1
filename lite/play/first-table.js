// The table that shows while Python loads: the one last seen, or one that the builder dealt.
// Both are states that Python made, so the page still knows no rule of the game.

/** @import { TableState } from "../../seasons/static/types.js" */
/** @import { SavedGame, Source } from "./types.js" */
import { language, received } from "../../seasons/static/sentences.js";
import { LAST_TABLE, parsed } from "./storage/store.js";

/** Another release may have another kind of state. */
const RELEASE = import.meta.url;
/** A game that has just been opened has none of the talk that went with it. */
const JUST_OPENED = {
  revision: 1,
  round: 1,
  ack: null,
  playing: false,
  thinking: false,
  hint: null,
  notice: { text: "", tone: "plain" },
  canRate: false,
  ratings: null,
  mentioned: [],
  offers: [],
  closable: false,
  analysis: null,
  review: null,
};

/** @param {SavedGame} game @param {TableState} state */
export function rememberTable({ kept }, state) {
  try {
    localStorage.setItem(
      LAST_TABLE,
      JSON.stringify({
        release: RELEASE,
        language: language(),
        record: kept.record,
        state: { ...state, ...JUST_OPENED },
      }),
    );
  } catch {
    // The next visit shows a bare table for a moment.
  }
}

/** @param {SavedGame} game @returns {TableState | null} */
export function rememberedTable({ kept }) {
  try {
    const { release, record, state, ...table } = parsed(localStorage.getItem(LAST_TABLE) ?? "");
    const isInOurWords = release === RELEASE && table.language === language();
    return isInOurWords && record === kept.record ? state : null;
  } catch {
    return null;
  }
}

/** @returns {Promise<{guide?: TableState, deal?: TableState}>} */
export async function prebuiltTables() {
  try {
    const { guide, deals } = await (await fetch(new URL("first-tables.json", RELEASE))).json();
    return received({ guide, deal: deals[Math.floor(Math.random() * deals.length)] });
  } catch {
    return {};
  }
}

/** A daily deal or a puzzle, as it begins. @param {Source} link @returns {Promise<TableState | null>} */
export async function linkedTable(link) {
  const name =
    "daily" in link ? `daily-${link.daily}` : "puzzle" in link ? `puzzle-${link.puzzle}` : "";
  try {
    return /^[a-z]+-[\d-]+$/.test(name)
      ? received(await (await fetch(new URL(`tables/${name}.json`, RELEASE))).json())
      : null;
  } catch {
    return null;
  }
}
