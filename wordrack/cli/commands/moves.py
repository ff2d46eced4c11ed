"""`wordrack moves`: rank the plays on a board."""

import argparse
import os

from wordrack.app.position_reader import Problem, typed_rack
from wordrack.app.positions import DEFAULT_MOVES_SHOWN, list_moves, position_as_cgp
from wordrack.cli.options import LARGEST_COUNT, attach_values, make_parser, whole_number
from wordrack.cli.position_argument import add_position_arguments, make_reader
from wordrack.cli.terminal.batch import answer_lines
from wordrack.cli.terminal.console import show_progress
from wordrack.cli.terminal.output import print_json
from wordrack.cli.terminal.ranking import report
from wordrack.core.board import Board
from wordrack.core.move import RankedMove
from wordrack.core.notation import read_square
from wordrack.core.position import Position
from wordrack.core.svg import board_svg
from wordrack.errors import WordrackError
from wordrack.lexicon.lexicon import Lexicon
from wordrack.storage.files import write_file

_EXAMPLES = """\
  wordrack moves --rack 'AEINRS?'
  wordrack moves board.txt --rack QUIZEDS --covering H15 --svg best.svg
  wordrack moves board.txt --rules wwf --familiar
  wordrack moves game.gcg --turn 7 --by equity
  wordrack moves - --top 1 --json < positions.cgp"""


def main(arguments: list[str]) -> int:
    """Run the command and return its exit status."""
    options = _parser().parse_args(attach_values(arguments, ["--scores"]))
    command = _Command(options)
    if options.position != "-":
        command.answer(command.reader.read(options.position))
        return 0
    if options.svg is not None:
        raise WordrackError("--svg is for one position. Name it in place of the dash.")
    return answer_lines(command.answer_line, as_json=options.json)


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("moves", "Rank the plays on a board.", _EXAMPLES)
    add_position_arguments(parser)
    add = parser.add_argument
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument(
        "--top",
        type=whole_number(1, LARGEST_COUNT),
        metavar="N",
        help=f"list N (default: {DEFAULT_MOVES_SHOWN})",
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
    add("--familiar", action="store_true", help="only plays that form everyday English words")
    add(
        "--merge-blanks",
        action=argparse.BooleanOptionalAction,
        help="list once the plays that differ only in where a blank sits; "
        "this is done unless you give --all or --json",
    )
    add("--svg", metavar="FILE", help="also write a picture of the board and its top play")
    add("--json", action="store_true", help="print one JSON object for each position")
    return parser


class _Command:
    """Answers positions as the options say."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._merge_blanks = options.merge_blanks
        if self._merge_blanks is None:  # A program that reads the output expects every play.
            self._merge_blanks = not (options.all or options.json)
        self._answered = False
        if options.svg is not None:
            _require_other_file(options.svg, options.position)
        self.reader = make_reader(options, needs_rack=options.svg is None)

    def answer_line(self, line: str, number: int) -> None:
        """Solve one line of standard input."""
        self.answer(self.reader.read_line(line, number))

    def answer(self, problem: Problem) -> None:
        """Solve a position and print the result."""
        options, (position, lexicon, heading, _) = self._options, problem
        moves = self._ranked(position, lexicon) if position.rack else []
        if options.svg is not None:
            _write_svg(options.svg, position.board, moves)
        if options.json:
            print_json(_as_json(position, lexicon, moves, with_total=options.all))
            return
        filtered = bool(options.using or options.covering or options.familiar)
        lines = report(position, lexicon.name, moves, whole=options.all, filtered=filtered)
        if self._answered:
            print()  # An empty line parts the answers of a batch.
        print(*heading, *lines, sep="\n")
        self._answered = True

    def _ranked(self, position: Position, lexicon: Lexicon) -> list[RankedMove]:
        options, rules = self._options, position.board.rules
        covering = None if options.covering is None else read_square(options.covering, rules.size)
        using = "" if options.using is None else typed_rack(options.using, rules)
        moves, notices = list_moves(
            position,
            lexicon,
            top=None if options.all else options.top or DEFAULT_MOVES_SHOWN,
            by=options.by,
            covering=covering,
            using=using,
            familiar=options.familiar,
            merge_blanks=self._merge_blanks,
            progress=show_progress,
        )
        for message in notices:
            self.reader.notify_once(message)
        return moves


def _as_json(
    position: Position, lexicon: Lexicon, moves: list[RankedMove], *, with_total: bool
) -> dict[str, object]:
    alphabet = position.board.rules.tiles.alphabet
    result: dict[str, object] = {
        "lexicon": lexicon.name,
        "rack": alphabet.to_notation(position.rack),
    }
    if with_total:
        result["total"] = len(moves)
    result["plays"] = [
        {
            "play": str(move),
            "score": move.score,
            "leave": alphabet.to_notation(move.leave),
            "equity": move.equity,
        }
        for move in moves
    ]
    result["cgp"] = position_as_cgp(position, lexicon.name)
    return result


def _require_other_file(picture: str, position: str | None) -> None:
    if picture in ("", "-"):
        raise WordrackError("--svg needs the name of a file, such as board.svg.")
    if position and os.path.realpath(picture) == os.path.realpath(position):
        raise WordrackError("--svg would overwrite the position. Choose another name.")


def _write_svg(path: str, board: Board, moves: list[RankedMove]) -> None:
    write_file(path, board_svg(board, moves[0] if moves else None).encode())
