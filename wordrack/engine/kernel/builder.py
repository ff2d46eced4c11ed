"""Builds the array that `Graph` reads.

What follows a separator depends only on the prefix before it, and is that prefix's node in the
ordinary forward graph. So the forward graph comes first, and then one of reversed prefixes:
a quarter as many strings as a GADDAG has paths. Equal rows of nodes are stored once.
"""

from array import array
from collections.abc import Callable

from wordrack.engine.kernel import native
from wordrack.engine.kernel.graph import TILE_KEYS

_FILTER_BITS_PER_WORD = 48


class Builder:
    """Turns distinct words, sorted and in lower-case ASCII, into a word graph."""

    def __init__(self, words: list[bytes]) -> None:
        self._words = words
        self._filter_length = 1 << (len(words) * _FILTER_BITS_PER_WORD // 64).bit_length()
        self._numbers = array("q", [0]) * (2 + self._filter_length)
        self._rows: dict[object, int] = {}
        self._prefixes: dict[bytes, int] = {}  # Each one reversed, with its forward node.

    def build(self, report: Callable[[int], None]) -> "array[int]":
        """Make the array, reporting progress as a percentage."""
        self._fill_filter()
        self._root(self._words, True, report, 5, 30)
        root = self._root(sorted(self._prefixes), False, report, 45, 55)
        self._numbers.append(0)  # Even a graph of no words has a node.
        self._numbers[0] = root
        self._numbers[1] = self._filter_length
        return self._numbers

    def _fill_filter(self) -> None:
        keys = native.view(TILE_KEYS)
        bits = array("Q", [0]) * self._filter_length
        for word in self._words:
            signature = 0
            for character in word:
                signature += keys[character & native.LETTER_OF]
            self._add_signature(bits, signature)
            for character in word:
                blank_for_letter = keys[native.BLANK] - keys[character & native.LETTER_OF]
                self._add_signature(bits, signature + blank_for_letter)
        self._numbers[2:] = array("q", bits.tobytes())

    def _add_signature(self, bits: "array[int]", signature: int) -> None:
        one = 1
        pair = one << (signature & 63) | one << (signature >> 6 & 63)
        bits[signature >> 12 & (self._filter_length - 1)] |= pair

    def _root(
        self,
        strings: list[bytes],
        forward: bool,
        report: Callable[[int], None],
        percent: int,
        share: int,
    ) -> int:
        """Like `_node` at depth 0, with a report for each first letter."""
        node, row, start = 0, [], 0
        while start < len(strings):
            report(percent + share * start // len(strings))
            end = self._group_end(strings, start, len(strings), 0)
            node |= 1 << self._letter(strings[start], 0)
            row.append(self._node(strings, start, end, 1, forward))
            start = end
        return node | self._store(row) << 32

    def _node(self, strings: list[bytes], start: int, stop: int, depth: int, forward: bool) -> int:
        """The node for `strings[start:stop]`, which share their first `depth` letters."""
        first = strings[start]
        node, row = 0, []
        if len(first) == depth:
            start += 1
            onward = native.ACCEPTS if forward else self._prefixes[first]
            node = onward & native.ACCEPTS
            if onward & native.LETTERS:
                node |= native.SEPARATOR
                row.append(onward & ~native.ACCEPTS)
        while start < stop:
            end = self._group_end(strings, start, stop, depth)
            node |= 1 << self._letter(strings[start], depth)
            row.append(self._node(strings, start, end, depth + 1, forward))
            start = end
        node |= self._store(row) << 32
        if forward:
            self._prefixes[first[depth - 1 :: -1]] = node
        return node

    def _letter(self, string: bytes, depth: int) -> int:
        return string[depth] & native.LETTER_OF

    def _group_end(self, strings: list[bytes], start: int, stop: int, depth: int) -> int:
        """Where the strings end that have the same letter at `depth` as the one at `start`."""
        letter = self._letter(strings[start], depth)
        while stop - start > 1:
            middle = (start + stop) // 2
            if self._letter(strings[middle], depth) == letter:
                start = middle
            else:
                stop = middle
        return stop

    def _store(self, row: list[int]) -> int:
        """The index of a row of nodes, which is added unless an equal one is there."""
        if not row:
            return 0
        key = row[0] if len(row) == 1 else tuple(row)
        index = self._rows.get(key)
        if index is None:
            index = self._rows[key] = len(self._numbers)
            self._numbers.extend(row)
        return index
