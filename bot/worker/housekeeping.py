"""What is done with each sweep: it is queued, outages' leftovers are tried again, and old rows go."""

import time
import uuid
from dataclasses import replace
from datetime import UTC, datetime

from bot.service.runs.jobs import Job, Kind
from bot.store.queue.failures import FailedJob, clear_failure, list_failures, prune_failures
from bot.store.queue.quotas import prune_quotas
from bot.store.queue.workers import prune_workers
from bot.worker.queue import JOB_JSON, JobQueue

_DAY = 24 * 3600
KEEP_JOBS_SECONDS = _DAY  # a redelivery after this runs again, and finds nothing to write
KEEP_FAILURES_SECONDS = 30 * _DAY
RETRY_OUTAGES_SECONDS = 3 * _DAY
_BATCH = 200


def start_sweep(queue: JobQueue, origin: str) -> None:
    queue.enqueue(Job(Kind.SWEEP, origin))
    for failure in list_failures(queue.engine):
        job = JOB_JSON.validate_json(failure.job)
        # Its count of failures stays, so it gets one try. A sweep needs none: this one replaces it.
        if failure.in_outage and job.kind is not Kind.SWEEP and time.time() - job.received_at < RETRY_OUTAGES_SECONDS:
            queue.enqueue(replace(job, origin=origin))


def retry(queue: JobQueue, failure: FailedJob) -> None:
    job = JOB_JSON.validate_json(failure.job)
    queue.enqueue(replace(job, origin=by_hand(), received_at=time.time(), failures=0, losses=0))
    clear_failure(queue.engine, failure.subject, at=failure.at)


def by_hand() -> str:
    """An origin that no earlier job has."""
    return f"manual-{uuid.uuid4().hex}"


def prune(queue: JobQueue, now: float) -> None:
    before = datetime.fromtimestamp(now - KEEP_JOBS_SECONDS, UTC).isoformat()
    # In small transactions, between which the webhook gets its turn to write.
    while old := queue.client.list_workflows(
        status="SUCCESS", completed_before=before, limit=_BATCH, load_input=False, load_output=False
    ):
        queue.client.delete_workflows([each.workflow_id for each in old])
    prune_failures(queue.engine, before=now - KEEP_FAILURES_SECONDS)
    prune_quotas(queue.engine)
    prune_workers(queue.engine)
