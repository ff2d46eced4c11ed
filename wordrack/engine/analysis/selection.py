"""Choosing the best move from noisy samples, with no more of them than the choice is worth.

This is Bayesian ranking and selection. A move's value is the mean of its samples, shrunk towards a
prior value. The samples come in rounds, and sample n of every move has the same draws, so a rival
is compared with the leader by their paired differences.

After each round, a rival stays only if the expected value of more samples exceeds their price. That
value is the knowledge gradient: the mean gain from switching to the rival, should those samples put
it ahead. One price serves every position, so a close game gets many samples, and a decided game or
an obvious move gets few.
"""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from operator import mul, sub
from statistics import NormalDist, fmean

# Takes the indexes of some moves and the numbers of some samples. Returns each move's utilities.
Sample = Callable[[Sequence[int], range], Sequence[Sequence[float]]]

_FIRST_ROUND = 8
_GROWTH = 0.5  # A round's size, as a share of the samples so far.
_LOOK_AHEAD = 2  # A rival is judged by what so many times the evidence so far could show.
# A few samples misjudge a variance, so the mean of all the rivals' counts as so many more samples.
_POOLED_SAMPLES = 8
_NORMAL = NormalDist()


def select_best(
    priors: Sequence[float], sample: Sample, *, prior_samples: int, price: float, most_samples: int
) -> int:
    """Return the index of the move that seems best.

    `priors` are the moves' utilities before any sample, and count as `prior_samples` samples each.
    `price` is what one sample costs, in utility, and `most_samples` limits those of all the moves.
    """
    samples: dict[int, list[float]] = {index: [] for index in range(len(priors))}
    leader, done = max(samples, key=priors.__getitem__), 0
    doubt = max(priors[leader] * (1 - priors[leader]), 0)
    while len(samples) > 1:
        size = min(max(_FIRST_ROUND, int(done * _GROWTH)), most_samples // len(samples))
        if not size:
            break
        found = sample([*samples], range(done, done + size))
        for own, more in zip(samples.values(), found, strict=True):
            own += more
        done, most_samples = done + size, most_samples - size * len(samples)
        evidence = done + prior_samples
        values = {
            index: (fsum(own) + prior_samples * priors[index]) / evidence
            for index, own in samples.items()
        }
        leader = max(values, key=values.__getitem__)
        variances = _variances(samples, leader)
        for index, variance in variances.items():
            # A rare win or loss may not have come up yet, so no variance is taken to be nothing.
            variance += doubt / done
            swing = sqrt(variance / evidence * _LOOK_AHEAD / (1 + _LOOK_AHEAD))
            gain = expected_gain(values[leader] - values[index], swing)
            if gain <= price * _LOOK_AHEAD * evidence:
                del samples[index]
    return leader


def expected_gain(deficit: float, swing: float) -> float:
    """The mean amount by which a normal change, with deviation `swing`, exceeds a deficit."""
    if not swing:
        return 0.0
    return swing * _NORMAL.pdf(deficit / swing) - deficit * _NORMAL.cdf(-deficit / swing)


def _variances(samples: dict[int, list[float]], leader: int) -> dict[int, float]:
    """For each rival, the variance of one sample's difference from the leader's."""
    count, own = len(samples[leader]), {}
    for index in samples.keys() - {leader}:
        gaps = [*map(sub, samples[index], samples[leader])]
        own[index] = max(0.0, fsum(map(mul, gaps, gaps)) - fsum(gaps) ** 2 / count) / max(
            count - 1, 1
        )
    pooled = _POOLED_SAMPLES * fmean(own.values())
    return {
        index: (count * each + pooled) / (count + _POOLED_SAMPLES) for index, each in own.items()
    }
