"""Errors of one line and no frames: assertions, runtimes' fatal lines, the shell's verdict. See error_lines.yml."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import filterfalse
from typing import Any

from bot.extract.data_files import load_table
from bot.extract.formats.base import Finding, Format, Weight
from bot.extract.logs.prose import is_harmless, is_hypothetical, is_prose, is_quoted, is_source_code, quoted_output
from bot.text.pattern import Pattern, PatternSet

_SOURCE_FILE = Pattern(r"(?P<name>[\w.+-]+\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|hip|inc|m|mm))(?::|, line |\()\d")
_ANCHOR = re.compile(r"(?<![\[\\])[$^]")
_LOOSE_START = re.compile(r"^(\(\?:)?(?:\\b)?(?:\\[Sw]|\[[^\]]+\]|\.)[+*]")
_LOOSE_END = re.compile(r"\.[+*](?=\)*$)")
_GAP = re.compile(r"(?<!\\)\.[*+]")


def read_error_line(lines: Sequence[str], index: int) -> Finding | None:
    line = lines[index]
    in_backticks = line.split("`")[1::2] if "`" in line and is_prose(line) else []
    output = next(filter(_patterns().found_in, in_backticks), line)
    matching = _patterns().matching(output)
    if not matching:
        return None
    pattern, (_, group) = _patterns()[matching[0]], _entries()[matching[0]]
    if is_harmless(output) and not group.get("in_warnings"):
        return None
    output, is_mention = _without_surroundings(output, pattern)
    found = pattern.search(output)
    if not found or is_source_code(output):
        return None
    weight = Weight[group["weight"].upper()]
    is_mention = is_mention or bool(in_backticks)
    if is_mention and is_hypothetical(line.partition(output)[0]):
        return None
    source = _SOURCE_FILE.search(output)
    return Finding(
        group["format"],
        index,
        index + 1,
        group.get("type", "error"),
        (found.get("message") or output).lstrip(": ").rstrip(),
        source=source["name"] if source else "",
        weight=max(weight, Weight.MENTIONED) if is_mention else weight,
        open_ended=group.get("open_ended", False) and not is_mention,
    )


def _without_surroundings(line: str, pattern: Pattern) -> tuple[str, bool]:
    """The error without the sentence or the quotation marks around it, and whether there was a sentence."""
    found = pattern.search(line)
    start = line.find(found["all"]) if found else 0
    if is_quoted(line, start):
        return quoted_output(line, start) or "", True
    if line[:start].endswith('"') and not is_source_code(line):
        return line[start:].partition('"')[0], False
    return line, False


@cache
def _entries() -> list[tuple[str, dict[str, Any]]]:
    return [(pattern, group) for group in load_table("error_lines")["groups"] for pattern in group["patterns"]]


@cache
def _patterns() -> PatternSet:
    return PatternSet(pattern for pattern, _ in _entries())


def _as_trigger(pattern: str) -> str:
    """Triggers meet a line before it is cleaned, so a pattern loses its anchors, and for speed its loose ends."""
    unanchored = _ANCHOR.sub("", pattern.replace("(?P<message>", "(?:"))
    return _LOOSE_END.sub("", _LOOSE_START.sub(r"\1", unanchored))


def _triggers() -> list[str]:
    """Those with a gap go apart: each multiplies the states of the automaton that it is in."""
    every = [f"(?:{_as_trigger(pattern)})" for pattern, _ in _entries()]
    return ["|".join(filter(_GAP.search, every)), "|".join(filterfalse(_GAP.search, every))]


FORMATS = tuple(Format(trigger, read_error_line, fallback=True) for trigger in _triggers())
