"""The questions that a reply, a scan and a digest ask of a repository's earlier issues."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from bot.history.cases import Case
from bot.history.earlier import MAX_LINKS, Earlier, best_links, worth_linking
from bot.history.outcomes import Standing
from bot.history.similarity import HOLDERS_PER_WORD, closest, likeness
from bot.history.twins import FixedTwin, commit_of, distinct_fixes, is_specific, judge_twin

if TYPE_CHECKING:
    from bot.source.repository import Source

MAX_SIMILAR = 5
_TWINS_READ = 24
_CANDIDATES = 30
_DUPLICATE_HOPS = 3


class Catalogue(Protocol):
    """One repository's issues. `before` leaves out that number and all higher ones."""

    def showing(self, fingerprint: str, before: int | None, latest: int) -> Mapping[int, bool]:
        """The first issue whose thread has the crash and the `latest` ones, each with whether it is its own."""

    def holders(self, words: Collection[str], before: int | None, latest: int) -> Mapping[str, Sequence[int]]:
        """For each word, the `latest` issues that have it."""

    def word_counts(self, numbers: Collection[int]) -> Mapping[int, int]: ...

    def summaries(self, numbers: Collection[int]) -> Mapping[int, Earlier]: ...


@dataclass(frozen=True, slots=True)
class Recollection:
    seen_before: tuple[int, ...] = ()  # issues with the same error anywhere in their thread, worth a link or not
    links: tuple[Earlier, ...] = ()  # for the reply, the best first
    fixed: FixedTwin | None = None  # then its issue is among the links, unless it is this one
    is_catch_all: bool = False


@dataclass(frozen=True, slots=True)
class Past:
    catalogue: Catalogue
    source: "Source | None" = None
    replaying: bool = False  # the catalogue holds just the earlier issues, but also what became of them later
    corrections: Mapping[int, Standing | None] = field(default_factory=dict)  # from GitHub; None for one that is gone

    def recall(
        self, case: Case, *, symptom: bool = False, same: Sequence[int] = (), linked_before: Sequence[int] = ()
    ) -> Recollection:
        """`symptom`: the crash's rule says that it has many causes. `same`: issues that a maintainer named.

        `linked_before` are the links of our reply so far. They were true, so they stay unless better ones come.
        """
        number, moment = case.issue.number, self._moment(case)
        showing = dict.fromkeys(linked_before, True) | self._showing(case, self._before(case))
        if not (showing or same or case.issue.outcome.stated) and self.replaying:
            return Recollection()
        # A twin that was opened later is not linked, but its fix counts.
        everywhere = showing if self.replaying else showing | self._showing(case, None)
        twins = self.issues(sorted(each for each, own in everywhere.items() if own), moment)
        is_catch_all = symptom or not is_specific(twins)
        twins = [] if is_catch_all else twins
        named = self.issues(same[-MAX_LINKS:], moment)
        fixed = self._fixed_twin(case, named, twins)
        first = [*named, *([fixed.issue] if fixed and not fixed.is_own else [])]
        found = [*(each for each in twins if each.number in showing), *self.issues(linked_before, moment)]
        best = best_links(each for each in self._originals(found, moment) if each.number != number)
        links = tuple({each.number: each for each in [*first, *best]}.values())[: max(MAX_LINKS, len(first))]
        return Recollection(tuple(worth_linking(showing)), links, fixed, is_catch_all)

    def similar(self, case: Case, least_share: float = 0, *, later_too: bool = False) -> list[Earlier]:
        """The best first."""
        return self.issues(self.similar_numbers(case, least_share, later_too=later_too), self._moment(case))

    def similar_numbers(self, case: Case, least_share: float = 0, *, later_too: bool = False) -> list[int]:
        """Something always ranks first, so `least_share` asks for that much of what the case scores against itself."""
        number = case.issue.number
        holders = self.catalogue.holders(case.words, None if later_too else self._before(case), HOLDERS_PER_WORD)
        if least_share:
            holders = {word: list({*holders.get(word, ()), number}) for word in case.words}
        scores = closest(case.words, holders, _CANDIDATES)
        if floor := scores.pop(number, 0) * least_share:
            scores = {each: score for each, score in scores.items() if score >= floor}
        counts = self.catalogue.word_counts(scores) if scores else {}
        ranked = {each: likeness(scores[each], count, abs(number - each)) for each, count in counts.items()}
        return sorted(ranked, key=lambda each: (-ranked[each], -each))[:MAX_SIMILAR]

    def issues(self, numbers: Sequence[int], moment: datetime | None = None) -> list[Earlier]:
        """How each stands, or stood at `moment`. One that the catalogue lacks has a number and no more."""
        known = self.catalogue.summaries(numbers) if numbers else {}
        issues = []
        for number in dict.fromkeys(numbers):
            issue, now = known.get(number, Earlier(number, state="")), self.corrections.get(number)
            if now or number not in self.corrections:
                issue = self.ending(issue.standing(now) if now else issue)
                issues.append(issue.as_of(moment) if moment else issue)
        return issues

    def ending(self, issue: Earlier) -> Earlier:
        """With what git knows of its fix."""
        return issue.closed_by(self.source.closing_commits().get(issue.number)) if self.source else issue

    def corrected(self, corrections: Mapping[int, Standing | None]) -> "Past":
        return replace(self, corrections={**self.corrections, **corrections})

    def _originals(self, issues: Iterable[Earlier], moment: datetime | None) -> list[Earlier]:
        """Each issue, or for a duplicate the one that it was closed in favour of."""
        current = list(issues)
        for _ in range(_DUPLICATE_HOPS):
            wanted = [each.outcome.duplicate_of for each in current if each.outcome.duplicate_of]
            originals = {each.number: each for each in self.issues(wanted, moment) if each.state}
            current = [originals.get(each.outcome.duplicate_of or 0, each) for each in current]
        return current

    def _fixed_twin(self, case: Case, named: Sequence[Earlier], twins: Sequence[Earlier]) -> FixedTwin | None:
        """A maintainer's word goes first. Of two different fixes, nobody can tell which applies."""
        report, source, moment = case.report, self.source, self._moment(case)
        if report is None:
            return None
        own = (case.issue.as_of(moment) if moment else case.issue).outcome
        if own.stated and own.fix:
            commit = commit_of(own.fix, source) if source else None
            return judge_twin(case.issue, own.fix, commit, report, case.repo, source, moment).as_own()
        twins = [] if report.borrowed else twins
        fixed = distinct_fixes(self._originals(named, moment)) or distinct_fixes(self._originals(twins, moment))
        if len(fixed) != 1 or fixed[0].number == case.issue.number or not (fix := fixed[0].outcome.fix):
            return None
        commit = commit_of(fix, source) if source else None
        if source and commit and source.was_reverted(commit, moment):  # a revert does not reopen the issue
            return None
        return judge_twin(fixed[0], fix, commit, report, case.repo, source, moment)

    def _showing(self, case: Case, before: int | None) -> dict[int, bool]:
        found = self.catalogue.showing(case.fingerprint, before, _TWINS_READ) if case.fingerprint else {}
        return {number: own for number, own in found.items() if number != case.issue.number}

    def _before(self, case: Case) -> int | None:
        return None if self.replaying else case.issue.number

    def _moment(self, case: Case) -> datetime | None:
        return case.issue.created_at if self.replaying else None
