"""Which workers are alive, by the database's clock: their own may differ."""

from sqlalchemy import ColumnElement, Double, Engine, delete, literal_column, select

from bot.store.database import upsert, write_once
from bot.store.tables import workers


def note_alive(engine: Engine, worker_id: str, seconds: float) -> None:
    values = {"alive_until": _now(engine) + seconds}
    insert = upsert(engine, workers).values(id=worker_id, **values)
    write_once(engine, insert.on_conflict_do_update(index_elements=["id"], set_=values))


def live_workers(engine: Engine) -> set[str]:
    with engine.connect() as connection:
        return set(connection.scalars(select(workers.c.id).where(workers.c.alive_until >= _now(engine))))


def forget_worker(engine: Engine, worker_id: str) -> None:
    write_once(engine, delete(workers).where(workers.c.id == worker_id))


def prune_workers(engine: Engine) -> None:
    write_once(engine, delete(workers).where(workers.c.alive_until < _now(engine)))


def _now(engine: Engine) -> ColumnElement[float]:
    is_sqlite = engine.dialect.name == "sqlite"
    now = "((julianday('now') - 2440587.5) * 86400)" if is_sqlite else "extract(epoch from now())"
    return literal_column(now, Double[float]())
