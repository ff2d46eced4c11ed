"""One draw of a pre-endgame: its endgame, and the search of a move that leaves tiles in the bag.

A play that empties the bag leads to an endgame with both racks known. After any other move the
opponent must choose without knowing the bag, which no search of one draw can show. So they are
taken to see it. That makes them stronger than they are, and the value a cautious estimate, where a
playout by equity would be an optimistic one that could seem to beat a proved play.
"""

from wordrack.core.tiles import BLANK, remove_tiles
from wordrack.engine.analysis.root_moves import (
    EXHAUSTIVE,
    INFINITY,
    UNLIMITED,
    EndgameAdapter,
    RootMove,
    outcome,
    remaining_width,
)
from wordrack.engine.kernel import native
from wordrack.engine.kernel.search.endgame.solver import PASS_TURN, Endgame, HaltedError, Turn

HIGHEST_UNPROVED = 0.99  # Only a proof makes a win certain.
TRUSTED_WIDTH = 5  # A search this wide seldom takes a win for a loss, or a loss for a win.
_WIDEST_WITH_TWO = 8  # With two in the bag no search of such a move is a proof, however wide.

_Bound = tuple[int, bool]  # A bound on a value, and whether it is proved.


def tile_count(turn: Turn) -> int:
    """How many tiles a turn lays."""
    return -(-turn[1].bit_length() // native.TILE_BITS)


class Draw:
    """The tiles that the bag may hold, and their endgame, which has one of `sharers` memories.

    In `endgame` the player already holds those tiles. A draw serves one thread at a time, so what
    it finds does not depend on the threads.
    """

    def __init__(self, adapter: EndgameAdapter, bag: str, sharers: int) -> None:
        self.adapter, self.bag, self._sharers = adapter, bag, sharers
        self.theirs = remove_tiles(adapter.position.unseen, bag)
        self.endgame = adapter.endgame(adapter.position.rack + bag, self.theirs + bag, sharers)
        self.deal(self.endgame, adapter.position.rack + bag, self.theirs)
        self._exchange: tuple[list[str], Endgame] | None = None  # Only the latest is kept.
        self._nodes_of_dropped, self._limit = 0, UNLIMITED

    def plays(self, most: int) -> list[tuple[Turn, int, int]]:
        """The plays of the rack, as `Endgame.plays` gives them."""
        rack = self.adapter.position.rack
        try:
            return self.plays_of(self.endgame, rack, self.theirs, self.bag, most)
        finally:
            self.deal(self.endgame, rack + self.bag, self.theirs)

    def plays_of(
        self, endgame: Endgame, rack: str, other: str, bag: str, most: int
    ) -> list[tuple[Turn, int, int]]:
        """The plays of any rack. Their bounds hold only for those that empty the bag.

        Their estimates count on the bag's first tile alone, since a rack with two tiles too many
        has too many plays to list.
        """
        self.deal(endgame, rack + bag[0], other)
        return endgame.plays(most, self.adapter.numbering.numbers(bag)[0])

    def deal(self, endgame: Endgame, mover: str, other: str) -> None:
        """Give these racks to the players of one of this draw's endgames."""
        endgame.deal(self.adapter.numbering.numbers(mover), self.adapter.numbering.numbers(other))

    def after_exchange(self, rack: str, bag: str) -> Endgame:
        """The endgame in which an exchange has given the player this rack, and left this bag."""
        if self._exchange is None or self._exchange[0] != sorted(rack):
            self._nodes_of_dropped = self.nodes() - self.endgame.search.nodes()
            self._exchange = None  # Free it before the next is made.
            endgame = self.adapter.endgame(rack + bag, self.theirs + bag, self._sharers)
            self._exchange = sorted(rack), endgame
        return self._exchange[1]

    def nodes(self) -> int:
        """The work done on this draw."""
        exchange = self._exchange[1].search.nodes() if self._exchange else 0
        return self._nodes_of_dropped + exchange + self.endgame.search.nodes()

    def allow(self, nodes: int) -> None:
        """Let the searches that follow do so much more work, in all."""
        self._limit = self.nodes() + nodes
        self.limit(self.endgame)

    def limit(self, endgame: Endgame) -> None:
        """Give what is left of the allowance to one of this draw's endgames."""
        endgame.search.limit = endgame.search.nodes() + self._limit - self.nodes()


class NonEmptyingMove(RootMove):
    """A pass, an exchange or a play of one tile, against an opponent who sees the bag.

    The tiles are drawn in the order of `bag`. If the opponent passes, the player goes on with their
    best play for this draw, or passes until the game ends. But after a pass of their own, the only
    play that they have is `follow_up`, the same for every draw.
    """

    __slots__ = ("_bag", "_draw", "_follow_up", "_is_exchange", "_passes_left", "_rack", "_reply")

    def __init__(
        self, draw: Draw, bag: str, turn: Turn, exchanged: str = "", follow_up: Turn | None = None
    ) -> None:
        position, rules = draw.adapter.position, draw.adapter.rules
        self._draw, self._is_exchange, self._follow_up = draw, bool(exchanged), follow_up
        used = exchanged or self._tiles(turn)
        self._rack = remove_tiles(position.rack, used) + bag[: len(used)]
        self._bag = bag[len(used) :] + exchanged
        self._passes_left = rules.scoreless_limit
        if turn == PASS_TURN:
            self._passes_left -= position.scoreless_turns + 1
        self._reply: tuple[Turn, int, int] | None = None  # The last that refuted it.
        gain = rules.tiles.value(draw.theirs) - rules.tiles.value(self._rack)
        passed_out = turn[2] + draw.endgame.ending_value(gain)
        can_only_pass = self._passes_left < 2 or not (used or follow_up)
        super().__init__(draw.endgame, turn, passed_out, passed_out if can_only_pass else INFINITY)

    def chance(self, lead: int) -> float:
        """Return the winning chance. A wide search is trusted, since a proof may never come."""
        is_bounded = outcome(self.lower, -lead) == outcome(self.upper, -lead)
        can_be_proved = len(self._draw.bag) == 1 or not self._passes_left
        if can_be_proved if is_bounded else self.decided_width < TRUSTED_WIDTH:
            return super().chance(lead)
        return HIGHEST_UNPROVED * outcome(self.estimate, -lead) / 2

    def _search(self, target: int, width: int) -> _Bound:
        draw, endgame = self._draw, self.endgame
        if self._is_exchange:
            endgame = draw.after_exchange(self._rack, self._bag)
        if len(draw.bag) > 1:
            width = min(width, _WIDEST_WITH_TWO)
        draw.limit(endgame)
        try:
            racks = self._rack, draw.theirs, self._bag
            return self._value(endgame, self.turn, racks, self._passes_left, target, width)
        finally:
            draw.limit(self.endgame)

    def _value(
        self,
        endgame: Endgame,
        turn: Turn,
        after: tuple[str, str, str],
        passes_left: int,
        target: int,
        width: int,
    ) -> _Bound:
        """Return a bound on a turn. `after` it are the mover's rack, the other rack and the bag."""
        (mine, theirs, bag), score = after, turn[2]
        target -= score
        endgame.push(turn)
        try:
            self._draw.deal(endgame, theirs, mine)
            own, is_own_proved = -endgame.passed_out_value(), True
            if not passes_left:
                return score + own, True
            reply, is_proved = self._best_play(endgame, (theirs, mine, bag), 1 - target, width)
            if -reply < target:
                return score - reply, is_proved
            if own < target and passes_left > 1:
                played, is_own_proved = self._after_their_pass(endgame, turn, after, target, width)
                own = max(own, played)
            return score + min(own, -reply), is_own_proved and (is_proved or own < target)
        finally:
            endgame.pop()

    def _after_their_pass(
        self, endgame: Endgame, turn: Turn, racks: tuple[str, str, str], target: int, width: int
    ) -> _Bound:
        endgame.push(PASS_TURN)
        try:
            if turn != PASS_TURN or self._is_exchange:
                return self._best_play(endgame, racks, target, width)
            if self._follow_up is None:
                return -INFINITY, True
            return self._play(endgame, self._follow_up, racks, target, width)
        finally:
            endgame.pop()

    def _best_play(
        self, endgame: Endgame, racks: tuple[str, str, str], target: int, width: int
    ) -> _Bound:
        """Return a bound on the best play of the first rack."""
        if endgame.search.nodes() >= endgame.search.limit:
            raise HaltedError
        most = UNLIMITED if width == EXHAUSTIVE else 1 << width
        plays = self._draw.plays_of(endgame, *racks, most)
        best, is_proved, rank = -INFINITY, len(plays) < most, 0
        is_reply = racks == (self._draw.theirs, self._rack, self._bag)
        if is_reply and self._reply:
            plays = list(dict.fromkeys([self._reply, *plays]))[:most]
        for play in plays:
            turn, _, upper = play
            if upper < target and tile_count(turn) >= len(racks[2]):
                best = max(best, upper)
                continue
            left = remaining_width(width, rank)
            bound, is_sure = self._play(endgame, turn, racks, target, left)
            if bound >= target and left < width and not is_sure:  # A narrow search is optimistic.
                bound, is_sure = self._play(endgame, turn, racks, target, width)
            if bound >= target:
                self._reply = play if is_reply else self._reply
                return bound, is_sure
            best, is_proved, rank = max(best, bound), is_proved and is_sure, rank + 1
        return best, is_proved

    def _play(
        self, endgame: Endgame, turn: Turn, racks: tuple[str, str, str], target: int, width: int
    ) -> _Bound:
        """Return a bound on one play of the first rack."""
        mine, theirs, bag = racks
        self._draw.deal(endgame, mine + bag, theirs)
        if tile_count(turn) >= len(bag):
            return endgame.test(turn, target, width), endgame.search.proved
        after = remove_tiles(mine, self._tiles(turn)) + bag[0], theirs, bag[1:]
        return self._value(
            endgame, turn, after, self._draw.adapter.rules.scoreless_limit, target, width
        )

    def _tiles(self, turn: Turn) -> str:
        """The rack's tile that a turn lays, if it lays one."""
        if turn[1] >= native.BLANK:
            return BLANK
        return self._draw.adapter.numbering.tiles([turn[1]]) if turn[1] else ""
