"""Hands the jobs of a dead or frozen worker to the living. DBOS does this only for a worker that restarts."""

import logging
import threading
import time
from dataclasses import dataclass

from dbos import DBOS

from bot.store.database import OUTAGE_ERRORS
from bot.store.faults import reason
from bot.store.queue.workers import live_workers, note_alive
from bot.worker.attempts import Runner
from bot.worker.backlog import busy_workers
from bot.worker.queue import JOB_JSON, MAX_JOB_SECONDS, WORKFLOW

BEATS_BEFORE_DEAD = 5
_BEATS_BEFORE_REAPING = 3
_LOSSES = {
    "MAX_RECOVERY_ATTEMPTS_EXCEEDED": "its worker died each time that it ran",
    "CANCELLED": f"it did not end within {MAX_JOB_SECONDS} seconds",
    "ERROR": "the worker could not read it, or failed while recording its result",
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Heartbeat:
    runner: Runner
    worker_id: str
    seconds: float

    def beat(self) -> None:
        note_alive(self.runner.queue.engine, self.worker_id, BEATS_BEFORE_DEAD * self.seconds)

    def run(self, stop: threading.Event) -> None:
        steady, last = 0, time.monotonic()
        while not stop.wait(self.seconds):
            try:
                self.beat()
                # After an outage, or a freeze of our own, everyone looks dead until they have had time to beat.
                steady = steady + 1 if time.monotonic() - last < 3 * self.seconds else 0
                last = time.monotonic()
                if steady >= _BEATS_BEFORE_REAPING:
                    self.reap()
                    self.rescue()
            except OUTAGE_ERRORS as error:
                steady = 0
                log.warning("the database does not answer: %s", reason(error))
            except Exception:  # without this thread, a working process would count as dead for ever
                log.exception("the heartbeat failed")

    def reap(self) -> None:
        engine = self.runner.queue.engine
        # In this order: a worker beats before it takes a job.
        if dead := busy_workers(engine) - live_workers(engine) - {self.worker_id}:
            # Not `resume_workflows`, which resets the count that stops a job from killing every worker.
            recovered = DBOS.recover_workflows(sorted(dead))
            log.warning("workers gone: %d; their jobs queued again: %d", len(dead), len(recovered))

    def rescue(self) -> None:
        """Takes over the jobs on which DBOS has given up, which would otherwise end unseen."""
        client = self.runner.queue.client
        for lost in client.list_workflows(name=WORKFLOW, status=list(_LOSSES), load_output=False, limit=50):
            try:
                job = JOB_JSON.validate_json(lost.input["args"][0] if lost.input else "")
            except ValueError:
                log.error("dropped a job that this release cannot read")
            else:
                self.runner.after_loss(job, _LOSSES[lost.status])
            client.delete_workflow(lost.workflow_id)
