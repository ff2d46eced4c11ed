"""Telling a game in words, and keeping what a player may not see out of it."""

import os
from collections.abc import Container
from dataclasses import replace

from wordrack.core.alphabet import Alphabet
from wordrack.core.position import Position, last_turns_left
from wordrack.core.rules import LAST_TURNS
from wordrack.core.tiles import sort_tiles
from wordrack.errors import join_words, printable
from wordrack.game.clock import MINUTE, MOST_OVERTIME
from wordrack.game.events import Event
from wordrack.game.record import Record, replay_to_end
from wordrack.game.settings import LONGEST_NAME


def visible_record(record: Record, seats: Container[int] = ()) -> Record:
    """The record as those seats may see it. A finished game has no secrets.

    Other racks show only the tiles played, and other exchanges only their size. The settings,
    whose seed gives the bag away, the clock and the steps that were taken back are left out.
    """
    if record.is_finished:
        return replace(record, undone=())
    alphabet = record.rules.tiles.alphabet
    return replace(
        record,
        events=tuple(e if e.player in seats else _masked(e, alphabet) for e in record.events),
        racks=tuple(rack if seat in seats else "" for seat, rack in enumerate(record.racks)),
        settings=None,
        clock=None,
        undone=(),
    )


def _masked(event: Event, alphabet: Alphabet) -> Event:
    if event.move.exchanged:
        move = replace(event.move, exchanged="")
        return replace(event, rack="", move=move, hidden=len(event.move.exchanged))
    return replace(event, rack=sort_tiles(event.move.tiles, alphabet), pragmas=())


def describe_event(record: Record, event: Event) -> str:
    """One sentence for an event. It names exchanged tiles, so pass a `visible_record`'s."""
    name = _name(record, event.player)
    challenger = _name(record, (event.player + 1) % len(record.players))
    alphabet = record.rules.tiles.alphabet
    match event.kind:
        case "play":
            bingo = ": a bingo!" if record.rules.is_bingo(len(event.move.tiles)) else "."
            return f"{name} played {event.move} for {event.score}{bingo}"
        case "exchange" if event.hidden:
            return f"{name} exchanged {event.hidden} tile{'s' if event.hidden > 1 else ''}."
        case "exchange":
            return f"{name} exchanged {alphabet.to_notation(event.move.exchanged)}."
        case "pass" if event.is_lost_challenge:
            return f"{name} challenged a valid play and lost the turn."
        case "pass":
            return f"{name} passed."
        case "withdrawn":
            return f"{challenger} challenged {event.move} off: {name} lost {event.move.score}."
        case "challenge_bonus":
            gain = f": {name} gained {event.score}." if event.score else "."
            return f"{challenger} challenged, and the play stands{gain}"
        case "went_out":
            return (
                f"{name} went out and gained {event.score} for {alphabet.to_notation(event.tiles)}."
            )
        case "tiles_left":
            return (
                f"{name} lost {abs(event.score)} for holding {alphabet.to_notation(event.tiles)}."
            )
        case "game_over":
            return "Leftover tiles do not count."
        case "time":
            return f"{name} lost {abs(event.score)} for going over time."


def describe_ending(record: Record) -> str:
    """Why a game ended. Empty if it has not."""
    if record.resigned is not None:
        late = f"went more than {MOST_OVERTIME // MINUTE} minutes over time"
        cause = late if record.end_reason == "time" else "resigned"
        return f"{_name(record, record.resigned)} {cause}."
    if record.end_reason == "scoreless":
        return f"{_scoreless(record.rules.scoreless_limit)} ended the game."
    if record.end_reason == "last_turns":
        return "Each player has had their last turn."
    if record.end_reason == "went_out":
        seat = replay_to_end(record).out_player
        return f"{'A player' if seat is None else _name(record, seat)} played the last tile."
    return ""


def describe_closing_play(ending: str) -> str:
    """What a play has done that ends the game if it stands, to follow "the play"."""
    return "was the last turn" if ending == LAST_TURNS else "went out"


def describe_result(record: Record) -> str:
    """Who won a finished game, or who drew, with the winners' scores first."""
    scores, winners = record.final_scores, record.winners
    seats = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
    figures = " to ".join(str(scores[seat]) for seat in seats)
    names = join_words([_name(record, seat) for seat in winners])
    if len(winners) > 1:
        return f"A draw between {names}, {figures}."
    if record.resigned is not None:
        how = "on time" if record.end_reason == "time" else "by resignation"
        return f"{names} won {how}, at {figures}."
    if scores[seats[0]] == scores[seats[1]]:
        return f"{names} won, {figures}, by the higher score before leftover tiles."
    return f"{names} won, {figures}."


def ending_notice(position: Position) -> str:
    """A warning of the last turns, or that one or two more scoreless turns would end the game."""
    if (last_turns := last_turns_left(position)) is not None:
        return describe_last_turns(last_turns)
    turns = position.scoreless_turns
    left = position.board.rules.scoreless_limit - turns
    if not turns or left not in (1, 2):
        return ""
    rest = "One more ends" if left == 1 else "Two more end"
    return f"{_scoreless(turns)}. {rest} the game."


def describe_last_turns(count: int | None) -> str:
    """A warning that only so many turns are left. Empty for none, or if there is no limit."""
    if not count:
        return ""
    if count == 1:
        return "This is the last turn of the game."
    return f"The bag is empty: {count} turns are left, and leftovers do not count."


def _scoreless(turns: int) -> str:
    return f"{turns} scoreless turns in a row" if turns > 1 else "1 scoreless turn"


def describe_scores(record: Record) -> str:
    """The players with their scores: `North 320, South 299`."""
    scores = zip(record.players, record.final_scores, strict=True)
    return ", ".join(f"{short_name(player.name)} {score}" for player, score in scores)


def list_label(name: str) -> str:
    """A word list's name, or its file's without the folder, fit to show."""
    return short_name(os.path.basename(name))


def short_name(name: str) -> str:
    """A name from a file, made safe and short enough to show."""
    return printable(name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 3] + "...")


def _name(record: Record, seat: int) -> str:
    return short_name(record.players[seat].name)
