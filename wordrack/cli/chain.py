"""`wordrack chain` and `wordchain.py`: the two-player word game.

The names in camel case are those that the game's description sets, and `wordchain` exports them.
"""

from collections.abc import Container, Mapping

from wordrack.cli.options import add_lexicon_option, make_parser
from wordrack.cli.terminal import ask, load_lexicon
from wordrack.words.chain import may_follow
from wordrack.words.rack import POINTS

DEFAULT_ROUNDS = 2
_WINS, _TIE, _FORFEIT, _BAD_START, _WORDS = range(5)  # Places in the list of messages.
_RULES = """\
Two players take turns to enter words, and score their letter values.
Each word must share a letter with the word before it, and must not repeat it.
An invalid word loses the game."""


def initMessages() -> list[str]:
    """The game's five messages, with `{}` where `str.format` puts a player or a score."""
    return [
        "Player {} Wins with a score of {}!",
        "Tie Game, no winners.",
        "Invalid word! Player {} Wins!",
        "Invalid word! You must enter a valid word to start.",
        "Player {} Entered the Words:",
    ]


def initPoints() -> dict[str, int]:
    """The value of each small letter."""
    return dict(POINTS)


def inputRounds() -> int:
    """Ask for the number of rounds. Anything but a positive whole number gives 2, and says so."""
    answer = ask("Please enter the number of rounds you would like to play: ").removeprefix("+")
    if answer.isascii() and answer.isdigit() and len(answer) < 100 and int(answer) > 0:
        return int(answer)
    print(
        f"That is not a positive whole number, so the default of {DEFAULT_ROUNDS} rounds is used."
    )
    return DEFAULT_ROUNDS


def inputWord(player: int, previous: str = "", *, lexicon: Container[str] | None = None) -> str:
    """Ask a player for a word. Returns it, or "" if it is invalid and so loses the game.

    A typo is asked for again, and so is an invalid first word.
    """
    while True:
        word = ask(f"Player {player}, please enter your word: ")
        if word and not (word.isascii() and word.isalpha()):
            print("That looks like a typo: use only the letters A to Z. Try again.")
        elif validWord(word, previous, lexicon=lexicon):
            return word
        elif previous:
            return ""
        else:
            print(initMessages()[_BAD_START])


def validWord(word: str, previous: str = "", *, lexicon: Container[str] | None = None) -> bool:
    """Whether a word may follow the previous one, and is in the word list if there is one."""
    return may_follow(word, previous) and (lexicon is None or word.strip().lower() in lexicon)


def playerScore(word: str, points: Mapping[str, int] | None = None) -> int:
    """The sum of a word's letter values, in either case. Other characters score 0."""
    values = initPoints() if points is None else points
    return sum(values.get(letter, 0) for letter in word.lower())


def main(arguments: list[str], program: str = "wordrack chain") -> int:
    """Play one game."""
    parser = make_parser("chain", f"{_RULES}\nWith --lexicon, a word must also be in that list.")
    parser.prog = program
    add_lexicon_option(parser)
    source = parser.parse_args(arguments).lexicon
    lexicon = None if source is None else load_lexicon(source)
    print(_RULES if lexicon is None else f"{_RULES} Words must be in {lexicon.name}.")
    messages = initMessages()
    player1: list[str] = []
    player2: list[str] = []
    try:
        result = _play(inputRounds(), player1, player2, lexicon)
    except EOFError:
        result = "The input ended, so the game stops here."
    print(f"\n{result}")
    for player, words in enumerate([player1, player2], 1):
        print(messages[_WORDS].format(player))
        print("\n".join(f"  {word} ({playerScore(word)})" for word in words) or "  (none)")
    return 0


def _play(
    rounds: int, player1: list[str], player2: list[str], lexicon: Container[str] | None
) -> str:
    """Play the rounds, adding to each player's words. Returns the closing message."""
    messages, points = initMessages(), initPoints()
    score1 = score2 = 0
    previous = ""
    for number in range(1, rounds + 1):
        print(f"\nRound {number} of {rounds}")
        for player, opponent in (1, 2), (2, 1):
            if not (word := inputWord(player, previous, lexicon=lexicon)):
                return messages[_FORFEIT].format(opponent)
            if player == 1:
                player1.append(word)
                score1 += playerScore(word, points)
            else:
                player2.append(word)
                score2 += playerScore(word, points)
            print(f"Scores: Player 1 has {score1}, Player 2 has {score2}.")
            previous = word
    if score1 == score2:
        return messages[_TIE]
    return messages[_WINS].format(1 if score1 > score2 else 2, max(score1, score2))
