"""What a scan adds up to: the figures that a maintainer can judge the bot by."""

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from bot.report.headline import error_line
from bot.service.scan.analysis import Analysis
from bot.text.quoting import shorten
from bot.triage.reply.body import Level

TOP = 10
_EXAMPLES = 5


class Answer(StrEnum):
    """The most that a crash report would have been told."""

    CAUSE = "a known cause"
    NEXT_STEP = "a next step"
    LINK = "a link to earlier reports"
    LABELS = "labels only"


def answer_to(analysis: Analysis) -> Answer | None:
    """None where the issue is no crash report."""
    reply = analysis.reply
    if not analysis.labels:
        return None
    if reply.rules or reply.fixed:
        return Answer.CAUSE if reply.level is Level.CAUSE else Answer.NEXT_STEP
    return Answer.LINK if reply else Answer.LABELS


def subject_line(analysis: Analysis, limit: int = 200) -> str:
    """A rule can also match a report in which no crash was read."""
    return error_line(analysis.crashes[0], limit) if analysis.crashes else shorten(analysis.title, limit)


@dataclass(slots=True)
class UnexplainedGroup:
    repo: str
    error: str
    size: int = 0
    examples: list[tuple[int, str | None]] = field(default_factory=list)  # numbers and URLs


@dataclass
class ScanReport:
    """Grows with the fingerprints, not with the issues."""

    issues: int = 0
    unreadable: int = 0
    linked: int = 0  # whatever else their reply says
    answers: Counter[Answer] = field(default_factory=Counter)
    by_day: dict[date, Counter[Answer]] = field(default_factory=lambda: defaultdict(Counter))
    rules: Counter[str] = field(default_factory=Counter)
    repos: set[str] = field(default_factory=set)
    _groups: dict[tuple[str, str], UnexplainedGroup] = field(default_factory=dict)

    @property
    def crash_reports(self) -> int:
        return self.answers.total()

    @property
    def answered(self) -> int:
        return self.crash_reports - self.answers[Answer.LABELS]

    @property
    def largest_groups(self) -> list[UnexplainedGroup]:
        repeated = (group for group in self._groups.values() if group.size > 1)
        return heapq.nlargest(TOP, repeated, key=lambda group: group.size)

    def add(self, analysis: Analysis) -> None:
        self.issues += 1
        self.repos.add(analysis.repo.lower())
        if (answer := answer_to(analysis)) is None:
            return
        self.answers[answer] += 1
        self.linked += bool(analysis.reply.earlier)
        self.rules.update(analysis.reply.rules)
        if analysis.created_at:
            self.by_day[analysis.created_at.date()][answer] += 1
        if analysis.case.fingerprint and not (analysis.match_of(0) or analysis.reply.fixed):
            key = (analysis.repo.lower(), analysis.case.fingerprint)
            if key not in self._groups:
                self._groups[key] = UnexplainedGroup(analysis.repo, error_line(analysis.crashes[0]))
            group = self._groups[key]
            group.size += 1
            if analysis.issue.number and len(group.examples) < _EXAMPLES:
                group.examples.append((analysis.issue.number, analysis.url))


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "0%"
