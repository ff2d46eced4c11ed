"""A score sheet as GCG. What GCG has no place for goes in a description of its own."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordrack.errors import WordrackError
from wordrack.formats.gcg.description import DAMAGE_ERRORS, DescriptionCodec
from wordrack.formats.gcg.unknown_tiles import with_fillers, without_unmarked_fillers
from wordrack.game.entries import Entry, entries_of, read_entry
from wordrack.game.record import Record
from wordrack.game.score_sheet import Change, HeadingChange, ScoreSheet, read_date
from wordrack.game.settings import MOST_PLAYERS
from wordrack.storage.files import split_lines

CUT_SHORT = (
    "The file has been edited or cut short since it was saved. Check the last entry, and enter "
    "any that are missing."
)
_CODEC = DescriptionCodec(
    mark="#description Wordrack score sheet ",
    version=2,
    last_turns_version=2,
    subject="sheet",
    damage_message="The line `Wordrack score sheet` is damaged. The game can still be reviewed.",
)
_NOTE = "#description Note: "  # MAGPIE refuses a #note before the first event.
_SEATS = [""] * MOST_PLAYERS  # A stored entry names a player by number.


def sheet_record(sheet: ScoreSheet) -> Record:
    """Return the record to write for a sheet.

    Its events stop at the first entry that does not fit, since other programs would refuse that.
    The description keeps the entries from there on as `waiting`. It also keeps the `closing`
    entry, because the events of an ending do not say who was left with which tiles.
    """
    sound = [row.entry for row in sheet.scored.fitting_rows]
    data = {
        "date": sheet.date,
        "ending": sheet.ending,
        "closing": next((str(entry) for entry in sound if entry.kind in ("left", "resign")), None),
        "waiting": [*map(str, sheet.entries[len(sound) :])],
        "corrections": _write_entry_changes(sheet.corrections),
        "undone": _write_entry_changes(sheet.undone),
        "heading_corrections": _write_heading_changes(sheet.corrections),
        "heading_undone": _write_heading_changes(sheet.undone),
        "lines": _count_lines(sheet.scored.record),
    }
    line = _CODEC.write({key: value for key, value in data.items() if value}, sheet.ending)
    notes = (_NOTE + note for note in sheet.header.notes)
    return replace(sheet.scored.record, pragmas=(line, *notes, *sheet.header.pragmas), notes=())


def is_sheet(record: Record) -> bool:
    """Whether a record was written as a score sheet, rather than played on or written elsewhere."""
    return record.settings is None and bool(_description_line(record))


def read_sheet(record: Record) -> ScoreSheet:
    """The sheet in a record for which `is_sheet` holds. It is refused unless all of it is kept."""
    if is_cut_short(record):
        record = without_unmarked_fillers(record)
    line = _description_line(record)
    own = [pragma for pragma in record.pragmas if pragma.startswith(_NOTE)]
    notes = [*(pragma.removeprefix(_NOTE) for pragma in own), *split_lines("\n".join(record.notes))]
    header = replace(
        record,
        events=(),
        racks=(),
        resigned=None,
        notes=tuple(filter(None, notes)),
        pragmas=tuple(pragma for pragma in record.pragmas if pragma not in (line, *own)),
    )
    data = _CODEC.read(line)
    try:
        sheet = _sheet(data, header, record)
    except (WordrackError, *DAMAGE_ERRORS):  # An entry that cannot be read is damage too.
        raise WordrackError(_CODEC.damage_message) from None
    if _comparable(sheet.scored.record) != _comparable(record):
        raise WordrackError(
            "It has been changed elsewhere in a way that a score sheet cannot hold, such as a "
            "total that does not add up. Change that back to go on. It can still be reviewed."
        )
    return sheet


def is_cut_short(record: Record) -> bool:
    """Whether a sheet's file has lost lines since it was saved."""
    with suppress(WordrackError, TypeError):
        if (saved := _CODEC.read(_description_line(record)).get("lines")) is not None:
            return bool(_count_lines(record) < saved)
    # Without that count, the only sign is a last rack of filler tiles that has lost its note.
    is_short = record.events and len(record.events[-1].rack) < record.rules.rack_size
    return bool(is_short) and without_unmarked_fillers(record) is not record


def _count_lines(record: Record) -> int:
    return sum(1 + len(event.notes) for event in with_fillers(record))


def _description_line(record: Record) -> str:
    return next((line for line in record.pragmas if line.startswith(_CODEC.mark)), "")


def missing_moves_notice(record: Record) -> str | None:
    """Return a notice if a score sheet, read as a game, lacks some of its moves."""
    with suppress(WordrackError):  # A sheet that does not open is a game like any other.
        if is_sheet(record) and read_sheet(record).scored.misfits:
            return "The game stops at an entry that no longer fits. Correct it on the score sheet."
    return CUT_SHORT if is_sheet(record) and is_cut_short(record) else None


def _sheet(data: dict[str, Any], header: Record, record: Record) -> ScoreSheet:
    waiting = [read_entry(line, _SEATS) for line in data.get("waiting", [])]
    return ScoreSheet(
        header=header,
        date=read_date(data.get("date", "")),
        ending=data["ending"],
        entries=(*entries_of(record, _entry(data.get("closing"))), *waiting),
        corrections=_read_changes(data, "corrections"),
        undone=_read_changes(data, "undone"),
    )


def _comparable(record: Record) -> object:
    """What two records of one game share: all but the notes and the order of tiles."""
    events = [
        (e.kind, e.player, sorted(e.rack), e.move, sorted(e.tiles), e.score, e.total, e.pragmas)
        for e in record.events
    ]
    return events, record.racks, record.resigned


def _write_entry_changes(changes: tuple[Change | HeadingChange, ...]) -> list[object]:
    return [
        [change.at, change.old and str(change.old), change.new and str(change.new), change.size]
        for change in changes
        if isinstance(change, Change)
    ]


def _write_heading_changes(changes: tuple[Change | HeadingChange, ...]) -> list[object]:
    """Each with its place among all changes. They have their own key, for older readers to skip."""
    return [[at, *change] for at, change in enumerate(changes) if isinstance(change, HeadingChange)]


def _read_changes(data: dict[str, Any], key: str) -> tuple[Change | HeadingChange, ...]:
    changes: list[Change | HeadingChange] = [
        Change(range(count + 1).index(at), _entry(old), _entry(new), count)
        for at, old, new, count in data.get(key, [])
    ]
    for at, old, new, count in data.get(f"heading_{key}", []):
        changes.insert(at, HeadingChange(_heading(old), _heading(new), int(count)))
    return tuple(changes)


def _heading(fields: dict[str, Any]) -> dict[str, Any]:
    texts = {
        key: str(fields[key]) for key in ("date", "notes", "ending", "lexicon") if key in fields
    }
    return texts | ({"names": [*map(str, fields["names"])]} if "names" in fields else {})


def _entry(line: str | None) -> Entry | None:
    return None if line is None else read_entry(line, _SEATS)
