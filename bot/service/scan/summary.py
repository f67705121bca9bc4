"""What a scan adds up to: the figures that a maintainer can judge the bot by."""

import heapq
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from bot.report.headline import error_line
from bot.service.learning.recurring import RecurringCrashes
from bot.service.scan.analysis import Analysis
from bot.text.quoting import shorten
from bot.triage.reply.body import GIT_HISTORY, Level

TOP = 10
_EXAMPLES = 5

GroupKey = tuple[str, str]  # the repository and the fingerprint


class AnswerKind(StrEnum):
    """The most that a crash report would have been told."""

    CAUSE = "a known cause"
    FIXED = "an earlier report's fix"
    LEAD = "a lead from the git history"
    NEXT_STEP = "a next step"
    LINK = "a link to earlier reports"
    LABELS = "labels only"


def answer_to(analysis: Analysis) -> AnswerKind | None:
    """None where the issue is no crash report."""
    reply = analysis.reply
    if not analysis.labels:
        return None
    if reply.fixed:
        return AnswerKind.FIXED
    if reply.level is Level.CAUSE:
        return AnswerKind.CAUSE
    if reply.rules:
        return AnswerKind.LEAD if GIT_HISTORY in reply.rules else AnswerKind.NEXT_STEP
    return AnswerKind.LINK if reply else AnswerKind.LABELS


def rules_told(analysis: Analysis) -> list[str]:
    return [rule for rule in analysis.reply.rules if rule != GIT_HISTORY]


def rules_held_back(analysis: Analysis) -> dict[str, str]:
    """The rules whose advice waits for `/triage`, each with the reason."""
    reasons, told = analysis.reply.held_back, analysis.reply.rules
    return {each.id: reasons[each.crash] for each in analysis.matches if each.crash in reasons and each.id not in told}


def unexplained_group(analysis: Analysis) -> GroupKey | None:
    fingerprint = analysis.case.fingerprint
    is_explained = analysis.match_of(0) or analysis.reply.fixed
    return (analysis.repo.lower(), fingerprint) if fingerprint and not is_explained else None


def subject_line(analysis: Analysis, limit: int = 200) -> str:
    """A rule can also match a report in which no crash was read."""
    return error_line(analysis.crashes[0], limit) if analysis.crashes else shorten(analysis.title, limit)


@dataclass(slots=True)
class UnexplainedGroup:
    key: GroupKey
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
    held_back: int = 0
    answers: Counter[AnswerKind] = field(default_factory=Counter)
    by_day: dict[date, Counter[AnswerKind]] = field(default_factory=lambda: defaultdict(Counter))
    rules: Counter[str] = field(default_factory=Counter)
    repos: set[str] = field(default_factory=set)
    recurring: RecurringCrashes = field(default_factory=RecurringCrashes)
    _groups: dict[GroupKey, UnexplainedGroup] = field(default_factory=dict)

    @property
    def crash_reports(self) -> int:
        return self.answers.total()

    @property
    def kinds(self) -> list[AnswerKind]:
        """Those that occur: without a clone, no scan has leads."""
        return [answer for answer in AnswerKind if self.answers[answer]]

    @property
    def answered(self) -> int:
        return self.crash_reports - self.answers[AnswerKind.LABELS]

    @property
    def largest_groups(self) -> list[UnexplainedGroup]:
        repeated = (group for group in self._groups.values() if group.size > 1)
        return heapq.nlargest(TOP, repeated, key=lambda group: group.size)

    def add(self, analysis: Analysis) -> None:
        self.issues += 1
        self.recurring.add(analysis)
        self.repos.add(analysis.repo.lower())
        if (answer := answer_to(analysis)) is None:
            return
        self.answers[answer] += 1
        self.linked += bool(analysis.reply.earlier)
        self.held_back += bool(rules_held_back(analysis))
        self.rules.update(rules_told(analysis))
        if analysis.created_at:
            self.by_day[analysis.created_at.date()][answer] += 1
        if key := unexplained_group(analysis):
            if key not in self._groups:
                self._groups[key] = UnexplainedGroup(key, analysis.repo, error_line(analysis.crashes[0]))
            group = self._groups[key]
            group.size += 1
            if analysis.issue.number and len(group.examples) < _EXAMPLES:
                group.examples.append((analysis.issue.number, analysis.url))


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "0%"
