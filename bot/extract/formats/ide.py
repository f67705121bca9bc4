"""Stacks copied from the debugger panes of Android Studio, CLion and Qt Creator."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.stack import NUMBER, bare_stack, read_stack, rows_matching
from bot.text.pattern import Pattern

SYMBOL = r"(?P<function><unknown>|\?\?|[\w:~]+(?:[(<].*[)>])?(?:::[\w~]+(?:[(<].*[)>])?)*(?: const)?)"
ADDRESS = r"0x[0-9a-f]{12,16}"
SOURCE = r"[\w.+-]+\.(?:c|cc|cpp|cxx|cu|h|hpp|inc|m|mm|S)"
read_row = rows_matching(
    Pattern(
        rf"(?:\[Inlined\] )?(?:\[(?P<module>[\w.+-]+)\] )?{SYMBOL} (?:0x[0-9a-f]{{16}}|(?P<location>{SOURCE}:\d+))"
    ),
    Pattern(rf"(?P<number>{NUMBER})\s+{SYMBOL}\s+(?:(?P<location>{SOURCE})\s+\d+\s+)?{ADDRESS}"),
)
# A name and a place alone may be a list in someone's notes.
EVIDENCE = Pattern(rf"\(.*\)|{ADDRESS}$")


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    if not EVIDENCE.search(lines[index]):
        return None
    stack = read_stack(lines, index, read_row, gap=1)
    return bare_stack("ide", index, stack, at_least=2 if "0x" in lines[index] or "[" in lines[index] else 3)


FORMATS = (Format(rf"\s{ADDRESS}[ \r]*$|\)(?: const)? {SOURCE}:\d+[ \r]*$", read_rows),)
