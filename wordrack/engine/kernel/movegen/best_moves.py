"""The best few plays, by branch and bound: shadow plays for upper bounds, and word map look-ups.

A word slot is a stretch of a line that a play might fill: a first square and a number of new tiles.
The search has three steps.

1. `SubracksBySize` lists the subracks of each size, with their face values and leave values.
2. `WordSlots` gives each slot an upper bound on equity, without looking at any word. This is known
   as a shadow play. Tiles of face value `face` score at most `base + multiplier * face` there,
   where `base` has the board's tiles and the bingo bonus, and supposes that the most valuable tile
   that fits lies on every letter premium and in every cross word.
3. `BestMoveSearch` takes the slots from the highest bound down. For each subrack that could be good
   enough in a slot, it asks the word map what those tiles spell together with the slot's own, and
   checks each word against the board.

The ranking's threshold is the equity of the worst move that it keeps. A slot or a subrack is
skipped only if its bound is strictly below that, and the word map misses no word. So the result is
the head of the list of all plays, ties included. Any change here must keep that true.
"""

from wordrack.engine.kernel import native
from wordrack.engine.kernel.movegen.anchors import Anchors
from wordrack.engine.kernel.movegen.lines import Lines
from wordrack.engine.kernel.movegen.ranking import Ranking
from wordrack.engine.kernel.movegen.scorer import Scorer
from wordrack.engine.kernel.movegen.subracks import Subracks


class SubracksBySize:
    """The subracks that a play might use. Rows of a size run from `size * MOST_SUBRACKS` to `end`.

    Most slots play through no tile of the board, or through one. A single look-up of a subrack's
    completions tells in which of all those it may make a word. So a slot has one bit,
    `THROUGH_NONE`, the bit of its one letter or `THROUGH_SEVERAL`, and a subrack has a mask of
    them, `through`.
    """

    def __init__(self, racks: Subracks) -> None:
        self._racks = racks
        self._map = self._racks.board.graph.word_map
        self._letters = self._racks.board.graph.letters
        self._memory: list[object] = []
        self._key = -1  # Of the rack that the rows are for.
        sizes = native.MOVE_TILES + 1
        self.rack = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)
        self.face = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)  # In hundredths.
        self.leave_value = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)
        self.playable = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)
        self.through = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)
        # The signature of all its tiles but the last, and the letters that the last may be.
        self.stem = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)
        self.last_letters = native.allocate(self._memory, sizes * native.MOST_SUBRACKS)
        self._completions = native.allocate(self._memory, 1 << native.MOVE_TILES)  # By subrack.
        # By size: the union of `through`, the best face value, and the best of that plus leave.
        self.end = native.allocate(self._memory, sizes)
        self.any_through = native.allocate(self._memory, sizes)
        self.best_face = native.allocate(self._memory, sizes)
        self.best_equity = native.allocate(self._memory, sizes)
        self.best_alone = native.allocate(self._memory, sizes)  # Of those that may be words alone.

    def fill(self) -> None:
        """Fill the rows, for the present rack and leave values."""
        if self._key == self._racks.key:
            return
        self._key = self._racks.key
        completions, signature = self._completions, self._racks.signature
        lettered = self._racks.step[native.BLANK]  # The subracks from there on hold blanks.
        for rack in range(1, lettered):  # In a loop of their own, the waits for memory overlap.
            length = self._racks.size[rack] + 1
            slot = native.hash_slot(signature[rack], self._map.slots[length])
            completions[rack] = self._map.numbers[self._map.completions[length] + slot]
        for size in range(native.MOVE_TILES + 1):
            self.end[size] = size * native.MOST_SUBRACKS
        for rack in range(1, self._racks.full + 1):
            last = self._racks.last[rack]
            rest = rack - self._racks.step[last]
            # `completions` has a subrack's Bloom bits until here, and its letters from now on.
            if rack < lettered:
                through = native.bloom_letters(signature[rack], completions[rack], self._letters)
                completions[rack] = through
                through |= completions[rest] >> last & 1
            else:
                through = self._letters | (rest >= lettered or completions[rest] != 0)
            self._add(rack, rest, through | native.THROUGH_SEVERAL)
        for size in range(1, self._racks.size[self._racks.full] + 1):
            self._sum_up(size)

    def _add(self, rack: int, rest: int, through: int) -> None:
        row = self.end[self._racks.size[rack]]
        self.end[self._racks.size[rack]] = row + 1
        self.rack[row], self.through[row] = rack, through
        self.face[row] = self._racks.face[rack] * native.POINT
        self.leave_value[row] = self._racks.leave_value[self._racks.full - rack]
        self.playable[row] = self._racks.playable[rack]
        self.stem[row] = self._racks.signature[rest]
        self.last_letters[row] = self._racks.playable[rack - rest]

    def _sum_up(self, size: int) -> None:
        any_through = best_face = 0
        best_equity = best_alone = native.LOWEST
        for row in range(size * native.MOST_SUBRACKS, self.end[size]):
            equity = self.face[row] + self.leave_value[row]
            any_through |= self.through[row]
            best_face, best_equity = max(best_face, self.face[row]), max(best_equity, equity)
            is_alone = self.through[row] & native.THROUGH_NONE
            best_alone = max(best_alone, equity if is_alone else native.LOWEST)
        self.any_through[size], self.best_face[size] = any_through, best_face
        self.best_equity[size], self.best_alone[size] = best_equity, best_alone


class WordSlots:
    """The slots that the rack might fill, numbered from 1, in a linked list for each bucket."""

    def __init__(
        self,
        board: Lines,
        racks: Subracks,
        anchors: Anchors,
        by_size: SubracksBySize,
        rack_size: int,
        bonus: int,
    ) -> None:
        self._board = board
        self._racks = racks
        self._anchors = anchors
        self._by_size = by_size
        self._tile_keys = self._board.graph.word_map.tile_keys
        self._memory: list[object] = []
        most = self._board.length * native.MOVE_TILES  # One for each start and tile count.
        self.start = native.allocate(self._memory, most)
        self.length = native.allocate(self._memory, most)
        self.count = native.allocate(self._memory, most)  # Of its empty squares.
        self.signature = native.allocate(self._memory, most)  # Of its tiles.
        self.through = native.allocate(self._memory, most)  # The board's tiles, as a mask.
        self.hook = native.allocate(self._memory, most)  # One new tile must be of these letters.
        self.base = native.allocate(self._memory, most)
        self.multiplier = native.allocate(self._memory, most)
        self.bound = native.allocate(self._memory, most)
        self.next = native.allocate(self._memory, most)
        self.first = native.allocate(self._memory, native.BUCKETS)
        self._bonus = native.allocate(self._memory, native.MOVE_TILES + 1)  # By tiles played.
        self._bonus[rack_size] = bonus
        # By the number of tiles played after the anchor: what they and the tiles they reach add.
        self._right_end = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._right_main = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._right_multiplier = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._right_extra = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._right_signature = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._right_through = native.allocate(self._memory, native.MOVE_TILES + 1)
        self._total = self._threshold = self._most = self._playable = self._top_value = 0

    def find(self, lines: int, threshold: int) -> None:
        """List the slots of some lines whose bound, for the present rack, reaches a threshold."""
        self._total, self._threshold = 0, threshold
        for bucket in range(native.BUCKETS):
            self.first[bucket] = 0
        full = self._racks.full
        self._most, self._playable = self._racks.size[full], self._racks.playable[full]
        self._top_value = self._by_size.best_face[1] // native.POINT
        self._anchors.find(lines)
        for anchor in range(self._anchors.count):
            self._add_anchor(anchor)

    def bucket(self, bound: int) -> int:
        """Return the bucket for a bound. A higher bound never has a lower bucket."""
        return max(0, min(bound >> native.BUCKET_BITS, native.BUCKETS - 1))

    def _add_anchor(self, anchor: int) -> None:
        """Add the slots of an anchor, starting one square further left each time.

        `main` is what letter premiums add to the main word, and `extra` what the cross words score.
        """
        square, node = self._anchors.gap[anchor], self._anchors.node[anchor]
        after = self._anchors.square[anchor] + 1
        hook = node & self._board.allowed[square] & self._playable
        right_hook = self._board.node_after_run[after] & self._board.allowed[after] & self._playable
        right_hook = right_hook if square + 1 < after else 0
        leftmost = self._anchors.leftmost[anchor] if hook else after
        if square < leftmost and not right_hook:
            return
        reach = self._scan_right(square + 1)
        if right_hook:
            self._add_start(square + 1, 0, 1, reach, right_hook, 0, 1, 0)
        count = main = extra = 0
        multiplier = 1
        letters = hook
        while square >= leftmost and count < self._most and letters:
            count += 1
            value = self._highest_value(letters)
            main += value * (self._board.letter_premium[square] - 1)
            multiplier *= self._board.word_premium[square]
            extra += self._cross_score(square, value)
            most = min(reach, self._most - count)
            self._add_start(square, count, 0, most, hook, main, multiplier, extra)
            square -= 1
            letters = self._board.allowed[square] & self._playable

    def _scan_right(self, end: int) -> int:
        """Fill the `_right_` tables, for the squares from `end` on. Return how many tiles fit."""
        tile = self._board.tile
        count = main = extra = signature = 0
        multiplier, through = 1, native.THROUGH_NONE
        while True:
            while tile[end]:
                main += self._board.values[tile[end]]
                letter = tile[end] & native.LETTER_MASK
                signature += self._tile_keys[letter]
                through = (
                    native.bit(letter) if through == native.THROUGH_NONE else native.THROUGH_SEVERAL
                )
                end += 1
            self._right_end[count], self._right_signature[count] = end, signature
            self._right_main[count], self._right_extra[count] = main, extra
            self._right_multiplier[count], self._right_through[count] = multiplier, through
            letters = self._board.allowed[end] & self._playable
            if letters and tile[end + 1]:
                letters &= self._board.node_before_run[end]
            if count == self._most or not letters:
                return count
            count += 1
            value = self._highest_value(letters)
            main += value * (self._board.letter_premium[end] - 1)
            multiplier *= self._board.word_premium[end]
            extra += self._cross_score(end, value)
            end += 1

    def _highest_value(self, letters: int) -> int:
        """The highest value among the rack's tiles that are one of these letters."""
        if letters == self._playable:
            return self._top_value
        highest = 0
        letters &= self._racks.held[self._racks.full]
        while letters:
            highest = max(highest, self._board.values[native.lowest_bit(letters)])
            letters &= letters - 1
        return highest

    def _cross_score(self, square: int, value: int) -> int:
        cross = self._board.cross_value[square]
        score = cross + value * self._board.letter_premium[square]
        return score * self._board.word_premium[square] if cross >= 0 else 0

    def _add_start(
        self,
        start: int,
        left: int,
        least: int,
        most: int,
        hook: int,
        main: int,
        premium: int,
        extra: int,
    ) -> None:
        """Add the slots with `left` tiles up to the anchor, and `least` to `most` after it."""
        for right in range(least, most + 1):
            count, multiplier = left + right, premium * self._right_multiplier[right]
            through = self._right_through[right]
            if not through & self._by_size.any_through[count]:
                continue
            base = multiplier * (main + self._right_main[right]) + self._bonus[count]
            base += extra + self._right_extra[right]
            base *= native.POINT
            bound = base + (multiplier - 1) * self._by_size.best_face[count]
            bound += (
                self._by_size.best_alone[count]
                if through == native.THROUGH_NONE
                else self._by_size.best_equity[count]
            )
            if bound < self._threshold:
                continue
            self._total += 1
            slot, bucket = self._total, self.bucket(bound)
            self.start[slot], self.length[slot] = start, self._right_end[right] - start
            self.count[slot], self.signature[slot] = count, self._right_signature[right]
            self.base[slot], self.multiplier[slot] = base, multiplier
            self.through[slot], self.hook[slot], self.bound[slot] = through, hook, bound
            self.next[slot], self.first[bucket] = self.first[bucket], slot


class BestMoveSearch:
    """Offers the ranking at least those plays that it would keep.

    Most of the time would go on cache misses in the word map. So look-ups are queued, prefetched
    and made in batches, whose misses overlap. A query is a slot, a subrack's row, the signature of
    all the tiles but one (the stem), and the letters that the last tile may be.
    """

    def __init__(
        self,
        board: Lines,
        racks: Subracks,
        by_size: SubracksBySize,
        slots: WordSlots,
        scorer: Scorer,
        ranking: Ranking,
    ) -> None:
        self._board = board
        self._racks = racks
        self._by_size = by_size
        self._slots = slots
        self._scorer = scorer
        self._ranking = ranking
        self._map = self._board.graph.word_map
        self._memory: list[object] = []
        self._rows = native.allocate(self._memory, native.MOST_SUBRACKS)
        most = native.BATCH + native.MOST_SUBRACKS  # A slot's queries stay together.
        self._slot = native.allocate(self._memory, most)  # By query.
        self._row = native.allocate(self._memory, most)
        self._stem = native.allocate(self._memory, most)
        self._letters = native.allocate(self._memory, most)
        self._index = native.allocate(self._memory, most)  # Of its completions in the word map.
        self._matched = native.allocate(self._memory, most)  # Queries that match.
        self._query = native.allocate(self._memory, most * native.BLANK)  # By match.
        self._signature = native.allocate(self._memory, most * native.BLANK)
        self._probe = native.allocate(self._memory, most * native.BLANK)
        self._queued = 0
        self._table = self._table_slots = 0  # The Bloom filter of the slot that is being tried.

    def search(self, lines: int) -> None:
        """Search some lines, given as a mask. The board must have been refreshed."""
        if not lines:
            return
        self._by_size.fill()
        self._slots.find(lines, self._ranking.threshold)
        for bucket in range(native.BUCKETS - 1, -1, -1):
            slot = self._slots.first[bucket]
            if slot and bucket < self._slots.bucket(self._ranking.threshold):
                break
            while slot:
                if self._slots.bound[slot] >= self._ranking.threshold:
                    self._try_slot(slot)
                slot = self._slots.next[slot]
        self._run_batch()

    def _try_slot(self, slot: int) -> None:
        """Queue a query for each subrack that could reach the threshold in a slot."""
        length, signature = self._slots.length[slot], self._slots.signature[slot]
        self._table, self._table_slots = self._map.completions[length], self._map.slots[length]
        has_several_blanks = self._racks.counts[native.BLANK] > 1
        for index in range(self._find_rows(slot)):
            row = self._rows[index]
            stem, letters = signature + self._by_size.stem[row], self._by_size.last_letters[row]
            if has_several_blanks:
                blanks = self._by_size.rack[row] // self._racks.step[native.BLANK]
                self._choose_blanks(slot, row, blanks, stem, letters)
            else:
                self._enqueue(slot, row, stem, letters)
        if self._queued >= native.BATCH:
            self._run_batch()

    def _find_rows(self, slot: int) -> int:
        """Put in `_rows` the subracks that might do for a slot, and return how many there are."""
        count, through = self._slots.count[slot], self._slots.through[slot]
        multiplier, hook = self._slots.multiplier[slot], self._slots.hook[slot]
        needed = self._ranking.threshold - self._slots.base[slot]
        face, leave_value = self._by_size.face, self._by_size.leave_value
        fits_through, playable = self._by_size.through, self._by_size.playable
        rows, found = self._rows, 0
        for row in range(count * native.MOST_SUBRACKS, self._by_size.end[count]):
            rows[found] = row  # Without a branch, which the processor could not predict.
            is_enough = multiplier * face[row] + leave_value[row] >= needed
            found += is_enough & (fits_through[row] & through != 0) & (playable[row] & hook != 0)
        return found

    def _choose_blanks(self, slot: int, row: int, blanks: int, stem: int, letters: int) -> None:
        """Give letters to all blanks but one, in rising order, so that no set comes twice."""
        if blanks <= 1:
            self._enqueue(slot, row, stem, letters)
            if self._queued >= native.BATCH:
                self._run_batch()
            return
        stem -= self._map.tile_keys[native.BLANK]
        while letters:
            tile_key = self._map.tile_keys[native.lowest_bit(letters)]
            self._choose_blanks(slot, row, blanks - 1, stem + tile_key, letters)
            letters &= letters - 1

    def _enqueue(self, slot: int, row: int, stem: int, letters: int) -> None:
        index = self._table + native.hash_slot(stem, self._table_slots)
        native.prefetch(self._map.numbers, index)
        query = self._queued
        self._slot[query], self._row[query], self._index[query] = slot, row, index
        self._stem[query], self._letters[query] = stem, letters
        self._queued = query + 1

    def _run_batch(self) -> None:
        """Look up the queued queries, and try the words that they find."""
        queued = self._queued
        self._queued = matched = answers = 0
        for query in range(queued):
            bits = self._map.numbers[self._index[query]]
            letters = native.bloom_letters(self._stem[query], bits, self._letters[query])
            self._letters[query], self._matched[matched] = letters, query
            matched += letters != 0
        for index in range(matched):
            query = self._matched[index]
            letters, length = self._letters[query], self._slots.length[self._slot[query]]
            while letters:
                signature = self._stem[query] + self._map.tile_keys[native.lowest_bit(letters)]
                letters &= letters - 1
                self._probe[answers] = self._map.first_probe(length, signature)
                self._query[answers], self._signature[answers] = query, signature
                answers += 1
        for index in range(answers):
            self._try_words(self._query[index], self._signature[index], self._probe[index])

    def _try_words(self, query: int, signature: int, index: int) -> None:
        slot = self._slot[query]
        start, length = self._slots.start[slot], self._slots.length[slot]
        while True:
            index = self._map.find_word(length, signature, index, self._board.fitting, start)
            if not index:
                return
            if self._lay_out(index, start, length, signature):
                self._scorer.offer(start, start + length, self._by_size.rack[self._row[query]])
            index = self._map.next_probe(length, index)

    def _lay_out(self, index: int, start: int, length: int, signature: int) -> bool:
        """Give the scorer a word of the map, and say whether it fits and has this signature."""
        for position in range(length):
            letter = self._map.letter(index, position)
            if not self._board.fitting[start + position] >> letter & 1:
                return False
            self._scorer.word[start + position] = letter
            signature -= self._map.tile_keys[letter]
        return not signature
