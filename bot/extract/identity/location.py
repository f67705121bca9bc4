"""The `file:line` that an error prints about itself. A frame's place is not one."""

from collections.abc import Iterable

from bot.extract.model import Location
from bot.text.pattern import PatternSet

_NATIVE = "c|cc|cpp|cxx|cu|cuh|h|hpp|hip|inc|inl|m|mm|metal|swift|rs|go|mlir"
_FOLDERS = r"(?:\b[A-Za-z]:[/\\])?[\w.+@~/\\-]*"
_FILE = rf"(?P<file>{_FOLDERS}\w\.(?:{_NATIVE}))"
_LINE = r"(?P<line>[1-9]\d{0,8})\b"
_WAYS = PatternSet(
    [
        rf"""{_FILE}(?:"?:| : |"?,? [Ll]ine:? |\(|::\w+::){_LINE}""",
        rf"\b[Ll]ine:? {_LINE},? (?:in |of )?(?:[Ff]ile:? )?{_FILE}\b",
        # Elsewhere, a Python file is a frame's or a logger's.
        rf"(?P<file>{_FOLDERS}\w\.py):{_LINE}:\d+: error: ",
    ]
)


def find_location(lines: Iterable[str]) -> Location | None:
    """The first one in the first line that has any."""
    for line in lines:
        places = filter(None, (_WAYS[position].search(line) for position in _WAYS.matching(line)))
        if found := min(places, key=lambda place: line.find(place["all"]), default=None):
            return Location(found["file"], int(found["line"]))
    return None
