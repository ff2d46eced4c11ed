"""Why the best move beats each of the others, in a sentence or two of plain English.

Scores and leave values are known exactly. A sampled figure is given as a reason only if the paired
difference between the two moves exceeds its 95 % margin, and is large enough to matter. A result
that a search found is explained by that search alone, by the draws that lose or the best reply,
since sampled games might say otherwise.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from wordrack.core.move import Move, RankedMove, Square, square_name
from wordrack.core.position import Position, has_scores
from wordrack.core.rules import LAST_TURNS
from wordrack.core.tiles import BLANK
from wordrack.engine.analysis.after_move import empties_bag, goes_out
from wordrack.engine.analysis.figures import Playouts
from wordrack.engine.analysis.results import DANGEROUS_SCORE, Analysis, Candidate
from wordrack.engine.analysis.simulation import CandidateSamples, Estimate, estimate_from_sums
from wordrack.engine.plays import is_last_scoreless_turn
from wordrack.errors import join_words

_FEWEST_ITERATIONS = 16  # Fewer say too little about their own margin.
# The smallest differences that are worth a word: in equity, in a mean score, and in a chance.
_LEAST_EQUITY, _LEAST_SCORE, _LEAST_CHANCE = 1, 2, 0.04
_BINGO_POINTS = 40  # About what a bingo adds to a turn. It ranks bingo rates among other reasons.
_MOST_REASONS, _MOST_DRAWS, _MOST_ORDERS = 2, 6, 2
_ALMOST_SURE = 0.98  # An estimate beyond this is given in words, and never as 100 %.
_SAME_CHANCE = 0.01  # Estimates that lie so close differ only by how they hedge.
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

    `lines` has the moves that follow a candidate in an endgame, and `bags` returns what a nearly
    empty bag may hold.
    """

    position: Position
    analysis: Analysis
    samples: Mapping[RankedMove, CandidateSamples]
    playouts: Mapping[RankedMove, Playouts]
    lines: Mapping[RankedMove, Sequence[Move]]
    bags: Callable[[], Collection[str]]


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
        trade = ", while ".join(
            f"{subject} {reasons[0].text}" for subject, reasons in sides if reasons
        )
        return [_level(evidence, other), trade]
    if not merits:
        if evidence.analysis.method == "equity":
            return [f"{name} is worth {_points(best.spread - other.spread)} more in equity"]
        return [f"{name} wins {_chances(best, other)}, though no single figure explains it"]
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
    decided = _both_decided(best, other)
    level = f"{other_name} and {name} {decided or 'are too close to call'}"
    if not _leads(evidence, other, "spread"):
        return level
    gain = f"{name} gains {_points(best.spread - other.spread)} more"
    return f"{level}, but {gain}" if decided else f"{level} on wins, but {gain}"


def _almost_sure(candidate: Candidate) -> str:
    """`win` or `lose`, if a chance is near to certain. Otherwise it is empty."""
    chance = 0.5 if candidate.win is None else candidate.win
    return "win" if chance >= _ALMOST_SURE else "lose" if chance <= 1 - _ALMOST_SURE else ""


def _both_decided(one: Candidate, other: Candidate) -> str:
    result = _almost_sure(one)
    return f"both seem almost sure to {result}" if result and result == _almost_sure(other) else ""


def _reasons(evidence: Evidence, one: Candidate, other: Candidate) -> list[_Reason]:
    """What one move does better than another, the weightiest first."""
    points = one.move.score - other.move.score
    score = [_Reason(points, f"scores {_points(points)} more")] if points > 0 else []
    # A turn's bingo rate and its mean score tell much the same, so only one is given.
    reply, next_turn = (
        sorted(_sampled_reasons(evidence, one, other, turn))[-1:] for turn in ("reply", "next")
    )
    # So do the leave and the next turn, and the lesser of those comes last.
    future = sorted([*_leave_reason(evidence, one.move, other.move), *next_turn], reverse=True)
    return [*sorted([*score, *reply, *future[:1]], reverse=True), *future[1:]]


def _leave_reason(evidence: Evidence, one: RankedMove, other: RankedMove) -> Iterator[_Reason]:
    worth = (one.equity - one.score) - (other.equity - other.score)
    leaves = _leave(evidence, one), _leave(evidence, other)
    # Leave values say little about games that were played to the end.
    is_told = evidence.analysis.method != "pre-endgame" and leaves[0] != leaves[1]
    if is_told and worth >= _LEAST_EQUITY:
        yield _Reason(worth, f"keeps a leave worth {worth:.0f} more ({' against '.join(leaves)})")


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
        f"{_name(other.move)} {'opens' if is_new else 'leaves open'} {_place(evidence, square)}, "
        f"{_how_dangerous(danger[square])}, against {usual.get(square, 0):.0%}"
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
    elif move.leave:
        does.append(f"keeps {_leave(evidence, move)}")
    else:
        does.append("uses every tile" if move.word else "changes the whole rack")
    sentence = f"{_name(move)} {' and '.join(does)}"
    if _is_searched(analysis, best):
        return f"{sentence}, and {_searched_chance(best)}"
    if len(analysis.plays) == 1 or _has_few_iterations(*analysis.plays[:2]):
        return sentence
    second = analysis.plays[1]
    rival = f"the next best, {_name(second.move)}"
    if not _wins_more(evidence, second):
        if analysis.method != "equity" and _both_decided(best, second):
            return f"{sentence}, and seems almost sure to {_almost_sure(best)}"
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
    return f"watch {_place(evidence, square)}, {_how_dangerous(danger[square])}"


# Pre-endgames that were searched draw by draw.


def _is_searched(analysis: Analysis, candidate: Candidate) -> bool:
    has_draws = candidate.losing_draws or candidate.losing_pairs
    is_pre_endgame = analysis.method == "pre-endgame"
    return is_pre_endgame and bool(candidate.exact or has_draws or not candidate.iterations)


def _draws_gap(evidence: Evidence, other: Candidate) -> str:
    best = evidence.analysis.best
    name, other_name = _name(best.move), _name(other.move)
    is_proved = best.exact and other.exact
    lead = (best.win or 0) - (other.win or 0)
    if _leads(evidence, other, "win") and (is_proved or lead >= _LEAST_CHANCE):
        return f"{name} {'wins' if is_proved else 'seems to win'} {_chances(best, other)}"
    if not is_proved:
        return _unproved_gap(evidence, other, lead)
    if best.win != other.win:  # Only a phony that was included can beat a proved best move.
        return f"{other_name} wins {_chances(other, best)}"
    level = f"{other_name} wins as often as {name}"
    level = level if best.win else f"neither {other_name} nor {name} can win"
    if _leads(evidence, other, "spread"):
        return f"{level}, but {name} should end {_points(best.spread - other.spread)} better"
    return level


def _unproved_gap(evidence: Evidence, other: Candidate, lead: float) -> str:
    """What to say where the best move's lead in wins is neither proved nor beyond its margin."""
    best = evidence.analysis.best
    name, other_name = _name(best.move), _name(other.move)
    if decided := _both_decided(best, other):
        level = f"{other_name} and {name} {decided}"
    elif abs(lead) < _SAME_CHANCE:
        level = f"{other_name} seems to win as often as {name}"
    else:
        own, rival = (
            f"{_name(each.move)} ({each.win:.1%}, {'proved' if each.exact else 'estimated'})"
            for each in (other, best)
        )
        return f"{own} is not shown to be worse than {rival}"
    points = best.move.score - other.move.score
    return f"{level}, but {name} scores {_points(points)} more" if points > 0 else level


def _losing_draws(evidence: Evidence, candidate: Candidate) -> str:
    best = evidence.analysis.best
    if not _losers(candidate) or not candidate.win or not (when := _when_lost(evidence, candidate)):
        return ""
    verb = "loses" if candidate.exact else "seems to lose"
    sentence = f"{'it' if candidate is best else _name(candidate.move)} {verb} {when}"
    is_same = candidate is not best and _when_lost(evidence, best) == when
    is_same = is_same and _losers(best) == _losers(candidate)
    return f"{sentence}, like {_name(best.move)}" if is_same else sentence


def _when_lost(evidence: Evidence, candidate: Candidate) -> str:
    """The bags that lose, first those that the best move survives, or else the few that do not."""
    losers, orders = _losers(candidate), candidate.losing_orders
    is_order_free = all(order[::-1] in orders for order in orders)
    if not is_order_free and len(orders) <= _MOST_ORDERS:
        cases = [" and leaves ".join(_tiles(evidence, tile) for tile in each) for each in orders]
        return f"only if it draws {', or draws '.join(cases)}"
    others = [bag for bag in evidence.bags() if bag not in losers]
    if not others:
        return ""
    # Two tiles that a move does not both draw may lose in one order only.
    is_one_case = is_order_free if orders else empties_bag(evidence.position, candidate.move)
    is_certain = is_one_case or evidence.position.bag_size == 1
    if is_certain and len(others) < min(len(losers), _MOST_DRAWS + 1):
        return f"unless the bag holds {join_words([_tiles(evidence, bag) for bag in others], 'or')}"
    shared = _losers(evidence.analysis.best)
    names = [_tiles(evidence, bag) for bag in sorted(losers, key=lambda bag: bag in shared)]
    if len(names) > _MOST_DRAWS:
        names[_MOST_DRAWS - 1 :] = [f"one of {len(names) - _MOST_DRAWS + 1} others"]
    when = f"if the bag holds {join_words(names, 'or')}"
    return when if is_certain else f"{when}, in at least one order"


def _losers(candidate: Candidate) -> list[str]:
    return [*dict.fromkeys(candidate.losing_pairs or candidate.losing_draws)]


def _searched_chance(candidate: Candidate) -> str:
    if not candidate.exact:
        if result := _almost_sure(candidate):
            return f"seems almost sure to {result}"
        return f"seems to win {candidate.win:.0%} of the time"
    if candidate.win in (0, 1):
        return f"is proved to {'win' if candidate.win else 'lose'} whatever the bag holds"
    # With inference the draws' weights are estimates, so it is not the chance that is proved.
    return f"wins {candidate.win:.1%} of the time, with the result of each draw proved"


# Endgames.


def _endgame_result(evidence: Evidence) -> str:
    position, best = evidence.position, evidence.analysis.best
    lead = position.scores[0] - position.scores[1] + best.spread
    if not has_scores(position):
        result = f"{'gains' if best.spread >= 0 else 'gives up'} {_points(abs(best.spread))}"
    else:
        result = f"{'wins' if lead > 0 else 'loses'} by {abs(lead):g}" if lead else "ends level"
    if goes_out(position, best.move):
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
    if goes_out(evidence.position, better.move) and not goes_out(evidence.position, worse.move):
        does.insert(0, "goes out")
    if better.win != worse.win and has_scores(evidence.position):
        results = ["loses", "ties", "wins"]
        won, lost = (results[round(2 * (each.win or 0))] for each in (better, worse))
        does.append(f"{won} where {other_name} {lost}")
    return f"{name} {join_words(does)}"


def _best_reply(evidence: Evidence, candidate: Candidate) -> str:
    line = evidence.lines.get(candidate.move)
    if not line:
        return ""
    reply, name = line[0], str(candidate.move) if candidate.move.word else "a pass"
    name = "that" if candidate is evidence.analysis.best else name
    if not reply.word:
        return f"after {name}, the opponent passes"
    is_out = len(reply.tiles) == len(evidence.position.unseen)
    verb = "goes out with" if is_out and evidence.position.ending != LAST_TURNS else "has"
    return f"after {name}, the opponent {verb} {reply} for {reply.score}"


# Words.


def _name(move: Move) -> str:
    if move.word:
        return str(move)
    return f"exchanging {str(move)[1:]}" if move.exchanged else "passing"


def _leave(evidence: Evidence, move: RankedMove) -> str:
    return evidence.position.board.rules.tiles.alphabet.to_notation(move.leave) or "no tiles"


def _tiles(evidence: Evidence, tiles: str) -> str:
    alphabet = evidence.position.board.rules.tiles.alphabet
    return "a blank" if tiles == BLANK else alphabet.to_notation(tiles)


def _how_dangerous(chance: float) -> str:
    return f"where the opponent scores {DANGEROUS_SCORE} or more {chance:.0%} of the time"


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
