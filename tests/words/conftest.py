from collections import Counter

import pytest

GROUPS = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
VALUES = {letter: value for value, letters in GROUPS.items() for letter in letters}


@pytest.fixture(scope="session")
def value():
    """The face value of some letters, from a table of the tests' own."""
    return lambda letters: sum(VALUES[letter] for letter in letters)


@pytest.fixture(scope="session")
def brute_force(value):
    """Try each word in turn. Gives (word, score, letters that blanks supply), best first."""

    def solve(words, rack, at=(), through=()):
        found = []
        for word in words:
            asked = [(len(word) if n == "last" else n, letter) for n, letter in [*at, *through]]
            if any(word[n - 1 : n] != letter for n, letter in asked):
                continue
            played, board = ({n for n, _ in part} for part in (asked[: len(at)], asked[len(at) :]))
            needed = Counter(letter for n, letter in enumerate(word, 1) if n not in board)
            lacking = sorted((needed - Counter(rack)).elements())
            if needed and not played & board and len(lacking) <= rack.count("?"):
                found.append((word, value(word) - value(lacking), lacking))
        return sorted(found, key=lambda row: (-row[1], row[0]))

    return solve
