"""The board as the generator sees it, with the cross-checks of its empty squares.

Rows and then columns lie end to end in one array, so that one piece of code serves both
directions. Every square is therefore there twice. A border square, which holds no tile and
allows no letter, stands before and after each line.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.graph import Graph


class Squares:
    """Tiles, premiums and cross-checks. A place is `row * size + column`, plus `area` if down."""

    def __init__(
        self, graph: Graph, size: int, premiums: list[tuple[int, int]], values: list[int]
    ) -> None:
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
        self.tile = native.allocate(self._memory, self.length)
        self.letter_premium = native.allocate(self._memory, self.length)
        self.word_premium = native.allocate(self._memory, self.length)
        # For an empty square: the letters that its cross word allows, and the face value of
        # that word's tiles, or -1 if there is no cross word.
        self.allowed = native.allocate(self._memory, self.length)
        self.cross_value = native.allocate(self._memory, self.length)
        self._stale = native.allocate(self._memory, 2 * size)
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
        self.letter_premium[square] = letter
        self.word_premium[square] = word
        self.allowed[square] = native.LETTERS

    def load(self, cells: bytes) -> None:
        """Set every square from the ASCII of `Board.cells`. Only what differs costs time."""
        for cell in range(self.area):
            character = cells[cell]
            self.put(self.square_at[cell], character - 64 if character > 64 else 0)

    def cells(self) -> bytes:
        """The squares, as `load` takes them."""
        cells = bytearray(b"." * self.area)
        for cell in range(self.area):
            if self.tile[self.square_at[cell]]:
                cells[cell] = 64 + self.tile[self.square_at[cell]]
        return bytes(cells)

    def put(self, square: int, tile: int) -> None:
        """Place a tile, or take one back with 0. `refresh` brings the cross-checks up to date."""
        if self.tile[square] == tile:
            return
        self.tile_count += (tile != 0) - (self.tile[square] != 0)
        mirror = self.mirror[square]
        self.tile[square] = self.tile[mirror] = tile
        self._stale[square // (self.size + 1)] = self._stale[mirror // (self.size + 1)] = 1

    def refresh(self) -> None:
        """Redo the cross-checks that depend on the lines that have changed."""
        for line in range(2 * self.size):
            if self._stale[line]:
                self._stale[line] = 0
                first = line * (self.size + 1) + 1
                for square in range(first, first + self.size):
                    if not self.tile[square]:
                        self._check(square)

    def _check(self, square: int) -> None:
        """Work out what this line demands of a play that crosses it at an empty square."""
        first = last = square
        value = 0
        while self.tile[first - 1]:
            first -= 1
            value += self.values[self.tile[first]]
        while self.tile[last + 1]:
            last += 1
            value += self.values[self.tile[last]]
        mirror = self.mirror[square]
        if first == last:
            self.allowed[mirror] = native.LETTERS
            self.cross_value[mirror] = -1
        else:
            self.allowed[mirror] = self._completions(square, last)
            self.cross_value[mirror] = value

    def _completions(self, gap: int, last: int) -> int:
        """The letters for `gap` that make a word with the tiles around it, which end at `last`."""
        nodes = self.graph.nodes
        if gap == last:
            node = native.follow(nodes, self.read_back(self.graph.root, gap - 1), 0)
        else:
            node = self.read_back(self.graph.root, last)
        allowed = 0
        options = node & native.LETTERS
        while options:
            letter = native.lowest_bit(options)
            options &= options - 1
            end = native.follow(nodes, node, letter)
            if gap != last:
                end = self.read_back(end, gap - 1)
            if end & native.ACCEPTS:
                allowed |= 1 << letter
        return allowed

    def read_back(self, node: int, square: int) -> int:
        """Follow the tiles from a square backwards to the start of their run."""
        while self.tile[square] and node:
            node = native.follow(self.graph.nodes, node, self.tile[square] & native.LETTER_OF)
            square -= 1
        return node
