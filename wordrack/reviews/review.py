"""Reviewing a game: each turn beside the best move, and a summary for each player.

`review_record` replays the game, checks each play's words, and asks a `Judge` what each move
lost. A loss is measured in two ways: in points of equity (the score plus the worth of the tiles
kept), and in winning chance. The file has the result first, then the judging of one move, then
the steps that review a whole game.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from wordrack.core.move import PASS, Move, RankedMove
from wordrack.core.position import Position
from wordrack.core.progress import Progress
from wordrack.core.rules import name_of
from wordrack.engine.analysis.analyse import analyse
from wordrack.engine.analysis.checks import analysis_notices
from wordrack.engine.analysis.results import Danger, Method
from wordrack.engine.analysis.winning import ENDGAME_STAGE, final_result, winning_model
from wordrack.engine.kernel import engine_mode
from wordrack.engine.plays import chosen_moves, load_word_graph
from wordrack.errors import WordrackError, join_words
from wordrack.game.events import Event
from wordrack.game.narration import describe_ending, describe_scores, list_label
from wordrack.game.record import Record, replay_steps
from wordrack.game.record_checks import RecordNotice, find_record_notices, why_rack_is_unusable
from wordrack.game.replay import Replay
from wordrack.lexicon.families import may_have
from wordrack.lexicon.installed import NoLexiconError
from wordrack.lexicon.lexicon import Lexicon, index_of
from wordrack.lexicon.notices import outdated_list_notice
from wordrack.words.vocabulary import Setup

Depth = Literal["static", "quick", "deep"]
DEPTHS: tuple[Depth, ...] = get_args(Depth)
METHOD_HELP: dict[Method, str] = {
    "equity": "equity: the score plus the worth of the tiles kept",
    "simulation": "a simulation of the next moves",
    "pre-endgame": "playing the game out with different draws",
    "endgame": "a limited search of the endgame",
}

COSTLY_LOSS = 10  # A turn that loses this many points, or more, stands out.
# A turn can have decided the game if it threw away this much winning chance...
DECIDING_LOSS = 0.05
# ...or if the winner's chance rose by this much during it, through skill or luck.
_DECIDING_GAIN = 0.1
_MOST_DECIDING_TURNS = 3
_MOST_COSTLIEST_TURNS = 3  # For each player.
_POINT_DIGITS, _CHANCE_DIGITS = 2, 3  # The decimal places that results keep.


class StoppedError(WordrackError):
    """A review was told to stop before it was done."""


# The result.


@dataclass(frozen=True, kw_only=True)
class TurnReview:
    """One play, exchange or pass of a reviewed game.

    - `position` is before the turn, and `scores`, by seat, are after it.
    - `sequel` has the events up to the next turn: a withdrawal, a challenge bonus, the ending.
    - `invalid_words` are phonies. `unlisted_words` are not in the list used either, but the game's
      own list, which is missing, may have them.
    - `best` is the best move by the `method`. `equity_loss` (in points) and `win_loss` are what the
      move made lost beside it, and are `exact` if the endgame was solved.
    - `win` is the player's winning chance after the turn, from 0 to 1, if there are two players.
      `best_win` is what the best move would have left.
    - `why` says how the best move beats the one made, if that lost anything. `danger` and
      `best_danger` say where dangerous replies to each land, if the turn was looked ahead from.
    - `doubt` says why a turn could not be judged. Then the losses are None, and perhaps `best`.
    """

    number: int
    event: Event
    sequel: tuple[Event, ...]
    position: Position
    scores: tuple[int, ...]
    invalid_words: tuple[str, ...] = ()
    unlisted_words: tuple[str, ...] = ()
    doubt: str | None = None
    method: Method | None = None
    exact: bool = False
    best: RankedMove | None = None
    equity_loss: float | None = None
    win: float | None = None
    best_win: float | None = None
    win_loss: float | None = None
    missed_bingo: RankedMove | None = None
    why: str | None = None
    danger: tuple[Danger, ...] = ()
    best_danger: tuple[Danger, ...] = ()

    @property
    def withdrawn(self) -> bool:
        """Whether the play was challenged off."""
        player = self.event.player
        return any(later.kind == "withdrawn" and later.player == player for later in self.sequel)

    @property
    def basis(self) -> str:
        """One sentence on how the turn was judged. Empty if it was not."""
        if self.method is None or self.equity_loss is None:
            return ""
        if self.exact:
            return "Judged exactly, by the best play to the end of the game."
        return f"Judged by {METHOD_HELP[self.method]}."

    @property
    def points(self) -> int:
        """What the turn scored by the rules: nothing, if it was challenged off."""
        return 0 if self.withdrawn else self.event.move.score

    @property
    def miscounted(self) -> bool:
        """Whether the recorded score is not the one that the rules give."""
        return self.event.score != self.event.move.score

    @property
    def is_bingo(self) -> bool:
        """Whether a whole rack was played and stayed on the board."""
        placed = len(self.event.move.placements)
        return self.position.board.rules.is_bingo(placed) and not self.withdrawn

    @property
    def is_best(self) -> bool:
        """Whether the move is valid and no move was found to be better."""
        questionable = self.withdrawn or self.invalid_words or self.unlisted_words
        return self.equity_loss == 0 and not self.win_loss and not questionable


@dataclass(frozen=True, kw_only=True)
class PlayerSummary:
    """One player's figures in a reviewed game. `player` is their seat, from 0.

    `equity_loss` and `win_loss` are totals over the `judged` turns only. `costliest` has the few
    turns that lost most, the worst first.
    """

    player: int
    turns: int
    judged: int
    best_moves: int
    equity_loss: float
    win_loss: float | None
    bingos: int
    missed_bingos: int
    invalid_plays: int
    miscounts: int
    costliest: tuple[TurnReview, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class Review:
    """A reviewed game: its `turns`, and `summaries` of its players, by seat.

    `lexicon` names the word list used. It is None if the language has no list installed, so that
    only scores were checked. `missing_lexicon` names the game's own list, if `lexicon` is a
    substitute for it. `notices` say so, and whatever else the verdicts rest on.

    >>> from wordrack import review
    >>> from wordrack.formats import read_gcg
    >>> game = review(read_gcg("#player1 North\\n#player2 South\\n>North: ABEILRZ 8G AZ +22 22"))
    >>> game.turns[0].invalid_words, game.summaries[0].invalid_plays
    (('AZ',), 1)
    """

    record: Record
    lexicon: str | None = None
    missing_lexicon: str | None = None
    depth: Depth
    turns: tuple[TurnReview, ...]
    summaries: tuple[PlayerSummary, ...]
    notices: tuple[str, ...]

    @cached_property
    def remarks(self) -> tuple[RecordNotice, ...]:
        """The record's faults, such as a total that does not add up. Miscounts are in `turns`."""
        return tuple(find_record_notices(self.record))

    @property
    def deciding_turns(self) -> tuple[int, ...]:
        """The numbers of the few turns that moved the result most towards the winner, in order.

        For a draw or an unfinished game, they are the turns that lost most winning chance.
        """
        winners = presumed_winners(self)
        shifts = {turn.number: self._shift_to_winner(turn, winners) for turn in self.turns}
        largest = sorted(shifts, key=lambda number: -shifts[number])[:_MOST_DECIDING_TURNS]
        return tuple(sorted(number for number in largest if shifts[number]))

    def _shift_to_winner(self, turn: TurnReview, winners: Sequence[int]) -> float:
        """The winning chance that a turn moved to the winner, or 0 if too little to count."""
        lost = turn.win_loss or 0
        mistake = lost if lost >= DECIDING_LOSS else 0
        if len(winners) != 1:
            return mistake
        by_winner = turn.event.player in winners
        gain = self.swing(turn) if by_winner else -self.swing(turn)
        return max(gain if gain >= _DECIDING_GAIN else 0, 0 if by_winner else mistake)

    def swing(self, turn: TurnReview) -> float:
        """How much its player's winning chance rose during a turn. It is negative for a fall."""
        before = self.turns[turn.number - 2] if turn.number > 1 else None
        if before is None or before.win is None or turn.win is None:
            return 0.0
        same_player = before.event.player == turn.event.player
        return turn.win - (before.win if same_player else 1 - before.win)

    def findings(self, turn: TurnReview) -> list[str]:
        """Sentences on what stands out in a turn, such as a phony or a missed bingo."""
        event, bingo = turn.event, turn.missed_bingo
        findings = []
        if turn.invalid_words:
            fate = "challenged off" if turn.withdrawn else "left on the board"
            findings.append(f"Invalid: {join_words(turn.invalid_words)}, {fate}.")
        elif turn.withdrawn:
            valid = ", though valid in this word list" if self.lexicon else ""
            findings.append(f"Challenged off{valid}.")
        if turn.unlisted_words:
            used, own = (list_label(name or "") for name in (self.lexicon, self.missing_lexicon))
            findings.append(
                f"Not in {used}: {join_words(turn.unlisted_words)}. The game used {own}."
            )
        if event.is_lost_challenge:
            findings.append("Turn lost to a failed challenge.")
        if turn.miscounted:
            findings.append(f"Miscount: recorded as {event.score}, worth {event.move.score}.")
        if bingo:
            better = ", but the move made is no worse" if turn.is_best else ""
            findings.append(f"Missed bingo: {bingo} for {bingo.score}{better}.")
        if turn.doubt:
            findings.append(f"Not judged: {turn.doubt}.")
        if turn is self.turns[-1] and _winners_on_the_board(self.record) != self.record.winners:
            findings.append("The time penalty that followed changed the result.")
        return findings

    def rows(self) -> list[dict[str, object]]:
        """One dictionary for each turn, as `pandas.DataFrame` and JSON take them."""
        deciding = self.deciding_turns
        return [self._row(turn, deciding) for turn in self.turns]

    def as_dict(self) -> dict[str, object]:
        """The whole review, as `wordrack review --json` prints it."""
        players = self.record.players
        return {
            "players": [player.nickname for player in players],
            "names": [player.name for player in players],
            "rules": name_of(self.record.rules),
            "lexicon": self.lexicon,
            "missing_lexicon": self.missing_lexicon,
            "depth": self.depth,
            "final_scores": list(self.record.final_scores),
            "turns": self.rows(),
            "ending": describe_ending(self.record) or None,
            "deciding_turns": list(self.deciding_turns),
            "summaries": [
                vars(summary)
                | {
                    "player": players[summary.player].nickname,
                    "costliest": [turn.number for turn in summary.costliest],
                }
                for summary in self.summaries
            ],
            "remarks": [remark._asdict() for remark in self.remarks],
            "notices": list(self.notices),
        }

    def _row(self, turn: TurnReview, deciding: Sequence[int]) -> dict[str, object]:
        event, best = turn.event, turn.best
        alphabet = self.record.rules.tiles.alphabet
        return {
            "turn": turn.number,
            "line": event.line,
            "player": self.record.players[event.player].nickname,
            "kind": event.kind,
            "rack": alphabet.to_notation(event.rack),
            "move": event.notation,
            "recorded_score": event.score,
            "score": event.move.score,
            "points": turn.points,
            "withdrawn": turn.withdrawn,
            "scores": list(turn.scores),
            "method": turn.method,
            "exact": turn.exact,
            "best": str(best) if best else None,
            "best_score": best.score if best else None,
            "best_equity": round(best.equity, _POINT_DIGITS) if best else None,
            "is_best": turn.is_best,
            "equity_loss": turn.equity_loss,
            "win": turn.win,
            "best_win": turn.best_win,
            "win_loss": turn.win_loss,
            "deciding": turn.number in deciding,
            "missed_bingo": str(turn.missed_bingo) if turn.missed_bingo else None,
            "invalid_words": list(turn.invalid_words),
            "unlisted_words": list(turn.unlisted_words),
            "doubt": turn.doubt,
            "findings": self.findings(turn),
            "why": turn.why,
        }

    def __repr__(self) -> str:
        return f"<Review: {describe_scores(self.record)}; {len(self.turns)} turns, {self.depth}>"


def presumed_winners(review: Review) -> tuple[int, ...]:
    """The seats that won: more than one for a draw, and none if the game is unfinished.

    Many programs leave the ending out of their files, so such a game counts as it stands once the
    bag is empty. Wordrack always writes the ending, so its own games need no such guess.
    """
    record = review.record
    reached_endgame = review.turns and not review.turns[-1].position.bag_size
    if record.is_finished or record.settings or not reached_endgame:
        return record.winners
    scores = record.final_scores
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


# Judging one move.

# Work is counted in search nodes, not in seconds, so that a review repeats exactly.
_NODES = {"quick": 400_000, "deep": 4_000_000}  # For each turn. `static` does not look ahead.
_ENDGAME_NODES = 400_000  # The least that an endgame turn gets, at any depth.
_USUAL_TURNS = 28  # A longer game shares the work of this many turns among its own.
_CANDIDATES = {"static": 1, "quick": 8, "deep": 15}  # The best moves by equity that are compared.
_INTERPRETED_SLOWNESS = 200  # How many times slower the engine is where it is not compiled.


def scale_node_budget(nodes: int) -> int:
    """Return a budget of search nodes, scaled down if the engine is not compiled."""
    return nodes if engine_mode() == "compiled" else max(nodes // _INTERPRETED_SLOWNESS, 1)


@dataclass(frozen=True, kw_only=True)
class Judgement:
    """How a move compares with the best. A figure is None if the `method` cannot tell it.

    `equity_loss` is in points, and `exact` if the endgame was solved. `win` and `best_win` are the
    winning chances after the move made and after the best move. `why` explains a loss, and
    `danger` and `best_danger` are the two moves' dangerous squares.
    """

    method: Method
    exact: bool = False
    best: RankedMove
    equity_loss: float | None = None
    win: float | None = None
    best_win: float | None = None
    win_loss: float | None = None
    why: str | None = None
    danger: tuple[Danger, ...] = ()
    best_danger: tuple[Danger, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Judge:
    """Compares the moves of one game with the engine's.

    `turns` is the length of the game, which sets each turn's share of the work. With `endgames`
    off, no endgame is searched, and with `explains` off, no loss is explained. With `infer` off,
    the opponent's racks are dealt at random.
    """

    lexicon: Lexicon
    depth: Depth
    turns: int
    endgames: bool = True
    explains: bool = True
    infer: bool = True
    threads: int | None = None
    stop: threading.Event | None = None

    def judge(self, position: Position, made: Move | None) -> Judgement:
        """Return how the move `made` compares with the best. With None, only find the best."""
        # People sometimes play on after the turn that should have ended the game.
        scoreless = min(position.scoreless_turns, position.board.rules.scoreless_limit - 1)
        is_endgame = len(position.scores) == 2 and not position.bag_size
        nodes = self._budget(is_endgame)
        analysis = analyse(
            replace(position, scoreless_turns=scoreless),
            lexicon=self.lexicon,
            top=1 if is_endgame else _CANDIDATES[self.depth],
            include=[made] if made else [],
            iterations=None if nodes else 0,  # No iterations: go by equity alone.
            nodes=nodes,
            infer=self.infer,
            threads=self.threads,
            stop=self.stop,
            explain="included" if self.explains and made else "none",
        )
        # The move made is valued even if it is a phony, but then it cannot be the best.
        valid = (c for c in analysis.plays if c.move != made or self._is_valid(position, c.move))
        best = next(valid)
        found = Judgement(method=analysis.method, best=best.move)
        own = next((candidate for candidate in analysis.plays if candidate.move == made), None)
        exact = analysis.exact and (own or best).exact
        if is_endgame and not exact and (self.depth == "static" or analysis.method == "equity"):
            return found  # Equity misjudges an endgame too badly to charge a player by it.
        if best.win is not None:
            found = replace(found, best_win=round(best.win, _CHANCE_DIGITS))
        if own is None:
            return found
        equity_loss = _loss(best.spread, own.spread, _POINT_DIGITS)
        found = replace(
            found, exact=exact, equity_loss=equity_loss, danger=own.danger, best_danger=best.danger
        )
        if best.win is not None and own.win is not None:
            win_loss = _loss(best.win, own.win, _CHANCE_DIGITS)
            found = replace(found, win=round(own.win, _CHANCE_DIGITS), win_loss=win_loss)
        is_beaten = own is not analysis.best and (found.equity_loss or found.win_loss)
        return replace(found, why=own.why if is_beaten and own.why else None)

    def _budget(self, is_endgame: bool) -> int | None:
        """The nodes that one turn may search, or None if it is not to look ahead."""
        if is_endgame and not self.endgames:
            return None
        nodes = _NODES.get(self.depth, 0) * _USUAL_TURNS // max(self.turns, _USUAL_TURNS)
        nodes = max(nodes, _ENDGAME_NODES) if is_endgame else nodes
        return scale_node_budget(nodes) if nodes else None

    def _is_valid(self, position: Position, move: Move) -> bool:
        return not move.word or not position.board.invalid_words(move, self.lexicon)


def _loss(best: float, made: float, digits: int) -> float:
    """Never below 0: a phony that stood can beat every valid move, but makes up for no mistake."""
    return max(0.0, round(float(best - made), digits))


# Reviewing a whole game.


def review_record(
    record: Record,
    setup: Setup,
    *,
    depth: Depth = "static",
    endgames: bool = True,
    explains: bool = True,
    infer: bool = True,
    list_given: bool = True,
    threads: int | None = None,
    progress: Progress | None = None,
    stop: threading.Event | None = None,
) -> Review:
    """Return the review of a game by the word list of `setup`. See `wordrack.review` for options.

    `list_given` means that the user chose that list. If not, and the game names none, a notice
    warns that words shown as invalid may be in the list that it was really played with.
    """
    replayed = _replay_turns(record)
    words, missing = setup.lexicon, setup.missing
    if progress:
        load_word_graph(words, progress)
    judge = Judge(
        lexicon=words,
        depth=depth,
        turns=len(replayed),
        endgames=endgames,
        explains=explains,
        infer=infer,
        threads=threads,
        stop=stop,
    )
    turns = []
    for turn in replayed:
        turns.append(_judge_turn(_check_words(turn, words, missing), judge))
        if stop and stop.is_set():
            raise StoppedError("The review was stopped.")
        if progress:
            progress("Reviewing", len(turns), len(replayed))
    list_notice = setup.notice
    if not (list_given or list_notice or record.lexicon):
        list_notice = unnamed_list_notice(turns, words.name)
    outdated = None if missing else phony_list_notice(turns, words)
    # The engine's own notices depend on the rules and the list, so one judged turn gives them.
    first = next((turn.position for turn in turns if turn.method), None)
    engine_notices = analysis_notices(first, words) if first else []
    notices = filter(None, [list_notice, outdated, *engine_notices])
    result = _build_review(record, depth, turns, notices)
    return replace(result, lexicon=words.name, missing_lexicon=missing)


def unjudged_review(record: Record, depth: Depth, cause: NoLexiconError) -> Review:
    """Return a review that checks only the scores, for a language with no word list installed."""
    turns = [replace(turn, doubt="no word list") for turn in _replay_turns(record)]
    return _build_review(record, depth, turns, [f"No move is judged. {cause}"])


def _replay_turns(record: Record) -> list[TurnReview]:
    """Replay the game, and return its turns with all that is known without a word list."""
    turns: list[TurnReview] = []
    state = None
    for event, state in replay_steps(record):
        scores = tuple(event.total if s == event.player else n for s, n in enumerate(state.scores))
        if event.is_turn:
            _estimate_last_win(turns, state)
            turns.append(
                TurnReview(
                    number=len(turns) + 1,
                    event=event,
                    sequel=(),
                    position=state.position(event.player, event.rack, record.lexicon),
                    scores=scores,
                    doubt=why_rack_is_unusable(event, state),
                )
            )
        elif turns:
            turns[-1] = replace(turns[-1], sequel=(*turns[-1].sequel, event), scores=scores)
    if state:
        _estimate_last_win(turns, state)
    return turns


def _estimate_last_win(turns: list[TurnReview], after: Replay) -> None:
    """Give the latest turn a winning chance from the scores and the bag alone.

    This is all that a turn with an unknown rack gets. Judging a turn replaces it with a better one.
    """
    if not turns or len(after.scores) != 2:
        return
    player = turns[-1].event.player
    lead = after.scores[player] - after.scores[1 - player]
    model = winning_model(after.board.rules, after.ending)
    drew_last_tile = after.last_turns == len(after.scores)
    stage = 1 + after.bag_size if after.bag_size or drew_last_tile else ENDGAME_STAGE
    win = model.chance(stage, lead + model.usual_leave(stage))
    if after.last_turns == 0:
        win = final_result(lead)
    turns[-1] = replace(turns[-1], win=round(win, _CHANCE_DIGITS))


def _check_words(turn: TurnReview, lexicon: Lexicon, missing: str | None) -> TurnReview:
    """Sort the words that `lexicon` lacks into phonies, and those the `missing` list may have."""
    if turn.event.kind != "play":
        return turn
    absent = turn.position.board.invalid_words(turn.event.move, lexicon)
    # A play that was challenged off has been judged by the game's own list.
    own_list = None if turn.withdrawn else missing
    read, index = lexicon.alphabet.read, index_of(lexicon)
    unlisted = [w for w in absent if own_list and may_have(own_list, read(w), lexicon.name, index)]
    invalid = [word for word in absent if word not in unlisted]
    return replace(turn, invalid_words=tuple(invalid), unlisted_words=tuple(unlisted))


def _judge_turn(turn: TurnReview, judge: Judge) -> TurnReview:
    if turn.doubt:
        return turn
    made, doubt = _move_made(turn)
    found = judge.judge(turn.position, made)
    if made and found.equity_loss is None:
        doubt = "endgame not solved"
    why = found.why
    if why and found.best.word and (turn.withdrawn or turn.event.is_lost_challenge):
        why = f"The turn was lost to a challenge, where {found.best} scores {found.best.score}."
    return replace(
        turn,
        doubt=doubt,
        method=found.method,
        exact=found.exact,
        best=found.best,
        equity_loss=found.equity_loss,
        win=turn.win if found.win is None else found.win,
        best_win=found.best_win,
        win_loss=found.win_loss,
        missed_bingo=None if _found_a_bingo(turn) else _best_bingo(turn.position, judge.lexicon),
        why=why,
        danger=() if turn.withdrawn else found.danger,  # It was judged as a pass.
        best_danger=found.best_danger,
    )


def _found_a_bingo(turn: TurnReview) -> bool:
    """Whether a bingo stood, or was challenged off although it is valid."""
    is_whole_rack = turn.position.board.rules.is_bingo(len(turn.event.move.placements))
    return turn.is_bingo or (is_whole_rack and not turn.invalid_words)


def _move_made(turn: TurnReview) -> tuple[Move | None, str | None]:
    """Return the move that counted and None, or else None and why it cannot be judged."""
    event, position = turn.event, turn.position
    # Some records give only the number of tiles exchanged. That tells them only if it was all.
    if event.hidden not in (0, len(event.rack)):
        return None, "exchanged tiles not recorded"
    made = PASS if turn.withdrawn else event.move
    if event.hidden:
        made = Move(exchanged=position.board.rules.tiles.alphabet.tag(event.rack))
    if len(made.exchanged) > position.board.rules.most_exchanged(position.bag_size):
        return None, "too few tiles were in the bag for an exchange"
    return made, None


def _best_bingo(position: Position, lexicon: Lexicon) -> RankedMove | None:
    """The highest-scoring bingo that the rack can play, if there is one."""
    rules = position.board.rules
    if not rules.is_bingo(len(position.rack)):
        return None

    def bingo_or_too_low(moves: Iterator[RankedMove]) -> Iterator[RankedMove]:
        """Moves come by falling score. The first bingo is the best, and once a score is below the
        bingo bonus no bingo can follow, so the search can end at either.
        """
        return (m for m in moves if rules.is_bingo(len(m.tiles)) or m.score < rules.bingo_bonus)

    first = chosen_moves(position, lexicon, bingo_or_too_low, limit=1, by_equity=False)
    return next((move for move in first if rules.is_bingo(len(move.tiles))), None)


def _build_review(
    record: Record, depth: Depth, turns: list[TurnReview], notices: Iterable[str]
) -> Review:
    if turns:
        turns = [*turns[:-1], _with_result(turns[-1], record)]
    return Review(
        record=record,
        depth=depth,
        turns=tuple(turns),
        summaries=tuple(_summarise(seat, turns, depth) for seat in range(len(record.players))),
        notices=tuple(notices),
    )


def _with_result(last: TurnReview, record: Record) -> TurnReview:
    """After the turn that ended the game, the winning chance is the result: 1, 0 or a half."""
    if last.win is None or record.end_reason in (None, "resigned", "time"):
        return last
    winners = _winners_on_the_board(record)
    win = (last.event.player in winners) / len(winners)
    made_the_best = last.best == last.event.move and not last.withdrawn
    return replace(last, win=win, best_win=win if made_the_best else last.best_win)


def _winners_on_the_board(record: Record) -> tuple[int, ...]:
    """Who won before the time penalties at the end, for which no move is to blame."""
    ending_at = max(at for at, event in enumerate(record.events) if event.is_turn) + 1
    events, penalties = list(record.events[:ending_at]), [0] * len(record.players)
    for event in record.events[ending_at:]:
        if event.kind == "time":
            penalties[event.player] += event.score
        else:
            events.append(replace(event, total=event.total - penalties[event.player]))
    return replace(record, events=tuple(events)).winners


def _summarise(seat: int, turns: list[TurnReview], depth: Depth) -> PlayerSummary:
    def cost(turn: TurnReview) -> tuple[float, float]:
        """Winning chance first, unless it is only estimated from the equity; then points."""
        win_loss = 0 if depth == "static" else turn.win_loss or 0
        return win_loss, turn.equity_loss or 0

    own = [turn for turn in turns if turn.event.player == seat]
    losses = [turn.equity_loss for turn in own if turn.equity_loss is not None]
    chances = [turn.win_loss for turn in own if turn.win_loss is not None]
    costly = sorted((turn for turn in own if any(cost(turn))), key=cost, reverse=True)
    return PlayerSummary(
        player=seat,
        turns=len(own),
        judged=len(losses),
        best_moves=sum(turn.is_best for turn in own),
        equity_loss=round(sum(losses), _POINT_DIGITS),
        win_loss=round(sum(chances), _CHANCE_DIGITS) if chances else None,
        bingos=sum(turn.is_bingo for turn in own),
        missed_bingos=sum(turn.missed_bingo is not None for turn in own),
        invalid_plays=sum(bool(turn.invalid_words) for turn in own),
        miscounts=sum(turn.miscounted for turn in own),
        costliest=tuple(costly[:_MOST_COSTLIEST_TURNS]),
    )


def unnamed_list_notice(turns: Iterable[TurnReview], used: str | None) -> str | None:
    """For a game that names no word list: a notice, if a word that stood is not in the one used."""
    if not any(turn.invalid_words and not turn.withdrawn for turn in turns):
        return None
    return (
        f"The game names no word list, so {used} is used. Words that stood and are shown as "
        "invalid may be in the list that it was played with: name that one, if you have it."
    )


def phony_list_notice(turns: Iterable[TurnReview], lexicon: Lexicon) -> str | None:
    """A notice, if a list that is old or unofficial has called a word a phony."""
    phony = next((turn for turn in turns if turn.invalid_words), None)
    return outdated_list_notice(lexicon, phony.position.board.rules) if phony else None
