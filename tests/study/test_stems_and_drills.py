import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack.study.card_kinds import make_question
from wordrack.study.cards import stored_questions
from wordrack.study.stems import add_stems

WORDS = st.lists(st.text("abcd", min_size=2, max_size=4), min_size=1, max_size=30)


@given(WORDS, st.text("abcd", min_size=1, max_size=3))
def test_a_stem_has_the_letters_that_make_words(setup, words, stem):
    made = {
        letter.upper(): sorted({w.upper() for w in words if sorted(w) == sorted(stem + letter)})
        for letter in "abcd"
    }
    made = {letter: found for letter, found in made.items() if found}
    card = make_question("stem", stem.upper(), setup(words))
    assert card.answer_lines() == [f"{letter}: {', '.join(made[letter])}" for letter in made]
    assert card.mark(["".join(made).lower()]).correct
    assert card.mark(card.mark([" ".join(made)]).kept).correct
    assert not card.mark([" ".join(made), "z"]).correct
    assert not made or not card.mark([*made][1:]).finished


def test_a_whole_word_counts_for_its_letter_and_a_phony_is_wrong(setup):
    card = make_question("stem", "TISANE", setup("twl06"))
    marking = card.mark(["seating, b7", "tisanex cq"])
    assert (marking.found, marking.wrong) == (("G", "C"), ("TISANEX", "TISANE+Q"))
    assert len(marking.refused) == 1
    assert card.mark(marking.kept).wrong == marking.wrong
    all_but_z = card.mark(card.solution[:-1])
    assert [word.word for word in card.shown_words(all_but_z)] == ["ZANIEST", "ZEATINS"]


def test_a_stem_in_another_alphabet(setup, database):
    spanish = setup(["chico", "chica", "chillo", "chiño"], "spanish")
    added = add_stems(database, "s", spanish, ["chio? OICH", "zz"])
    assert (added.added, len(added.notices)) == (1, 1)
    [text] = stored_questions(database, "spanish", "stem")
    card = make_question("stem", text, spanish)
    assert (text, card.solution) == ("[CH]IO", ["C", "[LL]", "Ñ"])
    assert card.mark(card.mark(["cll", "chiño"]).kept).correct


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--stem", "ti5ane"], "use only the letters"),
        (["--stem", ""], "Give 1 to 1,000 stems"),
        (["--stem", "a", "--length", "2"], "--stem takes no search"),
        (["--stem", "a", "--endgames", "2"], "Add them separately"),
    ],
)
def test_a_bad_request_adds_nothing(study, arguments, message):
    refused = study("add", "mine", *arguments)
    assert refused.status == 2 and message in refused.err
    assert not study("status", "--json").json["decks"]


def test_a_drill_asks_every_card_once_and_changes_nothing(study):
    study("add", "other", "--anagram", "zo")
    for word in "qi", "zo", "xu":
        study("add", "mine", "--anagram", word)
    study("quiz", "mine", "--limit", "1", stdin="qi\n")  # So this one is not due.
    before = study("export").out
    result = study("drill", "mine", "--json", stdin="\n!\n\nxu\nxu\n")
    assert result.json == {"answers": 3, "right": 2, "left": 0, "missed": ["OZ"]}
    assert "comes back" not in result.err and "mine, 2 left" in result.err
    assert "0 of 1 card right, 2 left.\nMissed: IQ." in study("drill", "mine", stdin="\n").out
    assert study("export").out == before


def test_stems_and_endgames_are_imported_and_exported(study, fixtures):
    study("import", fixtures / "stems-and-endgames.json")
    assert study("export").out == (fixtures / "stems-and-endgames.json").read_text()
    anki = study("export", "--anki").out
    assert "<br>G: EASTING, " in anki and "The opponent has " in anki and "wins by" in anki
    assert study("drill", "mixed", "--json", stdin="\n\n").json["answers"] == 2
