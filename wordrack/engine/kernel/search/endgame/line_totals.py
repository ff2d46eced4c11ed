"""The most that up to three tiles can score on one line, over any number of turns.

`slow_play` explains what the totals are for. The tiles of a group end up in one word, so each word
that the rack can complete is found by reading the line backwards through the GADDAG. The best order
in which to lay its new tiles then follows by dynamic programming over their subsets.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.endgame import layout
from wordrack.engine.kernel.search.endgame.board import HashedBoard
from wordrack.engine.kernel.search.endgame.buffer import Buffer
from wordrack.engine.kernel.search.endgame.racks import Racks


class LineTotals:
    """Records of totals, cached by the keys of their line and rack. `layout` has the fields.

    A *part* of the rack has a bit for each of its tiles. The caches are direct-mapped, so a record
    is good only until the next look-up.
    """

    def __init__(self, board: HashedBoard, racks: Racks, most_numbers: int) -> None:
        self._board, self._racks = board, racks
        self._lines = self._board.lines
        self._tile = self._lines.tile
        self._most_numbers = most_numbers
        # Only three tiles can make an L, so fewer have a shorter record and a cache of their own.
        self._short = Buffer(layout.FIRST_RECORDS * layout.SHORT_RECORD)
        self._long = Buffer(layout.FIRST_RECORDS * (layout.PAIRS + self._lines.size))
        self.numbers = self._short.numbers  # The cache of the rack that is selected.
        self.work = 0  # What making and reading the records has cost, in nodes.
        self._memory: list[object] = []
        self.subrack = native.allocate(self._memory, layout.PARTS)  # By part.
        # The new tiles of the word being read, from its end, and their squares.
        self._new = native.allocate(self._memory, layout.SLOW_TILES)
        self._square = native.allocate(self._memory, layout.SLOW_TILES)
        self._total = native.allocate(self._memory, layout.PARTS)  # By set of those tiles.
        self._rack = self._size = self._length = self._slot_mask = self._record = self._first = 0

    def select(self, rack: int) -> None:
        """Take up a rack for the look-ups that follow."""
        self._rack, self._size = rack, self._racks.size[rack]
        self.work += 1
        self.subrack[0] = rack & layout.SIDE
        steps = rack // layout.SIDE * native.TILE_ROW
        for index in range(self._size):
            step = self._racks.step[steps + native.lowest_bit(self._racks.held[rack])]
            rack -= step
            for part in range(native.bit(index)):
                self.subrack[native.bit(index) + part] = self.subrack[part] + step
        if self._size == layout.SLOW_TILES:
            self._use(self._long, layout.PAIRS + self._lines.size, self._most_numbers * 3 >> 2)
        else:
            self._use(self._short, layout.SHORT_RECORD, self._most_numbers >> 2)
        for line in range(self._board.line_count):
            native.prefetch(self.numbers, (self._key(line) & self._slot_mask) * self._length)

    def find(self, line: int) -> int:
        """Return where in `numbers` a line's record starts."""
        key = self._key(line)
        record = (key & self._slot_mask) * self._length
        if self.numbers[record] != key:
            self._fill(record, line)
            self.numbers[record] = key
        return record

    def _use(self, cache: Buffer, length: int, most_numbers: int) -> None:
        if 2 * cache.used > cache.capacity and 2 * cache.capacity <= most_numbers:
            cache.grow()  # Each record is then there twice, and its key finds one of them.
        self.numbers, self._length = cache.numbers, length
        self._slot_mask = cache.capacity // length - 1

    def _key(self, line: int) -> int:
        return self._board.line_key[line] ^ self._racks.key[self._rack]

    def _fill(self, record: int, line: int) -> None:
        if self._size == layout.SLOW_TILES:
            self._long.used = self._long.used + self._length
        else:
            self._short.used = self._short.used + self._length
        self.work += self._size
        for field in range(self._length):
            self.numbers[record + field] = 0
        self._record, self._first = record, line * (self._lines.size + 1) + 1
        for square in range(self._first, self._first + self._lines.size):
            if not self._tile[square] and self._may_end_group(square):
                end = self._end_of_run(square)
                self._grow(square, self._lines.read_back(self._lines.graph.root, end), 0, 0)

    def _may_end_group(self, square: int) -> bool:
        """Whether a word's last new tile might lie on an empty square. This only saves time."""
        if self._size == layout.SLOW_TILES:
            return True  # Any square may be a corner.
        if not self._lines.allowed[square] & self._racks.playable[self._rack]:
            return False
        if self._tile[square + 1] or self._tile[square - 1]:
            return True
        if self._size == 1 or square == self._first:
            return False
        crossed = max(self._lines.cross_value[square], self._lines.cross_value[square - 1]) >= 0
        return crossed or self._tile[square - 2] != 0

    def _end_of_run(self, square: int) -> int:
        while self._tile[square + 1]:
            square += 1
        return square

    def _grow(self, square: int, node: int, part: int, misfits: int) -> None:
        """Find the words that `node` has read back from their end to just after an empty square.

        `part` is laid already. `misfits` has a bit for each new tile that fails its cross-check, as
        only the corner of a pair may.
        """
        count, allowed = native.count_bits(part), self._lines.allowed[square]
        may_be_corner = self._size == layout.SLOW_TILES and count <= 1 and not misfits
        fitting = node if may_be_corner else node & allowed
        nodes, shift = self._lines.graph.nodes, self._lines.graph.shift
        gap = square - 1
        while self._tile[gap]:
            gap -= 1
        for index in range(self._size):
            alone, laid = self.subrack[native.bit(index)], part | native.bit(index)
            options = fitting & self._racks.playable[alone] if laid != part else 0
            as_blank = native.AS_BLANK * (self._racks.held[alone] >> native.BLANK)
            while options:
                letter = native.lowest_bit(options)
                options &= options - 1
                child = native.follow(nodes, shift, node, letter)
                if gap < square - 1:
                    child = self._lines.read_back(child, square - 1)
                self._square[count], self._new[count] = square, letter + as_blank
                failed = misfits | (~allowed >> letter & 1) << count
                if child & native.ACCEPTS:
                    self._add_word(laid, failed)
                most = layout.PAIR if failed else self._size
                if child and gap >= self._first and count + 1 < most:
                    self._grow(gap, child, laid, failed)

    def _add_word(self, part: int, misfits: int) -> None:
        """Count a word that ends up on the line, as a group of its own and as half of an L."""
        count = native.count_bits(part)
        last, first = self._square[0], self._square[count - 1]
        is_through = last - first >= count or self._tile[last + 1] | self._tile[first - 1] != 0
        crossing, is_attached = 0, is_through
        for index in range(count):
            crossing += self._cross_score(index)
            is_attached |= self._lines.cross_value[self._square[index]] >= 0
        is_group = is_attached and not misfits
        is_pair = count == layout.PAIR and self._size == layout.SLOW_TILES
        if not (is_group or is_pair):
            return
        total = self._best_order(count) + 1
        if is_group:
            field = self._record + layout.TOTALS + part
            self.numbers[field] = max(self.numbers[field], total + crossing)
        for corner in range(count if is_pair else 0):
            other = 1 - corner
            if not misfits >> other & 1:
                is_attached = is_through or self._lines.cross_value[self._square[other]] >= 0
                place = self._square[corner] - self._first
                self._add_pair(place, total + self._cross_score(other), is_attached)

    def _add_pair(self, place: int, total: int, is_attached: bool) -> None:
        field = self._record + layout.PAIRS + place
        attached = self.numbers[field] >> native.HALF_BITS
        if is_attached:
            attached = max(attached, total)
            self.numbers[self._record + layout.ATTACHED] |= native.bit(place)
        total = max(total, self.numbers[field] & native.LOW_HALF)
        self.numbers[field] = attached << native.HALF_BITS | total

    def _cross_score(self, index: int) -> int:
        square = self._square[index]
        if self._lines.cross_value[square] < 0:
            return 0
        value = self._lines.values[self._new[index]] * self._lines.letter_premium[square]
        return (self._lines.cross_value[square] + value) * self._lines.word_premium[square]

    def _best_order(self, count: int) -> int:
        """Return the most that the words along the line score as the new tiles are laid."""
        self.work += count > 1
        for laid in range(1, native.bit(count)):
            if laid == layout.OUTER_TILES:  # The square between them is still empty.
                self._total[laid] = self._total[laid & 1] + self._total[laid - 1]
            else:
                self._total[laid] = self._best_last_turn(laid)
        return self._total[native.bit(count) - 1]

    def _best_last_turn(self, laid: int) -> int:
        """Return `_total` for a set of new tiles in one run, from that of its subsets."""
        self._lay(laid, True)
        gap = end = self._end_of_run(self._square[native.lowest_bit(laid)])
        face = 0
        while self._tile[gap]:
            face += self._lines.values[self._tile[gap]]
            gap -= 1
        is_word = self._lines.read_back(self._lines.graph.root, end) & native.ACCEPTS
        self._lay(laid, False)
        if not is_word:
            return 0 if gap == end - 1 else layout.MINUS_INFINITY  # A lone tile needs no word.
        best, turn = layout.MINUS_INFINITY, laid
        while turn:
            best = max(best, self._total[laid - turn] + self._word_score(face, turn))
            turn = turn - 1 & laid
        return best

    def _lay(self, tiles: int, is_laid: bool) -> None:
        while tiles:
            index = native.lowest_bit(tiles)
            tiles &= tiles - 1
            self._tile[self._square[index]] = self._new[index] if is_laid else 0

    def _word_score(self, face: int, turn: int) -> int:
        """Return the score of a word of this face value, with the premiums of one turn's tiles."""
        multiplier = 1
        while turn:
            index = native.lowest_bit(turn)
            turn &= turn - 1
            square = self._square[index]
            face += self._lines.values[self._new[index]] * (self._lines.letter_premium[square] - 1)
            multiplier *= self._lines.word_premium[square]
        return face * multiplier
