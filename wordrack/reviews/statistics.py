"""Statistics of many games: each game's figures, who is who, and each player's totals.

A review is reduced to a few `GameFigures`. `People` decides which names in those games belong to
one person, and a `Career` adds up that person's games, in all or over time. `Statistics` holds the
games and answers for them all. Reading the files is left to `app/statistics.py`.
"""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from typing import Literal, NamedTuple, get_args

from wordrack.core.position import Position
from wordrack.engine.players import LEVELS
from wordrack.errors import printable
from wordrack.game.record import Record, name_key
from wordrack.reviews.review import Review, presumed_winners
from wordrack.storage.files import quote_path

# The figures of one game.

Phase = Literal["opening", "middle", "late", "endgame"]
PHASES: tuple[Phase, ...] = get_args(Phase)
Result = Literal["win", "draw", "loss", "unfinished"]

_LONGEST_NAME = 80


@dataclass(frozen=True, kw_only=True)
class SeatFigures:
    """One player's figures in one game. `spread` is their lead over the best opponent.

    `judged` counts the judged turns in each of the `PHASES`, and `lost` is the equity lost in each.
    """

    nickname: str
    name: str
    result: Result
    score: int
    spread: int
    turns: int
    bingos: int
    missed_bingos: int
    phonies: int
    judged: tuple[int, ...]
    lost: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class GameFigures:
    """One game. `date` is such as `2026-12-24`, or empty if the game does not tell it.

    Two files of one game have the same `fingerprint`.
    """

    seats: tuple[SeatFigures, ...]
    date: str
    notices: tuple[str, ...]
    fingerprint: str = ""


def seat_figures(review: Review) -> list[SeatFigures]:
    """Each player's figures in a reviewed game."""
    winners = presumed_winners(review)
    return [_figures_of_seat(review, seat, winners) for seat in range(len(review.record.players))]


def phase_of(position: Position) -> Phase:
    """A game passes through three phases as the bag empties by thirds, and then its endgame."""
    rules, bag_size = position.board.rules, position.bag_size
    full = len(rules.tiles.all_tiles) - len(position.scores) * rules.rack_size
    if not bag_size:
        return "endgame"
    if 3 * bag_size > 2 * full:
        return "opening"
    return "middle" if 3 * bag_size > full else "late"


def _figures_of_seat(review: Review, seat: int, winners: tuple[int, ...]) -> SeatFigures:
    player, summary = review.record.players[seat], review.summaries[seat]
    others = list(review.record.final_scores)
    score = others.pop(seat)
    own = [turn for turn in review.turns if turn.event.player == seat]
    losses: dict[Phase, list[float]] = {phase: [] for phase in PHASES}
    for turn in own:
        if turn.equity_loss is not None:
            losses[phase_of(turn.position)].append(turn.equity_loss)
    return SeatFigures(
        nickname=_tidy_name(player.nickname),
        name=_tidy_name(player.name),
        result=_result(seat, winners),
        score=score,
        spread=score - max(others),
        turns=summary.turns,
        bingos=summary.bingos,
        missed_bingos=summary.missed_bingos,
        phonies=summary.invalid_plays,
        judged=tuple(map(len, losses.values())),
        lost=tuple(round(sum(amounts), 2) for amounts in losses.values()),
    )


def _result(seat: int, winners: tuple[int, ...]) -> Result:
    if seat in winners:
        return "win" if len(winners) == 1 else "draw"
    return "loss" if winners else "unfinished"


def _tidy_name(name: str) -> str:
    return printable(name[:_LONGEST_NAME]).strip()


# Who is who.


class People:
    """Decides which of the names in some games belong to one person, and gives each person a key.

    Names that differ only in case, accents or punctuation are one person, unless they have played
    against each other. Each item of `joined` lists more spellings that the user says are one
    person, such as `["Jo North", "JN"]`.
    """

    def __init__(self, games: Sequence[GameFigures], joined: Sequence[Sequence[str]] = ()) -> None:
        self._told_apart = {
            name_key(one.name)
            for game in games
            for one, other in combinations(game.seats, 2)
            if one.name != other.name and name_key(one.name) == name_key(other.name)
        }
        seats = [seat for game in games for seat in game.seats]
        # From a name or a nickname, however it is spelt, to the keys of those who have used it.
        self._by_name: dict[str, set[str]] = {}
        self._by_nickname: dict[str, set[str]] = {}
        for seat in seats:
            self._by_name.setdefault(name_key(seat.name), set()).add(self._key(seat.name))
            self._by_nickname.setdefault(name_key(seat.nickname), set()).add(self._key(seat.name))
        # From the key of each joined spelling to that of the first in its list.
        self._joined_to: dict[str, str] = {}
        for spellings in joined:
            keys = [key for spelling in spellings for key in self._keys_meant_by(spelling)]
            self._joined_to.update({key: keys[0] for key in keys if key not in self._joined_to})

    def find(self, spellings: Sequence[str]) -> str | None:
        """The key of the person whom the first known spelling names. None if none is known."""
        keys = (key for spelling in spellings for key in self._keys_meant_by(spelling))
        return next((self._joined_to.get(key, key) for key in keys), None)

    def in_game(self, game: GameFigures) -> list[tuple[str, SeatFigures]]:
        """Each seat of a game, with its person's key. No key comes twice, whatever was joined."""
        found: dict[str, SeatFigures] = {}
        # If joined names face each other, the one listed first is the person. The other keeps its
        # own key, or gets a numbered one if even the names are the same.
        for seat in sorted(game.seats, key=self._is_later_spelling):
            own = self._key(seat.name)
            choices = self._joined_to.get(own, own), own, f"{own} {len(found)}"
            found[next(key for key in choices if key not in found)] = seat
        return list(found.items())

    def _is_later_spelling(self, seat: SeatFigures) -> bool:
        key = self._key(seat.name)
        return self._joined_to.get(key, key) != key

    def _key(self, name: str) -> str:
        """A name without case, accents or punctuation; or exact, if those tell people apart."""
        return f"={name}" if name_key(name) in self._told_apart else name_key(name)

    def _keys_meant_by(self, spelling: str) -> list[str]:
        """A spelling means a name if anyone has it, and only otherwise a nickname."""
        keys = self._by_name.get(name_key(spelling)) or self._by_nickname.get(name_key(spelling))
        return [self._key(spelling)] if self._key(spelling) in (keys or ()) else sorted(keys or ())


# Each player's totals, in all and over time.

Unit = Literal["auto", "game", "day", "month", "year"]
UNITS: tuple[Unit, ...] = get_args(Unit)

_DATE_LENGTHS = {"day": len("2026-12-24"), "month": len("2026-12"), "year": len("2026")}
# The unit `auto` aims at a number of periods that reads well in a table or a chart.
_FEWEST_PERIODS, _MOST_PERIODS = 3, 24
_MOST_RUNS = 12


class Appearance(NamedTuple):
    """A player in one game."""

    date: str
    seat: SeatFigures


@dataclass(frozen=True, kw_only=True)
class Totals:
    """Figures over some games. A mean is None where there is nothing to take it of.

    The record, `mean_score` and `mean_spread` leave out the `unfinished` games. Missed bingos and
    the equity lost a turn, in all and by phase, are over the `judged_turns`: those with a rack.
    """

    games: int
    wins: int
    draws: int
    losses: int
    unfinished: int
    mean_score: float | None
    mean_spread: float | None
    bingos: int
    missed_bingos: int
    phonies: int
    turns: int
    judged_turns: int
    equity_loss: float | None
    opening_loss: float | None
    middle_loss: float | None
    late_loss: float | None
    endgame_loss: float | None


@dataclass(frozen=True)
class Career:
    """A player's games, oldest first."""

    appearances: tuple[Appearance, ...]

    @property
    def spellings(self) -> list[str]:
        """The player's names, the most used first."""
        names = Counter(seat.name for _, seat in self.appearances)
        return [name for name, _ in names.most_common()]

    @property
    def name(self) -> str:
        """The most used of the spellings."""
        return self.spellings[0]

    @property
    def totals(self) -> Totals:
        """The figures over all the games."""
        return _add_up(self.appearances)

    def periods(self, unit: Unit = "auto") -> list[tuple[str, Totals]]:
        """The figures over time, each with a label.

        `auto` takes the shortest of days, months and years that does not give too many periods. If
        that gives too few, as when all games have one date, it takes equal runs of games instead.
        """
        if unit == "game":
            return self._split_into_runs(len(self.appearances))
        if unit != "auto":
            groups = groupby(self.appearances, lambda game: game.date[: _DATE_LENGTHS[unit]])
            return [(label, _add_up(list(games))) for label, games in groups]
        by_calendar = (self.periods("day"), self.periods("month"), self.periods("year"))
        fitting = (periods for periods in by_calendar if len(periods) <= _MOST_PERIODS)
        if len(periods := next(fitting, [])) >= _FEWEST_PERIODS:
            return periods
        return self._split_into_runs(min(len(self.appearances), _MOST_RUNS))

    def _split_into_runs(self, count: int) -> list[tuple[str, Totals]]:
        runs, total = [], len(self.appearances)
        for first, last in pairwise(run * total // count for run in range(count + 1)):
            games = self.appearances[first:last]
            label = f"game {last}" if len(games) == 1 else f"games {first + 1}-{last}"
            runs.append((label, _add_up(games)))
        return runs


def careers(games: Iterable[GameFigures], people: People) -> dict[str, Career]:
    """Each person's games, by their key in `people`. Those with most games come first."""
    by_person: dict[str, list[Appearance]] = {}
    for game in sorted(games, key=lambda game: game.date):
        for person, seat in people.in_game(game):
            by_person.setdefault(person, []).append(Appearance(game.date, seat))
    # The first is shown by default, so on a tie a person comes before a computer level.
    ranked = sorted(by_person, key=lambda key: (-len(by_person[key]), key in LEVELS, key))
    return {key: Career(tuple(by_person[key])) for key in ranked}


def _add_up(games: Sequence[Appearance]) -> Totals:
    seats = [game.seat for game in games]
    results = Counter(seat.result for seat in seats)
    ended = [seat for seat in seats if seat.result != "unfinished"]
    judged = [sum(seat.judged[phase] for seat in seats) for phase in range(len(PHASES))]
    lost = [sum(seat.lost[phase] for seat in seats) for phase in range(len(PHASES))]
    opening, middle, late, endgame = map(_mean, lost, judged)
    return Totals(
        games=len(seats),
        wins=results["win"],
        draws=results["draw"],
        losses=results["loss"],
        unfinished=results["unfinished"],
        mean_score=_mean(sum(seat.score for seat in ended), len(ended)),
        mean_spread=_mean(sum(seat.spread for seat in ended), len(ended)),
        bingos=sum(seat.bingos for seat in seats),
        missed_bingos=sum(seat.missed_bingos for seat in seats),
        phonies=sum(seat.phonies for seat in seats),
        turns=sum(seat.turns for seat in seats),
        judged_turns=sum(judged),
        equity_loss=_mean(sum(lost), sum(judged)),
        opening_loss=opening,
        middle_loss=middle,
        late_loss=late,
        endgame_loss=endgame,
    )


def _mean(total: float, count: int) -> float | None:
    return round(total / count, 2) if count else None


# All the games together.


class SkippedFile(NamedTuple):
    """A file that could not be used, and why."""

    file: str
    problem: str

    def __str__(self) -> str:
        name = quote_path(self.file)
        return f"Skipped {name}: {self.problem.removeprefix(f'{name}: ')}"


@dataclass(frozen=True)
class Statistics:
    """The figures of the games that were read, each with a date, and the files that were not."""

    games: tuple[GameFigures, ...]
    skipped: tuple[SkippedFile, ...]
    repeats: tuple[tuple[str, str], ...] = ()  # A file, and the earlier one with the same game.
    played_on: int = 0  # The games that are left out because they began from a position.

    @property
    def notices(self) -> list[str]:
        """What the verdicts rest on, each said once, with the number of games concerned."""
        counts = Counter(notice for game in self.games for notice in game.notices)
        notices = [f"{n:,} game{'s' * (n > 1)}: {notice}" for notice, n in counts.most_common()]
        if self.repeats:
            file, first = (quote_path(name) for name in self.repeats[0])
            notice = f"{file} holds the same game as {first}, which counts once."
            if len(self.repeats) > 1:
                notice += f" In all, {len(self.repeats):,} repeats are left out."
            notices.append(notice)
        if n := self.played_on:
            games = f"{n:,} games that were" if n > 1 else "1 game that was"
            notices.append(f"Left out: {games} played on from a position.")
        return notices

    def players(
        self, spellings: Sequence[str] = (), joined: Sequence[Sequence[str]] = ()
    ) -> list[Career]:
        """Every player's career; or, given one player's `spellings`, only theirs, if they played.

        Each item of `joined` lists the spellings of another player who has several.
        """
        people = People(self.games, [spellings, *joined])
        found = careers(self.games, people)
        if not spellings:
            return list(found.values())
        person = people.find(spellings)
        return [] if person is None else [found[person]]

    def as_dict(self, players: Sequence[Career], unit: Unit) -> dict[str, object]:
        """The figures of some players, as `wordrack stats --json` prints them."""
        return {
            "games": len(self.games),
            "skipped": len(self.skipped),
            "players": [_career_dict(career, unit) for career in players],
            "skipped_files": [skipped._asdict() for skipped in self.skipped],
            "notices": self.notices,
        }


def _career_dict(career: Career, unit: Unit) -> dict[str, object]:
    return {
        "name": career.name,
        **vars(career.totals),
        "spellings": career.spellings,
        "periods": [{"period": label, **vars(totals)} for label, totals in career.periods(unit)],
    }


# Finding the date of a game.

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR, _DAY = r"(?P<year>(?:19|20)[0-9]{2})", r"(?P<day>[0-9]{1,2})"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
# 03/04/2026 is left alone: it is March in one country and April in the next.
_DATE_FORMS = [
    re.compile(rf"(?<![0-9]){form}(?![0-9])", re.IGNORECASE)
    for form in (
        rf"{_YEAR}(?P<gap>[-/._]?)(?P<month>[0-9]{{2}})(?P=gap)(?P<day>[0-9]{{2}})",
        rf"{_DAY}(?:st|nd|rd|th)? {_MONTH},? {_YEAR}",
        rf"\b{_MONTH} {_DAY}(?:st|nd|rd|th)?,? {_YEAR}",
    )
]
_DATED_PRAGMAS = ("#date", "#title", "#description")
_MOST_SEARCHED = 5_000  # Characters.


def date_of(record: Record) -> str:
    """The first date in a record's title, description or opening notes, if there is one."""
    heading = [line for line in record.pragmas if line.lower().startswith(_DATED_PRAGMAS)]
    return date_in("\n".join([*heading, *record.notes]))


def date_in(text: str) -> str:
    """The first date in some text, as `2026-12-24`. Empty if there is none."""
    matches = [match for form in _DATE_FORMS for match in form.finditer(text[:_MOST_SEARCHED])]
    for match in sorted(matches, key=re.Match.start):
        month = match["month"].lower()
        number = _MONTHS.index(month) + 1 if month in _MONTHS else month
        with suppress(ValueError):
            return str(datetime.date(int(match["year"]), int(number), int(match["day"])))
    return ""
