"""The history within one file of issues, in a temporary database, so that memory stays flat."""

import sqlite3
from bisect import insort
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from sqlalchemy import Connection, StaticPool, create_engine

from bot.history.cases import Case
from bot.history.past import Past
from bot.history.similarity import HOLDERS_PER_WORD
from bot.source.repository import Source
from bot.store.index.catalogue import NUMBERS_END, CaseWriter, StoredCatalogue
from bot.store.tables import SQLITE_FULL_TEXT, fingerprints, metadata, summaries

_BATCH = 200
_CACHED_WORDS = 50_000  # about 12 MB


@dataclass
class _WordCache:
    """Asking the full-text index for every word would take a third of a scan's time."""

    holders: dict[tuple[int, str], list[int]] = field(default_factory=dict)  # by repository and word, ascending
    has_every_word: bool = True

    def add(self, repo_id: int, case: Case) -> None:
        number = case.issue.number
        for word in case.words:
            key = repo_id, word
            numbers = self.holders.setdefault(key, []) if self.has_every_word else self.holders.get(key)
            if numbers is not None and number not in numbers:
                insort(numbers, number)
                del numbers[:-HOLDERS_PER_WORD]
        if len(self.holders) > _CACHED_WORDS:
            self.holders, self.has_every_word = {}, False


@dataclass(frozen=True)
class _CachedCatalogue(StoredCatalogue):
    cache: _WordCache

    def holders(self, words: Collection[str], before: int | None, latest: int) -> dict[str, Sequence[int]]:
        cached = self.cache.holders
        if not self.cache.has_every_word:
            missing = [word for word in words if (self.repo_id, word) not in cached]
            found = super().holders(missing, None, HOLDERS_PER_WORD)
            cached |= {(self.repo_id, word): sorted(found.get(word, ())) for word in missing}
        return {word: cached.get((self.repo_id, word), ()) for word in words}


class Replay:
    """Ask about an issue, then remember it. Each sees only its own repository, as it stood when it was opened."""

    def __init__(self, connection: Connection, source: Source | None) -> None:
        self._connection, self._source = connection, source
        self._writer, self._cache = CaseWriter(connection), _WordCache()
        self._repo_ids: dict[str, int] = {}
        self._unwritten: dict[tuple[int, int], Case] = {}

    def past_of(self, case: Case) -> Past:
        return Past(_CachedCatalogue(self._up_to_date, self._repo_id(case), self._cache), self._source, replaying=True)

    def remember(self, case: Case) -> None:
        if 0 < case.issue.number < NUMBERS_END:
            repo_id = self._repo_id(case)
            self._unwritten[repo_id, case.issue.number] = case
            self._cache.add(repo_id, case)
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
