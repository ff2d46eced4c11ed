"""Cards of endgames that have exactly one winning move, from seeded games between two experts.

Few games are close enough for one move to decide them. So the board and the racks are the game's,
but points are moved from one score to the other, until the best move wins and the next best loses.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from wordrack.core.position import Position, last_turns_left
from wordrack.core.progress import Progress
from wordrack.engine.analysis.analyse import analyse
from wordrack.engine.analysis.winning_moves import only_winning_move
from wordrack.engine.plays import ranked_moves
from wordrack.errors import WordrackError
from wordrack.formats.cgp import write_cgp
from wordrack.game.game import GameInProgress, new_record
from wordrack.lexicon.lexicon import Lexicon
from wordrack.study.card_kinds import ENDGAME_NODES
from wordrack.study.cards import make_card, stored_questions
from wordrack.study.database import Database
from wordrack.study.decks import Addition, add_cards, read_deck_name
from wordrack.study.setups import names_of
from wordrack.words.vocabulary import Setup

MOST_ENDGAMES = 200  # At a time.
MOST_GAMES_IN_VAIN = 200  # In a row, before giving up.
FEWEST_PLAYS = 10  # With fewer, one could just try them all.
LEAST_GAP = 3  # Points between the best move and the next.
_NODES_OF_FIRST_LOOK = ENDGAME_NODES // 10  # Most endgames are easy, and this soon shows it.
_TASK = "Finding endgames"


def add_endgames(
    database: Database, deck: str, setup: Setup, wanted: int, progress: Progress | None = None
) -> Addition:
    """Add endgames that no deck has yet. Each is saved when found, so stopping loses none."""
    if not 1 <= wanted <= MOST_ENDGAMES:
        raise WordrackError(f"Ask for 1 to {MOST_ENDGAMES} endgames at a time.")
    deck, names = read_deck_name(database, deck), names_of(setup)
    known = set(stored_questions(database, names.alphabet, "endgame"))
    added = in_vain = 0
    # No card takes more games than this, so these seeds come after all that gave one before.
    seeds = count(len(known) * MOST_GAMES_IN_VAIN)
    while added < wanted and in_vain < MOST_GAMES_IN_VAIN:
        if progress:
            progress(_TASK, added, wanted)
        puzzles = (as_puzzle(each, setup.lexicon) for each in _endgames_of(setup, next(seeds)))
        texts = map(write_cgp, filter(None, puzzles))
        in_vain += 1
        if text := next((text for text in texts if text not in known), None):
            add_cards(database, deck, [(names, make_card("endgame", text, setup))])
            known.add(text)
            added, in_vain = added + 1, 0
    if progress:
        progress(_TASK, wanted, wanted)
    addition = add_cards(database, deck, [])._replace(added=added)
    if added == wanted:
        return addition
    notice = (
        f"Found {added} of {wanted} endgames: {MOST_GAMES_IN_VAIN} games in a row gave none with "
        "one winning move. A longer word list or a larger board gives more."
    )
    return addition._replace(notices=(notice,))


def as_puzzle(position: Position, lexicon: Lexicon) -> Position | None:
    """Return an endgame with scores at which only one move wins. None if it is easy or unproved.

    It is easy if there are few plays, or if the best move scores most or ends the game.
    """
    plays = ranked_moves(position, lexicon, limit=FEWEST_PLAYS)
    if len(plays) < FEWEST_PLAYS:
        return None
    for nodes in _NODES_OF_FIRST_LOOK, ENDGAME_NODES:
        analysis = analyse(position, lexicon=lexicon, top=2, nodes=nodes, threads=1, explain="none")
        best, second = analysis.plays
        if best.move.score == plays[0].score or len(analysis.line) == 1:
            return None
    if not analysis.exact or best.spread - second.spread < LEAST_GAP:
        return None
    lead = -int((best.spread + second.spread) // 2)
    theirs = max(0, -lead, (sum(position.scores) - lead) // 2)
    puzzle = replace(position, scores=(theirs + lead, theirs), lexicon=None)
    return puzzle if only_winning_move(puzzle, lexicon, ENDGAME_NODES) == best.move else None


def _endgames_of(setup: Setup, seed: int) -> Iterator[Position]:
    """The positions of one game that have an empty bag, and in which a move can get a reply."""
    record, _ = new_record(("expert", "expert"), setup.rules, seed=seed, ending=None, names=None)
    game = GameInProgress(record, setup, {})
    while not game.is_over:
        if not game.bag and last_turns_left(position := game.position()) != 1:
            yield position
        game.computer_acts()
