"""The places that a crash cites, which files they are, and whether a line there bears the report out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from bot.extract import Crash, Frame
from bot.extract.identity.culprit import find_culprit, is_failing
from bot.report.reading import Report
from bot.source.code import line_at, squashed, statement, without_comment, words
from bot.source.files import Tree
from bot.text.pattern import Pattern

MAX_FRAMES = 200
MAX_NAMESAKES = 3  # files that one citation may mean
SHORTEST_LINE = 10  # characters, below which a line fits by chance
QUOTED_WORDS = 4
FUNCTION_LINES = 300
NEARBY_LINES = 15

_INSTALLED = Pattern(r".*-packages/(?P<path>.+)")
_CHECKED = Pattern(r"[\w:]+\((?P<condition>.{4,})\)")
_MACRO_NOISE = Pattern(r"\(\(.*|\[abi:\w+\]")


class Fit(IntEnum):
    NONE = 0
    PLAUSIBLE = 1  # the line lies in the frame's function
    SHOWN = 2  # the report shows the line's code or its message, or the line calls the next frame


@dataclass(frozen=True, slots=True)
class Cite:
    file: str  # with forward slashes
    line: int
    function: str = ""  # without its class or namespace
    callee: str = ""
    machinery: bool = False

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]

    @property
    def is_python(self) -> bool:
        return self.file.endswith(".py")


@dataclass(frozen=True, slots=True)
class Match:
    paths: tuple[str, ...] = ()
    certain: bool = False  # the folders agree too, so this is the repository's file even if no line fits


def cites_of(crash: Crash) -> list[Cite]:
    """In the order in which they may be the origin: frames from the innermost, then what the error prints."""
    frames = crash.frames[:MAX_FRAMES]
    failure = max((n + 1 for n, frame in enumerate(frames) if is_failing([frame])), default=0)
    cites = [
        Cite(
            _path(frame),
            frame.line,
            _short_name(frame),
            callee=_short_name(frames[n - 1]) if n else "",
            machinery=n < failure or bool(frame.function and not find_culprit([frame])),
        )
        for n, frame in enumerate(frames)
        if frame.file and frame.line
    ]
    if crash.location:
        printed = Cite(_slashed(crash.location.file), crash.location.line)
        # A native check lies further in than the interpreter that called it.
        cites.insert(next((n for n, cite in enumerate(cites) if cite.is_python), len(cites)), printed)
    return list(dict.fromkeys(cites))


def match(cite: Cite, tree: Tree) -> Match:
    installed = _INSTALLED.match(cite.file)
    parts = (installed["path"] if installed else cite.file).split("/")
    shared = {path: _shared_ending(parts, path.split("/")) for path in tree.by_name.get(cite.name, ())}
    most = max(shared.values(), default=0)
    paths = sorted((path for path, count in shared.items() if count == most), key=len)
    if installed:  # the package is a folder of the repository, or the repository itself
        paths = [path for path in paths if most == len(parts) or most == len(parts) - 1 == path.count("/") + 1 > 1]
        return Match(tuple(paths[:MAX_NAMESAKES]), bool(paths))
    whole = [path for path in paths if most == path.count("/") + 1]
    return Match(tuple((whole or paths)[:MAX_NAMESAKES]), most > 2 or (most == 2 and bool(whole)))


class Evidence:
    """What the report shows of the code."""

    def __init__(self, report: Report, crash: Crash) -> None:
        self._crash = crash
        self._text = f"{crash.context}\n{crash.excerpt}" + ("" if report.borrowed else f"\n{report.text}")
        self._fits: dict[tuple[Cite, str], bool] = {}

    def fit(self, cite: Cite, lines: Sequence[str]) -> Fit:
        line = line_at(lines, cite.line)
        if not line.strip():
            return Fit.NONE
        if (cite, line) not in self._fits:
            self._fits[cite, line] = self._shows(cite, without_comment(line).strip().rstrip(";"))
        if self._fits[cite, line] or self._raises_message(statement(lines, cite.line)):
            return Fit.SHOWN
        above = lines[max(0, cite.line - FUNCTION_LINES) : cite.line]
        inside = cite.function and not cite.is_python and any(cite.function in each for each in above)
        if not inside:
            return Fit.NONE
        calls = cite.callee not in ("", cite.function) and cite.callee in words(without_comment(line))
        return Fit.SHOWN if calls else Fit.PLAUSIBLE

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
        return bool(checked and squashed(checked["condition"]) in printed)

    def _raises_message(self, code: str) -> bool:
        if '"' not in code and "'" not in code:
            return False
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


def _is_check(line: str, printed: str) -> bool:
    """Whether the line is the assertion whose condition the error prints."""
    if "(" not in line or squashed(line.partition("(")[2])[:4] not in printed:
        return False
    code = squashed(without_comment(line[:500])).rstrip(";")
    checked = _CHECKED.fullmatch(code)
    return bool(checked and (code in printed or (len(checked["condition"]) > 15 and checked["condition"] in printed)))


def _shared_ending(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = zip(reversed(one), reversed(other), strict=False)
    return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


def _slashed(file: str) -> str:
    return "/".join(part for part in file.replace("\\", "/").split("/") if part not in ("", "."))


def _path(frame: Frame) -> str:
    file = _slashed(frame.file or "")
    if file.endswith((".java", ".kt")) and "/" not in file:  # the JVM's folders are in the function's name
        return "/".join([*(frame.function or "").split(".")[:-2], file])
    return file


def _short_name(frame: Frame) -> str:
    names = words(_MACRO_NOISE.remove(frame.function or "").partition("(")[0])
    return names[-1] if names else ""
