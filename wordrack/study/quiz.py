"""A quiz: which card comes next, and what an answer does to it."""

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from wordrack.errors import WordrackError, printable
from wordrack.lexicon.installed import NoLexiconError, lexicon_names
from wordrack.study.card_kinds import Marking, Question, make_question
from wordrack.study.cards import (
    SEPARATOR,
    Card,
    changed_answers,
    find_card,
    read_card,
    store_schedule,
)
from wordrack.study.database import Database, writing
from wordrack.study.decks import Section, find_sections, id_list
from wordrack.study.mistakes import move_in_origin
from wordrack.study.schedule import Schedule, after_answer, day_start, describe_wait
from wordrack.study.setups import SetupLoader, checksum_of

MOST_COUNTED = 1000  # Counting every due card of a large deck would hold up each one.
_LONGEST_LOGGED = 1000  # Characters of the guesses at one card.
_TICK = 0.001  # Seconds: the least time between two answers to one card.
_ELSEWHERE = "This card was answered elsewhere meanwhile, so this answer does not count."


class AnsweredElsewhereError(WordrackError):
    """A mark cannot be corrected, since the card has had another answer."""


@dataclass(frozen=True)
class AskedCard:
    """A card on screen."""

    card: Card
    section: Section
    question: Question

    @property
    def notices(self) -> list[str]:
        """What to say before the answer, without giving it away."""
        setup = self.question.setup
        notices = [setup.notice] if setup.notice else []
        if any(changed_answers(self.card.content, self.question)):
            name = os.path.basename(setup.lexicon.name)
            notices.append(f"The answers to this card have changed: it is asked by {name}.")
        return notices


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What became of an answer.

    It is not `counted` if another program answered the card first. `again` says when the card
    comes back, such as "tomorrow", and `feedback` has the sentences to show with the mark.
    """

    correct: bool
    counted: bool
    again: str
    feedback: tuple[str, ...] = ()


class Quiz:
    """Asks the cards of one deck or of all, and only those of one `alphabet` if that is given.

    All its state is in the database, so a terminal and the page can take turns at the same quiz.
    """

    def __init__(
        self,
        database: Database,
        deck: str | None = None,
        *,
        load_setup: SetupLoader,
        alphabet: str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._database, self._load_setup, self._clock = database, cache(load_setup), clock
        every = find_sections(database, deck)
        self.sections = [each for each in every if alphabet in (None, each.names.alphabet)]
        self.notices: list[str] = []
        self._pass_over_sections_without_list()

    def _pass_over_sections_without_list(self) -> None:
        """One deck whose language has no list must not keep the others from being asked."""
        installed, errors = lexicon_names(), {}
        for section in self.sections:
            try:
                if section.names.lexicon not in installed:
                    self._load_setup(section.names)
            except NoLexiconError as error:
                errors[section] = f"The deck {section.deck} is passed over. {error}"
        if errors and len(errors) == len(self.sections):
            raise NoLexiconError(next(iter(errors.values())))
        self.sections = [section for section in self.sections if section not in errors]
        self.notices = list(dict.fromkeys(errors.values()))

    def next_card(self, after: int | None = None) -> AskedCard | None:
        """The card to ask, or None if today's are done.

        `after` is the id of the card just asked, which is repeated only if no other is left.
        """
        repeat = None
        for card_id, section in self._waiting():
            if card_id != after:
                return self._ask(find_card(self._database, card_id), section)
            repeat = section
        return self._ask(find_card(self._database, after), repeat) if after and repeat else None

    def card(self, card_id: int, answers: int) -> AskedCard:
        """A card as it was shown earlier, when the number of its answers was `answers`.

        That number is how `answer` knows whether the card has been answered elsewhere since.
        """
        row = self._database.execute(
            "SELECT cards.*, section FROM cards JOIN members ON card = cards.id "
            f"WHERE card = ? AND section IN {id_list(self.sections)}",
            [card_id],
        ).fetchone()
        if row is None:
            raise WordrackError("That card is not in the deck. Start the quiz again.")
        section = next(each for each in self.sections if each.id == row["section"])
        return self._ask(replace(read_card(row), answers=answers), section)

    def left(self) -> int:
        """How many cards are new or due today, up to `MOST_COUNTED`."""
        found: set[int] = set()
        for condition in "due IS NULL", "due < :tomorrow":
            rows = self._database.execute(
                f"SELECT DISTINCT card FROM members WHERE section IN {id_list(self.sections)} "
                f"AND {condition} LIMIT {MOST_COUNTED}",
                {"tomorrow": day_start(self._clock(), 1)},
            )
            found.update(row[0] for row in rows)
        return min(len(found), MOST_COUNTED)

    def answer(self, asked: AskedCard, marking: Marking, seconds: float | None = None) -> Outcome:
        """Log an answer and reschedule its card. A second answer to one showing is not counted."""
        question, database = asked.question, self._database
        solution, feedback = SEPARATOR.join(question.solution), explain_answer(asked, marking)
        with writing(database):
            card = find_card(database, asked.card.id)
            now, schedule = self._clock(), card.schedule
            if counted := card.answers == asked.card.answers:
                moment = self._answer_time(card, now)
                schedule = after_answer(card.schedule, marking.correct, moment)
                store_schedule(database, card.id, schedule, json.dumps(card.schedule))
                database.execute(
                    "UPDATE cards SET answers = answers + 1, solution = ?, solved_by = ? "
                    "WHERE id = ?",
                    [solution, checksum_of(question.setup), card.id],
                )
                database.execute(
                    "INSERT INTO answers VALUES (?, ?, ?, 0, ?, ?)",
                    [card.id, moment, marking.correct, _logged(marking.kept), seconds],
                )
        return Outcome(
            correct=marking.correct,
            counted=counted,
            again=describe_wait(schedule.due or now, now),
            feedback=feedback if counted else (*feedback, _ELSEWHERE),
        )

    def correct_mark(self, asked: AskedCard, correct: bool) -> Outcome:
        """Count the answer just given as right or wrong after all: for a typo, or a lucky guess."""
        database, card_id = self._database, asked.card.id
        with writing(database):
            row = database.execute("SELECT * FROM cards WHERE id = ?", [card_id]).fetchone()
            if row["answers"] != asked.card.answers + 1 or not row["previous"]:
                raise AnsweredElsewhereError(
                    "That answer is not the card's latest, so its mark stays. Go on to the next."
                )
            schedule = after_answer(
                Schedule(*json.loads(row["previous"])), correct, row["answered"]
            )
            store_schedule(database, card_id, schedule, row["previous"])
            database.execute(
                "UPDATE answers SET corrected = corrected != (correct != :correct), "
                "correct = :correct WHERE card = :card AND time = :time",
                {"correct": correct, "card": card_id, "time": row["answered"]},
            )
        now = self._clock()
        return Outcome(correct=correct, counted=True, again=describe_wait(schedule.due or now, now))

    def _ask(self, card: Card, section: Section) -> AskedCard:
        content = card.content
        return AskedCard(
            card,
            section,
            make_question(content.kind, content.question, self._load_setup(section.names)),
        )

    def _waiting(self) -> Iterator[tuple[int, Section]]:
        """The ids of the first waiting cards, with their sections, in the order of asking.

        There are four queues, and in each the card that has been due longest comes first. Two
        cards of each section are enough, since `next_card` passes over one at most.
        """
        now = self._clock()
        moments = {"today": day_start(now), "now": now, "tomorrow": day_start(now, 1)}
        for queue in (
            "due > :today AND due <= :now",  # Missed a few minutes ago.
            "due <= :today",  # Due today, or overdue.
            "due IS NULL",  # New.
            "due > :now AND due < :tomorrow",  # Missed just now, and there is nothing else.
        ):
            heads = [
                (row["due"] or 0, row["id"], row["card"], section)
                for section in self.sections
                for row in self._database.execute(
                    f"SELECT id, card, due FROM members WHERE section = :section AND {queue} "
                    "ORDER BY due, id LIMIT 2",
                    {**moments, "section": section.id},
                ).fetchall()
            ]
            yield from (head[2:] for head in sorted(heads))

    def _answer_time(self, card: Card, now: float) -> float:
        """The time to log: now, but after the card's last answer even if the clock was set back."""
        last = self._database.execute("SELECT max(time) FROM answers WHERE card = ?", [card.id])
        return round(max(now, (last.fetchone()[0] or 0) + _TICK), 3)


def explain_answer(asked: AskedCard, marking: Marking) -> tuple[str, ...]:
    """The sentences that follow an answer: the mark's reason, the solution, and any notices."""
    content, question = asked.card.content, asked.question
    gained, lost = changed_answers(content, question)
    played = move_in_origin(content.origin)
    sentences = [
        marking.feedback,
        question.answer,
        *question.answer_lines(marking),
        *map(question.why_not, marking.kept),
        f"New in this list: {', '.join(gained)}." if gained else None,
        f"Not in this list: {', '.join(lost)}." if lost else None,
        question.answer_notice,
        f"From {content.origin}" if content.origin else None,
        question.why_not(played) if played else None,
    ]
    return tuple(dict.fromkeys(filter(None, sentences)))


def _logged(guesses: Sequence[str]) -> str:
    return printable(SEPARATOR.join(guesses)[:_LONGEST_LOGGED])
