"""Reading the lines of a GCG file into a record."""

import re
from dataclasses import dataclass, field, replace

from wordrack.board.rules import STANDARD
from wordrack.errors import WordrackError, quoted
from wordrack.formats.equipment import require_standard_pragma
from wordrack.formats.gcg_events import read_event, read_listed_rack
from wordrack.formats.gcg_settings import Saved, read_saved
from wordrack.game.events import Event
from wordrack.game.record import Record
from wordrack.game.replay import Replay
from wordrack.game.settings import FEWEST_PLAYERS, MOST_PLAYERS, Player

MOST_EVENTS = 2_000  # A long game has about 60.

_EVENT = re.compile(r">[ \t]*([^ \t]+):(.*)")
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

    def __init__(self) -> None:
        self._players: dict[int, Player] = {}
        self._racks: dict[int, str] = {}
        self._lexicon: str | None = None
        self._saved = Saved()
        self._events: list[Event] = []
        self._comments = [_Comments()]
        self._state: Replay | None = None
        self._last_pragma = ""

    def read_line(self, line: str, number: int) -> None:
        """Take the next line, or raise WordrackError to say what is wrong with it."""
        if _PASTED.match(line):
            line = line.replace("\xa0", " ")
        line = line.rstrip(" \t")
        text = line.lstrip(" \t")
        if self._last_pragma == "note" and continues_note(line):
            self._comments[-1].notes[-1].append(line)
        elif text.startswith(">"):
            self._last_pragma = ""
            self._read_event(text, number)
        elif text.startswith("#"):
            self._read_pragma(text)
        elif text:
            self._read_loose_text(text)

    def record(self) -> Record:
        """The record that the lines so far make."""
        seats = range(len(self._replay().scores))
        top, *after = self._comments
        listed = self._racks
        if self._saved.events == len(self._events):  # Otherwise the moves have been edited since.
            listed = dict(enumerate(self._saved.racks)) | listed
        racks = tuple(listed.get(seat, "") for seat in seats)
        return Record(
            players=tuple(self._players[seat] for seat in seats),
            events=tuple(
                replace(event, notes=comments.joined_notes(), pragmas=tuple(comments.pragmas))
                for event, comments in zip(self._events, after, strict=True)
            ),
            racks=racks if any(racks) else (),
            lexicon=self._lexicon,
            notes=top.joined_notes(),
            pragmas=tuple(top.pragmas),
            settings=self._saved.settings,
            start=self._saved.start,
        )

    def _replay(self) -> Replay:
        """The state of the game. The first call closes the header."""
        if self._state is None:
            count = max(FEWEST_PLAYERS, len(self._players))
            if missing := [seat for seat in range(count) if seat not in self._players]:
                raise WordrackError(
                    f"There is no #player{missing[0] + 1} line before the moves. "
                    "Check that this is a GCG game, and that it names its players."
                )
            settings, start = self._saved.settings, self._saved.start
            saved = (settings and settings.players, start and start.scores)
            if any(seats and len(seats) != count for seats in saved):
                raise WordrackError(
                    f"The saved settings are not for {count} players. Check the #player lines."
                )
            self._state = Replay(count, STANDARD, start)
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
        event = replace(read_event(match[2], self._seat(match[1]), state), line=number)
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

    def _read_pragma(self, text: str) -> None:
        name, value = _first_word(text[1:])
        if name == "-" and self._last_pragma == "note":  # `#-` continues the pragma above.
            self._comments[-1].notes[-1].append(value)
            return
        self._last_pragma = name = name.lower()
        require_standard_pragma(name, value)
        seated = _SEAT_PRAGMA.fullmatch(name)
        if name == "note":
            self._comments[-1].notes.append([value])
        elif name == "lexicon":
            self._lexicon = value or None
        elif seated and seated[1] == "player":
            self._add_player(int(seated[2]) - 1, value)
        elif seated:
            self._racks[int(seated[2]) - 1] = read_listed_rack(value)
        elif name == "description" and self._state is None and (saved := read_saved(value)):
            self._saved = saved
        elif name == "incomplete" and (rack := read_listed_rack(value)):
            self._racks.setdefault(self._state.to_move if self._state else 0, rack)
        elif name != "character-encoding":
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
        if any(player.nickname == nickname for player in self._players.values()):
            raise WordrackError(
                f"Two players have the nickname {quoted(nickname)}. Give each their own."
            )
        self._players[seat] = Player(nickname, name or nickname)

    def _read_loose_text(self, text: str) -> None:
        speaker = text.partition(":")[0]
        looks_like_event = any(player.nickname == speaker for player in self._players.values())
        if self._last_pragma != "description" or looks_like_event:
            raise WordrackError(
                f"{quoted(text)} is not GCG. Open the line with > for an event, or with #note."
            )
        self._comments[-1].pragmas.append(f"#description {text}")


def continues_note(line: str) -> bool:
    """Whether a line after a note is more of it. An event never is, even an indented one."""
    return not line.startswith(("#", ">")) and not _EVENT.match(line.lstrip(" \t"))


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = _SPACES.split(text, maxsplit=1)
    return word, "".join(rest)
