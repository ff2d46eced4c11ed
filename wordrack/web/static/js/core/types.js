/** The shapes of the API's answers. The server's `/openapi.json` describes them in full. */

/** @typedef {{row: number, column: number}} Square */
/** @typedef {Square & {letter: string}} Placement */
/** @typedef {{premiums: string[][], values: Record<string, number>, rack_size: number, numbers: Record<string, number>, levels: string[]}} Rules */

/** @typedef {{word: string, score: number, blanks: number[]}} FoundWord */
/** @typedef {{lexicon: string, words: FoundWord[], total: number}} Found */
/** @typedef {{word: string, valid: boolean, score: number, definition: string | null, front_hooks: string, back_hooks: string, valid_in: string[], suggestions: string[]}} Verdict */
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
/** @typedef {{invalid_words: {word: string, squares: Square[]}[], notices: string[], unseen: Record<string, number>, bag: number}} Inspection */

/** @typedef {{name: string, kind: string, score: number}} Player */
/** @typedef {{player: number, kind: string, move: string | null, score: number, total: number, text: string}} GameEvent */
/** @typedef {{id: string, players: Player[], turns: number, over: boolean, modified: number}} GameSummary */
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
 * @property {Record<string, number> | null} unseen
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
 * @property {string[]} board
 * @property {string} rack
 * @property {Move} move
 * @property {RankedMove | null} best
 * @property {number | null} equity_loss
 * @property {number[]} scores
 * @property {string[]} findings
 * @property {string[]} notes
 */
/** @typedef {{name: string, score: number, judged: number, best_moves: number, equity_loss: number, bingos: number, missed_bingos: number}} Reviewed */
/** @typedef {{lexicon: string, players: Reviewed[], turns: Turn[], notices: string[], lexicon_notice: string | null}} Review */

export {};
