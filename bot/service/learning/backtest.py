"""What drafts would have matched in the history that they came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge
from bot.report.reading import Report
from bot.service.learning.archive import Archive, ArchivedIssue
from bot.service.learning.recurring import Learnable
from bot.triage.learning.lesson import Lesson

_FEW_OTHERS = 2


@dataclass(frozen=True, slots=True)
class BacktestedDraft:
    """A draft, and the numbers of the issues whose primary crash it matches."""

    crash: Learnable
    lesson: Lesson
    same: list[int] = field(default_factory=list)
    later: list[int] = field(default_factory=list)  # of `same`, opened after the outcome was known
    despite_fix: list[int] = field(default_factory=list)  # opened later too, but on a version with the fix
    others: list[int] = field(default_factory=list)  # with another fingerprint

    @property
    def is_too_wide(self) -> bool:
        return len(self.others) > max(_FEW_OTHERS, len(self.same))

    def note(self, entry: ArchivedIssue, report: Report) -> None:
        issue = entry.issue
        is_duplicate = any(each.number == issue.number for each in self.crash.duplicates)
        if report.crashes[0].fingerprint != self.crash.fingerprint and not is_duplicate:
            self.others.append(issue.number)
        elif not report.borrowed:
            self.same.append(issue.number)
            if self.crash.came_later(issue):
                cause = diagnose(report, Knowledge().extended([self.lesson.rule])).primary_cause
                (self.despite_fix if cause and cause.fix and cause.fix.has_fix else self.later).append(issue.number)


def backtest(drafts: Sequence[BacktestedDraft], archive: Archive) -> None:
    """Fills in all the drafts in one pass."""
    by_rule: dict[tuple[str, str], list[BacktestedDraft]] = {}
    for draft in drafts:
        by_rule.setdefault((draft.crash.repo.lower(), draft.lesson.rule.id), []).append(draft)
    knowledge = Knowledge().extended(draft.lesson.rule for draft in drafts)
    for entry in archive:
        if (report := entry.report) and report.primary:
            for match in knowledge.matches(Subject.of(report, report.primary)):
                for draft in by_rule.get((entry.repo.lower(), match.rule.id), ()):
                    draft.note(entry, report)
