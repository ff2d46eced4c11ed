"""The move generator: Gordon's GADDAG algorithm, with Appel and Jacobson's cross-checks.

From each anchor it places tiles leftwards along the GADDAG's arcs. Wherever the separator may
follow, it turns round and places tiles to the right of the anchor. The letters to try on a square
are one `&` of three masks: the node's arcs, the square's cross-check and the rack's letters. Every
legal play covers or adjoins an anchor, and the GADDAG has a path from each letter of each word, so
none is missed. Growing leftwards stops short of the previous anchor, so none is found twice.

The walk decides only the letters, and spends a blank only where the rack lacks the letter. `Scorer`
then tries every way to supply those letters, so blanks cause no second walk of a word.

When only the best few plays are wanted, `BestMoveSearch` takes the walk's place.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.anchors import Anchors
from wordrack.engine.kernel.movegen.best_moves import BestMoveSearch, SubracksBySize, WordSlots
from wordrack.engine.kernel.movegen.line_table import LineTable
from wordrack.engine.kernel.movegen.lines import Lines
from wordrack.engine.kernel.movegen.ranking import Ranking
from wordrack.engine.kernel.movegen.scorer import Scorer
from wordrack.engine.kernel.movegen.subracks import Subracks


class Generator:
    """Ranks the moves of the rack in `racks` on `board`, by score plus `racks.leave_value`."""

    def __init__(self, board: Lines, racks: Subracks, rack_size: int, bonus: int) -> None:
        self.board = board
        self.racks = racks
        self.ranking = Ranking()
        self._anchors = Anchors(board)
        self._scorer = Scorer(board, racks, self.ranking, rack_size, bonus)
        by_size = SubracksBySize(racks)
        slots = WordSlots(board, racks, self._anchors, by_size, rack_size, bonus)
        self._best_moves = BestMoveSearch(board, racks, by_size, slots, self._scorer, self.ranking)
        self._line_table = LineTable(board, racks, self.ranking)
        self.remembers_lines = False  # Worth it where the same rack meets similar boards.
        self._nodes = self.board.graph.nodes
        self._shift = self.board.graph.shift
        self._word = self._scorer.word
        # The anchor being searched, the word's first square, and the first that it may have.
        self._anchor = self._start = self._leftmost = 0

    def generate(self, limit: int, may_pass: bool, most_exchanged: int) -> None:
        """Leave the best `limit` moves in `ranking`, which grows if it must."""
        while True:
            self.ranking.reset(max(1, min(limit, self.ranking.capacity)))
            state = native.release_gil()
            self.search(limit <= native.MOST_PRUNED_MOVES, may_pass, most_exchanged)
            native.acquire_gil(state)
            if min(limit, self.ranking.offered) <= self.ranking.capacity:
                return
            self.ranking.reserve(min(limit, 2 * self.ranking.offered))

    def search(self, pruning: bool, may_pass: bool, most_exchanged: int) -> None:
        """Offer moves to `ranking`: all, or when pruning at least those that it would keep."""
        self._scorer.pruning = pruning
        if may_pass:
            self._offer_exchanges(most_exchanged)
        self.board.refresh()
        if not pruning or self.racks.counts[native.BLANK] > native.MOST_PRUNED_BLANKS:
            self._offer_all_plays()
        elif self.remembers_lines and self.ranking.limit == 1 and self.board.tile_count:
            self._offer_best_play()
        else:
            self._best_moves.search(self.board.all_lines)
        self.ranking.sort()

    def _offer_all_plays(self) -> None:
        self._anchors.find(self.board.all_lines)
        for anchor in range(self._anchors.count):
            self._anchor = self._anchors.square[anchor]
            self._leftmost = self._anchors.leftmost[anchor]
            self._grow_left(self._anchors.gap[anchor], self._anchors.node[anchor], self.racks.full)

    def _offer_best_play(self) -> None:
        """Search the lines that are new to this rack, and then those that could still do better."""
        unknown = self._line_table.recall()
        self._best_moves.search(unknown)
        promising = self._line_table.promising(self.board.all_lines & ~unknown)
        self._best_moves.search(promising)
        self._line_table.store(unknown | promising)

    def _offer_exchanges(self, most: int) -> None:
        """Offer to exchange each subrack of up to `most` tiles. The empty one is the pass."""
        for rack in range(self.racks.full + 1):
            leave_value = self.racks.leave_value[self.racks.full - rack]
            is_wanted = leave_value >= self.ranking.threshold or not self._scorer.pruning
            if is_wanted and self.racks.size[rack] <= most:
                place = 2 * self.board.area + (rack == 0)
                self.ranking.offer(leave_value, 0, place, self.racks.packed(rack))

    def _options(self, square: int, node: int, rack: int) -> int:
        """The letters that the lexicon, the cross word and the rack all allow on a square."""
        return node & self.board.allowed[square] & self.racks.playable[rack]

    def _take(self, rack: int, letter: int) -> int:
        """The subrack that is left when a letter is played, with a blank only if need be."""
        tile = letter if self.racks.held[rack] >> letter & 1 else native.BLANK
        return rack - self.racks.step[tile]

    def _grow_left(self, square: int, node: int, rack: int) -> None:
        """Offer the word so far, turn round if possible, and try each letter on `square`.

        `node` has read back from the anchor to just after `square`, which is empty.
        """
        start, end = square + 1, self._anchor + 1
        self._start = start
        if node & native.ACCEPTS and rack != self.racks.full:
            self._scorer.offer(start, end, self.racks.full)
        if node & native.SEPARATOR:
            onward = native.follow(self._nodes, self._shift, node, native.SEPARATOR_ARC)
            self._grow_right(end, onward, rack, self._options(end, onward, rack))
        options = self._options(square, node, rack) if square >= self._leftmost else 0
        while options:
            letter = native.lowest_bit(options)
            options &= options - 1
            child = native.follow(self._nodes, self._shift, node, letter)
            self._word[square] = letter
            self._grow_left(square - 1, child, self._take(rack, letter))

    def _grow_right(self, square: int, node: int, rack: int, options: int) -> None:
        """Try each of `options` on the empty `square`. `node` has read the word up to there."""
        tile = self.board.tile
        while options:
            letter = native.lowest_bit(options)
            options &= options - 1
            child = native.follow(self._nodes, self._shift, node, letter)
            self._word[square] = letter
            end = square + 1
            while tile[end]:
                child = native.follow(
                    self._nodes, self._shift, child, tile[end] & native.LETTER_MASK
                )
                end += 1
            if child & native.ACCEPTS:
                self._scorer.offer(self._start, end, self.racks.full)
            rest = self._take(rack, letter)
            onward = self._options(end, child, rest)
            if onward:
                self._grow_right(end, child, rest, onward)
