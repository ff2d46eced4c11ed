"""The folders of saved games, where each has an id: its file name without the extension."""

import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from wordrack.errors import WordrackError, quoted
from wordrack.formats.positions import looks_like_cgp
from wordrack.storage.files import data_folder, locked, quote_path, retry_while_locked

EXTENSION = ".gcg"

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
_DATED_ID = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}-[0-9]+")
_DUPLICATE_PREFIX = "dup-"  # So that no duplicate game has the id of another kind of game.


class NoSuchGameError(WordrackError):
    """No saved game has this id."""


@dataclass(frozen=True)
class GameFolder:
    """The folder `name` in the data folder. Messages call each of its files a `noun`.

    The id of a new game begins with the `prefix`.
    """

    name: str
    extension: str
    noun: str
    prefix: str = ""

    def location(self, *, deleted: bool = False) -> str:
        """Where the games are, or where deleted ones wait to be restored. It may not exist yet."""
        folder = os.path.join(data_folder(), self.name)
        return os.path.join(folder, "deleted") if deleted else folder

    def path(self, game_id: str, *, deleted: bool = False) -> str:
        """The file that a game with this id would have."""
        return os.path.join(self.location(deleted=deleted), game_id + self.extension)

    def has(self, game_id: str, *, deleted: bool = False) -> bool:
        """Whether this is the id of a game."""
        return is_id(game_id) and os.path.isfile(self.path(game_id, deleted=deleted))

    def existing_path(self, game_id: str) -> str:
        """The file of the game with this id."""
        if self.has(game_id):
            return self.path(game_id)
        name = quoted(game_id)
        if self.has(game_id, deleted=True):
            raise NoSuchGameError(f"The game {name} has been deleted. Restore it first.")
        raise NoSuchGameError(
            f"There is no {self.noun} {name}. Choose one from the list of {self.noun}s."
        )

    def find(self, path_or_id: str) -> str:
        """The file that a user means on the command line. A file of that name comes before an id.

        A mistyped id is refused, so that it does not become the name of a new game's file.
        """
        means_id = self.has(path_or_id) or is_dated_id(path_or_id.removeprefix(_DUPLICATE_PREFIX))
        is_file = os.path.lexists(path_or_id)
        return self.existing_path(path_or_id) if means_id and not is_file else path_or_id

    def unused_paths(self) -> Iterator[str]:
        """New games' files, named by today's date and a number that no game has, even deleted."""
        today = time.strftime("%Y-%m-%d")
        for game_id in (f"{self.prefix}{today}-{number}" for number in count(1)):
            if not os.path.lexists(self.path(game_id)) and not self.has(game_id, deleted=True):
                yield self.path(game_id)

    def delete(self, game_id: str) -> str:
        """Put a game, damaged or not, among the deleted ones. Returns the id that restores it."""
        with locked(self.existing_path(game_id)):
            return self._move(self.existing_path(game_id), self.path(game_id, deleted=True))

    def restore(self, game_id: str) -> str:
        """Bring a deleted game back. Returns its id, which is a new one if the old one is taken."""
        with locked(self.path("any")):  # The lock is the folder's, so any name in it serves.
            if not self.has(game_id, deleted=True):
                raise NoSuchGameError(
                    f"There is no deleted game {quoted(game_id)}. Choose one from the list of them."
                )
            return self._move(self.path(game_id, deleted=True), self.path(game_id))

    def _move(self, source: str, target: str) -> str:
        folder = os.path.dirname(target)
        if os.path.lexists(target):
            target = os.path.join(folder, os.path.basename(next(self.unused_paths())))
        try:
            os.makedirs(folder, exist_ok=True)
            retry_while_locked(source, lambda: os.rename(source, target))
        except OSError as error:
            raise WordrackError(
                f"Cannot move {quote_path(source)}: {str(error.strerror).lower()}. "
                "Check that the folder can be written, and try again."
            ) from None
        return id_of(target)


GAMES = GameFolder("games", EXTENSION, "saved game")
DUPLICATES = GameFolder("duplicate", ".json", "duplicate game", _DUPLICATE_PREFIX)


def game_path(game_id: str) -> str:
    """The file of the saved game with this id."""
    return GAMES.existing_path(game_id)


def find_game(path_or_id: str) -> str:
    """The file of the saved game that a user means on the command line."""
    return GAMES.find(path_or_id)


def find_game_or_duplicate(path_or_id: str) -> str:
    """Like `find_game`, but the id may also be that of a duplicate game."""
    is_duplicate = path_or_id.startswith(_DUPLICATE_PREFIX) and not GAMES.has(path_or_id)
    return (DUPLICATES if is_duplicate else GAMES).find(path_or_id)


def is_id(text: str) -> bool:
    """Whether this could be the id of a game. A path never is."""
    return _ID.fullmatch(text) is not None


def is_dated_id(text: str) -> bool:
    """Whether this is an id such as Wordrack gives: a date and a number."""
    return _DATED_ID.fullmatch(text) is not None


def id_of(path: str) -> str:
    """The id of the game in a file, if that is in a folder of saved games."""
    return os.path.splitext(os.path.basename(path))[0]


def require_not_a_position(new_path: str | None) -> None:
    """Refuse a CGP line as a new file's path, in which each row would become a folder."""
    if new_path and looks_like_cgp(new_path) and not os.path.isdir(os.path.dirname(new_path)):
        raise WordrackError(
            "That is a CGP position, not the name of a game. Play on from it with "
            "`wordrack play --from`, solve it with `wordrack moves` or `wordrack analyse`, "
            "or give a file name."
        )
