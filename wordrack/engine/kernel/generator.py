"""The move generator: grows words from each anchor, first leftwards and then rightwards.

Growing decides only the letters, and spends a blank only where the rack lacks one. Scoring then
tries every way to supply those letters, so no word is searched for twice.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.anchors import Anchors
from wordrack.engine.kernel.bounds import Bounds
from wordrack.engine.kernel.ranking import Ranking
from wordrack.engine.kernel.squares import Squares
from wordrack.engine.kernel.subracks import Subracks


class Generator:
    """Ranks the moves of the rack in `racks` on `board`, by score plus `racks.worth`."""

    def __init__(self, board: Squares, racks: Subracks, rack_size: int, bonus: int) -> None:
        self.board = board
        self.racks = racks
        self.ranking = Ranking()
        self._anchors = Anchors(board)
        self._bounds = Bounds(board, racks, self._anchors, rack_size, bonus)
        self._rack_size = rack_size
        self._bonus = bonus
        self._memory: list[object] = []
        self._nodes = self.board.graph.nodes
        self._word = native.allocate(self._memory, self.board.length)  # New letters, by square.
        self._pruning = False
        # The anchor being searched, the word's first square, and the limits of the search.
        self._anchor = self._start = self._leftmost = self._lengths = self._letters = 0

    def generate(self, limit: int, may_pass: bool, most_exchanged: int) -> None:
        """Leave the best `limit` moves in `ranking`, or all of them if the limit is high."""
        while True:
            pruning = limit <= self.ranking.capacity
            self.ranking.reset(max(1, min(limit, self.ranking.capacity)))
            state = native.release_gil()
            self.search(pruning, may_pass, most_exchanged)
            native.acquire_gil(state)
            if pruning or self.ranking.offered <= self.ranking.capacity:
                return
            self.ranking.reserve(2 * self.ranking.offered)

    def search(self, pruning: bool, may_pass: bool, most_exchanged: int) -> None:
        """Offer moves to `ranking`: all, or when pruning at least those that it would keep."""
        self._pruning = pruning
        if may_pass:
            self._offer_exchanges(most_exchanged)
        self._anchors.find()
        if pruning:
            self._search_best_first()
        else:
            self._letters = native.LETTERS
            for anchor in range(self._anchors.count):
                self._search_anchor(anchor, self._anchors.leftmost[anchor])
        self.ranking.sort()

    def _offer_exchanges(self, most: int) -> None:
        """Offer to exchange each subrack of up to `most` tiles. The empty one is the pass."""
        for rack in range(self.racks.full + 1):
            worth = self.racks.worth[self.racks.full - rack]
            if self.racks.size[rack] <= most and self._is_wanted(worth):
                place = 2 * self.board.area + (rack == 0)
                self.ranking.offer(worth, 0, place, self.racks.packed(rack))

    def _search_best_first(self) -> None:
        self._bounds.prepare()
        anchor = self._bounds.next_anchor(self.ranking.threshold)
        while anchor >= 0:
            self._bounds.narrow(anchor, self.ranking.threshold)
            self._letters = self._bounds.letters
            if self._letters:
                self._search_anchor(anchor, self._bounds.leftmost)
            anchor = self._bounds.next_anchor(self.ranking.threshold)

    def _search_anchor(self, anchor: int, leftmost: int) -> None:
        self._anchor = self._anchors.square[anchor]
        self._leftmost = leftmost
        self._grow_left(self._anchors.gap[anchor], self._anchors.node[anchor], self.racks.full)

    def _options(self, square: int, node: int, rack: int) -> int:
        """The letters that the lexicon, the cross word and the rack all allow on a square."""
        return node & self.board.allowed[square] & self.racks.playable[rack] & self._letters

    def _take(self, rack: int, letter: int) -> int:
        """The subrack that is left when a letter is played, with a blank only if need be."""
        tile = letter if self.racks.held[rack] >> letter & 1 else native.BLANK
        return rack - self.racks.step[tile]

    def _grow_left(self, square: int, node: int, rack: int) -> None:
        """`node` has read back from the anchor to just after `square`, which is empty."""
        start, end = square + 1, self._anchor + 1
        self._start = start
        self._lengths = self._bounds.lengths[start] if self._pruning else -1
        if node & native.ACCEPTS and self._lengths >> end - start & 1 and rack != self.racks.full:
            self._score(start, end, self.racks.full, 0, 0, 1, 0)
        if node & native.SEPARATOR and self._lengths >> end - start + 1:
            onward = native.follow(self._nodes, node, 0)
            self._grow_right(end, onward, rack, self._options(end, onward, rack))
        options = self._options(square, node, rack) if square >= self._leftmost else 0
        while options:
            letter = native.lowest_bit(options)
            options &= options - 1
            child = native.follow(self._nodes, node, letter)
            self._word[square] = letter
            self._grow_left(square - 1, child, self._take(rack, letter))

    def _grow_right(self, square: int, node: int, rack: int, options: int) -> None:
        """`node` has read the word up to `square`, which is empty and allows `options`."""
        tile = self.board.tile
        while options:
            letter = native.lowest_bit(options)
            options &= options - 1
            child = native.follow(self._nodes, node, letter)
            self._word[square] = letter
            end = square + 1
            while tile[end]:
                child = native.follow(self._nodes, child, tile[end] & native.LETTER_OF)
                end += 1
            lengths = self._lengths >> end - self._start
            if child & native.ACCEPTS and lengths & 1:
                self._score(self._start, end, self.racks.full, 0, 0, 1, 0)
            rest = self._take(rack, letter)
            onward = self._options(end, child, rest)
            if onward and lengths >> 1:
                self._grow_right(end, child, rest, onward)

    def _score(
        self, square: int, end: int, rack: int, tiles: int, main: int, multiplier: int, extra: int
    ) -> None:
        """Score the word from `square` up to `end`, in each way that `rack` can supply it.

        The other arguments sum up the squares before: the tiles placed, the main word's letters,
        its word premiums, and the cross words.
        """
        while square < end:
            if self.board.tile[square]:
                main += self.board.values[self.board.tile[square]]
                square += 1
                continue
            letter, premium = self._word[square], self.board.word_premium[square]
            crossed = self.board.cross_value[square] >= 0
            multiplier *= premium
            extra += crossed * premium * self.board.cross_value[square]
            tiles <<= native.TILE_BITS
            if self.racks.held[rack] >> native.BLANK:
                rest = rack - self.racks.step[native.BLANK]
                blank = letter + native.AS_BLANK
                self._score(square + 1, end, rest, tiles | blank, main, multiplier, extra)
            if not self.racks.held[rack] >> letter & 1:
                return
            value = self.board.values[letter] * self.board.letter_premium[square]
            rack -= self.racks.step[letter]
            tiles |= letter
            main += value
            extra += crossed * premium * value
            square += 1
        self._offer_play(rack, tiles, main * multiplier + extra)

    def _offer_play(self, leave: int, tiles: int, score: int) -> None:
        count = self.racks.size[self.racks.full - leave]
        if count == self._rack_size:
            score += self._bonus
        equity = score * native.POINT + self.racks.worth[leave]
        if not self._is_wanted(equity):
            return
        place = self.board.place[self._start]
        if count == 1 and place >= self.board.area and self._lone_tile_is_crossed():
            return  # One tile that makes two words is listed once, across.
        tiles <<= native.TILE_BITS * (native.MOVE_TILES - count)
        self.ranking.offer(equity, score, place, tiles)

    def _is_wanted(self, equity: int) -> bool:
        return equity >= self.ranking.threshold or not self._pruning

    def _lone_tile_is_crossed(self) -> bool:
        square = self._start
        while self.board.tile[square]:
            square += 1
        return self.board.cross_value[square] >= 0
