from pathlib import Path

import pytest

from wordrack import Board, Game
from wordrack.tiles import ENGLISH, without


@pytest.fixture(scope="session")
def games():
    return Path(__file__).resolve().parent.parent / "fixtures" / "games"


@pytest.fixture
def own_data(tmp_path, monkeypatch):
    """An empty folder of saved games, beside the session's cache."""
    monkeypatch.setattr("wordrack.saves.folder.data_folder", lambda: str(tmp_path / "data"))
    return tmp_path / "data" / "games"


@pytest.fixture(scope="session")
def late_game():
    """Make a game with CAT at 8G, these racks and this bag; the rest lie at the top and bottom."""

    def make(racks, bag="", players=None, **options):
        spare = without(ENGLISH.all_tiles, "CAT" + "".join(racks) + bag).replace("?", "e")
        cells = spare[:75].ljust(105, ".") + "......CAT......" + spare[75:].rjust(105, ".")
        board = Board(cells[start : start + 15] for start in range(0, 225, 15))
        return Game(players or ["human"] * len(racks), board=board, racks=racks, seed=1, **options)

    return make
