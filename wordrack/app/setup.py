"""Choosing which rules and which word list to use, for the library, commands and page.

Rules are those of the flag or argument; else of the input file; else of the word list, or of
`WORDRACK_RULES` if those suit the list; else English.

The list is that of the flag or argument; else the input file's own, or the nearest of its family;
else that of `WORDRACK_LEXICON`; else the remembered default; else that of the rules. A substitute
for a missing list always comes with a notice. The defaults themselves are in `lexicon/`, since
`Lexicon.load` has them too.

The words that the user has hidden or added for the game are then applied, also with a notice. A
`Lexicon` that the caller already holds is used as it is.
"""

import os
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from wordrack.core.progress import Progress
from wordrack.core.rules import STANDARD, Rules, RulesSource, load_rules, read_rules_line
from wordrack.errors import WordrackError, advise, join_notices, quoted
from wordrack.lexicon.changes import WORD_CHANGES, with_changes
from wordrack.lexicon.families import family_of
from wordrack.lexicon.installed import (
    DEFAULT_LISTS,
    SHIPPED,
    NoLexiconError,
    added_names,
    default_list,
    installed_name,
    installed_or_nearest,
    is_name,
    lexicon_names,
    list_from_environment,
    names_suiting,
    rules_from_environment,
    rules_of_list,
    suits,
)
from wordrack.lexicon.lexicon import (
    Lexicon,
    LexiconSource,
    held_lexicon,
    implied_rules,
    made_for,
    open_default_list,
    open_list,
)
from wordrack.lexicon.notices import changes_notice, skipped_lines_notice, wrong_tiles_notice
from wordrack.storage.files import quote_path
from wordrack.study.setups import SetupNames, alphabet_name
from wordrack.words.vocabulary import Setup as Setup

if TYPE_CHECKING:  # A record brings the engine with it, which the word tools do without.
    from wordrack.game.record import Record

# A warning's level: a program, the library's function, its helper, and this module.
_USERS_CALL = 4


def choose_rules(rules: RulesSource | None = None, lexicon: LexiconSource = None) -> Rules:
    """The rules that a flag or argument names, or else those that go with the list."""
    return _asked_rules(rules, lexicon) or STANDARD


def named_by_user(rules: RulesSource | None) -> Rules | None:
    """The rules that a flag or `WORDRACK_RULES` names. None if neither does."""
    return load_rules(rules) if rules else rules_from_environment()


def choose_lexicon(
    rules: RulesSource | None = None,
    lexicon: LexiconSource = None,
    progress: Progress | None = None,
) -> Lexicon:
    """The list of `choose_setup`, for a caller that has nobody to give a notice to.

    That the user's changed words are in use is given as a warning.
    """
    if isinstance(lexicon, Lexicon):
        return lexicon.spelled_in(choose_rules(rules, lexicon).tiles.alphabet)
    words = Lexicon.load(lexicon, rules=rules, progress=progress)
    if held_lexicon(lexicon) is not None or not WORD_CHANGES.read():
        return words
    words = with_changes(words, choose_rules(rules, lexicon))
    if notice := changes_notice(words):
        warnings.warn(notice, stacklevel=_USERS_CALL)
    return words


def choose_setup(
    rules: RulesSource | None = None,
    lexicon: LexiconSource = None,
    *,
    named_by_file: str | None = None,
    saved_path: str | None = None,
    fallback: Lexicon | None = None,
    changes: bool = True,
    progress: Progress | None = None,
) -> Setup:
    """The rules and the list that two flags or arguments choose, with any notice.

    Without `lexicon`, the input file's own list is used. `named_by_file` is only matched against
    names, never opened. `saved_path` is the list's file as the user's own saved game or deck gives
    it: never pass one from an upload. `fallback` replaces the default list if it suits the rules.
    Without `changes`, the user's hidden and added words are left out of account.
    """
    asked = _asked_rules(rules, lexicon)
    game = asked or STANDARD
    if lexicon is None:
        own, missing = _list_of_file(named_by_file, saved_path, asked, progress)
    else:
        own, missing = open_list(lexicon, asked, progress), None
    if own is None and fallback is not None and suits(made_for(fallback) or STANDARD, game):
        own = fallback
    if own is None:
        try:
            own, absent = open_default_list(asked, progress)
        except NoLexiconError as error:
            named = f"The game's own list, {quote_path(missing)}, is missing. " if missing else ""
            raise NoLexiconError(f"{named}{error}") from None
        missing = missing or absent
    used = own.spelled_in(game.tiles.alphabet)
    notice = join_notices(
        missing and substitute_notice(missing, own.name),
        _skipped_unless_added(own),
        wrong_tiles_notice(own, used, game),
        *(DEFAULT_LISTS.problems() if lexicon is None else ()),
    )
    setup = Setup(game, used, notice, missing)
    is_held = held_lexicon(named_by_file if lexicon is None else lexicon) is not None
    if changes and not is_held:
        return _with_changes(setup)
    return replace(setup, notice=join_notices(notice, changes_notice(used)))


def _with_changes(setup: Setup) -> Setup:
    lexicon = with_changes(setup.lexicon, setup.rules)
    notice = join_notices(setup.notice, changes_notice(lexicon), *WORD_CHANGES.problems())
    return replace(setup, lexicon=lexicon, notice=notice)


def lexicons_by_game(usual: Rules, lexicon: LexiconSource) -> Callable[[Rules], Lexicon]:
    """A function that gives the list for a game that is not yet known, as a picture's is not.

    A list that is named is opened at once, for the `usual` rules, so that a wrong name is refused.
    """
    named = None if lexicon is None else choose_setup(usual, lexicon, changes=False).lexicon

    def lexicon_for(rules: Rules) -> Lexicon:
        words = choose_setup(rules, named, changes=False).lexicon
        return with_changes(words, rules) if held_lexicon(lexicon) is None else words

    return lexicon_for


def setup_of_record(
    record: "Record",
    lexicon: LexiconSource = None,
    progress: Progress | None = None,
    *,
    changes: bool = True,
) -> Setup:
    """A record's rules, with its own word list unless `lexicon` gives another.

    This opens the word list file of a saved game, so it is for the user's own files. For an
    upload, use `OfferedLists.for_file`.
    """
    given = record.words if lexicon in (None, "") else lexicon
    setup = choose_setup(
        record.rules,
        given,
        named_by_file=record.lexicon,
        saved_path=record.settings.lexicon_file if record.settings else None,
        changes=changes,
        progress=progress,
    )
    if given is None and (lost := lost_name_notice(record, setup.lexicon)):
        return replace(setup, notice=join_notices(lost, setup.notice), missing=None)
    return setup


def setup_of_sheet(
    header: "Record", lexicon: LexiconSource = None, progress: Progress | None = None
) -> Setup | None:
    """`setup_of_record` for a score sheet. None if its language has no list: scoring needs none."""
    with suppress(NoLexiconError):
        return setup_of_record(header, lexicon, progress)
    return None


def setup_of_deck(names: SetupNames, progress: Progress | None = None) -> Setup:
    """The rules and the list that a deck has stored. A list that has gone gets a substitute.

    Study never follows the user's changed words, so that no card loses its answers by one.
    """
    rules = read_rules_line(names.rules)
    return setup_of_stored(rules, names.lexicon, changes=False, progress=progress)


def setup_of_stored(
    rules: Rules,
    stored: str,
    lexicon: LexiconSource = None,
    *,
    changes: bool = True,
    progress: Progress | None = None,
) -> Setup:
    """Rules with the list whose name or full path was `stored`, unless `lexicon` is another."""
    name, path = (None, stored) if os.path.isabs(stored) else (stored, None)
    return choose_setup(
        rules, lexicon, named_by_file=name, saved_path=path, changes=changes, progress=progress
    )


def choose_alphabet(rules: RulesSource | None, lexicon: LexiconSource) -> str | None:
    """The alphabet of the study cards that two flags apply to. None if neither is given."""
    return alphabet_name(choose_rules(rules, lexicon)) if rules or lexicon else None


def withhold_lists(names: Iterable[str]) -> None:
    """Stop offering some shipped lists, for a site that is published without them."""
    for name in names:
        del SHIPPED[name]


class OfferedLists:
    """The word lists for someone who may give only a name, never a path, as on the page.

    On offer are the installed lists, and the one given here, which may have come from a file.
    """

    def __init__(self, rules: Rules | None, lexicon: Lexicon | None) -> None:
        self.default_rules = choose_rules(rules, lexicon)
        if lexicon is None and list_from_environment():
            lexicon = Lexicon.load(rules=self.default_rules)
        self._own = lexicon

    def rules_for(self, lexicon: str | None, usual: Rules) -> Rules:
        """The `usual` rules, unless the list with this name needs other tiles."""
        name = lexicon and installed_or_nearest(lexicon)[0]
        if not name or name in self.names_for(usual):
            return usual
        return rules_of_list(name) or STANDARD

    def names(self) -> list[str]:
        """Every name that `load` takes."""
        own = [] if self._own is None else [self.name_of(self._own)]
        return list(dict.fromkeys([*lexicon_names(), *own]))

    def name_of(self, lexicon: Lexicon) -> str:
        """A list's name for the browser. One from a file goes by the file's name alone."""
        if lexicon.name in lexicon_names():
            return lexicon.name
        name = os.path.basename(lexicon.name).lower()
        return f"{name} (file)" if installed_name(name) else name

    def names_for(self, rules: Rules) -> list[str]:
        """The names of the lists that suit some rules."""
        return list(dict.fromkeys([*names_suiting(rules), *self._own_names(rules)]))

    def default_name(self, rules: Rules) -> str:
        """The name of the list to use when none is chosen. It may raise NoLexiconError."""
        return next(iter(self._own_names(rules)), None) or default_list(rules)[0]

    def load(
        self,
        name: str | None,
        rules: Rules,
        progress: Progress | None = None,
        *,
        changes: bool = True,
    ) -> Lexicon:
        """The list with this name, or the default for the rules, spelled in their tiles."""
        words = open_list(self._source(name or self.default_name(rules)), rules, progress)
        words = words.spelled_in(rules.tiles.alphabet)
        return with_changes(words, rules) if changes else words

    def for_file(
        self,
        flag: str | None,
        named_by_file: str | None,
        default: str | None,
        rules: Rules,
        *,
        changes: bool = True,
    ) -> Setup:
        """The list `flag`, else a file's own or the nearest to it, else `default` if that suits."""
        if not flag and named_by_file and self._is_own(named_by_file):
            flag = named_by_file
        if flag:
            setup = choose_setup(rules, self._source(flag), changes=False)
        else:
            names = self.names_for(rules)
            name = default if default in names else None
            fallback = self.load(name, rules, changes=False) if names else None
            setup = choose_setup(
                rules, named_by_file=named_by_file, fallback=fallback, changes=False
            )
        return _with_changes(setup) if changes else setup

    def for_sheet(self, header: "Record", flag: str | None = None) -> Setup | None:
        """`for_file` for a score sheet. None if its language has no list: scoring needs none."""
        with suppress(NoLexiconError):
            return self.for_file(flag, header.lexicon, None, header.rules)
        return None

    def for_saved_game(
        self, named_by_file: str | None, saved_path: str | None, default: str | None, rules: Rules
    ) -> Setup:
        """`for_file` for a game that the user saved, whose list may be the file at `saved_path`."""
        if saved_path:
            return choose_setup(rules, named_by_file=named_by_file, saved_path=saved_path)
        return self.for_file(None, named_by_file, default, rules)

    def _is_own(self, name: str) -> bool:
        return self._own is not None and name.lower() == self.name_of(self._own)

    def _own_names(self, rules: Rules) -> list[str]:
        """The server's own list, if it serves these rules."""
        if self._own is None:
            return []
        serves = rules == self.default_rules or suits(made_for(self._own), rules)
        return [self.name_of(self._own)] if serves else []

    def _source(self, name: str) -> Lexicon | str:
        if installed := installed_name(name):
            return installed
        if self._own is not None and self._is_own(name):
            return self._own
        raise WordrackError(
            f"There is no word list {quoted(name)}. Use one of: {', '.join(self.names())}."
        )


def substitute_notice(missing: str, used: str) -> str:
    """The notice that a list, given by name or path, is missing, and which is used instead."""
    if os.path.isabs(missing):
        return (
            f"The word list {quote_path(missing)} is missing or cannot be read, so {used} is "
            "used instead. "
            + advise(
                "Put the file back, or give --lexicon.",
                page="Put the file back, or choose another list.",
            )
        )
    name = missing.lower() if is_name(missing) else "NAME"
    return (
        f"The word list {quoted(missing)} is not installed, so {used} is used instead. "
        + advise(
            f"Install it with `wordrack lexicon add {name} FILE`.",
            page="If you have its file, add it in Your data.",
        )
    )


def lost_name_notice(record: "Record", used: Lexicon) -> str | None:
    """A notice if Wordrack saved the game, and another program has dropped its list's name."""
    if not record.settings or record.lexicon or record.settings.lexicon_file:
        return None
    return (
        f"This saved game has lost the name of its word list, so {used.name} is used. "
        "If it was played with another, name that one."
    )


def require_same_lexicon_family(record: "Record", setup: Setup) -> None:
    """Refuse to go on with a game of Wordrack's by a list that has nothing to do with its own."""
    if record.settings and setup.missing and not family_of(setup.missing):
        raise WordrackError(
            f"The game's word list, {quote_path(setup.missing)}, cannot be found. "
            + advise("Give it, or another, as `lexicon=`.", page="Add it in Your data.")
        )


def _skipped_unless_added(lexicon: Lexicon) -> str | None:
    notice = skipped_lines_notice(lexicon.name, lexicon)
    # The user was told of an added list's skipped lines when it was added.
    return notice if notice and lexicon.name not in added_names() else None


def _asked_rules(rules: RulesSource | None, lexicon: LexiconSource) -> Rules | None:
    return implied_rules(lexicon) if rules is None else load_rules(rules)


def _list_of_file(
    name: str | None, path: str | None, rules: Rules | None, progress: Progress | None
) -> tuple[Lexicon | None, str | None]:
    """The list that an input file names, or else any substitute, and the name that is missing."""
    if path and os.path.isfile(path):
        with suppress(WordrackError):  # The game still opens, and the notice names the file.
            return open_list(path, rules, progress), None
    if (held := held_lexicon(name)) is not None:
        return held, None
    used, missing = installed_or_nearest(name) if name else (None, None)
    return open_list(used, rules, progress) if used else None, path or missing
