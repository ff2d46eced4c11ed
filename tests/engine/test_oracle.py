"""The kernel against brute force, on small random lists, boards and equipment."""

import random
from array import array
from functools import partial
from itertools import combinations, islice, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import Board, IllegalMoveError, Lexicon, Move, Position, Rules, TileSet, plays
from wordrack.core.tiles import remove_tiles, sort_tiles
from wordrack.engine.graphs import word_graph
from wordrack.engine.leaves import SHAPES, LeaveModel, group_count
from wordrack.engine.solver import Solver, make_lines
from wordrack.lexicon.lexicon import encoded_words

# Without C and L, no two tiles spell another.
LABELS = [*"ABDEFGHIJKMNOPQRSTUVWXYZÞĐÄÅÇÑÖØÜŁŻЖЯ", "CH", "LL", "L·L"]


def random_tiles(chance):
    """A set and four of its letters. It may be as wide as any, with those four anywhere in it."""
    labels = used = [*"ABEZ"]
    if width := chance.choice([0, 0, 5, 33, 40]):
        labels = chance.sample(LABELS, width)
        used = [labels[0], labels[width // 2], *labels[-2:]]
    pairs = dict.fromkeys(labels, (1, 1))
    pairs |= {label: (chance.randint(0, 9), chance.randint(0, 10)) for label in used}
    tiles = TileSet(pairs, blanks=chance.randint(3, 6))
    return tiles, "".join([tiles.alphabet.read(label) for label in used])


def random_puzzle(most_words, seed):
    chance = random.Random(seed)

    def text(characters, length):
        return "".join(chance.choices(characters, k=length))

    size = chance.randint(3, 7)
    tiles, letters = random_tiles(chance)
    rules = Rules(
        layout=tuple(text("......dtqDTQ", size) for _ in range(size)),
        tiles=tiles,
        rack_size=chance.randint(2, 5),
        bingo_bonus=chance.choice([0, 50]),
        exchange_minimum=chance.randint(1, 7),
    )
    # With ABEZ, the list's Q is no tile, so not even a blank may stand for it.
    spelling = 2 * letters.lower() + "q" * (letters == "ABEZ")
    words = [text(spelling, chance.randint(2, 5)) for _ in range(chance.randint(8, most_words))]
    squares = letters + letters[::3].lower() + "." * chance.choice([12, 30, 60, 1000])
    board = Board([text(squares, size) for _ in range(size)], rules=rules)
    rack = text(letters + "?", chance.choice([rules.rack_size, chance.randint(1, rules.rack_size)]))
    return (
        board,
        rack,
        Lexicon.from_words(map(rules.tiles.alphabet.to_notation, words), rules=rules),
    )


def puzzles(most_words=30):
    """Pruning has nothing to do unless a list is long enough to give many plays."""
    return st.integers(0, 2**32).map(partial(random_puzzle, most_words))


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
    for word in map(lexicon.alphabet.decode, encoded_words(lexicon)):
        for new in placements(board, word):
            if remove_tiles("".join("?" if c.islower() else c for c in new.values()), rack):
                continue
            try:
                found.add(board.parse(new, rack=rack, lexicon=lexicon))
            except IllegalMoveError:
                continue
    layout = board.rules.layout
    if not board.tiles and layout == tuple(map("".join, zip(*layout, strict=True))):
        found = {move for move in found if move.across}
    order = (lexicon.alphabet.letters + lexicon.alphabet.small).index
    return sorted(
        found, key=lambda m: (-m.score, not m.across, m.row, m.column, [*map(order, m.word)])
    )


def plain(move):
    fields = ("word", "placed", "row", "column", "across", "score", "exchanged")
    return Move(**{field: getattr(move, field) for field in fields})


@given(puzzles())
@settings(max_examples=150)
def test_plays_scores_and_order_match_brute_force(puzzle):
    board, rack, lexicon = puzzle
    found = plays(board, rack, lexicon=lexicon)
    assert [plain(move) for move in found] == brute_force(board, rack, lexicon)
    rack = sort_tiles(rack, lexicon.alphabet)
    assert all(move.leave == remove_tiles(rack, move.tiles) for move in found)


@given(puzzles(300), st.integers(0, 6), st.sampled_from(["score", "equity"]))
@settings(max_examples=200)
def test_the_best_few_are_the_head_of_the_full_list(puzzle, limit, by):
    board, rack, lexicon = puzzle
    everything = plays(board, rack, lexicon=lexicon, by=by)
    assert plays(board, rack, lexicon=lexicon, by=by, limit=limit) == everything[:limit]


@given(puzzles())
def test_ranking_by_equity_adds_each_exchange_once_and_the_pass(puzzle):
    board, rack, lexicon = puzzle
    rules = board.rules
    seen = rack + "".join("?" if c.islower() else c for c in board.tiles)
    in_bag = len(remove_tiles(rules.tiles.all_tiles, seen)) - rules.rack_size
    sizes = range(min(len(rack), in_bag) + 1 if in_bag >= rules.exchange_minimum else 1)
    rack = sort_tiles(rack, lexicon.alphabet)
    swaps = {str(Move(exchanged="".join(part))) for n in sizes for part in combinations(rack, n)}
    moves = plays(board, rack, lexicon=lexicon, by="equity")
    expected = [*swaps, *map(str, plays(board, rack, lexicon=lexicon))]
    assert sorted(map(str, moves)) == sorted(expected)
    assert moves == sorted(moves, key=lambda move: (-move.equity, -move.score))


@given(puzzles(300), st.integers(1, 6), st.randoms(use_true_random=True))
@settings(max_examples=200)
def test_pruning_keeps_the_best_equity_whatever_leaves_are_worth(puzzle, limit, chance):
    board, rack, lexicon = puzzle
    rules, position = board.rules, Position(board, rack)
    count = group_count(rules.tiles, 2) + SHAPES
    model = LeaveModel(2, array("q", chance.choices(range(-1000, 2000, 100), k=count)))
    solver = Solver(make_lines(word_graph(lexicon), rules), rules, model)
    equities = {
        move: 100 * move.score
        + solver.leave_value(position, remove_tiles(position.rack, move.tiles))
        for move in plays(board, rack, lexicon=lexicon, by="equity")
    }
    found = list(solver.moves(position, limit, True))
    assert [equities[move] for move in found] == sorted(equities.values(), reverse=True)[:limit]


@given(puzzles(300), st.sampled_from(["score", "equity"]), st.randoms(use_true_random=True))
@settings(max_examples=60)
def test_remembering_lines_changes_no_best_reply(puzzle, by, chance):
    board, rack, lexicon = puzzle
    solver = Solver(make_lines(word_graph(lexicon), board.rules), board.rules)
    solver.generator.remembers_lines = True
    candidates = plays(board, rack, lexicon=lexicon)[:12]
    for move in chance.choices(candidates, k=2 * len(candidates)):
        after, tiles = board.copy(), chance.choice([rack, rack, rack[1:] or rack])
        after.push(move, lexicon=lexicon)
        position = Position(after, tiles)
        everything = solver.moves(position, 10**6, by == "equity")  # Too many to be pruned.
        expected = [*islice(everything, 1)]
        assert [*solver.moves(position, 1, by == "equity")] == expected


@pytest.mark.parametrize("blanks", range(9))
def test_any_number_of_blanks_may_be_pruned(blanks):
    rules = Rules(tiles=TileSet({"A": (9, 1), "B": (9, 3), "N": (9, 2)}, blanks=9), rack_size=8)
    board, rack = Board(rules=rules), "?" * blanks + "BANANABA"[blanks:]
    board.push("8G BAN")
    lexicon = Lexicon.from_words(["an", "ban", "nab", "baa", "banana", "nannaban", "banabanabab"])
    assert plays(board, rack, lexicon=lexicon, limit=5) == plays(board, rack, lexicon=lexicon)[:5]


def test_the_largest_equipment_does_not_overflow():
    tiles = TileSet(dict.fromkeys(LABELS[::-1], (100, 100)))
    rules = Rules(layout=("Q" * 26,) * 26, tiles=tiles, rack_size=8, bingo_bonus=1000)
    rows = ["." * 26] * 24 + ["." * 18 + "A" * 8, "A" * 18 + "." * 8]
    board, lexicon = Board(rows, rules=rules), Lexicon.from_words(["a" * 26, "aa"], rules=rules)
    [best] = plays(board, "A" * 8, lexicon=lexicon, limit=1, by="equity")
    assert best.score == board.parse(best).score == 2600 * 4**8 + 8 * 800 + 1000
    assert best == plays(board, "A" * 8, lexicon=lexicon)[0]
