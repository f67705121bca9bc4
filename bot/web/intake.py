"""Stores jobs for the webhook. Those that wait together share a transaction, so a slow commit builds no queue."""

from functools import partial

from bot.service.runs.jobs import Job
from bot.store.database import urgent_write
from bot.web.deadline import Deadline
from bot.worker.queue import JobQueue


class Intake:
    def __init__(self, queue: JobQueue, database: Deadline) -> None:
        self._queue, self._database = queue, database
        self._waiting: dict[object, Job] = {}

    def store(self, job: Job) -> None:
        """Returns once the job is committed. Raises DatabaseAwayError."""
        self._waiting[ticket := object()] = job
        try:
            self._database.call(partial(self._store_all, ticket))
        finally:
            self._waiting.pop(ticket, None)

    def _store_all(self, ticket: object) -> None:
        if ticket not in self._waiting:
            return  # it went with an earlier one
        with urgent_write(self._queue.engine) as transaction:
            batch = self._waiting.copy()
            for job in sorted(batch.values(), key=lambda job: job.id):  # in one order, or two batches could deadlock
                self._queue.enqueue_in(transaction, job)
        for stored in batch:
            self._waiting.pop(stored, None)
