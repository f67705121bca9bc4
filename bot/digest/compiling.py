"""Sorts a week's crash reports into what maintainers should look at."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.conditions import frame_name
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.rule import Certainty
from bot.digest.period import Period
from bot.extract import Crash
from bot.extract.identity.volatile import base_name
from bot.history.records import Record

TREND_LENGTH = 8
PLAIN_TYPES = ("error", "assertion")  # our words for a crash, which add nothing to its own
_ERROR_LINES = 3
_KEPT_CHARACTERS = 2000


class Explanation(Enum):
    CAUSE = auto()
    NEXT_STEP = auto()
    UNEXPLAINED = auto()  # also where a rule knows the error, but not its cause


@dataclass(frozen=True, slots=True)
class DigestEntry:
    """What the digest needs of a record: small enough to hold for a repository's whole history."""

    number: int
    title: str
    url: str | None
    is_open: bool
    created_at: datetime
    fingerprint: str | None  # of the primary crash
    all_fingerprints: frozenset[str]
    same: tuple[int, ...]
    message: str = ""
    error: tuple[str, ...] = ()  # its first lines, for people
    culprit: str | None = None
    culprit_file: str | None = None
    # The rest is filled in only as far back as the trend goes.
    outcome: Explanation | None = None
    rule: str | None = None
    is_regression: bool = False
    corrected: tuple[str, ...] = ()
    version: tuple[str, str] | None = None  # a runtime and its number
    answered: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Unexplained reports of one crash."""

    reports: tuple[DigestEntry, ...]  # this week's
    earlier: tuple[DigestEntry, ...]
    example: DigestEntry  # the one whose error is shown
    is_new: bool
    is_growing: bool

    @property
    def answered(self) -> bool:
        return any(report.answered for report in self.reports)


@dataclass(frozen=True, slots=True)
class Digest:
    period: Period
    groups: tuple[Group, ...]  # the most pressing first
    recent: tuple[DigestEntry, ...]  # as far back as the trend goes
    history_is_complete: bool

    def reports(self, periods_ago: int = 0) -> list[DigestEntry]:
        period = self.period.back(periods_ago)
        return [report for report in self.recent if report.created_at in period]

    @property
    def is_empty(self) -> bool:
        """A week in which every crash got its known cause asks nothing of anyone."""
        return not any(
            each.outcome is not Explanation.CAUSE or each.is_regression or each.corrected for each in self.reports()
        )


def compile_digest(
    records: Iterable[Record],
    period: Period,
    knowledge: Knowledge,
    *,
    was_answered: Callable[[Record], bool] = lambda record: record.member_commented,
    history_is_complete: bool = True,
) -> Digest:
    """`was_answered` is asked only about the period's unexplained reports."""
    trend_start = period.back(TREND_LENGTH - 1).start
    reports: dict[int, DigestEntry] = {}
    for record in records:
        if not record.is_crash_report or record.decisions.ignored or not record.created_at:
            continue
        report = _report(record, record.created_at)
        if trend_start <= report.created_at < period.end:
            report = _diagnosed(report, record, knowledge)
        if report.created_at in period and report.outcome is Explanation.UNEXPLAINED:
            report = replace(report, answered=was_answered(record))
        reports[report.number] = report
    ordered = [reports[number] for number in sorted(reports)]
    groups = sorted(_groups(ordered, period, history_is_complete), key=_urgency)
    return Digest(period, tuple(groups), tuple(each for each in ordered if each.outcome), history_is_complete)


def _report(record: Record, created_at: datetime) -> DigestEntry:
    crash = record.report.primary
    culprit = crash.culprit if crash else None
    return DigestEntry(
        number=record.number,
        title=record.title,
        url=record.url,
        is_open=record.state != "closed",
        created_at=created_at,
        fingerprint=crash.fingerprint if crash else None,
        all_fingerprints=frozenset(each.fingerprint for each in record.report.crashes if each.fingerprint),
        same=record.decisions.same,
        message=crash.message[:_KEPT_CHARACTERS] if crash else "",
        error=_first_lines(crash) if crash else (),
        culprit=frame_name(culprit) if culprit else None,
        culprit_file=base_name(culprit.file) if culprit and culprit.function and culprit.file else None,
    )


def _first_lines(crash: Crash) -> tuple[str, ...]:
    text = crash.message if crash.message and crash.type in PLAIN_TYPES else crash.headline
    first, *rest = text[:_KEPT_CHARACTERS].split("\n")
    return tuple(line for line in [first, *(line for line in rest if line not in first)] if line.strip())[:_ERROR_LINES]


def _diagnosed(entry: DigestEntry, record: Record, knowledge: Knowledge) -> DigestEntry:
    report = record.report
    diagnosis = diagnose(report, knowledge, record.decisions)
    cause, outcome = diagnosis.primary_cause, Explanation.UNEXPLAINED
    if cause and cause.rule.certainty is not Certainty.UNKNOWN:
        outcome = Explanation.CAUSE if cause.explains else Explanation.NEXT_STEP
    runtimes = (*report.runtimes, *report.versions)
    # Without what follows a `+`: a commit or a platform would make each report's version another.
    versions = ((name, each.partition("+")[0]) for name in runtimes for each in report.versions.get(name, ()))
    return replace(
        entry,
        outcome=outcome,
        rule=cause.rule.id if cause else None,
        is_regression=cause is not None and cause.is_regression,
        corrected=diagnosis.corrected,
        version=next(versions, None),
    )


def _groups(reports: Sequence[DigestEntry], period: Period, history_is_complete: bool) -> Iterable[Group]:
    # An error that an earlier thread shows beside its primary crash is not new either.
    showing = defaultdict(list)
    for report in reports:
        for fingerprint in report.all_fingerprints:
            showing[fingerprint].append(report)
    for family in _families(reports).values():
        current = [each for each in family if each.created_at in period and each.outcome is Explanation.UNEXPLAINED]
        if not current:
            continue
        fingerprints = {each.fingerprint for each in family if each.fingerprint}
        related = {each.number: each for each in [*family, *(one for key in fingerprints for one in showing[key])]}
        earlier = [each for _, each in sorted(related.items()) if each.created_at < period.start]
        last_period = sum(each.created_at in period.back(1) for each in earlier)
        linked_elsewhere = any(number not in related for each in family for number in each.same)
        yield Group(
            reports=tuple(current),
            earlier=tuple(earlier),
            example=max(
                [*current, *family],
                key=lambda each: (bool(each.fingerprint), each.created_at in period, bool(each.culprit)),
            ),
            is_new=history_is_complete and bool(fingerprints) and not earlier and not linked_elsewhere,
            is_growing=history_is_complete and bool(earlier) and len(current) > max(last_period, 1),
        )


def _families(reports: Sequence[DigestEntry]) -> Mapping[int | str, list[DigestEntry]]:
    """The reports that a fingerprint or a maintainer's `same` connects, however indirectly."""
    parents: dict[int | str, int | str] = {}

    def root(key: int | str) -> int | str:
        while (parent := parents.get(key, key)) != key:
            parents[key] = parents.get(parent, parent)
            key = parent
        return key

    for report in reports:
        for other in (report.fingerprint, *report.same):
            if other:
                parents[root(report.number)] = root(other)
    families = defaultdict(list)
    for report in reports:
        families[root(report.number)].append(report)
    return families


def _urgency(group: Group) -> tuple[bool, int, bool, int, bool, int]:
    settled = not any(report.is_open for report in group.reports)
    vague = group.example.fingerprint is None
    return group.answered, -len(group.reports), settled, -len(group.earlier), vague, group.reports[0].number
