import pytest

from wordrack import Board, Position, WordrackError
from wordrack.game.typed import typed_play


def typed(text, rack, *plays):
    board = Board()
    for play in plays:
        board.push(play)
    return str(typed_play(Position(board, rack), text))


@pytest.mark.parametrize("text", ["8g cat", "8G CAT", "8g Cat", "8G CaT", " 8g \t cat "])
def test_case_never_spends_a_blank(text):
    assert typed(text, "CAT?") == "8G CAT"


@pytest.mark.parametrize(
    ("text", "rack", "play"),
    [
        ("8g cat", "CT?", "8G CaT"),
        ("8G CAT", "T??", "8G caT"),
        ("8d kiosk", "KIOS?", "8D KIOSk"),
        ("8h kiosk", "KIOS?", "8H kIOSK"),
        ("8D kIOSK", "KIOS?", "8D kIOSK"),
        ("8d ?kiosk", "KIOS?", "8D kIOSK"),
        ("8g c?at", "CAT?", "8G CaT"),
        ("8g c?at", "CA??", "8G Cat"),
    ],
)
def test_the_blank_fills_a_gap_where_it_costs_least_or_where_it_is_asked_for(text, rack, play):
    assert typed(text, rack) == play


@pytest.mark.parametrize("text", ["8g cats", "8g ...s", "8G (cat)s", "8j s"])
def test_tiles_on_the_board_need_no_blank(text):
    assert typed(text, "S?", "8G CaT") == "8G CaTS"


@pytest.mark.parametrize(
    ("text", "rack", "reason"),
    [
        ("8g cat", "CT", "Not on the rack: A"),
        ("8g cat", "T?", "Not on the rack: C, A"),
        ("8g c?at", "CAT", "Not on the rack: a blank"),
        ("8g c?at", "CA?", "Not on the rack: T"),
        ("8g ca?", "CA?", "before the letter"),
        ("8g aß", "ASS", "not a word"),
    ],
)
def test_what_the_rack_cannot_make_is_refused(text, rack, reason):
    with pytest.raises(WordrackError, match=reason):
        typed(text, rack)
