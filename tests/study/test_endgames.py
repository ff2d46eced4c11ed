"""Endgame cards, against the plain negamaxes of the engine's tests."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine import test_endgame_oracle, test_last_turns
from tests.engine.test_endgame_oracle import ENOUGH, positions
from wordrack import Lexicon, Move, Rules, TileSet, WordrackError, plays
from wordrack.app.setup import Setup
from wordrack.engine.analysis.winning_moves import only_winning_move
from wordrack.formats.cgp import write_cgp
from wordrack.study import endgames
from wordrack.study.card_kinds import make_question
from wordrack.study.cards import stored_questions
from wordrack.study.setups import names_of

WORDS = "at ta as an na ant tan sat nat ants tans sea set net ten tea eat ate ne en es"


def results(position, lexicon):
    """The gain and the win of every move, the pass among them."""
    moves = [*plays(position, lexicon=lexicon), Move()]
    if position.ending == "last-turns":
        oracle = test_last_turns.Negamax(position, lexicon)
        return {move: oracle.of(move)[::-1] for move in moves}
    oracle = test_endgame_oracle.Negamax(position, lexicon)
    return {move: oracle.of(move) for move in moves}


def small_game(ending):
    tiles = TileSet({"A": (4, 1), "E": (2, 2), "N": (3, 3), "S": (2, 1), "T": (3, 5)}, blanks=0)
    layout = ("T..d..T", ".D...D.", "..t.t..", "d..D..d", "..t.t..", ".D...D.", "T..d..T")
    rules = Rules(layout=layout, tiles=tiles, rack_size=3, bingo_bonus=0, ending=ending)
    return Setup(rules, Lexicon.from_words(WORDS.split(), rules=rules))


@settings(max_examples=60)
@given(positions(bag_size=0), st.sampled_from([None, None, 1, 2]), st.integers(-1, 1))
def test_the_only_winning_move_and_every_mark_match_negamax(case, last_turns, margin):
    position, lexicon = case
    if last_turns:
        position = replace(position, ending="last-turns", last_turns=last_turns)
    best = max(gain for gain, _ in results(position, lexicon).values())
    position = replace(position, scores=(500 + margin, 500 + int(best)))  # A close game.
    found = results(position, lexicon)
    winners = [move for move, (_, win) in found.items() if win == 1]
    only = only_winning_move(position, lexicon, ENOUGH)
    assert only == (winners[0] if len(winners) == 1 else None)
    card = make_question("endgame", write_cgp(position), Setup(position.board.rules, lexicon))
    for move in list(found)[-3:]:
        is_right, _ = card._judge(move)
        assert is_right == (found[move][1] == 1 or found[move] == max(found.values()))


@pytest.mark.parametrize("ending", ["tournament", "home", "last-turns"])
def test_each_card_has_one_win_that_is_not_the_top_score(database, ending):
    setup = small_game(ending)
    for cards in 1, 2:
        assert endgames.add_endgames(database, "e", setup, 1)[:4] == ("e", 1, cards, ())
    for text in stored_questions(database, names_of(setup).alphabet, "endgame"):
        card = make_question("endgame", text, setup)
        position, found = card.position, results(card.position, setup.lexicon)
        [winner] = [move for move, (_, win) in found.items() if win]
        lead = position.scores[0] - position.scores[1]
        assert (position.ending, card.moves) == (ending, [winner])
        assert f"wins by {lead + found[winner][0]:.0f}: " in card.answer
        assert card.mark([str(winner)]).correct
        top = max(found, key=lambda move: move.score)
        wrong = card.mark([str(top)])
        assert top.score > winner.score and not wrong.correct
        assert f"loses by {-lead - found[top][0]:.0f}: " in wrong.feedback
        if ending == "last-turns":  # With no leftovers, the line's scores are the whole gain.
            reply = re.search(r"they play .* for (\d+)", wrong.feedback)
            assert top.score - (int(reply[1]) if reply else 0) == found[top][0]


def test_a_list_without_endgames_gets_a_notice_and_too_many_an_error(database, setup, monkeypatch):
    monkeypatch.setattr(endgames, "MOST_GAMES_IN_VAIN", 3)
    added = endgames.add_endgames(database, "e", setup(["qi"]), 1)
    assert added.cards == 0 and "Found 0 of 1" in added.notices[0]
    with pytest.raises(WordrackError, match="1 to 200"):
        endgames.add_endgames(database, "e", setup(["qi"]), 201)


def test_an_import_refuses_an_endgame_with_tiles_in_the_bag(study, fixtures, tmp_path):
    export = json.loads((fixtures / "stems-and-endgames.json").read_text())
    export["cards"][1]["question"] = "/".join(["15"] * 15) + " AEINRST/ 0/0 0"
    (tmp_path / "bad.json").write_text(json.dumps(export))
    assert "does not fit its rules" in study("import", tmp_path / "bad.json").err
