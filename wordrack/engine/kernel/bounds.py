"""Upper bounds on plays, so that a search for the best few can skip most of the board.

A span is the squares that a word would fill. With tiles of face value `face` it scores at most
`multiplier * (main + face) + extra`, where `main` and `extra` assume the most valuable tile that
fits on each letter premium and in each cross word.

The invariant: nothing here may rule out a play that reaches the threshold, not even a tie.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.anchors import Anchors
from wordrack.engine.kernel.squares import Squares
from wordrack.engine.kernel.subracks import Subracks


class Bounds:
    """Picks the most promising anchor, and says how far its search needs to go."""

    def __init__(
        self, board: Squares, racks: Subracks, anchors: Anchors, rack_size: int, bonus: int
    ) -> None:
        self._board = board
        self._racks = racks
        self._anchors = anchors
        self._rack_size = rack_size
        self._bonus = bonus
        self._memory: list[object] = []
        length = self._board.length
        self._bound = native.allocate(self._memory, length)  # By anchor.
        # By square: what a tile there adds to `main` (-1 if none fits) and to `extra`.
        self._main_gain = native.allocate(self._memory, length)
        self._extra_gain = native.allocate(self._memory, length)
        # By the number of tiles played: the best face value, the best face value with the
        # leave's worth, and a chain of the subracks of that size.
        self._best_face = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._best_equity = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._first_rack = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._next_rack = native.allocate(self._memory, 1 << native.MOVE_TILES)
        # The result of `narrow`: the first square and the letters that are worth using, and for
        # each start of a word a bit for each length that is.
        self.leftmost = 0
        self.letters = 0
        self.lengths = native.allocate(self._memory, length + 1)
        self._threshold = 0
        self._narrowing = False

    def prepare(self) -> None:
        """Bound every anchor, for the present rack and leave values."""
        self._survey_rack()
        self._survey_squares()
        self._narrowing = False
        for anchor in range(self._anchors.count):
            self._bound[anchor] = self._walk_left(anchor)

    def next_anchor(self, threshold: int) -> int:
        """The best anchor not given out yet, or -1 if none of them can reach the threshold."""
        best, highest = -1, max(threshold - 1, native.LOWEST)
        for anchor in range(self._anchors.count):
            if self._bound[anchor] > highest:
                best, highest = anchor, self._bound[anchor]
        if best >= 0:
            self._bound[best] = native.LOWEST
        return best

    def narrow(self, anchor: int, threshold: int) -> None:
        """Find an anchor's spans in which some subrack may spell a word that is good enough."""
        self._threshold = threshold
        self._narrowing = True
        self.leftmost = self._board.length
        self.letters = 0
        self._walk_left(anchor)

    def _survey_rack(self) -> None:
        for count in range(native.MOVE_TILES + 1):
            self._best_face[count] = self._first_rack[count] = 0
            self._best_equity[count] = native.LOWEST
        full = self._racks.full
        for rack in range(1, full + 1):
            count, face = self._racks.size[rack], self._racks.face[rack]
            equity = face * native.POINT + self._racks.worth[full - rack]
            self._best_face[count] = max(self._best_face[count], face)
            self._best_equity[count] = max(self._best_equity[count], equity)
            self._next_rack[rack] = self._first_rack[count]
            self._first_rack[count] = rack

    def _survey_squares(self) -> None:
        allowed, cross_value = self._board.allowed, self._board.cross_value
        letter_premium, word_premium = self._board.letter_premium, self._board.word_premium
        playable = self._racks.playable[self._racks.full]
        for square in range(self._board.length):
            value = self._best_face[1]
            self._extra_gain[square] = 0
            if cross_value[square] >= 0:
                value = self._highest_value(allowed[square])
                cross = cross_value[square] + value * letter_premium[square]
                self._extra_gain[square] = cross * word_premium[square]
            fits = allowed[square] & playable
            self._main_gain[square] = value * (letter_premium[square] - 1) if fits else -1

    def _highest_value(self, letters: int) -> int:
        """The highest value among the rack's tiles that are one of these letters."""
        highest = 0
        letters &= self._racks.held[self._racks.full]
        while letters:
            highest = max(highest, self._board.values[native.lowest_bit(letters)])
            letters &= letters - 1
        return highest

    def _walk_left(self, anchor: int) -> int:
        """Visit an anchor's spans by their start, and return the highest bound."""
        end, square = self._anchors.square[anchor] + 1, self._anchors.gap[anchor]
        node, leftmost = self._anchors.node[anchor], self._anchors.leftmost[anchor]
        count = main = extra = signature = 0
        multiplier = 1
        for old in range(square + 1, end):
            main += self._board.values[self._board.tile[old]]
            signature += self._board.graph.keys[self._board.tile[old] & native.LETTER_OF]
        best = native.LOWEST
        self.lengths[square + 1] = 0
        if node & native.SEPARATOR:
            best = self._walk_right(square + 1, end, count, main, multiplier, extra, signature)
        if not node & self._board.allowed[square] & self._racks.playable[self._racks.full]:
            return best
        most = self._racks.size[self._racks.full]
        while square >= leftmost and count < most and self._main_gain[square] >= 0:
            count += 1
            main += self._main_gain[square]
            multiplier *= self._board.word_premium[square]
            extra += self._extra_gain[square]
            self.lengths[square] = 0
            bound = self._walk_right(square, end, count, main, multiplier, extra, signature)
            best = max(best, bound)
            square -= 1
        return best

    def _walk_right(
        self, start: int, end: int, count: int, main: int, multiplier: int, extra: int, old: int
    ) -> int:
        """Visit the spans from `start` to `end` and beyond. `old` is their tiles' signature."""
        tile, most = self._board.tile, self._racks.size[self._racks.full]
        best = native.LOWEST
        while True:
            # The bonus would put most anchors on top, so a bingo must first pass the filter.
            if 0 < count < self._rack_size or (count and self._may_spell(self._racks.full, old)):
                if count == self._rack_size:
                    extra += self._bonus
                score = multiplier * main + (multiplier - 1) * self._best_face[count] + extra
                bound = score * native.POINT + self._best_equity[count]
                best = max(best, bound)
                if self._narrowing and bound >= self._threshold:
                    self._try_racks(start, end, count, multiplier * main + extra, multiplier, old)
            if count == most or self._main_gain[end] < 0:
                return best
            count += 1
            main += self._main_gain[end]
            multiplier *= self._board.word_premium[end]
            extra += self._extra_gain[end]
            end += 1
            while tile[end]:
                main += self._board.values[tile[end]]
                old += self._board.graph.keys[tile[end] & native.LETTER_OF]
                end += 1

    def _try_racks(
        self, start: int, end: int, count: int, base: int, multiplier: int, old: int
    ) -> None:
        """Open a span to the search if some subrack may be good enough there and make a word."""
        playable, rack = self._racks.playable, self._first_rack[count]
        while rack:
            score = base + multiplier * self._racks.face[rack]
            bound = score * native.POINT + self._racks.worth[self._racks.full - rack]
            # The filter costs a cache miss, so it is asked only when the answer matters.
            known = self.lengths[start] >> end - start & 1 and not playable[rack] & ~self.letters
            if bound >= self._threshold and not known and self._may_spell(rack, old):
                self.leftmost = min(self.leftmost, start)
                self.lengths[start] |= 1 << end - start
                self.letters |= playable[rack]
            rack = self._next_rack[rack]

    def _may_spell(self, rack: int, old: int) -> bool:
        if rack >= 2 * self._racks.step[native.BLANK]:
            return True  # Blanks are the highest digit, and the filter knows of only one.
        return self._board.graph.may_spell(old + self._racks.signature[rack])
