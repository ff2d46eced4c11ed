"""The score of a word, without a board."""

from wordrack.words.rack import score, spell

__all__ = ["score_word"]


def score_word(word: str, rack: str | None = None) -> int:
    """The sum of a word's letter values, in either case. Wildcards, `*` and `?`, score 0.

    Given a rack, its real tiles are used first, and the letters that blanks supply score 0.
    """
    return score(word.lower()) if rack is None else spell(word.lower(), rack.lower())[0]
