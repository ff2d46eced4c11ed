"""The quiz in a terminal. A card's words are typed, and the next follows at once."""

import sys
import time
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress

from wordrack.cli.terminal.console import (
    BOLD,
    BOLD_GREEN,
    BOLD_RED,
    GREEN,
    GREY,
    RED,
    YELLOW,
    ask,
    notice,
    paint,
)
from wordrack.cli.terminal.drawing import draw_board
from wordrack.cli.terminal.output import counted, print_json, terminal_width, wrap
from wordrack.errors import printable
from wordrack.study.card_kinds import Marking
from wordrack.study.quiz import MOST_COUNTED, AnsweredElsewhereError, AskedCard, Outcome, Quiz

_HELP = "Enter alone shows the answer, ! changes the last card's mark, and :q stops."
_STOPS = (":q", ":quit", "/q", "/quit")
_NARROW_TERMINAL = 60  # Columns. With fewer, the board is drawn narrow.
_DEEPEST_INDENT = 12  # Of a meaning, under a word with many front hooks.
# ANSI styles.


def run_quiz(quiz: Quiz, limit: int | None, *, as_json: bool) -> None:
    """Ask up to `limit` cards, and print the result. With `as_json` the cards go to stderr."""
    sitting = _sit(quiz, limit, as_json)
    answers, right, left = len(sitting.marks), sum(sitting.marks), quiz.left()
    if as_json:
        print_json({"answers": answers, "right": right, "left": left})
        return
    done = f"{right:,} of {counted(answers, 'card')} right. " if answers else ""
    print(done + (f"{_left(left)} for today." if left else "Nothing more is due today."))


def run_drill(drill: Quiz, limit: int | None, *, as_json: bool) -> None:
    """Like `run_quiz`, for a drill. Its result also names the cards that were missed."""
    sitting = _sit(drill, limit, as_json)
    answers, right, left = len(sitting.marks), sum(sitting.marks), drill.left()
    missed = [tiles for tiles, mark in zip(sitting.tiles, sitting.marks, strict=True) if not mark]
    if as_json:
        print_json({"answers": answers, "right": right, "left": left, "missed": missed})
        return
    print(f"\n{right:,} of {counted(answers, 'card')} right{f', {_left(left)}' if left else ''}.")
    if missed:
        print(wrap(f"Missed: {', '.join(missed)}."))
    print("The schedule is unchanged.")


def _sit(quiz: Quiz, limit: int | None, as_json: bool) -> "Sitting":
    for message in quiz.notices:
        notice(message)
    sitting = Sitting(quiz)
    with redirect_stdout(sys.stderr if as_json else sys.stdout), suppress(EOFError):
        sitting.run(limit)
    return sitting


class Sitting:
    """One sitting. Each answer is saved before anything is shown about it."""

    def __init__(self, quiz: Quiz) -> None:
        self.marks: list[bool] = []
        self.tiles: list[str] = []  # Of the card that got each mark.
        self._quiz = quiz
        self._last: AskedCard | None = None
        self._said: set[str] = set()

    def run(self, limit: int | None) -> None:
        """Ask cards until none is due or the limit is met. Raises EOFError if the user stops."""
        while len(self.marks) != limit:
            if not (asked := self._quiz.next_card(self._last.card.id if self._last else None)):
                break
            if not self.marks:
                print(paint(wrap(_HELP), GREY))
            elif asked.question.position:  # A board would push the last answer off the screen.
                self._pause()
            self._show(asked)
            self._take_answer(asked)
        if self.marks:
            self._pause()

    def _show(self, asked: AskedCard) -> None:
        question = asked.question
        heading = f"{asked.section.deck}, {_left(self._quiz.left())}"
        print(f"\n{paint(heading, GREY)}")
        for message in asked.notices:
            if message != question.setup.notice or message not in self._said:
                print(paint(wrap(f"Note: {printable(message)}"), YELLOW))
            self._said.add(message)
        if position := question.position:
            print(*draw_board(position.board, narrow=terminal_width() < _NARROW_TERMINAL), sep="\n")
            print(paint(wrap(question.situation), GREY))
        print(f"{paint(question.tiles, BOLD)}   {question.prompt}")

    def _take_answer(self, asked: AskedCard) -> None:
        question, labels = asked.question, asked.question.input_labels
        marking, start = Marking(), time.monotonic()
        while not marking.finished:
            line = self._read(f"{labels[len(marking.kept) % len(labels)]}> ")
            if not line and len(labels) == 1:  # Where there are several, one may be empty.
                marking = question.mark(marking.kept)
                break
            before, marking = marking, question.mark([*marking.kept, line])
            for sentence in _feedback(before, marking, len(question.solution)):
                print(f"  {sentence}")
        outcome = self._quiz.answer(asked, marking, round(time.monotonic() - start, 1))
        self.marks.append(outcome.correct)
        self.tiles.append(question.tiles)
        self._last = asked if outcome.counted else None
        print(*_reveal(asked, marking, outcome), sep="\n")

    def _read(self, prompt: str) -> str:
        """The next line that is not a command. Raises EOFError if the user stops."""
        while True:
            line = ask(prompt)
            if not sys.stdin.isatty():
                print(printable(line))
            if line.lower() in _STOPS:
                raise EOFError
            if line != "!":
                return line
            self._change_mark()

    def _pause(self) -> None:
        if sys.stdin.isatty():
            self._read(paint("Enter to go on> ", GREY))

    def _change_mark(self) -> None:
        if not self._last:
            print("  There is no mark to change.")
            return
        try:
            outcome = self._quiz.correct_mark(self._last, not self.marks[-1])
        except AnsweredElsewhereError as error:
            print(wrap(f"  {error}", "  "))
            return
        self.marks[-1] = outcome.correct
        mark = "right" if outcome.correct else "missed"
        again = f", and comes back {outcome.again}" if outcome.again else ""
        print(f"  {self._last.question.tiles} counts as {mark}{again}.")


def _left(count: int) -> str:
    return f"{count:,}{' or more' if count == MOST_COUNTED else ''} left"


def _feedback(before: Marking, marking: Marking, wanted: int) -> Iterator[str]:
    """The lines about the latest guess, while its card is still open."""
    yield from (wrap(printable(message), "  ") for message in marking.refused)
    if not marking.finished:
        for word in marking.wrong[len(before.wrong) :]:
            yield paint(f"{word} is not a word.", RED)
        if marking.found != before.found:
            yield paint(f"{len(marking.found)} of {wanted}.", GREEN)


def _reveal(asked: AskedCard, marking: Marking, outcome: Outcome) -> Iterator[str]:
    """The lines that end a card: the mark, then each word between its hooks, with its meaning."""
    verdict = paint("Right.", BOLD_GREEN) if outcome.correct else paint("Missed.", BOLD_RED)
    yield f"{verdict} It comes back {outcome.again}." if outcome.again else verdict
    yield from (wrap(f"  {printable(sentence)}", "  ") for sentence in outcome.feedback)
    shown = asked.question.shown_words(marking)
    front = max((len(entry.front_hooks) for entry in shown), default=0)
    word = max((len(entry.spelling) for entry in shown), default=0)
    back = max((len(entry.back_hooks) for entry in shown), default=0)
    for entry in shown:
        spelling = paint(entry.spelling.ljust(word), BOLD_RED if entry.missed else BOLD)
        line = f"  {entry.front_hooks:>{front}} {spelling} {entry.back_hooks:{back}}"
        yield f"{line}{'  missed' if entry.missed else ''}".rstrip()
        if entry.meaning:
            indent = " " * min(front + 5, _DEEPEST_INDENT)
            yield paint(wrap(indent + printable(entry.cited_meaning), indent), GREY)
