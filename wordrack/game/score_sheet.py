"""The score sheet of a game on a real board: its heading, its entries, and their corrections.

A sheet holds only what was written down. `ScoredEntries` works out the rest, by giving the entries
to a `Referee` in order. So any entry can be corrected, and all the later ones are scored again. One
that the correction has made illegal is a "misfit": it is kept, but scores nothing until it fits.
"""

import datetime
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from wordrack.core.board import Board
from wordrack.core.move import PASS, Move
from wordrack.core.notation import classify_move
from wordrack.core.rules import LAST_TURNS, require_ending
from wordrack.core.tiles import remove_tiles
from wordrack.core.typed_moves import exact_notation, recorded_play
from wordrack.errors import IllegalMoveError, WordrackError, join_words, printable, quoted
from wordrack.game.entries import Entry, enter, opens_with_rack, read_entry, read_note, typed_word
from wordrack.game.events import Event
from wordrack.game.narration import describe_last_turns, describe_result, short_name
from wordrack.game.record import Record, replay_steps
from wordrack.game.record_checks import find_record_notices, why_rack_is_unusable
from wordrack.game.referee import Referee
from wordrack.game.replay import Replay
from wordrack.game.settings import (
    FEWEST_PLAYERS,
    HUMAN,
    MOST_PLAYERS,
    GameSettings,
    Player,
    name_players,
)
from wordrack.storage.files import split_lines

MOST_ENTRIES = 300  # A long game has about 40, or 80 on the largest board.
LONGEST_NOTES = 10_000
_MOST_CORRECTIONS = 20  # So many can be undone.
# This note on a play is also how a sheet remembers that a player has a turn to lose.
_LOSES_TURN = "Player {} challenged, and loses the next turn."


@dataclass(frozen=True, kw_only=True)
class Row:
    """An entry in its place. `board` is before it, and `scores`, by seat, are after it.

    A misfit has an `error` and no events. It counts as a pass, so later turns keep their players.
    """

    number: int
    entry: Entry
    player: int
    board: Board
    scores: tuple[int, ...]
    events: tuple[Event, ...] = ()
    error: str | None = None

    @property
    def score(self) -> int | None:
        """What it does to the player's total, if it counts."""
        return self.events[0].score if self.events else None

    @property
    def move(self) -> Move:
        """The play or exchange that it makes, if any."""
        return self.events[0].move if self.events and self.entry.is_turn else PASS

    @property
    def label(self) -> str:
        """The entry for people to read."""
        entry = self.entry
        if entry.kind == "turn":
            notation = self.events[0].notation if self.events else entry.move
            return "pass" if notation == str(PASS) else notation
        labels = {"off": "challenged off", "bonus": "challenge bonus", "lost": "lost a challenge"}
        labels |= {"time": "time penalty", "resign": "resigned"}
        if self.events and self.events[0].kind == "game_over":
            return "game over"
        return labels.get(entry.kind) or f"left {', '.join(filter(None, entry.racks))}"


class ScoredEntries:
    """Entries turned into scored rows, from the start of the game that `header` describes."""

    def __init__(self, header: Record, ending: str, entries: Iterable[Entry]) -> None:
        self._referee = Referee(header, ending)
        self._resigned: int | None = None
        self.rows: list[Row] = []
        for entry in entries:
            try:
                self._require_same_play(entry)
                self.add(entry)
            except WordrackError as error:
                self._add_misfit(entry, str(error))

    def copy(self) -> "ScoredEntries":
        """Return a copy, to which more can be added without changing this one."""
        other = copy(self)
        other._referee, other.rows = self._referee.copy(), self.rows[:]
        return other

    @property
    def state(self) -> Replay:
        """Where the game stands."""
        return self._referee.state

    @property
    def is_stalled(self) -> bool:
        """Whether there have been enough scoreless turns in a row to end the game."""
        return self._referee.is_stalled

    @property
    def stage(self) -> Literal["playing", "ending", "over"]:
        """How far the game has come. It is `ending` while the leftover tiles are to be entered."""
        if self.record.is_finished:
            return "over"
        return "ending" if self.state.out_player is not None or self.is_stalled else "playing"

    @property
    def known_leftovers(self) -> list[str]:
        """Each seat's leftover tiles, where the board tells: with two players, once one is out."""
        racks, out = [""] * len(self.state.scores), self.state.out_player
        if out is not None and len(racks) == 2:
            racks[1 - out] = self.state.board.unplayed
        return racks

    @property
    def misfits(self) -> list[Row]:
        """The rows that do not fit."""
        return [row for row in self.rows if row.error]

    @property
    def wrong_leftovers(self) -> Row | None:
        """The row of the leftover tiles, if they are not what the board leaves over."""
        are_counted = self.state.ending != LAST_TURNS and not self.misfits
        rows = (row for row in self.rows if row.entry.kind == "left" and are_counted)
        return next((row for row in rows if any(self._leftover_notices(row))), None)

    @property
    def fitting_rows(self) -> list[Row]:
        """The rows before the first that does not fit."""
        return self.rows[: self.misfits[0].number - 1] if self.misfits else self.rows

    @property
    def record(self) -> Record:
        """The game as far as all of it fits."""
        events = tuple(event for row in self.fitting_rows for event in row.events)
        resigned = next(
            (row.player for row in self.fitting_rows if row.entry.kind == "resign"), None
        )
        is_open = not (self.state.settled or self.misfits) and resigned is None
        if is_open and self.state.last_turns == 0:  # There is nothing to enter, so it ends itself.
            ended = self._referee.copy()
            ended.settle(())
            events += (ended.events[-1],)
        return replace(self._referee.record, events=events, resigned=resigned)

    def add(self, entry: Entry) -> Row:
        """Follow one more entry, or raise WordrackError and change nothing."""
        if self._resigned is not None:
            raise IllegalMoveError("A player has resigned, so the game is over. Enter this before.")
        before, board = len(self._referee.events), self.state.board.copy()
        entry = enter(self._referee, entry)
        if entry.kind == "resign":
            self._resigned = entry.seat
        number = len(self.rows) + 1
        events = [replace(event, line=number) for event in self._referee.events[before:]]
        if events and entry.note:
            events[-1] = replace(events[-1], notes=(*events[-1].notes, entry.note))
        player = events[0].player if events else entry.seat
        return self._append_row(entry, player, board, events=tuple(events))

    def notices(self, lexicon: Container[str] | None = None) -> dict[int, list[str]]:
        """What is odd about entries that stand all the same, by their numbers.

        Words are judged only once the game is over, since a verdict would invite a challenge.
        """
        record, found = self.record, []
        for event, state in replay_steps(record, self.state.ending):
            found += [(event.line, notice) for notice in _event_notices(event, state)]
            if lexicon is not None and event.kind == "play" and record.is_finished:
                invalid = state.board.invalid_words(event.move, lexicon)
                found += [(event.line, f"not in the word list: {word}") for word in invalid]
        found += find_record_notices(record)
        if row := self.wrong_leftovers:
            found += [(row.number, notice) for notice in self._leftover_notices(row)]
        notices: dict[int, list[str]] = {}
        for number, text in found:
            notices.setdefault(number, []).append(f"{text[0].upper()}{text[1:]}.")
        return notices

    def _require_same_play(self, entry: Entry) -> None:
        """Refuse a play that a correction has left legal, but with other tiles than were played."""
        if entry.kind == "turn" and classify_move(entry.move).kind == "play":
            board = self.state.board
            now = exact_notation(recorded_play(board, entry.move, ""), board.rules.tiles.alphabet)
            if now != entry.move:
                raise IllegalMoveError(f"It would now be {now}. If that is right, enter it again.")

    def _leftover_notices(self, row: Row) -> Iterator[str]:
        counted = "".join(event.tiles for event in row.events if event.kind == row.events[0].kind)
        unplayed = self.state.board.unplayed
        alphabet = self.state.board.rules.tiles.alphabet
        if row.events[0].kind == "went_out" and self.state.out_player is None:
            yield f"{len(unplayed)} tiles are not on the board, so a play may be missing"
        elif remove_tiles(counted, unplayed) or (
            not self.state.bag_size and remove_tiles(unplayed, counted)
        ):
            yield f"the tiles that are not on the board are {alphabet.to_notation(unplayed)}"

    def _add_misfit(self, entry: Entry, error: str) -> None:
        players, mover = len(self.state.scores), self.state.to_move
        player = mover if entry.is_turn else (mover - 1) % players
        if entry.kind in ("time", "resign"):
            player = min(entry.seat, players - 1)
        if entry.is_turn:
            self._referee.add_turn(PASS)
        self._append_row(entry, player, self.state.board.copy(), error=error)

    def _append_row(
        self,
        entry: Entry,
        player: int,
        board: Board,
        events: tuple[Event, ...] = (),
        error: str | None = None,
    ) -> Row:
        row = Row(
            number=len(self.rows) + 1,
            entry=entry,
            player=player,
            board=board,
            scores=tuple(self.state.scores),
            events=events,
            error=error,
        )
        self.rows.append(row)
        return row


def _event_notices(event: Event, state: Replay) -> Iterator[str]:
    if event.kind == "play" and event.score != event.move.score:
        yield f"miscount: it is worth {event.move.score}"
    is_whole = len(event.rack) >= max(state.rack_sizes[event.player], 1)
    alphabet = state.board.rules.tiles.alphabet
    if event.is_turn and is_whole and not state.is_played_out:
        if notice := why_rack_is_unusable(event, state):
            yield notice
        elif lost := remove_tiles(state.kept[event.player], event.rack):
            yield f"the rack lacks {alphabet.to_notation(lost)}, kept from the turn before"


class Change(NamedTuple):
    """An edit at the index `at`. `old` is None for an insertion, and `new` for a deletion.

    `size` is the number of entries after it. If the sheet has more, those were added since, and so
    are undone first. Adding an entry at the end therefore needs no `Change`.

    A game has an undo of its own (`Undone`), for a different job: it takes back the latest events,
    and must restore the tiles drawn. A sheet draws none, but is corrected anywhere, even into
    entries that are no legal events. Each history is also stored in its own released format.
    """

    at: int
    old: Entry | None
    new: Entry | None
    size: int


class HeadingChange(NamedTuple):
    """The arguments of `with_heading` that undo a change, and those that redo it."""

    old: dict[str, Any]
    new: dict[str, Any]
    size: int


@dataclass(frozen=True, kw_only=True)
class ScoreSheet:
    """A game that is being taken down. Each edit gives a new sheet, or raises WordrackError.

    `header` is a record without events: the players, rules, word list and notes. Entries are
    numbered from 1. `corrections` can be undone, as can the last entry, and `undone` redone.

    >>> sheet = ScoreSheet(header=Record(players=seat_players(["North", "South"])))
    >>> sheet = sheet.add("8D WORDS").add("H8 SEA")
    >>> [row.score for row in sheet.scored.rows], sheet.status
    ([26, 3], 'North to move.')
    >>> sheet.fix(1, "8D WORDY").status
    'Entry 2 no longer fits.'
    """

    header: Record
    date: str = ""
    ending: str = GameSettings.ending
    entries: tuple[Entry, ...] = ()
    corrections: tuple[Change | HeadingChange, ...] = ()
    undone: tuple[Change | HeadingChange, ...] = ()

    def __post_init__(self) -> None:
        require_ending(self.ending)
        if len(self.entries) > MOST_ENTRIES:
            raise WordrackError(f"A sheet holds {MOST_ENTRIES} entries. Start another game.")

    @cached_property
    def scored(self) -> ScoredEntries:
        """The entries, added up."""
        return ScoredEntries(self.header, self.ending, self.entries)

    @property
    def names(self) -> list[str]:
        """The players' names, in order of play."""
        return [player.name for player in self.header.players]

    @property
    def short_names(self) -> list[str]:
        """The players' names, made safe and short enough to show."""
        return [short_name(name) for name in self.names]

    @property
    def status(self) -> str:
        """One sentence on where the game stands, or what is to be entered next."""
        scored, state = self.scored, self.scored.state
        if numbers := [str(row.number) for row in scored.misfits]:
            subject = f"Entry {numbers[0]} no longer fits"
            if len(numbers) > 1:
                subject = f"Entries {join_words(numbers)} no longer fit"
            return f"{subject}."
        if row := scored.wrong_leftovers:
            result = describe_result(scored.record)
            return f"The leftover tiles in entry {row.number} no longer fit. With them: {result}"
        if scored.record.is_finished:
            return describe_result(scored.record)
        if state.out_player is not None:
            return f"{self.short_names[state.out_player]} is out. Enter the leftover tiles."
        if scored.is_stalled:
            step = "End the game" if self.ending == LAST_TURNS else "Enter the leftover tiles"
            return f"{state.scoreless_turns} scoreless turns. {step}, or play on."
        warning = describe_last_turns(state.last_turns)
        return f"{self.short_names[state.to_move]} to move. {warning}".rstrip()

    def entry(self, number: int) -> Entry:
        """The entry with this number."""
        if not 1 <= number <= len(self.entries):
            advice = f"Give 1 to {len(self.entries)}." if self.entries else "Enter a move first."
            raise WordrackError(f"There is no entry {number}. {advice}")
        return self.entries[number - 1]

    def before(self, number: int | None) -> ScoredEntries:
        """The sheet as it stands before an entry; with None, after the last."""
        if number is None or number == len(self.entries) + 1:
            return self.scored.copy()
        self.entry(number)  # Refuses a number that no entry has.
        return ScoredEntries(self.header, self.ending, self.entries[: number - 1])

    @staticmethod
    def opens_with_rack(line: str) -> bool:
        """Whether a line is a rack and then a move, though its first word may look like another."""
        return opens_with_rack(line.partition("#")[0].split())

    def preview(self, line: str, number: int | None = None) -> Row:
        """Return the row that a line would make before an entry, or else at the end."""
        entry = read_entry(line, self.names)
        return self.before(number).add(entry)

    def describe_edit(self, old: "ScoreSheet", line: str = "") -> list[str]:
        """Return notices of anything surprising in the edit, `line`, that made this sheet."""
        return describe_lengthened_word(line, old, self) + describe_side_effects(old, self)

    def add(self, line: str, number: int | None = None) -> "ScoreSheet":
        """With one more entry: before the one with this number, or else at the end.

        Time penalties stay last, since other programs take them only after the game.
        """
        entry = read_entry(line, self.names)
        if number is None and entry.challenger not in (None, self.scored.state.to_move):
            return self._with_turn_to_lose(entry)
        if number is None and entry.kind == "time" and self.scored.record.resigned is not None:
            number = len(self.entries)
        elif number is None and entry.kind not in ("time", "resign"):
            others = (n for n, other in enumerate(self.entries, 1) if other.kind != "time")
            number = max(others, default=0) + 1
        scored = self.before(number)
        row = scored.add(entry)
        sheet = self._edited(row.number - 1, None, row.entry)
        if row.number <= len(self.entries):
            return sheet
        vars(sheet)["scored"] = scored  # Fills the cache, which spares adding all of it up again.
        return sheet.add("challenge lost") if sheet._mover_owes_a_turn() else sheet

    def _with_turn_to_lose(self, challenge: Entry) -> "ScoreSheet":
        """Note on the last play that a player who is not next has lost a challenge of it."""
        last = self.scored.rows[-1] if self.entries else None
        if last is None or not last.move.word:
            raise WordrackError("There is no play to challenge. Enter this straight after one.")
        if last.player == challenge.challenger:
            raise WordrackError("That player made the play. Name the one who challenged it.")
        old, loss = self.entries[-1], _LOSES_TURN.format((challenge.challenger or 0) + 1)
        noted = replace(old, note=read_note(f"{old.note} {loss} {challenge.note}"))
        return self._edited(len(self.entries) - 1, old, noted)

    def _mover_owes_a_turn(self) -> bool:
        mover = self.scored.state.to_move
        if self.scored.state.is_played_out or not self.entries[-1].is_turn:
            return False
        for row in reversed(self.scored.rows):
            if row.entry.is_turn and row.player == mover:
                break
            if _LOSES_TURN.format(mover + 1) in row.entry.note:
                return True
        return False

    def fix(self, number: int, line: str, *, keep: bool = False) -> "ScoreSheet":
        """With an entry corrected. `keep` keeps its note, and its rack if that still serves."""
        old, new = self.entry(number), read_entry(line, self.names)
        if keep and "#" not in line:
            new = replace(new, note=old.note)
        if keep and old.rack and new.is_turn and not new.rack:
            with suppress(WordrackError):
                return self.fix(number, str(replace(new, rack=old.rack)))
        return self._edited(number - 1, old, self.before(number).add(new).entry)

    def delete(self, number: int) -> "ScoreSheet":
        """Without an entry."""
        return self._edited(number - 1, self.entry(number), None)

    def annotate(self, text: str) -> "ScoreSheet":
        """With more of a note on what was last entered or corrected, or else on the game."""
        if not self.entries:
            return self.change_heading(notes="\n".join([*self.header.notes, text]))
        last = self._last_change()
        at = last.at if isinstance(last, Change) and last.new else len(self.entries) - 1
        old = self.entries[at]
        return self._edited(at, old, replace(old, note=read_note(f"{old.note} {text}")))

    def undo(self) -> "ScoreSheet":
        """Without the last entry or correction."""
        change = self._last_change()
        corrections = tuple(other for other in self.corrections if other is not change)
        sheet = replace(self, corrections=corrections, undone=(*self.undone, change))
        if isinstance(change, HeadingChange):
            return sheet.with_heading(**change.old)
        return replace(sheet, entries=_swapped(self.entries, change.at, change.new, change.old))

    def redo(self) -> "ScoreSheet":
        """With what was last undone."""
        if not self.undone:
            raise WordrackError("There is nothing to redo: that follows an undo.")
        change = self.undone[-1]
        if isinstance(change, HeadingChange):
            return replace(self.change_heading(**change.new), undone=self.undone[:-1])
        return replace(self._edited(change.at, change.old, change.new), undone=self.undone[:-1])

    def change_heading(self, **changes: Any) -> "ScoreSheet":
        """`with_heading`, as a correction that can be undone."""
        sheet = self.with_heading(**changes)
        old, new = self._heading(), sheet._heading()
        if not (changed := [key for key in old if old[key] != new[key]]):
            return self
        change = HeadingChange(
            {key: old[key] for key in changed},
            {key: new[key] for key in changed},
            len(self.entries),
        )
        corrections = (*self.corrections, change)[-_MOST_CORRECTIONS:]
        return replace(sheet, corrections=corrections, undone=())

    def with_heading(
        self,
        *,
        names: Sequence[str] | None = None,
        date: str | None = None,
        notes: str | None = None,
        ending: str | None = None,
        lexicon: str | None = None,
    ) -> "ScoreSheet":
        """With other names, date, notes or ending, or another word list, installed or not."""
        header = self.header
        if lexicon is not None and lexicon != (header.lexicon or ""):
            header = replace(header, lexicon=_read_list_name(lexicon), words=None)
        if names is not None and list(names) != self.names:
            header = replace(header, players=seat_players(names))
        if notes is not None:
            header = replace(header, notes=_read_notes(notes))
        date = self.date if date is None else read_date(date)
        return replace(self, header=header, date=date, ending=ending or self.ending)

    def _heading(self) -> dict[str, Any]:
        return {
            "names": self.names,
            "date": self.date,
            "notes": "\n".join(self.header.notes),
            "ending": self.ending,
            "lexicon": self.header.lexicon or "",
        }

    def _last_change(self) -> Change | HeadingChange:
        count = len(self.entries)
        if self.corrections and self.corrections[-1].size >= count:
            return self.corrections[-1]
        if not self.entries:
            raise WordrackError("There is nothing to undo. Enter a move first.")
        return Change(count - 1, None, self.entries[-1], count)

    def _edited(self, at: int, old: Entry | None, new: Entry | None) -> "ScoreSheet":
        entries, corrections = _swapped(self.entries, at, old, new), self.corrections
        if old or at < len(self.entries):
            corrections = (*corrections, Change(at, old, new, len(entries)))[-_MOST_CORRECTIONS:]
        return replace(self, entries=entries, corrections=corrections, undone=())


def seat_players(names: Sequence[str]) -> tuple[Player, ...]:
    """Players with these names. One without is known by their number."""
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        raise WordrackError(
            f"A game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(names)}. "
            "Name them in order of play, such as North,South."
        )
    return name_players([HUMAN] * len(names), names)


def read_date(text: str) -> str:
    """A day as `2026-12-24`, from that form, `today` or `yesterday`. It may be left empty."""
    today, text = datetime.date.today(), text.strip().lower()
    days = {"": "", "today": today, "yesterday": today - datetime.timedelta(days=1)}
    try:
        return str(days[text] if text in days else datetime.date.fromisoformat(text))
    except ValueError:
        raise WordrackError(
            f"{quoted(text)} is not a date. Write one like {today}, today or yesterday."
        ) from None


def describe_side_effects(old: ScoreSheet, new: ScoreSheet) -> list[str]:
    """Return notices of how an edit has changed the scores and players of the other entries."""
    before = {id(entry): row for entry, row in zip(old.entries, old.scored.rows, strict=True)}
    pairs = [
        (before[id(entry)], row)
        for entry, row in zip(new.entries, new.scored.rows, strict=True)
        if id(entry) in before and row.events and before[id(entry)].events
    ]
    news = [
        f"Entry {row.number} now scores {row.score}, not {was.score}."
        for was, row in pairs
        if was.score != row.score
    ]
    if len(new.entries) == len(old.entries) + 2:  # `add` has entered a lost turn too.
        lost = new.scored.rows[-1]
        name = short_name(new.names[lost.player])
        news.append(f"Entry {lost.number}: {name} loses this turn, for the challenge.")
    if moved := [row.number for was, row in pairs if was.player != row.player]:
        news.append(f"From entry {moved[0]} on, the turns have gone to other players.")
    return news


def describe_lengthened_word(line: str, old: ScoreSheet, new: ScoreSheet) -> list[str]:
    """Return a notice if a typed word runs on into other tiles: often its coordinate is wrong."""
    known = {id(entry) for entry in old.entries}
    rows = zip(new.entries, new.scored.rows, strict=True)
    row = next((row for entry, row in rows if id(entry) not in known), None)
    typed = re.sub("[()]", "", typed_word(line))
    tiles = new.header.rules.tiles.alphabet.read(typed, dots=True)
    if row is None or not typed or len(tiles) >= len(row.move.word):
        return []
    alphabet = new.header.rules.tiles.alphabet
    word = alphabet.to_notation(row.move.word).upper()
    return [f"Entry {row.number}: with the tiles that it touches, the word became {word}."]


def _read_list_name(text: str) -> str | None:
    if not re.fullmatch(r"[\w.+ -]{0,60}", text):
        raise WordrackError(f"{quoted(text)} is not the name of a word list. Write one like CSW21.")
    return text.strip() or None


def _swapped(
    entries: tuple[Entry, ...], at: int, old: Entry | None, new: Entry | None
) -> tuple[Entry, ...]:
    return (*entries[:at], *filter(None, [new]), *entries[at + (old is not None) :])


def _read_notes(text: str) -> tuple[str, ...]:
    if len(text) > LONGEST_NOTES:
        raise WordrackError(f"The notes are over {LONGEST_NOTES:,} characters. Shorten them.")
    return tuple(filter(None, (printable(line).strip() for line in split_lines(text))))
