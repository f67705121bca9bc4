"""Apple's text crash reports, their look-alikes from crash services, and uncaught Objective-C exceptions."""

from collections.abc import Sequence

from bot.extract.formats import lldb
from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import CRASH_SIGNALS, find_signal
from bot.extract.stack import (
    HEX,
    NUMBER,
    REPORT_GAP,
    THREAD_GAP,
    UNKNOWN_PREFIX,
    Frames,
    Row,
    Thread,
    bare_stack,
    following,
    likeliest_crashed,
    make_row,
    read_stack,
    read_threads,
    rows_matching,
)
from bot.text.pattern import Pattern

COLUMN = r"(?:\s{2,}|\t| \.\.\. )"
PLACE = r"(?: \((?P<location>[^()]*:-?\d+)\))?(?: \[inlined\])?"
IMAGE = r"(?P<module>\?\?\?|[A-Za-z_][\w.+-]*(?: [\w.+-]+)*)"
LIBRARY = r"(?P<module>[\w.+-]+\.(?:dylib|so))"
ROWS = (
    # PLCrashReporter, which gives the image's address and then the symbol
    Pattern(rf"(?P<number>{NUMBER})\s+{IMAGE}\s+{HEX} {HEX} \+ \d+ \((?P<function>.* \+ \d+)\)"),
    Pattern(rf"{UNKNOWN_PREFIX}(?P<number>{NUMBER})\s+{IMAGE}\s+0x[0-9a-fA-F]{{7,}}(?:\s+(?P<function>.*?){PLACE})?"),
    Pattern(rf"(?P<number>{NUMBER})\s+{IMAGE}\s+{HEX}\s+(?P<function>\?\?\?|\(Missing.*|<redacted>|.* \+ \d+){PLACE}"),
    # Reporters tidy away the addresses, and then the numbers.
    Pattern(rf"(?P<number>{NUMBER})\s+(?P<module>[A-Za-z][\w.+-]*)\s+(?P<function>\S.* \+ \d+){PLACE}"),
    Pattern(
        rf"(?:(?P<number>{NUMBER})\s+)?\[?{LIBRARY}(?:{COLUMN}|[:\]]? +)"
        r"(?P<function>[-+]\[.*|[A-Za-z_][\w:~.]*(?:[(<].*| \+ \d+)?)"
    ),
    Pattern(rf"(?P<function>[A-Za-z_][\w:~]*(?:[(<].*[)>])?){COLUMN}\(?{LIBRARY}\)?"),
)
# Without a library's suffix or an offset, these are rows only inside a stack.
TWO_COLUMNS = Pattern(
    rf"(?:(?P<number>{NUMBER})\s+)?(?P<module>[A-Za-z][\w.+-]*){COLUMN}"
    r"(?P<function>(?:__\d+)?[-+]\[.*|\w*(?:::|_|[a-z][A-Z])[\w:~.]*(?:[(<].*| \+ \d+)?)"
)
SHORT_ADDRESS = Pattern(rf"(?:(?P<number>{NUMBER})\s+)?{IMAGE}{COLUMN}{HEX} (?P<function>.*?){PLACE}")
CALL_CHAIN = Pattern(
    r"(?:(?:<-|←) *(?:(?P<module>[\w.+-]+) +)?)?(?P<function>[-+]\[.*\]|[\w.]*(?:::|_|[a-z][A-Z])[\w:~.]*)(?:\(.*\))?"
)

THREAD = Pattern(r"Thread \d+(?:$|:|\s{2}| Crashed| name)|Crashed:|Last Exception Backtrace|\w+ Specific Backtrace")
CRASHED = Pattern(r"(?i)crashed")
THROWN = Pattern(r"Backtrace")
EXCEPTION = Pattern(
    r"(?:(?:[-*] )?\**(?:Exception(?: [Tt]ype)?|Signal|Crash)\**:\**\s*)?`?(?P<message>EXC_[A-Z_]+\b[^`]*)"
)
NEXT_REPORT = Pattern(f"^{EXCEPTION.source}")
CODES = Pattern(r"Exception (?:Codes|Subtype):\s*(?P<codes>(?:KERN|EXC)_.*)")
NOTES = Pattern(r"Application Specific Information:")
EMPTY_NOTE = Pattern(r"abort\(\) called|.*:$|Thread \d|\*\*\* multi-threaded|dyld\d? |CoreSimulator|Performing @")
UNCAUGHT = Pattern(r"Terminating app due to uncaught exception '(?P<type>[\w.]+)', reason:(?: '(?P<message>.*?)'?)?$")
SERVICE_EXCEPTION = Pattern(r"Fatal Exception: (?P<type>NS\w+|std::\w+)\s*(?P<message>.*)")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    line = lines[index]
    groups = next(filter(None, (pattern.fullmatch(line) for pattern in ROWS)), None)
    if not groups or groups["module"] == "Thread":  # a row of gdb's `info threads`
        return None
    unsymbolised = groups["function"].startswith(f"{groups['module']} + ")
    return make_row(groups | {"function": ""} if unsymbolised else groups)


def _read_later_row(lines: Sequence[str], index: int) -> Row | None:
    return read_row(lines, index) or rows_matching(SHORT_ADDRESS, TWO_COLUMNS)(lines, index)


def _read_sketched_row(lines: Sequence[str], index: int) -> Row | None:
    return _read_later_row(lines, index) or lldb.read_row(lines, index) or rows_matching(CALL_CHAIN)(lines, index)


def read_report(lines: Sequence[str], index: int) -> Finding | None:
    exception = EXCEPTION.match(lines[index])
    signal = find_signal(exception["message"]) if exception else ""
    if not exception or not signal or (signal not in CRASH_SIGNALS and signal != "SIGKILL"):
        return None
    message = exception["message"].strip()
    sketch = read_stack(lines, index + 1, _read_sketched_row, gap=0)
    if len(sketch.frames) > 1:
        return Finding("apple", index, sketch.end, signal, message, sketch.frames)
    threads = _threads(lines, index + 1)
    end = threads[-1].end if threads else index + 1
    return Finding("apple", index, end, signal, _explain(message, lines, index + 1), _crashed(threads))


def _explain(message: str, lines: Sequence[str], start: int) -> str:
    """What the program said as it died or, failing that, the exception with the kernel's code for it."""
    codes, in_notes = "", False
    for _, line in following(lines, start, REPORT_GAP):
        if THREAD.match(line) or NEXT_REPORT.search(line) or (in_notes and line.endswith(":")):
            break
        if in_notes and not EMPTY_NOTE.match(line):
            return line
        in_notes = in_notes or bool(NOTES.match(line))
        if not codes and (found := CODES.match(line)):
            codes = found["codes"]
    return f"{message}, {codes}" if codes else message


def _threads(lines: Sequence[str], start: int) -> list[Thread]:
    return read_threads(lines, start, _read_later_row, THREAD, until=NEXT_REPORT)


def _crashed(threads: Sequence[Thread]) -> Frames:
    """Where an exception was thrown says more than the thread that then aborted."""
    for marker in (THROWN, CRASHED):
        for thread in threads:
            if marker.search(thread.heading):
                return thread.frames
    return likeliest_crashed(threads)


def read_all_threads(lines: Sequence[str], index: int) -> Finding | None:
    if not THREAD.match(lines[index]) or not any(read_row(lines, at) for at, _ in following(lines, index, 3)):
        return None
    threads = _threads(lines, index)
    return Finding("apple", index, threads[-1].end, frames=_crashed(threads)) if threads else None


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    if not read_row(lines, index):
        return None
    return bare_stack("apple", index, read_stack(lines, index, _read_later_row, gap=2, until=THREAD), at_least=2)


def read_uncaught(lines: Sequence[str], index: int) -> Finding | None:
    line = lines[index]
    exception = UNCAUGHT.search(line) or SERVICE_EXCEPTION.match(line)
    if not exception:
        return None
    message, start = exception["message"], index + 1
    for at, below in following(lines, start, 0 if message else 1):
        if not read_row(lines, at):
            message, start = below.strip("'"), at + 1
    stack = read_stack(lines, start, read_row, within=THREAD_GAP)
    end = next((at + 1 for at, below in following(lines, stack.end, 2) if "of type NSException" in below), stack.end)
    return Finding("nsexception", index, end, exception["type"], message, stack.frames)


FORMATS = (
    Format(r"EXC_(?:BAD_|CRASH|BREAKPOINT|ARITHMETIC)", read_report),
    Format(r"Thread \d+(?::|  |\t| Crashed| name)|Crashed:|Last Exception Backtrace", read_all_threads),
    Format(
        r"\d[ \t]+[\w?][\w?.+ -]*[ \t]0x[0-9a-f]+[ \t]+\S| \+ \d+(?:[ \r]*$| \()|\.dylib(?:  |\t|[:\]]? \w*[_:])",
        read_rows,
    ),
    Format(r"Terminating app due to uncaught exception|Fatal Exception: (?:NS|std::)", read_uncaught),
)
