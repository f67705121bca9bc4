"""The stack dump of LLVM's signal handler, as Clang, MLIR, IREE and Triton print it."""

from collections.abc import Sequence

from bot.extract.formats import apple, backtrace, numbered, windows
from bot.extract.formats.base import Finding, Format
from bot.extract.stack import Row, bare_stack, read_stack
from bot.text.pattern import Pattern

HEADING = Pattern(r"Stack dump(?::| without symbol names)")
PREAMBLE = 12  # the program's arguments and the passes that were running


def read_row(lines: Sequence[str], index: int) -> Row | None:
    """Rows take the platform's own shape when there is no symbolizer."""
    readers = (numbered.read_row, apple.read_row, backtrace.read_row, windows.read_row)
    return next(filter(None, (read(lines, index) for read in readers)), None)


def read_dump(lines: Sequence[str], index: int) -> Finding | None:
    return bare_stack("llvm", index, read_stack(lines, index + 1, read_row, within=PREAMBLE, until=HEADING))


FORMATS = (Format(HEADING.source, read_dump),)
