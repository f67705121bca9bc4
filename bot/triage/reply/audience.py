"""Reports that show a known error, but whose author would not be helped by the usual reply."""

import re
from collections.abc import Iterator
from functools import cached_property

from bot.diagnose.diagnosis import Cause, Diagnosis
from bot.diagnose.matching.conditions import Subject
from bot.extract import Crash
from bot.text.pattern import Pattern
from bot.triage.reply.advice import Fit, advice_for
from bot.triage.reply.reporters_words import reporters_words, words_in_sentences
from bot.triage.reply.signs import Sign, signs_in

_SAYS_IT_FAILS = Pattern(r"(?i)crash|error|fail|fault|abort|exception|\bhang|freez|\bdies\b|(?:not|n't) work")
_EXCEPTION_WITH_MESSAGE = Pattern(r"\b[A-Z]\w+(?:Error|Exception): (?:\w+ ){4}")
_CITATION = re.compile(r"(?:#|/issues/)([0-9]{1,9})\b(?! +(?:0x|pc ))")  # not a frame's number
_WORD = re.compile(r"\w+")
_QUOTED_WORDS = 4  # in a row, for a title to quote a message
_LAST_EARLY_POST = 4
_WRITE_UP_WORDS = 200


class Audience:
    def __init__(self, diagnosis: Diagnosis) -> None:
        self._diagnosis, self._report = diagnosis, diagnosis.report

    @cached_property
    def held_back(self) -> dict[int, str]:
        """For each crash whose cause is told only on request, the reason."""
        crashes, primary = self._report.crashes, self._diagnosis.primary_cause
        # A fix is news to anybody, and a repository's own rule was written for its own reporters.
        causes = (cause for cause in self._diagnosis.causes if not (cause.stated or cause.fix or cause.added))
        reasons = {cause.crash: reason for cause in causes if (reason := next(self._reasons(cause), None))}
        if 0 in reasons or not (primary and primary.explains):
            beside = (index for index, crash in enumerate(crashes) if index and crash.post == crashes[0].post)
            return dict.fromkeys(beside, "it would pass for the answer to the primary crash") | reasons
        return reasons

    @property
    def came_late(self) -> bool:
        """Someone else's crash stands in for the reporter's, but far down a thread it is mostly their own matter."""
        return self._report.borrowed and self._report.crashes[0].post > _LAST_EARLY_POST

    @property
    def wants_links_alone(self) -> bool:
        """Whoever is past the advice for an error, or writes about something else, is past its other reports too."""
        if 0 in self.held_back or self._report.borrowed or self._title_names_another(self._report.crashes[0]):
            return False
        return not (self._is_write_up or any(sign.also_links for sign in self._signs))

    @property
    def cited(self) -> frozenset[int]:
        """The issues that the report itself refers to."""
        return frozenset(map(int, _CITATION.findall(self._report.body)))

    def _reasons(self, cause: Cause) -> Iterator[str]:
        report = self._report
        advice = advice_for(cause.match, Subject.of(report, report.crashes[cause.crash]))
        yield from (sign.reason for sign in self._signs if not cause.explains or sign.holds_back_cause(advice))
        if not cause.explains and self._is_write_up:
            yield "the report is a long write-up, whose author has taken the first steps"
        if cause.match.redundant:
            yield "the report shows what it would say or ask for"
        if advice.steps and not advice.texts(Fit.FITS):
            yield "none of its steps fits the report"
        if report.borrowed and (self.came_late or not cause.explains or not _SAYS_IT_FAILS.search(report.text)):
            yield "someone else posted this crash, and it may be their own matter"
        if self._title_names_another(report.crashes[cause.crash]):
            yield "the title names another error"

    @cached_property
    def _reporters_words(self) -> str:
        return reporters_words(self._report.body, self._report.crashes)

    @cached_property
    def _signs(self) -> list[Sign]:
        return signs_in(self._report.title, self._reporters_words, self._report.body)

    @property
    def _is_write_up(self) -> bool:
        return words_in_sentences(self._reporters_words) > _WRITE_UP_WORDS

    def _title_names_another(self, crash: Crash) -> bool:
        others = [each for each in self._report.crashes if each.post == crash.post and each is not crash]
        title = self._report.title
        names_one = _EXCEPTION_WITH_MESSAGE.search(title) or any(_quotes(title, each) for each in others)
        return bool(names_one) and not _quotes(title, crash)


def _quotes(title: str, crash: Crash) -> bool:
    message, words = " ".join(_WORD.findall(crash.message.lower())), _WORD.findall(title.lower())
    runs = (words[start : start + _QUOTED_WORDS] for start in range(len(words) - _QUOTED_WORDS + 1))
    return any(" ".join(run) in message for run in runs)
