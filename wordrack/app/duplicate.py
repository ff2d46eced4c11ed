"""Duplicate games and their files: starting one, resuming one, and saving each step of it.

A game that the user has not named is kept in the folder `duplicate`, under a dated id.
"""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace

from wordrack.app.clocks import TimeSource
from wordrack.app.saves.files import SavedFile, version_of
from wordrack.app.saves.folder import DUPLICATES, id_of, require_not_a_position
from wordrack.app.setup import OfferedLists, Setup, choose_rules, choose_setup, setup_of_stored
from wordrack.core.coordinates import COORDINATES, Coordinates
from wordrack.core.progress import Progress
from wordrack.engine.plays import load_word_graph
from wordrack.errors import WordrackError
from wordrack.formats.duplicate import read_duplicate, write_duplicate
from wordrack.formats.gcg.gcg import LARGEST_GCG
from wordrack.game.duplicate import Answer, DuplicateGame
from wordrack.game.settings import new_seed
from wordrack.storage.files import locked, read_file, write_file
from wordrack.study.setups import names_of

MOST_LISTED = 50


@dataclass(frozen=True, kw_only=True)
class DuplicateChoices:
    """What the user has asked of a game. None leaves a choice to the default, or to the file."""

    rules: str | None = None
    lexicon: str | None = None
    seed: int | None = None
    seconds: float | None = None
    coordinates: str | None = None


@dataclass(kw_only=True)
class SavedDuplicate(SavedFile):
    """A duplicate game with its file, its word list and the clock that times it."""

    game: DuplicateGame
    setup: Setup
    clock: TimeSource = time.time

    @property
    def seconds_left(self) -> float | None:
        """The time that is left for this rack, if it is limited."""
        return self.game.seconds_left(self.clock())

    @property
    def is_named(self) -> bool:
        """Whether the user chose its file. If not, it goes by its `id`."""
        return self.path != DUPLICATES.path(self.id)

    def show_rack(self) -> None:
        """Uncover the rack, and start its clock unless that is running."""
        self.save(self.game.show_rack(self.clock()))

    def answer(self, answer: Answer) -> None:
        """Score the player's move, place the top, and draw the next rack without showing it."""
        self.save(self.game.answer(answer, self.setup.lexicon, self.clock()))

    def pause(self) -> None:
        """Stop the clock until the rack is shown again."""
        self.save(self.game.pause(self.clock()))

    def save(self, game: DuplicateGame) -> None:
        """Take this game and write it atomically. If that fails, the old one is kept."""
        if game != self.game:
            self._write(write_duplicate(game))
            self.game = game


def open_or_start_duplicate(
    path_or_id: str | None,
    choices: DuplicateChoices,
    progress: Progress | None = None,
    clock: TimeSource = time.time,
) -> SavedDuplicate:
    """Resume the game in a file or with an id, or else start one there or under a new id."""
    path = path_or_id and DUPLICATES.find(path_or_id)
    if path and os.path.lexists(path) and not _is_empty(path):
        return _resume(path, choices, progress, clock)
    require_not_a_position(path)
    setup = choose_setup(choices.rules, choices.lexicon, progress=progress)
    return start_duplicate(setup, choices, path, progress, clock)


def start_duplicate(
    setup: Setup,
    choices: DuplicateChoices,
    path: str | None = None,
    progress: Progress | None = None,
    clock: TimeSource = time.time,
) -> SavedDuplicate:
    """Start a game, and save it at `path` or under a new id. Its first rack is not yet shown."""
    game = DuplicateGame(
        rules=setup.rules,
        lexicon=names_of(setup).lexicon,
        seed=new_seed() if choices.seed is None else choices.seed,
        seconds=choices.seconds,
        coordinates=COORDINATES[choices.coordinates or Coordinates.name],
    )
    load_word_graph(setup.lexicon, progress)
    game = game.deal("", setup.lexicon)
    if not game.rack:
        raise WordrackError(
            "No first rack could be drawn that has vowels, consonants and a play. "
            "Use a longer word list, or other rules."
        )
    data = write_duplicate(game)
    with locked(path or next(DUPLICATES.unused_paths())):
        path = path or next(DUPLICATES.unused_paths())  # Again, now that nobody else can take it.
        write_file(path, data, overwrite=_is_empty(path))
    return _saved(path, data, game, setup, clock)


def open_offered_duplicate(game_id: str, lists: OfferedLists) -> SavedDuplicate:
    """Open a game for the page, which finds its word list by name and never by a path."""
    path = DUPLICATES.existing_path(game_id)
    data = read_file(path, LARGEST_GCG)
    game = read_duplicate(data, path)
    setup = lists.for_file(None, os.path.basename(game.lexicon), None, game.rules)
    return _saved(path, data, game, setup, time.time)


def list_duplicates(*, deleted: bool = False) -> tuple[dict[str, DuplicateGame], dict[str, str]]:
    """Return the latest games, the newest first, and the errors of damaged ones. Both are by id."""
    paths = []
    with suppress(OSError):
        ids = set(map(id_of, os.listdir(DUPLICATES.location(deleted=deleted))))
        paths = [
            DUPLICATES.path(i, deleted=deleted) for i in ids if DUPLICATES.has(i, deleted=deleted)
        ]
        paths.sort(key=lambda path: (os.path.getmtime(path), path), reverse=True)
    games, errors = {}, {}
    for path in paths[:MOST_LISTED]:
        try:
            games[id_of(path)] = read_duplicate(read_file(path, LARGEST_GCG), id_of(path))
        except WordrackError as error:
            errors[id_of(path)] = str(error)
    return games, errors


def _resume(
    path: str, choices: DuplicateChoices, progress: Progress | None, clock: TimeSource
) -> SavedDuplicate:
    """Only the list and the coordinates can be changed. A notice names any other choice."""
    data = read_file(path, LARGEST_GCG)
    game = read_duplicate(data, path)
    setup = setup_of_stored(game.rules, game.lexicon, choices.lexicon, progress=progress)
    saved = _saved(path, data, game, setup, clock)
    differs = {
        "--rules": choices.rules is not None and choose_rules(choices.rules) != game.rules,
        "--seed": choices.seed not in (None, game.seed),
        "--time": choices.seconds not in (None, game.seconds),
    }
    if flags := [flag for flag in differs if differs[flag]]:
        saved.add_notice(f"This game has begun, so it keeps its own {', '.join(flags)}.")
    coordinates = COORDINATES[choices.coordinates or game.coordinates.name]
    lexicon = names_of(setup).lexicon if choices.lexicon else game.lexicon
    saved.save(replace(game, coordinates=coordinates, lexicon=lexicon))
    if game.rack:
        load_word_graph(setup.lexicon, progress)
    return saved


def _saved(
    path: str, data: bytes, game: DuplicateGame, setup: Setup, clock: TimeSource
) -> SavedDuplicate:
    version = version_of(data)
    return SavedDuplicate(
        path=path, version=version, notice=setup.notice, game=game, setup=setup, clock=clock
    )


def _is_empty(path: str) -> bool:
    return os.path.isfile(path) and not os.path.getsize(path)
