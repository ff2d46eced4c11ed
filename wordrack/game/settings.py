"""What is agreed before a game: who plays, by which rules, and from what position."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wordrack.core.arguments import as_tuple
from wordrack.core.board import Board
from wordrack.core.position import FEWEST_PLAYERS as FEWEST_PLAYERS
from wordrack.core.position import MOST_PLAYERS as MOST_PLAYERS
from wordrack.core.rules import LAST_TURNS, require_ending
from wordrack.engine.players import LEVELS
from wordrack.errors import WordrackError, quoted

HUMAN = "human"
PLAYER_KINDS = (HUMAN, *LEVELS)
FUNCTION = "function"  # The kind of a player that is a programmer's own function.
CHALLENGE_HELP = {
    "void": "Invalid words are refused, so there are no challenges.",
    "single": "Challenging a valid play costs nothing.",
    "double": "Challenging a valid play loses the turn.",
    "5-point": "A valid play that is challenged gains 5 points.",
    "5-point-word": "A valid play that is challenged gains 5 points for each word.",
    "10-point": "A valid play that is challenged gains 10 points.",
    "10-point-word": "A valid play that is challenged gains 10 points for each word.",
}
ENDING_HELP = {
    "tournament": "Whoever goes out gains twice the value of the other racks.",
    "home": "Whoever goes out gains the value of the other racks, and the others lose their own.",
    LAST_TURNS: "Once the bag is empty, each player has one more turn. Leftovers do not count.",
}
CHALLENGE_RULES = tuple(CHALLENGE_HELP)
DEFAULT_PLAYERS = (HUMAN, "expert")
LARGEST_SEED = 2**63 - 1
LONGEST_NAME = 20


def challenge_bonus(rule: str, words: int) -> int:
    """Return what a valid play that forms so many words gains by being challenged.

    >>> [challenge_bonus(rule, words=2) for rule in ("double", "5-point", "5-point-word")]
    [0, 5, 10]
    """
    points, _, per_word = rule.partition("-point")
    return int(points) * (words if per_word else 1) if points.isdigit() else 0


def new_seed() -> int:
    """A seed that nobody can foresee."""
    return random.SystemRandom().randint(0, LARGEST_SEED)


@dataclass(frozen=True, kw_only=True)
class GameSettings:
    """All that a saved game needs, beyond its moves, to go on.

    `lexicon_file` is the path of a word list that has no installed name.
    """

    players: tuple[str, ...]
    challenge: str = "void"
    ending: str = "tournament"
    seed: int = field(default_factory=new_seed)
    lexicon_file: str | None = None

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= len(self.players) <= MOST_PLAYERS:
            raise WordrackError(
                f"A game has {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(self.players)}. "
                "Name each of them, such as human,expert."
            )
        for player in self.players:
            if player != FUNCTION:
                _require_one_of("kind of player", player, PLAYER_KINDS)
        _require_one_of("challenge rule", self.challenge, CHALLENGE_RULES)
        require_ending(self.ending)
        if type(self.seed) is not int or not 0 <= self.seed <= LARGEST_SEED:
            raise WordrackError(f"Give a seed that is a whole number from 0 to {LARGEST_SEED}.")


@dataclass(frozen=True)
class StartingPosition:
    """Where a game began, if that was not the empty board. The first player was to move.

    `scoreless_turns` and `last_turns` are as in a `Position`.
    """

    board: Board
    scores: tuple[int, ...]
    rack_sizes: tuple[int, ...]
    scoreless_turns: int = 0
    last_turns: int | None = None


@dataclass(frozen=True)
class Player:
    """A player in a record: the one word that marks their events, and their name in full."""

    nickname: str
    name: str


def name_players(
    kinds: Sequence[str], names: Sequence[str] | None, functions: Mapping[int, str] | None = None
) -> tuple[Player, ...]:
    """Players with these names. One without is named after their function, or else their kind."""
    given = [""] * len(kinds) if names is None else as_tuple(names, str, "a list of names")
    names = [" ".join(name.split()) for name in given]
    if len(names) != len(kinds):
        raise WordrackError(f"There are {len(kinds)} players. Give one name for each.")
    for name in names:
        if len(name) > LONGEST_NAME or not name.isprintable():
            raise WordrackError(
                f"{quoted(name)} cannot be a name. Use up to {LONGEST_NAME} ordinary characters."
            )
    labels = [(functions or {}).get(seat) or kind.title() for seat, kind in enumerate(kinds)]
    names = [name or _default_name(labels, seat) for seat, name in enumerate(names)]
    players = tuple(Player(name.replace(" ", "_").replace(":", "_"), name) for name in names)
    if len({player.nickname for player in players}) < len(players):
        raise WordrackError("Two players have the same name. Give each their own.")
    return players


def _default_name(labels: Sequence[str], seat: int) -> str:
    label, is_person = labels[seat], labels[seat] == HUMAN.title()
    if labels.count(label) == 1:
        return "You" if is_person else label
    return f"{'Player' if is_person else label} {seat + 1}"


def _require_one_of(what: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise WordrackError(
            f"There is no {what} {quoted(str(value))}. Use one of: {', '.join(choices)}."
        )
