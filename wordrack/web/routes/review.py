"""Reviews of uploaded and finished games. Each is a job."""

from fastapi import APIRouter, Response

from wordrack.app.reviews import DEFAULT_DEPTH, review_saved_game, review_upload
from wordrack.reviews.review import Depth
from wordrack.web.catalogue import Lists
from wordrack.web.jobs import Job, Jobs
from wordrack.web.schemas.base import Infer, LexiconName, RulesId
from wordrack.web.schemas.review import Review, from_report
from wordrack.web.transfers import FILE_BODY, Upload

router = APIRouter(tags=["review"])


@router.post("/review", response_model=Review, openapi_extra=FILE_BODY)
async def review_file(
    content: Upload,
    lists: Lists,
    jobs: Jobs,
    lexicon: LexiconName = None,
    default_lexicon: LexiconName = None,
    rules: RulesId = None,
    default_rules: RulesId = None,
    depth: Depth = DEFAULT_DEPTH,
    infer: Infer = True,
) -> Response:
    """Review the GCG file in the body.

    `rules` and `lexicon` come before the file's own, and the defaults serve a file that has none.
    """

    def work(job: Job) -> Review:
        report = review_upload(
            content,
            lists,
            rules=lists.rules(rules) if rules else None,
            default_rules=lists.rules(None, lexicon, default_rules),
            lexicon=lexicon,
            default_lexicon=default_lexicon,
            depth=depth,
            infer=infer,
            progress=job.progress,
            stop=job.stop,
        )
        return from_report(report, lists)

    return await jobs.run("review", work)


@router.get("/games/{game_id}/review", response_model=Review)
async def review_game(
    game_id: str,
    lists: Lists,
    jobs: Jobs,
    lexicon: LexiconName = None,
    depth: Depth = DEFAULT_DEPTH,
    infer: Infer = True,
) -> Response:
    """Review a finished game or a score sheet, by default in its own word list."""

    def work(job: Job) -> Review:
        report = review_saved_game(
            game_id,
            lists,
            lexicon=lexicon,
            depth=depth,
            infer=infer,
            progress=job.progress,
            stop=job.stop,
        )
        return from_report(report, lists)

    return await jobs.run("review", work)
