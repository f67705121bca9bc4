"""Exceptions on the JVM and on Android. Of a chain of causes, the last is the root."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.model import Frame
from bot.extract.stack import UNKNOWN_PREFIX, Row, Stack, bare_stack, following, read_stack
from bot.text.pattern import Pattern

MESSAGE_LINES = 8

CLASS = r"(?:[a-z]\w*\.)+[A-Z][\w$]*"
THROWABLE = r"(?:[a-z]\w*\.)+(?:[A-Z][\w$]*)?(?:Exception|Error|Throwable)"
MESSAGE = r"(?:: ?(?P<message>.*))?$"
ANNOUNCED = Pattern(rf"(?:Exception in thread \".*?\"|Caused by:?|Fatal Exception:) (?P<type>{CLASS}){MESSAGE}")
THROWN = Pattern(rf"(?:^|[\s:])(?P<type>{THROWABLE}){MESSAGE}")
# Python's exceptions have dotted names too, so without frames only these packages are taken for Java's.
JAVA_PACKAGE = Pattern(r"(?:javax?|android|kotlin|org|com|ai|io)\.")
BUILD_TOOL = Pattern(r"org\.gradle\.|com\.android\.(?:build|ide|tools)\.|org\.apache\.maven\.")
CAUSE = Pattern(rf"Caused by:? (?P<type>{CLASS}){MESSAGE}")
ROW = Pattern(
    rf"(?:{UNKNOWN_PREFIX}at )?(?:[\w.@-]*/){{0,2}}(?P<function>[\w$]+(?:\.[\w$<>/-]+)+) ?"
    r"\((?:(?P<file>[\w$-]+\.(?:java|kt|scala|groovy|clj)|SourceFile)|Native Method|Unknown Source|[\w.@ -]*:)"
    r":?(?P<line>\d{1,9})?\)"
)
THROWN_OR_CAUSE = Pattern(rf"Caused by|Exception in thread|{THROWABLE}")
OMITTED = Pattern(r"\.\.\. \d+ (?:more|common frames)|Suppressed: ")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    groups = ROW.match(lines[index])
    if not groups:
        return None
    return Row(Frame(groups["function"], None, groups["file"] or None, int(groups["line"] or 0) or None))


def read_exception(lines: Sequence[str], index: int) -> Finding | None:
    line = lines[index]
    thrown = ANNOUNCED.search(line) or THROWN.search(line)
    if not thrown:
        return None
    message, stack = _body(thrown["message"], lines, index + 1)
    if not stack.frames and not (JAVA_PACKAGE.match(thrown["type"]) and _stands_alone(line, thrown["all"])):
        return None
    frames, end = stack.frames, stack.end
    while cause := _next_cause(lines, end):
        at, thrown = cause
        message, stack = _body(thrown["message"], lines, at + 1)
        frames, end = stack.frames or frames, stack.end
    if BUILD_TOOL.match(thrown["type"]) or any(BUILD_TOOL.match(frame.function or "") for frame in frames):
        return Finding("java", index, end)
    return Finding("java", index, end, thrown["type"], message, frames, open_ended=not frames)


def _stands_alone(line: str, thrown: str) -> bool:
    """Whether the line is the exception, and not code or a sentence that names it."""
    before = line.removesuffix(thrown)
    return (": " in thrown or " in thread " in thrown) and (not before or before.endswith((":", "]", "`")))


def _body(message: str, lines: Sequence[str], start: int) -> tuple[str, Stack]:
    """The whole message, which may run over several lines, and the frames below it."""
    more: list[str] = []
    for index, line in following(lines, start, MESSAGE_LINES):
        if read_row(lines, index):
            return "\n".join((message, *more)).strip(), read_stack(lines, index, read_row, gap=1, until=THROWN_OR_CAUSE)
        if THROWN_OR_CAUSE.match(line) or OMITTED.match(line):
            break
        more.append(line)
    return message.strip(), Stack((), start)


def _next_cause(lines: Sequence[str], start: int) -> tuple[int, dict[str, str]] | None:
    for index, line in following(lines, start, 2):
        if cause := CAUSE.match(line):
            return index, cause
    return None


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("java", index, read_stack(lines, index, read_row, gap=1, until=THROWN_OR_CAUSE), at_least=2)


FORMATS = (
    Format(
        r"Exception in thread \"|Caused by:? [a-z]\w*\.|[a-z]\.(?:[A-Z][\w$]*)?(?:Exception|Error|Throwable)\b",
        read_exception,
    ),
    Format(r"\.(?:java|kt|scala):\d+\)|\(Native Method\)|\(Unknown Source", read_rows),
)
