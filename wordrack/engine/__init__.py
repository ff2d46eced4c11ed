"""Move generation, leave values and computer players."""
