"""Matches: many seeded games between two computer players."""

import random
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from math import sqrt

from wordrack.engine.duels import DUEL_LEVELS, Table, level_model
from wordrack.engine.graphs import word_graph
from wordrack.engine.players import require_level
from wordrack.game.game import Game
from wordrack.lexicon.lexicon import Lexicon
from wordrack.lexicon.progress import Progress

# Plays the game of a seed, with player 0 or 1 starting, and returns their scores.
PlayGame = Callable[[int, int], tuple[int, int]]

_Z_95 = 1.959964
_PROGRESS_EVERY = 0.1  # Seconds.


@dataclass(frozen=True)
class MatchResult:
    """The totals of a match, from the first player's side."""

    games: int
    wins: int
    ties: int
    points: tuple[int, int]

    @property
    def win_rate(self) -> float:
        """The share of games won, counting a tie as half."""
        return (self.wins + self.ties / 2) / self.games

    @property
    def margin_95(self) -> float:
        """Half the width of Wilson's 95 % interval, which stays honest for a clean sweep."""
        rate, spread = self.win_rate, _Z_95**2 / self.games
        return sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)

    @property
    def mean_scores(self) -> tuple[float, float]:
        """Each player's average score."""
        return self.points[0] / self.games, self.points[1] / self.games


def play_match(
    levels: Sequence[str],
    lexicon: Lexicon,
    *,
    games: int,
    seed: int,
    threads: int = 1,
    progress: Progress | None = None,
) -> MatchResult:
    """Play games with the tournament ending. The result does not depend on `threads`."""
    for level in levels:
        require_level(level)
    graph = word_graph(lexicon, progress) if {*levels} & {*DUEL_LEVELS} else None

    def new_table() -> PlayGame:
        if graph and {*levels} <= {*DUEL_LEVELS}:
            return Table(graph, [level_model(level) for level in levels]).play
        return lambda game_seed, starter: play_game(levels, lexicon, game_seed, starter)

    return run_games(new_table, games, f"match {seed}", threads, progress)


def play_game(levels: Sequence[str], lexicon: Lexicon, seed: int, starter: int) -> tuple[int, int]:
    """Play one `Game` between two computer players, and return their scores."""
    seated = [levels[starter], levels[1 - starter]]
    game = Game(seated, lexicon=lexicon, seed=seed, ending="tournament")
    game.play_computers()
    return game.scores[starter], game.scores[1 - starter]


def run_games(
    new_table: Callable[[], PlayGame],
    games: int,
    series: str,
    threads: int,
    progress: Progress | None = None,
) -> MatchResult:
    """Share out a series of games among threads, each at a table of its own."""
    first_seed = random.Random(series).getrandbits(62)
    numbers = iter(range(games))
    lock, stop = threading.Lock(), threading.Event()
    tally = MatchResult(0, 0, 0, (0, 0))

    def work() -> None:
        nonlocal tally
        play = new_table()
        while not stop.is_set():
            with lock:
                number = next(numbers, None)
            if number is None:
                return
            scores = play(first_seed + number, number % 2)
            with lock:
                tally = _counted(tally, *scores)

    with ThreadPoolExecutor(threads) as pool:
        try:
            workers = [pool.submit(work) for _ in range(threads)]
            while wait(workers, _PROGRESS_EVERY).not_done:
                if progress:
                    progress("Playing", tally.games, games)
        finally:
            stop.set()  # So that Ctrl-C waits only for the games in hand.
            if progress:
                progress("Playing", games, games)
    for worker in workers:
        worker.result()
    return tally


def _counted(tally: MatchResult, first: int, second: int) -> MatchResult:
    return MatchResult(
        tally.games + 1,
        tally.wins + (first > second),
        tally.ties + (first == second),
        (tally.points[0] + first, tally.points[1] + second),
    )
