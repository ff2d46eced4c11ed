"""The conversation of `wordrack play`: show the game, read a command, carry it out, save."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from wordrack.app.clocks import TimeSource, act_on_the_clock, keep_clock_running, stop_clock
from wordrack.app.game_view import view_game
from wordrack.app.games import Game
from wordrack.app.saves.files import ChangedElsewhereError, SavedGame
from wordrack.app.turns import (
    accept_going_out,
    challenge_for_person,
    hints,
    look_up_words,
    redo_to_person,
    resign_person,
    undo_to_person,
)
from wordrack.cli.play import screen
from wordrack.cli.play.console import Console
from wordrack.cli.terminal.console import show_progress
from wordrack.core.move import PASS
from wordrack.core.notation import classify_move
from wordrack.core.typed_moves import typed_exchange, typed_play
from wordrack.engine.analysis.results import Candidate
from wordrack.errors import IllegalMoveError, NotationError, WordrackError, quoted
from wordrack.game.settings import HUMAN
from wordrack.reviews.review import METHOD_HELP

_QUIT = ("quit", "q", "exit")
_ALIASES = {
    "?": "help",
    "h": "hint",
    "hints": "hint",
    "moves": "history",
    "s": "shuffle",
}


class Session:
    """One sitting at a saved game. `now` tells the time for its clock. `infer` is for hints."""

    def __init__(self, saved: SavedGame, now: TimeSource, *, infer: bool = True) -> None:
        self.saved, self._now, self._infer = saved, now, infer
        self._console = Console()
        self._at_keyboard: int | None = None  # The seat whose rack may be shown.
        self._rack_order = ""
        self._hints: tuple[Candidate, ...] = ()
        self._page: list[str] = []  # Shown once, in place of the board.
        self._message = (saved.notice or "") if self._console.redraws else ""
        self._heard: set[str] = set()  # A notice about hints is given once.
        self._last_view: list[str] = []
        self._commands: dict[str, Callable[[], None]] = {
            "accept": self._accept,
            "challenge": self._challenge,
            "help": self._help,
            "hint": self._hint,
            "history": self._history,
            "redo": self._redo,
            "resign": self._resign,
            "shuffle": self._shuffle,
            "sort": self._sort,
            "undo": self._undo,
        }

    @property
    def _game(self) -> Game:
        return self.saved.game

    @property
    def _has_resigned(self) -> bool:
        return self._game.record.end_reason == "resigned"

    def run(self) -> None:
        """Play until the game is over, the player quits or the input ends."""
        with suppress(EOFError), self._clock_running(), self._console.own_screen():
            while (not self._game.is_over or self._has_resigned) and self._step():
                pass
        if self._game.is_over:
            print(*screen.final_view(self._game), sep="\n")

    @contextmanager
    def _clock_running(self) -> Iterator[None]:
        self._set_clock(keep_clock_running)
        try:
            yield
        finally:
            self._set_clock(stop_clock)

    def _set_clock(self, setting: Callable[[Game, TimeSource], None]) -> None:
        if self._game.clock and not self._game.is_over:
            setting(self._game, self._now)
            with suppress(ChangedElsewhereError):  # Then the clock is kept there.
                self.saved.save()

    def _step(self) -> bool:
        """Let a computer or a person do one thing. False if the person quits."""
        before = self._game.record
        try:
            if self._game.awaits_computer:
                act_on_the_clock(self._game, Game.computer_acts, self._now)
            elif (line := self._read_command()).lower() in _QUIT:
                return False
            else:
                self.saved.require_current()
                act_on_the_clock(self._game, lambda _: self._obey(line), self._now)
            if replace(self._game.record, clock=before.clock) != before:
                self._hints = ()
            if self._game.record != before:
                self.saved.save()
        except ChangedElsewhereError as error:
            self.saved = SavedGame.open(self.saved.path)
            self._set_clock(keep_clock_running)
            self._hints, self._message = (), str(error)
        return True

    def _read_command(self) -> str:
        game = self._game
        name = view_game(game, None).names[game.to_move]
        if self._has_resigned:
            self._at_keyboard = None
            if self._console.redraws:
                self._show(None)
            line = self._console.ask("Type undo to play on, or press Enter to leave: ")
            return line if line.lower() == "undo" else _QUIT[0]
        if game.players.count(HUMAN) > 1 and self._at_keyboard != game.to_move:
            self._at_keyboard = None  # Either player may type undo or redo here.
            self._console.forget()
            self._show(None)
            line = self._ask(f"{name}, press Enter when only you can see the screen: ")
            if line.lower() not in ("undo", "redo", *_QUIT):
                self._at_keyboard = game.to_move
            return line
        self._show(game.to_move)
        return self._ask(f"{name}> ")

    def _ask(self, prompt: str) -> str:
        return self._console.ask(screen.clocks(self._game, self._now) + prompt)

    def _show(self, viewer: int | None) -> None:
        game = self._game
        if (
            self._console.redraws
            and len(lines := screen.wrapped(self._message)) > screen.MESSAGE_LINES
        ):
            self._turn_to(lines)
        view = screen.View(
            game,
            viewer,
            rack="" if viewer is None else self._rack(),
            hints=self._hints,
            message=self._message or screen.turn_notice(game),
            missing=self.saved.missing,
        )
        if size := self._console.size:
            self._console.show(view.page(size, self._page))
        else:  # In a transcript, what has not changed is not repeated.
            state = view.transcript()
            fresh = state if state != self._last_view else []
            if lines := [*fresh, *self._page, *screen.wrapped(view.message)]:
                self._console.show(lines)
            self._last_view = state
        self._page, self._message = [], ""

    def _rack(self) -> str:
        rack = self._game.racks[self._game.to_move]
        return self._rack_order if sorted(self._rack_order) == sorted(rack) else rack

    def _obey(self, line: str) -> None:
        try:
            self._interpret(line)
        except WordrackError as error:
            # Redrawing clears what was typed, so the message repeats the start of a refused move.
            repeat = self._console.redraws and isinstance(error, IllegalMoveError)
            self._message = f"{line[:30]}: {error}" if repeat else str(error)

    def _interpret(self, line: str) -> None:
        if not line:
            return
        word, *rest = line.split()
        command = _ALIASES.get(word.lower(), word.lower())
        typed = classify_move(line)
        numbered = {str(number): hint for number, hint in enumerate(self._hints, 1)}
        if command in self._commands and not rest:
            self._commands[command]()
        elif typed.kind == "pass":
            self._game.make(PASS)
        elif typed.kind == "exchange":
            self._game.make(typed_exchange(self._game.position(), typed.text))
        elif command == "check":
            self._check(rest)
        elif line in numbered:
            self._game.make(numbered[line].move)
        elif command == "hint":
            if " ".join(rest) not in numbered:
                raise NotationError("Type hint alone, and then hint with a number from its list.")
            self._message = numbered[rest[0]].why
        elif rest and command not in (*self._commands, "pass"):
            self._play(" ".join(rest) if command == "play" else line)
        else:
            raise NotationError(
                f"{quoted(line)} is not a move or a command. Type a play such as 8D WORD, or help."
            )

    def _play(self, text: str) -> None:
        self._game.make(typed_play(self._game.position(), text))

    def _check(self, words: list[str]) -> None:
        verdicts = look_up_words(self._game, words)
        if not verdicts:
            raise NotationError("Name the word to look up, such as: check QI")
        self._message = " ".join(verdicts)

    def _accept(self) -> None:
        accept_going_out(self._game)

    def _challenge(self) -> None:
        if invalid := challenge_for_person(self._game):
            self._message = f"Not valid: {', '.join(invalid)}. It is still your turn."

    def _undo(self) -> None:
        undo_to_person(self._game)
        self._message = "Taken back. Type redo to put it back."

    def _redo(self) -> None:
        redo_to_person(self._game)
        self._message = "Done again."

    def _resign(self) -> None:
        resign_person(self._game)

    def _hint(self) -> None:
        analysis = hints(self._game, progress=show_progress, infer=self._infer)
        self._hints = analysis.plays
        self._message = f"Ranked by {METHOD_HELP[analysis.method]}."
        if analysis.exact:
            gain = analysis.best.spread
            self._message = f"Solved: with best play, move 1 changes your lead by {gain:+.0f}."
        self._message += f" {analysis.best.why}"
        if analysis.notice and analysis.notice not in self._heard:
            self._heard.add(analysis.notice)
            self._message += f" {analysis.notice}"

    def _shuffle(self) -> None:
        rack = self._rack()
        self._rack_order = rack
        while self._rack_order == rack and len(set(rack)) > 1:
            self._rack_order = "".join(random.sample(rack, len(rack)))

    def _sort(self) -> None:
        self._rack_order = ""

    def _help(self) -> None:
        self._turn_to(screen.help_lines(self._game))

    def _history(self) -> None:
        lines = screen.history(self._game, self._game.to_move)
        room = max(1, self._console.height - screen.LINES_BELOW_BOARD)
        while self._console.redraws and len(lines) > room:
            self._console.show(lines[:room])
            self._console.ask("Press Enter for more: ")
            lines = lines[room:]
        self._turn_to(lines)

    def _turn_to(self, page: list[str]) -> None:
        self._page = page
        if self._console.redraws:
            self._message = "Press Enter to see the board."
