"""The word graph of a lexicon, as the generator reads it.

It is a GADDAG: each word is stored once for each of its letters, as the letters from there back
to the start and then, if any remain, a separator and the rest. A play can so grow from any tile.

Beside it lies a Bloom filter of signatures. A signature is the sum of one fixed key for each
tile, so it ignores their order, and the filter tells when some tiles cannot spell any word.

As an array of 64-bit numbers: the root node, the filter's length, the filter, the nodes.
"""

from array import array

from wordrack.engine.kernel import native

TILE_KEYS = array("q", [pow(0x9E3779B97F4A7C15, tile + 1, 2**56 - 5) for tile in range(32)])


class Graph:
    """A checked, read-only word graph, which threads may share."""

    def __init__(self, numbers: "array[int]") -> None:
        length = len(numbers)
        filter_length = numbers[1] if length > 2 else 0
        if not 0 < filter_length < length - 2 or filter_length & (filter_length - 1):
            raise ValueError("The word graph's header is damaged.")
        self._numbers = numbers
        self._first_node = 2 + filter_length
        self._filter_mask = filter_length - 1
        self.keys = native.view(TILE_KEYS)
        self.nodes = native.view(numbers)
        self.root = numbers[0]
        if self.root & native.SEPARATOR or not self._is_sound(length):
            raise ValueError("The word graph is damaged.")

    def _is_sound(self, length: int) -> bool:
        """Whether every step from every node stays among the nodes, as the generator assumes."""
        for index in range(self._first_node, length + 1):
            node = self.nodes[index] if index < length else self.root
            arcs = native.count_bits(node & (native.LETTERS | native.SEPARATOR))
            if arcs and not self._first_node <= node >> 32 <= length - arcs:
                return False
        return True

    def may_spell(self, signature: int) -> bool:
        """False only if tiles with this signature, at most one of them blank, spell no word."""
        bits = self.nodes[2 + (signature >> 12 & self._filter_mask)]
        return not native.filter_bits(signature) & ~bits
