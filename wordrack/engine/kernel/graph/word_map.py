"""The word map of a lexicon: an anagram hash, from some tiles to the words that they spell.

The signature of some tiles is the sum of a fixed random key for each. It ignores their order, and
adding or removing a tile is one addition. Each length of word has two hash tables, with the same
number of slots:

- Completions, a Bloom filter. Given all the tiles of a word but one, it says which letters the last
  may be. A slot has three bits set for that letter, which depend on the signature. Signatures share
  slots, so an answer may hold false letters, but it never lacks a true one.
- Words, by open addressing with linear probing. A word is packed from its first letter up,
  `PACKED_LETTERS` to a number, with a fingerprint of its signature on top. Fingerprints can agree
  by chance, so the caller checks the letters.

As an array of 64-bit numbers: the number of slots for each length, then each length's tables.
"""

from array import array

from wordrack.engine.kernel import native

LENGTHS = 27  # No board is wider than 26.
# Pseudo-random numbers of 56 bits, so that the sum for a whole word fits in 63.
TILE_KEYS = array("q", [pow(0x9E3779B97F4A7C15, tile + 1, 2**56 - 5) for tile in range(64)])


def build_word_map(text: bytes, counts: dict[int, int]) -> "array[int]":
    """Return the map of the words in `text`, as `Builder` takes it. `counts` is by length."""
    # Short words are asked for most, so their tables are the emptiest.
    slots = [
        counts.get(length, 0) * (5 if length <= native.PACKED_LETTERS else 3) // 2 + 1
        for length in range(LENGTHS)
    ]
    total = sum([count * (1 + _stride(length)) for length, count in enumerate(slots)])
    numbers = array("q", [0]) * (LENGTHS + total)
    numbers[:LENGTHS] = array("q", slots)
    WordMap(memoryview(numbers)).add_words(text)
    return numbers


def _stride(length: int) -> int:
    """How many numbers a word takes."""
    return 1 + (length > native.PACKED_LETTERS) + (length > 2 * native.PACKED_LETTERS)


class WordMap:
    """A checked word map. Once it is filled, threads may share it."""

    def __init__(self, numbers: memoryview) -> None:
        self._memory: list[object] = [numbers]
        self.numbers = native.view(numbers)
        self.tile_keys = native.view(TILE_KEYS)
        self.slots = native.allocate(self._memory, LENGTHS)
        self.completions = native.allocate(self._memory, LENGTHS)  # Where the tables start.
        self._words = native.allocate(self._memory, LENGTHS)
        end = LENGTHS
        for length in range(LENGTHS):
            if end >= len(numbers) or not 0 < numbers[length] <= len(numbers):
                raise ValueError("The word map's header is damaged.")
            self.slots[length] = numbers[length]
            self.completions[length] = end
            self._words[length] = end + self.slots[length]
            end = self._words[length] + self.slots[length] * _stride(length)
            if end > len(numbers) or not self._has_free_slot(length):
                raise ValueError("The word map is damaged.")

    def _has_free_slot(self, length: int) -> bool:
        """Whether a table of words has an empty slot, without which probing would never end."""
        slot = 0
        while slot < self.slots[length] and self.numbers[self._word_index(length, slot)]:
            slot += 1
        return slot < self.slots[length]

    def first_probe(self, length: int, signature: int) -> int:
        """The index at which `find_word` begins. It is fetched into the cache meanwhile."""
        index = self._word_index(length, native.hash_slot(signature, self.slots[length]))
        native.prefetch(self.numbers, index)
        return index

    def find_word(
        self, length: int, signature: int, index: int, fitting: native.Numbers, start: int
    ) -> int:
        """Return the next index, from this one on, of a word that fits a line. 0 if there is none.

        `fitting[start]` has a bit for each letter that may come first, and so on.
        """
        first, stride = self._words[length], _stride(length)
        end, fingerprint = first + self.slots[length] * stride, self._fingerprint(signature)
        while True:
            if index == end:
                index = first
            packed = self.numbers[index]
            if not packed:
                return 0
            if packed >> native.PACKED_LETTERS * native.LETTER_BITS == fingerprint:
                fits = 1  # Only the first number is checked here. That rejects most words.
                for square in range(start, start + min(length, native.PACKED_LETTERS)):
                    fits &= fitting[square] >> (packed & native.LETTER_MASK)
                    packed >>= native.LETTER_BITS
                if fits:
                    return index
            index += stride

    def next_probe(self, length: int, index: int) -> int:
        """Where `find_word` goes on after a word."""
        return index + _stride(length)

    def letter(self, index: int, position: int) -> int:
        """A letter of the word at an index."""
        packed = self.numbers[index + position // native.PACKED_LETTERS]
        return packed >> position % native.PACKED_LETTERS * native.LETTER_BITS & native.LETTER_MASK

    def add_words(self, text: bytes) -> None:
        """Enter the words of a text."""
        start = 1
        for end in range(1, len(text)):
            if not text[end]:
                self._add_word(text, start, end - start)
                start = end + 1

    def _add_word(self, text: bytes, start: int, length: int) -> None:
        signature = 0
        for position in range(length):
            signature += self.tile_keys[text[start + position]]
        slot = native.hash_slot(signature, self.slots[length])
        while self.numbers[self._word_index(length, slot)]:
            slot = (slot + 1) % self.slots[length]
        index = self._word_index(length, slot)
        self.numbers[index] = (
            self._fingerprint(signature) << native.PACKED_LETTERS * native.LETTER_BITS
        )
        for position in range(length):
            letter = text[start + position]
            shift = position % native.PACKED_LETTERS * native.LETTER_BITS
            self.numbers[index + position // native.PACKED_LETTERS] |= letter << shift
            rest = signature - self.tile_keys[letter]
            slot = native.hash_slot(rest, self.slots[length])
            self.numbers[self.completions[length] + slot] |= native.bloom_bits(rest, letter)

    def _word_index(self, length: int, slot: int) -> int:
        return self._words[length] + slot * _stride(length)

    def _fingerprint(self, signature: int) -> int:
        return signature >> native.FINGERPRINT_AT & native.FINGERPRINT_MASK
