"""GCG, the game record that Scrabble programs share."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from wordrack.core.arguments import require_type
from wordrack.core.rules import LAST_TURNS, STANDARD, Rules, RulesSource, load_rules
from wordrack.errors import WordrackError, advise
from wordrack.formats.binary import is_duplicate_game, require_text
from wordrack.formats.clues import ambiguous_rules_error
from wordrack.formats.gcg.description import write_game_description
from wordrack.formats.gcg.equipment import equipment_lines, public_list_name, rules_allowed
from wordrack.formats.gcg.events import MOST_EVENTS, write_event
from wordrack.formats.gcg.reader import Reader, continues_note
from wordrack.formats.gcg.unknown_tiles import with_fillers
from wordrack.formats.positions import looks_like_cgp
from wordrack.game.record import RECORD_WANTED, Record, replay_to_end
from wordrack.storage.files import MEGABYTE, decode_text, quote_path, read_file, split_lines

LARGEST_GCG = 5 * MEGABYTE
MOST_LINES = 200_000
# If a file does not name its rules, some are chosen that get this many more of its scores right.
_DECISIVE_LEAD = 4

# A file that declares UTF-8, or nothing, is decoded as it looks.
_LATIN_1 = re.compile(r"iso-?8859-1|latin-?1", re.I)
_ASCII_HEADER = re.compile(rb"#[\t -~]*")
_ONE_BYTE_ENCODING = re.compile(
    rb"(?:^|[\r\n])#character-encoding[ \t]+"
    rb"(iso[ _-]?8859-[0-9]{1,2}|latin-?[0-9]|(?:cp|windows-)125[0-8])\b",
    re.IGNORECASE,
)


def read_gcg(
    data: bytes | str,
    *,
    rules: RulesSource | None = None,
    default_rules: RulesSource | None = None,
) -> Record:
    """Read a game from the content of a GCG file, of at most 5 MB.

    `rules` overrule the file, and `default_rules` serve if it gives no clue to its own. Raises
    WordrackError, naming the line, for a damaged record. Wrong scores and impossible racks are
    kept as they were recorded.

    >>> record = read_gcg("#player1 N North\\n#player2 S South\\n>N: DORSTUW 8E WORD +16 16")
    >>> [(event.notation, event.score) for event in record.events]
    [('8E WORD', 16)]
    """
    require_type(data, str | bytes | bytearray, "the file's content, as from `path.read_bytes()`")
    if len(data) > LARGEST_GCG:
        raise WordrackError("The game is over the limit of 5 MB. Check that it is the right file.")
    text = data if isinstance(data, str) else _decode(data, rules, default_rules)
    try:
        return _read_text(text, rules, default_rules)
    except WordrackError:
        require_text(b"" if isinstance(data, str) else data, text, "a game record in GCG")
        if is_duplicate_game(text):
            fix = advise(
                "Open it with `wordrack duplicate FILE`, or see a turn's plays with "
                "`wordrack moves FILE --turn N`.",
                page="Give a game record in GCG.",
            )
            raise WordrackError(f"This is a duplicate game, which is not GCG. {fix}") from None
        if looks_like_cgp(text):
            fix = advise(
                "Solve it with `wordrack moves FILE`, or play on with `wordrack play --from FILE`.",
                page="Open it in the Solver.",
            )
            raise WordrackError(f"This is a CGP position, which is not GCG. {fix}") from None
        raise


def _read_text(text: str, rules: RulesSource | None, default_rules: RulesSource | None) -> Record:
    lines = split_lines(text.lstrip("\ufeff").rstrip("\x1a\0"))  # DOS ended a file with 0x1A.
    if not any(line.strip() for line in lines):
        raise WordrackError("The file is empty. Give a game record in GCG.")
    if len(lines) > MOST_LINES:
        raise WordrackError(f"The game has over {MOST_LINES:,} lines. Give a single game.")
    games = rules_allowed(lines, default_rules) if rules is None else [load_rules(rules)]
    return _read_lines(lines, games[0]) if len(games) == 1 else _read_by_scores(lines, games)


def _read_by_scores(lines: list[str], games: list[Rules]) -> Record:
    """Read the record under each of the rules, and return the one that scores it clearly best."""
    records = []
    for game in games:
        with suppress(WordrackError):
            records.append(_read_lines(lines, game))
    if not records:
        return _read_lines(lines, games[0])  # It is damaged, and this says where.
    best, *others = sorted(records, key=_right_scores, reverse=True)
    if others and _right_scores(best) < _right_scores(others[0]) + _DECISIVE_LEAD:
        raise ambiguous_rules_error([record.rules for record in records])
    return best


def _right_scores(record: Record) -> int:
    return sum(event.kind == "play" and event.score == event.move.score for event in record.events)


def _read_lines(lines: list[str], rules: Rules) -> Record:
    reader = Reader(rules)
    for number, line in enumerate(lines, 1):
        try:
            reader.read_line(line, number)
        except WordrackError as error:
            raise type(error)(f"line {number}: {error}") from None
    return reader.record()


def read_gcg_file(
    path: str | os.PathLike[str],
    data: bytes | None = None,
    *,
    rules: RulesSource | None = None,
    default_rules: RulesSource | None = None,
) -> Record:
    """Read a GCG file, or the `data` already read from it. An error names the file."""
    if data is None:
        data = read_file(path, LARGEST_GCG)
    try:
        return read_gcg(data, rules=rules, default_rules=default_rules)
    except WordrackError as error:
        raise type(error)(f"{quote_path(path)}: {error}") from None


def _decode(data: bytes, rules: RulesSource | None, default_rules: RulesSource | None) -> str:
    """The text in the encoding that it declares, or else in one that its game is saved in."""
    declared = _ONE_BYTE_ENCODING.search(data)
    if declared and not data.startswith(codecs.BOM_UTF8):
        name = declared[1].decode()
        # Windows programs say Latin-1 and write cp1252, which has Š and œ besides.
        with suppress(WordrackError):
            return decode_text(data, declared="cp1252" if _LATIN_1.fullmatch(name) else name)
    if rules is None and not data.isascii():
        headers = [line.decode() for line in data.splitlines() if _ASCII_HEADER.fullmatch(line)]
        with suppress(WordrackError):
            rules = rules_allowed(headers[:MOST_LINES], default_rules)[0]
    return decode_text(data) if rules is None else decode_text(data, load_rules(rules).encodings)


def write_gcg(record: Record) -> str:
    """Write a game as GCG, to be stored as UTF-8. Reading it back gives an equal record.

    Raises WordrackError for a game that would be past the reader's limits.

    >>> record = read_gcg("#player1 N North\\n#player2 S South\\n>N: DORSTUW 8e WORD 16")
    >>> write_gcg(record).splitlines()[-1]
    '>N: DORSTUW 8E WORD +16 16'
    """
    require_type(record, Record, RECORD_WANTED)
    text = "".join(f"{line.rstrip(' ')}\n" for line in _lines(record))
    events = len(record.events) + sum(len(step.events) or 1 for step in record.undone)
    for amount, most, limit in (
        (len(text.encode("utf-8", "replace")), LARGEST_GCG, "5 MB"),
        (text.count("\n") + 1, MOST_LINES, f"{MOST_LINES:,} lines"),
        (events, MOST_EVENTS, f"{MOST_EVENTS:,} events"),
    ):
        if amount > most:
            raise WordrackError(
                f"The game cannot be saved: at over {limit} it could not be opened again. "
                "Shorten it, or its notes."
            )
    return text


def _lines(record: Record) -> Iterator[str]:
    yield "#character-encoding UTF-8"
    for number, player in enumerate(record.players, 1):
        yield f"#player{number} {player.nickname} {player.name}"
    yield from equipment_lines(record.rules, record.lexicon)
    yield from record.pragmas
    if _needs_description(record):  # After any other: Quackle keeps only the last.
        yield f"#description {write_game_description(record)}"
    yield from _note_lines(record.notes)
    for event in with_fillers(record):
        yield f">{record.players[event.player].nickname}: {write_event(event, record.rules)}"
        yield from event.pragmas
        yield from _note_lines(event.notes)
    yield from _rack_lines(record)


def _needs_description(record: Record) -> bool:
    return (
        bool(record.settings or record.start or record.undone or record.clock)
        or record.given_events is not None
        or record.resigned is not None
        or record.rules != STANDARD
        or record.rules.ending == LAST_TURNS
        or record.lexicon != public_list_name(record.lexicon, record.rules)
    )


def _rack_lines(record: Record) -> Iterator[str]:
    # MAGPIE refuses a second rack line, so a saved game leaves the rest to its settings.
    racks = dict(enumerate(record.racks))
    if racks and record.settings:
        to_move = replay_to_end(record).to_move
        racks = {} if record.is_finished else {to_move: racks[to_move]}
    alphabet = record.rules.tiles.alphabet
    return (f"#rack{seat + 1} {alphabet.to_notation(rack)}" for seat, rack in racks.items() if rack)


def _note_lines(notes: Iterable[str]) -> Iterator[str]:
    for note in notes:
        for index, line in enumerate(split_lines(note)):
            yield line if index and continues_note(line) else f"#note {line}"
