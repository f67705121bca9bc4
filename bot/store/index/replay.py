"""The history within one file of issues, in a temporary database, so that memory stays flat.

It asks `sqlite3` directly: importing and calling SQLAlchemy would be most of what `--jobs` cannot share out.
"""

import json
import pickle
import sqlite3
from bisect import insort
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from bot.history.cases import Case
from bot.history.earlier import Earlier
from bot.history.past import Past
from bot.history.similarity import HOLDERS_PER_WORD

if TYPE_CHECKING:
    from bot.source.repository import Source

_NUMBERS_END = 2**24  # an issue's key is its repository's first key plus its number
_CACHED_WORDS = 50_000  # about 12 MB
_SCHEMA = """
PRAGMA journal_mode=OFF;
CREATE TABLE issues (key INTEGER PRIMARY KEY, word_count, summary);
CREATE TABLE crashes (key, fingerprint, own, PRIMARY KEY (key, fingerprint)) WITHOUT ROWID;
CREATE INDEX by_fingerprint ON crashes (fingerprint, key);
CREATE VIRTUAL TABLE words USING fts5(tokens, detail=none, columnsize=0, tokenize=ascii);
"""
_WITH_CRASH = "SELECT key - :first, own FROM crashes WHERE fingerprint = :asked AND key > :first AND key < :end"
_SHOWING = (
    f"SELECT * FROM ({_WITH_CRASH} ORDER BY key LIMIT 1)"
    f" UNION SELECT * FROM ({_WITH_CRASH} ORDER BY key DESC LIMIT :latest) ORDER BY 1"
)
_HOLDERS = (
    "SELECT rowid - :first FROM words WHERE words MATCH :asked AND rowid > :first AND rowid < :end"
    " ORDER BY rowid DESC LIMIT :latest"
)
_OF_ISSUES = "SELECT key - :first, {} FROM issues WHERE key IN (SELECT :first + value FROM json_each(:asked))"


class _WordCache:
    """Asking the full-text index for every word would take a third of a scan's time."""

    def __init__(self) -> None:
        self.holders: dict[tuple[int, str], list[int]] = {}  # by repository and word, ascending
        self.has_every_word = True

    def add(self, first_key: int, case: Case) -> None:
        number = case.issue.number
        for word in case.words:
            key = first_key, word
            numbers = self.holders.setdefault(key, []) if self.has_every_word else self.holders.get(key)
            if numbers is not None and number not in numbers:
                insort(numbers, number)
                del numbers[:-HOLDERS_PER_WORD]
        if len(self.holders) > _CACHED_WORDS:
            self.holders, self.has_every_word = {}, False


class _ReplayedCatalogue:
    """The `Catalogue` of `bot.history.past`. It holds only earlier issues, so `before` leaves out nothing."""

    def __init__(self, database: sqlite3.Connection, cache: _WordCache, first_key: int) -> None:
        self._database, self._cache, self._first = database, cache, first_key

    def add(self, case: Case) -> None:
        key, execute = self._first + case.issue.number, self._database.execute
        execute("REPLACE INTO issues VALUES (?, ?, ?)", (key, len(case.words), pickle.dumps(case.issue)))
        execute("REPLACE INTO words (rowid, tokens) VALUES (?, ?)", (key, " ".join(case.words)))
        execute("DELETE FROM crashes WHERE key = ?", (key,))
        for fingerprint, own in case.fingerprints.items():
            execute("INSERT INTO crashes VALUES (?, ?, ?)", (key, fingerprint, own))
        self._cache.add(self._first, case)

    def showing(self, fingerprint: str, before: int | None, latest: int) -> dict[int, bool]:
        return {number: bool(own) for number, own in self._rows(_SHOWING, fingerprint, latest)}

    def holders(self, words: Collection[str], before: int | None, latest: int) -> dict[str, Sequence[int]]:
        cached = self._cache.holders
        for word in () if self._cache.has_every_word else words:
            if (self._first, word) not in cached:
                cached[self._first, word] = sorted(number for (number,) in self._rows(_HOLDERS, word, HOLDERS_PER_WORD))
        return {word: cached.get((self._first, word), ()) for word in words}

    def word_counts(self, numbers: Collection[int]) -> dict[int, int]:
        return dict(self._column("word_count", numbers))

    def summaries(self, numbers: Collection[int]) -> dict[int, Earlier]:
        return {number: pickle.loads(summary) for number, summary in self._column("summary", numbers)}

    def _column(self, name: str, numbers: Collection[int]) -> sqlite3.Cursor:
        return self._rows(_OF_ISSUES.format(name), json.dumps([each for each in numbers if 0 < each < _NUMBERS_END]))

    def _rows(self, query: str, asked: str, latest: int = 0) -> sqlite3.Cursor:
        values = {"first": self._first, "end": self._first + _NUMBERS_END, "asked": asked, "latest": latest}
        return self._database.execute(query, values)


class Replay:
    """Ask about an issue, then remember it. Each sees only its own repository, as it stood when it was opened."""

    def __init__(self, database: sqlite3.Connection, source: "Source | None") -> None:
        self._database, self._source, self._cache = database, source, _WordCache()
        self._first_keys: dict[str, int] = {}

    def past_of(self, case: Case) -> Past:
        return Past(self._catalogue(case), self._source, replaying=True)

    def remember(self, case: Case) -> None:
        if 0 < case.issue.number < _NUMBERS_END:
            self._catalogue(case).add(case)

    def _catalogue(self, case: Case) -> _ReplayedCatalogue:
        first_key = self._first_keys.setdefault(case.repo.lower(), len(self._first_keys) * _NUMBERS_END)
        return _ReplayedCatalogue(self._database, self._cache, first_key)


@contextmanager
def open_replay(source: "Source | None" = None) -> Iterator[Replay]:
    # SQLite keeps a database without a name in a file of its own, which is gone however the process ends.
    with closing(sqlite3.connect("")) as database:
        database.executescript(_SCHEMA)
        yield Replay(database, source)
