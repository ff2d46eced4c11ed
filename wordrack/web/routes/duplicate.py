"""Solo duplicate. Each step is saved at once, and it is the server that keeps the time."""

from fastapi import APIRouter

from wordrack.app.duplicate import (
    DuplicateChoices,
    list_duplicates,
    open_offered_duplicate,
    start_duplicate,
)
from wordrack.app.saves.folder import DUPLICATES
from wordrack.errors import WordrackError
from wordrack.game.duplicate import Answer, DuplicateGame
from wordrack.web.catalogue import Lists
from wordrack.web.concurrency import in_lane
from wordrack.web.drafts import letters_by_square
from wordrack.web.schemas.duplicate import (
    DuplicateAnswer,
    DuplicateDraft,
    DuplicateList,
    DuplicateState,
    DuplicateStep,
    NewDuplicate,
    duplicate_state,
    duplicate_totals,
)
from wordrack.web.schemas.game import DamagedGame, Moved

router = APIRouter(prefix="/duplicates", tags=["duplicate"], dependencies=in_lane("engine"))


@router.get("")
def list_duplicate_games(lists: Lists, deleted: bool = False) -> DuplicateList:
    """The latest duplicate games, or the latest of those that were `deleted`."""
    games, errors = list_duplicates(deleted=deleted)
    totals = [duplicate_totals(game_id, game, lists) for game_id, game in games.items()]
    damaged = [DamagedGame(id=game_id, problem=error) for game_id, error in errors.items()]
    return DuplicateList(games=totals, damaged=damaged)


@router.post("", status_code=201)
def start_duplicate_game(new: NewDuplicate, lists: Lists) -> DuplicateState:
    """Start a game. Its first rack is not shown yet."""
    choices = DuplicateChoices(seed=new.seed, seconds=new.seconds, coordinates=new.coordinates)
    return duplicate_state(start_duplicate(lists.setup(new.rules, new.lexicon), choices), lists)


@router.get("/{duplicate_id}")
def get_duplicate_game(duplicate_id: str, lists: Lists) -> DuplicateState:
    """A game as it stands."""
    return duplicate_state(open_offered_duplicate(duplicate_id, lists), lists)


@router.post("/{duplicate_id}/rack")
def show_duplicate_rack(duplicate_id: str, step: DuplicateStep, lists: Lists) -> DuplicateState:
    """Show the next rack, and start its clock."""
    saved = open_offered_duplicate(duplicate_id, lists)
    saved.require_version(step.version)
    saved.show_rack()
    return duplicate_state(saved, lists)


@router.post("/{duplicate_id}/answer")
def answer_duplicate_rack(duplicate_id: str, sent: DuplicateAnswer, lists: Lists) -> DuplicateState:
    """Score a move, and place the top. While there is time, what is no play is refused."""
    saved = open_offered_duplicate(duplicate_id, lists)
    saved.require_version(sent.version)
    saved.answer(_answer(sent, saved.game))
    return duplicate_state(saved, lists)


@router.post("/{duplicate_id}/score")
def score_duplicate_draft(duplicate_id: str, sent: DuplicateAnswer, lists: Lists) -> DuplicateDraft:
    """Score a move without making it. This does not tell whether its words are valid."""
    game = open_offered_duplicate(duplicate_id, lists).game
    try:
        play = game.read(_answer(sent, game))
    except WordrackError as error:
        return DuplicateDraft(problem=str(error))
    if not play:
        return DuplicateDraft()
    return DuplicateDraft(play=game.coordinates.write(play), score=play.score)


@router.post("/{duplicate_id}/delete")
def delete_duplicate_game(duplicate_id: str) -> Moved:
    """Put a game, damaged or not, among the deleted ones."""
    return Moved(id=DUPLICATES.delete(duplicate_id))


@router.post("/{duplicate_id}/restore")
def restore_duplicate_game(duplicate_id: str) -> Moved:
    """Bring a deleted game back."""
    return Moved(id=DUPLICATES.restore(duplicate_id))


def _answer(sent: DuplicateAnswer, game: DuplicateGame) -> Answer:
    with game.coordinates.in_errors():
        return letters_by_square(sent.tiles, game.rules) or sent.move
