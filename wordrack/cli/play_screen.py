"""What `wordrack play` shows. A standard game fits a terminal of 80 columns and 24 lines."""

import textwrap
from collections.abc import Sequence
from itertools import count, zip_longest

from wordrack.board.move import RankedMove
from wordrack.cli.drawing import LEGEND, clipped, draw_board, padding, unseen_lines
from wordrack.cli.terminal import paint, use_colour
from wordrack.errors import printable
from wordrack.game.game import Game
from wordrack.game.narration import describe_event, describe_result, short_name, visible_record
from wordrack.game.settings import LONGEST_NAME

WIDTH = 79
_PANEL_WIDTH = 28
_MESSAGE_LINES = 4
LINES_BELOW_BOARD = _MESSAGE_LINES + 2  # With the rack and the prompt.
_BOLD, _FAINT, _TILE = "1", "38;5;244", "1;38;5;16;48;5;223"

HELP = f"""\
8D WORD       Play across from row 8, column D. D8 WORD plays down.
              Spell the whole word, in any case. A blank is used for a letter
              that your rack lacks; to choose one, put ? first: 8D WO?RD.
exchange ABC  Swap those tiles (? is a blank), if the bag holds 7 or more.
pass          Do nothing. Six turns in a row without a play end the game.
challenge     Challenge the play just made, if the game has challenges.
hint          Show the best moves. Type a move's number to make it.
shuffle       Mix the tiles on your rack; `sort` puts them in order.
undo          Take back your last move, and the computer's reply.
history       List the moves so far.
quit          Stop. The game is saved after every move.

The last play is in [brackets], and a blank is a small letter. Without colour:
{LEGEND}""".split("\n")


def board_view(game: Game, viewer: int | None, hints: Sequence[RankedMove] = ()) -> list[str]:
    """The board with a panel beside it, as the player in the seat `viewer` may see it."""
    board = game.board
    panel = ["", *_scores(game), ""]
    if hints:
        panel += _hint_lines(hints)
    elif not game.is_over:
        panel += _tiles_to_come(game, viewer)
    drawing = draw_board(board, board.last_play)
    if viewer is not None and not hints:
        reminders = _reminders(game)
        panel += [""] * (len(drawing) - 1 - len(panel) - len(reminders)) + reminders
    return [f"{a}  {b}".rstrip() for a, b in zip_longest(drawing, panel, fillvalue="")]


def _scores(game: Game) -> list[str]:
    lines = []
    for seat, (name, score) in enumerate(zip(game.names, game.scores, strict=True)):
        shown = clipped(short_name(name), LONGEST_NAME)
        line = f"{shown}{padding(shown, LONGEST_NAME)} {score:4}"
        marked = seat in game.winners if game.is_over else seat == game.to_move
        lines.append(paint(f"> {line}", _BOLD) if marked else f"  {line}")
    return lines


def _tiles_to_come(game: Game, viewer: int | None) -> list[str]:
    position = game.position()
    if viewer is None:
        return [f"Bag: {len(game.bag)}"]
    heading = f"Bag: {len(game.bag)}   Unseen: {len(position.unseen)}"
    return [paint(heading, _BOLD), *unseen_lines(position.unseen, _PANEL_WIDTH)]


def _hint_lines(hints: Sequence[RankedMove]) -> list[str]:
    lines = [paint(f"{'Best moves':<15} Score Equity", _BOLD)]
    for number, move in enumerate(hints, 1):
        label = f"{number} {_spoken(move)}"
        if len(label) > 17:
            lines.append(label)
            label = ""
        lines.append(f"{label:<17} {move.score:3} {move.equity:6.1f}")
    return [*lines, "", paint("Type a number to make one.", _FAINT)]


def _spoken(move: RankedMove) -> str:
    return str(move) if move.kind == "play" else f"{move.kind} {move.exchanged}".strip()


def _reminders(game: Game) -> list[str]:
    challenge = " challenge" if game.can_challenge else ""
    lines = ["8D WORD across, D8 WORD down", f"exchange ABC pass{challenge}"]
    return [paint(line, _FAINT) for line in [*lines, "hint shuffle undo help quit"]]


def rack_line(game: Game, tiles: str) -> str:
    """The rack of the player to move in the order given, with the tiles' values."""
    value = game.board.rules.tiles.value
    if use_colour():
        small = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
        faces = [paint(f" {tile}{str(value(tile)).translate(small)} ", _TILE) for tile in tiles]
        return f"Rack: {' '.join(faces)}"
    return f"Rack: {' '.join(tiles)}"


def news(game: Game, viewer: int | None) -> list[str]:
    """What has happened in the last round, without the other players' secrets."""
    record = visible_record(game.record, [] if viewer is None else [viewer])
    turns = [index for index, event in enumerate(record.events) if event.is_turn]
    recent = record.events[min(turns[-len(game.players) :], default=0) :]
    lines = [describe_event(record, event) for event in recent]
    if game.is_over:
        return [*lines[-len(game.players) - 1 :], paint(describe_result(record), _BOLD)]
    return lines or [_opening(game)]


def _opening(game: Game) -> str:
    settings, words = game.settings, short_name(game.record.lexicon or game.lexicon.name)
    challenges = "no" if settings.challenge == "void" else settings.challenge
    return f"{words}, {challenges} challenges, {settings.ending} ending. Start on the star, H8."


def warning(game: Game) -> str:
    """What the player to move must know before they type, if anything."""
    if game.awaits_acceptance:
        return "That play went out. Type accept to end the game, or challenge."
    position = game.position()
    left = position.board.rules.scoreless_limit - position.scoreless_turns
    if left <= 2:
        turns = "One more ends" if left == 1 else "Two more end"
        return f"{position.scoreless_turns} scoreless turns in a row. {turns} the game."
    return ""


def message_area(recent: Sequence[str], message: str) -> list[str]:
    """A fixed number of lines, so that the rack stays put: the latest news, then the message."""
    lines = [*recent, *(paint(line, _BOLD) for line in wrapped(message))][-_MESSAGE_LINES:]
    return lines + [""] * (_MESSAGE_LINES - len(lines))


def wrapped(message: str) -> list[str]:
    """A message, which may quote the user, as safe lines that fit."""
    return textwrap.wrap(printable(message), WIDTH)


def history(game: Game, viewer: int) -> list[str]:
    """Every event so far, with its turn's number and its player's total."""
    record = visible_record(game.record, [viewer])
    numbers = count(1)
    lines = []
    for event in record.events:
        number, text = next(numbers) if event.is_turn else "", describe_event(record, event)
        lines.append(f"{number:3} {text}{padding(text, 66)} {event.total:4}")
    return lines or ["There are no moves yet."]
