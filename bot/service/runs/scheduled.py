"""The Action's scheduled run: fills the index, does what the events' runs missed, and posts the digest."""

import time
from datetime import UTC, datetime
from functools import partial
from itertools import islice

from bot.errors import ExplainedError
from bot.github.errors import ForbiddenError, GitHubError, RefusedError, UnavailableError
from bot.logs import describe_bug
from bot.service.digest.posting import post_due_digest
from bot.service.indexing.backfill import (
    BackfillStuckError,
    QuotaReservedError,
    backfill,
    changed_issues,
    respect_quota,
)
from bot.service.issue.reception import recheck_reactions
from bot.service.runs.retrying import retrying
from bot.service.runs.steps import RunSummary, follow_config_and_rules, index_being_behind, look_at, skim
from bot.service.workspace import Workspace
from bot.store.faults import storage_fault

# A workflow's token has 1,000 requests an hour, for all of the repository's workflows. Both count from the run's start.
BACKFILL_UNTIL_REQUEST = 400
SWEEP_UNTIL_REQUEST = 700
FIRST_SWEEP_SECONDS = 26 * 3600  # without an index, the last run is taken to be a daily one that came late
RETRY_AN_ISSUE_SECONDS = 3 * 24 * 3600
LISTING_LAG_SECONDS = 300  # a change may take a while to show in a list


def scheduled_run(space: Workspace, report: RunSummary) -> None:
    if space.state.swept_until is None:
        space.note(swept_until=time.time() - FIRST_SWEEP_SECONDS)
    stuck = None
    try:
        try:
            retrying(partial(_fill_index, space, report))
        except BackfillStuckError as error:
            stuck = error  # history is worth less than an answer or a digest
        with index_being_behind(space):
            _sweep(space, report)
    except QuotaReservedError as error:
        report.notes.append(f"The next scheduled run goes on, as {error}.")
    read, crashes = space.index.counts()
    report.notes.append(f"Issues in the index: {read:,}, with a crash: {crashes:,}.")
    follow_config_and_rules(space, report)
    try:
        recheck_reactions(space)
    except GitHubError as error:
        report.warnings.append(f"The reactions to recent replies could not be read: {error}.")
    report.digest = retrying(lambda: post_due_digest(space, datetime.now(UTC)))
    if stuck:
        raise stuck


def _fill_index(space: Workspace, report: RunSummary) -> None:
    for progress in () if space.state.index_is_complete else backfill(space):
        if progress.phase != "done" and space.repo.transport.requests >= BACKFILL_UNTIL_REQUEST:
            report.notes.append(f"The newest {progress.issues:,} issues are indexed; the next scheduled run goes on.")
            return


def _sweep(space: Workspace, report: RunSummary) -> None:
    """Looks at each issue that changed since the last one, as no record tells which events' runs failed."""
    started, since = time.time(), space.state.swept_until or 0
    respect_quota(space)
    # All are listed first, since our own writes reorder the list. No run can afford more.
    listed = retrying(lambda: list(islice(changed_issues(space, since), SWEEP_UNTIL_REQUEST)))
    skim(space, listed)
    for number, updated_at in {issue.number or 0: issue.updated_at for issue in listed}.items():
        respect_quota(space)
        if space.repo.transport.requests >= SWEEP_UNTIL_REQUEST:
            report.notes.append("More issues have changed than one run can look at; the next scheduled run goes on.")
            return
        changed_at = updated_at.timestamp() if updated_at else since
        if not _look_again(space, number, report) and started - changed_at < RETRY_AN_ISSUE_SECONDS:
            return
        since = max(since, min(changed_at, started))
        space.note(swept_until=since)
    if len(listed) < SWEEP_UNTIL_REQUEST:
        space.note(swept_until=max(since, started - LISTING_LAG_SECONDS))


def _look_again(space: Workspace, number: int, report: RunSummary) -> bool:
    """False if it is worth another try. One issue's own fault must not hold up every later one."""
    try:
        outcome = look_at(space, number, report, by_event=False)
    except (RefusedError, UnavailableError) as error:
        if isinstance(error, ForbiddenError) and error.permission:
            raise
        report.warnings.append(f"Issue {number} could not be looked at: {error}.")
        return isinstance(error, RefusedError)
    except Exception as error:
        if isinstance(error, ExplainedError) or storage_fault(error):
            raise
        report.warnings.append(f"A bug in dejacrash kept it from issue {number} ({describe_bug(error)}).")
        return True
    if not (outcome.writes or outcome.capped or outcome.skipped):
        del report.issues[number]  # as most are: their events' runs did the work
    return True
