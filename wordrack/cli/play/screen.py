"""What `wordrack play` shows. Every shipped game fits a terminal of 80 columns and 24 lines."""

import os
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, zip_longest

from wordrack.app.clocks import TimeSource, format_time_left, read_clock
from wordrack.app.game_view import describe_play_to_accept, describe_substitute, view_game
from wordrack.app.games import Game
from wordrack.cli.terminal.console import BOLD, GREY, paint
from wordrack.cli.terminal.drawing import (
    clipped,
    display_width,
    draw_board,
    draw_rack,
    legend,
    padding,
    unseen_lines,
)
from wordrack.core.alphabet import alphabet_of
from wordrack.core.move import RankedMove, square_name
from wordrack.engine.analysis.results import Candidate
from wordrack.errors import printable
from wordrack.game.settings import LONGEST_NAME

WIDTH = 79
_PANEL_WIDTH = 28
MESSAGE_LINES = 4
LINES_BELOW_BOARD = MESSAGE_LINES + 2  # With the rack and the prompt.
_HINT_WIDTH = 17  # A longer move has a line to itself.
_CLOCK_NAME_WIDTH = 10
_HINT_TIPS = ("Type a number to make one.", "hint 2 says why 1 beats 2.")
_SENTENCE_WIDTH = 66  # In the history, between the number and the total.
_STYLE = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class View:
    """A game as the player in the seat `viewer` may see it.

    `rack` is in that player's own order. `missing` names the game's list, if a substitute is used.
    """

    game: Game
    viewer: int | None
    rack: str = ""
    hints: Sequence[Candidate] = ()
    message: str = ""
    missing: str | None = None

    def transcript(self) -> list[str]:
        """The board, the news and the rack, where there is no limit to the room."""
        return [*self._board(self._drawing()), *news(self.game, self.viewer), *self._rack()]

    def page(self, size: os.terminal_size, in_place_of_board: Sequence[str] = ()) -> list[str]:
        """A whole screen but for the prompt. A board that is too large is drawn narrow."""
        drawing, room = self._drawing(), size.lines - LINES_BELOW_BOARD
        if in_place_of_board:
            filler = [""] * (min(len(drawing), room) - len(in_place_of_board))
            return [*in_place_of_board, *filler, *self._messages(), *self._rack()]
        if len(drawing) > room or _width(drawing) + 2 + _PANEL_WIDTH > size.columns:
            drawing = self._drawing(narrow=True)
        if len(drawing) <= room:
            return [*self._board(drawing), *self._messages(), *self._rack()]
        return [*self._board_and_messages(drawing, size.columns), *self._rack()]

    def _drawing(self, narrow: bool = False) -> list[str]:
        board = self.game.board
        return draw_board(board, board.last_play, narrow=narrow)

    def _board(self, drawing: list[str]) -> list[str]:
        panel = ["", *_scores(self.game), *self._substitute(), "", *self._details(_PANEL_WIDTH)]
        if self.viewer is not None and not self.hints:
            reminders = _reminders(self.game)
            if (gap := len(drawing) - 1 - len(panel) - len(reminders)) >= 0:
                panel += [""] * gap + reminders
        if len(panel) > len(drawing):
            panel = [line for line in panel if line]
        return _side_by_side(drawing, panel)

    def _board_and_messages(self, drawing: list[str], room: int) -> list[str]:
        """With no room below the board, the news and the message go beside it too."""
        width = max(_PANEL_WIDTH, min(room - _width(drawing) - 3, WIDTH))
        top = [*_scores(self.game), *self._substitute()]
        told = self._news_and_message(width)[-max(len(drawing) - len(top) - 1, 1) :]
        details = ["", *self._details(width)]
        if len(top) + len(details) + len(told) >= len(drawing):  # Old news gives way first.
            spare = max(len(drawing) - len(top) - len(details) - 1, 2)
            told = told[-max(spare, len(wrapped(self.message, width))) :]
        panel = [*top, *details][: max(len(drawing) - len(told) - 1, len(top))]
        gap = [""] * (len(drawing) - len(panel) - len(told))
        return _side_by_side(drawing, [*panel, *gap, *told])

    def _details(self, width: int) -> list[str]:
        game = self.game
        if self.hints:
            return _hint_lines(self.hints)
        if game.is_over:
            return []
        if self.viewer is None:
            return [f"Bag: {len(game.bag)}"]
        unseen = game.position().unseen
        heading = f"Bag: {len(game.bag)}   Unseen: {len(unseen)}"
        return [paint(heading, BOLD), *unseen_lines(unseen, width, game.rules.tiles.alphabet)]

    def _substitute(self) -> list[str]:
        if not self.missing:
            return []
        return wrapped(describe_substitute(self.game, self.missing), _PANEL_WIDTH)

    def _news_and_message(self, width: int) -> list[str]:
        recent = [line for item in news(self.game, self.viewer) for line in wrapped(item, width)]
        return [*recent, *(paint(line, BOLD) for line in wrapped(self.message, width))]

    def _messages(self) -> list[str]:
        """A fixed number of lines, so that the rack stays put: the news, then the message."""
        lines = self._news_and_message(WIDTH)[-MESSAGE_LINES:]
        return lines + [""] * (MESSAGE_LINES - len(lines))

    def _rack(self) -> list[str]:
        if self.viewer is None:
            return []
        return [f"Rack: {draw_rack(self.rack, self.game.rules)}"]


def final_view(game: Game) -> list[str]:
    """The board and the result of a finished game."""
    *lines, result = View(game, None).transcript()
    return [*lines, paint(result, BOLD)]


def help_lines(game: Game) -> list[str]:
    """The commands, with this game's own numbers."""
    minimum, limit = game.rules.exchange_minimum, game.rules.scoreless_limit
    return f"""\
8D WORD       Play across from row 8, column D. D8 WORD plays down.
              Spell the whole word, in any case. A blank is used for a letter
              that your rack lacks; to choose one, put ? first: 8D WO?RD.
exchange ABC  Swap those tiles (? is a blank), if the bag holds {minimum} or more.
pass          Do nothing. {limit} turns in a row without a play end the game.
challenge     Challenge the play just made, if the game has challenges.
check WORD    Look a word up, if the game has no challenges.
hint          Show the best moves. Type 2 to make one, or `hint 2` for why.
shuffle       Mix the tiles on your rack; `sort` puts them in order.
undo          Take back your last move and the reply; `redo` puts them back.
history       List the moves so far.
resign        Give up the game.
quit          Stop. The game is saved after every move.

The last play has [brackets] or stars; a blank is a small letter. Premiums:
{legend(game.rules)}""".split("\n")


def _width(lines: Sequence[str]) -> int:
    return max(display_width(_STYLE.sub("", line)) for line in lines)


def _side_by_side(drawing: Sequence[str], panel: Sequence[str]) -> list[str]:
    width = _width(drawing)
    return [
        f"{left}{' ' * (width - _width([left]))}  {right}".rstrip()
        for left, right in zip_longest(drawing, panel, fillvalue="")
    ]


def _scores(game: Game) -> list[str]:
    lines = []
    for seat, (name, score) in enumerate(
        zip(view_game(game, None).names, game.scores, strict=True)
    ):
        shown = clipped(name, LONGEST_NAME)
        line = f"{shown}{padding(shown, LONGEST_NAME)} {score:4}"
        marked = seat in game.winners if game.is_over else seat == game.to_move
        lines.append(paint(f"> {line}", BOLD) if marked else f"  {line}")
    return lines


def clocks(game: Game, now: TimeSource) -> str:
    """Each player's time, to stand before a prompt. Empty if the game has no clock."""
    if (clock := read_clock(game, now)) is None:
        return ""
    names = [clipped(name, _CLOCK_NAME_WIDTH) for name in view_game(game, None).names]
    times = (f"{name} {format_time_left(clock.left(seat))}" for seat, name in enumerate(names))
    return f"[{', '.join(times)}] "


def _hint_lines(hints: Sequence[Candidate]) -> list[str]:
    """With two players the moves have winning chances, and otherwise their equity."""
    measure = "Equity" if hints[0].win is None else "Win"
    lines = [paint(f"{'Best moves':<15} Score {measure:>6}", BOLD)]
    for number, hint in enumerate(hints, 1):
        label = f"{number} {_spoken(hint.move)}"
        if len(label) > _HINT_WIDTH:
            lines.append(label)
            label = ""
        worth = f"{hint.move.equity:.1f}" if hint.win is None else f"{hint.win:.0%}"
        lines.append(f"{label:<{_HINT_WIDTH}} {hint.move.score:3} {worth:>6}")
    return [*lines, "", *(paint(tip, GREY) for tip in _HINT_TIPS)]


def _spoken(move: RankedMove) -> str:
    return (
        str(move)
        if move.kind == "play"
        else f"{move.kind} {alphabet_of(move.exchanged).to_notation(move.exchanged)}".strip()
    )


def _reminders(game: Game) -> list[str]:
    challenge = " challenge" if game.can_challenge else ""
    lines = ["8D WORD across, D8 WORD down", f"exchange ABC pass{challenge}"]
    return [paint(line, GREY) for line in [*lines, "hint shuffle undo help quit"]]


def news(game: Game, viewer: int | None) -> list[str]:
    """What has happened in the last round, without the other players' secrets."""
    view = view_game(game, viewer)
    turns = [index for index, event in enumerate(view.record.events) if event.is_turn]
    lines = list(view.sentences[min(turns[-len(game.players) :], default=0) :])
    if game.is_over:
        reason = [] if view.record.end_reason == "went_out" else [view.ending]
        penalties = sum(event.kind == "time" for event in view.record.events)
        return [*lines[-len(game.players) - 1 - penalties :], *reason, view.result]
    return lines or [_opening(game, view.list_name)]


def _opening(game: Game, list_name: str) -> str:
    settings = game.settings
    challenges = "no" if settings.challenge == "void" else settings.challenge
    start = "" if game.board.tiles else f" Start on {square_name(*game.rules.centre)}."
    return f"{list_name}, {challenges} challenges, {settings.ending} ending.{start}"


def turn_notice(game: Game) -> str:
    """What the player to move must know before they type, if anything."""
    if game.awaits_acceptance:
        return f"{describe_play_to_accept(game)} Type accept to end the game, or challenge."
    return view_game(game, None).ending_notice


def wrapped(message: str, width: int = WIDTH) -> list[str]:
    """A message, which may quote the user, as safe lines that fit."""
    return textwrap.wrap(printable(message), width)


def history(game: Game, viewer: int) -> list[str]:
    """Every event so far, with its turn's number and its player's total."""
    view = view_game(game, viewer)
    numbers = count(1)
    lines = []
    for event, text in zip(view.record.events, view.sentences, strict=True):
        number = next(numbers) if event.is_turn else ""
        lines.append(f"{number:3} {text}{padding(text, _SENTENCE_WIDTH)} {event.total:4}")
    return lines or ["There are no moves yet."]
