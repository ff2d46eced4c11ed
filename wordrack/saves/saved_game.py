"""A game and the file that it is saved in."""

import hashlib
import os
from dataclasses import dataclass

from wordrack.errors import WordrackError, quoted
from wordrack.files import read_file, write_file
from wordrack.formats.gcg import LARGEST_GCG, read_gcg_file, write_gcg
from wordrack.game.game import Game
from wordrack.game.lexicons import lexicon_of, naming_lexicon
from wordrack.lexicon.progress import Progress
from wordrack.saves.locking import locked


class ChangedElsewhereError(WordrackError):
    """The game has moved on since it was last seen, in another window or program."""

    def __init__(self) -> None:
        super().__init__(
            "The game has changed in another window. Look at it as it is now, then try again."
        )


class ForeignGameError(WordrackError):
    """The file is a game record, but not one that Wordrack saved, so it is never written to."""


@dataclass
class SavedGame:
    """A game with its file. `version` identifies the content last read from it or written.

    `notice` is for the user, if the game's own word list could not be used.
    """

    game: Game
    path: str
    version: str
    notice: str | None = None

    @classmethod
    def create(cls, game: Game, path: str | os.PathLike[str]) -> "SavedGame":
        """Save a game in a new file. An existing file is never overwritten."""
        data = _encoded(game)
        write_file(path, data, overwrite=False)
        return cls(game, os.fspath(path), _version(data))

    @classmethod
    def open(
        cls,
        path: str | os.PathLike[str],
        *,
        lexicon: str | None = None,
        progress: Progress | None = None,
    ) -> "SavedGame":
        """Resume a game that Wordrack saved. Naming a `lexicon` changes its word list for good."""
        data = read_file(path, LARGEST_GCG)
        record = read_gcg_file(path, data)
        if record.settings is None:
            raise ForeignGameError(
                f"{quoted(os.fspath(path), 200)} was not saved by Wordrack. "
                "Review it, or go on with it in a copy with `wordrack play`."
            )
        words, notice = lexicon_of(record, lexicon, progress)
        game = Game.from_record(naming_lexicon(record, words) if lexicon else record, lexicon=words)
        return cls(game, os.fspath(path), _version(data), notice)

    @property
    def id(self) -> str:
        """The name that opens the game, if it is in the folder of saved games."""
        return os.path.splitext(os.path.basename(self.path))[0]

    def require_version(self, version: str) -> None:
        """Raise ChangedElsewhereError unless the game is as someone saw it at `version`."""
        if version != self.version:
            raise ChangedElsewhereError

    def require_current(self) -> None:
        """Raise ChangedElsewhereError if someone else has written the file since we did."""
        if os.path.exists(self.path):
            self.require_version(_version(read_file(self.path, LARGEST_GCG)))

    def save(self) -> None:
        """Write the game atomically, or raise ChangedElsewhereError if someone else has."""
        data = _encoded(self.game)
        with locked(self.path):
            self.require_current()
            write_file(self.path, data)
        self.version = _version(data)


def _encoded(game: Game) -> bytes:
    return write_gcg(game.record).encode("utf-8", "replace")


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
