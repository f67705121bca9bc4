"""Python's own tracebacks, whole or cut, and the layouts of pytest, IPython and Jupyter, which end the same way."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.extract.formats.base import MAX_FRAMES, Finding, Format
from bot.extract.logs.clean import FENCE
from bot.extract.model import Frame
from bot.text.pattern import Pattern

MAX_GAP = 12  # lines of source, or of other output, between two frames
MAX_LISTING = 80  # the same where whole functions are listed
MAX_FRAME_LINE = 900  # characters

# The patterns that every line of a traceback meets use `re`, which is quicker on short lines.
# Under a frame there is little doubt, so any class name will do.
_EXCEPTION = re.compile(
    r"(?P<type>(?:\w+\.(?:<locals>\.)?)*+(?:[A-Z_]\w*)?(?:Error|Exception|ExceptionGroup)(?:\(\w+\))?"
    r"|KeyboardInterrupt|StopIteration|SystemExit"
    r"|(?:[a-z_]\w*\.)++(?:[A-Z]+[a-z]\w*|\w*error|timeout)|(?:Unsupported|(?:[A-Z][a-z]+){2,}+)(?=: [^=]*$))"
    r"(?: ?: *(?P<message>.*)|$)"
)
_FRAME_END = re.compile(r", line (?P<line>\d{1,9})(?:,? in (?P<function>[\w<>.]+))?")
_LINK = r"(?:\]\([^)\s]*\))?"
_LISTED_FRAMES = (
    Pattern(rf"^File \[?(?P<file>.+?):(?P<line>\d{{1,9}}){_LINK}(?:, in (?P<function>[\w<>.]+).*)?$"),  # IPython 8
    Pattern(r"^(?:Cell|Input) (?P<file>In ?\[\d+\]), (?:line (?P<line>\d{1,9})|in )"),
    Pattern(rf"^\[?(?P<file>[^#]+?\.pyx?|<ipython-input-[\w-]+>){_LINK} in (?P<function>[\w<>.]+)(?:[( ].*)?$"),
    Pattern(r"^(?P<file>\S+\.py):(?P<line>\d{1,9}):(?: in (?P<function>[\w<>]+))?$"),  # pytest
    Pattern(r"^(?P<file>.+\.py):(?P<line>\d{1,9}) in (?P<function>[\w<>]+) *\|?$"),  # Rich without its box
)
_DIGITS = str.maketrans("123456789", "000000000")
_HEADING = "Traceback (most recent call last)"
_ENDS_TRACEBACK = ("During handling of the above", "The above exception was", "Exception raised from", "frame #")
_DEFINITION = r"(?:async )?def (?P<function>\w+)\("
_ANNOUNCED = Pattern(r"Exception in [^:]*: (?P<message>.+), Traceback \(most")
_PAUSED = Pattern(r"Exception has occurred: (?P<type>[\w.]+)")


def read_traceback(lines: Sequence[str], index: int) -> Finding | None:
    is_in_box = "─" in lines[index] or lines[index].startswith("│")  # Rich's, which python_rich reads
    if is_in_box or (_HEADING not in lines[index] and not _frame(lines[index])):
        return None
    margin = ""
    frames: list[Frame] = []
    last, reach, defined = index, MAX_GAP, None
    for position in range(index, len(lines)):
        line = _without_margin(lines[position], margin)
        if position - last > reach or (frames and _HEADING in line) or _has_left(line, position - last):
            break
        if exception := _EXCEPTION.match(line):
            frames += [Frame(defined)] if defined else []
            found = exception["type"], exception["message"] or "", _innermost_first(frames)
            end = _past_graph_frames(lines, position + 1)
            has_message = exception["message"] is not None and not margin
            statement = next(filter(None, lines[last + 1 : position]), "")
            return Finding(
                "python", index, end, *found, statement=_without_margin(statement, margin), open_ended=has_message
            )
        if frame := _frame(line):
            margin = lines[position].partition('File "')[0].strip() if 'File "' in line else ""
            frames.append(frame if frame.function else replace(frame, function=defined))
            last, reach, defined = position, MAX_GAP if 'File "' in line else MAX_LISTING, None
        elif reach == MAX_LISTING and not defined and (definition := re.match(_DEFINITION, line)):
            defined = definition["function"]  # pytest lists a function before it says where that is
    return _cut_short(lines, index, last, frames)


def _cut_short(lines: Sequence[str], index: int, last: int, frames: list[Frame]) -> Finding | None:
    if announced := _ANNOUNCED.search(lines[index]):
        return Finding("python", index, last + 1, "error", announced["message"], _innermost_first(frames))
    if len(frames) < 2 and not (frames and _HEADING in lines[index]):
        return None
    return Finding("python", index, last + 1, frames=_innermost_first(frames))


def read_paused_exception(lines: Sequence[str], index: int) -> Finding | None:
    """VS Code's debugger: the type, the message, then the frames, innermost first."""
    paused = _PAUSED.search(lines[index])
    if not paused or index + 1 == len(lines):
        return None
    frames, end = [], index + 2
    for position in range(end, min(len(lines), end + 2 * MAX_FRAMES)):
        if frame := _frame(lines[position]):
            frames.append(frame)
            end = position + 1
        elif position - end > 2:
            break
    return Finding("python", index, end, paused["type"], lines[index + 1], tuple(frames[:MAX_FRAMES]))


def _without_margin(line: str, margin: str) -> str:
    """Whatever stood before the last frame is a prefix, also when it is none that we know. Its figures may differ."""
    has_margin = margin and line[: len(margin)].translate(_DIGITS) == margin.translate(_DIGITS)
    return line[len(margin) :].lstrip() if has_margin else line


def _has_left(line: str, lines_since_frame: int) -> bool:
    return line.startswith(_ENDS_TRACEBACK) or (line == FENCE and lines_since_frame > 2)


def _past_graph_frames(lines: Sequence[str], start: int) -> int:
    """TensorFlow lists where the failing node was defined before it says what went wrong."""
    if not any(line.startswith("Detected at node") for line in lines[start : start + 2]):
        return start
    end = start
    for position in range(start, len(lines)):
        if position - end > 3:
            break
        if lines[position].startswith(("Detected at node", "File ", "<stack traces")):
            has_source = position + 1 < len(lines) and lines[position].startswith("File ")
            end = position + 1 + has_source
    return end


def _frame(line: str) -> Frame | None:
    line = line[:MAX_FRAME_LINE]
    if found := _FRAME_END.search(line):
        before = line[: found.start()]
        if "File " in before or before.endswith('.py"'):
            file = before.rpartition("File ")[2].strip('" ')
            is_native = not found["function"] and file.endswith((".cc", ".h"))  # TVM's line below its own stack
            return None if is_native else Frame(found["function"], file=file, line=int(found["line"]))
    if not (".py" in line or line.startswith(("Cell ", "Input ", "<ipython", "[<ipython", "File "))):
        return None
    listed = next(filter(None, (pattern.match(line) for pattern in _LISTED_FRAMES)), None)
    if not listed:
        return None
    function = listed.get("function", "")
    if function == "<cell" or not (function or line.endswith(":")):
        function = "<module>"
    return Frame(function or None, file=listed["file"], line=int(listed["line"]) if listed.get("line") else None)


def _innermost_first(frames: list[Frame]) -> tuple[Frame, ...]:
    return tuple(reversed(frames[-MAX_FRAMES:]))


FORMATS = (
    Format(r"Exception has occurred: ", read_paused_exception),
    Format(
        r'Traceback \(most recent call last\)|", line \d|\.py, line \d|\.py:\d+(?:\]\(|[,:]? in |:\s*$)'
        r"|(?:Cell|Input) In ?\[|\.py(?:\]\([^ ]*)? in [\w<]+[(>]|<ipython-input-",
        read_traceback,
    ),
)
