"""Giving a game its file: starting one, resuming one, or taking up another program's in a copy."""

import os
from dataclasses import dataclass, replace

from wordrack.app.clocks import with_clock
from wordrack.app.games import Game
from wordrack.app.saves.files import ForeignGameError, SavedGame
from wordrack.app.saves.folder import GAMES, find_game, is_dated_id, require_not_a_position
from wordrack.app.setup import choose_rules, choose_setup, setup_of_record
from wordrack.app.turns import is_untouched
from wordrack.core.progress import Progress
from wordrack.core.rules import Rules
from wordrack.errors import WordrackError
from wordrack.formats.gcg.gcg import read_gcg_file
from wordrack.formats.gcg.sheets import is_sheet
from wordrack.game.clock import Clock
from wordrack.game.record import replay_to_end, with_lexicon_named
from wordrack.game.settings import DEFAULT_PLAYERS, GameSettings, name_players
from wordrack.storage.files import quote_path

_SETTINGS = ("players", "challenge", "ending", "seed")


class UnfinishedSheetError(WordrackError):
    """The file is a score sheet that is still being kept, so it is probably not to be played."""


@dataclass(frozen=True, kw_only=True)
class GameChoices:
    """What the user has asked of a game. None leaves a choice to the default, or to the file."""

    players: tuple[str, ...] | None = None
    names: tuple[str, ...] | None = None
    challenge: str | None = None
    ending: str | None = None
    seed: int | None = None
    clock: float | None = None  # Each player's minutes.
    rules: str | None = None
    lexicon: str | None = None

    def to_settings(self, players: tuple[str, ...], rules: Rules) -> GameSettings:
        """Return the settings, with these players and the rules' ending unless others are asked."""
        given = {name: value for name in _SETTINGS if (value := getattr(self, name)) is not None}
        return GameSettings(**{"players": players, "ending": rules.ending, **given})


def game_exists(path_or_id: str) -> bool:
    """Whether this names a file or a saved game, and so is not the name for a new one."""
    return os.path.lexists(find_game(path_or_id))


def start_game(
    path: str | None, choices: GameChoices, progress: Progress | None = None
) -> SavedGame:
    """Start a game, and save it at `path` or else under a new id."""
    require_not_a_position(path)
    rules = choose_rules(choices.rules, choices.lexicon)
    settings = choices.to_settings(DEFAULT_PLAYERS, rules)
    setup = choose_setup(rules, choices.lexicon, progress=progress)
    game = Game(
        settings.players,
        lexicon=setup.lexicon,
        seed=settings.seed,
        challenge=settings.challenge,
        ending=settings.ending,
        names=choices.names,
        rules=rules,
    )
    game = with_clock(game, choices.clock)
    saved = save_new_game(game) if path is None else SavedGame.create(game, path)
    saved.add_notice(setup.notice)
    return saved


def save_new_game(game: Game) -> SavedGame:
    """Save a game under a new id."""
    paths = GAMES.unused_paths()
    while True:
        path = next(paths)
        try:
            return SavedGame.create(game, path)
        except WordrackError:
            if not os.path.lexists(path):  # Otherwise someone took the name first.
                raise


def resume_game(path: str, choices: GameChoices, progress: Progress | None = None) -> SavedGame:
    """Go on with the game in a file. One that Wordrack did not save goes on in a copy.

    Of a saved game only the word list can be changed: a notice names any other choice that differs.
    """
    if not os.path.isfile(path) or not os.path.getsize(path):
        raise WordrackError(
            f"{quote_path(path)} exists already, and holds no game. Give another name."
        )
    try:
        saved = SavedGame.open(path, lexicon=choices.lexicon, progress=progress)
    except ForeignGameError:
        return _resume_in_copy(path, choices, progress)
    kept = {**vars(saved.game.settings), "names": saved.game.names}
    differing = [
        f"--{name}"
        for name in (*_SETTINGS, "names")
        if getattr(choices, name) not in (None, kept[name])
    ]
    if choices.rules is not None and choose_rules(choices.rules) != saved.game.rules:
        differing.append("--rules")
    allowance = saved.game.clock and saved.game.clock.allowance
    if choices.clock is not None and Clock.of(choices.clock, 1).allowance != allowance:
        differing.append("--clock")
    if differing:
        saved.add_notice(f"This game has begun, so it keeps its own {', '.join(differing)}.")
    return saved


def _resume_in_copy(path: str, choices: GameChoices, progress: Progress | None) -> SavedGame:
    """Take up another program's game, or a score sheet. By default the user is the one to move."""
    usual = choose_rules(None, choices.lexicon)
    record = read_gcg_file(path, rules=choices.rules, default_rules=usual)
    if record.is_finished:
        raise WordrackError(
            f"The game in {quote_path(path)} is over. Look through it with `wordrack review`, "
            "or give another name to start a new one."
        )
    if is_sheet(record) and not choices.players:
        raise UnfinishedSheetError(
            f"{quote_path(path)} is a score sheet of a game on a real board."
        )
    origin = "This is a score sheet" if is_sheet(record) else "Another program wrote this game"

    seats, to_move = range(len(record.players)), replay_to_end(record).to_move
    you, opponent = DEFAULT_PLAYERS
    players = tuple(you if seat == to_move else opponent for seat in seats)
    settings = choices.to_settings(players, record.rules)
    if choices.names:
        record = replace(record, players=name_players(settings.players, choices.names))
    setup = setup_of_record(record, choices.lexicon, progress)
    record = replace(record, settings=settings)
    if not setup.missing:  # Otherwise it keeps its own list's name, for when that is added.
        record = with_lexicon_named(record, setup.lexicon)

    saved = save_new_game(
        with_clock(Game.from_record(record, lexicon=setup.lexicon), choices.clock)
    )
    saved.add_notice(f"{origin}, so play goes on in a copy, {saved.id}.")
    saved.add_notice(setup.notice)
    saved.missing = setup.missing
    return saved


def discard_if_untouched(saved: SavedGame) -> bool:
    """Remove a new game that nobody has moved in or named. Returns whether it was removed."""
    is_unnamed = os.path.dirname(saved.path) == GAMES.location() and is_dated_id(saved.id)
    return is_unnamed and is_untouched(saved.game.record) and saved.discard()
