"""The repositories that we know, and how far each chore has got in them."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Engine, delete, select, update

from bot.extract import EXTRACTOR_VERSION
from bot.store.database import upsert
from bot.store.tables import repositories


@dataclass(frozen=True, slots=True)
class RepositoryState:
    id: int
    name: str
    installation_id: int | None
    watched_since: float | None
    swept_until: float | None
    indexed_by: int | None
    backfill: str | None
    rules_seen: str | None
    digest_week: str | None
    digest_locked_until: float | None
    config_fault: str | None

    @property
    def index_is_complete(self) -> bool:
        return self.indexed_by is not None and self.indexed_by >= EXTRACTOR_VERSION


def register_repository(engine: Engine, repo_id: int, name: str, installation_id: int | None) -> RepositoryState:
    """Creates the row, or follows a rename or a new installation."""
    current = {"name": name} | ({"installation_id": installation_id} if installation_id else {})
    query = select(repositories).where(repositories.c.id == repo_id)
    with engine.begin() as connection:
        row = connection.execute(query).mappings().first()
        if row is None or any(row[column] != value for column, value in current.items()):
            insert = upsert(connection, repositories).values(id=repo_id, **current)
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=current))
            row = connection.execute(query).mappings().one()
    return RepositoryState(**row)


def update_repository(engine: Engine, repo_id: int, **columns: str | float | None) -> None:
    with engine.begin() as connection:
        connection.execute(update(repositories).where(repositories.c.id == repo_id).values(**columns))


def known_installations(engine: Engine) -> set[int]:
    with engine.connect() as connection:
        return set(filter(None, connection.scalars(select(repositories.c.installation_id).distinct())))


def known_repositories(engine: Engine) -> set[int]:
    with engine.connect() as connection:
        return set(connection.scalars(select(repositories.c.id)))


def forget_repositories(engine: Engine, installation_id: int, *, keep: Collection[int] = ()) -> None:
    """Purges an installation's repositories, with all that was stored about them."""
    with engine.begin() as connection:
        stored = connection.scalars(select(repositories.c.id).where(repositories.c.installation_id == installation_id))
        for repo_id in set(stored) - set(keep):
            connection.execute(delete(repositories).where(repositories.c.id == repo_id))
