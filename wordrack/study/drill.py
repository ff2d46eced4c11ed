"""A drill: every card of a deck once, with nothing saved."""

from wordrack.study.card_kinds import Marking
from wordrack.study.cards import find_card
from wordrack.study.decks import id_list
from wordrack.study.quiz import MOST_COUNTED, AskedCard, Outcome, Quiz, explain_answer


class Drill(Quiz):
    """Asks a deck's cards in the order in which they were added, whether or not they are due.

    The last card asked says where the drill is, so the page can take it one request at a time.
    """

    _after: int | None = None

    def next_card(self, after: int | None = None) -> AskedCard | None:
        """The card that follows the one with the id `after`, or None at the end of the deck."""
        self._after = after
        for card_id, section_id in self._following(1):
            section = next(each for each in self.sections if each.id == section_id)
            return self._ask(find_card(self._database, card_id), section)
        return None

    def left(self) -> int:
        """How many cards are still to be answered, up to `MOST_COUNTED`."""
        return len(self._following(MOST_COUNTED))

    def answer(self, asked: AskedCard, marking: Marking, seconds: float | None = None) -> Outcome:
        """Explain an answer. The card does not come back, so `again` is empty."""
        self._after = asked.card.id
        feedback = explain_answer(asked, marking)
        return Outcome(correct=marking.correct, counted=True, again="", feedback=feedback)

    def correct_mark(self, asked: AskedCard, correct: bool) -> Outcome:
        """Count the answer just given as right or wrong after all, in this drill's result."""
        return Outcome(correct=correct, counted=True, again="")

    def _following(self, most: int) -> list[tuple[int, int]]:
        # The + keeps SQLite to the order of the rows, so that it need not sort the whole deck.
        own = f"+section IN {id_list(self.sections)}"
        return self._database.execute(
            f"SELECT card, section FROM members WHERE {own} AND id > "
            f"(SELECT coalesce(max(id), 0) FROM members WHERE card = ? AND {own}) "
            "ORDER BY id LIMIT ?",
            [self._after, most],
        ).fetchall()
