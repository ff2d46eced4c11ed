"""GCG, the game record that Scrabble programs share."""

import os
import re
from collections.abc import Iterable, Iterator

from wordrack.board.arguments import require_type
from wordrack.board.rules import STANDARD
from wordrack.errors import WordrackError, quoted
from wordrack.files import MEGABYTE, decode_text, read_file, split_lines
from wordrack.formats.gcg_events import write_event
from wordrack.formats.gcg_reader import Reader, continues_note
from wordrack.formats.gcg_settings import write_saved
from wordrack.game.record import RECORD_WANTED, Record, replayed

LARGEST_GCG = 5 * MEGABYTE
MOST_LINES = 200_000

# A file that declares UTF-8, or nothing, is decoded as it looks.
_ONE_BYTE_ENCODING = re.compile(
    rb"(?:^|[\r\n])#character-encoding[ \t]+"
    rb"(iso[ _-]?8859-[0-9]{1,2}|latin-?[0-9]|(?:cp|windows-)125[0-8])\b",
    re.IGNORECASE,
)


def read_gcg(data: bytes | str) -> Record:
    """Read a game from the content of a GCG file, of at most 5 MB.

    Raises WordrackError, naming the line, for a damaged record or one of another language.
    Wrong scores and doubtful racks are kept as they were recorded.
    """
    require_type(data, str | bytes | bytearray, "the file's content, as from `path.read_bytes()`")
    if len(data) > LARGEST_GCG:
        raise WordrackError("The game is over the limit of 5 MB. Check that it is the right file.")
    text = data if isinstance(data, str) else _decode(data)
    lines = split_lines(text.lstrip("\ufeff").rstrip("\x1a\0"))  # DOS ended a file with 0x1A.
    if len(lines) > MOST_LINES:
        raise WordrackError(f"The game has over {MOST_LINES:,} lines. Give a single game.")
    reader = Reader()
    for number, line in enumerate(lines, 1):
        try:
            reader.read_line(line, number)
        except WordrackError as error:
            raise type(error)(f"line {number}: {error}") from None
    return reader.record()


def read_gcg_file(path: str | os.PathLike[str], data: bytes | None = None) -> Record:
    """Read a GCG file, or the `data` already read from it. An error names the file."""
    if data is None:
        data = read_file(path, LARGEST_GCG)
    try:
        return read_gcg(data)
    except WordrackError as error:
        raise type(error)(f"{quoted(os.fspath(path), 200)}: {error}") from None


def _decode(data: bytes) -> str:
    declared = _ONE_BYTE_ENCODING.search(data)
    if declared and not data.startswith(b"\xef\xbb\xbf"):
        try:
            return data.decode(declared[1].decode(), "replace")
        except LookupError:
            pass
    return decode_text(data)


def write_gcg(record: Record) -> str:
    """Write a game as GCG, to be stored as UTF-8. Reading it back gives an equal record."""
    require_type(record, Record, RECORD_WANTED)
    if record.rules != STANDARD:
        raise WordrackError("GCG holds only games with the standard board, tiles and numbers.")
    return "".join(f"{line.rstrip(' ')}\n" for line in _lines(record))


def _lines(record: Record) -> Iterator[str]:
    yield "#character-encoding UTF-8"
    for number, player in enumerate(record.players, 1):
        yield f"#player{number} {player.nickname} {player.name}"
    if record.lexicon:
        yield f"#lexicon {' '.join(split_lines(record.lexicon))}"
    if record.settings or record.start:
        yield f"#description {write_saved(record)}"
    yield from record.pragmas
    yield from _note_lines(record.notes)
    for event in record.events:
        yield f">{record.players[event.player].nickname}: {write_event(event)}"
        yield from _note_lines(event.notes)
        yield from event.pragmas
    yield from _rack_lines(record)


def _rack_lines(record: Record) -> Iterator[str]:
    # MAGPIE refuses a second rack line, so a saved game leaves the rest to its settings.
    racks = dict(enumerate(record.racks))
    if racks and record.settings:
        to_move = replayed(record).to_move
        racks = {} if record.is_finished else {to_move: racks[to_move]}
    return (f"#rack{seat + 1} {rack}" for seat, rack in racks.items() if rack)


def _note_lines(notes: Iterable[str]) -> Iterator[str]:
    for note in notes:
        for index, line in enumerate(split_lines(note)):
            yield line if index and continues_note(line) else f"#note {line}"
