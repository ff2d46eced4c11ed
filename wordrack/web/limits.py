"""How much one request may bring and ask for."""

LARGEST_JSON = 200_000  # Bytes. An uploaded game has the GCG reader's own limit.
MOST_WORDS_FOUND = 10_000
MOST_WORDS_CHECKED = 50
MOST_PLAYS = 1_000
MOST_GAMES_LISTED = 100
