"""A runtime's errors in logcat, where only the prefix tells whose they are."""

from collections.abc import Sequence

from bot.extract.data_files import load_table
from bot.extract.formats.base import Finding, Format, Weight
from bot.extract.formats.error_lines import read_error_line
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_harmless
from bot.text.pattern import Pattern

_TAGS = "|".join(load_table("error_lines")["logcat_tags"])
_TRIGGER = rf"\b[EF][ /](?:{_TAGS})\b|\d (?:{_TAGS}) +\S+ +[EA]  "
_TAGGED = Pattern(_TRIGGER)


def read_tagged_error(lines: Sequence[str], index: int) -> Finding | None:
    if not isinstance(lines, Log) or not _TAGGED.search(lines.line(index).prefix):
        return None
    if not lines[index] or is_harmless(lines[index]):
        return None
    return read_error_line(lines, index) or Finding(
        "error-line", index, index + 1, "error", lines[index], weight=Weight.ERROR
    )


FORMATS = (Format(_TRIGGER, read_tagged_error),)
