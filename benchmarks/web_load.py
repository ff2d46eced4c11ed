"""The web server under load: `python -m benchmarks.web_load`. It needs the extra `web`, and `ps`.

Clients on loopback ask without pause, at random, for the words of a rack or for the best 50
plays of a position. Latency is by the clock. The exit status is 1 on an error or if memory grows.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from benchmarks.timing import ROOT
from wordrack.cli.options import whole_number
from wordrack.formats import read_cgp

POSITIONS = ROOT / "tests" / "fixtures" / "positions.jsonl"
WARM_UP_SECONDS = 10
ALLOWED_GROWTH = 0.05  # The allocator's own ups and downs stay within this share.


class Query(NamedTuple):
    """One request. With a body it is a POST."""

    kind: str
    path: str
    body: str | None = None


class Answer(NamedTuple):
    """How a request went."""

    kind: str
    seconds: float
    succeeded: bool


def make_queries() -> list[Query]:
    """A find and a solve for each sample position."""
    queries = []
    for line in POSITIONS.read_text(encoding="utf-8").splitlines():
        position = read_cgp(json.loads(line)["cgp"])
        body = {"position": {"board": position.board.rows, "rack": position.rack}, "top": 50}
        queries.append(Query("find", "/api/v1/find?" + urlencode({"rack": position.rack})))
        queries.append(Query("solve", "/api/v1/moves", json.dumps(body)))
    return queries


@contextmanager
def own_server() -> Iterator[tuple[int, int]]:
    """Run `wordrack serve` with a home of its own, and give its process id and port."""
    command = [sys.executable, "-m", "wordrack", "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        variables = {**os.environ, "WORDRACK_HOME": home, "WORDRACK_LEXICON": "sowpods"}
        with subprocess.Popen(
            command, cwd=ROOT, env=variables, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().split()[3]
                yield server.pid, urlsplit(address).port or 0
            finally:
                server.terminate()


def ask(connection: HTTPConnection, query: Query) -> Answer:
    """Send one request and read its whole answer."""
    start = time.perf_counter()
    try:
        method = "POST" if query.body else "GET"
        connection.request(method, query.path, query.body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        succeeded = bool(response.read()) and response.status == 200
    except (OSError, HTTPException):
        connection.close()
        succeeded = False
    return Answer(query.kind, time.perf_counter() - start, succeeded)


def client(port: int, queries: list[Query], seed: int, until: float) -> list[Answer]:
    """Ask random queries over one connection until the time is up."""
    chance, answers = random.Random(seed), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        while time.monotonic() < until:
            answers.append(ask(connection, chance.choice(queries)))
    return answers


def resident_mebibytes(process: int) -> float:
    """The memory that a process holds now."""
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


def load(
    server: tuple[int, int], queries: list[Query], clients: int, seconds: int
) -> tuple[list[Answer], list[float]]:
    """The answers to some clients, and the server's memory each second meanwhile."""
    (process, port), until, memory = server, time.monotonic() + seconds, []
    with ThreadPoolExecutor(clients) as pool:
        runs = [pool.submit(client, port, queries, seed, until) for seed in range(clients)]
        while time.monotonic() < until:
            memory.append(resident_mebibytes(process))
            time.sleep(1)
    return [answer for run in runs for answer in run.result()], memory


def print_rows(clients: int, answers: list[Answer]) -> None:
    """Print a line of the table for each kind of request."""
    for kind in ("find", "solve"):
        own = [answer for answer in answers if answer.kind == kind]
        cuts = statistics.quantiles([answer.seconds * 1000 for answer in own], n=20)
        errors = sum(not answer.succeeded for answer in own)
        print(f"| {kind} | {clients} | {len(own):,} | {errors} | {cuts[9]:.1f} | {cuts[18]:.1f} |")


def main() -> int:
    """Measure, print a Markdown table, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=whole_number(1, 100), default=20)
    parser.add_argument("--seconds", type=whole_number(6, 600), default=30)
    given, queries = parser.parse_args(), make_queries()
    with own_server() as server:
        load(server, queries, given.clients, WARM_UP_SECONDS)
        crowded, memory = load(server, queries, given.clients, given.seconds)
        alone, _ = load(server, queries, 1, 5)
    print("| Request | Clients | Answers | Errors | Median ms | 95th percentile ms |")
    print("|---|---:|---:|---:|---:|---:|")
    print_rows(1, alone)
    print_rows(given.clients, crowded)
    third = len(memory) // 3
    first, last = statistics.median(memory[:third]), statistics.median(memory[-third:])
    print(f"\nMedian memory: {first:.1f} MiB in the first third, {last:.1f} MiB in the last.")
    sound = all(answer.succeeded for answer in alone + crowded)
    return 0 if sound and last <= first * (1 + ALLOWED_GROWTH) else 1


if __name__ == "__main__":
    sys.exit(main())
