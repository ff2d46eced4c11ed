import hashlib
import pickle
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Lexicon, WordrackError
from wordrack.lexicon import DATA_FOLDER, sources
from wordrack.lexicon import lexicon as lexicon_module
from wordrack.lexicon.added import add_lexicon
from wordrack.lexicon.indexing import index_words
from wordrack.lexicon.lexicon import as_lexicon, choose_lexicon, lexicon_names

WORDS = st.text("abz", min_size=2, max_size=15)


@pytest.mark.parametrize(("name", "count"), [("sowpods", 267_751), ("twl06", 178_691)])
def test_shipped_index_rebuilds_to_the_same_bytes(name, count, home):
    text = Path(DATA_FOLDER, f"{name}.txt").read_bytes()
    words, lexicon = text.decode().split(), Lexicon.load(name)
    is_current = index_words(words) == Path(DATA_FOLDER, f"{name}.index").read_bytes()
    assert is_current, "run python -m tools.build_indexes"
    assert (len(lexicon), lexicon.checksum) == (count, hashlib.sha256(text).hexdigest())
    assert list(lexicon) == words
    assert not home.exists()


@given(st.sets(WORDS), st.lists(WORDS))
def test_a_lexicon_behaves_like_a_set(words, others):
    lexicon = Lexicon.from_words(word.upper() for word in words)
    assert (list(lexicon), len(lexicon)) == (sorted(words), len(words))
    for word in [*words, *others]:
        assert (word in lexicon) == (word.title() in lexicon) == (word in words)


@pytest.mark.parametrize("stranger", ["", "a", "q" * 16, "\u212ai", "qi\n", "q?", None, 12])
def test_what_is_no_word_is_not_in_a_list(stranger):
    assert stranger not in Lexicon.load()


@pytest.mark.parametrize("word", ["a", "it's", "café", "a" * 16])
def test_from_words_refuses_what_cannot_be_played(word):
    with pytest.raises(WordrackError, match="2 to 15 letters"):
        Lexicon.from_words(["cat", word])


def test_definitions_survive_pickling(pets):
    lexicon = pickle.loads(pickle.dumps(Lexicon.load(pets)))
    assert [lexicon.definition(word) for word in ("CAT", "dog", "cow")] == [
        "a café pet",
        None,
        None,
    ]


def test_the_order_of_choice(monkeypatch, pets):
    add_lexicon("Pets", str(pets))
    assert lexicon_names() == ["sowpods", "twl06", "pets"]
    assert choose_lexicon(None)[0].name == "sowpods"
    assert choose_lexicon(None, default="twl06")[0].name == "twl06"
    monkeypatch.setenv("WORDRACK_LEXICON", "PETS")
    assert choose_lexicon(None, default="twl06")[0].name == "pets"
    assert choose_lexicon("pets")[1] is None
    assert as_lexicon(None).name == "pets"
    assert choose_lexicon(None, "TWL06")[0].name == "twl06"
    assert choose_lexicon("TWL", "sowpods")[0].name == "twl06"


def test_a_list_named_by_a_file_is_never_opened_as_a_path(pets):
    lexicon, notice = choose_lexicon(None, str(pets))
    assert lexicon.name == "sowpods"
    assert "is not installed, so sowpods is used" in notice
    assert choose_lexicon("twl06", "CSW21")[1] is None


def test_skipped_lines_are_reported_from_the_cache_too(pets):
    for _ in range(2):
        assert "Skipped 1 line" in choose_lexicon(str(pets))[1]


def test_an_unknown_list_names_the_choices_and_who_chose(monkeypatch, tmp_path):
    with pytest.raises(WordrackError, match=r"no word list or file 'csw'.*sowpods, twl06"):
        Lexicon.load("csw")
    with pytest.raises(WordrackError, match="Cannot read"):
        Lexicon.load(tmp_path)
    monkeypatch.setenv("WORDRACK_LEXICON", "csw")
    with pytest.raises(WordrackError, match="WORDRACK_LEXICON"):
        Lexicon.load()


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(WordrackError, match="200 MB"):
        Lexicon.load(tmp_path / "huge.txt")


def test_a_settled_file_is_read_once_until_it_changes(monkeypatch, pets, home):
    monkeypatch.setattr(sources, "_SETTLED_AFTER", -1)
    assert "dog" in as_lexicon(pets)
    shutil.rmtree(home)
    assert "dog" in as_lexicon(pets)
    assert not home.exists()
    pets.write_text("cow\n")
    assert list(as_lexicon(pets)) == ["cow"]


@pytest.mark.parametrize("index", [b"", b"junk", index_words(["cow"]), index_words(["ox"])[:-1]])
def test_a_shipped_index_that_does_not_fit_gives_way_to_the_list(index, monkeypatch, tmp_path):
    monkeypatch.setattr(lexicon_module, "DATA_FOLDER", str(tmp_path))
    monkeypatch.setattr(lexicon_module, "_shipped", {})
    (tmp_path / "twl06.txt").write_text("cat\ndog\n")
    (tmp_path / "twl06.index").write_bytes(index)
    assert list(Lexicon.load("twl06")) == ["cat", "dog"]
