"""How the endgame search lays out its numbers, for the interpreter.

Like `native`, this module is never compiled: `layout.pxd` gives the same names to C.
"""

# A rack is its subrack number, plus SIDE if it belongs to the second player.
SUBRACK_BITS = 10
SIDE = 1 << SUBRACK_BITS

# A line is a row or a column. No board has more than 52.
LINE_BITS = 6
LINE_MASK = 63

# A record of the board's undo log holds what a change to one square overwrote.
CHANGE_SQUARE = 0
CHANGE_ALLOWED = 1
CHANGE_CROSS_VALUE = 2
CHANGE_KEY = 3
CHANGE = 4  # Its length.
CHANGES_PER_TILE = 6  # A tile changes its two copies, and at most four ends of runs.

# Where the parts of a key's input lie, so that no two inputs are equal.
KEY_TILE_AT = 8
KEY_SQUARE_AT = 16
KEY_ALLOWED_AT = 12
PASS_ENDS_KEY = 0x5BD1E995  # Arbitrary. It marks the positions in which a pass ends the game.

# The list of a rack's plays on one line has a header, and then a record for each play.
COUNT = 0
TOP = 1  # Where the top play starts in the list: the best out-play, or else the one of most GAIN.
GAIN = 2  # The most that a play scores less what its leave would forfeit. Out-plays do not count.
KINDS = 3  # A bit for each kind of tile that some play uses.
HEADER = 4  # Its length.

SCORE = 0
LEAVE = 1
SQUARE = 2  # Of the first new tile.
TILES = 3  # Packed, with the first lowest.
COVER = 4  # A bit for each new tile, counted from SQUARE.
KEY = 5  # The Zobrist key of the new tiles.
PLAY = 6  # The record's length.

# A move id names a play of a position: its line, and below that its number in the line's list.
NUMBER_BITS = 24
NUMBER_MASK = (1 << NUMBER_BITS) - 1
MOVE_BITS = LINE_BITS + NUMBER_BITS
MOVE_MASK = (1 << MOVE_BITS) - 1
PASS = 62 << NUMBER_BITS
NO_MOVE = 63 << NUMBER_BITS

# An item of the move picker has, from the top: an estimate, the leave's subrack, and a move id.
ESTIMATE_AT = MOVE_BITS + SUBRACK_BITS
LARGEST_ESTIMATE = 1 << 21  # So that the sum of two still fits.
KILLER_BONUS = 10  # Points.
MOST_THREATS = 6
ORDERING_THREATS = 2  # Threats that do not go out only order the moves, and two are enough.

# A slow play lays a few tiles over several turns. A set of them has a bit for each.
SLOW_TILES = 3
PARTS = 8  # The number of such sets.
OUTER_TILES = 5  # The first and the last of three.
PAIR = 2  # Tiles.
SLOW_MARGIN = 12  # Points a tile. Their bound is seldom lower, so it is not tried for less.

# A record of a rack's totals on one line starts with its key. A total is in points, plus 1, so that
# 0 means that there is none. The record of a rack of one or two tiles ends after their `TOTALS`.
TOTALS = 0  # Plus a part of the rack: the most that it scores as one group.
ATTACHED = 8  # A bit for each square that is the corner of a pair which touches the board's tiles.
PAIRS = 9  # Plus a corner: the best such pair in the high half, and the best of any in the low.
SHORT_RECORD = 4
FIRST_RECORDS = 128  # In a new cache.

# An entry of the transposition table is a key and a result, whose fields start at these bits.
BOUND_AT = 27
IS_LOWER_AT = 26
WIDTH_AT = 20
COST_AT = 15  # The bit length of the number of nodes that the result took.
LINE_AT = 9  # The best move's line. Its number on that line lies below.
WIDTH_MASK = 63
COST_MASK = 31
SHORT_NUMBER_MASK = 511
ENTRY = 2  # Numbers.
BUCKET = 4 * ENTRY

# Work is counted in nodes. Listing or ordering so many plays counts as one, by its bit length.
LISTED_PER_NODE_BITS = 2
ORDERED_PER_NODE_BITS = 4
VISITS_BETWEEN_CHECKS = 16  # Of the node limit.
NODES_BETWEEN_STOPS = 256  # Between two calls of `stop`. In C, 64 times as many.

EXHAUSTIVE = 63  # The width at which a search leaves out no move.
MINUS_INFINITY = -(1 << 34)
