"""Checking words, and judging a challenge."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from wordrack.errors import WordrackError
from wordrack.lexicon import SHIPPED
from wordrack.lexicon.index import LETTERS, LONGEST
from wordrack.lexicon.lexicon import Lexicon, as_lexicon
from wordrack.lexicon.names import added_path, installed_names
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
    invalid = [word for word in asked if word not in lexicon]
    elsewhere = _accepted_elsewhere(invalid, lexicon) if invalid else {}
    verdicts = tuple(_verdict(word, lexicon, elsewhere) for word in asked)
    return Ruling(not invalid, lexicon.name, verdicts)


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


def _accepted_elsewhere(words: list[str], lexicon: Lexicon) -> dict[str, set[str]]:
    """For each other installed list, those of the words that it has."""
    from wordrack.lexicon.stored import stored_words_among  # Valid words need not wait for this.

    accepted = {}
    for name in set(installed_names()) - {lexicon.name}:
        if name not in SHIPPED:
            accepted[name] = stored_words_among(added_path(name), words)
            continue
        with suppress(WordrackError):  # A lost list that was not asked for stops no verdict.
            accepted[name] = set(filter(Lexicon.load(name).__contains__, words))
    return accepted


def _verdict(word: str, lexicon: Lexicon, elsewhere: dict[str, set[str]]) -> Verdict:
    valid = word in lexicon
    return Verdict(
        word,
        valid,
        score(word),
        lexicon.definition(word),
        *hooks(word, lexicon),
        valid_in=tuple(sorted(name for name, words in elsewhere.items() if word in words)),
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
