import re
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from wordrack import Lexicon, WordrackError, plays, review
from wordrack.app.setup import Setup, setup_of_record
from wordrack.core.rules import STANDARD
from wordrack.formats.gcg.gcg import read_gcg, read_gcg_file
from wordrack.reviews.review import StoppedError
from wordrack.study.card_kinds import make_question
from wordrack.study.mistakes import Mistakes, mistakes_in_files, move_in_origin
from wordrack.study.quiz import explain_answer


@pytest.fixture(scope="module")
def game(fixtures):
    return str(fixtures / "mistakes.gcg")


@pytest.fixture(scope="module")
def cards(game):
    return [card for _, card in mistakes(game, "ANN LEE").cards]


def mistakes(path, *names, more=()):
    return mistakes_in_files([path, *more], names, read_gcg_file, setup_of_record)


def test_each_kind_of_mistake_becomes_a_card(cards):
    assert [card.kind for card in cards] == ["bingo", "word", "word", "play", "play", "word"]
    assert [card[1:3] for card in cards if card.kind == "word"] == [
        ("ZIQ", "no"),
        ("SZ", "no"),
        ("UTE", "yes"),
    ]
    assert cards[0].origin == "mistakes.gcg, turn 1: you played 8G TEN."


def test_the_turns_that_a_game_was_played_on_from_make_no_cards(game, cards):
    record, found = replace(read_gcg_file(game), given_events=2), Mistakes()
    found.add_game(record, setup_of_record(record), [0], "mistakes.gcg")
    assert [card for _, card in found.cards] == cards[1:]


def test_any_valid_bingo_is_right_and_an_impossible_move_is_a_slip(cards, setup):
    card = make_question("bingo", cards[0].question, setup())
    assert card.tiles == "AEINRST"
    assert card.mark(["h2 nastier"]).correct
    for guess, remark in ("8H RAIN", "no bingo"), ("8H STAINRE", "Not valid"):
        marking = card.mark([guess])
        assert marking.finished and not marking.correct and remark in marking.feedback
    for slip in "1A RETAINS", "8H QUIZ", "retains", "-Q", "":
        assert card.mark([slip]).refused and not card.mark([slip]).finished


def test_a_move_is_right_within_three_points_of_the_best(cards, setup):
    card = make_question("play", cards[3].question, setup())
    moves = plays(card.position.board, card.position.rack, lexicon="sowpods", by="equity")
    for move in [*moves[:12], moves[-1]]:
        assert card.mark([str(move).lower()]).correct == (moves[0].equity - move.equity <= 3), move
    assert card.solution == [str(moves[0])]


def test_a_bad_file_is_named_and_an_unknown_player_gets_the_names(game, tmp_path):
    bad = tmp_path / "bad.gcg"
    bad.write_text(">ann: nonsense")
    found = mistakes(game, "nobody", "ann", more=[str(bad)])
    assert found.games == 1 and found.notices[0].count("bad.gcg") == 1
    with pytest.raises(WordrackError, match=r"'Anne'\. They have: Ann Lée, Bob"):
        mistakes(game, "Anne")


def test_a_word_that_the_games_own_list_may_have_is_no_phony(tmp_path):
    file = tmp_path / "new.gcg"
    file.write_text("#player1 a A\n#player2 b B\n#lexicon CSW21\n>a: OK 8G OK +12 12\n")
    found = mistakes(str(file), "a")
    assert found.cards == [] and "CSW21" in found.notices[0]


def test_a_phony_by_a_list_that_nobody_named_comes_with_a_notice(study, tmp_path):
    file = tmp_path / "unnamed.gcg"
    file.write_text("#player1 a A\n#player2 b B\n>a: OK 8G OK +12 12\n")
    adding = "add", "m", "--from-games", file, "--player"
    assert "names no word list" in study(*adding, "a").err
    assert study(*adding, "a", "--lexicon", "sowpods").err == study(*adding, "b").err == ""


def test_a_valid_play_that_was_challenged_off_is_no_mistake(tmp_path):
    file = tmp_path / "off.gcg"
    file.write_text(
        "#player1 a A\n#player2 b B\n>a: AEINRST 8B RETAINS +66 66\n>a: AEINRST -- -66 0\n"
    )
    assert mistakes(str(file), "a").cards == []


def test_a_board_card_keeps_its_rules(setup):
    spanish = setup(["chicos", "chico", "os"], "spanish")
    record = read_gcg("#player1 a A\n#player2 b B\n>a: [CH]ICOSXZ 8H OS +4 4\n", rules="spanish")
    found = Mistakes()
    found.add_game(record, spanish, [0], "partida")
    ((names, card),) = found.cards
    assert names[:2] == ("spanish", "spanish") and "[CH]ICO" in card.solution
    assert (
        make_question(card.kind, card.question, spanish)
        .mark([card.solution.replace("[CH]", "ch")])
        .correct
    )


def test_a_stop_ends_the_review_of_a_game_and_is_no_fault_of_its_file(game):
    stop = threading.Event()
    stop.set()
    with pytest.raises(StoppedError):
        mistakes_in_files([game, game], ["Ann Lee"], read_gcg_file, setup_of_record, stop=stop)


def test_the_best_move_is_no_mistake_and_is_right_though_a_bingo_was_there():
    rules = replace(STANDARD, bingo_bonus=0)
    words = Setup(rules, Lexicon.from_words(["aeiouss", "ou", "aeiou"]))
    record = read_gcg("#player1 a A\n#player2 b B\n>a: AEIOUSS 8G OU +4 4\n", rules=rules)
    (turn,) = review(record, words.lexicon).turns
    assert turn.missed_bingo and len(turn.best.tiles) < 7

    def cards_after(move):
        found = Mistakes()
        made = replace(record, events=(replace(turn.event, move=move),))
        found.add_game(made, words, [0], "game")
        return [card for _, card in found.cards]

    assert cards_after(turn.best) == []
    (card,) = cards_after(turn.event.move)
    assert card.kind == "bingo"
    assert make_question(card.kind, card.question, words).mark([str(turn.best)]).correct


def test_a_card_says_why_the_best_move_beats_the_one_in_the_game_and_the_guess(cards, game, setup):
    whys = {turn.number: turn.why for turn in review(read_gcg_file(game)).turns}
    for card in cards[0], cards[4]:
        question = make_question(card.kind, card.question, setup())
        asked = SimpleNamespace(card=SimpleNamespace(content=card), question=question)
        why = whys[int(re.search(r"turn (\d+)", card.origin)[1])]
        assert why and explain_answer(asked, question.mark([]))[-1] == why
        assert explain_answer(asked, question.mark([move_in_origin(card.origin)])).count(why) == 1
        assert question.why_not("pass") in explain_answer(asked, question.mark(["pass"]))
        assert "scores" in question.why_not("pass") and not question.why_not(question.solution[0])


@pytest.mark.parametrize(
    ("story", "move"),
    [
        ("you played 8G TEn.", "8G TEn"),
        ("you exchanged QV, which lost 12 points.", "-QV"),
        ("you passed, which lost 30 points.", "-"),
        ("you challenged 8G UTE.", None),
    ],
)
def test_the_move_of_the_game_is_read_from_a_cards_origin(story, move):
    assert move_in_origin(f"a: you passed.gcg, turn 3: {story}") == move
