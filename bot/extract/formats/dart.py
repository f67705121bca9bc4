"""Exceptions that Dart and Flutter report as unhandled."""

from collections.abc import Sequence

from bot.extract.formats import numbered
from bot.extract.formats.base import Finding, Format
from bot.extract.logs.prose import is_source_code
from bot.extract.stack import read_stack
from bot.text.pattern import Pattern

UNHANDLED = Pattern(r"(?:\[(?:ERROR:flutter/|VERBOSE-\d:)\S+\] )Unhandled [Ee]xception: (?P<error>.+)")
PLATFORM = Pattern(r"\b(?P<type>(?:Platform|MissingPlugin)Exception) ?\((?P<message>\w+[, ].*?)(?:, null)*\)?$")
TYPED = Pattern(r"(?P<type>\w*(?:Error|Exception)): (?P<message>.+)")


def read_exception(lines: Sequence[str], index: int) -> Finding | None:
    line = lines[index]
    unhandled = UNHANDLED.search(line)
    error = unhandled["error"] if unhandled else line
    typed = PLATFORM.search(error) or (TYPED.match(error) if unhandled else None)
    if not unhandled and (not typed or is_source_code(line)):
        return None
    stack = read_stack(lines, index + 1, numbered.read_row, within=3)
    type_, message = (typed["type"], typed["message"]) if typed else ("Exception", error)
    return Finding("dart", index, stack.end, type_, message, stack.frames)


FORMATS = (Format(r"\)\] Unhandled [Ee]xception: |(?:Platform|MissingPlugin)Exception ?\(", read_exception),)
