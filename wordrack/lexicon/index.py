"""The index of a word list: its words shelved by length, with bit sets over each shelf.

A set of words is an integer with one bit for each word of a shelf, the first word highest, so one
`&` or `|` handles a whole shelf. This module is on the start-up path of a rack query.
"""

LETTERS = "abcdefghijklmnopqrstuvwxyz"
SHORTEST, LONGEST = 2, 15
LENGTHS = range(SHORTEST, LONGEST + 1)
FORMAT = b"wordrack-index-1"


def unpack(data: memoryview) -> list[memoryview]:
    """Cut packed data into its sections, whose sizes are on its first line."""
    header = bytes(data[:2048]).partition(b"\n")[0]
    sections, start = [], len(header) + 1
    for size in map(int, header.split()):
        sections.append(data[start : start + size])
        start += size
    if start != len(data):
        raise ValueError("the sections do not fill the data")
    return sections


class Index:
    """A view of the bytes that `indexing.build_index` makes. Only what is used gets read."""

    def __init__(self, data: memoryview) -> None:
        version, checksum, self.report, *rest = unpack(data)
        if version != FORMAT:
            raise ValueError("another version of the index")
        self.data = data
        self.checksum = str(checksum, "ascii")
        self.shelves = {
            length: Shelf(length, *rest[4 * place : 4 * place + 4])
            for place, length in enumerate(LENGTHS)
        }


class Shelf:
    """The words of one length, in alphabetical order. Threads may share it."""

    def __init__(self, length: int, *sections: memoryview) -> None:
        self.lines, self._depths, self._sets, self.definition_lines = sections
        self.length = length
        self.count = len(self.lines) // (length + 1)
        self._text = ""
        self._definitions: list[str] = []
        self._holding: dict[tuple[str, int], int] = {}

    def text(self) -> str:
        """The words, one a line."""
        self._text = self._text or str(self.lines, "ascii")
        return self._text

    def definitions(self) -> list[str]:
        """Each word's definition, or an empty list if none has one."""
        if self.definition_lines and not self._definitions:
            self._definitions = str(self.definition_lines, "utf-8").split("\n")
        return self._definitions

    def definition(self, place: int) -> str | None:
        """The definition of the word at a place, if it has one."""
        return self.definitions()[place] or None if self.definition_lines else None

    def locate(self, word: str) -> int | None:
        """Where a word is on the shelf, by binary search."""
        text, length = self.text(), self.length
        low, high = 0, self.count
        while low < high:
            middle = (low + high) // 2
            start = middle * (length + 1)
            there = text[start : start + length]
            if there == word:
                return middle
            if there < word:
                low = middle + 1
            else:
                high = middle
        return None

    def everything(self) -> int:
        """The set of all the words."""
        return (1 << self.count) - 1

    def holding(self, letter: str, times: int) -> int:
        """The set of words that hold a letter at least so many times."""
        words = self._holding.get((letter, times))
        if words is None:
            number, size = LETTERS.index(letter), (self.count + 7) // 8
            start = (sum(self._depths[:number]) + times - 1) * size
            stored = self._sets[start : start + size] if times <= self._depths[number] else b""
            words = self._holding[letter, times] = int.from_bytes(stored, "big")
        return words

    def having_at(self, place: int, letters: str) -> int:
        """The set of words with one of some letters at a place, counted from 0."""
        if letters == LETTERS:
            return self.everything()
        column = self.text()[place :: self.length + 1]
        return matching(column.encode(), letters.encode())

    def places(self, words: int) -> list[int]:
        """Where the words of a set are on the shelf."""
        find, first = f"{words:b}".find, self.count - words.bit_length()
        places, at = [], find("1")
        while at >= 0:
            places.append(first + at)
            at = find("1", at + 1)
        return places

    def words(self, places: list[int]) -> list[str]:
        """The words at some places."""
        text, length, step = self.text(), self.length, self.length + 1
        return [text[place * step : place * step + length] for place in places]


def matching(column: bytes, wanted: bytes) -> int:
    """The set of words whose byte in a column, which has one for each word, is a wanted one."""
    digits = bytearray(b"0" * 256)
    for byte in wanted:
        digits[byte] = ord("1")
    return int(column.translate(digits) or b"0", 2)
