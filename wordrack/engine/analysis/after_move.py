"""What a candidate leads to: the end of the game, an empty bag, or the opponent's position."""

from wordrack.core.board import Board
from wordrack.core.move import Move
from wordrack.core.position import Position, last_turns_left
from wordrack.core.rules import LAST_TURNS
from wordrack.engine.plays import is_last_scoreless_turn


def empties_bag(position: Position, move: Move) -> bool:
    """Whether a move is a play after which no tile is left to draw."""
    return bool(move.word) and len(move.tiles) >= position.bag_size


def goes_out(position: Position, move: Move) -> bool:
    """Whether a move ends the game by playing the last of the player's tiles."""
    is_whole_rack = bool(move.word) and len(move.tiles) == len(position.rack)
    return is_whole_rack and not position.bag_size and position.ending != LAST_TURNS


def ends_game(position: Position, move: Move) -> bool:
    """Whether a move gets no reply."""
    if not move.word and is_last_scoreless_turn(position):
        return True
    return goes_out(position, move) or last_turns_left(position) == 1 or not position.unseen


def board_after(position: Position, move: Move) -> Board:
    """A copy of the board, with the move on it."""
    board = position.board.copy()
    if move.word:
        board.push(move)
    return board


def position_after(position: Position, move: Move, their_rack: str) -> Position:
    """What an opponent who holds this rack sees after a move."""
    turns_left = last_turns_left(position)
    return Position(
        board_after(position, move),
        their_rack,
        scores=(position.scores[1], position.scores[0] + move.score),
        scoreless_turns=0 if move.word else position.scoreless_turns + 1,
        ending=position.ending,
        last_turns=turns_left and turns_left - 1,
    )
