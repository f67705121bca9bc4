"""What only a finding's place can tell: its log level, the line before it, the heading above it."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace

from bot.extract.assembly.ranking import Rank, rank
from bot.extract.assembly.reading import MAX_MESSAGE
from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.message import is_signal_only, says
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_harmless, is_prose, is_source_code

OUTERMOST = 3  # frames that tell which program a stack is of


def in_their_setting(findings: list[Finding], log: Log) -> Iterator[Finding]:
    """The findings without those that are no failure, and with the unknown lines that explain an abort."""
    is_any_logged = any(finding.weight is Weight.LOGGED for finding in findings)
    headings = [index for index, line in enumerate(log.raw) if line.startswith("##")] if is_any_logged else []
    read_until = 0
    for finding in findings:
        before = log[finding.start - 1] if finding.start > read_until else ""
        read_until = finding.end
        if says("ignored", finding.type, finding.message):
            continue
        if finding.weight is Weight.LOGGED and _describes_machine(finding, headings, log):
            continue
        if _is_aside(finding, before, log):
            if finding.frames:
                yield replace(finding, weight=Weight.INCIDENTAL)
            continue
        if _says_little(finding) and _are_last_words(before) and not log.is_below_error(finding.start - 1):
            yield Finding(
                "error-line", finding.start - 1, finding.start, "error", before[:MAX_MESSAGE], weight=Weight.ERROR
            )
        yield finding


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
    if not pattern_set("messages", "last_words").found_in(line):
        return False
    if pattern_set("messages", "not_a_continuation").found_in(line):
        return False
    return not (is_prose(line) or is_source_code(line) or is_harmless(line))
