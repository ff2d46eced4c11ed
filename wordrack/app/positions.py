"""Advice on a position: ranking its moves, looking ahead, and trying out moves of one's own."""

import threading
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wordrack.app.setup import choose_lexicon, choose_setup
from wordrack.core.arguments import require_type
from wordrack.core.board import RACK_WANTED, Board
from wordrack.core.move import Move, RankedMove, Square
from wordrack.core.position import POSITION_WANTED, Position, last_turns_left
from wordrack.core.position_checks import invalid_runs, position_notices
from wordrack.core.progress import Progress
from wordrack.core.scoring import Breakdown, score_tiles
from wordrack.core.tiles import BLANK
from wordrack.engine.analysis.analyse import DEFAULT_PLIES, DEFAULT_TOP, LIMITS, MOST_SECONDS
from wordrack.engine.analysis.analyse import analyse as look_ahead
from wordrack.engine.analysis.candidates import own_candidates
from wordrack.engine.analysis.checks import LAST_TURNS_OVER, require_analysable
from wordrack.engine.analysis.results import Analysis, Report
from wordrack.engine.plays import (
    Order,
    familiar_notice,
    load_word_graph,
    missing_data_notices,
    ranked_moves,
)
from wordrack.errors import WordrackError
from wordrack.formats.cgp import write_cgp
from wordrack.formats.gcg.equipment import public_list_name
from wordrack.formats.grid import write_grid
from wordrack.lexicon.lexicon import Lexicon, LexiconSource
from wordrack.lexicon.notices import changes_notice

DEFAULT_MOVES_SHOWN = 15


def plays(
    board: Board | Position,
    rack: str | None = None,
    *,
    lexicon: LexiconSource = None,
    limit: int | None = None,
    top: int | None = None,
    by: Order = "score",
    covering: Square | None = None,
    using: str = "",
    familiar: bool = False,
    merge_blanks: bool = False,
) -> list[RankedMove]:
    """Return every legal play, or the best `top`, each with its score, leave and equity.

    Give a board and a rack, or a position. A position brings its own rack and word list, unless
    `rack` or `lexicon` replaces them. If its list is not installed, a Python warning names the
    substitute. `limit` is another name for `top`.

    `by="equity"` adds the exchanges and the pass. `covering` keeps the plays on or through one
    (row, column), and `using` the moves that take those tiles from the rack. `familiar` keeps
    the plays that form only everyday English words. With `merge_blanks`, of the plays that spell
    one word in one place only the best is listed.

    Ties go to the higher score; then plays, exchanges, the pass; then across before down, the
    first square by row and column, and the word in ASCII order.

    >>> [(str(play), play.score) for play in plays(Board(), "QIS", top=2)]
    [('8F QIS', 24), ('8G QIS', 24)]
    >>> plays(Position(Board(), "UUVVWII"), by="equity", top=1)[0].kind
    'exchange'
    """
    if limit is not None and top is not None:
        raise WordrackError("top and limit mean the same. Give only one of them.")
    if isinstance(board, Position):
        position = board if rack is None else replace(board, rack=rack)
    elif rack is None:
        raise WordrackError(f"A board alone has no plays. Give {RACK_WANTED}, or a Position.")
    else:
        position = Position(board, rack)
    return ranked_moves(
        position,
        _lexicon_for_plays(position, lexicon),
        limit=limit if top is None else top,
        by=by,
        covering=covering,
        using=using,
        familiar=familiar,
        merge_blanks=merge_blanks,
    )


def _lexicon_for_plays(position: Position, lexicon: LexiconSource) -> Lexicon:
    if lexicon is not None or not position.lexicon:
        return choose_lexicon(position.board.rules, lexicon)
    setup = choose_setup(position.board.rules, named_by_file=position.lexicon)
    if setup.notice:  # A plain list of plays has nowhere to carry it.
        warnings.warn(setup.notice, stacklevel=3)
    return setup.lexicon


class Ranking(NamedTuple):
    """Moves, best first, with any notices about how they were chosen."""

    moves: list[RankedMove]
    notices: list[str]


def list_moves(
    position: Position,
    lexicon: Lexicon,
    *,
    top: int | None = DEFAULT_MOVES_SHOWN,
    by: Order = "score",
    covering: Square | None = None,
    using: str = "",
    familiar: bool = False,
    merge_blanks: bool = False,
    progress: Progress | None = None,
) -> Ranking:
    """Return `plays` for a front end, which can show notices and the building of a word graph.

    Where `plays` refuses `familiar` for a list that is not English, this uses every word and says
    so.
    """
    notices = missing_data_notices(lexicon, position.board.rules, equity=by == "equity")
    if last_turns_left(position) == 0:
        notices.append(f"{LAST_TURNS_OVER} None of these moves can be made.")
    if familiar and (notice := familiar_notice(lexicon)):
        notices.append(notice)
        familiar = False
    if progress:
        load_word_graph(lexicon, progress)
    moves = ranked_moves(
        position,
        lexicon,
        limit=top,
        by=by,
        covering=covering,
        using=using,
        familiar=familiar,
        merge_blanks=merge_blanks,
    )
    return Ranking(moves, notices)


def analyse(
    position: Position,
    *,
    lexicon: LexiconSource = None,
    top: int = DEFAULT_TOP,
    include: Iterable[Move | str] = (),
    plies: int = DEFAULT_PLIES,
    iterations: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    seed: int = 0,
    infer: bool = True,
    progress: Report | None = None,
    stop: threading.Event | None = None,
) -> Analysis:
    """Look ahead from a position: the `top` moves and those to `include`, best first.

    An empty bag is solved, one or two tiles in it are solved for every draw, and else the game is
    simulated for `plies` moves after each candidate, or to its end if that is near. A position from
    a game has the opponent's racks dealt as `wordrack.infer` finds likely, unless `infer` is false.

    `iterations` is how often each candidate is simulated; 0 judges by equity alone. `nodes` bounds
    any method, at one to three million a second. With either, the answer depends only on the
    `seed`. `time` is in seconds, 20 if there is no other budget, and setting `stop` ends the work
    at once. `progress` is called with the best answer so far.

    >>> analysis = analyse(Position(Board(), "AEINRST"), top=3, iterations=10)
    >>> analysis.method, len(analysis.plays), len(analysis.best.move.tiles)
    ('simulation', 3, 7)
    """
    require_type(position, Position, POSITION_WANTED)
    require_type(stop, threading.Event | None, "a threading.Event as stop")
    if progress is not None and not callable(progress):
        raise WordrackError("Give a function as progress. It is called with the best so far.")
    require_in_limits(top=top, plies=plies, seed=seed)
    optional = {"iterations": iterations, "nodes": nodes, "threads": threads}
    require_in_limits(**{name: value for name, value in optional.items() if value is not None})
    if time is not None and not (isinstance(time, int | float) and 0 < time <= MOST_SECONDS):
        raise WordrackError(f"Give the time in seconds, above 0 and at most {MOST_SECONDS:,}.")
    require_analysable(position)
    words, list_notice = choose_list_for(position, lexicon)
    return look_ahead(
        position,
        lexicon=words,
        list_notice=list_notice,
        top=top,
        include=include,
        plies=plies,
        iterations=iterations,
        nodes=nodes,
        time=time,
        threads=threads,
        seed=seed,
        infer=infer,
        progress=progress,
        stop=stop,
    )


def choose_list_for(position: Position, given: LexiconSource) -> tuple[Lexicon, str | None]:
    """The word list for a position, and any notice about it that the caller has not had."""
    setup = choose_setup(position.board.rules, given, named_by_file=position.lexicon)
    if given is None:
        return setup.lexicon, setup.notice
    return setup.lexicon, None if isinstance(given, Lexicon) else changes_notice(setup.lexicon)


def require_in_limits(**numbers: int) -> None:
    """Raise WordrackError unless these options of an analysis are within `LIMITS`."""
    for name, value in numbers.items():
        least, most = LIMITS[name]
        if not isinstance(value, int) or not least <= value <= most:
            raise WordrackError(f"Give {name} as a whole number from {least:,} to {most:,}.")


def load_and_analyse(
    position: Position, lexicon: Lexicon, loading: Progress, **options: Any
) -> Analysis:
    """Return `analyse` with these options. `loading` follows the building of the word graph."""
    load_word_graph(lexicon, loading)
    return analyse(position, lexicon=lexicon, **options)


def evaluate_move(position: Position, lexicon: Lexicon, text: str) -> RankedMove:
    """Return a typed move with its score, leave and equity. An illegal one is refused."""
    [move] = own_candidates(position, lexicon, [text])
    return move


class TriedPlay(NamedTuple):
    """What some tiles would score. In `breakdown`, a blank that has no letter yet is `?`."""

    move: Move
    breakdown: Breakdown
    invalid_words: list[str]


def try_tiles(board: Board, letters: Mapping[Square, str], lexicon: Lexicon | None) -> TriedPlay:
    """Score tiles without playing them. Raises IllegalMoveError if they make no play.

    Their words are judged only if there is a lexicon and every blank has a letter.
    """
    any_blank = board.rules.tiles.letters[0].lower()  # It scores nothing, whatever its letter.
    move = board.parse({square: tile.replace(BLANK, any_blank) for square, tile in letters.items()})
    breakdown = score_tiles(board.rules, board.cells, letters, move.across)
    if lexicon is None or BLANK in letters.values():
        return TriedPlay(move, breakdown, [])
    return TriedPlay(move, breakdown, board.invalid_words(move, lexicon))


@dataclass(frozen=True)
class PositionReport:
    """What is odd about a position, and its text as CGP and as a grid."""

    invalid_words: list[tuple[str, list[Square]]]
    notices: list[str]
    cgp: str
    grid: str


def describe_position(position: Position, lexicon: Lexicon, list_name: str) -> PositionReport:
    """Check a position against a word list, and write it out with that list's name."""
    position = replace(position, lexicon=list_name.upper())
    return PositionReport(
        invalid_words=invalid_runs(position.board, lexicon),
        notices=position_notices(position, lexicon),
        cgp=position_as_cgp(position, list_name),
        grid=write_grid(position),
    )


def position_as_cgp(position: Position, list_name: str) -> str:
    """A position's CGP line, with the name that other programs have for its word list."""
    name = list_name.upper()
    return write_cgp(
        replace(position, lexicon=public_list_name(name, position.board.rules) or name)
    )
