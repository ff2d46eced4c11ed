"""What `wordrack moves` shows a person: the board, the ranked moves and the unseen tiles."""

import textwrap

from wordrack.board.move import RankedMove
from wordrack.board.position import Position
from wordrack.board.scoring import Breakdown
from wordrack.cli.drawing import LEGEND, draw_board, unseen_lines
from wordrack.cli.output import counted
from wordrack.cli.terminal import paint, use_colour
from wordrack.errors import printable
from wordrack.formats.grid import TOP_PLAY_CAPTION
from wordrack.tiles import sort_tiles

_WIDTH = 79
_BOLD, _TOP_STYLE = "1", "1;32"


def report(
    position: Position, lexicon: str, moves: list[RankedMove], *, whole: bool, filtered: bool
) -> list[str]:
    """The lines for one position. `whole` says that `moves` are all there are."""
    lines = [*_board_lines(position, moves), f"Lexicon: {printable(lexicon)}", ""]
    if moves:
        lines += _table(moves)
        if whole:
            noun = "play" if all(move.word for move in moves) else "move"
            lines.append(f"{counted(len(moves), noun)} in all.")
    elif not position.rack:
        lines.append("There is no rack, so there are no plays. Give one with --rack.")
    elif filtered:
        lines.append("No play passes the filters.")
    else:
        lines.append("This rack has no play. Use --by equity to rank the exchanges and the pass.")
    return [*lines, "", *_unseen(position)]


def _board_lines(position: Position, moves: list[RankedMove]) -> list[str]:
    board = position.board.copy()
    top = board.push(moves[0]) if moves and moves[0].word else None
    lines = [line.rstrip() for line in draw_board(board, top)]
    lines += [""] if use_colour() else [LEGEND, ""]
    rack = f"Rack: {paint(position.rack, _BOLD)}"
    if top:
        lines.append(f"{rack}   {TOP_PLAY_CAPTION} {paint(str(top), _TOP_STYLE)}")
        lines += textwrap.wrap(_sum(position.board.breakdown(top)), _WIDTH, subsequent_indent="  ")
    elif position.rack:
        lines.append(rack)
    return lines


def _sum(breakdown: Breakdown) -> str:
    terms = [
        f"{word.word} {word.score}" + (f" ({', '.join(word.premiums)})" if word.premiums else "")
        for word in breakdown.words
    ]
    if breakdown.bonus:
        terms.append(f"bingo {breakdown.bonus}")
    return f"Scores {breakdown.total}: {' + '.join(terms)}"


def _table(moves: list[RankedMove]) -> list[str]:
    names = [_name(move) for move in moves]
    digits, width = max(2, len(str(len(moves)))), max(map(len, names))
    lines = [paint(f"{'#':>{digits}}  {'Play':{width}}  Score  Leave    Equity", _BOLD)]
    for rank, (move, name) in enumerate(zip(moves, names, strict=True), 1):
        line = (
            f"{rank:{digits}}  {name:{width}}  {move.score:5}  {move.leave:7}  {move.equity:6.1f}"
        )
        lines.append(paint(line, _TOP_STYLE if rank == 1 else ""))
    return lines


def _name(move: RankedMove) -> str:
    return str(move) if move.word else f"{move} ({move.kind})"


def _unseen(position: Position) -> list[str]:
    unseen = position.unseen
    heading = f"Unseen: {counted(len(unseen), 'tile')}, {position.bag_size} in the bag"
    if position.opponent_rack:
        heading += f"; the opponent holds {sort_tiles(position.opponent_rack)}"
    return [paint(heading, _BOLD), *unseen_lines(unseen, _WIDTH)]
