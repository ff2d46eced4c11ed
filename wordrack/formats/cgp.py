"""CGP: one position on one line, `BOARD RACKS SCORES ZEROS [operations]`."""

import re
from dataclasses import replace

from wordrack.board.arguments import require_type
from wordrack.board.board import Board
from wordrack.board.move import EMPTY
from wordrack.board.position import POSITION_WANTED, Position
from wordrack.board.rules import STANDARD, Rules
from wordrack.errors import WordrackError, quoted
from wordrack.formats.equipment import require_standard_pragma
from wordrack.tiles import read_rack

LONGEST_CGP = 10_000
MOST_PLAYERS = 4

_SHAPE = "BOARD RACKS SCORES ZEROS, such as 15/15/15/15/15/15/15/6CAT6/15/.../15 AEINRST/ 0/10 0"
_RULE_CODES = {"bb": "bingo_bonus", "etl": "exchange_minimum", "mcnz": "scoreless_limit"}
_EQUIPMENT_CODES = {  # With the GCG pragma that says the same.
    "bdn": "board-layout",
    "ld": "tile-distribution",
    "var": "game-type",
    "lex": "lexicon",
}
_CODES = _RULE_CODES.keys() | _EQUIPMENT_CODES.keys()
_NUMBER = re.compile(r"([0-9]+)")
_SCORE = re.compile(r"[-+]?[0-9]{1,6}")
_EMPTY_RUNS = {str(length): EMPTY * length for length in range(1, 100)}
# An operation ends at a semicolon, or where one of MAGPIE's options (`-lex CSW21`) begins.
_OPERATION_BREAK = re.compile(r";|(?:^| )-(?=[a-z])")
_OPERATIONS_START = re.compile(r"-?[A-Za-z][^/]*$|;")


def read_cgp(text: str) -> Position:
    """Read one CGP line. Whatever follows the board may be left off.

    Operations that change the game's numbers go into `position.board.rules`; another board,
    tile distribution or variant is refused.
    """
    require_type(text, str, "the CGP line as a string")
    rows, *fields = _fields(text)
    start = _first_operation(fields)
    operations = _read_operations(" ".join(fields[start:]))
    rules = _read_rules(operations)  # First, so that another game is refused by its name.
    board = Board(_expand_rows(rows), rules=rules)
    written_racks, *numbers = " ".join(fields[:start]).rstrip(";").split() or [""]
    racks = [read_rack(rack, least=0) for rack in written_racks.split("/")]
    scores, scoreless_turns = _read_numbers(numbers, len(racks))
    return Position(
        board,
        racks[0],
        scores=scores,
        scoreless_turns=scoreless_turns,
        opponent_rack="" if "oru" in operations or len(racks) == 1 else racks[1],
        lexicon=operations.get("lex"),
    )


def write_cgp(position: Position) -> str:
    """Write a position as one CGP line, which `read_cgp` reads back."""
    require_type(position, Position, POSITION_WANTED)
    rules = position.board.rules
    numbers = {name: getattr(rules, name) for name in _RULE_CODES.values()}
    if rules != replace(STANDARD, **numbers):
        raise WordrackError("CGP has no name for this equipment. Use the standard board and tiles.")
    board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(position.board.rows))
    racks = f"{position.rack}/{position.opponent_rack}" + "/" * (len(position.scores) - 2)
    fields = [board, racks, "/".join(map(str, position.scores)), str(position.scoreless_turns)]
    # A lexicon that is the path of a file means nothing to another reader.
    if position.lexicon and re.fullmatch(r"[\w.+-]+", position.lexicon):
        fields.append(f"lex {position.lexicon};")
    for code, name in _RULE_CODES.items():
        if numbers[name] != getattr(STANDARD, name):
            fields.append(f"{code} {numbers[name]};")
    return " ".join(fields)


def _fields(text: str) -> list[str]:
    if len(text) > LONGEST_CGP:
        raise WordrackError(f"The CGP is over {LONGEST_CGP:,} characters. Give one position.")
    text = text.lstrip("\ufeff").strip()
    if "\n" in text or "\r" in text:
        raise WordrackError("A CGP position is one line, and this has more. Give one position.")
    if text[:1] in ("'", '"') and text[0] == text[-1]:
        text = text[1:-1]
    fields = text.split()
    while fields and fields[0] in ("load", "cgp"):  # As other programs' commands have it.
        del fields[0]
    if not fields or "/" not in fields[0]:
        raise WordrackError(f"{quoted(text)} is not a CGP position. Write {_SHAPE}.")
    return fields


def _first_operation(fields: list[str]) -> int:
    """Where the operations begin among the fields after the board. A rack may be in lower case."""
    if len(fields) > 1 and fields[0].lstrip("-") in _CODES:
        return 0
    for index in range(1, len(fields)):
        if _OPERATIONS_START.match(fields[index]):
            return index
    return len(fields)


def _expand_rows(board: str) -> list[str]:
    if "[" in board:
        number = board.count("/", 0, board.index("[")) + 1
        raise WordrackError(
            f"Row {number} has a multi-letter tile, in square brackets. "
            "Only the English tiles A to Z are supported."
        )
    parts = _NUMBER.split(board)
    try:
        parts[1::2] = [_EMPTY_RUNS[run] for run in parts[1::2]]
    except KeyError as error:
        run = error.args[0]
        number = "".join(parts[: parts.index(run)]).count("/") + 1
        raise WordrackError(
            f"Row {number} has a run of {quoted(run)} empty squares. Give 1 to {STANDARD.size}."
        ) from None
    return "".join(parts).split("/")


def _read_numbers(fields: list[str], racks: int) -> tuple[tuple[int, ...], int]:
    """The scores and the count of scoreless turns."""
    if not fields:
        scores, rest = ["0"] * max(racks, 2), []
    elif "/" in fields[0]:
        scores, rest = fields[0].split("/"), fields[1:]
    else:  # One writer splits the two scores by a space.
        scores, rest = fields[:2], fields[2:]
    if len(scores) < 2 or not all(map(_SCORE.fullmatch, scores)):
        raise WordrackError(
            f"Cannot read the scores in {quoted(' '.join(fields))}. "
            "Write whole numbers after the racks, such as 120/98."
        )
    if len(scores) > MOST_PLAYERS or racks not in (1, len(scores)):
        raise WordrackError(
            f"The CGP has {len(scores)} scores for {racks} racks. "
            f"Give one of each for 2 to {MOST_PLAYERS} players."
        )
    zeros = _count(" ".join(rest), "the number of scoreless turns") if rest else 0
    return tuple(map(int, scores)), zeros


def _count(text: str, meaning: str) -> int:
    if not (_NUMBER.fullmatch(text) and len(text) <= 6):
        raise WordrackError(f"{quoted(text)} cannot be {meaning}. Give one whole number.")
    return int(text)


def _read_operations(text: str) -> dict[str, str]:
    """The operand of each code."""
    operations: dict[str, str] = {}
    for operation in _OPERATION_BREAK.split(text):
        code, _, operand = operation.strip().partition(" ")
        code, operand = code.lower(), operand.strip('"')
        if code in _CODES and (not operand or " " in operand):
            raise WordrackError(
                f"The CGP operation {quoted(operation.strip())} needs one value. "
                "End each operation with a semicolon, as in: lex TWL06; bb 50;"
            )
        if operations.setdefault(code, operand) != operand and code in _CODES:
            raise WordrackError(f"The CGP gives two values for {code}. Keep one.")
    return operations


def _read_rules(operations: dict[str, str]) -> Rules:
    rules = STANDARD
    for code, operand in operations.items():
        if code in _EQUIPMENT_CODES:
            require_standard_pragma(_EQUIPMENT_CODES[code], operand)
        elif code in _RULE_CODES:
            number = _count(operand, f"the value of {code}")
            try:
                rules = replace(rules, **{_RULE_CODES[code]: number})  # type: ignore[arg-type]
            except WordrackError as error:
                raise WordrackError(f"Cannot obey the CGP's {code} {number}. {error}") from None
    return rules
