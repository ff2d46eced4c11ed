"""Cards as they are stored.

The same alphabet, kind and question make the same card, whichever decks and word lists ask it.
"""

import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from wordrack.study.card_kinds import Question, make_question
from wordrack.study.database import Database
from wordrack.study.schedule import Schedule
from wordrack.study.setups import checksum_of
from wordrack.words.vocabulary import Setup

SEPARATOR = ", "  # Between the answers of a solution, and the guesses in the log.


class NewCard(NamedTuple):
    """What a card holds, apart from its progress.

    `kind` is a key of `card_kinds.KINDS`, and `question` is tiles in notation or a line of CGP.
    `solution` has the right answers by the list with the checksum `solved_by`, if that is known.
    `origin` says where the card came from, such as a turn of a game.
    """

    kind: str
    question: str
    solution: str = ""
    solved_by: str = ""
    origin: str = ""


@dataclass(frozen=True, kw_only=True)
class Card:
    """A stored card, with the number of `answers` that it has had."""

    id: int
    content: NewCard
    answers: int
    schedule: Schedule


def make_card(kind: str, text: str, setup: Setup, origin: str = "") -> NewCard:
    """Return a card with its answers by this list, so that it can tell when they change."""
    solution = SEPARATOR.join(make_question(kind, text, setup).solution)
    return NewCard(kind, text, solution, checksum_of(setup), origin)


def changed_answers(card: NewCard, question: Question) -> tuple[list[str], list[str]]:
    """The answers that a card has gained, and those it has lost, if its list has changed."""
    if card.solved_by in ("", checksum_of(question.setup)):
        return [], []
    before = card.solution.split(SEPARATOR) if card.solution else []
    gained = [answer for answer in question.solution if answer not in before]
    return gained, [answer for answer in before if answer not in question.solution]


def read_card(row: sqlite3.Row) -> Card:
    """A card from a row that has the columns of `cards`."""
    return Card(
        id=row["id"],
        content=NewCard(*[row[name] for name in NewCard._fields]),
        answers=row["answers"],
        schedule=Schedule(*[row[name] for name in Schedule._fields]),
    )


def find_card(database: Database, card_id: int) -> Card:
    """The card with an id."""
    return read_card(database.execute("SELECT * FROM cards WHERE id = ?", [card_id]).fetchone())


def stored_questions(database: Database, alphabet: str, kind: str) -> list[str]:
    """The questions of all the cards of a kind, whichever decks they are in."""
    rows = database.execute(
        "SELECT question FROM cards WHERE alphabet = ? AND kind = ?", [alphabet, kind]
    )
    return [row[0] for row in rows]


def store_card(database: Database, alphabet: str, card: NewCard) -> int:
    """The id of a card, which is stored unless it is there already."""
    known = database.execute(
        "SELECT id FROM cards WHERE alphabet = ? AND kind = ? AND question = ?",
        [alphabet, card.kind, card.question],
    ).fetchone()
    if known:
        return int(known[0])
    added = database.execute(
        "INSERT INTO cards (alphabet, kind, question, solution, solved_by, origin) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        [alphabet, *card],
    )
    return added.lastrowid or 0


def store_schedule(
    database: Database, card_id: int, schedule: Schedule, previous: str | None = None
) -> None:
    """Give a card a schedule. `previous` is the one before it, if an answer led from that."""
    database.execute(
        "UPDATE cards SET state = ?, step = ?, stability = ?, difficulty = ?, due = ?, "
        "answered = ?, previous = ? WHERE id = ?",
        [*schedule, previous, card_id],
    )


def adopt_schedule(database: Database, card_id: int, schedule: Schedule) -> bool:
    """Give a card an imported schedule, unless it has been answered since. Says whether it did."""
    own = find_card(database, card_id).schedule.answered
    is_later = schedule.answered is not None and (own is None or schedule.answered > own)
    if is_later:
        store_schedule(database, card_id, schedule)
    return is_later
