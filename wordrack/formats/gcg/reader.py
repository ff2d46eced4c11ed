"""Reading the lines of a GCG file into a record."""

import re
from dataclasses import dataclass, field, replace

from wordrack.core.rules import Rules
from wordrack.errors import WordrackError, quoted
from wordrack.formats.gcg.description import GameDescription, read_game_description
from wordrack.formats.gcg.equipment import EQUIPMENT_PRAGMAS, public_list_name
from wordrack.formats.gcg.events import MOST_EVENTS, read_event, read_listed_rack
from wordrack.formats.gcg.unknown_tiles import without_fillers
from wordrack.game.events import Event
from wordrack.game.record import Record
from wordrack.game.replay import Replay
from wordrack.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Player

_EVENT = re.compile(r">[ \t]*([^ \t]+):(.*)")
_PRAGMA = re.compile(r"#[A-Za-z>-]")
_FREE_TEXT = ("note", "title", "description")
_SEAT_PRAGMA = re.compile(r"(player|rack)([1-9])")
# Web pages turn spaces into non-breaking ones. Elsewhere in a line, one may be part of a nickname.
_PASTED = re.compile(r"\xa0+[#>]|\xa0+$|#[\w-]+ *\xa0")
_SPACES = re.compile(r"[ \t]+")


@dataclass
class _Comments:
    """The notes, each a list of lines, and the other pragmas that follow an event or the top."""

    notes: list[list[str]] = field(default_factory=list)
    pragmas: list[str] = field(default_factory=list)

    def joined_notes(self) -> tuple[str, ...]:
        return tuple("\n".join(lines).rstrip("\n") for lines in self.notes)


class Reader:
    """Takes a file's lines in order, then gives its record."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._players: dict[int, Player] = {}
        self._racks: dict[int, str] = {}
        self._lexicon: str | None = None
        self._saved = GameDescription({}, rules)
        self._saved_line = 0
        self._events: list[Event] = []
        self._comments = [_Comments()]
        self._state: Replay | None = None
        self._last_pragma = ""
        self._open_text = ""  # The kind of free text that a loose line would go on with.
        self._namesakes = False

    def read_line(self, line: str, number: int) -> None:
        """Take the next line, or raise WordrackError to say what is wrong with it."""
        if _PASTED.match(line):
            line = line.replace("\xa0", " ")
        line = line.rstrip(" \t")
        text = line.lstrip(" \t")
        if self._last_pragma == "note" and continues_note(line):
            self._comments[-1].notes[-1].append(line)
        elif text.startswith(">"):
            self._last_pragma = self._open_text = ""
            self._read_event(text, number)
        elif text.startswith("#"):
            self._read_pragma(text, number)
        elif text:
            self._read_loose_text(text)

    def record(self) -> Record:
        """The record that the lines make. No line may follow."""
        state, saved = self._replay(), self._saved
        seats = range(len(state.scores))
        top, *after = self._comments
        given = saved.given_events
        if saved.events != len(self._events):  # The moves have been edited since.
            saved = GameDescription({}, self._rules)
        listed = dict(enumerate(saved.racks)) | self._racks
        racks = tuple(listed.get(seat, "") for seat in seats)
        try:
            resigned, undone = saved.resigned(len(seats)), saved.undone(state)
        except WordrackError as error:
            raise WordrackError(f"line {self._saved_line}: {error}") from None
        return Record(
            players=tuple(self._players[seat] for seat in seats),
            events=tuple(map(_with_comments, self._events, after)),
            racks=racks if any(racks) else (),
            lexicon=self._lexicon_name(),
            notes=top.joined_notes(),
            pragmas=tuple(top.pragmas),
            settings=self._saved.settings,
            start=self._saved.start,
            rules=self._rules,
            resigned=resigned,
            clock=self._saved.clock,
            given_events=given and min(given, len(self._events)),
            undone=undone,
        )

    def _lexicon_name(self) -> str | None:
        """The description's name for the list, unless somebody has changed `#lexicon` since."""
        own = self._saved.lexicon
        unchanged = self._lexicon in (None, public_list_name(own, self._rules))
        return own if unchanged else self._lexicon

    def _replay(self) -> Replay:
        """The state of the game. The first call closes the header."""
        if self._state is None:
            count = max(FEWEST_PLAYERS, len(self._players))
            if missing := [seat for seat in range(count) if seat not in self._players]:
                raise WordrackError(
                    f"There is no #player{missing[0] + 1} line before the moves. "
                    "Check that this is a GCG game, and that it names its players."
                )
            settings, start, clock = self._saved.settings, self._saved.start, self._saved.clock
            saved = (settings and settings.players, start and start.scores, clock and clock.used)
            if any(seats and len(seats) != count for seats in saved):
                raise WordrackError(
                    f"The saved settings are not for {count} players. Check the #player lines."
                )
            self._state = Replay(count, self._rules, start)
        return self._state

    def _read_event(self, text: str, number: int) -> None:
        state = self._replay()
        match = _EVENT.match(text)
        if not match:
            raise WordrackError(
                f"{quoted(text)} does not name a player. Open an event with >NICKNAME: and a space."
            )
        if len(self._events) == MOST_EVENTS:
            raise WordrackError(f"The game has over {MOST_EVENTS:,} events. Give a single game.")
        seat = self._seat(match[1])
        event = _namesakes_event(match[2], state) if self._namesakes else None
        event = replace(event or read_event(match[2], seat, state), line=number)
        state.apply(event)
        self._events.append(event)
        self._comments.append(_Comments())
        self._racks.clear()  # They were the racks at an earlier point.

    def _seat(self, nickname: str) -> int:
        for seat, player in self._players.items():
            if player.nickname == nickname:
                return seat
        known = ", ".join(quoted(player.nickname) for player in self._players.values())
        raise WordrackError(f"There is no player {quoted(nickname)}. Use one of: {known}.")

    def _read_pragma(self, text: str, number: int) -> None:
        name, value = _first_word(text[1:])
        if name == "-" and self._last_pragma == "note":  # `#-` continues the pragma above.
            self._comments[-1].notes[-1].append(value)
            return
        self._last_pragma = name = name.lower()
        if name in _FREE_TEXT:
            self._open_text = name
        seated = _SEAT_PRAGMA.fullmatch(name)
        if name == "note":
            self._comments[-1].notes.append([value])
        elif name == "lexicon":
            self._lexicon = value or None
        elif seated and seated[1] == "player":
            self._add_player(int(seated[2]) - 1, value)
        elif seated:
            self._racks[int(seated[2]) - 1] = read_listed_rack(value, self._rules)
        elif (
            name == "description"
            and not self._state
            and (own := read_game_description(value, self._rules))
        ):
            self._saved, self._saved_line = own, number
        elif name == "incomplete" and (rack := read_listed_rack(value, self._rules)):
            self._racks.setdefault(self._state.to_move if self._state else 0, rack)
        elif name != "character-encoding" and name not in EQUIPMENT_PRAGMAS:
            self._comments[-1].pragmas.append(text)

    def _add_player(self, seat: int, value: str) -> None:
        nickname, name = _first_word(value)
        if seat in self._players or self._state:
            raise WordrackError(
                f"Player {seat + 1} is named again, or after the first move. "
                "Keep one game in a file, with its players at the top."
            )
        if seat >= MOST_PLAYERS:
            raise WordrackError(f"A game has at most {MOST_PLAYERS} players. Check the number.")
        if not nickname:
            raise WordrackError("The player has no nickname. Write #player1 NICKNAME Full Name.")
        player = Player(nickname, name or nickname)
        if seat == 1 and self._players == {0: player}:  # Quackle's players, if nobody named them.
            self._namesakes = True
            player = Player(f"{nickname}_2", f"{player.name} 2")
        if any(other.nickname == player.nickname for other in self._players.values()):
            raise WordrackError(
                f"Two players have the nickname {quoted(nickname)}. Give each their own."
            )
        self._players[seat] = player

    def _read_loose_text(self, text: str) -> None:
        speaker = text.partition(":")[0]
        looks_like_event = any(player.nickname == speaker for player in self._players.values())
        if not self._open_text or looks_like_event:
            raise WordrackError(
                f"{quoted(text)} is not GCG. Open the line with > for an event, or with #note."
            )
        if self._open_text == "note":
            self._comments[-1].notes[-1].append(text)
        else:
            self._comments[-1].pragmas.append(f"#description {text}")


def continues_note(line: str) -> bool:
    """Whether a line after a note is more of it. An event never is, even an indented one."""
    return not (line.startswith(">") or _PRAGMA.match(line) or _EVENT.match(line.lstrip(" \t")))


def _with_comments(event: Event, comments: _Comments) -> Event:
    event = replace(event, notes=comments.joined_notes(), pragmas=tuple(comments.pragmas))
    return without_fillers(event) if event.notes else event


def _namesakes_event(text: str, state: Replay) -> Event:
    """An event of two players with one nickname, whom only the order of turns tells apart."""
    mover, waiter = state.to_move, (state.to_move - 1) % len(state.scores)
    if "--" in text.split():
        return read_event(text, waiter, state)
    event = read_event(text, mover, state)
    if event.is_turn:
        return event
    other = read_event(text, waiter, state)
    adds_up = other.total == state.scores[waiter] + other.score
    return other if adds_up or other.kind in ("challenge_bonus", "went_out") else event


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = _SPACES.split(text, maxsplit=1)
    return word, "".join(rest)
