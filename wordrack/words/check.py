"""Checking words, and judging a challenge."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon.index import LETTERS, LONGEST
from wordrack.lexicon.lexicon import Lexicon, as_lexicon, lexicon_names
from wordrack.tiles import VOWELS
from wordrack.words.rack import score
from wordrack.words.values import read_letters

if TYPE_CHECKING:
    from wordrack.lexicon.lexicon import Source

MOST_WORDS = 10_000
_MOST_SUGGESTIONS = 8


class Verdict(NamedTuple):
    """One word's verdict. An invalid word comes with the lists that have it, and near words."""

    word: str
    valid: bool
    score: int
    definition: str | None
    front_hooks: str
    back_hooks: str
    valid_in: tuple[str, ...]
    suggestions: tuple[str, ...]


class Ruling(NamedTuple):
    """The verdicts on some words. It is true if they are all valid."""

    valid: bool
    lexicon: str
    words: tuple[Verdict, ...]

    def __bool__(self) -> bool:
        return self.valid


def check(words: str | Iterable[str], *, lexicon: "Lexicon | Source" = None) -> Ruling:
    """Check one word, or several: in a list, or parted by spaces or commas."""
    asked, lexicon = _read_words(words), as_lexicon(lexicon)
    valid = all(word in lexicon for word in asked)
    others = [] if valid else list(_other_lexicons(lexicon))
    return Ruling(valid, lexicon.name, tuple(_verdict(word, lexicon, others) for word in asked))


def judge(words: str | Iterable[str], *, lexicon: "Lexicon | Source" = None) -> bool:
    """Rule on a challenge: whether every word of a play is valid, and nothing more."""
    asked, lexicon = _read_words(words), as_lexicon(lexicon)
    return all(word in lexicon for word in asked)


def hooks(word: str, lexicon: Lexicon) -> tuple[str, str]:
    """The letters that make a word when put in front of some letters, and when put behind."""
    front = "".join([letter for letter in LETTERS if letter + word in lexicon])
    return front, "".join([letter for letter in LETTERS if word + letter in lexicon])


def _read_words(words: str | Iterable[str]) -> list[str]:
    asked = (words if isinstance(words, str) else " ".join(words)).replace(",", " ").split()
    if not 0 < len(asked) <= MOST_WORDS:
        raise WordrackError(f"Give 1 to {MOST_WORDS:,} words to check, such as: qi zo.")
    return [read_letters(word) for word in asked]


def _other_lexicons(lexicon: Lexicon) -> Iterator[Lexicon]:
    for name in lexicon_names():
        try:
            if name != lexicon.name:
                yield Lexicon.load(name)
        except WordrackError:
            continue  # A damaged list that was not asked for must not stop the verdict.


def _verdict(word: str, lexicon: Lexicon, others: list[Lexicon]) -> Verdict:
    valid = word in lexicon
    return Verdict(
        word,
        valid,
        score(word),
        lexicon.definition(word),
        *hooks(word, lexicon),
        valid_in=() if valid else tuple(other.name for other in others if word in other),
        suggestions=() if valid else _near_words(word, lexicon),
    )


def _near_words(word: str, lexicon: Lexicon) -> tuple[str, ...]:
    """The words one slip away, the likeliest slips first."""
    if len(word) > LONGEST + 1:
        return ()
    near = dict.fromkeys(slip for _, slip in sorted(_slips(word)) if slip in lexicon)
    return tuple(near)[:_MOST_SUGGESTIONS]


def _slips(word: str) -> Iterator[tuple[int, str]]:
    """Each spelling one change away, after how unlikely that change is."""
    vowels = VOWELS.lower()
    for place in range(len(word) + 1):
        head, here, tail = word[:place], word[place : place + 1], word[place + 1 :]
        unlikely = 3 if head else 4  # People seldom get the first letter wrong.
        yield 0, head + tail[:1] + here + tail[1:]
        yield 1 if tail.startswith(here) else unlikely, head + tail
        for letter in LETTERS:
            yield 1 if letter == here else unlikely, head + letter + here + tail
            yield (
                2 if letter in vowels and here and here in vowels else unlikely,
                head + letter + tail,
            )
