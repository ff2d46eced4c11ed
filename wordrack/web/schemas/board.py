"""The JSON forms of squares, moves and positions, which several routes share."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from wordrack.core import position as positions
from wordrack.core.alphabet import LONGEST_LABEL, alphabet_of
from wordrack.core.board import Board
from wordrack.core.history import TURNS_KEPT, read_history, write_history
from wordrack.core.move import EMPTY, Move, RankedMove
from wordrack.core.position import LARGEST_SCORE, MOST_PLAYERS
from wordrack.core.rules import ENDINGS, LARGEST_BOARD, STANDARD, Rules, competitive_ending
from wordrack.core.scoring import score_tiles
from wordrack.core.tiles import read_rack
from wordrack.web.schemas.base import Input

_LONGEST_TILE = LONGEST_LABEL + len("[]")

Index = Annotated[int, Field(ge=0, lt=LARGEST_BOARD, description="Counted from 0.")]
Score = Annotated[int, Field(ge=-LARGEST_SCORE, le=LARGEST_SCORE)]
Rows = Annotated[
    list[Annotated[str, Field(max_length=LARGEST_BOARD * _LONGEST_TILE)]],
    Field(
        max_length=LARGEST_BOARD,
        description="The rows from the top. A dot is an empty square, a small letter a blank, "
        "and `[CH]` one tile.",
        examples=[[EMPTY * STANDARD.size] * STANDARD.size],
    ),
]


class Square(Input):
    """A square of the board."""

    row: Index
    column: Index


class Placement(Square):
    """A tile on a square. A small letter is a blank, and `?` a blank that has no letter yet."""

    letter: str = Field(min_length=1, max_length=_LONGEST_TILE, examples=["A", "a", "[CH]"])


Placements = Annotated[list[Placement], Field(max_length=LARGEST_BOARD)]


class RuleNumbers(Input):
    """The numbers that a CGP line may change. Those left out are as the rules have them."""

    bingo_bonus: int = STANDARD.bingo_bonus
    exchange_minimum: int = STANDARD.exchange_minimum
    scoreless_limit: int = STANDARD.scoreless_limit


class Position(Input):
    """What the player to move sees. That player's score comes first."""

    board: Rows
    rack: str = Field("", examples=["AEINRS?"])
    scores: list[Score] = Field([0, 0], min_length=2, max_length=MOST_PLAYERS)
    scoreless_turns: int = Field(0, ge=0, le=LARGEST_SCORE)
    opponent_rack: str = ""
    ending: str = Field(ENDINGS[0], json_schema_extra={"enum": [*ENDINGS]})
    last_turns: int | None = Field(
        None, description="Under `last-turns`, with the bag empty: the turns left, if known."
    )
    rules: RuleNumbers = RuleNumbers()
    history: list[Annotated[str, Field(max_length=200)]] = Field(
        [],
        max_length=TURNS_KEPT,
        description="The last turns of two players, ending with the opponent's: `H7 B.AT` with a "
        "dot for each older tile, the same with ` --` if withdrawn, `-3` to exchange, or `-`. "
        "A turn from a rack that was not full ends in its size, as in `H7 B.AT of 5`.",
    )


class WordScore(BaseModel):
    """One word of a play, with the premiums that the play covers in it, such as `DW H8`."""

    word: str
    score: int
    premiums: tuple[str, ...]


class ScoredMove(BaseModel):
    """A move. `play` is its notation, `tiles` those it places, and `bonus` that for a bingo."""

    kind: Literal["play", "exchange", "pass"]
    play: str
    score: int
    tiles: list[Placement]
    exchanged: str
    words: list[WordScore]
    bonus: int


class RankedPlay(ScoredMove):
    """A move with the tiles that it keeps, and its equity."""

    leave: str
    equity: float


def to_position(sent: Position, rules: Rules) -> positions.Position:
    """The library's form of a position."""
    numbers = sent.rules.model_dump(exclude_unset=True)
    if any(getattr(rules, name) != number for name, number in numbers.items()):
        rules = replace(rules, **numbers)
    size, alphabet = rules.rack_size, rules.tiles.alphabet
    board = Board(sent.board, rules=rules)
    return positions.Position(
        board,
        read_rack(sent.rack, size, 0, alphabet),
        scores=tuple(sent.scores),
        scoreless_turns=sent.scoreless_turns,
        opponent_rack=read_rack(sent.opponent_rack, size, 0, alphabet),
        ending=sent.ending if "ending" in sent.model_fields_set else competitive_ending(rules),
        last_turns=sent.last_turns,
        opponent_turn=read_history(sent.history, board),
    )


def from_position(position: positions.Position) -> Position:
    """The JSON form of a position."""
    alphabet = position.board.rules.tiles.alphabet
    return Position.model_construct(
        board=written_rows(position.board),
        rack=alphabet.to_notation(position.rack),
        scores=list(position.scores),
        scoreless_turns=position.scoreless_turns,
        opponent_rack=alphabet.to_notation(position.opponent_rack),
        ending=position.ending,
        last_turns=position.last_turns,
        rules=rule_numbers(position.board.rules),
        history=write_history(positions.observed_turn(position), position.board.rules),
    )


def rule_numbers(rules: Rules) -> RuleNumbers:
    """The numbers of a game that a position may change."""
    return RuleNumbers(**{name: getattr(rules, name) for name in RuleNumbers.model_fields})


def written_rows(board: Board) -> list[str]:
    """The JSON form of a board."""
    alphabet = board.rules.tiles.alphabet
    return [*map(alphabet.to_notation, board.rows)]


def placements(move: Move) -> list[Placement]:
    """The tiles that a move puts on the board."""
    return [
        Placement(row=row, column=column, letter=alphabet_of(move.word).to_notation(letter))
        for (row, column), letter in move.placements.items()
    ]


def scored_move(board: Board, move: Move) -> ScoredMove:
    """A legal move that is not on the board yet, with its score broken down."""
    new = move.placements
    # `board.breakdown` would check the play again, which costs more than finding it did.
    breakdown = score_tiles(board.rules, board.cells, new, move.across) if new else None
    alphabet = board.rules.tiles.alphabet
    return ScoredMove(
        kind=move.kind,
        play=str(move),
        score=move.score,
        tiles=placements(move),
        exchanged=alphabet.to_notation(move.exchanged),
        words=[WordScore(**vars(word)) for word in breakdown.words] if breakdown else [],
        bonus=breakdown.bonus if breakdown else 0,
    )


def ranked_play(board: Board, move: RankedMove) -> RankedPlay:
    """`scored_move`, with the leave and the equity."""
    alphabet = board.rules.tiles.alphabet
    return RankedPlay(
        **vars(scored_move(board, move)),
        leave=alphabet.to_notation(move.leave),
        equity=round(move.equity, 2),
    )
