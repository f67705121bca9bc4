"""The failure handlers of glog and Abseil, and the stack traces of TensorFlow's TSL and of Paddle."""

from collections.abc import Sequence
from itertools import dropwhile

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import CRASH_SIGNALS
from bot.extract.stack import (
    HEX,
    NUMBER,
    UNKNOWN_PREFIX,
    Stack,
    bare_stack,
    read_stack,
    rows_matching,
)
from bot.text.pattern import Pattern

SIGNAL = Pattern(r".*?\*\*\* (?P<message>(?P<signal>SIG[A-Z]+)(?: \(@\w+\))?),? (?:.* )?received (?:by PID|at time)")
# Abseil names the faulting function on its `PC: @` line alone, which reads as the first row.
read_row = rows_matching(
    Pattern(rf"{UNKNOWN_PREFIX}@\s+(?:{HEX}|[0-9A-F]{{16}}|\(nil\))(?:\s+(?:\d+\s+|\(unknown\)\s+)?(?P<function>.*))?")
)
read_tsl_row = rows_matching(Pattern(r"(?P<function>[\w:~.]+|[^*=]*\w(?:::|\().*)"))
read_paddle_row = rows_matching(Pattern(rf"(?P<number>{NUMBER})\s+(?P<function>[A-Za-z_].*)"))


def read_signal(lines: Sequence[str], index: int) -> Finding | None:
    caught = SIGNAL.match(lines[index])
    if not caught:
        return None
    stack = read_stack(lines, index + 1, read_row, within=3, gap=1, until=SIGNAL)
    if caught["signal"] not in CRASH_SIGNALS:
        return Finding("glog", index, stack.end)
    # The handler's frames come first. Unsymbolised, they look like the program's own.
    frames = tuple(dropwhile(lambda frame: not frame.function, stack.frames)) or stack.frames
    return Finding("glog", index, stack.end, caught["signal"], caught["message"], frames)


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("glog", index, read_stack(lines, index, read_row, gap=1, until=SIGNAL), at_least=2)


def read_tsl(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("tsl", index, read_stack(lines, index + 1, read_tsl_row, gap=0))


def read_paddle(lines: Sequence[str], index: int) -> Finding | None:
    stack = read_stack(lines, index + 1, read_paddle_row, within=2, gap=0)
    return bare_stack("paddle", index, Stack(stack.frames[::-1], stack.end))


FORMATS = (
    Format(r"\*\*\* SIG[A-Z]+", read_signal),
    Format(r"@ +(?:0x[0-9a-f]+|0000[0-9A-F]+) ", read_rows),
    Format(r"\*\*\* Begin stack trace", read_tsl),
    Format(r"C\+\+ Traceback \(most recent call last\)", read_paddle),
)
