"""Asking and answering study cards. The server keeps no quiz: each request says where it is."""

from fastapi import APIRouter

from wordrack.app import study
from wordrack.web.catalogue import Lists
from wordrack.web.concurrency import in_lane
from wordrack.web.schemas.study import (
    CardMark,
    Count,
    DeckName,
    Guesses,
    MarkChange,
    Marked,
    NextCard,
    card_mark,
    card_result,
    next_card,
)

router = APIRouter(prefix="/study", tags=["study"], dependencies=in_lane("study"))


@router.get("/next")
def next_study_card(
    lists: Lists, deck: DeckName | None = None, drill: bool = False, after: Count | None = None
) -> NextCard:
    """The card to ask, from one deck or from all. A `drill` goes on `after` the card of that id."""
    return next_card(study.find_next_card(deck, drill=drill, after=after), lists)


@router.post("/answer")
def answer_study_card(sent: Guesses, lists: Lists) -> Marked:
    """Mark the guesses so far. If they finish the card, or with `give_up`, the answer is saved."""
    marking, saved = study.answer_card(
        sent.deck,
        sent.id,
        sent.answers,
        sent.guesses,
        tiles={(tile.row, tile.column): tile.letter for tile in sent.tiles},
        give_up=sent.give_up,
        seconds=sent.seconds,
        drill=sent.drill,
    )
    return Marked(**vars(marking), result=card_result(saved, marking, lists) if saved else None)


@router.post("/mark")
def change_study_mark(sent: MarkChange, lists: Lists) -> CardMark:
    """Count the answer just given as right or wrong after all."""
    saved = study.correct_mark(sent.deck, sent.id, sent.answers, sent.correct, drill=sent.drill)
    return card_mark(saved, lists)
