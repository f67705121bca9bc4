"""The report of a JVM that crashed in native code: its banner on the console, or the whole hs_err_pid file."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import find_signal
from bot.extract.stack import HEX, REPORT_GAP, Stack, bare_stack, following, read_stack, rows_matching
from bot.text.pattern import Pattern

SIGNAL = Pattern(rf"(?P<message>(?:SIG[A-Z]+|EXCEPTION_[A-Z_]+) \({HEX}\)) at pc=")
FRAMES_HEADING = Pattern(r"Native frames: ")
read_row = rows_matching(
    Pattern(rf"#? *[CVv]\s+(?:\[(?P<module>[^\]]+?)(?:\+{HEX})?\]|{HEX}|~.*)\s*(?P<function>.*?)(?:  \(\S+:\d+\))?"),
    Pattern(r"#? *[jJ]\s+(?:\d+%? +(?:c[12] |C[12] |jvmci )?\s*)?(?P<function>[\w$.<>]+)\(.*"),
)


def read_report(lines: Sequence[str], index: int) -> Finding | None:
    signal = SIGNAL.search(lines[index])
    if not signal:
        return None
    stack = Stack((), index + 1)
    for at, line in following(lines, index + 1, REPORT_GAP):
        if SIGNAL.search(line):
            break
        # The banner's one frame stands in until the file's full list.
        if FRAMES_HEADING.match(line) or "Problematic frame:" in line:
            found = read_stack(lines, at + 1, read_row, gap=0)
            stack = found if found.frames else stack
    return Finding(
        "hs_err", index, stack.end, find_signal(signal["message"]) or "error", signal["message"], stack.frames
    )


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("hs_err", index, read_stack(lines, index, read_row, gap=0))


FORMATS = (
    Format(r"[CV]  \[\S+\+0x", read_rows),
    Format(r"\) at pc=0x", read_report),
)
