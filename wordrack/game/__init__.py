"""Whole games: turns, challenges, endings, the record, matches and review."""
