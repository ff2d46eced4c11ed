"""`wordrack check`: verdicts on words, or one ruling on a challenged play."""

from wordrack.cli.batch import answer_lines
from wordrack.cli.options import add_json_option, add_lexicon_option, make_parser
from wordrack.cli.output import counted, print_json, wrap
from wordrack.cli.terminal import load_lexicon, paint
from wordrack.errors import printable
from wordrack.lexicon.lexicon import Lexicon
from wordrack.words.check import Verdict, check, judge

INVALID_WORD = 1
_EXAMPLES = """\
  wordrack check qi zo --lexicon twl06
  wordrack check --judge quixote qi xu

The exit status is 0 if every word is valid, and 1 if not."""


def main(arguments: list[str]) -> int:
    """Run `wordrack check`."""
    parser = make_parser("check", "Say whether words are valid.", _EXAMPLES)
    parser.add_argument("words", nargs="+", metavar="WORD", help="- reads one query a line")
    parser.add_argument(
        "--judge", action="store_true", help="give one verdict, without saying which word failed"
    )
    add_json_option(parser)
    add_lexicon_option(parser)
    given = parser.parse_intermixed_args(arguments)
    lexicon = load_lexicon(given.lexicon)
    status = 0

    def answer(words: str) -> None:
        nonlocal status
        if not (_judge if given.judge else _check)(words, lexicon, given.json):
            status = INVALID_WORD

    if given.words == ["-"]:
        return answer_lines(lambda line, _: answer(line), as_json=given.json) or status
    answer(" ".join(given.words))
    return status


def _judge(words: str, lexicon: Lexicon, as_json: bool) -> bool:
    valid = judge(words, lexicon=lexicon)
    if as_json:
        print_json({"valid": valid, "lexicon": lexicon.name})
    else:
        print(f"The play is {_valid(valid)} in {printable(lexicon.name)}.")
    return valid


def _check(words: str, lexicon: Lexicon, as_json: bool) -> bool:
    ruling = check(words, lexicon=lexicon)
    if as_json:
        print_json({**ruling._asdict(), "words": [word._asdict() for word in ruling.words]})
    else:
        for verdict in ruling.words:
            print("\n".join(_lines(verdict, printable(lexicon.name))))
    return ruling.valid


def _lines(verdict: Verdict, name: str) -> list[str]:
    points = counted(verdict.score, "point")
    details = [
        verdict.definition,
        verdict.valid_in and f"It is valid in {', '.join(verdict.valid_in)}.",
        verdict.suggestions and f"Near words: {', '.join(verdict.suggestions)}.",
    ]
    return [
        f"{verdict.word} is {_valid(verdict.valid)} in {name} ({points})",
        *(wrap(f"  {detail}", "  ") for detail in details if detail),
    ]


def _valid(valid: bool) -> str:
    return paint("valid", "1;32") if valid else paint("not valid", "1;31")
