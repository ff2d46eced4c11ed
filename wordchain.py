"""A word game for two players: `python wordchain.py`.

Each word must share a letter with the one before it. `wordrack chain` is the same game.
Its loop is in `wordrack/cli/chain.py`, which keeps `rounds`, each player's words in `player1` and
`player2`, and their scores in `score1` and `score2`.
"""

import sys

from wordrack.cli import chain
from wordrack.cli.chain import (
    initMessages,
    initPoints,
    inputRounds,
    inputWord,
    playerScore,
    validWord,
)
from wordrack.cli.guard import guarded

__all__ = [
    "initMessages",
    "initPoints",
    "inputRounds",
    "inputWord",
    "main",
    "playerScore",
    "validWord",
]


def main(arguments: list[str] | None = None) -> int:
    """Play one game and return the exit status."""
    given = sys.argv[1:] if arguments is None else arguments
    return guarded(lambda flags: chain.main(flags, program="wordchain.py"), given)


if __name__ == "__main__":
    sys.exit(main())
