// The messages between the card table and the presenter. This file holds types only.

/**
 * @typedef {object} Place
 * @property {string} id  a pile's number, a foundation's suit, "stock" or "waste"
 * @property {"stock" | "waste" | "pile" | "foundation" | "face-up" | "face-down"} kind  see rows.js for the last two
 * @property {string} name
 * @property {string[]} cards  bottom to top; the stock lists none
 * @property {number} count
 * @property {string | null} wants  the card that a foundation needs next
 * @property {number} column
 * @property {number} row
 * @property {string} label  what a screen reader says
 */

/**
 * @typedef {object} ShownStep
 * @property {string} move
 * @property {string | null} card
 * @property {string} source
 * @property {string} target
 * @property {string} heading  what must be known before the step is read; mostly nothing
 * @property {string} principle  the title of the one in How to win that it follows, if any
 * @property {string[]} why  what is one press away
 * @property {boolean} canOpen  whether it can be taken move by move
 */

/**
 * @typedef {object} ShownPrinciple
 * @property {string} title
 * @property {string} worth
 * @property {string} text
 * @property {string} picture  SVG
 */

/**
 * @typedef {object} Offer  a button of the bar
 * @property {string} type
 * @property {string} label
 * @property {boolean} enabled
 * @property {number} slot  its place in the bar, from 0 to 4
 * @property {number} span
 */

/**
 * @typedef {object} Rating
 * @property {string} target
 * @property {string} badge  the win chance, or else the grade in a word
 * @property {"good" | "fair" | "poor"} grade
 * @property {string} heading
 * @property {string} text
 * @property {string} spoken
 */

/**
 * @typedef {object} RatedCard
 * @property {string} card
 * @property {Rating[]} places
 * @property {string} poorest  the id of the worst of them
 * @property {string} remark
 */

/**
 * @typedef {object} ShownMistake
 * @property {number} move  how many moves came before it
 * @property {string} text
 * @property {string} habit  a name that never changes
 * @property {string} habitLabel
 */

/**
 * @typedef {object} ShownReview
 * @property {number} progress  from 0 to 1
 * @property {boolean} done
 * @property {number | null} accuracy  out of 100
 * @property {string} habit  the one that cost most, as a sentence
 * @property {string[]} story
 * @property {string} chart  SVG
 * @property {ShownMistake[]} mistakes
 * @property {string[]} luck
 * @property {string[]} caveats
 */

/**
 * @typedef {object} TableState
 * @property {number} revision  goes up whenever the position changes
 * @property {number} round  goes up whenever another game takes the table
 * @property {string | null} ack  the id of the last intent that had one
 * @property {boolean} accepted  false if the last intent was refused or stale
 * @property {string} mode
 * @property {Record<string, unknown>} details  whatever else the mode has to tell its host
 * @property {string} title
 * @property {string} rules
 * @property {string | null} deal
 * @property {string} baseRank  in words
 * @property {string} baseIndex  as a card shows it
 * @property {number} columns
 * @property {number} longestAtStart
 * @property {Place[]} places
 * @property {Record<string, string[]>} targets  the places that each card may go to
 * @property {boolean} canRedeal
 * @property {number} moves
 * @property {number} redoMoves
 * @property {boolean} won
 * @property {boolean} trial  whether the places show something else than the player's game
 * @property {boolean} stuck
 * @property {("hint" | "undo" | "peek")[]} helped
 * @property {{warn: boolean, speed: "slow" | "medium" | "fast"}} options
 * @property {boolean} playing  whether auto-play is running
 * @property {boolean} thinking
 * @property {ShownStep | null} hint
 * @property {ShownPrinciple | null} principle  the step's, once it has been asked for
 * @property {boolean} canRate
 * @property {RatedCard | null} ratings
 * @property {{text: string, tone: string}} notice
 * @property {string[]} mentioned  the cards that the notice speaks of
 * @property {Offer[]} offers
 * @property {boolean} closable
 * @property {Record<string, {type: string, label: string, enabled: boolean, peeks: boolean}>} controls
 * @property {string} spoken  the last move in words
 * @property {import("./analysis/types.js").Analysis | null} analysis
 * @property {ShownReview | null} review
 */

/**
 * @typedef {object} Intent
 * @property {string} type
 * @property {string} [id]
 * @property {number} [revision]
 * @property {string} [card]
 * @property {string} [to]
 * @property {number} [move]
 * @property {number} [node]
 * @property {number} [index]
 * @property {string} [tab]
 * @property {boolean} [on]
 * @property {string | null} [deal]
 * @property {string} [rules]
 * @property {boolean} [winnable]
 * @property {string} [grade]
 * @property {number} [level]
 * @property {boolean} [warn]
 * @property {string} [speed]
 * @property {string} [text]
 * @property {string} [kept]
 */

export {};
