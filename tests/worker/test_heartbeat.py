"""DBOS in this process: what we rely on beyond its documented interface, and the jobs on which it gives up."""

import threading

import pytest
from dbos import DBOS

from bot.service.runs.jobs import Job, Kind
from bot.store.queue.workers import note_alive
from bot.worker import queue as queues
from bot.worker.attempts import Runner
from bot.worker.backlog import backlog, busy_workers
from bot.worker.heartbeat import Heartbeat
from bot.worker.queue import APPLICATION_VERSION, ISSUES, WORKFLOW
from tests.support.processes import eventually

JOB = Job(Kind.ISSUE, "origin", 7, 11, "acme/widget", 3)


@pytest.fixture
def runs(queue, database_url):
    """Of a worker called `stuck`, whose jobs never end."""
    runs, release = [], threading.Event()
    config = {"name": "dejacrash", "system_database_url": database_url, "log_level": "ERROR"}
    DBOS(config=config | {"application_version": APPLICATION_VERSION, "executor_id": "stuck"})

    @DBOS.workflow(name=WORKFLOW)
    def run_job(job):
        runs.append(job)
        release.wait()

    queue.client.register_queue(ISSUES.name, partition_concurrency=1, polling_interval_sec=0.05)
    DBOS.launch()
    yield runs
    release.set()
    DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=10)


def test_the_reaper_requeues_a_dead_workers_job_and_keeps_its_count(queue, runs):
    heartbeat = Heartbeat(Runner(None, queue), "reaper", 1)
    queue.enqueue(JOB)
    eventually(lambda: runs)
    assert busy_workers(queue.engine) == {"stuck"}
    assert [(each.queue, each.state, each.jobs) for each in backlog(queue.engine)] == [("issues", "running", 1)]

    note_alive(queue.engine, "stuck", 600)
    heartbeat.reap()
    assert [(each.status, each.recovery_attempts) for each in queue.client.list_workflows()] == [("PENDING", 1)]

    note_alive(queue.engine, "stuck", -1)
    heartbeat.reap()
    eventually(lambda: len(runs) == 2)
    assert queue.client.list_workflows()[0].recovery_attempts == 2


def test_a_job_that_never_ends_gives_up_its_lane_and_is_tried_again(queue, runs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(queues, "MAX_JOB_SECONDS", 1)
        queue.enqueue(JOB)
    eventually(lambda: queue.client.list_workflows(status="CANCELLED"))

    Heartbeat(Runner(None, queue), "reaper", 1).rescue()

    (again,) = queue.client.list_workflows()
    assert (again.workflow_id, again.queue_partition_key) == (f"origin:{JOB.subject}:1", ISSUES.lane(JOB))
