"""Telling a game in words, and keeping what a player may not see out of it."""

from collections.abc import Container, Sequence
from dataclasses import replace

from wordrack.errors import printable
from wordrack.game.events import Event
from wordrack.game.record import Record
from wordrack.game.review import TurnReview
from wordrack.game.settings import LONGEST_NAME
from wordrack.tiles import sort_tiles


def visible_record(record: Record, seats: Container[int] = ()) -> Record:
    """The record as those seats may see it. A finished game has no secrets.

    Other racks show only the tiles played, other exchanges only their size, and the settings,
    whose seed gives the bag away, are left out.
    """
    if record.is_finished:
        return record
    return replace(
        record,
        events=tuple(event if event.player in seats else _masked(event) for event in record.events),
        racks=tuple(rack if seat in seats else "" for seat, rack in enumerate(record.racks)),
        settings=None,
    )


def _masked(event: Event) -> Event:
    if event.move.exchanged:
        move = replace(event.move, exchanged="")
        return replace(event, rack="", move=move, hidden=len(event.move.exchanged))
    return replace(event, rack=sort_tiles(event.move.tiles), pragmas=())


def describe_event(record: Record, event: Event) -> str:
    """One sentence for an event. It names exchanged tiles, so pass a `visible_record`'s."""
    name = short_name(record.players[event.player].name)
    match event.kind:
        case "play":
            bingo = ": a bingo!" if len(event.move.tiles) == record.rules.rack_size else "."
            return f"{name} played {event.move} for {event.score}{bingo}"
        case "exchange" if event.hidden:
            return f"{name} exchanged {event.hidden} tile{'s' if event.hidden > 1 else ''}."
        case "exchange":
            return f"{name} exchanged {event.move.exchanged}."
        case "pass" if event.is_lost_challenge:
            return f"{name} challenged a valid play and lost the turn."
        case "pass":
            return f"{name} passed."
        case "withdrawn":
            return f"{event.move} was challenged off: {name} lost {event.move.score}."
        case "challenge_bonus":
            gain = f": {name} gained {event.score}." if event.score else "."
            return f"The play was challenged and stands{gain}"
        case "went_out":
            return f"{name} went out and gained {event.score} for {event.tiles}."
        case "tiles_left":
            return f"{name} lost {abs(event.score)} for holding {event.tiles}."
        case "time":
            return f"{name} lost {abs(event.score)} for going over time."


def describe_result(record: Record) -> str:
    """Who won a finished game, or who drew, with the scores from the highest down."""
    scores = record.final_scores
    top = [
        short_name(p.name) for p, s in zip(record.players, scores, strict=True) if s == max(scores)
    ]
    figures = " to ".join(map(str, sorted(scores, reverse=True)))
    if len(top) == 1:
        return f"{top[0]} won, {figures}."
    return f"A draw between {listed(top)}, {figures}."


def describe_scores(record: Record) -> str:
    """The players with their scores: `North 320, South 299`."""
    scores = zip(record.players, record.final_scores, strict=True)
    return ", ".join(f"{short_name(player.name)} {score}" for player, score in scores)


def describe_findings(turn: TurnReview) -> list[str]:
    """What a review has to say about a turn, beyond its figures."""
    event, bingo = turn.event, turn.missed_bingo
    findings = []
    if turn.invalid_words:
        fate = "challenged off" if turn.withdrawn else "left on the board"
        findings.append(f"Invalid: {listed(turn.invalid_words)}, {fate}.")
    elif turn.withdrawn:
        findings.append("Challenged off, though valid in this word list.")
    if event.is_lost_challenge:
        findings.append("Turn lost to a failed challenge.")
    if turn.miscounted:
        findings.append(f"Miscount: recorded as {event.score}, worth {event.move.score}.")
    if bingo:
        findings.append(f"Missed bingo: {bingo} for {bingo.score}.")
    if turn.doubt:
        findings.append(f"Not judged: {turn.doubt}.")
    return findings


def short_name(name: str) -> str:
    """A name from a file, made safe and short enough to show."""
    return printable(name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 3] + "...")


def listed(items: Sequence[str]) -> str:
    """`A`, `A and B`, `A, B and C`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
