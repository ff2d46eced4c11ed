"""The moves that are worth a closer look: the best by equity, and the user's own."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import fields
from itertools import zip_longest

from wordrack.core.arguments import require_type
from wordrack.core.board import require_on_rack
from wordrack.core.move import PASS, Move, RankedMove
from wordrack.core.notation import normalise_move_text, read_exchange
from wordrack.core.position import Position
from wordrack.core.tiles import remove_tiles, sort_tiles
from wordrack.core.typed_moves import typed_play
from wordrack.engine.plays import chosen_moves, equity, must_keep_playing, only_plays, ranked_moves
from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.lexicon import Lexicon

MOST_INCLUDED = 50
_POOL_PER_MOVE = 12  # `varied_moves` chooses among so many times as many moves, by equity.


def best_by_equity(
    position: Position, lexicon: Lexicon, top: int, own: Sequence[RankedMove]
) -> list[RankedMove]:
    """The `top` moves, then those of `own` that are not among them."""
    moves = ranked_moves(position, lexicon, limit=top, by="equity")
    return [*dict.fromkeys([*avoid_game_ending_passes(position, lexicon, moves), *own])]


def varied_moves(position: Position, lexicon: Lexicon, count: int) -> list[RankedMove]:
    """Up to `count` moves: in turn the next by equity, by score, and by the tiles that it takes.

    The last kind has the best by equity of each number of tiles, so it has the plays that empty the
    bag as well as those that fish for a bingo.
    """
    pool = ranked_moves(position, lexicon, limit=count * _POOL_PER_MOVE, by="equity")
    by_size: dict[tuple[str, int], list[RankedMove]] = {}
    for move in pool:
        by_size.setdefault((move.kind, len(move.tiles)), []).append(move)
    by_tiles = [move for moves in zip_longest(*by_size.values()) for move in moves if move]
    by_score = ranked_moves(position, lexicon, limit=count)
    in_turn = (move for moves in zip_longest(pool, by_tiles, by_score) for move in moves if move)
    return [*dict.fromkeys(in_turn)][:count]


def avoid_game_ending_passes(
    position: Position, lexicon: Lexicon, moves: list[RankedMove]
) -> list[RankedMove]:
    """Return the moves, with plays in place of scoreless ones that would lose the game.

    This applies where one more scoreless turn ends the game and the player should play on. The best
    such move is kept, last, if there is room for it.
    """
    if not must_keep_playing(position) or all(move.word for move in moves):
        return moves
    plays = chosen_moves(position, lexicon, only_plays, limit=len(moves), by_equity=True)
    ending = [move for move in moves if not move.word]
    return [*plays[: max(len(moves) - 1, 1)], *ending][: len(moves)]


def own_candidates(
    position: Position, lexicon: Lexicon, moves: Iterable[Move | str]
) -> list[RankedMove]:
    """A user's moves, checked and ranked. Notation must have valid words; a Move need not."""
    moves = [moves] if isinstance(moves, str | Move) else moves
    require_type(moves, Iterable, "the moves to include, such as ['8D WORD']")
    moves = list(moves)
    if len(moves) > MOST_INCLUDED:
        raise WordrackError(f"Too many moves are included. Give at most {MOST_INCLUDED}.")
    candidates = []
    for move in moves:
        try:
            candidates.append(ranked(position, _checked(position, lexicon, move)))
        except WordrackError as error:
            raise type(error)(f"Cannot include {quoted(str(move))}. {error}") from None
    return [*dict.fromkeys(candidates)]


def _checked(position: Position, lexicon: Lexicon, move: Move | str) -> Move:
    board = position.board
    if isinstance(move, Move) and move.word:
        return board.parse(move)
    text = normalise_move_text(str(move))
    if text == str(PASS):
        return PASS
    if text.startswith("-"):
        return read_exchange(text[1:], board.rules, position.bag_size)
    with suppress(WordrackError):  # In exact notation, small letters are blanks.
        if not remove_tiles((play := board.parse(text, lexicon=lexicon)).tiles, position.rack):
            return play
    return board.parse(typed_play(position, text), lexicon=lexicon)


def ranked(position: Position, move: Move) -> RankedMove:
    """A legal move with its leave and equity."""
    alphabet = position.board.rules.tiles.alphabet
    require_on_rack(move.tiles, position.rack, alphabet)
    rack = sort_tiles(position.rack, alphabet)
    return RankedMove(
        **{field.name: getattr(move, field.name) for field in fields(Move)},
        leave=alphabet.tag(remove_tiles(rack, move.tiles)),
        equity=equity(position, move),
    )
