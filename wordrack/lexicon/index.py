"""The index of a word list: its words shelved by length, with bit sets over each shelf.

A set of words is an integer with one bit for each word of a shelf, the first word highest, so one
`&` or `|` handles a whole shelf. This module is on the start-up path of a rack query.
"""

LETTERS = "abcdefghijklmnopqrstuvwxyz"
SHORTEST, LONGEST = 2, 15
LENGTHS = range(SHORTEST, LONGEST + 1)
FORMAT = b"wordrack-index-1"
_ANY_BIT = b"\0" + b"\1" * 255
_SPARSE = 10  # With fewer than one word in so many, it pays to skip to those in a set.


def is_playable(word: str) -> bool:
    """Whether text is 2 to 15 letters from A to Z, in either case."""
    return len(word) in LENGTHS and word.isascii() and word.isalpha()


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


class _Holding(dict[str, int]):
    """For a letter written some times, as in "ee": the words that hold it at least so often."""

    def __init__(self, depths: memoryview, sets: memoryview, size: int) -> None:
        self._depths, self._sets, self._size = depths, sets, size

    def __missing__(self, letters: str) -> int:
        number, words = LETTERS.index(letters[0]), 0
        if len(letters) <= self._depths[number]:
            start = (sum(self._depths[:number]) + len(letters) - 1) * self._size
            words = int.from_bytes(self._sets[start : start + self._size], "big")
        self[letters] = words
        return words


class Shelf:
    """The words of one length, in alphabetical order. Threads may share it."""

    def __init__(self, length: int, *sections: memoryview) -> None:
        self.lines, depths, sets, self.definition_lines = sections
        self.length = length
        self.count = len(self.lines) // (length + 1)
        self.holding = _Holding(depths, sets, (self.count + 7) // 8)
        self._text = ""
        self._definitions: list[str] = []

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

    def having_at(self, place: int, letters: str) -> int:
        """The set of words with one of some letters at a place, counted from 0."""
        if letters == LETTERS:
            return self.everything()
        column = self.text()[place :: self.length + 1]
        return matching(column.encode(), letters.encode())

    def places(self, words: int) -> list[int]:
        """Where the words of a set are on the shelf."""
        if words.bit_count() * _SPARSE > self.count:
            return [at for at, bit in enumerate(f"{words:0{self.count}b}") if bit == "1"]
        octets = words.to_bytes((self.count + 7) // 8, "big")
        find = octets.translate(_ANY_BIT).find  # Skips empty stretches at the speed of C.
        first_end = self.count - 8 * (len(octets) - 1)
        places, at = [], find(1)
        while at >= 0:
            octet, end = octets[at], first_end + 8 * at
            while octet:
                bit = octet.bit_length()
                places.append(end - bit)
                octet ^= 1 << (bit - 1)
            at = find(1, at + 1)
        return places

    def words(self, places: list[int]) -> list[str]:
        """The words at some places."""
        lines, step = self.lines, self.length + 1
        return b"".join([lines[at * step : at * step + step] for at in places]).decode().split()


def matching(column: bytes, wanted: bytes) -> int:
    """The set of words whose byte in a column, which has one for each word, is a wanted one."""
    digits = bytearray(b"0" * 256)
    for byte in wanted:
        digits[byte] = ord("1")
    return int(column.translate(digits) or b"0", 2)
