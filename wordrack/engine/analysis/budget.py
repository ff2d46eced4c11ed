"""How much work an analysis may do."""

import threading
import time
from dataclasses import dataclass, field

from wordrack.engine.kernel import engine_mode

_NODES_PER_ITERATION = 100_000  # Turns a budget in iterations into one for an exact search.
_NODES_PER_SECOND = {"compiled": 1_000_000, "interpreted": 8_000}  # Roughly, on one core.


@dataclass(frozen=True, kw_only=True)
class Budget:
    """Limits, of which None is no limit. Only `deadline` and `stop` can make two runs differ.

    `nodes` counts the positions that an endgame search visits, and `iterations` those of each
    candidate in a simulation. `deadline` is by `time.monotonic`.
    """

    nodes: int | None = None
    iterations: int | None = None
    deadline: float | None = None
    threads: int = 1
    stop: threading.Event = field(default_factory=threading.Event)

    def is_interrupted(self) -> bool:
        """Whether the time is up, or the caller has asked to stop."""
        late = self.deadline is not None and time.monotonic() >= self.deadline
        return late or self.stop.is_set()

    def expected_nodes(self) -> int:
        """About how many nodes the limits allow, by which to plan the work. One must be set."""
        limits = [] if self.nodes is None else [self.nodes]
        if self.deadline is not None:
            seconds = max(0.0, self.deadline - time.monotonic())
            limits.append(int(seconds * _NODES_PER_SECOND[engine_mode()]))
        return min(limits, default=(self.iterations or 0) * _NODES_PER_ITERATION)
