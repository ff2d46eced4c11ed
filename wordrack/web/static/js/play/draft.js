/** The player's tiles, each on the rack or laid on the board, before the play is made. */

import { sameSquare } from "../parts/board.js";
import { BLANK, rackTile } from "../parts/tile.js";

/** @typedef {import("../core/types.js").Square} Square */
/** @typedef {import("../core/types.js").Placement} Placement */
/**
 * @typedef {object} Piece
 * @property {string} tile As on the rack.
 * @property {string} letter As on the board: a blank may have been given a small letter.
 * @property {Square | null} square
 */

export class Draft {
  /** In the order of the rack. @type {Piece[]} */
  pieces = [];
  /** Those on the board, in the order that they went down. @type {Piece[]} */
  laid = [];

  /** Take up a rack. Tiles that were held already keep their order. @param {string} rack */
  deal(rack) {
    const fresh = [...rack];
    const kept = this.pieces.filter(({ tile, square }) => {
      const index = square ? -1 : fresh.indexOf(tile);
      return index >= 0 && fresh.splice(index, 1);
    });
    this.pieces = [...kept, ...fresh.map((tile) => ({ tile, letter: tile, square: null }))];
    this.laid = [];
  }

  /** @returns {Placement[]} */
  get placements() {
    return this.laid.flatMap(({ square, letter }) => (square ? [{ ...square, letter }] : []));
  }

  /** @param {Square} square */
  at(square) {
    return this.laid.find((piece) => piece.square && sameSquare(piece.square, square));
  }

  /** A tile of this kind that is still on the rack. @param {string} tile */
  onRack(tile) {
    return this.pieces.find((piece) => piece.tile === tile && !piece.square);
  }

  /**
   * @param {Piece} piece
   * @param {Square} square
   * @param {string} [letter] What a blank stands for.
   */
  put(piece, { row, column }, letter) {
    piece.square = { row, column };
    if (letter && piece.tile === BLANK) piece.letter = letter.toLowerCase();
    this.laid = [...this.laid.filter((other) => other !== piece), piece];
  }

  /** @param {Piece} piece */
  lift(piece) {
    Object.assign(piece, { square: null, letter: piece.tile });
    this.laid = this.laid.filter((other) => other !== piece);
  }

  recall() {
    for (const piece of this.laid) this.lift(piece);
  }

  /** Lay out a whole play in place of what is down. @param {Placement[]} placements */
  layOut(placements) {
    this.recall();
    for (const placement of placements) {
      const piece = this.onRack(rackTile(placement.letter));
      if (piece) this.put(piece, placement, placement.letter);
    }
  }

  /** @param {Piece} piece @param {number} index Its new place on the rack. */
  reorder(piece, index) {
    this.pieces = this.pieces.filter((other) => other !== piece).toSpliced(index, 0, piece);
  }

  shuffle() {
    const order = () => this.pieces.map(({ tile }) => tile).join("");
    const before = order();
    while (order() === before && new Set(before).size > 1) {
      const keyed = this.pieces.map((piece) => ({ piece, key: Math.random() }));
      this.pieces = keyed.sort((a, b) => a.key - b.key).map(({ piece }) => piece);
    }
  }
}
