"""What the readers of stacks share: building frames, following rows down a log, and choosing the crashed thread."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.extract.formats.base import MAX_FRAMES, Finding
from bot.extract.identity.culprit import is_failing, is_idle
from bot.extract.identity.symbols import tidy_function
from bot.extract.identity.volatile import base_name
from bot.extract.model import Frame
from bot.text.pattern import Groups, Pattern

GAP = 4  # foreign lines that may stand between two rows of a numbered stack
THREAD_GAP = 8  # between two threads
REPORT_GAP = 60  # between a report's first line and its first stack
MAX_HEADINGS = 3  # in a row: a thread may have two, or no frames
MAX_BLANKS = 6
# An unsymbolised address is printed as an offset from the nearest export, which is some other function.
MAX_OFFSET = 0x40000

HEX = r"0x[0-9a-fA-F]+"
NUMBER = r"\d{1,6}"
UNKNOWN_PREFIX = r"(?:.*?[:\]|>] +)??"  # of a logger that cleaning does not know; for rows that are unmistakable
OFFSET = Pattern(r"\+ ?(?P<offset>0x[0-9a-fA-F]{1,16}|[1-9]\d{0,18})$")
LOCATION = Pattern(r"(?P<file>.*?)(?::(?P<line>\d{1,9}|\?|-1)(?::\d+)?)?")
UNKNOWN = {"", "?", "??", "???", "<unknown>", "<null>", "<compiler-generated>", "/<compiler-generated>"}

Frames = tuple[Frame, ...]


@dataclass(frozen=True, slots=True)
class Row:
    frame: Frame
    number: int | None = None
    height: int = 1  # the lines that it takes


@dataclass(frozen=True, slots=True)
class Stack:
    frames: Frames
    end: int  # the line after its last row


@dataclass(frozen=True, slots=True)
class Thread(Stack):
    heading: str


RowReader = Callable[[Sequence[str], int], Row | None]


def make_frame(function: str = "", module: str = "", location: str = "") -> Frame:
    """A frame from a signature, a library's path and a `file:line:column`, each as printed."""
    offset = OFFSET.search(function.rstrip()) if "+" in function else None
    misnamed = offset and int(offset["offset"], 0) > MAX_OFFSET
    module = base_name(module.strip()).rpartition("!")[2]  # Android names a library inside its package
    place = (location and LOCATION.fullmatch(location.strip())) or {"file": "", "line": ""}
    return Frame(
        function=None if misnamed else tidy_function(function),
        module=None if module in UNKNOWN else module,
        file=None if place["file"] in UNKNOWN else place["file"],
        line=(int(place["line"]) or None) if place["line"].isdigit() else None,
    )


def make_row(groups: Groups, height: int = 1) -> Row:
    """A row from the groups `function`, `module`, `location` and `number`, whichever a pattern has."""
    frame = make_frame(groups.get("function", ""), groups.get("module", ""), groups.get("location", ""))
    return Row(frame, int(groups["number"]) if groups.get("number") else None, height)


def rows_matching(*patterns: Pattern) -> RowReader:
    """A reader of rows that take one line each and match one of the patterns in full."""

    def read_row(lines: Sequence[str], index: int) -> Row | None:
        line = lines[index]
        groups = next(filter(None, (pattern.fullmatch(line) for pattern in patterns)), None)
        return make_row(groups) if groups else None

    return read_row


def with_location_below(row: Row, lines: Sequence[str], index: int, pattern: Pattern) -> Row:
    """The row at `index` with the `location` that its tool prints on a line of its own."""
    for below, line in following(lines, index + row.height, 1):
        if groups := pattern.match(line):
            place = make_frame(location=groups["location"])
            return Row(replace(row.frame, file=place.file, line=place.line), row.number, below + 1 - index)
    return row


def following(lines: Sequence[str], start: int, count: int) -> Iterator[tuple[int, str]]:
    """Up to `count` lines from `start` on, with their indexes. Short runs of blank lines do not count."""
    blanks = 0
    for index in range(start, len(lines)):
        if count <= 0 or blanks > MAX_BLANKS:
            return
        if line := lines[index]:
            yield index, line
            count, blanks = count - 1, 0
        else:
            blanks += 1


def preceding(lines: Sequence[str], end: int, count: int) -> Iterator[tuple[int, str]]:
    """The non-blank lines among the `count` before `end`, nearest first."""
    for index in range(end - 1, max(end - count, 0) - 1, -1):
        if line := lines[index]:
            yield index, line


def read_stack(
    lines: Sequence[str],
    start: int,
    read_row: RowReader,
    *,
    within: int = 1,
    gap: int = GAP,
    step: int = 1,
    until: Pattern | None = None,
) -> Stack:
    """The rows that begin `within` so many lines of `start`, until their numbers start over or `until` matches.

    `step` is -1 where the numbers count down. Without rows, the stack is empty and ends at `start`.
    """
    frames: list[Frame] = []
    end, last = start, None
    while found := _next_row(lines, end, read_row, gap + 1 if last else within, until):
        index, row = found
        numbered = last is not None and last.number is not None and row.number is not None
        advance = ((row.number or 0) - (last.number or 0)) * step if last and numbered else 1
        # Inlined functions share a number, and ranks that crash together each print the same row.
        repeated = not advance and last is not None and row.frame == last.frame
        if advance < 0 or not (advance or repeated or index == end):
            break
        if not repeated:
            frames.append(row.frame)
        end, last = index + row.height, row
    return Stack(tuple(frames[::step][:MAX_FRAMES]), end)


def _next_row(
    lines: Sequence[str], start: int, read_row: RowReader, count: int, until: Pattern | None
) -> tuple[int, Row] | None:
    for index, line in following(lines, start, count):
        if row := read_row(lines, index):
            return index, row
        if until and until.match(line):
            break
    return None


def read_threads(
    lines: Sequence[str], start: int, read_row: RowReader, heading: Pattern, *, until: Pattern, gap: int = GAP
) -> list[Thread]:
    """The stacks of one report, each under its thread's `heading`. A line that holds `until` starts another report.

    The first may be some way down and lack a heading: people type commands, or paste a report in two parts.
    """
    threads: list[Thread] = []
    seen_stack = False
    while thread := _next_thread(lines, start, read_row, heading, until, gap, seen_stack):
        threads.append(thread)
        start = thread.end
        seen_stack = seen_stack or len(thread.frames) > 1
    return threads


def _next_thread(
    lines: Sequence[str], start: int, read_row: RowReader, heading: Pattern, until: Pattern, gap: int, seen_stack: bool
) -> Thread | None:
    title, headings = "", 0
    for index, line in following(lines, start, THREAD_GAP if seen_stack else REPORT_GAP):
        if headings > MAX_HEADINGS or until.search(line):
            break
        if heading.match(line):
            title, headings = line, headings + 1
        elif read_row(lines, index):
            if seen_stack and not title:
                break
            stack = read_stack(lines, index, read_row, gap=gap, until=heading)
            return Thread(stack.frames, stack.end, title)
    return None


def likeliest_crashed(stacks: Sequence[Stack]) -> Frames:
    """Of threads that no tool marked as crashed, one that is failing, or else one that is at least awake."""
    awake = [stack.frames for stack in stacks if stack.frames and not is_idle(stack.frames)]
    return next(filter(is_failing, awake), awake[0] if awake else ())


def longest(stacks: Sequence[Stack]) -> Frames:
    return max((stack.frames for stack in stacks), key=len, default=())


def bare_stack(name: str, start: int, stack: Stack, *, at_least: int = 1) -> Finding | None:
    """A stack that says nothing of what went wrong. An idle thread's is read, and comes back empty."""
    if len(stack.frames) >= at_least:
        return Finding(name, start, stack.end, frames=likeliest_crashed([stack]))
    # One row many times over must count as read, or each copy would scan the rest again.
    return Finding(name, start, stack.end) if stack.end - start > REPORT_GAP else None
