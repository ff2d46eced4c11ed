"""Wordrack's own line in a GCG file, for what GCG has no place for: settings, seed, undo history.

The line is a `#description`, which every GCG reader accepts. It has a mark and then JSON:

    #description Wordrack saved game {"format": 2, "rules": "english", "seed": 1, ...}

`DescriptionCodec` reads and writes such a line. The keys of a saved game follow it here, and
those of a score sheet are in `sheets.py`.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from wordrack.core.board import Board
from wordrack.core.rules import LAST_TURNS, STANDARD, Rules, write_rules_line
from wordrack.errors import WordrackError
from wordrack.formats.gcg.events import MOST_EVENTS, read_event, read_listed_rack, write_event
from wordrack.game.clock import MINUTE, Clock
from wordrack.game.events import Event
from wordrack.game.record import Record, UndoneStep
from wordrack.game.replay import Replay
from wordrack.game.settings import GameSettings, StartingPosition

# What Python raises when JSON does not have the keys, types or depth that its reader expects.
DAMAGE_ERRORS = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True)
class DescriptionCodec:
    """One kind of description: the `mark` that starts it, and the newest format `version`.

    A file is written in the oldest format that holds it, so that older releases can open it.
    `last_turns_version` is the one that added the ending `last-turns`.

    `subject` is what a message calls the file, and `damage_message` refuses a damaged line.
    """

    mark: str
    version: int
    last_turns_version: int
    subject: str
    damage_message: str

    def write(self, data: dict[str, Any], *endings: str, needs: int = 0) -> str:
        """Return the mark, followed by the format's version and the data as JSON.

        `endings` are those of the game and of its rules, and `needs` is a format that the data
        need for another reason.
        """
        version = self.last_turns_version - (LAST_TURNS not in endings)
        return self.mark + json.dumps({"format": max(version, needs), **data})

    def read(self, text: str) -> dict[str, Any]:
        """Return the data after the mark. Raises WordrackError if it is damaged or too new."""
        with self.refusing_damage():
            data: dict[str, Any] = json.loads(_with_plain_spaces(text).removeprefix(self.mark))
            version = _typed(data["format"], int)
        if version > self.version:
            raise WordrackError(
                f"The {self.subject} was saved in format {version}, by a newer Wordrack; this one "
                f"reads up to format {self.version}. Upgrade Wordrack to open it."
            )
        return data

    @contextmanager
    def refusing_damage(self) -> Iterator[None]:
        """Turn a failure to read the data into a WordrackError with the `damage_message`."""
        try:
            yield
        except WordrackError:
            raise
        except DAMAGE_ERRORS:
            raise WordrackError(self.damage_message) from None


def _with_plain_spaces(text: str) -> str:
    # The line is written in ASCII, so a non-breaking space has come from an editor.
    return text.replace("\xa0", " ")


_GAME_CODEC = DescriptionCodec(
    mark="Wordrack saved game ",
    version=4,
    last_turns_version=3,
    subject="game",
    damage_message=(
        "The saved settings are damaged. Delete this line to open the game without them, and "
        "without any clock or starting position."
    ),
)
_PRACTICE_VERSION = 4  # It added the clock, and playing on from a position.
_CLOCK_READING = re.compile(rb'"used": \[[^]]*\], "running": \w+, "since": [^}]*')
_LATEST_TIME = 10**12  # In seconds, and far beyond any date.


def write_game_description(record: Record) -> str:
    """Return a game's description: what GCG has no place for, or other programs drop."""
    data: dict[str, object] = {"rules": write_rules_line(record.rules)}
    if record.lexicon:
        data["lexicon"] = record.lexicon
    if record.settings:
        data |= {key: value for key, value in asdict(record.settings).items() if value is not None}
    if record.settings or record.undone or record.resigned is not None:
        data["events"] = len(record.events)
    alphabet = record.rules.tiles.alphabet
    if record.settings:
        data["racks"] = [*map(alphabet.to_notation, record.racks)]
    if start := record.start:
        data["start"] = {
            "board": [*map(alphabet.to_notation, start.board.rows)],
            "scores": start.scores,
            "rack_sizes": start.rack_sizes,
            **({"scoreless_turns": start.scoreless_turns} if start.scoreless_turns else {}),
            **({"last_turns": start.last_turns} if start.last_turns else {}),
        }
    if record.given_events is not None:
        data["given_events"] = record.given_events
    if record.clock:
        data["clock"] = asdict(record.clock)
    if record.resigned is not None:
        data["resigned"] = record.resigned
    if record.undone:
        data["undone"] = [_write_step(step, record.rules) for step in record.undone]
    needs = _PRACTICE_VERSION if record.clock or record.given_events is not None else 0
    return _GAME_CODEC.write(data, record.ending, record.rules.ending, needs=needs)


def without_clock_reading(saved_game: bytes) -> bytes:
    """Return a file's content less the part that changes while its clock merely runs."""
    return _CLOCK_READING.sub(b"", saved_game, count=1)


def _write_step(step: UndoneStep, rules: Rules) -> dict[str, object]:
    events = [
        {"player": event.player, "text": write_event(event, rules), "notes": event.notes}
        for event in step.events
    ]
    return {
        "events": events,
        "racks": [*map(rules.tiles.alphabet.to_notation, step.racks)],
        "resigned": step.resigned,
    }


def saved_rules(description: str) -> str | None:
    """The rules that a description names, as `read_rules_line` takes them, if it is Wordrack's."""
    try:
        data = _read_json(description)
    except WordrackError:
        return STANDARD.name  # The reader reports the damage, at its line.
    if data is None:
        return None
    # Format 1 held English games only, whatever their word lists were called.
    return str(data["rules"]) if data["format"] > 1 else STANDARD.name


class GameDescription:
    """What a saved game's description holds.

    `events` is how many events the game had when it was saved. The racks, the resignation and the
    undone steps are true only after exactly those, so the reader drops them if the count differs.
    """

    def __init__(self, data: dict[str, Any], rules: Rules) -> None:
        self._rules = rules
        with _GAME_CODEC.refusing_damage():
            self.settings = _settings(data) if "players" in data else None
            self.start = _start(data["start"], rules) if "start" in data else None
            self.clock = _clock(data["clock"]) if "clock" in data else None
            self.given_events = _count(data["given_events"]) if "given_events" in data else None
            self.lexicon: str | None = _typed(data.get("lexicon", ""), str) or None
            self.events: int = _typed(data.get("events", 0), int)
            self.racks = self._racks(data.get("racks", []))
            self._resigned, self._undone = data.get("resigned"), data.get("undone", [])

    def resigned(self, players: int) -> int | None:
        """The seat that gave up."""
        with _GAME_CODEC.refusing_damage():
            return _seat_or_none(self._resigned, players)

    def undone(self, state: Replay) -> tuple[UndoneStep, ...]:
        """The steps that were taken back, read by playing them on from `state`."""
        with _GAME_CODEC.refusing_damage():
            if sum(len(step["events"]) or 1 for step in self._undone) > MOST_EVENTS:
                raise ValueError(len(self._undone))
            return tuple(self._step(step, state) for step in self._undone)

    def _step(self, data: dict[str, Any], state: Replay) -> UndoneStep:
        racks = self._racks(data["racks"])
        if len(racks) != len(state.scores):
            raise ValueError(racks)
        events = tuple(_undone_event(event, state) for event in data["events"])
        return UndoneStep(events, racks, _seat_or_none(data["resigned"], len(racks)))

    def _racks(self, racks: list[str]) -> tuple[str, ...]:
        return tuple(read_listed_rack(_typed(rack, str), self._rules) for rack in racks)


def read_game_description(description: str, rules: Rules) -> GameDescription | None:
    """What a description holds, or None if it is not Wordrack's own."""
    data = _read_json(description)
    return None if data is None else GameDescription(data, rules)


def _read_json(description: str) -> dict[str, Any] | None:
    if not _with_plain_spaces(description).startswith(_GAME_CODEC.mark + "{"):
        return None
    data = _GAME_CODEC.read(description)
    with _GAME_CODEC.refusing_damage():
        if data["format"] > 1 and not _typed(data["rules"], str):
            raise ValueError("no rules")
    return data


def _settings(data: dict[str, Any]) -> GameSettings:
    return GameSettings(
        players=tuple(data["players"]),
        challenge=data["challenge"],
        ending=data["ending"],
        seed=data["seed"],
        lexicon_file=_typed(data.get("lexicon_file", ""), str) or None,
    )


def _start(data: dict[str, Any], rules: Rules) -> StartingPosition:
    board = Board((_typed(row, str) for row in data["board"]), rules=rules)
    scores = tuple(_typed(score, int) for score in data["scores"])
    sizes = tuple(_count(size, rules.rack_size) for size in data["rack_sizes"])
    last_turns = _count(data.get("last_turns", 0), len(sizes)) or None
    to_move = sizes[:last_turns]  # Whoever has had their last turn may have no tiles.
    if len(scores) != len(sizes) or not all(to_move):
        raise ValueError(sizes)
    scoreless = _count(data.get("scoreless_turns", 0), rules.scoreless_limit)
    return StartingPosition(board, scores, sizes, scoreless, last_turns)


def _clock(data: dict[str, Any]) -> Clock:
    used, since = tuple(data["used"]), data["since"]
    if not used or not all(0 <= seconds <= _LATEST_TIME for seconds in (*used, since)):
        raise ValueError(used)
    clock = Clock.of(_count(data["allowance"], _LATEST_TIME) / MINUTE, len(used))
    return replace(clock, used=used, running=_seat_or_none(data["running"], len(used)), since=since)


def _count(value: Any, most: int = MOST_EVENTS) -> int:
    return range(most + 1).index(_typed(value, int))


def _undone_event(data: dict[str, Any], state: Replay) -> Event:
    event = read_event(_typed(data["text"], str), _seat(data["player"], len(state.scores)), state)
    state.apply(event)
    return replace(event, notes=tuple(_typed(note, str) for note in data["notes"]))


def _seat_or_none(seat: Any, players: int) -> int | None:
    return None if seat is None else _seat(seat, players)


def _seat(seat: Any, players: int) -> int:
    return range(players).index(_typed(seat, int))


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value
