"""The folder of saved games: finding, deleting and not keeping games."""

import os
import time

import pytest

from wordrack import Game, WordrackError
from wordrack.app.saves.files import open_game
from wordrack.app.saves.folder import GAMES, NoSuchGameError
from wordrack.app.saves.listing import list_games, waiting_game
from wordrack.app.saves.new_games import discard_if_untouched, save_new_game
from wordrack.formats import write_gcg
from wordrack.formats.gcg.gcg import read_gcg_file

pytestmark = pytest.mark.usefixtures("own_data")


def begun(passes=1):
    game = Game(["human", "human"], seed=1)
    for _ in range(passes):
        game.make("-")
    return game


def ids(state=None):
    return [listing.id for listing in list_games(state)]


def dated(saved, seconds_from_now):
    os.utime(saved.path, (time.time() + seconds_from_now,) * 2)
    return saved


@pytest.mark.parametrize(("passes", "state"), [((1, 6), "unfinished"), ((6, 1), "finished")])
def test_a_game_is_found_behind_any_number_of_newer_ones(own_data, passes, state):
    old = dated(save_new_game(begun(passes[0])), -100)
    text = write_gcg(begun(passes[1]).record)
    for number in range(120):
        (own_data / f"newer-{number}.gcg").write_text(text)
    assert ids(state) == [old.id]
    assert (len(ids()), ids()[-1]) == (121, old.id)


def test_a_date_in_the_future_does_not_make_a_game_the_latest():
    latest = dated(save_new_game(begun()), -100)
    future = dated(save_new_game(begun()), 86_400)
    assert (ids(), waiting_game().id) == ([latest.id, future.id], latest.id)
    assert list_games()[1].modified <= time.time()


def test_only_changed_games_are_read_again(monkeypatch):
    first, second = (save_new_game(begun()) for _ in range(2))
    list_games()
    second.game.make("-")
    second.save()

    read, real = [], read_gcg_file
    monkeypatch.setattr(
        "wordrack.app.saves.listing.read_gcg_file", lambda path: read.append(path) or real(path)
    )
    assert {game.id: game.turns for game in list_games()} == {first.id: 1, second.id: 2}
    assert read == [second.path]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"r 1", b"r 7")]
)
def test_a_damaged_index_is_rebuilt(session_home, damage):
    save_new_game(begun())
    before = list_games()
    indexes = list((session_home / "cache").glob("games-*.json"))
    assert indexes
    for index in indexes:
        index.write_bytes(damage(index.read_bytes()))
    assert list_games() == before


@pytest.mark.parametrize(
    ("length", "problem"), [(0, "is empty"), (-60, "line"), (80, "lost its saved settings")]
)
def test_a_damaged_game_is_listed_with_the_cause_and_can_be_deleted(own_data, length, problem):
    saved = save_new_game(begun())
    path = own_data / f"{saved.id}.gcg"
    path.write_bytes(path.read_bytes()[:length])
    (listing,) = list_games()
    assert listing.state == "damaged"
    assert problem in listing.error
    GAMES.delete(saved.id)
    assert ids() == []


def test_a_deleted_game_comes_back_whole_and_keeps_its_id_meanwhile():
    saved = save_new_game(begun())
    assert GAMES.delete(saved.id) == saved.id
    assert (ids(), ids("deleted")) == ([], [saved.id])
    with pytest.raises(NoSuchGameError, match="has been deleted"):
        open_game(saved.id)
    assert save_new_game(begun()).id != saved.id
    assert open_game(GAMES.restore(saved.id)).game.record == saved.game.record


def test_neither_deleting_nor_restoring_overwrites_a_game_of_the_same_id():
    saved = save_new_game(begun())
    for _ in range(2):
        GAMES.delete(saved.id)
        saved.game.make("-")
        saved.save()  # As a terminal does that still has the game open.
    for game_id in ids("deleted"):
        GAMES.restore(game_id)
    assert sorted(game.turns for game in list_games()) == [1, 2, 3]


@pytest.mark.parametrize("action", [GAMES.delete, GAMES.restore])
@pytest.mark.parametrize("game_id", ["missing", "../games/kept", ""])
def test_only_an_id_can_be_deleted_or_restored(own_data, action, game_id):
    os.rename(save_new_game(begun()).path, own_data / "kept.gcg")
    with pytest.raises(NoSuchGameError):
        action(game_id)
    assert ids() == ["kept"]


def test_an_untouched_game_is_listed_and_kept_however_old(own_data):
    old = save_new_game(Game())
    dated(old, -30 * 24 * 3600)
    new = save_new_game(Game())
    assert ids() == [new.id, old.id]


def test_a_game_that_went_on_elsewhere_is_not_discarded():
    saved = save_new_game(Game(["human", "human"]))
    elsewhere = open_game(saved.id)
    elsewhere.game.make("-")
    elsewhere.save()
    assert not discard_if_untouched(saved)
    assert ids() == [saved.id]


def test_a_read_only_game_is_not_replaced():
    saved = save_new_game(begun())
    os.chmod(saved.path, 0o444)
    saved.game.make("-")
    with pytest.raises(WordrackError, match="read-only"):
        saved.save()
    assert list_games()[0].turns == 1
