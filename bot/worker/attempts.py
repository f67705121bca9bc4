"""Runs a job once, and decides what follows a failure. Waiting is done in the queue, never in a worker's slot."""

import logging
import random
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.errors import ExplainedError
from bot.github.errors import GoneError, RateLimitedError, RefusedError, UnavailableError
from bot.logs import describe_bug, log_fields
from bot.service.indexing.backfill import QuotaReservedError
from bot.service.runs.jobs import Job, Kind
from bot.store import database, faults
from bot.store.queue.counts import count_job
from bot.store.queue.failures import FailedJob, clear_failure, set_aside
from bot.store.queue.quotas import pause, seconds_paused
from bot.worker.queue import JOB_JSON, JobQueue

MAX_TRIES = 5
MAX_TRIES_IN_AN_OUTAGE = 30  # about twenty minutes; after that, one more with each sweep
MAX_BACKOFF_SECONDS = 45
MAX_LOSSES = 2
UNSTATED_RATE_LIMIT_SECONDS = 60
_OUTAGE_ERRORS = (UnavailableError, RateLimitedError, *database.OUTAGE_ERRORS)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Runner:
    run: Callable[[Job], str]
    queue: JobQueue

    def attempt(self, job: Job) -> str:
        """Returns the name of the outcome."""
        with _logged_as(job):
            try:
                outcome = self._run(job)
            except Exception as error:
                log.warning("%s", _describe(error))
                outcome = _until_stored(partial(self._after_failure, job, error))
            return self._ended(job, outcome)

    def after_loss(self, job: Job, reason: str) -> str:
        """For a job that ended without a result. It may only have run beside the culprit, so it is tried apart."""
        with _logged_as(job):
            log.warning("%s", reason)
            job = replace(job, losses=job.losses + 1)
            if job.losses >= MAX_LOSSES:
                return self._ended(job, self._set_aside(job, reason, in_outage=False))
            return self._ended(job, self._again(job, random.uniform(1, 10)))

    def _run(self, job: Job) -> str:
        calls_github = job.kind is not Kind.UNINSTALL
        if calls_github and job.installation and (wait := seconds_paused(self.queue.engine, job.installation)):
            return self._again(job, wait)
        try:
            outcome = self.run(job)
        except QuotaReservedError as error:
            return self._again(job, error.wait_seconds or 0)
        except GoneError as error:
            log.info("%s", error)
            outcome = "skipped"
        clear_failure(self.queue.engine, job.subject)
        return outcome

    def _after_failure(self, job: Job, error: Exception) -> str:
        job, in_outage = replace(job, failures=job.failures + 1), isinstance(error, _OUTAGE_ERRORS)
        wait: float = min(2 ** (job.failures - 1), MAX_BACKOFF_SECONDS)
        if isinstance(error, RateLimitedError):
            unstated = min(UNSTATED_RATE_LIMIT_SECONDS * 2 ** (job.failures - 1), 3600)
            wait = unstated if error.wait_seconds is None else max(error.wait_seconds, 1)
            if job.installation:
                pause(self.queue.engine, job.installation, wait)
        if isinstance(error, RefusedError) or job.failures >= (MAX_TRIES_IN_AN_OUTAGE if in_outage else MAX_TRIES):
            return self._set_aside(job, _describe(error), in_outage=in_outage)
        return self._again(job, wait)

    def _again(self, job: Job, seconds: float) -> str:
        # A little apart, so that the jobs that waited together do not all come back at once.
        self.queue.enqueue(replace(job, round=job.round + 1), seconds + random.uniform(0, min(seconds / 10, 30)))
        return "deferred"

    def _set_aside(self, job: Job, reason: str, *, in_outage: bool) -> str:
        stored = JOB_JSON.dump_json(job).decode()
        failure = FailedJob(job.subject, job.installation, job.repo_id, stored, reason, in_outage, time.time())
        set_aside(self.queue.engine, failure)
        return "failed"

    def _ended(self, job: Job, outcome: str) -> str:
        seconds = max(time.time() - job.received_at, 0)
        with suppress(*database.OUTAGE_ERRORS):
            count_job(self.queue.engine, job.kind, outcome, seconds)
        with log_fields(outcome=outcome, seconds=round(seconds, 3)):
            log.log(logging.ERROR if outcome == "failed" else logging.INFO, "job ended")
        return outcome


def _logged_as(job: Job) -> AbstractContextManager[None]:
    return log_fields(
        delivery=job.delivery, job=job.kind, installation=job.installation, repo_id=job.repo_id, issue=job.number
    )


def _describe(error: Exception) -> str:
    if isinstance(error, database.OUTAGE_ERRORS):
        return f"the database does not answer: {faults.reason(error)}"
    return str(error) if isinstance(error, ExplainedError) else faults.storage_fault(error) or describe_bug(error)


def _until_stored(decide: Callable[[], str]) -> str:
    """The one wait in a slot: without the database, no other job could use it."""
    while True:
        with suppress(*database.OUTAGE_ERRORS):
            return decide()
        time.sleep(1)
