"""The entry point of `wordrack`: picks the subcommand and imports only that."""

import gc
import os
import sys
from importlib import import_module

from wordrack.cli.guard import BAD_INPUT, guarded
from wordrack.errors import WordrackError, quoted

# To add a command, list it here and give it a module of the same name in `commands/`, with a
# function `main(arguments)` that returns the exit status. What it does belongs in `wordrack/app/`.
COMMANDS = {
    "find": "list the words that a rack makes",
    "check": "check words, or judge a challenge",
    "define": "say what words mean",
    "search": "search by pattern, anagram, length, hooks, probability and more",
    "lexicon": "list, inspect, add and remove word lists",
    "definitions": "add, list and remove dictionaries",
    "rules": "list the games and languages, or print one as a file to edit",
    "moves": "rank the plays on a board",
    "scan": "read the board from a screenshot or a photo",
    "analyse": "look ahead: simulate, or solve an endgame",
    "infer": "say what the opponent probably kept on their last turn",
    "play": "play a game against the computer or each other",
    "duplicate": "find the top on each rack, against the clock if you wish",
    "record": "keep the score sheet of a game on a real board",
    "review": "compare each turn of a game with the best move",
    "study": "learn words, and your own mistakes, from quiz cards",
    "stats": "a player's record, bingos and equity lost over many games",
    "match": "let two computer players play many games",
    "train": "learn leave values for rules that have none",
    "backup": "put all your data in one file",
    "restore": "add what a backup has to your data",
    "serve": "open the web page",
    "menu": "a menu that checks words and finds the best play",
    "chain": "a two-player word game",
}


def main(arguments: list[str] | None = None) -> int:
    """Run `wordrack` and return its exit status."""
    # NumPy's threads spin while they wait, which triples the cost of reading a picture.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return guarded(_dispatch, sys.argv[1:] if arguments is None else arguments)


def _dispatch(arguments: list[str]) -> int:
    if not arguments:
        print(_usage(), file=sys.stderr)
        return BAD_INPUT
    command, *rest = arguments
    if command == "help" and rest:
        command, rest = rest[0], ["--help"]
    if command in ("-h", "--help", "help"):
        print(_usage())
        return 0
    if command == "--version":
        from wordrack.app.engine import describe_version  # Loads the engine, which is slow.

        print(describe_version())
        return 0
    command = "analyse" if command == "analyze" else command
    if command not in COMMANDS:
        raise WordrackError(
            f"There is no command {quoted(command)}. Use one of: {', '.join(COMMANDS)}."
        )
    # Modules last until the program ends. Searching them for garbage, as they load and again at
    # the end, would be a fifth of a word query's time.
    gc.disable()
    module = import_module(f"wordrack.cli.commands.{command}")
    gc.freeze()
    gc.enable()
    status: int = module.main(rest)
    return status


def _usage() -> str:
    commands = "\n".join(f"  {name:<13}{summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: wordrack COMMAND [options]\n\nA Scrabble toolkit.\n\ncommands:\n{commands}\n\n"
        "`wordrack COMMAND --help` explains one; `wordrack --version` names the engine."
    )
