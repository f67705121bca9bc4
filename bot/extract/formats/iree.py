"""The stack that IREE attaches to a status."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.stack import HEX, bare_stack, read_stack, rows_matching
from bot.text.pattern import Pattern

read_row = rows_matching(
    Pattern(rf"{HEX} (?P<module>[^\s<]+) <(?P<function>.*?)>(?: \((?P<location>[^()]*:\d+)\))?(?:;.*)?")
)


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("iree", index, read_stack(lines, index, read_row, gap=0))


FORMATS = (Format(r"0x[0-9a-f]{8,16} [\w.-]+ <\w+\+0x", read_rows),)
