"""A duplicate game in a terminal or through pipes: its turns, and its sheet."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from wordrack.app.clocks import format_time_left
from wordrack.app.duplicate import SavedDuplicate, list_duplicates
from wordrack.cli.guard import report_error
from wordrack.cli.play.console import Console
from wordrack.cli.terminal.console import BOLD, BOLD_GREEN, GREY, paint, use_colour
from wordrack.cli.terminal.drawing import draw_board, draw_rack
from wordrack.cli.terminal.output import terminal_width, wrap
from wordrack.cli.terminal.table import format_table
from wordrack.core.coordinates import FrenchCoordinates
from wordrack.errors import IllegalMoveError, NotationError, printable
from wordrack.game.duplicate import DuplicateGame
from wordrack.game.duplicate_racks import Rack

HELP = """\
Type a coordinate and a word. ? before a letter plays a blank, as in C?AT.
pass gives up a turn, sheet lists the turns, and quit stops; the game is saved."""
_STOPS = ("quit", "q", "exit", ":q", ":quit")
_NARROW_TERMINAL = 60  # Columns. With fewer, the board is drawn narrow.
_ALERT_SECONDS = 30


def play_turns(saved: SavedDuplicate) -> None:
    """Ask for moves until the game is over. Raises EOFError if the user stops."""
    console = Console()
    if saved.game.rack:
        print(wrap(saved.game.coordinates.description), paint(HELP, GREY), sep="\n")
    _print_board(saved.game)
    while saved.game.rack:
        if saved.game.seconds and saved.game.shown_at is None and sys.stdin.isatty():
            _read(console, saved.game, "Enter shows the rack and starts the clock> ")
        saved.show_rack()
        _take_answer(console, saved, saved.game.rack)
        game = saved.game
        _print_board(game)
        style = BOLD_GREEN if game.turns[-1].remark == "top" else ""
        print(paint(wrap(game.turns[-1].describe(game.coordinates)), style))
        print(wrap(_totals(game)))
    print(wrap(f"Game over. {saved.game.end_reason}"))


def _print_board(game: DuplicateGame) -> None:
    is_narrow = terminal_width() < _NARROW_TERMINAL
    is_french = isinstance(game.coordinates, FrenchCoordinates)
    lines = draw_board(game.board, game.board.last_play, narrow=is_narrow, french=is_french)
    print("", *lines, sep="\n")


def _take_answer(console: Console, saved: SavedDuplicate, rack: Rack) -> None:
    """Ask until a line is a move or the time is up."""
    game = saved.game
    faces = f"   {draw_rack(rack.tiles, game.rules)}" if use_colour() else ""  # For their values.
    notation = paint(rack.notation(game.rules.tiles.alphabet), BOLD)
    print(f"\nTurn {len(game.turns) + 1}. Rack: {notation}{faces}")
    while saved.game is game:
        left = saved.seconds_left
        clock = "" if left is None else f"{format_time_left(max(left, 0))} left. "
        prompt = f"{clock}Play, such as {game.coordinates.example} WORD across> "
        with _alerts(left):
            line = _read(console, game, prompt)
        try:
            if line or saved.game.is_out_of_time(saved.clock()):
                saved.answer(line)
        except (NotationError, IllegalMoveError) as error:
            report_error(error)


def _read(console: Console, game: DuplicateGame, prompt: str) -> str:
    """The next line that is not a command. Raises EOFError if the user stops."""
    while True:
        line = console.ask(prompt)
        if line.lower() in _STOPS:
            raise EOFError
        if line.lower() == "sheet":
            print(*sheet_lines(game), sep="\n")
        elif line.lower() in ("help", "?"):
            print(wrap(game.coordinates.description), HELP, sep="\n")
        else:
            return line


@contextmanager
def _alerts(left: float | None) -> Iterator[None]:
    """On a terminal, ring and say when the time is nearly up, and when it is."""
    alerts = {_ALERT_SECONDS: f"{_ALERT_SECONDS} seconds left.", 0: "Time is up. Press Enter."}
    timers = [
        threading.Timer(left - seconds, print, [f"\a\n{text}"], {"flush": True})
        for seconds, text in alerts.items()
        if left is not None and left > seconds and sys.stdin.isatty()
    ]
    for timer in timers:
        timer.start()
    try:
        yield
    finally:
        for timer in timers:
            timer.cancel()


def _totals(game: DuplicateGame) -> str:
    percentage = "" if game.percentage is None else f", percentage {game.percentage:.2f} %"
    return f"Total {game.score} of {game.top_score}, negative {game.negative}{percentage}."


def sheet_lines(game: DuplicateGame) -> list[str]:
    """Every turn with the running negative, then the totals."""
    rows: list[tuple[str, ...]] = [("#", "Rack", "Top", "Pts", "Your play", "Pts", "Neg.", "")]
    for number, line in enumerate(game.sheet, 1):
        rows.append((str(number), *("" if cell is None else str(cell) for cell in line)))
    about = f"Seed {game.seed}. {game.coordinates.description}"
    return [*format_table(rows, "><<><>><"), wrap(_totals(game)), paint(wrap(about), GREY)]


def listing_lines(*, deleted: bool) -> list[str]:
    """A line for each of the latest games, the newest first, and then for each damaged one."""
    games, errors = list_duplicates(deleted=deleted)
    rows = [
        (game_id, f"turn {len(game.turns) + 1}" if game.rack else "finished", _totals(game))
        for game_id, game in games.items()
    ]
    rows += [(game_id, "damaged", printable(error)) for game_id, error in errors.items()]
    none = f"There are no {'deleted' if deleted else 'saved'} duplicate games."
    return [*format_table(rows, "<<<")] or [none]


def sheet_as_json(game: DuplicateGame) -> dict[str, object]:
    """The sheet as `--json` prints it."""
    turns = [line._asdict() for line in game.sheet]
    totals = {
        name: getattr(game, name) for name in ("score", "top_score", "negative", "percentage")
    }
    about = {"seed": game.seed, "coordinates": game.coordinates.name, "over": not game.rack}
    return {"turns": turns, **totals, **about}
