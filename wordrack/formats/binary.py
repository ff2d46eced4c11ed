"""Telling a picture, another binary file or a duplicate game from the text that was expected."""

import os
from contextlib import suppress

from wordrack.errors import WordrackError

DUPLICATE_FORMAT = "wordrack-duplicate"

_SIGNATURES = {
    b"GIF8": "a GIF picture",
    b"%PDF": "a PDF document",
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\x1f\x8b": "a gzip archive",
}
# Control characters, other than white space, DOS's end of file and the escape of colour codes.
_CONTROLS = frozenset(map(chr, [*range(9), *range(14, 26), *range(28, 32)]))
_HEIC_BRANDS = b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"
_SIGNATURE_BYTES = 12
_SAMPLE = 2_000  # Characters.
# Text may have one control character for every so many characters. A single one is always allowed.
_CHARACTERS_PER_CONTROL = 20


def picture_kind(data: bytes) -> str | None:
    """PNG, JPEG, WebP or HEIC, if the data starts as such a picture does."""
    kinds = {
        "PNG": data.startswith(b"\x89PNG"),
        "JPEG": data.startswith(b"\xff\xd8\xff"),
        "WebP": data.startswith(b"RIFF") and data[8:12] == b"WEBP",
        "HEIC": data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS,
    }
    return next((kind for kind, matches in kinds.items() if matches), None)


def is_picture_file(path: str) -> bool:
    """Whether a file starts as a picture does. A pipe is left unread."""
    if not os.path.isfile(path):
        return False
    with suppress(OSError), open(path, "rb") as file:  # Whoever reads it next says what is wrong.
        return picture_kind(file.read(_SIGNATURE_BYTES)) is not None
    return False


def is_duplicate_game(text: str) -> bool:
    """Whether a file's text is that of a duplicate game, whole or not."""
    return text.lstrip().startswith("{") and f'"{DUPLICATE_FORMAT}"' in text


def require_text(data: bytes, text: str, wanted: str) -> None:
    """Raise WordrackError, asking for what is `wanted`, unless `data` decoded to real text."""
    kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), "")
    if picture := picture_kind(data):
        kind = f"a {picture} picture"
    sample = text.rstrip("\0")[:_SAMPLE]
    controls = sum(character in _CONTROLS for character in sample)
    if kind or controls > max(len(sample) // _CHARACTERS_PER_CONTROL, 1):
        raise WordrackError(f"This is {kind or 'a binary file'}, not text. Give {wanted}.")
