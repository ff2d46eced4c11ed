"""The kernel against brute force, on small random lists, boards and equipment."""

from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import Board, IllegalMoveError, Lexicon, Move, Rules, TileSet, plays
from wordrack.tiles import sort_tiles, without

LETTERS = "ABEZ"


@st.composite
def puzzles(draw):
    size = draw(st.integers(3, 7))
    row = st.text(".....dtDT", min_size=size, max_size=size)
    tiles = {letter: (draw(st.integers(1, 9)), draw(st.integers(0, 10))) for letter in LETTERS}
    rules = Rules(
        layout=tuple(draw(st.lists(row, min_size=size, max_size=size))),
        tiles=TileSet(tiles, blanks=3),
        rack_size=draw(st.integers(2, 5)),
        bingo_bonus=draw(st.sampled_from([0, 50])),
        exchange_minimum=draw(st.integers(1, 7)),
    )
    # The list's Q is no tile here, so not even a blank may stand for it.
    words = draw(st.sets(st.text("aabbeezq", min_size=2, max_size=5), min_size=8, max_size=40))
    square = st.tuples(st.integers(0, size - 1), st.integers(0, size - 1))
    loose = draw(st.dictionaries(square, st.sampled_from(LETTERS + "ae"), max_size=2 * size))
    rows = ["".join(loose.get((r, c), ".") for c in range(size)) for r in range(size)]
    rack = draw(st.text(LETTERS + "?", min_size=1, max_size=rules.rack_size))
    return Board(rows, rules=rules), rack, Lexicon.from_words(words)


def placements(board, word):
    """Every way to lay a word over the board, with each choice of blanks."""
    size = board.rules.size
    for line, start, across in product(range(size), range(size - len(word) + 1), (True, False)):
        squares = [(line, start + i) if across else (start + i, line) for i in range(len(word))]
        pairs = list(zip(squares, word.upper(), strict=True))
        if all(board[square].upper() in (".", letter) for square, letter in pairs):
            new = {square: letter for square, letter in pairs if board[square] == "."}
            for letters in product(*[(letter, letter.lower()) for letter in new.values()]):
                yield dict(zip(new, letters, strict=True))


def brute_force(board, rack, lexicon):
    """Try everything on the plain scorer, and sort it by the documented rule."""
    found = set()
    for word in lexicon:
        for new in placements(board, word):
            if without("".join("?" if c.islower() else c for c in new.values()), rack):
                continue
            try:
                found.add(board.parse(new, rack=rack, lexicon=lexicon))
            except IllegalMoveError:
                continue
    layout = board.rules.layout
    if not board.tiles and layout == tuple(map("".join, zip(*layout, strict=True))):
        found = {move for move in found if move.across}
    return sorted(found, key=lambda m: (-m.score, not m.across, m.row, m.column, m.word))


def plain(move):
    fields = ("word", "placed", "row", "column", "across", "score", "exchanged")
    return Move(**{field: getattr(move, field) for field in fields})


@given(puzzles())
@settings(max_examples=200)
def test_plays_scores_and_order_match_brute_force(puzzle):
    board, rack, lexicon = puzzle
    found = plays(board, rack, lexicon=lexicon)
    assert [plain(move) for move in found] == brute_force(board, rack, lexicon)
    assert all(move.leave == sort_tiles(without(rack, move.tiles)) for move in found)


@given(puzzles(), st.integers(0, 6), st.sampled_from(["score", "equity"]))
@settings(max_examples=400)
def test_the_best_few_are_the_head_of_the_full_list(puzzle, limit, by):
    board, rack, lexicon = puzzle
    everything = plays(board, rack, lexicon=lexicon, by=by)
    assert plays(board, rack, lexicon=lexicon, by=by, limit=limit) == everything[:limit]


@given(puzzles())
def test_ranking_by_equity_adds_each_exchange_once_and_the_pass(puzzle):
    board, rack, lexicon = puzzle
    rules = board.rules
    seen = rack + "".join("?" if c.islower() else c for c in board.tiles)
    in_bag = len(without(rules.tiles.all_tiles, seen)) - rules.rack_size
    sizes = range(min(len(rack), in_bag) + 1 if in_bag >= rules.exchange_minimum else 1)
    swaps = {"-" + "".join(part) for n in sizes for part in combinations(sort_tiles(rack), n)}
    moves = plays(board, rack, lexicon=lexicon, by="equity")
    expected = [*swaps, *map(str, plays(board, rack, lexicon=lexicon))]
    assert sorted(map(str, moves)) == sorted(expected)
    assert moves == sorted(moves, key=lambda move: (-move.equity, -move.score))


def test_the_largest_equipment_does_not_overflow():
    rules = Rules(
        layout=("T" * 26,) * 26, tiles=TileSet({"A": (100, 100)}), rack_size=8, bingo_bonus=1000
    )
    rows = ["." * 26] * 24 + ["." * 11 + "A" * 7 + "." * 8, "." * 18 + "A" * 8]
    board, lexicon = Board(rows, rules=rules), Lexicon.from_words(["a" * 15, "aa"])
    [best] = plays(board, "A" * 8, lexicon=lexicon, limit=1)
    assert best.score == board.parse(best).score == 1500 * 3**8 + 8 * 600 + 1000
    assert best == plays(board, "A" * 8, lexicon=lexicon)[0]
