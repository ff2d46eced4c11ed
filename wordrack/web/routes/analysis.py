"""Looking ahead from a position."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from wordrack.app.inference import infer
from wordrack.app.positions import evaluate_move, load_and_analyse
from wordrack.engine.analysis.analyse import DEFAULT_PLIES, DEFAULT_TOP
from wordrack.web.catalogue import Lists
from wordrack.web.concurrency import in_lane
from wordrack.web.jobs import Job, Jobs
from wordrack.web.routes.solver import PositionRequest
from wordrack.web.schemas.analysis import Analysis, from_analysis
from wordrack.web.schemas.base import Infer
from wordrack.web.schemas.board import RankedPlay, ranked_play
from wordrack.web.schemas.inference import USUAL_LEAVES, Inference, from_inference
from wordrack.web.transfers import LONGEST_ANALYSIS, MOST_CANDIDATES, MOST_ITERATIONS, MOST_PLIES

router = APIRouter(tags=["solver"])

_MOST_LEAVES = 1000

Notation = Annotated[str, Field(max_length=200, description="`8D WORD`, `-ABC` or `-`.")]


class AnalysisRequest(PositionRequest):
    """The options of `wordrack analyse`. It never runs for more than a minute."""

    top: int = Field(DEFAULT_TOP, ge=1, le=MOST_CANDIDATES)
    include: list[Notation] = Field(
        [], max_length=MOST_CANDIDATES, description="Moves of one's own."
    )
    plies: int = Field(DEFAULT_PLIES, ge=1, le=MOST_PLIES)
    iterations: int | None = Field(None, ge=0, le=MOST_ITERATIONS)
    time: float | None = Field(None, gt=0, le=LONGEST_ANALYSIS, description="In seconds.")
    seed: int = Field(0, ge=0, lt=2**32)
    infer: Infer = True


class InferenceRequest(PositionRequest):
    """A position with a `history`, and how many leaves to list."""

    top: int = Field(USUAL_LEAVES, ge=1, le=_MOST_LEAVES)


class MoveRequest(PositionRequest):
    """A move of the position's player."""

    move: Notation


@router.post("/moves/read", dependencies=in_lane("engine"))
def read_move(request: MoveRequest, lists: Lists) -> RankedPlay:
    """A typed move, if it is legal, with its score and equity."""
    position, lexicon = request.load(lists)
    return ranked_play(position.board, evaluate_move(position, lexicon, request.move))


@router.post("/analyse", response_model=Analysis)
async def analyse_position(request: AnalysisRequest, lists: Lists, jobs: Jobs) -> Response:
    """A job: each candidate's winning chance and spread, and an endgame's best line."""

    def work(job: Job) -> Analysis:
        position, lexicon = request.load(lists)
        name = lists.name_of(lexicon)
        result = load_and_analyse(
            position,
            lexicon,
            job.progress,
            progress=lambda best: job.report(from_analysis(position, name, best)),
            stop=job.stop,
            time=request.time or (LONGEST_ANALYSIS if request.iterations else None),
            **request.model_dump(exclude={*PositionRequest.model_fields, "time"}),
        )
        return from_analysis(position, name, result)

    return await jobs.run("analysis", work)


@router.post("/infer", response_model=Inference)
async def infer_kept_tiles(request: InferenceRequest, lists: Lists, jobs: Jobs) -> Response:
    """A job: what the opponent probably kept on the last turn of the position's history."""

    def work(job: Job) -> Inference:
        position, lexicon = request.load(lists)
        return from_inference(infer(position, lexicon=lexicon, progress=job.progress), request.top)

    return await jobs.run("hints", work)
