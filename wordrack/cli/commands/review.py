"""`wordrack review`: each turn of a game beside the best move."""

import argparse
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from wordrack.app.reviews import DEFAULT_DEPTH, ReviewReport, review_file
from wordrack.cli.options import (
    add_infer_option,
    add_lexicon_option,
    add_rules_option,
    make_parser,
    whole_number,
)
from wordrack.cli.terminal.console import BOLD, GREY, RED, notice, paint, show_progress
from wordrack.cli.terminal.drawing import clipped, display_width
from wordrack.cli.terminal.output import counted, print_json, shell_quoted
from wordrack.cli.terminal.table import format_table, table_width
from wordrack.engine.analysis.results import Method
from wordrack.engine.workers import MOST_THREADS
from wordrack.errors import printable
from wordrack.reviews.review import DEPTHS, METHOD_HELP, PlayerSummary, TurnReview

_EXAMPLES = """\
  wordrack review game.gcg
  wordrack review game.gcg --depth quick
  wordrack review game.gcg --lexicon twl06 --json"""
_HEADINGS = ("Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Lost", "By")
_ALIGNMENTS = "><<<><>><"
_EXACT = "exact"
# What the column "By" calls each method.
_ABBREVIATIONS: dict[Method, str] = {
    "equity": "eq",
    "simulation": "sim",
    "pre-endgame": "pre",
    "endgame": "end",
}
_WIDTH, _INDENT = 79, 8
_NICKNAME_WIDTH = 11


def main(arguments: list[str]) -> int:
    """Review the game and print the report."""
    options = _parser().parse_args(arguments)
    report = review_file(
        options.file,
        rules=options.rules,
        lexicon=options.lexicon,
        depth=options.depth,
        infer=options.infer,
        threads=options.threads,
        progress=show_progress,
    )
    if options.json:
        print_json(report.review.as_dict())
    else:
        hint = _study_hint(options) if report.has_mistakes else []
        print(*_report_lines(report), *hint, sep="\n", flush=True)
    for message in report.notices:
        notice(message)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = make_parser(
        "review",
        "Compare each turn of a game with the best move, and find missed bingos,\n"
        "invalid words and miscounts.",
        _EXAMPLES,
    )
    parser.add_argument("file", metavar="FILE.gcg", help="a GCG file, or the id of a saved game")
    parser.add_argument(
        "--depth",
        type=str.lower,
        choices=DEPTHS,
        default=DEFAULT_DEPTH,
        help="static (the default) goes by equity and solves easy endgames; quick and deep "
        "look ahead from every turn, and grade it by the winning chance lost",
    )
    parser.add_argument(
        "--threads",
        type=whole_number(1, MOST_THREADS),
        metavar="N",
        help="how many cores to look ahead on (default: all)",
    )
    add_infer_option(parser)
    add_lexicon_option(parser)
    add_rules_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _report_lines(report: ReviewReport) -> Iterator[str]:
    yield paint(report.headline, BOLD)
    yield from _legend_lines(report)
    yield ""
    yield from _table_lines(report)
    if closing := list(_closing_lines(report)):
        yield from ["", *closing]
    for summary in report.review.summaries:
        yield ""
        yield from _summary_lines(report, summary)


def _legend_lines(report: ReviewReport) -> Iterator[str]:
    """The word list used, and what the columns "Lost" and "By" mean."""
    review = report.review
    if review.lexicon is None:
        yield "Only the scores are checked, for want of a word list."
        return
    substitute = f", for want of {report.missing_list}" if report.missing_list else ""
    unit = "winning chance" if report.is_graded_by_chance else "points"
    yield f"Judged by {printable(review.lexicon)}{substitute}. Lost is in {unit}, found by:"
    meanings = {short: METHOD_HELP[method] for method, short in _ABBREVIATIONS.items()}
    meanings[_EXACT] = "the best play to the end of the game"
    for short in dict.fromkeys(filter(None, map(_method_text, review.turns))):
        yield f"  {short:<{len(_EXACT)}} {meanings[short]}"


def _table_lines(report: ReviewReport) -> Iterator[str]:
    """A row for each turn, with any comments on it beneath."""
    turns = report.review.turns
    rows = [_HEADINGS, *(_cells(report, turn) for turn in turns)]
    gap = 2 if table_width(rows, gap=2) <= _WIDTH else 1
    heading, *lines = format_table(rows, _ALIGNMENTS, gap=gap)
    yield paint(heading, BOLD)
    for turn, line in zip(turns, lines, strict=True):
        line = paint(line, RED if report.is_costly(turn) else "")
        if turn.best is None:  # The reason takes the place of the best move, and is not repeated.
            line += " " * gap + paint(f"({turn.doubt})", GREY)
            turn = replace(turn, doubt=None)
        yield line
        for text in " ".join(report.comments(turn)), turn.why or "":
            for comment in textwrap.wrap(text, _WIDTH - _INDENT):
                yield " " * _INDENT + paint(comment, GREY)


def _cells(report: ReviewReport, turn: TurnReview) -> tuple[str, ...]:
    event, best = turn.event, turn.best
    alphabet = turn.position.board.rules.tiles.alphabet
    return (
        str(turn.number),
        _player_text(report, event.player),
        alphabet.to_notation(turn.position.rack) or "-",
        _move_text(event.notation),
        str(turn.points),
        _move_text(str(best)) if best else "",
        str(best.score) if best else "",
        _loss_text(report, turn),
        _method_text(turn),
    )


def _closing_lines(report: ReviewReport) -> Iterator[str]:
    """An early ending, the faults of the record, and the deciding turns."""
    review = report.review
    if report.early_ending:
        yield report.early_ending
    yield from report.record_faults
    if review.deciding_turns:
        yield paint("Deciding turns", BOLD)
    for turn in (review.turns[number - 1] for number in review.deciding_turns):
        win = turn.win or 0
        if report.is_deciding_mistake(turn):
            effect = f"left {win:.0%} to win; {_move_text(str(turn.best))}, {turn.best_win:.0%}"
        else:
            effect = f"took the chance to win from {win - review.swing(turn):.0%} to {win:.0%}"
        player = _player_text(report, turn.event.player)
        yield f"  {turn.number:4}  {player}: {_turn_text(turn)} {effect}"


def _summary_lines(report: ReviewReport, summary: PlayerSummary) -> Iterator[str]:
    name, nickname = report.names[summary.player], report.nicknames[summary.player]
    yield paint(name if nickname.replace("_", " ") == name else f"{name} ({nickname})", BOLD)
    judged = f"{summary.judged} of {counted(summary.turns, 'turn')} judged"
    if summary.judged:
        average = summary.equity_loss / summary.judged
        judged += (
            f": {counted(summary.best_moves, 'best move')}, "
            f"{summary.equity_loss:.1f} equity lost, {average:.1f} a turn"
        )
    yield f"  {judged}"
    if report.is_graded_by_chance and summary.win_loss is not None:
        yield f"  {summary.win_loss:.1%} of winning chance lost in all"
    yield (
        f"  {counted(summary.bingos, 'bingo')} played, {summary.missed_bingos} missed; "
        f"{counted(summary.invalid_plays, 'invalid play')}; "
        f"{counted(summary.miscounts, 'miscount')}"
    )
    if summary.costliest:
        yield "  Costliest turns:"
    for turn in summary.costliest:
        loss = _loss_text(report, turn)
        if report.is_graded_by_chance and not turn.win_loss:  # "Lost 0.0%" would say nothing.
            loss = f"{turn.equity_loss:.1f} points"
        yield f"  {turn.number:4}  {_turn_text(turn)} lost {loss} to {_move_text(str(turn.best))}"


def _study_hint(options: argparse.Namespace) -> list[str]:
    """The command that makes quiz cards of this game, with FILE for a name that would not fit."""
    game = shell_quoted(options.file)
    for flag, value in ("--rules", options.rules), ("--lexicon", options.lexicon):
        game += f" {flag} {shell_quoted(value)}" if value else ""
    command = "  wordrack study add mistakes --from-games {} --player NAME"
    fits = display_width(command.format(game)) <= _WIDTH
    return [
        "\nTo have a player's mistakes come back as quiz cards:",
        command.format(printable(game) if fits else "FILE"),
    ]


def _player_text(report: ReviewReport, seat: int) -> str:
    """A nickname cut to fit the table, with the seat's number if two would then look alike."""
    labels = [clipped(nickname, _NICKNAME_WIDTH) for nickname in report.nicknames]
    label, number = labels[seat], f" {seat + 1}"
    if labels.count(label) == 1:
        return label
    return clipped(label, _NICKNAME_WIDTH - len(number)) + number


def _move_text(notation: str) -> str:
    return "pass" if notation == "-" else notation


def _turn_text(turn: TurnReview) -> str:
    return _move_text(turn.event.notation) + (" (challenged off)" if turn.withdrawn else "")


def _loss_text(report: ReviewReport, turn: TurnReview) -> str:
    if report.is_graded_by_chance and turn.win_loss is not None:
        return f"{turn.win_loss:.1%}"
    return "" if turn.equity_loss is None else f"{turn.equity_loss:.1f}"


def _method_text(turn: TurnReview) -> str:
    if turn.method is None or turn.equity_loss is None:
        return ""
    return _EXACT if turn.exact else _ABBREVIATIONS[turn.method]
