"""A tournament clock: the time that each player has used, and what overtime costs."""

import math
from dataclasses import dataclass, replace

from wordrack.errors import WordrackError

MINUTE = 60
MOST_MINUTES = 600
PENALTY_A_MINUTE = 10
MOST_OVERTIME = 10 * MINUTE  # Any more forfeits the game.


@dataclass(frozen=True)
class Clock:
    """Each player has `allowance` seconds for the whole game, and `used` is by seat.

    The time of the seat `running`, if any, has been counted up to `since`, in seconds since 1970.

    >>> clock = Clock.of(minutes=1, players=2).switched(0, now=1000).switched(None, now=1121)
    >>> clock.left(0), clock.penalty(0), clock.penalty(1)
    (-61.0, 20, 0)
    """

    allowance: int
    used: tuple[float, ...]
    running: int | None = None
    since: float = 0.0

    @classmethod
    def of(cls, minutes: float, players: int) -> "Clock":
        """A clock that has not been started."""
        if not 1 / MINUTE <= minutes <= MOST_MINUTES:
            raise WordrackError(
                f"Give each player's minutes, such as 25: from a second to {MOST_MINUTES} minutes."
            )
        return cls(round(minutes * MINUTE), (0.0,) * players)

    def switched(self, seat: int | None, now: float) -> "Clock":
        """The clock with the running time counted, and then running for a seat or for nobody."""
        used = list(self.used)
        if self.running is not None:
            passed = max(0, now - self.since)  # The computer's own clock may have been set back.
            used[self.running] = round(used[self.running] + passed, 3)
        return Clock(self.allowance, tuple(used), seat, 0.0 if seat is None else round(now, 3))

    def without_overtime(self, seats: list[int]) -> "Clock":
        """The clock with the time of these seats stopped at zero."""
        used = (min(u, self.allowance) if at in seats else u for at, u in enumerate(self.used))
        return replace(self, used=tuple(used))

    def left(self, seat: int) -> float:
        """A player's seconds as last counted: below 0 in overtime, down to the limit."""
        return max(self.allowance - self.used[seat], -MOST_OVERTIME)

    def penalty(self, seat: int) -> int:
        """The points that a player loses for each minute of overtime begun."""
        return PENALTY_A_MINUTE * math.ceil(max(0, -self.left(seat)) / MINUTE)

    def is_past_limit(self, seat: int) -> bool:
        """Whether a player is so far into overtime that the game is forfeit."""
        return self.used[seat] > self.allowance + MOST_OVERTIME
