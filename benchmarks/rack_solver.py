"""The cost of `scrabble.py`, beside `an` and nagaram if they are on the PATH.

Run it as `python -m benchmarks.rack_solver`.
"""

import os
import shutil

from benchmarks.timing import ROOT, Command, clean_bench, print_costs

TARGETS = {"scrabble.py ZAEFIEE": 1.5, "scrabble.py AEIST*?": 3.5}
MOST_MEBIBYTES = 25


def other_solvers() -> dict[str, Command]:
    """The same queries on the same list, for the other solvers that are installed."""
    commands = {}
    if an := shutil.which("an", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"])):
        words = ROOT / "wordrack" / "data" / "sowpods.txt"
        commands["an zaefiee (no scores)"] = Command([an, "-w", "-d", words, "zaefiee"])
    if nagaram := shutil.which("nagaram"):
        for rack in "zaefiee", "aeist??":
            commands[f"nagaram {rack}"] = Command([nagaram, "--sowpods", rack])
    return commands


def main() -> None:
    """Print the table."""
    with clean_bench() as bench:
        commands = {}
        uncompiled = bench.copy_code("read-only") / "scrabble.py"
        for rack in "ZAEFIEE", "AEIST*?":
            commands[f"scrabble.py {rack}"] = Command([bench.python, "scrabble.py", rack])
            commands[f"scrabble.py {rack}, no bytecode"] = Command(
                [bench.python, uncompiled, rack], variables={"PYTHONDONTWRITEBYTECODE": "1"}
            )
        costs = bench.compare(commands | other_solvers())
    print_costs(costs, TARGETS)
    peak = max(costs[name].mebibytes for name in commands)
    verdict = "met" if peak <= MOST_MEBIBYTES else "MISSED"
    print(f"\nPeak memory of scrabble.py: {peak:.1f} MiB (target {MOST_MEBIBYTES}, {verdict})")


if __name__ == "__main__":
    main()
