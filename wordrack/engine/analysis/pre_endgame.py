"""The pre-endgame with one or two tiles in the bag: an endgame is solved for each possible draw.

For each choice of unseen tiles that the bag may hold (a `Draw`), a play that empties the bag leads
to an endgame with both racks known, and its winning chance is the share of draws that it wins. A
move's *count* is that share in whole numbers: twice the weight of each draw that wins, and once
that of each that ties.

Finding every value would cost too much, so this is a branch and bound on the count. A few likely
moves are evaluated over every draw, and the best is the leader. Then, in stages of growing width,
more and more rivals try to beat its count. A rival is asked only whether a draw wins, ties or
loses, starting with its worst draw, and is dropped as soon as it cannot catch up. Spread only
breaks ties, and is refined last.

A candidate is exact when its count is proved. The analysis is exact when the leader is, no play
that empties the bag can have a higher count, and no other move was found to. Those other moves get
a cautious estimate, which `draws` explains.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations

from wordrack.core.move import Move, RankedMove
from wordrack.core.position import Position
from wordrack.core.tiles import sort_tiles
from wordrack.engine.analysis.bags import in_either_order, with_losing_bags
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.analysis.candidates import ranked
from wordrack.engine.analysis.draws import TRUSTED_WIDTH, Draw, NonEmptyingMove, tile_count
from wordrack.engine.analysis.results import Analysis, Candidate
from wordrack.engine.analysis.root_moves import (
    EXHAUSTIVE,
    INFINITY,
    UNLIMITED,
    WIDTHS,
    WIN,
    EndgameAdapter,
    RootMove,
    outcome,
)
from wordrack.engine.kernel.search.endgame.solver import PASS_TURN, HaltedError, Turn
from wordrack.lexicon.lexicon import Lexicon


@dataclass(eq=False)
class PreEndgameMove:
    """A move, as a turn or else an exchange, with a `RootMove` and a weight for each draw.

    If it takes only one of two tiles, each draw is there once for each order of its tiles.
    """

    turn: Turn
    roots: Sequence[RootMove]
    draws: Sequence[Draw]
    bags: dict[str, int]  # Each draw's tiles and weight, in the same order.
    exchanged: str = ""
    assumes_known_bag: bool = False  # Its values assume an opponent who sees the bag.

    @cached_property
    def weights(self) -> list[int]:
        """The weights of the `bags`, by the draw's index."""
        return [*self.bags.values()]

    def to_move(self, adapter: EndgameAdapter) -> Move:
        """The move itself."""
        if self.exchanged:
            return Move(exchanged=adapter.position.board.rules.tiles.alphabet.tag(self.exchanged))
        return adapter.move(self.turn, adapter.position.board)

    def lower(self) -> int:
        """Return the count that it is proved to reach."""
        return self._count([root.lower for root in self.roots])

    def upper(self) -> int:
        """Return the highest count that it can have."""
        return self._count([root.upper for root in self.roots])

    def estimate(self) -> int:
        """Return its count by the estimates."""
        return self._count([root.estimate for root in self.roots])

    def is_exact(self) -> bool:
        """Whether its count is proved.

        If it assumes a known bag, the player sees the bag too in some lines. Only a pass with one
        tile in the bag has no such line, and it is proved if it wins every draw even so.
        """
        if not self.assumes_known_bag:
            return self.lower() == self.upper()
        is_pass = self.turn == PASS_TURN and not self.exchanged
        return is_pass and len(self.draws[0].bag) == 1 and self.chance() == 1

    def is_settled(self) -> bool:
        """Whether its count is proved, or else cannot be and has had a wide search."""
        is_searched = all(root.decided_width >= TRUSTED_WIDTH for root in self.roots)
        return self.lower() == self.upper() or (self.assumes_known_bag and is_searched)

    def is_evaluated(self) -> bool:
        """Whether its value has been sought for every draw."""
        return all(root.width >= 0 for root in self.roots)

    def draws_worst_first(self) -> list[int]:
        """The indexes of the draws, from the one that seems worst."""
        return sorted(range(len(self.draws)), key=lambda index: self.roots[index].estimate)

    def chance(self) -> float:
        """The winning chance."""
        lead = self.draws[0].adapter.lead
        return self._mean([root.chance(lead) for root in self.roots])

    def rounded_chance(self) -> float:
        """The winning chance, so that two which differ only by rounding errors are equal."""
        return round(self.chance(), 9)

    def margin(self, chance: float) -> float:
        """How far a chance, which hedges on close draws, lies from the count by the estimates.

        Until every draw has had more than a greedy search, it is how far it lies from the bounds.
        """
        is_searched = all(max(root.width, root.decided_width) > 0 for root in self.roots)
        counts = [self.estimate()] if is_searched else [self.lower(), self.upper()]
        return max(abs(chance - count / (WIN * sum(self.weights))) for count in counts)

    def spread(self) -> float:
        """The mean gain, in points."""
        points = self.draws[0].adapter.points
        return self._mean([points(root.estimate) for root in self.roots])

    def _count(self, values: list[int]) -> int:
        tie = -self.draws[0].adapter.lead
        pairs = zip(values, self.weights, strict=True)
        return sum([weight * outcome(value, tie) for value, weight in pairs])

    def _mean(self, values: list[float]) -> float:
        total = sum([value * weight for value, weight in zip(values, self.weights, strict=True)])
        return total / sum(self.weights)


_SHORTLIST = 40  # Plays taken from each draw's own order, before all are listed.
# For each stage: how many moves are evaluated, how many try to beat the leader, and the width.
_STAGES = (
    (3, 16, 2),
    (2, _SHORTLIST, 4),
    (8, 256, 6),
    (2, 1024, 8),
    (1, UNLIMITED, 12),
    (1, UNLIMITED, EXHAUSTIVE),
)
_EVALUATION_WIDTH = 4
# From this stage on a proof of the leader is tried, with so many times the nodes spent so far.
_FIRST_PROOF_WIDTH, _PROOF_NODES_FACTOR = 6, 3
_RANK_OF_PASS = 15  # Its first rank among the plays.
_FIRST_EVALUATED = 6  # At least so many moves get a greedy value before the first report.
_EVALUATED_TOGETHER = 3  # Few, so that a budget seldom ends with moves half evaluated.
_SPARE_MOVES = 12  # Evaluated at the end beyond the `top`, so as to choose those well.
_NODES_PER_ROOT_MOVE = 4  # What it costs to list one.
_NODES_FOR_SPREADS = 1_000_000  # For refining the spreads, once the counts are proved.

Work = Callable[[], object]
Job = tuple[Draw, Work]  # A draw, and work on one of its root moves.


class PreEndgameSolution:
    """The best `top` moves found and those in `include`, by wins and then by mean spread.

    `bags` is what `possible_bags` gives.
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
        self._top, self._budget = top, budget
        self._nodes = UNLIMITED if budget.nodes is None else budget.nodes
        self._adapter = adapter = EndgameAdapter(position, lexicon, budget)
        self._bags, self._bag_size = bags, position.bag_size
        # Where exchanges are allowed, a draw has a second endgame for them.
        sharers = len(bags) * (2 if adapter.rules.most_exchanged(self._bag_size) else 1)
        self._draws = [Draw(adapter, bag, sharers) for bag in bags]
        self._known: dict[tuple[Turn, str], PreEndgameMove] = {}
        self._candidates = self._list_plays(_SHORTLIST)
        # A pass that ends the game costs nothing to evaluate, so it comes early.
        self._candidates.insert(
            _RANK_OF_PASS if adapter.pass_continues else 1, self._move_for(PASS_TURN)
        )
        self._has_every_move = self._is_exact = False
        self._ranked: dict[PreEndgameMove, RankedMove] = {}
        for given in include:
            self._ranked[self._move_for(adapter.turn(given), given.exchanged)] = given
        self._included = list(self._ranked)

    def steps(self) -> Iterator[None]:
        """Work until all is proved, pausing when the answer may have changed."""
        self._evaluate_and_sort(max(self._top, _FIRST_EVALUATED), 0)
        yield
        seeks_runners_up = self._bag_size > 1 and self._top > 1
        for evaluated, challengers, width in _STAGES:
            self._evaluate_and_sort(evaluated, min(width, _EVALUATION_WIDTH))
            self._add_moves(challengers)
            self._decide(self._included, width)
            if width >= _FIRST_PROOF_WIDTH:
                self._try_proof([self._candidates[0], *self._included])
            self._is_exact = self._seek_better_move(challengers, width)
            yield
            if seeks_runners_up and (self._is_exact or width > _FIRST_PROOF_WIDTH):
                seeks_runners_up = False
                self._seek_runners_up()
                yield
            if self._is_exact:
                break
        self._improve_pass()
        self._prove(self._included)
        self._evaluate_and_sort(self._top + _SPARE_MOVES, _EVALUATION_WIDTH)
        self._promote_by_spread()
        yield
        self._prove(self._shown())
        yield
        self._nodes = min(self._nodes, self._spent() + _NODES_FOR_SPREADS)
        for width in WIDTHS[1:]:
            self._evaluate(self._shown(), width)
            self._sort(self._top)

    def analysis(self) -> Analysis:
        """The answer as it stands."""
        shown = self._shown()
        candidates = tuple(self._candidate(move, shown[0]) for move in shown)
        is_exact = self._is_exact and candidates[0].exact
        return Analysis(method="pre-endgame", plays=candidates, exact=is_exact)

    def _shown(self) -> list[PreEndgameMove]:
        best, *others = dict.fromkeys([*self._candidates[: self._top], *self._included])
        return [best, *sorted(others, key=_by_chance_and_spread)]

    def _list_plays(self, most: int) -> list[PreEndgameMove]:
        """The plays that are among the first `most` of any draw, the most promising first."""
        # Two blanks make a million root moves, so nothing else is kept of a draw's list.
        listed: dict[Turn, list[RootMove | None]] = {}
        floors: list[int] = []  # A play that a draw did not list is no better than its last.
        for index, draw in enumerate(self._draws):
            if not index or self._nodes_left():
                plays = draw.plays(most)
            else:  # The plays are the same; only estimates are lost.
                plays = [(turn, estimate, INFINITY) for turn, estimate, _ in plays]
            floors.append(plays[-1][1] if plays else 0)
            for turn, estimate, upper in plays:
                roots = listed.setdefault(turn, [None] * len(self._draws))
                shared = roots[0].turn if roots[0] else turn
                roots[index] = RootMove(draw.endgame, shared, estimate, upper)
        for turn, roots in listed.items():
            if (turn, "") not in self._known and tile_count(turn) >= self._bag_size:
                every = [
                    root or RootMove(draw.endgame, turn, floor)
                    for draw, root, floor in zip(self._draws, roots, floors, strict=True)
                ]
                self._known[turn, ""] = PreEndgameMove(turn, every, self._draws, self._bags)
        return sorted(map(self._move_for, listed), key=lambda move: -move.spread())

    def _move_for(self, turn: Turn, exchanged: str = "") -> PreEndgameMove:
        if (turn, exchanged) not in self._known:
            if tile_count(turn) >= self._bag_size:
                roots = [RootMove(draw.endgame, turn, turn[2]) for draw in self._draws]
                move = PreEndgameMove(turn, roots, self._draws, self._bags)
            else:
                move = self._non_emptying(turn, exchanged)
            self._known[turn, exchanged] = move
        return self._known[turn, exchanged]

    def _non_emptying(
        self, turn: Turn, exchanged: str = "", follow_up: Turn | None = None
    ) -> PreEndgameMove:
        ordered = in_either_order(self._bags)
        by_tiles = {bag: draw for draw in self._draws for bag in (draw.bag, draw.bag[::-1])}
        draws = [by_tiles[bag] for bag in ordered]
        roots = [NonEmptyingMove(by_tiles[bag], bag, turn, exchanged, follow_up) for bag in ordered]
        goes_on = turn != PASS_TURN or self._adapter.pass_continues
        return PreEndgameMove(turn, roots, draws, ordered, exchanged, goes_on)

    def _add_moves(self, count: int) -> None:
        """List the moves that the shortlist left out, if so many are wanted."""
        if self._has_every_move or count <= _SHORTLIST:
            return
        self._has_every_move = True
        rack = sort_tiles(self._adapter.position.rack, self._adapter.rules.tiles.alphabet)
        sizes = range(1, self._adapter.rules.most_exchanged(self._bag_size) + 1)
        exchanged = ("".join(tiles) for size in sizes for tiles in combinations(rack, size))
        exchanges = [self._move_for(PASS_TURN, tiles) for tiles in exchanged]
        plays = self._list_plays(UNLIMITED)
        # No estimate shows what leaving a tile in the bag is worth, so those plays come early.
        one_tile = [play for play in plays if play.assumes_known_bag]
        self._candidates = list(dict.fromkeys([*self._candidates, *one_tile, *exchanges, *plays]))

    def _improve_pass(self) -> None:
        """Let a pass that is passed back be followed by the best play, if that wins more."""
        best, passing = self._candidates[0], self._move_for(PASS_TURN)
        if best.turn != PASS_TURN and passing.upper() < best.lower():
            passing.roots = self._non_emptying(PASS_TURN, follow_up=best.turn).roots

    def _promote_by_spread(self) -> None:
        """Of the moves that win as often as the first, lead with the one of best spread."""
        best, count = self._candidates[0], self._top + _SPARE_MOVES
        for move in sorted(self._candidates[:count], key=PreEndgameMove.spread, reverse=True):
            if self._candidates[0] is not best or move is best:
                return
            if move.estimate() == best.lower():
                self._prove([move])
                self._sort(count)

    def _evaluate_and_sort(self, count: int, width: int) -> None:
        """Evaluate the first `count` moves and the included ones, and put them in order."""
        moves = list(dict.fromkeys([*self._candidates[:count], *self._included]))
        try:
            for first in range(0, len(moves), _EVALUATED_TOGETHER):
                self._evaluate(moves[first : first + _EVALUATED_TOGETHER], width)
        finally:
            self._sort(count)

    def _sort(self, count: int) -> None:
        """Sort those of the first `count` moves that have been evaluated over every draw."""
        best = self._candidates[0]
        evaluated = [best, *filter(PreEndgameMove.is_evaluated, self._candidates[1:count])]
        evaluated.sort(key=_by_chance_and_spread)
        if best.is_settled():  # Only one that is as sure may lead instead.
            settled = filter(PreEndgameMove.is_settled, evaluated)
            evaluated.insert(0, max(settled, key=lambda m: (m.rounded_chance(), m.is_exact())))
        self._candidates = list(dict.fromkeys([*evaluated, *self._candidates]))

    def _evaluate(self, moves: list[PreEndgameMove], width: int) -> None:
        self._run(
            (draw, partial(root.evaluate, width))
            for move in moves
            for draw, root in zip(move.draws, move.roots, strict=True)
        )

    def _prove(self, moves: list[PreEndgameMove]) -> None:
        for move in moves:
            for width in WIDTHS[1:]:
                self._decide([move], width)

    def _try_proof(self, moves: list[PreEndgameMove]) -> None:
        """Prove what limited nodes can, so that one hard draw does not hold up all the rest."""
        nodes = self._nodes
        self._nodes = min(nodes, (1 + _PROOF_NODES_FACTOR) * self._spent())
        with suppress(HaltedError):
            self._prove(moves)
        self._nodes = nodes

    def _decide(self, moves: list[PreEndgameMove], width: int) -> None:
        """Find whether each draw wins, ties or loses."""
        tie = -self._adapter.lead
        self._run(
            (draw, partial(root.decide, tie, width))
            for move in moves
            for draw, root in zip(move.draws, move.roots, strict=True)
        )

    def _seek_better_move(self, count: int, width: int) -> bool:
        """Let the first `count` moves try to beat the leader. Return whether it is proved best."""
        moves = self._candidates
        self._decide(moves[:1], width)
        rivals = moves[1:count]
        first = 0
        while batch := rivals[first : 2 * first + 4]:  # A new leader soon raises the bar.
            first += len(batch)
            for rival in self._moves_that_beat(batch, moves[0].estimate(), width):
                if rival.estimate() > moves[0].estimate():
                    moves.insert(0, moves.pop(moves.index(rival)))
                    if width >= _FIRST_PROOF_WIDTH:
                        self._try_proof([rival])
        least = moves[0].lower()
        if least == WIN * sum(self._bags.values()):
            return True
        # With two in the bag, the moves that assume a known bag have only had to seem no better.
        rivals = [move for move in moves if self._bag_size == 1 or not move.assumes_known_bag]
        return self._has_every_move and all(move.upper() <= least for move in [moves[0], *rivals])

    def _seek_runners_up(self) -> None:
        """Bring forward the moves that beat the last of the `top`.

        Rivals of the leader were dropped at a tie, so even one that wins as often may lie far back.
        """
        leader, *others = self._candidates
        found, rivals = others[: self._top - 1], others[self._top - 1 :]
        self._decide(found, TRUSTED_WIDTH)
        first = 0
        while batch := rivals[first : 2 * first + 4]:
            first += len(batch)
            found.sort(key=PreEndgameMove.estimate, reverse=True)
            found += self._moves_that_beat(batch, found[self._top - 2].estimate(), TRUSTED_WIDTH)
        found.sort(key=PreEndgameMove.estimate, reverse=True)
        self._candidates = list(dict.fromkeys([leader, *found, *others]))
        self._evaluate_and_sort(self._top, _EVALUATION_WIDTH)
        self._try_proof(self._shown())
        self._sort(self._top)

    def _moves_that_beat(
        self, rivals: list[PreEndgameMove], to_beat: int, width: int
    ) -> list[PreEndgameMove]:
        """Return the rivals whose count seems above `to_beat`. Each tries its worst draw first."""
        tie = -self._adapter.lead
        upper_bounds = {rival: rival.upper() for rival in rivals}
        orders = {
            rival: rival.draws_worst_first() for rival in rivals if upper_bounds[rival] > to_beat
        }
        step = 0
        while tried := [(r, order[step]) for r, order in orders.items() if step < len(order)]:
            before = [outcome(rival.roots[index].upper, tie) for rival, index in tried]
            self._run(
                (rival.draws[index], partial(rival.roots[index].decide, tie, width))
                for rival, index in tried
            )
            for (rival, index), old_outcome in zip(tried, before, strict=True):
                upper_bounds[rival] -= rival.weights[index] * (
                    old_outcome - outcome(rival.roots[index].estimate, tie)
                )
                if upper_bounds[rival] <= to_beat:
                    del orders[rival]
            step += 1
        return list(orders)

    def _spent(self) -> int:
        listing = len(self._known) * len(self._draws) * _NODES_PER_ROOT_MOVE
        return listing + sum(draw.nodes() for draw in self._draws)

    def _nodes_left(self) -> int:
        return 0 if self._adapter.is_interrupted() else max(0, self._nodes - self._spent())

    def _run(self, jobs: Iterable[Job]) -> None:
        """Do the jobs, each draw's in order on one thread. Raises HaltedError if it may not."""
        queues: dict[Draw, deque[Work]] = {}
        for draw, job in jobs:
            queues.setdefault(draw, deque()).append(job)
        while queues:
            # Shares are fixed beforehand, so that they do not depend on which thread is quicker.
            share = self._nodes_left() // len(queues)
            if not share:
                raise HaltedError
            workers = [partial(self._work, share)] * self._budget.threads
            self._adapter.run_tasks(workers, list(queues.items()))
            queues = {draw: queue for draw, queue in queues.items() if queue}

    def _work(self, nodes: int, task: tuple[Draw, deque[Work]]) -> None:
        draw, queue = task
        draw.allow(nodes)
        while queue:
            queue[0]()
            queue.popleft()

    def _candidate(self, move: PreEndgameMove, best: PreEndgameMove) -> Candidate:
        adapter = self._adapter
        if move not in self._ranked:
            self._ranked[move] = ranked(adapter.position, move.to_move(adapter))
        roots = zip(move.bags, move.roots, strict=True)
        losing = [bag for bag, root in roots if adapter.lead + root.estimate < 0]
        # A rival has had a narrower search than the best, and those are too optimistic.
        is_optimistic = not move.is_exact() and move not in self._included
        win = min(move.chance(), best.chance()) if is_optimistic else move.chance()
        candidate = Candidate(
            move=self._ranked[move],
            win=win,
            win_margin=move.margin(win) if self._bag_size > 1 and not move.is_exact() else 0.0,
            spread=move.spread(),
            exact=move.is_exact(),
        )
        return with_losing_bags(candidate, adapter.position, losing)


def _by_chance_and_spread(move: PreEndgameMove) -> tuple[float, float]:
    return -move.rounded_chance(), -move.spread()
