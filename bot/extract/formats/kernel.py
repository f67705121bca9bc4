"""Linux kernel oopses and panics, as GPU drivers leave them in dmesg."""

from collections.abc import Sequence

from bot.extract.formats.base import MAX_FRAMES, Finding, Format
from bot.extract.model import Frame
from bot.text.pattern import Pattern

MAX_GAP = 30  # lines of registers between the heading, the faulting function and the call trace
_TRIGGER = (
    r"BUG: (?:kernel NULL pointer dereference|unable to handle)|kernel BUG at |Kernel panic - not syncing"
    r"|general protection fault(?:, |: 0)|Unable to handle kernel (?:NULL|paging)|divide error: 0"
)
_HEADING = Pattern(rf"^(?P<message>(?:{_TRIGGER}).*)")
# A leading "?" marks a stale address on the stack, which is no frame.
_FRAME = Pattern(
    r"^(?P<faulting>R?IP: (?:\w{4}:)?|pc : )?(?:\[<\w+>\] *)*"
    r"(?P<function>\w+)[\w.]*\+0x\w+/0x\w+(?: \[(?P<module>\w+))?"
)


def read_oops(lines: Sequence[str], index: int) -> Finding | None:
    heading = _HEADING.match(lines[index])
    if not heading:
        return None
    frames: list[Frame] = []
    position = end = index + 1
    while position < min(len(lines), end + MAX_GAP) and not lines[position].startswith("---[ end"):
        found = _FRAME.match(lines[position]) if "+0x" in lines[position] else None
        position += 1
        if found and not (found["faulting"] and frames):
            frames.append(Frame(found["function"], found["module"] or None))
            end = position
    return Finding("kernel", index, end, "oops", heading["message"], tuple(frames[:MAX_FRAMES]))


FORMATS = (Format(_TRIGGER, read_oops),)
