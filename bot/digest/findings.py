"""What the earlier issues and the git history add to a digest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from bot.digest.entries import DigestEntry, Explanation
from bot.digest.groups import Group
from bot.history.cases import Case
from bot.history.earlier import best_links
from bot.history.past import Past
from bot.history.records import Record
from bot.history.twins import FixedTwin, TwinVerdict
from bot.report.decisions import LINKS
from bot.source.model import NO_PROVENANCE, Lead, Provenance
from bot.triage.reply.body import GIT_HISTORY

MAX_SIMILAR = 2
LEAST_SHARE = 0.25  # of what a report scores against itself
_REPORTS_TRACED = 3  # of a group, until one has an origin
_EARLIER_READ = 24


@dataclass(frozen=True, slots=True)
class PerhapsFixed:
    """An open report, with one of the two grounds."""

    report: DigestEntry
    twin: FixedTwin | None = None
    lead: Lead | None = None

    @property
    def since(self) -> datetime:
        fixed_at = self.lead.commit.time if self.lead else self.twin and self.twin.issue.outcome.known_at
        return max(fixed_at or self.report.created_at, self.report.created_at)


class Findings:
    """A replayed past is asked as of the period's end, and a live one as of now."""

    def __init__(self, past: Past, end: datetime, records: Mapping[int, Record]) -> None:
        self._past, self._records = past, records
        self._moment = end if past.replaying else None
        self._provenances: dict[int, Provenance] = {}

    def with_ending(self, entry: DigestEntry) -> DigestEntry:
        issue = self._past.ending(entry.issue)
        return replace(entry, issue=issue.as_of(self._moment) if self._moment else issue)

    def with_twin(self, entry: DigestEntry) -> DigestEntry:
        """A fix that came after the report neither explained it nor makes it a regression."""
        twin = None if entry.explanation is Explanation.CAUSE else self._twin(entry)
        if not twin or not (twin.is_own or _was_fixed_before(twin, entry)):
            return entry
        if twin.verdict is TwinVerdict.REGRESSION:
            return replace(entry, twin=twin)
        return replace(entry, twin=twin, explanation=Explanation.CAUSE, rule=None, unsaid=None)

    def about(self, group: Group) -> Group:
        traced = (self._provenance(each) for each in group.reports[:_REPORTS_TRACED])
        provenance = next((each for each in traced if each.origin or each.leads), NO_PROVENANCE)
        first = min(group.reports, key=lambda each: each.fingerprint is None)
        case = self._case(first, provenance.origin.path if provenance.origin else "")
        known = {*group.earlier, *(each.number for each in group.reports)}
        close = self._past.similar(case, LEAST_SHARE)
        similar = [each for each in close if each.number < first.number and each.number not in known]
        earlier = self._past.issues([*group.earlier[:1], *group.earlier[-_EARLIER_READ:]], self._moment)
        return replace(
            group, provenance=provenance, links=tuple(best_links(earlier)), similar=tuple(similar[:MAX_SIMILAR])
        )

    def perhaps_fixed(self, entry: DigestEntry) -> PerhapsFixed | None:
        if twin := self._twin(entry):
            came_back = twin.verdict is TwinVerdict.REGRESSION and _was_fixed_before(twin, entry)
            return None if came_back else PerhapsFixed(entry, twin=twin)
        record, source = self._records[entry.number], self._past.source
        if not source or record.report.borrowed or record.decisions.withdraws(GIT_HISTORY):
            return None
        provenance = self._provenance(entry)
        lead = source.fixed_since(record.report, provenance.origin, entry.created_at, self._moment)
        lead = lead or next((each for each in provenance.leads if each.kind == "fixed"), None)
        return PerhapsFixed(entry, lead=lead) if lead else None

    def _twin(self, entry: DigestEntry) -> FixedTwin | None:
        decisions = self._records[entry.number].decisions
        doubted = entry.explanation is Explanation.NEXT_STEP or LINKS in decisions.withdrawn
        return self._past.recall(self._case(entry), symptom=doubted, same=decisions.same).fixed

    def _provenance(self, entry: DigestEntry) -> Provenance:
        """As the reply saw it."""
        if entry.number not in self._provenances and (source := self._past.source):
            record = self._records[entry.number]
            found = source.inquire(
                record.report, before=entry.created_at, repo=record.thread.repo if record.thread else ""
            )
            withdrawn = record.decisions.withdraws(GIT_HISTORY)
            self._provenances[entry.number] = replace(found, leads=()) if withdrawn else found
        return self._provenances.get(entry.number, NO_PROVENANCE)

    def _case(self, entry: DigestEntry, origin: str = "") -> Case:
        case = Case.of(self._records[entry.number], origin=origin)
        # A replay answers as of the issue's opening.
        return replace(case, issue=replace(case.issue, created_at=self._moment or entry.created_at))


def _was_fixed_before(twin: FixedTwin, entry: DigestEntry) -> bool:
    fixed_at = twin.issue.outcome.known_at
    return fixed_at is not None and fixed_at < entry.created_at
