import os
import threading

import pytest

from wordrack import Game, WordrackError
from wordrack.app.saves.files import (
    ChangedElsewhereError,
    ForeignGameError,
    SavedGame,
    open_game,
)
from wordrack.app.saves.folder import NoSuchGameError
from wordrack.app.saves.listing import list_games
from wordrack.app.saves.new_games import save_new_game
from wordrack.formats import read_gcg, write_gcg
from wordrack.game.settings import GameSettings

PEOPLE = ["human", "human"]


def test_format_1_still_opens(games):
    game = SavedGame.open(games / "saved-format-1.gcg").game
    assert game.settings == GameSettings(
        players=("human", "casual", "human"), challenge="5-point", ending="home", seed=42
    )
    assert (game.names, game.lexicon.name) == (("Player 1", "Casual", "Player 3"), "twl06")
    assert (game.scores, game.to_move, len(game.bag)) == ((57, 0, 0), 0, 74)
    assert game.racks == ("DEGILOU", "AEINRST", "EHIMNO?")
    assert read_gcg(write_gcg(game.record)) == read_gcg((games / "saved-format-1.gcg").read_text())


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"format": 1', '"format": 5', "line 6: .*format 5, by a newer Wordrack"),
        ('"format": 1', '"format": "1"', "line 6: .*damaged"),
        ('"seed": 42', '"seed": ', "line 6: .*damaged"),
        ('"casual"', '"wizard"', "line 6: .*wizard"),
        ('"casual", ', "", "not for 3 players"),
    ],
)
def test_a_newer_or_damaged_save_is_refused(games, old, new, reason):
    with pytest.raises(WordrackError, match=reason):
        read_gcg((games / "saved-format-1.gcg").read_text().replace(old, new))


def test_only_the_player_to_move_has_a_rack_line():
    game = Game(PEOPLE, seed=1)
    game.make("-")
    lines = write_gcg(game.record).splitlines()
    assert [line for line in lines if line.startswith("#rack")] == [f"#rack2 {game.racks[1]}"]


def test_the_saved_racks_are_not_trusted_once_moves_have_been_added(games):
    text = (games / "saved-format-1.gcg").read_text() + ">Player_1: DEGILOU E7 D.G +5 62"
    assert read_gcg(text).racks == ()


def test_a_save_that_has_lost_its_last_moves_opens_with_a_notice(tmp_path):
    game, path = Game(PEOPLE, seed=1), tmp_path / "game.gcg"
    game.make("-")
    game.make("-")
    assert SavedGame.open(SavedGame.create(game, path).path).notice is None
    path.write_text(path.read_text().rpartition(">")[0])
    saved = SavedGame.open(path)
    assert (len(saved.game.record.turns), "cut short" in saved.notice) == (1, True)


def test_a_new_game_never_overwrites_a_file(tmp_path):
    path = tmp_path / "mine.gcg"
    path.write_text("precious")
    with pytest.raises(WordrackError, match="exists"):
        SavedGame.create(Game(), path)
    assert path.read_text() == "precious"


def test_another_programs_game_is_not_opened_for_writing(games):
    with pytest.raises(ForeignGameError):
        SavedGame.open(games / "club-night.gcg")


def test_a_move_made_on_a_stale_game_is_not_saved(tmp_path):
    first = SavedGame.create(Game(PEOPLE), tmp_path / "game.gcg")
    second = SavedGame.open(first.path)
    seen = first.version
    first.game.make("-" + first.game.racks[0])
    first.save()
    second.game.make("-")
    with pytest.raises(ChangedElsewhereError):
        second.save()
    latest = SavedGame.open(first.path)
    assert (latest.game.record, latest.version) == (first.game.record, first.version)
    with pytest.raises(ChangedElsewhereError):
        latest.require_version(seen)


def test_of_many_simultaneous_moves_one_is_saved(tmp_path):
    path = SavedGame.create(Game(PEOPLE), tmp_path / "game.gcg").path
    barrier, winners = threading.Barrier(7), []

    def exchange(count):
        saved = SavedGame.open(path)
        saved.game.make("-" + saved.game.racks[0][:count])
        barrier.wait()
        try:
            saved.save()
        except ChangedElsewhereError:
            return
        winners.append(saved.game.record)

    threads = [threading.Thread(target=exchange, args=[count]) for count in range(1, 8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert winners == [SavedGame.open(path).game.record]


def test_a_word_list_file_is_found_again_from_another_folder(tmp_path, monkeypatch):
    (tmp_path / "twl06.txt").write_text("zebar\ncat\n")
    monkeypatch.chdir(tmp_path)
    path = SavedGame.create(Game(PEOPLE, lexicon="twl06.txt"), tmp_path / "game.gcg").path
    monkeypatch.chdir(tmp_path.parent)
    saved = SavedGame.open(path)
    assert (list(saved.game.lexicon), saved.notice) == (["cat", "zebar"], None)

    (tmp_path / "twl06.txt").rename(tmp_path / "away.txt")
    saved = SavedGame.open(path)
    assert "twl06.txt' is missing or cannot be read, so twl06 is used" in saved.notice
    saved.game.make("-")
    saved.save()
    (tmp_path / "away.txt").rename(tmp_path / "twl06.txt")
    assert list(SavedGame.open(path).game.lexicon) == ["cat", "zebar"]


def test_the_saved_list_beats_the_variable_and_a_named_one_replaces_it(tmp_path, monkeypatch):
    path = SavedGame.create(Game(PEOPLE, lexicon="twl06"), tmp_path / "game.gcg").path
    monkeypatch.setenv("WORDRACK_LEXICON", "sowpods")
    assert SavedGame.open(path).game.lexicon.name == "twl06"
    SavedGame.open(path, lexicon="sowpods").save()
    monkeypatch.setenv("WORDRACK_LEXICON", "twl06")
    assert SavedGame.open(path).game.lexicon.name == "sowpods"


def test_a_foreign_game_goes_on_with_its_unknown_tiles_dealt(games):
    game = Game.from_record(read_gcg((games / "club-night.gcg").read_bytes()))
    assert (game.scores, game.to_move, game.racks[1]) == ((127, 32), 1, "EINQRSU")
    while game.record.events:
        assert [len(rack) for rack in game.racks] == [7, 7]
        assert len(game.board.tiles) + len(game.bag) == 86
        game.undo()
    assert game.scores == (0, 0)


def test_games_are_listed_newest_first_and_opened_by_id(own_data, games):
    assert list_games() == []
    old, new = (save_new_game(Game(PEOPLE, seed=seed, scores=[0, 0])) for seed in (1, 2))
    os.utime(old.path, (1, 1))
    (own_data / "broken.gcg").write_text("not a game")
    (own_data / "foreign.gcg").write_bytes((games / "club-night.gcg").read_bytes())
    assert [listing.id for listing in list_games("unfinished")] == [new.id, old.id]
    assert open_game(old.id).game.settings.seed == 1


@pytest.mark.parametrize("game_id", ["../outside", "", "missing", "a\0b", "{}/outside"])
def test_an_id_is_never_a_path(own_data, game_id):
    save_new_game(Game())
    SavedGame.create(Game(), own_data.parent / "outside.gcg")
    with pytest.raises(NoSuchGameError):
        open_game(game_id.format(own_data.parent))
