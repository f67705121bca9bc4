"""A minidump as Breakpad's and Crashpad's stack walkers print it."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import find_signal
from bot.extract.stack import HEX, NUMBER, REPORT_GAP, Row, following, make_row, read_stack
from bot.text.pattern import Pattern

REGISTERS = 40  # lines between two rows, with the stack's contents

REASON = Pattern(r"Crash reason: +(?P<message>.+)")
THREAD = Pattern(r"Thread \d+(?P<crashed>.* \(crashed\))?")
ROW = Pattern(
    rf"(?P<number>{NUMBER}) +(?P<module>[\w.+-]+)"
    rf"(?: \+ {HEX}|!(?P<function>.*?)(?: \[(?P<file>.*) : (?P<line>\d+) \+ {HEX}\])?)"
)


def read_row(lines: Sequence[str], index: int) -> Row | None:
    groups = ROW.fullmatch(lines[index])
    return make_row(groups | {"location": groups["file"] and f"{groups['file']}:{groups['line']}"}) if groups else None


def read_report(lines: Sequence[str], index: int) -> Finding | None:
    reason = REASON.match(lines[index])
    if not reason or not (signal := find_signal(reason["message"])):
        return None
    for at, line in following(lines, index + 1, REPORT_GAP):
        if REASON.match(line):
            break
        if (thread := THREAD.match(line)) and thread["crashed"]:
            stack = read_stack(lines, at + 1, read_row, gap=REGISTERS, until=THREAD)
            return Finding("breakpad", index, stack.end, signal, reason["message"], stack.frames)
    return Finding("breakpad", index, index + 1, signal, reason["message"])


FORMATS = (Format(r"Crash reason: ", read_report),)
