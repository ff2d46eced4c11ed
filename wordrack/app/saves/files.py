"""A game or a score sheet, and the file that it is saved in.

A terminal and several browser tabs may have one game open. They are kept apart by optimistic
locking: each remembers a hash of the content that it last saw, its `version`, and a write is
refused if the file has another by then.
"""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass

from wordrack.app.games import Game
from wordrack.app.saves.folder import GAMES, game_path, id_of
from wordrack.app.setup import setup_of_record
from wordrack.core.progress import Progress
from wordrack.errors import WordrackError, advise, join_notices
from wordrack.formats.gcg.description import without_clock_reading
from wordrack.formats.gcg.gcg import LARGEST_GCG, read_gcg, read_gcg_file, write_gcg
from wordrack.formats.gcg.sheets import CUT_SHORT, is_cut_short, is_sheet, read_sheet, sheet_record
from wordrack.game.record import Record, with_lexicon_named
from wordrack.game.score_sheet import ScoreSheet
from wordrack.storage.files import locked, quote_path, read_file, write_file


class ChangedElsewhereError(WordrackError):
    """The game has moved on since it was last seen, in another window or program."""

    def __init__(self) -> None:
        super().__init__(
            "The game has changed in another window. Look at it as it is now, then try again."
        )


class ForeignGameError(WordrackError):
    """The file is a game record, but not one that Wordrack saved, so it is never written to."""


@dataclass(kw_only=True)
class SavedFile:
    """What a saved game and a saved score sheet share. `notice` is for the user."""

    path: str
    version: str
    notice: str | None = None

    @property
    def id(self) -> str:
        """The name that opens the file, if it is in the folder of saved games."""
        return id_of(self.path)

    def add_notice(self, message: str | None) -> None:
        """Give the user one more thing to hear."""
        self.notice = join_notices(self.notice, message)

    def require_version(self, version: str) -> None:
        """Raise ChangedElsewhereError unless the file is as someone saw it at `version`."""
        if version != self.version:
            raise ChangedElsewhereError

    def require_current(self) -> None:
        """Raise ChangedElsewhereError if someone else has written the file since we did."""
        if os.path.exists(self.path):
            self.require_version(version_of(read_file(self.path, LARGEST_GCG)))

    def discard(self) -> bool:
        """Remove the file, unless someone else has written it. Returns whether it was removed."""
        try:
            with locked(self.path):
                self.require_current()
                os.remove(self.path)
        except (WordrackError, OSError):
            return False
        return True

    def _write(self, data: bytes) -> None:
        with locked(self.path):
            self.require_current()
            write_file(self.path, data)
        self.version = version_of(data)


def version_of(data: bytes) -> str:
    """Return a short hash of a saved file's content. Time that passes makes no new version."""
    return hashlib.sha256(without_clock_reading(data)).hexdigest()[:16]


def encode_record(record: Record, read_back: Callable[[bytes], object], subject: str) -> bytes:
    """Return a file's content, once `read_back` has shown that it will open again."""
    data = write_gcg(record).encode("utf-8", "replace")
    try:
        read_back(data)
    except WordrackError as error:
        raise WordrackError(
            f"{subject} was not saved, because the file would not open again. {error}"
        ) from None
    return data


@dataclass
class SavedGame(SavedFile):
    """A game with its file. `missing` names the game's own word list, if a substitute is used."""

    game: Game
    missing: str | None = None

    @classmethod
    def create(cls, game: Game, path: str | os.PathLike[str]) -> "SavedGame":
        """Save a game in a new file. An existing file is never overwritten."""
        data = _encode_game(game)
        write_file(path, data, overwrite=False)
        return cls(game, path=os.fspath(path), version=version_of(data))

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
            what = "is a score sheet" if is_sheet(record) else "was not saved by Wordrack"
            raise ForeignGameError(
                f"{quote_path(path)} {what}. "
                + advise(
                    "Review it, or go on with it in a copy with `wordrack play`.",
                    page="Open it in Review.",
                )
            )
        setup = setup_of_record(record, lexicon, progress)
        if lexicon:
            record = with_lexicon_named(record, setup.lexicon)
        game = Game.from_record(record, lexicon=setup.lexicon)
        saved = cls(game, setup.missing, path=os.fspath(path), version=version_of(data))
        saved.add_notice(setup.notice)
        if not game.is_over and sum(map(bool, record.racks)) < sum(map(bool, game.racks)):
            saved.add_notice(  # The saved racks are dropped when they do not follow the moves.
                "The file has been edited or cut short since it was saved. The game goes on "
                "from its last move, and tiles that it does not show are dealt again."
            )
        return saved

    def save(self) -> None:
        """Write the game atomically, or raise ChangedElsewhereError if someone else has."""
        self._write(_encode_game(self.game))


def open_game(game_id: str) -> SavedGame:
    """Resume the saved game with this id."""
    return SavedGame.open(game_path(game_id))


def _encode_game(game: Game) -> bytes:
    return encode_record(game.record, read_gcg, "The game")


@dataclass
class SavedSheet(SavedFile):
    """A score sheet with its file."""

    sheet: ScoreSheet

    @classmethod
    def create(cls, sheet: ScoreSheet, path: str | None = None) -> "SavedSheet":
        """Save a sheet in a new file, by default among the saved games. Nothing is overwritten."""
        data = _encode_sheet(sheet)
        with locked(path or next(GAMES.unused_paths())):
            path = path or next(GAMES.unused_paths())  # Again, now that nobody else can take it.
            is_empty = os.path.isfile(path) and not os.path.getsize(path)
            write_file(path, data, overwrite=is_empty)
        return cls(sheet, path=path, version=version_of(data))

    @classmethod
    def open(cls, path: str) -> "SavedSheet":
        """Go on with a sheet. Any other game is refused, so that it is never written to."""
        data = read_file(path, LARGEST_GCG)
        record = read_gcg_file(path, data)
        if not is_sheet(record):
            played = advise("a game for `wordrack play`", page="a game for Play")
            what = played if record.settings else "not a score sheet"
            raise ForeignGameError(
                f"{quote_path(path)} is {what}, so it is left as it is. "
                "Review it, or give another name to start a new sheet."
            )
        notice = CUT_SHORT if is_cut_short(record) else None
        try:
            return cls(read_sheet(record), path=path, version=version_of(data), notice=notice)
        except WordrackError as error:
            raise WordrackError(f"{quote_path(path)}: {error}") from None

    def save(self, sheet: ScoreSheet) -> None:
        """Take this sheet and write it atomically. If that fails, the old one is kept."""
        self._write(_encode_sheet(sheet))
        self.sheet, self.notice = sheet, None


def open_sheet(sheet_id: str) -> SavedSheet:
    """Go on with the sheet that has this id among the saved games."""
    return SavedSheet.open(game_path(sheet_id))


def _encode_sheet(sheet: ScoreSheet) -> bytes:
    return encode_record(sheet_record(sheet), lambda data: read_sheet(read_gcg(data)), "That")
