"""Letters that a word must have at given positions: played there, or on the board already."""

from collections.abc import Iterable, Mapping

from wordrack.errors import WordrackError, quoted
from wordrack.lexicon.index import LONGEST, SHORTEST, Shelf
from wordrack.tiles import BLANK, without

# Written as on the command line, "3=z" or ["3=z", "last=s"], or as {3: "z", "last": "s"}.
Letters = str | Iterable[str] | Mapping[int, str] | Mapping[str, str] | Mapping[int | str, str]
_LAST = -1


class SquaresError(WordrackError):
    """The message names a flag of the command line. `plain` says the same without one."""

    def __init__(self, message: str, *, plain: str = "") -> None:
        super().__init__(message)
        self.plain = plain


class Squares:
    """The `at` letters, which come from the rack, and the `through` letters, which do not."""

    def __init__(self, at: Letters, through: Letters) -> None:
        self._at, self._through = _read("at", at), _read("through", through)
        for position in self._at.keys() & self._through.keys():
            _refuse_two_letters(position, self._at[position], self._through[position])
            raise SquaresError(
                f"{_name(position)} is given with both --at and --through. Keep --at if you "
                "play the tile, or --through if it is on the board.",
                plain=f"{_name(position)} has a letter from your rack and a letter on the board. "
                "Move or remove one of them.",
            )

    def refuse_impossible(self, rack: str) -> None:
        """Refuse a position that no word from a rack could reach."""
        longest = min(len(rack) + len(self._through), LONGEST)
        if (furthest := max([*self._at, *self._through], default=0)) > longest:
            raise WordrackError(
                f"Position {furthest} is impossible: these tiles make words of at most "
                f"{longest} letters. Give a position from 1 to {longest}, or last."
            )

    def on_board(self, length: int) -> dict[int, str]:
        """The `through` letters by their place, from 0, in a word of some length."""
        return dict(_placed(self._through, length))

    def fitting(self, shelf: Shelf) -> int:
        """The set of words that have all the letters, and take at least one tile from the rack."""
        board = self.on_board(shelf.length)
        played = _placed(self._at, shelf.length)
        if len(board) >= shelf.length or any(place in board for place, _ in played):
            return 0
        words = shelf.everything()
        for place, letter in played + _placed(self._through, shelf.length):
            words &= shelf.having_at(place, letter) if place < shelf.length else 0
        return words

    def notice(self, rack: str) -> str | None:
        """Why there can be no word, if the rack lacks an `at` letter: a likely slip."""
        lacking = without("".join(set(self._at.values())), rack)
        if len(lacking) <= rack.count(BLANK):
            return None
        return (
            f"The rack has no {' or '.join(sorted(lacking.upper()))} to play. "
            "For a letter that is already on the board, use --through."
        )


def _placed(letters: dict[int, str], length: int) -> list[tuple[int, str]]:
    return [
        ((length if position == _LAST else position) - 1, letter)
        for position, letter in letters.items()
    ]


def _read(option: str, given: Letters) -> dict[int, str]:
    if isinstance(given, Mapping):
        given = [f"{position}={letter}" for position, letter in given.items()]
    letters: dict[int, str] = {}
    for text in [given] if isinstance(given, str) else given:
        position, letter = _read_one(option, text)
        _refuse_two_letters(position, letters.setdefault(position, letter), letter)
    return letters


def _read_one(option: str, text: str) -> tuple[int, str]:
    position, equals, letter = (part.strip() for part in text.partition("="))
    is_number = position.isascii() and position.removeprefix("-").isdigit() and len(position) < 9
    start, example = f"--{option} {quoted(text)}", f"as in --{option} 3=z or --{option} last=s"
    if not equals or not (is_number or position.lower() == "last"):
        raise SquaresError(
            f"{start} is malformed. Write a position, = and a letter, {example}.",
            plain=f"{quoted(text)} is malformed. Write a position, = and a letter, as in 3=z.",
        )
    if not (len(letter) == 1 and letter.isascii() and letter.isalpha()):
        raise SquaresError(
            f"{start} needs one letter from A to Z after the =, {example}.",
            plain=f"A position takes one letter from A to Z, not {quoted(letter)}.",
        )
    if is_number and not 1 <= int(position) <= LONGEST:
        raise SquaresError(
            f"{start} is an impossible position. Positions count from 1, and a word has "
            f"{SHORTEST} to {LONGEST} letters. For its end, write --{option} last={letter}.",
            plain=f"Position {position} is impossible. Give one from 1 to {LONGEST}, or last.",
        )
    return int(position) if is_number else _LAST, letter.lower()


def _refuse_two_letters(position: int, first: str, second: str) -> None:
    if first != second:
        raise WordrackError(
            f"{_name(position)} is given two letters, {first} and {second}. Keep one of them."
        )


def _name(position: int) -> str:
    return "The last position" if position == _LAST else f"Position {position}"
