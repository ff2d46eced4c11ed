"""What a nearly empty bag may hold, and how likely each case is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from wordrack.core.position import Position
from wordrack.core.tiles import remove_tiles
from wordrack.engine.analysis.inference import Posterior
from wordrack.engine.analysis.results import Candidate

_WEIGHT_UNITS = 10_000  # Weights are whole numbers, so that equal sums of them compare as equal.


def possible_bags(position: Position, inference: Posterior | None = None) -> dict[str, int]:
    """Each choice of tiles that the bag may hold, with a weight that is even and never 0.

    The opponent has the other unseen tiles, and among them those of `opponent_rack`. Without an
    `inference`, a weight is twice the number of ways to choose the tiles.
    """
    unseen = position.unseen
    hidden = remove_tiles(unseen, position.opponent_rack)
    ways = Counter(map("".join, combinations(hidden, position.bag_size)))
    if inference is None:
        return {bag: 2 * count for bag, count in ways.items()}
    weight_of = inference.rack_weight
    weights = {bag: count * weight_of(remove_tiles(unseen, bag)) for bag, count in ways.items()}
    return {bag: 2 * max(1, round(_WEIGHT_UNITS * w)) for bag, w in weights.items() if w}


def in_either_order(bags: dict[str, int]) -> dict[str, int]:
    """Bags of up to two tiles, by the order in which they are drawn, with the same total weight."""
    ordered: Counter[str] = Counter()
    for bag, weight in bags.items():
        ordered[bag] += weight // 2
        ordered[bag[::-1]] += weight // 2
    return ordered


def with_losing_bags(candidate: Candidate, position: Position, losing: Sequence[str]) -> Candidate:
    """The candidate with the bags that lose. If it leaves tiles, those are in the order drawn."""
    tag = position.board.rules.tiles.alphabet.tag
    hidden = remove_tiles(position.unseen, position.opponent_rack)
    if position.bag_size != 2:
        return replace(candidate, losing_draws=tag("".join(t for t in hidden if t in losing)))
    pairs = dict.fromkeys(map("".join, combinations(hidden, 2)))
    is_one_tile = len(candidate.move.placements) == 1
    return replace(
        candidate,
        losing_pairs=tuple(tag(pair) for pair in pairs if pair in losing or pair[::-1] in losing),
        losing_orders=tuple(map(tag, losing)) if is_one_tile else (),
    )
