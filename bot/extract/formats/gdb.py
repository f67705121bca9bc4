"""A gdb session: the line that says why the program stopped, the frame it stopped in, and the backtraces."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.formats.numbered import LOCALS_GAP, THREAD, parse_frame, read_row, unwrap
from bot.extract.identity.culprit import is_failing
from bot.extract.identity.signals import CRASH_SIGNALS
from bot.extract.stack import (
    Frames,
    Stack,
    Thread,
    following,
    likeliest_crashed,
    longest,
    make_row,
    read_threads,
)
from bot.text.pattern import Pattern

SIGNAL_TRIGGER = r"(?:received signal|terminated with signal) (?:SIG|CUDA_EXCEPTION)"
BREAKPOINT_TRIGGER = r"[Bb]reakpoint \d+(?:\.\d+)?, \S"
STOP = Pattern(
    r"(?:Thread (?P<thread>\d+)(?:\.\d+)?(?: \"[^\"]*\")?|Program) (?:received|terminated with) signal "
    r"(?P<message>(?P<signal>SIG[A-Z0-9]+|CUDA_EXCEPTION_\d+)(?:, [\w/ -]*\w)?)"
)
ANY_STOP = Pattern(f"{SIGNAL_TRIGGER}|{BREAKPOINT_TRIGGER}")


def read_signal(lines: Sequence[str], index: int) -> Finding | None:
    stop = STOP.search(lines[index])
    if not stop:
        return None
    # A copy of rendered Markdown has the frame on the same line.
    same_line = _gdb_frame(lines[index].partition(stop["all"])[2].lstrip(". "))
    top = Stack(same_line, index + 1) if same_line else _stop_frame(lines, index + 1)
    threads = _threads(lines, top.end)
    end = threads[-1].end if threads else top.end
    if stop["signal"] not in CRASH_SIGNALS and stop["signal"].startswith("SIG"):
        return Finding("gdb", index, end)
    frames = _crashed(threads, stop["thread"], top.frames)
    return Finding("gdb", index, end, stop["signal"], stop["message"], frames)


def read_breakpoint(lines: Sequence[str], index: int) -> Finding | None:
    """A backtrace taken at a breakpoint is no crash, unless the breakpoint was on the way to one."""
    threads = _threads(lines, index + 1)
    if not threads:
        return None
    frames = likeliest_crashed(threads)
    return Finding("gdb", index, threads[-1].end, frames=frames if is_failing(frames) else ())


def read_all_threads(lines: Sequence[str], index: int) -> Finding | None:
    threads = _threads(lines, index) if THREAD.match(lines[index]) else []
    # gdb lists threads from last to first, and a core file's first thread is the one that crashed.
    return Finding("gdb", index, threads[-1].end, frames=likeliest_crashed(threads[::-1])) if threads else None


def _threads(lines: Sequence[str], start: int) -> list[Thread]:
    return read_threads(lines, start, read_row, THREAD, until=ANY_STOP, gap=LOCALS_GAP)


def _stop_frame(lines: Sequence[str], start: int) -> Stack:
    for index, line in following(lines, start, 4):
        if line.startswith(("[", "warning:", "Download")):
            continue
        text, height = unwrap(line, lines, index)
        if frames := _gdb_frame(text):
            return Stack(frames, index + height)
        break
    return Stack((), start)


def _gdb_frame(text: str) -> Frames:
    parsed = None if "#" in text.partition(" ")[0] else parse_frame(text)
    return (make_row(parsed[1]).frame,) if parsed and parsed[0] == "gdb" else ()


def _crashed(threads: Sequence[Thread], number: str, top: Frames) -> Frames:
    """The thread that the stop line names, or one that stands where the program stopped, or the stop frame alone."""
    named = [thread for thread in threads if thread.heading.startswith(f"Thread {number} (")]
    untitled = [thread for thread in threads if not thread.heading]
    if not top:
        return longest(named or untitled) or likeliest_crashed(threads[::-1])
    same_top = [thread for thread in threads if thread.frames[0].function == top[0].function]
    return longest(named or same_top) or top + likeliest_crashed(untitled)


FORMATS = (
    Format(SIGNAL_TRIGGER, read_signal),
    Format(BREAKPOINT_TRIGGER, read_breakpoint),
    Format(r"Thread [\d.]+ \((?:Thread|LWP|process) ", read_all_threads),
)
