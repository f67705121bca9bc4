"""What GitHub last said about each installation's rate limit, shared by all workers."""

import time

from sqlalchemy import Engine, delete, func, select

from bot.store.database import upsert, write_once
from bot.store.tables import quotas


def note_quota(engine: Engine, installation_id: int, remaining: int, resets_at: float) -> None:
    values = {"remaining": remaining, "resets_at": resets_at}
    insert = upsert(engine, quotas).values(installation_id=installation_id, **values)
    write_once(engine, insert.on_conflict_do_update(index_elements=["installation_id"], set_=values))


def pause(engine: Engine, installation_id: int, seconds: float) -> None:
    """Never shortens a pause that another job was told."""
    values = {"paused_until": time.time() + seconds}
    insert = upsert(engine, quotas).values(installation_id=installation_id, **values)
    is_longer = func.coalesce(quotas.c.paused_until, 0) < values["paused_until"]
    write_once(engine, insert.on_conflict_do_update(index_elements=["installation_id"], set_=values, where=is_longer))


def seconds_paused(engine: Engine, installation_id: int) -> float:
    with engine.connect() as connection:
        until = connection.scalar(select(quotas.c.paused_until).where(quotas.c.installation_id == installation_id))
    return max(float(until or 0) - time.time(), 0)


def count_paused(engine: Engine) -> int:
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).where(quotas.c.paused_until > time.time())) or 0


def lowest_quota(engine: Engine) -> int | None:
    """None when no installation has made a request in its current hour."""
    with engine.connect() as connection:
        lowest = connection.scalar(select(func.min(quotas.c.remaining)).where(quotas.c.resets_at > time.time()))
    return None if lowest is None else int(lowest)


def forget_quota(engine: Engine, installation_id: int) -> None:
    write_once(engine, delete(quotas).where(quotas.c.installation_id == installation_id))


def prune_quotas(engine: Engine) -> None:
    """Those that no longer say anything, such as one that a last job wrote after an uninstall."""
    over = (func.coalesce(column, 0) < time.time() for column in (quotas.c.resets_at, quotas.c.paused_until))
    write_once(engine, delete(quotas).where(*over))
