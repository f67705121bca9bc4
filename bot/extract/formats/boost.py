"""The stacks of Boost.Stacktrace, which Triton Inference Server prints, and of backward-cpp."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.identity.signals import signal_name
from bot.extract.stack import HEX, NUMBER, bare_stack, read_stack, rows_matching
from bot.text.pattern import Pattern

SIGNAL = Pattern(r"Signal \((?P<number>\d{1,2})\) received")
read_boost_row = rows_matching(
    Pattern(rf"(?P<number>{NUMBER})# (?P<function>.*) (?:in (?P<module>\S+)|at (?P<location>\S+:\d+))")
)
read_backward_row = rows_matching(
    Pattern(rf'#(?P<number>{NUMBER})\s+Object "(?P<module>[^"]*)", at {HEX}, in ?(?P<function>.*)'),
    Pattern(rf'#(?P<number>{NUMBER})[\s|]+Source "(?P<location>[^"]*)", line \d+, in (?P<function>.*)'),
)
SNIPPET_GAP = 12  # backward-cpp shows the source around each frame


def read_signal(lines: Sequence[str], index: int) -> Finding | None:
    received = SIGNAL.match(lines[index])
    signal = signal_name(int(received["number"])) if received else ""
    if not signal:
        return None
    stack = read_stack(lines, index + 1, read_boost_row, within=2)
    return Finding("boost", index, stack.end, signal, frames=stack.frames)


def read_boost(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("boost", index, read_stack(lines, index, read_boost_row), at_least=2)


def read_backward(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("backward", index, read_stack(lines, index, read_backward_row, gap=SNIPPET_GAP, step=-1))


FORMATS = (
    Format(r"Signal \(\d+\) received", read_signal),
    Format(r"\d# \S.* (?:in|at) ", read_boost),
    Format(r'#\d+[ |]+(?:Object|Source) "', read_backward),
)
