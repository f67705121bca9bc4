"""Tests one alternative of a rule against one crash."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bot.diagnose.rules.pattern import Hit, RulePattern, squeeze
from bot.diagnose.rules.rule import Conditions
from bot.extract.identity.culprit import find_caller
from bot.extract.identity.volatile import base_name
from bot.extract.model import Crash, Frame


class Subject:
    """A crash as patterns see it. Most rules never look past the message, so the rest is prepared on demand."""

    def __init__(self, crash: Crash, report: str = "") -> None:
        self.crash = crash
        self.report = report  # the title and all that the reporter wrote
        self.message = squeeze(crash.message)

    @cached_property
    def frames(self) -> list[str]:
        return [squeeze(f"{each.function or ''} {each.module or ''} {each.file or ''}") for each in self.crash.frames]

    @cached_property
    def culprit(self) -> str:
        """A line for the culprit and, if that is a standard routine such as a JSON parser, one for its caller."""
        frames = filter(None, (self.crash.culprit, find_caller(self.crash.frames)))
        return "\n".join(dict.fromkeys(name for frame in frames for name in (frame_name(frame), frame_place(frame))))

    @cached_property
    def context(self) -> str:
        return "\n".join(map(squeeze, self.crash.context.split("\n")))


@dataclass(frozen=True, slots=True)
class Trial:
    """How one condition fared."""

    field: str
    wanted: RulePattern | str
    hit: Hit | None
    line: str = ""  # what matched, for showing as evidence


def examine(conditions: Conditions, subject: Subject) -> Iterator[Trial]:
    """Yields each condition's result, the cheapest first, so that a caller can stop at the first miss."""
    crash = subject.crash
    if conditions.type:
        names = {crash.type, crash.type.replace("::", ".").rpartition(".")[2]}
        hit = None if names.isdisjoint(conditions.type) else Hit(0, len(crash.type), {})
        yield Trial("type", " or ".join(conditions.type), hit, crash.headline)
    for pattern in conditions.message:
        yield Trial("message", pattern, pattern.search(subject.message), crash.headline)
    yield from (_examine_lines("culprit", pattern, subject.culprit) for pattern in conditions.culprit)
    yield from _examine_frames(conditions, subject)
    yield from (_examine_lines("context", pattern, subject.context) for pattern in conditions.context)
    for pattern in conditions.mentions:
        yield Trial("mentions", pattern, pattern.search(subject.report))


def satisfied(conditions: Conditions, subject: Subject) -> list[Trial] | None:
    trials = []
    for trial in examine(conditions, subject):
        if trial.hit is None:
            return None
        trials.append(trial)
    return trials


def _examine_frames(conditions: Conditions, subject: Subject) -> Iterator[Trial]:
    start = 0
    for pattern in conditions.frames:
        for index in range(start, len(subject.frames)):
            if hit := pattern.search(subject.frames[index]):
                start = index + 1
                yield Trial("frames", pattern, hit, frame_name(subject.crash.frames[index]))
                break
        else:
            yield Trial("frames", pattern, None)


def frame_name(frame: Frame) -> str:
    return frame.function or frame.module or frame.file or "??"


def frame_place(frame: Frame) -> str:
    """With its file, as Python's function names, such as `forward`, say little alone."""
    return f"{base_name(frame.file)}:{frame_name(frame).rpartition('.')[2]}" if frame.file else frame_name(frame)


def _examine_lines(field: str, pattern: RulePattern, text: str) -> Trial:
    hit = pattern.search(text)
    line = text[text.rfind("\n", 0, hit.offset) + 1 :].partition("\n")[0] if hit else ""
    return Trial(field, pattern, hit, line)
