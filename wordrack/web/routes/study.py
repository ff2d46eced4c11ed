"""Study decks: their progress, making and changing them, and files in and out."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from wordrack.app import study
from wordrack.app.setup import Setup
from wordrack.study.decks import Addition
from wordrack.study.searches import READY_DECKS
from wordrack.web.catalogue import Catalogue, Lists
from wordrack.web.concurrency import in_lane
from wordrack.web.jobs import Job, Jobs
from wordrack.web.schemas.base import LexiconName, RulesId
from wordrack.web.schemas.study import (
    DeckChange,
    DeckEndgames,
    DeckResult,
    DeckSearch,
    DeckStems,
    GameUploadOptions,
    SavedGames,
    SearchCondition,
    StudyChoices,
    StudyMessage,
    StudyStatus,
    Text,
)
from wordrack.web.transfers import FILE_BODY, Upload
from wordrack.words.conditions import CONDITIONS, LEXICON, YES_OR_NO

router = APIRouter(prefix="/study", tags=["study"])

_DOWNLOADS = {"application/json": {"schema": {"type": "object"}}, "text/plain": {}}


@router.get("", dependencies=in_lane("study"))
def study_status(lists: Lists, rules: RulesId = None, lexicon: LexiconName = None) -> StudyStatus:
    """Each deck's numbers, and the answers and due cards of the days around today."""
    found = study.deck_status(back_up=True).as_dict()
    if lexicon:
        found["switchable"] = study.find_switchable_decks(_setup(lists, rules, lexicon))
    return StudyStatus.model_validate(found)


@router.get("/choices")
def study_choices() -> StudyChoices:
    """What a deck can be made from."""
    conditions = [
        SearchCondition(name=name, meaning=each.meaning, kind=_field_kind(each.kind))
        for name, each in CONDITIONS.items()
    ]
    return StudyChoices(
        ready={name: deck.title for name, deck in READY_DECKS.items()}, conditions=conditions
    )


@router.post("/search", response_model=DeckResult)
async def add_search_cards(sent: DeckSearch, lists: Lists, jobs: Jobs) -> Response:
    """Add anagram or hook cards to a deck, which is made if need be."""

    def work(job: Job) -> DeckResult:
        setup = _setup(lists, sent.rules, sent.lexicon)
        conditions: dict[str, object] = dict(sent.conditions)
        for name, value in sent.conditions.items():
            if name in CONDITIONS and CONDITIONS[name].kind is LEXICON:  # A name, never a path.
                conditions[name] = (
                    lists.load(str(value), setup.rules, changes=False) if value else None
                )
        added = study.add_search_cards(
            sent.deck, setup, conditions, hooks=sent.hooks, progress=job.progress
        )
        return _result(added)

    return await jobs.run("study", work)


@router.post("/stems", response_model=DeckResult)
async def add_stem_cards(sent: DeckStems, lists: Lists, jobs: Jobs) -> Response:
    """Add a card for each stem, which asks for the letters that make a word with it."""

    def work(job: Job) -> DeckResult:
        setup = _setup(lists, sent.rules, sent.lexicon)
        return _result(study.add_stem_cards(sent.deck, setup, [sent.stems]))

    return await jobs.run("study", work)


@router.post("/endgames", response_model=DeckResult)
async def add_endgame_cards(sent: DeckEndgames, lists: Lists, jobs: Jobs) -> Response:
    """Add new endgames that have one winning move. If it is stopped, those found so far stay."""

    def work(job: Job) -> DeckResult:
        setup = _setup(lists, sent.rules, sent.lexicon)
        return _result(study.add_endgame_cards(sent.deck, setup, sent.count, job.progress))

    return await jobs.run("study", work)


@router.post("/games", response_model=DeckResult)
async def add_saved_mistakes(sent: SavedGames, lists: Lists, jobs: Jobs) -> Response:
    """Make cards of one player's mistakes in finished games."""

    def work(job: Job) -> DeckResult:
        added = study.add_mistakes_from_finished_games(
            sent.deck,
            sent.game,
            sent.who,
            lists,
            lexicon=sent.lexicon,
            progress=job.progress,
            stop=job.stop,
        )
        return _result(added)

    return await jobs.run("study", work)


@router.post("/game", response_model=DeckResult, openapi_extra=FILE_BODY)
async def add_uploaded_mistakes(
    content: Upload, sent: Annotated[GameUploadOptions, Query()], lists: Lists, jobs: Jobs
) -> Response:
    """Make cards of one player's mistakes in the GCG file in the body."""

    def work(job: Job) -> DeckResult:
        added = study.add_mistakes_from_upload(
            sent.deck,
            sent.name,
            content,
            sent.who,
            lists,
            rules=lists.rules(sent.rules) if sent.rules else None,
            default_rules=lists.rules(None, sent.lexicon, sent.default_rules),
            lexicon=sent.lexicon,
            default_lexicon=sent.default_lexicon,
            progress=job.progress,
            stop=job.stop,
        )
        return _result(added)

    return await jobs.run("study", work)


@router.post("/change", dependencies=in_lane("study"))
def change_deck(sent: DeckChange, lists: Lists) -> StudyMessage:
    """Remove a deck, which keeps its progress; restore it; or switch it to another list."""
    if sent.action == "switch":
        switch = study.switch_deck(sent.deck, _setup(lists, sent.rules, sent.lexicon))
        return StudyMessage(message=switch.summary)
    removed = sent.action == "remove"
    deck = study.set_deck_removed(sent.deck, removed)
    return StudyMessage(message=f"Removed {deck}." if removed else f"Restored {deck}.")


@router.get(
    "/export",
    dependencies=in_lane("study"),
    response_class=Response,
    responses={200: {"content": _DOWNLOADS}},
)
def export_study(anki: bool = False) -> Response:
    """All progress as JSON, or the cards as text for Anki."""
    text = study.export_for_anki() if anki else study.export_progress()
    name = "wordrack-anki.txt" if anki else time.strftime("wordrack-study-%Y-%m-%d.json")
    return Response(
        text,
        media_type="text/plain" if anki else "application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.post("/import", dependencies=in_lane("study"), openapi_extra=FILE_BODY)
def import_study(
    content: Upload,
    lists: Lists,
    name: Text = "The file",
    rules: RulesId = None,
    lexicon: LexiconName = None,
) -> StudyMessage:
    """Merge in an export, or a Zyzzyva cardbox, which is for the given rules and list."""
    imported = study.import_progress(content, name, lambda: _setup(lists, rules, lexicon))
    return StudyMessage(message=imported.summary, notices=imported.notices)


def _setup(lists: Catalogue, rules_id: str | None, lexicon: str | None) -> Setup:
    rules = lists.rules(rules_id, lexicon)
    return Setup(rules, lists.load(lexicon, rules, changes=False))


def _field_kind(kind: object) -> Literal["text", "switch", "lexicon"]:
    """The kind of field that the page shows for a condition's kind of value."""
    if kind is YES_OR_NO:
        return "switch"
    return "lexicon" if kind is LEXICON else "text"


def _result(addition: Addition) -> DeckResult:
    return DeckResult(
        deck=addition.deck, added=addition.added, cards=addition.cards, notices=[*addition.notices]
    )
