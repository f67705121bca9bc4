"""What only a finding's place can tell: its log level, the line before it, the heading above it."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.extract.assembly.ranking import Rank, rank
from bot.extract.assembly.reading import MAX_MESSAGE
from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.message import is_signal_only, says, without_trailer
from bot.extract.logs.log import Log
from bot.extract.logs.prose import may_be_output, tells_of_a_failure
from bot.extract.stack import preceding

BESIDE = 3  # unknown lines on each side of an error that may be part of it
OUTERMOST = 3  # frames that tell which program a stack is of


def in_their_setting(findings: list[Finding], log: Log) -> Iterator[Finding]:
    """The findings without those that are no failure, and with the unknown lines that belong to one."""
    is_any_logged = any(finding.weight is Weight.LOGGED for finding in findings)
    headings = [index for index, line in enumerate(log.raw) if line.startswith("##")] if is_any_logged else []
    read_until = 0
    for finding, next_start in zip(findings, [*(each.start for each in findings[1:]), len(log)], strict=False):
        before = log[finding.start - 1] if finding.start > read_until else ""
        unread, read_until = read_until, finding.end
        if says("ignored", finding.type, finding.message):
            continue
        if finding.weight is Weight.LOGGED and _describes_machine(finding, headings, log):
            continue
        if _is_aside(finding, before, log):
            if finding.frames:
                yield replace(finding, weight=Weight.INCIDENTAL)
            continue
        if _says_little(finding) and _are_last_words(before) and not log.is_below_error(finding.start - 1):
            yield _unknown_line(log, finding.start - 1, Weight.ERROR)
        elif finding.frames and not finding.type and finding.format != "python":
            yield from _heading(log, finding.start, unread)
        elif _is_in_a_log(finding) or (finding.type and is_signal_only(finding.type, finding.message)):
            above = list(_failures(log, range(finding.start - 1, unread - 1, -1)))
            yield from (replace(line, type=finding.type) for line in reversed(above))  # a signal stays the type
        yield finding
        for line in _failures(log, range(finding.end, next_start)) if _is_in_a_log(finding) else ():
            read_until = line.end
            yield line


def _is_in_a_log(finding: Finding) -> bool:
    return finding.format == "error-line" and finding.weight is not Weight.MENTIONED


def _heading(log: Log, start: int, unread: int) -> Iterator[Finding]:
    """The message above a bare stack, which a logger printed without its type."""
    for index, line in islice(preceding(log, start, min(2, start - unread)), 1):
        if line.count(" ") > 1 and not line.endswith(":") and _are_last_words(line):
            yield _unknown_line(log, index, Weight.ERROR)


def _failures(log: Log, indexes: range) -> Iterator[Finding]:
    """The nearest lines, for as long as they tell of a failure in words that no format knows."""
    for index in indexes[:BESIDE]:
        if not (tells_of_a_failure(log[index]) and _is_output(log[index])) or log.is_below_error(index):
            return
        yield _unknown_line(log, index, Weight.LOGGED)


def _unknown_line(log: Log, index: int, weight: Weight) -> Finding:
    return Finding("error-line", index, index + 1, "error", without_trailer(log[index][:MAX_MESSAGE]), weight=weight)


def _describes_machine(finding: Finding, headings: list[int], log: Log) -> bool:
    above = bisect(headings, finding.start)
    if not above or not pattern_set("messages", "harmless_there").found_in(finding.message):
        return False
    return pattern_set("messages", "environment_headings").found_in(log[headings[above - 1]])


def _is_aside(finding: Finding, before: str, log: Log) -> bool:
    if finding.format != "python" and finding.weight is Weight.FATAL:
        return False  # a native program does not go on, however its end was logged
    helpers = pattern_set("messages", "helpers")
    return (
        log.is_below_error(finding.start)
        or pattern_set("messages", "asides").found_in(before)
        or any(helpers.found_in(frame.file or "") for frame in finding.frames[-OUTERMOST:])
    )


def _says_little(finding: Finding) -> bool:
    if finding.type == "SIGABRT" and is_signal_only(finding.type, finding.message):
        return True
    needs_a_reason = any(says(kind, finding.type, finding.message) for kind in ("vague", "consequences"))
    return not finding.frames and (needs_a_reason or rank(finding) is Rank.WRAPPER)


def _are_last_words(line: str) -> bool:
    """Whether a line that no format knows, printed just before the end, tells why."""
    return pattern_set("messages", "last_words").found_in(line) and _is_output(line)


def _is_output(line: str) -> bool:
    return not pattern_set("messages", "not_a_continuation").found_in(line) and may_be_output(line)
