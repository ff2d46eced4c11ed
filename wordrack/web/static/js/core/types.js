/** The shapes of the API's answers. The server's `/openapi.json` describes them in full. */

/** @typedef {{row: number, column: number}} Square */
/** @typedef {Square & {letter: string}} Placement */
/**
 * @typedef {object} Rules
 * @property {string[][]} premiums
 * @property {string} tiles
 * @property {Record<string, number>} values
 * @property {number} rack_size
 * @property {Record<string, number>} numbers
 * @property {string[]} levels
 */

/** @typedef {{word: string, score: number, blanks: number[]}} FoundWord */
/** @typedef {{lexicon: string, words: FoundWord[], total: number}} Found */
/**
 * @typedef {object} Verdict
 * @property {string} word
 * @property {boolean} valid
 * @property {number} score
 * @property {string | null} definition
 * @property {string} front_hooks
 * @property {string} back_hooks
 * @property {string[]} valid_in
 * @property {string[]} suggestions
 */
/** @typedef {{valid: boolean, lexicon: string, words: Verdict[]}} Checked */

/**
 * @typedef {object} Move
 * @property {"play" | "exchange" | "pass"} kind
 * @property {string} play
 * @property {number} score
 * @property {Placement[]} tiles
 * @property {string} exchanged
 * @property {{word: string, score: number, premiums: string[]}[]} words
 * @property {number} bonus
 */
/** @typedef {Move & {leave: string, equity: number}} RankedMove */
/** @typedef {{move: Move | null, problem: string | null, invalid_words: string[]}} Scored */

/**
 * @typedef {object} Position
 * @property {string[]} board
 * @property {string} rack
 * @property {number[]} scores
 * @property {string} opponent_rack
 * @property {Record<string, number>} rules
 * @property {number} scoreless_turns
 */
/**
 * @typedef {object} Inspection
 * @property {{word: string, squares: Square[]}[]} invalid_words
 * @property {string[]} notices
 * @property {string} unseen
 * @property {number} bag
 */

/** @typedef {{name: string, kind: string, score: number}} Player */
/**
 * @typedef {object} GameEvent
 * @property {number} player
 * @property {string} kind
 * @property {string | null} move
 * @property {number} score
 * @property {number} total
 * @property {string} text
 */
/**
 * @typedef {object} GameSummary
 * @property {string} id
 * @property {Player[]} players
 * @property {number} turns
 * @property {boolean} over
 * @property {number} modified
 */
/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} version
 * @property {string} lexicon
 * @property {string} challenge
 * @property {Player[]} players
 * @property {number} to_move
 * @property {"human" | "computer" | null} waiting_for
 * @property {string[]} board
 * @property {Placement[]} last_play
 * @property {number | null} seat
 * @property {string | null} rack
 * @property {number} bag
 * @property {GameEvent[]} events
 * @property {boolean} can_challenge
 * @property {boolean} can_undo
 * @property {boolean} can_exchange
 * @property {boolean} awaits_acceptance
 * @property {string | null} result
 * @property {number[]} winners
 * @property {string | null} lexicon_notice
 */

/**
 * @typedef {object} Turn
 * @property {number} turn
 * @property {number} player
 * @property {Position} position
 * @property {Move} move
 * @property {RankedMove | null} best
 * @property {number | null} equity_loss
 * @property {number[]} scores
 * @property {string[]} findings
 * @property {string[]} notes
 */
/**
 * @typedef {object} Reviewed
 * @property {string} name
 * @property {number} score
 * @property {number} judged
 * @property {number} best_moves
 * @property {number} equity_loss
 * @property {number} bingos
 * @property {number} missed_bingos
 */
/**
 * @typedef {object} Review
 * @property {string} lexicon
 * @property {Reviewed[]} players
 * @property {Turn[]} turns
 * @property {string[]} notices
 * @property {string | null} lexicon_notice
 */

export {};
