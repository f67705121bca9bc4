"""Puts together the lines that a terminal broke at its right edge."""

import re
from collections import Counter

NARROWEST, WIDEST = 72, 320
REACH = 12  # lines, each way, in which the width must show
WITNESSES = 3  # different lines that end exactly at the edge

_NEW_LINE = re.compile(r"\s\s|\t|$|```|File \"|#\d|at |[\w.]+(?:Error|Exception)\b")
_DIGITS = str.maketrans("123456789", "000000000")


def unwrap(lines: list[str]) -> list[str]:
    lengths = list(map(len, lines))
    widths = {width for width, count in Counter(lengths).items() if count >= WITNESSES and NARROWEST <= width <= WIDEST}
    if not widths:
        return lines
    cut = {index for index, length in enumerate(lengths[:-1]) if length in widths and _looks_cut(lines, lengths, index)}
    cut = {index for index in cut if _has_witnesses(lines, cut, index)}
    if not cut:
        return lines
    return "".join(line if index in cut else f"{line}\n" for index, line in enumerate(lines)).split("\n")[:-1]


def _looks_cut(lines: list[str], lengths: list[int], index: int) -> bool:
    line, rest = lines[index], lines[index + 1]
    starts_alike = line[:2].translate(_DIGITS) == rest[:2].translate(_DIGITS)
    if starts_alike or line.endswith(("  ", "│", "|", "--", "==")) or _NEW_LINE.match(rest):
        return False
    return max(lengths[max(0, index - REACH // 2) : index + REACH // 2]) == len(line)


def _has_witnesses(lines: list[str], cut: set[int], index: int) -> bool:
    near = (lines[other] for other in range(index - REACH, index + REACH + 1) if other in cut)
    return len({line for line in near if len(line) == len(lines[index])}) >= WITNESSES
