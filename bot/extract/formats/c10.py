"""The C++ stack that PyTorch attaches to an error."""

from collections.abc import Sequence

from bot.extract.formats import numbered, windows
from bot.extract.formats.base import Finding, Format
from bot.extract.identity.culprit import find_culprit
from bot.extract.stack import HEX, NUMBER, UNKNOWN_PREFIX, Row, bare_stack, make_frame, read_stack, rows_matching
from bot.text.pattern import Pattern

RAISED = Pattern(r"Exception raised from (?P<function>\S+) at (?P<location>.*:\d+) \(most recent call first\)")
read_frame = rows_matching(
    Pattern(rf"{UNKNOWN_PREFIX}frame #(?P<number>{NUMBER}): (?P<function>.*?) ?\({HEX} in (?P<module>[^()]*)\)[\W]*"),
    Pattern(rf"frame #(?P<number>{NUMBER}): (?P<module>[^\s()]+)\((?P<function>.*)\) \[{HEX}\]"),
    # Cut short; lldb's rows differ by their address or backtick.
    Pattern(rf"frame #(?P<number>{NUMBER}): (?P<function><unknown function>.*|(?:[a-z]+ )?\w+::[^`]*|\w+ \+ 0x.*)"),
)


def read_row(lines: Sequence[str], index: int) -> Row | None:
    return read_frame(lines, index) or numbered.read_row(lines, index) or windows.read_row(lines, index)


def read_raised(lines: Sequence[str], index: int) -> Finding | None:
    raised = RAISED.search(lines[index])
    if not raised:
        return None
    stack = read_stack(lines, index + 1, read_row, within=2)
    frames = stack.frames
    # Wheels export few names, so the header's may be the only one.
    if not find_culprit(frames):
        frames = (*frames[:1], make_frame(raised["function"], location=raised["location"]), *frames[1:])
    return Finding("c10", index, stack.end, frames=frames)


def read_frames(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("c10", index, read_stack(lines, index, read_frame))


FORMATS = (
    Format(r"Exception raised from \S+ at ", read_raised),
    Format(r"frame #\d+: [^0\s]", read_frames),
)
