"""A text as lines without their prefixes. Most lines are far from any crash, so each is cleaned when first read."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, overload

from bot.extract.data_files import load_table
from bot.extract.logs.clean import FENCE
from bot.extract.logs.wrapped import unwrap

MAX_LINE = 4000  # characters; of a longer line, the middle is not read
MAX_PREFIXES = 16
INTERLEAVING_GAP = 12  # lines by other processes that may come between two lines of one trace
_BELOW_ERROR = frozenset("TVDIW")  # initials of log levels
_NO_PREFIX = ('File "', "return ", "self.", "^^^", "frame #", "```")  # most lines of traces: spared the large pattern


class Line(NamedTuple):
    text: str
    prefix: str
    level: str  # its initial, or "" when no prefix gave one


class Log(Sequence[str]):
    def __init__(self, text: str) -> None:
        self.raw = unwrap(text.split("\n"))
        if "pid=" in text or "[rank" in text:
            self.raw = _sort_processes_apart(self.raw)
        self._lines: list[Line | None] = [None] * len(self.raw)

    def __len__(self) -> int:
        return len(self.raw)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return [self.line(each).text for each in range(*index.indices(len(self.raw)))]
        return (self._lines[index] or self.line(index)).text

    def line(self, index: int) -> Line:
        line = self._lines[index]
        if line is None:
            line = self._lines[index] = split_prefixes(self.raw[index])
        return line

    def is_below_error(self, index: int) -> bool:
        return self.line(index).level in _BELOW_ERROR


def split_prefixes(raw: str) -> Line:
    raw = raw.strip()
    if not raw:
        return Line("", "", "")
    if len(raw) > MAX_LINE:  # an error may well follow a long dump or a progress bar
        raw = f"{raw[: MAX_LINE * 3 // 4 - 1]} {raw[-MAX_LINE // 4 :]}"
    match_prefix, level, position = _prefix_pattern().match, "", 0
    for _ in range(MAX_PREFIXES):
        prefix = None if raw.startswith(_NO_PREFIX, position) else match_prefix(raw, position)
        if not prefix:
            break
        position = prefix.end()
        if prefix.lastindex:
            level = prefix[prefix.lastindex][0]
    return Line(_without_emphasis(raw[position:]), raw[:position], level)


def _without_emphasis(text: str) -> str:
    """Drops backticks or bold marks around a line, also when they open on one line and close on another."""
    if text.endswith("**") and text.count("*") == (4 if text.startswith("**") else 2):
        text = text.replace("**", "").strip()
    if "`" not in text or text == FENCE:
        return text
    ticks = text.count("`")
    if text[0] == "`" == text[-1] and (ticks <= 3 or text[1] == "`"):
        return text.strip("` ")
    return text.strip("` ") if ticks == 1 else text


@cache
def _prefix_pattern() -> re.Pattern[str]:
    table = load_table("prefixes")
    pattern = "|".join(table["prefixes"])
    for name, part in table["parts"].items():
        pattern = pattern.replace(f"<{name}>", part)
    # Levels are the only groups that capture, and a name may occur only once.
    return re.compile(rf"(?:{pattern.replace('?P<level>', '')})\s*")


@cache
def _process_pattern() -> re.Pattern[str]:
    return re.compile(load_table("prefixes")["process"])


def _sort_processes_apart(lines: list[str]) -> list[str]:
    """Moves each line up to the last line of its own process, when only a few of others' came between."""
    find_process = _process_pattern().search
    runs: list[list[str]] = []
    latest: dict[str, tuple[int, list[str]]] = {}
    for index, line in enumerate(lines):
        found = find_process(line, 0, 160)
        if not found:
            runs.append([line])
            if line == FENCE:
                latest.clear()
            continue
        seen_at, run = latest.get(found[0], (0, []))
        # A traceback starts a run of its own, so that failures stay in the order in which they happened.
        if not run or index - seen_at > INTERLEAVING_GAP or "Traceback (" in line:
            run = []
            runs.append(run)
        run.append(line)
        latest[found[0]] = index, run
    return [line for run in runs for line in run]
