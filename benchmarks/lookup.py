"""Looks up similar reports and twins among many crash reports, and shows how long each takes.

    python -m benchmarks.lookup [REPORTS]

It uses SQLite, and PostgreSQL too when TEST_POSTGRES_URL is set. All reports are one repository's: the worst case.
Their words are drawn by Zipf's law, so some are in nearly every report and most are rare.
"""

import os
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, text

from bot.extract import Crash
from bot.history.cases import Case
from bot.history.earlier import Earlier
from bot.history.similarity import words_of
from bot.report.reading import Report
from bot.store.database import open_database
from bot.store.index.catalogue import CaseWriter
from bot.store.index.crashes import CrashIndex
from bot.store.repositories import register_repository
from tests.support.databases import fresh_database

VOCABULARY, BATCH, LOOKUPS = 100_000, 5_000, 200
REPO_ID = 1


def cases(numbers: range) -> Iterator[Case]:
    chance = random.Random(numbers.start)
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def words(count: int) -> str:
        return " ".join(f"word{rank}" for rank in chance.choices(range(VOCABULARY), cum_weights=weights, k=count))

    for number in numbers:
        title, crash = words(10), Crash("python", "RuntimeError", words(14), fingerprint=f"v1:{words(1)}")
        report = Report((crash,), body=words(40))
        yield Case("acme/widget", Earlier(number, title=title), words_of(report, title), report)


def fill(engine: Engine, count: int) -> None:
    register_repository(engine, REPO_ID, "acme/widget", None)
    remaining = cases(range(1, count + 1))
    while batch := [(REPO_ID, case) for case in islice(remaining, BATCH)]:
        with engine.begin() as connection:
            CaseWriter(connection).write(batch)
    if engine.dialect.name == "postgresql":
        with engine.begin() as connection:
            connection.execute(text("ANALYZE"))  # as autovacuum would have by now


def timings(lookup: Callable[[Case], object], count: int) -> str:
    times = []
    for case in cases(range(count + 1, count + 1 + LOOKUPS)):
        start = time.perf_counter()
        lookup(case)
        times.append((time.perf_counter() - start) * 1000)
    return f"median {statistics.median(times):.1f} ms, 95th percentile {statistics.quantiles(times, n=20)[-1]:.1f} ms"


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    for kind in ("sqlite", "postgresql") if os.environ.get("TEST_POSTGRES_URL") else ("sqlite",):
        with TemporaryDirectory() as folder, fresh_database(kind, folder) as url:
            engine = open_database(url)
            fill(engine, count)
            past = CrashIndex(engine, REPO_ID).past()
            assert past.similar(next(cases(range(count + 1, count + 2))))
            print(f"{kind}, similar reports: {timings(past.similar, count)}")
            print(f"{kind}, twins: {timings(past.recall, count)}")
            engine.dispose()


if __name__ == "__main__":
    main()
