"""Rebuild the index beside each shipped word list: `python -m tools.build_indexes`."""

from pathlib import Path

from wordrack.files import write_file
from wordrack.lexicon import DATA_FOLDER, SHIPPED
from wordrack.lexicon.indexing import index_words


def main() -> None:
    """Write `NAME.index` for each `NAME.txt`."""
    for name in sorted(set(SHIPPED.values())):
        source = Path(DATA_FOLDER, f"{name}.txt")
        index = index_words(source.read_text(encoding="ascii").split())
        write_file(source.with_suffix(".index"), index)
        print(f"{name}.index: {len(index):,} bytes")


if __name__ == "__main__":
    main()
