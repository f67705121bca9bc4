"""An lldb session, and the stop reason that Xcode shows beside the crashing line."""

from collections.abc import Sequence

from bot.extract.formats import numbered
from bot.extract.formats.base import Finding, Format
from bot.extract.identity.culprit import is_failing
from bot.extract.identity.signals import CRASH_SIGNALS, find_signal
from bot.extract.stack import (
    HEX,
    NUMBER,
    Row,
    bare_stack,
    likeliest_crashed,
    longest,
    make_row,
    read_stack,
    read_threads,
)
from bot.text.pattern import Pattern

SYMBOL = r"(?P<function>.*?)(?: at (?P<location>[^\s()]+:\d+(?::\d+)?))?(?: \[(?:opt|inlined|artificial)\])*"
FRAME = Pattern(rf"(?:[*-] +)?frame #(?P<number>{NUMBER}):\s+(?:{HEX}\s*)?(?:(?P<module>[^`]+)`{SYMBOL})?")
# Markdown takes the backtick for the start of code, so a copy of the rendered page has lost it.
FRAME_WITHOUT_BACKTICK = Pattern(
    rf"(?:[*-] +)?frame #(?P<number>{NUMBER}):\s+{HEX}\s+(?P<module>\S+?\.(?:dylib|so(?:\.\d+)*))?{SYMBOL}"
)
UNNUMBERED = Pattern(rf"(?:#?\d+:?\s+)?(?:{HEX}\s+)?(?P<module>[\w.+-]+)`(?P<function>[\w+-][^`]*[^`:])")
THREAD = Pattern(r"(?:[*-] +)?thread #\d+")
STOP = Pattern(r"(?:[*-] +)?thread #\d+.*stop reason = (?P<reason>.*)")
XCODE_STOP = Pattern(
    r"(?:(?:Thread|Task) \d+|\w+ \(\d+\)): (?P<reason>(?:EXC_[A-Z_]+|signal SIG[A-Z]+)\b(?: \([^)]*\))?)"
)
RELAUNCH = Pattern(r"Process \d+ (?:resuming|exited)|\(lldb\) (?:r|run|process launch)\b")
FATAL_REASON = Pattern(r"hit program assert|Fatal error|Swift runtime failure|Exception 0x")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    line = lines[index]
    groups = FRAME.fullmatch(line) or FRAME_WITHOUT_BACKTICK.fullmatch(line) or UNNUMBERED.fullmatch(line)
    if not groups:
        return None
    # `outer [inlined] inner`: the location is the inner function's.
    return make_row(groups | {"function": groups["function"].rpartition(" [inlined] ")[2]})


def read_session(lines: Sequence[str], index: int) -> Finding | None:
    first = lines[index]
    if not THREAD.match(first):
        return None
    threads = read_threads(lines, index, read_row, THREAD, until=RELAUNCH)
    end = threads[-1].end if threads else index + 1
    reason = next(filter(None, map(_fatal_reason, (first, *(thread.heading for thread in threads)))), "")
    if reason:
        stopped = [thread for thread in threads if _fatal_reason(thread.heading) == reason]
        signal = find_signal(reason)
        return Finding("lldb", index, end, signal, reason if signal else "", longest(stopped))
    # Stopped by hand or at a breakpoint.
    frames = likeliest_crashed(threads)
    return Finding("lldb", index, end, frames=frames if is_failing(frames) or not STOP.match(first) else ())


def _fatal_reason(heading: str) -> str:
    stop = STOP.match(heading)
    reason = stop["reason"].removeprefix("signal ") if stop else ""
    return reason if find_signal(reason) in CRASH_SIGNALS or FATAL_REASON.match(reason) else ""


def read_frames(lines: Sequence[str], index: int) -> Finding | None:
    stack = read_stack(lines, index, read_row, until=THREAD)
    return bare_stack("lldb", index, stack, at_least=1 if "frame #" in lines[index] else 2)


def read_xcode_stop(lines: Sequence[str], index: int) -> Finding | None:
    stop = XCODE_STOP.search(lines[index])
    if not stop or (signal := find_signal(stop["reason"])) not in CRASH_SIGNALS:
        return None
    stack = read_stack(lines, index + 1, numbered.read_row, within=2)
    return Finding("xcode", index, stack.end, signal, stop["reason"].removeprefix("signal "), stack.frames)


FORMATS = (
    Format(r"thread #\d+[,:]", read_session),
    Format(r"frame #\d+: +(?:0x|\S+`)|\.(?:dylib|so(?:\.\d+)*)`\w", read_frames),
    Format(r"(?:(?:Thread|Task) \d+|\(\d+\)): (?:EXC_|signal SIG)", read_xcode_stop),
)
