"""pytest's long layout, which names the innermost frame after the exception: `path.py:12: ValueError`."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.model import Frame
from bot.text.pattern import Pattern

MAX_LISTING = 300  # lines of the function that pytest lists
_LOCATION = Pattern(r"^(?P<file>\S+\.py):(?P<line>\d{1,9}): (?P<type>[A-Z]\w+)$")
_DEFINITION = Pattern(r"^(?:async )?def (?P<function>\w+)\(")


def read_location(lines: Sequence[str], index: int) -> Finding | None:
    location = _LOCATION.match(lines[index])
    if not location or location["type"].endswith("Warning"):
        return None
    function, statement, start = None, "", index
    for position in range(index - 1, max(-1, index - MAX_LISTING), -1):
        line = lines[position]
        if line.startswith(("_ _ _", "____")) or (".py:" in line and _LOCATION.match(line)):
            break
        if line.startswith("assert ") and not statement:
            statement = line
        if "def " in line and (definition := _DEFINITION.match(line)):
            function, start = definition["function"], position
            break
    message = statement if location["type"] == "AssertionError" else ""
    frame = Frame(function, file=location["file"], line=int(location["line"]))
    return Finding("pytest", start, index + 1, location["type"], message, (frame,))


FORMATS = (Format(r"\.py:\d+: [A-Z]\w+\s*$", read_location),)
