"""The board as the generator sees it, with the cross-checks of its empty squares.

Rows and then columns lie end to end in one array, so that one piece of code serves both
directions. Every square is therefore there twice. A border square, which holds no tile and
allows no letter, stands before and after each line.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.graph.graph import Graph


class Lines:
    """Tiles, premiums and cross-checks.

    A *square* is an index into these arrays. A *place* is how a move names where it starts: `row *
    size + column`, plus `area` if it runs down. A *run* is a row of adjacent tiles.
    """

    def __init__(
        self, graph: Graph, size: int, premiums: list[tuple[int, int]], values: list[int]
    ) -> None:
        if len(values) != graph.shift - 1:
            raise ValueError("The word graph is of another alphabet.")
        self.graph = graph
        self.size = size
        self.area = size * size
        self.length = 2 * size * (size + 1) + 1
        self.tile_count = 0
        self._memory: list[object] = []
        self.values = native.allocate(self._memory, 2 * native.AS_BLANK)
        self.square_at = native.allocate(self._memory, 2 * self.area)
        self.place = native.allocate(self._memory, self.length)
        self.mirror = native.allocate(self._memory, self.length)  # The same square's other copy.
        self.line = native.allocate(self._memory, self.length)  # Rows are numbered before columns.
        self.tile = native.allocate(self._memory, self.length)
        self.letter_premium = native.allocate(self._memory, self.length)
        self.word_premium = native.allocate(self._memory, self.length)
        # For an empty square: the letters that its cross word allows, and the face value of
        # that word's tiles, or -1 if there is no cross word.
        self.allowed = native.allocate(self._memory, self.length)
        self.cross_value = native.allocate(self._memory, self.length)
        self.fitting = native.allocate(self._memory, self.length)  # That, or the tile's letter.
        # About each run of tiles. `gap_before[its last square]` is the empty square before it.
        # `node_before_run[that square]` is the GADDAG node after reading the run backwards, and
        # `node_after_run[the square after it]` that of the words which begin with the run.
        self.gap_before = native.allocate(self._memory, self.length)
        self.node_before_run = native.allocate(self._memory, self.length)
        self.node_after_run = native.allocate(self._memory, self.length)
        # Bit masks, by line. Bit 0 is the border square before the line.
        self.occupied = native.allocate(self._memory, 2 * size)
        self._changed = native.allocate(self._memory, 2 * size)
        self.all_lines = native.bit(2 * size) - 1
        # Zobrist keys of the tiles and cross-checks. Lines with equal keys allow the same plays.
        self.line_key = native.allocate(self._memory, 2 * size)
        self._square_key = native.allocate(self._memory, self.length)
        for line in range(2 * size):
            self.line_key[line] = native.hash63(line + 1)
        # A hash table of cross-checks, since the same few runs come up again and again.
        self._check_keys = native.allocate(self._memory, native.KEPT_CHECKS)
        self._checks = native.allocate(self._memory, native.KEPT_CHECKS)
        for letter, value in enumerate(values, 1):
            self.values[letter] = value
        for square in range(self.length):
            self.cross_value[square] = -1
        self.symmetric = True
        for cell in range(self.area):
            row, column = cell // size, cell % size
            across = row * (size + 1) + column + 1
            down = (size + column) * (size + 1) + row + 1
            self._lay(cell, across, down, premiums[cell][0], premiums[cell][1])
            self._lay(self.area + cell, down, across, premiums[cell][0], premiums[cell][1])
            self.symmetric &= premiums[cell] == premiums[column * size + row]

    def _lay(self, place: int, square: int, mirror: int, letter: int, word: int) -> None:
        self.square_at[place] = square
        self.place[square] = place
        self.mirror[square] = mirror
        self.line[square] = square // (self.size + 1)
        self.letter_premium[square] = letter
        self.word_premium[square] = word
        self.allowed[square] = self.fitting[square] = self.graph.letters

    def load(self, cells: bytes) -> None:
        """Set every square from its tile number, row by row. Only what differs costs time."""
        for cell in range(self.area):
            self.put(self.square_at[cell], cells[cell])

    def cells(self) -> bytes:
        """The squares, as `load` takes them."""
        cells = bytearray(self.area)
        for cell in range(self.area):
            cells[cell] = self.tile[self.square_at[cell]]
        return bytes(cells)

    def put(self, square: int, tile: int) -> None:
        """Place a tile, or take one back with 0. `refresh` brings the cross-checks up to date."""
        if self.tile[square] == tile:
            return
        self.tile_count += (tile != 0) - (self.tile[square] != 0)
        self._set(square, tile)
        self._set(self.mirror[square], tile)

    def _set(self, square: int, tile: int) -> None:
        line = self.line[square]
        place = native.bit(square - line * (self.size + 1))
        self.tile[square] = tile
        self.fitting[square] = native.bit(tile & native.LETTER_MASK)
        self.occupied[line] = self.occupied[line] | place if tile else self.occupied[line] & ~place
        self._changed[line] |= place
        self._rekey(square, 2 * tile + 1)  # Odd, which no cross-check is.

    def _rekey(self, square: int, content: int) -> None:
        key = native.hash63(native.hash63(content) ^ square) if content else 0
        self.line_key[self.line[square]] ^= self._square_key[square] ^ key
        self._square_key[square] = key

    def refresh(self) -> None:
        """Redo the cross-checks and nodes of the runs at and beside the squares that changed."""
        inside = native.bit(self.size + 1) - 2
        for line in range(2 * self.size):
            changed, occupied = self._changed[line], self.occupied[line]
            self._changed[line] = stale = 0
            while changed:
                stale |= changed
                reached = changed << 1 | changed >> 1
                changed = reached & occupied & ~stale
                stale |= reached
            stale &= inside
            while stale:
                square = line * (self.size + 1) + native.lowest_bit(stale)
                stale &= stale - 1
                if not self.tile[square]:
                    self.check(square, self.graph.letters)
                    self._note_check(self.mirror[square])
                elif not self.tile[square + 1]:
                    self._read_run(square)

    def _note_check(self, square: int) -> None:
        allowed, value = self.allowed[square], self.cross_value[square]
        self.fitting[square] = allowed
        self._rekey(square, (value + 1) << native.BLANK | allowed if value >= 0 else 0)

    def _read_run(self, last: int) -> None:
        gap = last
        while self.tile[gap]:
            gap -= 1
        node = self.read_back(self.graph.root, last)
        self.gap_before[last], self.node_before_run[gap] = gap, node
        self.node_after_run[last + 1] = native.follow(
            self.graph.nodes, self.graph.shift, node, native.SEPARATOR_ARC
        )

    def check(self, square: int, letters: int) -> None:
        """Set the cross-check that this line puts on the crossing line at an empty square.

        Only `letters` are tried.
        """
        first = last = square
        while self.tile[first - 1]:
            first -= 1
        while self.tile[last + 1]:
            last += 1
        mirror = self.mirror[square]
        if first == last:
            self.allowed[mirror] = self.graph.letters
            self.cross_value[mirror] = -1
            return
        value, key = 0, letters | 1
        for other in range(first, last + 1):
            value += self.values[self.tile[other]]
            key = native.hash63(key ^ (self.tile[other] & native.LETTER_MASK) << native.BLANK)
        entry = key & (native.KEPT_CHECKS - 1)
        if self._check_keys[entry] != key:
            self._check_keys[entry] = key
            self._checks[entry] = self._completions(square, last, letters)
        self.allowed[mirror], self.cross_value[mirror] = self._checks[entry], value

    def _completions(self, gap: int, last: int, letters: int) -> int:
        """Those `letters` for `gap` that make a word with the tiles around it, up to `last`."""
        nodes, shift = self.graph.nodes, self.graph.shift
        if gap == last:
            node = native.follow(
                nodes, shift, self.read_back(self.graph.root, gap - 1), native.SEPARATOR_ARC
            )
        else:
            node = self.read_back(self.graph.root, last)
        allowed = 0
        options = node & letters
        while options:
            letter = native.lowest_bit(options)
            options &= options - 1
            end = native.follow(nodes, shift, node, letter)
            if gap != last:
                end = self.read_back(end, gap - 1)
            if end & native.ACCEPTS:
                allowed |= native.bit(letter)
        return allowed

    def read_back(self, node: int, square: int) -> int:
        """Follow the tiles from a square backwards to the start of their run."""
        while self.tile[square] and node:
            letter = self.tile[square] & native.LETTER_MASK
            node = native.follow(self.graph.nodes, self.graph.shift, node, letter)
            square -= 1
        return node
