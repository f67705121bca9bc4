"""Reports of the compilers' sanitizers, Valgrind and NVIDIA's compute-sanitizer. The first stack is the fault's."""

from collections.abc import Sequence

from bot.extract.formats import numbered
from bot.extract.formats.base import Finding, Format
from bot.extract.stack import HEX, THREAD_GAP, RowReader, following, read_stack, rows_matching
from bot.text.pattern import Pattern

PID = r"(?:==\d+==\s*)?"
REPORT = Pattern(
    rf"{PID}(?P<severity>ERROR: |WARNING: )?(?P<tool>[A-Z]\w+Sanitizer): (?P<message>.*?)"
    r"(?P<detail> \(pc .*| at pc .*| \(pid=.*)?$"
)
SUMMARY = Pattern(r"SUMMARY: (?P<tool>\w+Sanitizer): (?P<kind>data race|[\w-]+)")
SIGNALS = {"SEGV": "SIGSEGV", "BUS": "SIGBUS", "FPE": "SIGFPE", "ILL": "SIGILL", "ABRT": "SIGABRT"}
UNDEFINED = Pattern(r"\S+:\d+:\d+: runtime error: (?P<message>.*)")

VALGRIND_ERROR = Pattern(rf"{PID}(?P<message>Invalid (?:read|write) of size \d+|Invalid free\(\))")
VALGRIND_SIGNAL = Pattern(r"terminating with default action of signal \d+ \((?P<signal>SIG(?:SEGV|ABRT|ILL|BUS|FPE))")
read_valgrind_row = rows_matching(
    Pattern(rf"{PID}(?:at|by) {HEX}: (?P<function>.*?)(?: \((?:in (?P<module>[^()]+)|(?P<location>[^()]+:\d+))\))?")
)

DEVICE_ERROR = Pattern(r"=*\s*(?P<message>Invalid __\w+__ (?:read|write|atomic) of size \d+)")
read_device_row = rows_matching(
    Pattern(rf"=*\s*(?:at|Device Frame:) ?(?:{HEX} in )?(?P<function>.*?)(?: in (?P<location>\S+:\d+))?")
)


def read_report(lines: Sequence[str], index: int) -> Finding | None:
    report = REPORT.match(lines[index])
    if not report:
        return None
    stack = read_stack(lines, index + 1, numbered.read_row, within=THREAD_GAP)
    if not (stack.frames or report["severity"] or report["detail"]):
        return None
    end = _after_report(lines, stack.end, numbered.read_row)
    if report["tool"] == "LeakSanitizer":
        return Finding("sanitizer", index, end)
    kind = SIGNALS.get(report["message"].partition(" ")[0], report["tool"])
    return Finding("sanitizer", index, end, kind, report["message"], stack.frames)


def read_summary(lines: Sequence[str], index: int) -> Finding | None:
    summary = SUMMARY.match(lines[index])
    if not summary or summary["kind"].isdigit():  # the number of bytes leaked
        return None
    if signal := SIGNALS.get(summary["kind"]):
        return Finding("sanitizer", index, index + 1, signal)
    return Finding("sanitizer", index, index + 1, summary["tool"], summary["kind"])


def _after_report(lines: Sequence[str], end: int, read_row: RowReader) -> int:
    """Past the stacks that say where the memory was allocated or freed, and past the summary."""
    while True:
        for index, line in following(lines, end, 2 * THREAD_GAP):
            if SUMMARY.match(line):
                return index + 1
            if REPORT.match(line) or UNDEFINED.search(line) or VALGRIND_ERROR.match(line):
                return end
            if row := read_row(lines, index):
                end = index + row.height
                break
        else:
            return end


def read_undefined_behaviour(lines: Sequence[str], index: int) -> Finding | None:
    report = UNDEFINED.search(lines[index])
    if not report:
        return None
    stack = read_stack(lines, index + 1, numbered.read_row)
    end = _after_report(lines, stack.end, lambda *_: None)
    return Finding("sanitizer", index, end, "UndefinedBehaviorSanitizer", report["message"], stack.frames)


def read_valgrind(lines: Sequence[str], index: int) -> Finding | None:
    error, killed = VALGRIND_ERROR.match(lines[index]), VALGRIND_SIGNAL.search(lines[index])
    stack = read_stack(lines, index + 1, read_valgrind_row, within=3, gap=0) if error or killed else None
    if not stack or not stack.frames:
        return None
    end = _after_report(lines, stack.end, read_valgrind_row)
    kind = killed["signal"] if killed else "Memcheck"
    return Finding("valgrind", index, end, kind, error["message"] if error else "", stack.frames)


def read_device_error(lines: Sequence[str], index: int) -> Finding | None:
    error = DEVICE_ERROR.match(lines[index])
    stack = read_stack(lines, index + 1, read_device_row, gap=3, until=DEVICE_ERROR)
    if not error or not stack.frames:
        return None
    return Finding("sanitizer", index, stack.end, "Memcheck", error["message"], stack.frames)


FORMATS = (
    Format(r"SUMMARY: \w+Sanitizer: ", read_summary),
    Format(r"[a-z]Sanitizer: ", read_report),
    Format(r":\d+: runtime error: ", read_undefined_behaviour),
    Format(r"Invalid (?:read of size|write of size|free\(\))|terminating with default action", read_valgrind),
    Format(r"Invalid __\w+__ ", read_device_error),
)
