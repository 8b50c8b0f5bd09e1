// The analysis board's part of the state, as in `presenter/analysis/state.py`. Types only.

/** @typedef {"cards" | "plans" | "moves" | "review" | "python"} Tab */

/**
 * @typedef {object} MappedCard
 * @property {string} card
 * @property {"home" | "pile" | "waste" | "stock"} where
 * @property {number | null} number  its pile, its depth in the waste, or its turn to come
 * @property {string} label
 * @property {number | null} points  what it would add to the win chance if it came next
 */

/**
 * @typedef {object} ListedPlan
 * @property {string} aim
 * @property {string} chance
 * @property {Record<string, string[]>} end  the cards of each place when it has been played
 */

/**
 * @typedef {object} Outlook
 * @property {number | null} chance
 * @property {string} remark
 * @property {ListedPlan[] | null} plans  null while the coach thinks
 */

/**
 * @typedef {object} ListedMove
 * @property {number} node
 * @property {string} move
 * @property {string | null} onto
 * @property {string[]} turned
 * @property {"" | "mistake" | "blunder" | "good-luck" | "bad-luck"} mark
 */

/**
 * @typedef {object} MoveRow
 * @property {number} level
 * @property {number} number  of its first move
 * @property {string} givenBy  in words, if the player did not choose these moves
 * @property {boolean} startsVariation
 * @property {ListedMove[]} moves
 * @property {string} comment
 */

/**
 * @typedef {object} MoveList
 * @property {string} edition  the rows are the same for as long as this is
 * @property {MoveRow[]} rows
 * @property {number} root
 * @property {string} opening  the comment on the whole game
 * @property {number} current
 * @property {number} place  the node at which the player's game stands
 * @property {string} comment  of the current node
 * @property {boolean} inVariation
 */

/**
 * @typedef {object} Score
 * @property {string} name
 * @property {number} home
 * @property {string} text
 */

/**
 * @typedef {object} CoachsGame
 * @property {Score[]} scores
 * @property {string} verdict
 * @property {boolean} done
 */

/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {string | null} card
 * @property {boolean} changed
 */

/**
 * @typedef {object} Inspected
 * @property {string} expression
 * @property {Piece[]} pieces
 * @property {boolean} changed
 */

/**
 * @typedef {object} Inspection
 * @property {string} lastAction
 * @property {Inspected[]} strategy
 * @property {string} definition
 * @property {Inspected[]} values
 * @property {boolean} spoiled
 * @property {{code: string, page: string} | null} [rule]  the call that judged the last move
 */

/**
 * @typedef {object} Analysis
 * @property {Tab} tab
 * @property {Partial<Record<Tab, string>>} tabs
 * @property {boolean} analysing  whether the table shows a copy of the game
 * @property {MappedCard[][]} cardMap
 * @property {Outlook | null} outlook  null while the coach is off
 * @property {number | null} chosenPlan
 * @property {MoveList | null} moves
 * @property {CoachsGame | null} coachsGame
 * @property {Inspection | null} inspection
 */

export {};
