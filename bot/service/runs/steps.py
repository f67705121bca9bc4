"""What an event's run and a scheduled run of the Action have in common."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from bot.report.thread import Issue
from bot.service.broken_config import report_broken_config
from bot.service.digest.posting import Posting
from bot.service.indexing.recording import sighting_of
from bot.service.indexing.rule_changes import issues_awaiting_rules, note_rules
from bot.service.issue.look import LookResult, triage_issue
from bot.service.runs.retrying import RETRY_AFTER_SECONDS, retrying
from bot.service.workspace import Workspace


@dataclass
class RunSummary:
    """Filled as the run goes, so that a failure does not hide what was done before it."""

    issues: dict[int, LookResult] = field(default_factory=dict)
    digest: Posting | None = None
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def look_at(space: Workspace, number: int, report: RunSummary, *, by_event: bool) -> LookResult:
    look = partial(triage_issue, space, number, by_event=by_event)
    outcome = report.issues[number] = retrying(look)
    for seconds in RETRY_AFTER_SECONDS[:2]:
        if outcome.look_again:
            time.sleep(seconds)
            made = [] if outcome.dry_run else outcome.writes
            outcome = report.issues[number] = retrying(look)
            outcome.writes[:0] = made
    report.warnings += [f"Issue {number}: {warning}" for warning in outcome.warnings]
    if outcome.look_again:
        report.warnings.append(f"An attachment of issue {number} could not be downloaded. `/triage` looks again.")
    return outcome


def follow_config_and_rules(space: Workspace, report: RunSummary) -> None:
    if note := retrying(partial(report_broken_config, space)):
        report.warnings.append(note)
    for number in retrying(partial(issues_awaiting_rules, space)):
        if number not in report.issues:
            look_at(space, number, report, by_event=False)
    note_rules(space)


def skim(space: Workspace, listed: Sequence[Issue]) -> None:
    """Indexes what a list shows of issues, at no request. Undated, so that any full read of one wins."""
    sightings = (sighting_of(space, issue, time.time()) for issue in space.index.outdated(listed))
    space.index.save([replace(each, updated_at=None) for each in sightings if each])


@contextmanager
def index_being_behind(space: Workspace) -> Iterator[None]:
    """Meanwhile, what the index lacks takes no link out of a reply."""
    indexed_by, space.state = space.state.indexed_by, replace(space.state, indexed_by=None)
    try:
        yield
    finally:
        space.state = replace(space.state, indexed_by=indexed_by)
