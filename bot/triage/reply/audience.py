"""Reports that show a known error, but whose author would not be helped by the usual reply."""

from collections.abc import Iterator
from functools import cached_property

from bot.diagnose.diagnosis import Cause
from bot.extract import Crash
from bot.report.reading import Report
from bot.text.pattern import Pattern
from bot.triage.reply.advice import Advice, Fit
from bot.triage.reply.purposes import Purpose, purposes_of

_SAYS_IT_FAILS = Pattern(r"(?i)crash|error|fail|fault|abort|exception|\bhang|freez|\bdies\b|(?:not|n't) work")
_EXCEPTION_WITH_MESSAGE = Pattern(r"\b[A-Z]\w+(?:Error|Exception): (?:\w+ ){4}")
_CITATION = Pattern(r"(?:#|/issues/)(?P<number>[0-9]{1,9})\b(?P<frame> +(?:0x|pc ))?")
_WORD = Pattern(r"\w+")
_QUOTED_WORDS = 4  # in a row, for a title to quote a message
_MAX_COMPARED = 2000  # characters of a message
_LAST_EARLY_POST = 4


class Audience:
    def __init__(self, report: Report) -> None:
        self._report = report

    def reason_to_wait(self, cause: Cause, advice: Advice) -> str | None:
        """Why this cause is told only on request."""
        # A fix is news to anybody, and a repository's own rule was written for its own reporters.
        if cause.stated or cause.fix or cause.added:
            return _without_a_step(advice) if cause.added and not (cause.stated or cause.fix) else None
        return next(self._reasons(cause, advice), None)

    @property
    def is_own_people(self) -> bool:
        return self._report.role == "member" and not self._report.borrowed

    @property
    def came_late(self) -> bool:
        """Someone else's crash stands in for the reporter's, but far down a thread it is mostly their own matter."""
        return self._report.borrowed and self._report.crashes[0].post > _LAST_EARLY_POST

    @property
    def wants_links_alone(self) -> bool:
        """Only where the issue is about this crash."""
        primary = self._report.crashes[0]
        if self._report.borrowed or self._came_up_later(primary) or self._title_names_another(primary):
            return False
        return all(purpose.links for purpose in self._purposes)

    @property
    def cited(self) -> frozenset[int]:
        """The issues that the report itself refers to."""
        return frozenset(int(each["number"]) for each in _CITATION.find_all(self._report.body) if not each["frame"])

    def _reasons(self, cause: Cause, advice: Advice) -> Iterator[str]:
        report = self._report
        yield from (each.reason for each in self._purposes if not (each.steps_only and cause.explains))
        if self.is_own_people and not cause.explains:
            yield "the repository's own people need no first steps"
        if cause.match.redundant:
            yield "the report shows what it would say or ask for"
        if reason := _without_a_step(advice):
            yield reason
        if not cause.explains and report.worked_before:
            yield "it worked in an earlier version, so the usual causes are unlikely"
        if report.borrowed and (self.came_late or not cause.explains or not _SAYS_IT_FAILS.search(report.text)):
            yield "someone else posted this crash, and it may be their own matter"
        if report.crashes and not cause.explains and self._came_up_later(report.crashes[cause.crash]):
            yield "the error came up in the discussion, and the issue is about something else"
        if report.crashes and self._title_names_another(report.crashes[cause.crash]):
            yield "the title names another error"

    @cached_property
    def _purposes(self) -> list[Purpose]:
        return purposes_of(self._report)

    def _came_up_later(self, crash: Crash) -> bool:
        """A log that follows the report at once completes it. Later ones show what happened while people probed."""
        report = self._report
        if crash.post == 0 or _quotes(report.title, crash):
            return False
        return crash is not report.primary or crash.post > _LAST_EARLY_POST

    def _title_names_another(self, crash: Crash) -> bool:
        others = [each for each in self._report.crashes if each.post == crash.post and each is not crash]
        title = self._report.title
        names_one = _EXCEPTION_WITH_MESSAGE.search(title) or any(_quotes(title, each) for each in others)
        return bool(names_one) and not _quotes(title, crash)


def _without_a_step(advice: Advice) -> str | None:
    if not advice.steps or advice.texts(Fit.FITS):
        return None
    if advice.texts(Fit.TAKEN):
        return "the reporter has tried the settings that it suggests"
    if advice.texts(Fit.GENERIC):
        return "it can only say where to look further"
    return "none of its steps is known to fit this report"


def _quotes(title: str, crash: Crash) -> bool:
    message, words = " ".join(_words(crash.message)), _words(title)
    runs = (words[start : start + _QUOTED_WORDS] for start in range(len(words) - _QUOTED_WORDS + 1))
    return any(" ".join(run) in message for run in runs)


def _words(text: str) -> list[str]:
    return [each["all"] for each in _WORD.find_all(text[:_MAX_COMPARED].lower())]
