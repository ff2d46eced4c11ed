"""Words without a board: the finder, the checker and the judge."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from wordrack.errors import WordrackError
from wordrack.web.catalogue import Lists
from wordrack.web.lanes import in_lane
from wordrack.web.limits import MOST_WORDS_CHECKED, MOST_WORDS_FOUND
from wordrack.web.shapes import LexiconName
from wordrack.words.check import check, judge
from wordrack.words.find import find, read_tiles
from wordrack.words.squares import SquaresError

router = APIRouter(tags=["words"])


class FindQuery(BaseModel):
    """The options of `wordrack find`."""

    rack: str = Field(description="1 to 30 tiles; `?` is a blank.", examples=["quized?"])
    lexicon: LexiconName = None
    at: list[str] = Field([], description="A letter played from the rack, such as `3=z`.")
    through: list[str] = Field([], description="A letter on the board, such as `last=s`.")
    pattern: str | None = None
    starts_with: str | None = None
    ends_with: str | None = None
    contains: str | None = None
    length: str | None = Field(None, description="Such as `5` or `4-7`.")
    top: int = Field(MOST_WORDS_FOUND, ge=1, le=MOST_WORDS_FOUND)


class CheckQuery(BaseModel):
    """Some words, and the list that judges them."""

    words: str = Field(description="Parted by spaces or commas.", examples=["qi zo"])
    lexicon: LexiconName = None


class FoundWord(TypedDict):
    """`blanks` are the positions, from 1, of the letters that blanks supply."""

    word: str
    score: int
    blanks: tuple[int, ...]


class Found(BaseModel):
    """The best `top` words, of `total`."""

    rack: str
    lexicon: str
    words: list[FoundWord]
    total: int


class Verdict(BaseModel):
    """One word's verdict. An invalid word comes with the lists that have it, and near words."""

    word: str
    valid: bool
    score: int
    definition: str | None
    front_hooks: str
    back_hooks: str
    valid_in: tuple[str, ...]
    suggestions: tuple[str, ...]


class Ruling(BaseModel):
    """Whether all the words are valid."""

    valid: bool
    lexicon: str


class Checked(Ruling):
    """A ruling with the verdict on each word."""

    words: list[Verdict]


@router.get("/find", dependencies=in_lane("words"))
def find_words(query: Annotated[FindQuery, Query()], lists: Lists) -> Found:
    """The words that a rack makes, highest score first."""
    lexicon = lists.load(query.lexicon)
    try:
        found = find(lexicon=lexicon, **query.model_dump(exclude={"lexicon", "top"}))
    except SquaresError as error:
        raise WordrackError(error.plain) from None
    return Found(
        rack=read_tiles(query.rack),
        lexicon=lists.name_of(lexicon),
        words=[FoundWord(word=f.word, score=f.score, blanks=f.blanks) for f in found[: query.top]],
        total=len(found),
    )


@router.get("/check")
def check_words(query: Annotated[CheckQuery, Query()], lists: Lists) -> Checked:
    """Each word's verdict, score, hooks and definition."""
    lexicon = lists.load(query.lexicon)
    ruling = check(_few(query.words), lexicon=lexicon)
    verdicts = [Verdict(**verdict._asdict()) for verdict in ruling.words]
    return Checked(valid=ruling.valid, lexicon=lists.name_of(lexicon), words=verdicts)


@router.get("/judge")
def judge_words(query: Annotated[CheckQuery, Query()], lists: Lists) -> Ruling:
    """One verdict on a challenged play, which does not say which word failed."""
    lexicon = lists.load(query.lexicon)
    return Ruling(valid=judge(_few(query.words), lexicon=lexicon), lexicon=lists.name_of(lexicon))


def _few(words: str) -> str:
    if len(words.replace(",", " ").split()) > MOST_WORDS_CHECKED:
        raise WordrackError(f"That is too many words. Give at most {MOST_WORDS_CHECKED} at a time.")
    return words
