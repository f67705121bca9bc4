"""Puts the unexplained reports of one crash together, the most pressing group first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from bot.digest.entries import DigestEntry, Explanation
from bot.digest.period import Period
from bot.history.earlier import Earlier
from bot.history.past import Catalogue
from bot.source.model import NO_PROVENANCE, Provenance


@dataclass(frozen=True, slots=True)
class Group:
    reports: tuple[DigestEntry, ...]  # the period's
    earlier: tuple[int, ...]  # the issues before it that show this crash
    example: DigestEntry  # the one whose error is shown
    is_new: bool
    is_growing: bool
    provenance: Provenance = NO_PROVENANCE
    links: tuple[Earlier, ...] = ()  # the best of `earlier`
    similar: tuple[Earlier, ...] = ()  # earlier issues besides those

    @property
    def answered(self) -> bool:
        return any(report.answered for report in self.reports)


def group_reports(
    entries: Mapping[int, DigestEntry], period: Period, catalogue: Catalogue, history_is_complete: bool
) -> list[Group]:
    return sorted(_groups(entries, period, catalogue, history_is_complete), key=_urgency)


def _groups(
    entries: Mapping[int, DigestEntry], period: Period, catalogue: Catalogue, history_is_complete: bool
) -> Iterator[Group]:
    for family in _families([entries[number] for number in sorted(entries)]):
        current = [each for each in family if each.created_at in period and each.explanation is Explanation.UNEXPLAINED]
        if not current:
            continue
        fingerprints = {each.fingerprint for each in family if each.fingerprint}
        # An error that an earlier thread shows beside its primary crash is not new either.
        showing = (number for key in fingerprints for number in catalogue.showing(key, None, len(entries)))
        related = {each.number for each in family} | entries.keys() & set(showing)
        earlier = sorted(number for number in related if entries[number].created_at < period.start)
        last_period = sum(entries[number].created_at in period.back(1) for number in earlier)
        linked_elsewhere = any(number not in related for each in family for number in each.same)
        yield Group(
            reports=tuple(current),
            earlier=tuple(earlier),
            example=max(
                [*current, *family],
                key=lambda each: (
                    bool(each.fingerprint),
                    each.created_at in period,
                    bool(each.crash and each.crash.culprit),
                ),
            ),
            is_new=history_is_complete and bool(fingerprints) and not earlier and not linked_elsewhere,
            is_growing=history_is_complete and bool(earlier) and len(current) > max(last_period, 1),
        )


def _families(reports: list[DigestEntry]) -> Iterable[list[DigestEntry]]:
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
    return families.values()


def _urgency(group: Group) -> tuple[bool, int, bool, int, bool, int]:
    settled = not any(report.is_open for report in group.reports)
    vague = group.example.fingerprint is None
    return group.answered, -len(group.reports), settled, -len(group.earlier), vague, group.reports[0].number
