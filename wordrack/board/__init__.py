"""The board and one play on it: layout, notation, legality and score."""
