"""The conversation of `wordrack play`: show the game, read a command, carry it out, save."""

import random
from collections.abc import Callable
from contextlib import suppress

from wordrack.board.move import PASS, RankedMove
from wordrack.cli import play_screen as screen
from wordrack.cli.play_console import Console
from wordrack.cli.terminal import show_progress
from wordrack.engine.plays import prepare
from wordrack.errors import IllegalMoveError, NotationError, WordrackError, quoted
from wordrack.game.game import Game
from wordrack.game.narration import short_name
from wordrack.game.settings import HUMAN
from wordrack.game.turns import computer_acts, computer_to_move, hints, undo_to_person
from wordrack.game.typed import typed_play
from wordrack.saves.saved_game import ChangedElsewhereError, SavedGame
from wordrack.tiles import sort_tiles

_QUIT = ("quit", "q", "exit")
_ALIASES = {
    "?": "help",
    "h": "hint",
    "hints": "hint",
    "moves": "history",
    "s": "shuffle",
    "swap": "exchange",
    "x": "exchange",
    "-": "pass",
}


class Session:
    """One sitting at a saved game."""

    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self._console = Console()
        self._at_keyboard: int | None = None  # The seat whose rack may be shown.
        self._rack_order = ""
        self._hints: list[RankedMove] = []
        self._page: list[str] = []  # Shown once, in place of the board.
        self._message = (saved.notice or "") if self._console.redraws else ""
        self._last_view: list[str] = []
        self._commands: dict[str, Callable[[], None]] = {
            "accept": self._accept,
            "challenge": self._challenge,
            "help": self._help,
            "hint": self._hint,
            "history": self._history,
            "pass": self._pass,
            "shuffle": self._shuffle,
            "sort": self._sort,
            "undo": self._undo,
        }

    @property
    def _game(self) -> Game:
        return self.saved.game

    def run(self) -> None:
        """Play until the game is over, the player quits or the input ends."""
        with suppress(EOFError), self._console.own_screen():
            while not self._game.is_over and self._step():
                pass
        if self._game.is_over:
            print(*screen.board_view(self._game, None), *screen.news(self._game, None), sep="\n")

    def _step(self) -> bool:
        """Let a computer or a person do one thing. False if the person quits."""
        before = self._game.record
        try:
            if computer_to_move(self._game):
                computer_acts(self._game)
            elif (line := self._read_command()).lower() in _QUIT:
                return False
            else:
                self.saved.require_current()
                self._obey(line)
            if self._game.record != before:
                self._hints = []
                self.saved.save()
        except ChangedElsewhereError as error:
            self.saved = SavedGame.open(self.saved.path)
            self._hints, self._message = [], str(error)
        return True

    def _read_command(self) -> str:
        game = self._game
        name = short_name(game.names[game.to_move])
        if game.players.count(HUMAN) > 1 and self._at_keyboard != game.to_move:
            self._at_keyboard = None  # Either player may type undo here.
            self._console.forget()
            self._show(None)
            line = self._console.ask(f"{name}, press Enter when only you can see the screen: ")
            if line.lower() not in ("undo", *_QUIT):
                self._at_keyboard = game.to_move
            return line
        self._show(game.to_move)
        return self._console.ask(f"{name}> ")

    def _show(self, viewer: int | None) -> None:
        game = self._game
        board, news = screen.board_view(game, viewer, self._hints), screen.news(game, viewer)
        rack = [] if viewer is None else [screen.rack_line(game, self._rack())]
        message = self._message or screen.warning(game)
        if self._console.redraws:
            page = self._page + [""] * (len(board) - len(self._page)) if self._page else board
            self._console.show([*page, *screen.message_area(news, message), *rack])
        else:  # In a transcript, what has not changed is not repeated.
            view = [*board, *news, *rack]
            fresh = view if view != self._last_view else []
            if lines := [*fresh, *self._page, *screen.wrapped(message)]:
                self._console.show(lines)
            self._last_view = view
        self._page, self._message = [], ""

    def _rack(self) -> str:
        rack = self._game.racks[self._game.to_move]
        return self._rack_order if sort_tiles(self._rack_order) == rack else rack

    def _obey(self, line: str) -> None:
        try:
            self._interpret(line)
        except WordrackError as error:
            cleared_away = self._console.redraws and isinstance(error, IllegalMoveError)
            self._message = f"{line[:30]}: {error}" if cleared_away else str(error)

    def _interpret(self, line: str) -> None:
        if not line:
            return
        word, *rest = line.split()
        command = _ALIASES.get(word.lower(), word.lower())
        if command in self._commands and not rest:
            self._commands[command]()
        elif command == "exchange":
            self._exchange("".join(rest))
        elif word.startswith("-"):
            self._exchange("".join([word[1:], *rest]))
        elif line in [str(number) for number in range(1, len(self._hints) + 1)]:
            self._game.make(self._hints[int(line) - 1])
        elif rest and command not in self._commands:
            self._play(" ".join(rest) if command == "play" else line)
        else:
            raise NotationError(
                f"{quoted(line)} is not a move or a command. Type a play such as 8D WORD, or help."
            )

    def _play(self, text: str) -> None:
        self._game.make(typed_play(self._game.position(), text))

    def _exchange(self, tiles: str) -> None:
        if not tiles:
            raise NotationError("Name the tiles to exchange, such as: exchange QUV")
        self._game.make(f"-{tiles}")

    def _pass(self) -> None:
        self._game.make(PASS)

    def _accept(self) -> None:
        if not self._game.awaits_acceptance:
            raise WordrackError("There is nothing to accept. Making your move lets a play stand.")
        self._game.make(PASS)

    def _challenge(self) -> None:
        if invalid := self._game.challenge():
            self._message = f"Not valid: {', '.join(invalid)}. It is still your turn."

    def _undo(self) -> None:
        undo_to_person(self._game)
        self._message = "Taken back."

    def _hint(self) -> None:
        prepare(self._game.lexicon, show_progress)
        self._hints = hints(self._game)

    def _shuffle(self) -> None:
        rack = self._rack()
        self._rack_order = rack
        while self._rack_order == rack and len(set(rack)) > 1:
            self._rack_order = "".join(random.sample(rack, len(rack)))

    def _sort(self) -> None:
        self._rack_order = ""

    def _help(self) -> None:
        self._turn_to(screen.HELP)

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
