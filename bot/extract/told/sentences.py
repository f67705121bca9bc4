"""The error that a reporter quotes, announces or names."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, takewhile

from bot.extract.assembly.reading import MAX_MESSAGE
from bot.extract.assembly.triggers import lines_holding
from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.signals import find_signal
from bot.extract.logs.clean import FENCE
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_harmless, is_hypothetical, is_prose, is_source_code
from bot.extract.stack import following
from bot.text.pattern import LineFinder, Pattern

MAX_LINES = 30  # that speak of an error
MAX_SPANS = 8  # in a line
REACH = 30  # lines of a block in which an announced error may stand
FEW_LINES = 4

_CUE = (
    r"(?i:error|exception|fail|crash|abort|throw|status:? 0x|seg\w*[ -]?fault|violation|illegal |bus e)|SIG[A-Z]|EXC_"
    r"|kTfLite|xnn_status_|return(?:s|ed) `?0x|(?i:0xc0000)|-107374|322122|Could not|Cannot|Unable to|says"
)
_SPAN = Pattern(r"`(?P<ticks>[^`]+)`|\"(?P<quotes>[^\"]+)\"|\*\*_?(?P<bold>[^*]+?)_?\*\*| '(?P<single>[^']{12,})'")
_AFTER_COLON = Pattern(
    r"(?i)(?:\b(?:get|got|give|gave|throw|show|see|receiv|return|with|this|following)\w* (?:\w+ ){0,3}"
    r"(?:error|exception)(?: message)?|^(?:error|failed)) ?: +(?P<error>[^`\"].{8,})"
)
_AFTER_MESSAGE = Pattern(r"\bwith the (?:error )?message:? (?P<error>[A-Z].{8,}?)(?:\. |\.?$)")
_CASE_NAME = Pattern(r"[\w.:]*[a-z][A-Z]\w+(?:\(.*\))?\.?")
_ONLY_A_TYPE = Pattern(r"[\w.:]*(?:[Ee]rror|[Ee]xception)\W*")
_OPENS_AS_ERROR = Pattern(
    r"\W*(?:[\w.:/()\[-]+[:\]] +){0,3}"
    r"(?i:(?:\w+ ){0,3}(?:error|fail(?:ed|ure)|exception)\b"
    r"|fatal|can(?:no|')t|could ?n[o']t|unable|invalid|unsupported)"
)


def told_errors(log: Log, title: str) -> Iterator[Finding]:
    """Candidates, the surest first."""
    cued = _cued_lines(log)
    readers = [_quoted, _announced, _logged, _status]
    if _says("trouble", title) and _says("about_a_run", title):
        readers += [_repeated, _shown]
    for read in readers:
        for index in cued:
            found = read(log, index)
            if found and _says("about_a_run", f"{title}\n{log[index]}\n{found.message}") and not _is_a_builds(found):
                yield found


def named_signals(log: Log, title: str) -> Iterator[Finding]:
    if not (_says("signals", title) or _says("trouble", title)):
        return
    for index in _cued_lines(log):
        line = log[index]
        named = _says("signals", line) and pattern_set("told", "signals")[0].locate(line)
        if named and not is_hypothetical(line[: named[0]]) and not is_source_code(line):
            name = named[1]["all"]
            signal = find_signal(name) or "SIGSEGV"
            yield Finding("sentence", index, index + 1, signal, name if find_signal(name) else "Segmentation fault")


def _quoted(log: Log, index: int) -> Finding | None:
    """It fails with "no weights were found"."""
    line = log[index]
    if is_source_code(line):
        return None
    for before, error, after in _spans(line):
        if _says("before", before) or _says("after", after):
            return _told(index, error)
    found = _AFTER_COLON.search(line) or _AFTER_MESSAGE.search(line)
    is_told = found and _is_an_error(found["error"]) and not is_hypothetical(line.partition(found["error"])[0])
    return _told(index, found["error"]) if found and is_told and not is_prose(found["error"]) else None


def _repeated(log: Log, index: int) -> Finding | None:
    """The app says "no weights were found"."""
    line = log[index]
    errors = (error for before, error, _ in _spans(line) if _says("before_any_output", before))
    return None if is_source_code(line) else next((_told(index, error) for error in errors), None)


def _spans(line: str) -> Iterator[tuple[str, str, str]]:
    """The quotations that may be errors, each between what stands before and after it."""
    for span in islice(_SPAN.find_all(line), MAX_SPANS) if _has_mark(line) else ():
        before, _, after = line.partition(span["all"])
        error = (span["ticks"] or span["quotes"] or span["bold"] or span["single"]).strip()
        if _is_an_error(error) and not is_hypothetical(before):
            yield before, error, after


def _announced(log: Log, index: int) -> Finding | None:
    """The first line that tells of a failure, in the output below "I get this error:"."""
    line = log[index]
    if not _says("announces", line) or not (is_prose(line) or line.endswith(":")) or is_hypothetical(line):
        return None
    below = list(following(log, index + 1, REACH))
    is_block = bool(below) and below[0][1] == FENCE
    shown = list(takewhile(lambda each: each[1] != FENCE, below[1:])) if is_block else below[:1]
    for at, output in shown:
        if _is_output(log, at) and _OPENS_AS_ERROR.match(output):
            return _told(at, output)
    # Of a few lines that are shown as the error, the last is it, whatever its first words.
    is_the_error = (is_block and len(shown) == 1) or (len(shown) <= FEW_LINES and _says("introduces", line))
    return _told(*shown[-1]) if shown and is_the_error and _is_output(log, shown[-1][0]) else None


def _shown(log: Log, index: int) -> Finding | None:
    """A line of failure near the end of a code block."""
    if not _says("failure_lines", log[index]) or not _is_output(log, index):
        return None
    is_in_block = log.raw[:index].count(FENCE) % 2 == 1
    is_near_end = any(line == FENCE for _, line in following(log, index + 1, FEW_LINES + 1))
    return _told(index, log[index]) if is_in_block and is_near_end else None


def _logged(log: Log, index: int) -> Finding | None:
    """A line at the error level of any logger."""
    is_error = log.line(index).level in ("E", "F", "A") and _OPENS_AS_ERROR.match(log[index])
    return (
        _told(index, log[index]) if is_error and _is_output(log, index) and _says("about_a_run", log[index]) else None
    )


def _status(log: Log, index: int) -> Finding | None:
    """Loading fails with error 34."""
    line, statuses = log[index], pattern_set("told", "statuses")
    for position in statuses.matching(line)[:1]:
        found = statuses[position].search(line)
        if found and not is_source_code(line) and not is_hypothetical(line.partition(found["status"])[0]):
            return _told(index, found["all"].partition(found["status"])[0] + found["status"])
    return None


def _has_mark(line: str) -> bool:
    return any(mark in line for mark in "`\"'*")


def _told(index: int, message: str) -> Finding:
    return Finding("sentence", index, index + 1, "error", message[:MAX_MESSAGE].strip("*_ "), weight=Weight.MENTIONED)


def _is_an_error(text: str) -> bool:
    if _ONLY_A_TYPE.fullmatch(text) or is_harmless(text) or not _says("failure", text):
        return False
    return text.count(" ") > 1 or bool(_CASE_NAME.fullmatch(text))


def _is_output(log: Log, index: int) -> bool:
    line = log[index]
    is_others = is_prose(line) or is_source_code(line) or is_harmless(line) or log.is_below_error(index)
    return not is_others and _is_an_error(line)


def _is_a_builds(finding: Finding) -> bool:
    return _says("build_errors", finding.message)


def _says(key: str, text: str) -> bool:
    return pattern_set("told", key).found_in(text)


def _cued_lines(log: Log) -> list[int]:
    return list(islice(lines_holding(_cues(), "\n".join(log.raw).encode()), MAX_LINES))


def has_cue(text: str) -> bool:
    return _cues().search(text.encode(errors="replace")) is not None


@cache
def _cues() -> LineFinder:
    return LineFinder([_CUE])
