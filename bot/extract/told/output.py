"""An error among the lines that a person shows as a program's output."""

from itertools import takewhile

from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding
from bot.extract.logs.clean import FENCE
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_hypothetical, is_prose, may_be_output, tells_of_a_failure
from bot.extract.stack import following
from bot.extract.told.words import has, is_an_error, told
from bot.text.pattern import Pattern

REACH = 30  # lines of a block in which an announced error may stand
FEW_LINES = 4
SHORT_BLOCK = 3  # lines
MAX_IN_A_ROW = 12  # lines of one failure

_OPENS_AS_ERROR = Pattern(
    r"\W*(?:[\w.:/()\[-]+[:\]] +){0,3}"
    r"(?i:(?:\w+ ){0,3}(?:error|fail(?:ed|ure)|exception)\b"
    r"|fatal|can(?:no|')t|could ?n[o']t|unable|invalid|unsupported)"
)
_MESSAGE = Pattern(r"(?:[A-Z\[]\S*|\w\S*:)(?: +(?:[^-=\s]\S*|-\d\S*|-|==)){3,}")  # unlike a command, code or a name
_MARK_OF_OUTPUT = Pattern(r": | /[\w.-]+/\S+\.\w+$")


def announced(log: Log, index: int) -> Finding | None:
    """The first line that tells of a failure, in the output below "I get this error:"."""
    line = log[index]
    if not has("announces", line) or not (is_prose(line) or line.endswith(":")) or is_hypothetical(line):
        return None
    below = list(following(log, index + 1, REACH))
    is_block = bool(below) and below[0][1] == FENCE
    lines = list(takewhile(lambda each: each[1] != FENCE, below[1:])) if is_block else below[:1]
    for at, output in lines:
        if (_OPENS_AS_ERROR.match(output) or tells_of_a_failure(output)) and _is_an_error_line(log, at):
            return _in_a_row(log, at)
    if not lines or len(lines) > FEW_LINES:
        return None
    # Of a few lines that are shown as the error, the last is it, whatever its first words.
    (at, last), is_alone, is_introduced = lines[-1], is_block and len(lines) == 1, has("introduces", line)
    if is_alone and is_introduced and _MESSAGE.fullmatch(last) and _is_output(log, at):
        return told(at, last)
    return told(at, last) if (is_alone or is_introduced) and _is_an_error_line(log, at) else None


def last_in_a_block(log: Log, index: int) -> Finding | None:
    """Lines of failure near the end of a code block, where the program stopped."""
    if not tells_of_a_failure(log[index]) or not _is_an_error_line(log, index) or not _is_in_a_block(log, index):
        return None
    found = _in_a_row(log, index)
    return found if any(line == FENCE for _, line in following(log, found.end, FEW_LINES + 1)) else None


def short_block(log: Log, index: int) -> Finding | None:
    """A block of a line or two, opened at `index`, that a program might have printed and that has a word of failure."""
    below = list(following(log, index + 1, SHORT_BLOCK + 1))
    lines = list(takewhile(lambda each: each[1] != FENCE, below))
    words = pattern_set("messages", "last_words")
    errors = (at for at, line in lines if words.found_in(line) and _MESSAGE.fullmatch(line) and _is_output(log, at))
    return next((_in_a_row(log, at) for at in errors), None) if len(lines) < len(below) else None


def set_apart(log: Log, index: int) -> Finding | None:
    """A line of failure outside code blocks that a margin, a prefix, its own colon or a path marks as output."""
    line = log[index]
    if not tells_of_a_failure(line) or not _is_an_error_line(log, index) or _is_in_a_block(log, index):
        return None
    return _in_a_row(log, index) if _MARK_OF_OUTPUT.search(line) or not log.raw[index].startswith(line) else None


def logged(log: Log, index: int) -> Finding | None:
    """A line at the error level of any logger."""
    line = log[index]
    is_error = log.line(index).level in ("E", "F", "A") or line.startswith("ERROR")
    if not is_error or not (_OPENS_AS_ERROR.match(line) or tells_of_a_failure(line)):
        return None
    return _in_a_row(log, index) if _is_an_error_line(log, index) and has("about_a_run", line) else None


def logged_in_any_words(log: Log, index: int) -> Finding | None:
    """Loggers that spell out ERROR use it more sparingly than logcat does its E."""
    line, prefix, level = log.line(index)
    is_error = level == "E" and "ERROR" in prefix and _is_an_error_line(log, index)
    return _in_a_row(log, index) if is_error and has("about_a_run", line) else None


def _in_a_row(log: Log, index: int) -> Finding:
    """The line with those after it that tell of a failure too, or that its colon announces."""
    lines, end, others = [log[index]], index + 1, 0
    for at, line in following(log, end, MAX_IN_A_ROW):
        if line == FENCE or is_prose(line) or others > 1:
            break
        if (tells_of_a_failure(line) or (not others and lines[-1].endswith(":"))) and _is_output(log, at):
            lines, end, others = [*lines, line], at + 1, 0
        else:
            others += 1
    return told(index, "\n".join(list(dict.fromkeys(lines))[:FEW_LINES]), end)


def _is_in_a_block(log: Log, index: int) -> bool:
    return log.raw[:index].count(FENCE) % 2 == 1


def _is_output(log: Log, index: int) -> bool:
    return may_be_output(log[index]) and not log.is_below_error(index)


def _is_an_error_line(log: Log, index: int) -> bool:
    return _is_output(log, index) and is_an_error(log[index])
