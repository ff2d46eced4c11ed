"""The cost of `find`, `check` and `search` with a warm cache, and of indexing a user's list.

Run it as `python -m benchmarks.word_tools`.
"""

import random
import shlex
import shutil
from string import ascii_lowercase

from benchmarks.timing import BARE_START, ROOT, Bench, Usage, clean_bench, print_costs
from wordrack.tiles import ENGLISH

_MANY_SETS = "".join(f"[{letter}{'aeiost'[at % 6]}]" for at, letter in enumerate(ascii_lowercase))
TARGETS = {
    "find zaefiee": 5,
    "find 'quized?' --json": 5,
    "find 'retina?' --pattern '*ing' --through 1=s": 5,
    "check quixotic": 5,
    "check recieve zo": 5,
    "search --anagram 'aeinrs??'": 25,
    "search --length 7 --probability 1-1000 --json": 25,
    "search --probability 1-70 --sort probability": 25,
    "search --pattern '*a*a*a*a*a*a*a*a*b'": 25,
    "search --pattern '*z*z*'": 25,
    "search --anagram '[aeiou][aeiou][jqxz][bcd][cde][^e]*' --top 1000": 25,
    "search --takes-suffix s --not-in twl06 --vowels 2 --score 20- --no-front-hooks": 25,
    "search --subanagram '[aeiou][aeiou][aeiou][st][lnr][lnr][b-m][b-m][^e]??' --top 1000": 25,
    f"search --subanagram '{_MANY_SETS}' --top 1000": 25,
    "search --sort score --top 1000": 25,
}
BATCH_SIZE = 2000
BATCH_TARGET = 15


def time_queries(bench: Bench) -> None:
    """Print the cost of single queries, and the pace of a batch of racks from a full bag."""
    commands = {
        query: bench.wordrack(*shlex.split(query), status=int("recieve" in query))
        for query in TARGETS
    }
    draws = random.Random(0)
    racks = ["".join(draws.sample(ENGLISH.all_tiles, 7)) for _ in range(BATCH_SIZE)]
    batch = f"find - --json, {BATCH_SIZE:,} racks"
    commands[batch] = bench.wordrack("find", "-", "--json", stdin="\n".join(racks))
    costs = bench.compare(commands, runs=21)
    print_costs(costs, TARGETS)
    pace = BATCH_SIZE * costs[BARE_START].seconds / costs[batch].seconds
    verdict = "met" if pace >= BATCH_TARGET else "MISSED"
    print(f"\nBatch: {pace:.1f} racks a start (target {BATCH_TARGET}, {verdict})")


def index_cost(bench: Bench, words: list[str]) -> Usage:
    """The cost of reading and indexing a list with an empty cache."""
    path = bench.folder / "words.txt"
    path.write_text("\n".join(words), encoding="ascii")
    shutil.rmtree(bench.folder / "home", ignore_errors=True)
    return bench.measure(bench.wordrack("lexicon", "info", path))


def time_indexing(bench: Bench) -> None:
    """Print the cost of indexing SOWPODS, and ten copies of it in different ciphers."""
    text = (ROOT / "wordrack" / "data" / "sowpods.txt").read_text(encoding="ascii")
    letters = ENGLISH.letters.lower()
    ciphers = [str.maketrans(letters, letters[shift:] + letters[:shift]) for shift in range(10)]
    longer = sorted({word for cipher in ciphers for word in text.translate(cipher).split()})
    lists = [text.split(), longer]
    small, large = costs = [index_cost(bench, words) for words in lists]
    print("\n| Words indexed | CPU s | Peak MiB |\n|---:|---:|---:|")
    for words, cost in zip(lists, costs, strict=True):
        print(f"| {len(words):,} | {cost.seconds:.2f} | {cost.mebibytes:.0f} |")
    print(
        f"\n{len(longer) / len(lists[0]):.1f} times the words: {large.seconds / small.seconds:.1f} "
        f"times the time and {large.mebibytes / small.mebibytes:.1f} times the memory"
    )


def main() -> None:
    """Print the tables."""
    with clean_bench() as bench:
        time_queries(bench)
        time_indexing(bench)


if __name__ == "__main__":
    main()
