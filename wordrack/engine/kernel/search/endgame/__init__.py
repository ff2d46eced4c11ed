"""The exact endgame: null-window negamax with a transposition table and limited discrepancy.

With the bag empty both racks are known, so the game has a minimax *value*: the spread that the
player to move gains from here on, with best play on both sides and the unplayed tiles counted. An
*out-play* uses the whole rack and ends the game. A *line* of the board is a row or a column.

The search (`search`) only ever answers "is the value at least this target?". That is alpha-beta
with a null window: a position reaches the target if some move does, and a move does if the opponent
cannot then reach the matching target. The answer is a bound on the value. `analysis/root_moves.py`
repeats the question with other targets until the bounds meet, as MTD(f) does, and the transposition
table (`transposition_table`) makes the repeats cheap.

There is no depth limit and no evaluation function: every variation is played to the end of the
game. What is limited is the *width*, how far a variation may stray from the moves that look best.
`analysis/endgame.py` widens step by step where a chess engine would deepen. A narrow search gives
an estimate and fills the table with good moves to try first. A result is *proved* when no move that
could change it was left out, which is always so at the width `EXHAUSTIVE`.

Four things make it fast, and none can change a proved value.

1. Moves are seldom generated. Racks only shrink and a play changes few lines, so the same rack
   meets the same line again and again. `board` keeps a Zobrist key for each line, and `line_moves`
   caches the plays by that key and the rack (`racks`).
2. Most plays are never made. If the opponent has an out-play that a play does not block, the
   opponent can end the game with it, which bounds that play's value from above (`threats`). If the
   bound is below the target, the play is pruned.
3. The rest are well ordered: the table's move first, and then by score, the opponent's best reply,
   what the leave can earn, and the killer heuristic (`move_picker`).
4. Slow plays are seldom played to the end. A player who is stuck with a tile can always pass, and
   then the opponent's last three tiles can score only so much (`slow_play`). If that is too little,
   the pass reaches the target, and nothing below it is searched.

The one assumption is that no two positions share a 63-bit key. `solver` is the way in, and `layout`
names the fields of the packed numbers.
"""
