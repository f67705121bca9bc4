"""Finds the lines that a format may want, without cleaning or even visiting the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from bot.extract.formats import all_formats
from bot.extract.formats.base import Format
from bot.text.pattern import LineFinder, PatternSet


class Triggers:
    def __init__(self, formats: Sequence[Format]) -> None:
        self._formats = formats
        self._any = LineFinder(each.trigger for each in formats)
        self._each = PatternSet(each.trigger for each in formats) if len(formats) > 1 else None

    def lines(self, text: bytes) -> Iterator[int]:
        return lines_holding(self._any, text)

    def formats(self, line: str) -> Iterator[Format]:
        return (self._formats[position] for position in (self._each.matching(line) if self._each else [0]))


def lines_holding(finder: LineFinder, text: bytes) -> Iterator[int]:
    """The indexes of the lines in which it hits. Bytes, because RE2's wrapper converts a str's offsets."""
    index = position = 0
    while position >= 0 and (hit := finder.search(text, position)):
        end = hit.end()
        index += text.count(b"\n", position, end) + 1
        yield index - 1
        position = text.find(b"\n", end) + 1 or -1


@lru_cache(maxsize=1)  # asked of a text, and then of its `Log`, which is mostly the same text
def triggered_lines(text: str) -> list[tuple[int, list[Triggers]]]:
    data, hits = text.encode(), defaultdict(list)
    for triggers in all_triggers():
        for index in triggers.lines(data):
            hits[index].append(triggers)
    return sorted(hits.items())


@cache
def all_triggers() -> tuple[Triggers, ...]:
    """Each fallback is searched for apart: together with the rest, its many patterns make RE2 several times slower."""
    formats = all_formats()
    regular = [each for each in formats if not each.fallback]
    return Triggers(regular), *(Triggers([each]) for each in formats if each.fallback)
