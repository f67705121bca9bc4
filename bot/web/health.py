"""`GET /healthz`: whether a delivery could be stored now, and would then be worked on."""

import logging

from flask import Blueprint

from bot.store.queue.workers import live_workers, note_alive
from bot.web.deadline import DatabaseAwayError, Deadline
from bot.worker.backlog import backlog
from bot.worker.queue import JobQueue

log = logging.getLogger(__name__)


def health_routes(queue: JobQueue, database: Deadline, *, database_is_named: bool) -> Blueprint:
    routes = Blueprint("health", __name__)

    def examine() -> tuple[int, bool]:
        queue.rehearse()
        note_alive(queue.engine, "healthz", -1)  # only a commit meets a full disk; this one is dead at once
        return len(live_workers(queue.engine)), bool(backlog(queue.engine))

    @routes.get("/healthz")
    def healthz() -> tuple[dict[str, object], int]:
        try:
            workers, has_jobs = database.call(examine)
        except DatabaseAwayError as error:
            log.warning("unhealthy: %s", error)
            return {"status": "unavailable", "database": "unavailable"}, 503
        if has_jobs and not (workers or database_is_named):
            log.warning("unhealthy: no worker uses this folder's database; give all processes one DATABASE_URL")
            return {"status": "unavailable", "database": "ok", "workers": 0}, 503
        return {"status": "ok", "database": "ok", "workers": workers}, 200

    return routes
