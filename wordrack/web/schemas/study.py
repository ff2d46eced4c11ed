"""The JSON forms of decks, cards and answers."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from wordrack.app.study import Player, SavedAnswer, Upcoming
from wordrack.study.card_kinds import KINDS, Marking
from wordrack.study.endgames import MOST_ENDGAMES
from wordrack.study.quiz import MOST_COUNTED, AskedCard
from wordrack.web.catalogue import Catalogue
from wordrack.web.schemas.base import Input, LexiconName, RulesId
from wordrack.web.schemas.board import (
    Placement,
    Placements,
    Position,
    from_position,
    placements,
    written_rows,
)
from wordrack.web.schemas.setup import Rules, describe_rules

Text = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, lt=2**53)]
DeckName = Annotated[str, Field(max_length=200, examples=["twos"])]


class DeckNumbers(BaseModel):
    """`due` counts the cards to answer today, the `new` ones too."""

    deck: str
    cards: int
    due: int
    new: int
    known: int
    answers: int
    lexicons: list[str]


class StudyDay(BaseModel):
    """The answers given on a day, and the cards that come back on it."""

    date: str
    right: int
    wrong: int
    due: int


class StudyStatus(BaseModel):
    """What `wordrack study status --json` prints. Today is the middle one of the `days`."""

    decks: list[DeckNumbers]
    total: DeckNumbers
    days: list[StudyDay]
    removed: list[str]
    switchable: list[str] = Field([], description="The decks that could take the given list.")


class SearchCondition(BaseModel):
    """A condition of `wordrack search`, and the kind of value that it takes."""

    name: str
    meaning: str
    kind: Literal["text", "switch", "lexicon"]


class StudyChoices(BaseModel):
    """The titles of the ready decks by name, and the conditions for any other."""

    ready: dict[str, str]
    conditions: list[SearchCondition]


class DeckSetup(Input):
    """A deck, with some rules and a word list."""

    deck: DeckName
    rules: RulesId = None
    lexicon: LexiconName = None


class DeckSearch(DeckSetup):
    """The options of `wordrack study add`. A ready deck needs no conditions."""

    conditions: dict[Text, Text | bool] = Field({}, examples=[{"length": "7"}])
    hooks: bool = False


class DeckStems(DeckSetup):
    """Spaces or commas part the `stems`."""

    stems: str = Field(max_length=20_000, examples=["tisane, satire"])


class DeckEndgames(DeckSetup):
    """How many endgames to add."""

    count: int = Field(ge=1, le=MOST_ENDGAMES)


class DeckChange(DeckSetup):
    """`switch` asks the deck by the given list from here on."""

    action: Literal["remove", "restore", "switch"]


class OwnGames(Input):
    """Whose mistakes to make cards of: the player in one `seat`, or with one of some names."""

    deck: DeckName = "mistakes"
    player: list[Text] = Field([], max_length=20)
    seat: int | None = Field(None, ge=0, le=99)
    lexicon: LexiconName = None

    @property
    def who(self) -> Player:
        """The seat if one is given, or else the names."""
        return self.player if self.seat is None else self.seat


class GameUploadOptions(OwnGames):
    """`rules` and `lexicon` come before the file's own, and the defaults serve if it has none."""

    name: Text = "Your game"
    rules: RulesId = None
    default_rules: RulesId = None
    default_lexicon: LexiconName = None


class SavedGames(OwnGames):
    """One finished game, or all of them."""

    game: Text | None = None


class DeckResult(BaseModel):
    """How many cards were `added` to a deck, and how many it has."""

    deck: str
    added: int
    cards: int
    notices: list[str]


class StudyMessage(BaseModel):
    """What was done, in words fit to show to a user."""

    message: str
    notices: list[str] = []


class StudyCard(BaseModel):
    """A question. Its `id` and `answers` go back with each guess, so that none counts twice."""

    id: int
    answers: int
    deck: str
    kind: str = Field(json_schema_extra={"enum": [*KINDS]})
    rules: Rules
    lexicon: str
    tiles: str
    prompt: str
    collects_guesses: bool = Field(description="Whether answers come one by one.")
    board: list[str] | None
    position: Position | None = Field(description="The board with the rack and the scores.")
    situation: str
    notices: list[str]


class NextCard(BaseModel):
    """No card means that today's are done. With `more`, over `left` are left."""

    card: StudyCard | None
    left: int
    more: bool
    notices: list[str] = []


class ShownCard(Input):
    """A card as it was shown, in the quiz of one deck or of all. A `drill` saves nothing."""

    deck: DeckName | None = None
    drill: bool = False
    id: Count
    answers: Count


class Guesses(ShownCard):
    """All the guesses that were `kept`, and the new one. A play may come as `tiles` instead."""

    guesses: list[Text] = Field([], max_length=200)
    tiles: Placements = Field([])
    give_up: bool = False
    seconds: float | None = Field(None, ge=0, le=10**9)


class MarkChange(ShownCard):
    """How the answer just given should count."""

    correct: bool


class StudyWord(BaseModel):
    """A word of a card, with its hooks and meaning."""

    word: str
    valid: bool
    missed: bool
    front_hooks: str
    back_hooks: str
    definition: str | None
    source: str | None


class CardMark(BaseModel):
    """How an answer counts, when its card comes back (never, in a drill), and what is next."""

    correct: bool
    counted: bool
    again: str
    next: NextCard


class CardResult(BaseModel):
    """All that is shown after a card. `best` has the tiles of a board's best play."""

    mark: CardMark
    remarks: tuple[str, ...]
    words: list[StudyWord]
    best: list[Placement]


class Marked(BaseModel):
    """How the guesses stand. Once the card is finished and saved, there is a `result`."""

    kept: tuple[str, ...]
    found: tuple[str, ...]
    wrong: tuple[str, ...]
    refused: tuple[str, ...]
    result: CardResult | None


def next_card(upcoming: Upcoming, lists: Catalogue) -> NextCard:
    """The JSON form of the card that a quiz asks next."""
    card = _card(upcoming.asked, lists) if upcoming.asked else None
    left = upcoming.left
    return NextCard(card=card, left=left, more=left == MOST_COUNTED, notices=upcoming.notices)


def card_mark(saved: SavedAnswer, lists: Catalogue) -> CardMark:
    """The JSON form of how an answer counts, with the card that follows."""
    outcome, following = saved.outcome, next_card(saved.upcoming, lists)
    return CardMark(
        correct=outcome.correct, counted=outcome.counted, again=outcome.again, next=following
    )


def card_result(saved: SavedAnswer, marking: Marking, lists: Catalogue) -> CardResult:
    """The JSON form of all that is shown after a card."""
    question = saved.asked.question
    words = [
        StudyWord(
            word=entry.word,
            valid=entry.valid,
            missed=entry.missed,
            front_hooks=entry.front_hooks,
            back_hooks=entry.back_hooks,
            definition=entry.meaning,
            source=entry.source,
        )
        for entry in question.shown_words(marking)
    ]
    return CardResult(
        mark=card_mark(saved, lists),
        remarks=saved.outcome.feedback,
        words=words,
        best=placements(question.moves[0]) if question.moves else [],
    )


def _card(asked: AskedCard, lists: Catalogue) -> StudyCard:
    question = asked.question
    return StudyCard(
        id=asked.card.id,
        answers=asked.card.answers,
        deck=asked.section.deck,
        kind=asked.card.content.kind,
        rules=describe_rules(lists, question.setup.rules),
        lexicon=lists.name_of(question.setup.lexicon),
        tiles=question.tiles,
        prompt=question.prompt,
        collects_guesses=question.collects_guesses,
        board=written_rows(question.position.board) if question.position else None,
        position=from_position(question.position) if question.position else None,
        situation=question.situation,
        notices=asked.notices,
    )
