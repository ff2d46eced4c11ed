"""Driving a peer that speaks MAGPIE's command language. The user builds it and names it."""

import argparse
import shlex
from dataclasses import dataclass

from benchmarks.timing import Command


@dataclass(frozen=True)
class Peer:
    """The command that starts the peer, and its name for SOWPODS."""

    command: str
    lexicon: str

    def run(self, command: str, settings: str, *, word_map: bool, stdin: str = "") -> Command:
        """One run on one thread, which prints little and saves no settings."""
        common = (
            f"-lex {self.lexicon} -wmp {str(word_map).lower()} -threads 1 -hr false "
            "-savesettings false -shprompt false -shwithmoves false -maxnumdplays 1"
        )
        return Command(
            [*shlex.split(self.command), *f"{command} {common} {settings}".split()], stdin
        )


def add_peer_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `chosen_peer` reads."""
    parser.add_argument("--peer", help="the command that starts MAGPIE in its own folder")
    parser.add_argument("--peer-lexicon", default="CSWSOWPODS", help="its name for SOWPODS")
    parser.add_argument("--runs", type=int, default=5, help="rounds; the median counts")


def chosen_peer(options: argparse.Namespace) -> Peer | None:
    """The peer that the command line names, if any."""
    return Peer(options.peer, options.peer_lexicon) if options.peer else None
