"""Finding the position that a user means, with its rules, its rack and its word list.

It may be given as a CGP line, as a text grid, as a saved game's id, or as the path of a file that
holds CGP, a grid, a GCG game, a duplicate game or a picture.
"""

import os
import re
from collections.abc import Callable, Container
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from wordrack.app.pictures import scan
from wordrack.app.saves.folder import find_game_or_duplicate
from wordrack.app.setup import choose_rules, choose_setup, setup_of_record, setup_of_stored
from wordrack.core.board import Board
from wordrack.core.coordinates import COORDINATES
from wordrack.core.position import Position
from wordrack.core.position_checks import position_notices
from wordrack.core.progress import Progress
from wordrack.core.rules import Rules, RulesSource, load_rules, named_rules, rules_names
from wordrack.core.tiles import read_rack
from wordrack.errors import WordrackError, printable, quoted
from wordrack.formats.binary import is_duplicate_game, is_picture_file, require_text
from wordrack.formats.cgp import RULE_CODES, read_cgp
from wordrack.formats.duplicate import read_duplicate
from wordrack.formats.gcg.gcg import read_gcg_file
from wordrack.formats.positions import looks_like_cgp, read_position
from wordrack.game.duplicate import DuplicateGame
from wordrack.game.narration import describe_event
from wordrack.game.record import Record
from wordrack.lexicon.lexicon import Lexicon
from wordrack.storage.files import MEGABYTE, decode_text, quote_path, read_file

LARGEST_FILE = 5 * MEGABYTE  # Read before its format is known, so as large as the largest game.

_FORMATS = "a CGP line, a text grid or a GCG game"
_GCG_LINE = re.compile(r"(?:^|[\r\n])(?:#player1\s|>[^\s:]{1,99}:)")  # A player, or a turn.
# CGP with too few rows for `looks_like_cgp`: that of a small board, or one that has been cut short.
_SHORT_CGP = re.compile(
    r"15/[0-9]"  # An empty first row of the standard board.
    r"|\S+/\S+ \S*/\S*(?: [-0-9]|$)"  # Some rows, then the two racks.
    r"|(?:[0-9]{1,2}/){2}"  # Two empty rows of any board.
)
_MOST_REMEMBERED_WORDS = 20_000


class Problem(NamedTuple):
    """A position to solve, its word list, and any game in which it arose, with lines on where."""

    position: Position
    lexicon: Lexicon
    heading: tuple[str, ...]
    record: Record | None = None


class _Source(NamedTuple):
    """A position as it was read, its game if it has one, and the error for a missing rack."""

    position: Position
    record: Record | None = None
    heading: tuple[str, ...] = ()
    no_rack: str = "The position has no rack. Give one with --rack, such as --rack AEINRST."
    duplicate: DuplicateGame | None = None


class PositionReader:
    """Reads positions. Each option that is given overrules what a position says itself.

    `turn` picks a turn of a game. `notify` is called with each notice as it arises, and `progress`
    while a word list is indexed.
    """

    def __init__(
        self,
        *,
        rules: RulesSource | None = None,
        lexicon: str | None = None,
        rack: str | None = None,
        opponent_rack: str | None = None,
        scores: tuple[int, ...] | None = None,
        turn: int | None = None,
        needs_rack: bool = True,
        notify: Callable[[str], None],
        progress: Progress | None = None,
    ) -> None:
        self._rules = None if rules is None else load_rules(rules)
        self._default = choose_rules(self._rules, lexicon)
        self._lexicon, self._rack, self._turn, self._needs_rack = lexicon, rack, turn, needs_rack
        self._opponent_rack, self._scores = opponent_rack, scores
        self._notify, self._progress = notify, progress
        self._lexicons: dict[object, Lexicon] = {}
        self.notify_once = cache(notify)  # For what would be the same on every line of a batch.

    def read(self, argument: str | None) -> Problem:
        """Return the position in some text, a file or a saved game. None is the empty board."""
        if argument is None:
            source = _Source(Position(Board(rules=self._default)))
        elif _is_position_text(argument):
            source = self._read_text(argument)
        else:
            source = self._read_path(find_game_or_duplicate(argument))
        if self._turn is not None and source.record is None and source.duplicate is None:
            raise WordrackError("--turn picks a turn of a game. Give a GCG file, or leave it out.")
        return self._problem(source, "")

    def start_batch(self) -> None:
        """Before many calls of `read_line`, refuse any option that would spoil every one."""
        if self._turn is not None:
            raise WordrackError("--turn is for one position. Name it in place of the dash.")
        if self._rack is not None and (self._rules or not self._rack.strip()):
            typed_rack(self._rack, self._default)
        if self._opponent_rack is not None and self._rules:
            _typed_opponent_rack(self._opponent_rack, self._rules)
        if self._lexicon is not None:
            choose_setup(self._default, self._lexicon, progress=self._progress)

    def read_line(self, line: str, number: int) -> Problem:
        """Return the position on one CGP line of a batch. Its notices give the line's number."""
        position = read_cgp(line, rules=self._rules, default_rules=self._default)
        return self._problem(_Source(position), f"line {number}: ")

    def _read_text(self, text: str) -> _Source:
        return _Source(read_position(text, rules=self._rules, default_rules=self._default))

    def _read_path(self, path: str) -> _Source:
        if is_picture_file(path):
            return self._read_picture(path)
        data = read_file(path, LARGEST_FILE)
        text = decode_text(data, self._default.encodings)
        if not text.strip():
            raise WordrackError(f"{quote_path(path)} is empty. Give a file with {_FORMATS}.")
        if is_duplicate_game(text):
            return _turn_of_duplicate(read_duplicate(data, path), self._turn)
        if path.lower().endswith(".gcg") or _GCG_LINE.search(text):
            record = read_gcg_file(path, data, rules=self._rules, default_rules=self._default)
            return _turn_of(record, self._turn)
        try:
            require_text(data, text, _FORMATS)
            return self._read_text(text)
        except WordrackError as error:
            raise WordrackError(f"{quote_path(path)}: {error}") from None

    def _read_picture(self, path: str) -> _Source:
        found = scan(path, rules=self._rules, lexicon=self._lexicon)
        position = found.position
        alphabet = position.board.rules.tiles.alphabet
        rack = f", with the rack {alphabet.to_notation(position.rack)}" if position.rack else ""
        for message in (
            f"The picture was read as {found.game}{rack}.",
            *found.warnings,
        ):
            self._notify(message)
        return _Source(position, no_rack="No rack was seen in the picture. Give one with --rack.")

    def _problem(self, source: _Source, place: str) -> Problem:
        position, lexicon = self._with_details(self._with_rack(source)), self._lexicon_for(source)
        for message in position_notices(position, _remembering(lexicon)):
            self._notify(place + message)
        return Problem(position, lexicon, source.heading, source.record)

    def _with_rack(self, source: _Source) -> Position:
        position, rules = source.position, source.position.board.rules
        if self._rack is not None:
            return replace(position, rack=typed_rack(self._rack, rules))
        rack = position.rack
        if not rack and self._needs_rack:
            raise WordrackError(source.no_rack)
        alphabet = rules.tiles.alphabet
        if len(rack) > rules.rack_size:
            raise WordrackError(
                f"The recorded rack {alphabet.to_notation(rack)} has too many tiles. Give --rack."
            )
        is_partial = source.record and 0 < len(rack) < rules.rack_size and position.bag_size
        if is_partial and self._needs_rack:
            self._notify(
                f"The record shows only {alphabet.to_notation(rack)} on this rack, so only those "
                "tiles are tried. Give the whole rack with --rack."
            )
        return position

    def _with_details(self, position: Position) -> Position:
        if self._opponent_rack is not None:
            rack = _typed_opponent_rack(self._opponent_rack, position.board.rules)
            position = replace(position, opponent_rack=rack)
        return replace(position, scores=self._scores) if self._scores else position

    def _lexicon_for(self, source: _Source) -> Lexicon:
        flag, name = self._lexicon, source.position.lexicon
        rules = source.position.board.rules
        key = name and name.lower(), rules, rules.name, rules.lexicon
        if lexicon := self._lexicons.get(key):
            return lexicon
        if source.duplicate:
            setup = setup_of_stored(rules, source.duplicate.lexicon, flag, progress=self._progress)
        elif source.record is None:
            setup = choose_setup(rules, flag, named_by_file=name, progress=self._progress)
        else:
            setup = setup_of_record(source.record, flag, self._progress)
        if setup.notice:
            self.notify_once(setup.notice)
        self._lexicons[key] = setup.lexicon
        return setup.lexicon


def typed_rack(text: str, rules: Rules) -> str:
    """Return the tiles that a person typed. Where CH is a tile, `ch` may be that one."""
    return read_rack(text, rules.rack_size, 1, rules.tiles.alphabet, joined=True)


def _typed_opponent_rack(text: str, rules: Rules) -> str:
    """Nothing typed is no tile known, which overrules those of a CGP line."""
    try:
        return typed_rack(text, rules) if text.strip() else ""
    except WordrackError as error:
        raise WordrackError(f"--opponent-rack: {error}") from None


class _RememberedWords(Container[str]):
    """A lexicon's verdicts, kept: most words on a board are short and come up again and again."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._verdict = lru_cache(maxsize=_MOST_REMEMBERED_WORDS)(lexicon.__contains__)

    def __contains__(self, word: object) -> bool:
        return self._verdict(word)


_remembering = lru_cache(maxsize=8)(_RememberedWords)


def _is_position_text(argument: str) -> bool:
    """Whether an argument is the position itself, rather than a path or a game's id."""
    if os.path.exists(argument):
        return False
    if re.fullmatch(r"[A-Z?*_]{1,7}", argument):
        raise WordrackError(f"There is no file {quoted(argument)}. For a rack, use --rack.")
    return "\n" in argument or looks_like_cgp(argument) or bool(_SHORT_CGP.match(argument))


def _turn_of(record: Record, turn: int | None) -> _Source:
    """Return the position before a turn of a game, or where its record stops."""
    position, turns = record.position(turn), record.turns
    if turn is None or turn > len(turns):
        heading = f"Turn {len(turns) + 1}, where the record stops."
        pick = f", or pick a turn from 1 to {len(turns)} with --turn" if turns else ""
        no_rack = f"The record gives no rack where it stops. Give one with --rack{pick}."
    else:
        played = printable(describe_event(record, turns[turn - 1]))
        heading = f"Turn {turn} of {len(turns)}. In the game, {played}"
        no_rack = f"The record gives no rack for turn {turn}. Give one with --rack."
    return _Source(position, record, (heading, ""), no_rack)


def _turn_of_duplicate(game: DuplicateGame, turn: int | None) -> _Source:
    """Return a turn that has been played. The rack in hand stays hidden."""
    count = len(game.turns)
    if not count:
        raise WordrackError("No turn of this duplicate game has been played. Play one first.")
    if turn is None or not 1 <= turn <= count:
        raise WordrackError(f"Pick a turn of this duplicate game with --turn, from 1 to {count}.")
    standard = COORDINATES["standard"]
    heading = f"Turn {turn} of {count}. {game.turns[turn - 1].describe(standard)}"
    warning = () if game.coordinates is standard else (standard.description,)
    return _Source(game.position(turn), heading=(heading, *warning, ""), duplicate=game)


class PastedPosition(NamedTuple):
    """A position, and the game to select for it in a front end that offers a choice of games."""

    position: Position
    game: Rules


def read_pasted_position(text: str, usual: Rules) -> PastedPosition:
    """Read a CGP line or a text grid, by the `usual` rules unless it names others. Opens no file.

    A CGP line may change a few numbers, such as the bingo bonus. The position keeps those, and the
    game is still the known one that it otherwise equals.
    """
    position = read_position(text, default_rules=usual)
    rules = position.board.rules
    numbers = {name: getattr(rules, name) for name in RULE_CODES.values()}
    games = [usual, *map(named_rules, rules_names())]
    alike = [game for game in games if replace(game, **numbers) == rules]
    same_title = [game for game in alike if game.title == rules.title]
    return PastedPosition(position, [*same_title, *alike, rules][0])


def list_for_game(game: Rules, chosen: str | None, chosen_for: Rules | None) -> str | None:
    """Return the name of the list that a user has chosen, unless it was for another game."""
    return chosen if chosen_for in (None, game) else None
