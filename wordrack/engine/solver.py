"""The bridge to the kernel: positions go in as numbers, and moves come back as `RankedMove`."""

from collections.abc import Iterator

from wordrack.board.move import EMPTY, RankedMove
from wordrack.board.position import Position
from wordrack.board.rules import Rules
from wordrack.engine.kernel import native
from wordrack.engine.kernel.generator import Generator
from wordrack.engine.kernel.graph import Graph
from wordrack.engine.kernel.leaves import Leaves
from wordrack.engine.kernel.squares import Squares
from wordrack.engine.kernel.subracks import Subracks
from wordrack.engine.leaves import LeaveModel, model_for
from wordrack.engine.numbering import RACK_TILES, tile_bits, tile_numbers
from wordrack.tiles import ALPHABET, VOWELS, as_rack_tiles, sort_tiles, without


def make_squares(graph: Graph, rules: Rules) -> Squares:
    """An empty board in the kernel's form."""
    lines = range(rules.size)
    premiums = [rules.premium(row, column)[1:] for row in lines for column in lines]
    return Squares(graph, rules.size, premiums, [rules.tiles.value(tile) for tile in ALPHABET])


class Solver:
    """The kernel's parts for one lexicon and one set of rules. One thread may use it at a time."""

    def __init__(self, squares: Squares, rules: Rules, model: LeaveModel | None = None) -> None:
        depth, weights = model or model_for(rules.tiles)
        racks = Subracks(squares, tile_bits(rules.tiles.letters))
        self.rules = rules
        self.leaves = Leaves(racks, weights, depth, tile_bits(VOWELS))
        self.generator = Generator(squares, racks, rules.rack_size, rules.bingo_bonus)

    def moves(self, position: Position, limit: int, by_equity: bool) -> Iterator[RankedMove]:
        """At least the best `limit` moves, best first. Each is made when it is asked for."""
        generator, rack = self.generator, sort_tiles(position.rack)
        generator.board.load(position.board.cells.encode())
        generator.racks.load(tile_numbers(rack))
        if by_equity:
            self._appraise(position)
            generator.generate(limit, True, self.rules.most_exchanged(position.bag_size))
        else:
            generator.generate(limit, False, 0)
            self._appraise(position)  # Only now, so that the leaves do not affect the order.
        for index in range(generator.ranking.count):
            yield self._move(index, position.board.cells, rack)

    def leave_value(self, position: Position, leave: str) -> int:
        """What part of the position's rack is worth, in hundredths of a point."""
        self.generator.racks.load(tile_numbers(position.rack))
        self._appraise(position)
        return self.generator.racks.worth_of(tile_numbers(leave))

    def _appraise(self, position: Position) -> None:
        bag_size = position.bag_size
        others = "" if bag_size else position.unseen
        self.leaves.appraise(bag_size, len(others), self.rules.tiles.value(others))

    def _move(self, index: int, cells: str, rack: str) -> RankedMove:
        ranking, size = self.generator.ranking, self.rules.size
        score, tiles = ranking.score(index), ranking.tiles(index)
        direction, cell = divmod(ranking.place(index), size * size)
        row, column = divmod(cell, size) if direction < 2 else (0, 0)
        word = placed = exchanged = ""
        if direction < 2:
            line = cells[cell::size] if direction else cells[cell : (row + 1) * size]
            word, placed = _spell(line, [chr(64 + tile) for tile in tiles])
        else:
            exchanged = "".join([RACK_TILES[tile] for tile in tiles])
        leave = without(rack, exchanged or as_rack_tiles(placed))
        equity = score * native.POINT + self.generator.racks.worth_of(tile_numbers(leave))
        return RankedMove(
            word=word,
            placed=placed,
            row=row,
            column=column,
            across=direction != 1,
            score=score,
            exchanged=exchanged,
            leave=leave,
            equity=equity / native.POINT,
        )


def _spell(line: str, letters: list[str]) -> tuple[str, str]:
    """The word, and its new tiles, when letters fill the empty squares from a line's start."""
    word = placed = ""
    runs = line.split(EMPTY, len(letters) + 1)
    for run, letter in zip(runs, [*letters, ""], strict=False):
        word += run + letter
        placed += EMPTY * len(run) + letter
    return word, placed
