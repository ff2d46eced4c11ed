"""What every front end does around a person's turn: the computers' replies, undo and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordrack.board.move import PASS, RankedMove
from wordrack.engine.players import computer
from wordrack.engine.plays import ranked_moves
from wordrack.errors import WordrackError
from wordrack.game.settings import HUMAN

if TYPE_CHECKING:
    from wordrack.game.game import Game


def computer_to_move(game: Game) -> bool:
    """Whether the game is waiting for a computer player."""
    return not game.is_over and game.players[game.to_move] != HUMAN


def computer_acts(game: Game) -> None:
    """Let the computer to move do one thing: challenge a phony if it may, or else move."""
    board = game.board
    if game.can_challenge and board.invalid_words(board.pop(), game.lexicon):
        game.challenge()
    elif game.awaits_acceptance:
        game.make(PASS)
    else:
        choose = computer(game.players[game.to_move], game.lexicon, game.settings.seed)
        game.make(choose(game.position()))


def can_undo(game: Game) -> bool:
    """Whether a person has made a move or a challenge that could be taken back."""
    seats = len(game.players)
    return any(
        game.players[event.player if event.is_turn else (event.player + 1) % seats] == HUMAN
        for event in game.record.events
        if event.is_turn or event.kind in ("withdrawn", "challenge_bonus")
    )


def undo_to_person(game: Game) -> None:
    """Take back the last thing that a person did, and the computers' replies to it."""
    if not can_undo(game):
        raise WordrackError("There is no move of yours to take back.")
    game.undo()
    while computer_to_move(game):
        game.undo()


def hints(game: Game, count: int = 5) -> list[RankedMove]:
    """The best moves by equity for the player to move."""
    if game.is_over or game.awaits_acceptance:
        raise WordrackError("There are no more moves to make, so there is no hint.")
    return ranked_moves(game.position(), game.lexicon, limit=count, by="equity")
