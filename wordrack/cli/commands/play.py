"""`wordrack play`: start, resume and list games."""

import argparse
from dataclasses import fields
from typing import get_args

from wordrack.app.clocks import steady_time
from wordrack.app.play_on import export_notice, play_on
from wordrack.app.saves.files import SavedGame
from wordrack.app.saves.folder import find_game
from wordrack.app.saves.listing import Filter
from wordrack.app.saves.new_games import (
    GameChoices,
    UnfinishedSheetError,
    game_exists,
    resume_game,
    start_game,
)
from wordrack.app.turns import computer_notices, prepare_computers, undo_to_person
from wordrack.cli.options import add_infer_option, make_parser, number_of, whole_number
from wordrack.cli.play import lobby
from wordrack.cli.play.session import Session
from wordrack.cli.position_argument import add_position_options, make_reader
from wordrack.cli.terminal.console import notice, show_progress
from wordrack.core.rules import ENDINGS
from wordrack.engine.players import LEVELS
from wordrack.errors import WordrackError, join_notices
from wordrack.game.clock import PENALTY_A_MINUTE
from wordrack.game.settings import CHALLENGE_RULES, DEFAULT_PLAYERS, HUMAN, LARGEST_SEED

_EXAMPLES = """\
  wordrack play                         you against the expert
  wordrack play --players human,casual  an easier opponent
  wordrack play --rules french          another language or board
  wordrack play --resume                go on with your latest game
  wordrack play --clock 25              25 minutes each, as in a tournament
  wordrack play --from a.gcg --turn 12  try that turn again
  wordrack play sunday.gcg --players human,human --names North,South"""
_POSITION_OPTIONS = ("turn", "rack", "opponent_rack", "scores")
_FIVE_POINT = ("5", "5pt", "5point", "five-point")  # As CGP and other programs spell it.


def main(arguments: list[str]) -> int:
    """Run the command."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.undo and not (options.resume or (options.file and game_exists(options.file))):
        parser.error("--undo needs a saved game: give its file or id, or --resume")
    _check_position_options(parser, options)
    if options.list:
        lobby.print_games(None if options.list == "all" else options.list, options.page)
    elif options.delete is not None:
        lobby.delete(options.delete)
    elif options.restore is not None:
        lobby.restore(options.restore)
    else:
        saved = _open(options)
        if options.undo:
            undo_to_person(saved.game)
            saved.save()
        _play(saved, is_new=not (options.resume or options.file), infer=options.infer)
    return 0


def _check_position_options(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    if options.position is None:
        if name := next((n for n in _POSITION_OPTIONS if getattr(options, n) is not None), None):
            parser.error(f"--{name.replace('_', '-')} needs a position: give one with --from")
    elif options.position == "-":
        parser.error("standard input is for your moves: give --from a position or a file")
    elif any(getattr(options, name) for name in ("resume", "list", "delete", "restore", "undo")):
        parser.error("--from starts a new game: leave out the options for saved games")


def _play(saved: SavedGame, *, is_new: bool, infer: bool) -> None:
    for message in computer_notices(saved.game):
        saved.add_notice(message)
    if saved.notice:
        notice(saved.notice)
    prepare_computers(saved.game, show_progress)
    session = Session(saved, steady_time(), infer=infer)
    try:
        session.run()
    except KeyboardInterrupt:
        lobby.part_from(session.saved, is_new=is_new or session.saved.path != saved.path)
        raise
    lobby.part_from(session.saved, is_new=is_new or session.saved.path != saved.path)


def _parser() -> argparse.ArgumentParser:
    parser = make_parser(
        "play", "Play a game in the terminal. It is saved after every move.", _EXAMPLES
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "file", nargs="?", metavar="FILE.gcg", help="a file or id to resume, or a new file"
    )
    which.add_argument("--resume", action="store_true", help="resume the latest unfinished game")
    which.add_argument(
        "--list",
        nargs="?",
        const="all",
        choices=("all", *get_args(Filter)),
        metavar="WHICH",
        help=f"list the saved games, or only those that are {', '.join(get_args(Filter))}",
    )
    which.add_argument("--delete", metavar="ID", help="delete a saved game")
    which.add_argument("--restore", metavar="ID", help="bring a deleted game back")
    parser.add_argument(
        "--page",
        type=whole_number(1, 10**6),
        default=1,
        metavar="N",
        help=f"with --list: which {lobby.PAGE_SIZE} games to show",
    )
    parser.add_argument(
        "--undo",
        action="store_true",
        help="first take back your last move, even if it ended the game",
    )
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
        help=f"{', '.join(CHALLENGE_RULES)} (default: void, which refuses invalid words)",
    )
    parser.add_argument(
        "--ending",
        type=str.lower,
        choices=ENDINGS,
        help="how the game ends (default: the rules' own, mostly tournament)",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, LARGEST_SEED), metavar="N", help="fix the tiles drawn"
    )
    parser.add_argument(
        "--clock",
        type=number_of("minutes", 25),
        metavar="MINUTES",
        help=f"each player's time; each minute begun beyond it costs {PENALTY_A_MINUTE} points",
    )
    parser.add_argument(
        "--from",
        dest="position",
        metavar="POSITION",
        help="play on, as the side to move, from a CGP line, a grid, a picture or a game",
    )
    add_position_options(parser)
    add_infer_option(parser, "give hints")
    return parser


def _split(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(","))


def _play_on(options: argparse.Namespace, choices: GameChoices) -> SavedGame:
    notices: list[str] = []  # Kept for the game's own screen, which would cover them.
    problem = make_reader(options, needs_rack=False, notify=notices.append).read(options.position)
    saved = play_on(problem, choices, turn=options.turn, path=options.file)
    saved.notice = join_notices(*notices, saved.notice, export_notice(saved.game))
    return saved


def _open(options: argparse.Namespace) -> SavedGame:
    """Resume the game that the options name, or start one."""
    choices = GameChoices(
        **{each.name: getattr(options, each.name) for each in fields(GameChoices)}
    )
    if options.position is not None:
        return _play_on(options, choices)
    name = lobby.latest_unfinished() if options.resume else options.file
    if name is None or not game_exists(name):
        saved = start_game(name, choices, show_progress)
        if name is None:
            saved.add_notice(lobby.unfinished_notice())
        return saved
    path = find_game(name)
    try:
        return resume_game(path, choices, show_progress)
    except UnfinishedSheetError as error:
        raise WordrackError(
            f"{error} Go on with it: `wordrack record {lobby.argument_for(path)}`. "
            "To play on in a copy, add --players."
        ) from None
