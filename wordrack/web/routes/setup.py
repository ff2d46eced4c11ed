"""What a page needs before it starts: the equipment and the word lists."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordrack.board.rules import STANDARD
from wordrack.engine.players import LEVELS
from wordrack.engine.plays import is_prepared
from wordrack.web.catalogue import Lists
from wordrack.web.lanes import in_lane
from wordrack.web.shapes import RuleNumbers

router = APIRouter(tags=["setup"])


class Rules(BaseModel):
    """`premiums` has a label or "" for each square, by row. `levels` are the computer players."""

    premiums: list[list[str]]
    tiles: str = Field(description="Every tile of the set, with `?` for a blank.")
    values: dict[str, int]
    rack_size: int
    numbers: RuleNumbers
    levels: tuple[str, ...]


class Lexicons(BaseModel):
    """The names of the word lists, and the one used when a request names none."""

    lexicons: list[str]
    default: str


class Graph(BaseModel):
    """Whether a list's word graph is ready, and if not, how much is built, from 0 to 1."""

    ready: bool
    progress: float


@router.get("/rules")
def get_rules() -> Rules:
    """The standard board and tiles."""
    indexes = range(STANDARD.size)
    return Rules(
        premiums=[[STANDARD.premium(row, column).label for column in indexes] for row in indexes],
        tiles=STANDARD.tiles.all_tiles,
        values={letter: STANDARD.tiles.value(letter) for letter in STANDARD.tiles.letters},
        rack_size=STANDARD.rack_size,
        numbers=RuleNumbers(),
        levels=LEVELS,
    )


@router.get("/lexicons")
def list_lexicons(lists: Lists) -> Lexicons:
    """The word lists that requests may name."""
    return Lexicons(lexicons=lists.names(), default=lists.name_of(lists.default))


@router.get("/lexicons/{name}/graph")
def get_graph(name: str, lists: Lists) -> Graph:
    """The state of a list's word graph, which solving, playing and reviewing need."""
    lexicon = lists.load(name)
    ready = is_prepared(lexicon)
    return Graph(ready=ready, progress=1 if ready else lists.progress(lexicon))


@router.post("/lexicons/{name}/graph", dependencies=in_lane("graph"))
def prepare_graph(name: str, lists: Lists) -> Graph:
    """Build or load a list's word graph now. Otherwise the first request that needs it does."""
    lists.prepare(lists.load(name))
    return Graph(ready=True, progress=1)
