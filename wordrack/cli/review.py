"""`wordrack review`: each turn of a game beside the best move."""

import argparse
import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordrack.cli.drawing import clipped, columns, padding
from wordrack.cli.options import add_lexicon_option, make_parser
from wordrack.cli.output import counted
from wordrack.cli.terminal import notice, paint, show_progress
from wordrack.engine.plays import prepare
from wordrack.errors import printable
from wordrack.formats.gcg import read_gcg_file
from wordrack.game.lexicons import lexicon_of
from wordrack.game.narration import describe_event, describe_findings, describe_scores, short_name
from wordrack.game.review import PlayerSummary, Review, TurnReview, review
from wordrack.saves.folder import find_game

_EXAMPLES = """\
  wordrack review game.gcg
  wordrack review game.gcg --lexicon twl06 --json"""
_HEADINGS = ("Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Lost")
_ALIGNMENTS = "><<<><>>"
_WIDTH, _INDENT = 79, 8
_FAINT = "38;5;244"
_COSTLY = 10  # The equity lost from which a turn stands out.


def main(arguments: list[str]) -> int:
    """Run the command."""
    options = _parser().parse_args(arguments)
    record = read_gcg_file(find_game(options.file))
    lexicon, message = lexicon_of(record, options.lexicon, show_progress)
    if message:
        notice(message)
    prepare(lexicon, show_progress)
    result = review(record, lexicon=lexicon, progress=show_progress)
    print(json.dumps(_as_json(result)) if options.json else "\n".join(_report(result)))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = make_parser(
        "review",
        "Compare each turn of a game with the best move by equity, and find\n"
        "missed bingos, invalid words and miscounts.",
        _EXAMPLES,
    )
    parser.add_argument("file", metavar="FILE.gcg", help="a GCG file, or the id of a saved game")
    add_lexicon_option(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _report(result: Review) -> Iterator[str]:
    yield paint(describe_scores(result.record), "1")
    yield f"Judged by {printable(result.lexicon)}. Lost is equity: score plus the leave's worth."
    yield ""
    yield from _table(result)
    if result.remarks:
        yield ""
    for line, text in result.remarks:
        yield f"Line {line}: {text}."
    for summary in result.summaries:
        yield ""
        yield from _summary_lines(result, summary)


def _table(result: Review) -> Iterator[str]:
    rows = [_cells(result, turn) for turn in result.turns]
    widths = [max(map(columns, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    yield paint(_aligned(_HEADINGS, widths), "1")
    for turn, row in zip(result.turns, rows, strict=True):
        line = paint(_aligned(row, widths), "31" if (turn.equity_loss or 0) >= _COSTLY else "")
        if turn.best is None:  # The reason takes the place of the best move.
            line += _gap(widths) + paint(f"({turn.doubt})", _FAINT)
            turn = replace(turn, doubt=None)
        yield line
        sequel = [describe_event(result.record, e) for e in turn.sequel if e.kind != "withdrawn"]
        for line in textwrap.wrap(" ".join(describe_findings(turn) + sequel), _WIDTH - _INDENT):
            yield " " * _INDENT + paint(line, _FAINT)


def _cells(result: Review, turn: TurnReview) -> tuple[str, ...]:
    event, best = turn.event, turn.best
    return (
        str(turn.number),
        _label(result, event.player),
        turn.position.rack or "-",
        _shown(event.notation),
        str(event.move.score),
        _shown(str(best)) if best else "",
        str(best.score) if best else "",
        "" if turn.equity_loss is None else f"{turn.equity_loss:.1f}",
    )


def _label(result: Review, seat: int) -> str:
    """A short nickname for the table, or the seat's number if that would fit two players."""
    labels = [clipped(short_name(player.nickname), 11) for player in result.record.players]
    label = labels[seat]
    return label if labels.count(label) == 1 else f"{clipped(label, 9)} {seat + 1}"


def _shown(notation: str) -> str:
    return "pass" if notation == "-" else notation


def _aligned(cells: Sequence[str], widths: Sequence[int]) -> str:
    padded = (
        cell + padding(cell, width) if align == "<" else padding(cell, width) + cell
        for cell, align, width in zip(cells, _ALIGNMENTS, widths, strict=True)
    )
    return _gap(widths).join(padded).rstrip()


def _gap(widths: Sequence[int]) -> str:
    return "  " if sum(widths) + 2 * (len(widths) - 1) <= _WIDTH else " "


def _summary_lines(result: Review, summary: PlayerSummary) -> Iterator[str]:
    player = result.record.players[summary.player]
    name, nickname = short_name(player.name), short_name(player.nickname)
    yield paint(name if nickname.replace("_", " ") == name else f"{name} ({nickname})", "1")
    judged = f"{summary.judged} of {counted(summary.turns, 'turn')} judged"
    if summary.judged:
        average = summary.equity_loss / summary.judged
        judged += (
            f": {counted(summary.best_moves, 'best move')}, "
            f"{summary.equity_loss:.1f} equity lost, {average:.1f} a turn"
        )
    yield f"  {judged}"
    yield (
        f"  {counted(summary.bingos, 'bingo')} played, {summary.missed_bingos} missed; "
        f"{counted(summary.invalid_plays, 'invalid play')}; "
        f"{counted(summary.miscounts, 'miscount')}"
    )
    if summary.costliest:
        yield "  Costliest turns:"
    for turn in summary.costliest:
        made = _shown(turn.event.notation) + (" (challenged off)" if turn.withdrawn else "")
        yield f"  {turn.number:4}  {made} lost {turn.equity_loss:.1f} to {_shown(str(turn.best))}"


def _as_json(result: Review) -> dict[str, object]:
    record = result.record
    nicknames = [player.nickname for player in record.players]
    return {
        "players": nicknames,
        "names": [player.name for player in record.players],
        "lexicon": result.lexicon,
        "final_scores": record.final_scores,
        "turns": [_turn_json(turn, nicknames) for turn in result.turns],
        "summaries": [
            vars(summary)
            | {
                "player": nicknames[summary.player],
                "costliest": [turn.number for turn in summary.costliest],
            }
            for summary in result.summaries
        ],
        "remarks": [remark._asdict() for remark in result.remarks],
    }


def _turn_json(turn: TurnReview, nicknames: Sequence[str]) -> dict[str, object]:
    event, best = turn.event, turn.best
    return {
        "turn": turn.number,
        "line": event.line,
        "player": nicknames[event.player],
        "kind": event.kind,
        "rack": event.rack,
        "move": event.notation,
        "recorded_score": event.score,
        "score": event.move.score,
        "withdrawn": turn.withdrawn,
        "scores": turn.scores,
        "best": str(best) if best else None,
        "best_score": best.score if best else None,
        "best_equity": round(best.equity, 2) if best else None,
        "equity_loss": turn.equity_loss,
        "missed_bingo": str(turn.missed_bingo) if turn.missed_bingo else None,
        "invalid_words": turn.invalid_words,
        "doubt": turn.doubt,
    }
