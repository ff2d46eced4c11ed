"""What a person can do in a game, in the terminal or on the page, and what the computers need."""

import threading
from collections.abc import Sequence

from wordrack.app.games import Game
from wordrack.app.positions import analyse
from wordrack.core.move import PASS
from wordrack.core.progress import Progress
from wordrack.engine.analysis.results import Analysis
from wordrack.engine.kernel import engine_mode
from wordrack.engine.plays import load_word_graph, missing_data_notices
from wordrack.errors import IllegalMoveError, WordrackError
from wordrack.game.narration import short_name
from wordrack.game.record import Record
from wordrack.game.settings import HUMAN
from wordrack.lexicon.lexicon import Lexicon
from wordrack.reviews.review import scale_node_budget

_HINT_NODES = 500_000  # About half a second's search.


def prepare_computers(game: Game, progress: Progress | None = None) -> None:
    """Load the word graph now if a computer will need it, since building it takes a while."""
    if not game.is_over and set(game.players) != {HUMAN}:
        load_word_graph(game.lexicon, progress)


def computer_notices(game: Game) -> list[str]:
    """Return notices of what this game's computers must do without, such as leave values."""
    return missing_data_notices(game.lexicon, game.rules, players=game.players)


def let_computer_act(game: Game) -> None:
    """Let the computer whose turn it is move or challenge."""
    if not game.awaits_computer:
        raise IllegalMoveError("It is not a computer's turn. Look at `waiting_for`.")
    game.computer_acts()


def challenge_for_person(game: Game) -> list[str]:
    """Challenge the play just made, unless it is a computer's turn. Returns its invalid words."""
    require_person(game)
    return game.challenge()


def require_person(game: Game) -> None:
    """Raise IllegalMoveError on a computer's turn.

    Call this before reading a move, since the error for a bad move would show the computer's rack.
    """
    if game.awaits_computer:
        raise IllegalMoveError("It is the computer's turn. Wait for its move.")


def accept_going_out(game: Game) -> None:
    """Let a play stand that ends the game."""
    if not game.awaits_acceptance:
        raise WordrackError("There is nothing to accept. Making your move lets a play stand.")
    game.make(PASS)


def consultable_lexicon(game: Game) -> Lexicon | None:
    """Return the list in which players may look up words. None if the game has challenges."""
    return game.lexicon if game.settings.challenge == "void" else None


def look_up_words(game: Game, words: Sequence[str]) -> list[str]:
    """Return a sentence for each word that says whether it is valid, if the game allows asking."""
    if (lexicon := consultable_lexicon(game)) is None:
        raise WordrackError("This game has challenges, so words cannot be looked up.")
    return [
        f"{short_name(word.upper())} is {'valid' if word in lexicon else 'not valid'}."
        for word in words
    ]


def can_undo(game: Game) -> bool:
    """Whether a person has moved, challenged or resigned, which could be taken back."""
    record = game.record
    return record.end_reason != "time" and _person_has_acted(record, game.players)


def is_untouched(record: Record) -> bool:
    """Whether this is a new game for people, none of whom has done anything yet."""
    kinds = record.settings.players if record.settings else ()
    is_from_position = record.start or record.given_events is not None
    if HUMAN not in kinds or is_from_position or record.undone or record.is_finished:
        return False
    return not _person_has_acted(record, kinds)


def undo_to_person(game: Game) -> None:
    """Take back the last thing that a person did, and the computers' replies to it."""
    if not _person_has_acted(game.record, game.players):
        raise WordrackError("There is no move of yours to take back.")
    resigned = game.record.resigned is not None
    game.undo()
    while game.awaits_computer and not resigned:
        game.undo()


def redo_to_person(game: Game) -> None:
    """Do again all that the last `undo_to_person` took back."""
    game.redo()
    while game.awaits_computer and game.can_redo:
        game.redo()


def resign_person(game: Game) -> None:
    """Resign for the only person, whoever is to move, or else for the person to move."""
    if game.players.count(HUMAN) == 1:
        game.resign(game.players.index(HUMAN))
    elif game.awaits_computer:
        raise WordrackError("It is a computer's turn. Resign on your own turn.")
    else:
        game.resign()


def hints(
    game: Game,
    count: int = 5,
    stop: threading.Event | None = None,
    progress: Progress | None = None,
    infer: bool = True,
) -> Analysis:
    """Return the best moves for the player to move. `progress` follows a word graph's build."""
    if game.is_over or game.awaits_acceptance:
        raise WordrackError("There are no more moves to make, so there is no hint.")
    load_word_graph(game.lexicon, progress)
    position = game.position()
    # Without the compiled kernel, so few games can be simulated that equity ranks moves better.
    by_equity = engine_mode() != "compiled" and position.bag_size > 0
    return analyse(
        position,
        lexicon=game.lexicon,
        top=count,
        iterations=0 if by_equity else None,
        nodes=scale_node_budget(_HINT_NODES),
        infer=infer,
        stop=stop,
    )


def _person_has_acted(record: Record, kinds: tuple[str, ...]) -> bool:
    # The events of a challenge belong to the player challenged. It was the next player who acted.
    return record.resigned is not None or any(
        kinds[event.player if event.is_turn else (event.player + 1) % len(kinds)] == HUMAN
        for event in record.events[record.given_events :]
        if event.is_turn or event.kind in ("withdrawn", "challenge_bonus")
    )
