// What `seasons/widgets/searches/viewer.py` sends.

/** @typedef {"explored" | "won" | "dead end" | "seen before" | "not explored"} NodeKind */
/** @typedef {{boxes: Record<NodeKind, string>, dots: Record<NodeKind, string>}} Colours */

/**
 * From `parents` to `labels`, each list has one entry for each node, in the order of meeting.
 * @typedef {object} Search
 * @property {string} title
 * @property {boolean} isComplete
 * @property {number[]} steps  twice a node when it is reached, and one more when it is explored
 * @property {number[]} parents
 * @property {number[]} columns
 * @property {number[]} rows
 * @property {number[]} firsts  the node at which the same position was first met
 * @property {string[]} names
 * @property {string[]} shortNames
 * @property {string[]} labels
 * @property {number[]} won
 * @property {number[]} stuck
 */

/**
 * @typedef {object} Cards
 * @property {number} search
 * @property {number} node
 * @property {string} picture  SVG
 * @property {string} text
 * @property {string} stock  in order, if the search knew it
 */

export {};
