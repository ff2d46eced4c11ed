"""Endgames and pre-endgames against a plain negamax, on small random lists, boards and rules."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import Board, Lexicon, Move, Position, Rules, TileSet, analyse, plays
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis import root_moves

LABELS = [*"ABŠDEFGHIJKŽMNOPQRSTUVWXYZÄÅÇÑÖØÜŁŻЖЯ", "CH", "LL", "L·L"]
EVERY_MOVE = 500
ENOUGH = 10**9


@st.composite
def positions(draw, bag_size):
    """A position and its lexicon. Four letters are in play, of an alphabet of up to 40."""
    chance = draw(st.randoms(use_true_random=True))
    labels = chance.choice([[*"ABEZ"], chance.sample(LABELS, 33), chance.sample(LABELS, 40)])
    used = [labels[0], labels[len(labels) // 2], *labels[-2:]]
    alphabet = TileSet(dict.fromkeys(labels, (1, 1)), blanks=0).alphabet
    letters = [alphabet.read(f"[{label}]").strip("[]") for label in used]
    rack_size = chance.choice([1, 2, 2] if bag_size else [1, 2, 3, 3, 4])
    size = chance.randint(3, 4 if rack_size > 2 else 5)
    cells = ["."] * size**2
    for cell in chance.sample(range(size**2), chance.choice([0, 2, 3, 5, 8])):
        cells[cell] = chance.choice([*letters, letters[0].lower()])
    sizes = [rack_size, rack_size + bag_size]
    if not bag_size:
        sizes = chance.choices(range(1, rack_size + 1), k=2)
    if sum(sizes) > 5 and not bag_size:
        sizes[sizes.index(max(sizes))] -= 1 + (sum(sizes) > 6)
    rack, unseen = ("".join(chance.choices([*letters, "?"], [4, 4, 4, 4, 1], k=k)) for k in sizes)
    counts = Counter("?" if tile.islower() else tile for tile in "".join(cells) + rack + unseen)
    tiles = dict.fromkeys(labels, (0, 1))
    for label, letter in zip(used, letters, strict=True):
        tiles[label] = (counts[letter], chance.choice([0, 1, 1, 2, 10]))
    rules = Rules(
        layout=tuple("".join(chance.choices("......dtqDTQ", k=size)) for _ in range(size)),
        tiles=TileSet(tiles, blanks=counts["?"]),
        rack_size=rack_size,
        bingo_bonus=chance.choice([0, 50]),
        exchange_minimum=chance.choice([1, 7, 7]),
        scoreless_limit=chance.choice([1, 2, 3, 6]),
    )
    lengths = chance.choices([2, 2, 3, 3, 4], k=chance.randint(3, 16))
    words = {
        rules.tiles.alphabet.to_notation("".join(chance.choices(letters, k=length)))
        for length in lengths
    }
    rows = ["".join(cells[start : start + size]) for start in range(0, size**2, size)]
    position = Position(
        Board(rows, rules=rules),
        rack,
        scores=(chance.randint(0, 12), chance.randint(0, 12)),
        scoreless_turns=chance.randrange(rules.scoreless_limit),
        ending=chance.choice(["tournament", "home"]),
    )
    return position, Lexicon.from_words(words, rules=rules)


class Negamax:
    """Tries every move and every pass. A value is the gain, and the gain before leftovers."""

    def __init__(self, position, lexicon):
        self.position, self.lexicon, self.rules = position, lexicon, position.board.rules
        self.best = cache(self._best)

    def moves(self, rows, rack):
        return [*plays(Board(rows, rules=self.rules), rack, lexicon=self.lexicon), Move()]

    def value(self, rows, mine, theirs, scoreless, move):
        face, mine = self.rules.tiles.value, remove_tiles(mine, move.tiles)
        if not mine:
            return move.score + 2 * face(theirs), move.score
        if move.word:
            board = Board(rows, rules=self.rules)
            board.push(move)
            rows = tuple(board.rows)
        elif scoreless + 1 >= self.rules.scoreless_limit:
            return face(theirs) - face(mine), 0
        reply = self.best(rows, theirs, mine, 0 if move.word else scoreless + 1)
        return move.score - reply[0], move.score - reply[1]

    def _best(self, rows, mine, theirs, scoreless):
        return max(self.value(rows, mine, theirs, scoreless, m) for m in self.moves(rows, mine))

    def of(self, move, drawn=""):
        """The gain and the win of a move of the position."""
        position = self.position
        rows, theirs = tuple(position.board.rows), remove_tiles(position.unseen, drawn)
        gain, before = self.value(
            rows, position.rack + drawn, theirs, position.scoreless_turns, move
        )
        lead = position.scores[0] - position.scores[1]
        margin = lead + gain or (lead + before if position.ending == "home" else 0)
        return gain, 0.5 if not margin else float(margin > 0)


def gain_of_line(position, lexicon, line):
    """Replay a line, which must be legal and must end the game just at its last move."""
    board, racks, rules = (
        position.board.copy(),
        [position.rack, position.unseen],
        position.board.rules,
    )
    gain, scoreless = 0, position.scoreless_turns
    for turn, move in enumerate(line):
        assert all(racks)
        assert scoreless < rules.scoreless_limit
        if move.word:
            assert move in plays(board, racks[turn % 2], lexicon=lexicon)
            board.push(move)
        racks[turn % 2] = remove_tiles(racks[turn % 2], move.tiles)
        gain += move.score * (-1) ** turn
        scoreless = 0 if move.word else scoreless + 1
    assert not all(racks) or scoreless == rules.scoreless_limit
    leftovers = rules.tiles.value(racks[1]) - rules.tiles.value(racks[0])
    return gain + leftovers * (1 if all(racks) else 2)


def check_endgame(position, lexicon, top):
    oracle = Negamax(position, lexicon)
    moves = oracle.moves(position.board.rows, position.rack)
    found = analyse(position, lexicon=lexicon, top=top, nodes=ENOUGH)
    assert found.exact
    assert all(candidate.exact for candidate in found.plays)
    assert len({candidate.move for candidate in found.plays}) == len(found.plays)
    assert all(candidate.move in moves for candidate in found.plays)
    values = [(candidate.spread, candidate.win) for candidate in found.plays]
    assert values == [oracle.of(candidate.move) for candidate in found.plays]
    assert values == sorted(map(oracle.of, moves), reverse=True)[:top]
    assert found.line[0] == found.best.move
    assert gain_of_line(position, lexicon, found.line) == found.best.spread
    return found


@settings(max_examples=200, deadline=None)
@given(positions(bag_size=0), st.sampled_from([1, 3, EVERY_MOVE]))
def test_endgame_values_order_and_line_match_negamax(case, top):
    check_endgame(*case, top)


@settings(max_examples=40, deadline=None)
@given(positions(bag_size=0))
def test_tables_that_are_always_full_change_no_value(case):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(root_moves, "MOST_MEMORY", 4096)
        check_endgame(*case, 3)


@settings(max_examples=60, deadline=None)
@given(positions(bag_size=0), st.integers(1, 150))
def test_a_short_budget_gives_a_legal_line_and_calls_only_the_truth_exact(case, nodes):
    position, lexicon = case
    oracle = Negamax(position, lexicon)
    found = analyse(position, lexicon=lexicon, top=3, nodes=nodes)
    gain_of_line(position, lexicon, found.line)
    for candidate in found.plays:
        assert not candidate.exact or (candidate.spread, candidate.win) == oracle.of(candidate.move)
    moves = oracle.moves(position.board.rows, position.rack)
    assert not found.exact or found.best.spread == max(map(oracle.of, moves))[0]


@pytest.mark.parametrize("scoreless", range(6))
def test_passing_is_best_when_any_play_opens_the_way_for_a_stuck_tile(scoreless):
    tiles = TileSet({"A": (1, 1), "T": (1, 1), "V": (1, 1), "Q": (1, 10)}, blanks=0)
    rules = Rules(layout=(".....",) * 5, tiles=tiles, rack_size=2)
    board = Board([".....", ".....", "..A..", ".....", "....."], rules=rules)
    position = Position(board, "TV", scoreless_turns=scoreless)
    found = check_endgame(position, Lexicon.from_words(["AT", "QAT"]), EVERY_MOVE)
    assert (found.best.move, found.best.spread) == (Move(), 8)
    assert found.line == (Move(),) * (6 - scoreless)


@settings(max_examples=80, deadline=None)
@given(positions(bag_size=1), st.sampled_from([1, 4]))
def test_pre_endgame_wins_spreads_and_losing_draws_match_negamax(case, top):
    position, lexicon = case
    oracle, draws = Negamax(position, lexicon), position.unseen
    legal = plays(position.board, position.rack, lexicon=lexicon)
    wins = {move: sum(oracle.of(move, tile)[1] for tile in draws) / len(draws) for move in legal}
    found = analyse(position, lexicon=lexicon, top=top, include=legal[-1:], nodes=ENOUGH)
    assert found.best.win >= max(wins.values(), default=0)
    assert found.exact == found.best.exact
    for candidate in found.plays:
        if candidate.move.word:
            results = [oracle.of(candidate.move, tile) for tile in draws]
            assert (candidate.exact, candidate.win) == (True, wins[candidate.move])
            assert candidate.spread == sum(gain for gain, _ in results) / len(draws)
            losing = [tile for tile, (_, win) in zip(draws, results, strict=True) if not win]
            assert candidate.losing_draws == "".join(losing)


@settings(max_examples=50, deadline=None)
@given(positions(bag_size=1))
def test_a_pass_with_one_in_the_bag_meets_the_best_reply_to_each_draw(case):
    position, lexicon = case
    rules = position.board.rules
    if rules.scoreless_limit < 2:
        return
    # With two scoreless turns to go, the opponent either plays and draws, or ends the game.
    position = replace(position, scoreless_turns=rules.scoreless_limit - 2, ending="tournament")
    oracle, rows, gains = Negamax(position, lexicon), tuple(position.board.rows), []
    for tile in position.unseen:
        theirs = remove_tiles(position.unseen, tile)
        *replies, _ = oracle.moves(rows, theirs)
        values = [oracle.value(rows, theirs + tile, position.rack, 0, m)[0] for m in replies]
        passed_out = rules.tiles.value(position.rack) - rules.tiles.value(theirs)
        gains.append(-max([passed_out, *values]))
    found = analyse(position, lexicon=lexicon, top=1, include=["-"], nodes=ENOUGH)
    [passing] = [candidate for candidate in found.plays if candidate.move == Move()]
    assert passing.spread == sum(gains) / len(gains)
