"""Stem cards, from the stems that a user names."""

from collections.abc import Sequence

from wordrack.errors import WordrackError, quoted
from wordrack.study.cards import make_card, stored_questions
from wordrack.study.database import Database
from wordrack.study.decks import Addition, add_cards
from wordrack.study.setups import names_of
from wordrack.words.values import read_letters
from wordrack.words.vocabulary import Setup

MOST_STEMS = 1000  # At a time.


def add_stems(database: Database, deck: str, setup: Setup, typed: Sequence[str]) -> Addition:
    """Add a card for each stem. Spaces or commas separate them, and one may end in `?`.

    The same tiles in another order are the same card, which keeps its first spelling.
    """
    stems = " ".join(typed).replace(",", " ").split()
    if not 0 < len(stems) <= MOST_STEMS:
        raise WordrackError(f"Give 1 to {MOST_STEMS:,} stems, such as TISANE.")
    names, alphabet = names_of(setup), setup.rules.tiles.alphabet

    def alphagram(text: str) -> str:
        return "".join(sorted(alphabet.read(text, joined=False)))

    spellings = {alphagram(t): t for t in stored_questions(database, names.alphabet, "stem")}
    cards, notices = [], []
    for stem in stems:
        tiles = read_letters(stem.removesuffix("?") or stem, alphabet)
        text = alphabet.to_notation(tiles.upper())
        card = make_card("stem", spellings.setdefault(alphagram(text), text), setup)
        if card.solution:
            cards.append((names, card))
        else:
            notices.append(f"No letter makes a word with {quoted(stem)}, so it gets no card.")
    return add_cards(database, deck, cards)._replace(notices=tuple(notices))
