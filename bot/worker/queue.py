"""Puts jobs into DBOS's queues."""

import uuid
from dataclasses import dataclass

from dbos import DBOS, DBOSClient, EnqueueOptions
from dbos import error as dbos_errors
from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from bot.errors import ExplainedError
from bot.service.runs.jobs import Job, Kind
from bot.store.database import open_database, urgent_write
from bot.store.faults import reason

WORKFLOW = "job"
# DBOS would otherwise derive it from the code, and an upgrade would strand the jobs that were running.
APPLICATION_VERSION = "1"
MAX_JOB_SECONDS = 600
JOB_JSON = TypeAdapter(Job)


@dataclass(frozen=True, slots=True)
class Queue:
    """Each installation has a few lanes, and a lane runs one job at a time. DBOS picks among lanes at random.

    So an installation that floods us, or whose requests hang, fills its own lanes and not the workers' slots.
    """

    name: str
    slots: int  # of one worker
    lanes: int  # of one installation, over all workers
    poll_seconds: float

    def lane(self, job: Job) -> str:
        """The same for every job of an issue."""
        return f"{job.installation or 0}:{((job.repo_id or 0) + (job.number or 0)) % self.lanes}"


# Apart, so that a backfill never delays an answer.
ISSUES = Queue("issues", slots=16, lanes=4, poll_seconds=0.1)
CHORES = Queue("chores", slots=4, lanes=1, poll_seconds=0.2)
QUEUES = (ISSUES, CHORES)


def open_job_database(url: str) -> Engine:
    """Migrates our tables and DBOS's, and refuses a queue that takes no job."""
    engine = open_database(url)
    try:
        DBOS.migrate(url)
        JobQueue(engine).rehearse()
    except (DBAPIError, dbos_errors.DBOSException) as error:
        engine.dispose()
        raise ExplainedError(f"cannot prepare the job queue (DATABASE_URL): {reason(error)}") from None
    return engine


class JobQueue:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.client = DBOSClient(system_database_engine=engine, retry_connection_errors=False, lazy=True)

    def enqueue(self, job: Job, delay_seconds: float = 0) -> None:
        # Not DBOS's own transaction, which waits for ever on a locked SQLite file.
        with self.engine.begin() as connection:
            self.enqueue_in(connection, job, delay_seconds)

    def rehearse(self) -> None:
        """Queues a job and takes it back, which fails on a damaged or read-only queue as a real one would."""
        with urgent_write(self.engine) as transaction:
            self.enqueue_in(transaction, Job(Kind.ISSUE, uuid.uuid4().hex))
            transaction.rollback()

    def enqueue_in(self, transaction: Connection, job: Job, delay_seconds: float = 0) -> None:
        queue = ISSUES if job.kind is Kind.ISSUE else CHORES
        options = EnqueueOptions(
            workflow_name=WORKFLOW,
            queue_name=queue.name,
            workflow_id=job.id,
            queue_partition_key=queue.lane(job),
            priority=_place_in_lane(job),
            workflow_timeout=MAX_JOB_SECONDS,  # whatever happens to a job, its lane is freed
            app_version=APPLICATION_VERSION,
        )
        if delay_seconds:
            options["delay_seconds"] = delay_seconds
        self.client.enqueue_in_transaction(transaction, options, JOB_JSON.dump_json(job).decode())


def _place_in_lane(job: Job) -> int:
    """What a webhook asked for, then what a sweep did, then the past."""
    return 3 if job.kind in (Kind.BACKFILL, Kind.CLONE) else 1 if job.delivery else 2
