"""What earlier issues with the same crash prove: whether it has one cause, and whether the reporter has its fix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING

from bot.diagnose.rules.verdict import Verdict, judge_fix
from bot.history.earlier import Earlier
from bot.history.outcomes import Fix
from bot.report.reading import Report
from bot.report.runtimes import runtimes_in_use
from bot.report.versions.finding import find_versions

if TYPE_CHECKING:
    from bot.source.model import Commit
    from bot.source.repository import Source

_TOO_MANY_ENDINGS = 3
_TOO_MANY_CLOSED_APART = 5


class TwinVerdict(StrEnum):
    UNRELEASED = "unreleased"
    UPGRADE = "upgrade"
    REGRESSION = "regression"
    UNKNOWN = "unknown"  # whether the reporter has the fix


@dataclass(frozen=True, slots=True)
class FixedTwin:
    issue: Earlier
    fix: Fix  # with its release, where one is known
    verdict: TwinVerdict
    installed: str | None = None  # the version that the report names
    is_own: bool = False  # a maintainer named the fix on this very issue

    def as_own(self) -> "FixedTwin":
        """The maintainer has read this report, so its version cannot make it a regression."""
        verdict = TwinVerdict.UNKNOWN if self.verdict is TwinVerdict.REGRESSION else self.verdict
        return replace(self, verdict=verdict, is_own=True)


def is_specific(twins: Sequence[Earlier]) -> bool:
    """A fingerprint stands for one problem until its issues have ended in too many separate ways."""
    fixed = distinct_fixes(twins)
    fixed_at = min(filter(None, (each.outcome.known_at for each in fixed)), default=None)
    # Once there is a fix, later reports are closed with "upgrade", which is no other cause.
    others = [
        each
        for each in twins
        if not (
            each.outcome.fix or each.outcome.duplicate_of or (fixed_at and (each.created_at or fixed_at) > fixed_at)
        )
    ]
    endings = len(fixed) + sum(each.is_solved for each in others) + 2 * sum(each.links_withdrawn for each in twins)
    return endings < _TOO_MANY_ENDINGS and sum(each.state == "closed" for each in others) < _TOO_MANY_CLOSED_APART


def distinct_fixes(issues: Sequence[Earlier]) -> list[Earlier]:
    """The first issue that each fix closed. A fix may go by its pull request in one, and by its commit in another."""
    named: set[int | str] = set()
    first = []
    for issue in issues:
        if fix := issue.outcome.fix:
            names: set[int | str] = set(filter(None, (fix.pull, fix.commit and fix.commit[:7], fix.release)))
            first += [issue] if named.isdisjoint(names) else []
            named |= names
    return first


def commit_of(fix: Fix, source: "Source") -> "Commit | None":
    named = source.resolve(fix.commit) if fix.commit else None
    return named or (source.commit_of_pull(fix.pull) if fix.pull else None)


def judge_twin(
    twin: Earlier,
    fix: Fix,
    commit: "Commit | None",
    report: Report,
    repo: str,
    source: "Source | None",
    moment: datetime | None,
) -> FixedTwin:
    """Git decides where it can. Otherwise version numbers are compared, as for a rule's `fixed_in`."""
    has_fix, unreleased = None, False
    if source and commit:
        release = source.release_of(commit.sha, moment)
        unreleased = not release and source.is_unreleased(commit, moment)
        fix = Fix(fix.pull or commit.pull, commit.sha, release.tag if release else None)
        has_fix = source.has_fix(report, commit.sha, moment, repo=repo)
    project, named = _own_versions(report, repo)
    if has_fix is None and fix.release and (number := _number_of(fix.release)):
        status = judge_fix({project: number}, {project: named}, confirmed=True)
        has_fix = status.verdict is Verdict.REGRESSION if status and status.verdict is not Verdict.UNKNOWN else None
    if has_fix:
        # Of several versions, one is often the last that worked.
        verdict = TwinVerdict.REGRESSION if len(named) <= 1 else TwinVerdict.UNKNOWN
    elif fix.release:
        verdict = TwinVerdict.UNKNOWN if has_fix is None else TwinVerdict.UPGRADE
    else:
        verdict = TwinVerdict.UNRELEASED if unreleased else TwinVerdict.UNKNOWN
    return FixedTwin(twin, fix, verdict, named[0] if len(named) == 1 else None)


def _own_versions(report: Report, repo: str) -> tuple[str, Sequence[str]]:
    """The tracker's project, be it listed among the runtimes or not, and the versions of it that the report names."""
    if listed := runtimes_in_use(None, repo=repo):
        return listed[0], report.versions.get(listed[0], ())
    name = repo.rpartition("/")[2].lower() or "project"
    return name, find_versions(report.text, name, (name,)).get(name, ())


def _number_of(tag: str) -> str | None:
    from bot.source.releases import version_of  # with all that runs git, which a reply without a fix never needs

    version = version_of(tag)
    return None if version is None else tag if version.epoch else str(version)
