"""TVM's C++ stacks. Their rows look like Rust's, but most versions count down to the innermost frame."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.formats.rust import read_row
from bot.extract.stack import bare_stack, read_stack, rows_matching
from bot.text.pattern import Pattern

# Its signal handler words frames as Python does, but puts the innermost first.
read_handler_row = rows_matching(Pattern(r'File "(?P<location>[^"]*)", line \d+, in ?(?P<function>.*)'))


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    down, up = (read_stack(lines, index, read_row, gap=1, step=step) for step in (-1, 1))
    return bare_stack("tvm", index, max(down, up, key=lambda stack: stack.end), at_least=2)


def read_segfault(lines: Sequence[str], index: int) -> Finding | None:
    stack = read_stack(lines, index + 1, read_handler_row, gap=0)
    return Finding("tvm", index, stack.end, "SIGSEGV", frames=stack.frames)


FORMATS = (
    Format(r"!!! (?:TVM FFI encountered a Segfault|Segfault encountered) !!!", read_segfault),
    Format(r"\d: (?:\w+ )?(?:tvm::|mlc::|TVM[A-Z]|_ZN\w?3tvm)", read_rows),
)
