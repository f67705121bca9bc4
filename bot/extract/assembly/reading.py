"""Lets the formats read the lines that trigger them, and completes the messages that go on for several lines."""

from dataclasses import replace

from bot.extract.assembly.triggers import triggered_lines
from bot.extract.data_files import pattern_set
from bot.extract.formats.base import Finding, Weight
from bot.extract.identity.message import own_words, without_trailer
from bot.extract.logs.clean import FENCE
from bot.extract.logs.log import Log
from bot.extract.logs.prose import is_prose

MAX_MESSAGE = 1000  # characters
MAX_MESSAGE_LINES = 12
MAX_FINDINGS = 400  # of more, the first and the last half are kept


def scan(log: Log) -> list[Finding]:
    """The pieces of crashes, in the order of the text."""
    findings = _read(log)
    if len(findings) > MAX_FINDINGS:
        findings = findings[: MAX_FINDINGS // 2] + findings[-MAX_FINDINGS // 2 :]
    starts = {finding.start: finding for finding in findings}
    whole: list[Finding] = []
    for finding in findings:
        if finding.frames or not whole or finding.start >= whole[-1].end:
            finding = _with_continuation(finding, log, starts) if _goes_on(finding) else finding
            whole.append(replace(finding, message=without_trailer(finding.message[:MAX_MESSAGE])))
    return whole


def _goes_on(finding: Finding) -> bool:
    is_unfinished = (finding.message.endswith(":") and finding.weight is not Weight.LOGGED) or not own_words(
        finding.message
    )
    is_only_announced = bool(finding.message) and is_unfinished and not finding.frames
    return finding.open_ended or (is_only_announced and finding.weight is not Weight.MENTIONED)


def _read(log: Log) -> list[Finding]:
    findings: list[Finding] = []
    read_until = 0
    for index, hits in triggered_lines("\n".join(log.raw)):
        if index < read_until:
            continue
        readings = (each.read(log, index) for triggers in hits for each in triggers.formats(log.raw[index]))
        if finding := next(filter(None, readings), None):
            read_until = max(finding.end, index + 1)
            while findings and _was_read_again(findings[-1], finding):
                findings.pop()
            if finding.type or finding.message or finding.frames:
                findings.append(finding)
    return findings


def _was_read_again(line: Finding, stack: Finding) -> bool:
    """A reader that looked back for its heading knows more than the fallback that took that line."""
    return not line.frames and bool(stack.message) and stack.start <= line.start and stack.format != "pytest"


def _is_its_detail(exception: Finding, line: Finding) -> bool:
    return bool(exception.frames) and line.weight is not Weight.FATAL


def _with_continuation(finding: Finding, log: Log, starts: dict[int, Finding]) -> Finding:
    """Adds the lines that go on with the message, up to whatever is not part of it."""
    message, end = finding.message, finding.end
    level = log.line(end - 1).level
    for index in range(end, min(len(log), end + MAX_MESSAGE_LINES)):
        text, _, its_level = log.line(index)
        # After words that only announce an error, whatever comes next is that error.
        is_awaited = message.endswith(":") or not own_words(message)
        if is_awaited and not text:
            continue
        if text in ("", FENCE) or its_level not in ("", level):
            break
        if not is_awaited and index + 1 < len(log) and log[index + 1].startswith("Traceback ("):
            break  # the line that announces the next one
        if index in starts and (starts[index].frames or not (is_awaited or _is_its_detail(finding, starts[index]))):
            break
        if not pattern_set("messages", "boilerplate").found_in(text):
            is_persons = is_prose(text) and not (is_awaited and message)
            if is_persons or pattern_set("messages", "not_a_continuation").found_in(text):
                break
            message = f"{message}\n{text}".lstrip()
        end = index + 1
    return replace(finding, message=message, end=end)
