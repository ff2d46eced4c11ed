"""`wordrack play`: start, resume and list games."""

import argparse
import os
import shlex
from dataclasses import replace

from wordrack.cli.options import add_lexicon_option, make_parser, whole_number
from wordrack.cli.play_session import Session
from wordrack.cli.terminal import load_lexicon, notice, show_progress
from wordrack.engine.players import LEVELS
from wordrack.engine.plays import prepare
from wordrack.errors import WordrackError, printable, quoted
from wordrack.formats.gcg import read_gcg_file
from wordrack.game.game import Game
from wordrack.game.lexicons import lexicon_of, naming_lexicon
from wordrack.game.narration import describe_scores
from wordrack.game.record import replayed
from wordrack.game.settings import (
    CHALLENGE_RULES,
    DEFAULT_PLAYERS,
    ENDINGS,
    HUMAN,
    LARGEST_SEED,
    Settings,
    name_players,
)
from wordrack.saves.folder import find_game, game_path, games_folder, list_games, save_new_game
from wordrack.saves.saved_game import ForeignGameError, SavedGame

_EXAMPLES = """\
  wordrack play                         you against the expert
  wordrack play --players human,casual  an easier opponent
  wordrack play --resume                go on with your latest game
  wordrack play sunday.gcg --players human,human --names North,South"""
_SETTINGS = ("players", "challenge", "ending", "seed")
_FIVE_POINT = ("5", "5pt", "5point", "five-point")  # As CGP and other programs spell it.


def main(arguments: list[str]) -> int:
    """Run the command."""
    options = _parser().parse_args(arguments)
    if options.list:
        _print_games()
        return 0
    saved = _open(options)
    if saved.notice:
        notice(saved.notice)
    game = saved.game
    if not game.is_over and set(game.players) != {HUMAN}:
        prepare(game.lexicon, show_progress)
    session = Session(saved)
    try:
        session.run()
    except KeyboardInterrupt:
        _say_where(session.saved)
        raise
    _say_where(session.saved)
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = make_parser(
        "play", "Play a game in the terminal. It is saved after every move.", _EXAMPLES
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "file", nargs="?", metavar="FILE.gcg", help="a file or id to resume, or a new file"
    )
    which.add_argument("--resume", action="store_true", help="resume the latest unfinished game")
    which.add_argument("--list", action="store_true", help="list the saved games")
    parser.add_argument(
        "--players",
        type=lambda text: _split(text.lower()),
        metavar="A,B",
        help=f"2 to 4 of {HUMAN}, {', '.join(LEVELS)}, in order of play "
        f"(default: {','.join(DEFAULT_PLAYERS)})",
    )
    parser.add_argument("--names", type=_split, metavar="A,B", help="a name for each player")
    parser.add_argument(
        "--challenge",
        type=lambda text: "5-point" if text.lower() in _FIVE_POINT else text.lower(),
        choices=CHALLENGE_RULES,
        metavar="RULE",
        help="void (the default: invalid words are refused), single, double or 5-point",
    )
    parser.add_argument(
        "--ending",
        type=str.lower,
        choices=ENDINGS,
        help=f"how leftover tiles are counted (default: {Settings.ending})",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED), metavar="N", help="fix the tiles drawn"
    )
    add_lexicon_option(parser)
    return parser


def _split(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(","))


def _open(options: argparse.Namespace) -> SavedGame:
    path = _latest_unfinished() if options.resume else options.file
    if path is None or not os.path.lexists(path := find_game(path)):
        return _new_game(path, options)
    if not os.path.isfile(path) or not os.path.getsize(path):
        raise WordrackError(
            f"{quoted(path, 200)} exists already, and holds no game. Give another name."
        )
    try:
        saved = SavedGame.open(path, lexicon=options.lexicon, progress=show_progress)
    except ForeignGameError:
        return _copy_of(path, options)
    kept = {**vars(saved.game.settings), "names": saved.game.names}
    differing = [
        f"--{name}"
        for name in (*_SETTINGS, "names")
        if getattr(options, name) not in (None, kept[name])
    ]
    if differing:
        _add_notice(saved, f"This game has begun, so it keeps its own {', '.join(differing)}.")
    return saved


def _chosen_settings(options: argparse.Namespace, players: tuple[str, ...]) -> Settings:
    given = {name: value for name in _SETTINGS if (value := getattr(options, name)) is not None}
    return Settings(**{"players": players, **given})


def _new_game(path: str | None, options: argparse.Namespace) -> SavedGame:
    settings = _chosen_settings(options, DEFAULT_PLAYERS)
    game = Game(
        settings.players,
        lexicon=load_lexicon(options.lexicon),
        seed=settings.seed,
        challenge=settings.challenge,
        ending=settings.ending,
        names=options.names,
    )
    return save_new_game(game) if path is None else SavedGame.create(game, path)


def _copy_of(path: str, options: argparse.Namespace) -> SavedGame:
    """Take up another program's game in a new file. By default you are the player to move."""
    record = read_gcg_file(path)
    if record.is_finished:
        raise WordrackError(
            f"The game in {quoted(path, 200)} is over. Look through it with `wordrack review`, "
            "or give another name to start a new one."
        )
    seats, to_move = range(len(record.players)), replayed(record).to_move
    you, opponent = DEFAULT_PLAYERS
    settings = _chosen_settings(options, tuple(you if s == to_move else opponent for s in seats))
    lexicon, message = lexicon_of(record, options.lexicon, show_progress)
    if options.names:
        record = replace(record, players=name_players(settings.players, options.names))
    record = naming_lexicon(replace(record, settings=settings), lexicon)
    saved = save_new_game(Game.from_record(record, lexicon=lexicon))
    saved.notice = f"Another program wrote this game, so play goes on in a copy, {saved.id}."
    _add_notice(saved, message)
    return saved


def _add_notice(saved: SavedGame, message: str | None) -> None:
    saved.notice = " ".join(filter(None, [saved.notice, message]))


def _latest_unfinished() -> str:
    for listing in list_games(report=notice):
        if not listing.record.is_finished:
            return game_path(listing.id)
    raise WordrackError(
        "There is no unfinished game in the games folder. "
        "Name your game's file, or start one with `wordrack play`."
    )


def _print_games() -> None:
    listings = list_games(report=notice)
    if not listings:
        print("There are no saved games yet. Start one with `wordrack play`.")
    width = max((len(listing.id) for listing in listings), default=0)
    for game_id, _, record in listings:
        state = "finished" if record.is_finished else f"turn {len(record.turns) + 1}"
        print(f"{game_id:<{width}}  {state:<8}  {describe_scores(record)}")


def _say_where(saved: SavedGame) -> None:
    in_folder = os.path.dirname(saved.path) == games_folder()
    name = printable(shlex.quote(saved.id if in_folder else saved.path))
    if saved.game.is_over:
        print(f"Saved. To see the best moves: wordrack review {name}")
    else:
        print(f"Saved. To go on: wordrack play {name}")
