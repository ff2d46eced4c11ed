"""Why the best move beats each of the others, in a sentence or two of plain English.

Scores and leave values are known exactly. A sampled figure is given as a reason only if the paired
difference between the two moves exceeds its 95 % margin, and is large enough to matter. A result
that a search found is explained by that search alone, by the draws that lose or the best reply,
since sampled games might say otherwise.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from wordrack.core.move import Move, RankedMove, Square, square_name
from wordrack.core.position import Position, has_scores
from wordrack.core.rules import LAST_TURNS
from wordrack.engine.analysis.figures import Playouts
from wordrack.engine.analysis.results import DANGEROUS_SCORE, Analysis, Candidate
from wordrack.engine.analysis.simulation import CandidateSamples, Estimate, estimate_from_sums
from wordrack.engine.plays import is_last_scoreless_turn

_FEWEST_ITERATIONS = 16  # Fewer say too little about their own margin.
# The smallest differences that are worth a word: in equity, in a mean score, and in a chance.
_LEAST_EQUITY, _LEAST_SCORE, _LEAST_CHANCE = 1, 2, 0.04
_BINGO_POINTS = 40  # About what a bingo adds to a turn. It ranks bingo rates among other reasons.
_MOST_REASONS, _MOST_DRAWS = 2, 6
_NOTABLE_DANGER = 0.08  # Nearly every board has a square with a lower chance than this.
_NAMED_SHARE = 0.6  # A premium square names a place if it has this share of the worst danger.
_TIMES = {2: "double", 3: "triple", 4: "quadruple"}


class _Reason(NamedTuple):
    """Something that one move does better, said with that move as the subject."""

    points: float
    text: str


@dataclass(frozen=True)
class Evidence:
    """An analysis whose candidates have their figures, and what those were taken from.

    `lines` has the moves that follow a candidate in an endgame.
    """

    position: Position
    analysis: Analysis
    samples: Mapping[RankedMove, CandidateSamples]
    playouts: Mapping[RankedMove, Playouts]
    lines: Mapping[RankedMove, Sequence[Move]]


def why(evidence: Evidence, candidate: Candidate) -> str:
    """Return how a candidate compares with the best move, or what to know of the best itself."""
    analysis = evidence.analysis
    best, is_best = analysis.best, candidate is analysis.best
    if analysis.method == "endgame":
        sentences = [
            _endgame_result(evidence) if is_best else _endgame_gap(evidence, candidate),
            _best_reply(evidence, candidate),
        ]
    elif is_best:
        sentences = [
            _standing(evidence),
            _losing_draws(evidence, best) or _danger_after(evidence, best),
        ]
    elif _is_searched(analysis, best) or _is_searched(analysis, candidate):
        sentences = [_draws_gap(evidence, candidate), _losing_draws(evidence, candidate)]
    else:
        sentences = _comparison(evidence, candidate)
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in sentences if text)


# Moves that were simulated, or judged by equity.


def _comparison(evidence: Evidence, other: Candidate) -> list[str]:
    best = evidence.analysis.best
    name, other_name = _name(best.move), _name(other.move)
    if is_last_scoreless_turn(evidence.position) and bool(best.move.word) != bool(other.move.word):
        ending = other_name if best.move.word else name
        chances = f"{name} wins {_chances(best, other)}" if _wins_more(evidence, other) else ""
        return [f"{ending} ends the game, as the last scoreless turn allowed", chances]
    merits, drawbacks = _reasons(evidence, best, other), _reasons(evidence, other, best)
    if not _wins_more(evidence, other):
        sides = (other_name, drawbacks), (name, merits)
        trade = ", and ".join(
            f"{subject} {reasons[0].text}" for subject, reasons in sides if reasons
        )
        return [_level(evidence, other), trade]
    if not merits:
        if evidence.analysis.method == "equity":
            return [f"{name} is worth {_points(best.spread - other.spread)} more in equity"]
        return [f"{name} wins {_chances(best, other)}, though no one figure shows why"]
    sentence = f"{name} {' and '.join(reason.text for reason in merits[:_MOST_REASONS])}"
    if drawbacks:
        sentence = f"{other_name} {drawbacks[0].text}, but {sentence}"
    return [sentence, _opening(evidence, other)]


def _wins_more(evidence: Evidence, other: Candidate) -> bool:
    """Whether the best move is known to be better than another, beyond the luck of the draws."""
    if evidence.analysis.method != "equity":
        return _leads(evidence, other, "win")
    best = evidence.analysis.best
    if is_last_scoreless_turn(evidence.position) and not (best.move.word and other.move.word):
        return (best.win or 0) > (other.win or 0)
    return best.spread - other.spread >= _LEAST_EQUITY


def _leads(evidence: Evidence, other: Candidate, figure: str) -> bool:
    """Whether the best move's `win` or `spread` exceeds another's by more than the margin."""
    best = evidence.analysis.best
    if _has_few_iterations(best, other):
        return False
    lead = getattr(best, figure) - getattr(other, figure)
    gap = Estimate(lead, hypot(*(getattr(each, f"{figure}_margin") for each in (best, other))))
    if evidence.analysis.method == "simulation":
        gap = evidence.samples[best.move].gap(evidence.samples[other.move], f"{figure}s")
    return bool(min(lead, gap.mean) > gap.margin and (figure == "win" or lead >= _LEAST_EQUITY))


def _has_few_iterations(*candidates: Candidate) -> bool:
    return any(0 < each.iterations < _FEWEST_ITERATIONS and not each.exact for each in candidates)


def _level(evidence: Evidence, other: Candidate) -> str:
    """What to say of a move that the best is not known to beat."""
    best = evidence.analysis.best
    name, other_name = _name(best.move), _name(other.move)
    if evidence.analysis.method == "equity":
        return f"{other_name} is within a point of {name} in equity"
    if _has_few_iterations(best, other):
        return f"there were too few iterations to tell {other_name} from {name}"
    level = f"{other_name} and {name} are too close to call"
    if _leads(evidence, other, "spread"):
        return f"{level} on wins, but {name} gains {_points(best.spread - other.spread)} more"
    return level


def _reasons(evidence: Evidence, one: Candidate, other: Candidate) -> list[_Reason]:
    """What one move does better than another, the weightiest first."""
    reasons = [*_static_reasons(evidence, one.move, other.move)]
    for turn in "reply", "next":  # A bingo rate and a mean score tell much the same.
        reasons += sorted(_sampled_reasons(evidence, one, other, turn))[-1:]
    return sorted(reasons, reverse=True)


def _static_reasons(evidence: Evidence, one: RankedMove, other: RankedMove) -> Iterator[_Reason]:
    points = one.score - other.score
    if points > 0:
        yield _Reason(points, f"scores {_points(points)} more")
    worth = one.equity - other.equity - points
    # Leave values say little about games that were played to the end.
    if evidence.analysis.method != "pre-endgame" and worth >= _LEAST_EQUITY:
        leaves = _leave(evidence, one), _leave(evidence, other)
        if leaves[0] != leaves[1]:
            text = f"keeps a leave worth {worth:.0f} more ({' against '.join(leaves)})"
            yield _Reason(worth, text)


def _sampled_reasons(
    evidence: Evidence, one: Candidate, other: Candidate, turn: str
) -> Iterator[_Reason]:
    """How one move does better in the `reply` or the `next` turn."""
    playouts, rival = evidence.playouts.get(one.move), evidence.playouts.get(other.move)
    if not playouts or not rival or playouts.iterations < _FEWEST_ITERATIONS:
        return
    for figure, least, points, text in (
        ("reply_score", _LEAST_SCORE, 1, "holds the reply to {:.0f} points against {:.0f}"),
        (
            "reply_bingo",
            _LEAST_CHANCE,
            _BINGO_POINTS,
            "allows fewer bingos ({:.0%} against {:.0%})",
        ),
        ("next_score", _LEAST_SCORE, 1, "averages more next turn ({:.0f} against {:.0f})"),
        (
            "next_bingo",
            _LEAST_CHANCE,
            _BINGO_POINTS,
            "bingos more next turn ({:.0%} against {:.0%})",
        ),
    ):
        if figure.startswith(turn):
            gap = rival.mean(figure, playouts) if turn == "reply" else playouts.mean(figure, rival)
            if gap.mean > gap.margin and gap.mean >= least:
                figures = getattr(one, figure), getattr(other, figure)
                yield _Reason(points * gap.mean, text.format(*figures))


def _opening(evidence: Evidence, other: Candidate) -> str:
    """Where another move lets the opponent score, if it does allow more than the best."""
    best = evidence.analysis.best
    if not any(_sampled_reasons(evidence, best, other, "reply")):
        return ""
    playouts = evidence.playouts[other.move]
    danger, usual = playouts.danger, evidence.playouts[best.move].danger
    gaps = {
        square: chance - usual.get(square, 0)
        for square, chance in danger.items()
        if _is_likelier(chance, usual.get(square, 0), playouts.iterations)
    }
    if not gaps:
        return ""
    square = _named_square(evidence, gaps)
    is_new = playouts.danger_opened.get(square, 0) > danger[square] / 2
    return (
        f"{_name(other.move)} {'opens' if is_new else 'leaves open'} {_place(evidence, square)}: "
        f"{danger[square]:.0%} of replies score {DANGEROUS_SCORE} or more there, "
        f"against {usual.get(square, 0):.0%}"
    )


def _is_likelier(chance: float, other: float, iterations: int) -> bool:
    """Whether one sampled chance exceeds another by more than the margin."""
    if chance - other < _LEAST_CHANCE:
        return False
    # The margin is at its widest if the two never happened in the same iteration.
    gap = estimate_from_sums(
        iterations, iterations * (chance - other), iterations * (chance + other)
    )
    return gap.mean > gap.margin


def _named_square(evidence: Evidence, danger: Mapping[Square, float]) -> Square:
    """The square by which a player would know the worst place: its highest premium."""
    least = _NAMED_SHARE * max(danger.values())

    def rank(square: Square) -> tuple[int, int, float]:
        premium = evidence.position.board.rules.premium(*square)
        return premium.word, premium.letter, danger[square]

    return max((square for square in danger if danger[square] >= least), key=rank)


# The best move.


def _standing(evidence: Evidence) -> str:
    """What the best move does, and how it stands to the next best."""
    analysis = evidence.analysis
    best, move = analysis.best, analysis.best.move
    does = [f"scores {move.score}"] if move.word else []
    if not move.word and is_last_scoreless_turn(evidence.position):
        does.append("ends the game")
    else:
        is_whole_rack = move.word and not move.leave
        does.append("uses every tile" if is_whole_rack else f"keeps {_leave(evidence, move)}")
    sentence = f"{_name(move)} {' and '.join(does)}"
    if _is_searched(analysis, best):
        if best.exact:
            return f"{sentence}, and {_proved_chance(best)}"
        return f"{sentence}, and seems to win {best.win:.0%} of the time"
    if len(analysis.plays) == 1 or _has_few_iterations(*analysis.plays[:2]):
        return sentence
    second = analysis.plays[1]
    rival = f"the next best, {_name(second.move)}"
    if not _wins_more(evidence, second):
        return f"{sentence}, but is too close to call with {rival}"
    if analysis.method != "equity":
        return f"{sentence}, and wins {best.win:.1%} against {second.win:.1%} for {rival}"
    lead = best.spread - second.spread
    return f"{sentence}, worth {_points(lead)} more than {rival}" if lead >= 1 else sentence


def _danger_after(evidence: Evidence, candidate: Candidate) -> str:
    playouts = evidence.playouts.get(candidate.move)
    if candidate.exact or not playouts or playouts.iterations < _FEWEST_ITERATIONS:
        return ""
    danger = {
        square: chance
        for square, chance in playouts.danger.items()
        if chance >= _NOTABLE_DANGER and _is_likelier(chance, 0, playouts.iterations)
    }
    if not danger:
        return ""
    square = _named_square(evidence, danger)
    return (
        f"watch {_place(evidence, square)}, where {danger[square]:.0%} of replies score "
        f"{DANGEROUS_SCORE} or more"
    )


# Pre-endgames that were searched draw by draw.


def _is_searched(analysis: Analysis, candidate: Candidate) -> bool:
    has_draws = candidate.losing_draws or candidate.losing_pairs
    is_pre_endgame = analysis.method == "pre-endgame"
    return is_pre_endgame and bool(candidate.exact or has_draws or not candidate.iterations)


def _draws_gap(evidence: Evidence, other: Candidate) -> str:
    best = evidence.analysis.best
    name, other_name = _name(best.move), _name(other.move)
    is_proved = best.exact and other.exact
    if _leads(evidence, other, "win"):
        return f"{name} {'wins' if is_proved else 'seems to win'} {_chances(best, other)}"
    if not is_proved:
        return f"the search has not shown that {name} wins more often than {other_name}"
    if best.win != other.win:  # Only a phony that was included can beat a proved best move.
        return f"{other_name} wins {_chances(other, best)}"
    level = f"{other_name} wins as often as {name}"
    level = level if best.win else f"neither {other_name} nor {name} can win"
    if _leads(evidence, other, "spread"):
        return f"{level}, but {name} should end {_points(best.spread - other.spread)} better"
    return level


def _losing_draws(evidence: Evidence, candidate: Candidate) -> str:
    """The tiles in the bag that lose, first those that the best move does not lose to."""
    best = evidence.analysis.best
    draws = [*dict.fromkeys(candidate.losing_pairs or candidate.losing_draws)]
    if not draws or not candidate.win:
        return ""
    shared = {*(best.losing_pairs or best.losing_draws)}
    draws.sort(key=lambda draw: draw in shared)
    alphabet = evidence.position.board.rules.tiles.alphabet
    names = ["a blank" if draw == "?" else alphabet.to_notation(draw) for draw in draws]
    if len(names) > _MOST_DRAWS:
        names[_MOST_DRAWS - 1 :] = [f"one of {len(names) - _MOST_DRAWS + 1} others"]
    listed = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    verb = "can lose" if candidate.losing_pairs else "loses"  # A pair may lose in one order only.
    subject = "it" if candidate is best else _name(candidate.move)
    sentence = f"{subject} {verb if candidate.exact else 'seems to lose'} if the bag holds {listed}"
    is_same = candidate is not best and shared == {*draws}
    return f"{sentence}, like {_name(best.move)}" if is_same else sentence


def _proved_chance(candidate: Candidate) -> str:
    if candidate.win in (0, 1):
        return f"is proved to {'win' if candidate.win else 'lose'} whatever the bag holds"
    return f"has a proved winning chance of {candidate.win:.1%}"


# Endgames.


def _endgame_result(evidence: Evidence) -> str:
    position, best = evidence.position, evidence.analysis.best
    lead = position.scores[0] - position.scores[1] + best.spread
    if not has_scores(position):
        result = f"{'gains' if best.spread >= 0 else 'gives up'} {_points(abs(best.spread))}"
    else:
        result = f"{'wins' if lead > 0 else 'loses'} by {abs(lead):g}" if lead else "ends level"
    if _goes_out(evidence, best.move):
        result = f"goes out and {result}"
    if evidence.analysis.exact:
        return f"{_name(best.move)} {result}, and no move does better"
    return f"{_name(best.move)} {result} in the best line found, which is not proved"


def _endgame_gap(evidence: Evidence, other: Candidate) -> str:
    better, worse = sorted([evidence.analysis.best, other], key=lambda each: -each.spread)
    name, other_name = _name(better.move), _name(worse.move)
    gap = better.spread - worse.spread
    if not (better.exact and worse.exact):
        if not gap:
            return f"the search has not told {other_name} from {name}"
        return f"{name} seems to end {_points(gap)} better, but that is not proved"
    if not gap and better.win == worse.win:
        return f"{other_name} is as good as {name}: both end with the same lead"
    does = [f"ends {_points(gap)} better"] if gap else []
    if _goes_out(evidence, better.move) and not _goes_out(evidence, worse.move):
        does.insert(0, "goes out")
    if better.win != worse.win and has_scores(evidence.position):
        results = ["loses", "ties", "wins"]
        won, lost = (results[round(2 * (each.win or 0))] for each in (better, worse))
        does.append(f"{won} where {other_name} {lost}")
    return f"{name} {' and '.join(filter(None, [', '.join(does[:-1]), *does[-1:]]))}"


def _best_reply(evidence: Evidence, candidate: Candidate) -> str:
    line = evidence.lines.get(candidate.move)
    if not line:
        return ""
    reply, name = line[0], "it" if candidate is evidence.analysis.best else _name(candidate.move)
    if not reply.word:
        return f"against {name}, the opponent passes"
    is_out = len(reply.tiles) == len(evidence.position.unseen)
    verb = "goes out with" if is_out and evidence.position.ending != LAST_TURNS else "has"
    return f"against {name}, the opponent {verb} {reply} for {reply.score}"


def _goes_out(evidence: Evidence, move: RankedMove) -> bool:
    return not move.leave and evidence.position.ending != LAST_TURNS


# Words.


def _name(move: Move) -> str:
    if move.word:
        return str(move)
    return f"exchanging {str(move)[1:]}" if move.exchanged else "passing"


def _leave(evidence: Evidence, move: RankedMove) -> str:
    return evidence.position.board.rules.tiles.alphabet.to_notation(move.leave) or "no tiles"


def _points(points: float) -> str:
    return "1 point" if round(points) == 1 else f"{round(points)} points"


def _chances(one: Candidate, other: Candidate) -> str:
    return f"more often ({one.win:.1%} against {other.win:.1%})"


def _place(evidence: Evidence, square: Square) -> str:
    premium = evidence.position.board.rules.premium(*square)
    kind = "spot"
    if premium.label:
        kind = f"{_TIMES[max(premium.word, premium.letter)]} "
        kind += "word" if premium.word > 1 else "letter"
    return f"the {kind} at {square_name(*square)}"
