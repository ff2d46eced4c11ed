"""Null-window negamax with a transposition table and limited-discrepancy widening.

The package's docstring gives the whole picture. A search answers one question: can the player to
move gain at least `target`? It is fail-soft: it returns a lower bound of at least `target` if so,
and an upper bound below `target` if not. A play that scores `score` reaches the target exactly when
the opponent then fails to reach `score + 1 - target`.

`width` is the allowance for discrepancies. Trying the move of rank n, counted from 0, costs the bit
length of n, and the variation goes on with what is left. So width 0 plays one greedy variation.
`proved` says that the last answer rests on no move that was left out. To reach a target takes one
proved move. To fall short takes every move, each proved or pruned.

The rules end a game after several scoreless turns, but the search ends it at the second pass in a
row. The value is the same: two passes bring back the same board and racks, so whatever a player
could do then, they could have done in place of the first pass. `pass_ends` marks a turn in which a
pass ends the game.

Throughout, `mine` is the rack of the player to move and `theirs` the other, as numbers of `Racks`,
and `key` is the Zobrist key of the tiles played since the root.
"""

from collections.abc import Callable

from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.endgame import layout
from wordrack.engine.kernel.search.endgame.line_moves import LineMoveCache
from wordrack.engine.kernel.search.endgame.move_picker import MovePicker
from wordrack.engine.kernel.search.endgame.slow_play import SlowPlay
from wordrack.engine.kernel.search.endgame.transposition_table import TranspositionTable


class Search:
    """Searches from the board as it stands, until `nodes` reaches `limit` or `stop` says so."""

    def __init__(
        self,
        cache: LineMoveCache,
        table: TranspositionTable,
        slow_play: SlowPlay,
        one_pass_ends: bool,
        stop: Callable[[], bool],
    ) -> None:
        self._cache = cache
        self._board = self._cache.board
        self._racks = self._cache.racks
        self._table = table
        self._slow_play = slow_play
        self.picker = MovePicker(cache)
        self._one_pass_ends = one_pass_ends  # One scoreless turn ends the game.
        self._stop = stop
        self._memory: list[object] = []
        self._killers = native.allocate(self._memory, 2 * layout.SIDE)  # A play's key, by rack.
        self._visits = self._next_check = self._next_stop = self._release_at = self.limit = 0
        self.move_id = layout.NO_MOVE  # The move that reached the target.
        self.proved = self.halted = self._is_released = False
        self._error: BaseException | None = None

    def nodes(self) -> int:
        """The work done so far: a node for each position, and more for listing its plays."""
        listed = self._cache.work + self._slow_play.totals.work
        return self._visits + listed + (self.picker.work >> layout.ORDERED_PER_NODE_BITS)

    def run(
        self, mine: int, theirs: int, key: int, pass_ends: bool, target: int, width: int
    ) -> int:
        """Return a bound on the position's value. It means nothing if `halted` is then set."""
        self._begin()
        bound = self._visit(0, 0, mine, theirs, key, pass_ends, target, width)
        self._finish()
        return bound

    def run_for_move(
        self, mine: int, theirs: int, key: int, pass_ends: bool, target: int, width: int
    ) -> int:
        """As `run`, and if the target is reached, `move_id` is a move that reaches it."""
        self._begin()
        is_known = self._table.probe(self._position_key(mine, key, pass_ends))
        hash_move = self._table.move_id if is_known else layout.NO_MOVE
        bound = self._search_moves(mine, theirs, key, pass_ends, target, width, hash_move)
        self._finish()
        return bound

    def _begin(self) -> None:
        # Taking the GIL back can cost more than a short search, so only a longer one lets it go.
        self.halted, self._next_check = False, 0
        self._release_at = self._visits + layout.VISITS_BETWEEN_CHECKS

    def _finish(self) -> None:
        if self._is_released:
            native.acquire_gil(self._thread)
            self._is_released = False
        self.raise_pending()

    def _position_key(self, mine: int, key: int, pass_ends: bool) -> int:
        """Return the table's key. The tiles played and one rack imply the other rack."""
        return key ^ self._racks.key[mine] ^ pass_ends * layout.PASS_ENDS_KEY

    def raise_pending(self) -> None:
        """Raise what could not be raised without the GIL."""
        if self._error is not None:
            raise self._error
        if self._is_exhausted():
            raise MemoryError

    def _visit(
        self,
        square: int,
        tiles: int,
        mine: int,
        theirs: int,
        key: int,
        pass_ends: bool,
        target: int,
        width: int,
    ) -> int:
        """Return a bound for the position after the opponent lays `tiles` from `square` on.

        The table is probed first, so on a hit the tiles are never laid.
        """
        self._visits += 1
        if self._visits >= self._next_check and self._must_halt():
            return 0
        position = self._position_key(mine, key, pass_ends)
        hash_move = layout.NO_MOVE
        # With one tile, when a pass ends the game, every move does. That is not worth storing.
        is_leaf = pass_ends and self._racks.size[mine] == 1
        if not is_leaf and self._table.probe(position):
            hash_move = self.move_id = self._table.move_id
            # A lower bound answers if it reaches the target, and an upper bound if it falls short.
            answers = self._table.is_lower == (self._table.bound >= target)
            if answers and self._table.width >= width:
                self.proved = self._table.width == layout.EXHAUSTIVE
                return self._table.bound
        visits, changes = self._visits, self._board.change_count
        if tiles:
            self._board.place(square, tiles)
        bound = self._search_moves(mine, theirs, key, pass_ends, target, width, hash_move)
        self._board.undo(changes)
        if not (self.halted or is_leaf):
            width = layout.EXHAUSTIVE if self.proved else width
            cost = self._visits - visits + 1
            self._table.store(position, bound, bound >= target, width, self.move_id, cost)
        return bound

    def _search_moves(
        self,
        mine: int,
        theirs: int,
        key: int,
        pass_ends: bool,
        target: int,
        width: int,
        hash_move: int,
    ) -> int:
        """Try the out-plays, the other plays and the pass, until one reaches the target.

        Returns that move's bound, or else the highest upper bound of them all.
        """
        passed_out = self._racks.ending_value(self._racks.face[theirs] - self._racks.face[mine])
        self.proved, self.move_id = True, hash_move
        self._cache.scan(mine)
        best, live = layout.MINUS_INFINITY, self._cache.live
        if self._cache.out_score >= 0:
            best = self._cache.out_score + self._racks.forfeit[theirs]
            if best >= target:
                self.move_id = self._cache.top_move_id(self._cache.out_line, mine)
                return best
        if pass_ends and passed_out >= target:
            self.move_id = layout.PASS
            return passed_out
        if self._cache.out_score < 0 and self._may_wait(theirs, passed_out - target):
            bound = -self._slow_play.upper_bound(theirs, mine)
            if bound >= target:
                self.move_id = layout.PASS
                return bound
        pass_bound = passed_out  # At best: the opponent may pass back.
        if live and self._racks.size[mine] > 1:
            first = self.picker.heaps.used
            self.picker.add(mine, theirs, live, target, self._killers[mine])
            best = max(best, self.picker.pruned_bound)
            pass_bound = passed_out if pass_ends else min(passed_out, self.picker.pass_bound)
            best = max(best, self._try_plays(first, mine, theirs, key, target, width, hash_move))
            self.picker.heaps.used = first
            if best >= target or self.halted:
                return best
        if pass_bound < target:
            return max(best, pass_bound)
        proved = self.proved
        bound = -self._visit(0, 0, theirs, mine, key, True, 1 - target, width)
        self.proved &= proved or bound >= target
        self.move_id = layout.PASS if bound >= target else hash_move
        return max(best, bound)

    def _may_wait(self, theirs: int, margin: int) -> bool:
        """Whether passing to the end may well be enough, if the opponent may gain `margin`."""
        size = self._racks.size[theirs]
        return size <= layout.SLOW_TILES and margin >= size * layout.SLOW_MARGIN * self._racks.point

    def _try_plays(
        self, first: int, mine: int, theirs: int, key: int, target: int, width: int, hash_move: int
    ) -> int:
        """Try the hash move and then the picker's, as far as the width allows. Return a bound."""
        best, proved, rank, cost = layout.MINUS_INFINITY, True, 0, 0
        move_id = hash_move if hash_move < layout.PASS else layout.NO_MOVE
        while move_id != layout.NO_MOVE or self.picker.heaps.used > first:
            if move_id == layout.NO_MOVE:
                move_id = self.picker.take(first)
                if move_id == hash_move:
                    move_id = layout.NO_MOVE
                    continue
            if rank >> cost and width < layout.EXHAUSTIVE:
                cost += 1
            if cost > width:
                proved = False
                break
            bound = self._try(move_id, mine, theirs, key, target, width - cost)
            if bound >= target and cost > 1 and not (self.proved or self.halted):
                # As after a late-move reduction: the narrow search may be too optimistic.
                bound = self._try(move_id, mine, theirs, key, target, width - 1)
            if bound >= target or self.halted:
                self.move_id = move_id
                return bound
            best, rank, move_id = max(best, bound), rank + 1, layout.NO_MOVE
            proved &= self.proved
        self.proved, self.move_id = proved, hash_move
        return best

    def _try(self, move_id: int, mine: int, theirs: int, key: int, target: int, width: int) -> int:
        """Return a bound on the value of one play, by searching the position after it."""
        play = self._cache.locate(move_id, mine)
        numbers = self._cache.pool.numbers
        if not play or not self._racks.size[numbers[play + layout.LEAVE]]:
            self.proved = True
            return layout.MINUS_INFINITY  # A stale hash move, or an out-play that fell short.
        score, play_key = numbers[play + layout.SCORE], numbers[play + layout.KEY]
        bound = score - self._visit(
            numbers[play + layout.SQUARE],
            numbers[play + layout.TILES],
            theirs,
            numbers[play + layout.LEAVE],
            key ^ play_key,
            self._one_pass_ends,
            score + 1 - target,
            width,
        )
        if bound >= target:
            self._killers[mine] = play_key
        return bound

    def _must_halt(self) -> bool:
        """Whether the nodes or the memory are used up, or `stop` says so."""
        self._next_check = self._visits + layout.VISITS_BETWEEN_CHECKS
        if self._visits >= self._release_at and not self._is_released:
            self._thread, self._is_released = native.release_gil(), True
        nodes = self.nodes()
        self.halted = nodes >= self.limit or self._is_exhausted()
        if nodes >= self._next_stop and not self.halted:
            self.halted = self._ask_stop()
            self._next_stop = 0 if self.halted else nodes + layout.NODES_BETWEEN_STOPS
        return self.halted

    def _is_exhausted(self) -> bool:
        return self._cache.pool.exhausted or self.picker.heaps.exhausted

    def _ask_stop(self) -> bool:
        """Call `stop`. This takes the GIL, so it is also where Ctrl-C is noticed."""
        try:
            return self._stop()
        except BaseException as error:
            self._error = error
            return True
