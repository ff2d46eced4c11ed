"""`wordrack lexicon`: list, inspect, add and remove word lists."""

import argparse
from collections.abc import Callable
from typing import Any

from wordrack.cli.options import add_json_option, make_parser
from wordrack.cli.output import counted, print_json
from wordrack.cli.terminal import notice, show_progress
from wordrack.errors import WordrackError, printable
from wordrack.lexicon.added import add_lexicon, remove_lexicon
from wordrack.lexicon.lexicon import Lexicon, index_of, lexicon_names
from wordrack.lexicon.sources import origin, report_of, skipping_notice

_Action = Callable[[argparse.Namespace], None]
_EXAMPLES = """\
  wordrack lexicon add csw21 CSW21.txt
  wordrack lexicon info csw21
  wordrack find retinas --lexicon csw21"""


def main(arguments: list[str]) -> int:
    """Run `wordrack lexicon`."""
    given = _parser().parse_args(arguments)
    given.action(given)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("lexicon", "List, inspect, add and remove word lists.", _EXAMPLES)
    parser.set_defaults(action=_list)
    add_json_option(parser)
    actions = parser.add_subparsers(metavar="ACTION")

    def add_action(name: str, action: _Action, summary: str) -> argparse.ArgumentParser:
        own = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        own.set_defaults(action=action)
        add_json_option(own, default=argparse.SUPPRESS)  # It may also come before the action.
        return own

    add_action("list", _list, "name the installed lists")
    info = add_action("info", _info, "describe a list, and the lines that were skipped")
    info.add_argument("source", metavar="NAME|FILE", nargs="?", help="the default list if left out")
    add = add_action("add", _add, "keep a copy of a file under a name")
    add.add_argument("name", metavar="NAME", help="letters, digits, - and _")
    add.add_argument("file", metavar="FILE", help="text, CSV or a Hunspell .dic")
    add.add_argument("--force", action="store_true", help="replace a list of that name")
    add.add_argument("--fold-accents", action="store_true", help="keep accented words, unaccented")
    remove = add_action("remove", _remove, "delete the copy of an added list")
    remove.add_argument("name", metavar="NAME")
    return parser


def _list(given: argparse.Namespace) -> None:
    lists = []
    for name in lexicon_names():
        try:
            lists.append(_facts(Lexicon.load(name, progress=show_progress)))
        except WordrackError as error:
            lists.append({"name": name, "error": str(error)})
    if given.json:
        print_json({"lexicons": lists})
        return
    width = max(len(facts["name"]) for facts in lists)
    for facts in lists:
        about = facts.get("error") or f"{counted(facts['words'], 'word'):>15}  {facts['kind']}"
        print(printable(f"{facts['name']:<{width}}  {about}"))


def _info(given: argparse.Namespace) -> None:
    lexicon = Lexicon.load(given.source, progress=show_progress)
    facts = _facts(lexicon)
    if given.json:
        print_json(facts)
        return
    lines = [
        f"Name:         {facts['name']} ({facts['kind']})",
        f"Path:         {facts['path']}",
        f"Words:        {facts['words']:,}",
        f"Definitions:  {facts['definitions']:,}",
        f"SHA-256:      {facts['checksum']}",
        f"Comments:     {counted(facts['comments'], 'line')}",
        f"Repeats:      {counted(facts['repeats'], 'line')}",
        f"Skipped:      {counted(facts['skipped'], 'line')}",
        *(f"  {reason}" for reason in report_of(index_of(lexicon)).reasons()),
        *facts["warnings"],
    ]
    print("\n".join(map(printable, lines)))


def _add(given: argparse.Namespace) -> None:
    lexicon = add_lexicon(
        given.name,
        given.file,
        force=given.force,
        fold_accents=given.fold_accents,
        progress=show_progress,
    )
    if skipped := skipping_notice(given.file, index_of(lexicon)):
        notice(skipped)
    facts = _facts(lexicon)
    if given.json:
        print_json(facts)
        return
    defined = f" and {counted(facts['definitions'], 'definition')}" if facts["definitions"] else ""
    print(f"Added {lexicon.name}: {counted(len(lexicon), 'word')}{defined}.")
    print(f"Use it with --lexicon {lexicon.name}, or set WORDRACK_LEXICON={lexicon.name}.")


def _remove(given: argparse.Namespace) -> None:
    remove_lexicon(given.name)
    if given.json:
        print_json({"removed": given.name.lower()})
    else:
        print(f"Removed {given.name.lower()}.")


def _facts(lexicon: Lexicon) -> dict[str, Any]:
    index = index_of(lexicon)
    report = report_of(index)
    kind, path = origin(lexicon.name)
    return {
        "name": lexicon.name,
        "kind": kind,
        "path": path,
        "words": len(lexicon),
        "definitions": sum(sum(map(bool, s.definitions())) for s in index.shelves.values()),
        "checksum": lexicon.checksum,
        "skipped": report.total(),
        "skipped_by_reason": {reason: lines._asdict() for reason, lines in report.skipped.items()},
        "comments": report.comments,
        "repeats": report.repeats,
        "warnings": report.warnings,
    }
