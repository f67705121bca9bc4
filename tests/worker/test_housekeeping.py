import time

from sqlalchemy import func, select, text

from bot.service.runs.jobs import Job, Kind
from bot.store.queue.failures import FailedJob, count_failures, set_aside
from bot.store.queue.quotas import note_quota, pause
from bot.store.queue.workers import note_alive
from bot.store.tables import quotas, workers
from bot.worker.housekeeping import KEEP_FAILURES_SECONDS, KEEP_JOBS_SECONDS, prune


def test_only_what_is_old_and_over_is_pruned(queue):
    engine, now = queue.engine, time.time()
    for origin in ("waiting", "recent", *(f"old-{number}" for number in range(250))):
        queue.enqueue(Job(Kind.SWEEP, origin))
    schema = "" if engine.dialect.name == "sqlite" else "dbos."
    end = text(
        f"UPDATE {schema}workflow_status SET status = 'SUCCESS', completed_at = :ms WHERE workflow_uuid LIKE :id"
    )
    with engine.begin() as connection:
        connection.execute(end, {"id": "recent%", "ms": int(now * 1000)})
        connection.execute(end, {"id": "old%", "ms": int((now - KEEP_JOBS_SECONDS - 1) * 1000)})
    for subject, at in (("recent", now), ("old", now - KEEP_FAILURES_SECONDS - 1)):
        set_aside(engine, FailedJob(subject, 7, 11, "{}", "error", False, at))
    note_quota(engine, 1, 10, resets_at=now - 1)
    note_quota(engine, 2, 10, resets_at=now + 600)
    pause(engine, 3, 600)
    note_alive(engine, "dead", -1)
    note_alive(engine, "alive", 600)

    prune(queue, now)

    assert {each.workflow_id.partition(":")[0] for each in queue.client.list_workflows()} == {"waiting", "recent"}
    assert count_failures(engine) == 1
    with engine.connect() as connection:
        assert connection.scalar(select(func.count()).select_from(text(f"{schema}workflow_input"))) == 2
        assert set(connection.scalars(select(quotas.c.installation_id))) == {2, 3}
        assert set(connection.scalars(select(workers.c.id))) == {"alive"}
