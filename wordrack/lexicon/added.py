"""Adding and removing the user's own lists."""

import os

from wordrack.errors import WordrackError, quoted
from wordrack.files import write_file
from wordrack.lexicon import SHIPPED
from wordrack.lexicon.lexicon import Lexicon
from wordrack.lexicon.names import LONGEST_NAME, added_names, added_path, is_name
from wordrack.lexicon.progress import Progress
from wordrack.lexicon.sources import index_content, read_list
from wordrack.lexicon.stored import write_stored


def add_lexicon(
    name: str,
    path: str,
    *,
    force: bool = False,
    fold_accents: bool = False,
    progress: Progress | None = None,
) -> Lexicon:
    """Keep a copy of a file's words and definitions under a name, and index it."""
    if not is_name(name):
        raise WordrackError(
            f"{quoted(name)} cannot name a list. Use up to {LONGEST_NAME} letters, digits, - and "
            "_, and give the name before the file: wordrack lexicon add csw21 words.txt."
        )
    name = name.lower()
    if name in SHIPPED:
        raise WordrackError(f"{name} is the name of a shipped list. Choose another name.")
    if name in added_names() and not force:
        raise WordrackError(
            f"There is already a list named {name}. Choose another name, or use --force."
        )
    data = write_stored(read_list(path, fold_accents=fold_accents, progress=progress))
    index = index_content(data, added_path(name), progress)
    write_file(added_path(name), data, overwrite=force)  # Last, so that Ctrl-C changes nothing.
    return Lexicon(name, index)


def remove_lexicon(name: str) -> None:
    """Delete the copy kept under a name. The file that it came from is not touched."""
    name = name.lower()
    if name in SHIPPED:
        raise WordrackError(f"{name} is shipped with Wordrack. Only added lists can be removed.")
    if name not in added_names():
        raise WordrackError(
            f"There is no added list named {quoted(name)}. `wordrack lexicon list` shows the names."
        )
    try:
        os.remove(added_path(name))
    except OSError as error:
        raise WordrackError(
            f"Cannot remove {added_path(name)}: {error.strerror}. Check its folder's permissions."
        ) from None
