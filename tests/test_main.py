"""The two-player word game, through the functions that `wordchain` exports."""

import io
import sys

import pytest

from wordchain import (
    initMessages,
    initPoints,
    inputRounds,
    inputWord,
    main,
    playerScore,
    validWord,
)


@pytest.fixture
def type_in(monkeypatch):
    def set_input(*lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))

    return set_input


def test_messages():
    assert initMessages() == [
        "Player {} Wins with a score of {}!",
        "Tie Game, no winners.",
        "Invalid word! Player {} Wins!",
        "Invalid word! You must enter a valid word to start.",
        "Player {} Entered the Words:",
    ]


def test_points():
    groups = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
    initPoints().clear()
    assert initPoints() == {letter: value for value, group in groups.items() for letter in group}


def test_player_score():
    assert [playerScore(word) for word in ("Hello World", "", "4?é", "QUIZ")] == [17, 0, 0, 22]
    assert playerScore("Abba", {"a": 7}) == 14


@pytest.mark.parametrize(
    ("word", "previous", "valid"),
    [
        ("", "", False),
        ("  ", "", False),
        ("", "cat", False),
        ("xyzzy", "", True),
        ("CAT", "cat", False),
        ("dog", "cat", False),
        ("TOP", "cat", True),
        ("act", "cat", True),
        ("a b", "c d", False),
    ],
)
def test_valid_word(word, previous, valid):
    assert validWord(word, previous) is valid


@pytest.mark.parametrize("typed", ["", "two", "0", "-3", "2.5", "²", "1_0", "9" * 5000])
def test_rounds_default_to_two_and_say_so(type_in, capsys, typed):
    type_in(typed)
    assert inputRounds() == 2
    assert "default of 2" in capsys.readouterr().out


def test_rounds(type_in, capsys):
    type_in(" 12 ")
    assert inputRounds() == 12
    assert "default" not in capsys.readouterr().out


def test_a_bad_first_word_and_typos_are_asked_again(type_in, capsys):
    type_in("", "c4t", "it's", " Cat ")
    assert inputWord(2) == "Cat"
    out = capsys.readouterr().out
    assert (out.count("Player 2"), out.count(initMessages()[3]), out.count("typo")) == (4, 1, 2)


@pytest.mark.parametrize("typed", ["dog", "CAT", ""])
def test_a_later_invalid_word_is_not_asked_again(type_in, typed):
    type_in("d0g", typed, "tan")
    assert inputWord(1, "cat") == ""


@pytest.mark.parametrize(
    ("flags", "typed", "result"),
    [
        ("", "2 cat tax axe zebra", "Player 2 Wins with a score of 26!"),
        ("", "1 quiz it", "Player 1 Wins with a score of 22!"),
        ("", "1 cat act", "Tie Game, no winners."),
        ("", "3 quiz it dog", "Invalid word! Player 2 Wins!"),
        ("", "2 cat tow ow cat", "Invalid word! Player 1 Wins!"),
        ("", "2 cat act cat act", "Tie Game, no winners."),
        ("", "1 cat ctt", "Tie Game, no winners."),
        ("--lexicon twl06", "1 ctt cat ctt", "Invalid word! Player 1 Wins!"),
        ("", "2 cat", "The input ended"),
        ("", "", "The input ended"),
    ],
)
def test_endings(type_in, capsys, flags, typed, result):
    type_in(*typed.split())
    assert main(flags.split()) == 0
    assert f"\n{result}" in capsys.readouterr().out


def test_ctrl_c_ends_cleanly(monkeypatch, capsys):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert (main([]), capsys.readouterr().err) == (130, "\n")


def test_both_programs_show_the_scores_and_the_words(run, tmp_path):
    typed = "2\ncat\ntax\naxe\nzebra\n"
    out = run(script="wordchain.py", stdin=typed, cwd=tmp_path).stdout
    assert out == run("chain", stdin=typed).stdout
    assert out.count("Scores: ") == 4
    assert "Scores: Player 1 has 15, Player 2 has 10." in out
    assert out.endswith(
        "Player 1 Entered the Words:\n  cat (5)\n  axe (10)\n"
        "Player 2 Entered the Words:\n  tax (10)\n  zebra (16)\n"
    )
