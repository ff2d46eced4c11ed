"""Exact endgames beside a peer: `python -m benchmarks.endgames FOLDER --peer COMMAND`.

FOLDER has `endgames.jsonl`, `endgames-hard.jsonl` and `pre-endgames.jsonl`, with one JSON object
a line that holds a `cgp`, and in the first file its known `value`. Every search runs on one thread,
for the best move and its line.
"""

import argparse
import json
import statistics
import threading
import time
from pathlib import Path

from benchmarks.peer import NO_TABLES, Peer, add_peer_options, chosen_peer
from benchmarks.timing import Bench, Command, clean_bench
from wordrack import Lexicon
from wordrack.app.positions import analyse
from wordrack.engine.plays import load_word_graph
from wordrack.formats.cgp import read_cgp

MOST_SECONDS = 10
PEER_MOST_PLIES = 25
SOLVE_ALL = """
import json, sys, wordrack
from wordrack.formats import read_cgp
for entry in map(json.loads, sys.stdin):
    found = wordrack.analyse(read_cgp(entry["cgp"]), top=1, threads=1, nodes=10**12)
    assert found.exact and found.best.spread == entry["value"]
"""


class CpuLimit(threading.Event):
    """A stop that comes when the process has used `seconds` more, however busy the machine."""

    def __init__(self, seconds: float = MOST_SECONDS) -> None:
        super().__init__()
        self._end = time.process_time() + seconds

    def is_set(self) -> bool:
        """Whether the time is used up, or it has been set."""
        return super().is_set() or time.process_time() >= self._end


def positions(path: Path) -> list[str]:
    """The CGP lines of a file."""
    return [json.loads(line)["cgp"] for line in path.read_text().splitlines()]


def solve_all(bench: Bench, entries: list[str]) -> Command:
    """Return a process that solves the endgames in some JSON lines, and checks their values."""
    return Command([bench.python, "-c", SOLVE_ALL], "\n".join(entries))


def peer_solves(peer: Peer, lines: list[str]) -> Command:
    """The peer over some endgames, each to the depth at which it is exact."""
    script = ""
    for line in lines:
        tiles = len(line.split()[1]) - 1
        script += f"cgp {line}\nendgame -eplies {min(2 * tiles - 2, PEER_MOST_PLIES)}\n"
    return peer.session(f"{NO_TABLES} -ttfraction 0.012", script)


def compare_processes(path: Path, peer: Peer | None, runs: int) -> None:
    """Print what a process that solves every endgame costs. The peer is slow, and runs once."""
    with clean_bench() as bench:
        solving = solve_all(bench, path.read_text().splitlines())
        ours = bench.compare({"Wordrack": solving}, runs)["Wordrack"]
        print(f"{path.name}: Wordrack {ours.seconds:.2f} s, {ours.mebibytes:.0f} MiB", flush=True)
        if peer:
            theirs = bench.measure(peer_solves(peer, positions(path)))
            print(
                f"{path.name}: peer {theirs.seconds:.1f} s, {theirs.mebibytes:.0f} MiB; "
                f"Wordrack is {theirs.seconds / ours.seconds:.0f} times as fast"
            )


def count_solved(path: Path) -> None:
    """Print how many positions are proved within `MOST_SECONDS` of CPU time each."""
    lines, times = positions(path), []
    for line in lines:
        start = time.process_time()
        found = analyse(read_cgp(line), top=1, threads=1, nodes=10**12, stop=CpuLimit())
        seconds = time.process_time() - start
        if found.exact and seconds <= MOST_SECONDS:
            times.append(seconds)
    print(
        f"{path.name}: {len(times)} of {len(lines)} proved within {MOST_SECONDS} s, "
        f"{sum(seconds <= 1 for seconds in times)} within 1 s; "
        f"median {statistics.median(times):.2f} s, slowest {max(times):.1f} s",
        flush=True,
    )


def main() -> None:
    """Run all the measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    add_peer_options(parser)
    options = parser.parse_args()
    compare_processes(options.folder / "endgames.jsonl", chosen_peer(options), options.runs)
    load_word_graph(Lexicon.load("sowpods"))
    count_solved(options.folder / "pre-endgames.jsonl")
    count_solved(options.folder / "endgames-hard.jsonl")


if __name__ == "__main__":
    main()
