"""The two ways to name the squares of a board.

In the standard way, columns have letters and rows have numbers. The French way is the reverse. Both
write the row first to go across, so French `H4` is the standard `8D`. Each reads as a coordinate in
the other way too, which is why the way must always be chosen and is never guessed.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from wordrack.core.alphabet import A_TO_Z
from wordrack.core.move import Move
from wordrack.core.notation import read_coordinate, split_play
from wordrack.errors import IllegalMoveError, NotationError, quoted

_SQUARE = re.compile(r"\b[A-Z][0-9]{1,2}\b")


class Coordinates:
    """The standard way, in which all else in Wordrack is written."""

    name = "standard"
    example = "8D"
    description = "Standard coordinates: columns have letters. 8D is across, and D8 is down."

    def write(self, play: Move) -> str:
        """A play's notation in this way."""
        return str(play)

    def to_standard(self, text: str) -> str:
        """A play that was typed in this way, in the standard way."""
        return text

    @contextmanager
    def in_errors(self) -> Iterator[None]:
        """Make the errors about a play name its squares in this way."""
        yield


class FrenchCoordinates(Coordinates):
    """Rows have letters, and columns have numbers.

    >>> FrenchCoordinates().to_standard("h4 mot"), FrenchCoordinates().to_standard("4H MOT")
    ('8D mot', 'D8 MOT')
    """

    name = "french"
    example = "H4"
    description = "French coordinates: rows have letters. H4 is across, and 4H is down."

    def write(self, play: Move) -> str:
        """A play's notation in this way."""
        row, column = A_TO_Z[play.row], play.column + 1
        coordinate = f"{row}{column}" if play.across else f"{column}{row}"
        return f"{coordinate} {str(play).partition(' ')[2]}"

    def to_standard(self, text: str) -> str:
        """A play that was typed in this way, in the standard way."""
        coordinate, word = split_play(text)
        try:
            column, row, is_down = read_coordinate(coordinate)
        except NotationError:
            raise NotationError(
                f"{quoted(coordinate)} is not a coordinate. Write the row's letter first to go "
                "across (H4), or the column's number first to go down (4H)."
            ) from None
        if not 0 <= column < len(A_TO_Z):
            raise NotationError(f"{quoted(coordinate)} is off the board. Check the coordinate.")
        standard = f"{A_TO_Z[column]}{row + 1}" if is_down else f"{row + 1}{A_TO_Z[column]}"
        return f"{standard} {word}"

    @contextmanager
    def in_errors(self) -> Iterator[None]:
        """Make the errors about a play name its squares in this way."""
        try:
            yield
        except IllegalMoveError as error:
            raise IllegalMoveError(_SQUARE.sub(_french_square, str(error))) from None
        except NotationError as error:
            example = f"as {Coordinates.example}", f"as {self.example}"  # Not what was typed.
            raise NotationError(str(error).replace(*example)) from None


def _french_square(standard: re.Match[str]) -> str:
    row, column, _ = read_coordinate(standard[0])
    return f"{A_TO_Z[row]}{column + 1}"


COORDINATES = {way.name: way for way in (Coordinates(), FrenchCoordinates())}
