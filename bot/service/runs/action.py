"""One run of the GitHub Action: what the App's worker does, without a queue and with an index from a cache."""

import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from typing import TypeVar

from bot.github.errors import ForbiddenError, GitHubError, RateLimitedError, UnavailableError
from bot.history.records import Record
from bot.service.digest.posting import Posting, post_due_digest
from bot.service.indexing.backfill import QuotaReservedError, catch_up
from bot.service.indexing.rule_changes import issues_awaiting_rules, note_rules
from bot.service.issue.look import LookResult, triage_issue
from bot.service.runs.jobs import Job, Kind
from bot.service.workspace import Workspace, open_workspace
from bot.settings import Settings
from bot.store.index.crashes import CrashIndex
from bot.store.soundness import set_aside_if_unusable

# A workflow's token has 1,000 requests an hour, for all of the repository's workflows.
REQUESTS_PER_EVENT = 100
REQUESTS_PER_SCHEDULED_RUN = 500
RETRY_AFTER_SECONDS = (1, 2, 4, 8)
MAX_WAIT_SECONDS = 90  # a runner is paid for while it waits

T = TypeVar("T")


@dataclass
class RunSummary:
    """Filled as the run goes, so that a failure does not hide what was done before it."""

    issues: dict[int, LookResult] = field(default_factory=dict)
    digest: Posting | None = None
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def run_action(job: Job, settings: Settings, report: RunSummary) -> None:
    if fault := set_aside_if_unusable(settings.database_url):
        report.warnings.append(f"The cached index is being rebuilt: {fault}.")
    space = _retrying(partial(open_workspace, job.repo, settings))
    try:
        if reason := space.repo.reason_to_skip:
            report.notes.append(f"The repository is skipped: {reason}.")
        elif job.kind is Kind.SWEEP:
            _scheduled_run(space, report)
        else:
            space = _LazyWorkspace(**vars(space), report=report)
            if job.kind is Kind.ISSUE:
                _look_at(space, job.number or 0, report, by_event=job.by_event)
            else:
                _answer_learned_issues(space, report)
    finally:
        space.engine.dispose()  # which folds SQLite's log into the one file that is cached


def _scheduled_run(space: Workspace, report: RunSummary) -> None:
    _catch_up(space, report, scheduled=True)
    read, crashes = space.index.counts()
    report.notes.append(f"Issues in the index: {read:,}, with a crash: {crashes:,}.")
    _answer_learned_issues(space, report)
    report.digest = _retrying(lambda: post_due_digest(space, datetime.now(UTC)))


def _answer_learned_issues(space: Workspace, report: RunSummary) -> None:
    for number in _retrying(partial(issues_awaiting_rules, space)):
        _look_at(space, number, report, by_event=False)
    note_rules(space)


def _look_at(space: Workspace, number: int, report: RunSummary, *, by_event: bool) -> None:
    look = partial(triage_issue, space, number, by_event=by_event)
    outcome = report.issues[number] = _retrying(look)
    for seconds in RETRY_AFTER_SECONDS[:2]:
        if outcome.look_again:
            time.sleep(seconds)
            made = [] if outcome.dry_run else outcome.writes
            outcome = report.issues[number] = _retrying(look)
            outcome.writes[:0] = made
    if outcome.look_again:
        report.warnings.append(f"An attachment of issue {number} could not be downloaded. `/triage` looks again.")


def _catch_up(space: Workspace, report: RunSummary, *, scheduled: bool) -> None:
    """History is worth less than an answer or a digest, so a failure here ends only the catching up."""
    transport, budget = space.repo.transport, REQUESTS_PER_SCHEDULED_RUN if scheduled else REQUESTS_PER_EVENT
    stop_at = transport.requests + budget

    def attempt() -> bool:
        return catch_up(space, stop_at - transport.requests)

    try:
        if _retrying(attempt) if scheduled else attempt():
            return
        report.notes.append(f"The index is still behind after {budget} requests; the next scheduled run goes on.")
    except QuotaReservedError as error:
        report.notes.append(f"The index is behind: {error}.")
    except GitHubError as error:
        if scheduled and isinstance(error, ForbiddenError):
            raise  # a permission is missing, and on most days nothing else would show it
        report.warnings.append(f"The index could not catch up: {error}.")
    space.state = replace(space.state, indexed_by=None)  # so that what it lacks takes no link out of a reply


def _retrying(work: Callable[[], T]) -> T:
    """All the work is done again, reads included, as a write that seemed to fail may have been made."""
    for seconds in RETRY_AFTER_SECONDS:
        try:
            return work()
        except UnavailableError:
            time.sleep(seconds)
        except RateLimitedError as error:
            wait = 60 if error.wait_seconds is None else error.wait_seconds
            if wait > MAX_WAIT_SECONDS:
                raise
            time.sleep(wait)
    return work()


@dataclass
class _LazyWorkspace(Workspace):
    """Catches up when history is first consulted. For most events it never is, and they cost a few reads."""

    report: RunSummary
    has_caught_up: bool = False

    @property
    def index(self) -> CrashIndex:
        return _LazyIndex(self.engine, self.repo.id, self._catch_up_once)

    def _catch_up_once(self) -> None:
        if not self.has_caught_up:
            self.has_caught_up = True
            _catch_up(self, self.report, scheduled=False)


@dataclass(frozen=True)
class _LazyIndex(CrashIndex):
    before_lookup: Callable[[], None]

    def issues_with(self, fingerprint: str, *, before: int | None = None) -> list[int]:
        self.before_lookup()
        return super().issues_with(fingerprint, before=before)

    def records(self, *, since: datetime | None = None, numbers: Collection[int] | None = None) -> Iterator[Record]:
        self.before_lookup()
        return super().records(since=since, numbers=numbers)
