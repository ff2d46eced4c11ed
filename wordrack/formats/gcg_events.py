"""The event lines of GCG: what follows `>NICKNAME:`."""

import re
from dataclasses import replace

from wordrack.board.move import Move
from wordrack.errors import NotationError, quoted
from wordrack.formats.equipment import require_english_tiles
from wordrack.game.events import Event, EventKind
from wordrack.game.replay import Replay

LONGEST_EVENT = 500
LARGEST_TOTAL = 999_999
UNKNOWN_RACK = "UNKNOWN"

_RACK = re.compile(r"[A-Za-z?_]{1,15}")  # An underscore is a tile that nobody noted.
_EXCHANGE = re.compile(r"-(?:([A-Za-z?]{1,7})|([1-7]))")
_LEFTOVERS = re.compile(r"\(([A-Za-z?]{0,30})\)")
_SCORE = re.compile(r"(?:\+?(-)|\+)?([0-9]{1,6})")
_CROSS_WORD = re.compile(r"[A-Za-z(\[].*")
_MARKS: dict[str, EventKind] = {
    "-": "pass",
    "--": "withdrawn",
    "(challenge)": "challenge_bonus",
    "(time)": "time",
}
_MARK_OF_KIND = {kind: mark for mark, kind in _MARKS.items()}


def read_event(text: str, player: int, state: Replay) -> Event:
    """Read one event in the state that it follows. A play is checked against the board."""
    fields = text.split()
    if not fields or len(text) > LONGEST_EVENT:
        raise _unreadable(text)
    for field in fields[:3]:
        require_english_tiles(field)
    rack = fields.pop(0).upper() if len(fields) > 1 and _RACK.fullmatch(fields[0]) else ""
    event, figures = _read_action(fields, player, state)
    if rack == UNKNOWN_RACK and sorted(event.move.tiles) != sorted(rack):
        rack = ""
    score, total = _read_figures(figures, event, state)
    if event.kind == "went_out" and (score < 0 or (rack and not score)):
        event = replace(event, kind="tiles_left")
    return replace(event, rack=rack.replace("_", ""), score=score, total=total)


def read_listed_rack(text: str) -> str:
    """The rack that a pragma lists. Like any other pragma, one that makes no sense is skipped."""
    rack = text.upper() if _RACK.fullmatch(text) else ""
    return "" if rack == UNKNOWN_RACK else rack.replace("_", "")


def _read_action(fields: list[str], player: int, state: Replay) -> tuple[Event, list[str]]:
    """The event without its rack and figures, and the fields that are left."""
    action, *rest = fields
    kind = _MARKS.get("-" if action == "-0" else action.lower())
    if kind == "withdrawn":
        return Event(kind=kind, player=player, move=state.last_play_by(player).move), rest
    if kind:
        return Event(kind=kind, player=player), rest
    if match := _EXCHANGE.fullmatch(action):
        move = Move(exchanged=(match[1] or "").upper())
        return Event(kind="exchange", player=player, move=move, hidden=int(match[2] or 0)), rest
    if match := _LEFTOVERS.fullmatch(action):
        return Event(kind="went_out", player=player, tiles=match[1].upper()), rest
    if not rest:
        raise _unreadable(action)
    move = state.board.parse(f"{action} {rest[0]}")
    return Event(kind="play", player=player, move=move), rest[1:]


def _read_figures(fields: list[str], event: Event, state: Replay) -> tuple[int, int]:
    """The score and the total. A missing total is added up."""
    if event.kind == "play" and len(fields) > 1 and _CROSS_WORD.fullmatch(fields[1]):
        fields = fields[:1]
    figures = [_read_number(field) for field in fields[:2]]
    if event.kind == "withdrawn" and len(figures) < 2 and not any(figures):
        figures = [-state.last_play_by(event.player).score]
    elif not figures and event.kind in ("exchange", "pass"):
        figures = [0]
    if not figures:
        raise NotationError("The score is missing. End the line with it and the total: +24 24.")
    total = figures[1] if len(figures) > 1 else state.scores[event.player] + figures[0]
    if abs(total) > LARGEST_TOTAL:
        raise NotationError(f"The total is over {LARGEST_TOTAL:,}. Check the scores.")
    return figures[0], total


def _read_number(field: str) -> int:
    match = _SCORE.fullmatch(field)
    if not match:
        raise NotationError(f"{quoted(field)} is not a score. Write a number, such as +24.")
    return int((match[1] or "") + match[2])


def _unreadable(text: str) -> NotationError:
    return NotationError(
        f"{quoted(text.strip())} is not an event. Write one like >North: DORSTUW 8D WORD +24 24."
    )


def write_event(event: Event) -> str:
    """The text of an event, with dots for the tiles that a play passes through."""
    rack, score = event.rack, f"{event.score:+}"
    if event.kind == "play":
        action = f"{event.move.coordinate} {event.move.placed}"
    elif event.kind == "exchange":
        action = event.notation
    else:
        action = _MARK_OF_KIND.get(event.kind, f"({event.tiles})")
    if event.kind in ("withdrawn", "tiles_left") and not event.score:
        score = "-0"  # Readers tell a deduction by its sign.
    return f"{rack} {action} {score} {event.total}"
