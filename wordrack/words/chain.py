"""The rules of the two-player word game."""

from wordrack.lexicon.index import LETTERS


def may_follow(word: str, previous: str) -> bool:
    """Whether a word may follow another: it differs and shares a letter. Any word may start."""
    word, previous = word.strip().lower(), previous.strip().lower()
    if not word or not previous:
        return bool(word)
    return word != previous and not set(word).intersection(previous).isdisjoint(LETTERS)
