"""Does one job as the App. Long work is split into further jobs, so that none holds a worker for long."""

import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from sqlalchemy import Engine

from bot.github.auth import App
from bot.github.errors import ForbiddenError, GitHubError, GoneError, UnavailableError
from bot.github.repository import Repository
from bot.github.transport import Transport
from bot.service.broken_config import report_broken_config
from bot.service.digest.posting import PostingStatus, post_due_digest
from bot.service.indexing.backfill import QuotaReservedError, backfill, changed_issues, respect_quota
from bot.service.indexing.rule_changes import issues_awaiting_rules, note_rules
from bot.service.issue.look import triage_issue
from bot.service.issue.reception import recheck_reactions
from bot.service.runs.clones import needs_warming, purge_clones, warm_clone
from bot.service.runs.jobs import Job, Kind
from bot.service.workspace import Workspace
from bot.settings import Settings
from bot.store.database import OUTAGE_ERRORS
from bot.store.queue.failures import forget_failures
from bot.store.queue.quotas import forget_quota, note_quota
from bot.store.repositories import forget_repositories, known_installations, register_repository, update_repository
from bot.triage.situation import IDLE_AFTER

PAGES_PER_JOB = 10
ATTACHMENT_TRIES = 4

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Dispatcher:
    settings: Settings
    engine: Engine
    app: App
    enqueue: Callable[[Job], None]

    def run(self, job: Job) -> str:
        """Returns the name of the outcome."""
        if job.installation is None:
            return self._sweep_everything(job)
        if job.kind is Kind.UNINSTALL:
            self._forget(job.installation)
            return "done"
        transport = self.app.as_installation(job.installation)
        try:
            if not job.repo:
                return self._list_repositories(job, job.installation, transport)
            repo = Repository.open(transport, job.repo)
            if reason := repo.reason_to_skip:
                log.info("skipped the repository: %s", reason)
                return "skipped"
            space = Workspace.open(repo, self.app.login, self.settings, self.engine, job.installation)
            if job.kind is Kind.CLONE:
                return "done" if warm_clone(space) else "skipped"
            chores = {Kind.ISSUE: self._issue, Kind.RULES: self._rules, Kind.BACKFILL: self._backfill}
            return chores.get(job.kind, self._sweep_repository)(job, space)
        except ForbiddenError:
            if self.app.has_access(job.installation, job.repo):
                raise
            raise GoneError("the installation is suspended, or no longer has this repository", 403) from None
        finally:
            if quota := transport.quota:
                with suppress(*OUTAGE_ERRORS):  # only for the metrics: it must not hide how the job ended
                    note_quota(self.engine, job.installation, quota.remaining, quota.resets_at)

    def _issue(self, job: Job, space: Workspace) -> str:
        if job.repo_id != space.repo.id:
            raise GoneError("another repository has taken this one's name", 404)
        outcome = triage_issue(space, job.number or 0, by_event=job.by_event)
        for write in outcome.writes:
            log.info("dry run: would %s" if outcome.dry_run else "wrote: %s", write)
        for warning in outcome.warnings:
            log.warning("%s", warning)
        if outcome.skipped:
            log.info("skipped the issue: %s", outcome.skipped)
        if outcome.look_again and job.failures + 1 < ATTACHMENT_TRIES:
            raise UnavailableError("an attachment could not be downloaded")
        return outcome.name

    def _rules(self, job: Job, space: Workspace) -> str:
        report_broken_config(space)
        for number in issues_awaiting_rules(space):
            self.enqueue(_child(job, Kind.ISSUE, number=number))
        note_rules(space)
        return "done"

    def _backfill(self, job: Job, space: Workspace) -> str:
        if not space.state.index_is_complete:
            list(islice(backfill(space), PAGES_PER_JOB))
        if not space.state.index_is_complete:
            self.enqueue(replace(job, round=job.round + 1, failures=0, losses=0))
        return "done"

    def _sweep_everything(self, job: Job) -> str:
        known = known_installations(self.engine)  # first, or one that is made meanwhile would count as gone
        installed = {each.id: each for each in self.app.installations()}
        for gone in known - installed.keys():
            self._forget(gone)
        for each in installed.values():
            if not each.suspended:
                self.enqueue(_child(job, Kind.SWEEP, installation=each.id))
        return "done"

    def _forget(self, installation: int) -> None:
        forget_failures(self.engine, installation)
        forget_quota(self.engine, installation)
        forget_repositories(self.engine, installation)
        purge_clones(self.settings, self.engine)

    def _list_repositories(self, job: Job, installation: int, transport: Transport) -> str:
        repos = list(Repository.all_installed(transport))
        forget_failures(self.engine, installation, keep=[repo.id for repo in repos])
        forget_repositories(self.engine, installation, keep=[repo.id for repo in repos])
        purge_clones(self.settings, self.engine)
        random.shuffle(repos)  # if the quota does not last for all, it is not always the same that go without
        for repo in repos:
            state = register_repository(self.engine, repo.id, repo.name, installation)
            if state.watched_since is None:
                since = job.received_at if job.by_event else self.app.installed_at(installation)
                # Older issues are idle, and get nothing unasked; the backfill indexes them.
                swept_until = max(since, time.time() - IDLE_AFTER.total_seconds())
                update_repository(self.engine, repo.id, watched_since=since, swept_until=swept_until)
            if job.kind is Kind.SWEEP or not state.index_is_complete:
                kind = Kind.SWEEP if job.kind is Kind.SWEEP else Kind.BACKFILL
                self.enqueue(_child(job, kind, repo_id=repo.id, repo=repo.name))
            if job.kind is not Kind.SWEEP and state.watched_since is None and not repo.reason_to_skip:
                self.enqueue(_child(job, Kind.CLONE, repo_id=repo.id, repo=repo.name))
        return "done"

    def _sweep_repository(self, job: Job, space: Workspace) -> str:
        """GitHub never resends a delivery, so this finds what was missed."""
        try:
            respect_quota(space)
        except QuotaReservedError as error:
            log.warning("left to the next sweep: %s", error)  # waiting instead would pile sweep upon sweep
            return "skipped"
        newest = since = space.state.swept_until or time.time()
        for issue in changed_issues(space, since):
            updated_at = issue.updated_at.timestamp() if issue.updated_at else since
            newest = max(newest, updated_at)
            # Named after the change, so that the next sweep, which meets the newest one again, queues nothing.
            self.enqueue(_child(job, Kind.ISSUE, origin=f"changed-{updated_at:.0f}", number=issue.number))
        space.note(swept_until=newest)
        self._rules(job, space)
        if not space.state.index_is_complete:
            self.enqueue(_child(job, Kind.BACKFILL))
        if needs_warming(space):
            self.enqueue(_child(job, Kind.CLONE))
        try:
            recheck_reactions(space)
        except GitHubError as error:
            log.warning("the reactions to recent replies could not be read: %s", error)
        if (posting := post_due_digest(space, datetime.now(UTC))).status not in (
            PostingStatus.NOT_DUE,
            PostingStatus.DISABLED,
        ):
            log.info("%s", posting)
        return "done"


def _child(job: Job, kind: Kind, **changes: Any) -> Job:
    return replace(job, kind=kind, by_event=False, received_at=time.time(), round=0, failures=0, losses=0, **changes)
