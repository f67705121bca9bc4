"""Which crashes of a history a rule can be drafted for: they recur, have one cause, and one of their issues says it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.diagnose.rules.rule import Certainty
from bot.history.earlier import Earlier
from bot.history.twins import distinct_fixes, is_specific
from bot.report.headline import error_line
from bot.service.scan.analysis import Analysis, MatchedRule

_DUPLICATE_HOPS = 3
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Learnable:
    repo: str
    fingerprint: str
    error: str  # masked plain text
    solved: Earlier  # the issue that has the outcome
    reports: tuple[Earlier, ...]  # those whose own crash it is
    duplicates: tuple[Earlier, ...]  # closed in favour of one of them or the other way round, without showing it

    @property
    def size(self) -> int:
        return len(self.reports) + len(self.duplicates)

    @property
    def later(self) -> int:
        """How many reports a rule would have answered."""
        return sum(map(self.came_later, self.reports))

    def came_later(self, issue: Earlier) -> bool:
        """Whether it was opened after the outcome was known. What cannot be dated was not."""
        return issue.number != self.solved.number and bool(issue.created_at and issue.created_at > _known(self.solved))


@dataclass(slots=True)
class _Group:
    repo: str
    error: str
    reports: dict[int, Earlier] = field(default_factory=dict)
    matches: dict[str, MatchedRule] = field(default_factory=dict)  # by rule


@dataclass
class RecurringCrashes:
    """Keeps a summary of each issue that has a crash or an outcome, and no text of a thread."""

    _groups: dict[tuple[str, str], _Group] = field(default_factory=dict)
    _ended: dict[str, dict[int, Earlier]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, analysis: Analysis) -> None:
        issue, repo, fingerprint = analysis.issue, analysis.repo.lower(), analysis.case.fingerprint
        if not (analysis.is_answerable and issue.number):
            return
        if issue.outcome:
            self._ended[repo][issue.number] = issue
        if fingerprint and analysis.case.fingerprints[fingerprint]:
            if (repo, fingerprint) not in self._groups:
                self._groups[repo, fingerprint] = _Group(analysis.repo, error_line(analysis.crashes[0]))
            group = self._groups[repo, fingerprint]
            group.reports[issue.number] = issue
            if match := analysis.match_of(0):
                group.matches[match.id] = match

    def learnable(self) -> list[Learnable]:
        """The best first: by the later reports, then fixes before answers, then by size."""
        return sorted(self._learnable(), key=lambda each: (-each.later, not each.solved.outcome.fix, -each.size))

    def _learnable(self) -> Iterator[Learnable]:
        closed_for = defaultdict[tuple[str, int], list[Earlier]](list)
        for repo, ended in self._ended.items():
            for issue in ended.values():
                if issue.outcome.duplicate_of:
                    closed_for[repo, _original(issue, ended)].append(issue)
        for (repo, fingerprint), group in self._groups.items():
            ended = self._ended[repo]
            originals = dict.fromkeys(_original(each, ended) for each in group.reports.values())
            linked = {each.number: each for number in originals for each in closed_for.get((repo, number), ())}
            linked |= {number: ended[number] for number in originals if number in ended}
            issues = list((group.reports | linked).values())
            solved = _best_solved(issues) if len(issues) > 1 and is_specific(issues) else None
            if solved and all(_adds_to(match, solved) for match in group.matches.values()):
                duplicates = tuple(each for each in issues if each.number not in group.reports)
                yield Learnable(group.repo, fingerprint, group.error, solved, (*group.reports.values(),), duplicates)


def _original(issue: Earlier, ended: Mapping[int, Earlier]) -> int:
    number = issue.number
    for _ in range(_DUPLICATE_HOPS):
        number = (number in ended and ended[number].outcome.duplicate_of) or number
    return number


def _best_solved(issues: Sequence[Earlier]) -> Earlier | None:
    """Of two different fixes, nobody can tell which applies. Of two answers, a maintainer's goes first."""
    in_order = sorted(issues, key=_known)
    if fixed := distinct_fixes(in_order):
        return fixed[0] if len(fixed) == 1 else None
    answered = [each for each in in_order if each.outcome.answer and not each.outcome.duplicate_of]
    return max(answered, key=lambda each: bool(each.outcome.answer and each.outcome.answer.by_member), default=None)


def _known(solved: Earlier) -> datetime:
    outcome = solved.outcome
    return (outcome.answer.known_at if outcome.answer and not outcome.fix else outcome.known_at) or _NEVER


def _adds_to(match: MatchedRule, solved: Earlier) -> bool:
    """A symptom has many causes. To a known cause, the history can add only a fix."""
    if match.certainty is Certainty.SYMPTOM or match.verdict:
        return False
    return bool(solved.outcome.fix) or not match.certainty.explains
