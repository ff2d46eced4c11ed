"""The word lists that a browser may choose: by name, never by path."""

import os
from typing import Annotated

from fastapi import Depends, Request

from wordrack.engine.plays import prepare
from wordrack.errors import WordrackError, quoted
from wordrack.lexicon import SHIPPED
from wordrack.lexicon.lexicon import Lexicon, lexicon_names


class Catalogue:
    """The installed lists and the server's default, which may have come from a file."""

    def __init__(self, default: Lexicon) -> None:
        self.default = default
        self._progress: dict[str, float] = {}

    def names(self) -> list[str]:
        """Every name that `load` takes."""
        return list(dict.fromkeys([*lexicon_names(), self.name_of(self.default)]))

    def name_of(self, lexicon: Lexicon) -> str:
        """A list's name for the browser. One from a file goes by the file's name alone."""
        installed = lexicon_names()
        if lexicon.name in installed:
            return lexicon.name
        name = os.path.basename(lexicon.name).lower()
        return f"{name} (file)" if name in (*installed, *SHIPPED) else name

    def load(self, name: str | None) -> Lexicon:
        """The list with this name, or the default."""
        if lexicon := self._find(name) if name else self.default:
            return lexicon
        raise WordrackError(
            f"There is no word list {quoted(name or '')}. Use one of: {', '.join(self.names())}."
        )

    def named_by_file(self, name: str | None, fallback: str | None) -> tuple[Lexicon, str | None]:
        """The list that a file names if it is installed; otherwise the fallback, and a notice."""
        if name and (lexicon := self._find(name)):
            return lexicon, None
        lexicon = self.load(fallback)
        used = self.name_of(lexicon).upper()
        return lexicon, name and f"The word list {quoted(name)} is not installed. Using {used}."

    def prepare(self, lexicon: Lexicon) -> None:
        """Load or build a list's word graph, keeping track of how far that has got."""

        def note(task: str, done: int, total: int) -> None:
            self._progress[lexicon.checksum] = done / total

        prepare(lexicon, note)

    def progress(self, lexicon: Lexicon) -> float:
        """How much of a list's word graph has been built, from 0 to 1."""
        return self._progress.get(lexicon.checksum, 0)

    def _find(self, name: str) -> Lexicon | None:
        name = name.lower()
        if name in (*SHIPPED, *lexicon_names()):
            return Lexicon.load(name)
        return self.default if name == self.name_of(self.default) else None


async def _catalogue(request: Request) -> Catalogue:
    catalogue: Catalogue = request.app.state.catalogue
    return catalogue


Lists = Annotated[Catalogue, Depends(_catalogue)]
