"""Tests one alternative of a rule against one crash."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bot.diagnose.rules.conditions import Conditions
from bot.diagnose.rules.pattern import Hit, RulePattern, squeeze
from bot.diagnose.rules.ranges import setting_fits, versions_within
from bot.extract.identity.culprit import find_caller
from bot.extract.identity.volatile import base_name
from bot.extract.model import Crash, Frame
from bot.report.environment.model import Environment
from bot.report.environment.vocabulary import RUNTIME
from bot.report.reading import Report
from bot.report.runtimes import runtime_id

NO_CRASH = Crash("", "", "")


class Subject:
    """A crash as patterns see it. Most rules never look past the message, so the rest is prepared on demand."""

    def __init__(self, crash: Crash, report: Report | str = "") -> None:
        self.crash = crash
        self.report = Report((crash,), report) if isinstance(report, str) else report
        self.message = squeeze(crash.message)

    @classmethod
    def of(cls, report: Report, crash: Crash | None) -> "Subject":
        return cls(crash or NO_CRASH, report)

    @cached_property
    def text(self) -> str:
        """The report stands for its primary crash, not for the others in its thread."""
        return squeeze(self.report.text) if self.crash is (self.report.primary or NO_CRASH) else ""

    @property
    def is_reporters(self) -> bool:
        return self.crash.by_reporter and not self.report.borrowed

    @cached_property
    def environment(self) -> Environment:
        """The reporter's machine says nothing about someone else's crash."""
        if self.is_reporters:
            return self.report.environment
        return Environment(self.crash.context, [self.crash], self.report.runtimes)

    def versions(self, name: str) -> tuple[str, ...]:
        return self.report.versions.get(name, ()) if self.is_reporters else ()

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
    unknown: bool = False  # it has no hit only because the report does not tell
    about: tuple[str, tuple[str, ...]] = ("", ())  # the fact or runtime, and what was wanted of it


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
    for pattern in conditions.text:
        hit = pattern.search(subject.text)
        yield Trial("text", pattern, hit, subject.text[hit.offset : hit.offset + hit.length] if hit else "")
    for pattern in conditions.mentions:
        yield Trial("mentions", pattern, pattern.search(subject.report.text))
    yield from (Trial("title", pattern, pattern.search(subject.report.title)) for pattern in conditions.title)
    yield from _examine_environment(conditions, subject)


def satisfied(conditions: Conditions, subject: Subject) -> list[Trial] | None:
    trials = []
    for trial in examine(conditions, subject):
        if trial.hit is None:
            return None
        trials.append(trial)
    return trials


def undecided(conditions: Conditions, subject: Subject) -> list[Trial]:
    """The conditions that the report leaves open, if it contradicts none."""
    missed = [trial for trial in examine(conditions, subject) if trial.hit is None]
    return missed if all(trial.unknown for trial in missed) else []


def _examine_environment(conditions: Conditions, subject: Subject) -> Iterator[Trial]:
    for name, bounds in conditions.versions.items():
        runtime = runtime_id(name)
        yield _trial("versions", runtime, (bounds,), versions_within(subject.versions(runtime), bounds))
    for name, values in conditions.facts.items():
        wanted = tuple(map(runtime_id, values)) if name == RUNTIME else values
        yield _trial("facts", name, wanted, subject.environment.has(name, wanted))
    for name, values in conditions.settings.items():
        found = subject.environment.setting(name)
        yield _trial("settings", name, values, any(setting_fits(each, value) for each in found for value in values))


def _trial(field: str, name: str, values: tuple[str, ...], holds: bool | None) -> Trial:
    wanted = f"{name}: {' or '.join(values)}"
    return Trial(field, wanted, Hit(0, 0, {}) if holds else None, unknown=holds is None, about=(name, values))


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
