import gc
import sys
from itertools import combinations, islice

ROUNDS = 100
# The count wanders by up to 4 blocks a round. One answer that is kept adds far more than this.
BLOCKS_A_ROUND = 10


def test_requests_leave_nothing_behind(api, board_with):
    """Resident memory moves with the allocator, so this counts the blocks that are in use."""
    racks = map("".join, combinations("ABCDEGILMNORST", 3))
    board = board_with("8G CAT").rows

    def blocks_after(rounds):
        for rack in islice(racks, rounds):
            api.get("find", params={"rack": rack}).raise_for_status()
            api.post("moves", json={"position": {"board": board, "rack": rack}}).raise_for_status()
        gc.collect()
        return sys.getallocatedblocks()

    # A leak grows in every run. Caches that fill, and threads that come and go, do not.
    counts = [blocks_after(ROUNDS) for _ in range(3)]
    assert min(counts[1] - counts[0], counts[2] - counts[1]) < BLOCKS_A_ROUND * ROUNDS
