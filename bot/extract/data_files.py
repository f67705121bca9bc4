"""The files under data/, and lists of patterns that are tried all at once."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import re2
import yaml

from bot.text.pattern import Pattern, options

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Whether a pattern is there does not hang on how far it goes on, and each that does multiplies a set's states.
_LOOSE_END = re.compile(r"(?<!\\)\.[+*](?=\)*$)")


@cache
def load_table(name: str) -> Any:
    return read_data_file(Path(__file__).parent / "data" / f"{name}.yml")


def read_data_file(path: Path) -> Any:
    """For the YAML that ships with the bot. Maintainers' files go through `bot.diagnose.rules.documents`."""
    return yaml.load(path.read_bytes(), _LOADER)


class PatternSet:
    """RE2 patterns that are searched for in one pass, however many there are."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = [Pattern(pattern) for pattern in patterns]
        self._set = re2.Set.SearchSet(options(bytewise=all(each.source.isascii() for each in self._patterns)))
        for each in self._patterns:
            self._set.Add(_LOOSE_END.sub(lambda end: "." * (end[0] == ".+"), each.source))
        self._set.Compile()

    def found_in(self, text: str) -> bool:
        return bool(self._set.Match(text))

    def matching(self, text: str) -> list[int]:
        """The positions, in the list, of the patterns that `text` holds."""
        return sorted(self._set.Match(text) or ())

    def __getitem__(self, position: int) -> Pattern:
        return self._patterns[position]


@cache
def pattern_set(table: str, key: str) -> PatternSet:
    return PatternSet(load_table(table)[key])
