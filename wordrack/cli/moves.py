"""`wordrack moves`: rank the plays on a board.

Programs send this command positions by the thousand, so what only people need is imported late.
"""

import argparse
import json
import os
from dataclasses import replace
from functools import lru_cache

from wordrack.board.audit import position_notices
from wordrack.board.board import Board
from wordrack.board.move import RankedMove
from wordrack.board.notation import read_square
from wordrack.board.position import Position
from wordrack.board.rules import STANDARD
from wordrack.cli.batch import answer_lines
from wordrack.cli.moves_input import Source, read_source
from wordrack.cli.options import add_lexicon_option, make_parser, whole_number
from wordrack.cli.terminal import load_lexicon, notice, show_progress
from wordrack.engine.plays import prepare, ranked_moves
from wordrack.errors import WordrackError
from wordrack.files import write_file
from wordrack.formats.cgp import read_cgp
from wordrack.lexicon.lexicon import Lexicon
from wordrack.tiles import read_rack

DEFAULT_TOP = 15

_EXAMPLES = """\
  wordrack moves --rack 'AEINRS?'
  wordrack moves board.txt --rack QUIZEDS --covering H15 --svg best.svg
  wordrack moves game.gcg --turn 7 --by equity
  wordrack moves - --top 1 --json < positions.cgp"""


def main(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    options = _parser().parse_args(arguments)
    command = _Command(options)
    if options.position != "-":
        command.answer(read_source(options.position, options.turn))
        return 0
    if options.svg is not None or options.turn is not None:
        raise WordrackError("--svg and --turn are for one position. Name it in place of the dash.")
    return answer_lines(command.answer_line, as_json=options.json)


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("moves", "Rank the plays on a board.", _EXAMPLES)
    add = parser.add_argument
    add(
        "position",
        nargs="?",
        metavar="POSITION",
        help="a CGP line; a file with CGP, a text grid or a GCG game; a saved game's id; "
        "or - for CGP lines on standard input (default: the empty board)",
    )
    add("--rack", metavar="TILES", help="the rack, ? for a blank (default: the position's)")
    add("--turn", type=whole_number(1, 9999), metavar="N", help="solve this turn of a GCG game")
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument(
        "--top", type=whole_number(1, 10**9), metavar="N", help=f"list N (default: {DEFAULT_TOP})"
    )
    amount.add_argument("--all", action="store_true", help="list every play")
    add(
        "--by",
        choices=("score", "equity"),
        default="score",
        help="the order (default: score); equity is the score plus the worth of the leave, "
        "and adds exchanges and the pass",
    )
    add("--covering", metavar="SQUARE", help="only words on or through a square, such as H8")
    add("--using", metavar="TILES", help="only moves that take these tiles from the rack")
    add("--svg", metavar="FILE", help="also write a picture of the board and its top play")
    add_lexicon_option(parser)
    add("--json", action="store_true", help="print one JSON object for each position")
    return parser


class _Command:
    """The options, checked once, and what one position can save the next."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._rack = None if options.rack is None else read_rack(options.rack)
        self._using = "" if options.using is None else read_rack(options.using)
        covering = options.covering
        self._covering = None if covering is None else read_square(covering, STANDARD.size)
        self._limit = None if options.all else options.top or DEFAULT_TOP
        self._lexicons: dict[str | None, Lexicon] = {}
        self._flagged = None if options.lexicon is None else load_lexicon(options.lexicon)
        self._answered = False
        if options.svg is not None:
            _require_other_file(options.svg, options.position)

    def answer_line(self, line: str, number: int) -> None:
        """Solve one line of standard input."""
        self.answer(Source(read_cgp(line)), f"line {number}: ")

    def answer(self, source: Source, place: str = "") -> None:
        """Solve a position and print the result. Notices about it open with `place`."""
        options = self._options
        position = self._with_rack(source)
        lexicon = self._flagged or self._lexicon_for(source)
        for message in position_notices(position, _remembering(lexicon)):
            notice(place + message)
        moves = self._ranked(position, lexicon) if position.rack else []
        if options.svg is not None:
            _write_svg(options.svg, position.board, moves)
        if options.json:
            print(_as_json(position, lexicon, moves, with_total=options.all))
            return
        from wordrack.cli.moves_report import report

        filtered = bool(self._using or self._covering)
        lines = report(position, lexicon.name, moves, whole=options.all, filtered=filtered)
        print(*[""] * self._answered, *source.heading, *lines, sep="\n")
        self._answered = True

    def _with_rack(self, source: Source) -> Position:
        if self._rack is not None:
            return replace(source.position, rack=self._rack)
        rack = source.position.rack
        if not rack and self._options.svg is None:  # A picture needs no rack.
            raise WordrackError(source.no_rack)
        if len(rack) > STANDARD.rack_size:
            raise WordrackError(f"The recorded rack {rack} has too many tiles. Give --rack.")
        if source.rack_doubt:
            notice(source.rack_doubt)
        return source.position

    def _lexicon_for(self, source: Source) -> Lexicon:
        if source.record is not None:
            from wordrack.game.lexicons import lexicon_of

            lexicon, message = lexicon_of(source.record, progress=show_progress)
            if message:
                notice(message)
            return lexicon
        name = source.position.lexicon
        key = name and name.lower()
        if key not in self._lexicons:  # So a list that is missing gets one notice.
            self._lexicons[key] = load_lexicon(None, name)
        return self._lexicons[key]

    def _ranked(self, position: Position, lexicon: Lexicon) -> list[RankedMove]:
        prepare(lexicon, show_progress)
        return ranked_moves(
            position,
            lexicon,
            limit=self._limit,
            by=self._options.by,
            covering=self._covering,
            using=self._using,
        )


class _RememberedWords:
    """A lexicon's verdicts, kept: most words on a board are short and come up again and again."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._verdict = lru_cache(maxsize=20_000)(lexicon.__contains__)

    def __contains__(self, word: object) -> bool:
        return self._verdict(word)


_remembering = lru_cache(maxsize=8)(_RememberedWords)


def _as_json(
    position: Position, lexicon: Lexicon, moves: list[RankedMove], *, with_total: bool
) -> str:
    result: dict[str, object] = {"lexicon": lexicon.name, "rack": position.rack}
    if with_total:
        result["total"] = len(moves)
    result["plays"] = [
        {"play": str(move), "score": move.score, "leave": move.leave, "equity": move.equity}
        for move in moves
    ]
    return json.dumps(result)


def _require_other_file(picture: str, position: str | None) -> None:
    if picture in ("", "-"):
        raise WordrackError("--svg needs the name of a file, such as board.svg.")
    if position and os.path.realpath(picture) == os.path.realpath(position):
        raise WordrackError("--svg would overwrite the position. Choose another name.")


def _write_svg(path: str, board: Board, moves: list[RankedMove]) -> None:
    from wordrack.board.svg import board_svg

    write_file(path, board_svg(board, moves[0] if moves else None).encode())
