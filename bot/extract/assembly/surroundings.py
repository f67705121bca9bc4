"""The lines of a crash, and the log around it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from bot.extract.assembly.join import Failure
from bot.extract.logs.clean import FENCE
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_prose
from bot.extract.model import Frame

LINES_BEFORE, LINES_AFTER = 30, 15
MAX_CONTEXT, MAX_EXCERPT = 6000, 4000  # characters
CONTEXT_LINE, EXCERPT_LINE = 600, 1300


def own_lines(failure: Failure, log: Log) -> list[str]:
    """The pieces, with the few lines that stand between them."""
    indexes = {index for piece in failure.pieces if not piece.abridged for index in range(piece.start, piece.end)}
    for piece, following in pairwise(failure.pieces):
        between = range(piece.end, min(following.start, piece.end + LINES_AFTER))
        indexes.update(index for index in between if not is_prose(log[index]))
    lines = [line for index in sorted(indexes) if (line := log[index]) != FENCE]
    return lines + [line for piece in failure.pieces for line in piece.abridged]


def error_lines(failure: Failure, log: Log) -> Iterator[str]:
    """The lines in which the error speaks of itself, those of its leading piece first. No frame is among them."""
    for piece in sorted(failure.pieces, key=lambda piece: piece.start != failure.finding.start):
        text, prefix, _ = log.line(piece.start)
        is_headed = piece.format == "c10" or (bool(piece.message) and piece.format != "python")
        yield text if is_headed or not piece.frames else ""
        yield piece.message
        yield prefix if piece.message and not piece.frames else ""


def excerpt(lines: list[str], culprit: Frame | None) -> str:
    return "\n".join(_shortened(lines, culprit, MAX_EXCERPT, EXCERPT_LINE))


def context(failure: Failure, lines: list[str], culprit: Frame | None, wrappers: Iterable[Failure], log: Log) -> str:
    before = _output(log, range(failure.start - 1, max(-1, failure.start - 1 - LINES_BEFORE), -1))
    after = _output(log, range(failure.end, min(len(log), failure.end + LINES_AFTER)))
    own = _shortened(list(filter(None, lines)), culprit, MAX_CONTEXT // 3, CONTEXT_LINE)
    shown = "\n".join([*reversed(_fitting(before, MAX_CONTEXT // 3)), *own, *_fitting(after, MAX_CONTEXT // 6)])
    errors = {piece.message[:CONTEXT_LINE]: piece.type for each in (failure, *wrappers) for piece in each.pieces}
    missing = (f"{type_}: {message}" for message, type_ in errors.items() if message not in shown)
    return "\n".join([shown, *_fitting(missing, MAX_CONTEXT - len(shown))])


def _output(log: Log, indexes: range) -> Iterable[str]:
    """A program's lines, going outwards to the end of the code block."""
    for index in indexes:
        text, prefix, _ = log.line(index)
        if text == FENCE or text.startswith("##"):
            return
        if text and (prefix.strip("> ") or not is_prose(text)):
            yield text[:CONTEXT_LINE]


def _fitting(lines: Iterable[str], size: int) -> list[str]:
    kept = []
    for line in lines:
        size -= len(line) + 1
        if size < 0:
            break
        kept.append(line)
    return kept


def _shortened(lines: list[str], culprit: Frame | None, size: int, width: int) -> list[str]:
    """As many as fit of the lines nearest to the start, to the culprit's frame and to the end."""
    if sum(map(len, lines)) + len(lines) <= size:
        return lines
    lines = [line[:width] for line in lines]
    name = ((culprit and culprit.function) or "").rpartition("::")[2]
    mentions = [index for index, line in enumerate(lines) if name and name in line]
    anchors = [0, len(lines) - 1, *mentions[:1], *mentions[-1:]]
    nearest_first = sorted(range(len(lines)), key=lambda index: min(abs(index - anchor) for anchor in anchors))
    count = len(_fitting((lines[index] for index in nearest_first), size))
    return [lines[index] for index in sorted(nearest_first[:count])]
