"""Jobs that were set aside, until the same work succeeds."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import Engine, delete, func, select

from bot.store.database import upsert, write_once
from bot.store.tables import failed_jobs


@dataclass(frozen=True, slots=True)
class FailedJob:
    subject: str
    installation_id: int | None
    repo_id: int | None
    job: str
    error: str
    in_outage: bool  # no fault of the job's own, so worth another try unasked
    at: float


def set_aside(engine: Engine, failure: FailedJob) -> None:
    insert = upsert(engine, failed_jobs).values(asdict(failure))
    write_once(engine, insert.on_conflict_do_update(index_elements=["subject"], set_=asdict(failure)))


def list_failures(engine: Engine) -> list[FailedJob]:
    """Oldest first."""
    with engine.connect() as connection:
        return [
            FailedJob(**row) for row in connection.execute(select(failed_jobs).order_by(failed_jobs.c.at)).mappings()
        ]


def count_failures(engine: Engine) -> int:
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(failed_jobs)) or 0


def clear_failure(engine: Engine, subject: str, *, at: float | None = None) -> None:
    """With `at`, a later failure of the same work stays."""
    statement = delete(failed_jobs).filter_by(subject=subject)
    write_once(engine, statement if at is None else statement.filter_by(at=at))


def forget_failures(engine: Engine, installation_id: int, *, keep: Collection[int] = ()) -> None:
    """Purges an installation's, but for those of the repositories in `keep`."""
    query = select(failed_jobs.c.subject, failed_jobs.c.repo_id).filter_by(installation_id=installation_id)
    with engine.connect() as connection:
        rows = connection.execute(query).all()
    for subject, repo_id in rows:
        if repo_id not in keep:
            clear_failure(engine, subject)


def prune_failures(engine: Engine, before: float) -> None:
    write_once(engine, delete(failed_jobs).where(failed_jobs.c.at < before))
