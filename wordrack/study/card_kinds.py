"""The kinds of quiz card: what each asks, and how its guesses are marked.

To add a kind:

1. Write a subclass of `Question`, or of `BoardQuestion` if it shows a board, and name it in
   `KINDS` at the end of this file. The quiz, the routes, exports and imports all go by that table.
2. Make its cards with `cards.make_card(kind, text, setup)`, wherever they come from: `searches`
   makes them from a word search, and `mistakes` from games.

A card stores only its kind and a text, such as an alphagram. Its answers are worked out from the
word list each time that it is asked, so the database needs no change for a new kind. The page
gives a new kind its board, if any, and a text box for its guesses. For other controls, see
`web/static/js/views/study/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from wordrack.core.alphabet import alphabet_of
from wordrack.core.board import require_on_rack
from wordrack.core.move import PASS, Move, RankedMove
from wordrack.core.notation import classify_move
from wordrack.core.position import Position, last_turns_left
from wordrack.core.rules import Rules
from wordrack.core.tiles import remove_tiles
from wordrack.core.typed_moves import typed_exchange, typed_play
from wordrack.engine.analysis.analyse import analyse
from wordrack.engine.analysis.checks import require_analysable, why_not_searchable
from wordrack.engine.analysis.results import Analysis, Candidate
from wordrack.engine.analysis.winning_moves import best_replies
from wordrack.engine.plays import chosen_moves
from wordrack.errors import WordrackError, quoted
from wordrack.formats.cgp import read_cgp
from wordrack.game.narration import describe_last_turns
from wordrack.lexicon.notices import outdated_list_notice
from wordrack.meanings.senses import Meaning, cited, source_of
from wordrack.reviews.review import Judge
from wordrack.words.facts import hook_letters, load_facts
from wordrack.words.pattern import including
from wordrack.words.values import read_letters
from wordrack.words.vocabulary import Setup

EQUITY_TOLERANCE = 3  # The points that a right move may lose, since equity is only an estimate.
MOST_BINGOS_SHOWN = 10
ENDGAME_NODES = 200_000  # An endgame gets a card only if it is proved in so many.
_NODES_TO_MARK = 10 * ENDGAME_NODES  # A poor move, or another word list, can take more.
_MOST_STEM_WORDS_DEFINED = 8


@dataclass(frozen=True, kw_only=True)
class Marking:
    """How the guesses at a card stand so far.

    A guess that could not be an answer at all, such as one with the wrong tiles, is taken for a
    typing slip. It costs nothing, and `refused` says what was wrong with it. The other guesses are
    `kept`, to be marked again with the next one. `found` has the right answers among them, and
    `wrong` the others. A `finished` card takes no more guesses. `feedback` explains the mark.
    """

    kept: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    finished: bool = False
    correct: bool = False
    feedback: str = ""


class ShownWord(NamedTuple):
    """A word that is shown after a card: in capitals, with its hooks in small letters."""

    word: str
    valid: bool
    missed: bool
    front_hooks: str
    back_hooks: str
    meaning: Meaning | None

    @property
    def spelling(self) -> str:
        """The word without brackets around its tiles."""
        return _plain_spelling(self.word)

    @property
    def source(self) -> str | None:
        """The dictionary that the meaning is from."""
        return source_of(self.meaning)

    @property
    def cited_meaning(self) -> str:
        """The meaning followed by its source. Empty if there is none."""
        return cited(self.meaning) if self.meaning else ""


class Question(ABC):
    """What a card asks under one set of rules and one word list.

    A kind of card must define `prompt`, `_solve` and `mark`. The rest have defaults that suit a
    card about some tiles. Tiles and words are in notation, as in `[CH]ICO`.
    """

    # What a terminal calls the line that is typed. With several, it asks for each in turn.
    input_labels: tuple[str, ...] = ("",)
    collects_guesses = False  # Whether answers come one by one, until all are found.
    position: Position | None = None

    def __init__(self, text: str, setup: Setup) -> None:
        self.setup, self.tiles = setup, text
        self._alphabet = setup.rules.tiles.alphabet

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What the user is to do."""

    @abstractmethod
    def _solve(self) -> list[str]:
        """Work out the right answers."""

    @abstractmethod
    def mark(self, guesses: Sequence[str]) -> Marking:
        """Mark all that has been typed for this card so far."""

    @classmethod
    def can_ask(cls, text: str, rules: Rules) -> bool:
        """Whether a text, such as an imported one, makes a card of this kind under some rules."""
        alphabet = rules.tiles.alphabet
        return not alphabet.read(text, joined=False).strip(alphabet.letters)

    @cached_property
    def solution(self) -> list[str]:
        """The right answers."""
        return self._solve()

    @property
    def has_word(self) -> bool:
        """Whether the list has a word for this card. If not, a switch to that list drops it."""
        return bool(self.solution)

    @cached_property
    def moves(self) -> list[RankedMove]:
        """On a board, the right moves, best first."""
        return []

    @property
    def situation(self) -> str:
        """What else the player knows: for a board, the score and the bag."""
        return ""

    @property
    def answer(self) -> str:
        """The solution in a sentence, where the words shown afterwards do not give it."""
        return ""

    def answer_lines(self, marking: Marking | None = None) -> list[str]:
        """The lines that follow `answer`, for a solution that does not fit in a sentence."""
        return []

    def why_not(self, answer: str) -> str | None:
        """Why an answer is worse than the solution, if this kind of card can say."""
        return None

    @property
    def answer_notice(self) -> str | None:
        """A notice that would give the answer away, and so is shown only afterwards."""
        return None

    @property
    def words(self) -> list[str]:
        """The words to show afterwards."""
        return [self.tiles]

    def shown_words(self, marking: Marking | None = None) -> list[ShownWord]:
        """`words` with their hooks and meanings. An answer that `marking` lacks is `missed`."""
        lexicon, meanings = self.setup.lexicon, self.setup.vocabulary.meanings
        shown = []
        for word in dict.fromkeys(self.words):
            tiles = lexicon.alphabet.read(word, joined=False).lower()
            valid = lexicon.has_tiles(tiles)
            missed = marking is not None and word in self.solution and word not in marking.found
            front, back = map(self._alphabet.to_notation, self._try_every_hook(tiles))
            meaning = meanings.of(tiles) if valid else None
            shown.append(ShownWord(word, valid, missed, front, back, meaning))
        return shown

    def _try_every_hook(self, word: str) -> tuple[str, str]:
        """The front and the back hooks of some tiles, which need not be a word themselves."""
        letters, is_word = self._alphabet.small, self.setup.lexicon.has_tiles
        front = "".join(hook for hook in letters if is_word(hook + word))
        return front, "".join(hook for hook in letters if is_word(word + hook))

    def _anagrams_of(self, letters: str) -> list[str]:
        """The words, in notation, that use exactly these small tiles."""
        group = self.setup.vocabulary.by_length.get(len(letters))
        if group is None or letters.strip(self._alphabet.small):
            return []
        words = group.words(group.places(including(group, letters)))
        return [self._alphabet.to_notation(word.upper()) for word in words]

    @cached_property
    def _letters_asked(self) -> str:
        """The card's tiles as a word list holds them: one small character for each."""
        return self._alphabet.read(self.tiles, joined=False).lower()


class Anagrams(Question):
    """The tiles of an alphagram: find every word."""

    collects_guesses = True

    @property
    def prompt(self) -> str:
        """How many words there are to find."""
        count = len(self.solution)
        if not count:
            return "These tiles make no word in this list"
        return "Find the word" if count == 1 else f"Find {count} words"

    @property
    def words(self) -> list[str]:
        """All the anagrams."""
        return self.solution

    def mark(self, guesses: Sequence[str]) -> Marking:
        """A guess with other tiles is a slip. One with these tiles that is no word is wrong."""
        answers = {_plain_spelling(word): word for word in self.solution}
        kept, found, wrong, refused = [], [], [], []
        for guess in _split_guesses(guesses):
            spelling = _plain_spelling(
                self._alphabet.to_notation(self._alphabet.read(guess).upper())
            )
            if spelling in answers:
                found.append(answers[spelling])
            elif sorted(spelling) == sorted(_plain_spelling(self.tiles)):
                wrong.append(spelling)
            else:
                refused.append(f"{quoted(guess)} does not use exactly these tiles.")
                continue
            kept.append(spelling)
        return _mark_collected(self.solution, kept, found, wrong, refused)

    def _solve(self) -> list[str]:
        return self._anagrams_of(self._letters_asked)


class Stem(Question):
    """Some tiles, such as TISANE: give each letter with which they make a word, in any order."""

    collects_guesses = True

    @property
    def prompt(self) -> str:
        """How many letters there are to find."""
        count = len(self.solution)
        if not count:
            return "No letter makes a word with these tiles in this list"
        if count == 1:
            return "Which letter makes a word with these tiles?"
        return f"Which {count} letters make a word with these tiles?"

    @property
    def words(self) -> list[str]:
        """The words of every letter."""
        return [word for words in self._words_by_letter.values() for word in words]

    def answer_lines(self, marking: Marking | None = None) -> list[str]:
        """Each letter with its words."""
        return [
            f"{_plain_spelling(letter)}: {', '.join(map(_plain_spelling, words))}"
            + (" (missed)" if marking and letter not in marking.found else "")
            for letter, words in self._words_by_letter.items()
        ]

    def shown_words(self, marking: Marking | None = None) -> list[ShownWord]:
        """With a marking, only the words that were missed, and those only if they are few."""
        if marking is None:
            return super().shown_words()
        missed = set(self.words).difference(*map(self._words_by_letter.__getitem__, marking.found))
        if not 0 < len(missed) <= _MOST_STEM_WORDS_DEFINED:
            return []
        return [each._replace(missed=True) for each in super().shown_words() if each.word in missed]

    def mark(self, guesses: Sequence[str]) -> Marking:
        """Each guess is some letters, or a whole word, which counts for its added letter."""
        kept, found, wrong, refused = [], [], [], []
        for guess in _split_guesses(guesses):
            try:
                tiles = read_letters(guess, self._alphabet)
            except WordrackError as error:
                refused.append(str(error))
                continue
            if self._is_meant_as_word(tiles):
                if not self.setup.lexicon.has_tiles(tiles):
                    kept.append(guess.upper())
                    wrong.append(guess.upper())
                    continue
                tiles = remove_tiles(tiles, self._letters_asked)
            for letter in map(self._alphabet.to_notation, tiles.upper()):
                kept.append(letter)
                if letter in self.solution:
                    found.append(letter)
                else:
                    wrong.append(f"{self.tiles}+{letter}")
        return _mark_collected(self.solution, kept, found, wrong, refused)

    def _is_meant_as_word(self, tiles: str) -> bool:
        """Whether the stem and one more tile were typed as a word, and not as so many letters."""
        stem = self._letters_asked
        if len(tiles) != len(stem) + 1 or remove_tiles(stem, tiles):
            return False
        letters = [self._alphabet.to_notation(tile.upper()) for tile in tiles]
        if sorted(letters) == sorted(self.solution):
            return False
        in_order = "".join(letter for letter in self._alphabet.small if letter in tiles)
        return tiles != in_order or self.setup.lexicon.has_tiles(tiles)

    @cached_property
    def _words_by_letter(self) -> dict[str, list[str]]:
        return {
            self._alphabet.to_notation(letter.upper()): words
            for letter in self._alphabet.small
            if (words := self._anagrams_of(self._letters_asked + letter))
        }

    def _solve(self) -> list[str]:
        return list(self._words_by_letter)


class Hooks(Question):
    """A word: give the letters that go before it, and those that go after it."""

    input_labels = ("Front hooks", "Back hooks")

    @property
    def prompt(self) -> str:
        """The request for hooks, which says so if the list lacks the word itself."""
        if self.setup.lexicon.has_tiles(self._letters_asked):
            return "Give the front and back hooks"
        return "Give the front and back hooks, though this is no word in this list"

    @property
    def has_word(self) -> bool:
        """Whether the list has the word itself. One without hooks is still worth asking."""
        return self.tiles in self.setup.lexicon

    @property
    def words(self) -> list[str]:
        """The word, and those that its hooks make."""
        return [self.tiles, *self.solution]

    def mark(self, guesses: Sequence[str]) -> Marking:
        """Two guesses: the front hooks, then the back hooks. Either may be empty."""
        sides: list[str] = []
        try:
            for guess in guesses[:2]:
                sides.append(self._read_hooks(guess, len(sides)))
        except WordrackError as error:
            return Marking(kept=tuple(guesses[: len(sides)]), refused=(str(error),))
        if len(sides) < 2:
            return Marking(kept=tuple(guesses))
        made = self._words_made(*sides)
        wrong = tuple(word for word in made if word not in self.solution)
        return Marking(
            kept=tuple(guesses[:2]),
            found=tuple(word for word in made if word in self.solution),
            wrong=wrong,
            finished=True,
            correct=set(made) == set(self.solution),
            feedback=_name_phonies(wrong),
        )

    def _read_hooks(self, guess: str, side: int) -> str:
        """The hooks in a guess at side 0 (front) or 1 (back). For HAT: `ct`, `c t` or `chat`."""
        letters = ""
        for part in _split_guesses([guess.replace("-", " ")]):
            tiles = read_letters(part, self._alphabet)
            hook = (
                tiles.removeprefix(self._letters_asked)
                if side
                else tiles.removesuffix(self._letters_asked)
            )
            is_word = len(hook) == 1 and len(tiles) > 1
            letters += hook if is_word and not self._are_all_hooks(tiles, side) else tiles
        return letters

    def _are_all_hooks(self, tiles: str, side: int) -> bool:
        """Whether some letters are exactly the hooks of a side.

        In front of AH, `bah` could be the word BAH or the three hooks B, A and H. It is read as
        three hooks only if those are the right answer.
        """
        return sorted(tiles) == sorted(self._hooks[side])

    def _words_made(self, front: str, back: str) -> list[str]:
        word = self._letters_asked
        words = [*(hook + word for hook in front), *(word + hook for hook in back)]
        return [self._alphabet.to_notation(word.upper()) for word in dict.fromkeys(words)]

    @cached_property
    def _hooks(self) -> tuple[str, str]:
        """The right front and back hooks. Those of a listed word are looked up, for speed."""
        word, letters, vocabulary = self._letters_asked, self._alphabet.small, self.setup.vocabulary
        group = vocabulary.by_length.get(len(word))
        if group is None or (place := group.locate(word)) is None:
            return self._try_every_hook(word)
        facts = load_facts(vocabulary)[len(word)]
        return (
            hook_letters(facts.front_hooks[place], letters),
            hook_letters(facts.back_hooks[place], letters),
        )

    def _solve(self) -> list[str]:
        return self._words_made(*self._hooks)


class IsItAWord(Question):
    """A phony that one played, or a valid word that one challenged: say which it is."""

    prompt = "Is this a word?"
    input_labels = ("y or n",)

    @property
    def answer_notice(self) -> str | None:
        """For a phony, that the list is an old edition, since a newer one may have the word."""
        if self.tiles in self.setup.lexicon:
            return None
        return outdated_list_notice(self.setup.lexicon, self.setup.rules)

    @property
    def answer(self) -> str:
        """The verdict."""
        return f"{_plain_spelling(self.tiles)} is {'a' if 'yes' in self.solution else 'no'} word."

    def mark(self, guesses: Sequence[str]) -> Marking:
        """The last guess counts: yes or no."""
        if not guesses:
            return Marking()
        said = {"y": "yes", "n": "no"}.get(typed := guesses[-1].strip().lower(), typed)
        if said not in ("yes", "no"):
            return Marking(refused=("Answer y or n.",))
        return _mark_single_guess(said, [said] == self.solution)

    def _solve(self) -> list[str]:
        return ["yes" if self.setup.lexicon.has_tiles(self._letters_asked) else "no"]


class BoardQuestion(Question):
    """A position, whose text is a line of CGP. The first legal move that is given counts.

    A kind of card with a board must define `prompt`, `_find_moves` and `_judge`.
    """

    input_labels = ("Move, such as 8D WORD or -ABC",)
    position: Position

    def __init__(self, text: str, setup: Setup) -> None:
        self.position = read_cgp(text, rules=setup.rules)
        super().__init__(setup.rules.tiles.alphabet.to_notation(self.position.rack), setup)

    @classmethod
    def can_ask(cls, text: str, rules: Rules) -> bool:
        """Whether a position has a rack. A text that is no position raises WordrackError."""
        return bool(read_cgp(text, rules=rules).rack)

    @cached_property
    def moves(self) -> list[RankedMove]:
        """The right moves, best first."""
        return self._find_moves()

    @property
    def situation(self) -> str:
        """The scores, the mover's first, and the bag or the last turns that are left."""
        scores = " to ".join(map(str, self.position.scores))
        if last_turns := describe_last_turns(last_turns_left(self.position)):
            return f"The score is {scores}. {last_turns}"
        return f"The score is {scores}, with {self.position.bag_size} in the bag."

    @property
    def answer(self) -> str:
        """The right moves with their scores."""
        if not self.moves:
            return "This list has no bingo here."
        best, *others = map(_describe_move, self.moves)
        return f"Best: {best}." + (f" Also: {', '.join(others)}." if others else "")

    @property
    def words(self) -> list[str]:
        """The main word of each right move."""
        return [self._alphabet.to_notation(move.word.upper()) for move in self.moves if move.word]

    def mark(self, guesses: Sequence[str]) -> Marking:
        """A move that cannot be made is a slip. A phony is wrong."""
        if not guesses:
            return Marking(correct=not self.moves)
        try:
            move = self._read(guesses[-1])
        except WordrackError as error:
            return Marking(refused=(str(error),))
        if invalid := self._invalid_words(move):
            return _mark_single_guess(str(move), False, _name_phonies(invalid))
        return _mark_single_guess(str(move), *self._judge(move))

    def _invalid_words(self, move: Move) -> list[str]:
        return self.position.board.invalid_words(move, self.setup.lexicon) if move.word else []

    def _read(self, text: str) -> Move:
        """A typed move, which must be possible with this board, rack and bag."""
        position, typed = self.position, classify_move(text)
        if typed.kind == "pass":
            return PASS
        if typed.kind == "play":
            return typed_play(position, typed.text)
        move = typed_exchange(position, typed.text)
        require_on_rack(move.exchanged, position.rack, self._alphabet)
        if len(move.exchanged) > position.board.rules.most_exchanged(position.bag_size):
            raise WordrackError("Too few tiles are in the bag for an exchange. Make a play.")
        return move

    def _solve(self) -> list[str]:
        return list(map(str, self.moves))

    @abstractmethod
    def _find_moves(self) -> list[RankedMove]:
        """Work out the right moves, best first."""

    @abstractmethod
    def _judge(self, move: Move) -> tuple[bool, str]:
        """Whether a valid move is right, and what to say about it."""


class MistakeQuestion(BoardQuestion):
    """A turn from one's own game. A guess is judged, and explained, as in a static review."""

    @cached_property
    def _reviewer(self) -> Judge:
        return Judge(lexicon=self.setup.lexicon, depth="static", turns=1, threads=1)

    def why_not(self, answer: str) -> str | None:
        """Why the best move beats another, if that loses anything."""
        try:
            move = self._read(answer)
        except WordrackError:  # A game's record may give only the number of tiles exchanged.
            return None
        if invalid := self._invalid_words(move):
            return _name_phonies(invalid)
        return None if move in self.moves else self._reviewer.judge(self.position, move).why


class FindBingo(MistakeQuestion):
    """A missed bingo. Any valid one is right, and so is a move that a review would call best."""

    prompt = "Find a bingo"
    input_labels = ("Play, such as 8D WORD",)

    def _find_moves(self) -> list[RankedMove]:
        return chosen_moves(
            self.position,
            self.setup.lexicon,
            self._bingos,
            limit=MOST_BINGOS_SHOWN,
            by_equity=False,
        )

    def _bingos(self, moves: Iterator[RankedMove]) -> Iterator[RankedMove]:
        """The best-scoring play of each bingo word. `moves` come highest score first."""
        rules, seen = self.setup.rules, set()
        for move in takewhile(lambda move: move.score >= rules.bingo_bonus, moves):
            if rules.is_bingo(len(move.tiles)) and move.word.upper() not in seen:
                seen.add(move.word.upper())
                yield move

    def _judge(self, move: Move) -> tuple[bool, str]:
        if not self.moves:
            return True, ""
        if move.word and self.setup.rules.is_bingo(len(move.tiles)):
            return True, f"{move} scores {move.score}."
        verdict = self._reviewer.judge(self.position, move)
        if verdict.best == move or verdict.equity_loss == 0:
            return True, f"{move} is no bingo, but no move is better."
        return False, f"{move} is no bingo."


class FindBestMove(MistakeQuestion):
    """A costly turn. A move is judged as in a static review: by the equity that it loses."""

    prompt = "Find the best move"

    def _find_moves(self) -> list[RankedMove]:
        return [self._reviewer.judge(self.position, None).best]

    def _judge(self, move: Move) -> tuple[bool, str]:
        loss = 0 if move in self.moves else self._reviewer.judge(self.position, move).equity_loss
        if loss is None:
            return False, f"{move} is not the best move that a short search finds."
        if not loss:
            return True, f"No move is better than {move}."
        return loss <= EQUITY_TOLERANCE, f"{move} loses {loss:.1f} points."


class WinEndgame(BoardQuestion):
    """An endgame that has one winning move, by the list that it was made with.

    By another list it may have more, which are all right, or none, and then the best is right.
    """

    prompt = "Find the winning move"
    input_labels = ("Play, such as 8D WORD, or pass",)

    @classmethod
    def can_ask(cls, text: str, rules: Rules) -> bool:
        """Whether a position is an endgame that can be searched."""
        position = read_cgp(text, rules=rules)
        require_analysable(position)
        return bool(position.unseen) and not (position.bag_size or why_not_searchable(position))

    @property
    def situation(self) -> str:
        """The scores, and the other rack."""
        theirs = self._alphabet.to_notation(self.position.unseen)
        return f"{super().situation} The opponent has {theirs}."

    @property
    def answer(self) -> str:
        """The best move's result and its line."""
        best, line = self._analysis.best, self._analysis.line
        has_no_win = self._analysis.exact and best.win != 1
        start = "By this list no move wins. The best line" if has_no_win else "The best line"
        return f"{start} {self._describe_result(best)}: {_describe_line(line)}."

    @cached_property
    def _analysis(self) -> Analysis:
        return self._analyse()

    def _analyse(self, *include: Move) -> Analysis:
        lexicon, nodes = self.setup.lexicon, _NODES_TO_MARK
        return analyse(
            self.position, lexicon=lexicon, top=1, include=include, nodes=nodes, explain="none"
        )

    def _find_moves(self) -> list[RankedMove]:
        return [self._analysis.best.move]

    def _judge(self, move: Move) -> tuple[bool, str]:
        best = self._analysis.best
        if move == best.move:
            return True, ""
        own = next(each for each in self._analyse(move).plays if each.move == move)
        replies = best_replies(self.position, move, self.setup.lexicon, _NODES_TO_MARK)
        is_as_good = own.exact and (own.win, own.spread) == (best.win, best.spread)
        name = str(move) if move.word else "A pass"
        how = _describe_line([move, *replies]) if replies else "it ends the game"
        return own.win == 1 or is_as_good, f"{name} {self._describe_result(own)}: {how}."

    def _describe_result(self, candidate: Candidate) -> str:
        margin = self.position.scores[0] - self.position.scores[1] + round(candidate.spread)
        result = "wins" if candidate.win == 1 else "loses" if candidate.win == 0 else None
        if not candidate.exact:  # The search ran out of nodes, so the margin is only an estimate.
            return result or "is not proved to win"
        if not result:
            return "ties"
        return f"{result} by {abs(margin)}" if margin else f"{result} on the tie-break"


def _mark_collected(
    solution: list[str], kept: list[str], found: list[str], wrong: list[str], refused: list[str]
) -> Marking:
    """The marking of a card that takes guesses until every answer is found."""
    finished = set(found) == set(solution)
    return Marking(
        kept=tuple(dict.fromkeys(kept)),
        found=tuple(dict.fromkeys(found)),
        wrong=tuple(dict.fromkeys(wrong)),
        refused=tuple(refused),
        finished=finished,
        correct=finished and not wrong,
        feedback=_name_phonies(wrong),
    )


def _mark_single_guess(guess: str, correct: bool, feedback: str = "") -> Marking:
    """The marking of a card that takes a single guess."""
    found, wrong = ((guess,), ()) if correct else ((), (guess,))
    return Marking(
        kept=(guess,), found=found, wrong=wrong, finished=True, correct=correct, feedback=feedback
    )


def _plain_spelling(tiles: str) -> str:
    """The capitals that spell some tiles in notation: `[CH]ico` gives `CHICO`."""
    return tiles.upper().replace("[", "").replace("]", "")


def _name_phonies(words: Iterable[str]) -> str:
    """A sentence that names some phonies. Empty if there are none."""
    listed = ", ".join(dict.fromkeys(map(_plain_spelling, words)))
    return listed and f"Not valid: {listed}."


def _split_guesses(guesses: Iterable[str]) -> list[str]:
    return " ".join(guesses).replace(",", " ").split()


def _describe_move(move: Move) -> str:
    if move.word:
        return f"{move} for {move.score}"
    return (
        f"exchange {alphabet_of(move.exchanged).to_notation(move.exchanged)}"
        if move.exchanged
        else "pass"
    )


def _describe_line(line: Sequence[Move]) -> str:
    """Moves in turn, the first being the user's."""
    return ", ".join(
        f"{'they' if turn % 2 else 'you'} {'play ' if move.word else ''}{_describe_move(move)}"
        for turn, move in enumerate(line)
    )


# The keys are stored in users' databases and exports, so they never change.
KINDS: dict[str, type[Question]] = {
    "anagram": Anagrams,
    "hooks": Hooks,
    "word": IsItAWord,
    "bingo": FindBingo,
    "play": FindBestMove,
    "stem": Stem,
    "endgame": WinEndgame,
}


def make_question(kind: str, text: str, setup: Setup) -> Question:
    """Return what a card of some kind asks, by the rules and the word list of `setup`.

    >>> from wordrack import Lexicon
    >>> from wordrack.core.rules import STANDARD
    >>> setup = Setup(STANDARD, Lexicon.from_words(["ate", "eat", "tea"]))
    >>> question = make_question("anagram", "AET", setup)
    >>> question.prompt
    'Find 3 words'
    >>> question.mark(["tea", "eat"]).found
    ('TEA', 'EAT')
    """
    if kind not in KINDS:
        raise WordrackError(f"This Wordrack has no card of the kind {quoted(kind)}. Upgrade it.")
    return KINDS[kind](text, setup)
