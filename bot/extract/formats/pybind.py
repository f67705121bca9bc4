"""The Python frames that pybind11 lists under `At:`, when an exception passes through C++."""

from collections.abc import Sequence

from bot.extract.formats.base import Finding, Format
from bot.extract.model import Frame
from bot.extract.stack import Row, bare_stack, preceding, read_stack
from bot.text.pattern import Pattern

ROW = Pattern(r"(?P<file>.+\.py|<[\w .]+>)\((?P<line>\d{1,9})\): (?P<function>[\w<>]+)")


def read_row(lines: Sequence[str], index: int) -> Row | None:
    groups = ROW.fullmatch(lines[index])
    return Row(Frame(groups["function"], file=groups["file"], line=int(groups["line"]))) if groups else None


def read_rows(lines: Sequence[str], index: int) -> Finding | None:
    heading = next((at for at, line in preceding(lines, index, 2) if line == "At:"), None)
    return None if heading is None else bare_stack("pybind11", heading, read_stack(lines, index, read_row, gap=0))


FORMATS = (Format(r"(?:\.py|>)\(\d+\): [\w<]", read_rows),)
