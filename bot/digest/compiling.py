"""Sorts a week's crash reports into what maintainers should look at."""

import heapq
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.digest.entries import DigestEntry, Explanation, is_answered, why_unsaid, with_details, with_diagnosis
from bot.digest.findings import Findings, PerhapsFixed
from bot.digest.groups import Group, group_reports
from bot.digest.period import Period
from bot.history.past import Past
from bot.history.records import Record
from bot.history.twins import TwinVerdict
from bot.source.git import time_limit
from bot.triage.config import Config

TREND_LENGTH = 8
OPEN_REPORTS_CHECKED = 300  # the newest
GIT_SECONDS = 150.0  # for all questions together
_ROLE_LOOKUPS_PER_ISSUE = 10  # likely maintainers come first


@dataclass(frozen=True, slots=True)
class Digest:
    period: Period
    groups: tuple[Group, ...]  # the most pressing first
    recent: tuple[DigestEntry, ...]  # as far back as the trend goes
    perhaps_fixed: tuple[PerhapsFixed, ...]  # the latest news first
    muted: Mapping[str, Sequence[int]]  # by rule, the issues on which it was rejected
    history_is_complete: bool

    def reports(self, periods_ago: int = 0) -> list[DigestEntry]:
        period = self.period.back(periods_ago)
        return [report for report in self.recent if report.created_at in period]

    @property
    def waiting(self) -> list[DigestEntry]:
        """Those outside the groups that nobody has answered."""
        recognised = (each for each in self.reports() if each.explanation is not Explanation.UNEXPLAINED)
        return [each for each in recognised if each.needs_a_person and not each.answered]

    @property
    def regressions(self) -> list[DigestEntry]:
        return [
            each
            for each in self.reports()
            if each.is_regression or each.worked_before or (each.twin and each.twin.verdict is TwinVerdict.REGRESSION)
        ]

    @property
    def is_empty(self) -> bool:
        """Every crash got its answer, and all else was in an earlier digest."""
        rejected = {number for numbers in self.muted.values() for number in numbers}
        return not (
            self.groups
            or self.waiting
            or self.regressions
            or any(each.corrected or each.number in rejected for each in self.reports())
            or any(each.since >= self.period.start for each in self.perhaps_fixed)
        )


@dataclass(frozen=True, slots=True)
class Compiler:
    knowledge: Knowledge
    config: Config = field(default_factory=Config)
    muted: Mapping[str, Sequence[int]] = field(default_factory=dict)
    has_role: Callable[[str], bool] | None = None  # asked only where a report of the period needs a person
    history_is_complete: bool = True
    git_seconds: float = GIT_SECONDS

    def compile(self, records: Iterable[Record], period: Period, past: Past) -> Digest:
        """`past` is asked only once all records have been read."""
        entries, kept, still_open = self._read(records, period, past)
        findings, trend = Findings(past, period.end, kept), _trend_of(period)
        # What matters most comes first, since git's time may run out.
        with time_limit(self.git_seconds):
            for number in kept:
                entries[number] = findings.with_ending(entries[number])
                if entries[number].created_at in period:
                    entries[number] = findings.with_twin(entries[number])
            groups = tuple(
                map(findings.about, group_reports(entries, period, past.catalogue, self.history_is_complete))
            )
            fixed = [findings.perhaps_fixed(entries[number]) for number in still_open if entries[number].is_open]
        return Digest(
            period,
            groups,
            recent=tuple(entries[number] for number in sorted(entries) if entries[number].created_at in trend),
            perhaps_fixed=tuple(sorted(filter(None, fixed), key=lambda each: each.since, reverse=True)),
            muted=self.muted,
            history_is_complete=self.history_is_complete,
        )

    def _read(
        self, records: Iterable[Record], period: Period, past: Past
    ) -> tuple[dict[int, DigestEntry], dict[int, Record], list[int]]:
        """All entries; the whole records of the period and of the newest open reports; and those reports' numbers."""
        entries: dict[int, DigestEntry] = {}
        kept: dict[int, Record] = {}
        still_open: list[int] = []
        for record in records:
            if not record.is_crash_report or record.decisions.ignored or not record.created_at:
                continue
            entry = DigestEntry.of(record, record.created_at)
            is_open = (entry.issue.as_of(period.end) if past.replaying else entry.issue).state != "closed"
            is_open = is_open and entry.created_at < period.end
            if is_open or entry.created_at in _trend_of(period):
                entry = self._diagnosed(entry, record, period)
            if is_open and entry.number not in kept:
                heapq.heappush(still_open, entry.number)
            entries[entry.number] = entry
            if is_open or entry.created_at in period:
                kept[entry.number] = record
            if len(still_open) > OPEN_REPORTS_CHECKED:
                oldest = heapq.heappop(still_open)
                if entries[oldest].created_at not in period:
                    kept.pop(oldest, None)
        return entries, kept, sorted(still_open, reverse=True)

    def _diagnosed(self, entry: DigestEntry, record: Record, period: Period) -> DigestEntry:
        diagnosis = diagnose(record.report, self.knowledge, record.decisions)
        entry = with_diagnosis(entry, diagnosis)
        if entry.created_at not in period:
            return entry
        entry = with_details(entry, record, why_unsaid(record, diagnosis, self.config, self.muted))
        answered = entry.needs_a_person and is_answered(record, self.has_role, _ROLE_LOOKUPS_PER_ISSUE)
        return replace(entry, answered=answered)


def _trend_of(period: Period) -> Period:
    return Period(period.back(TREND_LENGTH - 1).start, period.end)
