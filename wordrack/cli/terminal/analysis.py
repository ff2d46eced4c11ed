"""What `wordrack analyse` shows a person: the board, the candidates, why, and the best line."""

import textwrap
from collections.abc import Iterator

from wordrack.cli.terminal.console import BOLD, BOLD_GREEN, paint
from wordrack.cli.terminal.ranking import board_lines, unseen_report
from wordrack.cli.terminal.table import format_table
from wordrack.core.alphabet import Alphabet
from wordrack.core.move import Move
from wordrack.core.position import Position, has_scores
from wordrack.core.rules import LAST_TURNS
from wordrack.engine.analysis.results import DANGEROUS_SCORE, Analysis, Candidate
from wordrack.formats.grid import DANGER_CAPTION

_WIDTH = 79
_MOST_PAIRS = 4  # That a row of the table has room for.
_LEFT_ALIGNED = ("Play", "Leave", "Loses to")


def report(position: Position, lexicon: str, analysis: Analysis) -> list[str]:
    """The lines for one position."""
    scores = " to ".join(map(str, position.scores))
    if not has_scores(position):
        scores = "not known: give it with --scores, yours first"
    return [
        *board_lines(position, lexicon, analysis.best.move, dict(analysis.best.danger)),
        *_danger_legend(analysis),
        "",
        *textwrap.wrap(f"The score is {scores}. {_describe_method(position, analysis)}", _WIDTH),
        *_table(analysis, position.board.rules.tiles.alphabet),
        *_reasons(analysis),
        *_best_line(position, analysis),
        "",
        *unseen_report(position),
    ]


def status_line(analysis: Analysis) -> str:
    """The best answer so far, in a few words."""
    best = analysis.best
    effort = f" after {best.iterations:,} iterations" if best.iterations else ""
    chance = _winning_chance(best)
    return f"Best so far{effort}: {_name(best.move)}, {chance}, spread {best.spread:+.0f}"


def _describe_method(position: Position, analysis: Analysis) -> str:
    proved = "The best result is proved." if analysis.exact else "The best result is not proved."
    if analysis.method == "equity":
        return "Judged by equity, without looking ahead."
    if analysis.method == "endgame":
        return f"Endgame. {proved} The spread is the net gain from here."
    if analysis.method == "pre-endgame" and not analysis.best.iterations:
        return f"Pre-endgame, over every draw. {_describe_proof(position, analysis) or proved}"
    how = "Simulated"
    if analysis.method == "pre-endgame":
        how = "Pre-endgame: an estimate, from games that were played out to the end"
    return f"{how}. The spread is the expected gain from here, and margins are 95 %."


def _describe_proof(position: Position, analysis: Analysis) -> str | None:
    """With two in the bag, what is proved and what is not."""
    if position.bag_size != 2:
        return None
    proved = "The best result is not proved."
    if analysis.exact:
        proved = "The best result is proved, and no other play that empties the bag wins more."
    elif analysis.best.exact:
        proved = "The first play's wins are proved, but not that no other wins more."
    return (
        f"{proved} A move that leaves tiles in the bag is estimated, as if the opponent saw them."
    )


def _table(analysis: Analysis, alphabet: Alphabet) -> list[str]:
    """The candidates, without the columns that are empty for all of them."""
    cells = [_cells(rank, candidate, alphabet) for rank, candidate in enumerate(analysis.plays, 1)]
    headings = [heading for heading in cells[0] if any(row[heading] for row in cells)]
    rows = [[row[heading] for heading in headings] for row in cells]
    alignments = "".join("<" if heading in _LEFT_ALIGNED else ">" for heading in headings)
    heading, best, *rest = format_table([headings, *rows], alignments)
    return [paint(heading, BOLD), paint(best, BOLD_GREEN), *rest]


def _cells(rank: int, candidate: Candidate, alphabet: Alphabet) -> dict[str, str]:
    move, is_sampled = candidate.move, candidate.iterations > 0
    is_whole = candidate.spread == round(candidate.spread) and not is_sampled
    return {
        "#": str(rank),
        "Play": _name(move),
        "Score": str(move.score),
        "Leave": alphabet.to_notation(move.leave),
        "Equity": f"{move.equity:.1f}",
        "Win": _winning_chance(candidate)
        + (f" ±{100 * candidate.win_margin:4.1f}" if candidate.win_margin else ""),
        "Spread": f"{candidate.spread:+.{0 if is_whole else 1}f}"
        + (f" ±{candidate.spread_margin:4.1f}" if is_sampled else ""),
        "Tries": f"{candidate.iterations:,}" if is_sampled else "",
        "Proved": "yes" if candidate.exact else "",
        "Loses to": alphabet.to_notation(candidate.losing_draws)
        or _losing_pairs(candidate, alphabet),
    }


def _losing_pairs(candidate: Candidate, alphabet: Alphabet) -> str:
    pairs = [*map(alphabet.to_notation, candidate.losing_pairs)]
    return " ".join(pairs) if len(pairs) <= _MOST_PAIRS else f"{len(pairs)} pairs"


def _danger_legend(analysis: Analysis) -> list[str]:
    if not analysis.best.danger:
        return []
    replies = f"replies of {DANGEROUS_SCORE} or more land"
    if analysis.method == "endgame":
        replies = "the best reply lands"
    return [f"{DANGER_CAPTION} {replies} after {_name(analysis.best.move)}."]


def _reasons(analysis: Analysis) -> Iterator[str]:
    """For each candidate, the figures of the next two turns, and how it compares with the best."""
    yield ""
    yield paint("Why:", BOLD)
    indent = " " * len(f"{len(analysis.plays)}. ")
    width = max(len(_name(candidate.move)) for candidate in analysis.plays)
    for rank, candidate in enumerate(analysis.plays, 1):
        heading = f"{rank}.".ljust(len(indent)) + _name(candidate.move)
        if candidate.reply_score is not None and analysis.method != "endgame":
            heading = f"{heading:{len(indent) + width}}  {_figures(candidate)}"
        for line in textwrap.wrap(heading, _WIDTH, subsequent_indent=indent):
            yield paint(line, BOLD)
        yield from (indent + line for line in textwrap.wrap(candidate.why, _WIDTH - len(indent)))


def _figures(candidate: Candidate) -> str:
    def turn(name: str) -> str:
        score, margin = (getattr(candidate, f"{name}_score{end}") for end in ("", "_margin"))
        return f"{score:.0f} ±{margin:.0f}, {getattr(candidate, f'{name}_bingo'):.0%} bingos"

    return f"Reply {turn('reply')}. Your next {turn('next')}."


def _winning_chance(candidate: Candidate) -> str:
    return "" if candidate.win is None else f"{100 * candidate.win:.1f} %"


def _name(move: Move) -> str:
    return "pass" if move.kind == "pass" else str(move)


def _best_line(position: Position, analysis: Analysis) -> Iterator[str]:
    if not analysis.line:
        return
    yield ""
    yield paint("The best line:" if analysis.exact else "The best line found:", BOLD)
    scores, width = list(position.scores), max((len(_name(m)) for m in analysis.line), default=0)
    for turn, move in enumerate(analysis.line):
        scores[turn % 2] += move.score
        player = "Opponent" if turn % 2 else "You"
        standing = f"  {scores[0]} to {scores[1]}" if has_scores(position) else ""
        yield f"  {player:8}  {_name(move):{width}}  {move.score:3}{standing}"
    lead = position.scores[0] - position.scores[1] + analysis.best.spread
    result = f"you {'win' if lead > 0 else 'lose'} by {abs(lead):g}" if lead else "it is level"
    if not has_scores(position):
        result = f"your net gain is {analysis.best.spread:+g}"
    if analysis.exact:
        when = "At the end" if position.ending == LAST_TURNS else "With the leftover tiles counted"
        yield f"  {when}, {result}."
