import csv
import json
import re
import sqlite3
import time
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordrack import WordrackError
from wordrack.study.database import DAY
from wordrack.study.quiz import Quiz
from wordrack.study.schedule import day_start
from wordrack.study.status import read_status
from wordrack.study.transfer.anki import export_anki
from wordrack.study.transfer.importing import import_file

CARDBOX = (
    "CREATE TABLE questions (question varchar(16), correct integer, incorrect integer, "
    "streak integer, last_correct integer, difficulty integer, cardbox integer, "
    "next_scheduled integer)"
)


def cardbox(path, *rows):
    with closing(sqlite3.connect(path)) as box, box:
        box.execute(CARDBOX)
        box.executemany("INSERT INTO questions VALUES (?, ?, ?, 0, ?, 50, ?, ?)", rows)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_comes_back_whole_and_twice_is_once(study, fixtures, tmp_path, encoding):
    text = (fixtures / "format-1.json").read_text("utf-8")
    file = tmp_path / "resaved.json"
    file.write_text(text, encoding)
    assert study("import", file, "--json").json["answers"] == 5
    assert "no new card" in study("import", file).out
    assert json.loads(study("export").out) == json.loads(text)


def test_two_computers_pool_their_answers_and_an_old_export_undoes_none(study, home, tmp_path):
    old, new, other = (tmp_path / name for name in ("old", "new", "other"))
    study("add", "a", "--anagram", "aa")
    study("quiz", stdin="\n")
    study("export", old)
    study("quiz", stdin="aa\n")
    study("import", old)
    assert study("status", "--json").json["total"]["known"] == 1
    study("export", new)
    home("second")
    study("add", "A", "--anagram", "aa")
    study("quiz", stdin="\n")
    study("export", other)
    study("import", new)
    (deck,) = study("status", "--json").json["decks"]
    assert (deck["cards"], deck["answers"], deck["known"]) == (1, 3, 0)


def test_an_export_replaces_no_file_by_a_slip(study, tmp_path):
    file = tmp_path / "kept.json"
    file.write_text("years of work")
    assert "--force" in study("export", file).err
    assert "holds your progress" in study("export", tmp_path / "first/study.sqlite3", "--force").err
    assert file.read_text() == "years of work"
    assert study("export", file, "--force").status == 0 and "wordrack-study" in file.read_text()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-200], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer Wordrack"),
        (lambda text: text.replace('"rules": "french"', '"rules": "klingon"'), "is damaged"),
        (lambda text: text.replace('"question": "AA"', '"question": "A7"'), "is damaged"),
        (lambda text: text.replace('"alphabet": "french"', '"alphabet": "dutch"', 1), "damaged"),
        (lambda text: text.replace("15/15/", "15/"), "is damaged"),
        (lambda text: "[" * 100_000, "holds no study progress"),
        (lambda text: "SQLite format 3\0" + text, "Cannot read"),
    ],
)
def test_a_bad_file_imports_nothing(study, fixtures, tmp_path, spoil, message):
    file = tmp_path / "bad.json"
    file.write_text(spoil((fixtures / "format-1.json").read_text("utf-8")), "utf-8")
    refused = study("import", file)
    assert refused.status == 2 and message in refused.err and "bad.json" in refused.err
    assert json.loads(study("export").out)["cards"] == []


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1,', '"version": 1', "syntax error at line 4, column 2: expecting ','"),
        ('"version": 1', '"version": "1"', "'version' has the text '1', but needs a number"),
        ('"state": 2', '"state": "2"', "in card 1, 'state' has the text '2', but needs a number"),
        ('"state": 2', '"state": 7', "'state' has '7', but needs a number from 1 to 3"),
        ('"kind": "anagram"', '"kind": "riddle"', "in card 1, the kind 'riddle' is none of"),
        ('"origin"', '"source"', "in card 1, 'origin' is missing"),
        ('"deck": "hooks"', '"deck": 5', "in section 2, 'deck' needs text"),
    ],
)
def test_a_slip_in_an_edited_export_is_named_and_placed(
    study, fixtures, tmp_path, old, new, message
):
    text = json.dumps(json.loads((fixtures / "format-1.json").read_bytes()), indent=1)
    (file := tmp_path / "edited.json").write_text(text.replace(old, new, 1))
    assert message in " ".join(study("import", file).err.split())


def test_an_export_that_is_cut_anywhere_is_called_cut_short(database, fixtures, setup):
    content = (fixtures / "format-1.json").read_bytes().rstrip()
    for length in range(content.index(b","), len(content)):
        with pytest.raises(WordrackError, match="cut short at line 1"):
            import_file(database, content[:length], "file", setup)


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_altered_value_is_refused_or_leaves_cards_that_work(database, fixtures, setup, data):
    whole = holder = json.loads((fixtures / "format-1.json").read_text("utf-8"))
    holder = whole[data.draw(st.sampled_from(["cards", "sections"]))]
    while True:
        key = data.draw(
            st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
        )
        if not (holder[key] and isinstance(holder[key], dict | list)):
            break
        holder = holder[key]
    odd = [None, -1, 2, 1e300, 10**30, float("nan"), "", "x", "\ud800", "play", [], {}]
    holder[key] = data.draw(st.sampled_from(odd))
    database.executescript("DELETE FROM members; DELETE FROM answers; DELETE FROM sections;")
    database.execute("DELETE FROM cards")
    try:
        import_file(database, json.dumps(whole).encode(), "file", setup)
    except WordrackError:
        assert database.execute("SELECT count(*) FROM cards").fetchone()[0] == 0
        return
    assert read_status(database, time.time()).total.cards >= 5
    quiz = Quiz(database, load_setup=lambda names: setup(), clock=lambda: 2**32)
    asked = quiz.next_card()
    assert quiz.answer(asked, asked.question.mark([])).counted


def test_an_upload_cannot_name_a_file_as_its_word_list(database, fixtures, setup):
    text = (fixtures / "format-1.json").read_text("utf-8")
    import_file(database, text.replace("sowpods", "/lists/mine.txt").encode(), "upload", setup)
    assert {row[0] for row in database.execute("SELECT lexicon FROM sections")} == {
        "mine.txt",
        "french",
    }


def test_a_cardbox_keeps_its_boxes_and_dates(study, database, tmp_path):
    now = int(time.time())
    file = cardbox(
        tmp_path / "Anagrams.db",
        ("AEINRST", 9, 1, now - 10 * DAY, 6, now + 50 * DAY),
        ("AET", 1, 4, now - 9 * DAY, 0, now - DAY),
        ("IQ", 0, 0, 0, 0, now),
        ("KO", 30, 0, now, 25, now + 400 * DAY),
        ("AB", 3, 0, now, None, None),
        ("AB?", 1, 0, now, 1, now),
        ("XXZ", None, "many", None, 2, None),
    )
    before = file.read_bytes()
    imported = study("import", file, "--json", "--lexicon", "twl06")
    assert imported.json["cards"] == 5 and imported.err.count("Left out: 1") == 2
    assert "2 of the cards make no word in twl06" in imported.err
    rows = database.execute("SELECT question, state, stability, due FROM cards LIMIT 4")
    assert list(map(tuple, rows)) == [
        ("AEINRST", 2, 60, day_start(now + 50 * DAY)),
        ("AET", 3, 1, day_start(now - DAY)),
        ("IQ", None, None, None),
        ("KO", 2, 480, day_start(now + 400 * DAY)),
    ]
    study("quiz", stdin="\nate eat eta tae tea\nqi\n")
    exported = study("export").out
    assert study("import", file, "--json").json["cards"] == 0
    assert study("export").out == exported and file.read_bytes() == before
    assert study("status", "--json").json["total"]["due"] == 0


@pytest.mark.parametrize(
    ("name", "card"),
    [
        ("Hooks.db", ("hooks", "QI")),
        ("CSW hooks (1).db", ("hooks", "QI")),
        ("Anagrams with Hooks.db", ("anagram", "IQ")),
    ],
)
def test_a_cardbox_is_named_after_its_kind_of_quiz(name, card, study, database, tmp_path):
    study("import", cardbox(tmp_path / name, ("QI", 0, 0, 0, 0, 0)))
    assert list(map(tuple, database.execute("SELECT kind, question FROM cards"))) == [card]


def test_anki_gets_one_row_a_card_in_which_text_stays_text(study, database, fixtures, setup):
    study("add", '"=<b>', "--anagram", "iq")
    study("add", "again", "--anagram", "iq")
    study("add", "m", "--from-games", fixtures / "mistakes.gcg", "--player", "ann")
    database.execute("UPDATE cards SET origin = '<img>\t\"' WHERE id = 1")
    lines = list(export_anki(database, None, lambda names: setup()))
    assert lines[:2] == ["#separator:tab\n", "#html:true\n"]
    rows = list(csv.reader([line for line in lines if line[0] != "#"], delimiter="\t"))
    assert {len(row) for row in rows} == {4} and len({row[0] for row in rows}) == len(rows) == 7
    _, deck, front, back = rows[0]
    assert deck == 'Wordrack::"=<b>' and "IQ" in front and "QI" not in front
    assert "<b>QI</b> <small>s</small>" in back and "&lt;img&gt;" in back
    assert "<pre>" in rows[1][2] and "Best: " in rows[1][3]
    assert re.search(r"you played 8G TEN\.<br>.* scores \d+ points more", rows[1][3])
