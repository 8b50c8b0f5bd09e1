// The messages between the page and its worker, and what the page stores. Types only.

/** @import { TableState } from "../../seasons/static/types.js" */

/**
 * What the builder tells the page about the files that Python needs.
 * @typedef {object} Release
 * @property {string} runtime  the URL of Pyodide's folder
 * @property {string} stdlib  the URL of the trimmed standard library
 * @property {string} archive  the URL of our Python code
 * @property {Record<string, number>} sizes  bytes, by URL
 * @property {{folder: string, sizes: Record<string, number>}} weights  those not in the archive, with their bytes by name
 * @property {object} info  the head of Pyodide's lock file
 * @property {RequestCache} [cache]  how to use the browser's copies of the files
 */

/** @typedef {"guide" | "puzzle" | "position" | "coach"} GameKind  of a game that does not count */

/**
 * What the page knows about a game and Python does not.
 * @typedef {object} Label
 * @property {string} id
 * @property {number} started  milliseconds since 1970; a copy of a game keeps it
 * @property {string | null} daily  the date, if this is a daily deal
 * @property {GameKind} [kind]
 * @property {boolean} [isNewDeal]  whether the player asked for it in place of the game before
 * @property {number} [seconds]
 * @property {boolean} [counts]  whether it goes into the statistics
 * @property {boolean} [isBehind]  whether it is a copy of an earlier moment of one of the player's games
 * @property {SavedGame} [undoneWin]  the game as it was won, while that is taken back
 * @property {string} [stored]  the game as it was in storage when it was opened, as JSON
 */

/** @typedef {{serial: number, choice: string, isFresh: boolean, isRight: boolean}} Verdict  on a choice in Practice */

/**
 * @typedef {object} Shown
 * @property {TableState} state
 * @property {{label: Label | null, deal: string, kind?: GameKind, puzzle?: number, kept: SavedGame["kept"] | null}} game
 */

/**
 * @typedef {{kept: object} | {link: string} | {file: string, variations?: boolean} | {daily: string} | {guide: true}
 *   | {puzzle: string} | {deal?: string, rules?: string}} Source
 */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} started
 * @property {string | null} daily
 * @property {GameKind} [kind]
 * @property {number} [puzzle]  its number
 * @property {boolean} counts
 * @property {number} seconds  spent playing it
 * @property {boolean} [isTimed]  whether `seconds` can be trusted; see migration.js
 * @property {boolean} [isBehind]
 * @property {SavedGame} [undoneWin]
 * @property {string} rules
 * @property {number} played  when it last changed
 * @property {string} title  never shown; version 2 has it
 * @property {string | null} deal
 * @property {number} moves
 * @property {boolean} won
 * @property {boolean} [stuck]  whether the table said that there was no way on
 * @property {boolean} untouched  only looked at, and not typed in by the player
 * @property {{record?: string}} kept  the presenter's snapshot, which holds the game's record; its other fields are Python's affair
 */

/**
 * What has happened in one deal under one set of rules. Each time is the earliest of its kind.
 * @typedef {object} Result
 * @property {string} rules
 * @property {string} title  never shown; version 2 has it
 * @property {string} deal
 * @property {Record<string, number>} attempts  when each had its first move, by when it was dealt
 * @property {number | null} wonAt
 * @property {number | null} moves  of that win
 * @property {number} [seconds]  that it took
 * @property {number | null} helpedAt
 * @property {boolean} left  whether the player went on to a new game without winning this one
 * @property {boolean} [tracked]  whether `left` can be trusted, even if release 1 made the result
 */

/**
 * @typedef {object} Details  what a mode tells the page
 * @property {Verdict | null} [verdict]  the last one in a round of Practice
 * @property {import("../../seasons/static/types.js").Intent} [wayBack]  it brings the mode back
 */

export {};
