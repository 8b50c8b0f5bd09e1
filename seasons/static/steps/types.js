// A recorded call, as `widgets/steps.py` packs it. A value or a call is named by its index.

/** @import { Place } from "../types.js" */

/**
 * @typedef {object} Value
 * @property {string} text
 * @property {string} [card]
 * @property {string} [pile]  its cards, with spaces between them
 * @property {[string, string][]} [piles]  each with its name
 * @property {Position} [table]
 */
/**
 * @typedef {object} Position
 * @property {number} layout
 * @property {string[]} cards  for each place of the layout
 * @property {number} stock
 * @property {Record<string, string | null>} wants
 */
/** @typedef {{columns: number, places: Pick<Place, "id" | "kind" | "column" | "row">[]}} Layout */
/**
 * @typedef {object} Met  a comparison or a condition
 * @property {string} code
 * @property {(number | string)[]} parts  values, and the signs between them
 * @property {number | null} outcome  null if it raised
 */
/**
 * @typedef {object} TraceStep
 * @property {number} call
 * @property {number} line
 * @property {Record<string, number | null>} [changed]  since the call's last step; null if deleted
 * @property {Met[]} [met]
 * @property {number} [round]
 * @property {string} [printed]
 * @property {"returns" | "yields" | "raises"} [ending]
 * @property {number} [answer]
 */
/** @typedef {{first: number, lines: string[]}} Listing */
/**
 * @typedef {object} Trace
 * @property {string} title
 * @property {string} ending
 * @property {string} expected
 * @property {boolean} isComplete
 * @property {{text: string, line: number, step: number}[]} slips
 * @property {TraceStep[]} steps
 * @property {{name: string, listing: number, caller: number}[]} calls
 * @property {Listing[]} listings
 * @property {Value[]} values
 * @property {Record<number, Layout>} layouts
 */

export {};
