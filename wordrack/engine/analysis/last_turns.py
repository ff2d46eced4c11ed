"""The endgame, and the pre-endgame with one or two tiles in the bag, under the ending `last-turns`.

Nobody goes out and leftovers do not count, so the last turn is simply the top score, and the turn
before it is the play whose score most exceeds the top reply. That is a negamax of two plies, which
the kernel's playouts do by themselves. A play that empties the bag is followed by those two turns,
once for each draw that it may make.

If the opponent tries only their `width` highest scores, a move's value can only be too high. So
narrow searches give upper bounds, and only the moves that lead by those are searched more widely.
Once the leaders have been searched in full, no other move can overtake them.

Any other move leaves tiles in the bag, unseen by the opponent, and is never proved. With one in the
bag they are taken to answer with their top score, so such a move has an upper bound too. With two,
where a play of one tile is a serious rival, that would be too optimistic. There they are taken to
see the bag, and to choose among their top scores the one that is best for them.
"""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordrack.core.board import Board
from wordrack.core.move import PASS, Move, RankedMove
from wordrack.core.position import Position, last_turns_left
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.after_move import board_after, empties_bag, ends_game, position_after
from wordrack.engine.analysis.bags import in_either_order, with_losing_bags
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.draws import HIGHEST_UNPROVED
from wordrack.engine.analysis.results import Analysis, Candidate
from wordrack.engine.analysis.simulation import NODES_PER_MOVE
from wordrack.engine.analysis.winning import final_result
from wordrack.engine.graphs import word_graph
from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.endgame.solver import HaltedError
from wordrack.engine.kernel.search.simulation import Simulation
from wordrack.engine.plays import MOST_MOVES, ranked_moves
from wordrack.engine.solver import SelfPlayMatch, numbering
from wordrack.lexicon.lexicon import Lexicon

_NARROW, WIDE, _FULL = 4, 32, MOST_MOVES
# For each stage: how many of the moves with the best equity take part, and the leaders' width.
_STAGES = (
    (40, _NARROW),
    (40, WIDE),
    (40, _FULL),
    *((count, _FULL) for count in (400, 2_000, 10_000, 100_000, MOST_MOVES)),
)
_PLAYOUTS_BETWEEN_CHECKS = 256
_MOST_REPLIES = 12  # That are tried after a move that leaves some of two tiles in the bag.


class _Gain(NamedTuple):
    """Points gained: proved if it `is_exact`, and at least not too low if it `is_bound`."""

    points: int
    is_exact: bool = True
    is_bound: bool = True


class _Outcome(NamedTuple):
    """A move as a search of some width found it. Unless it `is_bound`, it may be worth more."""

    candidate: Candidate
    width: int
    is_bound: bool


class LastTurnsSolution:
    """The best `top` moves and those in `include`, by wins and then by spread.

    It is exact if the first one's result is proved, and no other move can do better. With two in
    the bag, that is proved only of the plays that empty it. `bags` is what `possible_bags` gives.
    """

    def __init__(
        self,
        position: Position,
        lexicon: Lexicon,
        top: int,
        include: Sequence[RankedMove],
        budget: Budget,
        bags: dict[str, int],
    ) -> None:
        self._position, self._lexicon, self._top, self._included = position, lexicon, top, include
        self._search = TwoPlySearch(position, lexicon)
        self._bags, self._bag_size = bags, position.bag_size
        self._outcomes: dict[RankedMove, _Outcome] = {}
        for move in [*self._best_by_equity(top), *include]:  # There is always an answer.
            self._value(move, _NARROW)
        self._search.budget = budget
        self._answer = self._rank(has_every_move=False)

    def steps(self) -> Iterator[None]:
        """Work until all is proved, pausing when the answer may have changed."""
        yield
        if last_turns_left(self._position) == 1:  # Equity is then the score, which is all there is.
            self._answer = self._rank(has_every_move=True)
            return
        for count, width in _STAGES:
            moves = self._best_by_equity(count)
            for move in moves:
                self._value(move, _NARROW)
            has_every_move = width == _FULL and len(moves) < count
            for move in moves if has_every_move and self._bag_size < 2 else ():
                if not move.word:  # Only a full search bounds a pass or an exchange.
                    self._value(move, _FULL)
            while narrower := [m for m in self._shown() if self._width(m) < width]:
                self._value(narrower[0], WIDE if self._width(narrower[0]) < WIDE else width)
            self._answer = self._rank(has_every_move)
            yield
            if has_every_move:
                return

    def analysis(self) -> Analysis:
        """The answer of the last stage that was finished, whose moves are searched alike."""
        return self._answer

    def _best_by_equity(self, count: int) -> list[RankedMove]:
        return ranked_moves(self._position, self._lexicon, limit=count, by="equity")

    def _width(self, move: RankedMove) -> int:
        return self._outcomes[move].width if move in self._outcomes else 0

    def _shown(self) -> list[RankedMove]:
        def standing(move: RankedMove) -> tuple[float, float, bool]:
            candidate = self._outcomes[move].candidate
            # No wider search can prove such a move, so a proved win comes first.
            if not empties_bag(self._position, move):
                candidate = _hedged(candidate)
            return -(candidate.win or 0), -candidate.spread, not candidate.exact

        leaders = sorted(self._outcomes, key=standing)[: self._top]
        return sorted(dict.fromkeys([*leaders, *self._included]), key=standing)

    def _rank(self, has_every_move: bool) -> Analysis:
        plays = tuple(_hedged(self._outcomes[move].candidate) for move in self._shown())
        best = plays[0]
        is_best = has_every_move and all(found.is_bound for found in self._outcomes.values())
        if self._position.bag_size:
            is_exact = best.exact and (is_best or best.win == 1)
            return Analysis(method="pre-endgame", plays=plays, exact=is_exact)
        line: list[Move] = [best.move]
        if not ends_game(self._position, best.move):
            after = position_after(self._position, best.move, self._position.unseen)
            line.append([*ranked_moves(after, self._lexicon, limit=1), PASS][0])
        return Analysis(method="endgame", plays=plays, exact=is_best, line=tuple(line))

    def _value(self, move: RankedMove, width: int) -> None:
        """Search a move at this width, unless that has been done."""
        if self._width(move) >= width:
            return
        board = board_after(self._position, move)
        lead = self._position.scores[0] - self._position.scores[1]
        bags = self._bags if empties_bag(self._position, move) else in_either_order(self._bags)
        gains = {bag: self._gain(move, board, bag, width) for bag in bags}
        total = sum(bags.values())
        wins = sum(bags[bag] * final_result(lead + gain.points) for bag, gain in gains.items())
        points = sum(bags[bag] * gain.points for bag, gain in gains.items())
        losing = [bag for bag, gain in gains.items() if lead + gain.points < 0]
        is_exact = all(gain.is_exact for gain in gains.values())
        candidate = Candidate(
            move=move,
            win=wins / total,
            spread=points / total if self._bag_size else gains[""].points,
            exact=is_exact,
        )
        candidate = with_losing_bags(candidate, self._position, losing)
        # With two in the bag, a move that leaves some there has only to seem no better.
        is_estimate = self._bag_size == 2 and not empties_bag(self._position, move)
        is_bound = is_estimate or all(gain.is_bound for gain in gains.values())
        is_final = is_exact or (is_estimate and width >= WIDE)
        self._outcomes[move] = _Outcome(candidate, _FULL if is_final else width, is_bound)

    def _gain(self, move: RankedMove, board: Board, bag: str, width: int) -> _Gain:
        """What a move, which has led to `board`, gains to the end if the bag holds these tiles."""
        if ends_game(self._position, move):
            return _Gain(move.score)
        theirs = remove_tiles(self._position.unseen, bag)
        if not bag:
            return _Gain(move.score - self._search.top_score(board, theirs))
        if empties_bag(self._position, move):
            reply, is_full = self._search.best_gain(board, theirs, move.leave + bag, width)
            return _Gain(move.score - reply, is_exact=is_full)
        mine, left = move.leave + bag[: len(move.tiles)], bag[len(move.tiles) :] + move.exchanged
        most = 1 if len(bag) == 1 else min(width, _MOST_REPLIES)
        gains = []
        for reply_move in ranked_moves(Position(board, theirs), self._lexicon, limit=most):
            if len(reply_move.tiles) >= len(left):
                after = board.copy()
                after.push(reply_move)
                own, is_full = self._search.best_gain(after, mine, reply_move.leave + left, width)
                gains.append(_Gain(move.score + own - reply_move.score, False, is_full))
        if gains:
            return min(gains)
        # They pass. After a pass of the player's too, nobody need ever draw the tiles.
        own = self._search.best_gain(board, mine, theirs, width)[0] if move.word else 0
        return _Gain(move.score + own, is_exact=False, is_bound=False)


def _hedged(candidate: Candidate) -> Candidate:
    """The candidate, with a winning chance below 1 unless that is proved."""
    if candidate.exact:
        return candidate
    return replace(candidate, win=min(candidate.win or 0, HIGHEST_UNPROVED))


class TwoPlySearch:
    """The last two turns of a game, in the kernel. It raises HaltedError once `budget` is spent."""

    def __init__(self, position: Position, lexicon: Lexicon) -> None:
        rules = position.board.rules
        players = SelfPlayMatch(word_graph(lexicon), rules, [None, None])  # Both take top scores.
        self._state, self._playouts = players.games[0].state, Simulation(players.games[0])
        self._generator = players.solvers[0].generator
        self._numbers = numbering(rules.tiles.alphabet).numbers
        self.nodes = 0
        self.budget = Budget()

    def top_score(self, board: Board, rack: str) -> int:
        """The most that a rack can score, which is 0 for a pass."""
        self._list_moves(board, rack, "", 1)
        return self._generator.ranking.score(0)

    def best_gain(self, board: Board, mover: str, other: str, width: int) -> tuple[int, bool]:
        """Return the most by which one of the mover's `width` top scores beats the top reply.

        Also whether no move that was left out could do better.
        """
        count = self._list_moves(board, mover, other, width)
        ranking, best = self._generator.ranking, native.LOWEST
        for first in range(0, count, _PLAYOUTS_BETWEEN_CHECKS):
            if ranking.score(first) <= best:  # No reply scores less than nothing.
                return best, True
            batch = range(first, min(first + _PLAYOUTS_BETWEEN_CHECKS, count))
            self._spend(len(batch))
            moves = array("q")
            for index in batch:
                moves.extend([ranking.score(index), ranking.place(index), ranking.packed(index), 0])
            leads = self._playouts.run(moves, range(1), 1)[native.SAMPLE_LEAD :: native.RECORD]
            best = max(best, max(leads) // native.POINT)
        return best, count < width

    def _list_moves(self, board: Board, mover: str, other: str, most: int) -> int:
        """Rank the mover's `most` highest scores, the pass among them, and return how many."""
        self._spend(1)
        racks = self._numbers(mover), self._numbers(other)
        self._state.load(self._numbers(board.cells), racks, b"", (0, 0), 0, False, 2)
        self._generator.generate(most, True, 0)
        return min(most, self._generator.ranking.count)

    def _spend(self, moves: int) -> None:
        self.nodes += moves * NODES_PER_MOVE
        is_spent = self.budget.nodes is not None and self.nodes > self.budget.nodes
        if is_spent or self.budget.is_interrupted():
            raise HaltedError
