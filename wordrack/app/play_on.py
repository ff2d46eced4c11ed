"""Playing on from a position, or from a turn of a game, in a new game that leaves the old alone."""

from dataclasses import replace

from wordrack.app.clocks import with_clock
from wordrack.app.games import Game
from wordrack.app.position_reader import Problem
from wordrack.app.saves.files import SavedGame
from wordrack.app.saves.folder import game_path, require_not_a_position
from wordrack.app.saves.new_games import GameChoices, game_exists, save_new_game
from wordrack.app.setup import OfferedLists
from wordrack.core.position import Position, has_scores
from wordrack.core.rules import Rules
from wordrack.errors import WordrackError, advise
from wordrack.formats.cgp import write_cgp
from wordrack.formats.gcg.gcg import read_gcg, read_gcg_file
from wordrack.formats.gcg.sheets import is_sheet
from wordrack.game.play_on import record_from_position, record_from_turn
from wordrack.game.record import Record, with_lexicon_named
from wordrack.game.settings import DEFAULT_PLAYERS, name_players
from wordrack.storage.files import quote_path

_ONLY_IN_WORDRACK = (
    "GCG has no place for a starting position, so other programs cannot open this game's file. "
    "Wordrack can, and the file's title gives the position as CGP."
)


def play_on(
    problem: Problem, choices: GameChoices, *, turn: int | None = None, path: str | None = None
) -> SavedGame:
    """Start a game from a position, and save it at `path` or else under a new id.

    `turn` is that of the problem's game, if it has one. The players begin with the side to move,
    which by default is the user's.
    """
    require_not_a_position(path)
    if path is not None and game_exists(path):
        raise WordrackError(
            f"{quote_path(path)} exists already. Give a new name for the game that is played on."
        )
    record = with_lexicon_named(_first_record(problem, choices, turn), problem.lexicon)
    game = with_clock(Game.from_record(record, lexicon=problem.lexicon), choices.clock)
    saved = save_new_game(game) if path is None else SavedGame.create(game, path)
    if not has_scores(problem.position):
        fix = advise(" Give them with --scores.", page="")
        saved.add_notice(f"The scores are not known, so the game starts level.{fix}")
    if 0 < len(problem.position.rack) < len(game.position().rack):
        saved.add_notice("The rack was not whole, so the rest of it has been dealt.")
    return saved


def _first_record(problem: Problem, choices: GameChoices, turn: int | None) -> Record:
    position = replace(problem.position, ending=choices.ending or problem.position.ending)
    you, opponent = DEFAULT_PLAYERS
    usual = (you, *[opponent] * (len(position.scores) - 1))
    settings = replace(choices, ending=position.ending).to_settings(usual, position.board.rules)
    if len(settings.players) != len(usual):
        raise WordrackError(
            f"The position has {len(usual)} players. Say who plays each, the side to move first."
        )
    players = name_players(settings.players, choices.names)
    if problem.record is None or len(problem.record.players) != len(players):
        record = record_from_position(position, players, settings)
    else:
        record = record_from_turn(problem.record, turn, position, players, settings)
    if start := record.start:
        cgp = write_cgp(Position(start.board, scores=start.scores))
        record = replace(record, pragmas=(f"#title Played on from {cgp}",))
    return record


def export_notice(game: Game) -> str | None:
    """Return a notice if other programs cannot open the game's GCG."""
    return _ONLY_IN_WORDRACK if game.record.start else None


def turn_of_saved_game(
    game_id: str, turn: int, lists: OfferedLists, lexicon: str | None
) -> Problem:
    """Return a turn of a score sheet or a finished game, by default with its own word list."""
    record = read_gcg_file(game_path(game_id))
    if not (record.is_finished or is_sheet(record)):
        raise WordrackError("Playing on would show every rack. Finish the game first.")
    if lexicon:
        setup = lists.for_file(lexicon, None, None, record.rules)
    else:
        list_file = record.settings.lexicon_file if record.settings else None
        setup = lists.for_saved_game(record.lexicon, list_file, None, record.rules)
    return Problem(record.position(turn), setup.lexicon, (), record)


def turn_of_upload(
    content: bytes, turn: int, lists: OfferedLists, rules: Rules | None, lexicon: str | None
) -> Problem:
    """Return a turn of a GCG file's content. `rules` and `lexicon` come before the file's own."""
    record = read_gcg(content, rules=rules)
    setup = lists.for_file(lexicon, record.lexicon, None, record.rules)
    return Problem(record.position(turn), setup.lexicon, (), record)
