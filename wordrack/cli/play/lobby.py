"""What `wordrack play` says about saved games outside a game: listing, deleting and resuming."""

import math
import os
import time

from wordrack.app.saves.files import SavedGame
from wordrack.app.saves.folder import GAMES, game_path, id_of
from wordrack.app.saves.listing import Filter, Listing, game_to_resume, list_games, waiting_game
from wordrack.app.saves.new_games import discard_if_untouched
from wordrack.cli.terminal.console import notice
from wordrack.cli.terminal.output import counted, shell_quoted
from wordrack.cli.terminal.table import format_table
from wordrack.errors import WordrackError, printable

PAGE_SIZE = 100


def print_games(state: Filter | None, page: int) -> None:
    """Print one page of the saved games, newest first."""
    games = list_games(state)
    shown = games[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    if not games:
        advice = "" if state else " Start one with `wordrack play`."
        print(f"There are no {state or 'saved'} games.{advice}")
    elif not shown:
        raise WordrackError(
            f"There is no page {page}. Give 1 to {math.ceil(len(games) / PAGE_SIZE)}."
        )
    for line in format_table([*map(_row, shown)], "<<<<", min_widths=(0, 0, len("finished"))):
        print(line)
    if (rest := len(games) - page * PAGE_SIZE) > 0:
        notice(f"Add --page {page + 1} to see the {counted(rest, 'older game')}.")


def latest_unfinished() -> str:
    """The file of the game that `--resume` means. Damaged games that are newer are named."""
    game, damaged = game_to_resume()
    for skipped in damaged:
        notice(f"Passing over the game {skipped.id}. {skipped.error}")
    if game:
        return game_path(game.id)
    raise WordrackError(
        "There is no unfinished game in the games folder. "
        "Name your game's file, or start one with `wordrack play`."
    )


def unfinished_notice() -> str | None:
    """For someone who starts a new game: that an unfinished one is waiting, if it is."""
    if (game := waiting_game()) is None:
        return None
    return f"An unfinished game is waiting ({_details(game)}): `wordrack play {game.id}`."


def delete(game_id: str) -> None:
    """Delete a saved game, and say how to get it back."""
    print(f"Deleted. To bring it back: wordrack play --restore {GAMES.delete(game_id)}")


def restore(game_id: str) -> None:
    """Bring a deleted game back."""
    print(f"Restored. To open it: wordrack play {GAMES.restore(game_id)}")


def part_from(saved: SavedGame, *, is_new: bool) -> None:
    """Say how to come back to a game, or discard it if it is new and untouched."""
    if is_new and discard_if_untouched(saved):
        print("You made no move, so this game is not kept.")
        return
    print(way_back(saved.path, "play", is_over=saved.game.is_over))


def way_back(path: str, command: str, *, is_over: bool) -> str:
    """That a game is saved, and how to review it or go on with it by `command`."""
    step = "see the best moves: wordrack review" if is_over else f"go on: wordrack {command}"
    return f"Saved. To {step} {argument_for(path)}"


def argument_for(path: str) -> str:
    """What to type after a command to name this game: its id if it has one, or else its file."""
    in_folder = os.path.dirname(path) == GAMES.location()
    return printable(shell_quoted(id_of(path) if in_folder else path))


def _row(game: Listing) -> tuple[str, ...]:
    day = time.strftime("%Y-%m-%d", time.localtime(max(game.modified, 0)))
    return game.id, day, _progress(game), _details(game)


def _progress(game: Listing) -> str:
    return f"turn {game.turns + 1}" if game.state == "unfinished" else game.state


def _details(game: Listing) -> str:
    if game.error:
        return printable(game.error)
    scores = zip(game.names, game.scores, strict=True)
    rules = "" if game.rules == "english" else f"; {game.rules or 'own'} rules"
    sheet = "; score sheet" if game.is_sheet else ""
    origin = "; from a position" if game.is_played_on else ""
    return ", ".join(f"{name}: {score}" for name, score in scores) + rules + sheet + origin
