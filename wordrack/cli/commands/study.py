"""`wordrack study`: decks of quiz cards that come back until they are learned."""

import argparse
import os
import sys
from collections.abc import Callable

from wordrack.app import study
from wordrack.cli.condition_options import add_condition_options, read_conditions
from wordrack.cli.options import (
    LARGEST_COUNT,
    add_json_option,
    add_vocabulary_options,
    make_parser,
    whole_number,
)
from wordrack.cli.study.quiz import run_drill, run_quiz
from wordrack.cli.study.status import print_status
from wordrack.cli.terminal.console import load_setup, notice, show_progress
from wordrack.cli.terminal.output import counted, print_json, shell_quoted, wrap
from wordrack.errors import WordrackError
from wordrack.storage.files import quote_path, read_file, write_file
from wordrack.study.decks import Addition
from wordrack.study.endgames import MOST_ENDGAMES
from wordrack.study.searches import DEFAULT_ORDER, READY_DECKS
from wordrack.study.transfer.importing import LARGEST_IMPORT
from wordrack.words.conditions import CONDITIONS
from wordrack.words.search import ORDERS

_EXAMPLES = """\
  wordrack study add twos
  wordrack study add "q without u" --includes q --excludes u
  wordrack study add sevens --probability 1001-2000
  wordrack study add mistakes --from-games club/ --player Ann --player "Ann Lee"
  wordrack study add stems --stem tisane,satire
  wordrack study add endgames --endgames 10
  wordrack study quiz
  wordrack study drill twos
  wordrack study export progress.json"""


def main(arguments: list[str]) -> int:
    """Run `wordrack study`."""
    given = _parser().parse_args(arguments or ["status"])
    if given.action != "export":  # Progress can always be taken out.
        study.require_scheduler()
    run, _ = _ACTIONS[given.action]
    run(given)
    return 0


def _add(given: argparse.Namespace) -> None:
    _require_one_source(given)
    addition = _add_from_list(given) if given.from_games is None else _add_mistakes(given)
    for message in addition.notices:
        notice(message)
    deck, added, cards = addition.deck, addition.added, addition.cards
    if given.json:
        print_json({"deck": deck, "added": added, "cards": cards})
        return
    if addition.games:
        print(f"Reviewed {counted(addition.games, 'game')}.")
    if cards:
        print(wrap(f"Added {counted(added, 'card')} to {deck}, which has {cards:,}."))
        print(f"Start with: wordrack study quiz {shell_quoted(deck)}")
    else:
        print("Nothing was found to make a card of, so there is no new deck.")


def _require_one_source(given: argparse.Namespace) -> None:
    sources = {"--from-games": given.from_games, "--stem": given.stem, "--endgames": given.endgames}
    flags = [flag for flag, value in sources.items() if value is not None]
    if len(flags) > 1:
        raise WordrackError(f"{' and '.join(flags)} make different cards. Add them separately.")
    has_condition = any(getattr(given, name) is not None for name in CONDITIONS)
    if flags and (given.hooks or given.top or has_condition):
        raise WordrackError(f"{flags[0]} takes no search. Add the cards of a search separately.")
    if given.player and given.from_games is None:
        raise WordrackError("--player goes with --from-games. Give both, or neither.")


def _add_from_list(given: argparse.Namespace) -> Addition:
    setup = study.choose_setup_for_deck(given.deck, given.rules, given.lexicon, show_progress)
    if setup.notice:
        notice(setup.notice)
    if given.stem is not None:
        return study.add_stem_cards(given.deck, setup, given.stem)
    if given.endgames:
        return study.add_endgame_cards(given.deck, setup, given.endgames, show_progress)
    return study.add_search_cards(
        given.deck,
        setup,
        read_conditions(given),
        hooks=given.hooks,
        sort=given.sort,
        top=given.top,
        progress=show_progress,
    )


def _add_mistakes(given: argparse.Namespace) -> Addition:
    return study.add_mistakes_from_files(
        given.deck,
        given.from_games,
        given.player,
        rules=given.rules,
        lexicon=given.lexicon,
        progress=show_progress,
    )


def _quiz(given: argparse.Namespace) -> None:
    with study.open_sitting(given.deck, _list_override(given)) as quiz:
        run_quiz(quiz, given.limit, as_json=given.json)


def _drill(given: argparse.Namespace) -> None:
    with study.open_sitting(given.deck, _list_override(given), drill=True) as drill:
        run_drill(drill, given.limit, as_json=given.json)


def _status(given: argparse.Namespace) -> None:
    status = study.deck_status(given.deck)
    if given.json:
        print_json(status.as_dict())
    else:
        print_status(status)


def _switch(given: argparse.Namespace) -> None:
    if not given.lexicon:
        raise WordrackError("Name the word list to switch to, with --lexicon.")
    switch = study.switch_deck(given.deck, load_setup(given.rules, given.lexicon))
    if given.json:
        print_json(switch._asdict())
    else:
        print(wrap(switch.summary))


def _remove_or_restore(given: argparse.Namespace) -> None:
    removed = given.action == "remove"
    deck = study.set_deck_removed(given.deck, removed)
    if given.json:
        print_json({"deck": deck, "removed": removed})
    elif removed:
        print(f"Removed {deck}. Its progress is kept.")
        print(f"Bring it back with: wordrack study restore {shell_quoted(deck)}")
    else:
        print(f"Restored {deck}.")


def _export(given: argparse.Namespace) -> None:
    if given.deck and not given.anki:
        raise WordrackError("An export holds every deck. --deck goes with --anki.")
    path = None if given.file == "-" else given.file
    if path is not None:
        study.refuse_to_overwrite_progress(path)
        if os.path.isfile(path) and os.path.getsize(path) and not given.force:
            raise WordrackError(f"{quote_path(path)} exists. Choose another name, or add --force.")
    if given.anki:
        text = study.export_for_anki(given.deck, _list_override(given))
    else:
        text = study.export_progress()
    if path is None:
        sys.stdout.write(text)
        return
    write_file(path, text.encode())
    if given.json:
        print_json({"file": path})
    else:
        print(f"Wrote {quote_path(path)}.")


def _import(given: argparse.Namespace) -> None:
    imported = study.import_progress(
        read_file(given.file, LARGEST_IMPORT),
        given.file,
        lambda: load_setup(given.rules, given.lexicon),
        deck=given.deck,
        own=True,
    )
    if given.json:
        print_json(imported._asdict())
    else:
        print(wrap(imported.summary))
    for message in imported.notices:
        notice(message)


def _list_override(given: argparse.Namespace) -> study.ListOverride:
    return study.ListOverride(given.rules, given.lexicon, notice, show_progress)


_ACTIONS: dict[str, tuple[Callable[[argparse.Namespace], None], str]] = {
    "add": (_add, "make cards from a search, a ready deck, stems, endgames or your own games"),
    "quiz": (_quiz, "answer the cards that are due, then new ones"),
    "drill": (_drill, "answer every card of a deck; the schedule stays as it is"),
    "status": (_status, "show what is due and known, with a chart"),
    "switch": (_switch, "ask a deck by another word list from here on"),
    "remove": (_remove_or_restore, "put a deck away; its progress is kept"),
    "restore": (_remove_or_restore, "bring back a removed deck"),
    "export": (_export, "write all progress as JSON, or cards for Anki"),
    "import": (_import, "merge in an export or a Zyzzyva cardbox"),
}


def _parser() -> argparse.ArgumentParser:
    parser = make_parser("study", "Learn words, and your own mistakes, from quiz cards.", _EXAMPLES)
    _add_shared_options(parser)
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    own = {}
    for name, (_, summary) in _ACTIONS.items():
        own[name] = actions.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            allow_abbrev=False,
        )
        _add_shared_options(own[name], argparse.SUPPRESS)
    _add_card_options(own["add"])
    for name in "quiz", "status":
        own[name].add_argument("deck", nargs="?", metavar="DECK", help="one deck (default: all)")
    for name in "quiz", "drill":
        own[name].add_argument(
            "--limit", metavar="N", type=whole_number(1, LARGEST_COUNT), help="stop after N cards"
        )
    for name in "drill", "switch", "remove", "restore":
        own[name].add_argument("deck", metavar="DECK")
    export, merge = own["export"].add_argument, own["import"].add_argument
    export("file", nargs="?", metavar="FILE", help="a new file (default: standard output)")
    export("--anki", action="store_true", help="write cards for Anki's File > Import instead")
    export("--deck", metavar="DECK", help="with --anki, only this deck")
    export("--force", action="store_true", help="write over a file that exists")
    merge("file", metavar="FILE", help="an export, a study database, or Zyzzyva's Anagrams.db")
    merge("--deck", metavar="DECK", help="the deck for a cardbox (default: zyzzyva)")
    return parser


def _add_shared_options(parser: argparse.ArgumentParser, default: object = None) -> None:
    """Add the options that may come before the action or after it."""
    add_vocabulary_options(parser, default)
    add_json_option(parser, default)


def _add_card_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.usage = "%(prog)s DECK [CONDITION]... [options]"
    add("deck", metavar="DECK", help=f"any name; these need no condition: {', '.join(READY_DECKS)}")
    add("--hooks", action="store_true", help="ask for each word's hooks, not for anagrams")
    add("--sort", choices=ORDERS, default=DEFAULT_ORDER, help=f"the order ({DEFAULT_ORDER})")
    add(
        "--top",
        metavar="N",
        type=whole_number(1, LARGEST_COUNT),
        help="keep only the first N cards",
    )
    add(
        "--stem",
        action="append",
        metavar="LETTERS",
        help="ask which letters make a word with these; repeat it, or put commas between stems",
    )
    add(
        "--endgames",
        metavar="N",
        type=whole_number(1, MOST_ENDGAMES),
        help=f"add N new endgames that have one winning move (at most {MOST_ENDGAMES})",
    )
    add(
        "--from-games",
        nargs="*",
        action="extend",
        metavar="FILE|FOLDER",
        help="make cards of the mistakes in these games (default: the saved games)",
    )
    add(
        "--player",
        action="append",
        default=[],
        metavar="NAME",
        help="whose mistakes; repeat it for other spellings",
    )
    add_condition_options(parser)
