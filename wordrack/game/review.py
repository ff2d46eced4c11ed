"""Reviewing a game: each turn beside the best move, and a summary for each player."""

import os
from dataclasses import dataclass, replace

from wordrack.board.board import Board
from wordrack.board.move import PASS, RankedMove
from wordrack.board.position import Position
from wordrack.engine.plays import equity, ranked_moves
from wordrack.game.events import Event
from wordrack.game.record import Record, steps
from wordrack.game.record_checks import Remark, rack_doubt, remarks
from wordrack.lexicon.lexicon import Lexicon, as_lexicon, choose_lexicon
from wordrack.lexicon.progress import Progress

COSTLIEST = 3
_SHORTLIST = 50  # The top scores nearly always settle whether there was a bingo, far sooner.


@dataclass(frozen=True, kw_only=True)
class TurnReview:
    """One play, exchange or pass. `position` is before it; `scores`, by seat, are after it.

    `sequel` has the events up to the next turn: a withdrawal, a bonus, the ending. Where the
    record does not show enough, `doubt` says why and `equity_loss`, perhaps `best` too, is None.
    """

    number: int
    event: Event
    sequel: tuple[Event, ...]
    position: Position
    scores: tuple[int, ...]
    invalid_words: tuple[str, ...] = ()
    doubt: str | None = None
    best: RankedMove | None = None
    equity_loss: float | None = None
    missed_bingo: RankedMove | None = None

    @property
    def withdrawn(self) -> bool:
        """Whether the play was challenged off."""
        player = self.event.player
        return any(later.kind == "withdrawn" and later.player == player for later in self.sequel)

    @property
    def miscounted(self) -> bool:
        """Whether the recorded score is not the one that the rules give."""
        return self.event.score != self.event.move.score

    @property
    def is_bingo(self) -> bool:
        """Whether a whole rack was played and stayed on the board."""
        whole_rack = len(self.event.move.placements) == self.position.board.rules.rack_size
        return whole_rack and not self.withdrawn


@dataclass(frozen=True, kw_only=True)
class PlayerSummary:
    """One player's game. The equity lost is over the `judged` turns only."""

    player: int
    turns: int
    judged: int
    best_moves: int
    equity_loss: float
    bingos: int
    missed_bingos: int
    invalid_plays: int
    miscounts: int
    costliest: tuple[TurnReview, ...]


@dataclass(frozen=True, kw_only=True)
class Review:
    """A reviewed game. `remarks` are the record's faults other than a miscounted play."""

    record: Record
    lexicon: str
    turns: tuple[TurnReview, ...]
    summaries: tuple[PlayerSummary, ...]
    remarks: tuple[Remark, ...]


def review(
    record: Record,
    lexicon: Lexicon | str | os.PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
) -> Review:
    """Compare each turn with the best move by equity, by default in the record's word list."""
    words = choose_lexicon(None, record.lexicon)[0] if lexicon is None else as_lexicon(lexicon)
    bare = _bare_turns(record)
    turns = []
    for turn in bare:
        turns.append(_judged(turn, words))
        if progress:
            progress("Reviewing", len(turns), len(bare))
    return Review(
        record=record,
        lexicon=words.name,
        turns=tuple(turns),
        summaries=tuple(_summary(seat, turns) for seat in range(len(record.players))),
        remarks=tuple(remarks(record)),
    )


def _bare_turns(record: Record) -> list[TurnReview]:
    """The turns with all that is known without a word list."""
    turns: list[TurnReview] = []
    for event, state in steps(record):
        scores = tuple(event.total if s == event.player else n for s, n in enumerate(state.scores))
        if event.is_turn:
            turns.append(
                TurnReview(
                    number=len(turns) + 1,
                    event=event,
                    sequel=(),
                    position=state.position(event.player, event.rack),
                    scores=scores,
                    doubt=rack_doubt(event, state),
                )
            )
        elif turns:
            turns[-1] = replace(turns[-1], sequel=(*turns[-1].sequel, event), scores=scores)
    return turns


def _judged(turn: TurnReview, lexicon: Lexicon) -> TurnReview:
    event, position = turn.event, turn.position
    turn = replace(turn, invalid_words=_invalid_words(position.board, event, lexicon))
    if turn.doubt:
        return turn
    best = ranked_moves(position, lexicon, limit=1, by="equity")[0]
    turn = replace(turn, best=best, missed_bingo=_missed_bingo(turn, lexicon))
    made = PASS if turn.withdrawn else event.move
    if event.hidden == len(event.rack):
        made = replace(PASS, exchanged=event.rack)
    elif event.hidden:
        return replace(turn, doubt="exchanged tiles not recorded")
    # A phony that stood can beat every valid move: that is no loss, and no gain to offset others.
    return replace(turn, equity_loss=max(0.0, round(best.equity - equity(position, made), 2)))


def _invalid_words(board: Board, event: Event, lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(board.invalid_words(event.move, lexicon)) if event.kind == "play" else ()


def _missed_bingo(turn: TurnReview, lexicon: Lexicon) -> RankedMove | None:
    position, rules = turn.position, turn.position.board.rules
    if turn.is_bingo or len(position.rack) < rules.rack_size:
        return None
    for move in ranked_moves(position, lexicon, limit=_SHORTLIST):
        if len(move.tiles) == rules.rack_size:
            return move
        if move.score < rules.bingo_bonus:
            return None
    return next(iter(ranked_moves(position, lexicon, limit=1, using=position.rack)), None)


def _summary(seat: int, turns: list[TurnReview]) -> PlayerSummary:
    own = [turn for turn in turns if turn.event.player == seat]
    losses = [turn.equity_loss for turn in own if turn.equity_loss is not None]
    costly = sorted((t for t in own if t.equity_loss), key=lambda t: -(t.equity_loss or 0))
    return PlayerSummary(
        player=seat,
        turns=len(own),
        judged=len(losses),
        best_moves=losses.count(0),
        equity_loss=round(sum(losses), 2),
        bingos=sum(turn.is_bingo for turn in own),
        missed_bingos=sum(turn.missed_bingo is not None for turn in own),
        invalid_plays=sum(bool(turn.invalid_words) for turn in own),
        miscounts=sum(turn.miscounted for turn in own),
        costliest=tuple(costly[:COSTLIEST]),
    )
