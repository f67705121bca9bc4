"""`GET /healthz`: whether a delivery could be stored now."""

from flask import Blueprint
from sqlalchemy import Engine, delete, false

from bot.store.database import urgent_write
from bot.store.queue.workers import live_workers
from bot.store.tables import workers
from bot.web.deadline import DatabaseAwayError, Deadline


def health_routes(engine: Engine, database: Deadline) -> Blueprint:
    routes = Blueprint("health", __name__)

    def count_workers() -> int:
        with urgent_write(engine) as connection:
            # Changes nothing, but fails where a locked or read-only database could still be read.
            connection.execute(delete(workers).where(false()))
        return len(live_workers(engine))

    @routes.get("/healthz")
    def healthz() -> tuple[dict[str, object], int]:
        try:
            return {"status": "ok", "database": "ok", "workers": database.call(count_workers)}, 200
        except DatabaseAwayError:
            return {"status": "unavailable", "database": "unavailable"}, 503

    return routes
