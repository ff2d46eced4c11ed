"""The folder of saved games, where each has an id: its file name without `.gcg`."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from wordrack.errors import WordrackError, quoted
from wordrack.files import data_folder
from wordrack.formats.gcg import read_gcg_file
from wordrack.game.game import Game
from wordrack.game.record import Record
from wordrack.saves.saved_game import SavedGame

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
_DATED_ID = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]+")


class NoSuchGameError(WordrackError):
    """No saved game has this id."""


class Listing(NamedTuple):
    """A saved game in a list. `modified` is in seconds since the epoch."""

    id: str
    modified: float
    record: Record


def games_folder() -> str:
    """Where games are saved unless a file is named. It may not exist yet."""
    return os.path.join(data_folder(), "games")


def save_new_game(game: Game) -> SavedGame:
    """Save a game under a new id: the date and a number."""
    today = time.strftime("%Y-%m-%d")
    paths = (_path(f"{today}-{number}") for number in count(1))
    while True:
        path = next(path for path in paths if not os.path.lexists(path))
        try:
            return SavedGame.create(game, path)
        except WordrackError:
            if not os.path.lexists(path):  # Otherwise someone took the name first.
                raise


def has_game(game_id: str) -> bool:
    """Whether this is the id of a saved game. A path never is."""
    return bool(_ID.fullmatch(game_id)) and os.path.isfile(_path(game_id))


def game_path(game_id: str) -> str:
    """The file of the saved game with this id."""
    if not has_game(game_id):
        raise NoSuchGameError(
            f"There is no saved game {quoted(game_id)}. Choose one from the list of saved games."
        )
    return _path(game_id)


def find_game(path_or_id: str) -> str:
    """The file that a user means on the command line. A file of that name comes before an id.

    A mistyped id is refused, so that it does not become the name of a new game's file.
    """
    is_id = has_game(path_or_id) or _DATED_ID.fullmatch(path_or_id)
    return game_path(path_or_id) if is_id and not os.path.lexists(path_or_id) else path_or_id


def open_game(game_id: str) -> SavedGame:
    """Resume the saved game with this id."""
    return SavedGame.open(game_path(game_id))


def list_games(limit: int = 100, *, report: Callable[[str], None] | None = None) -> list[Listing]:
    """The latest saved games that can be resumed, newest first. `report` hears of damaged ones."""
    listings = (_listing(game_id, modified, report) for modified, game_id in _newest_first())
    return list(islice(filter(None, listings), limit))


def _newest_first() -> list[tuple[float, str]]:
    found = []
    with suppress(OSError):
        for name in os.listdir(games_folder()):
            game_id, extension = os.path.splitext(name)
            if extension == ".gcg" and has_game(game_id):
                found.append((os.path.getmtime(_path(game_id)), game_id))
    return sorted(found, reverse=True)


def _listing(game_id: str, modified: float, report: Callable[[str], None] | None) -> Listing | None:
    try:
        record = read_gcg_file(_path(game_id))
    except WordrackError as error:
        if report:
            report(f"Passing over the game {game_id}. {error}")
        return None
    return Listing(game_id, modified, record) if record.settings else None


def _path(game_id: str) -> str:
    return os.path.join(games_folder(), f"{game_id}.gcg")
