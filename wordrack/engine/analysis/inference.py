"""Bayesian inference of the tiles that the opponent kept, from their last play or exchange.

The prior takes the leave to be a random selection of the unseen tiles. For each leave, the rack
that the opponent would have had is put on the board that they saw, and its best move is found. The
more equity their own move would have lost beside that one, the less likely is the leave:
`ErrorModel` says by how much. Where the leaves are few they are enumerated. Otherwise they are
drawn from the prior and weighted by that likelihood, which is importance sampling.

Of an exchange only the size is seen. So whole racks are tried, and each one's weight is shared
among its leaves of the right size, the most valuable getting most.

A rack is not quite random, since it has the leave of the turn before. With a large budget, that
leave is inferred in the same way, and reweights the racks: one step of Bayesian filtering.

The posterior is a mixture of those weighted leaves and a share of wholly random ones. So no leave
is ruled out, either by a move that looks poor or by not having been sampled.
"""

import random
import time
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, combinations, repeat
from math import comb, exp, fsum, prod
from statistics import fmean
from typing import NamedTuple

from wordrack.core.history import ObservedTurn, bag_size_before, cells_before, rack_size_after
from wordrack.core.position import FEWEST_PLAYERS, Position, observed_turn
from wordrack.core.rules import Rules
from wordrack.core.tiles import BLANK, remove_tiles, sort_tiles, value_scale
from wordrack.engine.analysis.budget import Budget
from wordrack.engine.graphs import word_graph
from wordrack.engine.kernel import engine_mode, native
from wordrack.engine.kernel.search.kept_tiles import KeptTiles
from wordrack.engine.plays import borrow_solver
from wordrack.engine.solver import Solver, numbering
from wordrack.lexicon.lexicon import Lexicon

USUAL_RACKS = 10_000
# An analysis tries at most so many, and adds about a tenth to the work of a smaller budget.
_RACKS_IN_ANALYSIS, _NODES_PER_RACK, _RACKS_PER_SECOND = 6000, 250, 4000
_FEWEST_FOR_TWO_TURNS = 5000  # With fewer, the turn before would add more noise than it tells.
_EARLIER_SHARE = 0.9  # How far that turn is trusted. The rest is the random prior.
_INTERPRETED_SHARE = 100  # The interpreter tries so many times fewer racks.
_COST_BY_BLANKS = 1, 2, 8, 50, 300, 3000  # What a rack counts for in the budget.
_LEAVES_PER_RACK = 5  # Valuing so many leaves of an exchange counts as one more rack.
_LEAST_RANDOM_SHARE = 0.02  # Of a sampled posterior, for the leaves that did not come up.
_LEAST_CHANCE = 1e-12  # Keeps a weight from rounding to nothing.


@dataclass(frozen=True, kw_only=True)
class ErrorModel:
    """How likely a player is to make a move that loses equity: a mixture of three cases.

    They saw the best move and judged it a little differently, by about `judgement` points. Or they
    overlooked it, with a weight of `oversights`, and lost about `oversight` points. Or, with a
    weight of `blunders`, their move says nothing at all. Points are those of English tiles.
    """

    judgement: float = 1.5
    oversight: float = 7.0
    oversights: float = 0.05
    blunders: float = 0.001

    def likelihood(self, loss: float) -> float:
        """The weight of a move that loses so many points, without the constant `blunders`."""
        return exp(-loss / self.judgement) + self.oversights * exp(-loss / self.oversight)


PEOPLE = ErrorModel()


class _Rack(NamedTuple):
    """A guess at the tiles not played: those that are known to be held now, and the others."""

    known: str
    others: str


class _Prior:
    """What the opponent may have held beside the tiles that they played, before their move counts.

    The rack that they have now is `shown`, the tiles of a withdrawn play; `known`, the rest of the
    tiles `given` as theirs; and `hidden` more from the `pool`. Leaving `shown` aside, they kept
    `kept` of those, any as likely as any other, and exchanged `thrown` others of the pool.
    """

    def __init__(self, rules: Rules, turn: ObservedTurn, unseen: str, given: str) -> None:
        self.rules, self.turn, self.unseen, self.given = rules, turn, unseen, given
        played = turn.play.tiles
        held = min(rack_size_after(turn, rules), len(unseen))
        self.shown = played if turn.withdrawn else ""
        self.known = remove_tiles(given, self.shown)
        self.pool = remove_tiles(unseen, self.shown + self.known)
        self.hidden = held - len(self.shown + self.known)
        before = min(rules.rack_size - turn.short_by, held + len(played) - len(self.shown))
        self.kept = before - len(played) - turn.exchanged
        self.thrown = turn.exchanged
        self.is_informative = (
            turn.kind != "pass"
            and bool(self.kept or self.shown)
            and min(self.kept, self.hidden) >= 0
            and len(self.pool) == len(unseen) - len(self.shown + self.known)
            and len(self.pool) >= self.hidden + self.thrown
        )

    @cached_property
    def known_parts(self) -> dict[str, float]:
        """The chance that just these of the known tiles were kept, and the rest drawn since."""
        total = comb(len(self.known) + self.hidden, self.kept)
        return {
            part: ways * comb(self.hidden, self.kept - size) / total
            for size in range(max(0, self.kept - self.hidden), self.kept + 1)
            for part, ways in _selections(self.known, size)
        }

    def count_racks(self) -> int:
        """How many different racks are possible."""
        sizes = Counter(self.kept - len(part) + self.thrown for part in self.known_parts)
        return sum(parts * _count_selections(self.pool, size) for size, parts in sizes.items())

    def every_rack(self) -> Iterator[tuple[_Rack, float]]:
        """Each possible rack, with its chance."""
        for part, chance in self.known_parts.items():
            size = self.kept - len(part) + self.thrown
            each = chance / comb(len(self.pool), size)
            for others, ways in _selections(self.pool, size):
                yield _Rack(part, others), each * ways

    def random_racks(self, seed: int) -> Iterator[_Rack]:
        """Racks drawn at random, without end."""
        chance = random.Random(f"inference {seed}")
        parts, bounds = [*self.known_parts], [*accumulate(self.known_parts.values())]
        while True:
            part = chance.choices(parts, cum_weights=bounds)[0] if self.known else ""
            others = chance.sample(self.pool, self.kept - len(part) + self.thrown)
            yield _Rack(part, "".join(sorted(others)))

    def chance_kept(self, tile: str) -> float:
        """The chance that the leave has this tile."""
        return fsum(
            chance * chance_of_any(tile, self.pool, self.kept - len(part))
            if tile not in self.shown + part
            else chance
            for part, chance in self.known_parts.items()
        )


def _selections(tiles: str, size: int) -> Iterator[tuple[str, int]]:
    """Each different choice of `size` tiles, in sorted order, and the number of ways to make it."""
    kinds = sorted(Counter(tiles).items())

    def choose(first: int, wanted: int, chosen: str, ways: int) -> Iterator[tuple[str, int]]:
        if not wanted:
            yield chosen, ways
            return
        for at in range(first, len(kinds)):
            tile, count = kinds[at]
            for taken in range(1, min(count, wanted) + 1):
                more = ways * comb(count, taken)
                yield from choose(at + 1, wanted - taken, chosen + tile * taken, more)

    return choose(0, size, "", 1)


def _count_selections(tiles: str, size: int) -> int:
    """How many `_selections` there are."""
    by_size = [1] + [0] * size
    for count in Counter(tiles).values():
        by_size = [sum(by_size[max(0, n - count) : n + 1]) for n in range(size + 1)]
    return by_size[size]


def chance_of_any(tile: str, tiles: str, size: int) -> float:
    """The chance that a random choice of `size` tiles has at least one of this kind."""
    return 1 - comb(len(tiles) - tiles.count(tile), size) / comb(len(tiles), size)


def _chance_of_drawing(group: str, tiles: str) -> float:
    """The chance that a random choice of so many tiles is just this group."""
    ways = prod([comb(tiles.count(tile), group.count(tile)) for tile in set(group)])
    return ways / comb(len(tiles), len(group))


class Posterior:
    """The opponent's leave: by `random_share` a random one, and otherwise one of some weighted."""

    def __init__(
        self,
        prior: _Prior,
        weights: Mapping[_Rack, float],
        random_share: float,
        tried: Mapping[_Rack, float],
        is_enumerated: bool,
    ) -> None:
        self.random_share, self.is_enumerated = random_share, is_enumerated
        self.size = len(prior.shown) + prior.kept  # Of the leave.
        self._alphabet = prior.rules.tiles.alphabet
        self._unseen, self._given = prior.unseen, prior.given
        self._prior, self._weights, self._tried = prior, weights, tried

    def leaves(self) -> dict[str, float]:
        """The chance of each leave that was tried, likeliest first. They add up to 1."""
        chances: dict[str, float] = defaultdict(float)
        for rack, weight in self._weights.items():
            leave = sort_tiles(self._prior.shown + rack.known + rack.others, self._alphabet)
            chances[leave] += weight + self.random_share * self._tried[rack]
        return dict(sorted(chances.items(), key=lambda item: -item[1]))

    def tile_chances(self) -> dict[str, float]:
        """For each kind of unseen tile, the chance that the leave has at least one."""
        prior = self._prior
        chances = {t: self.random_share * prior.chance_kept(t) for t in dict.fromkeys(self._unseen)}
        for rack, weight in self._weights.items():
            for tile in set(prior.shown + rack.known + rack.others):
                chances[tile] += weight
        return {tile: min(chance, 1.0) for tile, chance in chances.items()}

    def usual_chance(self, tile: str) -> float:
        """The chance that a random leave of the same size has this tile."""
        return chance_of_any(tile, self._unseen, self.size)

    def rack_weight(self, rack: str) -> float:
        """How many times likelier the opponent's whole rack is than under random dealing.

        It is 0 only for a rack that lacks a known tile, such as one of a withdrawn play.
        """
        if remove_tiles(self._given, rack):
            return 0.0
        rest = sorted(remove_tiles(rack, self._given))
        ratios, sizes = self._ratios
        return fsum(
            fsum(map(ratios.get, map("".join, combinations(rest, size)), repeat(0.0)))
            / comb(len(rest), size)
            for size in sizes
            if size <= len(rest)
        )

    def kept_tiles(self) -> KeptTiles:
        """The tiles to deal beside the position's `opponent_rack`, as the kernel takes them."""
        numbers = numbering(self._alphabet).numbers
        tiles = b"".join(numbers(group).ljust(native.MOVE_TILES, b"\0") for group in self._groups)
        bounds = [int(total * 2**native.HALF_BITS) for total in accumulate(self._groups.values())]
        return KeptTiles(array("q", [*tiles]), array("q", bounds))

    @cached_property
    def _groups(self) -> dict[str, float]:
        """The chance that the rack is `opponent_rack`, this group, and random tiles."""
        shown = remove_tiles(self._prior.shown, self._given)
        groups = defaultdict(float, {"".join(sorted(shown)): self.random_share})
        for rack, weight in self._weights.items():
            groups["".join(sorted(shown + rack.others))] += weight
        return groups

    @cached_property
    def _ratios(self) -> tuple[dict[str, float], set[int]]:
        """How many times likelier each group is than a random one, and the groups' sizes."""
        pool = remove_tiles(self._unseen, self._given)
        ratios = {g: chance / _chance_of_drawing(g, pool) for g, chance in self._groups.items()}
        return ratios, set(map(len, ratios))


def infer_leave(
    position: Position,
    lexicon: Lexicon,
    *,
    racks: int = USUAL_RACKS,
    seed: int = 0,
    model: ErrorModel = PEOPLE,
    is_interrupted: Callable[[], bool] = bool,
) -> Posterior | None:
    """Return what the opponent probably kept, or None if their last turn tells nothing.

    So it is with no history, a pass, a move of the whole rack, or a move that the position's tiles
    contradict. `racks` is the budget: a rack with blanks counts as several, and the interpreter
    tries fewer. The turn before may take half as many again. After an interruption the
    answer is None.
    """
    turn, rules = observed_turn(position), position.board.rules
    if turn is None or len(position.scores) != FEWEST_PLAYERS:
        return None
    prior = _Prior(rules, turn, position.unseen, position.opponent_rack)
    if not prior.is_informative:
        return None
    racks = max(1, racks if engine_mode() == "compiled" else racks // _INTERPRETED_SHARE)
    with borrow_solver(word_graph(lexicon.spelled_in(rules.tiles.alphabet)), rules) as solver:
        weigh, earlier = partial(_weigh, solver, model, seed, is_interrupted), None
        if racks >= _FEWEST_FOR_TWO_TURNS and turn.previous and turn.previous.previous:
            # What they have just played was not to be seen then.
            unseen = position.unseen + ("" if turn.withdrawn else turn.play.tiles)
            before = _Prior(rules, turn.previous.previous, unseen, "")
            earlier = weigh(before, racks // 2, None) if before.is_informative else None
        return weigh(prior, racks, earlier)


def _weigh(
    solver: Solver,
    model: ErrorModel,
    seed: int,
    is_interrupted: Callable[[], bool],
    prior: _Prior,
    racks: int,
    earlier: Posterior | None,
) -> Posterior | None:
    """The posterior after one turn, given that of the opponent's turn before if there is one."""
    chances, is_enumerated = _racks_to_try(prior, racks, seed)
    opponent, played = _Opponent(solver, prior.turn, model), prior.turn.play.tiles
    weights: dict[_Rack, float] = defaultdict(float)
    tried: dict[_Rack, float] = defaultdict(float)
    total = 0.0
    for rack, chance in chances.items():
        if is_interrupted():
            return None
        weight = chance
        if earlier:
            weight *= 1 + _EARLIER_SHARE * (earlier.rack_weight(played + "".join(rack)) - 1)
        total += weight
        leaves = opponent.likelihoods(rack)
        for leave, likelihood in leaves:
            weights[leave] += weight / len(leaves) * max(likelihood, _LEAST_CHANCE)
            tried[leave] += chance / len(leaves)
    evidence = fsum(weights.values())
    random_share = model.blunders / (model.blunders + evidence / total)
    if not is_enumerated:
        random_share = max(random_share, _LEAST_RANDOM_SHARE)
    scale = (1 - random_share) / evidence
    weights = {leave: weight * scale for leave, weight in weights.items()}
    return Posterior(prior, weights, random_share, tried, is_enumerated)


def infer_within(
    position: Position, lexicon: Lexicon, budget: Budget, seed: int
) -> Posterior | None:
    """Return `infer_leave` for an analysis, with as many racks as suit its budget."""
    racks = _RACKS_IN_ANALYSIS
    if budget.nodes is not None:
        racks = min(racks, budget.nodes // _NODES_PER_RACK)
    if budget.deadline is not None:
        racks = min(racks, int((budget.deadline - time.monotonic()) * _RACKS_PER_SECOND))
    stop = budget.is_interrupted
    return infer_leave(position, lexicon, racks=racks, seed=seed, is_interrupted=stop)


def _racks_to_try(prior: _Prior, budget: int, seed: int) -> tuple[dict[_Rack, float], bool]:
    """Racks with their chances, and whether the budget allowed for every one."""
    played = prior.turn.play.tiles
    for_leaves = comb(prior.kept + prior.thrown, prior.thrown) / _LEAVES_PER_RACK

    def cost(rack: _Rack) -> float:
        blanks = (played + rack.known + rack.others).count(BLANK)
        return _COST_BY_BLANKS[min(blanks, len(_COST_BY_BLANKS) - 1)] + for_leaves

    if prior.count_racks() <= budget:
        chances = dict(prior.every_rack())
        if len(chances) == 1 or sum(map(cost, chances)) <= budget:
            return chances, True
    drawn, spent, racks = [], 0.0, prior.random_racks(seed)
    while spent < budget:
        drawn.append(next(racks))
        spent += cost(drawn[-1])
    return {rack: count / len(drawn) for rack, count in Counter(drawn).items()}, False


class _Opponent:
    """The opponent's view before their move."""

    def __init__(self, solver: Solver, turn: ObservedTurn, model: ErrorModel) -> None:
        rules, cells = solver.rules, cells_before(turn, solver.rules)
        self._solver, self._model, self._numbers = solver, model, solver.numbering.numbers
        self._played, self._score = turn.play.tiles, turn.play.score * native.POINT
        # With the bag empty, leaves are valued as for one tile. Seldom is more than one possible.
        self._bag_size = max(1, bag_size_before(turn, rules))
        self._most_exchanged = rules.most_exchanged(self._bag_size)
        self._thrown = turn.exchanged
        self._point = native.POINT * value_scale(rules.tiles)
        solver.generator.board.load(self._numbers(cells))

    def likelihoods(self, rack: _Rack) -> list[tuple[_Rack, float]]:
        """Each leave that their move could have left of this rack, with its likelihood."""
        generator, numbers = self._solver.generator, self._numbers
        known, unplayed = rack.known, rack.known + rack.others
        generator.racks.load(numbers(self._played + unplayed))
        self._solver.leaves.evaluate(self._bag_size, 0, 0)
        generator.generate(1, True, self._most_exchanged)
        if not self._thrown:
            return [(rack, self._likelihood(generator.racks.value_of(numbers(unplayed))))]
        leaves = [*map("".join, combinations(unplayed, len(unplayed) - self._thrown))]
        values = [generator.racks.value_of(numbers(leave)) for leave in leaves]
        best = max(values)
        appeals = [exp((value - best) / self._point / self._model.judgement) for value in values]
        scale = self._likelihood(best) / fmean(appeals)
        # The known tiles were not thrown. The leaves that have them all come first.
        possible = leaves[: comb(len(rack.others), self._thrown)]
        return [
            (_Rack(known, leave[len(known) :]), appeal * scale)
            for leave, appeal in zip(possible, appeals, strict=False)
        ]

    def _likelihood(self, leave_value: int) -> float:
        loss = self._solver.generator.ranking.equity(0) - self._score - leave_value
        return self._model.likelihood(max(0, loss) / self._point)
