"""A stack that a reporter condensed into one line: `abort <- check <- load`, innermost first."""

from collections.abc import Sequence

from bot.extract.formats.base import MAX_FRAMES, Finding, Format
from bot.extract.identity.culprit import is_failing
from bot.extract.stack import make_frame
from bot.text.pattern import Pattern

SYMBOL = Pattern(r"[-+]\[.*\]|[A-Za-z_][\w:~.]*(?:[(<].*[)>])?")


def read_chain(lines: Sequence[str], index: int) -> Finding | None:
    links = [link.strip("` ") for link in lines[index].replace("←", "<-").split(" <- ")[:MAX_FRAMES]]
    if not all(map(SYMBOL.fullmatch, links)):
        return None
    frames = tuple(map(make_frame, links))
    # People also draw arrows to explain code that works.
    return Finding("chain", index, index + 1, frames=frames) if is_failing(frames) else None


FORMATS = (Format(r" (?:<-|←) .* (?:<-|←) ", read_chain),)
