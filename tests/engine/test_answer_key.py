import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordrack import plays
from wordrack.board.move import square_name
from wordrack.engine.kernel import engine_mode
from wordrack.formats import read_cgp

PARTS = 4


def digest(moves):
    lines = [
        " ".join([*(f"{square_name(*s)}={t}" for s, t in m.placements.items()), str(m.score)])
        for m in moves
    ]
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()[:16]


def solve(entry, **options):
    board = read_cgp(entry["cgp"]).board
    return plays(board, entry["rack"], lexicon=entry["lexicon"], **options)


def check(entry):
    moves = solve(entry)
    top = max([move.score for move in moves], default=0)
    assert len(moves) == entry["plays"]
    assert sum(move.score for move in moves) == entry["score_sum"]
    assert sorted(str(move) for move in moves if move.score == top) == entry["top_plays"]
    assert digest(moves) == entry["digest"]
    equities = sorted([move.equity for move in moves], reverse=True)
    for limit in 1, 15:
        assert solve(entry, limit=limit) == moves[:limit]
        ranked = solve(entry, limit=limit, by="equity")
        assert ranked == solve(entry, limit=2000, by="equity")[:limit]
        best_plays = [move.equity for move in ranked if move.kind == "play"]
        assert best_plays == equities[: len(best_plays)]


def test_the_sample(sample_key):
    for entry in sample_key:
        check(entry)


@pytest.mark.parametrize("part", range(PARTS))
def test_the_whole_key(corpus, part):
    lines = (corpus / "boards" / "positions.jsonl").read_text().splitlines()
    assert len(lines) == 1040
    for line in lines[part::PARTS]:
        check(json.loads(line))


def test_the_plain_scorer_agrees(sample_key):
    for entry in sample_key:
        board = read_cgp(entry["cgp"]).board
        for move in solve(entry, limit=300):
            parsed = board.parse(str(move), rack=entry["rack"])
            assert (parsed.score, parsed.placed) == (move.score, move.placed)


def test_threads_give_the_same_answers(sample_key):
    expected = [solve(entry, limit=20) for entry in sample_key] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda entry: solve(entry, limit=20), sample_key * 4)) == expected


def test_the_interpreted_kernel_gives_the_same_answers(sample_key, run):
    lines = "".join(entry["cgp"] + "\n" for entry in sample_key if entry["plays"] < 3000)
    interpreted = {"WORDRACK_ENGINE": "interpreted"}
    assert "interpreted" in run("--version", env=interpreted).stdout
    assert engine_mode() in run("--version").stdout
    for command in (
        ["moves", "-", "--all", "--json"],
        ["moves", "-", "--by", "equity", "--json"],
        ["match", "--games", "2", "--json"],
    ):
        expected = run(*command, stdin=lines)
        assert expected.returncode == 0
        assert run(*command, stdin=lines, env=interpreted).stdout == expected.stdout
