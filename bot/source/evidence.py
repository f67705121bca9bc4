"""Whether a line of the code bears the report out."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

from bot.extract import Crash
from bot.report.reading import Report
from bot.source.cites import Cite
from bot.source.code import line_at, squashed, start_of_statement, statement, without_comment, words
from bot.text.pattern import Pattern

SHORTEST_LINE = 10  # characters, below which a line fits by chance
QUOTED_WORDS = 4
FUNCTION_LINES = 300
NEARBY_LINES = 15

_CHECKED = Pattern(r"[\w:]+\((?P<condition>.{4,})\)")
_COMPARED = Pattern(r"\w+_(?P<operator>EQ|NE|LT|LE|GT|GE)\((?P<left>[^<]+?), (?P<right>[^<]+)\)")
_OPERATORS = {"EQ": "==", "NE": "!=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}


class Support(IntEnum):
    NONE = 0
    PLAUSIBLE = 1  # the line lies in the frame's function
    SHOWN = 2  # the report shows the line's code or its message, or the line calls the next frame


# Swift and Rust print a trap's place and its kind, but not its code.
_TRAPS = (
    (Pattern(r"found nil|'try!'"), Pattern(r"[\w)\]]!(?:[^=]|$)"), Support.SHOWN),
    (Pattern(r"::unwrap\(\)"), Pattern(r"\.unwrap\(\)"), Support.SHOWN),
    (Pattern(r"(?i)index out of (?:range|bounds)"), Pattern(r"[\w)]\["), Support.PLAUSIBLE),
    (Pattern(r"(?i)precondition failed"), Pattern(r"\bprecondition\w*\("), Support.PLAUSIBLE),
)


class Evidence:
    """What the report shows of the code."""

    def __init__(self, report: Report, crash: Crash) -> None:
        self._crash = crash
        self._text = f"{crash.context}\n{crash.excerpt}" + ("" if report.borrowed else f"\n{report.text}")
        self._fits: dict[tuple[Cite, str], bool] = {}

    def fit(self, cite: Cite, lines: Sequence[str]) -> Support:
        line = line_at(lines, cite.line)
        if not line.strip():
            return Support.NONE
        if (cite, line) not in self._fits:
            self._fits[cite, line] = self._shows(cite, without_comment(line).strip().rstrip(";"))
        if self._fits[cite, line] or self._raises_message(statement(lines, cite.line)):
            return Support.SHOWN
        if cite.is_python:
            return Support.SHOWN if self._prints_short_statement(cite, lines) else Support.NONE
        if not cite.function:
            traps = (
                support for said, code, support in _TRAPS if said.search(self._crash.headline) and code.search(line)
            )
            return next(traps, Support.NONE)
        if not _is_inside(cite.function, lines[max(0, cite.line - FUNCTION_LINES) : cite.line]):
            return Support.NONE
        calls = cite.callee not in ("", cite.function) and cite.callee in words(without_comment(line))
        return Support.SHOWN if calls else Support.PLAUSIBLE

    def moved_to(self, cite: Cite, lines: Sequence[str]) -> int | None:
        """In a patched or unknown version: the one line that is what the trace prints for this frame."""
        shown = squashed(self._printed_after(cite))
        if cite.is_python:
            found = [
                n for n, line in enumerate(lines, 1) if len(code := squashed(line)) >= SHORTEST_LINE and code in shown
            ]
        else:
            found = [n for n, line in enumerate(lines, 1) if len(line) > SHORTEST_LINE and _is_check(line, shown)]
        near = [number for number in found if abs(number - cite.line) <= NEARBY_LINES]
        return next((numbers[0] for numbers in (found, near) if len(numbers) == 1), None)

    def _shows(self, cite: Cite, code: str) -> bool:
        """A trace prints the whole line; a failed check prints its condition or its text."""
        if len(code) >= SHORTEST_LINE and squashed(code) in self._squashed:
            return True
        if cite.is_python or cite.function:
            return False
        checked = _CHECKED.fullmatch(code)
        after = self._printed_after(cite)
        said = after.partition("\n")[0].strip(": ")
        if said and f'"{said}"' in code:
            return True
        printed = squashed(after + self._crash.message)
        if compared := _COMPARED.match(code):
            return squashed(compared["left"] + _OPERATORS[compared["operator"]] + compared["right"]) in printed
        return bool(checked and squashed(checked["condition"]) in printed)

    def _prints_short_statement(self, cite: Cite, lines: Sequence[str]) -> bool:
        """Right below its frame. A scrap of a longer statement, such as `)`, would fit anywhere."""
        line = line_at(lines, cite.line)
        if len(line.strip()) >= SHORTEST_LINE or self._printed_after(cite).split("\n")[-1].strip() != line.strip():
            return False
        return start_of_statement(lines, cite.line) == cite.line and statement(lines, cite.line) == line

    def _raises_message(self, code: str) -> bool:
        if '"' not in code and "'" not in code:
            return False
        if (first := self._crash.message.partition("\n")[0].rpartition(": ")[2]) and f'"{first}"' in code:
            return True
        said = words(code.lower())
        return any(tuple(said[n : n + QUOTED_WORDS]) in self._phrases for n in range(len(said)))

    def _printed_after(self, cite: Cite) -> str:
        """The rest of the line that cites the place, and the next line."""
        for mark in (f'{cite.name}", line {cite.line},', f"{cite.name}:{cite.line}"):
            if (start := self._text.find(mark)) >= 0:
                rest = self._text[start + len(mark) : start + 1000].partition('File "')[0]
                return "\n".join([line for line in rest.split("\n") if line.strip()][:2])
        return ""

    @cached_property
    def _squashed(self) -> str:
        return squashed(self._text)

    @cached_property
    def _phrases(self) -> set[tuple[str, ...]]:
        said = words(self._crash.message[:2000].lower())
        return {tuple(said[n : n + QUOTED_WORDS]) for n in range(len(said) - QUOTED_WORDS + 1)}


def _is_inside(function: str, above: Sequence[str]) -> bool:
    """Whether the last of the lines follows the function's name, with no top-level block ending in between."""
    ended = max((n + 1 for n, line in enumerate(above[:-1]) if line.rstrip() == "}"), default=0)
    return any(function in line for line in above[ended:])


def _is_check(line: str, printed: str) -> bool:
    """Whether the line is the assertion whose condition the error prints."""
    if "(" not in line or squashed(line.partition("(")[2])[:4] not in printed:
        return False
    code = squashed(without_comment(line[:500])).rstrip(";")
    checked = _CHECKED.fullmatch(code)
    return bool(checked and (code in printed or (len(checked["condition"]) > 15 and checked["condition"] in printed)))
