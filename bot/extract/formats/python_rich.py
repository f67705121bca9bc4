"""Tracebacks in a box, as Rich (and so Typer and Accelerate) draws them."""

from collections.abc import Sequence

from bot.extract.formats.base import MAX_FRAMES, Finding, Format
from bot.extract.model import Frame
from bot.text.pattern import Pattern

_BOX = ("│", "╭", "┌", "╰", "└")
_LOCATION = Pattern(r"^(?P<file>.+\.pyx?|<\w+>):(?P<line>\d{1,9}) ?in ?(?P<function>[\w<>.]+)$")
_EXCEPTION = Pattern(r"^(?P<type>[A-Za-z_][\w.]*)(?:: *(?P<message>.*)|$)")
_SOURCE_LINE = Pattern(r"^(?:[❱>] *)?\d+(?: |$)|^[╭│╰┌└]")


def read_box(lines: Sequence[str], index: int) -> Finding | None:
    if not lines[index].startswith(_BOX):
        return None
    frames: list[Frame] = []
    heading, end = "", index
    while end < len(lines) and lines[end].startswith(_BOX):
        inside = lines[end][1:].removesuffix("│").strip() if lines[end][0] == "│" else ""
        end += 1
        if inside and not _SOURCE_LINE.match(inside):
            heading = heading[-500:] + inside  # a long path is folded anywhere
            continue
        if heading and (found := _LOCATION.match(heading)):
            frames.append(Frame(found["function"], file=found["file"], line=int(found["line"])))
        heading = ""
    innermost_first = tuple(reversed(frames[-MAX_FRAMES:]))
    is_closed = lines[end - 1].startswith(("╰", "└"))
    if frames and is_closed and end < len(lines) and (raised := _EXCEPTION.match(lines[end])):
        return Finding(
            "python", index, end + 1, raised["type"], raised["message"], innermost_first, open_ended=":" in lines[end]
        )
    return Finding("python", index, end, frames=innermost_first)


FORMATS = (Format(r"│ .*\.pyx?:\d+ in|─ Traceback \(most", read_box),)
