"""An error inside a person's sentence."""

from collections.abc import Iterator
from itertools import islice

from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_hypothetical, is_prose, is_source_code
from bot.extract.told.words import has, is_an_error, told
from bot.text.pattern import Pattern

MAX_SPANS = 8  # in a line

_SPAN = Pattern(
    r"`(?P<ticks>[^`]+)`|\"(?P<quotes>[^\"]+)\"|\*\*_?(?P<bold>[^*]+?)_?\*\*| '(?P<single>[^']{12,})'"
    r"| _(?P<italics>[A-Z][^_]{8,})_| \((?P<brackets>[A-Z][^()`\"]{8,})\)| \[(?P<square>Error: [^\]]+)\]"
)
_AFTER_COLON = Pattern(
    r"(?i)(?:\b(?:get|got|give|gave|throw|show|see|receiv|return|with|this|following)\w* (?:\w+ ){0,3}"
    r"(?:error|exception)(?: message)?|^(?:error|failed)) ?: +(?P<error>[^`\"].{8,})"
)
_AFTER_MESSAGE = Pattern(
    r"\b(?:with the (?:error )?message:?|[Tt]hrows|(?:fails|crashes) with:) (?P<error>[A-Z].{8,}?)(?:\. |\.?$)"
)


def quoted(log: Log, index: int) -> Finding | None:
    """It fails with "no weights were found"."""
    line = log[index]
    errors = (error for before, error, after in _spans(line) if has("before", before) or has("after", after))
    error = next(errors, "") or _unquoted(line, _AFTER_COLON) or _unquoted(line, _AFTER_MESSAGE)
    return told(index, error) if error and not is_source_code(line) else None


def repeated(log: Log, index: int) -> Finding | None:
    """The app says "no weights were found"."""
    line = log[index]
    error = next((error for before, error, _ in _spans(line) if has("before_any_output", before)), "")
    return told(index, error) if error and not is_source_code(line) else None


def in_a_title(log: Log, index: int) -> Finding | None:
    """A title has no room for a lead-in: `Loading fails - "No weights were found"`."""
    line = log[index]
    error = next((error for before, error, _ in _spans(line) if line[len(before)] != " "), "")
    return told(index, error) if error else None


def status(log: Log, index: int) -> Finding | None:
    """Loading fails with error 34."""
    line, statuses = log[index], pattern_set("told", "statuses")
    for position in () if log.is_below_error(index) else statuses.matching(line)[:1]:
        found = statuses[position].search(line)
        if found and not is_source_code(line) and not is_hypothetical(line.partition(found["status"])[0]):
            return told(index, found["all"].partition(found["status"])[0] + found["status"])
    return None


def _spans(line: str) -> Iterator[tuple[str, str, str]]:
    """The quotations that may be errors, each between what stands before and after it."""
    for span in islice(_SPAN.find_all(line), MAX_SPANS) if any(mark in line for mark in "`\"'*_([") else ():
        before, _, after = line.partition(span.pop("all"))
        error = "".join(span.values()).strip()
        if is_an_error(error) and not is_hypothetical(before):
            yield before, error, after


def _unquoted(line: str, lead_in: Pattern) -> str:
    found = lead_in.search(line) if ":" in line or "message" in line else None
    if not found or not is_an_error(found["error"]) or is_prose(found["error"]):
        return ""
    before = line.partition(found["error"])[0]
    return "" if is_hypothetical(before) else found["error"]
