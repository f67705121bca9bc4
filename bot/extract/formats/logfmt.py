"""An error in a structured log: `level=error msg="..." error="..."`."""

from collections.abc import Sequence
from dataclasses import replace

from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding, Format, Weight
from bot.extract.formats.error_lines import read_error_line
from bot.extract.logs.prose import is_harmless
from bot.text.pattern import Pattern

_LEVEL = r"\b(?:level|lvl)=\"?(?:ERROR|error|FATAL|fatal)\b"
_VALUE = r'"(?P<value>(?:[^"\\]|\\.)+)'
_FIELDS = (Pattern(rf" err(?:or)?={_VALUE}"), Pattern(rf" (?:msg|message)={_VALUE}"))


def read_record(lines: Sequence[str], index: int) -> Finding | None:
    field = next(filter(None, (pattern.search(lines[index]) for pattern in _FIELDS)), None)
    if not field:
        return None
    message = field["value"].replace('\\"', '"').partition("\\n")[0].strip()
    if known := read_error_line([message], 0):
        return replace(known, start=index, end=index + 1, open_ended=False)
    if is_harmless(message) or not pattern_set("told", "about_a_run").found_in(lines[index]):
        return None
    return Finding("logfmt", index, index + 1, "error", message, weight=Weight.LOGGED)


FORMATS = (Format(_LEVEL, read_record),)
