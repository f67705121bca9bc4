"""A runtime's errors in logcat or behind `[file.cpp:12]`, where only the prefix tells whose they are."""

from collections.abc import Sequence

from bot.extract.data_files import load_table, pattern_set
from bot.extract.formats.base import Finding, Format, Weight
from bot.extract.formats.error_lines import read_error_line
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_harmless, is_prose
from bot.text.pattern import Pattern

_TAGS = "|".join(load_table("error_lines")["logcat_tags"])
_UNLEVELLED = (
    rf"\[[\w/.-]+\.(?:cpp|cc|mm|h):\d+\] (?P<message>(?:{load_table('error_lines')['unlevelled_errors']})\b.*)"
)
_TRIGGER = rf"\b[EF][ /](?:{_TAGS})[ :(]|\d (?:{_TAGS}) +\S+ +[EA]  "
_TAGGED = Pattern(_TRIGGER)
_PLACED = Pattern(_UNLEVELLED)


def read_tagged_error(lines: Sequence[str], index: int) -> Finding | None:
    if not isinstance(lines, Log) or not _TAGGED.search(lines.line(index).prefix):
        return None
    if not lines[index] or is_harmless(lines[index]):
        return None
    if pattern_set("error_lines", "fallback_notes").found_in(lines[index]):
        return Finding("error-line", index, index + 1, "error", lines[index], weight=Weight.LOGGED)
    return read_error_line(lines, index) or Finding(
        "error-line", index, index + 1, "error", lines[index], weight=Weight.ERROR
    )


def read_placed_error(lines: Sequence[str], index: int) -> Finding | None:
    if not isinstance(lines, Log) or lines.is_below_error(index) or is_harmless(lines[index]):
        return None
    text, prefix, _ = lines.line(index)
    placed = _PLACED.search(prefix + text) if prefix else None
    if not placed or is_prose(prefix + text):
        return None
    return read_error_line(lines, index) or Finding(
        "error-line", index, index + 1, "error", placed["message"], weight=Weight.ERROR
    )


FORMATS = (
    Format(_TRIGGER, read_tagged_error),
    Format(r"\.(?:cpp|cc|mm|h):\d+\] (?:[A-Z]|\[Core|\w+(?: \w+)? failed)", read_placed_error),
)
