"""Regular expressions that run in linear time and cost nothing until they are used."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import re2

Groups = dict[str, str]


def options(*, bytewise: bool) -> Any:
    """A pattern in ASCII need not know where UTF-8's characters end, and then compiles to a much smaller program."""
    chosen = re2.Options()
    if bytewise:
        chosen.encoding = re2.Options.Encoding.LATIN1
    return chosen


class Pattern:
    """An RE2 pattern. A match is its named groups, with "" for those that took no part; no match is None."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def _compiled(self) -> Any:
        # Bytes spare the wrapper from translating every offset back to characters.
        return re2.compile(self.source.encode(), options(bytewise=self.source.isascii()))

    @cached_property
    def _names(self) -> dict[str, int]:
        names = {name.decode() if isinstance(name, bytes) else name: n for name, n in self._compiled.groupindex.items()}
        return names | {"all": 0}  # so that a match is true even without named groups

    def match(self, text: str) -> Groups | None:
        return self._groups(self._compiled.match(text.encode(errors="replace")))

    def fullmatch(self, text: str) -> Groups | None:
        return self._groups(self._compiled.fullmatch(text.encode(errors="replace")))

    def search(self, text: str) -> Groups | None:
        return self._groups(self._compiled.search(text.encode(errors="replace")))

    def find_all(self, text: str) -> Iterator[Groups]:
        return filter(None, map(self._groups, self._compiled.finditer(text.encode(errors="replace"))))

    def replace(self, text: str, by: Callable[[Groups], str]) -> str:
        changed = self._compiled.sub(
            lambda match: by(self._groups(match) or {}).encode(), text.encode(errors="replace")
        )
        return str(changed.decode(errors="replace"))

    def remove(self, text: str) -> str:
        """The text without any of the pattern's matches."""
        return self.replace(text, lambda _: "")

    def _groups(self, match: Any) -> Groups | None:
        if match is None:
            return None
        text, span = match.string, match.span
        return {name: text[slice(*span(number))].decode(errors="replace") for name, number in self._names.items()}
