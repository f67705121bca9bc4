"""Which frame of a stack is to blame. What counts as machinery is in data/machinery.yml."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, takewhile

from bot.extract.data_files import load_table
from bot.extract.model import Frame
from bot.text.pattern import Pattern

WAIT_DEPTH = 6  # a sleeping thread shows its system call within this many frames
_LIBRARY_FILE = Pattern(r"\.(?:so[\d.]*|dylib|dll|pyd|node)$|^[A-Z]\w+$")  # the last is a framework


def find_culprit(frames: Sequence[Frame]) -> Frame | None:
    """The innermost named frame that is not machinery or, failing that, the innermost library routine."""
    suspects = [frame for frame in _suspects(frames) if frame.function and not _is("machinery", frame)]
    return next((frame for frame in suspects if not _is("library", frame)), suspects[0] if suspects else None)


def blame(frames: Sequence[Frame], named: Iterable[Frame]) -> Frame | None:
    """Where the stack shows no function of the program's: the one that the error names, or else a stripped library."""
    culprit = find_culprit(frames)
    if culprit and not _is("library", culprit) and not (culprit.file or "").endswith(".py"):
        return culprit
    inner = takewhile(lambda frame: frame != culprit, _suspects(frames))
    stripped = (frame for frame in inner if frame.module and _LIBRARY_FILE.search(frame.module))
    others = [frame for frame in chain(named, stripped) if not _is("failure", frame) and not _is("machinery", frame)]
    named_routine = next((frame for frame in others if frame.function), None)
    return next((frame for frame in others if not _is("library", frame)), culprit or named_routine)


def find_caller(frames: Sequence[Frame]) -> Frame | None:
    """Like `find_culprit`, but past standard routines that every program's bad input ends in, such as JSON's."""
    return find_culprit([frame for frame in frames if not _is("standard", frame)]) or find_culprit(frames)


def is_failing(frames: Sequence[Frame]) -> bool:
    """Whether the thread is aborting, throwing or handling a signal."""
    return any(_is("failure", frame) for frame in frames)


def is_idle(frames: Sequence[Frame]) -> bool:
    """Whether the thread is only waiting, as all but one are in a dump of every thread."""
    return any(_is("waiting", frame) for frame in frames[:WAIT_DEPTH]) and not is_failing(frames)


def _suspects(frames: Sequence[Frame]) -> Sequence[Frame]:
    """Frames inside the failure only report it, and whoever called `exit` did not break what it destroys."""
    start = max((index + 1 for index, frame in enumerate(frames) if _is("failure", frame)), default=0)
    end = next((index for index in range(start, len(frames)) if _is("exit", frames[index])), len(frames))
    return frames[start:end]


@lru_cache(maxsize=8192)
def _is(role: str, frame: Frame) -> bool:
    path = (frame.file or "").replace("\\", "/")
    if path.endswith((".py", ".pyx")) or path.startswith("<frozen "):
        return _matches(role, "python", f"/{path}:{frame.function or ''}")
    return (
        _matches(role, "functions", frame.function)
        or _matches(role, "modules", frame.module)
        or _matches(role, "files", path and f"/{path}")
    )


def _matches(role: str, field: str, value: str | None) -> bool:
    pattern = _patterns().get((role, field))
    return bool(value and pattern and pattern.fullmatch(value))


@cache
def _patterns() -> dict[tuple[str, str], Pattern]:
    return {
        (role, field): Pattern("|".join(map(_glob_to_regex, globs)))
        for role, fields in load_table("machinery").items()
        for field, globs in fields.items()
    }


def _glob_to_regex(glob: str) -> str:
    wildcards = {r"\*": ".*", r"\?": "[^/]*", r"\{": "(?:", ",": "|", r"\}": ")"}
    regex = re.escape(glob)
    for wildcard, meaning in wildcards.items():
        regex = regex.replace(wildcard, meaning)
    return regex
