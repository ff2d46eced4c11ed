"""`wordrack find`: the words that a rack makes."""

import argparse
import json
import sys
from functools import partial
from itertools import groupby

from wordrack.cli.batch import answer_lines
from wordrack.cli.options import (
    add_lexicon_option,
    add_listing_options,
    add_square_options,
    attach_positions,
    make_parser,
)
from wordrack.cli.output import counted, print_csv, terminal_width, wrap
from wordrack.cli.terminal import load_lexicon, notice, paint
from wordrack.errors import WordrackError, printable
from wordrack.lexicon.lexicon import Lexicon
from wordrack.words.find import Finder, Found, Row, read_tiles

_EXAMPLES = """\
  wordrack find "quized?"
  wordrack find retinas --through 4=g --top 5
  wordrack find aeinrst_ --pattern "*ing"
  wordrack find - --json < racks.txt"""
_FILTERS = {
    "pattern": ("PATTERN", "? or . is one letter, * any number, [aei] one of, [^aei] none of"),
    "starts_with": ("LETTERS", "only words that start with these"),
    "ends_with": ("LETTERS", "only words that end with these"),
    "contains": ("LETTERS", "only words that hold these in a row"),
    "length": ("A[-B]", "only words of so many letters"),
}
_CSV_HEADER = ("word", "score", "blanks", "rack")  # The rack is only needed in a batch.
_GAP = "   "
_MOST_NAMED = 6


def main(arguments: list[str]) -> int:
    """Run `wordrack find`."""
    given = _parser().parse_intermixed_args(attach_positions(arguments))
    if len(given.rack) > 1:
        raise WordrackError(
            f"Got {len(given.rack)} arguments, not one rack. Write the tiles together, and put a "
            "rack with ? or * in quotes so that the shell leaves it alone, or use _ for a blank."
        )
    filters = {name: getattr(given, name) for name in _FILTERS}
    finder = Finder(load_lexicon(given.lexicon), given.at, given.through, given.top, **filters)
    answer = partial(_answer, given, finder)
    if given.rack != ["-"]:
        answer(given.rack[0])
        return 0
    if given.csv:
        print_csv([_CSV_HEADER])
    return answer_lines(lambda line, _: answer(line), as_json=given.json)


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("find", "List the words that a rack makes, best first.", _EXAMPLES)
    parser.add_argument(
        "rack", nargs="+", help="1 to 30 tiles, with ?, * or _ for a blank; - reads one rack a line"
    )
    add_square_options(parser)
    for name, (value, meaning) in _FILTERS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", metavar=value, help=meaning)
    add_listing_options(parser)
    add_lexicon_option(parser)
    return parser


def _answer(given: argparse.Namespace, finder: Finder, text: str) -> None:
    rack, in_batch = read_tiles(text), given.rack == ["-"]
    rows = finder.rows(rack)
    if finder.squares and not in_batch and (why := finder.squares.notice(rack)):
        notice(why)
    if given.json:
        print(_as_json(rows, rack, finder.lexicon))
    elif given.csv:
        cells = [(word, score, " ".join(map(str, at)), rack) for word, score, at, _ in rows]
        print_csv(cells if in_batch else [row[:-1] for row in [_CSV_HEADER, *cells]])
    elif sys.stdout.isatty():
        found = [Found(*row) for row in rows]
        print("\n".join([*_table(found), wrap(_summary(found, rack, finder.lexicon, given.top))]))
    else:
        lines = [f"{word} {score}\n" for word, score, _, _ in rows]
        print("".join(lines), end="\n" if in_batch else "")  # An empty line ends a rack's words.


def _as_json(rows: list[Row], rack: str, lexicon: Lexicon) -> str:
    # A third of a batch's time would go to `json.dumps`, and words need no escaping.
    words = [
        f'{{"word": "{word}", "score": {score}, "blanks": {list(blanks) if blanks else "[]"}}}'
        for word, score, blanks, _ in rows
    ]
    name = json.dumps(lexicon.name)
    return f'{{"rack": "{rack}", "lexicon": {name}, "words": [{", ".join(words)}]}}'


def _table(found: list[Found]) -> list[str]:
    """The words under a heading for each length, longest first, in as many columns as fit."""

    def group(word: Found) -> tuple[bool, int]:
        return word.uses_all_tiles, len(word.word)

    lines = []
    for (uses_all, length), words in groupby(sorted(found, key=group, reverse=True), group):
        heading = f"{length} letters, every tile" if uses_all else f"{length} letters"
        lines += [paint(heading, "1;32" if uses_all else "1"), *_columns(list(words))]
    return lines


def _columns(words: list[Found]) -> list[str]:
    word_width = max(len(_marked(word)) for word in words)
    score_width = len(str(words[0].score))
    across = max(1, (terminal_width() + 1) // (word_width + 1 + score_width + len(_GAP)))
    cells = [
        f"{_coloured(word)}{' ' * (word_width - len(_marked(word)))} {word.score:>{score_width}}"
        for word in words
    ]
    return ["  " + _GAP.join(cells[at : at + across]) for at in range(0, len(cells), across)]


def _marked(found: Found) -> str:
    """A word with the blanks' letters in brackets."""
    letters = (f"[{c}]" if at in found.blanks else c for at, c in enumerate(found.word, 1))
    return "".join(letters).replace("][", "")


def _coloured(found: Found) -> str:
    style = "32" if found.uses_all_tiles else ""
    parts = _marked(found).replace("]", "[").split("[")
    return "".join(
        paint(f"[{part}]", "1;35") if at % 2 else paint(part, style)
        for at, part in enumerate(parts)
    )


def _summary(found: list[Found], rack: str, lexicon: Lexicon, top: int | None) -> str:
    """The closing line. It repeats what matters most, since a long table scrolls away."""
    source = f"from {rack} in {printable(lexicon.name)}."
    if not found:
        return f"No words {source}"
    count = f"{'The top ' if len(found) == top else ''}{counted(len(found), 'word')}"
    parts = [f"{count} {source} Best: {_marked(found[0])} {found[0].score}."]
    if whole := [word.word for word in found if word.uses_all_tiles]:
        more = f" and {len(whole) - _MOST_NAMED:,} more" if len(whole) > _MOST_NAMED else ""
        parts.append(f"Every tile: {', '.join(whole[:_MOST_NAMED])}{more}.")
    if any(word.blanks for word in found):
        parts.append("Letters in [ ] are blanks.")
    return " ".join(parts)
