"""Looks up fingerprints among a million rows, and shows the query's plan and time.

    python -m benchmarks.lookup

It uses SQLite, and PostgreSQL too when TEST_POSTGRES_URL is set. All rows are one repository's: the worst case.
"""

import hashlib
import os
import random
import statistics
import time
from tempfile import TemporaryDirectory

from sqlalchemy import Engine, insert, text

from bot.store.database import open_database
from bot.store.index.crashes import CrashIndex
from bot.store.repositories import register_repository
from bot.store.tables import fingerprints
from tests.support.databases import fresh_database

ROWS, DISTINCT, BATCH, LOOKUPS = 1_000_000, 250_000, 50_000, 2_000
REPO_ID = 1


def fingerprint(number: int) -> str:
    return "v1:" + hashlib.sha256(str(number % DISTINCT).encode()).hexdigest()[:16]


def fill(engine: Engine) -> None:
    register_repository(engine, REPO_ID, "acme/widget", None)
    with engine.begin() as connection:
        for start in range(0, ROWS, BATCH):
            numbers = range(start, start + BATCH)
            rows = [{"repo_id": REPO_ID, "fingerprint": fingerprint(number), "number": number} for number in numbers]
            connection.execute(insert(fingerprints), rows)


def plan(index: CrashIndex) -> str:
    query = index.lookup(fingerprint(0), ROWS).compile(index.engine, compile_kwargs={"literal_binds": True})
    explain = "EXPLAIN QUERY PLAN" if index.engine.dialect.name == "sqlite" else "EXPLAIN"
    with index.engine.connect() as connection:
        return "\n".join(f"  {row[-1]}" for row in connection.execute(text(f"{explain} {query}")))


def milliseconds(index: CrashIndex, wanted: str) -> float:
    start = time.perf_counter()
    found = index.issues_with(wanted, before=ROWS)
    elapsed = time.perf_counter() - start
    assert len(found) == ROWS // DISTINCT
    return elapsed * 1000


def main() -> None:
    for kind in ("sqlite", "postgresql") if os.environ.get("TEST_POSTGRES_URL") else ("sqlite",):
        with TemporaryDirectory() as folder, fresh_database(kind, folder) as url:
            engine = open_database(url)
            fill(engine)
            index = CrashIndex(engine, REPO_ID)
            times = [milliseconds(index, fingerprint(each)) for each in random.Random(0).sample(range(ROWS), LOOKUPS)]
            slow = statistics.quantiles(times, n=100)[-1]
            print(f"{kind}: median {statistics.median(times):.2f} ms, 99th percentile {slow:.2f} ms\n{plan(index)}")
            engine.dispose()


if __name__ == "__main__":
    main()
