"""The history within one file of issues, in a temporary database, so that memory stays flat."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from sqlalchemy import Connection, StaticPool, create_engine

from bot.history.cases import Case
from bot.history.past import Past
from bot.source.repository import Source
from bot.store.index.catalogue import NUMBERS_END, CaseWriter, StoredCatalogue
from bot.store.tables import SQLITE_FULL_TEXT, fingerprints, metadata, summaries

_BATCH = 200


class Replay:
    """Ask about an issue, then remember it. Each sees only its own repository, as it stood when it was opened."""

    def __init__(self, connection: Connection, source: Source | None) -> None:
        self._connection, self._source = connection, source
        self._writer = CaseWriter(connection)
        self._repo_ids: dict[str, int] = {}
        self._unwritten: dict[tuple[int, int], Case] = {}

    def past_of(self, case: Case) -> Past:
        catalogue = StoredCatalogue(self._up_to_date, self._repo_id(case))
        return Past(catalogue, self._source, replaying=True)

    def remember(self, case: Case) -> None:
        if 0 < case.issue.number < NUMBERS_END:
            self._unwritten[self._repo_id(case), case.issue.number] = case
        if len(self._unwritten) >= _BATCH:
            self._up_to_date()

    def _up_to_date(self) -> nullcontext[Connection]:
        self._writer.write([(repo_id, case) for (repo_id, _), case in self._unwritten.items()])
        self._unwritten.clear()
        return nullcontext(self._connection)

    def _repo_id(self, case: Case) -> int:
        return self._repo_ids.setdefault(case.repo.lower(), len(self._repo_ids) + 1)


@contextmanager
def open_replay(source: Source | None = None) -> Iterator[Replay]:
    # SQLite keeps a database without a name in a file of its own, which is gone however the process ends.
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(""), poolclass=StaticPool)
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=OFF")
            metadata.create_all(connection, [summaries, fingerprints])
            for statement in SQLITE_FULL_TEXT:
                connection.exec_driver_sql(statement)
            yield Replay(connection, source)
    finally:
        engine.dispose()
