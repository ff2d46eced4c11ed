"""The ending `last-turns` in the engine, against a plain negamax that keeps the bag itself."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.test_endgame_oracle import ENOUGH, EVERY_MOVE, positions
from wordrack import Board, Game, Move, Position, Rules, TileSet, WordrackError, analyse, plays
from wordrack.core.rules import STANDARD, named_rules
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis import last_turns
from wordrack.engine.analysis.winning import winning_model
from wordrack.lexicon.lexicon import Lexicon


class Negamax:
    """Tries every move of players who see everything, with at most one tile in the bag."""

    def __init__(self, position, lexicon):
        self.position, self.lexicon, self.rules = position, lexicon, position.board.rules
        self.best = cache(self._best)

    def moves(self, rows, rack):
        return [*plays(Board(rows, rules=self.rules), rack, lexicon=self.lexicon), Move()]

    def value(self, rows, mine, theirs, bag, turns, scoreless, move):
        turns, scoreless = turns - (not bag), 0 if move.word else scoreless + 1
        if not turns or scoreless >= self.rules.scoreless_limit:
            return move.score
        if move.word:
            board = Board(rows, rules=self.rules)
            board.push(move)
            rows, mine, bag = tuple(board.rows), remove_tiles(mine, move.tiles) + bag, ""
        return move.score - self.best(rows, theirs, mine, bag, turns, scoreless)

    def _best(self, rows, mine, *rest):
        return max(self.value(rows, mine, *rest, move) for move in self.moves(rows, mine))

    def of(self, move):
        """The win and the gain of a move of the position, as means over what the bag may hold."""
        position, gains = self.position, []
        for bag in position.unseen if position.bag_size else [""]:
            racks = position.rack, remove_tiles(position.unseen, bag)
            counts = position.last_turns or 2, position.scoreless_turns
            gains.append(self.value(tuple(position.board.rows), *racks, bag, *counts, move))
        leads = [position.scores[0] - position.scores[1] + gain for gain in gains]
        wins = [0.5 if not lead else float(lead > 0) for lead in leads]
        return sum(wins) / len(wins), sum(gains) / len(gains)


@pytest.fixture(scope="module", autouse=True)
def narrow_stages():
    """Small positions have few moves, so only small stages make the bounds matter."""
    with pytest.MonkeyPatch.context() as patch:
        full = last_turns._FULL
        patch.setattr(last_turns, "_NARROW", 1)
        patch.setattr(last_turns, "WIDE", 2)
        patch.setattr(last_turns, "_STAGES", ((2, 1), (2, 2), (3, full), (full, full)))
        patch.setattr(last_turns, "_PLAYOUTS_BETWEEN_CHECKS", 2)
        yield


@settings(max_examples=200, deadline=None)
@given(positions(bag_size=0), st.integers(1, 2), st.sampled_from([1, 3, EVERY_MOVE]))
def test_endgame_values_order_and_line_match_negamax(case, turns, top):
    position, lexicon = replace(case[0], ending="last-turns", last_turns=turns), case[1]
    oracle = Negamax(position, lexicon)
    found = analyse(position, lexicon=lexicon, top=top, nodes=ENOUGH)
    assert (found.method, found.exact) == ("endgame", True)
    values = [(candidate.win, candidate.spread) for candidate in found.plays]
    assert values == [oracle.of(candidate.move) for candidate in found.plays]
    moves = oracle.moves(position.board.rows, position.rack)
    assert values == sorted(map(oracle.of, moves), reverse=True)[:top]
    first, *reply = found.line
    assert first == found.best.move
    assert len(reply) < turns
    assert first.score - sum(move.score for move in reply) == found.best.spread


@settings(max_examples=150, deadline=None)
@given(positions(bag_size=1), st.sampled_from([1, 4]), st.sampled_from([500, 5000, ENOUGH]))
def test_pre_endgame_calls_only_the_truth_exact_and_with_time_finds_it(case, top, nodes):
    position, lexicon = case
    rules = replace(position.board.rules, exchange_minimum=7)
    position = replace(position, board=Board(position.board.rows, rules=rules), ending="last-turns")
    oracle = Negamax(position, lexicon)
    moves = oracle.moves(position.board.rows, position.rack)
    found = analyse(position, lexicon=lexicon, top=top, include=moves[-2:], nodes=nodes)
    for candidate in found.plays:
        assert not candidate.exact or (candidate.win, candidate.spread) == oracle.of(candidate.move)
        assert candidate.exact or candidate.win < 1
        assert candidate.exact or nodes < ENOUGH or not candidate.move.word
    assert not found.exact or found.best.win == max(map(oracle.of, moves))[0]
    if nodes == ENOUGH and moves[:-1]:
        assert (found.best.win, found.best.spread) >= max(map(oracle.of, moves[:-1]))


TILES = TileSet({"A": (1, 1), "T": (1, 1), "V": (1, 1), "Q": (1, 10)}, blanks=0)
RULES = Rules(layout=(".....",) * 5, tiles=TILES, rack_size=2, ending="last-turns")
BOARD = Board([".....", ".....", "..A..", ".....", "....."], rules=RULES)
WORDS = Lexicon.from_words(["AT", "QAT"])


def test_a_reply_is_assumed_with_a_notice_unless_the_position_tells():
    guessed = analyse(Position(BOARD, "TV"), lexicon=WORDS)
    assert (guessed.best.move, guessed.best.spread) == (Move(), 0)
    assert "how many last turns are left" in guessed.notice
    last = analyse(Position(BOARD, "TV", last_turns=1), lexicon=WORDS)
    assert (last.best.move.word, last.best.spread) == ("AT", 2)
    assert "last turns" not in last.notice
    with pytest.raises(WordrackError, match="The game is over"):
        analyse(Position(BOARD, "TV", last_turns=0), lexicon=WORDS)
    with pytest.raises(WordrackError, match="Give 0 to 2"):
        Position(BOARD, "TV", last_turns=3)


def test_a_leave_that_cannot_be_played_is_worth_nothing():
    moves = plays(Position(BOARD, "TQ"), lexicon=WORDS, by="equity")
    assert {move.leave for move in moves} == {"", "Q", "QT"}
    assert all(move.equity == move.score for move in moves)


def test_simulation_plays_the_last_turns_and_counts_no_leftovers():
    """Two tiles are in the bag, and only the mover can ever score: 2 now, and 2 on a last turn."""
    tiles = TileSet({"A": (1, 1), "T": (2, 1), "Q": (4, 10)}, blanks=0)
    board = Board(BOARD.rows, rules=replace(RULES, tiles=tiles))
    words = Lexicon.from_words(["AT"])
    found = analyse(Position(board, "TT"), lexicon=words, top=1, nodes=5000)
    assert (found.method, found.best.win, found.best.spread) == ("pre-endgame", 1, 4)
    assert found.best.iterations
    solved = analyse(Position(board, "TT"), lexicon=words, top=1, nodes=ENOUGH).best
    assert (solved.win, solved.spread, solved.exact, solved.iterations) == (0.99, 4, False, 0)


def test_a_game_borrows_winning_chances_only_from_one_that_ends_alike():
    crossplay = named_rules("crossplay")
    assert not winning_model(crossplay, "last-turns").borrowed
    assert winning_model(crossplay, "tournament").borrowed
    borrowed = winning_model(STANDARD, "last-turns")
    assert borrowed.usual_leaves == winning_model(crossplay, "last-turns").usual_leaves


@pytest.mark.slow
def test_the_champion_finishes_a_game_of_crossplay():
    game = Game(["champion", "expert"], rules="crossplay", seed=1)
    game.play_computers()
    assert game.record.end_reason == "last_turns"
