"""What `wordrack moves` shows a person: the board, the ranked moves and the unseen tiles."""

import textwrap
from collections.abc import Container

from wordrack.cli.terminal.console import BOLD, BOLD_GREEN, paint, use_colour
from wordrack.cli.terminal.drawing import draw_board, legend, unseen_lines
from wordrack.cli.terminal.output import counted
from wordrack.cli.terminal.table import format_table
from wordrack.core.alphabet import Alphabet
from wordrack.core.move import Move, RankedMove, Square
from wordrack.core.position import Position
from wordrack.core.rules import STANDARD, Rules, game_of_list, shipped_name
from wordrack.core.scoring import Breakdown
from wordrack.core.tiles import sort_tiles
from wordrack.errors import printable
from wordrack.formats.grid import TOP_PLAY_CAPTION

_WIDTH = 79
_HEADINGS = ("#", "Play", "Score", "Leave", "Equity")
_MIN_WIDTHS = (2, 0, 0, 7)  # Room for a rank of two digits, and for a whole rack as the leave.


def report(
    position: Position, lexicon: str, moves: list[RankedMove], *, whole: bool, filtered: bool
) -> list[str]:
    """The lines for one position. `whole` says that `moves` are all there are."""
    lines = [*board_lines(position, lexicon, moves[0] if moves else None), ""]
    if moves:
        lines += _table(moves, position.board.rules.tiles.alphabet)
        if whole:
            noun = "play" if all(move.word for move in moves) else "move"
            lines.append(f"{counted(len(moves), noun)} in all.")
    elif not position.rack:
        lines.append("There is no rack, so there are no plays. Give one with --rack.")
    elif filtered:
        lines.append("No play passes the filters.")
    else:
        lines.append("This rack has no play. Use --by equity to rank the exchanges and the pass.")
    return [*lines, "", *unseen_report(position)]


def board_lines(
    position: Position, lexicon: str, best: Move | None, danger: Container[Square] = ()
) -> list[str]:
    """The board with the best play marked, and the captions that `read_grid` reads back."""
    board = position.board.copy()
    top = board.push(best) if best and best.word else None
    lines = [line.rstrip() for line in draw_board(board, top, danger=danger)]
    lines += [""] if use_colour() else [legend(board.rules), ""]
    alphabet = board.rules.tiles.alphabet
    rack = f"Rack: {paint(alphabet.to_notation(position.rack), BOLD)}"
    if top:
        lines.append(f"{rack}   {TOP_PLAY_CAPTION} {paint(str(top), BOLD_GREEN)}")
        lines += textwrap.wrap(
            _describe_score(position.board.breakdown(top)), _WIDTH, subsequent_indent="  "
        )
    elif position.rack:
        lines.append(rack)
    return [*lines, f"Lexicon: {printable(lexicon)}", *_rules_lines(board.rules, lexicon)]


def _rules_lines(rules: Rules, lexicon: str) -> list[str]:
    if rules == STANDARD and game_of_list(lexicon) in (None, STANDARD):
        return []
    return [f"Rules: {shipped_name(rules) or 'custom'}"]


def _describe_score(breakdown: Breakdown) -> str:
    terms = [
        f"{word.word} {word.score}" + (f" ({', '.join(word.premiums)})" if word.premiums else "")
        for word in breakdown.words
    ]
    if breakdown.bonus:
        terms.append(f"bingo {breakdown.bonus}")
    return f"Scores {breakdown.total}: {' + '.join(terms)}"


def _table(moves: list[RankedMove], alphabet: Alphabet) -> list[str]:
    rows = [
        (
            str(rank),
            _name(move),
            str(move.score),
            alphabet.to_notation(move.leave),
            f"{move.equity:.1f}",
        )
        for rank, move in enumerate(moves, 1)
    ]
    heading, best, *rest = format_table([_HEADINGS, *rows], "><><>", min_widths=_MIN_WIDTHS)
    return [paint(heading, BOLD), paint(best, BOLD_GREEN), *rest]


def _name(move: RankedMove) -> str:
    return str(move) if move.word else f"{move} ({move.kind})"


def unseen_report(position: Position) -> list[str]:
    """The tiles in the bag or on other racks, under a heading."""
    alphabet = position.board.rules.tiles.alphabet
    unseen = position.unseen
    heading = f"Unseen: {counted(len(unseen), 'tile')}, {position.bag_size} in the bag"
    if position.opponent_rack:
        held = alphabet.to_notation(sort_tiles(position.opponent_rack, alphabet))
        heading += f"; the opponent holds {held}"
    return [paint(heading, BOLD), *unseen_lines(unseen, _WIDTH, alphabet)]
