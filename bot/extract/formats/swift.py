"""Swift's fatal errors, and the backtraces that its runtime prints."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import signal_name
from bot.extract.identity.volatile import base_name
from bot.extract.stack import (
    HEX,
    NUMBER,
    bare_stack,
    likeliest_crashed,
    preceding,
    read_stack,
    read_threads,
    rows_matching,
)
from bot.text.pattern import Pattern

KINDS = r"(?:Fatal error|Precondition failed|Assertion failed)"
FATAL = Pattern(rf"(?:(?P<file>[^\s:]+\.swift):\d+|(?:Thread|Task) \d+): (?P<kind>{KINDS})(?:: (?P<message>.*))?")
OLD_FATAL = Pattern(rf"(?P<kind>{KINDS}): (?P<message>.*): file (?P<file>.*\.swift), line \d+")
CRASHED = Pattern(r"Program crashed: (?P<message>.*?)(?: \*\*\*)?$")
SIGNAL = Pattern(r"\*\*\* Signal (?P<number>\d{1,2}): Backtracing")
REASONS = {"Bad pointer": "SIGSEGV", "Illegal": "SIGILL", "Abort": "SIGABRT", "Bus": "SIGBUS", "Float": "SIGFPE"}
THREAD = Pattern(r"Thread \d+(?: \".*\")?(?: crashed)?:$")
MARKS = r"(?:\[[a-z]+\]\s+)*"
read_row = rows_matching(
    Pattern(
        rf"(?P<number>{NUMBER})\s+{MARKS}(?:{HEX}\s+)?(?P<function>.*) in (?P<module>[\w.+-]+)"
        r"(?: at (?P<location>.*))?"
    ),
    Pattern(rf"(?P<number>{NUMBER})\s+{MARKS}(?:{HEX}\s+)?(?P<function>.*) at (?P<location>\S+\.swift:\d+(?::\d+)?)"),
)


def read_fatal_error(lines: Sequence[str], index: int) -> Finding | None:
    fatal = FATAL.search(lines[index]) or OLD_FATAL.search(lines[index])
    if not fatal:
        return None
    kind = "Fatal error" if fatal["kind"] == "Fatal error" else "assertion"
    return Finding(
        "swift", index, index + 1, kind, fatal["message"].strip() or fatal["kind"], source=base_name(fatal["file"])
    )


def read_crash(lines: Sequence[str], index: int) -> Finding | None:
    crashed = CRASHED.search(lines[index])
    if not crashed:
        return None
    numbered = next(filter(None, (SIGNAL.search(line) for _, line in preceding(lines, index, 4))), None)
    described = next((name for words, name in REASONS.items() if crashed["message"].startswith(words)), "SIGTRAP")
    signal = (numbered and signal_name(int(numbered["number"]))) or described
    threads = read_threads(lines, index + 1, read_row, THREAD, until=CRASHED)
    frames = next((t.frames for t in threads if t.heading.endswith("crashed:")), None) or likeliest_crashed(threads)
    return Finding("swift", index, threads[-1].end if threads else index + 1, signal, crashed["message"], frames)


def read_crashed_thread(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("swift", index, read_stack(lines, index + 1, read_row, until=THREAD))


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("swift", index, read_stack(lines, index, read_row, until=THREAD), at_least=2)


FORMATS = (
    Format(r"\d +\[(?:ra|inlined|async)\] ", read_rows),
    Format(rf"(?:\.swift:\d+|(?:Thread|Task) \d+): {KINDS}|\.swift, line \d", read_fatal_error),
    Format(r"Program crashed: ", read_crash),
    Format(r"Thread \d+(?: \"[^\"\n]*\")? crashed:", read_crashed_thread),
)
