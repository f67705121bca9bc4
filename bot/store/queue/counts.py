"""How many jobs have ended, how, and how long after they were asked for."""

import math
from dataclasses import dataclass

from sqlalchemy import Engine, select

from bot.store.database import upsert, write_once
from bot.store.tables import job_counts

BUCKET_SECONDS = (0.25, 0.5, 1, 2.5, 5, 15, 60, 300, 3600, math.inf)


@dataclass(frozen=True, slots=True)
class JobCount:
    kind: str
    outcome: str
    within_seconds: float  # the least of BUCKET_SECONDS that holds them
    jobs: int
    seconds: float  # of all together


def count_job(engine: Engine, kind: str, outcome: str, seconds: float) -> None:
    key = {"kind": kind, "outcome": outcome, "within_seconds": min(each for each in BUCKET_SECONDS if seconds <= each)}
    more = {"jobs": job_counts.c.jobs + 1, "seconds": job_counts.c.seconds + seconds}
    insert = upsert(engine, job_counts).values(**key, jobs=1, seconds=seconds)
    write_once(engine, insert.on_conflict_do_update(index_elements=list(key), set_=more))


def job_totals(engine: Engine) -> list[JobCount]:
    with engine.connect() as connection:
        return [JobCount(**row) for row in connection.execute(select(job_counts)).mappings()]
