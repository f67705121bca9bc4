"""The worker process: runs jobs until it is told to stop, then finishes those that it has begun."""

import logging
import sys
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from typing import Any

from croniter import croniter  # type: ignore[import-untyped]
from dbos import DBOS, DBOSConfig
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from bot.diagnose.builtin import builtin_knowledge
from bot.errors import InputError
from bot.github.auth import App
from bot.logs import log_fields
from bot.service.runs.clones import purge_clones
from bot.service.runs.dispatch import Dispatcher
from bot.settings import Settings
from bot.store.database import OUTAGE_ERRORS
from bot.store.queue.workers import forget_worker
from bot.worker.attempts import Runner
from bot.worker.heartbeat import Heartbeat
from bot.worker.housekeeping import prune, start_sweep
from bot.worker.memory import JOBS_PER_RELEASE, release_memory, settle_memory
from bot.worker.queue import APPLICATION_VERSION, JOB_JSON, QUEUES, WORKFLOW, JobQueue, open_job_database

HOURLY = "17 * * * *"
DRAIN_SECONDS = 25  # most platforms kill a process 30 seconds after SIGTERM
MAX_RECOVERIES = 2
BEATS_BETWEEN_PURGES = 15

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class WorkerSettings:
    """Checked before anything starts."""

    common: Settings
    app: App
    heartbeat_seconds: float
    schedule: str

    @classmethod
    def read(cls, settings: Settings) -> "WorkerSettings":
        _ = settings.server_url, settings.hourly_replies, settings.source_megabytes
        schedule = settings.get("DEJACRASH_SWEEP_CRON", HOURLY)
        try:
            _tick_after(schedule, datetime.now(UTC))
        except ValueError:
            raise InputError(f"DEJACRASH_SWEEP_CRON must be a cron line such as {HOURLY!r}, not {schedule!r}") from None
        heartbeat_ms = settings.number("DEJACRASH_HEARTBEAT_MS", 2000, minimum=50)
        return cls(settings, App(settings), heartbeat_ms / 1000, schedule)


def run_worker(settings: WorkerSettings, stop: threading.Event) -> None:
    engine = open_job_database(settings.common.database_url)
    queue = JobQueue(engine)
    runner = Runner(Dispatcher(settings.common, engine, settings.app, queue.enqueue).run, queue)
    heartbeat = Heartbeat(runner, uuid.uuid4().hex, settings.heartbeat_seconds)
    builtin_knowledge()
    settle_memory()
    sys.setswitchinterval(0.001)  # a thread that holds the database's lock gets its turn sooner

    DBOS(
        config=DBOSConfig(
            name="dejacrash",
            system_database_url=settings.common.database_url,
            system_database_engine=engine,
            run_migrations=False,
            use_listen_notify=False,
            application_version=APPLICATION_VERSION,
            executor_id=heartbeat.worker_id,  # with a shared id, a worker that starts would rerun another's jobs
            log_level="WARNING",
        )
    )
    for each in QUEUES:
        queue.client.register_queue(
            each.name, worker_concurrency=each.slots, partition_concurrency=1, polling_interval_sec=each.poll_seconds
        )
    _register_jobs(runner)
    tick = _register_tick(queue, settings.schedule)

    heartbeat.beat()  # before taking a job, or it would be taken from us
    drained = threading.Event()
    beating = threading.Thread(target=heartbeat.run, args=(drained,), daemon=True)
    DBOS.launch()
    beating.start()
    threading.Thread(target=_keep_purging, args=(settings, engine, stop), daemon=True).start()
    DBOS.apply_schedules(
        [{"schedule_name": "sweep", "workflow_fn": tick, "schedule": settings.schedule, "automatic_backfill": True}]
    )
    with log_fields(worker=heartbeat.worker_id):
        log.info("worker started")

    stop.wait()
    log.info("worker stopping")
    DBOS.destroy(workflow_completion_timeout_sec=DRAIN_SECONDS)
    drained.set()
    beating.join(timeout=1)
    if not beating.is_alive():  # or it is waiting for the database, as this would
        with suppress(*OUTAGE_ERRORS):
            forget_worker(engine, heartbeat.worker_id)
    log.info("worker stopped")


def _keep_purging(settings: WorkerSettings, engine: Engine, stop: threading.Event) -> None:
    """An uninstall's job runs on one worker, but each has clones of its own."""
    while not stop.wait(BEATS_BETWEEN_PURGES * settings.heartbeat_seconds):
        with suppress(SQLAlchemyError, OSError):  # the next round tries again
            purge_clones(settings.common, engine)


def _register_jobs(runner: Runner) -> None:
    started_jobs = count(1)

    # A job is safe to run again from its start, so it runs out of DBOS's sight, in an empty context. Otherwise its
    # calls to DBOS would be steps: replayed by position after a crash, and stranded by an upgrade that changes them.
    @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=MAX_RECOVERIES)
    def run_job(job: str) -> str:
        if next(started_jobs) % JOBS_PER_RELEASE == 0:
            release_memory()
        return Context().run(runner.attempt, JOB_JSON.validate_json(job))


def _register_tick(queue: JobQueue, schedule: str) -> Callable[[datetime, Any], None]:
    started = datetime.now(UTC)

    @DBOS.step(name="housekeeping")
    def keep_house(due: datetime) -> None:
        if _tick_after(schedule, due) > started:  # of the ticks missed in a downtime, the last is enough
            start_sweep(queue, f"sweep-{due.timestamp():.0f}")
            prune(queue, time.time())

    @DBOS.workflow(name="tick")
    def tick(due: datetime, _: Any) -> None:
        keep_house(due)

    return tick


def _tick_after(schedule: str, moment: datetime) -> datetime:
    tick: datetime = croniter(schedule, moment, second_at_beginning=True).get_next(datetime)
    return tick
